package lsp

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lintel/lsp/client"
)

func folders(dirs ...string) (list []protocol.WorkspaceFolder) {
	for _, dir := range dirs {
		list = append(list, protocol.WorkspaceFolder{URI: uri.File(dir), Name: filepath.Base(dir)})
	}
	return list
}

func withFolders(dirs ...string) func(*protocol.InitializeParams) {
	return func(p *protocol.InitializeParams) { p.WorkspaceFolders = protocol.NewNullable(folders(dirs...)) }
}

func (f *fixture) changeFolders(added, removed []protocol.WorkspaceFolder) {
	f.must(f.Notify(f.ctx, "workspace/didChangeWorkspaceFolders", protocol.DidChangeWorkspaceFoldersParams{
		Event: protocol.WorkspaceFoldersChangeEvent{Added: added, Removed: removed},
	}))
}

func TestClosedFilesGetTheClientsSpelling(t *testing.T) {
	for name, c := range map[string]struct {
		linked  bool
		folders []string
	}{
		"a link":                   {true, []string{"."}},
		"a subfolder":              {false, []string{"tax"}},
		"a subfolder of a link":    {true, []string{"tax"}},
		"two folders of a project": {true, []string{"tax", "cart"}},
		"no folder":                {false, nil},
		"no folder, and a link":    {true, nil},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			dir := f.dir
			if c.linked {
				dir = filepath.Join(t.TempDir(), "a link+é")
				f.must(os.Symlink(f.dir, dir))
			}
			var dirs []string
			for _, folder := range c.folders {
				dirs = append(dirs, filepath.Join(dir, folder))
			}
			f.start(client.Options{Dir: dir, Adjust: withFolders(dirs...)}).open(taxFile)
			f.replace(taxFile, oneParameter, twoParameters)
			assert.Equal(t, afterNewParameter, f.settled())
		})
	}
}

func TestFoldersComeAndGo(t *testing.T) {
	f := started(t)
	other := f.copySample()
	prefix := f.File(uri.File(other)) + "/"
	f.open(prefix + taxFile)
	f.replace(prefix+taxFile, oneParameter, twoParameters)
	assert.Empty(t, f.settled(), "the file is in no folder")

	f.changeFolders(folders(other, filepath.Join(other, "tax")), nil)
	want := under(prefix, afterNewParameter)
	assert.Equal(t, want, f.settled())
	f.changeFolders(nil, folders(other))
	assert.Equal(t, want, f.settled(), "another folder still needs the project")
	f.changeFolders(nil, folders(filepath.Join(other, "tax")))
	assert.Empty(t, f.settled())
}

func TestANestedWorktreeIsItsOwnProject(t *testing.T) {
	f := newFixture(t)
	f.git("worktree", "add", "--quiet", "nested")
	f.start(client.Options{}).open("nested/" + taxFile)
	f.replace("nested/"+taxFile, oneParameter, twoParameters)
	assert.Equal(t, under("nested/", afterNewParameter), f.settled())
}

func TestAFolderOutsideGitRipplesFromWhenItWasOpened(t *testing.T) {
	f := newFixture(t)
	f.must(os.RemoveAll(filepath.Join(f.dir, ".git")))
	f.start(client.Options{}).open(taxFile)
	f.replace(taxFile, oneParameter, twoParameters)
	assert.Equal(t, afterNewParameter, f.settled())
	require.Len(t, f.Heard().Messages, 1)
	assert.Contains(t, f.Heard().Messages[0], "outside git")
}

func TestUnusableFoldersAreRefusedAndTheRestWork(t *testing.T) {
	f := newFixture(t)
	home := os.Getenv("HOME")
	f.write(filepath.Join(home, "stray.go"), "package stray\nfunc F() {}\n")
	f.start(client.Options{Adjust: withFolders(home, filepath.Join(home, "absent"), f.dir)})
	stray := f.File(uri.File(filepath.Join(home, "stray.go")))
	f.open(stray, taxFile)
	f.awaitMessage("is not a project")
	f.awaitMessage("cannot open")
	assert.Empty(t, f.titles(stray, "F()"))
	f.replace(taxFile, oneParameter, twoParameters)
	assert.Equal(t, afterNewParameter, f.settled())
}

func under(folder string, diagnostics []string) (moved []string) {
	for _, d := range diagnostics {
		moved = append(moved, folder+d)
	}
	return moved
}

func TestAFolderThatBecomesARepositoryIsMeasuredFromItsCommit(t *testing.T) {
	f := newFixture(t)
	aside := filepath.Join(t.TempDir(), "git")
	f.must(os.Rename(filepath.Join(f.dir, ".git"), aside))
	f.write(taxFile, strings.Replace(f.read(taxFile), oneParameter, twoParameters, 1))
	f.start(client.Options{})
	assert.Equal(t, brokenContract, f.settled())
	f.must(os.Rename(aside, filepath.Join(f.dir, ".git")))
	f.awaitDiagnostics(afterNewParameter...)
}
