package mapping

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// longestName is what the longest node label leaves for a Module's namespace and name together.
const longestName = 41

// Check finds the faults of a spec that its CRD cannot.
func Check(spec *kmmv1beta1.ModuleSpec, module types.NamespacedName) error {
	if len(module.Namespace)+len(module.Name) > longestName {
		return fmt.Errorf("the namespace and name become part of node labels: use at most %d characters for both", longestName)
	}
	if spec.DevicePlugin == nil {
		return nil
	}
	allowed := []string{"/dev", "/sys", "/var", "/opt", "/run"}
	for _, volume := range spec.DevicePlugin.Volumes {
		if volume.HostPath != nil && !slices.ContainsFunc(allowed, func(folder string) bool { return IsWithin(volume.HostPath.Path, folder) }) {
			return fmt.Errorf("the device plugin's volume %s has a host path outside %s: choose another", volume.Name, messages.List(allowed))
		}
	}
	return nil
}

// IsWithin reports whether an absolute path is a folder, or below it.
func IsWithin(name, folder string) bool {
	return strings.HasPrefix(path.Clean(name)+"/", strings.TrimSuffix(path.Clean("/"+folder), "/")+"/")
}

// Unsupported names the fields that are set and have no effect. On a cluster, nothing is built or signed.
func Unsupported(spec *kmmv1beta1.ModuleSpec, onHub bool) []string {
	fields := sets.New[string]()
	note := func(set bool, name string) {
		if set {
			fields.Insert(name)
		}
	}
	note(spec.DRA != nil, "dra")
	note(!onHub && spec.ImageRebuildTriggerGeneration != nil, "imageRebuildTriggerGeneration")
	if loader := spec.ModuleLoader; loader != nil {
		note(loader.ServiceAccountName != "", "moduleLoader.serviceAccountName")
		for _, m := range append([]kmmv1beta1.KernelMapping{{ImageSettings: loader.Container.ImageSettings}}, loader.Container.KernelMappings...) {
			note(m.Build != nil && m.Build.KanikoParams != nil, "build.kanikoParams")
			note(!onHub && m.Build != nil, "build")
			note(!onHub && m.Sign != nil, "sign")
		}
	}
	return sets.List(fields)
}
