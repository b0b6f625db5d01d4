package designdocs

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALongRingIsShortened(t *testing.T) {
	next := map[string][]string{}
	for i := range 50 {
		next[fmt.Sprint("m", i)] = []string{fmt.Sprint("m", (i+1)%50)}
	}
	assert.Contains(t, findRings(next)[0].message, ": m0 → m1 → m2 → m3 → m4 → m5 → m6 → m7 → m8 → 40 more → m49 → m0;")
}
