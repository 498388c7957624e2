package vision

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"iter"
)

// The markers of the JPEG segments that matter here.
const (
	baselineFrame    = 0xc0
	extendedFrame    = 0xc1
	progressiveFrame = 0xc2
	startOfScan      = 0xda
	exifSegment      = 0xe1
)

// jpegSegments yields the marker and the content of each segment before a
// JPEG's pixels. It skips stray bytes, as Go's decoder does.
func jpegSegments(file []byte) iter.Seq2[byte, []byte] {
	return func(yield func(byte, []byte) bool) {
		rest, isJPEG := bytes.CutPrefix(file, []byte{0xff, 0xd8})
		for isJPEG && len(rest) >= 4 {
			marker := rest[1]
			if isRestart := marker >= 0xd0 && marker <= 0xd7; rest[0] != 0xff || marker == 0xff || marker == 0 || isRestart {
				rest = rest[1:]
				continue
			}
			end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
			if marker == startOfScan || end < 4 || end > len(rest) || !yield(marker, rest[4:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

// jpegBytesPerPixel estimates the memory that decoding a JPEG takes.
func jpegBytesPerPixel(file []byte, header image.Config) float64 {
	size := 0.0
	if header.ColorModel != color.YCbCrModel && header.ColorModel != color.GrayModel {
		size = 4 // It is converted to a second picture.
	}
	for marker, frame := range jpegSegments(file) {
		switch marker {
		case baselineFrame, extendedFrame:
			return size + samplesPerPixel(frame)
		case progressiveFrame:
			return size + 5*samplesPerPixel(frame) // Each sample also has a 32-bit coefficient.
		}
	}
	return size + 5*4
}

// samplesPerPixel reads from a frame's header how finely each of its colours is stored.
func samplesPerPixel(frame []byte) float64 {
	total, finest := 0, 1
	for i := 7; i < len(frame); i += 3 {
		samples := int(frame[i]>>4) * int(frame[i]&0xf)
		total, finest = total+samples, max(finest, samples)
	}
	return float64(total) / float64(finest)
}

// jpegOrientation returns a JPEG's EXIF orientation, or 0 if it has none. It
// reads that one field, so damage elsewhere in the EXIF data does no harm.
func jpegOrientation(file []byte) int {
	const orientationTag, entrySize = 0x0112, 12
	for marker, segment := range jpegSegments(file) {
		tiff, isEXIF := bytes.CutPrefix(segment, []byte("Exif\x00\x00"))
		if marker != exifSegment || !isEXIF || len(tiff) < 8 {
			continue
		}
		var order binary.ByteOrder = binary.BigEndian
		if tiff[0] == 'I' {
			order = binary.LittleEndian
		}
		start := int64(order.Uint32(tiff[4:]))
		if start+2 > int64(len(tiff)) {
			continue
		}
		entries := tiff[start+2:]
		for count := order.Uint16(tiff[start:]); count > 0 && len(entries) >= entrySize; count-- {
			if order.Uint16(entries) == orientationTag {
				return int(order.Uint16(entries[8:]))
			}
			entries = entries[entrySize:]
		}
	}
	return 0
}
