package lsp

import (
	"context"
	"maps"
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"

	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/lsp/wire"
	"lintel/ripple"
)

var useStates = map[finding.Code]string{finding.RippleBroken: "broken", finding.RippleReview: "review"}

type fileLine struct {
	file string
	line int // from 1
}

func (in *invocation) ripple(ctx context.Context) (*wire.Ripple, error) {
	report, err := in.Ripple(ctx, in.targets()...)
	if err != nil {
		return nil, err
	}
	flagged, err := in.flaggedUses(ctx)
	if err != nil {
		return nil, err
	}
	tree := &wire.Ripple{Summary: report.Summary(), Tests: in.tests(report.Tests)}
	for _, change := range report.Changes {
		node := wire.Change{
			Place: in.place(change.File, change.Line), Symbol: plain.Line(change.Symbol),
			Kind: string(change.Kind), Description: plain.Line(change.Describe()),
		}
		for _, use := range change.Uses {
			leaf := wire.Use{Place: in.place(use.File, use.Line), Description: plain.Line(use.Describe()), Confidence: use.Confidence}
			if f, found := flagged[fileLine{use.File, use.Line}]; found && change.Kind != ripple.Body && change.Kind != ripple.Added {
				leaf.State, leaf.Message, leaf.Location.Range = useStates[f.Code], plain.Line(f.Message), in.editor.encoding.Range(f.At)
			}
			node.Uses = append(node.Uses, leaf)
		}
		tree.Changes = append(tree.Changes, node)
	}
	for _, file := range slices.Sorted(maps.Keys(report.Paths)) {
		hops := report.Paths[file]
		tree.Indirect = append(tree.Indirect, wire.Reached{Place: in.place(file, hops[len(hops)-1].Line), Description: plain.Line(ripple.DescribePath(hops))})
	}
	for _, module := range report.Modules {
		tree.Modules = append(tree.Modules, wire.ReachedModule{ID: module.ID, Stability: string(module.Stability)})
	}
	for _, skip := range report.Skipped {
		tree.Skipped = append(tree.Skipped, plain.Line(skip.File+": "+skip.Reason))
	}
	return tree, nil
}

// flaggedUses returns the most urgent ripple diagnostic of each line that has one on a use.
func (s *state) flaggedUses(ctx context.Context) (map[fileLine]finding.Finding, error) {
	findings, err := s.Findings(ctx)
	flagged := map[fileLine]finding.Finding{}
	for _, f := range findings {
		if at := (fileLine{f.At.File, f.At.Start.Line + 1}); useStates[f.Code] != "" && flagged[at].Code != finding.RippleBroken {
			flagged[at] = f
		}
	}
	return flagged, err
}

func (in *invocation) tests(tests []ripple.Test) (nodes []wire.Test) {
	for i, command := range in.TestCommands(tests) {
		node := wire.Test{Place: in.place(tests[i].File, tests[i].Line), Name: plain.Line(tests[i].Name)}
		if command != nil && !in.editor.restricted {
			node.Run = &wire.TestCommand{Command: command.Argv, Cwd: filepath.Join(in.Repo.Root, command.Dir)}
		}
		nodes = append(nodes, node)
	}
	return nodes
}

func (s *state) place(file string, line int) wire.Place {
	line = max(line, 1)
	start := protocol.Position{Line: uint32(line - 1)}
	return wire.Place{File: file, Line: line, Location: protocol.Location{URI: s.uri(file), Range: protocol.Range{Start: start, End: start}}}
}
