apiVersion: wheelwright.io/v1alpha1
kind: MachineEnrolment
metadata: {name: every-field, namespace: default}
spec:
  facts: {stage: a-facts}
  registration: a-registration
  request: a-request
status:
  certificate: a-certificate
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  inventory: a-inventory
  observedGeneration: 5
