package game

// A refusal is an error with which the rules turn a player's request down.
type refusal struct{ key, text string }

// NewRefusal returns an error whose method RefusalKey gives the key. A program
// uses that key to look up what to tell the player in their own language.
func NewRefusal(key, text string) error { return &refusal{key, text} }

func (r *refusal) Error() string      { return r.text }
func (r *refusal) RefusalKey() string { return r.key }
