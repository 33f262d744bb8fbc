package diff

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	appshub "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func (r *run) applications(ctx context.Context) (subjects []*subject) {
	var others []*wheelwright.Application
	changedInputs := r.changedInputs()
	if r.changesFleet() || len(changedInputs) > 0 {
		others = r.stored.Applications.All()
	}
	for _, each := range withStored(r, others) {
		if each.before == nil || each.before.DeletionTimestamp == nil {
			subjects = append(subjects, r.application(ctx, each, changedInputs.Has(each.name.Namespace)))
		}
	}
	return subjects
}

// expressionText matches an expression in a spec's JSON.
var expressionText = regexp.MustCompile(`\$\{[^}]*\}`)

func (r *run) application(ctx context.Context, given pair[*wheelwright.Application], hasNewInputs bool) *subject {
	either := cmp.Or(given.after, given.before)
	s := newSubject(view.RefOf(view.Application, either))
	s.workName = appshub.WorkName(either)
	app := newApplicationSides(ctx, r, s, given)
	chosen := choice{deliveryOf: app.deliveryOf}

	for _, which := range []side{asStored, asEdited} {
		if application := given.on(which); application != nil {
			// A spec always encodes.
			spec, _ := json.Marshal(application.Spec)
			s.expressions += strings.Join(expressionText.FindAllString(string(spec), -1), "")
			chosen.readsFacts = chosen.readsFacts || s.expressions != "" || len(application.Spec.Overrides) > 0
		}
	}
	if given.before != nil {
		chosen.was = appshub.Forecast(r.before(), given.before)
		rolledOut := condition.Find(given.before.Status.Conditions, wheelwright.ConditionRolledOut)
		s.isRolledBack = rolledOut.Reason == string(wheelwright.RolloutRolledBack)
	}
	if given.after != nil {
		s.owner = given.after
		chosen.is = appshub.Forecast(r.after(), given.after)
		s.noteObstacle(chosen.was, chosen.is, given.isNamed)
	}
	if given.after != nil && given.isNamed {
		s.fault = cmp.Or(s.fault, r.checkDependencies(given.after), app.resolvers[asEdited]().err)
	}
	namespace := given.name.Namespace
	isConfinedAnew := !r.before().ConfinementOf(namespace).Equals(r.after().ConfinementOf(namespace))
	chosen.isEdited = given.isNamed || hasNewInputs && readsInputs(either) || isConfinedAnew

	isStored := s.fault == nil && given.before != nil
	if isStored && (!isSettled(given.before, chosen.was) || given.isNamed && app.resolvers[asStored]().err != nil) {
		chosen.sent, s.fault = app.sentDeliveries(ctx)
	}
	if s.fault == nil {
		r.addClusters(s, chosen)
	}
	return s
}

func (r *run) checkDependencies(application *wheelwright.Application) error {
	if len(application.Spec.DependsOn) == 0 {
		return nil
	}
	return appshub.CheckDependencies(application, caches.Fixed(edited(r, r.stored.Applications.All()), nil).Get)
}

// readsInputs reports whether what an Application delivers can rest on a Secret or a ConfigMap.
func readsInputs(application *wheelwright.Application) bool {
	spec := application.Spec
	reads := spec.Decryption != nil || len(spec.Helm.ValuesFrom)+len(spec.Secrets) > 0
	return reads || slices.ContainsFunc(spec.Overrides, func(override wheelwright.Override) bool {
		return len(override.Helm.ValuesFrom)+len(override.Secrets) > 0
	})
}

// isSettled reports whether exactly the chosen clusters have been sent the stored spec, so that their works need not be read.
func isSettled(application *wheelwright.Application, intent rollout.Intent) bool {
	status := application.Status
	for _, unsettled := range []string{
		wheelwright.ConditionWithdrawalHeld, wheelwright.ConditionRemovalDeferred, wheelwright.ConditionAwaitingSuccessor,
	} {
		if meta.IsStatusConditionTrue(status.Conditions, unsettled) {
			return false
		}
	}
	isAll := len(intent.Parts) == 1 && int(status.Clusters) == len(intent.Parts[0].Groups) && status.Updated == status.Clusters
	return isAll && status.ObservedGeneration == application.Generation &&
		meta.IsStatusConditionTrue(status.Conditions, wheelwright.ConditionSourceReady)
}

// sentDeliveries reads what each cluster has been sent from its work, and from the hub's store of content.
func (a *applicationSides) sentDeliveries(ctx context.Context) (map[string]func() (*delivery, error), error) {
	name := a.given.name
	selected := metav1.ListOptions{LabelSelector: appshub.SelectWorks(name.Namespace, name.Name)}
	works, err := a.hub.Works.WorkV1().ManifestWorks(metav1.NamespaceAll).List(ctx, selected)
	if err != nil {
		return nil, fmt.Errorf("cannot tell what the clusters have: %w", err)
	}
	store := a.contentStore()
	trees := map[string]func() (*files, error){}
	settings := map[string]func() (content.Blob, error){}
	sent := map[string]func() (*delivery, error){}
	for at := range works.Items {
		work := &works.Items[at]
		if work.DeletionTimestamp != nil || issuer.IsDetached(work) {
			continue
		}
		spec := appshub.SentSpec(work)
		if trees[spec.Content] == nil {
			trees[spec.Content] = sync.OnceValues(func() (*files, error) { return loadFiles(ctx, store, spec.Content) })
		}
		if settings[spec.StoredSettings] == nil {
			settings[spec.StoredSettings] = sync.OnceValues(func() (content.Blob, error) { return store.Get(ctx, spec.StoredSettings) })
		}
		sent[work.Namespace] = func() (*delivery, error) {
			tree, err := trees[spec.Content]()
			if err != nil {
				return nil, err
			}
			resolved, err := loadSettings(spec, settings[spec.StoredSettings])
			if err != nil {
				return nil, err
			}
			return a.deliveryFrom(resolved, tree, a.clusterNamed(work.Namespace))
		}
	}
	return sent, nil
}

func (r *run) contentStore() content.Store {
	return content.Store{Secrets: r.hub.Kube.CoreV1().Secrets(protocol.ContentNamespace)}
}

func loadFiles(ctx context.Context, store content.Store, digest string) (*files, error) {
	blob, err := store.Get(ctx, digest)
	if err != nil {
		return nil, err
	}
	tree, err := filetree.Unpack(bytes.NewReader(blob.Data))
	return newFiles(tree), err
}

// loadSettings returns all of a sent spec but its files.
func loadSettings(spec wheelwright.InstallationSpec, readStored func() (content.Blob, error)) (*resolve.Resolved, error) {
	text := []byte(spec.Settings)
	if spec.StoredSettings != "" {
		blob, err := readStored()
		if err != nil {
			return nil, err
		}
		text = blob.Data
	}
	resolved := &resolve.Resolved{Spec: spec}
	resolved.Spec.Content = ""
	resolved.Spec.Settings = ""
	resolved.Spec.StoredSettings = ""
	if json.Unmarshal(text, &resolved.Settings) != nil {
		// The error could quote a secret.
		return nil, errors.New("its work has settings that the hub has not written")
	}
	return resolved, nil
}
