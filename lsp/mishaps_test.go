package lsp

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.lsp.dev/protocol"

	"lintel/agents/runs"
	"lintel/lsp/client"
)

func (f *fixture) breakTaxOnDisk() {
	f.write(taxFile, strings.Replace(f.read(taxFile), oneParameter, twoParameters, 1))
}

func TestAFolderThatIsTakenAwayIsFollowedOnceItIsBack(t *testing.T) {
	for name, takeAway := range map[string]func(dir, aside string) error{
		"deleted":               func(dir, _ string) error { return os.RemoveAll(dir) },
		"moved":                 os.Rename,
		"moved with its parent": func(dir, aside string) error { return os.Rename(filepath.Dir(dir), aside) },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			origin := f.dir
			f.dir = filepath.Join(filepath.Dir(origin), "parent", "clone")
			clone := func() { f.must(exec.Command("git", "clone", "--quiet", origin, f.dir).Run()) }
			clone()
			f.start(client.Options{}).open(cartFile)
			f.breakTaxOnDisk()
			f.awaitDiagnostics(afterNewParameter...)

			f.must(takeAway(f.dir, filepath.Join(t.TempDir(), "aside")))
			f.awaitMessage("was deleted or moved")
			f.awaitDiagnostics()

			clone()
			f.breakTaxOnDisk()
			f.awaitDiagnostics(afterNewParameter...)
			f.commit(f.dir)
			f.awaitDiagnostics(append([]string{"cart/cart.go:15 ripple-broken"}, brokenContract...)...) // measured from its upstream
		})
	}
}

func TestAFolderThatLosesItsRepositoryIsStillFollowed(t *testing.T) {
	f := started(t)
	f.open()
	f.must(os.RemoveAll(filepath.Join(f.dir, ".git")))
	f.awaitMessage("is outside git")
	f.breakTaxOnDisk()
	f.awaitDiagnostics(afterNewParameter...)
}

func TestAChangeIsNotLostWhileGitIsOutOfOrder(t *testing.T) {
	f := started(t)
	f.open()
	settings := f.read(".git/config")
	f.write(".git/config", "[")
	f.write("extra/big.js", "\x00")
	f.awaitMessage("cannot follow the disk")
	f.write(".git/config", settings)
	f.awaitMessage("extra/big.js (binary)")
}

func TestForcingAnIgnoredFileIntoGitIndexesIt(t *testing.T) {
	f := newFixture(t)
	f.write(".gitignore", "build/\n")
	f.write("build/out.js", "\x00")
	f.start(client.Options{}).open()
	f.git("add", "--force", "build/out.js")
	f.awaitMessage("build/out.js (binary)")
}

func TestOnceSavedABrokenDesignGivesWhatAFreshServerDoes(t *testing.T) {
	f := newFixture(t)
	f.write("tax/rates.go", "package tax\n")
	live := f.connect()
	defer live.end()
	f.must(live.Open(f.ctx, taxDesign))
	f.must(live.Replace(f.ctx, taxDesign, "[tax]", "[tax, "))
	f.must(live.Settle(f.ctx))
	assert.Contains(t, summarise(live.Heard()), "tax/rates.go:1 design-unapproved", "while it is typed, it keeps its files")
	f.write(taxDesign, live.Text(taxDesign))
	f.requireFresh(live, []string{taxDesign})
}

// valve is a reader that can be shut.
type valve struct {
	io.Reader
	sync.RWMutex
}

func (v *valve) Read(into []byte) (int, error) {
	n, err := v.Reader.Read(into)
	v.RLock()
	defer v.RUnlock()
	return n, err
}

func (f *fixture) startBehindValve() (v *valve, s *server) {
	in, out, _ := f.serve(func(started *server) { s = started })
	v = &valve{Reader: in}
	var err error
	f.Client, err = client.Connect(f.ctx, v, out, client.Options{Dir: f.dir})
	f.must(err)
	f.open(taxFile)
	return v, s
}

func TestAClientThatStopsReadingCanTypeOnAndCatchesUp(t *testing.T) {
	f := newFixture(t)
	v, _ := f.startBehindValve()
	before := runtime.NumGoroutine()
	v.Lock()
	for i := range 500 {
		f.replace(taxFile, oneParameter, twoParameters)
		f.replace(taxFile, twoParameters, oneParameter)
		f.write("reports/scratch.py", fmt.Sprint("x = ", i))
	}
	f.replace(taxFile, oneParameter, twoParameters)
	assert.Less(t, runtime.NumGoroutine(), before+50)
	heard := len(f.Heard().Publications)
	v.Unlock()
	assert.Equal(t, afterNewParameter, f.settled())
	assert.Less(t, len(f.Heard().Publications)-heard, 30, "what was out of date is never sent")
}

func TestUnansweredInvitationsGoAsOne(t *testing.T) {
	f := newFixture(t)
	v, s := f.startBehindValve()
	// One that is heard and not yet answered would stand for the first of those below.
	f.await("the first invitation", func(h client.Heard) bool { return h.LensRefreshes > 0 })
	f.must(runs.Poll(f.ctx, func() (bool, error) { return s.editor.lensInvitations.Load() == 0, nil }))
	before, heard := runtime.NumGoroutine(), f.Heard().LensRefreshes
	v.Lock()
	for range 1000 {
		s.editor.refreshLenses()
	}
	assert.Less(t, runtime.NumGoroutine(), before+50)
	v.Unlock()
	f.await("the invitations", func(h client.Heard) bool { return h.LensRefreshes >= heard+2 })
}

func TestAnOpenFileIsInTheGraphOnlyWhileGitDoesNotIgnoreIt(t *testing.T) {
	const file = "build/made.py"
	f := newFixture(t)
	f.write(".gitignore", "build/\n")
	live := f.connect()
	defer live.end()
	f.Client = live.Client
	f.open(file)
	f.must(f.SetText(f.ctx, file, "from reports import sales\n"))
	f.must(f.Settle(f.ctx))
	f.write(file, f.Text(file))
	f.must(f.Notify(f.ctx, "textDocument/didSave", protocol.DidSaveTextDocumentParams{TextDocument: protocol.TextDocumentIdentifier{URI: f.URI(file)}}))
	for _, rules := range []string{"build/\n", "", "*.py\n"} {
		if rules != f.read(".gitignore") {
			f.write(".gitignore", rules)
		}
		f.requireFresh(live, []string{file})
	}
}

func TestAnEditThatIsUndoneLeavesNoTrace(t *testing.T) {
	const header, code = "scale.h", "scale.c"
	f := newFixture(t)
	f.write(header, "int weigh(int grams);\n")
	f.write(code, "#include \"scale.h\"\nint weigh(int grams) { return grams; }\n")
	f.write("panel.c", "#include \"scale.h\"\nint show(void) { return weigh(1); }\n")
	f.commit(f.dir)
	live := f.connect()
	defer live.end()
	f.Client = live.Client
	f.open(code)
	f.replace(code, "return grams", "return 0")
	f.open()
	f.replace(code, "return 0", "return grams")
	f.write(header, "int weighed(int grams);\n")
	f.requireFresh(live, []string{code})
}
