apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  finalizers: [cluster.open-cluster-management.io/applied-manifest-work-cleanup]
  generation: 1
  labels: {work.open-cluster-management.io/manifestworkreplicaset: shop.prices, work.open-cluster-management.io/placementname: all}
  name: 2e4c90b5bbec154ec8621af63bbcde352aab2491972fd86ffec9f7ac08902aec-shop.prices
  uid: 94d1c715-5d18-46a2-a86b-2beeee74a017
spec: {agentID: ca7cb471-acca-43dc-9012-eed0273abdbf, hubHash: 2e4c90b5bbec154ec8621af63bbcde352aab2491972fd86ffec9f7ac08902aec, manifestWorkName: shop.prices}
status:
  appliedResources:
  - {group: '', name: prices, namespace: default, resource: configmaps, uid: 768989d8-aee8-44d3-b393-5480a959f499, version: v1}
---
apiVersion: v1
data: {spoke: '2', wheel: '12'}
kind: ConfigMap
metadata:
  annotations: {open-cluster-management.io/config-spec-hash: ba13de1736955725443ba34c7cdc409a}
  labels: {nucleus.open-cluster-management.io/delivered: 'true'}
  name: prices
  namespace: default
  ownerReferences:
  - {apiVersion: work.open-cluster-management.io/v1, kind: AppliedManifestWork, name: 2e4c90b5bbec154ec8621af63bbcde352aab2491972fd86ffec9f7ac08902aec-shop.prices, uid: 94d1c715-5d18-46a2-a86b-2beeee74a017}
  uid: 768989d8-aee8-44d3-b393-5480a959f499
