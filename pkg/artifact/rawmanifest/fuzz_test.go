package rawmanifest

import (
	"bytes"
	"testing"

	"sigs.k8s.io/yaml"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
)

func FuzzObjectsAreWhatTheyAreListedAs(f *testing.F) {
	const pod = `{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: b}, spec: {containers: [{image: "app:1", env: [{value: "a/app:1"}]}]}}]}`
	for _, seed := range []string{twoObjects, pod, zipped(f, twoObjects)} {
		f.Add([]byte(seed), false)
	}
	f.Add([]byte(tarred(f, twoObjects)), true)
	f.Fuzz(func(t *testing.T, blob []byte, isTar bool) {
		form := kymav1beta2.SourcePlain
		if isTar {
			form = kymav1beta2.SourceTar
		}
		objects, err := Unpack(blob, form)
		if (err != nil) != (len(objects) == 0) || len(objects) > MaxObjects {
			t.Fatalf("got %d objects and %v", len(objects), err)
		}
		images := []string{"example.org/mirror/app:1"}
		for _, object := range objects {
			// The listing decides what is pruned, and the content what is applied.
			decoded := object.Decode()
			if decoded.GroupVersionKind() != object.Kind || decoded.GetNamespace() != object.Namespace || decoded.GetName() != object.Name || object.Name == "" {
				t.Errorf("%s is listed as %s %s/%s", object.JSON, object.Kind, object.Namespace, object.Name)
			}
			Localize(decoded, images)
			once, _ := yaml.Marshal(decoded)
			Localize(decoded, images)
			if twice, _ := yaml.Marshal(decoded); !bytes.Equal(once, twice) {
				t.Errorf("localizing again changes\n%s to\n%s", once, twice)
			}
		}
	})
}
