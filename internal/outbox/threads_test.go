package outbox

import (
	"slices"
	"testing"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/host"
	"tictactoe/internal/model"
)

func TestAPairingGetsItsThreadThoughTheJobHasJustFoundNoneNeeded(t *testing.T) {
	eachDatabase(t, func(r *rig) {
		ctx := r.Context()
		e, _, err := r.host.Events.Create(ctx, r.call(alice), host.Plan{Name: "Cup", Format: tournament.Knockout})
		r.must(err)
		for _, player := range []game.PlayerID{alice, bob} {
			_, err = r.host.Events.Join(ctx, r.call(player), host.EventRef{})
			r.must(err)
		}
		r.must(r.host.Outbox.QueueJob(ctx, model.Job{Kind: model.JobMakeThread, Guild: club, Channel: general, Event: e.ID, Number: 1}))
		dueThread := func() model.Job {
			r.Helper()
			due, err := r.host.Outbox.DueJobs(ctx, shard, 10)
			r.must(err)
			n := slices.IndexFunc(due, func(job model.Job) bool { return job.Kind == model.JobMakeThread })
			if n < 0 {
				r.Fatalf("no thread is to be made: %+v", due)
			}
			return due[n]
		}

		needless := r.sender.newAttempt(ctx, dueThread()).run()
		_, _, err = r.host.Events.Start(ctx, r.call(alice))
		r.must(err)
		r.must(needless.save(ctx))
		dueThread()
	})
}
