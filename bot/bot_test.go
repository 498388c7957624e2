package bot

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"tictactoe/internal/demo/fakediscord"
)

func TestAMessageWithUnknownComponentsCanBeJudged(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	alice := s.Member("alice").In(s.general())
	board, err := alice.PostComponents(`[{"type":17,"components":[{"type":10,"content":"XXX\nOOE\nEEE"},{"type":99}]}]`)
	s.must(err)
	s.connect()
	s.ask(func() (*fakediscord.Interaction, error) { return alice.RunOn(board.ID, "Judge board") })
	s.await("the verdict", func() bool {
		return slices.ContainsFunc(alice.Messages(), func(m fakediscord.Message) bool { return strings.Contains(m.Content, "X wins") })
	})
}

func TestStoppingFinishesWhatIsInFlight(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		route string
		begin func(*stage, liveMatch)
	}{
		"a post": {posting, (*stage).queueBoard},
		"an answer": {"callback", func(s *stage, t liveMatch) {
			_, err := t.alice.Slash("/help")
			s.must(err)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, fakediscord.Options{})
			m := s.startMatch(s.general())
			held := s.inject(fakediscord.Fault{Route: c.route, Hold: true})
			s.connect()
			c.begin(s, m)
			s.must(held.Wait(s.ctx))

			s.cancel()
			s.await("a goodbye", func() bool { return slices.Contains(s.Log().CloseCodes, websocket.CloseNormalClosure) })
			select {
			case <-s.ended:
				t.Error("the run did not wait")
			case <-time.After(200 * time.Millisecond):
			}
			held.Release()
			s.stop()
			s.awaitEmptyOutbox()
		})
	}
}

// This test is not parallel, as it counts goroutines. Discord stays up, so
// that whatever the bot leaves open stays open.
func TestStoppingLeavesNothingRunning(t *testing.T) {
	s := newLoneStage(t, fakediscord.Options{Shards: 3, MaxConcurrency: 3})
	s.config.HTTPAddr = "127.0.0.1:0"
	s.DisruptHandshakes(1, handshakeFault{Fault: fakediscord.Reconnect})
	s.DisruptHandshakes(1, handshakeFault{Fault: fakediscord.Silence}) // One shard is still in its handshake at the end.
	m := s.startMatch(s.general())
	s.queueBoard(m)
	before := goleak.IgnoreCurrent()

	s.start()
	s.awaitLogged("msg=connected", 2)
	s.stop()
	s.must(awaitNoLeaks(before))
}

func TestAnInteractionPastItsTimeIsTriedOnce(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	alice := s.Member("alice").In(s.general())
	s.connect()
	s.inject(fakediscord.Fault{Route: "callback", Status: http.StatusServiceUnavailable, Times: 9})
	s.Disrupt(fakediscord.Silence)
	_, err := alice.Slash("/help")
	s.must(err)
	s.skip(4 * time.Second)
	s.Disrupt(fakediscord.Drop)
	s.awaitLogged("outcome=lost", 1)
	if tries := len(s.requests("callback")); tries > 1 {
		t.Errorf("%d tries", tries)
	}
}
