apiVersion: v1
kind: Secret
metadata:
    name: db
stringData:
    password: ENC[AES256_GCM,data:XVbv6Z9pa8DAdRs=,iv:T5YawjFnv2UF4a8nHIm7Rgl9EJcoIcwVCWR+7wJIy28=,tag:eMnm43kLgCTxbxNI6m9VAw==,type:str]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBtN1FrQTlHQlZuQUlYZzBX
            U3ZRa1JjN215RkVtbVJtajZZOUtFSXppdFFjClBEVWYzVlRvTTh3RWlJV0R2YkJs
            SXU3a21UVTFWaitaVHYyTlN6SGsvbU0KLS0tIEp0bEV2NFR3eVc3ZkhGaVQ2OWNs
            SkxJZnlKdGdyZ09GN1c4eWR3bWo0MjgKrm9cUBChVoIb2FiGcYIfAqxpTPhb4KH7
            8ZbJNX2vtfGPHnHML/T19qPwEGPVXKi+EcwiSs5/4ynGq0tKQg5cdQ==
            -----END AGE ENCRYPTED FILE-----
          recipient: age12s6c44vnfxpahr7y6xyug07c6w886w872dscl6fnuhgu7tprr4yshqm2jk
    encrypted_regex: ^stringData$
    lastmodified: "2026-12-31T08:16:13Z"
    mac: ENC[AES256_GCM,data:szBEQGlKU5BbhbBRCVs35IknEarIqxrpR5JtR2XcG1u1BXsDMclpS0fN5MHdIUzwBti3QT80s+2ekTg/VXXvjGJ22yegp0bQZDH2DUhWl73MLkf8YCXiykGpTrXn8TYzGUKE1YGuphrhnWy3myDW8OcFliemESmGQmxx03s0jXI=,iv:Y9CUnYTqBDt6houtnyW1UIsOrfFkLnO0ElMqWZbjdYE=,tag:5or39ZaoLnwIfrBisG92fA==,type:str]
    version: 3.13.1
