// Package suspension follows a cluster's Suspensions, and says whether an object's drift is to stand for now.
// It does not know how drift is found or repaired.
package suspension

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/rest"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Suspensions are those of one cluster. Nil has none.
type Suspensions struct {
	// Informer must have synced before anything is repaired.
	Informer caches.Informer[*wheelwright.Suspension]
}

// New prepares the informer, which is the caller's to run.
func New(config *rest.Config) (*Suspensions, error) {
	client, err := versioned.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	informer := wheelwrightinformers.NewSuspensionInformer(client, 0, nil)
	caches.DropManagedFields(informer)
	return &Suspensions{Informer: caches.Of[*wheelwright.Suspension](informer)}, nil
}

// Active returns those that have not ended, sorted by name.
func (s *Suspensions) Active() []*wheelwright.Suspension {
	if s == nil {
		return nil
	}
	now := time.Now()
	return slices.DeleteFunc(s.Informer.List(), func(each *wheelwright.Suspension) bool { return !now.Before(each.Spec.Until.Time) })
}

// Until returns when the last Suspension that covers an object ends, or zero if none does.
func (s *Suspensions) Until(owner apply.Owner, kind string, id apply.ID) (until time.Time) {
	for _, each := range s.Active() {
		if covers(each.Spec, owner, kind, id) && each.Spec.Until.After(until) {
			until = each.Spec.Until.Time
		}
	}
	return until
}

func covers(spec wheelwright.SuspensionSpec, owner apply.Owner, kind string, id apply.ID) bool {
	if object := spec.Object; object != nil {
		return strings.EqualFold(object.Kind, kind) && object.Namespace == id.Namespace && object.Name == id.Name
	}
	return owner.IsNamedBy(spec)
}

// Describe reads like "app/retail/shop until 2027-01-31T06:00:00Z (the reason)".
func Describe(spec wheelwright.SuspensionSpec) string {
	return fmt.Sprintf("%s until %s (%s)", Target(spec), spec.Until.UTC().Format(time.RFC3339), spec.Reason)
}

// Target names what is suspended, as the commands do.
func Target(spec wheelwright.SuspensionSpec) string {
	switch {
	case spec.Object != nil:
		return path.Join(spec.Object.Kind, spec.Object.Namespace, spec.Object.Name)
	case spec.Installation != "":
		return "app/" + strings.Replace(spec.Installation, ".", "/", 1)
	case spec.Module != "":
		return "module/" + spec.Module
	}
	return "work/" + spec.Work
}
