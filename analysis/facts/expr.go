package facts

// Op is a step in working out what an expression means. Types and values share
// one language: a type evaluates to an instance of itself.
type Op uint8

// The operations, each with the meaning of its operands A and B.
const (
	OpUnknown   Op = iota // could be anything
	OpExternal            // certainly not project code
	OpNothing             // nil, None, undefined
	OpPrimitive           // a number, string or the like

	OpLiteral    // the one primitive whose hash is A
	OpName       // top-level name A; B is one more than the import that probably supplies it, or 0
	OpTypeName   // name A, where types have names of their own
	OpBuiltin    // name A in the language's stubs
	OpScoped     // name A, looked for in the classes and namespaces of list B and then in the included files
	OpScopedType // likewise, for a type or namespace
	OpScopedTag  // likewise, for the name after struct, union or enum
	OpFixture    // the pytest fixture named A; B is 1 if it is asked for by one that overrides it
	OpImport     // import A
	OpDecl       // declaration A of this file
	OpMember     // member of A named B
	OpTypeMember // likewise, for a type
	OpLexical    // the first of list B that is there; failing all, a library's type named A, if A is not 0
	OpChosen     // the overload of member A that the arguments in list B choose
	OpChosenAs   // the overload of member A that can stand for the function type B
	OpWider      // the type of arithmetic on an A and a B
	OpKey        // a literal's key: member expression A if it is a struct's, or else B

	OpInstance     // an instance of A with type arguments in list B
	OpApply        // A[list B]: a generic made specific, or an element of a collection
	OpClassOf      // the class of instance A
	OpCall         // A called with list B
	OpPointee      // what A points at, reached as B says
	OpAwait        // A once awaited
	OpRange        // the Bth variable when ranging over A
	OpNth          // item B of tuple A, or the bound of type parameter B of type A
	OpTuple        // list B
	OpUnion        // one of list B; A is 1 if a checked type says so
	OpIntersection // all of list B
	OpNarrow       // A, known here to be a B as well
	OpExcept       // A, known here not to be a B
	OpHaving       // A, known to have the member that list B names first, equal to one of any further items
	OpLacking      // A, known not to
	OpWanted       // call A, where a value of type B is wanted
	OpFunc         // signature A
	OpParam        // the type of parameter B of function A
	OpArgument     // the type that call A expects of argument B
	OpTypeParam    // the type parameter named A, with bound B
	OpInferred     // what stands for the type parameter named B, when tuple A's first item is matched with its second
	OpSelf         // the receiver, which is at least an A
	OpSuper        // the bases of instance A
	OpSlot         // A, which was filled in after its first use

	OpItem     // name A as seen from the module that declaration B is
	OpTypeItem // likewise, for a type or module
	OpMacro    // the macro named A
	OpFirst    // the first of list B that is there
	OpPerhaps  // A, which is in doubt unless B is a macro that takes only whole expressions
	OpMatched  // the struct or variant A, as a pattern finds it in the value B
	OpBinding  // instance A, whose associated types are the bounds of the type parameters in list B
)

// IsBareName reports whether an operation looks up name A with nothing before it.
func (op Op) IsBareName() bool {
	return op == OpName || op == OpTypeName || op == OpItem || op == OpTypeItem
}

// Narrows reports whether an operation gives its operand A, better known.
func (op Op) Narrows() bool { return OpNarrow <= op && op <= OpLacking }

// Expressions that every file has.
const (
	Unknown ExprID = iota
	External
	Nothing
	Primitive
)

// Expr is one operation.
type Expr struct {
	A, B uint32
	Op   Op
	Open bool // its value depends on type arguments or the receiver
}

// operand says how to read A or B.
type operand uint8

const (
	number operand = iota
	anExpr
	aName
	aList
	aDecl
	anImport
	maybeImport
	aSignature
)

var operands = [...][2]operand{
	OpName: {aName, maybeImport}, OpTypeName: {aName}, OpBuiltin: {aName}, OpFixture: {aName},
	OpScoped: {aName, aList}, OpScopedType: {aName, aList}, OpScopedTag: {aName, aList}, OpPointee: {anExpr},
	OpItem: {aName, aDecl}, OpTypeItem: {aName, aDecl}, OpMacro: {aName}, OpFirst: {number, aList},
	OpPerhaps: {anExpr, anExpr}, OpMatched: {anExpr, anExpr}, OpBinding: {anExpr, aList},
	OpImport: {anImport}, OpDecl: {aDecl},
	OpMember: {anExpr, aName}, OpTypeMember: {anExpr, aName}, OpKey: {anExpr, anExpr},
	OpInstance: {anExpr, aList}, OpApply: {anExpr, aList}, OpClassOf: {anExpr},
	OpCall: {anExpr, aList}, OpAwait: {anExpr}, OpRange: {anExpr}, OpNth: {anExpr},
	OpTuple: {number, aList}, OpUnion: {number, aList}, OpIntersection: {number, aList}, OpNarrow: {anExpr, anExpr},
	OpExcept: {anExpr, anExpr}, OpHaving: {anExpr, aList}, OpLacking: {anExpr, aList}, OpWanted: {anExpr, anExpr},
	OpLexical: {aName, aList}, OpChosen: {anExpr, aList}, OpChosenAs: {anExpr, anExpr}, OpWider: {anExpr, anExpr},
	OpFunc: {aSignature}, OpParam: {anExpr}, OpArgument: {anExpr},
	OpTypeParam: {aName, anExpr}, OpInferred: {anExpr, aName}, OpSelf: {anExpr}, OpSuper: {anExpr}, OpSlot: {anExpr},
}

// Signature is how a function is called.
type Signature struct {
	ResultCode   uint64 // hash of the result as declared
	Modifiers    uint64 // hash of what else callers depend on, such as async and type parameters
	ResultSketch uint32 // like Param.Sketch
	First, Last  uint32 // its parameters are Params[First:Last]
	Result       ExprID
	Generics     ListID
	Results      uint8 // how many values it returns, where the language counts them
	Receiver     Receiver
	Lenient      bool // any number of arguments may be passed, as in JavaScript
}

// Receiver says whether a function takes a receiver apart from its parameters.
type Receiver uint8

// The ways to take a receiver.
const (
	NoReceiver       Receiver = iota
	InstanceReceiver          // passed as a first argument when called through the class
)

// ParamKind says how a parameter is passed.
type ParamKind uint8

// The kinds of parameter.
const (
	Positional ParamKind = iota
	PositionalOrKeyword
	KeywordOnly
	Rest
	RestKeywords
)

// Param is one parameter.
type Param struct {
	TypeCode uint64 // hash of the type as declared
	Sketch   uint32 // hash of the type without qualifiers, which is the same in every package
	Name     NameID
	Type     ExprID // for Rest, the type of each argument
	Family   Family // set where its type is a keyword that the language checks literals against
	Kind     ParamKind
	Optional bool
}

// Parameters returns a signature's parameters.
func (f *Facts) Parameters(s *Signature) []Param { return f.Params[s.First:s.Last] }

// SignatureOf returns the signature that a declaration states, or nil.
func (f *Facts) SignatureOf(d *Decl) *Signature {
	if e := f.Exprs[d.Type]; e.Op == OpFunc {
		return &f.Signatures[e.A]
	}
	return nil
}

// Call is what a call passes and expects.
type Call struct {
	Keywords       ListID    // of names
	Arguments      ListID    // where their types choose among overloads
	Forwarded      ExprID    // a sole argument that is a call, and may stand for several
	Positional     uint16    // not counting spreads
	Literals       [4]Family // of the first arguments, where they are written as literals
	Results        uint8     // how many values are assigned; 0 if that is not fixed
	Spread         bool
	SpreadKeywords bool
	Lenient        bool // the language does not check this call
}

// Family is a set of types. No value can be assigned to types of two families.
type Family uint8

// The families.
const (
	AnyFamily Family = iota
	Texts
	Truths
	Numbers
	Composites
)
