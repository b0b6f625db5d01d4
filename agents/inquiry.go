package agents

import (
	"context"
	"encoding/json"

	"lintel/agents/answers"
	"lintel/agents/runs"
	"lintel/internal/plain"
)

// Inquiry is a question for an agent that may only read.
type Inquiry struct {
	Name, Role, Prompt string
}

// Consult has a fresh agent answer through a tool made by answers.For[T]. What check finds
// wrong with an answer goes back to the agent. An inquiry that is answered is not made again.
func Consult[T any](ctx context.Context, e *Engine, q Inquiry, tool *answers.Tool, check func(T) (problems []string, err error)) (answer T, err error) {
	done, err := e.inquire(ctx, q, tool, checkAs(check))
	if err != nil {
		return answer, err
	}
	err = json.Unmarshal(done.Answer, &answer)
	return answer, err
}

func checkAs[T any](check func(T) ([]string, error)) func(reply) ([]string, error) {
	return func(r reply) ([]string, error) {
		var answer T
		if err := json.Unmarshal(r.answer, &answer); err != nil {
			return []string{plain.Text(err.Error())}, nil
		}
		problems, err := check(answer)
		for i := range problems {
			problems[i] = plain.Text(problems[i])
		}
		return abridge(problems), err
	}
}

func (e *Engine) inquire(ctx context.Context, q Inquiry, tool *answers.Tool, check func(reply) ([]string, error)) (*runs.Step, error) {
	run := e.Record()
	if done := run.Step(q.Name); done != nil && done.Status == runs.Succeeded {
		return done, nil
	}
	return e.onBench(ctx, q.Name, run.Agents[q.Role], func(s *step) error {
		if err := s.remember(ctx, Task{Name: q.Name, Role: q.Role, Prompt: q.Prompt}, false); err != nil {
			return err
		}
		defer s.memory.End()
		if err := s.setUp(ctx, nil, false); err != nil {
			return err
		}
		reader, err := s.startSession(ctx, q.Role, true, tool)
		if err != nil {
			return err
		}
		defer reader.close()
		r, err := reader.consult(ctx, q.Prompt, func(n int) error { return s.attempt(n, "") }, check)
		if err != nil {
			return err
		}
		return s.Update(func(step *runs.Step) { step.Status, step.Report, step.Answer = runs.Succeeded, r.message, r.answer })
	})
}
