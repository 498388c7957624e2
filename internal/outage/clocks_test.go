package outage

import (
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"tictactoe/internal/id"
)

func TestAClockRunsOnlyOnceItsDeadlinesAreMadeGood(t *testing.T) {
	const ours, theirs id.Guild = 0, 1 << 22
	shard, resumes := id.Shard{Count: 2}, 0
	var c Clocks
	start := func(during func() error) bool {
		_ = c.Start(shard, time.Now, func() error { resumes++; return during() })
		return c.Running(ours)
	}
	succeed := func() error { return nil }

	if start(func() error { return errors.New("no database") }) {
		t.Error("it runs after a resume that failed")
	}
	if start(func() error { c.StopAll(time.Now()); return nil }) {
		t.Error("it runs after an outage in the middle of its resume")
	}
	if !start(succeed) || c.Running(theirs) {
		t.Error("want this shard's clock running, and no other")
	}
	if start(succeed); resumes != 3 {
		t.Errorf("%d resumes, want none for a clock that runs", resumes)
	}
	if c.Stop(shard, time.Now()); c.Running(ours) {
		t.Error("it runs after being stopped")
	}
}

func TestOutagesAreRememberedAndThoseThatTouchAreOne(t *testing.T) {
	shard, at := id.Shard{Count: 1}, func(second int64) time.Time { return time.Unix(second, 0) }
	var c Clocks
	start := func(second int64) {
		_ = c.Start(shard, func() time.Time { return at(second) }, func() error { return nil })
	}
	start(1)
	c.Stop(shard, at(5))
	c.StopAll(at(4))
	c.StopAll(at(6))
	start(7)
	c.Stop(shard, at(10))
	start(12)
	c.Stop(shard, at(11))
	if diff := cmp.Diff([]Span{{To: at(1)}, {at(4), at(7)}, {From: at(10)}}, c.Outages(0)); diff != "" {
		t.Error(diff)
	}
	for second := int64(20); second < 200; second += 2 {
		start(second)
		c.Stop(shard, at(second+1))
	}
	if kept := c.Outages(0); len(kept) != remembered || kept[remembered-1].From != at(199) {
		t.Errorf("kept %v, want the latest %d", kept, remembered)
	}
}
