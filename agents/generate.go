package agents

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/analysis"
	"lintel/designdocs"
	"lintel/internal/git"
	"lintel/internal/project"
)

// Generate has an agent write a module from its approved design, starting from nothing but its tests.
func Generate(ctx context.Context, view *project.View, module string, opts Options) (*runs.Run, error) {
	record, err := view.Designs.RecordGeneration(module) // which refuses a design that is absent or not approved
	if err != nil {
		return nil, err
	}
	design := view.Designs.Design(module)
	brief := briefFor(view, design)
	prompt, err := render("generate", brief)
	if err != nil {
		return nil, err
	}
	j := job{workflow: "generate", subject: module, role: roleDeveloper, needs: trust.ForWriting(view.Config.Project, design)}
	if len(brief.oldCode) > 0 {
		j.confirm = fmt.Sprintf("%s already has code (%s). Write it again from nothing? Your files stay as they are until you apply the result.",
			module, printable(strings.Join(abridge(brief.oldCode), ", ")))
	}
	return execute(ctx, view, j, opts, func(ctx context.Context, e *engine) error {
		if err := e.prepare(ctx); err != nil {
			return err
		}
		return e.work(ctx, task{
			prompt: prompt, removed: brief.oldCode, verify: brief.Verify, records: map[string][]byte{record.File: record.Text},
			judge: func(ctx context.Context, changes []git.Change) ([]string, error) {
				return e.judgeModule(ctx, module, brief.oldCode, changes)
			},
		})
	})
}

// moduleBrief is all that an agent needs to know to write a module.
type moduleBrief struct {
	Design               *designdocs.Design
	Upstream, SubModules []*designdocs.Design
	Tests, SharedFiles   []string
	Verify               string
	oldCode              []string
}

func briefFor(view *project.View, design *designdocs.Design) moduleBrief {
	settings := view.Config.Merged()
	brief := moduleBrief{Design: design, SharedFiles: settings.Agents.SharedFiles, Verify: cmp.Or(design.Verify, settings.Verify)}
	for _, module := range view.Designs.Allowed(design.Module) {
		if upstream := view.Designs.Design(module); upstream != nil {
			brief.Upstream = append(brief.Upstream, upstream)
		}
	}
	for _, other := range view.Designs.Designs() {
		if strings.HasPrefix(other.Module, design.Module+"/") {
			brief.SubModules = append(brief.SubModules, other)
		}
	}
	for _, file := range view.Graph.Sources() {
		switch role := view.Graph.Role(file); {
		case !owns(view, design.Module, file):
		case role == analysis.Product:
			brief.oldCode = append(brief.oldCode, file)
		case role == analysis.Test:
			brief.Tests = append(brief.Tests, file)
		}
	}
	return brief
}
