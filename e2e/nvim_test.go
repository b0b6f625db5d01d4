//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const discountCode = `// Package discount works out the discount on a large order.
package discount

import "shop/money"

// For returns what is taken off an order.
func For(order money.Amount) money.Amount {
	if order < 10_000 {
		return 0
	}
	return order.Percent(10)
}
`

// scriptWithATest runs at once, where Go would first compile its library into an empty cache.
const scriptWithATest = `-- web/package.json --
{"type": "module", "scripts": {"test": "node --test"}}
-- web/greet.js --
export function greet() { return "hello" }
-- web/greet.test.js --
import test from "node:test"
import { greet } from "./greet.js"
test("greets (politely)", () => { greet() })
test("is not affected", () => { throw new Error("this one must not run") })
`

// sampleProject returns a committed copy of the sample.
func sampleProject(t *testing.T) *Project {
	p := NewProject(t, "")
	require.NoError(t, os.CopyFS(p.Dir, os.DirFS(filepath.Join(Repo(), "testdata", "sample"))))
	p.Commit()
	return p
}

// approvingReviews has the model approve whatever it is asked to review.
func approvingReviews(model *Model) *Model {
	return model.When("You are a reviewer", Call("lintel", "submit_review", object{"approve": true}), Say("Approved."))
}

// stopLastRun keeps a run from outliving a story that failed, as it would the editor.
func stopLastRun(p *Project) { p.Run("lintel", "runs", "cancel", "last") }

// installInNeovim installs the plugin as a built-in package, as docs/editors.md says.
func installInNeovim(t *testing.T, p *Project) {
	require.NoError(t, os.CopyFS(filepath.Join(p.Home, ".local/share/nvim/site/pack/lintel/start/lintel"), os.DirFS(filepath.Join(Repo(), "editors", "nvim"))))
	p.WriteHome(".config/nvim/init.lua", `require("lintel").setup()`)
}

// playInNeovim runs a story of e2e/nvim under the user's own configuration.
func playInNeovim(t *testing.T, p *Project, story string) {
	stories, config := filepath.Join(Repo(), "e2e", "nvim"), filepath.Join(p.Home, ".config/nvim/init.lua")
	if _, err := os.Stat(config); err != nil {
		config = "NORC"
	}
	p.Must("env", "LUA_PATH="+filepath.Join(stories, "?.lua")+";;", Tool(t, "nvim"), "--headless", "-u", config, "-l", filepath.Join(stories, story))
}

func TestNeovimPlaysTheEditorLoop(t *testing.T) {
	for name, profile := range map[string]func(*testing.T, *Model) Agent{"claude": Claude, "claude-code": ClaudeCode, "opencode": OpenCode} {
		t.Run(name, func(t *testing.T) {
			p := sampleProject(t)
			p.Add(scriptWithATest)
			p.Commit()
			p.Must("lintel", "check")
			model := approvingReviews(NewModel(t, Shell(`node --eval 'console.log(6 * 7 + "nd run")'`), Write("discount/discount.go", discountCode), Say("Done.")))
			p.UseAgent(profile(t, model), "permissions: {ask: [write]}")
			installInNeovim(t, p)
			defer stopLastRun(p)

			playInNeovim(t, p, "story.lua")

			assert.Equal(t, discountCode, p.Read("discount/discount.go"))
			heard := strings.Join(model.Requests(), "")
			assert.Contains(t, heard, "gets a tenth off", "the model heard the design")
			assert.Contains(t, heard, "42nd run", "the allowed command ran")
			assert.Contains(t, p.Must("lintel", "runs", "list"), "applied")
			p.Must("lintel", "check")
		})
	}
}

func TestNeovimPlansInAnEmptyFolderAndItsRunOutlivesIt(t *testing.T) {
	const code = "package store\n\nfunc Do() int { return 1 }\n"
	answer := func(tool string, input object) []Step { return []Step{Call("lintel", tool, input), Say("Done.")} }
	model := approvingReviews(NewModel(t, Write("store/do.go", code), Say("Done.")).
		When("settling the approach", answer("propose_approach", object{"questions": []object{{"question": "Which language?"}}})...).
		When("Golang, please.", answer("propose_approach", object{"approach": "One package."})...).
		When("approach is agreed", answer("submit_designs", object{
			"verify": "go build ./...", "scaffold": []object{{"path": "go.mod", "content": "module numbers\n\ngo 1.22\n"}},
			"modules": []object{{
				"id": "store", "paths": []string{"store"}, "responsibility": "Keeps numbers.", "language": "go",
				"contract": "func Do() int", "acceptance": []string{"It returns one."}, "files": 1, "lines": 10,
			}},
		})...))
	p := NewProject(t, "")
	p.Dir = t.TempDir()
	p.UseAgent(BuiltIn(t, model), "permissions: {ask: [write]}")
	installInNeovim(t, p)
	defer stopLastRun(p)

	playInNeovim(t, p, "plan.lua")
	assert.Contains(t, p.Must("lintel", "runs", "answer", "last"), "wants to write store/do.go")
	playInNeovim(t, p, "return.lua")

	assert.Equal(t, code, p.Read("store/do.go"))
	p.Must("lintel", "check")
}

func TestNeovimWithNoPluginPullsDiagnostics(t *testing.T) {
	playInNeovim(t, sampleProject(t), "plain.lua")
}
