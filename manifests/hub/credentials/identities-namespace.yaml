# A ServiceAccount here is a cluster or a machine, so nothing else belongs here.
apiVersion: v1
kind: Namespace
metadata:
  name: wheelwright-identities
  labels:
    pod-security.kubernetes.io/enforce: restricted
