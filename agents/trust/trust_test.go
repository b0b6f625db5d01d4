package trust

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/agenttest"
	"lintel/agents/permissions"
	"lintel/designdocs"
	"lintel/internal/config"
	"lintel/internal/inrun"
)

func pending(t *testing.T, root string, items []Item) []Item {
	left, err := Pending(root, items)
	require.NoError(t, err)
	return left
}

func TestTrustIsBoundToTheValueAndTheCanonicalPath(t *testing.T) {
	agenttest.Isolate(t)
	root, link := t.TempDir(), filepath.Join(t.TempDir(), "link")
	require.NoError(t, os.Symlink(root, link))
	items := ForWriting(config.Settings{Verify: "make test", Prepare: "npm ci"})
	assert.Len(t, pending(t, root, items), 2)

	require.NoError(t, Grant(link, items))
	assert.Empty(t, pending(t, root, items))
	assert.Len(t, pending(t, t.TempDir(), items), 2)
	changed := ForWriting(config.Settings{Verify: "make check", Prepare: "npm ci"})
	assert.Equal(t, []Item{{config.ProjectFile, "verify", `"make check"`}}, pending(t, root, changed))

	t.Setenv(inrun.Variable, "1")
	assert.ErrorContains(t, Grant(root, changed), "inside an agent run")
	assert.Len(t, pending(t, root, changed), 1)
}

func TestPermissionsNeedTrustOnlyWhereTheyWiden(t *testing.T) {
	needs := func(users string, shared config.Permissions) string {
		return Describe(ForPermissions([]permissions.Source{
			{Permissions: config.Permissions{Mode: users, Allow: []string{"fetch"}}}, {File: "f", Repository: true, Permissions: shared},
		}))
	}
	assert.Empty(t, needs("", config.Permissions{Mode: "default", Ask: []string{"read"}, Deny: []string{"bash"}}))
	assert.Empty(t, needs("", config.Permissions{Mode: "plan"}))
	assert.Equal(t, `  f: permissions.mode = "default"`, needs("plan", config.Permissions{Mode: "default"}))
	assert.Equal(t, `  f: permissions.allow = ["bash"]`, needs("", config.Permissions{Allow: []string{"bash"}}))
}

func TestProfileShowsWhatItMayReach(t *testing.T) {
	assert.Regexp(t, `login \["\.ssh"\].*unconfined`, describeProfile(config.Profile{Login: []string{".ssh"}, Unconfined: true}))
}

func TestOnlyWhatRunsOrWidensNeedsTrust(t *testing.T) {
	settings := config.Settings{Base: "main", Sandbox: config.Sandbox{Mode: "required"}}
	assert.Empty(t, ForWriting(settings, &designdocs.Design{File: "a.md"}))

	settings.Sandbox = config.Sandbox{Mode: "off", Read: []string{"~/.aws"}, KeepEnv: []string{"NPM_TOKEN"}}
	settings.Agents.SharedFiles = []string{"**"}
	settings.Agents.Profiles = map[string]config.Profile{"x\r": {Command: []string{"a b", "c"}, BaseURL: "u", APIKeyEnv: "K", Env: map[string]string{"A": "1"}}}
	assert.Equal(t, `  .lintel/config.yaml: agents.profiles.x\r = command ["a b" "c"], base_url "u", api_key_env "K", env "A=1"
  .lintel/config.yaml: sandbox.mode = "off"
  .lintel/config.yaml: sandbox.read = ["~/.aws"]
  .lintel/config.yaml: sandbox.keep_env = ["NPM_TOKEN"]
  .lintel/config.yaml: agents.shared_files = ["**"]
  a.md: verify = "one\x1b[2K\ntwo"`, Describe(ForWriting(settings, &designdocs.Design{File: "a.md", Verify: "one\x1b[2K\ntwo"})))
}
