apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: wheelwright:credential-requester
  namespace: wheelwright-invitations
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: wheelwright:credential-requester
subjects:
  - kind: ServiceAccount
    name: agent-registration-bootstrap
    namespace: {{ quote .Namespace }}
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:serviceaccounts:wheelwright-invitations
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:bootstrappers:managedcluster
  - kind: ServiceAccount
    name: open-cluster-management-bootstrap
    namespace: {{ quote .Namespace }}
