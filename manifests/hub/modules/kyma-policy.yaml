# The controller sees only a Kyma's latest spec. A setting that spares objects would be lost
# if its entry left the spec before the controller had passed it on.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-kyma") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [operator.kyma-project.io]
        apiVersions: ["*"]
        resources: [kymas]
        operations: [UPDATE]
  matchConditions:
    - name: has-installed
      expression: >-
        object.metadata.generation != oldObject.metadata.generation &&
        'operator.kyma-project.io/Kyma' in oldObject.metadata.?finalizers.orValue([])
  variables:
    - name: leaving
      expression: >-
        oldObject.?spec.?modules.orValue([]).filter(old, (!old.?managed.orValue(true) || old.?customResourcePolicy.orValue('') == 'Ignore') &&
        !object.?spec.?modules.orValue([]).exists(kept, kept.name == old.name))
    - name: early
      expression: >-
        variables.leaving.filter(old, !oldObject.?status.?modules.orValue([]).exists(row, row.name == old.name &&
        (row.state == 'Unmanaged' || old.?managed.orValue(true) && row.?customResourcePolicy.orValue('') == 'Ignore' ||
        row.state == 'Warning' && !has(row.manifest)))).map(old, old.name)
  validations:
    - expression: size(variables.early) == 0
      messageExpression: >-
        'the status does not show managed: false or customResourcePolicy: Ignore for module ' + variables.early[0] +
        ' yet, so its removal would delete objects; wait for that, and try again'
