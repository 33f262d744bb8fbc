package outside

import (
	"net/http"
	"strings"
	"testing"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func startDistribution(t *testing.T) (*supply.Distribution, *supply.Registry, supply.Desk) {
	t.Parallel()
	server, registry := supply.NewDistribution(t)
	desk := supply.NewDesk(t)
	desk.Write("trusted/ca.crt", string(server.CA))
	desk.Write(".docker/config.json", supply.DockerConfig(server.Host, supply.User))
	return server, registry, desk
}

func TestDistributionWithCommands(t *testing.T) {
	server, registry, desk := startDistribution(t)
	release := registry.PutUnsigned("vendor", "1.0.0+1")
	image := release.Image.Name[strings.Index(release.Image.Name, "/images/"):]
	desk.Do("sign %s/vendor %s%s", server.Host, release.ID, supply.Signed)

	t.Log("Within one registry, blobs are mounted")
	fixture.Check(t, fixture.Mentions(desk.Do("transfer %s/vendor %s %[1]s/near", server.Host, release.ID), "Moved 0 B."))
	desk.Do("transfer %s/near %s stick.tar", server.Host, release.ID)
	desk.Do("transfer stick.tar %s/far", server.Host)
	for _, path := range []string{"near", "far"} {
		desk.Do("verify %s/%s %s%s", server.Host, path, release.ID, supply.Verified)
		fixture.Check(t, registry.HasImage(path+image, release.Image))
	}
	fixture.Check(t, fixture.Mentions(desk.Do("transfer stick.tar %s/far", server.Host), "Moved 0 B; no descriptor changed"))

	t.Log("A layer that the registry has lost is sent again")
	registry.DeleteBlob("far/images/app", release.Image.Layer)
	desk.Refused("verify "+server.Host+"/far "+release.String()+supply.Verified, release.Image.Layer.Hex, "not found")
	desk.Do("transfer stick.tar %s/far", server.Host)
	fixture.Check(t, registry.HasImage("far"+image, release.Image))

	desk.Refused("get "+server.Host+"/far example.org/other", "has no version")
	desk.Write(".docker/config.json", supply.DockerConfig(server.Host, "stranger"))
	desk.Refused("get "+server.Host+"/far "+supply.Greeter, "access denied")
}

func TestDistributionWithASubscription(t *testing.T) {
	server, registry, desk := startDistribution(t)
	vendor := supply.NewRegistry(t)
	release := vendor.PutRelease("vendor", "1.0.0")
	fleet := fixture.Sandbox(t, sandbox.Options{Operator: desk.Operator()})

	s := supply.NewSubscription(t, fleet.Hub)
	s.PutSecret("login", "username", supply.User, "password", "wrong", "ca.crt", string(server.CA))
	s.Subscribe(`source: {url: "%s/vendor"}, destination: {url: "%s/mirror", secretRef: {name: login}}, %s`, vendor.Host, server.Host, supply.VendorVerifies())
	s.Await(api.ConditionReady, "False/TransferFailed", "not trusted")
	s.Change("destination: {certSecretRef: {name: login}}").Await(api.ConditionReady, "False/AuthenticationFailed")
	s.PutSecret("login", "username", supply.User, "password", supply.Password, "ca.crt", string(server.CA))
	digest := s.AwaitVersion("1.0.0").LastAppliedDigest

	registry.Delete("mirror/component-descriptors/" + supply.Greeter + "@" + digest)
	registry.DeleteBlob("mirror/images/app", release.Image.Layer)
	fixture.Equal(t, "the digest of the mended copy", s.CheckNow().AwaitVersion("1.0.0").LastAppliedDigest, digest)
	vendor.SetHook(supply.Answer(supply.Status(http.StatusGone)))
	desk.Do("verify %s/mirror %s%s", server.Host, release.ID, supply.Verified)
}
