package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

const (
	// Of a cluster's works, a replica set, a Kyma and a kernel module make one each, and its user the rest.
	worksPerCluster, usersWorks = 5, 2
	// workloadName is the Placement's, the replica set's and the kernel module's.
	workloadName = "fleet"
	servedLabel  = "served"
)

// served are the labels that the Placement and the kernel module select.
var served = map[string]string{servedLabel: "true"}

func createWorkload(ctx context.Context, fleet *sandbox.Sandbox, clusters int) error {
	hub, create, driver := fleet.Hub, metav1.CreateOptions{}, fleet.Registry+"/driver:1"
	if err := pushEmptyImage(ctx, driver); err != nil {
		return err
	}
	var failures error
	for _, text := range []string{
		`{apiVersion: v1, kind: Namespace, metadata: {name: ` + catalogue + `}}`,
		`{apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSetBinding, metadata: {name: global, namespace: default}, spec: {clusterSet: global}}`,
		`{apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, metadata: {name: fleet, namespace: default},
  spec: {predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {served: "true"}}}}]}}`,
		`{apiVersion: operator.kyma-project.io/v1beta2, kind: ModuleReleaseMeta, metadata: {name: ` + moduleName(0) + `, namespace: ` + catalogue + `},
  spec: {channels: [{channel: regular, version: ` + moduleVersion(0) + `}], rollout: {type: All}}}`,
		`{apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1, kind: ManagedClusterModule, metadata: {name: fleet}, spec: {spokeNamespace: drivers, selector: {served: "true"}, rollout: {type: All},
  moduleSpec: {selector: {}, moduleLoader: {container: {modprobe: {moduleName: nic}, kernelMappings: [{regexp: "^6", containerImage: "` + driver + `", registryTLS: {insecure: true}}]}}}}}`,
	} {
		_, err := createFromYAML(ctx, hub, text)
		failures = errors.Join(failures, err)
	}
	replicated := smallWork(workloadName).Spec
	replicated.ManifestConfigs = []workv1.ManifestConfigOption{{
		ResourceIdentifier: workv1.ResourceIdentifier{Resource: "configmaps", Namespace: namespace, Name: objectName(workloadName, 0)},
		FeedbackRules:      []workv1.FeedbackRule{{Type: workv1.JSONPathsType, JsonPaths: []workv1.JsonPath{{Name: readingFeedback, Path: ".data.reading"}}}},
	}}
	_, setErr := hub.Works.WorkV1alpha1().ManifestWorkReplicaSets(namespace).Create(ctx, &workv1alpha1.ManifestWorkReplicaSet{
		ObjectMeta: metav1.ObjectMeta{Name: workloadName},
		Spec:       workv1alpha1.ManifestWorkReplicaSetSpec{ManifestWorkTemplate: replicated, PlacementRefs: []workv1alpha1.LocalPlacementReference{{Name: workloadName}}},
	}, create)
	_, templateErr := hub.Cores.KymaV1beta2().ModuleTemplates(catalogue).Create(ctx, template(moduleName(0), moduleVersion(0)), create)
	if failures = errors.Join(failures, setErr, templateErr); failures != nil {
		return failures
	}
	return each(clusters, func(i int) error {
		_, err := hub.Cores.KymaV1beta2().Kymas(catalogue).Create(ctx, &kymav1beta2.Kyma{
			ObjectMeta: metav1.ObjectMeta{Name: clusterName(i)}, Spec: kymav1beta2.KymaSpec{Modules: []kymav1beta2.Module{{Name: moduleName(0)}}},
		}, create)
		for at := 0; at < usersWorks && err == nil; at++ {
			_, err = hub.Works.WorkV1().ManifestWorks(clusterName(i)).Create(ctx, smallWork(workName(at)), create)
		}
		return err
	})
}

// smallWork has one ConfigMap.
func smallWork(name string) *workv1.ManifestWork {
	work := newWork(name)
	work.Spec.Workload.Manifests = work.Spec.Workload.Manifests[:1]
	return work
}

func pushEmptyImage(ctx context.Context, image string) error {
	reference, err := name.ParseReference(image, name.Insecure)
	if err != nil {
		return err
	}
	content, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: kernel.Architecture, RootFS: v1.RootFS{Type: "layers"}})
	if err != nil {
		return err
	}
	return remote.Write(reference, content, remote.WithContext(ctx))
}

// checkWorkload passes when each of the three rollouts is done on all clusters.
func checkWorkload(ctx context.Context, hub *sandbox.Cluster, clusters int) error {
	rollouts, err := hub.Cores.WheelwrightV1alpha1().Rollouts("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	if len(rollouts.Items) != worksPerCluster-usersWorks {
		return fmt.Errorf("there are %d Rollouts", len(rollouts.Items))
	}
	for _, r := range rollouts.Items {
		if int(r.Status.Counts.Done) != clusters || !meta.IsStatusConditionTrue(r.Status.Conditions, wheelwright.ConditionRolledOut) {
			return fmt.Errorf("the Rollout %s is %s, with %+v", r.Name, r.Status.State, r.Status.Counts)
		}
	}
	return nil
}
