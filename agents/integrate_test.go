package agents_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/agents/runs"
)

const (
	writeRates = `write money/rates/rates.go package rates\n\nfunc Euro() int { return 2 }` + "\n"
	writeCart  = `write cart/cart.go package cart\n\nimport "shop/money"\n\nfunc Total() int { return money.Round(0) }` + "\n"
)

// developer is the part of a script for one module's developer.
func developer(module, steps string) string {
	return "@ developer of one module, `" + module + "`\n" + steps
}

var (
	everyModule = developer("money/rates", writeRates) + developer("money", writeMoney) + developer("tax", writeTax) + developer("cart", writeCart)
	all         = agents.Selection{All: true}
	yes         = agents.Options{Yes: true}
)

func TestModulesAreBuiltInOrderAndSideBySide(t *testing.T) {
	f := newFixture(t)
	// Neither tax nor cart can finish until the other has begun.
	meet := func(self, other string) string {
		return fmt.Sprintf("sh test -e money/money.go; echo >%s/%s; until test -e %[1]s/%[3]s; do sleep 0.01; done\n", f.bin, self, other)
	}
	f.useAgent(developer("money/rates", writeRates)+developer("money", "sh grep 'return 2' money/rates/rates.go\n"+writeMoney)+
		developer("tax", meet("tax", "cart")+"sh test -e money/money.go\n"+writeTax)+developer("cart", meet("cart", "tax")+writeCart),
		"  limits: {minutes: 5}\n"+allowWrites+"verify: test -e tax/tax.go -a ! -e money/old.go")
	run := f.must(agents.Generate(t.Context(), f.view(), all, yes))

	assert.Equal(t, []string{"generate money/rates", "generate money"}, stepNames(run)[:2])
	assert.Equal(t, "verify", stepNames(run)[4])
	assert.True(t, run.Verified)
	assert.Empty(t, run.Warnings, "what money broke in cart waited for cart")
	f.apply(run)
	assert.Empty(t, f.failing())
}

func TestFailureHoldsBackOnlyWhatDependsOnItAndIsResumed(t *testing.T) {
	f := newFixture(t)
	f.write("docs/designs/tax.md", strings.Replace(f.read("docs/designs/tax.md"), "depends_on: [money]\n", "", 1))
	f.approve()
	f.useAgent(developer("money", writeMoney+"crash\n")+everyModule, allowWrites)
	run, err := agents.Generate(t.Context(), f.view(), all, yes)
	require.NoError(t, err)
	assert.Equal(t, runs.Failed, run.Status)
	assert.Contains(t, run.Problems, "cart was not begun, because it needs money")
	assert.Equal(t, runs.Succeeded, run.Step("generate tax").Status)
	assert.Contains(t, run.Files, "money/money.go")

	f.useAgent(developer("money", "sh grep Round money/money.go\n")+developer("cart", writeCart), allowWrites)
	resumed := f.must(agents.Resume(t.Context(), f.view(), "last", agents.Options{}))
	assert.Equal(t, run.ID, resumed.ID)
	assert.Equal(t, 1, resumed.Step("generate tax").Attempts)
	assert.Contains(t, f.log(resumed), "This task was begun before")
	_, err = agents.Resume(t.Context(), f.view(), "last", agents.Options{})
	assert.ErrorContains(t, err, "nothing left to do")
}

func TestSharedFileIsMergedOneStepAtATime(t *testing.T) {
	f := newFixture(t)
	add := func(self, other string) string {
		return fmt.Sprintf("sh echo // for %s >>go.mod; echo >%s/%[1]s; until test -e %[2]s/%[3]s; do sleep 0.01; done\n", self, f.bin, other)
	}
	f.useAgent(developer("tax", writeTax+add("tax", "cart"))+developer("cart", writeCart+add("cart", "tax")), "  limits: {minutes: 5}\n"+allowWrites)
	run := f.must(agents.Generate(t.Context(), f.view(), only("tax", "cart"), yes))
	assert.Contains(t, f.log(run), "go.mod changed in other work meanwhile")
	f.apply(run)
	assert.Equal(t, 1, strings.Count(f.read("go.mod"), "// for tax"))
	assert.Equal(t, 1, strings.Count(f.read("go.mod"), "// for cart"))
}

func blame(module, defect string) string {
	return "@ Find the cause\n" + answer(object{"module": "nowhere", "defect": defect, "reason": "x"}) + "---\n" +
		answer(object{"module": module, "defect": defect, "reason": "A rate is too low."})
}

func TestCodeDefectIsRepairedInItsModule(t *testing.T) {
	f := newFixture(t)
	f.useAgent(blame("money/rates", "code")+"@ who repairs\n"+strings.Replace(writeRates, "2", "3", 1)+everyModule, allowWrites+"verify: grep 'return 3' money/rates/rates.go")
	run := f.must(agents.Generate(t.Context(), f.view(), all, yes))
	assert.Equal(t, []string{"verify", "trace the failure", "repair money/rates", "verify (2)"}, stepNames(run)[4:])
	assert.Contains(t, f.log(run), `there is no module "nowhere"`)
	assert.True(t, run.Verified)

	f.apply(run)
	f.must(agents.Generate(t.Context(), f.view(), only("tax"), agents.Options{}))
	_, err := agents.KeepEdits(t.Context(), f.view(), "money/rates", yes)
	assert.ErrorContains(t, err, "no generated code that was edited by hand", "a repair is no edit by hand")
}

func TestContractDefectBecomesAChangeAndIsNeverPatched(t *testing.T) {
	f := newFixture(t)
	revised := f.read("docs/designs/money/rates.md") + "- A euro is 3.\n"
	f.useAgent(blame("money/rates", "contract")+analyst()+designer("money/rates", object{"design": revised, "reason": "The rate."})+everyModule, allowWrites+"verify: exit 1")
	run, err := agents.Generate(t.Context(), f.view(), all, yes)
	require.NoError(t, err)
	assert.Contains(t, run.Problems[0], "the design of money/rates needs to change: A rate is too low.")
	assert.False(t, slices.Contains(stepNames(run), "repair money/rates"))

	change := f.must(agents.Resume(t.Context(), f.view(), run.ID, agents.Options{}))
	assert.Contains(t, change.Files, "docs/designs/money/rates.md")
	assert.Subset(t, change.Then.Modules, run.Modules, "none of the failed run's code was applied")
}

func TestSelections(t *testing.T) {
	f := newFixture(t)
	f.useAgent(everyModule, allowWrites)
	_, err := agents.Generate(t.Context(), f.view(), agents.Selection{Stale: true}, yes)
	assert.ErrorIs(t, err, agents.ErrUpToDate)

	f.shell("echo - More. >>docs/designs/tax.md")
	var told []string
	run := f.must(agents.Generate(t.Context(), f.view(), all, agents.Options{Yes: true, Progress: func(line string) { told = append(told, line) }}))
	assert.Equal(t, []string{"money/rates", "money", "cart"}, run.Modules)
	assert.Regexp(t, "^Left out: .*tax", told[0])

	f.write("docs/designs/money.md", strings.Replace(f.read("docs/designs/money.md"), "paths:", "depends_on: [cart]\npaths:", 1))
	f.approve()
	_, err = agents.Generate(t.Context(), f.view(), all, yes)
	assert.ErrorContains(t, err, "break the ring")
}
