// Package autopilot works a plan to completion on a branch of its own. Each cycle reads the state
// from disk, routes in code, and takes one step; the work itself is done by runs of the engine in
// package agents. It never prints, and never changes the user's files, index or branch.
//
// A front end needs [Setup], [Adopt], [Start] and [Resume], which run the loop; [Pause] and [Recover];
// and [Read], [All] and [Analyze], which only look. Questions are answered with runs.Store.Answer.
package autopilot

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"lintel/agents"
	"lintel/agents/runs"
	"lintel/internal/git"
	"lintel/internal/inrun"
)

// Branch holds the merged work, and the plan with its live status.
const Branch = "lintel/autopilot"

const branchRef = "refs/heads/" + Branch

// Options connect the loop to the user. Detach leaves it running in a process of its own, and Yes confirms a drafted plan in advance.
type Options struct {
	agents.Options
	// Only names the one task to work on.
	Only string
	// Wait keeps the loop alive when all that is left needs an answer. So do Detach and Ask.
	Wait bool
}

// The reasons for which the loop cannot begin, besides a *trust.Error.
var (
	ErrBusy   = errors.New("autopilot is already at work on this project; `lintel autopilot status` shows it, and `lintel autopilot pause` stops it")
	ErrPaused = errors.New("autopilot is switched off here; `lintel autopilot resume` switches it on")
	ErrNoPlan = errors.New("this project has no plan; `lintel autopilot setup \"GOAL\"` makes one, or write .lintel/plan.md")
)

// order is what was asked for, in a form that another process can take.
type order struct {
	Root, Agent, Only string
	Resume, Wait      bool
	Draft             *draft
}

// Start works the plan until the loop stops, and returns the board, whose Stop says why. An error
// means that the loop could not begin. It leaves a project that was paused alone.
func Start(ctx context.Context, root string, opts Options) (*Board, error) {
	return carryOut(ctx, order{Root: root}, opts)
}

// Resume is [Start], and switches a paused project on first.
func Resume(ctx context.Context, root string, opts Options) (*Board, error) {
	return carryOut(ctx, order{Root: root, Resume: true}, opts)
}

// Setup has a goal turned into tasks, which a person confirms, and then goes on as [Resume]. They extend any plan that there is.
func Setup(ctx context.Context, root, goal string, opts Options) (*Board, error) {
	if strings.TrimSpace(goal) == "" {
		return nil, errors.New("say what is to be built")
	}
	return carryOut(ctx, order{Root: root, Resume: true, Draft: newDraft(goal, false, opts)}, opts)
}

// Adopt is [Setup] for code that exists: the plan also lists what the code does already, which is then
// tested and guarded like any other task. With no goal, a plan that the project has is taken as it is.
func Adopt(ctx context.Context, root, goal string, opts Options) (*Board, error) {
	return carryOut(ctx, order{Root: root, Resume: true, Draft: newDraft(goal, true, opts)}, opts)
}

const daemon = "internal-autopilot"

func init() {
	agents.Daemon(daemon, func(ctx context.Context, args []string, ready func()) error {
		var o order
		if err := json.Unmarshal([]byte(strings.Join(args, "")), &o); err != nil {
			return err
		}
		l, err := openLoop(ctx, o, agents.Options{})
		if err != nil {
			return err
		}
		defer l.close()
		if err := l.begin(ctx); err != nil {
			return err
		}
		ready()
		return l.run(ctx)
	})
}

func carryOut(ctx context.Context, o order, opts Options) (*Board, error) {
	o.Agent, o.Only, o.Wait = opts.Agent, opts.Only, opts.Wait || opts.Detach || opts.Ask != nil
	l, err := openLoop(ctx, o, opts.Options)
	if err != nil {
		return nil, err
	}
	if !opts.Detach {
		if err = l.begin(ctx); err == nil {
			err = l.run(ctx)
		}
	}
	if l.close(); opts.Detach {
		text, _ := json.Marshal(l.order) // it holds only strings and flags
		err = agents.Spawn(l.repo.Root, l.path("errors.txt"), daemon, string(text))
	}
	if err != nil {
		return nil, err
	}
	return l.board(context.WithoutCancel(ctx))
}

// Pause switches the loop off, and returns once it has stopped. All work is kept.
func Pause(ctx context.Context, repo *git.Repo) (*Board, error) {
	if err := forPeople(); err != nil {
		return nil, err
	}
	h, err := openHome(ctx, repo)
	if err != nil {
		return nil, err
	}
	if err := h.setSwitch(false); err != nil {
		return nil, err
	}
	if err := runs.Poll(ctx, func() (bool, error) { return !h.alive(), nil }); err != nil {
		return nil, err
	}
	return h.board(ctx)
}

func forPeople() error {
	if inrun.Active() {
		return errors.New("autopilot cannot be controlled from inside an agent's run")
	}
	return nil
}
