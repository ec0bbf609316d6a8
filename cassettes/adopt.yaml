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
      {"addSheet": {"properties": {"sheetId": 12, "title": "Commish Settings", "hidden":
      false, "gridProperties": {"rowCount": 25, "columnCount": 3, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 12, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 173}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 12, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 173},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      12, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      593}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 12, "startRowIndex":
      1, "endRowIndex": 25, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 1, "endRowIndex":
      25, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 0, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "instant"}, {"userEnteredValue":
      "deadball"}, {"userEnteredValue": "statis-pro"}, {"userEnteredValue": "grass"},
      {"userEnteredValue": "strat"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "all games"}, {"userEnteredValue": "playoffs"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 7,
      "endRowIndex": 8, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 8, "endRowIndex": 9, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 9, "endRowIndex": 10, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "flat"}, {"userEnteredValue": "tiered"}, {"userEnteredValue":
      "none"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 10, "endRowIndex": 11, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 11, "endRowIndex": 12, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 16,
      "endRowIndex": 17, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 17, "endRowIndex": 18, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"addSheet":
      {"properties": {"sheetId": 13, "title": "Commish House Rules", "hidden": false,
      "gridProperties": {"rowCount": 200, "columnCount": 1, "frozenRowCount": 0},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 13, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 775}, "fields":
      "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 0,
      "endRowIndex": 104, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"addSheet": {"properties": {"sheetId": 14, "title": "Commish Charts", "hidden":
      false, "gridProperties": {"rowCount": 200, "columnCount": 4, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 14, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 425}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 14, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 425},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      14, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      14, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      425}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 14, "startRowIndex":
      1, "endRowIndex": 102, "startColumnIndex": 0, "endColumnIndex": 4}, "cell":
      {"userEnteredFormat": {"numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields":
      "userEnteredFormat.numberFormat"}}, {"repeatCell": {"range": {"sheetId": 14,
      "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      4}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 15, "title": "Commish Wording", "hidden":
      false, "gridProperties": {"rowCount": 2, "columnCount": 2, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 15, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 201}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 15, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 635},
      "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 15, "startRowIndex":
      0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 16, "title": "Commish State", "hidden":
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
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Setting"}}, {"userEnteredValue":
      {"stringValue": "Value"}}, {"userEnteredValue": {"stringValue": "Meaning"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "run_at"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      12, "rowIndex": 1, "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "When the league runs by itself, as a cron line. Empty: never."}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      2, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "time_zone"}}, {"userEnteredValue": {"stringValue": "UTC"}}, {"userEnteredValue":
      {"stringValue": "The time zone of run_at and of deadlines."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "days_per_run"}}, {"userEnteredValue":
      {"stringValue": "7"}}, {"userEnteredValue": {"stringValue": "League days played
      in one games step."}}]}, {"values": [{"userEnteredValue": {"stringValue": "games"}},
      {"userEnteredValue": {"stringValue": "20"}}, {"userEnteredValue": {"stringValue":
      "Games a team plays in a schedule we make."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "rules"}}, {"userEnteredValue": {"stringValue": "instant"}},
      {"userEnteredValue": {"stringValue": "How games are played."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "rules_for"}}, {"userEnteredValue": {"stringValue":
      "all games"}}, {"userEnteredValue": {"stringValue": "Which games use those rules.
      The rest are instant."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "designated_hitter"}}, {"userEnteredValue": {"stringValue": "yes"}}, {"userEnteredValue":
      {"stringValue": "Teams bat a DH (3.5)."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "salaries"}}, {"userEnteredValue": {"stringValue": "yes"}},
      {"userEnteredValue": {"stringValue": "Players are paid (11)."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "caps"}}, {"userEnteredValue": {"stringValue":
      "tiered"}}, {"userEnteredValue": {"stringValue": "How a new team gets its Budget
      (11.1). With none, no Budget binds."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "lasting_harm"}}, {"userEnteredValue": {"stringValue": "yes"}}, {"userEnteredValue":
      {"stringValue": "Bad injuries can lower ratings (7.4)."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "dynamic_team_grade"}}, {"userEnteredValue": {"stringValue":
      "no"}}, {"userEnteredValue": {"stringValue": "Grade a team by the day''s starter,
      not its rotation (A.3)."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "contender_games"}}, {"userEnteredValue": {"stringValue": "10"}}, {"userEnteredValue":
      {"stringValue": "Games out of a playoff place that still contend, in a 162-game
      season (8.1)."}}]}, {"values": [{"userEnteredValue": {"stringValue": "playoff_teams"}},
      {"userEnteredValue": {"stringValue": "0"}}, {"userEnteredValue": {"stringValue":
      "Teams in the playoffs. 0: about two in five."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "series_length"}}, {"userEnteredValue": {"stringValue": "5"}},
      {"userEnteredValue": {"stringValue": "Playoff series before the final are best
      of this many."}}]}, {"values": [{"userEnteredValue": {"stringValue": "final_length"}},
      {"userEnteredValue": {"stringValue": "7"}}, {"userEnteredValue": {"stringValue":
      "The final is best of this many."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "approve_trades"}}, {"userEnteredValue": {"stringValue": "yes"}}, {"userEnteredValue":
      {"stringValue": "Trades wait for the commissioner."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "approve_winter"}}, {"userEnteredValue": {"stringValue": "yes"}},
      {"userEnteredValue": {"stringValue": "Winter, which ages every player, waits
      for the commissioner."}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 12, "rowIndex": 18, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "by_hand"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 18, "columnIndex": 2},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Phases that you do
      yourself, such as: spring, winter."}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 12, "rowIndex": 19, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "decision_hours"}}, {"userEnteredValue":
      {"stringValue": "72"}}, {"userEnteredValue": {"stringValue": "Hours that a person
      has to answer a decision."}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 12, "rowIndex": 20, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "discord_server"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "commissioner"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "news_channel"}}]}, {"values": [{"userEnteredValue": {"stringValue": "transactions_channel"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "commissioner_channel"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      20, "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "The id of the one Discord server that may use this league."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "The commissioner''s Discord user id."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "The channel id for news, when
      posting with a bot token."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "The channel id for roster moves. Empty: they go with the news."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "A private channel id for notices. Empty:
      a direct message."}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 13, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "# House rules go in this column, a line to a row, written like
      the shipped tables."}}]}, {"values": [{"userEnteredValue": {"stringValue": "#
      Give only what differs. To try the example below, take the # off its two lines."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "# [injuries]"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "# check = \"11-12\""}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 14, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "deadball"}}, {"userEnteredValue": {"stringValue": "statis-pro"}}, {"userEnteredValue":
      {"stringValue": "grass"}}, {"userEnteredValue": {"stringValue": "strat"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "# Yours go below. To list
      ours: commish charts deadball"}}, {"userEnteredValue": {"stringValue": "# Yours
      go below. To list ours: commish charts statis-pro"}}, {"userEnteredValue": {"stringValue":
      "# Yours go below. To list ours: commish charts grass"}}, {"userEnteredValue":
      {"stringValue": "# Yours go below. To list ours: commish charts strat"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 15, "rowIndex":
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
      {"type": "BOOLEAN"}}}}, {"updateCells": {"start": {"sheetId": 16, "rowIndex":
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
      {"stringValue": "{\"name\":\"Tamarack Valley League\",\"year\":2028,\"phase\":\"spring\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2028-04-01\",\"day\":0,\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"entered\":{},\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2028,\"answers\":{},\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "unsent"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}], "fields": "userEnteredValue"}}], "includeSpreadsheetInResponse":
      true, "responseRanges": ["''Port Alder Otters''", "''Kessler Falls Millers''",
      "''Dunmarrow Foundrymen''", "''St. Odile Voyageurs''", "''R\u00edo Seco Coyotes''",
      "''Harlow Junction Brakemen''", "''Cinder Butte Prospectors''", "''O''''Dell
      City Larks''", "''Free Agents''", "''Commish Desk''", "''Commish Schedule''",
      "''Commish Clubs''", "''Commish Standings''", "''Commish Players''", "''Commish
      Settings''", "''Commish House Rules''", "''Commish Charts''", "''Commish Wording''",
      "''Commish State''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+z9bXPjNrIGDP8VlJ+7Nh+ONRHfZE8+HVmWbSV+UShNcrJ3pp7CiBiZa4r0gqQd
        Z2v/+01JtEeiZc9FCuCLhK2t3bHUgBqN7kajG939n4P43qERc0b3nFEnvGUsOvjpPweLf4QHP/2/
        /zm458E945HLwpcvBs7BT+3Dg8iNPHbw08Ew4BHpeg7j5CaKGA8PDpdw46f7+ffn9uA0+WjKXWe4
        NhkPHntB7Ce/qLXbyYSTwItnfvqR3vnvfw8PZoxP2RKRMKI8soPHge+wv5Lv9cMD5jsrHxiHS5je
        Ypr00/YCau0jzfzv4avpDDMznWGB0+kbZjOzyJkwctqm6bLImR10ug2zWVnkLHOb2T5mZuu0t1lq
        p52dTttiH44ykx2jqOnFd0HDUAN3AZwNxE1/PZtRHLcNs1mbZsviZlnbzGZlZ+tsM1snO9vRNrNl
        +c063mK213u6kW7G69mOiwuWgeHWydKtc7TFbFpWlW+ay3w9V2eTIs8SbYu5QDmwis628VDoiNWU
        HZA9sA0FZ8uithGzow0LbRflDnQyM4uauRVuELehk4E7+hFlEGxL0emgPdX0jfbW58ODxMykCzsu
        sfpOn//9QL04Ne/ikPG+n5iPzDkL+Iwu7NCI/RW9/DW3B1egfpuPXdikEXf9afrnwSWj05j9dJAA
        s69f2SRyH9j3QOer/f7MYzqjnE7uSPKBx57IcjjyQ2+NTH4389NbLf0PRjm08BTwrWX78ewL4+mf
        els/3jjlayjByxkzOiPXdIZt5io0tp+v7y3Az2wYtFy24MWfug9u6AY+tPYVYGzpl/SOQctNAf/7
        eT6vBGm9mvIP+B6vQmML7XlsRk5cPrlNJA/5icwAwbt6EjvT5IYN4PEM+eavL8VvBZvlZfv609VJ
        306u2/d0zp5+8tGff/4/7Q/tPw+urv48OHgLzzVp1o7b3xf5OZBo8iQ0v6f8brHHEJXWB2A8sZTe
        328p/0rOeRD7DiQKG4dJE4zzK1wsvsFiBPjN5VPXI0POHt0I4sbsCGnLtt3wDlpzCgju+HTKWRgm
        s0EbvQItmMGH9IkHnkfGQUQhdZQZUI02MLQPFqAPFmCyNMKvMfXc6CmXUngZg3GJz+KIY9vyAipN
        EE7ZA3b0L+CwBf7u+uQ6eESmfQGVtsCT2PWcn7CjcAmJLfImmc0PGTkLJgmwg/zAqyGLRUta93Aw
        7l0Mrs/JaNw9O4N0QGaEtC0ZBqAJHL6jiQr87mh+jUz+JkM3mtyChviGQSJx6k7Bs4KJ/d1zGzrx
        bcE7MIZIPhb7qxc26QV+lBxwyK+vQovE4sz1E8MOweAZUuidHeP2P0Tz94h6lEPH6TOkWC4nPeZ6
        yScYt3+DFonF4Ppn5OcXYELv9jHEbguw95T9Wxs21KB9nYNhZ+pg6tOJGyTy90A5j7+4FGLajcMw
        p9MR4HI6Qq3//4E0+f+AuHW+j1rnXTP4DVt93P+/8Zql/r8HGDtpWkuHdjwFhFZpfn+VZkXXEcQ3
        0RbPG0UEUccEUUcF0Y7DkJxQ7gWPkHmyDg9tvAFc9QxLid4Cc11vGdAep4DYDgAbUJUnAHED1EP0
        DEz0DFT0zuNEkjw6uZsFAXR8ZwZg595H4Nz7CGJ8AhH4RLTwIbtz0f3ljz9jva1jCnIVvDTZNoyW
        CTFRCohtMLC/1ch2B/HxdT5Y4pmviHSbmHSbqHR/8tyQheSUEY8SO5hQZP4NgzAFD1gwRrsaKQcM
        76NdknLTbFmQlKeADTeegVD+cT0k3MIk3EIl/MwLnhzSo9HthHIo6JUdoU7wldcWN5/OL6BnGUvA
        0uTZMlsdSJ5TwKZb5CIvw5IluoNJdAeV6Gt3Qv2AE5vNwQJk9ldDMJkGBEdHJecUcv019ULcSaQK
        2ucUsOFGs44YzTpsNPegF0o7GAE8iT3vnvlYNDgFVdE+Fe1bx0LF5VRcrsZxORuLy9l4XO6cU+eJ
        nAeBE94z7K3LqyHYCYwcc3BQAFK1m97eyb6MFDm5hmROUuy16gusNFdMOWaPhZg91gerDpEAGwvC
        2XgQrscmrkdGk2A6dX3olMiOKF/mTiD+XMllECcgYn0Ye3MXkHoZt7HwmI2Hx34O6L/jP+N2mzk+
        uXT/XvxT45xOIVf6u8MxxgCcNLohw/EmWGASy3fMfAc0kpegDRcdAxEd44NwA6OI4JiY4MCRpz/i
        KCBXAXfDWxe7hWZHVBBzynWaoKEiOEgk1oIr9Oy/4V5jKJ/jg3DjIr+89S4h++oSToFI1CXzPHJD
        725jHkJxoNdjMHWLpM0eVxMJ0oDt33y0NY3VTYTVTVlWmSw37c1oMB7cXJPhZfePvj2CfLavxuyc
        FxnNGt2YLNpI/zHk9RDs8RhCeyvYM1csaLbVbxY+erbbUTcieEbKKrTgO0gOJGyiMmOEaRIbCgIu
        wJTPXVxEFSybMaOcDOn9/XznnQCroJEdU/47IrFU2P5Rv0zsctxNS0vP0QwwPUczykVMfN5QfZ1M
        gECh8nTxC3Qu/lJIZWkQB2snqEBcUI/8EjxSb/I3vYPwXh9Q/hOp7S+7QlRCKbMVVH4StYKJagVz
        k1aQmmulW2CulW413kcn8LHuRR8S+34hdaVD8qDDAtH9wkgv4J4bYlWZVsGbmH3RrPm2vojL0Aod
        VCt0ykSs0zKgWFEKqKyrl5f50PPEOVSRZ+iQs3QOBV4JWZh8TWzmfJ2TDqo6uj4CU1rIQWVUcuGq
        xfXtrRQeKM+nzKRSrWVgSaVLwPIQs1omZPalgA1XV8j7NfTlyxX0wOWqkLoyIHkw8OtGzCM3JBf0
        MeIMcnJmR5R/HdwfdZXjZWxJWsFsGZB1lQKWl7art0zIukoBG66uiiQUV6GuLqED9/IMfq5BHUYu
        eBzeQa8I18AxuwrYc0OXK74lXd3EYle7i6CptUzIPZQCloeYhVYYsPAKA/VVVRqAmoZKlAV5rqxi
        nqsepKx6Z7ijnS9eZro+ndJHirnaM0MqqDFQB3d2SSqwds52s4Pqhs4m3SC1jIJlgWUULOVsXz3z
        IAfT6ajY83NIZdmwyjplj+wpudt5XsAplnPwakj5F8J621k7fiWc103R0QIrZVZysjqtDnQlTAGl
        lcwpqZIT8rD5GH7YLNXpfgq9Uz29gCu/MIecJB84HvbedxW8gucMdbawdtvd3jHQcjTGpnI0EhGz
        UMSsXaiTIzgLI6cPS1Kaw7jfvSK/fupeDsaDPmT1ZUdIy8AYTQIOFvF4AQUvuQOs1MISTmKKySP2
        OD0FBNMQx/bN9TlWHGcJKbH/z6InDWaRp6CS2xzJk6R6NK4Un8rdmA6WMnPV7JvRsN8bk+Fg2L8c
        XEMevQ2D5KmS5/ZKzz86ytWUaWWUSqhrfELd8Gbcvx4PupdYSuULcHbrxeuSIWcPZMRoGECvjNbA
        haZH3cOWxT1/vzRYDqP6sAiq2o+QP2ABViGSOoakXiGSBkbJBVih2rBYaVi4U3cw7zVEhszzbukM
        OnszI8ooObNeyQt4lXzUBp1WSCV/qw4b1Qs8Ri7p5Jb6E0jhZwaUvk0dYJs6ErZJqvmdKQ2Q0xB6
        e/DO2UNdPrmFzJIFXKWWmGDrY2fsMWWYKcNMGWboeX8DefRv8CcyeOIsFr5gvjvvMHkSh9E8zx6K
        Zrwak6PQkQ5UTtK1/6LTmYhbvJCl1htA5tSgqp3rey75Y27EQY/QV6Hz7BYcxhO+W1INtnO7e9on
        /yDd8dgenHwa90mvP7ice6Ps/lnf7l/3+lj9bmAauX63vg072/q2DMMmxwtD8ZU+8bxc4b8t5pnS
        llZ8xPzIxUIRK8BCizzh1e5XS92DOtONInDyF1AJJVgUsjmQFVrLcv0tDuA6OG5XR1M5IVXhxf7l
        oCm8oq0cNEU0CJLif5S86fKi4Q1CVTiPSqSq2I4OIl2w2xV6R2TUiyPMTfgMWRGnKkRF1olfzx0H
        eNRqV26SmACaZlv8w1ShFzj84bL4C1wep4jg3xacxyuvRFKOTNHKbyqiNZfEe4r4g6uJlyq9jTzx
        E/98vdK7ivitl3T3a8oltSh/vu+KLu1eIJ4f5CFb3Eqo731rC67Yextc+KW2BpeFz0uOuOfBPeOR
        O+eKBPCWsWjgzNuxt9uHB5EbefMRv7Aw9BgnZ9TzQnLlet78RfbhEny8jBaf24PT5KMpd53h2pw8
        eOwFsR89TzoJvHjmpx8tAlsHM8an6WGawSCMKI/s4HHgO+yvBFxPluc7Kx8YKUxvMWv6aXsBtfaR
        Zs5X+/7shpmZ3bDA2fXvT25mUTdh1DVg9izqZged/fuTW1nULVPg5B8zk3faAunSaWdn18Rt6VFm
        7mMUcV3YhmqFEAc3tNjkIOb668kNYZhvmNwCJs9iblkCJ7eyk3cETt7JTn4kcPIsn1vH4iZ/zS0b
        aW68nvxYmPQbhTDvZGneORI3uZY95zZNbb6eugOcclmCi5salE5L0OQbD9CO1IOiU4wPMVYpNnkW
        8Y14H22gSlsQGxac28wiborEHOLygnODvPKxICdizFJwdohbNH2jAf358MChEV3Y6YlVf/r8bwnP
        bi4ZncZYRuoLKJh2M39OSSd3JPnAY09kORxKv3ljpGCfeT3yjBuTXrz5bgr81BsDpTy/P3Uf3NAN
        fIgGK8Box687FmJtvhaA0h7LXU35B3yvV6Hx97jnlHM3gh/kvoAL3tGT2JkyqDPvM2Q1hS6RIK+2
        jPIKJU8iVPeU3xE0JygzAOOHc+6G0SyRXDJMhkKviTMjpInC+RUuCN9gUZXn/8slF0F4696BNTxf
        DZG2cNsN76BVp4BoDqafwDzQ+XxYCuYqvOhkKvrEg4SFxkEEvgteH1BN75OPSHmjBZQsXfBrTD1Q
        db8eA4be3Ghyy/gP4UK+/4wTiwZKkNo8TmLhnAfMFFjAYUu/cv9iUHHMFFDa4k5i13N+wo7GJSQY
        haHePLvGAfknhZVaNua5vspo3D07y1WRJR2xc9nHo/llMvmbpBIFYbFh0C7kBZ/bWIKT4B0YY7XB
        hDfjTs7cKDnmwG7cL9AiscD7gatm4OK4nORIUFqFVq3BgVomGlbMRINzZBND1A1Jj3Ln0Z1gvXaz
        Q5rYwlJWKfXRRfeXP3BDcw282V20i7QnK6lSPnLV6cCVXHMwXxEJx/hmqOdsn3ZOkwM2T/e05wHl
        9yTatsBzIbYss/uroYPdXw298W0qBHYtFPokOytPBiZ2Bip29p9xu80+zp7IcPkvL/h37ELldt4c
        isV2gMZrulmFKKLHbHmtAo2WiXU2XQKqBqIlnYEmJowmKoy/JSQjZ8wP76Cr/xp485qHyrJtxzef
        sELqKWB5LalMtCWViberA6omaRXJMWLPWh9qcaxamCRbcPen+fv3xDZ1wi9P2E17Fb55fctlKfDF
        xRO+oZbcq8lAezXtQOvJAlqmjEIbWQHtYHLcwWP11Hki3ft7j00pj26xaH12TBm1dIX0kH2jOAlQ
        v6Tp8twx0a5BJt41qL5ns4aczRp8NouQ6UYGDk9iz7tnPhY2TkFVkFAFCdexUOE8Fc6rcTjPxsJ5
        Nh7O++Y6PKfxA2c0zudw/DaqfLdHvqIrQg+bIZnbltjL1BfYplsqjbh52Fg8zM4RD1sye0g5GbN/
        MZdDL2Y3jaqg8X3OshlChURszL3GjT+BAmN1cJPbWMzKxmNWJ/HkjtzwSRyBqQwr4LVuqS66hpqd
        KAGs9fwLqDSHQOOEQnChzSy3m5hQwLEjO/6y1P0+OWF8xv4VQD+wYVQF4VvxZZYWsR38gdMauEgZ
        LNQSttlPKUTKoMgyohlLCep7NIfKba/1w3/HyZReToPt2zBMAgEtrB9V8YACNdnhXiO1tcGKCKGI
        8GY53eqKNKlTvXp3wb2L9aEX3I8O2lvBjrNiYbLt+qIUPXi221E3InieySq04BtJDiRsovJdhGkS
        G/J+LcCUS1z6e5lMPIKG94kB+Ik71GcR5Oh7NQSzpICor26VZDMWdpOUvj8FVyo1M0YzwMwYzVAp
        Ow1J2cnR9CC/ytIgLtZggb2ifBKHZPQ3/UIdzDJ/NaR8b+z24YEaKhrRa5WoH0xUP5ib9IPUdCfd
        AtOddKv56U5i32bnaLeZX3HpkFTosFj8HPj0dp434buzgEMX7FdDKsglFqoatn0fKtN2q521NRd5
        E9UNZpmIdVoGpE1TwIYH9wRbW2L69L51h4cmn0OBGpbyOArI6NblyYUP0raZEZithdTbPK5EZYm1
        tHZdZVlo9ra1KXtbYi6r3jIgXZoCNjxAJDCtUaq6MiAONmBhPfOCJ4f87vqhBz5YzI4oX10JVgmC
        L5qCr4Z1U1jz1HUNzXEv82JoWC0TU1hLwIYrrGPExjqGbawcLUTzK61LqHjh5Vmu9PsLOi/mh70s
        zAxoYoGpZs23dbxWeEq/3jIht1EKWB5iVsuC1FYK2HBHPPB6HX28bkG+LKuYL6sHqawerLIGU59O
        3GBe5e5L4DMPenO2YVDzqodIdcPXw3aTqB06LQu6HqaA5ZVVsFodyAxMAZv+VBaxtsx6eLRsSHXZ
        sOrqefSJXAYP7F8BVu9vDb6C62GelstNjxzWTWFZRqsDKawUsLy6EXqrA9lZKWDD7SzB10OpccNT
        6BXr6UVeW2uwTJnR5v/7VWN/t2z2lMfs2jy+eUUTZUYUa4GbRK1hoNVmjE3VZiQiZqGIWXgZnPqq
        M4GpSj9fQQ8JruRmcIz73Svy66fu5WA86EPWYHaEtOyN0STgYH2OF1DwFBnkSfVbhZaYqvKIPXJP
        AbGFFkomlNcN6CvzQ4Y1BEpBsRfeB/H81b/n+snYiMcM5K+by8FpjpL2q+DPIimJVPVojik+wbxx
        XTJl5s7ZN6Nhvzcmw8Gwfzm4hizbDYPkqaTnJk7PPzrK1fppZZRK8Gt8gt/wZty/Hg+6l1iK5wtw
        duvF65QhZw9kxGgYQFX11sCFpmvdw9bKPX+/klgOI/2wCKraj5AHYgFWIZI6hqReIZIGRskFWA1q
        DlzGE/IbTU436k+CmEMx69djyvA8rD8fBS6ERxY4FxBOT2BqsFmDO0YuXd/594MbQjuVGVBGEWGR
        LxUKJR5+XrNT5Zc4yGkMvT1452yiLp9A1a6XcJVaY4ItkJ2xyZRxpowzZZyh5/3VAEphHRyID8Zj
        8WI2cT3yT/qFB4/hnQsZJ9kheYouwY99sBgAYExYxey0H7HM5iVcNXt3wnx3Hvq7pL6zDP79HXNo
        C98amWcnYdMd20kknFOGKXdud0/75B+kOx7bg5NP4z7p9QeXc1+V3T/r2/3rXh8rBg5MI9cr17dh
        V1zflmHy5HjzKL5KKf4GQPhvi3kwtaV9HzE/crGozgqw0JJUeOn81br5YHTOjSJw8hdQCS+yFLI5
        kBXaa239bRBgBxy3q6OpnMBtvhrQlaGZ49VNlWgKreNfyJtYzaYLiLg3H1XhPCqRqmIriK9nDQOc
        2mlXV3+75807WmLvupeQFXGqQlRkje1Cd/6KTRITQNNsi3/VL/QCh+fZir/A4VXrhP92zleXufhC
        aKZuvq5R1d5URGsuifcU8QdXEy9Veht5CIiW7oCqdVR/VxG/9ZLufk25pBblz/dd0aXdC8Tzgzxk
        i1sJ9b1vbcEVe2+DC7/U1uCy8HnJEfc8uGc8cudckQDeMhYNnPlx1G4fHkRu5C3LsPszynnwSM6C
        2Hf404z5B4dL6PEyjHxuD06Tj6bcdYZrUyajesmgxGbUFnNOAi+e+elHiwjlwYzxaXqWZhAII8oj
        O3gc+A77K/lQT1bnOysfGClMbzFr+ml7AbX2kWbOF/v+7IaZmd2wwNn1709uZlE3YdQ1YPYs6mYH
        nf37k1tZ1C1T4OQfM5N32gLp0mlnZ9fEbelRZu5jFHFd2IZqhRAHN7TY5CDm+uvJDWGYb5jcAibP
        Ym5ZAie3spN3BE7eyU5+JHDyLJ9bx+Imf80tG2luvJ78WJj0G4Uw72Rp3jkSN7mWPec2TW2+nroD
        nHJZgoubGpROS9DkGw/QjtSDolOMDzFWKTZ5FvGNeB9toEpbEBsWnNvMIm6KxBzi8oJzg7zysSAn
        YsxScHaIWzR9owH9+fDAoRFd2OmJVX/6/G8Jr24uGZ3GWNrqCyjYeJYmNxk6uSPJBx57IsvhUH7s
        GyMFu8zrkYzcmBzkjVdTqLPYpnFSXuWfug9u6AY+RIEVYDDJjN4xKAUlBZT2Uu5qyj/gO70KjfrQ
        HhdS5zxR7mCetLUBgnf1JHamDGxwv4SspISKhgQftGX0QSh5EiV5T/kdQdOFMgNAbX7LyMijU/IH
        yBOZAdKE4fwKF4VvsGAIbNmTehIF86bUE+otKlUZkNp7e6w0UthueAfRIQUEPaiBn8A80Pl8kB91
        DV503hV94oHnkXEQgQ+F1wdUoxk0qFrcEkyWdvg1pp4bPeVSEC9jwGicOy8Azn8IyTAZDe1OZoTE
        Gj0PmFGwgAPjw5TPyJnLsSTmVWhpyzyJXc/5CTsql5A5djb5OzHhJgm0A+/t2hipVWeey7OMxt2z
        s1wFXdIRO5e4PJpfN+cbkEoZhMWGQbuQUnxuYxlQgncAeow2GgvvLZ6cwVFy7IHNxV+gRWKBtzdX
        vc3FcTnJkcG0Cq06nX9/a4dQPfYFWL46uleB73A6zXG5eGsk5qICekToH0srBl6o52Kz+3jXtw6/
        BqCmGdWkfWTlDKtuOdTztcM94dR3HgLPwdvhrgzBth+4DBpWSc3aCnXpK7PjLNi+Ud/UvlFcseOS
        xK8NOQraH6wqclqykmVgAmjADnYWJl+TaxYlF49JgLUe2zAIE0KACwyztD459RbDea9BA21KaDRe
        DAU3d8jBHUXE0MTE0ETF8JPnhiwkN9yJl50ZKPIDm0ZVIIhbtkuotxiaZsuCxDAFbLgYCm5zLjTt
        KCtdFiaEFiqE14FHfTKKeBBDlug6PCZ4QPNVQ69C8Gp3C7TMVgcSvBSw4bdAlP5VC10HE7oOKnR2
        EE4CRgYPoLN8HV5o/ddSOqdt3ZzmLZJfdH/5I0cHilXw8jr8mGiHHxPv8KMBt7eKrpbQzbLUw7SR
        UbWT2PPusZdvL6AqgqYiaOtYqFiXinXVONZlY7EuG491XVCP9KjnBY8UYpl1eMy0AsxW/aiqROTx
        zac8zdnWwIWeX0NyzqmDvRR9gW14e8MiV63yLzQ2FtKy8ZDWNXPIp/vwFtMWq9DlB7KEFwaScgsp
        InEiXSM1vmAUwGxbVigiYwYmY0a+bIlfXO8Ldx2Gp0t8G4HJGkBfQ6uuRkxdzrfEGh8z3wEN9yVo
        w/3kJnK1N+sRrrKxcJWNh6vO6SLT4otHLulXznx38ecxh0TxncFltIbaG6kUiEfTnOlNkk7Rrd5s
        5pMxvaOzeQtjROzX4CuQwCpMNbTfSI1ZXFz3+FzXq3Ja4xXpiKeaA++Cz/sCsiIFN7+D9lawNxG/
        eotrtVL0qNluR92I4Jkpq9CC7yg5kLCJypARpklsKGa+AFNxAukPENYBf3P51PVIn4aRR+8glf9q
        SAW+lC1tRiGqWFp2juCDQkJ6jmaC6TmaWTJiBoqYIfhBagUvpoH30uJbTuZXWFiHTLw/5s8fxh/I
        p/npfOt60GuB7AhMYSF3P6MShSX2CBCtsAquVaJesFqYCywFLA8xE0XMbMFeOeCFsV6NwgJyYD/W
        QWHpEAfrsLheBr7vMmJTxw8g0zAzoPyXGGItIrHqavu8LyHYScy/NFo6ZF+lgGUiZmggYobW+Acs
        Aj2sUtXVCJp8NMoRQFjWUSO9RVaZGS3/bNnBExhQeGd8+eUSxCozsZbctpnkglSjRJ2RmFTQi/8U
        sLz0Wr1lQsosBWz4ZVFwXp9UhWZAMmbgQhZz5i0rtyxU0Vf6lUJ22BsDy1dhYi0owf4uoSqs4GwS
        9YTWMrA0/CVgeYnJiV6CzMQUUGgWaAUKrIBqrUJ5XUKFEC/Pcl4eT9y/vjzluDum8JiqAixd3axE
        HdTZdquhtWWYoE5IActTVlbLgqytFLDhV0fB1tZFHwpa94vFEyGF1YMVVo9NXI/c3NGvmLNrHR5T
        WIBrXjcqsa3qPFvtHPNbagWJtSf0lgVVF0kBG+6YNxB1ZcDqSnBf9Ix3CVJXNqyufo4dh3TD2ykP
        sFr7mQHlV6AQ7QCvs41Vu8cPicB3NFAzdEpVWZ1WB4olpoANf/4ssHKKVOvqFHrPenoBN0BgfLZw
        pzs++WPxD21Z+o39DdX9fm84psqAi7jeaVYsryTsamd/dXS0HI++qRyPRMQMFDEDrxNUX/tLoG8r
        pzKTlC4x7nevyK+fupeD8aAPeduyI6RlcowmAQcLmLyAYqT3WRxxrEPSC6jEhJVH7Kl7Cogt8fd+
        9xdk0iWcxM5CX5kfgnnfKShYv+DmcgDZnCngsxBJWmg92mWKbxrZsL6ZMvPe7JvRsN8bk+Fg2L8c
        XEPqe8MgeYrkuWXT84+OcjV6WhmlkvMan5w3vBn3r8eD7iWWnvkCnN168RplyNkDGTEaBpCgr4EL
        TbW6h62Le/5+abQcRvVhEVS1H7Esjh/NSpHEHkj/qFeIpIFRcgFWqH4HVr4DfuAXf1m+yPNJl3OX
        TqFi85tGCfYYCC2AVaS4MVbbGPZGeGxGfnMndwxLvlyHx2gLZNXpGkzbDlDYIYGpAW3PXY9cBF8o
        hxqWrEJjdEWcBTpMVwtxV1qybxOZegk5Lbq3B++cYdflk1vIvlrAVWpSCjajdsawVBamsjCVhQm/
        AfoRS9Jdwgl/BYD5dCj3meeR3i31vgY+dO6/HpOj9tOWka5ChhX0RheY66iQkdYbQEwwQLfMgirJ
        W2P4LewyYvk35QE5oTztwso0SCG/MzgPU8BvZTHDENhLq71qGEoytc7t7mmf/IN0x2N7cPJp3Ce9
        /uBy7sGz+2d9u3/d62M134Fp5Poq+zbsoOzbMmwoC6LUHEr8b+cI/wn/bTHP6re8METMj1wsCLcC
        LLTIFt4hYbU9AhjedaMInPwFVEIVCIVsDmSFVq9fL+8CnB7H7epoKicInSPDpEo0hXezkIMm/GQq
        N3eidmo1my7vDUGDUBXOoxKpKraxvcjbmfSK4j0vjjCP5DNkRZyqEBXZ+73QTbFik8QE0DTb4p/z
        Cr3A5XFbiL7AQe/r5lDif1tw3o68kvHC2xZJvKmI1lwS7yniD64mXqr0NvI4Ek3XgJIyqr+riN96
        SXe/plxSi/Ln+67o0u4F4vlBHrLFrYT63re24Iq9t8GFX2prcFn4vOSIex7cMx65c65IAG8ZiwbO
        3HBqtw8PIjfyFmH/6AO5cVyPkd+CJzplMQ8PDpfA42VY+twenCYfTbnrDNdm5MFjL4j9xGTUFlNO
        Ai+e+elHi1jnwYzxaXqUZn4/jCiP7OBx4Dvsr/nzqGRxvrPygZHC9Bazpp+2F1BrH2nmfK3vz26Y
        mdkNC5xd//7kZhZ1E0ZdA2bPom520Nm/P7mVRd0yBU7+MTN5py2QLp12dnZN3JYeZeY+RhHXhW2o
        VghxcEOLTQ5irr+e3BCG+YbJLWDyLOaWJXByKzt5R+DknezkRwInz/K5dSxu8tfcspHmxuvJj4VJ
        v1EI806W5p0jcZNr2XNu09Tm66k7wCmXJbi4qUHptARNvvEA7Ug9KDrF+BBjlWKTZxHfiPfRBqq0
        BbFhwbnNLOKmSMwhLi84N8grHwtyIsYsBWeHuEXTNxrQnw8PHBrRhZ2eWPWnz/+W8OjmktFpjGXy
        voCCnXTpjHI6uSPJBx57IsvhUMrwGyMFe8zrkZ/dmLTsTTdT5B37pmFS3vifug9u6AY+tP4VYPD5
        Kr1j0IJTQGnP5K6m/AO+z6vQ2EKv3Qn1A06u4mVxIReqTbRplOD9PYmdKYNejj9DVlIPRkOCvdoy
        2iuUPImyvKf8jqBpSJkBoMOd8gk5YYle5i5Wci87QppgnF/hYvENNp9QjKjn0CWH0zxisT5OGgls
        N7yD1p8CgovHa+O8gIrO36JPPPA8Mg4i8H3w+oBqNIGmIbU5l2CytMGvMfXc6CmXQngZgweKGf8h
        JImo3/0ZJ8aNjgaNXw2TWHboATMMFnBgRSXXJ9fBI1RU6RlU2gJPYtdzfsKOxyUkGJGhHvUnzAE5
        KIWVWnbnuT7NaNw9O8tV0SYdsXNJz6P51TL5mwzdaHLLUNP81aBdSEc+t7FkJ8E7AL07G42FN0bv
        BX6UHHVgZ/QXaJFY4L3ZVWN2cVxOciQrrUKrNu1AwRMNq3iiwSVP4pBcMc7dR4a1Pc4MqKBN+9YF
        dGWVSR1ddH/5A7cz18DL7Geua2A/cx1tmlKkq2Ujm6bkYL4i0o3xzVCHbWTmuxM3IBex6wRfeAAh
        /2pM+e1Ttq33L0vCxzefzi9wCV8DL687pt4yIPRSwKa3RRK3vZKl28Ck24ClO3hyyG9BwG9dLASQ
        GVB+C/C6ynUjTm7DaJlY08gloOqULSWvIyuuJibVJhyfToxr5k9YciX+8oVFERY1zY7BZBsJCR9X
        IdtFWoY2WbZNs2VBsp0CNrw3hcBGO1Jl28Jk24LLlwX03/Fzq5yztAE003ysz857o7F7OKBTDbOk
        tjh7fZZbZqsDyXsKqHoBSisvkhXmDibzHTghZxaEZMS8xyeootwauOByzXWV6vJaQJloCygTbwEF
        kF/bCbETcdQ2Mop5EnvePdbs5QVURSxVxHIdCxVbVLHFGscWbSy2aOOxxedCyafubBZM7vLUVn4Z
        UvP2oaJfxw3JOacO9kz2BbbhXXcFWylCq2VleV/HRAQO0J0y338ip0GyUlBA1gcIbW5Tf/EQG/qv
        b9TaRETCrEfU2sbiWjYe1zqlHiNX1HHm5IMOjVX48k+MvPWDBJutY+Y7oM26BG14YMhChMPCzwux
        NUCzXG9iwgGHh24mEX1wA9Kf3C7dvw+Y83jzuFqHgHP4e2FPr1iTvFB35mYfTUW8XeWHbnpQz6c5
        FGqnPbInMnbn2WJPmJ22NqCCcKxYW6lIbOG9V1Hw86kDuO1JfWXmCDmxjmSZc+U0/ivS70/1b94F
        LzEkyxeCW/tBeyvY/4YXCBbX96XoObbdjroRwXNnVqEFX21yIGETlcMjTJPYUBh4AaY869Jj6hmr
        KJgtL3AhsdmEepi3eNMozHmIOI7LetcvRCGXsks5CtuWlvejGWDej2aUjJiOIqY3/imUYNdujt58
        +RUX1r8V7956wvxgoYVYRMZLN9RH7tLYi8DEpDdHY6oM4ApDr0SV5XIhN0U1StQZZkuD3nGlgOUh
        ZrR0rD31ElDaY/hylNnH72P2EVVkeI+a/IpMh6RVP8ErDznk91s38rAiK2vgTVdVYu0ksbNtfUUX
        noupgfogBSwPMatlQO99UsCGe2AFJpwIbmiVuc1DbtQ5FCheMY/ckJwGnM8LIEHClh0iuIV5wxXW
        jltWc3HXUb1Qavar3jIgTZoCNvyRg+BHcVKVlgHJqwELbN9zQxaQHn0u2YpF2DcOq+CBw9aBV3U1
        3C5L3uiAWfJGmVdDw2qZUD5pCthwP9cxosCOcT+XzOvhJVSs8fIMVmBfOX3O0z2niR0VRvTvhVaC
        ivO+OxxjC+Birn+sSAGJtcdEq9vaXSFNrWVCCi0FLA+xTsuCTMUUsOEKTUNevml1cNv3IHXWO8Mr
        kjjOE7kKwjBZ6RSrR7I+AvN5iezmXGcvVS2ioBJrG2hgLZMUsDzEjJYFWWApYNPfyTfE52VD6sqG
        1dVF4CU3QXIdPASRD72hyY4o/7VuzW0ssbHOuj2N2LIYi0TEOq0OZGGlgNJK7TTzyijTxjqFXr2e
        XuBPI2hMzjh99BjWE2MNvvw00DormFqED2pbxEYiYgaKmIFX16nvhVBgzbKc9pWklIlxv3tFfv3U
        vRyMB30oEJkdIS2bYzQJOFj24wUUPCUGWDLSEk5iusoj9tA9BQRzI8f2zfV5jmJ4a/ASex59ZX7I
        sDy6FBRsA3dj33wa4Qteh38WLknLrkdjT/E56I3q8CkzI86+GQ37vTEZDob9y8E1ZH9uGCRPyTy3
        m3r+0VGuJlUro1TaXuPT9oY34/71eNC9xPTkC3B268XrkyFnD2TEaBhA5T/WwIUmYd3DNsc9f7/M
        WA5T+7AIqtqP2KvjH81KkcTyPH7UK0TSwCi5ACtUXxYrL5u7Wnz3i8ceb92I5aoXvzIKszYAH4Ju
        4Sn7QMgngalBAYge9R5cnwz8yS3oocmOwOiLXHd1MDIBENdqi53r85qBKb/qQE5L5u3BO2fQdPnk
        FrIrFnCVmlKCzYedMaiUZaUsK2VZwSf+j1i66hIOfFsBHSuno1xRnnP69as7pT4c5vk2YKNG2DYh
        Q+jjnHrsWw5/OjTfH3EUkF9iHnyhPnS4ZAbk2Te4jyJmYSPZ5lYJhtu53T3tk3+Q7nhsD04+jfuk
        1x9czt1Kdv+sb/eve32sqDcwjVwHWt+GvWZ9W4aBY0GUmkNJqDeKB9WF/3YObSzPmo+YH7lYQsoK
        sNCaUHgJ/NX692A4zI0icPIXUDlVchWyB1XU0Vx/bAOc+sft6mgqJ2qa44FalWgKr6QrB02hzbrW
        i14A3HnUrmrT5QW5G4SqcB6VSFWxdcDX3wEBnNppS+rAgMioF0eYu/AZsiJOVYiK7G4iMlxQlkmC
        hoxEv+0UeoGDOpxZYykXODyRVvhvC04jkZc9liOnqvKbimjNJfGeIv7gauKlSm8j7/VANKHcqbPq
        7yrit17S3a8pl9Si/Pm+K7q0e4F4fpCHbHErob73rS24Yu9tcOGX2hpcFj4vOeKeB/eMR+6cKxLA
        W8aigTM3qNvtw4PIjbxFKu6yOElARmwSkF7wFEQJ/OESfLyMGp/bg9Pkoyl3neHanDx47AWxnxiN
        2mLSSeDFMz/9aNFy7WDG+DQ9TDMYhBHlkR08DnyH/TV/CZUsz3dWPjBSmN5i1vTT9gJq7SPNnK/2
        /dkNMzO7YYGz69+f3MyibsKoa8DsWdTNDjr79ye3sqhbpsDJP2Ym77QF0qXTzs6uidvSo8zcxyji
        urAN1QohDm5osclBzPXXkxvCMN8wuQVMnsXcsgRObmUn7wicvJOd/Ejg5Fk+t47FTf6aWzbS3Hg9
        +bEw6TcKYd7J0rxzJG5yLXvObZrafD11BzjlsgQXNzUonZagyTceoB2pB0WnGB9irFJs8iziG/E+
        2kCVtiA2LDi3mUXcFIk5xOUF5wZ55WNBTsSYpeDsELdo+kYD+vPhgUMjurDTE6v+9PnfEp7dXDI6
        jbH00hdQMH+GziinkzuSfOCxJ7IcDuXQvDFSsM+8HknDjckV3nw3RepLbR4o5Rn+qfvghm7gQzRY
        AUZTlfwn7H3/M6S053JXU/4B3+1VaPCdb+y5y7Zm80qpXlo01cE6Yr8zWPB+n8TOlGE9jlLIaipc
        IpEJbRmaEEqeRIHeU35H0MyhzACwKG9ysDluQBzmkS7niYBDtXg3jJImLudXuLB8gwWXP5uxKCKX
        QTBzIYWYGSBt0bYb3kErTgFB1+d0ylkYJrNhuWDfoEWnXNEnHngeGQcR+Gp4fUA1fZ06SCm2BZQs
        XfBrTD03esqlDl7G4MFjxn8IyTAZjIaQVwZIrI/zgJkGCzgwUEz5jJy5PITOoVVoacs8iV3P+Qk7
        FpeQ2FJvvi5iZuQsmCTADvIDr4ZIrRPzXFBlNO6eneUqwZKO2Lls5dH80pn8TYZuNLllaIGfV4N2
        IY/43MYSoQTvwBgrECa8x3cv8KPkwAObfL9Ai8QCbzOueoyL43KSI5FpFVp1HAeqzGhYmRkNvml/
        GH8g/cndY8Aj6KVCZkAT+zDJqqY+uuj+8ge0P0vAMltx6xrYilvXGl/AVXCPtRwMV0SisQKeQx2+
        /VA+T1I/i//lhvQOakz0akj5dacFSzVaw7e8/os62n9R39R/8Q3qAhuwEyXfJYuggYmggYrgeTxv
        OsEnPAghE3AdXnA5iRIKq0s9UHNUOV4FL7MxoWmAjQlNo/mHawGdU41Um5hUm/DBuogkfZxEAScn
        1JssY0x/U8jif2dw+Z3/hMo7YNsflXrUmibYpyoFbPhRi9K/7NyorJxZmDhaqDhexhNyErjhA+OQ
        63sdHtt0ZNeNkjqr1Nu+3bLX0hsxaSBsXY3QmYh9a36wqqilkZWoDiZ4HfgpThBOAkbmzdWCR/rU
        Grp3kEN98zjs9AP4Xe+IT61s4Om3ZRehPTZH4eTwXQvSncSed8+wupXPoCogpwJy61io0JkKndU4
        dGZjoTM7R+gs8Okt+T0IHB7PoNDZ+oDyQ2fCE97HN5/OL3AH3Rq40BNsSM45dbBHpi+wDTd9imBW
        /v3DxgJcNh7gShtw/M7+ytex43lA+TeOfIUFhApG1Z79kkQBuY7r9Qg32Vi4ycbDTSfBk0MuKef0
        C8NU4PoAoYXipZSJEWwJj5nvgGbwErThLmKgZYBZD9EwMdEwc/qqenFya72/x94Cvh6DbT/grTS0
        6uooCXudVEDmfBZHHEuTeAFtuMw16UgS3VTtk+eGLCS/uZ5HQzYPdX7VAkj23hpZRpO1LQrGiQtl
        wO1EanstERiPzFm6uZzWdEU60qnOurvgL8b6yQtuPgftrWBPHF4lV1zzk6JH0HY76kYETxJZhRZ8
        I8mBhE1UsoowTWJDnq8FmPKxS3/isg74O3UY+Y36pHt3h8lGdoTg1selU0DsbNv6AgU92Jea5qKZ
        YJqLZjYHsabdAAS6mwR3FshQG5IIvDulHYchOeXxbIbFJdbhy3+RKFYhiFVW2z7SEoKbRI1gtXQo
        DJACloqYjiKmK894SapKh2RVh4X1jPFZWhiLjNj9wtFGvQcsl+GdwRV4ymusxMTiVlAlSsxpNNGc
        RnNTTqNExIyWDr2BTQEbrsQsJNRgwaEGqYpsBLlPR3Dn9VP2yJ7IVZyoHx9svLE2ADO1kaKax02y
        bKQFPYQoQJnJmlimZpkoaS0DuhymgELzgxqvrMT0Dn+L4hD/GvAJfh141CdnnutHwdevUPAkM6L8
        pzo5uvc03D+2ddhDuGYwWyamGZaA5SFmtUzI8EsBG+7PAk5/9PC/6EMxnn4hdXUJmRaXsG1xQrk/
        t5XoFw7W61yFLz+tvaAAl2QL1eJqKTHr3mpZUIZFClgeYkbLgrRoCtjwp9CCK+/kaCtcIF4IKaze
        GX4Z9P25/uGTWxZFAXYdzAzBLCzAb2iYO2AT1cKpL7Fqgd6yoLoUKWB5iFmtDmRhpYCqnEJpHiwb
        4mIbVlqXge+7jJzSLz4WNswMKN/lLtaDJdhqE3pdreEjBwtybFudElHqGK0OZGGlgA23sAQWuJPq
        vTqF3queXsDPG9h0muidq0nX8xh2I3w1BFNWgCvA0EsrLCpTXYlVpbW7FHY0tBiNtqkYjUTELBQx
        axeq5Ah85pDTgyUp6WHc716RXz91LwfjQR9SotkR0vIxRpOAgyU8XkBBS/Hmd7zWwgqwxNSTR+xh
        bgoIvvvtd3/B17kKLbFxz6KNDOZQSEGxd9sH8fwtv+f6ydiIx0xiPuXnb+llEkhUj36W4tPFG9fY
        UmYmnH0zGvZ7YzIcDPuXg2voKNgwSJ5Ceu6n9Pyjo1xdmFZGqXS9xqfrDW/G/evxoHuJJWy+AGe3
        XrxOGXL2kIgtDbF2rmvgQpOv7mFL5Z6/X2gsh4F+WARV7UcsgeJHs1IksafTP+oVImlglFyAFarh
        gZXwgHsp0PCecvKJ/zt2/4a6mWRHlFHvaf1lFeAh6ljgXMBbngSmUGFgrC4wulGDh+emyz33a8x8
        0IzZOExwuQdoOhOgtNleNaPLqTeQ05Z5e/DOmTRdPoFali3hKjWmBBsQO2NSKdtK2VbKtkKP7Bso
        XHADxwtyxMkxB+VLV5uAXC///S/GIaPtzaF5aiJtV/9p/aRHHiRYYhvl7R5DjINloqAWki7nLpvc
        QufWxmF5GAFujiaUF6rfvxzBGazj+iSiD25AhmkpNuo9YA7/Nwbm2UMgZqWbUvZQnml/bndP++Qf
        pDse24OTT+M+6fUHl3PXo90/69v9614fK/0OTCPXydq3Yc9q35ZhAlsQpay+lBKyecRM8G+LeTKy
        5X0vSu7pLhZ/WgEWWi8Mb5Sw2iUBVKNuFIGTv4BKSCpQyOZAVmjvuvXH8oBj6LhdHU3lROFzPKSs
        Es18pfUrQ1Nog4X1WqoAdx61q9p0AQ8nmo+qcB6VSNV8FXdzcSoayqiqQHrPiyPMofwMWRGnKkRR
        RHPzqAXwqNWu3CRBY1WSu0Jtd4GD+uBZYykXODyrUfhvC05Oklf5IcdL98pvKqI1l8R7iviDq4mX
        Kr2NvOsUn0VR6V1F/NZLuvs15ZJalD/f90OXdi8Qzw/ykBXeO7IG960tuGLvbXDhl9oaXBY+Lzni
        ngf3jEfunCsSwFvGooEzt/vb7cODyI28xUlKuRc8kp9jP5k38MkJp3dsxvyDw+WI8fJpwbk9OE0+
        mnLXGa5Ny4PHXhD7id2oLeadBF4889OPFi8ND2aMT9PzNINEGFEe2cHjwHfYX/OgdrJC31n5wEhh
        eotZ00/bC6i1jzRzvuD3ZzfMzOyGBc6uf39yM4u6CaOuAbNnUTc76Ozfn9zKom6ZAif/mJm80xZI
        l047O7smbkuPMnMfo4jrwjZUK4Q4uKHFJgcx119PbgjDfMPkFjB5FnPLEji5lZ28I3DyTnbyI4GT
        Z/ncOhY3+Wtu2Uhz4/Xkx8Kk3yiEeSdL886RuMm17Dm3aWrz9dQd4JTLElzc1KB0WoIm33iAdqQe
        FJ1ifIixSrHJs4hvxPtoA1Xagtiw4NxmFnFTJOYQlxecG+SVjwU5EWOWgrND3KLpGw3oz4cHDo3o
        wk5PrPrT539LeHlzyeg0xjKRX0DBl5p0Rjmd3JHkA489keVw6LHmGyMFu83rkV/emLTyN6+niJP4
        zbFSMjZO3Qc3TH4HosQKMOhWoP4TlgryDCnt3dzVlH/A93wVGny9Hfj0lowTWaQJ82IVml6PEby7
        J7EzZRHkLEohK6mQoyGvvLTlMy+h5EmU5j3ldwRNKcsMAItMBLHv3AYJIDlzmedAKbqvxkgTjPMr
        XCy+wYIHG3OcJ/I7dTzmTm8xZbs+QtqybTe8g9acAoL+zumUszBMZsNSBL9Bi87Eo0888DwyDiLw
        qfD6gEr0wMcOUop0ASVLE/waU8+NnnIpg5cxGI8Urh8kp7jSA3b0L+CwBV65fzFIy6WA0hZ3Erue
        8xN2/C0hwXiqG01uk7/JWTBJoKG1vh4jtVjQc1Wd0bh7dparDk86YucS1kfzK+V8AxY7wbCW2xsG
        7UIq+bmNZToJ3gHo0dloLLzBey/wo+RwAzu8v0CLxALvMa8azIvjcpIjU2kVWrWbByrYaFgJGw1+
        1MB8d+IGpOtN0qo0EdYS9Y2BzWuHWqiLXJmN1HUNbKSua41v7Fmki18ZLzmz8qVjYqjDPrvAmxcN
        H8M+6MyAPRE7xPtx8+n8Ai+muwZeXrteHe0jrG/qI9y0YtxHQMJeHaTawKTagJ2QdFHV46vhk2HA
        o2BCOWcc6tL05tDym8zt9gFrGC0TbJG7AGy4KDblgDUxUTThRrTMmbsMuYfVaFwDL79jdl0P19FF
        95c/8MN1Dby89odmy4IkOgXEqukU6CfRuE4XUiXawiTagkuvzV9hkPEtndyBvXmyIzC5BowX/aik
        5oJ7bTRbZqsDyXUK2PQONmI7BAqtx5EV2g4m2518beNPmOc9sugWc+G+HiO4cl5d5bu8FlIm2kLK
        xFtI1bdFp4EIoAELoIjDtZExwJPY8+6xd3gvoCrep+J961ioyJyKzNU4MmdjkTkbj8z9EUcB+YP6
        dOp+gQpKZwaUf7uRkN2/8CDArgbB59aQnHPqYG9UX2AbHoArch/anh2KyJuOyRscgruJ3JDc/HBB
        OQ8eoYrP6wOwjRdZrihfgQqhoiHSP1nfK7hAYZB4/baxuJWNx636Xzld9lr0yWXC3jQtaT6FzqH3
        RmMMAdy7dEtK1Q7BNvGY+Q5oEC9Bmy4wyJVZx6/Mck8QExMbOMb067yZl+uTgT+59Rhk578agjEA
        4DTRNUlWm0gRKfQqv9kiItirJLQwaOY0gnpezaHA1xDMXxwLH8kpC3kQuuBz8M3jyuhxWLjmXqmm
        RYE7UsM9s0Uw27bk5+fS2h8W6Xqo+jfvgsf4ArIVBTc4hPZWsC8Or7Mrrn1K0dNsux11I4JnoaxC
        C76J5EDCJiobRpgmsaGL/wJMedmlx9ezVT888gflPvOwqNUqePMe3MukpNjZtj4eJCThaCaYhKOZ
        JSNmoIgZjQ9OADdnS3zfz/xqSoNkVTvJ83h5HHieC/aiXIevwKUkVFUJni2Pu0ts+eqSdILVwl5x
        poDlIWaiqYzmLqQyWoijz4IdfTm6f+ZXWDokYzpuXcR8Hhw94XTmsQiqhfVqiNBG0xVYMQUVQym4
        FVSpEhMijZYOJQikgKVmampopiaqtIrYMeUoLSCJCc1hytFxqsCTc8hJOocCI96eG7KA/LwsZRBz
        No1dKNa9cRymupCjy9iB65xY+61gFEaihuigudydTbncEjNbE40E3VpTwIbnwTXlcmhA8mDAAtH1
        Hlyf/OLOvvAgxuo9vhpS/rOcOtta2wZ6a+7NMoyWYYEZ70aZtpZhtUxMYS0BIa4tUnuicQpLqq11
        CcnDJSwQveVrjpByckU9J/ApVhJj87jy62HU2dYSq7oK4iZRQ3RaJmRrpYDl1RywWhZ0TUwBm/6I
        rYDXrQpbqwfJQw8WiMEdI0PqOMlHEVZiPztCqavaxTQlagWjZUKWVgpYXikFvWVBllYK2HB11ZSr
        oQ2pKxtWV79TLyL/ZJ7nY3HDdfjyX9gKj83l6eqsnPBmp2Vh6moJWJ66slodCLEUUFr5nJI6MgDt
        GOpwMTyF3queXqACMXI9GpJRRD2PcihvKjui/JihWM9TQV/Rvj51sDpgQZoUsLxKOViZnI5SVStK
        CHrgcNGXm4sx7nevyK+fupeD8aAPBRmzI6TlYYwmAQeLd7yAgqQf5Kn+tgotMenkEbNZU0DwhBnb
        N9fnWIGcJaTEHkBfmR8yrA1QCgo2yrmxbz6BSURLyGeBkrTUejSyFJ+92tCOljIz2eyb0bDfG5Ph
        YNi/HFxDKn3DIHlq5bnh0vOPjnK1aVoZpdLtGp9uN7wZ96/Hg+4lpitfgLNbL16zDDl7ICNGQ8zJ
        vAYuNHnqHrY47vn7pcJymNiHRVDVfsQyNH40K0USe5n9o14hkgZGyQVYobobWNkNuA504PsuIzYN
        Z3EICszrMYJfwGBvqYBiUAlMDWi8cAwP3XndbDBZLjtCcC1e7JktQF+rvWr9lpPgn9P4eHvwztkg
        XT7BHrAt4Cq1fgSf+DtjAyljSBlDyhhCD+qrAdSyeXAgPjyN1WyaZ5Ey0qNhlBzj8WQCZUVsGrVR
        L0h5aLxuPyFNFNC5pNlrN1Dg/wZ/cwxZFqejnPl8PU59x2M50vleRuTZfjgVWfiuSbUCz+3uaZ/8
        g3THY3tw8mncJ73+4HLuVrL7Z327f93rY4W5gWnkOtD6Nuw169syrKUcybDiy3ricSrhv51DruVd
        DaJ5yUqsaOMKsNBaTngZ+9Ua9qDX3Y0icPIXUAnPkRSyOZAV2rhsPdsVOD2O29XRVE6cNMdLjyrR
        zFfbuTI0hdb+Xs9cArjzqF3VpssLcTcIVeE8KpGquHrKzakdgFM77eoajfS8OMJ8j8+QFXGqQlRk
        xetC8YKKTRL0Qiuhh4i4CxzUpcwaS7nA4W+ihf+24PQReb1lcrxErvymIlpzSbyniD+4mnip0tvI
        yz3xKc+V3lXEb72ku19TLqlF+fN9V3Rp9wLx/CAP2eJWQn3vW1twxd7b4MIvtTW4LHxecsQ9D+4Z
        j9w5VySAt4xFA2d+N223Dw8iN/IWSCwK5JOTOIoYGfIgvE9+IODhweFyxHgZhT63B6fJR1PuOsO1
        aXnw2AtiP7EbtcW8k8CLZ3760SJd9mDG+DQ9TzNIhBHlkR08DhIc/krA9WSFvrPygZHC9Bazpp+2
        F1BrH2nmfMHvz26YmdkNC5xd//7kZhZ1E0ZdA2bPom520Nm/P7mVRd0yBU7+MTN5py2QLp12dnZN
        3JYeZeY+RhHXhW2oVghxcEOLTQ5irr+e3BCG+YbJLWDyLOaWJXByKzt5R+DknezkRwInz/K5dSxu
        8tfcspHmxuvJj4VJv1EI806W5p0jcZNr2XNu09Tm66k7wCmXJbi4qUHptARNvvEA7Ug9KDrF+BBj
        lWKTZxHfiPfRBqq0BbFhwbnNLOKmSMwhLi84N8grHwtyIsYsBWeHuEXTNxrQnw8PHBrRhZ2eWPWn
        z/+W8PLmktFpjOWavoBit6QxnVFOJ3ck+cBjT2Q5HEpqfWOkYLd5PTKIG5M4/Ob1FLlfvzlWyuP+
        U/fBDd3AhyixAgwSgvpPWNbAM6S0d3NXU/4B3/NVaLC0QRBR0r1zZwGH3mivwwve1ZPYmTKo7ccz
        ZDV9ZJGIr7YM+QolT6Is7ym/I2jWUWYA6PsKQ/pEhskwyAm2Ai1NCM6vcBH4BovmKDqMjKgXJSdS
        eIvlKK6PkLZs2w3voDWngGhXMLh5+vVK83ShqVn0iQeeR8aJMsEeBK8PqEbq20BN8DmQLKn/Naae
        Gz3lEvyXMXhUmPEfwoVA5yjts2mYxBI4D9ixv4DDFn7l/sWg0nEpoLTFncSu5/yEHYFLSGyBN18X
        4TByFkwSYGipr4ZILQHzXCtlNO6eneWqrpKO2Lms5tH8Mpn8TYZuNLllmB2+YdAu5Buf21iOk+Ad
        GGM1v4S33e4FfpQceGDf7RdokVjgnb9V229xXE5y5CitQqsm4N/f2iHUaWEBhr4+SK4+Y57YfzFW
        3SQzACs7K/J55valXQsVGC2zsTXYK1bDe8XWt0C9wLaLOTijiOjpmOjp8EsiRmPSTZbpBwHkp8gM
        wEQP6FpnmPUWPcStfPMpTx3XNfBSG6rqaENVvfGSrSEexnY9ZNvAZNuAK7Mtu6L+TXlA/kk9Z/Gn
        80Ah6+CdwRUct1v2qZEl8aOL7i9/4BK/Bl5mv0HTAPsNmkbjWygLbDYjNAMjK8YmJu0m7I52J9QP
        +DwSPFnKLp8wzDv9xkjBNQMbLOeNONlNs2VBcp4CNlzOBW6v5HPdwiTdQiX93PWIHTte8Ah5N1ag
        90Siy2uAYrY6kMilgJjlVKC5Y/OOVrki18FEroOKXN9zyTl3Z+EXyKe5Bt7EPm57fZB2TLCtUQrY
        8Cvy0QdArudA5dWHaGSY8ST2vHusO8gLqAopqpDiOhYq+KeCfzUO/tlY8M/Gg3838zq1439RB1Od
        a+DYyYu8Mj+urjrDwsiBrSHBZ9YwsVMTWkKH1gts0z0HiMHTwQ0esWXbsoKkY/IGR/xs5i+cfB/J
        PJTn0Qk0/+tB5UcBhFeakeK+LyKFIp0kQPVuraJYXAHMtmWFIhJnYBIHx+EGD0uvuk9uJnT+z68a
        hWyDjeMwuQNobWhVVRuR4gUoZs2Pme+ApvwStOFnn4GcfcaHGkTIbCxCZuMRsrQnwph6kyCKcnRR
        eBlRvr0pvA5gXc48H8+e8VeyZxr9FkXc+QezRX6560GtqOZQGKqfPDdkIbnx6N/L4+wLtuubx2Es
        ALRF1z9W40xHmQBuslffhxjIUWN9kBQxKqeVYJEOgqp58S54vSGPjWBvDdRVdCjYn4gbIOL6yxQ9
        grbbUTcieLLOKrTgO0kOJGyikoaEaRIbKrO6AFORApE1axGXQTBbWoEhGXxZ/mvpEWF/t2wG8cx3
        p6jAs7K1bSnWkSgXu62PEglZTloHzHLSOiUjZqGIWY13SglMv8rRHTC/StMg+dJgARsyPnkiPc7C
        8NGdQOlXr4aU/7qsoBiXpGTEHjsFFarE9C2thTnuUsDyVFanpWMqawnY8KewJuLcMGHnRo6eOPnV
        lg5xsQ6rrX+yO0b6nhfOAg5dvjMDMJUF5IzqZiV2kWAVI9oGLDqfRKVltHTIzkoBy0Os0zKgaG8K
        iDW8BhRD49/vi+mE/NbtHpp8NMKT3H134gZk8Dedxi7HlNaGQeWnz4hVNYItN6FKNUfvlZLSZjVQ
        N6SA5SFmtgzI0koBG25pCX6xILgDYIbikEwYJ7mKyl65Pp3SRwpXlf02ANt6IGJu6BVZMwXVQp3V
        qVTNAGb6m5sy/SUi1mmZkAGYAkpLSytHZQHPDz7W4WJ4CT2jvDyDBYJyn3ke+T3418SF3FnZEcrC
        qt21VWrBAkwrpIDlpXVrLQtysqWA6k1oaRZWD1JZPVhl2UE4CeZVyCd3DHsTmh3RxOKDhfMqlAN+
        LvIWqhssQYipuhGlxPdsSBJsWBR+c/nU9cjNDxeUc6xay6shmEUEUFi3dsFZvts+J6uD1pPpbKon
        IxExo2VBploK2PCX+oKje1ItolPoJerpBWwNML58J+X45J+LB1Jp7pk7hVxQ749v+gVPPVcos5SO
        RMQ0FDFtF2r8iLTA8nmkJCU6jPvdK/Lrp+7lYDzoQ+HC7AhpORijScDB4iMvoBjpC+XMyUs1ecQe
        qaeADVziKVs07sF6JKWgkpcpT6Lq0eNTfIfLhjb7lJnDZt+Mhv3emAwHw/7l4Bq6Um8YJE+1PHek
        ev7RUa4+ViujVKJd4xPthjfj/vV40L3EUi1fgLNbL16zDDl7ICNGQ6zF7Rq40LSpe9jeuOfvFzrL
        YWYfFkFV+xEq6rAAqxBJHUNSrxBJA6PkAqxQCV2sgi4eGvYYOaM8ugVZNTNAsBsUi9gBQZt5c+Lq
        qbvoh/VzwlDulPpwA61vAwS/yMaeySIuNmvV6i0npT+n0fH24J2zPbp8AvV1XsJVavUIPul3xvZR
        RpAygpQRhB7TN1A8+AaOB+cIXmONQOKQ2NT1w68Bh6rYZQbkKDMk+PCXZ1qJ3rMcsTvswdGyjurs
        iYxvl//kLo097OnRm2Pz7OR2wbV1+wzYRrMNPl9BHqGVYQ+e293TPvkH6Y7H9uDk07hPev3B5dyx
        ZPfP+nb/utfHCosD08h1ofVt2G/Wt2XYTRZEKasv47dzKVvBvy0mO27LS0LE/MjFYgwrwELrOOFl
        +Fdr8IOHqRtF4OQvoJXVeFfIii8Xu14fBDiJjtvV0VROtDTHA7Yq0RReQFoOmvBbnNzceQRw51G7
        qk2XF+ZuEKrCeVQiVcU2nFjPmAM4tSMlUQH1dMcR5oV8hqyIUxWiAvrAbec8qNgk2fJyXPidqNAL
        HNRlzRpLucDhDw2F/7bgF9vycsGE9weQeFMRrbkk3lPEH1xNvFTpbeTtXlXdmyTdVcRvvaS7X1Mu
        qUX5832fdmn3AvH8IA/Z4lZCfe9bW3DF3tvgwi+1NbgsfF5yxD0P7hmP3DlXJIC3jEUDZ+5FabcP
        DyI38hZhvh9O59VFem70RC4pvwsPDpeg42Ug+twenCYfTbnrDNfm48FjL4j9xGDUFhNOAi+e+elH
        i0q5BzPGp+lBmvn1MKI8soPHge+wvxJwPVma76x8YKQwvcWs6aftBdTaR5o5X+n7sxtmZnbDAmfX
        vz+5mUXdhFHXgNmzqJsddPbvT25lUbdMgZN/zEzeaQukS6ednV0Tt6VHmbmPUcR1YRuqFUIc3NBi
        k4OY668nN4RhvmFyC5g8i7llCZzcyk7eETh5Jzv5kcDJs3xuHYub/DW3bKS58XryY2HSbxTCvJOl
        eedI3ORa9pzbNLX5euoOcMplCS5ualA6LUGTbzxAO1IPik4xPsRYpdjkWcQ34n20gSptQWxYcG4z
        i7gpEnOIywvODfLKx4KciDFLwdkhbtH0jQb058MDh0Z0YacnVv3p878lPLm5ZHQaY2mmL6Bg9yM6
        o5xO7kjygceSu8xiOJTP+sZIwf7yeiQPNyZn+PW9FHmz+nqQlBf9p+6DG7qBD619BRj0IFD/CUsV
        eIaU9kTuaso/4Lu8Cg06z+YeEPJ7EDg8nmGt1tYGCN7Xk9iZMuid8TNkNV2SkaiDtgw7CCVPoiDv
        E7EiaLJRZgDGE1eMOsEjGUU8OfDIMBkO8d6GUdLE4vwKF4pvsNjyB3eMjAPPS2aEAg3r8NKWbLvh
        HbTeFBBb7DVe5ON6pcW50Ows+sQT8iU0jMCXwOsDqimffQTUzz6SJv+/xtRLzthcKuBlTCOr3Dxg
        R/0CDgz2Uj4jZy4PofNmFVraMk9i13N+wo6/JSQYY6Ee9SfMAfklhZVa3+W5EMpo3D07y1U6JR2x
        c6nLo/l1MfmbDN3ExGJYdZ4Ng3YhqfjcxtKXBO8A9JJsNBbeTbsX+FFypIHttF+gRWKBN/RW3bzF
        cTnJkX60Cq16ewP1SzSsgImG28oOuaJfMH5ZAW5ih6Otu9i85Ye6+XR+8West7EOsWvgZba21jWw
        tbWuNb7losBWQDkYr4hE65hE63jTRRqTX9icdKASzo7AnMQAhfWPJZWX32vJ1vWWgbWmXgI2vKQy
        4KQ4quIFd1ZgDUyuDVSuf43nqeI+uWKcu4/MgyzrDYPKb2yxba11Wds/uuj+8gcu3Wvg5bXwM9De
        gsam3oJNk27BPbGkSriJSbgJlxVaNGxgXzxyTuMHnpzK0BVqwyiMCQBR0o+qkPF9O8FNs2UZYEM+
        y1BdXiSWD8gKr4XJuIXK+GU8Iacs5EHogt7Q7Agl242SbctEW0uZm1pLvRGGByL1Sra/J9sdTLY7
        sGyzMPmanFGXf+FBcIc9SMuOwTxrgOfFMHdBvmHJbk53pabJtMArlwh5bmQg9CT2vHvmY2HwFFQF
        PVXQcx0LFZ5U4ckahydtLDxp4+HJrvfg+uRnFobxPaS/1uAr6OGbs2qB0CNmSM45dbA3tC+wWNno
        Am0MG+kvFFo8K8v1OiYccKTvcuH40/6mPCA33ImX7V6hZrFvDi0/9pevqINQgREZdayviAjsQSpV
        PAxMPAw8EO4HCzZnEVny+8eHxf/Rf2M5XN+ZALuoA1XfDaOqomNSPGjFLOcx8x3QbF6CNtwJXgSz
        bdmiiFSamFTCQa6reVLkiHmPT9BleA28/MMpn8SJFIlCqQrNFokiHrDyRaIHNYWaQ4EFCqlHLuMv
        X4IJ5DBeA6/5BadULbjlaw7VaL6QkVdOb8AiLQFVF+Jd8B9D8Z8Lwd3/oL0V7JnDDQ1xbWKKnmTb
        7agbETwxZxVa8I0jBxI2UQlCwjSJDQUBF2DK5y49eJ+pdRK5IbmgjxFnEIOsw5f/NClHcevSaZmr
        ULQ8d6XUlCJNB1OKtJJznTQLRcxqvoMXiYFYcAxETBO9tygOcbF2Arf1jL8sPbM+OYnDaF51C3JY
        bRrWvMwIITZkKbMV9htI1BJGS4NecaWA5SHWaWE+jBSw6Z5wRH3psPoS3EImk0IHqS8dVl/dWZDY
        T/HkzsOu16vg5VtbYlWCYGsLDyM3U13pWkuHQqQpYHmIGS0DeveTAipPaymW1giafA4FxoqZ4zwR
        mzlf55SDynOuDSi/YoRYBSN2tm3fngjBTaJOMFGdYG7SCRLTafWWAV0NU0ClrEqxqwxIHoyTvMny
        JzF3wMDqqyEVBFfroBRK8mZtHfCQoBlMDdQMZqkqq4NWAOjgFQCK5PQ0LttIqn11CfmeL8/ylOg9
        od5X0PO+Bo7ZVhX1P236VbBubncz0T/Qq7wUsNQyBhpaxkCTmE9ajqISmOkqVVH1IEXVw6NkHpuR
        0S2de6GesJaEawMwuwp4DKhr1Vzdtn4CJ9XRXjt1ZbUsyJudApZXmUFvdSDEUkBVdaVgl/gCz84h
        lWWf5esIcvPD6eMT43hHkJcBtX543ngFWDuVZRktC3ISpYDlFZ4w0MITBl54or5FXJviaj+FXqme
        XuA5MhELyAnjM/avAMuSWRtQfmRQtEoQ+65LrF+thrFBqwPqhRRQCGKY0wHwOeyGPdSH7KG+3LyJ
        cb97RX791L0cjAd9SOVlR0jLmRhNArQg9QsomAd/8zvkipuDSUwJecRMyxQQW9rv/S5kZy/hJLYq
        +sr8kGHdilJQMGvr5nJwmiNraxX8WZAkLboevTXFZ5Y2psmmzPwy+2Y07PfGZDgY9i8H15Dy3jBI
        njp57gz1/KOjXP2kVkapJLjGJ8ENb8b96/Gge4mlQb4AZ7devC4ZcvZARoyGWGvZNXChKU33sG1x
        z98v55XDBD4sgqr2IxS8WYBViCT2APlHvUIkDYySC7BCBWKx+rDwnTa5ni+SDpx5P4bZF86WVZeg
        G/47gwXHU7BrHVJ1yypWcQQrOJIzo43f+SwMc6S0PQ/AqIu4/XUw4AmE6Ttt0LUHzJXA1KAKxphx
        zvwJy7VVGwZh2wWEbvWOWBJDcyEeCUv2vSdTRyGnBfr24J0zRLt8cgvZgwu4Sk1gwWbfzhjCyiJW
        FrGyiNFD/wYKy9zAcZkcT8qxJ5TL8oyaT35zPY+GzzYy5Jd9Z/BGLSHlPfj6M1dgriPBcxWwBAeQ
        JTioiilWb05db5JucoTlib8zOA9TAFEw3ZBy+ZJqKZ7b3dM++Qfpjsf24OTTuE96/cHl3P9o98/6
        dv+618eqrAPTyPW09m3Yvdq3ZVhUFkSpOZT4384RuhT+22LeZWx5fYjmmT9Yrc0VYKGluPCeBKsN
        CcDQtBtF4OQvoBKSghSyOZAV2rhy7WQ4BhwWx+3qaConkJ6vynxlaOZ4qVQlmkLbsq3boAB3HrWr
        2nR57yAahKpwHpVIVVw95ebULf302/WNgdJ05m/YsfycJWRFnKoQFdlVY/11NMCjVrtyk2TLGErh
        XAehFzio5Zw1lnKBw3NxhP+24LIQtchYrvymIlpzSbyniD+4mnip0tvIo07xyQ+V3lXEb72ku19T
        LqlF+fN9V3Rp9wLx/CAP2eJWQn3vW1twxd7b4MIvtTW4LHxecsQ9D+4Zj9w5VySAt4xFA2fu42u3
        Dw8iN/IWxwlnjHSnzI/Cg8Ml0HgZnD63B6fJR1PuOsO1mXjw2AtiPzEVtcVUk8CLZ3760eL51MGM
        8Wl6hGZ+N4woj+zgceA77K9kBj1ZlO+sfGCkML3FrOmn7QXU2kcf50t8f/J2dm5w6uP/fj48cGhE
        FwtIlnv6/G8JUYgzu98n3fP+9Ty9YBFmgiIjG4epJ/+qb7rqm97IzuAFerNU/7LdZtOpy8hp7HuM
        PkDYvxpSfomNbYtiyCpVILApa8nlYsXkZUPlKKpn+p5Hn8gJp77zEHgOZuitjyi/InIlHa+rLQJT
        YiGS6nnynFPniQzp/f38cHCgzKLXYzC+BOTUMKtQxWhdvl3QlXANi+p5s++5IQvImP2LuZwic2dH
        VFDWRunLWp3hopMDF/1Ubu7oV+yJ+Bp4+VpSuI9q0QMZbpZcdTk3MT3GEY2pfahF6qrN/GWTMnIS
        uOED4xF2s3o9qta9N3bjKMYKf9aAqZbMMXsiv9F5nos/CWKQsd4YWX7xccVcgphLdBb3NXPIP+kX
        HjyGdy7ksF0fUD4rbV+4cP3kAA6XHDaetEqDJfcdrZ4zf6deRH53/dCjDuTRzwwQmphVZ86shYOy
        5oyPtSiRWL5sNeq3XnAhd9Dw1XAVPGx88BAqR3whuDQDtLdif3PrHlJFMvWKHkzbcZIN2acLsMaF
        I8VWp19p7X1OOadhRP9epPLTnI3BX42utcen4T0FxM5WuIZA8932Ygn5C/P/5ZIbP3AY5rPPDGhe
        VL+GvXlKma3uIiMpoqBBVNROct0zT1w+uaWeB98zvw1oepdkJTBKYHIJzBWd3JHe/FGMx7BWJ6vw
        qvGlMsmEiIuBmGRGMZNMh0RGz93c+sxz/Sj4+jVPd+tvY5r3mkKdNHt10ogWm9+SBRKbOj722GMN
        HDtnkGZHRiXsXWthEdw7bE/FZQS5/udQOd43/5N5no9luq7DYwIDBKUMbQcEpt79N+tumkEt5KoX
        mMVN/oo6znyh6M3/BV45l5U5VutcBQOiogGT8Y84CsiY3tGZ60M3/8yA8k2y/fGUqWiMoGiMaKE5
        pR4jgwfGoacUq9DKsSzRINun80Wmp0x0g4ELyueHxlXA3fDWxV7jvB5Tvujsz+U/R4EYJTplis5g
        6tOJG+TvVPfGwAqedqvHMztprknyn4kWoBPmu3M5KPAI7c2h5XvV9ufOIxY3JURChGjI+OQpufRP
        7miCGfYS9fWY8l+h7Y8Bt1diI9OAO4Ve7Z9eoKT8NK+eEJLL+RmytMLoFDp93hiICdExIETH6sq/
        5xGdBolRWoRk8Dedxi7nLEfhkpUxynBT4dAKhOf9CrDat/KvvWA2c8NbcsrCu/z1X/X2Uab866L6
        a1mlU8d0Rvn8WWjygceeyCVL5A4S1LdGoilUtYeTlcupt/XjD+Q6GfgTWfYPJmNOXT/5xwfo1da7
        4yG0ITwvk+sz4bH/E/EDn5EnBlW62DRKHE7zVX+b/ZCE7ryFfXTL5h/+/2lEQrboakDckLDZffSE
        FVLIPam4FQ1pArP4MQ8Wvddj3tLOX4LAS//4Sr2QbZz8FRC2OmkCcs2YE5K5mvcjF2sF/mqIyETO
        PxgUMVyACU2+hnzG14HYX73hZH7kEhcS91VokVgMvibC+CVwngj1w0cwZrthkFCcoEqlcyiBCi+I
        btGD4Rvsd1oV5WilXs2xqhagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAW
        oBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBag
        FqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFqAWoBagFtCsBbxfvVR/
        Xb10NLllTpx8lLuCqdY+1jIlTI8FlTA9zEXGQ6gJ2BPW/esJrh0nA8mIYVhGrEI0u48YMZdwlaKZ
        sHeA1Z9eha4M5YtghvXbWsBViiZO2VXoylC2WQLywKBKjt9gq9ME7gTTBAu4bcpOrpXABoqpa7kr
        eJ92x/01Ijwl/2nNZi3HARuvdI5NpPnKAuwt7DAumfduYE5ARmwSkF7wFERYDdg3Br6JzFZY3vxw
        yjyP9Nzoad5x4g7CcMOg/Ni9/YXiQDEc2HN9h3FyEieoksTyCu+THwywMrhvj5XDh6PoA7lxXI+R
        34InOmUxhubGYYoX68eLF5R7wSP5OfYn8+La5ITTOzZjPtgR9I2xcnjxNPZnlCc3DnKWXEUc/gTi
        uXmc4sb6ceMvLAy9RL2dUc8LyZXreWB18DcGyuHDYcAj0vXmevhmTlMIww2D6siBQLdevRoOtDAO
        tJR12GzrcN85UFmHihfrwovKOlTcWB9uVNZh1RxoAB32quHADsaBnabaXU3S1ooPZfNhtXZXM3S1
        4kLZXFjdSdeMm7ziQNkcWLXN36T7vHxuRHzE1XDjEcaNR8o63AXrcN/5UFmHigur50JlHSoOrJYD
        lXVYJ24EfMRWNdx4jHHj8f7E9XY5vrzvfNiMFw67H83bdz6st3246y8b9p37mhFL3h+fDeAv7lTD
        jx8xfvyorMNdsA73nQ+Vdaj4sA58qKxDxX3VcZ+yDuvFj4C/+KgSfrTaED8mYDscWd7lF6/7znlN
        iKHsQzR53/mwSZko+xPT23eurP9Lm3145wB4jI+r4UIN40JNWYfNtA73nfOUdaj4sA58qKxDxZX1
        40plHdaiphJwFdDa1fChgfGhsfun9E7XO9x7DmzS64Zdvq8oTmxGZE+dy/vAi026tex8HVik9GY1
        tTctrPamZSorsdFW4t5zoLISFSfWgxOVlah4sS68qKzEGnEjUIJTq6YGp4XV4LSsXY4170OsT/Fg
        vXMD9udVtuLE+kf49qBnyt5zYTNy9vbn3YMGuI+1aupyWlhdTqujrMSGW4l7z4PKSlScWA9OVFai
        4sLquVBZiTXjSMB9rFVTn9PC6nNaO10ve+d92XvPf83QiHtkKe49RzbpBcRe3KL3niOb8Cpsp9/i
        AC5krZpKnRZWqdM63mUrcS/e4Ow9D9bfg7NH9+a958YmnMl7dGvZe36sd6RlL+4pwGVAq6YSUwer
        xNTZo/pgO53Fsvec2IzcgZ33bu89HzbDu73Tvpu958Em+bP34A0EcB3QqqnI1MEqMnV2ulLiHvlw
        9p4Tm+DD2Qvf9t5zYv192zttI+49/zXJc7MXvkSgxY72sRqO1DGO1HfZn73T3sO9571meA/34K68
        95zYJN/NHkWb954vm+HX3vX4ig44kPVqqnd2sOqdHWOXfYm7f0IrDqz3PWV/vNmKE5txJu+D90bx
        Yv392ftzW9EBF7JeTfXODla9s7MXlWR32aeoeLBJEZZdjvUpTmzCq4ed99zsPRc2ybO9D29wdMBx
        rFdTwbODVfDs7Hwd2Z22EPee/5pkISqNuA8c2Yx78x75uPeeI+sdbWl4vE8s34hEX1FCUUJRQlFC
        UUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJR
        QlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFC
        UUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJR
        QlFCUUJRQlFCUUJRQlFCUUJRQlFCUUJRQjIlPi+pcc+De8Yjd06R/xyEt4xFA+fgJ+PwIHIjb9H6
        KpjN3PCW9Lz4S5gsdAEzXq793B6cJh9NuesM1ybiwWMviP3kx7R2++PhwSTw4pmffrRoPXXg0Igu
        diGBPX3+93c25yBif0WrvZbe2JNx///Ga3vyv282qFrvsJSsHejDNHDe7rokHcUxozNyTWcMwXQF
        uDKEL+IZ9cn5FdSf8AW2MnSHHn1iDqERiW4ZGdMvHkTpjcMqW8QV5XcsQvB+hqwM1V7gBTGHmvCl
        kJWheknDiIwYDQOoXdsaeGVI22wScIecsK8BZ2Q0uWVOjLH0WyMrW8qZyxOK/sEoxC6r0NWyzHhx
        lKIck0JXqDt8OmWcjFx/wjAVsjagSvZI/gpB3liCVocsp/7k1g0ZWYoZhPWrMVUzyQ9hDvRfj6kM
        /fOrXJivgVdnSDHqkCgg8/+HjKk1+IpPzYjyBAg/Np/hq0M7SNCgpEc5A/FeH1ChGpz3Kg7JFXUY
        SabF9GF2THX3G/oFutnMwTJIvrU4j4a3TxAZUkhs3lP2lfmJMv40p53n+gySyk2jtun8vD57AHc7
        Dr7X4rjefZa3QvuS8ilokC0At/qx/592ZvaPPiI/9wJaU7fRjnxRKmcLE+2Z63kgHi+gW5HgFxaG
        yTTkjHpecjTgP//GwJJ38Io5bjyDDNMUUon53om5ZB5/Y/ATg35jASZhRmEq6WsQ+w5/mjHIH7YK
        vdWmncb+jHIePCamah4ENo8rmeNGs4RjEGxTQKWU9k4pCeZvYeL+EDzRKYsxBbkCvJ28RB/IjeN6
        jPyW5+c3DlMWiBL2ugm7UP4WJuqT4CmIMJviBXQrMth/xu02cwIyYpOA9PCff2OgOtWVoNdL0CVz
        +I5fNb5wesdAO+gb7FYbdkG5l9hSP8d+8mOBT05yoPD2WOXqVIqpXopJEp8LE/17HoT3CRYBZhmt
        gW9FmN4iKkZO4ihiZJgPi7fHqkuIUgF1UwGSOF2YCvAov4OQSQG3IsbND6fM80jPjZ7IJfrDGwap
        K4gS83qJuTDO3iqTQn3R/C8UAygGUAygGEAxgGIAxQCKARQDKAZQ9FEMoOijGEDRRzGAoo9iAEUf
        xQCKPooBFOEUAyjCKQZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8o
        BlBfKAZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygG
        UF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQ
        XygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8oBlBf
        KAZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8oBlBfKAZQXygGUF8o
        BlBfKAZQXygGUF8oBlBfKAZQXygGUAygGEAxgGIAxQCKARQDKAZQDKDooxhA0UcxgKKPYgBFH8UA
        ij6KARR9FAMowikGUITbaQb4vGSCex7cMx65c0b4z0F4y1g0cA5+Mg8PIjfy2MFPB71gNnPDWzKK
        qO+4/jQ8OFzCjZ/u59+f24PT5KMpd53h2mQ8eOwFsZ/8oNZufzw8mARePPNfPkqwO3BoRBcMmMCe
        Pv/7O3x5ELG/om9LOTzw49kXxle+X+I17v/fOMHrnkbJeD/54H8P5j+5MuVv8x9aLDviycLSPw9O
        3Qc3dAP/IIFmX7+ySeQ+sO/CvkVr6eiOGZ0hqC7hKkPzdwTH3ytE8BJB8LJCBIeTCEFxAVYZkucn
        CI5zqOpQHEIoDitE0R4hKM6hqkOxC6HYrVgzknNOHYbqx2dozEBCcOhR/wk7Sp4h3zy0kZ+7oNwL
        HsnPsZ/8VOCTE07v2IxBCLw9NidKy31M/2xv/OUMSGU/8BbPXX+6Ounba1z3od1uv8l40pe8vlUt
        ZD9bu7xx9diHHiTYDdYn9p9xu82cgIzYJCC94CmIkhUgin/zQKVJlCZRmmQfNcnND6fM80jPjZ7I
        JeV3kBbZMEhpEKVBlAbZQOIzZB/OGqxBeq7vME5O4kQKyJAH4X3ymwGHFMnbY5U+UfpE6ZMNJIYc
        eSci9cklvcMuFyngVss7jf0Z5Tx4JGdB7Dv8CfSSbB6ntIjSIkqL1OJeU6oW+YWFoZcYFmfU80Jy
        5XrJH9CPvzFQ6RGlR5Qe2T9rZBjwiHS9+R3lZi4G0A9vGKT0h9IfSn9sIDEUre42Vn+Mog/kxnE9
        Rn4LnuiUxZgG2ThM6RClQ5QO2WRe/A9khPzPQX0e2ObnePUwWdFN0U3RTdFN0U3RTdFN0U3RTdFN
        0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3R
        TdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN
        0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3R
        TdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0U3RTdFN0a0o3T4vaXfPg3vG
        I3dOv/8chLeMRQPn4Cfr8CByI2++hF4wm7nhLRl69InxMFnLAmq8XOC5PThNPppy1xmuTcWDx14Q
        +8nPabquHR5MAi+e+c8fHc9bkzs0ootdS2BPn//9nc08iNhf0Wrb6zcIP+7/33iN7P/7Zjf09fbX
        yeqBJtlzqDd5QTaK13TGECSXcJWhOWZ0hqC5hKsMzYSvJxA5U8DKEO1OITQXYJUhadMo+StEEH0B
        rVCQophTjwyDEJOnFfDKkL4gPeZ6yQcIyivA1QlYHoSHNUD4NA/CpzVAuHeZB+NV6MpQPuGM3kW3
        PIint5DwZQZUJ343Z2RIo1tI+l5gK0N3PhPjBD2L18ArQ/p3d/51SD75oTv1GWSRvR5TGfqXNIzI
        iNEw8H8IyZgzH1rBxmHV6RTKGeOQPkkhK0P1yg1DFpLr5GdS+iFobxqF3ScRnL5Q7gWPrPVv8w5B
        Zg38zWsbZIDFYUhOltNBVtga/FY/Hcw3DlLmz5Bb/dxoqCO/tQDL+UNLDk3/NKyNv5KF2WotQ9L9
        H8w8msNtSTaMagcVuyjq+YU4BZHcJu9mQcBbuhdDKmJ9wFY8cB4nMv88H/LjmQHNUhMGxvDGdmpC
        //h9NZHAbKkmTkA1caLUxG6oieQPx2Ot2RSyIdfAt9r/a+aQk+VskG9kFbxJ6uH0ArrlX2ypHDqA
        cuhst5Kfr8gJ6ZETZD3fYOtJvMzdH3IQqB959gBDbuKD/VWqExrdTiiPEjUJKbd1+K325swLnhzS
        SyeEXDKZEc2yvSzMirCU7aVsr9qpiYB7bhi2/h1PIC2xCr6dAv/CSG85G6TKV8GbpB506DjUT7b0
        37QB/017u5VY40Tql/9FlrQGXk8SCjYpIOMIot3WJCtlLcoG+65yfaCcx19c2vpi3WP6dX3EVvsz
        mPp04gaJ3nyeFFJ7G4c1yyLTMNtC29IiOwIssiPlNFcWWZ5tmAaBE94z5rQmX0xkRzIDtnOac+o8
        kfPnGSG3eXZIk1SFjakKe2tVAcTX9O3ja6Cm2JpoGM2UopCqKG6p5wWc+k7rPu4gO5IZsJ1XlD2y
        J3LxPCPkIs0OaZSiOIN4/qz+LvTkXtZdXMvAS9wzcD3Jp65w6gonV8k+Rpw9tZj/FVOxK+Bb7Uwv
        5pEbJupyMSH0Ri0zoknq1YC0kXHSiAhl7/9r7/uf27aRvv8VTJ4f7t5pmYkl2U478868thXXbZJL
        Lnabt73eZCASkmhRhAKSUuSb+98f8ItkUnbSlSFRhPSZ3lxsY3dJ7hLLBbC7nzVOKC82cEK5NeXh
        hBKudYuuVSXRiDuziSR51hK1kV0+ck+wq0waKee6TG6TS31DCrneGEas7Rbh4KFlGLG+yoNQ0owq
        ETdTfSsOgBRMnh1GMAm3ugG3OpIzHrh3fOS0TklnuisMRtbRq3v2eiGPVD5UZbDJwR6RwogjC2LW
        q1fZGp8WtJaIm6m+nTjYeuJWS3Ye9t3FBv4dV4oPuCNapJ3XFQazBabkn5M/kxcvhBeyN/5d9uNR
        Jp205vwWu11HN23aMYRpzUOb4IDb1uTd4fCmES5k7Id6xs24Mw9IcVKV3jBGU0ks2dtCIi1KW2Gx
        yVFckFZyF5fNT8/tXucVDSRfUSJupvr2duPPkiX93rtYqfxo6A+EMzr5TPKxVQYj6/ye+cuFQMrV
        VznsisU6tKii0/w05/e0ZfB78zNxRGJNcBOSj4aJimJn6N6RJkyF3uwoQoSeCAL2rhBJOo94wGNV
        LPaG1r3JMBZ7SYjFXlqzZNuA0uAozB3FhE8mPODKk84XeUsxySqH2YEUH3PF3i9F0totrfJY5SxI
        r33zl21Xr/U67Ow7RnqeEnETlbebDel6VlT1qMx0CbrvblaP9IUKnfGU1DKoQm7mYEWkh9mHXCDJ
        va5wWFUkdU2q9rk2XLARNs/bbesy7ramPGTcYUdsm641HZZO76RFc60lcrNGS77LQ5l6ykwiqdnS
        KotdFagntFrKk+Ynh7xnXdo6t4v6071wEtLlTqsTkDzEktbI8r8GftqmtitYwNkHLZNy7UeY7HIR
        HdrrbseWOdoGHZSTiFw5GPhh5CSclIVTpTdbpQvXD9h1IZC0ZF/hsOtkrUU7JWrZUKCOk7WD6uua
        RHG6Ae0In9SAuUpvtt4UoZ/2sDkvRJKWnw94bHIU75WMJvoypBm2pDVyGUcEl3FkvHXeOSZum3eO
        MZ93lA/N3SEPXeG47RkpHbpCbxYNyECwN4U8UjBQZcAU333u88kLdnJMiwwKUszmnRyAiyAY8rFz
        G9FOv8vkRq/IjUyb0LH3uUAS3uIKB6b57qf5KX2an2Ka726az9Mv49zhktSxskxt9IK8Cnz2eyaM
        ctkyNSb3zgtIEaZbMLH5ZBKIAVfx0AndLxRzrXJsoLfk2VIkvblkmcfoFsZ+EBBn+5LUjoPAWr7g
        OAg8qO07ocbiVjrjzpS0e1cmN4R37GVVyT+E7DwXSgN5fMhll7Ooq4qm1SE4iw4qmuEu1gMcUj0Z
        6gW387mtaIhDFYbNtLpfyFyr0f09k10Oo6bK5hoWEN3rPC+TWtl8gcpmVDYfsqv1Zr47ck77EdHT
        lujNVvoyCPwodZmZRNKaf5XFtiVcPWgiSNRCVLZ5VyGiz4lWf+Ac35KaAVbpzT6v+XIs4oq9KqSS
        vrePsVkWl9VT5VwL/FBNKVuocW6Eu+iLMPTHUgnnJCAlHq4wGHa2C/mQXS4k0rrZrbDY5Sj2Bxwy
        6zbVpbVovqe1ARYSyzcs3zbuZKORcGRPED3sktrILr8JFaauUkujXLdCbtuSrZ7amnrK7y5oEdgF
        Fmx7Af/Ivag3dzqKlH1Tpjb7fiexO2Q/ZeJI3/AKvW3u4Zj2qh83v/kB3MOhuYcwVnNn0v9Mcw/3
        1JtAI/spk7cGGNmCwTYH0aK97K3mg+fUtoMDB9EQB5FMleCJE30Z0VxEmd4sESPfuR3P9bTPhZIS
        Mx7hsi1vpyYQ6X3q9oGsnYbgm+o4XsSxM5/PaACnZXrz/YirQh55R+KewS4nURMcXw1bvcc5ANR3
        xLPkCjkg+QDJd4D10XIqbuXcOe2QEiMr5GbLtoDP2ZtcHGnVVqG3LArbFsR87a3Fr15lDYDJcHwL
        4maqD3B8cK9bRnBQbqIj0i9jUiuqMrWZ+RN3xN5l0kjvQZnctgVuTVB7tSxwz2gL3DMscPekaYX8
        nPihE44TYteKEv2G9sPe5z/lktfbFFthtW0jvU3bFG5bUdGGjfSDapY9dzrjEa1RdkG6kRq2n/M6
        1qP0//tH4s75QGuJ8W1+uxxH94qUhHDVfLfxy9ss2ZGKTlDQNlN5QCfAMm6LPYWHvuKhcDq0g8sK
        +SYAka9zgWvgIS85LIvKaoF+qWOnrMA4PlsDD/kM0C/IOj9I93rHe9yTkcNdkq+p0hvZ5i1XbhKx
        60Ii5eoPWOxysUekqXV0bkFrt+z4ln4Ycb6Jw4itqQ+HEXCz23WzsbgVOip0bk9JZ70V8k2VW9/k
        Qtestl5y2XY4URNCRg1IseiadWjuIlGeXkHG2gH0SE21q/Rm/Th5NNHT/tdCIqkd5yqLZX0Z6gCU
        rgFI5+q1XsqekfGkC1rASQNO+vAc7MwPo4B7whF3pDamVXoj21wGcu6xj4VAysVXOexyr23Sy9g+
        b/6+4vGNdplpyjIpwfmeuJnq20FKsC2rUSx5NwL/FHr8LlG+c5LQEpyrDBtBenujZebn3qngdfDe
        Vjntcro7AJSo4dS8e82Oj4mnOscAlNjVxPdD7/PUj2KnE9GA36oMZukyI8HeLOSR8mOqDJjmTYCU
        aL9gLSIoVEGKGb2LqT7l+jXmoSsTZ9YjbbiucpiV/iUu+20pUJGmwUMeTPkmpNGeHrPTF0QcuJwU
        M3sXU/6O95ScRSPfGc1JGVkrDBtAef9jIZEO815iwXRvBLDD8QtqII+pvitkuGg4UHIqnIEi9eiu
        0pvlRyeex84KeaQk6SqD0cX7Mgk9NR8LUlFOmdqGUuU6TqKyhJ/uOtlBXZQqIzvoYDH1/C9pu07a
        aXuJ2GzxJMPQF+w8FUdaOFXobXSw9TTbqWO5lLZ3WMO/nm3Ave5Xmx2410Nyr4qH3lQGnjM4JXmc
        FYYNwFecLyTS4StKLDY629q6pRLi2faxJd0hUOTdECS9IJAzPnf6wYyGpFemN6w6DNhFIY5Wc1im
        t3LZW1ef1H0CxkKedjNw9HgUB3wkHBGTOq9X6c36pPpq4AfsVSGR1Cl1lcVGd1FHtnb7iBBTHG0G
        Guu7dbCxDiP5GEXKWMBVnl1rRUVO/47UNqpEbPaJlZErBft5Sjzvq9LbuWQ7oS0/Tpp/BAEEnMNy
        ESM/6CnfE044JhV0VOnNvuRiJubsdSGQ9Dlf4bBz2VZP9886YjEU2B5ecUJfidDXFM6gT0tSXuEw
        LLLNSgt6AXuTi81+fUlDN/4Gs52OpEObEp3mg2DAkRyaIxlLPQv4QIbOLCYd7qwwbKQ36NtcZtba
        sx2u0xV0ldPOZcsRLQQ/sqHVxxnRgRjvOmDh0hQHEid9rpzTmSL6jxK92b5TokSQO4E48wBcyyXt
        RT3OaKPzqKk6vQbX0b1mF+keMXE/uaC1oTYdG8rYUN6s0w1FPBTKlXHsnLikPJVVDrNcOhHpYfaP
        pUxSat1DJjujtXrAH9qENMx2x5rlHqK1ZoBKjXhfKqc1IiXnlKk3UPf2LhNHL3pb0Ft5zE9KN764
        bH41+y9vdax1QTuOuqdtpvIA9YCobJuIfV4Scif+/IWG2HdPbWSXXwM/EhF7p+Xl4DikMpzHuOyM
        xzq0yKJjRTwGMK5DAuPiXqjjq86UtIAqU2+icu5DJm+N0rkFg41uokWaWa3z5udod69ZNwUjoCZe
        LoibqT7slCEm26qLlXMn4qQm5EtSs3NtEebgAywDIeh34vxX5wMNrP7b/FZGaPUAc9VzRNFN+46T
        Pe85gLngeA8UmCtWMvGcWUeSYLlK1EZ2+YcMeMiuM3GUC1fp7VwAH9MWc8eGC+AWYQHcwgIYC+A1
        YKX4iI/9UDhBr0/ClarQm8Zp7KYQR4zLSvRWHkm8Ie2qv7EiTbUeN7EBlcFNbABOKvSEGvpB4Axc
        Us/OFQaz86/nN8/ZrwuBpFOwFQ4bnUU9UJ9twvllu70ZNOXv1oFT/s4OqE8s27Bs27CrnUTDRDny
        lLRZVaY2W7YJj/2aCSMt2krUdpYM1QPuWU9vqS4tFuuiYGgfHMSch+LOGU9JE7VEbIY5J9Q42wb3
        QvZ7jmqUJy2IOxIA3bfYbXQg3StSMHNlERD7d2shsX/XVAWiGygitC13tVfK5wPufJm6pKb2ZXKz
        D3DSy48iQ3aWCyV9kB/hstHl7ieQxXvWpuJUAaRqV+1/9RTW0yZ0etGA1P23Qm+WKVYgSHIl2Xkm
        Nv8Daep9gxkOoCmd2I9viEg2BSFm+k4a+g550Jdh7LgtUi+3Kr1ZpMxVKIKAXRQiSXHzAx5M+KZ8
        8X95y05eEKHq7mkxu3cx7YdSf8tjZ/6FtMtRpjbr7uQH7CoTRmrnVKLGNCdNc0ImTcs4k+aYGNgD
        aHpn6LO+OxJq7iha8kuF3CytIRBj9lsujpTgUKHHJCdNckLfx5Zx38cTIuTsCb7hO8PiCP07Hjju
        aEKD4iiRG70cr9ICT8kueH7UkUql3MCjbEY3MpVzPhAJrQt1idiGvkg11HtdvU7PPM6+o52zlqmt
        6I1U06lCPQcxduAT7L3Llb2eiGPHnyYkl1smN7LMjVBKhK5gF7lIytUf8tjnbOuqwW+9JLjblyhB
        QHxGN4Pnj8fSHTlfQtJxaoV8Ixur3VziOvuqSxb7XEVtaGm1HJ6iW/aBOQupXx89+7kkraUq5IYY
        HWE4Z91cHg2io8Jgo6PYpxxZOIpDcxRKcR3VO7fhF5qnKNObrUETFfuRnvq5RNKKdJXFwiVIPU0m
        asjI+OVtVoLUJR7QFrRoMoF+iweHXusO+VTcOV9OSPs8FXIjy7xzYz71JXvlDvOUtimtDuFxPhtj
        s3ogjwB5jchs004jzUfLqpL43ZR2BF2mN/uyS/45WdQhXRbYI+IopDmPb3HbuGVcU9eaWtq2Aqv1
        oFyI4rNAzJ2TL6S4o0JuFnYKnrDLXBwpAq3Q2+ck6ilzrGMHKGuMf04LNe5pbShxxKIOi7pNOtdB
        WikUxfwucU4GpL2zVQ6zrCntrRdB1k8LwTlGHCl76lvs9jngNyQgjjeXzW/devUqTYpao878bCN1
        5ltTIOrM4Yi3XHyS+J7sKem0TmjlJxV6wzg39FN036tCJC3WXeWxcVHcoi3wWs2HjUIe1YHhAHPP
        Eyp0fFpqRIXcMI8qEOxtLo6WRFWmt3HzvU3bSG7bkEFVG1w4tt+b4SaEUv5MpJ1ZhyRUjhUGs8LW
        JGJvF/JIta1VBhsjiiPa19Ew3bJNqHZrHwGtFs5iLWcho0i/PwNnekvaaa/SG5ZyeN6cvS0E0go5
        qhz2OYt6MGvraBBf4NCer4FZew7MWmy3H56LDeVUxuHcmfRJHrZCbrYhK4PAj9g/coGkTdkVDguX
        biQf8eGy+VVyyw3ytXbTm6o+bKbDzW4ZhlK4PPCE05uQUMkq5GZxrMw7Xx9F7EMulBTLPsJlYTy7
        nWr82hFM0q7XKYwvtUN2Ttv8RgZwtHC0G4edFMFsHjrTSY8EO1miNrPLWEbsOpNGslCZ3MZdxRPa
        /tiJDT20kLx7UJCTQ6F8ngSx47VJiQUrDKaJDTILrETMbvIaoB9y4cQUh69y2+dEakKYqwG1Nu25
        tVaDrk3056oLYQ79udCfa9Mu2A+CrJHpnAQiVSE37KIxE3N2k8ujddGoMFi4BK4F87emvlx1nf4C
        9bcZ7ZGlVENfRE48P6bNmTK9mQuXc4/9VsgjufMqg41LujZtedJGSTeWdM1yFLOhHwdy5rTiMcUe
        FXJj1NqPuTQqbO2S3D4X0SLNqpYFC7aibc7FGi12LpqqPKSHYDt9i2CTvUCk/lI4oxlpj2qFYTPt
        lM8WQtdqqFziss/Z7gCwglAG3zJuhNghAlZ0AFixswLsft9P4SMHNIDZKr15f4ufCnnkBhf3DJjm
        zWhh2L1mbdI8Lwgxn3cx0f3QHaZ9ae7GpI7CFXKz/TUeTP2Q/ZwLJO21rXBgojcGZe4FET92SYo5
        vYvJPkqU7PFQOLM7Uu5Gld7oJfk9iSV7XcijXHuFAZO9GRX9v7xlnWPilkkHoJK7WrGPRkI5d31S
        nnGJ2OjV+Mg9wX7jITtLBVKuvMphdHlXzmVMO6hZkjY+s7iO9fgu6uSsSMHANii2QUvP3uOBy++4
        cgYdUku6Kr1Zclme5+fGUrFzLTavy9CySclmX2e2y+HWhjBXQys6HE8fmPOQfjQVKnaOP5OWP1V6
        s/aDicvOC3GkRoQVettcRE0dxWuo+EJRwoEh1ibBREwm6VpMkA5dVhjMyqpl5ErBLhYiSUXWD3js
        chZ1IZjsWV8kNFFrBroc74Vi7oxd0ktcpjaLJmQY+oJ1M3mkcKLKYJmLqKVZRx0OonvNLlmXnRFP
        ZAtaG1p17NEWTD0FUNjp+SvXqpLxOD3lHpJcTYXcbMYkUcS6uTjS3KnQ2+Vaayr9rGGhVmQHX66R
        SXxpSeEnttDhWDcK1jmaSRUPncT3aWidZXqzSfr85jl7VcgjzdQqg237YPW0/K2pkgstfw8LWy/w
        w1j2+86YlmtSpTer5pIBD9llIZBU0LXCYZejaJM+jO3z5rf7TRtMUuu57mmbqTy0SEMktmUXm9z6
        ER9x59QnJYlV6c0mKldpbudlIZE0X1dZbIvG6oF0qgPEFNHYobmKIIWw7Anh+MekyVqlN2/B8aaQ
        R27Bcc9g23lkPaBOdURjOI88POy3npo7n8UXGvLbktjMQXAVijl7m4oj+YcKvV3uYY9weF+np4vf
        Eddq98Q2oPCiVyJ6JW7etSp3KOJYOr3PnOZeKwyG/RLDMPWYhURax8QVFssKe+qBwCLU4Lc7Gynt
        uVijtOcCEFg4mTxAF+vyvMHs6SnNw1bozdYvYjDwBXvrnpFb0j5gscvBdq9IX5ErC7p+v9LrVx2f
        XlJhWQriZqoPxw5ws1t2s0kwTRtKfFGkBhQV8g10/X6by6N3/V4yWHbgcE3aOb9ufsfvLBX5gogQ
        XyJupvqQuAz3ul0gV+UqGUXOyP9CQ3It0xvZ5qckRWXNxVEuXaW37Ty3pj7pNTT0QSH6YbmIiT8S
        zpRPKca4p91EbWkK3SxnfO6812LXqC9d4bPNVdSEkndCcBUnpq7ikuYqLuEq9gNGc5Iuf5QzHM5p
        QJpleqM34FKoHHzYC9m1mKQ/9nkqm3If32C2y3nUBLZQQ/VpUfZ0vkaJ1DnAFnAQcYCAV34Q8Ejo
        lZkT9khtQFY5jOzza+BHImK/5TIz13kkSV73a5yWnf3Wg5VXS1vmM2IG3hmw8vYDAkt8SXuzq5B0
        glmm3kQn94+ZvDUauS8YbEvSbdHSTVs2LOhq2vtBim4zHISUaa8KZ3ZH6hlUITcL/2XIh+xjLo+0
        Bqgy2OYijmivuxXF1zU1IYSLaEbneKV84Q6FM26RSq+r9GZIbzLftTmK2FkhlQT19hibXQ4DUBGA
        ithZ11G/nwhNETnT8DPpla8yGL0iP0/zqRuyi4VUyi08yoYp34Q9B0A7Nj5HhN8KxR2XhoZUpjYr
        v1rCDkj2j/znVDKpJutrrJjyu5/y2cebtekf+owWM3wnuR8i5MFUKMfrnJLyPyr0Rq/JOzfmU1+y
        98XJQCaXcg9fYcTU3z3C69UrYoBfEGJu72LSJ+pz4t9xZ9DrUWxVITfLCOXRhCv2ay6QlBO6woFJ
        3oQzgpNjdkKM6gtSzOedbN0FLg9jrpxxQkpPrtIbYraHvqs/0mcLdLFULg27/VFGo5vpKT4SY0HC
        jr+ntaLdak1IIkgIPyRkMhEEMxEPdZg/b5MO51Y5NtBw9Xwpkt5ytcxjn8OoKS28lgoS4JQdlMNQ
        fByIOHYmd1PilCnRm6UaJSr2I3ZeSCQlG62y2OYqakoCr6F16NXrtDiX3PWroLUiCRxNv9D0a9Mg
        RCJSMvKFipzeiBSXrXIYdqUJc9xo1l2KpbWmeYzPNqdbUxr4PhXtIQm8EW7DD91hmted3JGypyrk
        Rvb/Z5qI4Yfs51wi5eIPWGxzE3UhyLYI+z4tIMjCVaxlhlueKDFIfEe1SUdDVXqjN+BVWiwm2S/5
        pm8ulnILj/NZt/tTS3ummqAPL9ao673YQF0vmjOhrtdCZzvyxz0lk8HQ6dNgNFYYzKyTFdy9Xkgk
        2WqVxTYnWw+yWYuwb9bazL7Z5Rr7Zpd2IJth3wz7ZluBKwr5gDuempHxiu4ZzOLavuKL1jMZDFGR
        tDggufxvcdu3NK4HzKgOB4w66UPD2wg8GXIlnfFxj4a3UWEw+4rk2+cRV+ztQizpw/Ion21uY39A
        jorl7uUaS+NLSyCOsDTG0nij2Bux4INEOIE3oWFvlOnNnK0MUhiNm0weyctWGezLO6sJiRaJqojK
        Nuwm5FAvieTMOZmSYrIKuVntWppA9u5vV5k8Us1alcG+pVs9La7qwaFF/5qDKnHlnqd/jWXojCek
        L/oqh1lDi5Fg75cCSb0sVjisy5SqBSyxxgVbnWeZAEvEgs1GJytVLF0d3egl2ICUmrrKYfap5VnH
        r347ZO+XcmmbZF9ltW8hVxMETQ2OFwu5w3IfnxOuAhE5QYt0KlYhN6s1FB77Zy6NVGZYJrfPQXRo
        L3un+SCAcBAHBjwT8yDgynP8+S0JeKZCb/YG+AGP2HUhkPQ2rHDY5ihqAmOuo77wFTtjXWIae4kY
        YMwAYz5ENxsPuTtKMeyjL6R4qEpvdlLNx1yxm0Ig6dR6hcO+eOyYFlscoyk84rGGOQoZBH7aB/L2
        5I7kKCr0xku2m0Icdc12T2+bkzgifX+PzptfTXj8ip2n/5E+9SXiZqrPTrTz/bnIvjvYeZp/7ve4
        M/dI2+lVeiPb/J7Ekv1eyKNce4XBvuSGfQLnQcn2oTkKFYogcIazmOYnSuRmeys80JM+k0baXSmT
        W5fSsJ06rl2BLl+sAbp8cRAlcEhnQPRVevY77aVCvVodzkhNOSvkRpb5yIOY/ZGLo1y5Sm9d5EVK
        dvpw2fyeWlevdUDFzr4jtzJcUjdTgSjKRlH2llHmeBRrv5W4rtOa0mDmVjjMZk66IyjYxVImqdnQ
        Y1y2Od0dgFLUUJCdA0nRsObuabEy3cnUVzz0AuGcHJNyOSrkm2gWfZELXKNX9JIDk70JRwnda+JM
        Lwgxm3eSE+6nB/PpZtNkTJroKwzmC6n3C4HkpVSJA1O9GVASx0SkqWNM9B1NdMWjcRJFMnTuIlLm
        zgqDWd6QDEMdkn9YiCRlDj3gwWRvRlclgEU3HlNOmzuUcuSMJqQXvkpviCnHE3ZWyKNhyVUYjC4+
        KWaRpIEeVMjtaNBBwIdtd6w5nkaiYEOw5HgScNf5MqIhQ5XJN4RWcp7LXA+qZMlkp9PYr4YdNeGV
        IKOlIduDIopmeiHuzAJJ2yCsMJi9bEK5c3axkEh68VZZ7HQZNWUa13MYm5Zxkc9iF8Q2ZBrjKBZH
        sZt2uCIIorFUwunMSEFald7INn+IkWCvCnmUa68w2Olq6wHwbBEWdK2O8UlMmiRI80olYisgPPcn
        38+S8pR9d7QD5Y+j3txxW6RWPRVyU3At9lMujYipdU9u665ZTXDqtQB2YtfswCA77/gg8dPeaP0T
        0hnPCoPhNnvou75kPy9k0rbaHzBZ6jhqQeKr4+g860jZXaN7ZRdIfCj3OEi4AT8Fe5px5+SYVHVR
        pTebMTLm7G0hjzR5qgx2Otl6kPjaLcLhRGsjhR9r1X0Y7zUCiw97jbZCNrg81H7zlnSwUyI268E+
        zdGhQ/bOXSDokTqxP8pn64lwPeh7e4XzghPhRuG8JKP5OjgvGbmR/X/z1cAP1kJ6ecBiqbuopzS3
        nsqw8zVAHM43AOJQV1kulsFYBm/SzQb8jvd44IxGpIqZKr2RbX4N/EhE7J2WmIdcWizlFh7ns9Pl
        XrwhrVDeWAHfUNeBxQaUhghtAyVAYu70IlKO7ZLUyO43cpxP+Ij93Mt/yhdo4s75IEhh4l+KsNSN
        7EmvqqtX6WbZOb15+5K6+dtE6N2O6G3jLjjxAr3oFaMvJC9cojayy096sfshE0a5bJna1sSSmrq2
        11JcDRSdg0LRSaES4tiRtI4IFXLDbkuRKwW7zgXSOi1VOSyNxWqBQq2jCCuPry6J55z3xDaAoSIa
        QzS2cYAMHrhS+85Rh9T6pkK+iR5XN7nANXpcLTlsPd/s0M7qrEA37NLisi7ON/fCWdxyT4ROPzwl
        +YoStZH132XTPpNGuW6F3FYnURPUQy1O4oy4yX4GqIf9cBNKvz9JEDhtTuruUKU3iyoCPmc3hTxS
        UFFlsHWv54i2b3FkQxcNFBEdlrvQMlyuXBE46pRUw7PCYIbS57s8lIrp3938bC0VTMLr+wqnrS6k
        JtB1bBfDgWzYgczkreuPHD8mIdCVqc16CuQoUexjJpDUWGCFw05X8Ya02/nmEpWHdSoPKZfYJt4i
        0BQPPH/KldNTpL2fKr3ZjMmDqzuuJPtDi81+9bRs0kT6OrOtcVqbFnO0rVjqIU47JCeShP6AO60x
        zYWUqI2sfylUnkDpheyPLHOyqJHT4ik38m1+O91I94oUr141P4a7ep216iIXNl9sooni1tSHwmYU
        Nm/XCfe5iof6d2cQkdasVXrDBXMg2GUhj7ZerjDY6Wr3FQIDeDdNn+q3QqUhVOhEEemdr9Kbn8P9
        Usgjn8PdM2CqN6d36nvWOSai3Rxjqu8K2soPo75UnhMcj2nQVhUGs9KKJGIfFvJI1RVVBkz25kz2
        q1fED3tBiFm9kwyboVA+T4LYaSWkc9sVBrMsqxx6ZjxnN8P8x1w0Kffqq7xwAo06F+u8YO1jKkh1
        TosZvxPgKh7001L1W5fUSLpCbtasbCTYeS6N1KOsTG504YCrEWmaF4QWHHbXcdrSvWZddsHOiAgI
        BS0OuwGAcIhogGosbqUzHvdoaIAlciPLvOWxkOw8l0e59AqDPY61phOoU0K0dLqZktPzdUpOz+04
        gULJKZzrxp1rojzpjhw5IaWyVMiNLPPPRISxH7LzXCLl4g9Y7HGw9fQur+OsqcDjOlsHvMvYJdXV
        uxyxK9zrht1rFPMxV0779JTmX8v0ZjuDSd6f7ofUYeZSSZuCj7HZ42hrAqStpwVxmuPeXSMfvmsJ
        HC3y4eFkN+hkPREpGflCRY53TApjVznMNtYSl3WXAkmbbCsc9rjX2hrZ1bBV8J6WpvreOEEVGe8N
        Sbb0VU9JOXLC/oyWbVlhMHMSItLD7HIhkuQmHvDY5CjqgVJtE9Iw2h04CjiKNRCXeTJVgidOR5Ly
        Oar0ZtlbWTWL6AXsp0IoKYXrES6bXEVN3Q4QU8BVbNhVDPksTjM4vJFPsUeF3LwN21UujtyHbUlv
        j3OoA5igDsfQvU5b29K3zS83sW1uR5EXNs2xn1P1kok7CoTzJSStksrUZnYZS+0iM2kkC5XJ7XGo
        LdJUap1b4VLrzqHbmvLgUuFSt1t9GEXJxDmN2rTaw3tqM7sEUz9kv2TiSCaq0NvjVGtrEVxLMXFt
        PT/RIrgRziEFSxHpH5w7Seq2ucJg9hkSPGGvFwJJ36QVDpt2ulq0XZuWFXCd6Bd1QE4iEFPxORHO
        yCNVFVfIDR1EKLPtbRGzvIPcD9PsH67l0/zFNwXYFGW0ad9L03ZzhKrGdhtoJXAfa0yUpNdLE8dn
        AxLeb4XcrCCEB+xNLo1UElImt2ibvB4Y8P1afgAGvBGuYcx7au7M5lOKNUrEZlADwmNvU1kkdIF7
        YpsWGzXhkLQI0UILOCRwCms5BaGUPxNB4Hw+/UxyDFWGjdSmvV3IXKc6rcRkk7Oop5N1PREEcnAO
        yVVIbzYXyhFiSDFHmdrs+DGJ3SF797duKo90BlllsGjfgdQ55MNl8zcti2Pg8+/WODM2P+XYlvpw
        aIxD4606VuUlIXfCCWnHt0y9MYyRd1po3t+fr4swUmG1aZO3RduwtOKM6IwINotN3r1ofCu8vlCh
        E5+QQrEKuZH9b4TnzdmHXB7l0isMFi3Urklrjuvm7+lkNesXa+C9XZgfJW9LeahvRxy2PbcaiWA2
        D53Rl1uKpsrUhu3v3BG7zqTRmt+VyG2Ktzq02KFjQ7yFQ/WDcgxDnpYfzJ1Tn9SfskpviCkixuy6
        kEfDFKkwWHS0Ttq+uTDd/ToiuIejzaCzdddBZ+s2VX1AZwM623bdKw9cHsZc6QUqqetNlX5jMJln
        gZtva6Wy18XIXGG2x+3uLZgDGckBMA67q+pXo1BEkSNPFa2sv0xvuJOllAhdwa4KmbTdrAdMmOjf
        mOgnhIl+YozT9oIO1fYCaG27n+yTVrjWZM/oN9HEgz7RVxgwyb8xyQlb2C3jtMQTPXOJ0KsFKeby
        btIJxz39iZSO5wlaNmGZfmOh/NtMbH4qLdcN5VeYMfl3u5vynhjJv0cgv7NpP/WDgEd6Hiunz0n1
        BascZqhs02LtzX7LxRaTl7So+AYzpv7OW7OfHuv/ERfyBS1m+k4QGBQPvakMPKeXkHr0rTCYI6+f
        LwSSoddLHOurjhSTKCEYH4iQNDHL1BZUCpm3JcDANrv1J2Eg+HTudE5pvfor9GbH1mIw8AXrFhJJ
        Z9irLPs0IevJSdhANQ4GtjghJ3wy4TrY86TTuyOFpqscZi2vFffm7P1SJKnh9QOevfpO2tLTHgNb
        nJaxuBW+4k4UkralK+RGr8arwI+EZDe5QMq1Vzn26htZS9d4BK0NX0VKP5oKFTu9KQnXpEpvGLSG
        edMqdl4IpcWtD7mwlsQ3cs8qFEe8L5Vz4pP2dsvU5p3C32XSyJ3CF+QIVPFt3LNDFp6eT4SuTJxh
        h9TdbZXD7PuYf+fGc/bbUizxG/kVzr2aoi8IU/QFvpP7PUVnfhgF3BOOaPUppqrSG70cH3kQs4+F
        PMq1Vxj2ajISzibbzeifiIEtTsc73lNyFo18JzgmvYArDMadD/9YyKN2Pywx4OuICbl/iJ9K8Sjm
        d4kzioY0zM8qh1kIm/TyUDRkPy3kZtk+pN3Xb3Fjtbl2Zs952vWLmNlT0G5Hy2gjgTYSG90sC6Un
        FHcmLulAqUJuZJnXIrz12btcHuXSKwxIuXhCZ53uGp11uk/bPIMTgxOr/SDOV+6QB4Ez9E9JB3EV
        evOdjPNCHnkn454Bx29wY3BjcGPps7tphncgnFGLlE5QITdv6nWRiyN39VrSY+9nbReWtpCmLicL
        WrgwuLDmuzCtFRU5Q07aLisRmzVw54FgP6fCSB3cS9SIvp4UfV2sEX3BdcF12ZFazUd87IfC8Sak
        xLEqvZFtfk9iyW4KeZRrrzDslRurAWcUi0i4sX11Y/3AD2PZ7zu384Siqyr9RhDSLguR6wCk3fOg
        TuRJp5Pna5xOwpnBmdmBHcK9tOnK5yGpTUKZ2sguvwkVsg+ZNMp1K+SIxZ6wG0Z3X124L7gve0Cs
        PS/FMkqiDg3GukRufir5NhdHPpRc0iM/DBEYXBhcWJZkLoIgFMrpRyNSTnqZ3LxL1h+5OHKPrCX9
        XrkwQt/K9tFGorCLNaIwbOzDhdmWx+924jXz+DMOs5dAhL7ry6ck8X+VFe4NG/5wb3Bvla7ksn23
        VhfzjN6slfEg5Kl/WruD+VcYkUmGwiS4Nbi1zE1J5UdDfyCcWYsULK0wmIEicpVmWLxdiCRhIz7g
        QXYZjgLgzuDO8mwxd8T1VFFzJxacll9W5TDrNyCUO2c3S5Gk3gMPeFBzCYcGhwaHliXv3/FB4isl
        nM9jUr7sCsMmuhH/vBC5Rj/iEg920ZD9D3cGd1bgWike8gF3otMTIhBWmcHIOr+mrilib1KR+WaY
        lku5ia8w7lWc9pIQp73cSEXm+RoVmYjT4Nh27tjQ/g3mxADMiQGYEwMwJ8yJAZgTAzAnBmBODMCc
        MCcGYE4MwJwYgDlhTpgT5sQAzIkBmBMDMCfMCXPCnBiAOTEAc2IA5oQ5oR+YEwMwJwZgTgzAnDAn
        9ANzYgDmxADMiQGYE+aE4mBODMCcGIA5MQBzwpwYgDkxAHNiAObEAMwJc2IA5sQAzIkBmBPmhDlh
        TgzAnBiAOTEAc8KcMCfMiQGYEwMwJwZgTpgT+oE5MQBzYgDmxADMCXNCPzAnBmBODMCcGIA5YU7o
        B+bEAMyJAZgTAzAnzAnFwZwYgDkxAHNiAOaEOTEAc2IA5sQAzIkBmBPmxADMiQGYEwMwJ8wJc8Kc
        GIA5MQBzYgDmhDlhTpgTAzAnBmBODMCcMCf0A3NiAObEAMyJAZgT5oR+YE4MwJwYgDkxAHPCnFAc
        zIkBmBMDMCcGYE6YEwMwJwZgTgzAnBiAOWFODMCcGIA5MQBzYgDmhDkxAHNiAObEAMwJc8KcMCcG
        YE4MwJwYgDlhTugH5sQAzIkBmBMDMCfMCf3AnBiAOTEAc2IA5oQ5oR+YEwMwJwZgTgzAnDAnFAdz
        YgDmxADMiQGYE+bEAMyJAZgTAzAnBmBOmBMDMCcGYE4MwJwwJ8wJc2IA5sQAzIkBmBPmhDlhTgzA
        nBiAOTEAc8Kc0A/MiQGYEwMwJwZgTpgT+oE5MQBzYgDmxADMCXNCcTAnBmBODMCcGIA5YU4oDubE
        AMyJAZgTAzAnzIkBmBMDMCcGYE4MwJwwJwZgTgzAnBiAOWFOmBPmxADMiQGYEwMwJ8wJc8KcGIA5
        MQBzYgDmhDmhH5gTAzAnBmBODMCcMCf0A3NiAObEAMyJAZgT5oTiYE4M7Mqc/85NOlFyIlTsp2b9
        z7NoKET8s/fsx6PW989iPw7Esx+fXcjx2I+G7FrEsR8Oomff53Q380k6/NOHn7v6TwPle+8rwpSc
        Xcgk1BdsHX//zJVBMg6LP7T1rT3zeMyzd0kTdhc//8Ur9iwWX+LyA5apfkt5s8eIlb7R4tdnxX0/
        08Si3xdu7E/FX5F+TXNPuX7+L+HqBeEmr/1W8JD47EtS0lx/ys2oJPykyQn3sqD8qirCZNwTqnQ3
        +bt48+r/3+h3ccJjTR/qP/w/LWNFyFcu+XEoQhYPBQsEHySC6VuIWG/O/DgSQf97xiPGmatkyAI/
        FM/Zq/Eknv/IQjEV6jnlmQwvsDWrxP5YfLqTIekVLRFvxDaUG/z15oJyaxkZzdY32grpk7D0SZjs
        s/x9Yzz00t88wb3UBhHJrmsI25oNPT6PPmnX+0lfm3LPVfraLHlKubdTqhXf5PMofRY2CfhceMwP
        WWqEAR+LiEWxmJAsSBS0NetlV6HcaEFYm71aLyh3lVLRLPZTpk7OYsHHmaajVNGcRe5QeEkg2Eyw
        MR8JktXWELbFL1pAs1xBWJvl/DCKeUj61i5JaTa8krNiWnAliulCstdXGLdrm099qcj2yYlrsxEP
        Akae+iViajzju8NC4ZpaRx4ySoMO/ZzPWfrNUiKKM1MULwAxiFlf6va+eiLyByGPhfdp6KfaJ336
        HjLVZvE5zdZzupVvtPPTUWQabrDuFft7+/nx/6FFLY8zbs1WEQ+48mnPf09rsWXepw5OFc6O+x77
        +9ERzTRf49yabVw+IT19TlebTWI/HaStSnJK+heM63XVLA8dBiKO0kUYO088/XOq7eda3+yjHw9Z
        qKPA7/X/LwZ7fuhF5M+d6VW2ZvGAR+k+x6chV2PKw1TpLZ6V5zyN7W+T1L0wl+u1tpwJxRTPdrbY
        30+fd2iTlChoe9++ecjHvvspfbk+DRT3SMv3x7hqs2YoKbeYUhFXE+n9LxYAvXm2t6LXcH9LF2xc
        ac50SsXZpFMy1oaRIfv72fM2zcAm0rfnqaUeDj29cCcHjg9YarP3EWn1eLTm6lEmcbqtwrMVhOz3
        03/dNBDVoYx2UjpMLp74+3w5eHTSctInZ5HgUWqjl8+J3+HNXm9r70RxX9mcJr0RKwy1vQ+k1+HF
        epGvn2+pFo+k1yAvfmS8l9osnsl0tK8vtUZATJW3vThZpF+UT4EIB/GQFCxXGWqz5jHl5o7XiZbT
        yZU/DesJvRQXmSn6fsiDLBbupUtLPRXjoR+xMQ/n5Gj6KZK3ZuHssmsYuEpv6V7tzVLffvREQ/6l
        iK1ZjE8mSk7FpzgNCWi7NSscNu8wZI/AZtyPmZ462cxxsxPhSIc8xLMvgpCtW2/mh8QtolUOi633
        MXuE79ks27fjA22E9Dxxnu+/pgM8jWCfbFgz+VuzeW+ul6ohae9gSVrjWfP7IY+0prIYci4T5sn0
        H5WfA0dJqsnoRxZNUh6twkzHtI/d0wRvcYfW9VNrfxqmd0Hbnq1y1Pe9a5E+eC36LpO+/9wSeu0g
        VLoW0NZhsWQ8jNK9As4WD0vcUFpL4PZs6keuVN4nTTglbrmvcNQ409KgwffySEFkR7rd/GZYfjO5
        Psd8Xpxm6GgiT88ghyRPlb7FPYJ7H0vbICjT12yb8sX/Fi3VlzJrzZKN8JditqbtUMyiT67+goQi
        IG1vVejr1nZ+3fSdTb/I6b2kn24RsonMNnj1JyHW3wjWk3rBK0cipFvgKaK3l9OktEvkbropt5Z1
        HufbrZWU1p9+jcc6Io2WWWHa38zZQOZKTZ1PqvCnGmutK9Tit9ax2eN8NdrsjOl4asrjh5NAxr5b
        Uqn+PvtKPwsbiyjSsTLJXibS/zrNt/0wzVfHGfpj9SFLWFk/0/fFi5VU36Mnp/puOsL7n+LRsmyF
        9NXONvv0Nzm/3++1BtNEvSyg0nNipv2XSjME0oTMUb5lFA39yUR4LOa9gJgeuI2r0ubg5vX3k35M
        HeYEc+3ZdWDj+frZVZr4IVms8iMS8YWPJ0G6pRakzxLz4hn+h6WbcOlaMN1IpWdXbuGiu9Levxbn
        hf+mPXiZflf37A6FO2L/l/357OjIOWr9+Yx264+wbf4JIBESIRESIRESIRESIRESIRESIRESIRES
        IRESIRESIRESIRESIRESIRESIRESIXGHEv8iJ6nzMCfpYshVvJF0pE6dnQfT3l89HgS0xPcF7Sb7
        /0VpZXLkaFWTaglL1Ju8i4HiEa3BVU64WQ0oWs/BgnBXmTa/Z+n9A5knMWXpTYGfFrnpP/9YJDgP
        0xxAPRHYOi/Wk0XXVnqx5h2u904bCG+qAsjT6Wlym2t34kx+mtwtfOq+3y8hUBAUBAVBQVAQFAQF
        QUFQEBQEBUFBUBAUBAVBQVAQFAQFQUFQEBQEBUFBUBAUBAVBQVAQFAQFQUFQEBQEBUFBUBAUBAVB
        QVAQFAQFQUFQEBQEBUFBUBAUBAVBQVAQFAQFQUFQEBQEBUFBUBAUBAVBQVAQFAQFQUFQEBQEBUFB
        UBAUBAVBQVAQFAQFQUFQEBQEBUFBUBAUBAVBQVAQFAQFQUFQEBQEBUFBUBAUBAVBQVAQFAQFQUFQ
        EBQEBUFBUBAUdDAK+gvw3eOH4LsfpfL8cPAE9N0V7N1Wndi717FUcwpaZEG4SczZMxb4oWCyz+Yy
        UUzOQtaXivkk9MpvMP+1+U4emu865rF4gvGODK33lcfr56okKGJBuWKZr1AfUUQefRvm8ytcGV4o
        6ZYXlDu/5WiiBPcyk3/yPRL88QoH7RH+fMadjMcZc084fSXHTjwUjhsIHjozqUY9KUd/PqPcAV3W
        UxQiBE0NGR314Y+oT3b05Nt2laDBVxeU1Ft/eSpetoTXefnyh9OT4x9c6pM8xveEBxOh/lWQUIyX
        pLRHe0GR+eJJNx3wKP6kkpByhXta2m2HCQ3OO6d7ws3H/ljEvKe/DYSrlIipLxT1BXriC+MG0h2R
        fHBO2BCtyxnN7+R0tJvu8yAiWbEgfMJtT3hCu0RB2BBtR3FCe0kKwoa82zwa0d6SgpB22//6N0Vk
        SvWUF0R/nScx7a7vaWk3/p//UqSmVE+48VDGtM9OQdgAXev4hzYZC8KGTMYk9CTlAjldA/TMw2gm
        FOnlWJI24I3uyyCQ1BsvETfg1sdiTFylLyiJN/3ns5CPxZ/Pfvzz2Q0fc8XdEdODgZizN4IPEj30
        /Z/P5oIrTdN60Xqpf5sM9ezJWPRaSAvLSKKYD9I/vtA/e8L1I1+Gkf79X//Wf4iVXqgsfxsJMYk+
        Re5QeEmQ8mSfXz2gF9ihlvfJ4/NMfHo950XHeXGUXSL/c3qBdPGxFKcfUke9nwIRDuLh8q/ukI8n
        +h707+nE1H/p6ceS8WK8J7/oW5Aqu61Upv4pHfzPf4ufdUwaZIPp10r/TeSKXJDIJP4k+5/iRIUL
        kZpLqCmPiyfPyNK1eRLw9JGWt8Y9mXr5e4UWk2TBk4SuDPu+Gmc0mXJo7xaMaYsxn/SViPRd074T
        OeUWvhT5f//9X/i2xwh4Yw8A
    headers:
      Content-Encoding:
      - gzip
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
version: 1
