# A work can deliver any kind, RBAC included, so nothing less would do. A work's executor narrows it.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ quote (print "wheelwright:" .Name "-work-agent:delivery") }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cluster-admin
subjects:
  - kind: ServiceAccount
    name: {{ quote (print .Name "-work-agent") }}
    namespace: {{ quote .Namespace }}
