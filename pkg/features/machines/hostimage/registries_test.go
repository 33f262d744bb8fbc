package hostimage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const siteMirrors = `mirrors:
  docker.io:
    endpoint: ["http://cache.example.com:5000", "second.example.com/v2/hub/"]
    rewrite:
      "^library/(.*)": "copies/$1"
  "*":
    endpoint: ["https://any.example.com"]
  broken.example.com:
    endpoint: ["https://user:secret@any.example.com"]
configs:
  "cache.example.com:5000":
    auth: {username: site, password: 12345}
`

func TestWhereAnImageIsLookedFor(t *testing.T) {
	for image, want := range map[string]string{
		"busybox:1":                "http://cache.example.com:5000/copies/busybox:1 as site, second.example.com/copies/busybox:1 at /v2/hub, index.docker.io/library/busybox:1",
		"other.example.com/app:1":  "any.example.com/app:1, other.example.com/app:1",
		"broken.example.com/app:1": "endpoint 1 for broken.example.com: give a registry's address with no credentials",
	} {
		for _, text := range []string{siteMirrors, "\ufeff---\r\n# none\r\n---\r\n" + strings.ReplaceAll(siteMirrors, "\n", "\r\n") + "---\r\n"} {
			root := t.TempDir()
			files := fstest.MapFS{"rke2/registries.yaml": {Data: []byte(text)}, "k3s/registries.yaml": {Data: []byte("not read")}}
			name, err := oci.ParseReference(image)
			if err = errors.Join(err, os.CopyFS(filepath.Join(root, "etc/rancher"), files)); err != nil {
				t.Fatal(err)
			}
			endpoints, err := endpointsFor(root, name)
			if got := fmt.Sprint(describe(endpoints), err); !strings.Contains(got, want) || strings.Contains(got, "secret") {
				t.Errorf("%s: got %s", image, got)
			}
		}
	}
}

func describe(endpoints []endpoint) string {
	var places []string
	for _, e := range endpoints {
		place := e.name.String()
		if e.mirror.BasePath != "" {
			place += " at " + e.mirror.BasePath
		}
		if e.settings.Auth != nil {
			place += " as " + e.settings.Auth.Username
		}
		places = append(places, place)
	}
	return strings.Join(places, ", ")
}
