package sheet

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"

	"golang.org/x/net/html/charset"
)

// The limits on a workbook. They count only the parts that are read.
const (
	maxWorksheets = 100 // That are searched for a header.
	maxXML        = 16 << 20
	maxElements   = 1_000_000
	maxIndex      = 2 << 20   // Bytes of a part that lists other parts.
	maxTag        = 128 << 10 // Bytes from one "<" to the next. Excel's longest cell fits.
	maxDepth      = 32
	maxMerges     = 200_000
)

// decode reads a small part whole.
func (w *workbook) decode(part string, into any) error {
	if file := w.parts[part]; file != nil && file.UncompressedSize64 > maxIndex {
		return Error{Cause: TooLarge}
	}
	return w.eachElement(part, func(d *xml.Decoder, root xml.StartElement) error { return d.DecodeElement(into, &root) })
}

// eachElement streams a part. Visit may decode the element that it is given,
// and is otherwise given that element's children next.
func (w *workbook) eachElement(part string, visit func(*xml.Decoder, xml.StartElement) error) error {
	if w.parts[part] == nil {
		return Error{Cause: NotASheet}
	}
	file, err := w.parts[part].Open()
	if err != nil {
		return Error{Cause: NotASheet}
	}
	defer file.Close()

	source := xml.NewDecoder(&limitedBytes{budget: w.budget, source: file})
	source.CharsetReader = charset.NewReaderLabel
	decoder := xml.NewTokenDecoder(&limitedTokens{budget: w.budget, source: source})
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if element, ok := token.(xml.StartElement); ok {
			err = visit(decoder, element)
		}
		if refusal, ok := errors.AsType[Error](err); ok {
			return refusal
		}
		if err != nil {
			return Error{Cause: NotASheet}
		}
	}
}

// limitedBytes stops XML that is too long, or has a tag that the decoder would need much memory for.
type limitedBytes struct {
	*budget
	source   io.Reader
	sinceTag int
}

func (r *limitedBytes) Read(p []byte) (int, error) {
	if err := r.checkTime(); err != nil {
		return 0, err
	}
	n, err := r.source.Read(p)
	r.xmlBytes += n
	r.sinceTag += n
	if last := bytes.LastIndexByte(p[:n], '<'); last >= 0 {
		r.sinceTag = n - last
	}
	if r.xmlBytes > maxXML || r.sinceTag > maxTag {
		return 0, Error{Cause: TooLarge}
	}
	return n, err
}

// limitedTokens stops XML that has too many elements, or nests them too deeply.
type limitedTokens struct {
	*budget
	source *xml.Decoder
	depth  int
}

func (r *limitedTokens) Token() (xml.Token, error) {
	token, err := r.source.RawToken()
	switch token.(type) {
	case xml.StartElement:
		r.elements++
		r.depth++
	case xml.EndElement:
		r.depth--
	}
	if r.elements > maxElements || r.depth > maxDepth {
		return nil, Error{Cause: TooLarge}
	}
	return token, err
}
