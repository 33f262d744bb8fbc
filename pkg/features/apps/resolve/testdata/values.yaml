password: ENC[AES256_GCM,data:lUnjto7m/wJ6QNmUGds=,iv:GOR5tmnYRJcwqraGCXtQcOT6/KI0dResFaCIskeZ004=,tag:pVJeUbcZuZYRThZMHMiqKg==,type:str]
user_unencrypted: admin
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBaOHZZeWNYSERmdzVXdS9L
            eGwySVlNR2lEUW1kZDEra1Nxck9LeXVJa1dNCisraThUa2szRHpYNHhjVXBnUEZS
            SzlIV2JyVkFxdHFZcjBCazlhTW4wWGcKLS0tIFBPcXpUNStxbVp2OEE4d2JYNUlT
            dFF5L21tdlMvZVZNSzZLWjBEZUYxRmsK/KtWZ4OIVJyTECbKDBod38bR+bV/owXD
            A2JnckDN4aM5tpMI3s5fwhHEmzS84OJu4wPP9YYuYhX+/E0z5NMasQ==
            -----END AGE ENCRYPTED FILE-----
          recipient: age12s6c44vnfxpahr7y6xyug07c6w886w872dscl6fnuhgu7tprr4yshqm2jk
    lastmodified: "2026-12-31T08:16:13Z"
    mac: ENC[AES256_GCM,data:2RaV4IaQMfB7DXr9QtuikzCCLQartJ+QULXW1wBEbmQoHO7miqOk6XbZF5mkuvD2Vfgt8IByeifTyUqXDofTKe1yroPhc9Gm1w4DGPNXxLEX8b8+7RTkN27Mjm+jwQJY8wL7bMTvxEzzeVX1KLzhxEhF5TYPX8sCTuVZ+fgo/XA=,iv:ZxDCaEY83ErvHRq/qKYVh+qDVgJjtHjktuP7WgebgxQ=,tag:RuKOjAWhxfLGXwmBt/VAFg==,type:str]
    unencrypted_suffix: _unencrypted
    version: 3.13.1
