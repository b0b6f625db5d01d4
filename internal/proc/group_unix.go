//go:build unix

package proc

import (
	"io"
	"os/exec"
	"syscall"
)

// group is a process group led by a shell that waits on a pipe from Lintel. If
// Lintel is killed the pipe closes, and the shell takes the group with it.
type group struct {
	leader   *exec.Cmd
	lifeline io.Closer
}

func startInGroup(cmd *exec.Cmd) (*group, error) {
	leader := exec.Command("/bin/sh", "-c", `trap "" TERM; read -r line; kill -s KILL 0`)
	leader.Env = []string{}
	leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := leader.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := leader.Start(); err != nil {
		return nil, err
	}
	g := &group{leader, lifeline}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: leader.Process.Pid}
	if err := cmd.Start(); err != nil {
		g.kill()
		return nil, err
	}
	return g, nil
}

func (g *group) interrupt() { _ = syscall.Kill(-g.leader.Process.Pid, syscall.SIGTERM) }

func (g *group) kill() {
	_ = syscall.Kill(-g.leader.Process.Pid, syscall.SIGKILL)
	_ = g.lifeline.Close()
	_ = g.leader.Wait()
}
