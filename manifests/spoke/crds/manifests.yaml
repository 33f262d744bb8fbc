---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: manifests.operator.kyma-project.io
spec:
  group: operator.kyma-project.io
  names:
    categories:
    - wheelwright
    kind: Manifest
    listKind: ManifestList
    plural: manifests
    singular: manifest
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.version
      name: Version
      type: string
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.lastOperation.operation
      name: Status
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1beta2
    schema:
      openAPIV3Schema:
        description: |-
          Manifest is one module on a managed cluster. The work agent installs it with
          the rights of a cluster administrator.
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
            description: Spec says which module version to install.
            properties:
              customResourcePolicy:
                default: CreateAndDelete
                description: |-
                  CustomResourcePolicy says what becomes of the default resource. CreateAndDelete creates it once and deletes it with
                  the module. Ignore does neither.
                enum:
                - CreateAndDelete
                - Ignore
                type: string
              install:
                description: Install says where the module's objects are.
                properties:
                  name:
                    description: Name is the name of the component's resource that
                      holds the objects.
                    type: string
                  source:
                    description: Source locates the blob of that resource.
                    properties:
                      name:
                        description: Name is the repository below repo, which is the
                          component's name.
                        maxLength: 255
                        type: string
                      ref:
                        description: Ref is the blob's digest.
                        pattern: ^sha256:[0-9a-f]{64}$
                        type: string
                      repo:
                        description: Repo has the form HOST[/PATH]. The registry is
                          reached over HTTPS unless the value starts with http://.
                        maxLength: 1024
                        type: string
                      type:
                        description: Type is oci-dir if the blob is a tar archive,
                          and otherwise oci-ref.
                        enum:
                        - oci-ref
                        - oci-dir
                        type: string
                    required:
                    - name
                    - ref
                    - repo
                    type: object
                required:
                - source
                type: object
              localizedImages:
                description: |-
                  LocalizedImages lists the component's images. In the module's workloads, each replaces an image that has the same
                  digest, or else the same last name and tag.
                items:
                  type: string
                type: array
                x-kubernetes-list-type: atomic
              manager:
                description: Manager names an object that must be healthy, in addition
                  to the module's own objects.
                properties:
                  group:
                    description: Group is the object's API group. It is empty for
                      the core API.
                    type: string
                  kind:
                    description: Kind is the object's kind, which is usually Deployment.
                    type: string
                  name:
                    description: Name is the name of the object.
                    type: string
                  namespace:
                    description: Namespace is the object's namespace. The default
                      is kyma-system, if the kind has a namespace.
                    type: string
                  version:
                    description: Version is the object's API version.
                    type: string
                required:
                - kind
                - name
                - version
                type: object
              removal:
                description: |-
                  Removal asks for the module to be uninstalled, or to be released and left running. Unlike a deletion, it can be
                  taken back, and the version can still change while the removal waits.
                enum:
                - Uninstall
                - Release
                type: string
              resource:
                description: Resource is the module's default resource.
                type: object
                x-kubernetes-embedded-resource: true
                x-kubernetes-preserve-unknown-fields: true
              version:
                description: Version is the version of the module.
                maxLength: 128
                type: string
            required:
            - install
            type: object
          status:
            description: Status reports the module's state and lists its objects.
              The work agent writes it.
            properties:
              appliedGeneration:
                description: AppliedGeneration is the latest generation of the spec
                  whose objects have begun to be applied.
                format: int64
                type: integer
              conditions:
                description: Conditions give the details behind the state.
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
              lastOperation:
                description: LastOperation explains the state.
                properties:
                  lastUpdateTime:
                    description: LastUpdateTime is when the explanation last changed.
                    format: date-time
                    type: string
                  operation:
                    description: Operation explains the state in a sentence or two.
                    type: string
                type: object
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              resource:
                description: Resource identifies the default resource, once it has
                  been created or found.
                properties:
                  deletion:
                    description: Deletion is the value of the annotation wheelwright.io/deletion
                      in the object's manifest.
                    enum:
                    - delete
                    - keep
                    type: string
                  group:
                    type: string
                  kind:
                    type: string
                  name:
                    description: Name is the name of the object.
                    type: string
                  namespace:
                    description: Namespace is the namespace of the object. It is absent
                      for a cluster-scoped object.
                    type: string
                  origin:
                    description: Origin says whether the agent created or adopted
                      the object. An adopted object is not deleted.
                    enum:
                    - created
                    - adopted
                    type: string
                  resource:
                    description: Resource is the plural name of the object's kind.
                    type: string
                  run:
                    description: Run is set for a Job. It keeps the Job from running
                      again after it has been cleaned up.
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
                    description: UID identifies the instance that origin describes.
                      Both fields are absent until the object has been applied.
                    type: string
                  version:
                    type: string
                required:
                - group
                - kind
                - name
                - resource
                - version
                type: object
              state:
                description: State sums up the conditions.
                enum:
                - Ready
                - Processing
                - Warning
                - Error
                - Deleting
                - Unmanaged
                - ""
                type: string
              synced:
                description: Synced is the module's inventory. It lists each object
                  from before its first write until it is gone.
                items:
                  description: Object identifies an object. The API version is not
                    part of the object's identity.
                  properties:
                    deletion:
                      description: Deletion is the value of the annotation wheelwright.io/deletion
                        in the object's manifest.
                      enum:
                      - delete
                      - keep
                      type: string
                    group:
                      type: string
                    kind:
                      type: string
                    name:
                      description: Name is the name of the object.
                      type: string
                    namespace:
                      description: Namespace is the namespace of the object. It is
                        absent for a cluster-scoped object.
                      type: string
                    origin:
                      description: Origin says whether the agent created or adopted
                        the object. An adopted object is not deleted.
                      enum:
                      - created
                      - adopted
                      type: string
                    resource:
                      description: Resource is the plural name of the object's kind.
                      type: string
                    run:
                      description: Run is set for a Job. It keeps the Job from running
                        again after it has been cleaned up.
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
                      description: UID identifies the instance that origin describes.
                        Both fields are absent until the object has been applied.
                      type: string
                    version:
                      type: string
                  required:
                  - group
                  - kind
                  - name
                  - resource
                  - version
                  type: object
                type: array
                x-kubernetes-list-type: atomic
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: 'the name becomes part of a field manager''s: use at most 100 characters'
          rule: self.metadata.name.size() <= 100
    served: true
    storage: true
    subresources:
      status: {}
