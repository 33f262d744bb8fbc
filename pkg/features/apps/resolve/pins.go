package resolve

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

// Pinned is the files of a version that an override pins.
type Pinned struct {
	Files  filetree.Tree
	Folder string
}

// PinsOf returns the versions that overrides pin, in order and each once.
func PinsOf(settings *wheelwright.ApplicationSettings) []string {
	pins := sets.New[string]()
	for _, override := range settings.Overrides {
		pins.Insert(override.Version)
	}
	return sets.List(pins.Delete(""))
}

// pinOf returns the last version that a matching override pins, or nothing.
func pinOf(matching []*layer) (pin string) {
	for _, l := range matching {
		pin = cmp.Or(l.version, pin)
	}
	return pin
}

// pinnedResolver returns the Resolver of another version's files. It shares the settings and the keys.
func (r *Resolver) pinnedResolver(pin string) (*Resolver, error) {
	if known := r.pinned[pin]; known != nil {
		return known, nil
	}
	files, isFetched := r.subject.Pins[pin]
	if !isFetched {
		return nil, fmt.Errorf("an override pins version %s, whose files are not at hand", pin)
	}
	subject := r.subject
	subject.Files = files.Files
	subject.Folder = files.Folder
	pinned, err := newWithoutKeys(subject)
	if err != nil {
		return nil, fmt.Errorf("at the pinned version %s, %w", pin, err)
	}
	pinned.keys = r.keys
	r.pinned[pin] = pinned
	return pinned, nil
}

// PinOn returns the version that a cluster is pinned to, or nothing. An override whose selector has a fault matches no cluster.
func PinOn(settings *wheelwright.ApplicationSettings, cluster Cluster) (pin string) {
	for _, override := range settings.Overrides {
		var p parser
		if override.Version != "" && p.layer("", override, ".").matches(cluster) {
			pin = override.Version
		}
	}
	return pin
}
