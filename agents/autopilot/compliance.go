package autopilot

import (
	"slices"
	"strings"
	"time"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/designdocs/plan"
	"lintel/internal/lazy"
	"lintel/internal/stored"
)

// The types of violation.
const (
	multipleFeatures   = "multiple_features_per_session"
	missingPlan        = "missing_feature_list"
	unsafeCommand      = "safety_constraint_violation"
	regressionDetected = "regression_detected"
	invalidTransition  = "invalid_status_transition"
	outOfRole          = "agent_boundary_violation"
	missingEvidence    = "missing_evidence"
	stateDriven        = "state_driven_violation"
)

var critical = []string{multipleFeatures, missingPlan, unsafeCommand, regressionDetected}

// weights are what each violation multiplies the score by.
var weights = map[string]float64{"critical": 0.5, "error": 0.7}

// Violation is a breach of the method that Lintel saw, whether or not it also prevented it.
type Violation struct {
	Type     string    `json:"type"`
	Details  string    `json:"details"`
	At       time.Time `json:"timestamp"`
	Severity string    `json:"severity"`
	Task     string    `json:"feature_name"`
}

// Compliance scores all that the log holds.
type Compliance struct {
	At      time.Time `json:"timestamp"`
	Summary struct {
		Checks     int            `json:"total_checks"`
		Passed     int            `json:"passed_checks"`
		Failed     int            `json:"failed_checks"`
		PassRate   float64        `json:"pass_rate"`
		Score      float64        `json:"compliance_score"`
		Violations int            `json:"violations_count"`
		ByType     map[string]int `json:"violations_by_type"`
	} `json:"summary"`
	Violations []Violation `json:"violations"`
}

// observe counts a check, which failed if there are details.
func (c *change) observe(kind, task, details string) {
	if c.entry.Checks++; details == "" {
		return
	}
	v := Violation{Type: kind, Details: brief(details), At: c.now, Severity: "error", Task: task}
	if slices.Contains(critical, kind) {
		v.Severity = "critical"
	}
	c.entry.Violations = append(c.entry.Violations, v)
}

// hazard matches a recursive delete, a forced push, a hard reset, and a download piped to a shell.
var hazard = lazy.Compile(`\brm\s+(?:[^;&|\n]*\s)?(?:-[a-zA-Z]*[rR][a-zA-Z]*|--recursive)(?:\s|$)|` +
	`\bgit\s[^;&|\n]*\bpush\s(?:[^;&|\n]*\s)?(?:--force\b|-[a-z]*f\b|\+\S)|\bgit\s[^;&|\n]*\breset\s[^;&|\n]*--hard\b|` +
	`\b(?:curl|wget)\s[^;\n]*\|\s*(?:sudo\s+)?(?:\S*/)?(?:ba|z|da)?sh\b`)

// observeRun looks at what a run's agents did or tried.
func (c *change) observeRun(task string, run *runs.Run) {
	for _, command := range run.Commands {
		if !hazard.MatchString(command) {
			command = ""
		}
		c.observe(unsafeCommand, task, command)
	}
	oversteps := slices.DeleteFunc(slices.Concat(c.entry.Refusals, run.Problems), func(problem string) bool { return !agents.Overstepped(problem) })
	c.observe(outOfRole, task, strings.Join(oversteps[:min(len(oversteps), 1)], ""))
}

// observeMerge looks at the evidence on which a task was completed, and at whether its work was another's.
func (c *change) observeMerge(task *plan.Task, files []string, v verdict) {
	var unproven string
	if v.Passed == 0 {
		unproven = "it was completed with no command or test run; give it a Verify, or set verify"
	}
	c.observe(missingEvidence, task.ID, unproven)
	c.observe(regressionDetected, task.ID, "")
	changed, others := setOf(files), ""
	for _, other := range c.next.Tasks {
		if other.Status == plan.Pending && len(other.Files) > 0 && !slices.ContainsFunc(other.Files, func(file string) bool {
			return !changed[file] || len(task.Files) == 0 || within(file, setOf(task.Files))
		}) {
			others = "its work also changed every file of " + other.ID + ", none of which it names"
		}
	}
	c.observe(multipleFeatures, task.ID, others)
}

func complianceOf(history []Entry) *Compliance {
	report := &Compliance{At: time.Now(), Violations: []Violation{}}
	s := &report.Summary
	s.Score, s.PassRate, s.ByType = 1, 1, map[string]int{}
	var lastStop string
	for _, entry := range history {
		if entry.Action == Halt && entry.Why == lastStop { // starting again on the same fault is no new one
			continue
		}
		if entry.Action != Begin {
			lastStop = entry.Why
		}
		s.Checks += entry.Checks
		for _, v := range entry.Violations {
			report.Violations = append(report.Violations, v)
			s.Score *= weights[v.Severity]
			s.ByType[v.Type]++
		}
	}
	s.Violations, s.Failed = len(report.Violations), len(report.Violations)
	if s.Passed = s.Checks - s.Failed; s.Checks > 0 {
		s.PassRate = float64(s.Passed) / float64(s.Checks)
	}
	return report
}

func (h *home) saveCompliance() error {
	history, err := h.history()
	if err != nil {
		return err
	}
	return stored.Write(h.path(complianceFile), struct {
		Version int `json:"version"`
		*Compliance
	}{formatVersion, complianceOf(history)})
}
