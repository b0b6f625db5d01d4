package lsp

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lintel/lsp/client"
)

func TestRoutesShowInHoverAndBreakBeforeTheyAreSaved(t *testing.T) {
	const server, browser = "api/main.py", "front/client.ts"
	f := newFixture(t)
	f.write(server, "from flask import Flask\napp = Flask('a')\n@app.get('/users')\ndef everyone(): ...\n")
	f.write(browser, "fetch('/users')\n")
	f.commit(f.dir)
	f.start(client.Options{}).open(server, browser)
	for _, c := range [][3]string{
		{browser, "/users", "GET /users is served by:\n\n- api/main.py:4 everyone, as GET /users"},
		{server, "/users", "GET /users has 1 caller in the project.\n\n- front/client.ts:1"},
		{server, "everyone", "through route GET /users\n\nServes GET /users."},
	} {
		hover, err := f.Hover(f.ctx, c[0], c[1])
		f.must(err)
		assert.Contains(t, hover.Value, c[2])
	}
	f.replace(server, "/users", "/people")
	f.settled()
	require.Len(t, f.Heard().Diagnostics[browser], 1)
	assert.EqualValues(t, "The route GET /users is now GET /people", f.Heard().Diagnostics[browser][0].Message)
}
