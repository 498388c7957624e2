package commands

import (
	"bytes"
	"cmp"
	"errors"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe/game"
	"tictactoe/game/notation"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
)

// target returns the message that a message command was used on.
func (r *request) target() discord.TargetMessage {
	return r.Data.Resolved.Messages[r.Data.Target].Original()
}

// judgeMessage serves Judge board. It posts a verdict if the message can be read
// in exactly one way, and otherwise opens the editor.
func judgeMessage(r *request) (reply, error) {
	message := r.target()
	j, found, err := r.hostedGame(message)
	if err != nil {
		return reply{}, err
	}
	if found {
		return say(r.public().Verdict(j)), nil
	}

	j, doubt := agreed(r.readParts(message))
	rules, rulesDoubt := rulesFor(message, j)
	j.Variant = rules
	if view.IsGameBoard(message.Components.ButtonRows()) { // Its buttons do not show how the game ended.
		doubt = model.ErrGameNotHere
	}
	return r.judgeWithPictures(message, j, cmp.Or(doubt, rulesDoubt)), nil
}

// hostedGame judges a message that shows one of this server's games from the game's record.
func (r *request) hostedGame(message discord.TargetMessage) (j view.Judgement, found bool, err error) {
	number := view.GameIn(message)
	if number == 0 {
		return j, false, nil
	}
	match, err := r.host.Matches.Find(r.ctx, r.Guild, number)
	if errors.Is(err, model.ErrUnknownMatch) {
		return j, false, nil
	}
	if err != nil {
		return j, false, err
	}
	j, found = view.JudgeGame(message, match)
	return j, found, nil
}

// A part is what one text, file or grid of buttons in a message was read as.
type part struct {
	view.Judgement       // With an error, it is at most a suggestion.
	err            error // Is model.ErrNothingToJudge if the part shows no game.
	remark         bool  // The error is about words, such as who plays X. They do not dispute a board elsewhere.
}

func (r *request) readParts(message discord.TargetMessage) []part {
	parts := readTexts(message.Texts())
	reading, err := readButtons(message.Components.ButtonRows())
	parts = append(parts, part{Judgement: judgementOf(reading), err: err})

	for _, file := range textFiles(message) {
		data, err := r.fetch(file, maxUpload)
		if err != nil {
			return append(parts, part{err: err})
		}
		parts = append(parts, readFile(data)...)
	}
	return parts
}

func textFiles(message discord.TargetMessage) []discord.Attachment {
	var files []discord.Attachment
	for _, file := range message.Attachments {
		if strings.EqualFold(path.Ext(file.Name), ".txt") {
			files = append(files, file)
		}
	}
	return files
}

// agreed returns the board that all parts show. If there is a doubt, it returns
// the first board that was read, as a suggestion.
func agreed(parts []part) (j view.Judgement, doubt error) {
	found := false
	var whyNone error = model.ErrNothingToJudge
	for _, p := range parts {
		switch {
		case errors.Is(p.err, model.ErrNothingToJudge):
		case p.remark:
			whyNone = p.err
		case p.err != nil:
			doubt = cmp.Or(doubt, p.err)
			if !found {
				j.Board = cmp.Or(j.Board, p.Board)
			}
		case !found:
			j, found = p.Judgement, true
		case p.Board != j.Board:
			doubt = cmp.Or[error](doubt, model.ErrBoardsDiffer)
		}
	}
	if !found && doubt == nil {
		return j, whyNone
	}
	return j, doubt
}

// rulesFor returns the rules to judge by. A variant that is only mentioned may or
// may not be meant, so where it would change the verdict it is a suggestion.
func rulesFor(message discord.TargetMessage, j view.Judgement) (rules game.Variant, doubt error) {
	if rules, ours := view.RulesIn(message); ours {
		if !rules.HasFinalBoard() {
			return rules, model.ErrGameNotHere
		}
		return rules, nil
	}
	if j.Variant != game.Classic {
		return j.Variant, nil
	}
	text := strings.Join(message.Texts(), "\n")
	usual, _ := game.Classic.Judge(j.Board)
	for _, variant := range view.BoardVariants() {
		if other, _ := variant.Judge(j.Board); other != usual && view.Mentions(text, variant) {
			return variant, model.ErrRulesUnclear
		}
	}
	return game.Classic, nil
}

// readTexts reads a list of moves, which must be all that the texts say, or else a board in each.
func readTexts(texts []string) []part {
	played, movesErr := view.ReadMoves(strings.Join(texts, "\n"), game.Classic)
	if movesErr == nil {
		return []part{{Judgement: judgementOfMoves(played)}}
	}
	if _, illegal := errors.AsType[notation.MoveError](movesErr); illegal {
		return []part{{err: movesErr}}
	}

	var parts []part
	for _, text := range texts {
		reading, err := notation.Read(text)
		if !errors.Is(err, notation.Error{Cause: notation.NoBoard}) {
			parts = append(parts, part{Judgement: judgementOf(reading), err: err, remark: isRemark(text, err)})
		}
	}
	if errors.Is(movesErr, notation.ErrUnclearMoves) {
		parts = append(parts, part{err: movesErr, remark: true})
	}
	return parts
}

// word matches a mention, or a letter that stands for no square.
var word = regexp.MustCompile(`<@|[^\PLxXoOeE]`)

// isRemark reports whether a text that could not be read has words on every line, and no board or row.
func isRemark(text string, err error) bool {
	e, ok := errors.AsType[notation.Error](err)
	if !ok || e.Row != 0 || e.Cause == notation.SeveralBoards {
		return false
	}
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" && !word.MatchString(line) {
			return false
		}
	}
	return true
}

func judgementOfMoves(played notation.Game) view.Judgement {
	return view.Judgement{
		Board:   played.Board,
		Variant: played.Variant,
		Played:  true,
		Ending:  played.Position.Ending(),
		Winner:  played.Result.Winner,
		Moves:   played.Moves,
		First:   played.Starter,
	}
}

// readFile reads a file as /judge-file does. Discord also makes a file of a long
// message, so one that is no batch file is read as a message.
func readFile(data []byte) []part {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // It replaces bad bytes, and does not fail.
	var boards []part
	for entry, err := range notation.Scan(bytes.NewReader(text)) {
		if err != nil {
			return readTexts([]string{string(text)})
		}
		if len(boards) > 0 {
			return append(boards, part{err: notation.Error{Cause: notation.SeveralBoards}})
		}
		boards = append(boards, part{Judgement: judgementOf(entry.Reading)})
	}
	return boards
}
