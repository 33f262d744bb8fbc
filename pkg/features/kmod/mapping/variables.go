package mapping

import (
	"errors"
	"fmt"
	"os"
	"path"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// variables are the values for $NAME and ${NAME}.
type variables struct {
	module types.NamespacedName
	kernel string
}

// image expands an image's name. A character of the kernel that no tag can have becomes "_", so two kernels can share a name.
func (v variables) image(template string) (string, error) {
	if template == "" {
		return "", errors.New("the field is missing from both the container and the kernel's mapping")
	}
	image, err := v.expand(template, strings.NewReplacer("+", "_", "~", "_").Replace(v.kernel))
	if err != nil {
		return "", err
	}
	// A folded YAML string ends in a line break, which would end up inside the pinned name.
	image = strings.TrimSpace(image)
	if _, err := oci.ParseReference(image); err != nil {
		return "", err
	}
	if strings.Contains(image, "://") || !strings.Contains(path.Base(image), ":") {
		return "", fmt.Errorf("%q needs a tag or a digest, and no scheme", image)
	}
	return image, nil
}

// fillSign expands the fields of a Sign in place.
func (v variables) fillSign(sign *kmmv1beta1.Sign) error {
	if sign.UnsignedImage != "" {
		image, err := v.image(sign.UnsignedImage)
		if err != nil {
			return fmt.Errorf("sign.unsignedImage: %w", err)
		}
		sign.UnsignedImage = image
	}
	for i, pattern := range sign.FilesToSign {
		expanded, err := v.expand(pattern, v.kernel)
		if err != nil {
			return fmt.Errorf("sign.filesToSign: %w", err)
		}
		sign.FilesToSign[i] = expanded
	}
	return nil
}

// expand fills in a template, with fullVersion for the whole kernel.
func (v variables) expand(template, fullVersion string) (string, error) {
	var fault error
	expanded := os.Expand(template, func(name string) string {
		value, err := v.lookUp(name, fullVersion)
		if err != nil {
			fault = err
		}
		return value
	})
	return expanded, fault
}

func (v variables) lookUp(name, fullVersion string) (string, error) {
	switch name {
	case "KERNEL_FULL_VERSION", "KERNEL_VERSION":
		return fullVersion, nil
	case "KERNEL_XYZ":
		return v.kernelParts(0, 3)
	case "KERNEL_X":
		return v.kernelParts(0, 1)
	case "KERNEL_Y":
		return v.kernelParts(1, 2)
	case "KERNEL_Z":
		return v.kernelParts(2, 3)
	case "MOD_NAME":
		return v.module.Name, nil
	case "MOD_NAMESPACE":
		return v.module.Namespace, nil
	default:
		return "", fmt.Errorf("there is no variable %q: "+
			"use KERNEL_FULL_VERSION, KERNEL_XYZ, KERNEL_X, KERNEL_Y, KERNEL_Z, MOD_NAME or MOD_NAMESPACE", name)
	}
}

// kernelParts returns a range of the kernel's X.Y.Z.
func (v variables) kernelParts(from, to int) (string, error) {
	parts := strings.FieldsFunc(v.kernel, func(r rune) bool { return strings.ContainsRune(".-+", r) })
	if len(parts) < 3 {
		return "", fmt.Errorf("the kernel %s does not have the three parts of KERNEL_XYZ: use KERNEL_FULL_VERSION", v.kernel)
	}
	return strings.Join(parts[from:to], "."), nil
}
