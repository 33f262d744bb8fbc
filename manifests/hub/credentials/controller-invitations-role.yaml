apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:credentials") }}
  namespace: wheelwright-invitations
rules:
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [list, watch, update, delete]
