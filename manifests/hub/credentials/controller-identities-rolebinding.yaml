apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:credentials") }}
  namespace: wheelwright-identities
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ quote (print "wheelwright:" .Name "-controller:credentials") }}
subjects:
  - kind: ServiceAccount
    name: {{ quote (print .Name "-controller") }}
    namespace: {{ quote .Namespace }}
