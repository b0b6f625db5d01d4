package lsp

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"

	"lintel/lsp/client"
)

func TestHoverNamesDependentsModuleAndDesign(t *testing.T) {
	f := started(t)
	f.open(taxFile, cartFile)
	for file, at := range map[string]string{taxFile: "Owed(", cartFile: "Owed("} {
		hover, err := f.Hover(f.ctx, file, at)
		f.must(err)
		assert.Equal(t, "Lintel: Owed has 1 use in 1 file.\n\n- cart/cart.go:15 in Total\n\n"+
			"Module tax (stable), design approved at revision 1.\n\nUsed by cart (critical).", hover.Value)
	}
	hover, err := f.Hover(f.ctx, taxFile, "works out")
	f.must(err)
	assert.Empty(t, hover.Value)
}

func TestHoverKeepsNamesAsText(t *testing.T) {
	for kind, want := range map[protocol.MarkupKind]string{protocol.MarkupKindMarkdown: `cart/\[x\](y)\*.go`, protocol.MarkupKindPlainText: "cart/[x](y)*.go"} {
		f := newFixture(t)
		f.write("cart/[x](y)*.go", "package cart\nvar x = Total(nil)\n")
		f.start(client.Options{Adjust: func(p *protocol.InitializeParams) {
			p.Capabilities.TextDocument.Hover.ContentFormat = []protocol.MarkupKind{kind}
		}}).open(cartFile)
		hover, err := f.Hover(f.ctx, cartFile, "Total(")
		f.must(err)
		assert.Equal(t, kind, hover.Kind)
		assert.Contains(t, hover.Value, want)
	}
}

func TestColumnsAreInTheAgreedEncoding(t *testing.T) {
	for kind, column := range map[protocol.PositionEncodingKind]uint32{protocol.PositionEncodingKindUTF8: 18, protocol.PositionEncodingKindUTF16: 15} {
		f := newFixture(t).start(client.Options{Adjust: func(p *protocol.InitializeParams) {
			p.Capabilities.General = &protocol.GeneralClientCapabilities{PositionEncodings: []protocol.PositionEncodingKind{"utf-32", kind}}
		}})
		f.open(taxFile)
		f.replace(taxFile, "func "+oneParameter, "func /* é🛒 */ "+twoParameters)
		f.settled()
		assert.Equal(t, column, f.Heard().Diagnostics[taxFile][0].Range.Start.Character, kind)
		hover, err := f.Hover(f.ctx, taxFile, "Owed(")
		f.must(err)
		assert.Contains(t, hover.Value, "Owed has", kind)
	}
}

func TestABurstOfEditsIsAppliedInOrder(t *testing.T) {
	const lines = 1000
	f := started(t)
	f.open(taxFile)
	for i := range lines {
		f.replace(taxFile, "// Owed returns", fmt.Sprintf("// 🛒 %d\r\n// Owed returns", i))
	}
	f.replace(taxFile, oneParameter, twoParameters)
	moved := fmt.Sprintf("tax/tax.go:%d", 9+lines)
	assert.Equal(t, []string{afterNewParameter[0], brokenContract[0], moved + " design-contract", moved + " ripple-impact"}, f.settled())
}

func (f *fixture) lenses(file string) (titles []string) {
	lenses, err := f.Lenses(f.ctx, file)
	f.must(err)
	for _, lens := range lenses {
		titles = append(titles, fmt.Sprintf("%d: %s", lens.Range.Start.Line+1, lens.Command.Title))
	}
	return titles
}

func TestLenses(t *testing.T) {
	f := started(t)
	f.open(taxFile, taxDesign, discountDesign, "reports/daily.py", "README.md")
	assert.Equal(t, []string{"9: 1 use in 1 file"}, f.lenses(taxFile))
	assert.Empty(t, f.lenses("reports/daily.py"), "nothing uses summary")
	assert.Empty(t, f.lenses("README.md"))
	assert.Equal(t, []string{"8: Design approved at revision 1", "8: Generate module discount"}, f.lenses(discountDesign))

	f.await("the first refresh", func(h client.Heard) bool { return h.LensRefreshes > 0 })
	refreshes := f.Heard().LensRefreshes
	f.replace(taxDesign, "a fifth", "a quarter")
	assert.Equal(t, []string{"6: Design edited since its approval", "6: Approve design of tax"}, f.lenses(taxDesign))
	f.await("another refresh", func(h client.Heard) bool { return h.LensRefreshes > refreshes })
}

func TestActionsFollowTheCursorAndTheKindsAskedFor(t *testing.T) {
	f := started(t)
	f.open(taxFile)
	quiet := []string{"Show impact of changing Owed", "Analyse impact of changing Owed with an agent", "Open design of tax"}
	assert.Equal(t, quiet, f.titles(taxFile, "return order"))
	assert.Equal(t, quiet, f.titles(taxFile, "return order", "source"))
	assert.Empty(t, f.titles(taxFile, "return order", "quickfix", "source.organizeImports", "source.lint"))

	f.replace(taxFile, oneParameter, twoParameters)
	assert.Equal(t, []string{
		"Update Owed in the contract of tax", "Update Owed in the contract of tax and approve", "Show impact of the current changes", "Analyse impact of the current changes with an agent",
		"Fix the broken uses with an agent", "Make the code keep to the contract, with an agent", "Open design of tax",
	}, f.titles(taxFile, "Owed(", "quickfix"))
	f.pick(taxFile, "Owed(", "Show impact")
	assert.Contains(t, f.lastShown(), "cart (critical)")
}

func (f *fixture) lastShown() string {
	shown := f.Heard().Shown
	require.NotEmpty(f.t, shown)
	text, err := os.ReadFile(shown[len(shown)-1])
	f.must(err)
	return string(text)
}

func TestABareClientGetsCommandsAndPaths(t *testing.T) {
	f := newFixture(t).start(client.Options{Adjust: withoutCapabilities})
	f.open(taxFile)
	var commands []protocol.Command
	at := protocol.Position{Line: 8, Character: 6}
	f.must(f.Call(f.ctx, "textDocument/codeAction", protocol.CodeActionParams{
		TextDocument: protocol.TextDocumentIdentifier{URI: f.URI(taxFile)}, Range: protocol.Range{Start: at, End: at},
	}, &commands))
	require.NotEmpty(t, commands)
	f.must(f.Execute(f.ctx, commands[0]))
	f.awaitMessage("The impact report is in /")
	heard := f.Heard()
	assert.Zero(t, len(heard.Shown)+len(heard.Progress)+heard.LensRefreshes)
}

func TestCreatingADesign(t *testing.T) {
	f := started(t)
	f.open("reports/sales.py")
	f.pick("reports/sales.py", "def", "Create design for reports")
	assert.Equal(t, []string{filepath.Join(f.dir, "docs/designs/reports.md")}, f.Heard().Shown)
	assert.Contains(t, f.lastShown(), "module: reports")
	assert.Contains(t, strings.Join(f.settled(), "\n"), "design-incomplete")
}

func TestApprovingAnUnsavedDesignEditsTheBuffer(t *testing.T) {
	for _, versioned := range []bool{true, false} {
		f := newFixture(t).start(client.Options{Adjust: func(p *protocol.InitializeParams) {
			p.Capabilities.Workspace.WorkspaceEdit.DocumentChanges = &versioned
		}})
		f.open(taxDesign)
		f.replace(taxDesign, "a fifth", "a 🛒 quarter")
		f.pick(taxDesign, "# Tax", "Approve design")
		f.awaitMessage("Save " + taxDesign)
		assert.Contains(t, f.Text(taxDesign), "a 🛒 quarter")
		assert.Contains(t, f.Text(taxDesign), "revision: 2")
		assert.Empty(t, f.settled())
		assert.Equal(t, " M .lintel/approvals/tax.yaml\n M docs/project-graph.yaml\n", f.git("status", "--porcelain"))
	}
}

func TestWithoutApplyEditAnUnsavedDesignIsLeftAlone(t *testing.T) {
	f := newFixture(t).start(client.Options{Adjust: func(p *protocol.InitializeParams) { p.Capabilities.Workspace = nil }})
	f.open(taxDesign)
	f.replace(taxDesign, "a fifth", "a quarter")
	f.pick(taxDesign, "# Tax", "Approve design")
	f.awaitMessage("save it and try again")
	assert.Empty(t, f.git("status", "--porcelain"))
}

func TestApprovingFromCodeAsksFirst(t *testing.T) {
	for name, c := range map[string]struct {
		answer   func(*fixture) func(string, []string) string
		message  string
		approved bool
	}{
		"yes":        {func(*fixture) func(string, []string) string { return choosing("Approve") }, "Approved tax", true},
		"dismissed":  {func(*fixture) func(string, []string) string { return choosing() }, "Approve docs", false},
		"cannot ask": {func(*fixture) func(string, []string) string { return nil }, "run `lintel design approve tax`", false},
		"edited meanwhile": {func(f *fixture) func(string, []string) string {
			return func(string, []string) string {
				f.replace(taxDesign, "a quarter", "half")
				return "Approve"
			}
		}, "changed while you were asked", false},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.start(client.Options{Answer: c.answer(f)}).open(taxFile, taxDesign)
			f.replace(taxDesign, "a fifth", "a quarter")
			f.pick(taxFile, "Owed(", "Approve design")
			f.awaitMessage(c.message)
			assert.Equal(t, c.approved, f.git("status", "--porcelain") != "")
		})
	}
}
