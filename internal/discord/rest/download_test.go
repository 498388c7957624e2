package rest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

func TestADownloadStaysOnItsHost(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "a file") }))
	defer other.Close()
	redirecting := httptest.NewServer(http.RedirectHandler(other.URL, http.StatusFound))
	defer redirecting.Close()
	c := New(other.URL, "token", time.Now)
	defer c.Close()

	if start, err := c.Peek(t.Context(), other.URL, 3); err != nil || string(start) != "a f" {
		t.Errorf("the file starts with %q, %v", start, err)
	}
	if file, err := c.Download(t.Context(), redirecting.URL, 100); err == nil {
		t.Errorf("got %q from another host", file)
	}
}
