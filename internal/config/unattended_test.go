package config_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMistakesInUnattendedSettings(t *testing.T) {
	for text, want := range map[string]string{
		`gateway: {channels: {a: {}}}`:                                             "exactly one of",
		`gateway: {channels: {a: {command: [x], outbox: ~/o}}}`:                    "exactly one of",
		`gateway: {channels: {a: {url: "https://example.com"}}}`:                   "go together",
		`gateway: {channels: {a: {url: "http://example.com", secret_env: S}}}`:     "must begin with https://",
		`gateway: {channels: {a: {url: "https://example.com", secret_env: a+b=}}}`: "never the secret",
		`gateway: {channels: {a: {outbox: out}}}`:                                  "absolute path",
		`gateway: {inbox: ~/box/, channels: {a: {outbox: ~/box}}}`:                 "also the outbox",
		`gateway: {listen: {address: "0.0.0.0:8787", secret_env: S}}`:              "loopback",
		`gateway: {listen: {address: ":8787", secret_env: S}}`:                     "loopback",
		`gateway: {listen: {address: "127.0.0.1:8787"}}`:                           "secret_env",
		`executors: {a: {kind: ssh, host: -v}}`:                                    "must not begin with a dash",
		`executors: {local: {kind: docker, image: golang}}`:                        "another name",
	} {
		t.Setenv("HOME", t.TempDir())
		_, _, err := load(t, text, "")
		assert.ErrorContains(t, err, want, text)
	}
}

func TestOnlyTheUserSetsTheGateway(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	loaded, problems, err := load(t, "gateway: {inbox: ~/in}", "gateway: {channels: {a: {command: [x]}}}")
	require.NoError(t, err)
	require.Len(t, problems, 1)
	assert.Contains(t, problems[0], "a repository cannot set the gateway")
	assert.Empty(t, loaded.Merged().Gateway.Channels)
	assert.Equal(t, filepath.Join(home, "in"), loaded.Merged().Gateway.Inbox)
}
