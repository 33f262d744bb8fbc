apiVersion: operator.kyma-project.io/v1beta2
kind: ModuleTemplate
metadata: {name: every-field, namespace: default}
spec:
  associatedResources:
  - {group: example.org, kind: Widget, version: v1}
  channel: regular
  customStateCheck:
  - {jsonPath: .status.state, mappedState: Ready, value: canary}
  data:
    apiVersion: example.org/v1
    kind: Widget
    metadata: {name: greeter, namespace: shop}
    spec: {size: small, count: 3}
  descriptor:
    any:
      content: [stays, 1, true]
  images: ['registry.example.com/greeter/app:1.2.0']
  info:
    documentation: https://example.org/docs
    icons:
    - {link: 'https://example.org/greeter', name: greeter}
    repository: https://example.org/source
  manager: {group: example.org, kind: Widget, name: greeter, namespace: shop, version: v1}
  mandatory: true
  moduleName: greeter
  requiresDowntime: true
  resources:
  - {link: 'https://example.org/greeter', name: greeter}
  version: v1
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  observedGeneration: 5
  pin:
    images: ['registry.example.com/greeter/app:1.2.0']
    source: {name: greeter, ref: 'sha256:ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb', repo: registry.example.com/vendor, type: oci-ref}
    version: v1
