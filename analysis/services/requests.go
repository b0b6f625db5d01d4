package services

import (
	"cmp"
	"strings"

	"lintel/analysis/facts"
)

var (
	urlKey    = argument{keys: "url path"}
	methodKey = argument{keys: "method"}
)

// sender is the client through which a request goes.
type sender struct {
	client      term
	base        string // what it puts before paths
	destination destination
	guessed     bool // only its name says that it is a client
}

// request reads a call that sends a request, and reports whether this is one.
func (r *reader) request(call term) bool {
	callee := call.of()
	how, by, found := r.clientOf(callee)
	if r.described(call, how, by, found) {
		return true
	}
	target, given := call.argument(how.url)
	if !found || !given {
		return false
	}
	url, method := r.text(target), how.method
	if final, _ := call.argument(at(last)); (by.guessed || how.needsSlash) && !strings.Contains(url, "/") || by.guessed && final.kind() == facts.TermFunction {
		return false
	}
	if named, given := call.argument(how.methods); given {
		method = r.methodsOf(named)[0]
	}
	if named, given := call.argument(methodKey); given && how.options > 0 {
		method = r.methodsOf(named)[0]
	} else if options, given := call.argument(at(how.options)); given && how.options > 0 {
		method = r.methodIn(r.value(options).literal, method)
	}
	if options, _ := call.argument(at(last)); options != target {
		if own, given := r.value(options).literal.argument(argument{keys: "baseURL prefixUrl"}); given {
			by = sender{client: own, base: r.text(own), guessed: by.guessed}
		}
	}
	r.addCall(call, target, method, by, url)
	return true
}

// clientOf says how a function or method sends requests, if it does.
func (r *reader) clientOf(callee term) (how request, by sender, found bool) {
	if w, named := wrapperNamed(r.settings.Clients, callee); named {
		if how = likeFetch; verbOf(callee.name()) != "" { // what follows its path is a body
			how.options, how.needsSlash = 0, true
		}
		how.method = cmp.Or(w.Method, verbOf(callee.name()), how.method)
		return how, sender{base: w.Prefix, destination: toProject}, true
	}
	verb := verbOf(callee.name())
	if callee.kind() != facts.TermMember || verb == "" && callee.name() != "request" {
		v := r.value(callee)
		if how, found = requestFunctions[v.library]; found {
			return how, sender{client: callee}, true
		}
		if v.isClient || v.library == "axios" || v.library == "ky" {
			return likeFetch, sender{client: callee, base: cmp.Or(v.text, hole), destination: max(v.destination, destinations[v.library])}, true
		}
		return how, sender{client: callee, base: hole}, false
	}
	how = request{url: argument{1, "url"}, method: verb}
	if verb == "" {
		how = methodFirst
	}
	if v := r.value(callee.of()); v.isClient {
		return how, sender{client: callee.of(), base: v.text, destination: v.destination}, true
	}
	if library := ownerOf(r.value(callee).library); clients[library] {
		return how, sender{client: callee.of(), base: hole, destination: destinations[library]}, true
	}
	return how, sender{client: callee.of(), base: hole, guessed: true}, verb != "" && endsIn(callee.of().name(), clientNames)
}

// described reads a request given as one object with an address, as generated clients write it.
func (r *reader) described(call term, how request, by sender, isClient bool) bool {
	for position, item := range call.items() {
		if isClient && position > 0 { // what follows a client's address is a body, whatever its keys
			return false
		}
		if item.kind() != facts.TermList && (!isClient || item.kind() != facts.TermName) {
			continue
		}
		object := r.value(item).literal
		target, given := object.argument(urlKey)
		if _, serves := object.argument(argument{keys: "handler"}); !given || serves {
			return false
		}
		method, name := how.method, strings.ToLower(call.of().name())
		if named, given := object.argument(methodKey); given && (isClient || strings.Contains(name, "request") || r.unit.Generated) {
			method = r.methodsOf(named)[0]
		} else if !isClient && (verbOf(name) == "" || !strings.HasPrefix(r.text(target), "/")) {
			return false
		}
		if own, given := object.argument(clientBase); given {
			by = sender{client: own, base: r.text(own)}
		}
		by.guessed = false
		r.addCall(call, target, method, by, r.text(target))
		return true
	}
	return false
}

// methodIn reads the method in an object of options. Where a part of that is unknown, so is the method.
func (r *reader) methodIn(options term, fallback string) string {
	if named, given := options.argument(methodKey); given {
		return r.methodsOf(named)[0]
	}
	if !isSpelledInFull(options) {
		return ""
	}
	return fallback
}

func (r *reader) addCall(call, target term, method string, by sender, url string) {
	whole := url
	if by.base != "" && !strings.Contains(url, "://") && (by.base != hole || !strings.HasPrefix(url, hole)) {
		whole = joinPaths(by.base, url)
	}
	to, ok := addressOf(whole)
	if !ok {
		return
	}
	// Such a test may hand its request straight to a handler, or to a server of its own.
	guessed := by.guessed || r.unit.IsTest && imports(r.unit, "net/http/httptest")
	c := Call{Method: method, Path: to.path, Host: to.host, Unit: r.unit, Span: target.facts().Span, address: to, guessed: guessed, ref: call.of().facts().Ref}
	if to.anyHost {
		c.base = r.unknownBase(by, target, url)
	}
	r.calls = append(r.calls, c)
}
