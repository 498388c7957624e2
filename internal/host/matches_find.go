package host

import (
	"context"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store"
)

// A BoardRef is the board on which a member clicked. A typed command passes the
// zero value, which stands for the match that they mean, as it is now.
type BoardRef struct {
	Match id.Match
	Moves int // How many the board showed.
}

func (b BoardRef) clicked() bool { return b.Match != 0 }

// Current returns the live match that a typed command means.
func (svc MatchService) Current(ctx context.Context, call Call) (model.Match, error) {
	return read(ctx, svc.host, func(tx *store.Tx) (model.Match, error) {
		m, err := matchMeant(tx, call)
		if err != nil {
			return m, err
		}
		if m.Over() {
			return m, model.ErrNoMatch
		}
		return m, nil
	})
}

// matchToActOn finds the match that a member wants to change. It refuses if
// they cannot have seen the match as it now stands.
func matchToActOn(tx *store.Tx, call Call, board BoardRef) (model.Match, error) {
	if !board.clicked() {
		return matchTypedAt(tx, call)
	}
	m, err := matchByID(tx, call.Guild, board.Match)
	if err != nil {
		return m, err
	}
	if m.Over() || len(m.Moves) != board.Moves {
		return m, model.MatchError{Match: m, Err: model.ErrOutdated}
	}
	return m, nil
}

// matchTypedAt refuses a command that was typed before a game that the bot
// started was shown, as it may have been meant for the game before.
func matchTypedAt(tx *store.Tx, call Call) (model.Match, error) {
	m, err := matchMeant(tx, call)
	if err != nil {
		return m, err
	}
	startedByBot := m.IsOfficial() || m.Continues()
	shownFirst := m.Message != 0 && int64(m.Message) <= int64(call.ID) // Discord's IDs grow with time.
	if startedByBot && !m.Over() && m.Untouched() && !shownFirst {
		return m, model.ErrNotShown
	}
	return m, nil
}

// matchMeant finds the match that a typed command is about. It is the first of:
//
//  1. the caller's game in this channel against a person;
//  2. their game in this channel against the computer;
//  3. a challenge to them in this channel;
//  4. their game in a nearby thread, which is refused with a pointer to it;
//  5. other people's live game in this channel;
//  6. the channel's latest game.
func matchMeant(tx *store.Tx, call Call) (model.Match, error) {
	live, err := tx.LiveMatchIn(call.Channel)
	if ignoreNotFound(err) != nil {
		return model.Match{}, err
	}
	hasLive := err == nil
	invited := hasLive && live.Invites(call.By.ID)
	if hasLive && live.Side(call.By.ID) != game.Empty && !invited {
		return live, nil
	}

	own, err := tx.LiveMatchesOf(call.Guild, call.By.ID)
	if err != nil {
		return model.Match{}, err
	}
	if m, found := computerMatchIn(call.Channel, own); found {
		return m, nil
	}
	if invited {
		return live, nil
	}
	for _, m := range own {
		inThreadBelow := m.Parent == call.Channel
		inOtherPairingThread := m.IsOfficial() && m.Parent == call.Parent
		if inThreadBelow || inOtherPairingThread {
			return m, model.MatchError{Match: m, Err: model.ErrInThread}
		}
	}
	if hasLive {
		return live, nil
	}
	return latestMatchIn(tx, call.Channel)
}

func computerMatchIn(channel id.Channel, matches []model.Match) (model.Match, bool) {
	for _, m := range matches {
		if m.Channel == channel && m.Computer != game.Empty {
			return m, true
		}
	}
	return model.Match{}, false
}

// latestMatchIn refuses in an open pairing's thread, whose latest game may be other people's.
func latestMatchIn(tx *store.Tx, channel id.Channel) (model.Match, error) {
	thread, err := tx.PairingThread(channel)
	if ignoreNotFound(err) != nil {
		return model.Match{}, err
	}
	if thread.InPlay {
		return model.Match{}, model.ErrIdleThread
	}
	m, err := tx.LatestMatch(channel)
	return m, ifNotFound(err, model.ErrNoMatch)
}
