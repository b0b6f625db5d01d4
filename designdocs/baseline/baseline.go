// Package baseline keeps the findings that a project has accepted: those that
// were there at adoption, and those waived since, each for a reason. It never
// raises a rule of its own, accepts a file that cannot be read, or writes a file.
package baseline

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"lintel/internal/finding"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// File is where a project keeps its baseline.
const File = ".lintel/baseline.yaml"

const (
	formatVersion = 1
	maxSize       = 8 << 20
)

// Rules are those whose findings can be accepted.
var Rules = []string{string(finding.DesignContract), string(finding.DesignCycle), string(finding.DesignDependency), string(finding.DesignStale)}

// Key names a finding without any file or line, so that it survives moves and renames.
type Key struct {
	Module  string       `json:"module" yaml:"module"`
	Code    finding.Code `json:"rule" yaml:"rule"`
	Subject string       `json:"subject" yaml:"subject,omitempty"`
}

// KeyOf names a finding, and reports whether it is one that can be accepted.
func KeyOf(f finding.Finding) (Key, bool) {
	return Key{f.Module, f.Code, f.Subject}, f.Module != "" && slices.Contains(Rules, string(f.Code))
}

func (k Key) String() string {
	return strings.TrimSpace(fmt.Sprintf("%s %s %s", k.Module, k.Code, k.Subject))
}

// Entry accepts the findings of one key. One with a reason is a waiver.
type Entry struct {
	Key
	Reason  string          `json:"reason,omitempty"`
	Expires string          `json:"expires,omitempty"` // the last day on which it holds
	At      source.Location `json:"-"`
}

// Expired reports whether the entry's last day has passed.
func (e Entry) Expired(now time.Time) bool {
	return e.Expires != "" && e.Expires < now.Format(time.DateOnly)
}

// Baseline is what could be read of the file. The zero value accepts nothing, as does one with problems.
type Baseline struct {
	Accepted, Waivers []Entry
	Text              []byte
	Problems          []finding.Finding
}

// Load reads a project's baseline, if it has one.
func Load(project fs.FS) Baseline {
	text, found, problems := yamlfile.Read(project, File, maxSize)
	if !found || len(problems) > 0 {
		return Baseline{Text: text, Problems: problems}
	}
	return Parse(text)
}

// Parse reads the text of a baseline.
func Parse(text []byte) Baseline {
	b := Baseline{Text: text}
	file := yamlfile.Parse(File, text)
	if b.Problems = file.Newer(formatVersion); b.Problems != nil {
		return b
	}
	file.Root.Fields(yamlfile.Readers{
		"version":  func(v yamlfile.Value) { v.Count() },
		"accepted": func(v yamlfile.Value) { b.Accepted = readEntries(v, false) },
		"waivers":  func(v yamlfile.Value) { b.Waivers = readEntries(v, true) },
	})
	b.Problems = file.Problems
	return b
}

func readEntries(list yamlfile.Value, waivers bool) (entries []Entry) {
	for _, item := range list.List() {
		e := Entry{At: item.At()}
		item.Fields(yamlfile.Readers{
			"module":  func(v yamlfile.Value) { e.Module = v.Text() },
			"rule":    func(v yamlfile.Value) { e.Code = finding.Code(v.OneOf(Rules...)) },
			"subject": func(v yamlfile.Value) { e.Subject = v.Text() },
			"reason":  func(v yamlfile.Value) { e.Reason = strings.TrimSpace(v.Text()) },
			"expires": func(v yamlfile.Value) { e.Expires = v.Date() },
		})
		switch {
		case !item.IsMapping():
		case e.Module == "" || item.Get("rule").Text() == "":
			item.Errorf("this entry needs a module and a rule")
		case waivers && e.Reason == "":
			item.Errorf("a waiver needs a reason; add reason: and say why")
		}
		entries = append(entries, e)
	}
	return entries
}

// Apply returns the findings that the baseline does not accept, and its own problems.
// A finding whose waiver has expired says so.
func (b Baseline) Apply(findings []finding.Finding, now time.Time) []finding.Finding {
	if len(b.Problems) > 0 {
		return slices.Concat(findings, b.Problems)
	}
	entries := map[Key]Entry{}
	for _, e := range slices.Concat(b.Accepted, b.Waivers) {
		if other, repeated := entries[e.Key]; !repeated || other.Expired(now) {
			entries[e.Key] = e
		}
	}
	var kept []finding.Finding
	for _, f := range findings {
		key, _ := KeyOf(f)
		switch e, listed := entries[key]; {
		case !listed:
			kept = append(kept, f)
		case e.Expired(now):
			f.Message += " (its waiver expired on " + e.Expires + ")"
			f.Related = append(slices.Clip(f.Related), finding.Related{At: e.At, Message: cmp.Or(e.Reason, "the waiver")})
			kept = append(kept, f)
		}
	}
	return kept
}

// Since lists the entries that accept more than an earlier baseline did: new ones, and those that now last longer.
func (b Baseline) Since(earlier Baseline) (looser []Entry) {
	const never = "9999-12-31"
	lasted := map[Key]string{}
	if len(earlier.Problems) == 0 {
		for _, e := range slices.Concat(earlier.Accepted, earlier.Waivers) {
			lasted[e.Key] = max(lasted[e.Key], cmp.Or(e.Expires, never))
		}
	}
	for _, e := range slices.Concat(b.Accepted, b.Waivers) {
		if cmp.Or(e.Expires, never) > lasted[e.Key] {
			looser = append(looser, e)
		}
	}
	return looser
}

// Reviewed is an entry and what has become of it.
type Reviewed struct {
	Entry
	State string `json:"state"` // accepted, waived, expired, or mended if its finding is gone
}

// Review holds each entry against all of the project's findings.
func (b Baseline) Review(findings []finding.Finding, now time.Time) []Reviewed {
	used, reviewed := Keys(findings), []Reviewed{}
	for _, e := range slices.Concat(b.Accepted, b.Waivers) {
		state := "accepted"
		switch {
		case !slices.Contains(used, e.Key):
			state = "mended"
		case e.Expired(now):
			state = "expired"
		case e.Reason != "":
			state = "waived"
		}
		reviewed = append(reviewed, Reviewed{e, state})
	}
	return reviewed
}
