package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/agents/runs"
	"lintel/designdocs"
	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/lsp/wire"
)

// An action that answers no diagnostic is a source action, for which editors light no bulb.
const (
	kindFix    = protocol.CodeActionKindQuickFix
	kindSource = protocol.CodeActionKind("source.lintel")
)

type action struct {
	protocol.Command
	answers []finding.Finding
}

func newCommand(title, name string, args wire.Arguments) protocol.Command {
	return protocol.Command{Title: plain.Line(title), Command: name, Arguments: []protocol.LSPAny{encode(args)}}
}

func (s *server) codeAction(params *protocol.CodeActionParams) (answer, error) {
	doc := s.inProject(params.TextDocument.URI)
	if doc == nil {
		return nil, nil
	}
	return func(ctx context.Context) (any, error) {
		if doc.workspace.isIndexing() { // waiting would hold up the other servers' actions
			title := "Lintel is still indexing, so its actions are incomplete; show impact when it is done"
			return s.present(nil, []action{{Command: newCommand(title, wire.ShowImpact, wire.Arguments{URI: doc.uri})}}, params.Context.Only), nil
		}
		now, err := doc.workspace.showing(ctx, doc)
		if now == nil {
			return nil, err
		}
		findings, _ := now.Findings(ctx) // diagnosing has reported a failure
		var ripples, gates []finding.Finding
		for _, f := range findings {
			switch {
			case f.At.File != doc.file || f.At.End.Line < int(params.Range.Start.Line) || f.At.Start.Line > int(params.Range.End.Line):
			case strings.HasPrefix(string(f.Code), "ripple-"):
				ripples = append(ripples, f)
			default:
				gates = append(gates, f)
			}
		}
		actions := slices.Concat(
			now.runActions(ctx), now.amendActions(doc, gates, findings), now.impactActions(doc, params.Range.Start, ripples),
			now.fixActions(doc, slices.Concat(ripples, gates), findings), now.designActions(ctx, doc, gates), now.selectionActions(doc, params.Range),
			now.autopilotActions(ctx, doc, params.Range.Start),
		)
		return s.present(now, actions, params.Context.Only), ctx.Err()
	}, nil
}

// present keeps the kinds that the client asked for, in the form that it understands.
func (s *server) present(now *state, actions []action, only []protocol.CodeActionKind) []protocol.CommandOrCodeAction {
	presented := []protocol.CommandOrCodeAction{}
	for i, a := range actions {
		literal := &protocol.CodeAction{Title: a.Title, Kind: new(kindSource), Command: a.Command}
		for _, f := range a.answers {
			literal.Kind, literal.Diagnostics = new(kindFix), append(literal.Diagnostics, now.diagnostic(f))
		}
		covers := func(kind protocol.CodeActionKind) bool {
			return kind == "" || strings.HasPrefix(string(*literal.Kind)+".", string(kind)+".")
		}
		switch {
		case slices.ContainsFunc(actions[:i], func(earlier action) bool { return earlier.Title == a.Title }):
		case s.editor.refuses(a.Command), len(only) > 0 && !slices.ContainsFunc(only, covers):
		case s.editor.can.actionLiterals:
			presented = append(presented, literal)
		default:
			presented = append(presented, &a.Command)
		}
	}
	return presented
}

func (s *state) impactActions(doc *document, cursor protocol.Position, ripples []finding.Finding) []action {
	subject, args := "the current changes", wire.Arguments{URI: doc.uri}
	if len(ripples) == 0 {
		at := s.workspace.editor.encoding.Locate(doc.text, cursor)
		symbol := s.Enclosing(doc.file, at.Line, at.Byte)
		if symbol == nil {
			return nil
		}
		subject, args.Target = "changing "+symbol.Name, symbol.Target()
	}
	return []action{
		{newCommand("Show impact of "+subject, wire.ShowImpact, args), ripples},
		{newCommand("Analyse impact of "+subject+" with an agent", wire.AnalyseImpact, args), ripples},
	}
}

func (s *state) designActions(ctx context.Context, doc *document, gates []finding.Finding) (actions []action) {
	withCode := func(code finding.Code) []finding.Finding {
		return slices.DeleteFunc(slices.Clone(gates), func(f finding.Finding) bool { return f.Code != code })
	}
	design := s.Designs.DesignAt(doc.file)
	if design == nil && isCode(doc.file) {
		if design = s.Designs.Covering(doc.file); design != nil {
			args := wire.Arguments{URI: doc.uri, Module: design.Module}
			actions = append(actions, action{newCommand("Open design of "+design.Module, wire.OpenDesign, args), gates})
		} else if module := s.Modules.Owner(doc.file).ID; s.Designs.Design(module) == nil {
			args := wire.Arguments{URI: doc.uri, Module: module}
			return []action{{newCommand("Create design for "+module, wire.CreateDesign, args), withCode(finding.DesignMissing)}}
		}
	}
	if design == nil {
		return nil
	}
	for _, step := range s.nextSteps(ctx, design, doc.uri) {
		next := action{Command: step}
		switch step.Command {
		case wire.ApproveDesign:
			next.answers = withCode(finding.DesignUnapproved)
		case wire.GenerateModule:
			next.answers = withCode(finding.DesignStale)
		}
		actions = append(actions, next)
	}
	return actions
}

// nextSteps lists what can be done with a design as it stands, for lenses and actions alike.
func (s *state) nextSteps(ctx context.Context, design *designdocs.Design, from uri.URI) (steps []protocol.Command) {
	module := design.Module
	args := wire.Arguments{URI: from, Module: module}
	if run := s.latestFor(ctx, module); run != nil {
		if steps = s.runSteps(*run); run.Status == runs.Running {
			return s.workspace.editor.allowed(steps...)
		}
	}
	switch {
	case awaitsApproval(design):
		steps = append(steps, newCommand("Approve design of "+module, wire.ApproveDesign, args))
	case design.State != designdocs.Approved, len(design.Paths) == 0:
	case !s.Designs.HasCode(s.Graph, design):
		steps = append(steps, newCommand("Generate module "+module, wire.GenerateModule, args))
	case design.Generated:
		steps = append(steps, newCommand("Generate module "+module+" again", wire.GenerateModule, args))
	}
	return s.workspace.editor.allowed(steps...)
}
