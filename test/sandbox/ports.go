package sandbox

import (
	"errors"
	"math/rand/v2"
	"net"
	"strconv"
	"syscall"
)

// Ports come from below the kernel's ephemeral range, so that no outgoing connection takes one
// while its server is starting or is deliberately down.
const firstPort, portCount = 20000, 12000

// reservePort returns a free TCP port that no other sandbox will pick while this one runs.
// The reservation is the UDP port of the same number, which the kernel releases however we exit.
func (s *Sandbox) reservePort() (string, error) {
	for _, offset := range rand.Perm(portCount) {
		port := firstPort + offset
		reservation, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port})
		if err != nil {
			continue
		}
		probe, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.ParseIP(s.host), Port: port})
		if err != nil {
			reservation.Close()
			continue
		}
		s.onStop(reservation.Close)
		return strconv.Itoa(port), stopListening(probe)
	}
	return "", errors.New("no free port on loopback")
}

// ReserveAddress returns a free host:port on loopback.
func (s *Sandbox) ReserveAddress() (string, error) {
	port, err := s.reservePort()
	return net.JoinHostPort(s.host, port), err
}

// stopListening frees a TCP listener's port at once. Close alone does not, while a child that has forked
// and not yet run its program holds a copy of the socket.
func stopListening(listener net.Listener) error {
	socket, err := listener.(syscall.Conn).SyscallConn()
	if err != nil {
		return err
	}
	err = socket.Control(func(fd uintptr) {
		_ = syscall.Shutdown(int(fd), syscall.SHUT_RD) // Only Linux shuts a listener down.
	})
	return errors.Join(err, listener.Close())
}
