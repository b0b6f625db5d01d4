package lsp

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"

	"lintel/analysis"
	"lintel/lsp/client"
	"lintel/lsp/wire"
)

func TestEditsRaiseDiagnosticsAndUndoClearsThem(t *testing.T) {
	f := started(t)
	for _, c := range []struct {
		file, old, replacement string
		want                   []string
	}{
		{taxFile, oneParameter, twoParameters, afterNewParameter},
		{taxFile, "returns the tax", "gives the tax", nil},
		{taxFile, oneParameter, "Owed(order money.Amount, ((", nil},
		{"reports/sales.py", "def revenue", "def turnover", []string{"reports/daily.py:5 ripple-broken", "reports/sales.py:1 ripple-impact"}},
		{"web/src/price.ts", "cents: number", "cents: number, unit: string", []string{"web/src/price.ts:1 ripple-impact", "web/src/receipt.ts:4 ripple-broken"}},
		{"money/money.go", "// Amount is a number of cents.", `import _ "shop/tax"`, []string{
			"docs/designs/money.md:6 design-cycle", "docs/designs/tax.md:4 design-cycle",
			"money/money.go:4 design-cycle", "money/money.go:4 design-dependency", "tax/tax.go:4 design-cycle",
		}},
		{taxDesign, oneParameter, twoParameters, slices.Concat([]string{brokenContract[0], taxDesign + ":6 design-unapproved"}, brokenContract[1:])},
		{taxDesign, oneParameter, "Owed(order,", []string{taxDesign + ":13 design-invalid"}},
		{taxDesign, "a fifth", "a quarter", []string{taxDesign + ":6 design-unapproved"}},
		{"docs/project-graph.yaml", "critical", "crucial", []string{"docs/project-graph.yaml:3 design-invalid"}},
	} {
		f.open(c.file)
		f.replace(c.file, c.old, c.replacement)
		assert.Equal(t, c.want, withoutAudit(f.settled()), c.replacement)
		f.replace(c.file, c.replacement, c.old)
		assert.Empty(t, withoutAudit(f.settled()), "after undoing %s", c.replacement)
	}
	assert.Empty(t, f.git("status", "--porcelain", "--ignored"), "nothing was written")
	assert.Empty(t, f.Heard().Messages)
}

// withoutAudit drops what the audit says of any open document.
func withoutAudit(diagnostics []string) (rest []string) {
	for _, d := range diagnostics {
		if !strings.HasSuffix(d, " audit") {
			rest = append(rest, d)
		}
	}
	return rest
}

func TestOnlyNewWarningsInOtherFilesWaitForAPause(t *testing.T) {
	f := started(t)
	f.open(taxFile)
	typed := time.Now()
	f.replace(taxFile, oneParameter, twoParameters)
	f.must(f.SettleTyping(f.ctx))
	assert.Contains(t, summarise(f.Heard()), "tax/tax.go:9 ripple-impact")
	f.awaitDiagnostics(afterNewParameter...)
	for _, p := range f.Heard().Publications {
		if p.File != taxFile {
			assert.GreaterOrEqual(t, p.At.Sub(typed), typingPause)
			assert.Zero(t, p.Version)
		} else {
			assert.EqualValues(t, 2, p.Version)
		}
	}
	related := f.Heard().Diagnostics[taxFile][1].RelatedInformation
	require.Len(t, related, 1)
	assert.Equal(t, f.URI(cartFile), related[0].Location.URI)

	f.replace(taxFile, twoParameters, oneParameter)
	f.must(f.SettleTyping(f.ctx))
	assert.Empty(t, summarise(f.Heard()))
}

func TestAKeyRaisesNoWarningInItsOwnFileBeforeThePause(t *testing.T) {
	const file = "own.py"
	f := newFixture(t)
	f.write(file, "def owed(order):\n    return order\n\nowed(1)\n")
	f.git("add", file)
	f.git("commit", "-qm", "own")
	f.start(client.Options{}).open(file)
	typed := time.Now()
	f.replace(file, "def owed", "def owe")
	f.awaitDiagnostics("own.py:1 ripple-impact", "own.py:4 ripple-broken")
	for _, p := range f.Heard().Publications {
		assert.True(t, p.Count == 1 || p.At.Sub(typed) >= typingPause, "%v", p)
	}

	f.replace(file, "def owe", "\ndef owe")
	f.must(f.SettleTyping(f.ctx))
	assert.Equal(t, []string{"own.py:2 ripple-impact", "own.py:5 ripple-broken"}, summarise(f.Heard()), "what is shown moves at once")
}

func TestIdenticalDiagnosticsAreRepeatedOnlyForANewVersionAtThePause(t *testing.T) {
	f := started(t)
	f.open(taxFile, "money/money.go")
	assert.Empty(t, f.Heard().Publications, "a clean file needs none")
	f.replace(taxFile, oneParameter, twoParameters)
	f.settled()
	before := len(f.Heard().Publications)

	f.replace("money/money.go", "whole cents", "cents")
	f.settled()
	assert.Len(t, f.Heard().Publications, before)

	f.replace(taxFile, "works out", "finds")
	f.settled()
	f.settled()
	after := f.Heard().Publications[before:]
	require.Len(t, after, 1)
	assert.Equal(t, client.Publication{File: taxFile, Version: 3, Count: 2, At: after[0].At}, after[0])
}

func TestClosingABufferUncoversTheDisk(t *testing.T) {
	f := started(t)
	f.open(taxFile)
	f.replace(taxFile, oneParameter, twoParameters)
	require.Equal(t, afterNewParameter, f.settled())
	f.must(f.Close(f.ctx, taxFile))
	assert.Empty(t, f.settled())
}

func TestChangesOnDiskArePublished(t *testing.T) {
	f := started(t)
	require.Empty(t, f.settled())
	f.write(taxFile, strings.Replace(f.read(taxFile), oneParameter, twoParameters, 1))
	f.awaitDiagnostics(afterNewParameter...)
	f.commit(f.dir)
	f.awaitDiagnostics(brokenContract...)
}

func TestBaseIsAnOptionAndASetting(t *testing.T) {
	f := newFixture(t)
	f.git("tag", "before")
	f.write(taxFile, strings.Replace(f.read(taxFile), oneParameter, twoParameters, 1))
	f.commit(f.dir)
	f.start(client.Options{Adjust: func(p *protocol.InitializeParams) { p.InitializationOptions = encode(wire.Settings{Base: "before"}) }})
	assert.Equal(t, afterNewParameter, f.settled())

	configure := func(base string) {
		f.must(f.Notify(f.ctx, "workspace/didChangeConfiguration", map[string]any{"settings": map[string]any{"lintel": wire.Settings{Base: base}}}))
	}
	configure("")
	assert.Equal(t, brokenContract, f.settled())
	configure("no-such-ref")
	f.settled()
	f.settled()
	require.Len(t, f.Heard().Messages, 1)
	assert.Contains(t, f.Heard().Messages[0], "no-such-ref")
}

func TestTooManyDiagnosticsAreCountedInsteadOfShown(t *testing.T) {
	const files, calls = 13, maxPerFile + 7
	f := newFixture(t)
	for i := range files {
		f.write(fmt.Sprintf("many/f%02d.go", i), fmt.Sprintf("package many\nimport \"shop/tax\"\nfunc f%d() {\n%s}\n", i, strings.Repeat("tax.Owed(1)\n", calls)))
	}
	f.git("rm", "-r", "--quiet", "docs", ".lintel")
	f.commit(f.dir)
	f.start(client.Options{}).open(taxFile)
	f.replace(taxFile, oneParameter, twoParameters)
	f.settled()

	shown, counted := 0, 0
	for _, diagnostics := range f.Heard().Diagnostics {
		assert.LessOrEqual(t, len(diagnostics), maxPerFile+2)
		for _, d := range diagnostics {
			var more int
			if _, err := fmt.Sscanf(fmt.Sprint(d.Message), "Not shown: %d", &more); err == nil {
				counted += more
			} else if d.Code == protocol.String("ripple-broken") {
				shown++
			}
		}
	}
	assert.Equal(t, maxOverall, shown)
	assert.Equal(t, files*calls+1, shown+counted)
	assert.Len(t, f.Heard().Diagnostics[taxFile][0].RelatedInformation, maxRelated)
}

func TestSkippedFilesAreToldOnce(t *testing.T) {
	f := newFixture(t)
	f.write("tax/big.go", "package tax\n//"+strings.Repeat("x", analysis.MaxFileSize))
	f.start(client.Options{}).open(taxFile)
	f.replace(taxFile, oneParameter, twoParameters)
	f.settled()
	require.Len(t, f.Heard().Messages, 1)
	assert.Contains(t, f.Heard().Messages[0], "tax/big.go")
	hover, err := f.Hover(f.ctx, taxFile, "Owed(")
	f.must(err)
	assert.Contains(t, hover.Value, "may be incomplete")
}

// stallIndexing puts a git on the PATH that lists no files until release is called.
func (f *fixture) stallIndexing() (release func()) {
	program, gate := filepath.Join(f.bin, "git"), filepath.Join(f.bin, "gate")
	git, err := os.Readlink(program)
	f.must(err)
	f.must(os.Remove(program))
	f.write(gate, "")
	script := fmt.Sprintf("#!/bin/sh\ncase \"$*\" in *ls-files*) while [ -e '%s' ]; do sleep 0.02; done;; esac\nexec '%s' \"$@\"\n", gate, git)
	f.must(os.WriteFile(program, []byte(script), 0o755))
	return func() { f.must(os.Remove(gate)) }
}

func TestWhileIndexingEditsAreKeptAndAnswersSaySo(t *testing.T) {
	f := newFixture(t)
	release := f.stallIndexing()
	f.start(client.Options{})
	f.must(f.Open(f.ctx, taxFile))
	f.replace(taxFile, oneParameter, twoParameters)
	hover, err := f.Hover(f.ctx, taxFile, "Owed(")
	f.must(err)
	assert.Contains(t, hover.Value, "still indexing")
	assert.Contains(t, strings.Join(f.titles(taxFile, "Owed("), "\n"), "still indexing")

	release()
	assert.Equal(t, afterNewParameter, f.settled())
	f.await("the end of indexing", func(h client.Heard) bool {
		return slices.ContainsFunc(h.Progress, func(p client.Progress) bool { return p.Value.Kind == "end" })
	})
	assert.Contains(t, f.Heard().Progress[0].Value.Title, "Indexing")
}

func TestTheCauseOfAFloodIsShownInAClosedFile(t *testing.T) {
	f := newFixture(t)
	for i := range maxOverall/maxPerFile + 1 {
		f.write(fmt.Sprintf("many/f%02d.go", i), fmt.Sprintf("package many\nimport \"shop/tax\"\nfunc f%d() {\n%s}\n", i, strings.Repeat("tax.Owed(1)\n", maxPerFile)))
	}
	f.git("rm", "-r", "--quiet", "docs", ".lintel")
	f.commit(f.dir)
	f.write(taxFile, strings.Replace(f.read(taxFile), oneParameter, twoParameters, 1))
	f.start(client.Options{}).settled()
	assert.NotEmpty(t, f.Heard().Diagnostics[taxFile])
}
