package view

import (
	"fmt"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
)

// Stats shows a member's standing to whoever asked.
func (v View) Stats(member model.Person, s model.Stats, asker game.PlayerID) discord.Message {
	text := "### " + v.fill("stats.title", with{"Member": v.name(member.ID, model.Gather(member))})
	if r := s.Record; s.Rank == 0 {
		text = lines(text, v.text("stats.unrated"))
	} else {
		rated := "stats.rating"
		if s.Rating.Provisional() {
			rated = "stats.provisional"
		}
		text = lines(text,
			v.fill(rated, with{"Rating": ratingText(s.Rating.Value, false), "Rank": number(s.Rank)}),
			v.fill("stats.record", with{"Record": tally(r.Wins, r.Draws, r.Losses)}),
			v.count("streak."+string(r.Latest), r.Streak),
		)
		if sound := r.Moves - r.Mistakes; r.Moves > 0 {
			text = lines(text, v.fill("stats.accuracy", with{"Percent": number(100 * sound / r.Moves), "Sound": number(sound), "Moves": number(r.Moves)}))
		}
		if h := s.Versus; member.ID != asker {
			text = lines(text, v.fill("stats.versus", with{"Member": v.mention(asker), "Record": tally(h.Wins, h.Draws, h.Losses)}))
		}
	}
	if len(s.Recent) > 0 {
		text = lines(text, bold(v.text("stats.recent")))
	}
	for _, m := range s.Recent {
		opponent := v.player(m, m.Side(member.ID).Opponent())
		text = lines(text, "- "+v.pastMatch(m, member.ID, opponent)+separator+countdown(m.Ended))
	}
	return discord.Message{Embeds: boxed(text)}
}

func tally(wins, draws, losses int) string { return fmt.Sprintf("%d-%d-%d", wins, draws, losses) }

// rank is bold so that Discord does not take it for a list and renumber it.
func rank(n int) string { return bold(number(n) + ".") }

// Leaderboard shows a page of ratings, and the rank of whoever asked.
func (v View) Leaderboard(b model.Leaderboard, asker game.PlayerID) discord.Message {
	text := "### " + v.text("leaderboard.title")
	if len(b.Leaders) == 0 {
		return discord.Message{Embeds: boxed(lines(text, v.text("leaderboard.empty")))}
	}
	for _, l := range b.Leaders {
		text = lines(text, join(separator,
			rank(l.Rank)+" "+v.name(l.ID, model.Gather(l.Person)), bold(ratingText(l.Rating.Value, l.Rating.Provisional())),
			tally(l.Record.Wins, l.Record.Draws, l.Record.Losses)))
	}
	own := v.fill("leaderboard.unranked", with{"Member": v.mention(asker)})
	if a := b.Asker; a.Rank != 0 {
		own = v.fill("leaderboard.own", with{"Member": v.mention(asker), "Rank": number(a.Rank), "Rating": ratingText(a.Rating.Value, a.Rating.Provisional())})
	}
	return discord.Message{
		Embeds: boxed(lines(text+"\n", own, small(join(separator, v.text("leaderboard.legend"), v.pageOf(b.Page, b.Pages))))),
		Rows:   v.pager(Press{Action: Leaders, Page: b.Page}, b.Pages),
	}
}
