package sandbox

import (
	"os"
	"os/user"
	"path/filepath"
	"slices"
	"strings"
)

// hideUserFolders also hides where other programs keep their sockets, which a read-only mount would leave usable.
func (l layout) hideUserFolders(env environment) {
	folders := []string{"/tmp", "/var/tmp", "/run", env["HOME"], env["TMPDIR"], env["XDG_RUNTIME_DIR"]}
	if account, err := user.Current(); err == nil {
		folders = append(folders, account.HomeDir)
	}
	for _, variable := range movedBy {
		folders = append(folders, env[variable])
	}
	for _, folder := range folders {
		l.add(folder, hidden)
	}
	l.add("/etc/resolv.conf", readable) // often a link into /run
}

// agentFolder says what is shown of a folder in which a known agent keeps its login. The
// rest holds other projects' conversations, and a changed setting would later run unconfined.
type agentFolder struct {
	tokens   []string // writable, since a refreshed token that is not saved signs the user out
	settings []string
}

var agentFolders = map[string]agentFolder{
	".claude":               {[]string{".credentials.json"}, []string{"settings.json", "CLAUDE.md", ".claude.json"}},
	".claude.json":          {nil, []string{"."}},
	".codex":                {[]string{"auth.json"}, []string{"config.toml", "AGENTS.md"}},
	".gemini":               {[]string{"oauth_creds.json"}, []string{"settings.json", "google_accounts.json", ".env", "GEMINI.md"}},
	".config/opencode":      {nil, []string{"opencode.json", "opencode.jsonc", "config.json", "AGENTS.md"}},
	".local/share/opencode": {[]string{"auth.json"}, nil},
	".local/state/opencode": {nil, nil},
	".cache/opencode":       {nil, []string{"bin", "models.json"}},
}

func (l layout) showLogin(env environment, login []string) error {
	for _, name := range login {
		path := env.home(name)
		folder, known := agentFolders[name]
		if !known {
			if _, err := os.Lstat(path); err != nil && filepath.Ext(strings.TrimPrefix(filepath.Base(name), ".")) == "" && filepath.IsAbs(path) {
				if err := os.MkdirAll(path, 0o700); err != nil {
					return err
				}
			}
			l.add(path, writable)
		}
		for _, file := range folder.tokens {
			l.add(filepath.Join(path, file), writable)
		}
		for _, file := range folder.settings {
			l.add(filepath.Join(path, file), readable)
		}
	}
	if len(login) > 0 {
		l.add(env["OPENCODE_CONFIG"], readable)
		l.add(env["GOOGLE_APPLICATION_CREDENTIALS"], readable)
	}
	return nil
}

// toolchainFolders are where version managers install, relative to the home folder.
var toolchainFolders = strings.Fields(`.nvm .volta .fnm .nodenv .bun/bin .deno/bin .pyenv .rye .virtualenvs .goenv sdk .asdf .rustup
	.cargo/bin .cargo/registry .cargo/git .sdkman .m2/repository .tool-versions .config/go/env .config/mise/config.toml
	.local/lib .local/share/uv/python .local/share/uv/tools .local/share/pipx .local/pipx .local/share/mise .local/share/fnm
	.local/share/pnpm .local/share/virtualenvs .cache/pypoetry/virtualenvs .cache/node/corepack .cache/ms-playwright`)

// toolchainVariables name a toolchain, or the certificates with which it reaches the network.
var toolchainVariables = strings.Fields(`JAVA_HOME VIRTUAL_ENV CONDA_PREFIX NVM_DIR PYENV_ROOT RUSTUP_HOME VOLTA_HOME ASDF_DATA_DIR
	SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS REQUESTS_CA_BUNDLE`)

func (l layout) showToolchains(env environment) {
	for _, folder := range toolchainFolders {
		l.add(env.home(folder), readable)
	}
	for _, variable := range toolchainVariables {
		l.add(env[variable], readable)
	}
	for _, dir := range filepath.SplitList(env["PATH"]) {
		if dir = l.follow(dir); dir == "" || l[dir] >= hidden || l.agentMade(dir) {
			continue
		}
		l.showFolderOfPrograms(dir)
		if dir == "/usr/bin" || dir == "/usr/sbin" { // hundreds of links, and none to a user's files
			continue
		}
		entries, _ := os.ReadDir(dir) // what cannot be listed has no links to follow
		for _, entry := range entries {
			if entry.Type()&os.ModeSymlink != 0 {
				l.showProgram(filepath.Join(dir, entry.Name()))
			}
		}
	}
}

// showProgram shows a file, with the installation that it is part of.
func (l layout) showProgram(path string) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return
	}
	if path = l.follow(path); path == "" {
		return
	}
	l.add(path, readable)
	if dir := filepath.Dir(path); filepath.Base(dir) == "bin" || strings.Contains(path, "/node_modules/") {
		l.showFolderOfPrograms(dir)
	}
}

// showFolderOfPrograms shows the libraries beside a bin folder, but the whole folder above
// only if that is plainly a toolchain: ~/.local and ~/.cargo also hold the user's own things.
func (l layout) showFolderOfPrograms(dir string) {
	if l[dir] == readable {
		return
	}
	l.add(dir, readable)
	if above, _, found := strings.Cut(dir, "/node_modules/"); found {
		l.add(above+"/node_modules", readable)
	}
	if filepath.Base(dir) != "bin" {
		return
	}
	prefix := filepath.Dir(dir)
	if slices.ContainsFunc([]string{"conda-meta", "pyvenv.cfg", "pkg/tool", "Cellar"}, func(mark string) bool {
		_, err := os.Stat(filepath.Join(prefix, mark))
		return err == nil
	}) {
		l.add(prefix, readable)
	} else if l[prefix] < hidden {
		for _, sibling := range []string{"lib", "lib64", "libexec", "include"} {
			l.add(filepath.Join(prefix, sibling), readable)
		}
	}
}
