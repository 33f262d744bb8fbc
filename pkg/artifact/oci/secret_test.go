package oci_test

import (
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

type secret map[string]string

func (s secret) data() map[string][]byte {
	data := map[string][]byte{}
	for key, value := range s {
		data[key] = []byte(value)
	}
	return data
}

const componentConfig = `type: generic.config.ocm.software/v1
configurations:
  - type: credentials.config.ocm.software
    consumers:
      - identity: {type: OCIRegistry, hostname: example.com}
        credentials: [{type: Credentials, properties: {username: any, password: p}}]
      - identity: {type: OCIRegistry, hostname: example.com, port: 5000}
        credentials: [{type: Credentials, properties: {username: port, password: p}}]
      - identity: {type: OCIRegistry, hostname: example.com, pathprefix: team}
        credentials: [{type: Credentials, properties: {username: team, password: p}}]
      - identity: {type: HelmChartRepository, hostname: charts.example.com}
        credentials: [{type: Credentials, properties: {username: helm, password: p}}]
`

func TestWhichLoginGoesWhere(t *testing.T) {
	plain := secret{"username": "plain\r\n", "password": "p\n"}
	docker := secret{".dockerconfigjson": "\ufeff" + `{"auths": {"https://example.com/v2/": {"username": "host", "password": "p"},
		"example.com/team": {"auth": "dGVhbTpw"}, "*.example.com": {"username": "wild", "password": "p"}, "docker.io": {"username": "hub", "password": "p"}}}`}
	for title, test := range map[string]struct {
		secrets []secret
		want    map[string]string
	}{
		"a bare login stays with its host": {[]secret{plain}, map[string]string{"example.com/a": "plain", "example.com:443/a": "plain", "example.com:5000/a": "", "example.net/a": ""}},
		"Docker's format": {[]secret{docker}, map[string]string{
			"example.com/a": "host", "example.com/team/a": "team", "example.com/teammate": "host",
			"eu.example.com/a": "wild", "a.eu.example.com/a": "", "example.com.example.net/a": "", "nginx": "hub",
		}},
		"the component model's format": {[]secret{{".ocmcredentialconfig": strings.ReplaceAll(componentConfig, "\n", "\r\n")}}, map[string]string{
			"example.com/a": "any", "example.com:8443/a": "any", "example.com:5000/a": "port", "example.com/team/a": "team", "charts.example.com/a": "",
		}},
		"Docker's key wins":     {[]secret{{".dockerconfigjson": docker[".dockerconfigjson"], ".ocmcredentialconfig": componentConfig, "username": "u", "password": "p"}}, map[string]string{"example.com/a": "host"}},
		"the first Secret wins": {[]secret{plain, docker}, map[string]string{"example.com/team/a": "plain", "eu.example.com/a": "wild"}},
	} {
		t.Run(title, func(t *testing.T) {
			var access oci.Access
			for _, s := range test.secrets {
				fixture.Check(t, access.AddSecret(s.data(), "example.com"))
			}
			for repository, user := range test.want {
				login := fixture.Must(fixture.Must(access.Keychain.Resolve(fixture.Must(name.NewRepository(repository))(t)))(t).Authorization())(t)
				fixture.Equal(t, "the user for "+repository, login.Username, user)
				fixture.Equal(t, "whether the password is right", login.Password == "p", user != "")
			}
		})
	}
}

func TestBadSecretsAreNotQuoted(t *testing.T) {
	for part, s := range map[string]secret{
		"needs the key":          {"password": "hunter2"},
		"kubectl create secret":  {".dockerconfigjson": `{"auths": hunter2}`},
		"is not the YAML":        {".ocmcredentialconfig": "consumers: hunter2"},
		"no consumer of type OC": {".ocmcredentialconfig": "type: hunter2"},
	} {
		err := new(oci.Access).AddSecret(s.data(), "example.com")
		fixture.Fails(t, err, part)
		fixture.Equal(t, "whether the error quotes the Secret", strings.Contains(err.Error(), "hunter2"), false)
	}
}
