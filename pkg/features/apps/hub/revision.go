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
	"k8s.io/apimachinery/pkg/util/sets"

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
	// Basis names the latest revision in which the source or the spec has changed what a cluster gets.
	// Two revisions of one basis differ only in their inputs.
	Basis string `json:"basis,omitempty"`

	// Source is the digest of the source's files, and SourceKey is the sourceRequest's key.
	Source    string `json:"source"`
	SourceKey string `json:"sourceKey"`
	// OwnFiles is as in sourceFiles.
	OwnFiles string `json:"ownFiles,omitempty"`
	// Folder is the source's path.
	Folder   string                          `json:"folder"`
	Settings wheelwright.ApplicationSettings `json:"settings"`
	// Inputs are the Secrets and ConfigMaps that some cluster's settings have been read from, or found to lack.
	Inputs map[inputID]input `json:"inputs,omitempty"`

	blob content.Blob
}

func (r *revision) hasSourceAndSpecOf(draft *revision) bool {
	return r.Source == draft.Source && r.Folder == draft.Folder && equality.Semantic.DeepEqual(r.Settings, draft.Settings)
}

// differingInputs leaves out those that only one of the two has read. A cluster that comes or goes brings or takes its own.
func (r *revision) differingInputs(other *revision) sets.Set[inputID] {
	differing := sets.New[inputID]()
	for id, found := range other.Inputs {
		if had, isKnown := r.Inputs[id]; isKnown && !had.equals(found) {
			differing.Insert(id)
		}
	}
	return differing
}

// amendedBy returns the draft under the revision's name, or the revision itself if the draft adds nothing to it.
// The kept inputs stay as the revision has them.
func (r *revision) amendedBy(draft *revision, kept sets.Set[inputID]) *revision {
	news := map[inputID]input{}
	for id, found := range draft.Inputs {
		if had, isKnown := r.Inputs[id]; !isKnown || !had.equals(found) && !kept.Has(id) {
			news[id] = found
		}
	}
	if len(news) == 0 && r.hasSourceAndSpecOf(draft) && r.SourceKey == draft.SourceKey && r.OwnFiles == draft.OwnFiles {
		return r
	}
	amended := *draft
	amended.Name = r.Name
	amended.Basis = r.Basis
	amended.Inputs = map[inputID]input{}
	maps.Copy(amended.Inputs, r.Inputs)
	maps.Copy(amended.Inputs, news)
	return &amended
}

// named returns a draft under a name other than that of the last revision. Without a basis, it is its own.
func (r *revision) named(key []byte, last, basis string) (*revision, error) {
	nameless, err := json.Marshal(r)
	next := *r
	// Without the key, the name would let anybody test a guess of a secret.
	next.Name = rollout.Hash([]byte(content.NewBlob(key, nameless).Digest))
	if next.Name == last {
		// The last revision has begun as this very draft, and has been amended since.
		next.Name = rollout.Hash([]byte(last))
	}
	next.Basis = cmp.Or(basis, next.Name)
	return &next, err
}

// encode makes the revision's blob.
func (r *revision) encode(key []byte, sequence int) error {
	r.Sequence = sequence
	text, err := json.Marshal(r)
	r.blob = content.NewBlob(key, text)
	return err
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

func (s *applicationSync) loadBlob(ctx context.Context, digest string) (content.Blob, error) {
	blob, err := s.blobs.store.Get(ctx, digest)
	if apierrors.IsNotFound(err) || errors.Is(err, content.ErrDamaged) {
		err = errRevisionLost
	}
	return blob, err
}

// loadRevision returns the known revision, which can be nil, if that is what is stored under the name.
func (s *applicationSync) loadRevision(ctx context.Context, name string, known *revision) (*revision, error) {
	stored, isStored := s.blobs.revisionsOf(s.key())[name]
	if !isStored {
		return nil, errRevisionLost
	}
	if known != nil && known.blob.Digest == stored.digest {
		return known, nil
	}
	blob, err := s.loadBlob(ctx, stored.digest)
	if err != nil {
		return nil, err
	}
	loaded := &revision{blob: blob}
	return loaded, json.Unmarshal(blob.Data, loaded)
}

// resolveStored returns the known resolution, which can be nil, if that is of the revision and still holds.
func (s *applicationSync) resolveStored(ctx context.Context, stored *revision, known *resolution) (_ *resolution, err error) {
	if known.isUsableBy(s) && known.earlier == stored {
		return known, nil
	}
	files := s.fetched.files
	if files.Digest != stored.Source {
		files, err = s.loadBlob(ctx, stored.Source)
		if err != nil {
			return nil, err
		}
	}
	return s.newResolution(ctx, files, stored)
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
	var files content.Blob
	last, err := s.loadRevision(ctx, s.application.Status.Revision, nil)
	if err == nil {
		files, err = s.loadBlob(ctx, last.Source)
	}
	if err != nil && !errors.Is(err, errRevisionLost) {
		return err
	}

	s.blobKey = blobKey
	s.source.mutex.Lock()
	s.source.blobKey = blobKey
	s.source.mutex.Unlock()
	if err == nil {
		s.revision = last
		fetched := s.application.Status.Source
		s.source.noteStored(last.SourceKey, sourceFiles{version: fetched.Version, pins: fetched.Pins, files: files, ownFiles: last.OwnFiles})
	}
	return nil
}
