package report

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe/game/tournament"
)

// maxRecord is several times the record of the largest event.
const maxRecord = 32 << 20

// Verify derives an event's results anew from its record. It writes the file's
// SHA-256, and then the table and the rulings, or fails with the first thing
// that does not follow.
func Verify(out io.Writer, in io.Reader) error {
	file, err := io.ReadAll(io.LimitReader(in, maxRecord+1))
	if err != nil {
		return err
	}
	if len(file) > maxRecord {
		return fmt.Errorf("the file is over %d MiB, which is larger than any event record", maxRecord>>20)
	}
	if _, err := fmt.Fprintf(out, "SHA-256 %x\n", sha256.Sum256(file)); err != nil {
		return err
	}
	e, err := derive(file)
	if err != nil {
		return errors.New(oneLine(err.Error())) // It may quote the file.
	}
	_, err = io.WriteString(out, e.summary())
	return err
}

func derive(file []byte) (Event, error) {
	r, err := decodeRecord(file)
	if err != nil {
		return Event{}, err
	}
	t, err := r.event()
	if err != nil {
		return Event{}, err
	}
	// A changed result also upsets the later rounds, and is the one to name.
	for _, check := range []func(tournament.Event) error{r.checkOutcomes, tournament.Event.Check, r.checkClocks, r.checkStandings} {
		if err := check(t); err != nil {
			return Event{}, err
		}
	}
	return Event{Name: r.Name, Event: t, Names: r.Names}, nil
}

func decodeRecord(file []byte) (r record, err error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return r, err
	}
	var head struct{ Version int }
	switch err := json.Unmarshal(text, &head); {
	case err != nil:
		return r, fmt.Errorf("not an event record: %w", err)
	case head.Version == 0:
		return r, errors.New("not an event record: it has no version")
	case head.Version != recordVersion:
		return r, fmt.Errorf("the record is of version %d, and this program reads version %d", head.Version, recordVersion)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&r); err != nil {
		return r, fmt.Errorf("not an event record: %w", err)
	}
	return r, nil
}

// event rebuilds the event, replaying each game.
func (r record) event() (tournament.Event, error) {
	t := tournament.Event{Format: r.Format, Rounds: r.Rounds, Clock: time.Duration(r.ClockSeconds) * time.Second, Stage: r.Stage}
	for _, en := range r.Entrants {
		t.Entrants = append(t.Entrants, tournament.Entrant(en))
	}
	for _, p := range r.Pairings {
		pairing := tournament.Pairing{
			Number: p.Number, Round: p.Round, First: p.First, Second: p.Second, Phase: p.Phase,
			FirstForfeited: p.FirstForfeited, SecondForfeited: p.SecondForfeited,
		}
		for i, g := range p.Games {
			replayed, err := g.replay()
			if err != nil {
				return t, fmt.Errorf("pairing %d, game %d: %w", p.Number, i+1, err)
			}
			pairing.Games = append(pairing.Games, replayed)
		}
		t.Pairings = append(t.Pairings, pairing)
	}
	for _, ruling := range r.Rulings {
		t.Rulings = append(t.Rulings, tournament.Ruling(ruling))
	}
	return t, nil
}

func (r record) checkOutcomes(t tournament.Event) error {
	for i, p := range r.Pairings {
		if derived := recordOutcome(t.Outcome(i + 1)); p.Outcome != derived {
			return fmt.Errorf("pairing %d: the record says %v, but what follows is %v", p.Number, p.Outcome, derived)
		}
	}
	return nil
}

func (o outcomeRecord) String() string {
	if o == (outcomeRecord{}) {
		return "no result"
	}
	return fmt.Sprintf("%v-%v (%s)", o.First, o.Second, o.Basis)
}

func (r record) checkClocks(t tournament.Event) error {
	for i, p := range r.Pairings {
		for n, g := range p.Games {
			if due := t.Fixture(t.Pairings[i], n).Clock; g.Hosted != nil && g.Hosted.clock() != due {
				return fmt.Errorf("pairing %d, game %d: the clock was %v, not %v", p.Number, n+1, g.Hosted.clock(), due)
			}
		}
	}
	return nil
}

func (r record) checkStandings(t tournament.Event) error {
	table := t.Standings()
	if len(r.Standings) != len(table) {
		return fmt.Errorf("the standings have %d rows, but %d follow from the results", len(r.Standings), len(table))
	}
	for i, s := range table {
		said, derived := reflect.ValueOf(r.Standings[i]), reflect.ValueOf(recordStanding(s))
		for field, value := range derived.Fields() {
			if given := said.FieldByIndex(field.Index); !given.Equal(value) {
				name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				return fmt.Errorf("row %d of the standings: the record says %s %v, but what follows is %v", i+1, name, given, value)
			}
		}
	}
	return nil
}
