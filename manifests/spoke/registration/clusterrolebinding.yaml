apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ quote (print "wheelwright:" .Name "-registration-agent:status") }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ quote (print "wheelwright:" .Name "-registration-agent:status") }}
subjects:
  - kind: ServiceAccount
    name: {{ quote (print .Name "-registration-agent") }}
    namespace: {{ quote .Namespace }}
