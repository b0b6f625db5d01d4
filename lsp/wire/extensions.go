package wire

import "go.lsp.dev/uri"

// Options are the initialization options. docs/protocol.md describes them, and all else that Lintel adds to LSP.
type Options struct {
	Settings
	// Restricted makes the server refuse whatever would run a program, for as long as it lives.
	Restricted bool `json:"restricted,omitzero"`
	// Extension says that the client takes MethodChanged, MethodAsk and MethodShowRun.
	Extension bool `json:"extension,omitzero"`
}

// Settings are the section "lintel" of the editor's configuration.
type Settings struct {
	Base  string `json:"base,omitempty"`
	Agent string `json:"agent,omitempty"` // in place of the project settings' choice
}

// The requests that a client may send.
const (
	MethodSettle   = "lintel/settle"   // answered once the diagnostics for all that came before it have been sent
	MethodStatus   = "lintel/status"   // nothing → Status
	MethodRipple   = "lintel/ripple"   // Arguments → Ripple
	MethodModules  = "lintel/modules"  // Arguments → Modules
	MethodRuns     = "lintel/runs"     // Arguments → Runs
	MethodBoard    = "lintel/board"    // Arguments → Board
	MethodRunLog   = "lintel/runLog"   // Arguments → RunLog
	MethodRunFiles = "lintel/runFiles" // Arguments → RunFiles
	MethodMap      = "lintel/map"      // Arguments → the data of the map page
)

// What the server sends to a client that set Options.Extension.
const (
	MethodChanged = "lintel/changed" // a notification of Changed
	MethodShowRun = "lintel/showRun" // a notification of ShowRun
	MethodAsk     = "lintel/ask"     // a request, Question → Reply
)

// SettleParams are the parameters of MethodSettle.
type SettleParams struct {
	// Typing leaves new warnings in other files to wait for the pause in typing, which settling otherwise ends.
	Typing bool `json:"typing,omitzero"`
}

// The commands of workspace/executeCommand. Each takes one Arguments.
const (
	ShowImpact     = "lintel.showImpact"
	AnalyseImpact  = "lintel.analyseImpact"
	ShowMap        = "lintel.showMap"
	CreateDesign   = "lintel.createDesign"
	OpenDesign     = "lintel.openDesign"
	ApproveDesign  = "lintel.approveDesign"
	AmendDesign    = "lintel.amendDesign"
	Plan           = "lintel.plan"
	GenerateModule = "lintel.generateModule"
	GenerateAll    = "lintel.generateAll"
	GenerateStale  = "lintel.generateStale"
	RequestChange  = "lintel.requestChange"
	Fix            = "lintel.fix"
	AnswerRun      = "lintel.answerRun"
	CancelRun      = "lintel.cancelRun"
	ResumeRun      = "lintel.resumeRun"
	ShowRunLog     = "lintel.showRunLog"
	ShowTranscript = "lintel.showTranscript"
	ShowRunDiff    = "lintel.showRunDiff"
	ApplyRun       = "lintel.applyRun"
	DiscardRun     = "lintel.discardRun"

	SetUpAutopilot  = "lintel.setUpAutopilot"
	AdoptAutopilot  = "lintel.adoptAutopilot"
	StartAutopilot  = "lintel.startAutopilot"
	PauseAutopilot  = "lintel.pauseAutopilot"
	AnswerAutopilot = "lintel.answerAutopilot"
	ShowAutopilot   = "lintel.showAutopilot"
	RunTask         = "lintel.runTask"
	OpenPlan        = "lintel.openPlan"
)

// Arguments say what a command or request is about.
type Arguments struct {
	URI    uri.URI `json:"uri"`              // any file or folder of the project
	Target string  `json:"target,omitempty"` // FILE or FILE:SYMBOL; without it, the current changes are meant
	Module string  `json:"module,omitempty"`
	Run    string  `json:"run,omitempty"`  // an id, the start of one, or "last"
	Text   string  `json:"text,omitempty"` // a requirement, a goal, a change request or an answer
	Task   string  `json:"task,omitempty"` // the id of one in the plan

	// Question is the one that AnswerRun or AnswerAutopilot answers with Text. Without it, the open questions are asked again.
	Question string `json:"question,omitempty"`
	// Offset is where MethodRunLog goes on from: the Next of its last answer.
	Offset int64 `json:"offset,omitzero"`

	// AmendDesign adds a dependency, has the contract follow the code on a symbol like
	// Cart.Total, or does all of these that the findings ask for. It may approve the result.
	All        bool   `json:"all,omitzero"`
	Dependency string `json:"dependency,omitempty"`
	Symbol     string `json:"symbol,omitempty"`
	Approve    bool   `json:"approve,omitzero"`
}

// Topic is a part of a project that a client may be showing.
type Topic string

// The topics. The status may change with any.
const (
	TopicCode Topic = "code" // ripple, modules and map
	TopicRuns Topic = "runs" // runs, their logs, and modules' actions

	TopicAutopilot Topic = "autopilot" // the board
)

// Changed tells a client to ask again.
type Changed struct {
	URI   uri.URI `json:"uri"` // the project's root
	Topic Topic   `json:"topic"`
}

// ShowRun tells a client to open its own view of a run.
type ShowRun struct {
	URI  uri.URI `json:"uri"`
	Run  string  `json:"run"`
	View string  `json:"view"` // "diff" or "log"
}

// Question is something that the user must decide.
type Question struct {
	URI      uri.URI  `json:"uri,omitempty"`
	Run      string   `json:"run,omitempty"`
	Message  string   `json:"message"`
	Detail   string   `json:"detail,omitempty"`   // the command, diff or text to read before answering
	Language string   `json:"language,omitempty"` // of Detail: "diff", "sh" or "markdown"; else it is plain text
	Choices  []string `json:"choices"`
	FreeText bool     `json:"freeText,omitzero"` // any text is an answer
}

// Reply answers a Question. An empty answer dismisses it.
type Reply struct {
	Answer string `json:"answer"`
}
