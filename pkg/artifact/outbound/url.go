package outbound

import (
	"errors"
	"net/url"
	"strings"
)

// ParseURL reads an address with a scheme and a host. Its errors do not repeat the text, which may hold a password.
func ParseURL(text string) (*url.URL, error) {
	place, err := url.Parse(strings.TrimSpace(text))
	if err != nil || place.Scheme == "" || place.Hostname() == "" {
		return nil, errors.New("the address is not a URL: write one like https://example.com/shop, and put any login into a Secret")
	}
	// A password with one of / ? # in it would otherwise be taken for a host and a path, and be shown.
	if strings.Contains(place.EscapedPath()+place.RawQuery+place.EscapedFragment(), "@") {
		return nil, errors.New("the address has an @ after its host: write that as %40, and put any login into a Secret")
	}
	return place, nil
}

// Redact writes a URL without its login and its query, either of which can be a credential.
func Redact(place *url.URL) string {
	return (&url.URL{Scheme: place.Scheme, Host: place.Host, Path: place.Path, RawPath: place.RawPath}).String()
}
