package design

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/lazy"
	"lintel/internal/plain"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

const (
	maxMentions = 1000
	word        = `[\p{Ll}\p{Lo}\p{Lm}\p{Nd}]+`
)

var moduleID = lazy.Compile(`^` + word + `([-/]` + word + `)*$`)

// CheckID says why id cannot name a module, if it cannot.
func CheckID(id string) error {
	if !moduleID.MatchString(id) {
		return fmt.Errorf("%q is not a module id; use lower-case words joined by - and /, such as billing/sales-tax", id)
	}
	return nil
}

func (d *Document) readFrontMatter(open, end int) {
	file := yamlfile.Parse(d.file, []byte(strings.Join(d.lines[:end], "\n")+"\n"))
	readers := yamlfile.Readers{
		"module":     func(v yamlfile.Value) { d.Module = readID(v) },
		"paths":      func(v yamlfile.Value) { d.Paths = readMentions(v, readPath) },
		"depends_on": func(v yamlfile.Value) { d.DependsOn = readMentions(v, readID) },
		"kind":       d.readKind,
		"revision":   d.readRevision,
		"code":       func(v yamlfile.Value) { d.Generated = v.OneOf("handwritten", "generated") == "generated" },
		"verify":     func(v yamlfile.Value) { d.Verify = strings.TrimSpace(v.Text()) },
	}
	entries := file.Root.OpenFields(readers)
	for _, entry := range entries {
		if entry.Name == "depends_on" {
			d.dependsOnKey = entry.Key.At()
		}
		if slices.Contains([]string{"depends", "dependencies", "deps"}, entry.Name) {
			entry.Key.Errorf("unknown key %q; did you mean depends_on?", entry.Name)
		}
	}
	d.Problems = append(d.Problems, file.Problems...)
	switch {
	case len(d.Problems) > 0:
	case d.Module.Name == "":
		d.reject(open, "the front matter names no module; add a line such as module: billing/tax")
	case len(d.Paths) == 0 && d.Kind == Module:
		d.reject(open, "the front matter does not say where the code of %s is; add a line such as paths: [src/%[1]s]", d.Module.Name)
	default:
		d.addKeyParts(entries, open+1, end)
	}
	if d.Module.Name != "" {
		d.Title = d.Module.At
	}
}

// salvagePaths reads each paths key on its own, so that a mistake on another line, or a merge conflict, does not hide it.
func (d *Document) salvagePaths() (paths []string) {
	for i, line := range d.lines {
		if !strings.HasPrefix(line, "paths:") {
			continue
		}
		end := i + 1
		for end < len(d.lines) && (plain.Indentation(d.lines[end]) != "" || strings.HasPrefix(d.lines[end], "- ")) {
			end++
		}
		alone := yamlfile.Parse(d.file, []byte(strings.Join(d.lines[i:end], "\n")+"\n"))
		for _, mention := range readMentions(alone.Root.Get("paths"), readPath) {
			paths = append(paths, mention.Name)
		}
	}
	return paths
}

func (d *Document) readKind(v yamlfile.Value) {
	d.Kind = cmp.Or(Kind(v.OneOf(string(Module), string(Architecture), string(Data), string(API))), Module)
}

func readID(v yamlfile.Value) Mention {
	id := v.Text()
	if id == "" {
		return Mention{}
	}
	if err := CheckID(id); err != nil {
		v.Errorf("%v", err)
		return Mention{}
	}
	return Mention{id, v.At()}
}

func readPath(v yamlfile.Value) Mention { return Mention{v.Path(), v.At()} }

// readMentions reads a list, in which a repeated name counts once.
func readMentions(list yamlfile.Value, read func(yamlfile.Value) Mention) (mentions []Mention) {
	seen := map[string]bool{"": true}
	for i, item := range list.List() {
		if i == maxMentions {
			item.Errorf("this list has more than %d items; split the module", maxMentions)
			break
		}
		if mention := read(item); !seen[mention.Name] {
			seen[mention.Name] = true
			mentions = append(mentions, mention)
		}
	}
	return mentions
}

func (d *Document) readRevision(v yamlfile.Value) {
	revision, at := v.Count(), v.At()
	if revision == 0 && !v.Empty() {
		return
	}
	// Revise replaces exactly these bytes.
	if d.lines[at.Start.Line][at.Start.Byte:at.End.Byte] != strconv.Itoa(revision) {
		v.Errorf("write revision as a bare number, such as revision: 1")
		return
	}
	d.Revision, d.revisionAt = revision, at
}

// addKeyParts makes a part of each key's lines, comments included, and of each
// dependency. The revision's number belongs to none.
func (d *Document) addKeyParts(entries []yamlfile.Entry, start, end int) {
	lines := d.withoutOwnParts()
	entries = slices.DeleteFunc(entries, func(entry yamlfile.Entry) bool { return entry.Name == "revision" })
	line := func(entry yamlfile.Entry) int { return entry.Key.At().Start.Line }
	slices.SortStableFunc(entries, func(a, b yamlfile.Entry) int { return cmp.Compare(line(a), line(b)) })
	for i, entry := range entries {
		next := end
		if i+1 < len(entries) {
			next = max(start, line(entries[i+1]))
		}
		own := slices.DeleteFunc(slices.Clone(lines[start:next]), func(line string) bool { return line == "" || strings.TrimSpace(line) == "revision:" })
		start = next
		if entry.Name != "depends_on" {
			d.addPart("key "+entry.Name, own)
			continue
		}
		// What is left of the list is the same however many items it has.
		d.addPart("key depends_on", slices.Compact(own))
		for _, dependency := range d.DependsOn {
			d.addPart(dependencyPart+dependency.Name, []string{dependency.Name})
		}
	}
}

// withoutOwnParts returns the lines less the revision's number and the dependencies' names.
func (d *Document) withoutOwnParts() []string {
	cuts := slices.Clone(d.DependsOn)
	if d.revisionAt != (source.Location{}) {
		cuts = append(cuts, Mention{strconv.Itoa(d.Revision), d.revisionAt})
	}
	slices.SortFunc(cuts, func(a, b Mention) int { return cmp.Compare(b.At.Start.Byte, a.At.Start.Byte) })
	lines := slices.Clone(d.lines)
	for _, cut := range cuts {
		line := lines[cut.At.Start.Line]
		column := min(cut.At.Start.Byte, len(line))
		rest := strings.Replace(line[column:], cut.Name, "", 1)
		lines[cut.At.Start.Line] = strings.TrimRight(strings.TrimSuffix(line[:column], ", ")+rest, " ")
	}
	return lines
}
