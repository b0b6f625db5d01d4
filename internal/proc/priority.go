package proc

// GiveWay has this process, and all that it starts from now on, yield the processor to the user's
// editor. On an idle machine it is no slower. Where the system refuses, nothing changes.
func GiveWay() { lowerPriority() }
