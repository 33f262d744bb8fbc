package render

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/template"
	"time"

	chart "helm.sh/helm/v4/pkg/chart/v2"
)

// quotedKind matches what a template passes to .Capabilities.APIVersions.Has, such as "apps/v1/Deployment".
var quotedKind = regexp.MustCompile(`"(((?:[a-z0-9.-]+/)?v[0-9][a-z0-9]*)/[A-Z][A-Za-z0-9]*)"`)

// readTemplates learns from the text of a chart and its subcharts what a forecast must make up for.
func (c *child) readTemplates(loaded *chart.Chart) {
	for _, file := range loaded.Templates {
		for _, field := range []string{"Release.IsUpgrade", "Release.IsInstall", "Release.Revision"} {
			c.readsHistory = c.readsHistory || bytes.Contains(file.Data, []byte(field))
		}
		if !bytes.Contains(file.Data, []byte("APIVersions")) {
			continue
		}
		for _, match := range quotedKind.FindAllStringSubmatch(string(file.Data), -1) {
			if slices.Contains(c.request.APIVersions, match[2]) {
				c.request.APIVersions = append(c.request.APIVersions, match[1])
			}
		}
	}
	for _, subchart := range loaded.Dependencies() {
		c.readTemplates(subchart)
	}
}

// certificate has the fields that templates read of what genCA and its like return.
type certificate struct{ Cert, Key string }

// standIns take the place of each template function whose result differs from call to call. A stand-in's result follows its
// arguments, so that another host name or password still shows as a change.
func (c *child) standIns() template.FuncMap {
	drawn := func(text string) string { return draw(c, text) }
	repeated := func(word string) func(int) string {
		return func(length int) string { return drawn(strings.Repeat(word, max(length, 0))[:max(length, 0)]) }
	}
	digest := func(arguments ...any) string {
		return drawn(fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, arguments...))))
	}
	key := func(...any) string { return drawn("(a generated key)\n") }
	issue := func(arguments ...any) certificate {
		return certificate{Cert: "(a generated certificate, " + digest(arguments...) + ")\n", Key: key()}
	}
	return template.FuncMap{
		"randAlphaNum": repeated("random"),
		"randAlpha":    repeated("random"),
		"randAscii":    repeated("random"),
		"randNumeric":  repeated("1"),
		"randBytes":    func(length int) string { return base64.StdEncoding.EncodeToString([]byte(repeated("random")(length))) },
		"randInt":      func(least, _ int) int { return draw(c, least) },
		"shuffle":      drawn,
		"uuidv4":       func() string { return drawn("00000000-0000-4000-8000-000000000000") },
		"now":          func() time.Time { return draw(c, time.Unix(0, 0).UTC()) },
		"ago":          func(any) string { return drawn("0s") },

		"bcrypt":     digest,
		"encryptAES": digest,
		"htpasswd":   func(user, password string) string { return user + ":" + digest(password) },

		"genPrivateKey":            key,
		"genCA":                    issue,
		"genCAWithKey":             issue,
		"genSelfSignedCert":        issue,
		"genSelfSignedCertWithKey": issue,
		"genSignedCert":            issue,
		"genSignedCertWithKey":     issue,
		"buildCustomCert":          decodeCertificate,
	}
}

// decodeCertificate is buildCustomCert without its checks, which a stand-in would fail.
func decodeCertificate(encodedCertificate, encodedKey string) (certificate, error) {
	text, certificateErr := base64.StdEncoding.DecodeString(encodedCertificate)
	key, keyErr := base64.StdEncoding.DecodeString(encodedKey)
	return certificate{Cert: string(text), Key: string(key)}, cmp.Or(certificateErr, keyErr)
}

// draw notes that a stand-in has been used.
func draw[T any](c *child, standIn T) T {
	c.isRandom = true
	return standIn
}
