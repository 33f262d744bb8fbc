apiVersion: wheelwright.io/v1alpha1
kind: ClusterEnrolment
metadata: {name: every-field}
spec:
  agent: {name: x7k2p9qb4m, key: 'sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'}
  clusterUID: 5d0e7b52-0c43-4a8e-8f5e-0d6a3c1b7e90
  site: 0b7c2f0e-6f0a-4d55-9d53-3f1f4c0c8a11
  revoked:
  - {name: r2d8w5zt6n, key: 'sha256:bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb'}
---
apiVersion: wheelwright.io/v1alpha1
kind: CredentialRequest
metadata: {name: 0123456789abcdef0123456789abcdef, namespace: default}
spec: {request: a-request, site: a-site, lifetime: 48h0m0s, tokenOnly: true, signature: c29tZSBieXRlcw==}
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 1, reason: Issued, status: 'True', type: Ready}
  holder: cluster/edge-1
  sealed: c29tZSBieXRlcw==
---
apiVersion: wheelwright.io/v1alpha1
kind: MachineEnrolment
metadata: {name: for-a-token, namespace: default}
spec: {request: a-request, tokenOnly: true}
status: {sealed: c29tZSBieXRlcw==}
---
apiVersion: nucleus.open-cluster-management.io/v1
kind: HubCore
metadata: {name: with-tokens}
spec: {agentCredentials: Token, confirmReturns: true}
