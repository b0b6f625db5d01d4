package main

import "github.com/spf13/cobra"

func (a *app) adoptionCommands() []*cobra.Command { return nil }
