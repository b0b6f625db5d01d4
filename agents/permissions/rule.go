package permissions

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"lintel/internal/lazy"
)

// rule is `tool` or `tool(glob)`. The glob matches a whole target, and * matches any text.
type rule struct {
	text     string
	tool     Tool
	glob     *regexp.Regexp
	absolute bool
}

var ruleSyntax = lazy.Compile(`(?is)^(read|write|bash|fetch|other)(?:\((.+)\))?$`)

// Forbidden are the rules that deny in every mode but bypass, whatever the settings allow.
var Forbidden = []string{
	"bash(sudo *)", "bash(su *)", "bash(doas *)", "bash(chmod 777 *)", "bash(chmod -R 777 *)", "bash(mkfs*)", "bash(dd *)",
	"bash(nc *)", "bash(iptables *)", "write(/etc/*)", "write(/private/etc/*)", "write(/usr/*)", "write(/System/*)",
}

func parseRules(texts []string) ([]rule, error) {
	var rules []rule
	for _, text := range texts {
		parts := ruleSyntax.FindStringSubmatch(strings.TrimSpace(text))
		if parts == nil {
			return nil, fmt.Errorf("permission rule %q is not TOOL or TOOL(GLOB), with TOOL one of read, write, bash, fetch, other", text)
		}
		tool, glob := Tool(strings.ToLower(parts[1])), parts[2]
		if glob == "" {
			glob = "*"
		}
		if tool == Read || tool == Write {
			glob = expandHome(strings.TrimPrefix(glob, "./"))
		}
		pattern := regexp.QuoteMeta(glob)
		if command, found := strings.CutSuffix(pattern, ` \*`); found && tool == Bash {
			pattern = command + `( .*)?` // `go test *` covers a plain `go test`
		}
		matcher, err := regexp.Compile(`(?s)^` + strings.ReplaceAll(pattern, `\*`, `.*`) + `$`)
		if err != nil {
			return nil, fmt.Errorf("permission rule %q: %w", text, err)
		}
		rules = append(rules, rule{text, tool, matcher, filepath.IsAbs(glob)})
	}
	return rules, nil
}

// allows reads the rule narrowly: only an absolute glob reaches outside the worktree.
func (r rule) allows(a action) bool {
	return r.tool == a.tool && (r.absolute || !a.outside) && r.glob.MatchString(a.target)
}

// restricts reads the rule widely: `rm *` also covers `A=1 /bin/rm x` and `xargs rm`.
func (r rule) restricts(a action) bool {
	return r.tool == a.tool && (r.glob.MatchString(a.target) || slices.ContainsFunc(a.forms, r.glob.MatchString))
}
