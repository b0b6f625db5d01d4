package permissions

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lintel/internal/paths"
)

// action is the unit that rules judge: one file, one simple command, one address.
type action struct {
	tool    Tool
	target  string   // a path inside the worktree is relative to it
	forms   []string // other spellings of a command, and the commands that it may start
	effect  effect   // of a command
	outside bool     // a path that leaves the worktree
	unclear bool     // what it does cannot be told beforehand, so no rule allows it
}

// kind is what an "always" answer covers.
type kind struct {
	tool   Tool
	target string
}

func (a action) kind() kind {
	if a.tool == Write && !a.outside && !a.unclear {
		return kind{Write, "\x00inside"}
	}
	return kind{a.tool, a.target}
}

func (a action) onlyReads() bool { return a.tool == Read || a.effect == reads && !a.unclear }

func (p *Policy) actions(r Request) []action {
	var actions []action
	for _, target := range r.Targets {
		switch r.Tool {
		case Read, Write:
			actions = append(actions, p.fileAction(r.Tool, target))
		case Bash:
			actions = append(actions, p.shellActions(target, r.Dir)...)
		default:
			actions = append(actions, action{tool: r.Tool, target: target})
		}
	}
	if len(actions) == 0 {
		return []action{{tool: r.Tool, unclear: true}}
	}
	return actions
}

// unreviewed folders hold what runs but appears in no diff, so writing there is more than an edit.
var unreviewed = []string{".git", "node_modules", ".venv", "site-packages"}

func (p *Policy) fileAction(tool Tool, path string) action {
	path, resolved := resolve(under(p.root, expandHome(path)))
	a := action{tool: tool, target: filepath.ToSlash(path), outside: true, unclear: !resolved}
	if inside, local := paths.From(p.root, path); local {
		a.target, a.outside = filepath.ToSlash(inside), false
		folders := strings.Split(strings.ToLower(a.target), "/")
		if tool == Write && (inside == "." || slices.ContainsFunc(folders, func(name string) bool { return slices.Contains(unreviewed, name) })) {
			a.unclear = true
		}
	}
	return a
}

// under makes path absolute. Join would cancel "link/.." before the link is followed.
func under(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return dir + string(filepath.Separator) + path
}

func expandHome(path string) string {
	if rest, found := strings.CutPrefix(path+"/", "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			return strings.TrimSuffix(filepath.ToSlash(home)+"/"+rest, "/")
		}
	}
	return path
}

// resolve follows the links in an absolute path whose end may not exist yet. It
// fails on a link that leads nowhere.
func resolve(path string) (string, bool) {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved, true
	}
	dir, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
	if _, err := os.Lstat(path); err == nil || name == "" || name == ".." {
		return filepath.Clean(path), false
	}
	dir, resolved := resolve(dir)
	path = filepath.Join(dir, name)
	_, err := os.Readlink(path)
	return path, resolved && err != nil
}
