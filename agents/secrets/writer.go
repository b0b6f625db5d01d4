package secrets

import (
	"bytes"
	"io"
	"sync"
)

// A line longer than maxLine is passed on in parts, less an overlap that is longer than any key.
const (
	maxLine = 64 << 10
	overlap = 8 << 10
)

// Writer masks the keys in a stream, even those that arrive in pieces. It is safe for concurrent use.
type Writer struct {
	set *Set

	mu      sync.Mutex
	out     io.Writer // guarded by mu
	pending []byte    // guarded by mu; an unfinished line
}

// Writer returns a Writer to out. The caller must Close it.
func (s *Set) Writer(out io.Writer) *Writer { return &Writer{set: s, out: out} }

func (w *Writer) Write(text []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.pending = append(w.pending, text...)
	if !bytes.Contains(text, []byte("\n")) && len(w.pending) <= maxLine {
		return len(text), nil
	}
	end := bytes.LastIndexByte(w.pending, '\n') + 1
	ready, rest := w.set.Redact(string(w.pending[:end])), string(w.pending[end:])
	if len(rest) > maxLine {
		rest = w.set.Redact(rest)
		cut := max(0, len(rest)-overlap)
		ready, rest = ready+rest[:cut], rest[cut:]
	}
	w.pending = append(w.pending[:0], rest...)
	_, err := io.WriteString(w.out, ready)
	return len(text), err
}

// Close writes the unfinished line. It leaves the underlying writer open.
func (w *Writer) Close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, err := io.WriteString(w.out, w.set.Redact(string(w.pending)))
	w.pending = nil
	return err
}
