# The controller sends a subscription's credentials to the address that its author chose.
# So the author must be able to read them anyway.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-componentsubscription") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [delivery.ocm.software]
        apiVersions: ["*"]
        resources: [componentsubscriptions]
        operations: [CREATE, UPDATE]
  matchConditions:
    - name: chooses-what-goes-where
      expression: >-
        oldObject == null || object.spec.source != oldObject.spec.source || object.spec.component != oldObject.spec.component ||
        object.spec.?destination != oldObject.spec.?destination || object.spec.?serviceAccountName != oldObject.spec.?serviceAccountName
  validations:
    - expression: >-
        object.spec.source.?secretRef.?name.optMap(name,
        authorizer.group('').resource('secrets').namespace(request.namespace).name(name).check('get').allowed()).orValue(true)
      reason: Forbidden
      message: using the Secret of spec.source.secretRef needs the verb get on it
    - expression: >-
        object.spec.?destination.?secretRef.?name.optMap(name,
        authorizer.group('').resource('secrets').namespace(request.namespace).name(name).check('get').allowed()).orValue(true)
      reason: Forbidden
      message: using the Secret of spec.destination.secretRef needs the verb get on it
    - expression: >-
        object.spec.?serviceAccountName.orValue('') == '' ||
        authorizer.group('').resource('secrets').namespace(request.namespace).check('get').allowed()
      reason: Forbidden
      message: using the pull secrets of spec.serviceAccountName needs the verb get on the namespace's Secrets
