package demo

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"

	"tictactoe/internal/demo/fakediscord"
)

// maxUpload is what Discord lets an ordinary member upload.
const maxUpload = 10 << 20

// A visitor is the person at the page: the member that they are playing, and the channel that they have open.
type visitor struct {
	demo
	member  *fakediscord.Member
	channel *fakediscord.Channel
	client  fakediscord.Client
}

// forVisitor makes a handler that runs act for the request's visitor, and shows them any error.
func (d demo) forVisitor(act func(visitor, http.ResponseWriter, *http.Request) error) http.Handler {
	handle := func(w http.ResponseWriter, r *http.Request) {
		v, err := d.visitor(r)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		err = act(v, w, r)
		if err != nil && r.Context().Err() == nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
		}
	}
	return http.MaxBytesHandler(http.HandlerFunc(handle), maxUpload)
}

// visitor reads the member and channel from the request. An unknown channel counts
// as the first one, since a page may outlive the demo that served it.
func (d demo) visitor(r *http.Request) (visitor, error) {
	name := r.URL.Query().Get("member")
	if !slices.Contains(memberNames, name) {
		return visitor{}, errors.New("there is no such member")
	}
	v := visitor{demo: d, member: d.discord.Member(name)}
	channels := v.channels()
	i := slices.IndexFunc(channels, func(c *fakediscord.Channel) bool { return c.ID == r.URL.Query().Get("channel") })
	v.channel = channels[max(i, 0)]
	v.client = v.member.In(v.channel)
	return v, nil
}

func (v visitor) hints(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Content-Type", "application/json")
	if !strings.HasPrefix(typedText(r), "/") { // The page asks this only with a file attached.
		return json.NewEncoder(w).Encode(v.client.FileHints())
	}
	return json.NewEncoder(w).Encode(v.client.Hints(r.Context(), typedText(r)))
}

func (v visitor) send(_ http.ResponseWriter, r *http.Request) error {
	uploads, err := uploads(r)
	if err != nil {
		return err
	}
	switch text := strings.TrimSpace(typedText(r)); {
	case strings.HasPrefix(text, "/"):
		sent, err := v.client.Slash(text, uploads...)
		if err != nil {
			return err
		}
		return sent.WaitAcknowledged(r.Context())
	case text != "" || len(uploads) > 0:
		v.client.Say(text, uploads...)
	}
	return nil
}

// typedText returns what the visitor typed, without the CRLF that browsers put in forms.
func typedText(r *http.Request) string { return strings.ReplaceAll(r.FormValue("line"), "\r\n", "\n") }

func uploads(r *http.Request) ([]fakediscord.File, error) {
	file, header, err := r.FormFile("file")
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, errors.New("that file is over the upload limit of 10 MiB")
	}
	if errors.Is(err, http.ErrMissingFile) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	return []fakediscord.File{{Name: header.Filename, Data: data}}, err
}

func (v visitor) click(_ http.ResponseWriter, r *http.Request) error {
	button := fakediscord.Button{CustomID: r.FormValue("button"), Chosen: r.FormValue("option")}
	sent, err := v.client.Press(r.FormValue("message"), button)
	if err != nil {
		return err
	}
	return sent.WaitAcknowledged(r.Context())
}

func (v visitor) run(_ http.ResponseWriter, r *http.Request) error {
	sent, err := v.client.RunOn(r.FormValue("message"), r.FormValue("command"))
	if err != nil {
		return err
	}
	return sent.WaitAcknowledged(r.Context())
}

// setLanguage changes either the member's language or the server's. It leaves the
// other alone, as another tab may have changed it.
func (v visitor) setLanguage(_ http.ResponseWriter, r *http.Request) error {
	set := v.member.SetLocale
	language := r.FormValue("own")
	if language == "" {
		set = v.server.SetLocale
		language = r.FormValue("server")
	}
	if !slices.Contains(v.languages(), language) {
		return errors.New("the bot does not speak that language")
	}
	set(language)
	return nil
}

// languages are English and those in which the bot describes its commands.
func (d demo) languages() []string {
	languages := []string{"en-US"}
	for _, command := range d.discord.Commands(nil) {
		languages = slices.AppendSeq(languages, maps.Keys(command.Descriptions))
	}
	slices.Sort(languages)
	return slices.Compact(languages)
}
