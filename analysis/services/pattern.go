package services

import (
	"net/netip"
	"slices"
	"strings"

	"lintel/internal/lazy"
)

// hole stands in a text for a part that is not known.
const hole = "\x00"

// Segments of a pattern that are not literal.
const (
	anySegment = hole
	anyRest    = hole + "*" // no segment or any number
	optional   = hole + "?"
)

var (
	restParameter = lazy.Compile(`^(\*\w*\*?|\{\*\w+\}|\{\w+(:path|\.\.\.)\}|<path:\w+>|:\w+(\*|\+|\{\.[*+]\})|\[{1,2}\.\.\.\w+\]{1,2})$`)
	parameter     = lazy.Compile(`\{[^/]*\}|<[^/>]*>|\[\w+\]|(^|[.-]):\w+(\(.*\)|\{.*\})?\??|\*`)
	placeholder   = lazy.Compile(`\{[^/{}]*\}|%[sdv]|/:\w+`)
	capture       = lazy.Compile(`\(\?P<(\w+)>[^)]*\)|\([^)]*\)`)
)

func split(path string) []string {
	return strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
}

// joinPaths puts one slash between parts, and keeps one at the end if the last part has it.
func joinPaths(prefix, path string) string {
	if path == "" {
		return prefix
	}
	return strings.TrimRight(prefix, "/") + "/" + strings.TrimLeft(path, "/")
}

// patternOf reads a route's path in any framework's spelling.
func patternOf(path string) []string {
	segments := split(path)
	for i, segment := range segments {
		switch {
		case !strings.ContainsAny(segment, "{<[:*"):
		case restParameter.MatchString(segment) && i == len(segments)-1:
			segments[i] = anyRest
		case segment[0] == ':' && strings.HasSuffix(segment, "?"):
			segments[i] = optional
		default:
			segments[i] = parameter.ReplaceAllString(segment, "${1}"+hole)
		}
	}
	return segments
}

// fromExpression spells a regular expression as a path.
func fromExpression(expression string) string {
	path := capture.ReplaceAllString(strings.Trim(expression, "^$"), "{$1}")
	return strings.NewReplacer(`\`, "", "/?", "/", ".*", "*").Replace(path)
}

// address is where a request goes.
type address struct {
	host     string // of a service outside the project
	path     string
	segments []string
	based    bool // something unknown comes before the path
	anyHost  bool // and that may name the host
	vague    bool // something unknown is joined to its end
}

func addressOf(url string) (a address, ok bool) {
	if _, rest, absolute := strings.Cut(url, "://"); absolute && strings.Index(url, "/") > len(url)-len(rest)-3 {
		end := strings.IndexAny(rest+"/", "/?#")
		host := rest[strings.LastIndex(rest[:end], "@")+1 : end]
		url, a.based = "/"+rest[end:], strings.HasSuffix(host, hole)
		if host, _, _ = strings.Cut(host, ":"); isExternal(strings.TrimRight(host, hole)) {
			a.host = strings.ToLower(strings.ReplaceAll(strings.TrimRight(host, hole), hole, "*"))
		} else {
			a.anyHost = strings.ContainsAny(host[strings.LastIndexByte(host, '.')+1:], hole+"{%")
		}
	}
	url = url[:strings.IndexAny(url+"?", "?#")]
	url = placeholder.ReplaceAllStringFunc(url, func(found string) string {
		if found[0] == '/' {
			return "/" + hole
		}
		return hole
	})
	if !strings.HasPrefix(url, "/") {
		url, a.based, a.anyHost = strings.TrimLeft(url, hole), true, strings.HasPrefix(url, hole)
	}
	if trimmed := strings.TrimRight(url, hole); trimmed != url && !strings.HasSuffix(trimmed, "/") {
		url, a.vague = trimmed, true
	}
	a.segments = split(url)
	a.path = strings.ReplaceAll("/"+strings.Join(a.segments, "/"), hole, "{}")
	known := slices.ContainsFunc(a.segments, func(s string) bool { return !strings.Contains(s, hole) })
	return a, a.host != "" || !strings.ContainsAny(url, " \n") && (known || len(a.segments) == 0 && !a.based)
}

// isExternal tells a public name from this machine and from a neighbour in the same deployment.
func isExternal(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsGlobalUnicast() && !ip.IsPrivate()
	}
	cut := strings.LastIndexByte(host, '.')
	return cut > 0 && cut < len(host)-1 && !privateDomains[host[cut+1:]] && !strings.Contains(host[cut:], hole)
}

var privateDomains = wordSet("local localhost internal svc test")

// fit says how well a pattern suits an address. A lesser one is better.
type fit struct {
	guessed  int // segments that are unknown in the address but literal in the pattern
	rest     int // 1 if the pattern ends in a wildcard
	variable int // segments of the address that the pattern does not spell
}

func (f fit) rank() int { return f.guessed<<16 | f.rest<<8 | f.variable }

func match(pattern, segments []string) (f fit, ok bool) {
	for i, wanted := range pattern {
		switch {
		case wanted == anyRest:
			f.rest, f.variable = 1, f.variable+len(segments)-i
			return f, true
		case i >= len(segments):
			return f, wanted == optional
		case wanted == segments[i] && wanted != anySegment:
		case wanted == anySegment || wanted == optional || fills(wanted, segments[i]):
			f.variable++
		case fills(segments[i], wanted):
			f.guessed++
		default:
			return f, false
		}
	}
	return f, len(pattern) == len(segments)
}

// fills reports whether text could come of filling the holes in a segment.
func fills(segment, text string) bool {
	first := strings.Index(segment, hole)
	return first >= 0 && strings.HasPrefix(text, segment[:first]) && strings.HasSuffix(text[first:], segment[strings.LastIndex(segment, hole)+1:])
}

// matchEnd matches the ends of a pattern and an address, one of which has lost its start. They must share a literal.
func matchEnd(pattern, segments []string) (fit, bool) {
	count := min(len(pattern), len(segments))
	f, ok := match(pattern[len(pattern)-count:], segments[len(segments)-count:])
	return f, ok && f.rest == 0 && f.guessed == 0 && f.variable < count
}
