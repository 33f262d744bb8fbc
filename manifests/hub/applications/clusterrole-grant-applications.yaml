# The operator binds this in each namespace that has an Application.
# The file sorts first, so that an upgrade gives these rights before it narrows the cluster-wide ones.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:grant:applications") }}
rules:
  - apiGroups: [""]
    resources: [secrets, configmaps]
    verbs: [get, list, watch]
