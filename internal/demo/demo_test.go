package demo

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"tictactoe/internal/demo/fakediscord"
)

func start(t *testing.T) (*fakediscord.Discord, http.Handler) {
	discord, err := fakediscord.Start(fakediscord.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(discord.Close)
	return discord, New(discord)
}

func record(page http.Handler, r *http.Request) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	page.ServeHTTP(response, r)
	return response
}

// form is a POST with one field, and any files.
func form(url, field, value string, files map[string]string) *http.Request {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	_ = parts.WriteField(field, value)
	for name, content := range files {
		part, _ := parts.CreateFormFile(name, "page.html")
		_, _ = part.Write([]byte(content))
	}
	parts.Close()
	r, _ := http.NewRequest(http.MethodPost, url, &body)
	r.Header.Set("Content-Type", parts.FormDataContentType())
	return r
}

func TestOnlyItsOwnPageIsServed(t *testing.T) {
	_, page := start(t)
	for _, c := range []struct {
		host, origin string
		want         int
	}{
		{"127.0.0.1:7000", "", http.StatusOK},
		{"[::1]:7000", "", http.StatusOK},
		{"localhost:7000", "http://localhost:7000", http.StatusOK},
		{"localhost:7000", "http://localhost:7001", http.StatusForbidden},
		{"127.0.0.1:7000", "null", http.StatusForbidden},
		{"other.example:7000", "http://other.example:7000", http.StatusForbidden},
		{"127.0.0.1.other.example", "", http.StatusForbidden},
	} {
		r := httptest.NewRequest(http.MethodGet, "http://"+c.host+"/", nil)
		r.Header.Set("Origin", c.origin)
		if got := record(page, r).Code; got != c.want {
			t.Errorf("host %s, origin %q: status %d, want %d", c.host, c.origin, got, c.want)
		}
	}
}

func TestMistakesAreExplained(t *testing.T) {
	_, page := start(t)
	for want, r := range map[string]*http.Request{
		"no such member":     form("http://localhost/send?member=tictactoe", "line", "hello", nil),
		`no command "dance"`: form("http://localhost/send?member=bob", "line", "/dance", nil),
		"upload limit":       form("http://localhost/send?member=bob", "line", "/judge-file", map[string]string{"file": strings.Repeat("X", maxUpload)}),
		"cannot see":         form("http://localhost/click?member=bob", "message", "1", nil),
		"does not speak":     form("http://localhost/language?member=bob", "own", "tlh", nil),
	} {
		if response := record(page, r); response.Code != http.StatusBadRequest || !strings.Contains(response.Body.String(), want) {
			t.Errorf("got %d %q, want a refusal with %q", response.Code, response.Body, want)
		}
	}
}

func TestTheScreenFollowsTheBot(t *testing.T) {
	discord, page := start(t)
	server := httptest.NewServer(page)
	defer server.Close()
	socket, opened, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(server.URL, "http")+"/screen?member=bob", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer opened.Body.Close()
	defer socket.Close()
	next := func() (sc screen) {
		if err := socket.ReadJSON(&sc); err != nil {
			t.Fatal(err)
		}
		return sc
	}

	const html = "<script>alert(1)</script>"
	post := form(discord.APIURL()+"/v9/channels/"+next().Channel+"/messages",
		"payload_json", `{"content":"<@`+discord.Member("bob").ID+`>"}`, map[string]string{"files[0]": html})
	post.Header.Set("Authorization", "Bot "+fakediscord.Token)
	posted, err := http.DefaultClient.Do(post)
	if err != nil {
		t.Fatal(err)
	}
	posted.Body.Close()

	sc := next()
	if len(sc.Messages) != 1 || !sc.Messages[0].Pinged || sc.Channels[0].Pings != 1 {
		t.Fatalf("bob was not shown his mention: %+v", sc)
	}
	file := record(page, httptest.NewRequest(http.MethodGet, server.URL+sc.Messages[0].Files[0].URL, nil))
	if file.Body.String() != html || file.Header().Get("Content-Type") != "application/octet-stream" {
		t.Errorf("the file came as %s: %q", file.Header().Get("Content-Type"), file.Body)
	}
}
