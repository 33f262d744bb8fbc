apiVersion: nucleus.open-cluster-management.io/v1
kind: HubCore
metadata: {name: every-field}
spec:
  autoApproveUsers: ['system:serviceaccount:shop:joiner']
  features: {components: false, defaultClusterSet: false, kernelModules: false, machines: false, modules: false, mpas: true, placement: false, workTTL: false}
  image: registry.example.com/operator:v1
  imagePullSecret: a-image-pull-secret
  kernelModules: {builderImage: 'registry.example.com/buildah:v1', caBundle: c29tZSBieXRlcw==}
  modules:
    namespaces: [shop]
    registry: {caBundle: c29tZSBieXRlcw==, secretName: a-secret-name, url: 'https://registry.example.com'}
  nodePlacement:
    nodeSelector: {stage: canary}
    tolerations:
    - {key: example.org/gpu, operator: Equal, value: present, effect: NoExecute, tolerationSeconds: 60}
  replicas: 5
  resources:
    limits: {cpu: '2'}
    requests: {cpu: '2'}
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  generations:
  - {group: example.org, hash: 9c1185a5c5e9fc54, lastGeneration: 6, name: greeter, namespace: shop, resource: widgets}
  observedGeneration: 5
