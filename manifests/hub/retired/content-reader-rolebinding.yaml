# The operator deletes this. A revoked certificate still has the group.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ quote (print "wheelwright:" .Name "-content-reader") }}
  namespace: wheelwright-content
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ quote (print "wheelwright:" .Name "-content-reader") }}
subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: system:open-cluster-management:managed-clusters
