apiVersion: wheelwright.io/v1alpha1
kind: Application
metadata: {name: every-field, namespace: default}
spec:
  clusterSelector: &selector
    matchExpressions:
    - {key: example.org/stage, operator: In, values: [canary]}
    matchLabels: {kind: store}
  confined: true
  decryption: {secretRef: {name: age}}
  dependsOn:
  - {kind: Application, name: database, namespace: platform}
  helm:
    disableHooks: true
    dropValues: [image.tag]
    releaseName: shop
    skipCRDs: true
    test: true
    values: {host: '${ .Cluster.Name }.example.com', replicas: 2}
    valuesFiles: &files
    - {optional: true, path: values-store.yaml}
    valuesFrom: &from
    - {optional: true, secretRef: {key: password, name: shop}, targetPath: database.password}
    - {configMapRef: {key: values.yaml, name: shop}}
  kustomize: &kustomize
    dir: overlays/store
    images:
    - {digest: 'sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', name: shop, newName: registry.example.com/shop, newTag: v2}
    patches:
    - patch: '[{op: replace, path: /spec/replicas, value: 1}]'
      target: {annotationSelector: a=b, group: apps, kind: Deployment, labelSelector: c=d, name: shop, namespace: shop, version: v1}
  namespace: shop
  overrides:
  - clusterNames: [store-17]
    clusterSelector: *selector
    helm: {values: {replicas: 1}, valuesFiles: *files, valuesFrom: *from}
    kustomize: *kustomize
    secrets: &secrets
    - {name: pull, targetName: registry}
  rollout:
    all: {maxFailures: 25%, minSuccessTime: 5m0s, progressDeadline: 30m}
    groups:
    - name: greeter
      selector:
        matchExpressions:
        - key: example.org/stage
          operator: In
          values: [canary]
        matchLabels: {stage: canary}
    progressive:
      mandatoryDecisionGroups:
      - {groupIndex: 2, groupName: canary}
      maxConcurrency: 25%
      maxFailures: 25%
      minSuccessTime: 5m0s
      progressDeadline: 30m
    progressivePerGroup:
      mandatoryDecisionGroups:
      - {groupIndex: 2, groupName: canary}
      maxFailures: 25%
      minSuccessTime: 5m0s
      progressDeadline: 30m
    rollback: true
    type: Progressive
  secrets: *secrets
  source:
    git: {path: deploy, ref: main, url: 'https://git.example.com/shop.git'}
    interval: 5m0s
    secretRef: {name: git}
    verify: {secretRef: {name: signers}}
status:
  clusters: 4
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: Ready, status: 'True', type: Ready}
  faults:
  - {cluster: store-17, message: A message.}
  observedGeneration: 5
  ready: 2
  revision: 9c1185a5c5e9
  source: {lastHandledSync: a-token, version: a-version}
  updated: 3
---
apiVersion: wheelwright.io/v1alpha1
kind: Application
metadata: {name: from-helm, namespace: default}
spec:
  placement: {name: stores}
  source:
    helm: {chart: shop, repository: 'https://charts.example.com', version: 2.x}
---
apiVersion: wheelwright.io/v1alpha1
kind: Application
metadata: {name: from-oci, namespace: default}
spec:
  placement: {name: stores}
  source:
    oci: {path: deploy, ref: latest, url: 'oci://registry.example.com/shop'}
---
apiVersion: wheelwright.io/v1alpha1
kind: Application
metadata: {name: from-component, namespace: default}
spec:
  placement: {name: stores}
  source:
    component: {name: example.com/shop, path: deploy, repository: registry.example.com, resource: chart, version: 2.x}
    verify: {secretRef: {name: signers}}
---
apiVersion: wheelwright.io/v1alpha1
kind: Application
metadata: {name: from-upload, namespace: default}
spec:
  placement: {name: stores}
  source:
    upload: {digest: 'sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', path: deploy}
---
apiVersion: wheelwright.io/v1alpha1
kind: Installation
metadata: {name: retail.shop}
spec:
  confined: true
  content: 'sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'
  dependsOn:
  - {kind: Module, name: database, namespace: platform}
  folder: deploy
  helm: {disableHooks: true, dropValues: [image.tag], releaseName: shop, skipCRDs: true, test: true}
  namespace: shop
  settings: '{"values":{"replicas":2}}'
  storedSettings: 'sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: Ready, status: 'True', type: Ready}
  current: &rendering
    chart: true
    completed: [pre-upgrade]
    hooks: {done: 1, doneBefore: 2, event: post-upgrade, failure: A message., retry: a-token, started: true}
    namespace: shop
    number: 3
    output: 'sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'
    release: shop
    spec: 9c1185a5c5e9fc54
    upgrade: true
  inventory:
  - deletion: keep
    group: batch
    hook: true
    kind: Job
    name: migrate
    namespace: shop
    origin: created
    resource: jobs
    run: {complete: true, content: 9c1185a5c5e9fc54, outcome: Succeeded}
    uid: 6f1d0c52-7b0e-4c58-9a53-0d7f4c1b2e38
    unmarked: true
    version: v1
  next: *rendering
  observedGeneration: 5
  removal: Uninstall
---
apiVersion: nucleus.open-cluster-management.io/v1
kind: HubCore
metadata: {name: without-applications}
spec:
  features: {applications: false}
---
apiVersion: nucleus.open-cluster-management.io/v1
kind: SpokeCore
metadata: {name: without-applications}
spec:
  features: {applications: false}
