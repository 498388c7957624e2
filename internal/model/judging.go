package model

// Why Judge board asks the member, besides text that cannot be read.
const (
	ErrNothingToJudge Refusal = "nothing-to-judge"
	ErrBoardsDiffer   Refusal = "boards-differ"
	ErrButtonsUnclear Refusal = "buttons-unclear"
	ErrButtonsNot3x3  Refusal = "buttons-size"
	ErrRulesUnclear   Refusal = "rules-unclear"
	ErrGameNotHere    Refusal = "game-not-here"
)

// ErrEditorClosed refuses a press in a board editor whose verdict was posted.
const ErrEditorClosed Refusal = "editor-closed"

// Why a picture was not read.
const (
	ErrPictureTooLarge Refusal = "picture-too-large"
	ErrPictureHEIC     Refusal = "picture-heic"
	ErrPictureDamaged  Refusal = "picture-damaged"
	ErrMorePictures    Refusal = "more-pictures"
	ErrMoreBoards      Refusal = "more-boards"
)
