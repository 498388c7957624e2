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
// late to sign up for. It has the first start's time of day, in the first start's
// location. If the clocks skip that time, it is later by as much as they skip. If
// they show it twice, it is the earlier. Without a repeat, it is the zero time.
func Next(r model.Repeat, first, last, now time.Time) time.Time {
	period := map[model.Repeat]time.Duration{model.Daily: day, model.Weekly: 7 * day}[r]
	if period == 0 {
		return time.Time{}
	}
	earliest := now.Add(Notice)
	// If the server's time zone has changed, the same occasion must not come again a few hours later.
	if halfway := last.Add(period / 2); halfway.After(earliest) {
		earliest = halfway
	}
	// Begin one period early, as a change of the clocks can shift a start.
	wall := wallTime(first).Add(earliest.Sub(first).Truncate(period) - period)
	for {
		next, _ := momentOf(wall, first.Location())
		if !next.Before(earliest) {
			return next
		}
		wall = wall.Add(period)
	}
}

// wallTime returns what the clocks show at a moment, as a time in UTC, where all days are equally long.
func wallTime(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// momentOf finds the moment at which a location's clocks show a wall time, and reports whether
// there is exactly one. [time.Date] leaves open what it gives when there is not.
func momentOf(wall time.Time, location *time.Location) (moment time.Time, unique bool) {
	byOffsetAt := func(t time.Time) time.Time {
		_, offset := t.In(location).Zone()
		return wall.Add(-time.Duration(offset) * time.Second).In(location)
	}
	// The two differ only if the clocks change within a day of the time.
	before, after := byOffsetAt(wall.Add(-day)), byOffsetAt(wall.Add(day))
	fitsBefore, fitsAfter := wallTime(before).Equal(wall), wallTime(after).Equal(wall)
	if fitsAfter && !fitsBefore {
		return after, true
	}
	return before, fitsBefore && (!fitsAfter || before.Equal(after))
}
