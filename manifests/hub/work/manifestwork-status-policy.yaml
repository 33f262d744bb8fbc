# The schema lets through times and numbers that no client can decode, and one such work would blind the hub to all of them.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-manifestwork-status") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [work.open-cluster-management.io]
        apiVersions: ["*"]
        resources: [manifestworks/status]
        operations: [UPDATE]
  matchConditions:
    - name: agent
      expression: >-
        request.userInfo.username.startsWith('system:serviceaccount:wheelwright-identities:cluster.') ||
        request.userInfo.?groups.orValue([]).exists(g,
        g == 'system:open-cluster-management:' + request.namespace || g == 'open-cluster-management:' + request.namespace)
  variables:
    - name: manifests
      expression: object.?status.?resourceStatus.?manifests.orValue([])
    - name: conditionLists
      expression: variables.manifests.map(m, m.conditions) + [object.?status.?conditions.orValue([])]
  validations:
    - expression: >-
        variables.conditionLists.all(list, list.all(c,
        c.lastTransitionTime.matches('^[12][-0-9]{9}T[0-9:]{8}([.][0-9]{1,9})?(Z|[-+][01][0-9]:[0-5][0-9])$')))
      message: a condition needs a time like 2030-01-31T21:00:00Z
    - expression: >-
        variables.conditionLists.all(list, list.all(c, !has(c.observedGeneration) || c.observedGeneration == int(c.observedGeneration))) &&
        variables.manifests.all(m, m.resourceMeta.ordinal == int(m.resourceMeta.ordinal) && m.resourceMeta.ordinal >= -1 && m.resourceMeta.ordinal <= 1000000 &&
        m.?statusFeedback.?values.orValue([]).all(v, !has(v.fieldValue.integer) || v.fieldValue.integer == int(v.fieldValue.integer)))
      message: observedGeneration, ordinal and an integer of feedback must be whole numbers, and ordinal at most 1000000
