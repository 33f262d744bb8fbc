package hub

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"strconv"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

// revisionName is all that a Rollout stores of a revision. The revision itself is a blob, which has no limit of size.
type revisionName string

// revision is all that is needed to make what any cluster gets. It is stored as this JSON, under a digest that no cluster
// is ever told, since it has every cluster's values.
type revision struct {
	Name     string `json:"name"`
	Sequence int    `json:"sequence"`

	// Source is the digest of the source's files, and SourceKey is the sourceRequest's key.
	Source    string `json:"source"`
	SourceKey string `json:"sourceKey"`
	// Folder is the source's path.
	Folder   string                          `json:"folder"`
	Settings wheelwright.ApplicationSettings `json:"settings"`
	// Inputs are the Secrets and ConfigMaps that some cluster's settings have been read from, or found to lack.
	Inputs map[inputID]input `json:"inputs,omitempty"`

	blob content.Blob
}

// isSameChange reports whether a draft gives every cluster what the revision does. A cluster that comes or goes brings or
// takes its own inputs, and that must neither restart a rollout nor end its halt.
func (r *revision) isSameChange(draft *revision) bool {
	for id, found := range draft.Inputs {
		if had, isKnown := r.Inputs[id]; isKnown && !had.equals(found) {
			return false
		}
	}
	return r.Source == draft.Source && r.Folder == draft.Folder && equality.Semantic.DeepEqual(r.Settings, draft.Settings)
}

func (r *revision) hasAllOf(draft *revision) bool {
	for id := range draft.Inputs {
		if _, isKnown := r.Inputs[id]; !isKnown {
			return false
		}
	}
	return r.SourceKey == draft.SourceKey
}

// nextRevision returns the last revision, which can be nil, if the draft adds nothing to it. Otherwise it completes the draft.
func nextRevision(last, draft *revision, sequence int, key []byte) (*revision, error) {
	isSameChange := last != nil && last.isSameChange(draft)
	if isSameChange && last.hasAllOf(draft) {
		return last, nil
	}
	if isSameChange {
		draft.Name = last.Name
		maps.Copy(draft.Inputs, last.Inputs)
	} else {
		nameless, err := json.Marshal(draft)
		if err != nil {
			return nil, err
		}
		// Without the key, the name would let anybody test a guess of a secret.
		draft.Name = rollout.Hash([]byte(content.NewBlob(key, nameless).Digest))
	}
	draft.Sequence = sequence
	text, err := json.Marshal(draft)
	draft.blob = content.NewBlob(key, text)
	return draft, err
}

func (s *applicationSync) nextSequence() int {
	highest := 0
	if s.revision != nil {
		highest = s.revision.Sequence
	}
	for _, stored := range s.blobs.revisionsOf(s.key()) {
		highest = max(highest, stored.sequence)
	}
	return highest + 1
}

// storeRevision writes the files first, so that no stored revision lacks them.
func (s *applicationSync) storeRevision(ctx context.Context, next *revision, files content.Blob) error {
	if err := s.blobs.ensure(ctx, s.key(), files, nil); err != nil {
		return err
	}
	return s.blobs.ensure(ctx, s.key(), next.blob, map[string]string{
		revisionAnnotation: next.Name,
		sequenceAnnotation: strconv.Itoa(next.Sequence),
		sourceAnnotation:   next.Source,
	})
}

// errRevisionLost is about a revision whose blobs somebody has deleted or damaged.
var errRevisionLost = errors.New("its content is no longer in namespace " + protocol.ContentNamespace)

// loadRevision returns a stored revision with its source's files.
func (s *applicationSync) loadRevision(ctx context.Context, name string) (*revision, content.Blob, error) {
	stored, isStored := s.blobs.revisionsOf(s.key())[name]
	if !isStored {
		return nil, content.Blob{}, errRevisionLost
	}
	loaded := &revision{}
	blob, revisionErr := s.blobs.store.Get(ctx, stored.digest)
	files, filesErr := s.blobs.store.Get(ctx, stored.source)
	err := cmp.Or(revisionErr, filesErr)
	if apierrors.IsNotFound(err) || errors.Is(err, content.ErrDamaged) {
		err = errRevisionLost
	}
	if err != nil {
		return nil, content.Blob{}, err
	}
	loaded.blob = blob
	return loaded, files, json.Unmarshal(blob.Data, loaded)
}

// restoreMemory reads the last revision back after a start. The rollout then goes on although the source may be down.
func (s *applicationSync) restoreMemory(ctx context.Context) error {
	if s.blobKey != nil {
		return nil
	}
	blobKey, err := s.records.DeriveKey(ctx, "content of "+refOf(s.application))
	if err != nil {
		return err
	}
	last, files, err := s.loadRevision(ctx, s.application.Status.Revision)
	if err != nil && !errors.Is(err, errRevisionLost) {
		return err
	}

	s.blobKey = blobKey
	s.source.mutex.Lock()
	defer s.source.mutex.Unlock()
	s.source.blobKey = blobKey
	if err == nil {
		s.revision = last
		s.source.result = sourceResult{key: last.SourceKey, version: s.application.Status.Source.Version, files: files}
	}
	return nil
}
