package project

import (
	"context"

	"lintel/designdocs"
	"lintel/internal/finding"
)

func (v *View) gateFindings(ctx context.Context, changes designdocs.Changes) ([]finding.Finding, error) {
	return v.Designs.Check(v.Graph, changes), ctx.Err()
}
