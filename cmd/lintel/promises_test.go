package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheTestsThatTheDocsNameExist(t *testing.T) {
	declaration, mention := regexp.MustCompile(`(?m)^func (\w+)\(`), regexp.MustCompile("`((?:Test|Fuzz)[A-Z]\\w+)`")
	declared := map[string]bool{}
	require.NoError(t, filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == ".tools" || entry.Name() == ".git"):
			return fs.SkipDir
		case strings.HasSuffix(path, "_test.go"):
			var text []byte
			text, err = os.ReadFile(path)
			for _, found := range declaration.FindAllSubmatch(text, -1) {
				declared[string(found[1])] = true
			}
		}
		return err
	}))
	for _, page := range []string{"security.md", "limits.md"} {
		text, err := os.ReadFile(filepath.Join("../../docs", page))
		require.NoError(t, err)
		for _, found := range mention.FindAllSubmatch(text, -1) {
			assert.True(t, declared[string(found[1])], "%s names %s", page, found[1])
		}
	}
}
