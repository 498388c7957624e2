package host

import (
	"slices"

	"tictactoe/game"
	"tictactoe/internal/model"
)

// What one member may have going in a server, so that nobody can fill it with games and threads.
const (
	maxUnfinished = 20
	maxUnaccepted = 3
)

// checkAllowance refuses a match that a member is about to start or accept, if
// they have too many. Only what they chose counts, so others cannot use it up.
func (w *work) checkAllowance(member game.PlayerID, wanted game.Match) error {
	live, err := w.tx.LiveMatchesOf(w.guild, member)
	if err != nil {
		return err
	}
	chosen := slices.DeleteFunc(live, func(m model.Match) bool { return m.IsOfficial() || m.Invites(member) })
	if len(chosen) >= maxUnfinished {
		return model.MatchError{Match: chosen[0], Err: model.ErrTooManyGames}
	}
	unaccepted := slices.DeleteFunc(chosen, func(m model.Match) bool { return !m.Unaccepted() })
	if wanted.Unaccepted() && len(unaccepted) >= maxUnaccepted {
		return model.MatchError{Match: unaccepted[0], Err: model.ErrTooManyChallenges}
	}
	return nil
}
