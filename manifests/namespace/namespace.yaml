apiVersion: v1
kind: Namespace
metadata:
  name: {{ quote .Namespace }}
  labels:
    pod-security.kubernetes.io/enforce: restricted
