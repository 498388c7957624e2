package zone

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// largeCities has a place or more for each time that many people keep. Those
// that give an abbreviation its usual meaning come first.
const largeCities = `
	America/New_York America/Chicago America/Denver America/Los_Angeles Europe/London Europe/Berlin Asia/Kolkata
	America/Toronto America/Vancouver America/Phoenix America/Anchorage America/Halifax America/St_Johns America/Mexico_City
	America/Panama America/Bogota America/Lima America/Caracas America/Santiago America/Sao_Paulo America/Argentina/Buenos_Aires
	America/Noronha America/Nuuk Atlantic/Azores Atlantic/Cape_Verde Atlantic/Reykjavik
	Europe/Dublin Europe/Lisbon Europe/Paris Europe/Madrid Europe/Rome Europe/Amsterdam Europe/Warsaw
	Europe/Athens Europe/Helsinki Europe/Kyiv Europe/Istanbul Europe/Moscow
	Africa/Accra Africa/Lagos Africa/Cairo Africa/Johannesburg Africa/Maputo Africa/Nairobi
	Asia/Jerusalem Asia/Riyadh Asia/Tehran Asia/Dubai Asia/Kabul Asia/Karachi Asia/Tashkent Asia/Kathmandu Asia/Dhaka Asia/Yangon
	Asia/Bangkok Asia/Ho_Chi_Minh Asia/Jakarta Asia/Makassar Asia/Jayapura Asia/Shanghai Asia/Hong_Kong Asia/Taipei
	Asia/Singapore Asia/Manila Asia/Seoul Asia/Tokyo
	Australia/Sydney Australia/Brisbane Australia/Adelaide Australia/Darwin Australia/Perth
	Pacific/Auckland Pacific/Noumea Pacific/Fiji Pacific/Tongatapu Pacific/Kiritimati Pacific/Honolulu Pacific/Pago_Pago`

var cityLocations = sync.OnceValue(func() (all []*time.Location) {
	for name := range strings.FieldsSeq(largeCities) {
		all = append(all, Name(name).Location())
	}
	return all
})

var offset = regexp.MustCompile(`^(?:etc/)?(?:gmt|utc)?([+-])(\d\d?)(?::?(\d\d))?$`)

// citiesKeeping finds the large cities that are now at an offset, or that use an abbreviation in winter or in summer.
func citiesKeeping(text string, now time.Time) (found []Name) {
	wanted, isOffset := readOffset(text)
	for _, city := range cityLocations() {
		_, seconds := now.In(city).Zone()
		january, _ := time.Date(now.Year(), time.January, 15, 0, 0, 0, 0, city).Zone()
		july, _ := time.Date(now.Year(), time.July, 15, 0, 0, 0, 0, city).Zone()
		if isOffset && seconds == wanted || !isOffset && (strings.EqualFold(text, january) || strings.EqualFold(text, july)) {
			found = append(found, Name(city.String()))
		}
	}
	return found
}

// readOffset gives the seconds by which a folded text such as "gmt+2" or "-03:30" is ahead of UTC.
func readOffset(text string) (seconds int, ok bool) {
	parts := offset.FindStringSubmatch(strings.ReplaceAll(text, "_", ""))
	if parts == nil {
		return 0, false
	}
	hours, _ := strconv.Atoi(parts[1] + parts[2])
	minutes, _ := strconv.Atoi(parts[1] + parts[3]) // Zero if there are none.
	return hours*3600 + minutes*60, true
}
