apiVersion: elemental.cattle.io/v1beta1
kind: MachineInventory
metadata: {name: every-field, namespace: default}
spec:
  agentKey: ca978112ca1bbdcafac231b39a23dc4da786eff8
  ipAddressClaims:
    first: {apiVersion: example.org/v1, fieldPath: a-field-path, kind: Widget, name: greeter, namespace: shop, resourceVersion: '7', uid: 6f1c0a52-3b7e-4d19-9a55-0c2e8f4b7d31}
  ipAddressPools:
    first: {apiGroup: example.org, kind: Widget, name: greeter}
  machineHash: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
  network:
    any:
      content: [stays, 1, true]
  tpmHash: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  lastHeartbeat: '2026-01-31T21:00:00.123456Z'
  observedGeneration: 5
  plan:
    checksum: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
    machinePlan: a-machine-plan
    secretRef: {apiVersion: example.org/v1, fieldPath: a-field-path, kind: Widget, name: greeter, namespace: shop, resourceVersion: '7', uid: 6f1c0a52-3b7e-4d19-9a55-0c2e8f4b7d31}
    state: Ready
