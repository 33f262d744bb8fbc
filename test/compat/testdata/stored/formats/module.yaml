apiVersion: operator.kyma-project.io/v1beta2
kind: ModuleTemplate
metadata:
  annotations: {nucleus.open-cluster-management.io/subscription: greeter}
  generation: 1
  name: greeter-1.0.0
  namespace: kcp-system
  uid: 27010f8d-caba-49c3-ace4-b07981ba76e8
spec:
  data:
    apiVersion: v1
    data: {size: small}
    kind: ConfigMap
    metadata: {name: settings, namespace: default}
  descriptor:
    component:
      componentReferences: []
      name: example.org/greeter
      provider: example.org
      repositoryContexts:
      - {baseUrl: 'http://127.0.0.1:25132', componentNameMapping: urlPath, subPath: vendor, type: OCIRegistry}
      - {baseUrl: 'http://127.0.0.1:25132', componentNameMapping: urlPath, subPath: mirror, type: OCIRegistry}
      resources:
      - access: {localReference: 'sha256:3324fec42b769ab0addcbc455e7c5823056a009fb3f6a2dbb2e959407c372e3f', mediaType: application/octet-stream, type: localBlob}
        digest: {hashAlgorithm: SHA-256, normalisationAlgorithm: genericBlobDigest/v1, value: 3324fec42b769ab0addcbc455e7c5823056a009fb3f6a2dbb2e959407c372e3f}
        name: raw-manifest
        relation: local
        type: yaml
        version: 1.0.0
      - access: {localReference: 'sha256:5290a2679b48e4dc36b9a34fbef9cec825adb6db14c0e1b4262fe0aea2ad6b15', mediaType: application/octet-stream, type: localBlob}
        digest: {hashAlgorithm: SHA-256, normalisationAlgorithm: genericBlobDigest/v1, value: 5290a2679b48e4dc36b9a34fbef9cec825adb6db14c0e1b4262fe0aea2ad6b15}
        name: default-cr
        relation: local
        type: blob
        version: 1.0.0
      - access: {imageReference: 'http://127.0.0.1:25132/mirror/build/app:1.0.0@sha256:2a5ac7766bdf7c83f80ba419afa43d403e0824a6db4c86a9412d8d82c9160b97', type: ociArtifact}
        digest: {hashAlgorithm: SHA-256, normalisationAlgorithm: ociArtifactDigest/v1, value: 2a5ac7766bdf7c83f80ba419afa43d403e0824a6db4c86a9412d8d82c9160b97}
        name: app
        relation: external
        type: ociImage
        version: 1.0.0
      sources: []
      version: 1.0.0
    meta: {schemaVersion: v2}
    signatures:
    - digest: {hashAlgorithm: SHA-256, normalisationAlgorithm: jsonNormalisation/v3, value: b895d0f79ea4aaaa733c51b2555c2315358703a477358570c85a01bf25fc6e58}
      name: release
      signature: {algorithm: RSASSA-PKCS1-V1_5, mediaType: application/vnd.ocm.signature.rsa, value: 824d50e45c170cbe39bbb2556f4739059687c237afbdc5a29f4898b1da26c0a6fb159604903a405462157e9306cc797754894b7f4d6fe632e54b3fc09a15a9916258ba505a5fa68a1f3c1d59319a1af3896a11e42e4dc49ce337976e827840a11fde3692f08c45a37bea6be1f51b0984b8db4b71130cce0b49a80421213a66785aa4e72a6ad69472595f430def256c1117489ba6f53e2efebd40fbbf65582553158fa68e1ee3daa5df332eeb84e4568f115049579cd05431a64af2d976931f126178c59204129b88ed3b75deeec0a4fefacec8715dd11215c07b46b26563a99871f6d89a2a9b740758fd337cc4a345e7a27506fbb5a1a3b1965a7e6f2c94acdf}
  moduleName: greeter
  version: 1.0.0
status:
  conditions:
  - {lastTransitionTime: '2026-12-26T20:42:57Z', message: 'Clusters pull http://127.0.0.1:25132/mirror/component-descriptors/example.org/greeter@sha256:3324fec42b769ab0addcbc455e7c5823056a009fb3f6a2dbb2e959407c372e3f.',
    observedGeneration: 1, reason: Pinned, status: 'True', type: Ready}
  observedGeneration: 1
  pin:
    images: ['127.0.0.1:25132/mirror/build/app:1.0.0@sha256:2a5ac7766bdf7c83f80ba419afa43d403e0824a6db4c86a9412d8d82c9160b97']
    source: {name: example.org/greeter, ref: 'sha256:3324fec42b769ab0addcbc455e7c5823056a009fb3f6a2dbb2e959407c372e3f', repo: 'http://127.0.0.1:25132/mirror/component-descriptors', type: oci-ref}
    version: 1.0.0
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
  generation: 1
  labels: {nucleus.open-cluster-management.io/issuer: modules}
  name: kyma-module-greeter
  namespace: spoke-1
  uid: 1419ec51-c3b3-46bf-a80b-5151306747d7
spec:
  manifestConfigs:
  - conditionRules:
    - celExpressions: ['object.?status.?conditions.orValue([]).filter(c, c.type == "Ready").exists(c, c.status == "True" && c.observedGeneration == object.metadata.generation)']
      condition: Available
      message: ''
      messageExpression: object.?status.?conditions.orValue([]).filter(c, c.type == "Ready").map(c, c.message).join()
      type: CEL
    feedbackRules:
    - jsonPaths:
      - {name: state, path: .status.state}
      - {name: message, path: .status.lastOperation.operation}
      - {name: removed, path: '.status.conditions[?(@.type=="Removed")].status'}
      - {name: resourceName, path: .status.resource.name}
      - {name: resourceNamespace, path: .status.resource.namespace}
      - {name: generation, path: .metadata.generation}
      - {name: observedGeneration, path: .status.observedGeneration}
      type: JSONPaths
    feedbackScrapeType: Poll
    resourceIdentifier: {group: operator.kyma-project.io, name: greeter, namespace: '', resource: manifests}
  workload:
    manifests:
    - apiVersion: operator.kyma-project.io/v1beta2
      kind: Manifest
      metadata:
        annotations: {operator.kyma-project.io/channel: regular, operator.kyma-project.io/mandatory-module: 'false', operator.kyma-project.io/module-name: greeter, operator.kyma-project.io/template: greeter-1.0.0}
        name: greeter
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
  - {lastTransitionTime: '2026-12-26T20:42:58Z', message: Applied is True for 1 of 1 manifest., observedGeneration: 1, reason: AppliedManifestWorkComplete, status: 'True', type: Applied}
  - {lastTransitionTime: '2026-12-26T20:42:58Z', message: Available is True for 1 of 1 manifest., observedGeneration: 1, reason: ResourcesAvailable, status: 'True', type: Available}
  resourceStatus:
    manifests:
    - conditions:
      - {lastTransitionTime: '2026-12-26T20:42:58Z', message: The manifest is applied., observedGeneration: 1, reason: AppliedManifestComplete, status: 'True', type: Applied}
      - {lastTransitionTime: '2026-12-26T20:42:58Z', message: 'Applied 1 object, and every workload is ready.', observedGeneration: 1, reason: ConditionRuleEvaluated, status: 'True', type: Available}
      - {lastTransitionTime: '2026-12-26T20:42:58Z', message: '', observedGeneration: 1, reason: StatusFeedbackSynced, status: 'True', type: StatusFeedbackSynced}
      resourceMeta: {group: operator.kyma-project.io, kind: Manifest, name: greeter, namespace: '', ordinal: 0, resource: manifests, version: v1beta2}
      statusFeedback:
        values:
        - fieldValue: {string: Ready, type: String}
          name: state
        - fieldValue: {string: 'Applied 1 object, and every workload is ready.', type: String}
          name: message
        - fieldValue: {string: settings, type: String}
          name: resourceName
        - fieldValue: {string: default, type: String}
          name: resourceNamespace
        - fieldValue: {integer: 1, type: Integer}
          name: generation
        - fieldValue: {integer: 1, type: Integer}
          name: observedGeneration
---
apiVersion: wheelwright.io/v1alpha1
kind: Rollout
metadata:
  generation: 1
  name: modulereleasemeta-greeter-41305d355596
  namespace: kcp-system
  ownerReferences:
  - {apiVersion: operator.kyma-project.io/v1beta2, controller: true, kind: ModuleReleaseMeta, name: greeter, uid: 07b42b73-d814-4c19-af8d-329075bdc423}
  uid: 0ed1baf9-eb97-4126-86aa-3bb8caef1034
spec:
  subject: {kind: ModuleReleaseMeta, name: greeter, part: regular}
status:
  completed: true
  conditions:
  - {lastTransitionTime: '2026-12-26T20:42:59Z', message: Revision 1.0.0@ad379c32ad22 is Complete., observedGeneration: 1, reason: Complete, status: 'True', type: RolledOut}
  counts: {done: 1, failed: 0, inFlight: 0, offline: 0, total: 1, waiting: 0}
  good:
  - {content: H4sIAAAAAAAA/3ySPXMUPRCE/8vEu7e72m9Fb9UbETgloQhG0ugsrK+SdAbbtf+dkuGwKTji1vRMP+oXeDBeAYc79EZTLtAARvORUjbBA4cQKWEJ6fTw5LCNKXwhWU4mdI+DoIIMGnBUUGFB4C/g0RFwOCeiQqmaeR8KFhN8rvpNO3mP3pMFDonOF4t19uZjh15V4al1QV1s3ajRZvrnzOvL9o8Dbw4UctFiefe6HU79qYfjaCBHkjXP4y9QP7QGjM8FrX0HI+HX1r3hzeGSJFU9UQzA4b6UyLtuYGu1OA2czcPIOmdSCqmTwcXgyZdWUZbJxBJShuZqTt/QRUunkM7dW6hEGjjke2TzwseRTZrkxMS67Ch6VEoKOc0zrXLe2NjPC/b9rsWoF2RKCEb7vE/9KseV0aihgfIU67IgTVutKwEbJFrzTOqDwzNl4J/gRgJxMVZ1GCN/ZfTfz7MYzijXdVmE0qvcRr31AqdhR43TqKZ+pH5jEy5KTHJbcJ8Gpja1MbkPSy/2FT7XnG80f6vt4wANXEuZzXO9Prv6L0dzrfz/wWtzvsP49w5nKsX485V1jlj3gCKNF1vgOI7jewAAAP//o7XMPD4DAAA=,
    digest: 0f9196aa0222, revision: 1.0.0@ad379c32ad22}
  observedGeneration: 1
  revision: 1.0.0@ad379c32ad22
  started: '2026-12-26T20:42:57.561776Z'
  state: Complete
  subjectGeneration: 1
