package bot

import (
	"context"
	"math"
	"strconv"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	registry     *prometheus.Registry
	interactions *prometheus.CounterVec
	answerTime   prometheus.Histogram
	posts        *prometheus.CounterVec
	disconnects  prometheus.Counter
	sweeps       prometheus.Counter
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registered := promauto.With(registry)
	return &metrics{
		registry: registry,
		interactions: registered.NewCounterVec(prometheus.CounterOpts{
			Name: "tictactoe_interactions_total",
			Help: "Commands and clicks, by how they ended.",
		}, []string{"command", "outcome"}),
		answerTime: registered.NewHistogram(prometheus.HistogramOpts{
			Name:    "tictactoe_answer_seconds",
			Help:    "From when Discord made an interaction until it has the answer.",
			Buckets: []float64{0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 3},
		}),
		posts: registered.NewCounterVec(prometheus.CounterOpts{
			Name: "tictactoe_posts_total",
			Help: "Attempts to send a post from the outbox or to redraw a card, by result.",
		}, []string{"result"}),
		disconnects: registered.NewCounter(prometheus.CounterOpts{
			Name: "tictactoe_disconnects_total",
			Help: "Gateway connections that were lost.",
		}),
		sweeps: registered.NewCounter(prometheus.CounterOpts{
			Name: "tictactoe_sweeps_total",
			Help: "Completed looks at the deadlines and the outbox. While it stands still, nothing times out.",
		}),
	}
}

// addGauges adds the figures that are read only when /metrics is requested.
func (m *metrics) addGauges(b *bot) {
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registered := promauto.With(m.registry)
	registered.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "tictactoe_outbox_posts",
		Help: "Posts waiting to be sent, on all shards.",
	}, func() float64 {
		waiting, err := b.host.Outbox.CountPosts(context.Background())
		if err != nil {
			return math.NaN()
		}
		return float64(waiting)
	})
	for _, s := range b.shards {
		registered.NewGaugeFunc(prometheus.GaugeOpts{
			Name:        "tictactoe_shard_up",
			Help:        "1 while the shard is connected.",
			ConstLabels: prometheus.Labels{"shard": strconv.Itoa(s.id.Number)},
		}, func() float64 {
			if s.live.Load() == nil {
				return 0
			}
			return 1
		})
	}
}
