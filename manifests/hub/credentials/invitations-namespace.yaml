# A ServiceAccount here is a join token that can bring labels and acceptance, so nothing else belongs here.
apiVersion: v1
kind: Namespace
metadata:
  name: wheelwright-invitations
  labels:
    pod-security.kubernetes.io/enforce: restricted
