package discord

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

// The codes of Discord's refusals that we act on.
const (
	UnknownChannel             = 10003
	UnknownGuild               = 10004
	UnknownMember              = 10007
	UnknownMessage             = 10008
	UnknownRole                = 10011
	BarredName                 = 20031
	AlreadyAnswered            = 40060
	MissingAccess              = 50001
	MissingPermissions         = 50013
	WrongChannelType           = 50024
	DeadToken                  = 50027 // Of an interaction.
	InvalidBody                = 50035
	FileTooLarge               = 50045
	ThreadArchived             = 50083
	TwoFactorRequired          = 60003
	ThreadExists               = 160004
	ThreadLocked               = 160005
	TooManyThreads             = 160006
	TooManyAnnouncementThreads = 160007
	BlockedText                = 200000 // By AutoMod.
	BlockedTitle               = 200001
	UploadsLimited             = 400001
)

// An Error is Discord's refusal of a request. It holds no token.
type Error struct {
	Status     int
	Code       int
	RetryAfter time.Duration // Set for status 429.
	NotSent    bool          // The route's limit was known to be used up, so the request was not sent.
	HadFiles   bool          // The request carried files.
	Body       string
}

func (e Error) Error() string { return fmt.Sprintf("Discord answered %d: %s", e.Status, e.Body) }

// Refusal returns the Error in err, or the zero Error if Discord did not answer.
func Refusal(err error) Error {
	refusal, _ := errors.AsType[Error](err)
	return refusal
}

// Transient reports whether the same request may succeed later.
func (e Error) Transient() bool {
	return e.Status == 0 || e.Status == http.StatusTooManyRequests || e.Status >= http.StatusInternalServerError
}
