package host

import (
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// callGap is how long a pairing waits for its ping, if it joins a call that already stands.
const callGap = time.Minute

// alertOrganizer queues a call. It names all that is then held for the same
// cause, and so makes their calls needless.
func (w *work) alertOrganizer(e model.Event, p tournament.Pairing) error {
	call := model.Job{Channel: e.Channel, Kind: model.PostAlert, Event: e.ID, Pairing: p.Number}
	standing, err := w.tx.HasCopy(model.Card{Kind: model.CardAlert(p.Hold), Event: e.ID})
	if err != nil {
		return err
	}
	if standing {
		call.NotBefore = w.now.Add(callGap)
	}
	return w.Queue(call)
}
