package store

import (
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

const sheetColumns = "id, guild_id, sender, event_id, event_name, expires_at, games, file_name, digest"

func sheetFields(s *model.PendingSheet) fields {
	return fields{&s.ID, &s.Guild, &s.Sender, &s.Event, &s.EventName, millis{&s.Expires}, &s.Games, &s.FileName, &s.Digest}
}

// AddSheet stores a sheet in which these members play, and keeps only so many of its sender's newest.
func (tx *Tx) AddSheet(s model.PendingSheet, members []game.PlayerID, keep int) error {
	if err := tx.exec(insert("sheets", sheetColumns), sheetFields(&s)...); err != nil {
		return err
	}
	var rows []fields
	for _, member := range members {
		rows = append(rows, fields{s.ID, member})
	}
	if err := tx.insertAll("sheet_members", "sheet_id, member", " ON CONFLICT DO NOTHING", rows); err != nil {
		return err
	}
	const theirs = "FROM sheets WHERE guild_id = $1 AND sender = $2"
	return tx.exec("DELETE "+theirs+" AND id NOT IN (SELECT id "+theirs+" ORDER BY id DESC LIMIT $3)", s.Guild, s.Sender, keep)
}

// Sheet finds a sheet that has not expired.
func (tx *Tx) Sheet(guild id.Guild, sheet id.Interaction, now time.Time) (model.PendingSheet, error) {
	return queryOne(tx, sheetFields,
		"SELECT "+sheetColumns+" FROM sheets WHERE guild_id = $1 AND id = $2 AND expires_at > $3", guild, sheet, millis{&now})
}

// MarkSheetPosted drops a sheet's rows and file name.
func (tx *Tx) MarkSheetPosted(sheet id.Interaction) error {
	if err := tx.exec("DELETE FROM sheet_members WHERE sheet_id = $1", sheet); err != nil {
		return err
	}
	return tx.exec("UPDATE sheets SET games = '', file_name = '' WHERE id = $1", sheet)
}

// DropSheets erases the sheets that have expired.
func (tx *Tx) DropSheets(now time.Time) error {
	n, err := tx.execCount("DELETE FROM sheets WHERE expires_at <= $1", millis{&now})
	if n > 0 {
		tx.raw.noteErasure()
	}
	return err
}

// namesMember is true of a sheet that the person in the argument sent or plays in.
func namesMember(argument string) string {
	return "(sender = " + argument +
		" OR EXISTS (SELECT 1 FROM sheet_members WHERE sheet_id = sheets.id AND member = " + argument + "))"
}
