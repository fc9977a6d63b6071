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

// row is one line of the table. One with no target has no status either.
type row struct {
	figure, measured, target string
	status                   status
	// details is Markdown that goes below the table.
	details string
}

func statusOf(holds bool) status {
	if holds {
		return met
	}
	return notMet
}

func atLeast(figure string, ratio, target float64, basis string) row {
	return ratioRow(figure, ratio, basis, fmt.Sprintf("at least %g×", target), ratio >= target)
}

func atMost(figure string, ratio, target float64, basis string) row {
	return ratioRow(figure, ratio, basis, fmt.Sprintf("at most %g×", target), ratio <= target)
}

func ratioRow(figure string, ratio float64, basis, target string, holds bool) row {
	return row{figure: figure, measured: fmt.Sprintf("%.2f× (%s)", ratio, basis), target: target, status: statusOf(holds)}
}

func ratio[N ~int64](a, b N) float64 { return float64(a) / float64(b) }

func median(values []time.Duration) time.Duration {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func span(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.1f ms", ratio(d, time.Millisecond))
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}

func against(a, b time.Duration) string { return span(a) + " against " + span(b) }

func mebibytes(size int64) string { return fmt.Sprintf("%d MiB", size>>20) }

// conditions says what a reader needs to weigh the figures: wall times mean little on a machine that was busy.
func (b *bench) conditions() string {
	load, _ := os.ReadFile("/proc/loadavg")
	lastMinute, _, _ := strings.Cut(string(load), " ")
	text := fmt.Sprintf("%d cores, %s, load average %s at the start.", runtime.NumCPU(), runtime.GOARCH, lastMinute)
	if len(b.filter) > 0 {
		text += fmt.Sprintf(" The catalogue is narrowed to `%s`.", strings.Join(b.filter, " "))
	}
	return text + "\n\n"
}

func show(rows []row) error {
	fmt.Print("| Figure | Measured | Target | Result |\n|---|---|---|---|\n")
	for _, r := range rows {
		fmt.Printf("| %s | %s | %s | %s |\n", r.figure, r.measured, r.target, r.status)
	}
	for _, r := range rows {
		if r.details != "" {
			fmt.Printf("\n%s:\n\n%s", r.figure, r.details)
		}
	}
	if slices.ContainsFunc(rows, func(r row) bool { return r.status == notMet || r.status == notMeasured }) {
		return errors.New("not every target is met")
	}
	return nil
}
