package trust

// Require returns an *Error unless all the items, which are for an executor, are allowed.
func Require(root string, items []Item) error {
	pending, err := Pending(root, items)
	if err == nil && len(pending) > 0 {
		return &Error{pending, "They would be used outside any sandbox of Lintel's."}
	}
	return err
}
