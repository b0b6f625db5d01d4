package git_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"lintel/internal/git"
	"lintel/internal/git/gittest"
)

// repoFrom runs a shell script in a new folder, where `c NAME` makes a tagged commit, and opens the folder "work" there.
func repoFrom(t *testing.T, script string) *git.Repo {
	t.Helper()
	dir := t.TempDir()
	gittest.Isolate(t)
	const prelude = `git() { command git -c user.name=Test -c user.email=test@example.com -c init.defaultBranch=main "$@"; }
		c() { git add -A; git commit -q --allow-empty -m "$1"; git tag "$1"; }
		mkdir work; cd work
		`
	gittest.Shell(t, dir, prelude+script)
	repo, err := git.Open(t.Context(), filepath.Join(dir, "work"))
	require.NoError(t, err)
	return repo
}

func TestBaselines(t *testing.T) {
	const cloned = "git init -q ../origin; (cd ../origin; c a; c b); git clone -q ../origin .; "
	for _, c := range []struct{ name, script, base, want string }{
		{"outside git", "", "", " "},
		{"no commit", "git init -q", "", " "},
		{"default branch with no upstream", "git init -q; c a; c b", "", "b b"},
		{"default branch ahead of its upstream", cloned + "c c", "", "c b"},
		{"default branch behind its upstream", cloned + "git reset -q --hard a", "", "a a"},
		{"branch", "git init -q; c a; git switch -qc f; c b; git switch -q main; c m; git switch -q f", "", "b a"},
		{"branch of master", "git init -qb master; c a; git switch -qc f; c b", "", "b a"},
		{"branch that merged main", "git init -q; c a; git branch f; c m; git switch -q f; c b; git merge -q --no-edit main; c d", "", "d m"},
		{"branch of a newer remote than the local main", cloned + "git switch -qc f; git branch -f main a; c c", "", "c b"},
		{"pushed branch", cloned + "git switch -qc f; c c; git push -qu origin f", "", "c b"},
		{"default branch named by the remote", "git init -qb develop ../origin; (cd ../origin; c a); git clone -q ../origin .; git switch -qc f; c b", "", "b a"},
		{"no default branch", "git init -qb odd; c a; git switch -qc f; c b", "", "b b"},
		{"detached", "git init -q; c a; git switch -q --detach; c b", "", "b a"},
		{"unrelated to main", "git init -q; c a; git switch -q --orphan f; c b; c c", "", "c c"},
		{"base", "git init -q; c a; git switch -qc f; c b; git switch -q main; c m", "f", "a a"},
	} {
		t.Run(c.name, func(t *testing.T) {
			repo := repoFrom(t, c.script)
			got, err := repo.Baselines(t.Context(), c.base)
			require.NoError(t, err)
			subject := func(commit string) string {
				if commit == "" {
					return ""
				}
				out, err := repo.Run(t.Context(), "log", "-1", "--format=%s", commit)
				require.NoError(t, err)
				return strings.TrimSpace(string(out))
			}
			require.Equal(t, c.want, subject(got.Head)+" "+subject(got.Fork))
		})
	}
}

func TestABaseIsNeverAnOption(t *testing.T) {
	_, err := repoFrom(t, "git init -q; c a").Baselines(t.Context(), "--all")
	require.EqualError(t, err, `base "--all" names no commit in this repository`)
}
