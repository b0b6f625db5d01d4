package setup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"lintel/internal/lazy"
	"lintel/internal/shallow"
	"lintel/internal/source"
)

// document is a JSON file, comments allowed, that is added to in its own layout.
type document struct {
	newline, step string
	err           error // the first setting that has a shape which cannot be added to
}

// node is an object or a list in a document.
type node struct {
	*document
	value  *hujson.Value
	indent string // of the line that closes it
}

var firstIndent = lazy.Compile(`\n([ \t]+)"`)

func jsonEdit(file string, part Part, change func(root node)) edit {
	return edit{file, part, func(text []byte) ([]byte, error) {
		body := source.TrimBOM(text)
		mark := text[:len(text)-len(body)]
		d := &document{newline: lineEnd(body), step: "  "}
		if indent := firstIndent.FindSubmatch(body); indent != nil {
			d.step = string(indent[1])
		}
		if len(bytes.TrimSpace(body)) == 0 {
			body = []byte("{}" + d.newline)
		}
		root, err := shallow.JSON(body)
		if err != nil {
			return nil, fmt.Errorf("this is not JSON: %s", strings.TrimPrefix(err.Error(), "hujson: "))
		}
		if root.Value.Kind() != '{' {
			return nil, errors.New("this is not a JSON object")
		}
		change(node{d, &root, ""})
		return slices.Concat(mark, root.Pack()), d.err
	}}
}

// ensure returns a member of an object, which it first adds with the given JSON if it is missing.
func (n node) ensure(name, initial string) node {
	object := n.value.Value.(*hujson.Object)
	for i := len(object.Members) - 1; i >= 0; i-- { // of two with one name, readers take the last
		if object.Members[i].Name.Value.(hujson.Literal).String() == name {
			return node{n.document, &object.Members[i].Value, n.indent + n.step}
		}
	}
	var last *hujson.Value
	if len(object.Members) > 0 {
		last = &object.Members[len(object.Members)-1].Value
	}
	before, value := n.next(last, &object.AfterExtra, initial)
	value.BeforeExtra = hujson.Extra(" ")
	object.Members = append(object.Members, hujson.ObjectMember{Name: hujson.Value{BeforeExtra: before, Value: hujson.String(name)}, Value: value})
	return n.ensure(name, initial)
}

// append adds JSON to the end of a list.
func (n node) append(text string) {
	list := n.value.Value.(*hujson.Array)
	var last *hujson.Value
	if len(list.Elements) > 0 {
		last = &list.Elements[len(list.Elements)-1]
	}
	before, value := n.next(last, &list.AfterExtra, text)
	value.BeforeExtra = before
	list.Elements = append(list.Elements, value)
}

// next lays out a value to follow last, on a line of its own. Comments before the closing bracket stay with last.
func (n node) next(last *hujson.Value, closing *hujson.Extra, text string) (before hujson.Extra, value hujson.Value) {
	var laidOut bytes.Buffer
	_ = json.Indent(&laidOut, []byte(text), n.indent+n.step, n.step) // the text is this package's own
	value, _ = hujson.Parse(bytes.ReplaceAll(laidOut.Bytes(), []byte("\n"), []byte(n.newline)))
	if last != nil && last.AfterExtra != nil {
		value.AfterExtra = hujson.Extra{} // the file puts a comma after the last one too
	}
	before = slices.Concat(bytes.TrimRight(*closing, " \t\r\n"), []byte(n.newline+n.indent+n.step))
	*closing = hujson.Extra(n.newline + n.indent)
	return before, value
}

func (n node) isEmpty() bool { return len(n.value.Value.(*hujson.Object).Members) == 0 }

func (n node) object(name string) node { return n.container(name, "{}", "an object") }
func (n node) list(name string) node   { return n.container(name, "[]", "a list") }

func (n node) container(name, empty, kind string) node {
	member := n.ensure(name, empty)
	if member.value.Value.Kind() == hujson.Kind(empty[0]) {
		return member
	}
	fresh, _ := hujson.Parse([]byte(empty))
	if member.value.Value.Kind() == 'n' {
		member.value.Value = fresh.Value
		return member
	}
	if n.err == nil {
		n.err = fmt.Errorf("%q must be %s", name, kind)
	}
	return node{n.document, &fresh, ""}
}

// rules returns a table of OpenCode's, in which a lone "ask" is short for {"*": "ask"}.
func (n node) rules(name string) node {
	if member := n.ensure(name, "{}"); member.value.Value.Kind() == '"' {
		all := member.value.Value.(hujson.Literal)
		member.value.Value = &hujson.Object{}
		member.ensure("*", string(all))
	}
	return n.object(name)
}

// include adds to a list the strings that it lacks.
func (n node) include(items ...string) {
	for _, item := range items {
		if !slices.ContainsFunc(n.value.Value.(*hujson.Array).Elements, func(element hujson.Value) bool {
			literal, isLiteral := element.Value.(hujson.Literal)
			return isLiteral && literal.String() == item
		}) {
			n.append(string(hujson.String(item)))
		}
	}
}

// mentions reports whether any string within the node holds text.
func (n node) mentions(text string) bool {
	for value := range n.value.All() {
		if literal, isLiteral := value.Value.(hujson.Literal); isLiteral && strings.Contains(literal.String(), text) {
			return true
		}
	}
	return false
}
