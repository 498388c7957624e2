package bot

import (
	"errors"
	"fmt"

	"tictactoe/config"
	"tictactoe/internal/checkup"
	"tictactoe/internal/discord/gateway"
)

var cures = map[gateway.CloseCode]error{
	gateway.BadToken:         checkup.ErrBadToken,
	gateway.BadShard:         fmt.Errorf("%w: Discord refused the shard: check SHARD_COUNT and SHARD_IDS", config.ErrInvalid),
	gateway.TooFewShards:     errors.New("the bot is in too many servers for its shards: raise SHARD_COUNT, or leave it empty, and start again"),
	gateway.BadVersion:       errors.New("this version of Discord's API is no longer served: upgrade tictactoe"),
	gateway.BadIntents:       errors.New("the intents that the bot asks for are not valid any more: upgrade tictactoe"),
	gateway.ForbiddenIntents: errors.New("the bot may not use the Guilds intent: check its Bot page in the Developer Portal, or upgrade tictactoe"),
}

// withCure adds what to do about a close code.
func withCure(ending error) error {
	if code, _ := errors.AsType[gateway.CloseCode](ending); cures[code] != nil {
		return fmt.Errorf("%w: %w", code, cures[code])
	}
	return ending
}
