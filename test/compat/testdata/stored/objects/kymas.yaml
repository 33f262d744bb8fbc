apiVersion: operator.kyma-project.io/v1beta2
kind: Kyma
metadata: {name: every-field, namespace: default}
spec:
  channel: regular
  modules:
  - {channel: regular, controller: a-controller, customResourcePolicy: Ignore, managed: false, name: greeter, remoteModuleTemplateRef: a-remote-module-template-ref}
  - {name: pinned, version: 1.2.0}
  skipMaintenanceWindows: true
status:
  activeChannel: regular
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  lastOperation: {lastUpdateTime: '2026-01-31T21:00:00Z', operation: a-operation}
  modules:
  - channel: regular
    customResourcePolicy: CreateAndDelete
    fqdn: example.org/greeter
    maintenance: true
    manifest:
      apiVersion: example.org/v1
      kind: Widget
      metadata: {generation: 2, name: greeter, namespace: shop}
    message: A message.
    name: greeter
    ocmComponentName: example.org/greeter
    resource:
      apiVersion: example.org/v1
      kind: Widget
      metadata: {generation: 2, name: greeter, namespace: shop}
    state: Ready
    template:
      apiVersion: example.org/v1
      kind: Widget
      metadata: {generation: 2, name: greeter, namespace: shop}
    version: v1
  observedGeneration: 5
  state: Ready
