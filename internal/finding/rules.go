package finding

// Rule describes a code, for docs/diagnostics.md and for SARIF.
type Rule struct {
	Code    Code
	Summary string
	Cases   []Case
}

// Case is one way in which a rule is raised. Its texts are Markdown.
type Case struct {
	On, When string
	Severity Severity
}

// Rules lists every code.
var Rules = []Rule{
	{RippleImpact, "A changed declaration has uses elsewhere", []Case{
		{"The declaration, or where it stood", "Its signature changed, or it was removed or renamed, and something uses it. The first 50 uses are attached", Information},
		{"The same", "The same, and a `critical` module is reached", Warning},
		{"The declaration", "Only its body changed, and another module uses it", Hint},
	}},
	{RippleBroken, "A use no longer fits its declaration", []Case{
		{"The use", "Its target is gone, its arguments cannot fit, or a required method is missing", Warning},
	}},
	{RippleReview, "A use may no longer fit its declaration", []Case{
		{"The use", "It may no longer fit, and has not been edited", Information},
	}},
	{DesignMissing, "Code needs a design that does not exist", []Case{
		{"Changed code", "It starts a module that needs a design, or a document in its `design_docs` is absent", Error},
	}},
	{DesignIncomplete, "A design is empty in part, or still the template", []Case{
		{"The design, changed code", "A required section is absent, empty or still the template", Error},
	}},
	{DesignUnapproved, "A design has not been approved as it stands", []Case{
		{"The design", "It was never approved, or was edited since", Information},
		{"Each changed file", "Its design is in that state", Error},
	}},
	{DesignStale, "Code was generated from a design that has since changed", []Case{
		{"The design, its code", "The code was generated from a design that has since changed", Warning},
	}},
	{DesignContract, "Code and a contract disagree", []Case{
		{"The contract and the code", "The code lacks or contradicts an entry, or another module uses a name that the contract leaves out", Error},
	}},
	{DesignDependency, "A module uses one that its design does not list", []Case{
		{"The import", "The module it leads to is not in `depends_on`", Error},
	}},
	{DesignCycle, "Modules depend on each other in a ring", []Case{
		{"Designs, imports", "Modules depend on each other in a ring", Error},
	}},
	{DesignInvalid, "A design, the project graph or the settings cannot be read", []Case{
		{"The line at fault", "A design, approval, project graph or settings file cannot be read", Error},
	}},
	{Audit, "The audit objects to a document", []Case{
		{"The line at fault, in open documents only", "A check of `lintel audit` fails on it", Warning},
		{"The same", "Such a check only warns of it", Information},
	}},
	{PlanInvalid, "Autopilot cannot work the plan as it is written", []Case{
		{"The text at fault in [autopilot's plan](plan.md#faults)", "A dependency is unknown, tasks wait for each other in a ring, a status is illegal, or an id is used twice", Error},
		{"The same", "No task can be read, or there is prose among dependencies", Warning},
	}},
}
