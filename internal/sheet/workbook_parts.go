package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"
)

const (
	maxUnpacked = 16 << 20
	// maxTags is for the texts and styles, which excelize holds whole, at up to 200 bytes a tag.
	maxTags = 300_000
)

// unpack returns the XML of a workbook's worksheets, unless opening it would cost too much.
func unpack(file []byte) (worksheets [][]byte, _ error) {
	parts, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, Error{Cause: NotASheet}
	}
	room, tags := uint64(maxUnpacked), 0
	for _, part := range parts.File {
		if part.UncompressedSize64 > room {
			return nil, Error{Cause: TooLarge}
		}
		room -= part.UncompressedSize64
		name := strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))
		if path.Ext(name) != ".xml" && path.Ext(name) != ".rels" {
			continue
		}
		data, err := readPart(part)
		if err != nil {
			return nil, Error{Cause: NotASheet}
		}
		if path.Dir(name) == "xl/worksheets" {
			worksheets = append(worksheets, data)
		} else if tags += bytes.Count(data, []byte("<")); tags > maxTags {
			return nil, Error{Cause: TooLarge}
		}
	}
	return worksheets, nil
}

func readPart(part *zip.File) ([]byte, error) {
	r, err := part.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(r)
}

// damaged reports a fault in a worksheet's XML, at which excelize would end its rows without a word.
func damaged(worksheet []byte) bool {
	for d := xml.NewDecoder(bytes.NewReader(worksheet)); ; {
		if _, err := d.Token(); err != nil {
			return !errors.Is(err, io.EOF)
		}
	}
}
