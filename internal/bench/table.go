//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"
)

type status string

const (
	met         status = "met"
	notMet      status = "**not met**"
	notMeasured status = "**not measured**"
)

type row struct {
	figure, measured, target string
	status                   status
}

func statusOf(holds bool) status {
	if holds {
		return met
	}
	return notMet
}

func atLeast(figure string, a, b time.Duration, target float64) row {
	return row{figure, against(a, b), fmt.Sprintf("at least %g×", target), statusOf(ratio(a, b) >= target)}
}

func atMost(figure string, a, b time.Duration, target float64) row {
	return row{figure, against(a, b), fmt.Sprintf("at most %g×", target), statusOf(ratio(a, b) <= target)}
}

func ratio(a, b time.Duration) float64 { return float64(a) / float64(b) }

func span(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.1f ms", ratio(d, time.Millisecond))
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}

func against(a, b time.Duration) string {
	return fmt.Sprintf("%.2f× (%s against %s)", ratio(a, b), span(a), span(b))
}

// conditions says what a reader needs to weigh the figures: wall times mean little on a machine that was busy.
func (b *bench) conditions() string {
	load, _ := os.ReadFile("/proc/loadavg")
	lastMinute, _, _ := strings.Cut(string(load), " ")
	text := fmt.Sprintf("%d cores, %s, load average %s at the start.", runtime.NumCPU(), runtime.GOARCH, lastMinute)
	if filter := slices.Concat(b.scenarios, b.sdks); len(filter) > 0 {
		text += fmt.Sprintf(" The catalogue is narrowed to `%s`.", strings.Join(filter, " "))
	}
	return text + "\n\n"
}

func show(rows []row) error {
	fmt.Print("| Figure | Measured | Target | Result |\n|---|---|---|---|\n")
	for _, r := range rows {
		fmt.Printf("| %s | %s | %s | %s |\n", r.figure, r.measured, r.target, r.status)
	}
	if slices.ContainsFunc(rows, func(r row) bool { return r.status != met }) {
		return errors.New("not every target is met")
	}
	return nil
}
