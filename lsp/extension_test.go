package lsp

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"

	"lintel/internal/project/projectmap"
	"lintel/lsp/client"
	"lintel/lsp/wire"
)

func extension(options wire.Options, answer func(string, []string) string) client.Options {
	options.Extension = true
	return client.Options{Answer: answer, Adjust: func(params *protocol.InitializeParams) { params.InitializationOptions = encode(options) }}
}

// query also holds every answer to the rule that no list is null.
func query[R any](f *fixture, method string, args wire.Arguments) (result R) {
	f.t.Helper()
	args.URI = f.URI(".")
	var raw protocol.LSPAny
	f.must(f.Call(f.ctx, method, args, &raw))
	assert.NotContains(f.t, string(raw), ":null")
	f.must(json.Unmarshal(raw, &result))
	return result
}

func (f *fixture) execute(command string, args wire.Arguments) {
	args.URI = f.URI(".")
	f.must(f.Execute(f.ctx, newCommand("", command, args)))
}

// awaitRun asks for the newest run each time that something is heard, as an extension does.
func (f *fixture) awaitRun(state string) (run wire.Run) {
	f.t.Helper()
	f.await("a run that is "+state, func(client.Heard) bool {
		if list := query[wire.Runs](f, wire.MethodRuns, wire.Arguments{}).Runs; len(list) > 0 {
			run = list[0]
		}
		return run.State == state
	})
	return run
}

func (f *fixture) act(run wire.Run, command string) {
	f.t.Helper()
	i := slices.IndexFunc(run.Actions, func(c protocol.Command) bool { return c.Command == command })
	require.GreaterOrEqual(f.t, i, 0, "no %s among %v", command, run.Actions)
	f.must(f.Execute(f.ctx, run.Actions[i]))
}

func (f *fixture) status() wire.Status {
	return query[wire.Status](f, wire.MethodStatus, wire.Arguments{})
}

func TestRippleStatusAndMapFollowAnUnsavedEdit(t *testing.T) {
	f := newFixture(t).start(extension(wire.Options{}, nil))
	f.open(taxFile)
	assert.Empty(t, query[wire.Ripple](f, wire.MethodRipple, wire.Arguments{}).Changes)
	assert.Equal(t, "ok", f.status().Level)

	f.replace(taxFile, oneParameter, twoParameters)
	f.await("the status change", func(client.Heard) bool { return f.status().Text == "1 broken, 2 design findings" })
	tree := query[wire.Ripple](f, wire.MethodRipple, wire.Arguments{})
	require.Len(t, tree.Changes, 1)
	use := tree.Changes[0].Uses[0]
	assert.Equal(t, "Owed signature cart/cart.go:15 broken", fmt.Sprintf("%s %s %s:%d %s", tree.Changes[0].Symbol, tree.Changes[0].Kind, use.File, use.Line, use.State))
	assert.Equal(t, f.URI(cartFile), use.Location.URI)
	assert.Contains(t, tree.Modules, wire.ReachedModule{ID: "cart", Stability: "critical"})
	require.Len(t, tree.Tests, 1)
	assert.Equal(t, &wire.TestCommand{Command: []string{"go", "test", "-run", "^TestTotalIncludesTax$", "."}, Cwd: filepath.Join(f.dir, "cart")}, tree.Tests[0].Run)

	assert.Equal(t, []string{cartFile}, query[projectmap.Map](f, wire.MethodMap, wire.Arguments{}).Ripple.Direct)
	f.execute(wire.ShowMap, wire.Arguments{})
	assert.Contains(t, f.lastShown(), `"Owed"`)
}

func TestTheModuleTree(t *testing.T) {
	f := newFixture(t)
	f.write("deep/er/x.ts", "export const x = 1\n")
	f.start(extension(wire.Options{}, nil)).open(taxDesign)
	f.replace(taxDesign, "## Acceptance\n", "## Acceptance\n- More.\n")
	var lines []string
	var walk func(string, []wire.Module)
	walk = func(indent string, modules []wire.Module) {
		for _, m := range modules {
			var actions []string
			for _, action := range m.Actions {
				actions = append(actions, strings.TrimPrefix(action.Command, "lintel."))
			}
			lines = append(lines, fmt.Sprintf("%s%s (%s) %v", indent, m.Name, m.Description, actions))
			walk(indent+" ", m.Children)
		}
	}
	walk("", query[wire.Modules](f, wire.MethodModules, wire.Arguments{}).Modules)
	assert.Subset(t, lines, []string{
		"cart (approved, critical, 2 files) [openDesign]",
		"discount (approved, no code yet) [openDesign generateModule]",
		"tax (edited, 1 file) [openDesign approveDesign]",
		"deep () []",
		" er (1 file) [createDesign]",
	})
}

func TestAnExtensionFollowsARun(t *testing.T) {
	f := withAgents(t, "cost 0.25\nbash mkdir -p discount\n"+writeDiscount, "agent")
	f.start(extension(wire.Options{}, func(question string, choices []string) string {
		if dismissed := len(f.Heard().Questions) == 2; dismissed {
			return ""
		}
		return choosing("Trust", "Allow once", "Show diff")(question, choices)
	}))
	f.execute(wire.GenerateModule, wire.Arguments{Module: "discount"})
	f.await("the question", func(h client.Heard) bool { return len(h.Questions) == 2 })
	asking := f.awaitRun("asking")
	assert.Equal(t, "1 question, 1 running", f.status().Text)
	early := query[wire.RunLog](f, wire.MethodRunLog, wire.Arguments{Run: asking.ID})
	assert.True(t, early.Live)
	f.execute(wire.GenerateModule, wire.Arguments{Module: "discount"})
	f.awaitMessage("is already working on discount")

	f.act(asking, wire.AnswerRun)
	f.await("the diff", func(h client.Heard) bool { return len(h.ShownRuns) == 1 })
	questions := f.Heard().Questions
	assert.Contains(t, questions[0].Detail, "go build ./discount/...")
	assert.Equal(t, "sh: mkdir -p discount", questions[2].Language+": "+questions[2].Detail)

	ready := f.awaitRun("ready")
	assert.Contains(t, ready.Description, "verified, $0.25")
	late := query[wire.RunLog](f, wire.MethodRunLog, wire.Arguments{Run: ready.ID, Offset: early.Next})
	assert.Equal(t, wire.RunLog{Text: early.Text + late.Text, Next: late.Next}, query[wire.RunLog](f, wire.MethodRunLog, wire.Arguments{Run: ready.ID}))
	assert.Contains(t, late.Text, "Allowed: write "+discountFile)
	file := query[wire.RunFiles](f, wire.MethodRunFiles, wire.Arguments{Run: ready.ID}).Files[0]
	assert.Equal(t, []string{discountFile, "added", ""}, []string{file.File, file.Change, file.Before})

	f.act(ready, wire.ApplyRun)
	f.awaitRun("applied")
	assert.Equal(t, file.After, f.read(discountFile))
}

func TestRestrictedModeDiagnosesAndRunsNothing(t *testing.T) {
	f := withAgents(t, writeDiscount, "agent")
	f.trustDiscount()
	f.start(extension(wire.Options{Restricted: true}, choosing("Trust", "Allow once"))).open(taxFile, discountDesign)
	f.must(f.Notify(f.ctx, "workspace/didChangeConfiguration", protocol.LSPAny(`{"settings": {"lintel": {"restricted": false}}}`)))
	f.replace(taxFile, oneParameter, twoParameters)
	assert.Equal(t, afterNewParameter, f.settled())
	assert.Equal(t, []string{"Update Owed in the contract of tax", "Update Owed in the contract of tax and approve", "Show impact of the current changes", "Open design of tax"}, f.titles(taxFile, "Owed("))
	assert.Empty(t, f.titles(discountDesign, discountTitle))
	assert.Nil(t, query[wire.Ripple](f, wire.MethodRipple, wire.Arguments{}).Tests[0].Run)

	refused := []string{
		wire.AnalyseImpact, wire.Plan, wire.GenerateModule, wire.GenerateAll, wire.GenerateStale, wire.RequestChange,
		wire.Fix, wire.AnswerRun, wire.ResumeRun, wire.ApplyRun, wire.DiscardRun,
		wire.SetUpAutopilot, wire.AdoptAutopilot, wire.StartAutopilot, wire.AnswerAutopilot,
	}
	for _, command := range refused {
		f.execute(command, wire.Arguments{Module: "discount", Run: "last", Text: "Anything."})
	}
	assert.Equal(t, slices.Repeat([]string{"Lintel: " + errRestricted.Error()}, len(refused)), f.Heard().Messages)
	assert.Empty(t, query[wire.Runs](f, wire.MethodRuns, wire.Arguments{}).Runs)
}

func TestAPlainClientHearsNothingOfLintelsOwn(t *testing.T) {
	f := started(t)
	f.open(taxFile)
	f.replace(taxFile, oneParameter, twoParameters)
	assert.Equal(t, afterNewParameter, f.settled())
	assert.Empty(t, f.Heard().Changes)
}

func TestAClientThatPullsIsNotPushedItsOpenFiles(t *testing.T) {
	f := newFixture(t).start(client.Options{Adjust: func(params *protocol.InitializeParams) {
		params.Capabilities.TextDocument.Diagnostic = &protocol.DiagnosticClientCapabilities{}
		params.Capabilities.Workspace.Diagnostics = &protocol.DiagnosticWorkspaceClientCapabilities{RefreshSupport: new(true)}
	}})
	pull := func(file string) (codes []string) {
		var report protocol.FullDocumentDiagnosticReport
		f.must(f.Call(f.ctx, "textDocument/diagnostic", protocol.DocumentDiagnosticParams{TextDocument: protocol.TextDocumentIdentifier{URI: f.URI(file)}}, &report))
		for _, d := range report.Items {
			codes = append(codes, fmt.Sprint(d.Code))
		}
		return codes
	}
	whileClosed := []string{"cart/cart.go:15 ripple-broken", "docs/designs/tax.md:13 design-contract"}
	f.open(taxFile)
	f.replace(taxFile, oneParameter, twoParameters)
	assert.ElementsMatch(t, []string{"design-contract", "ripple-impact"}, pull(taxFile))
	assert.Equal(t, whileClosed, f.settled())
	assert.Empty(t, pull(cartFile))

	f.open(cartFile)
	assert.Equal(t, whileClosed[1:], f.settled())
	assert.Equal(t, []string{"ripple-broken"}, pull(cartFile))
	f.await("an invitation to pull for each change", func(h client.Heard) bool { return h.PullRefreshes >= 2 })
	f.must(f.Close(f.ctx, cartFile))
	assert.Equal(t, whileClosed, f.settled())

	f.replace(taxFile, twoParameters, oneParameter)
	assert.Empty(t, pull(taxFile))
	assert.Empty(t, f.settled())
}

func TestTheProtocolPageNamesEveryMessage(t *testing.T) {
	page, err := os.ReadFile("../docs/protocol.md")
	require.NoError(t, err)
	for name := range commands {
		assert.Contains(t, string(page), "`"+name+"`")
	}
	for method := range new(server).newRoutes() {
		if strings.HasPrefix(method, "lintel/") {
			assert.Contains(t, string(page), "### "+method+"\n")
		}
	}
}
