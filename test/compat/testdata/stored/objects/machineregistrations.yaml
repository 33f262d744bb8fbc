apiVersion: elemental.cattle.io/v1beta1
kind: MachineRegistration
metadata: {name: every-field, namespace: default}
spec:
  config:
    cloud-config:
      any:
        content: [stays, 1, true]
    elemental:
      install:
        any:
          content: [stays, 1, true]
      registration:
        auth: tpm
        ca-cert: a-ca-cert
        emulate-tpm: true
        emulated-tpm-seed: 4
        labels: {stage: a-labels}
        no-smbios: true
        no-toolkit: true
        url: https://registry.example.com
      reset:
        config-urls: [a-config-urls]
        debug: true
        disable-boot-entry: true
        enabled: true
        poweroff: true
        reboot: true
        reset-oem: true
        reset-persistent: true
        system-uri: a-system-uri
      system-agent:
        any:
          content: [stays, 1, true]
    network:
      any:
        content: [stays, 1, true]
  labelPrefix: example.org
  machineInventoryAnnotations: {stage: a-machine-inventory-annotations}
  machineInventoryLabels: {stage: a-machine-inventory-labels}
  machineName: edge-${Runtime/Hostname}
  token: a-token
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  observedGeneration: 5
  serviceAccountRef: {apiVersion: example.org/v1, fieldPath: a-field-path, kind: Widget, name: greeter, namespace: shop, resourceVersion: '7', uid: 6f1c0a52-3b7e-4d19-9a55-0c2e8f4b7d31}
