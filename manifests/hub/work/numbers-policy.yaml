# A schema takes 1.0000000001 for an integer, and any integer for an int32. No client can decode those, and one such
# object in any namespace would blind the controller to its whole kind. rollout-policy.yaml has the strategies' numbers.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-numbers") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [work.open-cluster-management.io, cluster.open-cluster-management.io, elemental.cattle.io, wheelwright.io]
        apiVersions: ["*"]
        resources: [manifestworks, manifestworkreplicasets, placements, machineregistrations, machineplans, rollouts, rolloutrevisions]
        operations: [CREATE, UPDATE]
  matchConditions:
    - name: spec-is-new
      expression: has(object.spec) && (oldObject == null || object.metadata.generation != oldObject.metadata.generation)
  variables:
    - name: holders
      expression: >-
        [object.spec, object.spec.?deleteOption.orValue({}), object.spec.?manifestWorkTemplate.?deleteOption.orValue({}),
        object.spec.?order.orValue({}), object.spec.?config.?elemental.?registration.orValue({})] +
        object.spec.?tolerations.orValue([]) + object.spec.?prioritizerPolicy.?configurations.orValue([]) + object.spec.?spreadPolicy.?spreadConstraints.orValue([]) +
        object.spec.?plan.?files.orValue([]) + object.spec.?plan.?instructions.orValue([]) + object.spec.?plan.?periodicInstructions.orValue([]) +
        object.spec.?plan.?probes.orValue({}).map(name, object.spec.plan.probes[name])
    - name: unfit
      expression: >-
        variables.holders.map(h, h.filter(key, (type(h[key]) == int || type(h[key]) == double) && (h[key] != int(h[key]) ||
        !(key in ['ttlSecondsAfterFinished', 'tolerationSeconds', 'id', 'toRevision', 'number', 'emulated-tpm-seed', 'uid', 'gid']) &&
        (h[key] < -2147483648 || h[key] > 2147483647)))).filter(keys, size(keys) > 0)
  validations:
    - expression: size(variables.unfit) == 0
      messageExpression: variables.unfit[0][0] + ' must be a whole number that fits its field, which for most is below 2147483648'
