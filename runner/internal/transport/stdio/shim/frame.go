package shim

import (
	"encoding/binary"
	"errors"
	"io"
)

// Kind says what a Frame carries.
type Kind byte

// From the shim to the fault server.
const (
	Stdin    Kind = 'i'
	StdinEOF Kind = 'e'
	Sigterm  Kind = 't'
)

// From the fault server to the shim, which obeys them in order.
const (
	Stdout      Kind = 'o'
	Stderr      Kind = 'r'
	CloseStdout Kind = 'c'
	// Exit carries the exit code as its one byte.
	Exit Kind = 'x'
)

// maxFrame is above the largest write that a scenario can ask for.
const maxFrame = 256 << 20

// Frame is one unit on the socket between a shim and the fault server.
type Frame struct {
	Kind Kind
	Data []byte
}

// WriteFrame sends a frame in one write, so that frames from several goroutines do not mix on a socket.
func WriteFrame(w io.Writer, frame Frame) error {
	encoded := append(make([]byte, 0, 5+len(frame.Data)), byte(frame.Kind))
	encoded = binary.BigEndian.AppendUint32(encoded, uint32(len(frame.Data)))
	_, err := w.Write(append(encoded, frame.Data...))
	return err
}

// ReadFrame reads what WriteFrame sent.
func ReadFrame(r io.Reader) (Frame, error) {
	var head [5]byte
	if _, err := io.ReadFull(r, head[:]); err != nil {
		return Frame{}, err
	}
	size := binary.BigEndian.Uint32(head[1:])
	if size > maxFrame {
		return Frame{}, errors.New("not a shim's frame")
	}
	frame := Frame{Kind: Kind(head[0]), Data: make([]byte, size)}
	_, err := io.ReadFull(r, frame.Data)
	return frame, err
}
