package host

import (
	"errors"
	"time"

	"tictactoe/game/tournament"
	"tictactoe/internal/calendar"
	"tictactoe/internal/model"
)

// announce queues what a new event's start needs beforehand: its listing and its reminders.
func (w *work) announce(e model.Event) error {
	if e.Schedule.Starts.IsZero() {
		return nil
	}
	err := w.Queue(e.ServerJob(model.JobUpdateListing))
	at := e.Schedule.Starts.Add(-calendar.Notice)
	for n := 0; n < e.Reminders() && at.After(w.now) && err == nil; n++ {
		err = w.Queue(model.Job{Channel: e.Channel, Kind: model.PostStartsSoon, Event: e.ID, Number: n, NotBefore: at})
	}
	return err
}

// startDue starts the tournaments whose time has come, however long ago.
func (w *work) startDue(limit time.Time) error {
	due, err := w.tx.DueStarts(w.guild, limit)
	for n := 0; n < len(due) && err == nil; n++ {
		var e model.Event
		if e, err = w.tx.Event(w.guild, due[n]); err == nil {
			err = w.startOnTime(e)
		}
	}
	return err
}

func (w *work) startOnTime(e model.Event) error {
	next, err := w.startSeeded(e.Event)
	if errors.Is(err, tournament.ErrTooFew) {
		return w.callOff(e)
	}
	if err == nil {
		err = w.Queue(model.Job{Channel: e.Channel, Kind: model.PostStarted, Event: e.ID})
	}
	if err == nil {
		_, err = w.saveStep(e, next)
	}
	return err
}

func (w *work) callOff(e model.Event) error {
	next, err := e.Cancel()
	if err == nil {
		_, err = w.saveStep(e, next)
	}
	if err == nil {
		err = w.Queue(model.Job{Channel: e.Channel, Kind: model.PostCalledOff, Event: e.ID})
	}
	if unattended := e.Schedule.Unattended + 1; err == nil && unattended < calendar.MaxUnattended {
		return w.openNextOccasion(e, unattended)
	}
	return err
}

// openNextOccasion opens the next sign-up of an event that has ended, if it is a repeating one.
func (w *work) openNextOccasion(ended model.Event, unattended int) error {
	p := ended.Schedule
	if p.Repeat == "" {
		return nil
	}
	settings, err := w.tx.Settings(w.guild)
	if err != nil {
		return err
	}
	p.Starts, p.Unattended = calendar.Next(p.Repeat, p.FirstStart.In(settings.Zone.Location()), p.Starts, w.now), unattended

	e := model.Event{Event: ended.Again(p.Rounds), Guild: ended.Guild, Channel: ended.Channel, Organizer: ended.Organizer, Schedule: p}
	if e.Name, err = w.unusedName(p.FirstName, " "+p.Starts.Format(time.DateOnly)); err != nil {
		return err
	} else if err := w.tx.EndRepeat(ended.ID); err != nil {
		return err
	} else if err := w.openEvent(&e); err != nil {
		return err
	}
	return w.Queue(model.Job{Channel: e.Channel, Kind: model.PostSignUp, Event: e.ID})
}

// openEvent stores a new event as its channel's.
func (w *work) openEvent(e *model.Event) error {
	if err := w.tx.AddEvent(e); err != nil {
		return err
	} else if err := w.tx.SetLastEvent(e.Channel, *e); err != nil {
		return err
	}
	return w.announce(*e)
}

// completeSchedule completes what an organizer chose.
func (w *work) completeSchedule(plan Plan) (model.Schedule, error) {
	p := plan.Schedule
	p.RoleWithheld = plan.ForRole != 0
	if p.Repeat != "" {
		p.FirstStart, p.FirstName, p.Rounds = p.Starts, plan.Name, plan.Rounds
		if p.Season == "" {
			p.Season = plan.Name
		}
	}
	season, err := w.tx.SeasonNamed(w.guild, p.Season)
	if err == nil { // It keeps its first spelling.
		p.Season = season.Name
	}
	return p, ignoreNotFound(err)
}
