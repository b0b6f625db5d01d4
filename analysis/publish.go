package analysis

import "maps"

// adopt publishes what was read from the disk, under the buffers.
func (w *Workspace) adopt(files map[string]*file, prepare func(*Snapshot)) {
	var coming *Snapshot
	if prepare != nil {
		present, changes := w.uncovered(files)
		if coming = present.with(changes); coming != present {
			coming.services = coming.services.apart()
		}
		prepare(coming)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	visible := make(map[string]*file, len(files))
	for name, f := range files {
		before := w.disk[name]
		if f == nil {
			delete(w.disk, name)
		} else {
			w.disk[name] = f
		}
		if b := w.buffers[name]; b != nil {
			visible[name] = w.diskChanged(name, b, before)
		} else if differ(before, f) {
			visible[name] = f
		}
	}
	if coming == nil {
		w.snapshot = w.snapshot.with(visible)
		return
	}
	changes := coming.changesTo(w.snapshot) // among them the edits that were made in the meantime
	maps.Copy(changes, visible)
	w.snapshot = coming.with(changes)
}

func differ(before, after *file) bool {
	return before == nil || after == nil || before.identity != after.identity || before.skipped != after.skipped
}

// uncovered returns the present snapshot, and those of some files that have changed and lie under no buffer.
func (w *Workspace) uncovered(files map[string]*file) (present *Snapshot, changes map[string]*file) {
	w.mu.Lock()
	defer w.mu.Unlock()
	changes = maps.Clone(files)
	maps.DeleteFunc(changes, func(name string, f *file) bool { return w.buffers[name] != nil || !differ(w.disk[name], f) })
	return w.snapshot, changes
}

// changesTo returns what would give s the files of other.
func (s *Snapshot) changesTo(other *Snapshot) map[string]*file {
	changes := map[string]*file{}
	for name, f := range other.files {
		if s.files[name] != f {
			changes[name] = f
		}
	}
	for name := range s.files {
		if other.files[name] == nil {
			changes[name] = nil
		}
	}
	return changes
}
