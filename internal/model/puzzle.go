package model

// Why a press on a puzzle plays nothing, or a result cannot be shared.
const (
	ErrPuzzleOver     Refusal = "puzzle-over"
	ErrPuzzleOutdated Refusal = "puzzle-outdated"
	ErrNothingToShare Refusal = "nothing-to-share"
	ErrSharedAlready  Refusal = "shared-already"
)
