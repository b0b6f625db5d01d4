package project

import (
	"context"

	"lintel/designdocs"
	"lintel/internal/finding"
)

func (v *View) gateFindings(ctx context.Context, changes designdocs.Changes) ([]finding.Finding, error) {
	if len(v.Designs.Designs()) > 0 { // on all cores, rather than file by file as the gate asks
		if _, err := v.Graph.LinkAll(ctx); err != nil {
			return nil, err
		}
	}
	return append(v.Designs.Check(v.Graph, changes), v.Designs.CheckContracts(v.Graph)...), ctx.Err()
}
