package skills

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSkillFilesAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{
		"---\nname: ship\ndescription: 'Use when: ready'\nmetadata: {a: b}\n---\nGo.",
		"\uFEFF\r\n--- \r\ndescription: >\r\n  Use when:\r\n  ready\r\n---\r\n\r\nGo.\r\n",
		"---\nname: ship\ndescription: Use when: ready\n---\nGo.\n",
	} {
		d, err := Open(fstest.MapFS{"skills/ship/Skill.md": {Data: []byte(text)}}, "Ship", "")
		require.NoError(t, err, text)
		assert.Equal(t, []string{"ship", "Use when: ready", "Go."}, []string{d.Name, d.Description, d.Shown()})
	}
}

// What New writes is read back as it was given.
func FuzzNew(f *testing.F) {
	f.Add("a: b\n---\nallowed-tools: Bash", "---\nname: other\n---\n")
	f.Fuzz(func(t *testing.T, description, instructions string) {
		_, _, _ = parse([]byte(instructions))
		write, err := New("ship", description, instructions)
		if err != nil {
			return
		}
		s, _, err := parse(write.Text)
		require.NoError(t, err)
		require.Equal(t, "ship", s.Name)
		require.Len(t, strings.Fields(s.Description), len(strings.Fields(description)))
	})
}
