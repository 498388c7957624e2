package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// compressors reuses the compressor's buffers, which take more memory than a picture.
var compressors = sync.Pool{New: func() any { return must(zlib.NewWriterLevel(nil, zlib.BestSpeed)) }}

// encodePaletted writes a PNG file. Package image/png would do, but its compressor
// cannot be exchanged, and would take most of the time of a move in Ultimate.
func encodePaletted(img *image.Paletted) []byte {
	const signature, bitsPerPixel, paletted = "\x89PNG\r\n\x1a\n", 8, 3
	header := binary.BigEndian.AppendUint32(nil, uint32(img.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(img.Rect.Dy()))
	header = append(header, bitsPerPixel, paletted, 0, 0, 0) // The usual compression and filters, not interlaced.

	colours := make([]byte, 0, 3*len(img.Palette))
	for _, colour := range img.Palette {
		r, g, b, _ := colour.RGBA()
		colours = append(colours, byte(r>>8), byte(g>>8), byte(b>>8))
	}

	file := appendChunk([]byte(signature), "IHDR", header)
	file = appendChunk(file, "PLTE", colours)
	file = appendChunk(file, "IDAT", compressRows(img))
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(file, kind...)
	file = append(file, data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

func compressRows(img *image.Paletted) []byte {
	var compressed bytes.Buffer
	compressor := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&compressed)
	row := make([]byte, 1+img.Rect.Dx()) // Its first byte stays 0, for no filter.
	for y := range img.Rect.Dy() {
		copy(row[1:], img.Pix[y*img.Stride:])
		_, _ = compressor.Write(row) // Writing to memory cannot fail.
	}
	_ = compressor.Close()
	return compressed.Bytes()
}
