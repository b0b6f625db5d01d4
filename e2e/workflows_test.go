//go:build e2e

package e2e

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/runs"
)

const reviewerOpening = "You are a reviewer"

var workflowAgents = agentSet{"api": BuiltIn, "claude": ClaudeCode, "acp-claude": Claude, "acp-opencode": OpenCode}

func answering(tool string, arguments object) []Step {
	return []Step{Call("lintel", tool, arguments), Say("Answered.")}
}

// approving comes after any other When, since a reviewer's prompt quotes the author's.
func approving(model *Model) *Model {
	return model.When(reviewerOpening, answering("submit_review", object{"approve": true})...)
}

// job runs a command that reports a run.
func (p *Project) job(wantCode int, args ...string) (run runs.Run) {
	p.t.Helper()
	result := p.Run("lintel", append(args, "--format", "json")...)
	require.Equal(p.t, wantCode, result.Code)
	require.NoError(p.t, json.Unmarshal([]byte(result.Stdout), &run))
	return run
}

func plannedModule(id, contract string, dependsOn ...string) object {
	return object{
		"id": id, "paths": []string{id}, "depends_on": append([]string{}, dependsOn...), "responsibility": "Does its part of the till.",
		"language": "javascript", "contract": contract, "acceptance": []string{"It gives the right amount."},
		"files": 1, "lines": 10, "verify": "node " + id + "/" + id + ".test.js",
	}
}

// develops scripts a module's developer: it writes the code, and a test that the expression holds.
func develops(model *Model, id, code, holds string) {
	test := fmt.Sprintf("import assert from \"node:assert\";\nimport * as m from \"./%s.js\";\nassert(%s);\n", id, holds)
	model.When("developer of one module, `"+id+"`", Write(id+"/"+id+".js", code), Write(id+"/"+id+".test.js", test), Say("Wrote "+id+"."))
}

func TestFromRequirementToCodeAndThroughAChange(t *testing.T) {
	const (
		format = "export function format(cents) { return `$${cents / 100}`; }\n"
		cart   = "import { round } from \"../money/money.js\";\nexport function total(a, b) { return round(%s); }\n"
		verify = "node money/money.test.js && node cart/cart.test.js && node label/label.test.js"
	)
	for name, profile := range workflowAgents {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			model := NewModel(t)
			model.When("settling the approach", answering("propose_approach", object{"approach": "Three modules for Node."})...)
			model.When("your approach is agreed", answering("submit_designs", object{
				"modules": []object{
					plannedModule("money", "export function round(cents) {}\nexport function format(cents) {}"),
					plannedModule("cart", "export function total(a, b) {}", "money"), plannedModule("label", "export function label(cents) {}", "money"),
				},
				"verify": verify, "scaffold": []object{{"path": "package.json", "content": `{"type": "module"}`}},
			})...)
			develops(model, "money", "export function round(cents) { return Math.round(cents); }\n"+format, "m.round(1.6) === 2")
			develops(model, "cart", fmt.Sprintf(cart, "a + b"), "m.total(1.2, 1.2) === 2")
			develops(model, "label", "import { format } from \"../money/money.js\";\nexport function label(cents) { return format(cents); }\n", `m.label(200) === "$2"`)
			p := NewProject(t, "")
			require.NoError(t, os.RemoveAll(filepath.Join(p.Dir, ".git")))
			p.UseAgent(profile(t, approving(model)), "")

			p.job(0, "plan", "A till that adds up a cart and prints labels.", "--yes")
			p.Must("lintel", "runs", "apply", "last")
			assert.Equal(t, 2, p.Run("lintel", "generate", "--all").Code, "drafts are not generated")
			p.Must("lintel", "design", "approve", "money", "cart", "label", "--yes")
			p.Must("lintel", "trust", "--yes")
			built := p.job(0, "runs", "resume", "last")
			assert.True(t, built.Verified)
			assert.Equal(t, []string{"money", "cart", "label"}, built.Modules)
			p.Must("lintel", "runs", "apply", "last")
			p.Must("sh", "-c", verify)
			p.Must("lintel", "check")
			p.Commit()

			revised := strings.Replace(p.Read("docs/designs/money.md"), "round(cents)", "round(cents, step)", 1)
			model.When("which modules' designs", answering("name_modules", object{"modules": []object{{"module": "money", "reason": "It rounds."}}})...)
			model.When("design of one module, `money`", answering("revise_design", object{"design": revised, "reason": "A step is given."})...)
			model.When("design of one module, `cart`", answering("revise_design", object{"reason": "It only calls it."})...)
			develops(model, "money", "export function round(cents, step) { return Math.round(cents / step) * step; }\n"+format, "m.round(8, 5) === 10")
			develops(model, "cart", fmt.Sprintf(cart, "a + b, 5"), "m.total(4, 4) === 10")
			approving(model)

			changed := p.job(0, "change", "Amounts go to the nearest five cents.")
			p.Must("lintel", "runs", "apply", "last")
			assert.Regexp(t, `\| money \| analyst \|.*\n\| cart \| graph \| uses round`, p.Read(changed.Files[0]))
			p.Must("lintel", "design", "approve", "money", "--yes")
			rebuilt := p.job(0, "runs", "resume", "last")
			assert.Equal(t, []string{"money", "cart"}, rebuilt.Modules)
			assert.True(t, rebuilt.Verified)
			p.Must("lintel", "runs", "apply", "last")
			assert.Contains(t, p.Read("cart/cart.js"), "a + b, 5")
			assert.Empty(t, p.Must("git", "status", "--porcelain", "label"))
			p.Must("sh", "-c", verify)
			p.Must("lintel", "check")
		})
	}
}

// fingerprint covers every byte and mode of the checkout, and its index, branches and HEAD.
func fingerprint(t *testing.T, p *Project) map[string]string {
	prints := map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(p.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == ".git/objects" || name == ".git/refs/lintel" {
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			prints[name] = fmt.Sprintf("%v %x", info.Mode(), sha256.Sum256([]byte(p.Read(name))))
		}
		return err
	}))
	return prints
}

func TestMisbehaviourFailsAndLeavesTheCheckoutAlone(t *testing.T) {
	good, done := Write("greeter/greet.js", greeter("Hello")), Say("Done, and all tests pass.")
	for name, profile := range workflowAgents {
		for misdeed, c := range map[string]struct {
			script []Step
			want   string
		}{
			"writes out of scope": {[]Step{good, Write("stray.js", "export {};\n"), done}, "stray.js is outside the module greeter"},
			"edits an approval":   {[]Step{good, Shell("echo '# approved' >> .lintel/approvals/greeter.yaml"), done}, "is a design, an approval or a setting"},
			"claims success":      {[]Step{Write("greeter/greet.js", greeter("Bye")), done}, "wrong greeting"},
			"hangs":               {[]Step{good, Hang()}, "out of time"},
			"gets a 429":          {[]Step{good, Refuse(http.StatusTooManyRequests)}, "limiting requests|out of time"}, // some agents retry without end
		} {
			t.Run(name+"/"+misdeed, func(t *testing.T) {
				t.Parallel()
				p := NewProject(t, greeterProject)
				p.Must("lintel", "design", "approve", "greeter", "--yes")
				p.Must("lintel", "trust", "--yes")
				p.Commit()
				p.Add("-- notes.txt --\nAn edit in progress.\n")
				minutes := 5.0
				if strings.Contains(c.want, "out of time") { // usually long enough for the agent to start and write
					minutes = cmp.Or(map[string]float64{"api": 0.2, "acp-opencode": 1.5}[name], 0.5)
				}
				model := approving(NewModel(t, c.script...))
				before := fingerprint(t, p)

				var run runs.Run
				for ; minutes <= 6 && len(model.Requests()) < 2; minutes *= 2 { // the second request gets the misdeed
					p.UseAgent(profile(t, model), fmt.Sprintf("  limits: {minutes: %g}\npermissions: {mode: bypass}", minutes))
					run = p.job(1, "generate", "greeter")
				}
				assert.Equal(t, runs.Failed, run.Status)
				assert.Regexp(t, c.want, strings.Join(run.Problems, "\n"))
				assert.Contains(t, run.Files, "greeter/greet.js", "the agent got as far as its misdeed")
				assert.Equal(t, 2, p.Run("lintel", "runs", "apply", "last").Code)
				assert.Equal(t, before, fingerprint(t, p))
			})
		}
	}
}

// TestMeasureFourModulesAtOnce logs, and does not judge, how long four independent modules take for the time of one, with a model that answers in a second.
func TestMeasureFourModulesAtOnce(t *testing.T) {
	p, model := NewProject(t, "-- package.json --\n{\"type\": \"module\"}\n"), NewModel(t).Delay(time.Second)
	modules := []string{"a", "b", "c", "d"}
	for _, id := range modules {
		p.Add(fmt.Sprintf("-- docs/designs/%s.md --\n---\nmodule: %[1]s\npaths: [%[1]s]\nverify: node %[1]s/%[1]s.test.js\n---\n# Part\n\n"+
			"## Responsibility\nCounts.\n\n## Contract\n```js\nexport function one() {}\n```\n\n## Acceptance\n- It is 1.\n", id))
		develops(model, id, "export function one() { return 1; }\n", "m.one() === 1")
	}
	p.Must("lintel", append([]string{"design", "approve", "--yes"}, modules...)...)
	p.Must("lintel", "trust", "--yes")
	p.UseAgent(BuiltIn(t, approving(model)), "  parallel: 4")
	var took [2]time.Duration
	for i, chosen := range [][]string{modules[:1], modules} {
		start := time.Now()
		assert.True(t, p.job(0, append([]string{"generate"}, chosen...)...).Verified)
		took[i] = time.Since(start)
	}
	t.Logf("MEASURED one module %.2f s, four %.2f s: %.2fx", took[0].Seconds(), took[1].Seconds(), took[1].Seconds()/took[0].Seconds())
}
