package gateway

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"lintel/internal/plain"
)

// The directions of an event.
const (
	Out = "out"
	In  = "in"
)

// Event is one message that went to one channel, or one answer that came in.
type Event struct {
	Version   int       `json:"version"`
	Time      time.Time `json:"time"`
	Direction string    `json:"direction"`
	Channel   string    `json:"channel"`
	Type      string    `json:"type"`
	Project   string    `json:"project,omitempty"`
	Run       string    `json:"run,omitempty"`
	Subject   string    `json:"subject"`
	Error     string    `json:"error,omitempty"`
}

// maxHistory is the size at which the history takes the place of its older half.
const maxHistory = 1 << 20

func (g *Gateway) historyFile() string { return filepath.Join(g.dir, "history.jsonl") }

// record completes an event and keeps it. A message counts as sent even if that cannot be recorded.
func (g *Gateway) record(event Event, failure error) Event {
	event.Version, event.Time, event.Subject = formatVersion, time.Now(), clip(plain.Line(g.secrets.Redact(event.Subject)), maxSubject+len("…"))
	if failure != nil {
		event.Error = plain.Line(g.secrets.Redact(failure.Error()))
	}
	name := g.historyFile()
	lock := flock.New(name + ".lock")
	if os.MkdirAll(g.dir, 0o700) != nil || lock.Lock() != nil {
		return event
	}
	defer func() { _ = lock.Close() }()
	if info, err := os.Stat(name); err == nil && info.Size() > maxHistory {
		_ = os.Rename(name, name+".old")
	}
	if file, err := os.OpenFile(name, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600); err == nil {
		_, _ = json.NewEncoder(file).Encode(event), file.Close()
	}
	return event
}

// History lists the events of all projects, oldest first.
func (g *Gateway) History() ([]Event, error) {
	events := []Event{}
	for _, name := range []string{g.historyFile() + ".old", g.historyFile()} {
		text, err := os.ReadFile(name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for line := range bytes.Lines(text) {
			if event := (Event{}); json.Unmarshal(line, &event) == nil { // a crash may have cut one short
				events = append(events, event)
			}
		}
	}
	return events, nil
}
