package memory

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lintel/designdocs/page"
	"lintel/designdocs/records"
	"lintel/internal/lazy"
)

// File is where a project keeps its memory.
const File = records.Folder + "/MEMORY.md"

// MaxEntries is how many entries Lintel lets the file grow to.
const MaxEntries = 500

// ErrFull says that the file takes no more entries.
var ErrFull = fmt.Errorf("%s has %d entries, which is the most; `lintel memory prune` removes some", File, MaxEntries)

const newFile = "# Memory\n\nWhat agents are told before they work on this project, one bullet each. Edit it freely; `lintel memory audit` checks it.\n"

// sections gives each kind its heading, and what else a heading of that kind may hold.
var sections = []struct {
	kind    Kind
	heading string
	cue     *lazy.Regexp
}{
	{Preference, "Preferences", lazy.Compile(`(?i)preference|偏好`)},
	{Constraint, "Constraints", lazy.Compile(`(?i)constraint|约束|环境|规范`)},
	{Lesson, "Lessons", lazy.Compile(`(?i)lesson|教训|经验`)},
	{Note, "Notes", lazy.Compile(`(?i)^notes$`)},
}

func kindOf(heading string) (Kind, bool) {
	for _, section := range sections {
		if section.cue.MatchString(heading) {
			return section.kind, true
		}
	}
	return Note, false
}

// Index is the file's entries, in the order written.
type Index struct {
	Entries []Entry
	// Namesake is a file whose name differs from File only in letter case. It is not read.
	Namesake string

	text   []byte
	page   *page.Page
	rivals [][]string
}

// Read reads a project's memory. Having none is no error.
func Read(files fs.FS) (*Index, error) {
	listed, _ := fs.ReadDir(files, records.Folder)
	namesake := ""
	for _, entry := range listed {
		if name := path.Join(records.Folder, entry.Name()); name == File {
			namesake = ""
			break
		} else if strings.EqualFold(name, File) {
			namesake = name
		}
	}
	text, err := page.Read(files, File)
	if namesake != "" || errors.Is(err, fs.ErrNotExist) {
		text, err = nil, nil
	}
	if err != nil {
		return nil, err
	}
	index := Parse(text)
	index.Namesake = namesake
	return index, nil
}

var (
	bulletMark   = lazy.Compile(`^( {0,3})(?:[-*+]|\d{1,9}[.)])[\t\p{Zs}]+`)
	thematicRule = lazy.Compile(`^[-*_ \t]+$`)
	rivalsLine   = lazy.Compile(`^\s*<!--\s*(?i:lintel:\s*rivals)=([^<>]*)-->`)
)

// Parse reads any text. An entry is an outermost bullet with all that is indented below it.
func Parse(text []byte) *Index {
	p := page.Parse(File, text)
	x := &Index{text: text, page: p}
	for line := 0; line < len(p.Lines); line++ {
		if found := rivalsLine.FindStringSubmatch(p.Lines[line]); found != nil {
			x.rivals = append(x.rivals, strings.Split(found[1], ","))
		}
		mark := bulletMark.FindStringSubmatch(p.Lines[line])
		if mark == nil || p.IsLiteral(line) || thematicRule.MatchString(p.Lines[line]) {
			continue
		}
		end := x.endOfBullet(line, len(mark[1]))
		e := parseEntry(x.kindAt(line), strings.Join(p.Lines[line:end], " ")[len(mark[0]):])
		if e.Line, e.end = line+1, end; e.Text != "" {
			x.Entries = append(x.Entries, e)
		}
		line = end - 1
	}
	return x
}

func (x *Index) endOfBullet(first, indent int) int {
	end, lines := first+1, x.page.Lines
	for line := end; line < len(lines); line++ {
		switch rest := strings.TrimLeft(lines[line], " \t"); {
		case rest == "":
		case len(lines[line])-len(rest) > indent+1 || lines[line][0] == '\t':
			end = line + 1
		default:
			return end
		}
	}
	return end
}

// kindAt goes by the innermost heading that names a kind.
func (x *Index) kindAt(line int) Kind {
	for _, h := range slices.Backward(x.page.Headings) {
		if h.Line < line && line < h.End && !x.isTitle(h) {
			if kind, named := kindOf(h.Title); named {
				return kind
			}
		}
	}
	return Note
}

// isTitle reports whether a heading names the whole file, and so no section of it.
func (x *Index) isTitle(h page.Heading) bool {
	return h.Level == 1 && h == x.page.Headings[0] && len(x.page.Headings) > 1 && x.page.Headings[1].Level > 1
}

// Text returns the file as it should now be.
func (x *Index) Text() []byte { return x.text }

// Find returns the first entry with an id.
func (x *Index) Find(id string) (Entry, bool) {
	if i := slices.IndexFunc(x.Entries, func(e Entry) bool { return e.ID == id }); i >= 0 {
		return x.Entries[i], true
	}
	return Entry{}, false
}
