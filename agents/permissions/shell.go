package permissions

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// shellActions splits a script into the commands it runs and the files it redirects.
func (p *Policy) shellActions(script, dir string) []action {
	whole := action{tool: Bash, target: script, unclear: true}
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return []action{whole}
	}
	start := p.fileAction(Read, dir)
	var actions []action
	var redirects []*syntax.Redirect
	moved := start.target != "." // if so, a relative path could lead anywhere
	for node := range syntax.Preorder(file) {
		switch node := node.(type) {
		case *syntax.CallExpr:
			a := commandAction(script, node)
			program, _, _ := strings.Cut(a.bare, " ")
			moved = moved || slices.Contains([]string{"cd", "pushd", "popd"}, program)
			actions = append(actions, a)
		case *syntax.Redirect:
			redirects = append(redirects, node)
		case *syntax.BinaryCmd, *syntax.Subshell, *syntax.Block, *syntax.IfClause, *syntax.TimeClause:
			// These only arrange the commands inside them.
		case syntax.Command, *syntax.ParamExp, *syntax.ArithmExp:
			actions = append(actions, whole)
		}
	}
	for _, redirect := range redirects {
		tool, opensFile := redirectTool(redirect)
		target, literal := literalWord(redirect.Word)
		switch {
		case !opensFile || literal && target == os.DevNull:
		case !literal || strings.ContainsAny(target, "*?[{~") || moved && !filepath.IsAbs(target):
			actions = append(actions, whole)
		default:
			actions = append(actions, p.fileAction(tool, target))
		}
	}
	if start.outside {
		actions = append(actions, start)
	}
	return actions
}

func commandAction(script string, call *syntax.CallExpr) action {
	source := func(node syntax.Node) string { return script[node.Pos().Offset():node.End().Offset()] }
	a := action{tool: Bash}
	var variables, words []string
	for _, assignment := range call.Assigns {
		variables = append(variables, source(assignment))
	}
	for _, word := range call.Args {
		text, literal := literalWord(word)
		if !literal {
			text, a.unclear = source(word), true
		}
		words = append(words, text)
	}
	a.target = strings.Join(slices.Concat(variables, words), " ")
	if len(words) > 0 {
		words[0] = path.Base(words[0])
		a.bare = strings.Join(words, " ")
	}
	return a
}

// literalWord returns a word without its quotes, unless the shell would compute any of it.
func literalWord(word *syntax.Word) (string, bool) {
	var text strings.Builder
	for _, part := range word.Parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text.WriteString(unescape.Replace(part.Value))
		case *syntax.SglQuoted:
			if part.Dollar {
				return "", false
			}
			text.WriteString(part.Value)
		case *syntax.DblQuoted:
			quoted := &syntax.Word{Parts: part.Parts}
			if len(part.Parts) > 0 && quoted.Lit() == "" {
				return "", false
			}
			text.WriteString(quoted.Lit())
		default:
			return "", false
		}
	}
	return text.String(), true
}

var unescape = strings.NewReplacer(`\\`, `\`, `\`, ``)

func redirectTool(redirect *syntax.Redirect) (tool Tool, opensFile bool) {
	switch redirect.Op {
	case syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc:
		return "", false
	case syntax.RdrIn:
		return Read, true
	case syntax.DplIn, syntax.DplOut:
		descriptor := redirect.Word.Lit()
		return Write, descriptor == "" || strings.Trim(descriptor, "0123456789-") != ""
	default:
		return Write, true
	}
}
