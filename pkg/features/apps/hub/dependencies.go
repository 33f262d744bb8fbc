package hub

import (
	"cmp"

	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
)

// findCycle returns the keys on a path of dependencies that leads from an Application back to it, or nil.
// The function get returns nil for an Application that does not exist, which its dependents' clusters report.
func findCycle(start *wheelwright.Application, get func(key string) *wheelwright.Application) []string {
	home := caches.KeyOf(start)
	visited := sets.New[string]()
	var follow func(from *wheelwright.Application) []string
	follow = func(from *wheelwright.Application) []string {
		for _, key := range dependenciesOf(from) {
			if key == home {
				return []string{key}
			}
			next := get(key)
			if next == nil || visited.Has(key) {
				continue
			}
			visited.Insert(key)
			if rest := follow(next); rest != nil {
				return append([]string{key}, rest...)
			}
		}
		return nil
	}
	if path := follow(start); path != nil {
		return append([]string{home}, path...)
	}
	return nil
}

func dependenciesOf(application *wheelwright.Application) (keys []string) {
	for _, dependency := range application.Spec.DependsOn {
		if dependency.Kind != wheelwright.DependsOnModule {
			keys = append(keys, cmp.Or(dependency.Namespace, application.Namespace)+"/"+dependency.Name)
		}
	}
	return keys
}
