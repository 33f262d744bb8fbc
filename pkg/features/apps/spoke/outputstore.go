package spoke

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/metadata"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

const (
	// installationLabel finds an Installation's Secrets. Its value is a hash, as the name can be too long for a label.
	// The annotation of the same key has the name.
	installationLabel = wheelwright.GroupName + "/installation"
	// savedStatusAnnotation is on the Secrets that hold a status, and not an output.
	savedStatusAnnotation = wheelwright.GroupName + "/saved-status"
)

// outputStore keeps what has been rendered in Secrets of the agent's namespace.
type outputStore struct {
	blobs    content.Store
	metadata metadata.ResourceInterface
}

func newOutputStore(runtime *server.Runtime, client metadata.Interface) outputStore {
	return outputStore{
		blobs:    content.Store{Secrets: runtime.Kube.CoreV1().Secrets(runtime.Namespace)},
		metadata: client.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(runtime.Namespace),
	}
}

func labelsOf(installation string) labels.Set {
	return labels.Set{installationLabel: fmt.Sprintf("%.20x", sha256.Sum256([]byte(installation)))}
}

// newBlob gives a value a digest that tells nothing of it, and that no other Installation has.
func newBlob(value any) (content.Blob, error) {
	text, err := json.Marshal(value)
	return content.NewBlob([]byte(rand.Text()), text), err
}

// put takes further annotations, or nil. The label of Wheelwright's own objects keeps works from deleting the Secrets.
func (o outputStore) put(ctx context.Context, installation string, blob content.Blob, annotations labels.Set) error {
	return o.blobs.Put(ctx, blob, metav1.ObjectMeta{
		Labels:      labels.Merge(protocol.OursLabels(), labelsOf(installation)),
		Annotations: labels.Merge(annotations, labels.Set{installationLabel: installation}),
	})
}

// get reports a blob that is missing or damaged as not found.
func (o outputStore) get(ctx context.Context, digest string, into any) (isFound bool, _ error) {
	blob, err := o.blobs.Get(ctx, digest)
	if apierrors.IsNotFound(err) || errors.Is(err, content.ErrDamaged) {
		return false, nil
	}
	if err == nil {
		err = json.Unmarshal(blob.Data, into)
	}
	if err != nil {
		return false, fmt.Errorf("cannot read what was stored in the agent's namespace: %w", err)
	}
	return true, nil
}

func (o outputStore) piecesOf(ctx context.Context, installation string) ([]metav1.PartialObjectMetadata, error) {
	list, err := o.metadata.List(ctx, metav1.ListOptions{LabelSelector: labelsOf(installation).String()})
	if err != nil {
		return nil, err
	}
	return list.Items, nil
}

// loadOutputs reads the outputs that the status names and that are not in memory yet.
func (s *installationSync) loadOutputs(ctx context.Context) error {
	for _, rendering := range []*wheelwright.Rendering{s.status.Current, s.status.Next} {
		if rendering == nil {
			continue
		}
		if _, isKnown := s.outputs[rendering.Output]; isKnown {
			continue
		}
		loaded, err := s.loadOutput(ctx, rendering)
		if err != nil {
			return err
		}
		s.outputs[rendering.Output] = loaded
	}
	if s.outputOf(s.status.Next) == nil {
		s.status.Next = nil
	}
	return nil
}

// loadOutput returns nil for an output that is lost.
func (s *installationSync) loadOutput(ctx context.Context, rendering *wheelwright.Rendering) (*output, error) {
	var stored storedOutput
	isFound, err := s.outputStore.get(ctx, rendering.Output, &stored)
	if err != nil {
		return nil, err
	}
	if !isFound {
		s.event(corev1.EventTypeWarning, "OutputLost", "Namespace "+s.runtime.Namespace+" no longer has the Secrets with the rendered "+
			"objects. Nothing is repaired, and no hook runs, until the Installation has been rendered again.")
		return nil, nil
	}
	return newOutput(&stored, rendering)
}

// collectOutputs drops the outputs that neither the stored status nor the preparation names.
// It makes no request while that status stays as it is.
func (s *installationSync) collectOutputs(ctx context.Context) error {
	state := s.renderingState()
	if s.preparation != nil && s.preparation.assignment.state != state {
		s.stopPreparing()
	}
	prepared, isFinal := s.preparedOutput()
	if !isFinal || state == s.collectedAt {
		return nil
	}
	// A saved status that has yet to be restored is no garbage.
	if !s.hasNoSavedStatus && s.status.Current == nil && s.status.Next == nil {
		return nil
	}
	needed := sets.New(state.current, state.next, prepared)
	maps.DeleteFunc(s.outputs, func(digest string, _ *output) bool { return !needed.Has(digest) })
	s.hub.sweep(s.allInstallations())
	if err := s.deleteStoredBut(ctx, needed); err != nil {
		return err
	}
	s.collectedAt = state
	return nil
}

func (s *installationSync) deleteStoredBut(ctx context.Context, needed sets.Set[string]) error {
	pieces, err := s.outputStore.piecesOf(ctx, s.installation.Name)
	pieces = slices.DeleteFunc(pieces, func(piece metav1.PartialObjectMetadata) bool { return needed.Has(content.DigestOf(piece.Name)) })
	if len(pieces) == 0 {
		return err
	}
	if err := s.confirm(ctx); err != nil {
		return err
	}
	for _, piece := range pieces {
		if err := s.outputStore.blobs.Delete(ctx, &piece); err != nil {
			return err
		}
	}
	klog.V(1).InfoS("Collected outputs that are no longer needed", "installation", s.installation.Name, "secrets", len(pieces))
	return nil
}
