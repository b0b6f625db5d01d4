// Package stored reads and writes the files that Lintel keeps for itself in the user's folders:
// JSON with a format version, whole or a line at a time. It never writes into a project,
// which is for package replace, and never takes a file of a later format for a damaged one.
package stored

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"lintel/internal/formats"
)

// ErrDamaged follows a file's name in the error for one that is in no format of Lintel's.
var ErrDamaged = errors.New("is damaged")

// Damaged returns the error for such a file.
func Damaged(file string) error { return fmt.Errorf("%s %w", file, ErrDamaged) }

// Advise adds what to do to an error that says that a file is damaged, and returns any other as it is.
func Advise(err error, advice string) error {
	if errors.Is(err, ErrDamaged) {
		return fmt.Errorf("%w; %s", err, advice)
	}
	return err
}

// Read decodes a file whose key "version" must be the one given.
// The error may be [fs.ErrNotExist], [ErrDamaged] or a [*formats.Newer].
func Read(file string, version int, into any) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return decode(file, text, version, into)
}

// decode looks at the version alone first, since a later format may give any other key another type.
func decode(file string, text []byte, version int, into any) error {
	var head struct{ Version int }
	if json.Unmarshal(text, &head) != nil {
		return Damaged(file)
	}
	if err := formats.Check(head.Version, version); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	if head.Version != version || json.Unmarshal(text, into) != nil {
		return Damaged(file)
	}
	return nil
}

// Write is [WriteText] for a value as JSON.
func Write(file string, value any) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return WriteText(file, append(text, '\n'))
}

// WriteText makes a file appear whole, in a private folder if there is none yet. Until then its name has another ending.
func WriteText(file string, text []byte) error {
	if err := makeFolder(file); err != nil {
		return err
	}
	return atomic.WriteFile(file, bytes.NewReader(text))
}

func makeFolder(file string) error { return os.MkdirAll(filepath.Dir(file), 0o700) }

// Locked runs do while no other process does so for the same file.
func Locked(file string, do func() error) error {
	if err := makeFolder(file); err != nil {
		return err
	}
	lock := flock.New(file + ".lock")
	if err := lock.Lock(); err != nil {
		return err
	}
	return errors.Join(do(), lock.Close())
}

// Append adds a value to a log, on a line of its own even if a dying process left half of one. The caller holds a lock.
func Append(file string, value any) error {
	line, err := json.Marshal(value)
	if err != nil {
		return err
	}
	log, err := os.OpenFile(file, os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	last := []byte{'\n'}
	if info, err := log.Stat(); err == nil && info.Size() > 0 {
		_, _ = log.ReadAt(last, info.Size()-1)
	}
	if last[0] != '\n' {
		line = append([]byte{'\n'}, line...)
	}
	_, err = log.Write(append(line, '\n'))
	return errors.Join(err, log.Close())
}

// Lines reads logs in order, less any line that a crash cut short. An absent log is an empty one.
func Lines[T any](version int, files ...string) ([]T, error) {
	values := []T{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for line := range bytes.Lines(text) {
			var value T
			if err := decode(file, line, version, &value); err == nil {
				values = append(values, value)
			} else if !errors.Is(err, ErrDamaged) {
				return nil, err
			}
		}
	}
	return values, nil
}

// Prune removes the files in a folder, which may be absent, that were last written longer ago than age.
func Prune(folder string, age time.Duration) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > age {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // it is tried again next time
		}
	}
}
