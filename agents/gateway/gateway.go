// Package gateway sends questions and results to the user's channels, and takes
// their answers. It reads only the user's own settings. It never makes a run
// wait for a channel, never sends a secret, and takes no answer from inside a run.
package gateway

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"lintel/agents/runs"
	"lintel/agents/secrets"
	"lintel/internal/config"
	"lintel/internal/plain"
	"lintel/internal/userdirs"
)

const formatVersion = 1

// The types of message.
const (
	Question = "question"
	Result   = "result"
)

// Message is what every channel is given, as JSON.
type Message struct {
	Version  int            `json:"version"`
	ID       string         `json:"id"`
	Time     time.Time      `json:"time"`
	Type     string         `json:"type"`
	Source   string         `json:"source"` // a workflow, autopilot, schedule or user
	Project  string         `json:"project,omitempty"`
	Run      string         `json:"run,omitempty"`
	Status   string         `json:"status,omitempty"`
	Subject  string         `json:"subject"`
	Body     string         `json:"body"`
	Question *runs.Question `json:"question,omitempty"`
	// Token must come back with the answer. Lintel keeps only its hash.
	Token string `json:"token,omitempty"`
}

// Asking words a question that waits in the project at root.
func Asking(root, source string, q runs.Question) Message {
	first, _, _ := strings.Cut(q.Text, "\n")
	return Message{Type: Question, Source: source, Project: root, Run: q.Run, Subject: first, Body: q.Text, Question: &q}
}

// Ended words the result of a run.
func Ended(root string, run *runs.Run) Message {
	body := append([]string{}, run.Problems...)
	if run.Report != "" {
		body = append(body, run.Report)
	}
	if run.Ready() {
		body = append(body, fmt.Sprintf("%s to apply: `lintel runs diff %s`, then `lintel runs apply %[2]s`", plain.Count(len(run.Files), "file"), run.ID))
	}
	return Message{
		Type: Result, Source: run.Workflow, Project: root, Run: run.ID, Status: string(run.Status),
		Subject: fmt.Sprintf("%s %s: %s", run.Workflow, run.Subject, run.Outcome()), Body: strings.Join(body, "\n\n"),
	}
}

// Gateway is the user's channels, and the record of what went through them.
type Gateway struct {
	config.Gateway
	dir     string
	secrets *secrets.Set
}

// Open reads the user's settings. It creates nothing.
func Open() (*Gateway, error) {
	user, err := config.LoadUser()
	if err != nil {
		return nil, err
	}
	state, err := userdirs.State()
	return &Gateway{user.Gateway, filepath.Join(state, "gateway"), secrets.Of(user)}, err
}

// TakesAnswers reports whether a question would go out, and its answer could come in.
func TakesAnswers(settings config.Gateway) bool {
	return len(channelsFor(settings, Question)) > 0 && cmp.Or(settings.Inbox, settings.Listen.Address) != ""
}

// The longest subject and body. Both must fit in a command's environment.
const maxSubject, maxBody = 200, 32 << 10

// complete gives a message its identity, and makes its text safe to show.
func (g *Gateway) complete(m Message) Message {
	m.Version, m.ID, m.Time = formatVersion, "msg_"+strings.ToLower(rand.Text()), time.Now()
	m.Subject, m.Body = clip(plain.Line(g.secrets.Redact(m.Subject)), maxSubject), clip(plain.Text(g.secrets.Redact(m.Body)), maxBody)
	if m.Question != nil {
		q := *m.Question
		q.Text = g.secrets.Redact(q.Text)
		m.Question = &q
	}
	return m
}

func clip(text string, most int) string {
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "…"
	}
	return text
}
