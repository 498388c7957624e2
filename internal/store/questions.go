package store

import (
	"time"

	"tictactoe/game"
	"tictactoe/internal/id"
	"tictactoe/internal/model"
)

// AddQuestion stores a question, and keeps only so many of its member's newest.
func (tx *Tx) AddQuestion(q model.Question, keep int) error {
	err := tx.exec(insert("questions", "id, guild_id, asked, command, expires_at"),
		q.ID, q.Guild, q.Asked, q.Command, millis{&q.Expires})
	if err != nil {
		return err
	}
	for _, member := range append([]game.PlayerID{q.Asked}, q.Named...) {
		if err := tx.exec(insert("question_members", "question_id, member")+" ON CONFLICT DO NOTHING", q.ID, member); err != nil {
			return err
		}
	}
	const theirs = "FROM questions WHERE guild_id = $1 AND asked = $2"
	return tx.exec("DELETE "+theirs+" AND id NOT IN (SELECT id "+theirs+" ORDER BY id DESC LIMIT $3)", q.Guild, q.Asked, keep)
}

// CloseQuestion notes the press that answers a member's question, and returns its
// command. It finds none if the question has expired, or another press has answered.
func (tx *Tx) CloseQuestion(guild id.Guild, asked game.PlayerID, question, press id.Interaction, now time.Time) (string, error) {
	return queryOne(tx, oneField[string], `UPDATE questions SET answered_by = $4
		WHERE guild_id = $1 AND asked = $2 AND id = $3 AND (answered_by = 0 OR answered_by = $4) AND expires_at > $5 RETURNING command`,
		guild, asked, question, press, millis{&now})
}

// ReopenQuestion lets a question be answered again.
func (tx *Tx) ReopenQuestion(question id.Interaction) error {
	return tx.exec("UPDATE questions SET answered_by = 0 WHERE id = $1", question)
}

// DropQuestions deletes the questions that have expired.
func (tx *Tx) DropQuestions(now time.Time) error {
	return tx.exec("DELETE FROM questions WHERE expires_at <= $1", millis{&now})
}

// eraseQuestions deletes those in which a member appears. For a guest it deletes
// all of the server's, as a guest is named only in their text.
func (tx *Tx) eraseQuestions(guild id.Guild, person game.PlayerID) error {
	if model.KindOf(person) == model.KindGuest {
		return tx.exec("DELETE FROM questions WHERE guild_id = $1", guild)
	}
	return tx.exec(`DELETE FROM questions WHERE guild_id = $1
		AND id IN (SELECT question_id FROM question_members WHERE member = $2)`, guild, person)
}
