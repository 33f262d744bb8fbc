# The controller writes the catalogue for a subscription that names a module, and every field
# of its spec has a say in what. So its author must be able to do that anyway.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-modulesubscription") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [delivery.ocm.software]
        apiVersions: ["*"]
        resources: [componentsubscriptions]
        operations: [CREATE, UPDATE]
  matchConditions:
    - name: publishes
      expression: has(object.spec.module) && (oldObject == null || object.spec != oldObject.spec)
  validations:
    - expression: >-
        authorizer.group('operator.kyma-project.io').resource('moduletemplates').namespace(request.namespace).check('create').allowed() &&
        authorizer.group('operator.kyma-project.io').resource('moduletemplates').namespace(request.namespace).check('update').allowed()
      reason: Forbidden
      message: spec.module needs the verbs create and update on the namespace's moduletemplates
    - expression: >-
        authorizer.group('operator.kyma-project.io').resource('modulereleasemetas').namespace(request.namespace).check('create').allowed() &&
        authorizer.group('operator.kyma-project.io').resource('modulereleasemetas').namespace(request.namespace).check('update').allowed()
      reason: Forbidden
      message: spec.module needs the verbs create and update on the namespace's modulereleasemetas
