package permissions

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// Past these a script is asked about as a whole.
const (
	maxScript  = 64 << 10
	maxJudged  = 16 * maxScript
	maxWords   = 256 // of one command
	maxNesting = 4   // of sh -c
	maxFolders = 16  // in which a script may be, after its cd commands
)

// script gathers the actions of one shell call.
type script struct {
	policy  *Policy
	whole   action   // stands for every part that cannot be understood
	folders []string // any cd may fail or be undone, so a relative path is judged from each
	actions []action
	judged  int // bytes of commands, where one inside another counts for both
}

// shellActions splits a script into the commands it runs and the files they open.
func (p *Policy) shellActions(text, dir string) []action {
	s := &script{policy: p, whole: action{tool: Bash, target: text, unclear: true}, folders: []string{under(p.root, dir)}}
	s.read(text, 0)
	if start := p.fileAction(Read, dir); start.outside {
		s.actions = append(s.actions, start)
	}
	return s.actions
}

func (s *script) giveUp() { s.actions = append(s.actions, s.whole) }

func (s *script) read(text string, depth int) {
	if len(text) > maxScript || depth > maxNesting {
		s.giveUp()
		return
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil {
		s.giveUp()
		return
	}
	for node := range syntax.Preorder(file) {
		switch node := node.(type) {
		case *syntax.CallExpr:
			if s.judged += int(node.End().Offset() - node.Pos().Offset()); s.judged > maxJudged {
				s.giveUp()
				return
			}
			s.call(text, node, depth)
		case *syntax.Redirect:
			s.redirect(node)
		case *syntax.BinaryCmd, *syntax.Subshell, *syntax.Block, *syntax.IfClause, *syntax.TimeClause:
			// These only arrange the commands inside them.
		case *syntax.ParamExp:
			if !isExitStatus(node) {
				s.giveUp()
			}
		case syntax.Command, *syntax.ArithmExp:
			s.giveUp()
		}
	}
}

func (s *script) call(text string, call *syntax.CallExpr, depth int) {
	if len(call.Args) == 0 || len(call.Args) > maxWords { // an assignment such as PATH=… changes what follows
		s.giveUp()
		return
	}
	source := func(node syntax.Node) string { return text[node.Pos().Offset():node.End().Offset()] }
	a := action{tool: Bash}
	var variables, words, patterns []string
	for _, assignment := range call.Assigns {
		variables = append(variables, source(assignment))
	}
	for _, arg := range call.Args {
		word, literal := literalWord(arg)
		if !literal {
			word, a.unclear = source(arg), true
		} else if isPattern(arg) {
			patterns = append(patterns, word)
		}
		words = append(words, word)
	}
	for _, command := range started(words) {
		a.forms = append(a.forms, strings.Join(plainly(command), " "))
		if inner, found := innerScript(command); found {
			s.read(inner, depth+1)
		}
	}
	words = unwrap(words)
	a.target = strings.Join(slices.Concat(variables, words), " ")
	a.unclear = a.unclear || slices.Contains(patterns, words[0])
	// A variable, a folder or an option of git's can make a harmless name run anything.
	disguised := len(variables) > 0 || !slices.Equal(words, plainly(words)) && !slices.Equal(words[:min(2, len(words))], []string{"git", "--no-pager"})
	known, args := recognise(plainly(words))
	if _, found := innerScript(words); found && len(words) == 3 && slices.Contains(shells, words[0]) {
		known.effect = reads // its script has been judged
	}
	if a.effect = known.effect; disguised && (a.effect != builds || strings.HasPrefix(a.forms[0], "git ")) {
		a.effect = unknown
	}
	s.actions = append(s.actions, a)
	switch name := plainly(words)[0]; {
	case a.unclear:
	case name == "cd" || name == "pushd" || name == "popd":
		s.move(words[1:], patterns)
	case known.operands != "":
		s.operands(name, known.operands, args, patterns)
	}
}

func (s *script) move(args, patterns []string) {
	if len(args) != 1 || isOption(args[0]) || len(patterns) > 0 || len(s.folders) >= maxFolders || namesAnotherHome(args[0]) {
		s.giveUp()
		return
	}
	for _, folder := range s.folders {
		next := under(folder, expandHome(args[0]))
		// The shell cancels "link/.." as text, and falls back on following the link.
		for _, next := range []string{filepath.Clean(next), next} {
			if !slices.Contains(s.folders, next) {
				s.folders = append(s.folders, next)
				s.actions = append(s.actions, s.policy.fileAction(Read, next))
			}
		}
	}
}

func (s *script) operands(name string, tool Tool, args, patterns []string) {
	copiesToLast := name == "cp" && len(args) > 0 && !slices.ContainsFunc(args, func(arg string) bool {
		return isOption(arg) && strings.Trim(arg, "-rRpafnv") != ""
	}) && !isOption(args[len(args)-1])
	optionsEnded := false
	for i, arg := range args {
		pattern := slices.Contains(patterns, arg)
		if isOption(arg) && !optionsEnded {
			optionsEnded, arg = arg == "--", optionValue(arg)
		}
		switch {
		case arg == "":
		case copiesToLast && i < len(args)-1:
			s.file(Read, arg, pattern)
		default:
			s.file(tool, arg, pattern)
		}
	}
}

// file adds what opening name does. To read what is not there does nothing, so a search's pattern is not taken for a path.
func (s *script) file(tool Tool, name string, pattern bool) {
	if name == os.DevNull {
		return
	}
	if namesAnotherHome(name) || pattern && !plainPattern(name) {
		s.giveUp()
		return
	}
	for _, folder := range s.folders {
		paths := []string{under(folder, expandHome(name))}
		if pattern {
			matches, _ := filepath.Glob(paths[0]) // like the shell, take a malformed pattern for a name
			if slices.ContainsFunc(matches, func(match string) bool { return isOption(filepath.Base(match)) }) {
				s.giveUp()
			}
			paths = append(paths, matches...)
		}
		for _, path := range paths {
			if _, err := os.Lstat(path); err == nil || tool == Write {
				s.actions = append(s.actions, s.policy.fileAction(tool, path))
			}
		}
	}
}

func namesAnotherHome(name string) bool { return strings.HasPrefix(expandHome(name), "~") }

// plainPattern reports whether every shell expands a pattern as filepath.Glob does.
func plainPattern(pattern string) bool {
	for name := range strings.SplitSeq(pattern, "/") {
		if strings.Contains(name, "**") || strings.Contains(name, "[") || strings.HasPrefix(name, ".") && name != "." {
			return false
		}
	}
	return true
}

func (s *script) redirect(redirect *syntax.Redirect) {
	tool := Write
	switch redirect.Op {
	case syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc:
		return
	case syntax.RdrIn:
		tool = Read
	case syntax.DplIn, syntax.DplOut:
		if descriptor := redirect.Word.Lit(); descriptor != "" && strings.Trim(descriptor, "0123456789-") == "" {
			return
		}
	}
	target, literal := literalWord(redirect.Word)
	switch {
	case !literal || isPattern(redirect.Word) || namesAnotherHome(target):
		s.giveUp()
	case target != os.DevNull:
		for _, folder := range s.folders { // even if it is not there: bash opens connections by such names
			s.actions = append(s.actions, s.policy.fileAction(tool, under(folder, expandHome(target))))
		}
	}
}
