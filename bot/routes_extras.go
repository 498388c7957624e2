package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"tictactoe/internal/discord"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

func (r *rest) Hierarchy(ctx context.Context, guild id.Guild) (h discord.Hierarchy, err error) {
	if err = r.get(ctx, fmt.Sprintf("/guilds/%d", guild), &h); err == nil {
		err = r.get(ctx, fmt.Sprintf("/guilds/%d/members/%d", guild, r.self), &h.Bot)
	}
	return h, err
}

func (r *rest) HandOver(ctx context.Context, guild id.Guild, role id.Role, h model.Handover) error {
	method := http.MethodDelete
	if h.Give {
		method = http.MethodPut
	}
	_, err := r.do(ctx, request{method: method, path: fmt.Sprintf("/guilds/%d/members/%d/roles/%s", guild, h.Member, role), token: r.token})
	return err
}

func (r *rest) Permissions(ctx context.Context, guild id.Guild) (discord.Permissions, error) {
	page, err := r.servers(ctx, guild-1)
	if len(page) == 0 || page[0].ID != guild {
		return 0, err
	}
	return page[0].Permissions, err
}

func listings(guild id.Guild) string { return fmt.Sprintf("/guilds/%d/scheduled-events", guild) }

func (r *rest) Listings(ctx context.Context, guild id.Guild) (all []discord.Listing, err error) {
	err = r.get(ctx, listings(guild), &all)
	return all, err
}

func (r *rest) List(ctx context.Context, guild id.Guild, l discord.Listing) (id.Listing, error) {
	res, err := r.do(ctx, request{method: http.MethodPost, path: listings(guild), token: r.token, body: l})
	if err == nil {
		err = json.Unmarshal(res, &l)
	}
	return l.ID, err
}

func (r *rest) Relist(ctx context.Context, guild id.Guild, which id.Listing, change discord.Listing) error {
	_, err := r.do(ctx, request{method: http.MethodPatch, path: listings(guild) + "/" + string(which), token: r.token, body: change})
	return err
}

func (r *rest) Unlist(ctx context.Context, guild id.Guild, which id.Listing) error {
	_, err := r.do(ctx, request{method: http.MethodDelete, path: listings(guild) + "/" + string(which), token: r.token})
	return err
}
