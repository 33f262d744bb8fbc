apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ quote .Name }}
  namespace: {{ quote .Namespace }}
