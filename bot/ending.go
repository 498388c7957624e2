package bot

import (
	"errors"
	"fmt"

	"tictactoe/config"
)

// The ways in which a connection ends, besides a closeCode and the network's errors.
var (
	errReconnect    = errors.New("the gateway asked for a new connection")
	errSessionEnded = errors.New("the gateway ended the session")
	errNoHandshake  = errors.New("the gateway did not finish the handshake")
	errHungUp       = errors.New("we hung up")
)

// A closeCode is the gateway's reason for closing.
type closeCode int

func (c closeCode) Error() string { return fmt.Sprintf("the gateway closed with code %d", int(c)) }

const (
	closeBadSequence closeCode = 4007
	closeTimedOut    closeCode = 4009
)

var cures = map[closeCode]error{
	4004: errBadToken,
	4010: fmt.Errorf("%w: Discord refused the shard: check SHARD_COUNT and SHARD_IDS", config.ErrInvalid),
	4011: errors.New("the bot is in too many servers for its shards: raise SHARD_COUNT, or leave it empty, and start again"),
	4012: errors.New("this version of Discord's API is no longer served: upgrade tictactoe"),
	4013: errors.New("the intents that the bot asks for are not valid any more: upgrade tictactoe"),
	4014: errors.New("the bot may not use the Guilds intent: check its Bot page in the Developer Portal, or upgrade tictactoe"),
}

// fatal returns the ending with its cure if no reconnect can succeed, or else nil.
func fatal(ending error) error {
	if code, _ := errors.AsType[closeCode](ending); cures[code] != nil {
		return fmt.Errorf("%w: %w", code, cures[code])
	}
	if errors.Is(ending, errBadToken) {
		return ending
	}
	return nil
}

func resumable(ending error) bool {
	code, _ := errors.AsType[closeCode](ending)
	return code != closeBadSequence && code != closeTimedOut && !errors.Is(ending, errSessionEnded) && fatal(ending) == nil
}
