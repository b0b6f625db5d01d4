package agents_test

import (
	"context"
	"errors"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents"
	"lintel/agents/runs"
)

func analyst(modules ...string) string {
	named := []object{}
	for _, module := range modules {
		named = append(named, object{"module": module, "reason": "It is | affected."})
	}
	return "@ which modules' designs\n" + answer(object{"modules": named})
}

func designer(module string, answers ...object) string {
	var turns []string
	for _, a := range answers {
		turns = append(turns, answer(a))
	}
	return "@ design of one module, `" + module + "`\n" + strings.Join(turns, "---\n")
}

var unchanged = object{"reason": "It still holds."}

// newGeneratedFixture has every module generated: cart calls money.Round, and tax, which may, does not.
func newGeneratedFixture(t *testing.T) *fixture {
	f := newFixture(t)
	for _, d := range f.view().Designs.Designs() {
		f.write(d.File, strings.Replace(string(d.Text), "paths:", "code: generated\npaths:", 1))
	}
	f.approve()
	f.useAgent(developer("tax", writeTax+`write tax/made_test.go package tax`+"\n")+everyModule, allowWrites)
	f.apply(f.must(agents.Generate(t.Context(), f.view(), all, yes)))
	f.commit()
	return f
}

var roundInSteps = developer("money", `write money/money.go package money\n\nfunc Round(cents, step int) int { return cents }`+"\n"+
	`write money/money_test.go package money\n\nimport "testing"\n\nfunc TestRound(t *testing.T) { Round(1, 1) }`+"\n") +
	developer("cart", strings.Replace(writeCart, "(0)", "(0, 5)", 1))

func TestChangeRegeneratesOnlyWhatUsesTheChangedContract(t *testing.T) {
	f := newGeneratedFixture(t)
	f.write("docs/designs/money.md", "\ufeff"+strings.ReplaceAll(f.read("docs/designs/money.md"), "\n", "\r\n"))
	revised := strings.Replace(f.shell("git show HEAD:docs/designs/money.md"), "cents int", "cents, step int", 1)
	f.useAgent(analyst("money")+designer("money",
		object{"design": strings.Replace(revised, "[money]", "[money, tax]", 1), "reason": "x"},
		object{"design": revised, "reason": "Round takes a step.", "sub_modules": []object{{"module": "money/rates", "reason": "Rates are rounded."}}})+
		designer("money/rates", unchanged)+designer("cart", unchanged)+roundInSteps, allowWrites)

	run := f.must(agents.Change(t.Context(), f.view(), "Make Round go to the nearest 5 cents.", agents.Options{}))
	assert.Equal(t, []string{"find the affected modules", "revise money", "revise money/rates", "revise cart"}, stepNames(run))
	assert.Contains(t, f.log(run), "leave paths, code and revision as they are")
	_, err := agents.Resume(t.Context(), f.view(), run.ID, agents.Options{})
	assert.ErrorContains(t, err, "lintel runs apply")

	f.apply(run)
	assert.Equal(t, "\ufeff"+strings.ReplaceAll(revised, "\n", "\r\n"), f.read("docs/designs/money.md"))
	assert.Regexp(t, `^\d{4}-\d\d-\d\d-make-round-go-to-the-nearest\.md$`, path.Base(run.Files[0]))
	for _, row := range []string{
		`| money | graph and analyst | the request names Round; It is \| affected. | design revised: Round takes a step. |`,
		"| money/rates | agent of money |", "| cart | graph | uses Round, which changes in the contract of money | design unchanged",
	} {
		assert.Contains(t, f.read(run.Files[0]), row)
	}
	_, err = agents.Resume(t.Context(), f.view(), run.ID, agents.Options{})
	assert.ErrorContains(t, err, "lintel design approve")

	f.approve()
	next := f.must(agents.Resume(t.Context(), f.view(), run.ID, agents.Options{}))
	assert.Equal(t, []string{"generate money", "generate cart"}, stepNames(next))
	assert.Contains(t, f.shell("git show refs/lintel/archive/money/rev-1:money/money.go"), "Round(cents int)")
	f.apply(next)
	assert.Empty(t, f.failing())
	_, err = agents.Resume(t.Context(), f.view(), run.ID, agents.Options{})
	assert.ErrorContains(t, err, "has gone on as run "+next.ID)
}

func TestStaleModulesAreFollowedByTheirUsersOnly(t *testing.T) {
	f := newGeneratedFixture(t)
	generatedFrom := f.read("docs/designs/money.md")
	f.useAgent("crash", "")
	for name, c := range map[string]struct {
		old, revised string
		want         []string
	}{
		"a signature":     {"cents int", "cents, step int", []string{"money", "cart"}},
		"a removed entry": {"func Round(cents int) int", "func Floor(cents int) int", []string{"money", "cart"}},
		"an added entry":  {"func Round", "func Floor(cents int) int\nfunc Round", []string{"money"}},
		"a criterion":     {"round up", "round down", []string{"money"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := &fixture{t, f.dir, f.bin}
			f.write("docs/designs/money.md", strings.Replace(generatedFrom, c.old, c.revised, 1))
			f.approve()
			run, err := agents.Generate(t.Context(), f.view(), agents.Selection{Stale: true}, agents.Options{})
			require.NoError(t, err)
			assert.Equal(t, c.want, run.Modules)
		})
	}
}

func TestEditsByHandAreShownAndCanBecomeCriteria(t *testing.T) {
	f := newGeneratedFixture(t)
	f.shell("echo 'func exempt() {}' >>tax/tax.go; echo package tax >tax/mine_test.go")
	_, err := agents.Generate(t.Context(), f.view(), only("tax"), agents.Options{Confirm: func(_ context.Context, question string) error { return errors.New(question) }})
	assert.ErrorContains(t, err, "\n+func exempt() {}\n")

	f.useAgent(analyst("tax")+designer("tax", object{"design": f.read("docs/designs/tax.md") + "- Some orders are exempt.\n", "reason": "Kept."})+
		"@ developer\nsh test -e tax/mine_test.go -a ! -e tax/made_test.go\n"+writeTax, allowWrites)
	kept := f.must(agents.KeepEdits(t.Context(), f.view(), "tax", agents.Options{}))
	assert.Contains(t, f.log(kept), "+func exempt() {}")
	assert.Contains(t, kept.Files, "docs/designs/tax.md")

	again := f.must(agents.Generate(t.Context(), f.view(), only("tax"), yes))
	assert.Contains(t, again.Notes, "Applying removes generated tests of tax that were not written again: tax/made_test.go.")
	f.apply(again)
	assert.NotContains(t, f.read(".lintel/generated/tax.yaml"), "mine_test.go")
	assert.FileExists(t, path.Join(f.dir, "tax/mine_test.go"))
}

func TestChangeThatRevisesNothingFails(t *testing.T) {
	f := newFixture(t)
	f.useAgent(analyst("tax")+designer("tax", object{"design": f.read("docs/designs/tax.md"), "reason": "The same."}), "")
	run, err := agents.Change(t.Context(), f.view(), "Be better.", agents.Options{})
	require.NoError(t, err)
	assert.Equal(t, runs.Failed, run.Status)
	assert.Contains(t, run.Problems[0], "no design needs to change")
}
