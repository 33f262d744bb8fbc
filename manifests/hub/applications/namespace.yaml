# Every cluster can get a Secret here whose name it has been told, so nothing but stored content belongs here.
apiVersion: v1
kind: Namespace
metadata:
  name: wheelwright-content
  labels:
    pod-security.kubernetes.io/enforce: restricted
