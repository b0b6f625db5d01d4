package main

import (
	"bufio"
	"errors"
	"strings"

	"github.com/spf13/cobra"
)

// confirm returns nil if yes is set or the user agrees at the terminal. Piped
// input is never taken for an answer. A refusal ends the command with exit code 1.
func confirm(cmd *cobra.Command, question string, yes bool) error {
	if yes {
		return nil
	}
	if !isTerminal(cmd.InOrStdin()) {
		return errors.New("there is no terminal to ask for confirmation; pass --yes to go ahead")
	}
	cmd.PrintErrf("%s [y/N] ", question)
	// Reading aside lets Ctrl-C, which only cancels the context, end the wait.
	answers := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(cmd.InOrStdin()).ReadString('\n')
		answers <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case answer := <-answers:
		if answer == "y" || answer == "yes" {
			return nil
		}
	case <-cmd.Context().Done():
		cmd.PrintErrln()
	}
	cmd.PrintErrln("Nothing was changed.")
	return errFindings
}
