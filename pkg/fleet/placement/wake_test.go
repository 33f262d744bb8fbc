package placement

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
)

func TestOnlyWhatAPlacementReadsSchedulesIt(t *testing.T) {
	label := func(key string) func(*clusterv1.ManagedCluster, int) {
		return func(c *clusterv1.ManagedCluster, value int) { c.Labels[key] = fmt.Sprint(value) }
	}
	changes := map[string]func(*clusterv1.ManagedCluster, int){
		"set": label("set"), "env": label("env"), "colour": label("colour"),
		"claim": func(c *clusterv1.ManagedCluster, value int) {
			c.Status.ClusterClaims = []clusterv1.ManagedClusterClaim{{Name: "region", Value: fmt.Sprint(value)}}
		},
		"cpu": func(c *clusterv1.ManagedCluster, value int) {
			c.Status.Allocatable = clusterv1.ResourceList{clusterv1.ResourceCPU: *resource.NewQuantity(int64(value), resource.DecimalSI)}
		},
		"taint": func(c *clusterv1.ManagedCluster, value int) {
			c.Spec.Taints = []clusterv1.Taint{{Key: "full", Effect: clusterv1.TaintEffectNoSelect}}[:value]
		},
		"acceptance": func(c *clusterv1.ManagedCluster, value int) {
			c.Status.Conditions = []metav1.Condition{{Type: clusterv1.ManagedClusterConditionHubAccepted}}[:value]
		},
		"deletion": func(c *clusterv1.ManagedCluster, value int) {
			c.DeletionTimestamp = []*metav1.Time{{Time: now}, nil}[value]
		},
	}
	names, bound := sets.List(sets.KeySet(changes)), clusterset.Bound{"one": labels.Set{"set": "1"}.AsSelector()}
	const where, region = `predicates: [{requiredClusterSelector: {%s}}]`, `claimSelector: {matchExpressions: [{key: region, operator: In, values: ["1"]}]}`
	for text, reads := range map[string]string{
		`numberOfClusters: 2`: "",
		fmt.Sprintf(where, `labelSelector: {matchLabels: {env: "1"}}`): "env",
		fmt.Sprintf(where, region):                                     "claim",
		fmt.Sprintf(where, `celSelector: {celExpressions: ['managedCluster.status.allocatable.cpu == "1"']}`):                   "cpu",
		`sortBy: Score, prioritizerPolicy: {configurations: [{scoreCoordinate: {builtIn: ResourceAllocatableCPU}, weight: 1}]}`: "cpu",
		`decisionStrategy: {groupStrategy: {decisionGroups: [{groupName: g, groupClusterSelector: {` + region + `}}]}}`:         "claim",
	} {
		// Its clock stands still, so a busy machine cuts no expression short.
		synctest.Test(t, func(t *testing.T) {
			random, spec, woken := rand.New(rand.NewPCG(1, 1)), parse[clusterv1beta1.PlacementSpec](t, "{"+text+"}"), sets.New[string]()
			in := input{spec: spec, bound: bound, placed: sets.New("a"), now: now}
			for _, name := range []string{"a", "b", "c"} {
				in.clusters = append(in.clusters, accepted(t, `{metadata: {name: `+name+`, labels: {set: "1"}}}`))
			}
			for range 1000 {
				before, errBefore := decide(t.Context(), in)
				at, change := random.IntN(len(in.clusters)), names[random.IntN(len(names))]
				was := in.clusters[at]
				in.clusters[at] = was.DeepCopy()
				changes[change](in.clusters[at], min(random.IntN(4), 1))
				after, errAfter := decide(t.Context(), in)
				if seesDifference(spec, bound, was, in.clusters[at]) {
					woken.Insert(change)
				} else if !reflect.DeepEqual(before, after) || (errBefore == nil) != (errAfter == nil) {
					t.Fatalf("%s misses a change of %s, from %+v to %+v", text, change, before, after)
				}
			}
			if want := sets.New(strings.Fields("set taint acceptance deletion " + reads)...); !woken.Equal(want) {
				t.Errorf("%s is scheduled for %v, want %v", text, sets.List(woken), sets.List(want))
			}
		})
	}
}

func TestOneClusterRewritesOnePage(t *testing.T) {
	for _, size := range []int{150, 4950} {
		p, all := &clusterv1beta1.Placement{}, make([]clusterv1beta1.ClusterDecision, size)
		for at := range all {
			all[at].ClusterName = fmt.Sprintf("c%04d", at)
		}
		stored, _ := paginate(p, []group{{decisions: all[1:]}}, nil)
		for step, decisions := range [][]clusterv1beta1.ClusterDecision{all, all[1:], all[2:], all[1:]} {
			pages, _ := paginate(p, []group{{decisions: decisions}}, stored)
			rewritten := 0
			for at, page := range pages {
				if !reflect.DeepEqual(page, stored[at]) {
					rewritten++
				}
				if !slices.IsSortedFunc(page.Status.Decisions, func(a, b clusterv1beta1.ClusterDecision) int { return strings.Compare(a.ClusterName, b.ClusterName) }) {
					t.Errorf("%s is not sorted", page.Name)
				}
			}
			if stored = pages; rewritten != 1 || len(clustersOf(pages...)) != len(decisions) {
				t.Errorf("of %d clusters, step %d rewrites %d pages, which have %d", len(decisions), step, rewritten, len(clustersOf(pages...)))
			}
		}
	}
}
