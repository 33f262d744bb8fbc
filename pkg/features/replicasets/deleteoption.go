package replicasets

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

// spreadDeleteOption gives every work the template's deleteOption at once, past the rollout. It changes nothing that runs,
// and a protection that had yet to reach a cluster would be none.
func (p *pass) spreadDeleteOption(ctx context.Context) error {
	var group errgroup.Group
	group.SetLimit(writesAtOnce)
	for _, own := range p.works {
		for _, work := range own {
			if p.lacksDeleteOption(work) {
				group.Go(func() error { return p.setDeleteOption(ctx, work) })
			}
		}
	}
	return group.Wait()
}

func (p *pass) lacksDeleteOption(work *workv1.ManifestWork) bool {
	return !isDetached(work) && !equality.Semantic.DeepEqual(work.Spec.DeleteOption, p.deleteOptionFor(work))
}

// deleteOptionFor takes no protection from a work whose deletion has begun, nor from one to which a person has given it.
func (p *pass) deleteOptionFor(work *workv1.ManifestWork) *workv1.DeleteOption {
	wanted := p.set.Spec.ManifestWorkTemplate.DeleteOption
	if work.DeletionTimestamp == nil && revisionIn(work) != "" {
		return wanted
	}
	return widened(work.Spec.DeleteOption, wanted)
}

// widened orphans all that either option does.
func widened(has, wanted *workv1.DeleteOption) *workv1.DeleteOption {
	orphansAll := func(option *workv1.DeleteOption) bool {
		return option != nil && option.PropagationPolicy == workv1.DeletePropagationPolicyTypeOrphan
	}
	rules := orphaningRulesOf(has)
	missing := slices.DeleteFunc(orphaningRulesOf(wanted), func(rule workv1.OrphaningRule) bool { return slices.Contains(rules, rule) })
	switch {
	case orphansAll(has):
		return has
	case orphansAll(wanted):
		return wanted
	case len(missing) == 0:
		return has
	}
	both := *wanted
	both.SelectivelyOrphan = &workv1.SelectivelyOrphan{OrphaningRules: slices.Concat(rules, missing)}
	return &both
}

func orphaningRulesOf(option *workv1.DeleteOption) []workv1.OrphaningRule {
	if option == nil || option.SelectivelyOrphan == nil {
		return nil
	}
	return slices.Clone(option.SelectivelyOrphan.OrphaningRules)
}

func isDetached(work metav1.Object) bool {
	return work.GetAnnotations()[wheelwright.DetachedAnnotation] == "true"
}

func (p *pass) setDeleteOption(ctx context.Context, work *workv1.ManifestWork) error {
	type operation struct {
		Op    string `json:"op"`
		Path  string `json:"path"`
		Value any    `json:"value"`
	}
	operations := []operation{
		{"test", "/metadata/uid", work.UID},
		{"test", "/metadata/generation", work.Generation},
		// The API server drops a null.
		{"add", "/spec/deleteOption", p.deleteOptionFor(work)},
	}
	if revision := revisionIn(work); revision != "" {
		path := "/metadata/annotations/" + strings.ReplaceAll(revisionAnnotation, "/", "~1")
		operations = append(operations, operation{"add", path, fmt.Sprint(revision, "@", work.Generation+1)})
	}
	patch, err := json.Marshal(operations)
	if err != nil {
		return err
	}
	written, err := p.client.WorkV1().ManifestWorks(work.Namespace).Patch(ctx, work.Name, types.JSONPatchType, patch, metav1.PatchOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	} else if err != nil {
		return fmt.Errorf("cannot give ManifestWork %s/%s the set's deleteOption: %w", work.Namespace, work.Name, err)
	}
	klog.InfoS("Gave a work its set's deleteOption", "manifestWork", klog.KObj(work))
	issuer.Trim(written)
	p.Hub.works.Record(written)
	return nil
}
