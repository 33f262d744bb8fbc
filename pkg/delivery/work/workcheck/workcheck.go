// Package workcheck finds the faults of a work's spec that show without a cluster, so that the hub can refuse
// a spec before it sends it. It makes no request.
package workcheck

import (
	"cmp"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/conditionrule"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// MaxSize is Open Cluster Management's limit on a work's manifests together.
const MaxSize = 500 << 10

// Size refuses manifests that are above MaxSize together.
func Size(manifests []workv1.Manifest) error {
	size := 0
	for _, manifest := range manifests {
		size += len(manifest.Raw)
	}
	if size > MaxSize {
		return fmt.Errorf("the manifests have %d bytes, and the limit is %d: move some to another work or replica set", size, MaxSize)
	}
	return nil
}

// Spec returns the first fault for which every cluster would fail the work.
func Spec(spec *workv1.ManifestWorkSpec) error {
	return cmp.Or(Size(spec.Workload.Manifests), checkManifests(spec.Workload.Manifests), checkRules(spec.ManifestConfigs))
}

func checkManifests(manifests []workv1.Manifest) error {
	type identity struct {
		kind            schema.GroupKind
		namespace, name string
	}
	first := map[identity]int{}
	for at, manifest := range manifests {
		object := &unstructured.Unstructured{}
		if err := utiljson.Unmarshal(manifest.Raw, &object.Object); err != nil {
			return fmt.Errorf("manifest %d: %w", at, err)
		}
		if err := checkObject(object); err != nil {
			return fmt.Errorf("manifest %d: %w", at, err)
		}
		id := identity{kind: object.GroupVersionKind().GroupKind(), namespace: object.GetNamespace(), name: object.GetName()}
		if earlier, isRepeated := first[id]; isRepeated {
			return fmt.Errorf("manifest %d: %s %s is already manifest %d: remove one of the two", at, id.kind.Kind, id.name, earlier)
		}
		first[id] = at
	}
	return nil
}

func checkObject(object *unstructured.Unstructured) error {
	if object.GroupVersionKind().Version == "" || object.GetKind() == "" || object.GetName() == "" {
		return errors.New("give it apiVersion, kind and metadata.name")
	}
	_, err := apply.DeletionOf(object)
	return err
}

func checkRules(configs []workv1.ManifestConfigOption) error {
	for at, config := range configs {
		if _, err := conditionrule.Resolve(schema.GroupKind{}, config.ConditionRules, workstatus.Reserved); err != nil {
			return fmt.Errorf("manifestConfigs[%d]: %w", at, err)
		}
	}
	return nil
}
