package commands

import (
	"tictactoe/game/tournament"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
)

// An eventUse says which events a command could mean.
type eventUse struct {
	fits    func(model.EventSummary) bool
	creates bool // A name that the server has not used makes a new event.
}

// The event option, for each kind of command.
var (
	eventToShow     = eventOption(eventUse{fits: hasResults})
	eventToRuleOn   = eventOption(eventUse{fits: takesRulings})
	eventToSettle   = eventOption(eventUse{fits: takesWinners})
	eventNotOver    = eventOption(eventUse{fits: isNotOver})
	eventWithGuests = eventOption(eventUse{fits: hasGuests})
	eventForResult  = eventOption(eventUse{fits: isRunning, creates: true})
	eventForSheet   = eventOption(eventUse{fits: takesSheets, creates: true})
)

func hasResults(e model.EventSummary) bool   { return e.HasPairings }
func takesRulings(e model.EventSummary) bool { return e.HasPairings && e.Stage != tournament.Cancelled }
func takesWinners(e model.EventSummary) bool { return takesRulings(e) && e.Format.HasRoster() }
func hasGuests(e model.EventSummary) bool    { return e.OnPaper || isUnpaired(e) }
func isNotOver(e model.EventSummary) bool    { return e.Stage == tournament.SignUp || isRunning(e) }
func isUnpaired(e model.EventSummary) bool   { return !e.Format.HasRoster() }
func isRunning(e model.EventSummary) bool    { return e.Stage == tournament.Running }
func takesSheets(e model.EventSummary) bool  { return isRunning(e) && (isUnpaired(e) || e.OnPaper) }

func eventOption(use eventUse) option {
	o := text("event").upTo(model.MaxEventName).suggesting(suggestEvents)
	o.event = &use
	return o
}

// eventUse is nil for a command without the event option.
func (c command) eventUse() *eventUse {
	for _, o := range c.options {
		if o.event != nil {
			return o.event
		}
	}
	return nil
}

// runOrAsk runs a typed command, unless it is unclear which event is meant.
func (c command) runOrAsk(r *request) (reply, error) {
	use := c.eventUse()
	switch {
	case use == nil, r.cleanText("season") != "": // A season's table is about no one event.
		return c.run(r)
	case r.cleanText("event") == "":
		return c.runOrAskWhich(r, *use)
	case use.creates:
		return c.runOrAskIfNew(r, *use)
	}
	return c.run(r)
}

func (c command) runOrAskWhich(r *request, use eventUse) (reply, error) {
	events, err := r.host.Events.Meant(r.ctx, r.call(), use.fits)
	if err != nil {
		return reply{}, err
	}
	if len(events) > 1 {
		events = events[:min(len(events), view.MaxAnswers)]
		return r.ask(r.private().AskWhichEvent(r.ID, events), "event", eventNames(events))
	}
	if len(events) == 1 {
		r.setOption("event", events[0].Name)
	}
	return c.run(r)
}

func (c command) runOrAskIfNew(r *request, use eventUse) (reply, error) {
	typed := r.cleanText("event")
	events, err := r.host.Events.NamedLike(r.ctx, r.call(), typed, use.fits)
	if err != nil {
		return reply{}, err
	}
	if len(events) == 0 {
		return c.run(r)
	}
	events = events[:min(len(events), view.MaxAnswers-1)]
	return r.ask(r.private().AskIfNewEvent(r.ID, typed, events), "event", append(eventNames(events), typed))
}

// assumeEvent fills in the event option for an autocomplete, which cannot ask. It takes the newest that could be meant.
func (c command) assumeEvent(r *request) error {
	use := c.eventUse()
	if use == nil || r.cleanText("event") != "" {
		return nil
	}
	events, err := r.host.Events.Meant(r.ctx, r.call(), use.fits)
	if len(events) > 0 {
		r.setOption("event", events[0].Name)
	}
	return err
}

func eventNames(events []model.EventSummary) (names []string) {
	for _, e := range events {
		names = append(names, e.Name)
	}
	return names
}
