package bot

import (
	"errors"
	"fmt"

	"tictactoe/config"
	"tictactoe/internal/checkup"
	"tictactoe/internal/discord/gateway"
)

// closeAdvice says what to do about each close code that stops the bot.
var closeAdvice = map[gateway.CloseCode]error{
	gateway.BadToken: checkup.ErrBadToken,
	gateway.BadShard: fmt.Errorf("%w: Discord refused the shard: check SHARD_COUNT and SHARD_IDS", config.ErrInvalid),
	gateway.TooFewShards: errors.New("the bot is in too many servers for its shards: " +
		"raise SHARD_COUNT, or leave it empty, and start again"),
	gateway.BadVersion: errors.New("this version of Discord's API is no longer served: upgrade tictactoe"),
	gateway.BadIntents: errors.New("the intents that the bot asks for are not valid any more: upgrade tictactoe"),
	gateway.ForbiddenIntents: errors.New("the bot may not use the Guilds intent: " +
		"check its Bot page in the Developer Portal, or upgrade tictactoe"),
}

// withAdvice adds what to do, if err is such a close code.
func withAdvice(err error) error {
	code, _ := errors.AsType[gateway.CloseCode](err)
	if advice := closeAdvice[code]; advice != nil {
		return fmt.Errorf("%w: %w", code, advice)
	}
	return err
}
