# The operator copies an image pull Secret from its own namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print .Name ":pull-secrets") }}
  namespace: {{ quote .Namespace }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list, watch]
