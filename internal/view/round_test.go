package view

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/game/tournament"
	"tictactoe/internal/discord"
)

func TestARoundThatDoesNotFitIsAttachedWhole(t *testing.T) {
	t.Parallel()
	for players, attached := range map[int]bool{8: false, 256: true} {
		e := numbered(t, players)
		e.Rounds = 2
		e = e.start().everyOpen(drawn)
		for _, p := range e.RoundPairings(2) {
			e.Threads[p.Number] = hugeID
		}
		m := In("en").round(e.Event, 2)
		text := m.Embeds[0].Description
		if length(text) > discord.MaxDescription || (m.Files != nil) != attached {
			t.Fatalf("%d players make %d characters and %d files", players, length(text), len(m.Files))
		}
		if attached {
			text = string(m.Files[0].Data)
		}
		names := numberedName.FindAllString(strings.ReplaceAll(text, "<#", ""), -1)
		slices.Sort(names)
		if links, results := strings.Count(text, number(int64(hugeID))), strings.Count(text, "½–½"); links < players/2 || results != players/2 || len(slices.Compact(names)) != players {
			t.Errorf("of %d players it shows %d links and %d results:\n%s", players, links, results, text)
		}
	}
}

func TestSeveralHeldPairingsFitOneCall(t *testing.T) {
	e := numbered(t, 256).start()
	for _, p := range e.Pairings {
		e = e.as(e.Undeliverable(p.Number))
	}
	inEveryLanguage(t, func(t *testing.T, tag string) {
		text := In(tag).alert(e.Event, tournament.NoThread).Content
		if rest := In(tag).count("word.more", 128-strings.Count(text, "\n- ")); length(text) > discord.MaxContent || !strings.HasSuffix(text, rest) {
			t.Errorf("want at most %d characters, ending in %q:\n%s", discord.MaxContent, rest, text)
		}
	})
}
