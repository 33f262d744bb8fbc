package objects

import (
	"errors"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

func TestWhatEveryNamespaceHas(t *testing.T) {
	delivered := map[string]string{apply.DeliveredLabel: "true"}
	ofDeliveredService := map[string]string{apply.DeliveredLabel: "true", "endpoints.kubernetes.io/managed-by": "endpoint-controller"}
	for _, c := range []struct {
		resource, name            string
		labels                    map[string]string
		onKubernetes, onOpenShift bool
	}{
		{"serviceaccounts", "default", nil, true, true},
		{"serviceaccounts", "default", delivered, false, false},
		{"serviceaccounts", "deployer", nil, false, true},
		{"configmaps", "notes", nil, false, false},
		{"endpoints", "web", ofDeliveredService, true, true},
		{"endpoints", "by-hand", nil, false, false},
	} {
		content := Content{Identity: Identity{Ref: apply.Ref{ID: apply.ID{Resource: c.resource, Name: c.name}}}, Metadata: &metav1.ObjectMeta{Labels: c.labels}}
		if isNamespaceDefault(content, false) != c.onKubernetes || isNamespaceDefault(content, true) != c.onOpenShift {
			t.Errorf("wrong answer: %+v", c)
		}
	}
}

func TestContainerThatCannotBeLookedIntoIsRetainedInTheEnd(t *testing.T) {
	set, id, start := new(Engine).NewSet("key"), apply.ID{Resource: "namespaces", Name: "shop"}, time.Now()
	failure := errors.New("the conversion webhook is gone")
	if reason, err := set.withoutLastingFailure(id, "", failure, start); reason != "" || err == nil {
		t.Fatalf("a first failure gives %q and %v", reason, err)
	}
	if reason, err := set.withoutLastingFailure(id, "", failure, start.Add(inspectionGracePeriod)); !strings.Contains(reason, "webhook") || err != nil {
		t.Fatalf("a lasting failure gives %q and %v", reason, err)
	}
}
