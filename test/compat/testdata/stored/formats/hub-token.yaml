# The hub Secret of a cluster that has a token, and what the hub keeps beside its enrolment. No token here is signed.
apiVersion: v1
kind: Secret
metadata: {name: hub-kubeconfig, namespace: open-cluster-management}
data:
  agent-name: eDdrMnA5cWI0bQ==
  cluster-name: ZWRnZS0x
  kubeconfig: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCmNsdXN0ZXJzOiBbe25hbWU6IGh1YiwgY2x1c3Rlcjoge3NlcnZlcjogImh0dHBzOi8vaHViLmV4YW1wbGUuY29tIn19XQpjb250ZXh0czogW3tuYW1lOiBkZWZhdWx0LWNvbnRleHQsIGNvbnRleHQ6IHtjbHVzdGVyOiBodWIsIHVzZXI6IGRlZmF1bHQtYXV0aH19XQpjdXJyZW50LWNvbnRleHQ6IGRlZmF1bHQtY29udGV4dAp1c2VyczogW3tuYW1lOiBkZWZhdWx0LWF1dGgsIHVzZXI6IHt0b2tlbkZpbGU6IHRva2VufX1dCg==
  recovery-token: YS1yZWNvdmVyeS10b2tlbg==
  token: ZXlKaGJHY2lPaUFpYm05dVpTSjkuZXlKcFlYUWlPaUF4TnpZNU9Ea3pNakF3TENBaVpYaHdJam9nTVRjMk9UZzVOamd3TUgwLnVuc2lnbmVk
  token-only: aHR0cHM6Ly9odWIuZXhhbXBsZS5jb20=
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  name: edge-1
  annotations:
    agent.open-cluster-management.io/wheelwright-instance: '{"holder":"x7k2p9qb4m:B","replaced":["x7k2p9qb4m:A"],"dismissed":["x7k2p9qb4m:C"]}'
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: k3j5h7f2d4.edge-1
  namespace: wheelwright-invitations
  labels: {wheelwright.io/invitation: "true"}
  annotations:
    wheelwright.io/accept: "true"
    wheelwright.io/cluster-labels: region=eu,size=small
    wheelwright.io/expires: "2026-02-01T21:00:00Z"
    wheelwright.io/replaces: "true"
    wheelwright.io/single-use: "true"
    wheelwright.io/used-by: edge-1/sha256:a
