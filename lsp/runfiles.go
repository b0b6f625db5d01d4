package lsp

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"lintel/agents/runs"
	"lintel/internal/git"
	"lintel/internal/source"
	"lintel/lsp/wire"
)

const (
	maxShownFile = 1 << 20
	maxLogPart   = 256 << 10
)

func (in *invocation) runFiles(ctx context.Context) (*wire.RunFiles, error) {
	store, run, err := in.findRun(ctx)
	if err != nil {
		return nil, err
	}
	objects, err := in.Repo.Objects(ctx)
	if err != nil {
		return nil, err
	}
	changes, err := changesOf(ctx, objects, run)
	result := &wire.RunFiles{Run: in.describeRun(standingOf(store, run))}
	for _, change := range changes {
		before, errBefore := objects.Text(ctx, change.Path, change.From)
		after, errAfter := objects.Text(ctx, change.Path, change.To)
		if err := errors.Join(errBefore, errAfter); err != nil {
			return nil, err
		}
		file := wire.RunFile{File: change.Path, URI: in.uri(change.Path), Change: "modified", Opaque: isOpaque(before) || isOpaque(after)}
		if before == nil {
			file.Change = "added"
		} else if after == nil {
			file.Change = "deleted"
		}
		if !file.Opaque {
			file.Before, file.After = string(source.TrimBOM(before)), string(source.TrimBOM(after))
		}
		result.Files = append(result.Files, file)
	}
	return result, err
}

// changesOf lists a run's result and, unless it succeeded, the work of its unfinished steps. Lintel's own records come last.
func changesOf(ctx context.Context, objects *git.Objects, run *runs.Run) (all []git.Change, err error) {
	spans := [][2]string{{run.Git.Base, run.Git.Result}}
	for _, step := range run.Steps {
		if (run.Status == runs.Running || run.Status == runs.Failed) && step.Status != runs.Succeeded {
			spans = append(spans, [2]string{step.Git.From, step.Git.Result})
		}
	}
	for _, span := range spans {
		if span[0] == "" || span[1] == "" {
			continue
		}
		changes, err := objects.Changes(ctx, span[0], span[1])
		if err != nil {
			return nil, err
		}
		for _, change := range changes {
			if i := slices.IndexFunc(all, func(c git.Change) bool { return c.Path == change.Path }); i >= 0 {
				all[i].To = change.To
			} else {
				all = append(all, change)
			}
		}
	}
	isRecord := func(c git.Change) bool { return strings.HasPrefix(c.Path, ".lintel/") }
	records := slices.DeleteFunc(slices.Clone(all), func(c git.Change) bool { return !isRecord(c) })
	return append(slices.DeleteFunc(all, isRecord), records...), nil
}

func isOpaque(text []byte) bool {
	return len(text) > maxShownFile || bytes.IndexByte(text, 0) >= 0 || !utf8.Valid(text)
}

func (in *invocation) runLog(ctx context.Context) (*wire.RunLog, error) {
	_, run, err := in.findRun(ctx)
	if err != nil {
		return nil, err
	}
	log := &wire.RunLog{Next: in.Offset, Live: run.Status == runs.Running}
	file, err := os.Open(run.Log)
	if errors.Is(err, fs.ErrNotExist) {
		return log, nil
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	part := make([]byte, maxLogPart)
	n, err := file.ReadAt(part, in.Offset)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	part, log.More = part[:n], n == maxLogPart
	if log.More || log.Live {
		part = wholeCharacters(part)
	}
	log.Text, log.Next = inert(strings.ToValidUTF8(strings.ReplaceAll(string(part), "\r\n", "\n"), "\uFFFD")), in.Offset+int64(len(part))
	return log, nil
}

// wholeCharacters leaves a character that is cut short for the next part.
func wholeCharacters(text []byte) []byte {
	for i := len(text) - 1; i >= max(0, len(text)-utf8.UTFMax); i-- {
		if utf8.RuneStart(text[i]) {
			if !utf8.FullRune(text[i:]) {
				return text[:i]
			}
			break
		}
	}
	return text
}
