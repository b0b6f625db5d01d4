package lang

// Macro is what is believed of a macro. The zero value is one that is surely not defined.
type Macro struct {
	Value       int64
	Defined     bool
	Unsure      bool // of whether it is defined
	UnsureValue bool
}

// Predefined is the macros that a file starts with, by the hashes of their names.
type Predefined struct {
	Macros map[uint64]Macro
	Stated bool // they are the build's own, so it has probed for no others
}

// Predefiner is a Locator for a language that has a preprocessor.
type Predefiner interface {
	Predefined(file string) Predefined
}
