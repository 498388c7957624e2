package commands

import (
	"slices"
	"strings"

	"tictactoe/game"
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
	"tictactoe/internal/sheet"
	"tictactoe/internal/view"
)

// A command is one row of the table that feeds routing, registration and help.
type command struct {
	name     string // With its group, as in "tournament create".
	audience view.Audience
	options  []option
	onMenu   bool // It is used on a message, not typed.
	handler
}

type handler struct {
	run  func(*request) (reply, error)
	lane lane
}

var rows = []option{text("row1").must(), text("row2").must(), text("row3").must()}

// table is a function because /help reads it too.
func table() []command {
	typed := func(audience view.Audience, name string, run func(*request) (reply, error), lane lane, options ...option) command {
		return command{name: name, audience: audience, options: options, handler: handler{run, lane}}
	}
	return []command{
		typed(view.Anyone, "judge", judge, drawing, slices.Concat(rows, []option{rulesOption()})...),
		typed(view.Anyone, "judge-file", judgeFile, files, upload("file").must()),
		{name: "Judge board", audience: view.Anyone, onMenu: true, handler: handler{judgeMessage, drawing}},
		typed(view.Anyone, "puzzle", openPuzzle, playing),
		typed(view.Anyone, "help", help, playing),

		typed(view.Anyone, "challenge", challenge, playing, member("opponent"), clock(), choice("level", "level", game.Levels()), flag("thread"), variant("variant"), bestOf()),
		typed(view.Anyone, "move", move, playing, text("square").must().suggesting(suggestSquares)),
		typed(view.Anyone, "board", board, playing),
		typed(view.Anyone, "resign", resign, playing),
		typed(view.Anyone, "review", review, drawing, text("game").suggesting(suggestGames)),
		typed(view.Anyone, "stats", stats, lookingUp, member("member"), variant("variant")),
		typed(view.Anyone, "forget", askToForget, lookingUp),

		typed(view.Members, "leaderboard", leaderboard, lookingUp, variant("variant")),
		typed(view.Members, "standings", standings, drawing, eventToShow, season),
		typed(view.Members, "report", reportGame, playing, slices.Concat(rows, []option{member("x").must()})...),

		typed(view.Organizers, "result", guardingRole(result), playing, slices.Concat([]option{member("x").must(), member("o").must()}, rows, []option{eventForResult})...),
		typed(view.Organizers, "result-file", resultFile, files, upload("file").must().about("sheet"), eventForSheet),
		typed(view.Organizers, "tournament create", create, playing,
			text("name").must().upTo(model.MaxEventName), choice("format", "format", formats), integer("rounds", tournament.MaxRounds), clock(), readyWithin(),
			variant("variant"), variant("decider"), text("starts"), choice("repeat", "repeat", repeats), season, role("role")),
		typed(view.Organizers, "tournament add", add, playing, member("member").must()),
		typed(view.Organizers, "tournament remove", guardingRole(remove), playing, member("member").must()),
		typed(view.Organizers, "tournament start", start, playing),
		typed(view.Organizers, "tournament status", status, lookingUp, eventNotOver),
		typed(view.Organizers, "tournament rule", guardingRole(rule), playing,
			text("pairing").must().suggesting(suggestPairings), choice("result", "decision", decisions).must(), text("reason").must().upTo(maxReason), eventToRuleOn),
		typed(view.Organizers, "tournament finish", finish, files, eventNotOver),
		typed(view.Organizers, "tournament export", export, files, eventToShow),
		typed(view.Organizers, "tournament cancel", cancel, playing, eventNotOver),
		typed(view.Organizers, "tournament rename-guest", renameGuest, playing, guest, text("to").must().upTo(sheet.MaxName), eventWithGuests),
		typed(view.Organizers, "tournament erase-guest", eraseGuest, playing, guest, eventWithGuests),

		typed(view.Managers, "settings", settings, playing, settingsOptions()...),
	}
}

var buttons = map[view.Action]handler{
	view.Analyse:     {analyse, playing},
	view.EditBoard:   {editBoard, playing},
	view.EditSquare:  {editSquare, playing},
	view.EditRules:   {editRules, playing},
	view.JudgeDraft:  {judgeDraft, drawing},
	view.Move:        {pressSquare, playing},
	view.Resign:      {resign, playing},
	view.Concede:     {confirmResignation, playing},
	view.Zoom:        {zoom, playing},
	view.Cancel:      {cancelMatch, playing},
	view.Solo:        {playComputer, playing},
	view.Rematch:     {rematch, playing},
	view.Review:      {pressReview, drawing},
	view.Leaders:     {leaderboard, lookingUp},
	view.Forget:      {forget, playing},
	view.Help:        {help, playing},
	view.Puzzle:      {openPuzzle, playing},
	view.Solve:       {tryPuzzle, playing},
	view.Share:       {sharePuzzle, playing},
	view.Page:        {turnPage, drawing},
	view.Table:       {openTable, drawing},
	view.Join:        {join, playing},
	view.Leave:       {leave, playing},
	view.Withdraw:    {withdraw, playing},
	view.Ready:       {choose(tournament.Ready), playing},
	view.Elsewhere:   {choose(tournament.Elsewhere), playing},
	view.Confirm:     {answerReport(true), playing},
	view.Dispute:     {answerReport(false), playing},
	view.SeasonTable: {seasonStandings, drawing},
	view.SeasonPage:  {seasonStandings, drawing},
	view.PostSheet:   {postSheet(sheet.Post), files},

	view.ReplaceSheet: {postSheet(sheet.Replace), files},
	view.AddAllRows:   {postSheet(sheet.AddAll), files},
}

// key names the command's description in the catalogues.
func key(name string) string { return "command." + strings.ToLower(strings.ReplaceAll(name, " ", "-")) }
