package spoke

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/executor"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

func (c *controller) executorOf(namespace string) executor.Executor {
	return executor.New(c.runtime, namespace, wheelwright.ConfinedServiceAccount)
}

// setUpNamespace creates the spec's namespace if it is missing, and with it a confined Installation's identity.
// It makes its requests once in a sync.
func (s *installationSync) setUpNamespace(ctx context.Context) error {
	if s.namespaceSetUp == nil {
		s.namespaceSetUp = new(s.createNamespace(ctx))
	}
	return *s.namespaceSetUp
}

func (s *installationSync) createNamespace(ctx context.Context) (err error) {
	name := s.spec.Namespace
	var entry apply.Entry
	if s.spec.Confined {
		entry, err = s.executorOf(name).Confine(ctx, s.engine, s.agent)
	} else {
		entry, err = s.engine.CreateIfMissing(ctx, objects.NamespaceRef(name), objects.Stub("v1", "Namespace", "", name))
	}
	switch {
	case executor.IsDenied(err), apierrors.IsForbidden(err), apierrors.IsInvalid(err):
		return stalled(wheelwright.ReasonNotPermitted, "Cannot use namespace %s: %v", name, err).retried()
	case err != nil:
		return waiting(wheelwright.ReasonApplying, "Cannot use namespace %s yet: %v", name, err).retried()
	}
	// Every Installation lists a namespace that Wheelwright has created, so that the last to go can delete it.
	if entry.Origin == wheelwright.OriginCreated && s.inventory.byID()[entry.ID].UID != entry.UID {
		entry.Unmarked = true
		s.inventory.put(listing("Namespace", entry))
	}
	return nil
}

// addNamespaceRules has the engine set up a rendering's namespace before it writes there, and keeps a confined Installation
// within it. A namespace that the spec has left is not set up again.
func (s *installationSync) addNamespaceRules(input *objects.Input, namespace string) {
	setUp := func(ctx context.Context, object apply.Ref) error {
		if object.Namespace != s.spec.Namespace {
			return nil
		}
		return s.setUpNamespace(ctx)
	}
	input.Prepare = setUp
	if !s.spec.Confined {
		return
	}
	// The engine asks concurrently only about objects that it has prepared, when the namespace is set up already.
	input.Authorize = func(ctx context.Context, wanted *objects.Wanted) error {
		if wanted.Ref.Namespace != namespace {
			return fmt.Errorf("the Application is confined to namespace %s", namespace)
		}
		if err := setUp(ctx, wanted.Ref); err != nil {
			return err
		}
		return s.executorOf(namespace).Authorize(ctx, wanted)
	}
}

// isOutside reports whether confinement keeps the Installation from an object.
func (s *installationSync) isOutside(id apply.ID) bool {
	return s.spec.Confined && id.Namespace != s.spec.Namespace
}

// checkConfinement refuses a whole revision that reaches beyond its namespace, as a part of it could do harm by itself.
func (s *installationSync) checkConfinement(ctx context.Context, rendered *output) error {
	if !s.spec.Confined {
		return nil
	}
	wanted := s.wantedOf(ctx, rendered)
	for _, event := range []string{preInstall, postInstall, preUpgrade, postUpgrade, test, preDelete, postDelete} {
		if event != test || s.spec.Helm.Test {
			wanted = append(wanted, wantedOfHooks(s.hooksOf(ctx, rendered, event))...)
		}
	}
	return confine(s.spec, wanted)
}

func confine(spec *wheelwright.InstallationSpec, wanted []objects.Wanted) error {
	outside := sets.New[string]()
	for _, each := range wanted {
		if spec.Confined && each.Identified && each.Ref.Namespace != spec.Namespace {
			outside.Insert(each.Identity().String())
		}
	}
	if len(outside) == 0 {
		return nil
	}
	return stalled(wheelwright.ReasonNotPermitted, "The Application is confined to namespace %s, and these objects are outside it, so "+
		"nothing is changed: %s. Leave them out with values, patches or helm.skipCRDs.", spec.Namespace, messages.List(sets.List(outside)))
}

// findUndeletable returns those of the objects that a confined Installation may not delete. It may have them from a time when it
// was not confined. The namespace that the agent has created for it is the agent's to delete.
func (s *installationSync) findUndeletable(ctx context.Context, due []wheelwright.InventoryObject) (sets.Set[apply.ID], error) {
	undeletable := sets.New[apply.ID]()
	if !s.spec.Confined {
		return undeletable, nil
	}
	for _, entry := range entriesOf(due) {
		if entry.Namespace == "" {
			if isImplied := objects.IsNamespace(entry.ID) && entry.Unmarked; !isImplied {
				undeletable.Insert(entry.ID)
			}
			continue
		}
		err := s.executorOf(entry.Namespace).CheckAccess(ctx, "delete", entry.Ref)
		if executor.IsDenied(err) {
			undeletable.Insert(entry.ID)
		} else if err != nil {
			return nil, err
		}
	}
	return undeletable, nil
}
