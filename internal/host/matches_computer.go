package host

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"tictactoe/game"
	"tictactoe/internal/model"
)

const (
	// searchLimit covers the wait for a core too, and leaves time to answer within Discord's three seconds.
	searchLimit = time.Second
	// replyGrace is how long after it was made a move may still be on its way to the database, with its reply.
	replyGrace = 3 * time.Second

	fullPositions  = 200_000
	hastyPositions = 200
)

// searchNeeded is the error with which a transaction asks for the computer's
// move. It rolls the transaction back, and [Host.write] runs that again once
// the move is found. So no search holds up the database, and yet a move and
// its reply are stored together or not at all.
type searchNeeded struct {
	position game.Position
	level    game.Level
}

func (searchNeeded) Error() string { return "the computer has to search for its move" }

// playComputer makes the computer's move, if it is the computer's turn. A move is
// kept by its position, so it is not played in a match that has moved on meanwhile.
func (w *work) playComputer(m game.Match) (game.Match, error) {
	if !m.ComputerToMove() {
		return m, nil
	}
	search := searchNeeded{m.Position(), m.Level}
	square, found := w.computerMoves[search]
	if !found {
		return m, search
	}
	m, err := m.Play(m.Player(m.Computer), game.Move{Square: square, At: w.now}, w.now)
	return m.RestartClock(w.now.Add(w.searchTime)), err
}

// reviewSolved reviews a game of a solved variant. The first time in a process
// the variant has yet to be solved, so it asks for a search of the first move,
// which does that outside the transaction.
func (w *work) reviewSolved(m game.Match) ([]game.Step, error) {
	search := firstMoveOf(m.Variant)
	if _, solved := w.searcher.solved.Load(search); !solved {
		return nil, search
	}
	return m.Review(), nil
}

func firstMoveOf(v game.Variant) searchNeeded { return searchNeeded{v.Start(), game.Perfect} }

// awaitsReply reports an overdue match in which a move that came in time may be waiting for the computer.
func (w *work) awaitsReply(m model.Match) bool {
	return m.Computer != game.Empty && !m.Variant.Solved() && !m.Overdue(w.now.Add(-replyGrace))
}

// A searcher does all of the process's searching, on all cores but one.
type searcher struct {
	cores   chan struct{}
	waiting atomic.Int64
	solved  sync.Map // The first moves that it has searched, each of which solved a variant.
}

func newSearcher() *searcher {
	return &searcher{cores: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1))}
}

// onCore runs search on a core, unless ctx ends before one is free.
func (s *searcher) onCore(ctx context.Context, search func()) bool {
	s.waiting.Add(1)
	select {
	case s.cores <- struct{}{}:
		s.waiting.Add(-1)
		defer func() { <-s.cores }()
		search()
		return true
	case <-ctx.Done():
		s.waiting.Add(-1)
		return false
	}
}

// positionsPerMove falls as more searches wait for a core.
func (s *searcher) positionsPerMove() int {
	return max(hastyPositions, fullPositions*cap(s.cores)/(cap(s.cores)+int(s.waiting.Load())))
}

// chooseMove always finds a move. If no core is free in time, it is a hasty one.
func (s *searcher) chooseMove(ctx context.Context, search searchNeeded) game.Square {
	variant := search.position.Variant()
	if search == firstMoveOf(variant) {
		defer s.solved.Store(search, true)
	}
	hasty := game.Budget{Positions: hastyPositions}
	if variant.Solved() { // It is only looked up.
		return search.position.Choose(search.level, dice, hasty)
	}

	ctx, cancel := context.WithTimeout(ctx, searchLimit)
	defer cancel()
	var square game.Square
	searched := s.onCore(ctx, func() {
		budget := game.Budget{Positions: s.positionsPerMove(), Stop: ctx.Done()}
		square = search.position.Choose(search.level, dice, budget)
	})
	if !searched {
		return search.position.Choose(search.level, dice, hasty)
	}
	return square
}

// review waits for a free core, unless the variant is solved.
func (s *searcher) review(ctx context.Context, match game.Match) (steps []game.Step, done bool) {
	if match.Variant.Solved() {
		return match.Review(), true
	}
	done = s.onCore(ctx, func() { steps = match.Review() })
	return steps, done
}

// dice draws from the runtime's generator, which is safe for concurrent use.
var dice = rand.New(runtimeSource{})

type runtimeSource struct{}

func (runtimeSource) Uint64() uint64 { return rand.Uint64() }
