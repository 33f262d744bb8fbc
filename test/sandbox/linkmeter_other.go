//go:build !linux

package sandbox

import (
	"errors"
	"net"
)

func trafficOf(net.Conn) (Traffic, error) { return Traffic{}, errors.ErrUnsupported }
