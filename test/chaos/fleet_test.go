package chaos

import (
	"encoding/binary"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
	"github.com/wheelwright-fleet/wheelwright/test/site"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

// fleet is a hub, two spokes and two machines. One goroutine changes it, breaks it and checks it.
// The hub's pods, the first spoke and the first machine reach their API servers through fronts; the others directly.
type fleet struct {
	*sandbox.Sandbox
	t *testing.T
	// random shapes a fault. The workload draws from changes, as the number of its steps depends on the timing.
	random, changes *rand.Rand
	round           round
	// site's namespace is the workload's, on the hub and on the spokes.
	site *site.Site
	// clocks is the folder with each process's offset.
	clocks string
	fronts []*front

	vendor, mirror *supply.Registry
	features       []feature
	works          *works
	modules        *modules
	machines       *machines
	members        *members
	drivers        *drivers
	applications   *applications
	repository     repository
	ledger         *ledger
	goroutines     map[string]int
}

// round is what the present fault means for the checks.
type round struct {
	name string
	// hubLost means that the hub has lost data, so that the steps of docs/operations/backup.md are taken.
	hubLost bool
}

func startFleet(t *testing.T, operator string, number uint64) *fleet {
	f := &fleet{t: t, changes: rand.New(rand.NewPCG(number, *seed)), round: round{name: "the start"}, clocks: t.TempDir(), goroutines: map[string]int{}}
	fixture.Check(t, os.Symlink(operator, filepath.Join(f.clocks, "operator")))
	f.vendor, f.mirror = supply.NewRegistry(t), supply.NewRegistry(t)
	f.Sandbox = fixture.Sandbox(t, sandbox.Options{Spokes: 2, Bare: true, Crowded: true, Operator: filepath.Join(f.clocks, "operator")})
	f.site = site.New(t, f.Sandbox)
	for _, cluster := range []*sandbox.Cluster{f.Hub, f.Spokes[0]} {
		cluster.PodLink = fixture.Must(f.NewLink(cluster))(t)
		f.addFront(cluster.Name+"'s pods", cluster.PodLink, cluster)
	}
	f.addFront(f.Spokes[0].Name+"'s way to the hub", f.Spokes[0].HubLink, f.Hub)
	f.setClock(0, f.servers()...)

	fixture.Check(t, f.Init(t.Context()))
	for _, spoke := range f.Spokes {
		fixture.Check(t, f.Join(t.Context(), spoke))
		f.on(spoke).Create(f.namespace())
	}
	f.members, f.works, f.modules, f.drivers, f.machines = newMembers(f), &works{fleet: f}, newModules(f), newDrivers(f), newMachines(f)
	f.applications = newApplications(f)
	f.features = []feature{f.members, f.works, &replicaSet{fleet: f}, f.applications, f.modules, f.drivers, f.machines}
	f.ledger = newLedger(f)
	f.changeEverything()
	sandbox.Eventually(t, f.push)
	f.machines.enrolAll()
	f.settle()
	f.checkProcesses()
	return f
}

// on gives the fixtures' vocabulary for a cluster.
func (f *fleet) on(cluster *sandbox.Cluster) *fixture.Scope {
	return &fixture.Scope{T: f.t, Hub: f.Hub, Spoke: cluster, Cluster: cluster.Name, Namespace: f.site.Namespace}
}

func (f *fleet) namespace() fixture.Object {
	return f.site.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS}}`)
}

func serversOf(cluster *sandbox.Cluster) []string {
	if cluster.Name == "hub" {
		return []string{"hub-operator", "hub-controller"}
	}
	return []string{cluster.Name + "-operator", cluster.Name + "-registration", cluster.Name + "-work"}
}

// servers names Wheelwright's processes on all clusters.
func (f *fleet) servers() (names []string) {
	for _, cluster := range append([]*sandbox.Cluster{f.Hub}, f.Spokes...) {
		names = append(names, serversOf(cluster)...)
	}
	return names
}

// setClock writes in place, as the processes have the files mapped.
func (f *fleet) setClock(offset time.Duration, processes ...string) {
	for _, name := range processes {
		file := fixture.Must(os.OpenFile(filepath.Join(f.clocks, name+".clock"), os.O_CREATE|os.O_WRONLY, 0o600))(f.t)
		fixture.Check(f.t, binary.Write(file, binary.LittleEndian, int64(offset.Seconds())))
		fixture.Check(f.t, file.Close())
	}
}

func (f *fleet) addFront(name string, link *sandbox.Link, to *sandbox.Cluster) {
	front := newFront(f.t, name, to)
	link.Redirect(strings.TrimPrefix(front.server.URL, "https://"))
	f.fronts = append(f.fronts, front)
}

func (f *fleet) between(least, most time.Duration) time.Duration {
	return least + time.Duration(f.random.Int64N(int64(most-least)))
}
