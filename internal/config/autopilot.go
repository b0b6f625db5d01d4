package config

import (
	"cmp"

	"lintel/internal/yamlfile"
)

// Autopilot bounds one start of the loop, and says how it waits.
type Autopilot struct {
	Cycles         int     `json:"cycles"`
	Hours          float64 `json:"hours"`
	CostUSD        float64 `json:"cost_usd"`
	Failures       int     `json:"failures"` // of one task, before a person is asked
	Setbacks       int     `json:"setbacks"` // of any tasks, with none completed between
	PollSeconds    float64 `json:"poll_seconds"`
	BackoffSeconds float64 `json:"backoff_seconds"` // the first wait after a rate limit
	AnswerMinutes  float64 `json:"answer_minutes"`  // how long a tool call waits for permission
}

func (a *Autopilot) read(v yamlfile.Value) {
	v.Fields(yamlfile.Readers{
		"cycles":          func(v yamlfile.Value) { a.Cycles = v.Count() },
		"hours":           func(v yamlfile.Value) { a.Hours = v.Amount() },
		"cost_usd":        func(v yamlfile.Value) { a.CostUSD = v.Amount() },
		"failures":        func(v yamlfile.Value) { a.Failures = v.Count() },
		"setbacks":        func(v yamlfile.Value) { a.Setbacks = v.Count() },
		"poll_seconds":    func(v yamlfile.Value) { a.PollSeconds = v.Amount() },
		"backoff_seconds": func(v yamlfile.Value) { a.BackoffSeconds = v.Amount() },
		"answer_minutes":  func(v yamlfile.Value) { a.AnswerMinutes = v.Amount() },
	})
}

func mergeAutopilot(project, user Autopilot) Autopilot {
	return Autopilot{
		Cycles:         cmp.Or(project.Cycles, user.Cycles, 500),
		Hours:          cmp.Or(project.Hours, user.Hours, 8),
		CostUSD:        cmp.Or(project.CostUSD, user.CostUSD, 50),
		Failures:       cmp.Or(project.Failures, user.Failures, 3),
		Setbacks:       cmp.Or(project.Setbacks, user.Setbacks, 10),
		PollSeconds:    cmp.Or(project.PollSeconds, user.PollSeconds, 5),
		BackoffSeconds: cmp.Or(project.BackoffSeconds, user.BackoffSeconds, 30),
		AnswerMinutes:  cmp.Or(project.AnswerMinutes, user.AnswerMinutes, 5),
	}
}
