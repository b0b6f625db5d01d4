package autopilot

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/gateway"
	"lintel/agents/runs"
)

func TestQuestionsAndStopsGoThroughTheGateway(t *testing.T) {
	f := oneNote(t)
	outbox, inbox := t.TempDir(), t.TempDir()
	f.useAgent(passes+"@ In Welsh\nwrite one.txt one\n@ doing task\n"+`answer {"question": "Which language?"}`+"\n",
		fmt.Sprintf("gateway:\n  inbox: %q\n  channels: {box: {outbox: %q}}\n", inbox, outbox))
	g, err := gateway.Open()
	require.NoError(t, err)
	sent := func(count int) map[string]gateway.Message {
		messages := map[string]gateway.Message{}
		require.NoError(t, runs.Poll(t.Context(), func() (bool, error) {
			names, err := filepath.Glob(filepath.Join(outbox, "*.json"))
			for _, name := range names {
				var m gateway.Message
				text, _ := os.ReadFile(name)
				require.NoError(t, json.Unmarshal(text, &m))
				messages[m.Type+" "+m.Status] = m
			}
			require.LessOrEqual(t, len(names), count)
			history, unread := g.History() // a courier's last write, which must not outlast the test
			return len(names) == count && len(slices.DeleteFunc(history, func(e gateway.Event) bool { return e.Direction == gateway.In })) == count, errors.Join(err, unread)
		}))
		return messages
	}
	f.resume(NeedsAnswer)
	f.resume(NeedsAnswer) // which has nothing new to send
	question := sent(2)["question "]
	require.Contains(t, question.Body, "Which language?")
	require.NoError(t, os.WriteFile(filepath.Join(inbox, "a.json"), fmt.Appendf(nil, `{"token": %q, "answer": "In Welsh"}`, question.Token), 0o600))
	f.resume(Completed)
	assert.Equal(t, owner, sent(3)["result completed"].Source)
}
