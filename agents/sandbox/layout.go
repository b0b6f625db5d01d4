package sandbox

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// access is what a command finds at a path. Of two for one path, the greater stands.
type access int

const (
	link access = iota + 1 // a link on the way to something that is shown
	readable
	frozen // a worktree that is read-only now, but was not always
	writable
	hidden // an empty folder in memory
	sealed // the same, read-only
)

const maxLinks = 40

// layout is the sandbox's view of the machine, by paths that are free of links.
type layout map[string]access

// add records what path leads to, and the links on the way. A path that is not there is left out.
func (l layout) add(path string, a access) {
	if target := l.follow(path); target != "" && target != "/" {
		l[target] = max(l[target], a)
	}
}

// follow resolves path, and records its links. It follows none that a confined command could have made.
func (l layout) follow(path string) string {
	if _, err := os.Stat(path); err != nil || !filepath.IsAbs(path) {
		return ""
	}
	at, rest := "/", strings.Split(path, "/")
	for links := 0; len(rest) > 0; {
		next := filepath.Join(at, rest[0])
		rest = rest[1:]
		target, err := os.Readlink(next)
		if err != nil {
			at = next
			continue
		}
		if links++; links > maxLinks || l.agentMade(next) {
			return ""
		}
		l[next], rest = link, append(strings.Split(target, "/"), rest...)
		if filepath.IsAbs(target) {
			at = "/"
		}
	}
	return at
}

// around returns the access that path gets from the nearest folder above it.
func (l layout) around(path string) access {
	for dir := filepath.Dir(path); dir != "/"; dir = filepath.Dir(dir) {
		if a := l[dir]; a > link {
			return a
		}
	}
	return readable
}

// agentMade reports whether path is in a folder whose contents a confined command could have chosen.
func (l layout) agentMade(path string) bool {
	for dir := filepath.Dir(path); dir != "/"; dir = filepath.Dir(dir) {
		if l[dir] == writable || l[dir] == frozen {
			return true
		}
	}
	return false
}

// arguments mounts each folder before what is in it.
func (l layout) arguments() []string {
	var mounts, seals []string
	for _, path := range slices.Sorted(maps.Keys(l)) {
		covered := l.around(path) >= hidden
		switch a := l[path]; {
		case a == link && covered:
			if target, err := os.Readlink(path); err == nil {
				mounts = append(mounts, "--symlink", target, path)
			}
		case (a == readable || a == frozen) && covered:
			mounts = append(mounts, "--ro-bind", path, path)
		case a == writable && l.around(path) != writable:
			mounts = append(mounts, "--bind", path, path)
		case a >= hidden:
			mounts = append(mounts, "--tmpfs", path)
			if a == sealed {
				seals = append(seals, "--remount-ro", path)
			}
		}
	}
	return append(mounts, seals...)
}
