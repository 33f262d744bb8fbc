package registryaccess

import (
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/oci"
)

func TestTheLongestMirrorCounts(t *testing.T) {
	var settings Settings
	for _, text := range []string{"a.example/team=http://near:5000", "A.example=far.example/all", "b.example/x=far.example/b"} {
		mirror, err := ParseMirror(text)
		if err != nil {
			t.Fatal(err)
		}
		settings.Mirrors = append(settings.Mirrors, mirror)
	}
	for from, want := range map[string]string{
		"a.example/team/m":  "http://near:5000/m",
		"a.example/teams/m": "far.example/all/teams/m",
		"b.example/x/y/m":   "far.example/b/y/m",
		"b.example/y/m":     "b.example/y/m",
		"a.example:444/m":   "a.example:444/m",
	} {
		address, err := oci.ParseAddress(from)
		if got, mirrored := settings.redirect(address); err != nil || got.String() != want || mirrored != (from != want) {
			t.Errorf("%s becomes %s, want %s; %v", from, got, want, err)
		}
	}
}
