package integration

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// awaitWhy waits for a tree that holds all the parts. Other tests call it on the failures that they make.
func awaitWhy(s *fixture.Scope, subject string, parts ...string) {
	s.T.Helper()
	var tree string
	sandbox.Eventually(s.T, func() (err error) {
		tree, _, err = fleet.Operator(s.T.Context(), "why", subject, "-n", s.Namespace, "--kubeconfig", s.Hub.Kubeconfig)
		return cmp.Or(err, fixture.Mentions(tree, parts...))
	})
	s.T.Log("\n" + tree)
}

func TestWhyOfClustersAndWorks(t *testing.T) {
	s := shared(t)
	stage := fixture.NewStage(s)
	good := s.Deliver("good", "", s.ConfigMap("c", "1"))
	awaitWhy(s, "manifestwork/"+s.Cluster+"/"+good.Name, "✓ work/")
	bad := s.Submit("bad", "", s.ConfigMap("fine", "1"), s.Object(`{apiVersion: example.org/v1, kind: Gadget, metadata: {name: "\e[2J"}}`))
	awaitWhy(s, "work/"+s.Cluster+"/"+bad.Name, bad.Name+": Failed.", `Gadget \x1b[2J`, "Next: Correct the manifest")
	bad.Withdraw()

	s.Patch(s.ConfigMap("c", ""), held)
	good.StartDeletion()
	awaitWhy(s, "work/"+s.Cluster+"/"+good.Name, good.Name+": Deleting.", "example.org/held", "Next: Look at the named objects' finalizers")
	s.Patch(s.ConfigMap("c", ""), letGo)

	stage.Create(stage.ClusterRef(s.Namespace + "-new"))
	awaitWhy(s, "cluster/"+s.Namespace+"-new", "Next: operator accept "+s.Namespace+"-new")
	for args, want := range map[string]string{"why": "KIND/NAME", "why gadget/x": `no kind "gadget"`, "why cluster/nobody": "has no cluster/nobody", "why cluster/a/b": "has no namespace"} {
		fixture.Fails(t, second(operator(t, s.Hub, strings.Fields(args)...)), want)
	}
}

func TestWhyFollowsAModuleToItsSubscription(t *testing.T) {
	m := agentless(t)
	m.List("")
	awaitWhy(m.Scope, "kyma/"+supply.Catalogue+"/"+m.Cluster, "module "+m.Name, "no template")
	catalogue := supply.Subscription{Scope: &fixture.Scope{T: t, Hub: m.Hub, Spoke: m.Hub, Namespace: supply.Catalogue}}.Sibling()
	m.Registry.PutVersion("vendor", components.ID{Name: supply.Greeter, Version: "1.0.0"}, supply.Descriptor(components.ID{Name: supply.Greeter, Version: "1.0.0"}))
	s := catalogue.Subscribe(`source: {url: "http://%s/vendor"}, destination: {url: "http://%[1]s/mirror"}, module: {name: %s, channel: regular}, %s`, m.Registry.Host, m.Name, supply.VendorVerifies())
	awaitWhy(m.Scope, "kyma/"+supply.Catalogue+"/"+m.Cluster, "subscription/"+supply.Catalogue+"/"+s.Name+": VerificationFailed", "Next: Confirm the key")
	awaitWhy(catalogue.Scope, "subscription/"+s.Name, "VerificationFailed", "Next: Confirm the key")
	fixture.Check(t, fixture.Mentions(mustOperator(t, m.Hub, "status", "-o", "yaml"), "name: "+s.Name, "reason: VerificationFailed"))
	m.Release("9.0.0")
	awaitWhy(catalogue.Scope, "module/"+m.Name, "TemplateMissing")
}

func TestWhyNeedsFewListsAndOnlySomeRights(t *testing.T) {
	s := hubStage(t)
	s.Place("p", "")
	s.Replicate("", s.ConfigMap("c", "one"))
	requests := func(clusters int) int {
		awaitCounts(t, "replicaset/"+s.Namespace+"/web", wheelwright.RolloutProgressing, wheelwright.RolloutCounts{Total: int32(clusters), InFlight: int32(clusters)})
		output := mustOperator(t, s.Hub, "why", "replicaset/"+s.Namespace+"/web", "-v=6")
		fixture.Check(t, fixture.Mentions(output, fmt.Sprintf("(and %d more alike): Pending.", clusters-1)))
		return strings.Count(output, `verb="GET"`)
	}
	s.AddClusters("few", 2)
	few := requests(2)
	s.AddClusters("many", 10)
	if many := requests(12); many != few || few == 0 || few > 7 {
		t.Errorf("it takes %d requests for 2 clusters, and %d for 12", few, many)
	}
	user := userWith(t, `[{apiGroups: ["*"], resources: [manifestworkreplicasets, placements, rollouts], verbs: [list]}]`)
	fixture.Check(t, fixture.Mentions(mustOperator(t, user, "why", "mwrs/web", "-n", s.Namespace), "rollout p: Progressing.", "not seen", "manifestworks"))
}
