apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:kernel-modules") }}
rules:
  - apiGroups: [hub.kmm.sigs.x-k8s.io]
    resources: [managedclustermodules]
    verbs: [get, list, watch, patch]
  - apiGroups: [hub.kmm.sigs.x-k8s.io]
    resources: [managedclustermodules/status]
    verbs: [update]
  - apiGroups: [kmm.sigs.x-k8s.io]
    resources: [preflightvalidations]
    verbs: [list, watch]
  - apiGroups: [kmm.sigs.x-k8s.io]
    resources: [preflightvalidations/status]
    verbs: [update]
  - apiGroups: [work.open-cluster-management.io]
    resources: [manifestworks]
    verbs: [list, watch, create, patch, delete]
  # What goes with its CRD unloads nothing.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: [managedclustermodules.hub.kmm.sigs.x-k8s.io]
    verbs: [get]
