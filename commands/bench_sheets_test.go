package commands

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"tictactoe/internal/sheet"
	"tictactoe/internal/store/storetest"
)

func asWorkbook(b *testing.B, csv []byte) []byte {
	book := excelize.NewFile()
	for n, line := range strings.Fields(strings.ReplaceAll(string(csv), " ", "")) {
		if err := book.SetSheetRow("Sheet1", fmt.Sprint("A", n+1), new(strings.Split(line, ","))); err != nil {
			b.Fatal(err)
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		b.Fatal(err)
	}
	return file.Bytes()
}

// BenchmarkSheet previews and posts the longest sheet, each time to a new event.
func BenchmarkSheet(b *testing.B) {
	for _, c := range []struct {
		name string
		file []byte
	}{
		{"csv/guests=200", sheetOf(sheet.MaxRows, 200, "name")},
		{"csv/guests=20000", sheetOf(sheet.MaxRows, 20000, "name")},
		{"xlsx/guests=200", asWorkbook(b, sheetOf(sheet.MaxRows, 200, "name"))},
	} {
		b.Run(c.name, func(b *testing.B) {
			address := storetest.SQLite(b)
			if os.Getenv("TEST_DATABASE_URL") != "" {
				address = storetest.Postgres(b)
			}
			r := newRig(b, address)
			var posting time.Duration
			for n := 0; b.Loop(); n++ {
				post, _ := r.upload(b, 7, fmt.Sprint("Event ", n), c.file)
				clicked := time.Now()
				if outcome, calls := r.send(b, 7, post, clicked); outcome != "answered" {
					b.Fatal(outcome, calls)
				}
				posting += time.Since(clicked)
			}
			b.ReportMetric(float64(posting)/float64(b.N), "post-ns/op")
		})
	}
}
