package config

import (
	"net"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"lintel/internal/lazy"
	"lintel/internal/yamlfile"
)

// Executor says where a command runs, other than on this machine.
type Executor struct {
	Kind            string // SSH or Docker
	Program         string // in place of the one that Kind names
	Host, SSHConfig string
	Image, Network  string
	Memory          string
	CPUs            float64
}

// The kinds of executor. Local is also the name of the one that always exists.
const (
	Local  = "local"
	SSH    = "ssh"
	Docker = "docker"
)

// Gateway says where questions and results go, and how answers come back. Only the user's settings have one.
type Gateway struct {
	Channels map[string]Channel
	Inbox    string
	Listen   Listener
}

// Channel is one way out. It has a Command, an Outbox or a URL.
type Channel struct {
	Command        []string
	Outbox         string
	URL, SecretEnv string
	Only           string // the one type of message that it takes, if not all
}

// Listener takes signed answers on a loopback address. It is off without one.
type Listener struct{ Address, SecretEnv string }

// SecretVariables names the variables that hold the gateway's secrets.
func (g Gateway) SecretVariables() (names []string) {
	if g.Listen.SecretEnv != "" {
		names = append(names, g.Listen.SecretEnv)
	}
	for _, channel := range g.Channels {
		if channel.SecretEnv != "" {
			names = append(names, channel.SecretEnv)
		}
	}
	return names
}

// Folders lists the inbox and the outboxes.
func (g Gateway) Folders() (folders []string) {
	if g.Inbox != "" {
		folders = append(folders, g.Inbox)
	}
	for _, channel := range g.Channels {
		if channel.Outbox != "" {
			folders = append(folders, channel.Outbox)
		}
	}
	return folders
}

func (s *Settings) readExecutors(v yamlfile.Value) {
	mapInto(&s.Executors, readExecutor)(v)
	if _, found := s.Executors[Local]; found {
		delete(s.Executors, Local)
		v.Get(Local).Errorf("local always means this machine; give this executor another name")
	}
}

func readExecutor(v yamlfile.Value) (e Executor) {
	v.Fields(yamlfile.Readers{
		"kind":       func(v yamlfile.Value) { e.Kind = v.OneOf(SSH, Docker) },
		"program":    wordInto(&e.Program),
		"host":       wordInto(&e.Host),
		"ssh_config": func(v yamlfile.Value) { e.SSHConfig = readFullPath(v) },
		"image":      wordInto(&e.Image),
		"network":    wordInto(&e.Network),
		"memory":     wordInto(&e.Memory),
		"cpus":       func(v yamlfile.Value) { e.CPUs = v.Amount() },
	})
	return e
}

// wordInto reads what becomes a program's argument, and must not be taken for an option.
func wordInto(field *string) func(yamlfile.Value) {
	return func(v yamlfile.Value) {
		if *field = v.Text(); strings.HasPrefix(*field, "-") {
			v.Errorf("%q must not begin with a dash", *field)
			*field = ""
		}
	}
}

func readFullPath(v yamlfile.Value) string {
	path := v.Text()
	if rest, inHome := strings.CutPrefix(path, "~/"); inHome {
		home, _ := os.UserHomeDir() // without one the path stays relative, and is refused
		path = filepath.Join(home, rest)
	}
	if !filepath.IsAbs(path) {
		if path != "" {
			v.Errorf("%q must be an absolute path, or begin with ~/", v.Text())
		}
		return ""
	}
	return filepath.Clean(path)
}

func (g *Gateway) read(v yamlfile.Value) {
	v.Fields(yamlfile.Readers{
		"channels": mapInto(&g.Channels, readChannel),
		"inbox":    func(v yamlfile.Value) { g.Inbox = readFullPath(v) },
		"listen":   g.Listen.read,
	})
	for name, channel := range g.Channels {
		if g.Inbox != "" && channel.Outbox == g.Inbox {
			v.Get("inbox").Errorf("the inbox is also the outbox of %s; give each a folder of its own", name)
		}
	}
}

// refuseGateway keeps a repository from choosing who hears a run's questions, or who answers them.
func refuseGateway(v yamlfile.Value) {
	v.Errorf("a repository cannot set the gateway; move it to your own settings, lintel/config.yaml in your config folder")
}

func readChannel(v yamlfile.Value) (c Channel) {
	v.Fields(yamlfile.Readers{
		"command":    func(v yamlfile.Value) { c.Command = v.Texts() },
		"outbox":     func(v yamlfile.Value) { c.Outbox = readFullPath(v) },
		"url":        func(v yamlfile.Value) { c.URL = readWebhookURL(v) },
		"secret_env": func(v yamlfile.Value) { c.SecretEnv = readVariable(v) },
		"only":       func(v yamlfile.Value) { c.Only = v.OneOf("question", "result") },
	})
	ways := 0
	for _, set := range []bool{len(c.Command) > 0, !v.Get("outbox").Empty(), !v.Get("url").Empty()} {
		if set {
			ways++
		}
	}
	switch {
	case ways != 1:
		v.Errorf("a channel needs exactly one of command, outbox and url")
	case v.Get("url").Empty() != v.Get("secret_env").Empty():
		v.Errorf("url and secret_env go together: the address, and the variable that holds the secret to sign with")
	}
	return c
}

func readWebhookURL(v yamlfile.Value) string {
	address, err := url.Parse(v.Text())
	if err != nil || address.Host == "" || address.Scheme != "https" && (address.Scheme != "http" || !isLoopback(address.Hostname())) {
		v.Errorf("a webhook's url must begin with https://, or with http:// for this machine")
		return ""
	}
	return v.Text()
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

var variableName = lazy.Compile(`^[A-Za-z_]\w*$`)

func readVariable(v yamlfile.Value) string {
	if name := v.Text(); variableName.MatchString(name) && !strings.HasPrefix(name, "whsec_") {
		return name
	}
	v.Errorf("secret_env takes the name of a variable, such as LINTEL_HOOK_SECRET, and never the secret")
	return ""
}

func (l *Listener) read(v yamlfile.Value) {
	v.Fields(yamlfile.Readers{
		"address":    textInto(&l.Address),
		"secret_env": func(v yamlfile.Value) { l.SecretEnv = readVariable(v) },
	})
	if host, _, err := net.SplitHostPort(l.Address); !v.Empty() && (err != nil || !isLoopback(host) || v.Get("secret_env").Empty()) {
		v.Errorf("the listener needs a loopback address, such as 127.0.0.1:8787, and a secret_env")
	}
}
