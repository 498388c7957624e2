package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe/internal/demo/fakediscord"
)

var permissions = map[string]fakediscord.Permission{
	"admin":           fakediscord.Administrator,
	"attach":          fakediscord.AttachFiles,
	"create-events":   fakediscord.CreateEvents,
	"create-threads":  fakediscord.CreatePublicThreads,
	"embed":           fakediscord.EmbedLinks,
	"external-apps":   fakediscord.UseExternalApps,
	"manage-events":   fakediscord.ManageEvents,
	"manage-messages": fakediscord.ManageMessages,
	"manage-roles":    fakediscord.ManageRoles,
	"manage-server":   fakediscord.ManageServer,
	"manage-threads":  fakediscord.ManageThreads,
	"send":            fakediscord.SendMessages,
	"send-in-threads": fakediscord.SendInThreads,
	"view":            fakediscord.ViewChannel,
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
	case "display-name":
		s.discord.Member(args[1]).SetDisplayName(args[2])
	case "grant":
		s.discord.Member(args[1]).Grant(s.permission(args[2:]))
	case "revoke":
		s.discord.Member(args[1]).Deny(s.permission(args[2:]))
	case "owner":
		s.here.Server.SetOwner(s.discord.Member(args[1]))
	case "leave":
		s.here.Server.RemoveMember(s.discord.Member(args[1]))
	case "role":
		rest := slices.DeleteFunc(slices.Clone(args[3:]), func(word string) bool { return word == "managed" })
		s.here.Server.SetRole(fakediscord.Role{
			Name:        args[1],
			Position:    s.number(args[2]),
			Permissions: s.permission(rest),
			Managed:     slices.Contains(args[3:], "managed"),
		})
	case "give-role":
		s.here.Server.GiveRole(s.discord.Member(args[1]), args[2])
	case "delete-role":
		s.here.Server.DeleteRole(args[1])
	case "clear-events":
		s.here.Server.ClearEvents()
	case "limits":
		s.discord.EnforceLimits(args[1] == "on")
	case "member-locale":
		s.discord.Member(args[1]).SetLocale(args[2])
	case "server-locale":
		s.here.Server.SetLocale(args[1])
	case "redeliver":
		s.discord.Redeliver(s.number(args[1]))
		s.sent(s.number(args[1]))
	case "delete-message":
		s.discord.DeleteMessage(s.marks[args[1]].ID)
	case "unarchive":
		s.here.Unarchive()
	case "archive":
		s.here.Archive()
	case "lock":
		s.here.Lock()
	case "uploads":
		s.here.Server.LimitUploads(args[1] == "off")
	case "block-word":
		s.here.Server.BlockWord(args[1])
	case "slowmode":
		s.discord.Member(args[1]).SetSlowed(args[2] == "on")
	case "private-bot":
		s.discord.SetPortal(fakediscord.Portal{PrivateBot: true})
	case "most-threads":
		s.here.Server.LimitThreads(s.number(args[1]))
	default:
		s.changeServer(args[0])
		for _, bot := range s.bots {
			s.awaitSweep(bot)
		}
	}
	s.settle()
}

// changeServer makes a change that the bot hears of through the gateway.
func (s *scene) changeServer(change string) {
	switch change {
	case "delete-channel":
		s.here.Delete()
	case "outage":
		s.here.Server.BeginOutage()
	case "add-commands":
		s.here.Server.AddCommands()
	case "remove-bot":
		s.here.Server.RemoveBot()
	case "restore", "invite-bot":
		s.here.Server.Restore()
	default:
		s.Fatalf("no change to Discord is called %s", change)
	}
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

// roles prints who holds each of the server's roles.
func (s *scene) roles([]string) {
	for _, r := range s.here.Server.Roles() {
		fmt.Fprintf(s.Stdout(), "%s: %s\n", r.Name, strings.Join(r.Holders(), " "))
	}
}

var namedRoutes = map[string]string{
	"edit":         "^PATCH .*/messages/",
	"channel-edit": "^PATCH /channels/.*/messages/",
	"token-edit":   "^PATCH /webhooks/",
}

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
	status, detail, _ := strings.Cut(how, "/")
	switch {
	case how == "hold":
		f.Hold = true
	case how == "lose":
		f.Lose = true
	case strings.HasSuffix(status, "s") && done:
		f.Lag = s.duration(how)
	case strings.HasSuffix(status, "s"):
		f.Delay = s.duration(how)
	case strings.HasSuffix(detail, "s"):
		f.Status = s.number(status)
		f.RetryAfter = s.duration(detail)
	default:
		f.Status = s.number(status)
		f.Code = s.number(cmp.Or(detail, "0"))
		f.Done = done
	}
	if len(args) > 2 {
		f.Times = s.number(args[2])
	}
	injection, err := s.discord.Inject(f)
	s.Check(err)
	s.faults = append(s.faults, injection)
}
