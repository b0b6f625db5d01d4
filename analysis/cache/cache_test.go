package cache

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestConcurrentWritersLoseNothingAndPacksStayFew(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	var wg sync.WaitGroup
	write := func(i byte) {
		c := Open("repo")
		c.Put(Key{i}, []byte{i})
		c.Close()
	}
	for i := range byte(8) {
		wg.Go(func() { write(i) })
	}
	wg.Wait()
	for i := byte(8); i < 3*maxPacks; i++ {
		write(i)
	}
	c := Open("repo")
	defer c.Close()
	assert.LessOrEqual(t, len(c.packs), maxPacks)
	for i := range byte(3 * maxPacks) {
		assert.Equal(t, []byte{i}, c.Get(Key{i}))
	}
}

func TestEvictionDeletesTheOldest(t *testing.T) {
	root := t.TempDir()
	for age, name := range []string{"new", "middle", "old"} {
		path, then := filepath.Join(root, name), time.Now().Add(-time.Duration(age)*time.Hour)
		require.NoError(t, os.WriteFile(path, make([]byte, 10), 0o600))
		require.NoError(t, os.Chtimes(path, then, then))
	}
	evict(root, 25)
	left, _ := filepath.Glob(filepath.Join(root, "*"))
	assert.Equal(t, []string{filepath.Join(root, "middle"), filepath.Join(root, "new")}, left)
}

func FuzzPack(f *testing.F) {
	path, err := writePack(f.TempDir(), map[Key][]byte{{1}: []byte("facts")})
	require.NoError(f, err)
	sound, err := os.ReadFile(path)
	require.NoError(f, err)
	f.Add(sound)
	f.Fuzz(func(t *testing.T, data []byte) {
		path := filepath.Join(t.TempDir(), "a"+packSuffix)
		require.NoError(t, os.WriteFile(path, data, 0o600))
		c := &Cache{entries: map[Key]*entry{}}
		c.adopt(path)
		defer c.Close()
		assert.Contains(t, []string{"", "facts"}, string(c.Get(Key{1})))
	})
}
