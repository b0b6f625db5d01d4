package adopt

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"lintel/analysis"
	"lintel/designdocs/contract"
	"lintel/designdocs/design"
	"lintel/designdocs/page"
	"lintel/internal/lazy"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

const manifestFile = ".mdd/manifest.md"

// row is one module in the manifest of a .mdd workspace.
type row struct {
	id, name, responsibility string
	dependsOn                []string
	revision, line           int
}

var (
	columns = map[string]*lazy.Regexp{
		"id":             lazy.Compile(`(?i)^(module|模块)?[ _-]?id$|^(module|模块|编号)$`),
		"name":           lazy.Compile(`(?i)name|名称`),
		"responsibility": lazy.Compile(`(?i)responsib|职责`),
		"depends_on":     lazy.Compile(`(?i)depend|依赖`),
		"revision":       lazy.Compile(`(?i)^rev|修订|版本`),
	}
	listed  = lazy.Compile(`[\pL\d][\pL\d_./-]*`)
	nothing = lazy.Compile(`(?i)^(none|n/a|无)$`)
	number  = lazy.Compile(`\d+`)
)

func readManifest(files fs.FS) (rows []row, err error) {
	if _, err := fs.Stat(files, manifestFile); yamlfile.Absent(err) {
		return nil, nil
	}
	manifest, err := page.Load(files, manifestFile)
	if err != nil {
		return nil, err
	}
	for _, table := range manifest.Tables() {
		column := func(name string) int {
			return slices.IndexFunc(table.Header, func(title string) bool { return columns[name].MatchString(strings.Trim(title, " *`")) })
		}
		if column("id") < 0 || column("responsibility") < 0 && column("depends_on") < 0 {
			continue
		}
		for _, r := range table.Rows {
			cell := func(name string) string { return strings.TrimSpace(r.Cell(column(name))) }
			revision, _ := strconv.Atoi(number.FindString(cell("revision")))
			id := strings.Trim(cell("id"), "*`")
			if id != "" {
				dependsOn := slices.DeleteFunc(listed.FindAllString(page.Unescape(cell("depends_on")), -1), nothing.MatchString)
				rows = append(rows, row{id, cell("name"), cell("responsibility"), dependsOn, max(revision, 1), r.Line + 1})
			}
		}
		return rows, nil
	}
	return nil, fmt.Errorf("%s:1: there is no table of modules; it needs the columns id, responsibility and depends_on", manifestFile)
}

func moduleID(written string) string {
	return analysis.ModuleID("./" + strings.ReplaceAll(written, ".", "/"))
}

// addWorkspace drafts each module of a .mdd workspace that has not been converted yet. Its code stays where it is.
func (a *adoption) addWorkspace() error {
	rows, err := readManifest(a.Files)
	if err != nil {
		return err
	}
	for _, r := range rows {
		id, code := moduleID(r.id), ".mdd/code/"+r.id
		if clean, err := yamlfile.CleanPath(code); err != nil || clean != code {
			return fmt.Errorf("%s:%d: %q cannot be the id of a module", manifestFile, r.line, r.id)
		}
		if a.byID[id] == nil && (a.Designs.Design(id) != nil || a.owners[code] != "") {
			continue
		}
		if a.isTaken(id) {
			return fmt.Errorf("%s:%d: the design of %s would replace %s; rename one of them", manifestFile, r.line, r.id, a.fileOf(id))
		}
		d := a.add(id, []string{code})
		d.row = &r
		for _, used := range r.dependsOn {
			if !slices.ContainsFunc(rows, func(other row) bool { return moduleID(other.id) == moduleID(used) }) {
				return fmt.Errorf("%s:%d: %s depends on %s, which is not in the table", manifestFile, r.line, r.id, used)
			}
			if moduleID(used) != id {
				d.dependsOn[moduleID(used)] = true
			}
		}
	}
	return nil
}

var oldFrontMatter = lazy.Compile(`(?s)\A\s*---\n.*?\n---\n`)

// convert keeps a .mdd design's words. A required section that is absent, empty or not readable as code is written from the code.
func (a *adoption) convert(d *draft) ([]byte, error) {
	file, body := path.Join(".mdd/designs", d.row.id+".md"), "# "+page.Escape(cmp.Or(d.row.name, d.ID))
	d.Generated = len(d.files) > 0
	if _, err := fs.Stat(a.Files, file); yamlfile.Absent(err) {
		d.Source, d.Planned = manifestFile, !d.Generated
	} else if text, err := page.Read(a.Files, file); err != nil {
		return nil, err
	} else {
		d.Source, body = file, oldFrontMatter.ReplaceAllString(strings.ReplaceAll(string(source.TrimBOM(text)), "\r\n", "\n"), "")
	}
	text := d.frontMatter("generated", d.row.revision) + strings.TrimSpace(body) + "\n"
	for range 3 { // a new section can change the level at which the others are looked for
		document := design.Parse(file, []byte(text))
		if len(document.Problems) > 0 {
			return nil, fmt.Errorf("%s cannot be converted: %s", file, document.Problems[0].Message)
		}
		gaps := document.Gaps
		if len(contract.Parse(file, document.Blocks, document.Contract).Problems) > 0 {
			gaps = append(gaps, design.Gap{Section: "Contract", At: document.ContractAt})
		}
		lines := strings.Split(text, "\n")
		for _, gap := range gaps {
			if !gap.Absent {
				lines[gap.At.Start.Line] += " (as in .mdd)"
			}
			written, err := a.section(d, gap.Section)
			if err != nil {
				return nil, err
			}
			lines = append(lines, "## "+gap.Section, written, "")
		}
		if text = strings.Join(lines, "\n"); len(gaps) == 0 {
			break
		}
	}
	return []byte(text), nil
}
