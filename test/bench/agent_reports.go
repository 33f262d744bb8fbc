package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

var kernel = kernelclaims.Platform{Kernel: "6.8.0-45-generic", Architecture: "amd64"}

func (a *agent) report(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	changed := cluster.DeepCopy()
	status := &changed.Status
	conditions := condition.Writer{Conditions: &status.Conditions}
	conditions.Set(clusterv1.ManagedClusterConditionJoined, true, "ManagedClusterJoined", "The cluster has joined the hub.")
	conditions.Set(clusterv1.ManagedClusterConditionAvailable, !a.isDown.Load(), "ManagedClusterAvailable", "The cluster's API server is healthy.")
	conditions.Set("ClusterCertificateRotated", true, "ClientCertificateUpdated", "The certificate is valid for a year.")
	status.Version.Kubernetes = "v1.34.3"
	status.Capacity = clusterv1.ResourceList{
		clusterv1.ResourceCPU: *resource.NewQuantity(48+a.extraCPUs.Load(), resource.DecimalSI), clusterv1.ResourceMemory: resource.MustParse("192Gi"),
		"pods": resource.MustParse("330"), "ephemeral-storage": resource.MustParse("300Gi"),
	}
	status.Allocatable = status.Capacity
	status.ClusterClaims = append(kernelclaims.Encode([]kernelclaims.Platform{kernel}),
		clusterv1.ManagedClusterClaim{Name: "id.k8s.io", Value: string(cluster.UID)}, clusterv1.ManagedClusterClaim{Name: "region.example.com", Value: "north"})
	if equality.Semantic.DeepEqual(cluster.Status, *status) {
		return nil
	}
	return a.cluster.RecordResult(a.clusterAPI.ManagedClusters().UpdateStatus(ctx, changed, metav1.UpdateOptions{}))
}

func (a *agent) answer(ctx context.Context, turns chan struct{}) (failures error) {
	for _, item := range a.workInformer.GetStore().List() {
		work := a.works.Get(item.(metav1.Object).GetName())
		if work == nil || a.isAnswered(work) {
			continue
		}
		turns <- struct{}{}
		failures = errors.Join(failures, a.answerOne(ctx, work))
		<-turns
	}
	return failures
}

func (a *agent) isAnswered(work *workv1.ManifestWork) bool {
	if work.DeletionTimestamp != nil {
		return !finalizer.Has(work, workv1.ManifestWorkFinalizer)
	}
	return len(work.Status.Conditions) > 0 && equality.Semantic.DeepEqual(work.Status, a.statusOf(work))
}

// answerOne makes the real agent's two writes, which ask for no more than metadata in return.
func (a *agent) answerOne(ctx context.Context, work *workv1.ManifestWork) error {
	if work.DeletionTimestamp != nil {
		_, err := a.workMeta.Patch(ctx, work.Name, types.MergePatchType, finalizer.Remove(work, workv1.ManifestWorkFinalizer), metav1.PatchOptions{})
		return err
	}
	written := *work
	if !finalizer.Has(work, workv1.ManifestWorkFinalizer) {
		held, err := a.workMeta.Patch(ctx, work.Name, types.MergePatchType, finalizer.Add(work, workv1.ManifestWorkFinalizer), metav1.PatchOptions{})
		if err != nil {
			return err
		}
		written.ResourceVersion, written.Finalizers = held.ResourceVersion, held.Finalizers
	}
	written.Status = a.statusOf(work)
	bare := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Name: work.Name, UID: work.UID, ResourceVersion: written.ResourceVersion}, Status: written.Status}
	raw, err := a.workAPI.RESTClient().Put().Namespace(a.name).Resource("manifestworks").Name(work.Name).SubResource("status").
		SetHeader("Accept", "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1").Body(bare).DoRaw(ctx)
	var answer metav1.PartialObjectMetadata
	if err == nil {
		err = json.Unmarshal(raw, &answer)
	}
	written.ResourceVersion = answer.ResourceVersion
	return a.works.RecordResult(&written, err)
}

// statusOf says that all is well. Only the first manifest has feedback rules, if any has.
func (a *agent) statusOf(work *workv1.ManifestWork) workv1.ManifestWorkStatus {
	status := *work.Status.DeepCopy()
	conditions := condition.Writer{Conditions: &status.Conditions, Generation: work.Generation}
	conditions.Set(workv1.WorkApplied, true, workstatus.ReasonWorkApplied, "Every manifest is applied.")
	conditions.Set(workv1.WorkAvailable, true, workstatus.ReasonAllAvailable, "Every object is available.")
	if len(status.ResourceStatus.Manifests) == 0 {
		for at, manifest := range work.Spec.Workload.Manifests {
			var object metav1.PartialObjectMetadata
			// The API server has checked that it is an object.
			_ = json.Unmarshal(manifest.Raw, &object)
			kind := object.GroupVersionKind()
			plural, _ := meta.UnsafeGuessKindToResource(kind)
			row := workv1.ManifestCondition{ResourceMeta: workv1.ManifestResourceMeta{
				Ordinal: int32(at), Group: kind.Group, Version: kind.Version, Kind: kind.Kind, Resource: plural.Resource, Namespace: object.Namespace, Name: object.Name,
			}}
			own := condition.Writer{Conditions: &row.Conditions, Generation: work.Generation}
			own.Set(workv1.ManifestApplied, true, workv1.AppliedManifestComplete, "The manifest is applied.")
			own.Set(workv1.ManifestAvailable, true, workstatus.ReasonAvailable, "The object exists.")
			status.ResourceStatus.Manifests = append(status.ResourceStatus.Manifests, row)
		}
	}
	if len(work.Spec.ManifestConfigs) > 0 {
		status.ResourceStatus.Manifests[0].StatusFeedbacks.Values = a.feedback(work.Spec.ManifestConfigs[0].FeedbackRules[0].JsonPaths)
	}
	return status
}

// readingFeedback names a value that only the work's user reads.
const readingFeedback = "reading"

func (a *agent) feedback(paths []workv1.JsonPath) (values []workv1.FeedbackValue) {
	numbers := map[string]int64{"generation": 1, "observedGeneration": 1, readingFeedback: a.reading.Load()}
	texts := map[string]string{
		"state": "Ready", "ready": string(corev1.ConditionTrue), "reason": "Loaded", "message": "It is ready.",
		"nodes": fmt.Sprintf(`[{"name":"%s-1","kernel":%[2]q,"state":"Loaded"},{"name":"%[1]s-2","kernel":%[2]q,"state":"Loaded"}]`, a.name, kernel.Kernel),
	}
	for _, path := range paths {
		if number, found := numbers[path.Name]; found {
			values = append(values, workv1.FeedbackValue{Name: path.Name, Value: workv1.FieldValue{Type: workv1.Integer, Integer: &number}})
		} else if text, found := texts[path.Name]; found {
			values = append(values, workv1.FeedbackValue{Name: path.Name, Value: workv1.FieldValue{Type: workv1.String, String: &text}})
		}
	}
	return values
}
