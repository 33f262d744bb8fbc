package mapping

import (
	"errors"
	"fmt"
	"os"
	"path"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// variables are the values for $NAME and ${NAME}.
type variables struct {
	module types.NamespacedName
	kernel string
}

// image keeps kernels apart that differ only in a character which no tag can have.
func (v variables) image(template string) (string, error) {
	if template == "" {
		return "", errors.New("it is missing from both the container and the kernel's mapping")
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

func (v variables) expand(template, fullVersion string) (_ string, fault error) {
	parts := strings.FieldsFunc(v.kernel, func(r rune) bool { return strings.ContainsRune(".-+", r) })
	part := func(from, to int) string {
		if len(parts) < 3 {
			fault = fmt.Errorf("the kernel %s does not have the three parts of KERNEL_XYZ: use KERNEL_FULL_VERSION", v.kernel)
			return ""
		}
		return strings.Join(parts[from:to], ".")
	}
	expanded := os.Expand(template, func(name string) string {
		switch name {
		case "KERNEL_FULL_VERSION", "KERNEL_VERSION":
			return fullVersion
		case "KERNEL_XYZ":
			return part(0, 3)
		case "KERNEL_X":
			return part(0, 1)
		case "KERNEL_Y":
			return part(1, 2)
		case "KERNEL_Z":
			return part(2, 3)
		case "MOD_NAME":
			return v.module.Name
		case "MOD_NAMESPACE":
			return v.module.Namespace
		}
		fault = fmt.Errorf("there is no variable %q: use KERNEL_FULL_VERSION, KERNEL_XYZ, KERNEL_X, KERNEL_Y, KERNEL_Z, MOD_NAME or MOD_NAMESPACE", name)
		return ""
	})
	return expanded, fault
}
