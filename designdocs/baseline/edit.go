package baseline

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/internal/yamlfile"
)

const empty = `# Findings that do not fail "lintel check". Each is named by module, rule and subject, never by file or line.
# "accepted" were there at adoption. A waiver needs a reason, and may have a last day in "expires".
version: 1
accepted: []
waivers: []
`

// Keys names the findings that fail and can be accepted, once each and in order.
func Keys(findings []finding.Finding) (keys []Key) {
	for _, f := range findings {
		if key, acceptable := KeyOf(f); acceptable && f.Fails() {
			keys = append(keys, key)
		}
	}
	slices.SortFunc(keys, func(a, b Key) int { return strings.Compare(a.String(), b.String()) })
	return slices.Compact(keys)
}

func (b Baseline) edit(change func(yamlfile.Value, *yamlfile.Editor)) ([]byte, error) {
	if len(b.Problems) > 0 {
		return nil, yamlfile.Failure(b.Problems[0])
	}
	text := b.Text
	if len(text) == 0 {
		text = []byte(empty)
	}
	root, editor := yamlfile.Edit(File, text)
	change(root, editor)
	return editor.Text()
}

// Accept returns the file's text with these findings accepted.
func (b Baseline) Accept(keys []Key) ([]byte, error) {
	return b.edit(func(root yamlfile.Value, editor *yamlfile.Editor) {
		items := make([]any, len(keys))
		for i, key := range keys {
			items[i] = yamlfile.Inline(key)
		}
		editor.Append(root, "accepted", items...)
	})
}

// Waive returns the file's text with a waiver for each key. expires is its last day, or "".
func (b Baseline) Waive(keys []Key, reason, expires string, now time.Time) ([]byte, error) {
	if reason = plain.Squeeze(reason); reason == "" {
		return nil, errors.New("a waiver needs a reason")
	}
	if _, err := time.Parse(time.DateOnly, expires); expires != "" && (err != nil || Entry{Expires: expires}.Expired(now)) {
		return nil, fmt.Errorf("a waiver cannot expire on %q; give a day from today on, such as %s", expires, now.AddDate(0, 1, 0).Format(time.DateOnly))
	}
	return b.edit(func(root yamlfile.Value, editor *yamlfile.Editor) {
		items := make([]any, len(keys))
		for i, key := range keys {
			items[i] = struct {
				Key     `yaml:",inline"`
				Reason  string
				Expires yamlfile.Day `yaml:",omitempty"`
			}{key, reason, yamlfile.Day(expires)}
		}
		editor.Append(root, "waivers", items...)
	})
}

// Prune returns the file's text without the entries that have expired or name none of
// these findings, and lists those. An entry with a comment stays.
func (b Baseline) Prune(findings []finding.Finding, now time.Time) (text []byte, removed []Entry, err error) {
	used := Keys(findings)
	text, err = b.edit(func(root yamlfile.Value, editor *yamlfile.Editor) {
		for _, list := range []yamlfile.Value{root.Get("accepted"), root.Get("waivers")} {
			items := list.List()
			for i, e := range readEntries(list, false) {
				if (e.Expired(now) || !slices.Contains(used, e.Key)) && editor.Remove(list, items[i]) {
					removed = append(removed, e)
				}
			}
		}
	})
	return text, removed, err
}
