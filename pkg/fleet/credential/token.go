package credential

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"strings"
	"time"
)

// Validity is the span of a credential, by the hub's clock.
type Validity struct {
	NotBefore time.Time
	NotAfter  time.Time
}

// Lifetime is the length of the span.
func (v Validity) Lifetime() time.Duration { return v.NotAfter.Sub(v.NotBefore) }

var errNoToken = errors.New("the text is not a ServiceAccount's token with an expiry")

// TokenValidity reads the dates of a token that the hub has issued. It verifies nothing, and its error never quotes the token.
func TokenValidity(token string) (Validity, error) {
	parts := strings.Split(token, ".")
	if len(parts) != 3 {
		return Validity{}, errNoToken
	}
	payload, err := base64.RawURLEncoding.DecodeString(parts[1])
	if err != nil {
		return Validity{}, errNoToken
	}
	var claims struct {
		IssuedAt int64 `json:"iat"`
		Expiry   int64 `json:"exp"`
	}
	if err := json.Unmarshal(payload, &claims); err != nil || claims.Expiry <= claims.IssuedAt {
		return Validity{}, errNoToken
	}
	return Validity{NotBefore: time.Unix(claims.IssuedAt, 0), NotAfter: time.Unix(claims.Expiry, 0)}, nil
}

// TokenRenewalTime is half way through a token's life. The agent has had the token since heldSince, by its own clock.
// However wrong that clock is, the token is renewed neither in a loop nor later than half a life after heldSince.
func TokenRenewalTime(validity Validity, heldSince time.Time, isFresh bool) time.Time {
	half := validity.Lifetime() / 2
	byOwnClock := heldSince.Add(half)
	byHubClock := validity.NotBefore.Add(half)
	if isFresh || byOwnClock.Before(byHubClock) {
		return byOwnClock
	}
	return byHubClock
}
