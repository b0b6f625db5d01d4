// Package shallow reads TOML and JSON with comments, and refuses a text that nests so
// deeply that their parsers would run out of stack or memory. It never reads a file.
package shallow

import (
	"bytes"
	"fmt"

	"github.com/BurntSushi/toml"
	"github.com/tailscale/hujson"
)

const maxDepth = 100

// quoting is a string or a comment, in which brackets are only text.
type quoting struct {
	open, close string
	escapes     bool
}

var (
	jsonQuotings = []quoting{{`"`, `"`, true}, {"//", "\n", false}, {"/*", "*/", false}}
	tomlQuotings = []quoting{{`"""`, `"""`, true}, {"'''", "'''", false}, {`"`, `"`, true}, {"'", "'", false}, {"#", "\n", false}}
)

// JSON parses a text, and shares its bytes.
func JSON(text []byte) (hujson.Value, error) {
	if err := checkDepth(text, jsonQuotings); err != nil {
		return hujson.Value{}, err
	}
	return hujson.Parse(text)
}

// TOML decodes a text into a value.
func TOML(text []byte, into any) (toml.MetaData, error) {
	if err := checkDepth(text, tomlQuotings); err != nil {
		return toml.MetaData{}, err
	}
	return toml.Decode(string(text), into)
}

// checkDepth counts brackets, and the dots in a TOML key, which nest tables too.
func checkDepth(text []byte, quotings []quoting) error {
	depth, inside := 0, []int{0} // the depth just within each open bracket
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '"', '\'', '/', '#':
			at += quotedLength(text[at:], quotings) - 1
		case '[', '{':
			depth++
			inside = append(inside, depth)
		case '.':
			depth++
		case ']', '}':
			inside = inside[:max(1, len(inside)-1)]
			fallthrough
		case ',', '\n':
			depth = inside[len(inside)-1]
		}
		if depth > maxDepth {
			return fmt.Errorf("line %d is nested more than %d levels deep", 1+bytes.Count(text[:at], []byte("\n")), maxDepth)
		}
	}
	return nil
}

// quotedLength measures the string or comment with which text starts, less its line end, and is 1 if there is none.
func quotedLength(text []byte, quotings []quoting) int {
	for _, q := range quotings {
		if !bytes.HasPrefix(text, []byte(q.open)) {
			continue
		}
		for at := len(q.open); at < len(text); at++ {
			switch {
			case q.escapes && text[at] == '\\':
				at++
			case !bytes.HasPrefix(text[at:], []byte(q.close)):
			case q.close == "\n":
				return at
			case len(q.close) == 3: // it may end in quotes of its own
				return len(text) - len(bytes.TrimLeft(text[at:], q.close))
			default:
				return at + len(q.close)
			}
		}
		return len(text)
	}
	return 1
}
