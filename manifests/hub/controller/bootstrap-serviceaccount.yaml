# `operator token` issues this account's tokens. No pod runs as it.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: agent-registration-bootstrap
  namespace: {{ quote .Namespace }}
automountServiceAccountToken: false
