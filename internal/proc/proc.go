// Package proc runs programs so that they can be ended together with what they
// started. It never decides whether a program may run.
package proc

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"
)

// grace is how long a program may take to leave by itself.
const grace = time.Second

// Command is a program to run.
type Command struct {
	Args           []string
	Dir            string
	Env            []string // the whole environment; of two values for a name, the later wins
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Process is a running Command.
type Process struct {
	cmd    *exec.Cmd
	group  *group
	stop   sync.Once
	exited chan struct{}
	err    error // set before exited closes
}

// Start runs c in a process group of its own. The caller must Stop it.
func Start(c Command) (*Process, error) {
	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	cmd.Dir, cmd.Env = c.Dir, append(slices.Clip(c.Env), "PWD="+c.Dir)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Stdin, c.Stdout, c.Stderr
	cmd.WaitDelay = grace // a background child may hold the output open
	group, err := startInGroup(cmd)
	if err != nil {
		return nil, err
	}
	p := &Process{cmd: cmd, group: group, exited: make(chan struct{})}
	go func() {
		if err := cmd.Wait(); !errors.Is(err, exec.ErrWaitDelay) {
			p.err = err
		}
		close(p.exited)
	}()
	return p, nil
}

// Wait returns the program's result once it has exited, or why ctx ended first.
func (p *Process) Wait(ctx context.Context) error {
	select {
	case <-p.exited:
		return p.err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Stop asks the program to leave, then kills whatever remains of it and its children.
func (p *Process) Stop() {
	p.stop.Do(func() {
		var family []*os.Process
		select {
		case <-p.exited:
		default:
			family = descendants(p.cmd.Process.Pid)
			p.group.interrupt()
			select {
			case <-p.exited:
			case <-time.After(grace):
			}
		}
		p.group.kill()
		for _, process := range append(family, p.cmd.Process) {
			_ = process.Kill() // most are gone already
			if process != p.cmd.Process {
				_ = process.Release()
			}
		}
		<-p.exited
	})
}

// Run runs c until it exits or ctx ends, and leaves nothing of it running.
func Run(ctx context.Context, c Command) error {
	p, err := Start(c)
	if err != nil {
		return err
	}
	defer p.Stop()
	return p.Wait(ctx)
}
