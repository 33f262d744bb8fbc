apiVersion: v1
data: {policy.json: '{"rules": [{"match": {"globalAccountID": "^a$", "plan": "^b$", "region": "^c$", "platformRegion": "^d$"}, "windows": [{"days": ["Sat"], "begin": "21:00:00+01:00", "end": "01:00:00+01:00"}]}],
    "default": {"begin": "2027-01-31T21:00:00Z", "end": "2027-01-31T23:00:00Z"}}'}
kind: ConfigMap
metadata: {name: maintenance-config, namespace: kcp-system}
