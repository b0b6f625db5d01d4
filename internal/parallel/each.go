package parallel

import "context"

// Each is For, for work that is too short to be worth cancelling.
func Each(count int, do func(i int)) {
	if count == 1 {
		do(0)
		return
	}
	_ = For(context.Background(), count, func(_, i int) { do(i) }) // it fails only when cancelled
}
