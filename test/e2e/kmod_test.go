package e2e

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	ociname "github.com/google/go-containerregistry/pkg/name"
	ociv1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/hack/ociimage"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func readText(t *testing.T, path ...string) string {
	return string(fixture.Must(os.ReadFile(filepath.Join(path...)))(t))
}

// pushFromKit returns the image's path and tag.
func pushFromKit(t *testing.T, name string) string {
	config := &ociv1.ConfigFile{OS: "linux", Architecture: "amd64", RootFS: ociv1.RootFS{Type: "layers"}, Config: ociv1.Config{Env: []string{"PATH=/usr/sbin:/usr/bin"}}}
	layer := fixture.Must(tarball.LayerFromFile(filepath.Join(*kernelKitFlag, name+".tar.gz")))(t)
	image := fixture.Must(mutate.AppendLayers(fixture.Must(mutate.ConfigFile(empty.Image, config))(t), layer))(t)
	path := "/wheelwright-e2e/" + name + ":1"
	fixture.Check(t, ociimage.Push(t.Context(), image, *registryFlag+path))
	return path
}

func pull(t *testing.T, reference string) ociv1.Image {
	parsed := fixture.Must(ociname.ParseReference(strings.Replace(reference, *podRegistryFlag, *registryFlag, 1)))(t)
	return fixture.Must(remote.Image(parsed, remote.WithContext(t.Context())))(t)
}

// checkSignedLikeTheKernel compares the sign Job's result, and the command's, with that of the kernel's sign-file.
func checkSignedLikeTheKernel(t *testing.T, signed, unsigned, key, certificate string) {
	desk := supply.Desk{T: t, Folder: t.TempDir()}
	for name, content := range map[string]string{"theirs.ko": unsigned, "ours.ko": unsigned, "key": key, "cert": certificate} {
		desk.Write(name, content)
	}
	fixture.Must(desk.Run(filepath.Join(*kernelKitFlag, "sign-file"), "sha256 key cert theirs.ko"))(t)
	fixture.Must(desk.Run("operator", "kmod sign --key key --cert cert ours.ko"))(t)
	theirs := readText(t, desk.Folder, "theirs.ko")
	fixture.Equal(t, "whether sign-file has signed, and the Job and the command have made the same bytes",
		[]bool{theirs != unsigned, signed == theirs, readText(t, desk.Folder, "ours.ko") == theirs}, []bool{true, true, true})
}

// kernelModuleIsLoaded has two nodes: the real one, which shares this machine's kernel and so gets only a dry run,
// and one that QEMU plays.
func (f *fleet) kernelModuleIsLoaded(t *testing.T) {
	const buildPatience = 8 * time.Minute
	run(t, f.hub, fixture.Must(filepath.Abs("../../hack/kernel-kit.sh"))(t), *kernelKitFlag)
	kernel := strings.TrimSpace(readText(t, *kernelKitFlag, "release"))
	run(t, f.hub, "operator", "init", "--kmod-builder-image", *registryFlag+pushFromKit(t, "builder"), "--wait")

	d := supply.Driver{Scope: fixture.NewScope(t, f.hub, f.spoke), Name: "wheel"}
	key, certificate := supply.SigningPair(t, supply.VendorKey())
	d.PutInput("Secret", "signing", "key", key, "cert", certificate)
	d.PutInput("Secret", "sources", "wheel.c", readText(t, "testdata/wheel.c"), "axle.c", readText(t, "testdata/axle.c"), "dummy.c", readText(t, "testdata/dummy.c"))
	d.PutInput("ConfigMap", "wheel", "dockerfile", readText(t, "testdata/Dockerfile"))
	realNode := fixture.Must(f.spoke.Kube.CoreV1().Nodes().List(t.Context(), metav1.ListOptions{}))(t).Items[0].Name
	emulated, toolchain := d.AddNode("emulated", kernel, "amd64"), pushFromKit(t, "toolchain")
	put := func(selector, modprobe, inTree string) {
		d.Put("", `selector: {%s}, moduleLoader: {container: {inTreeModulesToRemove: [%s], modprobe: {moduleName: wheel, modulesLoadingOrder: [wheel, axle], %s},
  kernelMappings: [{regexp: ".", containerImage: "%s/wheelwright-e2e/wheel:$KERNEL_FULL_VERSION", registryTLS: {insecure: true}}],
  build: {dockerfileConfigMap: {name: wheel}, secrets: [{name: sources}], baseImageRegistryTLS: {insecure: true}, buildArgs: [{name: TOOLCHAIN, value: "%[4]s%s"}]},
  sign: {keySecret: {name: signing}, certSecret: {name: signing}, filesToSign: ["/opt/lib/modules/$KERNEL_FULL_VERSION/*.ko*"]}}}`, selector, inTree, modprobe, *podRegistryFlag, toolchain)
	}
	put("kubernetes.io/hostname: "+realNode, "args: {load: [--dry-run], unload: [--dry-run]}", "")

	t.Log("Buildah compiles it and the sign Job signs it")
	rows := d.Until(buildPatience, func(status kmmhubv1beta1.ManagedClusterModuleStatus) error {
		for _, row := range status.Kernels {
			if row.State == kmmhubv1beta1.KernelFailed {
				t.Fatalf("%s: %s", row.Kernel, row.Message)
			}
		}
		return cmp.Or(fixture.Same("the number of kernels", len(status.Kernels), 2), fixture.HasCondition(status.Conditions, kmmhubv1beta1.ConditionImagesReady, "True"))
	}).Kernels
	pin := rows[slices.IndexFunc(rows, func(row kmmhubv1beta1.KernelStatus) bool { return row.Kernel == kernel })].Pin.Image
	files := supply.FilesOf(t, pull(t, pin))
	checkSignedLikeTheKernel(t, files["/opt/lib/modules/"+kernel+"/wheel.ko"], files["/unsigned.ko"], key, certificate)

	t.Log("The real node runs its worker, and the hub hears of it")
	awaitReady := func(node string) {
		d.Until(podPatience, func(status kmmhubv1beta1.ManagedClusterModuleStatus) error {
			ready := run(t, f.spoke, "kubectl", "get", "nodes", "-o", "name", "-l", "kmm.node.kubernetes.io/"+d.Namespace+"-drivers.wheel.ready")
			return cmp.Or(fixture.HasCondition(status.Conditions, "Ready", "True"), fixture.Same("the ready nodes", ready, "node/"+node+"\n"))
		})
	}
	awaitReady(realNode)

	t.Log("The kernel that it was built for loads it")
	put(`gpu: "1"`, `firmwarePath: /opt/firmware, parameters: ["colour=$(red);"]`, "dummy")
	vm := boot(t, map[string]ociv1.Image{pin: pull(t, pin), *imageFlag: pull(t, *imageFlag)})
	node := emulatedNode{Driver: d, vm: vm, object: emulated, image: pin}
	vm.run("insmod /lib/modules/*/dummy.ko*")
	fixture.Equal(t, "the modules at first", node.loaded(), []string{"dummy"})
	node.work("load")
	fixture.Equal(t, "the modules, newest first", node.loaded(), []string{"wheel", "axle"})
	fixture.Equal(t, "the parameter", vm.run("cat /sys/module/wheel/parameters/colour"), "$(red);")
	fixture.Equal(t, "the firmware's search path", vm.run("cat /sys/module/firmware_class/parameters/path"), "")
	awaitReady(emulated.GetName())

	t.Log("Deleting it on the hub unloads it")
	fixture.Check(t, d.Client().Delete(t.Context(), d.Name, metav1.DeleteOptions{}))
	node.work("unload")
	fixture.Equal(t, "the modules and firmware that are left", len(node.loaded())+len(vm.run("find /lib/firmware /var/lib/wheelwright-kmod -type f")), 0)
	sandbox.Eventually(t, func() error { return fixture.Gone(d.Client().Get(t.Context(), d.Name, metav1.GetOptions{})) })
	node.checkInTreeModule(t)
	node.checkTakeover(t)
	d.Delete(emulated)
	run(t, f.hub, "kubectl", "-n", kmmhubv1beta1.BuildNamespace, "delete", "secret/signing", "secret/sources", "configmap/wheel")
	run(t, f.spoke, "kubectl", "delete", "--ignore-not-found", "namespace", d.Namespace, d.Namespace+"-drivers")
}
