package answers

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"lintel/internal/yamlfile"
)

const (
	servicesFile = "services.json"
	callSuffix   = ".call"
	replySuffix  = ".reply"
	maxCallBytes = 64 << 10
	lookInterval = 25 * time.Millisecond
	replyLimit   = 2 * time.Minute // the run's process may have died
)

// Service is a tool that the run itself answers during a turn, since the agent's sandbox hides what it needs.
type Service struct {
	*Tool
	Call func(ctx context.Context, arguments []byte) (string, error) `json:"-"`
}

// Provide returns a service whose arguments are the fields of T.
func Provide[T any](name, description string, call func(context.Context, T) (string, error)) Service {
	return Service{For[T](name, description), func(ctx context.Context, arguments []byte) (string, error) {
		var in T
		if err := json.Unmarshal(arguments, &in); err != nil {
			return "", err
		}
		return call(ctx, in)
	}}
}

type serviceCall struct {
	Name      string
	Arguments json.RawMessage
}

type serviceReply struct {
	Text   string
	Failed bool
}

// Attend answers, one at a time, the calls that [Serve] leaves in dir, until stop is called. Arguments and replies pass through mask.
func Attend(ctx context.Context, dir string, services []Service, mask func(string) string) (stop func(), err error) {
	folder, err := os.OpenRoot(dir) // the agent can write there, so no link in it is followed out
	if err != nil {
		return nil, err
	}
	if err := post(folder, servicesFile, services); err != nil {
		return nil, errors.Join(err, folder.Close())
	}
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		for ticks := time.Tick(lookInterval); ctx.Err() == nil; {
			names, _ := fs.Glob(folder.FS(), "*"+callSuffix) // the pattern is valid
			for _, name := range names {
				text, err := answerCall(ctx, folder, name, services, mask)
				if err != nil {
					text = err.Error()
				}
				_ = folder.RemoveAll(name)
				_ = post(folder, strings.TrimSuffix(name, callSuffix)+replySuffix, serviceReply{mask(text), err != nil}) // the caller gives up in time
			}
			select {
			case <-ticks:
			case <-ctx.Done():
			}
		}
	}()
	return func() { cancel(); <-done; _ = folder.Close() }, nil
}

func answerCall(ctx context.Context, folder *os.Root, name string, services []Service, mask func(string) string) (string, error) {
	text, _, problems := yamlfile.Read(folder.FS(), name, maxCallBytes)
	if len(problems) > 0 {
		return "", fmt.Errorf("the call cannot be read, or is longer than %d bytes", maxCallBytes)
	}
	var call serviceCall
	if err := json.Unmarshal([]byte(mask(string(text))), &call); err != nil {
		return "", err
	}
	i := slices.IndexFunc(services, func(s Service) bool { return s.Name == call.Name })
	if i < 0 {
		return "", fmt.Errorf("there is no tool %q", call.Name)
	}
	if err := services[i].Validate(call.Arguments); err != nil {
		return "", err
	}
	return services[i].Call(ctx, call.Arguments)
}

// post makes a file appear whole.
func post(folder *os.Root, name string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	staged := rand.Text()
	return errors.Join(folder.WriteFile(staged, text, 0o600), folder.Rename(staged, name))
}

// relayServices gives a server the tools that the run offers in folder.
func relayServices(server *sdk.Server, folder *os.Root) error {
	var tools []Tool
	if err := readOffer(folder, servicesFile, &tools); err != nil {
		return err
	}
	for _, tool := range tools {
		server.AddTool(tool.described(), func(ctx context.Context, call *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
			reply, err := relay(ctx, folder, serviceCall{tool.Name, call.Params.Arguments})
			if err != nil {
				reply = serviceReply{err.Error(), true}
			}
			return result(reply.Text, reply.Failed), nil
		})
	}
	return nil
}

func relay(ctx context.Context, folder *os.Root, call serviceCall) (reply serviceReply, err error) {
	ctx, cancel := context.WithTimeout(ctx, replyLimit)
	defer cancel()
	id := rand.Text()
	if err := post(folder, id+callSuffix, call); err != nil {
		return reply, err
	}
	for ticks := time.Tick(lookInterval); ; {
		select {
		case <-ctx.Done():
			return reply, errors.New("the run did not answer")
		case <-ticks:
			if text, err := folder.ReadFile(id + replySuffix); err == nil {
				err = json.Unmarshal(text, &reply)
				return reply, errors.Join(err, folder.Remove(id+replySuffix))
			}
		}
	}
}
