package mapping

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

func parse[T any](t *testing.T, text string) *T {
	t.Helper()
	value := new(T)
	if err := yaml.UnmarshalStrict([]byte(text), value); err != nil {
		t.Fatal(err)
	}
	return value
}

func resolveFor(t *testing.T, container, kernel string) (*Resolved, error) {
	t.Helper()
	return Resolve(parse[kmmv1beta1.LoaderContainer](t, container), types.NamespacedName{Namespace: "edge", Name: "gpu"}, kernelclaims.Platform{Kernel: kernel, Architecture: "amd64"})
}

func TestWhichImageAKernelGets(t *testing.T) {
	const all = `{regexp: ".", containerImage: "r.example/any:1"}`
	for _, test := range []struct{ mappings, kernel, want string }{
		{`{regexp: "rt"}`, "6.1.0-rt5", "r.example/edge/gpu:6.1.0-rt5"},
		{all + `, {literal: 6.1.0}`, "6.1.0", "r.example/any:1"},
		{`{literal: 6.1.0}`, "6.1.0+", "r.example/edge/gpu:6.1.0_"},
		{`{regexp: "0$"}`, "6.1.0+", "r.example/edge/gpu:6.1.0_"},
		{`{literal: 6.1.0}, {literal: 6.1.0+, containerImage: "r.example/plus:1"}`, "6.1.0+", "r.example/plus:1"},
		{`{literal: 6.1.0, architecture: amd64}`, "6.1.0+", "no kernel mapping matches"},
		{`{literal: 6.1.0, architecture: arm64}, ` + all, "6.1.0", "r.example/any:1"},
		{`{regexp: ".", containerImage: "r.example/$KERNEL_X/${KERNEL_Y}:${KERNEL_Z}_$KERNEL_XYZ"}`, "5.14.21-1.el9+rt", "r.example/5/14:21_5.14.21"},
		{`{regexp: ".", containerImage: "r.example/a:$KERNEL_Z"}`, "6.1", "three parts"},
		{`{regexp: ".", containerImage: "r.example/a:$KERNEL"}`, "6.1.0", `no variable "KERNEL"`},
		{`{regexp: ".", containerImage: "r.example:5000/a"}`, "6.1.0", "needs a tag or a digest"},
		{`{regexp: "("}, ` + all, "6.1.0", "kernelMappings[0].regexp"},
	} {
		resolved, err := resolveFor(t, `{containerImage: "r.example/$MOD_NAMESPACE/$MOD_NAME:$KERNEL_FULL_VERSION", kernelMappings: [`+test.mappings+`]}`, test.kernel)
		if err == nil && resolved.Image != test.want || err != nil && !strings.Contains(err.Error(), test.want) || errors.Is(err, ErrUnmapped) != strings.HasPrefix(test.want, "no kernel") {
			t.Errorf("%+v: got %+v and %v", test, resolved, err)
		}
	}
}

func TestSettingsAreMerged(t *testing.T) {
	got, err := resolveFor(t, `{containerImage: "r.example/a:1", registryTLS: {insecure: true}, inTreeModulesToRemove: [a],
  build: {dockerfileConfigMap: {name: shared}, buildArgs: [{name: A, value: shared}, {name: B, value: shared}], secrets: [{name: shared}]},
  sign: {keySecret: {name: shared}, certSecret: {name: shared}, filesToSign: [/opt/a.ko]},
  kernelMappings: [{regexp: ".", registryTLS: {insecureSkipTLSVerify: true}, inTreeModuleToRemove: b,
    build: {buildArgs: [{name: A, value: own}], secrets: [{name: own}], selector: {own: "1"}},
    sign: {keySecret: {name: own}, unsignedImage: "r.example/u:$KERNEL_VERSION", filesToSign: ["/opt/$KERNEL_FULL_VERSION/*.ko"]}}]}`, "6.1.0+rt")
	want := parse[Resolved](t, `{image: "r.example/a:1", tls: {insecureSkipTLSVerify: true}, inTree: [b],
  build: {dockerfileConfigMap: {name: shared}, buildArgs: [{name: B, value: shared}, {name: A, value: own}], secrets: [{name: shared}, {name: own}], selector: {own: "1"}},
  sign: {keySecret: {name: own}, certSecret: {name: shared}, unsignedImage: "r.example/u:6.1.0_rt", filesToSign: [/opt/a.ko, "/opt/6.1.0+rt/*.ko"]}}`)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}

func TestAPluginReachesOnlySomeOfItsHost(t *testing.T) {
	for path, allowed := range map[string]bool{"/dev": true, "/var/lib/x/": true, "/device": false, "/var/../etc": false, "/": false} {
		spec := parse[kmmv1beta1.ModuleSpec](t, `{devicePlugin: {volumes: [{name: v, hostPath: {path: `+path+`}}]}}`)
		if err := Check(spec, types.NamespacedName{}); (err == nil) != allowed {
			t.Errorf("%s: got %v", path, err)
		}
	}
}
