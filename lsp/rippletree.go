package lsp

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/lsp/wire"
	"lintel/ripple"
)

var useStates = map[finding.Code]string{finding.RippleBroken: "broken", finding.RippleReview: "review"}

// A tree shows at most maxRows in any list. Its changes share maxUseRows, though each has minUseRows.
const (
	maxRows    = 500
	maxUseRows = 2000
	minUseRows = 5
)

// maxSteps bounds the indirect uses that a tree follows, since it is asked for at every pause in typing.
const maxSteps = 5000

type fileLine struct {
	file string
	line int // from 1
}

func (in *invocation) ripple(ctx context.Context) (*wire.Ripple, error) {
	report, err := in.NearestRipple(ctx, maxSteps, in.targets()...)
	if err != nil {
		return nil, err
	}
	flagged, err := in.flaggedUses(ctx)
	if err != nil {
		return nil, err
	}
	var leftOut []string
	tree := &wire.Ripple{Tests: in.tests(firstRows(report.Tests, "more test", &leftOut))}
	changes := firstRows(report.Changes, "more change", &leftOut)
	for _, change := range changes {
		tree.Changes = append(tree.Changes, in.changeNode(change, flagged, min(maxRows, max(maxUseRows/len(changes), minUseRows))))
	}
	for _, file := range firstRows(slices.Sorted(maps.Keys(report.Paths)), "more indirect file", &leftOut) {
		hops := report.Paths[file]
		tree.Indirect = append(tree.Indirect, wire.Reached{Place: in.place(file, hops[len(hops)-1].Line), Description: plain.Line(ripple.DescribePath(hops))})
	}
	for _, module := range firstRows(report.Modules, "more module", &leftOut) {
		tree.Modules = append(tree.Modules, wire.ReachedModule{ID: module.ID, Stability: string(module.Stability)})
	}
	for _, skip := range firstRows(report.Skipped, "more skipped file", &leftOut) {
		tree.Skipped = append(tree.Skipped, plain.Line(skip.File+": "+skip.Reason))
	}
	if report.Farther {
		leftOut = append(leftOut, fmt.Sprintf("whatever lies beyond the nearest %d indirect uses", maxSteps))
	}
	if tree.Summary = report.Summary(); leftOut != nil {
		tree.Summary += " (not shown: " + strings.Join(leftOut, ", ") + "; `lintel ripple --all` lists them)"
	}
	return tree, nil
}

// firstRows cuts a list to what a tree can show, and notes how much more there is.
func firstRows[T any](rows []T, more string, leftOut *[]string) []T {
	if len(rows) > maxRows {
		*leftOut = append(*leftOut, plain.Count(len(rows)-maxRows, more))
	}
	return rows[:min(len(rows), maxRows)]
}

// changeNode lists at most limit uses. Where there are more, the broken ones go first, and then those to review.
func (in *invocation) changeNode(change ripple.Change, flagged map[fileLine]*finding.Finding, limit int) wire.Change {
	node := wire.Change{
		Place: in.place(change.File, change.Line), Symbol: plain.Line(change.Symbol),
		Kind: string(change.Kind), Description: plain.Line(change.Describe()),
	}
	if change.Kind == ripple.Body || change.Kind == ripple.Added {
		flagged = nil
	}
	uses := change.Uses
	if len(uses) > limit {
		byCode := map[finding.Code][]ripple.Use{}
		for _, use := range uses {
			if code := orZero(flagged[fileLine{use.File, use.Line}]).Code; len(byCode[code]) < limit {
				byCode[code] = append(byCode[code], use)
			}
		}
		node.Description += " (not shown: " + plain.Count(len(uses)-limit, "more use") + ")"
		uses = slices.Concat(byCode[finding.RippleBroken], byCode[finding.RippleReview], byCode[""])[:limit]
	}
	for _, use := range uses {
		leaf := wire.Use{Place: in.place(use.File, use.Line), Description: plain.Line(use.Describe()), Confidence: use.Confidence}
		if f := flagged[fileLine{use.File, use.Line}]; f != nil {
			leaf.State, leaf.Message, leaf.Location.Range = useStates[f.Code], plain.Line(f.Message), in.editor.encoding.Range(f.At)
		}
		node.Uses = append(node.Uses, leaf)
	}
	return node
}

// flaggedUses returns the most urgent ripple diagnostic of each line that has one on a use.
func (s *state) flaggedUses(ctx context.Context) (map[fileLine]*finding.Finding, error) {
	findings, err := s.Findings(ctx)
	flagged := map[fileLine]*finding.Finding{}
	for i := range findings {
		f := &findings[i]
		if at := (fileLine{f.At.File, f.At.Start.Line + 1}); useStates[f.Code] != "" && orZero(flagged[at]).Code != finding.RippleBroken {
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
