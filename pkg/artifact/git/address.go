package git

import (
	"errors"
	"net/url"
	"regexp"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
)

// scpForm is user@host:path.
var scpForm = regexp.MustCompile(`^([^@/:\s]+)@([\w.-]+|\[[0-9a-fA-F:.]+\]):([^@]+)$`)

// Address is where a repository is.
type Address struct {
	// URL has the scheme https, http or ssh, and may have a login. For user@host:path, its path need not begin with a slash.
	URL *url.URL
	// isSCP means the form user@host:path.
	isSCP bool
}

// ParseAddress reads an address that leads over the network. Its errors do not repeat the text, which may hold a password.
func ParseAddress(text string) (Address, error) {
	text = strings.TrimSpace(text)
	if parts := scpForm.FindStringSubmatch(text); parts != nil && !strings.HasPrefix(parts[3], "-") {
		return Address{URL: &url.URL{Scheme: "ssh", User: url.User(parts[1]), Host: parts[2], Path: parts[3]}, isSCP: true}, nil
	}
	scheme, _, _ := strings.Cut(strings.ToLower(text), "://")
	if scheme != "https" && scheme != "http" && scheme != "ssh" {
		return Address{}, errors.New("a Git repository's address begins with https://, http:// or ssh://, or has the form user@host:path")
	}
	place, err := outbound.ParseURL(text)
	if err != nil {
		return Address{}, err
	}
	if place.RawQuery != "" || place.Fragment != "" {
		return Address{}, errors.New("a Git repository's address has no ? or #: use the fields ref and path")
	}
	return Address{URL: place}, nil
}

// String has no login.
func (a Address) String() string {
	if a.isSCP {
		return a.URL.Host + ":" + a.URL.Path
	}
	return outbound.Redact(a.URL)
}
