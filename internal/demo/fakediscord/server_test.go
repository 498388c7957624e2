package fakediscord_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"tictactoe/internal/demo/fakediscord"
)

func TestRolesKeepToTheHierarchy(t *testing.T) {
	s := connectedStage(t)
	club, alice := s.general.Server, s.discord.Member("alice")
	must(s.bot.ApplicationCommandBulkOverwrite(s.appID, "", []*discordgo.ApplicationCommand{
		{Name: "crown", Description: "d", Options: options{{Name: "role", Description: "d", Type: discordgo.ApplicationCommandOptionRole}}},
	}))
	give := func(r fakediscord.Role) error {
		club.SetRole(r)
		data := s.received(s.alice.Slash("/crown @" + r.Name)).ApplicationCommandData()
		resolved := data.Resolved.Roles[data.Options[0].Value.(string)]
		equal(t, []int{resolved.Position, int(resolved.Permissions)}, []int{r.Position, int(r.Permissions)})
		return s.bot.GuildMemberRoleAdd(club.ID, alice.ID, resolved.ID)
	}
	champion := fakediscord.Role{Name: "Champion", Position: 2, Permissions: fakediscord.ManageMessages}
	s.refused(give(champion), 50013)
	s.discord.Member(fakediscord.BotName).Grant(fakediscord.ManageRoles)
	s.refused(give(fakediscord.Role{Name: "Staff", Position: fakediscord.BotRolePosition + 1}), 50013)
	s.refused(give(fakediscord.Role{Name: "Booster", Position: 1, Managed: true}), 50013)
	s.ok(give(champion))

	member := s.received(s.alice.Slash("/crown")).Member
	equal(t, member.Permissions&discordgo.PermissionManageMessages != 0, true)
	s.ok(s.bot.GuildMemberRoleRemove(club.ID, alice.ID, member.Roles[0]))
	equal(t, must(s.bot.GuildMember(club.ID, alice.ID)).Roles, []string{})
	club.RemoveMember(alice)
	s.refused(s.bot.GuildMemberRoleAdd(club.ID, alice.ID, member.Roles[0]), 10007)
	club.DeleteRole("Champion")
	s.refused(s.bot.GuildMemberRoleAdd(club.ID, alice.ID, member.Roles[0]), 10011)
}

func TestScheduledEvents(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	type params = discordgo.GuildScheduledEventParams
	club, start := s.general.Server.ID, time.Now().Add(time.Hour)
	create := func(spoil func(*params)) (*discordgo.GuildScheduledEvent, error) {
		p := params{
			Name: "Cup", ScheduledStartTime: &start, ScheduledEndTime: new(start.Add(time.Hour)), PrivacyLevel: 2, EntityType: 3,
			EntityMetadata: &discordgo.GuildScheduledEventEntityMetadata{Location: "#general"},
		}
		spoil(&p)
		return s.bot.GuildScheduledEventCreate(club, &p)
	}
	s.refused(errorOf(create(func(*params) {})), 50013)
	s.discord.Member(fakediscord.BotName).Grant(fakediscord.CreateEvents)
	for _, spoil := range []func(*params){
		func(p *params) { p.ScheduledEndTime = nil },
		func(p *params) { p.EntityMetadata = nil },
		func(p *params) { p.ScheduledStartTime = new(start.Add(-2 * time.Hour)) },
		func(p *params) { p.Name = strings.Repeat("x", 101) },
	} {
		s.refused(errorOf(create(spoil)), 50035)
	}
	id := must(create(func(*params) {})).ID
	edit := func(p params) error { return errorOf(s.bot.GuildScheduledEventEdit(club, id, &p)) }
	s.ok(edit(params{Name: "Final"}))
	s.refused(edit(params{Status: discordgo.GuildScheduledEventStatusCompleted}), 50035)
	s.skipped.Add(int64(3 * time.Hour))
	s.refused(edit(params{Name: "Late"}), 180000)
	s.ok(s.bot.GuildScheduledEventDelete(club, id))
	s.refused(s.bot.GuildScheduledEventDelete(club, id), 10070)
}

func TestRateLimitsAreForetold(t *testing.T) {
	s := newStage(t, fakediscord.Options{})
	s.discord.EnforceLimits(true)
	post := func(c *fakediscord.Channel) (statusAndLeft [2]string) {
		r := must(http.NewRequest(http.MethodPost, s.discord.APIURL()+"/v9/channels/"+c.ID+"/messages", strings.NewReader(`{"content":"hi"}`)))
		r.Header = http.Header{"Authorization": {"Bot " + fakediscord.Token}, "Content-Type": {"application/json"}}
		res, err := http.DefaultClient.Do(r)
		s.ok(err)
		defer res.Body.Close()
		return [2]string{res.Status[:3], res.Header.Get("X-RateLimit-Remaining")}
	}
	for _, left := range strings.Fields("4 3 2 1 0") {
		equal(t, post(s.general), [2]string{"200", left})
	}
	equal(t, post(s.general), [2]string{"429", "0"})
	equal(t, post(s.general.Server.Channel("other")), [2]string{"200", "4"})
	s.skipped.Add(int64(5 * time.Second))
	equal(t, post(s.general), [2]string{"200", "4"})
}
