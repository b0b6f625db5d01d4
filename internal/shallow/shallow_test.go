package shallow

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyRealNestingCounts(t *testing.T) {
	many := func(text string) string { return strings.Repeat(text, 200) }
	for _, text := range []string{
		`["` + many(`[\"`) + `"]`, "// " + many("[") + "\n1", "/* " + many("{") + " */1", "[" + many("[1.5],") + "]",
	} {
		_, err := JSON([]byte(text))
		assert.NoError(t, err, text)
	}
	for _, text := range []string{many("["), many(`["]",`), many("[/*]*/"), many("[//]\n"), many(`{"\\":`)} {
		_, err := JSON([]byte(text))
		assert.ErrorContains(t, err, "nested more than 100 levels deep", text)
	}
	for _, text := range []string{
		`a = "` + many("[.") + `"`, `a = '` + many("[") + `\'`, "a = '''\n'" + many("[") + "''''", "#" + many("["),
		"a = [" + many("1.5,") + "]", many("[[a.b]]\nc.d = 1.5 # e\n"),
	} {
		_, err := TOML([]byte(text), new(any))
		assert.NoError(t, err, text)
	}
	for _, text := range []string{
		"a=" + many("["), many("a.") + "a=1", many(`"a".`) + "a=1", "[" + many("a.") + "a]", "a=" + many("{a="),
		"a=" + many("[']',"), "a=" + many("[#]\n"), "a=" + many(`["""]"""",`), "a=" + strings.Repeat("{a.a.a=", 40),
	} {
		_, err := TOML([]byte(text), new(any))
		assert.ErrorContains(t, err, "nested more than 100 levels deep", text)
	}
}

// FuzzDepth holds that whatever is let through decodes to nothing much deeper than the limit.
func FuzzDepth(f *testing.F) {
	f.Add("a=", `["]",`, "]")
	f.Add("a=", "{a.b=", "}")
	f.Fuzz(func(t *testing.T, start, open, end string) {
		var value any
		if _, err := TOML([]byte(start+strings.Repeat(open, 300)+"1"+strings.Repeat(end, 300)), &value); err == nil {
			assert.LessOrEqual(t, depthOf(value), 2*maxDepth+1) // a table's header, and a key under it
		}
	})
}

func depthOf(value any) (depth int) {
	switch value := value.(type) {
	case map[string]any:
		for _, inner := range value {
			depth = max(depth, 1+depthOf(inner))
		}
	case []any:
		for _, inner := range value {
			depth = max(depth, 1+depthOf(inner))
		}
	}
	return depth
}
