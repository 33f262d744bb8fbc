//go:build tools

package bindata

// The generator embeds the CRDs that lie in these packages' folders, so they
// must stay in vendor/ even where no code imports them.
import (
	_ "open-cluster-management.io/api/addon/v1beta1"
	_ "open-cluster-management.io/api/cluster/v1"
	_ "open-cluster-management.io/api/cluster/v1alpha1"
	_ "open-cluster-management.io/api/cluster/v1beta2"
	_ "open-cluster-management.io/api/work/v1"
)
