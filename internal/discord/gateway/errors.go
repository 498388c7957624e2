package gateway

import (
	"errors"
	"fmt"
)

// The ways in which a connection ends, besides a CloseCode and the network's errors.
var (
	errReconnect    = errors.New("the gateway asked for a new connection")
	errSessionEnded = errors.New("the gateway ended the session")
	errNoHandshake  = errors.New("the gateway did not finish the handshake")
	errSilent       = errors.New("the gateway did not answer a heartbeat")
	errHungUp       = errors.New("we hung up")
)

// A CloseCode is the gateway's reason for closing.
type CloseCode int

// The codes after which no connection can succeed.
const (
	BadToken         CloseCode = 4004
	BadShard         CloseCode = 4010
	TooFewShards     CloseCode = 4011
	BadVersion       CloseCode = 4012
	BadIntents       CloseCode = 4013
	ForbiddenIntents CloseCode = 4014
)

// The codes that end the session.
const (
	badSequence CloseCode = 4007
	timedOut    CloseCode = 4009
)

func (c CloseCode) Error() string { return fmt.Sprintf("the gateway closed with code %d", int(c)) }

func fatal(ending error) bool {
	code, _ := errors.AsType[CloseCode](ending)
	return code == BadToken || code >= BadShard && code <= ForbiddenIntents
}

func resumable(ending error) bool {
	code, _ := errors.AsType[CloseCode](ending)
	return code != badSequence && code != timedOut && !errors.Is(ending, errSessionEnded) && !fatal(ending)
}
