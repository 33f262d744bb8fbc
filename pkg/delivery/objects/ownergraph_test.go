package objects

import (
	"strconv"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"
)

func TestWhatKeepsAContainer(t *testing.T) {
	const (
		deleted   = `deletionTimestamp: "2030-01-01T00:00:00Z"`
		ofLeaving = `ownerReferences: [{kind: AppliedManifestWork, name: leaving, uid: l}]`
		ofStaying = `ownerReferences: [{kind: AppliedManifestWork, name: staying, uid: s}]`
	)
	childOf := func(uid string) string { return `ownerReferences: [{uid: ` + uid + `}]` }
	policy := Policy{IsLeaving: func(name string, _ types.UID) bool { return name == "leaving" }}
	// The objects have the UIDs 0, 1 and so on. An owner that is none of them is gone.
	for name, c := range map[string]struct {
		objects []string
		want    string
	}{
		"nothing":                           {nil, "goes"},
		"a user's object":                   {[]string{""}, "stays"},
		"a terminating object":              {[]string{deleted}, "goes"},
		"another work's object":             {[]string{ofStaying}, "stays"},
		"a deleted work's object":           {[]string{ofLeaving}, "waits"},
		"that, and a user's":                {[]string{ofLeaving, ""}, "stays"},
		"the pods of a deleted Deployment":  {[]string{childOf("1"), childOf("gone")}, "goes"},
		"a ReplicaSet with a copied holder": {[]string{childOf("gone") + `, annotations: {holder.nucleus.open-cluster-management.io/s: staying}`}, "goes"},
		"the pods of a user's Deployment":   {[]string{childOf("1"), ""}, "stays"},
		"pods that are being orphaned":      {[]string{childOf("1"), deleted + ", finalizers: [orphan]"}, "stays"},
		"objects that own each other":       {[]string{childOf("1"), childOf("0")}, "stays"},
	} {
		var contents []Content
		for at, text := range c.objects {
			metadata := &metav1.ObjectMeta{}
			if err := yaml.UnmarshalStrict([]byte("{"+text+"}"), metadata); err != nil {
				t.Fatal(err)
			}
			metadata.UID = types.UID(strconv.Itoa(at))
			contents = append(contents, Content{Metadata: metadata})
		}
		staying, err := newOwnerGraph(policy, func(string, metav1.OwnerReference) (metav1.Object, error) { return nil, nil }).firstStaying(contents)
		got := "goes"
		if staying != nil {
			got = "stays"
		} else if err != nil {
			got = "waits"
		}
		if got != c.want {
			t.Errorf("a namespace with %s %s, want: %s", name, got, c.want)
		}
	}
}
