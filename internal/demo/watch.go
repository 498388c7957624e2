package demo

import (
	"context"
	"net/http"

	"github.com/gorilla/websocket"
)

// watch sends the seat's screen: now, and whenever it may have changed. It takes a WebSocket
// because a browser allows a host only six open requests, which as many tabs would use up.
func (s seat) watch(w http.ResponseWriter, r *http.Request) error {
	if socket, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil { // Upgrade answers an error itself.
		defer socket.Close()
		s.stream(r.Context(), socket)
	}
	return nil
}

func (s seat) stream(ctx context.Context, socket *websocket.Conn) {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	go func() {
		_, _, _ = socket.NextReader() // The page sends nothing, so this returns when it leaves.
		leave()
	}()
	for {
		shown := s.revision()
		if socket.WriteJSON(s.screen()) != nil || s.discord.Await(ctx, func() bool { return s.revision() != shown }) != nil {
			return
		}
	}
}

// A revision stands for all that can change a screen.
type revision struct {
	events                      int
	ownLanguage, serverLanguage string
}

func (s seat) revision() revision {
	return revision{len(s.discord.Events()), s.member.Locale(), s.server.Locale()}
}
