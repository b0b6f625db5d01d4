package proc

import (
	"os"
	"os/exec"
)

// Detach starts a program so that it outlives this process and its terminal. Nothing stops it but itself.
// Its output goes only to files, since a pipe that Lintel copies from would end with Lintel.
func Detach(args []string, dir string, stdout, stderr *os.File) error {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = dir, stdout, stderr, detached()
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }() // so that a long-lived parent collects it
	return nil
}
