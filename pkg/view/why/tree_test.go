package why

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

func failing(cluster, object, message string) *Node {
	cause := newNode(Fault, "Deployment shop/"+object, "", message).withNext("Repair it.").withOwnName(object)
	return newNode(Fault, "work/"+cluster+"/shop.web", "degraded", "").withOwnName(cluster).because(cause)
}

func TestTreeOfAThousandClustersStaysShort(t *testing.T) {
	root := newNode(Healthy, "replicaset/shop/web", stateReady, "")
	for i := range 1000 {
		message := "No such image."
		if i >= 990 {
			message = fmt.Sprint("Fault ", i)
		}
		root.because(failing(fmt.Sprint("edge-", i), "web", message))
	}
	finish(root)
	first := root.Causes[0]
	if len(root.Causes) != shownCauses || root.Others != 7 || root.OtherSubjects[0] != "work/edge-993/shop.web" || root.Healthy {
		t.Errorf("the root is %+v", root)
	}
	if first.Subject != "work/edge-0/shop.web" || first.Alike != 989 || first.Finding != "Degraded." || first.Next != "" || first.Causes[0].Next != "Repair it." {
		t.Errorf("the first cause is %+v", first)
	}
}

func TestOneCauseIsOneBranch(t *testing.T) {
	for name, c := range map[string]struct {
		cause    func(name string) *Node
		branches int
	}{
		"objects with one fault": {func(name string) *Node {
			return newNode(Fault, "ConfigMap nons/"+name, "", `There is not a namespace "nons".`).withOwnName(name)
		}, 1},
		"objects whose fault names them": {func(name string) *Node {
			return newNode(Fault, "ConfigMap nons/"+name, "", `ConfigMap "`+name+`" is invalid.`).withOwnName(name)
		}, 1},
		"clusters whose fault names them": {func(name string) *Node { return failing(name, "web", "No route to "+name+".example.com.") }, 1},
		"faults that only hold the name":  {func(name string) *Node { return failing(name, "web", "No image tag-"+name+".") }, 5},
	} {
		root := newNode(Fault, "root", "", "")
		for _, name := range []string{"a", "b1", "c1", "d1", "e1"} {
			root.because(c.cause(name))
		}
		if finish(root); len(root.Causes) != c.branches || root.Others != 0 {
			t.Errorf("%s give %d branches and %d others", name, len(root.Causes), root.Others)
		}
	}
}

func TestOnlyAFaultMakesAFault(t *testing.T) {
	root := newNode(Healthy, "root", stateReady, "").because(nil, newNode(Healthy, "fine", "", ""))
	for i := range 6 {
		root.because(newNode(Waiting, "slow", "", fmt.Sprint(i)))
	}
	if root.Level != Waiting {
		t.Errorf("waiting causes give %s", root.Level)
	}
	root.because(newNode(Fault, "broken", "", ""))
	if finish(root); root.Level != Fault || root.Causes[0].Subject != "broken" {
		t.Errorf("a late fault gives %s, and the first cause is %s", root.Level, root.Causes[0].Subject)
	}
}

func TestWholeConditionIsShown(t *testing.T) {
	message := strings.Repeat("m", condition.MessageLimit)
	if got := finish(newNode(Fault, "work", "failed", message)).Finding; got != "Failed. "+message {
		t.Errorf("%d bytes are left", len(got))
	}
}
