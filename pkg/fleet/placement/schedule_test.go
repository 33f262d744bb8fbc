package placement

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
)

var now = time.Unix(1e9, 0).UTC()

func parse[T any](t *testing.T, text string) *T {
	t.Helper()
	value := new(T)
	if err := yaml.UnmarshalStrict([]byte(text), value); err != nil {
		t.Fatal(err)
	}
	return value
}

func accepted(t *testing.T, text string) *clusterv1.ManagedCluster {
	cluster := parse[clusterv1.ManagedCluster](t, text)
	cluster.Status.Conditions = []metav1.Condition{{Type: clusterv1.ManagedClusterConditionHubAccepted}}
	return cluster
}

func TestDecide(t *testing.T) {
	tenMinutesAgo := now.Add(-10 * time.Minute).Format(time.RFC3339)
	clusters := []*clusterv1.ManagedCluster{
		accepted(t, `{metadata: {name: a, labels: {set: x, env: dev}}, status: {allocatable: {cpu: "2"}, clusterClaims: [{name: facts, value: '{"gpus": 2}'}]}}`),
		accepted(t, `{metadata: {name: b, labels: {set: x, env: prod}}, status: {allocatable: {cpu: "8"}, clusterClaims: [{name: region, value: eu}]}}`),
		accepted(t, `{metadata: {name: c, labels: {set: z}}, status: {allocatable: {cpu: "4"}}}`),
		accepted(t, `{metadata: {name: full, labels: {set: x}}, spec: {taints: [{key: full, value: v, effect: NoSelectIfNew}]}}`),
		accepted(t, `{metadata: {name: other}}`),
		parse[clusterv1.ManagedCluster](t, `{metadata: {name: pending, labels: {set: x}}}`),
		accepted(t, `{metadata: {name: silent, labels: {set: x}}, spec: {taints: [{key: `+clusterv1.ManagedClusterTaintUnreachable+`, effect: NoSelect, timeAdded: "`+tenMinutesAgo+`"}]}}`),
	}
	const where, prioritize = `predicates: [{requiredClusterSelector: {%s}}]`, `numberOfClusters: 1, prioritizerPolicy: {mode: %s, configurations: [{scoreCoordinate: {builtIn: %s}, weight: %d}]}`
	for _, c := range []struct{ spec, placed, want string }{
		{``, ``, `a b c`},
		{`clusterSets: [z, unbound]`, ``, `c`},
		{`clusterSets: [unbound]`, ``, ReasonNoSets},
		{fmt.Sprintf(where, `labelSelector: {matchLabels: {env: test}}`), ``, ReasonNoMatch},
		{`predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {env: dev}}}}, {requiredClusterSelector: {claimSelector: {matchExpressions: [{key: region, operator: In, values: [eu]}]}}}]`, ``, `a b`},
		{fmt.Sprintf(where, `celSelector: {celExpressions: ['managedCluster.metadata.labels["env"] != "dev"']}`), ``, `b`},
		{fmt.Sprintf(where, `celSelector: {celExpressions: ['managedCluster.status.clusterClaims.exists(c, c.name == "facts" && c.value.parseJSON().gpus > 1)']}`), ``, `a`},
		{fmt.Sprintf(where, `celSelector: {celExpressions: ['managedCluster.metdata.name != ""']}`), `a`, `fails on every cluster`},
		{fmt.Sprintf(where, `labelSelector: {matchLabels: {gpu: any}}, celSelector: {celExpressions: ['managedCluster.metadata.labels.model == "x"']}`), `a`, ReasonNoMatch},
		{fmt.Sprintf(where, `celSelector: {celExpressions: ['managedCluster.metadata.name']}`), `a`, `must give a bool`},
		{fmt.Sprintf(where, `labelSelector: {matchExpressions: [{key: a, operator: in}]}`), `a`, `predicates[0]`},
		{``, `full silent`, `a b c full silent`},
		{`tolerations: [{key: full, value: v}]`, ``, `a b c full`},
		{`tolerations: [{key: full, value: w}]`, ``, `a b c`},
		{`tolerations: [{operator: Exists, tolerationSeconds: 601}]`, `silent`, `a b c full silent`},
		{`tolerations: [{operator: Exists, effect: NoSelect, tolerationSeconds: 600}]`, `silent`, `a b c`},
		{`tolerations: [{value: v}]`, ``, `must be Exists`},
		{`numberOfClusters: 1`, `silent`, `silent`},
		{`numberOfClusters: 1`, ``, `b`},
		{`numberOfClusters: 1`, `a`, `a`},
		{`numberOfClusters: 5`, ``, ReasonTooFew},
		{`numberOfClusters: -1`, ``, `negative`},
		{fmt.Sprintf(prioritize, "Exact", balance, 1), `a`, `b`},
		{fmt.Sprintf(prioritize, "Exact", mostCPU, 1), `c`, `b`},
		{fmt.Sprintf(prioritize, "Exact", mostCPU, -1), `c`, `a`},
		{fmt.Sprintf(prioritize, "Additive", mostMemory, 1), `c`, `c`},
		{fmt.Sprintf(prioritize, "Additive", "Cheapest", 1), ``, `builtIn must be`},
		{`decisionStrategy: {groupStrategy: {decisionGroups: [{groupName: g, groupClusterSelector: {labelSelector: {matchLabels: {set: z}}}}]}}`, ``, `c | a b`},
		{`decisionStrategy: {groupStrategy: {clustersPerDecisionGroup: 34%}}`, ``, `a b | c`},
		{`sortBy: Score`, `c`, `c b a`},
	} {
		s, err := decide(t.Context(), input{
			spec: parse[clusterv1beta1.PlacementSpec](t, "{"+c.spec+"}"), clusters: clusters, placed: sets.New(strings.Fields(c.placed)...), loads: map[string]int{"a": 3}, now: now,
			bound: clusterset.Bound{"x": labels.Set{"set": "x"}.AsSelector(), "z": labels.Set{"set": "z"}.AsSelector()},
		})
		var names []string
		for _, g := range s.groups {
			names = append(names, "|")
			for _, decision := range g.decisions {
				names = append(names, decision.ClusterName)
			}
		}
		got := strings.TrimPrefix(strings.Join(names, " "), "| ")
		if err != nil && (len(c.want) < 8 || !strings.Contains(err.Error(), c.want)) || err == nil && got != c.want && s.reason != c.want {
			t.Errorf("%s with %q: got %q, %s, %v; want %s", c.spec, c.placed, got, s.reason, err, c.want)
		}
	}
}

func TestASilentClusterLeavesOnlyForAnother(t *testing.T) {
	silent := func(name string) *clusterv1.ManagedCluster {
		return accepted(t, fmt.Sprintf(`{metadata: {name: %s}, spec: {taints: [{key: %s, effect: NoSelect, timeAdded: %q}]}}`,
			name, clusterv1.ManagedClusterTaintUnreachable, now.Add(-defaultFailover).Format(time.RFC3339)))
	}
	clusters := []*clusterv1.ManagedCluster{silent("a"), silent("b"), silent("c"), accepted(t, `{metadata: {name: d}}`)}
	for spec, want := range map[string]string{
		`numberOfClusters: 1`: "d",
		`numberOfClusters: 2`: "b d",
		`numberOfClusters: 4`: "b c d",
		`numberOfClusters: 4, tolerations: [{operator: Exists, tolerationSeconds: 60}]`: "d",
	} {
		s, err := decide(t.Context(), input{
			spec: parse[clusterv1beta1.PlacementSpec](t, "{"+spec+"}"), clusters: clusters, placed: sets.New("b", "c"), now: now, bound: clusterset.Bound{"all": labels.Everything()},
		})
		if got := strings.Join(sets.List(s.chosen), " "); err != nil || got != want || s.expires != forEver {
			t.Errorf("%s: got %q for %v, %v; want %q", spec, got, s.expires, err, want)
		}
	}
}

func TestNoChosenClusterIsEverInNoPage(t *testing.T) {
	random, p := rand.New(rand.NewPCG(1, 1)), &clusterv1beta1.Placement{}
	stored := map[string]*clusterv1beta1.PlacementDecision{}
	for range 200 {
		groups, chosen := make([]group, 1+random.IntN(3)), sets.New[string]()
		for at := range 350 {
			if into := random.IntN(len(groups) + 1); into < len(groups) {
				chosen.Insert(strconv.Itoa(at))
				groups[into].decisions = append(groups[into].decisions, clusterv1beta1.ClusterDecision{ClusterName: strconv.Itoa(at)})
			}
		}
		staying := clustersOf(slices.Collect(maps.Values(stored))...).Intersection(chosen)
		pages, _ := paginate(p, groups, slices.Collect(maps.Values(stored)))
		for at, page := range slices.Concat(pages, pages) {
			if len(page.Status.Decisions) > pageSize {
				t.Fatal("a page is too long")
			}
			if at < len(pages) {
				page = withMovers(page, stored[page.Name], chosen)
			}
			if stored[page.Name] = page; !clustersOf(slices.Collect(maps.Values(stored))...).IsSuperset(staying) {
				t.Fatal("a cluster is in no page")
			}
		}
		maps.DeleteFunc(stored, func(_ string, page *clusterv1beta1.PlacementDecision) bool { return !slices.Contains(pages, page) })
	}
}
