package records

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"lintel/designdocs/page"
	"lintel/internal/lazy"
)

// State says what the next session should expect.
type State string

// The states of a handoff.
const (
	InProgress    State = "IN_PROGRESS"
	NeedsReview   State = "NEEDS_HUMAN_REVIEW"
	NeedsDecision State = "NEEDS_HUMAN_DECISION"
	Blocked       State = "BLOCKED"
	Closing       State = "CLOSING"
)

var states = []State{InProgress, NeedsReview, NeedsDecision, Blocked, Closing}

// ParseState reads a state in any letter case, with hyphens or underscores, in brackets or not.
func ParseState(written string) (State, error) {
	state := State(strings.ToUpper(strings.ReplaceAll(label(written), " ", "_")))
	if !slices.Contains(states, state) {
		return "", fmt.Errorf("%q is not a state; use in-progress, needs-human-review, needs-human-decision, blocked or closing", written)
	}
	return state, nil
}

// Handoff is the note that a session leaves. Its sections are Markdown.
type Handoff struct {
	File    string `json:"file"`
	Exists  bool   `json:"file_exists"`
	Status  string `json:"status"` // as written
	State   State  `json:"state"`  // "" if the status names none
	Updated string `json:"updated"`
	Branch  string `json:"branch"`
	Turns   string `json:"turns"`
	Version string `json:"version"`

	Done      string   `json:"done"`
	Current   string   `json:"current"`
	Gaps      string   `json:"gaps"`
	Next      string   `json:"next_step"`
	Decisions string   `json:"decisions"`
	Locks     []string `json:"locks"` // what follows each [LOCKED]
}

// A part of the handoff is known by any of its names. Lintel writes the first.
type names []string

var (
	updatedKey = names{"Updated", "last updated", "最后更新"}
	statusKey  = names{"Status", "state", "current status", "状态", "当前状态"}
	branchKey  = names{"Branch", "分支"}
	turnsKey   = names{"Turns", "轮数"}
	versionKey = names{"Version", "版本"}

	doneSection      = names{"Done", "done this session", "completed", "本会话完成", "本会话做了什么"}
	gitSection       = names{"Git state", "git status", "当前 git 状态", "当前git状态"}
	currentSection   = names{"Current state", "current status", "state", "当前状态"}
	gapsSection      = names{"Gaps", "known gaps", "blockers", "已知缺口", "遗留", "阻塞项"}
	nextSection      = names{"Next", "next step", "next steps", "下个会话第一步", "下一步"}
	decisionsSection = names{"Decisions", "key decisions", "关键决策"}
	locksSection     = names{"Locks"}
)

var aside = lazy.Compile(`\s*[(（].*`)

func (n names) include(written string) bool {
	written = label(aside.ReplaceAllString(written, ""))
	return slices.ContainsFunc(n, func(name string) bool { return strings.EqualFold(name, written) })
}

var (
	keyField = lazy.Compile(`([^:：|#]{1,40}[:：](?:\*\*)?[ \t]*)([^|]*?)\s*(?:\||$)`) // a line may hold several, between bars
	marker   = lazy.Compile(`(?i)\[(in.progress|needs.human.review|needs.human.decision|blocked|closing)\]`)
	lockLine = lazy.Compile(`(?i)^\s*(?:[-*+>|]\s*)?\[LOCKED\][\s:：|]*(.*?)[\s|]*$`)
)

// ReadHandoff reads the handoff in a folder. Having none is no error.
func ReadHandoff(files fs.FS, folder string) (Handoff, error) {
	file := Find(files, folder, "HANDOFF.md")
	if file == "" {
		return Handoff{File: folder + "/HANDOFF.md", Locks: []string{}}, nil
	}
	p, err := page.Load(files, file)
	if err != nil {
		return Handoff{}, err
	}
	return parseHandoff(p), nil
}

func parseHandoff(p *page.Page) Handoff {
	value := func(key names) string {
		if _, parts := findKey(p, key); parts != nil {
			return page.Unescape(parts[1])
		}
		return ""
	}
	h := Handoff{
		File: p.File, Exists: true, Locks: []string{},
		Status: value(statusKey), Updated: value(updatedKey), Branch: value(branchKey), Turns: value(turnsKey), Version: value(versionKey),
		Done: sectionText(p, doneSection), Current: sectionText(p, slices.Concat(currentSection, gitSection)),
		Gaps: sectionText(p, gapsSection), Next: sectionText(p, nextSection), Decisions: sectionText(p, decisionsSection),
	}
	if h.Status == "" { // some give it a section
		first, _, _ := strings.Cut(sectionText(p, statusKey), "\n")
		if marker.MatchString(first) {
			h.Status = first
		}
	}
	if h.State, _ = ParseState(marker.FindString(h.Status)); h.State == "" {
		h.State, _ = ParseState(h.Status)
	}
	for line := range p.Lines {
		if lock, found := lockOn(p, line); found {
			h.Locks = append(h.Locks, lock)
		}
	}
	return h
}

func lockOn(p *page.Page, line int) (lock string, found bool) {
	match := lockLine.FindStringSubmatch(p.Lines[line])
	if match == nil || p.IsLiteral(line) {
		return "", false
	}
	return page.Unescape(match[1]), true
}

// headerEnd returns the line of the first section.
func headerEnd(p *page.Page) int {
	for i, heading := range p.Headings {
		if heading.Level > 1 && heading.Body == heading.Line+1 || i > 0 && isKnown(heading) {
			return heading.Line
		}
	}
	return len(p.Lines)
}

func isKnown(heading page.Heading) bool {
	return slices.Concat(doneSection, gitSection, currentSection, gapsSection, nextSection, decisionsSection).include(heading.Title)
}

// findKey returns the header line that sets a key, cut into what stands before the value, the value and the rest.
func findKey(p *page.Page, key names) (line int, parts []string) {
	for line, written := range p.Lines[:headerEnd(p)] {
		for _, match := range keyField.FindAllStringSubmatchIndex(written, -1) {
			if start, end := match[4], match[5]; key.include(written[match[2]:match[3]]) && !p.IsLiteral(line) {
				return line, []string{written[:start], written[start:end], written[end:]}
			}
		}
	}
	return 0, nil
}

// findSections lists the outermost sections of a name. Each ends where one of another kind starts.
func findSections(p *page.Page, section names) (found []page.Heading) {
	outermost := 6
	for _, heading := range p.Headings {
		if isKnown(heading) {
			outermost = min(outermost, heading.Level)
		}
	}
	for _, heading := range p.Headings {
		if section.include(heading.Title) && heading.Level <= outermost {
			found = append(found, heading)
		}
	}
	return found
}

// bodyEnd leaves out the blank lines and the rule that close a section.
func bodyEnd(p *page.Page, heading page.Heading) int {
	end := p.LastText(heading.End)
	if end > heading.Body && slices.Contains([]string{"---", "***", "___"}, strings.TrimSpace(p.Lines[end-1])) {
		end = p.LastText(end - 1)
	}
	return max(end, heading.Body)
}

func sectionText(p *page.Page, section names) string {
	var lines []string
	for _, heading := range findSections(p, section) {
		for line, end := heading.Body, bodyEnd(p, heading); line < end; line++ {
			switch written := strings.TrimRight(p.Lines[line], " \t"); {
			case p.IsLiteral(line):
				lines = append(lines, written)
			case !strings.HasPrefix(written, ">") || !page.IsSample(written[1:]):
				lines = append(lines, page.Unescape(written))
			}
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
