package hooks

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"lintel/internal/git"
	"lintel/internal/lazy"
)

// reviewMarker is what an agent leaves on a draft that no person has read.
const reviewMarker = "[NEEDS_HUMAN_REVIEW]"

// explainMarker are the files that tell agents about the marker, or record it as a session's state.
var explainMarker = []string{"agents.md", "claude.md", "skill.md", "handoff.md"}

// mention matches the marker where it is spoken of rather than used: in quotes, or in a code span.
var mention = lazy.Compile("`[^`]*`|[\"']" + regexp.QuoteMeta(reviewMarker) + "[\"']")

// addedMarkers returns file:line for each marked line that the commit adds.
func addedMarkers(ctx context.Context, repo *git.Repo, head string) (places []string, err error) {
	files, err := repo.StagedFiles(ctx, head, regexp.QuoteMeta(reviewMarker))
	if err != nil {
		return nil, err
	}
	files = slices.DeleteFunc(files, func(file git.StagedFile) bool {
		return slices.Contains(explainMarker, strings.ToLower(path.Base(file.Path)))
	})
	var ids []string
	for _, file := range files {
		ids = append(ids, file.Before, file.After)
	}
	blobs, err := repo.Blobs(ctx, slices.DeleteFunc(ids, func(id string) bool { return id == "" }))
	for _, file := range files {
		for _, line := range newlyMarked(string(blobs[file.Before]), string(blobs[file.After])) {
			places = append(places, fmt.Sprintf("%s:%d", file.Path, line))
		}
	}
	return places, err
}

// newlyMarked numbers the marked lines of after that before does not have.
func newlyMarked(before, after string) (numbers []int) {
	known := map[string]int{}
	for line := range strings.Lines(before) {
		known[strings.TrimSpace(line)]++
	}
	for i, line := range strings.Split(after, "\n") {
		line = strings.TrimSpace(line)
		if known[line]--; known[line] < 0 && strings.Contains(mention.ReplaceAllString(line, " "), reviewMarker) {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}
