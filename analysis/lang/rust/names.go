package rust

import (
	"strings"

	"lintel/analysis/lang"
)

func words(list string) map[string]bool { return lang.Set(strings.Fields(list)) }

var (
	testAttributes = words(`test rstest test_case bench quickcheck proptest wasm_bindgen_test`)
	// inertAttributes leave a function's parameters, and a type's members, as they are written.
	inertAttributes = words(`allow async_trait automatically_derived cfg cold deny deprecated expect export_name forbid ignore inline
		instrument link link_name macro_use main must_use no_mangle non_exhaustive repr serde should_panic skip target_feature
		track_caller unsafe used warn`)
	// plainDerives add only members that the stubs name.
	plainDerives = words(`Clone Copy Debug Default Eq Hash Ord PartialEq PartialOrd Serialize Deserialize serde Error thiserror`)
	// markers are the bounds that give a value no members.
	markers = words(`Send Sync Sized Unpin Copy Clone Debug Display Default Eq PartialEq Ord PartialOrd Hash UnwindSafe RefUnwindSafe`)
	// plainMacros evaluate their arguments as they are written.
	plainMacros = words(`assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne dbg eprint eprintln format format_args
		matches panic print println todo unimplemented unreachable vec write writeln
		trace debug info warn error anyhow bail ensure`)
	// wholeFragments are the kinds of argument that a macro cannot take apart.
	wholeFragments = words(`expr expr_2021 block ident literal ty`)
	// unreadMacros take no expressions.
	unreadMacros = words(`cfg stringify concat env option_env include include_str include_bytes quote quote_spanned asm compile_error`)
	divergent    = words(`panic todo unimplemented unreachable bail`)
	keywords     = words(`as async await break const continue dyn else enum extern fn for if impl in let loop match mod move pub ref
		return static struct trait type unsafe use where while`)
	// operators are the methods behind them.
	operators = map[string]string{"+": "add", "-": "sub", "*": "mul", "/": "div", "%": "rem", "&": "bitand", "|": "bitor", "^": "bitxor"}
)
