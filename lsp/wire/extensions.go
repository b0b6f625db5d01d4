package wire

import "go.lsp.dev/uri"

// Settings are the initialization options, and the section "lintel" of the editor's configuration.
type Settings struct {
	Base string `json:"base,omitempty"`
}

// MethodSettle is answered once the diagnostics for all that came before it have been sent.
const MethodSettle = "lintel/settle"

// SettleParams are the parameters of MethodSettle.
type SettleParams struct {
	// Typing leaves new warnings in other files to wait for the pause in typing, which settling otherwise ends.
	Typing bool `json:"typing,omitzero"`
}

// The commands of workspace/executeCommand. Each takes one Arguments.
const (
	ShowImpact     = "lintel.showImpact"
	AnalyseImpact  = "lintel.analyseImpact"
	CreateDesign   = "lintel.createDesign"
	OpenDesign     = "lintel.openDesign"
	ApproveDesign  = "lintel.approveDesign"
	AmendDesign    = "lintel.amendDesign"
	GenerateModule = "lintel.generateModule"
	CancelGenerate = "lintel.cancelGenerate"
	ShowRunDiff    = "lintel.showRunDiff"
	ApplyRun       = "lintel.applyRun"
	DiscardRun     = "lintel.discardRun"
)

// Arguments say what a command acts on.
type Arguments struct {
	URI    uri.URI `json:"uri"`              // any file or folder of the project
	Target string  `json:"target,omitempty"` // FILE or FILE:SYMBOL; without it, impact is that of the current changes
	Module string  `json:"module,omitempty"`
	Run    string  `json:"run,omitempty"`

	// AmendDesign adds a dependency or a symbol, like Cart.Total, and may approve the result.
	Dependency string `json:"dependency,omitempty"`
	Symbol     string `json:"symbol,omitempty"`
	Approve    bool   `json:"approve,omitzero"`
}
