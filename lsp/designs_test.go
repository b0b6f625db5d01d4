package lsp

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"

	"lintel/lsp/client"
)

const (
	moneyFile, moneyDesign = "money/money.go", "docs/designs/money.md"
	graphFile              = "docs/project-graph.yaml"
)

func TestDefinitionAndHoverInADesign(t *testing.T) {
	f := started(t)
	f.open(taxDesign)
	for _, c := range []struct{ at, target, hover string }{
		{"money]", "docs/designs/money.md:6", "money: design approved at revision 1.\n\nCounts money in whole cents."},
		{"tax]", "tax/tax.go:2", "Works out the tax"},
		{"Owed", "tax/tax.go:9", "The code at tax/tax.go:9 satisfies this entry.\n\nLintel: Owed has 1 use"},
		{"Amount", "docs/designs/money.md:13", "Amount is in the contract of money."},
		{"depends_on", "", "The modules that this one may use"},
		{"a fifth", "", ""},
	} {
		targets, err := f.Definition(f.ctx, taxDesign, c.at)
		f.must(err)
		found := ""
		for _, target := range targets {
			found += fmt.Sprintf("%s:%d", f.File(target.URI), target.Range.Start.Line+1)
		}
		assert.Equal(t, c.target, found, c.at)
		hover, err := f.Hover(f.ctx, taxDesign, c.at)
		f.must(err)
		assert.Contains(t, hover.Value, c.hover)
		assert.Equal(t, c.hover == "", hover.Value == "", c.at)
	}
}

func TestCompletionInHalfTypedFrontMatter(t *testing.T) {
	f := started(t)
	f.open(taxDesign, taxFile)
	original := f.Text(taxDesign)
	for _, c := range []struct{ line, after, offered, replaces string }{
		{"depends_on: [money, ca", "money, ca", "cart|discount|reports|web", "ca"},
		{"depends_on:\n  - cart\n  - ", "  - cart", "cart|discount|money|reports|web", "cart"},
		{"depends_on: []", "_on: [", "cart|discount|money|reports|web", ""},
		{"dep", "dep", "depends_on: |code: |verify: |revision: |kind: ", "dep"},
		{"code: ", "code: ", "handwritten|generated", ""},
		{"# dep", "# dep", "", ""},
		{"", "Works", "", ""},
	} {
		f.must(f.SetText(f.ctx, taxDesign, strings.Replace(original, "depends_on: [money]", c.line, 1)))
		items, err := f.Completions(f.ctx, taxDesign, c.after)
		f.must(err)
		var offered []string
		for _, item := range items {
			edit := item.TextEdit.(*protocol.TextEdit)
			offered = append(offered, edit.NewText)
			line := strings.Split(f.Text(taxDesign), "\n")[edit.Range.Start.Line]
			assert.Equal(t, c.replaces, line[edit.Range.Start.Character:edit.Range.End.Character])
		}
		assert.Equal(t, c.offered, strings.Join(offered, "|"), c.line)
	}
	items, err := f.Completions(f.ctx, taxFile, "order.")
	f.must(err)
	assert.Empty(t, items, "code is left to its own server")
}

// usingANewName has cart use a name that money declares only in a buffer.
func usingANewName(t *testing.T) *fixture {
	f := started(t)
	f.open(cartFile, moneyFile)
	f.replace(moneyFile, "// Percent returns", "func Round(a Amount) Amount { return a }\n\n// Percent returns")
	f.replace(cartFile, "sum += price", "sum += money.Round(price)")
	require.Contains(t, f.settled(), "cart/cart.go:13 design-contract")
	return f
}

func gateOnly(diagnostics []string) (gate []string) {
	for _, d := range diagnostics {
		if strings.Contains(d, " design-") {
			gate = append(gate, d)
		}
	}
	return gate
}

func TestAddingASymbolLeavesItToBeApproved(t *testing.T) {
	f := usingANewName(t)
	f.pick(cartFile, "Round(", "Add Round to the contract of money")
	assert.Contains(t, f.read(moneyDesign), "\nfunc Round(a Amount) Amount\n```")
	assert.Equal(t, []string{moneyDesign + ":6 design-unapproved", moneyFile + ":2 design-unapproved"}, gateOnly(f.settled()))
	assert.Equal(t, " M "+moneyDesign+"\n", f.git("status", "--porcelain"))
}

func TestAddAndApproveIsOneAction(t *testing.T) {
	for _, designIsOpen := range []bool{false, true} {
		f, read := usingANewName(t), (*fixture).read
		if designIsOpen {
			f.open(moneyDesign)
			read = (*fixture).Text
		}
		f.pick(cartFile, "Round(", "Add Round to the contract of money and approve")
		f.awaitMessage("(contract func Round added)")
		assert.Empty(t, gateOnly(f.settled()))
		assert.Contains(t, read(f, moneyDesign), "revision: 2")
		assert.Contains(t, f.read(graphFile), "topic: Design of money")
	}
}

func TestAddAndApproveNeverApprovesOtherEdits(t *testing.T) {
	f := usingANewName(t)
	actions, err := f.Actions(f.ctx, cartFile, "Round(")
	f.must(err)
	require.Contains(t, actions[1].Title, "and approve")

	f.open(moneyDesign)
	f.replace(moneyDesign, "rounded down", "rounded up")
	assert.NotContains(t, f.titles(cartFile, "Round("), actions[1].Title)
	f.must(f.Execute(f.ctx, actions[1].Command))
	f.awaitMessage("nothing was changed")
	assert.Empty(t, f.git("status", "--porcelain"))
}

func TestOneActionMakesEveryChangeToADesign(t *testing.T) {
	f := usingANewName(t)
	f.replace(moneyFile, "Percent(", "Share(")
	assert.Contains(t, f.titles(moneyFile, "package money"), "Remove Amount.Percent from the contract of money and approve")
	f.pick(cartFile, "Round(", "Update the design of money to match the code (add 1, remove 1) and approve")
	assert.Empty(t, gateOnly(f.settled()))
	assert.NotContains(t, f.read(moneyDesign), "Percent(")
}

func TestAddingADependency(t *testing.T) {
	f := newFixture(t)
	f.write("discount/discount.go", "package discount\n\nimport _ \"shop/tax\"\n")
	f.start(client.Options{}).open("discount/discount.go")
	require.Contains(t, f.settled(), "discount/discount.go:3 design-dependency")
	f.pick("discount/discount.go", "shop/tax", "Add tax to the dependencies of discount and approve")
	assert.Contains(t, f.read(discountDesign), "depends_on: [money, tax]")
	assert.NotRegexp(t, "design-dependency|design-unapproved", f.settled())
}

func TestHoverShowsTheDecisionsThatGovernAModule(t *testing.T) {
	f := newFixture(t)
	f.write(graphFile, f.read(graphFile)+"evolution:\n  - {id: ADR-001, topic: One rate, date: 2026-01-02, affected: [tax]}\n  - {id: ADR-002, topic: Cents, date: 2026-01-02, affected: [money]}\n")
	f.start(client.Options{}).open(taxFile)
	hover, err := f.Hover(f.ctx, taxFile, "Owed(")
	f.must(err)
	assert.Contains(t, hover.Value, "Decisions that govern tax:\n\n- ADR-001 One rate")
	assert.NotContains(t, hover.Value, "Cents")
}

func TestSavingSyncsTheGraphOnlyIfAsked(t *testing.T) {
	f := newFixture(t)
	f.write(".lintel/config.yaml", "sync: {on_save: false}\n")
	f.start(client.Options{}).open(taxFile, graphFile, ".lintel/config.yaml")
	save := func() {
		f.must(f.Notify(f.ctx, "textDocument/didSave", protocol.DidSaveTextDocumentParams{TextDocument: protocol.TextDocumentIdentifier{URI: f.URI(taxFile)}}))
		f.settled()
	}
	save()
	assert.Equal(t, f.read(graphFile), f.Text(graphFile))

	f.replace(".lintel/config.yaml", "false", "true")
	f.must(f.Close(f.ctx, graphFile))
	save()
	assert.Contains(t, f.read(graphFile), "from: cart")
}
