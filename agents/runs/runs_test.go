package runs

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/agents/agenttest"
	"lintel/internal/git"
	"lintel/internal/git/gittest"
)

const commitAll = "git add -A; git -c user.name=T -c user.email=t@example.com commit -qm work;"

// begin sets a repository up with one script, and starts a run in it.
func begin(t *testing.T, setUp string, unsaved map[string][]byte) (*Store, *Bench) {
	agenttest.Isolate(t)
	dir := t.TempDir()
	gittest.Shell(t, dir, "git init -q;"+setUp)
	repo, err := git.Open(t.Context(), dir)
	require.NoError(t, err)
	store, err := Open(t.Context(), repo)
	require.NoError(t, err)
	w, err := store.Begin(t.Context(), Job{Workflow: "test"}, unsaved)
	require.NoError(t, err)
	return store, beginStep(t, w, "only")
}

func beginStep(t *testing.T, w *Workspace, name string) *Bench {
	b, err := w.Bench(t.Context(), name, "nobody")
	require.NoError(t, err)
	_, err = b.Fill(t.Context(), nil)
	require.NoError(t, err)
	require.NoError(t, b.HandOver(t.Context(), []string{".hidden"}))
	require.NoError(t, b.Update(func(s *Step) { s.Turn = Writing }))
	return b
}

func merge(t *testing.T, b *Bench) (conflicts []string) {
	_, err := b.Checkpoint(t.Context(), func(s *Step) { s.Turn = Submitted })
	require.NoError(t, err)
	conflicts, err = b.Merge(t.Context(), "work")
	require.NoError(t, err)
	return conflicts
}

// finish accepts a step's work, and ends its run.
func finish(t *testing.T, b *Bench) *Run {
	require.Empty(t, merge(t, b))
	require.NoError(t, b.w.Finish(t.Context(), nil))
	return b.w.Record()
}

// lines returns every line of every file, as FILE:LINE.
func lines(t *testing.T, dir string) []string {
	t.Helper()
	out := gittest.Shell(t, dir, `grep -r --exclude-dir=.git "" . || true`)
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(out, "./", "")), "\n")
}

func TestWorktreeHoldsWhatTheUserSees(t *testing.T) {
	store, b := begin(t, `echo old >edited; echo x >deleted; echo x >.hidden; echo "*.log" >.gitignore; echo x >tracked.log; git add -f tracked.log;`+
		commitAll+`echo staged >edited; git add edited; echo new >edited; rm deleted; echo x >untracked; echo x >ignored.log; git init -q nested; echo x >nested/a`,
		map[string][]byte{"buffer": []byte("typed\n")})
	assert.ElementsMatch(t, []string{".gitignore:*.log", "tracked.log:x", "edited:new", "untracked:x", "buffer:typed"}, lines(t, b.Worktree.Dir))
	assert.Empty(t, gittest.Shell(t, b.Worktree.Dir, "git status --porcelain"))

	gittest.Shell(t, b.Worktree.Dir, "echo x >made;"+commitAll+"git branch side; git config a.b c")
	run := finish(t, b)
	assert.Equal(t, []string{"made"}, run.Files)
	assert.NoDirExists(t, b.Worktree.Dir)
	assert.Equal(t, " D deleted\nMM edited\n?? nested/\n?? untracked\n", gittest.Shell(t, store.repo.Root, "git status --porcelain; git branch --list side; git config a.b || true"))
}

func TestNoFilterRuns(t *testing.T) {
	mark := filepath.Join(t.TempDir(), "mark")
	store, b := begin(t, `echo "* filter=a.b=c" >.gitattributes; echo one >file
		for key in clean smudge process; do git config "filter.a.b=c.$key" "echo >`+mark+`"; done; git config filter.a.b=c.required true`,
		map[string][]byte{"buffer": {}})
	gittest.Shell(t, b.Worktree.Dir, `echo two >file; git config filter.a.b=c.clean "echo >`+mark+`"`)
	run := finish(t, b)
	_, err := store.Apply(t.Context(), run)
	require.NoError(t, err)
	assert.Contains(t, lines(t, store.repo.Root), "file:two")
	assert.NoFileExists(t, mark)

	gittest.Shell(t, store.repo.Root, "git add file || true")
	assert.FileExists(t, mark, "plain git does run the filter")
}

func TestApply(t *testing.T) {
	const five = `printf '1\n2\n3\n4\n5\n' >f;`
	for name, c := range map[string]struct {
		setUp, agent, user string
		want               string // the text of f, or the conflict
	}{
		"separate lines":     {five + commitAll, `printf 'a\n2\n3\n4\n5\n' >f`, `printf '1\n2\n3\n4\nb\n' >f`, "a\n2\n3\n4\nb\n"},
		"same edit":          {five, "echo a >f", "echo a >f", "a\n"},
		"emptied":            {five, ": >f", "", ""},
		"converted ends":     {`git config core.autocrlf true;` + five, `printf 'a\r\n2\r\n3\r\n4\r\n5\r\n' >f`, "", "a\n2\n3\n4\n5\n"},
		"windows ends":       {`echo "* text=auto" >.gitattributes; printf '1\r\n' >f`, "echo 2 >>f", "", "1\r\n2\r\n"},
		"same lines":         {five, "echo a >f", "echo b >f", "you and the run changed the same lines"},
		"both created":       {"", "echo a >f", "echo b >f", "you and the run both created it"},
		"user removed":       {five, "echo a >f", "rm f", "you removed it, and the run changed it"},
		"run removed":        {five, "rm f", "echo b >f", "you changed it, and the run removed it"},
		"file became a link": {five, "echo a >f", "rm f; ln -s other f", "it is a link or a folder, not a file"},
	} {
		t.Run(name, func(t *testing.T) {
			store, b := begin(t, c.setUp, nil)
			root := store.repo.Root
			gittest.Shell(t, b.Worktree.Dir, "mkdir new; echo x >new/file;"+c.agent)
			run := finish(t, b)
			gittest.Shell(t, root, c.user)
			before, index := lines(t, root), gittest.Shell(t, root, "git ls-files --stage")

			_, err := store.Apply(t.Context(), run)
			assert.Equal(t, index, gittest.Shell(t, root, "git ls-files --stage"))
			var conflict *ConflictError
			if errors.As(err, &conflict) {
				assert.Equal(t, []Conflict{{"f", c.want}}, conflict.Conflicts)
				assert.Equal(t, before, lines(t, root))
				assert.True(t, store.Unapplied(run))
				return
			}
			require.NoError(t, err)
			text, err := os.ReadFile(filepath.Join(root, "f"))
			require.NoError(t, err)
			assert.Equal(t, c.want, string(text))
			assert.FileExists(t, filepath.Join(root, "new/file"))
			_, err = store.Apply(t.Context(), run)
			assert.ErrorContains(t, err, "already applied")
		})
	}
}

func TestPlanMergesWithBuffersAndWritesNothing(t *testing.T) {
	store, b := begin(t, "echo disk >f; mkdir old; echo x >old/file", map[string][]byte{"f": []byte("1\n2\n3\n")})
	gittest.Shell(t, b.Worktree.Dir, "echo 4 >>f; rm -r old; echo x >tool")
	require.NoError(t, os.Chmod(filepath.Join(b.Worktree.Dir, "tool"), 0o755))
	run := finish(t, b)

	edits, err := store.Plan(t.Context(), run, map[string][]byte{"f": []byte("0\n1\n2\n3\n")})
	require.NoError(t, err)
	assert.Equal(t, []Edit{{"f", []byte("0\n1\n2\n3\n4\n"), false}, {"old/file", nil, false}, {"tool", []byte("x\n"), true}}, edits)
	assert.ElementsMatch(t, []string{"f:disk", "old/file:x"}, lines(t, store.repo.Root))

	require.NoError(t, store.Write(edits[1:]))
	gittest.Shell(t, store.repo.Root, "test -x tool; test ! -e old")
}

func TestRunWhoseProcessDiedIsFailedAndKeepsItsWork(t *testing.T) {
	store, b := begin(t, "", nil)
	gittest.Shell(t, b.Worktree.Dir, "echo half >done; echo >../worktree.index.lock")
	run, err := store.Find(t.Context(), "last")
	require.NoError(t, err)
	assert.Equal(t, Running, run.Status)
	assert.ErrorContains(t, store.Discard(t.Context(), run), "still running")

	require.NoError(t, b.w.lock.Close()) // as the kernel does for a killed process
	run, err = store.Find(t.Context(), run.ID[:4])
	require.NoError(t, err)
	assert.Equal(t, Failed, run.Status)
	gittest.Shell(t, store.repo.Root, "git gc -q --prune=now")
	patch, err := store.Diff(t.Context(), run)
	require.NoError(t, err)
	assert.Contains(t, string(patch), "+half")

	require.NoError(t, store.Discard(t.Context(), run))
	assert.Empty(t, gittest.Shell(t, store.repo.Root, "git for-each-ref"))
	assert.NoDirExists(t, store.path(run.ID))
}

func TestUnreadableRecordIsListedAndProtected(t *testing.T) {
	store, b := begin(t, "", nil)
	require.NoError(t, b.w.Finish(t.Context(), nil))
	require.NoError(t, os.WriteFile(store.path(b.w.ID, "run.json"), []byte(`{"version": 99}`), 0o600))
	run, err := store.Find(t.Context(), b.w.ID)
	require.NoError(t, err)
	assert.Contains(t, run.Problems[0], "upgrade Lintel")
	assert.True(t, store.Unapplied(run))
}

func TestStepsMergeOneAtATime(t *testing.T) {
	store, first := begin(t, `printf '1\n2\n3\n4\n5\n' >shared; echo old >lock`, nil)
	second := beginStep(t, first.w, "second")
	gittest.Shell(t, first.Worktree.Dir, `echo 6 >>shared; echo first >lock`)
	gittest.Shell(t, second.Worktree.Dir, `printf '0\n1\n2\n3\n4\n5\n' >shared; echo second >lock; echo x >own`)
	require.Empty(t, merge(t, first))
	head := first.w.Head()
	assert.Equal(t, []string{"lock"}, merge(t, second))
	assert.Equal(t, head, first.w.Head())

	dropped, err := second.Fill(t.Context(), nil)
	require.NoError(t, err)
	assert.Equal(t, []string{"lock"}, dropped)
	require.NoError(t, second.HandOver(t.Context(), nil))
	gittest.Shell(t, second.Worktree.Dir, "echo second >>lock")
	_, err = store.Apply(t.Context(), finish(t, second))
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"own:x", "lock:first", "lock:second", "shared:0", "shared:1", "shared:2", "shared:3", "shared:4", "shared:5", "shared:6"}, lines(t, store.repo.Root))
}

func TestWorktreeIsKeptUntilItsWorkIsUnderARef(t *testing.T) {
	store, b := begin(t, "", nil)
	gittest.Shell(t, b.Worktree.Dir, "echo precious >work")
	blocked := filepath.Join(store.repo.GitDir, b.w.run.stepRef(b.Step)+".lock")
	require.NoError(t, os.WriteFile(blocked, nil, 0o600))
	require.NoError(t, b.w.Finish(t.Context(), nil))
	run := b.w.Record()
	assert.Equal(t, Failed, run.Status)
	assert.Contains(t, run.Problems[0], "could not be saved")
	assert.FileExists(t, filepath.Join(b.Worktree.Dir, "work"))
	assert.True(t, store.Unapplied(run))

	w, err := store.Reopen(run.ID) // which clears the lock
	require.NoError(t, err)
	assert.Equal(t, []string{"work"}, finish(t, beginStep(t, w, "only")).Files)
}

func TestRunFollowsIntoABranchByFastForwardOnly(t *testing.T) {
	store, other := begin(t, "echo x >committed;"+commitAll+"echo x >dirty", nil)
	require.NoError(t, other.w.Finish(t.Context(), nil))
	w, err := store.Begin(t.Context(), Job{From: "HEAD", Into: "refs/heads/work"}, nil)
	require.NoError(t, err)
	b := beginStep(t, w, "first")
	gittest.Shell(t, b.Worktree.Dir, "echo x >made")
	require.Empty(t, merge(t, b))
	assert.Equal(t, "committed\nmade\n", gittest.Shell(t, store.repo.Root, "git ls-tree --name-only work"))

	gittest.Shell(t, store.repo.Root, commitAll+"git branch -f work")
	assert.ErrorContains(t, w.Put(t.Context(), "more", map[string][]byte{"more": {}}), "has moved")
	assert.Equal(t, "committed\ndirty\n", gittest.Shell(t, store.repo.Root, "git ls-tree --name-only work"))
	require.NoError(t, w.Finish(t.Context(), nil))
	assert.Equal(t, Failed, w.Record().Status)
}

func TestFirstAnswerCounts(t *testing.T) {
	store, b := begin(t, "", nil)
	posed, err := b.w.Pose(Question{Kind: Permission, Text: "May I?", Choices: []string{Once, Deny}})
	require.NoError(t, err)
	q := store.Questions(b.w.Record())[0]
	assert.ErrorContains(t, store.Answer(q, "perhaps"), "answer one of: once, deny")
	t.Setenv("LINTEL_RUN", "1")
	assert.ErrorContains(t, store.Answer(q, Once), "inside an agent's run")
	t.Setenv("LINTEL_RUN", "")
	require.NoError(t, store.Answer(q, Deny))
	assert.ErrorIs(t, store.Answer(q, Once), ErrSettled)
	assert.Empty(t, store.Questions(b.w.Record()))
	answer, err := b.w.Await(t.Context(), posed)
	require.NoError(t, err)
	assert.Equal(t, Deny, answer)
}

func TestARunThatHasEndedIsWaitedForUntilItsProcessLetsGo(t *testing.T) {
	store, b := begin(t, "", nil)
	require.NoError(t, b.w.Finish(t.Context(), nil))
	run := b.w.Record()
	synctest.Test(t, func(t *testing.T) {
		slow, err := store.lock(run.ID)
		require.NoError(t, err)
		time.AfterFunc(10*lockPatience, func() { assert.NoError(t, slow.Close()) })
		assert.NoError(t, store.MarkApplied(run))
	})
}
