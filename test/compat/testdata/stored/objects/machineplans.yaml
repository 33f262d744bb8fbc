apiVersion: wheelwright.io/v1alpha1
kind: MachinePlan
metadata: {name: every-field, namespace: default}
spec:
  maxFailures: 3
  plan:
    files:
    - {content: a-content, gid: 5, path: /etc/greeter.conf, permissions: '0644', uid: 5}
    - path: /etc/greeter.key
      contentFrom:
        secretKeyRef: {key: example.org/stage, name: greeter}
    - {path: /etc/greeter.d, directory: true, action: delete}
    instructions:
    - args: [--verbose]
      command: greet
      env: [MODE=quiet]
      image: registry.example.com/greeter/app:1.2.0
      name: greeter
      saveOutput: true
      timeoutSeconds: 6
    periodicInstructions:
    - args: [--verbose]
      command: greet
      env: [MODE=quiet]
      image: registry.example.com/greeter/app:1.2.0
      name: greeter
      periodSeconds: 5
      saveStderrOutput: true
      timeoutSeconds: 6
    probes:
      first:
        failureThreshold: 3
        httpGet: {caCert: /etc/greeter/ca.crt, clientCert: /etc/greeter/tls.crt, clientKey: /etc/greeter/tls.key, insecure: true, url: 'https://registry.example.com'}
        initialDelaySeconds: 6
        name: greeter
        successThreshold: 3
        timeoutSeconds: 6
  probePeriodSeconds: 5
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
    type: Progressive
  selector:
    matchExpressions:
    - key: example.org/stage
      operator: In
      values: [canary]
    matchLabels: {stage: canary}
status:
  applied: 4
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  conflicting: 3
  failed: 3
  failing:
  - {message: A message., name: greeter}
  observedGeneration: 5
  selected: 5
  waiting: 4
---
apiVersion: wheelwright.io/v1alpha1
kind: MachinePlan
metadata: {name: reset, namespace: default}
spec:
  selector:
    matchLabels: {stage: canary}
  plan:
    instructions:
    - {command: wipe}
  reset: true
