package mistakes

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// application lacks its source, which upload gives it. Its name differs from the set's, as a Withdrawal is known by that.
func (t *tenant) application() fixture.Object {
	return t.Object(`{apiVersion: wheelwright.io/v1alpha1, kind: Application, metadata: {name: checkout, namespace: $NS},
  spec: {clusterSelector: {matchLabels: {$NS: %s}}}}`, role)
}

// upload stores the Application's manifests as plain YAML.
func (t *tenant) upload(s *state) {
	if s.app != nil {
		digest := supply.Upload(t.T, t.Hub, t.Namespace, supply.Files{"all.yaml": supply.YAML(t.T, s.manifests[inApp]...)})
		fixture.Check(t.T, unstructured.SetNestedField(s.app.Object, digest, "spec", "source", "upload", "digest"))
	}
}

func (t *tenant) misspellAppSelector(s *state) string {
	wrong := t.typo(role)
	fixture.Check(t.T, unstructured.SetNestedField(s.app.Object, wrong, "spec", "clusterSelector", "matchLabels", t.Namespace))
	return wrong
}

func (t *tenant) renameApp(s *state) string {
	s.app.SetName(t.typo(s.app.GetName()))
	return describe(s.app)
}

func (t *tenant) choosesForApp(s *state, cluster string) bool {
	const selector = "spec.clusterSelector"
	return s.binding != nil && s.labels[cluster] == role && fixture.Field(s.app, selector) == fixture.Field(t.application(), selector)
}

// hasSentApp returns nil once the hub has sent the Application, as it is now, to each chosen cluster.
func (t *tenant) hasSentApp(s *state) error {
	if s.app == nil {
		return nil
	}
	live := fixture.Must(t.Hub.Cores.WheelwrightV1alpha1().Applications(t.Namespace).Get(t.T.Context(), s.app.GetName(), metav1.GetOptions{}))(t.T)
	return cmp.Or(
		fixture.Same("the Application's generation", live.Status.ObservedGeneration, live.Generation),
		fixture.HasCondition(live.Status.Conditions, wheelwright.ConditionSourceReady, "True"),
		fixture.Same("its updated clusters", live.Status.Updated, live.Status.Clusters))
}

// hasInstalled returns a check that a spoke has applied what it can of a work's Installation.
func (t *tenant) hasInstalled(spoke *fixture.Scope) func(*workv1.ManifestWork) error {
	return func(work *workv1.ManifestWork) error {
		var sent wheelwright.Installation
		fixture.Check(t.T, json.Unmarshal(work.Spec.Workload.Manifests[0].Raw, &sent))
		live, err := spoke.Spoke.Cores.WheelwrightV1alpha1().Installations().Get(t.T.Context(), sent.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		ready := condition.Find(live.Status.Conditions, wheelwright.ConditionReady)
		isCurrent := reflect.DeepEqual(live.Spec, sent.Spec) && ready.ObservedGeneration == live.Generation
		isBusy := ready.Reason == wheelwright.ReasonRendering || strings.HasPrefix(ready.Message, "Applying ")
		if !isCurrent || isBusy {
			return fmt.Errorf("the Installation has not settled: %s", ready.Message)
		}
		return nil
	}
}
