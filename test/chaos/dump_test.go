package chaos

import (
	"os"
	"os/exec"
	"path/filepath"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// dump puts each cluster's objects beside the logs, which do not show what a stalled fleet waits for.
func (f *fleet) dump() {
	kinds := map[*sandbox.Cluster]string{
		f.Hub: "managedclusters,manifestworks,manifestworkreplicasets,placementdecisions,rollouts,applications,kymas,managedclustermodules,machineinventories,componentsubscriptions",
	}
	for _, spoke := range f.Spokes {
		kinds[spoke] = "appliedmanifestworks,installations,manifests,modules,nodes,jobs,pods"
	}
	for cluster, names := range kinds {
		// Where kubectl fails, its message is the dump.
		text, _ := exec.CommandContext(f.t.Context(), filepath.Join(f.Programs, "kubectl"), "--kubeconfig", cluster.Kubeconfig, "--cache-dir", f.t.TempDir(),
			"--request-timeout", requestTimeout.String(), "get", names, "--all-namespaces", "--output", "yaml").CombinedOutput()
		fixture.Check(f.t, os.WriteFile(filepath.Join(f.Dir, cluster.Name+".yaml"), text, 0o600))
	}
}
