// Package tax works out the tax on an order.
package tax

import "shop/money"

const standardRate = 20

// Owed returns the tax on an order.
func Owed(order money.Amount) money.Amount {
	return order.Percent(standardRate)
}
