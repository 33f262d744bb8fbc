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

// pluginFolders are the folders of a node in which a device plugin can have its host paths.
var pluginFolders = []string{"/dev", "/sys", "/var", "/opt", "/run"}

// Check finds the faults of a spec that its CRD cannot.
func Check(spec *kmmv1beta1.ModuleSpec, module types.NamespacedName) error {
	if len(module.Namespace)+len(module.Name) > longestName {
		return fmt.Errorf("the namespace and name become part of node labels: use at most %d characters for both", longestName)
	}
	if spec.DevicePlugin == nil {
		return nil
	}
	for _, volume := range spec.DevicePlugin.Volumes {
		if volume.HostPath == nil {
			continue
		}
		if !slices.ContainsFunc(pluginFolders, func(folder string) bool { return IsWithin(volume.HostPath.Path, folder) }) {
			return fmt.Errorf("the device plugin's volume %s has a host path outside %s: choose another", volume.Name, messages.List(pluginFolders))
		}
	}
	return nil
}

// IsWithin reports whether an absolute path is a folder, or below it.
func IsWithin(name, folder string) bool {
	return strings.HasPrefix(path.Clean(name)+"/", strings.TrimSuffix(path.Clean("/"+folder), "/")+"/")
}

// Unsupported names the fields that are set and have no effect. Only the hub builds and signs.
func Unsupported(spec *kmmv1beta1.ModuleSpec, onHub bool) []string {
	fields := sets.New[string]()
	if spec.DRA != nil {
		fields.Insert("dra")
	}
	if !onHub && spec.ImageRebuildTriggerGeneration != nil {
		fields.Insert("imageRebuildTriggerGeneration")
	}
	if loader := spec.ModuleLoader; loader != nil {
		if loader.ServiceAccountName != "" {
			fields.Insert("moduleLoader.serviceAccountName")
		}
		fields.Insert(unsupportedSettings(loader.Container.ImageSettings, onHub)...)
		for _, mapping := range loader.Container.KernelMappings {
			fields.Insert(unsupportedSettings(mapping.ImageSettings, onHub)...)
		}
	}
	return sets.List(fields)
}

func unsupportedSettings(settings kmmv1beta1.ImageSettings, onHub bool) []string {
	var fields []string
	if settings.Build != nil && settings.Build.KanikoParams != nil {
		fields = append(fields, "build.kanikoParams")
	}
	if !onHub && settings.Build != nil {
		fields = append(fields, "build")
	}
	if !onHub && settings.Sign != nil {
		fields = append(fields, "sign")
	}
	return fields
}
