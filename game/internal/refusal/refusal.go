// Package refusal makes the errors with which the rules turn something down.
package refusal

type refusal struct{ key, text string }

// New returns an error that also names the text in which a member is told of
// it: a key in the "refusal" section of the bot's catalogues.
func New(key, text string) error { return &refusal{key, text} }

func (r *refusal) Error() string      { return r.text }
func (r *refusal) RefusalKey() string { return r.key }
