apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:kernel-modules") }}
  namespace: kmm-operator-system
rules:
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list, watch, create, delete]
  - apiGroups: [""]
    resources: [pods, configmaps, secrets, events]
    verbs: [list, watch]
