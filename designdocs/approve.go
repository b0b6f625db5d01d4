package designdocs

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/user"
	"slices"
	"strings"
	"time"

	"lintel/designdocs/approval"
	"lintel/designdocs/design"
	"lintel/designdocs/projectgraph"
	"lintel/internal/git"
	"lintel/internal/inrun"
	"lintel/internal/yamlfile"
)

// Approve returns the files that record a design's approval: the design itself,
// first, if its revision rises, and the approval. There are none if it is approved already.
func (s *Set) Approve(module, who string, now time.Time) ([]Write, error) {
	if inrun.Active() {
		return nil, errors.New("a design cannot be approved from inside an agent's run; a person approves it in the checkout")
	}
	d, err := s.designed(module)
	switch {
	case err != nil || d.State == Approved:
		return nil, err
	case d.State == Invalid || d.State == Incomplete:
		return nil, errors.New(d.Obstacle())
	}
	var writes []Write
	revision, rises := d.nextRevision()
	if rises {
		text, err := d.document.Revise(revision)
		if err != nil {
			return nil, err
		}
		if !bytes.Equal(text, d.Text) {
			writes = append(writes, Write{d.File, text})
		}
	}
	return append(writes, Write{approvalFile(module), d.record.Approve(d.document.Parts, revision, who, now).Text()}), nil
}

// nextRevision returns the revision that approving the design would give it.
func (d *Design) nextRevision() (revision int, rises bool) {
	if slices.ContainsFunc(d.Edits, approval.Change.Binding) {
		return max(d.Revision, d.record.Revision+1), true
	}
	return max(d.Revision, d.record.Revision), false
}

// Chronicle returns the project graph, if there is one, with the revisions of these designs in its evolution.
func (s *Set) Chronicle(now time.Time, modules ...string) ([]Write, error) {
	entries, err := s.revisions(now, modules...)
	if err != nil || s.graph == nil || len(entries) == 0 {
		return nil, err
	}
	if len(s.graph.Problems) > 0 {
		return nil, fmt.Errorf("nothing was approved, because the project graph cannot take the record of it: %w", yamlfile.Failure(s.graph.Problems[0]))
	}
	text, err := projectgraph.AppendEvolution(s.graph.Text, entries...)
	return []Write{{projectgraph.File, text}}, err
}

// revisions returns an entry for each revision that approving these designs makes. A later revision's entry
// leaves who and when to the approval, so that two branches that reach it add the same line, and git merges them.
func (s *Set) revisions(now time.Time, modules ...string) (entries []projectgraph.Evolution, err error) {
	for _, module := range slices.Sorted(slices.Values(modules)) {
		d, err := s.designed(module)
		if err != nil {
			return nil, err
		}
		if _, rises := d.nextRevision(); rises || d.State == Draft {
			entry := d.Entry()
			if entry.RationaleRef, entry.Affected = d.File, names(d.document.Paths); d.State == Draft {
				entry.Date = now.UTC().Format(time.DateOnly)
			}
			entries = append(entries, entry)
		}
	}
	return entries, nil
}

// Entry is the least that the graph's evolution says of approving the design as it stands.
func (d *Design) Entry() projectgraph.Evolution {
	revision, _ := d.nextRevision()
	return projectgraph.Evolution{
		ID:    fmt.Sprintf("%s%s-r%d", projectgraph.ApprovalID, d.Module, revision),
		Topic: "Design of " + d.Module, Decision: fmt.Sprintf("Approved at revision %d", revision),
	}
}

// RecordGeneration notes in a module's approval that its code was generated from the design as it stands.
func (s *Set) RecordGeneration(module string) (Write, error) {
	d, err := s.designed(module)
	if err != nil {
		return Write{}, err
	}
	if d.Kind != design.Module {
		return Write{}, fmt.Errorf("%s is a design of kind %s; only a module can be generated", module, d.Kind)
	}
	if d.State != Approved {
		return Write{}, errors.New(d.Obstacle())
	}
	return Write{approvalFile(module), d.record.Generated(d.document.Parts).Text()}, nil
}

func (s *Set) designed(module string) (*Design, error) {
	if d := s.byModule[module]; d != nil {
		return d, nil
	}
	if meant := s.likeliest(module); meant != "" {
		return nil, fmt.Errorf("%s has no design; did you mean %s?", module, meant)
	}
	return nil, fmt.Errorf("%s has no design; `lintel design list` shows those there are, and `lintel design new` starts one", module)
}

// Approver names the person at this checkout: git's user.name, or else the login name.
func Approver(ctx context.Context, repo *git.Repo) string {
	if out, err := repo.Run(ctx, "config", "--get", "user.name"); err == nil && len(bytes.TrimSpace(out)) > 0 {
		return strings.TrimSpace(string(out))
	}
	if account, err := user.Current(); err == nil {
		return account.Username
	}
	return "unknown"
}
