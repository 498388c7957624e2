package commands

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/host"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
	"tictactoe/internal/store/storetest"
)

// A crowd plays many games at once, each in the channel of its X's number.
type crowd struct {
	Discord
	dispatcher *Dispatcher
	last       atomic.Int64
}

func (*crowd) Answer(_ context.Context, i *discord.Interaction, _ discord.Callback, _ bool) (discord.Sent, error) {
	return discord.Sent{ID: id.Message(i.Channel.ID)}, nil
}

func (*crowd) Edit(_ context.Context, i *discord.Interaction, _ discord.Message) (discord.Sent, error) {
	return discord.Sent{ID: id.Message(i.Channel.ID)}, nil
}

// play has a game of random moves, and returns how long each waited for its answer.
func (c *crowd) play(ctx context.Context, b *testing.B, x game.PlayerID, options string) (waits []time.Duration) {
	send := func(member game.PlayerID, fields string) time.Duration {
		var i discord.Interaction
		err := json.Unmarshal(fmt.Appendf(nil, `{"id":"%d","application_id":"99999","guild_id":"1","channel":{"id":"%d"},"message":{"id":"%[2]d"},
			"app_permissions":"8","member":{"user":{"id":"%d","username":"member%[3]d"}},%s}`, c.last.Add(1), x, member, fields), &i)
		_, outcome, took := c.dispatcher.Handle(&i, time.Now())
		if err != nil || outcome != "answered" {
			b.Error(outcome, err)
		}
		return took
	}
	send(x, typed("challenge", options))
	for ctx.Err() == nil && !b.Failed() {
		m, err := c.dispatcher.host.Matches.Current(ctx, host.Call{Guild: 1, Channel: id.Channel(x), By: model.Person{ID: x}})
		if err != nil {
			break
		}
		legal := m.Position().Legal()
		waits = append(waits, send(x+game.PlayerID(len(m.Moves)%2), clicked(fmt.Sprintf("move:%d:%d:%d", m.ID, len(m.Moves), legal[rand.N(len(legal))].Index()))))
	}
	return waits
}

// BenchmarkMovesBesideEngineGames times classic moves between two people, while
// 50 members answer the strongest Ultimate level as fast as it moves.
func BenchmarkMovesBesideEngineGames(b *testing.B) {
	c := &crowd{}
	c.last.Store(time.Now().UnixNano())
	c.dispatcher = New(newRig(b, storetest.SQLite(b)).host, c, slog.New(slog.DiscardHandler))
	ctx, stop := context.WithCancel(b.Context())
	var games sync.WaitGroup
	engine := make([][]time.Duration, 50)
	for n := range engine {
		games.Go(func() {
			for ctx.Err() == nil && !b.Failed() {
				engine[n] = append(engine[n], c.play(ctx, b, game.PlayerID(100+n), `{"name":"level","value":"perfect"},{"name":"variant","value":"ultimate"}`)...)
			}
		})
	}

	var people []time.Duration
	for b.Loop() {
		people = append(people, c.play(b.Context(), b, 1, "")...)
	}
	stop()
	games.Wait()
	for name, waits := range map[string][]time.Duration{"people": people, "engine": slices.Concat(engine...)} {
		slices.Sort(waits)
		if len(waits) > 0 {
			b.ReportMetric(waits[len(waits)/2].Seconds()*1000, name+"-p50-ms")
			b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, name+"-p99-ms")
		}
	}
}
