// Package wait holds the ways of waiting that the lines to Discord share.
package wait

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// Sleep reports false if ctx ends first.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// Signal leaves a token in a channel that has room for one.
func Signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Pauses double from the first to the longest, give or take a quarter.
func Pauses(first, longest time.Duration) *backoff.ExponentialBackOff {
	return &backoff.ExponentialBackOff{InitialInterval: first, Multiplier: 2, RandomizationFactor: 0.25, MaxInterval: longest}
}

// Turns allow so many uses in a period. A turn's period starts only when its
// use is over, so no delay on the way can bunch the uses up at Discord's end.
type Turns chan struct{}

// Take reports false if ctx ends first.
func (t Turns) Take(ctx context.Context) bool {
	select {
	case t <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

// GiveBack frees a turn once the period has passed.
func (t Turns) GiveBack(period time.Duration) { time.AfterFunc(period, func() { <-t }) }
