package lsp

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"

	"lintel/agents/agenttest"
	"lintel/agents/runs"
	"lintel/agents/trust"
	"lintel/internal/git"
	"lintel/lsp/client"
	"lintel/lsp/wire"
)

const (
	discountDesign, discountFile = "docs/designs/discount.md", "discount/discount.go"
	discountTitle                = "# Discount"
	writeDiscount                = `write discount/discount.go package discount\n\nimport "shop/money"\n\nfunc For(order money.Amount) money.Amount { return order / 10 }`
	discountIsReady              = "Generate discount is ready to apply"
)

// withAgents configures scripted agents, and a go command that passes the sample's verify.
func withAgents(t *testing.T, script string, names ...string) *fixture {
	f := newFixture(t)
	self, err := os.Executable()
	f.must(err)
	settings := "permissions: {ask: [write, bash]}\nagents:\n  limits: {attempts: 1}\n  profiles:\n"
	for _, name := range names {
		settings += fmt.Sprintf("    %s: {command: [%q], env: {%s: %q}}\n", name, self, agenttest.ScriptVariable, script)
	}
	f.write(filepath.Join(os.Getenv("XDG_CONFIG_HOME"), "lintel", "config.yaml"), settings)
	f.must(os.WriteFile(filepath.Join(f.bin, "go"), []byte("#!/bin/sh\n"), 0o755))
	t.Cleanup(f.stopRuns)
	return f
}

// stopRuns ends the runs that would outlive the test, as they do the editor.
func (f *fixture) stopRuns() {
	repo, err := git.Open(f.ctx, f.dir)
	f.must(err)
	if store, err := runs.Open(f.ctx, repo); err == nil {
		list, _ := store.List(f.ctx)
		for _, run := range list {
			_, _ = store.Cancel(f.ctx, run) // most have ended
		}
	}
}

func (f *fixture) trustDiscount() {
	f.must(trust.Grant(f.dir, []trust.Item{{File: discountDesign, Setting: "verify", Value: `"go build ./discount/..."`}}))
}

func (f *fixture) generate(answer func(string, []string) string) {
	f.start(client.Options{Answer: answer}).open(discountDesign)
	f.pick(discountDesign, discountTitle, "Generate module")
}

func TestGenerateAskReviewApply(t *testing.T) {
	f := withAgents(t, "bash mkdir -p discount\n"+writeDiscount, "first", "second")
	f.generate(choosing("Trust", "second", "Allow once", "Later"))
	for _, asked := range []string{`verify = "go build ./discount/..."`, "Which agent", "second wants to run this command:\nmkdir -p discount",
		"second wants to write " + discountFile, discountIsReady, "verified)"} {
		f.awaitMessage(asked)
	}
	assert.Empty(t, f.git("status", "--porcelain"))
	f.pick(discountDesign, discountTitle, "Show diff")
	assert.Contains(t, f.lastShown(), "+func For")
	f.pick(discountDesign, discountTitle, "Apply run")
	assert.Contains(t, f.read(discountFile), "func For")
	assert.Equal(t, []string{"Generate module discount again"}, f.titles(discountDesign, discountTitle))
	assert.Empty(t, f.settled())
}

func TestApplyingOverAnOpenBufferKeepsTheUsersText(t *testing.T) {
	for name, c := range map[string]struct{ old, typed, message, result string }{
		"elsewhere":        {"// Package discount", "// Package discount is mine", "Save " + discountFile, "order / 10"},
		"on the same line": {"return 0", "return 1", "the same lines", "return 1"},
	} {
		t.Run(name, func(t *testing.T) {
			f := withAgents(t, strings.Replace(writeDiscount, "package", `// Package discount\npackage`, 1), "agent")
			const old = "// Package discount\npackage discount\n\nimport \"shop/money\"\n\nfunc For(order money.Amount) money.Amount { return 0 }\n"
			f.write(discountFile, old)
			f.commit(f.dir)
			f.generate(choosing("Trust", "Go ahead", "Allow once", "Later"))
			f.awaitMessage(discountIsReady)
			f.open(discountFile)
			f.replace(discountFile, c.old, c.typed)
			f.pick(discountFile, "func For", "Apply run")
			f.awaitMessage(c.message)
			assert.Contains(t, f.Text(discountFile), c.typed)
			assert.Contains(t, f.Text(discountFile), c.result)
			assert.Equal(t, old, f.read(discountFile))
		})
	}
}

func TestDiscardingARun(t *testing.T) {
	f := withAgents(t, writeDiscount, "agent")
	f.generate(choosing("Trust", "Allow for this run", "Later", "Delete"))
	f.awaitMessage(discountIsReady)
	f.pick(discountDesign, discountTitle, "Discard run")
	f.awaitMessage("never applied")
	assert.Equal(t, []string{"Generate module discount"}, f.titles(discountDesign, discountTitle))
}

func TestWhatIsNotAllowedIsNotDone(t *testing.T) {
	for name, c := range map[string]struct {
		agents  []string
		trusted bool
		answer  func(string, []string) string
		want    string
	}{
		"no agent":               {nil, true, choosing(), "npm install"},
		"denied":                 {[]string{"a"}, true, choosing("Deny"), "Generate discount failed"},
		"denied for the run":     {[]string{"a"}, true, choosing("Deny for this run"), "Generate discount failed"},
		"cannot ask for trust":   {[]string{"a"}, false, nil, "run `lintel trust`"},
		"cannot ask which agent": {[]string{"a", "b"}, true, nil, "run `lintel generate discount`"},
	} {
		t.Run(name, func(t *testing.T) {
			f := withAgents(t, writeDiscount, c.agents...)
			if c.trusted {
				f.trustDiscount()
			}
			f.generate(c.answer)
			f.awaitMessage(c.want)
			assert.Contains(t, f.titles(discountDesign, discountTitle), "Generate module discount")
			assert.NotContains(t, fmt.Sprint(f.titles(discountDesign, discountTitle)), "Apply")
			assert.Empty(t, f.git("status", "--porcelain"))
		})
	}
}

func TestAnEditorThatCannotAskAnswersWithCodeActions(t *testing.T) {
	f := withAgents(t, writeDiscount, "agent")
	f.trustDiscount()
	f.generate(nil)
	f.awaitMessage("Answer with a code action or `lintel runs answer")
	f.open(taxFile)
	f.pick(taxFile, "package", "Allow once: agent wants to write "+discountFile)
	f.awaitMessage("Apply it with a code action")
	f.pick(taxFile, "package", "Apply run")
	assert.Contains(t, f.read(discountFile), "func For")
}

func TestARunOutlivesTheEditorWithItsQuestion(t *testing.T) {
	f := withAgents(t, writeDiscount, "agent")
	f.generate(choosing("Trust"))
	f.awaitMessage("wants to write")
	f.must(f.Shutdown(f.ctx))
	f.start(client.Options{Answer: choosing("Allow once", "Apply")})
	f.awaitMessage("Applied run")
	assert.Contains(t, f.read(discountFile), "func For")
}

func TestStoppingARunKeepsItsWork(t *testing.T) {
	for name, stop := range map[string]func(*fixture){
		"by its action": func(f *fixture) { f.pick(discountDesign, discountTitle, "Stop run") },
		"by its progress": func(f *fixture) {
			generating := func(p client.Progress) bool { return p.Value.Title == "Generate discount" }
			f.await("progress", func(h client.Heard) bool { return slices.ContainsFunc(h.Progress, generating) })
			progress := f.Heard().Progress
			f.must(f.Notify(f.ctx, "window/workDoneProgress/cancel", protocol.WorkDoneProgressCancelParams{Token: progress[slices.IndexFunc(progress, generating)].Token}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := withAgents(t, writeDiscount+"\nbash mkdir later\nhang", "agent")
			f.generate(choosing("Trust", "Allow once"))
			f.awaitMessage("mkdir later")
			stop(f)
			f.awaitMessage("Generate discount was stopped")
			f.pick(discountDesign, discountTitle, "Show diff of cancelled run")
			assert.Contains(t, f.lastShown(), "+func For")
			files := query[wire.RunFiles](f, wire.MethodRunFiles, wire.Arguments{Run: "last"}).Files
			require.NotEmpty(t, files)
			assert.Contains(t, files[0].After, "func For")

			f.pick(discountDesign, discountTitle, "Resume cancelled run")
			assert.Contains(t, fmt.Sprint(f.titles(discountDesign, discountTitle)), "Stop run")
		})
	}
}

func TestAnAgentAssessesUnsavedChanges(t *testing.T) {
	f := withAgents(t, "sh grep -q region tax/tax.go\nsay The cart needs a region.", "agent").start(client.Options{})
	f.open(taxFile)
	f.replace(taxFile, oneParameter, twoParameters)
	f.pick(taxFile, "Owed(", "Analyse impact")
	f.await("the report", func(h client.Heard) bool { return len(h.Shown) > 0 })
	assert.Contains(t, f.lastShown(), "The cart needs a region.")
}

func TestFixingFromEitherEndOfABrokenUse(t *testing.T) {
	const declaration, use = "reports/sales.py", "reports/daily.py"
	for file, at := range map[string]string{declaration: "turnover", use: "revenue"} {
		t.Run(file, func(t *testing.T) {
			mended := strings.ReplaceAll(newFixture(t).read(use), "revenue", "turnover")
			f := withAgents(t, "write "+use+" "+strings.ReplaceAll(strings.TrimSpace(mended), "\n", `\n`), "agent")
			f.start(client.Options{Answer: choosing("Trust", "Allow once", "Apply")}).open(declaration, use)
			f.replace(declaration, "def revenue", "def turnover")
			f.pick(file, at, "Fix the broken uses")
			f.awaitMessage("Save " + use)
			assert.Equal(t, mended, f.Text(use))
			assert.NotContains(t, fmt.Sprint(f.settled()), "ripple-broken")
		})
	}
}

func TestPlanningInAnEmptyFolderLeadsToCode(t *testing.T) {
	f := withAgents(t, "@ approach is agreed\n"+
		`answer {"verify": "test -e store/do.go", "scaffold": [{"path": "go.mod", "content": "module new\n"}], "modules": [{"id": "store", "paths": ["store"], `+
		`"responsibility": "Keeps things.", "language": "go", "contract": "func Do() int", "acceptance": ["It is done."], "files": 1, "lines": 50}]}`+
		"\n@ Golang\n"+`answer {"approach": "One package."}`+
		"\n@ settling\n"+`answer {"questions": [{"question": "Which language?"}]}`+
		"\n@ Keeps things\n"+`write store/do.go package store\n\nfunc Do() int { return 1 }`, "agent")
	f.dir = resolveLinks(t.TempDir())
	f.start(extension(wire.Options{}, func(question string, choices []string) string {
		if question == "Which language?" {
			return "Golang"
		}
		return choosing("Go ahead", "Accept", "Apply", "Approve", "Trust", "Allow once")(question, choices)
	}))
	f.execute(wire.Plan, wire.Arguments{Text: "A store."})
	f.awaitMessage("Read and approve the designs of store")
	paused := f.awaitRun("paused")
	f.act(paused, wire.ApproveDesign)
	f.act(paused, wire.ResumeRun)
	f.awaitMessage("Generate store is ready")
	f.awaitRun("applied")
	assert.Contains(t, f.read("store/do.go"), "func Do")
}

func TestASelectionInANoteIsARequest(t *testing.T) {
	f := withAgents(t, "hang", "agent").start(client.Options{})
	f.write("notes.md", "Tax by region, please.\n")
	f.open("notes.md")
	assert.Empty(t, f.titles("notes.md", "Tax"))
	var actions []protocol.CodeAction
	f.must(f.Call(f.ctx, "textDocument/codeAction", protocol.CodeActionParams{
		TextDocument: protocol.TextDocumentIdentifier{URI: f.URI("notes.md")}, Range: protocol.Range{End: protocol.Position{Character: 13}},
	}, &actions))
	require.Len(t, actions, 2)
	f.must(f.Execute(f.ctx, actions[1].Command))
	assert.Equal(t, "Change Tax by region", f.awaitRun("running").Title)
}
