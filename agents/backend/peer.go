package backend

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"lintel/internal/proc"
)

// lastWords is how long the output of an exited program is still read, since a detached child may hold it open.
const lastWords = 2 * time.Second

// Peer is a running program that Lintel talks to over its standard input and output.
type Peer struct {
	In, Out *os.File // its input, to write to, and its output, to read

	process *proc.Process
	stderr  proc.Tail
}

// Connect starts l with pipes for its input and output. Its error output goes to the log.
func (o Options) Connect(l Launch) (*Peer, error) {
	itsIn, in, errIn := os.Pipe()
	out, itsOut, errOut := os.Pipe()
	defer closeAll(itsIn, itsOut)
	p := &Peer{In: in, Out: out}
	err := errors.Join(errIn, errOut)
	if err == nil {
		l.Stdin, l.Stdout, l.Stderr = itsIn, itsOut, io.MultiWriter(&p.stderr, o.Log)
		p.process, err = o.Start(l)
	}
	if err != nil {
		closeAll(in, out)
		return nil, fmt.Errorf("cannot start %s: %w", l.Args[0], err)
	}
	go func() {
		// A child of a crashed program could otherwise hold the connection open until the deadline.
		_ = p.process.Wait(context.Background())
		p.process.Stop()
		_ = out.SetReadDeadline(time.Now().Add(lastWords))
	}()
	return p, nil
}

// Crash ends a peer whose output has ended too soon, and says what is known of why.
func (p *Peer) Crash() error {
	brief, cancel := context.WithTimeout(context.Background(), lastWords)
	defer cancel()
	_ = p.process.Wait(brief) // so that the status is its own, and not that of being stopped
	p.process.Stop()
	if exit := p.process.Wait(context.Background()); exit != nil {
		return fmt.Errorf("the agent ended before it had finished (%w)\n%s", exit, &p.stderr)
	}
	return fmt.Errorf("the agent ended before it had finished\n%s", &p.stderr)
}

// Close ends the program and all that it started. It may be called more than once.
func (p *Peer) Close() {
	p.process.Stop()
	closeAll(p.In, p.Out)
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}
