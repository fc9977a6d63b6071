// Package console is the program's stdout and stderr. What is written there may quote an SDK, and may be read by a
// CI system that takes orders from its log.
package console

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"syscall"
)

// Out takes results, and Err takes everything else.
var (
	Out = NewWriter(os.Stdout)
	Err = NewWriter(os.Stderr)
)

// Writer keeps text from becoming a CI system's command, and remembers a failed write. It is safe for concurrent use.
//
// It spells the last character of a command's opening as a JSON escape, so JSON keeps its values. It holds nothing
// back, and finds an opening that is split between writes.
type Writer struct {
	mu      sync.Mutex
	to      io.Writer
	opening opening
	failure error
}

// NewWriter returns a Writer to a stream that is at the start of a line.
func NewWriter(to io.Writer) *Writer { return &Writer{to: to} }

func (w *Writer) Write(text []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	safe := make([]byte, 0, len(text))
	for _, b := range text {
		w.opening = w.opening.after(b)
		if w.opening == complete {
			safe = fmt.Appendf(safe, `\u%04x`, b)
		} else {
			safe = append(safe, b)
		}
	}
	_, err := w.to.Write(safe)
	if err == nil {
		return len(text), nil
	}
	if w.failure == nil && !errors.Is(err, syscall.EPIPE) {
		w.failure = err
	}
	return 0, err
}

// Print writes text, and leaves an error to Failure.
func (w *Writer) Print(text ...any) { _, _ = fmt.Fprint(w, text...) }

// Printf writes formatted text, and leaves an error to Failure.
func (w *Writer) Printf(format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }

// Failure is the error of the first write that failed. A closed pipe is none: its reader has all that it wanted.
func (w *Writer) Failure() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.failure
}
