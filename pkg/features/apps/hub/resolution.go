package hub

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"sync"

	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/confinement"
)

// inlineSettings bounds the settings that a work carries itself.
const inlineSettings = 32 << 10

// resolution works out what each cluster gets of one source and one set of settings. It remembers each answer until the
// cluster, or an input that the answer rests on, has changed.
type resolution struct {
	// source is the digest of the files, and generation that of the Application whose settings these are.
	source     string
	generation int64
	// earlier is the revision that this resolves, and is nil for the spec as it is.
	earlier *revision

	blobKey     []byte
	confinement confinement.Rule
	inputs      *namespaceInputs
	resolver    *resolve.Resolver
	// common are the inputs that all clusters' answers rest on.
	common map[inputID]input
	// fault is why no cluster can be given anything.
	fault error

	mutex   sync.Mutex
	answers map[string]*answer
	// contents has the digest of the files that clusters get, by their pin and the folder that they render.
	contents map[string]string
}

// answer is what one cluster gets.
type answer struct {
	cluster *clusterv1.ManagedCluster
	inputs  map[inputID]input
	// fault is why the cluster can get nothing. The remaining fields are then empty.
	fault error

	spec wheelwright.InstallationSpec
	// files are those of spec.Content. They share their bytes with all other answers, which an archive of them would not.
	files filetree.Tree
	// settings is the blob of spec.StoredSettings, if that is set.
	settings content.Blob
	// matched is the last work that was found to carry the spec.
	matched workVersion
}

// newResolution returns an error only for a failure of the hub's own. The earlier revision is nil for the present spec.
func (s *applicationSync) newResolution(ctx context.Context, files content.Blob, earlier *revision) (*resolution, error) {
	application := s.application
	r := &resolution{
		source:      files.Digest,
		generation:  application.Generation,
		earlier:     earlier,
		blobKey:     s.blobKey,
		confinement: s.confinement,
		inputs:      s.inputs,
		answers:     map[string]*answer{},
		contents:    map[string]string{},
	}
	tree, err := filetree.Unpack(bytes.NewReader(files.Data))
	if err != nil {
		return nil, err
	}
	subject := resolve.Subject{
		Namespace: application.Namespace, Name: application.Name,
		Settings: &application.Spec.ApplicationSettings, Folder: application.Spec.Source.Path(),
	}
	if earlier != nil {
		subject.Settings = &earlier.Settings
		subject.Folder = earlier.Folder
	}
	subject.Files, subject.Pins = splitPins(tree, subject.Folder)
	common := r.newReading(ctx)
	r.resolver, r.fault = resolve.New(subject, common)
	r.common = common.seen
	return r, common.failure
}

// newReading gives an earlier revision the inputs that it had. A cluster that has joined since has only its present ones.
func (r *resolution) newReading(ctx context.Context) *reading {
	return newReading(func(id inputID) (input, error) {
		if r.earlier == nil {
			return r.inputs.read(ctx, id)
		}
		stored, isStored := r.earlier.Inputs[id]
		if !isStored {
			return r.inputs.read(ctx, id)
		}
		stored.version = r.inputs.cachedVersion(id)
		return stored, nil
	})
}

// isUsableBy reports whether nothing has changed that all answers rest on. The resolution can be nil.
func (r *resolution) isUsableBy(s *applicationSync) bool {
	return r != nil && r.inputs == s.inputs && r.confinement.Equals(s.confinement) && r.inputs.areCurrent(r.common)
}

// answerFor returns an error only for a failure of the hub's own.
func (r *resolution) answerFor(ctx context.Context, cluster *clusterv1.ManagedCluster) (*answer, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if known := r.answers[cluster.Name]; known != nil && haveSameFacts(known.cluster, cluster) && r.inputs.areCurrent(known.inputs) {
		known.cluster = cluster
		return known, nil
	}
	read := r.newReading(ctx)
	found := &answer{cluster: cluster, inputs: read.seen}
	found.fault = r.fill(found, read)
	if read.failure != nil {
		return nil, read.failure
	}
	r.answers[cluster.Name] = found
	return found, nil
}

func (r *resolution) fill(found *answer, read *reading) error {
	if r.fault != nil {
		return r.fault
	}
	resolved, err := r.resolver.For(resolve.ClusterOf(found.cluster), read)
	if err != nil {
		return err
	}
	spec := resolved.Spec
	if err := r.confinement.Impose(&spec); err != nil {
		return err
	}
	spec.Content, err = r.digestOf(resolved)
	if err != nil {
		return err
	}
	settings, err := json.Marshal(resolved.Settings)
	if err != nil {
		return err
	}

	found.files = resolved.Files
	if resolved.HasSecrets || len(settings) > inlineSettings {
		found.settings = content.NewBlob(r.blobKey, settings)
		spec.StoredSettings = found.settings.Digest
	} else {
		spec.Settings = string(settings)
	}
	found.spec = spec
	return nil
}

func (r *resolution) digestOf(resolved *resolve.Resolved) (string, error) {
	key := resolved.Pin + "\n" + resolved.Spec.Folder
	if known, isKnown := r.contents[key]; isKnown {
		return known, nil
	}
	blob, err := pack(r.blobKey, resolved.Files)
	if err != nil {
		return "", err
	}
	r.contents[key] = blob.Digest
	return blob.Digest, nil
}

// answerAll also forgets the clusters that are not among the given ones.
func (r *resolution) answerAll(ctx context.Context, clusters []*clusterv1.ManagedCluster) (map[string]*answer, error) {
	answers := make(map[string]*answer, len(clusters))
	for _, cluster := range clusters {
		found, err := r.answerFor(ctx, cluster)
		if err != nil {
			return nil, err
		}
		answers[cluster.Name] = found
	}
	r.answers = maps.Clone(answers)
	return answers, nil
}

// allInputs are those that any answer rests on.
func (r *resolution) allInputs() map[inputID]input {
	all := maps.Clone(r.common)
	for _, found := range r.answers {
		maps.Copy(all, found.inputs)
	}
	return all
}
