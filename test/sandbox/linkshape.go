package sandbox

import (
	"context"
	"net"
	"sync"
	"time"
)

// Shape is what a bad link does. A zero field does nothing.
type Shape struct {
	// BytesPerSecond holds in each direction, for all connections together.
	BytesPerSecond int
	// Delay holds in each direction. It does not lower the rate.
	Delay time.Duration
	// CutEvery closes all connections that often.
	CutEvery time.Duration
	// CutAfter closes a connection once it has carried that many bytes from the server.
	CutAfter int
}

// packetSize is small enough for connections to share a slow link as TCP's would.
const packetSize = 1400

// Degrade closes the link's connections, and gives later ones a shape. The returned function closes those, and ends it.
func (l *Link) Degrade(shape Shape) (end func()) {
	l.shaper.Store(&shaper{Shape: shape})
	l.interrupt()
	ctx, stop := context.WithCancel(l.sandbox.life)
	var cutting sync.WaitGroup
	cutting.Go(func() {
		for shape.CutEvery > 0 && sleepUntil(ctx, time.Now().Add(shape.CutEvery)) {
			l.interrupt()
		}
	})
	return func() {
		stop()
		cutting.Wait()
		l.shaper.Store(nil)
		l.interrupt()
	}
}

func (l *Link) interrupt() {
	l.Cut()
	l.Restore()
}

type shaper struct {
	Shape
	up, down wire
}

// wire is one direction of a link, which carries one packet at a time.
type wire struct {
	mutex  sync.Mutex
	freeAt time.Time
}

// book returns when a packet will have been sent.
func (w *wire) book(bytes, bytesPerSecond int) time.Time {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if now := time.Now(); w.freeAt.Before(now) {
		w.freeAt = now
	}
	if bytesPerSecond > 0 {
		w.freeAt = w.freeAt.Add(time.Duration(bytes) * time.Second / time.Duration(bytesPerSecond))
	}
	return w.freeAt
}

// shape returns the near end of a connection to a server.
func (s *shaper) shape(ctx context.Context, server net.Conn) net.Conn {
	near, client := net.Pipe()
	ctx, cancel := context.WithCancel(ctx)
	context.AfterFunc(ctx, func() {
		client.Close()
		server.Close()
	})
	// This is the round trip of TCP's handshake.
	sleepUntil(ctx, time.Now().Add(2*s.Delay))
	go func() {
		defer cancel()
		s.carry(ctx, server, client, &s.up, 0)
	}()
	go func() {
		defer cancel()
		s.carry(ctx, client, server, &s.down, s.CutAfter)
	}()
	return near
}

type packet struct {
	data    []byte
	arrival time.Time
}

// carry returns when either end has failed, or when it has carried the limit, unless that is zero.
func (s *shaper) carry(ctx context.Context, to, from net.Conn, over *wire, limit int) {
	inFlight := make(chan packet, 1024)
	go func() {
		defer close(inFlight)
		for carried := 0; limit == 0 || carried < limit; {
			data := make([]byte, packetSize)
			size, err := from.Read(data)
			if err != nil || !sleepUntil(ctx, over.book(size, s.BytesPerSecond)) {
				return
			}
			carried += size
			select {
			case inFlight <- packet{data: data[:size], arrival: time.Now().Add(s.Delay)}:
			case <-ctx.Done():
			}
		}
	}()
	for next := range inFlight {
		sleepUntil(ctx, next.arrival)
		if _, err := to.Write(next.data); err != nil {
			return
		}
	}
}

// sleepUntil reports whether the context is still alive.
func sleepUntil(ctx context.Context, when time.Time) bool {
	select {
	case <-ctx.Done():
	case <-time.After(time.Until(when)):
	}
	return ctx.Err() == nil
}
