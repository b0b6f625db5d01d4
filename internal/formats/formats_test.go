package formats

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAMarkCountsOnlyAtTheTop(t *testing.T) {
	for text, want := range map[string]int{
		"# lintel: format=2\n":                          0,
		"\ufeff<!-- Lintel: Format = 2 -->\r\n# Title":  0,
		"---\n# lintel: format=2\nmodule: a\n":          1,
		"\r\n\r\n# Title\r\n\r\n<!--lintel:format=2-->": 4,
	} {
		line, err := CheckMark([]byte(text))
		assert.Equal(t, &Newer{Found: 2, Known: 1}, err, text)
		assert.Equal(t, want, line, text)
	}
	for _, text := range []string{"", "# lintel: format=1", "Write `# lintel: format=2`", "# Title\nText\n# lintel: format=2"} {
		_, err := CheckMark([]byte(text))
		assert.NoError(t, err, text)
	}
}

func FuzzCheckMark(f *testing.F) {
	f.Add("---\n# lintel: format=2\n")
	f.Fuzz(func(t *testing.T, text string) {
		if line, err := CheckMark([]byte(text)); err != nil {
			assert.Contains(t, strings.Split(text, "\n")[line], "=")
		}
	})
}
