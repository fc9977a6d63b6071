// Package progress shows how far a run has come, on stderr: a bar on a terminal, and plain lines anywhere else.
package progress

import (
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
)

// lineEvery is the least time between two plain lines.
const lineEvery = 5 * time.Second

// Unknown is the total of work that ends by the clock.
const Unknown = -1

// Meter counts finished work. It is safe for concurrent use.
type Meter struct {
	// bar is nil when stderr is no terminal. It ignores its own write errors, as the lines do.
	bar *progressbar.ProgressBar

	mu          sync.Mutex
	unit        string
	done, total int
	lastLine    time.Time
}

// Start shows a meter for total units of work.
func Start(total int, unit string) *Meter {
	m := &Meter{unit: unit, total: total, lastLine: time.Now()}
	if total != 0 && console.Redraws(os.Stderr) {
		m.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(console.Err), progressbar.OptionSetDescription(unit),
			progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false), progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionClearOnFinish())
	}
	return m
}

// Add counts work that has ended.
func (m *Meter) Add(count int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done += count
	if m.bar != nil {
		_ = m.bar.Add(count)
	} else if time.Since(m.lastLine) >= lineEvery {
		m.lastLine = time.Now()
		if m.total == Unknown {
			console.Err.Printf("%d %s\n", m.done, m.unit)
		} else {
			console.Err.Printf("%d of %d %s\n", m.done, m.total, m.unit)
		}
	}
}

// Describe changes the words beside the count.
func (m *Meter) Describe(unit string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.unit = unit
	if m.bar != nil {
		m.bar.Describe(unit)
	}
}

// Drop takes work that will not be done off the total.
func (m *Meter) Drop(count int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.total -= count
	if m.bar != nil && m.total > 0 {
		m.bar.ChangeMax(m.total)
	}
}

// Say prints a line above the bar.
func (m *Meter) Say(line string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.clear()
	console.Err.Print(line, "\n")
}

// Stop takes the bar away.
func (m *Meter) Stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.clear()
}

func (m *Meter) clear() {
	if m.bar != nil {
		_ = m.bar.Clear()
	}
}
