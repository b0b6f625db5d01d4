package cache

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Bounds on what is kept.
const (
	maxPacks      = 16       // in one repository, before the small ones are merged
	maxUnusedSize = 64 << 20 // in one repository, beyond twice what is in use
	maxTotalSize  = 1 << 30  // over all repositories
)

// Flush writes what is pending as one pack, and keeps the cache within its bounds.
func (c *Cache) Flush() {
	c.mu.Lock()
	defer c.mu.Unlock()
	written := c.pending
	c.pending = map[Key][]byte{}
	if len(written) == 0 || c.dir == "" {
		return
	}
	retired := c.absorb(written)
	path, err := writePack(c.dir, written)
	if err != nil {
		return
	}
	for _, p := range retired {
		_ = p.file.Close()
		_ = os.Remove(p.path)
	}
	c.packs = slices.DeleteFunc(c.packs, func(p *pack) bool { return slices.Contains(retired, p) })
	maps.DeleteFunc(c.entries, func(_ Key, e *entry) bool { return slices.Contains(retired, e.pack) })
	c.adopt(path)
	for key := range written {
		if e := c.entries[key]; e != nil {
			e.used = true
		}
	}
	evict(filepath.Dir(c.dir), maxTotalSize)
}

// absorb adds to into what is worth keeping of the packs that should go, and returns those packs.
func (c *Cache) absorb(into map[Key][]byte) []*pack {
	var total, used int64
	for _, p := range c.packs {
		total += p.size
	}
	for _, e := range c.entries {
		if e.used {
			used += int64(e.size)
		}
	}
	retired, bloated := slices.Clone(c.packs), total > 3*used+maxUnusedSize
	switch {
	case bloated:
	case len(retired) >= maxPacks:
		slices.SortFunc(retired, func(a, b *pack) int { return cmp.Compare(b.size, a.size) })
		retired = retired[1:]
	default:
		return nil
	}
	for key, e := range c.entries {
		if into[key] == nil && (e.used || !bloated) && slices.Contains(retired, e.pack) {
			if data := e.read(); data != nil {
				into[key] = data
			}
		}
	}
	return retired
}

// evict deletes the oldest files under root until the rest fit in limit.
func evict(root string, limit int64) {
	type file struct {
		path     string
		size     int64
		modified time.Time
	}
	var files []file
	_ = filepath.WalkDir(root, func(path string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			if info, err := d.Info(); err == nil {
				files = append(files, file{path, info.Size(), info.ModTime()})
			}
		}
		return nil
	})
	slices.SortFunc(files, func(a, b file) int { return b.modified.Compare(a.modified) })
	for _, f := range files {
		if limit -= f.size; limit < 0 {
			_ = os.Remove(f.path)
			_ = os.Remove(filepath.Dir(f.path)) // succeeds once it is empty
		}
	}
}
