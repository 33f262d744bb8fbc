apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1
kind: ManagedClusterModule
metadata: {name: every-field}
spec:
  moduleSpec:
    devicePlugin:
      automountServiceAccountToken: true
      container:
        args: [--verbose]
        command: [greet]
        env:
        - {name: MODE, value: quiet}
        - name: NODE
          valueFrom:
            fieldRef: {fieldPath: spec.nodeName}
        image: registry.example.com/greeter/app:1.2.0
        imagePullPolicy: Always
        resources:
          requests: {cpu: 100m}
          limits: {memory: 64Mi}
        volumeMounts:
        - {name: devices, mountPath: /dev/gpu, readOnly: true}
      initContainer:
        args: [--verbose]
        command: [greet]
        env:
        - {name: MODE, value: quiet}
        - name: NODE
          valueFrom:
            fieldRef: {fieldPath: spec.nodeName}
        image: registry.example.com/greeter/app:1.2.0
        imagePullPolicy: Always
        resources:
          requests: {cpu: 100m}
          limits: {memory: 64Mi}
        volumeMounts:
        - {name: devices, mountPath: /dev/gpu, readOnly: true}
      serviceAccountName: a-service-account-name
      volumes:
      - name: devices
        hostPath: {path: /dev/gpu, type: Directory}
    imageRebuildTriggerGeneration: 6
    imageRepoSecret: {name: greeter}
    moduleLoader:
      container:
        build:
          baseImageRegistryTLS: {insecure: true, insecureSkipTLSVerify: true}
          buildArgs:
          - {name: greeter, value: canary}
          dockerfileConfigMap: {name: greeter}
          kanikoParams: {tag: a-tag}
          secrets:
          - {name: greeter}
          selector: {stage: canary}
        containerImage: registry.example.com/greeter/app:1.2.0
        imagePullPolicy: Always
        inTreeModuleToRemove: nouveau
        inTreeModulesToRemove: [nouveau]
        kernelMappings:
        - architecture: amd64
          build:
            baseImageRegistryTLS: {insecure: true, insecureSkipTLSVerify: true}
            buildArgs:
            - {name: greeter, value: canary}
            dockerfileConfigMap: {name: greeter}
            kanikoParams: {tag: a-tag}
            secrets:
            - {name: greeter}
            selector: {stage: canary}
          containerImage: registry.example.com/greeter/app:1.2.0
          inTreeModuleToRemove: nouveau
          inTreeModulesToRemove: [nouveau]
          literal: 6.1.0
          registryTLS: {insecure: true, insecureSkipTLSVerify: true}
          sign:
            certSecret: {name: greeter}
            filesToSign: [/drivers/lib/modules/*/gpu.ko]
            keySecret: {name: greeter}
            unsignedImage: registry.example.com/greeter/app:1.2.0-unsigned
            unsignedImageRegistryTLS: {insecure: true, insecureSkipTLSVerify: true}
        - {regexp: ^6}
        modprobe:
          args:
            load: [-v]
            unload: [-r]
          dirName: /drivers
          firmwarePath: /firmware
          moduleName: gpu
          modulesLoadingOrder: [gpu, gpu_core]
          parameters: [power_saving=1]
          rawArgs:
            load: [-v]
            unload: [-r]
        registryTLS: {insecure: true, insecureSkipTLSVerify: true}
        sign:
          certSecret: {name: greeter}
          filesToSign: [/drivers/lib/modules/*/gpu.ko]
          keySecret: {name: greeter}
          unsignedImage: registry.example.com/greeter/app:1.2.0-unsigned
          unsignedImageRegistryTLS: {insecure: true, insecureSkipTLSVerify: true}
        version: v1
      serviceAccountName: a-service-account-name
    selector: {stage: canary}
    tolerations:
    - {key: example.org/gpu, operator: Equal, value: present, effect: NoExecute, tolerationSeconds: 60}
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
  selector: {stage: canary}
  spokeNamespace: drivers
status:
  clusters:
  - message: A message.
    name: greeter
    nodes:
    - {kernel: 6.1.0, message: A message., name: greeter, state: Ready}
    state: Ready
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  kernels:
  - architecture: amd64
    clusters: 5
    kernel: 6.1.0
    message: A message.
    pin: {image: 'registry.example.com/greeter/app:1.2.0', inputs: 9c1185a5c5e9fc54, loading: 9c1185a5c5e9fc54, version: v1}
    state: Ready
  numberApplied: 5
  numberDegraded: 6
  numberDesired: 5
  numberReady: 3
  observedGeneration: 5
---
apiVersion: hub.kmm.sigs.x-k8s.io/v1beta1
kind: ManagedClusterModule
metadata: {name: dra}
spec:
  selector: {stage: canary}
  spokeNamespace: drivers
  moduleSpec:
    selector: {stage: canary}
    dra:
      any:
        content: [stays, 1, true]
