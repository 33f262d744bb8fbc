package sandbox

import (
	"errors"
	"net"
	"sync"
)

// Traffic is what a link has carried in both directions together, by the kernel's count.
type Traffic struct {
	// Payload is what TCP has carried, TLS and handshakes included.
	Payload int
	// Packets include acknowledgements and keep-alives.
	Packets int
}

// Bytes adds to the payload each packet's headers: IPv4's, and TCP's with timestamps.
func (t Traffic) Bytes() int { return t.Payload + 52*t.Packets }

// Since returns what was added to an earlier reading.
func (t Traffic) Since(earlier Traffic) Traffic {
	return Traffic{Payload: t.Payload - earlier.Payload, Packets: t.Packets - earlier.Packets}
}

func (t *Traffic) add(more Traffic) {
	t.Payload += more.Payload
	t.Packets += more.Packets
}

// meter counts the traffic on the sockets of a link's clients.
type meter struct {
	mutex  sync.Mutex
	open   map[net.Conn]bool
	closed Traffic
	err    error
}

// Traffic returns all that the link has carried. It needs Linux.
func (l *Link) Traffic() (Traffic, error) {
	l.meter.mutex.Lock()
	defer l.meter.mutex.Unlock()
	total, failure := l.meter.closed, l.meter.err
	for socket := range l.meter.open {
		traffic, err := trafficOf(socket)
		total.add(traffic)
		failure = errors.Join(failure, err)
	}
	return total, failure
}

type meteredListener struct {
	*net.TCPListener
	meter *meter
}

func (l meteredListener) Accept() (net.Conn, error) {
	socket, err := l.TCPListener.Accept()
	if err != nil {
		return nil, err
	}
	l.meter.mutex.Lock()
	defer l.meter.mutex.Unlock()
	l.meter.open[socket] = true
	return meteredConn{Conn: socket, meter: l.meter}, nil
}

type meteredConn struct {
	net.Conn
	meter *meter
}

func (c meteredConn) Close() error {
	c.meter.mutex.Lock()
	defer c.meter.mutex.Unlock()
	if c.meter.open[c.Conn] {
		delete(c.meter.open, c.Conn)
		traffic, err := trafficOf(c.Conn)
		c.meter.closed.add(traffic)
		if err != nil {
			c.meter.err = err
		}
	}
	return c.Conn.Close()
}
