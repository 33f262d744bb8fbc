apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:work") }}
rules:
  - apiGroups: [work.open-cluster-management.io]
    resources: [manifestworks]
    verbs: [list, watch, delete]
  - apiGroups: [work.open-cluster-management.io]
    resources: [manifestworks/status]
    verbs: [patch]
  - apiGroups: [wheelwright.io]
    resources: [rollouts, withdrawals]
    verbs: [list, watch, create, delete]
  - apiGroups: [wheelwright.io]
    resources: [rollouts/status, withdrawals/status]
    verbs: [update]
  - apiGroups: [wheelwright.io]
    resources: [rolloutrevisions]
    verbs: [get, create, patch, delete]
  - apiGroups: [wheelwright.io]
    resources: [holds, maintenancewindows, freezes, exemptions, notifiers]
    verbs: [list, watch]
  - apiGroups: [wheelwright.io]
    resources: [holds/status, notifiers/status]
    verbs: [update]
