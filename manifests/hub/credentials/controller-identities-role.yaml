apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:credentials") }}
  namespace: wheelwright-identities
rules:
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [""]
    resources: [serviceaccounts/token]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list, watch, create, delete]
