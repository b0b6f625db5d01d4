package agents

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// progress logs a step, and shows the user its first line.
func (e *engine) progress(format string, args ...any) {
	message := printable(fmt.Sprintf(format, args...))
	e.note(message)
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.opts.Progress != nil && !e.finished {
		line, _, _ := strings.Cut(message, "\n")
		e.opts.Progress(line)
	}
}

// note adds to the transcript. A run goes on without one.
func (e *engine) note(text string) {
	_, _ = fmt.Fprintf(e.log, "\n[%s] %s\n", time.Now().Format(time.TimeOnly), text)
}

// printable spells out control characters, with which an agent's text could redraw the user's terminal.
func printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || r == '\n' || r == '\t' {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}
