package secrets

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/config"
)

var (
	env = []string{
		"PATH=/bin", "KEYBOARD=dvorak-programmer", "GIT_CONFIG_KEY_0=core.autocrlf", "DB_PASSWORD=postgres", "GITHUB_TOKEN=first-made-up-value",
		"LOCAL=first-made-up-value-and-more", "COPY=first-made-up-value", "ANTHROPIC_BASE_URL=http://localhost:1234",
	}
	keys = Collect(env, map[string]config.Profile{"a": {APIKeyEnv: "LOCAL", Env: map[string]string{"OPENAI_API_KEY": "from-the-profile"}}})
)

func TestScrubLeavesOnlyWhatIsHarmlessOrKept(t *testing.T) {
	assert.Equal(t, env[:3], keys.Scrub(env, nil))
	assert.Equal(t, env[:4], keys.Scrub(env, []string{"DB_PASSWORD", "LOCAL", "ANTHROPIC_BASE_URL"}))
}

func TestRedact(t *testing.T) {
	assert.Equal(t, "[redacted], [redacted], [redacted]; postgres at http://localhost:1234",
		keys.Redact("first-made-up-value-and-more, from-the-profile, sk-ant-"+strings.Repeat("x", 30)+"; postgres at http://localhost:1234"))
}

func TestWriterMasksHoweverTheStreamIsCut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := "a first-made-up-value\n" + strings.Repeat("b from-the-profile ", 2*maxLine/19) + "first-made-up-value"
	for _, largest := range []int{3, 40, 9000} {
		var out strings.Builder
		w := keys.Writer(&out)
		for rest := text; rest != ""; {
			n := min(len(rest), 1+random.IntN(largest))
			_, err := w.Write([]byte(rest[:n]))
			require.NoError(t, err)
			rest = rest[n:]
		}
		require.NoError(t, w.Close())
		assert.True(t, out.String() == keys.Redact(text), "in pieces of up to %d bytes", largest)
	}
}
