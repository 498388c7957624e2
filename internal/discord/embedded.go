package discord

import (
	"net/url"
	"regexp"
	"slices"
)

// Media is an image that an embed or a component shows. Its author chooses the address.
type Media struct {
	URL string `json:"url"`
}

// Uploads returns the message's attachments, and then the images of its embeds and
// components that Discord hosts as attachments. Those have no name or size.
func (m TargetMessage) Uploads() []Attachment {
	shown := m.Components.media()
	for _, embed := range m.Embeds {
		shown = append(shown, embed.Image, embed.Thumbnail)
	}
	uploads := slices.Clone(m.Attachments)
	for _, image := range shown {
		path, hosted := attachmentPath(image.URL)
		isListed := func(a Attachment) bool {
			other, _ := attachmentPath(a.URL)
			return other == path
		}
		if hosted && !slices.ContainsFunc(uploads, isListed) {
			uploads = append(uploads, Attachment{URL: image.URL})
		}
	}
	return uploads
}

func (all Components) media() []Media {
	var media []Media
	for _, c := range all {
		for _, item := range c.Items {
			media = append(media, item.Media)
		}
		media = append(media, c.Components.media()...)
	}
	return media
}

var (
	attachmentHosts   = []string{"cdn.discordapp.com", "media.discordapp.net"}
	attachmentPattern = regexp.MustCompile(`^/(ephemeral-)?attachments/\d+/\d+/[^/\\]+$`)
)

// attachmentPath returns the path of an address, if it is that of an attachment on Discord's own hosts.
func attachmentPath(address string) (path string, hosted bool) {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "https" || !slices.Contains(attachmentHosts, u.Host) || !attachmentPattern.MatchString(u.Path) {
		return "", false
	}
	return u.Path, true
}
