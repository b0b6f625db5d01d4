package loosening

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/internal/lazy"
	"lintel/internal/yamlfile"
)

// CodeOwnersFiles are where forges look for CODEOWNERS, in GitHub's order.
var CodeOwnersFiles = []string{".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS"}

var pipelinePatterns = strings.Fields(`.github/workflows/*.y*ml .gitea/workflows/*.y*ml .forgejo/workflows/*.y*ml
	.circleci/* .circleci/*/* .buildkite/* .buildkite/*/* .woodpecker/* Jenkinsfile
	.gitlab-ci.y*ml .travis.y*ml .drone.y*ml .woodpecker.y*ml azure-pipelines.y*ml bitbucket-pipelines.y*ml`)

var runsCheck = lazy.Compile(`(?m)^[^#\n]*\blintel\b[^#\n]* check\b`)

// Guards reports whether a file may be one of those that make the gate binding.
func Guards(file string) bool {
	return slices.Contains(CodeOwnersFiles, file) || IsPipeline(file)
}

// IsPipeline reports whether a file is where a CI service looks for its steps.
func IsPipeline(file string) bool {
	return slices.ContainsFunc(pipelinePatterns, func(pattern string) bool {
		matches, _ := path.Match(pattern, file)
		return matches
	})
}

// Pipelines returns the text of each CI file that runs `lintel check`.
func Pipelines(project fs.FS) map[string][]byte {
	pipelines := readMatching(project, pipelinePatterns)
	maps.DeleteFunc(pipelines, func(_ string, text []byte) bool { return !runsCheck.Match(text) })
	return pipelines
}

func readGuards(project fs.FS) map[string][]byte {
	guards := readMatching(project, CodeOwnersFiles)
	maps.Copy(guards, Pipelines(project))
	return guards
}

func readMatching(project fs.FS, patterns []string) map[string][]byte {
	texts := map[string][]byte{}
	for _, pattern := range patterns {
		files, _ := fs.Glob(project, pattern) // it fails only on a bad pattern
		for _, file := range files {
			texts[file], _, _ = yamlfile.Read(project, file, maxFileSize)
		}
	}
	return texts
}

func (c *comparison) guards() {
	const owners = "CODEOWNERS decides who must review approvals, and %s"
	hadOwners := slices.ContainsFunc(CodeOwnersFiles, func(file string) bool { return c.before.guards[file] != nil })
	for _, file := range CodeOwnersFiles {
		if hadOwners && c.before.guards[file] == nil && c.now.guards[file] != nil {
			c.add(Guard, top(file), owners, "this new one may take the place of the old")
		}
	}
	for file, old := range c.before.guards {
		switch now, present := c.now.guards[file]; {
		case present && analysis.SameText(old, now):
		case slices.Contains(CodeOwnersFiles, file):
			c.add(Guard, top(file), owners, "it has changed")
		case present:
			c.add(Guard, top(file), "this file runs `lintel check`, and it has changed")
		default:
			c.add(Guard, top(file), "this file no longer runs `lintel check`")
		}
	}
}
