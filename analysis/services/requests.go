package services

import (
	"cmp"
	"slices"
	"strings"

	"lintel/analysis/facts"
)

var (
	urlKey    = argument{keys: "url path"}
	methodKey = argument{keys: "method"}
)

// request reads a call that sends a request, and reports whether this is one.
func (r *reader) request(call term) bool {
	callee := call.of()
	how, base, guessed, found := r.clientOf(callee)
	if r.described(call, how, base, found) {
		return true
	}
	target, given := call.argument(how.url)
	if !found || !given {
		return false
	}
	url, method := r.text(target), how.method
	if final, _ := call.argument(at(last)); (guessed || how.needsSlash) && !strings.Contains(url, "/") || guessed && final.kind() == facts.TermFunction {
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
			base = r.text(own)
		}
	}
	r.addCall(call, target, method, base, url, guessed)
	return true
}

// clientOf says how a function or method sends requests, if it does, and what it puts before their paths.
func (r *reader) clientOf(callee term) (how request, base string, guessed, found bool) {
	if w, named := wrapperNamed(r.settings.Clients, callee); named {
		if how = likeFetch; verbOf(callee.name()) != "" { // what follows its path is a body
			how.options, how.needsSlash = 0, true
		}
		how.method = cmp.Or(w.Method, verbOf(callee.name()), how.method)
		return how, w.Prefix, false, true
	}
	verb := verbOf(callee.name())
	if callee.kind() != facts.TermMember || verb == "" && callee.name() != "request" {
		v := r.value(callee)
		if how, found = requestFunctions[v.library]; found {
			return how, "", false, true
		}
		if v.isClient || v.library == "axios" || v.library == "ky" {
			return likeFetch, cmp.Or(v.text, hole), false, true
		}
		return how, hole, false, false
	}
	how = request{url: argument{1, "url"}, method: verb}
	if verb == "" {
		how = methodFirst
	}
	switch v := r.value(callee.of()); {
	case v.isClient:
		return how, v.text, false, true
	case clients[ownerOf(r.value(callee).library)]:
		return how, hole, false, true
	}
	return how, hole, true, verb != "" && endsIn(callee.of().name(), clientNames)
}

// described reads a request given as one object with an address, as generated clients write it.
func (r *reader) described(call term, how request, base string, isClient bool) bool {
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
		r.addCall(call, target, method, base, r.text(target), false)
		return true
	}
	return false
}

// methodIn reads the method in an object of options. Where a part of that is unknown, so is the method.
func (r *reader) methodIn(options term, fallback string) string {
	if named, given := options.argument(methodKey); given {
		return r.methodsOf(named)[0]
	}
	if options.kind() != facts.TermList || slices.ContainsFunc(options.items(), func(t term) bool { return t.kind() != facts.TermPair }) {
		return ""
	}
	return fallback
}

func (r *reader) addCall(call, target term, method, base, url string, guessed bool) {
	if base != "" && !strings.Contains(url, "://") && (base != hole || !strings.HasPrefix(url, hole)) {
		url = joinPaths(base, url)
	}
	to, ok := addressOf(url)
	if !ok {
		return
	}
	// Such a test may hand its request straight to a handler, or to a server of its own.
	guessed = guessed || r.unit.IsTest && imports(r.unit, "net/http/httptest")
	c := Call{Method: method, Path: to.path, Host: to.host, Unit: r.unit, Span: target.facts().Span, address: to, guessed: guessed, ref: call.of().facts().Ref}
	r.calls = append(r.calls, c)
}
