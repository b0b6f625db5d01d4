package yamlfile

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"lintel/internal/source"
)

// Value is one value in a file. Reading it as the wrong type records a problem
// and gives the zero value; so does reading an empty one, without the problem.
type Value struct {
	file    *File
	written *yaml.Node // where it stands
	node    *yaml.Node // what it means, through an alias
	name    string     // what messages call it
}

// Entry is a key and its value.
type Entry struct {
	Name       string
	Key, Value Value
}

func (f *File) value(node *yaml.Node, name string) Value {
	v := Value{f, node, node, name}
	if node.Kind == yaml.AliasNode {
		v.node = node.Alias
	}
	return v
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

// Empty reports whether the value is absent or null.
func (v Value) Empty() bool { return v.node == nil || isNull(v.node) }

// IsList reports whether the value is a list.
func (v Value) IsList() bool { return v.node != nil && v.node.Kind == yaml.SequenceNode }

// IsMapping reports whether the value holds keys and values.
func (v Value) IsMapping() bool { return v.node != nil && v.node.Kind == yaml.MappingNode }

// At locates the value: exactly for a plain word, and otherwise to the end of its first line.
func (v Value) At() source.Location {
	if v.written == nil {
		return source.Location{File: v.file.name}
	}
	span := v.file.restOfLine(v.file.lineOf(v.written), v.written.Column-1)
	if word := v.written.Value; word != "" && bytes.HasPrefix(v.file.text[span.Start:span.End], []byte(word)) {
		span.End = span.Start + uint32(len(word))
	}
	return v.file.index.Locate(v.file.name, span)
}

// Errorf records a problem at the value.
func (v Value) Errorf(format string, args ...any) { v.file.report(v.At(), format, args...) }

// Text reads a single value as it is written.
func (v Value) Text() string {
	if v.Empty() {
		return ""
	}
	if v.node.Kind != yaml.ScalarNode {
		v.Errorf("%s must be a single value; put it in quotes if it is text", v.name)
	}
	return v.node.Value
}

// OneOf reads one of the allowed words, in any letter case.
func (v Value) OneOf(allowed ...string) string {
	word := strings.ToLower(v.Text())
	if word != "" && !slices.Contains(allowed, word) {
		v.Errorf("%s cannot be %q; use one of %s", v.name, v.node.Value, strings.Join(allowed, ", "))
		return ""
	}
	return word
}

// Count reads a whole number from 1.
func (v Value) Count() int {
	if v.Empty() {
		return 0
	}
	count, err := strconv.ParseInt(v.node.Value, 10, 32)
	if err != nil || count < 1 {
		v.Errorf("%s must be a whole number, 1 or more", v.name)
		return 0
	}
	return int(count)
}

// Amount reads a number above 0.
func (v Value) Amount() float64 {
	if v.Empty() {
		return 0
	}
	amount, err := strconv.ParseFloat(v.node.Value, 64)
	if err != nil || amount <= 0 || amount > math.MaxInt32 || math.IsNaN(amount) {
		v.Errorf("%s must be a number above 0, such as 5 or 0.5", v.name)
		return 0
	}
	return amount
}

// Date reads a day, written as 2030-01-31. It is "" if there is none.
func (v Value) Date() string {
	day := v.Text()
	if _, err := time.Parse(time.DateOnly, day); day != "" && err != nil {
		v.Errorf("%s must be a date, such as 2030-01-31", v.name)
		return ""
	}
	return day
}

// Path reads a path inside the project, and cleans it. It is "" if there is none.
func (v Value) Path() string {
	written := v.Text()
	if written == "" {
		return ""
	}
	clean, err := CleanPath(written)
	if err != nil {
		v.Errorf("%v", err)
	}
	return clean
}

// List reads a list, without its empty items.
func (v Value) List() (items []Value) {
	if v.Empty() {
		return nil
	}
	if v.node.Kind != yaml.SequenceNode {
		v.Errorf("%s must be a list, such as [a, b]", v.name)
		return nil
	}
	for _, node := range v.node.Content {
		if item := v.file.value(node, "an item of "+v.name); !item.Empty() {
			items = append(items, item)
		}
	}
	return items
}

// Texts reads a list of single values.
func (v Value) Texts() (texts []string) {
	for _, item := range v.List() {
		texts = append(texts, item.Text())
	}
	return texts
}

// Entries reads a mapping in order, followed by what it merges in with <<.
func (v Value) Entries() (entries []Entry) {
	if v.Empty() {
		return nil
	}
	if v.node.Kind != yaml.MappingNode {
		v.Errorf("%s must hold lines of the form key: value", v.name)
		return nil
	}
	var merged []Entry
	lines := map[string]int{}
	for pair := range slices.Chunk(v.node.Content, 2) {
		key := v.file.value(pair[0], "a key")
		name := key.Text()
		value := v.file.value(pair[1], name)
		if line, repeated := lines[name]; repeated {
			key.Errorf("%s is already set on line %d; keep one", name, line+1)
		} else if key.node.ShortTag() == "!!merge" {
			merged = append(merged, value.mergedEntries()...)
		} else {
			lines[name] = v.file.lineOf(pair[0])
			entries = append(entries, Entry{name, key, value})
		}
	}
	for _, entry := range merged {
		if _, overridden := lines[entry.Name]; !overridden {
			lines[entry.Name] = 0
			entries = append(entries, entry)
		}
	}
	return entries
}

func (v Value) mergedEntries() (entries []Entry) {
	if v.node.Kind != yaml.SequenceNode {
		return v.Entries()
	}
	for _, item := range v.List() {
		entries = append(entries, item.Entries()...)
	}
	return entries
}
