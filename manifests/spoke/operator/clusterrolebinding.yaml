apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: wheelwright:spoke-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: wheelwright:spoke-operator
subjects:
  - kind: ServiceAccount
    name: {{ quote .Name }}
    namespace: {{ quote .Namespace }}
