package tournament

import (
	"slices"
	"time"

	"tictactoe/game"
)

// PairFree pairs those players of an arena who are free. Whoever has waited
// longest chooses first, and gets the nearest in the table. A player meets their
// last opponent again only if nobody else is free or resting. X goes to whoever
// has had it less.
//
// The first call after [Event.Start] starts the arena's time. In other formats it changes nothing.
func (e Event) PairFree(now time.Time) Event {
	if !e.takesGames() {
		return e
	}
	if e.Arena.Ends.IsZero() {
		e.Arena.Ends, e.Arena.Checked = now.Add(e.Arena.Length), now
	}
	if !now.Before(e.Arena.Ends) {
		return e
	}
	e = e.clone()
	e.noteWhoWaits(now)
	free, resting := e.freePlayers(now)
	for _, m := range matchUp(free, resting > 0) {
		if last(e.Pairings).Number < MaxArenaGames {
			e = e.seatInArena(m)
		}
	}
	return e
}

// noteWhoWaits starts the wait of those who have just joined or come back, and
// ends that of those who have gone. It writes to the event's slices.
func (e Event) noteWhoWaits(now time.Time) {
	paired := map[game.PlayerID]bool{}
	for _, p := range e.Pairings {
		if p.Open() {
			paired[p.First], paired[p.Second] = true, true
		}
	}
	for i := range e.Entrants {
		en := &e.Entrants[i]
		switch {
		case paired[en.Player], en.Arena.FreeAt.After(now):
		case !en.wantsGames():
			en.Arena.FreeAt = time.Time{}
		case en.Arena.FreeAt.IsZero():
			en.Arena.FreeAt = now
		}
	}
}

// A candidate is a free player, and their row in the table.
type candidate struct {
	Entrant
	row int
}

// freePlayers lists them by how long they have waited, and counts those who still rest.
func (e Event) freePlayers(now time.Time) (free []candidate, resting int) {
	for row, s := range e.arenaStandings() {
		switch {
		case !s.wantsGames(), s.Arena.FreeAt.IsZero():
		case s.Arena.FreeAt.After(now):
			resting++
		default:
			free = append(free, candidate{s.Entrant, row})
		}
	}
	slices.SortStableFunc(free, func(a, b candidate) int { return a.Arena.FreeAt.Compare(b.Arena.FreeAt) })
	return free, resting
}

func (c candidate) justMet(other candidate) bool {
	return c.Arena.LastOpponent == other.Seed || other.Arena.LastOpponent == c.Seed
}

func (c candidate) distanceTo(other candidate) int { return max(c.row-other.row, other.row-c.row) }

// A meeting is two players who are to play each other.
type meeting struct{ a, b candidate }

func matchUp(free []candidate, othersResting bool) []meeting {
	if len(free) == 2 && !othersResting {
		return []meeting{{free[0], free[1]}}
	}
	var meetings []meeting
	var leftOver []candidate
	for len(free) > 0 {
		chooser, others := free[0], free[1:]
		i := nearest(chooser, others)
		if i < 0 {
			leftOver, free = append(leftOver, chooser), others
			continue
		}
		meetings = append(meetings, meeting{chooser, others[i]})
		free = slices.Delete(others, i, i+1)
	}
	if len(leftOver) == 2 {
		return swapIn(meetings, leftOver[0], leftOver[1])
	}
	return meetings
}

// nearest returns the index of the chooser's opponent, or -1 if they have just met all the others.
func nearest(chooser candidate, others []candidate) int {
	best := -1
	for i, other := range others {
		if !chooser.justMet(other) && (best < 0 || chooser.distanceTo(other) < chooser.distanceTo(others[best])) {
			best = i
		}
	}
	return best
}

// swapIn finds games for two who have just met each other, by splitting another meeting.
func swapIn(meetings []meeting, a, b candidate) []meeting {
	for i, m := range slices.Backward(meetings) {
		for _, split := range []meeting{m, {m.b, m.a}} {
			if !a.justMet(split.a) && !b.justMet(split.b) {
				meetings[i] = meeting{split.a, a}
				return append(meetings, meeting{split.b, b})
			}
		}
	}
	return meetings
}

// seatInArena writes to the event's slices.
func (e Event) seatInArena(m meeting) Event {
	x, o := m.a, m.b
	if o.Arena.ExtraX < x.Arena.ExtraX {
		x, o = o, x
	}
	e.Entrants[e.entrantIndex(x.Player)].Arena.FreeAt = time.Time{}
	e.Entrants[e.entrantIndex(o.Player)].Arena.FreeAt = time.Time{}
	e.Pairings = append(e.Pairings, Pairing{Number: last(e.Pairings).Number + 1, First: x.Player, Second: o.Player, Phase: Posting})
	return e
}
