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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Port+Alder+Otters%27&ranges=%27Kessler+Falls+Millers%27&ranges=%27Dunmarrow+Foundrymen%27&ranges=%27St.+Odile+Voyageurs%27&ranges=%27R%C3%ADo+Seco+Coyotes%27&ranges=%27Harlow+Junction+Brakemen%27&ranges=%27Cinder+Butte+Prospectors%27&ranges=%27O%27%27Dell+City+Larks%27&ranges=%27Free+Agents%27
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Port+Alder+Otters%27&ranges=%27Kessler+Falls+Millers%27&ranges=%27Dunmarrow+Foundrymen%27&ranges=%27St.+Odile+Voyageurs%27&ranges=%27R%C3%ADo+Seco+Coyotes%27&ranges=%27Harlow+Junction+Brakemen%27&ranges=%27Cinder+Butte+Prospectors%27&ranges=%27O%27%27Dell+City+Larks%27&ranges=%27Free+Agents%27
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Port+Alder+Otters%27&ranges=%27Kessler+Falls+Millers%27&ranges=%27Dunmarrow+Foundrymen%27&ranges=%27St.+Odile+Voyageurs%27&ranges=%27R%C3%ADo+Seco+Coyotes%27&ranges=%27Harlow+Junction+Brakemen%27&ranges=%27Cinder+Butte+Prospectors%27&ranges=%27O%27%27Dell+City+Larks%27&ranges=%27Free+Agents%27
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
      {"repeatCell": {"range": {"sheetId": 1, "startRowIndex": 1, "endRowIndex": 207,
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
      {"repeatCell": {"range": {"sheetId": 1, "startRowIndex": 7, "endRowIndex": 207,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 1, "startRowIndex": 7, "endRowIndex": 207,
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
      1, "endRowIndex": 1081, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 1081,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "DATE", "pattern": "yyyy-mm-dd"}}}, "fields":
      "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 1081,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 1081,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 1081,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 1081,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 1081,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 1081,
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
      false, "gridProperties": {"rowCount": 1009, "columnCount": 18, "frozenRowCount":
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
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 14, "endIndex": 15}, "properties":
      {"pixelSize": 313}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 15, "endIndex": 16}, "properties":
      {"pixelSize": 187}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      3, "startRowIndex": 1, "endRowIndex": 1009, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"horizontalAlignment": "LEFT"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment":
      "LEFT", "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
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
      13, "endColumnIndex": 14}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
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
      {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 1009,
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
      {"rowCount": 1221, "columnCount": 17, "frozenRowCount": 1}, "tabColorStyle":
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
      17}, "properties": {"pixelSize": 145}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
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
      {"rowCount": 2, "columnCount": 7, "frozenRowCount": 1}, "tabColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"updateDimensionProperties":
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
      {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 7, "title": "Commish Log", "hidden":
      false, "gridProperties": {"rowCount": 2, "columnCount": 7, "frozenRowCount":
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
      0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 8, "title": "Commish History", "hidden":
      false, "gridProperties": {"rowCount": 2, "columnCount": 11, "frozenRowCount":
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
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties": {"pixelSize":
      425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 82}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      11}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 9, "title": "Commish Settings", "hidden":
      false, "gridProperties": {"rowCount": 25, "columnCount": 3, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 9, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 173}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 9, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 173},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      593}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 9, "startRowIndex":
      1, "endRowIndex": 25, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 25,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"setDataValidation": {"range": {"sheetId": 9, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "instant"}, {"userEnteredValue":
      "deadball"}, {"userEnteredValue": "statis-pro"}, {"userEnteredValue": "grass"},
      {"userEnteredValue": "strat"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 9, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "all games"}, {"userEnteredValue": "playoffs"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 9, "startRowIndex": 7,
      "endRowIndex": 8, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      9, "startRowIndex": 8, "endRowIndex": 9, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 9, "startRowIndex": 9, "endRowIndex": 10, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "flat"}, {"userEnteredValue": "tiered"}, {"userEnteredValue":
      "none"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      9, "startRowIndex": 10, "endRowIndex": 11, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 9, "startRowIndex": 11, "endRowIndex": 12, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 9, "startRowIndex": 16,
      "endRowIndex": 17, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      9, "startRowIndex": 17, "endRowIndex": 18, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"addSheet":
      {"properties": {"sheetId": 10, "title": "Commish House Rules", "hidden": false,
      "gridProperties": {"rowCount": 200, "columnCount": 1, "frozenRowCount": 0},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 10, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 775}, "fields":
      "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0,
      "endRowIndex": 200, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"addSheet": {"properties": {"sheetId": 11, "title": "Commish Wording", "hidden":
      false, "gridProperties": {"rowCount": 2, "columnCount": 2, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 11, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 201}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 11, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 635},
      "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 11, "startRowIndex":
      0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 12, "title": "Commish State", "hidden":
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
      {"stringValue": "Last Starter"}}, {"userEnteredValue": {"stringValue": "Lost
      a Career"}}, {"userEnteredValue": {"stringValue": "Finders Made For"}}, {"userEnteredValue":
      {"stringValue": "Tab"}}, {"userEnteredValue": {"stringValue": "Flashy"}}, {"userEnteredValue":
      {"stringValue": "Defense Underlined"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 1, "columnIndex": 15}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Port Alder Otters"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 2, "columnIndex": 15},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Kessler Falls Millers"}},
      {"userEnteredValue": {"stringValue": "yes"}}, {"userEnteredValue": {"stringValue":
      "yes"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 3, "columnIndex": 15}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Dunmarrow Foundrymen"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "St. Odile Voyageurs"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 5, "columnIndex": 15},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "R\u00edo Seco Coyotes"}},
      {"userEnteredValue": {"stringValue": "yes"}}, {"userEnteredValue": {"stringValue":
      "yes"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "Port Alder
      Otters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue":
      {"stringValue": "Kessler Falls Millers"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue": "Dunmarrow
      Foundrymen"}}]}, {"values": [{"userEnteredValue": {"stringValue": "voyageurs"}},
      {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]}, {"values": [{"userEnteredValue":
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
      {"start": {"sheetId": 3, "rowIndex": 6, "columnIndex": 15}, "rows": [{"values":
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
      {"stringValue": "Misses Next Season"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 5, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "barlowe-q4k"}}, {"userEnteredValue":
      {"stringValue": "Russ Barlowe"}}, {"userEnteredValue": {"stringValue": "otters"}},
      {"userEnteredValue": {"stringValue": "SP2"}}, {"userEnteredValue": {"numberValue":
      35}}, {"userEnteredValue": {"stringValue": "P A+"}}, {"userEnteredValue": {"stringValue":
      "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "blackmoor-2lu"}},
      {"userEnteredValue": {"stringValue": "Gus Blackmoor"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "SP3"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 3, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"stringValue": "Name"}}, {"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "W"}}, {"userEnteredValue":
      {"stringValue": "L"}}, {"userEnteredValue": {"stringValue": "Detail"}}, {"userEnteredValue":
      {"stringValue": "Id"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 9, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Setting"}}, {"userEnteredValue": {"stringValue": "Value"}},
      {"userEnteredValue": {"stringValue": "Meaning"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 9, "rowIndex": 1, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "run_at"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 9, "rowIndex": 1, "columnIndex": 2}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "When the league runs by itself,
      as a cron line. Empty: never."}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 9, "rowIndex": 2, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "time_zone"}}, {"userEnteredValue": {"stringValue":
      "UTC"}}, {"userEnteredValue": {"stringValue": "The time zone of run_at and of
      deadlines."}}]}, {"values": [{"userEnteredValue": {"stringValue": "days_per_run"}},
      {"userEnteredValue": {"stringValue": "7"}}, {"userEnteredValue": {"stringValue":
      "League days played in one games step."}}]}, {"values": [{"userEnteredValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 9, "rowIndex": 18,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "by_hand"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      9, "rowIndex": 18, "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Phases that you do yourself, such as: spring, winter."}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 9, "rowIndex":
      19, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "decision_hours"}}, {"userEnteredValue": {"stringValue": "72"}}, {"userEnteredValue":
      {"stringValue": "Hours that a person has to answer a decision."}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 9, "rowIndex": 20,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "discord_server"}}]}, {"values": [{"userEnteredValue": {"stringValue": "commissioner"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "news_channel"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "transactions_channel"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "commissioner_channel"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 9, "rowIndex": 20,
      "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "The id of the one Discord server that may use this league."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "The commissioner''s Discord user id."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "The channel id for news, when
      posting with a bot token."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "The channel id for roster moves. Empty: they go with the news."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "A private channel id for notices. Empty:
      a direct message."}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 10, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "# House rules go in this column, a line to a row, written like
      the shipped tables."}}]}, {"values": [{"userEnteredValue": {"stringValue": "#
      Give only what differs. To try the example below, take the # off its two lines."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "# [injuries]"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "# check = \"11-12\""}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 11, "rowIndex":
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
      {"type": "BOOLEAN"}}}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "format"}}, {"userEnteredValue": {"stringValue": "1"}}]}, {"values": [{"userEnteredValue":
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
      {"stringValue": "{\"name\":\"Tamarack Valley League\",\"year\":2028,\"phase\":\"spring\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2028-04-01\",\"day\":0,\"seeds\":[],\"champion\":null,\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2028,\"answers\":{},\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "unsent"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}], "fields": "userEnteredValue"}}], "includeSpreadsheetInResponse":
      true, "responseRanges": ["''Port Alder Otters''", "''Kessler Falls Millers''",
      "''Dunmarrow Foundrymen''", "''St. Odile Voyageurs''", "''R\u00edo Seco Coyotes''",
      "''Harlow Junction Brakemen''", "''Cinder Butte Prospectors''", "''O''''Dell
      City Larks''", "''Free Agents''", "''Commish Desk''", "''Commish Schedule''",
      "''Commish Clubs''", "''Commish Standings''", "''Commish Players''", "''Commish
      Settings''", "''Commish House Rules''", "''Commish Wording''", "''Commish State''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+y9bVfjSNIt+le0uGfNfDhQbb0Zqj8dMAbczYtbdnWfntu97lLZWaBBSIwsQ9PP
        mv9+ZVtQtjBVW3KmXsyeDz2UHZmO3BmRGZmREfE/O9P7sRuL8eA+Eu54ciNEvPPj/+zM/5js/Pj/
        /s/OfRTeiyj2xOTli95458fW7k7sxb7Y+XGnH0axduiPRaRdxbGIJju7C7rh0/3s+1Ond5x8dB15
        4/5KZ1H42AmnQfKLequVdDgK/eldkH5ktP/7392dOxFdiwUjk9iNYid87AVj8VfyvbG7I4Lx0gfm
        7oKmM+8m/bQ1p1r5SLf+u/uqO9PKdGfaYHfGmt6sLHMWzJy+rrssc1Yb7W5Nb3aWOdvapLePmd7a
        rU2G2m5lu9M3mIf9TGcHKGtG8VnQMdbAWQB7A3kzXvdmFudtTW/2ut6yvNn2Jr3Z2d7am/TWzva2
        v0lvWXmzDzbo7fWcrsXNfN3bQXHFMjHe2lnc2vsb9KZnl/J1fVmv+2qvW8izoG3QF6gHdtHe1m4K
        bbkrZRsUD2xCwd6yrK3lbH/NQFtFpQPtzMqyZm3EGyRtaGfgjH5EBQSbUrQ7aE51Y6299efuTmJm
        unM7LrH6jp//fnD9aWreTSci6gaJ+SjGJ2F0587t0Fj8Fb/8a2YPLlH9Oms7t0njyAuu03/unAv3
        eip+3EmIxZcvYhR7D+J7pLPRfr/noXvnRu7oVks+8MWTtmiO/NBbLZPfzfz0RkP/XbgRNPCU8K1h
        B9O7zyJK/2m0jIO1Xb6mkjycoXDvtEv3DpvMZWpsPl+fW4CfWdNoMWzJgz/2HryJFwbQ2JeIsaGf
        u7cCGm5K+N8/Z/0q0NaL6+gDPsfL1NhAO7640468aHSTaB7yE5kGkmf1aDq+Tk7YAB/PlG/++kL9
        lrhZHLYvP10cdZ3kuH3vzsQzSD7644//1frQ+mPn4uKPnZ23+FzRZv2g9X2VnxHJhifB/N6Nbudz
        DKG02gCTiYX2/nbjRl+00yicBmNIFdY2U6YYpxe4WnylxQD41YuuPV/rR+LRiyFpzLZQNmzHm9xC
        Y04JwRm/vo7EZJL0Bk30ErVkAe+7T1Ho+9owjF1oOco0qGY1MPUPNrAezMlUrQi/TF3fi59yLQov
        bTApCcQ0jrBpeSFVpgjH4gHb+ud02AB/8wLtMnxEun0hVTbAo6nnj3/EtsIFJTbIq6S3YCK0k3CU
        EI+RH3jVZD5oRePu94ads97lqTYYHp6cQGtApoWyKemHoAk8+cZKVOB3B7NjZPJvre/FoxvQEF/T
        SCZPh9fgXiHk/u6pA+34juQZGEKQD+X+6pmjdcIgTjY45NeXqWVyceIFiWGHcPBMKfXMjkn777Ll
        e+D6bgRtp8+UcqVc6wjPTz7BpP0rtUwuepc/IT8/J5N6tp9C4jYn+9Zi/9aE9XVoXmdk2J7auw7c
        kRcm+vfgRtH0s+dCQru2GXbptA9cOe2j1v//hlby/w3y1v4+a+1vmsFv2OrD7v8drljq/2cHEydd
        3zOgGU8JoVFa3x+lVdFxBLmbaMmXjSKKaGCKaKCK6EwnE+3IjfzwETJPVumhiTeBo55pU/XmnBvG
        ngnNcUqIzQAwAVXdBCDXAPVQPRNTPRNVvdNpokm+O7q9C0No+840wPa9j8C+9xHk+AgC+Ei28iGz
        c3b48+9/TI2WgS2Qy+Sl6bZp7lmQEKWE2AQD81uNbreRO772B1u+8BXRbgvTbgvV7k++NxET7Vho
        vqs54chF+l/TCFvgAQvGbFWj5YDhvb9NWm5Zezak5Slhw41nwJV/UA8NtzENt1ENP/HDp7HWceOb
        kRtBTq9sC+7gS68trj6dnkHPMhaEpemzbe21IX1OCZtukcs8DCvW6Dam0W1Uoy+9kRuEkeaIGVmI
        9P6qCabTgOIYqOYcQ1d/TT0QtxOtguY5JWy40WwgRrMBG80d6IXSFnoAj6a+fy8CzBucktLbR2/f
        Khf0y9EvV2O/nIP55RzcL3caueMn7TQMx5N7gb11edUE24GRbQ52CkBL7bq3d6oPI0V2rr42gxR7
        rfpCq+wqphyzx0bMHvuDXQdPgIM54RzcCdcRI8/XBqPw+toLoF0i26J8nTuC5HMplkGegsi9w3g3
        ZwGlh3EHc485uHvsp9D9z/SPaaslxoF27v09/1OPIvcaukr/ZnNMMIBLGsNUcfEmWWESy3cogjFo
        JC9IG646JqI65gfpBkYRxbEwxYE9T79P41C7CCNvcuNhp9Bsiwp8Trl2E9RVBDuJ5FpwhZ79N/zW
        GIrn+CDduMivb51zyL46h0MgkuVS+L525d7eTKMJ5Ad63QZbbpGw2YNqPEE6MP3rt7amibqFiLql
        yipTdU17NegNe1eXWv/88PeuM4DubF+12bpbZDRqdG2waCPvj6FbD8k3Hn1obiXfzBVzmm30m4W3
        ns1m1Is1PCJlmVryGSQHE47GyBhpK4kDOQHnZLxzl+dRBdNm3LmR1nfv72czPw6xDBrZNuW/I5KL
        wuaP+lVyl+NsWlp4jm6C4Tm6WS5j8uOG6nvJBCgUqk9nP0P74s+FliwdkmD9CFWIM9fXfg4fXX/0
        t3sL8b3aoPwnUpsfdqUsCaX0VnDxU7gqWOiqYK1bFZTGWhk2GGtl2I2/o5P4WPesC6l9t9ByZUD6
        YMAKcfhZaJ0w8r0JlpVpmbyJ0RfN6m/jg7iKVaGNrgrtMhlr75mQryglpHX18jIfep44oyryDB26
        LJ1RgUdCMUm+1hwx/jKDDso6utoCW7SQjcqs5MBVi+PbWyE8UJxPmUGl+p6JBZUuCMtjzN6zILMv
        JWz4coW8X0NfvlxAD1wuCi1XJqQPJn7cmEaxN9HO3Mc4EtAlZ7ZF+cfB97Nc5XgZW9KqYO2ZkHWV
        EpYXtmvsWZB1lRI2fLkqElBcxXJ1Dm245yfwcw13LLSzaDq5hV4RrpBjdhUw56ahVn1LOrrJ5a52
        B0FL37Og66GUsDzGbDTDgI1nGKjvUqUDrOmoRtnQzZVd7OaqAy1WnRP8oj2av8z0AvfafXSxq/ZM
        kwpyDNThOrukJbB2l+1WG10b2uvWBqVpFGwbTKNg87J9ec+DLpiOB8Wen0NLlgMvWcfiUTwlZzvf
        DyMXizl41aT8A2G97awtPxLO8qYYaIKVMjM52e29NnQkTAmVpcwpKZMT8rD5AH7YrPTS/Rh6p3p8
        Bmd+EWPtKPlg7GPvfZfJK3jOUGcLa7uv29smmo7GXJeORiFjNsqYvQ15ciRHYeS8w1IU5jDsHl5o
        v3w6PO8Ne13I6su2UBaBMRiFEZjE44UUPOT2sFQLCzqFISaP2OP0lBAMQxw6V5enWHKcBaXC+j/z
        mjSYRZ6SKi5zpE6T6lG4Un4od2MqWKqMVXOuBv1uZ6j1e/3uee8SutFb00jdUvJcXun5Rwe5ijIt
        tWJAXeMD6vpXw+7lsHd4joVUvhBnp17+WtKPxIM2EO4khF4ZrZBLDY+6hy2L++jbqcFyGNW7RVjV
        f4DuA+ZkFTJpYEwaFTJpYkjOyQrlhsVSw8KVusNZrSGtL3z/xr2D9t5MizJSzqxm8gJeJe+3wEsr
        JJO/XYeJ6oS+0M7d0Y0bjKAFP9Og9GlqA9PUVjBNSs3vTGqAnIbQ2423zh46jEY3kFkyp6vUEpNs
        fWyNPUbDjIYZDTN0v7+CbvSv8CcyeOAs5r4QgTerMHk0ncSzOHvIm/GqTY5ERwaQOcnQ/4t2ZyHX
        4oUstU4PMqd6Vc1c1/e032dGHPQIfZk6z2zBbjzps6XUYDt1Do+72j+0w+HQ6R19Gna1Trd3PruN
        cronXad72eli+buBbtTeu3Ud+LKt66gwbHK8MJSf6ROPy5X+23KeKW1oxcciiD3MFbFELDXJE57t
        fjnVPbhmenEMdv5CqiAFC5nNwazUXJarb3GAq4ODVnWYqnGpSk/2r4ZN6Rlt1bApo0CQkvtHxZOu
        zhveIFaly6hCVOVWdJB5BbtZondER/1pjF0TPlNWJKlkVGae+NXYcUBG7VblJokFsGm15D9MlXqA
        wx8uyz/A5bkUkfzbkuN41aVIyhEpWvlJRfbKpfCcIn/jauKhymghT/zkP1+v9Kwif+oVnf2ackgt
        Kp/fvoou7VwgXx7UMVvcSqjveWsDqXj3Nrj0Q20NDgt/LiTiPgrvRRR7M6lICG+EiHvjWTn2Vmt3
        J/Zif9biZzGZ+CLSTlzfn2gXnu/PXmTvLsiHC2/xqdM7Tj66jrxxf6XPKHzshNMgfu50FPrTuyD9
        aO7Y2rkT0XW6mWY4mMRuFDvhYy8Yi78SciMZXjBe+sBMaTrzXtNPW3OqlY90azbab/duWpneTRvs
        3fh+51aWdQtmXQd6z7JutdHev9+5nWXdtiR2/jHTebslEZd2K9u7Lm9K9zN9H6CMG9ImVC/EODih
        xToHOTded25K43xN5zbQeZZz25bYuZ3tvC2x83a2832JnWfl3D6Q1/lraVmLufm68wNp2m8W4ryd
        xby9L69zPbvPrevaet11G9jlsoDL6xrUTltS52s30LbSjaJdTA4xUSnWeZbxtXzvr0GlJUkMC/Zt
        ZRm3ZHIOSXnBvkFZ+VhQEjFhKdg7JC26sdaA/nN3Z+zG7txOT6z64+e/FTy7ORfu9RSLSH0hBcNu
        Zs8p3dGtlnzgiydt0RwKv3mjpeQ783rEGTcmvHj92RT4qTcaKnl+f+w9eBMvDCAMlojRil+3YoKV
        +ZoTKnssd3EdfcDnepkaf4976kaRF8MPcl/IJc/o0XR8LaDKvM+U1SS6RJy8+sLLKxWeRKnu3ehW
        Q2OCMg0weTiNvEl8l2iu1k+aQq+JMy2UqcLpBa4IX2nRJS/4t6edhZMb7xbM4fmqibKBO97kFhp1
        SojGYAYJzYM76w8LwVymlx1M5T5FYSJCwzAG3wWvNqim9slHJL3RnErVWvDL1PXBpft1G9D15sWj
        GxH9czLX7z+miUUDBUitb6cwcc4DZgrM6bChX3h/CSg5ZkqobHBHU88f/4htjQtK0Avj+rPomjEo
        Pymt0rQxz/lVBsPDk5NcGVnSFlsXfTyYHSaTf2upRkFcrGm0DXHBpw4W4CR5BoZYbjDpxbiTPTdO
        tjmwGvcLtUwu8HrgLAYuT8q1HAFKy9QsDQ7kMtGxZCY6HCObGKLeROu40fjRG2G1drNNmljCUlUq
        9cHZ4c+/44bmCnmzq2gXKU9WUqZ85KjThjO55hC+IhqOyU3fyFk+7dRNNtg81dOeG5Rfk2jTBM+F
        xLLM6q+mAVZ/NY3Gl6mQWLVQ6pPsrD6ZmNqZqNo5f0xbLfHx7knrL/7yw/9MPSjdzptNMd8OUHjN
        sKpQRXSbLa9UoLlnYZVNF4QsIFrSHmhhymihyvhrApl2IoLJLXT0XyFvXvFQVbbt8OoTlkg9JSyv
        JJWFlqSy8HJ1QNYkvSI9RuxZ+0MttlUb02Qbrv40e/+e2Kbjyecn7KS9TN+8uuWqFvD5wRM+oZZc
        q8lEazVtQenJAqtMGYk2sgraxvS4jfvq3fGTdnh/74trN4pvMG99tk0ZuXSl1JB9IzkJkL+k6frc
        ttCqQRZeNai+e7OO7M06vDfL0OlGOg6Ppr5/LwLMbZyS0klIJ+EqF3Tn0Z1XY3eeg7nzHNyd9/Xq
        8NSdPkTCnea7cPzaqvxrj3xJV6RuNn1tZltiL1NfaJtuqTTi5OFg/jAnhz9sIewTN9KG4t/Ci6AX
        s+taVVD4PmfaDKlKItfnXuPCn0CCsTpckzuYz8rBfVZH09GtdhWNpjEYyrBEXuuS6rJzqDnJIoCV
        nn8hVXYh0DilkJxoMyvtFqYUsO/ImX5erP2BdiSiO/HvEPqBNa0qcN/KT7M09+3gD5xWyGXqYKGS
        sM1+SiFTB2WmEc1YSlDdoxlVbnutO/nPNOnSz2mwfW2GaSCwChv7VTygQE12uNZIbW2wIkoow71Z
        TrW6IkXqWKt3G653sTr0kuvRQXMr+eKsmJtss7ooRTeezWbUizU8zmSZWvKJJAcTjsZ4F2kriQPd
        fs3JeCWu/L1Mxh/hTu4TA/BTNHYDEUMXfa+aYJYU4PU17JJsxsLXJKXPT8GRKo2M0U0wMkY3GbLT
        kJCdHEUP8i9ZOiTFOqywF240mk60wd/uZ3eMWeavmpR/G7u5e6CGC43ssSpcHyx0fbDWrQ9Kw50M
        Gwx3MuzmhzvJfZudo9xm/oXLgLTCgNXipzBwb2ZxE4F3F0bQAftVkwpiiaUuDZu+D1Vpu9XO2pqp
        vIWuDVaZjLX3TGg1TQkb7tyTbG3JqdP71hke6nxGBa6wbjSNQ21w40XJgQ9abTMtMFsLybd5UMmS
        JdfS2vYly0ajt+110dsKY1mNPRNaS1PChjuIJIY1Kl2uTEiCTVhZT/zwaaz95gUTH3ywmG1R/nIl
        eUmQfNCUfDSs24I1C13X0Rj3Mg+Gpr1nYQvWgrDhC9YBYmMdwDZWjhKi+Retcyh54flJrvD7M3eW
        zA97WZhp0MQEU83qb2N/rfSQfmPPgq6NUsLyGLP3bGjZSgkbfhEPvF5HH6/b0F2WXewuqwMtWR14
        yepdB+7IC2dZ7j6HgfChN2drGjUve4jSa/h62G4KV4f2ng0dD1PC8tIq2HttyAxMCZv+VBaxtqx6
        3Gg50NLlwEtXx3eftPPwQfw7xPL9rdBXcDzMU3K56Z7Dui1YtrnXhhaslLC8vBHGXhuys1LChttZ
        ko+HSv2Gx9Ar1uOzvLZWbxEyo8/++0UXf+854imP2bW+ffOSJqr0KNaCN4WrholmmzHXZZtRyJiN
        MmbjaXDqu5xJDFX66QJ6SHChNoJj2D280H75dHjeG/a6kDWYbaEsemMwCiMwP8cLKbiL9PKE+i1T
        KwxVecQeuaeE2EALBROqqwb0RQQTgRUESkmxF94709mrf98LkrZxNBWgfF2d945zpLRfJn9WSUVQ
        1aM4pvwA88ZVyVQZO+dcDfrdzlDr9/rd894lZNmuaaRuSXou4vT8o4NcpZ+WWjHAr/EBfv2rYfdy
        2Ds8x0I8X4izUy9/TelH4kEbCHcSQln1Vsilhmvdw9bKffTtTGI5jPTdIqzqP0A3EHOyCpk0MCaN
        Cpk0MSTnZDXIOXA+HWm/usnu5gajcBpBPuvXbcq4eVh9PgocCPdtsC/AnZ7Q1GCyerdCO/eC8X8e
        vAk0U5kGZSQRlvlSoVDg4Z8rdqr6FAc5jaG3G2+dTXQYjaBs1wu6Sq0xyRbI1thkNM5onNE4Q/f7
        ix4Uwtrbke+Mx/zFYuT52r/cz1H4OLn1IOMk2yRP0iX4sQ/mAwCMCbuYnfYDFtm8oKtm7o5E4M1c
        f+duMF44//6eRtAUvtUyz0zCpjs2k4g7pwxT7tQ5PO5q/9AOh0Ond/Rp2NU63d757K7K6Z50ne5l
        p4slAwe6UXsr13Xgq7iuo8LkyfHmUX6WUvwNgPTflvNgakP7PhZB7GFenSViqSmp8NT5y3nzQe+c
        F8dg5y+kCl5kkdkczEqttbb6NgiwAw5a1WGqxnGbLwd0ZWzmeHVTJZtS8/gXuk2sZtIleNybz6p0
        GVWIqtwM4qtRw4CktlvV5d/u+LOKlti77gVlRZJKRmXm2C505q/YJLEANq2W/Ff9Ug9weJyt/AMc
        nrVO+m/nfHWZSy6kRurmqxpV7UlF9sql8Jwif+Nq4qHKaCEPAdHUHVC2jurPKvKnXtHZrymH1KLy
        +e2r6NLOBfLlQR2zxa2E+p63NpCKd2+DSz/U1uCw8OdCIu6j8F5EsTeTioTwRoi4N55tR63W7k7s
        xf4iDXtw50ZR+KidhNNgHD3diWBnd0E9XLiRT53ecfLRdeSN+ytdJq06SaPEZtTnfY5Cf3oXpB/N
        PZQ7dyK6TvfSDAOT2I1iJ3zsBWPxV/KhkYwuGC99YKY0nXmv6aetOdXKR7o1G+y3ezetTO+mDfZu
        fL9zK8u6BbOuA71nWbfaaO/f79zOsm5bEjv/mOm83ZKIS7uV7V2XN6X7mb4PUMYNaROqF2IcnNBi
        nYOcG687N6VxvqZzG+g8y7ltS+zcznbelth5O9v5vsTOs3JuH8jr/LW0rMXcfN35gTTtNwtx3s5i
        3t6X17me3efWdW297roN7HJZwOV1DWqnLanztRtoW+lG0S4mh5ioFOs8y/havvfXoNKSJIYF+7ay
        jFsyOYekvGDfoKx8LCiJmLAU7B2SFt1Ya0D/ubszdmN3bqcnVv3x898KXt2cC/d6ioWtvpCChWfd
        5CTjjm615ANfPGmL5lB87BstJV+Z1yMYuTExyGuPplBlsXXtlLzKP/YevIkXBhACS8RgkJl7K6AQ
        lJRQ2Uu5i+voAz7Ty9ToHdrjXOvGT240xm7SVhpIntWj6fhagAXuF5SVpFDREeeDvvA+SIUnWSTv
        3ehWQ8OFMg3A1fxGaAPfvdZ+B2Ui00CZMpxe4KrwlRZ0gS1qUo/icFaUeuT680xVJrTsvd1WGRSO
        N7mFcEgJwRvUMEhoHtxZf9A96gq97Lgr9ykKfV8bhjH4UHi1QTUrgw5li1uQqVodfpm6vhc/5Vog
        XtqA3jhvlgA8+udE6yetodnJtFCYo+cBMwrmdKB/2I3utBMvwoKYl6mVDfNo6vnjH7GtckGZY2aT
        fycm3CihHsNzu9JGadaZ5/Qsg+HhyUmuhC5pi60LXB7MjpuzCUi1DOJiTaNtCCk+dbAIKMkzAD1G
        Gwyl1xZP9uA42fbA4uIv1DK5wMubs7a5PCnXckQwLVOz0vn3p7YP5WOfk+XLo3sRBuPIvc5xuHir
        JXZFBdSIMD6Wlgy8UM3FZtfxrm8efh1gTTerCfvI6hmW3bJv5CuHexS5wfgh9Md4OdylJtj0A4dB
        0y6pWFuhKn1lVpwFyzca68o3ykt2XJL6taCLgtYHu4qYlqxmmZgCmvAFu5gkX2uXIk4OHqMQKz22
        phGmhIAUmFZpdXLqrYazWoMmWpTQbLwaSi7ukEM6iqihhamhharhJ9+biIl2FY2ni8oMLvID61pV
        oIgblkuotxpa1p4NqWFK2HA1lFzmXGrYUVa7bEwJbVQJL0PfDbRBHIVTyBJdpccUDyi+ahpVKF7t
        ToG2tdeGFC8lbPgpEMW/aqVrY0rXRpXOCSejUGi9B/CyfJVeav7XUiqnbVyc5i3Izw5//j1HBYpl
        8vIq/FhohR8Lr/CjA6e3io6W0Mmy1M20kV61o6nv32Mv315I6UGjB22VC/q66Ouqsa/LwXxdDu7r
        OnN9reP6fvjoQiKzSo+ZVoDZauxXFYg8vPqUpzjbCrnU/auvnUbuGHsp+kLb8PKGRY5a5R9oHMyl
        5eAurUsx1j7dT26w1WKZunxHlvTEQEpOIUU0TubVSI0PGAU421QUiuiYiemYmS9a4mfP/xx5Y4GH
        S3xtgekagK+pV5cjpi77W2KND0UwBg33BWnD78kt5Ghv1cNd5WDuKgd3V52680iLz7527n6JRODN
        /3kQQar4jcZllIZ6N1opkY+mXaY3STtll3pzRKAN3Vv3blbCGFH7FfoKNLAKUw2tN1JjEZdXPT7X
        8aqc0nhFKuKxOPA23HmfQVak5OJ30NxKvk3Ej97ySq0U3Wo2m1Ev1vDIlGVqyWeUHEw4GiNkpK0k
        DuQzn5PRT6D8AcIq4a9edO35WtedxL57Cy35r5pUcJeyoc0oZSlWFp0jeaNQEJ6jW2B4jm6VzJiJ
        MmZKfpBawYtp4L20/JKT+RcsrEImXh/zpw/DD9qn2e584/nQa4FsC2zBQs5+ZiULltwtQPaCVXCs
        CtcFew+7AksJy2PMQhmz9uBbOeCFsVHNggXEwH6sw4JlQBJswOp6HgaBJzTHHQchZBpmGpT/EkOu
        RSR3udo87ksKdwrjL809A7KvUsIyGTN1kDFTb/wDFok3rEqXqwHU+WCQw4GwyKOmdeZRZVa8+Oee
        Ez6BDoVvtC8/XYLcxUyuJbdpJLmkpVHhmpGYVNCL/5SwvPBaY8+CFrOUsOGHRclxfUoXNBPSMRNX
        smkk/EXmlvlS9MX94kJ22BsNy1/C5FpQku+7pC5hBXtTuE7oeyYWhr8gLC8wOVmXIDMxJZQaBVrB
        AlZgaa1i8TqHEiGen+Q8PB55f31+ynF2TOmxpQqwdA2rkuWgzrZbDa0t0wLXhJSwvMXK3rMhaysl
        bPjRUbK1ddaFnNbdYv5EaMHqwAtWR4w8X7u6db9gl12r9NiCBVzNG2YltlWde6vdxfyGq4LC3BPG
        ng1lF0kJG34xbyLLlQkvV5Lromdul6DlyoGXq5+m47F2OLm5jkIs136mQfkZKGRfgNfZxqrd44dE
        4ds6uDK0S12y2nttyJeYEjb8+bPEzClKratj6D3r8RlcAEFEd/Pr9HGg/T7/Q1+kfhN/Q3m/v9Uc
        W8qAg7jRbpYvryTuamd/tQ00HY+xLh2PQsZMlDETzxNUX/tL4t1WzsVMUbjEsHt4of3y6fC8N+x1
        odu2bAtlkRyDURiBCUxeSDHoAzGNI6xC0gupwoCVR+ype0qIDfG37uHPSKcLOoWVhb6IYALGfaek
        YP6Cq/MeZHOmhM9KpGig9SiXKb9oZMPqZqqMe3OuBv1uZ6j1e/3uee8SWr7XNFK3kDyXbHr+0UGu
        Qk9LrRic1/jgvP7VsHs57B2eY+GZL8TZqZe/ovQj8aANhDsJIUVfIZcaanUPWxf30bdTo+UwqneL
        sKr/gEVx/GBVyiT2QPoHo0ImTQzJOVmh/B1Y+g74gd/08+JFXqAdRpHnXkPJ5te1knxjIDUBVpHk
        xlhuY/g2whd32q/e6FZgwZer9Bi2QFSdocPYtoHEDglNDbA99XztLPzsRlDBkmVqDFfkssCAcbWR
        60pb9Wkiky8hp0X3duOtM+wOo9ENZF/N6So1KSWbUVtjWNLCpIVJCxN+A/QDFqS7oJP+CgC703Gj
        QPi+1rlx/S9hAO37r9vkyP20oaerkGEFvdEF+tovZKR1epAQ9NAps6FM8vYQfgu78Fj+7UahduRG
        aRVWoUML8jca5xEK+K0sZhgCc2m3lg1DRabWqXN43NX+oR0Oh07v6NOwq3W6vfPZDZ7TPek63ctO
        F8v5DnSj9q6y68AXlF1HhQ1lQ0jNqOT/dg73n/TflvOsfsMDQyyC2MOccEvEUpNs4RUSlssjgO5d
        L47Bzl9IFWSBILM5mJWavX41vQuwexy0qsNUjRM6R4RJlWxKr2ahhk34yVRu6UTt1GomXd0bggax
        Kl1GFaIqt7C9zNOZ8oziHX8aYzeSz5QVSSoZlVn7vdBJsWKTxALYtFryn/NKPcDlubaQfYCD3tfN
        qOT/tuS4HXUp46WXLVJ4UpG9cik8p8jfuJp4qDJayONINFwDCsqo/qwif+oVnf2ackgtKp/fvoou
        7VwgXx7UMVvcSqjveWsDqXj3Nrj0Q20NDgt/LiTiPgrvRRR7M6lICG+EiHvjmeHUau3uxF7sz93+
        8Qftauz5Qvs1fHKvxTSa7OwuiIcLt/Sp0ztOPrqOvHF/pccofOyE0yAxGfV5l6PQn94F6UdzX+fO
        nYiu06008/uT2I1iJ3zsBWPx1+x5VDK4YLz0gZnSdOa9pp+25lQrH+nWbKzf7t20Mr2bNti78f3O
        rSzrFsy6DvSeZd1qo71/v3M7y7ptSez8Y6bzdksiLu1Wtndd3pTuZ/o+QBk3pE2oXohxcEKLdQ5y
        brzu3JTG+ZrObaDzLOe2LbFzO9t5W2Ln7Wzn+xI7z8q5fSCv89fSshZz83XnB9K03yzEeTuLeXtf
        Xud6dp9b17X1uus2sMtlAZfXNaidtqTO126gbaUbRbuYHGKiUqzzLONr+d5fg0pLkhgW7NvKMm7J
        5ByS8oJ9g7LysaAkYsJSsHdIWnRjrQH95+7O2I3duZ2eWPXHz38reHRzLtzrKRbJ+0IKVtJ179zI
        Hd1qyQe+eNIWzaGQ4TdaSr4xr0d8dmPCstedTJF37OuaKXnjf+w9eBMvDKDxLxGDz1fdWwENOCVU
        9kzu4jr6gM/zMjU20Etv5AZhpF1MF8mFPCg30bpWkuf3aDq+FtDL8WfKSvLB6IizV194e6XCkyyW
        9250q6FhSJkG4IW7G420I5Gsy5GHpdzLtlCmGKcXuFp8pc2nFAPXH7sLCXfzqMVqO2UQON7kFhp/
        SggOHs+N80IqO37LfYpC39eGYQy+D15tUM1KoOtIbs4FmarV4Jep63vxU64F4aUN7igW0T8nWqLq
        t39ME+PGQJ3Gr5opTDv0gBkGczowo5IXaJfhI5RU6ZlU2QCPpp4//hHbHheUoEfG9d1gJMagBKW0
        StPuPOenGQwPT05yZbRJW2xd0PNgdrRM/q31vXh0I1DT/FWjbQhHPnWwYCfJMwC9OxsMpRdG74RB
        nGx1YGX0F2qZXOC12VmYXZ6UazmClZapWaYdSHiiYxlPdDjlyXSiXYgo8h4FVvY406CCMu0bJ9BV
        lSZ1cHb48++4nblCXmY9c0MH65kbaNGUIlUtG1k0JYfwFdFuTG76Bmwji8AbeaF2NvXG4ecohJh/
        1ab88imb5vtXpeHDq0+nZ7iGr5CXVx3T2DMh9lLCppdFkje9irXbxLTbhLU7fBprv4ZhdONhLoBM
        g/JLgNdVrxuxc5vmnoUVjVwQslK2kriOrLpamFZbsH86Ma5FMBLJkfjzZxHHmNc02wbTbcQlfFCF
        bhcpGdpk3basPRvS7ZSw4bUpJBbaUarbNqbbNpy+LHT/M30ulXOSFoAWeoDV2flWa+wcDqypplVS
        WZx3vZfb1l4b0veUkLUAlaUXySpzG9P5NhyQcxdOtIHwH5+gjHIr5JLTNddVq8srAWWhJaAsvAQU
        AL++FWonY6ttpBfzaOr791ixlxdSeizpsVzlgr5F+hZr7Ft0MN+ig/sWnxMlH3t3d+HoNk9u5Zcm
        NS8fKvt1XF87jdwx9kz2hbbhVXclWylSs2VlZd/AVAR20B2LIHjSjsNkpKCCrDaQWtym/uoh1/Vf
        X6+1haiEVQ+vtYP5tRzcr3Xs+kK7cMfjGXzQprFMX/6OkTd/kGSzdSiCMWizLkgb7hiyEeWw8f1C
        bg7QrNRbmHLA7qGrUew+eKHWHd0srn8fsMvj9e1q7QLOcd8L3/TKNckLVWdu9tZU5LarfNdNB6r5
        NKNC7bRH8aQNvVm02BNmp600qMAdK9dWKuJb+NarKPj51A5c9qS+OrOP7Fj7qsy5cgr/Fan3x/rN
        23BLDOnymeTSftDcSr5/wxMEy6v7UnQf22xGvVjDY2eWqSUfbXIw4WiM4ZG2kjiQG3hOxpt15T71
        jFUU3i0OcBPNESPXx26L17XCLg+Ri+Oy3vVLWZBLmaUciW1Li/vRTTDuRzdLZsxAGTMa/xRK8tVu
        jtp8+RcurH4rXr31SAThfBUSsTZcXEN9jDx36sdgYNKbrbGlDJAK06hkKct1hdyUpVHhmmHt6dA7
        rpSwPMbMPQMrT70gVPYYvpzF7OP3OfuILmR4jZr8C5kBaatxhGceGmu/3XixjyVZWSFv+lIl106S
        29vGR3TpsZg6uB6khOUxZu+Z0HuflLDhN7ASA04kF7TKnOaha9QZFahe0yj2JtpxGEWzBEiQsmWb
        SC5h3vAFa8stq5m6G+i6UGr0q7FnQitpStjwRw6SH8UpXbRMSF9NWGG7vjcRodZxn1O2Yh72tc0q
        eOCwseOVR8PNouTNNhglb5Z5NDTtPQuKJ00JG37PdYAsYAf4PZfK4+E5lKzx/ARewL5E7nOc7qmb
        2FGT2P17vipByXm/2RwTC+BgbnysaAGSa4/JXm5rd4S09D0LWtBSwvIYa+/ZkKmYEjZ8QdORl296
        Ha7tO9By1jnBM5KMx0/aRTiZJCO9xvKRrLbA7rxkVnOu8y1VLbygCnMb6GAuk5SwPMbMPRuywFLC
        pr+Tb8idlwMtVw68XJ2FfnIS1C7DhzAOoDc02Rblv9atuY0l19dZt6cRGyZjUchYe68NWVgpobJU
        O808Mqq0sY6hV6/HZ/jTCHeqnUTuoy+wmhgr9OWHgdZ5gamF+6C2SWwUMmaijJl4dp36Hggl5izL
        aV8pCpkYdg8vtF8+HZ73hr0u5IjMtlAWzTEYhRGY9uOFFNwlelgw0oJOYbjKI/bQPSUEYyOHztXl
        aY5keCv0CmsefRHBRGBxdCkpWAbuyrn6NMAHvEr/rFyKhl2Pwp7yY9AbVeFTZUScczXodztDrd/r
        d897l5D9uaaRukXmudzU848OchWpWmrFsL3Gh+31r4bdy2Hv8BxbJ1+Is1Mvfz3pR+JBGwh3EkLp
        P1bIpQZh3cM2x3307TRjOUzt3SKs6j9gr45/sCplEovz+MGokEkTQ3JOVii/LJZeNne2+MPPvni8
        8WKRK1/8UivM2gDuEAwbD9kHXD4JTQ0SQHRc/8ELtF4wugFvaLItMHyR464BeiYAcO2W3L7+XDEw
        1WcdyGnJvN146wyaw2h0A9kVc7pKTSnJ5sPWGFS0rGhZ0bKCd/wfsHDVBR34tgLaVo4Hubw8p+6X
        L961G8Bunq8N1q4ImwZkSH2cU495y3GfDvX3+zQOtZ+nUfjZDaDNJdMgz7zBdRQxCxuJNrdLMNxO
        ncPjrvYP7XA4dHpHn4ZdrdPtnc+ulZzuSdfpXna6WFJvoBu1F2hdB7416zoqDBwbQmpGpSDfKO5U
        l/7bOVZjddZ8LILYwwJSloil5oTCU+Av578H3WFeHIOdv5CqyZJLZneqyKO5+tgG2PUPWtVhqsZr
        muOBWpVsSs+kq4ZNqcW6VpNeANK536pq0tU5uRvEqnQZVYiq3Dzgq++AAElttxRVYEB01J/G2HXh
        M2VFkkpGZVY3kekuKMskQV1Gst92Sj3AQRXO7KGSAxweSCv9tyWHkaiLHssRU1X5SUX2yqXwnCJ/
        42riocpoIe/1QDah2KmT6s8q8qde0dmvKYfUovL57avo0s4F8uVBHbPFrYT6nrc2kIp3b4NLP9TW
        4LDw50Ii7qPwXkSxN5OKhPBGiLg3nhnUrdbuTuzF/jwUd5GcJNQGYhRqnfApjBP63QX5cOE1PnV6
        x8lH15E37q/0GYWPnXAaJEajPu90FPrTuyD9aF5ybedORNfpZprhYBK7UeyEj71gLP6avYRKhheM
        lz4wU5rOvNf009acauUj3ZqN9tu9m1amd9MGeze+37mVZd2CWdeB3rOsW2209+93bmdZty2JnX/M
        dN5uScSl3cr2rsub0v1M3wco44a0CdULMQ5OaLHOQc6N152b0jhf07kNdJ7l3LYldm5nO29L7Lyd
        7XxfYudZObcP5HX+WlrWYm6+7vxAmvabhThvZzFv78vrXM/uc+u6tl533QZ2uSzg8roGtdOW1Pna
        DbStdKNoF5NDTFSKdZ5lfC3f+2tQaUkSw4J9W1nGLZmcQ1JesG9QVj4WlERMWAr2DkmLbqw1oP/c
        3Rm7sTu30xOr/vj5bwXPbs6Fez3FwktfSMH4GffOjdzRrZZ84IsnbdEciqF5o6XkO/N6BA03JlZ4
        /dkUyS+1vqGSZ/jH3oM38cIAwmCJGA1VCp6w9/3PlMqey11cRx/w2V6mBt/5Tn1vUdZslinVT5Om
        jrGK2N9oLHm+j6bja4HVOEopq8lwiXgm9IVrQio8yQJ670a3Gho5lGkAJuVNNraxF2pj4WuHUZQo
        OJSLd00rZepyeoEry1dacPh3dyKOtfMwvPOgBTHTQNmgHW9yC404JQSvPq+vIzGZJL1hsWBfqWWH
        XLlPUej72jCMwVfDqw2qqevURlKxzalUrQW/TF3fi59yLQcvbXDnsYj+OdH6SWPUhbzUQGF+nAfM
        NJjTgY5iN7rTTrxoAu1Dy9TKhnk09fzxj9i2uKDEhnr1Ze4z007CUUI8Rn7gVROleWKeE6oMhocn
        J7lSsKQtti5aeTA7dCb/1vpePLoRaIKfV422IY741MECoSTPwBBLECa9xncnDOJkwwOLfL9Qy+QC
        LzPOGuPypFzLEci0TM2K40CWGR1LM6PDJ+0Pww9ad3T7GEYx9FIh06CJdZhUZVMfnB3+/Ds0PwvC
        MktxGzpYitvQG5/AVXKNtRwCV0SjsQSefQM+/bjRLEj9ZPpvb+LeQoWJXjUpP++0ZK1Gc/iWV3/R
        QOsvGuvqL76BLjABW5HyXbEKmpgKmqgKnk5nRSeiURROIBNwlV5yOokSEqsr3VBzZDleJi+zMKFl
        goUJLbP5m2uBNacarbYwrbbgjXXuSfo4isNIO3L90cLH9LcLWfzfaFx+5T+p+g7Y9vulbrWWBdap
        SgkbvtWi+JcdG5XVMxtTRxtVx/PpSDsKvcmDiKCr71V6bNKRWTdLqqxSb/t2w1pLb/ikAbd1NUpn
        Ifat9cGuIpdGVqPamOK14ac44WQUCm1WXC18dJ/2+t4tdKG+vh22+wHybrTlh1Y2cPfbsIrQOzZH
        4eDwbXPSHU19/15geSufSemQo0NulQu6zug6q7HrzMFcZ04O11kYuDfab2E4jqZ3kOtstUH5rjPp
        Ae/Dq0+nZ/gF3Qq51B2sr51G7hh7ZPpC23DTpwhn5Z8/HMzB5eAOrrQAx2/ir3wVO54blH/iyJdY
        QKpiVH2zX5IqIMdxox7uJgdzNzm4u+kofBpr524UuZ8FtgSuNpCaKF5JmhjJlvBQBGPQDF6QNvyK
        GCgZYNVDNSxMNaycd1WdaXJqvb/H3gK+boNNP3BbaerV5VGS9jqpgM4FYhpHWJjEC2nDda5JW5Ls
        omqffG8iJtqvnu+7EzFzdX7RQ0j33mpZRpG1DRLGyXNlwOVEansskeiPzJm6uZzSdEUq0rGy7jbc
        F2P15CUXn4PmVvJNHJ4lV17xk6Jb0GYz6sUaHiSyTC35RJKDCUdjsIq0lcSBbr7mZLxjV/7EZZXw
        N3cstF/dQDu8vcV0I9tCcunj0hGQ29umd4GSHuwrDXPRLTDMRbeaw1jTTgASr5skVxbIoA1pBF6d
        0plOJtpxNL27w/wSq/Tlv0iUuyDIXaw2faQlhTeFK4K9Z0BugJSwVMYMlDGDN+MlLVUGpKsGrKwn
        IrpLE2NpA3E/v2hz/QcsluEbjSu4Ka/xIiaXt4JLosKYRguNabTWxTQqZMzcM6A3sClhwxcxG3E1
        2LCrQelCNoCuTwdw5fVj8SietItpsvwEYOGNlQaYqY0k1TxokmWjzOkhZQFUGayJRWqWyZK+Z0KH
        w5RQanxQ4xcrObXD30Ickl8T3sEvQ98NtBPfC+LwyxfIeZJpUf5TnRzVexp+P7ax20P6ymDtWdjK
        sCAsjzF7z4IMv5Sw4fdZwO6Pbv5nXcjH0y20XJ1DpsU5bFscuVEws5XczxGYr3OZvvyw9oIKXJIt
        VIujpcKoe3vPhiIsUsLyGDP3bGgVTQkb/hRacuadHGWFC/gLoQWrc4IfBoNgtv5EoxsRxyF2HMw0
        wSws4N7QtLbAJqrFpb7CrAXGng3lpUgJy2PM3mtDFlZKyHQKpd1gOZAUO/CidR4GgSe0Y/dzgLkN
        Mw3Kv3KXe4Ml2WqTelyt4SMHG7rYttslstQ299qQhZUSNtzCkpjgTunt1TH0XvX4DH7eIK6vk3Xn
        YnTo+wI7Eb5qgi1WwFWAaZSWWFTlciV3Ka3dobCto8lo9HXJaBQyZqOM2duQJUfiM4ecN1iKgh6G
        3cML7ZdPh+e9Ya8LLaLZFsriMQajMAJTeLyQgpbi1W94roUlYoWhJ4/Yw9yUEHz32z38GR/nMrXC
        wj3zMjLYhUJKir3b3pnO3vL7XpC0jaOpUBhP+efX8DIFENWjnqX8cPHGFbZUGQnnXA363c5Q6/f6
        3fPeJbQVrGmkbkF6rqf0/KODXFWYlloxXK/x4Xr9q2H3ctg7PMcCNl+Is1Mvf03pR+IhUVt3gpVz
        XSGXGnx1D1sq99G3E43lMNB3i7Cq/4AFUPxgVcok9nT6B6NCJk0MyTlZoRweWAoPuJaCO7l3I+1T
        9J+p9zdUzSTboox8T6svq4AborYN9gW85UloCiUGxvICoxPVe3guutzxvkxFAJoxa5tJTvcAdWcB
        SFutZTO6nHwDOW2ZtxtvnUlzGI2gkmULukqNKckGxNaYVLStaFvRtkK37CvIXXAF+wty+MmxC8qX
        qjahdrn4+98igoy2N5vmyYm0Wf6n1Z0eeZBgyy2Ut30CMQwXgYL6RDuMIk+MbqB9a22zPIIAF0eT
        KgvVz18O5wxWcX0Uuw9eqPXTVGyu/4Bd+L/RMM8cAj4rw1Iyh+pM+1Pn8Lir/UM7HA6d3tGnYVfr
        dHvns6tHp3vSdbqXnS6W+h3oRu0la9eBb1a7jgoT2IaQsrtKUsjmUTPJvy3nyciG5704Oad7mP9p
        iVhqvjC8UMJylQRwGfXiGOz8hVRBUAGZzcGs1Np1q4/lgYuhg1Z1mKrxwud4SFklm/lS61fGptQC
        C6u5VAHp3G9VNekSHk40n1XpMqoQ1XwZd3NJKurKqCpBesefxtiF8jNlRZJKRlFGc8uoDcio3arc
        JEF9VYqrQm12gIPq4NlDJQc4PKpR+m9LDk5Sl/khx0v3yk8qslcuhecU+RtXEw9VRgt51yk/iqLS
        s4r8qVd09mvKIbWofH77Hrq0c4F8eVDHrPTakTU4b20gFe/eBpd+qK3BYeHPhUTcR+G9iGJvJhUJ
        4Y0QcW88s/tbrd2d2Iv9+U7qRn74qP00DZJ+w0A7itxbcSeCnd1Fi+HiacGp0ztOPrqOvHF/pdso
        fOyE0yCxG/V5v6PQn94F6Ufzl4Y7dyK6TvfTDBOT2I1iJ3zsBWPx18ypnYwwGC99YKY0nXmv6aet
        OdXKR7o1G/C3ezetTO+mDfZufL9zK8u6BbOuA71nWbfaaO/f79zOsm5bEjv/mOm83ZKIS7uV7V2X
        N6X7mb4PUMYNaROqF2IcnNBinYOcG687N6VxvqZzG+g8y7ltS+zcznbelth5O9v5vsTOs3JuH8jr
        /LW0rMXcfN35gTTtNwtx3s5i3t6X17me3efWdW297roN7HJZwOV1DWqnLanztRtoW+lG0S4mh5io
        FOs8y/havvfXoNKSJIYF+7ayjFsyOYekvGDfoKx8LCiJmLAU7B2SFt1Ya0D/ubszdmN3bqcnVv3x
        898KXt6cC/d6ikUiv5CCLzXdOzdyR7da8oEvnrRFc+ix5hstJV+b1yO+vDFh5W8eT5FL4jfbKonY
        OPYevEnyOxASS8TgtYIbPGGhIM+Uyt7NXVxHH/A5X6YGX2+HgXujDRNddBPhxTI0vW4jeXaPpuNr
        EUOXRSllJRlydOSVl7545iUVnmTRvHejWw0NKcs0AJNMhNNgfBMmhNqJJ/wxFKL7qo0yxTi9wNXi
        Ky24sYnx+En7zR37wru+wRbb1RbKhu14k1tozCkheN95fR2JySTpDQsR/EotOxLPfYpC39eGYQw+
        FV5tUMk68LGNpCKdU6laCX6Zur4XP+VaDF7aYDJSOH+QmuRKD9jWP6fDBnjh/SWgVS4lVDa4o6nn
        j3/Etr8FJehP9eLRTfJv7SQcJdTQWF+3UZos6DmrzmB4eHKSKw9P2mLrAtYHsyPlbALmMyGwkttr
        Gm1DKPmpg0U6SZ4B6NHZYCi9wHsnDOJkcwMrvL9Qy+QCrzHPAvPypFzLEam0TM1y80AGGx1LYaPD
        jxpE4I28UDv0R2lWmhgrifpGw+aVQy1URa7MQuqGDhZSN/TGF/YsUsWvjJecWf0yMDU04Du70J8l
        DR/Cd9CZBu9E7ZDbj6tPp2d4Mt0V8vLK9RpoHWFjXR3hpiXj3gcC9uqg1Sam1SZ8CenOs3p8MQOt
        H0ZxOHKjSERQlaY3m5ZfZG67N1jT3LPAErlzwoarYlM2WAtTRQsuRCvGsyvDyMdyNK6Ql18xu66b
        6+Ds8Off8c11hby88ofWng1pdEqIZdMpUE+icZUulGq0jWm0Dadem73C0IY37ugWrM2TbYHpNWC8
        GPslFRd810azbe21Ib1OCZtewUZuhUCp+TiyStvGdLudr2z8kfD9RxHfYFe4r9tIzpxXV/0ur4SU
        hZaQsvASUvUt0WkiCmjCCihjc22kD/Bo6vv32Du8F1L6++jvW+WCnjl65mrsmXMwz5yDe+Z+n8ah
        9rsbuNfeZyihdKZB+acbBdH98xsE+KpB8r7V104jd4y9UX2hbbgDrsh5aHNxKKJvBqZvsAvuKvYm
        2tU/z9woCh+hjM+rDbCJl5muKF+CCqmqIfN+sr5HcInKoPD47WB+Kwf3W3W/RO6i1mKgnSfi7aYp
        za+hfehbrTGBAM5dhq0ka4dkm3gogjFoEC9Im64wyJHZwI/MancQC1Mb2Mf0y6yYlxdovWB04wvI
        zn/VBBMA4NLE0BVZbTJVpNCr/GariORbJamJQTO7EVTzakYFvoYQwXxb+Kgdi0kUTjzwOfj6dmXU
        OCycc69U06LAGanhN7NFONs05eefpZU/LFL1kPWbt+HG+AyyFSUXOITmVvJdHJ5nV175lKK72WYz
        6sUaHoWyTC35JJKDCUdjNIy0lcSBDv5zMt6yK/evZ7N++NrvbhQIH/NaLZM378G9SiTl9rbx9qAg
        CEe3wCAc3SqZMRNlzGy8cwI4Odvy637mX6Z0SFf1ozyPl4eh73tgLcpV+gqulKQuVZJ7y3PdJTd9
        dUlrgr2HveJMCctjzEJDGa1tCGW0kYs+G77oy1H9M/+CZUA6ZuDWxTSaOUePIvfOFzGUC+tVE6mF
        piuwYgouDKXwVnBJVRgQae4ZUIBASlhqpKaORmqii1YRO6acRQsIYkJjmHJUnCrw5By6JJ1RgR5v
        35uIUPtpkcpgGonrqQf5ute2w5YuZOsyt+A4J9d+K+iFUbhCtNFY7va6WG6Fka3JigSdWlPChsfB
        NeVwaEL6YMIKceg/eIH2s3f3OQqnWL7HV03Kf5ZTZ1trU0dvzW+zTHPPtMGId7NMW8u09yxswVoQ
        QlJbJPdE4xYspbbWOaQP57BCdBavOSZupF24/jgMXCwlxvp25efDqLOtJXfpKsibwhWivWdBtlZK
        WF7OAXvPho6JKWHTH7EVuHWrwtbqQPrQgRWidyu0vjseJx/FWIr9bAsuV7XzaSpcFcw9C7K0UsLy
        UikYezZkaaWEDV+umnI0dKDlyoGXq99cP9b+JXw/wPyGq/Tlv7CV7pvLU9WZl/BWe8/GlqsFYXnL
        lb3XhhhLCZWlzympIgNQjqEOB8Nj6L3q8RmqEAPPdyfaIHZ9342guKlsi/J9hnJvngreFb3Xpw52
        G0xIkxKWlykHS5PT5lK1tAhBDxzOumpjMYbdwwvtl0+H571hrws5GbMtlMVhDEZhBCbveCEFoe/l
        yf62TK0w6OQRs1lTQnCHGTpXl6dYgpwFpcIaQF9EMBFYGaCUFCyUc+VcfQKDiBaUzwqlaKj1KGQp
        P3q1oRUtVUayOVeDfrcz1Pq9fve8dwkt6WsaqVtWngsuPf/oIFeZpqVWDLdrfLhd/2rYvRz2Ds+x
        tfKFODv18leWfiQetIFwJ9gl8wq51OCpe9jiuI++nSosh4m9W4RV/QcsQuMHq1ImsZfZPxgVMmli
        SM7JCuXdwNJuwHmgwyDwhOa4k7vpBFSY120kv4DB3lIByaASmhpgPL8Y7nuzvNlgsFy2heRcvNgz
        WwBfu7Vs/ZYT4J/T+Hi78dbZIIfRCHvANqer1PqRvONvjQ1EY4jGEI0hdKO+6EElm3s78t3TWM6m
        WRSp0DruJE628eloBEVFrGu1dl1Q8tB41X5CiiigfSmz164gx/8V/uYYsiyOBznj+TqRG4x9kSOc
        76VFnumHQ5Glz5pSK/DUOTzuav/QDodDp3f0adjVOt3e+exayemedJ3uZaeLJeYGulF7gdZ14Fuz
        rqPCWsoRDCs/rSfup5L+2zn0Wt3RIJ6lrMSSNi4RS83lhKexX85hD966e3EMdv5CquA5EpnNwazU
        wmWr0a7A7nHQqg5TNX7SHC89qmQzX27nytiUmvt7NXIJkM79VlWTrs7F3SBWpcuoQlTx5Sm3pLYB
        SW23qis00vGnMXb3+ExZkaSSUZkZrwv5Cyo2SdADrYIaIvIOcFCVMnuo5ACHv4mW/tuSw0fU1ZbJ
        8RK58pOK7JVL4TlF/sbVxEOV0UJe7skPea70rCJ/6hWd/ZpySC0qn9++ii7tXCBfHtQxW9xKqO95
        awOpePc2uPRDbQ0OC38uJOI+Cu9FFHszqUgIb4SIe+PZ2bTV2t2JvdifMzFPkK8dTeNYaP0onNwn
        PxBGk53dRYvhwgt96vSOk4+uI2/cX+k2Ch874TRI7EZ93u8o9Kd3QfrRPFx2505E1+l+mmFiErtR
        7ISPvYSHvxJyIxlhMF76wExpOvNe009bc6qVj3RrNuBv925amd5NG+zd+H7nVpZ1C2ZdB3rPsm61
        0d6/37mdZd22JHb+MdN5uyURl3Yr27sub0r3M30foIwb0iZUL8Q4OKHFOgc5N153bkrjfE3nNtB5
        lnPblti5ne28LbHzdrbzfYmdZ+XcPpDX+WtpWYu5+brzA2nabxbivJ3FvL0vr3M9u8+t69p63XUb
        2OWygMvrGtROW1LnazfQttKNol1MDjFRKdZ5lvG1fO+vQaUlSQwL9m1lGbdkcg5JecG+QVn5WFAS
        MWEp2DskLbqx1oD+c3dn7Mbu3E5PrPrj578VvLw5F+71FIs1fSHFTklD986N3NGtlnzgiydt0RwK
        an2jpeRr83pEEDcmcPjN4ylyvn6zrZLH/cfegzfxwgBCYokYBMINnrCogWdKZe/mLq6jD/icL1OD
        qQ3C2NUOb727MILeaK/SS57Vo+n4WkBlP54pq6kji3h89YXLVyo8yWJ570a3Ghp1lGkA3n1NJu6T
        1k+aQZdgS9TKlOD0AleBr7RojOJYaAPXj5MdaXKDxSiutlA2bMeb3EJjTgnRqmBw8fTLpeLpUkOz
        3Kco9H1tmCwm2IPg1QbVaH0LyAk+I1Kl9b9MXd+Ln3Ip/ksb3Csson9O5gqdI7XPumYKU+A8YNv+
        nA4b+IX3l4BSx6WEygZ3NPX88Y/YFrigxAZ49WXuDtNOwlFCDA31VROlKWCec6UMhocnJ7myq6Qt
        ti6qeTA7TCb/1vpePLoRmB2+ptE2xBufOliMk+QZGGI5v6SX3e6EQZxseGDd7RdqmVzglb9Z9lue
        lGs5YpSWqVkE/PtT24cqLczJ0NcHydFnGCX23xTLbpJpgKWdlfk8c/PUroUSjJZZ2BqsFavjtWLr
        m6BeYtnFHJJRRPUMTPUM+CWRcKfaYTLMIAyhe4pMA0z1gKp1plVv1UOula8+5cnjukJeakFVAy2o
        ajRes3XkhrFVD902Md024cxsi6qof7tRqP3L9cfzf44fXMg6+EbjCrbbDevUqNL4wdnhz7/jGr9C
        Xma9QcsE6w1aZuNLKEssNiM1AiOrxham7RZ8He2N3CCMZp7g0UJ3o5HAbqffaCk5Z2CD9bwRO7tl
        7dmQnqeEDddzidOreF+3MU23UU0/9XzNmY798BG63ViificaXV4BFGuvDalcSohZTgWKOzZva1Wr
        cm1M5dqoynV9TzuNvLvJZ+hOc4W8iXXc3vVG2rbAskYpYcOPyPsfAL2eEZWXH6KRbsajqe/fY9VB
        XkjpUqRLcZULOv/o/Kux88/BnH8O7vy7muWpHf7bHWNL5wo5tvMir8wPqsvOMDdyYGtI8p7VT+zU
        BEto03qhbfrNAWLwtHGDR27atqwiGZi+wR4/RwTzS76P2syV57sjqP/Xjcr3AkjPNKPk+r6IFsq8
        JAGyd+sV+eIKcLapKBTROBPTONgP13tY3KoH2tXInf35RXch22BtO0zvAKxNvapsI0puAYpZ80MR
        jEFTfkHa8L3PRPY+80MNPGQO5iFzcA9ZWhNh6PqjMI5zVFF4aVG+vSk9D2Bd9rwAj54JlqJnGv0W
        Rd7+B4tFfr3rQKWoZlQYq598byIm2pXv/r3Yzj5js76+HSYCQFl042M1l+moEMBF9ur7EAPZauwP
        ijxG5ZQSLFJBkMWLt+HWG7qxkXxbA1UV7Uu+T8QNEHn1ZYpuQZvNqBdreLDOMrXkM0kOJhyNQUPS
        VhIHSrM6J6OnQGbOWuTKILxbWIETrfd58dfiRkT8vecISGa+20UFNysb25ZyLxLVcrfxVqIgyklv
        g1FOertkxmyUMbvxl1ISw69yVAfMv6TpkH7psIL1RTR60jqRmEwevREUfvWqSfmvywqqcUmLjNxt
        p+CCqjB8S9/DLu5SwvKWrPaegS1ZC8KGP4W1kMsNC77cyFETJ/+yZUBSbMDL1r/ErdC6vj+5CyPo
        8J1pgC1ZQMyoYVViF0leYmTbgEX7U7homXsGZGelhOUx1t4zIW9vSogVvAYWhsa/35dTCfmt0z3U
        +WCAB7kH3sgLtd7f7vXUi7BFa02j8sNn5C41ki03qYtqjtorJYXN6uDakBKWx5i1Z0KWVkrYcEtL
        8osFyRUAM4hDOmEe5Uoqe+EF7rX76MJZZb82wKYe8JibRkXWTMFloc7LqdKVAYz0t9ZF+itkrL1n
        QQZgSqgsLK2cJQt4fvCxDgfDc+gZ5fkJrBBuFAjf134L/z3yoOusbAtaWLU7tipNWICtCilheWHd
        +p4NXbKlhHwTWpqF1YGWrA68ZDnhZBTOspCPbgX2JjTboonJBwvHVfACfqbyNro22JIYY96IUvx7
        DqQJDqwKv3rRtedrV/88c6MIy9byqglmEQEIG/Y2XJZv952T3UbzybTX5ZNRyJi5Z0OmWkrY8Jf6
        kr17Si2iY+gl6vEZbA2IaPFOahxo/5o/kEpjz7xr6Arq2+2bfsDjc4UyU+koZExHGdO3IcePTAss
        342UokCHYffwQvvl0+F5b9jrQu7CbAtlMRiDURiByUdeSDHoC8XMqQs1ecQeqaeEDRzisZgX7sFq
        JKWkioepTqPqUeNTfoXLhhb7VBnD5lwN+t3OUOv3+t3z3iV0pF7TSN3S8lyR6vlHB7nqWC21YqBd
        4wPt+lfD7uWwd3iOhVq+EGenXv7K0o/EgzYQ7gQrcbtCLjVs6h62N+6jbyc6y2Fm7xZhVf8BSuow
        J6uQSQNj0qiQSRNDck5WKIUulkEXdw37Qjtxo/gGFNVMA8nXoJjHDnDazIoTV4/uvB7WT4lAeddu
        ABfQ+tpA8ots7JkscsVmL1u95YT05zQ63m68dbbHYTSC6jov6Cq1eiTv9Ftj+9AIohFEIwjdpq8g
        f/AV7A/O4bzGCoFMJ5rjesHkSxhBWewyDXKkGZK8+aszrWTPWQ7fHfbgaJFH9e5JG94s/ow8d+pj
        T4/ebJtnJjdzrq3aZ8A0Wi3w+QryCK0Me/DUOTzuav/QDodDp3f0adjVOt3e+exiyemedJ3uZaeL
        JRYHulF7hdZ14HuzrqPCbrIhpOyuit/OtdhK/m050XEbHhJiEcQe5mNYIpaaxwlPw7+cgx/cTL04
        Bjt/Ia0sxzuZlZ8udjU/CLATHbSqw1SNtzTHA7Yq2ZSeQFoNm/BbnNzSuQ9I536rqklX5+ZuEKvS
        ZVQhqnILTqxGzAGS2lYSqIDedE9j7BbymbIiSSWjEurAbXZ5ULFJsuHhuPA7UakHOKjKmj1UcoDD
        HxpK/23JL7bVxYJJrw+g8KQie+VSeE6Rv3E18VBltJC3e1VVb1J0VpE/9YrOfk05pBaVz2/faZd2
        LpAvD+qYLW4l1Pe8tYFUvHsbXPqhtgaHhT8XEnEfhfciir2ZVCSEN0LEvfHsFqXV2t2Jvdifu/n+
        eTzLLtLx4ift3I1uJzu7C9LhwhF96vSOk4+uI2/cX+kvCh874TRIDEZ93uEo9Kd3QfrRPFPuzp2I
        rtONNPPrk9iNYid87AVj8VdCbiRDC8ZLH5gpTWfea/ppa0618pFuzUb67d5NK9O7aYO9G9/v3Mqy
        bsGs60DvWdatNtr79zu3s6zblsTOP2Y6b7ck4tJuZXvX5U3pfqbvA5RxQ9qE6oUYBye0WOcg58br
        zk1pnK/p3AY6z3Ju2xI7t7OdtyV23s52vi+x86yc2wfyOn8tLWsxN193fiBN+81CnLezmLf35XWu
        Z/e5dV1br7tuA7tcFnB5XYPaaUvqfO0G2la6UbSLySEmKsU6zzK+lu/9Nai0JIlhwb6tLOOWTM4h
        KS/YNygrHwtKIiYsBXuHpEU31hrQf+7ujN3YndvpiVV//Py3gic358K9nmJhpi+kYPUj986N3NGt
        lnzgi+QsM28OxbO+0VLyfXk9gocbEzP8+lyKvFl93UjJi/5j78GbeGEAjX2JGLxBcIMnLFTgmVLZ
        E7mL6+gDPsvL1ODl2ewGRPstDMfR9A4rtbbSQPK8Hk3H1wJ6Z/xMWU2VZMTroC/cDlLhSRbI+0St
        NDTYKNMAk4kL4Y7DR20QR8mGp/WT5pDsrWmlTC1OL3Cl+EqLDb93K7Rh6PtJj5CjYZVe2ZAdb3IL
        jTclxAZ7iSf5uFwqcS41Ost9ihL4Egxj8CXwaoNq0mfvA/mz95Xp/y9T10/22FxLwEubRma5ecC2
        +jkd6Ox1ozvtxIsm0H6zTK1smEdTzx//iG1/C0rQx+L6bjASY1BeUlql+V2eE6EMhocnJ7lSp6Qt
        ti50eTA7Lib/1vpeYmIJLDvPmkbbEFR86mDhS5JnAHpJNhhKr6bdCYM42dLActov1DK5wAt6s5q3
        PCnXcoQfLVOztjeQv0THEpjouK081i7cz5i8LBE3scLRxlVs3rqHuvp0evbH1GhhFWJXyMssbW3o
        YGlrQ298yUWJpYByCF4RjTYwjTbwoovuVPtZzKADF+FsC+ySGEDY+FhSevl3rdmGsWdipakXhA1P
        qQxcUuxX8YI7q7Amptcmqte/TGeh4oF2IaLIexQ+ZFmvaVR+YYtNc62rmv7B2eHPv+PavUJeXgk/
        E60taK6rLdg07ZZcE0uphluYhltwWqF5wQbx2ddO3elDlOzK0BFqTStMCABVMvar0PH3toNb1p5t
        ggX5bJNVXhSmD8gqr43puI3q+Pl0pB2LSRROPPA2NNuCut0o3bYttLSUta601BtueMBTT93+nm63
        Md1uw7otJsnX2onrRZ+jMLzFHqRl22A3a8DNi2ltg37Dmt2c6kpN02mJRy4Z+txIR+jR1PfvRYC5
        wVNSOj3p9Fzlgu5Juidr7J50MPekg7snD/0HL9B+EpPJ9B5av1boK6jhmzNrgdQtpq+dRu4Ye0P7
        QouljS5QxrCR94VSk2dlpd7AlAP29J3PL/70v90o1K6i8XRR7hUqFvtm0/J9f/mSOkhVGJlex/qq
        iMQapErVw8TUw8Qd4UE4F3MRawt5//gw/z/3P1gM13c6wA7qQNZ306wq6ZiSG7RilvNQBGPQbF6Q
        NvwSvAhnm4pFEa20MK2EnVwXs6DIgfAfn6DD8Ap5+ZtTPo2TqRKFQhWarRJFbsDKV4kOVBRqRgUm
        KHR97Xz6+XM4gi6MV8hrfsApdRXc8DUHC80XMvLKqQ1YpCQgqxBvw/0x5P85k1z9D5pbyTdzuKEh
        r0xM0Z1ssxn1Yg0PzFmmlnziyMGEozFASNpK4kBOwDkZ79yVO+8zuU5ib6KduY9xJCABWaUv/2lS
        juTWpWOZK1G0uutKpSFFugGGFOklxzrpNsqY3fwLXsQHYsM+EDlF9N5CHJJi/Qgu6zn9vLiZDbSj
        6SSeZd2CLqzWNWteZIQUG7KU3grfGyhcJcw9HXrFlRKWx1h7D7vDSAmbfhOOLF8GvHxJLiGTCaGD
        li8DXr4O78LEfpqObn3seL1MXr61JXdJkGxt4W7kZi5Xhr5nQC7SlLA8xsw9E3r3kxLyprUUS2sA
        dT6jAn3FYjx+0hwx/jJDDkrPudKg/IwRchcYub1t+vZECm8K1wQLXROsdWuCwnBaY8+EjoYpIRer
        UuwqE9IH8yhvsPzRNBqDjtVXTSpwrtZhUSjpNmtjh4eClcHSwZXBKnXJaqMZANp4BoAiMT2NizZS
        al+dQ3fP5yd5UvQeuf4X8OZ9hRyzrSqqf9r0o2Ddrt2tZP2BXuWlhKWmMdDRNAa6wnjSchYqiZGu
        SheqDrRQdXAvmS/utMGNO7uFesJKEq40wOwq4DGgoVdzdNv4CZzSi/baLVf2ng3dZqeE5WVmMPba
        EGMpIbOuFKwSX+DZObRkOSf5KoJc/fP48UlEeEWQlwa1fnje+AWwdkuWbe7Z0CVRSlhe4gkTTTxh
        4okn6pvEtSlX7cfQK9XjMzxGJhahdiSiO/HvEIuSWWlQvmdQ9pIg912X3Hu1GvoG7Ta4LqSEUhjD
        Lh2AO4ftsIe6kD3UVRs3MeweXmi/fDo87w17XWjJy7ZQFjMxGIVoQuoXUjAO/uo36CpuRqYwJOQR
        My1TQmxov3UPITt7QaewVNEXEUwEVq0oJQWjtq7Oe8c5oraWyZ8VSdGg61FbU35kaWOKbKqML3Ou
        Bv1uZ6j1e/3uee8SWrzXNFK3nDxXhnr+0UGuelJLrRgE1/gguP7VsHs57B2eY2GQL8TZqZe/lvQj
        8aANhDvBSsuukEsNabqHbYv76NvpvHKYwLtFWNV/gJw3c7IKmcQeIP9gVMikiSE5JyuUIBbLDwuf
        aZPj+TzoYDyrx3D3ORKLrEvQCf8bjSX7U7BjHZJ1yy6WcQRLOJIzoi26DcRkkiOk7bkBhi5y7W+A
        Dk/ATd9ugVd7QF8JTQ2yYAxFFIlgJHJN1ZpG2HQBrlujLRdiqC/kRsJWfe7J5FHIaYG+3XjrDNHD
        aHQD2YNzukpNYMlm39YYwrSIaRHTIkY3/SvILXMF+2VyPCnHnlAu0jPqgfar5/vu5NlGhu5lv9F4
        7Sqh5D346jNXoK99yX0VsAR7kCXYq0oolk9Oh/4oneQYixP/RuM8QgF4wQxTyeFLqaV46hwed7V/
        aIfDodM7+jTsap1u73x2/+h0T7pO97LTxbKsA92ovWntOvD1atdRYVHZEFIzKvm/ncN1Kf235bzL
        2PD4EM8if7Bcm0vEUlNx4TUJlgsSgK5pL47Bzl9IFQQFkdkczEotXLmyMxwAFxYHreowVeNIz5dl
        vjI2c7xUqpJNqWXZVm1QQDr3W1VNurp3EA1iVbqMKkQVX55yS+qG9/Sb1Y2BwnRmb9ix+JwFZUWS
        SkZlVtVYfR0NyKjdqtwk2dCHUjjWQeoBDio5Zw+VHODwWBzpvy05LUQtIpYrP6nIXrkUnlPkb1xN
        PFQZLeRRp/zgh0rPKvKnXtHZrymH1KLy+e2r6NLOBfLlQR2zxa2E+p63NpCKd2+DSz/U1uCw8OdC
        Iu6j8F5EsTeTioTwRoi4N57d8bVauzuxF/vz7SQSQju8FkE82dldEA0XzulTp3ecfHQdeeP+Sk9R
        +NgJp0FiKurzrkahP70L0o/mz6d27kR0nW6hmd+dxG4UO+FjLxiLv5IejGRQwXjpAzOl6cx7TT9t
        zalWPvo4G+K3O29l+wa7Pvjvn7s7Yzd25wNIhnv8/LcCL8SJ0+1qh6fdy1l4wdzNBHlG1jbjk3/W
        TWfd9EZWBi9Qm6X6l+2OuL72hHY8DXzhPkDcv2pSfoqNTZNiqEpVILEoa8npYuXEZUPpKKoX+o7v
        PmlHkRuMH0J/jBl6qy3Kz4hcScXrapPAlJiIpHqZPI3c8ZPWd+/vZ5vDGIoset0Gk0tAT02riqUY
        zcu3DWslnMOietns+t5EhNpQ/Ft4kYv0nW1RQVobrpe12sNlBwfO66lc3bpfsCfiK+Tlr5LS76jm
        NZDhYslVp3OTU2McWTH1D7UIXXVEsChSph2F3uRBRDF2snrdqta1N7ZjK8YSf9ZAqBbCcfek/erO
        4lyCUTgFBeuNluUnH6dwSRIu2VHcl2Ks/cv9HIWPk1sPurBdbVC+KG2euHB15wA2lxw2nrJMgyXX
        Ha1eMn9z/Vj7zQsmvjuGbvQzDaQGZtVZMmtxQVlzwcdKlChMX7bs9VtNuJDbafiqOZ2HjXceQumI
        zySnZoDmVu5vblxDqkikXtGNaTNJciD7dE7WOHek3Oz0S6W9T90ociex+/c8lN/NWRj8Veta3/g0
        vKaA3N4K5xBo/rW9XCB/FsG/Pe0qCMcCu7PPNGieV7+GtXlK6a3uKqPIo6BDKOpHuc6ZR140unF9
        Hz5nfm3Q9CrJVBgqTC6FuXBHt1pn9ijGF1ipk2V6Fr6kSSZFXUzEJDOLmWQGpDJG7uLWJ74XxOGX
        L3mqW39t07zXFNxp3tVOI1ttfk0GqDnuOMAee6yQY/sMUuzIrES8a60skmuHvVN1GUBX/zOqHO+b
        /yV8P8AiXVfpMYUBnFKmvgUKU+/6m3U3zaASctUrzPwkf+GOx7OBoif/F3peLtMcq3WsggmhaMIw
        /j6NQ23o3rp3XgCd/DMNyjfJ3s9NGb0xkrwxspXm2PWF1nsQEfSUYpmaF8sKDbL3tL+ovCmTXWDg
        zI1mm8ZFGHmTGw97jfO6Tfmq834O/zkSxFB1ylSd3nXgjrwwf6W6NxpW8LSbj2e20lxTdH8mW4GO
        RODN9KDAI7Q3m5Z/q/Z+zjxyeaMSSVGivohGT8mhf3TrJpxhL1Fftyn/Fdr7MeDeldqoNOCOoVf7
        x2colJ9m2RMm2vlsD1lYYe41tPu80RBTogNAiQ545H/nHp0GqVGahKT3t3s99aJI5EhcstSGhhvd
        oRUoz7czwOpf0792wrs7b3KjHYvJbf78r0ZrP5P+dZ79tazUqUP3zo1mz0KTD3zxpJ2LRO8gRX2r
        JRpCVXs6VbGcRss4+KBdJg1/1Bb1g7Vh5HpB8scH6NXWN9tDbEN8nifHZy2aBj9qQRgI7UlAmS7W
        tZLH02zUX3vf1SberIR9fCNmH/5/bqxNxLyqgeZNNHF3Hz9hiRRydypvRH03oZn/mA+r3us2b63O
        n8PQT//xxfUnYm3nr4iw0SlTkEshxhNttswHsYeVAn/VRGYg5+8C8hjOyaQGX0N3xpeh3F+9irTZ
        lqt5kLovU8vkovclUcbP4fhJc4PJI+izXdNIKk9QptIZlcQFL4xv0I3hK+13ShXlKKVezbbKAXAA
        HAAHwAFwABwAB8ABcAAcAAfAAXAAHAAHwAFwABwAB8ABcAAcAAfAAXAAHAAHwAFwABwAB8ABcAAc
        AAfAAXAAHAAHwAFwABwAB8ABcAAcAAfAAXAAHAAHwAFwABwAB8ABcAAcAAfAAXAAHAAHwAFwABwA
        B8ABcAAcAAfAAXAAHAAHwAFwABwAB8ABcAAcAAfAAXAAHAAHwAFwABwAB8ABcAAcAAfAAXAAHAAH
        wAFwABwAB8ABcAAcAAfAAXAAHAAHwAFwABwAB8ABcAAcAAfAAXAAHAAHwAFwABwAB8ABcAAcAAfA
        AXAAHAAHwAFwABwAB8ABcAAcAAfAAXAAHAAH0OgB/LkYxH0U3oso9mYD+Z+dyY0QcW+886OxuxN7
        sT9jqBPe3XmTG20wuhHjafLR7oJsuOD31OkdJx9dR964v9JXFD52wmmQ/KDeOtB3d0ahP70L0o8O
        ElZ3xm7szuFLSI+f//4OqpmR7OaCcXe5y19nPzQfdBx5wXX6z51j92knIRRfvohR7D2Ib5GBcKtg
        MhYYlzO6ytg8fMTAXNBVymYi3mEkUGafqStj+Sy8g5hd0FXKJo7sMnVlLDsiIXkQY4Thr7TVrQTe
        CFsJ5nTYxrX+dxecp//U1/5khiTv1nd8OOyugPCU/G/v7m5vPH4TjZWftNoHlvV9zhZkb3GHSckf
        01ZLjENtIEah1gmfwjhBFBGZ9Q3fZGYjLq/+eSx8X+t48ZN27ka3EIdrGuXn7u0vKIFyJLDjBWMR
        aUfThFUtsbwm98kPhhE0xW+3VSOHg/iDdjX2fKH9Gj6512KKsbm2GWWxfrJ45kZ++Kj9NA2S3wkD
        7Shyb8WdCKBN/822amTxeBrcuVFy4tBOkqPIOHoC+VzfjtJYP2n8WUwmfrK8nbi+P9EuPD/5B7Te
        vNFQjRz2wyjWDv3ZOnw1wxTicE2jOkqg8f15NqqRQBuTQJvWYbOtw/cugbQOKYt1kUVah5TG+kgj
        rcOqJdD8/jyb1UhgG5PAdlPtriat1pRD1XJYrd3VjLWaUqhaCqvb6ZpxkqcEqpbAqm3+Jp3n1Usj
        ckdcjTTuY9K4T+twG6zD9y6HtA4phdVLIa1DSmC1EkjrsE7SCNwR29VI4wEmjQfvx6+3zf7l9y6H
        zXjhsP3evPcuh/W2D7f9ZcN7l75m+JLfz50NcF/crkYeP2Ly+JHW4TZYh+9dDmkdUg7rIIe0Dil9
        1UkfrcN6ySNwX7xfiTzaLUgeE7It9ixv84vX9y55TfChvAdv8nuXwyZForwfn957l8r6v7R5D+8c
        gBvjg2qkUMekUKd12Ezr8L1LHq1DymEd5JDWIaWyflJJ67AWOZWAo4DeqkYOTUwOze3fpbc63+G7
        l8AmvW7Y5vMKJbEZnj3uy+9BFpt0atn6PLBI6s1qcm/aWO5N26KV2Ggr8d1LIK1ESmI9JJFWImWx
        LrJIK7FG0gik4NSrycFpYzk4bXubfc3vwddHGax3bMD7eZVNSay/h+8d1Ex591LYjJi99/PuQQeu
        j/Vq8nLaWF5Ou00rseFW4ruXQVqJlMR6SCKtREph9VJIK7FmEglcH+vV5Oe0sfyc9lbny976u+x3
        L3/NWBHfkaX47iWySS8g3sUp+t1LZBNehW31WxzgClmvJlOnjWXqtA+22Up8F29w3r0M1v8G5x2d
        m9+9NDZhT35Hp5Z3L4/19rS8i3MKcBjQq8nE1MYyMbXfUX6wrY5iefeS2IzYga2/3X73ctiM2+2t
        vrt59zLYpPvsd/AGAjgO6NVkZGpjGZnaW50p8R3d4bx7SWzCHc67uNt+95JY/7vtrbYR3738Nenm
        5l3cJQIldvSP1UikgUmksc332Vt9e/juZa8Zt4fv4Kz87iWxSXc378jb/O7lshn32tvuXzGAC2Sj
        muydbSx7Z9vc5rvE7d+hKYH1Pqe8n9tsSmIz9uT3cHtDWaz/ffb7Oa0YwBWyUU32zjaWvbP9LjLJ
        bvOdImWwSR6Wbfb1URKb8Oph629u3r0UNulm+z28wTGAi2OjmgyebSyDZ3vr88hutYX47uWvSRYi
        V8T3IJHNODe/ozvudy+R9fa2NNzfJ1duZLJPJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASR
        IBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJI
        EAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEk
        iASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSAS
        RIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJ
        IkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgE
        kSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSC
        SBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJB
        JIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEg
        EkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQ
        CSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSI
        BJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJE
        gkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAki
        QSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASR
        IBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJI
        EAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEk
        iASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSAS
        RIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJ
        IkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgE
        kSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSC
        SBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJB
        JIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEg
        EkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQ
        CSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSI
        BJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJE
        gkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAki
        QSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASR
        IBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJI
        EAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEk
        iASRIBJEgkgQCSJBJIgEkSASRIJIEAkiQSSIBJEgEkSCSBAJIkEkiASRIBJEgkhIQuLPBRr3UXgv
        otibIfI/O5MbIeLeeOdHc3cn9mJ/Nr5OeHfnTW60jj/9PEkGOqcZLsZ+6vSOk4+uI2/cX+koCh87
        4TRIfkxvtT7u7oxCf3oXPH90kHC2M3Zjdz4LCe3x89/fmZydWPwVfx3G7ltzMuz+3+HKnPyfndlP
        LnX56+yH5kOOIy+4Tv+5k4w9oRNfvohR7D2Ib1C9KSaqWRwK9067dO8EwukScWUMn03v3EA7vUD4
        /UpbGbt9330SY82NtfhGaEP3sw8hvbZZZYO4cKNbESN8P1NWxmon9MNphLD6TFkZq+fuJNYGwp2E
        AcLvCnllTDtiFEZj7Uh8CSOhDUY3YjzFRPqtlpUN5cSLEkR/Fy4kLsvU1YrMcL6VohKTUle4dgTu
        tYi0gReMBLaErDSoUjySf01A2ViQVryWxG6UEOGLyTN9dWyHCRuu1nEjAfK92qBC4QjGIppoF+5Y
        aEm3mJRk21Rn9bmfIXtvRpZh8q3B+e7k5gmCIaXE+j0WX0QwEdqnGXa+FwjIpF7XCjuvIeiFM7ih
        heGZ8s2jE2RChlGsHfrJSLQr+JfXNJJ44sOWpOga3KbmhBv92P+jn1jd/Y/Iz72Q1vQwXcIXpUqd
        NLW783wf5OOFdCMIfhaTSdKNduL6frJs4z//RsOSZ/BCjL3pHWRypZRUwVqpoGL5e6Pxk4B+Y06m
        oEdpy8WXcBqMo6c7AZ2ul6k3mrTjaXDnRlH4mJh4eRhY365kiRvcJRKDcJsScsGo1YIhWfakqeJD
        +JQc6afY4rVEvJksxx+0q7HnC+3XPD+/thl3bipiZbInTQ1H4VMYY3vxC+lGMDh/TFstMQ61gRiF
        Wgf/+TcacjekEtZG+rbcfP4cubcCtB++0m40YWdu5Cc2yE/TIPmxMNCOcrDwdltee3HRqFwGpanl
        fRRO7hMuQsyiWCHfCJjO3HuhHU3jWGj9fFy83ZaGNdWzBlIoTT19N7qFmEkJNwLj6p/Hwve1jhc/
        aefoD69pRLOaKliB1G30fpZf1PhxM7/g5HByODmcHH7ByeHk8AtODieHk8PJ4RecHE4Ov+DkcHI4
        OZwcfsHJ4eTwC04OJ4eTw8nhF5wcTg6/4ORwcjg5nBx+wcnh5PALTg4nh5PDyeEXnBxODr/g5HBy
        ODmcHH7ByeHk8AtODieHk8PJ4RecHE4Ov+DkcHI4OZwcfsHJ4eTwC04Ov+DkcHL4BSeHk8MvODn8
        gpPDyeEXnBxODr/g5PALTg4nh19wcjg5/IKTwy84OZwcfsHJ4eTwC04Ov+DkcHL4BSeHk8MvODn8
        gpPDyeEXnBxODr/g5PALTg4nh19wcjg5/IKTwy84OZwcfsHJ4eTwC04Ov+DkcHL4BSeHk8MvODn8
        gpPDyeEXnBxODr/g5PALTg4nh19wcjg5/IKTwy84OZwcfsHJ4eTwC04Ov+DkcHL4BSeHk8MvODn8
        gpPDyeEXnBxODoHj5PALTg4nh19wcjg5BI6Twy84OZwcfsHJ4eQQOE4Ov+DkcHL4BSeHk0PgODn8
        gpPDyeEXnBxODoHj5PALTg4nh19wcjg5BI6Twy84OZwcfsHJ4eQQOE4Ov+DkcHL4BSeHk0PgODn8
        gpPDyeEXnBxODvHh5PALTg4nh19wcjg5xIeTwy84OZwcfsHJ4eQQH04Ov+DkcHL4xf/f3rk2t22k
        6/avdOl8mDmVICVRtyRVp2rrYllO7FjbUuI9M5lyNckWCRMEaFxEU1P7vx/cKBGU7LxUkxBBr5qp
        GdtPd5Nci2g2gEY3cpADH+QQIAc5BMhBDnyQQ4Ac5BAgBznwQQ4BcpBDgBzkwAc5BMhBDgFykAMf
        5BAgBzkEyEEOfJBDgBzkECAHOfBBDgFykEOAHOTABzkEyEEOAXKQAx/kECAHOQTIQQ58kEOAHOQQ
        IAc58EEOAXKQQ4Ac5MAHOQTIQQ4BcpADH+QQIAc5BMhBDnyQQ4Ac5BAgBznIQQ4BcpBDgBzkIAc5
        BMhBDgFykIMc5BAgBzkEyEEOcpBDgBzkECAHOchBDgFykEOAHOQgBzkEyEEOAXKQgxzkECAHOQTI
        QQ5ykEOAHOQQIAc5yEEOAXKQQ4Ac5CAHOQTIQQ4BcpCDHOQQIAc5BMhBDnKQQ4Ac5BAgBznIQQ4B
        cpBDgBwC5CCHADnIIUAOAXKQQ4Ac5BAghwA5yCFADnIIkEOAHOQQIAc5BMghQA5yCJCDHALkECAH
        OQTIQQ4BcgiQgxwC5CCHADkEyEEOAXKQQ4AcAuQghwA5yCFADgFykEOAHOQQIIcAOcghQA5yCJBD
        gBzkECAHOQTIIUAOcgiQgxwC5BAgBzkEyEEO4JBDgBzkECAHOYBDDgFykEOAHOQADjkEyEEOAXKQ
        AzjkECAHOQTIQQ7gkEOAHOQQIAc5gEMOAXKQQ4Ac5AAOOQTIQQ4BcpADOOQQIAc5BMhBDnyQQ4Ac
        5BAgBznwQQ4BcpBDgBzkwAc5BMhBDgFykAMf5BAgBzkEyEEOfJBDgBzkECAHOfBBDgFykEOAHOTA
        BzkEyEEOAXKQAx/kECAHOQTIQQ58kEOAHOQQIAc58EEOAXKQQ4Ac5MAHOQTIQQ4BcpADH+QQIAc5
        BMhBDnyQQ4Ac5BAgBznwQQ4BcpBDgBzkwAc5BMhBDgFykAMf5BAgBzkEyEEOfJBDgBzkECAHOchB
        DgFykEOAHOQgBzkEyEEOAXKQgxzkECAHOQTIQQ5ykEOAHOQQIAc5yEEOAXKQQ4Ac5CAHOQTIQQ4B
        cpCDHOQQIAc5BMhBDnKQQ4Ac5BAgBznIQQ4BcpBDgBzkIAc5BMhBDgFykIMc5BAgBzkEyEEOcpBD
        gBzkECAHOchBDgFykEOAHALkIIcAOcghQA4BcpBDgBzkECCHADnIIUAOcgiQQ4Ac5BAgBzkEyCFA
        DnIIkIMcAuQQIAc5BMhBDgFyCJCDHALkIIcAOQTIQQ4BcpBDgBwC5CCHADnIIUAOAXKQQ4Ac5BAg
        hwA5yCFADnIIkEOAHOQQIAc5BMghQA5yCJCDHALkECAHOQTIQQ7gkEOAHOQQIAc5gEMOAXKQQ4Ac
        5AAOOQTIQQ4BcpADOOQQIAc5BMhBDuCQQ4Ac5BAgBzmAQw4BcpBDgBzkAA45BMhBDgFykAM45BAg
        BzkEyEEOfJBDgBzkECAHOfBBDgFykEOAHOTABzkEyEEOAXKQAx/kECAHOQTIQQ58kEOAHOQQIAc5
        8EEOAXKQQ4Ac5MAHOQTIQQ4BcpADH+QQIAc5BMhBDnyQQ4Ac5BAgBznwQQ4BcpBDgBzkwAc5BMhB
        DgFykAMf5BAgBzkEyEEOfJBDgBzkECAHOfBBDgFykEOAHOTABzkEyEEOAXKQAx/kECAHOQTIQQ58
        kEOAHOQQIAc5yEEOAXKQQ4Ac5CAHOQTIQQ4BcpCDHOQQIAc5BMhBDnKQQ4Ac5BAgBznIQQ4BcpBD
        gBzkIAc5BMhBDgFykIMc5BAgBzkEyEEOcpBDgBzkECAHOchBDgFykEOAHOQgBzkEyEEOAXKQgxzk
        ECAHOQTIQQ5ykEOAHOQQIAc5yEEOAXKQQ4AcAuQghwA5yCFADgFykEOAHOQQIIcAOcghQA5yCJBD
        gBzkECAHOQTIIUAOcgiQgxwC5BAgBzkEyEEOAXIIkIMcAuQghwA5BMhBDgFykEOAHALkIIcAOcgh
        QA4BcpBDgBzkECCHADnIIUAOcgiQQ4Ac5BAgBzkEyCFADnIIkIMcAuQQIAc5BMhBDuCQQ4Ac5BAg
        BzmAQw4BcpBDgBzkAA45BMhBDgFykAM45BAgBzkEyEEO4JBDgBzkECAHOYBDDgFykEOAHOQADjkE
        yEEOAXKQAzjkECAHOQTIQQ58kEOAHOQQIAc58EEOAXKQQ4Ac5MAHOQTIQQ4BcpADH+QQIAc5BMhB
        DnyQQ4Ac5BAgBznwQQ4BcpBDgBzkwAc5BMhBDgFykAMf5BAgBzkEyEEOfJBDgBzkECAHOfBBDgFy
        kEOAHOTABzkEyEEOAXKQAx/kECAHOQTIQQ58kEOAHOQQIAc58EEOAXKQQ4Ccb1HOvwtBozAYmTB2
        M0n/2Yr6xsSvuls/732/FbuxZ7Z+3joJhkM36qvLWPtd1+9FW98X5a4moyx/+e7VafpPvdDtXlQa
        C4PxSZD46QvubG//9P1WJ/CSoX/3T+m72+rqWOdfjrTs6fTPf/Gd2YrN5/j+o3y/5SfDtgln8uJ9
        Xb34n6v0fY10nNb303/4r63sJWea/CN7ofxjx2H6wcq/bp26N27kBv5WWtpcX5tO7N6Yvyz7JdYr
        f7tXRg8lb7Uo92xv873kPb5/xjf4WvIGXz/jG7zoxJK3mBd7tjf58ljyHrNSz/cWL0Rv8eIZ3+K7
        S8lbzEo931s8Er3Fo2fuGdXLUHeNtH+clpYNXiTv4UT7E9lPybTkF3+0JS93rkMvGKtfEj99qcBX
        x6EemKERvYEv113wLRUey79uP/rKc0We7QW+9J377fc3xy/eVb51P2xvb3/xi7fyj1xV5Uh8Opss
        bj08nIgO7Ab3J+/+TLa3TTdQl6YTqJNgEsTpJ5B0/I9XpCehJ6En+RZ7krd/OzWep07ceKJe63Ag
        6kUeqUQPQg9CD/II4jOJh7MG9yAnrt81oTpO0qNAXYRBNEpfMwhFHcmX69Kf0J/QnzyCWHQh73iZ
        /clrPZCdXJQFrT7eaeIPdRgGY3UWJH43nAivkjxej16EXoReZC3Oa2rtRX41UeSlA4sz7XmReuN6
        6V9EL/6FivQj9CP0I9/eaOQiCGN15GXnKG+zw0D0wo9Uov+g/6D/eASx6G71UWP7j8v4B/W263pG
        /RFMdM8ksh7k0Wr0IfQh9CGPDS++Ew1Cvttan8mvi3/jmTQMN7jBDW5wgxvc4AY3uMENbnCDG9zg
        Bje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3
        uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jB
        DW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1u
        cIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCD
        G9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc
        4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAG
        N7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4
        wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMEN
        bnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5w
        gxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb
        3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zg
        Bje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3
        uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jB
        DW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1u
        cIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCD
        G9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc
        4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAG
        N7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4
        wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMEN
        bnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5w
        gxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb
        3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zg
        Bje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3
        uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jB
        DW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1u
        cIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCD
        G9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc
        4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAG
        N7jBDW5wgxvc4AY3uMENbnCDG9zgBje4wQ1ucIMb3OAGN7jBDW5wgxvc1pXbvwt2ozAYmTB2M37/
        2Yr6xsSvuls/73+/Fbuxl32Ek2A4dKO+uvD0xIRR+lnyUlfFB3z57tVp+k+90O1eVJoKg/FJkPjp
        y+20Wjvfb3UCLxn60386TN/bVlfHOreWlj2d/vkvZG7F5nN8/0G+/xL4qxf/c1XB/l9b2UvONPlH
        9kL5h45D1++Vf91KP31azlxfm07s3pivlPrid2HVb/E3PTSSN1mUe7a3eWX0UPI2i3LP9jbT73VH
        hLMs+Gxv9Kgnept5sWd7k+90nP4tkrzRu6LPeCDFSag9dRFEsuNppvizvelzdWJcL/0HyVueKfx8
        B9gib/hiDd7w6SJv+HQN3vDJ60Xe8WzpZ3vLx6HRg7gfBkmvLzr45io83+H39kxd6LgvOvruyj7b
        281aMqGS/hZXij/bm37vZnGkfvcjt+cb0YjsYZ1ne/uvdRSrS6OjwP9bpK5C44s+waPVnu1DvHGj
        yETqt/Rlyjcl+QyP1ZKdpEneU1uHXjA2zqe9geTNVIp/8VxINKpJokgdF82JhjaV8lYvHWTiRD3k
        tKTVy11etCSvlRdb8IWKb2j51939R19lvozVZ7lQR9/JxhxZOUtsMmpbz3zev/4Xa0T9QHomNhgG
        Qei0vETUE1QrWKl+maSH9rQ9yYvPVWhWb7Ar+17v2vUGrZ/+ujdIy1j2BsfC3uCY3qBRvUH6l65n
        nGFPNMyqFLfS/JvpquOiNdHlg9niTeoFTs9FJ8Lnln3AgaAPOLD7JL+8UcfqRB1LPs992fWEN3d6
        LDqH5kWmF0lFV1K3Nr7v7Oi439FhnPaGoj6sWt5KwZkXTLrqpGxQdHFirkazRlL7sjHBPiMpRlLP
        1RsEoedGkfMp6Yg6g9nidt1x26iTojVRxzxbvEm9QEv049Y6try2si24trJt90n2r9KDu/iv5CNV
        iq8nwiUPEERDHRE7a2S1fBZGVNNO8UaHYdJ2tdPeH8m60WoNKw2ver7uuEHaPU4bFfVuj1Zr1vhq
        RzZS2LEcXx0KxleHXLdmfPUIx14QdKORMV2n096TgJ+rYHfdOtTdiXo5bVF05Xq+SpN6hHeyHuGd
        dY8guJPVsr+TJewQrKHJmNEfLKM/6GvPC0Ltd51RciABP1fB7sKkGZuJOp+2KLpKOV+lUf3Bmeir
        fbb+V7HTk6mj/FxKeOY1Lbye+Djv4rxrKX3pOA7NxDH+tawnnSluJeAkCWM3SnvFvEHRBMy5Gk3q
        RXdFnc7ucSPuBZ4scC/wZAn3AlcGj3uB9KD2PWiYRAPtjEeBqAOdKW2F/73uGnWetyaa5ztbvEk9
        52vRAOq15fhztyW49t+yHH++KIaUogNnpvB64ps7zkVDw6NvY2hI7ynnMAjG2uvc6oHTOhTdPZ2r
        YCUhPSVXv07bEz2ZUq3QpH50RzQo2GnACPT8RX5iLhuCzhReT3zP0o/WMwptyOWCDelJPfdWh6Hu
        ace0RFdF5yrYnRUG+lPyZ7K9bbq+eu3e5n/cyVsXnSh+rXqz7p7syu4E2M783xX0s7uNma/G/ZM6
        e4qh66cH1lg7E0806qmWtxxxhUkcqDdli7Ix11yVJvUHJ6LTr5Oz9Z+9enpZzOsXdQkzhdcT38Ze
        lGvIefim9KRB6EZ9t2ecwcEnUVdarWAl4R95tzhtUPLq8zWaNbLak40R9tZ/FvCF7Nz1wv7uM+Oq
        GnuDQA/6SRjFTr9zKzouKuXt7gYYv2s8T70tmxTdEnhQp1Ejq9eyRXssR1Y/CkZWPzbmPGsJ0OgP
        xLRHejTSng67gfM5+CghP1/D7taPHupQXdw1KVtMZ75Oo/oE0bd7/c+1zn9NT56OvlOizzNTeB3h
        Pc814XpOg+pBZnveuCG9aZpcm9B3hjeitWsqxe36UROlsXpXNCjqRedqNOqJoEvRoy2XlmdZguvX
        u7uNm6m2MnjMVONq1RJ60CwOnPZBS9aDzhS3W/HH7Wg/yDrEvEXRqj/zVZr1VOWB7PnAg/WfbXGh
        TmUnp6c8U9mkviDoaKe154k6gruyVoJ/99xskdNTozyt3qVtSl77kUrN6gn2ZN/qZly1Zv2aTewL
        ok7Q67l+5CRaNHulWt7uDNp0XE9dlg2KTqfnajTrHlZLdj+m1YRnq7mHtYmrgiZRnF0DdowrWqW3
        Wt7uXND4braYynHZpOjU8EGdJvUHF2EQjdKXER1Id2WteoYdQc+wY331em9feOV6b/+bPmxrmBWs
        O33td4zT2R2LJgVXytv9tgeeUa/L9kQ/7dUKHMnPPwP4YFsd7Mt+58uiHM2rvKNsPK+vh87HSHY7
        eba41TfhKsjWNlMXRYOi7enmanA0P//RfCg/mg85mld+NE+y37mJowPReoezpa2+By88V/0jb0zy
        srOlOYaf/dlHxtbrc/zq0cgzPR3GfcfvfJZYma+xhJUJj+6alC9NOFvH6i0MXc8THtR3RZtxZ62W
        32PurG3iFTQTDs3HwBnu3YguoM0Wt9xtr50/N/uTr46LRmV77j2s1aw+oa4nQ1p7gj5hj2du6RUe
        3QEmbAd+ejLsfNoNZVvGVCosZ3XzaZsLrW1+X6lZ/UJNz97WMOo/vSxmJ0qfvT3h2Vuevf0GetTu
        2O0MnMPrSNihzpS3OwsPPM+Nsp4xb1F0Pj5fpWnnXfXsE8E8JsZYT6Ztok9JStlz9j+KlpKrlrf7
        sSzOoSIdqhdlq6Jfz8eqNWyUVc9zuLXsH1PTjCaewq2zV7g2vu8Og9A4B55o+t1cBct10XzdV2fT
        FmVroc1VaVZ/sDl79eWLGJ3Kluu9L9uEXfo45+Kc66l9aTQwTtA2wo70rrQV/j9M6Gc9Ytqa5HUr
        xZt2nlXP8yL1PDl2IhtPnXCW1aTd+HQ3ak+cvVA0a2W2tN2vcRJ3+upl3pzoF7lSvmm9QD27ntfx
        FD69wIb2An4cTpzR9SdZL3Bfehm7Rr3M21tg06hphab1Ay3Zd7q1/ruf1HZ1hX6g3n4guQmNTpzo
        80DWE8yWt5vAUFw8HU7So7toVDSh4ZFaTZvvUtMOvZu0ugSzXerdVTIdfJs4diaTsWxbydny9tcK
        zsv2xFcL7is0qy+oaXe0Gq627hcb9XwnvDlbKc4OaeyQtrlP8AY35mMwcQ73RPMGK8XtzrU8PVGv
        i+ZEp1qV8g0bU9Wzy3kNq0mfv8gXgxXvjjYt3IhdztkdjV70iU8fhp0kHV9+HopWOJotbWc56QzU
        27w1ke7Z4k07K61p57NazkqPZGelR5yVNmv1hOBT4vqOP0yEyyfMlF/StaqL4k9Fy4tdsJqr2rRr
        2buy67K7jXhKi2vZm7g+8sTZGw5kayOXRZfyXNar4hHMnex/r3fMrfNOtjbD1+s3q384PRfd1T9f
        /97hlzf5XEDpuvNl2fWEx7rznHvZry/bd0PtG2dPdouwUnwZu81eFg0usNnsXY2GjbFq2bujjqtY
        5QayRwtsNnvE3h3Mvd7kXvRWt3U3iBzdEXUp1fJWCt7osJNE6rJsUfLqD6o0qyfdER1BO8cNWDEs
        v1Eqvx9wvIz7ASvDx/0AetOl9Kax+WjSMZ7z8VB0V7VSfFlPCl8VjS74oPBdrabdH6hp74Ma9udk
        laYN7RWSsJue9sXpcd4WLbBcLW+3mqOORunR/XvZomgxx/kqDVs5oI7demvYCeX81/T880i8WW9Z
        lr162at3Y/vRsetHnu4ax9yKFsGslrdScOYFk656XzYoefH5Gs3qRXdF37nd4/W/5rd/lfaM2Yxe
        0fzf+8Lrie8ZZsw25RSS89RF9u/xu/o2CV3nIJHN/61WWMqOXK/TNos7zFnDi+zLNV+zWX3rM+wh
        UMP96dNLtb8vvLGyzx4CKz6+Xb/76caNYmcvkm3QVa1gN/9kYNTraXuiCSfVChzN67CLwO62agl3
        9SmLckSv8Ii+0em3VfudIHHGbdE1z/kado+zJR31x12Doejb/rAOR/Y6zDI93FeH28L9uoqiHNkr
        PLJvdTsMxtHAdQYT0UymuQpL2Cn7n9MW5Vtlz1ThqF6Ltfz3t6Wjb47oFe/gFfV7YXBjnF4oWq+5
        Wt5ulnDS7aqjsj3RVOFqBasXvw4SvxtOhkb0BMps6SY8ZVvHPZ98oszpIrNqTnnKllk1m773mfs5
        W+xRdvt6prDdGU/g+65Rx1lzorOdSvkm9qP1rPpSxzlOtgDBAt3o0RJ60c1a74VedAN70VD73ZvA
        6zq9Q1HHMldhCTsWHE9blO9YMFOliX1qbWttCkanu/sNWb+A55Pr3fHM84KxnjjX3li249lsecsn
        6Tx1UjYne45utnwjz1XrWmVzk3Y2YrZyrfud6Sj29MA4Jhatwl0tb7fKphv2XE+9KFsUrbM5X6WJ
        vUIdc5Z3dwQjhJ3l7G303SKbG30bU3B5vvbbPOtKP3wYOde3omWKZgrb/WAGUScw6tWN8M5atXwz
        z7MOZOcMB+t/F4C9TTayJxi4Xjt0u8bxh6KnF6rl7X6XzdhM1K9lg6If57kazTzXqmftyDpGVjwb
        urEz8a9D47tpCad3LZuqO1fD8vnQfB5921Ovi2bzv/4o21P2K5Wb2V/syb75e+xGT3/xTP3FMEi/
        7LoX+M44Ft1GmauwlJUl3xRt5gtD7vqLrCk5X7OZ5xo7snHzThPWnDgS9hPWVwQ426i5n4iTax06
        h+NQ2E3MlLe79JOExiuO9Tg/0HXaruhy0OMVm9hH1PT8dA09xOmlOllgv/qTJexXX9PT01zT5Zru
        kzj4Ju6bsBPEsXPQEc3vmK9hN9XMRGmsfrtrUzTz7GGlZo696lnvf1cwS3F3rzHnaIy9at0VaKCv
        g9BpDUSTWmZLL+FZrrd5c/IHuablG3nfXDTp9uRs/Z+3/uVNOnI6kd34uS+7nvBY3Z8x1hJ2Vusm
        vnbiT59lO6vdl7bC/7vnRiZSb9P2im1PRM+cPFarmaOrPdk4Ya8Royt2U9rA3ZR0109HS3s3orOe
        2dLLeBrsXd7eAo+DTSs0sTdoiQ6g1vH6z1Q+vVSn2frz0nmJ08LriY+rWIywltGTBhMn0qIFqe+K
        2t0oNn6x3rzK152/3ouLvzrvZDuBf71+I8db9eysVM9dgtNsDWpxB3vMzkr0r5u9s1IcBknXGe8F
        on2VZkpb4f8t8LSvLvPmJC9cLd/Ms9Z92RnYvuVZa0tw1trirJWz1ocb/eiBHrq+cbz2tWhjoEp5
        21GXuiqbE46yZso38q7Aa9GF7deNmMVZT2+wBGT0BvL9gPyuCfuu5zm9jmjFx7kKdneafrj6Qf0+
        bVB0v2muRhP7hHp2XtwV3Cnc3V3OHrbfLbKJ7XfN2HmRcy3OtZ7Wo46ifhI6waHoQtJsabtzLdNV
        v+eNic60Zko38/mYevZarGcto1PZyOqUp2Ma1A9MtG9uneGN6HicKWy3N5gJh/mV6K6v/lFsS1PM
        AjC3oo3Cvla9if3E6bloaHLeoF2uv1tom+vv1hUga0ky3lrOCudh6Oqedj7fdEQLnM8Wt/s5TdrF
        TT9fHRWNin5eH6nVxJ51M/cuuFC70o2G2GVoxWvEpkdqenT4TjvqiZaIrZS3m2FVbuinw0Ad580W
        /yA6wr5SmeN8XVbl3r8S7lFSFuRIX+Wqr33tXQd+7HRaoiXCquXthrc69I3nqZOySdFg90Edjut1
        +f3+5Y062BZuKXZflqN7hUd3P0h/mWNn8ll0BWK2tN1qQq6nzvPGRMsHzZTmaBYdzYIZKC3rGSj7
        wtE4u/iues9PtzMw4cQJZZNGKsXtpgN4Zqj+KJoTTQyolOdYFh3LglUDW9arBh4IN/o84Bd51bss
        +O6t9pzOYCTbZGGmuNV34EX2bGKgTnRxUyFrVfIGHq1m9UZugonumUS2IvFM4Sasw1PDM0znv2Z3
        F46+k924nC3diLV4arp+X88tj2YsSb8pPWvQbps4dtybRNSzzha3EnBlwtD4HaNOiiYlr/6wTvP6
        1LqeEm/9KOhVf2S+PaOtBxy77nAYdAbOZ190f7JSfCnXNk+LFhe5tHlXpXk9Qm27WtVyN5KVkzez
        TwjSb0l6kOtAdAJUKW65+4LvT9Rp0Z5s84VKhSb2B5s0U5T+YEP7gzDU6VDc+eh/lnUIs+Xtzg+T
        MHaj9AgvWhSdLc5XaeB5Qz2rHdQwk+GXN/ljNafCO55lWVY7YLW+Td0ztNPXN+bW+XwgugZTKW4l
        4G0n1jduoF50+sWMrxvZpPvH6zVxpFXPnjXsJ8w468l3dP04f9JG397I7unOlrf7nQ70p2T6bM1Z
        uauE2fFlfcTXajfxqm1Nq6TUsrYnO2RuYk8R6rFnJs7BZ9EoolLcbqxodKLOiuZEw8ZK+eb1BfU8
        oVfH1Zl8LfRj2cDhvmwTns7jTIwzsSdw6GVPv0Sxvk2cg57outZ8DbvZRmmnPB0yvZw2XOzlJZp1
        9LXqzetnX4u2WHh9tv7re56/yCYTLfAk9NFSnoReGUCehKa/Xc6TFonbDdph4LQOZM9aVMpbjlp9
        N9tT9bxsUjZyna/TxDPZluysrLX++/4w/2gzd1/V3a4JfceVzTWoFLecf+QZ9aZoTjb5aLZ8E69/
        78qu5e42YeZRbXsxcwW81t7AhKE7NtnynX3RfgtzFeyeyUwi9WbanuixzGqFJo4P6tmffVfwBNfu
        DnuE0ic8ut96FKVfk55z8zGR7c8+W97yuYVud6LelA3Knlqo1mhen1DPTqF1rAle7v55vMBOocfs
        FMoV783djT24CWJ/4oyuRR1ppbjdNdHA89xI/VY0KLouOlejgedboq7g3dn6P/l1d416oQva64qP
        69n0psvZFdB0tNc1Tnsk2j2qUtxuVBoUqyDvROpd0ahoZPpIrQaOTlfzvHjte1NkKyBnm6dKV0su
        yq7/o/b0p/SnT90F0Hjjie/cjNqiXQBnStvhHwaRusxbE4mYLd7EK34HsmtXB01Ys4m5rZu4A2Df
        hK5OvNjp7oru1M9VsJ0pEOTDJBOrq+KBl5+KxoVzBr5Yu3l9RU07gdWwV2i2xtNCC0ItYz2ounYC
        Yz0o1oN6Yk/rel6+DOZEtAtQpbjlOg9jM1FXRXuydR4qFRp43lrLTqs1rQNV131W9lqtdQ3dIAj7
        romceLIvOzRmy9t1yMGkq/4o2xN1ztUKTTwP25WdU+zyNDLnYc/SH4z7buwFY6cVDyXYK8Wt9wp9
        X7Qm3Sz0rnjzeoKW6OBpNeAsq1y/5WSBtV5O1hUe8y24om2/91/bM1m3aJzBWHT9aK7CctbcPZo2
        utCquzO1mtenPsMeBYInuFvW6+vtCfco2GOPglU/O3x97Wa7+fVk23pWy9uvwPCybE+8BMN9BY7m
        9VgZ7/RS7YoO57Igx/MKj2fX7/SzBVJuh6JlZyvF7S5xae/G9dWrokHR5a65GhzPa7Mb2LZw1867
        ohzTKzymB0kYtLVvnPGtaM5DtbzVd+EfSRyoX8v2JK89V4Fjej2eOf/ljdrbF17O2GOPvxWfTQ8G
        JnRur0WzbWcKW30D3uuuUX9oXx1lDUpeeb6G1ct3gkkQy26J3BVd+/m1dZwrP8ezX42YusCVyG/x
        SmRbex19q0Ontyda6axa3m7uVTENrhMHoTpOmy0eQkjbFs3F+nLlZvWrte0EVsMKZ9zv3cw+InCj
        GxPGzv4n0TlLtbzd4nVJRx2XzYmWsauUb1pPUNPq0jU8xcQM/M3cJzTxRmY0yk6gjOj2xlwFuwd/
        g6gTGHUybVL0GPCDOs3qE+ram2LD1uFhba5adwHTbd9MnGFH9F2dLW03Ngh83zXqNG9PNDioVmhY
        T1DLqhF19AOnl+pMnaoj4S3OsmwT1ozYoMsj9TzUw1WYsk8Mk+Ewu23cF/UoleJ2B0YSReq0aE50
        iFTKN6sHrempxRrOrso5smcLzKc9a8gzi1zFpv98yt6Jg3EQxn0ncV3Z5omz5e2OxR+uflAvyvZE
        B2S1QtOuUdWzLmxNTyexLuxG7oHmuX4cXF87Q9kcjWp5uyeUAk/76qxsUPSQ0lyNZvUHu6Kfud3j
        9V8TNlueUPqM0n3Z9YTHyluMq5bTkyYf3UgPtHPoiiZXVcvbHY86zKY+npUtig7L+SpNG1vVsydP
        HXtKMrba0B7By3YUbBvjuPuiY7Ja3n4tiNdle+K1IO4rNO3OXz278tQxtuLO38bu0dUOJ84n81m2
        Q9ddYbt+QIe+mag3WXOibqBSvlm9wAbtfvprdh/vO+EJ1n3hJux9ykp7rLT35B407PRNHAdO+5OW
        9aKVCpar7fl+1jGWLcrW25ur0rCnWOrZw0jwlPju3lKeYzlZ4DmWE/Yw4h7g5vakHV2sQnp4KOtI
        K+XtTjpMr+ca9aZzJF639EGVZvWjp+eiH4vzBqwA/SI96UxHm2fSDTfKwuuJjyv/9KbL6U0T7yZb
        8uBzKFoioVJ8CStAvynak68AfVehYdf8L0UXry/Xf/XnfKbuiXD77ZnC64mPeb30okvZVzPshEEU
        OQP3s2xjzdny1nuW/1Y2J92y/L580+6c1rRmdg0ry/AM9Ub2BCN3YJwbfSNhfl92Gc9LZhvmBmM9
        cS7SZhd4ZnKuXtN6hJp2MzsQ9AgHtj3CmaxHOKNHaNSuhqPsnCV0+v2JbF/D2fJWos9MWGz52vXV
        pRllf7zWWduS9/GVys3qI2paX7+GJyrLZ3yOF3ge6Jj19bkXsLk7FrmepyOTnk45flu0UMV8DSsN
        v3tuZCL1R9Fm3kPuBKLO9Us1G3aXtZ49zWpZu/dIOHPtiD3NGrWHkfmcrdMd+qJ7hbOll7Gq9/u8
        vQUW9Z5WaNoc1pZsNmarCWdhNV2XYQZrrf1AEGSrKTjjW9HiNZXidmP2wNd99b5oTzRwr1ZoWk+w
        I/tWN+K54ZrWtqMnqHUV8TB0TadvnGFL9NRwtbzdjlxBcUVlJ1JHZauiLbkeq9asfoHdAdgdYNVr
        VrrXiUlLRM6N/0n0za5WsPomvLopjlBfnUxblbyFR6txZK/D9QB22luXuRX6owm105FtZzNb2u6R
        oruV5gP1W/HnrGXRc0ZfqsqR/fxHdv5TrHblP9t5WY7wVc6ZML72bkzodPcORfMmKuWtvg1vO7G+
        cQN1UV6Dz9uVvIcvVOQIf/59Nc9fCEflZUGO7RUe20n4KXFvtdNrtyVKKsXt5kXqaKRD9XvRoGhm
        5FwNjuV1uBp/sK8OhEPxsijH8yqvnnkd7cc6dIaJaC5utbzlvte+20l/co+mu0Bl7cr2v360otWb
        aYd6YIZGtP/2fdlGrMlZ0x4RzH7ewB2kjOeNTdxPx+aTXdHdrvkaS1iV8/iuSfm6nLN1mtcv1DQH
        upanIthPahP7hVAPPRPHzuj2RnhkzJS3m4mThLEbqeOyRdFcnPkqTesRaprxXMP6kue/Zo+PiheT
        Kss2YsYza0mxltQTd5ExUXoC75owctoD0ShrvoblKih+sSmvOr1rVrYUymP1mta31jTneZOeN2PG
        c529g+t3+tkk5uRWNLmoUtxK839nExhcX70qWpS8+IMqTesN6tq3syW4JtNi3056hMc4ftRJaHqJ
        64S7opsw1fJWol9kzzkF6pfiumvRrOQtPF6vcVdmaln1p6ad6E4WePL0ZAlPnrLmD0+erm+fOnCH
        7TBIen3nWrZBwlwFOwn5s2K/TlsUKZmv0rS+tJ4dqFqCa1qt5VzTOlvgmtZZM3ag4poW17Rs9pvx
        dU873XAs3nDmvoLdKPU61NOlTvJ9ZMo5fT1Rz/612s07n61nN5o6+lme5N3QnRS8buDrMHCG+23Z
        TgqVCna/CcUV7EiH6s20WdHPxKP1mtY7bM4uNeU56tkC57NnDdmjhvNZzmefsqtCbHQvMY7XHcl2
        VZgtb9enBl62QcJV3p6oM61WaN58rZr2/2QeJ2Osp9EO+ul5TDB2Dm5EI6xKcbvnsbKJV2//dp63
        J3oOq1qheedb9aycVM/un6yXsolPZ+puN/1rHPjOcCT6fZ6vYbeywsCoi7sGRYsqzNVo3AyjWvau
        q/Esq867huxdx1nWGvelQRgHnXSskp439UQzN+dr2P1w6nwhqetdX13ctSu7gPXFqs07+6ppD5Ea
        +lfOvjayl/iU6NAzkeO1RPefKsXtnp8zXfXfRWuiR+dmizevH9iTfaf31n9PNvqBzdw5JNaep8Ou
        404+inYOqZS3E+16OlKXZYMi6XM1mtYf1LTTbR3PzL1QR+pUOJl7pjA73bLT7Qb3pnFfdwbZPuDR
        Z9Hoplre7tavHupQXZUNim4Dz9Vo3uhqXzZS2GcdcEZXz9MfBJ7nZqsIfjy4FfUHlfLW51lXZXPS
        E6378k3rC3ZEv6Y7x+v/hNz+C3Wc/Uf0wz1TeD3xNXPH6M15kQ3pRyfZLGy3rZ1JV3RFu1reSsE/
        kjhQ/yjbk7z2XIXmzRbYpN1VeNp4Q/uD0Dee5/THsaw7mClud91De+mxnbcmuvIxW7xxcwRW82zS
        c+1oe7LAjrYn38RjXcwP+BbHUrdpZ+Snp5j9sWhJx0pxKwHvtRerfxbNSV65Wr5x4yjRJKF3Z+u/
        htP5r+nwSB19J14h7670egLkeWKeJ17ObmA6itPuKel0nNaNbDuwuRp2B0h2tc6ok7s2RavePFar
        aX3rM+xDUMOzxMVOQLI9we7LshPBKo/wUPtdzzgH+6LJEZXiy1hR+KRocIEFhe9qcEyvw9X800vh
        AV0W5Ghe5cxoN7vTnV0IGg1Fx/NcBfuzn4tpg+Lzn5kaHNHrsXvAvnCroH2O59Uez6GOhkkUBb5z
        G4lmvMxVsJtvE/h+Oo5+N21SNOPmQR2O6fVYxYedeNdl76/Uqh8EA2cwEn2vq+Ut9/7SiToq25Pt
        +VWpYPXio/JgCWTr3FeKN2OlCMGunLt7jbnfyzy6evf80omnO87ngWxrn9niS9qH4rhoc7FNKO4q
        NbNv2KyVI2raiYKZIPVeoTNRNE5Pkp2xF8iu0VUq2H2nTNiZqJNpi6Lv13yVZvYMNc23refuZvZo
        kvjm5rRwE+bbcm+Te5tP5GA8LxoGoXH2xqIhV7W8lYJ/moFRL8r2JK89V6GZPWo9+ym2BGdhrT3r
        ex7ZHDpZ5zNTuBE7Km7OdLiGPIuxIf1pL3SHUXvidFqipWEqxW13R1Ivi9aEmyLdF2/qFa2a9qqu
        Zf9Ermht5g6Kt7qXuNmSW9cHorspcxUsr3T7bscN1Ktpm7Kr3Q8qNbR/qGXHtDruRefrGZ4usPbh
        KTum8WzDJq8w72a79Yy1c7AvesSgWt7uwAhird6U7YmOkWqFZval9eyYttsS3B9oLeUph4UecrC+
        DsieaVwHXPNV+jvaT7vHj6J7KzOF7dbjvin25PXV2850pzPRqtyP1mvqvdd6dknbqB08uPf6HDt4
        JIPJIjt45MWtNP/hhj3XW2gPjwdVGtor1PNUaT1POx0vsG7/8RLW7a/riVLOXTl3fUJv6ulb3dae
        MxiIHg+plrdS8LvnRiZSb9MWiwFU2qzkLTxer5k968lr0WnF60as2F/XPYMlQGO8JX/exUycdiSa
        gnpX1ErvVTAsjutIvWoXfyrOqsyt886IBn1/2URDe4sNWRvp/EV2IetYvpD3Xen1v4TDOt6MxZ7a
        0yZdLz1TNYPPos52prQV/pfpGeq7vDHJy86WbupMjZpW8K7luWD2R9nE/VGy1fHj2Alkz+xXiluu
        7hN1AqMuiwZlK/tUazR0ZFXLzpR1PHFUjJbOhHcU7ws3YW9KxlaMrZ66J4L2OkHaRQ72RGuwVIov
        Y02lq6LBBdZUuqvR1DuJe7K7Yo3Yhe5UNso65U5ik/qEj7prfOfaPxR1CTOlrSS/zY/uvDXJ61aK
        N7UvqGl1/1r6giPhde4jVvdvVG8Qpl+TxPOcXS1af6Ba3m6M4OmJuirbEw0RqhWaeh1mR3ZNYacJ
        6zzwxMxG9gppGx0ddoznhIeiB1bmKtjtpuZ2tB+EKv17p7iLlTUs2lftCzWb2lPUtKM1V2zpJ55G
        exx87LgDx41FO4XNlrZ76r3Y5ke9zxsUPfo+V6OZPcJr0QXH12c8TVcnPGYkcqXWfqcg7XXdGx06
        7VB0XaZa3u7AKIZKtzoM1D/TZvO/dtO2RcfLlys3ddS1KxtB7Dbi/IxR1wb2FYnv9rTTGsp6ipnS
        VpLPTFjML+z66p/5xMLyua+0eckb+Xr9ZvYWp+ei0ef5+o/Izn/Nl4YSP5N7soy1+VaGj2dyeSZ3
        KX3ttQ7jfvp3pxeJTjSr5S3Pcj2jzsr2ZCe5lQrN7FE3ddcDdjJZkyP6owmzAZHvRJHoq10tb3/H
        65eyPfEdr/sKHNHrs/LmhdrbF+5jss8RveK9iVw/ug7CruPtD2V7E1Uq2D1HkETq3bQ90aME1Qoc
        0+tzTJ+/EP5MlwU5qlc5M6VvQlcnXuy0EtGN0LkKdpOQik1FhhN11S/+WDQtmpr0xboc62t1B2pv
        W+3uS3cALspyxK9y5yHtXWcPU3/siBYVrhS3WwNrYNRx0Zpo6avZ4lYv7OlwIDqay4INuHtcx32N
        00t1qk7UkXDR+7Isd49Z836Dd20Lh+Zj4AyHbdmubTPFrQS80bEJ1HHRnuSl5yo0p/+s6V7PoWDs
        c7icpyWPF3la8rgZ93p4WpI+9Kl9aBJ2g87ACUaiKSCV4lYC/jsxfuz66rhoUfLiD6o0px+tZx3r
        Ou7qlBsqHS2y+5J1z1PXOtaMROlFn9aLRrEe6tDZPTyUdaOz5e2u2iXFsmc/Zf1i0arogt1j1ZrT
        n9a0P2g969RmM71PF5gVftqQ3UGZFU5fujiHronCIHJNGDndfdGgdL6G3UWvpKNO7xoUXQCbq9Gc
        XrS29dFqOL+/kM3ivLCev8m873rnIrphOwyCgeNfj2WTESsV7PoCE6WxOps2KeoNHtRpUn9Qz86W
        u4J5Dbt79Af0Bw83rtXJTWh04uwFogkS1fJ2s57yRzdM21Mvy0ZFU58eqdWkHqGm5/EZIdAjPI12
        X4/jbEpEd+BKsFeK26/udV40J17e6658c/qAOtair+P4P73M1j+VX7k+W8aV62Y8uMR162/zWks/
        6Qw843z2Rac2s6Xt8A+DtCfMWxOJmC3enH6zJTpiWseN6Dnrnnu2Mnj0nPScS3miLoqSkXMY7cqe
        p7svbYffu3F99UvenMhEpXxz+s7a1pGt5TnY2laMZB3ZOvuAbBsMk/2DcxuI1mqcq2D3o2J0on6d
        Nij6hZmr0aSrUC3ZFZVWI3ZPZH2izesLPHNjPiXGGXRFD8RWilv2A36QX2E2sSoWJvup2KVep+3L
        uoWvNtCkMUNNO9oLntTb3WUfCnqJh1/zpN3Opk+Pe6JdVivF7Z5+0J56XbQmev5htniDrlTXs8fy
        Zp0zsMdynT3AULfDiTOe3EigzxS2W13edNWbrC3RgvL3hZt0hlDTDhMtwW9/ix0mOPYfO5xNGLpj
        43nOp8NPouO/WmEpz1u9mba5yBNXM5Wa1CfUs6pxPeMB5q5sYI8QdMcTEzrG9CXUZ0vb3c9L4k5f
        vf3badae6KZetUKDrgmIlrB4d7b+1w3L+6rH3y1wE9b+fsKq8HEXlruwy+g/w27ia8cfiS66zpZe
        2u4Rb9NGiyXd9aJ7R1SqNuk6a0t2zbARd2OOhFt8cp21Saujmu61CX0nPhANrCrFrTRfmW53ot4V
        7Uleeq5Cg86uLkUnCpfrf70lf6r6ZIF9uU7s782uCh5PYDOqsu49I+ONJ74z+PxRAmS2tOWqap2B
        usxbk62pNlO8SaOnPdlIYK8JoyfuUm/i8d/X2Vz7iXPoilY3rJa33C3CDNVl2Z5st4hKhQbdqxZd
        WjmxvTK1I+gFdpazi9bpIrtona4rPnbRYhetpfSi2e7wfqzD9KxStMpKtfzSdi08mm4Ln7W96JaF
        c5Wb07tu7Pr94sX7Wbl/5c+dhwPfRJETHIayB89ny1teZQpD43eMOi/blF1pelCJ4/krx/OB4Hg+
        sN5Pa1u+pdY2u2rVdkyPWv5Cx3RefhmrSciP57kKHMtfOZYFV5Fb1rP2DtIDVLjhZVmUY3mls+2G
        7fQHL3C6XSObbDdbfmnj7zd5s8Vt3mDR8fdcZY7x573ScSEcfl8w+l710X3jep6O0sM1dK61aDL9
        fA273bNuyvNi9UfRbHmMis4EvlKZI/zZV+M+3E//KzzJLstypK9ybf1Q+92bwOs67US0wttcBfvd
        q4+nDYq3r56psTg60QgjNEbpnvFFx99s6QY8/WL/fDzH3RLWYU98z+ibibN3KFuFvVLe7nav6fVc
        o07LFkX3fuerbNJxV8+9/CU8YcJxZ3/cjfRopNMRWjdw2rei8eR8DbtVjkPdnaiLuyZFaxw/qLNR
        v3pNWa2co28JO7Cbj8YNtRP5ogvAleJW34AXnhuZQF0VDUpee77GRv3i1bIeOCPN9TjDC9zoxoSx
        076RbYJeKW850vSLJY/UcdmobLD5sBbnefziNfMZuoG+DkLnwBVdRZ0tbb8G9Nu8NfEa0NPijC75
        pWvmXQudXfD3O0Hi9PdES4DN17D7tSt+tYYT9cdds8JfvC/U3KgjcVtwJG7zq7cRR+LY9SNPd41j
        WtcSI9XyVt+B99qL1fuyPclrz1XYqGNOcE9vdz3W0uOosz/qbnU7DMbRwHW8fdH3bK6C9Sp4/5y2
        J10Jb6YCv3Ucd43dNTEMdRTr28QZRH3ZvonVGsvao/7ltN18zotecKv6B7U5E1x4fstxtjSUcH5L
        WXY1lFmdgNUJnnK9yg+6JtTOqCO6Q1MpbiXgV+N/dNXboj3JS89VYEbCE9ZlOV1gXZbTp12/oq+i
        r1rVnS037PS15zl991B0Z6tS3v4qw3HZnvgqw30F7mfRW9FbfVO9VSebtewZZ9AS3YavFLdf+emk
        aE689NNdea7LLNxTZYsDS88By7L0VPRUa9NTpR8+jJy+Fl3KmilstwK39ox6lTUmWoJ7pjRjqSeN
        pU4WGEvRQ9FDrdU8Yj3QQ9c3TnckmldVLW+l4B9JHKirsj3Ja89V2Kjeqoa9Gjnzo7dqeG917bl+
        HFxfOx8niQRJtfxS9qU6K5tcZFuq+zo8+/Ck+4DHC9wHpM+iz1qrPR50N1vL41Nf9Fj+bGkr/H+Y
        0Ffv8tYkr1spzsjqCVeq5L3UKb0UvdTa7ffb7WZbyyTRnmzH35ni9vf/3hTNiW//3ZVnXhXjKXqq
        b6qnujWe55vQuY4GopnZs8Xt11j6Z9GceIWlu/Ib1VMJ1jDc3VnKmOpkgTEV19bpqdZ0NntnL15w
        Nntew8618d2OGzxlKvsXq9KLcc2dXuzbOjOcrjcd7N4utD51Xt5u9dqer7NuaOG1qb9QkRlYPIVD
        7/Vt9V5B6EZ9t2eccUs09JmrYLfjnA6zKQtvpk2KNp57UIdZWVyNp9f6xmZldQY6PSLCiRMbLZuX
        Va1h90S8CTsTdXXXpOjp+Ad1eI6Qfot+69ua736re4kbhsb5NBRNJ52rsIyVaV9Nm1xgbdqZOlzh
        Yg48vdY31Wt52VVuX/e0Ex0eCPclmq1gJeH3rAeK1OusyeJCVdqu5E18oeJGjbp+FIy6flzKU4bH
        CzxlyKiL/quu/ovlxrBGgDWsYQ1rBFgjwBrWCLBGgDWsEWCNAGtYgw/WCLBGgDWsEWCNAGtYI8Aa
        AdawBh+sEWANa1jDGgHWCLCGNQKsEWANa4DDGgHWsIY1rBFgjQBrWCPAGgHWsAY4rBFgDWtYwxoB
        1giwhjUCrBFgDWsEWCPAGtbggzUCrBFgDWsEWCPAGtYIsEaANazBB2sEWMMa1rBGgDUCrGGNAGsE
        WMMa4LBGgDWsYQ1rBFgjwBrWCLBGgDWsAQ5rBFjDGtawRoA1AqxhjQBrBFjDGgHWCLCGNfhgjQBr
        BFjDGgHWCLCGNQKsEWANa/DBGgHWsIY1rBFgjQBrWCPAGgHWsAY4rBFgDWtYwxoB1giwhjUCrBFg
        DWuAwxoB1rCGNawRYI0Aa1gjwBoB1rBGgDUCrGENPlgjwBoB1rBGgDUCrGGNAGsEWMMafLBGgDWs
        YQ1rBFgjwBrWCLBGgDWsAQ5rBFjDGtawRoA1AqxhjQBrBFjDGuCwRoA1rGENawRYI8Aa1giwRoA1
        rBFgjQBrWIMP1giwRoA1rBFgjQBrWCPAGgHWsAYfrBFgDWtYwxoB1giwhjUCrBFgDWuAwxoB1rCG
        NawRYI0Aa1gjwBoB1rAGOKwRYA1rWMMaAdYIsIY1AqwRYA1rBFgjwBrW4IM1AqwRYA1rBFgjwBrW
        CLBGgDWswQdrBFjDGtawRoA1AqxhjQBrBFjDGuCwRoA1rGENawRYI8Aa1giwRoA1rAEOawRYwxrW
        sEaANQKsYY0AawRYwxoB1giwhjX4YI0AawRYwxoB1giwhjUCrBFgDWvwwRoB1rCGNawRYI0Aa1gj
        wBoB1rAGOKwRYA1rWMMaAdYIsIY1AqwRYA1rgMMaAdawhjWsEWCNAGtYI8AaAdawRoA1AqxhDT5Y
        I8AaAdawRoA1AqxhjQBrBFjDGnywRoA1rGENawRYI8Aa1giwRoA1rAEOawRYwxrWsEaANQKsYY0A
        awRYwxrgsEaANaxhDWsEWCPAGtYIsEaANawRYI0Aa1iDD9YIsEaANawRYI0Aa1gjwBoB1rAGH6wR
        YA1rWMMaAdYIsIY1AqwRYA1rgMMaAdawhjWsEWCNAGtYI8AaAdawBjisEWANa1jDGgHWCLCGNQKs
        EWANawRYI8Aa1uCDNQKsEWANawRYI8Aa1giwRoA1rMEHawRYwxrWsEaANQKsYY0AawRYwxrgsEaA
        NaxhDWsEWCPAGtYIsEaANawBDmsEWMMa1rBGgDUCrGGNAGsEWMMaAdYIsIY1+GCNAGsEWMMaAdYI
        sIY1AqwRYA1r8MEaAdawhjWsEWCNAGtYI8AaAdawBjisEWANa1jDGgHWCLCGNQKsEWANa4DDGgHW
        sIY1rBFgjQBrWCPAGgHWsEaANQKsYQ0+WCPAGgHWsEaANQKsYY0AawRYwxp8sEaANaxhDWsEWCPA
        GtYIsEaANawBDmsEWMMa1rBGgDUCrGGNAGsEWMMa4LBGgDWsYQ1rBFgjwBrWCLBGgDWsEWCNAGtY
        gw/WCLBGgDWsEWCNAGtYI8AaAdawBh+sEWANa1jDGgHWCLCGNQKsEWANa4DDGgHWsIY1rBFgjQBr
        WCPAGgHWsAY4rBFgDWtYwxoB1giwhjUCrBFgDWsEWCPAGtbggzUCrBFgDWsEWCPAGtYIsEaANazB
        B2sEWMMa1rBGgDUCrGGNAGsEWMMa4LBGgDWsYQ1rBFgjwBrWCLBGgDWsAQ5rBFjDGtawRoA1Aqxh
        jQBrBFjDGgHWCLCGNfhgjQBrBFjDGgHWCLCGNQKsEWANa/DBGgHWsIY1rBFgjQBrWCPAGgHWsAY4
        rBFgDWtYwxoB1giwhjUCrBFgDWuAwxoB1rCGNawRYI0Aa1gjwBoB1rBGgDUCrGENPlgjwBoB1rBG
        gDUCrGGNAGsEWMMafLBGgDWsYQ1rBFgjwBrWCLBGgDWsAQ5rBFjDGtawRoA1AqxhjQBrBFjDGuCw
        RoA1rGENawRYI8Aa1giwRoA1rBFgjQBrWIMP1giwRoA1rBFgjQBrWCPAGgHWsAYfrBFgDWtYwxoB
        1giwhjUCrBFgDWuAwxoB1rCGNawRYI0Aa1gjwBoB1rAGOKwRYA1rWMMaAdYIsIY1AqwRYA1rBFgj
        wBrW4IM1AqwRYA1rBFgjwBrWCLBGgDWswQdrBFjDGtawRoA1AqxhjQBrBFjDGuCwRoA1rGENawRY
        I8Aa1giwRoA1rAEOawRYwxrWsEaANQKsYY0AawRYwxoB1giwhjX4YI0AawRYwxoB1giwhjUCrBFg
        DWvwwRoB1rCGNawRYI0Aa1gjwBoB1rAGOKwRYA1rWMMaAdYIsIY1AqwRYA1rgMMaAdawhjWsEWCN
        AGtYI8AaAdawRoA1AqxhDT5YI8AaAdawRoA1AqxhjQBrBFjDGnywRoA1rGENawRYI8Aa1giwRoA1
        rAEOawRYwxrWsEaANQKsYY0AawRYwxrgsEaANaxhDWsEWCPAGtYIsEaANawRYI0Aa1iDD9YIsEaA
        NawRYI0Aa1gjwBoB1rAGH6wRYA1rWMMaAdYIsIY1AqwRYA1rgMMaAdawhjWsEWCNAGtYI8AaAdaw
        BjisEWANa1jDGgHWCLCGNQKsEWANawRYI8Aa1uCDNQKsEWANawRYI8Aa1giwRoA1rMEHawRYwxrW
        sEaANQKsYY0AawRYwxrgsEaANaxhDWsEWCPAGtYIsEaANawBDmsEWMMa1rBGgDUCrGGNAGsEWMMa
        AdYIsIY1+GCNAGsEWMMaAdYIsIY1AqwRYA1r8MEaAdawhjWsEWCNAGtYI8AaAdawBjisEWANa1jD
        GgHWCLCGNQKsEWANa4DDGgHWsIY1rBFgjQBrWCPAGgHWsEawRtb+XZgbhcHIhLGb2fvPVtQ3Jn7V
        3fr5p++3Yjf2zNbPWyfBcOhGfXVp4tj1e9HW90Wxq8koi1++e3Wa/lMvdLsXlbbCYHwSJH76eq39
        77c6gZcM/fIfdtN3ttXVsc6/MWnB0+mf/+KLtBWbz/Hs55st9UdWN/8UcZi+0fKvW+X73koLm+tr
        04ndG/NXRb8E7imvX/y/4NXLgst87TdG+8LPfldUdEQ/5c2Eif8hLS54L9OSX0ThJ8O2CWfeTfFd
        vHrxP1fpd3Gk47S8n/7Df6VtzDXyhZd83ze+ivtGeUb3EqPStxCp9kS5cWS86++VjpRWnTDwlef6
        5gf1YjiKJz8r39yY8AfJZ7J8gZVZid2h+XAb+KKv6EzhpbiRvMHfr04kby0vJnN9lVrIPonKPokK
        rlXxfVPa72Z/6xrdzRxEIq8LNLYyh109iT6kXe+H9LUl77lavjaTh5L3dii1+Lo4jrLPokaenpiu
        cn2VSejpoYlUFJuRyKCwoZXZy19F8kbLgrX5am1L3lVWSmbsZY5Tq9joYU46ykBrFXX6ppt4Ro2N
        GuqBEVlboLEV/qJ5MnNlwdrMuX4Ua1/0W3tXVObwPBiXh4UOTXm4iHx9oeJq3Xy4DkKxn6JwbY60
        5ynxoT9TWDqecTv9EnhaOh15BFE26Eg/5w8q+80KTRTnKsovgHAQs3irq/vVM5Hb83Vsuh/6bkZf
        9NP3sFJtxicy1xO55au080tHkdlwQ52eq7/v/rD/f2WjlscrrsxVpD0durLPf1+2wWYusg4uLDs7
        7XbV33d2ZGq+VHNlbjp6JPr0RbnanMRuFsrOSoqS8l8wnZ5XjYuhQ8/EUXYSpo6TbvrnjPYPKW/1
        3o37yk9Hgd+n/zsN267fjcQ/d7avsjLjno6y6xwf+jocSj5MtXyDj8pjnY3tPyZZ96I6Oj3XDsYm
        VKHOr2ypvx/+sCc7SIUNre63b+Lrodv5kH25PvRC3RWdvj9WqzabfiB5i1kp4dlE9v6nJwDtSX5t
        JT2H+1t2wqbDtGZ2SMX5QRcGcSom8NXfj37YlQm2aX11PXWQxn43PXEXDxwfVKnN947o7HFnwbPH
        IImzyyo6P4MIrq+z/+9kA9F0KJN2UukwufzE3xengzsHLSf75CoyOsoc/fiD8Hd4ua+3su9E+b7y
        Y1r0jZirUNv3QfR12F5s5OsWl1TLj5Seg2z/rHQ7cxaPgyy9Tl9qgQGxtL3VjZNN9ovywTN+L+6L
        BsvVCrXZ3Je8uf1FRsvZwVV8GtU26am4yVVcu7728rFwOzu1TA/FuO9Gaqj9iXg0/ZSWV2Y4f9kF
        BFfLN/Ra7dUdbzd6osi/bGJlxvRoFAY35kOcDQlkV2vmajT5CkP+EdRYu7FKD538yOnkd4SjdMgj
        vPclaGTl9sauL7xENF+jwfbe5x/hezXOr9vpXiohu584Ka6/ZoHORrBPFmvX/sqctyfpqaovunZw
        V7TGe80XfR2lpPIx5CRIVDfI/i8s7gNHSUYy+llFo6xOijBnLPuxe1rDK7xC23Ez2x/62buQXZ6t
        1qjv964l+sFrya8ype+/MJGeO5gwOxdI7ag4UNqPsmsFWk0/rPCC0kINrs6pG3WCsPshLXgjvOQ+
        V6PGIy0bNLjdYqRg8lu6p8WbUcWbKXgO9aS8m5GOJorpGeIhyVNbX+E1gvs+VnaBYLZ8zW5mX/xv
        0R2+rHJKVizhL5tZGW3fjKMPnfQXxDee6PJWpXzdtIvXzb6z2S9y9l6yn27jq1GQX+BNfxLi9DdC
        tYP0hDcYGF9u4ClNr25OU5h2ibqTXZRbyM7j9Z7XUpjyS7/Gw3REGt3NCkv7m4nqBQXUrPPJgD9V
        1kKvUEu/tYizx+vV6OxIpeOpGx0/PAiC2O3MIE1/n90w/SxqaKIoHSuLfNm0/pezfHe2H07zTccZ
        6Y/Vu3zCyuIzfbe356b67jx5qu+yR3j/p/xo+WyF7KudX+xLf5OL9/t9SjCbqJcPqNJjYpz2X2E2
        QyCbkDkoLhlFfXc0Ml0V67YnnB64ileVHYPL5/cy/ZjpMMebpD17OrDpuulnD7OJH4GKw+IWifms
        hyMvu6TmZZ8l1uVn+D8quwiXnQtmF1LlsytX8KLPRe9f0/uF/5Z98Nnyz/WeO33TGaj/p/7c2tlx
        dlp/bsne+iPVlv8JaJEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEW
        aZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWaZEWafEbb/Ev1tTYebim
        xvsg7GZ7qy2+nsbcahqtWjfOi4NwIto2ryi4zI3rjopVMYLrfAE7FYz9fNETN5atmfLFyn+tr/XI
        zoexjs0T5O1Y2vvSirAFSsnasWVJ2UI2O6L1ur++lMPXFumJxcv5rMNbjkah0d1c+QdXtJTkfA3Z
        R/hzSzt5HWeou8a5DoOhE/eN0/GM9p1xEA7aQTCQrbwhb+spQIxsN46inPTD70g/2c6T33YnNLHs
        jRclpW/9x0PzY8t093788afDg/2fOtJP8li9J3ww48fSHXXuiso+mnil9sXfdLaTiHSXwvuysrft
        J55sDb683BPefLbNY74Ik3SrzLKw9Asl/QI98QvT8YLOQNQHFwXXhHowlvU7RTnZm77WXiSyWBZ8
        wtse6UT2EmXBNaEdxYnsS1IWXJPvto4Gsm9JWVD2tv8lWqrrX/9+2hck/XUexbJ3fV9W9sb/87+S
        VrNST3jjfhDLfnbKgmvAOh3/yA7GsuCaHIyJ3xVtmlSUWwPOxUrUsj0SpkXX4Bt9HXj5/l2R7KTq
        rvAavPWhGQrP0qclhW/6zy1fD82fWz//uXWlhzrUnYFKQ89MVLFh8p9b3/+5NTE6/DNb97P1Y/q3
        Ubb+fF6lWGM+LxLFupf943b65+kC5VH693/9O/2HYoeM6d8GxoyiD9MdfNN/zX9+0yA9wc42p//Q
        1ZO8+ez1nO09Z3snf4nin7MXyE4+7prr9PVwlL5a+vfsEEz/pR18/pCtDZ2/ZFY+26/0z+yqRPnn
        D/k6nflr5C0HSfwhuP4QJ6E/bTUtZsKbfMevaFo1O9FOPJ29v7tX190g67Lv6ZTf+GmdxO8E/rUb
        DvMy+SeVfVEw8yxmntR/R0a2C/O05Ar68OI///v/Aau6oZTvzCEA
    headers:
      Content-Encoding:
      - gzip
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
version: 1
