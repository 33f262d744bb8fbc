# One ConfigMap for every cluster. A change goes first to those with the label stage=canary, and is taken back if it fails there.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: cluster.open-cluster-management.io/v1beta2
kind: ManagedClusterSetBinding
metadata:
  name: global
  namespace: shop
spec:
  clusterSet: global
---
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata:
  name: everywhere
  namespace: shop
spec:
  decisionStrategy:
    groupStrategy:
      decisionGroups:
        - groupName: canary
          groupClusterSelector:
            labelSelector:
              matchLabels:
                stage: canary
---
apiVersion: work.open-cluster-management.io/v1alpha1
kind: ManifestWorkReplicaSet
metadata:
  name: prices
  namespace: shop
  annotations:
    wheelwright.io/rollback: "true"
spec:
  placementRefs:
    - name: everywhere
      rolloutStrategy:
        type: Progressive
        progressive:
          mandatoryDecisionGroups:
            - groupName: canary
          maxConcurrency: 25%
          progressDeadline: 10m
  manifestWorkTemplate:
    workload:
      manifests:
        - apiVersion: v1
          kind: ConfigMap
          metadata:
            name: prices
            namespace: default
          data:
            wheel: "12"
