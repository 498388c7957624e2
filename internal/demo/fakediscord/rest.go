package fakediscord

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
	"time"
)

const apiPrefix = "/api/v9"

// A call is a REST request whose body has been read.
type call struct {
	*http.Request
	body []byte
}

// An endpoint carries out a call and returns the response's body, if it has one.
type endpoint func(call) ([]byte, error)

func (d *Discord) routes() http.Handler {
	mux := http.NewServeMux()
	for route, e := range map[string]endpoint{
		"GET /gateway":                 d.getGateway,
		"GET /gateway/bot":             authorized(d.getGatewayBot),
		"GET /applications/@me":        authorized(d.getApplication),
		"GET /oauth2/applications/@me": authorized(d.getApplication),
		"GET /users/@me/guilds":        authorized(d.getOwnServers),

		"GET /applications/{app}/commands":                authorized(d.getCommands),
		"PUT /applications/{app}/commands":                authorized(d.putCommands),
		"GET /applications/{app}/guilds/{guild}/commands": authorized(d.getCommands),
		"PUT /applications/{app}/guilds/{guild}/commands": authorized(d.putCommands),

		"POST /interactions/{id}/{token}/callback":          d.callback,
		"POST /webhooks/{app}/{token}":                      d.webhook(d.followUp),
		"GET /webhooks/{app}/{token}/messages/{message}":    d.onAnswer(d.getMessage),
		"PATCH /webhooks/{app}/{token}/messages/{message}":  d.onAnswer(d.editMessage),
		"DELETE /webhooks/{app}/{token}/messages/{message}": d.onAnswer(d.deleteMessage),

		"PATCH /channels/{channel}":                           d.inChannel(d.modifyThread),
		"POST /channels/{channel}/threads":                    d.inChannel(d.createBareThread),
		"POST /channels/{channel}/messages":                   d.inChannel(d.createMessage),
		"PATCH /channels/{channel}/messages/{message}":        d.onMessage(d.editInChannel),
		"DELETE /channels/{channel}/messages/{message}":       d.onMessage(d.deleteInChannel),
		"POST /channels/{channel}/messages/{message}/threads": d.onMessage(d.createThread),

		"GET /guilds/{guild}":                                  d.inServer(d.getServer),
		"GET /guilds/{guild}/roles":                            d.inServer(d.getRoles),
		"GET /guilds/{guild}/members/{member}":                 d.inServer(d.getMember),
		"PUT /guilds/{guild}/members/{member}/roles/{role}":    d.setMemberRole(RoleGiven),
		"DELETE /guilds/{guild}/members/{member}/roles/{role}": d.setMemberRole(RoleTaken),
		"GET /guilds/{guild}/scheduled-events":                 d.inServer(d.listEvents),
		"POST /guilds/{guild}/scheduled-events":                d.inServer(d.createEvent),
		"PATCH /guilds/{guild}/scheduled-events/{event}":       d.inServer(d.modifyEvent),
		"DELETE /guilds/{guild}/scheduled-events/{event}":      d.inServer(d.deleteEvent),
	} {
		mux.Handle(strings.Replace(route, " ", " "+apiPrefix, 1), d.serve(e))
	}
	mux.Handle("GET /attachments/{id}/{name}", d.serve(d.download))
	mux.Handle("/", d.serve(func(call) ([]byte, error) { return nil, errNoRoute }))
	mux.HandleFunc("GET /gateway/", d.serveGateway)
	return mux
}

func authorized(e endpoint) endpoint {
	return func(c call) ([]byte, error) {
		if c.Header.Get("Authorization") != "Bot "+Token {
			return nil, errUnauthorized
		}
		return e(c)
	}
}

func (c call) route() string { return c.Method + " " + strings.TrimPrefix(c.URL.Path, apiPrefix) }

// serve runs an endpoint under the lock, with any fault that has been injected for it.
func (d *Discord) serve(e endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // the bot hung up
		}
		c := call{r, body}
		fault := d.admit(c)
		if !fault.before(w, r) {
			return
		}
		if over := d.throttle(w.Header(), c.route()); over.Status != 0 {
			fault.markApplied()
			over.refuse(w)
			return
		}
		status, response := d.carryOut(e, c, fault)
		if !fault.after(w, r) {
			return
		}
		if json.Valid(response) {
			w.Header().Set("Content-Type", "application/json")
		}
		w.WriteHeader(status)
		_, _ = w.Write(response) // fails only if the bot hung up
	}
}

// admit takes the lock, logs the call and finds its fault.
func (d *Discord) admit(c call) *Injection {
	request := Request{At: time.Now(), Route: c.route()}
	done := d.change()
	d.log.Requests = append(d.log.Requests, request)
	fault := d.takeFault(request.Route)
	chooseFault := d.chooseFault
	done()
	if fault.Fault == (Fault{}) && chooseFault != nil {
		fault.Fault = chooseFault(request)
	}
	return fault
}

// carryOut takes the lock, runs the endpoint, and logs a refusal that is the bot's own fault as a Violation.
func (d *Discord) carryOut(e endpoint, c call, fault *Injection) (status int, response []byte) {
	defer d.change()()
	response, err := e(c)
	switch {
	case err != nil:
		r := asRefusal(err)
		madeLate := (fault.Delay > 0 || d.chooseFault != nil) && r == errUnknownInteraction
		if !madeLate && r != errUnavailable {
			d.logViolation(c.route(), r.Code, r.Message)
		}
		return r.status, encode(r)
	case response == nil:
		return http.StatusNoContent, nil
	}
	return http.StatusOK, response
}

// decode reads a JSON or multipart body into v, and returns the uploaded files.
func (c call) decode(v any) (uploads []File, err error) {
	if len(c.body) > 25<<20 {
		return nil, errTooLarge
	}
	mediaType, params, _ := mime.ParseMediaType(c.Header.Get("Content-Type"))
	switch mediaType {
	case "application/json":
		return nil, json.Unmarshal(c.body, v)
	case "multipart/form-data":
		return decodeParts(multipart.NewReader(bytes.NewReader(c.body), params["boundary"]), v)
	default:
		return nil, fmt.Errorf("content type %q is neither JSON nor multipart", mediaType)
	}
}

func decodeParts(parts *multipart.Reader, v any) (uploads []File, err error) {
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return uploads, nil
		}
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		if n, isFile := strings.CutPrefix(part.FormName(), "files["); isFile {
			uploads = append(uploads, File{ID: strings.TrimSuffix(n, "]"), Name: part.FileName(), Data: data})
			continue
		}
		if part.FormName() != "payload_json" {
			return nil, fmt.Errorf("unknown part %q", part.FormName())
		}
		if err := json.Unmarshal(data, v); err != nil {
			return nil, err
		}
	}
}

func (c call) message() (body messageBody, err error) {
	body.uploads, err = c.decode(&body)
	return body, err
}
