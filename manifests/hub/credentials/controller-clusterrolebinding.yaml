apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:credentials") }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ quote (print "wheelwright:" .Name "-controller:credentials") }}
subjects:
  - kind: ServiceAccount
    name: {{ quote (print .Name "-controller") }}
    namespace: {{ quote .Namespace }}
