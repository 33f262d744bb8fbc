apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:machines") }}
rules:
  # Creating one would earn a namespace its grant. Changing one needs none, since the grant goes first with a deleted namespace.
  - apiGroups: [elemental.cattle.io]
    resources: [machineinventories]
    verbs: [get, list, watch, update, patch]
  - apiGroups: [elemental.cattle.io]
    resources: [machineregistrations, machineinventoryselectors]
    verbs: [get, list, watch]
  - apiGroups: [elemental.cattle.io]
    resources: [machineinventories/status, machineregistrations/status, machineinventoryselectors/status]
    verbs: [update]
  - apiGroups: [wheelwright.io]
    resources: [machineplans]
    verbs: [get, list, watch]
  - apiGroups: [wheelwright.io]
    resources: [machineenrolments]
    verbs: [get, list, watch, delete]
  - apiGroups: [wheelwright.io]
    resources: [machineplans/status, machineenrolments/status]
    verbs: [update]
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [list, watch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings]
    verbs: [list, watch]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, list, watch]
  # What goes with its CRD resets nothing.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: [machineinventories.elemental.cattle.io]
    verbs: [get]
