package containerimage_test

import (
	"archive/tar"
	"io"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestLimits(t *testing.T) {
	containerimage.LowerLimits(t, 2, 10)
	r := supply.NewRegistry(t)
	repository := fixture.Must(r.Client(oci.Access{}).Repository(oci.Address{Host: r.Host, Path: "app"}))(t)
	walk := func(labels map[string]string, layers ...map[string]string) error {
		r.PutDriver("app:1", "amd64", labels, layers...)
		image, err := containerimage.Find(t.Context(), repository, "1", "amd64")
		if err != nil {
			return err
		}
		return image.Walk(t.Context(), repository, func(string, *tar.Header, io.Reader) error { return nil })
	}
	fixture.Check(t, walk(nil, map[string]string{"a": "12345"}, map[string]string{"b": "12345"}))
	fixture.Fails(t, walk(nil, map[string]string{"a": "12345"}, map[string]string{"b": "123456"}), "which are the limits")
	fixture.Fails(t, walk(nil, map[string]string{"a": "", "b": "", "c": ""}), "more than 2 files")
	fixture.Fails(t, walk(map[string]string{"a": strings.Repeat("x", 4<<20)}), "configuration", "more than 4 MiB")
}
