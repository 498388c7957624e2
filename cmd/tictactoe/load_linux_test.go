package main

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sync/errgroup"

	"tictactoe/internal/demo/fakediscord"
)

const (
	loadGames     = 1000
	gamesInServer = 50
	meanPause     = 3 * time.Second
	warmUp        = 20 * time.Second
	measured      = 25 * time.Second
)

// BenchmarkLoad plays whole games by button against the built program, all at
// once and at people's pace. Its figures for a move include starting the games.
func BenchmarkLoad(b *testing.B) {
	d, err := fakediscord.Start(fakediscord.Options{})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(d.Close) // After the bot has stopped.
	bot := startBot(b, d, program(b))

	ctx, stop := context.WithTimeout(b.Context(), warmUp+measured)
	defer stop()
	tables, ctx := errgroup.WithContext(ctx)
	var moves answerTimes
	for n := range loadGames {
		here := d.Server("club" + strconv.Itoa(n/gamesInServer)).Channel("table" + strconv.Itoa(n))
		x, o := d.Member("x"+strconv.Itoa(n)), d.Member("o"+strconv.Itoa(n))
		tables.Go(func() error { return playOn(ctx, [2]fakediscord.Client{x.In(here), o.In(here)}, o.Name, &moves) })
	}
	time.Sleep(warmUp)
	moves.take()
	before, requests := cpuOf(b, bot), len(d.Log().Requests)
	if err := tables.Wait(); err != nil || d.Log().Violations != nil {
		b.Fatal(err, d.Log().Violations)
	}

	times := moves.take()
	status, err := bot.NewStatus()
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*(cpuOf(b, bot)-before)/float64(len(times)), "CPU-ms/move")
	b.ReportMetric(float64(len(d.Log().Requests)-requests)/float64(len(times)), "requests/move")
	b.ReportMetric(1000*times[len(times)*99/100].Seconds(), "p99-ms")
	b.ReportMetric(float64(status.VmHWM)/(1<<20), "peak-MB")
}

var botProfile = flag.String("botprofile", "", "have BenchmarkLoad write the bot's CPU profile to this absolute path")

// program builds the program, since the tests' own binary is larger. Only that one can write a profile.
func program(b *testing.B) *exec.Cmd {
	if *botProfile != "" {
		return exec.Command("tictactoe-profiled", *botProfile)
	}
	path := filepath.Join(b.TempDir(), "tictactoe")
	if said, err := exec.Command("go", "build", "-o", path).CombinedOutput(); err != nil {
		b.Fatal(string(said), err)
	}
	return exec.Command(path)
}

func startBot(b *testing.B, d *fakediscord.Discord, bot *exec.Cmd) procfs.Proc {
	bot.Dir, bot.Stderr = b.TempDir(), os.Stderr
	bot.Env = []string{"DISCORD_TOKEN=" + fakediscord.Token, "DISCORD_API_URL=" + d.APIURL(), "LOG_LEVEL=warn"}
	if err := bot.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		if err := errors.Join(bot.Process.Signal(os.Interrupt), bot.Wait()); err != nil {
			b.Error(err)
		}
	})
	ctx, stop := context.WithTimeout(b.Context(), time.Minute)
	defer stop()
	proc, err := procfs.NewProc(bot.Process.Pid)
	if err := errors.Join(err, d.WaitRegistered(ctx), d.WaitConnected(ctx, 1)); err != nil {
		b.Fatal(err)
	}
	return proc
}

func cpuOf(b *testing.B, p procfs.Proc) (seconds float64) {
	stat, err := p.Stat()
	if err != nil {
		b.Fatal(err)
	}
	return stat.CPUTime()
}

// playOn presses a free square at random, or challenges if there is none, until ctx ends.
func playOn(ctx context.Context, players [2]fakediscord.Client, opponent string, moves *answerTimes) error {
	for pause := rand.N(warmUp / 2); ; pause = meanPause/2 + rand.N(meanPause) {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(pause):
		}
		board, free := freeSquares(players[0].Messages())
		var sent *fakediscord.Interaction
		var err error
		if len(free) == 0 {
			sent, err = players[0].Slash("/challenge @" + opponent)
		} else {
			sent, err = players[(9-len(free))%2].Press(board, free[rand.N(len(free))])
		}
		began := time.Now()
		if err == nil {
			err = sent.Wait(context.WithoutCancel(ctx))
		}
		if err != nil {
			return err
		} else if len(free) > 0 {
			moves.add(time.Since(began))
		}
		if _, left := freeSquares(players[0].Messages()); len(left) == len(free) {
			return errors.New("an answer did not show the game going on")
		}
	}
}

func freeSquares(messages []fakediscord.Message) (board string, free []fakediscord.Button) {
	if len(messages) == 0 {
		return "", nil
	}
	last := messages[len(messages)-1]
	for _, row := range last.Rows[:min(3, len(last.Rows))] {
		free = append(free, row.Buttons...)
	}
	return last.ID, slices.DeleteFunc(free, func(b fakediscord.Button) bool { return b.Disabled })
}

type answerTimes struct {
	mu    sync.Mutex
	times []time.Duration
}

func (a *answerTimes) add(d time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.times = append(a.times, d)
}

// take returns the times so far in order, and starts afresh.
func (a *answerTimes) take() (times []time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	times, a.times = a.times, nil
	slices.Sort(times)
	return times
}
