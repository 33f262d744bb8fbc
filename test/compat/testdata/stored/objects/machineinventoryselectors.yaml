apiVersion: elemental.cattle.io/v1beta1
kind: MachineInventorySelector
metadata: {name: every-field, namespace: default}
spec:
  providerID: a-provider-id
  selector:
    matchExpressions:
    - key: example.org/stage
      operator: In
      values: [canary]
    matchLabels: {stage: canary}
status:
  addresses:
  - {address: 192.0.2.10, type: Ready}
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  machineInventoryRef: {name: greeter}
  observedGeneration: 5
  ready: true
