package host

import (
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// callGap is how long a pairing waits for its ping, if it joins a call that already stands.
const callGap = time.Minute

// callOrganizer queues a call. It names all that is then held for the same
// cause, and so makes their calls needless.
func (w *Work) callOrganizer(e model.Event, p tournament.Pairing) error {
	call := model.Post{Channel: e.Channel, Kind: model.PostCall, Event: e.ID, Pairing: p.Number}
	standing, err := w.HasCopy(model.Card{Kind: model.CardCall(p.Hold), Event: e.ID})
	if err != nil {
		return err
	}
	if standing {
		call.NotBefore = w.now.Add(callGap)
	}
	return w.Post(call)
}
