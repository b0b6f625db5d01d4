package java

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
)

// isNeighbour reports whether a file is in another language whose classes Java can use.
func isNeighbour(file string) bool {
	extension := path.Ext(file)
	return extension == ".kt" || extension == ".groovy" || extension == ".scala"
}

var (
	neighbourPackage = regexp.MustCompile(`(?m)^package\s+([\w.]+)`)
	neighbourClass   = regexp.MustCompile(`^(?:[\w@]+(?:\([^)]*\))?\s+)*(?:class|interface|object|enum|trait|record)\s+(\w+)|^@file:JvmName\("(\w+)"`)
)

// abridge keeps, of a file in such a language, only the full names of its top-level classes.
func abridge(file string, text []byte) []byte {
	if !isNeighbour(file) {
		return text
	}
	prefix, names := "", []byte{}
	if match := neighbourPackage.FindSubmatch(text); match != nil {
		prefix = string(match[1])
	}
	for line := range bytes.Lines(text) {
		if match := neighbourClass.FindSubmatch(line); match != nil {
			names = append(names, prefix+"."+string(match[1])+string(match[2])+"\n"...)
		}
	}
	return names
}

var (
	mavenSupplier  = regexp.MustCompile(`(?s)<dependency>.*?</dependency>|<plugin>.*?</plugin>|<[\w.-]+[.-]version>[^<]*`)
	gradleSupplier = regexp.MustCompile(`(?m)^.*(?:["'][\w.-]+:[\w.-]+[:"']|\blibs\.|\bfiles?(?:Tree)?\b|\bid\b).*$`)
)

// suppliers lists the entries of a build file through which a jar or generated code may come.
func suppliers(file string, text []byte) (all []string) {
	pattern := gradleSupplier
	if path.Base(file) == "pom.xml" {
		pattern = mavenSupplier
	}
	for _, entry := range pattern.FindAll(text, -1) {
		all = append(all, strings.Join(strings.Fields(string(entry)), ""))
	}
	return all
}

// maySupply reports whether a class that left the Java sources may be in another language, or in a library that the build has gained.
func maySupply(before, after map[string][]byte, pkg, class string) bool {
	for file, text := range after {
		switch {
		case !isManifest(file) || bytes.Equal(text, before[file]):
		case isNeighbour(file):
			if slices.Contains(strings.Fields(string(text)), pkg+"."+class) {
				return true
			}
		default:
			had := suppliers(file, before[file])
			if slices.ContainsFunc(suppliers(file, text), func(entry string) bool { return !slices.Contains(had, entry) }) {
				return true
			}
		}
	}
	return false
}
