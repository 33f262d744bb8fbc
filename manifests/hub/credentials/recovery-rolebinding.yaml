apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: wheelwright:credential-requester
  namespace: wheelwright-identities
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: wheelwright:credential-requester
subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:serviceaccounts:wheelwright-identities
