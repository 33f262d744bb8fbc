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
        description: Rollout holds the state of a subject's change on its way to the
          fleet. The hub creates it, and `operator rollout` steers it.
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
            description: Spec names the subject, and holds a person's commands.
            properties:
              order:
                description: Order is a command to resume, undo or approve. The hub
                  carries it out once for each ID.
                properties:
                  action:
                    description: Action says what to do.
                    enum:
                    - Resume
                    - Undo
                    - Approve
                    type: string
                  group:
                    description: Group, for Approve, is the group that is approved.
                    maxLength: 63
                    type: string
                  id:
                    description: ID tells this command from earlier ones.
                    format: int64
                    type: integer
                  toRevision:
                    description: ToRevision, for Undo, is the number in the history
                      of the revision to return to.
                    format: int64
                    type: integer
                required:
                - action
                - id
                type: object
              paused:
                description: Paused keeps further targets from being started, for
                  this revision and later ones.
                type: boolean
              subject:
                description: Subject names what is rolled out. It cannot be changed.
                properties:
                  kind:
                    description: Kind is the kind of the subject.
                    type: string
                  name:
                    description: Name is the name of the subject.
                    type: string
                  part:
                    description: Part is the Placement of a replica set, or the channel
                      of a module. Each part has its own Rollout.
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
            description: Status holds the progress of the rollout. The hub's controller
              writes it.
            properties:
              allAtOnce:
                description: AllAtOnce means that every target gets the revision,
                  whether or not it is listed in targets.
                type: boolean
              approved:
                description: Approved lists the groups that a person has approved
                  for this revision.
                items:
                  type: string
                type: array
              awaitedGroup:
                description: AwaitedGroup is the group whose approval the rollout
                  waits for.
                type: string
              caveats:
                description: Caveats say where the rollout has proved less than its
                  state suggests.
                items:
                  type: string
                type: array
              completed:
                description: Completed means that this revision has reached the state
                  Complete at some time.
                type: boolean
              conditions:
                description: Conditions has RolledOut, whose reason is the state.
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
                description: Counts says how far the targets are.
                properties:
                  deferred:
                    description: Deferred counts the targets that are held or frozen,
                      wait for a maintenance window, or have their reconciliation
                      switched off.
                    format: int32
                    type: integer
                  done:
                    description: Done counts the targets that have taken the change
                      successfully.
                    format: int32
                    type: integer
                  failed:
                    description: Failed counts the targets on which the change has
                      failed.
                    format: int32
                    type: integer
                  held:
                    description: Held counts those of the deferred targets that have
                      a Hold.
                    format: int32
                    type: integer
                  inFlight:
                    description: InFlight counts the targets that have been started,
                      and are neither done nor failed.
                    format: int32
                    type: integer
                  notApplicable:
                    description: NotApplicable counts the targets for which the change
                      has nothing, such as a cluster with no mapped kernel.
                    format: int32
                    type: integer
                  offline:
                    description: Offline counts the targets that cannot take the change
                      now. It includes those in deferred and notApplicable.
                    format: int32
                    type: integer
                  restored:
                    description: |-
                      Restored counts the targets that are online, healthy and no longer have the change, while the state is RolledBack.
                      The rollback is finished when restored and offline add up to total.
                    format: int32
                    type: integer
                  total:
                    description: Total counts all targets.
                    format: int32
                    type: integer
                  waiting:
                    description: Waiting counts the targets that wait for their turn.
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
                description: Fallback names the good revision that a rollback returns
                  to, if there is one.
                type: string
              good:
                description: Good lists the last two revisions that completed, with
                  the later one first.
                items:
                  description: GoodRevision is a revision that completed, and that
                    a rollback can return to.
                  properties:
                    content:
                      description: Content is the revision as gzipped JSON. The hub
                        never writes this field, and moves anything that it finds
                        here into sealed.
                      format: byte
                      type: string
                    digest:
                      description: Digest is the digest of the content, which can
                        change within a revision.
                      type: string
                    revision:
                      description: Revision names the change.
                      type: string
                    sealed:
                      description: Sealed is the content, encrypted with the hub's
                        rollout key. Without it, there is no rollback to this revision.
                      format: byte
                      type: string
                  required:
                  - digest
                  - revision
                  type: object
                type: array
              history:
                description: History lists the last revisions, with the present one
                  first.
                items:
                  description: HistoryEntry is one revision in a Rollout's history.
                  properties:
                    cause:
                      description: Cause says who or what has started the rollout.
                      type: string
                    described:
                      description: Described means that the revision has a RolloutRevision.
                      type: boolean
                    ended:
                      description: Ended is when the rollout completed, stopped or
                        was superseded.
                      format: date-time
                      type: string
                    number:
                      description: Number counts the Rollout's revisions, from 1.
                      format: int64
                      type: integer
                    outcome:
                      description: Outcome is Complete, Halted, RolledBack, Failing,
                        Invalid or Superseded. It is absent while the rollout is under
                        way.
                      type: string
                    revision:
                      description: Revision names the change. A change that is made
                        again has its old name, and a new number.
                      type: string
                    started:
                      description: Started is when the rollout began.
                      format: date-time
                      type: string
                    storedDigest:
                      description: StoredDigest is the digest of the content in that
                        RolloutRevision. Without it, there is no return to this revision.
                      type: string
                    version:
                      description: Version is the source's commit or version, for
                        a subject that has one.
                      type: string
                  required:
                  - number
                  - revision
                  - started
                  type: object
                type: array
              inputs:
                description: Inputs lists the other objects that the revision or its
                  targets were derived from.
                items:
                  description: RolloutInput identifies one version of an object in
                    the Rollout's namespace.
                  properties:
                    apiVersion:
                      description: APIVersion is the object's API group and version.
                      type: string
                    name:
                      description: Name is the name of the object.
                      type: string
                    resource:
                      description: Resource is the plural name of the object's kind.
                      type: string
                    version:
                      description: Version is the object's generation, or its resourceVersion
                        if its kind has no generation.
                      type: string
                  required:
                  - apiVersion
                  - name
                  - resource
                  - version
                  type: object
                type: array
              lastOrder:
                description: LastOrder is the ID of the last command that the hub
                  has taken from spec.order.
                format: int64
                type: integer
              message:
                description: Message explains the state.
                type: string
              milestones:
                description: Milestones lists the last moments that Notifiers send,
                  with the latest one last.
                items:
                  description: Milestone is a moment of a rollout that people want
                    to hear of.
                  properties:
                    counts:
                      description: Counts says how far the targets were.
                      properties:
                        deferred:
                          description: Deferred counts the targets that are held or
                            frozen, wait for a maintenance window, or have their reconciliation
                            switched off.
                          format: int32
                          type: integer
                        done:
                          description: Done counts the targets that have taken the
                            change successfully.
                          format: int32
                          type: integer
                        failed:
                          description: Failed counts the targets on which the change
                            has failed.
                          format: int32
                          type: integer
                        held:
                          description: Held counts those of the deferred targets that
                            have a Hold.
                          format: int32
                          type: integer
                        inFlight:
                          description: InFlight counts the targets that have been
                            started, and are neither done nor failed.
                          format: int32
                          type: integer
                        notApplicable:
                          description: NotApplicable counts the targets for which
                            the change has nothing, such as a cluster with no mapped
                            kernel.
                          format: int32
                          type: integer
                        offline:
                          description: Offline counts the targets that cannot take
                            the change now. It includes those in deferred and notApplicable.
                          format: int32
                          type: integer
                        restored:
                          description: |-
                            Restored counts the targets that are online, healthy and no longer have the change, while the state is RolledBack.
                            The rollback is finished when restored and offline add up to total.
                          format: int32
                          type: integer
                        total:
                          description: Total counts all targets.
                          format: int32
                          type: integer
                        waiting:
                          description: Waiting counts the targets that wait for their
                            turn.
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
                    failed:
                      description: Failed names the first targets that had failed.
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    fallback:
                      description: Fallback is the revision that a rollback returns
                        to.
                      type: string
                    group:
                      description: Group is the one that awaits approval.
                      type: string
                    id:
                      description: ID counts the Rollout's milestones, from 1.
                      format: int64
                      type: integer
                    revision:
                      description: Revision names the change.
                      type: string
                    time:
                      description: Time is when it has.
                      format: date-time
                      type: string
                    type:
                      description: Type is the state that the rollout has come to.
                      enum:
                      - Complete
                      - Halted
                      - RolledBack
                      - Failing
                      - AwaitingApproval
                      type: string
                    version:
                      description: Version is the source's commit or version, for
                        a subject that has one.
                      type: string
                  required:
                  - counts
                  - id
                  - revision
                  - time
                  - type
                  type: object
                type: array
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              passedOver:
                description: PassedOver names the first canaries that were offline
                  when later targets got the revision.
                items:
                  type: string
                type: array
              returnedTo:
                description: ReturnedTo is the number in the history of the fallback,
                  while a person's undo has chosen that.
                format: int64
                type: integer
              revision:
                description: Revision names the change.
                type: string
              started:
                description: Started is when the rollout of this revision began.
                format: date-time
                type: string
              state:
                description: State sums up the rollout.
                type: string
              subject:
                description: Subject names the subject as the commands take it, such
                  as app/retail/shop.
                type: string
              subjectGeneration:
                description: SubjectGeneration is the generation of the subject that
                  this status describes.
                format: int64
                type: integer
              targets:
                description: Targets lists the targets that have been started and
                  are not done.
                items:
                  description: RolloutTarget is a cluster or a machine that has been
                    started. Its times are by the hub's clock.
                  properties:
                    failure:
                      description: Failure says why the target has failed. It is set
                        only for a target that counts against the budget.
                      type: string
                    health:
                      description: Health is Unanswered, Progressing, Healthy, Unhealthy
                        or Lost.
                      type: string
                    name:
                      description: Name is the name of the cluster or the machine.
                      type: string
                    since:
                      description: Since is when the target's health last changed.
                      format: date-time
                      type: string
                    started:
                      description: Started is when the target's turn came.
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
