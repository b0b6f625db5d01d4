package gateway

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

const (
	inboxInterval = 250 * time.Millisecond
	// settling is how long a file that does not parse is taken to be half written.
	settling      = 5 * time.Second
	refusedSuffix = ".refused"
)

// Receive takes the answers in the inbox, whichever projects they are for. A file that
// was accepted is deleted; one that was not is kept under a name that ends in .refused.
func (g *Gateway) Receive(ctx context.Context) (events []Event, err error) {
	if err := checkOutsideRun(); err != nil || g.Inbox == "" {
		return nil, err
	}
	if err := errors.Join(os.MkdirAll(g.Inbox, 0o700), os.MkdirAll(g.dir, 0o700)); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(g.dir, "inbox.lock"))
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return nil, err
	}
	defer func() { _ = lock.Close() }()
	entries, err := os.ReadDir(g.Inbox)
	for _, entry := range entries {
		name := filepath.Join(g.Inbox, entry.Name())
		if !entry.Type().IsRegular() || !strings.EqualFold(filepath.Ext(name), ".json") || entry.Name()[0] == '.' {
			continue
		}
		reply, refusal := readReply(name)
		if info, err := entry.Info(); errors.Is(refusal, fs.ErrNotExist) || refusal != nil && err == nil && time.Since(info.ModTime()).Abs() < settling {
			continue
		}
		var event Event
		if refusal == nil { // a wait that ends must not get another run's answer refused
			event, refusal = g.answer(context.WithoutCancel(ctx), "inbox", reply)
		} else {
			event = g.record(Event{Direction: In, Channel: "inbox", Type: "answer", Subject: entry.Name()}, refusal)
		}
		if events = append(events, event); refusal == nil {
			err = errors.Join(err, os.Remove(name))
		} else {
			err = errors.Join(err, os.Rename(name, name+refusedSuffix))
		}
	}
	return events, err
}

func readReply(name string) (Reply, error) {
	file, err := os.Open(name)
	if err != nil {
		return Reply{}, err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, maxReply+1))
	if err != nil {
		return Reply{}, err
	}
	return parseReply(text)
}

// Watch calls Receive until ctx ends. An inbox that cannot be read is reported once, and tried again.
func (g *Gateway) Watch(ctx context.Context, report func(Event)) {
	var reported string
	for ticks := time.Tick(inboxInterval); g.Inbox != ""; {
		events, err := g.Receive(ctx)
		if err != nil && ctx.Err() == nil && err.Error() != reported {
			events, reported = append(events, g.record(Event{Direction: In, Channel: "inbox", Type: "answer"}, err)), err.Error()
		}
		for _, event := range events {
			report(event)
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

// Attend takes the answers that are in the inbox now, and then those that come, until stop is
// called. It tells trouble, one call at a time, of those for the run or desk that were refused.
func Attend(ctx context.Context, run string, trouble func(string)) (stop func()) {
	g, err := Open()
	if err != nil || g.Inbox == "" { // settings that cannot be read are reported when a message is posted
		return func() {}
	}
	report := func(event Event) {
		if event.Error != "" && (event.Run == "" || event.Run == run) {
			trouble("The gateway's inbox could not take an answer: " + event.Error)
		}
	}
	events, _ := g.Receive(ctx) // Watch meets any error again
	for _, event := range events {
		report(event)
	}
	ctx, cancel := context.WithCancel(ctx)
	var watching sync.WaitGroup
	watching.Go(func() { g.Watch(ctx, report) })
	return func() { cancel(); watching.Wait() }
}

// Relay sends a question out, unless it is settled at once, and attends to the inbox until ctx ends.
func Relay(ctx context.Context, question Message, trouble func(string)) {
	select {
	case <-time.After(inboxInterval):
	case <-ctx.Done():
		return
	}
	for _, text := range Post(question) {
		trouble(text)
	}
	defer Attend(ctx, question.Run, trouble)()
	<-ctx.Done()
}
