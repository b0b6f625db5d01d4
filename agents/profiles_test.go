package agents

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/config"
)

func TestProfileIsCompletedFromWhatIsInstalled(t *testing.T) {
	const both = "claude claude-agent-acp gemini"
	for _, c := range []struct {
		installed, name string
		profile         *config.Profile // the settings' one, under the name before any colon
		want            string
	}{
		{both, "claude", nil, "claude [claude] "},
		{both, "claude:haiku", nil, "claude [claude] haiku"},
		{both, "claude-acp", nil, "acp [claude-agent-acp] "},
		{both, "claude", &config.Profile{Kind: "acp"}, "acp [claude-agent-acp] "},
		{both, "mine", &config.Profile{Kind: "claude", Model: "opus"}, "claude [claude] opus"},
		{both, "gemini", &config.Profile{Model: "flash"}, "acp [gemini --acp] flash"},
		{"claude-agent-acp", "claude", nil, "acp [claude-agent-acp] "},
		{"", "mine", &config.Profile{Command: []string{"/opt/claude"}}, "claude [/opt/claude] "},
		{"", "local:qwen3:8b", &config.Profile{BaseURL: "http://localhost:1/v1", Model: "large"}, "api [] qwen3:8b"},
		{"claude-agent-acp", "claude", &config.Profile{Kind: "claude"}, "needs Claude Code"},
		{"", "local", &config.Profile{Kind: "api", BaseURL: "localhost:1"}, "needs a base_url"},
		{both, "claude", &config.Profile{Kind: "command"}, "needs a command"},
		{"", "mine", &config.Profile{Kind: "cli"}, `has kind "cli"; the kinds are acp, api, claude, command`},
		{both, "codex", nil, "unknown"},
	} {
		bin := t.TempDir()
		t.Setenv("PATH", bin)
		for program := range strings.FieldsSeq(c.installed) {
			require.NoError(t, os.WriteFile(filepath.Join(bin, program), nil, 0o700))
		}
		configured := map[string]config.Profile{}
		if name, _, _ := strings.Cut(c.name, ":"); c.profile != nil {
			configured[name] = *c.profile
		}
		profile, found := findProfile(c.name, configured, installedAgents())
		got := strings.ReplaceAll(fmt.Sprintf("%s %v %s", profile.Kind, profile.Command, profile.Model), bin+string(filepath.Separator), "")
		if err := checkProfile(profile); !found {
			got = "unknown"
		} else if err != nil {
			got = err.Error()[:min(len(err.Error()), len(c.want))]
		}
		assert.Equal(t, c.want, got, "%+v", c)
	}
}
