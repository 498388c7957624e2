package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	maxUnpacked = 16 << 20
	// maxTags is for the texts and styles, which excelize holds whole, at up to 200 bytes a tag.
	maxTags = 300_000
)

// parts is the XML in a workbook, by each file's [partName].
type parts map[string][]byte

func partName(name string) string { return strings.ToLower(strings.ReplaceAll(name, `\`, "/")) }

// unpack returns a workbook's parts, unless opening it would cost too much.
func unpack(file []byte) (parts, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, Error{Cause: NotASheet}
	}
	all, room, tags := parts{}, uint64(maxUnpacked), 0
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return nil, Error{Cause: TooLarge}
		}
		room -= part.UncompressedSize64
		name := partName(part.Name)
		if path.Ext(name) != ".xml" && path.Ext(name) != ".rels" {
			continue
		}
		data, err := readPart(part)
		if err != nil {
			return nil, Error{Cause: NotASheet}
		}
		if all[name] = data; path.Dir(name) == "xl/worksheets" {
			continue
		} else if tags += bytes.Count(data, []byte("<")); tags > maxTags {
			return nil, Error{Cause: TooLarge}
		}
	}
	return all, nil
}

func readPart(part *zip.File) ([]byte, error) {
	r, err := part.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(r)
}

// take returns the XML of the worksheet that has a name, or nil. It gives none
// twice, or a small file could have one read under a hundred names.
func (p parts) take(book *excelize.File, name string) []byte {
	var links struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		}
	}
	_ = xml.Unmarshal(p["xl/_rels/workbook.xml.rels"], &links) // Excelize has read it.
	listed := book.WorkBook.Sheets.Sheet[slices.Index(book.GetSheetList(), name)]
	for _, link := range links.Relationship {
		if link.ID == listed.ID {
			part := path.Join("xl", strings.TrimPrefix(partName(link.Target), "/xl/"))
			worksheet := p[part]
			delete(p, part)
			return worksheet
		}
	}
	return nil
}
