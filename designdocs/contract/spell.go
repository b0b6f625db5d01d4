package contract

import (
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/syntax"
	"lintel/internal/lazy"
)

// maxAliasLines is how long a type's definition may be before the contract only names it.
const maxAliasLines = 12

func (w written) inGo() string {
	n, name := w.holder(), w.Name()
	declared := n.Field("type")
	switch w.Facts().Kind {
	case facts.Function, facts.Method:
		return w.upTo(n, n.Field("body"))
	case facts.Field:
		if field := w.nearest("field_declaration"); !field.Field("name").Exists() {
			return w.upTo(field, field.Field("tag"))
		}
		return name + " " + w.text(declared)
	case facts.Variable:
		return strings.TrimSpace(either(n.Kind() == "const_spec", "const ", "var ") + name + " " + either(w.brief, "", w.text(declared)))
	}
	switch {
	case declared.Kind() == "struct_type":
		return w.braced("type "+w.upTo(n, declared)+" struct", "\t")
	case declared.Kind() == "interface_type":
		var embedded []string
		for element := range declared.Children() {
			if element.Kind() != "method_elem" && !w.brief {
				embedded = append(embedded, w.text(element))
			}
		}
		w.members = append(embedded, w.members...)
		return w.braced("type "+w.upTo(n, declared)+" interface", "\t")
	case w.brief:
		return "type " + name
	}
	return "type " + w.upTo(n, declared) + " " + w.text(declared)
}

// tellingDecorator matches those that change how a definition is used.
var tellingDecorator = lazy.Compile(`^@[\w.]*(staticmethod|classmethod|property|overload|abstractmethod|contextmanager|dataclass)\b`)

func (w written) inPython() string {
	n := w.holder()
	if n.Kind() != "function_definition" && n.Kind() != "class_definition" {
		if annotated := w.nearest("assignment").Field("type"); annotated.Exists() && !w.brief {
			return w.Name() + ": " + w.text(annotated)
		}
		return w.Name() + " = ..."
	}
	head := w.upTo(n, n.Find(":"))
	switch {
	case w.brief && n.Kind() == "function_definition":
		return w.Name() + " = ..."
	case w.brief:
		head = "class " + w.Name()
	}
	for decorator := range w.outer().Children() {
		if decorator.Kind() == "decorator" && tellingDecorator.MatchString(decorator.Text()) {
			head = w.text(decorator) + "\n" + head
		}
	}
	if len(w.members) == 0 {
		return head + ": ..."
	}
	return head + ":\n" + w.indented("    ")
}

func (w written) inTypeScript() string {
	own, n := w.Facts(), w.holder()
	container := w.Unit.Decls[own.Parent].Kind
	switch {
	case container == facts.Namespace && own.Kind == facts.Field:
		return w.memberName() + ","
	case container == facts.Class || container == facts.Interface:
		return w.typeScriptMember(n)
	case w.Name() == "default" || w.Name() == w.Unit.Lang.WholeExport:
		return w.namelessExport()
	}
	export := either(own.Has(facts.Exported), "export ", "")
	if statement := w.outer(); statement.Kind() == "export_statement" && statement.Has("default") && !w.brief {
		export = "export default "
	}
	generics := either(w.brief, "", w.text(n.Field("type_parameters")))
	switch value := w.value(); own.Kind {
	case facts.Function:
		if !w.brief {
			return export + either(value.Has("async"), "async ", "") + "function " + w.Name() + w.call(value) + ";"
		}
	case facts.Class:
		return w.braced(export+either(own.Has(facts.Abstract), "abstract ", "")+"class "+w.Name()+w.heritage(value), "  ")
	case facts.Interface:
		extends := either(w.brief, "", w.text(n.Find("extends_type_clause")))
		return w.braced(strings.TrimSpace(export+"interface "+w.Name()+generics+" "+extends), "  ")
	case facts.Namespace:
		return w.braced(export+either(n.Kind() == "enum_declaration", "enum ", "namespace ")+w.Name(), "  ")
	case facts.TypeAlias:
		if w.brief || strings.Count(n.Text(), "\n") >= maxAliasLines {
			return export + "type " + w.Name() + ";"
		}
		return export + strings.TrimSuffix(w.text(n), ";") + ";"
	}
	return export + "const " + w.Name() + either(w.brief, "", w.text(n.Field("type"))) + ";"
}

// value returns the function or class that is declared, or assigned to the name.
func (w written) value() syntax.Node {
	n := w.holder()
	if n.Kind() == "member_expression" || w.around[0].Kind() == "member_expression" {
		n = w.nearest("assignment_expression")
	}
	for n.Field("right").Exists() {
		n = n.Field("right")
	}
	if n.Kind() == "export_statement" && n.Has("=") {
		return n.Child(0)
	}
	return n.Field("value").Or(n)
}

// call spells a function's type parameters, parameters and result.
func (w written) call(function syntax.Node) string {
	parameters := w.text(function.Field("parameters"))
	if parameters == "" {
		parameters = "(" + w.text(function.Field("parameter")) + ")"
	}
	return w.text(function.Field("type_parameters")) + parameters + w.text(function.Field("return_type"))
}

func (w written) heritage(class syntax.Node) string {
	if w.brief {
		return ""
	}
	return strings.TrimRight(w.text(class.Field("type_parameters"))+" "+w.text(class.Find("class_heritage")), " ")
}

func (w written) namelessExport() string {
	head := either(w.Name() == "default", "export default ", "module.exports = ")
	switch value := w.value(); {
	case w.Facts().Kind == facts.Class:
		return w.braced(head+"class"+w.heritage(value), "  ")
	case w.Facts().Kind == facts.Function && !w.brief:
		return head + either(value.Has("async"), "async ", "") + "function " + w.call(value) + " {}"
	}
	return head + "new Object();"
}

var identifier = lazy.Compile(`^#?[\pL_$][\pL\d_$]*$`)

func (w written) memberName() string {
	return either(identifier.MatchString(w.Name()), w.Name(), "'"+w.Name()+"'")
}

func (w written) typeScriptMember(n syntax.Node) string {
	own := w.Facts()
	if name := w.Name(); name == w.Unit.Lang.CallMember || name == w.Unit.Lang.IndexMember {
		return w.text(w.nearest("call_signature", "index_signature")) + ";"
	}
	if n.Kind() == "string" {
		n = w.outer()
		w.around = w.around[1:]
	}
	name := either(own.Has(facts.Static), "static ", "") + w.memberName() + either(own.Has(facts.Optional), "?", "")
	switch {
	case w.brief && w.Name() == w.Unit.Lang.Constructor:
		return "// The constructor is left out."
	case w.brief:
		return name + ";"
	case own.Kind == facts.Method:
		return name + w.call(w.value()) + ";"
	case n.Has("set"):
		return name + w.text(n.Field("parameters").Child(0).Field("type")) + ";"
	}
	return name + w.text(n.Field("type").Or(n.Field("return_type"))) + ";"
}
