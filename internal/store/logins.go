package store

import "time"

// A LoginTurn says which shard has one of Discord's buckets for logins, and until when.
type LoginTurn struct {
	Bucket, Shard int
	Until         time.Time
}

func loginTurnFields(t *LoginTurn) fields { return fields{&t.Shard, millis{&t.Until}, &t.Bucket} }

// LoginTurn returns a bucket's latest turn, or ErrNotFound.
func (tx *Tx) LoginTurn(bucket int) (LoginTurn, error) {
	return queryOne(tx, loginTurnFields, "SELECT shard, ends_at, bucket FROM login_turns WHERE bucket = $1", bucket)
}

// SaveLoginTurn replaces a bucket's latest turn.
func (tx *Tx) SaveLoginTurn(t LoginTurn) error {
	return tx.exec(upsert("login_turns", "shard, ends_at", "bucket"), loginTurnFields(&t)...)
}
