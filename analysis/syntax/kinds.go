package syntax

// KindID numbers n's kind within its grammar, for tables that are quicker than comparing Kind.
func (n Node) KindID() int { return min(int(n.tree.nodes[n.index].symbol), len(n.tree.symbols)-1) }
