package report

import (
	"slices"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
)

// A version names the shape below, and the rules by which it is checked. Records
// already posted must verify for ever, so a change to either is a new version.
type version int

const (
	version1 version = 1
	version2 version = 2 // Adds variants, guests and the second edition of the rules.
)

func (v version) edition() tournament.Edition {
	if v == version1 {
		return tournament.FirstEdition
	}
	return tournament.SecondEdition
}

// version is the oldest that can tell the event, so that older programs verify
// all that they can. Of the second edition's rules, only two change a record.
func (e Event) version() version {
	unranked := slices.ContainsFunc(e.Table, func(s tournament.Standing) bool { return s.Rank == 0 })
	slowDecider := e.Event.Correspondence() && slices.ContainsFunc(e.Event.Pairings, func(p tournament.Pairing) bool { return len(p.Games) > 2 })
	if unranked || slowDecider || slices.ContainsFunc(e.Event.Entrants, isGuest) || e.Event.Variant != game.Classic || e.Event.Decider != game.Classic {
		return version2
	}
	return version1
}

func isGuest(en tournament.Entrant) bool { return model.KindOf(en.Player) == model.KindGuest }

// A record is the JSON form of an event, which docs/event-record.md describes.
// Ids are strings, as they are too large for the numbers of many JSON readers.
type record struct {
	Version      version                  `json:"version"`
	Name         string                   `json:"name"`
	Format       tournament.Format        `json:"format"`
	Variant      game.Variant             `json:"variant,omitzero"`
	Decider      game.Variant             `json:"decider,omitzero"`
	Stage        tournament.Stage         `json:"stage"`
	Rounds       int                      `json:"rounds"`
	ClockSeconds int                      `json:"clock_seconds"`
	Names        map[game.PlayerID]string `json:"names"`
	Entrants     []entrantRecord          `json:"entrants"`
	Pairings     []pairingRecord          `json:"pairings"`
	Rulings      []rulingRecord           `json:"rulings"`
	Standings    []standingRecord         `json:"standings"`
}

type entrantRecord struct {
	Player     game.PlayerID `json:"player,string"`
	Seed       int           `json:"seed"`
	FirstRound int           `json:"first_round"`
	Withdrawn  bool          `json:"withdrawn"`
	Guest      bool          `json:"guest,omitzero"`
}

type pairingRecord struct {
	Number          int              `json:"number"`
	Round           int              `json:"round"`
	First           game.PlayerID    `json:"first,string"`
	Second          game.PlayerID    `json:"second,string,omitzero"`
	Phase           tournament.Phase `json:"phase"`
	FirstForfeited  bool             `json:"first_forfeited,omitzero"`
	SecondForfeited bool             `json:"second_forfeited,omitzero"`
	Games           []gameRecord     `json:"games"`
	Outcome         outcomeRecord    `json:"outcome,omitzero"`
}

type gameRecord struct {
	X      game.PlayerID `json:"x,string"`
	O      game.PlayerID `json:"o,string"`
	Board  string        `json:"board"`
	Winner game.PlayerID `json:"winner,string,omitzero"`
	At     time.Time     `json:"at"`

	EnteredBy game.PlayerID `json:"entered_by,string,omitzero"`
	Confirmed bool          `json:"confirmed,omitzero"`
	Hosted    *hostedRecord `json:"hosted,omitzero"`
}

type hostedRecord struct {
	Match        int64        `json:"match,string"`
	ClockSeconds int          `json:"clock_seconds"`
	Started      time.Time    `json:"started"`
	Moves        []moveRecord `json:"moves,omitzero"` // In version 1,
	Line         string       `json:"line,omitzero"`  // and in version 2.
	Ending       game.Ending  `json:"ending"`
	XThinkingMS  int64        `json:"x_thinking_ms"`
	OThinkingMS  int64        `json:"o_thinking_ms"`
}

type moveRecord struct {
	Square    string    `json:"square"`
	At        time.Time `json:"at"`
	ExcusedMS int64     `json:"excused_ms,omitzero"`
}

type outcomeRecord struct {
	First  float64          `json:"first"`
	Second float64          `json:"second"`
	Basis  tournament.Basis `json:"basis"`
}

type rulingRecord struct {
	Pairing  int                 `json:"pairing"`
	Decision tournament.Decision `json:"decision"`
	By       game.PlayerID       `json:"by,string"`
	Reason   string              `json:"reason"`
	At       time.Time           `json:"at"`
	Round    int                 `json:"round"`
}

type standingRecord struct {
	Rank            int           `json:"rank"`
	Player          game.PlayerID `json:"player,string"`
	Points          float64       `json:"points"`
	Wins            int           `json:"wins"`
	Draws           int           `json:"draws"`
	Losses          int           `json:"losses"`
	Buchholz        float64       `json:"buchholz"`
	SonnebornBerger float64       `json:"sonneborn_berger"`
	Byes            int           `json:"byes"`
	ForfeitWins     int           `json:"forfeit_wins"`
	ForfeitLosses   int           `json:"forfeit_losses"`
	RoundReached    int           `json:"round_reached,omitzero"`
}

func recordOutcome(o tournament.Outcome) outcomeRecord {
	return outcomeRecord{figure(o.First), figure(o.Second), o.Basis}
}

func recordStanding(s tournament.Standing) standingRecord {
	return standingRecord{
		Rank: s.Rank, Player: s.Player, Points: figure(s.Points), Wins: s.Wins, Draws: s.Draws, Losses: s.Losses,
		Buchholz: figure(s.Buchholz), SonnebornBerger: figure(s.SonnebornBerger),
		Byes: s.Byes, ForfeitWins: s.ForfeitWins, ForfeitLosses: s.ForfeitLosses, RoundReached: s.Reached,
	}
}

// figure is exact, as a float holds quarters.
func figure(p tournament.Points) float64 { return float64(p) / float64(tournament.Win) }
