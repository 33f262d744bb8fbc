apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ quote (print "wheelwright:" .Name "-builder") }}
  namespace: kmm-operator-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ quote (print "wheelwright:" .Name "-builder") }}
subjects:
  - kind: ServiceAccount
    name: default
    namespace: kmm-operator-system
