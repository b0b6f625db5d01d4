package agents_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents"
)

func TestFixMendsOnlyTheFilesThatRippleNames(t *testing.T) {
	const (
		typed    = "package money\n\nfunc Round(cents, step int) int { return cents }\n\nfunc Legacy() int { return 0 }\n"
		mendTest = `write money/money_test.go package money\n\nimport "testing"\n\nfunc TestRound(t *testing.T) { Round(1, 5) }` + "\n"
	)
	mendCart := strings.Replace(writeCart, "(0)", "(0, 5)", 1)
	for name, c := range map[string]struct{ target, script, want string }{
		"all of them":          {"", mendCart + mendTest, "succeeded"},
		"from the declaration": {"money/old.go:3", mendCart + mendTest, "succeeded"},
		"one use":              {"cart/cart.go:5", mendCart, "succeeded (unverified)"},
		"leaves one":           {"", mendCart, "money/money_test.go:5"},
		"strays":               {"cart", mendCart + mendTest, "money/money_test.go is outside the files that were named"},
		"undoes the change":    {"", "sh git show HEAD:money/old.go | grep -v Round >money/old.go", "money/old.go is outside"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.shell("rm -r docs .lintel")
			f.commit()
			f.useAgent(c.script, allowWrites+"verify: grep step money/old.go")
			_, err := agents.Fix(t.Context(), f.view(), nil, agents.Options{})
			assert.ErrorIs(t, err, agents.ErrNothingToFix)

			run, err := agents.Fix(t.Context(), f.viewWithBuffer("money/old.go", typed), strings.Fields(c.target), agents.Options{})
			require.NoError(t, err)
			if strings.HasPrefix(c.want, "succeeded") {
				assert.Equal(t, c.want, run.Outcome(), run.Problems)
				assert.NotContains(t, run.Files, "money/old.go")
			} else {
				assert.Contains(t, strings.Join(run.Problems, "\n"), c.want)
			}
		})
	}
}

func TestFixTakesTheUsesAlongWithADeclarationThatContradictsItsContract(t *testing.T) {
	f := newFixture(t)
	f.write("cart/cart.go", strings.Replace(f.read("cart/cart.go"), "money.Legacy()", "0", 1))
	f.write("docs/designs/money.md", strings.Replace(f.read("docs/designs/money.md"), "cents int", "cents, step int", 1))
	f.approve()
	f.commit()
	f.useAgent(`write money/old.go package money\n\nfunc Round(cents, step int) int { return cents }`+"\n"+
		`write money/money_test.go package money\n\nimport "testing"\n\nfunc TestRound(t *testing.T) { Round(1, 5) }`+"\n"+
		strings.Replace(writeCart, "(0)", "(0, 5)", 1), allowWrites)
	f.apply(f.must(agents.Fix(t.Context(), f.view(), nil, agents.Options{})))
	assert.Empty(t, f.failing())
}

func TestFixMendsAUseOutsideTheContract(t *testing.T) {
	f := newFixture(t)
	f.useAgent(writeCart, allowWrites)
	require.NotEmpty(t, f.failing())
	f.apply(f.must(agents.Fix(t.Context(), f.view(), nil, agents.Options{})))
	assert.Empty(t, f.failing())
}
