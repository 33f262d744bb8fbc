apiVersion: nucleus.open-cluster-management.io/v1
kind: HubCore
metadata:
  name: hub
spec: {}
