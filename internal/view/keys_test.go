package view

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/game/tournament"
)

// inspect walks a package's source, which alone can list its constants.
func inspect(t *testing.T, dir string, visit func(ast.Node)) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, name := range files {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			visit(node)
		}
	}
}

func stringIn(node ast.Node) (text string) {
	if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
		text, _ = strconv.Unquote(literal.Value)
	}
	return text
}

func literals(t *testing.T, dir string) (all []string) {
	t.Helper()
	inspect(t, dir, func(node ast.Node) {
		if text := stringIn(node); text != "" {
			all = append(all, text)
		}
	})
	return all
}

// constants lists the values of a string type.
func constants(t *testing.T, dir, typeName string) (values []string) {
	t.Helper()
	inspect(t, dir, func(node ast.Node) {
		if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
			if name, ok := spec.Type.(*ast.Ident); ok && name.Name == typeName {
				values = append(values, stringIn(spec.Values[0]))
			}
		}
	})
	if values == nil {
		t.Fatalf("%s has no constants of type %s", dir, typeName)
	}
	return values
}

// refusalKeys lists the keys that the refusals of the model and of the rules carry.
func refusalKeys(t *testing.T) []string {
	t.Helper()
	keys := constants(t, modelSource, "Refusal")
	for _, dir := range []string{gameSource, tournamentSource} {
		inspect(t, dir, func(node ast.Node) {
			if call, ok := node.(*ast.CallExpr); ok && strings.HasSuffix(types.ExprString(call.Fun), "NewRefusal") {
				keys = append(keys, stringIn(call.Args[0]))
			}
		})
	}
	return keys
}

const (
	gameSource       = "../../game"
	notationSource   = "../../game/notation"
	tournamentSource = "../../game/tournament"
	modelSource      = "../model"
	commandsSource   = "../../commands"
)

func TestKeysInTheSourceExist(t *testing.T) {
	t.Parallel()
	english, key := readCatalogue(t, "en"), regexp.MustCompile(`^[a-z-]+\.[a-z0-9-]+$`)
	for _, text := range literals(t, ".") {
		isFile := slices.Contains([]string{".txt", ".png", ".jpg", ".csv", ".json", ".xlsx"}, filepath.Ext(text))
		if key.MatchString(text) && !isFile && english[text] == nil {
			t.Errorf("English lacks %s", text)
		}
	}
}

func TestKeysBuiltFromConstantsExist(t *testing.T) {
	t.Parallel()
	english := readCatalogue(t, "en")
	absences := []string{"first-absent", "second-absent", "both-absent"} // They are worded as forfeits.
	for _, c := range []struct {
		section, dir, typeName string
		neverAsked             []string
	}{
		{"help", ".", "Audience", nil},
		{"refusal", modelSource, "Refusal", nil},
		{"line", gameSource, "Direction", nil},
		{"level", gameSource, "Level", nil},
		{"past", gameSource, "Outcome", nil},
		{"streak", gameSource, "Outcome", nil},
		{"ending", gameSource, "Ending", []string{"line"}},
		{"unreadable", notationSource, "Cause", nil},
		{"format", tournamentSource, "Format", []string{"unpaired"}}, // It has no sign-up.
		{"rules", tournamentSource, "Format", []string{"unpaired"}},
		{"ties", tournamentSource, "TieBreak", nil},
		{"stage", tournamentSource, "Stage", nil},
		{"phase", tournamentSource, "Phase", []string{"held", "closed", "replaced", "dropped"}},
		{"held", tournamentSource, "Hold", nil},
		{"chosen", tournamentSource, "Choice", nil},
		{"outcome", tournamentSource, "Basis", nil},
		{"decision", tournamentSource, "Decision", absences},
		{"decided", tournamentSource, "Decision", absences},
	} {
		for _, value := range constants(t, c.dir, c.typeName) {
			if english[c.section+"."+value] == nil && !slices.Contains(c.neverAsked, value) {
				t.Errorf("English lacks %s.%s, for a %s", c.section, value, c.typeName)
			}
		}
	}
	for _, clock := range []time.Duration{game.Day, tournament.DefaultClock, tournament.DeciderClock} {
		if key := "clock." + number(clock/time.Second); english[key] == nil {
			t.Errorf("English lacks %s", key)
		}
	}
}

// This also proves that the gallery, on which other tests rely, leaves no text out.
func TestEveryKeyIsUsed(t *testing.T) {
	english := readCatalogue(t, "en")
	marked, builtIn := texts("en", "*"), catalogues["en"]
	for _, m := range marked {
		m.Other = "⟦" + m.ID + "⟧" + m.Other
		if m.One != "" {
			m.One = "⟦" + m.ID + "⟧" + m.One
		}
	}
	catalogues["en"] = sync.OnceValue(func() *catalogue { return newCatalogue("en", marked) })
	t.Cleanup(func() { catalogues["en"] = builtIn })

	used, marker := map[string]bool{}, regexp.MustCompile(`⟦(.*?)⟧`)
	g := newGallery(t, "en", longest)
	for _, text := range slices.Concat(g.markdown(), g.plain()) {
		for _, found := range marker.FindAllStringSubmatch(text, -1) {
			used[found[1]] = true
		}
	}
	for _, name := range literals(t, commandsSource) {
		name = strings.ToLower(strings.ReplaceAll(name, " ", "-"))
		group, _, _ := strings.Cut(name, "-")
		used["command."+name], used["command."+group], used["option."+name] = true, true, true
	}
	for _, decision := range constants(t, tournamentSource, "Decision") {
		used["decision."+decision] = true
	}
	for key := range english {
		if !used[key] {
			t.Errorf("%s is never shown: remove it, or add its message to the gallery", key)
		}
	}
}
