package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A workbook is an .xlsx file: a zip archive of XML parts. We stream the few
// parts that hold cells ourselves. A small file can make excelize use gigabytes,
// and a check that ruled this out would have to find and parse the same parts,
// so it would be most of this reader, and every workbook would be parsed twice.
type workbook struct {
	*budget
	parts map[string]*zip.File // By partName.
	texts []string             // Cells refer to these by number.
}

// A tab is a worksheet, as the workbook lists it.
type tab struct{ name, part string }

// readWorkbook reads one visible worksheet: that on which the workbook opens
// or, if it has no header, the first that has.
func readWorkbook(b *budget, file []byte) (Sheet, error) {
	w, tabs, err := openWorkbook(b, file)
	if err != nil {
		return Sheet{}, err
	}
	lacking := NoHeader
	for _, t := range tabs {
		worksheet, err := w.readWorksheet(t.part)
		if err != nil {
			return Sheet{}, err
		}
		s, err := readLines(b, worksheet.lines, false)
		if errors.Is(err, Error{Cause: NoResultColumn}) {
			lacking = NoResultColumn
			continue
		}
		if errors.Is(err, Error{Cause: NoHeader}) {
			continue
		}
		if len(tabs) > 1 {
			s.Worksheet = t.name
		}
		return s, err
	}
	return Sheet{}, Error{Cause: lacking}
}

func isWorkbook(file []byte) bool { return bytes.HasPrefix(file, []byte("PK\x03\x04")) }

// openWorkbook also returns the worksheets to search, in order.
func openWorkbook(b *budget, file []byte) (*workbook, []tab, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, nil, Error{Cause: NotASheet}
	}
	w := &workbook{budget: b, parts: map[string]*zip.File{}}
	for _, part := range archive.File {
		w.parts[partName(part.Name)] = part
	}
	tabs, err := w.open()
	return w, tabs[:min(len(tabs), maxWorksheets)], err
}

func partName(name string) string {
	return strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(name, `\`, "/")), "/")
}

// open reads the shared texts, and returns the visible worksheets with the active one first.
func (w *workbook) open() ([]tab, error) {
	root, err := w.linksOf("")
	if err != nil {
		return nil, err
	}
	main := root.ofType("officeDocument")
	links, err := w.linksOf(main)
	if err != nil {
		return nil, err
	}
	if err := w.readTexts(links.ofType("sharedStrings")); err != nil {
		return nil, err
	}

	var index struct {
		Windows []struct {
			Active int `xml:"activeTab,attr"`
		} `xml:"bookViews>workbookView"`
		Sheets []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			Link  string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	if err := w.decode(main, &index); err != nil {
		return nil, err
	}
	if len(index.Sheets) == 0 { // Such as a .docx file.
		return nil, Error{Cause: NotASheet}
	}
	active := 0
	if len(index.Windows) > 0 {
		active = index.Windows[0].Active
	}
	parts := map[string]string{}
	for _, l := range links {
		parts[l.ID] = l.Target
	}
	var tabs []tab
	for n, listed := range index.Sheets {
		switch t := (tab{listed.Name, parts[listed.Link]}); {
		case listed.State == "hidden", listed.State == "veryHidden":
		case n == active:
			tabs = slices.Insert(tabs, 0, t)
		default:
			tabs = append(tabs, t)
		}
	}
	return tabs, nil
}

// A link leads from one part to another.
type link struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:",attr"`
	Target string `xml:",attr"`
}

type links []link

// linksOf returns a part's links, or the archive's own for "". Each Target is a partName.
func (w *workbook) linksOf(part string) (links, error) {
	var list struct{ Relationship links }
	folder, name := path.Split(part)
	err := w.decode(folder+"_rels/"+name+".rels", &list)
	for n, l := range list.Relationship {
		if !path.IsAbs(l.Target) {
			l.Target = path.Join(folder, l.Target)
		}
		list.Relationship[n].Target = partName(l.Target)
	}
	return list.Relationship, err
}

func (all links) ofType(name string) (part string) {
	for _, l := range all {
		if path.Base(l.Type) == name {
			return l.Target
		}
	}
	return ""
}

func (w *workbook) readTexts(part string) error {
	if part == "" { // Some programs write no link to it.
		part = "xl/sharedstrings.xml"
	}
	if w.parts[part] == nil {
		return nil
	}
	return w.eachElement(part, func(d *xml.Decoder, element xml.StartElement) error {
		if element.Name.Local != "si" {
			return nil
		}
		var text richText
		err := d.DecodeElement(&text, &element)
		w.texts = append(w.texts, text.String())
		return err
	})
}

// A richText is plain, or made of runs that each have their own font.
type richText struct {
	Plain string   `xml:"t"`
	Runs  []string `xml:"r>t"`
}

// escaped is how a workbook writes a character that XML cannot hold.
var escaped = regexp.MustCompile(`_x[0-9a-fA-F]{4}_`)

func (t richText) String() string {
	text := clip(t.Plain + strings.Join(t.Runs, ""))
	if len(text) > maxCell { // It must stay too long.
		return text
	}
	return escaped.ReplaceAllStringFunc(text, func(code string) string {
		character, _ := strconv.ParseUint(code[2:6], 16, 16) // The pattern allows nothing else.
		return string(rune(character))
	})
}
