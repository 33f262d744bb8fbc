# The operator binds this in each namespace that has a MachineInventory, a MachineRegistration or a MachinePlan.
# The file sorts first, so that an upgrade gives these rights before it narrows the cluster-wide ones.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote (print "wheelwright:" .Name "-controller:grant:machines") }}
rules:
  - apiGroups: [elemental.cattle.io]
    resources: [machineinventories]
    verbs: [create]
  # The controller can give a machine or a token only what it holds itself, such as this, and patch on Leases.
  - apiGroups: [wheelwright.io]
    resources: [machineenrolments]
    verbs: [create]
  # controller-secret-policy.yaml limits the writes to plans.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list, watch, create, update, patch]
  - apiGroups: [""]
    resources: [serviceaccounts]
    verbs: [create]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings]
    verbs: [create, update, delete]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create, patch]
