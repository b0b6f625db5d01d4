package git

// MergeDriver merges a file by its meaning, where lines would conflict. An absent file is nil.
type MergeDriver func(base, ours, theirs []byte) (merged []byte, clean bool)

var drivers = map[string]MergeDriver{}

// RegisterDriver has [Objects.Replay] merge the file at path with a driver. Call it from init.
func RegisterDriver(path string, driver MergeDriver) { drivers[path] = driver }

// DriverFor returns the driver for a path, or nil.
func DriverFor(path string) MergeDriver { return drivers[path] }
