package host

import (
	"errors"
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
)

const (
	day             = 24 * time.Hour
	server id.Guild = 1 << 22 // On the second of two shards.
)

var (
	first, second = id.Shard{Number: 0, Count: 2}, id.Shard{Number: 1, Count: 2}
	chat          = id.Conversation(3 << 22)
)

type world struct {
	*testing.T
	host  *Host
	now   time.Time
	calls int
}

func inEachWorld(t *testing.T, test func(*world)) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		w := &world{T: t, now: time.Date(2030, 1, 4, 18, 0, 0, 0, time.UTC)}
		s, err := store.Open(t.Context(), kind(t))
		w.check(err)
		defer s.Close()
		w.host = New(s, func() time.Time { return w.now })
		test(w)
	})
}

func (w *world) check(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// play starts a game in a channel of its own.
func (w *world) play(guild id.Guild, place model.Place) {
	w.calls++
	call := Call{ID: id.Interaction(w.calls), Guild: guild, Place: place, Channel: id.Channel(w.calls), By: model.Person{ID: game.PlayerID(w.calls)}}
	_, err := w.host.Matches.Challenge(w.Context(), call, Challenge{Clock: time.Minute})
	w.check(err)
}

func (w *world) set(status Presence) {
	w.check(w.host.Servers.SetPresence(w.Context(), server, status))
}

// after lets time pass, and then has both shards purge.
func (w *world) after(d time.Duration) {
	w.now = w.now.Add(d)
	w.check(errors.Join(w.host.Servers.Purge(w.Context(), first), w.host.Servers.Purge(w.Context(), second)))
}

func (w *world) expect(guild id.Guild, want string) {
	w.Helper()
	g, err := read(w.Context(), w.host, func(tx *store.Tx) (model.Guild, error) { return tx.Guild(guild) })
	got := "present"
	switch {
	case errors.Is(err, store.ErrNotFound):
		got = "gone"
	case err != nil:
		w.Fatal(err)
	case !g.Removed.IsZero():
		got = "removed"
	case g.Away:
		got = "down"
	case g.WithoutBot():
		got = "visited"
	}
	if got != want {
		w.Fatalf("the place is %s, want %s", got, want)
	}
}

func TestARemovedServerHasThirtyDaysAndOneThatIsDownHasForEver(t *testing.T) {
	inEachWorld(t, func(w *world) {
		w.play(server, model.Server)
		w.set(Down)
		w.after(400 * day)
		w.expect(server, "down")
		w.set(Removed)
		w.after(29 * day)
		w.set(Removed) // Hearing of it again does not start the count anew.
		w.expect(server, "removed")
		w.after(day)
		w.expect(server, "gone")
	})
}

func TestAListOfServersSpeaksForItsOwnShard(t *testing.T) {
	inEachWorld(t, func(w *world) {
		w.play(server, model.Server)
		w.check(w.host.Servers.SyncPresence(w.Context(), first, nil))
		w.expect(server, "present")
		w.check(w.host.Servers.SyncPresence(w.Context(), second, nil))
		w.expect(server, "removed")
		w.check(w.host.Servers.SyncPresence(w.Context(), second, []id.Guild{server}))
		w.expect(server, "down")
		w.set(Present)
		w.expect(server, "present")
	})
}

func TestAPlaceWithoutTheBotGoesOnlyWhenIdle(t *testing.T) {
	for guild, place := range map[id.Guild]model.Place{server: model.ServerWithoutBot, chat: model.Conversation} {
		inEachWorld(t, func(w *world) {
			w.play(guild, place)
			w.check(errors.Join(w.host.Servers.SyncPresence(w.Context(), first, nil), w.host.Servers.SyncPresence(w.Context(), second, nil)))
			w.after(179 * day)
			w.play(guild, place)
			w.after(179 * day)
			w.expect(guild, "visited")
			w.after(day)
			w.expect(guild, "gone")
		})
	}
}

func TestAConversationBelongsToShardZeroWhateverItsID(t *testing.T) {
	inEachWorld(t, func(w *world) {
		w.play(chat, model.Conversation)
		for shard, want := range map[id.Shard]bool{first: true, second: false} {
			due, err := read(w.Context(), w.host, func(tx *store.Tx) ([]id.Guild, error) { return tx.DueGuilds(shard, w.now.Add(day)) })
			w.check(err)
			if len(due) == 1 != want || shard.Owns(chat) != want {
				w.Errorf("shard %d sweeps %v, and owns it: %t", shard.Number, due, shard.Owns(chat))
			}
		}
	})
}

func TestPlayKeepsARemovedServerAndAnInvitationKeepsItForGood(t *testing.T) {
	inEachWorld(t, func(w *world) {
		w.play(server, model.Server)
		w.play(server, model.ServerWithoutBot) // A button from before the invitation.
		w.expect(server, "present")
		w.set(Removed)
		w.after(29 * day)
		w.play(server, model.ServerWithoutBot)
		w.set(Removed)
		w.after(179 * day)
		w.expect(server, "visited")
		w.set(Present)
		w.after(400 * day)
		w.expect(server, "present")
	})
}
