package spoke

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

// takenOver is in a rendering's Completed once Helm's records of the release are retired.
const takenOver = "takeover"

// takeover is what a rendering remembers of the Helm release that it succeeds.
type takeover struct {
	// Storage is the namespace of the release's records.
	Storage string `json:"storage"`
	// Revision is the release's last.
	Revision int          `json:"revision"`
	Objects  []objectName `json:"objects,omitempty"`
	Hooks    []objectName `json:"hooks,omitempty"`
}

// planTakeover makes the request the next revision of the Helm release of its name. It returns nil if there is none.
func (r *renderer) planTakeover(ctx context.Context, cluster *clusterReader, request *render.Request, storage string) (*takeover, error) {
	records, err := liveRecords(ctx, cluster.core.Secrets(storage), releaseIn(r.spec))
	if len(records) == 0 {
		return nil, err
	}
	var values map[string]any
	// Values that are no map fail the rendering, and no values are an empty text.
	_ = json.Unmarshal(request.Settings.Values, &values)

	planned := &takeover{Storage: storage, Revision: records[len(records)-1].number()}
	missing := sets.New[string]()
	// A failed upgrade may have applied a part of its objects and values.
	for _, record := range records {
		var revision helmRevision
		if err := record.decode(&revision); err != nil {
			return nil, err
		}
		missing.Insert(missingValues("", revision.Config, values, r.spec.Helm.DropValues)...)
		planned.Objects = append(planned.Objects, namesIn(revision.Manifest)...)
		for _, hook := range revision.Hooks {
			planned.Hooks = append(planned.Hooks, namesIn(hook.Manifest)...)
		}
	}
	if len(missing) > 0 {
		return nil, stalled(wheelwright.ReasonTakeoverBlocked, "Helm release %s has %s that the Application lacks, so it is not taken "+
			"over: %s. Add each to the Application, or list it in helm.dropValues to have it reset.",
			releaseIn(r.spec), messages.Count(len(missing), "value"), messages.List(sets.List(missing))).retried()
	}
	request.Release.Revision = planned.Revision + 1
	request.Release.IsUpgrade = records[0].status() != helmFailed
	return planned, nil
}

// planDistantTakeover is for objects that have Helm's marks although their namespace has no record of the release. It is not
// tried otherwise, as it searches all of the cluster's Secrets. A confined Installation may not.
func (r *renderer) planDistantTakeover(
	ctx context.Context, cluster *clusterReader, request *render.Request, compared []comparedObject,
) (*takeover, error) {
	own := releaseIn(r.spec)
	isHelms := func(object comparedObject) bool { return object.isInService() && isOfRelease(object.live, own) }
	if r.spec.Confined || !slices.ContainsFunc(compared, isHelms) {
		return nil, nil
	}
	storage, err := findStorage(ctx, cluster.core, own)
	if storage == "" {
		return nil, err
	}
	return r.planTakeover(ctx, cluster, request, storage)
}

// checkOtherReleases refuses objects of another release that Helm still has, as Helm does. Writing over them would reset that
// release's values unchecked, and leave them for `helm uninstall` to delete.
func (r *renderer) checkOtherReleases(ctx context.Context, cluster *clusterReader, compared []comparedObject) error {
	checked := sets.New(releaseIn(r.spec))
	for _, object := range compared {
		if !object.isInService() || apply.IsDelivered(object.live) {
			continue
		}
		other := releaseNamedBy(object.live)
		if other.name == "" || checked.Has(other) {
			continue
		}
		checked.Insert(other)
		isLive, err := r.isInHelm(ctx, cluster, other)
		if err != nil {
			return err
		}
		if isLive {
			return stalled(wheelwright.ReasonTakeoverBlocked, "%s %s belongs to Helm release %s, so nothing is changed. To take that "+
				"release over, give the Application its namespace and helm.releaseName.",
				object.live.GetKind(), object.live.GetName(), other).retried()
		}
	}
	return nil
}

func (r *renderer) isInHelm(ctx context.Context, cluster *clusterReader, of release) (bool, error) {
	records, err := liveRecords(ctx, cluster.core.Secrets(of.namespace), of)
	if len(records) > 0 || err != nil || r.spec.Confined {
		return len(records) > 0, err
	}
	storage, err := findStorage(ctx, cluster.core, of)
	return storage != "", err
}

// takeOverHooks lists the objects that the release's hooks have left, so that the same hooks can run again.
func (s *installationSync) takeOverHooks(ctx context.Context, planned *takeover) error {
	found, err := s.findHelms(ctx, planned.Hooks, isHook)
	for at := range found {
		found[at].Hook = true
	}
	s.inventory.put(found...)
	return err
}

// takeOverObjects lists the release's objects as created ones. From then on they are the Installation's to change and to delete.
func (s *installationSync) takeOverObjects(ctx context.Context, planned *takeover, wanted []objects.Wanted) error {
	own := releaseIn(s.spec)
	cluster, err := s.readerFor(s.spec)
	if err != nil {
		return err
	}
	records, err := liveRecords(ctx, cluster.core.Secrets(planned.Storage), own)
	if err != nil {
		return err
	}
	if len(records) == 0 || records[len(records)-1].number() != planned.Revision {
		s.status.Next = nil
		s.stopPreparing()
		return waiting(wheelwright.ReasonRendering, "Helm release %s has changed during its takeover, which starts again.", own).retried()
	}

	// The release may have an object in a version that the cluster no longer serves.
	candidates := slices.Clone(planned.Objects)
	for _, each := range wanted {
		candidates = append(candidates, nameOf(each.Content))
	}
	found, err := s.findHelms(ctx, candidates, func(live metav1.Object) bool { return isOfRelease(live, own) })
	if err != nil {
		return err
	}
	listed := s.inventory.byID()
	added := slices.DeleteFunc(slices.Clone(found), func(object wheelwright.InventoryObject) bool { return listed[idOf(object)].Name != "" })
	if err := s.inventory.checkRoomFor(added); err != nil {
		return err
	}
	s.inventory.put(found...)
	return nil
}

// findHelms returns the entries of those named objects that exist, and whose own marks say that Helm has made them.
// A release's record alone proves nothing, since whoever can write Secrets in its namespace can write one.
func (s *installationSync) findHelms(
	ctx context.Context, named []objectName, isHelms func(metav1.Object) bool,
) ([]wheelwright.InventoryObject, error) {
	mapKind := s.engine.MapKinds(ctx)
	seen := sets.New[apply.ID]()
	var found []wheelwright.InventoryObject
	for _, name := range named {
		manifest := objects.Identify(objects.Stub(name.APIVersion, name.Kind, name.Namespace, name.Name), s.spec.Namespace, mapKind)
		if manifest.Fault != nil && !objects.IsUnknownKind(manifest.Fault) {
			return nil, fmt.Errorf("cannot find %s of the Helm release: %w", manifest.Identity(), manifest.Fault)
		}
		if manifest.Identified && !seen.Has(manifest.Ref.ID) && !s.isOutside(manifest.Ref.ID) {
			seen.Insert(manifest.Ref.ID)
			found = append(found, listing(name.Kind, apply.Entry{Ref: manifest.Ref, Origin: wheelwright.OriginCreated, Unmarked: true}))
		}
	}
	err := inParallel(ctx, len(found), func(ctx context.Context, at int) error {
		live, err := s.engine.Get(ctx, apply.EntryOfInstallation(found[at]).Ref)
		if live != nil && isHelms(live) {
			found[at].UID = live.GetUID()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(found, func(object wheelwright.InventoryObject) bool { return object.UID == "" }), nil
}

// retireRelease keeps Helm from acting on a release whose objects the stored inventory has. It comes before the first write.
func (s *installationSync) retireRelease(ctx context.Context) error {
	current := s.status.Current
	planned := s.outputOf(current).takeover
	if planned == nil || hasCompleted(current, takenOver) {
		return nil
	}
	cluster, err := s.readerFor(&wheelwright.InstallationSpec{Namespace: current.Namespace, Confined: s.spec.Confined})
	if err != nil {
		return err
	}
	secrets := cluster.core.Secrets(planned.Storage)
	records, err := liveRecords(ctx, secrets, releaseOf(current))
	if err != nil {
		return err
	}
	for _, record := range records {
		if err := record.retire(ctx, secrets, "Taken over by Wheelwright's Installation "+s.installation.Name); err != nil {
			return fmt.Errorf("cannot mark Helm release %s as taken over: %w", releaseOf(current), err)
		}
	}
	complete(current, takenOver)
	klog.InfoS("Took over a Helm release", "installation", s.installation.Name, "release", releaseOf(current).String())
	s.event(corev1.EventTypeNormal, "ReleaseTakenOver", fmt.Sprintf("Took over Helm release %s after its revision %d. "+
		"Helm now shows it as uninstalled.", releaseOf(current), planned.Revision))
	return nil
}
