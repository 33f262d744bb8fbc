# The schemas let through durations and numbers that no client can decode, and one such object would blind the controller to its whole kind.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-rollout") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [work.open-cluster-management.io, cluster.open-cluster-management.io, operator.kyma-project.io, hub.kmm.sigs.x-k8s.io, wheelwright.io]
        apiVersions: ["*"]
        resources: [manifestworkreplicasets, placements, modulereleasemetas, managedclustermodules, machineplans, applications]
        operations: [CREATE, UPDATE]
  matchConditions:
    - name: spec-is-new
      expression: oldObject == null || object.metadata.generation != oldObject.metadata.generation
  variables:
    - name: strategies
      expression: object.?spec.?placementRefs.orValue([]).map(ref, ref.?rolloutStrategy.orValue({})) + [object.?spec.?rollout.orValue({})]
    - name: settings
      expression: >-
        variables.strategies.map(s, s.?all.orValue({})) + variables.strategies.map(s, s.?progressive.orValue({})) +
        variables.strategies.map(s, s.?progressivePerGroup.orValue({})) + [object.?spec.?decisionStrategy.?groupStrategy.orValue({})]
  validations:
    - expression: variables.settings.all(s, s.?minSuccessTime.orValue('0').matches('^(0|([0-9]{1,5}([.][0-9]+)?(h|m|s|ms)){1,4})$'))
      message: minSuccessTime must be a duration like 90s or 2h
    - expression: >-
        variables.settings.all(s, ['maxFailures', 'maxConcurrency', 'clustersPerDecisionGroup'].all(key,
        !(key in s) || (type(s[key]) == string ? s[key].endsWith('%') : s[key] == int(s[key]) && s[key] >= 0 && s[key] <= 1000000)))
      message: maxFailures, maxConcurrency and clustersPerDecisionGroup must be a percentage, or a whole number without quotes from 0 to 1000000
    - expression: >-
        variables.settings.all(s, s.?mandatoryDecisionGroups.orValue([]).map(group, group.?groupIndex.orValue(0)).all(n, n == int(n) && n >= -1000000 && n <= 1000000))
      message: groupIndex must be a whole number of at most 1000000
    - expression: request.resource.resource != 'manifestworkreplicasets' || size(request.namespace) + size(object.metadata.name) <= 62
      message: the namespace and the name become one label of each work, so together they can have at most 62 characters
    - expression: >-
        request.resource.resource != 'manifestworkreplicasets' || size(object.?spec.?manifestWorkTemplate.?workload.?manifests.orValue([])) > 0
      message: spec.manifestWorkTemplate.workload.manifests is empty; to remove all of a set's objects, delete the set
