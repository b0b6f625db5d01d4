package main

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"strings"
	"time"
)

// A scenario is command lines that are played in order, again and again. In a line,
//
//   - a leading "?" allows exit code 1, and a leading "+" leaves the line untimed;
//   - FILE and SYMBOL stand for a function, and MADE for the module that agents are asked for;
//   - FOUND stands for the first id that the line before printed;
//   - a word in lower case after "!" is one of the preparations.
type scenario []string

// These are timed before and after adopt, with one function edited.
var everydayCommands = []scenario{
	{"?ripple"}, {"?ripple FILE:SYMBOL"}, {"?check"}, {"!stage", "?check --staged", "?hooks run", "!restore"},
	{"graph --stats"}, {"graph --format html"}, {"impact --no-agent"}, {"design list"}, {"?sync --check"}, {"?audit"}, {"?doctor"},
}

// These are timed after adopt.
var otherCommands = []scenario{
	{"version", "help", "completion bash", "completion zsh", "completion fish", "completion powershell"},
	{"graph --format jsonl"},
	{"init", "sync", "setup claude --yes", "!restore"},
	{"design new zzzz-new --path zzzz_bench/new", "!redesign", "design approve MADE --yes", "!restore"},
	{"hooks install", "hooks status", "hooks after-edit", "hooks uninstall"},
	{"!violate", "baseline waive " + madeDesign + " --reason timing --yes", "baseline list", "baseline prune", "!restore"},
	{"decision add Timing --why timing", "decision search timing", "decision propose", "handoff write --done timing --next timing", "handoff", "!restore"},
	{"!violate", "?design update --yes", "!restore"},
	{
		"memory add Timing", "!memories", "memory import", "memory search retired", "memory keep FOUND", "memory status", "?memory audit",
		"memory history", "memory prune --yes", "!restore",
	},
	{"skill add timing --description Timing --step Time", "skill list", "skill view timing", "skill match timing", "skill delete timing --yes", "!restore"},
	{"autopilot status", "autopilot route", "autopilot analyze", "autopilot interact", "autopilot config", "autopilot recover", "autopilot pause"},
	{
		"schedule add timing @yearly --command true", "schedule list", "schedule run timing", "schedule history timing",
		"schedule pause timing", "schedule resume timing", "schedule remove timing",
	},
	{"!channel", "gateway send Timing", "gateway list", "gateway receive", "gateway history", "!settings", "executor list", "executor health"},
	{"trust --yes", "perm status", "perm rules", "perm mode"},
	{"generate MADE --yes", "runs list", "runs show last", "runs diff last", "runs log last", "runs apply last", "runs discard last --yes", "!restore"},
	{
		"generate MADE --yes --detach --agent asking", "!question", "runs answer last", "runs cancel last",
		"runs resume last --yes --agent quick", "+runs discard last --yes",
	},
}

var excusedCommands = map[string]string{
	"plan": needsModel, "change": needsModel, "fix": needsModel,
	"autopilot setup": needsModel, "autopilot adopt": needsModel, "autopilot start": needsModel, "autopilot resume": needsModel,
	"fork run": needsModel, "fork parallel": needsModel, "schedule daemon": "runs until it is stopped", "gateway serve": "runs until it is stopped",
	"lsp": "has a table of its own", "mcp": "has a table of its own",
}

func (s *survey) timeCommands(ctx context.Context) error {
	s.say("Commands, %s", s.phase)
	err := s.playAll(ctx, everydayCommands, s.whileEdited)
	if err != nil || s.phase != adopted {
		return err
	}
	return s.playAll(ctx, otherCommands, func(_ site, play func() error) error { return play() })
}

func (s *survey) playAll(ctx context.Context, scenarios []scenario, around func(site, func() error) error) error {
	for _, lines := range scenarios {
		err := s.repeat(s.each, func(at site) error { return around(at, func() error { return s.playAt(ctx, at, lines) }) })
		if err != nil {
			return err
		}
	}
	return s.restore(ctx)
}

func (s *survey) play(ctx context.Context, lines ...string) error {
	return s.playAt(ctx, site{}, lines)
}

var printedID = regexp.MustCompile(`\b[0-9a-f]{8}\b`)

func (s *survey) playAt(ctx context.Context, at site, lines scenario) (err error) {
	var out []byte
	for _, line := range lines {
		name := strings.TrimLeft(line, "?+!")
		filled := strings.ReplaceAll(name, "FOUND", string(printedID.Find(out)))
		run := func() (_ int, err error) {
			out, err = s.runLine(ctx, at, filled, strings.Count(line[:1], "?"))
			return len(out), err
		}
		switch line[0] {
		case '!':
			err = s.prepareFor(ctx, name)
		case '+':
			_, err = run()
		default:
			err = s.commands.time(timing{Name: name, Phase: s.phase}, run)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *survey) runLine(ctx context.Context, at site, line string, worst int) ([]byte, error) {
	words, filled := strings.Fields(line), strings.NewReplacer("FILE", at.file, "SYMBOL", at.name, "MADE", madeModule)
	for i, word := range words {
		words[i] = filled.Replace(word)
	}
	cmd := s.repo.command(ctx, s.lintel, words...)
	cmd.Stdin = strings.NewReader("{}") // for the hook that is given an event
	return output(cmd, worst)
}

func (s *survey) prepareFor(ctx context.Context, what string) error {
	switch what {
	case "stage":
		return s.repo.git(ctx, "add", "--update")
	case "restore":
		return s.restore(ctx)
	case "redesign":
		return s.repo.write(madeDesign, []byte(madeDesignText+"- It takes no time.\n"))
	case "violate":
		return s.repo.write(madeFile, []byte("def other(): pass\n"))
	case "memories":
		return s.repo.write(".ai/sessions/index.mem", []byte("### 核心经验\n- ~~Retired~~ ❌ | status: invalidated | id: exp-001\n"))
	case "channel":
		return s.configure("gateway: {inbox: ~/in, channels: {out: {outbox: ~/out}}}\n")
	case "settings":
		return s.configure("")
	case "question":
		return s.awaitQuestion(ctx)
	}
	return errors.New("there is no preparation named " + what)
}

// awaitQuestion returns once the latest run has asked about its command.
func (s *survey) awaitQuestion(ctx context.Context) error {
	for deadline := time.Now().Add(2 * patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if out, err := s.runLine(ctx, site{}, "runs answer last", 0); err != nil || bytes.Contains(out, []byte(askedAbout)) {
			return err
		}
	}
	return errors.Join(errors.New("the scripted agent never asked its question"), s.play(ctx, "+runs cancel last"))
}
