package designdocs

import (
	"context"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"lintel/designdocs/design"
	"lintel/internal/git"
)

// maxVersions is how far back in a design's history its approved text is looked for.
const maxVersions = 30

// DiffSinceApproval compares an edited design with its approved text. An approval holds only
// digests, so that text comes from git; the result is "" if it was never staged or committed.
func (d *Design) DiffSinceApproval(ctx context.Context, repo *git.Repo) string {
	if d.State != Edited || repo.Outside != "" {
		return ""
	}
	commits, _ := repo.Run(ctx, "rev-list", "--max-count="+strconv.Itoa(maxVersions), "HEAD", "--", d.File) // there may be none yet
	for _, commit := range append([]string{""}, strings.Fields(string(commits))...) {
		text, err := repo.Run(ctx, "cat-file", "blob", commit+":./"+d.File)
		if err != nil || len(text) > maxDesignSize {
			continue
		}
		if earlier := design.Parse(d.File, text); len(d.record.Changes(earlier.Parts)) == 0 {
			return udiff.Unified("approved", "now", earlier.PlainText(), d.document.PlainText())
		}
	}
	return ""
}
