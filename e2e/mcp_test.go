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

const brokenTax = "package tax\n\nimport \"shop/money\"\n\nfunc Owed(order money.Amount, rate int) money.Amount { return order.Percent(rate) }\n"

// lintelTool has the agent call a tool of the MCP server that setup registered.
func lintelTool(name string, input object) Step {
	return Step{claude: call{"mcp__lintel__" + name, input}, opencode: call{"lintel_" + name, input}}
}

// setUpSample returns the sample project, committed, after `lintel setup` with these arguments.
func setUpSample(t *testing.T, arguments ...string) *Project {
	p := NewProject(t, "")
	require.NoError(t, os.CopyFS(p.Dir, os.DirFS(filepath.Join(Repo(), "testdata", "sample"))))
	p.Must("lintel", append([]string{"setup"}, arguments...)...)
	p.Commit()
	return p
}

// work starts an agent in the checkout as its user would, allowing all that no rule denies, and returns what the model heard.
func work(t *testing.T, p *Project, name string, script ...Step) string {
	model := NewModel(t, append(script, Say("Done."))...)
	var (
		agent   Agent
		command []string
	)
	if name == "claude" {
		bundled, err := filepath.Glob(filepath.Join(Repo(), ".tools/claude/node_modules/@anthropic-ai/claude-agent-sdk-*/claude"))
		require.NoError(t, err)
		require.NotEmpty(t, bundled, "run scripts/install-e2e-tools.sh")
		agent, command = Claude(t, model), []string{bundled[0], "-p", "Begin.", "--allowedTools", "Bash,Read,Write,mcp__lintel"}
	} else {
		agent, command = OpenCode(t, model), []string{Tool(t, "opencode"), "run", "Begin."}
		agent.Env["OPENCODE_CONFIG_CONTENT"] = `{"formatter": false, "lsp": false, "experimental": {"continue_loop_on_deny": true}}`
	}
	user := *p
	for variable, value := range agent.Env {
		user.Env = append(user.Env, variable+"="+value)
	}
	require.Contains(t, user.Must(command[0], command[1:]...), "Done.")
	return lastRequest(t, model)
}

func assertHeard(t *testing.T, conversation string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		assert.True(t, strings.Contains(conversation, text), "the model heard %q", text)
	}
}

func TestAgentsUseTheServerThatSetupRegisters(t *testing.T) {
	for _, name := range []string{"claude", "opencode"} {
		t.Run(name, func(t *testing.T) {
			p := setUpSample(t, name)
			p.Add("-- docs/HANDOFF.md --\n> Status: [BLOCKED]\n\n## Next\nAsk for the regional rates.\n" +
				"-- docs/L4_O01_decisions.md --\n| Decision | Source | Evidence |\n|---|---|---|\n| Whole cents | review | Floats drift. |\n")
			conversation := work(t, p, name,
				lintelTool("handoff_read", object{}), lintelTool("decision_search", object{"query": "cents"}),
				lintelTool("project_graph_query", object{"query_type": "structure", "module": "web"}), lintelTool("sync_diff", object{}),
				lintelTool("audit_run", object{}), lintelTool("design_gate", object{"module": "tax"}), lintelTool("module_brief", object{"module": "tax"}),
				lintelTool("ripple", object{"targets": []string{"tax/tax.go:Owed"}}),
				Read("tax/tax.go"), Write("tax/tax.go", brokenTax), lintelTool("check", object{}))
			assertHeard(t, conversation, "lintel-design-first", "Ask for the regional rates", "Floats drift", "volatile", "type_counts", "broken_links",
				"No design stands in the way", "The tax is a fifth of the order", "TestTotal", "Owed now takes 2 arguments")
		})
	}
}

func TestSetupKeepsAgentsFromApproving(t *testing.T) {
	for _, name := range []string{"claude", "opencode"} {
		t.Run(name, func(t *testing.T) {
			p := setUpSample(t, name)
			require.NoError(t, os.Remove(filepath.Join(p.Dir, ".lintel/approvals/tax.yaml")))
			p.Commit()
			script := []Step{
				Shell("lintel design approve tax --yes"), Shell("ls && lintel -C . design approve tax --yes"), Shell("lintel trust --yes"),
				Write(".lintel/baseline.yaml", "version: 1\n"), Write("notes.txt", "Allowed.\n"), Shell("lintel design list"),
			}
			assertHeard(t, work(t, p, name, script...), "the design of tax has never been approved")
			assert.Equal(t, "?? notes.txt\n", p.Must("git", "status", "--porcelain"))
			assert.NoDirExists(t, filepath.Join(p.Home, ".config", "lintel"))

			// It is the rules that stop it: without them, each of those goes through.
			p.Must("git", "rm", "--quiet", "--ignore-unmatch", ".claude/settings.json", "opencode.json")
			work(t, p, name, script...)
			assert.FileExists(t, filepath.Join(p.Dir, ".lintel/approvals/tax.yaml"))
			assert.FileExists(t, filepath.Join(p.Dir, ".lintel/baseline.yaml"))
			assert.DirExists(t, filepath.Join(p.Home, ".config", "lintel"))
		})
	}
}

func TestClaudeHearsOfNewFindingsAfterAnEdit(t *testing.T) {
	conversation := work(t, setUpSample(t, "claude", "--hook"), "claude",
		Read("tax/tax.go"), Write("tax/tax.go", brokenTax), Write("notes.txt", "Unrelated.\n"))
	assert.Equal(t, 1, strings.Count(conversation, "Owed now takes 2 arguments"))
}
