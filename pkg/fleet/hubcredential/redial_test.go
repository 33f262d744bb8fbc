package hubcredential

import (
	"context"
	"errors"
	"net"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestLostConnectionsAreReplacedAtRandomTimes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const agents = 1000
		bySecond := make([]int, redialSpread/time.Second+1)
		for range agents {
			var fault error
			r := &redialer{dial: func(context.Context, string, string) (net.Conn, error) { return nil, fault }}
			waited := func() time.Duration {
				started := time.Now()
				if _, err := r.DialContext(t.Context(), "tcp", "hub"); !errors.Is(err, fault) {
					t.Fatal(err)
				}
				return time.Since(started)
			}
			if wait := waited(); wait > 0 {
				t.Fatalf("the first dial waits for %s", wait)
			}
			time.Sleep(time.Second)
			if wait := waited(); wait > time.Second/4 {
				t.Fatalf("a connection that lasted for a second is replaced after %s", wait)
			}
			time.Sleep(time.Hour)
			fault = errors.New("connection refused")
			bySecond[waited()/time.Second]++
			if wait := waited(); wait > 0 {
				t.Fatalf("a retry, which its client has delayed already, waits for %s more", wait)
			}
		}
		if most := slices.Max(bySecond); most > agents/3 {
			t.Errorf("%d of %d agents dial in one second", most, agents)
		}
	})
}
