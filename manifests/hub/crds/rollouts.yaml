---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: rollouts.wheelwright.io
spec:
  group: wheelwright.io
  names:
    categories:
    - wheelwright
    kind: Rollout
    listKind: RolloutList
    plural: rollouts
    singular: rollout
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.subject.kind
      name: Kind
      type: string
    - jsonPath: .spec.subject.name
      name: Subject
      type: string
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.counts.done
      name: Done
      type: integer
    - jsonPath: .status.counts.total
      name: Targets
      type: integer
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
        description: Rollout is the state of one object's changes on their way to
          the fleet. The hub makes it, and `operator rollout` steers it.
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
            description: RolloutSpec has a person's orders. The strategy is the subject's.
            properties:
              order:
                description: Order is carried out once for each ID.
                properties:
                  action:
                    description: RolloutAction is an order's.
                    enum:
                    - Resume
                    - Undo
                    type: string
                  id:
                    format: int64
                    type: integer
                required:
                - action
                - id
                type: object
              paused:
                description: Paused starts no further target, for this revision and
                  later ones.
                type: boolean
              subject:
                description: RolloutSubject is what is rolled out.
                properties:
                  kind:
                    type: string
                  name:
                    type: string
                  part:
                    description: Part is a Placement, or a channel.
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
            description: RolloutStatus is all that the hub remembers of a rollout.
            properties:
              allAtOnce:
                description: AllAtOnce means that a target need not be among Targets
                  to get the revision.
                type: boolean
              caveats:
                description: Caveats say where the rollout has proved less than its
                  state suggests.
                items:
                  type: string
                type: array
              completed:
                description: Completed means that it has been Complete since then.
                type: boolean
              conditions:
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              counts:
                description: RolloutCounts has each target once.
                properties:
                  deferred:
                    description: Deferred counts the targets that wait for a maintenance
                      window, or whose reconciliation a person has switched off.
                    format: int32
                    type: integer
                  done:
                    format: int32
                    type: integer
                  failed:
                    format: int32
                    type: integer
                  inFlight:
                    format: int32
                    type: integer
                  notApplicable:
                    description: NotApplicable counts the targets for which the change
                      has nothing, such as a cluster with no mapped kernel.
                    format: int32
                    type: integer
                  offline:
                    description: Offline counts the targets that cannot take the change
                      now. It includes those of Deferred and NotApplicable.
                    format: int32
                    type: integer
                  restored:
                    description: |-
                      Restored counts, while the state is RolledBack, the targets that are online, rid of the change and healthy.
                      The rollback is through when Restored and Offline add up to Total.
                    format: int32
                    type: integer
                  total:
                    format: int32
                    type: integer
                  waiting:
                    format: int32
                    type: integer
                required:
                - done
                - failed
                - inFlight
                - offline
                - total
                - waiting
                type: object
              fallback:
                description: Fallback names the one of those to which a rollback goes,
                  if there is one.
                type: string
              good:
                description: Good has the last two revisions that completed, the later
                  first.
                items:
                  description: GoodRevision is one that completed.
                  properties:
                    content:
                      description: Content is gzipped JSON. The hub stores it only
                        as Sealed, and seals what it finds here.
                      format: byte
                      type: string
                    digest:
                      description: Digest is of the content, which can change within
                        a revision.
                      type: string
                    revision:
                      type: string
                    sealed:
                      description: Sealed is the content, encrypted with the hub's
                        rollout key. Without it there is no way back.
                      format: byte
                      type: string
                  required:
                  - digest
                  - revision
                  type: object
                type: array
              inputs:
                description: Inputs are the other objects that the revision or its
                  targets were made from.
                items:
                  description: RolloutInput is one revision of an object in the Rollout's
                    namespace.
                  properties:
                    apiVersion:
                      type: string
                    name:
                      type: string
                    resource:
                      type: string
                    version:
                      description: Version is the object's generation, or for a kind
                        that has none, its resourceVersion.
                      type: string
                  required:
                  - apiVersion
                  - name
                  - resource
                  - version
                  type: object
                type: array
              lastOrder:
                description: LastOrder is the ID of the last one that was taken.
                format: int64
                type: integer
              message:
                type: string
              observedGeneration:
                description: ObservedGeneration is that of the spec which this is
                  about, and SubjectGeneration that of the subject.
                format: int64
                type: integer
              passedOver:
                description: PassedOver names the first canaries that were offline
                  when later targets got the revision.
                items:
                  type: string
                type: array
              revision:
                description: Revision names the change.
                type: string
              started:
                description: Started is when it began.
                format: date-time
                type: string
              state:
                description: RolloutState sums up a rollout. It is also the reason
                  of the condition RolledOut, here and on the subject.
                type: string
              subjectGeneration:
                format: int64
                type: integer
              targets:
                description: Targets have been started, and are not done.
                items:
                  description: RolloutTarget is a cluster or a machine. Its times
                    are the hub's.
                  properties:
                    failure:
                      description: Failure is set for one that counts against the
                        budget.
                      type: string
                    health:
                      description: TargetHealth is a target's, at the new revision.
                      type: string
                    name:
                      type: string
                    since:
                      description: Since is when it came to that health.
                      format: date-time
                      type: string
                    started:
                      format: date-time
                      type: string
                  required:
                  - health
                  - name
                  - since
                  - started
                  type: object
                type: array
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
