package proc

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// descendants finds the processes below pid, on Linux. Agents give each shell
// command a session of its own, which a signal to the group does not reach.
func descendants(pid int) []*os.Process {
	var found []*os.Process
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list) // its thread may have just ended
		for field := range strings.FieldsSeq(string(children)) {
			child, err := strconv.Atoi(field)
			if err != nil {
				continue
			}
			if process, err := os.FindProcess(child); err == nil {
				found = append(append(found, process), descendants(child)...)
			}
		}
	}
	return found
}
