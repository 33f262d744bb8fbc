# Builds need privileged pods, which the controller's own namespace does not admit.
apiVersion: v1
kind: Namespace
metadata:
  name: kmm-operator-system
  labels:
    pod-security.kubernetes.io/enforce: privileged
