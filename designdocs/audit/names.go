package audit

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/lazy"
)

var (
	documentID   = lazy.Compile(`^(L[1-4]_[A-P])(\d\d)[_.]`)
	documentName = lazy.Compile(`^L([1-4])_([A-P])\d\d_[a-z0-9-]+(_.+)?\.md$`)
	// In a project that does not number its documents, L2-cache.md is just a name.
	nearlyNumbered = lazy.Compile(`^[Ll]\d_[A-Za-z]\d+[_.-]`)
	startsAsLevel  = lazy.Compile(`^[Ll]\d[_-]`)
)

// categories lists those of each level.
var categories = map[string]string{"1": "ABC", "2": "DEFG", "3": "HIJKLNP", "4": "MNOP"}

const noNumberedDocuments = "no document is named by level and category"

func (c *checker) naming() {
	c.skip(noNumberedDocuments)
	for _, file := range c.topLevel {
		name := path.Base(file)
		if !nearlyNumbered.MatchString(name) && (!c.numbered || !startsAsLevel.MatchString(name)) {
			continue
		}
		c.result.Status, c.result.Note = Pass, ""
		switch parts := documentName.FindStringSubmatch(name); {
		case parts == nil:
			c.report(Fail, whole(file), "rename this to L<1-4>_<A-P><NN>_<lower-case-slug>_<title>.md")
		case !strings.Contains(categories[parts[1]], parts[2]):
			c.report(Warn, whole(file), "category %s is not at level %s, which has %s", parts[2], parts[1], categories[parts[1]])
		case parts[3] == "":
			c.report(Warn, whole(file), "the name has no title after its slug")
		}
	}
}

func (c *checker) numbering() {
	lastNumber, lastFile := map[string]int{}, map[string]string{}
	for _, file := range c.topLevel { // sorted, so each series ascends
		parts := documentID.FindStringSubmatch(path.Base(file))
		if parts == nil {
			continue
		}
		series := parts[1]
		number, _ := strconv.Atoi(parts[2])
		switch last := lastNumber[series]; {
		case number == last && lastFile[series] != "":
			c.report(Warn, whole(file), "%s%s is also the number of %s", series, parts[2], lastFile[series])
		case number != last+1:
			c.report(Warn, whole(file), "%s%s stands where %s is due", series, parts[2], fmt.Sprintf("%s%02d", series, last+1))
		}
		lastNumber[series], lastFile[series] = number, file
	}
	if len(lastFile) == 0 {
		c.skip(noNumberedDocuments)
	}
}

func (c *checker) indexCoverage() {
	if !c.numbered {
		c.skip("only numbered documents need an index")
		return
	}
	file := c.find("INDEX.md")
	if file == "" {
		c.report(Fail, whole(""), "there is no %s; list the documents there", path.Join(c.docs, "INDEX.md"))
		return
	}
	index, err := c.page(file)
	if err != nil {
		c.report(Fail, whole(""), "%v", err)
		return
	}
	for _, code := range index.Code {
		isName := documentID.MatchString(code.Text) && strings.HasSuffix(code.Text, ".md") && !strings.ContainsAny(code.Text, "*{<")
		if _, err := fs.Stat(c.Files, path.Join(c.docs, code.Text)); isName && err != nil {
			c.report(Fail, index.Locate(code.Span), "%s is listed but does not exist", code.Text)
		}
	}
	for _, file := range c.topLevel {
		id := strings.TrimRight(documentID.FindString(path.Base(file)), "_.")
		if id != "" && !slices.ContainsFunc(index.Lines, func(line string) bool { return strings.Contains(line, id) }) {
			c.report(Warn, whole(file), "%s does not list this document", index.File)
		}
	}
}
