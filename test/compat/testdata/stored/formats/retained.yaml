apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations: {wheelwright.io/retained-from: work shop, wheelwright.io/retained-reason: it may hold data}
  labels: {wheelwright.io/origin: created, wheelwright.io/retained: 'true'}
  managedFields:
  - {apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {'f:wheelwright.io/origin': {}}}}, manager: work-agent, operation: Update}
  name: data
  namespace: shop
  uid: 5d0c1f0e-3b0a-4f55-9a43-0c6f3f1f8d21
