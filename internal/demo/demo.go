// Package demo is a chat page for the browser over the stand-in for Discord.
// It knows none of the bot's commands: it shows whatever the bot registers and posts.
package demo

import (
	"bytes"
	"embed"
	"image"
	_ "image/gif" // These formats are shown in the chat.
	_ "image/jpeg"
	_ "image/png"
	"io/fs"
	"mime"
	"net/http"
	"net/netip"
	"net/url"

	_ "golang.org/x/image/webp" // This format is shown too.

	"tictactoe/internal/demo/fakediscord"
)

//go:embed page
var embedded embed.FS

// New fills the stand-in with a small server, and returns the handler of the page that shows it.
func New(discord *fakediscord.Discord) http.Handler {
	d := populate(discord)
	page, _ := fs.Sub(embedded, "page") // fails only on a malformed name
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.HandleFunc("GET /files/{id}", d.download)
	mux.Handle("GET /screen", d.forVisitor(visitor.watch))
	mux.Handle("POST /hints", d.forVisitor(visitor.hints))
	mux.Handle("POST /send", d.forVisitor(visitor.send))
	mux.Handle("POST /click", d.forVisitor(visitor.click))
	mux.Handle("POST /run", d.forVisitor(visitor.run))
	mux.Handle("POST /language", d.forVisitor(visitor.setLanguage))
	return localOnly(mux)
}

// IsLoopback reports whether a host, with or without a port, names this computer.
func IsLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return name == "localhost" || (err == nil && address.IsLoopback())
}

// localOnly keeps out other sites that are open in the same browser. It checks
// Host as well as Origin, because a site can point its own name at this computer.
func localOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		fromOtherSite := origin != "" && origin != "http://"+r.Host
		if fromOtherSite || !IsLoopback(r.Host) {
			http.Error(w, "The demo answers only its own page, on this computer.", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r)
	})
}

// download serves a picture inline and any other file as a download, so that an upload can never run as a page.
func (d demo) download(w http.ResponseWriter, r *http.Request) {
	file, found := d.discord.File(r.PathValue("id"))
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	if pictureSize(file).Width == 0 {
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	}
	_, _ = w.Write(file.Data) // fails only if the browser has left
}

// pictureSize is zero for a file that is no picture.
func pictureSize(f fakediscord.File) image.Config {
	size, _, _ := image.DecodeConfig(bytes.NewReader(f.Data))
	return size
}
