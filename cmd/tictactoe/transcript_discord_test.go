package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"tictactoe/internal/fakediscord"
)

var permissions = map[string]fakediscord.Permission{
	"view": fakediscord.ViewChannel, "send": fakediscord.SendMessages, "attach": fakediscord.AttachFiles,
	"create-threads": fakediscord.CreatePublicThreads, "send-in-threads": fakediscord.SendInThreads,
}

// arrange changes something on Discord's side.
func (s *scene) arrange(args []string) {
	switch args[0] {
	case "deny":
		s.here.DenyBot(s.permission(args[1:]))
	case "allow":
		s.here.DenyBot(0)
	case "nickname":
		s.discord.Member(args[1]).SetNickname(args[2])
	case "member-locale":
		s.discord.Member(args[1]).SetLocale(args[2])
	case "server-locale":
		s.here.Server.SetLocale(args[1])
	case "redeliver":
		s.discord.Redeliver(s.number(args[1]))
		s.sent(s.number(args[1]))
	case "delete-message":
		s.discord.DeleteMessage(s.marks[args[1]].ID)
	case "archive":
		s.here.Archive()
	case "lock":
		s.here.Lock()
	case "most-threads":
		s.here.Server.LimitThreads(s.number(args[1]))
	default:
		map[string]func(){
			"delete-channel": s.here.Delete, "outage": s.here.Server.BeginOutage,
			"remove-bot": s.here.Server.RemoveBot, "restore": s.here.Server.Restore,
		}[args[0]]()
		for _, bot := range s.bots {
			s.awaitSweep(bot)
		}
	}
	s.settle()
}

func (s *scene) permission(names []string) (all fakediscord.Permission) {
	for _, name := range names {
		if permissions[name] == 0 {
			s.Fatalf("no permission is called %s", name)
		}
		all |= permissions[name]
	}
	return all
}

func (s *scene) number(text string) int {
	n, err := strconv.Atoi(text)
	s.Check(err)
	return n
}

// standing prints the bot's public messages in the channel, as they look now.
func (s *scene) standing([]string) {
	fmt.Fprint(s.Stdout(), "") // Clears what an earlier step printed.
	for _, m := range s.here.Messages() {
		if m.Author == fakediscord.BotName && m.PrivateTo == "" {
			m.Pinged = nil
			fmt.Fprintln(s.Stdout(), s.describe(fakediscord.Event{Kind: "standing", Message: m}))
		}
	}
}

var namedRoutes = map[string]string{"edit": "^PATCH .*/messages/", "channel-edit": "^PATCH /channels/.*/messages/", "token-edit": "^PATCH /webhooks/"}

// fault spoils the next requests whose route matches: "fault ROUTE HOW [TIMES]". "fault off" ends all faults.
func (s *scene) fault(args []string) {
	if args[0] == "off" {
		for _, injection := range s.faults {
			injection.Release()
		}
		return
	}
	f := fakediscord.Fault{Route: cmp.Or(namedRoutes[args[0]], args[0])}
	how, done := strings.CutPrefix(args[1], "done+")
	switch status, detail, _ := strings.Cut(how, "/"); {
	case how == "hold" || how == "lose":
		f.Hold, f.Lose = how == "hold", how == "lose"
	case strings.HasSuffix(status, "s") && done:
		f.Lag = s.duration(how)
	case strings.HasSuffix(status, "s"):
		f.Delay = s.duration(how)
	case strings.HasSuffix(detail, "s"):
		f.Status, f.RetryAfter = s.number(status), s.duration(detail)
	default:
		f.Status, f.Code, f.Done = s.number(status), s.number(cmp.Or(detail, "0")), done
	}
	if len(args) > 2 {
		f.Times = s.number(args[2])
	}
	injection, err := s.discord.Inject(f)
	s.Check(err)
	s.faults = append(s.faults, injection)
}
