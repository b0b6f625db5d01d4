// Package executor runs a command on a copy of some files, on an SSH host or in a container.
// Both are a program that starts a shell elsewhere, and get the files and the command
// on its standard input. It never decides whether a command may run, and copies nothing back.
package executor

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"lintel/internal/config"
	"lintel/internal/plain"
	"lintel/internal/proc"
)

// Executor is a place where commands run.
type Executor struct {
	Name string
	config.Executor
}

// All lists the executors: the local one, and the rest by name.
func All(settings config.Settings) []Executor {
	all := []Executor{{config.Local, config.Executor{Kind: config.Local}}}
	for _, name := range slices.Sorted(maps.Keys(settings.Executors)) {
		all = append(all, Executor{name, settings.Executors[name]})
	}
	return all
}

// Find returns the executor of that name, or the local one for none.
func Find(settings config.Settings, name string) (Executor, error) {
	for _, e := range All(settings) {
		if e.Name == cmp.Or(name, config.Local) {
			return e, e.check()
		}
	}
	return Executor{}, fmt.Errorf("there is no executor %q; `lintel executor list` shows those in the settings", name)
}

func (e Executor) check() error {
	ofSSH, ofDocker := e.Host+e.SSHConfig != "", e.Image+e.Network+e.Memory != "" || e.CPUs != 0
	if e.IsLocal() || e.Kind == config.SSH && e.Host != "" && !ofDocker || e.Kind == config.Docker && e.Image != "" && !ofSSH {
		return nil
	}
	return fmt.Errorf("executor %s needs `kind: ssh` and a host, or `kind: docker` and an image, and no key of the other kind", plain.Line(e.Name))
}

// IsLocal reports whether the caller must run commands itself, where the files are.
func (e Executor) IsLocal() bool { return e.Kind == config.Local }

// Target is the host or the image.
func (e Executor) Target() string { return cmp.Or(e.Host, e.Image) }

// Work is what an executor is given.
type Work struct {
	Dir      string
	Files    []string // in Dir, with slashes
	Commands []string // for sh, one after another until one fails
	Run      string   // LINTEL_RUN on the far side
	Env      []string // of ssh or docker; Lintel passes none of it on
	Output   io.Writer
}

// ErrUnavailable marks a failure of the executor, which says nothing about the code.
var ErrUnavailable = errors.New("could not run the command")

// ExitError is a command's own failure.
type ExitError int

func (e ExitError) Error() string { return "exit status " + strconv.Itoa(int(e)) }

// ExitCode returns the command's exit status.
func (e ExitError) ExitCode() int { return int(e) }

// Run does the work on an executor that is not local. Ending ctx ends the far side too.
func (e Executor) Run(ctx context.Context, work Work) error {
	id := "lintel-" + strings.ToLower(rand.Text())
	parcel, size, err := pack(ctx, work, id)
	if err != nil {
		return e.unavailable(err, "")
	}
	defer func() { _, _ = parcel.Close(), os.Remove(parcel.Name()) }()
	// The pipe stays open after the parcel. However this process ends, the far side sees it close.
	input, lifeline, err := os.Pipe()
	if err != nil {
		return e.unavailable(err, "")
	}
	defer func() { _ = lifeline.Close() }()
	var said proc.Tail
	output := &verdictWriter{out: work.Output, mark: []byte(id + " exit ")}
	client, err := proc.Start(proc.Command{Args: e.command(id, size), Dir: "/", Env: work.Env, Stdin: input, Stdout: output, Stderr: &said})
	if _ = input.Close(); err != nil {
		return e.unavailable(err, "")
	}
	go func() { _, _ = io.Copy(lifeline, parcel) }() // a short parcel gives no verdict
	err = client.Wait(ctx)
	if ctx.Err() != nil { // a shared connection or a proxy may outlive the client, so the far side is told first
		_ = lifeline.Close()
		patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
		_ = client.Wait(patience)
		cancel()
	}
	client.Stop()
	switch status, ended := output.verdict(); {
	case ctx.Err() != nil:
		e.removeContainer(context.WithoutCancel(ctx), id, work.Env)
		return context.Cause(ctx)
	case !ended, status == 0 && err != nil:
		return e.unavailable(cmp.Or(err, errors.New("it gave no exit status")), said.String())
	case status != 0:
		return ExitError(status)
	}
	return nil
}

func (e Executor) unavailable(cause error, said string) error {
	return fmt.Errorf("executor %s %w: %s", plain.Line(e.Name), ErrUnavailable, plain.Text(strings.TrimSpace(cause.Error()+"\n"+strings.ReplaceAll(said, "\r", ""))))
}

// sshOptions come before the user's ssh_config, and so win over it.
var sshOptions = strings.Fields(`StrictHostKeyChecking=yes NoHostAuthenticationForLocalhost=no BatchMode=yes ControlPath=none
	ForwardAgent=no ForwardX11=no ClearAllForwardings=yes GSSAPIDelegateCredentials=no PermitLocalCommand=no RemoteCommand=none
	ConnectTimeout=30 ServerAliveInterval=30`)

// command starts the far side's shell. No text of the project's, nor of the command, is in it.
func (e Executor) command(id string, size int64) []string {
	args := []string{cmp.Or(e.Program, e.Kind)}
	if e.Kind == config.Docker {
		args = append(args, "run", "--rm", "--interactive", "--init", "--name="+id, "--cap-drop=ALL", "--security-opt=no-new-privileges")
		for _, option := range [][2]string{{"network", e.Network}, {"memory", e.Memory}} {
			if option[1] != "" {
				args = append(args, "--"+option[0]+"="+option[1])
			}
		}
		if e.CPUs != 0 {
			args = append(args, fmt.Sprintf("--cpus=%g", e.CPUs))
		}
		return append(args, "--entrypoint=sh", e.Image, "-c", bootstrap(size))
	}
	if e.SSHConfig != "" {
		args = append(args, "-F", e.SSHConfig)
	}
	for _, option := range sshOptions {
		args = append(args, "-o", option)
	}
	return append(args, "-T", "--", e.Host, "sh -c '"+bootstrap(size)+"'")
}

// removeContainer is for a container that outlives its client. Most have gone by themselves.
func (e Executor) removeContainer(ctx context.Context, id string, env []string) {
	if e.Kind == config.Docker {
		ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
		defer cancel()
		_ = proc.Run(ctx, proc.Command{Args: []string{cmp.Or(e.Program, e.Kind), "rm", "--force", id}, Dir: "/", Env: env})
	}
}

// Health runs a command the way that any is run, and returns the name of the system that answered.
func (e Executor) Health(ctx context.Context, env []string) (system string, err error) {
	const probe = "uname -sm"
	var output proc.Tail
	if err = e.check(); err != nil {
		return "", err
	}
	if !e.IsLocal() {
		err = e.Run(ctx, Work{Dir: os.TempDir(), Commands: []string{probe}, Env: env, Output: &output})
	} else {
		err = proc.Run(ctx, proc.Command{Args: []string{"sh", "-c", probe}, Dir: "/", Env: env, Stdout: &output})
	}
	return plain.Line(output.String()), err
}

// After lists the commands for a fresh copy: prepare, if there is one, and then command.
func After(prepare, command string) []string {
	if prepare == "" {
		return []string{command}
	}
	return []string{prepare, command}
}
