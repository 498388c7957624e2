package calendar

import (
	"errors"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"tictactoe/internal/model"
)

func location(t *testing.T, name string) *time.Location {
	t.Helper()
	location, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return location
}

func utc(t *testing.T, text string) time.Time {
	t.Helper()
	moment, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		t.Fatal(err)
	}
	return moment
}

func TestParseStart(t *testing.T) {
	t.Parallel()
	now, berlin := utc(t, "2027-01-08 18:00"), location(t, "Europe/Berlin") // A Friday, at 19:00 there.
	for want, texts := range map[string][]string{
		"2027-01-08 19:00": {
			"in 1h", "In 60 minutes", "in 3600s", "<t:1799434800>", "<t:1799434800:F>", "2027-01-08T14:00:00-05:00", "8pm", "at 20:00", "20.00",
			"friday 8pm", " Fri,  8 P.M. ", "8pm on Friday", "today at 8:00 pm", "2027-01-08 20:00", "2027-01-08T20:00", "2027-01-08 20:00:00",
		},
		"2027-01-08 19:30": {"in 1h30m", "in 1.5 hours", "in 1 hour and 30 mins"},
		"2027-01-08 23:00": {"12am", "saturday 0:00"},
		"2027-01-09 11:00": {"noon", "tomorrow 12pm"},
		"2027-01-15 18:00": {"friday 7pm", "in 1 week", "in 7d"},
		"2027-03-28 01:00": {"2027-03-28 03:00"},
		"2027-07-01 18:00": {"2027-07-01 8pm"},
		"2027-10-31 02:00": {"2027-10-31 03:00"},
	} {
		for _, text := range texts {
			if got, err := ParseStart(text, now, berlin); err != nil || !got.Equal(utc(t, want)) {
				t.Errorf("%q gives %v, %v; want %s UTC", text, got.UTC(), err, want)
			}
		}
	}
	for want, texts := range map[error][]string{
		model.ErrStartUnreadable: {
			"", "soon", "in", "in 5", "in -5m", "in 1 month", "in 1,5h", "in 2h please", "friday", "friday 8", "next friday 8pm", "t 8pm", "25:00", "13pm",
			"8pm EST", "8pm 9pm", "2027-01-09", "2027-02-30 20:00", "01/09/2027 20:00", "09.01. 20:00",
		},
		model.ErrStartPast:        {"in 0s", "today 7pm", "2026-01-08 20:00", "<t:0>"},
		model.ErrStartTooFar:      {"in 53 weeks", "in " + strings.Repeat("9", 400) + "h", "2072-01-08 20:00", "<t:1799434800000>", "<t:999999999999999999>"},
		model.ErrStartClockChange: {"2027-03-28 02:00", "2027-03-28 02:59", "2027-10-31 02:00", "2027-10-31 02:30"},
	} {
		for _, text := range texts {
			if got, err := ParseStart(text, now, berlin); !errors.Is(err, want) {
				t.Errorf("%q gives %v, %v; want %v", text, got, err, want)
			}
		}
	}
}

func TestOnlyATimeOfDayNeedsAZone(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]error{"in 2h": nil, "<t:1799434800:R>": nil, "friday 8pm": model.ErrStartNoZone, "2027-01-09 20:00": model.ErrStartNoZone, "soon": model.ErrStartUnreadable} {
		if _, err := ParseStart(text, utc(t, "2027-01-08 18:00"), nil); !errors.Is(err, want) {
			t.Errorf("%q gives %v, want %v", text, err, want)
		}
	}
}

func TestADayIsThePlacesOwn(t *testing.T) {
	t.Parallel()
	got, err := ParseStart("tomorrow 9am", utc(t, "2027-01-08 18:00"), location(t, "Pacific/Auckland")) // Saturday has begun there.
	if want := utc(t, "2027-01-09 20:00"); err != nil || !got.Equal(want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestNext(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		why                          string
		repeat                       model.Repeat
		zone, first, last, now, want string
	}{
		{"into summer time", model.Weekly, "Europe/Berlin", "2027-03-26 19:00", "2027-03-26 19:00", "2027-03-26 20:00", "2027-04-02 18:00"},
		{"out of it", model.Weekly, "America/New_York", "2027-10-30 00:00", "2027-11-06 00:00", "2027-11-06 01:00", "2027-11-13 01:00"},
		{"a skipped time", model.Daily, "America/New_York", "2027-03-13 07:30", "2027-03-13 07:30", "2027-03-13 08:00", "2027-03-14 07:30"},
		{"the day after that", model.Daily, "America/New_York", "2027-03-13 07:30", "2027-03-14 07:30", "2027-03-14 08:00", "2027-03-15 06:30"},
		{"a doubled time", model.Daily, "Europe/Berlin", "2027-10-30 00:30", "2027-10-30 00:30", "2027-10-30 01:00", "2027-10-31 00:30"},
		{"not its double", model.Daily, "Europe/Berlin", "2027-10-30 00:30", "2027-10-31 00:30", "2027-10-31 00:40", "2027-11-01 01:30"},
		{"half an hour's change", model.Daily, "Australia/Lord_Howe", "2027-10-02 09:30", "2027-10-02 09:30", "2027-10-02 10:00", "2027-10-03 09:00"},
		{"after an outage", model.Weekly, "UTC", "2027-01-08 20:00", "2027-01-08 20:00", "2027-02-06 12:00", "2027-02-12 20:00"},
		{"played early", model.Weekly, "UTC", "2027-01-08 20:00", "2027-01-08 20:00", "2027-01-01 12:00", "2027-01-15 20:00"},
		{"no time to sign up", model.Daily, "UTC", "2027-01-08 20:00", "2027-01-08 20:00", "2027-01-09 19:55", "2027-01-10 20:00"},
		{"the last was in another zone", model.Daily, "UTC", "2027-01-08 19:00", "2027-07-01 18:00", "2027-07-01 18:20", "2027-07-02 19:00"},
	} {
		if got := Next(c.repeat, utc(t, c.first).In(location(t, c.zone)), utc(t, c.last), utc(t, c.now)); !got.Equal(utc(t, c.want)) {
			t.Errorf("%s: got %v, want %s UTC", c.why, got.UTC(), c.want)
		}
	}
	if now := utc(t, "2027-01-08 20:00"); !Next("", now, now, now).IsZero() {
		t.Error("an event that takes place once has a next start")
	}
}

func TestAnHourThatCouldBeMorningOrEveningIsNotGuessed(t *testing.T) {
	t.Parallel()
	now := utc(t, "2027-01-08 18:00")
	for _, text := range []string{"saturday 8:30", "tomorrow at 1.15", "10:00 on Sunday", "monday 12:30", "2027-01-09 8:30", "9:30:15"} {
		_, err := ParseStart(text, now, time.UTC)
		unclear, _ := errors.AsType[UnclearTime](err)
		am, amErr := ParseStart(unclear.AM, now, time.UTC)
		pm, pmErr := ParseStart(unclear.PM, now, time.UTC)
		if amErr != nil || pmErr != nil || am.Hour() > 11 || pm.Hour() != am.Hour()+12 {
			t.Errorf("%q gives %v, which are %v and %v", text, err, am, pm)
		}
	}
	for text, hour := range map[string]int{"saturday 08:30": 8, "8:30 am": 8, "0:30": 0, "13:00": 13, "2027-01-09 10:30": 10, "2027-01-09T12:00": 12} {
		if got, err := ParseStart(text, now, time.UTC); err != nil || got.Hour() != hour {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
}
