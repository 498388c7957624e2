package fakediscord_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"tictactoe/internal/demo/fakediscord"
)

func TestBadIdentifiesAreClosed(t *testing.T) {
	s := newStage(t, fakediscord.Options{Shards: 2})
	for code, spoil := range map[int]func(*discordgo.Identify){
		4004: func(i *discordgo.Identify) { i.Token = "wrong" },
		4010: func(i *discordgo.Identify) { i.Shard = &[2]int{2, 2} },
		4011: func(i *discordgo.Identify) { i.Shard = nil },
		4013: func(i *discordgo.Identify) { i.Intents = 1 << 30 },
		4014: func(i *discordgo.Identify) { i.Intents = discordgo.IntentMessageContent },
	} {
		session, _ := s.newSession()
		session.Identify.Shard = &[2]int{0, 2}
		spoil(&session.Identify)
		if err := session.Open(); !websocket.IsCloseError(err, code) {
			t.Errorf("got %v, want close code %d", err, code)
		}
	}
	equal(t, len(s.discord.Log().Violations), 5)
}

func TestAShardHearsOfItsOwnServers(t *testing.T) {
	s := newStage(t, fakediscord.Options{Shards: 2})
	far := s.discord.ServerOnShard("far", 1)
	s.bot.ShardID, s.bot.ShardCount = 1, 2
	s.ok(s.bot.Open())
	equal(t, len(s.next(s.incoming, "READY").Struct.(*discordgo.Ready).Guilds), 1)
	equal(t, s.next(s.incoming, "GUILD_CREATE").Struct.(*discordgo.GuildCreate).Name, "far")

	s.general.Delete()
	lobby := far.Channel("lobby")
	lobby.Thread("aside").Delete()
	lobby.Delete()
	equal(t, s.next(s.incoming, "THREAD_DELETE").Struct.(*discordgo.ThreadDelete).ParentID, lobby.ID)
	equal(t, s.next(s.incoming, "CHANNEL_DELETE").Struct.(*discordgo.ChannelDelete).ID, lobby.ID)

	far.BeginOutage()
	far.Restore()
	far.RemoveBot()
	equal(t, s.next(s.incoming, "GUILD_DELETE").Struct.(*discordgo.GuildDelete).Unavailable, true)
	equal(t, s.next(s.incoming, "GUILD_DELETE").Struct.(*discordgo.GuildDelete).Unavailable, false)
}

func TestTwoSessionsOnAShardBothHear(t *testing.T) {
	s := connectedStage(t)
	second, incoming := s.newSession()
	s.ok(second.Open())
	s.ok(s.discord.WaitConnected(s.ctx, 2))
	i := s.received(s.alice.Slash("/help"))
	s.discord.Redeliver(1)
	for range 2 {
		equal(t, s.next(incoming, "INTERACTION_CREATE").Struct.(*discordgo.InteractionCreate).ID, i.ID)
	}
}

func TestAResumeReplaysUnlessTheSessionWasEnded(t *testing.T) {
	for name, c := range map[string]struct {
		code       int
		first      string
		identifies int
	}{
		"restart": {websocket.CloseServiceRestart, "INTERACTION_CREATE", 1},
		"goodbye": {websocket.CloseNormalClosure, "READY", 2},
	} {
		t.Run(name, func(t *testing.T) {
			s := connectedStage(t)
			s.next(s.incoming, "GUILD_CREATE")
			s.discord.Disrupt(fakediscord.Silence)
			must(s.alice.Slash("/help"))
			s.ok(s.bot.CloseWithCode(c.code))
			s.ok(s.discord.Await(s.ctx, func() bool { return len(s.discord.Log().CloseCodes) > 0 }))
			equal(t, len(s.incoming), 0)

			s.ok(s.bot.Open())
			equal(t, (<-s.incoming).Type, c.first)
			log := s.discord.Log()
			equal(t, []int{log.CloseCodes[0], log.Resumes, len(log.Identifies)}, []int{c.code, 1, c.identifies})
		})
	}
}

func TestHandshakeFaultsAreSpent(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	s.discord.DisruptHandshakes(1, fakediscord.HandshakeFault{Fault: 4008, BeforeHello: true})
	s.discord.DisruptHandshakes(1, fakediscord.HandshakeFault{Fault: fakediscord.InvalidSession})
	if err := s.bot.Open(); !websocket.IsCloseError(err, 4008) {
		t.Errorf("got %v, want close code 4008", err)
	}
	s.ok(s.bot.Open())
	s.ok(s.discord.WaitConnected(s.ctx, 1))
	equal(t, len(s.discord.Log().Identifies), 2)
	equal(t, len(s.discord.Log().Violations), 0)
}
