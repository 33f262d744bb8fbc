# The controller binds this to each cluster's agent, in wheelwright-content. Without list, a cluster can read only the
# content whose digest is in one of its works.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: wheelwright:content-reader
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get]
