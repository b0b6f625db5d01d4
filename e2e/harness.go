//go:build e2e

// Package e2e runs the real lintel, with real agents and editors from .tools,
// against a scripted model server. Its tests never reach a network beyond
// loopback, and never see the user's environment, home folder or PATH. They need
// Linux, and scripts/install-e2e-tools.sh to have run.
package e2e

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// These tell the confined test process where its programs and the repository are.
const (
	binVariable  = "LINTEL_E2E_BIN"
	repoVariable = "LINTEL_E2E_REPO"
)

// hostPrograms are all that a test can run from the machine, besides go.
var hostPrograms = []string{"sh", "bash", "env", "git", "cat", "grep", "ls", "mkdir", "rm", "sleep", "uname"}

// Repo returns the root of Lintel's own source tree.
func Repo() string { return os.Getenv(repoVariable) }

// Tool returns the path of an installed tool, by its name in .tools/bin.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Repo(), ".tools", "bin", name)
	if _, err := os.Stat(path); err != nil {
		t.Fatalf("%v; run scripts/install-e2e-tools.sh", err)
	}
	return path
}

// Main builds lintel, then runs the tests again in a network namespace with an empty environment.
func Main(m *testing.M) int {
	var err error
	if os.Getenv(binVariable) == "" {
		err = confine()
	} else if err = raiseLoopback(); err == nil {
		return m.Run()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "e2e:", err)
		return 1
	}
	return 0
}

func confine() error {
	out, err := exec.Command("go", "env", "GOMOD", "GOROOT").Output()
	if err != nil {
		return err
	}
	goMod, goRoot, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	repo := filepath.Dir(goMod)
	bin, err := os.MkdirTemp("", "lintel-e2e-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(bin) }()

	programs := append([]string{filepath.Join(goRoot, "bin", "go"), filepath.Join(repo, ".tools", "bin", "node")}, hostPrograms...)
	for _, program := range programs {
		path, err := exec.LookPath(program)
		if err != nil {
			return fmt.Errorf("%w; has scripts/install-e2e-tools.sh run?", err)
		}
		if err := os.Symlink(path, filepath.Join(bin, filepath.Base(program))); err != nil {
			return err
		}
	}
	if out, err := exec.Command("go", "build", "-o", bin, "lintel/cmd/lintel").CombinedOutput(); err != nil {
		return fmt.Errorf("building lintel: %w\n%s", err, out)
	}
	tests := exec.Command("unshare", append([]string{"--map-root-user", "--net"}, os.Args...)...)
	tests.Env = []string{"PATH=" + bin, binVariable + "=" + bin, repoVariable + "=" + repo}
	tests.Stdout, tests.Stderr = os.Stdout, os.Stderr
	return tests.Run()
}

func raiseLoopback() error {
	interfaces, err := net.Interfaces()
	if err != nil {
		return err
	}
	for _, i := range interfaces {
		if i.Flags&net.FlagUp != 0 {
			return errors.New("this is not a fresh network namespace: " + i.Name + " is up")
		}
	}
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	defer func() { _ = unix.Close(socket) }()
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP)
	return unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
}
