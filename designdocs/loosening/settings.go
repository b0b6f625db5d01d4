package loosening

import (
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/designdocs/projectgraph"
	"lintel/internal/config"
)

func (c *comparison) settings() {
	old, now, at := c.before.settings, c.now.settings, top(config.ProjectFile)
	for name, dropped := range map[string][]string{
		"gate.require_design":       without(old.Gate.RequireDesign, now.Gate.RequireDesign),
		"gate.require.architecture": without(old.Gate.Require.Architecture, now.Gate.Require.Architecture),
		"gate.require.data":         without(old.Gate.Require.Data, now.Gate.Require.Data),
		"gate.require.api":          without(old.Gate.Require.API, now.Gate.Require.API),
	} {
		if len(dropped) > 0 {
			c.add(Setting, at, "%s no longer lists %s", name, strings.Join(dropped, ", "))
		}
	}
	if old.Gate.Mode != config.Explore && now.Gate.Mode == config.Explore {
		c.add(Setting, at, "gate.mode is now explore, which accepts a design without a contract")
	}
	if old.Designs != now.Designs {
		c.add(Setting, at, "designs are now read from %s, not from %s", now.Designs, old.Designs)
	}
	if old.Base != now.Base && now.Base != "" {
		c.add(Setting, at, "base is now %s, so changes are measured from there", now.Base)
	}
	if ignored := without(now.Audit.Ignore, old.Audit.Ignore); len(ignored) > 0 {
		c.add(Setting, at, "audit.ignore now lists %s", strings.Join(ignored, ", "))
	}
}

var stabilities = []analysis.Stability{analysis.Volatile, analysis.Stable, analysis.Critical}

// structure asks what holds at each path of either graph, since a new entry can hide the one around it.
func (c *comparison) structure() {
	paths := slices.AppendSeq(slices.Collect(maps.Keys(c.before.structure)), maps.Keys(c.now.structure))
	slices.Sort(paths)
	for _, key := range slices.Compact(paths) {
		at := top(projectgraph.File)
		if entry := c.now.structure[key]; entry != nil {
			at = entry.At
		}
		old, now := c.before.designs.Modules().Owner(key).Stability, c.now.designs.Modules().Owner(key).Stability
		if slices.Index(stabilities, now) < slices.Index(stabilities, old) {
			c.add(Stability, at, "%s went from %s to %s", key, old, now)
		}
		oldDocs, nowDocs := c.before.designDocs(key), c.now.designDocs(key)
		if dropped := without(oldDocs, nowDocs); len(dropped) > 0 {
			c.add(Setting, at, "%s no longer needs %s", key, strings.Join(dropped, ", "))
		}
		if len(oldDocs) == 0 && len(nowDocs) > 0 && c.neededDesign(key) && c.now.designs.Covering(key) == nil {
			c.add(Setting, at, "%s now goes by design_docs, which need no approval, in place of a design", key)
		}
	}
}

func (c *comparison) neededDesign(key string) bool {
	return slices.ContainsFunc(c.before.settings.Gate.RequireDesign, func(folder string) bool {
		return folder == "." || strings.HasPrefix(key, folder+"/")
	})
}

// designDocs returns the documents that code at a path needs.
func (s *State) designDocs(key string) (patterns []string) {
	for s.structure[key] == nil && key != "." {
		key = path.Dir(key)
	}
	if entry := s.structure[key]; entry != nil {
		for _, doc := range entry.DesignDocs {
			patterns = append(patterns, doc.Pattern)
		}
	}
	return patterns
}
