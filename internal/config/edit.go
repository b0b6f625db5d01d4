package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
	"gopkg.in/yaml.v3"

	"lintel/internal/finding"
	"lintel/internal/paths"
	"lintel/internal/userdirs"
	"lintel/internal/yamlfile"
)

// Locate returns where the settings of the project at root are written, or with no root the user's.
func Locate(root string) (string, error) {
	if root == "" {
		dir, err := userdirs.Config()
		file := filepath.Join(dir, userFile)
		if target, err := filepath.EvalSymlinks(file); err == nil { // people link it into their dotfiles
			file = target
		}
		return file, err
	}
	file := root
	for _, name := range []string{path.Dir(ProjectFile), path.Base(ProjectFile)} {
		file = filepath.Join(file, name)
		if info, err := os.Lstat(file); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			continue
		}
		file, _ = filepath.EvalSymlinks(file) // one that leads nowhere is not inside
		if !paths.Inside(file, root) {
			return "", fmt.Errorf("%s is a link that leads out of the project", ProjectFile)
		}
	}
	return file, nil
}

// Edit changes a file of settings in place, unless that would add a mistake to it.
func Edit(file string, change func(root yamlfile.Value, editor *yamlfile.Editor) error) error {
	before, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	root, editor := yamlfile.Edit(file, before)
	if err := change(root, editor); err != nil {
		return err
	}
	after, err := editor.Text()
	if err != nil {
		return err
	}
	_, known := parse(file, before)
	_, mistakes := parse(file, after)
	for _, mistake := range mistakes {
		if !slices.ContainsFunc(known, func(k finding.Finding) bool { return k.Message == mistake.Message }) {
			return errors.New(mistake.Message)
		}
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(file, bytes.NewReader(after))
}

// Set gives a key such as agents.parallel a number or a word.
func Set(file, key, written string) error {
	return Edit(file, func(mapping yamlfile.Value, editor *yamlfile.Editor) error {
		names := strings.Split(key, ".")
		for len(names) > 1 && mapping.Get(names[0]).IsMapping() {
			mapping, names = mapping.Get(names[0]), names[1:]
		}
		var value any = &yaml.Node{Kind: yaml.ScalarNode, Value: written}
		for _, name := range slices.Backward(names[1:]) {
			value = map[string]any{name: value}
		}
		editor.Set(mapping, names[0], value)
		return nil
	})
}
