package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/require"
)

var updateReference = flag.Bool("update-reference", false, "rewrite the table in docs/commands.md")

func TestTheCommandReferenceIsCurrent(t *testing.T) {
	const page, mark = "../../docs/commands.md", "<!-- Written by: go test ./cmd/lintel -run Reference -update-reference -->\n"
	text, err := os.ReadFile(page)
	require.NoError(t, err)
	prose, table, found := strings.Cut(string(text), mark)
	require.True(t, found)

	current, root := &strings.Builder{}, newRootCommand()
	for _, group := range root.Groups() {
		fmt.Fprintf(current, "\n### %s\n\n| Command | Does | Flags |\n|---|---|---|\n", strings.TrimSuffix(group.Title, ":"))
		for _, cmd := range root.Commands() {
			if cmd.GroupID == group.ID {
				describeCommand(current, cmd)
			}
		}
	}
	if *updateReference {
		require.NoError(t, os.WriteFile(page, []byte(prose+mark+current.String()), 0o644))
	} else {
		require.Equal(t, current.String(), table, mark)
	}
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
		escape := strings.NewReplacer("|", `\|`).Replace
		fmt.Fprintf(out, "| `%s` | %s | %s |\n", escape(usage), escape(cmd.Short), escape(strings.Join(flags, ", ")))
	}
	for _, below := range cmd.Commands() {
		describeCommand(out, below)
	}
}
