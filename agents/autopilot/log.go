package autopilot

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"time"

	"lintel/designdocs/plan"
)

// Entry is what one cycle did.
type Entry struct {
	Cycle int       `json:"cycle"`
	At    time.Time `json:"at"`
	Step
	Run        string      `json:"run,omitempty"`
	Note       string      `json:"note"` // a sentence or two for whoever comes next
	Moves      []Move      `json:"moves,omitempty"`
	Refusals   []string    `json:"refusals,omitempty"` // what Lintel, a reviewer or a tester found wrong
	Checks     int         `json:"checks,omitempty"`   // of compliance
	Violations []Violation `json:"violations,omitempty"`
}

// Move is a change of a task's status.
type Move struct {
	Task string      `json:"task"`
	From plan.Status `json:"from"`
	To   plan.Status `json:"to"`
}

// log appends an entry, on a line of its own even if a dying process left half of one.
func (h *home) log(entry Entry) error {
	line, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(h.path(logFile), os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	last := []byte{'\n'}
	if info, err := file.Stat(); err == nil && info.Size() > 0 {
		_, _ = file.ReadAt(last, info.Size()-1)
	}
	if last[0] != '\n' {
		line = append([]byte{'\n'}, line...)
	}
	_, err = file.Write(append(line, '\n'))
	return errors.Join(err, file.Close())
}

func (h *home) history() ([]Entry, error) {
	text, err := os.ReadFile(h.path(logFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	entries := []Entry{}
	for line := range bytes.Lines(text) {
		var entry Entry
		if json.Unmarshal(line, &entry) == nil {
			entries = append(entries, entry)
		}
	}
	return entries, nil
}
