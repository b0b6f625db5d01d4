package analysis_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"lintel/analysis"
)

var directiveLines = strings.Split(`#if A > 1|#ifdef B|#ifndef B|#elif !A|#else|#endif|#endif|#if 0|#if (|#define A 2|#define A B|#define B A|#undef A|#undef F|`+
	`#define F(x) 1|#define F(x) 2|#pragma once|#error no|#include "a.h"|#include "b.h"|#include "config.h"|#include NAME|`+
	"#ifndef A_H\n#define A_H|int g(void);|int g(void);|int h(void) { return F(1) + g(); }|int i(void) { return F(2) + g(); }", "|")

// Conditionals may be unbalanced and includes may form rings, as they do while someone types.
func TestAnyDirectivesGiveTheGraphOfAFreshIndex(t *testing.T) {
	random, names := rand.New(rand.NewPCG(1, 0)), []string{"a.h", "b.h", "main.c"}
	files, s := map[string][]byte{}, analysis.Empty()
	for step := range 300 {
		name, text := names[random.IntN(len(names))], ""
		for range random.IntN(16) {
			text += directiveLines[random.IntN(len(directiveLines))] + "\n"
		}
		files[name] = []byte(text)
		s = s.With(map[string][]byte{name: files[name]})
		require.Empty(t, s.Skipped())
		require.Equal(t, describe(t, analysis.Empty().With(files)), describe(t, s), "step %d: %q", step, files)
	}
}
