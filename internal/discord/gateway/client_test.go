package gateway

import (
	"errors"
	"testing"
	"time"

	"github.com/gobwas/ws"
)

func TestALostConnectionIsMended(t *testing.T) {
	sending := func(m string) func(*peer) { return func(p *peer) { p.send(m) } }
	for name, c := range map[string]struct {
		fault func(*peer)
		then  opcode
	}{
		"cut":            {func(p *peer) { p.Close() }, opResume},
		"cut in a frame": {func(p *peer) { _, _ = p.Write([]byte("\x81\x10{")); p.Close() }, opResume},
		"op 7":           {sending(`{"op":7,"d":null}`), opResume},
		"op 9, true":     {sending(`{"op":9,"d":true}`), opResume},
		"op 9, false":    {sending(`{"op":9,"d":false}`), opIdentify},
		"close 4000":     {func(p *peer) { p.closeWith(4000) }, opResume},
		"close 4007":     {func(p *peer) { p.closeWith(badSequence) }, opIdentify},
		"close 4009":     {func(p *peer) { p.closeWith(timedOut) }, opIdentify},
	} {
		for when, reach := range map[string]func(*stage, *peer) *peer{
			"when up":        func(_ *stage, p *peer) *peer { return p },
			"before Hello":   func(s *stage, p *peer) *peer { p.Close(); return <-s.calls },
			"before RESUMED": func(s *stage, p *peer) *peer { p.Close(); return s.greet(opResume) },
		} {
			t.Run(name+" "+when, func(t *testing.T) {
				inMemory(t, func(s *stage) {
					p, _ := s.connect(opIdentify)
					began := time.Now()
					c.fault(reach(s, p))
					s.connect(c.then)
					if time.Since(began) >= time.Second {
						s.Errorf("it took %v", time.Since(began))
					}
				})
			})
		}
	}
	t.Run("an ack before Hello", func(t *testing.T) {
		inMemory(t, func(s *stage) {
			(<-s.calls).send(ack, hello, ack, ready)
			next(s, "the shard to be up", s.ups)
		})
	})
}

func TestAResumeIsAtOnce(t *testing.T) {
	inMemory(t, func(s *stage) {
		p, _ := s.connect(opIdentify)
		p.send(typing)
		lost := time.Now()
		p.Close()
		p = <-s.calls
		p.send(hello)
		const want = `{"token":"Bot token","session_id":"abc","seq":2}`
		if got := <-p.said; got.Op != opResume || string(got.Data) != want || p.address != "127.0.0.1:2" || time.Since(lost) > 0 {
			s.Errorf("op %d with %s at %s after %v", got.Op, got.Data, p.address, time.Since(lost))
		}
	})
}

func TestResumesThatDoNotLastSlowDown(t *testing.T) {
	inMemory(t, func(s *stage) {
		p, _ := s.connect(opIdentify)
		began := time.Now()
		for range 30 {
			p.Close()
			p, _ = s.connect(opResume)
		}
		if took := time.Since(began); took < time.Minute {
			s.Errorf("30 resumes in %v", took)
		}
	})
}

func TestFatalCloseCodesEndTheRun(t *testing.T) {
	for _, code := range []CloseCode{BadToken, BadShard, TooFewShards, BadVersion, BadIntents, ForbiddenIntents} {
		inMemory(t, func(s *stage) {
			p, _ := s.connect(opIdentify)
			p.closeWith(code)
			if err := next(s, "the end", s.ended); !errors.Is(err, code) {
				s.Errorf("ended with %v, want %v", err, code)
			}
		})
	}
}

func TestASlowLoginIsWaitedFor(t *testing.T) {
	inMemory(t, func(s *stage) {
		p := s.greet(opIdentify)
		began := time.Now()
		for n := range time.Duration(3) {
			if got := <-p.said; got.Op != opHeartbeat || time.Since(began) != (n+1)*heartbeat {
				s.Fatalf("op %d after %v, want heartbeat %d", got.Op, time.Since(began), n+1)
			}
		}
		p.send(ready)
		next(s, "the shard to be up", s.ups)
	})
}

func TestADayOfOutageSpendsFewLogins(t *testing.T) {
	for name, answer := range map[string]string{"no READY": ack, "op 9": `{"op":9,"d":false}`} {
		inMemory(t, func(s *stage) {
			logins := 0
			for began := time.Now(); time.Since(began) < 24*time.Hour; logins++ {
				s.greet(opIdentify).send(answer)
			}
			s.Logf("%s: %d logins", name, logins)
			if logins > 145 {
				s.Errorf("%s: %d logins", name, logins)
			}
		})
	}
}

func TestAnOutageThatCostsNoLoginsIsOverWithinTwoMinutes(t *testing.T) {
	inMemory(t, func(s *stage) {
		for range 30 {
			(<-s.calls).Close()
		}
		healed := time.Now()
		s.connect(opIdentify)
		if time.Since(healed) > 2*time.Minute {
			s.Errorf("it took %v", time.Since(healed))
		}
	})
}

func TestStoppingSaysGoodbye(t *testing.T) {
	inMemory(t, func(s *stage) {
		p, _ := s.connect(opIdentify)
		s.stop()
		if code, err := p.goodbye(), <-s.ended; code != ws.StatusNormalClosure || err != nil {
			s.Errorf("closed with %d, and ended with %v", code, err)
		}
	})
}
