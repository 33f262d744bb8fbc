apiVersion: kmm.sigs.x-k8s.io/v1beta1
kind: PreflightValidation
metadata: {name: every-field-v1beta1}
spec: {architecture: amd64, kernelVersion: 6.1.0, pushBuiltImage: true}
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  modules:
  - {inputs: 9c1185a5c5e9fc54, lastTransitionTime: '2026-01-31T21:00:00Z', name: greeter, namespace: shop, statusReason: a-status-reason, verificationStage: Image, verificationStatus: Success}
  observedGeneration: 5
---
apiVersion: kmm.sigs.x-k8s.io/v1beta2
kind: PreflightValidation
metadata: {name: every-field-v1beta2}
spec: {architecture: amd64, kernelVersion: 6.1.0, pushBuiltImage: true}
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  modules:
  - {inputs: 9c1185a5c5e9fc54, lastTransitionTime: '2026-01-31T21:00:00Z', name: greeter, namespace: shop, statusReason: a-status-reason, verificationStage: Image, verificationStatus: Success}
  observedGeneration: 5
