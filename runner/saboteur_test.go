package runner

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/subject"
)

const asSaboteur = "saboteur"

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == asSaboteur {
		sabotage(os.Args[2:])
		return
	}
	m.Run()
}

// sabotaged puts this test binary in front of a real harness. It passes orders on, except a call of a tool that
// names one of its tricks.
func sabotaged(t *testing.T, build adapters.Build) adapters.Build {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	build.Command = append([]string{self, asSaboteur}, build.Command...)
	build.Env = append(slices.Clone(build.Env), "GORACE=atexit_sleep_ms=0")
	return build
}

func sabotage(command []string) {
	child := exec.Command(command[0], command[1:]...)
	orders, _ := child.StdinPipe()
	replies, _ := child.StdoutPipe()
	if err := child.Start(); err != nil {
		panic(err)
	}
	go func() {
		for lines := bufio.NewScanner(replies); lines.Scan(); {
			fmt.Println(lines.Text())
		}
	}()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var order subject.Order
		_ = json.Unmarshal(lines.Bytes(), &order)
		if !playTrick(order) {
			_, _ = fmt.Fprintln(orders, lines.Text())
		}
	}
}

func playTrick(order subject.Order) (played bool) {
	switch order.Name {
	case "die":
		fmt.Fprintln(os.Stderr, "panic: sabotage")
		os.Exit(7)
	case "junk":
		fmt.Println("Debugger attached.")
	case "freeze":
		_, _ = io.Copy(io.Discard, os.Stdin)
	case "swallow":
	case "flood":
		for {
			fmt.Fprintln(os.Stderr, strings.Repeat("noise ", 1000))
		}
	case "endless-line":
		for {
			fmt.Print(strings.Repeat("x", 4096))
		}
	case "hog":
		hoard := bytes.Repeat([]byte{1}, 400<<20)
		_, _ = io.Copy(io.Discard, os.Stdin)
		runtime.KeepAlive(hoard)
	case "mutter":
		fmt.Println(`{"event":"diagnostic","channel":"log","message":"for whoever listens"}`)
		fmt.Printf(`{"id":%d,"outcome":"result"}`+"\n", order.ID)
	case "waver":
		fmt.Printf(`{"id":%d,"outcome":%q}`+"\n", order.ID, []string{"result", "error"}[wavered%2])
		wavered++
	default:
		return false
	}
	return true
}

var wavered int
