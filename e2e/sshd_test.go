//go:build e2e

package e2e

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"lintel/internal/proc"
)

// sshd is a real server on loopback, whose one account can see neither the project nor its user's home.
type sshd struct {
	dir      string
	port     int
	settings string // make it the executor far
}

func (s *sshd) path(name string) string { return filepath.Join(s.dir, name) }

func startSSHD(t *testing.T, p *Project) *sshd {
	tools, err := filepath.EvalSymlinks(filepath.Join(Repo(), ".tools", "openssh", "bin"))
	require.NoError(t, err, "run scripts/install-e2e-tools.sh")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	s := &sshd{dir: t.TempDir(), port: free.Addr().(*net.TCPAddr).Port}
	require.NoError(t, free.Close())
	for _, key := range []string{"host", "client", "other"} {
		p.Must(filepath.Join(tools, "ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-C", key, "-f", s.path(key))
	}
	require.NoError(t, os.Mkdir(s.path("tmp"), 0o700))
	for name, text := range map[string]string{
		"passwd": "far:x:1000:1000::DIR:/bin/sh\n",
		"sshd_config": "ListenAddress 127.0.0.1:PORT\nHostKey DIR/host\nAuthorizedKeysFile DIR/client.pub\nPidFile none\nStrictModes no\n" +
			"PasswordAuthentication no\nKbdInteractiveAuthentication no\nPerSourcePenalties no\nAcceptEnv *\nSetEnv TMPDIR=DIR/tmp PATH=/usr/bin:/bin\n",
		// As lax about host keys as a user's file can be.
		"ssh_config": "HostName 127.0.0.1\nPort PORT\nUser far\nIdentityFile DIR/client\nIdentitiesOnly yes\nIdentityAgent none\nSendEnv *_TOKEN\n" +
			"UserKnownHostsFile DIR/known_hosts\nGlobalKnownHostsFile /dev/null\nStrictHostKeyChecking no\nNoHostAuthenticationForLocalhost yes\n",
	} {
		p.write(s.path(name), strings.NewReplacer("DIR", s.dir, "PORT", fmt.Sprint(s.port)).Replace(text))
	}
	s.know(p, "host")
	s.settings = fmt.Sprintf("executors:\n  far: {kind: ssh, host: far, program: %q, ssh_config: %q}\n", filepath.Join(tools, "ssh"), s.path("ssh_config"))

	// The tests' root is no real one, so the server runs as the account itself.
	var log proc.Tail
	server, err := proc.Start(proc.Command{Dir: s.dir, Stderr: &log, Args: []string{
		sandboxTool(t, "only-bwrap/bwrap"), "--unshare-user", "--uid", "1000", "--gid", "1000", "--dev-bind", "/", "/",
		"--ro-bind", s.path("passwd"), "/etc/passwd", "--tmpfs", p.Dir, "--tmpfs", p.Home,
		filepath.Join(tools, "sshd"), "-D", "-e", "-f", s.path("sshd_config"),
	}})
	require.NoError(t, err)
	t.Cleanup(func() { server.Stop(); t.Log("sshd:", log.String()) })
	until(t, "sshd listens", func() bool { return strings.Contains(log.String(), "Server listening") })
	return s
}

// know makes a key the one that the client has for the server.
func (s *sshd) know(p *Project, key string) {
	public, err := os.ReadFile(s.path(key + ".pub"))
	require.NoError(p.t, err)
	p.write(s.path("known_hosts"), fmt.Sprintf("[127.0.0.1]:%d %s", s.port, public))
}

// tidy reports whether the far side has no folder of Lintel's left.
func (s *sshd) tidy() bool {
	left, err := os.ReadDir(s.path("tmp"))
	return err == nil && len(left) == 0
}
