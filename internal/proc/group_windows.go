package proc

import (
	"os/exec"
	"strconv"
)

// group is a process tree: Windows has no groups to signal.
type group struct{ root *exec.Cmd }

func startInGroup(cmd *exec.Cmd) (*group, error) { return &group{cmd}, cmd.Start() }

// interrupt kills at once, because the tree can be found only while its root lives.
func (g *group) interrupt() {
	_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(g.root.Process.Pid)).Run()
}

func (g *group) kill() {}
