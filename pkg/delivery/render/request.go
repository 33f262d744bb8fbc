// Package render turns a chart, a kustomization or plain YAML into objects, in a child process with limits on time and
// memory. It reads nothing but what it is given, and writes nothing to a cluster.
package render

import (
	"context"
	"encoding/json"

	corev1 "k8s.io/api/core/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

// Settings are one cluster's own inputs, with no expression left in them. An Installation stores them as this JSON.
type Settings struct {
	// Values are merged over the chart's own. A null deletes one of those.
	Values  json.RawMessage     `json:"values,omitempty"`
	Patches []wheelwright.Patch `json:"patches,omitempty"`
	Images  []wheelwright.Image `json:"images,omitempty"`
	// Secrets become objects beside the rendered ones.
	Secrets []Secret `json:"secrets,omitempty"`
	// Sensitive are the texts that have come from Secrets and encrypted files. No message may quote one.
	Sensitive []string `json:"sensitive,omitempty"`
}

// Secret is a copy of one of the hub's Secrets.
type Secret struct {
	Name string            `json:"name"`
	Type corev1.SecretType `json:"type,omitempty"`
	Data map[string][]byte `json:"data,omitempty"`
}

// Request is all that a rendering depends on, beside what a chart looks up.
type Request struct {
	Files filetree.Tree
	// Folder holds the chart, the kustomization or the YAML. It is empty or "." for the root.
	Folder   string
	Settings Settings
	Release  Release
	// KubeVersion is like v1.34.3. APIVersions has each group/version and each group/version/Kind that the cluster serves.
	// Where they are empty, those of `helm template` apply.
	KubeVersion string
	APIVersions []string
	// InstallsCRDs adds the APIs of a chart's crds folders to those, since Helm installs them before it renders.
	InstallsCRDs bool
	// IsForecast gives the same Result each time, with stand-ins for a chart's random values. Such a Result is never applied.
	// APIVersions then need have no kinds: a served group and version is taken to have each kind that the chart asks for.
	IsForecast bool
	// IgnoresSchemas is for a forecast whose values have been made up.
	IgnoresSchemas bool
}

// Release is a chart's .Release.
type Release struct {
	Name, Namespace string
	// Revision is 1 for the first installation.
	Revision  int
	IsUpgrade bool
}

// Lookup reads an object for a chart, or a list if the name is empty. It returns nil for one that does not exist.
type Lookup func(ctx context.Context, apiVersion, kind, namespace, name string) (json.RawMessage, error)

// Format is what a folder holds.
type Format string

// The formats.
const (
	Chart         Format = "chart"
	Kustomization Format = "kustomization"
	PlainYAML     Format = "yaml"
)

// Result is what has been rendered. Each object is JSON, with an apiVersion and a kind, and with a namespace only if its
// source names one. A cluster stores a Result as this JSON.
type Result struct {
	Format Format `json:"format"`
	// CRDs are the objects of a chart's crds folders.
	CRDs []json.RawMessage `json:"crds,omitempty"`
	// Objects end with the copies of the settings' Secrets, in their order.
	Objects []json.RawMessage `json:"objects,omitempty"`
	// Hooks are in the order in which Helm runs them.
	Hooks []Hook `json:"hooks,omitempty"`
	// LookedUp are the values of the Secrets that a chart has looked up. No message may quote one.
	LookedUp []string `json:"lookedUp,omitempty"`
	// IsRandom and ReadsHistory say of a forecast that the chart has drawn a random value, or can tell an upgrade from an installation.
	IsRandom     bool `json:"-"`
	ReadsHistory bool `json:"-"`
}

// Hook is an object of a chart that is made at certain events, and is not part of its release.
type Hook struct {
	// Object alone can have a generateName in place of a name.
	Object json.RawMessage `json:"object"`
	// Events are like pre-install and test.
	Events []string `json:"events"`
	Weight int      `json:"weight,omitempty"`
	// DeletePolicies are like hook-succeeded. The list is empty if the hook names none.
	DeletePolicies []string `json:"deletePolicies,omitempty"`
}
