package fakediscord

import "time"

func gatewayURL(address string) string { return "ws://" + address + "/gateway/" }

func (d *Discord) getGateway(call) ([]byte, error) {
	return encode(map[string]string{"url": gatewayURL(d.address)}), nil
}

func (d *Discord) getGatewayBot(call) ([]byte, error) {
	return encode(struct {
		URL    string         `json:"url"`
		Shards int            `json:"shards"`
		Limit  map[string]int `json:"session_start_limit"`
	}{gatewayURL(d.address), d.options.Shards, map[string]int{
		"total":           d.options.DailyIdentifies,
		"remaining":       d.options.DailyIdentifies - len(d.log.Identifies),
		"reset_after":     int((24 * time.Hour).Milliseconds()),
		"max_concurrency": d.options.MaxConcurrency,
	}}), nil
}

func (d *Discord) download(c call) ([]byte, error) {
	if c.Header.Get("Authorization") != "" {
		d.logViolation(c.route(), 0, "the bot's token was sent to the attachment host")
	}
	f, found := d.files[c.PathValue("id")]
	if !found || c.URL.RawQuery != signature {
		return nil, errNoRoute
	}
	return orEmpty(f.Data), nil
}
