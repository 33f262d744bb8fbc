apiVersion: nucleus.open-cluster-management.io/v1
kind: SpokeCore
metadata: {name: every-field}
spec:
  clientCertLifetime: 720h0m0s
  clusterName: edge-1
  evictionGracePeriod: 2h0m0s
  externalServerURLs:
  - {caBundle: c29tZSBieXRlcw==, url: 'https://registry.example.com'}
  features: {clusterClaims: false, kernelModules: false, modules: false, protectCRDs: true, rawFeedback: false, work: false}
  firmwareHostPath: /var/lib/firmware
  imagePullSecret: a-image-pull-secret
  namespace: shop
  nodePlacement:
    nodeSelector: {stage: canary}
    tolerations:
    - {key: example.org/gpu, operator: Equal, value: present, effect: NoExecute, tolerationSeconds: 60}
  proxy: {caBundle: c29tZSBieXRlcw==, url: 'https://registry.example.com'}
  registrationImagePullSpec: registry.example.com/operator:v1
  registry:
    caBundle: c29tZSBieXRlcw==
    mirrors:
    - {mirror: mirror.example.com, source: registry.example.com}
    secretName: a-secret-name
  replicas: 5
  resources:
    limits: {cpu: '2'}
    requests: {cpu: '2'}
  workImagePullSpec: registry.example.com/operator:v1
status:
  clusterName: edge-1
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  generations:
  - {group: example.org, hash: 9c1185a5c5e9fc54, lastGeneration: 6, name: greeter, namespace: shop, resource: widgets}
  observedGeneration: 5
