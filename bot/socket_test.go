package bot

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"
)

const (
	upgrade = "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n\r\n"
	event   = `{"t":"TYPING_START","s":2,"op":0,"d":{"op":7}}`
	ack     = `{"t":null,"s":null,"op":11,"d":null}`
)

func fromServer(payload string) string {
	return string([]byte{textFrame, byte(len(payload))}) + payload
}

// pipedSocket returns an opened socket, and the gateway's end of it.
func pipedSocket(t *testing.T) (*socket, net.Conn) {
	ours, theirs := net.Pipe()
	sock := newSocket(realTiming.patience)
	t.Cleanup(func() { sock.cut(nil) })
	_, _ = sock.over(func(context.Context, string, string) (net.Conn, error) { return ours, nil })(t.Context(), "", "")
	sock.opened.Store(true)
	go func() { _, _ = io.Copy(io.Discard, theirs) }()
	return sock, theirs
}

func TestTheSocketKnowsWhyItEndedHoweverTheBytesArrive(t *testing.T) {
	for ending, want := range map[string]error{
		fromServer(`{"t":null,"s":null,"op":7,"d":null}`):  errReconnect,
		fromServer(`{"t":null,"s":null,"op":9,"d":true}`):  errReconnect,
		fromServer(`{"t":null,"s":null,"op":9,"d":false}`): errSessionEnded,
		"\x88\x18\x0f\xa4Authentication failed.":           closeCode(4004),
		"\x81\x10{":                                        io.ErrUnexpectedEOF,
	} {
		sock, _ := pipedSocket(t)
		sound := upgrade + fromServer(event) + fromServer(ack)
		sock.in.Reset(iotest.OneByteReader(strings.NewReader(sound + ending)))
		passed, _ := io.ReadAll(sock)
		if got := context.Cause(sock.life); string(passed) != sound || !errors.Is(got, want) {
			t.Errorf("%q: passed %q and ended with %v, want %v", ending, passed, got, want)
		}
	}
}

func TestAnInteractionIsDisguisedAndItsTextLeftAlone(t *testing.T) {
	const data = `{"d":{"content":"\"t\":\"INTERACTION_CREATE\""},"op":0,`
	sock, _ := pipedSocket(t)
	sock.in.Reset(strings.NewReader(upgrade + fromServer(data+`"t":"INTERACTION_CREATE"}`)))
	if passed, _ := io.ReadAll(sock); string(passed) != upgrade+fromServer(data+`"t":"interaction_create"}`) {
		t.Errorf("passed %q", passed)
	}
}

func TestAnErrorPageIsNotTakenForFrames(t *testing.T) {
	_, err := readUpgrade(bufio.NewReader(strings.NewReader("HTTP/1.1 503 Service Unavailable\r\n\r\n<html>")))
	if err == nil || !strings.Contains(err.Error(), "503") {
		t.Errorf("got %v", err)
	}
}

func TestEventsOfEverySizePassOverTLS(t *testing.T) {
	t.Parallel()
	sizes := []int{0, 125, 126, 1<<16 - 1, 1 << 16, 1 << 20}
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer conn.Close()
		for _, size := range sizes {
			_ = conn.WriteMessage(websocket.TextMessage, bytes.Repeat([]byte{closeFrame}, size))
		}
	}))
	defer server.Close()
	sock := newSocket(forEver)
	defer sock.cut(nil)
	trusting := tls.Dialer{Config: server.Client().Transport.(*http.Transport).TLSClientConfig}
	dialer := websocket.Dialer{NetDialTLSContext: sock.over(trusting.DialContext)}
	conn, res, err := dialer.Dial("wss://"+server.Listener.Addr().String(), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer res.Body.Close()
	for _, size := range sizes {
		if _, got, err := conn.ReadMessage(); err != nil || len(got) != size {
			t.Fatalf("read %d bytes of %d: %v", len(got), size, err)
		}
	}
}

func TestAProbeWaitsForItsAckBehindABurstOfEvents(t *testing.T) {
	for last, want := range map[string]bool{ack: true, event: false} {
		synctest.Test(t, func(t *testing.T) {
			sock, gateway := pipedSocket(t)
			go func() { _, _ = io.Copy(io.Discard, sock) }()
			go func() {
				_, _ = io.WriteString(gateway, upgrade)
				for _, payload := range []string{event, event, event, last} {
					time.Sleep(realTiming.patience * 2 / 3)
					_, _ = io.WriteString(gateway, fromServer(payload))
				}
			}()
			if got := sock.probe(1); got != want {
				t.Errorf("ending with %s: alive = %v", last, got)
			}
			time.Sleep(2 * realTiming.patience) // Silence is no fault while nothing is asked.
			if alive := sock.life.Err() == nil; alive != want {
				t.Errorf("ending with %s: later, alive = %v", last, alive)
			}
		})
	}
}
