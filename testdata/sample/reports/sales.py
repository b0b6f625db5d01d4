def revenue(orders: list[int]) -> int:
    """Return the sum of the orders, in cents."""
    return sum(orders)
