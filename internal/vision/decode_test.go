package vision

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"slices"
	"testing"

	"github.com/fogleman/gg"
)

const sample = "XXO/EOE/EEX"

// samplePicture draws the sample board on a page.
func samplePicture(c *gg.Context) image.Image {
	c.SetLineWidth(3)
	drawNeatly(c, board(sample), 15, 15, 50)
	return c.Image()
}

func sampleFiles() map[string][]byte {
	img := samplePicture(whitePage(180, 180))
	var asGIF bytes.Buffer
	must(0, gif.Encode(&asGIF, img, nil))
	deep := image.NewGray16(img.Bounds())
	draw.Draw(deep, deep.Rect, img, image.Point{}, draw.Src)
	files := map[string][]byte{
		"JPEG": asJPEG(img), "PNG": asPNG(img), "GIF": asGIF.Bytes(), "16-bit PNG": asPNG(deep),
		"WebP": must(os.ReadFile("testdata/sample.webp")),
	}
	for name, ink := range map[string]float64{"black on transparent": 0, "white on transparent": 1} {
		c := gg.NewContext(180, 180)
		c.SetRGB(ink, ink, ink)
		files[name] = asPNG(samplePicture(c))
	}
	return files
}

func TestFormats(t *testing.T) {
	for name, file := range sampleFiles() {
		t.Run(name, func(t *testing.T) {
			if !IsImage(file[:SniffLength]) {
				t.Error("it is not known by its start")
			}
			expectBoards(t, file, board(sample))
		})
	}
}

// withOrientation adds an EXIF segment to a JPEG.
func withOrientation(file []byte, order binary.AppendByteOrder, orientation uint16) []byte {
	tiff := []byte("MM")
	if order == binary.LittleEndian {
		tiff = []byte("II")
	}
	tiff = order.AppendUint32(order.AppendUint16(tiff, 42), 8)
	tiff = order.AppendUint16(order.AppendUint16(order.AppendUint16(tiff, 1), 0x0112), 3)
	tiff = append(order.AppendUint16(order.AppendUint32(tiff, 1), orientation), 0, 0, 0, 0, 0, 0)
	return slices.Concat(file[:2], []byte{0xff, exifSegment, 0, byte(len(tiff) + 8)}, []byte("Exif\x00\x00"), tiff, file[2:])
}

func TestEXIFOrientation(t *testing.T) {
	file := asJPEG(samplePicture(whitePage(240, 180)))
	for orientation, want := range map[uint16]string{
		1: sample,
		2: "OXX/EOE/XEE", // Mirrored.
		3: "XEE/EOE/OXX", // Turned by half.
		4: "EEX/EOE/XXO", // Upside down.
		5: "XEE/XOE/OEX", // Rows become columns.
		6: "EEX/EOX/XEO", // Turned clockwise.
		7: "XEO/EOX/EEX",
		8: "OEX/XOE/XEE", // Turned anticlockwise.
		9: sample,        // No such orientation.
	} {
		expectBoards(t, withOrientation(file, binary.BigEndian, orientation), board(want))
		expectBoards(t, withOrientation(file, binary.LittleEndian, orientation), board(want))
	}
}

// pngHeader returns the start of an RGBA PNG, with no pixels.
func pngHeader(width, height uint32, bits byte) []byte {
	chunk := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), width), height), bits, 6, 0, 0, 0)
	return binary.BigEndian.AppendUint32(append([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), chunk...), crc32.ChecksumIEEE(chunk))
}

// jpegHeader returns the start of a colour JPEG, with no pixels.
func jpegHeader(frame byte, width, height uint16) []byte {
	file := binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16([]byte{0xff, 0xd8, 0xff, frame, 0, 17, 8}, height), width)
	return append(file, 3, 1, 0x22, 0, 2, 0x11, 1, 3, 0x11, 1, 0xff, startOfScan, 0, 12)
}

func TestCheck(t *testing.T) {
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"nothing":                    {nil, ErrNotImage},
		"text":                       {[]byte("XEO\nEXO\nEOX\n"), ErrNotImage},
		"a video":                    {[]byte("\x00\x00\x00\x18ftypmp42\x00\x00\x00\x00"), ErrNotImage},
		"HEIC":                       {[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"), ErrHEIC},
		"half a header":              {pngHeader(9, 9, 8)[:20], ErrDamaged},
		"too many bytes":             {append(pngHeader(9, 9, 8), make([]byte, MaxBytes)...), ErrTooLarge},
		"50 megapixels":              {pngHeader(10000, 5000, 8), nil},
		"a row more":                 {pngHeader(10000, 5001, 8), ErrTooLarge},
		"one long row":               {pngHeader(40_000_000, 1, 8), ErrTooLarge},
		"50 megapixels of 16 bits":   {pngHeader(10000, 5000, 16), ErrTooLarge},
		"50 megapixels of JPEG":      {jpegHeader(baselineFrame, 10000, 5000), nil},
		"50 megapixels, progressive": {jpegHeader(progressiveFrame, 10000, 5000), ErrTooLarge},
		"24 megapixels, progressive": {jpegHeader(progressiveFrame, 6000, 4000), nil},
	} {
		if err := Check(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
		if IsImage(c.file) == errors.Is(c.want, ErrNotImage) {
			t.Errorf("%s: IsImage is %v", name, IsImage(c.file))
		}
	}
}

func TestHalfAFileIsDamaged(t *testing.T) {
	for name, file := range sampleFiles() {
		if _, err := Read(t.Context(), file[:len(file)/2]); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestReadStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, sampleFiles()["JPEG"]); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range sampleFiles() {
		f.Add(file)
	}
	f.Add(withOrientation(sampleFiles()["JPEG"], binary.BigEndian, 6))
	f.Fuzz(func(t *testing.T, file []byte) {
		page, err := Read(t.Context(), file)
		if err == nil {
			must(page.Overlay())
			return
		}
		if !slices.ContainsFunc([]error{ErrNotImage, ErrHEIC, ErrTooLarge, ErrDamaged}, func(known error) bool { return errors.Is(err, known) }) {
			t.Errorf("an error of no known kind: %v", err)
		}
	})
}

// FuzzLines reaches the later stages, which few damaged files do. Each four bytes are a stroke.
func FuzzLines(f *testing.F) {
	f.Add([]byte{40, 0, 40, 120, 80, 0, 80, 120, 0, 40, 120, 40, 0, 80, 120, 80, 50, 50, 70, 70, 70, 50, 50, 70})
	f.Fuzz(func(t *testing.T, strokes []byte) {
		c := whitePage(128, 128)
		for ; len(strokes) >= 4; strokes = strokes[4:] {
			c.DrawLine(float64(strokes[0]), float64(strokes[1]), float64(strokes[2]), float64(strokes[3]))
			c.Stroke()
		}
		must(read(t, asPNG(c.Image())).Overlay())
	})
}
