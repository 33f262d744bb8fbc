package chaos

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// works is the feature of plain ManifestWorks. They come, grow, shrink, pass objects on and go, and people edit their objects.
type works struct {
	*fleet
	all []*work
	// serial names works and objects, so that no name is used twice.
	serial int
}

type work struct {
	name, spoke, strategy string
	objects               []*configMap
}

type configMap struct {
	name  string
	value int
	// holders counts the works that list it.
	holders int
}

const mostWorks, mostObjects = 8, 5

func (w *works) newObject() *configMap {
	w.serial++
	return &configMap{name: fmt.Sprint("object-", w.serial), value: w.serial, holders: 1}
}

// advance gives each spoke a new work, and its oldest a new object.
func (w *works) advance() {
	for _, spoke := range w.Spokes {
		if at := slices.IndexFunc(w.all, func(other *work) bool { return other.spoke == spoke.Name }); at >= 0 {
			w.all[at].objects = append(w.all[at].objects, w.newObject())
		}
		objects := []*configMap{w.newObject(), w.newObject()}
		w.all = append(w.all, &work{fmt.Sprint("work-", w.serial), spoke.Name, fixture.Pick(w.changes, "Update", "ServerSideApply"), objects})
	}
}

// mayDrop keeps a moving object in its old work until the hub has the new one, as docs/guides/withdraw.md asks.
// After a restore, the works are applied again in any order.
func (w *works) mayDrop(objects ...*configMap) bool {
	return w.repository.clean && !w.round.hubLost || !slices.ContainsFunc(objects, func(object *configMap) bool { return object.holders > 1 })
}

func (w *works) change() {
	at := w.changes.IntN(len(w.all))
	chosen := w.all[at]
	object := fixture.Pick(w.changes, chosen.objects...)
	switch action := w.changes.IntN(6); {
	case len(w.all) > mostWorks && w.mayDrop(chosen.objects...):
		for _, object := range chosen.objects {
			object.holders--
		}
		w.all = slices.Delete(w.all, at, at+1)
	case (action == 0 && len(chosen.objects) > 1 || len(chosen.objects) > mostObjects) && w.mayDrop(object):
		w.drop(chosen, object)
	case action == 1:
		chosen.objects = append(chosen.objects, w.newObject())
	case action == 2:
		w.move(chosen, object)
	case action == 3:
		w.tamper(chosen.spoke, object)
	case object.holders == 1:
		object.value++
	}
}

func (w *works) drop(from *work, object *configMap) {
	object.holders--
	from.objects = slices.DeleteFunc(from.objects, func(other *configMap) bool { return other == object })
}

// move takes an object to another work, with no pause between the two writes.
func (w *works) move(from *work, object *configMap) {
	to := fixture.Pick(w.changes, w.all...)
	if to.spoke != from.spoke || to.strategy != from.strategy || object.holders > 1 || to == from || len(from.objects) == 1 || w.push() != nil {
		return
	}
	object.holders++
	to.objects = append(to.objects, object)
	if w.push() == nil && w.mayDrop(object) {
		w.drop(from, object)
	}
}

func (w *works) tamper(spoke string, object *configMap) {
	ctx, cancel := context.WithTimeout(w.t.Context(), requestTimeout)
	defer cancel()
	for _, cluster := range w.Spokes {
		if cluster.Name == spoke {
			// The object may not be there yet, or the cluster may be down.
			_, _ = cluster.Kube.CoreV1().ConfigMaps(w.site.Namespace).Patch(ctx, object.name, types.MergePatchType, []byte(`{"data": {"value": "edited"}}`), metav1.PatchOptions{})
		}
	}
}

// manifestsOf lists ConfigMaps in YAML's flow style.
func manifestsOf(objects ...*configMap) string {
	var manifests []string
	for _, object := range objects {
		manifests = append(manifests, fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: $NS}, data: {value: "%d"}}`, object.name, object.value))
	}
	return strings.Join(manifests, ", ")
}

func wishesFor(objects ...*configMap) wishes {
	wanted := wishes{}
	for _, object := range objects {
		wanted["ConfigMap "+object.name] = strconv.Itoa(object.value)
	}
	return wanted
}

func (w *works) declare() (objects []fixture.Object) {
	for _, work := range w.all {
		objects = append(objects, w.site.Object(`{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: %s, namespace: %s},
  spec: {workload: {manifests: [%s]}, manifestConfigs: [{resourceIdentifier: {resource: configmaps, namespace: "*", name: "*"},
    updateStrategy: {type: %s, serverSideApply: {force: true}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: value, path: .data.value}]}]}]}}`,
			work.name, work.spoke, manifestsOf(work.objects...), work.strategy))
	}
	return objects
}

func (w *works) wants(spoke string) wishes {
	var objects []*configMap
	for _, work := range w.all {
		if work.spoke == spoke {
			objects = append(objects, work.objects...)
		}
	}
	return wishesFor(objects...)
}

// converged checks that the feedback has every value. Whether a work is ready is checked for all features' at once.
func (w *works) converged(ctx context.Context) error {
	for _, work := range w.all {
		live, err := w.Hub.Works.WorkV1().ManifestWorks(work.spoke).Get(ctx, work.name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		fed := wishes{}
		for _, manifest := range live.Status.ResourceStatus.Manifests {
			for _, value := range manifest.StatusFeedbacks.Values {
				fed["ConfigMap "+manifest.ResourceMeta.Name] = *value.Value.String
			}
		}
		if err := fixture.Same("the feedback of "+work.name, fed, wishesFor(work.objects...)); err != nil {
			return err
		}
	}
	return nil
}
