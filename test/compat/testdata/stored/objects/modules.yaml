apiVersion: kmm.sigs.x-k8s.io/v1beta1
kind: Module
metadata: {name: every-field, namespace: default}
spec:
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
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  devicePlugin: {availableNumber: 2, desiredNumber: 5, nodesMatchingSelectorNumber: 4}
  moduleLoader: {availableNumber: 2, desiredNumber: 5, nodesMatchingSelectorNumber: 4}
  nodeReport: '[]'
  nodes:
  - {kernel: 6.1.0, message: A message., name: greeter, state: Ready}
  observedGeneration: 5
---
apiVersion: kmm.sigs.x-k8s.io/v1beta1
kind: Module
metadata: {name: dra, namespace: default}
spec:
  selector: {stage: canary}
  dra:
    any:
      content: [stays, 1, true]
