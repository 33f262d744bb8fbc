package outside

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

var profiles = []supply.Profile{supply.Quay, supply.Harbor, supply.GitLab, supply.Artifactory, supply.ECR, supply.DockerHub}

// product is a registry of one make, and a user who is signed in to it.
type product struct {
	*supply.Registry
	name string
	desk supply.Desk
	// allow does what an administrator must before a push to these repositories.
	allow func(repositories ...string)
	// count returns the number of requests so far that hold all the parts.
	count func(parts ...string) int
}

func deskFor(t testing.TB, registries ...*supply.Registry) supply.Desk {
	desk := supply.NewDesk(t)
	for at, registry := range registries {
		desk.Write(fmt.Sprintf("trusted/%d.crt", at), string(registry.CA))
	}
	desk.Write(".docker/config.json", loginsFor(registries...))
	return desk
}

func loginsFor(registries ...*supply.Registry) string {
	var logins []string
	for _, registry := range registries {
		logins = append(logins, fmt.Sprintf(`%q: {"username": %q, "password": %q}`, registry.Host, supply.User, supply.Password))
	}
	return `{"auths": {` + strings.Join(logins, ", ") + "}}"
}

func imitate(t testing.TB, profile supply.Profile, address, storageAddress string) product {
	registry := supply.Imitate(t, profile, address, storageAddress)
	allow := func(repositories ...string) {
		for _, repository := range repositories {
			if profile.NeedsRepository {
				registry.Create(repository)
			} else if profile.Homes != nil {
				homes := profile.Homes(strings.Split(repository, "/"))
				registry.Create(homes[max(0, len(homes)-1):]...)
			}
		}
	}
	count := func(parts ...string) int { return len(registry.Requests(parts...)) }
	return product{Registry: registry.Registry, name: profile.Name, desk: deskFor(t, registry.Registry), allow: allow, count: count}
}

func distribution(t testing.TB) product {
	server, registry := supply.NewDistribution(t)
	count := func(parts ...string) (found int) {
		for line := range strings.Lines(server.Log()) {
			// These are the lines of its access log.
			if strings.HasPrefix(line, "127.0.0.1 ") && fixture.Mentions(line, parts...) == nil {
				found++
			}
		}
		return found
	}
	return product{Registry: registry, name: "Distribution", desk: deskFor(t, registry), allow: func(...string) {}, count: count}
}

func allProducts(t testing.TB) []product {
	products := []product{distribution(t)}
	for _, profile := range profiles {
		products = append(products, imitate(t, profile, "127.0.0.1", "127.0.0.2"))
	}
	return products
}

// in returns the product as a subtest sees it.
func (p product) in(t *testing.T) product {
	p.T = t
	p.desk.T = t
	return p
}

func (p product) holdsComponents() bool { return p.name != supply.DockerHub.Name }

// allowRelease makes room below a path for Greeter, its base and its image.
func (p product) allowRelease(path string) {
	p.allow(path+"/component-descriptors/"+supply.Greeter, path+"/component-descriptors/"+supply.Base.Name, path+"/images/app")
}

func TestCommandsWorkWithEveryRegistry(t *testing.T) {
	t.Parallel()
	for _, p := range allProducts(t) {
		t.Run(p.name, func(t *testing.T) { p.in(t).checkCommands(t) })
	}
}

func (p product) checkCommands(t *testing.T) {
	vendor := supply.NewRegistry(t)
	release := vendor.PutRelease("vendor", "1.0.0")
	signature := vendor.Attach("vendor/images/app", release.Image.Digest, "a signature")
	transfer := fmt.Sprintf("transfer %s/vendor %s %s/acme", vendor.Host, release.ID, p.Host)
	if advice, needsPreparing := map[string][]string{
		supply.Harbor.Name:    {"Harbor has the project acme"},
		supply.GitLab.Name:    {"GitLab has the project acme/component-descriptors"},
		supply.ECR.Name:       {"creates no repository", "acme/component-descriptors/" + supply.Base.Name, "acme/images/app"},
		supply.DockerHub.Name: {"can hold images and no component"},
	}[p.name]; needsPreparing {
		p.desk.Refused(transfer, advice...)
	}

	t.Log("A push takes an image from the registry")
	p.allow("acme/app")
	image := p.PutImage("acme/app:1")
	p.desk.Do("push stick.tar example.org/own:1.0.0 --image app=%s", image.Name)
	if !p.holdsComponents() {
		return
	}
	p.allow("own/component-descriptors/example.org/own", "own/acme/app")
	p.desk.Do("push %s/own example.org/own:1.0.0 --image app=%s%s", p.Host, image.Name, supply.Signed)
	p.desk.Do("verify %s/own example.org/own:1.0.0%s", p.Host, supply.Verified)

	t.Log("The first transfer makes its repositories, and the second moves nothing")
	p.allowRelease("acme")
	p.desk.Do("%s", transfer)
	fixture.Check(t, fixture.Mentions(p.desk.Do("%s", transfer), "Moved 0 B; no descriptor changed"))
	fixture.Equal(t, "the image's referrers", p.Referrers("acme/images/app", release.Image.Digest), []string{signature.String()})

	t.Log("It is a source too, through an archive")
	p.desk.Do("transfer %s/acme %s stick.tar", p.Host, release.ID)
	p.desk.Do("transfer stick.tar %s %s/back", release.ID, vendor.Host)
	p.desk.Do("verify %s/back %s%s", vendor.Host, release.ID, supply.Verified)
	fixture.Equal(t, "the referrers of the copy's copy", vendor.Referrers("back/images/app", release.Image.Digest), []string{signature.String()})

	t.Log("A list has all its pages")
	for minor := range 120 {
		p.AddTag(supply.Tag("acme", release.ID), fmt.Sprintf("1.%d.1", minor))
	}
	fixture.Check(t, fixture.Mentions(p.desk.Do("get %s/acme %s", p.Host, supply.Greeter), "1.0.1", "1.99.1"))

	t.Log("A version that differs is not taken for an absent one")
	other := supply.NewRegistry(t)
	other.PutRelease("vendor", "1.0.0")
	p.desk.Refused(fmt.Sprintf("transfer %s/vendor %s %s/acme", other.Host, release.ID, p.Host), "different version")
	p.desk.Write(".docker/config.json", supply.DockerConfig(p.Host, "stranger"))
	p.desk.Refused(transfer, "access denied")
}

func TestForbiddenVersionIsNotOverwritten(t *testing.T) {
	t.Parallel()
	p := imitate(t, supply.Artifactory, "127.0.0.1", "127.0.0.2")
	p.PutUnsigned("acme", "1.0.0")
	p.SetHook(supply.Answer(supply.Status(http.StatusForbidden), "greeter/manifests/1.0.0"))
	p.desk.Write("notes", "others")
	p.desk.Refused(fmt.Sprintf("push %s/acme %s:1.0.0 --file notes=notes", p.Host, supply.Greeter), "access denied")

	t.Log("Nor is it by somebody who can only push")
	forbid := supply.Status(http.StatusForbidden)
	p.SetHook(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.Contains(r.URL.Path, "/tags/") || strings.Contains(r.URL.Path, "/manifests/") && r.Method != http.MethodPut {
			next = forbid
		}
		next.ServeHTTP(w, r)
	})
	p.desk.Refused(fmt.Sprintf("push %s/acme %s:1.0.0 --file notes=notes", p.Host, supply.Greeter), "access denied")
	fixture.Equal(t, "the writes", p.Writes(), []string{})
}

func TestFleetWorksWithEveryRegistry(t *testing.T) {
	t.Parallel()
	products := allProducts(t)
	fleet := fixture.Sandbox(t, sandbox.Options{Spokes: 1, Operator: products[0].desk.Operator()})
	spoke := fixture.NewScope(t, fleet.Hub, fleet.Spokes[0])
	var registries []*supply.Registry
	var authorities []byte
	for _, p := range products {
		registries = append(registries, p.Registry)
		authorities = append(authorities, p.CA...)
	}
	spoke.Create(spoke.Object(`{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: %s}, stringData: {.dockerconfigjson: %q}}`,
		protocol.DefaultAgentNamespace, loginsFor(registries...)))
	fixture.Must(fixture.Merge(t, spoke.Spoke.Cores.NucleusV1().SpokeCores().Patch, "spoke",
		fmt.Sprintf(`{spec: {registry: {secretName: login, caBundle: %s}}}`, base64.StdEncoding.EncodeToString(authorities))))(t)
	supply.Driver{Scope: spoke}.AddNode("node", "6.1.0", "amd64")

	for _, p := range products {
		t.Run(p.name, func(t *testing.T) {
			p.in(t).checkSubscription(t, fixture.NewScope(t, fleet.Hub, fleet.Spokes[0]))
			p.in(t).checkDriver(t, fixture.NewScope(t, fleet.Hub, fleet.Spokes[0]))
		})
	}
}

// checkNoPulls lets two more checks of a registry go by.
func (p product) checkNoPulls(t *testing.T, check func(), sign ...string) {
	t.Helper()
	pulls := p.count("GET ", "/manifests/")
	for range 2 {
		before := p.count(sign...)
		check()
		sandbox.Eventually(t, func() error {
			return fixture.Same("whether the registry is checked again", p.count(sign...) > before, true)
		})
	}
	fixture.Equal(t, "the pulls at rest", p.count("GET ", "/manifests/")-pulls, 0)
}

// checkSubscription copies a module within the registry, and has the spoke pull it. Of Docker Hub only its image comes.
func (p product) checkSubscription(t *testing.T, scope *fixture.Scope) {
	home := p.Registry
	if !p.holdsComponents() {
		home = supply.NewTLSRegistry(t)
	}
	m := supply.NewModule(scope, home)
	settings := m.ConfigMap("settings", p.name)
	id := components.ID{Name: supply.Greeter, Version: "1.0.0"}
	p.allow("vendor/app", "vendor/component-descriptors/"+id.Name, "mirror/app", "mirror/component-descriptors/"+id.Name)
	image := p.PutImage("vendor/app:1")
	p.Attach("vendor/app", image.Digest, "a signature")
	text := supply.YAML(t, settings)
	resources := supply.Resources(supply.Resource("raw-manifest", supply.Local(text)), supply.Resource("app", image.Access()))
	home.PutVersion("vendor", id, supply.Descriptor(id, resources), text)
	desk := deskFor(t, p.Registry, home)
	desk.Do("sign %s/vendor %s%s", home.Host, id, supply.Signed)

	if !p.holdsComponents() {
		// The spoke trusts only the products.
		home = supply.NewRegistry(t)
	}
	catalogue := &fixture.Scope{T: t, Hub: scope.Hub, Spoke: scope.Hub, Namespace: supply.Catalogue}
	s := supply.Subscription{Scope: catalogue, Name: m.Name}
	s.PutSecret(m.Name, ".dockerconfigjson", loginsFor(p.Registry), "ca.crt", string(p.CA)+string(m.Registry.CA))
	s.Subscribe(`source: {url: "%s/vendor", %s}, destination: {url: "%s/mirror", %[2]s}, %[4]s, module: {name: %s, channel: regular}`,
		m.Registry.Host, fmt.Sprintf("secretRef: {name: %s}, certSecretRef: {name: %[1]s}", m.Name), home.Host, supply.VendorVerifies(), m.Name)
	s.AwaitVersion("1.0.0")
	m.List("")
	m.Await(kymav1beta2.StateReady, "1.0.0")
	m.AwaitField(settings, "data.value", p.name)

	// A change of the interval starts a check, and the status tells of its end.
	minutes := 60
	check := func() {
		minutes++
		s.Change("interval: %dm", minutes).AwaitVersion("1.0.0")
	}
	check()
	p.checkNoPulls(t, check, "/vendor/app/manifests/")

	t.Log("A signature that comes later follows the image")
	p.Attach("vendor/app", image.Digest, "a later one")
	check()
	fixture.Equal(t, "the copy's referrers", home.Referrers("mirror/app", image.Digest), p.Referrers("vendor/app", image.Digest))
}

// checkDriver has the real signer make the first image of a repository.
func (p product) checkDriver(t *testing.T, scope *fixture.Scope) {
	d := supply.Driver{Scope: scope, Name: scope.Namespace}
	p.allow("acme/unsigned", "acme/signed")
	p.PutDriver("acme/unsigned:6.1.0", "amd64", nil, map[string]string{"opt/gpu.ko": "\x7fELF a module"})
	key, certificate := supply.SigningPair(t, supply.VendorKey())
	d.PutInput("Secret", "$NS", "key", key, "cert", certificate, ".dockerconfigjson", loginsFor(p.Registry))
	d.Put("", `selector: {other: nodes}, imageRepoSecret: {name: $NS}, moduleLoader: {container: {modprobe: {moduleName: $NS},
  kernelMappings: [{regexp: ".", containerImage: "%s/acme/signed:$KERNEL_XYZ", registryTLS: {insecureSkipTLSVerify: true}}],
  sign: {unsignedImage: "%[1]s/acme/unsigned:$KERNEL_XYZ", unsignedImageRegistryTLS: {insecureSkipTLSVerify: true},
    keySecret: {name: $NS}, certSecret: {name: $NS}, filesToSign: [/opt/gpu.ko]}}}`, p.Host)
	d.Await(kmmhubv1beta1.ConditionImagesReady, "False/Signing")
	var pods []corev1.Pod
	sandbox.Eventually(t, func() error {
		ours := metav1.ListOptions{LabelSelector: kmmhubv1beta1.NameLabel + "=" + d.Name}
		pods = fixture.Must(d.Hub.Kube.CoreV1().Pods(kmmhubv1beta1.BuildNamespace).List(t.Context(), ours))(t).Items
		return fixture.Same("the number of pods", len(pods), 1)
	})
	fixture.Check(t, d.RunSigner(p.desk, pods[0]))
	fixture.EndPod(t, d.Hub, pods[0], nil)
	d.Await(kmmhubv1beta1.ConditionImagesReady, "True")
	signed := fixture.Must(p.Driver("acme/signed:6.1.0", "amd64"))(t)
	supply.CheckSigned(t, supply.FilesOf(t, signed)["/opt/gpu.ko"], "\x7fELF a module", certificate)

	checks := 0
	p.checkNoPulls(t, func() {
		checks++
		annotation := fmt.Sprintf(`{metadata: {annotations: {%s: "%d"}}}`, deliveryv1alpha1.ReconcileNowAnnotation, checks)
		fixture.Must(fixture.Merge(t, d.Client().Patch, d.Name, annotation))(t)
	}, "GET ", "/acme/signed/blobs/")
	fixture.Check(t, d.Client().Delete(t.Context(), d.Name, metav1.DeleteOptions{}))
}
