package integration

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// between is the fields of a subscription from a source's path vendor to a destination's path mirror.
const between = `source: {url: "%s/vendor"}, destination: {url: "%s/mirror"}, %s`

func supplyChain(t *testing.T) (s supply.Subscription, vendor, mirror *supply.Registry) {
	t.Parallel()
	return supply.NewSubscription(t, fleet.Hub), supply.NewRegistry(t), supply.NewRegistry(t)
}

func lacks(t *testing.T, in *components.Repository, release supply.Release) {
	t.Helper()
	_, err := in.Get(t.Context(), release.ID)
	fixture.Equal(t, fmt.Sprintf("whether %s lacks %s", in, release.ID), errors.Is(err, oci.ErrNotFound), true)
}

func TestSubscriptionFollowsReleases(t *testing.T) {
	s, vendor, mirror := supplyChain(t)
	ctx := t.Context()
	old, first, tooNew := vendor.PutRelease("vendor", "0.0.0"), vendor.PutRelease("vendor", "1.0.0"), vendor.PutRelease("vendor", "2.0.0")
	status := s.Subscribe(between+`, semver: "<2"`, vendor.Host, mirror.Host, supply.VendorVerifies()).AwaitVersion("1.0.0", "verified and copied")
	fixture.Equal(t, "the status", []string{status.LastAttemptedVersion, status.ReplicatedRepositoryURL, status.LastAppliedDigest},
		[]string{"1.0.0", mirror.Host + "/mirror", mirror.Manifest(supply.Tag("mirror", first.ID)).Digest.String()})
	fixture.Check(t, supply.Verify(ctx, mirror.At("mirror"), first.ID))
	lacks(t, mirror.At("mirror"), old)
	lacks(t, mirror.At("mirror"), tooNew)
	awaitEvent(t, fleet.Hub, s.Name, "ComponentReplicated")
	awaitMetric(t, fleet.Process("hub-controller"), `wheelwright_component_subscriptions{ready="True"}`, "wheelwright_component_read_bytes_total")

	t.Log("A check that finds nothing new writes nothing")
	mirror.ForgetRequests()
	s.CheckNow()
	fixture.Equal(t, "the writes", len(mirror.Writes())+len(vendor.Writes()), 0)

	t.Log("A deleted copy and a new destination are noticed")
	mirror.Delete(supply.Tag("mirror", first.ID))
	s.CheckNow()
	fixture.Check(t, supply.Verify(ctx, mirror.At("mirror"), first.ID))
	s.Change(`destination: {url: "%s/moved"}`, mirror.Host).AwaitVersion("1.0.0")
	fixture.Check(t, supply.Verify(ctx, mirror.At("moved"), first.ID))

	t.Log("The interval brings a new build, and its withdrawal no step back")
	s.Change("interval: 1s").AwaitVersion("1.0.0")
	build := vendor.PutRelease("vendor", "1.0.0+2")
	s.AwaitVersion("1.0.0+2")
	vendor.Delete(supply.Tag("vendor", build.ID))
	s.AwaitVersion("1.0.0+2", "no longer has")

	t.Log("A narrower constraint does step back")
	s.Change(`semver: "<1"`).AwaitVersion("0.0.0")
	fixture.Check(t, supply.Verify(ctx, mirror.At("moved"), old.ID))

	fixture.Check(t, s.Client().Delete(ctx, s.Name, metav1.DeleteOptions{}))
	fixture.Check(t, supply.Verify(ctx, mirror.At("moved"), build.ID))
}

func TestVerifyHoldsWithoutADestination(t *testing.T) {
	s, vendor, _ := supplyChain(t)
	release := vendor.PutRelease("vendor", "1.0.0")
	s.Subscribe(`source: {url: "%s/vendor"}, verify: [{name: release, publicKey: {secretRef: {name: key}}}]`, vendor.Host)
	s.Await(api.ConditionStalled, "True/VerificationFailed", "Secret key does not exist")
	putKey := func(key []byte) {
		s.PutSecret("key", supply.SignatureName, "\ufeff"+strings.ReplaceAll(string(key), "\n", "\r\n"))
	}

	t.Log("An outage is retried, without waiting for the interval")
	vendor.SetHook(supply.Answer(supply.Status(http.StatusTeapot), release.Image.Layer.Hex))
	putKey(signature.PublicPEM(&supply.VendorKey().PublicKey))
	s.Await(api.ConditionReady, "False/GetComponentDescriptorFailed", "418")
	vendor.SetHook(nil)
	fixture.Equal(t, "where it is", s.AwaitVersion("1.0.0", "is verified.").ReplicatedRepositoryURL, vendor.Host+"/vendor")

	vendor.SetHook(supply.Corrupt(release.Image.Layer.Hex))
	s.CheckNow().Await(api.ConditionReady, "False/VerificationFailed", `resource "app"`)
	putKey(signature.PublicPEM(&supply.OtherKey().PublicKey))
	s.Await(api.ConditionReady, "False/VerificationFailed", "not made with this key")
	awaitEvent(t, fleet.Hub, s.Name, api.ReasonVerificationFailed)
}

func TestOneBadVersionHoldsUpNoOther(t *testing.T) {
	s, vendor, mirror := supplyChain(t)
	good, unsigned := []supply.Release{vendor.PutRelease("vendor", "1.0.0"), vendor.PutRelease("vendor", "1.1.0")}, vendor.PutUnsigned("vendor", "1.2.0")
	s.Subscribe(between, vendor.Host, mirror.Host, supply.VendorVerifies()).Await(api.ConditionReady, "False/VerificationFailed", "1.2.0 has no signature")
	fixture.Equal(t, "the writes for an unsigned version", len(mirror.Writes()), 0)

	status := s.Change("versionPolicy: All").Await(api.ConditionReady, "False/VerificationFailed")
	fixture.Equal(t, "the attempted and applied versions", []string{status.LastAttemptedVersion, status.LastAppliedVersion}, []string{"1.2.0", "1.1.0"})
	for _, release := range good {
		fixture.Check(t, supply.Verify(t.Context(), mirror.At("mirror"), release.ID))
	}
	lacks(t, mirror.At("mirror"), unsigned)
	supply.Sign(t, vendor.At("vendor"), unsigned.ID, components.Signing{})
	s.CheckNow().AwaitVersion("1.2.0", "3 versions")

	vendor.PutRelease("vendor", "1.3.0", supply.Resource("chart", "{type: helm}", `digest: {hashAlgorithm: SHA-256, normalisationAlgorithm: genericBlobDigest/v1, value: ab}`))
	s.CheckNow().Await(api.ConditionReady, "False/VerificationFailed", `"helm"`, "allowUncheckedResources")
	s.Change("allowUncheckedResources: true").AwaitVersion("1.3.0", `Not checked: resource "chart"`)
}

func TestCredentialsWakeTheSubscription(t *testing.T) {
	s, _, _ := supplyChain(t)
	both := supply.NewTLSRegistry(t)
	release := both.PutRelease("vendor", "1.0.0")
	both.SetHook(supply.Logins)
	s.Subscribe(`source: {url: "%s/vendor", secretRef: {name: from}, certSecretRef: {name: ca}}, destination: {url: "%[1]s/mirror", secretRef: {name: to}, certSecretRef: {name: ca}}`, both.Host)
	s.Await(api.ConditionStalled, "True/AuthenticationFailed", "Secret from does not exist")
	s.PutSecret("from", "username", "vendor", "password", supply.Password+"\n")
	s.PutSecret("ca", "tls.crt", string(both.CA))
	s.Await(api.ConditionStalled, "True/AuthenticationFailed", `needs the key "ca.crt"`)
	s.PutSecret("ca", "ca.crt", string(both.CA))
	s.PutSecret("to", "username", "vendor", "password", supply.Password)
	s.Await(api.ConditionReady, "False/AuthenticationFailed", "access denied to "+both.Host+"/mirror")

	t.Log("Two logins for one host stay apart")
	s.PutSecret("to", ".ocmcredentialconfig", fmt.Sprintf(`{type: credentials.config.ocm.software, consumers: [{identity: {type: OCIRegistry, hostname: 127.0.0.1},
  credentials: [{type: Credentials, properties: {username: mirror, password: %s}}]}]}`, supply.Password))
	s.AwaitVersion("1.0.0", "no signature checked")

	t.Log("A ServiceAccount and its pull secrets are watched too")
	s.Change(`source: {secretRef: null}, serviceAccountName: puller`).Await(api.ConditionStalled, "True/AuthenticationFailed", "ServiceAccount puller does not exist")
	s.Create(s.Object(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: puller, namespace: $NS}, imagePullSecrets: [{name: pull}]}`))
	s.Await(api.ConditionStalled, "True/AuthenticationFailed", "Secret pull does not exist")
	s.PutSecret("pull", ".dockerconfigjson", supply.DockerConfig(both.Host, "vendor"))
	s.AwaitVersion("1.0.0")
	fixture.Check(t, s.Hub.Kube.CoreV1().Secrets(s.Namespace).Delete(t.Context(), "pull", metav1.DeleteOptions{}))
	fixture.Equal(t, "the version after a failure", s.Await(api.ConditionStalled, "True").LastAppliedVersion, "1.0.0")

	both.SetHook(nil)
	fixture.Check(t, supply.Verify(t.Context(), both.At("mirror"), release.ID))
}

func TestSlowRegistryHoldsUpOnlyItsOwn(t *testing.T) {
	s, vendor, mirror := supplyChain(t)
	slow := supply.NewRegistry(t)
	slow.SetHook(supply.Answer(supply.Hang, "PATCH"))
	release := vendor.PutRelease("vendor", "1.0.0")
	var stuck []supply.Subscription
	for range 12 {
		stuck = append(stuck, s.Sibling().Subscribe(between, vendor.Host, slow.Host, ""))
	}
	sandbox.Eventually(t, func() error { return fixture.Same("whether eight hang", len(slow.Requests("PATCH")) >= 8, true) })
	s.Subscribe(between, vendor.Host, mirror.Host, "").AwaitVersion("1.0.0")

	t.Log("Suspending ends a copy that is under way")
	for _, one := range stuck {
		one.Change("suspend: true").Await(api.ConditionReady, "Unknown/Suspended")
	}
	slow.SetHook(nil)
	lacks(t, slow.At("mirror"), release)
	stuck[0].Change("suspend: false").AwaitVersion("1.0.0")
}

func TestBadSubscriptionsSayWhy(t *testing.T) {
	s, vendor, mirror := supplyChain(t)
	vendor.PutRelease("vendor", "1.0.0")
	cyclic := components.ID{Name: supply.Greeter, Version: "0.1.0"}
	vendor.PutVersion("vendor", cyclic, supply.Descriptor(cyclic, supply.References(cyclic)))
	mirror.SetHook(supply.Answer(supply.Status(http.StatusInsufficientStorage), "PUT"))
	for _, test := range []struct{ fields, other, reason, part string }{
		{`semver: "newest"`, api.ConditionStalled, api.ReasonSemverConversionFailed, "spec.semver"},
		{`semver: ">5"`, api.ConditionReconciling, api.ReasonPullingLatestVersionFailed, "has 2 versions"},
		{`semver: "<1", ` + supply.VendorVerifies(), api.ConditionReconciling, api.ReasonVerificationFailed, "no signature"},
		{`semver: "<1", destination: {url: "` + mirror.Host + `"}`, api.ConditionReconciling, api.ReasonGetComponentDescriptorFailed, "cycle"},
		{`destination: {url: "` + mirror.Host + `"}`, api.ConditionReconciling, api.ReasonTransferFailed, "507"},
		{`destination: {url: "http://` + vendor.Host + `/vendor/"}`, api.ConditionStalled, api.ReasonTransferFailed, "never written to"},
		{`verify: [{name: release, publicKey: {value: "not base64!"}}]`, api.ConditionStalled, api.ReasonVerificationFailed, "base64"},
	} {
		status := s.Sibling().Subscribe(`source: {url: "%s/vendor"}, %s`, vendor.Host, test.fields).Await(api.ConditionReady, "False/"+test.reason, test.part)
		fixture.Check(t, fixture.HasCondition(status.Conditions, test.other, "True"))
	}

	s.Subscribe(`source: {url: "%s/vendor"}`, vendor.Host).AwaitVersion("1.0.0", "is available")
	for fields, part := range map[string]string{
		"interval: 0s": "at least 1s", "interval: daily": "interval", `source: {url: "me:secret@example.com"}`: "into a Secret", "verify: [{name: a, publicKey: {}}]": "give the key",
	} {
		fixture.Fails(t, second(fixture.Merge(t, s.Client().Patch, s.Name, "{spec: {"+fields+"}}")), part)
	}
}
