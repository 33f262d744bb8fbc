package spoke

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

// A chart that calls randAlphaNum or genCA without lookup gives another value each time. To start on objects that are in
// service, the chart is rendered twice. Whatever differs between the two is generated, and keeps the value that the cluster has.

// comparedObject is an object that a template has made.
type comparedObject struct {
	// text is the object in the result, and is replaced if a value is kept.
	text *json.RawMessage
	// rendered is that as a value, and again its second rendering.
	rendered, again *unstructured.Unstructured
	// live is the cluster's object, or nil.
	live *unstructured.Unstructured
}

func (o comparedObject) isInService() bool { return o.live != nil }

// keepGenerated puts the cluster's values in the place of the generated ones, in the result that the objects point into.
func (r *renderer) keepGenerated(ctx context.Context, cluster *clusterReader, request *render.Request, compared []comparedObject) error {
	second, err := r.runChart(ctx, cluster, request)
	if err != nil {
		return err
	}
	again := map[objectName]*unstructured.Unstructured{}
	for _, text := range textsOf(second) {
		object := rawmanifest.Object{JSON: *text}.Decode()
		again[nameOf(object)] = object
	}
	for at := range compared {
		object := &compared[at]
		object.rendered = rawmanifest.Object{JSON: *object.text}.Decode()
		object.again = object.rendered
		if name := nameOf(object.rendered); name.Name != "" {
			object.again = cmp.Or(again[name], object.rendered)
		}
	}

	unkept := keepAll(compared)
	if len(unkept) > 0 && !slices.Contains(r.spec.Helm.DropValues, everyValue) {
		return stalled(wheelwright.ReasonTakeoverBlocked, "The chart generates a random part of these values, and the cluster's differ "+
			"in the rest too, so they cannot be kept: %s. Start with the chart version and the values that made them, set the generated "+
			"ones in the Application, or accept new ones with helm.dropValues: [\"*\"].", messages.List(unkept)).retried()
	}
	for _, object := range compared {
		// It was read from JSON, so it encodes.
		*object.text, _ = json.Marshal(object.rendered.Object)
	}
	return nil
}

// textsOf points at the objects that templates have made.
func textsOf(result *render.Result) (texts []*json.RawMessage) {
	for at := range result.Objects {
		texts = append(texts, &result.Objects[at])
	}
	for at := range result.Hooks {
		texts = append(texts, &result.Hooks[at].Object)
	}
	return texts
}

// findLive pairs each of a result's objects with the cluster's.
func findLive(ctx context.Context, cluster *clusterReader, result *render.Result, namespace string) ([]comparedObject, error) {
	texts := textsOf(result)
	compared := make([]comparedObject, len(texts))
	// This spares a new installation most of its reads. A confined one may not ask, and has its namespace by now.
	live, err := cluster.get(ctx, corev1.SchemeGroupVersion.WithKind("Namespace"), "", namespace)
	isNamespaceNew := live == nil && err == nil

	err = inParallel(ctx, len(texts), func(ctx context.Context, at int) error {
		compared[at].text = texts[at]
		var head metav1.PartialObjectMetadata
		// An object that cannot be read or written is reported when it is applied.
		if json.Unmarshal(*texts[at], &head) != nil || head.Name == "" || len(rest.IsValidPathSegmentName(head.Name)) > 0 {
			return nil
		}
		kind, itsNamespace := head.GroupVersionKind(), cmp.Or(head.Namespace, namespace)
		if isNamespaceNew && itsNamespace == namespace && cluster.isNamespaced(ctx, kind) {
			return nil
		}
		live, err := cluster.get(ctx, kind, itsNamespace, head.Name)
		compared[at].live = live
		if apierrors.IsForbidden(err) {
			return nil
		}
		return err
	})
	return compared, err
}
