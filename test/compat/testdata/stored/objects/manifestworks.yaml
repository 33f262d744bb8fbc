apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata: {name: every-field, namespace: default}
spec:
  deleteOption:
    propagationPolicy: Orphan
    selectivelyOrphans:
      orphaningRules:
      - {group: example.org, name: greeter, namespace: shop, resource: widgets}
    ttlSecondsAfterFinished: 5
  executor:
    subject:
      serviceAccount: {name: greeter, namespace: shop}
      type: ServiceAccount
  manifestConfigs:
  - conditionRules:
    - celExpressions: [object.status.ready]
      condition: Ready
      message: A message.
      messageExpression: '"Done"'
      type: WellKnownConditions
    feedbackRules:
    - jsonPaths:
      - {name: greeter, path: /etc/greeter.conf, version: v1}
      type: WellKnownStatus
    feedbackScrapeType: Watch
    resourceIdentifier: {group: example.org, name: greeter, namespace: shop, resource: widgets}
    updateStrategy:
      serverSideApply:
        fieldManager: work-agent-shop
        force: true
        ignoreFields:
        - condition: OnSpokeChange
          jqPathExpressions: [.spec.paused]
          jsonPaths: [.spec.replicas]
          jsonPointers: [/spec/strategy]
      type: CreateOnly
  workload:
    manifests:
    - apiVersion: example.org/v1
      kind: Widget
      metadata: {name: greeter, namespace: shop}
      spec: {size: small, count: 3}
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  resourceStatus:
    manifests:
    - conditions:
      - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
      resourceMeta: {group: example.org, kind: Widget, name: greeter, namespace: shop, ordinal: 4, resource: widgets, version: v1}
      statusFeedback:
        values:
        - fieldValue: {boolean: true, integer: 4, jsonRaw: '[1,2]', string: a-string, type: Integer}
          name: greeter
