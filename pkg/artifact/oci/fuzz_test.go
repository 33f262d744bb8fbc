package oci_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

func FuzzAddressLeadsWhereItSays(f *testing.F) {
	for _, seed := range []string{"example.com:5000/a/b", "http://[::1]:80/a", "oci://example.com/a:1@sha256:" + strings.Repeat("a", 64), "busybox", "user:password@example.com/a", "example.com/../a", ":0:0", ":5000/app", "./app"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		leadsThere := func(address oci.Address) {
			parsed, err := url.Parse("https://" + address.Host + "/v2/" + address.Path)
			if err != nil || parsed.Host != address.Host || parsed.Hostname() == "" || parsed.User != nil || parsed.Path != "/v2/"+address.Path || strings.Contains(address.Path, "..") {
				t.Errorf("%+v is requested as %v, %v", address, parsed, err)
			}
		}
		if address, err := oci.ParseAddress(text); err == nil {
			leadsThere(address)
			if again, err := oci.ParseAddress(address.String()); again != address {
				t.Errorf("%+v is written as %s, and read as %+v, %v", address, address, again, err)
			}
		}
		if reference, err := oci.ParseReference(text); err == nil {
			leadsThere(reference.Address)
			if again, err := oci.ParseReference(reference.String()); again != reference {
				t.Errorf("%+v is written as %s, and read as %+v, %v", reference, reference, again, err)
			}
		}
	})
}

func FuzzSecretIsNeitherQuotedNorSentElsewhere(f *testing.F) {
	const password = "correct-horse"
	f.Add(`{"auths": {"example.com": {"username": "u", "password": "PASSWORD"}}}`)
	f.Add(`{"auths": {"example.com": {"auth": PASSWORD}}}`)
	f.Add(strings.ReplaceAll(componentConfig, "password: p", "password: PASSWORD"))
	f.Add(`consumers: [{identity: {type: OCIRegistry}, credentials: [{properties: {password: *PASSWORD, certificateAuthority: PASSWORD}}]}] # &`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, key := range []string{".dockerconfigjson", ".ocmcredentialconfig"} {
			var access oci.Access
			if err := access.AddSecret(secret{key: strings.ReplaceAll(text, "PASSWORD", password)}.data(), "example.com"); err != nil {
				if strings.Contains(err.Error(), password) {
					t.Errorf("the error is %v", err)
				}
				continue
			}
			// No input has this host's name, and only a wildcard or an escape could stand for it.
			login, err := access.Keychain.Resolve(name.MustParseReference("registry.stranger.invalid/a").Context())
			if err != nil || login != authn.Anonymous && !strings.ContainsAny(text, `*?[\!`) {
				t.Errorf("a stranger gets %v, %v", login, err)
			}
		}
	})
}
