package analysis

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
	"lintel/internal/confined"
	"lintel/internal/source"
)

// buffer is a file that is open in an editor. While its text has a new syntax error or
// stops in mid-phrase, the graph keeps the last sound version, so that nothing
// flickers and nothing looks removed.
type buffer struct {
	text     []byte
	id       identity
	parser   *syntax.Parser // keeps the tree between edits
	shown    *file          // nil if the file is ignored, or was deleted while it had no edits
	ignored  bool           // it is on disk, and git does not list it
	previous []byte         // the text before the last edit
	sound    soundVersion
	// undecorated is the sound version from before a decorator was typed, which may yet prove to be a new declaration's.
	undecorated soundVersion
}

type soundVersion struct {
	*file
	text []byte
}

func (b *buffer) close() { b.parser.Close() }

// SetBuffer lays an editor's text, which must never change, over a file.
func (w *Workspace) SetBuffer(ctx context.Context, name string, text []byte) error {
	if !matters(name) {
		return nil
	}
	stranger := w.isStranger(name)
	if stranger { // git says whether it is new or ignored
		if err := w.Reread(ctx, []string{name}); err != nil {
			return err
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	b := w.buffers[name]
	if b == nil {
		b = &buffer{parser: syntax.NewParser()}
		w.buffers[name] = b
	}
	b.previous, b.text, b.id = b.text, source.TrimBOM(text), identify(source.TrimBOM(text))
	if b.ignored = (b.ignored || stranger) && w.isUnlisted(name); b.ignored {
		b.shown = nil
	} else {
		b.shown = w.version(name, b)
	}
	w.snapshot = w.snapshot.with(map[string]*file{name: b.shown})
	return nil
}

// HideIgnored takes out of the graph the buffers that were saved where git does not look. Call it after Reread.
func (w *Workspace) HideIgnored(names []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, name := range names {
		if b := w.buffers[name]; b != nil && w.isUnlisted(name) {
			b.ignored, b.shown = true, nil
			w.snapshot = w.snapshot.with(map[string]*file{name: nil})
		}
	}
}

// isStranger reports whether a file is on disk, and nothing else is known of it.
func (w *Workspace) isStranger(name string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return (w.buffers[name] == nil || !w.buffers[name].ignored) && w.isUnlisted(name)
}

// isUnlisted reports whether a file is on disk, but not in the project as it is known.
func (w *Workspace) isUnlisted(name string) bool {
	if w.disk[name] != nil {
		return false
	}
	_, err := os.Lstat(filepath.Join(w.repo.Root, name))
	return err == nil
}

// CloseBuffer uncovers the file on disk again.
func (w *Workspace) CloseBuffer(name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if b := w.buffers[name]; b != nil {
		b.close()
		delete(w.buffers, name)
		w.snapshot = w.snapshot.with(map[string]*file{name: w.disk[name]})
	}
}

func (w *Workspace) isSaved(name string, b *buffer) bool {
	return w.disk[name] != nil && w.disk[name].plain == b.id.plain
}

// diskChanged returns the version to show now that the file under a buffer is no longer before.
func (w *Workspace) diskChanged(name string, b *buffer, before *file) *file {
	switch b.ignored = w.isUnlisted(name); {
	case b.ignored, w.disk[name] == nil && before != nil && before.plain == b.id.plain:
		b.shown = nil
	case w.disk[name] != nil && (b.shown == nil || b.shown.drift != nil && w.isSaved(name, b)):
		b.shown = w.version(name, b)
	}
	return b.shown
}

// version returns what the graph should hold for a buffer.
func (w *Workspace) version(name string, b *buffer) *file {
	_, dialect := DialectOf(name)
	if dialect == nil || len(b.text) > MaxFileSize || bytes.IndexByte(b.text, 0) >= 0 {
		f := w.typing.file(name, b.text, b.id)
		if earlier := cmp.Or(b.shown, w.disk[name]); f.manifest != nil && f.skipped != "" && earlier != nil && !w.isSaved(name, b) {
			held := *earlier // a half-typed manifest would make every import look broken
			held.drift = &drift{}
			return &held
		}
		return f
	}
	tree, err := b.parser.Reparse(dialect.Grammar, b.text)
	if err != nil {
		return &file{identity: b.id, skipped: err.Error()}
	}
	f, at := &file{identity: b.id}, cursorAfter(tree, b.previous)
	switch errors := facts.SyntaxErrors(tree); {
	case w.isHalfTyped(name, b, at.isUnfinished(dialect), errors):
		if at.endsDecorator() && b.undecorated.file != nil {
			b.sound = b.undecorated
		}
		held := *b.sound.file
		held.drift = &drift{source.Compare(b.sound.text, b.text), source.NewIndex(b.text)}
		return &held
	case len(errors) == 0:
		w.typing.extract(f, dialect, tree)
	default: // recovery from an error depends on earlier edits, and the graph must not
		f = w.typing.file(name, b.text, b.id)
	}
	if f.facts != nil {
		if b.sound = (soundVersion{f, b.text}); !at.endsDecorator() || w.isSaved(name, b) {
			b.undecorated = b.sound
		}
	}
	return f
}

// isHalfTyped reports whether the graph should keep an earlier version of a buffer.
func (w *Workspace) isHalfTyped(name string, b *buffer, unfinished bool, errors []facts.SyntaxError) bool {
	return (unfinished || len(errors) > 0) && !w.isSaved(name, b) && w.recallSound(name, b) &&
		(unfinished || len(facts.NewErrors(errors, b.sound.facts.Errors)) > 0)
}

// recallSound reports whether there is an earlier version to hold, which for a buffer just opened is the disk's.
func (w *Workspace) recallSound(name string, b *buffer) bool {
	if onDisk := w.disk[name]; b.sound.file == nil && onDisk != nil && onDisk.facts != nil {
		if text, err := fs.ReadFile(confined.FS(w.repo.Root), name); err == nil && identify(text) == onDisk.identity {
			b.sound = soundVersion{onDisk, source.TrimBOM(text)}
		}
	}
	return b.sound.file != nil
}

// SameText reports whether a buffer and a file differ only in what an editor hides: line ends and a byte order mark.
func SameText(buffer, onDisk []byte) bool { return identify(buffer).plain == identify(onDisk).plain }
