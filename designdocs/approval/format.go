package approval

import (
	"fmt"
	"strconv"
	"strings"

	"lintel/designdocs/design"
	"lintel/internal/finding"
	"lintel/internal/yamlfile"
)

const formatVersion = 1

// Text lays the record out for git. Git will not merge changes to lines that
// touch, so each part's line stands between two that never change: a blank one,
// and a comment which is unique so that a diff cannot slide an insertion past it.
func (r Record) Text() []byte {
	text := fmt.Appendf(nil, "# Written by lintel design approve.\nversion: %d\nrevision: %d\n\nparts:\n", formatVersion, r.Revision)
	for _, part := range r.Parts {
		name := strconv.Quote(string(part.Name))
		text = fmt.Appendf(text, "  # %s\n  %s: {digest: %q, by: %q, at: %q}\n\n",
			name[1:len(name)-1], name, part.Digest, strings.ToValidUTF8(part.By, "?"), part.At)
	}
	text = append(text, "generated_from:\n"...)
	for _, part := range r.GeneratedFrom {
		text = fmt.Appendf(text, "  %q: %q\n", part.Name, part.Digest)
	}
	return text
}

// Parse reads an approval file. With any problem, the record approves nothing.
func Parse(name string, text []byte) (r Record, problems []finding.Finding) {
	file := yamlfile.Parse(name, text)
	if refusal := file.Newer(formatVersion); refusal != nil {
		return r, refusal
	}
	if len(file.Problems) == 0 && file.Root.Get("version").Empty() {
		file.Root.Errorf("this approval has no format version")
	}
	if len(file.Problems) == 0 {
		file.Root.Fields(yamlfile.Readers{
			"version":        func(v yamlfile.Value) { v.Count() },
			"revision":       func(v yamlfile.Value) { r.Revision = v.Count() },
			"parts":          r.readParts,
			"generated_from": r.readGeneratedFrom,
		})
	}
	if len(file.Problems) > 0 {
		problem := file.Problems[0]
		problem.Message += " (or delete this file and approve the design again)"
		return Record{}, []finding.Finding{problem}
	}
	return r, nil
}

func (r *Record) readParts(v yamlfile.Value) {
	for _, entry := range v.Entries() {
		part := Approved{Part: design.Part{Name: design.PartName(entry.Name)}}
		entry.Value.Fields(yamlfile.Readers{
			"digest": func(v yamlfile.Value) { part.Digest = v.Text() },
			"by":     func(v yamlfile.Value) { part.By = v.Text() },
			"at":     func(v yamlfile.Value) { part.At = v.Text() },
		})
		r.Parts = append(r.Parts, part)
	}
}

func (r *Record) readGeneratedFrom(v yamlfile.Value) {
	for _, entry := range v.Entries() {
		r.GeneratedFrom = append(r.GeneratedFrom, design.Part{Name: design.PartName(entry.Name), Digest: entry.Value.Text()})
	}
}
