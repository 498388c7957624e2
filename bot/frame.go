package bot

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"io"
)

// The first byte of a whole WebSocket frame, and the flag of a masked one.
const (
	textFrame  = 0x81
	closeFrame = 0x88
	masked     = 0x80
)

// readUpgrade returns the HTTP response that comes before the frames.
func readUpgrade(in *bufio.Reader) ([]byte, error) {
	head, err := in.ReadBytes('\n')
	if err == nil && !bytes.Contains(head, []byte(" 101")) {
		return nil, fmt.Errorf("the gateway answered %q", bytes.TrimSpace(head))
	}
	for err == nil && !bytes.HasSuffix(head, []byte("\r\n\r\n")) {
		var line []byte
		line, err = in.ReadBytes('\n')
		head = append(head, line...)
	}
	return head, err
}

// readFrame returns a server's next frame as it came, and the payload within it.
func readFrame(in *bufio.Reader) (frame, payload []byte, err error) {
	head, err := in.Peek(2)
	if err != nil {
		return nil, nil, err
	}
	size := uint64(head[1])
	switch size { // These two announce a length of 2 or 8 bytes.
	case 126:
		if head, err = in.Peek(2 + 2); err == nil {
			size = uint64(binary.BigEndian.Uint16(head[2:]))
		}
	case 127:
		if head, err = in.Peek(2 + 8); err == nil {
			size = binary.BigEndian.Uint64(head[2:])
		}
	}
	const largest = 1 << 28 // Far beyond any event.
	if err != nil {
		return nil, nil, err
	} else if size > largest {
		return nil, nil, fmt.Errorf("the gateway announced a frame of %d bytes", size)
	}
	frame = make([]byte, len(head)+int(size))
	_, err = io.ReadFull(in, frame)
	return frame, frame[len(head):], err
}

// newFrame wraps a client's payload of at most 125 bytes.
func newFrame(kind byte, payload []byte) []byte {
	var key [4]byte
	rand.Read(key[:])
	frame := append([]byte{kind, masked | byte(len(payload))}, key[:]...)
	for n, b := range payload {
		frame = append(frame, b^key[n%len(key)])
	}
	return frame
}
