apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: every-field}
spec:
  hubAcceptsClient: true
  leaseDurationSeconds: 2
  managedClusterClientConfigs:
  - {caBundle: c29tZSBieXRlcw==, url: 'https://registry.example.com'}
  taints:
  - {effect: NoSelect, key: example.org/stage, timeAdded: '2026-01-31T21:00:00Z', value: canary}
status:
  allocatable: {cpu: '2'}
  capacity: {cpu: '2'}
  clusterClaims:
  - {name: greeter, value: canary}
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  managedNamespaces:
  - clusterSet: stores
    conditions:
    - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
    name: greeter
  version: {kubernetes: v1.34.3}
