package services

import (
	"path"
	"slices"
	"strings"

	"lintel/analysis/lang"
	"lintel/analysis/terms"
)

// argument says where a call takes something: by position from 1, by keyword, or either. The zero value is nowhere.
type argument struct {
	position int
	keys     string // separated by spaces
}

// last is the position of a call's last argument.
const last = -1

func at(position int) argument { return argument{position: position} }

type effect uint8

const (
	serves effect = iota + 1 // target handles path
	groups                   // gives the router under path, also to the function target
	mounts                   // the router target serves under path
)

// action is what a method of a router does.
type action struct {
	effect
	path, target, methods argument
	method                string // unless methods says otherwise; "" is any
	replaces              bool   // path takes the place of the mounted router's own prefix
}

// framework is a library of routers. Its names are qualified by their imports.
type framework struct {
	apps      string // what makes a router that serves from the root, or is its type
	routers   string // likewise, for one that serves only once it is mounted
	prefix    argument
	verb      action // what get, post and the rest do
	actions   map[string]action
	resources string // the method that serves a collection and its members
	subtrees  bool   // a path may start with its method, and one that ends in a slash serves all below it
}

var (
	serveLast  = action{effect: serves, path: at(1), target: at(last)}
	serveNamed = action{effect: serves, methods: at(1), path: at(2), target: at(last)}
	sameRouter = action{effect: groups}
	subgroup   = action{effect: groups, path: at(1)}
	decorated  = action{effect: serves, path: argument{1, "path rule"}, methods: argument{keys: "methods"}, method: "GET"}

	standardMux = &framework{
		apps: "net/http net/http.NewServeMux net/http.ServeMux net/http.DefaultServeMux", subtrees: true,
		actions: map[string]action{"Handle": serveLast, "HandleFunc": serveLast},
	}
	express = &framework{
		apps: "express express.Express express.Application", routers: "express.Router", verb: serveLast,
		actions: map[string]action{"all": serveLast, "route": subgroup, "use": {effect: mounts, path: at(1), target: at(last)}},
	}
	// ownRouter is what a router that the settings name can do.
	ownRouter = &framework{verb: serveLast, prefix: argument{keys: "prefix url_prefix"}, actions: map[string]action{
		"route": decorated, "Group": subgroup, "Handle": serveLast, "HandleFunc": serveLast, "use": express.actions["use"],
	}}
)

var frameworks = []*framework{
	standardMux, express,
	{
		apps: "github.com/go-chi/chi.NewRouter github.com/go-chi/chi.NewMux", routers: "github.com/go-chi/chi.Router github.com/go-chi/chi.Mux",
		verb: serveLast,
		actions: map[string]action{
			"Handle": serveLast, "HandleFunc": serveLast, "Method": serveNamed, "MethodFunc": serveNamed, "With": sameRouter,
			"Route": {effect: groups, path: at(1), target: at(2)}, "Group": {effect: groups, target: at(1)},
			"Mount": {effect: mounts, path: at(1), target: at(2)},
		},
	},
	{
		apps:    "github.com/gin-gonic/gin.Default github.com/gin-gonic/gin.New github.com/gin-gonic/gin.Engine",
		routers: "github.com/gin-gonic/gin.RouterGroup github.com/gin-gonic/gin.IRouter github.com/gin-gonic/gin.IRoutes",
		verb:    serveLast,
		actions: map[string]action{"Any": serveLast, "Handle": serveNamed, "Match": serveNamed, "Group": subgroup, "Use": sameRouter},
	},
	{
		apps: "github.com/labstack/echo.New github.com/labstack/echo.Echo", routers: "github.com/labstack/echo.Group",
		verb: action{effect: serves, path: at(1), target: at(2)},
		actions: map[string]action{
			"Any": {effect: serves, path: at(1), target: at(2)}, "Group": subgroup,
			"Add": {effect: serves, methods: at(1), path: at(2), target: at(3)}, "Match": {effect: serves, methods: at(1), path: at(2), target: at(3)},
		},
	},
	{
		apps: "fastapi.FastAPI", routers: "fastapi.APIRouter fastapi.routing.APIRouter", prefix: argument{keys: "prefix"}, verb: decorated,
		actions: map[string]action{
			"api_route": decorated, "websocket": decorated,
			"add_api_route":  {effect: serves, path: decorated.path, target: argument{2, "endpoint"}, methods: decorated.methods, method: "GET"},
			"include_router": {effect: mounts, path: argument{keys: "prefix"}, target: argument{1, "router"}},
			"mount":          {effect: mounts, path: decorated.path, target: argument{2, "app"}},
		},
	},
	{
		apps: "flask.Flask", routers: "flask.Blueprint", prefix: argument{keys: "url_prefix"}, verb: decorated,
		actions: map[string]action{
			"route":              decorated,
			"add_url_rule":       {effect: serves, path: decorated.path, target: argument{3, "view_func"}, methods: decorated.methods},
			"register_blueprint": {effect: mounts, path: argument{keys: "url_prefix"}, target: at(1), replaces: true},
		},
	},
	{routers: "rest_framework.routers.DefaultRouter rest_framework.routers.SimpleRouter", resources: "register"},
	{
		apps: "hono.Hono hono/quick.Hono hono/tiny.Hono", verb: serveLast,
		actions: map[string]action{
			"all": serveLast, "on": serveNamed, "basePath": subgroup, "use": sameRouter,
			"route": {effect: mounts, path: at(1), target: at(2)},
		},
	},
}

// urlLists are the functions that list a file's routes, and whether each takes a regular expression.
var urlLists = map[string]bool{"django.urls.path": false, "django.urls.re_path": true, "django.conf.urls.url": true}

var urlIncludes = wordSet("django.urls.include django.conf.urls.include")

// controllers are the frameworks whose routes are decorated methods of a decorated class.
var controllers = []struct {
	library  string
	class    string // the decorators that make a class serve
	prefix   string // the one that gives its path
	suffix   string // follows a verb in the decorator of a method
	any      string // the decorator that takes its methods as an argument, or serves all
	global   string // the method that puts a prefix before every route
	declares string // the decorator that makes the class a client instead
}{
	{library: "@nestjs/common", class: "Controller", prefix: "Controller", any: "All", global: "setGlobalPrefix"},
	{library: "org.springframework", class: "RestController Controller", prefix: "RequestMapping", suffix: "Mapping", any: "RequestMapping", declares: "FeignClient"},
}

var mappedPath = argument{1, "path value"}

// request is what a function or method of a client does.
type request struct {
	url, methods argument
	options      int // the position of an object that may name the method
	method       string
	needsSlash   bool // other functions may share its name
}

var (
	likeFetch   = request{url: argument{1, "url"}, options: 2, method: "GET"}
	methodFirst = request{methods: argument{1, "method"}, url: argument{2, "url"}}
)

// requestFunctions are those that are not a verb of a client.
var requestFunctions = map[string]request{
	"fetch": likeFetch, "window.fetch": likeFetch, "globalThis.fetch": likeFetch, "node-fetch": likeFetch, "cross-fetch": likeFetch,
	"$fetch": likeFetch, "useFetch": likeFetch, "ofetch.ofetch": likeFetch,
	"net/http.NewRequest": methodFirst, "net/http/httptest.NewRequest": methodFirst,
	"net/http.NewRequestWithContext": {methods: at(2), url: at(3)}, "net/http.PostForm": {url: at(1), method: "POST"},
}

// clients have a method for each verb, and so has what they make.
var clients = wordSet(`axios axios.create axios.AxiosInstance ky ky.create supertest openapi-fetch @angular/common/http.HttpClient
	requests requests.Session requests.session httpx httpx.Client httpx.AsyncClient aiohttp.ClientSession
	fastapi.testclient.TestClient starlette.testclient.TestClient flask.testing.FlaskClient django.test.Client rest_framework.test.APIClient
	net/http net/http.Client net/http.DefaultClient`)

// destinations has the clients that need no base to know where a path leads.
var destinations = map[string]destination{
	"axios": toItsPage, "ky": toItsPage, "@angular/common/http.HttpClient": toItsPage,
	"supertest": toProject, "fastapi.testclient.TestClient": toProject, "starlette.testclient.TestClient": toProject,
	"flask.testing.FlaskClient": toProject, "django.test.Client": toProject, "rest_framework.test.APIClient": toProject,
}

var (
	clientBase = argument{keys: "baseURL baseUrl base_url prefixUrl"}
	// A value of unknown origin may be a client or a router by how its name ends.
	clientNames = strings.Fields("client api http axios request requests session instance")
	routerNames = strings.Fields("app server router routes")
)

func endsIn(name string, endings []string) bool {
	return slices.ContainsFunc(endings, func(end string) bool {
		return len(name) >= len(end) && strings.EqualFold(name[len(name)-len(end):], end)
	})
}

var verbs = wordSet("GET POST PUT PATCH DELETE HEAD OPTIONS")

// verbOf returns the method that a name such as get or Post stands for, or "".
func verbOf(name string) string {
	if len(name) > len("OPTIONS") {
		return ""
	}
	if upper := strings.ToUpper(name); verbs[upper] {
		return upper
	}
	return ""
}

func wordSet(words string) map[string]bool { return lang.Set(strings.Fields(words)) }

// origin is the framework that a name makes a router of.
type origin struct {
	*framework
	rooted bool
}

var origins = func() map[string]origin {
	all := map[string]origin{}
	for _, f := range frameworks {
		for name := range wordSet(f.apps + " " + f.routers) {
			all[name] = origin{f, wordSet(f.apps)[name]}
		}
	}
	return all
}()

// Vocabulary is what the tables need to have recorded in a file's facts.
var Vocabulary = func() terms.Vocabulary {
	v := terms.Vocabulary{Words: wordSet("request url path " + dataWords + " Route"), Routers: wordSet("Group basePath"), Setting: defaultBase}
	learn := func(names string) {
		for name := range strings.FieldsSeq(names) {
			v.Words[name[strings.LastIndexAny(name, "./")+1:]] = true
		}
	}
	for verb := range verbs {
		title := verb[:1] + strings.ToLower(verb[1:])
		learn(verb + " " + strings.ToLower(verb) + " " + title)
		for _, c := range controllers {
			learn(strings.Join([]string{title + c.suffix, c.class, c.prefix, c.any, c.global, c.declares}, " "))
		}
	}
	for name, o := range origins {
		short := path.Base(name)
		if v.Routers[short] = true; !strings.Contains(name, "/") {
			v.Routers[short[strings.LastIndex(short, ".")+1:]] = true
		}
		learn(o.resources)
		for action := range o.actions {
			learn(action)
		}
	}
	for name := range requestFunctions {
		learn(name)
	}
	for name := range urlLists {
		learn(name)
	}
	for name := range clients {
		learn(name)
	}
	return v
}()
