# The ServiceAccount of a token that is bound to a cluster's name is named ID.CLUSTER.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ quote (print "wheelwright-" .Name "-bound-token") }}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [cluster.open-cluster-management.io, certificates.k8s.io]
        apiVersions: ["*"]
        resources: [managedclusters, certificatesigningrequests]
        operations: [CREATE]
  matchConditions:
    - name: bound-token
      expression: request.userInfo.username.matches('^system:serviceaccount:wheelwright-invitations:[^.]+[.]')
  variables:
    - name: cluster
      expression: request.userInfo.username.split('.')[1]
  validations:
    - expression: >-
        variables.cluster == (request.kind.kind == 'ManagedCluster' ? object.metadata.name :
        object.metadata.?labels[?'open-cluster-management.io/cluster-name'].orValue(''))
      reason: Forbidden
      messageExpression: "'this token is for the cluster ' + variables.cluster + ' alone; join with that --cluster-name, or with another token'"
