package runner

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/harness"
)

const (
	// connectsAtOnce staggers cells: connecting is most of the work in one, and a crowd of connects starves the
	// deadlines of the others.
	connectsAtOnce = 2
	// cellsAProcess retires a harness long before the ports that its cells have used come round again.
	cellsAProcess = 1500
)

// company is who else may be, or may have been, in a cell's process.
type company int

const (
	withOthers company = iota
	alone
	inNewProcess
)

// pool keeps a client's harness processes warm: one that cells share, and a few for cells that run alone.
type pool struct {
	build  adapters.Build
	limits harness.Limits
	// connecting holds a token for each cell that is connecting.
	connecting tokens
	starting   sync.Mutex
	closing    sync.WaitGroup

	mu     sync.Mutex
	hello  *harness.Hello
	broken error
	shared *leased
	idle   []*leased
}

// leased is a process and the cells that have it.
type leased struct {
	process       *harness.Process
	users, served int
	retired       bool
}

func newPool(build adapters.Build) *pool {
	return &pool{build: build, connecting: make(tokens, connectsAtOnce)}
}

// greeting returns the hello of a harness that takes orders. One that has never started is tried only once.
func (p *pool) greeting(ctx context.Context) (harness.Hello, error) {
	lease, _, err := p.lease(ctx, withOthers)
	if err != nil {
		return harness.Hello{}, err
	}
	defer p.giveBack(lease, false)
	session := lease.process.Open(func(harness.Line) {})
	defer session.Leave()
	if !session.CheckAlive(ctx) {
		return harness.Hello{}, fmt.Errorf("the harness broke at its first order, alive: %w", cmp.Or(lease.process.Cause(), ctx.Err()))
	}
	return lease.process.Hello, nil
}

// lease returns a process for a cell, and whether other cells have used it.
func (p *pool) lease(ctx context.Context, company company) (lease *leased, used bool, err error) {
	if company == withOthers {
		// Cells that find the shared process gone must not each start another.
		p.starting.Lock()
		defer p.starting.Unlock()
	}
	if company != inNewProcess {
		if lease, err = p.warm(company); lease != nil || err != nil {
			return lease, true, err
		}
	}
	p.makeRoom()
	lease, err = p.start(ctx, company)
	return lease, false, err
}

func (p *pool) start(ctx context.Context, company company) (*leased, error) {
	// Starting a process is as much work as many connects, so it takes its turn among them.
	if !p.connecting.take(ctx) {
		return nil, ctx.Err()
	}
	process, err := harness.Start(ctx, p.build, p.limits)
	p.connecting.give()

	p.mu.Lock()
	defer p.mu.Unlock()
	if err != nil {
		if p.hello == nil && ctx.Err() == nil {
			p.broken = err
		}
		return nil, err
	}
	lease := &leased{process: process, users: 1}
	if p.hello == nil {
		p.hello = &process.Hello
	}
	if company == withOthers {
		p.shared = lease
	}
	return lease, nil
}

// makeRoom ends an idle process, if there is one, so that new ones do not pile up.
func (p *pool) makeRoom() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) > 0 {
		p.retire(p.idle[0])
		p.idle = p.idle[1:]
	}
}

// warm returns a running process that suits, or nil.
func (p *pool) warm(company company) (*leased, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for {
		lease := p.shared
		switch {
		case company == withOthers && lease != nil:
		case len(p.idle) > 0:
			if lease, p.idle = p.idle[0], p.idle[1:]; company == withOthers {
				p.shared = lease
			}
		case lease != nil && lease.users == 0:
			p.shared = nil
		default:
			return nil, p.broken
		}
		if lease.process.Cause() == nil {
			lease.users++
			return lease, nil
		}
		p.retire(lease)
	}
}

// giveBack ends a cell's use of a process. A spoilt one takes no more cells, and ends with its last.
func (p *pool) giveBack(lease *leased, spoilt bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	lease.users--
	lease.served++
	switch {
	case spoilt || lease.retired || lease.served >= cellsAProcess:
		p.retire(lease)
	case lease != p.shared:
		p.idle = append(p.idle, lease)
	}
}

func (p *pool) retire(lease *leased) {
	lease.retired = true
	if p.shared == lease {
		p.shared = nil
	}
	if lease.users == 0 {
		p.closing.Go(lease.process.Close)
	}
}

// rest keeps one process warm for the next batch, and ends the others.
func (p *pool) rest() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, lease := range p.idle {
		if p.shared == nil {
			p.shared = lease
		} else {
			p.retire(lease)
		}
	}
	p.idle = nil
}

// empty ends every process. No cell may be running.
func (p *pool) empty() {
	p.rest()
	p.mu.Lock()
	if p.shared != nil {
		p.retire(p.shared)
	}
	p.mu.Unlock()
	p.closing.Wait()
}
