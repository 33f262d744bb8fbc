---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: withdrawals.wheelwright.io
spec:
  group: wheelwright.io
  names:
    categories:
    - wheelwright
    kind: Withdrawal
    listKind: WithdrawalList
    plural: withdrawals
    singular: withdrawal
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.subject.kind
      name: Kind
      type: string
    - jsonPath: .spec.subject.name
      name: Subject
      type: string
    - jsonPath: .status.reason
      name: Held
      type: string
    - jsonPath: .status.message
      name: Status
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          Withdrawal is the state of one subject's removal from clusters. The hub makes it when a cluster leaves the subject,
          and deletes it ten minutes after the last has gone. `operator rollout confirm` lets a held one go.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: WithdrawalSpec has a person's answer.
            properties:
              confirm:
                description: Confirm lets the held clusters go if it equals status.id.
                  It says nothing about any other clusters, or any later hold.
                maxLength: 64
                type: string
              subject:
                description: WithdrawalSubject is what is withdrawn.
                properties:
                  kind:
                    type: string
                  name:
                    description: Name is a module's own name, where the kind is ModuleReleaseMeta.
                    type: string
                required:
                - kind
                - name
                type: object
                x-kubernetes-validations:
                - message: the subject cannot be changed
                  rule: self == oldSelf
            required:
            - subject
            type: object
          status:
            description: WithdrawalStatus is all that the hub remembers of a subject's
              withdrawals.
            properties:
              held:
                description: Held are the clusters that wait for a confirmation, in
                  order.
                items:
                  type: string
                type: array
                x-kubernetes-list-type: atomic
              id:
                description: ID names exactly this hold. It changes with Held.
                type: string
              limit:
                description: Limit is the value that the subject's annotation wheelwright.io/withdrawal-limit
                  had.
                type: string
              message:
                type: string
              observedGeneration:
                format: int64
                type: integer
              paused:
                description: Paused are the clusters that wait for a rollout to be
                  resumed, in order.
                items:
                  type: string
                type: array
                x-kubernetes-list-type: atomic
              reason:
                description: Reason says why some clusters keep what is no longer
                  meant for them. It is empty if none does.
                type: string
              released:
                description: Released are the clusters that may go, or have gone within
                  the last ten minutes.
                items:
                  description: ReleasedCluster is a cluster from which the subject
                    may be withdrawn.
                  properties:
                    name:
                      type: string
                    time:
                      format: date-time
                      type: string
                  required:
                  - name
                  - time
                  type: object
                type: array
                x-kubernetes-list-type: atomic
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
