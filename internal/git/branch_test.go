package git_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"lintel/internal/git/gittest"
)

func TestHeadFollowsASwitch(t *testing.T) {
	for _, format := range []string{"files", "reftable"} { // a git before 2.47 ignores the setting
		t.Run(format, func(t *testing.T) {
			r := gittest.New(t, "-- a.txt --\n")
			require.NoError(t, os.RemoveAll(filepath.Join(r.Dir, ".git")))
			r.Git("-c", "init.defaultRefFormat="+format, "init", "--quiet", "--initial-branch", "main")
			repo := r.Open()
			expect := func(want string) {
				head, err := repo.Head(t.Context())
				require.NoError(t, err)
				require.Equal(t, want, head)
			}
			expect("refs/heads/main")
			r.Commit()
			r.Git("switch", "--quiet", "--create", "other")
			expect("refs/heads/other")
			r.Git("switch", "--quiet", "--detach")
			expect(r.Git("rev-parse", "HEAD"))
		})
	}
}
