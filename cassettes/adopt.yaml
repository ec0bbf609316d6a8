label:
  recorded_from: the loopback stand-ins, so it is no evidence about Google or Discord
  spreadsheet: a-sheet-made-from-the-clean-workbook
  webhook: 200000000000000003
  channel: '200000000000000002'
interactions:
- request:
    body: grant_type=urn%3Aietf%3Aparams%3Aoauth%3Agrant-type%3Ajwt-bearer
    headers:
      Content-Type:
      - application/x-www-form-urlencoded
    method: POST
    uri: http://127.0.0.1/token
  response:
    body:
      string: '{"access_token":"SECRET","expires_in":3599,"token_type":"Bearer"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%29%2CdeveloperMetadata%28metadataId%2CmetadataKey%2CmetadataValue%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA73cX2vjRhTG4a8idNMbU+yZOWec3O06pE3/kCVbetPdCxMPWbOKFWSZ1IR89zrr
        XahkRUw0/plcRTIvx5qR/D7E5ClffwmhXufn/zzlD1X5EKp6GXa/Pu1PXC3y8/Eor5d1EfLz/ENZ
        1dm7YhGq7LquQ7XOR/vX/bV9eDn/y83Vxe7QXbVcfGiEVeXjrNys6vx8Mh7vAm/LYnO/+n7I6PPz
        KL8P1V3YD7Ku51V9Uz5erRbh3915M8rDavG/A3a0f83sW8z3o+Nvr2ocmrjn0UGcda04K5FxpiPN
        tYdz0cNNuuLawzmNjetIk/Zw4lLSzlppOk55qzpux00S1sG3wqaxo5nhqzCJGy1yFSLTImczh2l2
        +GwdadKV1p5NJCVN2mmakqbtNJ+S1t5vMk1IO1zTzutmD9Omw28sGzebtq+b+oS0SftR3pXlDrO0
        60HevmgJWZH3gQxN6/xQ0OM+KTVye8QtaGRae7TOyXzHGx0P3R2xYa49mkuaLWq3xYZFruhZ7AaJ
        W9LYuKg1nZjOvvX5Je+VJrnvfj/K5O9hvS52TfJyXhTr7M9lUXCFsjnBsftlb3pq3ewNT26f/emJ
        ZbQ3PLWb9oenVtXe9NTm2hueWGSPsaCTQYOn1txjTP5q6z3G5K+Wuf7wxE7cH55YkfvDExtzf3hi
        gX7jbnlbnz7G3W8HTZ7atnvD08p3/6dcUhc/xt0pRwp/Y1M/xlbRYfswscf3hifW+vRtODA7ufSn
        7/KB2ckkOMZmGZhOgcE0wHCxWd3Pq13zzy53PX9Rbe/DCvaCQb1gSC8Y1AuG9IIhvWBQLxjSCwb0
        giG9YEgvGNILhvSCIb1gSC8Y0guG9IIhvWBILxjSC4bzguG8YEgvGNQLhvSCIb1gQC8Y0AsG9YIB
        vWBQLxjUC+aUXrANL3ysf86uF8siZH+X2/ld2OB/XrAoFyzJBYtywZJcsCQXLMoFS3LBglywJBcs
        yQVLcsGSXLAkFyzJBUtywZJcsCQXLMkFS3LBclywHBcsyQWLcsGSXLAkFyzIBQtywaJcsCAXLMoF
        i3LBnpILrsGFm0+b8TgsyuxjuC2zWbkt60CDwaFgcCQYHAoGR4LBkWBwKBgcCQYHgsGRYHAkGBwJ
        BkeCwZFgcCQYHAkGR4LBkWBwJBgcCQbHgcFxYHAkGBwKBkeCwZFgcCAYHAgGh4LBgWBwKBgcCgZ3
        SjBIAwy/zquifMx+26xu62W5yt5X86+B/06SoGYQ0gyCmkFIMwhpBkHNIKQZBDSDkGYQ0gxCmkFI
        MwhpBiHNIKQZhDSDkGYQ0gxCmkE4MwhnBiHNIKgZhDSDkGYQ0AwCmkFQMwhoBkHNIKgZ5JRm0IYZ
        ZsvVy3/Peb+p65DtOLB+CLd1iX8xSVEzKGkGRc2gpBmUNIOiZlDSDAqaQUkzKGkGJc2gpBmUNIOS
        ZlDSDEqaQUkzKGkGJc2gnBmUM4OSZlDUDEqaQUkzKGgGBc2gqBkUNIOiZlDUDHpKM/iGGa5/ughF
        kc2W9Tb7Y159pbHgUSx4EgsexYInseBJLHgUC57Eggex4EkseBILnsSCJ7HgSSx4EguexIInseBJ
        LHgSC57Eguew4DkseBILHsWCJ7HgSSx4EAsexIJHseBBLHgUCx7Fgj8lFqYNLFxWIWTv7sKqppkw
        7dy27UfFJLZrnzWu4HTwFRx33cqfdz//AShFQXHsYAAA
    headers:
      Content-Encoding:
      - gzip
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Port+Alder+Otters%27&ranges=%27Kessler+Falls+Millers%27&ranges=%27Dunmarrow+Foundrymen%27&ranges=%27St.+Odile+Voyageurs%27&ranges=%27R%C3%ADo+Seco+Coyotes%27&ranges=%27Harlow+Junction+Brakemen%27&ranges=%27Cinder+Butte+Prospectors%27&ranges=%27O%27%27Dell+City+Larks%27&ranges=%27Free+Agents%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+19bVPjSLLuX6kgbux+uO1u6xV6Pl1jDHjGgEd2z9zZu/2h2qo2GoTEliUY5sT+
        9yvbgrZlQz+SsySLVpyIPbQmM51SVWZl5ev/HMyuhYhmBz/9v/85uJPhnZCRJ5J//s/yP/Tdg5/a
        7w4iL/LFwU8Hw1BGrOO7QrKrKBJydvBuCTd+vJv/9zOnf5I8mkrPHa4Rk+FDN4yD6OAnrd1OCE5C
        P74N0ke6/d//vju4FXIqlozMIi4jJ3zoB674K/nv+rsDEbgrD4x3S5jugkz6tL2AWnukmf99t0HO
        MDPkDAskp2+hZmaZM2HmtG3kssyZNkpuCzUry5xl7kLtY4aa3d7lVe12lpy2wzocZogdoazpxVdB
        w1gDVwGkBvKmb1IzivO2hZq1jVqWN8vahZqVpWbvQs3OUjvchVp2v1lHO1DbXNOt383YpHZUXLAM
        jDc7+93swx2oaVlVvo2WuUnL3qbIsx9tB1qgHFhFqW09FGxaTWmD2wNbUJBalrWtnB1uedF20d2B
        EjOzrJk78QbtNpQYuKIf0Q2CLSlKDlpTTd9qb31+d+DyiC/suMTqO3n6+577cWrexTMhe0FiPgr3
        NJS3PJpbiJH4K3r+19weXIH6bY67sEkj6QXT9J8HA8GnsfjpIAEWX7+KSeTdi++Bzt/2+5TH/JZL
        PrlhyQNfPLIlOvJDL2Emv5v56Z1e/Q/BJfTiKeBLrx3Et1+ETP+pt/WjrSQ3oYhfZyz4Lbvkt9hi
        rkJj67l5bwF+ZgvS8rWJX/7Eu/dmXhhA774CjL36gN8I6HVTwP9+ntNVIK0XU/keX+NVaOxFu764
        ZceenFwnkof8RAaBeFWPY3cqIoSPJ8gXf30pfivcLC/bl58ujntOct2+4/PtGSSP/v3v/9V+3/73
        wcXFvw8OXuJzTZq1o/b3RX4ORP15km9+x+XNYo2hr7SOgO2JpfT+fs3lV3YmwzhwIVHYiqZMMM4u
        cLH4Bot9gN88OfV8NpTiwYug3ZjFUPbajje7gd45BQRXfDqVYjZLqEELvQJNvMGH/FGGvs/GYcQh
        dZRBqEYbGNp7C9AHCzBVGuHXmPte9JhLKTzjYLskEHEksWV5BlUmCCfiHjv6F3DYC/7uBewyfEDI
        PoMqe8Hj2PPdn7CjcAmJveRVQi2YCXYaThJgF/mBDZTFSyt672F/3D3vX56x0bhzegrpgAyGsiUZ
        hqAJPHtFExX43dH8Gpn8mw29aHINGuJbkCh56kzBs0LQ/u6ZA534DvEKjKFPPqb91XOHdcMgSg44
        5NdXoSm5OPWCxLBDOHiCJL2zY7v9D+r9PeI+l9Bx+gRJu8tZV3h+8gTb7d+gKbnoX/6M/PwCjPRu
        H0PbbQH2mrJ/acGGGrSuczDsTO1PAz7xwkT+7rmU8RePQ5t2KxrmdDoEXE6HqPX/vyFN/r9B3uzv
        s2a/aga/YKuPe/93vGap/58DbDtpWkuHVjwFhN7S/P5bmhVdRxDfRJt+bxQRRB0TRB0VRCeezdgx
        l374AJkn6/DQwhvAVc+wGtFbcK7rLQNa4xQQWwFgAaryBCBugP0QPQMTPQMVvbM4kSSfT25uwxA6
        vjMI2Ln3ETj3PoIcH0Mf+Jha+JDVOe/88se/Y72tYwpyFbw02TaMlgltohQQW2BgfauRbRvx8dnv
        LfrNV0S6TUy6TVS6P/neTMzYiWA+Z0444Qj9LUiYggcsGKNdjZQDhvfhW5Jy02xZkJSngDU3noFQ
        /tF+SLiFSbiFSvipHz66rMuj6wmXUNAri9Gc4CvZFlefzs6htIwlYGnybJktG5LnFLDuFjnlZVix
        RNuYRNuoRF96Ex6EkjliDhYi1DdQMJkGBEdHJecEcv3V9UJsJ1IFrXMKWHOjWUeMZh02mrtQhtIb
        jAAex75/JwIsGpyCNtG+Jtq3zkUTl2vicnscl3OwuJyDx+XOJHcf2VkYurM7geW6bKBgJzByzMFB
        AUjVbsu9U30ZKXJyDdn8k2LZqs+wylwx5Zg9FmL2WO+tfYgEOFgQzsGDcF0x8Xw2moTTqRdAp0QW
        o3yZO4b250otA52A0Powfpi7gNLLuIOFxxw8PPZzyP8T/ztut4UbsIH39+JPTUo+hVzpr6JjGwNw
        0uiGCscbscAklu9YBC5oJC9Bay46BiI6xntyA6OI4JiY4MCRpz/iKGQXofRm1x52C81iVBBzynWa
        oKEiOEhEa8EVSvuvudcYqud4T25c5Je37gCyrwZwCUSiLoXvsyt+cx3LGRQH2sTB1C1SNntUTSRI
        A5Z/+9FWt61uIlvdVGWVqXLTXo364/7VJRsOOn/0nBHks93AeXNeZLRqdGuxaC39x5DXg9jjMYTW
        ltgzVyxottNvFj56dltRL2J4RcoqNPEdJAcTDmsqY8g0iQMFARdgjc+dLqIKts245ZIN+d3dfOXd
        EOugkcUpP4+I9ivsntSvkrscd9PSynM0AyzP0YxyGaOvG9pfJxMgUKg8nf8CnYu/FFJZGrSDtWNU
        IM65z34JH7g/+ZvfQHyvI5SfIrX7ZZdEJZRCraDyU6gVTFQrmNu0gtJaK90Ca610q/Y+OsJk3fMe
        JPa9QupKh+RBhwWi80Wwbih9b4Z1ZVoFr2P1Rb3o7XwRV6EVbFQr2GUyZrcMKFaUAjbW1XNmPpSe
        OIcqkoYOOUvnUOCVUMyS/8wc4X6dfzqo6+g6Bqa0kIPKqOTCtRfXt5dKeKA6nzKLSrWWgRWVLgHL
        Y8xqmZDZlwLWXF0h+Wto5ssFlOByUUhdGZA8GPh1I5aRN2Pn/CGSAnJyZjHKvw7+OOoqR2ZsSVrB
        bBmQdZUClle2q7dMyLpKAWuurooUFFehrgbQgTs4hdM1uCvYuYxnN1AW4Ro4ZlcBa27oasW3pKsb
        LXd7dxE0tZYJuYdSwPIYs9AOAxbeYWB/VZUGsKahEmVBniurmOeqCymr7inuaJeLzEwv4FP+wDFX
        ewalgh4D++DOLkkF7p2z3bRR3WBv0w1K2yhYFthGwWqc7atnHuRgOhkVSz+HVJYDq6wT8SAek7ud
        74eSYzUHGyjlXwj3285641fCed8UHW2wUmYnJ8tu2dCVMAVU1jKnpE5OSGLzEZzYrNTpfgLlqZ6c
        w51fhMuOkweuj+X7roJXkM6wzxbW23a32wbajsbY1o5GIWMWypj1FvrkEFdh5PRhKSpzGPc6F+zX
        T51Bf9zvQVZfFkNZBcZoEkqwicczKHjJ7WOtFpZwCktMHrDk9BQQLEMcO1eXZ1hznCWkwvk/i5k0
        mEWegioec6ROkvZjcCV9KXdtJliqrFVzrkbDXnfMhv1hb9C/hDx6W5DUqZKn8UpPPzrKNZRpBasp
        qKt9Qd3waty7HPc7A6yk8hk4u/T0umQoxT0bCT4LoSyjNXDS8qg72LK4k6+3BsthVL8rwqr2AfIH
        LMAqZFLHmNQrZNLAvuQCrFBvWKw1LDypO5zPGmJD4fvX/BY6ezMYZbScWe/kBWQlH7ZBpxXSyd/a
        h4Xqhr5gAz655sEEUvgZhNKXyQaWyVawTErN70xrgJyG0MvIb84e6sjJNWSWLOAqtcSIrY83Y481
        hlljmDWGGXreX0Ee/Ss8RQYvnMXCFyLw5hMmj+NZNK+zh6IZGzg5Gh3pQOckXfsvSs5E3OKFLLVu
        HzKn+lWtXM/32B9zIw5KQl+FzrNacBiPfLWUGmxnTuekx/7BOuOx0z/+NO6xbq8/mHujnN5pz+ld
        dntY/26AjFq/W8+BnW09R4VhkyPDkL7TJ16XS/7bNGlKO1rxkQgiDwtFrACTNnnCu92vtroHdaYX
        RSDxZ1AFLVgaZnMwS9rLcj0XB3AdHLWr+6ZqQqrkzf7VsEne0VYNmxQDgpT4HxUvurpoeI1YJd+j
        Cr8q7UQHShfsbo3eERn14whzEz5BVrRTG0Yp+8Sv144De9RqV26SmACbZps+MZX0AocnLtNf4PI4
        RYh/m7iOV12LpByVopXfVKg1l8J7Cv3BVcdLld5GUvzo09crvavQL72iu19dLqlF9+frrujS7gX0
        +0Eds8WthP29b+2wK354G5z8UrsHl4XPyx1xJ8M7ISNvvisSwGshor47H8febr87iLzIn2P8ImYz
        X0h2yn1/xi48359nZL9bgo+X0eIzp3+SPJpKzx2u0ZThQzeMg+iJ6CT049sgfbQIbB3cCjlND9MM
        B7OIy8gJH/qBK/5KwPXk9QJ35YGRwnQXVNOn7QXU2iPNnL/t69QNM0PdsEDq+veJm1nWTZh1DaCe
        Zd20UerfJ25lWbdMQuIfM8TtNuF3sdtZ6hrdkh5maB+hjOtkC6oVYhxc0GLEQc71TeIGGedbiFsA
        8SznlkVI3MoStwmJ21nih4TEs/vcOqIjvrlbtn5zY5P4EZn0G4U4t7Pf3D6kI65lz7ltpM1N0jZw
        ymU/OB1pUDotIuJbD1Bb6UFhF9uH2FYpRjzL+Fa+D7d8lTbRNixI28wyblJyDu3ygrTBvfKx4E7E
        NktB6tBu0fStBvTndwcuj/jCTk+s+pOnvxWk3QwEn8ZYReozKFh2M0+n5JMbljzwxSNbokPlNy9g
        EvvM96POuDblxdvvpsBPvYCoJP3+xLv3Zl4YQN9gBRid+HUjZtiYrwWgsmS5i6l8j6/1KjSej3vG
        pfQiOCH3GZx4RY9jdyqgybxPkNU0ukSCvNoyykv6eRKhuuPyhqE1QRkEbD+cSW8W3SaSy4YJKpRN
        nMFQJgpnF7ggfINFVV7wp8fOw9m1dwP28NxAUfbijje7gd46BURrMIME5p7P6WElmKvw1MVU/FGG
        yRYahxGYF7yOUM3sk49Ie6MFlCpd8GvMfVB1b+KAoTcvmlwL+c/ZQr7/HScWDVQgtR1PYeOce8wU
        WMBhr37h/SWg5pgpoLKXO4493/0JOxqXkGAUhvvz6hoX3D8prNK2MU/9VUbjzulpro4sKcabqz4e
        zS+Tyb9ZKlEQF1uQ3kJd8JmDFTgRr8AY6w1GPow7OXOj5JgDp3E/Q1Nygc8Db4aB0+1ylqNAaRW6
        GQ0O9DLRsGYmGlwjmxii3ox1uXQfvAk2azeLUscRlqpaqY/OO7/8gRuaa+D1nqJdZDxZSZ3ykauO
        DXdyzbH5ikg4tm+Ges7xaWc8OWDzTE97Qih/JtGuDZ4Lbcsyp78aOjj91dBrP6aCcGohaUp2Vp4M
        TOwMVOycf8fttvh4+8iGy7/88D+xB7XbeREVi+0Ag9d0swpRRI/Z8kYFGi0Tm2y6BGwGiJZ0BpqY
        MJqoMP6WfDJ2KoLZDXT1XwOv3/BQVbbt+OoT1kg9BSxvJJWJjqQy8XF1QNckrSI5RuxZ6/1eHKsW
        JskWPP1pnv+e2Kbu7MsjdtNeha/f3HJVCnxx8YRvqCXPajLQWU1vYPRkAS1TRqONrIDamBzbeKye
        u4+sc3fniymX0TUWrc/ilNFLl2SG7AvNSYD+JXWXZ9tEpwaZ+NSg/T2bNeRs1uCzmUKmaxk4PI59
        /04EWNg4BW2ChE2QcJ2LJpzXhPP2OJznYOE8Bw/nfXMdnvH4Xgoe53M4fsMq3+2Rr+kK6WEzZHPb
        EstMfYatu6VSi5uHg8XDnBzxsOVmn3HJxuJP4UkoY3YbVgWD73O2zSAVEtqY+x4P/gQajO2Dm9zB
        YlYOHrM6jic37EpO4ggsZVgB3+uR6tQ91JxECWCj559BlTkEaicUxI02s7vdxIQCjh058Zel7g/Y
        sZC34s8Q+oEtWBWEb+nbLC1iO3iC0xo4pQwWGglb71QKShmkbCOasZSguUdzqNz2Wm/2nzgh6ec0
        2L6hYRIIaGH9sIoECtRkh2eN7K0NVkQIKcKb5UyrKzKkrpnV+xbcu9gceuJ5dNDaEjvOioXJdpuL
        UvTg2W1FvYjhdSar0MQ3khxMOKypdyHTJA7k/VqANS5x5fkymXgEn90lBuAn6fJARJCjbwMFs6SA
        qK9ulWQzFnaTlL4+Bd9UaWWMZoCVMZrRlOzUpGQnx9CD/CpLg3axBgvsBZeTeMZGf/Mv3MUs8w2U
        8r2xu4cH9lDRUL+rQv1govrB3KYflJY76RZY7qRb9S93os3NzjFuM7/i0iGp0GGx+DkM+PW8biLw
        bkMJXbA3UCqoJSZVDbvmh6q03fbO2pqLvInqBrNMxuyWAWnTFLDmwT1ia4tmTu9Ld3iI+BwK1LBc
        xlHIRteeTC58kLbNYGC2FtJv86gSlUVrab11lWWh1dvWtupthbWsesuAdGkKWPMAEWFZo1J1ZUA7
        2ICF9dQPH132uxfMfDBhMYtRvroiVgnEF03iq+G+Kax56bqG1riXeTE0rJaJKawlYM0V1hFiYx3B
        NlaOEaL5ldYAal44OM1Vfn/O5838sMzCDEIdG0zVi97O8Vrykn69ZUJuoxSwPMaslgWprRSw5o54
        IHsdTV63IF+WVcyX1YVUVhdWWf1pwCdeOO9y9yUMhA/lnG1Bql/3EKVu+P2w3RRqB7tlQdfDFLC8
        tgpWy4bMwBSw7qmyiLVl7odHy4FUlwOrrq7PH9kgvBd/hli/vzX4Cq6HeUYu1z1yuG8KyzJaNqSw
        UsDy+kboLRuys1LAmttZxNdDpXHDEyiL9eQ8r63VX5bMaPP//aqJv1uOeMxjdm3Hr1/TRJURxb3g
        TaHWMNBuM8a2bjMKGbNQxiy8Dc7+qjPCUqWfL6BEggu1FRzjXueC/fqpM+iP+z3IGsxiKKveGE1C
        CfbneAYFT5F+nlK/VWiFpSoPWJJ7Coi9aKFiQnXTgL6KYCawgUApKJbhfRDPs/59L0hwIxkLcH9d
        DfonOVrar4I/iaSiT7UfwzHpC8xrNyVTZe2cczUa9rpjNuwPe4P+JWTZbkFSp5Kehjg9/ego1+in
        FaymwK/2BX7Dq3HvctzvDLASz2fg7NLT65ShFPdsJPgshLrqrYGTlmvdwdbKnXy9k1gOI/1dEVa1
        D5AHYgFWIZM6xqReIZMG9iUXYHvQc2AQT9hvPDndeDAJYwnFrDdxyvA8rKePAhfCQwukBYTTE5g9
        WKz+jWADL3D/c+/NoJXKIJTRRJgyU6FQ4eHnNTtVfYuDnMbQy8hvzibqyAnU7XoJV6k1RmyBvBmb
        rDHOGuOsMc7Q8/6iD5Ww9g/og/FYvFhMPJ/9i3+R4cPsxoOMkyxKnqZLcLIPFgMAjAmrmJ32Aats
        XsJVs3bHIvDmob8BD9xl8O/vWEJL+BJmnpWETXdsJZFwThmm3JnTOemxf7DOeOz0jz+Ne6zb6w/m
        viqnd9pzepfdHtYMHCCj1ivXc2BXXM9RYfLkyHmk71KK5wCQ/zZNwtSO9n0kgsjDojorwKQtqfDW
        +at988HonBdFIPFnUAUZWQ2zOZglnbW2nhsE2AFH7eq+qZrAbb4e0JWxmSPrpko2Sfv4F/ImVrPo
        BBH3+rNKvkcVflXaDuLrVcPATrXb1fXf7vrziZZYXvcSsqKd2jBK2WO70J2/YpPEBNg02/RZ/aQX
        OLzOlv4Ch3etI//tnFmXufYFaaVuvqlR1d5UqDWXwnsK/cFVx0uV3kYSAdHWHVC3jurvKvRLr+ju
        V5dLatH9+borurR7Af1+UMdscSthf+9bO+yKH94GJ7/U7sFl4fNyR9zJ8E7IyJvvigTwWoio786P
        o3b73UHkRf6yDXtwy6UMH9hpGAeufLwVwcG7JfR4GUY+c/onyaOp9NzhGskEq5sgJTajtqA5Cf34
        NkgfLSKUB7dCTtOzNMPALOIycsKHfuCKv5KHevJ2gbvywEhhuguq6dP2AmrtkWbOX/Z16oaZoW5Y
        IHX9+8TNLOsmzLoGUM+ybtoo9e8Tt7KsWyYh8Y8Z4nab8LvY7Sx1jW5JDzO0j1DGdbIF1QoxDi5o
        MeIg5/omcYOM8y3ELYB4lnPLIiRuZYnbhMTtLPFDQuLZfW4d0RHf3C1bv7mxSfyITPqNQpzb2W9u
        H9IR17Ln3DbS5iZpGzjlsh+cjjQonRYR8a0HqK30oLCL7UNsqxQjnmV8K9+HW75Km2gbFqRtZhk3
        KTmHdnlB2uBe+VhwJ2KbpSB1aLdo+lYD+vO7A5dHfGGnJ1b9ydPfCrJuBoJPY6xs9RkUHDzLk5sM
        n9yw5IEvHtkSHaqPfQGT2GW+H8XItalB3no1hSaLbcNTkpV/4t17My8MoC+wAgwWmfEbAZWgpIDK
        MuUupvI9vtKr0KgP7WEhde4jly7mSVtDIF7V49idCnDA/RKykhYqGhJ80JbRB9LPkyjJOy5vGFou
        lEEAtfm1YCOfT9kf4J7IICgThrMLXBS+wYIhsOVM6kkUzodST7i/6FRlQGrvZVxln8LxZjfQd0gB
        QQ9qGCQw93xOD/KjrsFT113xRxn6PhuHEZgovI5QjWbQoG5xSzBV2uHXmPte9JhLQTzjgNE4b94A
        XP5zxoYJNrQ6GQyFPXruMaNgAQfGh7m8ZaeexIqYV6GVveZx7PnuT9hRuYTMsbLJvxMTbpJAu/Da
        ruEo7Trz1J5lNO6cnuZq6JJivLnC5dH8ujlfgFTKIC62IL2FkuIzB6uAIl4BKBltNCafLZ6cwVFy
        7IHDxZ+hKbnAx5s3s83pdjnLUcG0Ct1MOv/+0g6hfuwLsHx9dC/CwJV8muNy8RIm5qICZkToH0tr
        Bl5o5mK953jvbx9+DWBNM6op+8jKGdbdcqjnG4d7LHng3oe+i4/DXUHBlh+4DBpWScPaCk3pK3Pi
        LDi+Ud82vpGu2XFJ4teGHAXt91YVNS1ZyTIwATRgB7uYJf+ZXYoouXhMQmz02BYkTAiBXWCYpc3J
        2W8xnM8aNNChhEbtxZB4uEOO3VFEDE1MDE1UDD/53kzM2JV04+VkBo78wDasCgRxx3EJ+y2Gptmy
        IDFMAWsuhsRjzknLjrLSZWFCaKFCeBn6PGCjSIYxZImuw2OCBwxfNfQqBG/vboGW2bIhwUsBa34L
        RL9/1UJnY0Jno0LnhLNJKFj/HnSWr8OT9n8tZXLazsNpXvrk551f/sgxgWIVvLwJPyY64cfEJ/xo
        wO2toqsldLMs9TCtZVTtOPb9Oyzz7Rm0iaA1EbR1LppYVxPr2uNYl4PFuhw81nXOfdblvh8+cGjL
        rMNjphVgtuqHVRUij68+5RnOtgZOen4N2ZnkLpYp+gxb8/GGRa5a5V9oHCyk5eAhrUvhsk93s2tM
        W6xClx/IIm8MpOQWUkTiKF0je3zBKMDZrluhiIwZmIwZ+aolfvH8L9JzBV4u8Q0DkzXg+xpadT1i
        9uV8S6zxsQhc0HBfgtbcT24iV3tzP8JVDhaucvBw1RlfVFp88dmAf5Ui8Bb/PJKQKL6CXMZoqB9G
        Kgn5qJszvU7SST3qzREBG/MbfjsfYYyI/Rp8BRJYhamGzhvZ4y1ONz0+1/WqnNF4RSbiNcOB34LP
        +xyyIomH30FrS+xNxK/edKNWih41u62oFzG8MmUVmviOkoMJhzUVMmSaxIFi5guwJk6gPAFhHfA3
        T049n/X4LPL5DaTyN1Aq8KXsaDOSqGJl1TnEB4WC8hzNBMtzNLNkxgyUMYM4IbWCjGkgX5p+5GR+
        hYVNyMTnY/78fvyefZqfzteeD2ULZDEwhYXc/YxKFBbtEUCtsAq+q0K9YLUwF1gKWB5jJsqY2YK9
        ckCGsV6NwgJqYD/ug8LSoR2sw+I6CIPAE8zhbhBCpmEGofxMDFqLiFZd7V73RcKdwvpLo6VD9lUK
        WCZjhgYyZmi1T2Ah9LAqVVcjiPholCOAsOyjxrqLqjIzWv6z5YSPYEDhFfzy2yXQKjNaS27XSnIi
        1ahQZyQmFZTxnwKWV16rt0xImaWANb8sEtf1KVVoBiRjBi5ksRT+snPLQhV95V85ZIe9gFi+CqO1
        oIj9XaQqrCA1hXpCaxlYGf4SsLzC5EQvQWZiCkhaBVqBAiugWqtQXgOoEeLgNOfl8dj768tjjrtj
        Co+pKsDS1c1K1ME+2257aG0ZJqgTUsDylJXVsiBrKwWs+dWR2No670FB616xeCKksLqwwuqKieez
        qxv+FXN2rcNjCgtwzetGJbbVPlPbO8f8jlpBYe8JvWVB3UVSwJo75g1EXRmwuiKei57xLkHqyoHV
        1c+x67LO7HoqQ6zXfgah/A4U1A7wfbax9i75IRF4WwM1g12qyrJbNhRLTAFrnv5M2DlFqXV1AuWz
        npzDAxCEvF24092A/bH4Q1u2fhN/Q32/X0PHVBlwEdftesXySuJu7+wvW0fb8ejb2vEoZMxAGTPw
        PkH7a38R+rZyKjNF5RLjXueC/fqpM+iP+z3I25bFUFbJMZqEEmxg8gyKffpAxJHEJiQ9gyosWHnA
        Ut1TQOwVf+91fkGILuEUThb6KoIZWPedgoL9C64GfcjmTAGfhEjRi+7HuEz6oZE1m5upsu7NuRoN
        e90xG/aHvUH/ElLfW5DUKZKnkU1PPzrKNehpBaspzqt9cd7waty7HPc7A6w88xk4u/T0GmUoxT0b
        CT4LIUFfAycttbqDrYs7+XprtBxG9bsirGofsCqOD2alTGIJ0h/0Cpk0sC+5ACvUvwNr3wEn+MVf
        lhl5AetI6fEp1Gx+Gxaxx4C0AVaR5sZYb2PYG+GLW/abN7kRWPHlOjz2bYGqOl2Dv60NNHZIYPbg
        2555PjsPv3AJDSxZhca+K+Is0OHvaiHuSkv1bSLTLyGnRfcy8psz7Dpycg3ZVwu4Sk1KYjPqzRiW
        jYXZWJiNhQnnAH3AinSXcORZAJhPh8tA+D7rXnP/axhA5/4mTo7eTztGugoZVlCOLkDrsJCR1u1D
        m6CPLpkFdZK3xnAu7DJi+TeXITvmMp3CKjRIIb+CnGdTwLmymGEIrKXVXjUMFZlaZ07npMf+wTrj
        sdM//jTusW6vP5h78Jzeac/pXXZ7WM93gIxaX2XPgR2UPUeFDWVBX2oORf/bOcJ/5L9Nk1a/44Uh
        EkHkYUG4FWDSJlv4hITV8QhgeNeLIpD4M6iCLhANszmYJe1ev97eBTg9jtrVfVM1QegcFSZVskk+
        zUINm3DKVO7didqp1Sy6uhyCGrFKvkcVflXawfaUtzPlHcW7fhxhHsknyIp2asMo5ez3QjfFik0S
        E2DTbNOn85Je4PK4LagvcFB+3RyK/reJ63bUtYwnH1uk8KZCrbkU3lPoD646Xqr0NpIciZZrQEUZ
        1d9V6Jde0d2vLpfUovvzdVd0afcC+v2gjtniVsL+3rd22BU/vA1Ofqndg8vC5+WOuJPhnZCRN98V
        CeC1EFHfnRtO7fa7g8iL/EXYP3rPrlzPF+y38JFPRSxnB++WwONlWPrM6Z8kj6bSc4drFGX40A3j
        IDEZtQXJSejHt0H6aBHrPLgVcpoepZnfn0VcRk740A9c8dc8PSp5ucBdeWCkMN0F1fRpewG19kgz
        5+/6OnXDzFA3LJC6/n3iZpZ1E2ZdA6hnWTdtlPr3iVtZ1i2TkPjHDHG7Tfhd7HaWuka3pIcZ2kco
        4zrZgmqFGAcXtBhxkHN9k7hBxvkW4hZAPMu5ZRESt7LEbULidpb4ISHx7D63juiIb+6Wrd/c2CR+
        RCb9RiHO7ew3tw/piGvZc24baXOTtA2cctkPTkcalE6LiPjWA9RWelDYxfYhtlWKEc8yvpXvwy1f
        pU20DQvSNrOMm5ScQ7u8IG1wr3wsuBOxzVKQOrRbNH2rAf353YHLI76w0xOr/uTpbwVJNwPBpzFW
        yfsMCk7S5bdc8skNSx744pEt0aGS4RcwiT3m+1GfXZuy7G03UySPfRuakhz/E+/em3lhAL3/CjCY
        vspvBPTCKaCyNLmLqXyPr/MqNPail96EB6FkF/GyuZAH9SbahkW8vsexOxVQ5vgTZCX9YDQk2Kst
        o72knydRlndc3jC0DCmDADrcuZywY5HoZelhLfeyGMoE4+wCF4tvsPmEYsR9ly93OM8jFut4yj6B
        481uoPdPAcGXx3vjPINS12/xRxn6PhuHEZgfvI5QjSbQNKQ35xJMlTb4Nea+Fz3mUgjPOHigWMh/
        zlgi6jf/jhPjRkeDxhtoCtsO3WOGwQIO7KjkBewyfICaKj2BKnvB49jz3Z+w43EJCUZkuM+DiXDB
        HZTCKm2789SfZjTunJ7m6miTYry5oufR/GqZ/JsNvWhyLVDTfAPpLZQjnzlYsRPxCkB5Z6Mx+WD0
        bhhEyVEHTkZ/hqbkAp/N3gxmp9vlLEex0ip0M6YdaHiiYR1PNLjlSTxjF0JK70FgY48zCBWMad+5
        ga6qNqmj884vf+B25hp4mfPMdQ2cZ66jQ1OKTLWs5dCUHJuviHRj+2aowzayCLyJF7Lz2HPDLzKE
        mN/AKX98yq79/lVJ+Pjq09k5LuFr4OVNx9RbBsReClj3sUh0y6tYug1Mug1YusNHl/0WhvLaw0IA
        GYTyR4Dvq1zX4uQ2jJaJDY1cAjaTspXUdWTF1cSk2oTj04lxLYKJSK7EX76IKMKiplkcTLaRkPBR
        FbJdZGRonWXbNFsWJNspYM1nUxAO2lEq2xYm2xbcvizk/4mfRuWcpgOghRZgc3Zew8bu4YBONcyS
        xuL80Ge5ZbZsSN5TwGYWoLL2IllhtjGZt+GCnNtwxkbCf3iEOsqtgRO3a95XqS5vBJSJjoAy8RFQ
        wOfX3oTYURy1tYxiHse+f4cNe3kGbSKWTcRynYsmttjEFvc4tuhgsUUHjy0+NUo+8W5vw8lNnt7K
        zyh7Pj6UOjtuyM4kd7E02WfYmk/dJbZSSLtlZfe+jokIHKA7EUHwyE7C5E1BAVlHIB1us//iQRv6
        39+otYmIhLkfUWsHi2s5eFzrhPuCXXDXnX8+6NBYhS//xMjbP4jYbB2LwAVt1iVozQNDFiIcFn5e
        0PYAze56ExMOODx0NYn4vRey3uR66f69x5zH2/H2OgScw98Le3ppTfJC05nrfTQV8XaVH7rpQjOf
        5lConfYgHtnYm1eLPWJ22hpCBeFYWlupSGzhtawoOH3qAB57sr8yc4icWIeqzLlyBv8VmffXzG9+
        C15iSJbPiUf7QWtL7H/DGwTTzX0peo7ttqJexPDamVVo4qtNDiYc1tTwkGkSBwoDL8Aaz7rymHrG
        Kgpvlxe4GXPEhPuYt3gbFuY8RBzHZeX1kyjkUlYpR2Pb0up+NAOs+9GMkhnTUcb02qdCEbt2c8zm
        y6+4sPmt+PTWYxGECy0kIjZeuqE+So/HfgQWJr2IjakyYFcYeiWqLJcLuS6qUaHOMFsalMeVApbH
        mNHSsfHUS0BlyfDlKLOP3+fsI6rI8Bk1+RWZDkmrfox3HnLZ79de5GNNVtbA666qaO0kWmo7X9HJ
        azE1UB+kgOUxZrUMKN8nBay5B5aw4IR4oFXmNg+5UedQoHjFMvJm7CSUct4ACRK2LArxCPOaK6w3
        blnNxV1H9UKp1a96y4A0aQpY8yQH4qQ4pUrLgOTVgAW253szEbIuf2rZikXYt6JVkOCwc+C1uRru
        ViVv2GCVvFHm1dCwWiZUT5oC1tzPdYQosCPcz6XyejiAmjUOTmEF9lXypzrdM57YUbOI/73QSlBz
        3lfRsW0BXMz1jxUpIFp7jFrd7t0V0tRaJqTQUsDyGLNbFmQqpoA1V2gakvmm7YPbvgups+4p3pHE
        dR/ZRTibJW86xfqRrGNgPi/Kac777KXaiyiowt4GGtjLJAUsjzGjZUEWWApY9zz5mvi8HEhdObC6
        Og/95CbILsP7MAqgHJosRvnZuntuY9HGOvctNWLHZiwKGbNbNmRhpYDKWu3U88qo0sY6gbJeT87x
        1Ages1PJH3yBzcRYgy+/DHSfFcxehA/2tomNQsYMlDED766zvxdCwp5lOe0rRSUT417ngv36qTPo
        j/s9KBCZxVBWzTGahBJs+/EMCp4SfawYaQmnsFzlAUt0TwHB2sixc3V5lqMZ3hq8wplHX0UwE1gd
        XQoKjoG7cq4+jfAXXod/Ei5Fr70fgz3pa9BrNeFTZUWcczUa9rpjNuwPe4P+JWR/bkFSp2Sexk09
        /ego15CqFaymbK/2ZXvDq3HvctzvDDA9+QycXXp6fTKU4p6NBJ+FUPuPNXDSIqw72Oa4k6+3Gcth
        ar8rwqr2Acs6/mBWyiRW5/FBr5BJA/uSC7BC/WWx9rK5u8V3vvji4dqLRK5+8StYmLUB+BB0Cy/Z
        B0I+CcweNIDocv/eC1g/mFyDHposBvZ9keuuDkYmgI9rtWlpfV4zMNV3HchpybyM/OYMmo6cXEN2
        xQKuUlOK2Hx4MwZVY1k1llVjWcEn/gesXHUJB+ZWQMfKyShXlOeMf/3qTXkAh3m+IWzVCLsWZJAm
        5+zHuuXwp0P0/oijkP0Sy/ALD6DDJYOQZ93gOYqYhY1Um1slGG5nTuekx/7BOuOx0z/+NO6xbq8/
        mLuVnN5pz+lddntYU2+AjFoHWs+BvWY9R4WBY0Ffag6loN8oHlQn/+0c2lidNR+JIPKwgpQVYNKe
        UHgL/NX+92A4zIsikPgzqJouuQ2zB1X00VxPtgFO/aN2dd9UTdQ0R4JalWySd9JVwybpsK71phfA
        7jxsV7Xo6oLcNWKVfI8q/Kq0fcDX84CAnWq3FU1gQGTUjyPMXfgEWdFObRilnG5CGS4oyyRBQ0bU
        uZ2kFzhowpk1VnKBwwtpyX+buIxEXfVYjpqqym8q1JpL4T2F/uCq46VKbyP5eiCbUO3UafV3Ffql
        V3T3q8sltej+fN0VXdq9gH4/qGO2uJWwv/etHXbFD2+Dk19q9+Cy8Hm5I+5keCdk5M13RQJ4LUTU
        d+cGdbv97iDyIn9RirtsThKykZiErBs+hlEC/24JPl5Gjc+c/knyaCo9d7hGU4YP3TAOEqNRWxCd
        hH58G6SPFiPXDm6FnKaHaYaDWcRl5IQP/cAVf80zoZLXC9yVB0YK011QTZ+2F1BrjzRz/ravUzfM
        DHXDAqnr3yduZlk3YdY1gHqWddNGqX+fuJVl3TIJiX/MELfbhN/Fbmepa3RLepihfYQyrpMtqFaI
        cXBBixEHOdc3iRtknG8hbgHEs5xbFiFxK0vcJiRuZ4kfEhLP7nPriI745m7Z+s2NTeJHZNJvFOLc
        zn5z+5COuJY957aRNjdJ28Apl/3gdKRB6bSIiG89QG2lB4VdbB9iW6UY8SzjW/k+3PJV2kTbsCBt
        M8u4Sck5tMsL0gb3yseCOxHbLAWpQ7tF07ca0J/fHbg84gs7PbHqT57+VpB2MxB8GmPlpc+gYP0M
        v+WST25Y8sAXj2yJDtXQvIBJ7DPfj6Lh2tQKb7+bIv2ltiMqScM/8e69mRcG0DdYAUZLlYJHLL//
        CVJZutzFVL7HV3sVGszzjX1vOdZs3inVT5umuthE7FeQidf7OHanAptxlEJW0+ESiUxoy9AE6edJ
        FOgdlzcMrRzKIIBNeZODzfVC5gqfdaRMBBzqxbsFS5m4nF3gwvINFnz921sRRWwQhrcepBAzCMpe
        2vFmN9Abp4Cg63M6lWI2S6hhtWDfoKlLrvijDH2fjcMIzBpeR6hmrpONtGJbQKnSBb/G3Peix1zq
        4BkHDx4L+c8ZGybIaAh5BUFhf5x7zDRYwIGBYi5v2aknZ9A5tAqt7DWPY893f8KOxSUk9qpXXxcx
        M3YaThJgF/mBDRSlfWKeGqqMxp3T01wtWFKMN1etPJpfOpN/s6EXTa4F2uBnA+kt1BGfOVghFPEK
        jLEGYeQzvrthECUHHjjk+xmakgt8zHgzY5xul7MchUyr0M3EcaDLjIa1mdHgm/b78XvWm9w8hDKC
        MhUyCHWcw6Sqm/rovPPLH9D6LAHLHMWta+Aobl2rfQNX4hlrOTZcEYnGGngOdfj2w+W8SP00/tOb
        8RtoMNEGSvl9p4mlGu3hW978RR2dv6hvm7/4wtcFFuBNtHxXLIIGJoIGKoJn8XzohJzIcAaZgOvw
        xO0kSmisrvRAzdHleBW8zMGEpgEOJjSN+h+uBXRONVJtYlJtwgfrIpL0cRKFkh1zf7KMMf3NIYv/
        FeTyJ/+Ryjtg2x+WetSaJjinKgWs+VGLfv+ya6OycmZh4mih4jiIJ+w49Gb3QkKu73V4bNGRVTdK
        mqyy3/btjrOWXohJA2HraoTOROxb871VRS+NrETZmODZcCpOOJuEgs2Hq4UP/LE19G4gh/p2POz0
        A/a7btOXVtbw9NtxitAPbI7CxeFvLUh3HPv+ncD6Vj6BNgG5JiC3zkUTOmtCZ3scOnOw0JmTI3QW
        Bvya/R6GroxvodDZOkL5oTPygvfx1aezc9xBtwZOeoIN2ZnkLpZk+gxbc9OnCGfl3z8cLMDl4AGu
        dADH7+KvfBM7nhDKv3HkayxAKhhVe/ZLEgXkOq7vR7jJwcJNDh5uOg4fXTbgUvIvAlOB6wikjeKV
        tIkhtoTHInBBM3gJWnMXMTAywNwP0TAx0TBz+qq6cXJrvbvDcgE3cbDlB7yVhlZdHyWy7KQCMheI
        OJJYmcQzaM1lrk5HEvVQtU++NxMz9pvn+3wm5qHOr1oIyd5LmGUMWduhYRxdKAMeJ7K31xLCeGTO
        1s3ljKYrMpGumaz7FvzF2Dx54uFz0NoSe+LwLrl0w0+KHkG7ragXMbxIZBWa+EaSgwmHNcUqZJrE
        gTxfC7DGx648xWUd8HfuCvYbD1jn5gaTjSwG8ejj0r8ALbVdfYFECftKy1w0Eyxz0cz6MFa3GwCh
        u4l4skDma0MSgU+ndOLZjJ3I+PYWi0usw5efkUirEGiV1a5JWiS8KdQIVkuHwgApYKmM6ShjeuMZ
        L0lV6ZCs6rCwngp5mzbGYiNxt3C0cf8eq2V4BbkCT/keKzFa3gqqRIU1jSZa02huq2lUyJjR0qEc
        2BSw5krMQkINFhxqUKrIRpD7dARPXj8RD+KRXcSJ+gnAwRtrCJipjTTVPKqTZaMs6EGiAFUWa2KV
        mmWypLUM6HKYApLWB9VeWdHMDn/pi0P714BP8MvQ5wE79b0gCr9+hYInGYzyU3VyTO+puX9s57AH
        uWYwWyamGZaA5TFmtUzI8EsBa+7PAk5/9PA/70Exnl4hdTWATIsBbFsccxnMbSX+RYL9Olfhyy9r
        LyjAJdlCe3G1VFh1b7UsqMIiBSyPMaNlQVo0Bax5KjRx550cY4ULxAshhdU9xS+DQTDXP3JyLaIo
        xK6DGRTMwgL8hob5BmyivXDqK+xaoLcsqC9FClgeY1bLhiysFLBpp1CaB8uBdrEDK61BGASeYCf8
        S4CFDTMI5bvcaT1YxFYb6XV1D5McLMixbdklsmQbLRuysFLAmltYhA3ulHqvTqB81ZNzOL1BTKeJ
        3rmYdHxfYDfCDRRMWQGuAEMvrbGoSnVFq0r37lJoa2gzGm1bMxqFjFkoY9Zb6JJDmOaQ04OlqOhh
        3OtcsF8/dQb9cb8HKdEshrJ6jNEklGALj2dQ0FK8+h3vtbACrLD05AFLzE0BwbzfXucX/D1XoRUO
        7lmMkcEcCikolrd9EM9z+X0vSHAjGQuF9ZSfv5WXKfhE+zHPkr5cvHaDLVVWwjlXo2GvO2bD/rA3
        6F9CR8EWJHUK6Wme0tOPjnJNYVrBasr1al+uN7wa9y7H/c4AK9h8Bs4uPb1OGUpxn4gtn2HjXNfA
        SYuv7mBL5U6+3mgsh4H+rgir2gesgOKDWSmTWOr0B71CJg3sSy7ACvXwwFp4wLMU+OyOS/ZJ/if2
        /oammWQxyuj3tJ5ZBXiIbAukBeTyJDCFGgNjfYHRherfPw1d7npfYxGAZsxWNOJ2DxA5E/jSZnvV
        jC6n30BOW+Zl5Ddn0nTkBBpZtoSr1JgiNiDejEnV2FaNbdXYVuiRfQWFC67geEGOODnmoHyeahOy
        y+XffwoJGW0voubpibRb/6f1kx5JSLBoB+W9vQ0xDpeFgtqMdaT0xOQaOre2ouXZCPBwNNK9UP36
        5QjOYBPXJxG/90I2TFuxcf8ec/i/gJhnDYGYlW4qWUN1pv2Z0znpsX+wznjs9I8/jXus2+sP5q5H
        p3fac3qX3R7W+h0go9bJ2nNgz2rPUWECW9CXsnpKWsjmETPi36ZJGdnxvhcl93QPiz+tAJP2C8MH
        JaxOSQDVqBdFIPFnUAVFBQ2zOZglnV23niwPOIaO2tV9UzVR+ByJlFWyma+1fmVskg5YWO+lCuzO
        w3ZVi06QOFF/Vsn3qMKvmq/jbq6dioYyqmqQ3vXjCHMoP0FWtFMbRlFGc+9RC9ijVrtykwSNVSme
        CrXbBQ6ag2eNlVzg8KpG8t8mLk5S1/khR6Z75TcVas2l8J5Cf3DV8VKlt5G8TvoqikrvKvRLr+ju
        V5dLatH9+bofurR7Af1+UMcs+ezIPbhv7bArfngbnPxSuweXhc/LHXEnwzshI2++KxLAayGivju3
        +9vtdweRF/mLk5RLP3xgP8dBQjcM2LHkN+JWBAfvlhjjZWrBmdM/SR5NpecO18jK8KEbxkFiN2oL
        upPQj2+D9NEi0/DgVshpep5mmJhFXEZO+NAPXPHXPKidvGHgrjwwUpjugmr6tL2AWnukmfMXfp26
        YWaoGxZIXf8+cTPLugmzrgHUs6ybNkr9+8StLOuWSUj8Y4a43Sb8LnY7S12jW9LDDO0jlHGdbEG1
        QoyDC1qMOMi5vkncION8C3ELIJ7l3LIIiVtZ4jYhcTtL/JCQeHafW0d0xDd3y9ZvbmwSPyKTfqMQ
        53b2m9uHdMS17Dm3jbS5SdoGTrnsB6cjDUqnRUR86wFqKz0o7GL7ENsqxYhnGd/K9+GWr9Im2oYF
        aZtZxk1KzqFdXpA2uFc+FtyJ2GYpSB3aLZq+1YD+/O7A5RFf2OmJVX/y9LeCzJuB4NMYq0R+BgUz
        Nfktl3xyw5IHvnhkS3QoWfMFTGK3+X7Ul9emrPzF6yniJH4RV0nFxol3782S34G+xAow6FbgwSNW
        CvIEqSxv7mIq3+NrvgoNZm+HAb9m40QWebJ5sQ5NmzjEq3scu1MRQc6iFLKSDjkakuWlLdO8SD9P
        ojTvuLxhaElZBgFsMhHGgXsdJoDs1BO+C5XobuAoE4yzC1wsvsGCB5tw3Uf2O3d94U2vMWW7jqHs
        tR1vdgO9cwoI+junUylms4QaViL4DZq6Eo8/ytD32TiMwFThdYRK9MBHG2lFuoBSpQl+jbnvRY+5
        lMEzDrZHCvcPUtNc6R47+hdw2AteeH8JSMulgMpe7jj2fPcn7PhbQoLxVC+aXCf/ZqfhJIGG3nUT
        R2mzoKeuOqNx5/Q0Vx+eFOPNFayP5lfK+QIsVkJgI7e3IL2FUvIzB6t0Il4BKOlsNCYf8N4Ngyg5
        3MAJ78/QlFzgM+abAfN0u5zlqFRahW7GzQMdbDSshY0GJzWIwJt4Iev4k7QrTYSNRH0BsX7jUAtN
        kStzkLqugYPUda32gz2LTPErI5MzK186JoY67LML/XnT8DHsg84g/CBih3g/rj6dnePNdNfAyxvX
        q6NzhPVtc4Tr1oz7ECjY2wepNjCpNmAnJF909fhqBGwYyiiccCmFhKY0vYha/pC5t33AGkbLBEfk
        LgBrLop1OWBNTBRNeBCtcOcuQ+ljPRrXwMufmL2vh+vovPPLH/jhugZe3vhDs2VBEp0CYt10CsyT
        qN2kC6USbWESbcGt1+ZZGGx8zSc34GyeLAYm14Dxoh+WNFzwhzaaLbNlQ3KdAtZ9gg3thEDSfhxZ
        obUx2bbzjY0/Fr7/IKJrzIW7iUPcOW9f5bu8EVImOkLKxEdI7e+ITgMRQAMWQIrDtZYxwOPY9++w
        PLxn0Cbe18T71rloInNNZG6PI3MOFplz8MjcH3EUsj94wKfeF6ihdAah/NuNgur+hQcBdjUQn1tD
        dia5i+WoPsPWPABX5D60+3YoIm86Jm9wCO4q8mbs6p/nXMrwAer4vI6ALTxlu6J8DSpIRYPSP7m/
        V3BCYVB4/XawuJWDx616XyVfzloM2CDZ3jxtaT6FzqHXsLENAdy7dEtJ1w5im3gsAhc0iJegdRcY
        5Mqs41dmtSeIiYkNHGP6dT7MywtYP5hc+wKy8zdQsA0AOE10TZHVRikihbLy6y0ixF4l0sagmdMI
        mnk1hwKzIUSwOBY+shMxk+HMA9PBt+OVMeOwcM+9Uk2LAnekmntmi3C2a8vPz6WNPywy9bCZ3/wW
        PMbnkK1IPOAQWltiXxzeZ5dufErR02y3FfUihlehrEIT30RyMOGwphqGTJM40MV/AdZ42ZXH17Nd
        P3z2B5eB8LGo1Sp4/RLuVX5JWmo7Hw8KinA0EyzC0cySGTNQxozaByeAm7NFP/czv5rSIFnVjvMk
        L49D3/fAWZTr8BW4lEhVFTG1PO4u2vbVJekEq4VlcaaA5TFmoqWM5lsoZbQQR58FO/pyTP/Mr7B0
        SMZ03LqI5Tw4eiz5rS8iqBfWBgrpoOkKrJiCiqEU3gqqVIUFkUZLhwoEUsBSKzU1tFITVVpF7Jhy
        lBZQxITWMOWYOFUg5Rxyks6hwIi3781EyH5etjKIpZjGHhTr3oqHqS7k6DLewHWO1n4rGIVRqCFs
        tJbb3lbLrbCyNdFI0K01Bax5HVxdLocGJA8GLBAd/94L2C/e7RcZxli/xw2U8tNy9tnW2jXQu+fe
        LMNoGRZY8W6UaWsZVsvEFNYSENq1RXpP1E5hKbW1BpA8DGCB6C6zOWZcsgvuu2HAsZYY2/HK74ex
        z7YWreoqyJtCDWG3TMjWSgHL6zlgtSzompgC1j2JrYDXrQpbqwvJQxcWiP6NYEPuusmjCGuxn8Vo
        1NXexTQVagWjZUKWVgpYXisFvWVBllYKWHN1VZeroQOpKwdWV79zP2L/Er4fYHHDdfjyM2zJY3N5
        pjo3TnjTblmYuloClqeurJYNMZYCKmufU9JEBmAcwz5cDE+gfNWTc1QgRp7PZ2wUcd/nEqqbymKU
        HzOk9TwV9BX9qKkOlg02pEkBy+uUg7XJsRtVtaKEoASH857aWoxxr3PBfv3UGfTH/R4UZMxiKKvD
        GE1CCTbveAYFP30/T/e3VWiFRScPmM2aAoInzNi5ujzDGuQsIRXOAPoqgpnAxgCloOCgnCvn6hNY
        RLSEfBIoRa+6H4Ms6atXazrRUmUlm3M1Gva6YzbsD3uD/iWk0rcgqVMrTwOXnn50lGtM0wpWU25X
        +3K74dW4dznudwaYrnwGzi49vWYZSnHPRoLPMCfzGjhp8dQdbHHcyddbheUwsd8VYVX7gFVofDAr
        ZRLLzP6gV8ikgX3JBVihvhtY2w24D3QYBJ5gDp/dxjNQYDZxiDNgsFwqoBlUArMH33jhGB56877Z
        YLFcFoO4Fy+WZgt8X6u9av2WU+Cf0/h4GfnN2SAdOcES2BZwlVo/xCf+m7GBGmOoMYYaYwg9qC/6
        0Mjm/gF9eBrr2TSvIhWsy2dRcozHkwlUFbENa6teUJJovG4/IUMUUFrK7LUrKPB/heccQ5bFyShn
        PV9X8sD1RY5yvmeMPMsPlyKTr5pSK/DM6Zz02D9YZzx2+sefxj3W7fUHc7eS0zvtOb3Lbg9rzA2Q
        UetA6zmw16znqLCWchTD0rf1xONU5L+dQ67VXQ2iectKrGnjCjBpLye8jf1qD3vQ6+5FEUj8GVRB
        OlLDbA5mSQeXrVe7AqfHUbu6b6omTpoj06NKNvP1dq6MTdLe3+uVS8DuPGxXtejqQtw1YpV8jyr8
        qrh6yr1TbWCn2u3qBo10/TjCfI9PkBXt1IZRyo7XheIFFZsk6IVWwQwRugscNKXMGiu5wOE50eS/
        TVw+om62TI5M5MpvKtSaS+E9hf7gquOlSm8jmXv0Jc+V3lXol17R3a8ul9Si+/N1V3Rp9wL6/aCO
        2eJWwv7et3bYFT+8DU5+qd2Dy8Ln5Y64k+GdkJE33xUJ4LUQUd+d303b7XcHkRf5CyYWDfLZcRxF
        gg1lOLtLfiCUs4N3S4zxMgp95vRPkkdT6bnDNbIyfOiGcZDYjdqC7iT049sgfbQolz24FXKanqcZ
        JmYRl5ETPvQTHv5KwPXkDQN35YGRwnQXVNOn7QXU2iPNnL/w69QNM0PdsEDq+veJm1nWTZh1DaCe
        Zd20UerfJ25lWbdMQuIfM8TtNuF3sdtZ6hrdkh5maB+hjOtkC6oVYhxc0GLEQc71TeIGGedbiFsA
        8SznlkVI3MoStwmJ21nih4TEs/vcOqIjvrlbtn5zY5P4EZn0G4U4t7Pf3D6kI65lz7ltpM1N0jZw
        ymU/OB1pUDotIuJbD1Bb6UFhF9uH2FYpRjzL+Fa+D7d8lTbRNixI28wyblJyDu3ygrTBvfKx4E7E
        NktB6tBu0fStBvTndwcuj/jCTk+s+pOnvxVk3gwEn8ZYrekzKHZLGvNbLvnkhiUPfPHIluhQUesL
        mMRu8/2oIK5N4fCL11Pkfv0irpLk/hPv3pt5YQB9iRVg8EPw4BGrGniCVJY3dzGV7/E1X4UGWxuE
        EWedG+82lFCO9jo88aoex+5UQGM/niCrmSOLRHy1ZciX9PMkyvKOyxuGVh1lEEDf12zGH9kwQYOc
        YCvQyoTg7AIXgW+waI2iK9iI+1FyIs2usRrFdQxlr+14sxvonVNAdCoYPDz9cmV4OmlpFn+Uoe+z
        caJMsITgdYRqpL4N9ASfA6mS+l9j7nvRYy7Bf8bBo8JC/nO2EOgcrX22oSlsgXOPHfsLOOzFL7y/
        BNQ6LgVU9nLHsee7P2FH4BISe8Grr4twGDsNJwkw9KobKEpbwDz1ShmNO6enubqrpBhvrqp5NL9M
        Jv9mQy+aXAvMDt+C9Bbqjc8crMaJeAXGWM8v8rHb3TCIkgMPnLv9DE3JBT75uxn7TbfLWY4apVXo
        Zgj495d2CE1aWICh2QfJ1WcsE/svxrqbZBCwtrOU6Zm7t3Yt1GC0zMHW4KxYDZ8Vu78N6gnHLubY
        GUVET8dET4cziQSPWSd5zSAMIT9FBgETPWBqnWHut+ghbuWrT3n6uK6BlzpQVUcHquq1l2wN8TC2
        90O2DUy2Dbgz23Iq6t9chuxf3HcX/3TvOWQdvIJcwXG745waVRI/Ou/88gcu8WvgZc4bNA1w3qBp
        1H6EMuGwGdIKjKwYm5i0m7A72pvwIJTzSPBkKbtyIjDv9AuYxD0DayzntTjZTbNlQXKeAtZczgmX
        V/G5bmGSbqGSfub5zIldP3yAvBsr0D+IRJc3AMVs2ZDIpYCY5VRguGP9jla1ImdjImejItfzPXYm
        vdvZF8inuQZexzluP/RBapvgWKMUsOZX5MP3gFzPgcrrD1HLMONx7Pt32HSQZ9AmpNiEFNe5aIJ/
        TfBvj4N/Dhb8c/Dg39W8T+34T+5iqnMNHDt5kSzzo+q6MyyMHNgaIj6zhomdmnxL6NB6hq275wAx
        eGzc4KFt25YVJB2TNzji54hg4eT7yOahPJ9PIPqbSOVHAcg7zShx3xeRQkonCdC9W6soFleAs123
        QhGJMzCJg+Nw/fulVz1gVxM+//OrxiHbYCseJnfAtza0qrqNKPECFLPmxyJwQVN+CVrzs89Azj7j
        /R5EyBwsQubgEbJ0JsKY+5MwinJMUXjGKN/eJO8DuC9nXoBXzwQr1TO1zkWhO//gbZFf7rrQKKo5
        FMbqJ9+biRm78vnfy+PsC7bq2/GwLQCMRdc/VuNMRzcBPGRvfxMxkKPGeq8oYlTOKMEiEwSb4cVv
        wesNeWyIvTXQVNEhsT8RN0Do5ssUPYJ2W1EvYnixzio08Z0kBxMOa4qGyDSJA7VZXYA1kQLKnrWI
        yyC8XVqBM9b/svxr6RERf7ccAe2Z75KowLOys21J60hUy93OR4mCKifNBqucNLtkxiyUMav2TinC
        8qsc0wHzqzQNki8NFrChkJNH1pViNnvwJlD51QZK+dllBcW4JCVDe+wUVKgKy7e0Fua4SwHLU1l2
        S8dU1hKw5qmwJuLcMGHnRo6ZOPnVlg7tYh1WW/8SN4L1fH92G0ro8p1BwFQWUDOqm5XYRcQqhtoG
        LEpPodIyWjpkZ6WA5TFmtwwo2psCYgOvAcVQ+/x9mknIL93uIeKjEV7kHngTL2T9v/k09iSmtLYg
        lV8+Q6tqiC03UqWaY/ZKSWWzGqgbUsDyGDNbBmRppYA1t7SIMxaIJwBmvjgkE8ZxrqayF17Ap/yB
        w11lvyFgSw9EzA29ImumoFrYZ3WqVDOAlf7mtkp/hYzZLRMyAFNAZWVp5agsIP3g4z5cDAdQGuXg
        FBYILgPh++z38M+JB7mzshiNhbV311alDQswrZACllfWrbUsyMmWAjY5oaVZWF1IZXVhleWEs0k4
        70I+uRFYTmgWo47NBwvXVTQO+LnIW6husIgYa/pGlBLfcyBJcGBR+M2TU89nV/8851Ji3Vo2UDCL
        CPjCuvUWnOVv2+dk2Wg/GXtbPxmFjBktCzLVUsCaZ+oTR/eUWkQnUCbqyTlsDQi5zJNyA/avRYJU
        WnvmTSEX1Ov4db/gNekKZbbSUciYhjKmvYUeP5QWWD6PlKJCh3Gvc8F+/dQZ9Mf9HhQuzGIoq8EY
        TUIJNh95BsU+faGaOXWlJg9YknoKWMNXPBGLwT3YjKQUVPFrqpOo/ZjxST/hsqbDPlXWsDlXo2Gv
        O2bD/rA36F9CV+otSOpUy9NEqqcfHeWaY7WC1RTa1b7Qbng17l2O+50BVmr5DJxdenrNMpTino0E
        n2EjbtfAScum7mB7406+3ugsh5n9rgir2geoqcMCrEImdYxJvUImDexLLsAKtdDFOujioWFfsFMu
        o2twq2YQiN2gWMQOCNrMhxNX/3UX87B+TjaUN+UBPEDrGwJxRjaWJou42KxVq7eckv6cRsfLyG/O
        9ujICTTXeQlXqdVDfNK/GdunMYIaI6gxgtBj+gqKB1/B8eAcwWtsEEg8Yw73gtnXUEJd7DIIOdoM
        ER/+6kwr6jXLEbvDEo6WfVRvH9n4evmn9HjsY6lHL+LmWcndgmvr9hmwjGYbTF9BktDKsAfPnM5J
        j/2DdcZjp3/8adxj3V5/MHcsOb3TntO77PawxuIAGbUutJ4D+816jgq7yYK+lNVT8du5lC3xb9NU
        x+14SYhEEHlYjGEFmLSPE96Gf7UHP3iYelEEEn8GrazHe8MsfbvY9f4gwEl01K7um6qJluZIYKuS
        TfIG0mrYhHNxcu/OQ2B3HrarWnR1Ye4asUq+RxV+VdqBE+sVc8BOtZUUKqCe7jjCvJBPkBXt1IZR
        gjlwuzkPKjZJdrwcF84TJb3AQVPWrLGSCxyeaEj+28QZ2+pqwcjnAyi8qVBrLoX3FPqDq46XKr2N
        5O5VNb1J0V2FfukV3f3qckktuj9f92mXdi+g3w/qmC1uJezvfWuHXfHD2+Dkl9o9uCx8Xu6IOxne
        CRl5812RAF4LEfXduRel3X53EHmRvwjz/fNk3l2k60WPbMDlzezg3RJ0vAxEnzn9k+TRVHrucI2e
        DB+6YRwkBqO2IDgJ/fg2SB8tOuUe3Ao5TQ/SzK/PIi4jJ3zoB674KwHXk1cL3JUHRgrTXVBNn7YX
        UGuPNHP+pq9TN8wMdcMCqevfJ25mWTdh1jWAepZ100apf5+4lWXdMgmJf8wQt9uE38VuZ6lrdEt6
        mKF9hDKuky2oVohxcEGLEQc51zeJG2ScbyFuAcSznFsWIXErS9wmJG5niR8SEs/uc+uIjvjmbtn6
        zY1N4kdk0m8U4tzOfnP7kI64lj3ntpE2N0nbwCmX/eB0pEHptIiIbz1AbaUHhV1sH2JbpRjxLONb
        +T7c8lXaRNuwIG0zy7hJyTm0ywvSBvfKx4I7EdssBalDu0XTtxrQn98duDziCzs9sepPnv5WkHIz
        EHwaY2Wmz6Dg9CN+yyWf3LDkgS+Su8wCHapnfQGT2F++H8XDtakZ3ryXIjmrm0hKMvpPvHtv5oUB
        9O4rwKAHgQePWKnAE6SyFLmLqXyPr/IqNOg8m3tA2O9h6Mr4Fhu1toZAvK7HsTsVUJ7xE2Q1U5KR
        qIO2DDuQfp5EQd4lYsXQYqMMArYnLgR3wwc2imRy4LFhgg7tvS1YysTi7AIXim+w2Ov3bwQbh76f
        UIQCDevwyl7Z8WY30PumgNjLXuJNPi5XRpyTVmfxR5l8vuQbRmAm8DpCNe2zD4H+2YfK5P/XmPvJ
        GZtLBTzj1LLLzT121C/gwGAvl7fs1JMz6LxZhVb2msex57s/YcffEhKMsXCfBxPhgvslhVXa3+Wp
        Ecpo3Dk9zdU6JcV4c6XLo/l1Mfk3G3qJiSWw7jxbkN5CUfGZg5UvEa8AlEk2GpNP0+6GQZQcaeA4
        7WdoSi7wgd7NNG+6Xc5ylB+tQjezvYH+JRrWwETDbWWXXfAv2H5ZAa7jhKOdp9i85Ie6+nR2/u9Y
        b2MTYtfAyxxtrWvgaGtdq/3IRcJRQDk2XhGJ1jGJ1vGhizxmv4j5pwOVcBYDcxIDX1j/WFJ7+R9a
        snW9ZWCjqZeANW+pDDgpDqvI4M4KrIHJtYHK9a/xvFQ8YBdCSu9B+JBlvQWp/MEWu/ZaV7X8o/PO
        L3/g0r0GXt4IPwOdLWhsmy1YN+kmnomlVMJNTMJNuK3QYmCD+OKzMx7fy+RUhq5QW7CwTQCIkn5Y
        hYz/aCe4abYsAxzIZxnNlBeF7QOywmthMm6hMj6IJ+xEzGQ480BvaBajke1aybZloqOlzG2jpV4I
        wwOR+ka2vyfbNibbNizbYpb8Z3bKPflFhuENlpCWxcE8a4DnxTDfgnzDkl2f6Up1k2nCKxeFPNcy
        EHoc+/6dCLAweAraBD2boOc6F014sglP7nF40sHCkw4enuz4917AfhazWXwH6a81+Apm+ObsWkB6
        xAzZmeQulkP7DIu1jS4wxrCW/kLS5lnZXa9jwgFH+gYLx5/2N5chu5JuvBz3Cg2LfRG1/NhfvqYO
        pAJDGXXcXxEhnEGqVDwMTDwMPBAehIttLiK23O8f7xf/j/8Hq+H6DgHsog50fTeMqpqOKfGgFbOc
        xyJwQbN5CVpzJ3gRznbdFkWk0sSkEg5yXcyLIkfCf3iELsNr4OUfTvkkjlIkCpUq1FskinjAyheJ
        LjQUag4FNijkPhvEX76EE8hhvAa+5xecUrXgjtkczaD5QkZeObMBi4wEbKYQvwX/MRT/OSee/get
        LbFnDjc06MbEFD3JdltRL2J4Yc4qNPGNIwcTDmsKhMg0iQMFARdgjc9defA+0+sk8mbsnD9EUkAb
        ZB2+/NSkHM2tS/+WuRpFq3NXKi0p0nSwpEgrudZJs1DGrPo7eJEYiAXHQGiG6L30xaFdrB3DYz3j
        L0vPbMCO41k077oFOay2odWvMoLEhiyFWmG/gUItYbQ0KIsrBSyPMbuF+TBSwLp7whH1pcPqi3iE
        TKaEDlJfOqy+OrdhYj/Fkxsfu16vgpdvbdGqBGJrCw8j11Nd6VpLh0KkKWB5jBktA8r7SQEbT2sp
        ltYIIj6HAmPFwnUfmSPcr/MvB7XnXEMov2MErYKhpbZr7gkJbwp1gonqBHObTlBYTqu3DOhqmAI2
        yqoUu8qA5ME4zlssfxxLFwysbqBUEFzdB6VQkjdr54CHAs1gaqBmMEtVWTbaAcDGOwAUqempXbWR
        UvtqAPmeB6d5WvQec/8r6HlfA8dsq4rmn9b9Krhvbncz0T9QVl4KWGobAw1tY6AprCctR1ERVroq
        VVRdSFF18SiZL27Z6JrPvVCP2EjCNQTMrgKSAXWtmqvbzilwSh3te6eurJYFebNTwPI6M+gtG2Is
        BWy6rhScEl8g7RxSWc5pvokgV/88eXgUEp8I8oyw14nntVeAe6eyLKNlQU6iFLC8xhMG2njCwBtP
        7G8T17q42k+gLNWTc7xGJhIhOxbyVvwZYlUyawjlRwapVQJtXhetX20PY4OWDeqFFJCEMczpAPgc
        3oY91IPsoZ7auolxr3PBfv3UGfTH/R6k8rIYymomRpMQbUj9DArWwV/9Drni5mAKS0IeMNMyBcRe
        7fdeB7Kzl3AKRxV9FcFMYNOKUlCwautq0D/JUbW1Cv4kSIpeej9ma9JXltZmyKbK+jLnajTsdcds
        2B/2Bv1LSHlvQVKnTp4mQz396CjXPKkVrKYIrvZFcMOrce9y3O8MsDLIZ+Ds0tPrkqEU92wk+Awb
        LbsGTlrSdAfbFnfy9XZeOUzgd0VY1T5AwZsFWIVMYgnIH/QKmTSwL7kAK9QgFusPC99pk+v5oujA
        nc9juP0ixbLrEnTDfwWZOJ6CXeuQrltWsY4jWMORnBVt8iYQs1mOkrYnBOzrIm5/HQx4AmF6uw26
        9gBaCcwedMEYCylFMBG5lmoLErZcQOhWt2k/MUQL8UhYqu89mT4KOS3Ql5HfnCHakZNryB5cwFVq
        AhObfW/GEG4s4sYibixi9NC/gsIyV3BcJkdKOZZCuWzPqAXsN8/3+ezJRob8sq8gb9USSvLB19Nc
        AVqHxLQKWIJ9yBLsV7UpVm9OHX+SLnKE1Ym/gpxnUwBRMN1QcvlSaimeOZ2THvsH64zHTv/407jH
        ur3+YO5/dHqnPad32e1hXdYBMmo9rT0Hdq/2HBUWlQV9qTkU/W/nCF2S/zZNXsaO14doXvmD9dpc
        ASZtxYXPJFgdSACGpr0oAok/gyooCmqYzcEs6eDKtZPhCHBYHLWr+6ZqAun5usxXxmaOTKUq2SQd
        y7ZugwK787Bd1aKry4OoEavke1ThV8XVU+6duqOffre5MVCZzjyHHavPWUJWtFMbRimnaqxnRwN7
        1GpXbpLsGEMpXOtAeoGDRs5ZYyUXOLwWh/y3idtC7EXFcuU3FWrNpfCeQn9w1fFSpbeRpE764odK
        7yr0S6/o7leXS2rR/fm6K7q0ewH9flDHbHErYX/vWzvsih/eBie/1O7BZeHzckfcyfBOyMib74oE
        8FqIqO/OfXzt9ruDyIv8xXEihWCdqQii2cG7JdB4GZw+c/onyaOp9NzhGiUZPnTDOEhMRW1BahL6
        8W2QPlqkTx3cCjlNj9DM784iLiMnfOgHrvgroaAnLxW4Kw+MFKa7oJo+bS+g1h59nL/i68TbWdog
        6aP/fn534PKIL14ged2Tp78VRCFOnV6Pdc56l/PygkWYCYqMbEVrUv6buenN3PRaTgYvMJul+sx2
        R0ynnmAnceALfg9xv4FSfouNXZtiqGpVQDiUteR2sTR12VA7iuo3fdfnj+xY8sC9D30XM/TWMcrv
        iFzJxOtqm8CU2Iik+j15Jrn7yIb87m5+OLhQZdEmDrYvATk1zCpUMdqX7y3oSriHRfV7s+d7MxGy
        sfhTeJIjtLMYFbS1afTlXp3h1MWBi3kqVzf8K5YivgZevpYk91EtZiDDw5KrbudGM2Mc0Zja+70o
        XXVEsBxSxo5Db3YvZITdrDax9nr2xts4irHGn3uwqZab4/aR/cbndS7BJIzBjfUCZvnNx5vNRbS5
        qKu4L4XL/sW/yPBhduNBDtt1hPK30u6NC9dPDuBwyWHjKes0WPLc0ep35u/cj9jvXjDzuQt59DMI
        pIVZ+7wz98JBuecbHxtRorB92WrUb73hQu6g4QZ6EzysffAQakd8TtyaAVpb2t/ceYZUkUq9ogfT
        bjvJgezTBVjtwpG03elXRnufcSn5LOJ/L0r5ec7B4BvYe+3xqflMAVpqhXsI1N9tT/shfxHBnx67
        CkJXYD77DEL9ovp7OJunFGr7LjKKIgoa9BW141z3zGNPTq6578P3zG8IdZ+S3AhMIzC5BOaCT25Y
        d54U4wts1MkqfDP4sjHJSMTFQEwyo5hJpkMio+cebn3qe0EUfv2aZ7r1N5z6ZVM0J80PddJQi81v
        yQsyh7sBluyxBo6dM8iwI6OS7b3XwkI8O+wHFZcR5PqfQ+XIb/6X8P0Aq3Rdh8cEBghKGdobEJj9
        nr+576YZNEKueoFZ3OQvuOvOXxS9+T/DN87lxhzb61oFA/qKBvwZ/4ijkI35Db/1Aujmn0Eo3yT7
        cTxlTTSGKBpDLTQn3Besfy8klEqxCt04lhUaZD/S+aLSU0Y9YOCcy/mhcRFKb3btYdk4mzjli86P
        c/nP0SCmEZ0yRac/DfjEC/NPqnsBsYLU7iZ55k2aa4r8Z9QCdCwCby4HBZLQXkQt36v249x5aHlr
        hIhEiIZCTh6TS//khiecYZmomzjlZ6H9OAbcDyU2Kg24Eyhr/+Qc/ZSf5t0TZmwwP0OWVhifQqfP
        C4iYEB0BQnTUXPl/8IhOjcQobULS/5tPY09KkaNxyQpOY7g14dAKhGf5f/8fYtAyN+HVBQA=
    headers:
      Content-Encoding:
      - gzip
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%29%2CdeveloperMetadata%28metadataId%2CmetadataKey%2CmetadataValue%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA73cX2vjRhTG4a8idNMbU+yZOWec3O06pE3/kCVbetPdCxMPWbOKFWSZ1IR89zrr
        XahkRUw0/plcRTIvx5qR/D7E5ClffwmhXufn/zzlD1X5EKp6GXa/Pu1PXC3y8/Eor5d1EfLz/ENZ
        1dm7YhGq7LquQ7XOR/vX/bV9eDn/y83Vxe7QXbVcfGiEVeXjrNys6vx8Mh7vAm/LYnO/+n7I6PPz
        KL8P1V3YD7Ku51V9Uz5erRbh3915M8rDavG/A3a0f83sW8z3o+Nvr2ocmrjn0UGcda04K5FxpiPN
        tYdz0cNNuuLawzmNjetIk/Zw4lLSzlppOk55qzpux00S1sG3wqaxo5nhqzCJGy1yFSLTImczh2l2
        +GwdadKV1p5NJCVN2mmakqbtNJ+S1t5vMk1IO1zTzutmD9Omw28sGzebtq+b+oS0SftR3pXlDrO0
        60HevmgJWZH3gQxN6/xQ0OM+KTVye8QtaGRae7TOyXzHGx0P3R2xYa49mkuaLWq3xYZFruhZ7AaJ
        W9LYuKg1nZjOvvX5Je+VJrnvfj/K5O9hvS52TfJyXhTr7M9lUXCFsjnBsftlb3pq3ewNT26f/emJ
        ZbQ3PLWb9oenVtXe9NTm2hueWGSPsaCTQYOn1txjTP5q6z3G5K+Wuf7wxE7cH55YkfvDExtzf3hi
        gX7jbnlbnz7G3W8HTZ7atnvD08p3/6dcUhc/xt0pRwp/Y1M/xlbRYfswscf3hifW+vRtODA7ufSn
        7/KB2ckkOMZmGZhOgcE0wHCxWd3Pq13zzy53PX9Rbe/DCvaCQb1gSC8Y1AuG9IIhvWBQLxjSCwb0
        giG9YEgvGNILhvSCIb1gSC8Y0guG9IIhvWBILxjSC4bzguG8YEgvGNQLhvSCIb1gQC8Y0AsG9YIB
        vWBQLxjUC+aUXrANL3ysf86uF8siZH+X2/ld2OB/XrAoFyzJBYtywZJcsCQXLMoFS3LBglywJBcs
        yQVLcsGSXLAkFyzJBUtywZJcsCQXLMkFS3LBclywHBcsyQWLcsGSXLAkFyzIBQtywaJcsCAXLMoF
        i3LBnpILrsGFm0+b8TgsyuxjuC2zWbkt60CDwaFgcCQYHAoGR4LBkWBwKBgcCQYHgsGRYHAkGBwJ
        BkeCwZFgcCQYHAkGR4LBkWBwJBgcCQbHgcFxYHAkGBwKBkeCwZFgcCAYHAgGh4LBgWBwKBgcCgZ3
        SjBIAwy/zquifMx+26xu62W5yt5X86+B/06SoGYQ0gyCmkFIMwhpBkHNIKQZBDSDkGYQ0gxCmkFI
        MwhpBiHNIKQZhDSDkGYQ0gxCmkE4MwhnBiHNIKgZhDSDkGYQ0AwCmkFQMwhoBkHNIKgZ5JRm0IYZ
        ZsvVy3/Peb+p65DtOLB+CLd1iX8xSVEzKGkGRc2gpBmUNIOiZlDSDAqaQUkzKGkGJc2gpBmUNIOS
        ZlDSDEqaQUkzKGkGJc2gnBmUM4OSZlDUDEqaQUkzKGgGBc2gqBkUNIOiZlDUDHpKM/iGGa5/ughF
        kc2W9Tb7Y159pbHgUSx4EgsexYInseBJLHgUC57Eggex4EkseBILnsSCJ7HgSSx4EguexIInseBJ
        LHgSC57Eguew4DkseBILHsWCJ7HgSSx4EAsexIJHseBBLHgUCx7Fgj8lFqYNLFxWIWTv7sKqppkw
        7dy27UfFJLZrnzWu4HTwFRx33cqfdz//AShFQXHsYAAA
    headers:
      Content-Encoding:
      - gzip
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Port+Alder+Otters%27&ranges=%27Kessler+Falls+Millers%27&ranges=%27Dunmarrow+Foundrymen%27&ranges=%27St.+Odile+Voyageurs%27&ranges=%27R%C3%ADo+Seco+Coyotes%27&ranges=%27Harlow+Junction+Brakemen%27&ranges=%27Cinder+Butte+Prospectors%27&ranges=%27O%27%27Dell+City+Larks%27&ranges=%27Free+Agents%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+19bVPjSLLuX6kgbux+uO1u6xV6Pl1jDHjGgEd2z9zZu/2h2qo2GoTEliUY5sT+
        9yvbgrZlQz+SsySLVpyIPbQmM51SVWZl5ev/HMyuhYhmBz/9v/85uJPhnZCRJ5J//s/yP/Tdg5/a
        7w4iL/LFwU8Hw1BGrOO7QrKrKBJydvBuCTd+vJv/9zOnf5I8mkrPHa4Rk+FDN4yD6OAnrd1OCE5C
        P74N0ke6/d//vju4FXIqlozMIi4jJ3zoB674K/nv+rsDEbgrD4x3S5jugkz6tL2AWnukmf99t0HO
        MDPkDAskp2+hZmaZM2HmtG3kssyZNkpuCzUry5xl7kLtY4aa3d7lVe12lpy2wzocZogdoazpxVdB
        w1gDVwGkBvKmb1IzivO2hZq1jVqWN8vahZqVpWbvQs3OUjvchVp2v1lHO1DbXNOt383YpHZUXLAM
        jDc7+93swx2oaVlVvo2WuUnL3qbIsx9tB1qgHFhFqW09FGxaTWmD2wNbUJBalrWtnB1uedF20d2B
        EjOzrJk78QbtNpQYuKIf0Q2CLSlKDlpTTd9qb31+d+DyiC/suMTqO3n6+577cWrexTMhe0FiPgr3
        NJS3PJpbiJH4K3r+19weXIH6bY67sEkj6QXT9J8HA8GnsfjpIAEWX7+KSeTdi++Bzt/2+5TH/JZL
        PrlhyQNfPLIlOvJDL2Emv5v56Z1e/Q/BJfTiKeBLrx3Et1+ETP+pt/WjrSQ3oYhfZyz4Lbvkt9hi
        rkJj67l5bwF+ZgvS8rWJX/7Eu/dmXhhA774CjL36gN8I6HVTwP9+ntNVIK0XU/keX+NVaOxFu764
        ZceenFwnkof8RAaBeFWPY3cqIoSPJ8gXf30pfivcLC/bl58ujntOct2+4/PtGSSP/v3v/9V+3/73
        wcXFvw8OXuJzTZq1o/b3RX4ORP15km9+x+XNYo2hr7SOgO2JpfT+fs3lV3YmwzhwIVHYiqZMMM4u
        cLH4Bot9gN88OfV8NpTiwYug3ZjFUPbajje7gd45BQRXfDqVYjZLqEELvQJNvMGH/FGGvs/GYcQh
        dZRBqEYbGNp7C9AHCzBVGuHXmPte9JhLKTzjYLskEHEksWV5BlUmCCfiHjv6F3DYC/7uBewyfEDI
        PoMqe8Hj2PPdn7CjcAmJveRVQi2YCXYaThJgF/mBDZTFSyt672F/3D3vX56x0bhzegrpgAyGsiUZ
        hqAJPHtFExX43dH8Gpn8mw29aHINGuJbkCh56kzBs0LQ/u6ZA534DvEKjKFPPqb91XOHdcMgSg44
        5NdXoSm5OPWCxLBDOHiCJL2zY7v9D+r9PeI+l9Bx+gRJu8tZV3h+8gTb7d+gKbnoX/6M/PwCjPRu
        H0PbbQH2mrJ/acGGGrSuczDsTO1PAz7xwkT+7rmU8RePQ5t2KxrmdDoEXE6HqPX/vyFN/r9B3uzv
        s2a/aga/YKuPe/93vGap/58DbDtpWkuHVjwFhN7S/P5bmhVdRxDfRJt+bxQRRB0TRB0VRCeezdgx
        l374AJkn6/DQwhvAVc+wGtFbcK7rLQNa4xQQWwFgAaryBCBugP0QPQMTPQMVvbM4kSSfT25uwxA6
        vjMI2Ln3ETj3PoIcH0Mf+Jha+JDVOe/88se/Y72tYwpyFbw02TaMlgltohQQW2BgfauRbRvx8dnv
        LfrNV0S6TUy6TVS6P/neTMzYiWA+Z0444Qj9LUiYggcsGKNdjZQDhvfhW5Jy02xZkJSngDU3noFQ
        /tF+SLiFSbiFSvipHz66rMuj6wmXUNAri9Gc4CvZFlefzs6htIwlYGnybJktG5LnFLDuFjnlZVix
        RNuYRNuoRF96Ex6EkjliDhYi1DdQMJkGBEdHJecEcv3V9UJsJ1IFrXMKWHOjWUeMZh02mrtQhtIb
        jAAex75/JwIsGpyCNtG+Jtq3zkUTl2vicnscl3OwuJyDx+XOJHcf2VkYurM7geW6bKBgJzByzMFB
        AUjVbsu9U30ZKXJyDdn8k2LZqs+wylwx5Zg9FmL2WO+tfYgEOFgQzsGDcF0x8Xw2moTTqRdAp0QW
        o3yZO4b250otA52A0Powfpi7gNLLuIOFxxw8PPZzyP8T/ztut4UbsIH39+JPTUo+hVzpr6JjGwNw
        0uiGCscbscAklu9YBC5oJC9Bay46BiI6xntyA6OI4JiY4MCRpz/iKGQXofRm1x52C81iVBBzynWa
        oKEiOEhEa8EVSvuvudcYqud4T25c5Je37gCyrwZwCUSiLoXvsyt+cx3LGRQH2sTB1C1SNntUTSRI
        A5Z/+9FWt61uIlvdVGWVqXLTXo364/7VJRsOOn/0nBHks93AeXNeZLRqdGuxaC39x5DXg9jjMYTW
        ltgzVyxottNvFj56dltRL2J4RcoqNPEdJAcTDmsqY8g0iQMFARdgjc+dLqIKts245ZIN+d3dfOXd
        EOugkcUpP4+I9ivsntSvkrscd9PSynM0AyzP0YxyGaOvG9pfJxMgUKg8nf8CnYu/FFJZGrSDtWNU
        IM65z34JH7g/+ZvfQHyvI5SfIrX7ZZdEJZRCraDyU6gVTFQrmNu0gtJaK90Ca610q/Y+OsJk3fMe
        JPa9QupKh+RBhwWi80Wwbih9b4Z1ZVoFr2P1Rb3o7XwRV6EVbFQr2GUyZrcMKFaUAjbW1XNmPpSe
        OIcqkoYOOUvnUOCVUMyS/8wc4X6dfzqo6+g6Bqa0kIPKqOTCtRfXt5dKeKA6nzKLSrWWgRWVLgHL
        Y8xqmZDZlwLWXF0h+Wto5ssFlOByUUhdGZA8GPh1I5aRN2Pn/CGSAnJyZjHKvw7+OOoqR2ZsSVrB
        bBmQdZUClle2q7dMyLpKAWuurooUFFehrgbQgTs4hdM1uCvYuYxnN1AW4Ro4ZlcBa27oasW3pKsb
        LXd7dxE0tZYJuYdSwPIYs9AOAxbeYWB/VZUGsKahEmVBniurmOeqCymr7inuaJeLzEwv4FP+wDFX
        ewalgh4D++DOLkkF7p2z3bRR3WBv0w1K2yhYFthGwWqc7atnHuRgOhkVSz+HVJYDq6wT8SAek7ud
        74eSYzUHGyjlXwj3285641fCed8UHW2wUmYnJ8tu2dCVMAVU1jKnpE5OSGLzEZzYrNTpfgLlqZ6c
        w51fhMuOkweuj+X7roJXkM6wzxbW23a32wbajsbY1o5GIWMWypj1FvrkEFdh5PRhKSpzGPc6F+zX
        T51Bf9zvQVZfFkNZBcZoEkqwicczKHjJ7WOtFpZwCktMHrDk9BQQLEMcO1eXZ1hznCWkwvk/i5k0
        mEWegioec6ROkvZjcCV9KXdtJliqrFVzrkbDXnfMhv1hb9C/hDx6W5DUqZKn8UpPPzrKNZRpBasp
        qKt9Qd3waty7HPc7A6yk8hk4u/T0umQoxT0bCT4LoSyjNXDS8qg72LK4k6+3BsthVL8rwqr2AfIH
        LMAqZFLHmNQrZNLAvuQCrFBvWKw1LDypO5zPGmJD4fvX/BY6ezMYZbScWe/kBWQlH7ZBpxXSyd/a
        h4Xqhr5gAz655sEEUvgZhNKXyQaWyVawTErN70xrgJyG0MvIb84e6sjJNWSWLOAqtcSIrY83Y481
        hlljmDWGGXreX0Ee/Ss8RQYvnMXCFyLw5hMmj+NZNK+zh6IZGzg5Gh3pQOckXfsvSs5E3OKFLLVu
        HzKn+lWtXM/32B9zIw5KQl+FzrNacBiPfLWUGmxnTuekx/7BOuOx0z/+NO6xbq8/mHujnN5pz+ld
        dntY/26AjFq/W8+BnW09R4VhkyPDkL7TJ16XS/7bNGlKO1rxkQgiDwtFrACTNnnCu92vtroHdaYX
        RSDxZ1AFLVgaZnMwS9rLcj0XB3AdHLWr+6ZqQqrkzf7VsEne0VYNmxQDgpT4HxUvurpoeI1YJd+j
        Cr8q7UQHShfsbo3eERn14whzEz5BVrRTG0Yp+8Sv144De9RqV26SmACbZps+MZX0AocnLtNf4PI4
        RYh/m7iOV12LpByVopXfVKg1l8J7Cv3BVcdLld5GUvzo09crvavQL72iu19dLqlF9+frrujS7gX0
        +0Eds8WthP29b+2wK354G5z8UrsHl4XPyx1xJ8M7ISNvvisSwGshor47H8febr87iLzIn2P8ImYz
        X0h2yn1/xi48359nZL9bgo+X0eIzp3+SPJpKzx2u0ZThQzeMg+iJ6CT049sgfbQIbB3cCjlND9MM
        B7OIy8gJH/qBK/5KwPXk9QJ35YGRwnQXVNOn7QXU2iPNnL/t69QNM0PdsEDq+veJm1nWTZh1DaCe
        Zd20UerfJ25lWbdMQuIfM8TtNuF3sdtZ6hrdkh5maB+hjOtkC6oVYhxc0GLEQc71TeIGGedbiFsA
        8SznlkVI3MoStwmJ21nih4TEs/vcOqIjvrlbtn5zY5P4EZn0G4U4t7Pf3D6kI65lz7ltpM1N0jZw
        ymU/OB1pUDotIuJbD1Bb6UFhF9uH2FYpRjzL+Fa+D7d8lTbRNixI28wyblJyDu3ygrTBvfKx4E7E
        NktB6tBu0fStBvTndwcuj/jCTk+s+pOnvxWk3QwEn8ZYReozKFh2M0+n5JMbljzwxSNbokPlNy9g
        EvvM96POuDblxdvvpsBPvYCoJP3+xLv3Zl4YQN9gBRid+HUjZtiYrwWgsmS5i6l8j6/1KjSej3vG
        pfQiOCH3GZx4RY9jdyqgybxPkNU0ukSCvNoyykv6eRKhuuPyhqE1QRkEbD+cSW8W3SaSy4YJKpRN
        nMFQJgpnF7ggfINFVV7wp8fOw9m1dwP28NxAUfbijje7gd46BURrMIME5p7P6WElmKvw1MVU/FGG
        yRYahxGYF7yOUM3sk49Ie6MFlCpd8GvMfVB1b+KAoTcvmlwL+c/ZQr7/HScWDVQgtR1PYeOce8wU
        WMBhr37h/SWg5pgpoLKXO4493/0JOxqXkGAUhvvz6hoX3D8prNK2MU/9VUbjzulpro4sKcabqz4e
        zS+Tyb9ZKlEQF1uQ3kJd8JmDFTgRr8AY6w1GPow7OXOj5JgDp3E/Q1Nygc8Db4aB0+1ylqNAaRW6
        GQ0O9DLRsGYmGlwjmxii3ox1uXQfvAk2azeLUscRlqpaqY/OO7/8gRuaa+D1nqJdZDxZSZ3ykauO
        DXdyzbH5ikg4tm+Ges7xaWc8OWDzTE97Qih/JtGuDZ4Lbcsyp78aOjj91dBrP6aCcGohaUp2Vp4M
        TOwMVOycf8fttvh4+8iGy7/88D+xB7XbeREVi+0Ag9d0swpRRI/Z8kYFGi0Tm2y6BGwGiJZ0BpqY
        MJqoMP6WfDJ2KoLZDXT1XwOv3/BQVbbt+OoT1kg9BSxvJJWJjqQy8XF1QNckrSI5RuxZ6/1eHKsW
        JskWPP1pnv+e2Kbu7MsjdtNeha/f3HJVCnxx8YRvqCXPajLQWU1vYPRkAS1TRqONrIDamBzbeKye
        u4+sc3fniymX0TUWrc/ilNFLl2SG7AvNSYD+JXWXZ9tEpwaZ+NSg/T2bNeRs1uCzmUKmaxk4PI59
        /04EWNg4BW2ChE2QcJ2LJpzXhPP2OJznYOE8Bw/nfXMdnvH4Xgoe53M4fsMq3+2Rr+kK6WEzZHPb
        EstMfYatu6VSi5uHg8XDnBzxsOVmn3HJxuJP4UkoY3YbVgWD73O2zSAVEtqY+x4P/gQajO2Dm9zB
        YlYOHrM6jic37EpO4ggsZVgB3+uR6tQ91JxECWCj559BlTkEaicUxI02s7vdxIQCjh058Zel7g/Y
        sZC34s8Q+oEtWBWEb+nbLC1iO3iC0xo4pQwWGglb71QKShmkbCOasZSguUdzqNz2Wm/2nzgh6ec0
        2L6hYRIIaGH9sIoECtRkh2eN7K0NVkQIKcKb5UyrKzKkrpnV+xbcu9gceuJ5dNDaEjvOioXJdpuL
        UvTg2W1FvYjhdSar0MQ3khxMOKypdyHTJA7k/VqANS5x5fkymXgEn90lBuAn6fJARJCjbwMFs6SA
        qK9ulWQzFnaTlL4+Bd9UaWWMZoCVMZrRlOzUpGQnx9CD/CpLg3axBgvsBZeTeMZGf/Mv3MUs8w2U
        8r2xu4cH9lDRUL+rQv1govrB3KYflJY76RZY7qRb9S93os3NzjFuM7/i0iGp0GGx+DkM+PW8biLw
        bkMJXbA3UCqoJSZVDbvmh6q03fbO2pqLvInqBrNMxuyWAWnTFLDmwT1ia4tmTu9Ld3iI+BwK1LBc
        xlHIRteeTC58kLbNYGC2FtJv86gSlUVrab11lWWh1dvWtupthbWsesuAdGkKWPMAEWFZo1J1ZUA7
        2ICF9dQPH132uxfMfDBhMYtRvroiVgnEF03iq+G+Kax56bqG1riXeTE0rJaJKawlYM0V1hFiYx3B
        NlaOEaL5ldYAal44OM1Vfn/O5838sMzCDEIdG0zVi97O8Vrykn69ZUJuoxSwPMaslgWprRSw5o54
        IHsdTV63IF+WVcyX1YVUVhdWWf1pwCdeOO9y9yUMhA/lnG1Bql/3EKVu+P2w3RRqB7tlQdfDFLC8
        tgpWy4bMwBSw7qmyiLVl7odHy4FUlwOrrq7PH9kgvBd/hli/vzX4Cq6HeUYu1z1yuG8KyzJaNqSw
        UsDy+kboLRuys1LAmttZxNdDpXHDEyiL9eQ8r63VX5bMaPP//aqJv1uOeMxjdm3Hr1/TRJURxb3g
        TaHWMNBuM8a2bjMKGbNQxiy8Dc7+qjPCUqWfL6BEggu1FRzjXueC/fqpM+iP+z3IGsxiKKveGE1C
        CfbneAYFT5F+nlK/VWiFpSoPWJJ7Coi9aKFiQnXTgL6KYCawgUApKJbhfRDPs/59L0hwIxkLcH9d
        DfonOVrar4I/iaSiT7UfwzHpC8xrNyVTZe2cczUa9rpjNuwPe4P+JWTZbkFSp5Kehjg9/ego1+in
        FaymwK/2BX7Dq3HvctzvDLASz2fg7NLT65ShFPdsJPgshLrqrYGTlmvdwdbKnXy9k1gOI/1dEVa1
        D5AHYgFWIZM6xqReIZMG9iUXYHvQc2AQT9hvPDndeDAJYwnFrDdxyvA8rKePAhfCQwukBYTTE5g9
        WKz+jWADL3D/c+/NoJXKIJTRRJgyU6FQ4eHnNTtVfYuDnMbQy8hvzibqyAnU7XoJV6k1RmyBvBmb
        rDHOGuOsMc7Q8/6iD5Ww9g/og/FYvFhMPJ/9i3+R4cPsxoOMkyxKnqZLcLIPFgMAjAmrmJ32Aats
        XsJVs3bHIvDmob8BD9xl8O/vWEJL+BJmnpWETXdsJZFwThmm3JnTOemxf7DOeOz0jz+Ne6zb6w/m
        viqnd9pzepfdHtYMHCCj1ivXc2BXXM9RYfLkyHmk71KK5wCQ/zZNwtSO9n0kgsjDojorwKQtqfDW
        +at988HonBdFIPFnUAUZWQ2zOZglnbW2nhsE2AFH7eq+qZrAbb4e0JWxmSPrpko2Sfv4F/ImVrPo
        BBH3+rNKvkcVflXaDuLrVcPATrXb1fXf7vrziZZYXvcSsqKd2jBK2WO70J2/YpPEBNg02/RZ/aQX
        OLzOlv4Ch3etI//tnFmXufYFaaVuvqlR1d5UqDWXwnsK/cFVx0uV3kYSAdHWHVC3jurvKvRLr+ju
        V5dLatH9+borurR7Af1+UMdscSthf+9bO+yKH94GJ7/U7sFl4fNyR9zJ8E7IyJvvigTwWoio786P
        o3b73UHkRf6yDXtwy6UMH9hpGAeufLwVwcG7JfR4GUY+c/onyaOp9NzhGskEq5sgJTajtqA5Cf34
        NkgfLSKUB7dCTtOzNMPALOIycsKHfuCKv5KHevJ2gbvywEhhuguq6dP2AmrtkWbOX/Z16oaZoW5Y
        IHX9+8TNLOsmzLoGUM+ybtoo9e8Tt7KsWyYh8Y8Z4nab8LvY7Sx1jW5JDzO0j1DGdbIF1QoxDi5o
        MeIg5/omcYOM8y3ELYB4lnPLIiRuZYnbhMTtLPFDQuLZfW4d0RHf3C1bv7mxSfyITPqNQpzb2W9u
        H9IR17Ln3DbS5iZpGzjlsh+cjjQonRYR8a0HqK30oLCL7UNsqxQjnmV8K9+HW75Km2gbFqRtZhk3
        KTmHdnlB2uBe+VhwJ2KbpSB1aLdo+lYD+vO7A5dHfGGnJ1b9ydPfCrJuBoJPY6xs9RkUHDzLk5sM
        n9yw5IEvHtkSHaqPfQGT2GW+H8XItalB3no1hSaLbcNTkpV/4t17My8MoC+wAgwWmfEbAZWgpIDK
        MuUupvI9vtKr0KgP7WEhde4jly7mSVtDIF7V49idCnDA/RKykhYqGhJ80JbRB9LPkyjJOy5vGFou
        lEEAtfm1YCOfT9kf4J7IICgThrMLXBS+wYIhsOVM6kkUzodST7i/6FRlQGrvZVxln8LxZjfQd0gB
        QQ9qGCQw93xOD/KjrsFT113xRxn6PhuHEZgovI5QjWbQoG5xSzBV2uHXmPte9JhLQTzjgNE4b94A
        XP5zxoYJNrQ6GQyFPXruMaNgAQfGh7m8ZaeexIqYV6GVveZx7PnuT9hRuYTMsbLJvxMTbpJAu/Da
        ruEo7Trz1J5lNO6cnuZq6JJivLnC5dH8ujlfgFTKIC62IL2FkuIzB6uAIl4BKBltNCafLZ6cwVFy
        7IHDxZ+hKbnAx5s3s83pdjnLUcG0Ct1MOv/+0g6hfuwLsHx9dC/CwJV8muNy8RIm5qICZkToH0tr
        Bl5o5mK953jvbx9+DWBNM6op+8jKGdbdcqjnG4d7LHng3oe+i4/DXUHBlh+4DBpWScPaCk3pK3Pi
        LDi+Ud82vpGu2XFJ4teGHAXt91YVNS1ZyTIwATRgB7uYJf+ZXYoouXhMQmz02BYkTAiBXWCYpc3J
        2W8xnM8aNNChhEbtxZB4uEOO3VFEDE1MDE1UDD/53kzM2JV04+VkBo78wDasCgRxx3EJ+y2Gptmy
        IDFMAWsuhsRjzknLjrLSZWFCaKFCeBn6PGCjSIYxZImuw2OCBwxfNfQqBG/vboGW2bIhwUsBa34L
        RL9/1UJnY0Jno0LnhLNJKFj/HnSWr8OT9n8tZXLazsNpXvrk551f/sgxgWIVvLwJPyY64cfEJ/xo
        wO2toqsldLMs9TCtZVTtOPb9Oyzz7Rm0iaA1EbR1LppYVxPr2uNYl4PFuhw81nXOfdblvh8+cGjL
        rMNjphVgtuqHVRUij68+5RnOtgZOen4N2ZnkLpYp+gxb8/GGRa5a5V9oHCyk5eAhrUvhsk93s2tM
        W6xClx/IIm8MpOQWUkTiKF0je3zBKMDZrluhiIwZmIwZ+aolfvH8L9JzBV4u8Q0DkzXg+xpadT1i
        9uV8S6zxsQhc0HBfgtbcT24iV3tzP8JVDhaucvBw1RlfVFp88dmAf5Ui8Bb/PJKQKL6CXMZoqB9G
        Kgn5qJszvU7SST3qzREBG/MbfjsfYYyI/Rp8BRJYhamGzhvZ4y1ONz0+1/WqnNF4RSbiNcOB34LP
        +xyyIomH30FrS+xNxK/edKNWih41u62oFzG8MmUVmviOkoMJhzUVMmSaxIFi5guwJk6gPAFhHfA3
        T049n/X4LPL5DaTyN1Aq8KXsaDOSqGJl1TnEB4WC8hzNBMtzNLNkxgyUMYM4IbWCjGkgX5p+5GR+
        hYVNyMTnY/78fvyefZqfzteeD2ULZDEwhYXc/YxKFBbtEUCtsAq+q0K9YLUwF1gKWB5jJsqY2YK9
        ckCGsV6NwgJqYD/ug8LSoR2sw+I6CIPAE8zhbhBCpmEGofxMDFqLiFZd7V73RcKdwvpLo6VD9lUK
        WCZjhgYyZmi1T2Ah9LAqVVcjiPholCOAsOyjxrqLqjIzWv6z5YSPYEDhFfzy2yXQKjNaS27XSnIi
        1ahQZyQmFZTxnwKWV16rt0xImaWANb8sEtf1KVVoBiRjBi5ksRT+snPLQhV95V85ZIe9gFi+CqO1
        oIj9XaQqrCA1hXpCaxlYGf4SsLzC5EQvQWZiCkhaBVqBAiugWqtQXgOoEeLgNOfl8dj768tjjrtj
        Co+pKsDS1c1K1ME+2257aG0ZJqgTUsDylJXVsiBrKwWs+dWR2No670FB616xeCKksLqwwuqKieez
        qxv+FXN2rcNjCgtwzetGJbbVPlPbO8f8jlpBYe8JvWVB3UVSwJo75g1EXRmwuiKei57xLkHqyoHV
        1c+x67LO7HoqQ6zXfgah/A4U1A7wfbax9i75IRF4WwM1g12qyrJbNhRLTAFrnv5M2DlFqXV1AuWz
        npzDAxCEvF24092A/bH4Q1u2fhN/Q32/X0PHVBlwEdftesXySuJu7+wvW0fb8ejb2vEoZMxAGTPw
        PkH7a38R+rZyKjNF5RLjXueC/fqpM+iP+z3I25bFUFbJMZqEEmxg8gyKffpAxJHEJiQ9gyosWHnA
        Ut1TQOwVf+91fkGILuEUThb6KoIZWPedgoL9C64GfcjmTAGfhEjRi+7HuEz6oZE1m5upsu7NuRoN
        e90xG/aHvUH/ElLfW5DUKZKnkU1PPzrKNehpBaspzqt9cd7waty7HPc7A6w88xk4u/T0GmUoxT0b
        CT4LIUFfAycttbqDrYs7+XprtBxG9bsirGofsCqOD2alTGIJ0h/0Cpk0sC+5ACvUvwNr3wEn+MVf
        lhl5AetI6fEp1Gx+Gxaxx4C0AVaR5sZYb2PYG+GLW/abN7kRWPHlOjz2bYGqOl2Dv60NNHZIYPbg
        2555PjsPv3AJDSxZhca+K+Is0OHvaiHuSkv1bSLTLyGnRfcy8psz7Dpycg3ZVwu4Sk1KYjPqzRiW
        jYXZWJiNhQnnAH3AinSXcORZAJhPh8tA+D7rXnP/axhA5/4mTo7eTztGugoZVlCOLkDrsJCR1u1D
        m6CPLpkFdZK3xnAu7DJi+TeXITvmMp3CKjRIIb+CnGdTwLmymGEIrKXVXjUMFZlaZ07npMf+wTrj
        sdM//jTusW6vP5h78Jzeac/pXXZ7WM93gIxaX2XPgR2UPUeFDWVBX2oORf/bOcJ/5L9Nk1a/44Uh
        EkHkYUG4FWDSJlv4hITV8QhgeNeLIpD4M6iCLhANszmYJe1ev97eBTg9jtrVfVM1QegcFSZVskk+
        zUINm3DKVO7didqp1Sy6uhyCGrFKvkcVflXawfaUtzPlHcW7fhxhHsknyIp2asMo5ez3QjfFik0S
        E2DTbNOn85Je4PK4LagvcFB+3RyK/reJ63bUtYwnH1uk8KZCrbkU3lPoD646Xqr0NpIciZZrQEUZ
        1d9V6Jde0d2vLpfUovvzdVd0afcC+v2gjtniVsL+3rd22BU/vA1Ofqndg8vC5+WOuJPhnZCRN98V
        CeC1EFHfnRtO7fa7g8iL/EXYP3rPrlzPF+y38JFPRSxnB++WwONlWPrM6Z8kj6bSc4drFGX40A3j
        IDEZtQXJSejHt0H6aBHrPLgVcpoepZnfn0VcRk740A9c8dc8PSp5ucBdeWCkMN0F1fRpewG19kgz
        5+/6OnXDzFA3LJC6/n3iZpZ1E2ZdA6hnWTdtlPr3iVtZ1i2TkPjHDHG7Tfhd7HaWuka3pIcZ2kco
        4zrZgmqFGAcXtBhxkHN9k7hBxvkW4hZAPMu5ZRESt7LEbULidpb4ISHx7D63juiIb+6Wrd/c2CR+
        RCb9RiHO7ew3tw/piGvZc24baXOTtA2cctkPTkcalE6LiPjWA9RWelDYxfYhtlWKEc8yvpXvwy1f
        pU20DQvSNrOMm5ScQ7u8IG1wr3wsuBOxzVKQOrRbNH2rAf353YHLI76w0xOr/uTpbwVJNwPBpzFW
        yfsMCk7S5bdc8skNSx744pEt0aGS4RcwiT3m+1GfXZuy7G03UySPfRuakhz/E+/em3lhAL3/CjCY
        vspvBPTCKaCyNLmLqXyPr/MqNPail96EB6FkF/GyuZAH9SbahkW8vsexOxVQ5vgTZCX9YDQk2Kst
        o72knydRlndc3jC0DCmDADrcuZywY5HoZelhLfeyGMoE4+wCF4tvsPmEYsR9ly93OM8jFut4yj6B
        481uoPdPAcGXx3vjPINS12/xRxn6PhuHEZgfvI5QjSbQNKQ35xJMlTb4Nea+Fz3mUgjPOHigWMh/
        zlgi6jf/jhPjRkeDxhtoCtsO3WOGwQIO7KjkBewyfICaKj2BKnvB49jz3Z+w43EJCUZkuM+DiXDB
        HZTCKm2789SfZjTunJ7m6miTYry5oufR/GqZ/JsNvWhyLVDTfAPpLZQjnzlYsRPxCkB5Z6Mx+WD0
        bhhEyVEHTkZ/hqbkAp/N3gxmp9vlLEex0ip0M6YdaHiiYR1PNLjlSTxjF0JK70FgY48zCBWMad+5
        ga6qNqmj884vf+B25hp4mfPMdQ2cZ66jQ1OKTLWs5dCUHJuviHRj+2aowzayCLyJF7Lz2HPDLzKE
        mN/AKX98yq79/lVJ+Pjq09k5LuFr4OVNx9RbBsReClj3sUh0y6tYug1Mug1YusNHl/0WhvLaw0IA
        GYTyR4Dvq1zX4uQ2jJaJDY1cAjaTspXUdWTF1cSk2oTj04lxLYKJSK7EX76IKMKiplkcTLaRkPBR
        FbJdZGRonWXbNFsWJNspYM1nUxAO2lEq2xYm2xbcvizk/4mfRuWcpgOghRZgc3Zew8bu4YBONcyS
        xuL80Ge5ZbZsSN5TwGYWoLL2IllhtjGZt+GCnNtwxkbCf3iEOsqtgRO3a95XqS5vBJSJjoAy8RFQ
        wOfX3oTYURy1tYxiHse+f4cNe3kGbSKWTcRynYsmttjEFvc4tuhgsUUHjy0+NUo+8W5vw8lNnt7K
        zyh7Pj6UOjtuyM4kd7E02WfYmk/dJbZSSLtlZfe+jokIHKA7EUHwyE7C5E1BAVlHIB1us//iQRv6
        39+otYmIhLkfUWsHi2s5eFzrhPuCXXDXnX8+6NBYhS//xMjbP4jYbB2LwAVt1iVozQNDFiIcFn5e
        0PYAze56ExMOODx0NYn4vRey3uR66f69x5zH2/H2OgScw98Le3ppTfJC05nrfTQV8XaVH7rpQjOf
        5lConfYgHtnYm1eLPWJ22hpCBeFYWlupSGzhtawoOH3qAB57sr8yc4icWIeqzLlyBv8VmffXzG9+
        C15iSJbPiUf7QWtL7H/DGwTTzX0peo7ttqJexPDamVVo4qtNDiYc1tTwkGkSBwoDL8Aaz7rymHrG
        Kgpvlxe4GXPEhPuYt3gbFuY8RBzHZeX1kyjkUlYpR2Pb0up+NAOs+9GMkhnTUcb02qdCEbt2c8zm
        y6+4sPmt+PTWYxGECy0kIjZeuqE+So/HfgQWJr2IjakyYFcYeiWqLJcLuS6qUaHOMFsalMeVApbH
        mNHSsfHUS0BlyfDlKLOP3+fsI6rI8Bk1+RWZDkmrfox3HnLZ79de5GNNVtbA666qaO0kWmo7X9HJ
        azE1UB+kgOUxZrUMKN8nBay5B5aw4IR4oFXmNg+5UedQoHjFMvJm7CSUct4ACRK2LArxCPOaK6w3
        blnNxV1H9UKp1a96y4A0aQpY8yQH4qQ4pUrLgOTVgAW253szEbIuf2rZikXYt6JVkOCwc+C1uRru
        ViVv2GCVvFHm1dCwWiZUT5oC1tzPdYQosCPcz6XyejiAmjUOTmEF9lXypzrdM57YUbOI/73QSlBz
        3lfRsW0BXMz1jxUpIFp7jFrd7t0V0tRaJqTQUsDyGLNbFmQqpoA1V2gakvmm7YPbvgups+4p3pHE
        dR/ZRTibJW86xfqRrGNgPi/Kac777KXaiyiowt4GGtjLJAUsjzGjZUEWWApY9zz5mvi8HEhdObC6
        Og/95CbILsP7MAqgHJosRvnZuntuY9HGOvctNWLHZiwKGbNbNmRhpYDKWu3U88qo0sY6gbJeT87x
        1Ages1PJH3yBzcRYgy+/DHSfFcxehA/2tomNQsYMlDED766zvxdCwp5lOe0rRSUT417ngv36qTPo
        j/s9KBCZxVBWzTGahBJs+/EMCp4SfawYaQmnsFzlAUt0TwHB2sixc3V5lqMZ3hq8wplHX0UwE1gd
        XQoKjoG7cq4+jfAXXod/Ei5Fr70fgz3pa9BrNeFTZUWcczUa9rpjNuwPe4P+JWR/bkFSp2Sexk09
        /ego15CqFaymbK/2ZXvDq3HvctzvDDA9+QycXXp6fTKU4p6NBJ+FUPuPNXDSIqw72Oa4k6+3Gcth
        ar8rwqr2Acs6/mBWyiRW5/FBr5BJA/uSC7BC/WWx9rK5u8V3vvji4dqLRK5+8StYmLUB+BB0Cy/Z
        B0I+CcweNIDocv/eC1g/mFyDHposBvZ9keuuDkYmgI9rtWlpfV4zMNV3HchpybyM/OYMmo6cXEN2
        xQKuUlOK2Hx4MwZVY1k1llVjWcEn/gesXHUJB+ZWQMfKyShXlOeMf/3qTXkAh3m+IWzVCLsWZJAm
        5+zHuuXwp0P0/oijkP0Sy/ALD6DDJYOQZ93gOYqYhY1Um1slGG5nTuekx/7BOuOx0z/+NO6xbq8/
        mLuVnN5pz+lddntYU2+AjFoHWs+BvWY9R4WBY0Ffag6loN8oHlQn/+0c2lidNR+JIPKwgpQVYNKe
        UHgL/NX+92A4zIsikPgzqJouuQ2zB1X00VxPtgFO/aN2dd9UTdQ0R4JalWySd9JVwybpsK71phfA
        7jxsV7Xo6oLcNWKVfI8q/Kq0fcDX84CAnWq3FU1gQGTUjyPMXfgEWdFObRilnG5CGS4oyyRBQ0bU
        uZ2kFzhowpk1VnKBwwtpyX+buIxEXfVYjpqqym8q1JpL4T2F/uCq46VKbyP5eiCbUO3UafV3Ffql
        V3T3q8sltej+fN0VXdq9gH4/qGO2uJWwv/etHXbFD2+Dk19q9+Cy8Hm5I+5keCdk5M13RQJ4LUTU
        d+cGdbv97iDyIn9RirtsThKykZiErBs+hlEC/24JPl5Gjc+c/knyaCo9d7hGU4YP3TAOEqNRWxCd
        hH58G6SPFiPXDm6FnKaHaYaDWcRl5IQP/cAVf80zoZLXC9yVB0YK011QTZ+2F1BrjzRz/ravUzfM
        DHXDAqnr3yduZlk3YdY1gHqWddNGqX+fuJVl3TIJiX/MELfbhN/Fbmepa3RLepihfYQyrpMtqFaI
        cXBBixEHOdc3iRtknG8hbgHEs5xbFiFxK0vcJiRuZ4kfEhLP7nPriI745m7Z+s2NTeJHZNJvFOLc
        zn5z+5COuJY957aRNjdJ28Apl/3gdKRB6bSIiG89QG2lB4VdbB9iW6UY8SzjW/k+3PJV2kTbsCBt
        M8u4Sck5tMsL0gb3yseCOxHbLAWpQ7tF07ca0J/fHbg84gs7PbHqT57+VpB2MxB8GmPlpc+gYP0M
        v+WST25Y8sAXj2yJDtXQvIBJ7DPfj6Lh2tQKb7+bIv2ltiMqScM/8e69mRcG0DdYAUZLlYJHLL//
        CVJZutzFVL7HV3sVGszzjX1vOdZs3inVT5umuthE7FeQidf7OHanAptxlEJW0+ESiUxoy9AE6edJ
        FOgdlzcMrRzKIIBNeZODzfVC5gqfdaRMBBzqxbsFS5m4nF3gwvINFnz921sRRWwQhrcepBAzCMpe
        2vFmN9Abp4Cg63M6lWI2S6hhtWDfoKlLrvijDH2fjcMIzBpeR6hmrpONtGJbQKnSBb/G3Peix1zq
        4BkHDx4L+c8ZGybIaAh5BUFhf5x7zDRYwIGBYi5v2aknZ9A5tAqt7DWPY893f8KOxSUk9qpXXxcx
        M3YaThJgF/mBDRSlfWKeGqqMxp3T01wtWFKMN1etPJpfOpN/s6EXTa4F2uBnA+kt1BGfOVghFPEK
        jLEGYeQzvrthECUHHjjk+xmakgt8zHgzY5xul7MchUyr0M3EcaDLjIa1mdHgm/b78XvWm9w8hDKC
        MhUyCHWcw6Sqm/rovPPLH9D6LAHLHMWta+Aobl2rfQNX4hlrOTZcEYnGGngOdfj2w+W8SP00/tOb
        8RtoMNEGSvl9p4mlGu3hW978RR2dv6hvm7/4wtcFFuBNtHxXLIIGJoIGKoJn8XzohJzIcAaZgOvw
        xO0kSmisrvRAzdHleBW8zMGEpgEOJjSN+h+uBXRONVJtYlJtwgfrIpL0cRKFkh1zf7KMMf3NIYv/
        FeTyJ/+Ryjtg2x+WetSaJjinKgWs+VGLfv+ya6OycmZh4mih4jiIJ+w49Gb3QkKu73V4bNGRVTdK
        mqyy3/btjrOWXohJA2HraoTOROxb871VRS+NrETZmODZcCpOOJuEgs2Hq4UP/LE19G4gh/p2POz0
        A/a7btOXVtbw9NtxitAPbI7CxeFvLUh3HPv+ncD6Vj6BNgG5JiC3zkUTOmtCZ3scOnOw0JmTI3QW
        Bvya/R6GroxvodDZOkL5oTPygvfx1aezc9xBtwZOeoIN2ZnkLpZk+gxbc9OnCGfl3z8cLMDl4AGu
        dADH7+KvfBM7nhDKv3HkayxAKhhVe/ZLEgXkOq7vR7jJwcJNDh5uOg4fXTbgUvIvAlOB6wikjeKV
        tIkhtoTHInBBM3gJWnMXMTAywNwP0TAx0TBz+qq6cXJrvbvDcgE3cbDlB7yVhlZdHyWy7KQCMheI
        OJJYmcQzaM1lrk5HEvVQtU++NxMz9pvn+3wm5qHOr1oIyd5LmGUMWduhYRxdKAMeJ7K31xLCeGTO
        1s3ljKYrMpGumaz7FvzF2Dx54uFz0NoSe+LwLrl0w0+KHkG7ragXMbxIZBWa+EaSgwmHNcUqZJrE
        gTxfC7DGx648xWUd8HfuCvYbD1jn5gaTjSwG8ejj0r8ALbVdfYFECftKy1w0Eyxz0cz6MFa3GwCh
        u4l4skDma0MSgU+ndOLZjJ3I+PYWi0usw5efkUirEGiV1a5JWiS8KdQIVkuHwgApYKmM6ShjeuMZ
        L0lV6ZCs6rCwngp5mzbGYiNxt3C0cf8eq2V4BbkCT/keKzFa3gqqRIU1jSZa02huq2lUyJjR0qEc
        2BSw5krMQkINFhxqUKrIRpD7dARPXj8RD+KRXcSJ+gnAwRtrCJipjTTVPKqTZaMs6EGiAFUWa2KV
        mmWypLUM6HKYApLWB9VeWdHMDn/pi0P714BP8MvQ5wE79b0gCr9+hYInGYzyU3VyTO+puX9s57AH
        uWYwWyamGZaA5TFmtUzI8EsBa+7PAk5/9PA/70Exnl4hdTWATIsBbFsccxnMbSX+RYL9Olfhyy9r
        LyjAJdlCe3G1VFh1b7UsqMIiBSyPMaNlQVo0Bax5KjRx550cY4ULxAshhdU9xS+DQTDXP3JyLaIo
        xK6DGRTMwgL8hob5BmyivXDqK+xaoLcsqC9FClgeY1bLhiysFLBpp1CaB8uBdrEDK61BGASeYCf8
        S4CFDTMI5bvcaT1YxFYb6XV1D5McLMixbdklsmQbLRuysFLAmltYhA3ulHqvTqB81ZNzOL1BTKeJ
        3rmYdHxfYDfCDRRMWQGuAEMvrbGoSnVFq0r37lJoa2gzGm1bMxqFjFkoY9Zb6JJDmOaQ04OlqOhh
        3OtcsF8/dQb9cb8HKdEshrJ6jNEklGALj2dQ0FK8+h3vtbACrLD05AFLzE0BwbzfXucX/D1XoRUO
        7lmMkcEcCikolrd9EM9z+X0vSHAjGQuF9ZSfv5WXKfhE+zHPkr5cvHaDLVVWwjlXo2GvO2bD/rA3
        6F9CR8EWJHUK6Wme0tOPjnJNYVrBasr1al+uN7wa9y7H/c4AK9h8Bs4uPb1OGUpxn4gtn2HjXNfA
        SYuv7mBL5U6+3mgsh4H+rgir2gesgOKDWSmTWOr0B71CJg3sSy7ACvXwwFp4wLMU+OyOS/ZJ/if2
        /oammWQxyuj3tJ5ZBXiIbAukBeTyJDCFGgNjfYHRherfPw1d7npfYxGAZsxWNOJ2DxA5E/jSZnvV
        jC6n30BOW+Zl5Ddn0nTkBBpZtoSr1JgiNiDejEnV2FaNbdXYVuiRfQWFC67geEGOODnmoHyeahOy
        y+XffwoJGW0voubpibRb/6f1kx5JSLBoB+W9vQ0xDpeFgtqMdaT0xOQaOre2ouXZCPBwNNK9UP36
        5QjOYBPXJxG/90I2TFuxcf8ec/i/gJhnDYGYlW4qWUN1pv2Z0znpsX+wznjs9I8/jXus2+sP5q5H
        p3fac3qX3R7W+h0go9bJ2nNgz2rPUWECW9CXsnpKWsjmETPi36ZJGdnxvhcl93QPiz+tAJP2C8MH
        JaxOSQDVqBdFIPFnUAVFBQ2zOZglnV23niwPOIaO2tV9UzVR+ByJlFWyma+1fmVskg5YWO+lCuzO
        w3ZVi06QOFF/Vsn3qMKvmq/jbq6dioYyqmqQ3vXjCHMoP0FWtFMbRlFGc+9RC9ijVrtykwSNVSme
        CrXbBQ6ag2eNlVzg8KpG8t8mLk5S1/khR6Z75TcVas2l8J5Cf3DV8VKlt5G8TvoqikrvKvRLr+ju
        V5dLatH9+bofurR7Af1+UMcs+ezIPbhv7bArfngbnPxSuweXhc/LHXEnwzshI2++KxLAayGivju3
        +9vtdweRF/mLk5RLP3xgP8dBQjcM2LHkN+JWBAfvlhjjZWrBmdM/SR5NpecO18jK8KEbxkFiN2oL
        upPQj2+D9NEi0/DgVshpep5mmJhFXEZO+NAPXPHXPKidvGHgrjwwUpjugmr6tL2AWnukmfMXfp26
        YWaoGxZIXf8+cTPLugmzrgHUs6ybNkr9+8StLOuWSUj8Y4a43Sb8LnY7S12jW9LDDO0jlHGdbEG1
        QoyDC1qMOMi5vkncION8C3ELIJ7l3LIIiVtZ4jYhcTtL/JCQeHafW0d0xDd3y9ZvbmwSPyKTfqMQ
        53b2m9uHdMS17Dm3jbS5SdoGTrnsB6cjDUqnRUR86wFqKz0o7GL7ENsqxYhnGd/K9+GWr9Im2oYF
        aZtZxk1KzqFdXpA2uFc+FtyJ2GYpSB3aLZq+1YD+/O7A5RFf2OmJVX/y9LeCzJuB4NMYq0R+BgUz
        Nfktl3xyw5IHvnhkS3QoWfMFTGK3+X7Ul9emrPzF6yniJH4RV0nFxol3782S34G+xAow6FbgwSNW
        CvIEqSxv7mIq3+NrvgoNZm+HAb9m40QWebJ5sQ5NmzjEq3scu1MRQc6iFLKSDjkakuWlLdO8SD9P
        ojTvuLxhaElZBgFsMhHGgXsdJoDs1BO+C5XobuAoE4yzC1wsvsGCB5tw3Uf2O3d94U2vMWW7jqHs
        tR1vdgO9cwoI+junUylms4QaViL4DZq6Eo8/ytD32TiMwFThdYRK9MBHG2lFuoBSpQl+jbnvRY+5
        lMEzDrZHCvcPUtNc6R47+hdw2AteeH8JSMulgMpe7jj2fPcn7PhbQoLxVC+aXCf/ZqfhJIGG3nUT
        R2mzoKeuOqNx5/Q0Vx+eFOPNFayP5lfK+QIsVkJgI7e3IL2FUvIzB6t0Il4BKOlsNCYf8N4Ngyg5
        3MAJ78/QlFzgM+abAfN0u5zlqFRahW7GzQMdbDSshY0GJzWIwJt4Iev4k7QrTYSNRH0BsX7jUAtN
        kStzkLqugYPUda32gz2LTPErI5MzK186JoY67LML/XnT8DHsg84g/CBih3g/rj6dnePNdNfAyxvX
        q6NzhPVtc4Tr1oz7ECjY2wepNjCpNmAnJF909fhqBGwYyiiccCmFhKY0vYha/pC5t33AGkbLBEfk
        LgBrLop1OWBNTBRNeBCtcOcuQ+ljPRrXwMufmL2vh+vovPPLH/jhugZe3vhDs2VBEp0CYt10CsyT
        qN2kC6USbWESbcGt1+ZZGGx8zSc34GyeLAYm14Dxoh+WNFzwhzaaLbNlQ3KdAtZ9gg3thEDSfhxZ
        obUx2bbzjY0/Fr7/IKJrzIW7iUPcOW9f5bu8EVImOkLKxEdI7e+ITgMRQAMWQIrDtZYxwOPY9++w
        PLxn0Cbe18T71rloInNNZG6PI3MOFplz8MjcH3EUsj94wKfeF6ihdAah/NuNgur+hQcBdjUQn1tD
        dia5i+WoPsPWPABX5D60+3YoIm86Jm9wCO4q8mbs6p/nXMrwAer4vI6ALTxlu6J8DSpIRYPSP7m/
        V3BCYVB4/XawuJWDx616XyVfzloM2CDZ3jxtaT6FzqHXsLENAdy7dEtJ1w5im3gsAhc0iJegdRcY
        5Mqs41dmtSeIiYkNHGP6dT7MywtYP5hc+wKy8zdQsA0AOE10TZHVRikihbLy6y0ixF4l0sagmdMI
        mnk1hwKzIUSwOBY+shMxk+HMA9PBt+OVMeOwcM+9Uk2LAnekmntmi3C2a8vPz6WNPywy9bCZ3/wW
        PMbnkK1IPOAQWltiXxzeZ5dufErR02y3FfUihlehrEIT30RyMOGwphqGTJM40MV/AdZ42ZXH17Nd
        P3z2B5eB8LGo1Sp4/RLuVX5JWmo7Hw8KinA0EyzC0cySGTNQxozaByeAm7NFP/czv5rSIFnVjvMk
        L49D3/fAWZTr8BW4lEhVFTG1PO4u2vbVJekEq4VlcaaA5TFmoqWM5lsoZbQQR58FO/pyTP/Mr7B0
        SMZ03LqI5Tw4eiz5rS8iqBfWBgrpoOkKrJiCiqEU3gqqVIUFkUZLhwoEUsBSKzU1tFITVVpF7Jhy
        lBZQxITWMOWYOFUg5Rxyks6hwIi3781EyH5etjKIpZjGHhTr3oqHqS7k6DLewHWO1n4rGIVRqCFs
        tJbb3lbLrbCyNdFI0K01Bax5HVxdLocGJA8GLBAd/94L2C/e7RcZxli/xw2U8tNy9tnW2jXQu+fe
        LMNoGRZY8W6UaWsZVsvEFNYSENq1RXpP1E5hKbW1BpA8DGCB6C6zOWZcsgvuu2HAsZYY2/HK74ex
        z7YWreoqyJtCDWG3TMjWSgHL6zlgtSzompgC1j2JrYDXrQpbqwvJQxcWiP6NYEPuusmjCGuxn8Vo
        1NXexTQVagWjZUKWVgpYXisFvWVBllYKWHN1VZeroQOpKwdWV79zP2L/Er4fYHHDdfjyM2zJY3N5
        pjo3TnjTblmYuloClqeurJYNMZYCKmufU9JEBmAcwz5cDE+gfNWTc1QgRp7PZ2wUcd/nEqqbymKU
        HzOk9TwV9BX9qKkOlg02pEkBy+uUg7XJsRtVtaKEoASH857aWoxxr3PBfv3UGfTH/R4UZMxiKKvD
        GE1CCTbveAYFP30/T/e3VWiFRScPmM2aAoInzNi5ujzDGuQsIRXOAPoqgpnAxgCloOCgnCvn6hNY
        RLSEfBIoRa+6H4Ms6atXazrRUmUlm3M1Gva6YzbsD3uD/iWk0rcgqVMrTwOXnn50lGtM0wpWU25X
        +3K74dW4dznudwaYrnwGzi49vWYZSnHPRoLPMCfzGjhp8dQdbHHcyddbheUwsd8VYVX7gFVofDAr
        ZRLLzP6gV8ikgX3JBVihvhtY2w24D3QYBJ5gDp/dxjNQYDZxiDNgsFwqoBlUArMH33jhGB56877Z
        YLFcFoO4Fy+WZgt8X6u9av2WU+Cf0/h4GfnN2SAdOcES2BZwlVo/xCf+m7GBGmOoMYYaYwg9qC/6
        0Mjm/gF9eBrr2TSvIhWsy2dRcozHkwlUFbENa6teUJJovG4/IUMUUFrK7LUrKPB/heccQ5bFyShn
        PV9X8sD1RY5yvmeMPMsPlyKTr5pSK/DM6Zz02D9YZzx2+sefxj3W7fUHc7eS0zvtOb3Lbg9rzA2Q
        UetA6zmw16znqLCWchTD0rf1xONU5L+dQ67VXQ2iectKrGnjCjBpLye8jf1qD3vQ6+5FEUj8GVRB
        OlLDbA5mSQeXrVe7AqfHUbu6b6omTpoj06NKNvP1dq6MTdLe3+uVS8DuPGxXtejqQtw1YpV8jyr8
        qrh6yr1TbWCn2u3qBo10/TjCfI9PkBXt1IZRyo7XheIFFZsk6IVWwQwRugscNKXMGiu5wOE50eS/
        TVw+om62TI5M5MpvKtSaS+E9hf7gquOlSm8jmXv0Jc+V3lXol17R3a8ul9Si+/N1V3Rp9wL6/aCO
        2eJWwv7et3bYFT+8DU5+qd2Dy8Ln5Y64k+GdkJE33xUJ4LUQUd+d303b7XcHkRf5CyYWDfLZcRxF
        gg1lOLtLfiCUs4N3S4zxMgp95vRPkkdT6bnDNbIyfOiGcZDYjdqC7iT049sgfbQolz24FXKanqcZ
        JmYRl5ETPvQTHv5KwPXkDQN35YGRwnQXVNOn7QXU2iPNnL/w69QNM0PdsEDq+veJm1nWTZh1DaCe
        Zd20UerfJ25lWbdMQuIfM8TtNuF3sdtZ6hrdkh5maB+hjOtkC6oVYhxc0GLEQc71TeIGGedbiFsA
        8SznlkVI3MoStwmJ21nih4TEs/vcOqIjvrlbtn5zY5P4EZn0G4U4t7Pf3D6kI65lz7ltpM1N0jZw
        ymU/OB1pUDotIuJbD1Bb6UFhF9uH2FYpRjzL+Fa+D7d8lTbRNixI28wyblJyDu3ygrTBvfKx4E7E
        NktB6tBu0fStBvTndwcuj/jCTk+s+pOnvxVk3gwEn8ZYrekzKHZLGvNbLvnkhiUPfPHIluhQUesL
        mMRu8/2oIK5N4fCL11Pkfv0irpLk/hPv3pt5YQB9iRVg8EPw4BGrGniCVJY3dzGV7/E1X4UGWxuE
        EWedG+82lFCO9jo88aoex+5UQGM/niCrmSOLRHy1ZciX9PMkyvKOyxuGVh1lEEDf12zGH9kwQYOc
        YCvQyoTg7AIXgW+waI2iK9iI+1FyIs2usRrFdQxlr+14sxvonVNAdCoYPDz9cmV4OmlpFn+Uoe+z
        caJMsITgdYRqpL4N9ASfA6mS+l9j7nvRYy7Bf8bBo8JC/nO2EOgcrX22oSlsgXOPHfsLOOzFL7y/
        BNQ6LgVU9nLHsee7P2FH4BISe8Grr4twGDsNJwkw9KobKEpbwDz1ShmNO6enubqrpBhvrqp5NL9M
        Jv9mQy+aXAvMDt+C9Bbqjc8crMaJeAXGWM8v8rHb3TCIkgMPnLv9DE3JBT75uxn7TbfLWY4apVXo
        Zgj495d2CE1aWICh2QfJ1WcsE/svxrqbZBCwtrOU6Zm7t3Yt1GC0zMHW4KxYDZ8Vu78N6gnHLubY
        GUVET8dET4cziQSPWSd5zSAMIT9FBgETPWBqnWHut+ghbuWrT3n6uK6BlzpQVUcHquq1l2wN8TC2
        90O2DUy2Dbgz23Iq6t9chuxf3HcX/3TvOWQdvIJcwXG745waVRI/Ou/88gcu8WvgZc4bNA1w3qBp
        1H6EMuGwGdIKjKwYm5i0m7A72pvwIJTzSPBkKbtyIjDv9AuYxD0DayzntTjZTbNlQXKeAtZczgmX
        V/G5bmGSbqGSfub5zIldP3yAvBsr0D+IRJc3AMVs2ZDIpYCY5VRguGP9jla1ImdjImejItfzPXYm
        vdvZF8inuQZexzluP/RBapvgWKMUsOZX5MP3gFzPgcrrD1HLMONx7Pt32HSQZ9AmpNiEFNe5aIJ/
        TfBvj4N/Dhb8c/Dg39W8T+34T+5iqnMNHDt5kSzzo+q6MyyMHNgaIj6zhomdmnxL6NB6hq275wAx
        eGzc4KFt25YVJB2TNzji54hg4eT7yOahPJ9PIPqbSOVHAcg7zShx3xeRQkonCdC9W6soFleAs123
        QhGJMzCJg+Nw/fulVz1gVxM+//OrxiHbYCseJnfAtza0qrqNKPECFLPmxyJwQVN+CVrzs89Azj7j
        /R5EyBwsQubgEbJ0JsKY+5MwinJMUXjGKN/eJO8DuC9nXoBXzwQr1TO1zkWhO//gbZFf7rrQKKo5
        FMbqJ9+biRm78vnfy+PsC7bq2/GwLQCMRdc/VuNMRzcBPGRvfxMxkKPGeq8oYlTOKMEiEwSb4cVv
        wesNeWyIvTXQVNEhsT8RN0Do5ssUPYJ2W1EvYnixzio08Z0kBxMOa4qGyDSJA7VZXYA1kQLKnrWI
        yyC8XVqBM9b/svxr6RERf7ccAe2Z75KowLOys21J60hUy93OR4mCKifNBqucNLtkxiyUMav2TinC
        8qsc0wHzqzQNki8NFrChkJNH1pViNnvwJlD51QZK+dllBcW4JCVDe+wUVKgKy7e0Fua4SwHLU1l2
        S8dU1hKw5qmwJuLcMGHnRo6ZOPnVlg7tYh1WW/8SN4L1fH92G0ro8p1BwFQWUDOqm5XYRcQqhtoG
        LEpPodIyWjpkZ6WA5TFmtwwo2psCYgOvAcVQ+/x9mknIL93uIeKjEV7kHngTL2T9v/k09iSmtLYg
        lV8+Q6tqiC03UqWaY/ZKSWWzGqgbUsDyGDNbBmRppYA1t7SIMxaIJwBmvjgkE8ZxrqayF17Ap/yB
        w11lvyFgSw9EzA29ImumoFrYZ3WqVDOAlf7mtkp/hYzZLRMyAFNAZWVp5agsIP3g4z5cDAdQGuXg
        FBYILgPh++z38M+JB7mzshiNhbV311alDQswrZACllfWrbUsyMmWAjY5oaVZWF1IZXVhleWEs0k4
        70I+uRFYTmgWo47NBwvXVTQO+LnIW6husIgYa/pGlBLfcyBJcGBR+M2TU89nV/8851Ji3Vo2UDCL
        CPjCuvUWnOVv2+dk2Wg/GXtbPxmFjBktCzLVUsCaZ+oTR/eUWkQnUCbqyTlsDQi5zJNyA/avRYJU
        WnvmTSEX1Ov4db/gNekKZbbSUciYhjKmvYUeP5QWWD6PlKJCh3Gvc8F+/dQZ9Mf9HhQuzGIoq8EY
        TUIJNh95BsU+faGaOXWlJg9YknoKWMNXPBGLwT3YjKQUVPFrqpOo/ZjxST/hsqbDPlXWsDlXo2Gv
        O2bD/rA36F9CV+otSOpUy9NEqqcfHeWaY7WC1RTa1b7Qbng17l2O+50BVmr5DJxdenrNMpTino0E
        n2EjbtfAScum7mB7406+3ugsh5n9rgir2geoqcMCrEImdYxJvUImDexLLsAKtdDFOujioWFfsFMu
        o2twq2YQiN2gWMQOCNrMhxNX/3UX87B+TjaUN+UBPEDrGwJxRjaWJou42KxVq7eckv6cRsfLyG/O
        9ujICTTXeQlXqdVDfNK/GdunMYIaI6gxgtBj+gqKB1/B8eAcwWtsEEg8Yw73gtnXUEJd7DIIOdoM
        ER/+6kwr6jXLEbvDEo6WfVRvH9n4evmn9HjsY6lHL+LmWcndgmvr9hmwjGYbTF9BktDKsAfPnM5J
        j/2DdcZjp3/8adxj3V5/MHcsOb3TntO77PawxuIAGbUutJ4D+816jgq7yYK+lNVT8du5lC3xb9NU
        x+14SYhEEHlYjGEFmLSPE96Gf7UHP3iYelEEEn8GrazHe8MsfbvY9f4gwEl01K7um6qJluZIYKuS
        TfIG0mrYhHNxcu/OQ2B3HrarWnR1Ye4asUq+RxV+VdqBE+sVc8BOtZUUKqCe7jjCvJBPkBXt1IZR
        gjlwuzkPKjZJdrwcF84TJb3AQVPWrLGSCxyeaEj+28QZ2+pqwcjnAyi8qVBrLoX3FPqDq46XKr2N
        5O5VNb1J0V2FfukV3f3qckktuj9f92mXdi+g3w/qmC1uJezvfWuHXfHD2+Dkl9o9uCx8Xu6IOxne
        CRl5812RAF4LEfXduRel3X53EHmRvwjz/fNk3l2k60WPbMDlzezg3RJ0vAxEnzn9k+TRVHrucI2e
        DB+6YRwkBqO2IDgJ/fg2SB8tOuUe3Ao5TQ/SzK/PIi4jJ3zoB674KwHXk1cL3JUHRgrTXVBNn7YX
        UGuPNHP+pq9TN8wMdcMCqevfJ25mWTdh1jWAepZ100apf5+4lWXdMgmJf8wQt9uE38VuZ6lrdEt6
        mKF9hDKuky2oVohxcEGLEQc51zeJG2ScbyFuAcSznFsWIXErS9wmJG5niR8SEs/uc+uIjvjmbtn6
        zY1N4kdk0m8U4tzOfnP7kI64lj3ntpE2N0nbwCmX/eB0pEHptIiIbz1AbaUHhV1sH2JbpRjxLONb
        +T7c8lXaRNuwIG0zy7hJyTm0ywvSBvfKx4I7EdssBalDu0XTtxrQn98duDziCzs9sepPnv5WkHIz
        EHwaY2Wmz6Dg9CN+yyWf3LDkgS+Su8wCHapnfQGT2F++H8XDtakZ3ryXIjmrm0hKMvpPvHtv5oUB
        9O4rwKAHgQePWKnAE6SyFLmLqXyPr/IqNOg8m3tA2O9h6Mr4Fhu1toZAvK7HsTsVUJ7xE2Q1U5KR
        qIO2DDuQfp5EQd4lYsXQYqMMArYnLgR3wwc2imRy4LFhgg7tvS1YysTi7AIXim+w2Ov3bwQbh76f
        UIQCDevwyl7Z8WY30PumgNjLXuJNPi5XRpyTVmfxR5l8vuQbRmAm8DpCNe2zD4H+2YfK5P/XmPvJ
        GZtLBTzj1LLLzT121C/gwGAvl7fs1JMz6LxZhVb2msex57s/YcffEhKMsXCfBxPhgvslhVXa3+Wp
        Ecpo3Dk9zdU6JcV4c6XLo/l1Mfk3G3qJiSWw7jxbkN5CUfGZg5UvEa8AlEk2GpNP0+6GQZQcaeA4
        7WdoSi7wgd7NNG+6Xc5ylB+tQjezvYH+JRrWwETDbWWXXfAv2H5ZAa7jhKOdp9i85Ie6+nR2/u9Y
        b2MTYtfAyxxtrWvgaGtdq/3IRcJRQDk2XhGJ1jGJ1vGhizxmv4j5pwOVcBYDcxIDX1j/WFJ7+R9a
        snW9ZWCjqZeANW+pDDgpDqvI4M4KrIHJtYHK9a/xvFQ8YBdCSu9B+JBlvQWp/MEWu/ZaV7X8o/PO
        L3/g0r0GXt4IPwOdLWhsmy1YN+kmnomlVMJNTMJNuK3QYmCD+OKzMx7fy+RUhq5QW7CwTQCIkn5Y
        hYz/aCe4abYsAxzIZxnNlBeF7QOywmthMm6hMj6IJ+xEzGQ480BvaBajke1aybZloqOlzG2jpV4I
        wwOR+ka2vyfbNibbNizbYpb8Z3bKPflFhuENlpCWxcE8a4DnxTDfgnzDkl2f6Up1k2nCKxeFPNcy
        EHoc+/6dCLAweAraBD2boOc6F014sglP7nF40sHCkw4enuz4917AfhazWXwH6a81+Apm+ObsWkB6
        xAzZmeQulkP7DIu1jS4wxrCW/kLS5lnZXa9jwgFH+gYLx5/2N5chu5JuvBz3Cg2LfRG1/NhfvqYO
        pAJDGXXcXxEhnEGqVDwMTDwMPBAehIttLiK23O8f7xf/j/8Hq+H6DgHsog50fTeMqpqOKfGgFbOc
        xyJwQbN5CVpzJ3gRznbdFkWk0sSkEg5yXcyLIkfCf3iELsNr4OUfTvkkjlIkCpUq1FskinjAyheJ
        LjQUag4FNijkPhvEX76EE8hhvAa+5xecUrXgjtkczaD5QkZeObMBi4wEbKYQvwX/MRT/OSee/get
        LbFnDjc06MbEFD3JdltRL2J4Yc4qNPGNIwcTDmsKhMg0iQMFARdgjc9defA+0+sk8mbsnD9EUkAb
        ZB2+/NSkHM2tS/+WuRpFq3NXKi0p0nSwpEgrudZJs1DGrPo7eJEYiAXHQGiG6L30xaFdrB3DYz3j
        L0vPbMCO41k077oFOay2odWvMoLEhiyFWmG/gUItYbQ0KIsrBSyPMbuF+TBSwLp7whH1pcPqi3iE
        TKaEDlJfOqy+OrdhYj/Fkxsfu16vgpdvbdGqBGJrCw8j11Nd6VpLh0KkKWB5jBktA8r7SQEbT2sp
        ltYIIj6HAmPFwnUfmSPcr/MvB7XnXEMov2MErYKhpbZr7gkJbwp1gonqBHObTlBYTqu3DOhqmAI2
        yqoUu8qA5ME4zlssfxxLFwysbqBUEFzdB6VQkjdr54CHAs1gaqBmMEtVWTbaAcDGOwAUqempXbWR
        UvtqAPmeB6d5WvQec/8r6HlfA8dsq4rmn9b9Krhvbncz0T9QVl4KWGobAw1tY6AprCctR1ERVroq
        VVRdSFF18SiZL27Z6JrPvVCP2EjCNQTMrgKSAXWtmqvbzilwSh3te6eurJYFebNTwPI6M+gtG2Is
        BWy6rhScEl8g7RxSWc5pvokgV/88eXgUEp8I8oyw14nntVeAe6eyLKNlQU6iFLC8xhMG2njCwBtP
        7G8T17q42k+gLNWTc7xGJhIhOxbyVvwZYlUyawjlRwapVQJtXhetX20PY4OWDeqFFJCEMczpAPgc
        3oY91IPsoZ7auolxr3PBfv3UGfTH/R6k8rIYymomRpMQbUj9DArWwV/9Drni5mAKS0IeMNMyBcRe
        7fdeB7Kzl3AKRxV9FcFMYNOKUlCwautq0D/JUbW1Cv4kSIpeej9ma9JXltZmyKbK+jLnajTsdcds
        2B/2Bv1LSHlvQVKnTp4mQz396CjXPKkVrKYIrvZFcMOrce9y3O8MsDLIZ+Ds0tPrkqEU92wk+Awb
        LbsGTlrSdAfbFnfy9XZeOUzgd0VY1T5AwZsFWIVMYgnIH/QKmTSwL7kAK9QgFusPC99pk+v5oujA
        nc9juP0ixbLrEnTDfwWZOJ6CXeuQrltWsY4jWMORnBVt8iYQs1mOkrYnBOzrIm5/HQx4AmF6uw26
        9gBaCcwedMEYCylFMBG5lmoLErZcQOhWt2k/MUQL8UhYqu89mT4KOS3Ql5HfnCHakZNryB5cwFVq
        AhObfW/GEG4s4sYibixi9NC/gsIyV3BcJkdKOZZCuWzPqAXsN8/3+ezJRob8sq8gb9USSvLB19Nc
        AVqHxLQKWIJ9yBLsV7UpVm9OHX+SLnKE1Ym/gpxnUwBRMN1QcvlSaimeOZ2THvsH64zHTv/407jH
        ur3+YO5/dHqnPad32e1hXdYBMmo9rT0Hdq/2HBUWlQV9qTkU/W/nCF2S/zZNXsaO14doXvmD9dpc
        ASZtxYXPJFgdSACGpr0oAok/gyooCmqYzcEs6eDKtZPhCHBYHLWr+6ZqAun5usxXxmaOTKUq2SQd
        y7ZugwK787Bd1aKry4OoEavke1ThV8XVU+6duqOffre5MVCZzjyHHavPWUJWtFMbRimnaqxnRwN7
        1GpXbpLsGEMpXOtAeoGDRs5ZYyUXOLwWh/y3idtC7EXFcuU3FWrNpfCeQn9w1fFSpbeRpE764odK
        7yr0S6/o7leXS2rR/fm6K7q0ewH9flDHbHErYX/vWzvsih/eBie/1O7BZeHzckfcyfBOyMib74oE
        8FqIqO/OfXzt9ruDyIv8xXEihWCdqQii2cG7JdB4GZw+c/onyaOp9NzhGiUZPnTDOEhMRW1BahL6
        8W2QPlqkTx3cCjlNj9DM784iLiMnfOgHrvgroaAnLxW4Kw+MFKa7oJo+bS+g1h59nL/i68TbWdog
        6aP/fn534PKIL14ged2Tp78VRCFOnV6Pdc56l/PygkWYCYqMbEVrUv6buenN3PRaTgYvMJul+sx2
        R0ynnmAnceALfg9xv4FSfouNXZtiqGpVQDiUteR2sTR12VA7iuo3fdfnj+xY8sC9D30XM/TWMcrv
        iFzJxOtqm8CU2Iik+j15Jrn7yIb87m5+OLhQZdEmDrYvATk1zCpUMdqX7y3oSriHRfV7s+d7MxGy
        sfhTeJIjtLMYFbS1afTlXp3h1MWBi3kqVzf8K5YivgZevpYk91EtZiDDw5KrbudGM2Mc0Zja+70o
        XXVEsBxSxo5Db3YvZITdrDax9nr2xts4irHGn3uwqZab4/aR/cbndS7BJIzBjfUCZvnNx5vNRbS5
        qKu4L4XL/sW/yPBhduNBDtt1hPK30u6NC9dPDuBwyWHjKes0WPLc0ep35u/cj9jvXjDzuQt59DMI
        pIVZ+7wz98JBuecbHxtRorB92WrUb73hQu6g4QZ6EzysffAQakd8TtyaAVpb2t/ceYZUkUq9ogfT
        bjvJgezTBVjtwpG03elXRnufcSn5LOJ/L0r5ec7B4BvYe+3xqflMAVpqhXsI1N9tT/shfxHBnx67
        CkJXYD77DEL9ovp7OJunFGr7LjKKIgoa9BW141z3zGNPTq6578P3zG8IdZ+S3AhMIzC5BOaCT25Y
        d54U4wts1MkqfDP4sjHJSMTFQEwyo5hJpkMio+cebn3qe0EUfv2aZ7r1N5z6ZVM0J80PddJQi81v
        yQsyh7sBluyxBo6dM8iwI6OS7b3XwkI8O+wHFZcR5PqfQ+XIb/6X8P0Aq3Rdh8cEBghKGdobEJj9
        nr+576YZNEKueoFZ3OQvuOvOXxS9+T/DN87lxhzb61oFA/qKBvwZ/4ijkI35Db/1Aujmn0Eo3yT7
        cTxlTTSGKBpDLTQn3Besfy8klEqxCt04lhUaZD/S+aLSU0Y9YOCcy/mhcRFKb3btYdk4mzjli86P
        c/nP0SCmEZ0yRac/DfjEC/NPqnsBsYLU7iZ55k2aa4r8Z9QCdCwCby4HBZLQXkQt36v249x5aHlr
        hIhEiIZCTh6TS//khiecYZmomzjlZ6H9OAbcDyU2Kg24Eyhr/+Qc/ZSf5t0TZmwwP0OWVhifQqfP
        C4iYEB0BQnTUXPl/8IhOjcQobULS/5tPY09KkaNxyQpOY7g14dAKhGf5f/8fYtAyN+HVBQA=
    headers:
      Content-Encoding:
      - gzip
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Port+Alder+Otters%27&ranges=%27Kessler+Falls+Millers%27&ranges=%27Dunmarrow+Foundrymen%27&ranges=%27St.+Odile+Voyageurs%27&ranges=%27R%C3%ADo+Seco+Coyotes%27&ranges=%27Harlow+Junction+Brakemen%27&ranges=%27Cinder+Butte+Prospectors%27&ranges=%27O%27%27Dell+City+Larks%27&ranges=%27Free+Agents%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+19bVPjSLLuX6kgbux+uO1u6xV6Pl1jDHjGgEd2z9zZu/2h2qo2GoTEliUY5sT+
        9yvbgrZlQz+SsySLVpyIPbQmM51SVWZl5ev/HMyuhYhmBz/9v/85uJPhnZCRJ5J//s/yP/Tdg5/a
        7w4iL/LFwU8Hw1BGrOO7QrKrKBJydvBuCTd+vJv/9zOnf5I8mkrPHa4Rk+FDN4yD6OAnrd1OCE5C
        P74N0ke6/d//vju4FXIqlozMIi4jJ3zoB674K/nv+rsDEbgrD4x3S5jugkz6tL2AWnukmf99t0HO
        MDPkDAskp2+hZmaZM2HmtG3kssyZNkpuCzUry5xl7kLtY4aa3d7lVe12lpy2wzocZogdoazpxVdB
        w1gDVwGkBvKmb1IzivO2hZq1jVqWN8vahZqVpWbvQs3OUjvchVp2v1lHO1DbXNOt383YpHZUXLAM
        jDc7+93swx2oaVlVvo2WuUnL3qbIsx9tB1qgHFhFqW09FGxaTWmD2wNbUJBalrWtnB1uedF20d2B
        EjOzrJk78QbtNpQYuKIf0Q2CLSlKDlpTTd9qb31+d+DyiC/suMTqO3n6+577cWrexTMhe0FiPgr3
        NJS3PJpbiJH4K3r+19weXIH6bY67sEkj6QXT9J8HA8GnsfjpIAEWX7+KSeTdi++Bzt/2+5TH/JZL
        PrlhyQNfPLIlOvJDL2Emv5v56Z1e/Q/BJfTiKeBLrx3Et1+ETP+pt/WjrSQ3oYhfZyz4Lbvkt9hi
        rkJj67l5bwF+ZgvS8rWJX/7Eu/dmXhhA774CjL36gN8I6HVTwP9+ntNVIK0XU/keX+NVaOxFu764
        ZceenFwnkof8RAaBeFWPY3cqIoSPJ8gXf30pfivcLC/bl58ujntOct2+4/PtGSSP/v3v/9V+3/73
        wcXFvw8OXuJzTZq1o/b3RX4ORP15km9+x+XNYo2hr7SOgO2JpfT+fs3lV3YmwzhwIVHYiqZMMM4u
        cLH4Bot9gN88OfV8NpTiwYug3ZjFUPbajje7gd45BQRXfDqVYjZLqEELvQJNvMGH/FGGvs/GYcQh
        dZRBqEYbGNp7C9AHCzBVGuHXmPte9JhLKTzjYLskEHEksWV5BlUmCCfiHjv6F3DYC/7uBewyfEDI
        PoMqe8Hj2PPdn7CjcAmJveRVQi2YCXYaThJgF/mBDZTFSyt672F/3D3vX56x0bhzegrpgAyGsiUZ
        hqAJPHtFExX43dH8Gpn8mw29aHINGuJbkCh56kzBs0LQ/u6ZA534DvEKjKFPPqb91XOHdcMgSg44
        5NdXoSm5OPWCxLBDOHiCJL2zY7v9D+r9PeI+l9Bx+gRJu8tZV3h+8gTb7d+gKbnoX/6M/PwCjPRu
        H0PbbQH2mrJ/acGGGrSuczDsTO1PAz7xwkT+7rmU8RePQ5t2KxrmdDoEXE6HqPX/vyFN/r9B3uzv
        s2a/aga/YKuPe/93vGap/58DbDtpWkuHVjwFhN7S/P5bmhVdRxDfRJt+bxQRRB0TRB0VRCeezdgx
        l374AJkn6/DQwhvAVc+wGtFbcK7rLQNa4xQQWwFgAaryBCBugP0QPQMTPQMVvbM4kSSfT25uwxA6
        vjMI2Ln3ETj3PoIcH0Mf+Jha+JDVOe/88se/Y72tYwpyFbw02TaMlgltohQQW2BgfauRbRvx8dnv
        LfrNV0S6TUy6TVS6P/neTMzYiWA+Z0444Qj9LUiYggcsGKNdjZQDhvfhW5Jy02xZkJSngDU3noFQ
        /tF+SLiFSbiFSvipHz66rMuj6wmXUNAri9Gc4CvZFlefzs6htIwlYGnybJktG5LnFLDuFjnlZVix
        RNuYRNuoRF96Ex6EkjliDhYi1DdQMJkGBEdHJecEcv3V9UJsJ1IFrXMKWHOjWUeMZh02mrtQhtIb
        jAAex75/JwIsGpyCNtG+Jtq3zkUTl2vicnscl3OwuJyDx+XOJHcf2VkYurM7geW6bKBgJzByzMFB
        AUjVbsu9U30ZKXJyDdn8k2LZqs+wylwx5Zg9FmL2WO+tfYgEOFgQzsGDcF0x8Xw2moTTqRdAp0QW
        o3yZO4b250otA52A0Powfpi7gNLLuIOFxxw8PPZzyP8T/ztut4UbsIH39+JPTUo+hVzpr6JjGwNw
        0uiGCscbscAklu9YBC5oJC9Bay46BiI6xntyA6OI4JiY4MCRpz/iKGQXofRm1x52C81iVBBzynWa
        oKEiOEhEa8EVSvuvudcYqud4T25c5Je37gCyrwZwCUSiLoXvsyt+cx3LGRQH2sTB1C1SNntUTSRI
        A5Z/+9FWt61uIlvdVGWVqXLTXo364/7VJRsOOn/0nBHks93AeXNeZLRqdGuxaC39x5DXg9jjMYTW
        ltgzVyxottNvFj56dltRL2J4RcoqNPEdJAcTDmsqY8g0iQMFARdgjc+dLqIKts245ZIN+d3dfOXd
        EOugkcUpP4+I9ivsntSvkrscd9PSynM0AyzP0YxyGaOvG9pfJxMgUKg8nf8CnYu/FFJZGrSDtWNU
        IM65z34JH7g/+ZvfQHyvI5SfIrX7ZZdEJZRCraDyU6gVTFQrmNu0gtJaK90Ca610q/Y+OsJk3fMe
        JPa9QupKh+RBhwWi80Wwbih9b4Z1ZVoFr2P1Rb3o7XwRV6EVbFQr2GUyZrcMKFaUAjbW1XNmPpSe
        OIcqkoYOOUvnUOCVUMyS/8wc4X6dfzqo6+g6Bqa0kIPKqOTCtRfXt5dKeKA6nzKLSrWWgRWVLgHL
        Y8xqmZDZlwLWXF0h+Wto5ssFlOByUUhdGZA8GPh1I5aRN2Pn/CGSAnJyZjHKvw7+OOoqR2ZsSVrB
        bBmQdZUClle2q7dMyLpKAWuurooUFFehrgbQgTs4hdM1uCvYuYxnN1AW4Ro4ZlcBa27oasW3pKsb
        LXd7dxE0tZYJuYdSwPIYs9AOAxbeYWB/VZUGsKahEmVBniurmOeqCymr7inuaJeLzEwv4FP+wDFX
        ewalgh4D++DOLkkF7p2z3bRR3WBv0w1K2yhYFthGwWqc7atnHuRgOhkVSz+HVJYDq6wT8SAek7ud
        74eSYzUHGyjlXwj3285641fCed8UHW2wUmYnJ8tu2dCVMAVU1jKnpE5OSGLzEZzYrNTpfgLlqZ6c
        w51fhMuOkweuj+X7roJXkM6wzxbW23a32wbajsbY1o5GIWMWypj1FvrkEFdh5PRhKSpzGPc6F+zX
        T51Bf9zvQVZfFkNZBcZoEkqwicczKHjJ7WOtFpZwCktMHrDk9BQQLEMcO1eXZ1hznCWkwvk/i5k0
        mEWegioec6ROkvZjcCV9KXdtJliqrFVzrkbDXnfMhv1hb9C/hDx6W5DUqZKn8UpPPzrKNZRpBasp
        qKt9Qd3waty7HPc7A6yk8hk4u/T0umQoxT0bCT4LoSyjNXDS8qg72LK4k6+3BsthVL8rwqr2AfIH
        LMAqZFLHmNQrZNLAvuQCrFBvWKw1LDypO5zPGmJD4fvX/BY6ezMYZbScWe/kBWQlH7ZBpxXSyd/a
        h4Xqhr5gAz655sEEUvgZhNKXyQaWyVawTErN70xrgJyG0MvIb84e6sjJNWSWLOAqtcSIrY83Y481
        hlljmDWGGXreX0Ee/Ss8RQYvnMXCFyLw5hMmj+NZNK+zh6IZGzg5Gh3pQOckXfsvSs5E3OKFLLVu
        HzKn+lWtXM/32B9zIw5KQl+FzrNacBiPfLWUGmxnTuekx/7BOuOx0z/+NO6xbq8/mHujnN5pz+ld
        dntY/26AjFq/W8+BnW09R4VhkyPDkL7TJ16XS/7bNGlKO1rxkQgiDwtFrACTNnnCu92vtroHdaYX
        RSDxZ1AFLVgaZnMwS9rLcj0XB3AdHLWr+6ZqQqrkzf7VsEne0VYNmxQDgpT4HxUvurpoeI1YJd+j
        Cr8q7UQHShfsbo3eERn14whzEz5BVrRTG0Yp+8Sv144De9RqV26SmACbZps+MZX0AocnLtNf4PI4
        RYh/m7iOV12LpByVopXfVKg1l8J7Cv3BVcdLld5GUvzo09crvavQL72iu19dLqlF9+frrujS7gX0
        +0Eds8WthP29b+2wK354G5z8UrsHl4XPyx1xJ8M7ISNvvisSwGshor47H8febr87iLzIn2P8ImYz
        X0h2yn1/xi48359nZL9bgo+X0eIzp3+SPJpKzx2u0ZThQzeMg+iJ6CT049sgfbQIbB3cCjlND9MM
        B7OIy8gJH/qBK/5KwPXk9QJ35YGRwnQXVNOn7QXU2iPNnL/t69QNM0PdsEDq+veJm1nWTZh1DaCe
        Zd20UerfJ25lWbdMQuIfM8TtNuF3sdtZ6hrdkh5maB+hjOtkC6oVYhxc0GLEQc71TeIGGedbiFsA
        8SznlkVI3MoStwmJ21nih4TEs/vcOqIjvrlbtn5zY5P4EZn0G4U4t7Pf3D6kI65lz7ltpM1N0jZw
        ymU/OB1pUDotIuJbD1Bb6UFhF9uH2FYpRjzL+Fa+D7d8lTbRNixI28wyblJyDu3ygrTBvfKx4E7E
        NktB6tBu0fStBvTndwcuj/jCTk+s+pOnvxWk3QwEn8ZYReozKFh2M0+n5JMbljzwxSNbokPlNy9g
        EvvM96POuDblxdvvpsBPvYCoJP3+xLv3Zl4YQN9gBRid+HUjZtiYrwWgsmS5i6l8j6/1KjSej3vG
        pfQiOCH3GZx4RY9jdyqgybxPkNU0ukSCvNoyykv6eRKhuuPyhqE1QRkEbD+cSW8W3SaSy4YJKpRN
        nMFQJgpnF7ggfINFVV7wp8fOw9m1dwP28NxAUfbijje7gd46BURrMIME5p7P6WElmKvw1MVU/FGG
        yRYahxGYF7yOUM3sk49Ie6MFlCpd8GvMfVB1b+KAoTcvmlwL+c/ZQr7/HScWDVQgtR1PYeOce8wU
        WMBhr37h/SWg5pgpoLKXO4493/0JOxqXkGAUhvvz6hoX3D8prNK2MU/9VUbjzulpro4sKcabqz4e
        zS+Tyb9ZKlEQF1uQ3kJd8JmDFTgRr8AY6w1GPow7OXOj5JgDp3E/Q1Nygc8Db4aB0+1ylqNAaRW6
        GQ0O9DLRsGYmGlwjmxii3ox1uXQfvAk2azeLUscRlqpaqY/OO7/8gRuaa+D1nqJdZDxZSZ3ykauO
        DXdyzbH5ikg4tm+Ges7xaWc8OWDzTE97Qih/JtGuDZ4Lbcsyp78aOjj91dBrP6aCcGohaUp2Vp4M
        TOwMVOycf8fttvh4+8iGy7/88D+xB7XbeREVi+0Ag9d0swpRRI/Z8kYFGi0Tm2y6BGwGiJZ0BpqY
        MJqoMP6WfDJ2KoLZDXT1XwOv3/BQVbbt+OoT1kg9BSxvJJWJjqQy8XF1QNckrSI5RuxZ6/1eHKsW
        JskWPP1pnv+e2Kbu7MsjdtNeha/f3HJVCnxx8YRvqCXPajLQWU1vYPRkAS1TRqONrIDamBzbeKye
        u4+sc3fniymX0TUWrc/ilNFLl2SG7AvNSYD+JXWXZ9tEpwaZ+NSg/T2bNeRs1uCzmUKmaxk4PI59
        /04EWNg4BW2ChE2QcJ2LJpzXhPP2OJznYOE8Bw/nfXMdnvH4Xgoe53M4fsMq3+2Rr+kK6WEzZHPb
        EstMfYatu6VSi5uHg8XDnBzxsOVmn3HJxuJP4UkoY3YbVgWD73O2zSAVEtqY+x4P/gQajO2Dm9zB
        YlYOHrM6jic37EpO4ggsZVgB3+uR6tQ91JxECWCj559BlTkEaicUxI02s7vdxIQCjh058Zel7g/Y
        sZC34s8Q+oEtWBWEb+nbLC1iO3iC0xo4pQwWGglb71QKShmkbCOasZSguUdzqNz2Wm/2nzgh6ec0
        2L6hYRIIaGH9sIoECtRkh2eN7K0NVkQIKcKb5UyrKzKkrpnV+xbcu9gceuJ5dNDaEjvOioXJdpuL
        UvTg2W1FvYjhdSar0MQ3khxMOKypdyHTJA7k/VqANS5x5fkymXgEn90lBuAn6fJARJCjbwMFs6SA
        qK9ulWQzFnaTlL4+Bd9UaWWMZoCVMZrRlOzUpGQnx9CD/CpLg3axBgvsBZeTeMZGf/Mv3MUs8w2U
        8r2xu4cH9lDRUL+rQv1govrB3KYflJY76RZY7qRb9S93os3NzjFuM7/i0iGp0GGx+DkM+PW8biLw
        bkMJXbA3UCqoJSZVDbvmh6q03fbO2pqLvInqBrNMxuyWAWnTFLDmwT1ia4tmTu9Ld3iI+BwK1LBc
        xlHIRteeTC58kLbNYGC2FtJv86gSlUVrab11lWWh1dvWtupthbWsesuAdGkKWPMAEWFZo1J1ZUA7
        2ICF9dQPH132uxfMfDBhMYtRvroiVgnEF03iq+G+Kax56bqG1riXeTE0rJaJKawlYM0V1hFiYx3B
        NlaOEaL5ldYAal44OM1Vfn/O5838sMzCDEIdG0zVi97O8Vrykn69ZUJuoxSwPMaslgWprRSw5o54
        IHsdTV63IF+WVcyX1YVUVhdWWf1pwCdeOO9y9yUMhA/lnG1Bql/3EKVu+P2w3RRqB7tlQdfDFLC8
        tgpWy4bMwBSw7qmyiLVl7odHy4FUlwOrrq7PH9kgvBd/hli/vzX4Cq6HeUYu1z1yuG8KyzJaNqSw
        UsDy+kboLRuys1LAmttZxNdDpXHDEyiL9eQ8r63VX5bMaPP//aqJv1uOeMxjdm3Hr1/TRJURxb3g
        TaHWMNBuM8a2bjMKGbNQxiy8Dc7+qjPCUqWfL6BEggu1FRzjXueC/fqpM+iP+z3IGsxiKKveGE1C
        CfbneAYFT5F+nlK/VWiFpSoPWJJ7Coi9aKFiQnXTgL6KYCawgUApKJbhfRDPs/59L0hwIxkLcH9d
        DfonOVrar4I/iaSiT7UfwzHpC8xrNyVTZe2cczUa9rpjNuwPe4P+JWTZbkFSp5Kehjg9/ego1+in
        FaymwK/2BX7Dq3HvctzvDLASz2fg7NLT65ShFPdsJPgshLrqrYGTlmvdwdbKnXy9k1gOI/1dEVa1
        D5AHYgFWIZM6xqReIZMG9iUXYHvQc2AQT9hvPDndeDAJYwnFrDdxyvA8rKePAhfCQwukBYTTE5g9
        WKz+jWADL3D/c+/NoJXKIJTRRJgyU6FQ4eHnNTtVfYuDnMbQy8hvzibqyAnU7XoJV6k1RmyBvBmb
        rDHOGuOsMc7Q8/6iD5Ww9g/og/FYvFhMPJ/9i3+R4cPsxoOMkyxKnqZLcLIPFgMAjAmrmJ32Aats
        XsJVs3bHIvDmob8BD9xl8O/vWEJL+BJmnpWETXdsJZFwThmm3JnTOemxf7DOeOz0jz+Ne6zb6w/m
        viqnd9pzepfdHtYMHCCj1ivXc2BXXM9RYfLkyHmk71KK5wCQ/zZNwtSO9n0kgsjDojorwKQtqfDW
        +at988HonBdFIPFnUAUZWQ2zOZglnbW2nhsE2AFH7eq+qZrAbb4e0JWxmSPrpko2Sfv4F/ImVrPo
        BBH3+rNKvkcVflXaDuLrVcPATrXb1fXf7vrziZZYXvcSsqKd2jBK2WO70J2/YpPEBNg02/RZ/aQX
        OLzOlv4Ch3etI//tnFmXufYFaaVuvqlR1d5UqDWXwnsK/cFVx0uV3kYSAdHWHVC3jurvKvRLr+ju
        V5dLatH9+borurR7Af1+UMdscSthf+9bO+yKH94GJ7/U7sFl4fNyR9zJ8E7IyJvvigTwWoio786P
        o3b73UHkRf6yDXtwy6UMH9hpGAeufLwVwcG7JfR4GUY+c/onyaOp9NzhGskEq5sgJTajtqA5Cf34
        NkgfLSKUB7dCTtOzNMPALOIycsKHfuCKv5KHevJ2gbvywEhhuguq6dP2AmrtkWbOX/Z16oaZoW5Y
        IHX9+8TNLOsmzLoGUM+ybtoo9e8Tt7KsWyYh8Y8Z4nab8LvY7Sx1jW5JDzO0j1DGdbIF1QoxDi5o
        MeIg5/omcYOM8y3ELYB4lnPLIiRuZYnbhMTtLPFDQuLZfW4d0RHf3C1bv7mxSfyITPqNQpzb2W9u
        H9IR17Ln3DbS5iZpGzjlsh+cjjQonRYR8a0HqK30oLCL7UNsqxQjnmV8K9+HW75Km2gbFqRtZhk3
        KTmHdnlB2uBe+VhwJ2KbpSB1aLdo+lYD+vO7A5dHfGGnJ1b9ydPfCrJuBoJPY6xs9RkUHDzLk5sM
        n9yw5IEvHtkSHaqPfQGT2GW+H8XItalB3no1hSaLbcNTkpV/4t17My8MoC+wAgwWmfEbAZWgpIDK
        MuUupvI9vtKr0KgP7WEhde4jly7mSVtDIF7V49idCnDA/RKykhYqGhJ80JbRB9LPkyjJOy5vGFou
        lEEAtfm1YCOfT9kf4J7IICgThrMLXBS+wYIhsOVM6kkUzodST7i/6FRlQGrvZVxln8LxZjfQd0gB
        QQ9qGCQw93xOD/KjrsFT113xRxn6PhuHEZgovI5QjWbQoG5xSzBV2uHXmPte9JhLQTzjgNE4b94A
        XP5zxoYJNrQ6GQyFPXruMaNgAQfGh7m8ZaeexIqYV6GVveZx7PnuT9hRuYTMsbLJvxMTbpJAu/Da
        ruEo7Trz1J5lNO6cnuZq6JJivLnC5dH8ujlfgFTKIC62IL2FkuIzB6uAIl4BKBltNCafLZ6cwVFy
        7IHDxZ+hKbnAx5s3s83pdjnLUcG0Ct1MOv/+0g6hfuwLsHx9dC/CwJV8muNy8RIm5qICZkToH0tr
        Bl5o5mK953jvbx9+DWBNM6op+8jKGdbdcqjnG4d7LHng3oe+i4/DXUHBlh+4DBpWScPaCk3pK3Pi
        LDi+Ud82vpGu2XFJ4teGHAXt91YVNS1ZyTIwATRgB7uYJf+ZXYoouXhMQmz02BYkTAiBXWCYpc3J
        2W8xnM8aNNChhEbtxZB4uEOO3VFEDE1MDE1UDD/53kzM2JV04+VkBo78wDasCgRxx3EJ+y2Gptmy
        IDFMAWsuhsRjzknLjrLSZWFCaKFCeBn6PGCjSIYxZImuw2OCBwxfNfQqBG/vboGW2bIhwUsBa34L
        RL9/1UJnY0Jno0LnhLNJKFj/HnSWr8OT9n8tZXLazsNpXvrk551f/sgxgWIVvLwJPyY64cfEJ/xo
        wO2toqsldLMs9TCtZVTtOPb9Oyzz7Rm0iaA1EbR1LppYVxPr2uNYl4PFuhw81nXOfdblvh8+cGjL
        rMNjphVgtuqHVRUij68+5RnOtgZOen4N2ZnkLpYp+gxb8/GGRa5a5V9oHCyk5eAhrUvhsk93s2tM
        W6xClx/IIm8MpOQWUkTiKF0je3zBKMDZrluhiIwZmIwZ+aolfvH8L9JzBV4u8Q0DkzXg+xpadT1i
        9uV8S6zxsQhc0HBfgtbcT24iV3tzP8JVDhaucvBw1RlfVFp88dmAf5Ui8Bb/PJKQKL6CXMZoqB9G
        Kgn5qJszvU7SST3qzREBG/MbfjsfYYyI/Rp8BRJYhamGzhvZ4y1ONz0+1/WqnNF4RSbiNcOB34LP
        +xyyIomH30FrS+xNxK/edKNWih41u62oFzG8MmUVmviOkoMJhzUVMmSaxIFi5guwJk6gPAFhHfA3
        T049n/X4LPL5DaTyN1Aq8KXsaDOSqGJl1TnEB4WC8hzNBMtzNLNkxgyUMYM4IbWCjGkgX5p+5GR+
        hYVNyMTnY/78fvyefZqfzteeD2ULZDEwhYXc/YxKFBbtEUCtsAq+q0K9YLUwF1gKWB5jJsqY2YK9
        ckCGsV6NwgJqYD/ug8LSoR2sw+I6CIPAE8zhbhBCpmEGofxMDFqLiFZd7V73RcKdwvpLo6VD9lUK
        WCZjhgYyZmi1T2Ah9LAqVVcjiPholCOAsOyjxrqLqjIzWv6z5YSPYEDhFfzy2yXQKjNaS27XSnIi
        1ahQZyQmFZTxnwKWV16rt0xImaWANb8sEtf1KVVoBiRjBi5ksRT+snPLQhV95V85ZIe9gFi+CqO1
        oIj9XaQqrCA1hXpCaxlYGf4SsLzC5EQvQWZiCkhaBVqBAiugWqtQXgOoEeLgNOfl8dj768tjjrtj
        Co+pKsDS1c1K1ME+2257aG0ZJqgTUsDylJXVsiBrKwWs+dWR2No670FB616xeCKksLqwwuqKieez
        qxv+FXN2rcNjCgtwzetGJbbVPlPbO8f8jlpBYe8JvWVB3UVSwJo75g1EXRmwuiKei57xLkHqyoHV
        1c+x67LO7HoqQ6zXfgah/A4U1A7wfbax9i75IRF4WwM1g12qyrJbNhRLTAFrnv5M2DlFqXV1AuWz
        npzDAxCEvF24092A/bH4Q1u2fhN/Q32/X0PHVBlwEdftesXySuJu7+wvW0fb8ejb2vEoZMxAGTPw
        PkH7a38R+rZyKjNF5RLjXueC/fqpM+iP+z3I25bFUFbJMZqEEmxg8gyKffpAxJHEJiQ9gyosWHnA
        Ut1TQOwVf+91fkGILuEUThb6KoIZWPedgoL9C64GfcjmTAGfhEjRi+7HuEz6oZE1m5upsu7NuRoN
        e90xG/aHvUH/ElLfW5DUKZKnkU1PPzrKNehpBaspzqt9cd7waty7HPc7A6w88xk4u/T0GmUoxT0b
        CT4LIUFfAycttbqDrYs7+XprtBxG9bsirGofsCqOD2alTGIJ0h/0Cpk0sC+5ACvUvwNr3wEn+MVf
        lhl5AetI6fEp1Gx+Gxaxx4C0AVaR5sZYb2PYG+GLW/abN7kRWPHlOjz2bYGqOl2Dv60NNHZIYPbg
        2555PjsPv3AJDSxZhca+K+Is0OHvaiHuSkv1bSLTLyGnRfcy8psz7Dpycg3ZVwu4Sk1KYjPqzRiW
        jYXZWJiNhQnnAH3AinSXcORZAJhPh8tA+D7rXnP/axhA5/4mTo7eTztGugoZVlCOLkDrsJCR1u1D
        m6CPLpkFdZK3xnAu7DJi+TeXITvmMp3CKjRIIb+CnGdTwLmymGEIrKXVXjUMFZlaZ07npMf+wTrj
        sdM//jTusW6vP5h78Jzeac/pXXZ7WM93gIxaX2XPgR2UPUeFDWVBX2oORf/bOcJ/5L9Nk1a/44Uh
        EkHkYUG4FWDSJlv4hITV8QhgeNeLIpD4M6iCLhANszmYJe1ev97eBTg9jtrVfVM1QegcFSZVskk+
        zUINm3DKVO7didqp1Sy6uhyCGrFKvkcVflXawfaUtzPlHcW7fhxhHsknyIp2asMo5ez3QjfFik0S
        E2DTbNOn85Je4PK4LagvcFB+3RyK/reJ63bUtYwnH1uk8KZCrbkU3lPoD646Xqr0NpIciZZrQEUZ
        1d9V6Jde0d2vLpfUovvzdVd0afcC+v2gjtniVsL+3rd22BU/vA1Ofqndg8vC5+WOuJPhnZCRN98V
        CeC1EFHfnRtO7fa7g8iL/EXYP3rPrlzPF+y38JFPRSxnB++WwONlWPrM6Z8kj6bSc4drFGX40A3j
        IDEZtQXJSejHt0H6aBHrPLgVcpoepZnfn0VcRk740A9c8dc8PSp5ucBdeWCkMN0F1fRpewG19kgz
        5+/6OnXDzFA3LJC6/n3iZpZ1E2ZdA6hnWTdtlPr3iVtZ1i2TkPjHDHG7Tfhd7HaWuka3pIcZ2kco
        4zrZgmqFGAcXtBhxkHN9k7hBxvkW4hZAPMu5ZRESt7LEbULidpb4ISHx7D63juiIb+6Wrd/c2CR+
        RCb9RiHO7ew3tw/piGvZc24baXOTtA2cctkPTkcalE6LiPjWA9RWelDYxfYhtlWKEc8yvpXvwy1f
        pU20DQvSNrOMm5ScQ7u8IG1wr3wsuBOxzVKQOrRbNH2rAf353YHLI76w0xOr/uTpbwVJNwPBpzFW
        yfsMCk7S5bdc8skNSx744pEt0aGS4RcwiT3m+1GfXZuy7G03UySPfRuakhz/E+/em3lhAL3/CjCY
        vspvBPTCKaCyNLmLqXyPr/MqNPail96EB6FkF/GyuZAH9SbahkW8vsexOxVQ5vgTZCX9YDQk2Kst
        o72knydRlndc3jC0DCmDADrcuZywY5HoZelhLfeyGMoE4+wCF4tvsPmEYsR9ly93OM8jFut4yj6B
        481uoPdPAcGXx3vjPINS12/xRxn6PhuHEZgfvI5QjSbQNKQ35xJMlTb4Nea+Fz3mUgjPOHigWMh/
        zlgi6jf/jhPjRkeDxhtoCtsO3WOGwQIO7KjkBewyfICaKj2BKnvB49jz3Z+w43EJCUZkuM+DiXDB
        HZTCKm2789SfZjTunJ7m6miTYry5oufR/GqZ/JsNvWhyLVDTfAPpLZQjnzlYsRPxCkB5Z6Mx+WD0
        bhhEyVEHTkZ/hqbkAp/N3gxmp9vlLEex0ip0M6YdaHiiYR1PNLjlSTxjF0JK70FgY48zCBWMad+5
        ga6qNqmj884vf+B25hp4mfPMdQ2cZ66jQ1OKTLWs5dCUHJuviHRj+2aowzayCLyJF7Lz2HPDLzKE
        mN/AKX98yq79/lVJ+Pjq09k5LuFr4OVNx9RbBsReClj3sUh0y6tYug1Mug1YusNHl/0WhvLaw0IA
        GYTyR4Dvq1zX4uQ2jJaJDY1cAjaTspXUdWTF1cSk2oTj04lxLYKJSK7EX76IKMKiplkcTLaRkPBR
        FbJdZGRonWXbNFsWJNspYM1nUxAO2lEq2xYm2xbcvizk/4mfRuWcpgOghRZgc3Zew8bu4YBONcyS
        xuL80Ge5ZbZsSN5TwGYWoLL2IllhtjGZt+GCnNtwxkbCf3iEOsqtgRO3a95XqS5vBJSJjoAy8RFQ
        wOfX3oTYURy1tYxiHse+f4cNe3kGbSKWTcRynYsmttjEFvc4tuhgsUUHjy0+NUo+8W5vw8lNnt7K
        zyh7Pj6UOjtuyM4kd7E02WfYmk/dJbZSSLtlZfe+jokIHKA7EUHwyE7C5E1BAVlHIB1us//iQRv6
        39+otYmIhLkfUWsHi2s5eFzrhPuCXXDXnX8+6NBYhS//xMjbP4jYbB2LwAVt1iVozQNDFiIcFn5e
        0PYAze56ExMOODx0NYn4vRey3uR66f69x5zH2/H2OgScw98Le3ppTfJC05nrfTQV8XaVH7rpQjOf
        5lConfYgHtnYm1eLPWJ22hpCBeFYWlupSGzhtawoOH3qAB57sr8yc4icWIeqzLlyBv8VmffXzG9+
        C15iSJbPiUf7QWtL7H/DGwTTzX0peo7ttqJexPDamVVo4qtNDiYc1tTwkGkSBwoDL8Aaz7rymHrG
        Kgpvlxe4GXPEhPuYt3gbFuY8RBzHZeX1kyjkUlYpR2Pb0up+NAOs+9GMkhnTUcb02qdCEbt2c8zm
        y6+4sPmt+PTWYxGECy0kIjZeuqE+So/HfgQWJr2IjakyYFcYeiWqLJcLuS6qUaHOMFsalMeVApbH
        mNHSsfHUS0BlyfDlKLOP3+fsI6rI8Bk1+RWZDkmrfox3HnLZ79de5GNNVtbA666qaO0kWmo7X9HJ
        azE1UB+kgOUxZrUMKN8nBay5B5aw4IR4oFXmNg+5UedQoHjFMvJm7CSUct4ACRK2LArxCPOaK6w3
        blnNxV1H9UKp1a96y4A0aQpY8yQH4qQ4pUrLgOTVgAW253szEbIuf2rZikXYt6JVkOCwc+C1uRru
        ViVv2GCVvFHm1dCwWiZUT5oC1tzPdYQosCPcz6XyejiAmjUOTmEF9lXypzrdM57YUbOI/73QSlBz
        3lfRsW0BXMz1jxUpIFp7jFrd7t0V0tRaJqTQUsDyGLNbFmQqpoA1V2gakvmm7YPbvgups+4p3pHE
        dR/ZRTibJW86xfqRrGNgPi/Kac777KXaiyiowt4GGtjLJAUsjzGjZUEWWApY9zz5mvi8HEhdObC6
        Og/95CbILsP7MAqgHJosRvnZuntuY9HGOvctNWLHZiwKGbNbNmRhpYDKWu3U88qo0sY6gbJeT87x
        1Ages1PJH3yBzcRYgy+/DHSfFcxehA/2tomNQsYMlDED766zvxdCwp5lOe0rRSUT417ngv36qTPo
        j/s9KBCZxVBWzTGahBJs+/EMCp4SfawYaQmnsFzlAUt0TwHB2sixc3V5lqMZ3hq8wplHX0UwE1gd
        XQoKjoG7cq4+jfAXXod/Ei5Fr70fgz3pa9BrNeFTZUWcczUa9rpjNuwPe4P+JWR/bkFSp2Sexk09
        /ego15CqFaymbK/2ZXvDq3HvctzvDDA9+QycXXp6fTKU4p6NBJ+FUPuPNXDSIqw72Oa4k6+3Gcth
        ar8rwqr2Acs6/mBWyiRW5/FBr5BJA/uSC7BC/WWx9rK5u8V3vvji4dqLRK5+8StYmLUB+BB0Cy/Z
        B0I+CcweNIDocv/eC1g/mFyDHposBvZ9keuuDkYmgI9rtWlpfV4zMNV3HchpybyM/OYMmo6cXEN2
        xQKuUlOK2Hx4MwZVY1k1llVjWcEn/gesXHUJB+ZWQMfKyShXlOeMf/3qTXkAh3m+IWzVCLsWZJAm
        5+zHuuXwp0P0/oijkP0Sy/ALD6DDJYOQZ93gOYqYhY1Um1slGG5nTuekx/7BOuOx0z/+NO6xbq8/
        mLuVnN5pz+lddntYU2+AjFoHWs+BvWY9R4WBY0Ffag6loN8oHlQn/+0c2lidNR+JIPKwgpQVYNKe
        UHgL/NX+92A4zIsikPgzqJouuQ2zB1X00VxPtgFO/aN2dd9UTdQ0R4JalWySd9JVwybpsK71phfA
        7jxsV7Xo6oLcNWKVfI8q/Kq0fcDX84CAnWq3FU1gQGTUjyPMXfgEWdFObRilnG5CGS4oyyRBQ0bU
        uZ2kFzhowpk1VnKBwwtpyX+buIxEXfVYjpqqym8q1JpL4T2F/uCq46VKbyP5eiCbUO3UafV3Ffql
        V3T3q8sltej+fN0VXdq9gH4/qGO2uJWwv/etHXbFD2+Dk19q9+Cy8Hm5I+5keCdk5M13RQJ4LUTU
        d+cGdbv97iDyIn9RirtsThKykZiErBs+hlEC/24JPl5Gjc+c/knyaCo9d7hGU4YP3TAOEqNRWxCd
        hH58G6SPFiPXDm6FnKaHaYaDWcRl5IQP/cAVf80zoZLXC9yVB0YK011QTZ+2F1BrjzRz/ravUzfM
        DHXDAqnr3yduZlk3YdY1gHqWddNGqX+fuJVl3TIJiX/MELfbhN/Fbmepa3RLepihfYQyrpMtqFaI
        cXBBixEHOdc3iRtknG8hbgHEs5xbFiFxK0vcJiRuZ4kfEhLP7nPriI745m7Z+s2NTeJHZNJvFOLc
        zn5z+5COuJY957aRNjdJ28Apl/3gdKRB6bSIiG89QG2lB4VdbB9iW6UY8SzjW/k+3PJV2kTbsCBt
        M8u4Sck5tMsL0gb3yseCOxHbLAWpQ7tF07ca0J/fHbg84gs7PbHqT57+VpB2MxB8GmPlpc+gYP0M
        v+WST25Y8sAXj2yJDtXQvIBJ7DPfj6Lh2tQKb7+bIv2ltiMqScM/8e69mRcG0DdYAUZLlYJHLL//
        CVJZutzFVL7HV3sVGszzjX1vOdZs3inVT5umuthE7FeQidf7OHanAptxlEJW0+ESiUxoy9AE6edJ
        FOgdlzcMrRzKIIBNeZODzfVC5gqfdaRMBBzqxbsFS5m4nF3gwvINFnz921sRRWwQhrcepBAzCMpe
        2vFmN9Abp4Cg63M6lWI2S6hhtWDfoKlLrvijDH2fjcMIzBpeR6hmrpONtGJbQKnSBb/G3Peix1zq
        4BkHDx4L+c8ZGybIaAh5BUFhf5x7zDRYwIGBYi5v2aknZ9A5tAqt7DWPY893f8KOxSUk9qpXXxcx
        M3YaThJgF/mBDRSlfWKeGqqMxp3T01wtWFKMN1etPJpfOpN/s6EXTa4F2uBnA+kt1BGfOVghFPEK
        jLEGYeQzvrthECUHHjjk+xmakgt8zHgzY5xul7MchUyr0M3EcaDLjIa1mdHgm/b78XvWm9w8hDKC
        MhUyCHWcw6Sqm/rovPPLH9D6LAHLHMWta+Aobl2rfQNX4hlrOTZcEYnGGngOdfj2w+W8SP00/tOb
        8RtoMNEGSvl9p4mlGu3hW978RR2dv6hvm7/4wtcFFuBNtHxXLIIGJoIGKoJn8XzohJzIcAaZgOvw
        xO0kSmisrvRAzdHleBW8zMGEpgEOJjSN+h+uBXRONVJtYlJtwgfrIpL0cRKFkh1zf7KMMf3NIYv/
        FeTyJ/+Ryjtg2x+WetSaJjinKgWs+VGLfv+ya6OycmZh4mih4jiIJ+w49Gb3QkKu73V4bNGRVTdK
        mqyy3/btjrOWXohJA2HraoTOROxb871VRS+NrETZmODZcCpOOJuEgs2Hq4UP/LE19G4gh/p2POz0
        A/a7btOXVtbw9NtxitAPbI7CxeFvLUh3HPv+ncD6Vj6BNgG5JiC3zkUTOmtCZ3scOnOw0JmTI3QW
        Bvya/R6GroxvodDZOkL5oTPygvfx1aezc9xBtwZOeoIN2ZnkLpZk+gxbc9OnCGfl3z8cLMDl4AGu
        dADH7+KvfBM7nhDKv3HkayxAKhhVe/ZLEgXkOq7vR7jJwcJNDh5uOg4fXTbgUvIvAlOB6wikjeKV
        tIkhtoTHInBBM3gJWnMXMTAywNwP0TAx0TBz+qq6cXJrvbvDcgE3cbDlB7yVhlZdHyWy7KQCMheI
        OJJYmcQzaM1lrk5HEvVQtU++NxMz9pvn+3wm5qHOr1oIyd5LmGUMWduhYRxdKAMeJ7K31xLCeGTO
        1s3ljKYrMpGumaz7FvzF2Dx54uFz0NoSe+LwLrl0w0+KHkG7ragXMbxIZBWa+EaSgwmHNcUqZJrE
        gTxfC7DGx648xWUd8HfuCvYbD1jn5gaTjSwG8ejj0r8ALbVdfYFECftKy1w0Eyxz0cz6MFa3GwCh
        u4l4skDma0MSgU+ndOLZjJ3I+PYWi0usw5efkUirEGiV1a5JWiS8KdQIVkuHwgApYKmM6ShjeuMZ
        L0lV6ZCs6rCwngp5mzbGYiNxt3C0cf8eq2V4BbkCT/keKzFa3gqqRIU1jSZa02huq2lUyJjR0qEc
        2BSw5krMQkINFhxqUKrIRpD7dARPXj8RD+KRXcSJ+gnAwRtrCJipjTTVPKqTZaMs6EGiAFUWa2KV
        mmWypLUM6HKYApLWB9VeWdHMDn/pi0P714BP8MvQ5wE79b0gCr9+hYInGYzyU3VyTO+puX9s57AH
        uWYwWyamGZaA5TFmtUzI8EsBa+7PAk5/9PA/70Exnl4hdTWATIsBbFsccxnMbSX+RYL9Olfhyy9r
        LyjAJdlCe3G1VFh1b7UsqMIiBSyPMaNlQVo0Bax5KjRx550cY4ULxAshhdU9xS+DQTDXP3JyLaIo
        xK6DGRTMwgL8hob5BmyivXDqK+xaoLcsqC9FClgeY1bLhiysFLBpp1CaB8uBdrEDK61BGASeYCf8
        S4CFDTMI5bvcaT1YxFYb6XV1D5McLMixbdklsmQbLRuysFLAmltYhA3ulHqvTqB81ZNzOL1BTKeJ
        3rmYdHxfYDfCDRRMWQGuAEMvrbGoSnVFq0r37lJoa2gzGm1bMxqFjFkoY9Zb6JJDmOaQ04OlqOhh
        3OtcsF8/dQb9cb8HKdEshrJ6jNEklGALj2dQ0FK8+h3vtbACrLD05AFLzE0BwbzfXucX/D1XoRUO
        7lmMkcEcCikolrd9EM9z+X0vSHAjGQuF9ZSfv5WXKfhE+zHPkr5cvHaDLVVWwjlXo2GvO2bD/rA3
        6F9CR8EWJHUK6Wme0tOPjnJNYVrBasr1al+uN7wa9y7H/c4AK9h8Bs4uPb1OGUpxn4gtn2HjXNfA
        SYuv7mBL5U6+3mgsh4H+rgir2gesgOKDWSmTWOr0B71CJg3sSy7ACvXwwFp4wLMU+OyOS/ZJ/if2
        /oammWQxyuj3tJ5ZBXiIbAukBeTyJDCFGgNjfYHRherfPw1d7npfYxGAZsxWNOJ2DxA5E/jSZnvV
        jC6n30BOW+Zl5Ddn0nTkBBpZtoSr1JgiNiDejEnV2FaNbdXYVuiRfQWFC67geEGOODnmoHyeahOy
        y+XffwoJGW0voubpibRb/6f1kx5JSLBoB+W9vQ0xDpeFgtqMdaT0xOQaOre2ouXZCPBwNNK9UP36
        5QjOYBPXJxG/90I2TFuxcf8ec/i/gJhnDYGYlW4qWUN1pv2Z0znpsX+wznjs9I8/jXus2+sP5q5H
        p3fac3qX3R7W+h0go9bJ2nNgz2rPUWECW9CXsnpKWsjmETPi36ZJGdnxvhcl93QPiz+tAJP2C8MH
        JaxOSQDVqBdFIPFnUAVFBQ2zOZglnV23niwPOIaO2tV9UzVR+ByJlFWyma+1fmVskg5YWO+lCuzO
        w3ZVi06QOFF/Vsn3qMKvmq/jbq6dioYyqmqQ3vXjCHMoP0FWtFMbRlFGc+9RC9ijVrtykwSNVSme
        CrXbBQ6ag2eNlVzg8KpG8t8mLk5S1/khR6Z75TcVas2l8J5Cf3DV8VKlt5G8TvoqikrvKvRLr+ju
        V5dLatH9+bofurR7Af1+UMcs+ezIPbhv7bArfngbnPxSuweXhc/LHXEnwzshI2++KxLAayGivju3
        +9vtdweRF/mLk5RLP3xgP8dBQjcM2LHkN+JWBAfvlhjjZWrBmdM/SR5NpecO18jK8KEbxkFiN2oL
        upPQj2+D9NEi0/DgVshpep5mmJhFXEZO+NAPXPHXPKidvGHgrjwwUpjugmr6tL2AWnukmfMXfp26
        YWaoGxZIXf8+cTPLugmzrgHUs6ybNkr9+8StLOuWSUj8Y4a43Sb8LnY7S12jW9LDDO0jlHGdbEG1
        QoyDC1qMOMi5vkncION8C3ELIJ7l3LIIiVtZ4jYhcTtL/JCQeHafW0d0xDd3y9ZvbmwSPyKTfqMQ
        53b2m9uHdMS17Dm3jbS5SdoGTrnsB6cjDUqnRUR86wFqKz0o7GL7ENsqxYhnGd/K9+GWr9Im2oYF
        aZtZxk1KzqFdXpA2uFc+FtyJ2GYpSB3aLZq+1YD+/O7A5RFf2OmJVX/y9LeCzJuB4NMYq0R+BgUz
        Nfktl3xyw5IHvnhkS3QoWfMFTGK3+X7Ul9emrPzF6yniJH4RV0nFxol3782S34G+xAow6FbgwSNW
        CvIEqSxv7mIq3+NrvgoNZm+HAb9m40QWebJ5sQ5NmzjEq3scu1MRQc6iFLKSDjkakuWlLdO8SD9P
        ojTvuLxhaElZBgFsMhHGgXsdJoDs1BO+C5XobuAoE4yzC1wsvsGCB5tw3Uf2O3d94U2vMWW7jqHs
        tR1vdgO9cwoI+junUylms4QaViL4DZq6Eo8/ytD32TiMwFThdYRK9MBHG2lFuoBSpQl+jbnvRY+5
        lMEzDrZHCvcPUtNc6R47+hdw2AteeH8JSMulgMpe7jj2fPcn7PhbQoLxVC+aXCf/ZqfhJIGG3nUT
        R2mzoKeuOqNx5/Q0Vx+eFOPNFayP5lfK+QIsVkJgI7e3IL2FUvIzB6t0Il4BKOlsNCYf8N4Ngyg5
        3MAJ78/QlFzgM+abAfN0u5zlqFRahW7GzQMdbDSshY0GJzWIwJt4Iev4k7QrTYSNRH0BsX7jUAtN
        kStzkLqugYPUda32gz2LTPErI5MzK186JoY67LML/XnT8DHsg84g/CBih3g/rj6dnePNdNfAyxvX
        q6NzhPVtc4Tr1oz7ECjY2wepNjCpNmAnJF909fhqBGwYyiiccCmFhKY0vYha/pC5t33AGkbLBEfk
        LgBrLop1OWBNTBRNeBCtcOcuQ+ljPRrXwMufmL2vh+vovPPLH/jhugZe3vhDs2VBEp0CYt10CsyT
        qN2kC6USbWESbcGt1+ZZGGx8zSc34GyeLAYm14Dxoh+WNFzwhzaaLbNlQ3KdAtZ9gg3thEDSfhxZ
        obUx2bbzjY0/Fr7/IKJrzIW7iUPcOW9f5bu8EVImOkLKxEdI7e+ITgMRQAMWQIrDtZYxwOPY9++w
        PLxn0Cbe18T71rloInNNZG6PI3MOFplz8MjcH3EUsj94wKfeF6ihdAah/NuNgur+hQcBdjUQn1tD
        dia5i+WoPsPWPABX5D60+3YoIm86Jm9wCO4q8mbs6p/nXMrwAer4vI6ALTxlu6J8DSpIRYPSP7m/
        V3BCYVB4/XawuJWDx616XyVfzloM2CDZ3jxtaT6FzqHXsLENAdy7dEtJ1w5im3gsAhc0iJegdRcY
        5Mqs41dmtSeIiYkNHGP6dT7MywtYP5hc+wKy8zdQsA0AOE10TZHVRikihbLy6y0ixF4l0sagmdMI
        mnk1hwKzIUSwOBY+shMxk+HMA9PBt+OVMeOwcM+9Uk2LAnekmntmi3C2a8vPz6WNPywy9bCZ3/wW
        PMbnkK1IPOAQWltiXxzeZ5dufErR02y3FfUihlehrEIT30RyMOGwphqGTJM40MV/AdZ42ZXH17Nd
        P3z2B5eB8LGo1Sp4/RLuVX5JWmo7Hw8KinA0EyzC0cySGTNQxozaByeAm7NFP/czv5rSIFnVjvMk
        L49D3/fAWZTr8BW4lEhVFTG1PO4u2vbVJekEq4VlcaaA5TFmoqWM5lsoZbQQR58FO/pyTP/Mr7B0
        SMZ03LqI5Tw4eiz5rS8iqBfWBgrpoOkKrJiCiqEU3gqqVIUFkUZLhwoEUsBSKzU1tFITVVpF7Jhy
        lBZQxITWMOWYOFUg5Rxyks6hwIi3781EyH5etjKIpZjGHhTr3oqHqS7k6DLewHWO1n4rGIVRqCFs
        tJbb3lbLrbCyNdFI0K01Bax5HVxdLocGJA8GLBAd/94L2C/e7RcZxli/xw2U8tNy9tnW2jXQu+fe
        LMNoGRZY8W6UaWsZVsvEFNYSENq1RXpP1E5hKbW1BpA8DGCB6C6zOWZcsgvuu2HAsZYY2/HK74ex
        z7YWreoqyJtCDWG3TMjWSgHL6zlgtSzompgC1j2JrYDXrQpbqwvJQxcWiP6NYEPuusmjCGuxn8Vo
        1NXexTQVagWjZUKWVgpYXisFvWVBllYKWHN1VZeroQOpKwdWV79zP2L/Er4fYHHDdfjyM2zJY3N5
        pjo3TnjTblmYuloClqeurJYNMZYCKmufU9JEBmAcwz5cDE+gfNWTc1QgRp7PZ2wUcd/nEqqbymKU
        HzOk9TwV9BX9qKkOlg02pEkBy+uUg7XJsRtVtaKEoASH857aWoxxr3PBfv3UGfTH/R4UZMxiKKvD
        GE1CCTbveAYFP30/T/e3VWiFRScPmM2aAoInzNi5ujzDGuQsIRXOAPoqgpnAxgCloOCgnCvn6hNY
        RLSEfBIoRa+6H4Ms6atXazrRUmUlm3M1Gva6YzbsD3uD/iWk0rcgqVMrTwOXnn50lGtM0wpWU25X
        +3K74dW4dznudwaYrnwGzi49vWYZSnHPRoLPMCfzGjhp8dQdbHHcyddbheUwsd8VYVX7gFVofDAr
        ZRLLzP6gV8ikgX3JBVihvhtY2w24D3QYBJ5gDp/dxjNQYDZxiDNgsFwqoBlUArMH33jhGB56877Z
        YLFcFoO4Fy+WZgt8X6u9av2WU+Cf0/h4GfnN2SAdOcES2BZwlVo/xCf+m7GBGmOoMYYaYwg9qC/6
        0Mjm/gF9eBrr2TSvIhWsy2dRcozHkwlUFbENa6teUJJovG4/IUMUUFrK7LUrKPB/heccQ5bFyShn
        PV9X8sD1RY5yvmeMPMsPlyKTr5pSK/DM6Zz02D9YZzx2+sefxj3W7fUHc7eS0zvtOb3Lbg9rzA2Q
        UetA6zmw16znqLCWchTD0rf1xONU5L+dQ67VXQ2iectKrGnjCjBpLye8jf1qD3vQ6+5FEUj8GVRB
        OlLDbA5mSQeXrVe7AqfHUbu6b6omTpoj06NKNvP1dq6MTdLe3+uVS8DuPGxXtejqQtw1YpV8jyr8
        qrh6yr1TbWCn2u3qBo10/TjCfI9PkBXt1IZRyo7XheIFFZsk6IVWwQwRugscNKXMGiu5wOE50eS/
        TVw+om62TI5M5MpvKtSaS+E9hf7gquOlSm8jmXv0Jc+V3lXol17R3a8ul9Si+/N1V3Rp9wL6/aCO
        2eJWwv7et3bYFT+8DU5+qd2Dy8Ln5Y64k+GdkJE33xUJ4LUQUd+d303b7XcHkRf5CyYWDfLZcRxF
        gg1lOLtLfiCUs4N3S4zxMgp95vRPkkdT6bnDNbIyfOiGcZDYjdqC7iT049sgfbQolz24FXKanqcZ
        JmYRl5ETPvQTHv5KwPXkDQN35YGRwnQXVNOn7QXU2iPNnL/w69QNM0PdsEDq+veJm1nWTZh1DaCe
        Zd20UerfJ25lWbdMQuIfM8TtNuF3sdtZ6hrdkh5maB+hjOtkC6oVYhxc0GLEQc71TeIGGedbiFsA
        8SznlkVI3MoStwmJ21nih4TEs/vcOqIjvrlbtn5zY5P4EZn0G4U4t7Pf3D6kI65lz7ltpM1N0jZw
        ymU/OB1pUDotIuJbD1Bb6UFhF9uH2FYpRjzL+Fa+D7d8lTbRNixI28wyblJyDu3ygrTBvfKx4E7E
        NktB6tBu0fStBvTndwcuj/jCTk+s+pOnvxVk3gwEn8ZYrekzKHZLGvNbLvnkhiUPfPHIluhQUesL
        mMRu8/2oIK5N4fCL11Pkfv0irpLk/hPv3pt5YQB9iRVg8EPw4BGrGniCVJY3dzGV7/E1X4UGWxuE
        EWedG+82lFCO9jo88aoex+5UQGM/niCrmSOLRHy1ZciX9PMkyvKOyxuGVh1lEEDf12zGH9kwQYOc
        YCvQyoTg7AIXgW+waI2iK9iI+1FyIs2usRrFdQxlr+14sxvonVNAdCoYPDz9cmV4OmlpFn+Uoe+z
        caJMsITgdYRqpL4N9ASfA6mS+l9j7nvRYy7Bf8bBo8JC/nO2EOgcrX22oSlsgXOPHfsLOOzFL7y/
        BNQ6LgVU9nLHsee7P2FH4BISe8Grr4twGDsNJwkw9KobKEpbwDz1ShmNO6enubqrpBhvrqp5NL9M
        Jv9mQy+aXAvMDt+C9Bbqjc8crMaJeAXGWM8v8rHb3TCIkgMPnLv9DE3JBT75uxn7TbfLWY4apVXo
        Zgj495d2CE1aWICh2QfJ1WcsE/svxrqbZBCwtrOU6Zm7t3Yt1GC0zMHW4KxYDZ8Vu78N6gnHLubY
        GUVET8dET4cziQSPWSd5zSAMIT9FBgETPWBqnWHut+ghbuWrT3n6uK6BlzpQVUcHquq1l2wN8TC2
        90O2DUy2Dbgz23Iq6t9chuxf3HcX/3TvOWQdvIJcwXG745waVRI/Ou/88gcu8WvgZc4bNA1w3qBp
        1H6EMuGwGdIKjKwYm5i0m7A72pvwIJTzSPBkKbtyIjDv9AuYxD0DayzntTjZTbNlQXKeAtZczgmX
        V/G5bmGSbqGSfub5zIldP3yAvBsr0D+IRJc3AMVs2ZDIpYCY5VRguGP9jla1ImdjImejItfzPXYm
        vdvZF8inuQZexzluP/RBapvgWKMUsOZX5MP3gFzPgcrrD1HLMONx7Pt32HSQZ9AmpNiEFNe5aIJ/
        TfBvj4N/Dhb8c/Dg39W8T+34T+5iqnMNHDt5kSzzo+q6MyyMHNgaIj6zhomdmnxL6NB6hq275wAx
        eGzc4KFt25YVJB2TNzji54hg4eT7yOahPJ9PIPqbSOVHAcg7zShx3xeRQkonCdC9W6soFleAs123
        QhGJMzCJg+Nw/fulVz1gVxM+//OrxiHbYCseJnfAtza0qrqNKPECFLPmxyJwQVN+CVrzs89Azj7j
        /R5EyBwsQubgEbJ0JsKY+5MwinJMUXjGKN/eJO8DuC9nXoBXzwQr1TO1zkWhO//gbZFf7rrQKKo5
        FMbqJ9+biRm78vnfy+PsC7bq2/GwLQCMRdc/VuNMRzcBPGRvfxMxkKPGeq8oYlTOKMEiEwSb4cVv
        wesNeWyIvTXQVNEhsT8RN0Do5ssUPYJ2W1EvYnixzio08Z0kBxMOa4qGyDSJA7VZXYA1kQLKnrWI
        yyC8XVqBM9b/svxr6RERf7ccAe2Z75KowLOys21J60hUy93OR4mCKifNBqucNLtkxiyUMav2TinC
        8qsc0wHzqzQNki8NFrChkJNH1pViNnvwJlD51QZK+dllBcW4JCVDe+wUVKgKy7e0Fua4SwHLU1l2
        S8dU1hKw5qmwJuLcMGHnRo6ZOPnVlg7tYh1WW/8SN4L1fH92G0ro8p1BwFQWUDOqm5XYRcQqhtoG
        LEpPodIyWjpkZ6WA5TFmtwwo2psCYgOvAcVQ+/x9mknIL93uIeKjEV7kHngTL2T9v/k09iSmtLYg
        lV8+Q6tqiC03UqWaY/ZKSWWzGqgbUsDyGDNbBmRppYA1t7SIMxaIJwBmvjgkE8ZxrqayF17Ap/yB
        w11lvyFgSw9EzA29ImumoFrYZ3WqVDOAlf7mtkp/hYzZLRMyAFNAZWVp5agsIP3g4z5cDAdQGuXg
        FBYILgPh++z38M+JB7mzshiNhbV311alDQswrZACllfWrbUsyMmWAjY5oaVZWF1IZXVhleWEs0k4
        70I+uRFYTmgWo47NBwvXVTQO+LnIW6husIgYa/pGlBLfcyBJcGBR+M2TU89nV/8851Ji3Vo2UDCL
        CPjCuvUWnOVv2+dk2Wg/GXtbPxmFjBktCzLVUsCaZ+oTR/eUWkQnUCbqyTlsDQi5zJNyA/avRYJU
        WnvmTSEX1Ov4db/gNekKZbbSUciYhjKmvYUeP5QWWD6PlKJCh3Gvc8F+/dQZ9Mf9HhQuzGIoq8EY
        TUIJNh95BsU+faGaOXWlJg9YknoKWMNXPBGLwT3YjKQUVPFrqpOo/ZjxST/hsqbDPlXWsDlXo2Gv
        O2bD/rA36F9CV+otSOpUy9NEqqcfHeWaY7WC1RTa1b7Qbng17l2O+50BVmr5DJxdenrNMpTino0E
        n2EjbtfAScum7mB7406+3ugsh5n9rgir2geoqcMCrEImdYxJvUImDexLLsAKtdDFOujioWFfsFMu
        o2twq2YQiN2gWMQOCNrMhxNX/3UX87B+TjaUN+UBPEDrGwJxRjaWJou42KxVq7eckv6cRsfLyG/O
        9ujICTTXeQlXqdVDfNK/GdunMYIaI6gxgtBj+gqKB1/B8eAcwWtsEEg8Yw73gtnXUEJd7DIIOdoM
        ER/+6kwr6jXLEbvDEo6WfVRvH9n4evmn9HjsY6lHL+LmWcndgmvr9hmwjGYbTF9BktDKsAfPnM5J
        j/2DdcZjp3/8adxj3V5/MHcsOb3TntO77PawxuIAGbUutJ4D+816jgq7yYK+lNVT8du5lC3xb9NU
        x+14SYhEEHlYjGEFmLSPE96Gf7UHP3iYelEEEn8GrazHe8MsfbvY9f4gwEl01K7um6qJluZIYKuS
        TfIG0mrYhHNxcu/OQ2B3HrarWnR1Ye4asUq+RxV+VdqBE+sVc8BOtZUUKqCe7jjCvJBPkBXt1IZR
        gjlwuzkPKjZJdrwcF84TJb3AQVPWrLGSCxyeaEj+28QZ2+pqwcjnAyi8qVBrLoX3FPqDq46XKr2N
        5O5VNb1J0V2FfukV3f3qckktuj9f92mXdi+g3w/qmC1uJezvfWuHXfHD2+Dkl9o9uCx8Xu6IOxne
        CRl5812RAF4LEfXduRel3X53EHmRvwjz/fNk3l2k60WPbMDlzezg3RJ0vAxEnzn9k+TRVHrucI2e
        DB+6YRwkBqO2IDgJ/fg2SB8tOuUe3Ao5TQ/SzK/PIi4jJ3zoB674KwHXk1cL3JUHRgrTXVBNn7YX
        UGuPNHP+pq9TN8wMdcMCqevfJ25mWTdh1jWAepZ100apf5+4lWXdMgmJf8wQt9uE38VuZ6lrdEt6
        mKF9hDKuky2oVohxcEGLEQc51zeJG2ScbyFuAcSznFsWIXErS9wmJG5niR8SEs/uc+uIjvjmbtn6
        zY1N4kdk0m8U4tzOfnP7kI64lj3ntpE2N0nbwCmX/eB0pEHptIiIbz1AbaUHhV1sH2JbpRjxLONb
        +T7c8lXaRNuwIG0zy7hJyTm0ywvSBvfKx4I7EdssBalDu0XTtxrQn98duDziCzs9sepPnv5WkHIz
        EHwaY2Wmz6Dg9CN+yyWf3LDkgS+Su8wCHapnfQGT2F++H8XDtakZ3ryXIjmrm0hKMvpPvHtv5oUB
        9O4rwKAHgQePWKnAE6SyFLmLqXyPr/IqNOg8m3tA2O9h6Mr4Fhu1toZAvK7HsTsVUJ7xE2Q1U5KR
        qIO2DDuQfp5EQd4lYsXQYqMMArYnLgR3wwc2imRy4LFhgg7tvS1YysTi7AIXim+w2Ov3bwQbh76f
        UIQCDevwyl7Z8WY30PumgNjLXuJNPi5XRpyTVmfxR5l8vuQbRmAm8DpCNe2zD4H+2YfK5P/XmPvJ
        GZtLBTzj1LLLzT121C/gwGAvl7fs1JMz6LxZhVb2msex57s/YcffEhKMsXCfBxPhgvslhVXa3+Wp
        Ecpo3Dk9zdU6JcV4c6XLo/l1Mfk3G3qJiSWw7jxbkN5CUfGZg5UvEa8AlEk2GpNP0+6GQZQcaeA4
        7WdoSi7wgd7NNG+6Xc5ylB+tQjezvYH+JRrWwETDbWWXXfAv2H5ZAa7jhKOdp9i85Ie6+nR2/u9Y
        b2MTYtfAyxxtrWvgaGtdq/3IRcJRQDk2XhGJ1jGJ1vGhizxmv4j5pwOVcBYDcxIDX1j/WFJ7+R9a
        snW9ZWCjqZeANW+pDDgpDqvI4M4KrIHJtYHK9a/xvFQ8YBdCSu9B+JBlvQWp/MEWu/ZaV7X8o/PO
        L3/g0r0GXt4IPwOdLWhsmy1YN+kmnomlVMJNTMJNuK3QYmCD+OKzMx7fy+RUhq5QW7CwTQCIkn5Y
        hYz/aCe4abYsAxzIZxnNlBeF7QOywmthMm6hMj6IJ+xEzGQ480BvaBajke1aybZloqOlzG2jpV4I
        wwOR+ka2vyfbNibbNizbYpb8Z3bKPflFhuENlpCWxcE8a4DnxTDfgnzDkl2f6Up1k2nCKxeFPNcy
        EHoc+/6dCLAweAraBD2boOc6F014sglP7nF40sHCkw4enuz4917AfhazWXwH6a81+Apm+ObsWkB6
        xAzZmeQulkP7DIu1jS4wxrCW/kLS5lnZXa9jwgFH+gYLx5/2N5chu5JuvBz3Cg2LfRG1/NhfvqYO
        pAJDGXXcXxEhnEGqVDwMTDwMPBAehIttLiK23O8f7xf/j/8Hq+H6DgHsog50fTeMqpqOKfGgFbOc
        xyJwQbN5CVpzJ3gRznbdFkWk0sSkEg5yXcyLIkfCf3iELsNr4OUfTvkkjlIkCpUq1FskinjAyheJ
        LjQUag4FNijkPhvEX76EE8hhvAa+5xecUrXgjtkczaD5QkZeObMBi4wEbKYQvwX/MRT/OSee/get
        LbFnDjc06MbEFD3JdltRL2J4Yc4qNPGNIwcTDmsKhMg0iQMFARdgjc9defA+0+sk8mbsnD9EUkAb
        ZB2+/NSkHM2tS/+WuRpFq3NXKi0p0nSwpEgrudZJs1DGrPo7eJEYiAXHQGiG6L30xaFdrB3DYz3j
        L0vPbMCO41k077oFOay2odWvMoLEhiyFWmG/gUItYbQ0KIsrBSyPMbuF+TBSwLp7whH1pcPqi3iE
        TKaEDlJfOqy+OrdhYj/Fkxsfu16vgpdvbdGqBGJrCw8j11Nd6VpLh0KkKWB5jBktA8r7SQEbT2sp
        ltYIIj6HAmPFwnUfmSPcr/MvB7XnXEMov2MErYKhpbZr7gkJbwp1gonqBHObTlBYTqu3DOhqmAI2
        yqoUu8qA5ME4zlssfxxLFwysbqBUEFzdB6VQkjdr54CHAs1gaqBmMEtVWTbaAcDGOwAUqempXbWR
        UvtqAPmeB6d5WvQec/8r6HlfA8dsq4rmn9b9Krhvbncz0T9QVl4KWGobAw1tY6AprCctR1ERVroq
        VVRdSFF18SiZL27Z6JrPvVCP2EjCNQTMrgKSAXWtmqvbzilwSh3te6eurJYFebNTwPI6M+gtG2Is
        BWy6rhScEl8g7RxSWc5pvokgV/88eXgUEp8I8oyw14nntVeAe6eyLKNlQU6iFLC8xhMG2njCwBtP
        7G8T17q42k+gLNWTc7xGJhIhOxbyVvwZYlUyawjlRwapVQJtXhetX20PY4OWDeqFFJCEMczpAPgc
        3oY91IPsoZ7auolxr3PBfv3UGfTH/R6k8rIYymomRpMQbUj9DArWwV/9Drni5mAKS0IeMNMyBcRe
        7fdeB7Kzl3AKRxV9FcFMYNOKUlCwautq0D/JUbW1Cv4kSIpeej9ma9JXltZmyKbK+jLnajTsdcds
        2B/2Bv1LSHlvQVKnTp4mQz396CjXPKkVrKYIrvZFcMOrce9y3O8MsDLIZ+Ds0tPrkqEU92wk+Awb
        LbsGTlrSdAfbFnfy9XZeOUzgd0VY1T5AwZsFWIVMYgnIH/QKmTSwL7kAK9QgFusPC99pk+v5oujA
        nc9juP0ixbLrEnTDfwWZOJ6CXeuQrltWsY4jWMORnBVt8iYQs1mOkrYnBOzrIm5/HQx4AmF6uw26
        9gBaCcwedMEYCylFMBG5lmoLErZcQOhWt2k/MUQL8UhYqu89mT4KOS3Ql5HfnCHakZNryB5cwFVq
        AhObfW/GEG4s4sYibixi9NC/gsIyV3BcJkdKOZZCuWzPqAXsN8/3+ezJRob8sq8gb9USSvLB19Nc
        AVqHxLQKWIJ9yBLsV7UpVm9OHX+SLnKE1Ym/gpxnUwBRMN1QcvlSaimeOZ2THvsH64zHTv/407jH
        ur3+YO5/dHqnPad32e1hXdYBMmo9rT0Hdq/2HBUWlQV9qTkU/W/nCF2S/zZNXsaO14doXvmD9dpc
        ASZtxYXPJFgdSACGpr0oAok/gyooCmqYzcEs6eDKtZPhCHBYHLWr+6ZqAun5usxXxmaOTKUq2SQd
        y7ZugwK787Bd1aKry4OoEavke1ThV8XVU+6duqOffre5MVCZzjyHHavPWUJWtFMbRimnaqxnRwN7
        1GpXbpLsGEMpXOtAeoGDRs5ZYyUXOLwWh/y3idtC7EXFcuU3FWrNpfCeQn9w1fFSpbeRpE764odK
        7yr0S6/o7leXS2rR/fm6K7q0ewH9flDHbHErYX/vWzvsih/eBie/1O7BZeHzckfcyfBOyMib74oE
        8FqIqO/OfXzt9ruDyIv8xXEihWCdqQii2cG7JdB4GZw+c/onyaOp9NzhGiUZPnTDOEhMRW1BahL6
        8W2QPlqkTx3cCjlNj9DM784iLiMnfOgHrvgroaAnLxW4Kw+MFKa7oJo+bS+g1h59nL/i68TbWdog
        6aP/fn534PKIL14ged2Tp78VRCFOnV6Pdc56l/PygkWYCYqMbEVrUv6buenN3PRaTgYvMJul+sx2
        R0ynnmAnceALfg9xv4FSfouNXZtiqGpVQDiUteR2sTR12VA7iuo3fdfnj+xY8sC9D30XM/TWMcrv
        iFzJxOtqm8CU2Iik+j15Jrn7yIb87m5+OLhQZdEmDrYvATk1zCpUMdqX7y3oSriHRfV7s+d7MxGy
        sfhTeJIjtLMYFbS1afTlXp3h1MWBi3kqVzf8K5YivgZevpYk91EtZiDDw5KrbudGM2Mc0Zja+70o
        XXVEsBxSxo5Db3YvZITdrDax9nr2xts4irHGn3uwqZab4/aR/cbndS7BJIzBjfUCZvnNx5vNRbS5
        qKu4L4XL/sW/yPBhduNBDtt1hPK30u6NC9dPDuBwyWHjKes0WPLc0ep35u/cj9jvXjDzuQt59DMI
        pIVZ+7wz98JBuecbHxtRorB92WrUb73hQu6g4QZ6EzysffAQakd8TtyaAVpb2t/ceYZUkUq9ogfT
        bjvJgezTBVjtwpG03elXRnufcSn5LOJ/L0r5ec7B4BvYe+3xqflMAVpqhXsI1N9tT/shfxHBnx67
        CkJXYD77DEL9ovp7OJunFGr7LjKKIgoa9BW141z3zGNPTq6578P3zG8IdZ+S3AhMIzC5BOaCT25Y
        d54U4wts1MkqfDP4sjHJSMTFQEwyo5hJpkMio+cebn3qe0EUfv2aZ7r1N5z6ZVM0J80PddJQi81v
        yQsyh7sBluyxBo6dM8iwI6OS7b3XwkI8O+wHFZcR5PqfQ+XIb/6X8P0Aq3Rdh8cEBghKGdobEJj9
        nr+576YZNEKueoFZ3OQvuOvOXxS9+T/DN87lxhzb61oFA/qKBvwZ/4ijkI35Db/1Aujmn0Eo3yT7
        cTxlTTSGKBpDLTQn3Besfy8klEqxCt04lhUaZD/S+aLSU0Y9YOCcy/mhcRFKb3btYdk4mzjli86P
        c/nP0SCmEZ0yRac/DfjEC/NPqnsBsYLU7iZ55k2aa4r8Z9QCdCwCby4HBZLQXkQt36v249x5aHlr
        hIhEiIZCTh6TS//khiecYZmomzjlZ6H9OAbcDyU2Kg24Eyhr/+Qc/ZSf5t0TZmwwP0OWVhifQqfP
        C4iYEB0BQnTUXPl/8IhOjcQobULS/5tPY09KkaNxyQpOY7g14dAKhGf5f/8fYtAyN+HVBQA=
    headers:
      Content-Encoding:
      - gzip
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '{"requests": [{"createDeveloperMetadata": {"developerMetadata": {"metadataId":
      1, "metadataKey": "commish.commit", "metadataValue": "adopt 1", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"addSheet": {"properties":
      {"sheetId": 1, "title": "Commish Desk", "hidden": false, "gridProperties": {"rowCount":
      207, "columnCount": 6, "frozenRowCount": 0}, "tabColorStyle": {"rgbColor": {"red":
      0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 1, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 411}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 1, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 1, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 1, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 117}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 1, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 215}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 1, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 201}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 1, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "fontSize": 14, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green":
      1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 1, "startRowIndex": 1, "endRowIndex": 108,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"wrapStrategy":
      "WRAP"}}, "fields": "userEnteredFormat.wrapStrategy"}}, {"repeatCell": {"range":
      {"sheetId": 1, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex": 0,
      "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell": {"range":
      {"sheetId": 1, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex": 0,
      "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 1, "startRowIndex": 7, "endRowIndex": 108,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 1, "startRowIndex": 7, "endRowIndex": 108,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat":
      {"foregroundColorStyle": {"rgbColor": {"red": 0.349, "green": 0.349, "blue":
      0.349}}}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.wrapStrategy"}},
      {"addSheet": {"properties": {"sheetId": 2, "title": "Commish Schedule", "hidden":
      false, "gridProperties": {"rowCount": 1081, "columnCount": 8, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 2, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 47}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 2, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 89},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      425}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 2, "startRowIndex":
      1, "endRowIndex": 181, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "DATE", "pattern": "yyyy-mm-dd"}}}, "fields":
      "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"setDataValidation": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex":
      1081, "startColumnIndex": 6, "endColumnIndex": 7}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "table"}]}, "showCustomUi": true}}},
      {"addSheet": {"properties": {"sheetId": 3, "title": "Commish Clubs", "hidden":
      false, "gridProperties": {"rowCount": 1009, "columnCount": 22, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 3, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 103}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 3, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 187},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      145}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      152}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      68}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      117}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      173}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 11, "endIndex": 12}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 12, "endIndex": 13}, "properties":
      {"pixelSize": 453}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 14, "endIndex": 15}, "properties":
      {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 15, "endIndex": 16}, "properties":
      {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 16, "endIndex": 17}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 17, "endIndex": 18}, "properties":
      {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 18, "endIndex": 19}, "properties":
      {"pixelSize": 313}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 19, "endIndex": 20}, "properties":
      {"pixelSize": 187}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      3, "startRowIndex": 1, "endRowIndex": 109, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"horizontalAlignment": "LEFT"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment":
      "LEFT", "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 18, "endColumnIndex": 19}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 18, "endColumnIndex": 19}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 19, "endColumnIndex": 20}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 19, "endColumnIndex": 20}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex":
      1009, "startColumnIndex": 3, "endColumnIndex": 4}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex":
      1009, "startColumnIndex": 4, "endColumnIndex": 5}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "Small"}, {"userEnteredValue":
      "Medium"}, {"userEnteredValue": "Large"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009, "startColumnIndex":
      17, "endColumnIndex": 18}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yes"}]}, "showCustomUi": true}}}, {"addSheet": {"properties":
      {"sheetId": 4, "title": "Commish Standings", "hidden": false, "gridProperties":
      {"rowCount": 1009, "columnCount": 10, "frozenRowCount": 1}, "tabColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 187}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 7, "endIndex":
      8}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 8, "endIndex":
      9}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 9, "endIndex":
      10}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 109, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"numberFormat":
      {"type": "NUMBER", "pattern": ".000"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId": 4, "startRowIndex":
      1, "endRowIndex": 1009, "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule":
      {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format":
      {"backgroundColorStyle": {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue":
      0.7059}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId":
      4, "startRowIndex": 1, "endRowIndex": 1009, "startColumnIndex": 9, "endColumnIndex":
      10}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue":
      "D"}]}, "format": {"backgroundColorStyle": {"rgbColor": {"red": 0.9765, "green":
      0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 5, "title": "Commish Players", "hidden": false, "gridProperties":
      {"rowCount": 1221, "columnCount": 18, "frozenRowCount": 1}, "tabColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 117}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 96}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 7, "endIndex":
      8}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 8, "endIndex":
      9}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 9, "endIndex":
      10}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 10, "endIndex":
      11}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 11, "endIndex":
      12}, "properties": {"pixelSize": 117}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 12, "endIndex":
      13}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 13, "endIndex":
      14}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 14, "endIndex":
      15}, "properties": {"pixelSize": 131}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 15, "endIndex":
      16}, "properties": {"pixelSize": 152}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 16, "endIndex":
      17}, "properties": {"pixelSize": 257}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 17, "endIndex":
      18}, "properties": {"pixelSize": 145}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 442,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex":
      1221, "startColumnIndex": 6, "endColumnIndex": 7}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "SP"}, {"userEnteredValue": "RP"},
      {"userEnteredValue": "CL"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "C/1B"}, {"userEnteredValue": "1B"}, {"userEnteredValue": "3B"}, {"userEnteredValue":
      "CI"}, {"userEnteredValue": "2B"}, {"userEnteredValue": "SS"}, {"userEnteredValue":
      "MI"}, {"userEnteredValue": "LF"}, {"userEnteredValue": "CF"}, {"userEnteredValue":
      "RF"}, {"userEnteredValue": "OF"}, {"userEnteredValue": "DH"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 1,
      "endRowIndex": 1221, "startColumnIndex": 7, "endColumnIndex": 8}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 1,
      "endRowIndex": 1221, "startColumnIndex": 8, "endColumnIndex": 9}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 1,
      "endRowIndex": 1221, "startColumnIndex": 9, "endColumnIndex": 10}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 1,
      "endRowIndex": 1221, "startColumnIndex": 10, "endColumnIndex": 11}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"},
      {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      5, "startRowIndex": 1, "endRowIndex": 1221, "startColumnIndex": 12, "endColumnIndex":
      13}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}]}, "showCustomUi": true}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221, "startColumnIndex":
      7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values":
      [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 6, "title": "Commish News", "hidden": false, "gridProperties":
      {"rowCount": 1001, "columnCount": 7, "frozenRowCount": 1}, "tabColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 96}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 187}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 495}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 635}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 425}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 7, "title": "Commish Log", "hidden":
      false, "gridProperties": {"rowCount": 1001, "columnCount": 7, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 7, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 7, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 54},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      7, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      96}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      7, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      7, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      159}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      7, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      495}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      7, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      775}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 7, "startRowIndex":
      0, "endRowIndex": 101, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 101,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 8, "title": "Commish History", "hidden":
      false, "gridProperties": {"rowCount": 1001, "columnCount": 8, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 8, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 8, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 54},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 8, "startRowIndex":
      0, "endRowIndex": 101, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 101,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 9, "title": "Commish Seasons", "hidden":
      false, "gridProperties": {"rowCount": 1001, "columnCount": 15, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 9, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 9, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 54},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      159}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties": {"pixelSize":
      159}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 495}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 11, "endIndex": 12}, "properties":
      {"pixelSize": 453}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 12, "endIndex": 13}, "properties":
      {"pixelSize": 453}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 14, "endIndex": 15}, "properties":
      {"pixelSize": 82}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      9, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      9, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex": 1, "endColumnIndex":
      2}, "cell": {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      9, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex": 4, "endColumnIndex":
      5}, "cell": {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      9, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex": 5, "endColumnIndex":
      6}, "cell": {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      9, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex": 6, "endColumnIndex":
      7}, "cell": {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      15}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 10, "title": "Commish Careers", "hidden":
      false, "gridProperties": {"rowCount": 1001, "columnCount": 9, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 10, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 10, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 54},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      285}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 10, "startRowIndex":
      0, "endRowIndex": 101, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      101, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      101, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      101, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 11, "title": "Commish Honours", "hidden":
      false, "gridProperties": {"rowCount": 1001, "columnCount": 9, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 11, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 11, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 54},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      159}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      173}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      327}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 11, "startRowIndex":
      0, "endRowIndex": 101, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex":
      101, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 12, "title": "Commish Layout", "hidden":
      false, "gridProperties": {"rowCount": 110, "columnCount": 5, "frozenRowCount":
      2}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 12, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 131}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 12, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 201},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      12, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      215}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      12, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      131}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      12, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      313}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 12, "startRowIndex":
      0, "endRowIndex": 110, "startColumnIndex": 0, "endColumnIndex": 5}, "cell":
      {"userEnteredFormat": {"numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields":
      "userEnteredFormat.numberFormat"}}, {"repeatCell": {"range": {"sheetId": 12,
      "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      5}, "cell": {"userEnteredFormat": {"textFormat": {"italic": true}}}, "fields":
      "userEnteredFormat.textFormat.italic"}}, {"repeatCell": {"range": {"sheetId":
      12, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex": 0, "endColumnIndex":
      5}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 2, "endRowIndex":
      110, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"foregroundColorStyle": {"rgbColor": {"red": 0.349, "green":
      0.349, "blue": 0.349}}}}}, "fields": "userEnteredFormat.textFormat.foregroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 11, "endRowIndex":
      12, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 26, "endRowIndex":
      27, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 39, "endRowIndex":
      40, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 52, "endRowIndex":
      53, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 64, "endRowIndex":
      65, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 73, "endRowIndex":
      74, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 83, "endRowIndex":
      84, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 2, "endRowIndex":
      110, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 2, "endRowIndex":
      3, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 3, "endRowIndex":
      4, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 4, "endRowIndex":
      5, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 6, "endRowIndex":
      7, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 7, "endRowIndex":
      8, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 8, "endRowIndex":
      9, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 9, "endRowIndex":
      10, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 10, "endRowIndex":
      11, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 11, "endRowIndex":
      12, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "players"}, {"userEnteredValue":
      "yours"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 12, "endRowIndex": 13, "startColumnIndex": 2, "endColumnIndex":
      3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 12, "startRowIndex": 13, "endRowIndex": 14, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 14,
      "endRowIndex": 15, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 15,
      "endRowIndex": 16, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Hitting"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 16,
      "endRowIndex": 17, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "Clutch"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue":
      "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"},
      {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue":
      "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex":
      17, "endRowIndex": 18, "startColumnIndex": 2, "endColumnIndex": 3}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 12, "startRowIndex": 18, "endRowIndex": 19, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 19,
      "endRowIndex": 20, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Hit Finder"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Finder"},
      {"userEnteredValue": "HR Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 20, "endRowIndex": 21, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "HR Finder"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Finder"}, {"userEnteredValue": "Hit
      Finder"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 21, "endRowIndex": 22, "startColumnIndex": 2, "endColumnIndex":
      3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Salary
      in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 22, "endRowIndex": 23, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 23, "endRowIndex": 24, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 12, "startRowIndex": 24, "endRowIndex": 25, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 25, "endRowIndex": 26, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 26, "endRowIndex": 27, "startColumnIndex": 2, "endColumnIndex":
      3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "players"}, {"userEnteredValue": "yours"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 27, "endRowIndex": 28, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 12, "startRowIndex": 28, "endRowIndex": 29, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 29,
      "endRowIndex": 30, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 30,
      "endRowIndex": 31, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 12, "startRowIndex": 31, "endRowIndex": 32, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 32, "endRowIndex": 33, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 12, "startRowIndex": 33, "endRowIndex": 34, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Finder"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Hit Finder"}, {"userEnteredValue": "HR
      Finder"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 34, "endRowIndex": 35, "startColumnIndex": 2, "endColumnIndex":
      3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Salary
      in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 35, "endRowIndex": 36, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Salary
      in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 36, "endRowIndex": 37, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue":
      "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 37, "endRowIndex": 38, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 38, "endRowIndex": 39, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 39, "endRowIndex": 40, "startColumnIndex": 2, "endColumnIndex":
      3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "players"}, {"userEnteredValue": "yours"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 40, "endRowIndex": 41, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 12, "startRowIndex": 41, "endRowIndex": 42, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 42,
      "endRowIndex": 43, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"},
      {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Finder"},
      {"userEnteredValue": "Hit Finder"}, {"userEnteredValue": "HR Finder"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 43, "endRowIndex": 44, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 44,
      "endRowIndex": 45, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 45,
      "endRowIndex": 46, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 46, "endRowIndex":
      47, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 12, "startRowIndex": 47, "endRowIndex": 48, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 48, "endRowIndex": 49, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 49,
      "endRowIndex": 50, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Grade"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 12, "startRowIndex": 50, "endRowIndex": 51, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 51, "endRowIndex": 52, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 52, "endRowIndex": 53, "startColumnIndex": 2, "endColumnIndex":
      3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "players"}, {"userEnteredValue": "yours"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 53, "endRowIndex": 54, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 54, "endRowIndex":
      55, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 55, "endRowIndex":
      56, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 12, "startRowIndex": 56, "endRowIndex": 57, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 57, "endRowIndex": 58, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 58, "endRowIndex": 59, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Finder"}, {"userEnteredValue": "Hit Finder"}, {"userEnteredValue": "HR Finder"},
      {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue": "Whole contract"},
      {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue": "Salary
      that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 59,
      "endRowIndex": 60, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "First Name"}, {"userEnteredValue":
      "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Potential"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 60, "endRowIndex": 61, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Finder"},
      {"userEnteredValue": "Hit Finder"}, {"userEnteredValue": "HR Finder"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 61, "endRowIndex": 62, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "1/4"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/2"},
      {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 62, "endRowIndex": 63, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 63, "endRowIndex": 64, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 64, "endRowIndex": 65, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "players"}, {"userEnteredValue": "yours"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 65,
      "endRowIndex": 66, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Natural Pos"},
      {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue":
      "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex":
      66, "endRowIndex": 67, "startColumnIndex": 2, "endColumnIndex": 3}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"},
      {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue":
      "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 67, "endRowIndex": 68, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Finder"}, {"userEnteredValue": "Hit Finder"}, {"userEnteredValue": "HR Finder"},
      {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue": "Whole contract"},
      {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue": "Salary
      that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 68,
      "endRowIndex": 69, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "First Name"}, {"userEnteredValue":
      "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Potential"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 69, "endRowIndex": 70, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Finder"},
      {"userEnteredValue": "Hit Finder"}, {"userEnteredValue": "HR Finder"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 70, "endRowIndex": 71, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "1/4"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/2"},
      {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 71, "endRowIndex": 72, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 72, "endRowIndex": 73, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 73, "endRowIndex": 74, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "players"}, {"userEnteredValue": "yours"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 74,
      "endRowIndex": 75, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 75,
      "endRowIndex": 76, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 12, "startRowIndex": 76, "endRowIndex": 77, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Finder"},
      {"userEnteredValue": "Hit Finder"}, {"userEnteredValue": "HR Finder"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 77, "endRowIndex": 78, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 78,
      "endRowIndex": 79, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "Clutch"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue":
      "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"},
      {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue":
      "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex":
      79, "endRowIndex": 80, "startColumnIndex": 2, "endColumnIndex": 3}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 12, "startRowIndex": 80, "endRowIndex": 81, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 81, "endRowIndex":
      82, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 82, "endRowIndex":
      83, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Salary
      in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 83, "endRowIndex": 84, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "players"}, {"userEnteredValue": "yours"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 84,
      "endRowIndex": 85, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Natural Pos"},
      {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue":
      "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex":
      85, "endRowIndex": 86, "startColumnIndex": 2, "endColumnIndex": 3}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"},
      {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue":
      "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 86, "endRowIndex": 87, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 87, "endRowIndex": 88, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 88, "endRowIndex":
      89, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 89,
      "endRowIndex": 90, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 90, "endRowIndex":
      91, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Grade"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Natural Pos"},
      {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue":
      "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"},
      {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue":
      "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex":
      91, "endRowIndex": 92, "startColumnIndex": 2, "endColumnIndex": 3}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Salary
      in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 92, "endRowIndex": 93, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "League"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "Pct"}, {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"},
      {"userEnteredValue": "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue":
      "Sign of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue":
      "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 92, "endRowIndex": 93, "startColumnIndex": 3, "endColumnIndex":
      4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"},
      {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 93,
      "endRowIndex": 94, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Year"}, {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"},
      {"userEnteredValue": "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Pct"},
      {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue":
      "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign
      of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"},
      {"userEnteredValue": "Budget in thousands"}, {"userEnteredValue": "Payroll in
      thousands"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 93, "endRowIndex": 94, "startColumnIndex": 3, "endColumnIndex":
      4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"},
      {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 94,
      "endRowIndex": 95, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 94, "endRowIndex": 95, "startColumnIndex":
      3, "endColumnIndex": 4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue":
      "below"}, {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 95,
      "endRowIndex": 96, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Division"}, {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 95, "endRowIndex": 96, "startColumnIndex":
      3, "endColumnIndex": 4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue":
      "below"}, {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 96,
      "endRowIndex": 97, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Manager"}, {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 96, "endRowIndex": 97, "startColumnIndex":
      3, "endColumnIndex": 4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue":
      "below"}, {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 97,
      "endRowIndex": 98, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Budget"}, {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"},
      {"userEnteredValue": "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Payroll Total"}, {"userEnteredValue":
      "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue": "League"}, {"userEnteredValue":
      "Year"}, {"userEnteredValue": "Season Length"}, {"userEnteredValue": "Pct"},
      {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Games played"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}, {"userEnteredValue": "Budget in thousands"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex":
      97, "endRowIndex": 98, "startColumnIndex": 3, "endColumnIndex": 4}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right
      or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"}, {"userEnteredValue":
      "left"}, {"userEnteredValue": "above"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 98, "endRowIndex": 99, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "League"}, {"userEnteredValue":
      "Pct"}, {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"},
      {"userEnteredValue": "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue":
      "Sign of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue":
      "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 98, "endRowIndex": 99, "startColumnIndex": 3, "endColumnIndex":
      4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"},
      {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 99,
      "endRowIndex": 100, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "GM Name"}, {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"},
      {"userEnteredValue": "Manager"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 99, "endRowIndex": 100, "startColumnIndex":
      3, "endColumnIndex": 4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue":
      "below"}, {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 100,
      "endRowIndex": 101, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Risk"}, {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"},
      {"userEnteredValue": "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Pct"},
      {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue":
      "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign
      of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex":
      100, "endRowIndex": 101, "startColumnIndex": 3, "endColumnIndex": 4}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right
      or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"}, {"userEnteredValue":
      "left"}, {"userEnteredValue": "above"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 101, "endRowIndex": 102, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Payroll Total"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Pct"},
      {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue":
      "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign
      of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"},
      {"userEnteredValue": "Budget in thousands"}, {"userEnteredValue": "Payroll in
      thousands"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 101, "endRowIndex": 102, "startColumnIndex": 3, "endColumnIndex":
      4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"},
      {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 102,
      "endRowIndex": 103, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Ballpark Quality"}, {"userEnteredValue": "Team Name"}, {"userEnteredValue":
      "Division"}, {"userEnteredValue": "Manager"}, {"userEnteredValue": "GM Name"},
      {"userEnteredValue": "Risk"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "HR Tend"}, {"userEnteredValue": "League"}, {"userEnteredValue":
      "Pct"}, {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"},
      {"userEnteredValue": "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue":
      "Sign of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue":
      "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 102, "endRowIndex": 103, "startColumnIndex": 3, "endColumnIndex":
      4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"},
      {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 103,
      "endRowIndex": 104, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"},
      {"userEnteredValue": "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Pct"},
      {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue":
      "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign
      of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex":
      103, "endRowIndex": 104, "startColumnIndex": 3, "endColumnIndex": 4}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right
      or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"}, {"userEnteredValue":
      "left"}, {"userEnteredValue": "above"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 104, "endRowIndex": 105, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Build"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 104, "endRowIndex": 105, "startColumnIndex":
      3, "endColumnIndex": 4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue":
      "below"}, {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 105,
      "endRowIndex": 106, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "BP Grade"}, {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"},
      {"userEnteredValue": "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Rotation"}, {"userEnteredValue": "Team
      Grade"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue":
      "Games Behind"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs
      Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign of
      another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex":
      105, "endRowIndex": 106, "startColumnIndex": 3, "endColumnIndex": 4}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right
      or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"}, {"userEnteredValue":
      "left"}, {"userEnteredValue": "above"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 106, "endRowIndex": 107, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue":
      "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue":
      "Games Behind"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs
      Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign of
      another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex":
      106, "endRowIndex": 107, "startColumnIndex": 3, "endColumnIndex": 4}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right
      or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"}, {"userEnteredValue":
      "left"}, {"userEnteredValue": "above"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 107, "endRowIndex": 108, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 107, "endRowIndex": 108, "startColumnIndex":
      3, "endColumnIndex": 4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue":
      "below"}, {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 108,
      "endRowIndex": 109, "startColumnIndex": 2, "endColumnIndex": 3}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"},
      {"userEnteredValue": "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Pct"},
      {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue":
      "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign
      of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex":
      108, "endRowIndex": 109, "startColumnIndex": 3, "endColumnIndex": 4}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right
      or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"}, {"userEnteredValue":
      "left"}, {"userEnteredValue": "above"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 109, "endRowIndex": 110, "startColumnIndex":
      2, "endColumnIndex": 3}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yours"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue":
      "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "HR Tend"},
      {"userEnteredValue": "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue":
      "Games Behind"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs
      Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign of
      another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex":
      109, "endRowIndex": 110, "startColumnIndex": 3, "endColumnIndex": 4}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right
      or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"}, {"userEnteredValue":
      "left"}, {"userEnteredValue": "above"}]}, "showCustomUi": true}}}, {"addSheet":
      {"properties": {"sheetId": 13, "title": "Commish Settings", "hidden": false,
      "gridProperties": {"rowCount": 25, "columnCount": 3, "frozenRowCount": 1}, "tabColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 13, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 13, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 13, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 593}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 13, "startRowIndex": 1, "endRowIndex": 25, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}},
      "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 1, "endRowIndex":
      25, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 0, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "instant"}, {"userEnteredValue":
      "deadball"}, {"userEnteredValue": "statis-pro"}, {"userEnteredValue": "grass"},
      {"userEnteredValue": "strat"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "all games"}, {"userEnteredValue": "playoffs"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex": 7,
      "endRowIndex": 8, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 8, "endRowIndex": 9, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 9, "endRowIndex": 10, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "flat"}, {"userEnteredValue": "tiered"}, {"userEnteredValue":
      "none"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 10, "endRowIndex": 11, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 11, "endRowIndex": 12, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex": 16,
      "endRowIndex": 17, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 17, "endRowIndex": 18, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"addSheet":
      {"properties": {"sheetId": 14, "title": "Commish House Rules", "hidden": false,
      "gridProperties": {"rowCount": 200, "columnCount": 1, "frozenRowCount": 0},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 14, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 775}, "fields":
      "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 14, "startRowIndex": 0,
      "endRowIndex": 104, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"addSheet": {"properties": {"sheetId": 15, "title": "Commish Charts", "hidden":
      false, "gridProperties": {"rowCount": 200, "columnCount": 4, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 15, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 425}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 15, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 425},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      15, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      15, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      425}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 15, "startRowIndex":
      1, "endRowIndex": 102, "startColumnIndex": 0, "endColumnIndex": 4}, "cell":
      {"userEnteredFormat": {"numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields":
      "userEnteredFormat.numberFormat"}}, {"repeatCell": {"range": {"sheetId": 15,
      "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      4}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 16, "title": "Commish Wording", "hidden":
      false, "gridProperties": {"rowCount": 2, "columnCount": 2, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 16, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 201}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 16, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 635},
      "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 16, "startRowIndex":
      0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 17, "title": "Commish State", "hidden":
      true, "gridProperties": {"rowCount": 21, "columnCount": 2, "frozenRowCount":
      0}}}}, {"updateCells": {"start": {"sheetId": 2, "rowIndex": 0, "columnIndex":
      0}, "rows": [{"values": [{"userEnteredValue": {"stringValue": "Day"}}, {"userEnteredValue":
      {"stringValue": "Date"}}, {"userEnteredValue": {"stringValue": "Away"}}, {"userEnteredValue":
      {"stringValue": "Away Score"}}, {"userEnteredValue": {"stringValue": "Home"}},
      {"userEnteredValue": {"stringValue": "Home Score"}}, {"userEnteredValue": {"stringValue":
      "Reserved"}}, {"userEnteredValue": {"stringValue": "Dice"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 1, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 46844}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco
      Coyotes"}}]}, {"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 46844}}, {"userEnteredValue": {"stringValue": "Cinder Butte
      Prospectors"}}]}, {"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 46844}}, {"userEnteredValue": {"stringValue": "Harlow Junction
      Brakemen"}}]}, {"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 46844}}, {"userEnteredValue": {"stringValue": "Kessler Falls
      Millers"}}]}, {"values": [{"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 46845}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco
      Coyotes"}}]}, {"values": [{"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 46845}}, {"userEnteredValue": {"stringValue": "Cinder Butte
      Prospectors"}}]}, {"values": [{"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 46845}}, {"userEnteredValue": {"stringValue": "Harlow Junction
      Brakemen"}}]}, {"values": [{"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 46845}}, {"userEnteredValue": {"stringValue": "Kessler Falls
      Millers"}}]}, {"values": [{"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 46846}}, {"userEnteredValue": {"stringValue": "O''Dell City
      Larks"}}]}, {"values": [{"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 46846}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"numberValue":
      46846}}, {"userEnteredValue": {"stringValue": "Port Alder Otters"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"numberValue":
      46846}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue": {"numberValue":
      46847}}, {"userEnteredValue": {"stringValue": "O''Dell City Larks"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue": {"numberValue":
      46847}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue": {"numberValue":
      46847}}, {"userEnteredValue": {"stringValue": "Port Alder Otters"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue": {"numberValue":
      46847}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue": {"numberValue":
      46848}}, {"userEnteredValue": {"stringValue": "Cinder Butte Prospectors"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue": {"numberValue":
      46848}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco Coyotes"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue": {"numberValue":
      46848}}, {"userEnteredValue": {"stringValue": "Port Alder Otters"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue": {"numberValue":
      46848}}, {"userEnteredValue": {"stringValue": "Kessler Falls Millers"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue": {"numberValue":
      46849}}, {"userEnteredValue": {"stringValue": "Cinder Butte Prospectors"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue": {"numberValue":
      46849}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco Coyotes"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue": {"numberValue":
      46849}}, {"userEnteredValue": {"stringValue": "Port Alder Otters"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue": {"numberValue":
      46849}}, {"userEnteredValue": {"stringValue": "Kessler Falls Millers"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue": {"numberValue":
      46850}}, {"userEnteredValue": {"stringValue": "O''Dell City Larks"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue": {"numberValue":
      46850}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue": {"numberValue":
      46850}}, {"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue": {"numberValue":
      46850}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 8}}, {"userEnteredValue": {"numberValue":
      46851}}, {"userEnteredValue": {"stringValue": "O''Dell City Larks"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 8}}, {"userEnteredValue": {"numberValue":
      46851}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 8}}, {"userEnteredValue": {"numberValue":
      46851}}, {"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 8}}, {"userEnteredValue": {"numberValue":
      46851}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 10}}, {"userEnteredValue": {"numberValue":
      46853}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 10}}, {"userEnteredValue": {"numberValue":
      46853}}, {"userEnteredValue": {"stringValue": "Cinder Butte Prospectors"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 10}}, {"userEnteredValue":
      {"numberValue": 46853}}, {"userEnteredValue": {"stringValue": "Kessler Falls
      Millers"}}]}, {"values": [{"userEnteredValue": {"numberValue": 10}}, {"userEnteredValue":
      {"numberValue": 46853}}, {"userEnteredValue": {"stringValue": "Harlow Junction
      Brakemen"}}]}, {"values": [{"userEnteredValue": {"numberValue": 11}}, {"userEnteredValue":
      {"numberValue": 46854}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 11}}, {"userEnteredValue":
      {"numberValue": 46854}}, {"userEnteredValue": {"stringValue": "Cinder Butte
      Prospectors"}}]}, {"values": [{"userEnteredValue": {"numberValue": 11}}, {"userEnteredValue":
      {"numberValue": 46854}}, {"userEnteredValue": {"stringValue": "Kessler Falls
      Millers"}}]}, {"values": [{"userEnteredValue": {"numberValue": 11}}, {"userEnteredValue":
      {"numberValue": 46854}}, {"userEnteredValue": {"stringValue": "Harlow Junction
      Brakemen"}}]}, {"values": [{"userEnteredValue": {"numberValue": 12}}, {"userEnteredValue":
      {"numberValue": 46855}}, {"userEnteredValue": {"stringValue": "O''Dell City
      Larks"}}]}, {"values": [{"userEnteredValue": {"numberValue": 12}}, {"userEnteredValue":
      {"numberValue": 46855}}, {"userEnteredValue": {"stringValue": "Port Alder Otters"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 12}}, {"userEnteredValue":
      {"numberValue": 46855}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 12}}, {"userEnteredValue":
      {"numberValue": 46855}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco
      Coyotes"}}]}, {"values": [{"userEnteredValue": {"numberValue": 13}}, {"userEnteredValue":
      {"numberValue": 46856}}, {"userEnteredValue": {"stringValue": "O''Dell City
      Larks"}}]}, {"values": [{"userEnteredValue": {"numberValue": 13}}, {"userEnteredValue":
      {"numberValue": 46856}}, {"userEnteredValue": {"stringValue": "Port Alder Otters"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 13}}, {"userEnteredValue":
      {"numberValue": 46856}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 13}}, {"userEnteredValue":
      {"numberValue": 46856}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco
      Coyotes"}}]}, {"values": [{"userEnteredValue": {"numberValue": 14}}, {"userEnteredValue":
      {"numberValue": 46857}}, {"userEnteredValue": {"stringValue": "O''Dell City
      Larks"}}]}, {"values": [{"userEnteredValue": {"numberValue": 14}}, {"userEnteredValue":
      {"numberValue": 46857}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco
      Coyotes"}}]}, {"values": [{"userEnteredValue": {"numberValue": 14}}, {"userEnteredValue":
      {"numberValue": 46857}}, {"userEnteredValue": {"stringValue": "Cinder Butte
      Prospectors"}}]}, {"values": [{"userEnteredValue": {"numberValue": 14}}, {"userEnteredValue":
      {"numberValue": 46857}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 15}}, {"userEnteredValue":
      {"numberValue": 46858}}, {"userEnteredValue": {"stringValue": "O''Dell City
      Larks"}}]}, {"values": [{"userEnteredValue": {"numberValue": 15}}, {"userEnteredValue":
      {"numberValue": 46858}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 15}}, {"userEnteredValue":
      {"numberValue": 46858}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 15}}, {"userEnteredValue":
      {"numberValue": 46858}}, {"userEnteredValue": {"stringValue": "Port Alder Otters"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 17}}, {"userEnteredValue":
      {"numberValue": 46860}}, {"userEnteredValue": {"stringValue": "Harlow Junction
      Brakemen"}}]}, {"values": [{"userEnteredValue": {"numberValue": 17}}, {"userEnteredValue":
      {"numberValue": 46860}}, {"userEnteredValue": {"stringValue": "Kessler Falls
      Millers"}}]}, {"values": [{"userEnteredValue": {"numberValue": 17}}, {"userEnteredValue":
      {"numberValue": 46860}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco
      Coyotes"}}]}, {"values": [{"userEnteredValue": {"numberValue": 17}}, {"userEnteredValue":
      {"numberValue": 46860}}, {"userEnteredValue": {"stringValue": "Cinder Butte
      Prospectors"}}]}, {"values": [{"userEnteredValue": {"numberValue": 18}}, {"userEnteredValue":
      {"numberValue": 46861}}, {"userEnteredValue": {"stringValue": "O''Dell City
      Larks"}}]}, {"values": [{"userEnteredValue": {"numberValue": 18}}, {"userEnteredValue":
      {"numberValue": 46861}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 18}}, {"userEnteredValue":
      {"numberValue": 46861}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 18}}, {"userEnteredValue":
      {"numberValue": 46861}}, {"userEnteredValue": {"stringValue": "Harlow Junction
      Brakemen"}}]}, {"values": [{"userEnteredValue": {"numberValue": 19}}, {"userEnteredValue":
      {"numberValue": 46862}}, {"userEnteredValue": {"stringValue": "Port Alder Otters"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 19}}, {"userEnteredValue":
      {"numberValue": 46862}}, {"userEnteredValue": {"stringValue": "Kessler Falls
      Millers"}}]}, {"values": [{"userEnteredValue": {"numberValue": 19}}, {"userEnteredValue":
      {"numberValue": 46862}}, {"userEnteredValue": {"stringValue": "Cinder Butte
      Prospectors"}}]}, {"values": [{"userEnteredValue": {"numberValue": 19}}, {"userEnteredValue":
      {"numberValue": 46862}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco
      Coyotes"}}]}, {"values": [{"userEnteredValue": {"numberValue": 20}}, {"userEnteredValue":
      {"numberValue": 46863}}, {"userEnteredValue": {"stringValue": "O''Dell City
      Larks"}}]}, {"values": [{"userEnteredValue": {"numberValue": 20}}, {"userEnteredValue":
      {"numberValue": 46863}}, {"userEnteredValue": {"stringValue": "Port Alder Otters"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 20}}, {"userEnteredValue":
      {"numberValue": 46863}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco
      Coyotes"}}]}, {"values": [{"userEnteredValue": {"numberValue": 20}}, {"userEnteredValue":
      {"numberValue": 46863}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue":
      {"numberValue": 46864}}, {"userEnteredValue": {"stringValue": "Kessler Falls
      Millers"}}]}, {"values": [{"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue":
      {"numberValue": 46864}}, {"userEnteredValue": {"stringValue": "Harlow Junction
      Brakemen"}}]}, {"values": [{"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue":
      {"numberValue": 46864}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue":
      {"numberValue": 46864}}, {"userEnteredValue": {"stringValue": "Cinder Butte
      Prospectors"}}]}, {"values": [{"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue":
      {"numberValue": 46865}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue":
      {"numberValue": 46865}}, {"userEnteredValue": {"stringValue": "Harlow Junction
      Brakemen"}}]}, {"values": [{"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue":
      {"numberValue": 46865}}, {"userEnteredValue": {"stringValue": "Kessler Falls
      Millers"}}]}, {"values": [{"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue":
      {"numberValue": 46865}}, {"userEnteredValue": {"stringValue": "Port Alder Otters"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 2, "rowIndex":
      1, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "O''Dell City Larks"}}]}, {"values": [{"userEnteredValue": {"stringValue": "St.
      Odile Voyageurs"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Dunmarrow
      Foundrymen"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Port Alder
      Otters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "O''Dell City
      Larks"}}]}, {"values": [{"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Port Alder Otters"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Kessler Falls Millers"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "R\u00edo Seco Coyotes"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Cinder Butte Prospectors"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Kessler Falls Millers"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "R\u00edo Seco Coyotes"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Cinder Butte Prospectors"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "O''Dell City Larks"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Dunmarrow Foundrymen"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "St. Odile Voyageurs"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Harlow Junction Brakemen"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "O''Dell City Larks"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Dunmarrow Foundrymen"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "St. Odile Voyageurs"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Harlow Junction Brakemen"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Port Alder Otters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Kessler
      Falls Millers"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Cinder
      Butte Prospectors"}}]}, {"values": [{"userEnteredValue": {"stringValue": "R\u00edo
      Seco Coyotes"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Port Alder
      Otters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Kessler Falls
      Millers"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Cinder Butte
      Prospectors"}}]}, {"values": [{"userEnteredValue": {"stringValue": "R\u00edo
      Seco Coyotes"}}]}, {"values": [{"userEnteredValue": {"stringValue": "O''Dell
      City Larks"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Port Alder
      Otters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "R\u00edo Seco
      Coyotes"}}]}, {"values": [{"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "O''Dell City Larks"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Port Alder Otters"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "R\u00edo Seco Coyotes"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "St. Odile Voyageurs"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Kessler Falls Millers"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Harlow Junction Brakemen"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Dunmarrow Foundrymen"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Cinder Butte Prospectors"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Kessler Falls Millers"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Harlow Junction Brakemen"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Dunmarrow Foundrymen"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Cinder Butte Prospectors"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "St. Odile Voyageurs"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Harlow Junction Brakemen"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Kessler Falls Millers"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Port Alder Otters"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "R\u00edo Seco Coyotes"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Cinder Butte Prospectors"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Harlow Junction Brakemen"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Kessler Falls Millers"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "O''Dell City Larks"}}]}, {"values": [{"userEnteredValue": {"stringValue": "St.
      Odile Voyageurs"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Port
      Alder Otters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Dunmarrow
      Foundrymen"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Cinder Butte
      Prospectors"}}]}, {"values": [{"userEnteredValue": {"stringValue": "R\u00edo
      Seco Coyotes"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Port Alder
      Otters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Kessler Falls
      Millers"}}]}, {"values": [{"userEnteredValue": {"stringValue": "O''Dell City
      Larks"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Cinder Butte Prospectors"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Kessler Falls Millers"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "O''Dell City Larks"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Port Alder Otters"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "St. Odile Voyageurs"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "R\u00edo Seco Coyotes"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "O''Dell City Larks"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "R\u00edo Seco Coyotes"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Cinder Butte Prospectors"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Dunmarrow Foundrymen"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Id"}}, {"userEnteredValue": {"stringValue":
      "Team Name"}}, {"userEnteredValue": {"stringValue": "Human GM"}}, {"userEnteredValue":
      {"stringValue": "Played at the Table"}}, {"userEnteredValue": {"stringValue":
      "Market"}}, {"userEnteredValue": {"stringValue": "Colour"}}, {"userEnteredValue":
      {"stringValue": "Last Season"}}, {"userEnteredValue": {"stringValue": "Record
      Before Schedule"}}, {"userEnteredValue": {"stringValue": "First Year"}}, {"userEnteredValue":
      {"stringValue": "Last Title"}}, {"userEnteredValue": {"stringValue": "Manager
      Since"}}, {"userEnteredValue": {"stringValue": "Firings"}}, {"userEnteredValue":
      {"stringValue": "Franchise Record"}}, {"userEnteredValue": {"stringValue": "Manager''s
      Record"}}, {"userEnteredValue": {"stringValue": "GM''s Record"}}, {"userEnteredValue":
      {"stringValue": "Head to Head"}}, {"userEnteredValue": {"stringValue": "Last
      Starter"}}, {"userEnteredValue": {"stringValue": "Lost a Career"}}, {"userEnteredValue":
      {"stringValue": "Finders Made For"}}, {"userEnteredValue": {"stringValue": "Tab"}},
      {"userEnteredValue": {"stringValue": "Flashy"}}, {"userEnteredValue": {"stringValue":
      "Defense Underlined"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 3, "rowIndex": 1, "columnIndex": 19}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Port Alder Otters"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 2, "columnIndex": 19}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Kessler Falls Millers"}}, {"userEnteredValue":
      {"stringValue": "yes"}}, {"userEnteredValue": {"stringValue": "yes"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 3,
      "columnIndex": 19}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Dunmarrow Foundrymen"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "St. Odile Voyageurs"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 5, "columnIndex": 19}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "R\u00edo Seco Coyotes"}}, {"userEnteredValue":
      {"stringValue": "yes"}}, {"userEnteredValue": {"stringValue": "yes"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 1,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "otters"}}, {"userEnteredValue": {"stringValue": "Port Alder Otters"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "Kessler Falls Millers"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "foundrymen"}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue":
      {"stringValue": "St. Odile Voyageurs"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "coyotes"}}, {"userEnteredValue": {"stringValue": "R\u00edo
      Seco Coyotes"}}]}, {"values": [{"userEnteredValue": {"stringValue": "brakemen"}},
      {"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue":
      {"stringValue": "Cinder Butte Prospectors"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "O''Dell City
      Larks"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 1, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Large"}}, {"userEnteredValue": {"stringValue": "#1F4E79"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Medium"}}, {"userEnteredValue":
      {"stringValue": "#1F4E79"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Small"}}, {"userEnteredValue": {"stringValue": "#1F4E79"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Medium"}}, {"userEnteredValue": {"stringValue": "#1F4E79"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Small"}}, {"userEnteredValue":
      {"stringValue": "#1F4E79"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Large"}}, {"userEnteredValue": {"stringValue": "#1F4E79"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Medium"}}, {"userEnteredValue": {"stringValue": "#1F4E79"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Small"}}, {"userEnteredValue":
      {"stringValue": "#1F4E79"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 6, "columnIndex": 19}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Cinder Butte Prospectors"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "O''Dell City Larks"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 0, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Division"}}, {"userEnteredValue":
      {"stringValue": "Team"}}, {"userEnteredValue": {"stringValue": "W"}}, {"userEnteredValue":
      {"stringValue": "L"}}, {"userEnteredValue": {"stringValue": "Pct"}}, {"userEnteredValue":
      {"stringValue": "GB"}}, {"userEnteredValue": {"stringValue": "GP"}}, {"userEnteredValue":
      {"stringValue": "RS"}}, {"userEnteredValue": {"stringValue": "RA"}}, {"userEnteredValue":
      {"stringValue": "Team Grade"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Canyon"}}, {"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}},
      {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"stringValue":
      "-"}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"stringValue":
      "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Canyon"}}, {"userEnteredValue":
      {"stringValue": "R\u00edo Seco Coyotes"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "C"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Canyon"}}, {"userEnteredValue": {"stringValue": "O''Dell City
      Larks"}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"stringValue":
      "-"}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"stringValue":
      "F"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Canyon"}}, {"userEnteredValue":
      {"stringValue": "Cinder Butte Prospectors"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Lakes"}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}},
      {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"stringValue":
      "-"}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"stringValue":
      "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Lakes"}}, {"userEnteredValue":
      {"stringValue": "Kessler Falls Millers"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Lakes"}}, {"userEnteredValue": {"stringValue": "Port Alder
      Otters"}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"stringValue":
      "-"}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"stringValue":
      "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Lakes"}}, {"userEnteredValue":
      {"stringValue": "St. Odile Voyageurs"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "B+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 0, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Id"}}, {"userEnteredValue":
      {"stringValue": "Name"}}, {"userEnteredValue": {"stringValue": "Team"}}, {"userEnteredValue":
      {"stringValue": "Place"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Ratings"}}, {"userEnteredValue": {"stringValue": "Natural Pos"}},
      {"userEnteredValue": {"stringValue": "H Ceiling"}}, {"userEnteredValue": {"stringValue":
      "P Ceiling"}}, {"userEnteredValue": {"stringValue": "D Ceiling"}}, {"userEnteredValue":
      {"stringValue": "CL Ceiling"}}, {"userEnteredValue": {"stringValue": "Breakthroughs"}},
      {"userEnteredValue": {"stringValue": "HOF Path"}}, {"userEnteredValue": {"stringValue":
      "Former Team"}}, {"userEnteredValue": {"stringValue": "Winters Unsigned"}},
      {"userEnteredValue": {"stringValue": "Last Season''s Trend"}}, {"userEnteredValue":
      {"stringValue": "Career"}}, {"userEnteredValue": {"stringValue": "Misses Next
      Season"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "barlowe-q4k"}}, {"userEnteredValue": {"stringValue": "Russ
      Barlowe"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "SP2"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "P A+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "blackmoor-2lu"}}, {"userEnteredValue":
      {"stringValue": "Gus Blackmoor"}}, {"userEnteredValue": {"stringValue": "otters"}},
      {"userEnteredValue": {"stringValue": "SP3"}}, {"userEnteredValue": {"numberValue":
      29}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue":
      "SP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 3, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "brindle-mgd"}}, {"userEnteredValue": {"stringValue": "Ned Brindle"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "DH"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "JM B C B"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 4,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "cathcart-mge"}}, {"userEnteredValue": {"stringValue": "Floyd Cathcart"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "SP5"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 5, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "corliss-quc"}}, {"userEnteredValue": {"stringValue": "Abe Corliss"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "2B"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue": {"stringValue":
      "5T B+ B+ B+"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 6,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "covarrubia-b5p"}}, {"userEnteredValue": {"stringValue": "Ignacio Covarrubias"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "SP1"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue": {"stringValue":
      "P A+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "goodspeed-cb4"}}, {"userEnteredValue": {"stringValue": "Grady
      Goodspeed"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "P A"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 8,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "hallorand-pu6"}}, {"userEnteredValue": {"stringValue": "Dewey Hallorand"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "RF"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "5T A B+ B"}}, {"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "hawtrey-enf"}}, {"userEnteredValue":
      {"stringValue": "Curtis Hawtrey"}}, {"userEnteredValue": {"stringValue": "otters"}},
      {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue": {"numberValue":
      26}}, {"userEnteredValue": {"stringValue": "JM C C B"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "hruska-wpo"}},
      {"userEnteredValue": {"stringValue": "Wade Hruska"}}, {"userEnteredValue": {"stringValue":
      "otters"}}, {"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue":
      {"numberValue": 32}}, {"userEnteredValue": {"stringValue": "5E A B+ A"}}, {"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "kowalczak-27c"}},
      {"userEnteredValue": {"stringValue": "Hal Kowalczak"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue":
      {"numberValue": 26}}, {"userEnteredValue": {"stringValue": "HE B+ B B"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 12, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "lizarraga-e26"}}, {"userEnteredValue": {"stringValue": "Joaqu\u00edn
      Liz\u00e1rraga"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 13,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "minagawa-ylk"}}, {"userEnteredValue": {"stringValue": "Haruto Minagawa"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "CF"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "DS B C B+"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 14,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "morishige-k6q"}}, {"userEnteredValue": {"stringValue": "Yuto Morishige"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "RP4"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "oakhurst-hcz"}}, {"userEnteredValue": {"stringValue": "Wendell
      Oakhurst"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "CL"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 16,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "pappalardo-xoj"}}, {"userEnteredValue": {"stringValue": "Lamar Pappalardo"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "HK C A+ C"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "redfern-mvu"}}, {"userEnteredValue":
      {"stringValue": "Lester Redfern"}}, {"userEnteredValue": {"stringValue": "otters"}},
      {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue": {"numberValue":
      33}}, {"userEnteredValue": {"stringValue": "JM C C B"}}, {"userEnteredValue":
      {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 18, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "rentero-b62"}}, {"userEnteredValue": {"stringValue": "Nicanor
      Rentero"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "SP6"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "P D"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "roca-24l"}}, {"userEnteredValue": {"stringValue":
      "Ulises De la Roca"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "SP4"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "scoggins-ua3"}}, {"userEnteredValue":
      {"stringValue": "Cecil Scoggins"}}, {"userEnteredValue": {"stringValue": "otters"}},
      {"userEnteredValue": {"stringValue": "RP2"}}, {"userEnteredValue": {"numberValue":
      25}}, {"userEnteredValue": {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 21, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "bustamar-eir"}}, {"userEnteredValue": {"stringValue": "Benicio
      Bustamar"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue":
      {"stringValue": "HK 45"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "lachance-c3w"}}, {"userEnteredValue": {"stringValue": "Cole Lachance"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P 60 65"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pellham-jsj"}},
      {"userEnteredValue": {"stringValue": "Tobias Pellham"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P 70 65"}}]}, {"values": [{"userEnteredValue": {"stringValue": "yancey-aop"}},
      {"userEnteredValue": {"stringValue": "Eli Yancey"}}, {"userEnteredValue": {"stringValue":
      "otters"}}, {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue":
      {"numberValue": 26}}, {"userEnteredValue": {"stringValue": "HK 45"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 25,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "applegarth-ncx"}}, {"userEnteredValue": {"stringValue": "Grady Applegarth"}},
      {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "SP6"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P D"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "bermejo-m4v"}}, {"userEnteredValue": {"stringValue": "Rub\u00e9n
      Bermejo"}}, {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue":
      {"stringValue": "RP4"}}, {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 27,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "carbonell-q3r"}}, {"userEnteredValue": {"stringValue": "Ignacio Carbonell"}},
      {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "CF"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "DS C C B+"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 28,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "cardwick-7fs"}}, {"userEnteredValue": {"stringValue": "Hollis Cardwick"}},
      {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "SP1"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "esquivel-5jc"}}, {"userEnteredValue": {"stringValue": "C\u00e9sar
      Esquivel"}}, {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "CL"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 30,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "fennimore-6l2"}}, {"userEnteredValue": {"stringValue": "Jonah Fennimore"}},
      {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "2B"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue": {"stringValue":
      "DS B D A"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 31,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "fenske-obe"}}, {"userEnteredValue": {"stringValue": "Vern Fenske"}}, {"userEnteredValue":
      {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue": "SP4"}}, {"userEnteredValue":
      {"numberValue": 26}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "gadsby-4rp"}},
      {"userEnteredValue": {"stringValue": "Dutch Gadsby"}}, {"userEnteredValue":
      {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue": "SP5"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "gantry-pfq"}},
      {"userEnteredValue": {"stringValue": "Curtis Gantry"}}, {"userEnteredValue":
      {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue": "SP2"}}, {"userEnteredValue":
      {"numberValue": 32}}, {"userEnteredValue": {"stringValue": "P B"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "gauvreau-sxk"}},
      {"userEnteredValue": {"stringValue": "R\u00e9my Gauvreau"}}, {"userEnteredValue":
      {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue": "RP1"}}, {"userEnteredValue":
      {"numberValue": 26}}, {"userEnteredValue": {"stringValue": "P D"}}, {"userEnteredValue":
      {"stringValue": "RP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 35, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "hatchett-yyw"}}, {"userEnteredValue": {"stringValue": "Vern
      Hatchett"}}, {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "5E B+ B+ B+"}}, {"userEnteredValue": {"stringValue": "LF"}},
      {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue":
      "A"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue": {"stringValue":
      "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "lovejoy-74r"}}, {"userEnteredValue":
      {"stringValue": "Clay Lovejoy"}}, {"userEnteredValue": {"stringValue": "millers"}},
      {"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue": {"numberValue":
      28}}, {"userEnteredValue": {"stringValue": "HE A+ C B"}}, {"userEnteredValue":
      {"stringValue": "RF"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "orcutt-xm3"}}, {"userEnteredValue": {"stringValue": "Buck Orcutt"}},
      {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "RP3"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "P A"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "peloquin-nmu"}}, {"userEnteredValue": {"stringValue": "R\u00e9my
      P\u00e9loquin"}}, {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue":
      {"stringValue": "SP3"}}, {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 39,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "rey-4mk"}}, {"userEnteredValue": {"stringValue": "Ignacio Ib\u00e1\u00f1ez-Rey"}},
      {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "DH"}}, {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue": {"stringValue":
      "JM B D B"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "shirane-4xk"}}, {"userEnteredValue":
      {"stringValue": "Haruto Shirane"}}, {"userEnteredValue": {"stringValue": "millers"}},
      {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue": {"numberValue":
      28}}, {"userEnteredValue": {"stringValue": "DS B C A"}}, {"userEnteredValue":
      {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "szabados-acs"}},
      {"userEnteredValue": {"stringValue": "Marcus Szabados"}}, {"userEnteredValue":
      {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue":
      {"numberValue": 26}}, {"userEnteredValue": {"stringValue": "HE B+ C B"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 42, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "tejeira-j7r"}}, {"userEnteredValue": {"stringValue": "C\u00e9sar
      Tejeira"}}, {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue":
      {"stringValue": "RP2"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 43,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "urdaneta-jbj"}}, {"userEnteredValue": {"stringValue": "Gaspar Urdaneta"}},
      {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue": {"stringValue":
      "HK B A C"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "winslade-ezv"}}, {"userEnteredValue":
      {"stringValue": "Floyd Winslade"}}, {"userEnteredValue": {"stringValue": "millers"}},
      {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue": {"numberValue":
      28}}, {"userEnteredValue": {"stringValue": "5T A B+ B"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 45, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "landazuri-6ur"}}, {"userEnteredValue": {"stringValue": "Benicio
      Land\u00e1zuri"}}, {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue":
      {"stringValue": "DS 55"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "lindqvist-4sw"}}, {"userEnteredValue": {"stringValue": "Ike Lindqvist"}}, {"userEnteredValue":
      {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P 30 25"}}]}, {"values": [{"userEnteredValue": {"stringValue": "vaillancou-wb2"}},
      {"userEnteredValue": {"stringValue": "Luc Vaillancourt"}}, {"userEnteredValue":
      {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue": {"stringValue":
      "P 75 70"}}]}, {"values": [{"userEnteredValue": {"stringValue": "zabrowski-kyk"}},
      {"userEnteredValue": {"stringValue": "Cecil Zabrowski"}}, {"userEnteredValue":
      {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "DS 50"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 49, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "ashgrove-grl"}}, {"userEnteredValue": {"stringValue": "Judd
      Ashgrove"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "RF"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "HE B+ D B"}}, {"userEnteredValue": {"stringValue": "RF"}},
      {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue":
      "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "bixby-4ta"}}, {"userEnteredValue":
      {"stringValue": "Lonnie Bixby"}}, {"userEnteredValue": {"stringValue": "foundrymen"}},
      {"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue": {"numberValue":
      24}}, {"userEnteredValue": {"stringValue": "HE A D B"}}, {"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 51, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "brandvold-g7n"}}, {"userEnteredValue": {"stringValue": "Jonah
      Brandvold"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "SP2"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "P A"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "calloway-flw"}}, {"userEnteredValue":
      {"stringValue": "Hal Calloway"}}, {"userEnteredValue": {"stringValue": "foundrymen"}},
      {"userEnteredValue": {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue":
      27}}, {"userEnteredValue": {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 53, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "eastlake-etq"}}, {"userEnteredValue": {"stringValue": "Virgil
      Eastlake"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "DS B D A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 54,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "ivers-fz3"}}, {"userEnteredValue": {"stringValue": "Roscoe Ivers"}}, {"userEnteredValue":
      {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue": "SP6"}},
      {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue": {"stringValue":
      "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "kilbride-nmv"}}, {"userEnteredValue": {"stringValue": "Dewey
      Kilbride"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "lafreniere-gfw"}}, {"userEnteredValue":
      {"stringValue": "Ga\u00ebl Lafreni\u00e8re"}}, {"userEnteredValue": {"stringValue":
      "foundrymen"}}, {"userEnteredValue": {"stringValue": "RP4"}}, {"userEnteredValue":
      {"numberValue": 30}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue":
      {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "mondragon-wtd"}},
      {"userEnteredValue": {"stringValue": "Ignacio Mondrag\u00f3n"}}, {"userEnteredValue":
      {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue": "SP1"}},
      {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "P A+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 58, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "montufar-7wr"}},
      {"userEnteredValue": {"stringValue": "Aurelio Mont\u00fafar"}}, {"userEnteredValue":
      {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue": "3B"}},
      {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "DS C D A"}}, {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 59,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "nethercott-6c2"}}, {"userEnteredValue": {"stringValue": "Lester Nethercott"}},
      {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue":
      "SP3"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 60, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "okafor-2ky"}}, {"userEnteredValue":
      {"stringValue": "Cecil Okafor"}}, {"userEnteredValue": {"stringValue": "foundrymen"}},
      {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue": {"numberValue":
      23}}, {"userEnteredValue": {"stringValue": "JM C C C"}}, {"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 61, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "orduna-tqx"}}, {"userEnteredValue": {"stringValue": "Ulises
      Ordu\u00f1a"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "SP4"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 62,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "radnor-4vt"}}, {"userEnteredValue": {"stringValue": "Lonnie Radnor"}}, {"userEnteredValue":
      {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue": "2B"}},
      {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue": {"stringValue":
      "DS D C B+"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "roy-saj"}}, {"userEnteredValue": {"stringValue":
      "Ren\u00e9 C\u00f4t\u00e9-Roy"}}, {"userEnteredValue": {"stringValue": "foundrymen"}},
      {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue": {"numberValue":
      29}}, {"userEnteredValue": {"stringValue": "DS D B A"}}, {"userEnteredValue":
      {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 64, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "stroud-w4o"}}, {"userEnteredValue": {"stringValue": "Nolan
      Stroud"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "SP5"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "takamine-lbf"}}, {"userEnteredValue":
      {"stringValue": "Ren Takamine"}}, {"userEnteredValue": {"stringValue": "foundrymen"}},
      {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue": {"numberValue":
      30}}, {"userEnteredValue": {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue":
      "CL"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 66, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "underhill-gck"}}, {"userEnteredValue": {"stringValue": "J.T.
      Underhill"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "DS B C A+"}}, {"userEnteredValue": {"stringValue": "1B"}},
      {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue":
      "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 67, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "upshur-o7y"}}, {"userEnteredValue": {"stringValue": "Ned Upshur"}},
      {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue":
      "RP2"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue": {"stringValue":
      "P D"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 68, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "yanez-mvr"}}, {"userEnteredValue":
      {"stringValue": "Ferm\u00edn Y\u00e1\u00f1ez"}}, {"userEnteredValue": {"stringValue":
      "foundrymen"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"numberValue": 26}}, {"userEnteredValue": {"stringValue": "HE B+ C B+"}}, {"userEnteredValue":
      {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 69, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "arriaga-xvc"}}, {"userEnteredValue": {"stringValue": "Rub\u00e9n
      Arriaga"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "P 35"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "barragan-bsg"}}, {"userEnteredValue": {"stringValue": "L\u00e1zaro Barrag\u00e1n"}},
      {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue":
      {"stringValue": "5T 50"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "chalfont-c2s"}}, {"userEnteredValue": {"stringValue": "Darnell Chalfont"}},
      {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "JM 60 70"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "hobart-yxz"}}, {"userEnteredValue": {"stringValue": "Gil Hobart"}}, {"userEnteredValue":
      {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue": {"stringValue":
      "P 55"}}]}, {"values": [{"userEnteredValue": {"stringValue": "vickery-rbf"}},
      {"userEnteredValue": {"stringValue": "Clem Vickery"}}, {"userEnteredValue":
      {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue": {"stringValue":
      "P 60"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 74, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "canizal-ckp"}}, {"userEnteredValue": {"stringValue": "Eliseo
      Ca\u00f1izal"}}, {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "HK B+ A+ D"}}, {"userEnteredValue": {"stringValue": "3B"}},
      {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue":
      "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 75, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "cobbett-ivu"}}, {"userEnteredValue": {"stringValue": "Terrence
      Cobbett"}}, {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue":
      {"stringValue": "SP4"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "dimmock-xnc"}}, {"userEnteredValue":
      {"stringValue": "Darnell Dimmock"}}, {"userEnteredValue": {"stringValue": "voyageurs"}},
      {"userEnteredValue": {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue":
      26}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "dombeck-aol"}},
      {"userEnteredValue": {"stringValue": "Denny Dombeck"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "RP2"}},
      {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 78, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "dorrance-jnx"}},
      {"userEnteredValue": {"stringValue": "Curtis Dorrance"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "SS"}},
      {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue": {"stringValue":
      "JM B C D"}}, {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 79,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "echavez-x6u"}}, {"userEnteredValue": {"stringValue": "Octavio Ech\u00e1vez"}},
      {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue":
      "RP4"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "fontanez-azv"}}, {"userEnteredValue": {"stringValue": "Joaqu\u00edn
      Font\u00e1nez"}}, {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue":
      {"stringValue": "SP5"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 81,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "frawley-6xu"}}, {"userEnteredValue": {"stringValue": "Beau Frawley"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "DH"}},
      {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue": {"stringValue":
      "JM C B B"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "garrastazu-6gx"}}, {"userEnteredValue":
      {"stringValue": "Efra\u00edn Garrastaz\u00fa"}}, {"userEnteredValue": {"stringValue":
      "voyageurs"}}, {"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "HE A+ C B+"}}, {"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 83, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "huidobro-26z"}}, {"userEnteredValue": {"stringValue": "Benicio
      Huidobro"}}, {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue":
      {"stringValue": "SP2"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "maddern-iol"}}, {"userEnteredValue":
      {"stringValue": "Dale Maddern"}}, {"userEnteredValue": {"stringValue": "voyageurs"}},
      {"userEnteredValue": {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue":
      26}}, {"userEnteredValue": {"stringValue": "P A+"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "merriwell-ghj"}},
      {"userEnteredValue": {"stringValue": "Gus Merriwell"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "SP1"}},
      {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 86, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "mossberg-vju"}},
      {"userEnteredValue": {"stringValue": "Teddy Mossberg"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "CF"}},
      {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue": {"stringValue":
      "JM C C B"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "novotny-pfu"}}, {"userEnteredValue":
      {"stringValue": "Hollis Novotny"}}, {"userEnteredValue": {"stringValue": "voyageurs"}},
      {"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue": {"numberValue":
      28}}, {"userEnteredValue": {"stringValue": "HE A+ C B"}}, {"userEnteredValue":
      {"stringValue": "RF"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "recalde-bpd"}},
      {"userEnteredValue": {"stringValue": "Tom\u00e1s Recalde"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "HE B D C"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 89, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "selwyn-vpb"}}, {"userEnteredValue": {"stringValue": "Amos Selwyn"}},
      {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue":
      "SP6"}}, {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue": {"stringValue":
      "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 90, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "theriault-d3o"}},
      {"userEnteredValue": {"stringValue": "Beno\u00eet Th\u00e9riault"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "1B"}},
      {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue": {"stringValue":
      "HK B A+ D"}}, {"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 91,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "tillery-ryr"}}, {"userEnteredValue": {"stringValue": "Dewey Tillery"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "CL"}},
      {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "CL"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "voorhies-ty5"}}, {"userEnteredValue": {"stringValue": "Boyd
      Voorhies"}}, {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue":
      {"stringValue": "SP3"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 93,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "whitlow-2tm"}}, {"userEnteredValue": {"stringValue": "Ned Whitlow"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "2B"}},
      {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue": {"stringValue":
      "JM B C C"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 94,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "ablewhite-kwt"}}, {"userEnteredValue": {"stringValue": "Terrence Ablewhite"}},
      {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "P 40"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "gaffigan-gvc"}}, {"userEnteredValue": {"stringValue": "Beau Gaffigan"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue": {"stringValue":
      "DS 30"}}]}, {"values": [{"userEnteredValue": {"stringValue": "inchley-zmk"}},
      {"userEnteredValue": {"stringValue": "Calvin Inchley"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue": {"stringValue":
      "P 50 50"}}]}, {"values": [{"userEnteredValue": {"stringValue": "kurobane-wz6"}},
      {"userEnteredValue": {"stringValue": "Yuto Kurobane"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "JM 45"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 98, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "akker-zfd"}}, {"userEnteredValue": {"stringValue": "Wade Van
      Akker"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "JM C C B"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 99,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "balcazar-g4x"}}, {"userEnteredValue": {"stringValue": "H\u00e9ctor Balc\u00e1zar"}},
      {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue": {"stringValue":
      "SP4"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "boisvert-5qe"}}, {"userEnteredValue": {"stringValue": "Luc
      Boisvert"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "SP5"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "culpepper-zec"}}, {"userEnteredValue":
      {"stringValue": "Roscoe Culpepper"}}, {"userEnteredValue": {"stringValue": "coyotes"}},
      {"userEnteredValue": {"stringValue": "RP4"}}, {"userEnteredValue": {"numberValue":
      31}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 102, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "dabney-mc4"}}, {"userEnteredValue": {"stringValue": "Lonnie
      Dabney"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "RF"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "DS F D A"}}, {"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "drummey-zhs"}}, {"userEnteredValue":
      {"stringValue": "Russ Drummey"}}, {"userEnteredValue": {"stringValue": "coyotes"}},
      {"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue": {"numberValue":
      33}}, {"userEnteredValue": {"stringValue": "JM B C F"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 104, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "eckworth-uii"}}, {"userEnteredValue": {"stringValue": "J.T.
      Eckworth"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "SP1"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 105,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "flintoff-m45"}}, {"userEnteredValue": {"stringValue": "Nolan Flintoff"}}, {"userEnteredValue":
      {"stringValue": "coyotes"}}, {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue":
      {"numberValue": 30}}, {"userEnteredValue": {"stringValue": "HE A C C"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 106, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "fujisaka-7id"}}, {"userEnteredValue": {"stringValue": "Haruto
      Fujisaka"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "SP2"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "larrabee-i5a"}}, {"userEnteredValue":
      {"stringValue": "Boyd Larrabee"}}, {"userEnteredValue": {"stringValue": "coyotes"}},
      {"userEnteredValue": {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue":
      30}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 108, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "mabry-qex"}}, {"userEnteredValue": {"stringValue": "Barney
      Mabry"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "HK D A+ C"}}, {"userEnteredValue": {"stringValue": "LF"}},
      {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue":
      "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "marchetto-bqa"}},
      {"userEnteredValue": {"stringValue": "Denny Marchetto"}}, {"userEnteredValue":
      {"stringValue": "coyotes"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"numberValue": 34}}, {"userEnteredValue": {"stringValue": "JM C C C"}}, {"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "mcallery-77a"}},
      {"userEnteredValue": {"stringValue": "Reggie McAllery"}}, {"userEnteredValue":
      {"stringValue": "coyotes"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"numberValue": 32}}, {"userEnteredValue": {"stringValue": "HE B+ D F"}}, {"userEnteredValue":
      {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "mulvane-xr6"}},
      {"userEnteredValue": {"stringValue": "Dewey Mulvane"}}, {"userEnteredValue":
      {"stringValue": "coyotes"}}, {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue":
      {"numberValue": 28}}, {"userEnteredValue": {"stringValue": "DS F C A+"}}, {"userEnteredValue":
      {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 112, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "norcross-kix"}}, {"userEnteredValue": {"stringValue": "Gus
      Norcross"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "SP3"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pike-vav"}}, {"userEnteredValue": {"stringValue":
      "Roscoe Holloway-Pike"}}, {"userEnteredValue": {"stringValue": "coyotes"}},
      {"userEnteredValue": {"stringValue": "SP6"}}, {"userEnteredValue": {"numberValue":
      26}}, {"userEnteredValue": {"stringValue": "P F"}}, {"userEnteredValue": {"stringValue":
      "SP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 114, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "sepulvar-hhy"}}, {"userEnteredValue": {"stringValue": "Ferm\u00edn
      Sep\u00falvar"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "2B"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "JM B C B"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 115,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "villasenor-nbc"}}, {"userEnteredValue": {"stringValue": "Ulises Villase\u00f1or"}},
      {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue": {"stringValue":
      "CL"}}, {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue": {"stringValue":
      "P A+"}}, {"userEnteredValue": {"stringValue": "CL"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "wexley-rna"}}, {"userEnteredValue": {"stringValue": "Calvin
      Wexley"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "RP2"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "woodrum-wz4"}}, {"userEnteredValue":
      {"stringValue": "Jonah Woodrum"}}, {"userEnteredValue": {"stringValue": "coyotes"}},
      {"userEnteredValue": {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue":
      27}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 118, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "arrieche-m25"}}, {"userEnteredValue": {"stringValue": "Tom\u00e1s
      Arrieche"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "JM 45"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "cifuentes-vnq"}}, {"userEnteredValue": {"stringValue": "Iv\u00e1n Cifuentes"}},
      {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue":
      {"stringValue": "P 40"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "najera-crs"}}, {"userEnteredValue": {"stringValue": "L\u00e1zaro N\u00e1jera"}},
      {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue":
      {"stringValue": "JM 45 35"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "penalver-d47"}}, {"userEnteredValue": {"stringValue": "Octavio Pe\u00f1alver"}},
      {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue":
      {"stringValue": "HE 45"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "urquiza-gbb"}}, {"userEnteredValue": {"stringValue": "Gaspar Urquiza"}}, {"userEnteredValue":
      {"stringValue": "coyotes"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "P 65 60"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 123, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "alcantar-mu3"}}, {"userEnteredValue": {"stringValue": "Benicio
      Alc\u00e1ntar"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "SP1"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "bellwether-y3m"}}, {"userEnteredValue":
      {"stringValue": "Nolan Bellwether"}}, {"userEnteredValue": {"stringValue": "brakemen"}},
      {"userEnteredValue": {"stringValue": "SP6"}}, {"userEnteredValue": {"numberValue":
      23}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue":
      "SP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 125, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "bramlett-pzv"}}, {"userEnteredValue": {"stringValue": "Curtis
      Bramlett"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "2B"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "HK C A C"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 126,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "desrosiers-bkm"}}, {"userEnteredValue": {"stringValue": "Ren\u00e9 Desrosiers"}},
      {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue":
      "CL"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "P F"}}, {"userEnteredValue": {"stringValue": "CL"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "inchley-uze"}}, {"userEnteredValue": {"stringValue": "Quentin
      Inchley"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "RP4"}}, {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 128,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "jauregui-r3b"}}, {"userEnteredValue": {"stringValue": "Eliseo J\u00e1uregui"}},
      {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue":
      "SS"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue": {"stringValue":
      "JM C C B"}}, {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "kimbrough-f5a"}}, {"userEnteredValue":
      {"stringValue": "Alvin Kimbrough"}}, {"userEnteredValue": {"stringValue": "brakemen"}},
      {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue": {"numberValue":
      25}}, {"userEnteredValue": {"stringValue": "HK C A F"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 130, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "larranaga-drw"}}, {"userEnteredValue": {"stringValue": "Efra\u00edn
      Larra\u00f1aga"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 131,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "maldonaro-m5b"}}, {"userEnteredValue": {"stringValue": "C\u00e9sar Maldonaro"}},
      {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue":
      "LF"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "JM C C F"}}, {"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 132,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "mcteague-ldp"}}, {"userEnteredValue": {"stringValue": "Cole McTeague"}}, {"userEnteredValue":
      {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue": "SP2"}},
      {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "oharrow-6vb"}}, {"userEnteredValue": {"stringValue": "Otis
      O''Harrow"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "RP2"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 134,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "paddington-mpe"}}, {"userEnteredValue": {"stringValue": "Ike Paddington"}},
      {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue":
      "CF"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "JM C C B"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 135,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "portocarre-lgm"}}, {"userEnteredValue": {"stringValue": "Ram\u00f3n Portocarrero"}},
      {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue":
      "SP3"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "quarles-l2a"}}, {"userEnteredValue": {"stringValue": "Ned Quarles"}},
      {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue":
      "SP4"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 137, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "stallard-iyj"}},
      {"userEnteredValue": {"stringValue": "Silas Stallard"}}, {"userEnteredValue":
      {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"numberValue": 35}}, {"userEnteredValue": {"stringValue": "HE A D B+"}}, {"userEnteredValue":
      {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 138, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "thackery-sxs"}}, {"userEnteredValue": {"stringValue": "Lamar
      Thackery"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "SP5"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 139,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "tolliver-j6z"}}, {"userEnteredValue": {"stringValue": "Ned Tolliver"}}, {"userEnteredValue":
      {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue":
      {"numberValue": 21}}, {"userEnteredValue": {"stringValue": "5E B B B+"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 140, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "yanagiba-ydm"}}, {"userEnteredValue": {"stringValue": "Yuto
      Yanagiba"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 141,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "yarnell-hwt"}}, {"userEnteredValue": {"stringValue": "Hal Yarnell"}}, {"userEnteredValue":
      {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 31}}, {"userEnteredValue": {"stringValue": "JM B C C"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "zellner-hw6"}},
      {"userEnteredValue": {"stringValue": "Walt Zellner"}}, {"userEnteredValue":
      {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue":
      {"numberValue": 26}}, {"userEnteredValue": {"stringValue": "HK B+ A+ C"}}, {"userEnteredValue":
      {"stringValue": "RF"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 143, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "castellucc-2vq"}}, {"userEnteredValue": {"stringValue": "Rollie
      Castellucci"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "JM 45 40"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "crandle-65j"}}, {"userEnteredValue": {"stringValue": "Curtis Crandle"}}, {"userEnteredValue":
      {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue": {"stringValue":
      "DS 40"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pickerell-pmj"}},
      {"userEnteredValue": {"stringValue": "Walt Pickerell"}}, {"userEnteredValue":
      {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P 50"}}]}, {"values": [{"userEnteredValue": {"stringValue": "rasmusson-zsy"}},
      {"userEnteredValue": {"stringValue": "Lonnie Rasmusson"}}, {"userEnteredValue":
      {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue": {"stringValue":
      "P 40"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 147, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "abernook-kpn"}}, {"userEnteredValue": {"stringValue": "Beau
      Abernook"}}, {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue":
      {"stringValue": "SP2"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "beaulac-xkv"}}, {"userEnteredValue":
      {"stringValue": "Ren\u00e9 Beaulac"}}, {"userEnteredValue": {"stringValue":
      "prospectors"}}, {"userEnteredValue": {"stringValue": "RP2"}}, {"userEnteredValue":
      {"numberValue": 30}}, {"userEnteredValue": {"stringValue": "P F"}}, {"userEnteredValue":
      {"stringValue": "RP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 149, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "cresswick-wlo"}}, {"userEnteredValue": {"stringValue": "Percy
      Cresswick"}}, {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "HK D B+ C"}}, {"userEnteredValue": {"stringValue": "1B"}},
      {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue":
      "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "ellsmore-4wv"}},
      {"userEnteredValue": {"stringValue": "Zeke Ellsmore"}}, {"userEnteredValue":
      {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue": "2B"}},
      {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue": {"stringValue":
      "DS B C B+"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 151,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "grimsby-c23"}}, {"userEnteredValue": {"stringValue": "Eli Grimsby"}}, {"userEnteredValue":
      {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue": "SP6"}},
      {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 152, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "izaguirre-f6t"}},
      {"userEnteredValue": {"stringValue": "Benicio Izaguirre"}}, {"userEnteredValue":
      {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue": "SS"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "JM C D B"}}, {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "minagawa-65r"}}, {"userEnteredValue":
      {"stringValue": "Sota Minagawa"}}, {"userEnteredValue": {"stringValue": "prospectors"}},
      {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue": {"numberValue":
      32}}, {"userEnteredValue": {"stringValue": "HK B+ A C"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 154, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "ocana-6jo"}}, {"userEnteredValue": {"stringValue": "Iv\u00e1n
      Oca\u00f1a"}}, {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue":
      {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 155,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "oharrow-uky"}}, {"userEnteredValue": {"stringValue": "Virgil O''Harrow"}},
      {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue":
      "RF"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue": {"stringValue":
      "JM B C B"}}, {"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 156,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "olazabal-kkl"}}, {"userEnteredValue": {"stringValue": "Ulises Olaz\u00e1bal"}},
      {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue":
      "CL"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "CL"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 157, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "rey-bsc"}}, {"userEnteredValue":
      {"stringValue": "Tom\u00e1s Ib\u00e1\u00f1ez-Rey"}}, {"userEnteredValue": {"stringValue":
      "prospectors"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 31}}, {"userEnteredValue": {"stringValue": "HE B+ B B+"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 158, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "rudlow-ekx"}}, {"userEnteredValue": {"stringValue": "Gil Rudlow"}},
      {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue":
      "SP5"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 159, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "sackett-oll"}}, {"userEnteredValue":
      {"stringValue": "Roscoe Sackett"}}, {"userEnteredValue": {"stringValue": "prospectors"}},
      {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue": {"numberValue":
      30}}, {"userEnteredValue": {"stringValue": "HE B+ F C"}}, {"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 160, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "talcott-k4j"}}, {"userEnteredValue": {"stringValue": "Curtis
      Talcott"}}, {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue":
      {"stringValue": "RP4"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "P D"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "tjaden-fn7"}}, {"userEnteredValue": {"stringValue":
      "Otis Tjaden"}}, {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue":
      {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "P A+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "trumbull-3a2"}}, {"userEnteredValue":
      {"stringValue": "Clay Trumbull"}}, {"userEnteredValue": {"stringValue": "prospectors"}},
      {"userEnteredValue": {"stringValue": "SP1"}}, {"userEnteredValue": {"numberValue":
      30}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue":
      "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "valcarcel-r7e"}},
      {"userEnteredValue": {"stringValue": "Nicanor Valc\u00e1rcel"}}, {"userEnteredValue":
      {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue": "SP4"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 164, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "wojcik-itm"}}, {"userEnteredValue":
      {"stringValue": "Darnell Wojcik"}}, {"userEnteredValue": {"stringValue": "prospectors"}},
      {"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue": {"numberValue":
      23}}, {"userEnteredValue": {"stringValue": "JM C D B"}}, {"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 165, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "zaldivar-br7"}}, {"userEnteredValue": {"stringValue": "L\u00e1zaro
      Zald\u00edvar"}}, {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue":
      {"stringValue": "SP3"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 166,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "zuniga-2m7"}}, {"userEnteredValue": {"stringValue": "Ferm\u00edn Z\u00fa\u00f1iga"}},
      {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue":
      "DH"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "HK C B+ C"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 167,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "farthing-gsk"}}, {"userEnteredValue": {"stringValue": "Dale Farthing"}}, {"userEnteredValue":
      {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue": {"stringValue":
      "P 50"}}]}, {"values": [{"userEnteredValue": {"stringValue": "jernigan-sss"}},
      {"userEnteredValue": {"stringValue": "Clay Jernigan"}}, {"userEnteredValue":
      {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue": {"stringValue":
      "P 45"}}]}, {"values": [{"userEnteredValue": {"stringValue": "rainsford-l5m"}},
      {"userEnteredValue": {"stringValue": "Gus Rainsford"}}, {"userEnteredValue":
      {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue": {"stringValue":
      "HE 50"}}]}, {"values": [{"userEnteredValue": {"stringValue": "theriault-2u4"}},
      {"userEnteredValue": {"stringValue": "R\u00e9my Th\u00e9riault"}}, {"userEnteredValue":
      {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "JM 40 35"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 171, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "balfrey-jc6"}}, {"userEnteredValue": {"stringValue": "Ike Balfrey"}},
      {"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue":
      "LF"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue": {"stringValue":
      "DS D C A"}}, {"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "bermejo-mmb"}}, {"userEnteredValue":
      {"stringValue": "Mateo Bermejo"}}, {"userEnteredValue": {"stringValue": "larks"}},
      {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue": {"numberValue":
      27}}, {"userEnteredValue": {"stringValue": "HE B+ F B"}}, {"userEnteredValue":
      {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "burdock-op3"}},
      {"userEnteredValue": {"stringValue": "Quentin Burdock"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "DS B C A+"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "bustamar-377"}},
      {"userEnteredValue": {"stringValue": "Rub\u00e9n Bustamar"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "JM C D D"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 175, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "desrosiers-d53"}}, {"userEnteredValue": {"stringValue": "Luc
      Desrosiers"}}, {"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue":
      {"stringValue": "SP5"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "fairbrook-nfw"}}, {"userEnteredValue":
      {"stringValue": "Lester Fairbrook"}}, {"userEnteredValue": {"stringValue": "larks"}},
      {"userEnteredValue": {"stringValue": "SP6"}}, {"userEnteredValue": {"numberValue":
      34}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue":
      "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "gauvreau-4o4"}},
      {"userEnteredValue": {"stringValue": "Ga\u00ebl Gauvreau"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "SP4"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 178, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "hawtrey-dki"}}, {"userEnteredValue": {"stringValue": "Otis
      Hawtrey"}}, {"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "DS F C A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "huckle-xnk"}}, {"userEnteredValue": {"stringValue":
      "Amos Huckle"}}, {"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue":
      {"stringValue": "2B"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "DS D C A"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 180,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "jessup-7s3"}}, {"userEnteredValue": {"stringValue": "Alvin Jessup"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "RP1"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue":
      {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "kettering-zol"}},
      {"userEnteredValue": {"stringValue": "Beau Kettering"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "SP2"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "P B"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "leveque-kdd"}},
      {"userEnteredValue": {"stringValue": "Beno\u00eet L\u00e9v\u00eaque"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "RP3"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "P D"}}, {"userEnteredValue":
      {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "lubbock-wgc"}},
      {"userEnteredValue": {"stringValue": "Hal Lubbock"}}, {"userEnteredValue": {"stringValue":
      "larks"}}, {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue":
      {"stringValue": "CL"}}]}, {"values": [{"userEnteredValue": {"stringValue": "mabry-wyv"}},
      {"userEnteredValue": {"stringValue": "Ned Mabry"}}, {"userEnteredValue": {"stringValue":
      "larks"}}, {"userEnteredValue": {"stringValue": "SP1"}}, {"userEnteredValue":
      {"numberValue": 32}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "merriwell-q7q"}},
      {"userEnteredValue": {"stringValue": "Quentin Merriwell"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "SP3"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 186, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "odwyer-eeh"}}, {"userEnteredValue": {"stringValue": "Dutch
      O''Dwyer"}}, {"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue":
      {"stringValue": "RF"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "DS D C B+"}}, {"userEnteredValue": {"stringValue": "RF"}},
      {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue":
      "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 187, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "orduna-npd"}}, {"userEnteredValue": {"stringValue": "L\u00e1zaro
      Ordu\u00f1a"}}, {"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue":
      {"stringValue": "RP2"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "P A"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 188,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "redfern-t6h"}}, {"userEnteredValue": {"stringValue": "Teddy Redfern"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue":
      {"numberValue": 32}}, {"userEnteredValue": {"stringValue": "JM C C B"}}, {"userEnteredValue":
      {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 189, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "selwyn-kxj"}}, {"userEnteredValue": {"stringValue": "Mack Selwyn"}},
      {"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue":
      "RP4"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "P D"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 190, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "shackley-7io"}},
      {"userEnteredValue": {"stringValue": "Clem Shackley"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"numberValue": 21}}, {"userEnteredValue": {"stringValue": "HK C B+ D"}}, {"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 191, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "alcantar-t65"}}, {"userEnteredValue": {"stringValue": "Ferm\u00edn
      Alc\u00e1ntar"}}, {"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "JM 35"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "harkness-o7r"}}, {"userEnteredValue": {"stringValue": "Terrence Harkness"}},
      {"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "P 40 45"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "harkness-p2n"}}, {"userEnteredValue": {"stringValue": "Otis Harkness"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue": {"stringValue":
      "P 60 40"}}]}, {"values": [{"userEnteredValue": {"stringValue": "membreno-dde"}},
      {"userEnteredValue": {"stringValue": "Ferm\u00edn Membre\u00f1o"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue": {"stringValue":
      "P 35"}}]}, {"values": [{"userEnteredValue": {"stringValue": "villasenor-fav"}},
      {"userEnteredValue": {"stringValue": "Iv\u00e1n Villase\u00f1or"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue": {"stringValue":
      "JM 75 75"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 196, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "brandvold-bui"}}, {"userEnteredValue": {"stringValue": "Clay
      Brandvold"}}]}, {"values": [{"userEnteredValue": {"stringValue": "dunleavy-473"}},
      {"userEnteredValue": {"stringValue": "Reggie Dunleavy"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pappalardo-bzr"}}, {"userEnteredValue": {"stringValue": "Grady
      Pappalardo"}}]}, {"values": [{"userEnteredValue": {"stringValue": "tejeira-snn"}},
      {"userEnteredValue": {"stringValue": "Eliseo Tejeira"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "boisvert-bv6"}}, {"userEnteredValue": {"stringValue": "Ren\u00e9
      Boisvert"}}]}, {"values": [{"userEnteredValue": {"stringValue": "okafor-6iv"}},
      {"userEnteredValue": {"stringValue": "Amos Okafor"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "vaillancou-h4c"}}, {"userEnteredValue": {"stringValue": "R\u00e9my
      Vaillancourt"}}]}, {"values": [{"userEnteredValue": {"stringValue": "winslade-e2f"}},
      {"userEnteredValue": {"stringValue": "Walt Winslade"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "zabrowski-l5t"}}, {"userEnteredValue": {"stringValue": "Ned
      Zabrowski"}}]}, {"values": [{"userEnteredValue": {"stringValue": "garrastazu-ksh"}},
      {"userEnteredValue": {"stringValue": "Rub\u00e9n Garrastaz\u00fa"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "onodera-pcn"}}, {"userEnteredValue":
      {"stringValue": "Kenji Onodera"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "birchall-hi7"}}, {"userEnteredValue": {"stringValue": "Walt Birchall"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "crandle-k26"}}, {"userEnteredValue":
      {"stringValue": "Mack Crandle"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "ivers-hah"}}, {"userEnteredValue": {"stringValue": "Dale Ivers"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "takamine-dpv"}}, {"userEnteredValue":
      {"stringValue": "Yuto Takamine"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "flintoff-jyu"}}, {"userEnteredValue": {"stringValue": "Quentin Flintoff"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "radnor-qhd"}}, {"userEnteredValue":
      {"stringValue": "Vern Radnor"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "maddern-us4"}}, {"userEnteredValue": {"stringValue": "Walt Maddern"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "zellner-fsk"}}, {"userEnteredValue":
      {"stringValue": "Clay Zellner"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "garrastazu-c4t"}}, {"userEnteredValue": {"stringValue": "Benicio Garrastaz\u00fa"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "membreno-o3z"}}, {"userEnteredValue":
      {"stringValue": "Ignacio Membre\u00f1o"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "morishige-w2a"}}, {"userEnteredValue": {"stringValue": "Haruto
      Morishige"}}]}, {"values": [{"userEnteredValue": {"stringValue": "tackaberry-tea"}},
      {"userEnteredValue": {"stringValue": "Percy Tackaberry"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "izaguirre-qmv"}}, {"userEnteredValue": {"stringValue": "Eliseo
      Izaguirre"}}]}, {"values": [{"userEnteredValue": {"stringValue": "larranaga-s76"}},
      {"userEnteredValue": {"stringValue": "Ulises Larra\u00f1aga"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 196,
      "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "P B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "P C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "P C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "P C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "P B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "P C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "P B+"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "P B+"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "JM B D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "JM C D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "JM C D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "JM D C C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "JM C D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "JM C D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "JM B D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "JM D D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "JM B D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "JM D D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "JM C D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "JM B D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "JM D D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "JM D D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "JM C D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "JM D C B"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 5, "rowIndex": 205, "columnIndex": 7}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}},
      {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}},
      {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}},
      {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}},
      {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 0,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Entry"}}, {"userEnteredValue": {"stringValue": "Year"}}, {"userEnteredValue":
      {"stringValue": "Step"}}, {"userEnteredValue": {"stringValue": "Team"}}, {"userEnteredValue":
      {"stringValue": "Headline"}}, {"userEnteredValue": {"stringValue": "Story"}},
      {"userEnteredValue": {"stringValue": "Dice"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 0, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Entry"}}, {"userEnteredValue":
      {"stringValue": "Year"}}, {"userEnteredValue": {"stringValue": "Step"}}, {"userEnteredValue":
      {"stringValue": "Team"}}, {"userEnteredValue": {"stringValue": "Player"}}, {"userEnteredValue":
      {"stringValue": "Change"}}, {"userEnteredValue": {"stringValue": "Dice"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Entry"}}, {"userEnteredValue": {"stringValue": "Year"}}, {"userEnteredValue":
      {"stringValue": "What"}}, {"userEnteredValue": {"stringValue": "Team"}}, {"userEnteredValue":
      {"stringValue": "Name"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Detail"}}, {"userEnteredValue": {"stringValue": "Id"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 9, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Entry"}}, {"userEnteredValue": {"stringValue": "Year"}}, {"userEnteredValue":
      {"stringValue": "Team"}}, {"userEnteredValue": {"stringValue": "Division"}},
      {"userEnteredValue": {"stringValue": "Place"}}, {"userEnteredValue": {"stringValue":
      "W"}}, {"userEnteredValue": {"stringValue": "L"}}, {"userEnteredValue": {"stringValue":
      "Result"}}, {"userEnteredValue": {"stringValue": "Manager"}}, {"userEnteredValue":
      {"stringValue": "GM"}}, {"userEnteredValue": {"stringValue": "Franchise to Date"}},
      {"userEnteredValue": {"stringValue": "Manager to Date"}}, {"userEnteredValue":
      {"stringValue": "GM to Date"}}, {"userEnteredValue": {"stringValue": "Head to
      Head to Date"}}, {"userEnteredValue": {"stringValue": "Id"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 10, "rowIndex": 0, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Entry"}}, {"userEnteredValue":
      {"stringValue": "Year"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Team"}}, {"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "Grades"}}, {"userEnteredValue":
      {"stringValue": "Statistics"}}, {"userEnteredValue": {"stringValue": "Id"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 11, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Entry"}}, {"userEnteredValue": {"stringValue": "Year"}}, {"userEnteredValue":
      {"stringValue": "Honour"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Team"}}, {"userEnteredValue": {"stringValue": "Judged On"}},
      {"userEnteredValue": {"stringValue": "Detail"}}, {"userEnteredValue": {"stringValue":
      "Id"}}, {"userEnteredValue": {"stringValue": "Team Id"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 0, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "This is how Commish
      reads your tabs. If a line is wrong, change its yellow cell."}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "What"}}, {"userEnteredValue": {"stringValue": "Your words"}}, {"userEnteredValue":
      {"stringValue": "Commish reads it as"}}, {"userEnteredValue": {"stringValue":
      "How"}}, {"userEnteredValue": {"stringValue": "Example"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 2, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Tab"}}, {"userEnteredValue":
      {"stringValue": "Port Alder Otters"}}, {"userEnteredValue": {"stringValue":
      "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Tab"}}, {"userEnteredValue":
      {"stringValue": "Kessler Falls Millers"}}, {"userEnteredValue": {"stringValue":
      "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Tab"}}, {"userEnteredValue":
      {"stringValue": "Dunmarrow Foundrymen"}}, {"userEnteredValue": {"stringValue":
      "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Tab"}}, {"userEnteredValue":
      {"stringValue": "St. Odile Voyageurs"}}, {"userEnteredValue": {"stringValue":
      "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Tab"}}, {"userEnteredValue":
      {"stringValue": "R\u00edo Seco Coyotes"}}, {"userEnteredValue": {"stringValue":
      "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Tab"}}, {"userEnteredValue":
      {"stringValue": "Harlow Junction Brakemen"}}, {"userEnteredValue": {"stringValue":
      "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Tab"}}, {"userEnteredValue":
      {"stringValue": "Cinder Butte Prospectors"}}, {"userEnteredValue": {"stringValue":
      "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Tab"}}, {"userEnteredValue":
      {"stringValue": "O''Dell City Larks"}}, {"userEnteredValue": {"stringValue":
      "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Tab"}}, {"userEnteredValue":
      {"stringValue": "Free Agents"}}, {"userEnteredValue": {"stringValue": "free
      agents"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      12, "rowIndex": 2, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "League: Tamarack Valley League Year: Team Name: Port Alder
      Otters Division: Lakes Mgr. Name: Clem Birchall Budget Ballpark Name Alder Wharf
      Grounds"}}]}, {"values": [{"userEnteredValue": {"stringValue": "League: Tamarack
      Valley League Year: Team Name: Kessler Falls Millers Division: Lakes Mgr. Name:
      Eli Garrity Budget Ballpark Name Gristmill Park"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "League: Tamarack Valley League Year: Team Name: Dunmarrow Foundrymen
      Division: Lakes Mgr. Name: Dewey Ledyard Budget Ballpark Name The Slag Yard"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "League: Tamarack Valley League
      Year: Team Name: St. Odile Voyageurs Division: Lakes Mgr. Name: Nicanor Mu\u00f1iz
      Budget Ballpark Name Parc Bellerive"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "League: Tamarack Valley League Year: Team Name: R\u00edo Seco Coyotes Division:
      Canyon Mgr. Name: Juli\u00e1n Gal\u00edndez Budget Ballpark Name Estadio del
      Arroyo"}}]}, {"values": [{"userEnteredValue": {"stringValue": "League: Tamarack
      Valley League Year: Team Name: Harlow Junction Brakemen Division: Canyon Mgr.
      Name: Jonah Tackaberry Budget Ballpark Name Roundhouse Field"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "League: Tamarack Valley League Year:
      Team Name: Cinder Butte Prospectors Division: Canyon Mgr. Name: Sota Akimori
      Budget Ballpark Name Assay Park"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "League: Tamarack Valley League Year: Team Name: O''Dell City Larks Division:
      Canyon Mgr. Name: Dutch Woodrum Budget Ballpark Name Meadow Street Park"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "FREE AGENT PITCHERS Pos Name
      Age GR ST HR Control GR Ceiling Salary SP Reggie Dunleavy C"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      11, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Table of players"}}, {"userEnteredValue": {"stringValue": "on Port Alder Otters
      and 7 more"}}, {"userEnteredValue": {"stringValue": "players"}}, {"userEnteredValue":
      {"stringValue": "a row for each"}}, {"userEnteredValue": {"stringValue": "Lamar
      Pappalardo: Position C, Age 29, Hitting C, Power A+, Defense C, Clutch B, Years
      2, Salary 9, Archetype HK"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 12, "rowIndex": 12, "columnIndex": 4}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "C"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Lamar Pappalardo"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "29"}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "A+"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "11-13"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "11-21"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "2"}}]}, {"values": [{"userEnteredValue": {"stringValue": "9"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "HK"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 12, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Position"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue":
      {"stringValue": "Name"}}, {"userEnteredValue": {"stringValue": "Name"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "Age"}}, {"userEnteredValue": {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue": "H"}}, {"userEnteredValue":
      {"stringValue": "Hitting"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "P"}}, {"userEnteredValue":
      {"stringValue": "Power"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "Defense"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue":
      {"stringValue": "Clutch"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Hit Finder"}}, {"userEnteredValue":
      {"stringValue": "Hit Finder"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "HR Finder"}}, {"userEnteredValue":
      {"stringValue": "HR Finder"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue":
      {"stringValue": "Years"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "Salary"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "ARC"}}, {"userEnteredValue":
      {"stringValue": "Archetype"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "INJ"}}, {"userEnteredValue":
      {"stringValue": "Injury"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Dur"}}, {"userEnteredValue":
      {"stringValue": "Injury length"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 12, "rowIndex": 26, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Port Alder Otters and 7 more"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}, {"userEnteredValue":
      {"stringValue": "Ignacio Covarrubias: Position SP1, Age 27, Grade A+, Stamina
      6, Years 4, Salary 10, GR Ceiling A+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 27, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP1"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Ignacio Covarrubias"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "27"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "A+"}}]}, {"values": [{"userEnteredValue": {"stringValue": "6"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "SHAKY\u2022"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "11-21"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "4"}}]}, {"values": [{"userEnteredValue": {"stringValue": "10"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "A+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 27, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Position"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue":
      {"stringValue": "Starting Pitchers"}}, {"userEnteredValue": {"stringValue":
      "Name"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "Age"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "GR"}}, {"userEnteredValue": {"stringValue": "Grade"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue": "ST"}}, {"userEnteredValue":
      {"stringValue": "Stamina"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "HR Control"}}, {"userEnteredValue":
      {"stringValue": "HR Control"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Finder"}}, {"userEnteredValue":
      {"stringValue": "Finder"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue":
      {"stringValue": "Years"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "Salary"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "INJ"}}, {"userEnteredValue":
      {"stringValue": "Injury"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Dur"}}, {"userEnteredValue":
      {"stringValue": "Injury length"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 12, "rowIndex": 39, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Port Alder Otters and 7 more"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}, {"userEnteredValue":
      {"stringValue": "Grady Goodspeed: Position RP1, Age 25, Grade A, HR Control
      TOUGH, Years 7, Salary 5.5, GR Ceiling A+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 40, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "RP1"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Grady Goodspeed"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "25"}}]}, {"values": [{"userEnteredValue": {"stringValue": "A"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "1"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "TOUGH"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "BP Grade"}}]}, {"values": [{"userEnteredValue": {"stringValue": "7"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "5.5"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "A+"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 12, "rowIndex": 40, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Position"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Bullpen"}}, {"userEnteredValue":
      {"stringValue": "Name"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "Grade"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "ST"}}, {"userEnteredValue":
      {"stringValue": "Stamina"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "HR Control"}}, {"userEnteredValue":
      {"stringValue": "HR Control"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "(no heading)"}}, {"userEnteredValue":
      {"stringValue": "yours"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue":
      {"stringValue": "Years"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "Salary"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "INJ"}}, {"userEnteredValue":
      {"stringValue": "Injury"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Dur"}}, {"userEnteredValue":
      {"stringValue": "Injury length"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 12, "rowIndex": 52, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Port Alder Otters and 7 more"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}, {"userEnteredValue":
      {"stringValue": "Benicio Bustamar: Position OF, Archetype HK, Age 21, Spring
      45"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      12, "rowIndex": 53, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "OF"}}]}, {"values": [{"userEnteredValue": {"stringValue": "HK"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Benicio Bustamar"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      58, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "21"}}]}, {"values": [{"userEnteredValue": {"stringValue": "60"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "45"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 53, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Position"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue":
      {"stringValue": "Arch"}}, {"userEnteredValue": {"stringValue": "Archetype"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue":
      {"stringValue": "Name"}}, {"userEnteredValue": {"stringValue": "Name"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "(no heading)"}}, {"userEnteredValue": {"stringValue": "yours"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "(no heading)"}}, {"userEnteredValue": {"stringValue": "yours"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "Age"}}, {"userEnteredValue": {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue": "POTENTIAL
      Prev Season"}}, {"userEnteredValue": {"stringValue": "Prev Season"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "POTENTIAL Spring"}}, {"userEnteredValue": {"stringValue": "Spring"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "POTENTIAL 1/4"}}, {"userEnteredValue": {"stringValue": "1/4"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "POTENTIAL 1/2"}}, {"userEnteredValue": {"stringValue": "1/2"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "POTENTIAL 3/4"}}, {"userEnteredValue": {"stringValue": "3/4"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      64, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Table of players"}}, {"userEnteredValue": {"stringValue": "on Port Alder Otters
      and 7 more"}}, {"userEnteredValue": {"stringValue": "players"}}, {"userEnteredValue":
      {"stringValue": "a row for each"}}, {"userEnteredValue": {"stringValue": "Tobias
      Pellham: Position SP, Age 23, Prev Season 70, Spring 65"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 65, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Tobias Pellham"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "23"}}]}, {"values": [{"userEnteredValue": {"stringValue": "70"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "65"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 65, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Position"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue":
      {"stringValue": "Name"}}, {"userEnteredValue": {"stringValue": "Name"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "Age"}}, {"userEnteredValue": {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue": "POTENTIAL
      Prev Season"}}, {"userEnteredValue": {"stringValue": "Prev Season"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "POTENTIAL Spring"}}, {"userEnteredValue": {"stringValue": "Spring"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "POTENTIAL 1/4"}}, {"userEnteredValue": {"stringValue": "1/4"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "POTENTIAL 1/2"}}, {"userEnteredValue": {"stringValue": "1/2"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "POTENTIAL 3/4"}}, {"userEnteredValue": {"stringValue": "3/4"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      73, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Table of players"}}, {"userEnteredValue": {"stringValue": "on Free Agents"}},
      {"userEnteredValue": {"stringValue": "players"}}, {"userEnteredValue": {"stringValue":
      "a row for each"}}, {"userEnteredValue": {"stringValue": "Rub\u00e9n Garrastaz\u00fa:
      Position C, Age 34, Hitting B, Power D, Defense C, Clutch C, Archetype JM, Salary
      4.5"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      12, "rowIndex": 74, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Position"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Name"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "H"}}, {"userEnteredValue":
      {"stringValue": "Hitting"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "P"}}, {"userEnteredValue":
      {"stringValue": "Power"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "Defense"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue":
      {"stringValue": "Clutch"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "ARC"}}, {"userEnteredValue":
      {"stringValue": "Archetype"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "Salary"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 12, "rowIndex": 74, "columnIndex": 4}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "C"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Rub\u00e9n Garrastaz\u00fa"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "34"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "D"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "JM"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "4.5"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 12, "rowIndex": 83, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Free Agents"}}, {"userEnteredValue": {"stringValue": "players"}},
      {"userEnteredValue": {"stringValue": "a row for each"}}, {"userEnteredValue":
      {"stringValue": "Reggie Dunleavy: Position SP, Age 29, Grade C, Stamina 5, HR
      Control TOUGH\u2022, GR Ceiling C, Salary 4"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 84, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Position"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue":
      {"stringValue": "Name"}}, {"userEnteredValue": {"stringValue": "Name"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue":
      "Age"}}, {"userEnteredValue": {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Column"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "Grade"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "ST"}}, {"userEnteredValue":
      {"stringValue": "Stamina"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "HR Control"}}, {"userEnteredValue":
      {"stringValue": "HR Control"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "Salary"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 12, "rowIndex": 84, "columnIndex": 4}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Reggie Dunleavy"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "29"}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "5"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "TOUGH\u2022"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "4"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      92, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Label"}}, {"userEnteredValue": {"stringValue": "League"}}, {"userEnteredValue":
      {"stringValue": "League"}}, {"userEnteredValue": {"stringValue": "right or below"}},
      {"userEnteredValue": {"stringValue": "Tamarack Valley League"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue":
      "Year"}}, {"userEnteredValue": {"stringValue": "Year"}}, {"userEnteredValue":
      {"stringValue": "right or below"}}, {"userEnteredValue": {"stringValue": "2028"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue":
      {"stringValue": "Team Name"}}, {"userEnteredValue": {"stringValue": "Team Name"}},
      {"userEnteredValue": {"stringValue": "right or below"}}, {"userEnteredValue":
      {"stringValue": "Port Alder Otters"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Label"}}, {"userEnteredValue": {"stringValue": "Division"}}, {"userEnteredValue":
      {"stringValue": "Division"}}, {"userEnteredValue": {"stringValue": "right or
      below"}}, {"userEnteredValue": {"stringValue": "Lakes"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue": "Mgr. Name"}},
      {"userEnteredValue": {"stringValue": "Manager"}}, {"userEnteredValue": {"stringValue":
      "right or below"}}, {"userEnteredValue": {"stringValue": "Clem Birchall"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue":
      {"stringValue": "Budget"}}, {"userEnteredValue": {"stringValue": "Budget"}},
      {"userEnteredValue": {"stringValue": "right or below"}}, {"userEnteredValue":
      {"stringValue": "180"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Label"}}, {"userEnteredValue": {"stringValue": "Ballpark Name"}}, {"userEnteredValue":
      {"stringValue": "Ballpark Name"}}, {"userEnteredValue": {"stringValue": "right
      or below"}}, {"userEnteredValue": {"stringValue": "Alder Wharf Grounds"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue":
      {"stringValue": "GM Name"}}, {"userEnteredValue": {"stringValue": "GM Name"}},
      {"userEnteredValue": {"stringValue": "right or below"}}, {"userEnteredValue":
      {"stringValue": "Virgil Prewitt"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Label"}}, {"userEnteredValue": {"stringValue": "Risk"}}, {"userEnteredValue":
      {"stringValue": "Risk"}}, {"userEnteredValue": {"stringValue": "right or below"}},
      {"userEnteredValue": {"stringValue": "Aggressive"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue": "Payroll Total"}},
      {"userEnteredValue": {"stringValue": "Payroll Total"}}, {"userEnteredValue":
      {"stringValue": "right or below"}}, {"userEnteredValue": {"stringValue": "131.5"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue":
      {"stringValue": "Ballpark Quality"}}, {"userEnteredValue": {"stringValue": "Ballpark
      Quality"}}, {"userEnteredValue": {"stringValue": "right or below"}}, {"userEnteredValue":
      {"stringValue": "neutral"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Label"}}, {"userEnteredValue": {"stringValue": "Dev"}}, {"userEnteredValue":
      {"stringValue": "Dev"}}, {"userEnteredValue": {"stringValue": "right or below"}},
      {"userEnteredValue": {"stringValue": "Win Now"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue": "Build"}}, {"userEnteredValue":
      {"stringValue": "Build"}}, {"userEnteredValue": {"stringValue": "right or below"}},
      {"userEnteredValue": {"stringValue": "Offense Focused"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue": "BP Grade"}},
      {"userEnteredValue": {"stringValue": "BP Grade"}}, {"userEnteredValue": {"stringValue":
      "right or below"}}, {"userEnteredValue": {"stringValue": "B+"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue":
      "HR Tend"}}, {"userEnteredValue": {"stringValue": "HR Tend"}}, {"userEnteredValue":
      {"stringValue": "right or below"}}, {"userEnteredValue": {"stringValue": "neutral"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue":
      {"stringValue": "Scoring"}}, {"userEnteredValue": {"stringValue": "Scoring"}},
      {"userEnteredValue": {"stringValue": "right or below"}}, {"userEnteredValue":
      {"stringValue": "HIGH"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Label"}}, {"userEnteredValue": {"stringValue": "Power"}}, {"userEnteredValue":
      {"stringValue": "Power"}}, {"userEnteredValue": {"stringValue": "right or below"}},
      {"userEnteredValue": {"stringValue": "STRONG"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue": "Defense"}},
      {"userEnteredValue": {"stringValue": "Defense"}}, {"userEnteredValue": {"stringValue":
      "right or below"}}, {"userEnteredValue": {"stringValue": "neutral"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Setting"}}, {"userEnteredValue": {"stringValue": "Value"}}, {"userEnteredValue":
      {"stringValue": "Meaning"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 13, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "run_at"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 13, "rowIndex": 1, "columnIndex": 2},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "When the league runs
      by itself, as a cron line. Empty: never."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 13, "rowIndex": 2, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "time_zone"}}, {"userEnteredValue":
      {"stringValue": "UTC"}}, {"userEnteredValue": {"stringValue": "The time zone
      of run_at and of deadlines."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "days_per_run"}}, {"userEnteredValue": {"stringValue": "7"}}, {"userEnteredValue":
      {"stringValue": "League days played in one games step."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "games"}}, {"userEnteredValue": {"stringValue": "20"}}, {"userEnteredValue":
      {"stringValue": "Games a team plays in a schedule we make."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "rules"}}, {"userEnteredValue": {"stringValue":
      "instant"}}, {"userEnteredValue": {"stringValue": "How games are played."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "rules_for"}}, {"userEnteredValue":
      {"stringValue": "all games"}}, {"userEnteredValue": {"stringValue": "Which games
      use those rules. The rest are instant."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "designated_hitter"}}, {"userEnteredValue": {"stringValue":
      "yes"}}, {"userEnteredValue": {"stringValue": "Teams bat a DH (3.5)."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "salaries"}}, {"userEnteredValue": {"stringValue":
      "yes"}}, {"userEnteredValue": {"stringValue": "Players are paid (11)."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "caps"}}, {"userEnteredValue":
      {"stringValue": "tiered"}}, {"userEnteredValue": {"stringValue": "How a new
      team gets its Budget (11.1). With none, no Budget binds."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "lasting_harm"}}, {"userEnteredValue": {"stringValue": "yes"}},
      {"userEnteredValue": {"stringValue": "Bad injuries can lower ratings (7.4)."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "dynamic_team_grade"}}, {"userEnteredValue":
      {"stringValue": "no"}}, {"userEnteredValue": {"stringValue": "Grade a team by
      the day''s starter, not its rotation (A.3)."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "contender_games"}}, {"userEnteredValue": {"stringValue": "10"}},
      {"userEnteredValue": {"stringValue": "Games out of a playoff place that still
      contend, in a 162-game season (8.1)."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "playoff_teams"}}, {"userEnteredValue": {"stringValue": "0"}},
      {"userEnteredValue": {"stringValue": "Teams in the playoffs. 0: about two in
      five."}}]}, {"values": [{"userEnteredValue": {"stringValue": "series_length"}},
      {"userEnteredValue": {"stringValue": "5"}}, {"userEnteredValue": {"stringValue":
      "Playoff series before the final are best of this many."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "final_length"}}, {"userEnteredValue": {"stringValue": "7"}},
      {"userEnteredValue": {"stringValue": "The final is best of this many."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "approve_trades"}}, {"userEnteredValue":
      {"stringValue": "yes"}}, {"userEnteredValue": {"stringValue": "Trades wait for
      the commissioner."}}]}, {"values": [{"userEnteredValue": {"stringValue": "approve_winter"}},
      {"userEnteredValue": {"stringValue": "yes"}}, {"userEnteredValue": {"stringValue":
      "Winter, which ages every player, waits for the commissioner."}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      18, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "by_hand"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      13, "rowIndex": 18, "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Phases that you do yourself, such as: spring, winter."}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      19, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "decision_hours"}}, {"userEnteredValue": {"stringValue": "72"}}, {"userEnteredValue":
      {"stringValue": "Hours that a person has to answer a decision."}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      20, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "discord_server"}}]}, {"values": [{"userEnteredValue": {"stringValue": "commissioner"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "news_channel"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "transactions_channel"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "commissioner_channel"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      20, "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "The id of the one Discord server that may use this league."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "The commissioner''s Discord user id."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "The channel id for news, when
      posting with a bot token."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "The channel id for roster moves. Empty: they go with the news."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "A private channel id for notices. Empty:
      a direct message."}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 14, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "# House rules go in this column, a line to a row, written like
      the shipped tables."}}]}, {"values": [{"userEnteredValue": {"stringValue": "#
      Give only what differs. To try the example below, take the # off its two lines."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "# [injuries]"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "# check = \"11-12\""}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 15, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "deadball"}}, {"userEnteredValue": {"stringValue": "statis-pro"}}, {"userEnteredValue":
      {"stringValue": "grass"}}, {"userEnteredValue": {"stringValue": "strat"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "# Yours go below. To list
      ours: commish charts deadball"}}, {"userEnteredValue": {"stringValue": "# Yours
      go below. To list ours: commish charts statis-pro"}}, {"userEnteredValue": {"stringValue":
      "# Yours go below. To list ours: commish charts grass"}}, {"userEnteredValue":
      {"stringValue": "# Yours go below. To list ours: commish charts strat"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 16, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Story"}}, {"userEnteredValue": {"stringValue": "A line of your own for it"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 1, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Tamarack Valley League"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "2028. Next: Spring Training."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Last run: none yet"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Next
      run: none, since the run_at setting is empty"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 1, "rowIndex": 4, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Pause the league"}}, {"userEnteredValue":
      {"boolValue": false}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 1, "rowIndex": 6, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Needs attention"}}, {"userEnteredValue": {"stringValue": "Yes"}},
      {"userEnteredValue": {"stringValue": "No"}}, {"userEnteredValue": {"stringValue":
      "Or type it"}}, {"userEnteredValue": {"stringValue": "If nobody answers"}},
      {"userEnteredValue": {"stringValue": "Id"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 1, "rowIndex": 7, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Nothing."}}]}], "fields":
      "userEnteredValue"}}, {"setDataValidation": {"range": {"sheetId": 1, "startRowIndex":
      4, "endRowIndex": 5, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition":
      {"type": "BOOLEAN"}}}}, {"updateCells": {"start": {"sheetId": 17, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "format"}}, {"userEnteredValue": {"stringValue": "2"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "commit"}}, {"userEnteredValue": {"stringValue": "1"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "spreadsheet_id"}}, {"userEnteredValue":
      {"stringValue": "\"a-sheet-made-from-the-clean-workbook\""}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "seed"}}, {"userEnteredValue": {"stringValue": "\"1\""}}]},
      {"values": [{"userEnteredValue": {"stringValue": "secret"}}, {"userEnteredValue":
      {"stringValue": "\"87e82ed48897659c\""}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "entries"}}, {"userEnteredValue": {"stringValue": "0"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "last_run"}}, {"userEnteredValue": {"stringValue":
      "null"}}]}, {"values": [{"userEnteredValue": {"stringValue": "timetable"}},
      {"userEnteredValue": {"stringValue": "\"\""}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "clock"}}, {"userEnteredValue": {"stringValue": "null"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "owed"}}, {"userEnteredValue":
      {"stringValue": "false"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pause"}}, {"userEnteredValue": {"stringValue": "null"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "stuck"}}, {"userEnteredValue": {"stringValue": "\"\""}}]},
      {"values": [{"userEnteredValue": {"stringValue": "asked"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue": {"stringValue": "prompted"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "notes"}}, {"userEnteredValue": {"stringValue": "[]"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "lease"}}, {"userEnteredValue": {"stringValue":
      "null"}}]}, {"values": [{"userEnteredValue": {"stringValue": "undo"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue": {"stringValue": "answers"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "followers"}}, {"userEnteredValue": {"stringValue": "{}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "memory"}}, {"userEnteredValue":
      {"stringValue": "{\"name\":\"Tamarack Valley League\",\"year\":2028,\"phase\":\"spring\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2028-04-01\",\"day\":0,\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"entered\":{},\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2028,\"answers\":{},\"ratings_digest\":\"124d5acd\",\"is_from_format_1\":false,\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "unsent"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}], "fields": "userEnteredValue"}}], "includeSpreadsheetInResponse":
      true, "responseRanges": ["''Port Alder Otters''", "''Kessler Falls Millers''",
      "''Dunmarrow Foundrymen''", "''St. Odile Voyageurs''", "''R\u00edo Seco Coyotes''",
      "''Harlow Junction Brakemen''", "''Cinder Butte Prospectors''", "''O''''Dell
      City Larks''", "''Free Agents''", "''Commish Desk''", "''Commish Schedule''",
      "''Commish Clubs''", "''Commish Standings''", "''Commish Players''", "''Commish
      Layout''", "''Commish Settings''", "''Commish House Rules''", "''Commish Charts''",
      "''Commish Wording''", "''Commish State''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+z9a3fjNrIGCv8VLL9nTT5sqyPeZHc+bVuWbSW+KJQ62ZmTXu+CRbTMMUV6QNKO
        M2v++yEl2i3RcvdDCuBFxnyYtKUCVChUFQpVqKr/7MX3Do2YM77njDrhLWPR3k//2Vv8I9z76f/9
        z949D+4Zj1wWvnwxdPZ+6u7vRW7ksb2f9kYBj8iR5zBOrqOI8XBvfwk3ebpPvz+zhyfJRzPuOqO1
        yXjw2A9iP/lFrdtNJpwGXjz3s4/03n//u783Z3zGloiEEeWRHTwOfYf9lXyv7+8x31n5wNhfwvQX
        02SfdhdQax9p5n/3X01nmLnpDAucTt8wm5lHzoSR0zZNl0fO7KHTbZjNyiNnmdvM9jE3W6+7zVJ7
        3fx02hb7cJCb7BBFTS+/CxqGGrgL4Gwgbvrr2YzyuG2Yzdo0Wx43y9pmNis/W2+b2Xr52Q62mS3P
        b9bhFrO93tONdDNez3ZYXrAMDLdenm69gy1m0/KqfNNc5uu5epsUeZ5oW8wFyoFVdraNh0JPrKbs
        geyBbSg4Wx61jZgdbFhotyx3oJOZedTMrXCDuA2dDNzRjyiDYFuKTgftqaZvtLc+7+8lZiZd2HGJ
        1Xfy/O8H6sWZeReHjA/8xHxkzmnA53Rhh0bsr+jlr9QeXIH6LR27sEkj7vqz7M+9C0ZnMftpLwFm
        X76waeQ+sO+Bpqv9/swTOqecTu9I8oHHnshyOPJDb41Mfjf301st/Q9GObTwDPCtZfvx/Ibx7E+9
        qx9unPI1lODlTBidkys6xzZzFRrbz9f3FuBnNgxaLlvw4k/cBzd0Ax9a+wowtvQLeseg5WaA//2c
        zitBWi9n/AO+x6vQ2EL7HpuTY5dPbxPJQ34iN0Dwrh7Hziy5YQN4PEO++etL8VvBZnnZvvp0eTyw
        k+v2PU3Z008++vPP/6f7ofvn3uXln3t7b+G5Js3aYff7Ip8CiSZPQvN7yu8WewxRaX0AxhNL6f39
        lvIv5IwHse9AorBxmDTBOLvExeIrLEaA31w+cz0y4uzRjSBuzI+QtmzbDe+gNWeA4I7PZpyFYTIb
        tNEr0IIZfESfeOB5ZBJEFFJHuQH1aAND+2AB+mABJksj/BpTz42eCimFlzEYl/gsjji2LS+g0gTh
        hD1gR/8CDlvg765ProJHZNoXUGkLPI5dz/kJOwqXkNgir5PZ/JCR02CaADvID7wasli0pHWPhpP+
        +fDqjIwnR6enkA7IjZC2JaMANIHDb2iiEr87Tq+Ryd9k5EbTW9AQ3zBIJE5HM/CsYGJ/98yGTnxb
        8A5MIJJPxP7quU36gR8lBxzy66vQIrE4df3EsEMweIYUemfHuP0P0fw9ph7l0HH6DCmWy0mfuV7y
        CcbtX6FFYjG8+hn5+QWY0Lt9DLHbAuxbyv6tDRtp0L6mYNiZOpz5dOoGifw9UM7jG5dCTLtxGOZ0
        OgBcTgeo9f8/kCb/HxC33vdR633TDH7DVp8M/m+yZqn/7x7GTprW0aEdzwChVZrfX6VZ03UE8U10
        xfNGGUHUMUHUUUG04zAkx5R7wSNknqzDQxtvAFc9w1Kit8Bc1zsGtMcZILYDwAbU5QlA3ADNED0D
        Ez0DFb2zOJEkj07v5kEAHd+5Adi59xE49z6CGB9DBD4WLXzI7pwf/fLHn7He1TEFuQpemWwbRseE
        mCgDxDYY2N96ZLuH+Ph6HyzxzFdGuk1Muk1Uuj95bshCcsKIR4kdTCky/4ZBmIIHLBijW4+UA4b3
        wS5JuWl2LEjKM8CWG89AKP+wGRJuYRJuoRJ+6gVPDunT6HZKORT0yo9QJ/jKa4vrT2fn0LOMJWBl
        8myZnR4kzxlg2y1ykZdhyRLdwyS6h0r0lTulfsCJzVKwAJn91RBMpgHB0VHJOYFcf229EPcSqYL2
        OQNsudGsI0azDhvNfeiF0g5GAI9jz7tnPhYNzkBVtE9F+9axUHE5FZdrcFzOxuJyNh6XO+PUeSJn
        QeCE9wx76/JqCHYCI8ccHBSAVO2mt3eyLyNlTq4RSUmKvVZ9gZXmiqnG7LEQs8f6YDUhEmBjQTgb
        D8L12dT1yHgazGauD50S+RHVy9wxxJ8ruQziBESsD+Pd3AWkXsZtLDxm4+GxnwP67/jPuNtljk8u
        3L8X/9Q4pzPIlf7N4RhjAE4a3ZDheBMsMInlO2G+AxrJS9CWi46BiI7xQbiBUUZwTExw4MjTH3EU
        kMuAu+Gti91C8yNqiDkVOk3QUBEcJBJrwZV69t9yrzGUz/FBuHFRXN76F5B9dQGnQCTqknkeuaZ3
        tzEPoTjQ6zGYukXSZg/riQRpwPZvPtraxuomwuqmLKtMlpv2ejycDK+vyOji6I+BPYZ8tq/G7JwX
        Gc0a3Zgs2kr/MeT1EOzxGEF7K9gzVy5ottVvlj56tttRNyJ4RsoqtOA7SAEkbKIyY4RpEhsKAi7A
        lM9dXEQVLJsxp5yM6P19uvNOgFXQyI+p/h2RWCps/6hfJnYF7qaVpedoBpieoxnVIiY+b6i5TiZA
        oFB5Ov8FOhd/KaWyNIiDtWNUIM6pR34JHqk3/ZveQXivD6j+idT2l10hKqGS2UoqP4lawUS1grlJ
        K0jNtdItMNdKt1rvoxP4WPd8AIn9oJS60iF50GGBOLphpB9wzw2xqkyr4G3MvmjXfFtfxGVohR6q
        FXpVItbrGFCsKANU1tXLy3zoeWIKVeYZOuQsTaHAKyELk6+JzZwvKemgqqPrIzClhRxURi0XrkZc
        395K4YHyfKpMKtU6BpZUugSsDjGrY0JmXwbYcnWFvF9DX75cQg9cLkupKwOSBwO/bsQ8ckNyTh8j
        ziAnZ35E9dfB96OuCryMrUgrmB0Dsq4ywOrSdvWOCVlXGWDL1VWZhOI61NUFdOBenMLPNajDyDmP
        wzvoFeEaOGZXAXtu6HLFt6Krm1jsGncRNLWOCbmHMsDqELPQCgMWXmGguapKA1DTUImyIM+VVc5z
        1YeUVf8Ud7TzxctM16cz+kgxV3tuSA01Bprgzq5IBTbO2W72UN3Q26QbpJZRsCywjIKlnO2rZx7k
        YDoZl3t+DqksG1ZZJ+yRPSV3O88LOMVyDl4Nqf5C2Gw7a8evhGndFB0tsFJlJSer1+lBV8IMUFrJ
        nIoqOSEPmw/hh81Sne4n0DvVk3O48gtzyHHygeNh731XwWt4ztBkC2u33e09Ay1HY2wqRyMRMQtF
        zNqFOjmCszAK+rAkpTlMBkeX5NdPRxfDyXAAWX35EdIyMMbTgINFPF5AwUvuECu1sISTmGLyiD1O
        zwDBNMSJfX11hhXHWUJK7P+z6EmDWeQZqOQ2R/IkqRmNK8Wncremg6XMXDX7ejwa9CdkNBwNLoZX
        kEdvwyB5quS5vdLzj44LNWVaGaUS6lqfUDe6ngyuJsOjCyyl8gU4v/XidcmIswcyZjQMoFdGa+BC
        06PuYcvinn+7NFgBo3q/DKraj5A/YAFWI5I6hqReI5IGRskFWKnasFhpWLhTd5D2GiIj5nm3dA6d
        vbkRVZScWa/kBbxKPuiCTiukkr/VhI3qBx4jF3R6S/0ppPBzAyrfph6wTT0J2yTV/M6VBihoCL09
        eOfsoSM+vYXMkgVcrZaYYOtjZ+wxZZgpw0wZZuh5fw159K/xJzJ44iwWvmC+m3aYPI7DKM2zh6IZ
        r8YUKHSkA5WTdO2/6HQm4hYvZan1h5A5Naxr5waeS/5IjTjoEfoqdJHdgsN4wndLqsF2Zh+dDMg/
        yNFkYg+PP00GpD8YXqTeKHtwOrAHV/0BVr8bmEau321gw862gS3DsCnwwlB8pU88L1f4b4t5prSl
        FR8xP3KxUMQKsNAiT3i1+9VS96DOdKMInPwFVEIJFoVsAWSF1rJcf4sDuA4Ou/XRVE5IVXixfzlo
        Cq9oKwdNEQ2CpPgfJW+6vGh4i1AVzqMSqSq2o4NIF+x2hd4RGfXiCHMTPkPWxKkKUZF14tdzxwEe
        tbq1myQmgKbZFf8wVegFDn+4LP4CV8QpIvi3BefxyiuRVCBTtPabimjNJfGeIv7gauOlSu8iT/zE
        P1+v9a4ifusl3f3ackkty5/fdkVXdi8Qzw/ykC1vJTT3vrUFV7x7G1z4pbYBl4XPS46458E945Gb
        ckUCeMtYNHTSduzd7v5e5EZeOuIXFoYe4+SUel5ILl3PS19k7y/BJ8to8Zk9PEk+mnHXGa3NyYPH
        fhD70fOk08CL53720SKwtTdnfJYdpjkMwojyyA4eh77D/krA9WR5vrPygZHB9BezZp92F1BrH2lm
        utpvz26YudkNC5xd//7kZh51E0ZdA2bPo2720Nm/P7mVR90yBU7+MTd5ryuQLr1ufnZN3JYe5OY+
        RBHXhW2oVgpxcEPLTQ5irr+e3BCG+YbJLWDyPOaWJXByKz95T+DkvfzkBwInz/O5dShu8tfcspHm
        xuvJD4VJv1EK816e5r0DcZNr+XNu09Tm66l7wCmXJ7i4qUHptARNvvEA7Uk9KHrl+BBjlXKT5xHf
        iPfBBqp0BbFhybnNPOKmSMwhLi85N8grH0tyIsYsJWeHuEXTNxrQn/f3HBrRhZ2eWPUnz/+W8Ozm
        gtFZjGWkvoCCaTfpc0o6vSPJBx57IsvhUPrNGyMF+8ybkWfcmvTizXdT4KfeGCjl+f2J++CGbuBD
        NFgBRjt+3bEQa/O1AJT2WO5yxj/ge70Kjb/HPaOcuxH8IPcFXPCOHsfOjEGdeZ8h6yl0iQR5tWWU
        Vyh5EqG6p/yOoDlBuQEYP5xxN4zmieSSUTIUek2cGyFNFM4ucUH4CouqPP9fLjkPwlv3Dqzh+WqI
        tIXbbngHrToDRHMw/QTmgabzYSmYq/Cik6noEw8SFpoEEfgueH1APb1PPiLljRZQsnTBrzH1QNX9
        egwYenOj6S3jP4QL+f4zTiwaKEFq8ziJhXMeMFNgAYct/dL9i0HFMTNAaYs7jl3P+Qk7GpeQYBSG
        eml2jQPyTwYrtWzMc32V8eTo9LRQRZZsxM5lH4/Ty2TyN8kkCsJiw6BdyAs+s7EEJ8E7MMFqgwlv
        xp2cuVFyzIHduF+gRWKB9wNXzcDFcTkpkKC0Cq1agwO1TDSsmIkG58gmhqgbkj7lzqM7xXrt5oe0
        sYWlrFLq4/OjX/7ADc018HZ30S7TnqyiSvnIVacHV3ItwHxlJBzjm5FesH3aGU0O2CLd054HVN+T
        aNsCz6XYssrur4YOdn819Na3qRDYtVDok+y8PBmY2Bmo2Nl/xt0u+zh/IqPlv7zg37ELldt5cygW
        2wEar+lmHaKIHrPVtQo0OibW2XQJqBqIVnQGmpgwmqgw/paQjJwyP7yDrv5r4O1rHirLtp1cf8IK
        qWeA1bWkMtGWVCberg6omqTVJMeIPWt9aMSxamGSbMHdn9L374lt6oQ3T9hNexW+fX3LZSnwxcUT
        vqFW3KvJQHs17UDryRJapopCG3kB7WFy3MNj9dR5Ikf39x6bUR7dYtH6/JgqaukK6SH7RnESoH5J
        2+W5Z6Jdg0y8a1Bzz2YNOZs1+GwWIdOtDBwex553z3wsbJyBqiChChKuY6HCeSqc1+Bwno2F82w8
        nPfVdXhG4wfOaFzM4fh1VPVuj2JFV4QeNiOS2pbYy9QX2LZbKq24edhYPMwuEA9bMntIOZmwfzGX
        Qy9mN42qofF9wbIZQoVEbMy9wY0/gQJjTXCT21jMysZjVsfx9I5c82kcgakMK+CNbqkuuoaanSgB
        rPX8C6g0h0DrhEJwoc08t5uYUMCxIzu+Wep+nxwzPmf/CqAf2DCqhvCt+DJLi9gO/sBpDVykDJZq
        CdvupxQiZVBkGdGcpQT1PUqhCttrg/DfcTKlV9Bg+zoMk0BAC+sHdTygQE12uNdIY22wMkIoIrxZ
        Tbe6Mk3qVK/eXXDvYn3oBfejg/ZWsOOsXJhsu74oZQ+e7XbUjQieZ7IKLfhGUgAJm6h8F2GaxIa8
        Xwsw5RKX/l4mF4+g4X1iAH7iDvVZBDn6Xg3BLCkg6qtbFdmMpd0kle9PyZVKzYzRDDAzRjNUyk5L
        UnYKND0orrI0iIs1WGAvKZ/GIRn/TW+og1nmr4ZU743dPjzQQEUjeq0S9YOJ6gdzk36Qmu6kW2C6
        k261P91J7NvsAu02iysuHZIKHRaLnwOf3qZ5E747Dzh0wX41pIZcYqGqYdv3oTJtt8ZZW6nIm6hu
        MKtErNcxIG2aAbY8uCfY2hLTp/etOzw0eQoFaljK4ygg41uXJxc+SNvmRmC2FlJv87AWlSXW0tp1
        lWWh2dvWpuxtibmseseAdGkG2PIAkcC0RqnqyoA42ICF9dQLnhzyu+uHHvhgMT+ienUlWCUIvmgK
        vho2TWGlqesamuNe5cXQsDomprCWgC1XWIeIjXUI21gFWogWV1oXUPHCi9NC6ffnNC3mh70szA1o
        Y4Gpds23dbxWeEq/3jEht1EGWB1iVseC1FYG2HJHPPB6HX28bkG+LKucL6sPqaw+rLKGM59O3SCt
        cncT+MyD3pxtGNS+6iFS3fDNsN0kaodex4KuhxlgdWUVrE4PMgMzwLY/lUWsLbMZHi0bUl02rLr6
        Hn0iF8ED+1eA1ftbg6/helik5XLbI4dNU1iW0elBCisDrK5uhN7pQXZWBthyO0vw9VBq3PAEesV6
        cl7U1houU2a09P+/aOzvjs2eiphdm8e3r2iizIhiI3CTqDUMtNqMsanajETELBQxCy+D01x1JjBV
        6edL6CHBpdwMjsng6JL8+unoYjgZDiBrMD9CWvbGeBpwsD7HCyh4igyLpPqtQktMVXnEHrlngNhC
        SyUTyusG9IX5IcMaAmWg2AvvvTh99e+5fjI24jED+ev6YnhSoKT9KvizSEoiVTOaY4pPMG9dl0yZ
        uXP29Xg06E/IaDgaXAyvIMt2wyB5Kum5idPzj44LtX5aGaUS/Fqf4De6ngyuJsOjCyzF8wU4v/Xi
        dcqIswcyZjQMoKp6a+BC07XuYWvlnn+7klgBI32/DKraj5AHYgFWI5I6hqReI5IGRskFWANqDlzE
        U/IbTU436k+DmEMx69djqvA8rD8fBS6EBxY4FxBOT2AasFnDO0YuXN/594MbQjuVG1BFEWGRLxVK
        JR5+XrNT5Zc4KGgMvT1452yiIz6Fql0v4Wq1xgRbIDtjkynjTBlnyjhDz/vLIZTCOtwTH4zH4sVs
        6nrkn/SGB4/hnQsZJ/khRYouwY99sBgAYExY5ey0H7HM5iVcPXt3zHw3Df1dUN9ZBv/+jjm0hW+N
        LLKTsOmO7SQSzqnClDuzj04G5B/kaDKxh8efJgPSHwwvUl+VPTgd2IOr/gArBg5MI9crN7BhV9zA
        lmHyFHjzKL5KKf4GQPhvi3kwtaV9HzE/crGozgqw0JJUeOn81br5YHTOjSJw8hdQCS+yFLIFkBXa
        a239bRBgBxx266OpnMBtsRrQtaFZ4NVNnWgKreNfyptYz6YLiLi3H1XhPCqRqmIriK9nDQOc2uvW
        V3+776UdLbF33UvImjhVISqyxnapO3/NJokJoGl2xb/qF3qBw/NsxV/g8Kp1wn+74KvLQnwhNFO3
        WNeoem8qojWXxHuK+IOrjZcqvYs8BERLd0DVOuq/q4jfekl3v7ZcUsvy57dd0ZXdC8Tzgzxky1sJ
        zb1vbcEV794GF36pbcBl4fOSI+55cM945KZckQDeMhYNnfQ46nb39yI38pZl2P055Tx4JKdB7Dv8
        ac78vf0l9GQZRj6zhyfJRzPuOqO1KZNR/WRQYjNqizmngRfP/eyjRYRyb874LDtLcwiEEeWRHTwO
        fYf9lXyoJ6vznZUPjAymv5g1+7S7gFr7SDPTxX57dsPMzW5Y4Oz69yc386ibMOoaMHsedbOHzv79
        ya086pYpcPKPucl7XYF06XXzs2vitvQgN/chirgubEO1UoiDG1puchBz/fXkhjDMN0xuAZPnMbcs
        gZNb+cl7Aifv5Sc/EDh5ns+tQ3GTv+aWjTQ3Xk9+KEz6jVKY9/I07x2Im1zLn3ObpjZfT90DTrk8
        wcVNDUqnJWjyjQdoT+pB0SvHhxirlJs8j/hGvA82UKUriA1Lzm3mETdFYg5xecm5QV75WJITMWYp
        OTvELZq+0YD+vL/n0Igu7PTEqj95/reEVzcXjM5iLG31BRRsPEuTmwyd3pHkA489keVwKD/2jZGC
        XebNSEZuTQ7yxqsp1Fls0zgpr/JP3Ac3dAMfosAKMJhkRu8YlIKSAUp7KXc54x/wnV6FRn1ojwup
        c54odzBP2toAwbt6HDszBja4X0LWUkJFQ4IP2jL6IJQ8iZK8p/yOoOlCuQGgNr9lZOzRGfkD5Inc
        AGnCcHaJi8JXWDAEtuxJPY2CtCn1lHqLSlUGpPbeHiuNFLYb3kF0yABBD2rgJzAPNJ0P8qOuwYvO
        u6JPPPA8Mgki8KHw+oB6NIMGVYtbgsnSDr/G1HOjp0IK4mUMGI1z0wLg/IeQjJLR0O7kRkis0fOA
        GQULODA+TPmcnLocS2JehZa2zOPY9ZyfsKNyCVlgZ5O/ExNumkA78N6ujZFadea5PMt4cnR6Wqig
        SzZi5xKXx+l1M92ATMogLDYM2oWU4jMby4ASvAPQY7TxRHhv8eQMjpJjD2wu/gItEgu8vbnqbS6O
        y0mBDKZVaNXp/PtbO4LqsS/AitXRvQx8h9NZgcvFWyMxFxXQI0L/WFkx8FI9F9vdx7u5dfg1ADXN
        qCftIy9nWHXLkV6sHe4xp77zEHgO3g53ZQi2/cBl0LAqatZWqktflR1nwfaN+qb2jeKKHVckfl3I
        UdD9YNWR05KXLAMTQAN2sLMw+ZpcsSi5eEwDrPXYhkGYEAJcYJiV9clpthimvQYNtCmh0XoxFNzc
        oQB3lBFDExNDExXDT54bspBccydedmagyA9sGlWDIG7ZLqHZYmiaHQsSwwyw5WIouM250LSjvHRZ
        mBBaqBBeBR71yTjiQQxZouvwmOABzVcNvQ7Ba9wt0DI7PUjwMsCW3wJR+tctdD1M6Hqo0NlBOA0Y
        GT6AzvJ1eKH1XyvpnLZ1c5q3SH5+9MsfBTpQrIJX1+HHRDv8mHiHHw24vdV0tYRulpUepq2Mqh3H
        nnePvXx7AVURNBVBW8dCxbpUrKvBsS4bi3XZeKzrnHqkTz0veKQQy6zDY6YVYLbqB3UlIk+uPxVp
        zrYGLvT8GpEzTh3spegLbMvbG5a5alV/obGxkJaNh7SumEM+3Ye3mLZYha4+kCW8MJCUW0gZiRPp
        GmnwBaMEZtuyQhkZMzAZM4plS/ziejfcdRieLvF1BCZrAH0Nrb4aMU053xJrfMJ8BzTcl6At95Ob
        yNXebEa4ysbCVTYerjqji0yLG49c0C+c+e7iz0MOieI3BlfRGurdSKVAPNrmTG+TdIpu9WYzn0zo
        HZ2nLYwRsV+Dr0EC6zDV0H4jDWZxcd3jC12vqmmNV6YjnmoOvAs+73PIihTc/A7aW8HeRPzqLa7V
        StmjZrsddSOCZ6asQgu+oxRAwiYqQ0aYJrGhmPkCTMUJpD9AWAf8zeUz1yMDGkYevYNU/qshNfhS
        trQZhahiadk5gg8KCek5mgmm52hmxYgZKGKG4AepNbyYBt5Li285WVxhYR0y8f6YP3+YfCCf0tP5
        1vWg1wL5EZjCQu5+Ri0KS+wRIFphlVyrRL1gdTAXWAZYHWImipjZgb1ywAtjvR6FBeTAfmyCwtIh
        DtZhcb0IfN9lxKaOH0CmYW5A9S8xxFpEYtXV9nlfQrCTmH9pdHTIvsoAq0TM0EDEDK31D1gEelil
        qqsxNPl4XCCAsKyjRvqLrDIzWv7ZsYMnMKDwjfHVl0sQq8zEWnLbZpILUo0SdUZiUkEv/jPA6tJr
        9Y4JKbMMsOWXRcF5fVIVmgHJmIELWcyZt6zcslBFX+gXCtlhbwysXoWJtaAE+7uEqrCSs0nUE1rH
        wNLwl4DVJSYnegkyEzNAoVmgNSiwEqq1DuV1ARVCvDgteHk8dv+6eSpwd8zgMVUFWLq6WYs6aLLt
        1kBryzBBnZABVqesrI4FWVsZYMuvjoKtrfMBFLQelIsnQgqrDyusPpu6Hrm+o18wZ9c6PKawANe8
        btRiWzV5tsY55rfUChJrT+gdC6oukgG23DFvIOrKgNWV4L7oOe8SpK5sWF39HDsOOQpvZzzAau3n
        BlRfgUK0A7zJNlbjHj8kAt/TQM3Qq1Rl9To9KJaYAbb8+bPAyilSrasT6D3ryTncAIHx+cKd7vjk
        j8U/tGXpN/Y3VPf7W8MxVQZcxPVeu2J5FWHXOPurp6PlePRN5XgkImagiBl4naDm2l8CfVsFlZmk
        dInJ4OiS/Prp6GI4GQ4gb1t+hLRMjvE04GABkxdQjPQ+iyOOdUh6AZWYsPKIPXXPALEl/j44+gWZ
        dAknsbPQF+aHYN53BgrWL7i+GEI2Zwb4LESSFtqMdpnim0a2rG+mzLw3+3o8GvQnZDQcDS6GV5D6
        3jBIniJ5btn0/KPjQo2eVkap5LzWJ+eNrieDq8nw6AJLz3wBzm+9eI0y4uyBjBkNA0jQ18CFplrd
        w9bFPf92abQCRvV+GVS1H7Esjh/NWpHEHkj/qNeIpIFRcgFWqn4HVr4DfuAX3yxf5PnkiHOXzqBi
        85tGCfYYCC2AVaa4MVbbGPZGeGxOfnOndwxLvlyHx2gLZNXpGkzbHlDYIYFpAG3PXI+cBzeUQw1L
        VqExuiLOAh2mq4W4Ky3Zt4lcvYSCFt3bg3fOsDvi01vIvlrA1WpSCjajdsawVBamsjCVhQm/AfoR
        S9Jdwgl/BYD5dCj3meeR/i31vgQ+dO6/HlOg9tOWka5ShhX0RheY66CUkdYfQkwwRLfMgirJWxP4
        LewyYvk35QE5pjzrwso0SCF/Y3ARpoDfymKGIbCXVnfVMJRkap3ZRycD8g9yNJnYw+NPkwHpD4YX
        qQfPHpwO7MFVf4DVfAemkeurHNiwg3Jgy7ChLIhSKZT43y4Q/hP+22Ke1W95YYiYH7lYEG4FWGiR
        LbxDwmp7BDC860YROPkLqIQqEArZAsgKrV6/Xt4FOD0Ou/XRVE4QukCGSZ1oCu9mIQdN+MlUYe5E
        7dR6Nl3eG4IWoSqcRyVSVWxje5G3M+kVxfteHGEeyWfImjhVISqy93upm2LNJokJoGl2xT/nFXqB
        K+K2EH2Bg97XpVDif1tw3o68kvHC2xZJvKmI1lwS7yniD642Xqr0LvI4Ek3XgJIy6r+riN96SXe/
        tlxSy/Lnt13Rld0LxPODPGTLWwnNvW9twRXv3gYXfqltwGXh85Ij7nlwz3jkplyRAN4yFg2d1HDq
        dvf3IjfyFmH/6AO5dlyPkd+CJzpjMQ/39pfAk2VY+sweniQfzbjrjNZm5MFjP4j9xGTUFlNOAy+e
        +9lHi1jn3pzxWXaU5n4/jCiP7OBx6Dvsr/R5VLI431n5wMhg+otZs0+7C6i1jzQzXeu3ZzfM3OyG
        Bc6uf39yM4+6CaOuAbPnUTd76Ozfn9zKo26ZAif/mJu81xVIl143P7smbksPcnMfoojrwjZUK4U4
        uKHlJgcx119PbgjDfMPkFjB5HnPLEji5lZ+8J3DyXn7yA4GT5/ncOhQ3+Wtu2Uhz4/Xkh8Kk3yiF
        eS9P896BuMm1/Dm3aWrz9dQ94JTLE1zc1KB0WoIm33iA9qQeFL1yfIixSrnJ84hvxPtgA1W6gtiw
        5NxmHnFTJOYQl5ecG+SVjyU5EWOWkrND3KLpGw3oz/t7Do3owk5PrPqT539LeHRzwegsxjJ5X0DB
        Trp0Tjmd3pHkA489keVwKGX4jZGCPebNyM9uTVr2ppsp8o590zApb/xP3Ac3dAMfWv8KMPh8ld4x
        aMEZoLRncpcz/gHf51VobKFX7pT6ASeX8bK4kAvVJto0SvD+HsfOjEEvx58ha6kHoyHBXm0Z7RVK
        nkRZ3lN+R9A0pNwA0OFO+ZQcs0QvcxcruZcfIU0wzi5xsfgKW0woxtRz6JLDaRGxWB8njQS2G95B
        688AwcXjtXFeQEXnb9EnHngemQQR+D54fUA9mkDTkNqcSzBZ2uDXmHpu9FRIIbyMwQPFjP8QkkTU
        7/6ME+NGR4PGr4ZJLDv0gBkGCziwopLrk6vgESqq9AwqbYHHses5P2HH4xISjMhQj/pT5oAclMFK
        LbvzXJ9mPDk6PS1U0SYbsXNJz+P0apn8TUZuNL1lqGn+atAupCOf2Viyk+AdgN6djSfCG6P3Az9K
        jjqwM/oLtEgs8N7sqjG7OC4nBZKVVqFVm3ag4ImGVTzR4JIncUguGefuI8PaHucG1NCmfesCurLK
        pI7Pj375A7cz18Cr7Geua2A/cx1tmlKmq2Urm6YUYL4y0o3xzUiHbWTmu1M3IOex6wQ3PICQfzWm
        +vYp29b7lyXhk+tPZ+e4hK+BV9cdU+8YEHoZYNvbIonbXsnSbWDSbcDSHTw55Lcg4LcuFgLIDai+
        BXhT5boVJ7dhdEysaeQSUHXKlpLXkRdXE5NqE45PJ8Y186csuRLf3LAowqKm+TGYbCMh4cM6ZLtM
        y9A2y7ZpdixItjPAlvemENhoR6psW5hsW3D5soD+O35ulXOaNYBmmo/12fnWaOweDuhUw6yoLc67
        Pssts9OD5D0DVL0ApZUXyQtzD5P5HpyQMw9CMmbe4xNUUW4NXHC55qZKdXUtoEy0BZSJt4ACyK/t
        hNiJOGpbGcU8jj3vHmv28gKqIpYqYrmOhYotqthig2OLNhZbtPHY4nOh5BN3Pg+md0VqK78MaXj7
        UNGv40bkjFMHeyb7AtvyrruCrRSh1bLyvK9jIgIH6E6Y7z+RkyBZKSgg6wOENrdpvniIDf03N2pt
        IiJhNiNqbWNxLRuPa51Qj5FL6jgp+aBDYxW++hOjaP0gwWbrhPkOaLMuQVseGLIQ4bDw80JsDdA8
        15uYcMDhoetpRB/cgAymt0v37wPmPN48rtEh4AL+XtjTK9YkL9Wdud1HUxlvV/Whmz7U8ymFQu20
        R/ZEJm6aLfaE2WlrA2oIx4q1lcrEFr71Kgp+PrUHtz1prswcICfWgSxzrprGf2X6/an+zbvgJYZk
        +Vxwaz9obwX73/ACweL6vpQ9x7bbUTcieO7MKrTgq00BJGyicniEaRIbCgMvwJRnXXpMPWcVBfPl
        BS4kNptSD/MWbxqFOQ8Rx3FV7/qFKORKdqlAYdvK8n40A8z70YyKEdNRxPTWP4US7Not0JuvuOLC
        +rfi3VuPmR8stBCLyGTphvrIXRp7EZiY9OZoTJUBXGHotaiyQi7ktqhGiTrD7GjQO64MsDrEjI6O
        tadeAkp7DF+NMvv4fcw+oooM71FTXJHpkLTqx3jlIYf8futGHlZkZQ287apKrJ0kdratr+jCczE1
        UB9kgNUhZnUM6L1PBthyD6zAhBPBDa1yt3nIjZpCgeIV88gNyUnAeVoACRK2/BDBLcxbrrB23LJK
        xV1H9UKl2a96x4A0aQbY8kcOgh/FSVVaBiSvBiywA88NWUD69LlkKxZh3zishgcOWwde1dVwuyx5
        owdmyRtVXg0Nq2NC+aQZYMv9XIeIAjvE/Vwyr4cXULHGi1NYgX3h9DlP94wmdlQY0b8XWgkqzvvN
        4RhbABdz/WNNCkisPSZa3TbuCmlqHRNSaBlgdYj1OhZkKmaALVdoGvLyTWuC274PqbP+KV6RxHGe
        yGUQhslKZ1g9kvURmM9LZDfnJnupGhEFlVjbQANrmWSA1SFmdCzIAssA2/5OviU+LxtSVzasrs4D
        L7kJkqvgIYh86A1NfkT1r3UbbmOJjXU27WnElsVYJCLW6/QgCysDlFZqp51XRpk21gn06vXkHH8a
        QWNyyumjx7CeGGvw1aeBNlnBNCJ80NgiNhIRM1DEDLy6TnMvhAJrlhW0rySlTEwGR5fk109HF8PJ
        cAAFIvMjpGVzjKcBB8t+vICCp8QQS0ZawklMV3nEHrpngGBu5MS+vjorUAxvDV5iz6MvzA8ZlkeX
        gYJt4K7t609jfMHr8M/CJWnZzWjsKT4HvVUdPmVmxNnX49GgPyGj4WhwMbyC7M8Ng+Qpmed2U88/
        Oi7UpGpllErba33a3uh6MriaDI8uMD35ApzfevH6ZMTZAxkzGgZQ+Y81cKFJWPewzXHPv11mrICp
        vV8GVe1H7NXxj2atSGJ5Hj/qNSJpYJRcgJWqL4uVly1cLf7oxmOPt27ECtWLXxmFWRuAD0G38JR9
        IOSTwDSgAESfeg+uT4b+9Bb00ORHYPRFrrs6GJkAiGt1xc71ec3AlF91oKAl8/bgnTNojvj0FrIr
        FnC1mlKCzYedMaiUZaUsK2VZwSf+j1i66hIOfFsBHSsn40JRnjP65Ys7oz4c5vk6YKNG2DYhQ+jj
        nGbsWwF/OjTfH3EUkF9iHtxQHzpccgOK7BvcRxGzsJFsc6sCw+3MPjoZkH+Qo8nEHh5/mgxIfzC8
        SN1K9uB0YA+u+gOsqDcwjVwH2sCGvWYDW4aBY0GUSqEk1BvFg+rCf7uANpZnzUfMj1wsIWUFWGhN
        KLwE/mr9ezAc5kYROPkLqJwquQrZvTrqaK4/tgFO/cNufTSVEzUt8ECtTjSFV9KVg6bQZl3rRS8A
        7jzo1rXp8oLcLUJVOI9KpKrYOuDr74AATu11JXVgQGTUiyPMXfgMWROnKkRFdjcRGS6oyiRBQ0ai
        33YKvcBBHc6siZQLHJ5IK/y3BaeRyMseK5BTVftNRbTmknhPEX9wtfFSpXeR93ogmlDu1Gn9dxXx
        Wy/p7teWS2pZ/vy2K7qye4F4fpCHbHkrobn3rS244t3b4MIvtQ24LHxecsQ9D+4Zj9yUKxLAW8ai
        oZMa1N3u/l7kRt4iFXdZnCQgYzYNSD94CqIEfn8JPllGjc/s4Uny0Yy7zmhtTh489oPYT4xGbTHp
        NPDiuZ99tGi5tjdnfJYdpjkMwojyyA4eh77D/kpfQiXL852VD4wMpr+YNfu0u4Ba+0gz09V+e3bD
        zM1uWODs+vcnN/OomzDqGjB7HnWzh87+/cmtPOqWKXDyj7nJe12BdOl187Nr4rb0IDf3IYq4LmxD
        tVKIgxtabnIQc/315IYwzDdMbgGT5zG3LIGTW/nJewIn7+UnPxA4eZ7PrUNxk7/mlo00N15PfihM
        +o1SmPfyNO8diJtcy59zm6Y2X0/dA065PMHFTQ1KpyVo8o0HaE/qQdErx4cYq5SbPI/4RrwPNlCl
        K4gNS85t5hE3RWIOcXnJuUFe+ViSEzFmKTk7xC2avtGA/ry/59CILuz0xKo/ef63hGc3F4zOYiy9
        9AUUzJ+hc8rp9I4kH3jsiSyHQzk0b4wU7DNvRtJwa3KFN99NkfpSmwdKeYZ/4j64oRv4EA1WgNFU
        Jf8Je9//DCntudzljH/Ad3sVGnznG3vusq1ZWinVy4qmOlhH7G8MFrzfx7EzY1iPowyyngqXSGRC
        W4YmhJInUaD3lN8RNHMoNwAsypscbI4bEId55IjzRMChWrwbRkkTl7NLXFi+woLLn89ZFJGLIJi7
        kELMDZC2aNsN76AVZ4Cg63M24ywMk9mwXLCv0KJTrugTDzyPTIIIfDW8PqCevk49pBTbAkqWLvg1
        pp4bPRVSBy9j8OAx4z+EZJQMRkPIKwMk1sd5wEyDBRwYKKZ8Tk5dHkLn0Cq0tGUex67n/IQdi0tI
        bKnXXxYxM3IaTBNgB/mBV0Ok1ol5LqgynhydnhYqwZKN2Lls5XF66Uz+JiM3mt4ytMDPq0G7kEd8
        ZmOJUIJ3YIIVCBPe47sf+FFy4IFNvl+gRWKBtxlXPcbFcTkpkMi0Cq06jgNVZjSszIwG37Q/TD6Q
        wfTuMeAR9FIhN6CNfZhkVVMfnx/98ge0P0vAKltx6xrYilvXWl/AVXCPtQIMV0aisQKeIx2+/VCe
        Jqmfxv9yQ3oHNSZ6NaT6utOCpRqt4Vtd/0Ud7b+ob+q/+AZ1gQ3YiZLvkkXQwETQQEXwLE6bTvAp
        D0LIBFyHF1xOooLC6lIP1AJVjlfBq2xMaBpgY0LTaP/hWkLn1CPVJibVJnywLiJJH6dRwMkx9abL
        GNPfFLL4vzG4+s5/QuUdsO0PKj1qTRPsU5UBtvyoRelfdW5UXs4sTBwtVBwv4ik5DtzwgXHI9b0O
        j206sutGRZ1Vmm3fbtlr6Y2YNBC2rkfoTMS+NT9YddTSyEtUDxO8HvwUJwinASNpc7XgkT51Ru4d
        5FDfPA47/QB+13viUytbePpt2UXoHZujcHL4rgXpjmPPu2dY3cpnUBWQUwG5dSxU6EyFzhocOrOx
        0JldIHQW+PSW/B4EDo/nUOhsfUD1oTPhCe+T609n57iDbg1c6Ak2ImecOtgj0xfYlps+ZTCr/v5h
        YwEuGw9wZQ04fmd/FevY8Tyg+htHscICQgWjbs9+RaKAXMf1ZoSbbCzcZOPhpuPgySEXlHN6wzAV
        uD5AaKF4KWViBFvCE+Y7oBm8BG25ixhoGWA2QzRMTDTMgr6qfpzcWu/vsbeAr8dg2w94Kw2tvjpK
        wl4nlZA5n8URx9IkXkBbLnNtOpJEN1X75LkhC8lvrufRkKWhzi9aAMneWyOraLK2RcE4caEMuJ1I
        Y68lAuORBUs3V9OarkxHOtVZdxf8xVg/ecHN56C9FeyJw6vkimt+UvYI2m5H3YjgSSKr0IJvJAWQ
        sIlKVhGmSWzI87UAUz526U9c1gF/pw4jv1GfHN3dYbKRHyG49XHlFBA727a+QEEP9qWmuWgmmOai
        me1BrG03AIHuJsGdBXLUhiQC705px2FITng8n2NxiXX46l8kilUIYpXVto+0hOAmUSNYHR0KA2SA
        lSKmo4jpyjNekarSIVnVYWE9ZXyeFcYiY3a/cLRR7wHLZfjG4Bo85Q1WYmJxK6kSJeY0mmhOo7kp
        p1EiYkZHh97AZoAtV2IWEmqw4FCDVEU2htynY7jz+gl7ZE/kMk7Ujw823lgbgJnaSFHNwzZZNtKC
        HkIUoMxkTSxTs0qUtI4BXQ4zQKH5Qa1XVmJ6h79FcYh/DfgEvwo86pNTz/Wj4MsXKHiSG1H9U50C
        3Xta7h/bOuwhXDOYHRPTDEvA6hCzOiZk+GWALfdnAac/evifD6AYz6CUurqATIsL2LY4ptxPbSV6
        w8F6navw1ae1lxTgimyhRlwtJWbdWx0LyrDIAKtDzOhYkBbNAFv+FFpw5Z0CbYVLxAshhdU/xS+D
        vp/qHz69ZVEUYNfB3BDMwgL8hoa5AzZRI5z6EqsW6B0LqkuRAVaHmNXpQRZWBqjKKVTmwbIhLrZh
        pXUR+L7LyAm98bGwYW5A9S53sR4swVab0OtqAx85WJBj2+pViFLP6PQgCysDbLmFJbDAnVTv1Qn0
        XvXkHH7ewGazRO9cTo88j2E3wldDMGUFuAIMvbLCojLVlVhV2rhLYU9Di9Fom4rRSETMQhGzdqFK
        jsBnDgU9WJKSHiaDo0vy66eji+FkOICUaH6EtHyM8TTgYAmPF1DQUrz+Ha+1sAIsMfXkEXuYmwGC
        734HR7/g61yFlti4Z9FGBnMoZKDYu+29OH3L77l+MjbiMZOYT/n5a3qZBBI1o5+l+HTx1jW2lJkJ
        Z1+PR4P+hIyGo8HF8Ao6CjYMkqeQnvspPf/ouFAXppVRKl2v9el6o+vJ4GoyPLrAEjZfgPNbL16n
        jDh7SMSWhlg71zVwoclX97Clcs+/XWisgIG+XwZV7UcsgeJHs1YksafTP+o1ImlglFyAlarhgZXw
        gHsp0PCecvKJ/zt2/4a6meRHVFHvaf1lFeAh6lngXMBbngSmVGFgrC4wulHDh+emy333S8x80IzZ
        OExwuQdoOhOgtNldNaOrqTdQ0JZ5e/DOmTRHfAq1LFvC1WpMCTYgdsakUraVsq2UbYUe2ddQuOAa
        jhcUiJNjDsqXrjYBuVr++1+MQ0bbm0OL1ETarv7T+kmPPEiwxDbK2z2GmATLREEtJEecu2x6C51b
        G4cVYQS4OZpQXqh//woEZ7CO69OIPrgBGWWl2Kj3gDn83xhYZA+BmJVuStlDeab9mX10MiD/IEeT
        iT08/jQZkP5geJG6Hu3B6cAeXPUHWOl3YBq5TtaBDXtWB7YME9iCKGUNpJSQLSJmgn9bzJORLe97
        UXJPd7H40wqw0HpheKOE1S4JoBp1owic/AVUQlKBQrYAskJ7160/lgccQ4fd+mgqJwpf4CFlnWgW
        K61fG5pCGyys11IFuPOgW9emC3g40X5UhfOoRKoWq7hbiFPRUEZdBdL7XhxhDuVnyJo4VSGKIlqY
        Ry2AR61u7SYJGquS3BVquwsc1AfPmki5wOFZjcJ/W3BykrzKDwVeutd+UxGtuSTeU8QfXG28VOld
        5F2n+CyKWu8q4rde0t2vLZfUsvz5bT90ZfcC8fwgD1nhvSMbcN/agivevQ0u/FLbgMvC5yVH3PPg
        nvHITbkiAbxlLBo6qd3f7e7vRW7kLU5Syr3gkfwc+8m8gU+OOb1jc+bv7S9HTJZPC87s4Uny0Yy7
        zmhtWh489oPYT+xGbTHvNPDiuZ99tHhpuDdnfJadpzkkwojyyA4eh77D/kqD2skKfWflAyOD6S9m
        zT7tLqDWPtLMdMHfnt0wc7MbFji7/v3JzTzqJoy6BsyeR93sobN/f3Irj7plCpz8Y27yXlcgXXrd
        /OyauC09yM19iCKuC9tQrRTi4IaWmxzEXH89uSEM8w2TW8DkecwtS+DkVn7ynsDJe/nJDwROnudz
        61Dc5K+5ZSPNjdeTHwqTfqMU5r08zXsH4ibX8ufcpqnN11P3gFMuT3BxU4PSaQmafOMB2pN6UPTK
        8SHGKuUmzyO+Ee+DDVTpCmLDknObecRNkZhDXF5ybpBXPpbkRIxZSs4OcYumbzSgP+/vOTSiCzs9
        sepPnv8t4eXNBaOzGMtEfgEFX2rSOeV0ekeSDzz2RJbDoceab4wU7DZvRn55a9LK37yeIk7iN8dK
        ydg4cR/cMPkdiBIrwKBbgfpPWCrIM6S0d3OXM/4B3/NVaPD1duDTWzJJZJEmzItVaHo9RvDuHsfO
        jEWQsyiDrKVCjoa88tKWz7yEkidRmveU3xE0pSw3ACwyEcS+cxskgOTUZZ4Dpei+GiNNMM4ucbH4
        CgsebMxxnsjv1PGYO7vFlO36CGnLtt3wDlpzBgj6O2czzsIwmQ1LEfwKLToTjz7xwPPIJIjAp8Lr
        A2rRAx97SCnSBZQsTfBrTD03eiqkDF7GYDxSun6QnOJKD9jRv4DDFnjp/sUgLZcBSlvccex6zk/Y
        8beEBOOpbjS9Tf4mp8E0gYbW+nqM1GJBz1V1xpOj09NCdXiyETuXsD5Or5TpBix2gmEttzcM2oVU
        8jMby3QSvAPQo7PxRHiD937gR8nhBnZ4f4EWiQXeY141mBfH5aRAptIqtGo3D1Sw0bASNhr8qIH5
        7tQNyJE3zarSRFhL1DcGtq8daqkuclU2Utc1sJG6rrW+sWeZLn5VvOTMy5eOiaEO++wCLy0aPoF9
        0LkB70TsEO/H9aezc7yY7hp4de16dbSPsL6pj3DbinEfAAl7TZBqA5NqA3ZC0kVVjy+GT0YBj4Ip
        5ZxxqEvTm0OrbzK32wesYXRMsEXuArDlotiWA9bERNGEG9EyJ3UZcg+r0bgGXn3H7KYeruPzo1/+
        wA/XNfDq2h+aHQuS6AwQq6ZTop9E6zpdSJVoC5NoCy69lr7CIJNbOr0De/PkR2ByDRgv+kFFzQXf
        tdFsmZ0eJNcZYNs72IjtECi0HkdeaHuYbPeKtY0/Zp73yKJbzIX7eozgynlNle/qWkiZaAspE28h
        1dwWnQYigAYsgCIO11bGAI9jz7vH3uG9gKp4n4r3rWOhInMqMtfgyJyNReZsPDL3RxwF5A/q05l7
        AxWUzg2o/nYjIbt/4UGAXQ2Cz60ROePUwd6ovsC2PABX5j60PTuUkTcdkzc4BHcduSG5/uGcch48
        QhWf1wdgGy+yXFGxAhVCRUOkf7K5V3CBwiDx+m1jcSsbj1sNvnC67LXok4uEvWlW0nwGnUPfGo0x
        BHDv0i0pVTsE28QT5jugQbwEbbvAIFdmHb8yyz1BTExs4BjTr2kzL9cnQ3966zHIzn81BGMAwGmi
        a5KsNpEiUupVfrtFRLBXSWhh0NxpBPW8SqHA1xDMXxwLH8kJC3kQuuBz8M3jquhxWLrmXqWmRYk7
        Uss9s2Uw27bk5+fK2h+W6Xqo+jfvgsf4HLIVBTc4hPZWsC8Or7Mrrn1K2dNsux11I4JnoaxCC76J
        FEDCJiobRpgmsaGL/wJMedmlx9fzVT888gflPvOwqNUqePse3MukpNjZtj4eJCThaCaYhKOZFSNm
        oIgZrQ9OADdnS3zfz+JqSoNkVTsu8nh5EnieC/aiXIevwaUkVFUJnq2Iu0ts+eqKdILVwV5xZoDV
        IWaiqYzmLqQyWoijz4IdfQW6fxZXWDokYzpuXcQ8DY4eczr3WATVwno1RGij6RqsmJKKoRLcSqpU
        iQmRRkeHEgQywEozNTU0UxNVWmXsmGqUFpDEhOYwFeg4VeLJOeQkTaHAiLfnhiwgPy9LGcSczWIX
        inVvHIepLuToMnbgOifWfisZhZGoIXpoLndvUy63xMzWRCNBt9YMsOV5cG25HBqQPBiwQBx5D65P
        fnHnNzyIsXqPr4ZU/yynybbWtoHehnuzDKNjWGDGu1GlrWVYHRNTWEtAiGvL1J5oncKSamtdQPJw
        AQtEf/maI6ScXFLPCXyKlcTYPK76ehhNtrXEqq6SuEnUEL2OCdlaGWB1NQesjgVdEzPAtj9iK+F1
        q8PW6kPy0IcFYnjHyIg6TvJRhJXYz49Q6qpxMU2JWsHomJCllQFWV0pB71iQpZUBtlxdteVqaEPq
        yobV1e/Ui8g/mef5WNxwHb76F7bCY3NFujorJ7zZ61iYuloCVqeurE4PQiwDlFY+p6KODEA7hiZc
        DE+g96on56hAjF2PhmQcUc+jHMqbyo+oPmYo1vNU0lf0Xp86WD2wIE0GWF2lHKxMTk+pqhUlBD1w
        OB/IzcWYDI4uya+fji6Gk+EACjLmR0jLwxhPAw4W73gBBUk/LFL9bRVaYtLJI2azZoDgCTOxr6/O
        sAI5S0iJPYC+MD9kWBugDBRslHNtX38Ck4iWkM8CJWmpzWhkKT57taUdLWVmstnX49GgPyGj4Whw
        MbyCVPqGQfLUynPDpecfHRdq07QySqXbtT7dbnQ9GVxNhkcXmK58Ac5vvXjNMuLsgYwZDTEn8xq4
        0OSpe9jiuOffLhVWwMTeL4Oq9iOWofGjWSuS2MvsH/UakTQwSi7AStXdwMpuwHWgA993GbFpOI9D
        UGBejxH8AgZ7SwUUg0pgGkDjhWN45KZ1s8FkufwIwbV4sWe2AH2t7qr1W02Cf0Hj4+3BO2eDHPEp
        9oBtAVer9SP4xN8ZG0gZQ8oYUsYQelBfDqGWzcM98eFprGZTmkXKSJ+GUXKMx9MplBWxadRGvSDl
        ofG6/YQ0UUDnkmavXUOB/2v8zTFkWZyMC+bz9Tn1HY8VSOd7GVFk++FUZOG7JtUKPLOPTgbkH+Ro
        MrGHx58mA9IfDC9St5I9OB3Yg6v+ACvMDUwj14E2sGGv2cCWYS0VSIYVX9YTj1MJ/+0Cci3vahCl
        JSuxoo0rwEJrOeFl7Fdr2INedzeKwMlfQCU8R1LIFkBWaOOy9WxX4PQ47NZHUzlx0gIvPepEs1ht
        59rQFFr7ez1zCeDOg25dmy4vxN0iVIXzqESq4uqpMKf2AE7tdetrNNL34gjzPT5D1sSpClGRFa9L
        xQtqNknQC62EHiLiLnBQlzJrIuUCh7+JFv7bgtNH5PWWKfASufabimjNJfGeIv7gauOlSu8iL/fE
        pzzXelcRv/WS7n5tuaSW5c9vu6IruxeI5wd5yJa3Epp739qCK969DS78UtuAy8LnJUfc8+Ce8chN
        uSIBvGUsGjrp3bTb3d+L3MhbILEokE+O4yhiZMSD8D75gYCHe/vLEZNlFPrMHp4kH82464zWpuXB
        Yz+I/cRu1BbzTgMvnvvZR4t02b0547PsPM0hEUaUR3bwOExw+CsB15MV+s7KB0YG01/Mmn3aXUCt
        faSZ6YK/Pbth5mY3LHB2/fuTm3nUTRh1DZg9j7rZQ2f//uRWHnXLFDj5x9zkva5AuvS6+dk1cVt6
        kJv7EEVcF7ahWinEwQ0tNzmIuf56ckMY5hsmt4DJ85hblsDJrfzkPYGT9/KTHwicPM/n1qG4yV9z
        y0aaG68nPxQm/UYpzHt5mvcOxE2u5c+5TVObr6fuAadcnuDipgal0xI0+cYDtCf1oOiV40OMVcpN
        nkd8I94HG6jSFcSGJec284ibIjGHuLzk3CCvfCzJiRizlJwd4hZN32hAf97fc2hEF3Z6YtWfPP9b
        wsubC0ZnMZZr+gKK3ZImdE45nd6R5AOPPZHlcCip9Y2Rgt3mzcggbk3i8JvXU+R+/eZYKY/7T9wH
        N3QDH6LECjBICOo/YVkDz5DS3s1dzvgHfM9XocHSBkFEydGdOw849EZ7HV7wrh7HzoxBbT+eIevp
        I4tEfLVlyFcoeRJleU/5HUGzjnIDQN9XGNInMkqGQU6wFWhpQnB2iYvAV1g0R9FhZEy9KDmRwlss
        R3F9hLRl2254B605A0S7gsHN069WmqcLTc2iTzzwPDJJlAn2IHh9QD1S3wVqgqdAsqT+15h6bvRU
        SPBfxuBRYcZ/CBcCXaC0z6ZhEkvgPGDH/gIOW/il+xeDSsdlgNIWdxy7nvMTdgQuIbEFXn9ZhMPI
        aTBNgKGlvhoitQTMc62U8eTo9LRQdZVsxM5lNY/Ty2TyNxm50fSWYXb4hkG7kG98ZmM5ToJ3YILV
        /BLedrsf+FFy4IF9t1+gRWKBd/5Wbb/FcTkpkKO0Cq2agH9/a0dQp4UFGPr6ILn6THhi/8VYdZPc
        AKzsrMjnmduXdi1VYLTKxtZgr1gN7xXb3AL1AtsuFuCMMqKnY6Knwy+JGI3JUbJMPwggP0VuACZ6
        QNc6w2y26CFu5etPReq4roFX2lBVRxuq6q2XbA3xMHabIdsGJtsGXJlt2RX1b8oD8k/qOYs/nQcK
        WQffGFzDcbtlnxpZEj8+P/rlD1zi18Cr7DdoGmC/QdNofQtlgc1mhGZg5MXYxKTdhN3R7pT6AU8j
        wdOl7PIpw7zTb4wUXDOwxXLeipPdNDsWJOcZYMvlXOD2Sj7XLUzSLVTSz1yP2LHjBY+Qd2MF+p1I
        dHUNUMxODxK5DBCznEo0d2zf0SpX5HqYyPVQkRt4Ljnj7jy8gXyaa+Bt7OP2rg/Sngm2NcoAW35F
        PvgAyHUKVF19iFaGGY9jz7vHuoO8gKqQogoprmOhgn8q+Nfg4J+NBf9sPPh3ndapnfyLOpjqXAPH
        Tl7klflhfdUZFkYObA0JPrNGiZ2a0BI6tF5g2+45QAyeHm7wiC3blhckHZM3OOJnM3/h5PtI0lCe
        R6fQ/K8HVR8FEF5pRor7vowUinSSANW7tZpicSUw25YVykicgUkcHIcbPiy96j65ntL0n180CtkG
        G8dhcgfQ2tDqqjYixQtQzpqfMN8BTfklaMvPPgM5+4wPDYiQ2ViEzMYjZFlPhAn1pkEUFeii8DKi
        entTeB3Appx5Pp49469kz7T6LYq48w9mi+Jy14daUaVQGKqfPDdkIbn26N/L4+wG2/XN4zAWANqi
        6x/rcaajTAA32WvuQwzkqLE+SIoYVdNKsEwHQdW8eBe83pDHRrC3BuoqOhLsT8QNEHH9ZcoeQdvt
        qBsRPFlnFVrwnaQAEjZRSUPCNIkNlVldgKlIgciatYjLIJgvrcCQDG+W/1p6RNjfHZtBPPPdKWrw
        rGxtW4p1JMrFbuujREKWk9YDs5y0XsWIWShiVuudUgLTrwp0Byyu0jRIvjRYwEaMT59In7MwfHSn
        UPrVqyHVvy4rKcYVKRmxx05JhSoxfUvrYI67DLA6ldXr6JjKWgK2/CmsiTg3TNi5UaAnTnG1pUNc
        rMNq65/sjpGB54XzgEOX79wATGUBOaO6WYtdJFjFiLYBy84nUWkZHR2yszLA6hDrdQwo2psBYg2v
        AcXQ+vf7Yjohv3W7hyYfj/Ekd9+dugEZ/k1nscsxpbVhUPXpM2JVjWDLTahSLdB7paK0WQ3UDRlg
        dYiZHQOytDLAlltagl8sCO4AmKM4JBPGcaGispeuT2f0kcJVZb8OwLYeiJgbek3WTEm10GR1KlUz
        gJn+5qZMf4mI9TomZABmgNLS0qpRWcDzg49NuBheQM8oL05hgaDcZ55Hfg/+NXUhd1Z+hLKwGndt
        lVqwANMKGWB1ad1ax4KcbBmgehNamYXVh1RWH1ZZdhBOg7QK+fSOYW9C8yPaWHywdF6FcsCnIm+h
        usEShJiqG1FJfM+GJMGGReE3l89cj1z/cE45x6q1vBqCWUQAhXVrF5zlu+1zsnpoPZnepnoyEhEz
        OhZkqmWALX+pLzi6J9UiOoFeop6cw9YA48t3Uo5P/rl4IJXlnrkzyAX17fFtv+Cp5wpVltKRiJiG
        IqbtQo0fkRZYMY+UpESHyeDokvz66ehiOBkOoHBhfoS0HIzxNOBg8ZEXUIz0pXLm5KWaPGKP1DPA
        Fi7xhC0a92A9kjJQycuUJ1HN6PEpvsNlS5t9ysxhs6/Ho0F/QkbD0eBieAVdqTcMkqdanjtSPf/o
        uFAfq5VRKtGu9Yl2o+vJ4GoyPLrAUi1fgPNbL16zjDh7IGNGQ6zF7Rq40LSpe9jeuOffLnRWwMze
        L4Oq9iNU1GEBViOSOoakXiOSBkbJBVipErpYBV08NOwxckp5dAuyam6AYDcoFrEDgjZpc+L6qbvo
        h/VzwlDujPpwA62vAwS/yMaeySIuNmvV6q0mpb+g0fH24J2zPY74FOrrvISr1eoRfNLvjO2jjCBl
        BCkjCD2mr6F48DUcDy4QvMYagcQhsanrh18CDlWxyw0oUGZI8OEvz7QSvWcFYnfYg6NlHdX5E5nc
        Lv/JXRp72NOjN8cW2cntgmvr9hmwjWYXfL6CPEKrwh48s49OBuQf5GgysYfHnyYD0h8ML1LHkj04
        HdiDq/4AKywOTCPXhTawYb/ZwJZhN1kQpayBjN8upGwF/7aY7LgtLwkR8yMXizGsAAut44SX4V+t
        wQ8epm4UgZO/gNZW410hK75c7Hp9EOAkOuzWR1M50dICD9jqRFN4AWk5aMJvcQpz5wHAnQfdujZd
        Xpi7RagK51GJVBXbcGI9Yw7g1J6URAXU0x1HmBfyGbImTlWICugDt53zoGaTZMvLcel3okIvcFCX
        NWsi5QKHPzQU/tuCX2zLywUT3h9A4k1FtOaSeE8Rf3C18VKld5G3e3V1b5J0VxG/9ZLufm25pJbl
        z2/7tCu7F4jnB3nIlrcSmnvf2oIr3r0NLvxS24DLwuclR9zz4J7xyE25IgG8ZSwaOqkXpdvd34vc
        yFuE+X44SauL9N3oiVxQfhfu7S9BJ8tA9Jk9PEk+mnHXGa3Nx4PHfhD7icGoLSacBl4897OPFpVy
        9+aMz7KDNPfrYUR5ZAePQ99hfyXgerI031n5wMhg+otZs0+7C6i1jzQzXem3ZzfM3OyGBc6uf39y
        M4+6CaOuAbPnUTd76Ozfn9zKo26ZAif/mJu81xVIl143P7smbksPcnMfoojrwjZUK4U4uKHlJgcx
        119PbgjDfMPkFjB5HnPLEji5lZ+8J3DyXn7yA4GT5/ncOhQ3+Wtu2Uhz4/Xkh8Kk3yiFeS9P896B
        uMm1/Dm3aWrz9dQ94JTLE1zc1KB0WoIm33iA9qQeFL1yfIixSrnJ84hvxPtgA1W6gtiw5NxmHnFT
        JOYQl5ecG+SVjyU5EWOWkrND3KLpGw3oz/t7Do3owk5PrPqT539LeHJzwegsxtJMX0DB7kd0Tjmd
        3pHkA48ld5nFcCif9Y2Rgv3lzUgebk3O8Ot7KfJm9fUgKS/6T9wHN3QDH1r7CjDoQaD+E5Yq8Awp
        7Ync5Yx/wHd5FRp0nqUeEPJ7EDg8nmOt1tYGCN7X49iZMeid8TNkPV2SkaiDtgw7CCVPoiDvE7Ei
        aLJRbgDGE5eMOsEjGUc8OfDIKBkO8d6GUdLE4uwSF4qvsNjyh3eMTALPS2aEAg3r8NKWbLvhHbTe
        DBBb7BVe5ONqpcW50Ows+sQT8iU0jMCXwOsD6imffQDUzz6QJv+/xtRLzthCKuBlTCur3DxgR/0C
        Dgz2Uj4npy4PofNmFVraMo9j13N+wo6/JSQYY6Ee9afMAfklg5Va3+W5EMp4cnR6Wqh0SjZi51KX
        x+l1MfmbjNzExGJYdZ4Ng3YhqfjMxtKXBO8A9JJsPBHeTbsf+FFypIHttF+gRWKBN/RW3bzFcTkp
        kH60Cq16ewP1SzSsgImG28oOuaQ3GL+sALexw9HWXWze8kNdfzo7/zPWu1iH2DXwKltb6xrY2lrX
        Wt9yUWAroAKMV0aidUyidbzpIo3JLywlHaiE8yMwJzFAYf1jReXl37Vk63rHwFpTLwFbXlIZcFIc
        1PGCOy+wBibXBirXv8ZpqrhPLhnn7iPzIMt6w6DqG1tsW2td1vaPz49++QOX7jXw6lr4GWhvQWNT
        b8G2SbfgnlhSJdzEJNyEywotGjawG4+c0fiBJ6cydIXaMApjAkCU9IM6ZPy9neCm2bEMsCGfZagu
        LxLLB+SF18Jk3EJl/CKekhMW8iB0QW9ofoSS7VbJtmWiraXMTa2l3gjDA5F6Jdvfk+0eJts9WLZZ
        mHxNTqnLb3gQ3GEP0vJjMM8a4HkxzF2Qb1iy29NdqW0yLfDKJUKeWxkIPY497575WBg8A1VBTxX0
        XMdChSdVeLLB4UkbC0/aeHjyyHtwffIzC8P4HtJfa/A19PAtWLVA6BEzImecOtgb2hdYrGx0iTaG
        rfQXCi2eled6HRMOONJ3sXD8aX9THpBr7sTLdq9Qs9g3h1Yf+ytW1EGowIiMOjZXRAT2IJUqHgYm
        HgYeCPeDBZuziCz5/ePD4j/031gO13cmwC7qQNV3w6ir6JgUD1o5y3nCfAc0m5egLXeCl8FsW7Yo
        I5UmJpVwkOsyTYocM+/xCboMr4FXfzgVkziRIlEqVaHdIlHGA1a9SPShplApFFigkHrkIr65CaaQ
        w3gNvOEXnEq14JavOVSj+VJGXjW9Acu0BFRdiHfBfwzFf84Fd/+D9lawZw43NMS1iSl7km23o25E
        8MScVWjBN44CSNhEJQgJ0yQ2FARcgCmfu/Tgfa7WSeSG5Jw+RpxBDLIOX/3TpALFrSunZaFC0fLc
        lVJTijQdTCnSKs510iwUMav9Dl4kBmLBMRAxTfTeojjExdox3NYzvll6Zn1yHIdRWnULclhtGta+
        zAghNmQls5X2G0jUEkZHg15xZYDVIdbrYD6MDLDtnnBEfemw+hLcQiaXQgepLx1WX0fzILGf4umd
        h12vV8Grt7bEqgTB1hYeRm6nutK1jg6FSDPA6hAzOgb07icDVJ7WSiytMTR5CgXGipnjPBGbOV9S
        ykHlOdcGVF8xQqyCETvbtm9PhOAmUSeYqE4wN+kEiem0eseAroYZoFJWldhVBiQPxnHRZPnjmDtg
        YPXVkBqCq01QChV5s7YOeEjQDKYGagazUpXVQysA9PAKAGVyelqXbSTVvrqAfM8Xp0VK9B5T7wvo
        eV8Dx2yrmvqftv0q2DS3u5noH+hVXgZYaRkDDS1joEnMJ61GUQnMdJWqqPqQourjUTKPzcn4lqZe
        qCesJeHaAMyuAh4D6lo9V7etn8BJdbQ3Tl1ZHQvyZmeA1VVm0Ds9CLEMUFVdKdklvsSzc0hl2afF
        OoJc/3Dy+MQ43hHkZUCjH563XgE2TmVZRseCnEQZYHWFJwy08ISBF55obhHXtrjaT6BXqifneI5M
        xAJyzPic/SvAsmTWBlQfGRStEsS+6xLrV2tgbNDqgXohAxSCGOZ0AHwOu2EPDSB7aCA3b2IyOLok
        v346uhhOhgNI5eVHSMuZGE8DtCD1CyiYB3/9O+SKS8EkpoQ8YqZlBogt7ffBEWRnL+Ektir6wvyQ
        Yd2KMlAwa+v6YnhSIGtrFfxZkCQtuhm9NcVnlramyabM/DL7ejwa9CdkNBwNLoZXkPLeMEieOnnu
        DPX8o+NC/aRWRqkkuNYnwY2uJ4OryfDoAkuDfAHOb714XTLi7IGMGQ2x1rJr4EJTmu5h2+Kef7uc
        VwETeL8MqtqPUPBmAVYjktgD5B/1GpE0MEouwEoViMXqw8J32uR6vkg6cNJ+DPMbzpZVl6Ab/jcG
        C46nYNc6pOqWVa7iCFZwpGBGG7/zWRgWSGl7HoBRF3H762DAEwjT97qgaw+YK4FpQBWMCeOc+VNW
        aKs2DMK2Cwjd6j2xJIbmQjwSlux7T66OQkEL9O3BO2eIHvHpLWQPLuBqNYEFm307Ywgri1hZxMoi
        Rg/9aygscw3HZQo8KceeUC7LM2o++c31PBo+28iQX/YbgzdqCSnvwdefuQJzHQieq4QlOIQswWFd
        TLF6czryptkmR1ie+DcGF2EKIAqmG1IuX1ItxTP76GRA/kGOJhN7ePxpMiD9wfAi9T/ag9OBPbjq
        D7Aq68A0cj2tAxt2rw5sGRaVBVEqhRL/2wVCl8J/W8y7jC2vD1Ga+YPV2lwBFlqKC+9JsNqQAAxN
        u1EETv4CKiEpSCFbAFmhjSvXToZDwGFx2K2PpnIC6cWqzNeGZoGXSnWiKbQt27oNCnDnQbeuTZf3
        DqJFqArnUYlUxdVTYU7d0k+/Xd8YKE0nfcOO5ecsIWviVIWoyK4a66+jAR61urWbJFvGUErnOgi9
        wEEt56yJlAscnosj/LcFl4VoRMZy7TcV0ZpL4j1F/MHVxkuV3kUedYpPfqj1riJ+6yXd/dpySS3L
        n992RVd2LxDPD/KQLW8lNPe+tQVXvHsbXPiltgGXhc9LjrjnwT3jkZtyRQJ4y1g0dFIfX7e7vxe5
        kbc4Tjhj5GjG/Cjc218CTZbB6TN7eJJ8NOOuM1qbiQeP/SD2E1NRW0w1Dbx47mcfLZ5P7c0Zn2VH
        aO53w4jyyA4eh77D/kpm0JNF+c7KB0YG01/Mmn3aXUCtffQxXeK3J+/m5wanPvzv5/09h0Z0sYBk
        uSfP/5YQhTi1BwNydDa4StMLFmEmKDKycZh68q/6pqu+6a3sDF6iN0v9L9ttNpu5jJzEvsfoA4T9
        qyHVl9jYtiiGrFIFApuyVlwuVkxeNlSOon6m73v0iRxz6jsPgedght76iOorItfS8breIjAVFiKp
        nyfPOHWeyIje36eHgwNlFr0eg/ElIKeGWYcqRuvy7YKuhGtY1M+bA88NWUAm7F/M5RSZOz+ihrI2
        Sl826gwXnRy46KdyfUe/YE/E18Cr15LCfVSLHshws+S6y7mJ6TGOaEztQyNSV23mL5uUkePADR8Y
        j7Cb1etRje69sRtHMVb4swFMtWSO+RP5jaZ5Lv40iEHGemNk9cXHFXMJYi7RWdxXzCH/pDc8eAzv
        XMhhuz6gelbavnDh+skBHC4FbDxplQYr7jtaP2f+Tr2I/O76oUcdyKOfGyA0MavJnNkIB2XDGR9r
        USKxfNlq1G+94ELhoOGr4Sp42PrgIVSO+FxwaQZob8X+5tY9pMpk6pU9mLbjJBuyTxdgrQtHiq1O
        v9La+4xyTsOI/r1I5acFG4O/Gt1oj0/LewqIna10DYH2u+3FEvIX5v/LJdd+4DDMZ58b0L6ofgN7
        81QyW9NFRlJEQYOoqB0Xumceu3x6Sz0Pvmd+HdD2LslKYJTAFBKYSzq9I/30UYzHsFYnq/Cq8aUy
        yYSIi4GYZEY5k0yHREYv3Nz61HP9KPjypUh3669j2veaQp007+qkES02vyULJDZ1fOyxxxo4ds4g
        zY6MWti70cIiuHfYOxWXMeT6T6EKvG/+J/M8H8t0XYfHBAYIShnaDghMs/tvNt00g1rI1S8wi5v8
        JXWcdKHozf8FXjmXlTnW6FwFA6KiAZPxjzgKyITe0bnrQzf/3IDqTbL34ylT0RhB0RjRQnNCPUaG
        D4xDTylWoZVjWaJB9p7OF5meMtENBs4pTw+Ny4C74a2LvcZ5PaZ60Xk/l/8CBWKU6FQpOsOZT6du
        ULxT3RsDa3jarR7P7KS5Jsl/JlqAjpnvpnJQ4hHam0Or96q9nzuPWNyUEAkRohHj06fk0j+9owlm
        2EvU12Oqf4X2fgy4dyU2Mg24E+jV/sk5SspPafWEkFykZ8jSCqMz6PR5YyAmRIeAEB2qK/87j+i0
        SIyyIiTDv+ksdjlnBQqXrIxRhpsKh9YgPN+uAKt9Lf/aD+ZzN7wlJyy8K17/Ve8e5Mq/pjWYInrT
        D7yAj6Mnb4Ehny0/WPybJQh0P2i61kvnZsxP/9S1j8mfN4sldD8YH9Oe6f+trgbrhM4pT9+XJh94
        7IlcsESAIYl/aySai9V4OFlJoXpXP/xArpKBP5FlI2Iy4dT1k398gJ5/fXM8hDaE50VyDyc89n8i
        fuAz8sSgkhmbRonDKV3119n3Sej6U0aiW5Z++P+nEQnZoj0CcUPC5vfRE1aRofCk4lY0ognM4sc8
        WPRej3lLzd8EgZf98YV6Ids4+SsgbHXSBOSKMSck6XnhRy7WU/zVEJEZoX8wKPS4ABOaxQ05n68C
        sb96zUl6dhMXEvdVaJFYDL8kwngTOE+E+uEjGPzdMEgoTlDJ0xRKoMILolv0YPgK+52eRwV6stdz
        rKoFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagF
        qAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWo
        BagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAW0awHfLoOqvy6DOp7eMidOPipcClXr
        Hmq5WqiHJWuh6gfWSi3UA90SVQt1v9B+7ENtyZ6wfmRPcBE6GUhGDMMyYjWiefSIEXMJVyuaiZwE
        WEXsVejaUD4P5lgHsAVcrWjilF2Frg1lmyUgDwwqCfkVtj5N4E4xTbCA26Z+5VpRbqC8u1a4pvjJ
        0WSwRoSn5H+d+bzjOGArmN6hibSDWYC9hR3GJWk3CeYEZMymAekHT0GEFZN9Y+CbyGyF5fUPJ8zz
        SN+NntIeGHcQhhsGFcfu7S8UB4rhwL7rO4yT4zhBlSQmXHif/GCA1dN9e6wcPhxHH8i143qM/BY8
        0RmLMTQ3DlO82DxePKfcCx7Jz7E/Tat0k2NO79ic+WCP0jfGyuHFk9ifU57cOMhpcqdx+BOI5+Zx
        ihubx42/sDD0EvV2Sj0vJJeu54Flxt8YKIcPRwGPyJGX6uHrlKYQhhsGNZEDgf7Bej0caGEcaCnr
        sN3W4XvnQGUdKl5sCi8q61BxY3O4UVmHdXOgAfT8q4cDexgH9tpqd7VJWys+lM2H9dpd7dDVigtl
        c2F9J107bvKKA2VzYN02f5vu8/K5EfER18ONBxg3HijrcBesw/fOh8o6VFxYPxcq61BxYL0cqKzD
        JnEj4CO26uHGQ4wbD99PXG+X48vvnQ/b8cJh96N5750Pm20f7vrLhvfOfe2IJb8fnw3gL+7Vw48f
        MX78qKzDXbAO3zsfKutQ8WET+FBZh4r76uM+ZR02ix8Bf/FBLfxodSF+TMB2OLK8yy9e3zvntSGG
        8h6iye+dD9uUifJ+YnrvnSub/9LmPbxzADzGh/VwoYZxoaasw3Zah++d85R1qPiwCXyorEPFlc3j
        SmUdNqKmEnAV0Lr18KGB8aGx+6f0Ttc7fPcc2KbXDbt8X1Gc2I7InjqX3wMvtunWsvN1YJHSm/XU
        3rSw2puWqazEVluJ754DlZWoOLEZnKisRMWLTeFFZSU2iBuBEpxaPTU4LawGp2Xtcqz5PcT6FA82
        Ozfg/bzKVpzY/AjfO+iZ8u65sB05e+/n3YMGuI+1eupyWlhdTqunrMSWW4nvngeVlag4sRmcqKxE
        xYX1c6GyEhvGkYD7WKunPqeF1ee0drpe9s77st89/7VDI74jS/Hdc2SbXkC8i1v0u+fINrwK2+m3
        OIALWaunUqeFVeq0DnfZSnwXb3DePQ8234Pzju7N754b23Amv6Nby7vnx2ZHWt7FPQW4DGj1VGLq
        YZWYeu+oPthOZ7G8e05sR+7Aznu33z0ftsO7vdO+m3fPg23yZ7+DNxDAdUCrpyJTD6vI1NvpSonv
        yIfz7jmxDT6cd+Hbfvec2Hzf9k7biO+e/9rkuXkXvkSgxY72sR6O1DGO1HfZn73T3sN3z3vt8B6+
        g7vyu+fENvlu3lG0+d3zZTv82rseX9EBB7JeT/XOHla9s2fssi9x909oxYHNvqe8H2+24sR2nMnv
        wXujeLH5/uz3c1vRAReyXk/1zh5WvbP3LirJ7rJPUfFgmyIsuxzrU5zYhlcPO++5efdc2CbP9nt4
        g6MDjmO9ngqePayCZ2/n68jutIX47vmvTRai0ojvgSPbcW9+Rz7ud8+RzY62tDzeJ5ZvRKKvKKEo
        oSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSih
        KKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEo
        oSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSihKKEooSih
        KKEooSihKKEooSihKKEooSihKKEooSihKKEooSghmRKfl9S458E945GbUuQ/e+EtY9HQ2fvJ2N+L
        3MhbtL4K5nM3vCV9L74Jk4UuYCbLtZ/Zw5Pkoxl3ndHaRDx47Aexn/yY1u1+3N+bBl4897OPFu2p
        InrTD7yAj6Mnb9HqiM+WHyz+zRIcuh80XeulszPmp3/q+oG1v3ez6IXU/WAc6FZK3z2HRnSxncmP
        njz/+zu7vBexv6LVpk1vbO5k8H+Ttc393zc7Xa23akqICDR0Gjpvt2+SjuKE0Tm5onOGYLoCXBvC
        5/Gc+uTsEmp0+AJbG7ojjz4xh9CIRLeMTOiNB1F647DaFnFJ+R2LELyfIWtDNdUeMYe6+WWQtaF6
        QcOIjBkNA6jv2xp4bUjbbBpwhxyzLwFnZDy9ZU6MsfRbI2tbyqnLE4r+wSjELqvQ9bLMZHEmoxyT
        QdeoO3w6Y5yMXX/KMBWyNqBO9kj+CkHeWILWhyyn/vTWDRlZihmE9asxdTPJD2EB9F+PqQ39s8tC
        mK+B12dIMeqQKCDpfyFjag2+5lMzojwBwo/NZ/j60A4SNCjp0+Qeg+G9PqBGNZg2PQ7JJXUYSabF
        9GF+TH33G3oD3WxSsBySby3Oo+HtE0SGDBKb94R9YX6ijD+ltPNcn0FSuWnUNi2k12cP4LbJwfd6
        JTe7YfNWaF9QPgMNsgXgVj/2/9NOzcHBR+TnXkAb6n/akS8q5Wxhoj13PQ/E4wV0KxL8wsIwmYac
        Us9Ljgb8598YWPEOXjLHjeeQYZpBKjF/d2IumcffGPzEoN9YgEmYUZhK+hLEvsOf5gzyh61Cb7Vp
        J7E/p5wHj4mpWgSBzeMq5rjxPOEYBNsMUCmld6eUBPO3MHF/CJ7ojMWYglwB3k5eog/k2nE9Rn4r
        8vMbhykLRAl704RdKH8LE/Vp8BREmE3xAroVGew/426XOQEZs2lA+vjPvzFQnepK0Jsl6JI5fMev
        Gjec3jHQDvoKu9WGnVPuJbbUz7Gf/Fjgk+MCKLw9Vrk6lWJqlmKSxOfCRP+eB+F9gkWAWUZr4FsR
        pr+IipHjOIoYGRXD4u2x6hKiVEDTVIAkThemAjzK7yBkMsCtiHH9wwnzPNJ3oydygf7whkHqCqLE
        vFliLoyzt0rJUF+0/wvFAIoBFAMoBlAMoBhAMYBiAMUAigEUfRQDKPooBlD0UQyg6KMYQNFHMYCi
        j2IARTjFAIpwigHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQX
        igHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeK
        AdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB
        1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHU
        F4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQXigHUF4oB1BeKAdQX
        igHUF4oB1BeKAdQXigHUF4oBFAMoBlAMoBhAMYBiAMUAigEUAyj6KAZQ9FEMoOijGEDRRzGAoo9i
        AEUfxQCKcIoBFOF2mgE+L5ngngf3jEduygj/2QtvGYuGzt5P5v5e5EYe2/tprx/M5254S8YR9R3X
        n4V7+0u4ydN9+v2ZPTxJPppx1xmtTcaDx34Q+8kPat3ux/29aeDFc//lo/8mP0Fv+oEX8HH0lP5U
        MmS2/GDxb5bg0f2g6VovnZ0xP/1T1w+s/b2bhHPTv4wD3fpvssw9h0Z0wcnJj548//s7DL4Xsb+i
        rzTZ3/Pj+Q3jK98vFzgZ/N8kWeA9jZLxCRJ7/7uX/uTKlL/RBT4J/SKeUCj7c+/EfXBDN/D3Emj2
        5QubRu4D+y7sW5smHd0Jo3ME1SVcbWj+juD4e40IXiAIXtSI4GgaISguwGpD8uwYwTGFqg/FEYTi
        qEYU7TGCYgpVH4pHEIpHNWtGcsapw1D9+AyNWVoIDn3qP2FHyTPkm6c/8nPnlHvBI/k59pOfCnxy
        zOkdmzMIgbfHFkRpuY/Zn92Nv5wDqe0H3uK5q0+XxwN7jes+dLvdNxlP+pLXt6qD7GdnlzeuGfvQ
        hwS7xfrE/jPudpkTkDGbBqQfPAVRsgJE8W8eqDSJ0iRKk7xHTXL9wwnzPNJ3oydyQfkdpEU2DFIa
        RGkQpUE2kPgU2YfTFmuQvus7jJPjOJECMuJBeJ/8ZsAhRfL2WKVPlD5R+mQDiSFH3rFIfXJB77DL
        RQa41fJOYn9OOQ8eyWkQ+w5/Ar0km8cpLaK0iNIijbjXVKpFfmFh6CWGxSn1vJBcul7yB/TjbwxU
        ekTpEaVH3p81Mgp4RI689I5ynYoB9MMbBin9ofSH0h8bSAxFq49aqz/G0Qdy7bgeI78FT3TGYkyD
        bBymdIjSIUqHbDIv/gcyQv5nrzkvdYtzvHrhrOim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbo
        puim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim
        6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbo
        puim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim
        6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6Kbopuim6FaWbp+XtLvnwT3jkZvS7z974S1j
        0dDZ+8na34vcyEuX0A/mcze8JSOPPjEeJmtZQE2WCzyzhyfJRzPuOqO1qXjw2A9iP/k5Tde1/b1p
        4MVz//mjw/8mP0Bv+oEX8HH05C36UPPZ8oPFv1mCRfeDpmu9dHbG/PRPXT9IMLtZNsP+YBzoVkrI
        PYdGdLH9yY+ePP/7O1yxF7G/otX+2W/s4GTwf5O1/fvfN9uqr/fRTsgIdNtOod5kKtkoXtE5Q5Bc
        wtWG5oTROYLmEq42NBMBmULkzABrQ/RoBqG5AKsNSZtGyV8hgugLaI2CFMWcemQUhJg8rYDXhvQ5
        6TPXSz5AUF4Brk/AiiA8agDCJ0UQPmkAwv2LIhivQteG8jFn9C665UE8u4WELzegPvG7PiUjGt1C
        0vcCWxu66UyME/QsXgOvDenf3fTrkHzyQ3fmM8giez2mNvQvaBiRMaNh4P8QkglnPrSCjcPq0yk0
        sd45pE8yyNpQvXTDkIXkKvmZjH4I2ptGYRdTBKcbyr3gkXX+bd4hyKyBv3n/gwywOAzJ8XI6yApb
        g9/qp4N04yBl/gy51c+NRzryWwuwgj+05NDsT8Pa+Ct5mK3WMiJH/4OZRynclmTDqLZXs6+jmV+I
        UxDJbfJuHgS8o3sxpCLWB2zFA2dxIvPP8yE/nhvQLjVhYAxvbKcm9I/fVxMJzJZq4hhUE8dKTeyG
        mkj+cDzWmc8gG3INfKv9v2IOOV7OBvlGVsHbpB5OzqFb/vmWyqEHKIfediv5+ZIckz45RtbzFbaZ
        xMvd/SEHgfqRZw8w5Cbee79KdUqj2ynlUaImIeW2Dr/V3px6wZND+tmEkEsmN6JdtpeFWRGWsr2U
        7dU4NRFwzw3Dzv/X3tc3t20r/X4VTJ4/zrmTMNd6sd105s5cW4rjNE7jY7vNbZ+eyUAkJDGiCAUk
        pcjPnO9+wRfJpGynK1OiCOs37bS2sbsEd7HLBbAv3yKbZCXy4OUMeE+wTkqNZMrz4CaZhybpc9g8
        LXl+c0A4vzko9yaHN1rr038pr1QArycLN+xSkJwjEu9Ks6ySd4EP9rfGdcqVinout3qHE5p9LWKU
        ks/7gc9tV2q7uSBKMnsPopnlkTVovkWjpEd2TPDIjnFoDo9sHTEMpHSCiRCOZffaFImsIJQ7NFfc
        mbN3C4qkY/NVFJNMxRXNVFyVNhWE+7Vm+fs1oqUozTQaz2AotmoohtzzpOK+Y02iI4pEVhDKnYqK
        mZiz8wVF0hHpKopRhuKMtObP6n+ErvdlJ8m2jLiJWwDXk33YwmELt10jOwuVmFvC79NMbA68lGQ6
        kQrdQJvLhCApRm0FwyTz2iJZo9apETeUnTVuKDsbuKHcGvNwQwnTukXTqqJgxK3ZRJIsaw66lFw+
        c0ew84QaKeY6D26SSb0guVwXJT3WVpNw8dAs6bG+TZ1QkkblgOvJvhUDQHImT/bDmYRZ3YBZHckZ
        9+xbPrKax6Q73RWEUtLRu3v2YUGPlD5URDDJwDZIbkTDAJ/1/G2yx6c5rTngerJvJwa2Gr/VkJOH
        525iPfeWK8UH3BJN0snrCkK5Dabk36K/ooMD4fjswr1Nfmwk1El7zh+hm3V106JdQ5TNeWgRDHDL
        mLg7XN7UwoSMXV9r3Ixbc4/kJxXhS/poKgol+5hRpHlpKygmGYoOaSfXOat/eG73Os1oINmKHHA9
        2fdsD/4M2dI/exMrlRsM3YGwRkffSDa2iFBKOn8k9nJBkPL0VQyzfLE2zato1z/M+ZK2Db4sfycO
        T6wOZkLy0TBSQWgN7VuSwhTgy11FCN8Rnsc+ZSRJ9xH3cIzyxS5o1ZtK+mI/EXyxn4zZsm2AaTAU
        5Q3FhE8m3OPKkdZ3+ZUiklWMchdSfMwVu1ySpJVbWsUxyliQln39t23nH/Q+7OQlI71PDriOzNvN
        gXQ1O6pqWFZ2C/rczawe6QvlW+MpqWRQAbycgRWBHmZXKUGSeV3BMCpJ6pqU7XNdcsNGODxvtYyL
        uNsa8xBxhxOxbZrWeFhavaMmzbTmwMsVWnJt7svYUiYUScWWVlHMykA9ouVSHtU/OOSSdWn73C7y
        T5+FkZA2t5ptj2QhlrClJP+b58ZlaruCeZxdaZqUZz+AZJaJaNOWuxlH5igbtFdGIrDlYOD6gRVx
        UhROEb7cLl3YrseuM4KkLfsKhlk3a03aLVHThAR13KztVV3XKAjjA2hLuKQCzEX4cvtN4btxDZvT
        jCRp+3kPxyRDcalkMNGPIWnYEraUyWgQTEaj9NF5+5B4bN4+hD7vKB6a20Pu28KyWzNSOHQBvpw3
        ID3BLjJ6JGegiAAV333s89EBOzqkeQYZKLR5JxfgwvOGfGx9DWi333nwUkvkRsZF6NhlSpDUb3EF
        A2q+ezU/pqv5MdR8d2o+j7+Mc4tLUsXKPHSpBfLWc9kfCTHKY/PQUO6dJ5DCTTdAsflk4okBV+HQ
        8u3vFHGtYmygtuTJkiS9uGQep9QUxq7nEbV9CWrGRWAlX3BcBO7V8Z1QY/FVWuP2lHR6lwcv2d6x
        l2Qlv/HZaUqU1uTxPpZZxqKqLJpmm2As2shohrlYr+GQ6klfb7itby1F6zhUQNhMqfsFzbUK3d8h
        mWUwKspsrmAD0b1O4zKpmc0dZDYjs3mfTa0zc+2RddwPiJY2B19upy89zw1ik5lQJO35V1FM28JV
        000EgVrwyjZvKkTwLdLs96zDr6RigEX4cp/XdDsWcMXeZlRJ39uH0Azzy6rJcq6k/VBFIVvIca6F
        uegL33fHUgnryCMFHq4glKxs5/MhO1tQpFWzW0Exy1A8n+aQSbWpLq1E8x2sCW0hsX3D9m3jRjYY
        CUv2BNHCLqFLyeV3ofzYVGpqlOcWwE3bslWTW1NN+l2H5oF1sGF7Fu0fuRP05lZbkaJv8tDlvt9R
        aA/Zu4Qc6RtegDfNPBzSlvph/YsfwDzsm3nwQzW3Jv1vNPNwB72JbmTvEnprNCNbIJhmIJq0xd6s
        f/Ocyk5wYCBqYiCiqRI8soLvI5qJyMOXC8RIT27Hc632KVFSYMYDWKbF7VTURPo5VftA1E5N+ptq
        P16EoTWfz2gNTvPw5c8jzjN65BOJOwSzjERF7fgqOOo9TBtAvSTeJRfA0ZIPLfn2MD9aTsVXObeO
        26TAyAJ4uW2bx+fsIiVH2rUV4A3zwrbVYr7y0uLnb5MCwOR2fAvgerIP7fhgXrfcwUHZkfZIv49J
        pajy0OXEH9kj9imhRloHeXDTNrgVtdqrZIN7QtvgnmCD+0yKVshvketb/jgiVq3IwW/oPOwy/Sml
        vN6h2AqqaQfpLdqhcMuIjDYcpO9Vsey51R6PaIWyM9CN5LC9T/NYG/F/+w1xa13RSmL8GN8sw9E9
        JwUhnNffbPzyMQl2pHYnyGDryTx0J8A2bos1hYeu4r6w2rSLywL4JhoiX6cE1+iHvMQwzCurpPVL
        FSdlWY/jkzX6IZ+g9QuizvfSvN7yHndkYHGbZGuK8KVk85ErOwrYdUaR8vR7KGaZ2AZJtRqnBpR2
        S65v6ZcRp5u4jNga+3AZATO7XTMbiq9Ce4XW12PSXW8BfFPp1jcp0TWzrZdYpl1OVNQho4JOsaia
        tW/mIlKO3kGG2gD0SEW1i/Dl6nHyYKLV/reMIqkc5yqKYXUZqmgoXUEjnfMPeit7Qu4nncGinTTa
        Se+fgZ25fuBxR1jillTGtAhfSjZnnpw77HNGkPLwVQyzzGuLtBhbp/U/Vzy80SYzDlkmBTjfAdeT
        fTsICTZlN4ot70baP/kOv42Uax1FtADnIsJGOr1daJrpvXdMeJ1+b6uYZhndHTSUqODWvHvNDg+J
        tzqHaCixK8V3fefb1A1Cqx3QGr8VEcqFy4wEu1jQI8XHFBGg5nVoKdE6YE1iU6gMFBq9C1Wfcr2M
        uW/LyJr1SAeuqxjlUv8im/2+JKhIanAfBypfhzDa40N2fEDsA5eCQrN3ofK3vKfkLBi51mhOisha
        QdhAl/c/FxTpbd5zKFD3WjR2ODygOvJQ9V11hguGAyWnwhooUo3uIny5+OjIcdhJRo8UJF1EKPXw
        vox8R83HgpSUk4c2IVW5ipuoJOCnu050UBepyogO2tueeu73uFwn7bY9B1xu8yR93xXsNCZH2jgV
        4E00sNUU26liuxSXd1jDvp5swLw+rzI7MK/7ZF4V952p9BxrcEyyOCsIG2hfcbqgSG9fkUMx0dhW
        Vi2V4M+2Dg2pDoEk75p00vM8OeNzq+/NaJ308vAlsw491snI0XIO8/BGbnurqpP6nBpjIU67Hn30
        eBB6fCQsEZIqrxfhy9VJddXA9djbjCKpUuoqionmoopo7VaD4FM0NtMa6+U6vbH2I/gYScrYwBXe
        XXNFBVb/llQ2Kgdc7hMrA1sK9n5KvO8rwpu5ZTuibT+O6n8FgQ44+2UiRq7XU64jLH9MSugowpf7
        kouZmLMPGUHS53wFw8xtWzXVP6vwxZBgu3/JCX0lfFdDWIM+LUh5BaNkkm2SWtDz2EVKNvn1J1p3
        4x8gm2lI2jSVaNe/CQYMyb4ZkrHUWsAH0rdmIelyZwVhI7VBP6Y0k9KeLX+dqqCrmGZuWxo0F7xh
        QqmPE6IBKX3qgI1LXQxIGPW5so5nimg/cvDlzp0iJbzUCISJBeCaLuks6mFEE41HRdnpFZiO7jXr
        xGfExPPkDNaE3HQcKONAebNG1xfhUChbhqF1ZJPiVFYxysXSiUAPs1+XNEmhdfeRzPTWqmn+0CKE
        Ybbaxmz34K3Vo6nUiPelspojUnBOHnoDeW+fEnL0pLcFvJHX/KRw485Z/bPZf/mofa0O7TrqDrae
        zEOrB3hl2+zY50Q+t8Jv32kd++6gS8nlN88NRMA+aXppcxxSGs5DWGb6Y22aZ9E2wh9DM659asbF
        HV/7V+0paQOVh95E5txVQm+N1LkFgolmoknSrOZp/WO0u9esGzcjoAZeLoDryT6clMEn26qJlXMr
        4KQi5EvQcvfawk+bD7CkCUG/Haa/Wle0ZvU/xjfSQ6umMVc1VxTduO442fKeojEXDO+eNuYKlYwc
        a9aWpLZcOehScvlVetxn1wk5yoOL8GZugA9pm7nDkhvgJmED3MQGGBvgNdpK8REfu76wvF6f1Feq
        AF/WT2M3GTmiX5aDN/JK4oJ0qn5hRJhqNWZiAyyDmdhAOynfEWroep41sEk1O1cQyt1/vb55zX5b
        ECTdgq1gmGgsqmn12SLcX7Zam+mm/HKddsovzWj1iW0btm0bNrWTYBgpSx6TDqvy0OW2bcJhvyXE
        SJu2HLSZKUPVNPesprZUl+aLdZEw9BwMxJz74tYaT0mKmgMu13NOqHFyDO747I+0q1EatCBuSQ3o
        foRuogHpnpOcmXODGrG/XKsT+8u6MhDVQOGhbbmqvVIuH3Dr+9QmFbXPg5f7AEe99CrSZycpUdIH
        +QEsE03u82xkccla1D5VaFK1q/K/WoW12vhWLxiQqv8W4MtFimUdJLmS7DQhm/6BpHo/QIYBqEsl
        9sMbYiebDBCavpOCvkPu9aUfWnaTVMutCF/OU+bKF57HOhlJkt98DwcKX5cv/i8f2dEBsVXdHSy0
        exdqP5T6Wx5a8++kU448dLnqTq7HzhNipHJOOWioOUnNCZE0zdKRNIdExx6NpnfWfda1R0LNLUUL
        fimAlwtr8MSY/Z6SIwU4FOCh5CQlJ9R9bJau+3hEbDl7hG/4znpx+O4t9yx7NKG14siBl1ocb+ME
        T8k6PL3qiKlSJvAgWqmJTOWcD0REq0KdAzahLlIF+V7nH+I7j5OXtHvWPLQRtZEqulWo5iLGjP4E
        z97kyl5PhKHlTiOSyc2Dl5LMjVBK+LZgnZQk5en3ccwztlXl4Dd/Ipjbn5CCAP+MLgbHHY+lPbK+
        +6Tr1AL4Rg5WuynFdc5VlyjmmYrKuqVVcnmKatl7ZiykXj5a+7kk7aUK4CV7dPj+nHVTerQWHQUE
        Ew3Fc4qRhaHYN0OhFNdevfXV/06zFHn4cnvQSIVuoFU/pUjaka6iGLgFqabIRAURGb98TFKQusQL
        2gwWRSZQb3HvutfaQz4Vt9b3I9I5TwG8lGQ+2SGfupK9tYdpSNuUlofwMJ6Jvlk1LY/Q8hqe2aaN
        RhyPlmQl8dsp7Qo6D1/uyy75t2iRh3SW9R4RDZ9mPH6EbeKRcUVVayop24perXtlQhSfeWJuHX0n
        +R0F8HJup+ARO0vJkTzQArx5RqKaNMcqToCSwvinNFfjDtaEFEds6rCp26RxHcSZQkHIbyPraEA6
        O1vFKBc1pa31wsl6tyCc9ogjRU/9CN08A3xBasRxcVb/0q3nb+OgqDXyzE82kme+NQYizxyGeMvJ
        J5HryJ6SVvOIln5SgC/p5/pu3N33PCNJ83VXcUzcFDdpG7xm/dtGIY5qz/oAc8cRyrdcWmhEAbxk
        HJUn2MeUHC2IKg9v4uF7i3aQ3DIhgqqyduE4fq+HmRBKuTMRV2YdkrpyrCCUS2yNAvZxQY+U21pE
        MNGjaNC+jiXDLVuEbLdWA91qYSzWMhYyCPT6GVjTr6ST9iJ8yVQOx5mzjxlBWiJHEcM8Y1FNz9oq
        CsRnfWhP1+hZe4qetThu3z8T68upDP25NemTLGwBvNyBrPQ8N2C/pgRJh7IrGAZu3Ug24uqs/lly
        ywPytU7T68o+HKbDzG65DaWwuecIqzchdSUrgJfzY2Va+boRsKuUKMmXfQDLQH92O9n4lXcwiate
        x218qRWyU9j6FzKAoYWh3XjbSeHN5r41nfRIbSdz0OXkMpYBu06okSSUBzfxVPGIdj52ZEINLQTv
        7lXLyaFQLo+80HJapMCCFYSygQ0ycaxEyG7SHKA3KXFiiMOj2OYZkYo6zFXQtTauubVWga5N1Oeq
        qsMc6nOhPtemTbDreUkh0zmpiVQBvGQVjZmYs5uUHq2KRgHBwC1wJT1/K6rLVdXtL7r+1qM8spRq
        6IrACueHNJ3Jw5cz4XLusN8zeiRzXkQwcUvXom1PWkjpxpauXoZiNnRDT86sZjimyKMAXrpr7eeU
        GrVt7RLcPBPRJGlV04ANW1Y2p7NGiZ1OXZmH8BAcp2+x2WTPE7G9FNZoRjqjWkHYTDnlkwXRtQoq
        57DMM7Y7aFhBSINvli6E2CY2rGijYcXOErD7fTduHzmgNZgtwpevb/Euo0cucHGHADWvRwnD7jVr
        kfQ8A4Q+70LRXd8exnVpbsekisIF8HLna9ybuj57nxIknbWtYEDRa9Nl7oDYP3YJCp3ehbKPIiV7
        3BfW7JYUu1GEL7VI/ohCyT5k9CjPXkGAstcjo/+Xj6x9SDwyaaOp5K527KORUNZtnxRnnAMutTQ+
        c0ew37nPTmKClCevYpR6vC3nMqRd1CxBax9ZXMV+fBd5ckaEYOAYFMeguXfvcc/mt1xZgzapJF0R
        vlxwWRrnZ4dSsVNNNs3L0LRJwWaPI5tlcCvrMFdBKTpcT++Z8ZBuMBUqtA6/kbY/Rfhy5Qcjm51m
        5EiFCAvwppmIiiqKV5DxhaSEPetYG3kTMZnEezFBunRZQSiXVi0DWwrWWZAkJVnfwzHLWFTVweSZ
        1UVCEbV6dJfjPV/MrbFNWsR56HLehPR9V7BuQo/kThQRDDMRlRTrqMJAdK/ZGeuyE+KNbAZrQqmO
        Z3QEU00CFE56/s60qmg8jm+5hyRTUwAvpzFRELBuSo6kOwV4s0xrRamfFWzUsujgszUiic8MSfzE
        EToM60abdY5mUoVDK3JdWrfOPHw5JX1985q9zeiRNLWIYNo5WDUlfyvK5ELJ3/3qree5fij7fWtM
        izUpwpfL5pIe99lZRpCU0LWCYZahaJE+jK3T+pf7jQtMUvO57mDryTyUSIMntmUTG311Az7i1rFL
        ChIrwpdTVK7i2M6zjCJJX1dRTPPGqmnpVEUTU3hj+2YqvLiFZU8Iyz0kKWsRvnwJjouMHrkExx2C
        afeR1TR1qsIbw33k/vV+66m59U18p3V+WwKXMxBc+WLOPsbkSPahAG+WeXhGfXg/xLeLL4l7tTtg
        E7rwolYiaiVu3rQqeyjCUFq9b5xmXgsIJesl+n5sMTOKtIqJKyiGJfZU0wKLkIPfam8ktaezRmpP
        By2wcDO5hybW5mmB2eNjmoUtwJfbv4jBwBXso31CLkl7D8UsA9s9J31Fzg2o+v1W71+1f3pGbcuS
        AdeTfbh2gJndspmNvGlcUOK7IhWgKIBvoOr3x5Qever3EsGwC4dr0sn5df0rfiehyB1ih/gccD3Z
        h8BlmNftNnJVtpJBYI3c77ROrnn4UrJ5F8VdWVNylEcX4U27z62oTnoFBX2QiL5fJmLijoQ15VOK
        MO5gN5FbGrduljM+ty412TXyS1fwTDMVFXXJOyKYiqOypuKMZirOYCqeRxvNSbz9UdZwOKc10szD
        l1oBZ0KlzYcdn12LSfxjn8e0KfP4AbJZxqOiZgsVZJ9maU+na6RInaLZAi4i9rDhlet5PBB6Z2b5
        PVIZkFWMUvL5zXMDEbDfU5qJ6WxIktV9DNOwu99qeuVVUpb5hBiBd4Jeec+jBZb4HtdmVz7pBjMP
        vYlK7p8TemsUcl8gmBak26SFmzZN2NBVdPaDEN16GAgp41oV1uyWVDOoAF7O/Zc+H7LPKT3SHqCI
        YJqJaNCWuxHJ1xUVIYSJqEfleKVcYQ+FNW6SUq+L8OU6vcn01KYRsJOMKqnV20NoZhkMtIpAq4id
        VR11+5HQEIE19b+RlnwRodQSeT9NVddnnQVVyhQeRIPK1+HMAa0dax8jwr8KxS2b1g0pD10u/WrZ
        dkCyX9OfY8qknKzHUKHyu1f55OPNWvQPfQILDd9J7IfwuTcVynLax6T4jwJ8qWXyyQ751JXsMrsZ
        SOhS5vAIIlR/9x1ez98SHfwMELq9C6WP1LfIveXWoNejyKoAXi4ilAcTrthvKUFSTOgKBpS8DncE
        R4fsiOjVZ6DQ550c3Xk290OurHFECk8uwpfs2e67tv5Inyy6i8V0ab3bH0QsNZme4iMxFqTe8Xew
        RpRbraiTCALC96kzmfC8mQiH2s2ft0iXc6sYGyi4erokSS+5mscxz2BUFBZeSQYJ+pTtlcFQfOyJ
        MLQmt1OiyuTgy4UaRSp0A3aaUSQFG62imGYqKgoCr6B06PmHODmXXPUrgzUiCBxFv1D0a9NNiESg
        ZOAKFVi9EckvW8UoWZXGT/tGs+6SLK00zUN4phndisLAn1PSHoLAa2E2XN8exnHd0S0peqoAXkr+
        /4oDMVyfvU8pUh5+D8U0M1FVB9km4dyniQ6yMBVrieErj5QYRK6lWqSroSJ8qRXwNk4Wk+yX9NA3
        JUuZwsN4xp3+VFKeqaLWh5018no7G8jrRXEm5PUaaGxH7rinZDQYWn1aG40VhHLSSRLuPiwokmS1
        imKaka2ms1mTcG7W3My52dka52ZnZnQ2w7kZzs220q7I5wNuOWpG7ld0h1DOr+0rvig9k7QhyoIW
        ByST/yNs87bG1TQzqsIAI0963/pteI70uZLW+LBH67dRQCj3FUmPzwOu2McFWdKH5UE808zG82ly
        lG13z9bYGp8Z0uIIW2NsjTfaeyMUfBAJy3MmtN4befhyxlZ6cRuNm4QeycoWEcyLO6uoEy0CVeGV
        bdhMyKHeEsmZdTQl+WQF8HK5a3EA2ad/nCf0SDlrRQTztm7VlLiqpg8t6tfsVYordxz9ayh9azwh
        fdFXMcoVtBgJdrkkSKplsYJhXKRUJc0SK9ywVXmXiWaJ2LCZaGSlCqWtvRu9BRuQQlNXMcp9anlS
        8avf8tnlki7tkOxRVPM2chW1oKnA8GIjt1/m41vElScCy2uSbsUK4OVyDYXD/pVSI6UZ5sHNMxBt
        2mJv178JIAzEnjWeCbnnceVY7vwrqfFMAb7cCnA9HrDrjCBpNaxgmGYoKmrGXEV+4Vt2wrrEMPYc
        MJoxoxnzPprZcMjtUdzDPvhO8oeK8OVuqvmYK3aTESTdWq9gmOePHdJ8i0MUhYc/VjNDIT3PjetA
        fj26JRmKAnzpLdtNRo66Z7uDN81INEjf38Zp/bMJD9+y0/gf0qc+B1xP9pnZ7fz5POS5G9h5HH/u
        9rg1d0jH6UX4UrL5Iwol+yOjR3n2CoJ5wQ3PqTkPUrb3zVAoX3ieNZyFNDuRAy93tsI9rfQJNdLp
        Sh7cuJCG7eRx7arpcmeNpsudvUiBQzgDvK/cu99qK+Xr3epwRirKWQAvJZnP3AvZnyk5ypOL8MZ5
        XqRgp6uz+tfUOv+gHSp28pJcynAJXU8GIikbSdlb7jLHg1Dbrci2reaU1mZuBaOc5sQngoJ1ljRJ
        xYYewjLN6O6gKUUFCdlpIylar7k7WOxMd6L6ivuOJ6yjQ1IsRwF8E8WiOynBNWpFLzGg7HW4Suhe
        EzU9A4Q27yQm3I0v5uPDpsmYpOgrCOU3UpcLguStVA4Dql6PVhKHxE5Th1D0HSm64sE4CgLpW7cB
        KXJnBaFc3JD0fe2SXy1IkiKH7uFA2etRVQnNomvfU06L25dyZI0mpAVfhC/ZU45H7CSjR+slV0Ao
        9fBJpkWS1vSgAG5GgQ5Cf9hW25jraQQK1qSXHI88blvfR7TOUHnwDXUrOU1prteqZIlkptF4XgU7
        KupXgoiWmhwPiiCY6Y24NfMk7YCwgFBusQllz1lnQZG08FZRzDQZFUUaV3MZG6dxke9iF8AmRBrj
        KhZXsZs2uMLzgrFUwmrPSE5aEb6UbP4UI8HeZvQoz15BMNPUVtPAs0nY0DXbpW9i4iBBmlXKARvR
        wvP5xPsZkp7y3A3tQLnjoDe37CapVE8BvGxzLfYupUbsqXUHbuqpWUXt1Ctp2IlTsz1r2XnLB5Eb
        10brH5HueFYQSh6z+67tSvZ+QZN21H4PyVDDUUknviquzpOKlN01qld20YkP6R572W7AjZs9zbh1
        dEjKuijCl9MYGXL2MaNHUp4igplGtppOfK0m4XKiuZHEj7XyPkqfNaIXH84aTW3ZYHNf282vpIud
        HHC5GuzTtDu0zz7Ziw56pErsD+KZeiNcTfe9Z9XnBTfCterzEo3m6/R5ScBLyf93Vw1cb61OL/dQ
        DDUX1aTmVpMZdrpGE4fTDTRxqCotF9tgbIM3aWY9fst73LNGI1LGTBG+lGx+89xABOyTppi6XJos
        ZQoP45lpcjsXpB3KhRHtG6q6sNgA0+ChbSAFSMytXkCKsV2ClpL7jRynCh+w9730p3SDJm6tK0Fy
        E/+WhKFm5JnUqjp/Gx+WndKLty+h639MhNrt8N42boIjx9ObXjH6TrLCOehScnmnN7tXCTHKY/PQ
        pgaWVFS1vZLkanTR2asuOnGrhDC0JK0iQgG8ZLWlwJaCXacEaZWWihiG+mKVtEKtIgkr9a/OiPec
        d8AmNEOFNwZvbOMNMrhnS207R21S6ZsC+CZqXN2kBNeocbXEMPV+s027qzOiu2GX5pd1cb/5LIzF
        V+4I3+r7xyRbkYMuJf1Pidon1CjPLYCbaiQqavVQiZE4IR6yn6DVw/MwE0qvn8jzrBYnVXcowpfz
        Kjw+ZzcZPZJTUUQw9aynQTu3aJhQRQNJRPtlLjQNmytbeJY6JuXwrCCU69Ln2tyXiunf7fRuLSZM
        6tf3CKapJqSipus4LoYB2bABmcmvtjuy3JDUgS4PXa6mQNolin1OCJIKC6xgmGkqLkinnRdnyDys
        knkIucQx8RYbTXHPcadcWT1FOvspwpfTmNS5uuVKsj812eRXR9MmKdLjyKb6aS2az9EyYqsHP22f
        jEjkuwNuNcc0E5KDLiX9M6HSAErHZ38mkZNZjpwmT5nIj/HNNCPdc5K/el5/H+78Q1Kqi5zY3NlE
        EcWtsQ+JzUhs3q4R7nMVDvXv1iAg7VmL8CU3zJ5gZxk92n65gGCmqX2uLTDQ76buqv5VqNiF8q0g
        IK35Inz5e7hfMnrke7g7BKh6fWqnXrL2IbHbzSFUfVetrVw/6EvlWN7hmNbaqoBQLrUiCtjVgh4p
        u6KIAGWvj7KfvyV+2DNAaPVOImyGQrk88kKrGZHubVcQykVZpa1nxnN2M0x/TEmTYq8exYURqNW9
        WPuAtQ6pTapTWGj8ThpXca8fp6p/tUmFpAvg5YqVjQQ7TamRapTlwUs92ONqRFLzDNCAy+4qblu6
        16zLOuyE2AEhg8VlNxog7GM3QDUWX6U1Hvdo3QBz4KUk85GHQrLTlB7l0SsI5hjWim6gjgne0vFm
        Uk5P10k5PTXjBgoppzCuGzeukXKkPbLkhBTKUgAvJZl/RcIPXZ+dphQpD7+HYo6BraZ2eRV3TVk/
        rpN1mneVNklV1S6H7wrzumHzGoR8zJXVOj6m2dc8fLmTwSitT/cmNpgpVdKh4ENo5hjaihrSVlOC
        OI5x764RD981pB0t4uFhZDdoZB0RKBm4QgWWc0hyY1cxyh2sRTbrLgmSDtlWMMwxr5UVsqvgqOCS
        FqZ6WTpAFRHvNQm2dFVPSTmy/P6MFm1ZQChnJESgh9nZgiTJTNzDMclQVNNKtUUIw2i1YShgKNbo
        uMyjqRI8stqSFM9RhC8XvZVks4iex95lREkhXA9gmWQqKqp2AJ8CpmLDpmLIZ2EcweGMXIo8CuDl
        y7Cdp+TIddiW8OYYhyoaE1RhGLrXcWlb+rH52SaOzc1I8sKhOc5zilYyskeesL77pF1SHrqcXMZS
        m8iEGklCeXBzDGqTpErNUyNMatUxdFtjHkwqTOp2sw+DIJpYx0GLlnt4B11OLt7U9dkvCTmSiArw
        5hjVykoEV5JMXFnNT5QIroVxiJuliPgP1q0kVdtcQSj3GRI8Yh8WBEnfpBUMk066mrRTm6YR7TpR
        L2qPjIQnpuJbJKyRQ8oqLoCXNBC+TI63RcjSCnJvpsn/uKZPsxc/JGCSl9GifS/LlpsjZDW2WuhW
        AvOxhqJEvV4cOD4bkPr9FsDLJYRwj12k1EgpIXlwg47Jq2kD/ry2H2gDXgvTMOY9Nbdm8ylFGjng
        cq0GhMM+xrRI3QXugE3abFTUh6RJ8Baa6EMCo7CWURBKuTPheda3428kw1BE2Ehu2scFzXWy03JI
        JhmLaipZV+NBIAZnn0yFdGZzoSwhhhRx5KHLXT9GoT1kn/7RjemR7iCLCAadO5Aqh1yd1f/QMrsG
        Pn25xp1x+VuObbEPl8a4NN6qYVVO5HPLn5BOfPPQG+sx8kkTTev783U7jBRQTTrkbdIOLI24Izoh
        NpvFIe+zKHwrnL5QvhUekVyxAngp+d8Ix5mzq5Qe5dErCAZt1K5Je47r+p/pJDnrnTX6vXXKXyVv
        i3nIb4cftj2zGghvNvet0fevFE7loUuWv7NH7DqhRit+lwM3yd9q03yHtgn+Fi7V98owDHmcfjC3
        jl1SfcoifMmeImLMrjN6tJ4iBQSDrtZJxzedsqdfDYJ5aGymO1t3ne5s3bqyD93Z0J1tu+aVezb3
        Q670BpVU9aYIv7E2mSeenR5rxbTX7ZG5gmyO2X22zRzInRzQxmF3Wf1q5IsgsOSxoqX15+FLnmQp
        JXxbsPOMJu006x4SFP0Hin5EUPSj0n3aDuit2g7QrW33yj5p+mspewK/iSIedEVfQYCS/0DJCUfY
        zdJhiUdac4mtVzNQ6PJuwgnHPf2JlJbjCFo0YR5+Y678x4Rseist13XlV5Ch/Ls9TbkkevKXcOR3
        pvZT1/N4oPVYWX1Oyi9YxSjXlW2a7b3Z7ynZTHlJm4ofIEP1d16a/fhQ/0vcyGew0PSddGBQ3Hem
        0nOsXkSq0beCUL7z+umCILn1eg5jfdaRfBIlBOMD4ZMUMw9tQKZQ+bIEGNhmtf7I9wSfzq32Ma1W
        fwG+3LW1GAxcwboZRdId9irKc1LIamISNpCNg4EtKuSETyZcO3uOtHq3JNd0FaNcyWvFnTm7XJIk
        Fby+h/OsvpOm1LTHwBbVMhRfhau4FfikY+kCeKml8dZzAyHZTUqQ8uxVjGf1jaykajyc1prvIqUb
        TIUKrd6U1NekCF/SafXTolXsNCNK81vvY2EviW/kM8tQHPG+VNaRSzrbzUOXrxT+KaFGrhS+AIej
        im/jM7tk4fH9hG/LyBq2SdXdVjHKfR/T79x4zn5fkiV+Ix/BfFYqekBQ0QN8J5+3is5cP/C4IyzR
        7FNEVYQvtTg+cy9knzN6lGevIDwrZSTcTbbqUT8RA1tUx1veU3IWjFzLOyQtwBWE0pUP/1zQo1Y/
        zCHg6wiFfH4dP5XiQchvI2sUDGk9P4sY5VzYqJe6oj57t6CbRPuQTl9/hI3d5tqRPadx1S9iZE8G
        ux0uo4wEykhs9LDMl45Q3JrYpAulAngpyXwQ/leXfUrpUR69goCQiydU1umuUVmn+7TDMxgxGLHK
        L+JcZQ+551lD95h0EVeAL3+ScZrRI59k3CHg+g1mDGYMZix+dzuO8PaENWqSwgkK4OWLenVScuSq
        Xkt4nP2sbcLiEtLU7WQGCxMGE1Z/E6a5ogJryEnHZTngcgXcuSfY+5gYqYJ7Dhre15O8r84a3hdM
        F0yXGaHVfMTHri8sZ0IKHCvCl5LNH1Eo2U1Gj/LsFYRnZcYq6DOKTSTM2HM1Y33P9UPZ71tf5xGF
        V0X4jXRIO8tIrtMg7Q4HeSJPup08XeN2EsYMxsyM3iHciYuufBuSyiTkoUvJ5XehfHaVUKM8twAO
        X+wJp2F089WF+YL5MqeJtePEvYyioE1rY50DL38r+TElR76UXMIjPgweGEwYTFgSZC48zxfK6gcj
        Ukx6Hrx8law/U3LkGllL+Gdlwgh1K1uNjXhhnTW8MBzsw4SZFsdvt8M14/gTjHKLQPiu7cqnBPE/
        igrzhgN/mDeYt0JVctm6XauKeQJfrpTxwOexfVq7gvkjiIgkQ2ISzBrMWmKmpHKDoTsQ1qxJcpZW
        EMo1ReQqjrD4uCBJ6o14DwfRZbgKgDmDOUujxewR16qi5lYoOC2+rIhRrt6AUPac3SxJkmoP3MNB
        ziUMGgwaDFoSvH/LB5GrlLC+jUnxsisIm6hG/H5Bco16xDkcnKIh+h/mDOYs62uluM8H3AqOj4iN
        sPIIpaTzW2yaAnYRk0wPwzRdyiQeQXxWftpPBD/tp41kZJ6ukZEJPw2GbeeGDeXfIE4MQJwYgDgx
        AHFCnBiAODEAcWIA4sQAxAlxYgDixADEiQGIE+KEOCFODECcGIA4MQBxQpwQJ8SJAYgTAxAnBiBO
        iBP8gTgxAHFiAOLEAMQJcYI/ECcGIE4MQJwYgDghTjAO4sQAxIkBiBMDECfEiQGIEwMQJwYgTgxA
        nBAnBiBODECcGIA4IU6IE+LEAMSJAYgTAxAnxAlxQpwYgDgxAHFiAOKEOMEfiBMDECcGIE4MQJwQ
        J/gDcWIA4sQAxIkBiBPiBH8gTgxAnBiAODEAcUKcYBzEiQGIEwMQJwYgTogTAxAnBiBODECcGIA4
        IU4MQJwYgDgxAHFCnBAnxIkBiBMDECcGIE6IE+KEODEAcWIA4sQAxAlxgj8QJwYgTgxAnBiAOCFO
        8AfixADEiQGIEwMQJ8QJxkGcGIA4MQBxYgDihDgxAHFiAOLEAMSJAYgT4sQAxIkBiBMDECcGIE6I
        EwMQJwYgTgxAnBAnxAlxYgDixADEiQGIE+IEfyBODECcGIA4MQBxQpzgD8SJAYgTAxAnBiBOiBP8
        gTgxAHFiAOLEAMQJcYJxECcGIE4MQJwYgDghTgxAnBiAODEAcWIA4oQ4MQBxYgDixADECXFCnBAn
        BiBODECcGIA4IU6IE+LEAMSJAYgTAxAnxAn+QJwYgDgxAHFiAOKEOMEfiBMDECcGIE4MQJwQJxgH
        cWIA4sQAxIkBiBPiBOMgTgxAnBiAODEAcUKcGIA4MQBxYgDixADECXFiAOLEAMSJAYgT4oQ4IU4M
        QJwYgDgxAHFCnBAnxIkBiBMDECcGIE6IE/yBODEAcWIA4sQAxAlxgj8QJwYgTgxAnBiAOCFOMA7i
        xMCuxPnvVKQTJSdChW4s1v95EQyFCN87L35uNF+9CN3QEy9+ftGR47EbDNkFn8sofPEqhbqZT+LB
        d1fvu/pPA+U6lwVSSs46MvL14xqNg1cvbOlFYz/7y+F/NHXe60hPqutwHj9FIwzSPyQ/Cz2Hg9eN
        ZuMopi2EH//abLzRv/b0Gox/a71pNv+jX/GFw0OerEn9yO7i579Zqi/8aNwT6u73MH2dm7f/70a/
        zoSHGl4/9MX/fRHPVXwP81zNk/ydJ/PRvAuV6w+yX1/cDN2A6X+HcsYWDFSCOwHTTFRMv33wmr3v
        M8481xcx5ExJf/CK2UPuD/QfQg0pPE+j2/p/r+NpiH5f2KE7FZU987EFVIp9+06UYkq3vj4/DzUw
        YU2lcFthBGWaf8QLdyaVE1Amm4fe2ZSLmueGjJPm/iDazl7iXM4ok07AdjbJt9/5eKI/HoSJLkE3
        rn20rwHvkQx4DLYJdpImdSlVyE48Ryj2KcYlLdMHkCqbsJIBdZpL0I1Mbmcr/ELwQSR+Zjd8zBW3
        R0wPeGLO0r+zPwRXelDwMfuVjzXcPemwrjt1A1f6P2v3bSQC9nGgXmfAHU+M2amr9Nff89hp5AxE
        yE71zxOuRglMRkp/A1SfvVPaeaPZ4VpOG5q/fNoHEQSe5tCZ5prmrauFQ1OrRxBhAWpjAR6U0I/U
        6a3nsndcKTecP6xM75QbhGNNiF3qv21D/bc/Z+j+8mndyNdS0VtldhYbRjUf6801YZYP40Hza6P5
        DwnoR0rUFbOEmjPnynlYjW6Ggl17fMD+0CDb0Pztzxmav3zadfiafXJcT7Df5ZwPRERTpwfRoPe1
        0fsH5PMjFfrVtbkvFfsY/RUdHPQb7u3DeqQ/nDY7FfG3WLN8G8pf0cRhAZZPu4o5JxzJroUtWUfO
        ZShIqvUIIqxAbazAgxLKqVOH+3Pp5/Xpl8hzE6SGr51pL8X3HfGIWr0NQu64kjnCYyf6kz2X27AJ
        O3kNWIi7A12u4uufXyJfz0kz+lRpM0zcITyOCztRGzvxmJB+rGPS50P9CHvE9cuoRzbdV7ELP5R6
        zuzMFd5WNgyVTh924e52yvXjI9XTSCOyS607Ez05SdO0x3FhF2pjFx4T0g8V61qGnJ2M3LFU7iMn
        8UHA51s7OKxg0rABy6d9+kdX76o000MtEc0ckjo9gAStr43W35PODzWnG4X2kH2W0lHR+GHV+Si4
        o7/P16ESemxbel/JtKH5y6edabawk4HwQ5IyFcArm2Q/fionT7IAbrbWn129fctO3r399YZdvr/p
        nL+9umaXMsg+ZgPB3l2x6xt2fqU31H6opBf/oSNcT9Ng19zj2iW+vmRXYjBwRXwm7wk+nbMOSdZb
        e3Y94uS0onmCyT6beHxO/Jjcx9nZ0tCW8H5wBfcddsy0/0M61v1bEjt7uTVEsntJcBZfc/WlYoLb
        Q8qcVzF251XEn2X9VZxMYn11ZBywE7jJ/rvzKlHy5ptX7NwNw1ip9Z8u5UwvlZOXr1hX9IWvd9T6
        jx0v+Q6fvkq+5wFrvlrov0Y+UfZQxPNm5x9IHkPVU9qNN9BJouZp4aMpZIXRg8R4waDaSSWLgDiz
        DNbsrz/pM93BCr73wNhFoUwshXvO06rNl+Upph8r+94D9fePMq8E7PlOameruvmG8qIxFFbu6h0i
        6aKxygmlLiRpWgtQ+BP76RGTvM5KvWG956G5wgmg2ev25CXp8/ISK/d+bDcpALzKCaV7dNK0FqCw
        unu5djsXpGldVDml5FiJNK0M0uy1e0p51VOs3Yc8RnaWxDAQ/csl9L5McWdrutGwGi3KK2eAWNur
        S+FqnXVztYOVvcsJ7nJdNxvEdR0DYl2v1hihXTj+UWl8Y3J9RZpWCmj4+RrpeA1r934qX3K5SUr6
        yyCf+9R2toZJR8Q4IX7gAOeKtFVOwKqb1CJWgDS1O2Cz1zAtVAPREw888P2vv1DmlYBVNyn/a0Sz
        wQvI+q5frLh79TsUrcyHqnzFMU/4g3BIX3hLhD1af4heRfQqolefMPX3A5/bbpxMPuVKRT2XB7lo
        0evLRhYvevyKvVPcEUmQ6HXIx67P2dEiNLS9DA1tHLzKx7DTrh0rmAS+eIhQrec+QS9v0sb+EueN
        D5Vf4ioJYr90Q71vpNZsuoeE+NVqvi1P/Bpg5SOKtWan7MekY/ZjrNx7D3x3RZlWDFXdlGKvkjSr
        FBCxgPvqb9yQHIybal2geB9EdHxSULPX7xHlXY+weh+K08jyzIlRHUvofZni7naB5ycf/vgrah40
        Sff3BXCs89WyC+TIpcrjqnY0NURUIaIKEVVPXMNtypu2sXYRUVVjO3xAMsIHWMUPnEQsbpJo5xZ3
        0PsyRZxkIMYKMVaIsUKMFWKsEGOFGCvEWN27NJqzd1I6wUQIJxfadLUMbTpchja9ypcDvfn027vz
        RYDT8TLA6fD14RPCrKqZB757iLSq527hihZpdYVIq4cqFESeN6G1ulmCIqpq+1+TJxh+rG5EU9Us
        muqQFE11iJWLaKranUGSdBQrF7FUtbwXIl0LYfUilsqcNZ0cVpAOGlNArO2VB/7Tl2wouKP/9L8o
        EyzCVzbNuSQ2ac8ADa8jeMnIjtUdLNY24qnqtpJJqTPInEE8VY3X8OFr0pFFAoZ1jIgqRFQhogoR
        VYioQkQVIqoQUYWIKkRUlToLEb4blwg5jYIwbniXC2X6dFZsTprFNTVesetJTIK1SY572SfgW4Uo
        qHp6+J/OKG8bQ2ENP1CbmFrDGPWVUV8ZvX0RxUf0L57ik2Bl4+YSZzJYgViBWIGIZa5NLDMppA61
        bh7aYn+6efvrzfuTC3apxJRdCx4Q9+YPI1Y38TWnu/FJ7q4WH6muyBHqivxo0abnhust9AVOdREe
        5EludGq7q/pEOifGWe8PV2njf7fXW9YJQmUTJU5vc5OCB1z1+muuu/6ala6/Jm39NbH+jFx/rXXt
        X6tS+0ecXmvP7B/iMhCXgbiMp+iAjLu1sEvheUM+LvTwyqIkWq/yW3R2fLCMmjgi+dtln4BvFeIy
        6toHjNYGDGsY99k1zLkt2OX1LTlWNe5xanaP0yLd47SwcnGPY773cUy6xznGPQ7ucUy7oSTtK7E3
        xD0OztFxj4N7HKw/3OPgHsfke5wzJUR8Fu6HAfHapoCBW5pnfktzFfX+ig4OxBufveNK8SDkt/Ef
        +jx3n9JJr1Na7Vfs3A3D+P7k9JUengnFuq9YV/SFH4gYrONFoT1MEJZZsb98XPYIaNMq5exgUvje
        4S6onnvWDml5YAXjJqiGXTYeNeTlPgNY7bghqtdKb9E2XegM/EBaPil3v8oJpe4kaVoLUMMz0Ekp
        51i7951MkidaqYes9z809zgBNHvddkkl77Bun864yiaUbtdJ01qAYl+3l2u3c0Ga1kWVU0pOmEjT
        yiCxdvdzl3ZFYl0ChpphW13Dv3ykvG4MhVWM3gO1zUyn3ahs544Dd6q4U8Wd6v1zazEYuIJ1I98T
        fDp/KDHtzaK1eucVy7oHssP7Xdb/ipoHzWahrXrn7t6SdIZe2VzwlcQNKrLpcIeKO9Stfk2eYPSx
        rnFbWrN8ujekfLo3WLno8Y6zT/R4R4/3jfWqJHWqxOpFj3fDerynxxPkTu8LcKxz9GOF54H7KtxX
        VXRfRbqt2tUavuA9Qfp4ZoCVLZMLwQcRaY+1gMTUfn6h3MEwZFIxLSw5o0xxFWN3Pk3c1InbI6b/
        4Ik5o3P5MUxoVOF5fwhao60Ubt+nZbAmaT//J9JpYwIHLSkaE8HHjHrbkgPGBJ+B5twr4Ey7NL6H
        BJ0qxq+7UzcgXsHfwWJ6xuvTBR+JgLYiE0DoTeF5HwfqNdnU54CrmyD3+YCWfbUEhd5QsivEmJ26
        yh7qHQ0tyaKAAD0q5nFGzkCEpIzPDBJTM1p/Gj+RCromYNCV4jLTBmTC1Yj83VlBwESfkR6lu5rP
        Q6767J2Ske+QvLkH0aBnxUu6j+SFuwTF5AzXp99dNXC9uLz7zA1JX/1VDGhRMe7XDUak+OAEbt+n
        ZfKXaDBQIgj0TGkBw3fQ0JjiaSWfK+l57EaGnDTBFQRM9Dntk1oNWjZtBghdenhH8a+Ie244X2sX
        ssTBdJ+dXvkiChXNai1BoVsrNY+mtNJI032flMF68tn12a+0OS9BoScrx8Ku59DOjxNATMxgffnU
        T0u8n0lbA5O4ew8F+lNcfZeMnM13B4vpGa9Lpy9JPH0JjbmfRnUjfIeYcZWCYnLY0ey73lzbktx7
        cgGKyRmuN+fv39GqvSdw0Jjdl/Y2emIGa8r1zdWnX9/RCiakkNCWehQUN35y++eX/TvVnYmSE6FC
        N9YfDT4UInzvvPi50dJzcUMvTV0ej91gyK5F0vcj0LNO4G7SF3l39b6r/zRQrnNZIKbkrCMjX79J
        8/DVCztJgM7+0Ipflfc60pPqOpx7yVzVIP1D8rPQkzh43Wg2jmLSQvjxr83GG/1rL3mZg9etN81m
        nNX7wuEhT7RfP7G7+PnvjMJT7JMg90hZgj66LJ4SO5L8nxIykgJu8tkfBfeJ774EpVnnJ0xGRf4X
        TgqeWUBuI4H8sWPqofBZOBTMS5JQmZ5CwHpz5oaB8PqvGA8YZ7aSPvNcX7xmb8eTcP4z88VUqNek
        c/ByD9iaVEJ3LL7cSp+0RHPAlRn5325I1SQSMJqsb7QU4jdh8ZvEtZrT9ca478S/OYI7sQwCklzX
        ILY1GTp8HnzRNvyLfjZlzkX4yiR5TJnbMVWKabY4i98lLbbtMNdnsRAGfCwCFoRi8pqe7P+3hLYm
        veQplIlmgJXJq3lAy0amSuxdwk7Owji5NeZ0EDOas8AeCifyBJsJNuYjQZLaGsS2+EXzaJLLACuT
        nOsHIfdJ39olKE2G53KWqQVXIlMXkrweQdyubL70pSLLJwWuTEbc8xhZ9XPAVH/GtYcZwzW09jxk
        EDsd+j1fs/ibpUQQJqLIFgDRiVmf6va+eiJwBz4PhfNl6MbcJ3367iNVJvE5TdZzupTjMgHai4zd
        DdY9Z/9svT78X6+p9QUeQNyarIK4JJRLe/87WIMlc5m2pUiNHXcd9s9GgyaaxzC3JhubT0hvn8JV
        JpPQjQdpu5IUkv4F43pfNUtdh4EIg3gTxtI8zZjbrzW/2Wc3HDJfe4Gv9H8Xgz3XdwLy567sU7Ym
        cY8H8TnHlyFXY8rLFOEN1spTHvv2X6PYvDCb6712fM7PFE+OyNg/j1+3aUpKJLS9b9/c52PX/hIv
        ri8DaqDJQ1iVSdOXpMNOSd5NJJ1gsg1Ab56creg93D/iDRtXGjNWqTBROiVDnnSS+efJ6xZNwGWo
        b89SSz3sO3rjTnYc76FUJu8GLZV7zd2jjML4WIUnOwjZT/ps2bEjql0ZbaS0m5y98at0O9g4alrx
        m7NA8CCW0U+vid/hzT5va2sim1ei0+SGWTmEytYDaTkcrOf5uumRavZKeg9y8DPjvVhm4UzGo339
        qDUcYiq97fnJIv6ifPGEPwhJrcRWECqTJrk6O9lbjpUrfRvWE3orLhJR9F2fe4kv3Iu3lloVw6Eb
        sDH352Rv+imUtybh5LFrCLgIb+hZ7c2S327wREH+LYmtSYxPJkpOxZcwdglopzUrGCafMCSvwGbc
        DZOGhbHm2MnVclxNjXj3RSCydenNXJ94RLSKYbD0Piev8IrNknM7PtBCiO8T51l30leJSIKnC7Yc
        /a3JvDfXW1VaMPEStMK75sshDzSnEh9yLiPmyPh/Kr0HDqKYk8HPLJjEOJqFCY9pH7unEd7iCa2d
        FF38MoxnQTueLWJU970jNeSIoainTHr+qST03kGoeC+gpcNCybgfxGcFnC1elnigtBbB7cnUDWyp
        nC8acEo8cl/BqFDTYqfBdVJPQSRXut10MiydTMrPMZ9ntxnam0jDM8guyVOpb/GM4M7G0g4I8vAV
        yyb/8H8ES/bFyJqzZCH8LZmtcdsXs+CLrb8gviDG8uXhq+Z2+tx4zcZf5Hgu8adb+GwikwNe/UkI
        9TeC9aTe8MqR8OkSeArp7cU0KW0SuR0fyq0lnYfxdislpfmnl/FYe6TBMipM25s5G8iUqbHxiRn+
        VGGt9YRK7NY6MnsYr0KZnTDtT015eF8JZOjaOZbq77Or9LuwsQgC7SuT5FWG+t/HC7fvxwtrP0N/
        rK6SgJX1Q4YPDlZihhu7jxnetKv4XxmPkrCHWEeSU0P9cU9f/JUWRRzxl3hmWrlm2hCqONQgjuwc
        pWdPwdCdTITDNGc8YpzhNp66m0SM/2Lv9Gtqf8mb60+E9pAcV7+7iiNIJAtVetcivvPxxBNpnP4r
        PeXsHf6Lxad58aYyPpGlh2lu4aG74t5/Ly4e/0178Tz8ruZsD4U9Yv+H/fWi0bAazb9e0Kb+ANrm
        3wAUQREUQREUQREUQREUQREUQREUQREUQREUQREUQREUQREUQREUQREUQREUQREUd0jxb4KbDu8H
        N3WGXIUbiWtqG1kLMa5G1iO2Jr+D3WRFwiDOlQ4sLTNSdmMOepOzGCge0EpupYCb5YCiVUHMAHcV
        svNHknAwkGk0VBIn5blx2p3+889ZyPUwjkrUGsXWWVhPJl1ZMsiaM1xvTZcgXlcGkNXpaXTrK3ei
        Jj+N7ha+ma+eFxEwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwC
        g8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKD
        wCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPA
        IDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAzaGwb9TRffo/tdfD9L5bj+4AltfFea+DaN
        bOJ7HUo1p7SdzAA32bz2hHmuL5jss7mMFJMzn/WlYi6pDeYPkP9+HRzfXwfXIQ/FE1ZB494yWE96
        j7xeP2UlgRELyBXJPALdpJBs/rhf6CNYSeNR0pQXkLQpNygkG0+acjBRgjuJyL+4DqmP8goG7RX+
        esGtBMcac0dYfSXHVjgUlu0J7lszqUY9KUd/vaDMgE7rKQwRgsaGBI768g3qmzWePG1bCVof7AyS
        OvWfjsVPTeG0f/rpzfHR4Rub+iYP4T3hxYSvfxWkdshLUNqrHVBoHjxp0h4Pwi8q8ilPuIOlTduP
        aH3BU7gnTD50x0J/xvW3gfCUHDB1QVEX0BMXjO1Je0SywSlgTbguZzS7k8LRJt3nXkCSYgb4hGlP
        eER7RAZYE24HYURbJBlgTdY2D0a0VZIB0qb93/+mkIyhnrJA9Nd5EtJmfQdLm/j//IdCNYZ6wsR9
        GdI+OxlgDXit/R+aMmaANVHGyHck5QEpXA34zP1gJhRpcSxBa7Ci+9LzJHXiOeAaTH0sxsRd+gKS
        OOm/Xvh8LP568fNfL274mCtuj5ge9MScXQg+iPTQq79ezAVXGqZ50PxJ/zYZau1JUPReSBNLQIKQ
        D+I/HuifHWG7gSv9QP/+3//WfwiV3qgsfxsJMQm+BPZQOJEX4ySfXz2gN9i+pvfF4fOEfPw866Bt
        HTSSR6R/jh8Qbz6W5PRLaq/3iyf8QThc/tUe8vFEz0H/Hium/ktPv5YMF+M9+V1PQapkWjFN/VM8
        +D//yX7WPqmXDMZfK/03kTJyASKj8Ivsfwkj5S9IaiyhpjzM3jwBi/fmkcfjV1pOjTsytvJ3DM2U
        ZPl0TcIfBF8cd5DOSW+Lmm3nkNtOMhM3+BLv+b6k+/4vjRwHI9+Wft9V44R88lfassQ62IN18KRv
        U6BfmPZ1SiG38H1K//nP/wfLKnj2YbQQAA==
    headers:
      Content-Encoding:
      - gzip
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
version: 1
