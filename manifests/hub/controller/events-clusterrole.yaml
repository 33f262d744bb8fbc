# Events about a cluster go to the default namespace, and those about a work to
# its cluster's.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:events") }}
rules:
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
