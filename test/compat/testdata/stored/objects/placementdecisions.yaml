apiVersion: cluster.open-cluster-management.io/v1beta1
kind: PlacementDecision
metadata: {name: every-field, namespace: default}
status:
  decisions:
  - {clusterName: edge-1, reason: AsExpected, score: 2}
