package recall

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lintel/agents/memory"
	"lintel/agents/memory/words"
	"lintel/agents/skills"
	"lintel/designdocs"
)

const (
	maxSteps = 12
	// successesForSkill is how many accepted tasks must have followed a procedure.
	successesForSkill = 2
)

// Procedure is how an agent says that it went about a task.
type Procedure struct {
	Name        string   `json:"name" jsonschema:"Lower-case words joined by hyphens, such as add-a-migration"`
	Description string   `json:"description" jsonschema:"What it does and when to use it, in at most 300 characters"`
	Steps       []string `json:"steps" jsonschema:"From 2 to 12 steps in order, of at most 300 characters each"`
}

type procedure struct {
	Procedure
	Succeeded []string `json:"succeeded"` // the steps of runs in which it did

	vetted bool // a reviewer has seen it
}

func (p Procedure) skill() (designdocs.Write, error) {
	return skills.New(p.Name, p.Description, skills.Numbered(p.Steps))
}

func (p Procedure) isLike(other Procedure) bool {
	likeness := words.Of(strings.Join(p.Steps, " ")).Likeness(words.Of(strings.Join(other.Steps, " ")))
	return likeness >= 0.5 || p.Name == other.Name && likeness >= 0.2
}

func (s *Step) noteProcedure(p Procedure) (string, error) {
	if len(p.Steps) < 2 || len(p.Steps) > maxSteps {
		return "", fmt.Errorf("a procedure has from 2 to %d steps", maxSteps)
	}
	texts := append([]string{p.Description}, p.Steps...)
	for i, text := range texts {
		e, err := memory.New(memory.Note, s.portable(text))
		if err != nil {
			return "", fmt.Errorf("the description and each step need from 1 to %d characters", memory.MaxText)
		}
		texts[i] = e.Text
	}
	p.Description, p.Steps = texts[0], texts[1:]
	if _, err := p.skill(); err != nil {
		return "", err
	}
	if s.hasSkill(p.Name) {
		return "", errors.New("the project has a skill of that name already")
	}
	s.procedure = &procedure{Procedure: p}
	return "Recorded; it counts if your work is accepted. Go on with your task.", nil
}

func (s *Step) hasSkill(name string) bool {
	index, _ := Skills(s.m.view) // the briefing has warned of it
	_, err := index.Find(name)
	return err == nil
}

// succeed counts the step's procedure, and returns it once it has succeeded often enough. It is then in the words
// of its first success, so that parallel runs propose the same file.
func (s *Step) succeed(l *ledger) *Procedure {
	if s.procedure == nil || !s.procedure.vetted {
		return nil
	}
	i := slices.IndexFunc(l.Procedures, func(p procedure) bool { return p.isLike(s.procedure.Procedure) })
	if i < 0 {
		i, l.Procedures = len(l.Procedures), append(l.Procedures, *s.procedure)
	}
	known := &l.Procedures[i]
	if !slices.Contains(known.Succeeded, s.key()) {
		known.Succeeded = newest(append(known.Succeeded, s.key()), successesForSkill)
	}
	if len(known.Succeeded) < successesForSkill || s.hasSkill(known.Name) {
		return nil
	}
	l.record("proposed as a skill", memory.Entry{ID: known.Name, Text: known.Description}, s.Run)
	return new(known.Procedure)
}
