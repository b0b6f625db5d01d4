package autopilot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"lintel/agents"
	"lintel/agents/answers"
	"lintel/agents/trust"
	"lintel/designdocs/plan"
	"lintel/internal/yamlfile"
)

const interviewWorkflow, divideWorkflow = "autopilot-interview", "autopilot-divide"

func init() {
	agents.Register(interviewWorkflow, agents.Workflow{Roles: []string{agents.Manager}, Admit: admitting[commission], Run: interview})
	agents.Register(divideWorkflow, agents.Workflow{Roles: []string{agents.Architect}, Admit: admitting[commission], Run: divide})
}

// commission is all that the product manager and the architect are told.
type commission struct {
	Goal     string        `json:"goal,omitempty"`
	Adopting bool          `json:"adopting,omitempty"`
	Alone    bool          `json:"alone,omitempty"`
	Dialogue []exchange    `json:"dialogue,omitempty"`
	Brief    *requirements `json:"brief,omitempty"`
	Latched  Latches       `json:"latched"`
	PlanFile string        `json:"plan_file,omitempty"` // if there is a plan to extend
}

func (commission) commands() []trust.Item { return nil }

type requirements struct {
	Questions    []agents.Doubt `json:"questions,omitempty" jsonschema:"What you cannot infer; at most five. With any, leave the rest out"`
	Title        string         `json:"title,omitempty" jsonschema:"A name for the whole, in a few words"`
	ProjectType  string         `json:"project_type,omitempty" jsonschema:"Such as library, command-line tool or web service"`
	Requirements []string       `json:"requirements,omitempty" jsonschema:"One sentence each, of behaviour that can be checked"`
}

var requirementsTool = answers.For[requirements]("submit_requirements", "Ask the user what you cannot infer or, with no questions, give the requirements.")

func interview(ctx context.Context, e *agents.Engine) error {
	job, err := inputOf[commission](e.Job)
	if err != nil {
		return err
	}
	const mostQuestions = 5
	inquiry := agents.Inquiry{Name: "work out the requirements", Role: agents.Manager, Prompt: render("interview", job)}
	r, err := agents.Consult(ctx, e, inquiry, requirementsTool, func(r requirements) ([]string, error) {
		switch {
		case len(r.Questions) > 0 && job.Alone:
			return []string{"nobody can answer; choose what is most usual, and make that a requirement"}, nil
		case len(r.Questions) > mostQuestions || slices.ContainsFunc(r.Questions, func(q agents.Doubt) bool { return isBlank(q.Question) }):
			return []string{fmt.Sprintf("ask at most %d questions, none of them empty", mostQuestions)}, nil
		case len(r.Questions) == 0 && (len(r.Requirements) == 0 || isBlank(r.Title)):
			return []string{"give either questions, or a title and requirements"}, nil
		}
		return unlatched("project_type", job.Latched.ProjectType, r.ProjectType), nil
	})
	if err != nil {
		return err
	}
	return leave(e, r)
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// unlatched objects to a new value for a latched fact.
func unlatched(name, latched, given string) []string {
	if latched != "" && given != "" && !strings.EqualFold(latched, brief(given)) {
		return []string{fmt.Sprintf("%s is fixed as %q; keep to that, and leave it out of your answer", name, latched)}
	}
	return nil
}

type proposal struct {
	TechStack string `json:"tech_stack,omitempty" jsonschema:"The language, main libraries and test runner, in one line"`
	Tasks     []struct {
		ID          string   `json:"id"`
		Title       string   `json:"title"`
		Description string   `json:"description,omitempty"`
		Priority    string   `json:"priority,omitempty" jsonschema:"high, medium or low"`
		DependsOn   []string `json:"depends_on,omitempty" jsonschema:"The ids of the tasks that must be completed first"`
		Files       []string `json:"files" jsonschema:"The files that it writes, tests included, from the project's root"`
		Criteria    []string `json:"criteria" jsonschema:"Acceptance criteria, each of which can be checked"`
		Verify      string   `json:"verify,omitempty" jsonschema:"A one-line shell command that passes only if the criteria hold"`
		Exists      bool     `json:"exists,omitempty" jsonschema:"True if the code does this already"`
	} `json:"tasks"`
}

var proposalTool = answers.For[proposal]("submit_tasks", "Give the tasks that meet the requirements.")

func divide(ctx context.Context, e *agents.Engine) error {
	job, err := inputOf[commission](e.Job)
	if err != nil {
		return err
	}
	var existing *plan.Plan
	first := "F001"
	if job.PlanFile != "" {
		text, err := e.Objects.File(ctx, e.Head(), job.PlanFile)
		if err != nil {
			return err
		}
		existing = plan.Parse(job.PlanFile, text)
		first = existing.NextIDs(1)[0]
	}
	prompt := render("divide", map[string]any{"Job": job, "First": first, "Verify": e.Settings.Verify, "Designs": e.Base.Designs.Designs(), "Most": mostFiles})
	p, err := agents.Consult(ctx, e, agents.Inquiry{Name: "divide the work", Role: agents.Architect, Prompt: prompt}, proposalTool, func(p proposal) ([]string, error) {
		return p.defects(job, existing), nil
	})
	if err != nil {
		return err
	}
	return leave(e, p)
}

// mostFiles keeps a task small enough for one developer and one review.
const mostFiles = 6

func (p *proposal) defects(job commission, existing *plan.Plan) []string {
	problems := unlatched("tech_stack", job.Latched.TechStack, p.TechStack)
	for _, task := range p.Tasks {
		if isBlank(task.ID) || isBlank(task.Title) || len(task.Criteria) == 0 {
			problems = append(problems, fmt.Sprintf("the task %q needs an id, a title and acceptance criteria", task.ID))
		}
		if len(task.Files) == 0 || len(task.Files) > mostFiles && !task.Exists {
			problems = append(problems, fmt.Sprintf("%s must name from 1 to %d files; split a larger task", task.ID, mostFiles))
		}
		for _, file := range task.Files {
			if _, err := yamlfile.CleanPath(file); err != nil {
				problems = append(problems, fmt.Sprintf("%s: %v", task.ID, err))
			}
		}
	}
	if _, err := p.addTo(existing, job.Goal, job.Brief); err != nil {
		problems = append(problems, err.Error())
	}
	return problems
}
