package terms

// form is what a kind of node means to the recorder.
type form uint8

const (
	unseen form = iota
	other
	name
	member    // first.second
	call      // first(second)
	method    // object.name(arguments), as one node
	literal   // first{second}, which is never a site
	quoted    // text between one pair of quotes
	template  // fragments and substitutions
	fragment  // text without quotes
	binary    // left operator right
	wrapper   // stands for its first child
	pair      // first: second
	list      // items or pairs
	function  // with parameters and a body
	class     // a scope, with the bases first
	assign    // first = second
	export    // export default value
	result    // return
	decorator // applies to the next name
	element   // a JSX element
	tagged    // a field with a tag
)

// shape is a form with the names of the fields that hold its parts.
type shape struct {
	form          form
	first, second string
}

type notation map[string]shape

// notations are by dialect. One that has none records nothing.
var notations = map[string]notation{
	"go": golang, "py": python, "ts": script, "tsx": script, "js": script, "component": script, "java": java,
}

var golang = notation{
	"identifier": {form: name}, "type_identifier": {form: name}, "package_identifier": {form: name},
	"selector_expression": {member, "operand", "field"}, "qualified_type": {member, "package", "name"},
	"call_expression": {call, "function", "arguments"}, "composite_literal": {literal, "type", "body"},
	"interpreted_string_literal": {form: quoted}, "raw_string_literal": {form: quoted},
	"binary_expression": {form: binary}, "keyed_element": {pair, "key", "value"},
	"parenthesized_expression": {form: wrapper}, "literal_element": {form: wrapper}, "pointer_type": {form: wrapper},
	"unary_expression": {form: wrapper}, "expression_list": {form: wrapper},
	"func_literal": {form: function}, "function_declaration": {form: function}, "method_declaration": {form: function},
	"short_var_declaration": {assign, "left", "right"}, "assignment_statement": {assign, "left", "right"},
	"var_spec": {assign, "name", "value"}, "const_spec": {assign, "name", "value"},
	"return_statement": {form: result}, "field_declaration": {form: tagged},
}

var python = notation{
	"identifier": {form: name}, "true": {form: fragment}, "attribute": {member, "object", "attribute"},
	"call": {call, "function", "arguments"}, "string": {form: template}, "concatenated_string": {form: template},
	"string_content": {form: fragment}, "interpolation": {form: wrapper},
	"binary_operator": {form: binary}, "boolean_operator": {form: binary},
	"parenthesized_expression": {form: wrapper}, "type": {form: wrapper}, "await": {form: wrapper}, "as_pattern_target": {form: wrapper},
	"keyword_argument": {pair, "name", "value"}, "pair": {pair, "key", "value"},
	"list": {form: list}, "tuple": {form: list}, "set": {form: list}, "dictionary": {form: list},
	"function_definition": {form: function}, "lambda": {form: function}, "class_definition": {form: class, first: "superclasses"},
	"assignment": {assign, "left", "right"}, "augmented_assignment": {assign, "left", "right"}, "as_pattern": {form: assign, first: "alias"},
	"return_statement": {form: result}, "decorator": {form: decorator},
}

var script = notation{
	"identifier": {form: name}, "type_identifier": {form: name}, "this": {form: name}, "import": {form: name}, "true": {form: fragment},
	"member_expression": {member, "object", "property"}, "nested_type_identifier": {member, "module", "name"},
	"call_expression": {call, "function", "arguments"}, "new_expression": {call, "constructor", "arguments"},
	"string": {form: quoted}, "template_string": {form: template}, "string_fragment": {form: fragment},
	"template_substitution": {form: wrapper}, "binary_expression": {form: binary},
	"parenthesized_expression": {form: wrapper}, "await_expression": {form: wrapper}, "as_expression": {form: wrapper},
	"satisfies_expression": {form: wrapper}, "non_null_expression": {form: wrapper}, "type_annotation": {form: wrapper},
	"generic_type": {form: wrapper}, "jsx_expression": {form: wrapper},
	"pair": {pair, "key", "value"}, "shorthand_property_identifier": {form: pair}, "jsx_attribute": {form: pair},
	"object": {form: list}, "array": {form: list},
	"arrow_function": {form: function}, "function_expression": {form: function}, "function_declaration": {form: function},
	"method_definition": {form: function}, "class_body": {form: class},
	"variable_declarator": {assign, "name", "value"}, "assignment_expression": {assign, "left", "right"},
	"augmented_assignment_expression": {assign, "left", "right"},
	"public_field_definition":         {assign, "name", "value"}, "field_definition": {assign, "property", "value"},
	"enum_assignment": {assign, "name", "value"}, "export_statement": {form: export},
	"return_statement": {form: result}, "decorator": {form: decorator},
	"jsx_element": {form: element}, "jsx_self_closing_element": {form: element},
}

var java = notation{
	"identifier": {form: name}, "type_identifier": {form: name}, "field_access": {member, "object", "field"},
	"method_invocation": {method, "name", "arguments"}, "string_literal": {form: quoted}, "binary_expression": {form: binary},
	"parenthesized_expression": {form: wrapper}, "element_value_pair": {pair, "key", "value"}, "element_value_array_initializer": {form: list},
	"method_declaration": {form: function}, "constructor_declaration": {form: function}, "class_body": {form: class},
	"variable_declarator": {assign, "name", "value"},
	"annotation":          {decorator, "name", "arguments"}, "marker_annotation": {decorator, "name", "arguments"},
}
