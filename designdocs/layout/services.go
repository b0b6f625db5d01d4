package layout

import (
	"lintel/analysis"
	"lintel/designdocs/projectgraph"
)

// relateServices adds the routes, requests, tables and pages of the project's own code, once each.
func (s *surveyor) relateServices() {
	seen := map[projectgraph.Relation]bool{}
	for _, edge := range s.code.Services().Relations() {
		r := projectgraph.Relation{From: edge.Unit.Path, To: edge.To, Type: edge.Type}
		if edge.From.Unit != nil {
			r.From = edge.From.Unit.Path
		}
		if edge.From.ID != 0 {
			r.From += ":" + s.code.QualifiedName(edge.From)
		}
		if !seen[r] && s.code.Role(edge.Unit.Path) != analysis.Vendored {
			seen[r], s.Relations = true, append(s.Relations, r)
		}
	}
}
