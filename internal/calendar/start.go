package calendar

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tictactoe/internal/model"
)

const furthestStart = 366 * day

var (
	discordTimestamp = regexp.MustCompile(`^<t:(\d{1,18})(?::[a-z])?>$`)
	amount           = regexp.MustCompile(`^ (?:and )?(\d+(?:\.\d+)?) ?([a-z]+)`)
	timeOfDay        = regexp.MustCompile(`(?:^|\s)(?:at )?(\d\d?(?:[:.]\d\d){0,2}) ?(am|pm)?(?:\s|$)`)
	isoStart         = regexp.MustCompile(`^\d{4}-\d\d-\d\d \d\d[:.]`)
	isoSeparator     = regexp.MustCompile(`(\d)t(\d)`)
	usualSpelling    = strings.NewReplacer(",", " ", "a.m.", "am", "p.m.", "pm", "noon", "12pm")
)

// ParseStart reads a moment within the coming year, in any letter case:
//
//	in 10s, in 1h 30m, in 2 days
//	<t:1799434800:F>, 2027-01-08T20:00:00+01:00
//	friday 8pm, tomorrow at 8:30 pm, 20:00, 2027-01-08 20:00
//
// The last kind needs a location, which may otherwise be nil. It fails with an
// [UnclearTime] if it could be before or after noon.
func ParseStart(text string, now time.Time, location *time.Location) (time.Time, error) {
	words := strings.Fields(usualSpelling.Replace(strings.ToLower(text)))
	start, err := readStart(strings.Join(words, " "), now, location)
	if err != nil {
		return time.Time{}, err
	}
	start = start.Truncate(time.Second)
	switch {
	case !start.After(now):
		return time.Time{}, model.ErrStartPast
	case start.Sub(now) > furthestStart:
		return time.Time{}, model.ErrStartTooFar
	}
	return start, nil
}

func readStart(text string, now time.Time, location *time.Location) (time.Time, error) {
	if amounts, relative := strings.CutPrefix(text, "in "); relative {
		wait, err := readWait(amounts)
		return now.Add(wait), err
	}
	if found := discordTimestamp.FindStringSubmatch(text); found != nil {
		seconds, err := strconv.ParseInt(found[1], 10, 64)
		return time.Unix(seconds, 0), err
	}
	if exact, err := time.Parse(time.RFC3339, strings.ToUpper(text)); err == nil {
		return exact, nil
	}

	text = isoSeparator.ReplaceAllString(text, "$1 $2")
	wall, ok := readWallTime(text, wallTime(now.In(cmp.Or(location, time.UTC))))
	if !ok {
		return wall, model.ErrStartUnreadable
	}
	if location == nil {
		return wall, model.ErrStartNoZone
	}
	if err := checkHalfOfDay(text); err != nil {
		return wall, err
	}
	start, unique := momentOf(wall, location)
	if !unique {
		return start, model.ErrStartClockChange
	}
	return start, nil
}

var units = map[time.Duration][]string{
	time.Second: {"s", "sec", "secs", "second", "seconds"},
	time.Minute: {"m", "min", "mins", "minute", "minutes"},
	time.Hour:   {"h", "hr", "hrs", "hour", "hours"},
	day:         {"d", "day", "days"},
	7 * day:     {"w", "week", "weeks"},
}

func readWait(text string) (time.Duration, error) {
	var wait float64 // A Duration could overflow.
	for text != "" {
		found := amount.FindStringSubmatch(" " + text)
		if found == nil || unit(found[2]) == 0 {
			return 0, model.ErrStartUnreadable
		}
		n, _ := strconv.ParseFloat(found[1], 64) // Too many digits give infinity.
		wait += n * float64(unit(found[2]))
		text = strings.TrimSpace(text[len(found[0])-1:])
	}
	if wait > float64(furthestStart) {
		return 0, model.ErrStartTooFar
	}
	return time.Duration(wait), nil
}

func unit(name string) time.Duration {
	for length, names := range units {
		if slices.Contains(names, name) {
			return length
		}
	}
	return 0
}

// readWallTime reads a time of day, with a day before or after it. Without a date, it gives
// the next time that fits. Now is a wall time too.
func readWallTime(text string, now time.Time) (time.Time, bool) {
	found := timeOfDay.FindStringSubmatch(text)
	if found == nil {
		return time.Time{}, false
	}
	sinceMidnight, ok := readTimeOfDay(found[1], found[2])
	dayText := strings.TrimPrefix(strings.TrimSpace(strings.Replace(text, found[0], " ", 1)), "on ")
	if date, err := time.Parse(time.DateOnly, dayText); err == nil {
		return date.Add(sinceMidnight), ok
	}
	today := now.Truncate(day).Add(sinceMidnight)
	switch dayText {
	case "today":
		return today, ok
	case "tomorrow":
		return today.Add(day), ok
	}
	for wall := today; wall.Sub(today) <= 7*day; wall = wall.Add(day) {
		named := len(dayText) >= 3 && strings.HasPrefix(strings.ToLower(wall.Weekday().String()), dayText)
		if wall.After(now) && (named || dayText == "") {
			return wall, ok
		}
	}
	return time.Time{}, false
}

// An UnclearTime is a start that could be before or after noon, with a way to write each.
type UnclearTime struct{ AM, PM string }

func (u UnclearTime) Error() string { return "the start could be " + u.AM + " or " + u.PM }

// checkHalfOfDay refuses an hour from 1 to 12 without am or pm, unless it is plainly
// of the 24-hour clock: it has a leading zero, or two digits and follows a date.
func checkHalfOfDay(text string) error {
	found := timeOfDay.FindStringSubmatch(text)
	digits, half := found[1], found[2]
	_, fitsTwelveHours := readTimeOfDay(digits, "pm")
	if half != "" || !fitsTwelveHours || digits[0] == '0' || isoStart.MatchString(text) {
		return nil
	}
	return UnclearTime{AM: strings.Replace(text, digits, digits+"am", 1), PM: strings.Replace(text, digits, digits+"pm", 1)}
}

// readTimeOfDay refuses a bare hour, which could be morning or evening.
func readTimeOfDay(digits, half string) (time.Duration, bool) {
	for _, layout := range []string{"15:04", "15:04:05", "3pm", "3:04pm", "3:04:05pm"} {
		if t, err := time.Parse(layout, strings.ReplaceAll(digits, ".", ":")+half); err == nil {
			return t.Sub(t.Truncate(day)), true
		}
	}
	return 0, false
}
