apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: wheelwright:hub-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: wheelwright:hub-operator
subjects:
  - kind: ServiceAccount
    name: {{ quote .Name }}
    namespace: {{ quote .Namespace }}
