package permissions

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/internal/config"
)

func newPolicy(t *testing.T, rules config.Permissions, readOnly bool) *Policy {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	t.Setenv("HOME", filepath.Join(dir, "home"))
	root := filepath.Join(dir, "worktree")
	require.NoError(t, os.MkdirAll(filepath.Join(root, "src"), 0o755))
	require.NoError(t, os.MkdirAll(filepath.Join(dir, "elsewhere"), 0o755))
	require.NoError(t, os.Symlink("../../elsewhere", filepath.Join(root, "src", "out")))
	require.NoError(t, os.Symlink("../../nowhere", filepath.Join(root, "src", "dangling")))
	p, err := New(rules, root, readOnly)
	require.NoError(t, err)
	return p
}

func verdict(p *Policy, tool Tool, targets ...string) Verdict {
	v, _ := p.Judge(Request{Tool: tool, Targets: targets})
	return v
}

func TestRules(t *testing.T) {
	p := newPolicy(t, config.Permissions{
		Allow: []string{"bash(go test *)", "bash(echo *)", "bash(cd *)", "bash(git *)", "write(./src/*)", "read(~/go/*)", "fetch(https://go.dev/*)"},
		Ask:   []string{"bash(git push *)"},
		Deny:  []string{"bash(rm *)", "read(*.env)", "write(src/keep.go)"},
	}, false)
	for _, c := range []struct {
		tool   Tool
		target string
		want   Verdict
	}{
		{Read, "src/a.go", Allow}, {Read, p.root, Allow}, {Read, "../other", Ask}, {Read, "src/out/a", Ask},
		{Read, "src/.env", Deny}, {Read, "../.env", Deny}, {Read, "~/go/pkg/a.go", Allow}, {Read, "~/notes", Ask},
		{Write, "src/new/deep/a.go", Allow}, {Write, p.root + "/src/a.go", Allow}, {Write, "a.go", Ask},
		{Write, "src/../a.go", Ask}, {Write, "src/out/a.go", Ask}, {Write, "src/out/../a.go", Ask},
		{Write, "src/new/../out/a.go", Ask}, {Write, "src/dangling", Ask}, {Write, "src/dangling/a.go", Ask},
		{Write, "src/keep.go", Deny}, {Write, "src/.git/config", Ask},
		{Fetch, "https://go.dev/doc", Allow}, {Fetch, "https://example.com", Ask}, {Other, "anything", Ask},

		{Bash, "go test ./...", Allow}, {Bash, "go test", Allow}, {Bash, "go testify", Ask}, {Bash, `"go" 'test' ""`, Allow},
		{Bash, "cd src && go test ./... 2>&1 | echo done >/dev/null", Allow},
		{Bash, "go test && make", Ask}, {Bash, "go test\nmake", Ask}, {Bash, "go test; rm a", Deny},
		{Bash, "echo $(rm a)", Deny}, {Bash, "echo `make`", Ask}, {Bash, "echo <(rm a)", Deny},
		{Bash, `A=1 /bin/r\m a`, Deny}, {Bash, "GOFLAGS=-x go test", Ask}, {Bash, "./go test", Ask},
		{Bash, "$CMD test", Ask}, {Bash, `go test "$DIR"`, Ask}, {Bash, "export A=1; go test", Ask},
		{Bash, "go() { echo; }; go test", Ask}, {Bash, "go test 'unclosed", Ask}, {Bash, "# nothing", Ask},
		{Bash, "git status", Allow}, {Bash, "git push", Ask},
		{Bash, "echo a > src/a.go", Allow}, {Bash, "echo a >> ../a", Ask}, {Bash, "echo a >& ../a", Ask},
		{Bash, "echo a > src/keep.go", Deny}, {Bash, "echo < .env", Deny}, {Bash, "echo a > src/k*", Ask},
		{Bash, "cd .. && echo a > src/a.go", Ask}, {Bash, "echo <<E\n$(rm a)\nE", Deny},
	} {
		assert.Equal(t, c.want, verdict(p, c.tool, c.target), "%s %s", c.tool, c.target)
	}
	assert.Equal(t, Ask, verdict(p, Write, "src/a.go", "b.go"), "every path counts")
	assert.Equal(t, Ask, verdict(p, Read), "a read of nobody knows what")
	for dir, want := range map[string]Verdict{"src": Allow, "src/out": Ask} {
		got, _ := p.Judge(Request{Tool: Bash, Targets: []string{"go test"}, Dir: dir})
		assert.Equal(t, want, got, "in %s", dir)
	}
}

func TestBroadAllowStaysInsideTheWorktree(t *testing.T) {
	p := newPolicy(t, config.Permissions{Allow: []string{"write"}}, false)
	assert.Equal(t, Allow, verdict(p, Write, "a.go"))
	assert.Equal(t, Ask, verdict(p, Write, "../a.go"))
	assert.Equal(t, "write "+filepath.Dir(p.root)+"/elsewhere/a", p.Describe(Request{Tool: Write, Targets: []string{"src/out/a"}}))
}

func TestReadOnlyBeatsAllowRules(t *testing.T) {
	p := newPolicy(t, config.Permissions{Allow: []string{"write", "bash"}}, true)
	assert.Equal(t, []Verdict{Allow, Deny, Deny}, []Verdict{verdict(p, Read, "a"), verdict(p, Write, "a"), verdict(p, Bash, "ls")})
}

func TestAlwaysCoversItsLikeOnly(t *testing.T) {
	p := newPolicy(t, config.Permissions{Deny: []string{"write(secret)"}}, false)
	p.Remember(Request{Tool: Write, Targets: []string{"src/a.go"}})
	p.Remember(Request{Tool: Bash, Targets: []string{"make && make test"}})
	p.Remember(Request{Tool: Bash, Title: "something"})
	assert.Equal(t, []Verdict{Allow, Ask, Deny}, []Verdict{verdict(p, Write, "b.go"), verdict(p, Write, "../b.go"), verdict(p, Write, "secret")})
	assert.Equal(t, []Verdict{Allow, Ask, Ask}, []Verdict{verdict(p, Bash, "make test"), verdict(p, Bash, "make clean"), verdict(p, Bash)})
}

func TestMistakenSettingsAreErrors(t *testing.T) {
	_, err := New(config.Permissions{Deny: []string{"shell(rm *)"}}, t.TempDir(), false)
	assert.ErrorContains(t, err, `"shell(rm *)" is not TOOL or TOOL(GLOB)`)
	_, err = New(config.Permissions{Mode: "bypass"}, t.TempDir(), false)
	assert.ErrorContains(t, err, "not available")
}
