package audit

import (
	"fmt"
	"slices"
	"time"

	"lintel/designdocs/projectgraph"
	"lintel/internal/git"
	"lintel/internal/plain"
)

const minStructure = 4

// acceptance lists the four signs that the graph and the log are in use.
func (c *checker) acceptance() []Item {
	paths := c.graph.paths()
	described := noneOf("Every entry of the structure has a description",
		slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return c.graph.Structure[path].Description != "" }))
	if len(paths) == 0 {
		described.Verdict, described.Detail = Unmet, "there are none"
	}
	return []Item{
		measured(fmt.Sprintf("The structure has at least %d entries", minStructure), len(paths) >= minStructure, fmt.Sprintf("it has %d", len(paths))),
		described, c.logIsAlive(), c.evolutionKeepsUp(),
	}
}

func (c *checker) logIsAlive() Item {
	text := fmt.Sprintf("The decision log has at least %d lines and an entry from the last 7 days", minLogLines)
	log, err := c.decisionLog()
	if err != nil {
		return Item{text, Unmet, err.Error()}
	}
	if !hasLog(log) {
		return Item{text, Unmet, "there is no log"}
	}
	newest, lastIsDated := "", false
	for _, d := range log.Decisions {
		if d.File != projectgraph.File {
			newest, lastIsDated = max(newest, d.Date), d.Date != ""
		}
	}
	if !lastIsDated && log.File != "" { // the table has no column for dates
		if commits := c.log(git.LogOptions{Paths: []string{log.File}, Limit: 1}); len(commits) > 0 {
			newest = max(newest, commits[0].When.Format(time.DateOnly))
		}
	}
	if lines := c.logLength(log); log.File != "" && lines < minLogLines {
		return Item{text, Unmet, "it has " + plain.Count(lines, "line")}
	}
	if newest == "" {
		return Item{text, Unmet, "no entry is dated"}
	}
	return measured(text, newest >= c.Now.AddDate(0, 0, -7).Format(time.DateOnly), "the newest is from "+newest)
}

func (c *checker) evolutionKeepsUp() Item {
	const text = "The newest evolution entry is as recent as the last commit of code"
	newest := ""
	if c.graph != nil {
		for _, step := range c.graph.Evolution {
			if _, err := time.Parse(time.DateOnly, step.Date[:min(len(step.Date), len(time.DateOnly))]); err == nil {
				newest = max(newest, step.Date[:len(time.DateOnly)])
			}
		}
	}
	if newest == "" {
		return Item{text, Unmet, "there is no dated entry"}
	}
	for _, commit := range c.log(git.LogOptions{Limit: maxRecent, Files: true}) {
		if day := commit.When.Format(time.DateOnly); slices.ContainsFunc(commit.Files, c.isCode) {
			return measured(text, newest >= day, fmt.Sprintf("the entry is from %s and the commit from %s", newest, day))
		}
	}
	return Item{text, Manual, "no recent commit changed code"}
}
