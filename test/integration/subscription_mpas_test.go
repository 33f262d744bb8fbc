package integration

import (
	"encoding/base64"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func TestMPASModeSignsVerifiedCopies(t *testing.T) {
	t.Parallel()
	own := ownSandbox(t, 0)
	ctx, vendor, mirror := t.Context(), supply.NewRegistry(t), supply.NewRegistry(t)
	fixture.Check(t, own.Init(ctx, "--mpas"))
	const product = `{name: product, version: 1.0.0, type: productdescription.mpas.ocm.software, relation: external, access: {type: none}}`

	vendor.PutRelease("vendor", "0.9.0")
	s := supply.NewSubscription(t, own.Hub).Subscribe(`source: {url: "%s/vendor"}, %s`, vendor.Host, supply.VendorVerifies())
	s.Await(api.ConditionStalled, "True/ComponentSigningFailed", "spec.destination")
	s.Change(`destination: {url: "%s/mirror"}`, mirror.Host).Await(api.ConditionReady, "False/ComponentSigningFailed", "productdescription")
	vendor.PutUnsigned("vendor", "0.9.1", product)
	fixture.Equal(t, "the signatures after a failure", s.CheckNow().Await(api.ConditionReady, "False/VerificationFailed").Signature, nil)
	fixture.Equal(t, "the writes so far", len(mirror.Writes()), 0)

	first := vendor.PutRelease("vendor", "1.0.0", product)
	published := s.CheckNow().AwaitVersion("1.0.0").Signature
	key := fixture.Must(signature.ParsePublicKey(string(fixture.Must(base64.StdEncoding.DecodeString(published[0].PublicKey.Value))(t))))(t)
	both := []signature.Verifier{{Name: "replication-controller-signed", Key: key}, {Name: supply.SignatureName, Key: &supply.VendorKey().PublicKey}}
	fixture.Check(t, supply.Verify(ctx, mirror.At("mirror"), first.ID, both...))
	fixture.Equal(t, "the writes to the source", len(vendor.Writes()), 0)

	t.Log("Switching the feature off loses nothing, and the key outlives the restarts")
	fixture.Check(t, own.Init(ctx, "--components=false", "--mpas=false"))
	sandbox.Eventually(t, func() error {
		return fixture.Gone(own.Hub.Kube.RbacV1().ClusterRoles().Get(ctx, "wheelwright:hub-controller:components", metav1.GetOptions{}))
	})
	mirror.ForgetRequests()
	fixture.Check(t, own.Init(ctx, "--components", "--mpas"))
	s.CheckNow().AwaitVersion("1.0.0")
	fixture.Equal(t, "the writes after a restart", len(mirror.Writes()), 0)
	next := vendor.PutRelease("vendor", "1.1.0", product)
	fixture.Equal(t, "the published key", s.CheckNow().AwaitVersion("1.1.0").Signature, published)
	fixture.Check(t, supply.Verify(ctx, mirror.At("mirror"), next.ID, both...))

	neighbour := supply.NewSubscription(t, own.Hub).Subscribe(`source: {url: "%s/vendor"}, destination: {url: "%s/other"}`, vendor.Host, mirror.Host)
	fixture.Equal(t, "whether another namespace gets the same key", neighbour.AwaitVersion("1.1.0").Signature[0].PublicKey.Value == published[0].PublicKey.Value, false)
}
