package host

import (
	"cmp"
	"context"

	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// A Loader fills in as much of a subject as one kind of job needs.
type Loader func(*store.Tx, *model.Subject) error

// Subject loads what a job is about. It fails with [store.ErrNotFound] if that is gone.
func (svc OutboxService) Subject(ctx context.Context, job model.Job, load Loader) (model.Subject, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (model.Subject, error) {
		g, err := tx.Guild(job.Guild)
		if err != nil {
			return model.Subject{}, err
		}
		s := model.Subject{Job: job, WithoutBot: g.WithoutBot(), Now: svc.host.now()}
		if err := load(tx, &s); err != nil {
			return model.Subject{}, err
		}
		s.Locale = cmp.Or(s.Game.Locale, g.Locale)
		return s, nil
	})
}

// CardSubject loads a card for an answer to show.
func (svc OutboxService) CardSubject(ctx context.Context, guild id.Guild, card model.Card) (model.Subject, error) {
	return svc.Subject(ctx, model.Job{Guild: guild}, func(tx *store.Tx, s *model.Subject) error {
		if err := loadCard(tx, s, card); err != nil {
			return err
		}
		restartUnseenClock(s)
		return nil
	})
}

// LoadMatch loads the job's match, as it will stand once it is shown.
func LoadMatch(tx *store.Tx, s *model.Subject) (err error) {
	if s.Game, err = tx.Match(s.Guild, s.Match); err != nil {
		return err
	}
	restartUnseenClock(s)
	return nil
}

// restartUnseenClock foresees that a player's time starts with the first board that they are shown.
func restartUnseenClock(s *model.Subject) {
	if s.Game.ID != 0 && s.Game.Unseen() {
		s.Game.Match = s.Game.RestartClock(s.Now)
	}
}

// LoadEvent loads the job's whole event.
func LoadEvent(tx *store.Tx, s *model.Subject) (err error) {
	s.Record.Event, err = wholeEvent(tx, s.Guild, s.Event)
	return err
}

// LoadRecord loads the whole event, and the moves of its games.
func LoadRecord(tx *store.Tx, s *model.Subject) (err error) {
	if err := LoadEvent(tx, s); err != nil {
		return err
	}
	s.Record.Matches, err = tx.EventMatches(s.Event)
	return err
}

// LoadOutline loads only the event's settings, stage and roster.
func LoadOutline(tx *store.Tx, s *model.Subject) (err error) {
	s.Record.Event, err = eventOutline(tx, s.Guild, s.Event)
	return err
}

// LoadPairing loads only what is needed to show the job's pairing.
func LoadPairing(tx *store.Tx, s *model.Subject) (err error) {
	s.Record.Event, err = onePairing(s.Pairing)(tx, s.Guild, s.Event)
	return err
}

// LoadPairingGame loads the job's match and its pairing.
func LoadPairingGame(tx *store.Tx, s *model.Subject) error {
	if err := LoadMatch(tx, s); err != nil {
		return err
	}
	return LoadPairing(tx, s)
}

// LoadThreadNeed finds out whether any of the event's pairings has no thread.
func LoadThreadNeed(tx *store.Tx, s *model.Subject) error {
	waiting, err := tx.PairingsWithoutThread(s.Event)
	s.NeedsThread = len(waiting) > 0
	return err
}

// LoadListing loads the event's outline, its listing, and what has kept the bot from making listings.
func LoadListing(tx *store.Tx, s *model.Subject) (err error) {
	if err := LoadOutline(tx, s); err != nil {
		return err
	}
	if s.ListingProblem, err = tx.PermissionProblem(s.Guild, listingsRole); err != nil {
		return err
	}
	s.Listing, err = tx.Listing(s.Event)
	return err
}

// LoadCardMessage loads the card whose message the job edits.
func LoadCardMessage(tx *store.Tx, s *model.Subject) error {
	message, err := tx.CardMessage(s.Message)
	if err != nil {
		return err
	}
	if err := loadCard(tx, s, message.Card); err != nil {
		return err
	}
	if s.Card.Kind == model.CardBoard {
		s.Newest = s.Game.Message // A finished game's last board is no longer among the card messages.
		return nil
	}
	if s.Newest, err = tx.NewestCardMessage(s.Card, s.Channel); err != nil {
		return err
	}
	thread, err := tx.PairingThread(s.Channel)
	s.Archived = thread.Archived
	return ignoreNotFound(err)
}

func loadCard(tx *store.Tx, s *model.Subject, card model.Card) (err error) {
	s.Card, s.Match, s.Event = card, card.Match, card.Event
	switch card.Kind {
	case model.CardBoard:
		s.Game, err = tx.Match(s.Guild, s.Match)
		return err
	case model.CardPairing:
		s.Pairing = card.Number
		return LoadPairing(tx, s)
	case model.CardSignUp:
		return LoadOutline(tx, s)
	case model.CardFinal:
		return LoadRecord(tx, s)
	}
	return LoadEvent(tx, s)
}
