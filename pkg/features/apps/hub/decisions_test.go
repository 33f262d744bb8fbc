package hub

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

// Package fixture imports this one, so its helpers are out of reach.

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func secretInputs(pairs ...string) map[inputID]input {
	inputs := map[inputID]input{}
	for pair := range slices.Chunk(pairs, 2) {
		inputs[idOf(secretsResource, pair[0])] = input{Exists: pair[1] != "", Data: map[string][]byte{"values.yaml": []byte(pair[1])}}
	}
	return inputs
}

func TestAnAmendedRevisionKeepsItsNameAndWhatARollbackNeeds(t *testing.T) {
	last := &revision{Name: "a", Basis: "b", Source: "one", SourceKey: "main", Inputs: secretInputs("a", "1", "b", "")}
	for name, c := range map[string]struct {
		edit func(*revision)
		kept inputID
		// want is nil if nothing needs storing.
		want map[inputID]input
	}{
		"nothing":                     {edit: func(*revision) {}},
		"a cluster leaves":            {edit: func(r *revision) { r.Inputs = secretInputs("b", "") }},
		"a needed Secret goes":        {edit: func(r *revision) { r.Inputs = secretInputs("a", "") }, kept: "secrets/a"},
		"a cluster joins":             {edit: func(r *revision) { r.Inputs = secretInputs("c", "3") }, want: secretInputs("a", "1", "b", "", "c", "3")},
		"a Secret appears":            {edit: func(r *revision) { r.Inputs = secretInputs("b", "2") }, want: secretInputs("a", "1", "b", "2")},
		"another ref, the same files": {edit: func(r *revision) { r.SourceKey = "v1" }, want: last.Inputs},
		"files that nobody uses":      {edit: func(r *revision) { r.Source = "two" }, want: last.Inputs},
	} {
		draft := &revision{Source: "one", SourceKey: "main", Inputs: last.Inputs}
		c.edit(draft)
		next := last.amendedBy(draft, sets.New(c.kept))
		equal(t, name+": whether it is stored", next != last, c.want != nil)
		if c.want != nil {
			equal(t, name, next, &revision{Name: "a", Basis: "b", Source: draft.Source, SourceKey: draft.SourceKey, Inputs: c.want})
		}
	}
}

func TestANewRevisionHasANewNameThatNeedsTheKey(t *testing.T) {
	nameOf := func(key, last string) string {
		return must((&revision{Source: "one"}).named([]byte(key), last, ""))(t).Name
	}
	first := nameOf("key", "")
	equal(t, "the name of the same draft", nameOf("key", "other"), first)
	if nameOf("another", "") == first || nameOf("key", first) == first {
		t.Errorf("the name is always %s", first)
	}
}

func TestOnlyAHaltForLackOfAnAnswerEndsByItself(t *testing.T) {
	mended := &difference{unanswered: sets.New("new"), isMended: true}
	for name, c := range map[string]struct {
		state  wheelwright.RolloutState
		failed []string
		want   bool
	}{
		"only that cluster":       {state: wheelwright.RolloutHalted, failed: []string{"new"}, want: true},
		"a canary too":            {state: wheelwright.RolloutHalted, failed: []string{"canary", "new"}},
		"a canary that recovered": {state: wheelwright.RolloutHalted},
		"a rollback":              {state: wheelwright.RolloutRolledBack, failed: []string{"new"}},
	} {
		status := &wheelwright.RolloutStatus{State: c.state}
		for _, cluster := range c.failed {
			status.Targets = append(status.Targets, wheelwright.RolloutTarget{Name: cluster, Failure: "It has failed."})
		}
		equal(t, name, mended.endsHalt(status), c.want)
	}
}

func TestOneOverlayForEachClusterSharesItsBaseInMemory(t *testing.T) {
	const clusters, baseBytes = 50, 1 << 20
	files := filetree.Tree{"base/kustomization.yaml": []byte("resources: [a.yaml]"), "base/a.yaml": bytes.Repeat([]byte("#"), baseBytes)}
	var fleet []*clusterv1.ManagedCluster
	for i := range clusters {
		fleet = append(fleet, &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("c", i)}})
		files[fleet[i].Name+"/kustomization.yaml"] = []byte("resources: [../base]")
	}
	s := &applicationSync{memory: &memory{}, application: &wheelwright.Application{ObjectMeta: metav1.ObjectMeta{Namespace: "a", Name: "b"}}}
	s.application.Spec.Kustomize.Dir = "${ .Cluster.Name }"
	resolved := must(s.newResolution(t.Context(), must(pack(nil, files))(t), nil))(t)
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heap()
	answers := must(resolved.answerAll(t.Context(), fleet))(t)
	if grown := heap() - before; grown > clusters*baseBytes/5 {
		t.Errorf("the answers hold %d bytes", grown)
	}
	equal(t, "the fault", answers["c7"].fault, nil)
	equal(t, "the digest of the files, packed again", must(pack(nil, answers["c7"].files))(t).Digest, answers["c7"].spec.Content)
	runtime.KeepAlive(resolved)
}

func TestAStoredRevisionOpensWhole(t *testing.T) {
	const stored = `{"name":"4f2a","sequence":3,"basis":"9c1f","source":"sha256:1","sourceKey":"2","ownFiles":"sha256:3","folder":"deploy",` +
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

func TestAFailingSourceReturnsToTheSharedPoll(t *testing.T) {
	request := &sourceRequest{}
	request.Spec.Git = &wheelwright.GitSource{URL: "https://git.example.com/shop.git"}
	state := &sourceState{request: request, retry: defaultInterval / 2}
	next := state.finish(request, sourceResult{err: errors.New("the server is down")})
	equal(t, "whether the retry is at a shared poll", request.nextPoll(next.Add(-time.Second)).Equal(next), true)
}
