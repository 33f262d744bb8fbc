// Package modulename says which module a catalogue's object is about, so that the hub and `operator why` agree.
// It knows nothing else of catalogues.
package modulename

import (
	"cmp"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
)

// Of names the module whose versions a ModuleReleaseMeta assigns.
func Of(release *api.ModuleReleaseMeta) string {
	return cmp.Or(string(release.Spec.ModuleName), release.Name)
}
