// Package cache keeps parsed facts on disk, keyed by content, in a few large
// packs that any number of processes may share. It never fails: whatever is
// damaged, missing or unwritable is a miss.
package cache

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/cespare/xxhash/v2"

	"lintel/internal/userdirs"
)

// Key identifies an entry.
type Key [24]byte

// Cache is one repository's entries, for this build of the program.
type Cache struct {
	dir string // empty if there is nowhere to keep anything

	mu      sync.Mutex
	packs   []*pack
	entries map[Key]*entry
	pending map[Key][]byte // not yet written
}

// Open returns the cache for the repository that id names.
func Open(id string) *Cache {
	c := &Cache{dir: directory(id), entries: map[Key]*entry{}, pending: map[Key][]byte{}}
	files, _ := os.ReadDir(c.dir)
	for _, file := range files {
		if filepath.Ext(file.Name()) == packSuffix {
			c.adopt(filepath.Join(c.dir, file.Name()))
		}
	}
	return c
}

// directory differs for each build of the program, since what it extracts may differ too.
func directory(id string) string {
	base, err := userdirs.Cache()
	if err != nil {
		return ""
	}
	program, err := os.Executable()
	if err != nil {
		return ""
	}
	info, err := os.Stat(program)
	if err != nil {
		return ""
	}
	return filepath.Join(base, "facts", fmt.Sprintf("%x-%x-%x", xxhash.Sum64String(id), info.Size(), info.ModTime().UnixNano()))
}

func (c *Cache) adopt(path string) {
	p, entries := openPack(path)
	if p == nil {
		_ = os.Remove(path) // packs appear whole, so this one is damaged
		return
	}
	c.packs = append(c.packs, p)
	for i := range entries {
		c.entries[entries[i].Key] = &entries[i]
	}
}

// Get returns an entry in memory of its own, or nil.
func (c *Cache) Get(key Key) []byte {
	c.mu.Lock()
	data, e := c.pending[key], c.entries[key]
	if e != nil {
		e.used = true
	}
	c.mu.Unlock()
	if data != nil || e == nil {
		return data
	}
	return e.read()
}

// Put keeps data, which must never change, until the next Flush writes it.
func (c *Cache) Put(key Key, data []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pending[key] = data
}

// Close writes what is pending and lets go of the packs.
func (c *Cache) Close() {
	c.Flush()
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, p := range c.packs {
		_ = p.file.Close()
	}
}
