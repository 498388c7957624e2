package fakediscord

import (
	"errors"
	"fmt"
	"net/http"
	"unicode/utf8"
)

// AlreadyAcknowledged is the code of the Violation that a second answer to one
// interaction earns. It is to be expected while two sessions share a shard.
const AlreadyAcknowledged = 40060

// A refusal is an error as Discord's REST API words it.
type refusal struct {
	status  int
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (r refusal) Error() string { return r.Message }

var (
	errUnauthorized        = refusal{http.StatusUnauthorized, 0, "401: Unauthorized"}
	errNoRoute             = refusal{http.StatusNotFound, 0, "404: Not Found"}
	errUnavailable         = refusal{http.StatusServiceUnavailable, 0, "503: Service Unavailable"}
	errUnknownChannel      = refusal{http.StatusNotFound, 10003, "Unknown Channel"}
	errUnknownServer       = refusal{http.StatusNotFound, 10004, "Unknown Guild"}
	errUnknownMember       = refusal{http.StatusNotFound, 10007, "Unknown Member"}
	errUnknownMessage      = refusal{http.StatusNotFound, 10008, "Unknown Message"}
	errUnknownRole         = refusal{http.StatusNotFound, 10011, "Unknown Role"}
	errUnknownWebhook      = refusal{http.StatusNotFound, 10015, "Unknown Webhook"}
	errUnknownInteraction  = refusal{http.StatusNotFound, 10062, "Unknown interaction"}
	errUnknownEvent        = refusal{http.StatusNotFound, 10070, "Unknown Guild Scheduled Event"}
	errTooManyEvents       = refusal{http.StatusBadRequest, 30038, "Maximum number of uncompleted guild scheduled events reached (100)"}
	errTooLarge            = refusal{http.StatusRequestEntityTooLarge, 40005, "Request entity too large"}
	errAlreadyAcknowledged = refusal{http.StatusBadRequest, AlreadyAcknowledged, "Interaction has already been acknowledged."}
	errTooManyFollowUps    = refusal{http.StatusBadRequest, 40094, "This interaction has hit the maximum number of follow up messages"}
	errMissingAccess       = refusal{http.StatusForbidden, 50001, "Missing Access"}
	errNotAuthor           = refusal{http.StatusForbidden, 50005, "Cannot edit a message authored by another user"}
	errEmptyMessage        = refusal{http.StatusBadRequest, 50006, "Cannot send an empty message"}
	errMissingPermissions  = refusal{http.StatusForbidden, 50013, "Missing Permissions"}
	errChannelType         = refusal{http.StatusBadRequest, 50024, "Cannot execute action on this channel type"}
	errExpiredToken        = refusal{http.StatusUnauthorized, 50027, "Invalid Webhook Token"}
	errThreadArchived      = refusal{http.StatusBadRequest, 50083, "Thread is archived"}
	errEntryPointLeftOut   = refusal{http.StatusBadRequest, 50240, "You cannot remove this app's Entry Point command in a bulk update operation"}
	errThreadExists        = refusal{http.StatusBadRequest, 160004, "A thread has already been created for this message"}
	errThreadLocked        = refusal{http.StatusForbidden, 160005, "Thread is locked"}
	errTooManyThreads      = refusal{http.StatusBadRequest, 160006, "Maximum number of active threads reached"}
	errEventFinished       = refusal{http.StatusBadRequest, 180000, "Cannot update a finished event"}
	errBlockedText         = refusal{http.StatusBadRequest, 200000, "Message was blocked by automatic moderation"}
	errUploadsLimited      = refusal{http.StatusForbidden, 400001, "Access to file uploads has been limited for this guild"}
)

// asRefusal returns the refusal in err. Any other error counts as a mistake in the request's body.
func asRefusal(err error) refusal {
	if r, ok := errors.AsType[refusal](err); ok {
		return r
	}
	return refusal{http.StatusBadRequest, 50035, "Invalid Form Body: " + err.Error()}
}

// A form collects everything that is wrong with a request's body.
type form struct{ problems []error }

func (f *form) require(ok bool, format string, args ...any) {
	if !ok {
		f.problems = append(f.problems, fmt.Errorf(format, args...))
	}
}

// length checks a text's length in characters, and returns it.
func (f *form) length(what, text string, least, most int) int {
	n := utf8.RuneCountInString(text)
	f.require(least <= n && n <= most, "%s has %d characters, not %d to %d", what, n, least, most)
	return n
}

func (f *form) atMost(most, count int, what string) {
	f.require(count <= most, "%d %s, over the limit of %d", count, what, most)
}

func (f *form) err() error { return errors.Join(f.problems...) }
