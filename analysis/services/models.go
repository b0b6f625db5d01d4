package services

import (
	"path"
	"slices"
	"strings"

	"lintel/analysis/facts"
	"lintel/analysis/resolve"
	"lintel/internal/lazy"
)

// dataWords are the names that the mappers need to have recorded.
const dataWords = "table gorm TableName Entity ForeignKey OneToOneField ManyToOne OneToOne Field"

// mapper is a library that maps classes to tables. A class is a model if it has any of the marks.
type mapper struct {
	language  string
	base      string // inherited, at any remove
	keyword   string // given among its bases
	decorator string // which may name the table
	tag       string // on one of its fields
	named     string // the member that names the table
	namedOnly bool   // that member is a mark too
	table     func(class resolve.Decl) string
}

var mappers = []mapper{
	{language: "python", keyword: "table", named: "__tablename__", namedOnly: true, table: lowerName},
	{language: "python", base: "django.db.models.Model", named: "db_table", table: appAndName},
	{language: "go", base: "gorm.io/gorm.Model", tag: "gorm", named: "TableName", table: func(d resolve.Decl) string { return plural(snakeName(d)) }},
	{language: "typescript", decorator: "Entity", table: snakeName},
}

// foreignKeys says where the calls and decorators that make a foreign key name its target.
var foreignKeys = map[string]argument{
	"ForeignKey": {1, "to column"}, "OneToOneField": {1, "to"}, "Field": {keys: "foreign_key"}, "ManyToOne": at(1), "OneToOne": at(1),
}

// libraryTables are those of the models that a library supplies.
var libraryTables = map[string]string{"django.contrib.auth.models.User": "auth_user", "django.contrib.auth.models.Group": "auth_group"}

func lowerName(d resolve.Decl) string { return strings.ToLower(d.Name()) }

func appAndName(d resolve.Decl) string { return appOf(d.Unit) + "_" + lowerName(d) }

func appOf(u *resolve.Unit) string {
	return path.Base(strings.TrimSuffix(path.Dir(u.Path), "/models"))
}

var wordStart = lazy.Compile(`([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])`)

func snakeName(d resolve.Decl) string {
	return strings.ToLower(wordStart.ReplaceAllString(d.Name(), "${1}${3}_${2}${4}"))
}

var (
	endsInConsonantY = lazy.Compile(`[^aeiou]y$`)
	endsInSibilant   = lazy.Compile(`(ss|us|x|z|ch|sh)$`)
)

func plural(noun string) string {
	switch {
	case endsInConsonantY.MatchString(noun):
		return noun[:len(noun)-1] + "ies"
	case endsInSibilant.MatchString(noun):
		return noun + "es"
	}
	return strings.TrimSuffix(noun, "s") + "s"
}

func (r *reader) readModels() {
	for id := range r.unit.Decls {
		class := resolve.Decl{Unit: r.unit, ID: facts.DeclID(id)}
		if table := r.tableOf(class); table != "" {
			r.models = append(r.models, Model{Class: class, Table: table, References: r.references(class)})
		}
	}
}

// tableOf returns the table of a class, or "" if it is no model.
func (r *reader) tableOf(class resolve.Decl) string {
	if class.Unit == nil || class.Facts().Kind != facts.Class || class.Facts().Has(facts.Local) {
		return ""
	}
	for _, m := range mappers {
		if m.language != class.Unit.Lang.Name {
			continue
		}
		marked, name := r.isMarked(class, m), ""
		if decorator, found := r.decorator(class, m.decorator); found && imports(class.Unit, "typeorm") {
			if marked, name = true, r.textOf(decorator, at(1)); name == hole {
				stated, _ := r.option(decorator, 1, argument{keys: "name"})
				name = r.text(stated)
			}
		}
		if !marked && !m.namedOnly {
			continue
		}
		if stated := r.setting(class, m.named); stated != "" {
			marked, name = true, stated
		}
		switch {
		case !marked || r.setting(class, "abstract __abstract__") == "True":
		case name == "" || strings.Contains(name, hole):
			return m.table(class)
		default:
			return name
		}
	}
	return ""
}

func (r *reader) isMarked(class resolve.Decl, m mapper) bool {
	for _, s := range class.Unit.Sites {
		switch t := (term{class.Unit, s.Term}); {
		case t.kind() == facts.TermPair && t.name() == m.keyword && s.SubjectName == class.NameSpan().Start:
			return r.text(t.of()) == "True"
		case t.kind() == facts.TermText && strings.HasPrefix(t.name(), m.tag+":") && class.Facts().Span.Contains(s.SubjectName):
			return true
		}
	}
	return m.base != "" && r.inherits(class, m.base, 0)
}

func (r *reader) inherits(class resolve.Decl, library string, depth int) bool {
	return depth < 6 && slices.ContainsFunc(class.Unit.List(class.Facts().Bases), func(base facts.ExprID) bool {
		name, from := qualify(class.Unit, base, 0)
		if name == library || from >= 0 && class.Unit.ImportedFile(from) == "" || !class.Unit.Lang.OpenClasses {
			return name == library
		}
		above, found := r.denoted(class.Unit, base)
		return found && r.inherits(above, library, depth+1)
	})
}

// setting spells a constant of a class or of its Meta, or what a method of it in the same file returns.
func (r *reader) setting(class resolve.Decl, names string) string {
	u := class.Unit
	for id := 0; id < len(u.Decls) && len(u.Constants) > 0; id++ {
		d := &u.Decls[id]
		if parent := &u.Decls[d.Parent]; d.Owner != class.Facts().Key && (parent.Parent != class.ID || u.Text(parent.Name) != "Meta") || !hasWord(names, u.Text(d.Name)) {
			continue
		}
		t := constantOf(resolve.Decl{Unit: u, ID: facts.DeclID(id)})
		if t.kind() == facts.TermFunction {
			t = t.of()
		}
		if v := r.value(t); v.isText {
			return v.text
		}
	}
	return ""
}

// references lists the tables that a model's foreign keys lead to.
func (r *reader) references(class resolve.Decl) (tables []string) {
	for _, s := range r.unit.Sites {
		call := term{r.unit, s.Term}
		target, given := call.argument(foreignKeys[call.of().name()])
		if !given || !class.Facts().Span.Contains(call.facts().Span.Start) {
			continue
		}
		if target.kind() == facts.TermFunction {
			target = target.of()
		}
		if v := r.value(target); v.isText && !strings.Contains(v.text, hole) {
			tables = append(tables, r.tableNamed(class, call, v.text))
		} else if table, known := libraryTables[v.library]; known {
			tables = append(tables, table)
		} else if d, found := r.declaration(target); found {
			if d.Facts().Kind == facts.Field {
				d.ID = d.Facts().Parent
			}
			tables = append(tables, r.tableOf(d))
		}
	}
	tables = append(tables, r.belongings(class)...)
	slices.Sort(tables)
	return slices.DeleteFunc(slices.Compact(tables), func(table string) bool { return table == "" })
}

// tableNamed reads "table.column", or in Django "Model", "app.Model" and "self".
func (r *reader) tableNamed(class resolve.Decl, call term, text string) string {
	before, after, dotted := strings.Cut(text, ".")
	switch {
	case !strings.HasPrefix(r.value(call.of()).library, "django."):
		return ownerOf(text)
	case text == "self":
		return r.tableOf(class)
	case dotted:
		return before + "_" + strings.ToLower(after)
	}
	if id := slices.IndexFunc(r.unit.Decls, func(d facts.Decl) bool { return d.Kind == facts.Class && r.unit.Text(d.Name) == text }); id >= 0 {
		return r.tableOf(resolve.Decl{Unit: r.unit, ID: facts.DeclID(id)})
	}
	return appOf(r.unit) + "_" + strings.ToLower(text)
}

// belongings finds the keys that are stated by convention: a field UserID beside a field User.
func (r *reader) belongings(class resolve.Decl) (tables []string) {
	fields := map[string]*facts.Decl{}
	for i := range r.unit.Decls {
		if d := &r.unit.Decls[i]; d.Kind == facts.Field && d.Owner == class.Facts().Key {
			fields[r.unit.Text(d.Name)] = d
		}
	}
	for name, field := range fields {
		if fields[name+"ID"] != nil {
			target, _ := r.denoted(r.unit, field.Type)
			tables = append(tables, r.tableOf(target))
		}
	}
	return tables
}
