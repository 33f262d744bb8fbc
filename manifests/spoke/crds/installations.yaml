---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: installations.wheelwright.io
spec:
  group: wheelwright.io
  names:
    categories:
    - wheelwright
    kind: Installation
    listKind: InstallationList
    plural: installations
    singular: installation
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.namespace
      name: Namespace
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: State
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          Installation is one cluster's instance of an Application. The hub delivers it in a ManifestWork, and the work agent renders
          and applies it. Whoever can write an Installation is the cluster's administrator.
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
            description: Spec says what to render. The hub's controller writes it.
            properties:
              confined:
                description: Confined limits rendering and applying to what an administrator
                  of that namespace may do.
                type: boolean
              content:
                description: Content is the digest under which the hub has the files
                  to render.
                pattern: ^sha256:[0-9a-f]{64}$
                type: string
              dependsOn:
                description: DependsOn lists what must be ready first. Each entry
                  has its kind, and an Application's has its namespace.
                items:
                  description: Dependency names another Application, or a module.
                  properties:
                    kind:
                      description: Kind is Application, which is the default, or Module.
                      enum:
                      - Application
                      - Module
                      type: string
                    name:
                      description: Name is the name of the Application or the module.
                      maxLength: 63
                      minLength: 1
                      type: string
                    namespace:
                      description: Namespace is the other Application's namespace
                        on the hub. The default is this Application's.
                      maxLength: 63
                      type: string
                  required:
                  - name
                  type: object
                type: array
              folder:
                description: Folder is the folder of those files that holds the chart,
                  the kustomization or the YAML. It is empty for the root.
                type: string
              helm:
                description: Helm has the release's name, and says which parts of
                  a chart to use.
                properties:
                  disableHooks:
                    description: DisableHooks leaves out the chart's hooks, other
                      than its tests.
                    type: boolean
                  dropValues:
                    description: |-
                      DropValues lists values of an existing Helm release that its takeover may reset, each as a dotted path. A path covers
                      all that is below it, and * covers every value.
                    items:
                      type: string
                    maxItems: 1000
                    type: array
                  releaseName:
                    description: |-
                      ReleaseName is the chart's .Release.Name. The default is the Application's name. An existing Helm release of this name
                      in the namespace is taken over.
                    maxLength: 253
                    type: string
                  skipCRDs:
                    description: SkipCRDs leaves out the chart's crds folder.
                    type: boolean
                  test:
                    description: Test runs the chart's tests after each installation
                      and upgrade. A cluster is ready only once they have passed.
                    type: boolean
                type: object
              namespace:
                description: Namespace is where the objects go that name no namespace
                  of their own.
                minLength: 1
                type: string
              settings:
                description: Settings has the cluster's values and patches as JSON,
                  if they are small and none comes from a secret.
                type: string
              storedSettings:
                description: StoredSettings is otherwise the digest under which the
                  hub has that JSON.
                pattern: ^sha256:[0-9a-f]{64}$
                type: string
            required:
            - content
            - namespace
            type: object
          status:
            description: Status has the inventory and the health. The work agent writes
              it.
            properties:
              appliedGeneration:
                description: AppliedGeneration is the latest generation of the spec
                  whose objects have begun to be applied.
                format: int64
                type: integer
              conditions:
                description: Conditions has Ready. While they hold, it also has Stalled,
                  Unproven, Contested and Retained.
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
              current:
                description: Current is the rendering whose objects are applied and
                  repaired.
                properties:
                  chart:
                    description: Chart says that the files are a Helm chart.
                    type: boolean
                  completed:
                    description: Completed lists the events, such as pre-install or
                      test, that are over. It has takeover once a Helm release is
                      taken over.
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: atomic
                  hooks:
                    description: Hooks says how far the hooks of the event under way
                      have come.
                    properties:
                      done:
                        description: Done counts the hooks that are over.
                        format: int32
                        type: integer
                      doneBefore:
                        description: DoneBefore is the highest count that an earlier
                          attempt has reached. A retry does not run those Jobs and
                          Pods again.
                        format: int32
                        type: integer
                      event:
                        description: Event is like pre-upgrade.
                        type: string
                      failure:
                        description: Failure says why that hook has failed.
                        type: string
                      retry:
                        description: Retry is the value that the annotation wheelwright.io/retry
                          had at the failure.
                        type: string
                      started:
                        description: Started says that the next hook's earlier object
                          is gone, so that an object of its name is that of this run.
                        type: boolean
                    required:
                    - event
                    type: object
                  namespace:
                    description: Namespace is where the objects go that name no namespace
                      of their own.
                    type: string
                  number:
                    description: Number is the chart's .Release.Revision.
                    format: int32
                    type: integer
                  output:
                    description: Output is the digest under which Secrets in the agent's
                      namespace hold the objects.
                    type: string
                  release:
                    description: Release is the chart's .Release.Name.
                    type: string
                  spec:
                    description: Spec is a hash of those fields of the spec that name
                      the files and the settings.
                    type: string
                  upgrade:
                    description: Upgrade is the chart's .Release.IsUpgrade.
                    type: boolean
                required:
                - namespace
                - number
                - output
                - spec
                type: object
              inventory:
                description: Inventory lists the objects that the Installation has
                  written, or is about to.
                items:
                  description: InventoryObject is one object of an Installation.
                  properties:
                    deletion:
                      description: Deletion is what the object's manifest says is
                        to become of it.
                      enum:
                      - delete
                      - keep
                      type: string
                    group:
                      description: Group is the object's API group.
                      type: string
                    hook:
                      description: Hook says that the object is a chart's hook, and
                        so is not repaired.
                      type: boolean
                    kind:
                      description: Kind is the object's kind.
                      type: string
                    name:
                      description: Name is the object's name.
                      type: string
                    namespace:
                      description: Namespace is the object's namespace, if it has
                        one.
                      type: string
                    origin:
                      description: Origin says whether Wheelwright has created the
                        object.
                      enum:
                      - created
                      - adopted
                      type: string
                    resource:
                      description: Resource is the plural name of that kind.
                      type: string
                    run:
                      description: Run is set for an object that runs once for each
                        content, such as a Job.
                      properties:
                        complete:
                          description: Complete means that a work's rule for the condition
                            Complete has been met.
                          type: boolean
                        content:
                          description: Content is a hash of the part of the manifest
                            that decides what runs.
                          type: string
                        outcome:
                          description: Outcome says how the run ended. It is absent
                            until then.
                          enum:
                          - Succeeded
                          - Failed
                          - Unknown
                          type: string
                      required:
                      - content
                      type: object
                    uid:
                      description: UID is that of the instance which Origin is about.
                      type: string
                    unmarked:
                      description: |-
                        Unmarked says that the object is the Installation's although it does not name it. That is so for a hook, for the
                        namespace, and for an object that has been taken over and not written yet.
                      type: boolean
                    version:
                      description: Version is the API version in which the object
                        is written.
                      type: string
                  required:
                  - kind
                  - name
                  - resource
                  - version
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              next:
                description: Next is a later rendering, for as long as its pre-install
                  or pre-upgrade hooks have not succeeded.
                properties:
                  chart:
                    description: Chart says that the files are a Helm chart.
                    type: boolean
                  completed:
                    description: Completed lists the events, such as pre-install or
                      test, that are over. It has takeover once a Helm release is
                      taken over.
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: atomic
                  hooks:
                    description: Hooks says how far the hooks of the event under way
                      have come.
                    properties:
                      done:
                        description: Done counts the hooks that are over.
                        format: int32
                        type: integer
                      doneBefore:
                        description: DoneBefore is the highest count that an earlier
                          attempt has reached. A retry does not run those Jobs and
                          Pods again.
                        format: int32
                        type: integer
                      event:
                        description: Event is like pre-upgrade.
                        type: string
                      failure:
                        description: Failure says why that hook has failed.
                        type: string
                      retry:
                        description: Retry is the value that the annotation wheelwright.io/retry
                          had at the failure.
                        type: string
                      started:
                        description: Started says that the next hook's earlier object
                          is gone, so that an object of its name is that of this run.
                        type: boolean
                    required:
                    - event
                    type: object
                  namespace:
                    description: Namespace is where the objects go that name no namespace
                      of their own.
                    type: string
                  number:
                    description: Number is the chart's .Release.Revision.
                    format: int32
                    type: integer
                  output:
                    description: Output is the digest under which Secrets in the agent's
                      namespace hold the objects.
                    type: string
                  release:
                    description: Release is the chart's .Release.Name.
                    type: string
                  spec:
                    description: Spec is a hash of those fields of the spec that name
                      the files and the settings.
                    type: string
                  upgrade:
                    description: Upgrade is the chart's .Release.IsUpgrade.
                    type: boolean
                required:
                - namespace
                - number
                - output
                - spec
                type: object
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status is about.
                format: int64
                type: integer
              removal:
                description: Removal is set once a deleted Installation has begun
                  to let go of its objects.
                enum:
                - Uninstall
                - Release
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
