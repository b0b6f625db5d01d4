package loosening

import (
	"io/fs"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/designdocs/approval"
	"lintel/designdocs/design"
	"lintel/internal/yamlfile"
)

const (
	approvalsFolder = ".lintel/approvals"
	maxFileSize     = 16 << 20
)

func (c *comparison) designs() {
	for _, old := range c.before.designs.Designs() {
		now := c.now.designs.Design(old.Module)
		if now == nil {
			c.add(Design, top(old.File), "the design of %s was deleted", old.Module)
			continue
		}
		for _, path := range without(old.Paths, now.Paths) {
			if c.now.designs.Covering(path) != now {
				c.add(Design, now.Title, "the design of %s no longer covers %s", old.Module, path)
			}
		}
	}
}

func (c *comparison) exemptions() {
	for _, file := range c.now.code.Sources() {
		if d := c.now.designs.Covering(file); d != nil && c.now.code.Role(file) == analysis.Generated && c.before.code.Role(file) == analysis.Product {
			c.add(Exemption, top(file), "this file is now marked as generated, so the design of %s does not bind it", d.Module)
		}
	}
}

// readApprovals reads the designs' own, wherever links lead, and the rest of the folder, which may approve a design to come.
func readApprovals(project fs.FS, designs *designdocs.Set) map[string]approval.Record {
	records := map[string]approval.Record{}
	read := func(file string) {
		if _, known := records[file]; !known {
			if text, found, problems := yamlfile.Read(project, file, maxFileSize); found && len(problems) == 0 {
				records[file], _ = approval.Parse(file, text) // what cannot be read approves nothing
			}
		}
	}
	for _, d := range designs.Designs() {
		read(approvalsFolder + "/" + d.Module + ".yaml")
	}
	_ = fs.WalkDir(project, approvalsFolder, func(file string, _ fs.DirEntry, _ error) error {
		read(file)
		return nil
	})
	return records
}

func (c *comparison) approvals() {
	for file, now := range c.now.approvals {
		module, old := strings.TrimSuffix(strings.TrimPrefix(file, approvalsFolder+"/"), ".yaml"), c.before.approvals[file]
		var (
			parts        []design.Part
			who, changed []string
		)
		for _, part := range now.Parts {
			if parts = append(parts, part.Part); !slices.Contains(old.Parts, part) && !slices.Contains(who, part.By) {
				who = append(who, part.By)
			}
		}
		for _, change := range old.Changes(parts) {
			changed = append(changed, change.String())
		}
		by := ""
		if len(who) > 0 { // an approval that only removes parts names nobody
			by = " in the name of " + strings.Join(who, " and ")
		}
		switch {
		case len(parts) == 0 || len(changed) == 0:
		case len(old.Parts) == 0:
			c.add(Approval, top(file), "the design of %s was approved%s", module, by)
		default:
			c.add(Approval, top(file), "the design of %s was approved again%s: %s", module, by, strings.Join(changed, ", "))
		}
		if !slices.Equal(now.GeneratedFrom, old.GeneratedFrom) {
			c.add(Approval, top(file), "the record of which design %s was generated from has changed", module)
		}
	}
}

func (c *comparison) baseline() {
	for _, entry := range c.now.baseline.Since(c.before.baseline) {
		switch {
		case entry.Reason == "":
			c.add(Baseline, entry.At, "%s is accepted", entry.Key)
		case entry.Expires == "":
			c.add(Waiver, entry.At, "%s is waived for good: %s", entry.Key, entry.Reason)
		default:
			c.add(Waiver, entry.At, "%s is waived until %s: %s", entry.Key, entry.Expires, entry.Reason)
		}
	}
}
