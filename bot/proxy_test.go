package bot

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"

	"tictactoe/internal/discord/gateway"
	"tictactoe/internal/discord/rest"
)

// tunnels receives what the proxy that HTTPS_PROXY names is asked for.
var tunnels = make(chan string, 1)

// startProxy must come before any request, as Go reads the environment once.
// The other tests are not affected, since a loopback address is never proxied.
func startProxy() (*httptest.Server, error) {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case tunnels <- r.Method + " " + r.Host:
		default:
		}
		w.WriteHeader(http.StatusBadGateway)
	}))
	return proxy, errors.Join(os.Setenv("HTTPS_PROXY", proxy.URL), os.Unsetenv("NO_PROXY"), os.Unsetenv("no_proxy"))
}

// farGateway is an owner whose one login is never answered.
type farGateway struct {
	gateway.Owner
	giveUp func()
}

func (g farGateway) Login(context.Context) (string, func(), error) {
	return "wss://gateway.invalid", g.giveUp, nil
}

func TestTheGatewayGoesThroughHTTPSProxy(t *testing.T) {
	t.Parallel()
	direct := rest.New("http://127.0.0.1", "token", time.Now).Direct()
	direct.(*http.Transport).DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		if "http://"+address != os.Getenv("HTTPS_PROXY") {
			return nil, errors.New("only the proxy may be dialled")
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	}
	ctx, giveUp := context.WithCancel(t.Context())
	client := gateway.Client{Owner: farGateway{giveUp: giveUp}, Transport: direct, Log: slog.New(slog.DiscardHandler), Patience: testTimeout}
	if err := client.Run(ctx); err != nil {
		t.Fatal(err)
	}
	if len(tunnels) == 0 || <-tunnels != "CONNECT gateway.invalid:443" {
		t.Error("the proxy was not asked for the gateway")
	}
}
