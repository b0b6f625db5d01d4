package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"lintel/agents/executor"
	"lintel/agents/secrets"
	"lintel/agents/trust"
	"lintel/internal/config"
)

func (a *app) executorCommand() *cobra.Command {
	list := &cobra.Command{Use: "list", Short: "List the executors, and say which runs verify", Args: cobra.NoArgs}
	health := &cobra.Command{Use: "health [NAME ...]", Short: "Run a short command on each executor, or on those named"}
	return commandGroup("executor", "Show and check the places where verify and scheduled commands run", a.onExecutors(list, false), a.onExecutors(health, true))
}

type executorRow struct {
	Name    string `json:"name"`
	Kind    string `json:"kind"`
	Target  string `json:"target,omitempty"`
	Verify  bool   `json:"verify"`
	Trusted bool   `json:"trusted"`
	Healthy *bool  `json:"healthy,omitempty"`
	Detail  string `json:"detail,omitempty"`
}

func (a *app) onExecutors(cmd *cobra.Command, probe bool) *cobra.Command {
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		root, err := a.root(cmd)
		if err != nil {
			return err
		}
		both, err := config.LoadSound(root)
		if err != nil {
			return err
		}
		settings := both.Merged()
		places := executor.All(settings)
		for _, name := range append([]string{settings.Executor}, names...) {
			if !slices.ContainsFunc(places, func(e executor.Executor) bool { return e.Name == cmp.Or(name, config.Local) }) {
				_, err := executor.Find(settings, name)
				return err
			}
		}
		places = slices.DeleteFunc(places, func(e executor.Executor) bool { return len(names) > 0 && !slices.Contains(names, e.Name) })
		rows := make([]executorRow, len(places))
		var probing sync.WaitGroup
		for i, place := range places {
			var untrusted error
			if !place.IsLocal() {
				untrusted = trust.Require(root, trust.ForExecutor(both.Project, place.Name))
			}
			rows[i] = executorRow{Name: place.Name, Kind: place.Kind, Target: place.Target(), Verify: place.Name == cmp.Or(settings.Executor, config.Local), Trusted: untrusted == nil}
			if probe {
				probing.Go(func() { rows[i].probe(cmd.Context(), place, settings, untrusted) })
			}
		}
		probing.Wait()
		return printExecutors(cmd, format, rows)
	}
	return cmd
}

// healthLimit leaves time to pull an image.
const healthLimit = 5 * time.Minute

func (r *executorRow) probe(ctx context.Context, place executor.Executor, settings config.Settings, err error) {
	keys := secrets.Of(settings)
	if err == nil {
		ctx, cancel := context.WithTimeoutCause(ctx, healthLimit, errors.New("no answer after "+healthLimit.String()))
		defer cancel()
		r.Detail, err = place.Health(ctx, keys.Scrub(os.Environ(), settings.Sandbox.KeepEnv))
	}
	if r.Healthy = new(err == nil); err != nil {
		r.Detail = keys.Redact(err.Error())
	}
}

func printExecutors(cmd *cobra.Command, format *format, rows []executorRow) (err error) {
	var failures []string
	table := [][]string{{"NAME", "KIND", "TARGET", "STATE"}}
	for _, row := range rows {
		var state []string
		if row.Verify {
			state = append(state, "runs verify")
		}
		if !row.Trusted {
			state = append(state, "needs `lintel trust`")
		}
		if row.Healthy != nil && *row.Healthy {
			state = append(state, "healthy: "+row.Detail)
		} else if row.Healthy != nil {
			state, failures = append(state, "not healthy"), append(failures, row.Detail)
		}
		table = append(table, []string{row.Name, row.Kind, cmp.Or(row.Target, "-"), strings.Join(state, ", ")})
	}
	if format.chosen == "json" {
		err = printJSON(cmd, map[string]any{"executors": rows})
	} else {
		err = errors.Join(printTable(cmd, table), printAgentsText(cmd, runSection("Problems", failures)))
	}
	if err == nil && len(failures) > 0 {
		return errFindings
	}
	return err
}
