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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%29%2CdeveloperMetadata%28metadataId%2CmetadataKey%2CmetadataValue%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA73c32rjRhjG4VsROumJKfbMfN84Odt1SJv+IUu29GTZAxMPWbOKFWSZ1IRcUq+i
        N1ZnvYVKVsRE45/JUSTz8lkzkt+HmDzl6y8h1Ov8/NNT/lCVD6Gql2H369P+xNUiPx+P8npZFyE/
        zz+UVZ29Kxahyq7rOlTrfLR/3R/bh5fzP91cXewO3VXLxYdGWFU+zsrNqs7PJ+PxLvC2LDb3q++H
        jD4/j/L7UN2F/SDrel7VN+Xj1WoR/tqdN6M8rBb/O2BH+9fMvsV8Pzr+9qrGoYl7Hh3EWdeKsxIZ
        ZzrSXHs4Fz3cpCuuPZzT2LiONGkPJy4l7ayVpuOUt6rjdtwkYR18K2waO5oZvgqTuNEiVyEyLXI2
        c5hmh8/WkSZdae3ZRFLSpJ2mKWnaTvMpae39JtOEtMM17bxu9jBtOvzGsnGzafu6qU9Im7Qf5V1Z
        7jBLux7k7YuWkBV5H8jQtM4PBT3uk1Ijt0fcgkamtUfrnMx3vNHx0N0RG+bao7mk2aJ2W2xY5Iqe
        xW6QuCWNjYta04np7FufX/JeaZL77vdfmfw1rNfFrklezotinf2+LAquUDYnOHa/7E1PrZu94cnt
        sz89sYz2hqd20/7w1Kram57aXHvDE4vsMRZ0Mmjw1Jp7jMlfbb3HmPzVMtcfntiJ+8MTK3J/eGJj
        7g9PLNBv3C1v69PHuPvtoMlT23ZveFr57v+US+rix7g75Ujhb2zqx9gqOmwfJvb43vDEWp++DQdm
        J5f+9F0+MDuZBMfYLAPTKTCYBhguNqv7ebVr/tnlrucvqu19WMFeMKgXDOkFg3rBkF4wpBcM6gVD
        esGAXjCkFwzpBUN6wZBeMKQXDOkFQ3rBkF4wpBcM6QVDesFwXjCcFwzpBYN6wZBeMKQXDOgFA3rB
        oF4woBcM6gWDesGc0gu24YWP9Y/Z9WJZhOzPcju/Cxv8zwsW5YIluWBRLliSC5bkgkW5YEkuWJAL
        luSCJblgSS5YkguW5IIluWBJLliSC5bkgiW5YEkuWI4LluOCJblgUS5YkguW5IIFuWBBLliUCxbk
        gkW5YFEu2FNywTW4cPPP32X2MdyW2azclnWgseBQLDgSCw7FgiOx4EgsOBQLjsSCA7HgSCw4EguO
        xIIjseBILDgSC47EgiOx4EgsOBILjsSC47DgOCw4EgsOxYIjseBILDgQCw7EgkOx4EAsOBQLDsWC
        OyUWpIGFn+dVUT5mv2xWt/WyXGXvq/nXwH8fSVAzCGkGQc0gpBmENIOgZhDSDAKaQUgzCGkGIc0g
        pBmENIOQZhDSDEKaQUgzCGkGIc0gnBmEM4OQZhDUDEKaQUgzCGgGAc0gqBkENIOgZhDUDHJKM2jD
        DLPl6uU/57zf1HXIdhxYP4TbusS/lKSoGZQ0g6JmUNIMSppBUTMoaQYFzaCkGZQ0g5JmUNIMSppB
        STMoaQYlzaCkGZQ0g5JmUM4MyplBSTMoagYlzaCkGRQ0g4JmUNQMCppBUTMoagY9pRl8wwzXP1yE
        oshmy3qb/TavvtJY8CgWPIkFj2LBk1jwJBY8igVPYsGDWPAkFjyJBU9iwZNY8CQWPIkFT2LBk1jw
        JBY8iQVPYsFzWPAcFjyJBY9iwZNY8CQWPIgFD2LBo1jwIBY8igWPYsGfEgvTBhYuqxCyd3dhVdNM
        mHZu2/ajYhLbtc8aV3A6+AqOu27lz7uffwG/Zq9r6GAAAA==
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28effectiveValue%2CuserEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Port+Alder+Otters%27&ranges=%27Kessler+Falls+Millers%27&ranges=%27Dunmarrow+Foundrymen%27&ranges=%27St.+Odile+Voyageurs%27&ranges=%27R%C3%ADo+Seco+Coyotes%27&ranges=%27Harlow+Junction+Brakemen%27&ranges=%27Cinder+Butte+Prospectors%27&ranges=%27O%27%27Dell+City+Larks%27&ranges=%27Free+Agents%27&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+29zXLjSLIu+CphsrHuxU1mEb9S1mooipLYRUkskFk11XNyEUlGUihBgDoISqU6
        1mbnVfKspuZaX7OyO6uz1ZucJxmQhJgkyMz8AHrgRwmrTQrl7nQgwj08/PffD6bXQoTTg+//738/
        uJPBnZChK6I//335P7rjg++brw5CN/TEwfcH/UCGrOWNhWRXYSjk9ODVEm74eDf//2dO9yR6NJHu
        uL9BTAYP7WDmhwffa81mRHAUeLNbP36k2//856uDWyEnYsnINOQydIKHrj8Wv0X/X391IPzx2gPj
        1RKmvSATP20uoDYeaeY/X22RM8wEOcMCyek7qJlJ5kyYOW0XuSRzpo2S20HNSjJnmftQe5OgZjf3
        eVW7mSSn7bEOhwliRyhrevZV0DDWwFUAqYG86dvUjOy87aBm7aKW5M2y9qFmJanZ+1Czk9QO96GW
        3G/W0R7Uttd053cztqkdZRcsA+PNTn43+3APalpSle+iZW7Tsncp8uRH24MWKAdWVmo7DwWbVlPa
        4PbAFhSklmRtJ2eHO160mXV3oMTMJGvmXrxBuw0lBq7oG3SDYEuKkoPWVNN32lvvXh2MecgXdlxk
        9Z08//uee7PYvJtNhez4kfkoxqeBvOXh3EIMxW/h6q+5PbgG9dMcd2GThtL1J/GfBz3BJzPx/UEE
        LD58EKPQvRdfA52/7dcpD/ktl3x0w6IHnnhkS3Tkhz6HGf1u4qf3evVfBJfQi8eAn3ttf3b7Xsj4
        T72pH+0kuQ1F/DpDwW/ZJb/FFnMdGlvP7XsL8DM7kJavTfzyJ+69O3UDH3r3NWDs1Xv8RkCvGwP+
        892crgJpvZjI1/gar0NjL9r2xC07duXoOpI85CcSCMSrejwbT0SI8PEM+dlfX4rfGjfLy/bl24vj
        jhNdt+/4fHv60aN/+7f/o/m6+W8HFxf/dnDwOT43pFk7an5d5OdA1J8n+uZ3XN4s1hj6SpsI2J5Y
        Su/P11x+YGcymPljSBR2oikTjLMLXCw+wWIf4CdXTlyP9aV4cENoNyYxlL22405voHeOAcEVn0yk
        mE4jatBCr0ETb/A+f5SB57FhEHJIHSUQitEGhvbaAvTBAkyVRvhxxj03fEylFFY42C7xxSyU2LKs
        QJUJwom4x47+BRz2gj+7PrsMHhCyK1BlL3g8c73x99hRuITEXvIqouZPBTsNRhHwGPmBLZTFSyt6
        73532D7vXp6xwbB1egrpgASGsiXpB6AJPP2CJsrwu4P5NTL6m/XdcHQNGuI7kCh5ak3As0LQ/u6Z
        A534DvEKDKFPPqT91XOHtQM/jA445NfXoSm5OHX9yLBDOHiGJL2zY7v9F+r9PeAel9Bx+gxJu8tZ
        W7he9ATb7Z+gKbnoXv4N+fkFGOndfgZttwXYl5T95xasr0HrOgfDztTuxOcjN4jk755LOXvvcmjT
        7kTDnE6HgMvpELX+/wekyf8HyJv9ddbsL5rBn7HVh53/a7hhqf+fB9h20rSGDq14DAi9pfn1tzQL
        uo4gvokm/d7IIog6Jog6KojObDplx1x6wQNknmzCQwtvAFc9w6pFb8G5rjcMaI1jQGwFgAUoyhOA
        uAHKIXoGJnoGKnpns0iSPD66uQ0C6PhOIGDn3hvg3HsDcnwMfeBjauFDVue89cMv//0f/wkt0Qo2
        N6k2jIYJbZ8YEFtaYGWLkWob8e7Zry36bZdFrk1Mrk1Urt967lRM2YlgHmdOMOII/R1ImGoHbBej
        WYx8Ayb34cuQb9NsWJB8x4AVN5iB8P1ROWTbwmTbQmX71Asex6zNw+sRl1CgK4lRn9prGRZXb8/O
        oVSMJWBu8myZDRuS5xiw6lY45QVYsUTbmETbqERfuiPuB5I5Yg4WINS3UDCZBgRHRyXnBHL3VfUS
        bEdSBa1zDFhxc1lHzGUdNpfbUFbSC4z6Hc887074WAQ4Bq0jfHWEb5OLOhZXx+JKHItzsFicg8fi
        ziQfP7KzIBhP7wSW37KFgp3AyDEHBwIgVbsr3071ZSTLydVn80+KZaiuYJU5YfIxeyzE7LFeW2Xw
        /jtY4M3BA29tMXI9NhgFk4nrQ6dEEiN/mTuG9uda/QKdgND6ML6Zu4DSy7iDhcQcPCT2t4D/Y/b0
        L5/13N+fPkrJJ5DzfCcathEAp4xuqHC0EQtIZOkOhT8GjeIlaMVFxUBExXhNblBkERQTExQ4xvTL
        LAzYRSDd6bWL3TqTGAVEl1KdHmhQCI4I0VpsmVL7K+4lhmo2XpMbE+nlrd2D7KkeXOYQqUvheeyK
        31zP5BSK+2zjYOoWKY09KibyowHLv/toq9pWN5GtbqqywlS5Za8G3WH36pL1e61fOs4A8tFu4bw4
        rzFaGbqzILSS/mLIy0Hs4ehDa0vsicsWJNvrNzMfPfutqBsyvOpkHZr4DpKCCYfV1S9kmsSBgn4L
        sNrHThdBBVtj3HLJ+vzubr7y4wDrkpHEyT9viPYr7J+4r5K7FHfT3EpwNAMswdGMfBmjrw0qr5MJ
        EChUns5/gM7FHzKpLA3awdoxKhDn3GM/BA/cG/3ObyC+NxHyT4na/7JLohJyoZZR+SnUCiaqFcxd
        WkFpPZVugfVUulV5Hx1hcu55BxL7TiZ1pUPyoMMC0XovWDuQnjvFOi+tg1exzqJa9Pa+iKvQCjaq
        Few8GbMbBhQrigFr62qViQ+lI86hsqSdQ87SORR4JRTT6H8zR4w/zD8d1Fl0EwNTWshBZRRy4SrF
        9e1zJTtQXU+e5aNaw8DKR5eA+TFmNUzI7IsBK66ukHw1NNPlAkpsucikrgxIHgz8ujGToTtl5/wh
        lAJyciYx8r8OfjvqKkUmbE5awWwYkHUVA+ZXpqs3TMi6igErrq6yFBAXoa560IHbO4XTNfhYsHM5
        m95A2YMb4JhdBay5oasV35yubrTcle4iaGoNE3IPxYD5MWahHQUsvKNAeVWVBrCmoRJlQZ4rK5vn
        qg0pq/Yp7miXi8xM1+cT/sAxV3sCpYCeAmVwZ+ekAkvnbDdtVDfYu3SD0rYJlgW2TbBqZ/v6mQc5
        mE4G2dLPIZXlwCrrRDyIx+hu53mB5FjNwRZK/hfCcttZL/xKOO+ToqMNVfQ8GbMbNnQljAGVtcjJ
        qXMTkth8BCc2K3W6n0B5qifncKcXMWbH0YOxh+X7roMXkM5QZgvrZbvbbQNtP2Psaj+jkDELZcx6
        CX1xiKswUvqwFJU5DDutC/bj21avO+x2IKsviaGsAmMwCiTYtGMFCl5yu1hrhSWcwhKTByw5PQYE
        yxCHztXlGdYMZwmpcMbPYu4MZpHHoIpHGamTpHIMp6Qv5a7MlEqVtWrO1aDfaQ9Zv9vv9LqXkEdv
        B5I6VfI8Qun5RwepBi+tYdUFdZUvqOtfDTuXw26rh5VUroCTS0+vS/pS3LOB4NMAyjLaACctj7qD
        LYs7+eVWYCmM6ldZWNW+g/wBC7ACmdQxJvUCmTSwL7kAy9QLFmsFC0/jDubzhFhfeN41v4XO3gRG
        Hi1nNjt3AVnJh03QaYX07LfKsFDtwBOsx0fX3B9BCj+BkPsy2cAy2QqWSan5nWgNkNIQ+jzyi7OH
        WnJ0DZklC7hCLTFi6+PF2GO1YVYbZrVhhp73V5BH/wpPkcELZ7HwhfDd+RTJ49k0nNfZQ9GMLZwU
        jY50oHOSrv0TJWcibvFMllq7C5lT3aJWruO57Je5EQcloa9Dp1ktOIxHvlpKDbYzp3XSYX9hreHQ
        6R6/HXZYu9Ptzb1RTue043Qu2x2sXzdARq3frePAzraOo8KwSZFhSN/pE6/LJf9tmjSlPa34UPih
        i4Ui1oBJmzzh3e3XW9uDOtMNQ5D4ClRBC5aa2RTMkvay3MzFAVwHR83ivqmakCp5c381bJJ3tFXD
        JsVAICX+R8WLri4aXiFWyfeowq9KO8GB0gW7X6N3REa9WYi5CZ8hC9qpNaOUfeI3a8eBPWo1CzdJ
        TIBNs0mfmEp6gcMTl+kvcGmcIsS/TVzHq65FUopK0cJvKtSaS+E9hf7gquKlSm8iKX706euF3lXo
        l17R3a8ql9Ss+/PLrujc7gX0+0Eds9mthPLet/bYFd+8DU5+qS3BZeHdckfcyeBOyNCd74oI8FqI
        sDuej19vNl8dhG7ozTF+ENOpJyQ75Z43ZReu580zsl8twYfLaPGZ0z2JHk2kO+5v0JTBQzuY+eEz
        0VHgzW79+NEisHVwK+QkPkwTHExDLkMneOj6Y/FbBK5Hr+eP1x4YMUx7QTV+2lxAbTzSzPnbfpm6
        YSaoGxZIXf86cTPJugmzrgHUk6ybNkr968StJOuWSUj8TYK43ST8LnYzSV2jW9LDBO0jlHGdbEG1
        TIyDC5qNOMi5vk3cION8B3ELIJ7k3LIIiVtJ4jYhcTtJ/JCQeHKfW0d0xLd3y85vbmwTPyKTfiMT
        53bym9uHdMS15Dm3i7S5TdoGTrnkB6cjDUqnRUR85wFqKz0o7Gz7ENsq2YgnGd/J9+GOr9Ik2oYZ
        aZtJxk1KzqFdnpE2uFfeZNyJ2GbJSB3aLZq+04B+9+pgzEO+sNMjq/7k+d8K0m56gk9mWEXqChQs
        u5mnU/LRDYseeOKRLdGh8pvPYBL7zMtRZ1yZ8uLdd1Pgpz6DqCT9/sS9d6du4EPfYA0Ynfh1I6bY
        mK8FoLJkuYuJfI2v9To0no97xqV0QzghdwVOvKLHs/FEQJN5nyGLaXSJBHm1ZZSX9PNEQnXH5Q1D
        a4ISCNh+OJPuNLyNJJf1I1QomziBoUwUzi5wQfgEi6o8/1eXnQfTa/cG7OG5haLsxR13egO9dQyI
        1mD6Ecw9n9PDSjDX4amLqfijDKItNAxCMC94E6GY2SdvkPZGCyhVuuDHGfdA1b2NA4be3HB0LeRf
        pwv5/u//+E9oebaRFLbMuceMgAUc9tIX7m8CaosZAyp7ueOZ642/xw7FJSQYf+HevK5mDO6cGFZp
        w5jnziqDYev0NFUvlhjjxdUdD+bXyOhvFosTxMUOpJdQEXzmYKVNxCswxLqCkY/hjk7bMDrgwDnc
        K2hKLvBJ4PUYcLpdzlKUJq1D10PBgS4mGtbGRIOrYyMT1J2yNpfjB3eETdlNolRxeKWqJuqD89YP
        v4Am5ifYak/OzjKSLKfu+Mj1xoa7t6bYdllkW8dkW085Mu2MR0drmolpzwj5zyHat6lzpm2Z58RX
        Qwcnvhp65UdTEE4qJE3DTsqTgYmdgYqd8/TH7SPrP/3hBf+YuVBrnS0ULH4DDFfTzSJEDz1Q8xsH
        aDRMbHrpErAeEprTmWdiwmeiwvdT9MnYqfCnN9AlfwO8egNCVVmxw6u3WLP0GDC/sVMmOnbKxEfS
        AZ2RtILkGLFfrdelOEYtTJIteMLTPMc9skXH0/eP2J16Hb56s8lVKfDFLRO+juY8j8lA5zG9gPGS
        GbRMHs00kgJqY3Js4/F4Pn5krbs7T0y4DK+xiHwSJ49+uSRzYj/TgAToUVJ1ebZNdDKQiU8GKu/Z
        rCFnswafzRQyXckQ4fHM8+6EjwWIY9A6HFiHAze5qAN3deCuxIE7BwvcOXjgbukyPOOzeyn4DHcy
        fsLI392RrqEK6SHTZ3ObEss6XcFW3UKpxI3DweJeToq419MfUy7ZUPwqXAllwiYxChhmn7IVBqlw
        0EbTSzzME2gaVga3uIPFpBw8JnU8G92wKzmahWB5whp4qcekU/dFcyIlgI2TX4EqcwBUTiiIm2cm
        d7uJCQUcK3Jm75/+8NmxkLfi1wAinsAoIExL3zJpEcMBU5Y+wVJKXabBrtVOjqCUOspmoAm7CJpe
        NIdKZZl1pv+YReS8FKbZJxRM5gB9qx8WkRqBGuXwpJDSWltZhI8icJnPrLksI+bqSbsvwXGLTZEn
        niYHrS2xSyxbAGy/qSZZD5z9VtQNGV4rsg5NfPdIwYTD6poVMk3iQP6tBVjt7FaeCZOINPDpXWQA
        vpVj7osQcudtoWCWFBDP1a2cbMbMDpHc1yfjmyqtcdEMsMZFM+rim4oU36QYWZBeZWnQLtZggb3g
        cjSbssHv/D0fY5b5Fkr+ftf9AwElVDTU76pQP5iofjB36QelhUu6BRYu6Vb1C5dos65TDMtMr7h0
        SCp0WCz+Fvj8el4R4bu3gYQu2FsoBdQDk6qGfTM/VdpupbO25iJvorrBzJMxu2FA2jQGrHgYj9ja
        opmy+7k7PER8DgVqWC5nYcAG166MLnyQtk1gYLYW0i3zqBCVRWtpvXSVZaF12NauOmyFVap6w4B0
        aQxY8QARYcGiUnVlQDvYgIX11Asex+xn1596YEpiEiN/dUWsEogvmsRXw7IprHlRuoZWr+d5MTSs
        hokprCVgxRXWEWJjHcE2VooBoOmVVg9qQNg7TVVYf87nDfmwHMIEQhWbRFWL3t7xWvJifb1hQm6j
        GDA/xqyGBamtGLDijnggTx1NU7cgX5aVzZfVhlRWG1ZZ3YnPR24w71T3PvCFB+Wb7UCqXl8QpW74
        cthuCrWD3bCg62EMmF/DBKthQ2ZgDFj1FFnE2jLL4dFyINXlwKqr7fFH1gvuxa8B1rlvA76A62Ga
        gclVjxyWTWFZRsOGFFYMmF9HCL1hQ3ZWDFhxO4v4eqg0bngCZbGenKe1tbrvnz4+/Sl+bzjiMY25
        tYlXvfaHKiOIpeBNoZYw0L4xxq6+MQoZs1DGLLyhTXnVF2FJ0t8uoMSBC7UVG8NO64L9+LbV6w67
        Hcj6S2Ioq9YYjAIJdtpYgYKnRhcu5luBKixKecDS2WNA7BUzlQuqm93zQfhTgY3viUGxXO6D2Ty/
        33P9CDeUMwHurKte9wRtQL+CfRZDRR+pHOMr6cvFKzfHUmV9nHM16HfaQ9bv9ju97iVkve5AUqeM
        noctPf/oINWIpjWsuoiv8kV8/ath53LYbfWwMs4VcHLp6XVKX4p7NhB8GkA98TbASUuy7mAL5U5+
        uQ9YCsP8VRZWte8gL8MCrEAmdYxJvUAmDexLLsBK0E+gNxuxn3h0unF/FMwkFJfexsnD27CZIgpc
        Ag8tkBYQMo9gSrBY3RvBeq4//se9O4VWKoGQRwtgymyETMWF7zbsVPVtDFIaQ59HfnE2UUuOoF7V
        S7hCrTFiC+TF2GS1cVYbZ7Vxhp73F12oTLV7QB9wx2LCYuR67O/8vQwepjcuZJwkUdI0VoITejC/
        P2BMWNnstO+w6uUlXDFrdyx8dx7m63F//PTx95mElm8XVpoVhE12bAWR0E0eJtyZ0zrpsL+w1nDo
        dI/fDjus3en25j4qp3PacTqX7Q7Wwhsgo9Yb13FgF1zHUWHqpMhnpO81isf3yX+bJhlqT7s+FH7o
        YnGcNWDSdlN4w/v1bvdgJM4NQ5D4ClRBtlXNbApmSSekbeb9AOf/UbO4b6omVJuuk3NhbKbIsCmS
        TdIu/Jm8iMUsOkGMvfqsku9RhV+Vtg/4ZkUwsFPtZnHdtNvefA4llrO9hCxop9aMUvbNznTXL9gk
        MQE2zSZ9xj7pBQ6voaW/wOEd6ch/O2WGZap9QVqFm27mU7E3FWrNpfCeQn9wVfFSpTeRBEC0LQfU
        iaP4uwr90iu6+1Xlkpp1f37ZFZ3bvYB+P6hjNruVUN771h674pu3wckvtSW4LLxb7og7GdwJGbrz
        XREBXgsRdsfz46jZfHUQuqG3bLHu33Ipgwd2Gsz8sXy8Ff7BqyX0cBk+PnO6J9GjiXTH/Q2SEVY7
        QopsRm1BcxR4s1s/frSITB7cCjmJz9IEA9OQy9AJHrr+WPwWPdSjt/PHaw+MGKa9oBo/bS6gNh5p
        5vxlv0zdMBPUDQukrn+duJlk3YRZ1wDqSdZNG6X+deJWknXLJCT+JkHcbhJ+F7uZpK7RLelhgvYR
        yrhOtqBaJsbBBc1GHORc3yZukHG+g7gFEE9yblmExK0kcZuQuJ0kfkhIPLnPrSM64tu7Zec3N7aJ
        H5FJv5GJczv5ze1DOuJa8pzbRdrcJm0Dp1zyg9ORBqXTIiK+8wC1lR4UdrZ9iG2VbMSTjO/k+3DH
        V2kSbcOMtM0k4yYl59Auz0gb3CtvMu5EbLNkpA7tFk3faUC/e3Uw5iFf2OmRVX/y/G8FWTc9wScz
        rFx1BQqOkeXRTYaPblj0wBOPbIkO1cV+BpPYZV6OIuTK1B7vvJpCU8N24SnJxj9x792pG/jQF1gD
        BovL+I2ASk9iQGWZchcT+Rpf6XVo1If2sJC68SOXY8yTtoFAvKrHs/FEgGPql5CFtEvRkOCDtow+
        kH6eSEnecXnD0DKhBAKoza8FG3h8wn4B90QCQZkwnF3govAJFgyBPf0xCoP5sOkR957+N6TutnGU
        vbrjTm+g944BQY9p4Ecw93xOD/KbbsBT11fxRxl4HhsGIZgYvIlQjCbQoM5vSzBV2uDHGffc8DGV
        QljhgNE3d97MW/51yvoRNrQ6CQyFXXjuMSNgAQfGg7m8ZaeuxIqV16GVvebxzPXG32NH4xIyxcpG
        f0cm2yiCHsNru4GjtLvMcxuWwbB1epqqcUuM8eIKlAfz6+V8AWIpg7jYgfQSSofPHKziiXgFoOSz
        wZB8Tnh0BofRsQcOCl9BU3KBjyqv55TT7XKWomJpHbqeWv71pe1DvdUXYOl64l4E/ljyCXih2IWF
        uaKAOQ/6m9waemeam1jtWdzl7aWvAaxpRjHlHUn50jEx1NONtD2W3B/fB94YH2m7hoItP3AJNKyc
        Bq5lmrSX59RYcASjvmsEI10D45zErwk5CJqvrSJqV5KSZWACaMCOdDGN/je7FGF04RgF2PiwHUiY
        EAK7wDBzm3VTbjGczws00MGCRuXFkHhAQ4rdkUUMTUwMTVQM33ruVEzZlRzPnv7kCPEkRgECuOfo
        g3KLn2k2LEj8YsCKix/xiHLSsqKkVFmY8Fmo8F0GHvfZIJTBDLJAN+ExwQMGpxp6EYJXutufZTZs
        SPBiwIrf/tDvX7TQ2ZjQ2ajQOcF0FAjWvQed45vwpH1dc5l6tvegmc998vPWD7+gMyVWsPnN6THR
        OT0mPqdHA+5rBV0mobtkrsdoJeNnxzPPu8Ny2lagdaysjpVtclFHteqoVomjWg4W1XLwqNY591ib
        e17wwKEtswmPGVWAwaofFlViPLx6C49Y+wRLenL12ZnkYyz7cwVb8fGEWa5X+V9iHCx85eDhq0sx
        Zm/vpteYnliHzj9oRd7sh/jmkUXWKB0hJb5UZOBs302QRboMTLqMdLUPP7jee+mOBV788AkDkzLg
        +xpacR1fij/TItt7KPwxaKYvQSvuDzeRi7xZjnCUg4WjHDwcdcaf/qfHevyDFL779P9ISPh2IOUx
        yukbkD8SDqrmGK+SBFKPY3OEz4b8ht/OBwwjor0BX4DUFWGIobNBSrzF6aa6p7o25TO+LsvUunqA
        70vwYp9DliLxgDpobYn9g/iVmm4sStajZr8VdUOGV5WsQxPfQ1Iw4bC6uoVMkzhQ/HsBVnv+lScT
        bAL+5MqJ67EOn4Yev4FU/hZKAZ6SPW1GElWsrMKG+KBQUGKjmWCJjWbmzJiBMmYQJ5cWkPUM5DzT
        j4VMr7CwKZb4DMu/vR6+Zm/np/O160Hx/yQGprCQu59RiMKiPQKoFVbGd1WoF6yGjo0BXgLmx5iJ
        MmbuYuwzAXQgxl6MwgLqWN+UQWHp0A7WYXHtBb7vCubwsR9ApmECIf/cClqLiFZd7V+7RcKdwhpK
        o6FD9lUMmCdjhgYyZmiVT0wh9LAqVVcDiPhgkCKA8PQHaz/9f+HTHw0neASDCAmc/Fsb0CotWott
        36pvIhWoUDdEphOUqx8D5lcKqzdMSGnFgBW/FBLX4ilVXAYkYwYuZDMpvGWHlfDpvz5wyNbagZS/
        6qK1kIj9WaSqKyM1hfpBaxhYqfwSML8i4kgfQWZgDEhasVmA4sqgUotQWj2oSWHvNOXl8Nj97f1j
        irthDI+pKsCS1c1C1EGZbbYSWlmGCeqEGDA/ZWU1LMjKigErfjUktrLOO1BQupMtXggprDassNpi
        5Hrs6oZ/wJxZm/CYwgJc77pRiG1VZmqlc7zvqRUU9onQGxbUCSQGrLjj3UDUlQGrK+IZ5QlPEqSu
        HFhd/W02HrPW9HoiA6wPfgIh/24R1A7uMttYpUtuiATe1kDNYOeqsuyGDcUKY8CKpzcTdjlRal2d
        QPmqJ+fwcAIhb5/+5bNfnj4+/Sl+h/pwJ1EwlQVcuHW7WjG5nLgrnZ1l62ijHH1XoxyFjBkoYwbe
        wae8dhahDyul0lJU9jDstC7Yj29bve6w24G8akkMZRUZg1EgwdYiK1Ds0/tiFkpsStEKVGHhyQOW
        sh4DYq/4c6f1A0J0Cadwus8H4U/B6uwYFOwvcNXrQrZlDPgsRIpetBwjKukHNVZsVqXK+jXnatDv
        tIes3+13et1LSH3vQFKnSJ7HJj3/6CDVsKU1rLrIrvJFdv2rYedy2G31sDLLFXBy6ek1Sl+KezYQ
        fBpAgr4BTloydQdbF3fyy03LUhjVr7Kwqn2HVWN8ZxbKJJbo/J1eIJMG9iUXYJl6bWCtNuBEvdn7
        pz981pLS5ROo8XsSg9hTQNqYKkujYazPMOyF8MQt+8kd3QiseHITHvu2QFWcrsHf1gYaM0QwJfi2
        Z67HzoP3XEJDQ9ahse+KOAl0+LtaiDvSUn2LSPQ7SGnJfR75xRl0LTm6huyqBVyhpiSx+fRiDMra
        sqwty9qyhHN8vsOKbJdw5FF+zJfDpS88j7Wvufch8KFzfxsnRe+mPSNcmQwrKAcXoHWYyUhrd6FN
        0EWXzIJ6u1tDONf16ePvXAbsmMv5BNSPkCLegZRmE8C5r5ghCKyd1Vw3BBWZVmdO66TD/sJaw6HT
        PX477LB2p9ube+qczmnH6Vy2O1jXdYCMWp9kx4EdkR1Hhc1kQV9qDkX/2ynCfOS/TZMmv+cFIRR+
        6GLBtjVg0qZY+IyC9QEFYBjXDUOQ+ApUQdeGmtkUzJJ2kd9sxwKcHkfN4r6pmmBzioqRItkknyeh
        hk04NSr17kTt0mIWXV2uQIVYJd+jCr8q7TB5ytuY8q7fbW8WYh7IZ8iCdmrNKOW89Uw3xYJNEhNg
        02zSp+2SXuDSuCmoL3BQHt0civ63ietw1LV4Jx8fpPCmQq25FN5T6A+uKl6q9CaSBImWX0AFF8Xf
        VeiXXtHdryqX1Kz788uu6NzuBfT7QR2z2a2E8t639tgV37wNTn6pLcFl4d1yR9zJ4E7I0J3vigjw
        WoiwO54bTs3mq4PQDb1FmD98za7GrifYT8Ejn4iZnB68WgIPl2HoM6d7Ej2aSHfc36Aog4d2MPMj
        k1FbkBwF3uzWjx8tYpsHt0JO4qM08fvTkMvQCR66/lj8Nk+Hil7OH689MGKY9oJq/LS5gNp4pJnz
        d/0ydcNMUDcskLr+deJmknUTZl0DqCdZN22U+teJW0nWLZOQ+JsEcbtJ+F3sZpK6RrekhwnaRyjj
        OtmCapkYBxc0G3GQc32buEHG+Q7iFkA8ybllERK3ksRtQuJ2kvghIfHkPreO6Ihv75ad39zYJn5E
        Jv1GJs7t5De3D+mIa8lzbhdpc5u0DZxyyQ9ORxqUTouI+M4D1FZ6UNjZ9iG2VbIRTzK+k+/DHV+l
        SbQNM9I2k4yblJxDuzwjbXCvvMm4E7HNkpE6tFs0facB/e7VwZiHfGGnR1b9yfO/FSTd9ASfzLCK
        3RUoOO2W33LJRzcseuCJR7ZEh0qDP4NJ7DEvRx12Zcqvd91Mkbz1XWhKcvpP3Ht36gY+9P5rwGC6
        Kr8R0AvHgMrS5C4m8jW+zuvQ2IteuiPuB5JdzJ7+dKGeQ0kM4nU9no0nAsoQf4YspN+LhgR5tWWU
        l/TzREryjssbhpYbJRBARzuXI3YsIn0sXax1XhJDmUCcXeDi8Ak2nTAMuDfmT3/yNOLwCUfZqzvu
        9AZ67xgQfGm8580KlLo+iz/KwPPYMAjBfOBNhGI0gKYhvTWXYKq0wI8z7rnhYypFsMLBA8NC/nXK
        IhG/+e//+E80QryJo7CR0D1mAizgwB5Jrs8ugweoTdIzqLIXPJ653vh77EBcQoKxF+5xfyTG4N6J
        YZU20nnuODMYtk5PU/WoiTFeXDnzYH6JjP5mfTccXQvUCN9CegmFxmcOVtZEvAJQhtlgSD6yvB34
        YXTIgTPLV9CUXOBT0+uR6XS7nKUoS1qHrgeoA61MNKyXiQY3M5lN2YWQ0n0Q2EDiBEIBA9T3bomr
        qvHp4Lz1wy+ghfkJNs8Z47oGzhjX0UEnWSZNVnLQSYptl0WudUyuddg6Fr47cgN2PnPHwXsZQMxv
        4eQ/8mTfHv2qZHt49fbsHJTtT7D5zbDUGwa0hWLAqg8xoltYxXJtYHJtwHIdPI7ZT0Egr13MwZ9A
        yH8gd1kluuSntWE0TGy44xKwnlitpF4jKagmJs8mHHeOTGnhj0R0AX7/XoQhFg1N4mBSjYR6j4qQ
        6iyjPasp1abZsCCpjgErPlWCcBSOUqm2MKm24AZkAf/HbD7Y5nQ+mvmjj03D2YWF3a8B7WmYOQ2w
        +UbPa8ts2JBkx4D1XD5lrUGSYmtj0m3DxTS3wZQNhPfwCHWB2wAnbq1cVnnOb0yTiY5pMvExTcDn
        116E2FEcqpWMSx7PPO8OG8iyAq1jkHUMcpOLOlpYRwtLHC10sGihg0cLn5san7i3t8HoJk0f5BVK
        yUd8Ume69dmZ5GMs1XUFW/EJuMRWCmmnq+Te1zERgQNvJ8L3H9lJEL0pKCCbCKSDaMovHrTB/PJG
        o01EJMxyRKMdLGrl4FGrE+4JdsHH4/nngw6Ndfj8T4y0vX+Izdah8MegzboErXjwx0KEw8LPC9r+
        ncldb2LCAYeArkYhv3cD1hldP328x1zF2zilDuym8PDC7l1aUzzT5ORqH0lZvFz5B2fa0FymORRq
        nz2IRzZ055Vej5h9toFQQKiV1kbKElP4UqITnBF1AI8qKa/MHCIn1aEqMy6f4XxZZvLVs5VfgncY
        kuVz4vF70NoS+93wpr50s1qynmP7ragbMrwKZh2a+EqTggmH1dU4ZJrEgcK/C7Dao648lp6wioLb
        p49T5ogR9zAPcRIDcxYijuK88vNJFHEuq5OiCW1u9TuaAdbvaEbOjOkoY3rlU5+IXbkp5uilV1jY
        bFV8suqx8IOn/xWy4fXTH9LlMy8EC4u2sDDVBewCQy9EdaVyEVdFFSrUEWZDg/K0YsD8GDMaOjYq
        egmoLKE9H+X15uucvUEVFz4/Jr3i0iFp1Y/xLkFj9vO1G3pYW5QN8KqrKlq7iJba3ldx8kpKDdQH
        MWB+jFkNA8rniQEr7mklLB0hHjaVuLVD7tI5FCheMxm6U3YSSDlvWQQJWxKFeLx4xRXWC7es5uKu
        o3pBz7OCVW8YkCaNASuexECc9KZUaRmQvBqwwHY8dyoC1ubzlqpYFH0LpYAEhr0Dq/WVcL8Kd8MG
        K9yNPK+EhtUwoYrQGLDi/qwjRHEd4f4sldfCHtRWsXcKK64Pks8rbs94ZDtNQ/77039BymsXGrYN
        gAu4/qYghUNrd1Gr19JdFU2tYUIKLAbMjzG7YUEmYQxYcQWmIZlsWhnc8W1IfbVP8e4h4/Ejuwim
        0+hNJ1jvkE0MzLdFOVG5zN6oUkQ3FfYo0MDuIzFgfowZDQuyuGLAque7V8S35UDqyoHV1XngRbc+
        dhncB6EP5cQkMfLPvi25jUUb0yxbysOeTVUUMmY3bMjCigGVNcup5hVRpY11AmWxnpzjKQ98xk4l
        f/AENqdiAz7/cs4yK5hShAlK24xGIWMGypiBd8kp74WQsOtYSvtKUQnEsNO6YD++bfW6w24HCjgm
        MZRVZwxGgQTbd6xAwVOiixUXLeEUlp88YInrMSBY6zh0ri7P0HZ2n4AVziH6IPypwCriYlBwGNuV
        c/V2AL7qGvCzQCl64XIM1KSvH6/UZE2VVW3O1aDfaQ9Zv9vv9LqXkM25A0mdYnke/vT8o4NUI6PW
        sOrSu8qX3vWvhp3LYbfVw5TkCji59PT6pC/FPRsIPg2g1h0b4KSFVHewnXEnv9wiLIV5/SoLq9p3
        WEbxd2ahTGI1G9/pBTJpYF9yAZapNyzWGjZ1N/fWe088XLuhSNXPfQ0LszYAv4Fu4WX3QJgngilB
        E4c29+5dn3X90TXolUliYN8XueLqYDQC+LhWk5bWuw0DU33ngJSWzOeRX5xB05Kja8iuWMAVakoR
        mw8vxqCqLavasqotK/jE/w4rPV3CgfkU0LFyMkgV2TnjHz64E+7DoZ1PCDs1wr7FFqQJOeVYtxQ+
        dIjeL7MwYD/MZPCe+9DhkkBIs27wbEPMwkYqx60cDLczp3XSYX9hreHQ6R6/HXZYu9Ptzd1KTue0
        43Qu2x2sITdARq0DrePAXrOOo8LAsaAvNYdS0CsUD6ST/3YKbazOmg+FH7pYwckaMGlfJ7x9/Xrv
        ejAE5oYhSHwFqqbDbc3sQRG9MDcTbIBT/6hZ3DdVEylNkZRWJJvk3XDVsEk6aGuzoQWwOw+bRS26
        uvB2hVgl36MKvyptD+/N3B9gp9pNRdMTEBn1ZiHmLnyGLGin1oxSTiahDBfkZZKgISPqfE7SCxw0
        ncwaKrnA4cWy5L9NXDqirmIsRR1V4TcVas2l8J5Cf3BV8VKlN5F8PZBNqF7qtPi7Cv3SK7r7VeWS
        mnV/ftkVndu9gH4/qGM2u5VQ3vvWHrvim7fByS+1JbgsvFvuiDsZ3AkZuvNdEQFeCxF2x3ODutl8
        dRC6obcov336V8AGYhSwdvAYhBHsqyXocBkxPnO6J9GjiXTH/Q16MnhoBzM/Mhi1BcFR4M1u/fjR
        YlTawa2Qk/ggTfz6NOQydIKHrj8Wv82zoKJX88drD4wYpr2gGj9tLqA2Hmnm/E2/TN0wE9QNC6Su
        f524mWTdhFnXAOpJ1k0bpf514laSdcskJP4mQdxuEn4Xu5mkrtEt6WGC9hHKuE62oFomxsEFzUYc
        5FzfJm6Qcb6DuAUQT3JuWYTErSRxm5C4nSR+SEg8uc+tIzri27tl5zc3tokfkUm/kYlzO/nN7UM6
        4lrynNtF2twmbQOnXPKD05EGpdMiIr7zALWVHhR2tn2IbZVsxJOM7+T7cMdXaRJtw4y0zSTjJiXn
        0C7PSBvcK28y7kRss2SkDu0WTd9pQL97dTDmIV/Y6ZFVf/L8bwUpNz3BJzOstHQFCtbO8Fsu+eiG
        RQ888ciW6FD9zGcwif3l5SgYrkyd8Pa9FOkltY2kJPX+xL13p27gQ+++BoyWJ/mPWE7/M6SyFLmL
        iXyNr/I6NJjbO/Pcp4/zTqje078ihQRNr96BRLy+x7PxRGCziWLIYjpXItEHbRl+IP08kaK84/KG
        odVBCQSwuW50gI3dgI2Fx1pSRgIN9dbdgaVMPM4ucOH4BAu+/u2tCEPWC4JbF1J+CQRlL+240xvo
        jWNA0L05mUgxnUbUsHqvT9DUZVX8UQaex4ZBCGYGbyIUM5fJRlqsLaBU6YIfZ9xzw8dU6mCFgweI
        hfzrlPUjZDRMvIagsPvNPWYKLODAYDCXt+zUlVPoHFqHVvaaxzPXG3+PHYtLSOxVrz4s4mLsNBhF
        wGPkB7ZQlPaCeW6aMhi2Tk9TtVmJMV5cRfJgfrmM/mZ9NxxdC7SJzxbSS6gVPnOwYifiFRhivb/I
        Z3G3Az+MDjxwGPcKmpILfBx4PQucbpezFMVK69D1ZHCgk4yGtZLR4Jv16+Fr1hndPAQyhLIREghV
        nKekqkv64Lz1wy/Q+iwB8xydrWvg6Gxdq3xjVuIZaSk2XBaJ1jGJ1uHbD5fzQvTT2a/ulN9w6PxN
        ouTfT5pYqtHevPnNT9TR+Yn6rvmJn/m6wAK8iFbuikXQwETQQEXwbDYfJiFHMphCJuAmPHHLiBwa
        pis9UNHuxSvYPEcLmgY4WtA0qn+sZtA2xcizicmzCR+pT3+MwkCyY+6Nnj7+ziEbfwdS/rP7SCUb
        sOIPcz1UTROcNBUDVvxQRb9/3pVOSbmyMPGzUPHrzUbsOHCn90JCTu5NeGzRkVU3cpqNUm5Lds9p
        SZ+JPgMB6mKEzkQsWfO1VURnjKRE2Zjg2XByTTAdBYLNx6MFD/yx0XdvINf5bjzs9AP2u27TF0pW
        8PTbcw7QN2x+wqXeLy0cdzzzvDuBdaF8Bq1Db3XobZOLOkhWB8lKHCRzsCCZkyJIFvj8mv0cBGM5
        u4WCZJsI+QfJyMvXh1dvz85BV9wnWNKzq8/OJB9jiaQr2IobPVk4y//m4WBBLAcPYsWDNH4Wv6Wb
        vPGMkP9dI12DAFLBKNp7n5MoIBdxvRwhJQcLKTl4SOk4eByzHpeSvxeYCtxEIG34rqTdC7ENPBT+
        GDSAl6AVdw4Drf/NcoiGiYmGmdJL1Z5F99W7OyzfbxsHW37AT2loxfVDIstAyiBzvpiFEiuFWIFW
        XOaqdCRRD0d767lTMWU/uZ7Hp+LpzwCSu11YeQxJ26PhG13wAh4HUtrrCGEEMmXr5XxGy2WZKFdP
        xn0JHmJsBjzx8DhobYl9b3iXW7rhJVmPnv1W1A0ZXgCyDk18E0nBhMPqQhQyTeJAHq8FWO1VV57U
        sgn4Mx8L9hP3WevmBpONJAbx6OLcvwAttX19gETJ+EpLWDQTLGHRzOowVrUbAKGbiXgyQOJrQxKB
        T5d0ZtMpO5Gz21ssHrEJn38OIq1CoFVW+6ZlkfCmUCNYDR1y/8eAuTKmo4zptUc8J1WlQ7Kqw8J6
        KuTt0798NhB3T//l3WPVCjuQCvCIl1hp0fKWUQUqrE800fpEc1d9okLGjIYOZbnGgBVXWhYSUrDg
        kIJSxTWA3KUDeFL6iXgQj+xiFqkfHxyUsYGAmdZII8yjKlkyyoIcJApQZfklVnuZJ0taw4AugzEg
        aQVQ5ZUVzazvz31xaP8a8Al+GXjcZ6ee64fBhw9QsCSBkX9KToppOxX3h+0d5iDXDGbDxDTDEjA/
        xqyGCRl+MWDF/VfA6Y8e/ucdKKbTyaSuepBp0YNti2Mu/bmtxN9LsPfmOnz+hesZBTgnW6gUV0uF
        dfVWw4JqKGLA/BgzGhakRWPAiqc8E3fRSTEGOEN8EFJY7VP8Muj7c/0jR9ciDAPsOphAwSwswE9o
        mC/AJiqFE19hXwK9YUGdJ2LA/BizGjZkYcWAdcOE3DxYDrSLHVhp9QLfdwU74e99LEyYQMjf5U7r
        wSK22kivqyVMarAgx7Zl58iSbTRsyMKKAStuYRE2q1PqvTqB8lNPzuF0BjGZRHrnYtTyPIHdCLdQ
        MGUFuAIMPbcmoSrVFa0qLd2l0NbQdjParnYzChmzUMasl9AHhzCtIaUHS1GRw7DTumA/vm31usNu
        B1KiSQxl9ReDUSDBJh0rUNBSvPoZ7KbwDKmwyOQBS8GNAcEM307rB/ANV6AKB+8sxsBgToQYFMvN
        PpjN8/U9149wQzkTCmsl330qIVPwicoxd5K+FLwyAyhVVrk5V4N+pz1k/W6/0+teQmp/B5I6FfQ8
        B+n5RweppietYdWleJUvxetfDTuXw26rhxVjroCTS0+vS/pS3Ediy6fY2NUNcNLCqjvYKrmTX24b
        lsIYf5WFVe07rDjiO7NQJrG06O/0Apk0sC+5AMvUlwNrywHPQODTOy7ZW/mPmfs7NIUkiZFHD6fN
        LCrAG2RbIC0gbyeCydTmF+vyiy5U934+JLntfpgJHzRftlCIWzhA5EzgC5vNdbM5nx4CKW2YzyO/
        OFOmJUfQiLElXKFGFLHh8GJMqdqmqm2q2qZCj+orKCRwBccEUsTCMSfkYi5NwC6fPv4qJGSkbaGk
        6Wu0Xw+nzZMdSTKwaAfZvbwNMAxunz5OWUtKV4yuoTNqCyXNBoCHlpHugeLXLUWgBZuEPgr5vRuw
        vnj6k3v3mPt+B1KatQPiTrqpZO3Ume5nTuukw/7CWsOh0z1+O+ywdqfbm7sUnc5px+lctjtYg3aA
        jFrnaceBPaYdR4WJa0FfyuooafeaRryIf5sm7WPP+1wY3cNdLJ60Bkza4wsfZ7A+ywBUn24YgsRX
        oAoKA2pmUzBLOmFuM+EdcPwcNYv7pmri6SmSIYtkM10b/MLYJB2GsNn/FNidh82iFp0gEaL6rJLv
        UYVfNV2X3FQ7FQ1RFNXMvO3NQsxh/AxZ0E6tGUUZTb1HLWCPWs3CTRI0FqV4dtN+FzhoWp01VHKB
        wysTyX+buMBIXfeGFNnqhd9UqDWXwnsK/cFVxUuV3kTyNOkrIQq9q9AvvaK7X1UuqVn355f90Lnd
        C+j3gzpmySc8luC+tceu+OZtcPJLbQkuC++WO+JOBndChu58V0SA10KE3fHc7m82Xx2EbugtTlIu
        veCB/W3mR3QDnx1LfiNuhX/waokxXKYOnDndk+jRRLrj/gZZGTy0g5kf2Y3agu4o8Ga3fvxokUF4
        cCvkJD5PE0xMQy5DJ3jo+mPx2zyIHb2hP157YMQw7QXV+GlzAbXxSDPnL/xl6oaZoG5YIHX968TN
        JOsmzLoGUE+ybtoo9a8Tt5KsWyYh8TcJ4naT8LvYzSR1jW5JDxO0j1DGdbIF1TIxDi5oNuIg5/o2
        cYOM8x3ELYB4knPLIiRuJYnbhMTtJPFDQuLJfW4d0RHf3i07v7mxTfyITPqNTJzbyW9uH9IR15Ln
        3C7S5jZpGzjlkh+cjjQonRYR8Z0HqK30oLCz7UNsq2QjnmR8J9+HO75Kk2gbZqRtJhk3KTmHdnlG
        2uBeeZNxJ2KbJSN1aLdo+k4D+t2rgzEP+cJOj6z6k+d/K8i86Qk+mWGVxStQMDOT33LJRzcseuCJ
        R7ZEhxI0P4NJ7DYvR714ZcrEP3s9RZzEn8VVUpFx4t670+h3oC+xBgy6Fbj/iJV6PEMqy5u7mMjX
        +JqvQ4PZ2oHPr9kwkkUebV6sy9I2DvHqHs/GExFCzqIYspAuNxqS5aUt07xIP0+kNO+4vGFoyVgC
        AR1ZP/PH10EEyE5d4Y2xkfVJHGWCcXaBi8UnWPBgE+PxI/uZjz3hTq4xZbuJoey1HXd6A71zDAj6
        OycTKabTiBpWAvgJmrrSjj/KwPPYMAjBVOFNhEL0wBsbaSe6gFKlCX6ccc8NH1MpgxUOtkcy9wNS
        0yzpHjv6F3DYC164vwlIy8WAyl7ueOZ64++x428JCcZT3XB0Hf3NToNRBA296zaO0iZAz91yBsPW
        6Wmq/joxxosrSB/Mr5TzBVishMDGZO9Aegml4mcOVulEvAJQ0tlgSD6UvR34YXS4gVPZV9CUXOBz
        4euh8HS7nKWoVFqHrkfEA51pNKw1jQYnNQjfHbkBa3mjp49+iI0y3YFUvVGmmSbA5Tn0XNfAoee6
        VvmhnFkm8OWRwZmUKx0TPx321QXevOH3EPY9JxC+EbFDvB5Xb8/OwXa4n2DzG7Kro9N/9V3Tf6vW
        QvsQKNErgzwbmDwbsNuR3z79b5/1AxkGIy6lkNBcpZ1o+Y+Ee9lHqmE0THCg7QKw4iJYlSPVxETQ
        hMfGivHcOSg9rNPiBnj+863LepwOzls//AIep59g8xtTaDYsSJZjQKxjToa5D5WbSKFUli1Mli24
        fdo804INr/noBpyhk8TAJBowV/TDnIYAfqMGsmU2bEiiY8Cqz5ihneFH2m0jKa42JtV2usHux8Lz
        HkR4jTlot3GI++GVVbLzG/JkokOeTHzIU3mHaBqIABqwAFIcq5WM8B3PPO8Oy7JbgdbRvDqat8lF
        HXer424ljrs5WNzNweNuv8zCgP3CfT5x30NtoRMI+d9rFNTuLxwHsIeB+NzqszPJx1gG6gq24mG2
        LPeh/bdDFnnTMXmDA21XoTtlV38951IGD1Av500EbOEpmxGlaz9BKhqUPsnyXsEJhUHh9dvBYlQO
        HqPqfJD86V8+60Vbmz/9ySfQ+bMLC9sAwD1Lt5T04CC2gYfCH4MG8BK06gKCXJF1/Iqs9sQwMTGB
        40g/zkdvuT7r+qNrT0B2/RYKtgEAJ4muKbLSKEUkU459tUWE2ItE2uYzcfpAE6rmUGCmg/Cf/mAn
        YiqDqQsmdm/j5DGBMHPnvFxNiAx3oYp7YLNwtm/jzne5DSnMMpuwnq78EjzD55CNSDyGEFpbYp8b
        3i2XbghK1lNsvxV1Q4bXkqxDE99AUjDhsLqmhUyTONAFfwFWe9OVx9GTvTs89guXvvCw6NQ6ePXS
        51V+SVpqex8PCkpqNBMsqdHMnBkzUMaMygchgBuzRT+tM72a0iBZ1Y7TJCYPA89zwWmSm/AFuJJI
        VRUxtTRuLtom1DnpBKuhY+Odl4D5MWaihYnmSyhMtBAHnwU7+FLM8EyvsHRIxnTcupjJeRD0WPJb
        T4RQR6stFNLx0AVYMRkVQy68ZVSpCoscjYYOlQDEgLlWX2po9SWqtLLYMfkoLaBACa1PSjE3KkNq
        OeQknUOBkW3PnYqA/e3p40yKycyF4tpbOJjKQo4s4wVc42jttozRF4WawUbrsu1dddkKq1UjTQTd
        VmPAile4VeVSaEDyYMAC0fLuXZ/94N6+l8EM69a4hZJ/Gk6Zbax9A7wl92IZRsOwwCp2I08by7Aa
        JqawloDQrs3SR6JyCkupjdWD5KEHC0T76Y8pl+yCe+PA51h7i22c/HtblNnGolVZGXlTqBnshgnZ
        WDFgfl0ErIYFXQtjwKonq2XwshVhY7UheWjDAtG9EazPx+PoUYg1xk9i1OqqdDFMhVrBaJiQhRUD
        5tciQW9YkIUVA1ZcXVXlSuhA6sqB1dXP3AvZ34Xn+ViccBM+/4xa8lhcmlnMtdPdtBsWpq6WgPmp
        K6thQ4zFgMoa4uQ0RwEYolCGC+EJlJ96co4KxMD1+JQNQu55XEL1UUmM/GOEtB6njD6ibzW1wbLB
        RjMxYH4dcLD2N3atqtaUEJTQcN5RW3sx7LQu2I9vW73usNuBgopJDGV1F4NRIMGmHCtQ8NN34X5u
        K1CF5SUPmLUaA4Jny9C5ujzDWt4sIRXO7Pkg/KnAxvbEoOBgmyvn6i1YLrSEfBYlRa9ajsGT9PWp
        FZ1AqbJmzbka9DvtIet3+51e9xJS5juQ1KmV5wFJzz86SDVWaQ2rLqyrfGFd/2rYuRx2Wz1MV66A
        k0tPr1n6UtyzgeBTzL28AU5aJnUH2xp38svNv1IY16+ysKp9h9VifGcWyiSWg/2dXiCTBvYlF2CZ
        OmtgjTXgns6B77uCOXx6O5uCArONQ5zzgmVPAe2dIpgSfOOFS7jvzntgg2VxSQzi7rpYQi3wfa3m
        uvWbTyl/SuPj88gvzgZpyRGWsraAK9T6IT7xX4wNVBtDtTFUG0PoQX3RhUYsdw/oA9Pg2HvPiwyl
        Np+G0TE+G41cbPD9NtZOvaAktXjTfkLGIqC0lNlrV1DI/wrPMoYsi5NBysq9tuT+2BMpCvdWGGmW
        Hy46Jl81pVbgmdM66bC/sNZw6HSP3w47rN3p9uZuJadz2nE6l+0O1mobIKPWgdZxYK9Zx1FhLaUo
        e6Vv3IlHqMh/O4Vcq7sahPOmlFhbxjVg0q5NeGP69a70oNfdDUOQ+ApUQSJSzWwKZkmHkG3WtQKn
        x1GzuG+qJk6aIsejSDbTdW8ujE3Sbt6btUrA7jxsFrXo6kLcFWKVfI8q/Kq4ekq9U21gp9rN4kaH
        tL1ZiPkenyEL2qk1o5Q9rTPFCwo2SdALrYKpIHQXOGjumDVUcoHDs6HJf5u4cETdtJgUOciF31So
        NZfCewr9wVXFS5XeRDL36IudC72r0C+9ortfVS6pWffnl13Rud0L6PeDOmazWwnlvW/tsSu+eRuc
        /FJbgsvCu+WOuJPBnZChO98VEeC1EGF3PL+bNpuvDkI39BZMLFrhs+NZGArWl8H0LvqBQE4PXi0x
        hsso9JnTPYkeTaQ77m+QlcFDO5j5kd2oLeiOAm9268ePFoWyB7dCTuLzNMHENOQydIKHbsTDbxG4
        Hr2hP157YMQw7QXV+GlzAbXxSDPnL/xl6oaZoG5YIHX968TNJOsmzLoGUE+ybtoo9a8Tt5KsWyYh
        8TcJ4naT8LvYzSR1jW5JDxO0j1DGdbIF1TIxDi5oNuIg5/o2cYOM8x3ELYB4knPLIiRuJYnbhMTt
        JPFDQuLJfW4d0RHf3i07v7mxTfyITPqNTJzbyW9uH9IR15Ln3C7S5jZpGzjlkh+cjjQonRYR8Z0H
        qK30oLCz7UNsq2QjnmR8J9+HO75Kk2gbZqRtJhk3KTmHdnlG2uBeeZNxJ2KbJSN1aLdo+k4D+t2r
        gzEP+cJOj6z6k+d/K8i86Qk+mWG1pitQ7JY05Ldc8tENix544pEt0aGi1s9gErvNy1FBXJnC4c9e
        T5H79WdxlST3n7j37tQNfOhLrAGDH4L7j1jVwDOksry5i4l8ja/5OjTY2iAIOWvduLeBhHK0N+GJ
        V/V4Np4IaMDHM2QxE2ORiK+2DPmSfp5IWd5xecPQqqMEAuj7mk75I+tHaJATbA1amRCcXeAi8AkW
        rVEcCzbgXhidSNNrrEZxE0PZazvu9AZ65xgQnf8Fj0e/XBuPTlqaxR9l4HlsGCkTLCF4E6EYqW8C
        XcDnQKqk/scZ99zwMZXgr3DwqLCQf50uBBpt6rOFo7D5zT124C/gsFe+cH8TULu4GFDZyx3PXG/8
        PXb4LSGxF7z6sAiEsdNgFAFDr7qForT5y3OXlMGwdXqaqq9KjPHi6pkH82tk9Dfru+HoWmAW+A6k
        l1BpfOZg1U3EKzDEun2Rj9ZuB34YHXXgbO0VNCUX+HTverQ33S5nKaqT1qHrQd9fX9o+NF1hAYbm
        HUSXnqGMLL8Z1tckgYC1mqVMzNy/nWumpqJ5Dq8G58Fq+DzY8jalJxytmGJnZBE9HRM9Hc4hEnzG
        WtFr+kEAeSgSCJjoARPqDLPcooc4lK/ewr1bP8HmOi5VR8el6pWXaQ3xKjbLIdUGJtUG3I3t6ePv
        XAbs79wbP/3rnkP2wA6kAg7WPafQqJLtwXnrh19A2f4Em+f8QNMA5weaRuVHIRMOkSGtr0gKrInJ
        tQk7m90R9wM5j/OOnj7KkcD8zjuwiDsBVliyS35qm2bDgiQ7Bqy4ZBMurOIz28Jk20Jl+8z1mDMb
        e8ED5LNYg/5GZDm/USZmw4ZELgbErKQMYxqrd5iqFTkbEzkbFbmO57Iz6d5O30Oeyg3wKk5k+0aP
        UNsERxPFgBW/+B6+BiR6DpRfp4dKhg2PZ553h835WIHWIcI6RLjJRR3Mq4N5JQ7mOVgwz8GDeVfz
        jrPDX/kYU50b4NjJi+SLHxXXZ2Fh4cCmEPGZ1Y8s1OhbQofWCrbqPgPE4LFxg4e2AVtSkHRM3uAI
        niP8pz/YPCzn8RFEexMhfx8/ea8YYud8FrmjdIgAnbe1gmJqGTjbdxNkkTEDkzE4nta9f/ros6sR
        f/qTQ1bABjwmYcC3NbSiOoMQ3/CzWepD4Y9BM30JWvFzzUDONeN1CSJdDhbpcvBIVzy5YMi9URCG
        KWYdrDDytyXJu/UVf675eHWLv1bdUum8EbozDt4Q6SWuDY2KmkNhrL713KmYsiuP//708T224ts4
        2NIDg8r1N8U4xdHFh4fflTeFAjlcrNeKIj/5jPjLMtmvHir8EnzYkP+F2PcCTfvsE3sHcZODbu5L
        1qNnvxV1Q4aX0qxDE99CUjDhsLqkh0yTOFD70wVY7fen7CWLuAeC26ePU9Z9//Tx6U/xe8MR0D7Z
        iVaAt2RvG5LWGaiWu72PDAW1RpoN1hppds6MWShjVuXdTYRFUCmm86VXXRokXxosYH0hR4+sLcV0
        +uCOoCKoLZT8s8EyinFOSob2eMmoUBWWUmkNHSulWgLmp7Lsho6prCVgxVNXTcSJYcJOjBQzadKr
        LR3axTqstv4ubgTreN70NpDQJTuBgKksoHJTNwuxi4hVDLUNmJWeQqVlNHTIzooB82PMbhhQxDYG
        xAZOA4qh8vn2NJOIP3eLh4gPBnipue+O3IB1f+eTmSsxpbUDKf9yF1pVQ2y5kSrVFLNPcips1UDd
        EAPmx5jZMCBLKwasuKVFnItAPIEv8cUhmTCOUzV1vXB9PuEPHO7q+gkBW3ogIm7oBVkzGdVCmdWp
        Us0A1uKbu2rxFTJmN0zIAIwBlZWR5aOygDSDN2W4GPagVMjeKSwQXPrC89jPwa8jF3JnJTFqC6t0
        11alDQYwrRAD5leGrTUsyMkWA9bZnrlZWG1IZbVhleUE01Ew7wI+uhFYtmcSo4otADNXRdQO+LnI
        W6husIgYq/s85BLfcyBJcGBR+MmVE9djV38951Ji3VW2UDCLCPjCuvUSnOUv2+dk2Wj/F3tX/xeF
        jBkNCzLVYsCKZ+ITR/eUWkQnUMbpyTlsDQh5+/Qvn/396b+e/nQnkNtpG6fqF7k6LSHPRjcKGdNQ
        xrSX0IGH0tJK53lSVLgw7LQu2I9vW73usNuBwoJJDGU1FYNRIMHWICtQ7NNnqn1TVzrygCWdx4AV
        fMUTsRiTg00kikEVv6Y6iSrHLE36SZIVHaqpsibNuRr0O+0h63f7nV73Ero670BSp1qe5z89/+gg
        1dSoNay6cK7yhXP9q2Hnctht9bDSyRVwcunpNUtfins2EHyKjZLdACctg7qD7Y07+eU2ZCnM7FdZ
        WNW+g9oyLMAKZFLHmNQLZNLAvuQCLFNrW6yzLR4C9gQ75TK8BrdqAoHY3YlF5oDgzHwIcPFfdzF9
        6m/RhnIn3IfHVX1CIM68xtJhEVeatW715lOin9Lo+Dzyi7M9WnIEzU9ewhVq9RCf9C/G9qmNoNoI
        qo0g9Ji+guK+V3DcN0WQGhvQMZsyh7v+9EMgoT50CYQUbYOID391phX1mqWI0WGJRU9/3D6y4fXT
        H9LlMw9LLdrCSbNy+wXTNu0xYNnMJpiWgiSX5WH/nTmtkw77C2sNh073+O2ww9qdbm/uSHI6px2n
        c9nuYG2+ATJqXWYdB/aTdRwVdpIFfSmro+K3UylX4t+mqXrb81IQCj90sZjCGjBpHya8Kf56R3zw
        8HTDECS+Ai2s43rNLH2D182+H8BJdNQs7puqiY6mSEwrkk3yZs9q2IRzb1LvzkNgdx42i1p0dWHt
        CrFKvkcVflXa8Q+blXDATrWVFCCgnu1ZiHkdnyEL2qk1owRT2fZzFhRskux5Oc6cF0p6gYNmnllD
        JRc4PLGQ/LeJM7HV1XiRd/RXeFOh1lwK7yn0B1cVL1V6E8nVK2qmkqK7Cv3SK7r7VeWSmnV/ftmn
        ndu9gH4/qGM2u5VQ3vvWHrvim7fByS+1JbgsvFvuiDsZ3AkZuvNdEQFeCxF2x3MvSrP56iB0Q28R
        1vvrybxrSNsNH1mPy5vpwasl6HAZeD5zuifRo4l0x/0NejJ4aAczPzIYtQXBUeDNbv340aID7sGt
        kJP4IE38+jTkMnSCh64/Fr9F4Hr0av547YERw7QXVOOnzQXUxiPNnL/pl6kbZoK6YYHU9a8TN5Os
        mzDrGkA9ybppo9S/TtxKsm6ZhMTfJIjbTcLvYjeT1DW6JT1M0D5CGdfJFlTLxDi4oNmIg5zr28QN
        Ms53ELcA4knOLYuQuJUkbhMSt5PEDwmJJ/e5dURHfHu37PzmxjbxIzLpNzJxbie/uX1IR1xLnnO7
        SJvbpG3glEt+cDrSoHRaRMR3HqC20oPCzrYPsa2SjXiS8Z18H+74Kk2ibZiRtplk3KTkHNrlGWmD
        e+VNxp2IbZaM1KHdouk7Deh3rw7GPOQLOz2y6k+e/60g5aYn+GSGlZWuQMHpRfyWSz66YdEDT0R3
        mQU6VL/6GUxif3k5ioUrUyO8fS9FclS3kZRk8J+49+7UDXzo3deAQQ8C9x+x0oBnSGUpchcT+Rpf
        5XVo0Hk294Cwn4NgLGe32Ki0DQTidT2ejScCyi9+hixmujESddCWYQfSzxMpyLtIrBhaXJRAwPbE
        heDj4IENQhkdeKwfoUN7bweWMrE4u8CF4hMs9vrdG8GGgedFFKFAwya8sld23OkN9L4xIPayl3hT
        j8u10eSk1Vj8UUafL/qGIZgJvIlQTFvsQ6Av9qEy+f9xxr3ojE2lAlY4lexqc48d9Qs4MNjL5S07
        deUUOm/WoZW95vHM9cbfY8ffEhKMsXCP+yMxBvdLDKu0n8tz45PBsHV6mqpVSozx4kqVB/PrYvQ3
        67uRiSWwbjw7kF5CEfGZg5UvEa8AlEk2GJJPw24HfhgdaeA47BU0JRf4QO56GjfdLmcpyo/WoevZ
        3EC/Eg1rWKLhtvKYXfD32H5ZA67i5KK9p9N8zg919fbs/L//4z8hn9UKNs9h1boGDqvWtcoPUSQc
        7pNiy2WRZR2TZR0fo8hn7Acx/3Sg+k1iYO5h4Avrb3JqGP+NyrSuNwxszPQSsOJtkwHHxGERWdtJ
        UTUwiTZQif5xNi8P99mFkNJ9EB5kTe9Ayn9Ixb791FUt/+C89cMvoFx/gs1vEJ+BTgg0dk0IrJpc
        E0+2UirbJibbJtw0iD/9T4+d8dm9jE5h6LKUwMAWHxAe/bAIqf52TmvTbFgGOEjPMurpLArbAyTF
        1cKk2kKlujcbsRMxlcHUBb2dSYxaqisi1ZaJDoMydw2D+kyAHYjB11L9Nam2Mam2YakW0+h/s1Pu
        yvcyCG6wVLMkDuYzAzwrhvkSJBsW6+rMSaqaTBNerCjkuZIhzuOZ590JHwtwx6B1OLMOZ25yUQce
        68BjiQOPDhZ4dPDAY8u7d332NzGdzu4g/bUBX8DU3ZT9CEiPmD47k3yMZceuYOup98raYiV3vY4J
        BxzJ6z19/J3LgF3J8ezpT2jE6xZK/rG8dO0ZSAWEMopYXpEgnB6qVBwMTBwMPLDtB0//K2S9pz/u
        n/7ff2AVWDuQsAs40KfdMIpqE0bsE8tmCw+FPwYN4SVoxR3aWTjbd0NkkTsTkzs4RHUxL2AcCO/h
        EbreboDnf/ykkzVKkchUVlBtkcji08pfJNrQwKY5FNhMkHusN3v/PhhBLuAN8JJfWXLVgpmzMOrx
        75kMuHwm9mUZ1FfPBn4JvmAolnNOPJMPWltiLxtuYtANc8l6hu23om7I8PKZdWjiu0YKJhxWl/GQ
        aRIHCugtwGr/ufJAfKIjSehO2Tl/CKWANsgmfP4JRilaUOf+LVO1c1bnilRa/qPpYPmPpufMmIUy
        ZlXfeYvEMyw4nkEz6u5zXxzaxdoxPGxz9v7pD58dz6bhvC8W5KZKolSvhoHEdsyFWmZPgULtYDQ0
        KBMrBsyPMbuhY/p0CVh13zeitnRYbREPeEkUu0FqS4fVVus2iOym2ejGw67V6+D5W1m0KoHYysJD
        w9VUV7rW0KGwZwyYH2NGw4Byd2LA2sOai4U1gIjPocC4sBiPH5kjxh/mXw5qnrmBkH8/B1oFQ0tt
        33wSEt4U6gQT1QnmLp2gsPxVbxjQlTAGrJVVLnaVAcmDcZy2rP14JsdgKHULpYBwahmUQk5erL0D
        HQo0g6mBmsHMVWXZaMW+jVfsZ6nLqVzFkFL7qgf5nHunaRroHnPvA+hx3wDHbKuCppNW/SpYNne7
        GekfKA8vBsy1CYGGNiHQFNaE5qOoCKtVlSqqNqSo2nh0zBO3bHDN516oR2xg4AYCZlcB6X+6VszV
        be+kN6WO9tKpK6thQd7sGDC/7gp6w4YYiwHrnikZZ7hnSDSHVJZzmm5ex9VfTx4ehcTndawQSp1q
        XnkFWDqVZRkNC3ISxYD5NY8w0OYRBt48oryNVqviaj+BslNPzvGqmFAE7FjIW/FrgNXFbCDkHxmk
        Vgm0+Vy0frUSxgYtG9QLMSAJY5jTAfA5vAx7qAPZQx219RLDTuuC/fi21esOux1I5SUxlNVKDEYB
        2jR6BQrWsl/9DLni5mAKS0EeMNMyBsRe7edOC7Kzl3AKBwl9EP5UYLOEYlCwTuuq1z1B67RWsM8i
        pOh1yzHzkr6KtDLDL1VWlDlXg36nPWT9br/T615CansHkjpF8jyx6flHB6nmPK1h1WVvlS97618N
        O5fDbquHFT6ugJNLT69L+lLcs4HgU2zk6wY4aRHTHWxV3MkvN+NKYfy+ysKq9h0UtlmAFcgklnr8
        nV4gkwb2JRdgmdq7Yt1d4dtsdDF/+td8XsLteyme/oTu9DuQiCMn2AUO6ZFlZesmgjUTSVmzJm98
        MZ2mKFp7RsC+LuLg18HQJhCQt5ugEw+gFcGUoMPFUEgp/JFItVQ7kLDlAoK0uk37iSFaiO/BUn3P
        SXRKSGlxfh75xRmeLTm6huy/BVyhJi+xmfdiDN/aAq4t4NoCRg/9KygAcwVHYFIkj2PJkvdPH332
        k+t5fDq3jSHP6w6knVpBSab3ZgIrQOuQmFYGy68LWX7dojbB8w2p5Y2ihQ2xqu8dSGk2ARDP0g0l
        lyulluCZ0zrpsL+w1nDodI/fDjus3en25v5Ep3PacTqX7Q7W8xwgo9Zz2nFgd2nHUWExWdCXmkPR
        /3aKICT5b9NkWOx5PQjnNTxYn8w1YNJmWviEgPXxAGCQ2Q1DkPgKVEF5T81sCmZJR0ZunAxHgEPi
        qFncN1UTEk/XA74wNlPkHBXJJumQtE2bE9idh82iFl1dRkOFWCXfowq/Kq6eUu/UPf3w+01xgQpu
        5tnoWKXNErKgnVozSjnzYjPPGdijVrNwk2TPGEnmqgXSCxw0AM4aKrnA4VU15L9N3OChFLXHhd9U
        qDWXwnsK/cFVxUuV3kSSNOnLGAq9q9AvvaK7X1UuqVn355dd0bndC+j3gzpms1sJ5b1v7bErvnkb
        nPxSW4LLwrvljriTwZ2QoTvfFRHgtRBhdzz38TWbrw5CN/QWx4kUgrUmwg+nB6+WQMNl8PnM6Z5E
        jybSHfc3KMngoR3M/MhU1BakRoE3u/XjR4v0qINbISfxEZr43WnIZegED11/LH6LKOjRS/njtQdG
        DNNeUI2fNhdQG4/ezF/xy8SbSdog6aN/vnt1MOYhX7xA9Lonz/9WEIU4dTod1jrrXM7LBRZhJigy
        shOtTuGvp5jXU8wrOac7w3SV4jPVHTGZuIKdzHxP8HuI+y2U/Jtl7NveQlXTAZJRqjm3fKWprYZa
        ShS/3dsef2THkvvj+8AbYybeJkb+XY0LmURdbCOXHJuJFL8nzyQfP7I+v7ubHwtjqFZoGwfbl4Cc
        GmYRShjtrfcSdCXch6L4vdnx3KkI2FD8KlzJEdpJjAJa09T6slRnOHXZ32ImytUN/4AlgW+A568l
        yb1Ti+HF8JTjoluy0UwGRzSm9roURamO8J/+YMeBO70XMsTuU5sYpZ6b8TKOYKxpZwk209Mft4/s
        Jz6vYPFHwQzcUDuw8m8YXm8qok1FXY99Kcbs7/y9DB6mNy7kmt1EyH8r7d9scPOkAA6TFDadsu6A
        Oc8ILX5n/sy9kP3s+lOPjyHffQKBtASrzDuzYFdkybc8NlBEYcux9cjeZtOE1IHBLfQ6QFj5ACHU
        PPicuL0CtLa0v7n3xKcs1XhZj6T9dpIDWaYLsMqFHGl7ycdDuM+4lHwa8t+f/ivF6O4NrFL7cire
        8Z+WWuY+ANV3yNN+yB+E/6vLrvxgLDBvfAKhepH6Ek7OyYVa2UVGUaxAg76idpzqRnnsytE19zz4
        RvkJoeozjGuBqQUmlcBc8NENa8/TXTyBDSJZh6/HUtYmGYm4GIhJZmQzyXRIZPTUo6dPPdcPgw8f
        0sye/oRTvTyJ+qT5pk4aarH5KXpB5vCxj6VxbIBj5wwyisgoZHuXWliIJ3t9o+IygFz9c6gUmct/
        F57nY9Wrm/CYwADhJ0N7AQJT7umYZTfNoAFvxQvM4iZ/wcfj+YuiN/8VfO1crs2xUlchGNBXNODP
        +MssDNiQ3/Bb14du/gmE/E2yb8dTVkdjiKIx1EJzwj3BuvdCQqkT69C1Y1mhQfYtnS8qPWXUQwHO
        uZwfGheBdKfXLpZ9s42Tv+h8O5f/FE1fatHJU3S6E5+P3CDdRLkdSAUkb9dJMy/STFPkN6MWnGPh
        u3MZSJlwthMtfy/at3PHoeWtFh4S4ekLOXqMLvmjGx5xhmWabuPkn3X27Rhs35TYqDTYTqCs/JNz
        9FO+nfdBmM4H3Ev+9CefQOmaO5Aw4TkChOeovtp/45GbColP3Eak+zufzFwpRYrWI2s4tcFWhz0L
        EJ7lf/8/MQ3lXNPRBQA=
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%29%2CdeveloperMetadata%28metadataId%2CmetadataKey%2CmetadataValue%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA73c32rjRhjG4VsROumJKfbMfN84Odt1SJv+IUu29GTZAxMPWbOKFWSZ1IRcUq+i
        N1ZnvYVKVsRE45/JUSTz8lkzkt+HmDzl6y8h1Ov8/NNT/lCVD6Gql2H369P+xNUiPx+P8npZFyE/
        zz+UVZ29Kxahyq7rOlTrfLR/3R/bh5fzP91cXewO3VXLxYdGWFU+zsrNqs7PJ+PxLvC2LDb3q++H
        jD4/j/L7UN2F/SDrel7VN+Xj1WoR/tqdN6M8rBb/O2BH+9fMvsV8Pzr+9qrGoYl7Hh3EWdeKsxIZ
        ZzrSXHs4Fz3cpCuuPZzT2LiONGkPJy4l7ayVpuOUt6rjdtwkYR18K2waO5oZvgqTuNEiVyEyLXI2
        c5hmh8/WkSZdae3ZRFLSpJ2mKWnaTvMpae39JtOEtMM17bxu9jBtOvzGsnGzafu6qU9Im7Qf5V1Z
        7jBLux7k7YuWkBV5H8jQtM4PBT3uk1Ijt0fcgkamtUfrnMx3vNHx0N0RG+bao7mk2aJ2W2xY5Iqe
        xW6QuCWNjYta04np7FufX/JeaZL77vdfmfw1rNfFrklezotinf2+LAquUDYnOHa/7E1PrZu94cnt
        sz89sYz2hqd20/7w1Kram57aXHvDE4vsMRZ0Mmjw1Jp7jMlfbb3HmPzVMtcfntiJ+8MTK3J/eGJj
        7g9PLNBv3C1v69PHuPvtoMlT23ZveFr57v+US+rix7g75Ujhb2zqx9gqOmwfJvb43vDEWp++DQdm
        J5f+9F0+MDuZBMfYLAPTKTCYBhguNqv7ebVr/tnlrucvqu19WMFeMKgXDOkFg3rBkF4wpBcM6gVD
        esGAXjCkFwzpBUN6wZBeMKQXDOkFQ3rBkF4wpBcM6QVDesFwXjCcFwzpBYN6wZBeMKQXDOgFA3rB
        oF4woBcM6gWDesGc0gu24YWP9Y/Z9WJZhOzPcju/Cxv8zwsW5YIluWBRLliSC5bkgkW5YEkuWJAL
        luSCJblgSS5YkguW5IIluWBJLliSC5bkgiW5YEkuWI4LluOCJblgUS5YkguW5IIFuWBBLliUCxbk
        gkW5YFEu2FNywTW4cPPP32X2MdyW2azclnWgseBQLDgSCw7FgiOx4EgsOBQLjsSCA7HgSCw4EguO
        xIIjseBILDgSC47EgiOx4EgsOBILjsSC47DgOCw4EgsOxYIjseBILDgQCw7EgkOx4EAsOBQLDsWC
        OyUWpIGFn+dVUT5mv2xWt/WyXGXvq/nXwH8fSVAzCGkGQc0gpBmENIOgZhDSDAKaQUgzCGkGIc0g
        pBmENIOQZhDSDEKaQUgzCGkGIc0gnBmEM4OQZhDUDEKaQUgzCGgGAc0gqBkENIOgZhDUDHJKM2jD
        DLPl6uU/57zf1HXIdhxYP4TbusS/lKSoGZQ0g6JmUNIMSppBUTMoaQYFzaCkGZQ0g5JmUNIMSppB
        STMoaQYlzaCkGZQ0g5JmUM4MyplBSTMoagYlzaCkGRQ0g4JmUNQMCppBUTMoagY9pRl8wwzXP1yE
        oshmy3qb/TavvtJY8CgWPIkFj2LBk1jwJBY8igVPYsGDWPAkFjyJBU9iwZNY8CQWPIkFT2LBk1jw
        JBY8iQVPYsFzWPAcFjyJBY9iwZNY8CQWPIgFD2LBo1jwIBY8igWPYsGfEgvTBhYuqxCyd3dhVdNM
        mHZu2/ajYhLbtc8aV3A6+AqOu27lz7uffwG/Zq9r6GAAAA==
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28effectiveValue%2CuserEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Port+Alder+Otters%27&ranges=%27Kessler+Falls+Millers%27&ranges=%27Dunmarrow+Foundrymen%27&ranges=%27St.+Odile+Voyageurs%27&ranges=%27R%C3%ADo+Seco+Coyotes%27&ranges=%27Harlow+Junction+Brakemen%27&ranges=%27Cinder+Butte+Prospectors%27&ranges=%27O%27%27Dell+City+Larks%27&ranges=%27Free+Agents%27&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+29zXLjSLIu+CphsrHuxU1mEb9S1mooipLYRUkskFk11XNyEUlGUihBgDoISqU6
        1mbnVfKspuZaX7OyO6uz1ZucJxmQhJgkyMz8AHrgRwmrTQrl7nQgwj08/PffD6bXQoTTg+//738/
        uJPBnZChK6I//335P7rjg++brw5CN/TEwfcH/UCGrOWNhWRXYSjk9ODVEm74eDf//2dO9yR6NJHu
        uL9BTAYP7WDmhwffa81mRHAUeLNbP36k2//856uDWyEnYsnINOQydIKHrj8Wv0X/X391IPzx2gPj
        1RKmvSATP20uoDYeaeY/X22RM8wEOcMCyek7qJlJ5kyYOW0XuSRzpo2S20HNSjJnmftQe5OgZjf3
        eVW7mSSn7bEOhwliRyhrevZV0DDWwFUAqYG86dvUjOy87aBm7aKW5M2y9qFmJanZ+1Czk9QO96GW
        3G/W0R7Uttd053cztqkdZRcsA+PNTn43+3APalpSle+iZW7Tsncp8uRH24MWKAdWVmo7DwWbVlPa
        4PbAFhSklmRtJ2eHO160mXV3oMTMJGvmXrxBuw0lBq7oG3SDYEuKkoPWVNN32lvvXh2MecgXdlxk
        9Z08//uee7PYvJtNhez4kfkoxqeBvOXh3EIMxW/h6q+5PbgG9dMcd2GThtL1J/GfBz3BJzPx/UEE
        LD58EKPQvRdfA52/7dcpD/ktl3x0w6IHnnhkS3Tkhz6HGf1u4qf3evVfBJfQi8eAn3ttf3b7Xsj4
        T72pH+0kuQ1F/DpDwW/ZJb/FFnMdGlvP7XsL8DM7kJavTfzyJ+69O3UDH3r3NWDs1Xv8RkCvGwP+
        892crgJpvZjI1/gar0NjL9r2xC07duXoOpI85CcSCMSrejwbT0SI8PEM+dlfX4rfGjfLy/bl24vj
        jhNdt+/4fHv60aN/+7f/o/m6+W8HFxf/dnDwOT43pFk7an5d5OdA1J8n+uZ3XN4s1hj6SpsI2J5Y
        Su/P11x+YGcymPljSBR2oikTjLMLXCw+wWIf4CdXTlyP9aV4cENoNyYxlL22405voHeOAcEVn0yk
        mE4jatBCr0ETb/A+f5SB57FhEHJIHSUQitEGhvbaAvTBAkyVRvhxxj03fEylFFY42C7xxSyU2LKs
        QJUJwom4x47+BRz2gj+7PrsMHhCyK1BlL3g8c73x99hRuITEXvIqouZPBTsNRhHwGPmBLZTFSyt6
        73532D7vXp6xwbB1egrpgASGsiXpB6AJPP2CJsrwu4P5NTL6m/XdcHQNGuI7kCh5ak3As0LQ/u6Z
        A534DvEKDKFPPqT91XOHtQM/jA445NfXoSm5OHX9yLBDOHiGJL2zY7v9F+r9PeAel9Bx+gxJu8tZ
        W7he9ATb7Z+gKbnoXv4N+fkFGOndfgZttwXYl5T95xasr0HrOgfDztTuxOcjN4jk755LOXvvcmjT
        7kTDnE6HgMvpELX+/wekyf8HyJv9ddbsL5rBn7HVh53/a7hhqf+fB9h20rSGDq14DAi9pfn1tzQL
        uo4gvokm/d7IIog6Jog6KojObDplx1x6wQNknmzCQwtvAFc9w6pFb8G5rjcMaI1jQGwFgAUoyhOA
        uAHKIXoGJnoGKnpns0iSPD66uQ0C6PhOIGDn3hvg3HsDcnwMfeBjauFDVue89cMv//0f/wkt0Qo2
        N6k2jIYJbZ8YEFtaYGWLkWob8e7Zry36bZdFrk1Mrk1Urt967lRM2YlgHmdOMOII/R1ImGoHbBej
        WYx8Ayb34cuQb9NsWJB8x4AVN5iB8P1ROWTbwmTbQmX71Asex6zNw+sRl1CgK4lRn9prGRZXb8/O
        oVSMJWBu8myZDRuS5xiw6lY45QVYsUTbmETbqERfuiPuB5I5Yg4WINS3UDCZBgRHRyXnBHL3VfUS
        bEdSBa1zDFhxc1lHzGUdNpfbUFbSC4z6Hc887074WAQ4Bq0jfHWEb5OLOhZXx+JKHItzsFicg8fi
        ziQfP7KzIBhP7wSW37KFgp3AyDEHBwIgVbsr3071ZSTLydVn80+KZaiuYJU5YfIxeyzE7LFeW2Xw
        /jtY4M3BA29tMXI9NhgFk4nrQ6dEEiN/mTuG9uda/QKdgND6ML6Zu4DSy7iDhcQcPCT2t4D/Y/b0
        L5/13N+fPkrJJ5DzfCcathEAp4xuqHC0EQtIZOkOhT8GjeIlaMVFxUBExXhNblBkERQTExQ4xvTL
        LAzYRSDd6bWL3TqTGAVEl1KdHmhQCI4I0VpsmVL7K+4lhmo2XpMbE+nlrd2D7KkeXOYQqUvheeyK
        31zP5BSK+2zjYOoWKY09KibyowHLv/toq9pWN5GtbqqywlS5Za8G3WH36pL1e61fOs4A8tFu4bw4
        rzFaGbqzILSS/mLIy0Hs4ehDa0vsicsWJNvrNzMfPfutqBsyvOpkHZr4DpKCCYfV1S9kmsSBgn4L
        sNrHThdBBVtj3HLJ+vzubr7y4wDrkpHEyT9viPYr7J+4r5K7FHfT3EpwNAMswdGMfBmjrw0qr5MJ
        EChUns5/gM7FHzKpLA3awdoxKhDn3GM/BA/cG/3ObyC+NxHyT4na/7JLohJyoZZR+SnUCiaqFcxd
        WkFpPZVugfVUulV5Hx1hcu55BxL7TiZ1pUPyoMMC0XovWDuQnjvFOi+tg1exzqJa9Pa+iKvQCjaq
        Few8GbMbBhQrigFr62qViQ+lI86hsqSdQ87SORR4JRTT6H8zR4w/zD8d1Fl0EwNTWshBZRRy4SrF
        9e1zJTtQXU+e5aNaw8DKR5eA+TFmNUzI7IsBK66ukHw1NNPlAkpsucikrgxIHgz8ujGToTtl5/wh
        lAJyciYx8r8OfjvqKkUmbE5awWwYkHUVA+ZXpqs3TMi6igErrq6yFBAXoa560IHbO4XTNfhYsHM5
        m95A2YMb4JhdBay5oasV35yubrTcle4iaGoNE3IPxYD5MWahHQUsvKNAeVWVBrCmoRJlQZ4rK5vn
        qg0pq/Yp7miXi8xM1+cT/sAxV3sCpYCeAmVwZ+ekAkvnbDdtVDfYu3SD0rYJlgW2TbBqZ/v6mQc5
        mE4G2dLPIZXlwCrrRDyIx+hu53mB5FjNwRZK/hfCcttZL/xKOO+ToqMNVfQ8GbMbNnQljAGVtcjJ
        qXMTkth8BCc2K3W6n0B5qifncKcXMWbH0YOxh+X7roMXkM5QZgvrZbvbbQNtP2Psaj+jkDELZcx6
        CX1xiKswUvqwFJU5DDutC/bj21avO+x2IKsviaGsAmMwCiTYtGMFCl5yu1hrhSWcwhKTByw5PQYE
        yxCHztXlGdYMZwmpcMbPYu4MZpHHoIpHGamTpHIMp6Qv5a7MlEqVtWrO1aDfaQ9Zv9vv9LqXkEdv
        B5I6VfI8Qun5RwepBi+tYdUFdZUvqOtfDTuXw26rh5VUroCTS0+vS/pS3LOB4NMAyjLaACctj7qD
        LYs7+eVWYCmM6ldZWNW+g/wBC7ACmdQxJvUCmTSwL7kAy9QLFmsFC0/jDubzhFhfeN41v4XO3gRG
        Hi1nNjt3AVnJh03QaYX07LfKsFDtwBOsx0fX3B9BCj+BkPsy2cAy2QqWSan5nWgNkNIQ+jzyi7OH
        WnJ0DZklC7hCLTFi6+PF2GO1YVYbZrVhhp73V5BH/wpPkcELZ7HwhfDd+RTJ49k0nNfZQ9GMLZwU
        jY50oHOSrv0TJWcibvFMllq7C5lT3aJWruO57Je5EQcloa9Dp1ktOIxHvlpKDbYzp3XSYX9hreHQ
        6R6/HXZYu9Ptzb1RTue043Qu2x2sXzdARq3frePAzraOo8KwSZFhSN/pE6/LJf9tmjSlPa34UPih
        i4Ui1oBJmzzh3e3XW9uDOtMNQ5D4ClRBC5aa2RTMkvay3MzFAVwHR83ivqmakCp5c381bJJ3tFXD
        JsVAICX+R8WLri4aXiFWyfeowq9KO8GB0gW7X6N3REa9WYi5CZ8hC9qpNaOUfeI3a8eBPWo1CzdJ
        TIBNs0mfmEp6gcMTl+kvcGmcIsS/TVzHq65FUopK0cJvKtSaS+E9hf7gquKlSm8iKX706euF3lXo
        l17R3a8ql9Ss+/PLrujc7gX0+0Eds9mthPLet/bYFd+8DU5+qS3BZeHdckfcyeBOyNCd74oI8FqI
        sDuej19vNl8dhG7ozTF+ENOpJyQ75Z43ZReu580zsl8twYfLaPGZ0z2JHk2kO+5v0JTBQzuY+eEz
        0VHgzW79+NEisHVwK+QkPkwTHExDLkMneOj6Y/FbBK5Hr+eP1x4YMUx7QTV+2lxAbTzSzPnbfpm6
        YSaoGxZIXf86cTPJugmzrgHUk6ybNkr968StJOuWSUj8TYK43ST8LnYzSV2jW9LDBO0jlHGdbEG1
        TIyDC5qNOMi5vk3cION8B3ELIJ7k3LIIiVtJ4jYhcTtJ/JCQeHKfW0d0xLd3y85vbmwTPyKTfiMT
        53bym9uHdMS15Dm3i7S5TdoGTrnkB6cjDUqnRUR85wFqKz0o7Gz7ENsq2YgnGd/J9+GOr9Ik2oYZ
        aZtJxk1KzqFdnpE2uFfeZNyJ2GbJSB3aLZq+04B+9+pgzEO+sNMjq/7k+d8K0m56gk9mWEXqChQs
        u5mnU/LRDYseeOKRLdGh8pvPYBL7zMtRZ1yZ8uLdd1Pgpz6DqCT9/sS9d6du4EPfYA0Ynfh1I6bY
        mK8FoLJkuYuJfI2v9To0no97xqV0QzghdwVOvKLHs/FEQJN5nyGLaXSJBHm1ZZSX9PNEQnXH5Q1D
        a4ISCNh+OJPuNLyNJJf1I1QomziBoUwUzi5wQfgEi6o8/1eXnQfTa/cG7OG5haLsxR13egO9dQyI
        1mD6Ecw9n9PDSjDX4amLqfijDKItNAxCMC94E6GY2SdvkPZGCyhVuuDHGfdA1b2NA4be3HB0LeRf
        pwv5/u//+E9oebaRFLbMuceMgAUc9tIX7m8CaosZAyp7ueOZ642/xw7FJSQYf+HevK5mDO6cGFZp
        w5jnziqDYev0NFUvlhjjxdUdD+bXyOhvFosTxMUOpJdQEXzmYKVNxCswxLqCkY/hjk7bMDrgwDnc
        K2hKLvBJ4PUYcLpdzlKUJq1D10PBgS4mGtbGRIOrYyMT1J2yNpfjB3eETdlNolRxeKWqJuqD89YP
        v4Am5ifYak/OzjKSLKfu+Mj1xoa7t6bYdllkW8dkW085Mu2MR0drmolpzwj5zyHat6lzpm2Z58RX
        Qwcnvhp65UdTEE4qJE3DTsqTgYmdgYqd8/TH7SPrP/3hBf+YuVBrnS0ULH4DDFfTzSJEDz1Q8xsH
        aDRMbHrpErAeEprTmWdiwmeiwvdT9MnYqfCnN9AlfwO8egNCVVmxw6u3WLP0GDC/sVMmOnbKxEfS
        AZ2RtILkGLFfrdelOEYtTJIteMLTPMc9skXH0/eP2J16Hb56s8lVKfDFLRO+juY8j8lA5zG9gPGS
        GbRMHs00kgJqY3Js4/F4Pn5krbs7T0y4DK+xiHwSJ49+uSRzYj/TgAToUVJ1ebZNdDKQiU8GKu/Z
        rCFnswafzRQyXckQ4fHM8+6EjwWIY9A6HFiHAze5qAN3deCuxIE7BwvcOXjgbukyPOOzeyn4DHcy
        fsLI392RrqEK6SHTZ3ObEss6XcFW3UKpxI3DweJeToq419MfUy7ZUPwqXAllwiYxChhmn7IVBqlw
        0EbTSzzME2gaVga3uIPFpBw8JnU8G92wKzmahWB5whp4qcekU/dFcyIlgI2TX4EqcwBUTiiIm2cm
        d7uJCQUcK3Jm75/+8NmxkLfi1wAinsAoIExL3zJpEcMBU5Y+wVJKXabBrtVOjqCUOspmoAm7CJpe
        NIdKZZl1pv+YReS8FKbZJxRM5gB9qx8WkRqBGuXwpJDSWltZhI8icJnPrLksI+bqSbsvwXGLTZEn
        niYHrS2xSyxbAGy/qSZZD5z9VtQNGV4rsg5NfPdIwYTD6poVMk3iQP6tBVjt7FaeCZOINPDpXWQA
        vpVj7osQcudtoWCWFBDP1a2cbMbMDpHc1yfjmyqtcdEMsMZFM+rim4oU36QYWZBeZWnQLtZggb3g
        cjSbssHv/D0fY5b5Fkr+ftf9AwElVDTU76pQP5iofjB36QelhUu6BRYu6Vb1C5dos65TDMtMr7h0
        SCp0WCz+Fvj8el4R4bu3gYQu2FsoBdQDk6qGfTM/VdpupbO25iJvorrBzJMxu2FA2jQGrHgYj9ja
        opmy+7k7PER8DgVqWC5nYcAG166MLnyQtk1gYLYW0i3zqBCVRWtpvXSVZaF12NauOmyFVap6w4B0
        aQxY8QARYcGiUnVlQDvYgIX11Asex+xn1596YEpiEiN/dUWsEogvmsRXw7IprHlRuoZWr+d5MTSs
        hokprCVgxRXWEWJjHcE2VooBoOmVVg9qQNg7TVVYf87nDfmwHMIEQhWbRFWL3t7xWvJifb1hQm6j
        GDA/xqyGBamtGLDijnggTx1NU7cgX5aVzZfVhlRWG1ZZ3YnPR24w71T3PvCFB+Wb7UCqXl8QpW74
        cthuCrWD3bCg62EMmF/DBKthQ2ZgDFj1FFnE2jLL4dFyINXlwKqr7fFH1gvuxa8B1rlvA76A62Ga
        gclVjxyWTWFZRsOGFFYMmF9HCL1hQ3ZWDFhxO4v4eqg0bngCZbGenKe1tbrvnz4+/Sl+bzjiMY25
        tYlXvfaHKiOIpeBNoZYw0L4xxq6+MQoZs1DGLLyhTXnVF2FJ0t8uoMSBC7UVG8NO64L9+LbV6w67
        Hcj6S2Ioq9YYjAIJdtpYgYKnRhcu5luBKixKecDS2WNA7BUzlQuqm93zQfhTgY3viUGxXO6D2Ty/
        33P9CDeUMwHurKte9wRtQL+CfRZDRR+pHOMr6cvFKzfHUmV9nHM16HfaQ9bv9ju97iVkve5AUqeM
        noctPf/oINWIpjWsuoiv8kV8/ath53LYbfWwMs4VcHLp6XVKX4p7NhB8GkA98TbASUuy7mAL5U5+
        uQ9YCsP8VRZWte8gL8MCrEAmdYxJvUAmDexLLsBK0E+gNxuxn3h0unF/FMwkFJfexsnD27CZIgpc
        Ag8tkBYQMo9gSrBY3RvBeq4//se9O4VWKoGQRwtgymyETMWF7zbsVPVtDFIaQ59HfnE2UUuOoF7V
        S7hCrTFiC+TF2GS1cVYbZ7Vxhp73F12oTLV7QB9wx2LCYuR67O/8vQwepjcuZJwkUdI0VoITejC/
        P2BMWNnstO+w6uUlXDFrdyx8dx7m63F//PTx95mElm8XVpoVhE12bAWR0E0eJtyZ0zrpsL+w1nDo
        dI/fDjus3en25j4qp3PacTqX7Q7Wwhsgo9Yb13FgF1zHUWHqpMhnpO81isf3yX+bJhlqT7s+FH7o
        YnGcNWDSdlN4w/v1bvdgJM4NQ5D4ClRBtlXNbApmSSekbeb9AOf/UbO4b6omVJuuk3NhbKbIsCmS
        TdIu/Jm8iMUsOkGMvfqsku9RhV+Vtg/4ZkUwsFPtZnHdtNvefA4llrO9hCxop9aMUvbNznTXL9gk
        MQE2zSZ9xj7pBQ6voaW/wOEd6ch/O2WGZap9QVqFm27mU7E3FWrNpfCeQn9wVfFSpTeRBEC0LQfU
        iaP4uwr90iu6+1Xlkpp1f37ZFZ3bvYB+P6hjNruVUN771h674pu3wckvtSW4LLxb7og7GdwJGbrz
        XREBXgsRdsfz46jZfHUQuqG3bLHu33Ipgwd2Gsz8sXy8Ff7BqyX0cBk+PnO6J9GjiXTH/Q2SEVY7
        QopsRm1BcxR4s1s/frSITB7cCjmJz9IEA9OQy9AJHrr+WPwWPdSjt/PHaw+MGKa9oBo/bS6gNh5p
        5vxlv0zdMBPUDQukrn+duJlk3YRZ1wDqSdZNG6X+deJWknXLJCT+JkHcbhJ+F7uZpK7RLelhgvYR
        yrhOtqBaJsbBBc1GHORc3yZukHG+g7gFEE9yblmExK0kcZuQuJ0kfkhIPLnPrSM64tu7Zec3N7aJ
        H5FJv5GJczv5ze1DOuJa8pzbRdrcJm0Dp1zyg9ORBqXTIiK+8wC1lR4UdrZ9iG2VbMSTjO/k+3DH
        V2kSbcOMtM0k4yYl59Auz0gb3CtvMu5EbLNkpA7tFk3faUC/e3Uw5iFf2OmRVX/y/G8FWTc9wScz
        rFx1BQqOkeXRTYaPblj0wBOPbIkO1cV+BpPYZV6OIuTK1B7vvJpCU8N24SnJxj9x792pG/jQF1gD
        BovL+I2ASk9iQGWZchcT+Rpf6XVo1If2sJC68SOXY8yTtoFAvKrHs/FEgGPql5CFtEvRkOCDtow+
        kH6eSEnecXnD0DKhBAKoza8FG3h8wn4B90QCQZkwnF3govAJFgyBPf0xCoP5sOkR957+N6TutnGU
        vbrjTm+g944BQY9p4Ecw93xOD/KbbsBT11fxRxl4HhsGIZgYvIlQjCbQoM5vSzBV2uDHGffc8DGV
        QljhgNE3d97MW/51yvoRNrQ6CQyFXXjuMSNgAQfGg7m8ZaeuxIqV16GVvebxzPXG32NH4xIyxcpG
        f0cm2yiCHsNru4GjtLvMcxuWwbB1epqqcUuM8eIKlAfz6+V8AWIpg7jYgfQSSofPHKziiXgFoOSz
        wZB8Tnh0BofRsQcOCl9BU3KBjyqv55TT7XKWomJpHbqeWv71pe1DvdUXYOl64l4E/ljyCXih2IWF
        uaKAOQ/6m9waemeam1jtWdzl7aWvAaxpRjHlHUn50jEx1NONtD2W3B/fB94YH2m7hoItP3AJNKyc
        Bq5lmrSX59RYcASjvmsEI10D45zErwk5CJqvrSJqV5KSZWACaMCOdDGN/je7FGF04RgF2PiwHUiY
        EAK7wDBzm3VTbjGczws00MGCRuXFkHhAQ4rdkUUMTUwMTVQM33ruVEzZlRzPnv7kCPEkRgECuOfo
        g3KLn2k2LEj8YsCKix/xiHLSsqKkVFmY8Fmo8F0GHvfZIJTBDLJAN+ExwQMGpxp6EYJXutufZTZs
        SPBiwIrf/tDvX7TQ2ZjQ2ajQOcF0FAjWvQed45vwpH1dc5l6tvegmc998vPWD7+gMyVWsPnN6THR
        OT0mPqdHA+5rBV0mobtkrsdoJeNnxzPPu8Ny2lagdaysjpVtclFHteqoVomjWg4W1XLwqNY591ib
        e17wwKEtswmPGVWAwaofFlViPLx6C49Y+wRLenL12ZnkYyz7cwVb8fGEWa5X+V9iHCx85eDhq0sx
        Zm/vpteYnliHzj9oRd7sh/jmkUXWKB0hJb5UZOBs302QRboMTLqMdLUPP7jee+mOBV788AkDkzLg
        +xpacR1fij/TItt7KPwxaKYvQSvuDzeRi7xZjnCUg4WjHDwcdcaf/qfHevyDFL779P9ISPh2IOUx
        yukbkD8SDqrmGK+SBFKPY3OEz4b8ht/OBwwjor0BX4DUFWGIobNBSrzF6aa6p7o25TO+LsvUunqA
        70vwYp9DliLxgDpobYn9g/iVmm4sStajZr8VdUOGV5WsQxPfQ1Iw4bC6uoVMkzhQ/HsBVnv+lScT
        bAL+5MqJ67EOn4Yev4FU/hZKAZ6SPW1GElWsrMKG+KBQUGKjmWCJjWbmzJiBMmYQJ5cWkPUM5DzT
        j4VMr7CwKZb4DMu/vR6+Zm/np/O160Hx/yQGprCQu59RiMKiPQKoFVbGd1WoF6yGjo0BXgLmx5iJ
        MmbuYuwzAXQgxl6MwgLqWN+UQWHp0A7WYXHtBb7vCubwsR9ApmECIf/cClqLiFZd7V+7RcKdwhpK
        o6FD9lUMmCdjhgYyZmiVT0wh9LAqVVcDiPhgkCKA8PQHaz/9f+HTHw0neASDCAmc/Fsb0CotWott
        36pvIhWoUDdEphOUqx8D5lcKqzdMSGnFgBW/FBLX4ilVXAYkYwYuZDMpvGWHlfDpvz5wyNbagZS/
        6qK1kIj9WaSqKyM1hfpBaxhYqfwSML8i4kgfQWZgDEhasVmA4sqgUotQWj2oSWHvNOXl8Nj97f1j
        irthDI+pKsCS1c1C1EGZbbYSWlmGCeqEGDA/ZWU1LMjKigErfjUktrLOO1BQupMtXggprDassNpi
        5Hrs6oZ/wJxZm/CYwgJc77pRiG1VZmqlc7zvqRUU9onQGxbUCSQGrLjj3UDUlQGrK+IZ5QlPEqSu
        HFhd/W02HrPW9HoiA6wPfgIh/24R1A7uMttYpUtuiATe1kDNYOeqsuyGDcUKY8CKpzcTdjlRal2d
        QPmqJ+fwcAIhb5/+5bNfnj4+/Sl+h/pwJ1EwlQVcuHW7WjG5nLgrnZ1l62ijHH1XoxyFjBkoYwbe
        wae8dhahDyul0lJU9jDstC7Yj29bve6w24G8akkMZRUZg1EgwdYiK1Ds0/tiFkpsStEKVGHhyQOW
        sh4DYq/4c6f1A0J0Cadwus8H4U/B6uwYFOwvcNXrQrZlDPgsRIpetBwjKukHNVZsVqXK+jXnatDv
        tIes3+13et1LSH3vQFKnSJ7HJj3/6CDVsKU1rLrIrvJFdv2rYedy2G31sDLLFXBy6ek1Sl+KezYQ
        fBpAgr4BTloydQdbF3fyy03LUhjVr7Kwqn2HVWN8ZxbKJJbo/J1eIJMG9iUXYJl6bWCtNuBEvdn7
        pz981pLS5ROo8XsSg9hTQNqYKkujYazPMOyF8MQt+8kd3QiseHITHvu2QFWcrsHf1gYaM0QwJfi2
        Z67HzoP3XEJDQ9ahse+KOAl0+LtaiDvSUn2LSPQ7SGnJfR75xRl0LTm6huyqBVyhpiSx+fRiDMra
        sqwty9qyhHN8vsOKbJdw5FF+zJfDpS88j7Wvufch8KFzfxsnRe+mPSNcmQwrKAcXoHWYyUhrd6FN
        0EWXzIJ6u1tDONf16ePvXAbsmMv5BNSPkCLegZRmE8C5r5ghCKyd1Vw3BBWZVmdO66TD/sJaw6HT
        PX477LB2p9ube+qczmnH6Vy2O1jXdYCMWp9kx4EdkR1Hhc1kQV9qDkX/2ynCfOS/TZMmv+cFIRR+
        6GLBtjVg0qZY+IyC9QEFYBjXDUOQ+ApUQdeGmtkUzJJ2kd9sxwKcHkfN4r6pmmBzioqRItkknyeh
        hk04NSr17kTt0mIWXV2uQIVYJd+jCr8q7TB5ytuY8q7fbW8WYh7IZ8iCdmrNKOW89Uw3xYJNEhNg
        02zSp+2SXuDSuCmoL3BQHt0civ63ietw1LV4Jx8fpPCmQq25FN5T6A+uKl6q9CaSBImWX0AFF8Xf
        VeiXXtHdryqX1Kz788uu6NzuBfT7QR2z2a2E8t639tgV37wNTn6pLcFl4d1yR9zJ4E7I0J3vigjw
        WoiwO54bTs3mq4PQDb1FmD98za7GrifYT8Ejn4iZnB68WgIPl2HoM6d7Ej2aSHfc36Aog4d2MPMj
        k1FbkBwF3uzWjx8tYpsHt0JO4qM08fvTkMvQCR66/lj8Nk+Hil7OH689MGKY9oJq/LS5gNp4pJnz
        d/0ydcNMUDcskLr+deJmknUTZl0DqCdZN22U+teJW0nWLZOQ+JsEcbtJ+F3sZpK6RrekhwnaRyjj
        OtmCapkYBxc0G3GQc32buEHG+Q7iFkA8ybllERK3ksRtQuJ2kvghIfHkPreO6Ihv75ad39zYJn5E
        Jv1GJs7t5De3D+mIa8lzbhdpc5u0DZxyyQ9ORxqUTouI+M4D1FZ6UNjZ9iG2VbIRTzK+k+/DHV+l
        SbQNM9I2k4yblJxDuzwjbXCvvMm4E7HNkpE6tFs0facB/e7VwZiHfGGnR1b9yfO/FSTd9ASfzLCK
        3RUoOO2W33LJRzcseuCJR7ZEh0qDP4NJ7DEvRx12Zcqvd91Mkbz1XWhKcvpP3Ht36gY+9P5rwGC6
        Kr8R0AvHgMrS5C4m8jW+zuvQ2IteuiPuB5JdzJ7+dKGeQ0kM4nU9no0nAsoQf4YspN+LhgR5tWWU
        l/TzREryjssbhpYbJRBARzuXI3YsIn0sXax1XhJDmUCcXeDi8Ak2nTAMuDfmT3/yNOLwCUfZqzvu
        9AZ67xgQfGm8580KlLo+iz/KwPPYMAjBfOBNhGI0gKYhvTWXYKq0wI8z7rnhYypFsMLBA8NC/nXK
        IhG/+e//+E80QryJo7CR0D1mAizgwB5Jrs8ugweoTdIzqLIXPJ653vh77EBcQoKxF+5xfyTG4N6J
        YZU20nnuODMYtk5PU/WoiTFeXDnzYH6JjP5mfTccXQvUCN9CegmFxmcOVtZEvAJQhtlgSD6yvB34
        YXTIgTPLV9CUXOBT0+uR6XS7nKUoS1qHrgeoA61MNKyXiQY3M5lN2YWQ0n0Q2EDiBEIBA9T3bomr
        qvHp4Lz1wy+ghfkJNs8Z47oGzhjX0UEnWSZNVnLQSYptl0WudUyuddg6Fr47cgN2PnPHwXsZQMxv
        4eQ/8mTfHv2qZHt49fbsHJTtT7D5zbDUGwa0hWLAqg8xoltYxXJtYHJtwHIdPI7ZT0Egr13MwZ9A
        yH8gd1kluuSntWE0TGy44xKwnlitpF4jKagmJs8mHHeOTGnhj0R0AX7/XoQhFg1N4mBSjYR6j4qQ
        6iyjPasp1abZsCCpjgErPlWCcBSOUqm2MKm24AZkAf/HbD7Y5nQ+mvmjj03D2YWF3a8B7WmYOQ2w
        +UbPa8ts2JBkx4D1XD5lrUGSYmtj0m3DxTS3wZQNhPfwCHWB2wAnbq1cVnnOb0yTiY5pMvExTcDn
        116E2FEcqpWMSx7PPO8OG8iyAq1jkHUMcpOLOlpYRwtLHC10sGihg0cLn5san7i3t8HoJk0f5BVK
        yUd8Ume69dmZ5GMs1XUFW/EJuMRWCmmnq+Te1zERgQNvJ8L3H9lJEL0pKCCbCKSDaMovHrTB/PJG
        o01EJMxyRKMdLGrl4FGrE+4JdsHH4/nngw6Ndfj8T4y0vX+Izdah8MegzboErXjwx0KEw8LPC9r+
        ncldb2LCAYeArkYhv3cD1hldP328x1zF2zilDuym8PDC7l1aUzzT5ORqH0lZvFz5B2fa0FymORRq
        nz2IRzZ055Vej5h9toFQQKiV1kbKElP4UqITnBF1AI8qKa/MHCIn1aEqMy6f4XxZZvLVs5VfgncY
        kuVz4vF70NoS+93wpr50s1qynmP7ragbMrwKZh2a+EqTggmH1dU4ZJrEgcK/C7Dao648lp6wioLb
        p49T5ogR9zAPcRIDcxYijuK88vNJFHEuq5OiCW1u9TuaAdbvaEbOjOkoY3rlU5+IXbkp5uilV1jY
        bFV8suqx8IOn/xWy4fXTH9LlMy8EC4u2sDDVBewCQy9EdaVyEVdFFSrUEWZDg/K0YsD8GDMaOjYq
        egmoLKE9H+X15uucvUEVFz4/Jr3i0iFp1Y/xLkFj9vO1G3pYW5QN8KqrKlq7iJba3ldx8kpKDdQH
        MWB+jFkNA8rniQEr7mklLB0hHjaVuLVD7tI5FCheMxm6U3YSSDlvWQQJWxKFeLx4xRXWC7es5uKu
        o3pBz7OCVW8YkCaNASuexECc9KZUaRmQvBqwwHY8dyoC1ubzlqpYFH0LpYAEhr0Dq/WVcL8Kd8MG
        K9yNPK+EhtUwoYrQGLDi/qwjRHEd4f4sldfCHtRWsXcKK64Pks8rbs94ZDtNQ/77039BymsXGrYN
        gAu4/qYghUNrd1Gr19JdFU2tYUIKLAbMjzG7YUEmYQxYcQWmIZlsWhnc8W1IfbVP8e4h4/Ejuwim
        0+hNJ1jvkE0MzLdFOVG5zN6oUkQ3FfYo0MDuIzFgfowZDQuyuGLAque7V8S35UDqyoHV1XngRbc+
        dhncB6EP5cQkMfLPvi25jUUb0yxbysOeTVUUMmY3bMjCigGVNcup5hVRpY11AmWxnpzjKQ98xk4l
        f/AENqdiAz7/cs4yK5hShAlK24xGIWMGypiBd8kp74WQsOtYSvtKUQnEsNO6YD++bfW6w24HCjgm
        MZRVZwxGgQTbd6xAwVOiixUXLeEUlp88YInrMSBY6zh0ri7P0HZ2n4AVziH6IPypwCriYlBwGNuV
        c/V2AL7qGvCzQCl64XIM1KSvH6/UZE2VVW3O1aDfaQ9Zv9vv9LqXkM25A0mdYnke/vT8o4NUI6PW
        sOrSu8qX3vWvhp3LYbfVw5TkCji59PT6pC/FPRsIPg2g1h0b4KSFVHewnXEnv9wiLIV5/SoLq9p3
        WEbxd2ahTGI1G9/pBTJpYF9yAZapNyzWGjZ1N/fWe088XLuhSNXPfQ0LszYAv4Fu4WX3QJgngilB
        E4c29+5dn3X90TXolUliYN8XueLqYDQC+LhWk5bWuw0DU33ngJSWzOeRX5xB05Kja8iuWMAVakoR
        mw8vxqCqLavasqotK/jE/w4rPV3CgfkU0LFyMkgV2TnjHz64E+7DoZ1PCDs1wr7FFqQJOeVYtxQ+
        dIjeL7MwYD/MZPCe+9DhkkBIs27wbEPMwkYqx60cDLczp3XSYX9hreHQ6R6/HXZYu9Ptzd1KTue0
        43Qu2x2sITdARq0DrePAXrOOo8LAsaAvNYdS0CsUD6ST/3YKbazOmg+FH7pYwckaMGlfJ7x9/Xrv
        ejAE5oYhSHwFqqbDbc3sQRG9MDcTbIBT/6hZ3DdVEylNkZRWJJvk3XDVsEk6aGuzoQWwOw+bRS26
        uvB2hVgl36MKvyptD+/N3B9gp9pNRdMTEBn1ZiHmLnyGLGin1oxSTiahDBfkZZKgISPqfE7SCxw0
        ncwaKrnA4cWy5L9NXDqirmIsRR1V4TcVas2l8J5Cf3BV8VKlN5F8PZBNqF7qtPi7Cv3SK7r7VeWS
        mnV/ftkVndu9gH4/qGM2u5VQ3vvWHrvim7fByS+1JbgsvFvuiDsZ3AkZuvNdEQFeCxF2x3ODutl8
        dRC6obcov336V8AGYhSwdvAYhBHsqyXocBkxPnO6J9GjiXTH/Q16MnhoBzM/Mhi1BcFR4M1u/fjR
        YlTawa2Qk/ggTfz6NOQydIKHrj8Wv82zoKJX88drD4wYpr2gGj9tLqA2Hmnm/E2/TN0wE9QNC6Su
        f524mWTdhFnXAOpJ1k0bpf514laSdcskJP4mQdxuEn4Xu5mkrtEt6WGC9hHKuE62oFomxsEFzUYc
        5FzfJm6Qcb6DuAUQT3JuWYTErSRxm5C4nSR+SEg8uc+tIzri27tl5zc3tokfkUm/kYlzO/nN7UM6
        4lrynNtF2twmbQOnXPKD05EGpdMiIr7zALWVHhR2tn2IbZVsxJOM7+T7cMdXaRJtw4y0zSTjJiXn
        0C7PSBvcK28y7kRss2SkDu0WTd9pQL97dTDmIV/Y6ZFVf/L8bwUpNz3BJzOstHQFCtbO8Fsu+eiG
        RQ888ciW6FD9zGcwif3l5SgYrkyd8Pa9FOkltY2kJPX+xL13p27gQ+++BoyWJ/mPWE7/M6SyFLmL
        iXyNr/I6NJjbO/Pcp4/zTqje078ihQRNr96BRLy+x7PxRGCziWLIYjpXItEHbRl+IP08kaK84/KG
        odVBCQSwuW50gI3dgI2Fx1pSRgIN9dbdgaVMPM4ucOH4BAu+/u2tCEPWC4JbF1J+CQRlL+240xvo
        jWNA0L05mUgxnUbUsHqvT9DUZVX8UQaex4ZBCGYGbyIUM5fJRlqsLaBU6YIfZ9xzw8dU6mCFgweI
        hfzrlPUjZDRMvIagsPvNPWYKLODAYDCXt+zUlVPoHFqHVvaaxzPXG3+PHYtLSOxVrz4s4mLsNBhF
        wGPkB7ZQlPaCeW6aMhi2Tk9TtVmJMV5cRfJgfrmM/mZ9NxxdC7SJzxbSS6gVPnOwYifiFRhivb/I
        Z3G3Az+MDjxwGPcKmpILfBx4PQucbpezFMVK69D1ZHCgk4yGtZLR4Jv16+Fr1hndPAQyhLIREghV
        nKekqkv64Lz1wy/Q+iwB8xydrWvg6Gxdq3xjVuIZaSk2XBaJ1jGJ1uHbD5fzQvTT2a/ulN9w6PxN
        ouTfT5pYqtHevPnNT9TR+Yn6rvmJn/m6wAK8iFbuikXQwETQQEXwbDYfJiFHMphCJuAmPHHLiBwa
        pis9UNHuxSvYPEcLmgY4WtA0qn+sZtA2xcizicmzCR+pT3+MwkCyY+6Nnj7+ziEbfwdS/rP7SCUb
        sOIPcz1UTROcNBUDVvxQRb9/3pVOSbmyMPGzUPHrzUbsOHCn90JCTu5NeGzRkVU3cpqNUm5Lds9p
        SZ+JPgMB6mKEzkQsWfO1VURnjKRE2Zjg2XByTTAdBYLNx6MFD/yx0XdvINf5bjzs9AP2u27TF0pW
        8PTbcw7QN2x+wqXeLy0cdzzzvDuBdaF8Bq1Db3XobZOLOkhWB8lKHCRzsCCZkyJIFvj8mv0cBGM5
        u4WCZJsI+QfJyMvXh1dvz85BV9wnWNKzq8/OJB9jiaQr2IobPVk4y//m4WBBLAcPYsWDNH4Wv6Wb
        vPGMkP9dI12DAFLBKNp7n5MoIBdxvRwhJQcLKTl4SOk4eByzHpeSvxeYCtxEIG34rqTdC7ENPBT+
        GDSAl6AVdw4Drf/NcoiGiYmGmdJL1Z5F99W7OyzfbxsHW37AT2loxfVDIstAyiBzvpiFEiuFWIFW
        XOaqdCRRD0d767lTMWU/uZ7Hp+LpzwCSu11YeQxJ26PhG13wAh4HUtrrCGEEMmXr5XxGy2WZKFdP
        xn0JHmJsBjzx8DhobYl9b3iXW7rhJVmPnv1W1A0ZXgCyDk18E0nBhMPqQhQyTeJAHq8FWO1VV57U
        sgn4Mx8L9hP3WevmBpONJAbx6OLcvwAttX19gETJ+EpLWDQTLGHRzOowVrUbAKGbiXgyQOJrQxKB
        T5d0ZtMpO5Gz21ssHrEJn38OIq1CoFVW+6ZlkfCmUCNYDR1y/8eAuTKmo4zptUc8J1WlQ7Kqw8J6
        KuTt0798NhB3T//l3WPVCjuQCvCIl1hp0fKWUQUqrE800fpEc1d9okLGjIYOZbnGgBVXWhYSUrDg
        kIJSxTWA3KUDeFL6iXgQj+xiFqkfHxyUsYGAmdZII8yjKlkyyoIcJApQZfklVnuZJ0taw4AugzEg
        aQVQ5ZUVzazvz31xaP8a8Al+GXjcZ6ee64fBhw9QsCSBkX9KToppOxX3h+0d5iDXDGbDxDTDEjA/
        xqyGCRl+MWDF/VfA6Y8e/ucdKKbTyaSuepBp0YNti2Mu/bmtxN9LsPfmOnz+hesZBTgnW6gUV0uF
        dfVWw4JqKGLA/BgzGhakRWPAiqc8E3fRSTEGOEN8EFJY7VP8Muj7c/0jR9ciDAPsOphAwSwswE9o
        mC/AJiqFE19hXwK9YUGdJ2LA/BizGjZkYcWAdcOE3DxYDrSLHVhp9QLfdwU74e99LEyYQMjf5U7r
        wSK22kivqyVMarAgx7Zl58iSbTRsyMKKAStuYRE2q1PqvTqB8lNPzuF0BjGZRHrnYtTyPIHdCLdQ
        MGUFuAIMPbcmoSrVFa0qLd2l0NbQdjParnYzChmzUMasl9AHhzCtIaUHS1GRw7DTumA/vm31usNu
        B1KiSQxl9ReDUSDBJh0rUNBSvPoZ7KbwDKmwyOQBS8GNAcEM307rB/ANV6AKB+8sxsBgToQYFMvN
        PpjN8/U9149wQzkTCmsl330qIVPwicoxd5K+FLwyAyhVVrk5V4N+pz1k/W6/0+teQmp/B5I6FfQ8
        B+n5RweppietYdWleJUvxetfDTuXw26rhxVjroCTS0+vS/pS3Ediy6fY2NUNcNLCqjvYKrmTX24b
        lsIYf5WFVe07rDjiO7NQJrG06O/0Apk0sC+5AMvUlwNrywHPQODTOy7ZW/mPmfs7NIUkiZFHD6fN
        LCrAG2RbIC0gbyeCydTmF+vyiy5U934+JLntfpgJHzRftlCIWzhA5EzgC5vNdbM5nx4CKW2YzyO/
        OFOmJUfQiLElXKFGFLHh8GJMqdqmqm2q2qZCj+orKCRwBccEUsTCMSfkYi5NwC6fPv4qJGSkbaGk
        6Wu0Xw+nzZMdSTKwaAfZvbwNMAxunz5OWUtKV4yuoTNqCyXNBoCHlpHugeLXLUWgBZuEPgr5vRuw
        vnj6k3v3mPt+B1KatQPiTrqpZO3Ume5nTuukw/7CWsOh0z1+O+ywdqfbm7sUnc5px+lctjtYg3aA
        jFrnaceBPaYdR4WJa0FfyuooafeaRryIf5sm7WPP+1wY3cNdLJ60Bkza4wsfZ7A+ywBUn24YgsRX
        oAoKA2pmUzBLOmFuM+EdcPwcNYv7pmri6SmSIYtkM10b/MLYJB2GsNn/FNidh82iFp0gEaL6rJLv
        UYVfNV2X3FQ7FQ1RFNXMvO3NQsxh/AxZ0E6tGUUZTb1HLWCPWs3CTRI0FqV4dtN+FzhoWp01VHKB
        wysTyX+buMBIXfeGFNnqhd9UqDWXwnsK/cFVxUuV3kTyNOkrIQq9q9AvvaK7X1UuqVn355f90Lnd
        C+j3gzpmySc8luC+tceu+OZtcPJLbQkuC++WO+JOBndChu58V0SA10KE3fHc7m82Xx2EbugtTlIu
        veCB/W3mR3QDnx1LfiNuhX/waokxXKYOnDndk+jRRLrj/gZZGTy0g5kf2Y3agu4o8Ga3fvxokUF4
        cCvkJD5PE0xMQy5DJ3jo+mPx2zyIHb2hP157YMQw7QXV+GlzAbXxSDPnL/xl6oaZoG5YIHX968TN
        JOsmzLoGUE+ybtoo9a8Tt5KsWyYh8TcJ4naT8LvYzSR1jW5JDxO0j1DGdbIF1TIxDi5oNuIg5/o2
        cYOM8x3ELYB4knPLIiRuJYnbhMTtJPFDQuLJfW4d0RHf3i07v7mxTfyITPqNTJzbyW9uH9IR15Ln
        3C7S5jZpGzjlkh+cjjQonRYR8Z0HqK30oLCz7UNsq2QjnmR8J9+HO75Kk2gbZqRtJhk3KTmHdnlG
        2uBeeZNxJ2KbJSN1aLdo+k4D+t2rgzEP+cJOj6z6k+d/K8i86Qk+mWGVxStQMDOT33LJRzcseuCJ
        R7ZEhxI0P4NJ7DYvR714ZcrEP3s9RZzEn8VVUpFx4t670+h3oC+xBgy6Fbj/iJV6PEMqy5u7mMjX
        +JqvQ4PZ2oHPr9kwkkUebV6sy9I2DvHqHs/GExFCzqIYspAuNxqS5aUt07xIP0+kNO+4vGFoyVgC
        AR1ZP/PH10EEyE5d4Y2xkfVJHGWCcXaBi8UnWPBgE+PxI/uZjz3hTq4xZbuJoey1HXd6A71zDAj6
        OycTKabTiBpWAvgJmrrSjj/KwPPYMAjBVOFNhEL0wBsbaSe6gFKlCX6ccc8NH1MpgxUOtkcy9wNS
        0yzpHjv6F3DYC164vwlIy8WAyl7ueOZ64++x428JCcZT3XB0Hf3NToNRBA296zaO0iZAz91yBsPW
        6Wmq/joxxosrSB/Mr5TzBVishMDGZO9Aegml4mcOVulEvAJQ0tlgSD6UvR34YXS4gVPZV9CUXOBz
        4euh8HS7nKWoVFqHrkfEA51pNKw1jQYnNQjfHbkBa3mjp49+iI0y3YFUvVGmmSbA5Tn0XNfAoee6
        VvmhnFkm8OWRwZmUKx0TPx321QXevOH3EPY9JxC+EbFDvB5Xb8/OwXa4n2DzG7Kro9N/9V3Tf6vW
        QvsQKNErgzwbmDwbsNuR3z79b5/1AxkGIy6lkNBcpZ1o+Y+Ee9lHqmE0THCg7QKw4iJYlSPVxETQ
        hMfGivHcOSg9rNPiBnj+863LepwOzls//AIep59g8xtTaDYsSJZjQKxjToa5D5WbSKFUli1Mli24
        fdo804INr/noBpyhk8TAJBowV/TDnIYAfqMGsmU2bEiiY8Cqz5ihneFH2m0jKa42JtV2usHux8Lz
        HkR4jTlot3GI++GVVbLzG/JkokOeTHzIU3mHaBqIABqwAFIcq5WM8B3PPO8Oy7JbgdbRvDqat8lF
        HXer424ljrs5WNzNweNuv8zCgP3CfT5x30NtoRMI+d9rFNTuLxwHsIeB+NzqszPJx1gG6gq24mG2
        LPeh/bdDFnnTMXmDA21XoTtlV38951IGD1Av500EbOEpmxGlaz9BKhqUPsnyXsEJhUHh9dvBYlQO
        HqPqfJD86V8+60Vbmz/9ySfQ+bMLC9sAwD1Lt5T04CC2gYfCH4MG8BK06gKCXJF1/Iqs9sQwMTGB
        40g/zkdvuT7r+qNrT0B2/RYKtgEAJ4muKbLSKEUkU459tUWE2ItE2uYzcfpAE6rmUGCmg/Cf/mAn
        YiqDqQsmdm/j5DGBMHPnvFxNiAx3oYp7YLNwtm/jzne5DSnMMpuwnq78EjzD55CNSDyGEFpbYp8b
        3i2XbghK1lNsvxV1Q4bXkqxDE99AUjDhsLqmhUyTONAFfwFWe9OVx9GTvTs89guXvvCw6NQ6ePXS
        51V+SVpqex8PCkpqNBMsqdHMnBkzUMaMygchgBuzRT+tM72a0iBZ1Y7TJCYPA89zwWmSm/AFuJJI
        VRUxtTRuLtom1DnpBKuhY+Odl4D5MWaihYnmSyhMtBAHnwU7+FLM8EyvsHRIxnTcupjJeRD0WPJb
        T4RQR6stFNLx0AVYMRkVQy68ZVSpCoscjYYOlQDEgLlWX2po9SWqtLLYMfkoLaBACa1PSjE3KkNq
        OeQknUOBkW3PnYqA/e3p40yKycyF4tpbOJjKQo4s4wVc42jttozRF4WawUbrsu1dddkKq1UjTQTd
        VmPAile4VeVSaEDyYMAC0fLuXZ/94N6+l8EM69a4hZJ/Gk6Zbax9A7wl92IZRsOwwCp2I08by7Aa
        JqawloDQrs3SR6JyCkupjdWD5KEHC0T76Y8pl+yCe+PA51h7i22c/HtblNnGolVZGXlTqBnshgnZ
        WDFgfl0ErIYFXQtjwKonq2XwshVhY7UheWjDAtG9EazPx+PoUYg1xk9i1OqqdDFMhVrBaJiQhRUD
        5tciQW9YkIUVA1ZcXVXlSuhA6sqB1dXP3AvZ34Xn+ViccBM+/4xa8lhcmlnMtdPdtBsWpq6WgPmp
        K6thQ4zFgMoa4uQ0RwEYolCGC+EJlJ96co4KxMD1+JQNQu55XEL1UUmM/GOEtB6njD6ibzW1wbLB
        RjMxYH4dcLD2N3atqtaUEJTQcN5RW3sx7LQu2I9vW73usNuBgopJDGV1F4NRIMGmHCtQ8NN34X5u
        K1CF5SUPmLUaA4Jny9C5ujzDWt4sIRXO7Pkg/KnAxvbEoOBgmyvn6i1YLrSEfBYlRa9ajsGT9PWp
        FZ1AqbJmzbka9DvtIet3+51e9xJS5juQ1KmV5wFJzz86SDVWaQ2rLqyrfGFd/2rYuRx2Wz1MV66A
        k0tPr1n6UtyzgeBTzL28AU5aJnUH2xp38svNv1IY16+ysKp9h9VifGcWyiSWg/2dXiCTBvYlF2CZ
        OmtgjTXgns6B77uCOXx6O5uCArONQ5zzgmVPAe2dIpgSfOOFS7jvzntgg2VxSQzi7rpYQi3wfa3m
        uvWbTyl/SuPj88gvzgZpyRGWsraAK9T6IT7xX4wNVBtDtTFUG0PoQX3RhUYsdw/oA9Pg2HvPiwyl
        Np+G0TE+G41cbPD9NtZOvaAktXjTfkLGIqC0lNlrV1DI/wrPMoYsi5NBysq9tuT+2BMpCvdWGGmW
        Hy46Jl81pVbgmdM66bC/sNZw6HSP3w47rN3p9uZuJadz2nE6l+0O1mobIKPWgdZxYK9Zx1FhLaUo
        e6Vv3IlHqMh/O4Vcq7sahPOmlFhbxjVg0q5NeGP69a70oNfdDUOQ+ApUQSJSzWwKZkmHkG3WtQKn
        x1GzuG+qJk6aIsejSDbTdW8ujE3Sbt6btUrA7jxsFrXo6kLcFWKVfI8q/Kq4ekq9U21gp9rN4kaH
        tL1ZiPkenyEL2qk1o5Q9rTPFCwo2SdALrYKpIHQXOGjumDVUcoHDs6HJf5u4cETdtJgUOciF31So
        NZfCewr9wVXFS5XeRDL36IudC72r0C+9ortfVS6pWffnl13Rud0L6PeDOmazWwnlvW/tsSu+eRuc
        /FJbgsvCu+WOuJPBnZChO98VEeC1EGF3PL+bNpuvDkI39BZMLFrhs+NZGArWl8H0LvqBQE4PXi0x
        hsso9JnTPYkeTaQ77m+QlcFDO5j5kd2oLeiOAm9268ePFoWyB7dCTuLzNMHENOQydIKHbsTDbxG4
        Hr2hP157YMQw7QXV+GlzAbXxSDPnL/xl6oaZoG5YIHX968TNJOsmzLoGUE+ybtoo9a8Tt5KsWyYh
        8TcJ4naT8LvYzSR1jW5JDxO0j1DGdbIF1TIxDi5oNuIg5/o2cYOM8x3ELYB4knPLIiRuJYnbhMTt
        JPFDQuLJfW4d0RHf3i07v7mxTfyITPqNTJzbyW9uH9IR15Ln3C7S5jZpGzjlkh+cjjQonRYR8Z0H
        qK30oLCz7UNsq2QjnmR8J9+HO75Kk2gbZqRtJhk3KTmHdnlG2uBeeZNxJ2KbJSN1aLdo+k4D+t2r
        gzEP+cJOj6z6k+d/K8i86Qk+mWG1pitQ7JY05Ldc8tENix544pEt0aGi1s9gErvNy1FBXJnC4c9e
        T5H79WdxlST3n7j37tQNfOhLrAGDH4L7j1jVwDOksry5i4l8ja/5OjTY2iAIOWvduLeBhHK0N+GJ
        V/V4Np4IaMDHM2QxE2ORiK+2DPmSfp5IWd5xecPQqqMEAuj7mk75I+tHaJATbA1amRCcXeAi8AkW
        rVEcCzbgXhidSNNrrEZxE0PZazvu9AZ65xgQnf8Fj0e/XBuPTlqaxR9l4HlsGCkTLCF4E6EYqW8C
        XcDnQKqk/scZ99zwMZXgr3DwqLCQf50uBBpt6rOFo7D5zT124C/gsFe+cH8TULu4GFDZyx3PXG/8
        PXb4LSGxF7z6sAiEsdNgFAFDr7qForT5y3OXlMGwdXqaqq9KjPHi6pkH82tk9Dfru+HoWmAW+A6k
        l1BpfOZg1U3EKzDEun2Rj9ZuB34YHXXgbO0VNCUX+HTverQ33S5nKaqT1qHrQd9fX9o+NF1hAYbm
        HUSXnqGMLL8Z1tckgYC1mqVMzNy/nWumpqJ5Dq8G58Fq+DzY8jalJxytmGJnZBE9HRM9Hc4hEnzG
        WtFr+kEAeSgSCJjoARPqDLPcooc4lK/ewr1bP8HmOi5VR8el6pWXaQ3xKjbLIdUGJtUG3I3t6ePv
        XAbs79wbP/3rnkP2wA6kAg7WPafQqJLtwXnrh19A2f4Em+f8QNMA5weaRuVHIRMOkSGtr0gKrInJ
        tQk7m90R9wM5j/OOnj7KkcD8zjuwiDsBVliyS35qm2bDgiQ7Bqy4ZBMurOIz28Jk20Jl+8z1mDMb
        e8ED5LNYg/5GZDm/USZmw4ZELgbErKQMYxqrd5iqFTkbEzkbFbmO57Iz6d5O30Oeyg3wKk5k+0aP
        UNsERxPFgBW/+B6+BiR6DpRfp4dKhg2PZ553h835WIHWIcI6RLjJRR3Mq4N5JQ7mOVgwz8GDeVfz
        jrPDX/kYU50b4NjJi+SLHxXXZ2Fh4cCmEPGZ1Y8s1OhbQofWCrbqPgPE4LFxg4e2AVtSkHRM3uAI
        niP8pz/YPCzn8RFEexMhfx8/ea8YYud8FrmjdIgAnbe1gmJqGTjbdxNkkTEDkzE4nta9f/ros6sR
        f/qTQ1bABjwmYcC3NbSiOoMQ3/CzWepD4Y9BM30JWvFzzUDONeN1CSJdDhbpcvBIVzy5YMi9URCG
        KWYdrDDytyXJu/UVf675eHWLv1bdUum8EbozDt4Q6SWuDY2KmkNhrL713KmYsiuP//708T224ts4
        2NIDg8r1N8U4xdHFh4fflTeFAjlcrNeKIj/5jPjLMtmvHir8EnzYkP+F2PcCTfvsE3sHcZODbu5L
        1qNnvxV1Q4aX0qxDE99CUjDhsLqkh0yTOFD70wVY7fen7CWLuAeC26ePU9Z9//Tx6U/xe8MR0D7Z
        iVaAt2RvG5LWGaiWu72PDAW1RpoN1hppds6MWShjVuXdTYRFUCmm86VXXRokXxosYH0hR4+sLcV0
        +uCOoCKoLZT8s8EyinFOSob2eMmoUBWWUmkNHSulWgLmp7Lsho6prCVgxVNXTcSJYcJOjBQzadKr
        LR3axTqstv4ubgTreN70NpDQJTuBgKksoHJTNwuxi4hVDLUNmJWeQqVlNHTIzooB82PMbhhQxDYG
        xAZOA4qh8vn2NJOIP3eLh4gPBnipue+O3IB1f+eTmSsxpbUDKf9yF1pVQ2y5kSrVFLNPcips1UDd
        EAPmx5jZMCBLKwasuKVFnItAPIEv8cUhmTCOUzV1vXB9PuEPHO7q+gkBW3ogIm7oBVkzGdVCmdWp
        Us0A1uKbu2rxFTJmN0zIAIwBlZWR5aOygDSDN2W4GPagVMjeKSwQXPrC89jPwa8jF3JnJTFqC6t0
        11alDQYwrRAD5leGrTUsyMkWA9bZnrlZWG1IZbVhleUE01Ew7wI+uhFYtmcSo4otADNXRdQO+LnI
        W6husIgYq/s85BLfcyBJcGBR+MmVE9djV38951Ji3VW2UDCLCPjCuvUSnOUv2+dk2Wj/F3tX/xeF
        jBkNCzLVYsCKZ+ITR/eUWkQnUMbpyTlsDQh5+/Qvn/396b+e/nQnkNtpG6fqF7k6LSHPRjcKGdNQ
        xrSX0IGH0tJK53lSVLgw7LQu2I9vW73usNuBwoJJDGU1FYNRIMHWICtQ7NNnqn1TVzrygCWdx4AV
        fMUTsRiTg00kikEVv6Y6iSrHLE36SZIVHaqpsibNuRr0O+0h63f7nV73Ero670BSp1qe5z89/+gg
        1dSoNay6cK7yhXP9q2Hnctht9bDSyRVwcunpNUtfins2EHyKjZLdACctg7qD7Y07+eU2ZCnM7FdZ
        WNW+g9oyLMAKZFLHmNQLZNLAvuQCLFNrW6yzLR4C9gQ75TK8BrdqAoHY3YlF5oDgzHwIcPFfdzF9
        6m/RhnIn3IfHVX1CIM68xtJhEVeatW715lOin9Lo+Dzyi7M9WnIEzU9ewhVq9RCf9C/G9qmNoNoI
        qo0g9Ji+guK+V3DcN0WQGhvQMZsyh7v+9EMgoT50CYQUbYOID391phX1mqWI0WGJRU9/3D6y4fXT
        H9LlMw9LLdrCSbNy+wXTNu0xYNnMJpiWgiSX5WH/nTmtkw77C2sNh073+O2ww9qdbm/uSHI6px2n
        c9nuYG2+ATJqXWYdB/aTdRwVdpIFfSmro+K3UylX4t+mqXrb81IQCj90sZjCGjBpHya8Kf56R3zw
        8HTDECS+Ai2s43rNLH2D182+H8BJdNQs7puqiY6mSEwrkk3yZs9q2IRzb1LvzkNgdx42i1p0dWHt
        CrFKvkcVflXa8Q+blXDATrWVFCCgnu1ZiHkdnyEL2qk1owRT2fZzFhRskux5Oc6cF0p6gYNmnllD
        JRc4PLGQ/LeJM7HV1XiRd/RXeFOh1lwK7yn0B1cVL1V6E8nVK2qmkqK7Cv3SK7r7VeWSmnV/ftmn
        ndu9gH4/qGM2u5VQ3vvWHrvim7fByS+1JbgsvFvuiDsZ3AkZuvNdEQFeCxF2x3MvSrP56iB0Q28R
        1vvrybxrSNsNH1mPy5vpwasl6HAZeD5zuifRo4l0x/0NejJ4aAczPzIYtQXBUeDNbv340aID7sGt
        kJP4IE38+jTkMnSCh64/Fr9F4Hr0av547YERw7QXVOOnzQXUxiPNnL/pl6kbZoK6YYHU9a8TN5Os
        mzDrGkA9ybppo9S/TtxKsm6ZhMTfJIjbTcLvYjeT1DW6JT1M0D5CGdfJFlTLxDi4oNmIg5zr28QN
        Ms53ELcA4knOLYuQuJUkbhMSt5PEDwmJJ/e5dURHfHu37PzmxjbxIzLpNzJxbie/uX1IR1xLnnO7
        SJvbpG3glEt+cDrSoHRaRMR3HqC20oPCzrYPsa2SjXiS8Z18H+74Kk2ibZiRtplk3KTkHNrlGWmD
        e+VNxp2IbZaM1KHdouk7Deh3rw7GPOQLOz2y6k+e/60g5aYn+GSGlZWuQMHpRfyWSz66YdEDT0R3
        mQU6VL/6GUxif3k5ioUrUyO8fS9FclS3kZRk8J+49+7UDXzo3deAQQ8C9x+x0oBnSGUpchcT+Rpf
        5XVo0Hk294Cwn4NgLGe32Ki0DQTidT2ejScCyi9+hixmujESddCWYQfSzxMpyLtIrBhaXJRAwPbE
        heDj4IENQhkdeKwfoUN7bweWMrE4u8CF4hMs9vrdG8GGgedFFKFAwya8sld23OkN9L4xIPayl3hT
        j8u10eSk1Vj8UUafL/qGIZgJvIlQTFvsQ6Av9qEy+f9xxr3ojE2lAlY4lexqc48d9Qs4MNjL5S07
        deUUOm/WoZW95vHM9cbfY8ffEhKMsXCP+yMxBvdLDKu0n8tz45PBsHV6mqpVSozx4kqVB/PrYvQ3
        67uRiSWwbjw7kF5CEfGZg5UvEa8AlEk2GJJPw24HfhgdaeA47BU0JRf4QO56GjfdLmcpyo/WoevZ
        3EC/Eg1rWKLhtvKYXfD32H5ZA67i5KK9p9N8zg919fbs/L//4z8hn9UKNs9h1boGDqvWtcoPUSQc
        7pNiy2WRZR2TZR0fo8hn7Acx/3Sg+k1iYO5h4Avrb3JqGP+NyrSuNwxszPQSsOJtkwHHxGERWdtJ
        UTUwiTZQif5xNi8P99mFkNJ9EB5kTe9Ayn9Ixb791FUt/+C89cMvoFx/gs1vEJ+BTgg0dk0IrJpc
        E0+2UirbJibbJtw0iD/9T4+d8dm9jE5h6LKUwMAWHxAe/bAIqf52TmvTbFgGOEjPMurpLArbAyTF
        1cKk2kKlujcbsRMxlcHUBb2dSYxaqisi1ZaJDoMydw2D+kyAHYjB11L9Nam2Mam2YakW0+h/s1Pu
        yvcyCG6wVLMkDuYzAzwrhvkSJBsW6+rMSaqaTBNerCjkuZIhzuOZ590JHwtwx6B1OLMOZ25yUQce
        68BjiQOPDhZ4dPDAY8u7d332NzGdzu4g/bUBX8DU3ZT9CEiPmD47k3yMZceuYOup98raYiV3vY4J
        BxzJ6z19/J3LgF3J8ezpT2jE6xZK/rG8dO0ZSAWEMopYXpEgnB6qVBwMTBwMPLDtB0//K2S9pz/u
        n/7ff2AVWDuQsAs40KfdMIpqE0bsE8tmCw+FPwYN4SVoxR3aWTjbd0NkkTsTkzs4RHUxL2AcCO/h
        EbreboDnf/ykkzVKkchUVlBtkcji08pfJNrQwKY5FNhMkHusN3v/PhhBLuAN8JJfWXLVgpmzMOrx
        75kMuHwm9mUZ1FfPBn4JvmAolnNOPJMPWltiLxtuYtANc8l6hu23om7I8PKZdWjiu0YKJhxWl/GQ
        aRIHCugtwGr/ufJAfKIjSehO2Tl/CKWANsgmfP4JRilaUOf+LVO1c1bnilRa/qPpYPmPpufMmIUy
        ZlXfeYvEMyw4nkEz6u5zXxzaxdoxPGxz9v7pD58dz6bhvC8W5KZKolSvhoHEdsyFWmZPgULtYDQ0
        KBMrBsyPMbuhY/p0CVh13zeitnRYbREPeEkUu0FqS4fVVus2iOym2ejGw67V6+D5W1m0KoHYysJD
        w9VUV7rW0KGwZwyYH2NGw4Byd2LA2sOai4U1gIjPocC4sBiPH5kjxh/mXw5qnrmBkH8/B1oFQ0tt
        33wSEt4U6gQT1QnmLp2gsPxVbxjQlTAGrJVVLnaVAcmDcZy2rP14JsdgKHULpYBwahmUQk5erL0D
        HQo0g6mBmsHMVWXZaMW+jVfsZ6nLqVzFkFL7qgf5nHunaRroHnPvA+hx3wDHbKuCppNW/SpYNne7
        GekfKA8vBsy1CYGGNiHQFNaE5qOoCKtVlSqqNqSo2nh0zBO3bHDN516oR2xg4AYCZlcB6X+6VszV
        be+kN6WO9tKpK6thQd7sGDC/7gp6w4YYiwHrnikZZ7hnSDSHVJZzmm5ex9VfTx4ehcTndawQSp1q
        XnkFWDqVZRkNC3ISxYD5NY8w0OYRBt48oryNVqviaj+BslNPzvGqmFAE7FjIW/FrgNXFbCDkHxmk
        Vgm0+Vy0frUSxgYtG9QLMSAJY5jTAfA5vAx7qAPZQx219RLDTuuC/fi21esOux1I5SUxlNVKDEYB
        2jR6BQrWsl/9DLni5mAKS0EeMNMyBsRe7edOC7Kzl3AKBwl9EP5UYLOEYlCwTuuq1z1B67RWsM8i
        pOh1yzHzkr6KtDLDL1VWlDlXg36nPWT9br/T615CansHkjpF8jyx6flHB6nmPK1h1WVvlS97618N
        O5fDbquHFT6ugJNLT69L+lLcs4HgU2zk6wY4aRHTHWxV3MkvN+NKYfy+ysKq9h0UtlmAFcgklnr8
        nV4gkwb2JRdgmdq7Yt1d4dtsdDF/+td8XsLteyme/oTu9DuQiCMn2AUO6ZFlZesmgjUTSVmzJm98
        MZ2mKFp7RsC+LuLg18HQJhCQt5ugEw+gFcGUoMPFUEgp/JFItVQ7kLDlAoK0uk37iSFaiO/BUn3P
        SXRKSGlxfh75xRmeLTm6huy/BVyhJi+xmfdiDN/aAq4t4NoCRg/9KygAcwVHYFIkj2PJkvdPH332
        k+t5fDq3jSHP6w6knVpBSab3ZgIrQOuQmFYGy68LWX7dojbB8w2p5Y2ihQ2xqu8dSGk2ARDP0g0l
        lyulluCZ0zrpsL+w1nDodI/fDjus3en25v5Ep3PacTqX7Q7W8xwgo9Zz2nFgd2nHUWExWdCXmkPR
        /3aKICT5b9NkWOx5PQjnNTxYn8w1YNJmWviEgPXxAGCQ2Q1DkPgKVEF5T81sCmZJR0ZunAxHgEPi
        qFncN1UTEk/XA74wNlPkHBXJJumQtE2bE9idh82iFl1dRkOFWCXfowq/Kq6eUu/UPf3w+01xgQpu
        5tnoWKXNErKgnVozSjnzYjPPGdijVrNwk2TPGEnmqgXSCxw0AM4aKrnA4VU15L9N3OChFLXHhd9U
        qDWXwnsK/cFVxUuV3kSSNOnLGAq9q9AvvaK7X1UuqVn355dd0bndC+j3gzpms1sJ5b1v7bErvnkb
        nPxSW4LLwrvljriTwZ2QoTvfFRHgtRBhdzz38TWbrw5CN/QWx4kUgrUmwg+nB6+WQMNl8PnM6Z5E
        jybSHfc3KMngoR3M/MhU1BakRoE3u/XjR4v0qINbISfxEZr43WnIZegED11/LH6LKOjRS/njtQdG
        DNNeUI2fNhdQG4/ezF/xy8SbSdog6aN/vnt1MOYhX7xA9Lonz/9WEIU4dTod1jrrXM7LBRZhJigy
        shOtTuGvp5jXU8wrOac7w3SV4jPVHTGZuIKdzHxP8HuI+y2U/Jtl7NveQlXTAZJRqjm3fKWprYZa
        ShS/3dsef2THkvvj+8AbYybeJkb+XY0LmURdbCOXHJuJFL8nzyQfP7I+v7ubHwtjqFZoGwfbl4Cc
        GmYRShjtrfcSdCXch6L4vdnx3KkI2FD8KlzJEdpJjAJa09T6slRnOHXZ32ImytUN/4AlgW+A568l
        yb1Ti+HF8JTjoluy0UwGRzSm9roURamO8J/+YMeBO70XMsTuU5sYpZ6b8TKOYKxpZwk209Mft4/s
        Jz6vYPFHwQzcUDuw8m8YXm8qok1FXY99Kcbs7/y9DB6mNy7kmt1EyH8r7d9scPOkAA6TFDadsu6A
        Oc8ILX5n/sy9kP3s+lOPjyHffQKBtASrzDuzYFdkybc8NlBEYcux9cjeZtOE1IHBLfQ6QFj5ACHU
        PPicuL0CtLa0v7n3xKcs1XhZj6T9dpIDWaYLsMqFHGl7ycdDuM+4lHwa8t+f/ivF6O4NrFL7cire
        8Z+WWuY+ANV3yNN+yB+E/6vLrvxgLDBvfAKhepH6Ek7OyYVa2UVGUaxAg76idpzqRnnsytE19zz4
        RvkJoeozjGuBqQUmlcBc8NENa8/TXTyBDSJZh6/HUtYmGYm4GIhJZmQzyXRIZPTUo6dPPdcPgw8f
        0sye/oRTvTyJ+qT5pk4aarH5KXpB5vCxj6VxbIBj5wwyisgoZHuXWliIJ3t9o+IygFz9c6gUmct/
        F57nY9Wrm/CYwADhJ0N7AQJT7umYZTfNoAFvxQvM4iZ/wcfj+YuiN/8VfO1crs2xUlchGNBXNODP
        +MssDNiQ3/Bb14du/gmE/E2yb8dTVkdjiKIx1EJzwj3BuvdCQqkT69C1Y1mhQfYtnS8qPWXUQwHO
        uZwfGheBdKfXLpZ9s42Tv+h8O5f/FE1fatHJU3S6E5+P3CDdRLkdSAUkb9dJMy/STFPkN6MWnGPh
        u3MZSJlwthMtfy/at3PHoeWtFh4S4ekLOXqMLvmjGx5xhmWabuPkn3X27Rhs35TYqDTYTqCs/JNz
        9FO+nfdBmM4H3Ev+9CefQOmaO5Aw4TkChOeovtp/45GbColP3Eak+zufzFwpRYrWI2s4tcFWhz0L
        EJ7lf/8/MQ3lXNPRBQA=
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook/values:batchGet?valueRenderOption=FORMULA&ranges=%27Port+Alder+Otters%27&ranges=%27Kessler+Falls+Millers%27&ranges=%27Dunmarrow+Foundrymen%27&ranges=%27St.+Odile+Voyageurs%27&ranges=%27R%C3%ADo+Seco+Coyotes%27&ranges=%27Harlow+Junction+Brakemen%27&ranges=%27Cinder+Butte+Prospectors%27&ranges=%27O%27%27Dell+City+Larks%27&ranges=%27Free+Agents%27&prettyPrint=false
  response:
    body:
      string: "{\"spreadsheetId\":\"a-sheet-made-from-the-clean-workbook\",\"valueRanges\":[{\"range\":\"'Port
        Alder Otters'!A1:Z1000\",\"majorDimension\":\"ROWS\",\"values\":[[\"League:\",\"Tamarack
        Valley League\",\"\",\"Year:\",2028,\"\",\"Team Name:\",\"Port Alder Otters\",\"\",\"\",\"\",\"Division:\",\"Lakes\"],[\"Mgr.
        Name:\",\"Clem Birchall\",\"\",\"Budget\",180,\"\",\"Ballpark Name\",\"Alder
        Wharf Grounds\"],[\"GM Name:\",\"Virgil Prewitt\"],[\"Risk:\",\"Aggressive\",\"\",\"Payroll
        Total\",131.5,\"\",\"Ballpark Quality\",\"neutral\"],[\"Dev:\",\"Win Now\"],[\"Build:\",\"Offense
        Focused\"],[],[\"PITCHING STAFF\"],[\"Pos\",\"Starting Pitchers\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"Finder\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"SP1\",\"Ignacio
        Covarrubias\",27,\"A+\",6,\"\",\"11-21\",4,10,\"A+\"],[\"SP2\",\"Russ Barlowe\",35,\"A+\",6,\"\",\"22-32\",3,13,\"A+\"],[\"SP3\",\"Gus
        Blackmoor\",29,\"B+\",6,\"SHAKY\u2022\",\"33-43\",2,6.5,\"B+\"],[\"SP4\",\"Ulises
        De la Roca\",30,\"B+\",7,\"SHAKY\u2022\",\"44-53\",4,8,\"B+\"],[\"SP5\",\"Floyd
        Cathcart\",29,\"B+\",6,\"TOUGH\",\"54-63\",3,10,\"B+\"],[\"SP6\",\"Nicanor
        Rentero\",26,\"D\",6,\"\",\"64-66\",2,2.5,\"C\"],[\"Pos\",\"Bullpen\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"RP1\",\"Grady
        Goodspeed\",25,\"A\",\"\",\"TOUGH\",\"BP Grade\",7,5.5,\"A+\"],[\"RP2\",\"Cecil
        Scoggins\",25,\"B\",\"\",\"\",\"B+\",2,2.5,\"B+\"],[\"RP3\",\"Joaqu\xEDn Liz\xE1rraga\",23,\"B+\",\"\",\"\",\"HR
        Tend\",2,3.5,\"A\"],[\"RP4\",\"Yuto Morishige\",30,\"B\",\"\",\"SHAKY\",\"neutral\",3,1.5,\"B\"],[\"CL\",\"Wendell
        Oakhurst\",28,\"B+\",1,\"\",\"\",3,4.5,\"B+\"],[],[\"POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"Hit
        Finder\",\"HR Finder\",\"Yrs\",\"Salary\",\"ARC\",\"INJ\",\"Dur\"],[\"C\",\"Lamar
        Pappalardo\",29,\"C\",\"A+\",\"C\",\"B\",\"11-13\",\"11-21\",2,9,\"HK\"],[\"1B\",\"Hal
        Kowalczak\",26,\"B+\",\"B\",\"B\",\"C\",\"14-21\",\"22-25\",3,6,\"HE\"],[\"2B\",\"Abe
        Corliss\",30,\"B+\",\"B+\",\"B+\",\"D\",\"22-26\",\"26-34\",2,9,\"5T\"],[\"SS\",\"Lester
        Redfern\",33,\"C\",\"C\",\"B\",\"F\",\"31-33\",\"35-41\",2,5,\"JM\"],[\"3B\",\"Curtis
        Hawtrey\",26,\"C\",\"C\",\"B\",\"A\",\"34-36\",\"42-44\",2,4,\"JM\"],[\"LF\",\"Wade
        Hruska\",32,\"A\",\"B+\",\"A\",\"D\",\"41-45\",\"45-53\",2,12,\"5E\"],[\"CF\",\"Haruto
        Minagawa\",29,\"B\",\"C\",\"B+\",\"C\",\"46-53\",\"54-55\",3,6,\"DS\"],[\"RF\",\"Dewey
        Hallorand\",26,\"A\",\"B+\",\"B\",\"A\",\"54-62\",\"56-64\",6,8.5,\"5T\"],[\"DH\",\"Ned
        Brindle\",26,\"B\",\"C\",\"B\",\"F\",\"63-66\",\"65-66\",2,4.5,\"JM\"],[],[\"TEAM
        QUALITIES\"],[\"Scoring\",\"HIGH\"],[\"Power\",\"STRONG\"],[\"Defense\",\"neutral\"],[],[],[\"Year:\",2028,\"\",\"\",\"\",\"\",\"Team
        Name:\",\"Port Alder Otters\"],[],[\"PROSPECT PIPELINE\"],[\"PITCHING PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"SP\",\"Tobias Pellham\",23,70,65],[\"SP\",\"Cole
        Lachance\",23,60,65],[],[],[],[\"POSITION PLAYER PROSPECTS\"],[\"Pos\",\"Arch\",\"Name\",\"\",\"\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"OF\",\"HK\",\"Benicio Bustamar\",\"\",\"\",21,\"\",45],[\"CI\",\"HK\",\"Eli
        Yancey\",\"\",\"\",26,\"\",45],[],[],[],[\"GRADE & ATTRIBUTE CEILING REFERENCE\"],[\"PITCHER\",\"\",\"\",\"5E\",\"\",\"\",\"HE\",\"\",\"\",\"DS\"],[\"Potential\",\"Ceiling\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"B\"],[80,\"A+\",\"\",\"Power\",\"A\",\"\",\"Power\",\"B\",\"\",\"Power\",\"C\"],[70,\"A\",\"\",\"Defense\",\"A\",\"\",\"Defense\",\"B\",\"\",\"Defense\",\"A+\"],[60,\"B+\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\"],[50,\"B\"],[40,\"C\",\"\",\"5T\",\"\",\"\",\"HK\",\"\",\"\",\"JM\"],[30,\"D\",\"\",\"Hitting\",\"A\",\"\",\"Hitting\",\"B+\",\"\",\"Hitting\",\"B\"],[20,\"F\",\"\",\"Power\",\"B+\",\"\",\"Power\",\"A+\",\"\",\"Power\",\"B\"],[\"\",\"\",\"\",\"Defense\",\"B+\",\"\",\"Defense\",\"C\",\"\",\"Defense\",\"B\"],[\"\",\"\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"B\",\"\",\"Clutch\",\"A\"]]},{\"range\":\"'Kessler
        Falls Millers'!A1:Z1000\",\"majorDimension\":\"ROWS\",\"values\":[[\"League:\",\"Tamarack
        Valley League\",\"\",\"Year:\",2028,\"\",\"Team Name:\",\"Kessler Falls Millers\",\"\",\"\",\"\",\"Division:\",\"Lakes\"],[\"Mgr.
        Name:\",\"Eli Garrity\",\"\",\"Budget\",150,\"\",\"Ballpark Name\",\"Gristmill
        Park\"],[\"GM Name:\",\"Kenji Hoshikawa\"],[\"Risk:\",\"Conservative\",\"\",\"Payroll
        Total\",99.5,\"\",\"Ballpark Quality\",\"Pitcher's Park\u2022\"],[\"Dev:\",\"Mixed\"],[\"Build:\",\"Balanced\"],[],[\"PITCHING
        STAFF\"],[\"Pos\",\"Starting Pitchers\",\"Age\",\"GR\",\"ST\",\"HR Control\",\"Finder\",\"Yrs\",\"Salary\",\"GR
        Ceiling\",\"INJ\",\"Dur\"],[\"SP1\",\"Hollis Cardwick\",30,\"B+\",6,\"SHAKY\u2022\",\"11-21\",5,6.5,\"B+\"],[\"SP2\",\"Curtis
        Gantry\",32,\"B\",5,\"\",\"22-32\",3,5,\"B\"],[\"SP3\",\"R\xE9my P\xE9loquin\",24,\"B\",6,\"\",\"33-43\",2,5,\"B+\"],[\"SP4\",\"Vern
        Fenske\",26,\"C\",6,\"TOUGH\",\"44-53\",1,5.5,\"B\"],[\"SP5\",\"Dutch Gadsby\",33,\"C\",5,\"SHAKY\",\"54-63\",2,1,\"C\"],[\"SP6\",\"Grady
        Applegarth\",23,\"D\",7,\"SHAKY\",\"64-66\",1,1.5,\"C\"],[\"Pos\",\"Bullpen\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"RP1\",\"R\xE9my
        Gauvreau\",26,\"D\",\"\",\"\",\"BP Grade\",1,1,\"C\"],[\"RP2\",\"C\xE9sar
        Tejeira\",29,\"B+\",\"\",\"\",\"B+\",2,4,\"B+\"],[\"RP3\",\"Buck Orcutt\",26,\"A\",\"\",\"\",\"HR
        Tend\",7,4,\"A+\"],[\"RP4\",\"Rub\xE9n Bermejo\",24,\"B+\",\"\",\"TOUGH\u2022\",\"neutral\",3,4,\"A\"],[\"CL\",\"C\xE9sar
        Esquivel\",27,\"B\",1,\"\",\"\",2,3,\"B\"],[],[\"POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"Hit
        Finder\",\"HR Finder\",\"Yrs\",\"Salary\",\"ARC\",\"INJ\",\"Dur\"],[\"C\",\"Gaspar
        Urdaneta\",25,\"B\",\"A\",\"C\",\"B\",\"11-13\",\"11-21\",5,6.5,\"HK\"],[\"1B\",\"Marcus
        Szabados\",26,\"B+\",\"C\",\"B\",\"B+\",\"14-21\",\"22-25\",3,5.5,\"HE\"],[\"2B\",\"Jonah
        Fennimore\",30,\"B\",\"D\",\"A\",\"B\",\"22-24\",\"26-31\",7,6.5,\"DS\"],[\"SS\",\"Haruto
        Shirane\",28,\"B\",\"C\",\"A\",\"B\",\"25-32\",\"32-34\",2,6,\"DS\"],[\"3B\",\"Floyd
        Winslade\",28,\"A\",\"B+\",\"B\",\"B\",\"33-41\",\"35-44\",2,8.5,\"5T\"],[\"LF\",\"Vern
        Hatchett\",30,\"B+\",\"B+\",\"B+\",\"D\",\"42-45\",\"45-54\",5,9,\"5E\"],[\"CF\",\"Ignacio
        Carbonell\",26,\"C\",\"C\",\"B+\",\"B\",\"46-52\",\"55-61\",3,4.5,\"DS\"],[\"RF\",\"Clay
        Lovejoy\",28,\"A+\",\"C\",\"B\",\"B\",\"53-62\",\"62-64\",5,8.5,\"HE\"],[\"DH\",\"Ignacio
        Ib\xE1\xF1ez-Rey\",24,\"B\",\"D\",\"B\",\"D\",\"63-66\",\"65-66\",5,4,\"JM\"],[],[\"TEAM
        QUALITIES\"],[\"Scoring\",\"HIGH\u2022\"],[\"Power\",\"neutral\"],[\"Defense\",\"SOLID\u2022\"],[],[],[\"Year:\",2028,\"\",\"\",\"\",\"\",\"Team
        Name:\",\"Kessler Falls Millers\"],[],[\"PROSPECT PIPELINE\"],[\"PITCHING
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"CL\",\"Luc Vaillancourt\",24,75,70],[\"CL\",\"Ike
        Lindqvist\",23,30,25],[],[],[],[\"POSITION PLAYER PROSPECTS\"],[\"Pos\",\"Arch\",\"Name\",\"\",\"\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"MI\",\"DS\",\"Cecil Zabrowski\",\"\",\"\",26,\"\",50],[\"C/1B\",\"DS\",\"Benicio
        Land\xE1zuri\",\"\",\"\",24,\"\",55],[],[],[],[\"GRADE & ATTRIBUTE CEILING
        REFERENCE\"],[\"PITCHER\",\"\",\"\",\"5E\",\"\",\"\",\"HE\",\"\",\"\",\"DS\"],[\"Potential\",\"Ceiling\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"B\"],[80,\"A+\",\"\",\"Power\",\"A\",\"\",\"Power\",\"B\",\"\",\"Power\",\"C\"],[70,\"A\",\"\",\"Defense\",\"A\",\"\",\"Defense\",\"B\",\"\",\"Defense\",\"A+\"],[60,\"B+\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\"],[50,\"B\"],[40,\"C\",\"\",\"5T\",\"\",\"\",\"HK\",\"\",\"\",\"JM\"],[30,\"D\",\"\",\"Hitting\",\"A\",\"\",\"Hitting\",\"B+\",\"\",\"Hitting\",\"B\"],[20,\"F\",\"\",\"Power\",\"B+\",\"\",\"Power\",\"A+\",\"\",\"Power\",\"B\"],[\"\",\"\",\"\",\"Defense\",\"B+\",\"\",\"Defense\",\"C\",\"\",\"Defense\",\"B\"],[\"\",\"\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"B\",\"\",\"Clutch\",\"A\"]]},{\"range\":\"'Dunmarrow
        Foundrymen'!A1:Z1000\",\"majorDimension\":\"ROWS\",\"values\":[[\"League:\",\"Tamarack
        Valley League\",\"\",\"Year:\",2028,\"\",\"Team Name:\",\"Dunmarrow Foundrymen\",\"\",\"\",\"\",\"Division:\",\"Lakes\"],[\"Mgr.
        Name:\",\"Dewey Ledyard\",\"\",\"Budget\",120,\"\",\"Ballpark Name\",\"The
        Slag Yard\"],[\"GM Name:\",\"H\xE9ctor Escal\xF3n\"],[\"Risk:\",\"Conservative\",\"\",\"Payroll
        Total\",118.5,\"\",\"Ballpark Quality\",\"Pitcher's Park\"],[\"Dev:\",\"Farm
        First\"],[\"Build:\",\"Pitching Focused\"],[],[\"PITCHING STAFF\"],[\"Pos\",\"Starting
        Pitchers\",\"Age\",\"GR\",\"ST\",\"HR Control\",\"Finder\",\"Yrs\",\"Salary\",\"GR
        Ceiling\",\"INJ\",\"Dur\"],[\"SP1\",\"Ignacio Mondrag\xF3n\",29,\"A+\",7,\"\",\"11-21\",3,13,\"A+\"],[\"SP2\",\"Jonah
        Brandvold\",35,\"A\",6,\"\",\"22-32\",4,10.5,\"A\"],[\"SP3\",\"Lester Nethercott\",34,\"B+\",6,\"\",\"33-43\",4,8.5,\"B+\"],[\"SP4\",\"Ulises
        Ordu\xF1a\",34,\"B\",6,\"\",\"44-53\",4,6.5,\"B\"],[\"SP5\",\"Nolan Stroud\",32,\"B\",7,\"\",\"54-63\",3,7,\"B\"],[\"SP6\",\"Roscoe
        Ivers\",25,\"C\",5,\"SHAKY\u2022\",\"64-66\",1,1.5,\"B\"],[\"Pos\",\"Bullpen\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"RP1\",\"Hal
        Calloway\",27,\"B\",\"\",\"TOUGH\u2022\",\"BP Grade\",5,3,\"B\"],[\"RP2\",\"Ned
        Upshur\",35,\"D\",\"\",\"SHAKY\u2022\",\"B\",1,1,\"D\"],[\"RP3\",\"Dewey Kilbride\",31,\"B+\",\"\",\"TOUGH\u2022\",\"HR
        Tend\",4,4.5,\"B+\"],[\"RP4\",\"Ga\xEBl Lafreni\xE8re\",30,\"B+\",\"\",\"TOUGH\u2022\",\"TOUGH\u2022\",3,4.5,\"B+\"],[\"CL\",\"Ren
        Takamine\",30,\"B\",1,\"\",\"\",3,4,\"B\"],[],[\"POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"Hit
        Finder\",\"HR Finder\",\"Yrs\",\"Salary\",\"ARC\",\"INJ\",\"Dur\"],[\"C\",\"Virgil
        Eastlake\",31,\"B\",\"D\",\"A+\",\"D\",\"11-14\",\"11-13\",6,8,\"DS\"],[\"1B\",\"J.T.
        Underhill\",33,\"B\",\"C\",\"A+\",\"B\",\"15-22\",\"14-22\",2,9,\"DS\"],[\"2B\",\"Lonnie
        Radnor\",27,\"D\",\"C\",\"B+\",\"C\",\"23-24\",\"23-31\",5,4,\"DS\"],[\"SS\",\"Ren\xE9
        C\xF4t\xE9-Roy\",29,\"D\",\"B\",\"A\",\"B+\",\"25-26\",\"32-41\",6,6.5,\"DS\"],[\"3B\",\"Aurelio
        Mont\xFAfar\",29,\"C\",\"D\",\"A\",\"A\",\"31-33\",\"42-44\",7,6,\"DS\"],[\"LF\",\"Lonnie
        Bixby\",24,\"A\",\"D\",\"B\",\"B+\",\"34-44\",\"45-51\",5,6.5,\"HE\"],[\"CF\",\"Cecil
        Okafor\",23,\"C\",\"C\",\"C\",\"B\",\"45-51\",\"52-55\",2,3.5,\"JM\"],[\"RF\",\"Judd
        Ashgrove\",25,\"B+\",\"D\",\"B\",\"D\",\"52-61\",\"56-62\",3,5,\"HE\"],[\"DH\",\"Ferm\xEDn
        Y\xE1\xF1ez\",26,\"B+\",\"C\",\"B+\",\"B\",\"62-66\",\"63-66\",2,6,\"HE\"],[],[\"TEAM
        QUALITIES\"],[\"Scoring\",\"neutral\"],[\"Power\",\"WEAK\"],[\"Defense\",\"SOLID\"],[],[],[\"Year:\",2028,\"\",\"\",\"\",\"\",\"Team
        Name:\",\"Dunmarrow Foundrymen\"],[],[\"PROSPECT PIPELINE\"],[\"PITCHING PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"RP\",\"Rub\xE9n Arriaga\",26,\"\",35],[\"SP\",\"Clem
        Vickery\",21,\"\",60],[\"SP\",\"Gil Hobart\",22,\"\",55],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Arch\",\"Name\",\"\",\"\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"C/1B\",\"JM\",\"Darnell Chalfont\",\"\",\"\",26,60,70],[\"CI\",\"5T\",\"L\xE1zaro
        Barrag\xE1n\",\"\",\"\",24,\"\",50],[],[],[],[\"GRADE & ATTRIBUTE CEILING
        REFERENCE\"],[\"PITCHER\",\"\",\"\",\"5E\",\"\",\"\",\"HE\",\"\",\"\",\"DS\"],[\"Potential\",\"Ceiling\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"B\"],[80,\"A+\",\"\",\"Power\",\"A\",\"\",\"Power\",\"B\",\"\",\"Power\",\"C\"],[70,\"A\",\"\",\"Defense\",\"A\",\"\",\"Defense\",\"B\",\"\",\"Defense\",\"A+\"],[60,\"B+\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\"],[50,\"B\"],[40,\"C\",\"\",\"5T\",\"\",\"\",\"HK\",\"\",\"\",\"JM\"],[30,\"D\",\"\",\"Hitting\",\"A\",\"\",\"Hitting\",\"B+\",\"\",\"Hitting\",\"B\"],[20,\"F\",\"\",\"Power\",\"B+\",\"\",\"Power\",\"A+\",\"\",\"Power\",\"B\"],[\"\",\"\",\"\",\"Defense\",\"B+\",\"\",\"Defense\",\"C\",\"\",\"Defense\",\"B\"],[\"\",\"\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"B\",\"\",\"Clutch\",\"A\"]]},{\"range\":\"'St.
        Odile Voyageurs'!A1:Z1000\",\"majorDimension\":\"ROWS\",\"values\":[[\"League:\",\"Tamarack
        Valley League\",\"\",\"Year:\",2028,\"\",\"Team Name:\",\"St. Odile Voyageurs\",\"\",\"\",\"\",\"Division:\",\"Lakes\"],[\"Mgr.
        Name:\",\"Nicanor Mu\xF1iz\",\"\",\"Budget\",150,\"\",\"Ballpark Name\",\"Parc
        Bellerive\"],[\"GM Name:\",\"Nicanor Salda\xF1a\"],[\"Risk:\",\"Neutral\",\"\",\"Payroll
        Total\",111.5,\"\",\"Ballpark Quality\",\"Hitter's Park\u2022\"],[\"Dev:\",\"Win
        Now\"],[\"Build:\",\"Balanced\"],[],[\"PITCHING STAFF\"],[\"Pos\",\"Starting
        Pitchers\",\"Age\",\"GR\",\"ST\",\"HR Control\",\"Finder\",\"Yrs\",\"Salary\",\"GR
        Ceiling\",\"INJ\",\"Dur\"],[\"SP1\",\"Gus Merriwell\",31,\"B+\",6,\"SHAKY\u2022\",\"11-21\",4,6.5,\"B+\"],[\"SP2\",\"Benicio
        Huidobro\",23,\"B\",6,\"TOUGH\u2022\",\"22-32\",5,6,\"B+\"],[\"SP3\",\"Boyd
        Voorhies\",27,\"B\",6,\"SHAKY\u2022\",\"33-43\",5,4,\"B\"],[\"SP4\",\"Terrence
        Cobbett\",28,\"B\",7,\"SHAKY\u2022\",\"44-53\",2,5,\"B\"],[\"SP5\",\"Joaqu\xEDn
        Font\xE1nez\",34,\"C\",6,\"SHAKY\u2022\",\"54-63\",2,3.5,\"C\"],[\"SP6\",\"Amos
        Selwyn\",21,\"C\",6,\"\",\"64-66\",1,3.5,\"B\"],[\"Pos\",\"Bullpen\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"RP1\",\"Darnell
        Dimmock\",26,\"B+\",\"\",\"\",\"BP Grade\",3,3.5,\"A\"],[\"RP2\",\"Denny Dombeck\",35,\"B+\",\"\",\"\",\"B+\",4,4.5,\"B+\"],[\"RP3\",\"Dale
        Maddern\",26,\"A+\",\"\",\"\",\"HR Tend\",5,5.5,\"A+\"],[\"RP4\",\"Octavio
        Ech\xE1vez\",27,\"B\",\"\",\"SHAKY\",\"neutral\",4,1,\"B\"],[\"CL\",\"Dewey
        Tillery\",28,\"B+\",2,\"TOUGH\",\"\",4,7.5,\"B+\"],[],[\"POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"Hit
        Finder\",\"HR Finder\",\"Yrs\",\"Salary\",\"ARC\",\"INJ\",\"Dur\"],[\"C\",\"Tom\xE1s
        Recalde\",33,\"B\",\"D\",\"C\",\"A\",\"11-13\",\"11-12\",2,4.5,\"HE\"],[\"1B\",\"Beno\xEEt
        Th\xE9riault\",32,\"B\",\"A+\",\"D\",\"C\",\"14-16\",\"13-24\",7,9,\"HK\"],[\"2B\",\"Ned
        Whitlow\",32,\"B\",\"C\",\"C\",\"D\",\"21-24\",\"25-31\",4,5,\"JM\"],[\"SS\",\"Curtis
        Dorrance\",24,\"B\",\"C\",\"D\",\"C\",\"25-32\",\"32-34\",5,3.5,\"JM\"],[\"3B\",\"Eliseo
        Ca\xF1izal\",27,\"B+\",\"A+\",\"D\",\"C\",\"33-36\",\"35-45\",2,8.5,\"HK\"],[\"LF\",\"Efra\xEDn
        Garrastaz\xFA\",29,\"A+\",\"C\",\"B+\",\"D\",\"41-46\",\"46-52\",2,11,\"HE\"],[\"CF\",\"Teddy
        Mossberg\",30,\"C\",\"C\",\"B\",\"D\",\"51-53\",\"53-55\",5,5,\"JM\"],[\"RF\",\"Hollis
        Novotny\",28,\"A+\",\"C\",\"B\",\"A\",\"54-63\",\"56-62\",6,8.5,\"HE\"],[\"DH\",\"Beau
        Frawley\",35,\"C\",\"B\",\"B\",\"C\",\"64-66\",\"63-66\",2,6,\"JM\"],[],[\"TEAM
        QUALITIES\"],[\"Scoring\",\"HIGH\"],[\"Power\",\"STRONG\u2022\"],[\"Defense\",\"POROUS\u2022\"],[],[],[\"Year:\",2028,\"\",\"\",\"\",\"\",\"Team
        Name:\",\"St. Odile Voyageurs\"],[],[\"PROSPECT PIPELINE\"],[\"PITCHING PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"SP\",\"Terrence Ablewhite\",25,\"\",40],[\"CL\",\"Calvin
        Inchley\",22,50,50],[],[],[],[\"POSITION PLAYER PROSPECTS\"],[\"Pos\",\"Arch\",\"Name\",\"\",\"\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"C/1B\",\"DS\",\"Beau Gaffigan\",\"\",\"\",24,\"\",30],[\"C/1B\",\"JM\",\"Yuto
        Kurobane\",\"\",\"\",23,\"\",45],[],[],[],[\"GRADE & ATTRIBUTE CEILING REFERENCE\"],[\"PITCHER\",\"\",\"\",\"5E\",\"\",\"\",\"HE\",\"\",\"\",\"DS\"],[\"Potential\",\"Ceiling\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"B\"],[80,\"A+\",\"\",\"Power\",\"A\",\"\",\"Power\",\"B\",\"\",\"Power\",\"C\"],[70,\"A\",\"\",\"Defense\",\"A\",\"\",\"Defense\",\"B\",\"\",\"Defense\",\"A+\"],[60,\"B+\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\"],[50,\"B\"],[40,\"C\",\"\",\"5T\",\"\",\"\",\"HK\",\"\",\"\",\"JM\"],[30,\"D\",\"\",\"Hitting\",\"A\",\"\",\"Hitting\",\"B+\",\"\",\"Hitting\",\"B\"],[20,\"F\",\"\",\"Power\",\"B+\",\"\",\"Power\",\"A+\",\"\",\"Power\",\"B\"],[\"\",\"\",\"\",\"Defense\",\"B+\",\"\",\"Defense\",\"C\",\"\",\"Defense\",\"B\"],[\"\",\"\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"B\",\"\",\"Clutch\",\"A\"]]},{\"range\":\"'R\xEDo
        Seco Coyotes'!A1:Z1000\",\"majorDimension\":\"ROWS\",\"values\":[[\"League:\",\"Tamarack
        Valley League\",\"\",\"Year:\",2028,\"\",\"Team Name:\",\"R\xEDo Seco Coyotes\",\"\",\"\",\"\",\"Division:\",\"Canyon\"],[\"Mgr.
        Name:\",\"Juli\xE1n Gal\xEDndez\",\"\",\"Budget\",120,\"\",\"Ballpark Name\",\"Estadio
        del Arroyo\"],[\"GM Name:\",\"Emmett Loomis\"],[\"Risk:\",\"Aggressive\",\"\",\"Payroll
        Total\",96.5,\"\",\"Ballpark Quality\",\"Hitter's Park\"],[\"Dev:\",\"Farm
        First\"],[\"Build:\",\"Offense Focused\"],[],[\"PITCHING STAFF\"],[\"Pos\",\"Starting
        Pitchers\",\"Age\",\"GR\",\"ST\",\"HR Control\",\"Finder\",\"Yrs\",\"Salary\",\"GR
        Ceiling\",\"INJ\",\"Dur\"],[\"SP1\",\"J.T. Eckworth\",27,\"B+\",5,\"SHAKY\",\"11-21\",2,3.5,\"B+\"],[\"SP2\",\"Haruto
        Fujisaka\",35,\"B+\",6,\"\",\"22-32\",3,8.5,\"B+\"],[\"SP3\",\"Gus Norcross\",23,\"B\",5,\"SHAKY\u2022\",\"33-43\",2,3,\"B+\"],[\"SP4\",\"H\xE9ctor
        Balc\xE1zar\",29,\"B\",7,\"\",\"44-53\",3,7,\"B\"],[\"SP5\",\"Luc Boisvert\",33,\"C\",6,\"\",\"54-63\",1,4.5,\"C\"],[\"SP6\",\"Roscoe
        Holloway-Pike\",26,\"F\",7,\"\",\"64-66\",2,3,\"D\"],[\"Pos\",\"Bullpen\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"RP1\",\"Jonah
        Woodrum\",27,\"C\",\"\",\"TOUGH\u2022\",\"BP Grade\",2,2,\"C\"],[\"RP2\",\"Calvin
        Wexley\",26,\"B\",\"\",\"\",\"B\",5,2.5,\"B+\"],[\"RP3\",\"Boyd Larrabee\",30,\"B+\",\"\",\"\",\"HR
        Tend\",3,4,\"B+\"],[\"RP4\",\"Roscoe Culpepper\",31,\"B+\",\"\",\"SHAKY\",\"neutral\",3,2.5,\"B+\"],[\"CL\",\"Ulises
        Villase\xF1or\",22,\"A+\",1,\"\",\"\",2,7,\"A+\"],[],[\"POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"Hit
        Finder\",\"HR Finder\",\"Yrs\",\"Salary\",\"ARC\",\"INJ\",\"Dur\"],[\"C\",\"Wade
        Van Akker\",25,\"C\",\"C\",\"B\",\"B+\",\"11-14\",\"11-14\",2,4,\"JM\"],[\"1B\",\"Russ
        Drummey\",33,\"B\",\"C\",\"F\",\"C\",\"15-23\",\"15-22\",3,4,\"JM\"],[\"2B\",\"Ferm\xEDn
        Sep\xFAlvar\",31,\"B\",\"C\",\"B\",\"F\",\"24-32\",\"23-26\",3,5.5,\"JM\"],[\"SS\",\"Dewey
        Mulvane\",28,\"F\",\"C\",\"A+\",\"B\",\"33\",\"31-34\",6,5.5,\"DS\"],[\"3B\",\"Nolan
        Flintoff\",30,\"A\",\"C\",\"C\",\"D\",\"34-44\",\"35-42\",2,8,\"HE\"],[\"LF\",\"Barney
        Mabry\",29,\"D\",\"A+\",\"C\",\"B\",\"45-51\",\"43-54\",5,8.5,\"HK\"],[\"CF\",\"Denny
        Marchetto\",34,\"C\",\"C\",\"C\",\"F\",\"52-55\",\"55-62\",1,4.5,\"JM\"],[\"RF\",\"Lonnie
        Dabney\",31,\"F\",\"D\",\"A\",\"B+\",\"56\",\"63-64\",5,5,\"DS\"],[\"DH\",\"Reggie
        McAllery\",32,\"B+\",\"D\",\"F\",\"B\",\"61-66\",\"65-66\",2,4,\"HE\"],[],[\"TEAM
        QUALITIES\"],[\"Scoring\",\"LOW\u2022\"],[\"Power\",\"WEAK\u2022\"],[\"Defense\",\"neutral\"],[],[],[\"Year:\",2028,\"\",\"\",\"\",\"\",\"Team
        Name:\",\"R\xEDo Seco Coyotes\"],[],[\"PROSPECT PIPELINE\"],[\"PITCHING PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"RP\",\"Gaspar Urquiza\",26,65,60],[\"SP\",\"Iv\xE1n
        Cifuentes\",22,\"\",40],[],[],[],[\"POSITION PLAYER PROSPECTS\"],[\"Pos\",\"Arch\",\"Name\",\"\",\"\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"OF\",\"JM\",\"L\xE1zaro N\xE1jera\",\"\",\"\",22,45,35],[\"OF\",\"JM\",\"Tom\xE1s
        Arrieche\",\"\",\"\",23,\"\",45],[\"OF\",\"HE\",\"Octavio Pe\xF1alver\",\"\",\"\",24,\"\",45],[],[],[\"GRADE
        & ATTRIBUTE CEILING REFERENCE\"],[\"PITCHER\",\"\",\"\",\"5E\",\"\",\"\",\"HE\",\"\",\"\",\"DS\"],[\"Potential\",\"Ceiling\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"B\"],[80,\"A+\",\"\",\"Power\",\"A\",\"\",\"Power\",\"B\",\"\",\"Power\",\"C\"],[70,\"A\",\"\",\"Defense\",\"A\",\"\",\"Defense\",\"B\",\"\",\"Defense\",\"A+\"],[60,\"B+\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\"],[50,\"B\"],[40,\"C\",\"\",\"5T\",\"\",\"\",\"HK\",\"\",\"\",\"JM\"],[30,\"D\",\"\",\"Hitting\",\"A\",\"\",\"Hitting\",\"B+\",\"\",\"Hitting\",\"B\"],[20,\"F\",\"\",\"Power\",\"B+\",\"\",\"Power\",\"A+\",\"\",\"Power\",\"B\"],[\"\",\"\",\"\",\"Defense\",\"B+\",\"\",\"Defense\",\"C\",\"\",\"Defense\",\"B\"],[\"\",\"\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"B\",\"\",\"Clutch\",\"A\"]]},{\"range\":\"'Harlow
        Junction Brakemen'!A1:Z1000\",\"majorDimension\":\"ROWS\",\"values\":[[\"League:\",\"Tamarack
        Valley League\",\"\",\"Year:\",2028,\"\",\"Team Name:\",\"Harlow Junction
        Brakemen\",\"\",\"\",\"\",\"Division:\",\"Canyon\"],[\"Mgr. Name:\",\"Jonah
        Tackaberry\",\"\",\"Budget\",180,\"\",\"Ballpark Name\",\"Roundhouse Field\"],[\"GM
        Name:\",\"Teddy Wadleigh\"],[\"Risk:\",\"Aggressive\",\"\",\"Payroll Total\",96.5,\"\",\"Ballpark
        Quality\",\"neutral\"],[\"Dev:\",\"Mixed\"],[\"Build:\",\"Pitching Focused\"],[],[\"PITCHING
        STAFF\"],[\"Pos\",\"Starting Pitchers\",\"Age\",\"GR\",\"ST\",\"HR Control\",\"Finder\",\"Yrs\",\"Salary\",\"GR
        Ceiling\",\"INJ\",\"Dur\"],[\"SP1\",\"Benicio Alc\xE1ntar\",31,\"B\",6,\"\",\"11-21\",3,6,\"B\"],[\"SP2\",\"Cole
        McTeague\",31,\"B\",6,\"TOUGH\u2022\",\"22-32\",2,7,\"B\"],[\"SP3\",\"Ram\xF3n
        Portocarrero\",29,\"B\",6,\"\",\"33-43\",2,6,\"B\"],[\"SP4\",\"Ned Quarles\",28,\"B\",6,\"SHAKY\u2022\",\"44-53\",4,4,\"B\"],[\"SP5\",\"Lamar
        Thackery\",27,\"C\",6,\"TOUGH\u2022\",\"54-63\",2,4.5,\"C\"],[\"SP6\",\"Nolan
        Bellwether\",23,\"C\",6,\"\",\"64-66\",1,3.5,\"B\"],[\"Pos\",\"Bullpen\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"RP1\",\"Yuto
        Yanagiba\",27,\"B+\",\"\",\"SHAKY\",\"BP Grade\",3,2,\"B+\"],[\"RP2\",\"Otis
        O'Harrow\",30,\"C\",\"\",\"\",\"B\",2,2,\"C\"],[\"RP3\",\"Efra\xEDn Larra\xF1aga\",25,\"B\",\"\",\"\",\"HR
        Tend\",2,2.5,\"B+\"],[\"RP4\",\"Quentin Inchley\",21,\"B+\",\"\",\"\",\"neutral\",2,3.5,\"A\"],[\"CL\",\"Ren\xE9
        Desrosiers\",26,\"F\",2,\"SHAKY\",\"\",1,1,\"D\"],[],[\"POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"Hit
        Finder\",\"HR Finder\",\"Yrs\",\"Salary\",\"ARC\",\"INJ\",\"Dur\"],[\"C\",\"Hal
        Yarnell\",31,\"B\",\"C\",\"C\",\"D\",\"11-14\",\"11-13\",3,5,\"JM\"],[\"1B\",\"Ned
        Tolliver\",21,\"B\",\"B\",\"B+\",\"A\",\"15-22\",\"14-21\",3,5.5,\"5E\"],[\"2B\",\"Curtis
        Bramlett\",35,\"C\",\"A\",\"C\",\"B\",\"23-25\",\"22-31\",5,8,\"HK\"],[\"SS\",\"Eliseo
        J\xE1uregui\",33,\"C\",\"C\",\"B\",\"F\",\"26-32\",\"32-34\",4,5,\"JM\"],[\"3B\",\"Alvin
        Kimbrough\",25,\"C\",\"A\",\"F\",\"D\",\"33-35\",\"35-44\",7,5,\"HK\"],[\"LF\",\"C\xE9sar
        Maldonaro\",29,\"C\",\"C\",\"F\",\"C\",\"36-42\",\"45-51\",2,3,\"JM\"],[\"CF\",\"Ike
        Paddington\",29,\"C\",\"C\",\"B\",\"C\",\"43-45\",\"52-54\",2,5,\"JM\"],[\"RF\",\"Walt
        Zellner\",26,\"B+\",\"A+\",\"C\",\"B\",\"46-55\",\"55-65\",6,9,\"HK\"],[\"DH\",\"Silas
        Stallard\",35,\"A\",\"D\",\"B+\",\"A\",\"56-66\",\"66\",6,9,\"HE\"],[],[\"TEAM
        QUALITIES\"],[\"Scoring\",\"HIGH\u2022\"],[\"Power\",\"STRONG\"],[\"Defense\",\"POROUS\"],[],[],[\"Year:\",2028,\"\",\"\",\"\",\"\",\"Team
        Name:\",\"Harlow Junction Brakemen\"],[],[\"PROSPECT PIPELINE\"],[\"PITCHING
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"RP\",\"Lonnie Rasmusson\",25,\"\",40],[\"RP\",\"Walt
        Pickerell\",23,\"\",50],[],[],[],[\"POSITION PLAYER PROSPECTS\"],[\"Pos\",\"Arch\",\"Name\",\"\",\"\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"MI\",\"JM\",\"Rollie Castellucci\",\"\",\"\",25,45,40],[\"OF\",\"DS\",\"Curtis
        Crandle\",\"\",\"\",21,\"\",40],[],[],[],[\"GRADE & ATTRIBUTE CEILING REFERENCE\"],[\"PITCHER\",\"\",\"\",\"5E\",\"\",\"\",\"HE\",\"\",\"\",\"DS\"],[\"Potential\",\"Ceiling\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"B\"],[80,\"A+\",\"\",\"Power\",\"A\",\"\",\"Power\",\"B\",\"\",\"Power\",\"C\"],[70,\"A\",\"\",\"Defense\",\"A\",\"\",\"Defense\",\"B\",\"\",\"Defense\",\"A+\"],[60,\"B+\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\"],[50,\"B\"],[40,\"C\",\"\",\"5T\",\"\",\"\",\"HK\",\"\",\"\",\"JM\"],[30,\"D\",\"\",\"Hitting\",\"A\",\"\",\"Hitting\",\"B+\",\"\",\"Hitting\",\"B\"],[20,\"F\",\"\",\"Power\",\"B+\",\"\",\"Power\",\"A+\",\"\",\"Power\",\"B\"],[\"\",\"\",\"\",\"Defense\",\"B+\",\"\",\"Defense\",\"C\",\"\",\"Defense\",\"B\"],[\"\",\"\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"B\",\"\",\"Clutch\",\"A\"]]},{\"range\":\"'Cinder
        Butte Prospectors'!A1:Z1000\",\"majorDimension\":\"ROWS\",\"values\":[[\"League:\",\"Tamarack
        Valley League\",\"\",\"Year:\",2028,\"\",\"Team Name:\",\"Cinder Butte Prospectors\",\"\",\"\",\"\",\"Division:\",\"Canyon\"],[\"Mgr.
        Name:\",\"Sota Akimori\",\"\",\"Budget\",150,\"\",\"Ballpark Name\",\"Assay
        Park\"],[\"GM Name:\",\"Wade Saltmarsh\"],[\"Risk:\",\"Neutral\",\"\",\"Payroll
        Total\",107,\"\",\"Ballpark Quality\",\"Hitter's Park\u2022\"],[\"Dev:\",\"Mixed\"],[\"Build:\",\"Offense
        Focused\"],[],[\"PITCHING STAFF\"],[\"Pos\",\"Starting Pitchers\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"Finder\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"SP1\",\"Clay
        Trumbull\",30,\"B+\",6,\"\",\"11-21\",2,8,\"B+\"],[\"SP2\",\"Beau Abernook\",34,\"B+\",6,\"TOUGH\u2022\",\"22-32\",2,10,\"B+\"],[\"SP3\",\"L\xE1zaro
        Zald\xEDvar\",30,\"B\",6,\"SHAKY\u2022\",\"33-43\",5,5,\"B\"],[\"SP4\",\"Nicanor
        Valc\xE1rcel\",23,\"B\",6,\"TOUGH\u2022\",\"44-53\",5,6,\"B+\"],[\"SP5\",\"Gil
        Rudlow\",23,\"B\",6,\"\",\"54-63\",3,5,\"B+\"],[\"SP6\",\"Eli Grimsby\",26,\"B+\",6,\"TOUGH\u2022\",\"64-66\",2,7.5,\"A\"],[\"Pos\",\"Bullpen\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"RP1\",\"Otis
        Tjaden\",28,\"A+\",\"\",\"TOUGH\",\"BP Grade\",5,6.5,\"A+\"],[\"RP2\",\"Ren\xE9
        Beaulac\",30,\"F\",\"\",\"SHAKY\u2022\",\"B\",1,1,\"F\"],[\"RP3\",\"Iv\xE1n
        Oca\xF1a\",31,\"B\",\"\",\"TOUGH\u2022\",\"HR Tend\",5,3.5,\"B\"],[\"RP4\",\"Curtis
        Talcott\",28,\"D\",\"\",\"SHAKY\u2022\",\"neutral\",2,1,\"D\"],[\"CL\",\"Ulises
        Olaz\xE1bal\",29,\"B+\",1,\"\",\"\",5,5.5,\"B+\"],[],[\"POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"Hit
        Finder\",\"HR Finder\",\"Yrs\",\"Salary\",\"ARC\",\"INJ\",\"Dur\"],[\"C\",\"Tom\xE1s
        Ib\xE1\xF1ez-Rey\",31,\"B+\",\"B\",\"B+\",\"D\",\"11-16\",\"11-15\",5,8,\"HE\"],[\"1B\",\"Percy
        Cresswick\",26,\"D\",\"B+\",\"C\",\"B\",\"21-22\",\"16-25\",3,4.5,\"HK\"],[\"2B\",\"Zeke
        Ellsmore\",24,\"B\",\"C\",\"B+\",\"B+\",\"23-26\",\"26-33\",4,5,\"DS\"],[\"SS\",\"Benicio
        Izaguirre\",23,\"C\",\"D\",\"B\",\"A\",\"31-33\",\"34-35\",3,3.5,\"JM\"],[\"3B\",\"Sota
        Minagawa\",32,\"B+\",\"A\",\"C\",\"D\",\"34-43\",\"36-46\",6,9,\"HK\"],[\"LF\",\"Darnell
        Wojcik\",23,\"C\",\"D\",\"B\",\"C\",\"44-46\",\"51-52\",5,3.5,\"JM\"],[\"CF\",\"Roscoe
        Sackett\",30,\"B+\",\"F\",\"C\",\"B\",\"51-55\",\"\",3,5,\"HE\"],[\"RF\",\"Virgil
        O'Harrow\",25,\"B\",\"C\",\"B\",\"A\",\"56-63\",\"53-56\",2,4.5,\"JM\"],[\"DH\",\"Ferm\xEDn
        Z\xFA\xF1iga\",23,\"C\",\"B+\",\"C\",\"B\",\"64-66\",\"61-66\",2,5,\"HK\"],[],[\"TEAM
        QUALITIES\"],[\"Scoring\",\"neutral\"],[\"Power\",\"neutral\"],[\"Defense\",\"neutral\"],[],[],[\"Year:\",2028,\"\",\"\",\"\",\"\",\"Team
        Name:\",\"Cinder Butte Prospectors\"],[],[\"PROSPECT PIPELINE\"],[\"PITCHING
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"SP\",\"Dale Farthing\",25,\"\",50],[\"SP\",\"Clay
        Jernigan\",24,\"\",45],[],[],[],[\"POSITION PLAYER PROSPECTS\"],[\"Pos\",\"Arch\",\"Name\",\"\",\"\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"OF\",\"HE\",\"Gus Rainsford\",\"\",\"\",24,\"\",50],[\"OF\",\"JM\",\"R\xE9my
        Th\xE9riault\",\"\",\"\",23,40,35],[],[],[],[\"GRADE & ATTRIBUTE CEILING REFERENCE\"],[\"PITCHER\",\"\",\"\",\"5E\",\"\",\"\",\"HE\",\"\",\"\",\"DS\"],[\"Potential\",\"Ceiling\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"B\"],[80,\"A+\",\"\",\"Power\",\"A\",\"\",\"Power\",\"B\",\"\",\"Power\",\"C\"],[70,\"A\",\"\",\"Defense\",\"A\",\"\",\"Defense\",\"B\",\"\",\"Defense\",\"A+\"],[60,\"B+\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\"],[50,\"B\"],[40,\"C\",\"\",\"5T\",\"\",\"\",\"HK\",\"\",\"\",\"JM\"],[30,\"D\",\"\",\"Hitting\",\"A\",\"\",\"Hitting\",\"B+\",\"\",\"Hitting\",\"B\"],[20,\"F\",\"\",\"Power\",\"B+\",\"\",\"Power\",\"A+\",\"\",\"Power\",\"B\"],[\"\",\"\",\"\",\"Defense\",\"B+\",\"\",\"Defense\",\"C\",\"\",\"Defense\",\"B\"],[\"\",\"\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"B\",\"\",\"Clutch\",\"A\"]]},{\"range\":\"'O''Dell
        City Larks'!A1:Z1000\",\"majorDimension\":\"ROWS\",\"values\":[[\"League:\",\"Tamarack
        Valley League\",\"\",\"Year:\",2028,\"\",\"Team Name:\",\"O'Dell City Larks\",\"\",\"\",\"\",\"Division:\",\"Canyon\"],[\"Mgr.
        Name:\",\"Dutch Woodrum\",\"\",\"Budget\",120,\"\",\"Ballpark Name\",\"Meadow
        Street Park\"],[\"GM Name:\",\"Ike Tolliver\"],[\"Risk:\",\"Neutral\",\"\",\"Payroll
        Total\",97,\"\",\"Ballpark Quality\",\"neutral\"],[\"Dev:\",\"Farm First\"],[\"Build:\",\"Balanced\"],[],[\"PITCHING
        STAFF\"],[\"Pos\",\"Starting Pitchers\",\"Age\",\"GR\",\"ST\",\"HR Control\",\"Finder\",\"Yrs\",\"Salary\",\"GR
        Ceiling\",\"INJ\",\"Dur\"],[\"SP1\",\"Ned Mabry\",32,\"B+\",6,\"TOUGH\u2022\",\"11-21\",4,9,\"B+\"],[\"SP2\",\"Beau
        Kettering\",29,\"B\",6,\"TOUGH\u2022\",\"22-32\",2,7,\"B\"],[\"SP3\",\"Quentin
        Merriwell\",25,\"C\",7,\"SHAKY\u2022\",\"33-43\",2,3.5,\"B\"],[\"SP4\",\"Ga\xEBl
        Gauvreau\",27,\"C\",6,\"TOUGH\u2022\",\"44-53\",2,4.5,\"C\"],[\"SP5\",\"Luc
        Desrosiers\",27,\"C\",6,\"TOUGH\u2022\",\"54-63\",1,4.5,\"C\"],[\"SP6\",\"Lester
        Fairbrook\",34,\"C\",6,\"TOUGH\",\"64-66\",1,7,\"C\"],[\"Pos\",\"Bullpen\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"RP1\",\"Alvin
        Jessup\",25,\"B+\",\"\",\"\",\"BP Grade\",5,3.5,\"A\"],[\"RP2\",\"L\xE1zaro
        Ordu\xF1a\",29,\"A\",\"\",\"\",\"B\",5,5,\"A\"],[\"RP3\",\"Beno\xEEt L\xE9v\xEAque\",33,\"D\",\"\",\"TOUGH\u2022\",\"HR
        Tend\",2,2,\"D\"],[\"RP4\",\"Mack Selwyn\",29,\"D\",\"\",\"\",\"neutral\",2,1,\"D\"],[\"CL\",\"Hal
        Lubbock\",25,\"B+\",2,\"SHAKY\u2022\",\"\",2,5,\"A\"],[],[\"POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"Hit
        Finder\",\"HR Finder\",\"Yrs\",\"Salary\",\"ARC\",\"INJ\",\"Dur\"],[\"C\",\"Otis
        Hawtrey\",27,\"F\",\"C\",\"A+\",\"B\",\"11-12\",\"11-15\",5,5.5,\"DS\"],[\"1B\",\"Rub\xE9n
        Bustamar\",25,\"C\",\"D\",\"D\",\"B+\",\"13-16\",\"16-22\",2,2.5,\"JM\"],[\"2B\",\"Amos
        Huckle\",27,\"D\",\"C\",\"A\",\"B+\",\"21-23\",\"23-31\",2,5,\"DS\"],[\"SS\",\"Teddy
        Redfern\",32,\"C\",\"C\",\"B\",\"C\",\"24-31\",\"32-35\",2,5,\"JM\"],[\"3B\",\"Quentin
        Burdock\",25,\"B\",\"C\",\"A+\",\"D\",\"32-41\",\"36-43\",7,7,\"DS\"],[\"LF\",\"Ike
        Balfrey\",30,\"D\",\"C\",\"A\",\"B\",\"42-44\",\"44-51\",6,6,\"DS\"],[\"CF\",\"Clem
        Shackley\",21,\"C\",\"B+\",\"D\",\"B\",\"45-52\",\"52-62\",2,4.5,\"HK\"],[\"RF\",\"Dutch
        O'Dwyer\",29,\"D\",\"C\",\"B+\",\"B\",\"53-55\",\"63-66\",4,5,\"DS\"],[\"DH\",\"Mateo
        Bermejo\",27,\"B+\",\"F\",\"B\",\"B+\",\"56-66\",\"\",3,4.5,\"HE\"],[],[\"TEAM
        QUALITIES\"],[\"Scoring\",\"LOW\"],[\"Power\",\"WEAK\"],[\"Defense\",\"SOLID\u2022\"],[],[],[\"Year:\",2028,\"\",\"\",\"\",\"\",\"Team
        Name:\",\"O'Dell City Larks\"],[],[\"PROSPECT PIPELINE\"],[\"PITCHING PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"SP\",\"Ferm\xEDn Membre\xF1o\",21,\"\",35],[\"RP\",\"Otis
        Harkness\",22,60,40],[\"CL\",\"Terrence Harkness\",26,40,45],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Arch\",\"Name\",\"\",\"\",\"Age\",\"POTENTIAL\"],[\"\",\"\",\"\",\"\",\"\",\"\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"OF\",\"JM\",\"Iv\xE1n Villase\xF1or\",\"\",\"\",25,75,75],[\"CI\",\"JM\",\"Ferm\xEDn
        Alc\xE1ntar\",\"\",\"\",23,\"\",35],[],[],[],[\"GRADE & ATTRIBUTE CEILING
        REFERENCE\"],[\"PITCHER\",\"\",\"\",\"5E\",\"\",\"\",\"HE\",\"\",\"\",\"DS\"],[\"Potential\",\"Ceiling\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"A+\",\"\",\"Hitting\",\"B\"],[80,\"A+\",\"\",\"Power\",\"A\",\"\",\"Power\",\"B\",\"\",\"Power\",\"C\"],[70,\"A\",\"\",\"Defense\",\"A\",\"\",\"Defense\",\"B\",\"\",\"Defense\",\"A+\"],[60,\"B+\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"A\"],[50,\"B\"],[40,\"C\",\"\",\"5T\",\"\",\"\",\"HK\",\"\",\"\",\"JM\"],[30,\"D\",\"\",\"Hitting\",\"A\",\"\",\"Hitting\",\"B+\",\"\",\"Hitting\",\"B\"],[20,\"F\",\"\",\"Power\",\"B+\",\"\",\"Power\",\"A+\",\"\",\"Power\",\"B\"],[\"\",\"\",\"\",\"Defense\",\"B+\",\"\",\"Defense\",\"C\",\"\",\"Defense\",\"B\"],[\"\",\"\",\"\",\"Clutch\",\"A\",\"\",\"Clutch\",\"B\",\"\",\"Clutch\",\"A\"]]},{\"range\":\"'Free
        Agents'!A1:Z1000\",\"majorDimension\":\"ROWS\",\"values\":[[\"FREE AGENT PITCHERS\"],[\"Pos\",\"Name\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"GR Ceiling\",\"Salary\"],[\"SP\",\"Reggie Dunleavy\",29,\"C\",5,\"TOUGH\u2022\",\"C\",4],[\"SP\",\"Clay
        Brandvold\",32,\"B\",5,\"\",\"B\",5],[\"SP\",\"Grady Pappalardo\",34,\"C\",6,\"\",\"C\",4.5],[\"SP\",\"Eliseo
        Tejeira\",27,\"B\",5,\"\",\"B\",4],[\"RP\",\"Amos Okafor\",34,\"B\",\"\",\"SHAKY\",\"B\",1.5],[\"RP\",\"Ren\xE9
        Boisvert\",32,\"C\",\"\",\"\",\"C\",2],[\"RP\",\"R\xE9my Vaillancourt\",30,\"C\",\"\",\"\",\"C\",2],[\"CL\",\"Ned
        Zabrowski\",30,\"B+\",1,\"\",\"B+\",5.5],[\"CL\",\"Walt Winslade\",35,\"B+\",1,\"TOUGH\u2022\",\"B+\",7],[],[\"FREE
        AGENT POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"ARC\",\"Salary\"],[\"C\",\"Rub\xE9n
        Garrastaz\xFA\",34,\"B\",\"D\",\"C\",\"C\",\"JM\",4.5],[\"C\",\"Kenji Onodera\",29,\"C\",\"D\",\"B\",\"B\",\"JM\",4],[\"1B\",\"Walt
        Birchall\",32,\"C\",\"D\",\"B\",\"B\",\"JM\",4],[\"1B\",\"Mack Crandle\",30,\"D\",\"C\",\"C\",\"C\",\"JM\",3.5],[\"2B\",\"Quentin
        Flintoff\",27,\"B\",\"D\",\"B\",\"B\",\"JM\",4],[\"2B\",\"Vern Radnor\",33,\"D\",\"D\",\"B\",\"B+\",\"JM\",4],[\"SS\",\"Clay
        Zellner\",31,\"D\",\"D\",\"C\",\"B+\",\"JM\",3],[\"SS\",\"Walt Maddern\",34,\"B\",\"D\",\"B\",\"B\",\"JM\",5],[\"3B\",\"Yuto
        Takamine\",33,\"C\",\"D\",\"B\",\"C\",\"JM\",4.5],[\"3B\",\"Dale Ivers\",32,\"C\",\"D\",\"C\",\"B\",\"JM\",3.5],[\"OF\",\"Haruto
        Morishige\",32,\"D\",\"D\",\"B\",\"A\",\"JM\",3.5],[\"OF\",\"Ignacio Membre\xF1o\",30,\"B\",\"D\",\"C\",\"C\",\"JM\",4],[\"OF\",\"Benicio
        Garrastaz\xFA\",31,\"C\",\"D\",\"B\",\"D\",\"JM\",4],[\"OF\",\"Percy Tackaberry\",29,\"D\",\"D\",\"B\",\"D\",\"JM\",3.5],[\"DH\",\"Ulises
        Larra\xF1aga\",28,\"D\",\"C\",\"B\",\"B+\",\"JM\",3.5],[\"DH\",\"Eliseo Izaguirre\",31,\"C\",\"D\",\"C\",\"B+\",\"JM\",3.5]]}]}"
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '{"requests": [{"createDeveloperMetadata": {"developerMetadata": {"metadataId":
      1, "metadataKey": "commish.commit", "metadataValue": "adopt 1.", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"addSheet": {"properties":
      {"sheetId": 2, "title": "Commish Front Page", "hidden": false, "gridProperties":
      {"rowCount": 22, "columnCount": 4, "frozenRowCount": 0}, "tabColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"addSheet": {"properties":
      {"sheetId": 3, "title": "Commish Desk", "hidden": false, "gridProperties": {"rowCount":
      15, "columnCount": 4, "frozenRowCount": 0}, "tabColorStyle": {"rgbColor": {"red":
      0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"addSheet": {"properties": {"sheetId":
      4, "title": "Commish Schedule", "hidden": false, "gridProperties": {"rowCount":
      1081, "columnCount": 8, "frozenRowCount": 1}, "tabColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 33}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 7, "endIndex":
      8}, "properties": {"pixelSize": 425}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 181, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "DATE", "pattern": "yyyy-mm-dd"}}}, "fields":
      "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 181,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex":
      1081, "startColumnIndex": 6, "endColumnIndex": 7}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "table"}]}, "showCustomUi": true}}}, {"addSheet": {"properties": {"sheetId":
      5, "title": "Commish Clubs", "hidden": true, "gridProperties": {"rowCount":
      1009, "columnCount": 23, "frozenRowCount": 1}, "tabColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 187}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 145}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 152}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 68}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 117}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 7, "endIndex":
      8}, "properties": {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 8, "endIndex":
      9}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 9, "endIndex":
      10}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 10, "endIndex":
      11}, "properties": {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 11, "endIndex":
      12}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 12, "endIndex":
      13}, "properties": {"pixelSize": 453}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 13, "endIndex":
      14}, "properties": {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 14, "endIndex":
      15}, "properties": {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 15, "endIndex":
      16}, "properties": {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 16, "endIndex":
      17}, "properties": {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 17, "endIndex":
      18}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 18, "endIndex":
      19}, "properties": {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 19, "endIndex":
      20}, "properties": {"pixelSize": 313}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 20, "endIndex":
      21}, "properties": {"pixelSize": 187}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 18, "endColumnIndex": 19}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 19, "endColumnIndex": 20}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 20, "endColumnIndex": 21}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex":
      1009, "startColumnIndex": 3, "endColumnIndex": 4}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      5, "startRowIndex": 1, "endRowIndex": 1009, "startColumnIndex": 4, "endColumnIndex":
      5}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "Small"}, {"userEnteredValue": "Medium"}, {"userEnteredValue":
      "Large"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      5, "startRowIndex": 1, "endRowIndex": 1009, "startColumnIndex": 18, "endColumnIndex":
      19}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yes"}]}, "showCustomUi": true}}}, {"addSheet":
      {"properties": {"sheetId": 6, "title": "Commish Standings", "hidden": false,
      "gridProperties": {"rowCount": 1009, "columnCount": 10, "frozenRowCount": 1},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 6, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 103}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 6, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 187},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 6, "startRowIndex":
      0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 109,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"numberFormat":
      {"type": "NUMBER", "pattern": ".000"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId": 6, "startRowIndex":
      1, "endRowIndex": 1009, "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule":
      {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format":
      {"backgroundColorStyle": {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue":
      0.7059}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId":
      6, "startRowIndex": 1, "endRowIndex": 1009, "startColumnIndex": 9, "endColumnIndex":
      10}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue":
      "D"}]}, "format": {"backgroundColorStyle": {"rgbColor": {"red": 0.9765, "green":
      0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 6, "startRowIndex": 1, "endRowIndex": 1009, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 1, "endRowIndex": 1009,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 7, "title": "Commish Players", "hidden": true, "gridProperties":
      {"rowCount": 1221, "columnCount": 19, "frozenRowCount": 1}, "tabColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 117}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 96}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 7, "endIndex":
      8}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 8, "endIndex":
      9}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 9, "endIndex":
      10}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 10, "endIndex":
      11}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 11, "endIndex":
      12}, "properties": {"pixelSize": 117}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 12, "endIndex":
      13}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 13, "endIndex":
      14}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 14, "endIndex":
      15}, "properties": {"pixelSize": 131}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 15, "endIndex":
      16}, "properties": {"pixelSize": 124}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 16, "endIndex":
      17}, "properties": {"pixelSize": 152}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 17, "endIndex":
      18}, "properties": {"pixelSize": 257}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 18, "endIndex":
      19}, "properties": {"pixelSize": 145}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 18, "endColumnIndex": 19}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"setDataValidation": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex":
      1221, "startColumnIndex": 6, "endColumnIndex": 7}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "SP"}, {"userEnteredValue": "RP"}, {"userEnteredValue": "CL"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "C/1B"}, {"userEnteredValue": "1B"}, {"userEnteredValue":
      "3B"}, {"userEnteredValue": "CI"}, {"userEnteredValue": "2B"}, {"userEnteredValue":
      "SS"}, {"userEnteredValue": "MI"}, {"userEnteredValue": "LF"}, {"userEnteredValue":
      "CF"}, {"userEnteredValue": "RF"}, {"userEnteredValue": "OF"}, {"userEnteredValue":
      "DH"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      7, "startRowIndex": 1, "endRowIndex": 1221, "startColumnIndex": 7, "endColumnIndex":
      8}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221, "startColumnIndex":
      8, "endColumnIndex": 9}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 7, "startRowIndex": 1,
      "endRowIndex": 1221, "startColumnIndex": 9, "endColumnIndex": 10}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      7, "startRowIndex": 1, "endRowIndex": 1221, "startColumnIndex": 10, "endColumnIndex":
      11}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221, "startColumnIndex":
      12, "endColumnIndex": 13}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}]}, "showCustomUi":
      true}}}, {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId": 7, "startRowIndex":
      1, "endRowIndex": 1221, "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule":
      {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format":
      {"backgroundColorStyle": {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue":
      0.7059}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId":
      7, "startRowIndex": 1, "endRowIndex": 1221, "startColumnIndex": 7, "endColumnIndex":
      8}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue":
      "D"}]}, "format": {"backgroundColorStyle": {"rgbColor": {"red": 0.9765, "green":
      0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221, "startColumnIndex":
      7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values":
      [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1221,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 8, "title": "Commish Layout", "hidden": true, "gridProperties":
      {"rowCount": 116, "columnCount": 5, "frozenRowCount": 2}, "tabColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 131}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 201}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 215}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 131}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 313}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 116, "startColumnIndex":
      0, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.numberFormat"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"italic":
      true}}}, "fields": "userEnteredFormat.textFormat.italic"}}, {"repeatCell": {"range":
      {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex": 0,
      "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 116,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat":
      {"foregroundColorStyle": {"rgbColor": {"red": 0.349, "green": 0.349, "blue":
      0.349}}}}}, "fields": "userEnteredFormat.textFormat.foregroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 11, "endRowIndex":
      12, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 26, "endRowIndex":
      27, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 39, "endRowIndex":
      40, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 52, "endRowIndex":
      53, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 64, "endRowIndex":
      65, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 73, "endRowIndex":
      74, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 83, "endRowIndex":
      84, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 116,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex":
      3, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "rosters"}, {"userEnteredValue": "a list with a Team column"}, {"userEnteredValue":
      "free agents"}, {"userEnteredValue": "a depth chart"}, {"userEnteredValue":
      "ratings for the depth chart"}, {"userEnteredValue": "yours"}, {"userEnteredValue":
      "whatever is found"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "a depth chart"}, {"userEnteredValue": "ratings for the depth chart"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 4, "endRowIndex":
      5, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "rosters"}, {"userEnteredValue": "a list with a Team column"}, {"userEnteredValue":
      "free agents"}, {"userEnteredValue": "a depth chart"}, {"userEnteredValue":
      "ratings for the depth chart"}, {"userEnteredValue": "yours"}, {"userEnteredValue":
      "whatever is found"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "a depth chart"}, {"userEnteredValue": "ratings for the depth chart"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 6, "endRowIndex":
      7, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "rosters"}, {"userEnteredValue": "a list with a Team column"}, {"userEnteredValue":
      "free agents"}, {"userEnteredValue": "a depth chart"}, {"userEnteredValue":
      "ratings for the depth chart"}, {"userEnteredValue": "yours"}, {"userEnteredValue":
      "whatever is found"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 7, "endRowIndex": 8, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "a depth chart"}, {"userEnteredValue": "ratings for the depth chart"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 8, "endRowIndex":
      9, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "rosters"}, {"userEnteredValue": "a list with a Team column"}, {"userEnteredValue":
      "free agents"}, {"userEnteredValue": "a depth chart"}, {"userEnteredValue":
      "ratings for the depth chart"}, {"userEnteredValue": "yours"}, {"userEnteredValue":
      "whatever is found"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 9, "endRowIndex": 10, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "a depth chart"}, {"userEnteredValue": "ratings for the depth chart"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 10, "endRowIndex":
      11, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "rosters"}, {"userEnteredValue": "a list with a Team column"}, {"userEnteredValue":
      "free agents"}, {"userEnteredValue": "a depth chart"}, {"userEnteredValue":
      "ratings for the depth chart"}, {"userEnteredValue": "yours"}, {"userEnteredValue":
      "whatever is found"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 11, "endRowIndex": 12, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "players"}, {"userEnteredValue":
      "more about the same players"}, {"userEnteredValue": "yours"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 12,
      "endRowIndex": 13, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 13, "endRowIndex": 14, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 14, "endRowIndex": 15, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Year of birth"}, {"userEnteredValue":
      "Last year"}, {"userEnteredValue": "Year of free agency"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 15, "endRowIndex": 16, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Hitting"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 16,
      "endRowIndex": 17, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue":
      "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 17, "endRowIndex": 18, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 18,
      "endRowIndex": 19, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue":
      "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 19, "endRowIndex": 20, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Hit Finder"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Finder"},
      {"userEnteredValue": "HR Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 20, "endRowIndex": 21, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "HR Finder"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Finder"},
      {"userEnteredValue": "Hit Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 21, "endRowIndex": 22, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Years"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 22,
      "endRowIndex": 23, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Salary
      in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 23, "endRowIndex": 24, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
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
      "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      25, "endRowIndex": 26, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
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
      8, "startRowIndex": 26, "endRowIndex": 27, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "players"}, {"userEnteredValue": "more about
      the same players"}, {"userEnteredValue": "yours"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 27, "endRowIndex":
      28, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 28,
      "endRowIndex": 29, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 29, "endRowIndex":
      30, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Year
      of birth"}, {"userEnteredValue": "Last year"}, {"userEnteredValue": "Year of
      free agency"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 30,
      "endRowIndex": 31, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue":
      "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 31, "endRowIndex": 32, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 32,
      "endRowIndex": 33, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue":
      "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      33, "endRowIndex": 34, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Finder"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Hit Finder"}, {"userEnteredValue": "HR Finder"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 34, "endRowIndex":
      35, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Salary
      in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 35, "endRowIndex": 36, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Year of birth"}, {"userEnteredValue": "Last year"}, {"userEnteredValue": "Year
      of free agency"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 36,
      "endRowIndex": 37, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Grade"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue":
      "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 37, "endRowIndex": 38, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 38, "endRowIndex": 39, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"},
      {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 39, "endRowIndex": 40, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "players"}, {"userEnteredValue":
      "more about the same players"}, {"userEnteredValue": "yours"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 40,
      "endRowIndex": 41, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 41,
      "endRowIndex": 42, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 42, "endRowIndex":
      43, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"},
      {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "First Name"}, {"userEnteredValue":
      "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Potential"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Finder"}, {"userEnteredValue": "Hit Finder"}, {"userEnteredValue": "HR Finder"},
      {"userEnteredValue": "Year of birth"}, {"userEnteredValue": "Last year"}, {"userEnteredValue":
      "Year of free agency"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 43,
      "endRowIndex": 44, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue":
      "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 44, "endRowIndex": 45, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 45,
      "endRowIndex": 46, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue":
      "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      46, "endRowIndex": 47, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 47, "endRowIndex":
      48, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Salary
      in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 48, "endRowIndex": 49, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Salary
      in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 49, "endRowIndex": 50, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Grade"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 50, "endRowIndex": 51, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 51, "endRowIndex": 52, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"},
      {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 52, "endRowIndex": 53, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "players"}, {"userEnteredValue":
      "more about the same players"}, {"userEnteredValue": "yours"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 53,
      "endRowIndex": 54, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 54, "endRowIndex": 55, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 55, "endRowIndex":
      56, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 56, "endRowIndex":
      57, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      57, "endRowIndex": 58, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      58, "endRowIndex": 59, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Finder"},
      {"userEnteredValue": "Hit Finder"}, {"userEnteredValue": "HR Finder"}, {"userEnteredValue":
      "Year of birth"}, {"userEnteredValue": "Last year"}, {"userEnteredValue": "Year
      of free agency"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 59,
      "endRowIndex": 60, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Age"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Year
      of birth"}, {"userEnteredValue": "Last year"}, {"userEnteredValue": "Year of
      free agency"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 60, "endRowIndex": 61, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Finder"}, {"userEnteredValue": "Hit
      Finder"}, {"userEnteredValue": "HR Finder"}, {"userEnteredValue": "Year of birth"},
      {"userEnteredValue": "Last year"}, {"userEnteredValue": "Year of free agency"},
      {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue": "Whole contract"},
      {"userEnteredValue": "Whole contract in thousands"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 61, "endRowIndex":
      62, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      62, "endRowIndex": 63, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      63, "endRowIndex": 64, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      64, "endRowIndex": 65, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "players"}, {"userEnteredValue": "more about the same players"}, {"userEnteredValue":
      "yours"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 65, "endRowIndex": 66, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Position"},
      {"userEnteredValue": "Name"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 66,
      "endRowIndex": 67, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 67, "endRowIndex":
      68, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Finder"},
      {"userEnteredValue": "Hit Finder"}, {"userEnteredValue": "HR Finder"}, {"userEnteredValue":
      "Year of birth"}, {"userEnteredValue": "Last year"}, {"userEnteredValue": "Year
      of free agency"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 68,
      "endRowIndex": 69, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Age"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Year
      of birth"}, {"userEnteredValue": "Last year"}, {"userEnteredValue": "Year of
      free agency"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 69, "endRowIndex": 70, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Finder"}, {"userEnteredValue": "Hit
      Finder"}, {"userEnteredValue": "HR Finder"}, {"userEnteredValue": "Year of birth"},
      {"userEnteredValue": "Last year"}, {"userEnteredValue": "Year of free agency"},
      {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue": "Whole contract"},
      {"userEnteredValue": "Whole contract in thousands"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 70, "endRowIndex":
      71, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      71, "endRowIndex": 72, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      72, "endRowIndex": 73, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      73, "endRowIndex": 74, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "players"}, {"userEnteredValue": "more about the same players"}, {"userEnteredValue":
      "yours"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 74, "endRowIndex": 75, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Position"},
      {"userEnteredValue": "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 75,
      "endRowIndex": 76, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 76, "endRowIndex":
      77, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Finder"}, {"userEnteredValue": "Hit
      Finder"}, {"userEnteredValue": "HR Finder"}, {"userEnteredValue": "Year of birth"},
      {"userEnteredValue": "Last year"}, {"userEnteredValue": "Year of free agency"},
      {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue": "Whole contract"},
      {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue": "Salary
      that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 77,
      "endRowIndex": 78, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue":
      "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 78, "endRowIndex": 79, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "Clutch"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue":
      "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"},
      {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue":
      "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      79, "endRowIndex": 80, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 80, "endRowIndex": 81, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 81,
      "endRowIndex": 82, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 82,
      "endRowIndex": 83, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 83, "endRowIndex": 84, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "players"}, {"userEnteredValue":
      "more about the same players"}, {"userEnteredValue": "yours"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 84,
      "endRowIndex": 85, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 85, "endRowIndex": 86, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 86, "endRowIndex": 87, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Year of birth"}, {"userEnteredValue":
      "Last year"}, {"userEnteredValue": "Year of free agency"}, {"userEnteredValue":
      "Salary in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 87, "endRowIndex": 88, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Natural Pos"},
      {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue":
      "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"},
      {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue":
      "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Injury length"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      88, "endRowIndex": 89, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Salary
      in thousands"}, {"userEnteredValue": "Whole contract"}, {"userEnteredValue":
      "Whole contract in thousands"}, {"userEnteredValue": "Salary that season"},
      {"userEnteredValue": "Thousands that season"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 89, "endRowIndex": 90, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "First Name"},
      {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Injury length"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 90, "endRowIndex":
      91, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Grade"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 91, "endRowIndex": 92, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "Years"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last Name"},
      {"userEnteredValue": "Team"}, {"userEnteredValue": "Injury"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Salary in thousands"}, {"userEnteredValue":
      "Whole contract"}, {"userEnteredValue": "Whole contract in thousands"}, {"userEnteredValue":
      "Salary that season"}, {"userEnteredValue": "Thousands that season"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 92,
      "endRowIndex": 93, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Team Name"},
      {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"}, {"userEnteredValue":
      "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue": "Pct"},
      {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue":
      "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign
      of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      92, "endRowIndex": 93, "startColumnIndex": 3, "endColumnIndex": 4}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"},
      {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 93,
      "endRowIndex": 94, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Year"}, {"userEnteredValue": "Team Name"}, {"userEnteredValue":
      "Division"}, {"userEnteredValue": "Manager"}, {"userEnteredValue": "GM Name"},
      {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue": "League"}, {"userEnteredValue":
      "Pct"}, {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"},
      {"userEnteredValue": "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue":
      "Sign of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue":
      "Nickname"}, {"userEnteredValue": "Budget in thousands"}, {"userEnteredValue":
      "Payroll in thousands"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 93, "endRowIndex": 94, "startColumnIndex": 3,
      "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 94, "endRowIndex": 95, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Team Name"},
      {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"}, {"userEnteredValue":
      "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue": "League"},
      {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"}, {"userEnteredValue":
      "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue": "Short
      name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 94, "endRowIndex": 95, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 95, "endRowIndex": 96, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Division"},
      {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Manager"}, {"userEnteredValue":
      "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue": "League"},
      {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"}, {"userEnteredValue":
      "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue": "Short
      name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 95, "endRowIndex": 96, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 96, "endRowIndex": 97, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Manager"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "GM Name"},
      {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue": "League"}, {"userEnteredValue":
      "Pct"}, {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"},
      {"userEnteredValue": "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue":
      "Sign of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue":
      "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 96, "endRowIndex": 97, "startColumnIndex": 3, "endColumnIndex":
      4}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue": "right"},
      {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 97, "endRowIndex": 98, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "Payroll Total"}, {"userEnteredValue": "Wins"}, {"userEnteredValue": "Losses"},
      {"userEnteredValue": "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue":
      "Season Length"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Games played"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue":
      "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign
      of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"},
      {"userEnteredValue": "Budget in thousands"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 97, "endRowIndex": 98, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 98, "endRowIndex": 99, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Ballpark Name"},
      {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue":
      "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue": "League"},
      {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"}, {"userEnteredValue":
      "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue": "Short
      name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 98, "endRowIndex": 99, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 99, "endRowIndex": 100, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue": "League"}, {"userEnteredValue":
      "Pct"}, {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"},
      {"userEnteredValue": "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue":
      "Sign of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue":
      "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 99, "endRowIndex": 100, "startColumnIndex": 3, "endColumnIndex":
      4}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue": "right"},
      {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 100, "endRowIndex": 101, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 100, "endRowIndex": 101, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 101, "endRowIndex": 102, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Payroll Total"},
      {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue":
      "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Budget"},
      {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue": "League"}, {"userEnteredValue":
      "Pct"}, {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"},
      {"userEnteredValue": "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue":
      "Sign of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue":
      "Nickname"}, {"userEnteredValue": "Budget in thousands"}, {"userEnteredValue":
      "Payroll in thousands"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 8, "startRowIndex": 101, "endRowIndex": 102, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 102, "endRowIndex": 103, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Ballpark Quality"},
      {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue":
      "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 102, "endRowIndex": 103, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 103, "endRowIndex": 104, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Dev"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 103, "endRowIndex": 104, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 104, "endRowIndex": 105, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Build"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 104, "endRowIndex": 105, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 105, "endRowIndex": 106, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "BP Grade"},
      {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue":
      "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark
      Name"}, {"userEnteredValue": "Rotation"}, {"userEnteredValue": "Team Grade"},
      {"userEnteredValue": "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue":
      "Games Behind"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs
      Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign of
      another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      105, "endRowIndex": 106, "startColumnIndex": 3, "endColumnIndex": 4}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"},
      {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 106,
      "endRowIndex": 107, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue": "Team Name"},
      {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"}, {"userEnteredValue":
      "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue": "Ballpark Name"},
      {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "League"}, {"userEnteredValue":
      "Pct"}, {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"},
      {"userEnteredValue": "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue":
      "Sign of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue":
      "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 106, "endRowIndex": 107, "startColumnIndex": 3, "endColumnIndex":
      4}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue": "right"},
      {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 107, "endRowIndex": 108, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 107, "endRowIndex": 108, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 108, "endRowIndex": 109, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Ballpark Name"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue": "Games Behind"},
      {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs Against"}, {"userEnteredValue":
      "Short name"}, {"userEnteredValue": "Sign of another subject"}, {"userEnteredValue":
      "City"}, {"userEnteredValue": "Nickname"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 108, "endRowIndex": 109, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 109, "endRowIndex": 110, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue":
      "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "HR Tend"},
      {"userEnteredValue": "League"}, {"userEnteredValue": "Pct"}, {"userEnteredValue":
      "Games Behind"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue": "Runs
      Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign of
      another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      109, "endRowIndex": 110, "startColumnIndex": 3, "endColumnIndex": 4}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"},
      {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 110,
      "endRowIndex": 111, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "a title"}, {"userEnteredValue": "skip its row"}, {"userEnteredValue": "yours"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      111, "endRowIndex": 112, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "a title"}, {"userEnteredValue": "skip its row"}, {"userEnteredValue": "yours"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      112, "endRowIndex": 113, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "a title"}, {"userEnteredValue": "skip its row"}, {"userEnteredValue": "yours"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      113, "endRowIndex": 114, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "a title"}, {"userEnteredValue": "skip its row"}, {"userEnteredValue": "yours"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      114, "endRowIndex": 115, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "a title"}, {"userEnteredValue": "skip its row"}, {"userEnteredValue": "yours"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex":
      115, "endRowIndex": 116, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "a title"}, {"userEnteredValue": "skip its row"}, {"userEnteredValue": "yours"}]},
      "showCustomUi": true}}}, {"addSheet": {"properties": {"sheetId": 9, "title":
      "Commish Settings", "hidden": false, "gridProperties": {"rowCount": 31, "columnCount":
      3, "frozenRowCount": 1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2196, "blue": 0.3922}}}}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize":
      145}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      145}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 9, "startRowIndex":
      1, "endRowIndex": 31, "startColumnIndex": 0, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"fontSize": 9}, "verticalAlignment": "TOP", "wrapStrategy":
      "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 31,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}},
      "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 31,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"setDataValidation": {"range": {"sheetId": 9, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "instant"}, {"userEnteredValue": "deadball"}, {"userEnteredValue": "statis-pro"},
      {"userEnteredValue": "grass"}, {"userEnteredValue": "strat"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 9, "startRowIndex": 6,
      "endRowIndex": 7, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "all games"}, {"userEnteredValue": "playoffs"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 9, "startRowIndex": 7, "endRowIndex": 8, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      9, "startRowIndex": 8, "endRowIndex": 9, "startColumnIndex": 1, "endColumnIndex":
      2}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 9, "startRowIndex": 9,
      "endRowIndex": 10, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "flat"}, {"userEnteredValue": "tiered"}, {"userEnteredValue": "none"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 9, "startRowIndex": 10,
      "endRowIndex": 11, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 9, "startRowIndex": 11, "endRowIndex": 12, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      9, "startRowIndex": 12, "endRowIndex": 13, "startColumnIndex": 1, "endColumnIndex":
      2}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 9, "startRowIndex": 13,
      "endRowIndex": 14, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 9, "startRowIndex": 19, "endRowIndex": 20, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "daily"}, {"userEnteredValue":
      "game"}, {"userEnteredValue": "round"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 9, "startRowIndex": 20, "endRowIndex": 21, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      9, "startRowIndex": 21, "endRowIndex": 22, "startColumnIndex": 1, "endColumnIndex":
      2}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 9, "startRowIndex": 22,
      "endRowIndex": 23, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 9, "startRowIndex": 23, "endRowIndex": 24, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"addSheet": {"properties": {"sheetId": 10,
      "title": "Commish State", "hidden": true, "gridProperties": {"rowCount": 43,
      "columnCount": 2, "frozenRowCount": 0}}}}, {"updateCells": {"start": {"sheetId":
      4, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Day"}}, {"userEnteredValue": {"stringValue": "Date"}}, {"userEnteredValue":
      {"stringValue": "Away"}}, {"userEnteredValue": {"stringValue": "Away Score"}},
      {"userEnteredValue": {"stringValue": "Home"}}, {"userEnteredValue": {"stringValue":
      "Home Score"}}, {"userEnteredValue": {"stringValue": "Reserved"}}, {"userEnteredValue":
      {"stringValue": "Dice"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 4, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      46844}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco Coyotes"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      46844}}, {"userEnteredValue": {"stringValue": "Cinder Butte Prospectors"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      46844}}, {"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      46844}}, {"userEnteredValue": {"stringValue": "Kessler Falls Millers"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      46845}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco Coyotes"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      46845}}, {"userEnteredValue": {"stringValue": "Cinder Butte Prospectors"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      46845}}, {"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      46845}}, {"userEnteredValue": {"stringValue": "Kessler Falls Millers"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"numberValue":
      46846}}, {"userEnteredValue": {"stringValue": "O''Dell City Larks"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"numberValue":
      46846}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"numberValue":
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
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex":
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
      {"start": {"sheetId": 5, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values":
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
      {"stringValue": "Head to Head"}}, {"userEnteredValue": {"stringValue": "Released
      Contracts"}}, {"userEnteredValue": {"stringValue": "Last Starter"}}, {"userEnteredValue":
      {"stringValue": "Lost a Career"}}, {"userEnteredValue": {"stringValue": "Finders
      Made For"}}, {"userEnteredValue": {"stringValue": "Tab"}}, {"userEnteredValue":
      {"stringValue": "Flashy"}}, {"userEnteredValue": {"stringValue": "Defense Underlined"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex":
      1, "columnIndex": 20}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Port Alder Otters"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 2, "columnIndex": 20}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Kessler Falls Millers"}}, {"userEnteredValue": {"stringValue":
      "yes"}}, {"userEnteredValue": {"stringValue": "yes"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 3, "columnIndex": 20},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex":
      5, "columnIndex": 20}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "R\u00edo Seco Coyotes"}}, {"userEnteredValue": {"stringValue": "yes"}}, {"userEnteredValue":
      {"stringValue": "yes"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 5, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "Port Alder Otters"}}]}, {"values": [{"userEnteredValue": {"stringValue": "millers"}},
      {"userEnteredValue": {"stringValue": "Kessler Falls Millers"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue":
      "Dunmarrow Foundrymen"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "voyageurs"}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "R\u00edo Seco Coyotes"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue": "Harlow Junction
      Brakemen"}}]}, {"values": [{"userEnteredValue": {"stringValue": "prospectors"}},
      {"userEnteredValue": {"stringValue": "Cinder Butte Prospectors"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue":
      "O''Dell City Larks"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 1, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Large"}}, {"userEnteredValue": {"stringValue": "#5E3410"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Medium"}}, {"userEnteredValue":
      {"stringValue": "#8E44C8"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Small"}}, {"userEnteredValue": {"stringValue": "#C98010"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Medium"}}, {"userEnteredValue": {"stringValue": "#088686"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Small"}}, {"userEnteredValue":
      {"stringValue": "#E0609C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Large"}}, {"userEnteredValue": {"stringValue": "#1F4E79"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Medium"}}, {"userEnteredValue": {"stringValue": "#1896D2"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Small"}}, {"userEnteredValue":
      {"stringValue": "#2E8B3A"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 5, "rowIndex": 6, "columnIndex": 20}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Cinder Butte Prospectors"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "O''Dell City Larks"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 6, "rowIndex": 0, "columnIndex": 0}, "rows":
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
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 0, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Id"}}, {"userEnteredValue":
      {"stringValue": "Name"}}, {"userEnteredValue": {"stringValue": "Team"}}, {"userEnteredValue":
      {"stringValue": "Place"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Ratings"}}, {"userEnteredValue": {"stringValue": "Natural Pos"}},
      {"userEnteredValue": {"stringValue": "H Ceiling"}}, {"userEnteredValue": {"stringValue":
      "P Ceiling"}}, {"userEnteredValue": {"stringValue": "D Ceiling"}}, {"userEnteredValue":
      {"stringValue": "CL Ceiling"}}, {"userEnteredValue": {"stringValue": "Breakthroughs"}},
      {"userEnteredValue": {"stringValue": "HOF Path"}}, {"userEnteredValue": {"stringValue":
      "Former Team"}}, {"userEnteredValue": {"stringValue": "Winters Unsigned"}},
      {"userEnteredValue": {"stringValue": "Out of Position"}}, {"userEnteredValue":
      {"stringValue": "Last Season''s Trend"}}, {"userEnteredValue": {"stringValue":
      "Career"}}, {"userEnteredValue": {"stringValue": "Misses Next Season"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex":
      1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "barlowe-q4k"}}, {"userEnteredValue": {"stringValue": "Russ Barlowe"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "SP2"}}, {"userEnteredValue":
      {"numberValue": 35}}, {"userEnteredValue": {"stringValue": "P A+"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "blackmoor-2lu"}},
      {"userEnteredValue": {"stringValue": "Gus Blackmoor"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "SP3"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 3, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "brindle-mgd"}}, {"userEnteredValue": {"stringValue": "Ned Brindle"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "DH"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "JM B C B"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 4,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "cathcart-mge"}}, {"userEnteredValue": {"stringValue": "Floyd Cathcart"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "SP5"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 5, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "corliss-quc"}}, {"userEnteredValue": {"stringValue": "Abe Corliss"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "2B"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue": {"stringValue":
      "5T B+ B+ B+"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 6,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "covarrubia-b5p"}}, {"userEnteredValue": {"stringValue": "Ignacio Covarrubias"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "SP1"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue": {"stringValue":
      "P A+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "goodspeed-cb4"}}, {"userEnteredValue": {"stringValue": "Grady
      Goodspeed"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "P A"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 8,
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
      {"sheetId": 7, "rowIndex": 12, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "lizarraga-e26"}}, {"userEnteredValue": {"stringValue": "Joaqu\u00edn
      Liz\u00e1rraga"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 13,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "minagawa-ylk"}}, {"userEnteredValue": {"stringValue": "Haruto Minagawa"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "CF"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "DS B C B+"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 14,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "morishige-k6q"}}, {"userEnteredValue": {"stringValue": "Yuto Morishige"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "RP4"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "oakhurst-hcz"}}, {"userEnteredValue": {"stringValue": "Wendell
      Oakhurst"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "CL"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 16,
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
      {"sheetId": 7, "rowIndex": 18, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      7, "rowIndex": 21, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 25,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "applegarth-ncx"}}, {"userEnteredValue": {"stringValue": "Grady Applegarth"}},
      {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "SP6"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P D"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "bermejo-m4v"}}, {"userEnteredValue": {"stringValue": "Rub\u00e9n
      Bermejo"}}, {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue":
      {"stringValue": "RP4"}}, {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 27,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "carbonell-q3r"}}, {"userEnteredValue": {"stringValue": "Ignacio Carbonell"}},
      {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "CF"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "DS C C B+"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 28,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "cardwick-7fs"}}, {"userEnteredValue": {"stringValue": "Hollis Cardwick"}},
      {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "SP1"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "esquivel-5jc"}}, {"userEnteredValue": {"stringValue": "C\u00e9sar
      Esquivel"}}, {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "CL"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 30,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "fennimore-6l2"}}, {"userEnteredValue": {"stringValue": "Jonah Fennimore"}},
      {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "2B"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue": {"stringValue":
      "DS B D A"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 31,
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
      {"sheetId": 7, "rowIndex": 35, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"sheetId": 7, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "orcutt-xm3"}}, {"userEnteredValue": {"stringValue": "Buck Orcutt"}},
      {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue": {"stringValue":
      "RP3"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "P A"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "peloquin-nmu"}}, {"userEnteredValue": {"stringValue": "R\u00e9my
      P\u00e9loquin"}}, {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue":
      {"stringValue": "SP3"}}, {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 39,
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
      {"sheetId": 7, "rowIndex": 42, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "tejeira-j7r"}}, {"userEnteredValue": {"stringValue": "C\u00e9sar
      Tejeira"}}, {"userEnteredValue": {"stringValue": "millers"}}, {"userEnteredValue":
      {"stringValue": "RP2"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 43,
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
      {"sheetId": 7, "rowIndex": 45, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      7, "rowIndex": 49, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"sheetId": 7, "rowIndex": 51, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "brandvold-g7n"}}, {"userEnteredValue": {"stringValue": "Jonah
      Brandvold"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "SP2"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "P A"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "calloway-flw"}}, {"userEnteredValue":
      {"stringValue": "Hal Calloway"}}, {"userEnteredValue": {"stringValue": "foundrymen"}},
      {"userEnteredValue": {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue":
      27}}, {"userEnteredValue": {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      7, "rowIndex": 53, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "eastlake-etq"}}, {"userEnteredValue": {"stringValue": "Virgil
      Eastlake"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "DS B D A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 54,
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
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 58, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "montufar-7wr"}},
      {"userEnteredValue": {"stringValue": "Aurelio Mont\u00fafar"}}, {"userEnteredValue":
      {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue": "3B"}},
      {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "DS C D A"}}, {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 59,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "nethercott-6c2"}}, {"userEnteredValue": {"stringValue": "Lester Nethercott"}},
      {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue":
      "SP3"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 60, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "okafor-2ky"}}, {"userEnteredValue":
      {"stringValue": "Cecil Okafor"}}, {"userEnteredValue": {"stringValue": "foundrymen"}},
      {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue": {"numberValue":
      23}}, {"userEnteredValue": {"stringValue": "JM C C C"}}, {"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 61, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "orduna-tqx"}}, {"userEnteredValue": {"stringValue": "Ulises
      Ordu\u00f1a"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "SP4"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 62,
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
      {"sheetId": 7, "rowIndex": 64, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "stroud-w4o"}}, {"userEnteredValue": {"stringValue": "Nolan
      Stroud"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "SP5"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "takamine-lbf"}}, {"userEnteredValue":
      {"stringValue": "Ren Takamine"}}, {"userEnteredValue": {"stringValue": "foundrymen"}},
      {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue": {"numberValue":
      30}}, {"userEnteredValue": {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue":
      "CL"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      7, "rowIndex": 66, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "underhill-gck"}}, {"userEnteredValue": {"stringValue": "J.T.
      Underhill"}}, {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "DS B C A+"}}, {"userEnteredValue": {"stringValue": "1B"}},
      {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue":
      "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      7, "rowIndex": 67, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "upshur-o7y"}}, {"userEnteredValue": {"stringValue": "Ned Upshur"}},
      {"userEnteredValue": {"stringValue": "foundrymen"}}, {"userEnteredValue": {"stringValue":
      "RP2"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue": {"stringValue":
      "P D"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 68, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "yanez-mvr"}}, {"userEnteredValue":
      {"stringValue": "Ferm\u00edn Y\u00e1\u00f1ez"}}, {"userEnteredValue": {"stringValue":
      "foundrymen"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"numberValue": 26}}, {"userEnteredValue": {"stringValue": "HE B+ C B+"}}, {"userEnteredValue":
      {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 69, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      7, "rowIndex": 74, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "canizal-ckp"}}, {"userEnteredValue": {"stringValue": "Eliseo
      Ca\u00f1izal"}}, {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "HK B+ A+ D"}}, {"userEnteredValue": {"stringValue": "3B"}},
      {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue":
      "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      7, "rowIndex": 75, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 78, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "dorrance-jnx"}},
      {"userEnteredValue": {"stringValue": "Curtis Dorrance"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "SS"}},
      {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue": {"stringValue":
      "JM B C D"}}, {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 79,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "echavez-x6u"}}, {"userEnteredValue": {"stringValue": "Octavio Ech\u00e1vez"}},
      {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue":
      "RP4"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "fontanez-azv"}}, {"userEnteredValue": {"stringValue": "Joaqu\u00edn
      Font\u00e1nez"}}, {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue":
      {"stringValue": "SP5"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 81,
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
      {"sheetId": 7, "rowIndex": 83, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 86, "columnIndex": 0},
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
      {"sheetId": 7, "rowIndex": 89, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "selwyn-vpb"}}, {"userEnteredValue": {"stringValue": "Amos Selwyn"}},
      {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue":
      "SP6"}}, {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue": {"stringValue":
      "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 90, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "theriault-d3o"}},
      {"userEnteredValue": {"stringValue": "Beno\u00eet Th\u00e9riault"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "1B"}},
      {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue": {"stringValue":
      "HK B A+ D"}}, {"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 91,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "tillery-ryr"}}, {"userEnteredValue": {"stringValue": "Dewey Tillery"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "CL"}},
      {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "CL"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "voorhies-ty5"}}, {"userEnteredValue": {"stringValue": "Boyd
      Voorhies"}}, {"userEnteredValue": {"stringValue": "voyageurs"}}, {"userEnteredValue":
      {"stringValue": "SP3"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 93,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "whitlow-2tm"}}, {"userEnteredValue": {"stringValue": "Ned Whitlow"}}, {"userEnteredValue":
      {"stringValue": "voyageurs"}}, {"userEnteredValue": {"stringValue": "2B"}},
      {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue": {"stringValue":
      "JM B C C"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 94,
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
      7, "rowIndex": 98, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "akker-zfd"}}, {"userEnteredValue": {"stringValue": "Wade Van
      Akker"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "JM C C B"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 99,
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
      7, "rowIndex": 102, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"sheetId": 7, "rowIndex": 104, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "eckworth-uii"}}, {"userEnteredValue": {"stringValue": "J.T.
      Eckworth"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "SP1"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 105,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "flintoff-m45"}}, {"userEnteredValue": {"stringValue": "Nolan Flintoff"}}, {"userEnteredValue":
      {"stringValue": "coyotes"}}, {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue":
      {"numberValue": 30}}, {"userEnteredValue": {"stringValue": "HE A C C"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 106, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "fujisaka-7id"}}, {"userEnteredValue": {"stringValue": "Haruto
      Fujisaka"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "SP2"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "larrabee-i5a"}}, {"userEnteredValue":
      {"stringValue": "Boyd Larrabee"}}, {"userEnteredValue": {"stringValue": "coyotes"}},
      {"userEnteredValue": {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue":
      30}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      7, "rowIndex": 108, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"sheetId": 7, "rowIndex": 112, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "norcross-kix"}}, {"userEnteredValue": {"stringValue": "Gus
      Norcross"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "SP3"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pike-vav"}}, {"userEnteredValue": {"stringValue":
      "Roscoe Holloway-Pike"}}, {"userEnteredValue": {"stringValue": "coyotes"}},
      {"userEnteredValue": {"stringValue": "SP6"}}, {"userEnteredValue": {"numberValue":
      26}}, {"userEnteredValue": {"stringValue": "P F"}}, {"userEnteredValue": {"stringValue":
      "SP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      7, "rowIndex": 114, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "sepulvar-hhy"}}, {"userEnteredValue": {"stringValue": "Ferm\u00edn
      Sep\u00falvar"}}, {"userEnteredValue": {"stringValue": "coyotes"}}, {"userEnteredValue":
      {"stringValue": "2B"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "JM B C B"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 115,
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
      7, "rowIndex": 118, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      7, "rowIndex": 123, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "alcantar-mu3"}}, {"userEnteredValue": {"stringValue": "Benicio
      Alc\u00e1ntar"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "SP1"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "bellwether-y3m"}}, {"userEnteredValue":
      {"stringValue": "Nolan Bellwether"}}, {"userEnteredValue": {"stringValue": "brakemen"}},
      {"userEnteredValue": {"stringValue": "SP6"}}, {"userEnteredValue": {"numberValue":
      23}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue":
      "SP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      7, "rowIndex": 125, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "bramlett-pzv"}}, {"userEnteredValue": {"stringValue": "Curtis
      Bramlett"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "2B"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "HK C A C"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 126,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "desrosiers-bkm"}}, {"userEnteredValue": {"stringValue": "Ren\u00e9 Desrosiers"}},
      {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue":
      "CL"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "P F"}}, {"userEnteredValue": {"stringValue": "CL"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "inchley-uze"}}, {"userEnteredValue": {"stringValue": "Quentin
      Inchley"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "RP4"}}, {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 128,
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
      {"sheetId": 7, "rowIndex": 130, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "larranaga-drw"}}, {"userEnteredValue": {"stringValue": "Efra\u00edn
      Larra\u00f1aga"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 131,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "maldonaro-m5b"}}, {"userEnteredValue": {"stringValue": "C\u00e9sar Maldonaro"}},
      {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue":
      "LF"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "JM C C F"}}, {"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 132,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "mcteague-ldp"}}, {"userEnteredValue": {"stringValue": "Cole McTeague"}}, {"userEnteredValue":
      {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue": "SP2"}},
      {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "oharrow-6vb"}}, {"userEnteredValue": {"stringValue": "Otis
      O''Harrow"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "RP2"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 134,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "paddington-mpe"}}, {"userEnteredValue": {"stringValue": "Ike Paddington"}},
      {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue":
      "CF"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "JM C C B"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 135,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "portocarre-lgm"}}, {"userEnteredValue": {"stringValue": "Ram\u00f3n Portocarrero"}},
      {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue":
      "SP3"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "quarles-l2a"}}, {"userEnteredValue": {"stringValue": "Ned Quarles"}},
      {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue":
      "SP4"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 137, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "stallard-iyj"}},
      {"userEnteredValue": {"stringValue": "Silas Stallard"}}, {"userEnteredValue":
      {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"numberValue": 35}}, {"userEnteredValue": {"stringValue": "HE A D B+"}}, {"userEnteredValue":
      {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 138, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "thackery-sxs"}}, {"userEnteredValue": {"stringValue": "Lamar
      Thackery"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "SP5"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 139,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "tolliver-j6z"}}, {"userEnteredValue": {"stringValue": "Ned Tolliver"}}, {"userEnteredValue":
      {"stringValue": "brakemen"}}, {"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue":
      {"numberValue": 21}}, {"userEnteredValue": {"stringValue": "5E B B B+"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 140, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "yanagiba-ydm"}}, {"userEnteredValue": {"stringValue": "Yuto
      Yanagiba"}}, {"userEnteredValue": {"stringValue": "brakemen"}}, {"userEnteredValue":
      {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 141,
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
      {"sheetId": 7, "rowIndex": 143, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      7, "rowIndex": 147, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "abernook-kpn"}}, {"userEnteredValue": {"stringValue": "Beau
      Abernook"}}, {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue":
      {"stringValue": "SP2"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "beaulac-xkv"}}, {"userEnteredValue":
      {"stringValue": "Ren\u00e9 Beaulac"}}, {"userEnteredValue": {"stringValue":
      "prospectors"}}, {"userEnteredValue": {"stringValue": "RP2"}}, {"userEnteredValue":
      {"numberValue": 30}}, {"userEnteredValue": {"stringValue": "P F"}}, {"userEnteredValue":
      {"stringValue": "RP"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 149, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 151,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "grimsby-c23"}}, {"userEnteredValue": {"stringValue": "Eli Grimsby"}}, {"userEnteredValue":
      {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue": "SP6"}},
      {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 152, "columnIndex": 0},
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
      {"sheetId": 7, "rowIndex": 154, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "ocana-6jo"}}, {"userEnteredValue": {"stringValue": "Iv\u00e1n
      Oca\u00f1a"}}, {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue":
      {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 155,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "oharrow-uky"}}, {"userEnteredValue": {"stringValue": "Virgil O''Harrow"}},
      {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue":
      "RF"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue": {"stringValue":
      "JM B C B"}}, {"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 156,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "olazabal-kkl"}}, {"userEnteredValue": {"stringValue": "Ulises Olaz\u00e1bal"}},
      {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue":
      "CL"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "CL"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 157, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "rey-bsc"}}, {"userEnteredValue":
      {"stringValue": "Tom\u00e1s Ib\u00e1\u00f1ez-Rey"}}, {"userEnteredValue": {"stringValue":
      "prospectors"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 31}}, {"userEnteredValue": {"stringValue": "HE B+ B B+"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 158, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "rudlow-ekx"}}, {"userEnteredValue": {"stringValue": "Gil Rudlow"}},
      {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue":
      "SP5"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 159, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "sackett-oll"}}, {"userEnteredValue":
      {"stringValue": "Roscoe Sackett"}}, {"userEnteredValue": {"stringValue": "prospectors"}},
      {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue": {"numberValue":
      30}}, {"userEnteredValue": {"stringValue": "HE B+ F C"}}, {"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 160, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 164, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "wojcik-itm"}}, {"userEnteredValue":
      {"stringValue": "Darnell Wojcik"}}, {"userEnteredValue": {"stringValue": "prospectors"}},
      {"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue": {"numberValue":
      23}}, {"userEnteredValue": {"stringValue": "JM C D B"}}, {"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 165, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "zaldivar-br7"}}, {"userEnteredValue": {"stringValue": "L\u00e1zaro
      Zald\u00edvar"}}, {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue":
      {"stringValue": "SP3"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 166,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "zuniga-2m7"}}, {"userEnteredValue": {"stringValue": "Ferm\u00edn Z\u00fa\u00f1iga"}},
      {"userEnteredValue": {"stringValue": "prospectors"}}, {"userEnteredValue": {"stringValue":
      "DH"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "HK C B+ C"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 167,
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
      7, "rowIndex": 171, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"sheetId": 7, "rowIndex": 175, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"sheetId": 7, "rowIndex": 178, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 180,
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
      {"sheetId": 7, "rowIndex": 186, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "odwyer-eeh"}}, {"userEnteredValue": {"stringValue": "Dutch
      O''Dwyer"}}, {"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue":
      {"stringValue": "RF"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "DS D C B+"}}, {"userEnteredValue": {"stringValue": "RF"}},
      {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue":
      "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      7, "rowIndex": 187, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "orduna-npd"}}, {"userEnteredValue": {"stringValue": "L\u00e1zaro
      Ordu\u00f1a"}}, {"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue":
      {"stringValue": "RP2"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "P A"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 188,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "redfern-t6h"}}, {"userEnteredValue": {"stringValue": "Teddy Redfern"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue":
      {"numberValue": 32}}, {"userEnteredValue": {"stringValue": "JM C C B"}}, {"userEnteredValue":
      {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 189, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "selwyn-kxj"}}, {"userEnteredValue": {"stringValue": "Mack Selwyn"}},
      {"userEnteredValue": {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue":
      "RP4"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "P D"}}, {"userEnteredValue": {"stringValue": "RP"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 190, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "shackley-7io"}},
      {"userEnteredValue": {"stringValue": "Clem Shackley"}}, {"userEnteredValue":
      {"stringValue": "larks"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"numberValue": 21}}, {"userEnteredValue": {"stringValue": "HK C B+ D"}}, {"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 191, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      7, "rowIndex": 196, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 196,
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
      {"start": {"sheetId": 7, "rowIndex": 205, "columnIndex": 7}, "rows": [{"values":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex": 0,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "This is how Commish reads your tabs. If a line is wrong, change its yellow
      cell."}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      8, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "What"}}, {"userEnteredValue": {"stringValue": "Your words"}},
      {"userEnteredValue": {"stringValue": "Commish reads it as"}}, {"userEnteredValue":
      {"stringValue": "How"}}, {"userEnteredValue": {"stringValue": "Example"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex":
      2, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Tab"}}, {"userEnteredValue": {"stringValue": "Port Alder Otters"}}, {"userEnteredValue":
      {"stringValue": "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Tab"}}, {"userEnteredValue": {"stringValue": "Kessler Falls Millers"}}, {"userEnteredValue":
      {"stringValue": "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Tab"}}, {"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}, {"userEnteredValue":
      {"stringValue": "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Tab"}}, {"userEnteredValue": {"stringValue": "St. Odile Voyageurs"}}, {"userEnteredValue":
      {"stringValue": "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Tab"}}, {"userEnteredValue": {"stringValue": "R\u00edo Seco Coyotes"}}, {"userEnteredValue":
      {"stringValue": "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Tab"}}, {"userEnteredValue": {"stringValue": "Harlow Junction Brakemen"}},
      {"userEnteredValue": {"stringValue": "rosters"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Tab"}}, {"userEnteredValue": {"stringValue": "Cinder Butte
      Prospectors"}}, {"userEnteredValue": {"stringValue": "rosters"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Tab"}}, {"userEnteredValue": {"stringValue":
      "O''Dell City Larks"}}, {"userEnteredValue": {"stringValue": "rosters"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Tab"}}, {"userEnteredValue":
      {"stringValue": "Free Agents"}}, {"userEnteredValue": {"stringValue": "free
      agents"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      8, "rowIndex": 2, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex": 11,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Table of players"}}, {"userEnteredValue": {"stringValue": "on Port Alder Otters
      and 7 more"}}, {"userEnteredValue": {"stringValue": "players"}}, {"userEnteredValue":
      {"stringValue": "a row for each"}}, {"userEnteredValue": {"stringValue": "Lamar
      Pappalardo: Position C, Age 29, Hitting C, Power A+, Defense C, Clutch B, Years
      2, Salary 9, Archetype HK"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 8, "rowIndex": 12, "columnIndex": 4}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "C"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Lamar Pappalardo"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "29"}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "A+"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "11-13"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "11-21"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "2"}}]}, {"values": [{"userEnteredValue": {"stringValue": "9"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "HK"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 12, "columnIndex": 0},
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
      {"start": {"sheetId": 8, "rowIndex": 26, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Port Alder Otters and 7 more"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}, {"userEnteredValue":
      {"stringValue": "Ignacio Covarrubias: Position SP1, Age 27, Grade A+, Stamina
      6, Years 4, Salary 10, GR Ceiling A+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 27, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP1"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Ignacio Covarrubias"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "27"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "A+"}}]}, {"values": [{"userEnteredValue": {"stringValue": "6"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "SHAKY\u2022"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "11-21"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "4"}}]}, {"values": [{"userEnteredValue": {"stringValue": "10"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "A+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 27, "columnIndex": 0},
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
      {"start": {"sheetId": 8, "rowIndex": 39, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Port Alder Otters and 7 more"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}, {"userEnteredValue":
      {"stringValue": "Grady Goodspeed: Position RP1, Age 25, Grade A, HR Control
      TOUGH, Years 7, Salary 5.5, GR Ceiling A+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 40, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "RP1"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Grady Goodspeed"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "25"}}]}, {"values": [{"userEnteredValue": {"stringValue": "A"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "1"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "TOUGH"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "BP Grade"}}]}, {"values": [{"userEnteredValue": {"stringValue": "7"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "5.5"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "A+"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 8, "rowIndex": 40, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"start": {"sheetId": 8, "rowIndex": 52, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Port Alder Otters and 7 more"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}, {"userEnteredValue":
      {"stringValue": "Benicio Bustamar: Position OF, Archetype HK, Age 21, Spring
      45"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      8, "rowIndex": 53, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "OF"}}]}, {"values": [{"userEnteredValue": {"stringValue": "HK"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Benicio Bustamar"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex": 58,
      "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "21"}}]}, {"values": [{"userEnteredValue": {"stringValue": "60"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "45"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 53, "columnIndex": 0},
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex": 64,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Table of players"}}, {"userEnteredValue": {"stringValue": "on Port Alder Otters
      and 7 more"}}, {"userEnteredValue": {"stringValue": "players"}}, {"userEnteredValue":
      {"stringValue": "a row for each"}}, {"userEnteredValue": {"stringValue": "Tobias
      Pellham: Position SP, Age 23, Prev Season 70, Spring 65"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 65, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Tobias Pellham"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "23"}}]}, {"values": [{"userEnteredValue": {"stringValue": "70"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "65"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 65, "columnIndex": 0},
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex": 73,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Table of players"}}, {"userEnteredValue": {"stringValue": "on Free Agents"}},
      {"userEnteredValue": {"stringValue": "players"}}, {"userEnteredValue": {"stringValue":
      "a row for each"}}, {"userEnteredValue": {"stringValue": "Rub\u00e9n Garrastaz\u00fa:
      Position C, Age 34, Hitting B, Power D, Defense C, Clutch C, Archetype JM, Salary
      4.5"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      8, "rowIndex": 74, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"start": {"sheetId": 8, "rowIndex": 74, "columnIndex": 4}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "C"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Rub\u00e9n Garrastaz\u00fa"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "34"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "D"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "JM"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "4.5"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 8, "rowIndex": 83, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Free Agents"}}, {"userEnteredValue": {"stringValue": "players"}},
      {"userEnteredValue": {"stringValue": "a row for each"}}, {"userEnteredValue":
      {"stringValue": "Reggie Dunleavy: Position SP, Age 29, Grade C, Stamina 5, HR
      Control TOUGH\u2022, GR Ceiling C, Salary 4"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 84, "columnIndex": 0},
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
      {"start": {"sheetId": 8, "rowIndex": 84, "columnIndex": 4}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Reggie Dunleavy"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "29"}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "5"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "TOUGH\u2022"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "4"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex": 92,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex": 110,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Cell"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Cell"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Cell"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Cell"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Cell"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Cell"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex": 110,
      "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "same as: Free Agents"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "team: Port Alder Otters"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "table: Position | Name | Age | Potential"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "players: {name} ({position}, {age}, {potential}); ..."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "facts: Manager {manager},
      budget {budget}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "games:
      {visitor} at {home} | {winner} {runs}-{runs}"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 9, "rowIndex": 0, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Setting"}}, {"userEnteredValue":
      {"stringValue": "Value"}}, {"userEnteredValue": {"stringValue": "Meaning"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 9, "rowIndex":
      1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "run_at"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      9, "rowIndex": 1, "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "When the league runs by itself: Fri 7pm, or a cron line. Empty:
      never."}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      9, "rowIndex": 2, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "time_zone"}}, {"userEnteredValue": {"stringValue": "UTC"}},
      {"userEnteredValue": {"stringValue": "The time zone of run_at and of deadlines."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "days_per_run"}}, {"userEnteredValue":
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
      "guaranteed_contracts"}}, {"userEnteredValue": {"stringValue": "no"}}, {"userEnteredValue":
      {"stringValue": "A released player''s pay stays on the payroll (11.5)."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "replace_gms"}}, {"userEnteredValue":
      {"stringValue": "yes"}}, {"userEnteredValue": {"stringValue": "A computer GM
      who keeps firing managers can lose his job (9.3)."}}]}, {"values": [{"userEnteredValue":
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
      five."}}]}, {"values": [{"userEnteredValue": {"stringValue": "division_places"}},
      {"userEnteredValue": {"stringValue": "1"}}, {"userEnteredValue": {"stringValue":
      "Playoff places that go to each division. The best records get any others."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "series_length"}}, {"userEnteredValue":
      {"stringValue": "5"}}, {"userEnteredValue": {"stringValue": "Playoff series
      before the final are best of this many."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "final_length"}}, {"userEnteredValue": {"stringValue": "7"}},
      {"userEnteredValue": {"stringValue": "The final is best of this many."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "playoff_pace"}}, {"userEnteredValue":
      {"stringValue": "daily"}}, {"userEnteredValue": {"stringValue": "A playoff step
      is a round or a game. daily: a game a day, if run_at is set."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "windows_only"}}, {"userEnteredValue":
      {"stringValue": "no"}}, {"userEnteredValue": {"stringValue": "GMs sign and call
      up only in spring and at the marks, and never just release."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "approve_trades"}}, {"userEnteredValue":
      {"stringValue": "yes"}}, {"userEnteredValue": {"stringValue": "Trades wait for
      the commissioner."}}]}, {"values": [{"userEnteredValue": {"stringValue": "approve_playoffs"}},
      {"userEnteredValue": {"stringValue": "yes"}}, {"userEnteredValue": {"stringValue":
      "The playoffs wait for the commissioner to start them."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "approve_winter"}}, {"userEnteredValue": {"stringValue": "yes"}},
      {"userEnteredValue": {"stringValue": "Winter, which ages every player, waits
      for the commissioner. So do new GMs."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 9, "rowIndex": 24, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "by_hand"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 9, "rowIndex": 24,
      "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Phases that you do yourself, such as: spring, winter."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 9, "rowIndex": 25, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "decision_hours"}},
      {"userEnteredValue": {"stringValue": "72"}}, {"userEnteredValue": {"stringValue":
      "Hours that a person has to answer a decision."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 9, "rowIndex": 26, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "discord_server"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "commissioner"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "news_channel"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "transactions_channel"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "commissioner_channel"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 9, "rowIndex": 26, "columnIndex": 2},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "The id of the one
      Discord server that may use this league."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "The commissioner''s Discord user id."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "The channel id for news, when posting with a bot token."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "The channel id for roster
      moves. Empty: they go with the news."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "A private channel id for notices. Empty: a direct message."}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Tamarack Valley League"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "2028. Next: Spring Training."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Last run: none yet"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Next
      run: none, since the run_at setting is empty"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Controls"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 5, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Run the next step"}}, {"userEnteredValue":
      {"boolValue": false}}]}, {"values": [{"userEnteredValue": {"stringValue": "Preview"}},
      {"userEnteredValue": {"boolValue": false}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Undo"}}, {"userEnteredValue": {"boolValue": false}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Pause"}}, {"userEnteredValue": {"boolValue":
      false}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 9, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pause until"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 9, "columnIndex": 2}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Type a date."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 10, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Play my reserved
      games"}}, {"userEnteredValue": {"boolValue": false}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 11, "columnIndex": 2},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "As in: Owls at Foxes
      on 12 Apr, 3-5, the reason"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 11, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Overrule a result"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Show a tab"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 13, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Needs attention"}}, {"userEnteredValue":
      {"stringValue": "Your answer"}}, {"userEnteredValue": {"stringValue": "Result"}},
      {"userEnteredValue": {"stringValue": "Id"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 14, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "\u2022 Nothing."}}]}],
      "fields": "userEnteredValue"}}, {"setDataValidation": {"range": {"sheetId":
      3, "startRowIndex": 5, "endRowIndex": 9, "startColumnIndex": 1, "endColumnIndex":
      2}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "BOOLEAN"}}}},
      {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex":
      11, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "BOOLEAN"}}}}, {"setDataValidation": {"range":
      {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 5, "startColumnIndex": 1,
      "endColumnIndex": 2}, "filteredRowsIncluded": true}}, {"setDataValidation":
      {"range": {"sheetId": 3, "startRowIndex": 9, "endRowIndex": 10, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true}}, {"setDataValidation":
      {"range": {"sheetId": 3, "startRowIndex": 11, "endRowIndex": 15, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true}}, {"updateDimensionProperties":
      {"range": {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 215}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "italic": false, "fontSize": 14, "foregroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}, "verticalAlignment": "TOP",
      "wrapStrategy": "OVERFLOW_CELL", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "italic": false, "fontSize": 10, "foregroundColorStyle": {"rgbColor":
      {"red": 0.0, "green": 0.0, "blue": 0.0}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment": "TOP", "wrapStrategy":
      "OVERFLOW_CELL", "borders": {"top": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "NONE",
      "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 4,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": false, "italic": false, "fontSize": 9, "foregroundColorStyle": {"rgbColor":
      {"red": 0.349, "green": 0.349, "blue": 0.349}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment": "TOP", "wrapStrategy":
      "OVERFLOW_CELL", "borders": {"top": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "NONE",
      "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "italic": false, "fontSize": 10, "foregroundColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.851, "green": 0.8824, "blue": 0.949}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 13,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle": {"rgbColor":
      {"red": 0.0, "green": 0.0, "blue": 0.0}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment": "TOP", "wrapStrategy":
      "WRAP", "borders": {"top": {"style": "NONE", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 13, "endRowIndex":
      14, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.851, "green": 0.8824, "blue": 0.949}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 14, "endRowIndex":
      15, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.0, "green": 0.0, "blue": 0.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment":
      "TOP", "wrapStrategy": "OVERFLOW_CELL", "borders": {"top": {"style": "NONE",
      "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "bottom": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "left": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style": "NONE",
      "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 15,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 15, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"italic":
      false, "fontSize": 9}}}, "fields": "userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 15,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 8}}}, "fields": "userEnteredFormat.textFormat.fontSize"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 7, "endRowIndex": 8,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 8, "endRowIndex": 9,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex":
      11, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 11, "endRowIndex":
      12, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 12, "endRowIndex":
      13, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 12, "endRowIndex":
      13, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "House Rules"}, {"userEnteredValue": "Wording"}, {"userEnteredValue": "Charts"},
      {"userEnteredValue": "Layout"}, {"userEnteredValue": "Clubs"}, {"userEnteredValue":
      "Players"}, {"userEnteredValue": "Reserves"}, {"userEnteredValue": "Former Players"},
      {"userEnteredValue": "Standings"}, {"userEnteredValue": "Playoffs"}, {"userEnteredValue":
      "News"}, {"userEnteredValue": "Log"}, {"userEnteredValue": "History"}, {"userEnteredValue":
      "Seasons"}, {"userEnteredValue": "Careers"}, {"userEnteredValue": "Honours"},
      {"userEnteredValue": "Boxes"}, {"userEnteredValue": "Past Batting"}, {"userEnteredValue":
      "Past Pitching"}]}, "showCustomUi": true}}}, {"updateCells": {"start": {"sheetId":
      2, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Tamarack Valley League"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "2028. Next: Spring Training."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 2, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Canyon"}}, {"userEnteredValue":
      {"stringValue": "W-L"}}, {"userEnteredValue": {"stringValue": "GB"}}, {"userEnteredValue":
      {"stringValue": "Streak"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Harlow Junction Brakemen"}}, {"userEnteredValue": {"stringValue": "0-0"}},
      {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue": {"stringValue":
      "-"}}]}, {"values": [{"userEnteredValue": {"stringValue": "R\u00edo Seco Coyotes"}},
      {"userEnteredValue": {"stringValue": "0-0"}}, {"userEnteredValue": {"stringValue":
      "-"}}, {"userEnteredValue": {"stringValue": "-"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "O''Dell City Larks"}}, {"userEnteredValue": {"stringValue":
      "0-0"}}, {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue": {"stringValue":
      "-"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Cinder Butte Prospectors"}},
      {"userEnteredValue": {"stringValue": "0-0"}}, {"userEnteredValue": {"stringValue":
      "-"}}, {"userEnteredValue": {"stringValue": "-"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Lakes"}}, {"userEnteredValue": {"stringValue": "W-L"}}, {"userEnteredValue":
      {"stringValue": "GB"}}, {"userEnteredValue": {"stringValue": "Streak"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Dunmarrow Foundrymen"}}, {"userEnteredValue":
      {"stringValue": "0-0"}}, {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue":
      {"stringValue": "-"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Kessler
      Falls Millers"}}, {"userEnteredValue": {"stringValue": "0-0"}}, {"userEnteredValue":
      {"stringValue": "-"}}, {"userEnteredValue": {"stringValue": "-"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Port Alder Otters"}}, {"userEnteredValue":
      {"stringValue": "0-0"}}, {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue":
      {"stringValue": "-"}}]}, {"values": [{"userEnteredValue": {"stringValue": "St.
      Odile Voyageurs"}}, {"userEnteredValue": {"stringValue": "0-0"}}, {"userEnteredValue":
      {"stringValue": "-"}}, {"userEnteredValue": {"stringValue": "-"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 2, "rowIndex": 12,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Next games"}}]}, {"values": [{"userEnteredValue": {"stringValue": "\u2022 01
      Apr \u00b7 Coyotes at Larks"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "\u2022 01 Apr \u00b7 Prospectors at Voyageurs"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "\u2022 01 Apr \u00b7 Brakemen at Foundrymen"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "\u2022 01 Apr \u00b7 Millers at Otters"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "More"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Desk \u00bb"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Settings \u00bb"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Schedule
      \u00bb"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Standings \u00bb"}}]}],
      "fields": "userEnteredValue"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize":
      222}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize":
      54}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateCells": {"range": {"sheetId": 2, "startRowIndex":
      18, "endRowIndex": 19, "startColumnIndex": 0, "endColumnIndex": 1}, "rows":
      [{"values": [{"userEnteredFormat": {"textFormat": {"link": {"uri": "#gid=3"},
      "underline": false}}}]}], "fields": "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 19, "endRowIndex":
      20, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=9"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 20, "endRowIndex":
      21, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=4"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 21, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=6"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "italic": false, "fontSize": 14, "foregroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}, "verticalAlignment": "TOP",
      "wrapStrategy": "OVERFLOW_CELL", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": false, "italic": false, "fontSize": 9, "foregroundColorStyle": {"rgbColor":
      {"red": 0.349, "green": 0.349, "blue": 0.349}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment": "TOP", "wrapStrategy":
      "OVERFLOW_CELL", "borders": {"top": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "NONE",
      "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "italic": false, "fontSize": 10, "foregroundColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.851, "green": 0.8824, "blue": 0.949}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 3, "endRowIndex": 7,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle": {"rgbColor":
      {"red": 0.0, "green": 0.0, "blue": 0.0}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment": "TOP", "wrapStrategy":
      "WRAP", "borders": {"top": {"style": "NONE", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 7, "endRowIndex": 8,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "italic": false, "fontSize": 10, "foregroundColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.851, "green": 0.8824, "blue": 0.949}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 8, "endRowIndex": 12,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle": {"rgbColor":
      {"red": 0.0, "green": 0.0, "blue": 0.0}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment": "TOP", "wrapStrategy":
      "WRAP", "borders": {"top": {"style": "NONE", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 12, "endRowIndex":
      13, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.851, "green": 0.8824, "blue": 0.949}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 13, "endRowIndex":
      17, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.0, "green": 0.0, "blue": 0.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment":
      "TOP", "wrapStrategy": "OVERFLOW_CELL", "borders": {"top": {"style": "NONE",
      "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "bottom": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "left": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style": "NONE",
      "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      18, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.851, "green": 0.8824, "blue": 0.949}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 18, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.0667, "green": 0.3333, "blue": 0.8}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 22,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 22, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 22, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"updateCells":
      {"start": {"sheetId": 10, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "format"}}, {"userEnteredValue": {"stringValue":
      "2"}}]}, {"values": [{"userEnteredValue": {"stringValue": "commit"}}, {"userEnteredValue":
      {"stringValue": "1"}}]}, {"values": [{"userEnteredValue": {"stringValue": "spreadsheet_id"}},
      {"userEnteredValue": {"stringValue": "\"a-sheet-made-from-the-clean-workbook\""}}]},
      {"values": [{"userEnteredValue": {"stringValue": "seed"}}, {"userEnteredValue":
      {"stringValue": "\"1\""}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "secret"}}, {"userEnteredValue": {"stringValue": "\"87e82ed48897659c\""}}]},
      {"values": [{"userEnteredValue": {"stringValue": "seals_only"}}, {"userEnteredValue":
      {"stringValue": "false"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "entries"}}, {"userEnteredValue": {"stringValue": "0"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "last_run"}}, {"userEnteredValue": {"stringValue": "null"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "timetable"}}, {"userEnteredValue":
      {"stringValue": "\"\""}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "clock"}}, {"userEnteredValue": {"stringValue": "null"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "owed"}}, {"userEnteredValue": {"stringValue": "false"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "pause"}}, {"userEnteredValue":
      {"stringValue": "null"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "stuck"}}, {"userEnteredValue": {"stringValue": "\"\""}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "asked"}}, {"userEnteredValue": {"stringValue": "[]"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "announced"}}, {"userEnteredValue": {"stringValue":
      "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "prompted"}}, {"userEnteredValue":
      {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "notes"}},
      {"userEnteredValue": {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "desk_results"}}, {"userEnteredValue": {"stringValue": "{}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "desk_preview"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue": {"stringValue": "trade_odds"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "are_tabs_tidied"}}, {"userEnteredValue": {"stringValue": "true"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "lease"}}, {"userEnteredValue":
      {"stringValue": "null"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "late_edits"}}, {"userEnteredValue": {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "posting_fault"}}, {"userEnteredValue": {"stringValue": "\"\""}}]},
      {"values": [{"userEnteredValue": {"stringValue": "tries"}}, {"userEnteredValue":
      {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "undo"}},
      {"userEnteredValue": {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "unpacked"}}, {"userEnteredValue": {"stringValue": "{}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "roll_entries"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue": {"stringValue": "answers"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "followers"}}, {"userEnteredValue": {"stringValue": "{}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "gms"}}, {"userEnteredValue":
      {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "first_gms"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "member_names"}}, {"userEnteredValue": {"stringValue": "{}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "channels"}}, {"userEnteredValue":
      {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "tabs"}},
      {"userEnteredValue": {"stringValue": "{\"Cinder Butte Prospectors\":\"\",\"Commish
      Clubs\":\"\",\"Commish Desk\":\"\",\"Commish Front Page\":\"\",\"Commish Layout\":\"\",\"Commish
      Players\":\"\",\"Commish Schedule\":\"\",\"Commish Settings\":\"\",\"Commish
      Standings\":\"\",\"Dunmarrow Foundrymen\":\"\",\"Free Agents\":\"\",\"Harlow
      Junction Brakemen\":\"\",\"Kessler Falls Millers\":\"\",\"O''Dell City Larks\":\"\",\"Port
      Alder Otters\":\"\",\"R\\u00edo Seco Coyotes\":\"\",\"St. Odile Voyageurs\":\"\"}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "questions"}}, {"userEnteredValue":
      {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "last_replies"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "misreadings"}}, {"userEnteredValue": {"stringValue": "[]"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "receipts"}}, {"userEnteredValue":
      {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "polls"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "votes"}}, {"userEnteredValue": {"stringValue": "{}"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "memory"}}, {"userEnteredValue": {"stringValue":
      "{\"name\":\"Tamarack Valley League\",\"year\":2028,\"replay\":null,\"phase\":\"spring\",\"stage\":0,\"arrivals\":[],\"decisions\":[],\"trades\":[],\"past_trades\":[],\"trade_blocks\":{},\"new_roles\":{},\"keeps_schedule\":false,\"opening_day\":\"2028-04-01\",\"day\":0,\"held\":{},\"early_starts\":{},\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"environment\":null,\"baselines\":{},\"box_scores\":0,\"withdrawn_boxes\":[],\"rest\":{},\"rest_rules\":\"\",\"entered\":{},\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2028,\"answers\":{},\"team_values\":{\"otters\":{\"budget\":\"180\",\"division\":\"Lakes\",\"gm.risk\":\"Aggressive\",\"gm.dev\":\"Win
      Now\",\"gm.build\":\"Offense Focused\",\"ballpark_quality\":\"neutral\",\"market\":\"Large\"},\"millers\":{\"budget\":\"150\",\"division\":\"Lakes\",\"gm.risk\":\"Conservative\",\"gm.dev\":\"Mixed\",\"gm.build\":\"Balanced\",\"ballpark_quality\":\"Pitcher''s
      Park\\u2022\",\"market\":\"Medium\"},\"foundrymen\":{\"budget\":\"120\",\"division\":\"Lakes\",\"gm.risk\":\"Conservative\",\"gm.dev\":\"Farm
      First\",\"gm.build\":\"Pitching Focused\",\"ballpark_quality\":\"Pitcher''s
      Park\",\"market\":\"Small\"},\"voyageurs\":{\"budget\":\"150\",\"division\":\"Lakes\",\"gm.risk\":\"Neutral\",\"gm.dev\":\"Win
      Now\",\"gm.build\":\"Balanced\",\"ballpark_quality\":\"Hitter''s Park\\u2022\",\"market\":\"Medium\"},\"coyotes\":{\"budget\":\"120\",\"division\":\"Canyon\",\"gm.risk\":\"Aggressive\",\"gm.dev\":\"Farm
      First\",\"gm.build\":\"Offense Focused\",\"ballpark_quality\":\"Hitter''s Park\",\"market\":\"Small\"},\"brakemen\":{\"budget\":\"180\",\"division\":\"Canyon\",\"gm.risk\":\"Aggressive\",\"gm.dev\":\"Mixed\",\"gm.build\":\"Pitching
      Focused\",\"ballpark_quality\":\"neutral\",\"market\":\"Large\"},\"prospectors\":{\"budget\":\"150\",\"division\":\"Canyon\",\"gm.risk\":\"Neutral\",\"gm.dev\":\"Mixed\",\"gm.build\":\"Offense
      Focused\",\"ballpark_quality\":\"Hitter''s Park\\u2022\",\"market\":\"Medium\"},\"larks\":{\"budget\":\"120\",\"division\":\"Canyon\",\"gm.risk\":\"Neutral\",\"gm.dev\":\"Farm
      First\",\"gm.build\":\"Balanced\",\"ballpark_quality\":\"neutral\",\"market\":\"Small\"}},\"ratings_digest\":\"124d5acd\",\"is_from_format_1\":false,\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "unsent"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}], "fields": "userEnteredValue"}}, {"addSheet": {"properties":
      {"sheetId": 1, "title": "Commish Last Save", "hidden": true, "gridProperties":
      {"rowCount": 1, "columnCount": 1, "frozenRowCount": 0}}}}, {"updateCells": {"start":
      {"sheetId": 1, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{}]}],
      "fields": "userEnteredValue"}}]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook:batchUpdate?fields=spreadsheetId&prettyPrint=false
  response:
    body:
      string: '{"spreadsheetId":"a-sheet-made-from-the-clean-workbook"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '{"requests": [{"createDeveloperMetadata": {"developerMetadata": {"metadataId":
      2, "metadataKey": "commish.commit", "metadataValue": "adopt 2.", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"updateCells": {"start":
      {"sheetId": 10, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "2"}}]}], "fields": "userEnteredValue"}}]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-made-from-the-clean-workbook:batchUpdate?fields=spreadsheetId&prettyPrint=false
  response:
    body:
      string: '{"spreadsheetId":"a-sheet-made-from-the-clean-workbook"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
version: 1
