package hub

import (
	"fmt"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// survey is one pass of a module over the fleet. Clusters with the same kernels and the same work are judged once.
type survey struct {
	*Hub
	module   *api.ManagedClusterModule
	kernels  map[kernelclaims.Platform]api.KernelStatus
	findings map[likeness]finding
	// inputs were read before the kernels were worked on.
	inputs []wheelwright.RolloutInput
}

type likeness struct {
	claims string
	spec   issuer.SpecID
	isOwn  bool
}

type finding struct {
	platforms []kernelclaims.Platform
	invalid   []string
	// worst is the least ready of its kernels.
	worst api.KernelStatus
	// hasModule means that there is a Module to send it, and isSent that its work carries that.
	hasModule, isSent bool
}

func (h *Hub) newSurvey(module *api.ManagedClusterModule) *survey {
	s := &survey{Hub: h, module: module, kernels: map[kernelclaims.Platform]api.KernelStatus{}, findings: map[likeness]finding{}}
	for _, row := range module.Status.Kernels {
		s.kernels[kernelclaims.Platform{Kernel: row.Kernel, Architecture: row.Architecture}] = row
	}
	return s
}

func (s *survey) find(cluster *clusterv1.ManagedCluster, work *workv1.ManifestWork) finding {
	like := likeness{fmt.Sprintf("%q", kernelClaims(cluster)), issuer.SpecOf(work), work != nil && s.works.Owns(work)}
	f, known := s.findings[like]
	if !known {
		wanted := moduleFor(s.module, cluster)
		f.platforms, f.invalid = kernelclaims.Decode(cluster.Status.ClusterClaims)
		f.worst, f.hasModule, f.isSent = worstKernel(f.platforms, s.kernels), wanted != nil, wanted != nil && s.carries(work, wanted)
		s.findings[like] = f
	}
	return f
}

func kernelClaims(cluster *clusterv1.ManagedCluster) (claims []clusterv1.ManagedClusterClaim) {
	for _, claim := range cluster.Status.ClusterClaims {
		if kernelclaims.IsClaim(claim.Name) {
			claims = append(claims, claim)
		}
	}
	return claims
}
