package records

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"lintel/designdocs"
	"lintel/designdocs/page"
)

// Note is what a session has to say. A nil list leaves its section as it is.
type Note struct {
	State                       State // "" keeps one that waits on someone, and is otherwise InProgress
	Done, Gaps, Next, Decisions []string
	Lock, Unlock                []string // modules

	Who, Branch string
	Uncommitted []string
	Now         time.Time
}

// EditHandoff returns the project's handoff, new or not, with a note worked in.
func EditHandoff(files fs.FS, note Note) (designdocs.Write, error) {
	before, err := ReadHandoff(files, Folder)
	if err != nil {
		return designdocs.Write{}, err
	}
	content := []byte("# Handoff\n")
	if before.Exists {
		if content, err = page.Read(files, before.File); err != nil {
			return designdocs.Write{}, err
		}
	}
	e := &editor{Page: page.Parse(before.File, content), content: content}
	e.setKey(updatedKey, note.Now.Format(time.DateOnly))
	e.setState(before, note.State)
	if note.Branch != "" {
		e.setKey(branchKey, page.Escape(note.Branch))
	}
	e.setSection(doneSection, note.Done)
	e.setSection(gitSection, note.Uncommitted)
	e.setSection(gapsSection, note.Gaps)
	e.setSection(nextSection, note.Next)
	e.setSection(decisionsSection, note.Decisions)
	if err := e.setLocks(note); err != nil {
		return designdocs.Write{}, err
	}
	if _, status := findKey(e.Page, statusKey); status == nil || e.swallowed {
		return designdocs.Write{}, fmt.Errorf("%s has a code fence or comment that is never closed; close it", before.File)
	}
	return bounded(before.File, e.content)
}

// bounded refuses to write what could not be read again.
func bounded(file string, content []byte) (designdocs.Write, error) {
	if len(content) > page.MaxSize {
		return designdocs.Write{}, fmt.Errorf("%s would be larger than %d KB; move its older parts to another file", file, page.MaxSize>>10)
	}
	return designdocs.Write{File: file, Text: content}, nil
}

// editor parses the page again after each change.
type editor struct {
	*page.Page
	content   []byte
	swallowed bool // something was added where it reads as code
}

func (e *editor) replace(start, end int, lines ...string) {
	e.content = e.Replace(start, end, lines...)
	e.Page = page.Parse(e.File, e.content)
}

func (e *editor) setKey(key names, value string) {
	if line, parts := findKey(e.Page, key); parts != nil {
		if parts[1] == "" {
			parts[0] = strings.TrimRight(parts[0], " \t") + " "
		}
		e.replace(line, line+1, parts[0]+value+parts[2])
		return
	}
	added, after := "> "+key[0]+": "+value, -1
	for _, other := range []names{updatedKey, statusKey, branchKey} {
		if line, parts := findKey(e.Page, other); parts != nil {
			after = max(after, line)
		}
	}
	switch {
	case after >= 0:
		e.replace(after+1, after+1, added)
	case len(e.Headings) > 0 && e.Headings[0].Line < headerEnd(e.Page):
		e.insertBlock(e.Headings[0].Body, added)
	default:
		e.insertBlock(e.LastText(headerEnd(e.Page)), added)
	}
}

// insertBlock puts lines before a line, with a blank line between them and any text.
func (e *editor) insertBlock(at int, lines ...string) {
	if at > 0 {
		lines = append([]string{""}, lines...)
	}
	if at < len(e.Lines) && strings.TrimSpace(e.Lines[at]) != "" {
		lines = append(lines, "")
	}
	e.replace(at, at, lines...)
}

// setState keeps any words that stand beside the marker.
func (e *editor) setState(before Handoff, state State) {
	if state == "" {
		if state = before.State; state == "" || state == Closing {
			state = InProgress
		}
	}
	status := "[" + string(state) + "]"
	if _, parts := findKey(e.Page, statusKey); parts != nil {
		if _, err := ParseState(parts[1]); err != nil {
			status = strings.TrimSpace(status + " " + strings.TrimSpace(marker.ReplaceAllString(parts[1], "")))
		}
	}
	e.setKey(statusKey, status)
}

// setSection replaces the first section of a name, but for the locks in it.
func (e *editor) setSection(section names, items []string) {
	if items == nil {
		return
	}
	var lines []string
	for _, item := range items {
		if item = page.Escape(item); item != "" {
			lines = append(lines, "- "+item)
		}
	}
	found := findSections(e.Page, section)
	if len(found) == 0 {
		e.addSection(section, lines)
		return
	}
	start, end := found[0].Body, bodyEnd(e.Page, found[0])
	for line := start; line < end; line++ {
		if _, isLock := lockOn(e.Page, line); isLock {
			lines = append(lines, e.Lines[line])
		}
	}
	if e.replace(start, end); len(lines) > 0 {
		e.insertBlock(start, lines...)
	}
}

func (e *editor) addSection(section names, lines []string) {
	if len(lines) == 0 {
		return
	}
	level := 2
	if i := slices.IndexFunc(e.Headings, isKnown); i >= 0 {
		level = e.Headings[i].Level
	}
	e.insertBlock(e.LastText(len(e.Lines)), append([]string{strings.Repeat("#", level) + " " + section[0], ""}, lines...)...)
	e.swallowed = e.swallowed || len(findSections(e.Page, section)) == 0
}

func (e *editor) setLocks(note Note) error {
	for _, module := range note.Unlock {
		line, _ := e.findLock(module)
		if line < 0 {
			return fmt.Errorf("%s is not locked in %s", module, e.File)
		}
		e.replace(line, line+1)
	}
	for _, module := range note.Lock {
		if line, lock := e.findLock(module); line >= 0 {
			return fmt.Errorf("%s:%d: already locked: %s; release it with --unlock %s", e.File, line+1, lock, module)
		}
		entry := "- [LOCKED] " + page.Escape(fmt.Sprintf("%s by %s, %s", module, note.Who, note.Now.Format(time.DateOnly)))
		if found := findSections(e.Page, locksSection); len(found) == 0 {
			e.addSection(locksSection, []string{entry})
		} else if end := bodyEnd(e.Page, found[0]); end == found[0].Body {
			e.insertBlock(end, entry)
		} else {
			e.replace(end, end, entry)
		}
	}
	return nil
}

// findLock returns the line and the text of a module's lock, or -1.
func (e *editor) findLock(module string) (int, string) {
	for line := range e.Lines {
		lock, _ := lockOn(e.Page, line)
		first, _, _ := strings.Cut(lock, " ")
		if lock != "" && (strings.Trim(first, "`,:/") == strings.Trim(module, "/") || strings.HasPrefix(lock, module+" by ")) {
			return line, lock
		}
	}
	return -1, ""
}

// Work is what a session changed, as far as it bears on the handoff's state.
type Work struct {
	NewFiles, ModulesReached, BrokenUses int
	StructureChanged, NewDecision        bool
}

// Suggest returns the state that such work calls for, and why unless that is InProgress.
func (w Work) Suggest() (State, string) {
	switch {
	case w.BrokenUses > 0:
		return NeedsDecision, "a changed interface breaks its users"
	case w.ModulesReached > 5:
		return NeedsDecision, fmt.Sprintf("the changes reach %d modules", w.ModulesReached)
	case w.NewFiles > 3:
		return NeedsReview, fmt.Sprintf("there are %d new files", w.NewFiles)
	case w.NewDecision:
		return NeedsReview, "the decision log changed"
	case w.StructureChanged:
		return NeedsReview, "a design or the project graph changed"
	}
	return InProgress, ""
}
