apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:applications") }}
  namespace: wheelwright-content
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ quote (print "wheelwright:" .Name "-controller:applications") }}
subjects:
  - kind: ServiceAccount
    name: {{ quote (print .Name "-controller") }}
    namespace: {{ quote .Namespace }}
