# Every Wheelwright server runs from this template. Resources, the node selector
# and tolerations are structures, which the renderer sets after decoding.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ quote .Name }}
  namespace: {{ quote .Namespace }}
  labels:
    app.kubernetes.io/component: {{ quote .Component }}
spec:
  replicas: {{ .Replicas }}
  revisionHistoryLimit: 2
  # The new pod stands by before the old one hands over its Lease, so an image
  # that cannot start stops nothing.
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: {{ quote .Name }}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: {{ quote .Name }}
        app.kubernetes.io/component: {{ quote .Component }}
        app.kubernetes.io/part-of: wheelwright
    spec:
      serviceAccountName: {{ quote .Name }}
      enableServiceLinks: false
      {{- with .Settings.ImagePullSecret }}
      imagePullSecrets:
        - name: {{ quote . }}
      {{- end }}
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: {{ quote .Name }}
      {{- if .Scratch }}
      volumes:
        - name: scratch
          emptyDir: {}
      {{- end }}
      containers:
        - name: {{ quote .Component }}
          image: {{ quote .Image }}
          command: [/usr/local/bin/operator]
          args:
            {{- range .Args }}
            - {{ quote (literal .) }}
            {{- end }}
            - {{ quote (literal (print "--lease-name=" .Name)) }}
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            {{- if .IsOperator }}
            - name: OPERATOR_IMAGE
              value: {{ quote (literal .Image) }}
            {{- end }}
            {{- if .Scratch }}
            - name: TMPDIR
              value: /scratch
          volumeMounts:
            - name: scratch
              mountPath: /scratch
            {{- end }}
          ports:
            - name: metrics
              containerPort: 8080
          livenessProbe:
            httpGet:
              path: /healthz
              port: metrics
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet:
              path: /readyz
              port: metrics
            periodSeconds: 5
            timeoutSeconds: 3
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
