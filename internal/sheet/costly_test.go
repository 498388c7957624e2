package sheet

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"testing"
	"time"
)

// A rawBook is a workbook whose XML is written by hand. Its first texts are X, O, Board, Al, Bo and a board.
type rawBook struct {
	texts  string // More of them, from number 6.
	rows   string // After the header.
	after  string // What follows the rows.
	tabs   int    // How many more times the worksheet is listed.
	styles string
	prolog string // What comes before the texts.
}

const (
	rawHeader = `<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c></row>`
	rawGame   = `<c t="s"><v>3</v></c><c t="s"><v>4</v></c><c t="s"><v>5</v></c>`
	rawText   = `<c t="s"><v>6</v></c>`
	oneGame   = "<row>" + rawGame + "</row>"
)

var times = strings.Repeat

func (b rawBook) file(t testing.TB) []byte { return b.fileWith(t, rawHeader) }

func (b rawBook) fileWith(t testing.TB, header string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, xml := range map[string]string{
		"_rels/.rels":                `<Relationships><Relationship Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Target="/xl/worksheets/sheet1.xml"/></Relationships>`,
		"xl/workbook.xml":            "<workbook><sheets>" + times(`<sheet name="S" id="a"/>`, 1+b.tabs) + "</sheets></workbook>",
		"xl/styles.xml":              "<styleSheet>" + b.styles + "</styleSheet>",
		"xl/worksheets/sheet1.xml":   "<worksheet><sheetData>" + header + b.rows + "</sheetData>" + b.after + "</worksheet>",
		"xl/sharedStrings.xml": b.prolog + "<sst><si><t>X</t></si><si><t>O</t></si><si><t>Board</t></si><si><t>Al</t></si><si><t>Bo</t></si>" +
			"<si><t>XXXOOEEEE</t></si>" + b.texts + "</sst>",
	} {
		part, err := archive.Create(name)
		if err == nil {
			_, err = io.WriteString(part, xml)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func sharedText(text string) string { return "<si><t>" + text + "</t></si>" }

func numbered(count int, format string) string {
	var text strings.Builder
	for n := 2; n < count+2; n++ {
		fmt.Fprintf(&text, format, n, n+1)
	}
	return text.String()
}

// filledWith repeats a line for as long as a file may be.
func filledWith(start, line string) []byte {
	return []byte(start + times(line, (MaxBytes-len(start))/len(line)))
}

// costlyFiles are small, or within MaxBytes, and made to take much time or memory.
func costlyFiles(t testing.TB) map[string]func() []byte {
	const header, ligature = "X,O,Board\n", "\ufdfa" // It unfolds into 18 letters.
	book := func(b func() rawBook) func() []byte { return func() []byte { return b().file(t) } }
	return map[string]func() []byte{
		"csv/wide-header": func() []byte { return []byte("X,O,Board" + times(",n", 30_000) + times("\nAl,Bo,XXXOOEEEE", MaxRows)) },
		"csv/many-results": func() []byte {
			return filledWith("X,O,Board"+times(",Winner", 250), "\nAl,Bo,XXXOOEEEE"+times(",X", 250))
		},
		"csv/one-huge-row":   func() []byte { return filledWith(header, times(",", 60_000)+"\"\n\"") },
		"csv/many-headers":   func() []byte { return filledWith(header, header) },
		"csv/stray-quotes":   func() []byte { return filledWith("X,O,Board,Notes\n", ",,,a\"\n") },
		"csv/empty-rows":     func() []byte { return filledWith(header, ",\n") },
		"csv/wide-title":     func() []byte { return filledWith("", times("a,b;c\td|", 5000)+"\n") },
		"csv/wide-bad-rows":  func() []byte { return filledWith("X,O,Board"+times(",n", 200)+"\n", "a"+times(",a", 202)+"\n") },
		"csv/ligature-title": func() []byte { return filledWith("", times(times(ligature, 19)+",", 700)+"\n") },
		"csv/ligature-names": func() []byte {
			return filledWith(header, times(ligature, 60)+","+times(ligature, 59)+",XXXOOEEEE"+times(" ", 60)+"\n")
		},
		"csv/long-boards": func() []byte { return filledWith(header, "Al,Bo,"+times("X |", 140)+"\n") },
		"xlsx/zip-bomb":   book(func() rawBook { return rawBook{rows: times("<!--"+times(" ", 1000)+"-->", 200_000)} }),
		"xlsx/long-name": book(func() rawBook {
			return rawBook{texts: sharedText(times("a ", 60_000)), rows: times("<row>"+times(rawText, 3)+"</row>", MaxRows)}
		}),
		"xlsx/long-remarks": book(func() rawBook {
			return rawBook{texts: sharedText(times(" ", 60_000) + "a"), rows: times("<row>"+rawGame+times(rawText, 45)+"</row>", MaxRows)}
		}),
		"xlsx/ligature-cells": book(func() rawBook {
			return rawBook{texts: sharedText(times(ligature, 20)), rows: times("<row>"+times(rawText, 30)+"</row>", MaxRows)}
		}),
		"xlsx/many-runs": book(func() rawBook {
			return rawBook{rows: `<row><c t="inlineStr"><is>` + times("<r/>", 3_900_000) + "</is></c></row>"}
		}),
		"xlsx/many-texts":  book(func() rawBook { return rawBook{texts: times("<si/>", 3_000_000), rows: oneGame} }),
		"xlsx/many-cells":  book(func() rawBook { return rawBook{rows: times("<row>"+times("<c><v>1</v></c>", 250)+"</row>", 4000)} }),
		"xlsx/empty-cells": book(func() rawBook { return rawBook{rows: "<row>" + times("<c/>", 4_000_000) + "</row>"} }),
		"xlsx/far-cells":   book(func() rawBook { return rawBook{rows: times(`<row><c r="IV1"><v>1</v></c></row>`, 300_000)} }),
		"xlsx/last-row": book(func() rawBook {
			return rawBook{rows: `<row r="1048576">` + rawGame + "</row>", after: `<dimension ref="A1:XFD1048576"/>`}
		}),
		"xlsx/attributes":   book(func() rawBook { return rawBook{rows: times("<row"+times(` a=""`, 20_000)+"/>", 160)} }),
		"xlsx/one-huge-tag": book(func() rawBook { return rawBook{rows: "<row" + times(` a=""`, 3_000_000) + "/>"} }),
		"xlsx/namespaces":   book(func() rawBook { return rawBook{rows: times("<a"+times(` xmlns=""`, 14_000)+">", 100)} }),
		"xlsx/deep":         book(func() rawBook { return rawBook{rows: times("<a>", 5_000_000)} }),
		"xlsx/huge-merge": book(func() rawBook {
			return rawBook{rows: times(oneGame, MaxRows), after: times(`<mergeCell ref="A2:XFD1048576"/>`, maxMerges)}
		}),
		"xlsx/many-merges": book(func() rawBook { return rawBook{rows: oneGame, after: numbered(400_000, `<mergeCell ref="A%d:A%d"/>`)} }),
		"xlsx/number-formats": book(func() rawBook {
			return rawBook{rows: oneGame, styles: times(`<numFmt formatCode="`+times("0;", 100)+`"/>`, 500_000)}
		}),
		"xlsx/many-tabs": func() []byte { return rawBook{tabs: 80_000, rows: times("<row/>", 100_000)}.fileWith(t, "") },
	}
}

func TestEachLimitRefuses(t *testing.T) {
	for name, c := range map[string]struct {
		file []byte
		want Cause
	}{
		"columns":        {[]byte("X,O,Board" + times(",n", maxColumns)), TooWide},
		"result columns": {[]byte("X,O,Board" + times(",Winner", maxWinnerColumns+1)), TwoColumns},
		"a row's bytes":  {[]byte("X,O,Board\n" + times(times(",", 60_000)+"\"\n\"", 3)), OpenQuote},
		"headers":        {[]byte(times("X,O,Board\n", MaxRows+3)), TooManyRows},
		"shown text":     {rawBook{texts: sharedText(times("a", maxCell)), rows: times("<row>"+rawGame+times(rawText, 200)+"</row>", 100)}.file(t), TooLarge},
		"XML":            {rawBook{rows: times("<!--"+times(" ", 1<<16)+"-->", maxXML>>16)}.file(t), TooLarge},
		"elements":       {rawBook{rows: times("<a/>", maxElements)}.file(t), TooLarge},
		"a tag":          {rawBook{rows: "<row" + times(` a=""`, maxTag/4) + "/>"}.file(t), TooLarge},
		"depth":          {rawBook{rows: times("<a>", maxDepth) + times("</a>", maxDepth)}.file(t), TooLarge},
		"merges":         {rawBook{after: times("<mergeCell/>", maxMerges+1)}.file(t), TooLarge},
		"the index":      {rawBook{tabs: maxIndex / 20}.file(t), TooLarge},
		"a missing text": {rawBook{rows: "<row>" + rawText + "</row>"}.file(t), NotASheet},
	} {
		if got := outline(string(c.file)); got != string(c.want) {
			t.Errorf("%s: got %.100q, want %q", name, got, c.want)
		}
	}
}

func TestReadingStopsAtItsDeadline(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	for _, file := range [][]byte{[]byte("X,O,Board\nAl,Bo,XXXOOEEEE"), rawBook{rows: oneGame}.file(t)} {
		if _, err := Read(ctx, file); !errors.Is(err, Error{Cause: TooSlow}) {
			t.Errorf("%.20q gives %v", file, err)
		}
	}
}

// peakMemory runs fn, and returns the most that the heap and the stacks grew meanwhile.
func peakMemory(fn func()) (peak uint64) {
	used := func() uint64 {
		samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		metrics.Read(samples)
		return samples[0].Value.Uint64() - samples[1].Value.Uint64()
	}
	before, done := used(), make(chan struct{})
	go func() {
		defer close(done)
		fn()
	}()
	for {
		select {
		case <-done:
			return max(peak, used(), before) - before
		case <-time.After(time.Millisecond):
			peak = max(peak, used())
		}
	}
}

// BenchmarkCostly fails if any file is not read or refused within 3 s and 150 MB.
func BenchmarkCostly(b *testing.B) {
	for name, makeFile := range costlyFiles(b) {
		b.Run(name, func(b *testing.B) {
			file := makeFile()
			debug.FreeOSMemory()
			var peak uint64
			var err error
			for b.Loop() {
				ctx, stop := context.WithTimeout(b.Context(), ReadTime)
				peak = max(peak, peakMemory(func() { _, err = Read(ctx, file) }))
				stop()
			}
			b.ReportMetric(float64(peak)/1e6, "peak-MB")
			b.Logf("%d bytes, error: %v", len(file), err)
			if each := b.Elapsed() / time.Duration(b.N); each > 3*time.Second || peak > 150e6 {
				b.Errorf("it took %v and %d bytes", each, peak)
			}
		})
	}
}
