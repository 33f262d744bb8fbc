package hub

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func secretInputs(pairs ...string) map[inputID]input {
	inputs := map[inputID]input{}
	for pair := range slices.Chunk(pairs, 2) {
		inputs[idOf(secretsResource, pair[0])] = input{Exists: pair[1] != "", Data: map[string][]byte{"values.yaml": []byte(pair[1])}}
	}
	return inputs
}

func TestOnlyAChangeNamesANewRevision(t *testing.T) {
	key := []byte("key")
	draft := func(edit func(*revision)) *revision {
		r := &revision{Source: "one", SourceKey: "main", Inputs: secretInputs("a", "1", "b", "")}
		edit(r)
		return r
	}
	last, err := nextRevision(nil, draft(func(*revision) {}), 1, key)
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		edit                func(*revision)
		isRenamed, isStored bool
	}{
		"nothing":                     {edit: func(*revision) {}},
		"a cluster leaves":            {edit: func(r *revision) { r.Inputs = secretInputs("b", "") }},
		"a cluster joins":             {edit: func(r *revision) { r.Inputs = secretInputs("c", "3") }, isStored: true},
		"another ref, the same files": {edit: func(r *revision) { r.SourceKey = "v1" }, isStored: true},
		"a value":                     {edit: func(r *revision) { r.Inputs = secretInputs("a", "2") }, isRenamed: true, isStored: true},
		"a Secret appears":            {edit: func(r *revision) { r.Inputs = secretInputs("b", "2") }, isRenamed: true, isStored: true},
		"the files":                   {edit: func(r *revision) { r.Source = "two" }, isRenamed: true, isStored: true},
		"the settings":                {edit: func(r *revision) { r.Settings.Namespace = "shop" }, isRenamed: true, isStored: true},
	} {
		next, err := nextRevision(last, draft(c.edit), 2, key)
		if err != nil || (next.Name != last.Name) != c.isRenamed || (next.blob.Digest != last.blob.Digest) != c.isStored {
			t.Errorf("%s: %+v follows %+v: %v", name, next, last, err)
		}
		if !c.isRenamed && !next.hasAllOf(&revision{SourceKey: next.SourceKey, Inputs: last.Inputs}) {
			t.Errorf("%s: a rollback would lack inputs: %+v", name, next.Inputs)
		}
	}
	if other, _ := nextRevision(nil, draft(func(*revision) {}), 1, []byte("another")); other.Name == last.Name {
		t.Error("a revision's name can be worked out without the key")
	}
}

func TestAStoredRevisionOpensWhole(t *testing.T) {
	const stored = `{"name":"4f2a","sequence":3,"source":"sha256:1","sourceKey":"2","folder":"deploy",` +
		`"settings":{"namespace":"shop","helm":{"values":{"gone":null}}},` +
		`"inputs":{"configmaps/absent":{"exists":false},"secrets/shop":{"exists":true,"type":"Opaque","data":{"k":"dg=="}}}}`
	var read revision
	if err := json.Unmarshal([]byte(stored), &read); err != nil {
		t.Fatal(err)
	}
	if again, err := json.Marshal(read); string(again) != stored {
		t.Errorf("got %s, %v", again, err)
	}
}

func TestCyclesAreFound(t *testing.T) {
	applications := map[string]*wheelwright.Application{}
	for key, dependencies := range map[string][]wheelwright.Dependency{
		"a/self":    {{Name: "self"}},
		"a/one":     {{Name: "missing"}, {Name: "two", Namespace: "b"}},
		"b/two":     {{Name: "one", Namespace: "a"}},
		"a/outside": {{Name: "one"}},
		"a/module":  {{Name: "module", Kind: wheelwright.DependsOnModule}},
	} {
		application := &wheelwright.Application{}
		application.Namespace, application.Name, _ = strings.Cut(key, "/")
		application.Spec.DependsOn = dependencies
		applications[key] = application
	}
	for key, want := range map[string]string{"a/self": "a/self a/self", "a/one": "a/one b/two a/one", "a/outside": "", "a/module": ""} {
		cycle := findCycle(applications[key], func(key string) *wheelwright.Application { return applications[key] })
		if got := strings.Join(cycle, " "); got != want {
			t.Errorf("%s has the cycle %q, want %q", key, got, want)
		}
	}
}

func TestApplicationsOfOneSourcePollTogether(t *testing.T) {
	requestFor := func(url, path string) *sourceRequest {
		request := &sourceRequest{}
		request.Spec.Git = &wheelwright.GitSource{URL: url, Path: path}
		return request
	}
	shop, till := requestFor("https://git.example.com/a", "shop"), requestFor("https://git.example.com/a", "till")
	now := time.Unix(1700000000, 0)
	due := shop.nextPoll(now)
	for at := now; at.Before(due); at = at.Add(time.Second) {
		if !till.nextPoll(at).Equal(due) {
			t.Fatalf("at %s the next poll is at %s, want %s", at, till.nextPoll(at), due)
		}
	}
	if after := shop.nextPoll(due); after.Sub(due) != defaultInterval {
		t.Errorf("the poll after %s is at %s", due, after)
	}
	if requestFor("https://git.example.com/b", "").nextPoll(now).Equal(due) {
		t.Error("all sources are polled at the same moment")
	}
}
