package facts

// Space separates names that may be spelled alike.
type Space uint8

// The spaces. Most languages use only Values.
const (
	Values Space = iota
	Types
)

// Binding is what a local name stands for.
type Binding struct {
	Expr ExprID
	// Slot gathers all that is ever assigned to the name, for readers that cannot follow the flow.
	Slot ExprID
	// Refers makes each use a reference to Expr, as for a name imported inside a function.
	Refers bool
	// Declared says that assignments do not change its type.
	Declared bool

	key      uint32
	shadowed int32
}

// Scopes is a stack of lexical scopes, with look-up in constant time.
type Scopes struct {
	bindings []Binding // bindings[0] is unused
	latest   []int32   // the innermost binding of each name and space
}

// Scope marks the start of a scope.
type Scope int32

// Open starts a scope.
func (s *Scopes) Open() Scope { return Scope(len(s.bindings)) }

// Close ends a scope and all within it.
func (s *Scopes) Close(scope Scope) {
	for i := len(s.bindings) - 1; i >= int(scope); i-- {
		s.latest[s.bindings[i].key] = s.bindings[i].shadowed
	}
	s.bindings = s.bindings[:scope]
}

// Bind declares a name in the innermost scope.
func (s *Scopes) Bind(space Space, name NameID, binding Binding) {
	binding.key = uint32(name)*2 + uint32(space)
	for len(s.latest) <= int(binding.key) {
		s.latest = append(s.latest, 0)
	}
	binding.shadowed = s.latest[binding.key]
	s.latest[binding.key] = int32(len(s.bindings))
	s.bindings = append(s.bindings, binding)
}

// Lookup returns the innermost binding of a name, good until the next Bind, or nil.
func (s *Scopes) Lookup(space Space, name NameID) *Binding { return s.LookupSince(1, space, name) }

// LookupSince is Lookup among the names bound since a scope was opened.
func (s *Scopes) LookupSince(scope Scope, space Space, name NameID) *Binding {
	if key := int(name)*2 + int(space); key < len(s.latest) && s.latest[key] >= int32(scope) {
		return &s.bindings[s.latest[key]]
	}
	return nil
}
