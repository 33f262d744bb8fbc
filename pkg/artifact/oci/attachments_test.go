package oci_test

import (
	"net/http"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestAttachmentsMeetOddRegistries(t *testing.T) {
	from := supply.Imitate(t, supply.Profile{Name: "plain", HasReferrers: true, PageSize: 100}, "127.0.0.1", "127.0.0.1")
	image := from.PutImage("app:1")
	signature := from.Attach("app", image.Digest, "a signature")
	var access oci.Access
	fixture.Check(t, access.AddSecret(secret{"username": supply.User, "password": supply.Password}.data(), from.Host))
	copyTo := func(to *supply.Registry, tag string) error {
		source := fixture.Must(from.Client(access).Repository(oci.Address{Host: from.Host, Path: "app"}))(t)
		loaded := fixture.Must(oci.LoadImage(t.Context(), source, image.Digest))(t)
		copier := oci.NewCopier(new(oci.Progress))
		fixture.Check(t, copier.PutImage(t.Context(), open(to, "app"), loaded, tag))
		return copier.PutAttachments(t.Context(), source, open(to, "app"), loaded)
	}

	t.Log("A target that refuses the list of referrers gets the tag")
	to := supply.NewRegistry(t)
	to.SetHook(supply.Answer(supply.Status(http.StatusMethodNotAllowed), "/referrers/"))
	fixture.Check(t, copyTo(to, "1"))
	fixture.Equal(t, "the referrers", to.Referrers("app", image.Digest), []string{signature.String()})

	t.Log("An image that has that tag keeps it")
	to = supply.NewRegistry(t)
	fixture.Fails(t, copyTo(to, "sha256-"+image.Digest.Hex), "give the image another tag")
	fixture.Check(t, to.HasImage("app:sha256-"+image.Digest.Hex, image))

	t.Log("A signature that is listed and cannot be read is not passed over")
	from.SetHook(supply.Answer(supply.Status(http.StatusForbidden), "/manifests/"+signature.String()))
	fixture.Fails(t, copyTo(supply.NewRegistry(t), "1"), signature.String())
}
