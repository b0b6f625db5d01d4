package claude

// What makes Claude Code ask before every call and ignore the repository's settings. Its ACP adapter is given the same.
var (
	// Tools leaves out sub-agents and the like. Unless Grep and Glob are listed, every search is a command to ask about.
	Tools = []string{"Read", "Grep", "Glob", "Edit", "Write", "Bash", "WebFetch"}
	// Settings holds an ask rule, which beats the user's own allow rules.
	Settings = `{"permissions": {"ask": ["*"]}}`
	// Env starts each command in the worktree, which is where its paths are judged from.
	Env = []string{"CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR=1"}
	// Login is where, under HOME, Claude Code keeps its login and state.
	Login = []string{".claude", ".claude.json"}
)
