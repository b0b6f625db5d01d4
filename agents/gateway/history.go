package gateway

import (
	"os"
	"path/filepath"
	"time"

	"lintel/internal/plain"
	"lintel/internal/stored"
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
	_ = stored.Locked(name, func() error {
		if info, err := os.Stat(name); err == nil && info.Size() > maxHistory {
			_ = os.Rename(name, name+".old")
		}
		return stored.Append(name, event)
	})
	return event
}

// History lists the events of all projects, oldest first.
func (g *Gateway) History() ([]Event, error) {
	return stored.Lines[Event](formatVersion, g.historyFile()+".old", g.historyFile())
}
