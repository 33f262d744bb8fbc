apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: every-field, namespace: default}
spec:
  clusterSets: [stores]
  decisionStrategy:
    groupStrategy:
      clustersPerDecisionGroup: 25%
      decisionGroups:
      - groupClusterSelector:
          claimSelector:
            matchExpressions:
            - key: example.org/stage
              operator: In
              values: [canary]
          labelSelector:
            matchExpressions:
            - key: example.org/stage
              operator: In
              values: [canary]
            matchLabels: {stage: canary}
        groupName: canary
  numberOfClusters: 3
  predicates:
  - requiredClusterSelector:
      celSelector:
        celExpressions: [object.status.ready]
      claimSelector:
        matchExpressions:
        - key: example.org/stage
          operator: In
          values: [canary]
      labelSelector:
        matchExpressions:
        - key: example.org/stage
          operator: In
          values: [canary]
        matchLabels: {stage: canary}
  prioritizerPolicy:
    configurations:
    - scoreCoordinate:
        addOn: {resourceName: a-resource-name, scoreName: a-score-name}
        builtIn: Steady
        type: AddOn
      weight: 3
    mode: Exact
  scoreRateLimit: 30s
  sortBy: Score
  spreadPolicy:
    spreadConstraints:
    - {maxSkew: 4, topologyKey: example.org/zone, topologyKeyType: Label, whenUnsatisfiable: DoNotSchedule}
  tolerations:
  - {effect: NoSelect, key: example.org/stage, operator: In, tolerationSeconds: 4, value: canary}
status:
  conditions:
  - {lastTransitionTime: '2026-01-31T21:00:00Z', message: A message., observedGeneration: 5, reason: AsExpected, status: 'True', type: Ready}
  decisionGroups:
  - clusterCount: 4
    decisionGroupIndex: 5
    decisionGroupName: canary
    decisions: [a-decisions]
  lastScoreUpdateTime: '2026-01-31T21:00:00Z'
  numberOfSelectedClusters: 6
