# The operator deletes this. It was bound to a group that a revoked certificate still has.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print "wheelwright:" .Name "-content-reader") }}
  namespace: wheelwright-content
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get]
