package bot

import (
	"errors"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"tictactoe/config"
	"tictactoe/internal/demo/fakediscord"
)

func (s *stage) awaitPage(path string, status int, lines ...string) {
	s.Helper()
	s.awaitLogged("serving /healthz", 1)
	address := regexp.MustCompile(`address=(\S+)`).FindStringSubmatch(s.logged.String())[1]
	for _, line := range lines {
		s.await(line+" in "+path, func() bool {
			res, err := http.Get("http://" + address + path)
			s.must(err)
			defer res.Body.Close()
			page, err := io.ReadAll(res.Body)
			s.must(err)
			return res.StatusCode == status && strings.Contains("\n"+string(page), "\n"+line)
		})
	}
}

func TestHealthFollowsTheShardsAndTheDatabase(t *testing.T) {
	s := newStage(t, fakediscord.Options{Shards: 2})
	s.config.HTTPAddr = "127.0.0.1:0"
	s.start()
	s.awaitPage("/healthz", http.StatusOK, "database: up\nshard 0: up\nshard 1: up\n")

	identify := s.inject(fakediscord.Fault{Route: "GET /gateway/bot", Hold: true, Times: 100})
	s.Disrupt(fakediscord.InvalidSession)
	s.awaitPage("/healthz", http.StatusServiceUnavailable, "database: up\nshard 0: down\nshard 1: down\n")
	s.awaitPage("/metrics", http.StatusOK, `tictactoe_shard_up{shard="1"} 0`, "tictactoe_disconnects_total 2")
	identify.Release()
	s.awaitPage("/healthz", http.StatusOK, "shard 1: up")

	s.must(s.db.Close())
	s.awaitPage("/healthz", http.StatusServiceUnavailable, "database: down\nshard 0: up\n")
}

func TestMetricsCountTheWork(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	s.config.HTTPAddr = "127.0.0.1:0"
	m := s.startMatch(s.general())
	s.inject(fakediscord.Fault{Route: posting, Status: http.StatusForbidden})
	s.queueBoard(m)
	s.queueBoard(m)
	s.connect()
	s.slash(m.alice, "/help")
	s.awaitPage("/metrics", http.StatusOK,
		`tictactoe_interactions_total{command="help",outcome="answered"}`, "tictactoe_answer_seconds_count",
		`tictactoe_posts_total{result="dropped"} 1`, `tictactoe_posts_total{result="sent"} 1`,
		"tictactoe_outbox_posts 0", `tictactoe_shard_up{shard="0"} 1`, "go_goroutines")
}

func TestAnAddressInUseIsExplained(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	s.config.HTTPAddr = strings.Split(s.APIURL(), "/")[2]
	s.start()
	if err := s.awaitEnd(); !errors.Is(err, config.ErrInvalid) || !strings.Contains(err.Error(), "HTTP_ADDR") {
		t.Errorf("the run ended with %v", err)
	}
}
