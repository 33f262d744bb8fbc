# What a join token allows. It reads nothing here, and learns the answer from its CredentialRequest.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: wheelwright:join
rules:
  - apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests]
    verbs: [create]
  - apiGroups: [cluster.open-cluster-management.io]
    resources: [managedclusters]
    verbs: [create]
