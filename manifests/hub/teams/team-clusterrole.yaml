# Ships from one confined namespace, where a RoleBinding grants this. It leaves out whatever would reach past the
# confinement: works, decisions, bindings, modules, drivers, machines, statuses, and the namespace's own labels.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: wheelwright:team
rules:
  - apiGroups: [wheelwright.io]
    resources: [applications, holds, notifiers]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [work.open-cluster-management.io]
    resources: [manifestworkreplicasets]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [cluster.open-cluster-management.io]
    resources: [placements]
    verbs: [get, list, watch, create, update, patch, delete]
  # These hold values, credentials and uploads.
  - apiGroups: [""]
    resources: [secrets, configmaps]
    verbs: [get, list, watch, create, update, patch, delete]
  # A replica set must name its executor. confinement-policy.yaml and the controller say which one.
  - apiGroups: [work.open-cluster-management.io]
    resources: [manifestworks]
    verbs: [execute-as]
  - apiGroups: [wheelwright.io]
    resources: [rollouts, withdrawals]
    verbs: [get, list, watch, update, patch]
  - apiGroups: [wheelwright.io]
    resources: [rolloutrevisions]
    verbs: [get, list, watch]
  - apiGroups: [cluster.open-cluster-management.io]
    resources: [placementdecisions, managedclustersetbindings]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [events]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
