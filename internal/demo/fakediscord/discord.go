// Package fakediscord is a strict stand-in for Discord on loopback. It serves
// REST and the gateway to a real bot, keeps what members would see, and refuses
// what Discord would refuse.
//
// Servers, channels and members exist once they are named:
//
//	general := discord.Server("club").Channel("general")
//	sent, err := discord.Member("alice").In(general).Slash("/challenge @bob")
//	err = sent.Wait(ctx)
//	seen := discord.Events()
//
// Everything is safe for concurrent use. One lock guards the whole world:
// exported methods take it, and unexported ones assume it unless they say otherwise.
package fakediscord

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"
)

// Token is the only bot token that the stand-in accepts.
const Token = "stand-in.bot.token"

// BotName is the name of the member that the bot appears as.
const BotName = "tictactoe"

// Options describe the Discord to imitate. The zero value is ready to use.
type Options struct {
	// Now dates snowflakes and ages tokens and nonces. It may jump forward:
	// the three seconds allowed for a first answer are always real ones.
	Now             func() time.Time
	Shards          int           // recommended to the bot; above 1, it must shard
	MaxConcurrency  int           // identifies allowed at once, as told to the bot
	DailyIdentifies int           // allowed in a day, as told to the bot
	Heartbeat       time.Duration // the interval named in Hello
}

// Discord is a running stand-in.
type Discord struct {
	options       Options
	address       string
	resumeAddress string // where READY says to resume
	server        *http.Server

	mu      sync.Mutex
	changed chan struct{} // closed and replaced whenever anything changes
	lastID  uint64

	portal   Portal
	bot      *Member
	members  []*Member
	closed   bool // to new members
	servers  []*Server
	channels []*Channel
	messages []*Message
	files    map[string]File      // by ID
	commands map[string][]Command // by server ID, or "" for the global ones

	interactions []*Interaction
	nonces       map[string]Message
	sessions     map[string]*session
	connections  map[*connection]bool

	faults      []*Injection
	chooseFault func(Request) Fault
	buckets     map[string]bucket // nil while there are no rate limits
	handshakes  []HandshakeFault
	events      []Event
	log         Log
}

// Start serves a new, empty Discord on a free loopback port.
func Start(options Options) (*Discord, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the stand-in for Discord: %w", err)
	}
	forResumes, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		listener.Close()
		return nil, fmt.Errorf("start the stand-in for Discord: %w", err)
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	options.Shards = cmp.Or(options.Shards, 1)
	options.MaxConcurrency = cmp.Or(options.MaxConcurrency, 1)
	options.DailyIdentifies = cmp.Or(options.DailyIdentifies, 1000)
	options.Heartbeat = cmp.Or(options.Heartbeat, 41250*time.Millisecond)

	d := &Discord{
		options:       options,
		address:       listener.Addr().String(),
		resumeAddress: forResumes.Addr().String(),
		changed:       make(chan struct{}),
		files:         map[string]File{},
		commands:      map[string][]Command{},
		nonces:        map[string]Message{},
		sessions:      map[string]*session{},
		connections:   map[*connection]bool{},
	}
	d.bot = d.member(BotName)
	d.bot.isBot = true
	d.server = &http.Server{Handler: d.routes(), ReadHeaderTimeout: time.Minute}
	for _, l := range []net.Listener{listener, forResumes} {
		go func() { _ = d.server.Serve(l) }() // returns on Close
	}
	return d, nil
}

// APIURL is the base URL to give the bot, without the API version.
func (d *Discord) APIURL() string { return "http://" + d.address + "/api" }

// Close stops serving and cuts every connection.
func (d *Discord) Close() {
	d.server.Close()
	d.Disrupt(Drop)
}

// Await blocks until done reports true, asking again after every change.
// The function may call any method of this package.
func (d *Discord) Await(ctx context.Context, done func() bool) error {
	for {
		d.mu.Lock()
		changed := d.changed
		d.mu.Unlock()
		if done() {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// change takes the lock, and returns a function that releases it and wakes
// those who Await. Use it as defer d.change()().
func (d *Discord) change() (done func()) {
	d.mu.Lock()
	return func() {
		close(d.changed)
		d.changed = make(chan struct{})
		d.mu.Unlock()
	}
}

// read takes the lock, and returns a function that only releases it. Use it as defer d.read()().
func (d *Discord) read() (done func()) {
	d.mu.Lock()
	return d.mu.Unlock
}

const (
	snowflakeEpoch = 1420070400000 // the start of 2015, in Unix milliseconds
	timestampShift = 22
)

func (d *Discord) newID() string {
	stamp := uint64(d.options.Now().UnixMilli()-snowflakeEpoch) << timestampShift
	d.lastID = max(d.lastID+1, stamp)
	return strconv.FormatUint(d.lastID, 10)
}

// newest returns the last item that matches, or nil.
func newest[T any](items []*T, matches func(*T) bool) *T {
	for i := len(items) - 1; i >= 0; i-- {
		if matches(items[i]) {
			return items[i]
		}
	}
	return nil
}
