apiVersion: operator.kyma-project.io/v1beta2
kind: Manifest
metadata: {name: every-field}
spec:
  customResourcePolicy: Ignore
  install:
    name: greeter
    source: {name: greeter, ref: 'sha256:ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb', repo: registry.example.com/vendor, type: oci-ref}
  localizedImages: ['registry.example.com/greeter/app:1.2.0']
  manager: {group: example.org, kind: Widget, name: greeter, namespace: shop, version: v1}
  removal: Uninstall
  resource:
    apiVersion: example.org/v1
    kind: Widget
    metadata: {name: greeter, namespace: shop}
    spec: {size: small, count: 3}
  version: v1
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  lastOperation: {lastUpdateTime: '2026-01-31T21:00:00Z', operation: a-operation}
  observedGeneration: 5
  resource: {group: example.org, kind: Widget, name: greeter, namespace: shop, resource: widgets, version: v1}
  state: Ready
  synced:
  - {group: example.org, kind: Widget, name: greeter, namespace: shop, resource: widgets, version: v1}
