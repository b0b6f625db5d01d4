package agents

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAListOfForks(t *testing.T) {
	want := []ForkTask{{Prompt: "One."}, {Name: "two", Prompt: "Two.", Scope: []string{"a/b"}, ReadOnly: true, Minutes: 0.5}}
	for _, text := range []string{
		"\ufeff- One.\r\n\r\n- name: two\r\n  prompt: Two.\r\n  scope: ['.\\a\\b\\']\r\n  read_only: True\r\n  minutes: 0.5\r\n",
		`{"forks": ["One.", {"name": "two", "prompt": "Two.", "scope": ["a/b"], "read_only": true, "minutes": 0.5}]}`,
	} {
		tasks, err := parseForks("f.yaml", []byte(text))
		require.NoError(t, err)
		assert.Equal(t, want, tasks)
	}
	for text, message := range map[string]string{
		"- One.\n- name: two":             "f.yaml:2: this task has no prompt",
		"- {prompt: a, scope: [../b]}":    "f.yaml:1:",
		"forks:\n- {prompt: a, scop: []}": "did you mean scope?",
	} {
		_, err := parseForks("f.yaml", []byte(text))
		assert.ErrorContains(t, err, message)
	}
}

func FuzzForks(f *testing.F) {
	f.Add([]byte("forks:\n- One.\n- {prompt: Two., scope: [a]}"))
	f.Fuzz(func(t *testing.T, text []byte) {
		tasks, _ := parseForks("f.yaml", text)
		for _, task := range tasks {
			require.NotContains(t, task.Scope, "..")
		}
	})
}
