# The hub deletes each request within an hour. No agent holds that up, or stores data in one.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-credential-request") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [wheelwright.io]
        apiVersions: ["*"]
        resources: [credentialrequests]
        operations: [CREATE]
  validations:
    - expression: "['labels', 'annotations', 'ownerReferences', 'finalizers'].all(key, !object.metadata[?key].hasValue())"
      message: a request cannot have labels, annotations, owners or finalizers
