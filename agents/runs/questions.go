package runs

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lintel/internal/inrun"
	"lintel/internal/stored"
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
	q.ID, q.Run, q.Asked = NewID(), w.ID, time.Now()
	return q, w.store.Post(q)
}

// Desk stands in [Question.Run] for autopilot, whose own questions wait however long, with or without a process.
const Desk = "autopilot"

// Post is Pose for a question that has its id, run and time.
func (s *Store) Post(q Question) error {
	return stored.Write(s.questionFile(q, ".json"), struct {
		Version int `json:"version"`
		Question
	}{formatVersion, q})
}

// Reply returns the answer to a question, or "" while there is none.
func (s *Store) Reply(q Question) (string, error) {
	text, err := os.ReadFile(s.questionFile(q, ".answer"))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(text), err
}

// Withdraw takes a question away. Any answer stays, so that no second one is taken.
func (s *Store) Withdraw(q Question) { _ = os.Remove(s.questionFile(q, ".json")) }

// Await returns the answer to a question once there is one, and withdraws the question however the wait ends.
func (w *Workspace) Await(ctx context.Context, q Question) (answer string, err error) {
	defer w.store.Withdraw(q)
	err = Poll(ctx, func() (_ bool, err error) {
		answer, err = w.store.Reply(q)
		return answer != "", err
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
		file := s.path(run.ID, questionsFolder, entry.Name())
		if filepath.Ext(file) == ".json" && stored.Read(file, formatVersion, &q) == nil && !exists(s.questionFile(q, ".answer")) {
			questions = append(questions, q)
		}
	}
	slices.SortFunc(questions, func(a, b Question) int { return a.Asked.Compare(b.Asked) })
	return questions
}

// Waiting lists every open question of the project: autopilot's own, then those of each run.
func (s *Store) Waiting(ctx context.Context) ([]Question, error) {
	questions := s.Questions(&Run{ID: Desk})
	entries, _ := os.ReadDir(s.Dir) // there is none until something has run
	for _, entry := range entries {
		if entry.Name() == Desk || len(s.Questions(&Run{ID: entry.Name()})) == 0 {
			continue
		}
		if run, err := s.Get(ctx, entry.Name()); err == nil { // which withdraws those of a dead process
			questions = append(questions, s.Questions(run)...)
		}
	}
	return questions, ctx.Err()
}

// ErrSettled says that a question has been answered elsewhere, or withdrawn.
var ErrSettled = errors.New("that question is no longer waiting")

// Answer settles a question. Of several answers, the first counts.
func (s *Store) Answer(q Question, answer string) error {
	switch answer = strings.TrimSpace(answer); {
	case inrun.Active():
		return errors.New("a question cannot be answered from inside an agent's run")
	case answer == "":
		return errors.New("the answer is empty")
	case q.Kind == Permission && !slices.Contains(q.Choices, answer):
		return fmt.Errorf("answer one of: %s", strings.Join(q.Choices, ", "))
	}
	if err := stored.Read(s.questionFile(q, ".json"), formatVersion, new(Question)); errors.Is(err, fs.ErrNotExist) {
		return ErrSettled
	} else if err != nil {
		return err
	}
	draft := s.questionFile(q, "."+NewID())
	defer func() { _ = os.Remove(draft) }()
	err := os.WriteFile(draft, []byte(answer), 0o600)
	if err == nil {
		err = os.Link(draft, s.questionFile(q, ".answer")) // whole or not at all, and never over another
	}
	if errors.Is(err, fs.ErrExist) || errors.Is(err, fs.ErrNotExist) { // or the run has just ended
		return ErrSettled
	}
	return err
}

func exists(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}
