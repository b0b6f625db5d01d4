package permissions

import (
	"path"
	"slices"
	"strings"

	"lintel/internal/lazy"
)

// effect is what a command is known to do.
type effect int

const (
	unknown effect = iota
	reads          // looks at its operands and changes nothing
	edits          // makes, moves or removes its operands
	builds         // compiles or tests the project, and so runs its code
)

// program is what is known about a command's arguments.
type program struct {
	effect   effect
	operands Tool         // how it opens the files that it is given, if it does
	unless   *lazy.Regexp // an argument that makes it do more
}

var programs = func() map[string]program {
	known := map[string]program{}
	add := func(e effect, operands Tool, unless, names string) {
		p := program{effect: e, operands: operands}
		if unless != "" {
			p.unless = lazy.Compile(`^(` + unless + `)`)
		}
		for name := range strings.SplitSeq(names, ", ") {
			known[name] = p
		}
	}
	add(reads, "", "", "pwd, echo, true, false, which, basename, dirname, tr, cd")
	add(reads, "", `-v`, "printf")
	add(reads, Read, "", "cat, head, tail, cut, nl, stat, cmp")
	add(reads, Read, `--f`, "wc")
	add(reads, Read, `-\w*L|--d`, "ls")
	add(reads, Read, `-\w*r|--rec`, "diff")
	add(reads, Read, `-\w*R|--der`, "grep")
	add(reads, Read, `-\w*[Lz]|--(pre|follow|search-zip|hostname-bin)`, "rg")
	add(reads, Read, `-\w*[oT]|--[ocft]`, "sort")
	add(reads, Read, `-(delete|exec|ok|fprint|fls|files0|follow|L$)`, "find")
	add(reads, Read, `-\w*O|--(ou|op|ext|textc)`,
		"git status, git log, git diff, git show, git grep, git blame, git ls-files, git rev-parse")
	add(edits, Write, "", "mkdir, touch, cp, mv, rm, rmdir, tee")
	add(builds, "", "", "go build, go test, go vet, go fmt, go run, go list, go doc, go version, go mod tidy, gofmt, golangci-lint, "+
		"make, node, tsc, eslint, prettier, vitest, jest, npm test, npm run, pnpm test, pnpm run, yarn test, yarn run, bun test, bun run, "+
		"python, python3, pytest, ruff, mypy, cargo build, cargo check, cargo test, cargo fmt, cargo clippy, git add")
	return known
}()

// Programs lists the commands that need no rule: in any mode those that only read, and in the mode auto the others too.
func Programs() (reading, auto []string) {
	reading = []string{"sed -n LINESp"}
	for name, p := range programs {
		if p.effect == reads {
			reading = append(reading, name)
		} else {
			auto = append(auto, name)
		}
	}
	slices.Sort(reading)
	slices.Sort(auto)
	return reading, auto
}

var printsLines = lazy.Compile(`^\d+(,(\d+|\$))?p$`)

// recognise returns what a command does, and the arguments that follow its name.
func recognise(words []string) (program, []string) {
	if len(words) > 2 && words[0] == "sed" && words[1] == "-n" && printsLines.MatchString(words[2]) && !slices.ContainsFunc(words[3:], isOption) {
		return program{effect: reads, operands: Read}, words[3:]
	}
	for n := min(3, len(words)); n > 0; n-- {
		p, known := programs[strings.Join(words[:n], " ")]
		if !known || strings.Contains(words[0], " ") {
			continue
		}
		if p.unless != nil && slices.ContainsFunc(words[n:], p.unless.MatchString) {
			p.effect = unknown
		}
		return p, words[n:]
	}
	return program{}, nil
}

func isOption(word string) bool { return strings.HasPrefix(word, "-") }

// optionValue returns the file that an option may name, as in --file=NAME or -fNAME.
func optionValue(option string) string {
	if _, value, found := strings.Cut(option, "="); found {
		return value
	}
	if len(option) > 2 && option[1] != '-' {
		if i := strings.IndexAny(option, "./~"); i > 0 {
			return option[i:]
		}
	}
	return ""
}

var (
	shells    = []string{"sh", "bash", "zsh", "dash"}
	shellFlag = lazy.Compile(`^-[leux]*c$`)
	// launchers start a command that is among their arguments.
	launchers = []string{"env", "sudo", "doas", "nohup", "nice", "time", "timeout", "xargs", "command", "builtin", "exec", "setsid", "stdbuf", "watch", "find", "npx"}
)

// unwrap strips the launchers that change nothing about what their command does.
func unwrap(words []string) []string {
	for {
		switch {
		case len(words) > 1 && slices.Contains([]string{"env", "nice", "command"}, words[0]) && !isOption(words[1]) && !strings.Contains(words[1], "="):
			words = words[1:]
		case len(words) > 2 && words[0] == "timeout" && !isOption(words[1]):
			words = words[2:]
		default:
			return words
		}
	}
}

// innerScript returns the text that a shell or eval is given to run.
func innerScript(words []string) (string, bool) {
	switch name := path.Base(words[0]); {
	case name == "eval":
		return strings.Join(words[1:], " "), true
	case len(words) > 2 && slices.Contains(shells, name) && shellFlag.MatchString(words[1]):
		return words[2], true
	}
	return "", false
}

// started returns the command itself and, for a launcher, everything in it that could be a command.
func started(words []string) [][]string {
	commands := [][]string{words}
	if slices.Contains(launchers, path.Base(words[0])) {
		for i := 1; i < len(words); i++ {
			if path.Base(words[0]) != "find" || strings.HasPrefix(words[i-1], "-exec") || strings.HasPrefix(words[i-1], "-ok") {
				commands = append(commands, words[i:])
			}
		}
	}
	return commands
}

// plainly spells a command as a rule would: without its program's folder, or git's own options.
func plainly(words []string) []string {
	name, rest := path.Base(words[0]), words[1:]
	for name == "git" && len(rest) > 0 && isOption(rest[0]) {
		if len(rest) > 1 && slices.Contains([]string{"-C", "-c", "--git-dir", "--work-tree"}, rest[0]) {
			rest = rest[1:]
		}
		rest = rest[1:]
	}
	return append([]string{name}, rest...)
}
