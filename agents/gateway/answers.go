package gateway

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"lintel/agents/runs"
	"lintel/internal/git"
	"lintel/internal/inrun"
	"lintel/internal/source"
	"lintel/internal/stored"
)

// ticket ties a token, by the hash that is its file's name, to a question.
type ticket struct {
	Version  int           `json:"version"`
	Project  string        `json:"project"`
	Question runs.Question `json:"question"`
}

const ticketLife = 30 * 24 * time.Hour

func (g *Gateway) hashed(folder, text string) string {
	return filepath.Join(g.dir, folder, fmt.Sprintf("%x", sha256.Sum256([]byte(text))))
}

var errInsideRun = errors.New("the gateway takes no answers inside an agent's run")

func checkOutsideRun() error {
	if inrun.Active() {
		return errInsideRun
	}
	return nil
}

// issue returns the token that answers a message's question.
func (g *Gateway) issue(m Message) (token string, err error) {
	if err := checkOutsideRun(); err != nil {
		return "", err
	}
	stored.Prune(filepath.Join(g.dir, "tickets"), ticketLife)
	q := m.Question
	token = rand.Text()
	return token, stored.Write(g.hashed("tickets", token), ticket{formatVersion, m.Project, runs.Question{ID: q.ID, Run: q.Run, Kind: q.Kind, Choices: q.Choices}})
}

// Reply is an answer as it comes in. Other keys are ignored, so a copy of the question with an answer added will do.
type Reply struct {
	Token  string `json:"token"`
	Answer string `json:"answer"`
}

// maxReply leaves room for such a copy.
const maxReply = 1 << 20

var errMalformed = errors.New(`an answer is JSON in UTF-8, of at most 1 MB, such as {"token": "…", "answer": "once"}`)

func parseReply(text []byte) (r Reply, err error) {
	if len(text) > maxReply || !utf8.Valid(text) {
		return r, errMalformed
	}
	if err := json.Unmarshal(source.TrimBOM(text), &r); err != nil {
		return Reply{}, fmt.Errorf("%w: %w", errMalformed, err)
	}
	return Reply{strings.TrimSpace(r.Token), strings.TrimSpace(r.Answer)}, nil
}

var errUnknownToken = errors.New("that token belongs to no question that is waiting")

// answer settles the question that a reply's token belongs to, and records how that went.
func (g *Gateway) answer(ctx context.Context, via string, r Reply) (Event, error) {
	var t ticket
	file := g.hashed("tickets", r.Token)
	err := stored.Read(file, formatVersion, &t)
	if errors.Is(err, fs.ErrNotExist) {
		err = errUnknownToken
	}
	if err == nil {
		if err = t.answer(ctx, r.Answer); err == nil || errors.Is(err, runs.ErrSettled) {
			_ = os.Remove(file) // the question takes no second answer either way
		}
	}
	return g.record(Event{Direction: In, Channel: via, Type: "answer", Project: t.Project, Run: t.Question.Run, Subject: r.Answer}, err), err
}

func (t ticket) answer(ctx context.Context, answer string) error {
	repo, err := git.Open(ctx, t.Project)
	if err != nil {
		return err
	}
	store, err := runs.Open(ctx, repo)
	if err != nil {
		return err
	}
	if t.Question.Kind == runs.Permission {
		answer = strings.ToLower(answer)
	}
	return store.Answer(t.Question, answer)
}
