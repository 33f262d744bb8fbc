apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ quote (print "wheelwright:" .Name "-registration-agent:secrets") }}
  namespace: {{ quote .Namespace }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ quote (print "wheelwright:" .Name "-registration-agent:secrets") }}
subjects:
  - kind: ServiceAccount
    name: {{ quote (print .Name "-registration-agent") }}
    namespace: {{ quote .Namespace }}
