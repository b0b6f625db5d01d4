package projectgraph

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"lintel/analysis"
	"lintel/internal/yamlfile"
)

// Survey is what the code says of itself.
type Survey struct {
	Modules   []Module   // those that have no entry yet
	Relations []Relation // all that the code shows, between clean paths
	// Holds reports whether a path has source code or a design.
	Holds func(path string) bool
	// Exists reports whether a path is there at all.
	Exists func(path string) bool
	// Children lists the code directly in a folder, with a slash after each folder.
	Children func(folder string) []string
}

// Module is an entry to add.
type Module struct {
	Path, Description string
	Folder            bool
	Stability         analysis.Stability
}

// Difference lists what comes and goes.
type Difference[T any] struct {
	Added   []T `json:"added"`
	Removed []T `json:"removed"`
}

// Synced is the outcome of a sync.
type Synced struct {
	Text      []byte               `json:"-"`
	Changed   bool                 `json:"needs_sync"`
	Structure Difference[string]   `json:"structure"` // the paths of entries and of their children
	Relations Difference[Relation] `json:"relations"`
	Types     map[string]int       `json:"type_counts"` // of all relations afterwards
	// Missing lists the paths that a person wrote down and that are not there. They are kept unless pruned.
	Missing []string `json:"missing"`
}

// syncer is one run of Sync.
type syncer struct {
	Survey
	result Synced
	root   yamlfile.Value
	editor *yamlfile.Editor
	prune  bool
}

// Sync returns the text of a graph, which may be empty, brought up to date. It takes away only what it wrote
// itself, and with prune the entries and children that are not there. It never takes a comment or an unknown key.
func Sync(text []byte, survey Survey, prune bool) (Synced, error) {
	s := &syncer{Survey: survey, prune: prune, result: Synced{
		Structure: Difference[string]{[]string{}, []string{}}, Relations: Difference[Relation]{[]Relation{}, []Relation{}},
		Types: map[string]int{}, Missing: []string{},
	}}
	s.root, s.editor = edit(text)
	s.structure()
	s.relations()
	synced, err := s.editor.Text()
	s.result.Text, s.result.Changed = synced, string(synced) != string(text)
	return s.result, err
}

func (s *syncer) structure() {
	structure := s.root.Get("structure")
	entries := structure.Entries()
	for _, item := range entries {
		key := item.Key.Path()
		own := isSynced(item.Value)
		switch {
		case own && s.Holds(key), !own && s.Exists(key):
			s.children(key, item.Value)
		case s.mayGo(item.Value, own) && s.editor.Remove(structure, item.Key):
			s.result.Structure.Removed = append(s.result.Structure.Removed, key)
		case !s.Exists(key):
			s.result.Missing = append(s.result.Missing, key)
		}
	}
	var added []yamlfile.Pair
	for _, m := range s.Modules {
		entry := struct {
			Type        string
			Stability   analysis.Stability `yaml:",omitempty"`
			Description string
			By          string
		}{"script", m.Stability, m.Description, bySync}
		if m.Stability == analysis.Stable {
			entry.Stability = ""
		}
		key := m.Path
		if m.Folder {
			key, entry.Type = key+"/", "package"
		}
		next := slices.IndexFunc(entries, func(other yamlfile.Entry) bool { return isSynced(other.Value) && other.Key.Path() > m.Path })
		if pair := (yamlfile.Pair{Key: key, Value: entry}); next < 0 || !s.editor.Precede(structure, entries[next].Key, pair) {
			added = append(added, pair)
		}
		s.result.Structure.Added = append(s.result.Structure.Added, m.Path)
	}
	s.editor.Insert(s.root, "structure", added...)
}

// mayGo keeps an entry that holds a person's word, since its folder may only have been renamed.
func (s *syncer) mayGo(entry yamlfile.Value, own bool) bool {
	critical := strings.EqualFold(entry.Get("stability").Text(), string(analysis.Critical))
	return (s.prune || own && !critical) && hasOnly(entry, "type", "stability", "description", "children", "by")
}

// children completes the list of an entry that keeps one.
func (s *syncer) children(folder string, entry yamlfile.Value) {
	list := entry.Get("children")
	if !list.IsList() {
		return
	}
	for _, item := range list.List() {
		if item.IsList() || item.IsMapping() {
			continue
		}
		switch child, err := yamlfile.CleanPath(path.Join(folder, item.Text())); {
		case err != nil || s.Exists(child):
		case s.prune && s.editor.Remove(list, item):
			s.result.Structure.Removed = append(s.result.Structure.Removed, child)
		default:
			s.result.Missing = append(s.result.Missing, child)
		}
	}
	listed := map[string]bool{}
	for _, child := range readChildren(list, "") {
		first, _, _ := strings.Cut(path.Clean(strings.ReplaceAll(child, `\`, "/")), "/")
		listed[first] = true
	}
	var added []any
	for _, child := range s.Children(folder) {
		if !listed[strings.TrimSuffix(child, "/")] {
			added = append(added, child)
			s.result.Structure.Added = append(s.result.Structure.Added, path.Join(folder, child))
		}
	}
	s.editor.Append(entry, "children", added...)
}

func (s *syncer) relations() {
	type edge struct{ from, to, kind string }
	edgeOf := func(r Relation) edge { return edge{path.Clean(r.From), path.Clean(r.To), r.Type} }
	wanted, present := map[edge]bool{}, map[edge]bool{}
	for _, r := range s.Relations {
		wanted[edgeOf(r)] = true
	}
	list := s.root.Get("relations")
	items := list.List()
	written := make([]Relation, len(items))
	for i, item := range items {
		r := readRelation(item)
		written[i] = r
		spare := r.Synced && (!wanted[edgeOf(r)] || present[edgeOf(r)])
		if spare && hasOnly(item, "from", "to", "type", "by") && s.editor.Remove(list, item) {
			s.result.Relations.Removed = append(s.result.Relations.Removed, r)
		} else {
			present[edgeOf(r)] = true
			s.result.Types[r.Type]++
		}
	}
	var added []any
	for _, r := range s.Relations {
		if !present[edgeOf(r)] {
			item := yamlfile.Inline(struct{ From, To, Type, By string }{r.From, r.To, r.Type, bySync})
			next := slices.IndexFunc(written, func(other Relation) bool { return other.Synced && CompareRelations(other, r) > 0 })
			if next < 0 || !s.editor.Precede(list, items[next], item) {
				added = append(added, item)
			}
			s.result.Relations.Added = append(s.result.Relations.Added, r)
			s.result.Types[r.Type]++
		}
	}
	s.editor.Append(s.root, "relations", added...)
}

// CompareRelations gives the order in which sync keeps its relations.
func CompareRelations(a, b Relation) int {
	return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To), cmp.Compare(a.Type, b.Type))
}

func isSynced(item yamlfile.Value) bool {
	by := item.Get("by")
	return !by.IsList() && !by.IsMapping() && strings.EqualFold(by.Text(), bySync)
}

func hasOnly(item yamlfile.Value, keys ...string) bool {
	return !slices.ContainsFunc(item.Entries(), func(field yamlfile.Entry) bool { return !slices.Contains(keys, field.Name) })
}

// Suggest gives stabilities, by path, to the entries of sync's own that state
// none. It returns the graph's text, and the stability of every entry then.
func Suggest(text []byte, suggested map[string]analysis.Stability) ([]byte, map[string]analysis.Stability, error) {
	root, editor := edit(text)
	all := map[string]analysis.Stability{}
	for _, item := range root.Get("structure").Entries() {
		key, stated := item.Key.Path(), analysis.Stability(strings.ToLower(item.Value.Get("stability").Text()))
		if stated == "" && suggested[key] != "" && isSynced(item.Value) {
			stated = suggested[key]
			editor.Set(item.Value, "stability", string(stated))
		}
		all[key] = stronger(all[key], stated)
	}
	text, err := editor.Text()
	return text, all, err
}
