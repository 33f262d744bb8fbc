# Deleting a cluster's namespace would delete all of its works, and so all that they delivered.
# The controller keeps this label on the namespace for as long as the ManagedCluster exists.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-cluster-namespace") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    objectSelector:
      matchLabels:
        wheelwright.io/has-cluster: "true"
    resourceRules:
      - apiGroups: [""]
        apiVersions: ["*"]
        resources: [namespaces]
        operations: [DELETE]
  validations:
    - expression: has(oldObject.metadata.deletionTimestamp)
      reason: Forbidden
      messageExpression: >-
        'this namespace holds the works of the cluster ' + oldObject.metadata.name + ', and deleting it would remove what they delivered; ' +
        'first take the cluster out of the fleet, which leaves that running: kubectl delete managedcluster ' + oldObject.metadata.name
