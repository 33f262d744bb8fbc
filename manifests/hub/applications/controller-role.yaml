apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:applications") }}
  namespace: wheelwright-content
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list, watch, create, delete]
