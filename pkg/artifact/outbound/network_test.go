package outbound

import (
	"errors"
	"io"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

// trickle gives size bytes each minute.
type trickle struct{ size int }

func (t trickle) Read(buffer []byte) (int, error) {
	time.Sleep(time.Minute)
	return min(t.size, len(buffer)), nil
}

func TestOnlyATrickleIsEnded(t *testing.T) {
	for size, want := range map[int]error{1: errStalled, 8 << 10: nil} {
		synctest.Test(t, func(t *testing.T) {
			if _, err := io.CopyN(io.Discard, &pacedBody{ReadCloser: io.NopCloser(trickle{size})}, 1<<20); !errors.Is(err, want) {
				t.Errorf("%d bytes a minute end in %v", size, err)
			}
		})
	}
}

func TestWhichAddressesAreRefused(t *testing.T) {
	for address, isRefused := range map[string]bool{
		"169.254.169.254": true, "::ffff:169.254.169.254": true, "fe80::1%eth0": true, "fd00:ec2::254": true, "100.100.100.200": true,
		"10.0.0.1": false, "fd00::1": false, "127.0.0.1": false, "192.0.2.1": false,
	} {
		if err := checkAddress(netip.MustParseAddr(address)); (err != nil) != isRefused {
			t.Errorf("%s: %v", address, err)
		}
	}
}
