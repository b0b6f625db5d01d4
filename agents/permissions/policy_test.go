package permissions

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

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
	for _, file := range []string{".env", "src/a.go", "src/keep.go", "../elsewhere/notes.txt"} {
		require.NoError(t, os.WriteFile(filepath.Join(root, file), nil, 0o644))
	}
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
		Ask:   []string{"bash(git push *)", "write(a.go)"},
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

		{Bash, "ls; sudo true", Deny}, {Write, "/etc/hosts", Deny}, {Write, "node_modules/a/index.js", Ask},
		{Bash, "sh -c 'go test'", Allow}, {Bash, `bash -lc "ls && rm a"`, Deny}, {Bash, "eval rm a", Deny}, {Bash, "sh script.sh", Ask},
		{Bash, "timeout 60 go test", Allow}, {Bash, "env A=1 rm a", Deny}, {Bash, "ls | xargs -n1 rm", Deny}, {Bash, "xargs sh -c 'rm a'", Deny},
		{Bash, `find . -exec rm {} \;`, Deny}, {Bash, "find . -name rm", Allow}, {Bash, "git -C src push", Ask},
		{Bash, "{rm,a}", Ask}, {Bash, "/bin/r? a", Ask}, {Bash, "PATH=src; ls", Ask}, {Bash, `go test; echo "exit $?"`, Allow},
		{Bash, "cat src/a.go", Allow}, {Bash, "cat .env", Deny}, {Bash, "cat *env", Deny}, {Bash, "cat src/out/notes.txt", Ask},
		{Bash, "cat src/o*/*", Ask}, {Bash, "cat .*/elsewhere/notes.txt", Ask}, {Bash, "cat ~other/a", Ask}, {Bash, "wc -l src/*.go", Allow},
		{Bash, "cd src && cat out/notes.txt", Ask}, {Bash, "cd src && echo > keep.go", Deny}, {Bash, "cd && ls", Ask},
		{Bash, "grep -rn /api/v1 src", Allow}, {Bash, "grep -f../elsewhere/notes.txt src", Ask}, {Bash, "cat < /dev/tcp/localhost/1", Ask},
	} {
		assert.Equal(t, c.want, verdict(p, c.tool, c.target), "%s %s", c.tool, c.target)
	}
	assert.Equal(t, Ask, verdict(p, Write, "src/a.go", "a.go"), "every path counts")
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

func TestModes(t *testing.T) {
	for _, c := range []struct {
		tool   Tool
		target string
		want   []Verdict // in the order of Modes
	}{
		{Read, "src/a.go", []Verdict{Allow, Allow, Allow, Allow}},
		{Read, "../elsewhere/notes.txt", []Verdict{Ask, Ask, Ask, Allow}},
		{Read, ".env", []Verdict{Deny, Deny, Deny, Allow}},
		{Write, "src/a.go", []Verdict{Deny, Allow, Allow, Allow}},
		{Write, "./../../x", []Verdict{Deny, Ask, Ask, Allow}},
		{Fetch, "https://example.com", []Verdict{Deny, Ask, Ask, Allow}},
		{Bash, "git --no-pager log --format=%s | head -3 && sed -n 1,9p src/a.go", []Verdict{Allow, Allow, Allow, Allow}},
		{Bash, "find . -delete", []Verdict{Deny, Ask, Ask, Allow}},
		{Bash, "git diff --output=x", []Verdict{Deny, Ask, Ask, Allow}},
		{Bash, "git -c core.pager=x log", []Verdict{Deny, Ask, Ask, Allow}},
		{Bash, "sed -n 1p -i src/a.go", []Verdict{Deny, Ask, Ask, Allow}},
		{Bash, "./ls", []Verdict{Deny, Ask, Ask, Allow}},
		{Bash, "ls > list", []Verdict{Deny, Allow, Allow, Allow}},
		{Bash, "CGO_ENABLED=0 go test ./... && .venv/bin/pytest", []Verdict{Deny, Ask, Allow, Allow}},
		{Bash, "mkdir -p b && cp src/a.go b && rm src/a.go", []Verdict{Deny, Ask, Allow, Allow}},
		{Bash, "cp -t ../elsewhere src/a.go", []Verdict{Deny, Ask, Ask, Allow}},
		{Bash, "rm -rf .", []Verdict{Deny, Ask, Ask, Allow}},
		{Bash, "npm install left-pad", []Verdict{Deny, Ask, Ask, Allow}},
		{Bash, "make deploy", []Verdict{Deny, Ask, Ask, Allow}},
		{Bash, "sudo ls", []Verdict{Deny, Deny, Deny, Allow}},
	} {
		var got []Verdict
		for _, mode := range Modes {
			p := newPolicy(t, config.Permissions{Mode: mode, Ask: []string{"bash(make deploy)"}, Deny: []string{"read(*.env)"}}, false)
			got = append(got, verdict(p, c.tool, c.target))
		}
		assert.Equal(t, c.want, got, "%s %s", c.tool, c.target)
	}
}

func TestReadOnlyBeatsRulesAndModes(t *testing.T) {
	for _, mode := range Modes {
		p := newPolicy(t, config.Permissions{Mode: mode, Allow: []string{"write", "bash"}}, true)
		assert.Equal(t, []Verdict{Allow, Deny, Allow, Deny},
			[]Verdict{verdict(p, Read, "a"), verdict(p, Write, "a"), verdict(p, Bash, "ls"), verdict(p, Bash, "make")}, mode)
	}
}

func TestAlwaysCoversItsLikeOnly(t *testing.T) {
	p := newPolicy(t, config.Permissions{Ask: []string{"write"}, Deny: []string{"write(secret)"}}, false)
	p.Refuse(Request{Tool: Write, Targets: []string{"c.go"}})
	p.Remember(Request{Tool: Write, Targets: []string{"src/a.go"}})
	p.Remember(Request{Tool: Bash, Targets: []string{"make && make test"}})
	p.Remember(Request{Tool: Bash, Title: "something"})
	p.Refuse(Request{Tool: Bash, Targets: []string{"ls && curl x"}})
	assert.Equal(t, []Verdict{Allow, Ask, Deny, Deny},
		[]Verdict{verdict(p, Write, "b.go"), verdict(p, Write, "../b.go"), verdict(p, Write, "secret"), verdict(p, Write, "c.go")})
	assert.Equal(t, []Verdict{Allow, Ask, Ask}, []Verdict{verdict(p, Bash, "make test"), verdict(p, Bash, "make clean"), verdict(p, Bash)})
	assert.Equal(t, []Verdict{Allow, Deny}, []Verdict{verdict(p, Bash, "ls"), verdict(p, Bash, "curl x")})
}

func TestLoopGuard(t *testing.T) {
	p := newPolicy(t, config.Permissions{}, false)
	now := time.Now()
	p.now = func() time.Time { return now }
	record := func(outcomes ...bool) {
		for _, allowed := range outcomes {
			p.Record(Request{Tool: Bash}, allowed)
		}
	}
	record(false, false, true, false, false)
	assert.Equal(t, Allow, verdict(p, Bash, "ls"), "an allowed call starts the count again")
	record(false)
	assert.Equal(t, []Verdict{Deny, Allow}, []Verdict{verdict(p, Bash, "ls"), verdict(p, Read, "a")})
	now = now.Add(pause - time.Second)
	record(false, false, false)
	assert.Equal(t, Deny, verdict(p, Bash, "ls"))
	now = now.Add(time.Second)
	assert.Equal(t, Allow, verdict(p, Bash, "ls"))
}

func TestSources(t *testing.T) {
	read := func(shared string) (config.Permissions, error) {
		settings := config.Config{User: config.Settings{Permissions: config.Permissions{Mode: Plan, Deny: []string{"fetch"}}}}
		sources, err := Sources(settings, fstest.MapFS{SharedFile: {Data: []byte(shared)}})
		return Merge(sources), err
	}
	merged, err := read("\ufeff{\r\n" + `"ui": {}, "permissions": {"mode": "Auto", "rules": {"allow": ["bash(make*)"], "deny": ["read(*.pem)"]}}}`)
	require.NoError(t, err)
	assert.Equal(t, config.Permissions{Mode: Auto, Allow: []string{"bash(make*)"}, Deny: []string{"fetch", "read(*.pem)"}}, merged)

	for text, want := range map[string]string{
		"{\n\n,}": ".ai/settings.json:3: invalid character",
		"{\n" + `"permissions": {"rules": {"deny": "bash"}}}`:   ".ai/settings.json:2: expected",
		`{"permissions": {"rules": {"denny": []}}}`:             `has "denny"`,
		`{"permissions": {"rules": {"deny": ["shell(rm *)"]}}}`: `.ai/settings.json: permission rule "shell(rm *)" is not TOOL or TOOL(GLOB)`,
		`{"permissions": {"mode": "yolo"}}`:                     "is not one of plan, default, auto, bypass",
	} {
		_, err := read(text)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzScriptWithADeniedCommandIsNeverAllowed(f *testing.F) {
	for _, seed := range []string{"ls", "cd src && cat *", "sh -c 'echo \"a\"'", "if true; then echo $?; fi"} {
		f.Add(seed)
	}
	p, err := New(config.Permissions{Allow: []string{"bash"}}, f.TempDir(), false)
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, script string) {
		assert.NotEqual(t, Allow, verdict(p, Bash, "sudo true\n"+script))
	})
}

func FuzzSharedSettings(f *testing.F) {
	f.Add([]byte(`{"permissions": {"rules": {"allow": ["read"]}}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if _, err := parseShared(text); err != nil {
			assert.ErrorContains(t, err, SharedFile)
		}
	})
}
