package sandbox

import (
	"crypto/ecdsa"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/util/keyutil"
)

// ShiftToken returns a ServiceAccount's token as the cluster would have signed it at another time.
func (c *Cluster) ShiftToken(token string, by time.Duration) (string, error) {
	parts := strings.Split(token, ".")
	if len(parts) != 3 {
		return "", errors.New("the text is not a ServiceAccount's token")
	}
	payload, err := base64.RawURLEncoding.DecodeString(parts[1])
	if err != nil {
		return "", err
	}
	var claims map[string]any
	if err := json.Unmarshal(payload, &claims); err != nil {
		return "", err
	}
	for _, date := range []string{"iat", "nbf", "exp"} {
		claims[date] = int64(claims[date].(float64) + by.Seconds())
	}
	if payload, err = json.Marshal(claims); err != nil {
		return "", err
	}

	key, err := keyutil.PrivateKeyFromFile(c.path("token.key"))
	if err != nil {
		return "", err
	}
	signed := parts[0] + "." + base64.RawURLEncoding.EncodeToString(payload)
	digest := sha256.Sum256([]byte(signed))
	r, s, err := ecdsa.Sign(rand.Reader, key.(*ecdsa.PrivateKey), digest[:])
	if err != nil {
		return "", err
	}
	signature := slices.Concat(r.FillBytes(make([]byte, sha256.Size)), s.FillBytes(make([]byte, sha256.Size)))
	return signed + "." + base64.RawURLEncoding.EncodeToString(signature), nil
}
