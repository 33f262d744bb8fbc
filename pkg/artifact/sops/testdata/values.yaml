#ENC[AES256_GCM,data:/eevb5Wtipsk/Vc=,iv:qS9G3ES/u/xqcA39i4GuhRBk/cNpBCcYyIeGpCwhUBQ=,tag:g/Z88ErsSS7M27niR1V27Q==,type:comment]
name_unencrypted: shop
password: ENC[AES256_GCM,data:jCxrOzvnhIQCINBTVRY=,iv:gZeJYSTZs849deYRs9Xr7Mu1Ph7jrwAHtifngdu9wO0=,tag:OiQK0KMoZ3Zwer7EBVNFEg==,type:str]
user: ENC[AES256_GCM,data:RG2a,iv:oE2AXSQdkAz0z5IN4wUypVFoDQACl3AEnBDTMEtGy5o=,tag:gx2IAXNy5PiGf1Lbx3GTeQ==,type:str]
pin: ENC[AES256_GCM,data:aE5xoA==,iv:MJVx86YmmujKbzHHy/SzlM5V5SmGkmwUjQX8/T1ekXI=,tag:B4us3I2FKZuQq55GS3ZecA==,type:int]
list:
    - ENC[AES256_GCM,data:4UEQOhMRO3fH,iv:Ry0t11t+Izrd5hdpdJ0l+OUQKgehly/kri6KvhlLgC4=,tag:geuaiFzNYhwtgqL+H8oMOQ==,type:comment]
    - ENC[AES256_GCM,data:ZiWLUw==,iv:uXZjrWCdqwX4Jup8xMi5w0WFWtChC4XcgQOsygFmNZs=,tag:iRHjpYADLPNk+ktyyp83Wg==,type:bool]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSB2d2lPUWp4SkRhSFN5V3d4
            bjAyUEMvdStoYThyTVpGaEduUVVhSE1JdFJFCiswRCt2K3RKWDFjV0w0Vm9iQUJO
            emFjVEZ2d3o2TmR5Y1JKeGdsdnBXekUKLS0tIHFobENWbW1BU1VyVW8zVy92STZ0
            MWFxR0dQSEptcXh2NUd2U3B3S3BmblEK5ctxTHzaQhdkAg+ESWGZQVpBaFpW4ZvG
            vIUqudCp6XQL2L76LmTTxJToOxOK+isNDDM3eAUwjrSX3T2DCJWCbg==
            -----END AGE ENCRYPTED FILE-----
          recipient: age12s6c44vnfxpahr7y6xyug07c6w886w872dscl6fnuhgu7tprr4yshqm2jk
    lastmodified: "2026-12-31T08:16:12Z"
    mac: ENC[AES256_GCM,data:njBZE5CC56ZeI75TIp79zWZkbwhcZiax4zlLfXUm03qbIr4u3aTZaTO5gB/9zeWH0yp5LlZ9xQoEXChImr592oH7ZNiE49FV0zO9v6/a+a/FH/nCxdzLI9njKVPW3aTEeMDOrUL+8p+clBzCF4f9vU2X7vs7iJA4s4I0n3H4N2c=,iv:bvUZwammTeFYlHx0jx7jQzz6IYcXwJe2N2AjgtREbwk=,tag:MFEtkAXGezJCHLiZglzUIg==,type:str]
    unencrypted_suffix: _unencrypted
    version: 3.13.1
