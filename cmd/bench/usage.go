package main

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
)

// usageSoFar is what a running process has used.
type usageSoFar struct{ cpu, megabytes float64 }

// usageOf reads proc_pid_stat(5), and so fails on other systems than Linux.
func usageOf(pid int) (usageSoFar, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return usageSoFar{}, err
	}
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	field := func(number int) float64 {
		value, _ := strconv.ParseFloat(string(fields[number-3]), 64)
		return value
	}
	const userTicks, systemTicks, residentPages, ticksPerSecond = 14, 15, 24, 100
	return usageSoFar{(field(userTicks) + field(systemTicks)) / ticksPerSecond, field(residentPages) * float64(os.Getpagesize()) / 1e6}, nil
}
