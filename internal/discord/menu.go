package discord

// MaxOptionDescription is Discord's limit, in characters.
const MaxOptionDescription = 100

// A Menu fills a row of its own, and sends its ID and the chosen value back to us.
type Menu struct {
	ID        string       `json:"custom_id"`
	Options   []MenuOption `json:"options"`
	RowsAbove int          `json:"-"` // How many rows of buttons stand above it.
}

// A MenuOption is one entry of a menu.
type MenuOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Chosen      bool   `json:"default,omitempty"`
}
