package oci

import (
	"encoding/hex"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
)

// The registry library refuses a redirect, an upload's location or a token service on a private IP address, and has no
// option for that. On premises those are ordinary: MinIO behind Harbor, or GitLab's token service on another port.
// It does take any host name, so the guard shows it such an address as a made-up name, and turns that back on the way out.
// What must stay refused is refused by package outbound, by name or by number.

var (
	disguisePattern = regexp.MustCompile(`ip-([0-9a-f]{32})\.invalid`)
	realmPattern    = regexp.MustCompile(`(?i)realm="([^"]*)"`)
)

// disguiseHosts changes the headers of an answer that name another place.
func disguiseHosts(header http.Header, registryHost string) {
	if location := header.Get("Location"); location != "" {
		header.Set("Location", disguise(location, registryHost))
	}
	challenges := header["Www-Authenticate"]
	for at, challenge := range challenges {
		challenges[at] = realmPattern.ReplaceAllStringFunc(challenge, func(parameter string) string {
			return `realm="` + disguise(realmPattern.FindStringSubmatch(parameter)[1], registryHost) + `"`
		})
	}
}

func disguise(text, registryHost string) string {
	place, err := url.Parse(text)
	// The library sends the credentials only to the registry's own name.
	if err != nil || isSameHost(place.Host, registryHost) {
		return text
	}
	address, err := netip.ParseAddr(place.Hostname())
	isAllowed := address.IsPrivate() || (address.IsLoopback() && isLoopback(registryHost))
	if err != nil || !isAllowed {
		return text
	}
	bytes := address.As16()
	name := "ip-" + hex.EncodeToString(bytes[:]) + ".invalid"
	if port := place.Port(); port != "" {
		name = net.JoinHostPort(name, port)
	}
	place.Host = name
	return place.String()
}

// reveal turns the made-up names in a host, or in a message, back into addresses.
func reveal(text string) string {
	return disguisePattern.ReplaceAllStringFunc(text, func(name string) string {
		// The pattern admits only 16 bytes in hex.
		bytes, _ := hex.DecodeString(disguisePattern.FindStringSubmatch(name)[1])
		address := netip.AddrFrom16([16]byte(bytes)).Unmap()
		if address.Is6() {
			return "[" + address.String() + "]"
		}
		return address.String()
	})
}

func isSameHost(a, b string) bool {
	hostA, portA := splitPort(a)
	hostB, portB := splitPort(b)
	return strings.Trim(hostA, "[]") == strings.Trim(hostB, "[]") && isSamePort(portA, portB)
}
