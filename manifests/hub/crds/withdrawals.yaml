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
          Withdrawal holds the state of a subject's removal from clusters. The hub creates it when a cluster leaves the
          subject, and deletes it ten minutes after the last cluster has gone. `operator rollout confirm` lets a held
          withdrawal proceed.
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
            description: Spec names the subject, and holds a person's confirmation.
            properties:
              confirm:
                description: Confirm lets the held clusters go if it equals status.id.
                  It does not apply to any other cluster, or to a later hold.
                maxLength: 64
                type: string
              subject:
                description: Subject names what is withdrawn. It cannot be changed.
                properties:
                  kind:
                    description: Kind is the kind of the subject.
                    type: string
                  name:
                    description: Name is the name of the subject. If the kind is ModuleReleaseMeta,
                      this is the module's name.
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
            description: Status lists the clusters that are leaving. The hub's controller
              writes it.
            properties:
              held:
                description: Held lists the clusters that wait for a confirmation,
                  sorted by name.
                items:
                  type: string
                type: array
                x-kubernetes-list-type: atomic
              id:
                description: ID identifies this hold. It changes whenever the list
                  of held clusters does.
                type: string
              limit:
                description: Limit is the value that the subject's annotation wheelwright.io/withdrawal-limit
                  had.
                type: string
              message:
                description: Message explains the reason, and says what to do.
                type: string
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              paused:
                description: Paused lists the clusters that wait for a rollout to
                  be resumed, sorted by name.
                items:
                  type: string
                type: array
                x-kubernetes-list-type: atomic
              reason:
                description: Reason says why some clusters keep a subject that is
                  no longer meant for them. It is empty if no cluster does.
                type: string
              released:
                description: Released lists the clusters that may go, or that have
                  gone within the last ten minutes.
                items:
                  description: ReleasedCluster is a cluster from which the subject
                    may be withdrawn.
                  properties:
                    name:
                      description: Name is the name of the cluster.
                      type: string
                    time:
                      description: Time is when the cluster was released.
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
