# The operator binds this in each namespace that has a Notifier.
# The file sorts first, so that an upgrade gives these rights before it narrows the cluster-wide ones.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:grant:notifiers") }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get]
