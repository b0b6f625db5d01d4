package agents

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"lintel/agents/answers"
	"lintel/agents/runs"
	"lintel/internal/plain"
	"lintel/internal/project"
)

func init() {
	Register("plan", Workflow{Roles: []string{Architect}, Admit: admitReading, Run: plan})
}

// maxRounds bounds the talk between an architect and the user.
const maxRounds = 6

// Plan has an architect turn a requirement into draft designs. In an empty folder it offers
// to make a repository first; a view of that folder must then be opened again.
func Plan(ctx context.Context, view *project.View, requirement string, opts Options) (*runs.Run, error) {
	switch {
	case strings.TrimSpace(requirement) == "":
		return nil, errors.New("say what is to be built")
	case !opts.Yes && !opts.attended(view.Config):
		return nil, errors.New("there is no terminal at which to confirm the architect's approach; pass --yes to accept it, or --detach to answer later")
	}
	if entries, err := os.ReadDir(view.Repo.Root); view.Repo.Outside != "" && err == nil && len(entries) == 0 {
		if view, err = initialise(ctx, view, opts); err != nil {
			return nil, err
		}
	}
	return Start(ctx, view, runs.Job{Workflow: "plan", Subject: summarise(requirement), Request: requirement}, opts)
}

func initialise(ctx context.Context, view *project.View, opts Options) (*project.View, error) {
	if err := opts.confirm(ctx, plain.Text(view.Repo.Root)+" is empty, and agents need a repository. Run `git init` there?"); err != nil {
		return nil, err
	}
	if _, err := view.Repo.Run(ctx, "init", "--quiet"); err != nil {
		return nil, err
	}
	p, err := project.Open(ctx, view.Repo.Root, project.Options{})
	if err != nil {
		return nil, err
	}
	defer p.Close()
	return p.View(), nil
}

func plan(ctx context.Context, e *Engine) error {
	brief := &planBrief{Requirement: e.Job.Request, Verify: e.Settings.Verify, Empty: len(e.Base.Graph.Sources()) == 0, Designs: moduleDesigns(e.Base)}
	if err := agreeOnApproach(ctx, e, brief); err != nil {
		return err
	}
	b, err := Consult(ctx, e, Inquiry{"design the modules", Architect, render("plan", brief)}, blueprintTool, func(b blueprint) ([]string, error) {
		_, defects, err := e.draft(ctx, b, brief.Empty)
		return defects, err
	})
	if err != nil {
		return err
	}
	files, _, err := e.draft(ctx, b, brief.Empty)
	if err != nil {
		return err
	}
	if err := e.Put(ctx, "Draft designs", files); err != nil {
		return err
	}
	then := &runs.Job{Workflow: "generate"}
	for _, m := range b.Modules {
		then.Modules = append(then.Modules, m.ID)
	}
	if err := e.noteOverlaps(ctx, then.Modules); err != nil {
		return err
	}
	return e.Update(func(run *runs.Run) { run.Then, run.Report = then, plain.Text(brief.Approach) })
}

type proposal struct {
	Questions []struct {
		Question string   `json:"question"`
		Choices  []string `json:"choices,omitempty" jsonschema:"Likely answers, the one you recommend first"`
	} `json:"questions,omitempty" jsonschema:"What you cannot infer; at most five"`
	Approach string `json:"approach,omitempty" jsonschema:"The stack, the main modules and how the work is verified, in a few short paragraphs"`
}

var proposalTool = answers.For[proposal]("propose_approach", "Ask the user what you cannot infer or, with no questions, propose your approach.")

func (p proposal) defects() ([]string, error) {
	const mostQuestions = 5
	switch {
	case len(p.Questions) == 0 && strings.TrimSpace(p.Approach) == "":
		return []string{"give either questions or an approach"}, nil
	case len(p.Questions) > mostQuestions:
		return []string{fmt.Sprintf("ask at most %d questions", mostQuestions)}, nil
	}
	return nil, nil
}

// agreeOnApproach has the architect ask and propose until the user accepts. Each round is a step, so that no answer is asked for twice.
func agreeOnApproach(ctx context.Context, e *Engine, brief *planBrief) error {
	for round := 1; round <= maxRounds*(e.Record().Resumes+1); round++ {
		name := numbered("propose an approach", round)
		p, err := Consult(ctx, e, Inquiry{name, Architect, render("approach", brief)}, proposalTool, proposal.defects)
		if err != nil {
			return err
		}
		for i, q := range p.Questions {
			for j := range q.Choices {
				q.Choices[j] = plain.Text(q.Choices[j])
			}
			answer, err := e.Ask(ctx, fmt.Sprint(name, ": ", i+1), runs.Question{Kind: runs.Inquiry, Text: q.Question, Choices: q.Choices})
			if errors.Is(err, ErrUnattended) {
				answer, err = "Nobody is there to answer. Choose what is most usual, and say so.", e.Note("The architect decided alone: %s", q.Question)
			}
			if err != nil {
				return err
			}
			brief.Dialogue = append(brief.Dialogue, exchange{q.Question, answer})
		}
		if len(p.Questions) > 0 {
			continue
		}
		answer := runs.Yes
		if !e.Job.Yes {
			if answer, err = e.Ask(ctx, name, runs.Question{Kind: runs.Approach, Text: "The architect proposes:\n\n" + p.Approach, Choices: []string{runs.Yes}}); err != nil {
				return err
			}
		}
		if strings.EqualFold(answer, runs.Yes) || strings.EqualFold(answer, "y") {
			brief.Approach = p.Approach
			return nil
		}
		brief.Dialogue = append(brief.Dialogue, exchange{p.Approach, answer})
	}
	return fmt.Errorf("no approach was agreed in %d rounds", maxRounds)
}
