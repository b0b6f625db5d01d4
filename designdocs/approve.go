package designdocs

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/user"
	"slices"
	"strings"
	"time"

	"lintel/designdocs/approval"
	"lintel/internal/git"
)

// Approve returns the files that record a design's approval: the design itself,
// first, if its revision rises, and the approval. There are none if it is approved already.
func (s *Set) Approve(module, who string, now time.Time) ([]Write, error) {
	if os.Getenv("LINTEL_RUN") != "" {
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
	revision := max(d.Revision, d.record.Revision)
	if slices.ContainsFunc(d.Edits, approval.Change.Binding) {
		revision = max(d.Revision, d.record.Revision+1)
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

// RecordGeneration notes in a module's approval that its code was generated from the design as it stands.
func (s *Set) RecordGeneration(module string) (Write, error) {
	d, err := s.designed(module)
	if err != nil {
		return Write{}, err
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
