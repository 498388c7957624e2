package sheet

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"tictactoe/game"
	"tictactoe/internal/model"
)

// MaxName is the length of the longest name of a guest.
const MaxName = 60

// A Player is a member or a guest, as a cell names them.
type Player struct {
	Member game.PlayerID `json:",omitzero"`
	Name   string        `json:",omitzero"` // A guest's.
}

// A playerKey is the same for all ways of writing one player.
type playerKey struct {
	member game.PlayerID
	name   string
}

func (p Player) key() playerKey { return playerKey{p.Member, NameKey(p.Name)} }

// NameKey is the same for a name in any letter case or Unicode form, and with any
// unseen characters or final full stop.
func NameKey(name string) string {
	seen := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, name)
	return strings.TrimRight(norm.NFKC.String(fold.String(model.CleanText(norm.NFKD.String(seen)))), ". ")
}

var fold = cases.Fold() // Unlike other casers, it keeps no state.

// spreadsheetDigits is how many digits of a number a spreadsheet keeps. A user ID has more.
const spreadsheetDigits = 15

var (
	mention = regexp.MustCompile(`^<@!?(\d+)>$`)
	// bareID may have what keeps a spreadsheet from taking it for a number.
	bareID = regexp.MustCompile(`^(?:'|="|@)?(\d{17,19})"?$`)
	// mangledID is any other number too long to be a pupil's or a telephone's.
	mangledID = regexp.MustCompile(`^'?(\d([.,]\d+)?[eE]\+?\d{2,3}|(\d[.,'’ ]?){16,})$`)
	// formulaError is what becomes of a name such as "=Al" or "-Bo", or of a failed
	// look-up, in any language. As a name it would make one guest of several people.
	formulaError = regexp.MustCompile(`^(#[¡¿]?[\p{Lu}/0]{3,}[!?]|#N/[ADB]|#NV|(Err|Fehler|Erro):\d{3})$`)
)

// ReadPlayer reads a name, a mention or a user ID. A blank cell gives the zero
// Player. It fails only with an [Error].
func ReadPlayer(cell string) (Player, error) {
	text := norm.NFC.String(model.CleanText(cell))
	if found := mention.FindStringSubmatch(text); found != nil {
		return readID(found[1], text)
	} else if found := bareID.FindStringSubmatch(text); found != nil && strings.Trim(found[1][spreadsheetDigits:], "0") != "" {
		return readID(found[1], text)
	}
	switch {
	case bareID.MatchString(text), mangledID.MatchString(text):
		return Player{}, Error{Cause: BadID, Text: text}
	case formulaError.MatchString(text):
		return Player{}, Error{Cause: FormulaError, Text: text}
	case garbled(text):
		return Player{}, Error{Cause: Encoding, Text: strings.ToValidUTF8(text, "\ufffd")}
	case len(utf16.Encode([]rune(text))) > MaxName:
		return Player{}, Error{Cause: LongName, Text: text}
	case NameKey(text) == "", text == "?":
		return Player{}, nil
	}
	return Player{Name: text}, nil
}

// garbled reports bytes that are no character, or a name of which an older
// encoding has left only question marks, as it would of other names too.
func garbled(name string) bool {
	return strings.ContainsRune(name, utf8.RuneError) || strings.Contains(name, "??") && strings.Trim(name, "? .-") == ""
}

func readID(digits, cell string) (Player, error) {
	id, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || model.KindOf(game.PlayerID(id)) != model.KindMember {
		return Player{}, Error{Cause: BadID, Text: cell}
	}
	return Player{Member: game.PlayerID(id)}, nil
}
