package discord

import (
	"net/http"

	"tictactoe/internal/model"
)

// SendWhatIsAllowed calls send, and calls it again with more left out whenever
// Discord refuses the message for its files or for members' text. Answers,
// posts and edits all go through here.
func SendWhatIsAllowed(send func(model.Omissions) error) error {
	var omit model.Omissions
	for {
		err := send(omit)
		switch refusal := Refusal(err); {
		case refusal.blamesFiles() && !omit.Files:
			omit.Files = true
		case refusal.blamesText() && !omit.Names:
			omit.Names = true
		default:
			return err
		}
	}
}

// blamesFiles includes a missing permission: Discord does not say which, and it may be Attach Files.
func (e Error) blamesFiles() bool {
	tooLarge := e.Status == http.StatusRequestEntityTooLarge || e.Code == FileTooLarge
	return e.HadFiles && (tooLarge || e.Code == UploadsLimited || e.Code == MissingPermissions)
}

func (e Error) blamesText() bool {
	return e.Code == BlockedText || e.Code == BlockedTitle || e.Code == BarredName
}
