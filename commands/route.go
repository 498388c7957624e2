package commands

import (
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
)

// route finds what handles the request, and fills in the request's button or options.
func (d *Dispatcher) route(r *request) command {
	if r.Type == discord.Click {
		r.press = view.ReadPress(r.Data.ButtonID)
		if r.press.Action == view.Answer { // It runs a command, so it needs the dispatcher.
			return command{name: "button answer", audience: view.Members, handler: handler{d.answerQuestion, playing}}
		}
		if h, known := buttons[r.press.Action]; known {
			return command{name: "button " + string(r.press.Action), audience: view.Anyone, handler: h}
		}
		return refusing(model.ErrUnknownCommand)
	}

	name := r.Data.Name
	r.options = r.Data.Options
	if len(r.options) == 1 && r.options[0].Value == nil { // An option without a value is a subcommand.
		subcommand := r.options[0]
		name += " " + subcommand.Name
		r.options = subcommand.Options
	}
	c, known := d.commands[name]
	switch {
	case !known:
		return refusing(model.ErrUnknownCommand)
	case c.audience != view.Anyone && !r.Place().HasBot():
		return refusing(view.NeedsBot(r.invitation(discord.InviteLink)))
	case r.Type == discord.Autocomplete:
		return command{name: "autocomplete", handler: handler{c.autocomplete, lookingUp}}
	case c.onMenu && len(possiblePictures(r.target())) > 0:
		c.lane = files
	}
	r.command = name
	return command{name: c.name, audience: c.audience, handler: handler{c.runOrAsk, c.lane}}
}

// refusing returns a command that only fails with that error.
func refusing(why error) command {
	refuse := func(*request) (reply, error) { return reply{}, why }
	return command{name: "other", handler: handler{run: refuse}}
}

func (c command) autocomplete(r *request) (reply, error) {
	for _, given := range r.options {
		for _, o := range c.options {
			if given.Focused && given.Name == o.Name && o.suggest != nil {
				typed := r.cleanText(o.Name)
				if err := c.assumeEvent(r); err != nil {
					return reply{}, err
				}
				choices, err := o.suggest(r, typed)
				return reply{choices: choices}, err
			}
		}
	}
	return reply{}, nil
}

// isMove reports whether a clock may be running for this request.
func (r *request) isMove() bool {
	if r.Type == discord.Command {
		return r.Data.Name == "move"
	}
	return r.press.Action == view.Move || r.press.Action == view.Zoom
}
