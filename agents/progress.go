package agents

import (
	"fmt"
	"os"
	"strings"
	"time"

	"lintel/internal/plain"
)

// Progress shows the first line of a message to whoever follows the run. A run goes on without its log.
func (e *Engine) Progress(format string, args ...any) {
	line, _, _ := strings.Cut(plain.Text(e.guard.Secrets.Redact(fmt.Sprintf(format, args...))), "\n")
	e.telling.Lock()
	defer e.telling.Unlock()
	if e.log == nil {
		return
	}
	_, _ = fmt.Fprintln(e.log, time.Now().Format(time.TimeOnly), line)
	if e.opts.Progress != nil {
		e.opts.Progress(line)
	}
}

func (e *Engine) closeLog() {
	e.telling.Lock()
	defer e.telling.Unlock()
	_, e.log = e.log.Close(), nil
}

// progress is Progress under the step's name, with the whole message in its transcript.
func (s *step) progress(format string, args ...any) {
	message := plain.Text(fmt.Sprintf(format, args...))
	s.transcribe(message)
	s.e.Progress("[%s] %s", s.Step.Name, message)
}

func (s *step) transcribe(text string) {
	_, _ = fmt.Fprintf(s.log, "\n[%s] %s\n", time.Now().Format(time.TimeOnly), text)
}

func appendTo(file string) (*os.File, error) {
	return os.OpenFile(file, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
}
