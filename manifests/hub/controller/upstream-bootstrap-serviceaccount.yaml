# `operator token --open-cluster-management` issues this account's tokens. No pod runs as it.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: open-cluster-management-bootstrap
  namespace: {{ quote .Namespace }}
automountServiceAccountToken: false
