---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: applications.wheelwright.io
spec:
  group: wheelwright.io
  names:
    categories:
    - wheelwright
    kind: Application
    listKind: ApplicationList
    plural: applications
    shortNames:
    - app
    singular: application
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.revision
      name: Revision
      type: string
    - jsonPath: .status.clusters
      name: Clusters
      type: integer
    - jsonPath: .status.ready
      name: Ready
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: State
      type: string
    - jsonPath: .status.conditions[?(@.type=="RolledOut")].reason
      name: Rollout
      type: string
    - jsonPath: .status.source.version
      name: Source
      priority: 1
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
          Application ships a Helm chart, a kustomization or plain YAML to clusters. It reaches only the clusters of the sets that
          are bound to its namespace.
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
            description: Spec says what to ship, and where to.
            properties:
              clusterSelector:
                description: ClusterSelector chooses clusters by their labels. An
                  empty selector chooses all that the namespace can reach.
                properties:
                  matchExpressions:
                    description: matchExpressions is a list of label selector requirements.
                      The requirements are ANDed.
                    items:
                      description: |-
                        A label selector requirement is a selector that contains values, a key, and an operator that
                        relates the key and values.
                      properties:
                        key:
                          description: key is the label key that the selector applies
                            to.
                          type: string
                        operator:
                          description: |-
                            operator represents a key's relationship to a set of values.
                            Valid operators are In, NotIn, Exists and DoesNotExist.
                          type: string
                        values:
                          description: |-
                            values is an array of string values. If the operator is In or NotIn,
                            the values array must be non-empty. If the operator is Exists or DoesNotExist,
                            the values array must be empty. This array is replaced during a strategic
                            merge patch.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - key
                      - operator
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  matchLabels:
                    additionalProperties:
                      type: string
                    description: |-
                      matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                      map is equivalent to an element of matchExpressions, whose key field is "key", the
                      operator is "In", and the values array contains only "value". The requirements are ANDed.
                    type: object
                type: object
                x-kubernetes-map-type: atomic
              confined:
                description: Confined limits rendering and applying to what an administrator
                  of that one namespace may do.
                type: boolean
              decryption:
                description: Decryption opens the source's files that SOPS has encrypted
                  with age.
                properties:
                  secretRef:
                    description: SecretRef names a Secret, each of whose keys holds
                      age identities. The identities never leave the hub.
                    properties:
                      name:
                        description: Name is the object's name.
                        maxLength: 253
                        minLength: 1
                        type: string
                    required:
                    - name
                    type: object
                required:
                - secretRef
                type: object
              dependsOn:
                description: DependsOn lists what must be ready on a cluster before
                  this Application is installed or changed there.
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
                maxItems: 100
                type: array
              helm:
                description: Helm has the settings for a source that is a chart.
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
                  values:
                    description: Values has values as in a values.yaml. A string can
                      hold ${ } expressions.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  valuesFiles:
                    description: ValuesFiles names YAML files of the source, relative
                      to its path.
                    items:
                      description: ValuesFile is a file of values in the source.
                      properties:
                        optional:
                          description: Optional lets a cluster go without the file
                            if there is none.
                          type: boolean
                        path:
                          description: Path is relative to the source's path, and
                            can hold ${ } expressions.
                          minLength: 1
                          type: string
                      required:
                      - path
                      type: object
                    maxItems: 100
                    type: array
                  valuesFrom:
                    description: ValuesFrom reads values from this namespace's Secrets
                      and ConfigMaps.
                    items:
                      description: ValuesReference reads values from one key of a
                        Secret or a ConfigMap.
                      properties:
                        configMapRef:
                          description: ConfigMapRef names a ConfigMap.
                          properties:
                            key:
                              description: Key is the key's name, and can hold ${
                                } expressions. The default is values.yaml.
                              type: string
                            name:
                              description: Name is the object's name, and can hold
                                ${ } expressions.
                              minLength: 1
                              type: string
                          required:
                          - name
                          type: object
                        optional:
                          description: Optional lets a cluster go without these values
                            if the object or the key does not exist.
                          type: boolean
                        secretRef:
                          description: SecretRef names a Secret. Its values appear
                            in no work, status, Event or log.
                          properties:
                            key:
                              description: Key is the key's name, and can hold ${
                                } expressions. The default is values.yaml.
                              type: string
                            name:
                              description: Name is the object's name, and can hold
                                ${ } expressions.
                              minLength: 1
                              type: string
                          required:
                          - name
                          type: object
                        targetPath:
                          description: TargetPath is the dotted path of one value,
                            which gets the key's text as it is. Without it, the key
                            holds YAML.
                          type: string
                      type: object
                      x-kubernetes-validations:
                      - message: set either secretRef or configMapRef
                        rule: has(self.secretRef) != has(self.configMapRef)
                    maxItems: 100
                    type: array
                type: object
              kustomize:
                description: Kustomize chooses an overlay, and changes the objects
                  of any kind of source.
                properties:
                  dir:
                    description: Dir is the folder to build, relative to the source's
                      path. It can hold ${ } expressions. It does not apply to a chart.
                    type: string
                  images:
                    description: Images changes the names, tags and digests of containers'
                      images.
                    items:
                      description: Image changes an image wherever a container names
                        it. The new parts can hold ${ } expressions.
                      properties:
                        digest:
                          description: Digest replaces the tag with a digest.
                          type: string
                        name:
                          description: Name is the image's present name, without a
                            tag.
                          minLength: 1
                          type: string
                        newName:
                          description: NewName replaces the name.
                          type: string
                        newTag:
                          description: NewTag replaces the tag.
                          type: string
                      required:
                      - name
                      type: object
                    maxItems: 1000
                    type: array
                  patches:
                    description: Patches are applied last, to the objects of any kind
                      of source.
                    items:
                      description: Patch is a strategic merge patch or a JSON patch,
                        as in a kustomization.
                      properties:
                        patch:
                          description: Patch is the patch, as YAML text. Its string
                            values can hold ${ } expressions.
                          minLength: 1
                          type: string
                        target:
                          description: Target selects the objects to patch. A JSON
                            patch needs one.
                          properties:
                            annotationSelector:
                              description: AnnotationSelector is the same for annotations.
                              type: string
                            group:
                              description: Group is an API group.
                              type: string
                            kind:
                              description: Kind is a kind.
                              type: string
                            labelSelector:
                              description: LabelSelector is a selector as kubectl
                                takes it.
                              type: string
                            name:
                              description: Name is a regular expression for the whole
                                name.
                              type: string
                            namespace:
                              description: Namespace is a regular expression for the
                                whole namespace.
                              type: string
                            version:
                              description: Version is an API version.
                              type: string
                          type: object
                      required:
                      - patch
                      type: object
                    maxItems: 1000
                    type: array
                type: object
              namespace:
                description: |-
                  Namespace is where the objects go that name no namespace of their own. It is created on a cluster that lacks it.
                  The default is the Application's own namespace.
                maxLength: 253
                type: string
              overrides:
                description: Overrides adds settings for some clusters. Every override
                  that matches a cluster applies, in order.
                items:
                  description: Override adds settings for the clusters that it selects.
                  properties:
                    clusterNames:
                      description: ClusterNames lists clusters by name. With a selector
                        too, a cluster must match both.
                      items:
                        type: string
                      minItems: 1
                      type: array
                    clusterSelector:
                      description: ClusterSelector matches clusters' labels. An empty
                        selector matches all.
                      properties:
                        matchExpressions:
                          description: matchExpressions is a list of label selector
                            requirements. The requirements are ANDed.
                          items:
                            description: |-
                              A label selector requirement is a selector that contains values, a key, and an operator that
                              relates the key and values.
                            properties:
                              key:
                                description: key is the label key that the selector
                                  applies to.
                                type: string
                              operator:
                                description: |-
                                  operator represents a key's relationship to a set of values.
                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                type: string
                              values:
                                description: |-
                                  values is an array of string values. If the operator is In or NotIn,
                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                  the values array must be empty. This array is replaced during a strategic
                                  merge patch.
                                items:
                                  type: string
                                type: array
                                x-kubernetes-list-type: atomic
                            required:
                            - key
                            - operator
                            type: object
                          type: array
                          x-kubernetes-list-type: atomic
                        matchLabels:
                          additionalProperties:
                            type: string
                          description: |-
                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                          type: object
                      type: object
                      x-kubernetes-map-type: atomic
                    helm:
                      description: Helm has values, which are merged over the earlier
                        ones.
                      properties:
                        values:
                          description: Values has values as in a values.yaml. A string
                            can hold ${ } expressions.
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        valuesFiles:
                          description: ValuesFiles names YAML files of the source,
                            relative to its path.
                          items:
                            description: ValuesFile is a file of values in the source.
                            properties:
                              optional:
                                description: Optional lets a cluster go without the
                                  file if there is none.
                                type: boolean
                              path:
                                description: Path is relative to the source's path,
                                  and can hold ${ } expressions.
                                minLength: 1
                                type: string
                            required:
                            - path
                            type: object
                          maxItems: 100
                          type: array
                        valuesFrom:
                          description: ValuesFrom reads values from this namespace's
                            Secrets and ConfigMaps.
                          items:
                            description: ValuesReference reads values from one key
                              of a Secret or a ConfigMap.
                            properties:
                              configMapRef:
                                description: ConfigMapRef names a ConfigMap.
                                properties:
                                  key:
                                    description: Key is the key's name, and can hold
                                      ${ } expressions. The default is values.yaml.
                                    type: string
                                  name:
                                    description: Name is the object's name, and can
                                      hold ${ } expressions.
                                    minLength: 1
                                    type: string
                                required:
                                - name
                                type: object
                              optional:
                                description: Optional lets a cluster go without these
                                  values if the object or the key does not exist.
                                type: boolean
                              secretRef:
                                description: SecretRef names a Secret. Its values
                                  appear in no work, status, Event or log.
                                properties:
                                  key:
                                    description: Key is the key's name, and can hold
                                      ${ } expressions. The default is values.yaml.
                                    type: string
                                  name:
                                    description: Name is the object's name, and can
                                      hold ${ } expressions.
                                    minLength: 1
                                    type: string
                                required:
                                - name
                                type: object
                              targetPath:
                                description: TargetPath is the dotted path of one
                                  value, which gets the key's text as it is. Without
                                  it, the key holds YAML.
                                type: string
                            type: object
                            x-kubernetes-validations:
                            - message: set either secretRef or configMapRef
                              rule: has(self.secretRef) != has(self.configMapRef)
                          maxItems: 100
                          type: array
                      type: object
                    kustomize:
                      description: Kustomize has patches and images, which follow
                        the earlier ones, and can choose another folder.
                      properties:
                        dir:
                          description: Dir is the folder to build, relative to the
                            source's path. It can hold ${ } expressions. It does not
                            apply to a chart.
                          type: string
                        images:
                          description: Images changes the names, tags and digests
                            of containers' images.
                          items:
                            description: Image changes an image wherever a container
                              names it. The new parts can hold ${ } expressions.
                            properties:
                              digest:
                                description: Digest replaces the tag with a digest.
                                type: string
                              name:
                                description: Name is the image's present name, without
                                  a tag.
                                minLength: 1
                                type: string
                              newName:
                                description: NewName replaces the name.
                                type: string
                              newTag:
                                description: NewTag replaces the tag.
                                type: string
                            required:
                            - name
                            type: object
                          maxItems: 1000
                          type: array
                        patches:
                          description: Patches are applied last, to the objects of
                            any kind of source.
                          items:
                            description: Patch is a strategic merge patch or a JSON
                              patch, as in a kustomization.
                            properties:
                              patch:
                                description: Patch is the patch, as YAML text. Its
                                  string values can hold ${ } expressions.
                                minLength: 1
                                type: string
                              target:
                                description: Target selects the objects to patch.
                                  A JSON patch needs one.
                                properties:
                                  annotationSelector:
                                    description: AnnotationSelector is the same for
                                      annotations.
                                    type: string
                                  group:
                                    description: Group is an API group.
                                    type: string
                                  kind:
                                    description: Kind is a kind.
                                    type: string
                                  labelSelector:
                                    description: LabelSelector is a selector as kubectl
                                      takes it.
                                    type: string
                                  name:
                                    description: Name is a regular expression for
                                      the whole name.
                                    type: string
                                  namespace:
                                    description: Namespace is a regular expression
                                      for the whole namespace.
                                    type: string
                                  version:
                                    description: Version is an API version.
                                    type: string
                                type: object
                            required:
                            - patch
                            type: object
                          maxItems: 1000
                          type: array
                      type: object
                    secrets:
                      description: Secrets lists further Secrets to copy. A later
                        copy replaces an earlier one of the same target name.
                      items:
                        description: SecretCopy copies a Secret from the hub into
                          the Application's namespace on a cluster.
                        properties:
                          name:
                            description: Name is the Secret's name on the hub, and
                              can hold ${ } expressions.
                            minLength: 1
                            type: string
                          targetName:
                            description: TargetName is the copy's name. The default
                              is the same name.
                            type: string
                        required:
                        - name
                        type: object
                      type: array
                    version:
                      description: |-
                        Version pins the clusters to another version of the source. It takes the place of git.ref, helm.version, oci.ref,
                        component.version or upload.digest. Of several pins that match a cluster, the last one counts.
                      maxLength: 256
                      minLength: 1
                      type: string
                  type: object
                  x-kubernetes-validations:
                  - message: 'set clusterSelector or clusterNames; clusterSelector:
                      {} matches every cluster'
                    rule: has(self.clusterSelector) || has(self.clusterNames)
                maxItems: 1000
                type: array
              placement:
                description: Placement names a Placement in this namespace, which
                  chooses the clusters.
                properties:
                  name:
                    description: Name is the object's name.
                    maxLength: 253
                    minLength: 1
                    type: string
                required:
                - name
                type: object
              rollout:
                description: Rollout says in which order, and how fast, the clusters
                  get a new revision. By default they all get it at once.
                properties:
                  all:
                    description: all defines required fields for RolloutStrategy type
                      All
                    properties:
                      maxFailures:
                        anyOf:
                        - type: integer
                        - type: string
                        default: 0
                        description: |-
                          MaxFailures is a percentage or number of clusters in the current rollout that can fail before
                          proceeding to the next rollout. Fail means the cluster has a failed status or timeout status
                          (does not reach successful status after ProgressDeadline).
                          Once the MaxFailures is breached, the rollout will stop.
                          MaxFailures is only considered for rollout types Progressive and ProgressivePerGroup. For
                          Progressive, this is considered over the total number of clusters. For ProgressivePerGroup,
                          this is considered according to the size of the current group. For both Progressive and
                          ProgressivePerGroup, the MaxFailures does not apply for MandatoryDecisionGroups, which tolerate
                          no failures.
                          Default is that no failures are tolerated.
                        pattern: ^((100|[0-9]{1,2})%|[0-9]+)$
                        x-kubernetes-int-or-string: true
                      minSuccessTime:
                        default: "0"
                        description: |-
                          MinSuccessTime is a "soak" time. In other words, the minimum amount of time the workload
                          applier controller will wait from the start of each rollout before proceeding (assuming a
                          successful state has been reached and MaxFailures wasn't breached).
                          MinSuccessTime is only considered for rollout types Progressive and ProgressivePerGroup.
                          The default value is 0 meaning the workload applier proceeds immediately after a successful
                          state is reached.
                          MinSuccessTime must be defined in [0-9h]|[0-9m]|[0-9s] format examples; 2h , 90m , 360s
                        type: string
                      progressDeadline:
                        description: |-
                          ProgressDeadline defines how long workload applier controller will wait for the workload to
                          reach a successful state in the cluster.
                          If the workload does not reach a successful state after ProgressDeadline, will stop waiting
                          and workload will be treated as "timeout" and be counted into MaxFailures. Once the MaxFailures
                          is breached, the rollout will stop.
                          ProgressDeadline default value is "None", meaning the workload applier will wait for a
                          successful state indefinitely.
                          ProgressDeadline must be defined in [0-9h]|[0-9m]|[0-9s] format examples; 2h , 90m , 360s
                        pattern: ^(([0-9])+[h|m|s])|None$
                        type: string
                    type: object
                  groups:
                    description: |-
                      Groups lists the stages of the rollout, in order. A target is in the first group that selects it, and the remaining
                      targets form a last group.
                    items:
                      description: RolloutGroup is a stage of a rollout.
                      properties:
                        name:
                          description: Name is the name by which mandatoryDecisionGroups
                            refers to the group.
                          maxLength: 63
                          minLength: 1
                          type: string
                        requireApproval:
                          description: RequireApproval keeps each revision from this
                            group, and from the later ones, until `operator rollout
                            approve`.
                          type: boolean
                        selector:
                          description: Selector matches the labels of machines, or
                            of clusters and their Kymas.
                          properties:
                            matchExpressions:
                              description: matchExpressions is a list of label selector
                                requirements. The requirements are ANDed.
                              items:
                                description: |-
                                  A label selector requirement is a selector that contains values, a key, and an operator that
                                  relates the key and values.
                                properties:
                                  key:
                                    description: key is the label key that the selector
                                      applies to.
                                    type: string
                                  operator:
                                    description: |-
                                      operator represents a key's relationship to a set of values.
                                      Valid operators are In, NotIn, Exists and DoesNotExist.
                                    type: string
                                  values:
                                    description: |-
                                      values is an array of string values. If the operator is In or NotIn,
                                      the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                      the values array must be empty. This array is replaced during a strategic
                                      merge patch.
                                    items:
                                      type: string
                                    type: array
                                    x-kubernetes-list-type: atomic
                                required:
                                - key
                                - operator
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            matchLabels:
                              additionalProperties:
                                type: string
                              description: |-
                                matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                map is equivalent to an element of matchExpressions, whose key field is "key", the
                                operator is "In", and the values array contains only "value". The requirements are ANDed.
                              type: object
                          type: object
                          x-kubernetes-map-type: atomic
                        waitForAll:
                          description: |-
                            WaitForAll keeps each revision from the later groups until this one has taken it. The rollout then waits for a target
                            that is offline or outside its window, instead of passing over it, and does not go on if the group is empty.
                          type: boolean
                      required:
                      - name
                      - selector
                      type: object
                    maxItems: 100
                    type: array
                  progressive:
                    description: progressive defines required fields for RolloutStrategy
                      type Progressive
                    properties:
                      mandatoryDecisionGroups:
                        description: |-
                          List of the decision groups names or indexes to apply the workload first and fail if workload
                          did not reach successful state.
                          GroupName or GroupIndex must match with the decisionGroups defined in the placement's
                          decisionStrategy
                        items:
                          description: |-
                            MandatoryDecisionGroup set the decision group name or group index.
                            GroupName is considered first to select the decisionGroups then GroupIndex.
                          properties:
                            groupIndex:
                              description: |-
                                groupIndex of the decision group should match the placementDecisions label value with label key
                                cluster.open-cluster-management.io/decision-group-index
                              format: int32
                              type: integer
                            groupName:
                              description: |-
                                groupName of the decision group should match the placementDecisions label value with label key
                                cluster.open-cluster-management.io/decision-group-name
                              type: string
                          type: object
                        type: array
                      maxConcurrency:
                        anyOf:
                        - type: integer
                        - type: string
                        description: |-
                          maxConcurrency is the max number of clusters to deploy workload concurrently. The default value
                          for MaxConcurrency is determined from the clustersPerDecisionGroup defined in the
                          placement->DecisionStrategy.
                        pattern: ^((100|[0-9]{1,2})%|[0-9]+)$
                        x-kubernetes-int-or-string: true
                      maxFailures:
                        anyOf:
                        - type: integer
                        - type: string
                        default: 0
                        description: |-
                          MaxFailures is a percentage or number of clusters in the current rollout that can fail before
                          proceeding to the next rollout. Fail means the cluster has a failed status or timeout status
                          (does not reach successful status after ProgressDeadline).
                          Once the MaxFailures is breached, the rollout will stop.
                          MaxFailures is only considered for rollout types Progressive and ProgressivePerGroup. For
                          Progressive, this is considered over the total number of clusters. For ProgressivePerGroup,
                          this is considered according to the size of the current group. For both Progressive and
                          ProgressivePerGroup, the MaxFailures does not apply for MandatoryDecisionGroups, which tolerate
                          no failures.
                          Default is that no failures are tolerated.
                        pattern: ^((100|[0-9]{1,2})%|[0-9]+)$
                        x-kubernetes-int-or-string: true
                      minSuccessTime:
                        default: "0"
                        description: |-
                          MinSuccessTime is a "soak" time. In other words, the minimum amount of time the workload
                          applier controller will wait from the start of each rollout before proceeding (assuming a
                          successful state has been reached and MaxFailures wasn't breached).
                          MinSuccessTime is only considered for rollout types Progressive and ProgressivePerGroup.
                          The default value is 0 meaning the workload applier proceeds immediately after a successful
                          state is reached.
                          MinSuccessTime must be defined in [0-9h]|[0-9m]|[0-9s] format examples; 2h , 90m , 360s
                        type: string
                      progressDeadline:
                        description: |-
                          ProgressDeadline defines how long workload applier controller will wait for the workload to
                          reach a successful state in the cluster.
                          If the workload does not reach a successful state after ProgressDeadline, will stop waiting
                          and workload will be treated as "timeout" and be counted into MaxFailures. Once the MaxFailures
                          is breached, the rollout will stop.
                          ProgressDeadline default value is "None", meaning the workload applier will wait for a
                          successful state indefinitely.
                          ProgressDeadline must be defined in [0-9h]|[0-9m]|[0-9s] format examples; 2h , 90m , 360s
                        pattern: ^(([0-9])+[h|m|s])|None$
                        type: string
                    type: object
                  progressivePerGroup:
                    description: progressivePerGroup defines required fields for RolloutStrategy
                      type ProgressivePerGroup
                    properties:
                      mandatoryDecisionGroups:
                        description: |-
                          List of the decision groups names or indexes to apply the workload first and fail if workload
                          did not reach successful state.
                          GroupName or GroupIndex must match with the decisionGroups defined in the placement's
                          decisionStrategy
                        items:
                          description: |-
                            MandatoryDecisionGroup set the decision group name or group index.
                            GroupName is considered first to select the decisionGroups then GroupIndex.
                          properties:
                            groupIndex:
                              description: |-
                                groupIndex of the decision group should match the placementDecisions label value with label key
                                cluster.open-cluster-management.io/decision-group-index
                              format: int32
                              type: integer
                            groupName:
                              description: |-
                                groupName of the decision group should match the placementDecisions label value with label key
                                cluster.open-cluster-management.io/decision-group-name
                              type: string
                          type: object
                        type: array
                      maxFailures:
                        anyOf:
                        - type: integer
                        - type: string
                        default: 0
                        description: |-
                          MaxFailures is a percentage or number of clusters in the current rollout that can fail before
                          proceeding to the next rollout. Fail means the cluster has a failed status or timeout status
                          (does not reach successful status after ProgressDeadline).
                          Once the MaxFailures is breached, the rollout will stop.
                          MaxFailures is only considered for rollout types Progressive and ProgressivePerGroup. For
                          Progressive, this is considered over the total number of clusters. For ProgressivePerGroup,
                          this is considered according to the size of the current group. For both Progressive and
                          ProgressivePerGroup, the MaxFailures does not apply for MandatoryDecisionGroups, which tolerate
                          no failures.
                          Default is that no failures are tolerated.
                        pattern: ^((100|[0-9]{1,2})%|[0-9]+)$
                        x-kubernetes-int-or-string: true
                      minSuccessTime:
                        default: "0"
                        description: |-
                          MinSuccessTime is a "soak" time. In other words, the minimum amount of time the workload
                          applier controller will wait from the start of each rollout before proceeding (assuming a
                          successful state has been reached and MaxFailures wasn't breached).
                          MinSuccessTime is only considered for rollout types Progressive and ProgressivePerGroup.
                          The default value is 0 meaning the workload applier proceeds immediately after a successful
                          state is reached.
                          MinSuccessTime must be defined in [0-9h]|[0-9m]|[0-9s] format examples; 2h , 90m , 360s
                        type: string
                      progressDeadline:
                        description: |-
                          ProgressDeadline defines how long workload applier controller will wait for the workload to
                          reach a successful state in the cluster.
                          If the workload does not reach a successful state after ProgressDeadline, will stop waiting
                          and workload will be treated as "timeout" and be counted into MaxFailures. Once the MaxFailures
                          is breached, the rollout will stop.
                          ProgressDeadline default value is "None", meaning the workload applier will wait for a
                          successful state indefinitely.
                          ProgressDeadline must be defined in [0-9h]|[0-9m]|[0-9s] format examples; 2h , 90m , 360s
                        pattern: ^(([0-9])+[h|m|s])|None$
                        type: string
                    type: object
                  rollback:
                    description: Rollback returns to the last good revision when the
                      rollout halts.
                    type: boolean
                  type:
                    default: All
                    enum:
                    - All
                    - Progressive
                    - ProgressivePerGroup
                    type: string
                type: object
              secrets:
                description: Secrets lists the Secrets of this namespace that each
                  cluster gets a copy of.
                items:
                  description: SecretCopy copies a Secret from the hub into the Application's
                    namespace on a cluster.
                  properties:
                    name:
                      description: Name is the Secret's name on the hub, and can hold
                        ${ } expressions.
                      minLength: 1
                      type: string
                    targetName:
                      description: TargetName is the copy's name. The default is the
                        same name.
                      type: string
                  required:
                  - name
                  type: object
                maxItems: 100
                type: array
              source:
                description: Source says where the hub fetches the content.
                properties:
                  component:
                    description: Component is a resource of a signed component.
                    properties:
                      name:
                        description: Name is the component's name.
                        maxLength: 256
                        minLength: 1
                        type: string
                      path:
                        description: Path is the folder within an archive. The default
                          is its root.
                        maxLength: 1024
                        type: string
                      repository:
                        description: Repository is the URL of the registry that holds
                          the component.
                        maxLength: 2048
                        minLength: 1
                        type: string
                      resource:
                        description: Resource names the component's resource, which
                          is a chart, a tar archive or a YAML file.
                        maxLength: 256
                        minLength: 1
                        type: string
                      version:
                        description: Version is a version or a semver range. The default
                          is the highest version that is not a prerelease.
                        maxLength: 256
                        type: string
                    required:
                    - name
                    - repository
                    - resource
                    type: object
                  git:
                    description: Git is a folder of a Git repository.
                    properties:
                      path:
                        description: Path is the folder that holds a chart, a kustomization
                          or plain YAML. The default is the repository's root.
                        maxLength: 1024
                        type: string
                      ref:
                        description: Ref is a branch, a tag, a whole commit hash,
                          or a semver range over the tags. The default is the default
                          branch.
                        maxLength: 256
                        type: string
                      url:
                        description: URL begins with https://, http:// or ssh://,
                          or has the form user@host:path.
                        maxLength: 2048
                        minLength: 1
                        type: string
                    required:
                    - url
                    type: object
                  helm:
                    description: Helm is a chart in a Helm repository or an OCI registry.
                    properties:
                      chart:
                        description: Chart is the chart's name.
                        maxLength: 256
                        minLength: 1
                        type: string
                      repository:
                        description: Repository is the URL of a Helm repository, or
                          begins with oci:// for a registry, or with oci+http:// for
                          one with plain HTTP.
                        maxLength: 2048
                        minLength: 1
                        type: string
                      version:
                        description: Version is a version or a semver range. The default
                          is the highest version that is not a prerelease.
                        maxLength: 256
                        type: string
                    required:
                    - chart
                    - repository
                    type: object
                  interval:
                    description: Interval is how often the hub looks for a new version,
                      such as 30s or 1h. The default is 1m, and the shortest is 5s.
                    maxLength: 18
                    pattern: ^([0-9]{1,5}(h|m|s)){1,3}$
                    type: string
                    x-kubernetes-validations:
                    - message: the interval must be at least 5s
                      rule: duration(self) >= duration('5s')
                  oci:
                    description: OCI is a folder of an OCI artifact whose layer is
                      a tar archive.
                    properties:
                      path:
                        description: Path is the folder that holds a chart, a kustomization
                          or plain YAML. The default is the archive's root.
                        maxLength: 1024
                        type: string
                      ref:
                        description: Ref is a tag, a digest, or a semver range over
                          the tags. The default is latest.
                        maxLength: 256
                        type: string
                      url:
                        description: URL names the artifact's repository, without
                          a tag. It begins with oci://, or with http:// for plain
                          HTTP.
                        maxLength: 2048
                        minLength: 1
                        type: string
                    required:
                    - url
                    type: object
                  secretRef:
                    description: SecretRef names a Secret with the credentials, certificates,
                      known hosts and proxy for the source.
                    properties:
                      name:
                        description: Name is the object's name.
                        maxLength: 253
                        minLength: 1
                        type: string
                    required:
                    - name
                    type: object
                  upload:
                    description: Upload is a folder or a chart that `operator ship`
                      has stored on the hub.
                    properties:
                      digest:
                        description: Digest names the content.
                        pattern: ^sha256:[0-9a-f]{64}$
                        type: string
                      path:
                        description: Path is the folder that holds a chart, a kustomization
                          or plain YAML. The default is the upload's root.
                        maxLength: 1024
                        type: string
                    required:
                    - digest
                    type: object
                  verify:
                    description: Verify requires a signature on the content.
                    properties:
                      secretRef:
                        description: |-
                          SecretRef names a Secret, each of whose keys holds public keys. A signature by any one of them is enough. They are
                          cosign keys for a registry, OpenPGP or SSH keys for Git, and RSA keys for a component.
                        properties:
                          name:
                            description: Name is the object's name.
                            maxLength: 253
                            minLength: 1
                            type: string
                        required:
                        - name
                        type: object
                    required:
                    - secretRef
                    type: object
                type: object
                x-kubernetes-validations:
                - message: set exactly one of git, helm, oci, component and upload
                  rule: '[has(self.git), has(self.helm), has(self.oci), has(self.component),
                    has(self.upload)].exists_one(isSet, isSet)'
                - message: 'a component must be verified: set verify.secretRef'
                  rule: '!has(self.component) || has(self.verify)'
                - message: 'an upload has no signature: remove verify'
                  rule: '!has(self.upload) || !has(self.verify)'
            required:
            - source
            type: object
            x-kubernetes-validations:
            - message: 'set either clusterSelector or placement; clusterSelector:
                {} chooses every cluster that the namespace can reach'
              rule: has(self.clusterSelector) != has(self.placement)
          status:
            description: Status says how far the present revision has come. The hub's
              controller writes it.
            properties:
              behind:
                description: Behind names the first chosen clusters that have not
                  been sent the revision.
                items:
                  type: string
                type: array
                x-kubernetes-list-type: atomic
              clusters:
                description: Clusters counts the chosen clusters.
                format: int32
                type: integer
              conditions:
                description: |-
                  Conditions has Ready, RolledOut and SourceReady. While they hold, it also has WithdrawalHeld, RemovalDeferred and
                  AwaitingSuccessor.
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
              faults:
                description: Faults lists the first clusters, by name, that cannot
                  be sent the revision.
                items:
                  description: ClusterFault says why one cluster cannot be sent a
                    revision.
                  properties:
                    cluster:
                      description: Cluster is the cluster's name.
                      type: string
                    message:
                      description: Message names the cause, such as a missing label
                        or Secret.
                      type: string
                  required:
                  - cluster
                  - message
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status is about.
                format: int64
                type: integer
              ready:
                description: Ready counts the chosen clusters on which the revision
                  is healthy.
                format: int32
                type: integer
              revision:
                description: Revision names the source's content together with the
                  settings and values that were last read.
                type: string
              source:
                description: Source says what the hub has last fetched.
                properties:
                  lastHandledSync:
                    description: LastHandledSync is the value of the annotation wheelwright.io/sync-requested
                      at the last check of the source.
                    type: string
                  pins:
                    additionalProperties:
                      type: string
                    description: Pins maps each version that an override pins to the
                      commit, chart version or digest that it stands for.
                    type: object
                  version:
                    description: Version is the commit, chart version or digest that
                      the revision was made from.
                    type: string
                type: object
              updated:
                description: Updated counts the chosen clusters that have been sent
                  the revision.
                format: int32
                type: integer
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: 'the name is also that of the Helm release: use at most 53 lower-case
            letters, digits and hyphens'
          rule: self.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,51}[a-z0-9])?$')
    served: true
    storage: true
    subresources:
      status: {}
