package view

import (
	"slices"
	"strings"
	"time"

	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/zone"
)

// Default is the value of an option that resets a setting.
const Default = "default"

// Settings shows a server's settings. The time in its zone lets a wrong one be seen at once.
func (v View) Settings(s model.Settings, now time.Time) discord.Message {
	language := v.text("settings.default")
	var unspoken string
	if l, set := findLocale(s.Language); set {
		language = l.label()
		if !l.spoken() {
			unspoken = "⚠️ " + v.text("settings.unspoken")
		}
	}
	timezone := v.text("settings.default") + " (UTC)"
	if s.Zone != "" {
		timezone = escape(zoneLabel(s.Zone, now))
	}
	clock := v.text("settings.default")
	if s.Clock != 0 {
		clock = v.clock(s.Clock)
	}
	return private(lines(
		v.fill("settings.language", with{"Value": bold(language)}), unspoken,
		v.fill("settings.timezone", with{"Value": bold(timezone)}),
		v.fill("settings.games", with{"Clock": bold(clock), "Variant": bold(v.variant(s.Variant))}),
		small(v.text("settings.how")),
	))
}

// Languages suggests the languages that match what is typed, those with a catalogue first.
func (v View) Languages(typed string) []discord.Choice {
	var spoken, others []discord.Choice
	for _, l := range discordLocales {
		choice := discord.Choice{Name: l.label(), Value: l.code}
		switch {
		case !strings.Contains(strings.ToLower(l.label()+l.english), strings.ToLower(typed)):
		case l.spoken():
			spoken = append(spoken, choice)
		default:
			others = append(others, choice)
		}
	}
	return v.withDefault(typed, slices.Concat(spoken, others))
}

// Zones suggests the places that match what is typed, each with its present time.
func (v View) Zones(typed string, now time.Time) []discord.Choice {
	var choices []discord.Choice
	places := zone.Search(typed, now)
	for _, place := range places[:min(len(places), discord.MaxChoices)] {
		choices = append(choices, discord.Choice{Name: zoneLabel(place, now), Value: string(place)})
	}
	return v.withDefault(typed, choices)
}

func zoneLabel(place zone.Name, now time.Time) string {
	return string(place) + now.In(place.Location()).Format(" (15:04)")
}

// withDefault adds the choice that resets a setting: first if nothing is typed, and last if it matches what is.
func (v View) withDefault(typed string, choices []discord.Choice) []discord.Choice {
	reset := discord.Choice{Name: v.text("settings.default"), Value: Default}
	typed = strings.ToLower(typed)
	if typed == "" {
		choices = slices.Insert(choices, 0, reset)
	} else if strings.HasPrefix(Default, typed) || strings.HasPrefix(strings.ToLower(reset.Name), typed) {
		choices = append(choices, reset)
	}
	return choices[:min(len(choices), discord.MaxChoices)]
}

// Resets reports whether a typed value asks for the default.
func (v View) Resets(typed string) bool {
	return strings.EqualFold(typed, Default) || strings.EqualFold(typed, v.text("settings.default"))
}
