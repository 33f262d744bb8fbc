apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:applications") }}
rules:
  - apiGroups: [wheelwright.io]
    resources: [applications]
    verbs: [get, list, watch, patch]
  - apiGroups: [wheelwright.io]
    resources: [applications/status]
    verbs: [update]
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get, list, watch]
  - apiGroups: [work.open-cluster-management.io]
    resources: [manifestworks]
    verbs: [list, watch, create, patch, delete]
  # A withdrawal is confirmed by live reads, and what goes with its CRD withdraws nothing.
  - apiGroups: [cluster.open-cluster-management.io]
    resources: [managedclusters, managedclustersets, managedclustersetbindings]
    verbs: [get, list]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames:
      - applications.wheelwright.io
      - managedclustersetbindings.cluster.open-cluster-management.io
      - managedclustersets.cluster.open-cluster-management.io
    verbs: [get]
