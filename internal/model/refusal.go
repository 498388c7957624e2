// Package model holds the plain types that the store, the host and the views
// share, and the reasons for which a request is refused.
package model

// A Refusal is a reason to turn a request down. Its value is the key of its
// text, in the catalogues' "refusal" section.
type Refusal string

func (r Refusal) Error() string { return "refused: " + string(r) }

// RefusalKey is the method by which the rules' own refusals name their texts too.
func (r Refusal) RefusalKey() string { return string(r) }

// Refusals that any request may get.
const (
	ErrUnknownCommand  Refusal = "unknown-command"
	ErrTryAgain        Refusal = "try-again" // The database is down.
	ErrOverloaded      Refusal = "overloaded"
	ErrBadOption       Refusal = "bad-option"
	ErrFileTooLarge    Refusal = "file-too-large"
	ErrDownloadFailed  Refusal = "download-failed"
	ErrTooManyProblems Refusal = "too-many-problems"
)
