package designdocs

import (
	"slices"

	"lintel/designdocs/design"
	"lintel/internal/finding"
	"lintel/internal/paths"
)

// WideID returns the id that a design of this kind gets unless it is given one.
func WideID(kind design.Kind) string {
	return map[design.Kind]string{design.Architecture: "architecture", design.Data: "data-design", design.API: "api-design"}[kind]
}

type requirement struct {
	kind  design.Kind
	paths []string
}

func (s *Set) requirements() [3]requirement {
	require := s.settings.Gate.Require
	return [...]requirement{{design.Architecture, require.Architecture}, {design.Data, require.Data}, {design.API, require.API}}
}

func (s *Set) requiresWideDesigns() bool {
	requirements := s.requirements()
	return slices.ContainsFunc(requirements[:], func(r requirement) bool { return len(r.paths) > 0 })
}

func withinAny(file string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return paths.Within(file, folder) })
}

// wideDesigns holds a changed file to the architecture, data and API designs that the settings require for its path.
func (c *check) wideDesigns(file string) {
	for _, r := range c.requirements() {
		if !withinAny(file, r.paths) {
			continue
		}
		covered := false
		for _, d := range c.designs {
			if d.Kind == r.kind && c.holds(d, file) {
				if covered = true; d.State != Approved {
					c.unapproved(file, d)
				}
			}
		}
		if !covered {
			c.report(fault(finding.DesignMissing, c.modules.Owner(file).ID, string(r.kind)+" design", c.code.Anchor(file),
				"this file changed, but no %s design covers it, as gate.require.%[1]s asks; run `lintel design new --kind %[1]s`", r.kind))
		}
	}
}
