// Package calendar holds the rules of when an event takes place: how a typed
// start is read, and when a repeating event comes round again.
package calendar

import (
	"time"

	"tictactoe/internal/model"
)

const (
	// Notice is how long before the start the entrants are reminded. A repeat's sign-up lasts at least as long.
	Notice = 10 * time.Minute
	// MaxUnattended is how many occasions in a row may be called off before an event stops repeating.
	MaxUnattended = 3

	day = 24 * time.Hour
)

// Next returns the start that follows the last one, leaving out any that is too
// late to sign up for. It has the first one's time of day, in the first one's
// location. Where the clocks skip that time it is as much later as they skip,
// and where they show it twice it is the earlier. Once gives the zero time.
func Next(r model.Repeat, first, last, now time.Time) time.Time {
	period := map[model.Repeat]time.Duration{model.Daily: day, model.Weekly: 7 * day}[r]
	if period == 0 {
		return time.Time{}
	}
	earliest := now.Add(Notice)
	if apart := last.Add(period / 2); apart.After(earliest) { // The last may have been in another location.
		earliest = apart
	}
	for face := faceOf(first).Add(earliest.Sub(first).Truncate(period) - period); ; face = face.Add(period) {
		if next, _ := resolve(face, first.Location()); !next.Before(earliest) {
			return next
		}
	}
}

// faceOf returns what the clocks show at a moment, as a time in UTC, where all days are equally long.
func faceOf(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// resolve finds the moment at which a place's clocks show a face, and reports whether
// there is exactly one. [time.Date] leaves open what it gives when there is not.
func resolve(face time.Time, place *time.Location) (_ time.Time, unique bool) {
	byOffsetAt := func(t time.Time) time.Time {
		_, offset := t.In(place).Zone()
		return face.Add(-time.Duration(offset) * time.Second).In(place)
	}
	before, after := byOffsetAt(face.Add(-day)), byOffsetAt(face.Add(day))
	fitsBefore, fitsAfter := faceOf(before).Equal(face), faceOf(after).Equal(face)
	if fitsAfter && !fitsBefore {
		return after, true
	}
	return before, fitsBefore && (!fitsAfter || before.Equal(after))
}
