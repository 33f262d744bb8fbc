apiVersion: wheelwright.io/v1alpha1
kind: Hold
metadata: {name: cluster, namespace: default}
spec: {cluster: store-17, subject: app/shop, until: '2027-01-31T06:00:00Z', reason: stocktaking}
status:
  conditions:
  - {lastTransitionTime: '2027-01-01T21:00:00Z', message: A message., observedGeneration: 1, reason: Holding, status: 'True', type: Active}
---
apiVersion: wheelwright.io/v1alpha1
kind: Hold
metadata: {name: machine, namespace: default}
spec: {machine: till-3, reason: repair}
---
apiVersion: wheelwright.io/v1alpha1
kind: MaintenanceWindow
metadata: {name: nights}
spec:
  selector:
    matchExpressions:
    - {key: example.org/stage, operator: In, values: [canary]}
    matchLabels: {kind: store}
  subjects: [app/retail/shop, driver/gpu]
  timeZone: Europe/Berlin
  open:
  - {days: [Mon, Sat], begin: '22:00', end: '05:30'}
---
apiVersion: wheelwright.io/v1alpha1
kind: Freeze
metadata: {name: peak}
spec:
  selector:
    matchExpressions:
    - {key: example.org/stage, operator: In, values: [canary]}
    matchLabels: {kind: store}
  subjects: [module/greeter]
  from: '2027-11-22T00:00:00Z'
  until: '2027-12-27T00:00:00Z'
  reason: peak season
---
apiVersion: wheelwright.io/v1alpha1
kind: Exemption
metadata: {name: urgent}
spec:
  selector:
    matchExpressions:
    - {key: example.org/stage, operator: In, values: [canary]}
    matchLabels: {kind: store}
  subjects: [app/shop]
  cluster: store-17
  until: '2027-11-23T00:00:00Z'
  reason: the tills are down
---
apiVersion: wheelwright.io/v1alpha1
kind: Suspension
metadata: {name: object}
spec: {object: {kind: Deployment, namespace: shop, name: web}, until: '2027-01-31T06:00:00Z', reason: incident}
---
apiVersion: wheelwright.io/v1alpha1
kind: Suspension
metadata: {name: installation}
spec: {installation: retail.shop, until: '2027-01-31T06:00:00Z', reason: incident}
---
apiVersion: wheelwright.io/v1alpha1
kind: Suspension
metadata: {name: module}
spec: {module: greeter, until: '2027-01-31T06:00:00Z', reason: incident}
---
apiVersion: wheelwright.io/v1alpha1
kind: Suspension
metadata: {name: work}
spec: {work: prices, until: '2027-01-31T06:00:00Z', reason: incident}
---
apiVersion: wheelwright.io/v1alpha1
kind: Notifier
metadata: {name: chat, namespace: default}
spec: {secretRef: {name: chat}, format: Slack, milestones: [Halted, RolledBack]}
status:
  conditions:
  - {lastTransitionTime: '2027-01-01T21:00:00Z', message: A message., observedGeneration: 1, reason: Ready, status: 'True', type: Ready}
  sent:
  - {rollout: a1, id: 4}
---
apiVersion: wheelwright.io/v1alpha1
kind: Notifier
metadata: {name: plain, namespace: default}
spec: {url: 'https://hooks.example.com/fleet', format: JSON}
---
apiVersion: wheelwright.io/v1alpha1
kind: Preview
metadata: {name: asked, namespace: default}
spec: {work: prices, workSpec: {workload: {manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: prices}}]}}}
status:
  answered: true
  error: An error.
  untried: A sentence.
  omitted: 2
  steps:
  - {object: ConfigMap shop/prices, action: update, reason: A reason.}
---
apiVersion: wheelwright.io/v1alpha1
kind: RolloutRevision
metadata: {name: shop-4, namespace: default}
spec:
  subject: {kind: ManifestWorkReplicaSet, name: shop, part: stores}
  number: 4
  revision: 5f2c81d9aa
  description: "colour: green\n"
  sealed: c2VhbGVk
---
apiVersion: wheelwright.io/v1alpha1
kind: Rollout
metadata: {name: with-history, namespace: default}
spec:
  subject: {kind: Application, name: shop}
  order: {id: 5, action: Undo, toRevision: 3, group: stores}
status:
  subject: app/default/shop
  approved: [pilot]
  awaitedGroup: stores
  returnedTo: 3
  counts: &counts {total: 21, done: 1, inFlight: 2, waiting: 3, restored: 1, failed: 4, offline: 11, deferred: 5, held: 2, notApplicable: 1}
  history:
  - number: 4
    revision: 5f2c81d9aa
    version: main@3a7f
    cause: a new commit
    started: '2027-01-01T21:00:00.000000Z'
    ended: '2027-01-01T21:05:00.000000Z'
    outcome: Complete
    described: true
    storedDigest: 'sha256:ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb'
  milestones:
  - id: 4
    type: RolledBack
    time: '2027-01-01T21:05:00.000000Z'
    revision: 5f2c81d9aa
    version: main@3a7f
    group: stores
    fallback: 0c1d2e3f4a
    counts: *counts
    failed: [store-17]
---
apiVersion: wheelwright.io/v1alpha1
kind: Application
metadata: {name: pinned, namespace: default}
spec:
  source: {git: {url: 'https://git.example.com/shop'}}
  clusterSelector: {}
  overrides:
  - {clusterNames: [store-17], version: v1.2.0}
  rollout:
    type: ProgressivePerGroup
    groups:
    - {name: stores, selector: {matchLabels: {kind: store}}, requireApproval: true, waitForAll: true}
status:
  behind: [store-17]
  source: {pins: {v1.2.0: v1.2.0@3a7f}}
---
apiVersion: wheelwright.io/v1alpha1
kind: MachinePlan
metadata: {name: gated, namespace: default}
spec:
  selector: {matchLabels: {stage: canary}}
  plan: {instructions: [{command: greet}]}
  rollout:
    type: Progressive
    groups:
    - {name: stores, selector: {matchLabels: {kind: store}}, requireApproval: true, waitForAll: true}
---
apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1
kind: ManagedClusterModule
metadata: {name: gated}
spec:
  selector: {stage: canary}
  spokeNamespace: drivers
  moduleSpec: {selector: {stage: canary}}
  rollout:
    type: Progressive
    groups:
    - {name: stores, selector: {matchLabels: {kind: store}}, requireApproval: true, waitForAll: true}
---
apiVersion: operator.kyma-project.io/v1beta2
kind: ModuleReleaseMeta
metadata: {name: gated, namespace: default}
spec:
  moduleName: greeter
  channels:
  - {channel: regular, version: v1}
  rollout:
    type: Progressive
    groups:
    - {name: stores, selector: {matchLabels: {kind: store}}, requireApproval: true, waitForAll: true}
---
apiVersion: operator.kyma-project.io/v1beta2
kind: Manifest
metadata: {name: applied}
spec:
  customResourcePolicy: CreateAndDelete
  install:
    source: {name: example.org/greeter, ref: 'sha256:3324fec42b769ab0addcbc455e7c5823056a009fb3f6a2dbb2e959407c372e3f', repo: registry.example.com}
status: {appliedGeneration: 3}
---
apiVersion: wheelwright.io/v1alpha1
kind: Installation
metadata: {name: default.applied}
spec: {content: 'sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', namespace: shop}
status: {appliedGeneration: 3}
