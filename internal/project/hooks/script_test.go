package hooks

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func FuzzUninstallUndoesInstall(f *testing.F) {
	for _, seed := range []string{"", shebang, "#!/usr/bin/env bash\r\nmake\r\n", "npm test", "#!/bin/sh -e\necho '# lintel:end'\n# lintel:end\n"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, script []byte) {
		if _, installed, err := withoutBlock(script); installed || err != nil {
			return
		}
		rest, installed, err := withoutBlock(withBlock(script, block(InstallOptions{Program: "/it's here/lintel"}, true)))
		require.NoError(t, err)
		assert.True(t, installed)
		assert.Equal(t, string(script), string(rest))
	})
}
