apiVersion: work.open-cluster-management.io/v1alpha1
kind: ManifestWorkReplicaSet
metadata: {name: every-field, namespace: default}
spec:
  cascadeDeletionPolicy: Foreground
  manifestWorkTemplate:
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
  placementRefs:
  - name: greeter
    rolloutStrategy:
      all: {maxFailures: 25%, minSuccessTime: 5m0s, progressDeadline: 30m}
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
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  placementSummary:
  - availableDecisionGroups: 1 (2 / 2 clusters applied)
    name: greeter
    summary: {applied: 4, available: 6, degraded: 5, desiredTotal: 4, progressing: 3, total: 2, updated: 4}
  summary: {applied: 4, available: 6, degraded: 5, desiredTotal: 4, progressing: 3, total: 2, updated: 4}
