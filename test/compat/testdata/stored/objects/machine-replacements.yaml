apiVersion: elemental.cattle.io/v1beta1
kind: MachineInventory
metadata: {name: replaced, namespace: default}
spec:
  agentKey: 3e23e8160039594a33894f6564e1b1348bbd7a00
  replacement: {id: k3x7m2q5w6z4r7t2, usedBy: 3e23e8160039594a33894f6564e1b1348bbd7a00}
  revokedKeys: [ca978112ca1bbdcafac231b39a23dc4da786eff8]
---
apiVersion: wheelwright.io/v1alpha1
kind: MachineEnrolment
metadata: {name: replacement, namespace: default}
spec:
  replacement: k3x7m2q5w6z4r7t2
  request: a-request
  tokenOnly: true
status:
  sealed: YS1zZWFsZWQ=
