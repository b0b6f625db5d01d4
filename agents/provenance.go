package agents

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	udiff "github.com/aymanbagabas/go-udiff"
	"gopkg.in/yaml.v3"

	"lintel/analysis"
	"lintel/designdocs"
	"lintel/internal/git"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/internal/yamlfile"
)

const generationVersion = 1

// generation is the committed record of what agents wrote for a module, by which edits made by hand are told apart.
type generation struct {
	Version  int               `yaml:"version"`
	Revision int               `yaml:"revision"` // of the design
	Files    map[string]string `yaml:"files"`    // git's id of each one's content
}

func parseGeneration(name string, text []byte) (*generation, error) {
	file := yamlfile.Parse(name, text)
	if refusal := file.Newer(generationVersion); refusal != nil {
		return nil, yamlfile.Failure(refusal[0])
	}
	record := &generation{Version: file.Root.Get("version").Count(), Files: map[string]string{}}
	if revision := file.Root.Get("revision"); revision.Text() != "0" {
		record.Revision = revision.Count()
	}
	for _, entry := range file.Root.Get("files").Entries() {
		record.Files[entry.Name] = entry.Value.Text()
	}
	if len(file.Problems) > 0 || record.Version != generationVersion {
		return nil, fmt.Errorf("%s is damaged; restore it, or delete it to treat the code as handwritten", name)
	}
	return record, nil
}

func generationFile(module string) string { return ".lintel/generated/" + module + ".yaml" }

// holdings are a module's own files in one tree, and where they came from.
type holdings struct {
	files  map[string]git.Version
	record *generation // nil if the module was never generated
	// replaced is what generating takes away: all code but tests, and any other file that is still as it was generated.
	replaced []string
	byHand   []string // the replaced or missing files that a person wrote, changed or removed
	tests    []string // those that stay
}

func holdingsOf(ctx context.Context, objects *git.Objects, view *project.View, tree string, d *designdocs.Design) (h holdings, err error) {
	recordFile := generationFile(d.Module)
	if h.files, err = objects.Versions(ctx, tree, append(slices.Clone(d.Paths), recordFile)...); err != nil {
		return h, err
	}
	var generated map[string]string
	if version, found := h.files[recordFile]; found {
		text, err := objects.Text(ctx, recordFile, version)
		if err != nil {
			return h, err
		}
		if h.record, err = parseGeneration(recordFile, text); err != nil {
			return h, err
		}
		generated = h.record.Files
	}
	maps.DeleteFunc(h.files, func(file string, _ git.Version) bool { return file == recordFile || !owns(view, d.Module, file) })
	for _, file := range slices.Sorted(maps.Keys(h.files)) {
		switch role := view.Graph.Role(file); {
		case generated[file] == h.files[file].Blob:
			h.replaced = append(h.replaced, file)
		case view.Graph.Unit(file) == nil:
		case role == analysis.Product:
			h.replaced, h.byHand = append(h.replaced, file), append(h.byHand, file)
		case role == analysis.Test:
			h.tests = append(h.tests, file)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(generated)) {
		if _, present := h.files[file]; !present && len(h.replaced) > 0 && owns(view, d.Module, file) {
			h.byHand = append(h.byHand, file)
		}
	}
	return h, nil
}

// handEdits returns the edits made since the module was generated, as a patch.
func (h holdings) handEdits(ctx context.Context, objects *git.Objects) string {
	var patch strings.Builder
	for _, file := range h.byHand {
		text := func(blob string) (string, bool) {
			if blob == "" {
				return "", true
			}
			text, err := objects.Text(ctx, file, git.Version{Mode: git.ModeFile, Blob: blob})
			return string(text), err == nil
		}
		before, known := text(h.record.Files[file])
		if after, _ := text(h.files[file].Blob); known {
			patch.WriteString(udiff.Unified("a/"+file, "b/"+file, before, after))
		} else {
			fmt.Fprintf(&patch, "%s has changed; this clone lacks the text that was generated\n", file)
		}
	}
	return plain.Text(strings.ReplaceAll(patch.String(), "\r\n", "\n"))
}

// seenHoldings reads the holdings of modules as the user sees them.
func seenHoldings(ctx context.Context, view *project.View, modules []string) (all []holdings, objects *git.Objects, err error) {
	if objects, err = view.Repo.Objects(ctx); err != nil {
		return nil, nil, err
	}
	tree, err := objects.Snapshot(ctx)
	if err == nil {
		tree, err = objects.Put(ctx, tree, view.Unsaved())
	}
	for _, d := range designsOf(view, modules) {
		if err == nil {
			all = append(all, holdings{})
			all[len(all)-1], err = holdingsOf(ctx, objects, view, tree, d)
		}
	}
	return all, objects, err
}

// archive keeps the run's starting point, which holds a module's old code, under a ref for that code's revision.
func (e *Engine) archive(ctx context.Context, module string, h holdings) error {
	if len(h.replaced) == 0 {
		return nil
	}
	name, base := "handwritten", e.Record().Git.Base
	if h.record != nil {
		name = fmt.Sprint("rev-", h.record.Revision)
	}
	ref := "refs/lintel/archive/" + module + "/" + name
	// The commit that the ref held becomes the parent, so that a second archive of one revision loses nothing.
	earlier, err := e.Base.Repo.Commit(ctx, ref)
	if err != nil {
		return err
	}
	commit, err := e.Objects.Commit(ctx, base, earlier, fmt.Sprintf("The project before run %s generated %s", e.ID, module))
	if err != nil {
		return err
	}
	return e.Objects.SetRef(ctx, ref, commit)
}

// recordGenerations notes, for each module, the files that are now an agent's work. A file that was kept is not.
func (e *Engine) recordGenerations(ctx context.Context, before map[string]holdings) error {
	records := map[string][]byte{}
	for module, old := range before {
		d := e.Base.Designs.Design(module)
		files, err := e.Objects.Versions(ctx, e.Head(), d.Paths...)
		if err != nil {
			return err
		}
		record := generation{generationVersion, d.Revision, map[string]string{}}
		for file, version := range files {
			_, existed := old.files[file]
			if owns(e.Base, module, file) && !e.isProtected(file) && !e.isShared(file) && (!existed || slices.Contains(old.replaced, file)) {
				record.Files[file] = version.Blob
			}
		}
		gone := slices.DeleteFunc(slices.Clone(old.replaced), func(file string) bool {
			return files[file].Blob != "" || e.Base.Graph.Role(file) != analysis.Test
		})
		if len(gone) > 0 {
			if err := e.Note("Applying removes generated tests of %s that were not written again: %s.", module, strings.Join(abridge(gone), ", ")); err != nil {
				return err
			}
		}
		text, err := yaml.Marshal(record)
		if err != nil {
			return err
		}
		records[generationFile(module)] = append([]byte("# What agents wrote for this module. Lintel keeps it, to tell later edits apart.\n"), text...)
	}
	return e.Put(ctx, "Record what was generated", records)
}
