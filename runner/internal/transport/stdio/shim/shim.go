// Package shim is the child process that an SDK spawns as its stdio server. It relays its pipes and signals to the
// fault server, which decides everything, and it ends when the fault server does.
package shim

import (
	"net"
	"os"
	"os/signal"
	"syscall"
)

// The first argument that makes any program that links this package act as a shim.
const (
	asShim    = "__mcp-matrix-shim"
	asWrapper = "__mcp-matrix-wrapper"
)

// barrier is SIGWINCH, which does no harm and, having the higher number, is delivered after any pending SIGTERM.
const barrier = syscall.Signal(28)

// queuedFrames is how far the fault server may run ahead of a client that does not read.
const queuedFrames = 4096

// Taking over here, rather than in main, spares each stdio cell the start-up of every heavier package, which costs
// several times as much as the shim itself.
func init() {
	if len(os.Args) != 3 {
		return
	}
	switch os.Args[1] {
	case asShim:
		relay(os.Args[2])
	case asWrapper:
		wrap(os.Args[2])
	}
}

// Command starts a shim for the fault server at address; with grandchild, behind a wrapper as npx would be.
func Command(address string, grandchild bool) ([]string, error) {
	self, err := os.Executable()
	if grandchild {
		return []string{self, asWrapper, address}, err
	}
	return []string{self, asShim, address}, err
}

// exit avoids os.Exit, which lingers for a second under the race detector.
func exit(code int) { syscall.Exit(code) }

func check(err error) {
	if err != nil {
		_, _ = os.Stderr.WriteString("mcp-matrix shim: " + err.Error() + "\n")
		exit(1)
	}
}

// wrap passes no signal on, so that killing it alone leaves an orphan.
func wrap(address string) {
	command, err := Command(address, false)
	check(err)
	child, err := os.StartProcess(command[0], command, &os.ProcAttr{Files: []*os.File{os.Stdin, os.Stdout, os.Stderr}})
	check(err)
	_ = os.Stdout.Close()
	state, err := child.Wait()
	check(err)
	exit(state.ExitCode())
}

func relay(address string) {
	signals := make(chan os.Signal, 8)
	signal.Notify(signals, syscall.SIGTERM, barrier)
	signal.Ignore(syscall.SIGPIPE)
	server, err := net.Dial("tcp", address)
	check(err)

	// A failed write to the server shows as a failed read below.
	passed := make(chan struct{}, 1)
	go forwardSignals(server, signals, passed)
	go func() {
		forwardStdin(server)
		// A SIGTERM that was sent before stdin closed must be reported first, though signals take the slower path.
		if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(barrier) == nil {
			<-passed
		}
		_ = WriteFrame(server, Frame{Kind: StdinEOF})
	}()

	// Reading apart from obeying lets the shim end with the server even while a full pipe blocks it.
	orders := make(chan Frame, queuedFrames)
	go obey(orders)
	for {
		frame, err := ReadFrame(server)
		if err != nil {
			exit(1)
		}
		orders <- frame
	}
}

func forwardSignals(server net.Conn, signals <-chan os.Signal, passed chan<- struct{}) {
	for received := range signals {
		if received != barrier {
			_ = WriteFrame(server, Frame{Kind: Sigterm})
		} else if len(passed) == 0 {
			passed <- struct{}{}
		}
	}
}

func forwardStdin(server net.Conn) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := os.Stdin.Read(buffer)
		if n > 0 {
			_ = WriteFrame(server, Frame{Kind: Stdin, Data: buffer[:n]})
		}
		if err != nil {
			return
		}
	}
}

// obey ignores failed writes: a client may close its end, and only the scenario says when the server exits.
func obey(orders <-chan Frame) {
	for order := range orders {
		switch order.Kind {
		case Stdout:
			_, _ = os.Stdout.Write(order.Data)
		case Stderr:
			_, _ = os.Stderr.Write(order.Data)
		case CloseStdout:
			_ = os.Stdout.Close()
		case Exit:
			exit(int(order.Data[0]))
		}
	}
}
