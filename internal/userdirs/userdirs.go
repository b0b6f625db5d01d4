// Package userdirs names Lintel's folders outside the project. It never creates them.
package userdirs

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
)

// Config returns the folder for the user's settings and trust records.
func Config() (string, error) { return lintelDir("XDG_CONFIG_HOME", os.UserConfigDir) }

// Cache returns the folder for data that may be deleted at any moment.
func Cache() (string, error) { return lintelDir("XDG_CACHE_HOME", os.UserCacheDir) }

// State returns the folder for runs, logs and worktrees.
func State() (string, error) {
	return lintelDir("XDG_STATE_HOME", func() (string, error) {
		home, err := os.UserHomeDir()
		return filepath.Join(home, ".local", "state"), err
	})
}

// Key stands for the project at root in the names of files and folders.
func Key(root string) string { return fmt.Sprintf("%.6x", sha256.Sum256([]byte(root))) }

// Name is [Key] after the name of the project's folder, by which a person can find it.
func Name(root string) string { return filepath.Base(root) + "-" + Key(root) }

// lintelDir honours the XDG variable on every platform, which package os does not.
func lintelDir(variable string, platformDefault func() (string, error)) (string, error) {
	if dir := os.Getenv(variable); filepath.IsAbs(dir) {
		return filepath.Join(dir, "lintel"), nil
	}
	dir, err := platformDefault()
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, "lintel"), nil
}
