package bot

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tictactoe/internal/demo/fakediscord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
	"tictactoe/internal/wait"
)

// Members press whatever they see, or saw a while ago, without waiting for each
// other, while requests are delayed, reordered and failed. The seed fixes their
// dice and the faults', though not the order in which the two meet.
func TestNoPressableMessageStaysOutOfDate(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := newStage(t, fakediscord.Options{})
			club := s.Server("club")
			s.Member("olga").Grant(fakediscord.ManageEvents)
			s.connect()
			olga := s.Member("olga").In(club.Channel("cup"))
			s.slash(olga, "/tournament create Cup rounds:3")
			players := []string{"alice", "bob", "carol", "dave"}
			for _, name := range players[:3] {
				s.slash(olga, "/tournament add @"+name)
			}
			for _, channel := range []string{"one", "two"} {
				s.slash(s.Member("alice").In(club.Channel(channel)), "/challenge @bob")
			}

			// A press mends the card that it is on, so the screens are checked after every few.
			faults, checked := unreliable(seed), 0
			crowd := crowd{stage: s, dice: rand.New(rand.NewPCG(seed, 1)), players: players}
			for _, order := range []string{"add @erin", "remove @erin", "start", "status", "remove @alice", "add @alice", "status", "cancel"} {
				s.ChooseFaults(faults)
				for range 15 {
					crowd.act(club.Channels())
				}
				crowd.note(olga.Slash("/tournament " + order))
				s.ChooseFaults(nil)
				checked += s.awaitTrueScreens(club)
			}
			if checked == 0 {
				s.Error("no card was left to check")
			}
			s.checkNoBoardWentBack()
		})
	}
}

// unreliable spoils one request in three, and delays them all.
func unreliable(seed uint64) func(fakediscord.Request) fakediscord.Fault {
	var mu sync.Mutex
	dice := rand.New(rand.NewPCG(seed, 2))
	return func(r fakediscord.Request) fakediscord.Fault {
		mu.Lock()
		defer mu.Unlock()
		f := fakediscord.Fault{Delay: time.Duration(dice.IntN(120)) * time.Millisecond}
		// An answer that lands unheard is found by its retry, for which a busy machine may be too late.
		mayLand := !strings.HasSuffix(r.Route, "/callback") && !strings.HasPrefix(r.Route, "POST /webhooks")
		switch dice.IntN(12) {
		case 0:
			f.Status, f.RetryAfter = http.StatusTooManyRequests, 300*time.Millisecond
		case 1:
			f.Status = http.StatusServiceUnavailable
		case 2:
			f.Status, f.Done = http.StatusInternalServerError, mayLand && strings.HasPrefix(r.Route, "PATCH")
		case 3:
			f.Lag = 200 * time.Millisecond
		}
		return f
	}
}

// A crowd acts at random.
type crowd struct {
	*stage
	dice    *rand.Rand
	players []string
	seen    []fakediscord.Message // As they looked at the time.
}

// note allows for a tournament that ends early, whose threads are then archived.
func (c *crowd) note(_ *fakediscord.Interaction, err error) {
	if !errors.Is(err, fakediscord.ErrArchived) {
		c.must(err)
	}
}

func pick[T any](dice *rand.Rand, from []T) T { return from[dice.IntN(len(from))] }

func (c *crowd) act(channels []*fakediscord.Channel) {
	time.Sleep(time.Duration(c.dice.IntN(40)) * time.Millisecond)
	channel := pick(c.dice, channels)
	for _, m := range channel.Messages() {
		if m.Pressable() && m.PrivateTo == "" {
			c.seen = append(c.seen, m)
		}
	}
	c.seen = c.seen[max(0, len(c.seen)-6):]
	if c.dice.IntN(5) == 0 || len(c.seen) == 0 {
		line := pick(c.dice, []string{"/board", "/challenge", "/move A1", "/move B2", "/move C3", "/move B1"})
		c.note(c.Member(pick(c.dice, c.players[:2])).In(channel).Slash(line))
		return
	}
	m := pick(c.dice, c.seen)
	button := pick(c.dice, enabled(m))
	if view.ReadPress(button.CustomID).Action == view.Review { // Drawing one would only slow the test.
		return
	}
	for _, name := range c.players { // Those who may not are refused, and the rest cross.
		c.note(c.Member(name).In(m.Channel).Press(m.ID, button))
	}
}

func enabled(m fakediscord.Message) (buttons []fakediscord.Button) {
	for _, row := range m.Rows {
		buttons = append(buttons, row.Buttons...)
	}
	return slices.DeleteFunc(buttons, func(b fakediscord.Button) bool { return b.Disabled })
}

// awaitTrueScreens waits until every pressable card is the only one of its
// subject in its channel, and looks as it would if it were drawn now. It returns
// how many there are. Time passes for retries, but not until time-outs end the lies.
func (s *stage) awaitTrueScreens(server *fakediscord.Server) int {
	s.Helper()
	const longestRetry = 64 // In seconds.
	for looks := 0; ; looks++ {
		wait.Sleep(s.ctx, 200*time.Millisecond) // Or a lie that is still on its way would be missed.
		var lie string
		cards := 0
		for _, channel := range server.Channels() {
			shown := map[model.Card]bool{}
			for _, m := range channel.Messages() {
				card, changing := cardOf(m)
				if !changing {
					continue
				}
				if cards++; shown[card] {
					lie = fmt.Sprintf("%+v can be pressed twice in %s", card, channel.Name)
				} else if got, want := s.besideTruth(m, card); got != want {
					lie = fmt.Sprintf("%+v shows\n%s\nwant\n%s", card, got, want)
				}
				shown[card] = true
			}
		}
		if lie == "" {
			return cards
		}
		if 4*looks < longestRetry {
			s.skip(4 * time.Second)
		}
		if !wait.Sleep(s.ctx, 100*time.Millisecond) {
			s.Fatalf("of %d cards: %s", cards, lie)
		}
	}
}

// checkNoBoardWentBack fails if a message ever showed fewer moves than it had before.
func (s *stage) checkNoBoardWentBack() {
	shown := map[string]int{}
	for _, e := range s.Events() {
		if card, _ := cardOf(e.Message); card.Kind == model.CardBoard {
			moves := view.ReadPress(enabled(e.Message)[0].CustomID).Moves
			if before := shown[e.Message.ID]; moves < before {
				s.Errorf("game %d went back from move %d to %d", card.Match, before, moves)
			}
			shown[e.Message.ID] = moves
		}
	}
}

// cardOf tells from its buttons what a message invites a change to.
func cardOf(m fakediscord.Message) (model.Card, bool) {
	for _, b := range enabled(m) {
		switch p := view.ReadPress(b.CustomID); p.Action {
		case view.Move:
			return model.Card{Kind: model.CardBoard, Match: p.Match}, true
		case view.Leave:
			return model.Card{Kind: model.CardSignUp, Event: p.Event}, m.PrivateTo == ""
		case view.Ready, view.Confirm:
			return model.Card{Kind: model.CardPairing, Event: p.Event, Number: p.Pairing}, true
		}
	}
	return model.Card{}, false
}

var countdown = regexp.MustCompile(`<t:\d+:R>`)

// besideTruth returns those lines of a fresh drawing that the message has, and all of them.
// A first showing may have more, such as a ping.
func (s *stage) besideTruth(m fakediscord.Message, card model.Card) (got, want string) {
	var subject model.Subject
	s.persist(func() (err error) {
		subject, err = s.host.Outbox.CardSubject(s.ctx, id.Guild(number(m.Channel.Server.ID)), card)
		return err
	})
	v := view.In(subject.Locale)
	fresh, err := v.Card(subject)
	s.must(err)
	if card.Kind == model.CardBoard {
		fresh = v.Board(subject.Game)
	}

	shown, truth := m.Content, fresh.Content
	for _, e := range m.Embeds {
		shown += "\n" + e.Description
	}
	for _, e := range fresh.Embeds {
		truth += "\n" + e.Description
	}
	for _, name := range []string{"alice", "bob", "carol", "dave", "erin"} { // A post that pings has mentions for names.
		shown = strings.ReplaceAll(shown, "<@"+s.Member(name).ID+">", name)
	}
	for _, b := range enabled(m) {
		got += b.CustomID + " "
	}
	for _, b := range slices.Concat(fresh.Rows...) {
		if !b.Disabled {
			want += b.ID + " "
		}
	}
	for line := range strings.SplitSeq(countdown.ReplaceAllString(truth, ""), "\n") {
		want += "\n" + line
		if strings.Contains(countdown.ReplaceAllString(shown, ""), line) {
			got += "\n" + line
		}
	}
	return got, want
}
