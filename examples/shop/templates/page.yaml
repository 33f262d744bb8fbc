apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  index.html: {{ printf "Shop %s in %s" .Chart.Version .Values.region | quote }}
