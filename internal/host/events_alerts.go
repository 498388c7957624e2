package host

import (
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// alertGap is how long a pairing waits for its ping, if it joins an alert that is already shown.
const alertGap = time.Minute

// alertOrganizer queues an alert about a pairing that is held.
func (w *work) alertOrganizer(e model.Event, p tournament.Pairing) error {
	alert := model.Job{Channel: e.Channel, Kind: model.PostAlert, Event: e.ID, Pairing: p.Number}
	shown, err := w.tx.HasCardMessage(model.Card{Kind: model.CardAlert, Event: e.ID, Cause: p.Hold})
	if err != nil {
		return err
	}
	if shown {
		alert.Due = w.now.Add(alertGap)
	}
	return w.queue(alert)
}
