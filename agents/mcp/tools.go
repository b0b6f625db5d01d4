package mcp

import (
	"cmp"
	"context"
	"strings"

	"lintel/designdocs/audit"
	"lintel/designdocs/records"
	"lintel/internal/project"
	"lintel/internal/project/report"
)

func (s *server) addTools() {
	addTool(s, "ripple", "What a change reaches: the uses of each symbol, the files and modules affected, and the tests to run. "+
		"With targets, the effect of changing those; without, of the uncommitted changes.", ripple)
	addTool(s, "check", "Broken uses and departures from the approved designs, exactly as `lintel check` and CI see them. "+
		"Call it after editing; the work is not done until `passed` is true.", check)
	addTool(s, "module_brief", "All that is needed to work on one module: its design, the contracts it may use, "+
		"the modules that depend on it, and the decisions that govern it.", moduleBrief)
	addTool(s, "memory_search", "The project's memory. With no query, the preferences, constraints and lessons to know before working; "+
		"with one, what the memory and earlier agent runs say of it. They are records, which may be wrong.", memorySearch)
	addTool(s, "skill_view", "The project's skills: with no name their list, with one its instructions, and with a file too that file.", skillView)

	// These six keep AgentPrecept's names, parameters and result keys.
	addTool(s, "design_gate", "Whether code in a module may be written now (CLEAR), or its design must first be written or approved (BLOCKED).", designGate)
	addTool(s, "project_graph_query", "Read the project graph: modules and their stability, relations between them, and past decisions.", graphQuery)
	addTool(s, "sync_diff", "How `lintel sync` would change the project graph to match the code. It writes nothing.", syncDiff)
	addTool(s, "audit_run", "Score the project's documents, graph and history on fifteen dimensions.", auditRun)
	addTool(s, "decision_search", "Search the decision log for why something was done.", decisionSearch)
	addTool(s, "handoff_read", "The note that the last session left: its status and the next step.", handoffRead)
}

type rippleArguments struct {
	measured
	Targets []string `json:"targets,omitempty" jsonschema:"Each is FILE, FOLDER or FILE:SYMBOL, such as cart/cart.go:Cart.Total"`
}

func ripple(ctx context.Context, view *project.View, in rippleArguments) (any, error) {
	for i, target := range in.Targets {
		in.Targets[i] = fromRoot(view, target)
	}
	return view.Ripple(ctx, in.Targets...)
}

func check(ctx context.Context, view *project.View, _ measured) (any, error) {
	c, err := report.Of(ctx, view)
	problems := len(c.Problems())
	c.Findings = append(c.Problems(), c.Remarks()...) // so that a cut takes the remarks first
	return struct {
		report.Check
		Passed   bool `json:"passed"`
		Problems int  `json:"problems"`
	}{c, problems == 0, problems}, err
}

type briefArguments struct {
	common
	Module string `json:"module" jsonschema:"A module's id, or a path within it"`
}

func moduleBrief(ctx context.Context, view *project.View, in briefArguments) (any, error) {
	return view.Brief(ctx, fromRoot(view, in.Module))
}

type auditArguments struct {
	common
	DocsDir string   `json:"docs_dir,omitempty" jsonschema:"The folder of documents; docs unless the settings name another"`
	Scopes  []string `json:"scopes,omitempty" jsonschema:"Any of docs, config, code and git; all by default"`
}

func auditRun(ctx context.Context, view *project.View, in auditArguments) (any, error) {
	if len(in.Scopes) == 0 {
		in.Scopes = audit.Scopes
	}
	return view.Audit(ctx, audit.Options{Docs: fromRoot(view, in.DocsDir), Scopes: in.Scopes})
}

type searchArguments struct {
	common
	Query string `json:"query,omitempty" jsonschema:"Words that must all appear, in any letter case; none lists every decision"`
}

func decisionSearch(_ context.Context, view *project.View, in searchArguments) (any, error) {
	log, err := view.DecisionLog()
	if err != nil {
		return nil, err
	}
	rows := []string{}
	for _, decision := range log.Search(in.Query) {
		rows = append(rows, asRow(decision))
	}
	return object{"result": rows, "count": len(rows)}, nil
}

// asRow gives a decision that is kept elsewhere the form of a row of the log.
func asRow(d records.Decision) string {
	if d.Row != "" {
		return d.Row
	}
	return "| " + strings.TrimSpace(d.ID+" "+d.Title) + " | " + cmp.Or(d.Source, d.File) + " | " + d.Reason + " |"
}

func handoffRead(_ context.Context, view *project.View, _ common) (any, error) {
	handoff, err := view.Handoff()
	if !handoff.Exists {
		handoff.Status = "HANDOFF not found"
	}
	return handoff, err
}
