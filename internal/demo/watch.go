package demo

import (
	"context"
	"net/http"

	"github.com/gorilla/websocket"
)

// watch sends the visitor's screen: now, and whenever it may have changed. It takes a WebSocket
// because a browser allows a host only six open requests, which as many tabs would use up.
func (v visitor) watch(w http.ResponseWriter, r *http.Request) error {
	if socket, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil { // Upgrade answers an error itself.
		defer socket.Close()
		v.stream(r.Context(), socket)
	}
	return nil
}

func (v visitor) stream(ctx context.Context, socket *websocket.Conn) {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	go func() {
		_, _, _ = socket.NextReader() // The page sends nothing, so this returns when it leaves.
		leave()
	}()
	for {
		shown := v.revision()
		if err := socket.WriteJSON(v.screen()); err != nil {
			return
		}
		if err := v.discord.Await(ctx, func() bool { return v.revision() != shown }); err != nil {
			return
		}
	}
}

// A revision changes whenever a screen may have.
type revision struct {
	events                      int
	ownLanguage, serverLanguage string
}

func (v visitor) revision() revision {
	return revision{len(v.discord.Events()), v.member.Locale(), v.server.Locale()}
}
