# What every server needs for itself: its leader Lease, and Events.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print .Name ":server") }}
  namespace: {{ quote .Namespace }}
rules:
  # RBAC cannot narrow a create by name.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [{{ quote .Name }}]
    verbs: [get, update]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
