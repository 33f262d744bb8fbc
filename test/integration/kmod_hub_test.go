package integration

import (
	"cmp"
	"crypto"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	utilrand "k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

const imagesReady = kmmhubv1beta1.ConditionImagesReady

// factory is a ManagedClusterModule with its own registry, and stands in for the nodes that would run its Jobs.
type factory struct {
	supply.Driver
	registry *supply.Registry
	desk     supply.Desk
	// ran has the step and platform of each Job that was run.
	ran  []string
	seen sets.Set[types.UID]
	// broken is a kernel whose builds fail.
	broken string
}

func newFactory(s *fixture.Scope) *factory {
	return &factory{Driver: supply.Driver{Scope: s, Name: s.Namespace}, registry: supply.NewRegistry(s.T), desk: supply.NewDesk(s.T), seen: sets.New[types.UID]()}
}

func (f *factory) rekey(key crypto.Signer) (certificate string) {
	keyText, certificate := supply.SigningPair(f.T, key)
	f.PutInput("Secret", "$NS-key", "key", keyText, "cert", certificate)
	return certificate
}

// addCluster makes one that has no agent, and claims these kernels.
func (f *factory) addCluster(index int, platforms ...kernelclaims.Platform) string {
	t, clusters := f.T, f.Hub.Clusters.ClusterV1().ManagedClusters()
	name := fmt.Sprintf("%s-%d", f.Name, index)
	fixture.Must(clusters.Create(t.Context(), &clusterv1.ManagedCluster{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"test": f.Name}}, Spec: clusterv1.ManagedClusterSpec{HubAcceptsClient: index >= 0},
	}, metav1.CreateOptions{}))(t)
	patch := fmt.Appendf(nil, `{"status": {"clusterClaims": %s}}`, fixture.Must(json.Marshal(kernelclaims.Encode(platforms)))(t))
	fixture.Must(clusters.Patch(t.Context(), name, types.MergePatchType, patch, metav1.PatchOptions{}, "status"))(t)
	return name
}

func flagsOf(command []string, name string) map[string]string {
	values := map[string]string{}
	for _, arg := range command {
		if pair, found := strings.CutPrefix(arg, name+"="); found {
			key, value, _ := strings.Cut(pair, "=")
			values[key] = value
		}
	}
	return values
}

// runJobs imitates Buildah, runs the real signer, and ends each pod, for the real Job controller to see.
func (f *factory) runJobs() {
	t, pods := f.T, f.Hub.Kube.CoreV1().Pods(kmmhubv1beta1.BuildNamespace)
	for _, pod := range fixture.Must(pods.List(t.Context(), metav1.ListOptions{LabelSelector: kmmhubv1beta1.NameLabel + "=" + f.Name}))(t).Items {
		if f.seen.Has(pod.UID) {
			continue
		}
		f.seen.Insert(pod.UID)
		first, last := slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers)[0], pod.Spec.Containers[0].Command
		var failure error
		if kernel := flagsOf(first.Command, "--build-arg")["KERNEL_FULL_VERSION"]; first.Name == "sign" {
			f.ran, failure = append(f.ran, "sign"), f.RunSigner(f.desk, pod)
		} else if f.ran = append(f.ran, "build "+kernel); kernel == f.broken {
			failure = errors.New("gpu.c:7: error: no such function")
		} else if target, pushes := strings.CutPrefix(last[len(last)-1], "docker://"+f.registry.Host+"/"); pushes {
			f.registry.PutDriver(target, pod.Spec.NodeSelector[corev1.LabelArchStable], flagsOf(first.Command, "--label"), map[string]string{"opt/lib/modules/" + kernel + "/gpu.ko": someModule})
		}
		fixture.EndPod(t, f.Hub, pod, failure)
	}
}

// awaitJobs runs Jobs until just these have run and the kernels have these states, and returns the kernels.
func (f *factory) awaitJobs(states string, ran ...string) []kmmhubv1beta1.KernelStatus {
	f.T.Helper()
	f.ran = nil
	return f.Until(sandbox.Patience, func(status kmmhubv1beta1.ManagedClusterModuleStatus) error {
		var got []string
		for _, row := range status.Kernels {
			got = append(got, string(row.State))
		}
		before := len(f.ran)
		if f.runJobs(); len(f.ran) > before {
			return errors.New("the status is older than the last Job")
		}
		if err := cmp.Or(fixture.Same("the states", strings.Join(got, " "), states), fixture.Same("the Jobs", slices.Sorted(slices.Values(f.ran)), ran)); err != nil {
			return fmt.Errorf("%w: %+v", err, status.Kernels)
		}
		return nil
	}).Kernels
}

func (f *factory) recheck() {
	fixture.Must(fixture.Merge(f.T, f.Client().Patch, f.Name, fmt.Sprintf(`{metadata: {annotations: {%s: %q}}}`, deliveryv1alpha1.ReconcileNowAnnotation, utilrand.String(8))))(f.T)
}

// awaitSent waits until a cluster's work has the pins of these rows, and no others.
func (f *factory) awaitSent(cluster string, rows ...kmmhubv1beta1.KernelStatus) (module kmmv1beta1.Module) {
	f.T.Helper()
	var want []string
	for _, row := range rows {
		want = append(want, row.Kernel+" "+row.Architecture+" "+row.Pin.Image)
	}
	f.workOn(cluster).Until(func(work *workv1.ManifestWork) error {
		module = kmmv1beta1.Module{}
		fixture.Check(f.T, json.Unmarshal(work.Spec.Workload.Manifests[0].Raw, &module))
		var got []string
		for _, m := range module.Spec.ModuleLoader.Container.KernelMappings {
			got = append(got, m.Literal+" "+m.Architecture+" "+m.ContainerImage)
		}
		return fixture.Same("the mappings", got, want)
	})
	return module
}

func (f *factory) workOn(cluster string) fixture.Work {
	scope := *f.Scope
	scope.Cluster = cluster
	return fixture.Work{Scope: &scope, Name: f.Name}
}

func amd64(kernel string) kernelclaims.Platform {
	return kernelclaims.Platform{Kernel: kernel, Architecture: "amd64"}
}

const builtAndSigned = `selector: {}, moduleLoader: {container: {modprobe: {moduleName: gpu}, containerImage: "%s/$MOD_NAMESPACE/gpu:$KERNEL_FULL_VERSION",
  kernelMappings: [{regexp: "^6", registryTLS: {insecure: true}}], build: {dockerfileConfigMap: {name: $NS}, buildArgs: [{name: FLAVOUR, value: %s}]},
  sign: {keySecret: {name: $NS-key}, certSecret: {name: $NS-key}, filesToSign: ["/opt/lib/modules/$KERNEL_FULL_VERSION/*.ko"]}}}`

func TestEachKernelIsBuiltAndSignedOnce(t *testing.T) {
	f := newFactory(shared(t))
	const clusters = 8
	repository := f.Namespace + "-drivers/gpu"
	mixed := f.addCluster(0, amd64("6.1.0"), amd64("6.1.0+"), kernelclaims.Platform{Kernel: "6.1.0", Architecture: "arm64"}, amd64("5.4.0"))
	for i := 1; i < clusters; i++ {
		f.addCluster(i, amd64("6.1.0"))
	}
	f.addCluster(-1, amd64("6.9.9"))
	f.Put("test: $NS", builtAndSigned, f.registry.Host, "a")
	f.Await(imagesReady, "False/Failed", "ConfigMap", "does not exist")
	f.PutInput("ConfigMap", "$NS", "dockerfile", strings.Repeat("#", 128<<10+1))
	f.Await(imagesReady, "False/Failed", "at most 128 KiB")
	f.PutInput("ConfigMap", "$NS", "dockerfile", "FROM scratch\n")
	f.Await(imagesReady, "False/Failed", "Secret", "does not exist")
	certificate := f.rekey(supply.VendorKey())

	t.Log("A kernel that fails, and one with no mapping, hold up no other")
	f.broken = "6.1.0+"
	rows := f.awaitJobs("Unmapped Ready Ready Failed", "build 6.1.0", "build 6.1.0", "build 6.1.0+", "sign", "sign")
	fixture.Check(t, fixture.Mentions(rows[3].Message, "no such function", "tried again at"))
	sent := f.awaitSent(mixed, rows[1], rows[2]).Spec.ModuleLoader.Container
	fixture.Equal(t, "what is left of building and signing", []any{sent.ImageSettings, sent.KernelMappings[0].Build, sent.KernelMappings[0].Sign, sent.KernelMappings[0].RegistryTLS.Insecure},
		[]any{kmmv1beta1.ImageSettings{}, (*kmmv1beta1.Build)(nil), (*kmmv1beta1.Sign)(nil), true})
	status := f.Await(kmmv1beta1.ConditionReady, "False/Degraded", mixed)
	fixture.Equal(t, "the counts", []int32{status.NumberDesired, status.NumberDegraded, status.NumberApplied, rows[1].Clusters}, []int32{clusters, 1, 0, clusters})
	sandbox.Eventually(t, func() error { return fixture.Same("the number of Jobs that are kept", len(f.Jobs()), 1) })

	t.Log("The tag has both architectures, and was never unsigned")
	for _, row := range rows[1:3] {
		image := fixture.Must(f.registry.Driver(repository+":6.1.0", row.Architecture))(t)
		supply.CheckSigned(t, supply.FilesOf(t, image)["/opt/lib/modules/6.1.0/gpu.ko"], someModule, certificate)
		fixture.Equal(t, "the pin", row.Pin.Image, f.registry.Host+"/"+repository+":6.1.0@"+fixture.Must(image.Digest())(t).String())
	}
	fixture.Equal(t, "the writes of the tag", len(slices.DeleteFunc(f.registry.Writes(), func(r string) bool { return !strings.HasSuffix(r, "/manifests/6.1.0") })), 2)

	t.Log("The failed build is tried again")
	f.broken = ""
	rows = f.awaitJobs("Unmapped Ready Ready Ready", "build 6.1.0+", "sign")
	f.awaitSent(mixed, rows[1:]...)
	sandbox.Eventually(t, func() error { return fixture.Same("the number of Jobs", len(f.Jobs()), 0) })

	t.Log("A new cluster costs no request to the registry, and one that leaves loses its work")
	f.registry.ForgetRequests()
	cluster := f.addCluster(clusters, amd64("6.1.0"))
	f.awaitSent(cluster, rows[1])
	fixture.PatchCluster(t, f.Hub, mixed, `{metadata: {labels: {test: null}}}`)
	f.workOn(mixed).AwaitGone()
	rows = f.awaitJobs("Ready")
	fixture.Equal(t, "the requests", len(f.registry.Requests()), 0)

	t.Log("Clusters keep their image while a new Dockerfile is built")
	f.PutInput("ConfigMap", "$NS", "dockerfile", "\ufeffFROM scratch\r\nLABEL a=b\r\n")
	fixture.Equal(t, "the pin meanwhile", f.Await(imagesReady, "False/Building").Kernels[0].Pin, rows[0].Pin)
	f.awaitSent(cluster, f.awaitJobs("Ready", "build 6.1.0", "sign")...)

	t.Log("New parameters wait for the image that they came with")
	first := f.workOn(cluster).Get().Generation
	f.Put("test: $NS", strings.Replace(builtAndSigned, "moduleName: gpu", "moduleName: gpu, parameters: [b]", 1), f.registry.Host, "b")
	f.Await(imagesReady, "False/Building")
	sent = f.awaitSent(cluster, f.awaitJobs("Ready", "build 6.1.0", "sign")...).Spec.ModuleLoader.Container
	fixture.Equal(t, "the parameters, and the writes of the work", []any{sent.Modprobe.Parameters, f.workOn(cluster).Get().Generation - first}, []any{[]string{"b"}, int64(1)})
	certificate = f.rekey(supply.OtherKey())
	rows = f.awaitJobs("Ready", "sign")
	_, digest, _ := strings.Cut(rows[0].Pin.Image, "@")
	supply.CheckSigned(t, supply.FilesOf(t, fixture.Must(f.registry.Driver(repository+"@"+digest, "amd64"))(t))["/opt/lib/modules/6.1.0/gpu.ko"], someModule, certificate)

	t.Log("A tag that a retention rule removes is put back, and nothing is reloaded")
	untouched := fixture.Untouched(f.workOn(cluster))
	removeTags := func() {
		for _, tag := range f.registry.Tags(repository) {
			f.registry.Delete(repository + ":" + tag)
		}
	}
	removeTags()
	f.recheck()
	sandbox.Eventually(t, func() error { return second(f.registry.Driver(repository+":6.1.0", "amd64")) })
	fixture.Equal(t, "the pin", f.awaitJobs("Ready")[0].Pin, rows[0].Pin)

	t.Log("An image that the registry has lost is made again only when somebody asks")
	removeTags()
	f.registry.Delete(repository + "@" + digest)
	f.recheck()
	f.Await(imagesReady, "False/Failed", "has lost", "imageRebuildTriggerGeneration")
	fixture.Equal(t, "the Jobs", len(f.Jobs()), 0)
	untouched()
	f.Put("test: $NS", "imageRebuildTriggerGeneration: 1, "+builtAndSigned, f.registry.Host, "b")
	f.awaitSent(cluster, f.awaitJobs("Ready", "build 6.1.0", "sign")...)

	t.Log("No garbage collector decides about a work")
	fixture.Must(fixture.Merge(t, f.workOn(cluster).Works().Patch, f.Name, fmt.Sprintf(`{metadata: {ownerReferences: [{apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1,
  kind: ManagedClusterModule, name: %s, uid: %s}]}}`, f.Name, fixture.Must(f.Client().Get(t.Context(), f.Name, metav1.GetOptions{}))(t).UID)))(t)
	f.workOn(cluster).Until(func(work *workv1.ManifestWork) error {
		return fixture.Same("the number of owners", len(work.OwnerReferences), 0)
	})

	fixture.Check(t, f.Client().Delete(t.Context(), f.Name, metav1.DeleteOptions{}))
	sandbox.Eventually(t, func() error { return fixture.Gone(f.Client().Get(t.Context(), f.Name, metav1.GetOptions{})) })
	fixture.Check(t, fixture.Gone(f.workOn(cluster).Works().Get(t.Context(), f.Name, metav1.GetOptions{})))
	awaitMetric(t, fleet.Process("hub-controller"), `wheelwright_kmod_jobs_total{step="sign"}`, `wheelwright_kmod_kernels{state="Ready"}`)
}

func TestJobsThatNoNodeTakesHoldUpNoOthers(t *testing.T) {
	f := newFactory(shared(t))
	f.PutInput("ConfigMap", "$NS", "dockerfile", "FROM scratch\n")
	f.rekey(supply.VendorKey())
	var platforms []kernelclaims.Platform
	for i := range 9 {
		platforms = append(platforms, kernelclaims.Platform{Kernel: fmt.Sprintf("6.%d.0", i), Architecture: "arm64"})
	}
	for i, third := range slices.Collect(slices.Chunk(platforms, 3)) {
		f.addCluster(i, third...)
	}
	f.Put("test: $NS", builtAndSigned, f.registry.Host, "a")
	awaitCount := func(want int) {
		sandbox.Eventually(t, func() error { return fixture.Same("the number of Jobs", len(f.Jobs()), want) })
	}
	awaitCount(8)
	f.addCluster(3, amd64("6.9.0"))
	awaitCount(9)
	fixture.Check(t, f.Client().Delete(t.Context(), f.Name, metav1.DeleteOptions{}))
	awaitCount(0)
}

func TestPrebuiltImagesArePinned(t *testing.T) {
	f := newFactory(shared(t))
	cluster := f.addCluster(0, amd64("6.1.0"), amd64("6.2.0"))
	put := func(top, container string) error {
		return f.TryPut("test: $NS", `selector: {}, imageRepoSecret: {name: $NS-login}, moduleLoader: {container: {modprobe: {moduleName: gpu}, %s}}, %s`, container, top)
	}
	prebuilt := fmt.Sprintf(`kernelMappings: [{regexp: ".", containerImage: "%s/vendor/gpu:$KERNEL_XYZ"}]`, f.registry.Host)
	first := f.registry.PutDriver("vendor/gpu:6.1.0", "amd64", nil, map[string]string{"opt/gpu.ko": someModule})
	f.registry.PutDriver("vendor/gpu:6.2.0", "arm64", nil)
	f.registry.SetHook(supply.Logins)
	f.PutInput("Secret", "$NS-login", ".dockerconfigjson", supply.DockerConfig(f.registry.Host, "stranger"))
	fixture.Check(t, put("dra: {driverName: gpu}", prebuilt))
	f.Await(imagesReady, "False/Failed", "access denied")
	f.Await(kmmv1beta1.ConditionUnsupportedFields, "True", "dra")
	f.PutInput("Secret", "$NS-login", ".dockerconfigjson", supply.DockerConfig(f.registry.Host, "vendor"))
	rows := f.awaitJobs("Ready Failed")
	fixture.Check(t, cmp.Or(fixture.Mentions(rows[0].Pin.Image, first.String()), fixture.Mentions(rows[1].Message, "no image", "for amd64")))
	f.awaitSent(cluster, rows[0])

	t.Log("Neither a moved tag nor an outage changes the pin, and the trigger does")
	moved := f.registry.PutDriver("vendor/gpu:6.1.0", "amd64", nil, map[string]string{"opt/gpu.ko": someModule + "2"})
	f.recheck()
	f.Until(sandbox.Patience, func(status kmmhubv1beta1.ManagedClusterModuleStatus) error {
		return cmp.Or(fixture.Mentions(status.Kernels[0].Message, "has moved"), fixture.Same("the pin", status.Kernels[0].Pin, rows[0].Pin))
	})
	untouched := fixture.Untouched(f.workOn(cluster))
	f.registry.SetHook(supply.Answer(supply.Status(http.StatusTeapot)))
	f.recheck()
	fixture.Equal(t, "the pin", f.awaitJobs("Failed Failed")[0].Pin, rows[0].Pin)
	fixture.Must(f.Client().Patch(t.Context(), f.Name, types.MergePatchType, []byte(`{"status": null}`), metav1.PatchOptions{}, "status"))(t)
	fixture.Equal(t, "the image after a restore without the status", f.awaitJobs("Failed Failed")[0].Pin.Image, rows[0].Pin.Image)
	f.registry.SetHook(nil)
	f.recheck()
	fixture.Equal(t, "the pin once the registry is back", f.awaitJobs("Ready Failed")[0].Pin, rows[0].Pin)
	untouched()
	fixture.Check(t, put("imageRebuildTriggerGeneration: 1", prebuilt))
	fixture.Check(t, fixture.Mentions(f.awaitJobs("Ready Failed")[0].Pin.Image, moved.String()))

	t.Log("A vendor's image is signed without a build")
	f.rekey(supply.VendorKey())
	signed := func(tag, files string) string {
		return fmt.Sprintf(`kernelMappings: [{regexp: ".", containerImage: "%s/signed:%s"}], sign: {unsignedImage: "%[1]s/vendor/gpu:$KERNEL_XYZ",
  keySecret: {name: $NS-key}, certSecret: {name: $NS-key}, filesToSign: [%[3]s]}`, f.registry.Host, tag, files)
	}
	fixture.Check(t, put("", signed("$KERNEL_XYZ", "/opt/gpu.ko")))
	f.awaitJobs("Ready Failed", "sign")
	fixture.Check(t, put("", signed("$KERNEL_XYZ", "/opt/other.ko")))
	fixture.Check(t, fixture.Mentions(f.awaitJobs("Failed Failed", "sign")[0].Message, "no file in the image matches /opt/other.ko"))

	t.Log("Faults are named")
	for container, part := range map[string]string{
		signed("one@"+first.String(), "/opt/gpu.ko"):   "cannot hold what is made for 6.1.0",
		signed("$KERNEL_XYZ", "/etc/gpu.ko"):           "not below dirName",
		`kernelMappings: [{regexp: "("}]`:              "kernelMappings[0].regexp",
		`kernelMappings: [{regexp: "."}]`:              "containerImage: the field is missing",
		prebuilt + `, build: {kanikoParams: {tag: a}}`: "dockerfileConfigMap is missing",
	} {
		fixture.Check(t, put("", container))
		f.Await(imagesReady, "False/Failed", part)
	}
	f.workOn(cluster).Get()
	for container, part := range map[string]string{
		"kernelMappings: []": "at least 1", "kernelMappings: [{}]": "either literal or regexp", prebuilt + ", version: v1": "not added or removed",
		prebuilt + ", inTreeModulesToRemove: [--all]": "inTreeModulesToRemove",
	} {
		fixture.Fails(t, put("", container), part)
	}
	fixture.Fails(t, second(fixture.Merge(t, f.Client().Patch, f.Name, "{spec: {spokeNamespace: other}}")), "would unload")

	t.Log("A device plugin needs no image of the hub's")
	f.Put("test: $NS", `selector: {}, devicePlugin: {container: {image: "example.org/plugin:1"}}`)
	f.Await(imagesReady, "True")
	f.workOn(cluster).Until(func(work *workv1.ManifestWork) error {
		return fixture.Mentions(string(work.Spec.Workload.Manifests[0].Raw), "plugin:1")
	})
	fixture.Check(t, f.Client().Delete(t.Context(), f.Name, metav1.DeleteOptions{}))
}

// This is serial, as a PreflightValidation is about every module of the hub.
func TestPreflightTriesTheNextKernel(t *testing.T) {
	f := newFactory(fixture.NewScope(t, fleet.Hub, fleet.Hub))
	prebuilt := supply.Driver{Scope: f.Scope, Name: f.Name + "-prebuilt"}
	f.PutInput("ConfigMap", "$NS", "dockerfile", "FROM scratch\n")
	f.rekey(supply.VendorKey())
	f.Put("test: $NS", builtAndSigned, f.registry.Host, "a")
	f.registry.PutDriver("nic:1", "amd64", nil, map[string]string{"opt/lib/modules/6.5.0/extra/the-nic.ko.xz": "x"})
	prebuilt.Put("test: $NS", `selector: {}, moduleLoader: {container: {modprobe: {moduleName: the_nic}, kernelMappings: [{regexp: "^6", containerImage: "%s/nic:1"}]}}`, f.registry.Host)
	preflight := f.Create(f.Object(`{apiVersion: kmm.sigs.x-k8s.io/v1beta1, kind: PreflightValidation, metadata: {name: $NS}, spec: {kernelVersion: 7.0.0}}`))
	ask := func(spec, want string, ran []string, parts ...string) {
		t.Helper()
		f.Patch(preflight, "{spec: {"+spec+"}}")
		f.ran = nil
		sandbox.Eventually(t, func() error {
			f.runJobs()
			live := fixture.Must(f.Hub.Cores.KmmV1beta2().PreflightValidations().Get(t.Context(), f.Name, metav1.GetOptions{}))(t)
			return cmp.Or(fixture.Same("the observed generation", live.Status.ObservedGeneration, live.Generation),
				fixture.HasCondition(live.Status.Conditions, "Ready", want, parts...), fixture.Same("the Jobs", f.ran, ran))
		})
	}
	ask("", "False/Failure", nil, "0 of 2", "no kernel mapping matches 7.0.0")
	ask("kernelVersion: 6.6.0", "False/Failure", []string{"build 6.6.0"}, "1 of 2", "has no module the_nic")
	ask("kernelVersion: 6.5.0", "True/Success", []string{"build 6.5.0"})
	fixture.Equal(t, "what a trial has pushed", f.registry.Tags(f.Namespace+"-drivers/gpu"), nil)
	ask("pushBuiltImage: true", "True/Success", []string{"build 6.5.0", "sign"})

	t.Log("The fleet then needs no build")
	f.addCluster(0, amd64("6.5.0"))
	f.awaitJobs("Ready")
	sandbox.Eventually(t, func() error { return fixture.Same("the number of Jobs", len(f.Jobs()), 0) })
	f.Delete(preflight)
	for _, name := range []string{f.Name, prebuilt.Name} {
		fixture.Check(t, f.Client().Delete(t.Context(), name, metav1.DeleteOptions{}))
		// A later test counts the requests for works.
		sandbox.Eventually(t, func() error { return fixture.Gone(f.Client().Get(t.Context(), name, metav1.GetOptions{})) })
	}
}
