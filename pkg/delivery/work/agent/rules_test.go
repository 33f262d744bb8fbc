package agent

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

func knownResources(name resourceName) (resourceMatcher, bool, error) {
	matcher, found := name.among([]metav1.APIResource{
		{Name: "secrets", SingularName: "secret", Kind: "Secret"},
		{Name: "pods", SingularName: "pod", Kind: "Pod"},
		{Group: "metrics.k8s.io", Name: "pods", Kind: "PodMetrics"},
		{Group: "networking.k8s.io", Name: "networkpolicies", SingularName: "networkpolicy", Kind: "NetworkPolicy"},
	})
	return matcher, found, nil
}

func TestWhichObjectsARuleMeans(t *testing.T) {
	policy := apply.ID{Group: "networking.k8s.io", Resource: "networkpolicies", Namespace: "shop", Name: "web-1"}
	const anywhere = `, namespace: "*", name: "*"`
	for rule, want := range map[string]string{
		`group: networking.k8s.io, resource: networkpolicies, namespace: shop, name: web-1`: "orphans",
		`group: networking.k8s.io, resource: networkpolicy, namespace: shop, name: "web-*"`: "orphans",
		`group: networking.k8s.io, resource: NetworkPolicy` + anywhere:                      "orphans",
		`resource: networkpolicies.networking.k8s.io` + anywhere:                            "orphans",
		`resource: networkpolicies` + anywhere:                                              "orphans",
		`resource: "*"` + anywhere:                                                          "orphans",
		`group: "*", resource: "net*"` + anywhere:                                           "orphans",
		`resource: secret` + anywhere:                                                       "matches nothing",
		`resource: networkpolicies, namespace: shop, name: web`:                             "matches nothing",
		`resource: networkpolicys` + anywhere:                                               "stops",
		`group: network.k8s.io, resource: networkpolicies` + anywhere:                       "stops",
	} {
		// The policy is the one that the API server fills in.
		rules := newRules(specOf(t, `deleteOption: {propagationPolicy: Foreground, selectivelyOrphans: {orphaningRules: [{`+rule+`}]}}`), nil, knownResources)
		var got string
		switch {
		case rules.faultFor(policy, nil) != nil:
			got = "stops"
		case len(rules.ineffective([]apply.ID{policy})) > 0:
			got = "matches nothing"
		case rules.orphans(policy):
			got = "orphans"
		}
		if got != want {
			t.Errorf("the rule {%s} %s, want: %s", rule, got, want)
		}
	}
}
