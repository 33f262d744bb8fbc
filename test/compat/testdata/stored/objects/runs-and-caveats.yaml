apiVersion: operator.kyma-project.io/v1beta2
kind: Manifest
metadata: {name: with-runs}
spec:
  customResourcePolicy: CreateAndDelete
  install:
    source: {name: example.org/greeter, ref: 'sha256:3324fec42b769ab0addcbc455e7c5823056a009fb3f6a2dbb2e959407c372e3f', repo: registry.example.com}
status:
  resource: {group: batch, version: v1, kind: Job, resource: jobs, namespace: shop, name: first, run: {content: '01', outcome: Failed, complete: true}}
  synced:
  - {group: batch, version: v1, kind: Job, resource: jobs, namespace: shop, name: migrate, uid: c3, run: {content: '02', outcome: Succeeded, complete: true}}
---
apiVersion: operator.kyma-project.io/v1beta2
kind: Kyma
metadata: {name: behind, namespace: default}
spec: {channel: regular}
status:
  modules:
  - {name: greeter, state: Ready, version: 1.0.0, awaitedVersion: 2.0.0}
---
apiVersion: wheelwright.io/v1alpha1
kind: Rollout
metadata: {name: with-caveats, namespace: default}
spec:
  subject: {kind: ManifestWorkReplicaSet, name: prices, part: everywhere}
status:
  caveats: [The mandatory group canary is empty.]
  passedOver: [edge-1]
  inputs:
  - {apiVersion: cluster.open-cluster-management.io/v1beta1, resource: placements, name: everywhere, version: '1'}
  good:
  - {revision: ca84f1c442f9, digest: 0ab1c2d3e4f5, sealed: c2VhbGVk}
