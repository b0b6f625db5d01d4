package audit

import (
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"lintel/internal/lazy"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

const (
	minCoverage     = 80
	maxCoverageSize = 64 << 20
)

// coverageReports are where the usual tools leave theirs.
var coverageReports = strings.Fields("coverage.out cover.out coverage.txt lcov.info coverage/lcov.info coverage.xml coverage/cobertura-coverage.xml")

// coverage trusts a report only if no code has changed since it was written.
func (c *checker) coverage() Item {
	text := fmt.Sprintf("Tests cover at least %d%% of the code", minCoverage)
	for _, file := range coverageReports {
		content, _, problems := yamlfile.Read(c.Files, file, maxCoverageSize)
		percent, understood := coveredPercent(string(source.TrimBOM(content)))
		report, err := fs.Stat(c.Files, file)
		if len(problems) > 0 || !understood || err != nil {
			continue
		}
		for _, code := range c.Code.Sources() {
			if info, err := fs.Stat(c.Files, code); err == nil && info.ModTime().After(report.ModTime()) {
				return Item{text, Manual, fmt.Sprintf("%s is older than %s; measure again", file, code)}
			}
		}
		return measured(text, percent >= minCoverage, fmt.Sprintf("%s says %.1f%%", file, percent))
	}
	return Item{text, Manual, "found no Go, LCOV or Cobertura report"}
}

var (
	coberturaRate = lazy.Compile(`<coverage\b[^>]*\bline-rate="([01](?:\.\d+)?)"`)
	goBlock       = lazy.Compile(`^(.+:\d+\.\d+,\d+\.\d+) (\d{1,9}) (\d+)$`)
	lcovLine      = lazy.Compile(`^DA:(\d+),(\d+)`)
)

// coveredPercent reads a Cobertura, Go or LCOV report. Merged reports repeat a place, which counts once.
func coveredPercent(report string) (percent float64, understood bool) {
	if rate := coberturaRate.FindStringSubmatch(report); rate != nil {
		fraction, _ := strconv.ParseFloat(rate[1], 64)
		return min(100*fraction, 100), true
	}
	sizes, hit, file := map[string]int{}, map[string]bool{}, ""
	for line := range strings.Lines(report) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "SF:") {
			file = line
		} else if block := goBlock.FindStringSubmatch(line); block != nil {
			sizes[block[1]], _ = strconv.Atoi(block[2])
			hit[block[1]] = hit[block[1]] || block[3] != "0"
		} else if data := lcovLine.FindStringSubmatch(line); data != nil {
			place := file + ":" + data[1]
			sizes[place], hit[place] = 1, hit[place] || data[2] != "0"
		}
	}
	covered, total := 0, 0
	for place, size := range sizes {
		if total += size; hit[place] {
			covered += size
		}
	}
	return 100 * float64(covered) / float64(max(total, 1)), total > 0
}
