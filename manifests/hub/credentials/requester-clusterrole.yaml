# Without list and watch, an agent can read only the request whose name it has derived from its own key.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: wheelwright:credential-requester
rules:
  - apiGroups: [wheelwright.io]
    resources: [credentialrequests]
    verbs: [create, get]
