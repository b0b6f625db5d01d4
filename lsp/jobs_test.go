package lsp

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.lsp.dev/protocol"

	"lintel/agents/agenttest"
	"lintel/agents/trust"
	"lintel/lsp/client"
)

const (
	discountDesign, discountFile = "docs/designs/discount.md", "discount/discount.go"
	discountTitle                = "# Discount"
	writeDiscount                = `write discount/discount.go package discount\n\nimport "shop/money"\n\nfunc For(order money.Amount) money.Amount { return order / 10 }`
)

// withAgents configures scripted agents, and a go command that passes the sample's verify.
func withAgents(t *testing.T, script string, names ...string) *fixture {
	f := newFixture(t)
	self, err := os.Executable()
	f.must(err)
	settings := "permissions: {ask: [write]}\nagents:\n  limits: {attempts: 1}\n  profiles:\n"
	for _, name := range names {
		settings += fmt.Sprintf("    %s: {command: [%q], env: {%s: %q}}\n", name, self, agenttest.ScriptVariable, script)
	}
	f.write(filepath.Join(os.Getenv("XDG_CONFIG_HOME"), "lintel", "config.yaml"), settings)
	f.must(os.WriteFile(filepath.Join(f.bin, "go"), []byte("#!/bin/sh\n"), 0o755))
	return f
}

func (f *fixture) generate(answer func(string, []string) string) {
	f.start(client.Options{Answer: answer}).open(discountDesign)
	f.pick(discountDesign, discountTitle, "Generate module")
}

func TestGenerateAskReviewApply(t *testing.T) {
	f := withAgents(t, writeDiscount, "first", "second")
	f.generate(choosing("Trust", "second", "Allow once", "Later"))
	for _, asked := range []string{`verify = "go build ./discount/..."`, "Which agent", "second wants to write " + discountFile, "generated discount (2 files, verified)"} {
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
			f.awaitMessage("generated discount")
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
	f.awaitMessage("generated discount")
	f.pick(discountDesign, discountTitle, "Discard run")
	f.awaitMessage("never applied")
	assert.Equal(t, []string{"Generate module discount"}, f.titles(discountDesign, discountTitle))
}

func TestWhatIsNotAllowedIsNotDone(t *testing.T) {
	for name, c := range map[string]struct {
		agents  []string
		trusted bool
		answer  func(string, []string) string
		want    []string
	}{
		"no agent":               {nil, true, choosing(), []string{"npm install"}},
		"denied":                 {[]string{"a"}, true, choosing("Deny"), []string{"no module was generated"}},
		"dismissed":              {[]string{"a"}, true, choosing(), []string{"no module was generated"}},
		"cannot ask for trust":   {[]string{"a"}, false, nil, []string{"run `lintel trust`"}},
		"cannot ask which agent": {[]string{"a", "b"}, true, nil, []string{"run `lintel generate discount`"}},
		"cannot ask to write":    {[]string{"a"}, true, nil, []string{"permissions.allow, or run `lintel generate discount`", "no module was generated"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := withAgents(t, writeDiscount, c.agents...)
			if c.trusted {
				f.must(trust.Grant(f.dir, []trust.Item{{File: discountDesign, Setting: "verify", Value: `"go build ./discount/..."`}}))
			}
			f.generate(c.answer)
			for _, message := range c.want {
				f.awaitMessage(message)
			}
			assert.Equal(t, []string{"Generate module discount"}, f.titles(discountDesign, discountTitle))
			assert.Empty(t, f.git("status", "--porcelain"))
		})
	}
}

func TestStoppingARunKeepsItsWork(t *testing.T) {
	for name, stop := range map[string]func(*fixture){
		"by its action": func(f *fixture) { f.pick(discountDesign, discountTitle, "Stop generating") },
		"by its progress": func(f *fixture) {
			generating := func(p client.Progress) bool { return p.Value.Title == "Generating discount" }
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
			f.awaitMessage("Generating discount was stopped")
			f.pick(discountDesign, discountTitle, "Show diff of failed run")
			assert.Contains(t, f.lastShown(), "+func For")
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
