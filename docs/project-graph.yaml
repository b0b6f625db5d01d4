# The project's modules, how they relate, and the decisions behind them.
# "lintel sync" maintains what is marked "by: sync", and keeps all that you write.
structure:
  agents/:
    type: package
    description: Package agents has coding agents do jobs on a project, and decides by evidence whether they were done.
    by: sync
  analysis/:
    type: package
    description: Package analysis keeps a graph of a project's code current, as immutable snapshots of its files with unsaved buffers laid over them.
    by: sync
    stability: critical
  cmd/bench/:
    type: package
    description: 'Command bench measures a lintel binary on a repository: its speed, and its ripple against type checkers and against history.'
    by: sync
  cmd/demo/:
    type: package
    description: 'Command demo shows the editor loop without an editor: it starts the real server on a copy of the sample project, edits it over LSP, and prints what comes back.'
    by: sync
  cmd/lintel/:
    type: package
    description: Command lintel is Lintel's command line.
    by: sync
  cmd/platforms/:
    type: package
    description: Command platforms type-checks Go packages, and the libraries that they import, as each released platform sees them.
    by: sync
  designdocs/:
    type: package
    description: Package designdocs is the gate.
    by: sync
  e2e/:
    type: package
    description: Package e2e runs the real lintel, with real agents and editors from .tools, against a scripted model server.
    by: sync
  editors/:
    type: package
    description: Holds `map/` and `vscode/`.
    by: sync
    stability: volatile
  internal/config/:
    type: package
    description: Package config reads the user's and the project's settings.
    by: sync
  internal/confined/:
    type: package
    description: Package confined reads a folder that someone else may have filled.
    by: sync
    stability: critical
  internal/finding/:
    type: package
    description: Package finding defines the diagnostics that every front end shows.
    by: sync
    stability: critical
  internal/formats/:
    type: package
    description: Package formats tells a file that a later Lintel wrote from one that this Lintel can read, and words the refusal.
    by: sync
    stability: critical
  internal/git/:
    type: package
    description: Package git is the only way Lintel reaches git.
    by: sync
    stability: critical
  internal/inrun/:
    type: package
    description: Package inrun tells whether an agent's run started this process, which may then give no consent.
    by: sync
    stability: critical
  internal/lazy/:
    type: package
    description: Package lazy compiles a regular expression when it is first used, since a command needs few of them and compiling all would double the time to start.
    by: sync
    stability: critical
  internal/parallel/:
    type: package
    description: Package parallel spreads a loop over the processor's cores.
    by: sync
  internal/paths/:
    type: package
    description: Package paths says whether one path lies in another.
    by: sync
    stability: critical
  internal/plain/:
    type: package
    description: Package plain words text for people, and keeps a project's own names from being read as markup or as terminal commands.
    by: sync
    stability: critical
  internal/proc/:
    type: package
    description: Package proc runs programs so that they can be ended together with what they started.
    by: sync
  internal/project/:
    type: package
    description: Package project opens a project and joins its graph, ripple and gate into the answers that every front end gives.
    by: sync
  internal/reference/:
    type: package
    description: Package reference keeps the generated part of a page in docs current.
    by: sync
  internal/replace/:
    type: package
    description: Package replace writes a project's files so that a full disk changes none of them, and a crash leaves each one whole.
    by: sync
  internal/shallow/:
    type: package
    description: Package shallow reads TOML and JSON with comments, and refuses a text that nests so deeply that their parsers would run out of stack or memory.
    by: sync
  internal/source/:
    type: package
    description: Package source turns byte offsets into lines and columns, and back.
    by: sync
    stability: critical
  internal/stored/:
    type: package
    description: 'Package stored reads and writes the files that Lintel keeps for itself in the user''s folders: JSON with a format version, whole or a line at a time.'
    by: sync
  internal/userdirs/:
    type: package
    description: Package userdirs names Lintel's folders outside the project.
    by: sync
  internal/yamlfile/:
    type: package
    description: Package yamlfile reads the YAML that people edit, turns every mistake into a design-invalid finding at its line, and changes such text in place.
    by: sync
  lsp/:
    type: package
    description: Package lsp is Lintel's language server.
    by: sync
    stability: volatile
  ripple/:
    type: package
    description: Package ripple works out what changed between two snapshots of a project, and whom that reaches.
    by: sync
  testdata/:
    type: package
    description: Holds sample/.
    by: sync
relations:
  - {from: agents, to: analysis, type: depends_on, by: sync}
  - {from: agents, to: designdocs, type: depends_on, by: sync}
  - {from: agents, to: internal/config, type: depends_on, by: sync}
  - {from: agents, to: internal/confined, type: depends_on, by: sync}
  - {from: agents, to: internal/finding, type: depends_on, by: sync}
  - {from: agents, to: internal/git, type: depends_on, by: sync}
  - {from: agents, to: internal/inrun, type: depends_on, by: sync}
  - {from: agents, to: internal/lazy, type: depends_on, by: sync}
  - {from: agents, to: internal/paths, type: depends_on, by: sync}
  - {from: agents, to: internal/plain, type: depends_on, by: sync}
  - {from: agents, to: internal/proc, type: depends_on, by: sync}
  - {from: agents, to: internal/project, type: depends_on, by: sync}
  - {from: agents, to: internal/replace, type: depends_on, by: sync}
  - {from: agents, to: internal/shallow, type: depends_on, by: sync}
  - {from: agents, to: internal/source, type: depends_on, by: sync}
  - {from: agents, to: internal/stored, type: depends_on, by: sync}
  - {from: agents, to: internal/userdirs, type: depends_on, by: sync}
  - {from: agents, to: internal/yamlfile, type: depends_on, by: sync}
  - {from: agents, to: ripple, type: depends_on, by: sync}
  - {from: agents/gateway/listen.go, to: POST /answer, type: exposes, by: sync}
  - {from: analysis, to: internal/config, type: depends_on, by: sync}
  - {from: analysis, to: internal/confined, type: depends_on, by: sync}
  - {from: analysis, to: internal/git, type: depends_on, by: sync}
  - {from: analysis, to: internal/lazy, type: depends_on, by: sync}
  - {from: analysis, to: internal/parallel, type: depends_on, by: sync}
  - {from: analysis, to: internal/paths, type: depends_on, by: sync}
  - {from: analysis, to: internal/shallow, type: depends_on, by: sync}
  - {from: analysis, to: internal/source, type: depends_on, by: sync}
  - {from: analysis, to: internal/userdirs, type: depends_on, by: sync}
  - {from: analysis, to: internal/yamlfile, type: depends_on, by: sync}
  - {from: cmd/bench, to: agents, type: depends_on, by: sync}
  - {from: cmd/bench, to: analysis, type: depends_on, by: sync}
  - {from: cmd/bench, to: internal/finding, type: depends_on, by: sync}
  - {from: cmd/bench, to: internal/git, type: depends_on, by: sync}
  - {from: cmd/bench, to: internal/plain, type: depends_on, by: sync}
  - {from: cmd/bench, to: internal/source, type: depends_on, by: sync}
  - {from: cmd/bench, to: lsp, type: depends_on, by: sync}
  - {from: cmd/demo, to: lsp, type: depends_on, by: sync}
  - {from: cmd/lintel, to: agents, type: depends_on, by: sync}
  - {from: cmd/lintel, to: analysis, type: depends_on, by: sync}
  - {from: cmd/lintel, to: designdocs, type: depends_on, by: sync}
  - {from: cmd/lintel, to: internal/config, type: depends_on, by: sync}
  - {from: cmd/lintel, to: internal/confined, type: depends_on, by: sync}
  - {from: cmd/lintel, to: internal/finding, type: depends_on, by: sync}
  - {from: cmd/lintel, to: internal/git, type: depends_on, by: sync}
  - {from: cmd/lintel, to: internal/inrun, type: depends_on, by: sync}
  - {from: cmd/lintel, to: internal/parallel, type: depends_on, by: sync}
  - {from: cmd/lintel, to: internal/plain, type: depends_on, by: sync}
  - {from: cmd/lintel, to: internal/proc, type: depends_on, by: sync}
  - {from: cmd/lintel, to: internal/project, type: depends_on, by: sync}
  - {from: cmd/lintel, to: internal/source, type: depends_on, by: sync}
  - {from: cmd/lintel, to: internal/yamlfile, type: depends_on, by: sync}
  - {from: cmd/lintel, to: lsp, type: depends_on, by: sync}
  - {from: cmd/lintel, to: ripple, type: depends_on, by: sync}
  - {from: designdocs, to: analysis, type: depends_on, by: sync}
  - {from: designdocs, to: internal/config, type: depends_on, by: sync}
  - {from: designdocs, to: internal/finding, type: depends_on, by: sync}
  - {from: designdocs, to: internal/formats, type: depends_on, by: sync}
  - {from: designdocs, to: internal/git, type: depends_on, by: sync}
  - {from: designdocs, to: internal/inrun, type: depends_on, by: sync}
  - {from: designdocs, to: internal/lazy, type: depends_on, by: sync}
  - {from: designdocs, to: internal/parallel, type: depends_on, by: sync}
  - {from: designdocs, to: internal/paths, type: depends_on, by: sync}
  - {from: designdocs, to: internal/plain, type: depends_on, by: sync}
  - {from: designdocs, to: internal/replace, type: depends_on, by: sync}
  - {from: designdocs, to: internal/source, type: depends_on, by: sync}
  - {from: designdocs, to: internal/yamlfile, type: depends_on, by: sync}
  - {from: e2e, to: internal/git, type: depends_on, by: sync}
  - {from: e2e/model.go, to: POST /builtin/chat/completions, type: exposes, by: sync}
  - {from: e2e/model.go, to: POST /v1/chat/completions, type: exposes, by: sync}
  - {from: 'e2e/providers.go:anthropicEvents', to: POST /v1/messages, type: exposes, by: sync}
  - {from: 'e2e/providers.go:geminiEvents', to: POST /v1beta/models/*, type: exposes, by: sync}
  - {from: 'e2e/providers.go:responsesEvents', to: POST /v1/responses, type: exposes, by: sync}
  - {from: internal/config, to: internal/confined, type: depends_on, by: sync}
  - {from: internal/config, to: internal/finding, type: depends_on, by: sync}
  - {from: internal/config, to: internal/lazy, type: depends_on, by: sync}
  - {from: internal/config, to: internal/paths, type: depends_on, by: sync}
  - {from: internal/config, to: internal/userdirs, type: depends_on, by: sync}
  - {from: internal/config, to: internal/yamlfile, type: depends_on, by: sync}
  - {from: internal/finding, to: internal/source, type: depends_on, by: sync}
  - {from: internal/formats, to: internal/lazy, type: depends_on, by: sync}
  - {from: internal/git, to: internal/lazy, type: depends_on, by: sync}
  - {from: internal/git, to: internal/paths, type: depends_on, by: sync}
  - {from: internal/parallel, to: internal/proc, type: depends_on, by: sync}
  - {from: internal/project, to: analysis, type: depends_on, by: sync}
  - {from: internal/project, to: designdocs, type: depends_on, by: sync}
  - {from: internal/project, to: internal/config, type: depends_on, by: sync}
  - {from: internal/project, to: internal/confined, type: depends_on, by: sync}
  - {from: internal/project, to: internal/finding, type: depends_on, by: sync}
  - {from: internal/project, to: internal/git, type: depends_on, by: sync}
  - {from: internal/project, to: internal/lazy, type: depends_on, by: sync}
  - {from: internal/project, to: internal/parallel, type: depends_on, by: sync}
  - {from: internal/project, to: internal/paths, type: depends_on, by: sync}
  - {from: internal/project, to: internal/plain, type: depends_on, by: sync}
  - {from: internal/project, to: internal/source, type: depends_on, by: sync}
  - {from: internal/project, to: internal/userdirs, type: depends_on, by: sync}
  - {from: internal/project, to: internal/yamlfile, type: depends_on, by: sync}
  - {from: internal/project, to: ripple, type: depends_on, by: sync}
  - {from: internal/stored, to: internal/formats, type: depends_on, by: sync}
  - {from: internal/yamlfile, to: internal/finding, type: depends_on, by: sync}
  - {from: internal/yamlfile, to: internal/formats, type: depends_on, by: sync}
  - {from: internal/yamlfile, to: internal/lazy, type: depends_on, by: sync}
  - {from: internal/yamlfile, to: internal/source, type: depends_on, by: sync}
  - {from: lsp, to: agents, type: depends_on, by: sync}
  - {from: lsp, to: analysis, type: depends_on, by: sync}
  - {from: lsp, to: designdocs, type: depends_on, by: sync}
  - {from: lsp, to: internal/finding, type: depends_on, by: sync}
  - {from: lsp, to: internal/git, type: depends_on, by: sync}
  - {from: lsp, to: internal/paths, type: depends_on, by: sync}
  - {from: lsp, to: internal/plain, type: depends_on, by: sync}
  - {from: lsp, to: internal/project, type: depends_on, by: sync}
  - {from: lsp, to: internal/source, type: depends_on, by: sync}
  - {from: lsp, to: ripple, type: depends_on, by: sync}
  - {from: ripple, to: analysis, type: depends_on, by: sync}
  - {from: ripple, to: internal/finding, type: depends_on, by: sync}
  - {from: ripple, to: internal/lazy, type: depends_on, by: sync}
  - {from: ripple, to: internal/parallel, type: depends_on, by: sync}
  - {from: ripple, to: internal/paths, type: depends_on, by: sync}
  - {from: ripple, to: internal/plain, type: depends_on, by: sync}
  - {from: ripple, to: internal/source, type: depends_on, by: sync}
evolution:
  - id: ADR-001
    topic: Hold the code to its designs
    decision: Lintel maintainers adopted 18 modules as built, and accepted no findings.
    date: 2027-01-02
  - {id: DESIGN-agents-r2, topic: Design of agents, decision: Approved at revision 2, rationale_ref: docs/designs/agents.md, affected: [agents]}
  - {id: DESIGN-agents-r3, topic: Design of agents, decision: Approved at revision 3, rationale_ref: docs/designs/agents.md, affected: [agents]}
  - {id: DESIGN-analysis-r2, topic: Design of analysis, decision: Approved at revision 2, rationale_ref: docs/designs/analysis.md, affected: [analysis]}
  - {id: DESIGN-analysis-r3, topic: Design of analysis, decision: Approved at revision 3, rationale_ref: docs/designs/analysis.md, affected: [analysis]}
  - {id: DESIGN-cmd/lintel-r2, topic: Design of cmd/lintel, decision: Approved at revision 2, rationale_ref: docs/designs/cmd/lintel.md, affected: [cmd/lintel]}
  - {id: DESIGN-cmd/lintel-r3, topic: Design of cmd/lintel, decision: Approved at revision 3, rationale_ref: docs/designs/cmd/lintel.md, affected: [cmd/lintel]}
  - {id: DESIGN-designdocs-r2, topic: Design of designdocs, decision: Approved at revision 2, rationale_ref: docs/designs/designdocs.md, affected: [designdocs]}
  - {id: DESIGN-designdocs-r3, topic: Design of designdocs, decision: Approved at revision 3, rationale_ref: docs/designs/designdocs.md, affected: [designdocs]}
  - {id: DESIGN-internal/config-r2, topic: Design of internal/config, decision: Approved at revision 2, rationale_ref: docs/designs/internal/config.md, affected: [internal/config]}
  - {id: DESIGN-internal/config-r3, topic: Design of internal/config, decision: Approved at revision 3, rationale_ref: docs/designs/internal/config.md, affected: [internal/config]}
  - {id: DESIGN-internal/confined-r1, topic: Design of internal/confined, decision: Approved at revision 1}
  - {id: DESIGN-internal/finding-r2, topic: Design of internal/finding, decision: Approved at revision 2, rationale_ref: docs/designs/internal/finding.md, affected: [internal/finding]}
  - {id: DESIGN-internal/formats-r1, topic: Design of internal/formats, decision: Approved at revision 1}
  - {id: DESIGN-internal/formats-r2, topic: Design of internal/formats, decision: Approved at revision 2, rationale_ref: docs/designs/internal/formats.md, affected: [internal/formats]}
  - {id: DESIGN-internal/git-r2, topic: Design of internal/git, decision: Approved at revision 2, rationale_ref: docs/designs/internal/git.md, affected: [internal/git]}
  - {id: DESIGN-internal/git-r3, topic: Design of internal/git, decision: Approved at revision 3, rationale_ref: docs/designs/internal/git.md, affected: [internal/git]}
  - {id: DESIGN-internal/inrun-r1, topic: Design of internal/inrun, decision: Approved at revision 1}
  - {id: DESIGN-internal/lazy-r1, topic: Design of internal/lazy, decision: Approved at revision 1}
  - {id: DESIGN-internal/parallel-r2, topic: Design of internal/parallel, decision: Approved at revision 2, rationale_ref: docs/designs/internal/parallel.md, affected: [internal/parallel]}
  - {id: DESIGN-internal/parallel-r3, topic: Design of internal/parallel, decision: Approved at revision 3, rationale_ref: docs/designs/internal/parallel.md, affected: [internal/parallel]}
  - {id: DESIGN-internal/paths-r1, topic: Design of internal/paths, decision: Approved at revision 1}
  - {id: DESIGN-internal/plain-r2, topic: Design of internal/plain, decision: Approved at revision 2, rationale_ref: docs/designs/internal/plain.md, affected: [internal/plain]}
  - {id: DESIGN-internal/proc-r2, topic: Design of internal/proc, decision: Approved at revision 2, rationale_ref: docs/designs/internal/proc.md, affected: [internal/proc]}
  - {id: DESIGN-internal/project-r2, topic: Design of internal/project, decision: Approved at revision 2, rationale_ref: docs/designs/internal/project.md, affected: [internal/project]}
  - {id: DESIGN-internal/project-r3, topic: Design of internal/project, decision: Approved at revision 3, rationale_ref: docs/designs/internal/project.md, affected: [internal/project]}
  - {id: DESIGN-internal/reference-r1, topic: Design of internal/reference, decision: Approved at revision 1}
  - {id: DESIGN-internal/replace-r1, topic: Design of internal/replace, decision: Approved at revision 1}
  - {id: DESIGN-internal/shallow-r1, topic: Design of internal/shallow, decision: Approved at revision 1}
  - {id: DESIGN-internal/stored-r1, topic: Design of internal/stored, decision: Approved at revision 1}
  - {id: DESIGN-internal/stored-r2, topic: Design of internal/stored, decision: Approved at revision 2, rationale_ref: docs/designs/internal/stored.md, affected: [internal/stored]}
  - {id: DESIGN-internal/userdirs-r2, topic: Design of internal/userdirs, decision: Approved at revision 2, rationale_ref: docs/designs/internal/userdirs.md, affected: [internal/userdirs]}
  - {id: DESIGN-internal/yamlfile-r2, topic: Design of internal/yamlfile, decision: Approved at revision 2, rationale_ref: docs/designs/internal/yamlfile.md, affected: [internal/yamlfile]}
  - {id: DESIGN-internal/yamlfile-r3, topic: Design of internal/yamlfile, decision: Approved at revision 3, rationale_ref: docs/designs/internal/yamlfile.md, affected: [internal/yamlfile]}
  - {id: DESIGN-lsp-r2, topic: Design of lsp, decision: Approved at revision 2, rationale_ref: docs/designs/lsp.md, affected: [lsp]}
  - {id: DESIGN-ripple-r2, topic: Design of ripple, decision: Approved at revision 2, rationale_ref: docs/designs/ripple.md, affected: [ripple]}
  - {id: DESIGN-ripple-r3, topic: Design of ripple, decision: Approved at revision 3, rationale_ref: docs/designs/ripple.md, affected: [ripple]}
  - id: ADR-002
    topic: Hold the code to its designs
    decision: Lintel maintainers adopted 8 modules as built, and accepted 22 findings.
    date: 2027-01-02
  - id: ADR-003
    topic: Hold the code to its designs
    decision: Lintel maintainers adopted 1 module as built, and accepted 9 findings.
    date: 2027-01-02
