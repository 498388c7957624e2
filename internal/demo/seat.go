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

// A seat is the member that the visitor is playing, in the channel that they have open.
type seat struct {
	demo
	member  *fakediscord.Member
	channel *fakediscord.Channel
	client  fakediscord.Client
}

// as seats the visitor where the request says, and shows them any error from act.
func (d demo) as(act func(seat, http.ResponseWriter, *http.Request) error) http.Handler {
	return http.MaxBytesHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s, err := d.seat(r)
		if err == nil {
			err = act(s, w, r)
		}
		if stillThere := r.Context().Err() == nil; err != nil && stillThere {
			http.Error(w, err.Error(), http.StatusBadRequest)
		}
	}), maxUpload)
}

// seat falls back on the first channel, since a page may outlive the demo that served it.
func (d demo) seat(r *http.Request) (seat, error) {
	name := r.URL.Query().Get("member")
	if !slices.Contains(memberNames, name) {
		return seat{}, errors.New("there is no such member")
	}
	s := seat{demo: d, member: d.discord.Member(name)}
	channels := s.channels()
	i := slices.IndexFunc(channels, func(c *fakediscord.Channel) bool { return c.ID == r.URL.Query().Get("channel") })
	s.channel = channels[max(i, 0)]
	s.client = s.member.In(s.channel)
	return s, nil
}

func (s seat) hints(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Content-Type", "application/json")
	if !strings.HasPrefix(line(r), "/") { // The page asks this only with a file attached.
		return json.NewEncoder(w).Encode(s.client.FileHints())
	}
	return json.NewEncoder(w).Encode(s.client.Hints(r.Context(), line(r)))
}

func (s seat) send(_ http.ResponseWriter, r *http.Request) error {
	uploads, err := uploads(r)
	if err != nil {
		return err
	}
	switch text := strings.TrimSpace(line(r)); {
	case strings.HasPrefix(text, "/"):
		sent, err := s.client.Slash(text, uploads...)
		if err != nil {
			return err
		}
		return sent.WaitAcknowledged(r.Context())
	case text != "" || len(uploads) > 0:
		s.client.Say(text, uploads...)
	}
	return nil
}

// line undoes the CRLF that browsers put in forms.
func line(r *http.Request) string { return strings.ReplaceAll(r.FormValue("line"), "\r\n", "\n") }

func uploads(r *http.Request) ([]fakediscord.File, error) {
	file, header, err := r.FormFile("file")
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, errors.New("that file is over the upload limit of 10 MiB")
	} else if errors.Is(err, http.ErrMissingFile) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	return []fakediscord.File{{Name: header.Filename, Data: data}}, err
}

func (s seat) click(_ http.ResponseWriter, r *http.Request) error {
	sent, err := s.client.Press(r.FormValue("message"), fakediscord.Button{CustomID: r.FormValue("button"), Chosen: r.FormValue("option")})
	if err != nil {
		return err
	}
	return sent.WaitAcknowledged(r.Context())
}

func (s seat) run(_ http.ResponseWriter, r *http.Request) error {
	sent, err := s.client.RunOn(r.FormValue("message"), r.FormValue("command"))
	if err != nil {
		return err
	}
	return sent.WaitAcknowledged(r.Context())
}

// setLanguage changes only the one that it is given, as another tab may have changed the other.
func (s seat) setLanguage(_ http.ResponseWriter, r *http.Request) error {
	set, language := s.member.SetLocale, r.FormValue("own")
	if language == "" {
		set, language = s.server.SetLocale, r.FormValue("server")
	}
	if !slices.Contains(s.languages(), language) {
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
