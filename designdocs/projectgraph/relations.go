package projectgraph

import (
	"lintel/analysis"
	"lintel/internal/source"
	"lintel/internal/yamlfile"
)

// bySync is the value of the key "by" on what sync wrote and may take away again.
const bySync = "sync"

// Relation is an edge of the graph. Its ends are as written: a path,
// path::symbol, path:Symbol, a dotted name, a route, a table, or nothing.
type Relation struct {
	From   string          `json:"from"`
	To     string          `json:"to"`
	Type   string          `json:"type"`
	Synced bool            `json:"-"` // derived from the code by sync, not written by hand
	At     source.Location `json:"-"`
}

func readRelation(item yamlfile.Value) Relation {
	r := Relation{At: item.At()}
	readTexts(item.Entries(), map[string]*string{"from": &r.From, "to": &r.To, "type": &r.Type})
	r.Synced = isSynced(item)
	return r
}

// Handwritten lists the relations that sync did not derive from the code.
func (g *Graph) Handwritten() (relations []analysis.Relation) {
	for _, r := range g.Relations {
		if !r.Synced {
			relations = append(relations, analysis.Relation{From: r.From, To: r.To, Type: r.Type})
		}
	}
	return relations
}
