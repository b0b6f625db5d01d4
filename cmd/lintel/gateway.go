package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"lintel/agents/gateway"
)

func (a *app) gatewayCommand() *cobra.Command {
	return commandGroup("gateway", "Send questions and results to your channels, and take answers from them",
		gatewayListCommand(), gatewaySendCommand(), gatewayReceiveCommand(), gatewayServeCommand(), gatewayHistoryCommand())
}

func onGateway(cmd *cobra.Command, act func(*gateway.Gateway, []string) error) *cobra.Command {
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		g, err := gateway.Open()
		if err != nil {
			return err
		}
		return act(g, args)
	}
	return cmd
}

type channelRow struct {
	Name   string         `json:"name"`
	Kind   string         `json:"kind"`
	Target string         `json:"target"`
	Takes  string         `json:"takes"`
	Last   *gateway.Event `json:"last,omitempty"`
}

func channelRows(g *gateway.Gateway) []channelRow {
	rows := []channelRow{}
	for _, name := range slices.Sorted(maps.Keys(g.Channels)) {
		channel := g.Channels[name]
		row := channelRow{Name: name, Kind: "outbox", Target: channel.Outbox, Takes: "questions, results"}
		if address, err := url.Parse(channel.URL); err == nil && channel.URL != "" {
			row.Kind, row.Target = "webhook", address.Host // the rest is often a secret
		} else if len(channel.Command) > 0 {
			row.Kind, row.Target = "command", channel.Command[0]
		}
		if channel.Only != "" {
			row.Takes = channel.Only + "s"
		}
		rows = append(rows, row)
	}
	for _, way := range [][2]string{{"inbox", g.Inbox}, {"listener", g.Listen.Address}} {
		if way[1] != "" {
			rows = append(rows, channelRow{Name: way[0], Kind: way[0], Target: way[1], Takes: "answers"})
		}
	}
	return rows
}

func gatewayListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the channels, and how each did last", Args: cobra.NoArgs}
	format := formatFlag(cmd, "text", "json")
	return onGateway(cmd, func(g *gateway.Gateway, _ []string) error {
		history, err := g.History()
		rows, table := channelRows(g), [][]string{{"NAME", "KIND", "TARGET", "TAKES", "LAST"}}
		for i, row := range rows {
			last := "-"
			for _, event := range history {
				if event.Channel == row.Name && (event.Direction == gateway.In) == (row.Takes == "answers") {
					rows[i].Last, last = &event, localTime(event.Time)+" "+eventOutcome(event)
				}
			}
			table = append(table, []string{row.Name, row.Kind, row.Target, row.Takes, last})
		}
		switch {
		case err != nil:
			return err
		case format.chosen == "json":
			return printJSON(cmd, map[string]any{"channels": rows})
		case len(rows) == 0:
			cmd.PrintErrln("No channels; name some under gateway.channels in your own settings.")
			return nil
		}
		return printTable(cmd, table)
	})
}

func gatewaySendCommand() *cobra.Command {
	cmd := &cobra.Command{Use: `send "TEXT"`, Short: "Send a message as a result, and wait to hear how each channel did", Args: oneText}
	format := formatFlag(cmd, "text", "json")
	subject := cmd.Flags().String("subject", "", "the message's subject, in place of its `TEXT`")
	channels := cmd.Flags().StringSlice("channel", nil, "send only to the channel `NAME`")
	return onGateway(cmd, func(g *gateway.Gateway, args []string) error {
		var events []gateway.Event
		message := gateway.Message{Type: gateway.Result, Source: "user", Subject: cmp.Or(*subject, args[0]), Body: args[0]}
		if err := g.Send(cmd.Context(), message, func(event gateway.Event) { events = append(events, event) }, *channels...); err != nil {
			return err
		}
		if len(events) == 0 {
			return errors.New("no channel takes results; name one under gateway.channels in your own settings")
		}
		return reportEvents(cmd, format, events)
	})
}

func gatewayReceiveCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "receive", Short: "Take the answers that are in the inbox now", Args: cobra.NoArgs}
	format := formatFlag(cmd, "text", "json")
	return onGateway(cmd, func(g *gateway.Gateway, _ []string) error {
		if g.Inbox == "" {
			return errors.New("there is no inbox; set gateway.inbox in your own settings")
		}
		events, err := g.Receive(cmd.Context())
		if err != nil {
			return err
		}
		return reportEvents(cmd, format, events)
	})
}

func gatewayServeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "serve", Short: "Take answers from the signed listener and the inbox, until stopped", Args: cobra.NoArgs}
	return onGateway(cmd, func(g *gateway.Gateway, _ []string) error {
		var telling sync.Mutex
		return g.Serve(cmd.Context(), func(address string) {
			if g.Inbox != "" {
				cmd.PrintErrln("Watching", g.Inbox)
			}
			if address != "" {
				cmd.PrintErrf("Listening at http://%s/answer\n", address)
			}
		}, func(event gateway.Event) {
			telling.Lock()
			defer telling.Unlock()
			cmd.PrintErrf("%s %s: %s: %s\n", localTime(event.Time), event.Channel, event.Subject, eventOutcome(event))
		})
	})
}

func gatewayHistoryCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "history", Short: "List what went out and came in, for all projects", Args: cobra.NoArgs}
	format := formatFlag(cmd, "text", "json")
	last := cmd.Flags().Uint("last", 50, "show the latest `N`")
	return onGateway(cmd, func(g *gateway.Gateway, _ []string) error {
		events, err := g.History()
		if err != nil {
			return err
		}
		return printEvents(cmd, format, events[uint(len(events))-min(uint(len(events)), *last):])
	})
}

// reportEvents is printEvents, with exit code 1 if any failed.
func reportEvents(cmd *cobra.Command, format *format, events []gateway.Event) error {
	if err := printEvents(cmd, format, events); err != nil || !slices.ContainsFunc(events, func(e gateway.Event) bool { return e.Error != "" }) {
		return err
	}
	return errFindings
}

func printEvents(cmd *cobra.Command, format *format, events []gateway.Event) error {
	if format.chosen == "json" {
		return printJSON(cmd, map[string]any{"events": append([]gateway.Event{}, events...)})
	}
	if len(events) == 0 {
		cmd.PrintErrln("No messages.")
		return nil
	}
	table := [][]string{{"TIME", "CHANNEL", "TYPE", "RUN", "SUBJECT", "OUTCOME"}}
	for _, event := range events {
		table = append(table, []string{localTime(event.Time), event.Channel, event.Type, cmp.Or(event.Run, "-"), fmt.Sprintf("%.60s", event.Subject), eventOutcome(event)})
	}
	return printTable(cmd, table)
}

func eventOutcome(event gateway.Event) string {
	switch {
	case event.Error != "":
		return "failed: " + event.Error
	case event.Direction == gateway.In:
		return "accepted"
	}
	return "sent"
}
