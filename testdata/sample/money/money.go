// Package money counts in whole cents.
package money

// Amount is a number of cents.
type Amount int64

// Percent returns a share of the amount, rounded down.
func (a Amount) Percent(rate int) Amount {
	return a * Amount(rate) / 100
}
