package designdocs

import (
	"strings"

	"lintel/designdocs/projectgraph"
	"lintel/internal/paths"
)

// Governs reports whether a file is a setting, a design, an approval, the project graph, or a document that the graph names as a design.
func (s *Set) Governs(file string) bool {
	if !projectgraph.MayName(file) || paths.Within(file, s.settings.Designs) {
		return Concerns(file, s.settings)
	}
	if s.graph == nil {
		return false
	}
	for _, entry := range s.graph.Structure {
		for _, doc := range entry.DesignDocs {
			if prefix, named := strings.CutSuffix(doc.Pattern, "*.md"); named && strings.HasPrefix(file, prefix) {
				return true
			}
		}
	}
	return false
}
