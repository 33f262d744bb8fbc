apiVersion: v1
data: {agent-key: NGI4YzM0ZWNiNjMyMTQ1NmE1MjhlMTNiNjg5OTVhNDA1ZGI1NzEzYg==, applied-checksum: NmZmN2Y0YWYwOTcwNTIyMjE3Y2YwYTg2NjM3YWJhZDVjMDZlZGRkMTI5NjNkZWZhYjA1NzZlMGE0YjA1ZTVmZQ==, applied-output: H4sIAAAAAAAA/6pWSi9KTS1RslJKdA8rTnK38FaqBQQAAP//c9QwgRQAAAA=,
  applied-periodic-output: H4sIAAAAAAAA/0SNvwrCMBgHXyX85g4hlQ4fdKo4ONoq4haTrxqMLeQPKKXvLrQFxzs4boJ5snmBJgz6zaCNC8Rkx5xAuJcX2TzqenUcAgi36/G7Of641IyWQbJAr53PgeMCXsfUZmM4xj77Ux46txxancSejVCVUJJ2JUklzl0jlFQV1uygnWf7TzDPvwAAAP//cBuV6aoAAAA=,
  failed-checksum: '', failed-output: '', failure-count: MA==, last-apply-time: U2F0IERlYyAyNiAyMDo0MzowMiBVVEMgMjAyNg==, max-failures: MQ==, plan: eyJpbnN0cnVjdGlvbnMiOlt7Im5hbWUiOiJncmVldCIsImNvbW1hbmQiOiJlY2hvIiwiYXJncyI6WyJoZWxsbyJdLCJzYXZlT3V0cHV0Ijp0cnVlfV0sInBlcmlvZGljSW5zdHJ1Y3Rpb25zIjpbeyJuYW1lIjoiY2hlY2siLCJjb21tYW5kIjoic2giLCJhcmdzIjpbIi1jIiwiZWNobyBvdXQ7IGVjaG8gZXJyIFx1MDAzZVx1MDAyNjIiXSwic2F2ZVN0ZGVyck91dHB1dCI6dHJ1ZX1dLCJwcm9iZXMiOnsiZG93biI6eyJmYWlsdXJlVGhyZXNob2xkIjoxLCJodHRwR2V0Ijp7InVybCI6Imh0dHA6Ly8xMjcuMC4wLjE6MjUxMzIvdjIvbm9uZS9tYW5pZmVzdHMvbm9uZSJ9fSwidXAiOnsiaHR0cEdldCI6eyJ1cmwiOiJodHRwOi8vMTI3LjAuMC4xOjI1MTMyL3YyLyJ9fX19,
  probe-period-seconds: MQ==, probe-statuses: eyJkb3duIjp7ImZhaWx1cmVDb3VudCI6MX0sInVwIjp7ImhlYWx0aHkiOnRydWUsInN1Y2Nlc3NDb3VudCI6MX19, success-count: MQ==}
kind: Secret
metadata:
  annotations: {elemental.cattle.io/plan.type: bootstrap, wheelwright.io/machine-plan: greet, wheelwright.io/plan-checksum: 6ff7f4af0970522217cf0a86637abad5c06eddd12963defab0576e0a4b05e5fe}
  labels: {elemental.cattle.io/managed: 'true'}
  name: box
  namespace: machines
  ownerReferences:
  - {apiVersion: elemental.cattle.io/v1beta1, controller: true, kind: MachineInventory, name: box, uid: aea07c3a-145e-46bc-95ab-19f94af91b32}
  uid: e6291245-0d06-402c-950b-a5e98cd9e95d
type: elemental.cattle.io/plan
