apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:placement") }}
rules:
  - apiGroups: [cluster.open-cluster-management.io]
    resources: [placements]
    verbs: [get, list, watch]
  - apiGroups: [cluster.open-cluster-management.io]
    resources: [placementdecisions]
    verbs: [list, watch, create, update, delete]
  - apiGroups: [cluster.open-cluster-management.io, work.open-cluster-management.io]
    resources: [placements/status, placementdecisions/status, manifestworkreplicasets/status]
    verbs: [update]
  - apiGroups: [work.open-cluster-management.io]
    resources: [manifestworkreplicasets]
    verbs: [get, list, watch, patch]
  # An executor only narrows what a work can do.
  - apiGroups: [work.open-cluster-management.io]
    resources: [manifestworks]
    verbs: [get, list, watch, create, update, patch, delete, execute-as]
  # What goes with its CRD withdraws nothing.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames:
      - managedclustersetbindings.cluster.open-cluster-management.io
      - managedclustersets.cluster.open-cluster-management.io
      - manifestworkreplicasets.work.open-cluster-management.io
      - placementdecisions.cluster.open-cluster-management.io
      - placements.cluster.open-cluster-management.io
    verbs: [get]
