# What an accepted cluster's agents may do in that cluster's namespace, where the controller binds this role.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: open-cluster-management:managedcluster-agent
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [managed-cluster-lease]
    verbs: [get, list, watch, update]
  - apiGroups: [work.open-cluster-management.io]
    resources: [manifestworks]
    verbs: [get, list, watch, update, patch]
  - apiGroups: [work.open-cluster-management.io]
    resources: [manifestworks/status]
    verbs: [update, patch]
  - apiGroups: [wheelwright.io]
    resources: [previews]
    verbs: [list, watch, delete]
  - apiGroups: [wheelwright.io]
    resources: [previews/status]
    verbs: [update]
  - apiGroups: [wheelwright.io]
    resources: [credentialrequests]
    verbs: [create, get]
  # The rest is for Open Cluster Management's own agents.
  - apiGroups: [addon.open-cluster-management.io]
    resources: [managedclusteraddons]
    verbs: [get, list, watch]
  - apiGroups: [addon.open-cluster-management.io]
    resources: [managedclusteraddons/status]
    verbs: [update, patch]
  - apiGroups: ["", events.k8s.io]
    resources: [events]
    verbs: [create, update, patch]
