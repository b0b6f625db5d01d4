package facts

import "fmt"

// maxNesting bounds the classes and namespaces around a name, since each is a place to look it up in.
const maxNesting = 100

var errTooNested = fmt.Errorf("its classes or namespaces nest more than %d levels deep", maxNesting)

func (k Kind) holdsNames() bool { return k == Class || k == Interface || k == Namespace }

// checkNesting gives up on the file by a panic, from which whoever runs an extractor recovers.
func (b *Builder) checkNesting() {
	levels := 0
	for id := b.Parent; id != 0; id = b.Decls[id].Parent {
		if b.Decls[id].Kind.holdsNames() {
			if levels++; levels == maxNesting {
				panic(errTooNested)
			}
		}
	}
}
