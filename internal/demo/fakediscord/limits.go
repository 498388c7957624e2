package fakediscord

import (
	"regexp"
	"slices"
	"strings"
)

const (
	rowComponent    = 1
	buttonComponent = 2
	menuComponent   = 3
	linkStyle       = 5
	maxFileSize     = 10 << 20
)

var linkPattern = regexp.MustCompile(`^(https?|discord)://\S+$`)

func checkMessage(m Message, body messageBody) error {
	if m.Content == "" && len(m.Embeds)+len(m.Rows)+len(m.Files) == 0 {
		return errEmptyMessage
	}
	var f form
	f.length("content", m.Content, 0, 2000)
	f.length("nonce", body.Nonce, 0, 25)
	f.checkEmbeds(m.Embeds, m.Files)
	f.checkRows(m.Rows)
	f.atMost(10, len(m.Files), "files")
	for _, file := range m.Files {
		if len(file.Data) > maxFileSize {
			return errTooLarge
		}
		f.length("alt text", file.AltText, 0, 1024)
	}
	if allowed := body.AllowedMentions; allowed != nil {
		f.atMost(100, len(allowed.Users), "allowed mentions")
		f.require(len(allowed.Users) == 0 || !slices.Contains(allowed.Parse, "users"),
			"allowed_mentions both lists and parses users")
		distinct := slices.Compact(slices.Sorted(slices.Values(allowed.Users)))
		f.require(len(distinct) == len(allowed.Users), "allowed_mentions lists a user twice")
	}
	return f.err()
}

func (f *form) checkEmbeds(embeds []Embed, files []File) {
	f.atMost(10, len(embeds), "embeds")
	total := 0
	for _, e := range embeds {
		size := f.length("embed title", e.Title, 0, 256) +
			f.length("embed description", e.Description, 0, 4096) +
			f.length("embed author", e.Author.Name, 0, 256) +
			f.length("embed footer", e.Footer.Text, 0, 2048)
		f.atMost(25, len(e.Fields), "embed fields")
		for _, field := range e.Fields {
			size += f.length("field name", field.Name, 1, 256) + f.length("field value", field.Value, 1, 1024)
		}
		f.require(size > 0 || e.Image.URL != "" || e.Thumbnail.URL != "", "an embed is empty")
		for _, image := range []EmbedImage{e.Image, e.Thumbnail} {
			name, attached := strings.CutPrefix(image.URL, "attachment://")
			f.require(!attached || slices.ContainsFunc(files, func(file File) bool { return file.Name == name }),
				"an embed shows %s, which is not attached", name)
		}
		total += size
	}
	f.atMost(6000, total, "characters in embeds")
}

func (f *form) checkRows(rows []Row) {
	f.atMost(5, len(rows), "rows")
	seen := map[string]bool{}
	for _, row := range rows {
		f.require(row.Type == rowComponent && len(row.Buttons) > 0, "a top-level component is not a row of buttons")
		f.atMost(5, len(row.Buttons), "buttons in a row")
		for _, b := range row.Buttons {
			if b.URL == "" {
				f.length("custom_id", b.CustomID, 1, 100)
				f.require(!seen[b.CustomID], "custom_id %q is used twice", b.CustomID)
				seen[b.CustomID] = true
			}
			if b.Type == menuComponent {
				f.require(len(row.Buttons) == 1, "a menu shares its row")
				f.checkMenu(b.Options)
				continue
			}
			f.require(b.Type == buttonComponent && 1 <= b.Style && b.Style <= linkStyle,
				"component of type %d and style %d is no button", b.Type, b.Style)
			f.length("button label", b.Label, 0, 80)
			f.require(strings.TrimSpace(b.Label) != "" || b.Emoji != nil, "a button has neither label nor emoji")
			f.require(b.Emoji == nil || b.Emoji.Name != "", "a button's emoji has no name")
			if b.Style == linkStyle {
				f.require(linkPattern.MatchString(b.URL) && b.CustomID == "", "a link button needs a url and no custom_id")
				f.length("button url", b.URL, 1, 512)
				continue
			}
			f.require(b.URL == "", "only a link button may have a url")
		}
	}
}

func (f *form) checkMenu(options []MenuOption) {
	f.require(len(options) > 0, "a menu has no options")
	f.atMost(25, len(options), "options in a menu")
	seen := map[string]bool{}
	defaults := 0
	for _, option := range options {
		f.length("option label", option.Label, 1, 100)
		f.length("option value", option.Value, 1, 100)
		f.length("option description", option.Description, 0, 100)
		f.require(!seen[option.Value], "option value %q is used twice", option.Value)
		seen[option.Value] = true
		if option.Default {
			defaults++
		}
	}
	f.atMost(1, defaults, "default options in a menu")
}
