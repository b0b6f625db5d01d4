package main

import (
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// A plain `go build` sets no version, but may have recorded one from git.
func init() {
	if build, known := debug.ReadBuildInfo(); known && version == "dev" && build.Main.Version != "" && build.Main.Version != "(devel)" {
		version = build.Main.Version
	}
}

func versionCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "version", Short: "Print Lintel's version and platform", Args: cobra.NoArgs}
	output := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		platform := runtime.GOOS + "/" + runtime.GOARCH
		if output.chosen == "json" {
			return printJSON(cmd, map[string]string{"version": version, "platform": platform, "go": runtime.Version()})
		}
		printer{cmd.OutOrStdout()}.line("lintel %s (%s, %s)", version, platform, runtime.Version())
		return nil
	}
	return cmd
}
