// Package inrun tells whether an agent's run started this process, which may then give no consent.
// It never confines anything: an agent can clear the variable, and only the sandbox stops that one.
package inrun

import "os"

// Variable holds the run's id in the environment of everything that a run starts.
const Variable = "LINTEL_RUN"

// Active reports whether this process is inside a run.
func Active() bool { return os.Getenv(Variable) != "" }
