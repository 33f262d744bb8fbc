apiVersion: work.open-cluster-management.io/v1alpha1
kind: ManifestWorkReplicaSet
metadata:
  finalizers: [work.open-cluster-management.io/manifest-work-cleanup]
  generation: 1
  name: prices
  namespace: shop
  uid: 985475e3-5ce1-4628-8b60-4d1a19efee1e
spec:
  cascadeDeletionPolicy: Background
  manifestWorkTemplate:
    deleteOption: {propagationPolicy: Foreground}
    manifestConfigs:
    - feedbackRules:
      - jsonPaths:
        - {name: wheel, path: .data.wheel}
        type: JSONPaths
      feedbackScrapeType: Poll
      resourceIdentifier: {name: prices, namespace: default, resource: configmaps}
      updateStrategy:
        serverSideApply:
          fieldManager: work-agent
          ignoreFields:
          - condition: OnSpokeChange
            jsonPaths: [.data.spoke]
        type: ServerSideApply
    workload:
      manifests:
      - apiVersion: v1
        data: {spoke: '2', wheel: '12'}
        kind: ConfigMap
        metadata: {name: prices, namespace: default}
  placementRefs:
  - name: all
    rolloutStrategy:
      all: {maxFailures: 0, minSuccessTime: 0s, progressDeadline: None}
      type: All
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  annotations: {wheelwright.io/has-workloads: 'false', wheelwright.io/revision: eebd742c49b2@1}
  finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
  generation: 1
  labels: {work.open-cluster-management.io/manifestworkreplicaset: shop.prices, work.open-cluster-management.io/placementname: all}
  name: shop.prices
  namespace: spoke-1
  uid: ce54efdc-636c-40f6-9b83-abf4ed2c5a62
spec:
  deleteOption: {propagationPolicy: Foreground}
  manifestConfigs:
  - feedbackRules:
    - jsonPaths:
      - {name: wheel, path: .data.wheel}
      type: JSONPaths
    feedbackScrapeType: Poll
    resourceIdentifier: {group: '', name: prices, namespace: default, resource: configmaps}
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent
        force: false
        ignoreFields:
        - condition: OnSpokeChange
          jsonPaths: [.data.spoke]
      type: ServerSideApply
  workload:
    manifests:
    - apiVersion: v1
      data: {spoke: '2', wheel: '12'}
      kind: ConfigMap
      metadata: {name: prices, namespace: default}
---
apiVersion: wheelwright.io/v1alpha1
kind: Rollout
metadata:
  generation: 1
  name: manifestworkreplicaset-prices-7c60e3447bfe
  namespace: shop
  ownerReferences:
  - {apiVersion: work.open-cluster-management.io/v1alpha1, controller: true, kind: ManifestWorkReplicaSet, name: prices, uid: 985475e3-5ce1-4628-8b60-4d1a19efee1e}
  uid: 959ccb18-e1b1-493a-afc6-8f628842f523
spec:
  subject: {kind: ManifestWorkReplicaSet, name: prices, part: all}
status:
  allAtOnce: true
  completed: true
  conditions:
  - {lastTransitionTime: '2026-12-26T20:42:59Z', message: Revision eebd742c49b2 is Complete., observedGeneration: 1, reason: Complete, status: 'True', type: RolledOut}
  counts: {done: 1, failed: 0, inFlight: 0, offline: 0, total: 1, waiting: 0}
  good:
  - {content: H4sIAAAAAAAA/4RSTWvcMBD9L++sBpKjbiUQaCHdpS69FB+m1lirrlYaJDnBGP33Imu3lL3kZg3vzfsYb3iP6ewjGegNFwpu5lwy9K8NJO4np+xigMbbIxQMFWq4LPHM0HiCwvuJ2UPj8QlV4eyCgcZzDLOzryRQuHChGzHQpfEkuYkz1P7OQlMbGp5p8QW1jlXBsOfCBym7/AZJUchSex6jd9MKjZeY2Ka4BNOkb+a7do+QOMclTfzFcChudpzarsYRaED9A0Bj2nkXkpuxD40qzMzmN03n74vnrlhWaZivw+Hbkcqpcf/kGPp3A1w399oUhMoJGg+toYc+rGMdFRYxVHgoiQrbtdm+rh44vXEanOHPIn6FQr6b6A1z3EPN5DMrzI69eaVAthWwn/wTWQ4FCs6GmPilIbrBKQbjeu04hKGd+vlEwfJdlKvn/i+Mdaz/9TFMiYR/dMPH6PdQfwMAAP//8XZuGWwCAAA=,
    digest: 82512eade13a, revision: eebd742c49b2}
  observedGeneration: 1
  revision: eebd742c49b2
  started: '2026-12-26T20:42:58.292537Z'
  state: Complete
  subjectGeneration: 1
