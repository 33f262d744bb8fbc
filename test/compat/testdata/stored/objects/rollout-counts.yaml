apiVersion: wheelwright.io/v1alpha1
kind: Rollout
metadata: {name: with-every-count, namespace: default}
spec:
  subject: {kind: Widget, name: greeter}
status:
  counts: {deferred: 2, done: 0, failed: 0, inFlight: 0, notApplicable: 1, offline: 4, restored: 3, total: 7, waiting: 3}
  revision: 9c1185a5c5e9fc54
  state: RolledBack
