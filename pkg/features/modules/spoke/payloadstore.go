package spoke

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/metadata"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

// payloadLabel finds a module's Secrets. Its value is a hash, as the name can be too long for a label.
// The annotation of the same key has the Manifest's name.
const payloadLabel = wheelwright.GroupName + "/manifest"

// storedPayload is what a payload is made of. Later releases must be able to read it.
type storedPayload struct {
	Source api.Source `json:"source"`
	Images []string   `json:"images,omitempty"`
	// file is the blob that Source names. It follows the JSON, after a line break.
	file []byte
	// digest is that of the stored content, once there is one.
	digest string
}

func (p *storedPayload) source() payloadSource {
	return payloadSource{blob: p.Source, images: p.Images}
}

func (p *storedPayload) encode() []byte {
	// Strings always encode.
	header, _ := json.Marshal(p)
	return bytes.Join([][]byte{header, p.file}, []byte("\n"))
}

func decodePayload(data []byte) (*storedPayload, error) {
	header, file, _ := bytes.Cut(data, []byte("\n"))
	decoded := &storedPayload{file: file}
	return decoded, json.Unmarshal(header, decoded)
}

// payloadStore keeps the version that each module runs in Secrets of the agent's namespace, so that a restart needs no registry.
type payloadStore struct {
	runtime  *server.Runtime
	blobs    content.Store
	metadata metadata.ResourceInterface
}

func newPayloadStore(runtime *server.Runtime, client metadata.Interface) payloadStore {
	return payloadStore{
		runtime:  runtime,
		blobs:    content.Store{Secrets: runtime.Kube.CoreV1().Secrets(runtime.Namespace)},
		metadata: client.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(runtime.Namespace),
	}
}

func labelsOf(manifest string) labels.Set {
	return labels.Set{payloadLabel: fmt.Sprintf("%.20x", sha256.Sum256([]byte(manifest)))}
}

func (s payloadStore) piecesOf(ctx context.Context, manifest string) ([]metav1.PartialObjectMetadata, error) {
	list, err := s.metadata.List(ctx, metav1.ListOptions{LabelSelector: labelsOf(manifest).String()})
	if err != nil {
		return nil, fmt.Errorf("cannot list the module's Secrets in the agent's namespace: %w", err)
	}
	return list.Items, nil
}

// get returns the stored payload of a source, or else another one of the module's, or nil. A damaged one counts as missing.
func (s payloadStore) get(ctx context.Context, manifest string, preferred payloadSource) (found *storedPayload, _ error) {
	pieces, err := s.piecesOf(ctx, manifest)
	if err != nil {
		return nil, err
	}
	for _, piece := range pieces {
		digest := content.DigestOf(piece.Name)
		if piece.Name != content.PieceName(digest, 0) {
			continue
		}
		blob, err := s.blobs.Get(ctx, digest)
		if apierrors.IsNotFound(err) || errors.Is(err, content.ErrDamaged) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read the module's Secrets in the agent's namespace: %w", err)
		}
		stored, err := decodePayload(blob.Data)
		if err == nil && (found == nil || stored.source().equals(preferred)) {
			stored.digest = digest
			found = stored
		}
	}
	return found, nil
}

// put sets the payload's digest. The label of Wheelwright's own objects keeps works from deleting the Secrets.
func (s payloadStore) put(ctx context.Context, manifest string, stored *storedPayload) error {
	owners, err := s.runtime.Owners(ctx)
	if err != nil {
		return err
	}
	blob := content.NewBlob([]byte(rand.Text()), stored.encode())
	err = s.blobs.Put(ctx, blob, metav1.ObjectMeta{
		Labels:          labels.Merge(protocol.OursLabels(), labelsOf(manifest)),
		Annotations:     map[string]string{payloadLabel: manifest},
		OwnerReferences: owners,
	})
	if err == nil {
		stored.digest = blob.Digest
	}
	return err
}

// removeAllBut takes a digest, which may be empty.
func (s payloadStore) removeAllBut(ctx context.Context, manifest, digest string) error {
	pieces, err := s.piecesOf(ctx, manifest)
	if err != nil {
		return err
	}
	for _, piece := range pieces {
		if content.DigestOf(piece.Name) == digest {
			continue
		}
		if err := s.blobs.Delete(ctx, &piece); err != nil {
			return err
		}
	}
	return nil
}
