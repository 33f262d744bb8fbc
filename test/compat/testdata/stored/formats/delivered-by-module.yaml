apiVersion: operator.kyma-project.io/v1beta2
kind: Manifest
metadata:
  annotations: {operator.kyma-project.io/channel: regular, operator.kyma-project.io/mandatory-module: 'false', operator.kyma-project.io/module-name: greeter, operator.kyma-project.io/template: greeter-1.0.0}
  finalizers: [operator.kyma-project.io/Manifest]
  generation: 1
  labels: {nucleus.open-cluster-management.io/delivered: 'true'}
  name: greeter
  ownerReferences:
  - {apiVersion: work.open-cluster-management.io/v1, kind: AppliedManifestWork, name: 2e4c90b5bbec154ec8621af63bbcde352aab2491972fd86ffec9f7ac08902aec-kyma-module-greeter, uid: 61db85d3-9959-4950-8973-206f91567c3c}
  uid: ef0d47a7-4640-49dd-8351-a7f7f753d4ea
spec:
  customResourcePolicy: CreateAndDelete
  install:
    name: raw-manifest
    source: {name: example.org/greeter, ref: 'sha256:3324fec42b769ab0addcbc455e7c5823056a009fb3f6a2dbb2e959407c372e3f', repo: 'http://127.0.0.1:25132/mirror/component-descriptors', type: oci-ref}
  localizedImages: ['127.0.0.1:25132/mirror/build/app:1.0.0@sha256:2a5ac7766bdf7c83f80ba419afa43d403e0824a6db4c86a9412d8d82c9160b97']
  resource:
    apiVersion: v1
    data: {size: small}
    kind: ConfigMap
    metadata: {name: settings, namespace: default}
  version: 1.0.0
status:
  conditions:
  - {lastTransitionTime: '2026-12-26T20:42:58Z', message: 'Applied 1 object, and every workload is ready.', observedGeneration: 1, reason: Ready, status: 'True', type: Ready}
  - {lastTransitionTime: '2026-12-26T20:42:58Z', message: Every object is applied., observedGeneration: 1, reason: Applied, status: 'True', type: Resources}
  - {lastTransitionTime: '2026-12-26T20:42:58Z', message: 'Applied 1 object, and every workload is ready.', observedGeneration: 1, reason: WorkloadsReady, status: 'True', type: Installation}
  - {lastTransitionTime: '2026-12-26T20:42:58Z', message: 'The default resource was created, and is not updated.', observedGeneration: 1, reason: Created, status: 'True', type: ModuleCR}
  lastOperation: {lastUpdateTime: '2026-12-26T20:42:58Z', operation: 'Applied 1 object, and every workload is ready.'}
  observedGeneration: 1
  resource: {group: '', kind: ConfigMap, name: settings, namespace: default, resource: configmaps, version: v1}
  state: Ready
  synced:
  - {group: '', kind: ConfigMap, name: greeter, namespace: default, resource: configmaps, version: v1}
---
apiVersion: v1
data: {version: 1.0.0}
kind: ConfigMap
metadata:
  annotations: {holder.nucleus.open-cluster-management.io/ef0d47a7-4640-49dd-8351-a7f7f753d4ea: greeter}
  labels: {nucleus.open-cluster-management.io/delivered: 'true'}
  name: greeter
  namespace: default
  uid: d1e140ac-c90e-4f2a-a900-6b6715a5f42e
