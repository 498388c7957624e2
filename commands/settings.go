package commands

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"tictactoe/game"
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
	"tictactoe/internal/zone"
)

func settingsOptions() []option {
	return []option{
		text("language").suggesting(suggestLanguages),
		text("timezone").suggesting(suggestZones),
		orDefault(clock(), 0),
		orDefault(variant("variant"), view.Default),
	}
}

// orDefault adds the choice that resets a setting.
func orDefault[T int | string](o option, value T) option {
	o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{Name: "settings.default", Value: value})
	return o
}

func suggestLanguages(r *request, typed string) ([]discord.Choice, error) {
	return r.private().Languages(typed), nil
}

func suggestZones(r *request, typed string) ([]discord.Choice, error) {
	return r.private().Zones(typed, r.host.Now()), nil
}

// zonesMeant lists the places that the timezone option could mean, if it is not itself one.
func (r *request) zonesMeant() []zone.Name {
	typed := r.cleanText("timezone")
	if _, known := zone.Parse(typed); known || typed == "" || r.private().Resets(typed) {
		return nil
	}
	places := zone.Search(typed, r.host.Now())
	return places[:min(len(places), view.MaxAnswers)]
}

func settings(r *request) (reply, error) {
	if places := r.zonesMeant(); len(places) > 0 {
		var values []string
		for _, place := range places {
			values = append(values, string(place))
		}
		return r.ask(r.private().AskWhichZone(r.ID, places, r.host.Now()), "timezone", values)
	}
	var s model.Settings
	var err error
	if len(r.options) == 0 {
		s, err = r.host.Servers.Settings(r.ctx, r.Guild)
	} else {
		s, err = r.host.Servers.Configure(r.ctx, r.call(), r.editSettings)
	}
	if err != nil {
		return reply{}, err
	}
	return say(r.private().Settings(s, r.host.Now())), nil
}

func (r *request) editSettings(s *model.Settings) error {
	for _, o := range r.options {
		if err := r.editSetting(s, o.Name); err != nil {
			return err
		}
	}
	return nil
}

// editSetting stores one option. The word "default" resets a setting because each
// parser returns the zero value, which is the default, for a text that it does not know.
func (r *request) editSetting(s *model.Settings, name string) error {
	typed := r.cleanText(name)
	known := false
	refusal := model.ErrBadOption
	switch name {
	case "language":
		s.Language, known = view.ParseLanguage(typed)
		refusal = model.ErrUnknownLanguage
	case "timezone":
		s.Zone, known = zone.Parse(typed)
		refusal = model.ErrUnknownZone
	case "clock":
		s.Clock = r.seconds(name)
		known = s.Clock == 0 || slices.Contains(clocks, s.Clock)
	case "variant":
		v, err := game.ParseVariant(typed)
		s.Variant = v
		known = err == nil
	}
	if !known && !r.private().Resets(typed) {
		return refusal
	}
	return nil
}

// settings returns the server's settings. It reads them once, however many options fall back on them.
func (r *request) settings() (model.Settings, error) {
	if r.cachedSettings == nil {
		s, err := r.host.Servers.Settings(r.ctx, r.Guild)
		if err != nil {
			return s, err
		}
		r.cachedSettings = &s
	}
	return *r.cachedSettings, nil
}

// usualClock returns the clock in the server's settings. It returns the fallback
// if none is set, or if it is one day and there can be no thread for such a game here.
func (r *request) usualClock(fallback time.Duration) (time.Duration, error) {
	s, err := r.settings()
	if err != nil {
		return 0, err
	}
	lacksThread := s.Clock == game.Day && !r.Channel.IsThread() && !r.mayOpenThread()
	if lacksThread || s.Clock == 0 {
		return fallback, nil
	}
	return s.Clock, nil
}
