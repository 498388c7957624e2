package delivery

import (
	"context"
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
	"tictactoe/internal/view"
)

// A listing needs an end, which nobody knows. So it is put off while play goes on.
const (
	listedFor   = 2 * time.Hour
	renewBefore = 15 * time.Minute
)

func (c *Courier) stepListing(ctx context.Context, n model.Subject) (sequel, error) {
	var short model.PermissionProblem
	l, err := host.Read(ctx, c.host, func(tx *store.Tx) (_ model.Listing, err error) {
		if short, err = tx.PermissionProblem(n.Guild, ""); err != nil {
			return model.Listing{}, err
		}
		return tx.Listing(n.Event)
	})
	switch {
	case err != nil:
		return nil, err
	case l == model.Listing{}:
		return c.list(ctx, n, short != 0)
	case !n.Now.Before(l.Ends):
		return nil, nil
	}
	err = c.relist(ctx, n, &l)
	if err != nil && !passing(err) { // An admin has deleted or ended it, or taken the permission away.
		l.Ends, err = n.Now, nil
	}
	return func(w *host.Work) error { return keepListed(w, n, l) }, err
}

// list makes an event's listing. Where the permission has been missing, it asks first, as a 403 counts toward a ban.
func (c *Courier) list(ctx context.Context, n model.Subject, doubtful bool) (sequel, error) {
	wanted := view.Listing(n)
	wanted.Ends = wanted.Starts.Add(listedFor)
	due := n.Record.Stage == tournament.SignUp && wanted.Starts.After(n.Now)
	if doubtful {
		if !due {
			return nil, nil
		} else if granted, err := c.line.Permissions(ctx, n.Guild); err != nil || granted.Missing(discord.CreateEvents) != 0 {
			return nil, err
		}
	}
	var err error
	if n.Attempts > 0 { // An earlier one may have worked, and there is no nonce.
		var made []discord.Listing
		made, err = c.line.Listings(ctx, n.Guild)
		for _, l := range made {
			if l.Place == wanted.Place && l.Starts.Equal(wanted.Starts) {
				wanted.ID = l.ID
			}
		}
	}
	if err == nil && wanted.ID == "" && due {
		wanted.ID, err = c.line.List(ctx, n.Guild, wanted)
	}
	if forbidden(err) {
		return func(w *host.Work) error { return w.ReportProblem(n.Record.Event, "", problemOf(err, model.CannotList)) }, nil
	} else if wanted.ID == "" {
		return nil, err
	}
	return func(w *host.Work) error { // A change of stage meanwhile has queued an errand of its own.
		if err := w.ReportProblem(n.Record.Event, "", 0); err != nil {
			return err
		}
		return w.SaveListing(n.Event, model.Listing{ID: wanted.ID, Ends: wanted.Ends})
	}, nil
}

// relist brings a listing into line with its event.
func (c *Courier) relist(ctx context.Context, n model.Subject, l *model.Listing) error {
	e := n.Record
	change := func(to discord.Listing) error { return c.line.Relist(ctx, n.Guild, l.ID, to) }
	switch waiting := !l.Begun && n.Now.Before(e.Schedule.Starts); {
	case e.Over():
		l.Ends = n.Now
		if e.Stage == tournament.Finished && !waiting {
			if err := change(discord.Listing{Status: discord.Completed}); err == nil || passing(err) {
				return err
			}
		}
		return c.line.Unlist(ctx, n.Guild, l.ID) // That works whether or not Discord has started it.
	case e.Stage == tournament.SignUp:
	case waiting:
		l.Begun = true
		return change(discord.Listing{Status: discord.Active})
	case l.Ends.Sub(n.Now) <= renewBefore:
		l.Ends = n.Now.Add(max(listedFor, n.Now.Sub(e.Schedule.Starts))).UTC().Truncate(time.Second)
		return change(discord.Listing{Ends: l.Ends})
	}
	return nil
}

// keepListed stores a listing, and looks in again before it would end under a running event.
func keepListed(w *host.Work, n model.Subject, l model.Listing) error {
	if err := w.SaveListing(n.Event, l); err != nil || n.Record.Stage != tournament.Running || !l.Ends.After(n.Now) {
		return err
	}
	again := n.Record.ServerJob(model.JobUpdateListing)
	again.NotBefore = l.Ends.Add(-renewBefore)
	return w.Queue(again)
}
