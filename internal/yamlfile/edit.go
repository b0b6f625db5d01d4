package yamlfile

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"lintel/internal/source"
)

// Editor changes a file in place: every byte that a change does not concern stays as it is.
// Each mapping's key may be changed once. Values are anything that yaml.Marshal takes.
type Editor struct {
	file     *File
	original []byte
	changes  map[*yaml.Node]*change // by the list or mapping that changes
	root     *yaml.Node
	err      error
}

// change is what happens to one list or mapping.
type change struct {
	added    []*yaml.Node                // items, or keys and values in turn
	ahead    map[*yaml.Node][]*yaml.Node // more of them, by the item or key that they go before
	replaced map[*yaml.Node]*yaml.Node   // by the old value
	removed  map[*yaml.Node]bool         // items, or keys
}

// Edit parses text, which may be empty, and returns its root value and an editor for it.
func Edit(name string, text []byte) (Value, *Editor) {
	file := Parse(name, text)
	e := &Editor{file: file, original: text, changes: map[*yaml.Node]*change{}, root: file.Root.node}
	if refusal := markedNewer(name, text); refusal != nil {
		e.err = Failure(refusal[0])
	}
	if e.root == nil {
		e.root = &yaml.Node{Kind: yaml.MappingNode}
	}
	return file.Root, e
}

// Inline makes a list or mapping be written on one line.
func Inline(value any) *yaml.Node {
	// Encoded as a block first, a text would lose the line break that it starts with.
	return encode(struct {
		Only []any `yaml:",flow"`
	}{[]any{value}}).Content[1].Content[0]
}

func encode(value any) *yaml.Node {
	node, isNode := value.(*yaml.Node)
	if !isNode {
		node = &yaml.Node{}
		if err := node.Encode(value); err != nil {
			panic(err) // only a type that YAML cannot hold, such as a channel
		}
	}
	return node
}

// Get returns the value of a key in a mapping, or an empty value. It records no problem.
func (v Value) Get(key string) Value {
	// Whoever reads the mapping in full reports its mistakes, once.
	defer func(before int) { v.file.Problems = v.file.Problems[:before] }(len(v.file.Problems))
	for _, entry := range v.Entries() {
		if entry.Name == key {
			return entry.Value
		}
	}
	return Value{file: v.file, name: key}
}

func (e *Editor) changeOf(v Value, kind yaml.Kind) (*yaml.Node, *change) {
	node := v.node
	if node == e.file.Root.node {
		node = e.root
	}
	if node == nil || node.Kind != kind || v.node != v.written {
		e.err = cmp.Or(e.err, e.refusal(v.At()))
		return &yaml.Node{}, &change{removed: map[*yaml.Node]bool{}}
	}
	if e.changes[node] == nil {
		e.changes[node] = &change{ahead: map[*yaml.Node][]*yaml.Node{}, replaced: map[*yaml.Node]*yaml.Node{}, removed: map[*yaml.Node]bool{}}
	}
	return node, e.changes[node]
}

// Set gives a key of a mapping a value. A new key goes last.
func (e *Editor) Set(mapping Value, key string, value any) {
	node, change := e.changeOf(mapping, yaml.MappingNode)
	for pair := range slices.Chunk(node.Content, 2) {
		if pair[0].Value == key {
			change.replaced[pair[1]] = encode(value)
			return
		}
	}
	change.added = append(change.added, encode(key), encode(value))
}

// Append adds items to the list under a key of a mapping, which it makes if need be.
func (e *Editor) Append(mapping Value, key string, items ...any) {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		list.Content = append(list.Content, encode(item))
	}
	e.extend(mapping, key, list)
}

// Pair is a key and the value to give it.
type Pair struct {
	Key   string
	Value any
}

// Insert adds new keys to the mapping under a key of a mapping, which it makes if need be.
func (e *Editor) Insert(mapping Value, key string, pairs ...Pair) {
	inner := &yaml.Node{Kind: yaml.MappingNode}
	for _, pair := range pairs {
		inner.Content = append(inner.Content, encode(pair.Key), encode(pair.Value))
	}
	e.extend(mapping, key, inner)
}

// Precede puts an item before another in a list, or a Pair before a key in a mapping. Two branches that add
// at different places merge, where two that append conflict. It declines if the list or mapping is written in brackets.
func (e *Editor) Precede(in, next Value, itemOrPair any) bool {
	if in.node.Style&yaml.FlowStyle != 0 || in.node != in.written {
		return false
	}
	_, change := e.changeOf(in, in.node.Kind)
	if pair, isPair := itemOrPair.(Pair); isPair {
		change.ahead[next.written], itemOrPair = append(change.ahead[next.written], encode(pair.Key)), pair.Value
	}
	change.ahead[next.written] = append(change.ahead[next.written], encode(itemOrPair))
	return true
}

func (e *Editor) extend(mapping Value, key string, more *yaml.Node) {
	switch old := mapping.Get(key); {
	case len(more.Content) == 0:
	case old.Empty() || old.node.Kind == more.Kind && len(old.node.Content) == 0:
		e.Set(mapping, key, more)
	default:
		_, change := e.changeOf(old, more.Kind)
		change.added = append(change.added, more.Content...)
	}
}

// Remove takes an item out of a list, or a key and its value out of a mapping. It declines, and
// returns false, if that would take a comment too, or if the list or mapping is written in brackets.
func (e *Editor) Remove(from, itemOrKey Value) bool {
	if from.node.Style&yaml.FlowStyle != 0 || from.node != from.written {
		return false
	}
	member := []*yaml.Node{itemOrKey.written}
	if from.node.Kind == yaml.MappingNode {
		member = append(member, from.node.Content[slices.Index(from.node.Content, itemOrKey.written)+1])
	}
	if lines := e.file.block(from.node, member[0]); e.file.hasComment(lines, member) {
		return false
	}
	_, change := e.changeOf(from, from.node.Kind)
	change.removed[member[0]] = true
	return true
}

// Unlist takes every item that reads text out of the list under a key of a mapping. Comments in an indented list stay.
func (e *Editor) Unlist(mapping Value, key, text string) {
	list := mapping.Get(key)
	rest := slices.DeleteFunc(list.Texts(), func(item string) bool { return item == text })
	if len(rest) == 0 || list.node.Style&yaml.FlowStyle != 0 {
		e.Set(mapping, key, Inline(rest))
		return
	}
	node, change := e.changeOf(list, yaml.SequenceNode)
	for _, item := range node.Content {
		change.removed[item] = item.Value == text
	}
}

// Text returns the changed file. It reads the result back, and refuses
// unless that means exactly what the file meant, with the changes.
func (e *Editor) Text() ([]byte, error) {
	if len(e.file.Problems) > 0 {
		return nil, Failure(e.file.Problems[0])
	}
	if e.err != nil || len(e.changes) == 0 {
		return e.original, e.err
	}
	splices := e.splices(e.root)
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	text := bytes.Clone(e.original[:len(e.original)-len(e.file.text)]) // the byte order mark
	copied, lineEnd := 0, e.file.lineEnd()
	for _, s := range splices {
		text = append(text, e.file.text[copied:max(copied, s.start)]...)
		if s.wholeLines && s.start > 0 && !bytes.HasSuffix(text, []byte("\n")) && !bytes.HasSuffix(text, []byte("\r")) {
			text = append(text, lineEnd...)
		}
		text, copied = append(text, strings.ReplaceAll(s.text, "\n", lineEnd)...), max(copied, s.end)
	}
	text = append(text, e.file.text[copied:]...)
	result := Parse(e.file.name, text)
	if len(result.Problems) > 0 || !reflect.DeepEqual(meaning(e.root, e.changes), meaning(result.Root.node, nil)) {
		return nil, e.refusal(source.Location{})
	}
	return text, nil
}

func (e *Editor) refusal(at source.Location) error {
	return fmt.Errorf("%s:%d: this YAML cannot be changed in place, so it was left alone; write it with indented keys and lists, without aliases", e.file.name, at.Start.Line+1)
}

// meaning is a node's content, without its layout, as it will be after changes.
func meaning(node *yaml.Node, changes map[*yaml.Node]*change) any {
	if node == nil || isNull(node) {
		return nil
	}
	if node.Kind == yaml.ScalarNode || node.Kind == yaml.AliasNode {
		return node.Value
	}
	c := cmp.Or(changes[node], &change{})
	content := []any{node.Kind}
	for i, child := range slices.Concat(node.Content, c.added) {
		ofRemovedKey := node.Kind == yaml.MappingNode && i%2 == 1 && i < len(node.Content) && c.removed[node.Content[i-1]]
		for _, early := range c.ahead[child] {
			content = append(content, meaning(early, changes))
		}
		if !c.removed[child] && !ofRemovedKey {
			content = append(content, meaning(cmp.Or(c.replaced[child], child), changes))
		}
	}
	if len(content) == 1 {
		return nil // an emptied list is written as nothing
	}
	return content
}

// Day is text that is written without quotes if it is a date.
type Day string

// MarshalYAML implements yaml.Marshaler.
func (d Day) MarshalYAML() (any, error) {
	if _, err := time.Parse(time.DateOnly, string(d)); err == nil {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!timestamp", Value: string(d)}, nil
	}
	return string(d), nil
}
