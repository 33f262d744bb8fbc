# Faults in single manifests are the agent's to report, so that their siblings still apply.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-manifestwork") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [work.open-cluster-management.io]
        apiVersions: ["*"]
        resources: [manifestworks]
        operations: [CREATE, UPDATE]
  matchConditions:
    # The API server has raised the generation by now if the spec differs.
    - name: spec-is-new
      expression: oldObject == null || object.metadata.generation != oldObject.metadata.generation
  variables:
    - name: executor
      expression: >-
        object.?spec.?executor.?subject.?serviceAccount.optMap(account,
        'system:serviceaccount:' + account.namespace + ':' + account.name).orValue('')
  validations:
    - expression: size(object.?spec.?workload.?manifests.orValue([])) > 0
      message: spec.workload.manifests is empty; to remove all of a work's objects, delete the work
    - expression: oldObject != null || size(object.metadata.name) <= 188
      message: a work's name becomes part of another on its cluster, so it can have at most 188 characters
    - expression: variables.executor != '' || !object.?spec.?executor.hasValue()
      message: spec.executor.subject.serviceAccount is missing
    - expression: >-
        variables.executor == '' ||
        authorizer.group('work.open-cluster-management.io').resource('manifestworks').namespace(request.namespace)
        .name(variables.executor).check('execute-as').allowed()
      reason: Forbidden
      messageExpression: >-
        'this executor needs the verb execute-as on manifestworks, with the resource name ' + variables.executor
