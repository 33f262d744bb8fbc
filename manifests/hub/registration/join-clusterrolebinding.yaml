apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: wheelwright:join
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: wheelwright:join
subjects:
  - kind: ServiceAccount
    name: agent-registration-bootstrap
    namespace: {{ quote .Namespace }}
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:serviceaccounts:wheelwright-invitations
