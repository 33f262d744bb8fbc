apiVersion: delivery.ocm.software/v1alpha1
kind: ComponentSubscription
metadata: {name: every-field, namespace: default}
spec:
  allowUncheckedResources: true
  component: example.org/greeter
  destination:
    certSecretRef: {name: greeter}
    secretRef: {name: greeter}
    url: https://registry.example.com
  interval: 10m0s
  module: {channel: regular, name: greeter, requiresDowntime: true}
  semver: '>=1.0.0 <2'
  serviceAccountName: a-service-account-name
  source:
    certSecretRef: {name: greeter}
    secretRef: {name: greeter}
    url: https://registry.example.com
  suspend: true
  verify:
  - name: greeter
    publicKey:
      secretRef: {name: greeter}
      value: canary
  versionPolicy: Latest
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  lastAppliedDigest: sha256:ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
  lastAppliedSelection: 9c1185a5c5e9fc54
  lastAppliedVersion: 1.2.0
  lastAttemptedVersion: 1.3.0
  lastHandledReconcileNow: a-last-handled-reconcile-now
  observedGeneration: 5
  replicatedRepositoryURL: mirror.example.com
  signature:
  - name: greeter
    publicKey:
      secretRef: {name: greeter}
      value: canary
