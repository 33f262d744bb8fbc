apiVersion: v1
kind: Secret
metadata:
    name: db
stringData:
    password: ENC[AES256_GCM,data:78S6BDbFsVojFJo=,iv:GWenUX/+Kpiq/nPMX8g2IzMDfKRpaRroAmNDH9174U8=,tag:nmTGJVe3fyvTq1Yp38iL8Q==,type:str]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBERTRxcGZqQTVzcER4TnBo
            R25EQ2l5eXFsS1RPYndtcUNJbjhodDFSRzJnCkhDMHBBVmxIbHZZV24wNjE1dEJW
            cUh4UVlta2FiMU84TGJvYzMzQzdZNDgKLS0tIC9SM202TWdZa1hjaW1iWkFrMnkw
            RURyVllONTFNSnduVU1TeHgyN2NiRHMKOc9d42e0wTovnML/MJ4i/Jv8iJDQMT2B
            Tj386td78Wg3TgvTXAO7ek31QvnOATvn6PJ9Ld6RnHYNE5/S+v1I0Q==
            -----END AGE ENCRYPTED FILE-----
          recipient: age12s6c44vnfxpahr7y6xyug07c6w886w872dscl6fnuhgu7tprr4yshqm2jk
    encrypted_regex: ^stringData$
    lastmodified: "2026-12-31T08:16:13Z"
    mac: ENC[AES256_GCM,data:ctY/Q6KOZDy4X8yftT3OlnAxzzNJ9fR1sn/YC22dBYarjSiXmJr1eqdADD1S5+REQlmsNQjlPHJgFbvYi99UKQkOfmGTMMgsxshAFSj83AhgDVfQkWsLtPQAYOvdCop22IF3HLf6e4mhW6jRfAYJhYL6cnCkCF8qR37BB7i6fxw=,iv:MeiHTMSkmsS8zlbNmu+D0y8jPyR/Z07+GSQO4jW6xFA=,tag:QaKrVMMZwCthqPOuotj/WQ==,type:str]
    version: 3.13.1
