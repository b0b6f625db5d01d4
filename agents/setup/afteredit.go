package setup

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lintel/internal/finding"
	"lintel/internal/plain"
	"lintel/internal/project"
	"lintel/internal/stored"
	"lintel/internal/userdirs"
)

const (
	maxTold     = 20 // findings after one edit
	toldKeptFor = 7 * 24 * time.Hour
)

// AfterEdit answers Claude Code's PostToolUse event with the findings that its
// session has not been told of. It writes nothing when there are none.
func AfterEdit(ctx context.Context, dir string, event io.Reader, answer io.Writer) error {
	var edit struct {
		Session string `json:"session_id"`
		Cwd     string `json:"cwd"`
	}
	if err := json.NewDecoder(event).Decode(&edit); err != nil {
		return fmt.Errorf("expected Claude Code's PostToolUse event on standard input: %w", err)
	}
	p, err := project.Open(ctx, cmp.Or(edit.Cwd, dir), project.Options{})
	if err != nil {
		return err
	}
	defer p.Close()
	findings, err := p.View().Findings(ctx)
	if err != nil {
		return err
	}
	news := untold(p.View().Repo.Root+"\x00"+edit.Session, findings)
	if len(news) == 0 {
		return nil
	}
	return json.NewEncoder(answer).Encode(map[string]any{
		"hookSpecificOutput": map[string]string{"hookEventName": "PostToolUse", "additionalContext": describe(news)},
	})
}

// untold returns the findings that are new since the session's last edit, and remembers today's.
// The memory is a cache: without it, findings are told again.
func untold(session string, findings []finding.Finding) (news []finding.Finding) {
	before, now := map[string]int{}, map[string]int{}
	cache, err := userdirs.Cache()
	memory := filepath.Join(cache, "told", fmt.Sprintf("v1-%x.json", sha256.Sum256([]byte(session))))
	if text, err := os.ReadFile(memory); err == nil {
		_ = json.Unmarshal(text, &before)
	}
	for _, f := range findings {
		key := strings.Join([]string{string(f.Code), f.At.File, f.Message}, "\x00") // a moved line is no news
		if now[key]++; now[key] > before[key] && f.Severity != finding.Hint {
			news = append(news, f)
		}
	}
	if text, _ := json.Marshal(now); err == nil {
		_ = stored.WriteText(memory, text)
		stored.Prune(filepath.Dir(memory), toldKeptFor)
	}
	return news
}

func describe(news []finding.Finding) string {
	failing := slices.DeleteFunc(slices.Clone(news), func(f finding.Finding) bool { return !f.Fails() })
	news = slices.Concat(failing, slices.DeleteFunc(news, finding.Finding.Fails))
	text := fmt.Sprintf("Lintel has %s after this edit; %d would fail `lintel check`.\n", plain.Count(len(news), "new finding"), len(failing))
	for _, f := range news[:min(len(news), maxTold)] {
		text += plain.Line(fmt.Sprintf("%s:%d: %s [%s]", f.At.File, f.At.Start.Line+1, f.Message, f.Code)) + "\n"
	}
	if len(news) > maxTold {
		text += fmt.Sprintf("%d more are left out; `lintel check` lists them all.\n", len(news)-maxTold)
	}
	return text
}
