// Package trust records which of a repository's commands and grants the user has
// allowed. The record lives outside the repository and is bound to its canonical
// path and to a hash of each value. The package never asks, and runs nothing.
package trust

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"lintel/internal/inrun"
	"lintel/internal/stored"
	"lintel/internal/userdirs"
)

const formatVersion = 1

// Error says that a job needs items that the user has not allowed.
type Error struct {
	Pending []Item
	Warning string // how far they would be confined; show it with them
}

func (e *Error) Error() string {
	return "this repository's settings are new or have changed:\n" + Describe(e.Pending) + "\n" + e.Warning + "\nrun `lintel trust` to allow them"
}

type record struct {
	Version int               `json:"version"`
	Root    string            `json:"root"`
	Digests map[string]string `json:"digests"` // by Item.key
}

// Pending returns the items that are not allowed, as they now read, for the project at root.
func Pending(root string, items []Item) ([]Item, error) {
	if len(items) == 0 {
		return nil, nil
	}
	file, root, err := locate(root)
	if err != nil {
		return nil, err
	}
	allowed, err := read(file)
	return slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return allowed[item.key()] == digest(root, item.Value) }), err
}

// CheckOutsideRun refuses to let an agent, or a command it started, give consent.
func CheckOutsideRun() error {
	if inrun.Active() {
		return errors.New("trust cannot be given from inside an agent run")
	}
	return nil
}

// Grant allows exactly the given items, which the caller must have shown to the user.
func Grant(root string, items []Item) error {
	if err := CheckOutsideRun(); err != nil {
		return err
	}
	file, root, err := locate(root)
	if err != nil {
		return err
	}
	return stored.Locked(file, func() error {
		earlier, err := read(file)
		if err != nil {
			return err
		}
		r := record{formatVersion, root, map[string]string{}}
		maps.Copy(r.Digests, earlier)
		for _, item := range items {
			r.Digests[item.key()] = digest(root, item.Value)
		}
		return stored.Write(file, r)
	})
}

func locate(root string) (file, canonicalRoot string, err error) {
	dir, err := userdirs.Config()
	if err != nil {
		return "", "", err
	}
	if root, err = filepath.EvalSymlinks(root); err != nil {
		return "", "", err
	}
	return filepath.Join(dir, "trust", digest(root, "")+".json"), root, nil
}

func read(file string) (map[string]string, error) {
	var r record
	if err := stored.Read(file, formatVersion, &r); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, stored.Advise(err, "delete it and run `lintel trust`")
	}
	return r.Digests, nil
}

func digest(root, value string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(root+"\x00"+value)))
}
