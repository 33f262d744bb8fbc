apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:components") }}
rules:
  - apiGroups: [delivery.ocm.software]
    resources: [componentsubscriptions]
    verbs: [list, watch]
  - apiGroups: [delivery.ocm.software]
    resources: [componentsubscriptions/status]
    verbs: [patch]
