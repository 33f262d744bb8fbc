apiVersion: wheelwright.io/v1alpha1
kind: Withdrawal
metadata: {name: manifestworkreplicaset-prices-0a1b2c3d4e5f, namespace: default}
spec:
  subject: {kind: ManifestWorkReplicaSet, name: prices}
  confirm: 9c8b7a6f
status:
  observedGeneration: 1
  reason: OverLimit
  message: The withdrawal from 2 clusters is held.
  held: [store-2, store-3]
  id: 1f0c9a2e
  limit: 5%
  paused: [store-2, store-3]
  released: [{name: store-1, time: '2026-12-30T08:00:00Z'}]
