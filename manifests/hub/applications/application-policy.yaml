# The controller sends an Application's Secrets to the source and the clusters that its author chose.
# So the author must be able to read them anyway. A name can be an expression, so the right must cover the namespace.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-application") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [wheelwright.io]
        apiVersions: ["*"]
        resources: [applications]
        operations: [CREATE, UPDATE]
  matchConditions:
    - name: spec-is-new
      expression: oldObject == null || object.metadata.generation != oldObject.metadata.generation
  variables:
    - name: layers
      expression: "[object.spec] + object.spec.?overrides.orValue([])"
    - name: readsSecrets
      expression: >-
        has(object.spec.source.secretRef) || has(object.spec.source.verify) || has(object.spec.source.upload) ||
        has(object.spec.decryption) ||
        variables.layers.exists(layer, size(layer.?secrets.orValue([])) > 0 ||
        layer.?helm.?valuesFrom.orValue([]).exists(from, has(from.secretRef)))
    - name: readsConfigMaps
      expression: variables.layers.exists(layer, layer.?helm.?valuesFrom.orValue([]).exists(from, has(from.configMapRef)))
  validations:
    - expression: >-
        !variables.readsSecrets || authorizer.group('').resource('secrets').namespace(request.namespace).check('get').allowed()
      reason: Forbidden
      message: an Application that uses Secrets or an upload needs the verb get on the namespace's Secrets
    - expression: >-
        !variables.readsConfigMaps || authorizer.group('').resource('configmaps').namespace(request.namespace).check('get').allowed()
      reason: Forbidden
      message: an Application that uses ConfigMaps needs the verb get on the namespace's ConfigMaps
