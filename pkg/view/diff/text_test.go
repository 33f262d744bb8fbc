package diff

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

func manifestOf(t *testing.T, text string) *unstructured.Unstructured {
	t.Helper()
	manifest := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(text), &manifest.Object); err != nil {
		t.Fatal(err)
	}
	return manifest
}

func TestUnified(t *testing.T) {
	for _, test := range []struct{ before, after, want string }{
		{"a\nb\n", "a\nb\n", ""},
		{"", "a\n", "@@ -0,0 +1,1 @@\n+a\n"},
		{"a\n", "", "@@ -1,1 +0,0 @@\n-a\n"},
		{"1\n2\n3\n4\n5\n", "1\n2\n3\n4\nfive\n", "@@ -2,4 +2,4 @@\n 2\n 3\n 4\n-5\n+five\n"},
	} {
		if got := Unified(test.before, test.after, nil); got != test.want {
			t.Errorf("from %q to %q: got %q, want %q", test.before, test.after, got, test.want)
		}
	}
}

func TestASecretShowsAsChangedAndNoMore(t *testing.T) {
	r := &run{maskKey: []byte("key")}
	shown := func(password string) string {
		secret := manifestOf(t, `{apiVersion: v1, kind: Secret, stringData: {user: admin, password: `+password+`},
  metadata: {annotations: {kubectl.kubernetes.io/last-applied-configuration: `+password+`}}}`)
		return asYAML(r.masked(secret, apply.ID{}, nil))
	}
	got := Unified(shown("hunter2"), shown("hunter3"), nil)
	const want = "-  password: (hidden, before)\n+  password: (hidden, after)\n   user: (hidden)\n"
	if !strings.Contains(got, want) || strings.Contains(got, "hunter") {
		t.Errorf("got\n%s", got)
	}
}

func TestWhatRestsOnASecretIsHidden(t *testing.T) {
	const text = `{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {encoded: %s, file: "port=80\nkey=%[1]s"}, list: [plain, %[1]s]}`
	manifest, twin := manifestOf(t, fmt.Sprintf(text, "aHVudGVy")), manifestOf(t, fmt.Sprintf(text, "aXZvdWZz"))
	for name, test := range map[string]struct {
		twins       map[apply.ID]*objects.Wanted
		showsOthers bool
	}{
		"with a twin":    {map[apply.ID]*objects.Wanted{{}: {Manifest: objects.Manifest{Content: twin}}}, true},
		"without a twin": {},
	} {
		got := asYAML((&run{}).masked(manifest, apply.ID{}, &tainting{twins: test.twins}))
		if strings.Contains(got, "aHVudGVy") || strings.Contains(got, "port=80") != test.showsOthers || strings.Contains(got, "plain") != test.showsOthers {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestOnlyWholeWordsAreReplaced(t *testing.T) {
	got := withoutWord("store-1.example store-10 restore-1 store-1", "store-1", "N")
	if want := "\x00N\x00.example store-10 restore-1 \x00N\x00"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAGroupIsNamedByWhatItShares(t *testing.T) {
	fleet := map[string]labels.Set{}
	for i := range 40 {
		fleet[fmt.Sprintf("%02d", i)] = labels.Set{"chain": "ours", "size": []string{"small", "large"}[i/20], "region": []string{"eu", "us"}[i%2]}
	}
	names := slices.Sorted(maps.Keys(fleet))
	for want, members := range map[string][]string{
		"size=large":           names[20:],
		"size=small":           names[1:20],
		"region=eu,size=small": {"00", "02", "04", "06", "08", "10", "12", "14", "16", "18"},
		"":                     {"00", "21"},
	} {
		if got := sharedLabels(members, fleet, sets.New[string]()); got != want {
			t.Errorf("%v: got %q, want %q", members, got, want)
		}
	}
}

func TestWhichChangesAreAlike(t *testing.T) {
	a, b := strings.Repeat("a", 64), strings.Repeat("b", 64)
	for _, test := range []struct {
		first, second string
		areAlike      bool
	}{
		{"+  checksum/config: " + a, "+  checksum/config: " + b, true},
		{"   replicas: 1\n+  paused: true", "   replicas: 5\n+  paused: true", true},
		{"+  image: web@sha256:" + a, "+  image: web@sha256:" + b, false},
		{" - name: DEBUG\n+  value: x", " - name: AUDIT\n+  value: x", false},
	} {
		signatureOf := func(diff string) string {
			return (&outcome{model: &target{}, objects: []Object{{Diff: diff}}}).signature()
		}
		if got := signatureOf(test.first) == signatureOf(test.second); got != test.areAlike {
			t.Errorf("%q and %q: got %t", test.first, test.second, got)
		}
	}
}

func TestSecretsAreScrambledInAChartsDataFiles(t *testing.T) {
	text := []byte("password: hunter-2")
	got := scrambledFiles(filetree.Tree{"conf.enc.yaml": text, "templates/a.yaml": text}, []string{"hunter-2"})
	if string(got["conf.enc.yaml"]) != "password: ivoufs-3" || string(got["templates/a.yaml"]) != string(text) {
		t.Errorf("got %q", got)
	}
}
