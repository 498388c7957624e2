package outbox

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

func (r *rig) expectShown(moves int) {
	r.Helper()
	if got := r.last.Shows.Moves; got != moves {
		r.Errorf("the last message shows %d moves, want %d", got, moves)
	}
}

func TestAMoveThatItsAnswerShowsIsNotRedrawn(t *testing.T) {
	eachDatabase(t, func(r *rig) {
		r.play(game.C1)
		r.answer(r.receipt())
		r.after(10 * time.Second)
	})
}

func TestChangesThatNoAnswerShowsAreRedrawnOnce(t *testing.T) {
	eachDatabase(t, func(r *rig) {
		r.play(game.C1)
		r.play(game.B1)
		r.after(time.Second)
		r.after(2*time.Second, "edit 100")
		r.expectShown(4)
	})
}

func TestAChangeDuringARedrawIsRedrawnAfterIt(t *testing.T) {
	eachDatabase(t, func(r *rig) {
		r.play(game.C1)
		r.during = func() { r.play(game.B1) }
		r.after(3*time.Second, "edit 100", "edit 100")
		r.expectShown(4)
	})
}

func TestAnAnswerThatLandsLateIsRedrawnByItsToken(t *testing.T) {
	eachDatabase(t, func(r *rig) {
		old := r.receipt()
		r.play(game.C1)
		r.answer(r.receipt())
		r.answer(old)
		r.after(0, "edit by token")
		r.expectShown(3)

		r.now = r.now.Add(tokenLife)
		r.must(r.host.Outbox.SaveEditedMessage(r.Context(), old))
		r.after(0, "edit 100")
	})
}

func TestARedrawWaitsForAnAnswerThatIsUnderWay(t *testing.T) {
	eachDatabase(t, func(r *rig) {
		edit := r.cards.BeginEdit(club, 100)
		r.play(game.C1)
		r.after(3 * time.Second)
		edit.End()
		r.after(0, "edit 100")
	})
}

func TestAnAnswerThatWasOvertakenShowsTheLatestState(t *testing.T) {
	eachDatabase(t, func(r *rig) {
		slow, quick := r.cards.BeginEdit(club, 100), r.cards.BeginEdit(club, 100)
		defer slow.End()
		old := discord.Message{Shows: r.match.CardState()}
		r.play(game.C1)
		quick.Lock()
		quick.Latest(r.Context(), discord.Message{Shows: r.match.CardState()}, false, model.Omissions{})
		quick.End()

		slow.Lock()
		r.last = slow.Latest(r.Context(), old, false, model.Omissions{})
		r.expectShown(3)
	})
}

func TestAWriteNeedNotWaitForTheLastReceiptButItsOwnReceiptDoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cards := NewCards(nil)
		steps, database := make(chan string, 4), make(chan struct{})
		write := func(name string, slow bool) {
			edit := cards.BeginEdit(club, 100)
			defer edit.End()
			edit.Lock()
			steps <- "write " + name
			_ = edit.saveInOrder(func() error {
				if slow {
					<-database
				}
				steps <- "save " + name
				return nil
			})
		}
		go write("first", true)
		synctest.Wait()
		go write("second", false)
		synctest.Wait()
		close(database)
		for _, want := range []string{"write first", "write second", "save first", "save second"} {
			if got := <-steps; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	})
}

func TestANewMessageClosesTheOlderInPlaceOfItsRedraw(t *testing.T) {
	eachDatabase(t, func(r *rig) {
		r.play(game.C1)
		r.queue(model.PostBoard, general)
		r.after(3*time.Second, "post 2", "edit 100")
		if len(r.last.Rows) > 0 {
			r.Error("the older board still has buttons")
		}
		r.play(game.B1)
		r.after(3*time.Second, "edit 101")
	})
}

func TestALiveBoardThatWasDeletedIsPostedAgain(t *testing.T) {
	eachDatabase(t, func(r *rig) {
		r.play(game.C1)
		r.refuse(1, discord.Error{Status: http.StatusNotFound, Code: discord.UnknownMessage})
		r.after(3*time.Second, "edit 100", "post 2")
	})
}

func TestNobodyLosesOnTimeOverABoardThatWasOnlyRedrawn(t *testing.T) {
	eachDatabase(t, func(r *rig) {
		r.play(game.C1)
		r.after(3*time.Second, "edit 100")

		r.now = r.match.Deadline
		r.enforceDeadlines()
		r.after(0, "post 2", "edit 100")
		m, err := r.host.Matches.Find(r.Context(), club, r.match.ID)
		r.must(err)
		if m.Over() || m.Unseen() || m.Deadline.Sub(r.now) != time.Minute {
			r.Errorf("want a shown board and a full clock, got %+v", m)
		}
	})
}

func TestAPostAboutAMatchThatShowsNoBoardDoesNotHoldItsClock(t *testing.T) {
	eachDatabase(t, func(r *rig) {
		r.queue("a remark", general)
		r.now = r.match.Deadline
		r.enforceDeadlines()
		m, err := r.host.Matches.Find(r.Context(), club, r.match.ID)
		r.must(err)
		if !m.Over() {
			r.Errorf("want a loss on time, got %+v", m)
		}
	})
}

func TestWritesThatTheDatabaseWasDownForAreMadeLaterInOrder(t *testing.T) {
	var unsaved unsavedWrites
	var written []int
	down := store.ErrUnavailable
	for n := range 3 {
		_ = unsaved.save(t.Context(), func(context.Context) error {
			if down == nil {
				written = append(written, n)
			}
			return down
		})
	}
	if err := unsaved.retry(t.Context()); !errors.Is(err, store.ErrUnavailable) {
		t.Errorf("while it is down: got %v", err)
	}
	down = nil
	if err := errors.Join(unsaved.retry(t.Context()), unsaved.retry(t.Context())); err != nil || !slices.Equal(written, []int{0, 1, 2}) {
		t.Errorf("once it is back: got %v, %v", written, err)
	}
}

func TestNoShardGoesOnWhileAnotherStoresWhatWasSent(t *testing.T) {
	var unsaved unsavedWrites
	secondShard := make(chan error, 1)
	unsaved.writes = append(unsaved.writes, func(ctx context.Context) error {
		go func() { secondShard <- unsaved.retry(ctx) }()
		time.Sleep(20 * time.Millisecond) // A wait for a mutex cannot be observed.
		if len(secondShard) > 0 {
			t.Error("the second shard went on before the write was stored")
		}
		return nil
	})
	if err := errors.Join(unsaved.retry(t.Context()), <-secondShard); err != nil {
		t.Error(err)
	}
}
