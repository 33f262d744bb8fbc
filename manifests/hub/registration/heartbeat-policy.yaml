# A cluster or a machine renews its Lease. It does not hide it from the hub, hold up its deletion, or store data in it.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-heartbeat") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [coordination.k8s.io]
        apiVersions: ["*"]
        resources: [leases]
        operations: [UPDATE]
  matchConditions:
    - name: machine-or-agent
      expression: >-
        request.userInfo.username.startsWith('system:serviceaccount:wheelwright-identities:') ||
        request.userInfo.username.startsWith('wheelwright:machine:') || request.name == 'managed-cluster-lease' &&
        request.userInfo.?groups.orValue([]).exists(g,
        g == 'system:open-cluster-management:' + request.namespace || g == 'open-cluster-management:' + request.namespace)
  validations:
    - expression: >-
        ['labels', 'annotations', 'ownerReferences', 'finalizers'].all(key, object.metadata[?key] == oldObject.metadata[?key]) &&
        ['holderIdentity', 'preferredHolder', 'strategy'].all(key, object.?spec[?key] == oldObject.?spec[?key])
      reason: Forbidden
      message: a heartbeat cannot change its Lease's labels, annotations, owners, finalizers or holder
    # The hub copies the time into a status, which takes no year of five digits.
    - expression: object.?spec.?renewTime.orValue('').matches('^[12][0-9]{3}-')
      message: a heartbeat needs a renewTime like 2030-01-31T21:00:00.000000Z
