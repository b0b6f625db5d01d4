package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"lintel/internal/proc"
	"lintel/internal/stored"
)

// CourierArgument starts this program as the process that sends one message. A file's name follows it.
const CourierArgument = "internal-send"

// patience is the longest that a sender waits to hear how its message went.
const patience = time.Second

// Post has a process of its own send a message, which outlives the caller. It returns, in
// words for the user, the channels that have failed or have not finished within a second.
func Post(m Message) (troubles []string) {
	g, err := Open()
	if err == nil {
		troubles, err = g.post(m)
	}
	if err != nil {
		return []string{fmt.Sprintf("The gateway could not send the %s: %v", m.Type, err)}
	}
	return troubles
}

func (g *Gateway) post(m Message) (troubles []string, err error) {
	waiting := channelsFor(g.Gateway, m.Type)
	if len(waiting) == 0 {
		return nil, nil
	}
	reports, err := g.startCourier(g.complete(m))
	if err != nil {
		return nil, err
	}
	defer func() { _ = reports.Close() }()
	events := make(chan Event, len(waiting))
	go func(expected int) {
		defer close(events)
		for decoder := json.NewDecoder(reports); expected > 0; expected-- {
			var event Event
			if decoder.Decode(&event) != nil {
				return
			}
			events <- event
		}
	}(len(waiting))
	for deadline, listening := time.After(patience), true; listening; {
		var event Event
		select {
		case event, listening = <-events:
		case <-deadline:
			listening = false
		}
		if waiting = slices.DeleteFunc(waiting, func(name string) bool { return name == event.Channel }); event.Error != "" {
			troubles = append(troubles, fmt.Sprintf("The gateway's channel %s did not take the %s: %s", event.Channel, m.Type, event.Error))
		}
	}
	for _, name := range waiting {
		troubles = append(troubles, fmt.Sprintf("The gateway's channel %s has not taken the %s yet; `lintel gateway history` will show whether it did", name, m.Type))
	}
	return troubles, nil
}

func (g *Gateway) startCourier(m Message) (reports *os.File, err error) {
	file := filepath.Join(g.dir, "outgoing", m.ID+".json")
	self, err := os.Executable()
	if err := errors.Join(err, stored.Write(file, m)); err != nil {
		return nil, err
	}
	reports, stdout, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	if err := errors.Join(proc.Detach([]string{self, CourierArgument, file}, g.dir, stdout, stdout), stdout.Close()); err != nil {
		return nil, errors.Join(err, reports.Close(), os.Remove(file))
	}
	return reports, nil
}

// Courier sends the message that [Post] left in a file, and prints an event for each channel.
func Courier(ctx context.Context, file string) error {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // the sender may be gone already
	g, err := Open()
	if err != nil {
		return err
	}
	var m Message
	if err := errors.Join(stored.Read(file, formatVersion, &m), os.Remove(file)); err != nil {
		return err
	}
	reports := json.NewEncoder(os.Stdout)
	if err = g.Send(ctx, m, func(event Event) { _ = reports.Encode(event) }); err != nil {
		for _, name := range channelsFor(g.Gateway, m.Type) {
			_ = reports.Encode(g.record(Event{Direction: Out, Channel: name, Type: m.Type, Project: m.Project, Run: m.Run, Subject: m.Subject}, err))
		}
	}
	return err
}
