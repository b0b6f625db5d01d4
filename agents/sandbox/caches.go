package sandbox

import (
	"bytes"
	"context"
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"lintel/internal/proc"
)

// goSettings are the user's, and are all empty without Go.
type goSettings struct{ GOROOT, GOMODCACHE, GOPROXY, GONOPROXY, GOFLAGS string }

// askGo runs outside any project, so that no repository chooses the toolchain.
func askGo() (settings goSettings) {
	ctx, cancel := context.WithTimeout(context.Background(), probeLimit)
	defer cancel()
	var output bytes.Buffer
	if proc.Run(ctx, proc.Command{
		Args: strings.Fields("go env -json GOROOT GOMODCACHE GOPROXY GONOPROXY GOFLAGS"),
		Dir:  "/", Env: append(os.Environ(), "GOTOOLCHAIN=local"), Stdout: &output,
	}) != nil || json.Unmarshal(output.Bytes(), &settings) != nil {
		return goSettings{}
	}
	return settings
}

// ownCaches aims the toolchains at the sandbox's cache, since what is put in the user's would later run unconfined.
func ownCaches(cache string, user goSettings) []string {
	variables := []string{"GOTMPDIR=" + scratchMount}
	for _, name := range []string{"GOCACHE", "GOLANGCI_LINT_CACHE", "npm_config_cache", "YARN_CACHE_FOLDER", "PIP_CACHE_DIR", "UV_CACHE_DIR"} {
		variables = append(variables, name+"="+filepath.Join(cache, strings.ToLower(name)))
	}
	if user.GOMODCACHE == "" || user.GONOPROXY != "" { // Go takes private modules from no proxy, so it must find them in the user's cache
		return variables
	}
	// The user's module cache serves as a proxy, so that nothing is downloaded twice and new modules can still be added.
	downloaded := url.URL{Scheme: "file", Path: filepath.Join(user.GOMODCACHE, "cache", "download")}
	return append(variables,
		"GOMODCACHE="+filepath.Join(cache, "gomodcache"),
		"GOPROXY="+downloaded.String()+","+user.GOPROXY,
		"GOFLAGS="+strings.TrimSpace(user.GOFLAGS+" -modcacherw"))
}
