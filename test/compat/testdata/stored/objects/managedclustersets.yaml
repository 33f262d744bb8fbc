apiVersion: cluster.open-cluster-management.io/v1beta2
kind: ManagedClusterSet
metadata: {name: every-field}
spec:
  clusterSelector:
    labelSelector:
      matchExpressions:
      - key: example.org/stage
        operator: In
        values: [canary]
      matchLabels: {stage: canary}
    selectorType: LabelSelector
  managedNamespaces:
  - {name: greeter}
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
