package cfamily

import (
	"encoding/json"
	"iter"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"lintel/analysis/lang"
)

// locator follows an #include: beside the file, then along the compiler's search path, then by the end of a header's path.
type locator struct {
	lang.Flat
	files   map[string]bool
	byName  map[string][]string // paths by their last segment
	folders map[string][]string // the search path of each file that a compilation database lists
	all     []string            // the folders of all of them, for headers

	machine, shared      macros            // this machine's, and those of the whole database
	flagged              map[string]macros // those of each file that it lists
	cSources, cppSources int
}

func newLocator(project lang.Project) lang.Locator {
	l := &locator{files: map[string]bool{}, byName: map[string][]string{}, folders: map[string][]string{}, flagged: map[string]macros{}, machine: machineMacros()}
	for _, source := range project.Sources {
		if l.files[source.Path] = true; isC(source.Path) {
			l.cSources++
		} else if sourceFile.MatchString(source.Path) {
			l.cppSources++
		}
		l.byName[path.Base(source.Path)] = append(l.byName[path.Base(source.Path)], source.Path)
	}
	for _, file := range slices.Sorted(maps.Keys(project.Manifests)) {
		if path.Base(file) == database {
			var commands []command
			_ = json.Unmarshal(project.Manifests[file], &commands) // checkDatabase reports it
			for _, c := range commands {
				l.add(c, path.Dir(file))
			}
		}
	}
	return l
}

// command is an entry of a compilation database.
type command struct {
	Directory, File, Command string
	Arguments                []string
}

func checkDatabase(_ string, text []byte) error { return json.Unmarshal(text, new([]command)) }

var shellWord = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\\ |\S)+`)

// flags yields each use of some flags, with its argument.
func (c command) flags(wanted ...string) iter.Seq2[string, string] {
	words := c.Arguments
	if words == nil {
		unquote := strings.NewReplacer(`"`, "", `'`, "", `\ `, " ")
		for _, word := range shellWord.FindAllString(c.Command, -1) {
			words = append(words, unquote.Replace(word))
		}
	}
	return func(yield func(string, string) bool) {
		for i, word := range words {
			for _, flag := range wanted {
				argument, found := strings.CutPrefix(word, flag)
				if found && argument == "" && i+1 < len(words) {
					argument = words[i+1]
				}
				if found && !yield(flag, argument) {
					return
				}
			}
		}
	}
}

// resolved joins two paths of the machine that wrote the database.
func resolved(directory, name string) string {
	if name = strings.ReplaceAll(name, `\`, "/"); path.IsAbs(name) || strings.Index(name, ":/") == 1 {
		return path.Clean(name)
	}
	return path.Join(directory, name)
}

// add learns where the project stood from the end of the file's path, so a database still serves a copy or a worktree.
func (l *locator) add(c command, beside string) {
	directory := resolved(beside, c.Directory)
	written, file := resolved(directory, c.File), ""
	for _, candidate := range l.byName[path.Base(written)] {
		if strings.HasSuffix("/"+written, "/"+candidate) && len(candidate) > len(file) {
			file = candidate
		}
	}
	if file == "" || c.Command == "" && c.Arguments == nil {
		return
	}
	flags := c.macros()
	l.flagged[file], l.shared = agreed(l.flagged[file], flags), agreed(l.shared, flags)
	if _, known := l.folders[file]; known {
		return
	}
	l.folders[file] = nil
	for _, folder := range c.flags("-I", "-iquote", "-isystem", "/I") {
		if below, inside := strings.CutPrefix(resolved(directory, folder)+"/", strings.TrimSuffix(written, file)); inside {
			if l.folders[file] = append(l.folders[file], below); !slices.Contains(l.all, below) {
				l.all = append(l.all, below)
			}
		}
	}
}

func (l *locator) Locate(from, spec string) lang.Module {
	name, angled := strings.CutPrefix(spec, "<")
	name = path.Clean(strings.ReplaceAll(strings.TrimSuffix(name, ">"), `\`, "/"))
	if file := l.find(from, name, angled); file != "" {
		return lang.Module{Place: lang.InProject, Scope: file, File: file}
	}
	if angled {
		return lang.Module{}
	}
	return lang.Module{Place: lang.Absent}
}

func (l *locator) find(from, name string, angled bool) string {
	if beside := path.Join(path.Dir(from), name); !angled && l.files[beside] {
		return beside
	}
	folders, listed := l.folders[from]
	if !listed {
		folders = l.all
	}
	var found []string
	for _, folder := range folders {
		if file := path.Join(folder, name); l.files[file] && file != from {
			found = append(found, file)
		}
	}
	switch {
	case listed && len(found) > 0:
		return found[0]
	case len(found) > 0:
		return nearest(from, found)
	case listed || systemHeader.MatchString(name) && (angled || !strings.Contains(name, "/")):
		return ""
	}
	for _, file := range l.byName[path.Base(name)] {
		folder, fits := strings.CutSuffix("/"+file, "/"+name)
		if fits && file != from && (!angled || strings.Contains(name, "/") || isSearched(folder, from)) {
			found = append(found, file)
		}
	}
	return nearest(from, found)
}

// isSearched guesses whether a folder is on a file's search path.
func isSearched(folder, from string) bool {
	return slices.Contains([]string{"include", "inc", "src"}, path.Base(folder)) || strings.HasPrefix("/"+from, folder+"/")
}

// systemHeader matches those of ISO C and POSIX, which a project replaces only on some platforms.
var systemHeader = regexp.MustCompile(`^(?:(?:sys|linux|net|netinet|arpa|asm|mach)/.*|(?:assert|complex|ctype|dirent|dlfcn|errno|fcntl|fenv|float|getopt|glob|` +
	`inttypes|limits|locale|malloc|math|memory|netdb|poll|pthread|pwd|regex|sched|semaphore|setjmp|signal|std(?:align|arg|atomic|bool|def|int|io|lib)|` +
	`strings?|syslog|termios|threads|time|unistd|wchar|wctype|windows)\.h)$`)

// nearest returns the candidate that shares the most folders with from, if one alone does.
func nearest(from string, candidates []string) (best string) {
	most := -1
	for _, file := range candidates {
		if shared := lang.SharedFolders(file, from); shared > most {
			best, most = file, shared
		} else if shared == most {
			best = ""
		}
	}
	return best
}
