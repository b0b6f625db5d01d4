package parallel_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/sys/unix"

	"lintel/internal/parallel"
)

func niceness() int {
	inverse, _ := unix.Getpriority(unix.PRIO_PROCESS, unix.Gettid())
	return 20 - inverse
}

func TestOnlyWorkThatIsAsideHasALowPriority(t *testing.T) {
	usual := niceness()
	for range 20 {
		parallel.Aside(func() {
			parallel.Each(8, func(int) { assert.GreaterOrEqual(t, niceness(), max(usual, 1)) })
		})
		parallel.Each(8, func(int) { assert.Equal(t, usual, niceness()) })
	}
}
