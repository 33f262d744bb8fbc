apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1
kind: ManagedClusterModule
metadata:
  finalizers: [hub.kmm.sigs.x-k8s.io/works]
  generation: 1
  name: gpu
  uid: 6b471d29-da64-485a-aaf5-ccf16406c4c2
spec:
  moduleSpec:
    imageRebuildTriggerGeneration: 2
    moduleLoader:
      container:
        build:
          buildArgs:
          - {name: FLAVOUR, value: a}
          dockerfileConfigMap: {name: gpu}
          secrets:
          - {name: signing}
        containerImage: 127.0.0.1:25132/drivers/gpu:${KERNEL_FULL_VERSION}
        inTreeModulesToRemove: [nouveau]
        kernelMappings:
        - {regexp: ^6}
        modprobe:
          args:
            load: [-q]
            unload: [-q]
          dirName: /opt
          firmwarePath: /firmware
          moduleName: gpu
          modulesLoadingOrder: [gpu, gpu_core]
          parameters: [power_saving=1]
          rawArgs:
            load: [gpu]
            unload: [-r, gpu]
        registryTLS: {insecure: true}
        sign:
          certSecret: {name: signing}
          filesToSign: [/opt/lib/modules/*/gpu.ko]
          keySecret: {name: signing}
        version: v1
    selector: {}
  rollout: {type: Progressive}
  selector: {}
  spokeNamespace: drivers
status:
  clusters:
  - message: Loaded on 1 of 1 node.
    name: spoke-1
    nodes:
    - {kernel: 6.1.0, name: node-1, state: Loaded}
    state: Ready
  conditions:
  - {lastTransitionTime: '2026-12-26T20:42:57Z', message: 'Ready: 1 of 1 image.', observedGeneration: 1, reason: Ready, status: 'True', type: ImagesReady}
  - {lastTransitionTime: '2026-12-26T20:43:10Z', message: Revision 3baa69786210 is Complete., observedGeneration: 1, reason: Complete, status: 'True', type: RolledOut}
  - {lastTransitionTime: '2026-12-26T20:43:10Z', message: Ready on 1 of 1 cluster., observedGeneration: 1, reason: Ready, status: 'True', type: Ready}
  kernels:
  - architecture: amd64
    clusters: 1
    kernel: 6.1.0
    pin: {image: '127.0.0.1:25132/drivers/gpu:6.1.0@sha256:2a5ac7766bdf7c83f80ba419afa43d403e0824a6db4c86a9412d8d82c9160b97', inputs: 305dde5ddaa2ed94, loading: 30c493e8e1fed49a, version: v1}
    state: Ready
  numberApplied: 1
  numberDegraded: 0
  numberDesired: 1
  numberReady: 1
  observedGeneration: 1
---
apiVersion: v1
data: {dockerfile: 'FROM scratch

    '}
kind: ConfigMap
metadata: {name: gpu, namespace: kmm-operator-system, uid: a272236e-66c1-4430-8036-32b9a7d8d4b9}
---
apiVersion: v1
data: {cert: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJlRENDQVIyZ0F3SUJBZ0lVVk90cWlUcE9sMDZBcjgyK2ZXMDB3YjdHNklJd0NnWUlLb1pJemowRUF3SXcKRVRFUE1BMEdBMVVFQXd3R1UyRnRjR3hsTUI0WERUSTJNVEl5TmpJd05ESTFNRm9YRFRNMk1USXlNekl3TkRJMQpNRm93RVRFUE1BMEdBMVVFQXd3R1UyRnRjR3hsTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFCmRNN3YwUE50S25jR25VUHZZNmc0SkhuMm5EZmkzOUhqbCt4eWFMQjNVZnRzS3Nrd1lQWGtMa050NU9JaHB3VXMKOElqNkZZTnpyVVN2WGN3bXpxNDNpYU5UTUZFd0hRWURWUjBPQkJZRUZPdU5zWTM5Wm5UMUVHODVQd2RiVm83bwpOTzQyTUI4R0ExVWRJd1FZTUJhQUZPdU5zWTM5Wm5UMUVHODVQd2RiVm83b05PNDJNQThHQTFVZEV3RUIvd1FGCk1BTUJBZjh3Q2dZSUtvWkl6ajBFQXdJRFNRQXdSZ0loQU9DWTFIU1FiMWNxN1NKVEFITjIwWUxrVlpDa212em0KajF3bHg3bUlJSE8vQWlFQTdmaFFUMXppTlJWMTAxK2o3eWdNa1hxdU1tSW0xZTUrK1pzR1dNU2svNGc9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K,
  key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ3R1QjhBMkFKak55Z2s3VzQKS01BYkhYc1ZmeUQvMGI5MmU2Z29kWEhlaW51aFJBTkNBQVIwenUvUTgyMHFkd2FkUSs5anFEZ2tlZmFjTitMZgowZU9YN0hKb3NIZFIrMndxeVRCZzllUXVRMjNrNGlHbkJTendpUG9WZzNPdFJLOWR6Q2JPcmplSgotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
kind: Secret
metadata: {name: signing, namespace: kmm-operator-system, uid: ea12c66c-329f-4ce0-8daa-f5cec4a2e587}
type: Opaque
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: spoke-1}
status:
  clusterClaims:
  - {name: kernel-versions.kmm.node.kubernetes.io, value: 6.1.0}
  - {name: kernels-1.nucleus.open-cluster-management.io, value: 6.1.0 amd64}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
  generation: 1
  labels: {kmm.node.kubernetes.io/managedclustermodule.name: gpu, nucleus.open-cluster-management.io/issuer: kernel-modules}
  name: gpu
  namespace: spoke-1
  uid: 4f97a2dd-c868-4286-8190-e6fc9f08fb52
spec:
  deleteOption:
    propagationPolicy: SelectivelyOrphan
    selectivelyOrphans:
      orphaningRules:
      - {group: '', name: drivers, namespace: '', resource: namespaces}
  manifestConfigs:
  - conditionRules:
    - celExpressions: ['object.?status.?conditions.orValue([]).filter(c, c.type == "Ready").exists(c, c.status == "True" && c.observedGeneration == object.metadata.generation)']
      condition: Available
      message: ''
      messageExpression: object.?status.?conditions.orValue([]).filter(c, c.type == "Ready").map(c, c.message).join()
      type: CEL
    feedbackRules:
    - jsonPaths:
      - {name: ready, path: '.status.conditions[?(@.type=="Ready")].status'}
      - {name: reason, path: '.status.conditions[?(@.type=="Ready")].reason'}
      - {name: message, path: '.status.conditions[?(@.type=="Ready")].message'}
      - {name: nodes, path: .status.nodeReport}
      - {name: generation, path: .metadata.generation}
      - {name: observedGeneration, path: .status.observedGeneration}
      type: JSONPaths
    feedbackScrapeType: Poll
    resourceIdentifier: {group: kmm.sigs.x-k8s.io, name: gpu, namespace: drivers, resource: modules}
  - feedbackScrapeType: Poll
    resourceIdentifier: {group: '', name: drivers, namespace: '', resource: namespaces}
    updateStrategy: {type: CreateOnly}
  workload:
    manifests:
    - apiVersion: kmm.sigs.x-k8s.io/v1beta1
      kind: Module
      metadata: {name: gpu, namespace: drivers}
      spec:
        moduleLoader:
          container:
            kernelMappings:
            - architecture: amd64
              containerImage: 127.0.0.1:25132/drivers/gpu:6.1.0@sha256:2a5ac7766bdf7c83f80ba419afa43d403e0824a6db4c86a9412d8d82c9160b97
              inTreeModulesToRemove: [nouveau]
              literal: 6.1.0
              registryTLS: {insecure: true}
            modprobe:
              args:
                load: [-q]
                unload: [-q]
              dirName: /opt
              firmwarePath: /firmware
              moduleName: gpu
              modulesLoadingOrder: [gpu, gpu_core]
              parameters: [power_saving=1]
              rawArgs:
                load: [gpu]
                unload: [-r, gpu]
            version: v1
        selector: {}
    - apiVersion: v1
      kind: Namespace
      metadata: {name: drivers}
---
apiVersion: wheelwright.io/v1alpha1
kind: Rollout
metadata:
  generation: 1
  name: managedclustermodule-gpu-925fdbf75250
  namespace: kmm-operator-system
  ownerReferences:
  - {apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1, controller: true, kind: ManagedClusterModule, name: gpu, uid: 6b471d29-da64-485a-aaf5-ccf16406c4c2}
  uid: 2c13063c-af05-4602-8f36-a225bd4b78b9
spec:
  subject: {kind: ManagedClusterModule, name: gpu}
status:
  completed: true
  conditions:
  - {lastTransitionTime: '2026-12-26T20:43:10Z', message: Revision 3baa69786210 is Complete., observedGeneration: 1, reason: Complete, status: 'True', type: RolledOut}
  counts: {done: 1, failed: 0, inFlight: 0, offline: 0, total: 1, waiting: 0}
  good:
  - {content: H4sIAAAAAAAA/4xSUW/bPAz8L8T39EFLbMdxEgMDVgztUCxthyTtS5EFjMS4QmzJo+V0ReD/PkhOu7YDhr2J4pFHHu8IlVVtScuaJORHaKgk6SxDfuwE6AoLWtC21aVasS4K4i9kiNFpayBPxKl6blGRrwFpjUNt3gWXvg/kECeTQTSIBnGejONRMlSsD8TNsKjb/L/j1/PF9fl8c3E7n2/uzhfLy5vrDgQwFbpx/LSaL31TbRqSLRPkjlvqBITpfEZZuSfe6ZI+W7PTxRXW/ttg5bmLuoVn9BkXDeT3L7mL+dndze0CBBywbP0PQrcW0JBkcm+gjS6MNgV0606EwFPs6WkZoK/4XoACJLH7W96P3KzsMnS7h6Gt3bDU22EvbjP83ws02FvwnNqsmOiqT63sgip7IF9mbHsgbGEtwIsaLgSHGMKRarZb8ux9z+vfmgiokbEiR+wXhdo+Em8aPGhTfIx9N6X5hPeTgQAM8h2htKh8yYcfHtaa13EngPHx7B3SE76FMoj+N+jA1SMyfUP34NmeY3j2WeONpk1xw8Fu96cFirrdSMsUmuyJDZVXWNfanK7MVNDPGnL4nvm7dS+oPt2/IYdsEA+isJ980I6kCzYDrFSWgoDGofMxCJBl2/SCRQJqHUyg/8HkgeFT84DJOMsTHKOcTLJsq3YTOR3tptEW03iGO0xHKo1GFE2TFDO1TeU0w1kaJ2qqpomcxVm0nU3gj0NrU7ferjCKxkrRWCnEhNTMT1/20oWkTGcjmlK8I5XOELpu3f0KAAD//znxZEgJBAAA,
    digest: be2e58d73ab6, revision: 3baa69786210}
  observedGeneration: 1
  revision: 3baa69786210
  started: '2026-12-26T20:42:57.323074Z'
  state: Complete
  subjectGeneration: 1
