apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ quote (print .Name ":pull-secrets") }}
  namespace: {{ quote .Namespace }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ quote (print .Name ":pull-secrets") }}
subjects:
  - kind: ServiceAccount
    name: {{ quote .Name }}
    namespace: {{ quote .Namespace }}
