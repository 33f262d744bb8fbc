# The controller writes a set's works with its own rights, so the author's right to an executor is checked here.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-replicaset") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [work.open-cluster-management.io]
        apiVersions: ["*"]
        resources: [manifestworkreplicasets]
        operations: [CREATE, UPDATE]
  matchConditions:
    - name: spec-is-new
      expression: oldObject == null || object.metadata.generation != oldObject.metadata.generation
    - name: has-executor
      expression: object.?spec.?manifestWorkTemplate.?executor.hasValue()
  variables:
    - name: executor
      expression: >-
        object.spec.manifestWorkTemplate.executor.?subject.?serviceAccount.optMap(account,
        'system:serviceaccount:' + account.namespace + ':' + account.name).orValue('')
  validations:
    - expression: variables.executor != ''
      message: spec.manifestWorkTemplate.executor.subject.serviceAccount is missing
    - expression: >-
        variables.executor == '' ||
        authorizer.group('work.open-cluster-management.io').resource('manifestworks').namespace(request.namespace)
        .name(variables.executor).check('execute-as').allowed()
      reason: Forbidden
      messageExpression: >-
        'this executor needs the verb execute-as on manifestworks in this namespace, with the resource name ' + variables.executor
