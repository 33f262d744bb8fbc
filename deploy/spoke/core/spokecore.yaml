apiVersion: v1
kind: Namespace
metadata:
  name: open-cluster-management
  labels:
    app.kubernetes.io/part-of: wheelwright
---
# The agents start once the Secret bootstrap-hub-kubeconfig is in that namespace: see docs/operations/install.md.
apiVersion: nucleus.open-cluster-management.io/v1
kind: SpokeCore
metadata:
  name: spoke
spec:
  namespace: open-cluster-management
