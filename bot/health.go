package bot

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"tictactoe/config"
)

func (b *bot) serveHealth(ctx context.Context) error {
	listener, err := net.Listen("tcp", b.config.HTTPAddr)
	if err != nil {
		return fmt.Errorf("%w: HTTP_ADDR: %w", config.ErrInvalid, err)
	}
	b.log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	b.metrics.addGauges(b)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", b.health)
	mux.Handle("GET /metrics", promhttp.HandlerFor(b.metrics.registry, promhttp.HandlerOpts{}))
	server := &http.Server{Handler: mux, ReadHeaderTimeout: 5 * time.Second}
	context.AfterFunc(ctx, func() { server.Close() })
	err = server.Serve(listener)
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

func (b *bot) health(w http.ResponseWriter, r *http.Request) {
	status := http.StatusOK
	var report strings.Builder
	check := func(part string, up bool) {
		state := "up"
		if !up {
			state = "down"
			status = http.StatusServiceUnavailable
		}
		fmt.Fprintf(&report, "%s: %s\n", part, state)
	}
	check("database", b.host.Upkeep.Ping(context.WithoutCancel(r.Context())) == nil)
	for _, s := range b.shards {
		check(fmt.Sprint("shard ", s.id.Number), s.live.Load() != nil)
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(status)
	fmt.Fprint(w, report.String())
}
