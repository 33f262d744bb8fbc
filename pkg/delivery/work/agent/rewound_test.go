package agent

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

func TestWhichWorkIsRewound(t *testing.T) {
	type version struct {
		uid        rune
		created    int64
		generation int64
		manifest   string
		accept     string
		deleted    bool
		rewound    bool
	}
	for name, history := range map[string][]version{
		"edits, and a return to earlier content": {{uid: 'a', generation: 1, manifest: "x"}, {uid: 'a', generation: 2, manifest: "y"}, {uid: 'a', generation: 3, manifest: "x"}},
		"a deletion":                             {{uid: 'a', generation: 5, manifest: "x"}, {uid: 'a', generation: 6, manifest: "x", deleted: true}},
		"a lost work, made again":                {{uid: 'a', generation: 1, manifest: "y"}, {uid: 'b', generation: 1, manifest: "y"}, {uid: 'c', generation: 2, manifest: "x", rewound: true}},
		"an older generation, until the content is back": {
			{uid: 'a', generation: 5, manifest: "y"}, {uid: 'a', generation: 2, manifest: "x", rewound: true},
			{uid: 'a', generation: 9, manifest: "z", rewound: true}, {uid: 'a', generation: 10, manifest: "y"}, {uid: 'a', generation: 11, manifest: "z"},
		},
		"an older generation with the same content": {{uid: 'a', generation: 5, manifest: "x"}, {uid: 'a', generation: 2, manifest: "x"}, {uid: 'a', generation: 3, manifest: "y"}},
		"one generation with two contents":          {{uid: 'a', generation: 5, manifest: "x"}, {uid: 'a', generation: 5, manifest: "y", rewound: true}},
		"the deletion of an earlier work":           {{uid: 'b', generation: 1, manifest: "x"}, {uid: 'a', generation: 7, manifest: "x", deleted: true, rewound: true}},
		"an acceptance that the work has since lost": {
			{uid: 'a', generation: 2, manifest: "x", accept: "100"}, {uid: 'a', generation: 3, manifest: "y"}, {uid: 'a', generation: 2, manifest: "x", accept: "100", rewound: true},
		},
		"an acceptance from before the latest work": {
			{uid: 'b', created: 200, generation: 1, manifest: "y"}, {uid: 'a', generation: 2, manifest: "x", accept: "100", rewound: true}, {uid: 'a', generation: 2, manifest: "x", accept: "200"},
		},
		"an acceptance counts once": {
			{uid: 'a', generation: 5, manifest: "y"}, {uid: 'a', generation: 2, manifest: "x", accept: "yes", rewound: true}, {uid: 'a', generation: 2, manifest: "x", accept: "100"},
			{uid: 'a', generation: 3, manifest: "z", accept: "100"}, {uid: 'a', generation: 2, manifest: "x", accept: "100", rewound: true},
		},
	} {
		// An AppliedManifestWork of an earlier release, or of Open Cluster Management's agent, remembers nothing.
		appliedWork := &workv1.AppliedManifestWork{}
		for at, v := range history {
			work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{
				UID: types.UID(v.uid), Generation: v.generation, CreationTimestamp: metav1.Unix(v.created, 0),
				Annotations: map[string]string{wheelwright.AcceptRestoreAnnotation: v.accept},
			}}
			work.Spec.Workload.Manifests = []workv1.Manifest{{RawExtension: runtime.RawExtension{Raw: []byte(v.manifest)}}}
			if v.deleted {
				work.DeletionTimestamp = new(metav1.Now())
			}
			latest := latestVersion(work, appliedWork)
			if latest.Rewound != v.rewound {
				t.Errorf("%s: version %d is rewound: %t", name, at, latest.Rewound)
			}
			appliedWork.Annotations = map[string]string{workstatus.LatestOrderAnnotation: latest.String()}
		}
	}
}
