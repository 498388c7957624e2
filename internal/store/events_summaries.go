package store

import (
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const hasPairings = "EXISTS (SELECT 1 FROM pairings WHERE event_id = events.id)"

// An unpaired event has no paper pairings, and may have thousands of entrants to look through.
const onPaper = "format <> 'unpaired' AND EXISTS (SELECT 1 FROM entrants WHERE event_id = events.id AND on_paper)"

// CurrentEvents lists, newest first, the events that a channel is about: those
// that are not over, its latest tournament to have started, and the one that it used last.
func (tx *Tx) CurrentEvents(guild id.Guild, channel id.Channel) ([]model.EventSummary, error) {
	return tx.summaries(`guild_id = $1 AND (
		stage IN ('sign-up', 'running') AND (channel_id = $2 OR id = (SELECT results_id FROM channels WHERE channel_id = $2))
		OR id = (SELECT max(id) FROM events WHERE guild_id = $1 AND channel_id = $2 AND format <> 'unpaired' AND `+hasPairings+`)
		OR id = (SELECT event_id FROM channels WHERE channel_id = $2))`, guild, channel)
}

// RunningEvents lists a server's running events, newest first.
func (tx *Tx) RunningEvents(guild id.Guild) ([]model.EventSummary, error) {
	return tx.summaries("guild_id = $1 AND stage = 'running'", guild)
}

func (tx *Tx) summaries(where string, args ...any) ([]model.EventSummary, error) {
	return queryAll(tx, func(e *model.EventSummary) fields {
		return fields{&e.Name, &e.Format, &e.Stage, &e.HasPairings, &e.OnPaper}
	},
		"SELECT name, format, stage, "+hasPairings+", "+onPaper+" FROM events WHERE "+where+" ORDER BY id DESC", args...)
}
