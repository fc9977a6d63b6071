// Command catch plants each bug in a working copy of its SDK, runs compare, and exits 1 if one is no longer caught.
// Its arguments, if it has any, are the ids of the bugs to take.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/mcpmatrix/mcp-matrix/internal/bugs"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/planted"
)

func main() {
	log.SetFlags(0)
	program := flag.String("program", "bin/mcp-matrix", "run this `FILE`")
	adapter := flag.String("sdk", "", "take only the bugs of this `ADAPTER`")
	survey := flag.String("survey", "", "list all that each bug makes regress instead, and keep the results in `DIR`")
	flag.Parse()
	chosen, err := choose(*adapter, flag.Args())
	if err != nil {
		log.Fatal(err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	if *survey != "" {
		err = surveyAll(ctx, bugs.Program(*program), chosen, *survey)
	} else {
		err = catch(ctx, bugs.Program(*program), chosen)
	}
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func choose(adapter string, ids []string) ([]planted.Bug, error) {
	all, err := planted.All()
	if err != nil {
		return nil, err
	}
	chosen := lists.Filter(all, func(b planted.Bug) bool {
		return (adapter == "" || b.Adapter == adapter) && (len(ids) == 0 || slices.Contains(ids, b.ID))
	})
	if len(chosen) < max(1, len(lists.Distinct(ids))) {
		return nil, errors.New("no such planted bug; internal/planted/data has the adapters and the ids")
	}
	return chosen, nil
}

func surveyAll(ctx context.Context, program bugs.Program, chosen []planted.Bug, dir string) error {
	return each(ctx, chosen, func(source planted.Copy, bug planted.Bug) error {
		found, err := source.Survey(ctx, program, bug, dir)
		if err == nil {
			fmt.Printf("%s %s regresses in: %s\n", bug.Adapter, bug.ID, strings.Join(found, " "))
		}
		return err
	})
}

func catch(ctx context.Context, program bugs.Program, chosen []planted.Bug) error {
	claimed := lists.Filter(chosen, func(b planted.Bug) bool { return b.Scenario != "" })
	count := 0
	err := each(ctx, claimed, func(source planted.Copy, bug planted.Bug) error {
		caught, err := source.Caught(ctx, program, bug)
		if caught {
			count++
			fmt.Printf("%s %s: caught by %s\n", bug.Adapter, bug.ID, bug.Scenario)
		} else if err == nil {
			fmt.Printf("%s %s: NOT caught by %s\n", bug.Adapter, bug.ID, bug.Scenario)
		}
		return err
	})
	before := lists.Filter(chosen, func(b planted.Bug) bool { return b.CaughtBefore })
	fmt.Printf("\n%d of %d planted bugs caught; %d were caught beforehand.\n", count, len(chosen), len(before))
	if err == nil && count < len(claimed) {
		err = errors.New("a planted bug is no longer caught by its scenario")
	}
	return err
}

// each gives every bug to try, together with a working copy of its SDK.
func each(ctx context.Context, chosen []planted.Bug, try func(planted.Copy, planted.Bug) error) (err error) {
	for _, group := range lists.GroupBy(chosen, func(b planted.Bug) string { return b.Adapter }) {
		err = errors.Join(err, eachOfAdapter(ctx, group, try))
	}
	return err
}

func eachOfAdapter(ctx context.Context, group []planted.Bug, try func(planted.Copy, planted.Bug) error) (err error) {
	dir, err := os.MkdirTemp("", "planted-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	source, err := planted.Fetch(ctx, group[0].Adapter, dir)
	if err != nil {
		return err
	}
	for _, bug := range group {
		if problem := try(source, bug); ctx.Err() != nil {
			return ctx.Err()
		} else if problem != nil {
			err = errors.Join(err, fmt.Errorf("%s %s: %w", bug.Adapter, bug.ID, problem))
		}
	}
	return err
}
