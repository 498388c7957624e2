package rest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// Hierarchy returns a server's roles, and the bot's.
func (c *Client) Hierarchy(ctx context.Context, guild id.Guild) (discord.Hierarchy, error) {
	var h discord.Hierarchy
	if err := c.get(ctx, fmt.Sprintf("/guilds/%d", guild), &h); err != nil {
		return h, err
	}
	err := c.get(ctx, fmt.Sprintf("/guilds/%d/members/%d", guild, c.self), &h.Bot)
	return h, err
}

// HandOver gives a role or takes it.
func (c *Client) HandOver(ctx context.Context, guild id.Guild, role id.Role, h model.Handover) error {
	method := http.MethodDelete
	if h.Give {
		method = http.MethodPut
	}
	_, err := c.send(ctx, method, fmt.Sprintf("/guilds/%d/members/%d/roles/%s", guild, h.Member, role), nil)
	return err
}

// Permissions returns the bot's own in a server, before any channel's overwrites.
func (c *Client) Permissions(ctx context.Context, guild id.Guild) (discord.Permissions, error) {
	page, err := c.Servers(ctx, guild-1) // The page that starts with this server.
	if len(page) == 0 || page[0].ID != guild {
		return 0, err
	}
	return page[0].Permissions, err
}

func listings(guild id.Guild) string { return fmt.Sprintf("/guilds/%d/scheduled-events", guild) }

// Listings returns a server's Events list.
func (c *Client) Listings(ctx context.Context, guild id.Guild) (all []discord.Listing, err error) {
	err = c.get(ctx, listings(guild), &all)
	return all, err
}

// List adds an entry to a server's Events list.
func (c *Client) List(ctx context.Context, guild id.Guild, l discord.Listing) (id.Listing, error) {
	res, err := c.send(ctx, http.MethodPost, listings(guild), l)
	if err != nil {
		return l.ID, err
	}
	err = json.Unmarshal(res, &l)
	return l.ID, err
}

// Relist changes those fields of a listing that are set in change.
func (c *Client) Relist(ctx context.Context, guild id.Guild, which id.Listing, change discord.Listing) error {
	_, err := c.send(ctx, http.MethodPatch, listings(guild)+"/"+string(which), change)
	return err
}

// Unlist deletes a listing.
func (c *Client) Unlist(ctx context.Context, guild id.Guild, which id.Listing) error {
	_, err := c.send(ctx, http.MethodDelete, listings(guild)+"/"+string(which), nil)
	return err
}
