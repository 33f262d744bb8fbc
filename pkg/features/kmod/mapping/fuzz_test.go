package mapping

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// A cluster chooses its kernel's name, and the hub pushes signed images to where that leads.
func FuzzKernelCannotChooseAnotherPlace(f *testing.F) {
	f.Add("6.1.0-13+deb~1", "^6", "$KERNEL_FULL_VERSION")
	f.Add("5.14.0-1.el9.x86_64", ".", "${KERNEL_X}.${KERNEL_Y}-$KERNEL_XYZ-$MOD_NAME")
	f.Add("6", ".", "")
	f.Add("6", ".", "$KERNEL_VERSION\n")
	f.Add("6..", "(", "${KERNEL_Z}${")
	f.Fuzz(func(t *testing.T, kernel, pattern, tag string) {
		platform := kernelclaims.Platform{Kernel: kernel, Architecture: "amd64"}
		if !platform.IsValid() || strings.ContainsAny(tag, "/:@") {
			return
		}
		container := &kmmv1beta1.LoaderContainer{KernelMappings: []kmmv1beta1.KernelMapping{{Regexp: pattern, ImageSettings: kmmv1beta1.ImageSettings{
			ContainerImage: "example.org/drivers/gpu:" + tag, Sign: &kmmv1beta1.Sign{FilesToSign: []string{"/opt/$KERNEL_FULL_VERSION/gpu.ko"}},
		}}}}
		resolved, err := Resolve(container, types.NamespacedName{Namespace: "drivers", Name: "gpu"}, platform)
		if err != nil {
			return
		}
		if image, err := oci.ParseReference(resolved.Image); err != nil || image.Address.String() != "example.org/drivers/gpu" || image.String() != resolved.Image {
			t.Errorf("the image is %q, %v", resolved.Image, err)
		}
		if file := resolved.Sign.FilesToSign[0]; !IsWithin(file, "/opt/"+kernel) || strings.Count(file, "/") != 3 || strings.ContainsAny(file, `*?[\`) {
			t.Errorf("the file is %q", file)
		}
	})
}
