// Package mcp serves a project to coding agents over the Model Context Protocol.
// Every answer comes from the disk as it is when asked, and is bounded. A tool
// never writes into the project, runs a command, approves a design or grants trust.
package mcp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"runtime/debug"
	"sync"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"lintel/internal/paths"
	"lintel/internal/project"
)

const instructions = "Lintel knows this project's code graph and its approved designs. " +
	"Before working on a module, call design_gate, module_brief and memory_search. Before changing a declaration, call ripple with it. " +
	"After editing, call check. Only a person can approve a design: ask them to."

// Serve answers one client about the project that holds dir, until the client leaves or ctx ends.
func Serve(ctx context.Context, dir string, in io.Reader, out io.Writer, version string) error {
	dir, err := filepath.Abs(dir) // now, since the working folder may be deleted and made again
	if err != nil {
		return err
	}
	// By default the SDK also promises log messages and news of changed tools.
	options := &sdk.ServerOptions{Instructions: instructions, Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}}}
	s := &server{dir: dir, sdk: sdk.NewServer(&sdk.Implementation{Name: "lintel", Version: version}, options)}
	defer s.close()
	s.addTools()
	err = s.sdk.Run(ctx, transport{in, out})
	if err == nil || ctx.Err() != nil || errors.Is(err, io.EOF) {
		return nil
	}
	return fmt.Errorf("the MCP session broke off: %w", err)
}

type server struct {
	dir string
	sdk *sdk.Server

	mu      sync.Mutex
	project *project.Project // guarded by mu; opened by the first call, so that the handshake never waits
}

func (s *server) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.project != nil {
		s.project.Close()
	}
}

// view returns the project as it is now, measured from base if there is one.
func (s *server) view(ctx context.Context, base string) (_ *project.View, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.project != nil && !s.project.View().Repo.Stands() { // the folder may have become a repository, or ceased to be one
		s.project.Close()
		s.project = nil
	}
	if s.project == nil {
		if s.project, err = project.Open(ctx, s.dir, project.Options{}); err != nil {
			return nil, err
		}
	}
	return s.project.Current(ctx, base)
}

// arguments are those of any tool.
type arguments interface {
	tokens() int
	base() string
}

// common holds the parameter that every tool has.
type common struct {
	MaxTokens int `json:"max_tokens,omitempty" jsonschema:"Rough limit on the answer, from 300 to 20000; 4000 by default"`
}

func (c common) tokens() int { return c.MaxTokens }
func (common) base() string  { return "" }

// measured is common for the tools that compare with a commit.
type measured struct {
	common
	Base string `json:"base,omitempty" jsonschema:"Measure from the merge base with this git ref, such as main"`
}

func (m measured) base() string { return m.Base }

func addTool[In arguments](s *server, name, description string, answer func(context.Context, *project.View, In) (any, error)) {
	tool := &sdk.Tool{Name: name, Description: description, Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)}}
	sdk.AddTool(s.sdk, tool, func(ctx context.Context, _ *sdk.CallToolRequest, in In) (result *sdk.CallToolResult, _ any, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				slog.Error("panic in a tool", "tool", name, "cause", cause, "stack", string(debug.Stack()))
				err = fmt.Errorf("a fault in Lintel stopped this call: %v", cause)
			}
		}()
		var whole any
		view, err := s.view(ctx, in.base())
		if err == nil {
			whole, err = answer(ctx, view, in)
		}
		if err != nil {
			whole = object{"error": err.Error()}
		}
		text, unwritable := bounded(whole, in.tokens(), caveat(view))
		return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: string(text)}}, StructuredContent: text, IsError: err != nil}, nil, unwritable
	})
}

// caveat says what keeps every answer from being whole, if anything does.
func caveat(view *project.View) string {
	if view == nil || view.Repo.Outside == "" {
		return ""
	}
	return "This folder is outside git, so changes cannot be measured."
}

// fromRoot respells an absolute path within the project, which is how agents often name files.
func fromRoot(view *project.View, name string) string {
	if !filepath.IsAbs(name) {
		return name
	}
	folder, err := filepath.EvalSymlinks(filepath.Dir(name))
	if err != nil {
		folder = filepath.Dir(name)
	}
	if below, local := paths.From(view.Repo.Root, filepath.Join(folder, filepath.Base(name))); local {
		return filepath.ToSlash(below)
	}
	return name
}
