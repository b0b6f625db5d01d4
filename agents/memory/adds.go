package memory

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lintel/designdocs/page"
	"lintel/internal/lazy"
)

// ADDSFile is where ADDS keeps its memory.
const ADDSFile = ".ai/sessions/index.mem"

// Import is what an index.mem holds.
type Import struct {
	Entries []Entry
	Left    []string // what was not taken, each with its file and line
}

var (
	pageLink  = lazy.Compile(`(?im)^#\s*(?:Prev|Next)\s*[:：]\s*(\S+\.mem)\s*$`)
	addsField = lazy.Compile(`(?i)\s*\|\s*(id|module|role|tags|status|promoted|promoted_at|\w+_count)\s*[:：]\s*([^|]*)$`)
	addsEmpty = lazy.Compile(`^[(（]暂无[)）]$`)
)

// ReadADDS reads an index.mem, and the pages beside it that it overflowed into.
func ReadADDS(files fs.FS, file string) (read Import, err error) {
	for pages, i := []string{file}, 0; i < len(pages); i++ {
		p, err := page.Load(files, pages[i])
		if i > 0 && errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return read, err
		}
		read.addPage(p)
		names := []string{"index-prev.mem"}
		for _, link := range pageLink.FindAllSubmatch(p.Text, -1) {
			names = append(names, path.Base(string(link[1])))
		}
		for _, name := range names {
			if name = path.Join(path.Dir(file), name); !slices.Contains(pages, name) {
				pages = append(pages, name)
			}
		}
	}
	if len(read.Entries)+len(read.Left) == 0 {
		return read, fmt.Errorf("%s has no entries; they are bullets under headings such as ### 核心经验", file)
	}
	return read, nil
}

func (read *Import) addPage(p *page.Page) {
	kind := Note
	for line, written := range p.Lines {
		if strings.HasPrefix(written, "##") {
			kind, _ = kindOf(written)
		}
		mark := bulletMark.FindString(written)
		if text := strings.TrimSpace(written[len(mark):]); mark == "" || p.IsLiteral(line) || addsEmpty.MatchString(text) {
			continue
		} else if e, err := fromADDS(kind, text); err != nil {
			read.Left = append(read.Left, fmt.Sprintf("%s:%d: %v", p.File, line+1, err))
		} else {
			read.Entries = append(read.Entries, e)
		}
	}
	for _, table := range p.Tables() {
		if len(table.Rows) > 0 {
			read.Left = append(read.Left, fmt.Sprintf("%s:%d: a table of past sessions or conflicts, which are not entries", p.File, table.Rows[0].Line+1))
		}
	}
}

func fromADDS(kind Kind, text string) (Entry, error) {
	fields := map[string]string{}
	for found := addsField.FindStringSubmatch(text); found != nil; found = addsField.FindStringSubmatch(text) {
		fields[strings.ToLower(found[1])], text = strings.TrimSpace(found[2]), strings.TrimSuffix(text, found[0])
	}
	struck := struckOut.FindStringSubmatch(text)
	if struck != nil {
		text = struck[1]
	}
	e, err := New(kind, text)
	status := strings.ToLower(fields["status"])
	e.Module, e.Pinned = fields["module"], strings.EqualFold(fields["promoted"], "true")
	e.Demoted = struck != nil || status == "invalidated" || status == "demoted"
	if role := strings.ToLower(fields["role"]); role != "common" {
		e.Role = role
	}
	return e, err
}
