package spoke

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

// storedOutput is the JSON that the agent's namespace keeps of one rendering. Later releases must be able to read it.
type storedOutput struct {
	// Inputs is a hash of the plaintext that was rendered. It is not in the status, where it would let a reader test a password.
	Inputs string `json:"inputs"`
	// SourceInputs is the same without what the copied Secrets hold.
	SourceInputs string `json:"sourceInputs"`

	Result    render.Result `json:"result"`
	Sensitive []string      `json:"sensitive,omitempty"`
	// Copies names the Secrets that are copied from the hub.
	Copies   []string  `json:"copies,omitempty"`
	Takeover *takeover `json:"takeover,omitempty"`
}

// output is a storedOutput in the form that stays in memory.
type output struct {
	inputs, sourceInputs string
	// sensitive are the texts from the hub's Secrets, and lookedUp those from the cluster's.
	sensitive, lookedUp []string
	// webhooks are the names of the admission webhooks among the objects.
	webhooks []string
	takeover *takeover
	// bundle has all objects other than hooks.
	bundle *objects.Bundle
	// hooks are in the order in which they run.
	hooks []hook
	// inCRDFolder and copies are the objects that are in place before the first hook runs.
	inCRDFolder sets.Set[kindAndName]
	copies      []string
}

type kindAndName struct{ kind, name string }

func newOutput(stored *storedOutput, rendering *wheelwright.Rendering) (*output, error) {
	result := &stored.Result
	if count := len(result.CRDs) + len(result.Objects) + len(result.Hooks); count > rawmanifest.MaxObjects {
		return nil, fmt.Errorf("there are %d objects, and the limit is %d: split the Application", count, rawmanifest.MaxObjects)
	}
	documents, err := documentsOf(slices.Concat(result.CRDs, result.Objects)...)
	if err != nil {
		return nil, err
	}
	o := &output{
		inputs: stored.Inputs, sourceInputs: stored.SourceInputs,
		sensitive: stored.Sensitive, lookedUp: result.LookedUp,
		webhooks: webhooksIn(documents), takeover: stored.Takeover,
		inCRDFolder: sets.New[kindAndName](), copies: stored.Copies,
	}
	for at, document := range documents {
		// What a template has too is the template's.
		if key := (kindAndName{kind: document.Kind.Kind, name: document.Name}); at < len(result.CRDs) {
			o.inCRDFolder.Insert(key)
		} else {
			o.inCRDFolder.Delete(key)
		}
	}

	options := objects.BundleOptions{Revision: rendering.Output, Namespace: rendering.Namespace}
	for _, rendered := range result.Hooks {
		made, err := newHook(rendered, options)
		if err != nil {
			return nil, err
		}
		o.hooks = append(o.hooks, made)
	}
	if rendering.Chart {
		own := releaseOf(rendering)
		options.Edit = func(object *unstructured.Unstructured) { o.addHelmMarks(object, own) }
	}
	o.bundle = objects.NewBundle(documents, options)
	rawmanifest.Compact(documents)
	return o, nil
}

func documentsOf(rendered ...json.RawMessage) ([]rawmanifest.Object, error) {
	documents := make([]rawmanifest.Object, len(rendered))
	for at, text := range rendered {
		var head metav1.PartialObjectMetadata
		if err := utiljson.Unmarshal(text, &head); err != nil {
			return nil, fmt.Errorf("the metadata of %s %s is not valid: %w", head.Kind, head.Name, err)
		}
		documents[at] = rawmanifest.Object{
			Kind: head.GroupVersionKind(), Namespace: head.Namespace, Name: head.Name,
			Deletion: head.Annotations[wheelwright.DeletionAnnotation], JSON: text,
		}
	}
	return documents, nil
}

// addHelmMarks adds what Helm adds after rendering, and by which it would take the object back.
func (o *output) addHelmMarks(object *unstructured.Unstructured, own release) {
	// Several releases can have these two sorts of objects, and would each put their own name on them.
	isCopy := isSecret(object) && slices.Contains(o.copies, object.GetName())
	if isCopy || o.inCRDFolder.Has(kindAndName{kind: object.GetKind(), name: object.GetName()}) {
		return
	}
	annotations := labels.Merge(object.GetAnnotations(), labels.Set{
		apply.HelmReleaseAnnotation: own.name, apply.HelmNamespaceAnnotation: own.namespace,
	})
	if apply.IsKeptByHelm(object) && !annotations.Has(wheelwright.DeletionAnnotation) {
		annotations[wheelwright.DeletionAnnotation] = string(wheelwright.DeletionKeep)
	}
	object.SetAnnotations(annotations)
	object.SetLabels(labels.Merge(object.GetLabels(), labels.Set{"app.kubernetes.io/managed-by": "Helm"}))
}

func (o *output) isInCRDFolder(object objects.Identity) bool {
	return o.inCRDFolder.Has(kindAndName{kind: object.Kind, name: object.Name})
}

func (o *output) isCopy(id apply.ID) bool {
	return id.GroupResource() == corev1.Resource("secrets") && slices.Contains(o.copies, id.Name)
}

// isEarly reports whether hooks may take an object for granted.
func (o *output) isEarly(wanted objects.Wanted) bool {
	return o.isInCRDFolder(wanted.Identity()) || o.isCopy(wanted.Ref.ID)
}

// outputOf returns nil for no rendering, and for one whose output is lost.
func (m *memory) outputOf(rendering *wheelwright.Rendering) *output {
	if rendering == nil {
		return nil
	}
	return m.outputs[rendering.Output]
}

func (s *installationSync) wantedOf(ctx context.Context, rendered *output) []objects.Wanted {
	return rendered.wanted(s.engine.MapKinds(ctx), s.owner(), s.spec)
}

// wanted returns the objects, other than the hooks, as the object engine takes them.
func (o *output) wanted(mapKind objects.MapFunc, owner apply.Owner, spec *wheelwright.InstallationSpec) []objects.Wanted {
	all := o.bundle.Wanted(mapKind, owner)
	for at := range all {
		wanted := &all[at]
		wanted.IsBundledCRD = objects.IsCRD(wanted.Ref.ID) && o.isInCRDFolder(wanted.Identity())
	}
	if !spec.Helm.SkipCRDs {
		return all
	}
	return slices.DeleteFunc(all, func(wanted objects.Wanted) bool { return o.isInCRDFolder(wanted.Identity()) })
}

// skippedCRDs returns a test for the CRDs to orphan. Whoever sets skipCRDs looks after them in another way.
func (o *output) skippedCRDs(spec *wheelwright.InstallationSpec) func(apply.ID) bool {
	return func(id apply.ID) bool {
		return spec.Helm.SkipCRDs && objects.IsCRD(id) && o.inCRDFolder.Has(kindAndName{kind: "CustomResourceDefinition", name: id.Name})
	}
}
