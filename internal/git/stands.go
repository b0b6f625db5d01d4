package git

import (
	"os"
	"path/filepath"
)

// Stands reports whether the folder is still a working tree. Otherwise it is worth opening again.
func (r *Repo) Stands() bool {
	_, err := os.Stat(filepath.Join(r.GitDir, "HEAD"))
	return r.Outside == "" && err == nil
}
