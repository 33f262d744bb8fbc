apiVersion: operator.kyma-project.io/v1beta2
kind: ModuleReleaseMeta
metadata: {name: every-field, namespace: default}
spec:
  beta: true
  channels:
  - {channel: regular, version: v1}
  internal: true
  kymaSelector:
    matchExpressions:
    - key: example.org/stage
      operator: In
      values: [canary]
    matchLabels: {stage: canary}
  moduleName: greeter
  ocmComponentName: example.org/greeter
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
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  observedGeneration: 5
---
apiVersion: operator.kyma-project.io/v1beta2
kind: ModuleReleaseMeta
metadata: {name: mandatory, namespace: default}
spec:
  moduleName: greeter
  mandatory: {version: v1}
