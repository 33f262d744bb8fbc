apiVersion: wheelwright.io/v1alpha1
kind: Rollout
metadata: {name: every-field, namespace: default}
spec:
  order: {action: Resume, id: 4}
  paused: true
  subject: {kind: Widget, name: greeter, part: regular}
status:
  allAtOnce: true
  completed: true
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  counts: {done: 6, failed: 3, inFlight: 5, offline: 4, total: 2, waiting: 4}
  fallback: 9c1185a5c5e9fc54
  good:
  - {content: c29tZSBieXRlcw==, digest: 9c1185a5c5e9fc54, revision: 9c1185a5c5e9fc54}
  lastOrder: 6
  message: A message.
  observedGeneration: 5
  revision: 9c1185a5c5e9fc54
  started: '2026-01-31T21:00:00.123456Z'
  state: Ready
  subjectGeneration: 4
  targets:
  - {failure: a-failure, health: Healthy, name: greeter, since: '2026-01-31T21:00:00.123456Z', started: '2026-01-31T21:00:00.123456Z'}
