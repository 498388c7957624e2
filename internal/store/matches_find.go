package store

import (
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// Match finds one of a server's matches.
func (tx *Tx) Match(guild id.Guild, match id.Match) (model.Match, error) {
	return first(tx.matches("id = $1 AND guild_id = $2", match, guild))
}

// LiveMatchIn finds a channel's live match between people.
func (tx *Tx) LiveMatchIn(channel id.Channel) (model.Match, error) {
	return first(tx.matches("channel_id = $1 AND ending = '' AND channel_id <> 0 AND computer = 0", channel))
}

// LiveMatchesOf lists a member's live matches in a server, those against people first, and then the newest.
func (tx *Tx) LiveMatchesOf(guild id.Guild, member game.PlayerID) ([]model.Match, error) {
	return tx.matches(`id IN (
		SELECT id FROM matches WHERE x = $2 AND guild_id = $1 AND ended_at = 0
		UNION ALL
		SELECT id FROM matches WHERE o = $2 AND guild_id = $1 AND ended_at = 0
	) ORDER BY computer <> 0, id DESC`, guild, member)
}

// OwedReviews lists the oldest of a shard's matches that have yet to count in their players' accuracy.
func (tx *Tx) OwedReviews(shard id.Shard, limit int) ([]model.Match, error) {
	return tx.matches("review_owed AND "+inShard+" ORDER BY id "+limitTo("$3"), shard.Count, shard.Number, limit)
}

// LatestMatch finds the match that was started last in a channel.
func (tx *Tx) LatestMatch(channel id.Channel) (model.Match, error) {
	return first(tx.matches("id = (SELECT max(id) FROM matches WHERE channel_id = $1)", channel))
}

// RematchOf finds the match that followed this one.
func (tx *Tx) RematchOf(match id.Match) (model.Match, error) {
	return first(tx.matches("rematch_of = $1 AND rematch_of <> 0", match))
}

// LiveMatches lists the matches that are on in a server.
func (tx *Tx) LiveMatches(guild id.Guild) ([]model.Match, error) {
	return tx.matches("guild_id = $1 AND ending = '' ORDER BY id", guild)
}

// DueMatches lists a server's live matches whose deadline is at or before the given time.
func (tx *Tx) DueMatches(guild id.Guild, limit time.Time) ([]model.Match, error) {
	return tx.matches("guild_id = $1 AND ending = '' AND deadline <= $2 ORDER BY id", guild, millis{&limit})
}

// EventMatches lists the games that an event has hosted.
func (tx *Tx) EventMatches(event id.Event) ([]model.Match, error) {
	return tx.matches("event_id = $1 AND event_id <> 0 ORDER BY id", event)
}

// RecentMatches lists a member's latest matches that had a result, the last to end first.
func (tx *Tx) RecentMatches(guild id.Guild, member game.PlayerID, limit int) ([]model.Match, error) {
	return tx.recent(decided, guild, member, limit)
}

// RecentResults is RecentMatches without practice games.
func (tx *Tx) RecentResults(guild id.Guild, member game.PlayerID, limit int) ([]model.Match, error) {
	return tx.recent(counted, guild, member, limit)
}

func (tx *Tx) recent(where string, guild id.Guild, member game.PlayerID, limit int) ([]model.Match, error) {
	return tx.matches(`id IN (
		SELECT id FROM (SELECT id FROM matches WHERE guild_id = $1 AND x = $2 AND `+where+` `+lastEnded+`) AS as_x
		UNION ALL
		SELECT id FROM (SELECT id FROM matches WHERE guild_id = $1 AND o = $2 AND `+where+` `+lastEnded+`) AS as_o
	) `+lastEnded, guild, member, limit)
}

const (
	decided   = "(winner <> 0 OR ending = '" + string(game.Drawn) + "')"
	counted   = decided + " AND NOT practice" // What belongs in a member's record.
	lastEnded = "ORDER BY ended_at DESC, id DESC LIMIT $3"
)

// selectPair selects columns from the matches of members $2 and $3 in server $1, either way round.
func selectPair(pick, where string) string {
	half := "SELECT " + pick + " FROM matches WHERE guild_id = $1 AND " + where
	return half + " AND x = $2 AND o = $3 UNION ALL " + half + " AND x = $3 AND o = $2"
}

// LatestBetween finds two members' last match, if it is on or ended after since.
func (tx *Tx) LatestBetween(guild id.Guild, a, b game.PlayerID, since time.Time) (model.Match, error) {
	recent := selectPair("id", "ended_at = 0") + " UNION ALL " + selectPair("id", "ended_at > $4")
	return first(tx.matches("id = (SELECT max(id) FROM ("+recent+") AS recent)", guild, a, b, millis{&since}))
}

// RatedBetween counts two members' rated matches that ended after since, those from before an erasure too.
func (tx *Tx) RatedBetween(guild id.Guild, a, b game.PlayerID, since time.Time) (int, error) {
	return queryOne(tx, oneField[int], "SELECT count(*) FROM ("+selectPair("id", "ended_at > $4 AND x_after <> 0")+
		" UNION ALL SELECT pair FROM erased_games WHERE guild_id = $1 AND pair = $5 AND ended_at > $4) AS rated",
		guild, a, b, millis{&since}, pairHash(guild, a, b))
}

// HeadToHead returns a's wins, draws and losses against b in a variant, by
// level. Against a person, the level is empty.
func (tx *Tx) HeadToHead(guild id.Guild, a, b game.PlayerID, v game.Variant) (map[game.Level]game.Record, error) {
	type row struct {
		game.Level
		game.Record
	}
	games := selectPair("level, CASE winner WHEN $4 THEN x WHEN $5 THEN o END AS victor", "variant = $6 AND "+counted)
	rows, err := queryAll(tx, func(r *row) fields { return fields{&r.Level, &r.Wins, &r.Draws, &r.Losses} }, `
		SELECT level, count(*) FILTER (WHERE victor = $2), count(*) FILTER (WHERE victor IS NULL), count(*) FILTER (WHERE victor = $3)
		FROM (`+games+") AS games GROUP BY level",
		guild, a, b, game.X, game.O, v.String())
	records := map[game.Level]game.Record{}
	for _, r := range rows {
		records[r.Level] = r.Record
	}
	return records, err
}

// DroppedBetween reports whether a match of two members has ended without a result after since.
func (tx *Tx) DroppedBetween(guild id.Guild, a, b game.PlayerID, since time.Time) (bool, error) {
	return queryOne(tx, oneField[bool],
		"SELECT EXISTS ("+selectPair("id", "ended_at > $4 AND NOT "+decided)+")", guild, a, b, millis{&since})
}
