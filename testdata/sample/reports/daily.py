from reports import sales


def summary(orders: list[int]) -> str:
    return f"{len(orders)} orders, {sales.revenue(orders) / 100:.2f} in all"
