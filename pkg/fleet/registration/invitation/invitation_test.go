package invitation

import (
	"reflect"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestAStoredInvitationKeepsItsTerms(t *testing.T) {
	stored, err := Read(compat.Objects[corev1.ServiceAccount](t, "formats/hub-token.yaml")[0])
	compat.Check(t, err)
	written, err := Read(stored.NewAccount(stored.Expires))
	compat.Check(t, err)
	want := Terms{Cluster: "edge-1", Labels: labels.Set{"region": "eu", "size": "small"}, SingleUse: true, Accept: true, Replaces: true}
	if !reflect.DeepEqual(stored.Terms, want) || !reflect.DeepEqual(written.Terms, want) || !written.Expires.Equal(stored.Expires) {
		t.Errorf("the stored terms are %+v, and those written again %+v", stored, written)
	}
	compat.Same(t, "who has used the token", stored.UsedBy, Use("edge-1", "sha256:a"))
}
