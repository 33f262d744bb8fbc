# Without list, a cluster can read only the content whose digest is in one of its works.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print "wheelwright:" .Name "-content-reader") }}
  namespace: wheelwright-content
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get]
