package fakediscord

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
)

// Portal is what the bot's owner has set in the Developer Portal. The zero value is a new application's.
type Portal struct {
	EndpointURL      string
	NoServerInstall  bool
	NoUserInstall    bool
	RequireCodeGrant bool
	PrivateBot       bool
}

// SetPortal changes the application's settings.
func (d *Discord) SetPortal(p Portal) {
	defer d.change()()
	d.portal = p
}

func (p Portal) allows(install InstallType) bool {
	return (install == ServerInstall && !p.NoServerInstall) || (install == UserInstall && !p.NoUserInstall)
}

func (d *Discord) getApplication(call) ([]byte, error) {
	installs := map[InstallType]struct{}{}
	for _, install := range []InstallType{ServerInstall, UserInstall} {
		if d.portal.allows(install) {
			installs[install] = struct{}{}
		}
	}
	return encode(struct {
		applicationPayload
		Endpoint  *string                  `json:"interactions_endpoint_url"`
		Public    bool                     `json:"bot_public"`
		CodeGrant bool                     `json:"bot_require_code_grant"`
		Installs  map[InstallType]struct{} `json:"integration_types_config"`
	}{
		applicationPayload: applicationPayload{ID: d.bot.ID, Name: BotName, Bot: d.bot.user()},
		Endpoint:           orNull(d.portal.EndpointURL),
		Public:             !d.portal.PrivateBot,
		CodeGrant:          d.portal.RequireCodeGrant,
		Installs:           installs,
	}), nil
}

// checkInstalls refuses a command that asks for a type of install that the application lacks.
func (d *Discord) checkInstalls(c Command) error {
	var f form
	for _, install := range c.Installs {
		f.require(d.portal.allows(install), "%q has the integration type %d, which the application lacks", c.Name, install)
	}
	for _, where := range c.Contexts {
		f.require(where >= InServer && where <= InConversation, "%q has the unknown context %d", c.Name, where)
		f.require(where != InConversation || slices.Contains(c.Installs, UserInstall),
			"%q needs user installs to be in conversations", c.Name)
	}
	return f.err()
}

// getOwnServers gives a page of the bot's servers, in the order of their IDs.
func (d *Discord) getOwnServers(c call) ([]byte, error) {
	const most = 200
	after, afterErr := strconv.ParseUint(cmp.Or(c.URL.Query().Get("after"), "0"), 10, 64)
	limit, limitErr := strconv.Atoi(cmp.Or(c.URL.Query().Get("limit"), strconv.Itoa(most)))
	if afterErr != nil || limitErr != nil || limit < 1 || limit > most {
		return nil, errors.New("after must be an ID, and limit from 1 to 200")
	}
	type ownServer struct {
		ID          uint64     `json:"id,string"`
		Name        string     `json:"name"`
		Permissions Permission `json:"permissions,string"`
	}
	page := []ownServer{}
	for _, s := range d.servers {
		if id := s.stamp << timestampShift; !s.removed && id > after {
			page = append(page, ownServer{id, s.Name, d.bot.permissionsIn(s)})
		}
	}
	slices.SortFunc(page, func(a, b ownServer) int { return cmp.Compare(a.ID, b.ID) })
	return encode(page[:min(len(page), limit)]), nil
}
