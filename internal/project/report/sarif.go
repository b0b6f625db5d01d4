package report

import (
	"net/url"
	"slices"
	"strings"

	"lintel/internal/finding"
	"lintel/internal/source"
)

type object = map[string]any

const looseningRule finding.Code = "gate-loosened"

var looseningSummary = finding.Rule{Code: looseningRule, Summary: "The branch lets more through the gate than its base"}

// SARIF returns a SARIF 2.1.0 log, ready to be written as JSON.
func (c Check) SARIF(version string) any {
	results, notifications, rules := []object{}, []object{}, []object{}
	for _, l := range c.Loosenings {
		results = append(results, object{
			"ruleId": looseningRule, "level": "warning", "message": message(l.Message), "properties": object{"kind": l.Kind},
			"locations": []object{location(l.File, object{"startLine": l.Line})},
		})
	}
	for _, f := range c.Findings {
		results = append(results, result(f))
	}
	for _, skip := range c.Skipped {
		notifications = append(notifications, object{
			"level": "warning", "message": message("Not analysed in full: " + skip.Reason),
			"locations": []object{location(skip.File, object{"startLine": 1})},
		})
	}
	for _, rule := range append(slices.Clone(finding.Rules), looseningSummary) {
		rules = append(rules, object{"id": rule.Code, "shortDescription": message(rule.Summary)})
	}
	return object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []object{{
			"tool":        object{"driver": object{"name": "lintel", "version": version, "rules": rules}},
			"columnKind":  "utf16CodeUnits",
			"invocations": []object{{"executionSuccessful": true, "toolExecutionNotifications": notifications}},
			"results":     results,
		}},
	}
}

func result(f finding.Finding) object {
	related := make([]object, len(f.Related))
	for i, r := range f.Related {
		related[i] = location(r.At.File, region(r.At))
		related[i]["id"], related[i]["message"] = i+1, message(r.Message)
	}
	return object{
		"ruleId": f.Code, "level": level(f, "note"), "message": message(f.Message),
		"locations": []object{location(f.At.File, region(f.At))}, "relatedLocations": related,
	}
}

// literal keeps code in a message from being read as a placeholder, {0}, or as a link, [text](1).
var literal = strings.NewReplacer("{", "{{", "}", "}}", "](", `\](`)

func message(text string) object { return object{"text": literal.Replace(text)} }

func location(file string, region object) object {
	uri := (&url.URL{Path: file}).String()
	return object{"physicalLocation": object{"artifactLocation": object{"uri": uri, "uriBaseId": "%SRCROOT%"}, "region": region}}
}

func region(at source.Location) object {
	region := object{"startLine": at.Start.Line + 1, "startColumn": at.Start.UTF16 + 1}
	if at.End.Line > at.Start.Line || at.End.Line == at.Start.Line && at.End.UTF16 > at.Start.UTF16 {
		region["endLine"], region["endColumn"] = at.End.Line+1, at.End.UTF16+1
	}
	return region
}
