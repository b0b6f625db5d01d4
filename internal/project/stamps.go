package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"lintel/analysis"
)

// stamps note how each file and folder stood on disk before it was read, so that reading it again can be spared.
type stamps struct {
	root string

	mu     sync.Mutex
	before map[string]fs.FileInfo // nil for what could not be seen
	recent bool                   // one was so new that a second write could share its time
}

func (s *stamps) look(name string) fs.FileInfo {
	info, _ := os.Stat(filepath.Join(s.root, name))
	return info
}

func (s *stamps) note(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, noted := s.before[name]; !noted && fs.ValidPath(name) {
		info := s.look(name)
		s.before[name], s.recent = info, s.recent || info != nil && time.Since(info.ModTime()) < analysis.Freshness
	}
}

// hold reports whether all that was read is surely as it was.
func (s *stamps) hold() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for name, before := range s.before {
		if !sameVersion(before, s.look(name)) {
			return false
		}
	}
	return !s.recent
}

func sameVersion(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.Mode() == b.Mode() && a.ModTime().Equal(b.ModTime())
}

// stamped notes whatever is asked of some files.
type stamped struct {
	files fs.FS
	*stamps
}

func (s stamped) Open(name string) (fs.File, error) {
	s.note(name)
	return s.files.Open(name)
}

func (s stamped) Stat(name string) (fs.FileInfo, error) {
	s.note(name)
	return fs.Stat(s.files, name)
}

func (s stamped) ReadDir(name string) ([]fs.DirEntry, error) {
	s.note(name)
	return fs.ReadDir(s.files, name)
}
