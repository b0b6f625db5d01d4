package designdocs

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/internal/finding"
	"lintel/internal/lazy"
	"lintel/internal/paths"
)

// newModule objects to a file outside every design that starts a module where one is required.
func (c *check) newModule(file string) {
	folders := c.settings.Gate.RequireDesign
	if !slices.ContainsFunc(folders, func(folder string) bool { return paths.Within(file, folder) }) {
		return
	}
	path := parent(file)
	module, isModule := analysis.ModuleID(path), func(other string) bool { return parent(other) == path }
	if c.graph != nil {
		// An entry for a whole required folder, such as src, would make everything in it an old module.
		key, entry := longestMatch(c.graph.Structure, file)
		if entry != nil && !slices.ContainsFunc(folders, func(folder string) bool { return paths.Within(folder, key) }) {
			if len(entry.DesignDocs) > 0 {
				return
			}
			path, module, isModule = key, cmp.Or(c.modules.Owners[key], analysis.ModuleID(key)), func(string) bool { return true }
		}
	}
	if c.heldCode(path, isModule) || c.isAside(file) {
		return
	}
	at := c.code.Anchor(file)
	switch d := c.byModule[module]; {
	case d == nil:
		c.report(fault(finding.DesignMissing, module, "design", at, "this file starts the module %s, which has no design; run `lintel design new %[1]s`, or `lintel adopt` to write one from the code", module))
	case d.State == Invalid:
		c.unapproved(file, d)
	default:
		c.report(fault(finding.DesignMissing, module, "design", at, "this file starts a module that no design covers; add %s to paths in %s, or design it under another name", path, d.File),
			finding.Related{At: d.document.Paths[0].At, Message: "the paths of " + module})
	}
}

var asideName = lazy.Compile(`(?i)^[._]|^(docs|scripts?|build|testdata|fixtures|e2e|hack|playground|bench|perf-.*)$|(^|[-_])(tests?|examples?|samples?|demos?|benchmarks?)$`)

// IsNamedAside reports whether a folder's name says that it holds tests, examples, documentation or
// scripts. It passes over the folders of a Java package, which may well be com.example.demo.
func IsNamedAside(folder string) bool {
	return asideName.MatchString(path.Base(folder)) && !strings.Contains("/"+folder, "/src/main/java/")
}

// isAside agrees with adopt: such a folder needs no design until designed code imports it, or lies around it.
func (c *check) isAside(file string) bool {
	folder := parent(file)
	for folder != "." && !slices.Contains(c.settings.Gate.RequireDesign, parent(folder)) {
		folder = parent(folder)
	}
	if folder == "." || !IsNamedAside(folder) || c.Covering(file) != nil {
		return false
	}
	if _, known := c.imported[folder]; !known {
		c.imported[folder] = slices.ContainsFunc(c.sources, func(user string) bool {
			return c.Covering(user) != nil && c.code.Role(user) == analysis.Product &&
				slices.ContainsFunc(c.code.Imports(user), func(i analysis.Import) bool { return paths.Within(i.Target, folder) })
		})
	}
	return !c.imported[folder]
}

func (c *check) heldCode(path string, isModule func(file string) bool) bool {
	held, known := c.existed[path]
	if !known {
		for file := range filesWithin(c.before, path) {
			if held = isModule(file); held {
				break
			}
		}
		c.existed[path] = held
	}
	return held
}

// designDocs holds a changed file to the documents that its entry in the graph names.
func (c *check) designDocs(file string, present bool) {
	key, entry := longestMatch(c.graph.Structure, file)
	if entry == nil || len(entry.DesignDocs) == 0 {
		return
	}
	module := c.modules.Owner(file).ID
	for _, doc := range entry.DesignDocs {
		subject := "document " + strings.TrimSuffix(path.Base(doc.Pattern), "*.md")
		const missing = "%s needs the design document %s, which does not exist; write it first"
		switch {
		case doc.Found:
		case present:
			c.report(fault(finding.DesignMissing, module, subject, c.code.Anchor(file), missing, key, doc.Pattern),
				finding.Related{At: doc.At, Message: "named in design_docs"})
		default:
			c.reportOnce(fault(finding.DesignMissing, module, subject, doc.At, "%s was deleted, but "+missing, file, key, doc.Pattern))
		}
		for _, mark := range doc.Skeletons {
			c.reportOnce(fault(finding.DesignIncomplete, module, subject, mark, "%s changed, but its design document is still a template; write it and remove this marker", key))
			if present {
				c.report(fault(finding.DesignIncomplete, module, subject, c.code.Anchor(file), "this file changed, but its design document %s is still a template; write it first", mark.File),
					finding.Related{At: mark, Message: "not written yet"})
			}
		}
	}
}

// isBelowContainer reports whether a file is in a sub-folder of a folder that requires designs and has one.
// That design is for the files that lie loose there, and must not excuse every new module beside them.
func (c *check) isBelowContainer(file string) bool {
	claimed, d := longestMatch(c.byPath, file)
	return d != nil && claimed != file && claimed != parent(file) && slices.Contains(c.settings.Gate.RequireDesign, claimed)
}
