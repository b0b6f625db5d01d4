package recall

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/memory"
	"lintel/internal/git/gittest"
	"lintel/internal/project"
)

const shop = `
-- go.mod --
module shop
-- money/money.go --
package money

func Round(cents int) int { return cents }
func Format() {}
-- money/rates/rates.go --
package rates
-- cart/cart.go --
package cart

import "shop/money"

func Total() int { return money.Round(1) }
-- api/api.go --
package api

import "shop/cart"

var Sum = cart.Total()
-- mail/mail.go --
package mail
-- docs/MEMORY.md --
## Lessons
`

func open(t testing.TB, entries string) *Memory {
	gittest.Isolate(t)
	dir := t.TempDir()
	require.NoError(t, txtar.Write(txtar.Parse([]byte(shop+entries)), dir))
	p, err := project.Open(t.Context(), dir, project.Options{})
	require.NoError(t, err)
	t.Cleanup(p.Close)
	m, err := Open(p.View())
	require.NoError(t, err)
	return m
}

func told(m *Memory, work Work) string {
	chosen, _ := m.Select(work)
	var texts []string
	for _, s := range chosen {
		texts = append(texts, s.Text)
	}
	return strings.Join(texts, " ")
}

func TestTheGraphChoosesEntries(t *testing.T) {
	m := open(t, `- general
- cart <!-- lintel: module=cart -->
- money <!-- lintel: module=money -->
- round <!-- lintel: symbol=money/moved.go:Round -->
- format <!-- lintel: symbol=money/money.go:Format -->
- api <!-- lintel: module=api -->
- mail <!-- lintel: module=mail role=tester -->
`)
	assert.Equal(t, "cart general api round money", told(m, Work{Modules: []string{"cart"}}), "its own, then its user's and what it uses")
	assert.Equal(t, "format round money general", told(m, Work{Modules: []string{"money/rates"}}), "its parent's")
	assert.Equal(t, "general", told(m, Work{Modules: []string{"mail"}, Role: "developer"}))
	assert.Equal(t, "mail general", told(m, Work{Modules: []string{"mail"}, Role: "tester"}))
	assert.Empty(t, m.Audit(), "a symbol that moved within its module is not gone")

	assert.Equal(t, []string{"cart"}, ModulesOf(m.view, func(file string) bool { return file == "cart/cart.go" }, []string{"api"}, ""))
	assert.Equal(t, []string{"api", "mail"}, ModulesOf(m.view, nil, []string{"api", "mail/new.go:3"}, "cart/cart.go"))
	assert.Equal(t, []string{"cart"}, ModulesOf(m.view, nil, nil, "Mend `cart/cart.go`."))
}

func TestRankGoesByUseAgeAndEvidence(t *testing.T) {
	day := func(ago int) string { return time.Now().AddDate(0, 0, -ago).Format(time.DateOnly) }
	m := open(t, fmt.Sprintf("- used <!-- lintel: added=%[1]s -->\n- new <!-- lintel: added=%[2]s -->\n- struck <!-- lintel: added=%[2]s -->\n"+
		"- gone <!-- lintel: added=%[2]s symbol=cart/cart.go:Old -->\n- old <!-- lintel: added=%[1]s -->\n- urgent <!-- lintel: added=%[1]s -->\n"+
		"- pin <!-- lintel: added=%[1]s pinned -->\n## Constraints\n- rule <!-- lintel: added=%[1]s -->\n", day(90), day(0)))
	e := m.index.Entries
	m.ledger.Usage = map[string]Usage{e[0].ID: {Uses: 3, LastUsed: time.Now()}, e[2].ID: {Strikes: []Strike{{}}}, e[5].ID: {Urgent: 1}}
	assert.Equal(t, "pin urgent rule used new struck gone old", told(m, Work{}))
	assert.Equal(t, "pin urgent rule used new old struck gone", told(m, Work{Text: "Something old."}))
	assert.Contains(t, m.standing(e[3]).Told(), "cart/cart.go:Old is gone")
}

func TestTheIndexIsBounded(t *testing.T) {
	var entries strings.Builder
	for i := range 100 {
		fmt.Fprintf(&entries, "- Entry%d %s\n", i, strings.Repeat("长 ", 400))
	}
	chosen, more := open(t, entries.String()).Select(Work{})
	size := 0
	for _, s := range chosen {
		size += len(s.Told()) + 1
	}
	assert.InDelta(t, Budget-400, size, 400)
	assert.Equal(t, 100, len(chosen)+more)
}

func TestADamagedLedgerIsNamedAndKept(t *testing.T) {
	m := open(t, "- Apples bruise.\n")
	_, err := m.Keep(m.index.Entries[0].ID)
	require.NoError(t, err)
	file, _ := ledgerFile(m.view.Repo.Root)
	require.NoError(t, os.WriteFile(file, []byte("{"), 0o600))
	var warnings []error
	s := Begin(m.view, Task{Warn: func(err error) { warnings = append(warnings, err) }})
	s.Failed("it broke")
	assert.Len(t, s.Brief("", false).Entries, 1)
	require.Len(t, warnings, 2)
	assert.ErrorContains(t, warnings[1], file+" is damaged")
}

func TestGistKeepsWhatTellsFailuresApart(t *testing.T) {
	assert.Equal(t, "--- FAIL: TestOwed (0.00s) tax_test.go:9: got 3, want 4",
		gist("verify failed (exit status 1): go test ./...\nok  \tshop/cart\n--- FAIL: TestOwed (0.00s)\n    tax_test.go:9: got 3, want 4\nFAIL\nFAIL\tshop/tax\t0.1s"))
	assert.Equal(t, "It rounds down.", gist("the reviewer objects at tax/tax.go:3: It rounds down."))
}

func BenchmarkBriefFromAFullMemory(b *testing.B) {
	var entries strings.Builder
	for i := range memory.MaxEntries {
		fmt.Fprintf(&entries, "- Never call helper%d before the cache%d is warm, since it reads stale totals <!-- lintel: module=money -->\n", i, i)
	}
	view := open(b, entries.String()).view
	for b.Loop() {
		Begin(view, Task{Work: Work{Modules: []string{"cart"}}, Warn: func(err error) { b.Fatal(err) }}).Brief("developer", false)
	}
}
