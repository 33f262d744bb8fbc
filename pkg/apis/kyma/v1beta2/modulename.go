package v1beta2

import "cmp"

// Module names the module whose versions it assigns.
func (r *ModuleReleaseMeta) Module() string { return cmp.Or(string(r.Spec.ModuleName), r.Name) }
