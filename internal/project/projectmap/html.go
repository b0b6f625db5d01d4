package projectmap

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/url"
	"path/filepath"
	"strings"
	"text/template"
)

var (
	//go:embed page/map.html
	pageSource string
	//go:embed page/map.css
	style string
	// `make map` builds the script from editors/map.
	//go:embed page/map.min.js
	script string
)

// DefaultLink opens a file in VS Code.
const DefaultLink = "vscode://file{root}/{file}:{line}"

// WriteHTML writes a page that holds the map and needs nothing else. A click on a file goes to link,
// with {root}, {file} and {line} filled in.
func (m *Map) WriteHTML(out io.Writer, root, link string) error {
	rooted := url.URL{Path: "/" + strings.TrimPrefix(filepath.ToSlash(root), "/")}
	return writePage(out, m, strings.ReplaceAll(link, "{root}", rooted.EscapedPath()))
}

// WriteHostedPage writes the page with no map in it, for a host that sends one as docs/map.md describes.
func WriteHostedPage(out io.Writer) error { return writePage(out, nil, "") }

func writePage(out io.Writer, m *Map, link string) error {
	// The data is all that comes from the project. Marshal escapes "<", so it cannot end its element.
	data, err := json.Marshal(map[string]any{"map": m, "link": link})
	if err != nil {
		return err
	}
	page, err := template.New("map").Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(out, map[string]string{
		"Data": string(data), "Style": style, "Script": script,
		"Policy": "default-src 'none'; base-uri 'none'; form-action 'none'; style-src " + allow(style) + "; script-src " + allow(script),
	})
}

// allow names inline text to a content security policy. A browser drops the carriage returns before it hashes.
func allow(text string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(text, "\r\n", "\n")))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
