package hubcredential

import (
	"context"
	"math/rand/v2"
	"net"
	"sync"
	"time"

	"k8s.io/client-go/util/connrotation"
)

// redialSpread is the longest wait before a lost connection is replaced.
const redialSpread = 5 * time.Second

// redialer spreads a fleet that loses its connections together, as when a load balancer or one of several API servers
// restarts. client-go backs off only after a failure, and resumes a watch that merely ended at once.
type redialer struct {
	dial connrotation.DialFunc

	mutex sync.Mutex
	// connected is when the last dial succeeded, until the next one begins.
	connected time.Time
	// resume is when dialling may go on.
	resume time.Time
}

func (r *redialer) DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(r.pause()):
	}
	connection, err := r.dial(ctx, network, address)
	if err == nil {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.connected = time.Now()
	}
	return connection, err
}

// pause returns how long a dial waits. All waiting requests resume together, or the one with the shortest wait would decide.
func (r *redialer) pause() time.Duration {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.connected.IsZero() {
		// A link that keeps failing must not spend its good moments on waiting.
		spread := min(time.Since(r.connected)/4, redialSpread)
		r.resume = time.Now().Add(rand.N(spread + 1))
		r.connected = time.Time{}
	}
	return time.Until(r.resume)
}
