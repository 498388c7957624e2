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
	// longestThought covers the wait for a core too, and leaves time to answer within Discord's three seconds.
	searchLimit = time.Second
	// replyGrace is how long after it was made a move may still be on its way to the database, with its reply.
	replyGrace = 3 * time.Second

	fullPlayouts  = 30_000
	hastyPlayouts = 30
)

// A searchNeeded is a move that the computer has to think about. As an error, it
// rolls a transaction back, for [Host.Write] to run again once it has the answer.
// So a move and its reply are stored together or not at all.
type searchNeeded struct {
	position game.Position
	level    game.Level
}

func (searchNeeded) Error() string { return "the computer has to think" }

// playComputer makes the computer's move, if it is the computer's turn. An answer fits
// one position only, so a match that has moved on meanwhile cannot be given it.
func (w *work) playComputer(m game.Match) (game.Match, error) {
	if !m.ComputerToMove() {
		return m, nil
	}
	q := searchNeeded{m.Position(), m.Level}
	square, answered := w.computerMoves[q]
	if !answered {
		return m, q
	}
	m, err := m.Play(m.Player(m.Computer), game.Move{Square: square, At: w.now}, w.now)
	return m.RestartClock(w.now.Add(w.searchTime)), err
}

// reviewSolved reviews a game of a solved variant. A process's first has to solve it,
// which is done outside the transaction by asking for its best opening.
func (w *work) reviewSolved(m game.Match) ([]game.Step, error) {
	q := opening(m.Variant)
	if _, solved := w.searcher.solved.Load(q); !solved {
		return nil, q
	}
	return m.Review(), nil
}

func opening(v game.Variant) searchNeeded { return searchNeeded{v.Start(), game.Perfect} }

// awaitsReply reports an overdue match in which a move that came in time may be waiting for the computer.
func (w *work) awaitsReply(m model.Match) bool {
	return m.Computer != game.Empty && !m.Variant.Solved() && !m.Overdue(w.now.Add(-replyGrace))
}

// A mind does all of the process's searching, on all cores but one.
type searcher struct {
	cores   chan struct{}
	waiting atomic.Int64
	solved  sync.Map // The openings that it has answered.
}

func newSearcher() *searcher {
	return &searcher{cores: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1))}
}

// use runs think on a core, unless ctx ends before one is free.
func (m *searcher) use(ctx context.Context, think func()) bool {
	m.waiting.Add(1)
	select {
	case m.cores <- struct{}{}:
		m.waiting.Add(-1)
		defer func() { <-m.cores }()
		think()
		return true
	case <-ctx.Done():
		m.waiting.Add(-1)
		return false
	}
}

// share is what one move may cost: the less, the more are waiting.
func (m *searcher) share() int {
	return max(hastyPlayouts, fullPlayouts*cap(m.cores)/(cap(m.cores)+int(m.waiting.Load())))
}

func (m *searcher) chooseMove(ctx context.Context, q searchNeeded) (square game.Square) {
	if q == opening(q.position.Variant()) {
		defer m.solved.Store(q, true)
	}
	ctx, cancel := context.WithTimeout(ctx, searchLimit)
	defer cancel()
	search := func() { square = q.position.Choose(q.level, dice, game.Budget{Playouts: m.share(), Stop: ctx.Done()}) }
	if q.position.Variant().Solved() || !m.use(ctx, search) {
		return q.position.Choose(q.level, dice, game.Budget{Playouts: hastyPlayouts})
	}
	return square
}

// review waits for a free core, unless the variant is solved.
func (m *searcher) review(ctx context.Context, match game.Match) (steps []game.Step, done bool) {
	if match.Variant.Solved() {
		return match.Review(), true
	}
	done = m.use(ctx, func() { steps = match.Review() })
	return steps, done
}

// dice draws from the runtime's generator, which is safe for concurrent use.
var dice = rand.New(runtimeSource{})

type runtimeSource struct{}

func (runtimeSource) Uint64() uint64 { return rand.Uint64() }
