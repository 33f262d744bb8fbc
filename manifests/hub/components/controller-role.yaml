# For the signing keys of MPAS mode, which are made once and never changed.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:components") }}
  namespace: {{ quote .Namespace }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list, watch, create]
