// Package wait holds the sleep, the wake-up signal and the back-off that the
// gateway, the REST client and the background loops share.
package wait

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// Sleep waits for d. It reports false if ctx ends first.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// Signal wakes whoever waits on c, which has a buffer of one. It never blocks, and signals do not pile up.
func Signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Pauses returns a back-off whose pauses double from the first to the longest, give or take a quarter.
func Pauses(first, longest time.Duration) *backoff.ExponentialBackOff {
	return &backoff.ExponentialBackOff{
		InitialInterval:     first,
		Multiplier:          2,
		RandomizationFactor: 0.25,
		MaxInterval:         longest,
	}
}
