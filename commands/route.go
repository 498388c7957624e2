package commands

import (
	"tictactoe/internal/discord"
	"tictactoe/internal/model"
	"tictactoe/internal/view"
)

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
	if r.options = r.Data.Options; len(r.options) == 1 && r.options[0].Value == nil {
		name, r.options = name+" "+r.options[0].Name, r.options[0].Options
	}
	c, known := d.commands[name]
	switch {
	case !known:
		return refusing(model.ErrUnknownCommand)
	case c.audience != view.Anyone && !r.Place().HasBot():
		return refusing(view.NeedsBot(r.invitation(discord.InviteLink)))
	case r.Type == discord.Autocomplete:
		return command{name: "autocomplete", handler: handler{c.autocomplete, lookingUp}}
	case c.onMenu && len(textFiles(r.target())) > 0:
		c.lane = files
	}
	r.command = name
	return command{name: c.name, audience: c.audience, handler: handler{c.runOrAsk, c.lane}}
}

func refusing(why error) command {
	return command{name: "other", handler: handler{run: func(*request) (reply, error) { return reply{}, why }}}
}

func (c command) autocomplete(r *request) (reply, error) {
	for _, given := range r.options {
		for _, o := range c.options {
			if given.Focused && given.Name == o.Name && o.suggest != nil {
				typed := r.line(o.Name)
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
	return r.press.Action == view.Move || r.press.Action == view.Zoom || r.Type == discord.Command && r.Data.Name == "move"
}
