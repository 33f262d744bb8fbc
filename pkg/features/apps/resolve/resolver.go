// Package resolve works out what one cluster gets of an Application: its files, its values and its patches. The hub and
// `operator render` both go by it. It reads only what it is given, and renders nothing.
package resolve

import (
	"io/fs"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

// Gather returns those of a source's files that some cluster could need, under the paths that they have there. It fails if
// the folder is missing or has nothing to render. Each error is a clause, like all of this package's.
func Gather(files fs.FS, folder string, settings *wheelwright.ApplicationSettings) (filetree.Tree, error) {
	panic("pending")
}

// GatherKey stands for all of the settings that Gather depends on.
func GatherKey(settings *wheelwright.ApplicationSettings) string { panic("pending") }

// Subject is an Application with its gathered files.
type Subject struct {
	Namespace, Name string
	Settings        *wheelwright.ApplicationSettings
	Files           filetree.Tree
	// Folder is the source's path.
	Folder string
}

// Cluster is what expressions and selectors see of a cluster.
type Cluster struct {
	Name                        string
	Labels, Annotations, Claims map[string]string
}

// ClusterOf reads a ManagedCluster.
func ClusterOf(cluster *clusterv1.ManagedCluster) Cluster { panic("pending") }

// Objects reads the Application's namespace on the hub. Each method returns nil for an object that does not exist.
// A ConfigMap can have any key in Data or in BinaryData.
type Objects interface {
	Secret(name string) (*corev1.Secret, error)
	ConfigMap(name string) (*corev1.ConfigMap, error)
}

// Resolver resolves one Subject. It is not safe for concurrent use.
type Resolver struct{}

// New finds the faults that concern every cluster, such as an expression that cannot be parsed. It reads the keys for decryption.
func New(subject Subject, objects Objects) (*Resolver, error) { panic("pending") }

// Resolved is what one cluster gets.
type Resolved struct {
	// Spec lacks only Content, Settings and StoredSettings. Its defaults are filled in, Helm.ReleaseName among them.
	Spec wheelwright.InstallationSpec
	// Files are the same for all clusters that have the same Spec.Folder, and must not be modified.
	Files    filetree.Tree
	Settings render.Settings
	// HasSecrets means that some of the Settings come from a Secret or an encrypted file.
	HasSecrets bool
}

// For gives the same answer for the same inputs. It reads each Secret and ConfigMap that the answer rests on at every call.
func (r *Resolver) For(cluster Cluster, objects Objects) (*Resolved, error) { panic("pending") }
