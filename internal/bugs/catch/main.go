// Command catch runs compare on the release pairs of the known bugs, and exits 1 if one is no longer caught.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"strings"
	"sync/atomic"
	"syscall"

	"golang.org/x/sync/errgroup"

	"github.com/mcpmatrix/mcp-matrix/internal/bugs"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
)

func main() {
	log.SetFlags(0)
	program := flag.String("program", "bin/mcp-matrix", "run this `FILE`")
	adapter := flag.String("sdk", "", "take only the bugs of this `ADAPTER`")
	batch := flag.Int("batch", 0, "take only the batch `N`")
	survey := flag.String("survey", "", "list all that regresses in each pair instead, and keep the results in `DIR`")
	jobs := flag.Int("jobs", 2, "compare `N` pairs at once")
	flag.Parse()
	all, err := bugs.All()
	if err != nil {
		log.Fatal(err)
	}
	chosen := lists.Filter(all, func(b bugs.Bug) bool {
		return (*adapter == "" || b.Adapter == *adapter) && (*batch == 0 || b.Batch == *batch)
	})
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	if *survey != "" {
		err = surveyPairs(ctx, bugs.Program(*program), chosen, *survey)
	} else {
		err = catch(ctx, bugs.Program(*program), chosen, *jobs)
	}
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func surveyPairs(ctx context.Context, program bugs.Program, chosen []bugs.Bug, dir string) (err error) {
	for _, pair := range lists.GroupBy(chosen, bugs.Bug.Pair) {
		found, problem := program.Survey(ctx, pair[0], dir)
		err = errors.Join(err, problem)
		fmt.Printf("%s regresses in: %s\n", pair[0].Pair(), strings.Join(found, " "))
		for _, bug := range pair {
			fmt.Printf("  %s\n", bug.Title)
		}
	}
	return err
}

func catch(ctx context.Context, program bugs.Program, chosen []bugs.Bug, jobs int) error {
	claimed := lists.Filter(chosen, func(b bugs.Bug) bool { return b.Scenario != "" })
	pairs := lists.GroupBy(claimed, bugs.Bug.Pair)
	var lost atomic.Int64
	var running errgroup.Group
	running.SetLimit(jobs)
	for _, pair := range pairs {
		running.Go(func() error {
			uncaught, err := program.Uncaught(ctx, pair)
			lost.Add(int64(len(uncaught)))
			fmt.Printf("%s: %d of %d caught\n", pair[0].Pair(), len(pair)-len(uncaught), len(pair))
			for _, bug := range uncaught {
				fmt.Printf("  not caught by %s: %s\n", bug.Scenario, bug.Link)
			}
			return err
		})
	}
	err := running.Wait()
	fmt.Printf("\n%d of %d known bugs caught, on %d pairs of releases.\n", len(claimed)-int(lost.Load()), len(chosen), len(pairs))
	for _, batch := range lists.GroupBy(chosen, func(b bugs.Bug) string { return fmt.Sprint(b.Adapter, b.Batch) }) {
		before := lists.Filter(batch, func(b bugs.Bug) bool { return b.CaughtBefore })
		fmt.Printf("%s, batch %d: %d of %d were caught beforehand\n", batch[0].Adapter, batch[0].Batch, len(before), len(batch))
	}
	if err == nil && lost.Load() > 0 {
		err = errors.New("a bug is no longer caught by its scenario")
	}
	return err
}
