package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestACallThatOnePlatformLacksIsFoundBehindCgo(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, "native"), 0o700))
	for name, text := range map[string]string{
		"go.mod":           "module m\n",
		"native/native.go": "package native\n\nimport \"C\"\n\nfunc ID() int { return int(C.int(1)) }\n",
		"m.go":             "package m\n\nimport (\n\"m/native\"\n\"syscall\"\n)\n\nfunc Group() (int, error) { return syscall.Getpgid(native.ID()) }\n",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	require.NoError(t, check(dir, "darwin/arm64", "."))
	require.ErrorContains(t, check(dir, "windows/amd64", "."), "m.go:8:44: undefined: syscall.Getpgid")
}
