package sandbox

import (
	"context"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// Link is a way to a cluster's API server that can be cut or slowed. It passes TCP through, so TLS stays end to end.
type Link struct {
	// URL stands in for the API server's own.
	URL string

	sandbox *Sandbox
	address string
	far     atomic.Pointer[string]
	// slowness is set while the link is slow.
	slowness atomic.Pointer[slowness]
	// shaper is set while the link is degraded.
	shaper atomic.Pointer[shaper]
	meter  meter

	mutex sync.Mutex
	cut   func()
}

// NewLink opens one more way to a cluster's API server.
func (s *Sandbox) NewLink(to *Cluster) (*Link, error) {
	address, err := s.ReserveAddress()
	if err != nil {
		return nil, err
	}
	link := &Link{URL: "https://" + address, sandbox: s, address: address, meter: meter{open: map[net.Conn]bool{}}}
	link.Redirect(to.address)
	s.onStop(func() error {
		link.Cut()
		return nil
	})
	return link, link.open()
}

// Cut returns once every connection is closed and new ones are refused.
func (l *Link) Cut() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.cut != nil {
		l.cut()
		l.cut = nil
	}
}

// Restore undoes Cut. It panics if something outside the sandbox has taken the reserved port.
func (l *Link) Restore() {
	if err := l.open(); err != nil && l.sandbox.life.Err() == nil {
		panic(err)
	}
}

// Redirect sends new connections to another host:port, such as that of a proxy.
func (l *Link) Redirect(address string) { l.far.Store(&address) }

type slowness struct {
	delay time.Duration
	ended chan struct{}
}

// Slow holds every read and write back by a delay, until the returned function is called. With a long one, the link
// is a black hole: nothing passes, and nothing is refused.
func (l *Link) Slow(delay time.Duration) (end func()) {
	ended := make(chan struct{})
	l.slowness.Store(&slowness{delay, ended})
	return func() { close(ended) }
}

func (l *Link) dial(ctx context.Context) (net.Conn, error) {
	connection, err := dialer(*l.far.Load())(ctx)
	if err != nil {
		return nil, err
	}
	if degraded := l.shaper.Load(); degraded != nil {
		connection = degraded.shape(ctx, connection)
	}
	return pacedConn{connection, func() {
		if slow := l.slowness.Load(); slow != nil {
			select {
			case <-time.After(slow.delay):
			case <-slow.ended:
			case <-ctx.Done():
			}
		}
	}}, nil
}

type pacedConn struct {
	net.Conn
	pause func()
}

func (c pacedConn) Read(into []byte) (int, error) {
	defer c.pause()
	return c.Conn.Read(into)
}

func (c pacedConn) Write(from []byte) (int, error) {
	c.pause()
	return c.Conn.Write(from)
}

func (l *Link) open() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.cut != nil {
		return nil
	}
	// This is the API server's own period. Go's default would add to the traffic.
	config := net.ListenConfig{KeepAlive: 3 * time.Minute}
	listener, err := config.Listen(l.sandbox.life, "tcp", l.address)
	if err != nil {
		return err
	}
	l.cut = forward(l.sandbox.life, meteredListener{TCPListener: listener.(*net.TCPListener), meter: &l.meter}, l.dial)
	return nil
}

func dialer(address string) func(context.Context) (net.Conn, error) {
	return func(ctx context.Context) (net.Conn, error) { return new(net.Dialer).DialContext(ctx, "tcp", address) }
}

// forward joins each connection to a newly dialled one. The returned function closes them all, and the listener.
func forward(ctx context.Context, listener net.Listener, dial func(context.Context) (net.Conn, error)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var work sync.WaitGroup
	work.Go(func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			work.Go(func() {
				defer near.Close()
				if far, err := dial(ctx); err == nil {
					splice(ctx, near, far)
				}
			})
		}
	})
	return func() {
		_ = stopListening(listener) // A port that stays taken shows when it is next opened.
		cancel()
		work.Wait()
	}
}

// splice copies both ways until either side or the context ends, and closes both.
func splice(ctx context.Context, a, b net.Conn) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	pass := func(to, from net.Conn) {
		_, _ = io.Copy(to, from) // The peers see a failure as a closed connection.
		cancel()
	}
	go pass(a, b)
	go pass(b, a)
	<-ctx.Done()
	a.Close()
	b.Close()
}
