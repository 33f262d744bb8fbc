package mistakes

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// treasury knows what must never be lost: the objects that people have made, and every volume claim that it has seen.
// A UID tells of a deletion however long ago, so a look now and then misses none.
type treasury struct {
	spokes []*fixture.Scope
	known  map[treasureID]fixture.Object
}

type treasureID struct {
	spoke *fixture.Scope
	name  string
}

func newTreasury(spokes []*fixture.Scope) *treasury {
	return &treasury{spokes: spokes, known: map[treasureID]fixture.Object{}}
}

// create makes an object as one of the cluster's users.
func (t *treasury) create(spoke *fixture.Scope, object fixture.Object) {
	spoke.T.Helper()
	// Its kind may be new.
	sandbox.Eventually(spoke.T, func() error {
		created, err := fixture.Resource(spoke.Spoke, object).Create(spoke.T.Context(), object, metav1.CreateOptions{FieldManager: "user"})
		if err == nil {
			t.known[treasureID{spoke, describe(created)}] = created
		}
		return err
	})
}

// audit names what has been harmed.
func (t *treasury) audit() (harms error) {
	live := map[treasureID]fixture.Object{}
	for _, spoke := range t.spokes {
		claims := fixture.Must(spoke.Spoke.Dynamic.Resource(corev1.SchemeGroupVersion.WithResource("persistentvolumeclaims")).
			List(spoke.T.Context(), metav1.ListOptions{}))(spoke.T)
		for _, claim := range claims.Items {
			if id := (treasureID{spoke, describe(&claim)}); strings.HasPrefix(claim.GetNamespace(), spoke.Namespace) {
				live[id] = &claim
				t.known[id] = cmp.Or(t.known[id], &claim)
			}
		}
	}
	for id, was := range t.known {
		var err error
		is := live[id]
		if is == nil {
			is, err = fixture.Resource(id.spoke.Spoke, was).Get(id.spoke.T.Context(), was.GetName(), metav1.GetOptions{})
		}
		if err == nil {
			err = harmTo(was, is)
		}
		if err != nil {
			harms = errors.Join(harms, fmt.Errorf("%s on %s: %w", id.name, id.spoke.Cluster, err))
		}
	}
	return harms
}

func harmTo(was, is fixture.Object) error {
	harm := cmp.Or(fixture.Same("its UID", is.GetUID(), was.GetUID()), fixture.Same("its deletion time", is.GetDeletionTimestamp(), nil))
	for _, field := range []string{"data", "type", "spec"} {
		harm = cmp.Or(harm, fixture.Same("its "+field, fixture.Field(is, field), fixture.Field(was, field)))
	}
	return harm
}
