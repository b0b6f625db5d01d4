package runs

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

const questionsFolder = "questions"

// Kind says what a question is about, and so what answers it takes.
type Kind string

// The kinds of question.
const (
	Permission Kind = "permission" // a tool call; the answer is Once, Always, Deny or Never
	Inquiry    Kind = "question"   // any text will do; the choices are suggestions
	Approach   Kind = "approach"   // Yes accepts it; any other text says what to do differently
)

// The fixed answers. Always and Never last for the run.
const (
	Once   = "once"
	Always = "always"
	Deny   = "deny"
	Never  = "never"
	Yes    = "yes"
)

// Question is what a run is waiting to be told.
type Question struct {
	ID      string    `json:"id"`
	Run     string    `json:"run"`
	Kind    Kind      `json:"kind"`
	Text    string    `json:"text"`
	Choices []string  `json:"choices,omitempty"`
	Asked   time.Time `json:"asked"`

	// A permission's Text says all of this too; these let a front end lay it out.
	Agent   string `json:"agent,omitempty"`
	Command string `json:"command,omitempty"` // what it would run
	Diff    string `json:"diff,omitempty"`    // what it would write
}

// Pose puts a question where any process can answer it, and returns it with its id.
func (w *Workspace) Pose(q Question) (Question, error) {
	q.ID, q.Run, q.Asked = randomID(), w.ID, time.Now()
	text, err := json.Marshal(q)
	if err = errors.Join(err, os.MkdirAll(w.store.path(w.ID, questionsFolder), 0o700)); err != nil {
		return q, err
	}
	return q, atomic.WriteFile(w.store.questionFile(q, ".json"), bytes.NewReader(text))
}

// Await returns the answer to a question once there is one, and withdraws the question however the wait ends.
func (w *Workspace) Await(ctx context.Context, q Question) (answer string, err error) {
	defer func() { _ = os.Remove(w.store.questionFile(q, ".json")) }()
	err = Poll(ctx, func() (bool, error) {
		text, err := os.ReadFile(w.store.questionFile(q, ".answer"))
		if answer = string(text); errors.Is(err, fs.ErrNotExist) {
			return false, nil
		}
		return true, err
	})
	return answer, err
}

func (s *Store) questionFile(q Question, suffix string) string {
	return s.path(q.Run, questionsFolder, q.ID+suffix)
}

// Questions lists what a run is waiting to be told, oldest first.
func (s *Store) Questions(run *Run) []Question {
	questions := []Question{}
	entries, _ := os.ReadDir(s.path(run.ID, questionsFolder)) // there is none until something is asked
	for _, entry := range entries {
		var q Question
		text, err := os.ReadFile(s.path(run.ID, questionsFolder, entry.Name()))
		if filepath.Ext(entry.Name()) == ".json" && err == nil && json.Unmarshal(text, &q) == nil && !exists(s.questionFile(q, ".answer")) {
			questions = append(questions, q)
		}
	}
	slices.SortFunc(questions, func(a, b Question) int { return a.Asked.Compare(b.Asked) })
	return questions
}

// ErrSettled says that a question has been answered elsewhere, or withdrawn.
var ErrSettled = errors.New("that question is no longer waiting")

// Answer settles a question. Of several answers, the first counts.
func (s *Store) Answer(q Question, answer string) error {
	switch answer = strings.TrimSpace(answer); {
	case os.Getenv("LINTEL_RUN") != "":
		return errors.New("a question cannot be answered from inside an agent's run")
	case answer == "":
		return errors.New("the answer is empty")
	case q.Kind == Permission && !slices.Contains(q.Choices, answer):
		return fmt.Errorf("answer one of: %s", strings.Join(q.Choices, ", "))
	case !exists(s.questionFile(q, ".json")):
		return ErrSettled
	}
	draft := s.questionFile(q, "."+randomID())
	if err := os.WriteFile(draft, []byte(answer), 0o600); err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft) }()
	err := os.Link(draft, s.questionFile(q, ".answer")) // whole or not at all, and never over another
	if errors.Is(err, fs.ErrExist) {
		return ErrSettled
	}
	return err
}

func exists(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}
