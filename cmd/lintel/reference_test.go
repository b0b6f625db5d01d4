package main

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lintel/internal/reference"
)

func TestTheCommandReferenceIsCurrent(t *testing.T) {
	current, root := &strings.Builder{}, newRootCommand()
	for _, group := range root.Groups() {
		current.WriteString(reference.Heading("### "+strings.TrimSuffix(group.Title, ":"), "Command", "Does", "Flags"))
		for _, cmd := range root.Commands() {
			if cmd.GroupID == group.ID {
				describeCommand(current, cmd)
			}
		}
	}
	reference.Check(t, "../../docs/commands.md", current.String())
}

func describeCommand(out *strings.Builder, cmd *cobra.Command) {
	if cmd.Runnable() && !cmd.Hidden {
		var flags []string
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			value, _ := pflag.UnquoteUsage(f)
			if choice, isFormat := f.Value.(*format); isFormat {
				value = strings.Join(choice.allowed, "|")
			}
			if !f.Hidden {
				flags = append(flags, "`"+strings.TrimSpace("--"+f.Name+" "+value)+"`")
			}
		})
		usage := strings.TrimSuffix(strings.TrimPrefix(cmd.UseLine(), "lintel "), " [flags]")
		out.WriteString(reference.Row("`"+usage+"`", cmd.Short, strings.Join(flags, ", ")))
	}
	for _, below := range cmd.Commands() {
		describeCommand(out, below)
	}
}
