package audit

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lintel/designdocs/records"
	"lintel/internal/git"
)

// maxRecent bounds how far back the history is read.
const maxRecent = 50

var notCode = strings.Fields(".md .mdx .rst .adoc .yaml .yml .json .jsonc .toml .cfg .ini .lock .sum .png .jpg .jpeg .gif .svg .ico .webp .pdf")

// paperwork is what init, adopt and setup write, many files at a time, beside what starts with a dot.
var paperwork = []string{records.Folder, "AGENTS.md", "opencode.json", "opencode.jsonc"}

// IsWork reports whether a file counts towards the size of a commit, for the hook and the audit alike.
func IsWork(file, designs string) bool {
	top, _, _ := strings.Cut(file, "/")
	isDesign := strings.HasPrefix(file, designs+"/") && strings.EqualFold(path.Ext(file), ".md")
	return !strings.HasPrefix(file, ".") && !slices.Contains(paperwork, top) && !isDesign
}

// IsCode is IsWork without documents, settings, lock files and images.
func IsCode(file, designs string) bool {
	return IsWork(file, designs) && !slices.Contains(notCode, strings.ToLower(path.Ext(file)))
}

func (c *checker) isWork(file string) bool {
	return IsWork(file, c.Settings.Designs) && !strings.HasPrefix(file, c.docs+"/") && !c.ignores(file)
}

func (c *checker) isCode(file string) bool { return c.isWork(file) && IsCode(file, c.Settings.Designs) }

// sizeRule limits how many files of some kind one commit may change.
type sizeRule struct {
	flag   string // of the pre-commit hook, which may set another limit
	limit  int
	counts func(file string) bool
	issue  string // takes the count and the limit
}

// judge applies a rule to the commits that are not pushed yet, or else to the last one. A breach
// fails only if it was committed on this branch past the hook, and can still be undone.
func (c *checker) judge(checkout git.Checkout, rule sizeRule) {
	hook := c.hookScript()
	if set := regexp.MustCompile(rule.flag + `[ =](\d{1,9})`).FindSubmatch(hook); set != nil {
		if rule.limit, _ = strconv.Atoi(string(set[1])); rule.limit == 0 {
			c.skip("the pre-commit hook sets no limit")
			return
		}
	}
	commits, unpushed := c.latestCommits(checkout)
	if len(commits) == 0 {
		c.skip("there is no commit with a parent to compare it with")
	}
	for _, commit := range commits {
		count := len(slices.DeleteFunc(commit.Files, func(file string) bool { return !rule.counts(file) }))
		if count <= rule.limit {
			continue
		}
		severity := Warn
		if unpushed && runsGate.Match(hook) && slices.Contains(checkout.Made, commit.ID) {
			severity = Fail
		}
		c.report(severity, whole(""), "commit %.10s "+rule.issue, commit.ID, count, rule.limit)
	}
}

func (c *checker) latestCommits(checkout git.Checkout) (commits []git.Logged, unpushed bool) {
	if checkout.Upstream != "" {
		commits = c.log(git.LogOptions{Since: checkout.Upstream, Limit: maxRecent, Files: true, Mainline: true})
	}
	if unpushed = len(commits) > 0; !unpushed {
		commits = c.log(git.LogOptions{Limit: 1, Files: true, Mainline: true})
	}
	// A first commit, or the oldest of a shallow clone, holds every file.
	return slices.DeleteFunc(commits, func(commit git.Logged) bool { return commit.Parents == 0 }), unpushed
}

func (c *checker) log(options git.LogOptions) []git.Logged {
	commits, err := c.Repo.Log(c.ctx, options)
	c.note(err)
	return commits
}

func (c *checker) checkedOut() git.Checkout {
	checkout, err := c.Repo.CheckedOut(c.ctx)
	c.note(err)
	return checkout
}

func (c *checker) branchPolicy() {
	checkout := c.checkedOut()
	if !checkout.IsTrunk {
		c.skip("the default branch is not checked out")
		return
	}
	c.judge(checkout, sizeRule{"--max-files", 10, c.isWork, "changed %d files on the default branch; use a branch for more than %d"})
}

func (c *checker) commitSize() {
	c.judge(c.checkedOut(), sizeRule{"--max-code-files", 15, c.isCode, "changed %d files of code; keep a commit to %d"})
}
