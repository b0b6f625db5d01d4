package mcp

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

type object = map[string]any

// A budget is given in tokens and spent in bytes. JSON and code take about three bytes a token, as does Chinese.
const (
	bytesPerToken = 3
	defaultTokens = 4000
	minTokens     = 300
	maxTokens     = 20000
)

const (
	maxFields   = 16  // an object with more is a table, whose rows can be left out
	shortestCut = 120 // bytes; a name or a path is never cut
	leastShare  = 400 // bytes that an item of a list may take, however many share the budget
)

// cut says how much of a field is shown: items of a list or table, or bytes of a text.
// A field within the items of a list has the sums over the items in which it was cut.
type cut struct {
	Field string `json:"field"`
	Shown int    `json:"shown"`
	Total int    `json:"total"`
}

// bounded returns an answer, which must be an object, as JSON within a budget. It lists under "truncated" what it cut.
func bounded(answer any, tokens int, caveat string) (json.RawMessage, error) {
	text, err := json.Marshal(answer)
	if err != nil {
		return nil, err
	}
	var whole object
	if err := json.Unmarshal(text, &whole); err != nil {
		return nil, err
	}
	if caveat != "" {
		whole["caveat"] = caveat
	}
	if tokens == 0 {
		tokens = defaultTokens
	}
	limit := min(max(tokens, minTokens), maxTokens) * bytesPerToken
	sizes := sizesOf(whole) // once, since an answer may be megabytes
	if !slices.ContainsFunc(slices.Collect(maps.Values(sizes)), func(size int) bool { return size > limit }) {
		if text = encode(whole); len(text) <= limit {
			return text, nil
		}
	}
	for budget := limit; ; budget -= max(len(text)-limit, limit/20) { // the list of cuts takes room too
		fitted, cuts := fitFields(whole, sizes, budget, "")
		if len(cuts) > 0 {
			fitted["truncated"] = sum(cuts)
		}
		if text = encode(fitted); len(text) <= limit || budget <= 0 {
			return text, nil
		}
	}
}

func encode(value any) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it was decoded from JSON
	return bytes.TrimSpace(text.Bytes())
}

func sizesOf(fields object) map[string]int {
	sizes := make(map[string]int, len(fields))
	for name, value := range fields {
		sizes[name] = len(encode(value))
	}
	return sizes
}

func fit(value any, size, budget int, field string) (any, []cut) {
	if size <= budget {
		return value, nil
	}
	switch value := value.(type) {
	case string:
		return fitText(value, len(value)*max(budget, 0)/size, field)
	case []any:
		return fitItems(value, nil, budget, field)
	case object:
		if len(value) <= maxFields {
			return fitFields(value, sizesOf(value), budget, field)
		}
		keys, rows, table := slices.Sorted(maps.Keys(value)), []any{}, object{}
		for _, key := range keys {
			rows = append(rows, value[key])
		}
		rows, cuts := fitItems(rows, keys, budget, field)
		for i, row := range rows {
			table[keys[i]] = row
		}
		return table, cuts
	}
	return value, nil
}

// fitText ends at a whole line where that loses little.
func fitText(text string, length int, field string) (string, []cut) {
	if length = max(length, shortestCut); len(text) <= length {
		return text, nil
	}
	kept := strings.ToValidUTF8(text[:length], "")
	if end := strings.LastIndexByte(kept, '\n'); end > length/2 {
		kept = kept[:end+1]
	}
	return kept + "…", []cut{{field, len(kept), len(text)}}
}

// weights give the fields that an answer is mainly for a larger share than the others' one.
var weights = map[string]int{"design": 6, "may_use": 2, "findings": 4, "changes": 3}

// fitFields keeps every field. The small ones stay whole, and the large ones share the rest by weight.
func fitFields(fields object, sizes map[string]int, budget int, field string) (fitted object, cuts []cut) {
	weight := func(name string) int { return max(weights[name], 1) }
	names, shares := slices.Sorted(maps.Keys(fields)), 0
	for name := range fields {
		shares += weight(name)
		budget -= len(name) + len(`"":,`)
	}
	slices.SortStableFunc(names, func(a, b string) int { return sizes[a]/weight(a) - sizes[b]/weight(b) })
	fitted = object{}
	for _, name := range names {
		value, within := fit(fields[name], sizes[name], (budget-1)*weight(name)/shares, strings.TrimPrefix(field+"."+name, "."))
		fitted[name], cuts = value, append(cuts, within...)
		budget, shares = budget-len(encode(value)), shares-weight(name)
	}
	return fitted, cuts
}

// fitItems keeps the first items, and lets none crowd out all that follow. keys are those of a table's rows.
func fitItems(items []any, keys []string, budget int, field string) (kept []any, cuts []cut) {
	kept = []any{}
	share := max(budget/min(max(len(items), 1), maxFields), min(budget, leastShare))
	for i, item := range items {
		item, within := fit(item, len(encode(item)), max(share, budget/(len(items)-i))-2, field+"[]")
		if budget -= len(encode(item)) + 1; keys != nil {
			budget -= len(keys[i]) + len(`"":`)
		}
		if budget < 1 {
			return kept, append(cuts, cut{field, i, len(items)})
		}
		kept, cuts = append(kept, item), append(cuts, within...)
	}
	return kept, cuts
}

func sum(cuts []cut) []cut {
	byField := map[string]cut{}
	for _, c := range cuts {
		byField[c.Field] = cut{c.Field, byField[c.Field].Shown + c.Shown, byField[c.Field].Total + c.Total}
	}
	return slices.SortedFunc(maps.Values(byField), func(a, b cut) int { return strings.Compare(a.Field, b.Field) })
}
