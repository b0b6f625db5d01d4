package lsp

import (
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"
	"go.lsp.dev/protocol"
)

// person works on a project at random, in the editor, on the disk and with git, and never waits for the watcher.
type person struct {
	*fixture
	*rand.Rand
	original map[string]string
	open     map[string]bool
	taken    map[string]int // steps, by kind
}

var (
	soakBranches = []string{"main", "one", "team/two"}
	word         = regexp.MustCompile(`[A-Za-z_]\w*`)
)

// newPerson adds the languages that the sample lacks.
func newPerson(f *fixture, random *rand.Rand) *person {
	archive, err := txtar.ParseFile("testdata/soak.txtar")
	f.must(err)
	for _, file := range archive.Files {
		f.write(file.Name, string(file.Data))
	}
	f.commit(f.dir)
	f.git("tag", "start")
	for _, branch := range soakBranches[1:] {
		f.git("branch", branch)
	}
	p := &person{f, random, map[string]string{}, map[string]bool{}, map[string]int{}}
	for _, file := range p.onDisk() {
		p.original[file] = f.read(file)
	}
	return p
}

var habits = []struct {
	name   string
	weight int
	do     func(*person)
}{
	{"edit", 520, (*person).typeIn},
	{"ask", 80, (*person).ask},
	{"save", 120, func(p *person) { p.save(p.openFile()) }},
	{"close", 50, func(p *person) { p.shut(p.openFile()) }},
	{"write", 60, func(p *person) { file := p.anyFile(); p.write(file, p.mutate(p.read(file))) }},
	{"restore", 80, func(p *person) {
		file := oneOf(p, slices.Sorted(maps.Keys(p.original)))
		p.write(file, p.original[file])
	}},
	{"delete", 10, func(p *person) { p.must(os.Remove(filepath.Join(p.dir, p.anyFile()))) }},
	{"rename", 25, (*person).renameFile},
	{"rename folder", 10, (*person).renameFolder},
	{"ignore", 5, func(p *person) { p.write(".gitignore", oneOf(p, []string{"", "reports/\n", "*.ts\n", "*-moved/\n"})) }},
	{"commit", 12, (*person).commitAll},
	{"checkout", 14, func(p *person) { p.git("checkout", "--quiet", "--force", oneOf(p, soakBranches)); p.reload() }},
	{"rebase", 8, (*person).rebase},
	{"reset", 6, func(p *person) { p.git("reset", "--quiet", "--hard", "start"); p.git("clean", "-qfdx"); p.reload() }},
}

func (p *person) step() {
	roll := p.IntN(1000)
	for _, habit := range habits {
		if roll -= habit.weight; roll < 0 {
			p.taken[habit.name]++
			habit.do(p)
			return
		}
	}
}

func oneOf[T any](p *person, choices []T) T { return choices[p.IntN(len(choices))] }

func (p *person) onDisk() (files []string) {
	p.must(fs.WalkDir(os.DirFS(p.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == ".git" {
			return fs.SkipDir
		}
		if err == nil && !entry.IsDir() {
			files = append(files, name)
		}
		return err
	}))
	return files
}

func (p *person) anyFile() string { return oneOf(p, p.onDisk()) }

// openFile returns one of a handful of open files.
func (p *person) openFile() string {
	if len(p.open) < 5 {
		if file := p.anyFile(); !p.open[file] {
			p.open[file] = true
			p.must(p.Open(p.ctx, file))
		}
	}
	return oneOf(p, slices.Sorted(maps.Keys(p.open)))
}

func (p *person) shut(file string) {
	delete(p.open, file)
	p.must(p.Close(p.ctx, file))
}

func (p *person) typeIn() {
	file := p.openFile()
	text, known := p.original[file]
	if !known || p.IntN(5) > 0 {
		text = p.mutate(p.Text(file))
	}
	p.must(p.SetText(p.ctx, file, text))
	if p.IntN(2) == 0 { // otherwise the next step races with this one
		p.must(p.SettleTyping(p.ctx))
	}
}

func (p *person) mutate(text string) string {
	lines, words := strings.SplitAfter(text, "\n"), word.FindAllStringIndex(text, -1)
	if len(words) == 0 {
		return text + "x\n"
	}
	at, other := oneOf(p, words), oneOf(p, words)
	switch i, j := p.IntN(len(lines)), p.IntN(len(lines)); p.IntN(8) {
	case 0:
		lines[i] = ""
	case 1:
		lines[i], lines[j] = lines[j], lines[i]
	case 2:
		return text[:at[1]] + oneOf(p, []string{"(", "}", `"`, "\n", "😀", "名"}) + text[at[1]:]
	case 3, 4:
		return text[:at[1]] + "x" + text[at[1]:]
	case 5:
		lines[i] = strings.Replace(lines[i], ")", ", extra)", 1)
	default:
		return text[:at[0]] + text[other[0]:other[1]] + text[at[1]:]
	}
	return strings.Join(lines, "")
}

func (p *person) ask() {
	file := p.openFile()
	at := oneOf(p, append(word.FindAllString(p.Text(file), -1), ""))
	_, err := p.Hover(p.ctx, file, at)
	p.must(err)
	_, err = p.Lenses(p.ctx, file)
	p.must(err)
	_, err = p.Actions(p.ctx, file, at)
	p.must(err)
}

// save writes in place, or as editors do that rename a new file over the old.
func (p *person) save(file string) {
	if p.IntN(2) == 0 {
		p.write(file, p.Text(file))
	} else {
		p.write(file+"~", p.Text(file))
		p.must(os.Rename(filepath.Join(p.dir, file+"~"), filepath.Join(p.dir, file)))
	}
	p.must(p.Notify(p.ctx, "textDocument/didSave", protocol.DidSaveTextDocumentParams{TextDocument: protocol.TextDocumentIdentifier{URI: p.URI(file)}}))
}

// saveAll leaves nothing half-typed, for which a live server rightly keeps an earlier version.
func (p *person) saveAll() {
	for _, file := range slices.Sorted(maps.Keys(p.open)) {
		p.save(file)
	}
}

// reload does to open files what an editor does when they change under it.
func (p *person) reload() {
	for _, file := range slices.Sorted(maps.Keys(p.open)) {
		if text, err := os.ReadFile(filepath.Join(p.dir, file)); err == nil {
			p.must(p.SetText(p.ctx, file, string(text)))
		} else if p.IntN(2) == 0 {
			p.shut(file)
		}
	}
}

func (p *person) renameFile() {
	file := p.anyFile()
	p.must(os.Rename(filepath.Join(p.dir, file), filepath.Join(p.dir, path.Dir(p.anyFile()), path.Base(file))))
	p.reload()
}

func (p *person) renameFolder() {
	from := path.Dir(p.anyFile())
	to, moved := strings.CutSuffix(from, "-moved")
	if !moved {
		to += "-moved"
	}
	if from != "." {
		p.must(os.RemoveAll(filepath.Join(p.dir, to)))
		p.must(os.Rename(filepath.Join(p.dir, from), filepath.Join(p.dir, to)))
		p.reload()
	}
}

func (p *person) commitAll() {
	p.git("add", "--all")
	p.git("commit", "--quiet", "--allow-empty", "--message", "Work")
}

// rebase gives up at a conflict, whose markers the server may have seen by then.
func (p *person) rebase() {
	p.commitAll()
	cmd := exec.Command("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "rebase", "--quiet", oneOf(p, soakBranches))
	if cmd.Dir = p.dir; cmd.Run() != nil {
		p.taken["conflict"]++
		p.git("reset", "--quiet", "--hard")
		p.git("clean", "-qfdx")
		_ = exec.Command("git", "-C", p.dir, "rebase", "--abort").Run() // it may have refused to begin
	}
	p.reload()
}
