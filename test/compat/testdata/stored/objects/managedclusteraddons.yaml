apiVersion: addon.open-cluster-management.io/v1alpha1
kind: ManagedClusterAddOn
metadata: {name: every-field-v1alpha1, namespace: default}
spec:
  configs:
  - {group: example.org, name: greeter, namespace: shop, resource: widgets}
  installNamespace: shop
status:
  addOnConfiguration: {crName: a-cr-name, crdName: widgets.example.org, lastObservedGeneration: 4}
  addOnMeta: {description: a-description, displayName: a-display-name}
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  configReferences:
  - desiredConfig: {name: greeter, namespace: shop, specHash: 9c1185a5c5e9fc54}
    group: example.org
    lastAppliedConfig: {name: greeter, namespace: shop, specHash: 9c1185a5c5e9fc54}
    lastObservedGeneration: 4
    name: greeter
    namespace: shop
    resource: widgets
  healthCheck: {mode: Customized}
  kubeClientDriver: csr
  namespace: shop
  registrations:
  - signerName: example.org/signer
    subject:
      groups: [a-groups]
      organizationUnit: [a-organization-unit]
      user: a-user
  relatedObjects:
  - {group: example.org, name: greeter, namespace: shop, resource: widgets}
  supportedConfigs:
  - {group: example.org, resource: widgets}
---
apiVersion: addon.open-cluster-management.io/v1beta1
kind: ManagedClusterAddOn
metadata: {name: every-field-v1beta1, namespace: default}
spec:
  configs:
  - {group: example.org, name: greeter, namespace: shop, resource: widgets}
status:
  addOnMeta: {description: a-description, displayName: a-display-name}
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  configReferences:
  - desiredConfig: {name: greeter, namespace: shop, specHash: 9c1185a5c5e9fc54}
    group: example.org
    lastAppliedConfig: {name: greeter, namespace: shop, specHash: 9c1185a5c5e9fc54}
    lastObservedGeneration: 4
    resource: widgets
  healthCheck: {mode: Customized}
  namespace: shop
  registrations:
  - customSigner:
      signerName: example.org/signer
      subject:
        groups: [a-groups]
        organizationUnits: [a-organization-units]
        user: a-user
    kubeClient:
      driver: csr
      subject:
        groups: [a-groups]
        user: a-user
    type: kubeClient
  relatedObjects:
  - {group: example.org, name: greeter, namespace: shop, resource: widgets}
  supportedConfigs:
  - {group: example.org, resource: widgets}
