# Generated from manifests/ by `make generate`. DO NOT EDIT.
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
    pod-security.kubernetes.io/enforce: restricted
  name: wheelwright-system
spec: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: spokecores.nucleus.open-cluster-management.io
spec:
  group: nucleus.open-cluster-management.io
  names:
    categories:
    - wheelwright
    kind: SpokeCore
    listKind: SpokeCoreList
    plural: spokecores
    singular: spokecore
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.clusterName
      name: Cluster
      type: string
    - jsonPath: .status.conditions[?(@.type=="Applied")].status
      name: Applied
      type: string
    - jsonPath: .status.conditions[?(@.type=="Available")].status
      name: Available
      type: string
    - jsonPath: .status.conditions[?(@.type=="HubConnectionDegraded")].reason
      name: Hub
      type: string
    - jsonPath: .spec.namespace
      name: Namespace
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1
    schema:
      openAPIV3Schema:
        description: |-
          SpokeCore makes a cluster a member of a fleet: it runs the agents that
          register with the hub and apply the hub's ManifestWorks.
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
            default: {}
            description: Spec says how the agents are installed. Every field has a
              default.
            properties:
              clientCertLifetime:
                description: |-
                  ClientCertLifetime is the lifetime that the agent requests for its hub certificate. It must be at least 10m. By
                  default, the hub's signer chooses the lifetime.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: give a duration from 10m to 87600h, such as 720h
                  rule: duration(self) >= duration('10m') && duration(self) <= duration('87600h')
              clusterName:
                description: |-
                  ClusterName is this cluster's name on the hub, which must be a valid namespace name. If it is not set, the
                  registration agent generates a name.
                maxLength: 63
                pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$
                type: string
              evictionGracePeriod:
                description: |-
                  EvictionGracePeriod has no effect, and the condition UnsupportedFields names it. The objects of a work that the hub
                  does not have stay until somebody runs `operator evict`.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: give a positive duration, such as 1h
                  rule: duration(self) > duration('0s')
              externalServerURLs:
                description: |-
                  ExternalServerURLs lists up to 32 addresses of this cluster's API server, which are published on the ManagedCluster.
                  The hub never dials them.
                items:
                  description: ServerURL is one address of a managed cluster's API
                    server.
                  properties:
                    caBundle:
                      description: |-
                        CABundle holds the PEM certificates that verify this address, in base64.
                        The default is the cluster's own CA.
                      format: byte
                      maxLength: 120000
                      type: string
                    url:
                      description: URL is the https URL of the API server.
                      maxLength: 2048
                      type: string
                      x-kubernetes-validations:
                      - message: give an https URL, such as https://api.example.com:6443
                        rule: isURL(self) && url(self).getScheme() == 'https' && url(self).getHostname()
                          != ''
                  required:
                  - url
                  type: object
                maxItems: 32
                type: array
                x-kubernetes-list-type: atomic
              features:
                default: {}
                description: Features switches parts of the agents on and off.
                properties:
                  applications:
                    default: true
                    description: |-
                      Applications makes the work agent render and apply Installations. Switching it off leaves installed Applications
                      running. If a cluster has several SpokeCores, the oldest with this feature does the job.
                    type: boolean
                  clusterClaims:
                    default: true
                    description: ClusterClaims publishes this cluster's ClusterClaims
                      on the hub.
                    type: boolean
                  kernelModules:
                    default: true
                    description: |-
                      KernelModules makes the work agent publish the nodes' kernels and load Modules. Switching it off leaves loaded
                      modules as they are. If a cluster has several SpokeCores, the oldest with this feature does the job.
                    type: boolean
                  modules:
                    default: true
                    description: |-
                      Modules makes the work agent install Manifests. Switching it off leaves installed modules running. If a cluster has
                      several SpokeCores, the oldest with this feature does the job.
                    type: boolean
                  protectCRDs:
                    description: |-
                      ProtectCRDs has no effect. A delivered CRD that still has objects is
                      always retained.
                    type: boolean
                  rawFeedback:
                    default: true
                    description: RawFeedback lets status feedback carry lists and
                      objects, as JSON.
                    type: boolean
                  work:
                    default: true
                    description: Work runs the work agent. Switching it off leaves
                      delivered objects running.
                    type: boolean
                type: object
              firmwareHostPath:
                description: FirmwareHostPath is the nodes' folder for kernel modules'
                  firmware. The default is /lib/firmware.
                maxLength: 255
                pattern: ^(/[!-~]*)?$
                type: string
              imagePullSecret:
                description: |-
                  ImagePullSecret names the Secret for pulling the images. If wheelwright-system has a Secret of this name, it is
                  copied for the pods as wheelwright-image-pull. Otherwise the Secret must be in the pods' namespace.
                maxLength: 253
                pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?$
                type: string
              namespace:
                default: open-cluster-management
                description: |-
                  Namespace is where the agents run. It must exist and hold the Secret
                  bootstrap-hub-kubeconfig. It cannot be changed.
                maxLength: 63
                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                type: string
                x-kubernetes-validations:
                - message: 'the namespace holds the cluster''s credential and cannot
                    be changed: delete the SpokeCore and create another'
                  rule: self == oldSelf
              nodePlacement:
                description: NodePlacement chooses the nodes that the pods run on.
                  The default is any Linux node.
                properties:
                  nodeSelector:
                    additionalProperties:
                      type: string
                    description: NodeSelector lists labels that a node must have.
                    type: object
                  tolerations:
                    description: Tolerations lists the node taints that the pods accept.
                    items:
                      description: |-
                        The pod this Toleration is attached to tolerates any taint that matches
                        the triple <key,value,effect> using the matching operator <operator>.
                      properties:
                        effect:
                          description: |-
                            Effect indicates the taint effect to match. Empty means match all taint effects.
                            When specified, allowed values are NoSchedule, PreferNoSchedule and NoExecute.
                          type: string
                        key:
                          description: |-
                            Key is the taint key that the toleration applies to. Empty means match all taint keys.
                            If the key is empty, operator must be Exists; this combination means to match all values and all keys.
                          type: string
                        operator:
                          description: |-
                            Operator represents a key's relationship to the value.
                            Valid operators are Exists, Equal, Lt, and Gt. Defaults to Equal.
                            Exists is equivalent to wildcard for value, so that a pod can
                            tolerate all taints of a particular category.
                            Lt and Gt perform numeric comparisons (requires feature gate TaintTolerationComparisonOperators).
                          type: string
                        tolerationSeconds:
                          description: |-
                            TolerationSeconds represents the period of time the toleration (which must be
                            of effect NoExecute, otherwise this field is ignored) tolerates the taint. By default,
                            it is not set, which means tolerate the taint forever (do not evict). Zero and
                            negative values will be treated as 0 (evict immediately) by the system.
                          format: int64
                          type: integer
                        value:
                          description: |-
                            Value is the taint value the toleration matches to.
                            If the operator is Exists, the value should be empty, otherwise just a regular string.
                          type: string
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                type: object
              proxy:
                description: Proxy is the proxy through which the agents reach the
                  hub.
                properties:
                  caBundle:
                    description: |-
                      CABundle holds the PEM certificates that verify an https proxy, in base64. They and the hub's CA are trusted for
                      both the proxy and the hub.
                    format: byte
                    maxLength: 120000
                    type: string
                  url:
                    description: |-
                      URL is the proxy's http, https or socks5 URL. A URL with a password belongs in the bootstrap kubeconfig's proxy-url,
                      which is secret; `operator join --proxy-url` puts it there.
                    maxLength: 2048
                    type: string
                    x-kubernetes-validations:
                    - message: give an http, https or socks5 URL, such as http://proxy.example.com:3128
                      rule: isURL(self) && url(self).getScheme() in ['http', 'https',
                        'socks5'] && url(self).getHostname() != ''
                    - message: 'a password here would be readable by many: put this
                        URL in the bootstrap kubeconfig''s proxy-url instead'
                      rule: '!self.contains(''@'')'
                required:
                - url
                type: object
              registrationImagePullSpec:
                description: RegistrationImagePullSpec is the registration agent's
                  image. The default is the operator's own image.
                maxLength: 1024
                type: string
                x-kubernetes-validations:
                - message: an image reference is ASCII with no space or line break
                  rule: self.matches('^[!-~]*$')
              registry:
                description: Registry says how the work agent pulls modules.
                properties:
                  caBundle:
                    description: CABundle holds PEM certificates, in base64, that
                      are trusted in addition to the system's.
                    format: byte
                    maxLength: 120000
                    type: string
                  mirrors:
                    default: []
                    description: |-
                      Mirrors lists up to 64 registries to ask in place of their sources. The mirror with the longest matching source is
                      used, and there is no fallback to the source.
                    items:
                      description: Mirror stands in for a registry, or for a path
                        in one.
                      properties:
                        mirror:
                          description: Mirror is the HOST[/PATH] that replaces the
                            source.
                          maxLength: 1024
                          pattern: ^((https?|oci)://)?([A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?|\[[0-9A-Fa-f:]+\])(:[0-9]+)?(/[a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*)*/?$
                          type: string
                        source:
                          description: Source is the start of the addresses to replace,
                            as HOST[/PATH].
                          maxLength: 1024
                          pattern: ^((https?|oci)://)?([A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?|\[[0-9A-Fa-f:]+\])(:[0-9]+)?(/[a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*)*/?$
                          type: string
                      required:
                      - mirror
                      - source
                      type: object
                    maxItems: 64
                    type: array
                    x-kubernetes-list-map-keys:
                    - source
                    x-kubernetes-list-type: map
                  secretName:
                    description: |-
                      SecretName names a Secret in the pods' namespace with .dockerconfigjson, .ocmcredentialconfig, or username and
                      password. A bare username and password are sent only to a HubCore's url, or to a SpokeCore's mirrors.
                    maxLength: 253
                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?$
                    type: string
                type: object
              replicas:
                default: 1
                description: |-
                  Replicas is the number of pods in each Deployment, from 0 to 9. One pod leads and the others stand by. Zero stops
                  the pods and keeps everything else.
                format: int32
                maximum: 9
                minimum: 0
                type: integer
              resources:
                description: Resources replaces the containers' default resources
                  as a whole. The default requests 10m of CPU and 64Mi of memory,
                  and sets no limit.
                properties:
                  limits:
                    additionalProperties:
                      anyOf:
                      - type: integer
                      - type: string
                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                      x-kubernetes-int-or-string: true
                    description: Limits is the most that each pod may use.
                    type: object
                  requests:
                    additionalProperties:
                      anyOf:
                      - type: integer
                      - type: string
                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                      x-kubernetes-int-or-string: true
                    description: Requests is what the scheduler reserves for each
                      pod.
                    type: object
                type: object
              workImagePullSpec:
                description: WorkImagePullSpec is the work agent's image. The default
                  is the operator's own image.
                maxLength: 1024
                type: string
                x-kubernetes-validations:
                - message: an image reference is ASCII with no space or line break
                  rule: self.matches('^[!-~]*$')
            type: object
          status:
            description: Status reports the state of the installation. The spoke operator
              writes it.
            properties:
              clusterName:
                description: ClusterName is the name that this cluster uses on the
                  hub, whether it was given or generated.
                type: string
              conditions:
                description: Conditions say what is installed, what runs, and what
                  is awaited.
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
              generations:
                description: |-
                  Generations holds each Deployment's generation as the operator last left it. Any other generation means an outside
                  edit, which the operator reverts at once. A restart of the operator therefore restarts no pod.
                items:
                  description: GenerationStatus keeps track of the generation for
                    a given resource so that decisions about forced updates can be
                    made.
                  properties:
                    group:
                      description: group is the group of the thing you're tracking
                      type: string
                    hash:
                      description: hash is an optional field set for resources without
                        generation that are content sensitive like secrets and configmaps
                      type: string
                    lastGeneration:
                      description: lastGeneration is the last generation of the workload
                        controller involved
                      format: int64
                      type: integer
                    name:
                      description: name is the name of the thing you're tracking
                      type: string
                    namespace:
                      description: namespace is where the thing you're tracking is
                      type: string
                    resource:
                      description: resource is the resource type of the thing you're
                        tracking
                      type: string
                  required:
                  - group
                  - name
                  - namespace
                  - resource
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - group
                - resource
                - namespace
                - name
                x-kubernetes-list-type: map
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
            type: object
        type: object
        x-kubernetes-validations:
        - message: 'the name starts the names of Deployments: use at most 40 characters
            and no dot'
          rule: self.metadata.name.size() <= 40 && !self.metadata.name.contains('.')
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright-spoke-operator
  namespace: wheelwright-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright:spoke-operator
rules:
- apiGroups:
  - nucleus.open-cluster-management.io
  resources:
  - spokecores
  verbs:
  - list
  - watch
  - patch
- apiGroups:
  - nucleus.open-cluster-management.io
  resources:
  - spokecores/status
  verbs:
  - update
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
- apiGroups:
  - ""
  resources:
  - pods
  - events
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - serviceaccounts
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
- apiGroups:
  - apps
  resources:
  - deployments
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - delete
- apiGroups:
  - rbac.authorization.k8s.io
  resources:
  - clusterroles
  - roles
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
  - escalate
  - bind
- apiGroups:
  - rbac.authorization.k8s.io
  resources:
  - clusterrolebindings
  - rolebindings
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - validatingadmissionpolicies
  - validatingadmissionpolicybindings
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
- apiGroups:
  - apiextensions.k8s.io
  resources:
  - customresourcedefinitions
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - create
- apiGroups:
  - apiextensions.k8s.io
  resourceNames:
  - appliedmanifestworks.work.open-cluster-management.io
  - clusterclaims.cluster.open-cluster-management.io
  - installations.wheelwright.io
  - manifests.operator.kyma-project.io
  - modules.kmm.sigs.x-k8s.io
  - suspensions.wheelwright.io
  resources:
  - customresourcedefinitions
  verbs:
  - get
  - list
  - watch
  - update
  - delete
- apiGroups:
  - ""
  resourceNames:
  - bootstrap-hub-kubeconfig
  resources:
  - secrets
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resourceNames:
  - hub-kubeconfig
  resources:
  - secrets
  verbs:
  - list
  - watch
  - delete
- apiGroups:
  - ""
  resourceNames:
  - wheelwright-image-pull
  resources:
  - secrets
  verbs:
  - get
  - list
  - watch
  - update
  - delete
- apiGroups:
  - ""
  resources:
  - namespaces
  verbs:
  - list
  - watch
- apiGroups:
  - work.open-cluster-management.io
  resources:
  - appliedmanifestworks
  verbs:
  - list
  - patch
- apiGroups:
  - cluster.open-cluster-management.io
  resources:
  - clusterclaims
  verbs:
  - list
  - deletecollection
- apiGroups:
  - wheelwright.io
  resources:
  - installations
  - suspensions
  verbs:
  - list
- apiGroups:
  - operator.kyma-project.io
  resources:
  - manifests
  verbs:
  - list
- apiGroups:
  - kmm.sigs.x-k8s.io
  resources:
  - modules
  verbs:
  - list
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright-spoke-operator:pull-secrets
  namespace: wheelwright-system
rules:
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright-spoke-operator:server
  namespace: wheelwright-system
rules:
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - wheelwright-spoke-operator
  resources:
  - leases
  verbs:
  - get
  - update
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright:spoke-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: wheelwright:spoke-operator
subjects:
- kind: ServiceAccount
  name: wheelwright-spoke-operator
  namespace: wheelwright-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright-spoke-operator:pull-secrets
  namespace: wheelwright-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: wheelwright-spoke-operator:pull-secrets
subjects:
- kind: ServiceAccount
  name: wheelwright-spoke-operator
  namespace: wheelwright-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright-spoke-operator:server
  namespace: wheelwright-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: wheelwright-spoke-operator:server
subjects:
- kind: ServiceAccount
  name: wheelwright-spoke-operator
  namespace: wheelwright-system
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: spoke-operator
    app.kubernetes.io/part-of: wheelwright
  name: wheelwright-spoke-operator
  namespace: wheelwright-system
spec:
  replicas: 1
  revisionHistoryLimit: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: wheelwright-spoke-operator
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/component: spoke-operator
        app.kubernetes.io/name: wheelwright-spoke-operator
        app.kubernetes.io/part-of: wheelwright
    spec:
      containers:
      - args:
        - spoke
        - --lease-name=wheelwright-spoke-operator
        command:
        - /usr/local/bin/operator
        env:
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        - name: OPERATOR_IMAGE
          value: localhost/wheelwright/operator:dev
        image: localhost/wheelwright/operator:dev
        livenessProbe:
          failureThreshold: 6
          httpGet:
            path: /healthz
            port: metrics
          periodSeconds: 10
          timeoutSeconds: 5
        name: spoke-operator
        ports:
        - containerPort: 8080
          name: metrics
        readinessProbe:
          httpGet:
            path: /readyz
            port: metrics
          periodSeconds: 5
          timeoutSeconds: 3
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePolicy: FallbackToLogsOnError
      enableServiceLinks: false
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: wheelwright-spoke-operator
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            app.kubernetes.io/name: wheelwright-spoke-operator
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
