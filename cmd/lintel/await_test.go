package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"time"
)

func init() { programs["await-lintel"] = awaitLintel }

// awaitLintel is the program `await-lintel PATTERN ARGUMENT...`, which runs lintel until its output matches.
func awaitLintel() {
	pattern, deadline := regexp.MustCompile(os.Args[1]), time.Now().Add(3*time.Minute)
	for {
		output, _ := exec.Command("lintel", os.Args[2:]...).CombinedOutput() // only what it says counts
		switch {
		case pattern.Match(output):
			return
		case time.Now().After(deadline):
			fmt.Fprintf(os.Stderr, "still no %s in:\n%s", pattern, output)
			os.Exit(1)
		}
		time.Sleep(100 * time.Millisecond)
	}
}
