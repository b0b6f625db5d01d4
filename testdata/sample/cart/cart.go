// Package cart adds up what a customer pays.
package cart

import (
	"shop/money"
	"shop/tax"
)

// Total returns the sum of the prices, with tax.
func Total(prices []money.Amount) money.Amount {
	var sum money.Amount
	for _, price := range prices {
		sum += price
	}
	return sum + tax.Owed(sum)
}
