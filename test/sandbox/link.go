package sandbox

import (
	"context"
	"io"
	"net"
	"sync"
)

// Link is a way to a cluster's API server that can be cut. It passes TCP through, so TLS stays end to end.
type Link struct {
	// URL stands in for the API server's own.
	URL string

	sandbox      *Sandbox
	address, far string

	mutex sync.Mutex
	cut   func()
}

// NewLink opens one more way to a cluster's API server.
func (s *Sandbox) NewLink(to *Cluster) (*Link, error) {
	address, err := s.ReserveAddress()
	if err != nil {
		return nil, err
	}
	link := &Link{URL: "https://" + address, sandbox: s, address: address, far: to.address}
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

func (l *Link) open() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.cut != nil {
		return nil
	}
	listener, err := new(net.ListenConfig).Listen(l.sandbox.life, "tcp", l.address)
	if err != nil {
		return err
	}
	l.cut = forward(l.sandbox.life, listener, dialer(l.far))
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
