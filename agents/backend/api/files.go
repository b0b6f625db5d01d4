package api

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"lintel/agents/permissions"
)

const (
	largestFile = 4 << 20
	mostMatches = 500
	longestLine = 300 // of a match
)

// unsearched folders are entered only by a search that starts in them.
var unsearched = []string{".git", "node_modules", ".venv", "venv", "__pycache__"}

// reach asks for permission to use a path, and returns its name under the root, which no link can lead out of.
func (s *session) reach(ctx context.Context, kind permissions.Tool, name string, edits ...permissions.Edit) (string, error) {
	if name = filepath.Clean(name); filepath.IsAbs(name) {
		name, _ = filepath.Rel(s.opts.Dir, name) // a failure leaves it empty, which is not local
	}
	if !filepath.IsLocal(name) {
		return "", errors.New("the file tools reach only the project's own files")
	}
	name = filepath.ToSlash(name)
	if strings.HasPrefix(name, "~") {
		return name, s.permit(ctx, kind, "./"+name, edits...) // or it would be judged as the home folder
	}
	return name, s.permit(ctx, kind, name, edits...)
}

func (s *session) text(name string) (string, error) {
	switch info, err := s.root.Stat(name); {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is not a plain file", name)
	case info.Size() > largestFile:
		return "", fmt.Errorf("%s is larger than %d MB", name, largestFile>>20)
	}
	content, err := s.root.ReadFile(name)
	if bytes.IndexByte(content, 0) >= 0 {
		return "", fmt.Errorf("%s is not UTF-8 text", name)
	}
	return string(content), err
}

type readArguments struct {
	Path string `json:"path"`
	lines
}

func (s *session) read(ctx context.Context, a readArguments) (string, error) {
	name, err := s.reach(ctx, permissions.Read, a.Path)
	if err != nil {
		return "", err
	}
	text, err := s.text(name)
	if err != nil {
		return "", err
	}
	return a.of(text, s.outputRoom())
}

type writeArguments struct {
	Path    string `json:"path"`
	Content string `json:"content" jsonschema:"the file's whole text"`
}

func (s *session) write(ctx context.Context, a writeArguments) (string, error) {
	name, err := s.reach(ctx, permissions.Write, a.Path, permissions.Edit{Path: a.Path, New: a.Content})
	if err != nil {
		return "", err
	}
	if info, err := s.root.Stat(name); err == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a plain file", name)
	}
	if err := s.root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return "", err
	}
	return s.save(name, a.Content)
}

func (s *session) save(name, text string) (string, error) {
	if err := s.root.WriteFile(name, []byte(text), 0o644); err != nil {
		return "", err
	}
	return "Saved.", nil
}

type editArguments struct {
	Path string `json:"path"`
	Old  string `json:"old" jsonschema:"the text to replace, exactly as it stands, with enough around it to occur once"`
	New  string `json:"new"`
	All  bool   `json:"all,omitempty" jsonschema:"replace it wherever it occurs"`
}

func (s *session) edit(ctx context.Context, a editArguments) (string, error) {
	name, err := s.reach(ctx, permissions.Write, a.Path, permissions.Edit{Path: a.Path, Old: a.Old, New: a.New})
	if err != nil {
		return "", err
	}
	text, err := s.text(name)
	if err != nil {
		return "", err
	}
	if crlf := strings.Count(text, "\r\n"); crlf > 0 && crlf == strings.Count(text, "\n") { // models write \n, whatever they read
		toCRLF := strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n")
		a.Old, a.New = toCRLF.Replace(a.Old), toCRLF.Replace(a.New)
	}
	switch count := strings.Count(text, a.Old); {
	case a.Old == "" || count == 0:
		return "", fmt.Errorf("the old text is not in %s; read the file, and copy the text exactly", name)
	case count > 1 && !a.All:
		return "", fmt.Errorf("the old text is in %s %d times; give more of what is around it, or set all", name, count)
	}
	return s.save(name, strings.ReplaceAll(text, a.Old, a.New))
}

type listArguments struct {
	Path string `json:"path,omitempty" jsonschema:"where to start; the project's root if left out"`
	Glob string `json:"glob,omitempty" jsonschema:"only the files whose name or path matches, such as *.go or src/**/*.ts"`
}

func (s *session) list(ctx context.Context, a listArguments) (string, error) {
	return s.gather(ctx, a, func(name string) []string { return []string{name} })
}

type searchArguments struct {
	Pattern string `json:"pattern" jsonschema:"in RE2 syntax"`
	listArguments
}

func (s *session) search(ctx context.Context, a searchArguments) (string, error) {
	pattern, err := regexp.Compile(a.Pattern)
	if err != nil {
		return "", err
	}
	return s.gather(ctx, a.listArguments, func(name string) (matches []string) {
		text, _ := s.text(name) // what is not text has no lines
		number := 0
		for line := range strings.Lines(text) {
			number++
			if line = strings.TrimRight(line, "\r\n"); pattern.MatchString(line) {
				matches = append(matches, fmt.Sprintf("%s:%d: %s", name, number, clip(line, longestLine, " … ")))
			}
		}
		return matches
	})
}

// gather joins the lines that visit gives for each file. It follows no link, whose target nobody has judged.
func (s *session) gather(ctx context.Context, a listArguments, visit func(name string) []string) (string, error) {
	glob := cmp.Or(a.Glob, "*")
	if !doublestar.ValidatePattern(glob) {
		return "", fmt.Errorf("%q is not a file pattern", glob)
	}
	start, err := s.reach(ctx, permissions.Read, a.Path)
	if err != nil {
		return "", err
	}
	var found []string
	err = fs.WalkDir(s.root.FS(), start, func(name string, file fs.DirEntry, err error) error {
		switch {
		case err != nil && name == start:
			return err
		case len(found) > mostMatches:
			return fs.SkipAll
		case file.IsDir() && name != start && slices.Contains(unsearched, file.Name()):
			return fs.SkipDir
		case file.Type().IsRegular() && doublestar.MatchUnvalidated("**/"+glob, name):
			found = append(found, visit(name)...)
		}
		return ctx.Err()
	})
	if len(found) > mostMatches {
		found = append(found[:mostMatches], "[there are more; narrow the search]")
	}
	if len(found) == 0 && err == nil {
		return "Nothing matches.", nil
	}
	return strings.Join(found, "\n"), err
}
