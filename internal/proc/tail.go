package proc

import (
	"cmp"
	"strings"
	"sync"
)

const tailSize = 6000

// Tail keeps the end of a program's output, which is where it says what went
// wrong. The zero value is ready, and safe for concurrent use.
type Tail struct {
	Size int // how many bytes to keep, if not a few thousand

	mu   sync.Mutex
	text []byte // guarded by mu
	cut  bool   // guarded by mu
}

func (t *Tail) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	size := cmp.Or(t.Size, tailSize)
	if t.text = append(t.text, p...); len(t.text) > size {
		t.text, t.cut = t.text[len(t.text)-size:], true
	}
	return len(p), nil
}

func (t *Tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	text := strings.TrimSpace(strings.ToValidUTF8(string(t.text), ""))
	if t.cut {
		return "…" + text
	}
	return text
}
