package design

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
)

// Part is a piece of a design that is approved on its own.
type Part struct {
	Name   PartName
	Digest string
}

// PartName is unique in its design, and stays the same as other parts come and go.
type PartName string

const (
	dependencyPart = "dependency "
	contractPart   = "contract"
	acceptancePart = "acceptance"
)

// Binding reports whether the part is one that code must live up to: the
// contract, the acceptance criteria or a dependency.
func (name PartName) Binding() bool {
	return name == acceptancePart || strings.HasPrefix(string(name), contractPart) || strings.HasPrefix(string(name), dependencyPart)
}

func (d *Document) addPart(name string, lines []string) {
	text := strings.Trim(strings.Join(lines, "\n"), "\n")
	if text == "" {
		return
	}
	name = fmt.Sprintf("%.80s", name)
	for base := name; d.partNames[name] > 0; {
		d.partNames[base]++
		name = fmt.Sprintf("%s (%d)", base, d.partNames[base])
	}
	d.partNames[name]++
	digest := sha256.Sum256([]byte(text))
	d.Parts = append(d.Parts, Part{PartName(name), hex.EncodeToString(digest[:16])})
}

func (d *Document) addSectionParts(s *section) {
	switch {
	case s.kind == history:
	case s.kind == contract && len(s.fences) > 0:
		d.addContractParts(s)
	case s.kind != "":
		d.addPart(strings.ToLower(s.kind), d.lines[s.start:s.end])
	default:
		d.addPart("section "+s.title, d.lines[s.start:s.end])
	}
}

// addContractParts makes a part of each entry, and of the text before, between and after the fences.
func (d *Document) addContractParts(s *section) {
	d.addPart(contractPart, d.lines[s.start:s.fences[0].start])
	for i, fence := range s.fences {
		if i > 0 {
			d.addPart(contractPart+" text", d.lines[s.fences[i-1].end:fence.start])
		}
		line := fence.start
		for _, entry := range splitEntries(d.lines[fence.start:fence.end]) {
			before := len(d.Parts)
			if d.addPart(contractPart+" "+entry.name, entry.lines); len(d.Parts) > before {
				d.partLines[d.Parts[before].Name] = lineRange{line, line + len(entry.lines)}
			}
			line += len(entry.lines)
		}
	}
	d.addPart(contractPart+" ending", d.lines[s.fences[len(s.fences)-1].end:s.end])
}

// EntryLines returns the half-open range of lines that a contract entry's part covers.
func (d *Document) EntryLines(name PartName) (start, end int, isEntry bool) {
	lines, isEntry := d.partLines[name]
	return lines.start, lines.end, isEntry
}
