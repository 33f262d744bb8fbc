# For the Secret of the HubCore's registry, which is the only one that the controller watches here.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:modules") }}
  namespace: {{ quote .Namespace }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list, watch]
