package api

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// filler is text of about that many tokens, whose middle is found nowhere else.
func filler(name string, size int) string {
	half := strings.Repeat("an error in a file is none\n", size*2/27)
	return half + "middle of " + name + "\n" + half
}

func (f *fixture) reading(name string, size int) reply {
	f.write(name, filler(name, size))
	return call("read", object{"path": name})
}

func TestOldOutputsAreShelvedButErrorsStayWhole(t *testing.T) {
	f := newFixture(t)
	f.Profile.ContextTokens = 12000
	f.write("failure", filler("failure", 1200))
	f.script = []reply{
		f.reading("a", 1500), call("bash", object{"command": "cat failure; exit 1"}), f.reading("b", 1500), f.reading("c", 1500),
		say("Read."), call("recall", object{"output": 1}),
	}
	s := f.start()
	_, err := s.Prompt(t.Context(), "The task.")
	require.NoError(t, err)

	assert.Contains(t, f.bodies[3], "middle of a", "nothing goes below half of the window")
	heard := f.lastHeard()
	assert.NotContains(t, heard, "middle of a")
	assert.Contains(t, heard, "recall output 1")
	assert.Contains(t, heard, filler("failure", 1200))
	assert.Contains(t, heard, "middle of c", "the model has yet to see it")
	assert.NotContains(t, heard, summaryOpening)
	assert.Contains(t, f.log.String(), filler("a", 1500))

	_, err = s.Prompt(t.Context(), "Look again.")
	require.NoError(t, err)
	assert.Contains(t, f.lastHeard(), filler("a", 1500))
}

func TestSummaryKeepsTheTaskTheLatestPromptAndErrors(t *testing.T) {
	for name, c := range map[string]struct {
		summary reply
		want    string
	}{
		"by the model":    {say("Decisions: keep going."), "Decisions: keep going."},
		"without a model": {refuse(400, "", "no"), `call: bash {"command":"echo the tests broke; exit 1"}`},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, call("bash", object{"command": "echo the tests broke; exit 1"}), say("Tried."))
			f.Profile.ContextTokens, f.summary = 8000, c.summary
			for i := range 16 {
				f.script = append(f.script, f.reading(fmt.Sprint("file", i, "."), 400))
			}
			s := f.start()
			for _, prompt := range []string{"The task.", "The verdict."} {
				_, err := s.Prompt(t.Context(), prompt)
				require.NoError(t, err)
			}
			heard := f.lastHeard()
			for _, kept := range []string{"The task.", "The verdict.", c.want, "the tests broke\nError: exit status 1", "middle of file15."} {
				assert.Contains(t, heard, kept)
			}
			assert.NotContains(t, heard, "middle of file0.")
			for _, archived := range []string{"middle of file0.", c.want} {
				assert.Contains(t, f.log.String(), archived)
			}
		})
	}
}

func TestConversationThatTheEndpointRefusesIsSqueezed(t *testing.T) {
	f := newFixture(t)
	for i := range 12 {
		f.script = append(f.script, f.reading(fmt.Sprint("file", i), 400))
	}
	f.script = append(f.script, refuse(400, "", "This model's maximum context length is 5000 tokens"))
	f.mustRun()
	require.Len(t, f.bodies, 14)
	assert.Less(t, len(f.bodies[13]), len(f.bodies[12])*6/10)
}

func TestAnyConversationStaysInItsWindowAndInTheLog(t *testing.T) {
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 1))
		f := newFixture(t)
		f.Profile.ContextTokens = 4000 + random.IntN(12000)
		for i := range 30 {
			name, size := fmt.Sprint("file", i, "."), random.IntN(1<<random.IntN(14))
			if f.write(name, filler(name, size)); random.IntN(2) == 0 {
				f.script = append(f.script, call("bash", object{"command": "cat " + name}))
			} else {
				f.script = append(f.script, call("write", object{"path": name, "content": filler(name, size)}))
			}
		}
		f.mustRun()
		for _, request := range f.requests {
			size := tokens(encode(request.Tools))
			for _, message := range request.Messages {
				size += messageTokens(message)
			}
			require.LessOrEqual(t, size, f.Profile.ContextTokens, "seed %d", seed)
			require.Contains(t, request.Messages[1].Content, "The task.")
		}
		log := f.log.String()
		for i := range 30 {
			require.True(t, strings.Contains(log, fmt.Sprint("middle of file", i, ".")), "seed %d, file %d", seed, i)
		}
	}
}

func TestTokensCountChineseDouble(t *testing.T) {
	assert.Equal(t, [2]int{2, 4}, [2]int{tokens("contract"), tokens("对外契约验收标准")})
}
