apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:kernel-modules") }}
  namespace: kmm-operator-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ quote (print "wheelwright:" .Name "-controller:kernel-modules") }}
subjects:
  - kind: ServiceAccount
    name: {{ quote (print .Name "-controller") }}
    namespace: {{ quote .Namespace }}
