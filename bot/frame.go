package bot

import (
	"bytes"
	"crypto/rand"
	"encoding/binary"
)

// The first byte of a whole WebSocket frame, and the flag of a masked one.
const (
	textFrame  = 0x81
	closeFrame = 0x88
	masked     = 0x80

	longestControlFrame = 127
)

func isIdentify(frame []byte) bool {
	const opening, keyAt, keySize = `{"op":2,`, 4, 4 // An identify is long enough to have a two-byte length.
	if len(frame) < keyAt+keySize+len(opening) || frame[0] != textFrame || frame[1] != masked|126 {
		return false
	}
	return bytes.Equal(mask(frame[keyAt:keyAt+keySize], frame[keyAt+keySize:][:len(opening)]), []byte(opening))
}

// newFrame wraps a payload of at most 125 bytes.
func newFrame(kind byte, payload []byte) []byte {
	frame := []byte{kind, masked | byte(len(payload)), 0, 0, 0, 0}
	rand.Read(frame[2:])
	return append(frame, mask(frame[2:], payload)...)
}

func mask(key, payload []byte) []byte {
	out := make([]byte, len(payload))
	for n := range payload {
		out[n] = payload[n] ^ key[n%len(key)]
	}
	return out
}

// closeCode finds the close frame, if there is one, that ends these bytes. The
// first byte of its code is a control character, so JSON cannot pass for it.
func closeCode(last []byte) int {
	for ; len(last) >= 4; last = last[1:] {
		if last[0] == closeFrame && int(last[1]) == len(last)-2 && last[2] < ' ' {
			return int(binary.BigEndian.Uint16(last[2:]))
		}
	}
	return 0
}
