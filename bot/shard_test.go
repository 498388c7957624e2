package bot

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/config"
	"tictactoe/internal/demo/fakediscord"
)

type handshakeFault = fakediscord.HandshakeFault

func TestAMatchSurvivesALostConnection(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault               fakediscord.GatewayFault
		then                handshakeFault // For the next handshakes,
		times               int            // this many.
		identifies, resumes int
	}{
		"dropped socket": {fault: fakediscord.Drop, identifies: 1, resumes: 1},
		"op 7":           {fault: fakediscord.Reconnect, identifies: 1, resumes: 1},
		"close 4000":     {fault: 4000, identifies: 1, resumes: 1},
		"op 9":           {fault: fakediscord.InvalidSession, identifies: 2},
		"close 4007":     {fault: 4007, identifies: 2},
		"close 4009":     {fault: 4009, identifies: 2},

		"op 7 before Hello":    {fakediscord.Drop, handshakeFault{Fault: fakediscord.Reconnect, BeforeHello: true}, 1, 1, 1},
		"op 7 before RESUMED":  {fakediscord.Drop, handshakeFault{Fault: fakediscord.Reconnect}, 1, 1, 2},
		"op 7 before READY":    {4009, handshakeFault{Fault: fakediscord.Reconnect}, 1, 3, 0},
		"op 9 before Hello":    {fakediscord.Drop, handshakeFault{Fault: fakediscord.InvalidSession, BeforeHello: true}, 1, 2, 0},
		"op 9 before RESUMED":  {fakediscord.Drop, handshakeFault{Fault: fakediscord.InvalidSession}, 1, 2, 1},
		"op 9 before READY":    {4009, handshakeFault{Fault: fakediscord.InvalidSession}, 1, 3, 0},
		"op 11 before Hello":   {4009, handshakeFault{Fault: fakediscord.StrayAck, BeforeHello: true}, 1, 2, 0},
		"op 11 before RESUMED": {fakediscord.Drop, handshakeFault{Fault: fakediscord.StrayAck}, 1, 1, 1},
		"op 11 before READY":   {4009, handshakeFault{Fault: fakediscord.StrayAck}, 1, 2, 0},
		"4007 before RESUMED":  {fakediscord.Drop, handshakeFault{Fault: 4007}, 1, 2, 1},
		"resume host is gone":  {fakediscord.Drop, handshakeFault{Fault: fakediscord.Drop, BeforeHello: true}, 3, 2, 0},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, fakediscord.Options{})
			m := s.startMatch(s.general())
			s.connect()
			s.DisruptHandshakes(c.times, c.then)
			s.Disrupt(c.fault)
			s.awaitLogged("msg=connected", 2)
			s.playsOn(m)

			log := s.Log()
			if len(log.Identifies) != c.identifies || log.Resumes != c.resumes {
				t.Errorf("%d identifies and %d resumes, want %d and %d", len(log.Identifies), log.Resumes, c.identifies, c.resumes)
			}
			if log.StrayResumes > 0 {
				t.Error("a resume ignored resume_gateway_url")
			}
			if len(log.CloseCodes) > 0 {
				t.Errorf("the bot closed with %v", log.CloseCodes)
			}
		})
	}
}

func TestAMoveMadeWhileDisconnectedArrivesWithTheResume(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	m := s.startMatch(s.general())
	s.connect()
	s.Disrupt(fakediscord.Drop)
	_, err := m.alice.Slash("/move C3")
	s.must(err)
	s.await("the move", func() bool { return len(s.live(m).Moves) == 3 })
}

func TestAnUnansweredHeartbeatEndsTheConnection(t *testing.T) {
	s := newStage(t, fakediscord.Options{Heartbeat: 100 * time.Millisecond})
	s.timing.patience = time.Second
	s.connect()
	s.Disrupt(fakediscord.Silence)
	s.await("a resume", func() bool { return s.Log().Resumes > 0 })
	if codes := s.Log().CloseCodes; len(codes) > 0 {
		t.Errorf("the bot closed with %v", codes)
	}
}

func TestFatalCloseCodesEndTheRunWithTheCure(t *testing.T) {
	t.Parallel()
	for code, advice := range map[fakediscord.GatewayFault]string{
		4004: "Reset Token", 4010: "SHARD_IDS", 4011: "raise SHARD_COUNT",
		4012: "upgrade tictactoe", 4013: "upgrade tictactoe", 4014: "Developer Portal",
	} {
		for when, arrange := range map[string]func(*stage){
			"identifying": func(s *stage) { s.DisruptHandshakes(1, handshakeFault{Fault: code}); s.start() },
			"running":     func(s *stage) { s.connect(); s.Disrupt(code) },
			"resuming": func(s *stage) {
				s.connect()
				s.DisruptHandshakes(1, handshakeFault{Fault: code})
				s.Disrupt(fakediscord.Drop)
			},
		} {
			t.Run(fmt.Sprint(code, " while ", when), func(t *testing.T) {
				s := newStage(t, fakediscord.Options{})
				arrange(s)
				if got := fmt.Sprint(s.awaitEnd()); !strings.Contains(got, fmt.Sprint(code)) || !strings.Contains(got, advice) {
					t.Errorf("the run ended with %q, want the code and %q", got, advice)
				}
			})
		}
	}
}

func TestARejectedTokenEndsTheRun(t *testing.T) {
	t.Parallel()
	for when, arrange := range map[string]func(*stage){
		"at the start": func(s *stage) { s.config.Token = "a.mistyped.token"; s.start() },
		"later": func(s *stage) {
			s.connect()
			s.inject(fakediscord.Fault{Route: "GET /gateway/bot", Status: http.StatusUnauthorized})
			s.Disrupt(fakediscord.InvalidSession)
		},
	} {
		t.Run(when, func(t *testing.T) {
			s := newStage(t, fakediscord.Options{})
			arrange(s)
			if err := s.awaitEnd(); !errors.Is(err, config.ErrInvalid) || !strings.Contains(err.Error(), "Reset Token") {
				t.Errorf("the run ended with %v", err)
			}
		})
	}
}

func TestEachShardServesItsServers(t *testing.T) {
	s := newStage(t, fakediscord.Options{Shards: 3})
	var matches []liveMatch
	for shard := range 3 {
		matches = append(matches, s.startMatch(s.ServerOnShard(fmt.Sprint("club", shard), shard).Channel("general")))
	}
	s.start()
	s.awaitLogged("msg=connected", 3)
	for _, m := range matches {
		s.playsOn(m)
	}
}

func TestShardIDsLeaveTheRestToOtherProcesses(t *testing.T) {
	s := newStage(t, fakediscord.Options{Shards: 4})
	s.config.ShardCount, s.config.ShardIDs = 4, []int{1, 3}
	theirs := s.startMatch(s.ServerOnShard("theirs", 2).Channel("general"))
	ours := s.startMatch(s.ServerOnShard("ours", 3).Channel("general"))
	s.start()
	s.awaitLogged("msg=connected", 2)
	s.awaitTimeOut(ours)

	s.live(theirs)
	var got []string
	for _, i := range s.Log().Identifies {
		got = append(got, fmt.Sprintf("%d of %d with intents %d", i.Shard, i.Shards, i.Intents))
	}
	slices.Sort(got)
	if !slices.Equal(got, []string{"1 of 4 with intents 1", "3 of 4 with intents 1"}) {
		t.Errorf("identified as %q", got)
	}
	if len(s.requests("PUT")) > 0 {
		t.Error("a process without shard 0 registered the commands")
	}
}

func TestAProcessWithoutShardZeroCanCheckARole(t *testing.T) {
	s := newStage(t, fakediscord.Options{Shards: 2})
	ours := s.ServerOnShard("ours", 1)
	ours.SetRole(fakediscord.Role{Name: "champion", Position: 1})
	ours.SetRole(fakediscord.Role{Name: "organizer", Position: 2, Permissions: fakediscord.ManageRoles | fakediscord.ManageEvents})
	ours.GiveRole(s.Member("olga"), "organizer")
	s.Member(fakediscord.BotName).Grant(fakediscord.ManageRoles)
	s.config.ShardCount, s.config.ShardIDs = 2, []int{0}
	s.connect() // It registers the commands.
	s.stop()
	s.config.ShardIDs = []int{1}
	s.connect()

	olga := s.Member("olga").In(ours.Channel("general"))
	s.await("a sign-up, and not a refusal", func() bool { // A busy machine may turn down the first try.
		s.slash(olga, "/tournament create Cup role:@champion")
		return slices.ContainsFunc(olga.Messages(), func(m fakediscord.Message) bool { return m.PrivateTo == "" })
	})
}
