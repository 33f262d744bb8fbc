package hub

import (
	"bytes"
	"slices"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/masking"
)

// description is a revision as `operator rollout history` shows it, to people who may read neither the files nor the Secrets.
type description struct {
	Source  wheelwright.ApplicationSource `json:"source"`
	Version string                        `json:"version,omitempty"`
	wheelwright.ApplicationSettings

	// Files and Inputs have a fingerprint of each file, and of each key of a Secret or a ConfigMap.
	Files  map[string]string `json:"files,omitempty"`
	Inputs map[string]string `json:"inputs,omitempty"`
}

func (s *applicationSync) describeRevision() (any, error) {
	described := description{
		Source: masking.Source(s.application.Spec.Source), Version: s.fetched.version,
		ApplicationSettings: *s.application.Spec.ApplicationSettings.DeepCopy(),
		Files:               map[string]string{}, Inputs: map[string]string{},
	}
	// No fingerprint may be the beginning of a blob's digest, which is all that guards the blob.
	key := slices.Concat([]byte("history of "), s.blobKey)
	masking.Patches(&described.ApplicationSettings, func(text string) string { return masking.Fingerprint(key, []byte(text)) })
	if s.fault != nil {
		return described, nil
	}
	files, err := filetree.Unpack(bytes.NewReader(s.fetched.files.Data))
	if err != nil {
		return nil, err
	}
	for name, text := range files {
		described.Files[name] = masking.Fingerprint(key, text)
	}
	for id, found := range s.revision.Inputs {
		for name, value := range found.Data {
			described.Inputs[string(id)+" "+name] = masking.Fingerprint(key, value)
		}
	}
	return described, nil
}
