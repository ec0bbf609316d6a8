label:
  recorded_from: the loopback stand-ins, so it is no evidence about Google or Discord
  spreadsheet: a-sheet-that-started-out-empty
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%29%2CdeveloperMetadata%28metadataId%2CmetadataKey%2CmetadataValue%29&prettyPrint=false
  response:
    body:
      string: '{"sheets":[{"properties":{"sheetId":2,"title":"Commish Front Page","sheetType":"GRID","gridProperties":{"rowCount":19,"columnCount":4}}},{"properties":{"sheetId":3,"title":"Commish
        Desk","sheetType":"GRID","gridProperties":{"rowCount":15,"columnCount":4}}},{"properties":{"sheetId":4,"title":"Copper
        Falls Mules","sheetType":"GRID","gridProperties":{"rowCount":52,"columnCount":14}},"merges":[{"sheetId":4,"startRowIndex":0,"endRowIndex":1,"startColumnIndex":1,"endColumnIndex":14},{"sheetId":4,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":4,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":4,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":4,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":4,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":4,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":4,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":4,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":4,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":4,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":4,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":4,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":4,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":4,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":4,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":4,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":4,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":9,"endColumnIndex":12}]},{"properties":{"sheetId":5,"title":"Gray
        Falls Gulls","sheetType":"GRID","gridProperties":{"rowCount":52,"columnCount":14}},"merges":[{"sheetId":5,"startRowIndex":0,"endRowIndex":1,"startColumnIndex":1,"endColumnIndex":14},{"sheetId":5,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":5,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":5,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":5,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":5,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":5,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":5,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":5,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":5,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":5,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":5,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":5,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":5,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":5,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":5,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":5,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":5,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":9,"endColumnIndex":12}]},{"properties":{"sheetId":6,"title":"Stonebrook
        Lancers","sheetType":"GRID","gridProperties":{"rowCount":52,"columnCount":14}},"merges":[{"sheetId":6,"startRowIndex":0,"endRowIndex":1,"startColumnIndex":1,"endColumnIndex":14},{"sheetId":6,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":6,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":6,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":6,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":6,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":6,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":6,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":6,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":6,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":6,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":6,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":6,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":6,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":6,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":6,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":6,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":6,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":9,"endColumnIndex":12}]},{"properties":{"sheetId":7,"title":"Oak
        Bay Otters","sheetType":"GRID","gridProperties":{"rowCount":52,"columnCount":14}},"merges":[{"sheetId":7,"startRowIndex":0,"endRowIndex":1,"startColumnIndex":1,"endColumnIndex":14},{"sheetId":7,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":7,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":7,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":7,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":7,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":7,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":7,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":7,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":7,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":7,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":7,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":7,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":7,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":7,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":7,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":7,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":7,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":9,"endColumnIndex":12}]},{"properties":{"sheetId":8,"title":"Commish
        Free Agents","sheetType":"GRID","gridProperties":{"rowCount":1029,"columnCount":21}}},{"properties":{"sheetId":9,"title":"Commish
        Schedule","sheetType":"GRID","gridProperties":{"rowCount":1017,"columnCount":8}}},{"properties":{"sheetId":10,"title":"Commish
        Clubs","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":21}}},{"properties":{"sheetId":11,"title":"Commish
        Standings","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":10}}},{"properties":{"sheetId":12,"title":"Commish
        Players","sheetType":"GRID","gridProperties":{"rowCount":1117,"columnCount":19}}},{"properties":{"sheetId":13,"title":"Commish
        Layout","sheetType":"GRID","gridProperties":{"rowCount":111,"columnCount":5}}},{"properties":{"sheetId":14,"title":"Commish
        Settings","sheetType":"GRID","gridProperties":{"rowCount":31,"columnCount":3}}},{"properties":{"sheetId":15,"title":"Commish
        State","sheetType":"GRID","gridProperties":{"rowCount":43,"columnCount":2}}},{"properties":{"sheetId":1,"title":"Commish
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":1,"columnCount":1}}},{"properties":{"sheetId":16,"title":"Commish
        Latest News","sheetType":"GRID","gridProperties":{"rowCount":4,"columnCount":3}}},{"properties":{"sheetId":17,"title":"Commish
        Undo","sheetType":"GRID","gridProperties":{"rowCount":1,"columnCount":3}}},{"properties":{"sheetId":18,"title":"Commish
        Chronicle","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":2}}},{"properties":{"sheetId":19,"title":"Commish
        News","sheetType":"GRID","gridProperties":{"rowCount":1002,"columnCount":7}}},{"properties":{"sheetId":20,"title":"Commish
        Log","sheetType":"GRID","gridProperties":{"rowCount":1019,"columnCount":7}}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
        1."},{"metadataId":2,"metadataKey":"commish.commit","metadataValue":"new 2."},{"metadataId":3,"metadataKey":"commish.commit","metadataValue":"new
        3."},{"metadataId":4,"metadataKey":"commish.commit","metadataValue":"tick-as-the-bot
        1."},{"metadataId":5,"metadataKey":"commish.commit","metadataValue":"tick-as-the-bot
        2."},{"metadataId":6,"metadataKey":"commish.commit","metadataValue":"tick-as-the-bot
        3."}]}'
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Commish+Front+Page%27&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+State%27&ranges=%27Commish+Last+Save%27&ranges=%27Commish+Latest+News%27&ranges=%27Commish+Undo%27&ranges=%27Commish+Chronicle%27&ranges=%27Commish+News%27%211%3A1&ranges=%27Commish+Log%27%211%3A1&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+y92XLjupYt+isI1Y2oXcdNSqRa3zgRpcaSO9lKSZlOZ60VGRAJkbRIQAZJNV5n
        RdSvVL3Vw364sR9uRN23k39yvuSClJ0rW6dSIEVSmrVXpSWCQjPmmADmBDDxR841CfHc3Mm//ZGb
        cjYl3LOI+PrHKuFcz50ohznP8mySO8k1meNYronanFEP9bBBcoerF4fLafBCp3/eEo8Mbum9L3Lj
        bN5kPvVyJ4XaYU5jtu/QpwfFP0UBeNRkNuMDbxkUJN43Vg/Cz0TUIn9cUArlIGtCaPBVKdTE15Ht
        k+CbWlOUP/8UOenYw2FrRImt588zLF5bNdJ3CT+lHhGZvsXhj0VTPW5R4+lrro1dD51TKh6hK4IN
        8VDk+9nv2ow72At+6JGF9+lbUPwfybz3e/DmLzVSySuVY3Qt8jlBg2mQgoYcW0Gjj3ewuQMPU118
        dzds2w+yvT26ijbDTiPa/AYeJ3iydp6/DmyH4yVqY9t2UccX/0Zb/fxRPtoMj5LKbhPKMkpGnLEJ
        usJUIxywjQzbJpuKsemJt13fJoBtZNje4AlqiE7hxvOAsxHieoU9IiYmJsG6bdGNGZvmUfr//Pt/
        oqFJnvs7NMbcQXNia8whLur7I0LRBTOpy+gOtj6YjCEDOzsr2nwB1acc/e//dzVVQNiTHNmy0+BV
        Zxi0+BdGm5xPdcIDZc+djLHtkkwB0GWc7EM7W8SdoP/9/63ZVNHKSdhkbonf/pNh6f9TDX+aZQie
        hqZrMnelkCiUMw/FgHheYGfK4VDMPg6aSXTR1UnhUMs8DG1OCKobhHpyjKhmnxDPHhg5zSikDojf
        V2D8wHmqfus8DQaMDdymJXCbgtt06wO7kCn3qWisT1G+grqYowCDQ1SonuTz6M2wuauW2KdmF4p7
        0uwmox5n9i5aY30hR88kiAaSdT0ylfX7jBizn76shqDDrEDR42Rmkfn+AvCG6myPxY/FO3vefCQm
        UJYdczf3gwoEMz6EkZhvkehnDBvgYeMlcpaIE/HqjOhSDsgd4MfNjHAe2K04gMS3vWRYUneRJaYf
        N/OVm7TNFsRFTMxFlMCjeIjUo9JhOKBxguPwhm9g35lsLkATFslOTgiJHgjCE4a8tTHcP8j8jvkc
        YerOCY82474MgX+Qp7Bp41viCnzm18wzM2JNvWz5Fz+3/L9Zbv5l+7+kfGX/F9Z1AORrxcJnDoBS
        tar85QCoKmopdAA4hBtPgvq8Ca6Huddn83Oqk4X4wWGOUP2v74WnN5phzf56KF768lExQOqFjAtf
        Zax8L+PitxmXf5Kv8lW+akT5ql/lW4wo3+JX+ZYiyrf0Vb7liPJdS26Vb/OtRZFv7TtEU6IgxAYV
        XivfTSq8FtM2qPBa+W5S4bUovEGF18p3kwqvpRsbVHitfDepcPmrjCsRVXitfL9f4d9/yYX8w1H1
        cB0LimDnJLf2QH244X6wxCYW8F7iZoAUmVaLHy8wdK1cvrecIjKMkvV3BPNfryb1nRHhT18Dp/iP
        M4i4vg2hnlPMJ+gaO0/4SkH8hdb3RMa5F5vyg4S4aNQ1+PFnLd28mV3sESZayT/+HbuRk6hlzSxX
        2MQnG4EXE0Fe+9i2vGUEHKHE9zi2U8WMTjcSXpxya4LOBGSRc6JPNMb1l8boVSfyWSErO3h4+m4o
        7OBp4GnhwlrN/WtuvRLDjcGRlBYxFAOBhPi6o0zsW+5EloZNRgPXM/asWfRDXMPXDeJtwMTrN93G
        af8LdvyW+79+y+WP8//0W677W+6HxPxifCyU8lvr/XpsTngERLs9rV+mimUtMpMl2a1F0TWbR86v
        Hl5yZttoyDxsJ0ez2vYmYS0yJkJhI+DZ4ObqvPV//v0/U8W1hm/ZuizbxDwk2NeuP2P0+X+RmsGo
        w7EeyVR4YyHEJIfe+bB5dn7dQYNhvd0Gaxze29xqP4x8utlj6zuIoi99EPjkAr9Az/I0Mzw+k1hd
        6gZJsPROP0kxDBMs/KyPnrbrJViJthVsxE6wAneJcn8ghnm+TJT+qEksWzxJsBLn1xcJlt7yA/7F
        NRsc9AqSU8EhJzPGUZ+5rqSntSA5Jz2QK7/06xPEyIVdKBwpBblmqEmZaKXjkpwA67mYJRCjFimS
        WnTB6Mf/cFETc47pI5akgCqpSXLFV1KgSIpypCpyzSgmpUjV+KSXdjVSpVeCuPfx7xR1mFCiFxe5
        19KjYnwdWkYGJFU9KqpyzSgn5jPc3+GoKKlHfaYze8xQl4inTFKL8n/G5rmTot/2tKhYPCpJapGS
        lBYV/9y63zUtWlSS1KKWRQyGhBGtf/z7DHNJAkjOrluxqdFaYJ7VL++2uFxeKh6VJTWukNiS6v5q
        XFlW4ziZo7eYG9jNtAklqW3DmzedsxcXHiNXuLJQuHJGPRe7aHDt2pJQw7ftKaGwEAQLQVFXAhZ3
        YHFnJxd3+tKLO2cWZ65poS72XN9hnqQr4KWt9NJLPLHaJ5tstOqtNi9l1O5XEhBVOsyQfgSrOS6Z
        msGJBJsskzX7m3FpTGhj5BK1kpLTDdmlzkaGlUOVVg6CrthLg/5WDPSDWBXjZeN7A9zFLHhIqJ5R
        hSnt8WAiuxZz6pmYotO5JasysrOv5oYH4OI8EZRm0heOS/vqyW1eyR/d01DD55R4Xra3lRXiV5p0
        eFGL2dj/FddxjpvB+fD85hr1rup3p/0BHOiA9+BAx6fwctghe+u6P0uw7F6Szs0Ey35pAhK/wC0P
        JX5yRBiMcHol2QWOer8JKxvx2Bey5oVvEEpQw8baZE5sWQtz65tFokVjAxNn/QziOCNTKKWnPDn3
        V7r9bq1BZj0QBVmluvAxRS1fl17BUQvJ9g6tpHuXbepq+UhRt1xeYT83dl90M9s3KI1ozrx2tV4Q
        nIDRhHdFpFfBZf1+0Z8LLB6phdxWzyEq5YxOHqQduhnuIgYDSVJfEsszVwaGZO9Qy3bvUD/I0PxB
        VY7UbdoWauFILWZ11/zx/loXqvSkHM8sHTUI5x//zmQDZ1T3vIdoblNjyy8eiI6+vNJRUcloD1HZ
        2/7hqi1J6R4WX7UJ6viPDqbJuidl29JO2L5o57Z50ju6KM3ZU3hlb+2FZjuCLeNIaD2xs+1tTPHv
        o1f20lFJ2WZ5qnQYicScCZInms9Os7sDWLZraNp46TEqegc/6YXKg4TXImJcC4k+BIV6VFa2G/Ki
        VNrP8wEZ7h1asmeoWgRT1MfUkJ05JO1GSHqdc6ubGMrqi+Eyou8cytLhObK6ULmlziHuawJ6/ZtB
        77Q5hJ3l8B7sLIed5SH0nMzQgOAXtyDEv892ypON4VF4VUy0dCXB0tWw7fFFZJO+lsoec0tnqMk4
        o5JxrZVyPEfmiqUoz+ilVxihj/EW2xMiG4tSiensYvKCiLL8bSRAG6GNWWrjdo7fgrUE74G1BNYS
        WEtgLX1rLSV7HjS2LQivpM88tTmmmuWigWN5ZjpNhGJ+K3OVtfenxSXNG9lV445lC9Q81PX51Fym
        0/CO2N6T3nu0D5PwvbZAoPHQ+G8a//sKgClnU9FhWgEIoncwCfHO9dxJ6TDnWZ4ddqkcL1Eb27aL
        Or74V0wCwteGq3lBp3/eEo8Mbum9L/LibN5kPhXllZTDnMZs36FPDwpF0Tt5eNRkNuMDb2mHXRM3
        Vg/Cz0RUIn9cUArlIG9CaPBVzZdqh7lR2Hflj4uVwIUpcnIIN56E+HkD3OA+5T6bn1OdLMQPDnOE
        6n99Lzy90Qxr9tdD8dKXj4oBTi9kXPgqY+V7GRe/zbj8k3yVr/JVI8pX/SrfYkT5Fr/KtxRRvqWv
        8i1HlO9acqt8m28tinxr3yGaEgUhNqjwWvluUuG1mLZBhdfKd5MKr0XhDSq8Vr6bVHgt3digwmvl
        u0mFy19lXImowmvl+/0K/36Y07GHw/FDDFqt588x2DdDgp2TaEMkfzM8gysUXLobnt8i2PDJiaw7
        BbseOqdUPEKrHMMMo+T8HcH8RNK4zysv39gc6aUYQj2nmE9Q4Ik+eRGOX9X5tkVsPZemBfuuwY8/
        a6hEvBHmhMGQ3cj507JmlmsxerJhbO9YuPHax7blLSOgx88DiG+fFZ1uJJxocOJ5qGnip8WEKCXR
        Jxrj+skW9yfnj/LRHZyMEoqBQEJ83VEu9i13IkvEumFw4rrWLPrRreHrBvE24GFUEfyr+a31fj02
        J3xHadYiM/m5FHfEEM9dL3KW9fCSM9tGQ+ZhOzmy1bbHtRYZE+qSHWVbw7dsXXp4xTamGtGfIfr8
        v0iN4NUlcRGIoplL256s56Mrg2G93QZrHN6DjVifppWBRy7wC/QsTwuCSMLFxnCxcRKVgDsC4BLk
        nb4qYCB9CXIHj7hFbNTVmja2aLL3ucpeR1aO+Sz0mhH1ZaNmFxOLY5ONW87i0STZe5GHhPMlGvie
        Jx0zu7rtmJVRRjP62W3jMUShVhW4RTN7Cid713IXcwtThtpC8aQPfcbY8WVk4FLVF4O/ysVEjTtc
        c4xBetOuRrJXMNdtssCBnYSafricb2In2TsfdkCZikXpaIaZVaYM61IpmjNGGosmtnF127GJ141b
        t824f2U1rjuq457cxSe9tOtRWVKP+pZmYq6jM+w4jOoJeyWSN6f+z7//5zbj9xWl4+mpGY2n10jl
        THDXFogavm1PCYVlIVgWiroSsNQDSz07udTTl17quSD84z+o5TA0EPY+m+EUx1T+9TF4k71UvdX+
        pIw6j5Xj0vYFkJJrB6RXa+riZaEEwcEKzlmy/q5mbtsBIRqwXpI9ysuul5zqvrCpGepqHUKSvbdz
        I8ZHZC1vgL2YtQ6JrBsiq36oLKuM7NpI15qQYBejJ+3LVUspmixFtPs9zX4gdV+nRs0reTOBOQRd
        Bz9K+PL3Vlw9bjwRv7Law7cyfYfIl8FxISYuvAdHMSAmbjhtTzIeb5KOyATLfmn6Eb/ALQ8lfuZD
        GItw7iTZxYhVLGJYhYjBupDfs6uht9h98MmjpGWpbnuTfLS/z9Jd0IXCUUHdcnnFjDoeSnt7Tbx0
        hPYWJ3PUxK5n2XbCSzLSl0Hv1YWvheKRss3boAulI0XN6Bm7/b0NWpG+wUFUMly0bWLOI+gjakn3
        EbIZ1DN0Y7yiHqmFbZZXPFKLGe0jCnk5uZay20kMBrLHcE3mYBd1uDUey55nVwvJTgKa6Z2ERH/8
        UDlSS9ssr3RULGR0G0zpeH+tDFWW1JfhOf2mjfkk4zZGPb3dS/TqWj4qFrdYXlE5KmV1+lCR7R7O
        LjPbPVzJXi124bueRVEPe8RO77bQeI5/Rjt7aG9TXUtHpUJ0QZazp/Pq3k4ImrI8P+WWhvrMxW56
        z0Nso7+ox/f76M+Fi+F5m9ZCqXRULsR1nD7uqF4R3ASa0Q3Asl1Di/mGjV10RbIX0yvi9YQsrUeU
        ykflba5HlBXpKBXJbZTeY19C60yS1QPmYR6cp5xgh3lZX4/YJ3djWX0xxkUaY2qUMhsWdEuLlnGH
        +u/1bwa90+YQ9pjDe7DHHPaYh9BzMkMDgl2WZDibwZQnG3mj8KqYaOlKgqWrYdvjC6YmfZeehSl6
        i33DlD7Pp8RzcK6Yj/jW+5SKoulzz3LRQN5UiEkQpeQFEWX520iANkIbs9TG7RzDBVsJ3gNbCWwl
        sJXAVvrWVkr2XGhc5sGN7GpjfbX1qGlibhM3vqDXKbIQpBeeUivMCzIec7IMzrORpaQsCyBLGVl2
        z6M5U3DFXho3kpRkMT2SDLeL7IMxtdeWJDT++43/fQXAlLMp4Z4VgCAUxCTEO9dzJ+XDnGd59uqO
        ZEbJiDM2QVfBXezcFTOa8MXhapLT6Z+3xCODW3rvi9w4mzeZT0WJJeUwpzHbd+jTg0JRqKiHR01m
        Mz7wlnaon9xYPQg/E1GN/HGlWlWCvAmhwddSXnwbhfqbP86Xg43LIiOHcONJip+3wA1ud+6z+TnV
        yUL84DBHqP7X98LTG82wYn89FC99+agYAPVCxoWvMla+l3Hx24zLP8lX+SpfNaJ81a/yLUaUb/Gr
        fEsR5Vv6Kt9yRPmuJbfKt/nWosi39h2iKVEQYoMKr5XvJhVei2kbVHitfDep8FoU3qDCa+W7SYXX
        0o0NKrxWvptUuPxVxpWIKrxWvt+v8O+HOR17OBw/xJjVev4cwwR/SLBzEm3I5++Mz+DYBQf1hofS
        CDZ8ciJ7ngq7HjoPr+hEqxzDDKNk/R3B/ETSxM2/dO4t4vo2sG1PMZ+gwK9+8iIcv6r1HS7m1Lqb
        S9MGhK7Bjz9r6ubtvMaeiSlq2KJrCy7ai5xILWtmuRajJxuGLY+FJK99bFveMgKe/Dw2+vbJ0elG
        Qo0LHPgshe33tEgTpST6RGNcP9nituv8UT66U6GRzi8EEuJrBFw8O++cpYqIfcudyLKwbhicuK41
        i36Ma/i6QbwNSBhVcB8lv7Wur8fmhEcxLg77N9edF+9VSYBoLTKTn1NxB7Ut7nqR86yHl5zZNhoy
        D9sJ0q1Q3BrdWmRMqEt2dIBt+JatyxKuZ3maGczg20wTb3+aeX3+X6R28eqKuwhEstHVuNs5mDMY
        1tttsM/hPdho9pcli7kX9DNhh0MSjQcPly3v6GXLa82w4C4EuJh5l69EGMhfzMxMirpCU9kSJxxC
        QK74csynvNe8O0DJalzP8r5eWjiQvs/5QqQ5SxTs1Ju6ssF6VHXv1UhRjlQlq2q0vxejD6RviW7g
        IDzurWXbFnYyFxHvyziosd8lHfnxCPWoqGY0Sswe65zsNdN97Hz8B0U34h2W8DXTB8mr3DbDxhaP
        SlkN3BZn9PG0K1xJ2uJyydREA1G2dGDHcqJ3XEvq+/DmTedsu2NcqSgdLDGxi7YV2ZllM8NKV5Zd
        +jIt25qiPjNedEev1ekq2450mDoDLYKAgompUXEHlWjXFpAavm1PCYVlI1g2iroSsBQES0E7uRTU
        l14KCqMFoCs8l/dhF7bvj4nK5Nhkc1ZvtdEpo84zdX9d1n3ptZ/gUnnmikHL/viPFK/8yGtNLlF3
        emKeruI+K4fses5wyRkl6JLY9jJZT9dmG0gjWqnZAHsxDx4Sqmd0EVTaVVXPsNIUpadh3BYjSisI
        mky4J6s4SQwqMc/RUj2bkuZ+hhdHmleS3D9jweE/1GeaiTO9jaYQv9ak4+7HYhZmR9uJOwzhhuE9
        OAUC4YbDgSzJUMdJ+jgTLPul2Uf8Arc8lPhxE2E1wpGXZNc5VmGeYYEjBuMiovt0W5haxHaTXeGo
        H6T3wmzZiXscx2oK5VymjvGUEwu5IOl9KJ1m1vtQaEhvhab6MljKo17WjsJF+/t6fJf5Rn9YSChr
        MbfVw0lKKZdNZ43kkZjSMLN9gyKrEpcWn6Am5tJ7I5RKwn1Dim/qjl5ZSy+eJIy+vPKRWsxo51CS
        vmn7MrsbzAeyIybVOZmjuj3DHOss2bWLdsIaniXbQlW3WVjpqJhVw6IcwdUs2ewcVNkh92J1t9YZ
        4ZxwHN/tu1nQ7VaGTAu1eKRu0+9QVI5KWY17sM+zh6u2tOPh43/bqB9ufojv6r2ELf+tdA8vWTfR
        62vhqFja5ulV9ahU2s/wQmfZdUs22xFsCETt4F7OZcKdQ+KugxhXTaLvHcovamv0vUP5qKxk1Lio
        7W3v0Je+uNdm1GVoyGwi7XcoJOuabOVSu2wSi7Zu0/UgG/ZCyWhop/By32x2DS3ZM1dNk1uux6Ym
        4ajrU/aYcHyn9C48pG7y8JMIG2mM6FHMqGmxpR4i7nsIev2bQe+0OYRd6PAe7EKHXegh9JzM0IDg
        FzctxL8nd8qTDftReFVMtHQlwdLVsO3xBWaTnFNd+Rp2UY9RTTJ6hlKM52DdS5PeNN17JyuIvj8i
        FAW3AcjvcCrEI4pyfj9EMcCOT2zUFbpukrkb33qx1Pnq5IURZfnbSIA27k4bt3OiGIw6eA+MOjDq
        wKgDo+5boy7ZI65xTZ+755LT52tiBZPnxZzYdnz7JaRsyvxWJiprr5zHtvPllfSRvAbH+hJdYI2N
        5O1SdefFGa5l7MMcfK8NEGg8NP6bxv++AmDK2ZRwzwpAEL2DSYh3rudOKoc5z/LsoI+4wRPUwEt0
        E4z7rpgBhC8NV5OCTv+8JR4Z3NJ7X+TE2bzJfCpKKymHOY3ZvkOfHhSKom/y8KjJbMYH3tIOOyZu
        rB6En4moQv64VCrXgrwJocFXpVwW1RqFPVf+uFItqoFAcg7hxpMIP6++G1wq3Wfzc6qThfjBYY5Q
        /a/vhac3mmHN/nooXvryUTFA6YWMC19lrHwv4+K3GZd/kq/yVb5qRPmqX+VbjCjf4lf5liLKt/RV
        vuWI8l1LbpVv861FkW/tO0RToiDEBhVeK99NKrwW0zao8Fr5blLhtSi8QYXXyneTCq+lGxtUeK18
        N6lw+auMKxFVeK18v1/h3w9zOvZwOH6IQav1/DkG+2ZIsHMSbdznrwZn8IKCN3fDM2kEGz45kTS/
        29j10Dml4hFa5RhmGCXj7wjmJ5KGff6loBoR17eBbXuK+QQFTuiTF+H4JY3viTxzaVrH7hr8+LNG
        SmzrD251tgWNDI6dyPnTsmaWazF6smGg8li48drHtuUtI6AHJb7HsZ0qZnS6kfDiKdB9D3vWx/+H
        RU6MPtEY10+2uIk6f5SPqLSIoRgIJMTXCOh4dv7iTTAJ7Lax3MmJ9IrBXzoWaXfg6wbxNmBgZLEA
        81vr+npsTngEBBsM+zfXnZevf9g+y1pkJkuyW4uiazaPnGQ9vOTMttGQedhOkGuF4ta41iJjQl2y
        o6Nrw7dsXZZtPcvTzGDW3maaeFt/hurz/yK1g1c34EUgkkYubXuynk/YDIb1dhtMcngPNmJ9Gq0D
        p1zQzYT9DUk09Dtc2byjVzav5aiCaw/geuddvv1gIH2986lnYop6bEoSjhJyEFeQmqju60zhfQKJ
        3X9b3uPrDAfSt0OvjjdeEs6TvcWzLqlzlZhFuGbgfVXJ6KWghTivi0m7EsneIt0g9B47H/9O0QBT
        D1Mc30nheMLQRDl8/fx23BhCZB8Vsxo9ao+vbx9I30TdsojBUN0eY+mwtJVEb+NNw/BVLB6V1P0M
        3pplHSpJx363LRxVYIXatu+FiHzk2maExeKRbNDDQkaDHrYzrHBl6V0lLlmirs85XiZ7DUsztkEr
        pX6OCIIIFjI7UWymUed2bb2p4dv2lFBYZYJVpqgrAStHsHK0kytHfemVow5h3CCRzKmkb8Y9yEV4
        bnaj7Vm91VanjHqii3u7mtOXXs25wNoEDU3mTOVN+SRW1da3G3KJuusSUw4lvsuz0q4bqvQhH4dR
        dKMzR1Ixqtt3fUQ6PoiJ6pBQPaOe3sK+Op760qslTyGn0C1jumTQ1pciCsW2hzoap1K82ezEMJHd
        5ZDmlewhGLykBLUIpZab7Cp+Ky4/ZVQKsI/DRzPTN7F8GbsXQvbCe3BSBEL2hjZBkuGCk3RsJlj2
        S3OV+AVueSjxIynCEoVjMckubqxCJcOqRgymiKwv13KcJepYo5Gb7K2Y9Yzfitna7kGaQmnL5alw
        pXbGvBTSQccvCaXEM1GH0Udsk8dsdxAbnLeLOoNtqmz5SClus7zikaLEtdEv9lNJspveSsPM9hKK
        bC/RDUMe2DZqskWya15Zv1i7vUV9VUpHamGb5alHSimjZ3+l98Ru6WrtWDaiD2QjMGHxVZugHtYt
        28bJbhepHySs4jF2UdGfd1SO1PI2u4jykQpWRtY6CFWW0h1ODMaX6Na0PBLfJa/ZMBGaGfJCFAtH
        xW2aGGrxqKjsa/iQs8vM9hBXbdl5saWv7oFmSe8nSrx/qGdo/lAsHZWUbZanHpUkwwsVE3NBSDKz
        lN0JRLMtfTfiElPUsLie7FaqxJW7laHJQ0ko6zaNi5JyVM6qf7Kyt1OHvmzfMDCZSaxg7uD6Os5a
        8JZo1buRoeWLcuHFoBXRl6dm1Te5t57J1llEjocr7CQbICPpdYtmhoyKn8TWSGMsj1JGo+dsqW+I
        +7qCXv9m0DttDmEjOrwHG9FhI3oIPSczNCD4xfPr8W/LnfJkw30UXhUTLV1JsHQ1bHt8x2hlDVeP
        zAhFfd91WXxurbic6Sm6RmogK4kL5pLgVlLRV7jxRS+X8lqXEpdElOVvIwHaCG3MUhu3c1YXbCV4
        D2wlsJXAVgJb6VtbKdnDo7FtP3glfU7qlHLrwSdCSQw2s3B8exiljIT8VmYra63cDGKU5438dpLg
        ooJbZo9JfJvVpdYTSqmRZLhEsA9z8L02QKDx0PhvGv/7CoApZ1PCPSsAQfQOJiHeuZ47qR7mPMuz
        wwGWOY7lmqjNCUFiKks9V0wDwjeHq5lBp3/eEo8Mbum9L7LjbN5kPvWC/ZFK7TCnMdt36NMjpSC6
        KA+PmsxmfOAt7bB/4sbqQfiZiJrkjwtKoRzkTggNvipKpXSYG4UdWP5YrQTdtMhJxx4O5SgKbT1/
        jmF8avdPT1G9c3o9ROES5XOErBf+i6Xsb6N0gaG334YeXKqQ6NXdqbgA4LNIQev3PdALQIw2iNGW
        1Rhtycbm+tThrDP72M6Cb9eijPvoGk+wgec42ag3rbj2Hm79qEiUQadfGJu2EzWNjMfoFnsTS3ZP
        gFpI7Zmf7cRMkT009dIu1ZipqKap13q6YLXLGJf1W5YzfzH49je0R7Vle3VOPOn+TYzKM6wzjm7u
        iZ5wzJZWxo9N1aGDi6SDu8Oub1qcoTvmmpY0K2tbH7fW7eViq1fMbKmmoefqWLaokcfQkNzjpE98
        NjN+sCvTk7NgJI2s95Lez33lWy66Ioxi2TAFqrL9y0WyOp2KxFiU3h9Sp57J6BI1OPYl70tUy/s9
        mWpkt0Mqpqk7Op8FIVN8z37pVoRtDJGtrfdGybmuCqnojZom5jZxUY9RjSQ7ic6686oFpl0kvVGD
        jVAPe8RO1pca82XC8vdFJmjcqanou8Jh6y1+fPClbyMoJqv67Vy2Y4a0Bjti2Unf5dnmmGqWqzE0
        8MjUJNIrQmqi7vfC7hmB0fjUpQMdd0UrTDJHXWZbFCfrBMh6LLJmdmdeqeq8eti3UdMnM+xm259e
        2D1/eikl/VbLdz2LogHz2H53Wkmbmy/dErBfc64L4n78bxd1P/4Hj8AUUHb8CvU98IpJd3INTqiH
        +taM8ISDzGe9l2ruvlMsW6e1ZECLQDXlL5jDPJh/tHzxl4BuJnr/FSgnKOeXjMbc8l10x3TZlcSk
        dbMJS9txL22Dam5TNftsiepcM6WX+MvZNtube7yBd22zHVTzV2zugfwejCCoKOHyB4ji3ICThZWA
        FsxoQTcj1c1geQ4NyMJjNNmV3MT3GCR+odkAprSgm5/rJrZnQjnv/GQXK5sZH/Ok3UAvXSkHipk9
        xZS+oveCuf7H/0Jtwrm0ubnn50Ub4KMF5YxUOYeBVlKNoAZeePuuns39ddMq4A1KpX62P/6XbS1Q
        H1ND9giEUs32iZgGnFgG9YxWPaXvl29yy/U+/mOEbfQeO4zv+TXSSS+nZGIXJGjoNjVUjJw6tm3U
        ZdRjS5zt25wbCXt9Wxn2DYF+plI/P4VuGmAXTywwQPd0wRMM0Fj0sy/tvfUxRVcWxZy42V5ZgU18
        sZ9LBNXcpmq2lrbQzWaw9Z0nG4m6CedSYM0TVPOzUJOcGKj78r2YWZjQwpgJDqF0qWZLNoB3i1Bq
        uajPRCPk9XPPd9jCgU7Qzki189zFWEN17hCqf/wPbj3ud1iJPT6fAhPbNOrngHDDYsLopNiWdQjJ
        xtlrgNUJqymZUc8dSZBCCBgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAY
        YAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOA
        McAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHG
        AGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgD
        jAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAww
        BhgDjAE8gDHAGGAMMAYYA4wBxgBjgDHAGGAMMAYYA4wBxgBjgDHAGGAMMAYYA4wBxgBjgDHAGGAM
        MAYYA4wBxgBjgDHAGGAMMAYYA4wBxgBjgDHAGGAMMAYYA4wBxgBjgDHAGGAMMAYYA4wBxgBjgDHA
        GGAMMAYYA4wBxgBjgDHAGGAMMCY7jPl9xZopZ1PCPStgzh851yTEO9dzJ7XDnGd5dpBfkzmO5Zpo
        oJlE98Wjw9Vrw1Vxnf55SzwyuKX3vsiLs3mT+VRUrZAvVA5zGrN9hz49qv4pCsCjJrMZH3jLoCDx
        C2P1IPxMRC3yxwWlUA4yJ4QGXxWlUjrMjQTRg29qRSkF0s7p2MMh8UWZrefPP9GHnEcW3l8oH/4I
        zuHpu+EXYP5rLijysyzf4rA+Aj2PW9R4+ppr4WXux8KLv3SPJFh8fZ5o64PiBWEZTxKDM+YkXXzi
        GPSJeGUmdDlBTbC0AIF1xsiv6vKD7FcVfPpa+OX+uVUfnn7RkKX4vyPHOdIFSocbVKFYLlaq6+K7
        FmQdLtSnjW3bRR1f/Lu29CKtxcBjlIw4YxN0halGeAT1eCEBCLK+aG7wBDUER26CKiZEjyabitnG
        E027YmKSSXoo6aBHDfoPIMj2CAL9R1T0UFNBj2o+9ZqbBpoCPVKruekY5rZPkGI6CFKA/gPosS16
        QP8RHUFK6SCIspP9x25MUXeSImmwYHah/yingxzqTvYfQJCUEiQtM5DsT1Ar6aBHcecGl93wnu4k
        PdLhXt+NyWktHQQp7+Twsht9yE5SJB19SMrnH/HKPWrAt/UegAwgA8gAMoAMIAPIADKADCADyAAy
        gAwgA8gAMoAMIAPIADKADCADyAAygAwgA8gAMoAMIAPIADKADCADyAAygAwgA8gAMoAMIAPIADKA
        DCADyAAygAwgA8gAMoAMIAPIADKADCADyAAygAwgA8gAMoAMIAPIADKADCADyAAygAwgA8gAMoAM
        IAPIADKADCADyAAygAwgA8gAMoAMIAPIADKADCADyAAygAwgA8gAMoAMIAPIADKADCADyAAygAwg
        A8gAMoAMIAPIADKADCADyAAygAwgA8gAMoAMIAPIADKADCADyAAygAwgA8gAMoD8Y5B/XwE95WxK
        uGcFYP+Rc01CvHM9d1LICxQszw7AajLHsVwTNW1/5ArUwpeGKyA7/fOWeGRwS+99kRNn8ybzqRdk
        lS8d5jRm+w59eqQUApDxqMlsxgfeMihG/MRYPQg/E1GJ/HFBKZSD3AmhwVdFqYisRoIawTe1opSC
        xud07OGQKqLQ1vPnX2PQ4Y+YMjx9N/yCKf+aC4r8LMu3OKyPAM/jFjWevuYEiusKMPrChwQ76Bo7
        JME6nPkOpqjTTbAKPRsviY6whzyToCEe2UkC0sV8QrwEKxBol88TrMAVdj00INhlNMFa9InGuI4a
        ZMw4QQPNJLqfKDHaFhe43BGcuGyGYZefpIpQbBCOBhbVEpaI+OYmWQOOqWZaLkEruiYvlH92k69K
        p5uGWpwRrCOPoeBvov2YLbpSMb41GfU41jw38a7dw1y8lGQ1mKgGRk0spow80Q6E6oS7qIt1gkS2
        Sc4F8Si3nlW1VnaOGCtfINqaE5GpMBVQG9u2gOgnGf56wlqdGtEt35Fsxz8VqrVyS9lC5VekePqq
        5JVKqnLOWMI6om28aqLGqxZa/V39f/tVW/xtoMZBmNCIQwsi01PDF9lK1rDD8fKpfp2fZBePFK4w
        N4i0kraLp5UaKOnuKWkzUMyDlUY2DlZ6evCqjpqhojbF31bwoBm9GkSmpraY5ouJgmQNBx6jZMQZ
        m6Crn2YYjywGjgBIVlWbtWq+kAdV3T1VrQd6GQ6egaa2Q+Wso7r4K1I+DbVxqEFkqsqCmbespt7g
        CWqI7uTmZ5mledpbPS0Wm1VQ0x1U00Ahn8fS+mdD6/O/9YhU9Rs9WEtNd15GkLDZgjAAB8wAfCAB
        mAEJwAxIAGZAAjADEoAZkADMgARgBiQAMyABmAEJwAxIAGYAPsAMYAYkADMgAZgBCcAMSABmQAIw
        AxKAGZAAzIAEYAYkADMgAZgBCcAMwAeYAcyABGAGJAAzIAGYAQnADEgAZkACMAMSgBmQAMyABGAG
        JAAzIAGYAfhAAjADEoAZkADMgARgBiQAMyABmAEJwAxIAGZAAjADEoAZkADMAOCAGcAMSABmQAIw
        AxKAGZAAzIAEYAYkADMgAZgBCcAMSABmQAIwAxKAGYAPMAOYAQnADEgAZkACMAMSgBmQAMyABGAG
        JAAzIAGYAQnADEgAZkACMAPwgQRgBiQAMyABmAEJwAxIAGZAAjADEoAZkADMgARgBiQAMyABmAHA
        ATMAH0gAZkACMAMSgBmQAMyABGAGJAAzIAGYAQnADEgAZkACMAMSgBkAHDADmAEJwAxIAGZAAjAD
        EqJmxu8rdkw5mxLuWQFD/si5JiHeuZ47KRQOc57l2SR3kmsyx7FcEw08THWLGm7ucPXicDkN0jv9
        85Z4ZHBL732RG2fzJvOpKLGQz5cOcxqzfYd+evSnKAKPmsxmfOAtg6LET4zVg/AzERXJHxeUQjnI
        nRAafFWUishqJDgdfFMrSulP0c6cjj0cclwU2nr+/BPq5zyy8P4C5TBHfWdE+GfpqwYOT98NRQOn
        2BO/F5XI/WsuKPKzLN/isD4CQI8LhJ6+5lrWzHItRnM/lETsVRgS7CRY/G2CZV8lWHZP8xIsvdNI
        svBegoX3B0kWXk9Y0VGHY53kZAf+taTM8RK1sW27qOOLf3O/mt2q/U9f8zH9+kcoX7/pNk77X+B8
        nM/nfwi1XGW/RO4onVBtoeXNrTBz4DFKRpyxCbrCVCMcuAnc/GnLGwdbIWeTTcUE+anj7Po2AXIC
        OVPScd7gCWqIUf0mkCzwEnj5804zlx4f068zA3xzgBvgBrgBboAb4Aa4AW6AG+AGuAFugBvgBrgB
        boAb4Aa4AW6AG+AGuAFugBvgBrgBboAb4Aa4AW6AG+AGuAFugBvgBrgBboAb4Aa4AW6AG+AGuAFu
        gBvgBrgBboAb4Aa4AW6AG+AGuAFugBvgBrgBboAb4Aa4AW6AG+AGuAFugBvgBrgBboAb4Aa4AW6A
        G+AGuAFugBvgBrgBboAb4Aa4AW6AG+AGuAFugBvgBrgBboAb4Aa4AW6AG+AGuAFugBvgBrgBboAb
        4Aa4AW6AG+AGuG2K2+8r7KacTQn3rAC/P3KuSYh3rudOCsphzrM8e3W7veNYrol6Nl4GV4gfrl4b
        rlrY6Z+3xCODW3rvi7w4mzeZT0V5hUKhcpjTmO079PlR7U9RAB41mc34wFva4T3U3Fg9CD8TUY38
        cUEplIPcCaHBV0WplA5zo9U118dqRSkFSOZ07OFQ/qLQ1vPnn9Ai55GF9/nN2D8Q4fD03fALAf7r
        D+8f//IebYHjj/kSd+HX2CEJFj8k2EmweEFVLcnm140kS+9jT3xzE2Wf53Nsox5LshZnqEksWzxI
        kokpqEMrBXVoXqWgEg1O8MQzOfMNM1Fi3rRRD3tmglUIciIcJdxP31pBsoveUNcyKElywLzxPcTG
        QY9leRajCdbkCrseGhDsMvrPLhpyQpPEpYnF3IsnWIGu5brERdeimCdUcmvO+9fJfVrl45o3ekEJ
        1pvvcDJjHPWZ60rm5Pg2kc1j0Cv8cg4rsT19VQpyFeihxoF0G3IJ20gZS4hOJSquPnaqZUkBXjD6
        8T9cJPoPjukjToVaKHJqoarSagFakVWtmBiq++gtJAXYxdz7+HeKOkzohDylo1ELVVItirJqUQe1
        yKpaPBZr+kSfSgqwz3RmjxnqEvGUpUIpipJKkZdViiYoRVaVQr2fUzqSVYqWRQyGBtjWP/59hnkq
        tKIkaViUZLWiBVqRVa2YlyYVZV6V1QpO5ugt5gZOx+SpDDYFaMSGGlEsPVbuFVmb4szizDUt1MWe
        6zvMS8P8qS/tgqok7oLqg2IkpRhl0+TTR1faBeWSqYnamNtkmQqlUJKePjVBJzJradPFfO6NpHWC
        oCv20jLsFtVBTXzuBGNEZvXBfSiPH6ZUUoCnnokpOp1bKVGJYtLTJhghMqsRplH1lLLswt0ptzTU
        8DklnpcClWheZX4t+8UmQEK8k6aiopYVWZXwDUIJathYm8yJbadBLSS1QnLq1BqgBmpGoBqSv28k
        /Pu6LAD1HKjtd7agFCul6uJe1tbxxdSu5evpsP4LDUlrR3Igu+gKlW1Jz+8KjYyrbAM0NgaNdcZl
        hRf1aPZRdrWeSbjLaArUVmkka5GFatuUXuVRQG1Bbb9V25I2mjhFWTvvklieuZoep2FNdiCpsbVI
        5sbSU8MN2gGT432YHFNPq7g12X0UeGbpqEE4//h3loatFKrsQFtNh9qqDVBbUNtv1fah+GgapUdJ
        bHtYfNUmqOM/OjgN8+OrdrKeKDE/bov/NbbfDJgf777SjiqGW61MItiIEpz4JanwHLeT9UOdnYpx
        tiGtsM120sOctMbCOBuLSasarjlRZell46XHqNBaPw1K2094lA2U9gC1pLW2D1oLWvs9rdXLVCk5
        D7JGLcEU9TE1UjHSts6StWifRtrW9psBOrsXB3qqVVPXZZ3HHTziFrFRVxNjriVr0hq+bScfP6ME
        8TP2eCnUMLV7syK7FEo4X6KB73ksHTqhJDuYwYHoLO/VLo+rFekoAV3MLUwZagvVIDwVSqEmPVBA
        6IzMKgWdGpo6GstOTW2ywFQnHDV9SkWCiZ1UqEbiJxlANbJ7/nM0fjTmmqQA2xxTzXI1Fs1qWTRq
        UUp6GtUGtchsvIDaouxo0sGWLM3EXEdn2HEY1VOhFeXEDW7QiqxqRa2szhVHtne/IPzjP6jlBBGX
        qM5EzVKgGPJhNKpJKwacB03u8Nt4XjbKsh18XbwsFAK1LWF2s1QohQKHpEEpNj0kfU+V6lyWg6e6
        L6ZQDHW1DiGp0Ak12U3voBNZjldJdddUZU9Jd60JQT3L89JhakvH0lBLMHfaW5XwZo/jsjOTNyqY
        Q9B18KM06IR0MI1K0vFbIZZGYiqxMMel+fhBfhFPQ2+x++CTxzRoRLIhyC66qBnB6d4mHF4Ahf32
        yorK9EGbGlEEXG5i17NsOw3mfyHhA/mrrdDy2yoLDdhWCWr7vSvJtPvyTFpt24TT0G8X3MCUEtWV
        jqUh6aQorVT3QHprgJLqM7ZJ/36PR9x7VSlJx60amszBLupwazxOx4boQQpCV8nPkjMfUAOmyXEo
        7cw1KiP9UToGTrBfu2ljPkmBxqpJT5Ivw2FWelFATX6OmuYQl3sduKpsTHTpCJHCrKWRHM2PQmul
        Y2lUIvBGQSwNGGdjUdl7r+Sp+jiK8OR95kpf/xWJ97idjphVScfSgJBVu7mz8vHR5a7sfLbFfMMW
        9uwVScVJxn7COhsOsimIpAGD7E4GrKqq0/FU9gTYgHmYBzuhJziCCwWj0FrpWBq1KFZ95H1QEEwD
        FPf7AXDMqXmvPEhHmjMp6jLqsSWWzMrGVCM8+VgaNTjas7dKoXhuZWGo8rvwiLNEwbLKVP5Sgaj0
        QoGLo0EvNr44mo7ux3PZkRwHSxa3lm1b2HFTohZq1g+8gVokt5J3X1ZqXHbnTB87H/9B0Y14h6VE
        KZI/yQDxyLJ74q1cm3t6RJepD8jCS80USjaWRjnp0wygFYlpxbQ0mj88yI4VPdOyrSnqM0Oez1Fp
        hWQsDVWBQH37u+IznrjOTPZuoSZ2yRJd4XlarG3pOBpqAc6C7u/x6AqnfFaN4OAbc1GT2cK6SIlW
        ZN4HBVqR3H1W7nh8f1+U3eu+5IwSdElse5kSpVCTtiqkjW3QiuTMiknx3tWL0hMobouxooV9wyTc
        S4tmFJO9hAaGiyyfalTntPIoO4k6Yw7hTNjbmpmO9W3ZiBrJT6EgokZyQWbGs+ojLUW0v7KFqUXs
        dHihmsma26VTVA+OH9UTPrsDx3x3MxLOuKx63kR6nZHqS9ThmHqp0NlC0qfzh+F1ZfXE42qkeYMk
        KO3GSqt7zsyQ3TNzafFJEFIjLZ5tJQUHfcOd0UlH1ICDvruptmNjopZHsitSdaoHYazq9gxzrKdk
        W88gWdOxNUDtCA4PZj6qBhwejEVxK4ZnKJ4ZzQn9s/DKt3S4fKRjayjSQ67QWum9RxBaA0bc7+8X
        rJSU+1FZ2rr9+N826of+2lSorXRwjZL0CcJ6cPI36eAacIBwV89KPZrl8TiClUfUFv+QdCw6NlOg
        teG534OkY2yA3u7ooZWytqAjQ/oaWEZdhobMJikxb2XjbEQSNBLibECcjVi01lC4aS6kR1uTW67H
        pibhqOtT9pgKzZWNtSF73CyicK/SoTZAc3dyN/esGniUZcPQeSamqMemsre/Mc9LQZSNCM43wAnR
        7AaNWozNkSI7mF35GnZREAc5HSqhJL1btQ4qkV2VcEvmbCYbX7hB6D12Pv6dBpdKe5jidGiG7AmH
        IpwQ3d/p01zTx7Op7NzcIgZDdXuMpVcHItKJYtI3I0LcmczqBJ1QZ2J60kvdtiVsiiCEn/zusoi0
        opR08L42aEVm470bxbmzMCOJJdD1OcfLdOhEOekTPzB7yu6mqPJ4XFrIhmfuEMYNkiKl6Kcgyisc
        ms5uOEu39qC70petY20SVZDXiLRCSXbzAmhFlrWirCn3dCZ7mWQLO4yiG5056VCJxOO7tkEjMrtV
        xnuojUYL6UBMizmxbXTLmHRUzIiUQja+ax4Ca+xxxJkFL1FFUoC3eEkJahFKrVTohGxcDfk1ihbE
        1cjs4p02Nr257BaPC8txlqhjjUbp0IhkN2U9HV9oZD2iBuyCTqexU1Hup5WJ9CXclBLPRB1GH7FN
        HtOgt7JhNWQVtzQUits4kHcFQGANUN3vqa5WNVRdk7bKLE8zA7OsyRZpUFvpwBrVVGyCVhqwCRp0
        9tu12UnZqU5kh9seFl+1Ceph3bLtdGxuG6ThvGBDfjfPACbKoLnf0VxXGd1PJ7J7tTucGCy4/M20
        vFScYEhBUI1wjiy9uQLCakBYje8PuXxh6oZsIKu2pRMbdbHHUuGUkg2qIbtyUTp9Utt65sNqQKjX
        VGptpfxAy5psj8iXmKKGxfVUeJLbya6trMZa+QhW0iE1YKjdTaUtGRN1qsruARuYzCRWMNa6vp4K
        41Y2pIbsIRUIqQE+qRi11nmcTe/1iCzbK5yKDW/SsTTUSNzITYilASobQ8w546FSlrZpuxZl3EfX
        eIINPMebIL2W6cwJQdggG1y3EPFt6i3YGZS6gzlTp8If5tEc4ewyxknaaSx/T2ETaJy6+5vva0ZJ
        lz0zcIdd37Q4Q3fMNS099T1yzKfHICGZONSKM64oVDoqkeWiK8IoftH5lo6ZhQJd8u7R+GExdkuy
        XfL5LHAg+55NeOp74wrMj3cvxEmtVJ7VZI/oNtgI9bBH7NT3xAWYUezguZCJO7ufy84o2hxTzXI1
        hgYemZqEuqlnswrzip0js1MqTSa1hfQWTt9GTZ/MsAtWHiQksJ9xpk3mj9KxP4j78b9d1P34H/zB
        f/Hcz44YejBFTl9kzMcif5g8SDN5PEa32JtYGZhXyF/R0RL/a8bVTtkNRq2kd/ccwKrj9yIeFKem
        M5UNQTvA9gzrjKObe5IBF3cpElVr7Kqqwfp+HJr2MC0rVU92fb9j2YLIHkNDco8zoGryu+SaP9ly
        k+io0oRRLZVBEL2SM1KK0hedeyajS9Tg2Kepnz+WYVBLatPbHkeR08vliTaTvrotuCTVRT1GNbLr
        rjMw1DYvf38VbXE/NeeLShQr32/xYyb8epIno1oDoWXt9A5oSR/caIKefUfPdM99nOqOdFhUzzPJ
        HHWZbVG86x70NY4yJcr0FmhaCjVtMn2oqobsLvGW73oWRQPmsV1Xs7PTUM1au6pmLVCzONaE1eps
        Up1LH7oX9Ed9a/byKb506FkeDLSkfJZ7HLmxuHiomJr0xJEHw1nLF38JKNp+K1odnPvf3azH6b2y
        MKTvcuGW76I7pqf/FEAkitZMryukCb79FOrZI6+q+kh2D1afLVGda2YGztqUI3GDNHfVPmvCtpA4
        wj4U6aNhjuRX0FyCeoRnYatjBJtCYKkaVtB+dU+IqZcUXfbAUjPw6KMBWXiM7vpRpecVtIOdXUKD
        sNpxaBqfe/N7TTqyJrZnQtXu/F3fEHJ2Gdhm8fn1m7lszzvBDfJdLRtXy5RXZHfuXzDX//hfqE04
        z4CFBhv3k7tmYo+jjty7o6ore03EMFAxqhHUwAtvb3QNnPvgc/yVqaNh6tpI1rff/vhftrVAfUyN
        9IdHieBys2acg1oTBrWd3OioqrOJo8r2gtxyvY//GGEbvccO4zt/IO1pExY4+cEj8ktXBC40974k
        u5SGqY5tG3UZ9dgS77r7MbjaRPyvnVZVayTsvQQ3/3ePWc+dBZ9VooraO8AunlhgrMGZNFC1b1St
        UnuYq1w6zjum6MqimBN3D85+NuPciNWEjVi76BSZqMWZIxvNoLW0haI1g43FfNevBXnyiTR31ScC
        W/jj0LP5Q0lzSzSCS7NQF7vp3x8SyawRthXDaPZLWlYtm9pMkY212yKUWi7qM0HnLKgabHmEI9bb
        V7XJozavyC5cn7sYa6jOHUL1j//Brcc9iWcAPn7w8f/KsbRJzSnpso7HAeGGxYSZRrGdfn+IbIwe
        0DQY1jY4aq04C7cs63e8tewxt3Sha4wzKnsnueO/rK5rRaLnzJ0SLfG7KIslCIifuu0aRVobLR6i
        uW4HDRzLM3eH8Yr0OZdiHiifOrc3r94vpC/7ewqYjbo+n5pL6OX/mnmp0M2n8My96VZLM/lDHQTd
        YntCOHTyn6Y1wPcUeqgqXs0wpQO1r4IAPoWRlszM8G07JZSXX58pwbwmfebrSC+X7ycR3G3FyRI1
        sUuWu0P5AlB+J8+q8ocZlw1COTSZg110xagBhAfbNdUb/vmsWPXupaOuWmG8ft8wMd0dykvP5IHx
        KYwzvKiIybysU7Hpcy/wT74cznvf+A5TmhSGk1Kdscdl91ZcE8tGXbyYE9uWzMrGVHs5Ond2LNez
        U6QC51PHec9cjEe1siTFrnwN//yur8xRvgj+yR28385dOGVVdlbT90eEogtm0pe3qmaO8wVZzpeh
        l0/fVXNarVTkRWnbFetLdIE1Ntox0qvyK6/A+vStvE6K+sO97AabAXZ8Eszow/vf3F2iPVixu7j+
        WvQeHmay7vSBR2ZigtP3XVfWbcM8b4dm9MD49HnmS5XHByq7Tf+UcuvBJ2hADDaz8A6RHvZS7iTr
        y4qj6sVI1qNumT0mO8T4CHbZgOcmffN5ozor3ntR7KTs4eCIsbtDlFfhiEimGA/AgZwhAeQMCSBn
        SAA5QwLIGRJAzpAAcgY5g5xBzgAcyBkSQM6QAHKGBJAzJICcIQHkDAkgZ0gAOYOcAR+QMySAnCEB
        5AwJIGdIADlDAsgZEkDOkAByBjkDPiBnSAA5QwLIGRJAzpAAcoYEkDMkgJwhAeQMcgY5g5whAeQM
        CSBnSAA5QwLIGRJAzpAAcoYEkDPIGeQMcgbgQM6QAHKGBJAzJICcIQHkDAkgZ0gAOYOcQc4gZ8AH
        5AwJIGdIADlDAsgZEkDOkAByhgSQMySAnEHOgA/IGRJAzpAAcoYEkDMkgJwhAeQMCSBnSAA5g5wB
        H5AzJICcIQHkDAkgZ0gAOUMCyBkSQM6QAHLeWzn/vpL1lLMp4Z4VyPuPnGsS4p3ruZOCepjzLM8m
        uZNckzmO5ZroCi+Z7+UOV28Nl9MgsdM/b4lHBrf03hdZcTZvMp+K4gqFwmFOY7bv0KcnpT9F7njU
        ZDbjA28ZlCJ+YKwehJ+JqEP+uKAUykHehNDgq1Koia8jQc7gm1pTlD9FE3M69nBIVlFk6/nzTzic
        o74zIvyv796qOcPTd0PRnCn2xPui0Ny/5oK6koX3OaqfZ/kWh/UR2HncosbT19zQtFwk/jPZHD0D
        yAnWXSRA5Ei03j1G52OEkW1RErw554wah0gzMTXEA0+8SWxb/FwTf45zPxSmVFP2PdN1+rvYuXJr
        ipfjaeA6xd8FhJwzrrsJVuJLHbE8hJOszRmbJ1j66QI7U9EpRk/P9bouPIqm8WsKfipGDdTGtu2i
        rm8Td4uFc+aK5KhKzEYXlUIOdDhePjGg44t/gQH7xoCBxygZccYmYppJtegkAhzIDAdu8AQ1REdw
        43kg/1ROVAUfbILYGE1tvIwMsY2qwij6duaAMNWRihzGSYJVSx4cjIQpjMaMI4I1M7dLXVIz9CNs
        sXPoMXe7pVmexSiMRYkLfuBh7onvqGd5mrndEekaOwQokDgF6gbJZGkgcwlbtL9dw1cHoaegrx9u
        d2BxLIpB7ImL/awvjAjqcWZnuVBgwOYFti2qE57VAkHymxd4t9UJ/R3B4GBMw0CPbcyXWS0QJC8z
        r0dNYtniSZYLBQZsXuD59cU2S6P3Pih+CsTe8vnWxY5sQg3PhBUlWFGCFSXokGBFCQQv3mv4tj0l
        FNaRYB0J1pFgHQnWkWAdCdaRYB0J1pGyz4C/UYZMgnXx6F+2WGxwlgyWFWAxCaQOi0kgeVhMAgbA
        YhKIHRaTYDEJFpNgMQkWk2AxaWcFH+HSDqwkwUoSrCSl17u8zbIszwMDMxUD+1aH9TmcSUiDdbnN
        ssiYUBf69+Sl3rzaZmG272kmSD35Ud3y0NZPn0VeKDBAagF/+wTog/xh0RikDovGIPmt+276zW2W
        xjWThJmA5GGxGMQOi8WwWAyLxbBYDIvFsFgMi8WwWAyLxbBYvItdPCczNCDYZdkuFTgg4fGZ8u3u
        TI+0QJD85gUWXhUzWRrIXEYKSiZLA5lvXqC6VT1X90zPwZ8E/iTohsCfBIIHfxJIHfxJ4E8CfxL4
        k8CfBP4k8CeBPwn8SeBPAn8SbEeF7ah74kl0HMs1UZsTgoRNRj0X/IfgPwT/IQge/IcgdfAfgswh
        DD4IHcLgg9ghDD709hAXGY63w/F28CqBVwm8SuBVgrEHvEogdfAqgcwhJC5IHULigswhJC5IHULi
        gtRhRxJIHryGqZP8FR6Rba7eDAl2tlwc2rKbgFuG6SHGkUCWzRP0Md7gCWrgJboJMgpcZHvBsCuC
        DZ/scoFbIdh+kCUIkr27xQFRIiuvgW17ivlk24NJUuUCdSIrr2vw422Lr4spNgj0NZkkTMuaWa61
        1fPXCRQJhIl+kHjtY9vylvtRNBAouh113W0PUNsvEegSWXl9ojGu73KBQJboPK9CdFuOJrL1EoEu
        0am65U52tzggSnQzT183iLfLBQJZUrm7J43lAVUi3BQ029nSgCbRaThecmbbaMg8vA/lAnVSuu0w
        nSUCXSKcd1q2vsPlAVWi3e4UZVCM1BYKpIlO33tbl14CRQJhoozAMSRU3+kSd5guTWKnKXRKirdk
        r4Omix2CsHvyVWQDkGzmJeuJec0J6jHuobqtE57wPmoQbqTCDaKjBNJdBXNA/yvcjiD+CA0W//aY
        JxTZCj0sIO3MS/sp3ssJ+oMKKf+J/vbH9Enwfx6iP7BBgj/TZ5n/+S//Nzo+PgbR74Lox1jzhOCf
        NsSiP5zVByHwUbieh/5Y/f0TxL0L4jaEfgd6Hmxn9Rj/E2EhYZMFSv+/0B9zi1Ihe/QH96n759Hq
        Tyj431fCn3I2JdyzAgKIrE1CvHM9d1IoispYnr06K7mKZDUgYZgIV1Q7fG+4akmnf94Sjwxu6b0v
        MuNs3mQ+FU1RC4c5LTxx+fwgaCseNZnN+MBb2mG7uLF6EH4mohL544JSKAdZE0KDr0qhJr6Owobn
        j9WaogTA53Ts4ZC+osTW8+efsXoDqJ8AeIG7G2S6+htpll2C6aqea+n3BiUIGn3A3tq1Poy8D8mj
        QhX9D/E/16fRgndrEoo8kyA7POWGAo1BoyWyPJfY48DqsVBl6hwGpjJGGhdTKdui5BidOlNveYIo
        mRF+HCP2nuWQD4+MkgThfzNsRov6UAAeNAwFDQti+K0YFl7pKr7pBOsBym6cwOp46X4Q/dcH/guc
        ih7bSrTIrg5roqBxq8CIOrIoClAORw7kemQaJ6phKQnCWY0Wzk4IGkaBrRzi6QZwYuRqJtF9m6A5
        QQ6ekONYe187UUgt6nqYetECe8bmT4zEnDwxNXYQP4wZTxBIbNvo1/RjzSHM0swnMMXbYjRjbjCQ
        iQYfo6Cn5cT1QpifJBlrr0pcy6DYI/oH0woAShDvZdRIByuBYnYQDFSodYb+ph6X/iVOMN0gqIeV
        qPJHjmFv5apYqT22dPS3QiFWEDU8TRJAYR4F1k3knScWU8/5alwS1r0bTFjRagdvgOixwBTdWp6J
        qBj7D8W/z4kji+qxzqsMH3PRyRDRA2hBHPvAP5Eg/pRFi31ddKfCVnDFxGrldftnMdHCSzGxCiYH
        bGVMTJ82sQWSiLeL4ETUQiMfDGeneok60pgz9cUrqNNFc5OhCSFTF42t4C305ORykYaFPRYMd6bl
        ons2Qn+rHauxAm5jN/AKfDAxd3YJ8QYOLIV7PxhvnmCdC/Q5Dp1A6G+V42KsuOpLih1L+xD0aB+M
        n2yeyFqnEW4GeTYjRsuwjxAm2j8H9hjm4pdBD+2FfThnHg5XbP5Wj5nJQe9MqC4s4KSNtkI+DquN
        +V7gTMBhP83G4UUBWjA9FvM3ocOie35C4HBl0xXKylGABHLDe9rR36rH8c5MnuoVUj5J+PNxzJKt
        p5Fw1UZhieRPEB4FMvHmLEgdW7NYzWb9KeTDh1DsidI7+hn0Jzq7Kz4bDHksvGoBPbd7ZfuNAtuP
        h8eL3WCiiDBdIiYkw2OdBIoXxDjywSbU8MwEoS/FA/2qeQLcMeMk5PnYotgOjZoQcdHveMGURExU
        lnHiHBabPMyV6N3DK0Atd7t4PnfJU6FaCeKpY8teRj2jfh4GAxdwAGxwRYsfONyDlY1g4DtGYbkn
        T1/FHzFHEYPjJ/e8+JFLYnUfzYV1yubuB0Z/of0ZmP91BXKWQcMFDi3wA/pTFLQxGAjdaWjTBEkC
        46AzcTCfuIfhk3B9Cd37YS8e2p1xwo+nU85m5IMXzFd3yWofhg1Cc2x54aVEAcpauNAdDJXxruA9
        g/o8FdolWD+b4f0Y3GBqEto5QYqzDahFN5Ks6zlqoG/DBh2ieejrx4bgctAxLJ98UIch+O73qY0G
        DOksdBeKfihO+EfLDyameky4RzqRM0VP+jR3XjI/wEf84cGa/yFy/QBj9+SpZxbghujHu2yirYwV
        M6hFkjM5JWpXtWjPCmdhiAurQxjWAvugS8DUDTxMYpbx1Ph4rUE3sIE+iBdnsfUMUXetlr6a+JJw
        Ab+1agJaNWGFqYOXT2t+Ym622sISr8vor34lIxh+XuV/dj+BGPxY4BsnWKLDdT9ookOkL55eiluj
        lfxX/6dEPwd4amVA2GAICloejFWEoikL3eWiC/VEn4pGTEwC2ITEquti9kpdrAVe1LgFEDOQXKAn
        eOqIOY37acuZ6A+WgcMnhDToHAK4t6X1GcJTWLzcmmHvW3oyz9I+A1SMQBYnmuhNieuKudXxOjtm
        S9/ZMeuJwn59u2xR/Wq7rPKLu1x/5BtawfU1pj/qJl4m0EvUWLuM8kZliFkYwXoI6gdLX7es33L4
        KPzNUTBQHq3WWfQj5ntHJBD7b7nNKkPIL1ShsHEpGife+uVUK6SqEL1YrdYq5VJN27hYbP/A9/LD
        0wd2GHbj18si1Pvu1pYXfOi/XkiwWPvd/Z0/RFLJK5WjvHqUrwwL1ZN8Xvz3fkM0gw2u4TGs9Uv/
        fJ8zejNsbliyZjNtkkib2Xx99dicO1Psu2ujSn3b3kwbPP9XUNwQMexO1ofs337frAxKxciirV/O
        H39uJhfORNcaezFi/F6/49gQMp24kw+cuL7tuTE3JyxKjHEzi8xjblXo1/3AdD3uNmFOPoi+z/3g
        Wbq1PiE87m/WI4Se8dh7BFvM7z4Q3fLiZt+T1fRhjAX/Yu+Cfmkg3pAQPtXZ2qD98Vs4PRBztJPC
        4W/BDPjpkx1EAhGff8sFdo+YULvTYN7es6YkOC8SeEuCwey3nHg3WOZyg9/9+fuGNZ5ibRJ7Zxbs
        E/zwi5OhjYeBwOEWt6THokFsC+V8b8djxC2xuJg+xl+OQwID+QP97i6saIt6soTXL+a37/iPQgX8
        /qRxs1oFI8Uv1OjZ3m6anFFLs0lYoVDpPyXZ/sj99nFLDLXfPv0sssn3EhkVPQw2vlPKlRgPXA9d
        k7n7vcSlMDa/85wZ3z78fhZPe+W/TRg8HT/6TsrTqd3vpHiY6j9M8r6T1xvRZ3/+dDolHLWxbbuo
        G5wu+Sutw/HyKaUjBtfPUr68o/Gv5wOPUTLijE0EUGJq+iltMwY9iFdDf1/M+rMyKMnUjn/EFCII
        /B7hEex4xwVONGJNY5/nTsXAEHcZs18xDTbvrhlf/kJ/FXTsIbvbgj3onAantdHqoGaoC0uCuUgP
        etRgthPs6A+mPsE0VXyfBkuV4c9Xy5FPk5tVh5QXnzEP3Jyh0v3b7+L783Lapwer3RzP36YBhb98
        tDILRoHXIHj2x5/iGSXzD2JuQj49CDfgf3D/6nlC+10ksCkJWvRBD2v9PDIUj/KFsKqrx0FFTWLr
        z7mJJtvLD6FX7lMJgW/tU52+2EH46akYv5ypaNtf8IxEr8O853RCZ5bosB3Rl3/+ihtODz8VNGKL
        D8EyUPgkqFngStc5ntMPIukvXIKDc8+/CT5/4F92e2Ql+edXRHf/gY0/eD6nn+VA+Czc0P2p9MAv
        69s4wOtTSVhngeH8Fwue5mrPvwl3xa9YGjz6Lec81UR8XMX3CGtVKOXDihnOMbeehrqmKHpVhxl5
        TtTJLEy7tSi6DmbXq8ejIDJqmNDAdtAr62HK6OkOrA8Pqzuwwjco8QVt7PCFYL/SUw26wjzyHdGN
        Bzk+DQVf1bH6bR3rhiGQcr9TwzbmDmoHE7EIK3mFeaA9f4YWxfPg81Utlahq2bM8zQw0vs000V38
        em0Hjnh5VVv2PIr+XOzXn2W2jsSlq/lJ8qG2rI6NfNAtY6VDAaJFvYS1VcaW+2HMmfNhtUbxofBZ
        d+JTjVEx9XZCdQifbmpyuoR6vzh2/mTV59tFn6ugTx/g2QYLP1+HSSl8vu7zcj3K36vIp8noBmtQ
        aYnY8sMQoGHjgpXO3JeLfz9cIlxP7AKuIOPQ1Is259PAg7F2lpus3a65sCcGlG9dJbJtXS3qPn0t
        RNDKFxbFnwwENA562TmxNRYc7+n7I0LRBTOpG9zrGaXo6h5SCofh2joXaIVbcIOd6JZtEx3hYOv0
        2BfDPAm2NQojyfeOf6OfQuqhcj516MpyOdxr6Hpi3hsAMSFT7/mAj2npehBCB4/Q58bs8YYQvNS6
        n/TNlW/7xMCCle+X1U37sK/EuKa01xMJaVe827b36Dwab15Zbvex0udapb1Qzeksr+QpHvauH/07
        c6KcnjYv6tenU3x6VaX52UG13zCXVKNNXSWV7tDRis3+3VntotBTH51y74K1r8z7sdMhvYvJm/a1
        +6rbXA4m1fftwWu7d3/6cJOfP7y3R/ctqzSd1NwuuV2+67w/V63WWypQu73tmGcP3kXz3U3z7bub
        1w/nbxwD31pDgw5Kr6+qB4++en9xf9ZoNzqdwsGAlSz1evku36Fz77Jz0Kpeav1313MyXjhOfzCr
        u6Vl7W5UvtFIsX3eOe+ai3c348Ht69b4rms7F+3xufHWMK8b4/vr+Vn+sVO/dH3Drr8fWj2vdlBn
        vYvr+lmzNLoqPnTPi6NB/eLRmNy+vivxS95xrrr24M3p6elofH6/pF3b0y8Mv3lL8vPGa+x5y9PX
        omHTnl1cXt/VnbOzQkdtulZ3Yd3bd3mjrnmn4/rrd/bYKLTV+vlwNL82Tg/GDf1RbTao/Xpxd+pa
        l/XF6O2Nat7PJv3loFwr95RO9eHscuJ07l+L5r99QwvmTbF8bpnvnPvR+PShbhoPlwzzuj0bOa+a
        l5Pi4rx1eaYajfq0+3Y0dF9r48mByRSlN3h851Sbrc5AsV5d6MPiY3s0mvK6ZTmzx7Ob2/O+1ywU
        rWFvUB3SOb5o3rxvP9hNy7+7Mh9J+75uVB7Uy8Vy+HBfN+8bg7vx+ehUzY+XV5O8SWan3cX8nahW
        u3Fz3SrdWNY76/wG199M9Neu+u60MHILSrN0cX91+faipLuXxqCXb/WGr0/dy8mia1gmOXu4752N
        3Nl97ezi7vph8WbK2jd6402j1b7AizxX++f9i4v5W0M/v5+4nfmgdnvZZ3PHbOiXE/quPDc1Y760
        qg958/bt6/ePrPjo3lmFzpuziv/6GvdK08XrC2zzx8ng4vzxttzvqb562RiM6rP3V9pkOHQunGGD
        Ti5eX5351uP786WJh43m20u/UdDKeaJdGvea3WsWy/ih+5qW+kbrzW2hvbS6k6r2qF7ZjSV/tNql
        +tv5qUr166ltVHq98fi8URhVrtpXFwftcv6O1HTiz9+p9dedxVln+LrdZpNrv7LsjF/d31XVqu6/
        osVWC7/p3CxbB3dkqR1UbgrXB7OWyqcFpXXwutftax1be3tV6V3X9YdX71rL1ivfvmzV8iVzfHdG
        DTo21Ku86/SxN6+UL5Z4rt3Nljfk7mzQquEra2zWXH05cd77ZweVW671aty8fE26gqfzyfXkQX97
        Y7fU/o199uagMi2MLr3FOXlzxt4tcGvQcvApHSx89Yy8KQ6G96TTvrm7VHWrMy6dls5pr533D8qT
        HvHpu/NX1cWdcddfLHG97J0/zoqVSvngilfHF3TReXtQnvmP1481UU1VvWniq867snnJdHzw1h/5
        l29Zv/zYPr+58e5nZ+/45LTKr+y3/fcXl7X2TL/oUKKfT0+rZa2n+/S22FNuBp2Czmba+Rwf+MPq
        oz991Ts7eN1S35zWiv7QKNvT6uPtYGi8r71pz9QhZ3bhzWmH1xy3N5xOrnw6xPWzS+d8XH14e9de
        3tC3y6V3WxxX8eKthenC6vTfzPPEHdZu/MXk1St2fT16l9f6j+S2WhvVFDJtWpfX1TvavjqbX76z
        6OhV8dXNuUMas5pZcfHVLXn1MH33jhevDwzmXlxW31445Op2dP9q9O4qT4bjZePdQXF4L4i5uO1e
        XVbIm/cP796N2Hu92NR46dZwFpePvYpzX8X+Q5fObEc5y/NbZ6gf3F43Fmevrm75m94BpZfLh6vG
        wijcKBdX7tvK40Ft5C9bvcq54GHp7Su8WJDHu4U6Oq8q+i1+U9LmB/bb+9ar5lmhfVDuVm7HY7VD
        8yPuXS382emdrql3dq1XcHrv7jWidN6zyZBUxm3LLdzPDtq9u1r97t3bccWnfaVTm7x/WDKrbnXL
        Fd56/6bcurIqnXmpNlCqQ3xN7nqjZufW9Jp+teSK7+/rB/myVm7r7xflfFmZn1aGbPS6Mrs5b5dG
        7xdNzodn5+rl2e15+/1Z8J093pwX9NP3ixvOWp3LtjO+fK++9dTXVV856/qFXt23Xs1eaa+VYcGe
        zd7RQlUbXx60SKl+dtZ5dVuoqG9p77Ss0vrSmZn++/PxzcXp4KL5WvPfFPCt1jbzdWGm1idFUvau
        ry7Pbm5GB4pvkdu8/egrNasy1qj+zlaWr016K76VWuzWxBezA0frvTUXlWKtU1+4hUV1ct4v997q
        xvjmmuVfv3t1dzYdkA4f2sNpiSzUs7lWM4q3DT9/3X1HLhoP3fmygxdnxeXiClvlN3dLa9K7Ua6X
        xdFpbfFuefFw1+0ceNy+eXv6QCevDm7Ol/maUe23mq3Xec8gRMhY72vVd9et8c3rN+bY8XqTN49v
        87RjHhD/osju1D5uXTb1N6pFJqz/qJ2LXvWq92p2p441vTqo/8//uY6FW/12FvVpneXXp1JKPFsb
        7wjm6xr2vXAV99PRmMCEDE4fcBKcw1vTsfDFDC0wqNaepJULtu7fGPf116Z3YBeUYev15NX8kt3d
        tYxbt3H7FmPl3b2/rDn8ES/Y6ZmvWFi/etXrPbYOKmeEt/V3B53JY/kq/9AyGrXCacuyrufMaC/P
        rerrpf1wNZlO2816UWkvrmsHDrsqvq2OT+/7t3dXbbV7P30zft0ZWfe1lt1YvLn5/9s5l90EgSgM
        PxALKSLIkksREBm1SFuSLoACch8uAwOJ716auGnrwli6aOJ+MieTky8n+TPnq3ZGHxntUmPlvOcP
        +WY81c1hFitA2jZeVxGWSJtqljqttEp1Ea4X45jf+xa39oQg4ACDkrjwSJZEma0rspcJqqE0O67H
        EUBCnNbVEQHEQb51U2RVCGDI+No4zyBbF7RPiBtUerASmC3yIC93DN2uHGMOwzzWxHLIcNnXg8mk
        XY5NQFLvLQFcLdNzrAgNqu2+DpwDp1N8Ersl/TwWEsfCgym92rkF00o9ugJmjGjmNODR52cyaQcl
        tXAJNeiUp5e9hsM4Aav1JpGUlBpYLVgu7Fi+Eg7uJxy35S0PJPkdDfZfSnLPKceU/7Yvwv07k2/j
        w+kdFxMvSp2dp1O/vJi6PVLk+VewQpEXIsoivAWVT+zuqNxR+aoQnPZO8ejkof+HpLydPgA6mTx/
        444JAA==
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
    uri: http://127.0.0.1/api/v10/users/@me
  response:
    body:
      string: '{"id": "100000000000000001", "username": "Commish", "discriminator":
        "0", "avatar": null, "bot": true}'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/api/v10/oauth2/applications/@me
  response:
    body:
      string: '{"id": "100000000000000001", "name": "Commish", "owner": {"id": "100000000000000002",
        "username": "member0002", "discriminator": "0", "avatar": null, "bot": false},
        "description": "", "icon": null, "verify_key": "", "flags": 0, "bot_public":
        false, "bot_require_code_grant": false}'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/api/v10/channels/200000000000000002
  response:
    body:
      string: '{"id": "200000000000000002", "type": 0, "guild_id": "200000000000000001",
        "name": "channel-0002", "position": 0, "permission_overwrites": [{"id": "100000000000000001",
        "type": 1, "allow": "0", "deny": "0"}]}'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/api/v10/guilds/200000000000000001?with_counts=0
  response:
    body:
      string: '{"id": "200000000000000001", "name": "The League", "owner_id": "100000000000000002",
        "roles": [{"id": "200000000000000001", "name": "@everyone", "permissions":
        "0"}, {"id": "100000000000000001", "name": "Commish", "permissions": "562949953539072"}]}'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/api/v10/guilds/200000000000000001/members/100000000000000001
  response:
    body:
      string: '{"user": {"id": "100000000000000001", "username": "Commish", "discriminator":
        "0", "avatar": null, "bot": true}, "roles": ["100000000000000001"], "joined_at":
        "2027-01-01T00:00:00+00:00", "flags": 0}'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty/values:batchGet?valueRenderOption=FORMULA&ranges=%27Commish+Front+Page%27&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+State%27&ranges=%27Commish+Latest+News%27&ranges=%27Commish+Undo%27&ranges=%27Commish+Chronicle%27&ranges=%27Commish+News%27%211%3A1&ranges=%27Commish+Log%27%211%3A1&prettyPrint=false
  response:
    body:
      string: "{\"spreadsheetId\":\"a-sheet-that-started-out-empty\",\"valueRanges\":[{\"range\":\"'Commish
        Front Page'!A1:D19\",\"majorDimension\":\"ROWS\",\"values\":[[\"Fast Inning
        League\"],[\"2027. Next: Spring Training.\"],[\"Standings\",\"W-L\",\"GB\",\"Streak\"],[\"Gray
        Falls Gulls\",\"0-0\",\"-\",\"-\"],[\"Stonebrook Lancers\",\"0-0\",\"-\",\"-\"],[\"Copper
        Falls Mules\",\"0-0\",\"-\",\"-\"],[\"Oak Bay Otters\",\"0-0\",\"-\",\"-\"],[\"Latest
        headlines\"],[\"\u2022 The Lancers farm welcomes Ruben Johnson\"],[\"Next
        games\"],[\"\u2022 01 Apr \xB7 Gulls at Lancers\"],[\"\u2022 01 Apr \xB7 Otters
        at Mules\"],[\"More\"],[\"Desk \xBB\"],[\"Latest News \xBB\"],[\"Settings
        \xBB\"],[\"Schedule \xBB\"],[\"Free Agents \xBB\"],[\"Standings \xBB\"]]},{\"range\":\"'Commish
        Desk'!A1:D15\",\"majorDimension\":\"ROWS\",\"values\":[[\"Fast Inning League\"],[\"2027.
        Next: Spring Training.\"],[\"Last run: Sun 07 Mar 2027, 18:00 UTC\"],[\"Next
        run: Sun 14 Mar 2027, 18:00 UTC\"],[\"Controls\"],[\"Run the next step\",false],[\"Preview\",false],[\"Undo\",false],[\"Pause\",false],[\"Pause
        until\",\"\",\"Type a date.\"],[\"Play my reserved games\",false],[\"Overrule
        a result\",\"\",\"As in: Owls at Foxes on 12 Apr, 3-5, the reason\"],[\"Show
        a tab\"],[\"Needs attention\",\"Your answer\",\"Result\",\"Id\"],[\"\u2022
        Nothing.\"]]},{\"range\":\"'Copper Falls Mules'!A1:N52\",\"majorDimension\":\"ROWS\",\"values\":[[\"Team:\",\"Copper
        Falls Mules\"],[\"League:\",\"Fast Inning League\",\"\",\"Year:\",2027,\"\",\"\",\"Ballpark
        Name:\",\"\",\"Copper Falls Park\"],[\"Mgr. Name:\",\"Mateo Far\xEDas\",\"\",\"Division:\",\"\",\"\",\"\",\"Ballpark
        Quality:\",\"\",\"neutral\"],[\"GM Name:\",\"Erik Hall\",\"\",\"Record:\",\"0-0\",\"\",\"\",\"Scoring:\",\"\",\"neutral\"],[\"Risk:\",\"Conservative\",\"\",\"Budget:\",150,\"\",\"\",\"Power:\",\"\",\"WEAK\"],[\"Dev:\",\"Win
        Now\",\"\",\"Payroll Total:\",97,\"\",\"\",\"Defense:\",\"\",\"SOLID\u2022\"],[\"Build:\",\"Balanced\",\"\",\"\",\"\",\"\",\"\",\"Team
        Grade:\",\"\",\"C\"],[],[\"PITCHING STAFF\"],[\"Pos\",\"Starting Pitchers\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"Finder\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"SP1\",\"Trevor
        Ross\",21,\"B+\",5,\"\",\"11-21\",3,5.5,\"A\"],[\"SP2\",\"Jon\xE1s Carranza\",33,\"B\",7,\"\",\"22-32\",4,8,\"B\"],[\"SP3\",\"Mart\xEDn
        Gonzales\",34,\"A\",5,\"\",\"33-43\",6,9,\"A\"],[\"SP4\",\"Rodolfo Merino\",30,\"C\",6,\"\",\"44-53\",2,4,\"C\"],[\"SP5\",\"Diego
        Sald\xEDvar\",25,\"D\",6,\"SHAKY\",\"54-63\",1,1,\"C\"],[\"SP6\",\"Drew Vargas\",33,\"B\",6,\"TOUGH\u2022\",\"64-66\",3,8,\"B\"],[\"Pos\",\"Bullpen\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"RP1\",\"Hiroshi
        Matsumoto\",27,\"B+\",\"\",\"SHAKY\",\"BP Grade\",2,2,\"B+\"],[\"RP2\",\"Joseph
        Farley\",25,\"C\",\"\",\"TOUGH\",\"B\",2,2.5,\"B\"],[\"RP3\",\"Joe Long\",33,\"B+\",\"\",\"TOUGH\u2022\",\"HR
        Tend\",2,5,\"B+\"],[\"RP4\",\"Ethan Ewing\",27,\"C\",\"\",\"\",\"neutral\",2,1.5,\"C\"],[\"CL\",\"Eric
        Burnett\",21,\"B+\",1,\"\",\"\",3,4.5,\"A\"],[],[\"POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"Hit
        Finder\",\"HR Finder\",\"Yrs\",\"Salary\",\"ARC\",\"INJ\",\"Dur\"],[\"C\",\"Eugene
        Blackwell\",23,\"B\",\"C\",\"B+\",\"B+\",\"11-15\",\"11-15\",5,5,\"DS\"],[\"1B\",\"Juan
        Dudley\",31,\"B\",\"D\",\"C\",\"B\",\"16-23\",\"16-21\",2,4,\"JM\"],[\"2B\",\"Trevor
        McPherson\",27,\"B\",\"C\",\"B\",\"A\",\"24-31\",\"22-26\",5,4.5,\"JM\"],[\"SS\",\"Keith
        Black\",29,\"B\",\"C\",\"A+\",\"B\",\"32-35\",\"31-34\",3,8.5,\"DS\"],[\"3B\",\"David
        Berr\xEDos\",28,\"B\",\"C\",\"A+\",\"C\",\"36-43\",\"35-42\",3,7,\"DS\"],[\"LF\",\"Patrick
        Guzman\",23,\"F\",\"F\",\"B\",\"F\",\"44\",\"\",3,2,\"JM\"],[\"CF\",\"Jose
        Patel\",31,\"B\",\"B\",\"B\",\"B\",\"45-52\",\"43-53\",5,6,\"HE\"],[\"RF\",\"Clayton
        Paul\",23,\"B+\",\"D\",\"B\",\"D\",\"53-62\",\"54-55\",2,5,\"HE\"],[\"DH\",\"Dean
        Rangel\",28,\"B\",\"B\",\"D\",\"B+\",\"63-66\",\"56-66\",2,4,\"HE\"],[],[\"PITCHING
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"SP\",\"Wilfrido
        Corona\",26,\"\",45],[\"SP\",\"Jose Walker\",22,\"\",35],[],[],[],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\",\"ARC\"],[\"C/1B\",\"Francis
        Smith\",22,\"\",40,\"\",\"\",\"\",\"DS\"],[\"OF\",\"Gilbert Murphy\",26,\"\",35,\"\",\"\",\"\",\"JM\"]]},{\"range\":\"'Gray
        Falls Gulls'!A1:N52\",\"majorDimension\":\"ROWS\",\"values\":[[\"Team:\",\"Gray
        Falls Gulls\"],[\"League:\",\"Fast Inning League\",\"\",\"Year:\",2027,\"\",\"\",\"Ballpark
        Name:\",\"\",\"Gray Falls Field\"],[\"Mgr. Name:\",\"Tom Burns\",\"\",\"Division:\",\"\",\"\",\"\",\"Ballpark
        Quality:\",\"\",\"neutral\"],[\"GM Name:\",\"Brett Chang\",\"\",\"Record:\",\"0-0\",\"\",\"\",\"Scoring:\",\"\",\"neutral\"],[\"Risk:\",\"Aggressive\",\"\",\"Budget:\",180,\"\",\"\",\"Power:\",\"\",\"neutral\"],[\"Dev:\",\"Farm
        First\",\"\",\"Payroll Total:\",90,\"\",\"\",\"Defense:\",\"\",\"neutral\"],[\"Build:\",\"Balanced\",\"\",\"\",\"\",\"\",\"\",\"Team
        Grade:\",\"\",\"C\"],[],[\"PITCHING STAFF\"],[\"Pos\",\"Starting Pitchers\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"Finder\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"SP1\",\"Gabriel
        McClain\",25,\"B+\",6,\"\",\"11-21\",4,6.5,\"A\"],[\"SP2\",\"Terry Sutton\",28,\"C\",6,\"SHAKY\",\"22-32\",2,1.5,\"C\"],[\"SP3\",\"Mariano
        Ferrer\",25,\"A\",6,\"\",\"33-43\",7,8,\"A+\"],[\"SP4\",\"Alexander Cunningham\",27,\"A\",6,\"\",\"44-53\",7,8,\"A\"],[\"SP5\",\"Francisco
        Guzman\",28,\"F\",5,\"\",\"54-63\",1,1,\"F\"],[\"SP6\",\"Richard Hammond\",25,\"B\",6,\"SHAKY\u2022\",\"64-66\",3,4,\"B+\"],[\"Pos\",\"Bullpen\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"RP1\",\"Jer\xF3nimo
        Sandoval\",28,\"B\",\"\",\"\",\"BP Grade\",2,2.5,\"B\"],[\"RP2\",\"Armando
        Fierro\",27,\"C\",\"\",\"\",\"B\",2,1.5,\"C\"],[\"RP3\",\"Eduardo McGee\",29,\"C\",\"\",\"SHAKY\u2022\",\"HR
        Tend\",1,1,\"C\"],[\"RP4\",\"Mike Pittman\",35,\"B\",\"\",\"\",\"neutral\",3,3,\"B\"],[\"CL\",\"Jerome
        Norman\",27,\"D\",1,\"\",\"\",1,1,\"D\"],[],[\"POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"Hit
        Finder\",\"HR Finder\",\"Yrs\",\"Salary\",\"ARC\",\"INJ\",\"Dur\"],[\"C\",\"Marc
        Vasquez\",33,\"C\",\"C\",\"B\",\"B\",\"11-13\",\"11-14\",3,5,\"JM\"],[\"1B\",\"Drew
        Castillo\",27,\"B+\",\"B\",\"D\",\"B+\",\"14-22\",\"15-23\",4,5,\"HE\"],[\"2B\",\"Fernando
        Carrillo\",29,\"B+\",\"B+\",\"A\",\"D\",\"23-31\",\"24-34\",4,10,\"5E\"],[\"SS\",\"Thomas
        Griffin\",31,\"B\",\"C\",\"B\",\"D\",\"32-35\",\"35-41\",2,5.5,\"JM\"],[\"3B\",\"Kerry
        Clark\",27,\"B+\",\"A\",\"C\",\"B\",\"36-44\",\"42-54\",4,7.5,\"HK\"],[\"LF\",\"Justin
        Patel\",27,\"C\",\"F\",\"B\",\"F\",\"45-51\",\"\",4,3,\"JM\"],[\"CF\",\"Eric
        Rosas\",28,\"B\",\"C\",\"A\",\"A\",\"52-55\",\"55-61\",5,6,\"DS\"],[\"RF\",\"Douglas
        Leon\",28,\"C\",\"D\",\"B\",\"B+\",\"56-62\",\"62-63\",3,3.5,\"JM\"],[\"DH\",\"Sotaro
        Sakamoto\",29,\"B+\",\"C\",\"B\",\"D\",\"63-66\",\"64-66\",5,6.5,\"HE\"],[],[\"PITCHING
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"SP\",\"Brian
        Vaughan\",22,\"\",40],[\"SP\",\"Curtis Soto\",22,\"\",50],[],[],[],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\",\"ARC\"],[\"OF\",\"Austin
        Charles\",25,\"\",50,\"\",\"\",\"\",\"JM\"],[\"OF\",\"Jeffrey Casey\",21,\"\",50,\"\",\"\",\"\",\"JM\"],[\"MI\",\"Thomas
        Long\",21,\"\",40,\"\",\"\",\"\",\"DS\"]]},{\"range\":\"'Stonebrook Lancers'!A1:N52\",\"majorDimension\":\"ROWS\",\"values\":[[\"Team:\",\"Stonebrook
        Lancers\"],[\"League:\",\"Fast Inning League\",\"\",\"Year:\",2027,\"\",\"\",\"Ballpark
        Name:\",\"\",\"Stonebrook Grounds\"],[\"Mgr. Name:\",\"Nathan Blanchard\",\"\",\"Division:\",\"\",\"\",\"\",\"Ballpark
        Quality:\",\"\",\"neutral\"],[\"GM Name:\",\"Jay Cameron\",\"\",\"Record:\",\"0-0\",\"\",\"\",\"Scoring:\",\"\",\"HIGH\"],[\"Risk:\",\"Aggressive\",\"\",\"Budget:\",120,\"\",\"\",\"Power:\",\"\",\"STRONG\u2022\"],[\"Dev:\",\"Farm
        First\",\"\",\"Payroll Total:\",114,\"\",\"\",\"Defense:\",\"\",\"neutral\"],[\"Build:\",\"Pitching
        Focused\",\"\",\"\",\"\",\"\",\"\",\"Team Grade:\",\"\",\"B+\"],[],[\"PITCHING
        STAFF\"],[\"Pos\",\"Starting Pitchers\",\"Age\",\"GR\",\"ST\",\"HR Control\",\"Finder\",\"Yrs\",\"Salary\",\"GR
        Ceiling\",\"INJ\",\"Dur\"],[\"SP1\",\"John Montoya\",29,\"B\",6,\"\",\"11-21\",2,6,\"B\"],[\"SP2\",\"Jeremy
        Thompson\",33,\"B\",6,\"\",\"22-32\",2,6.5,\"B\"],[\"SP3\",\"Barry Williams\",28,\"B\",7,\"SHAKY\u2022\",\"33-43\",5,5,\"B\"],[\"SP4\",\"Ram\xF3n
        Otero\",35,\"B+\",7,\"SHAKY\",\"44-53\",3,7,\"B+\"],[\"SP5\",\"Joseph Sexton\",26,\"D\",5,\"TOUGH\u2022\",\"54-63\",1,2.5,\"C\"],[\"SP6\",\"Philip
        Rogers\",32,\"C\",6,\"\",\"64-66\",1,4,\"C\"],[\"Pos\",\"Bullpen\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"RP1\",\"Casey
        Lawson\",31,\"B\",\"\",\"TOUGH\u2022\",\"BP Grade\",5,3.5,\"B\"],[\"RP2\",\"Marcos
        Col\xF3n\",33,\"B\",\"\",\"TOUGH\",\"B\",3,4.5,\"B\"],[\"RP3\",\"Tyrone Kelly\",26,\"B+\",\"\",\"SHAKY\u2022\",\"HR
        Tend\",2,2.5,\"A\"],[\"RP4\",\"Carlos Daugherty\",23,\"B\",\"\",\"\",\"TOUGH\u2022\",5,2.5,\"B+\"],[\"CL\",\"Homero
        Rocha\",33,\"B\",1,\"\",\"\",4,4,\"B\"],[],[\"POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"Hit
        Finder\",\"HR Finder\",\"Yrs\",\"Salary\",\"ARC\",\"INJ\",\"Dur\"],[\"C\",\"Douglas
        Daniels\",31,\"A+\",\"A\",\"A\",\"B\",\"11-16\",\"11-21\",6,15,\"5E\"],[\"1B\",\"Randy
        Grant\",29,\"B\",\"B\",\"A\",\"C\",\"21-24\",\"22-25\",4,8,\"5T\"],[\"2B\",\"Kirk
        Carson\",27,\"B\",\"B+\",\"C\",\"B\",\"25-32\",\"26-34\",4,5.5,\"HK\"],[\"SS\",\"Andrew
        Alvarado\",33,\"F\",\"C\",\"A\",\"B\",\"33\",\"35-41\",6,6,\"DS\"],[\"3B\",\"Justin
        Herrera\",22,\"C\",\"A\",\"D\",\"C\",\"34-36\",\"42-52\",2,5.5,\"HK\"],[\"LF\",\"Ra\xFAl
        Romero\",25,\"A\",\"C\",\"D\",\"B+\",\"41-45\",\"53-55\",2,6,\"HE\"],[\"CF\",\"Carl
        Farley\",25,\"A+\",\"C\",\"B+\",\"A\",\"46-55\",\"56-62\",6,9,\"HE\"],[\"RF\",\"Alonso
        Toledo\",31,\"B\",\"D\",\"B\",\"B\",\"56-63\",\"63\",2,5,\"JM\"],[\"DH\",\"Christopher
        Munoz\",35,\"B\",\"C\",\"B\",\"A\",\"64-66\",\"64-66\",4,6,\"JM\"],[],[\"PITCHING
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"SP\",\"Lucas
        Ponce\",24,\"\",35],[\"RP\",\"Ruben Johnson\",21,\"\",60],[\"RP\",\"Samuel
        Matthews\",22,\"\",50],[],[],[],[],[\"POSITION PLAYER PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev
        Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\",\"ARC\"],[\"MI\",\"Neil Maxwell\",25,\"\",30,\"\",\"\",\"\",\"HE\"],[\"C/1B\",\"Brady
        Jacobson\",23,\"\",30,\"\",\"\",\"\",\"JM\"]]},{\"range\":\"'Oak Bay Otters'!A1:N52\",\"majorDimension\":\"ROWS\",\"values\":[[\"Team:\",\"Oak
        Bay Otters\"],[\"League:\",\"Fast Inning League\",\"\",\"Year:\",2027,\"\",\"\",\"Ballpark
        Name:\",\"\",\"Oak Bay Park\"],[\"Mgr. Name:\",\"Darryl Ingram\",\"\",\"Division:\",\"\",\"\",\"\",\"Ballpark
        Quality:\",\"\",\"neutral\"],[\"GM Name:\",\"Carlos Pati\xF1o\",\"\",\"Record:\",\"0-0\",\"\",\"\",\"Scoring:\",\"\",\"HIGH\"],[\"Risk:\",\"Neutral\",\"\",\"Budget:\",150,\"\",\"\",\"Power:\",\"\",\"STRONG\u2022\"],[\"Dev:\",\"Win
        Now\",\"\",\"Payroll Total:\",114,\"\",\"\",\"Defense:\",\"\",\"neutral\"],[\"Build:\",\"Pitching
        Focused\",\"\",\"\",\"\",\"\",\"\",\"Team Grade:\",\"\",\"B\"],[],[\"PITCHING
        STAFF\"],[\"Pos\",\"Starting Pitchers\",\"Age\",\"GR\",\"ST\",\"HR Control\",\"Finder\",\"Yrs\",\"Salary\",\"GR
        Ceiling\",\"INJ\",\"Dur\"],[\"SP1\",\"Ethan Pope\",31,\"B+\",6,\"SHAKY\u2022\",\"11-21\",3,6.5,\"B+\"],[\"SP2\",\"Lucas
        Kerr\",23,\"A+\",7,\"\",\"22-32\",5,11,\"A+\"],[\"SP3\",\"Benjam\xEDn Santana\",24,\"C\",6,\"TOUGH\u2022\",\"33-43\",2,4.5,\"B\"],[\"SP4\",\"Diego
        Alfaro\",27,\"B\",7,\"\",\"44-53\",2,6,\"B\"],[\"SP5\",\"Julian Johnson\",29,\"F\",6,\"TOUGH\",\"54-63\",1,5,\"F\"],[\"SP6\",\"Casey
        Murray\",33,\"C\",7,\"SHAKY\u2022\",\"64-66\",1,4.5,\"C\"],[\"Pos\",\"Bullpen\",\"Age\",\"GR\",\"ST\",\"HR
        Control\",\"\",\"Yrs\",\"Salary\",\"GR Ceiling\",\"INJ\",\"Dur\"],[\"RP1\",\"George
        Murray\",29,\"B+\",\"\",\"\",\"BP Grade\",5,4,\"B+\"],[\"RP2\",\"Jack Thompson\",25,\"B+\",\"\",\"SHAKY\",\"B\",5,2,\"A\"],[\"RP3\",\"Damon
        Odom\",28,\"F\",\"\",\"\",\"HR Tend\",2,1,\"F\"],[\"RP4\",\"Maxwell Woods\",30,\"B\",\"\",\"SHAKY\u2022\",\"SHAKY\u2022\",5,2,\"B\"],[\"CL\",\"Wayne
        Dennis\",24,\"D\",1,\"SHAKY\u2022\",\"\",2,1,\"C\"],[],[\"POSITION PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"Hit
        Finder\",\"HR Finder\",\"Yrs\",\"Salary\",\"ARC\",\"INJ\",\"Dur\"],[\"C\",\"Jimmy
        Gibbs\",35,\"A\",\"C\",\"B\",\"D\",\"11-15\",\"11-13\",6,9,\"HE\"],[\"1B\",\"Kenneth
        Gonzalez\",35,\"A\",\"B+\",\"B+\",\"B\",\"16-24\",\"14-22\",7,11.5,\"5T\"],[\"2B\",\"Mitchell
        Cox\",28,\"B\",\"C\",\"B\",\"F\",\"25-31\",\"23-25\",3,4.5,\"JM\"],[\"SS\",\"Patrick
        Padilla\",25,\"A+\",\"B\",\"B\",\"C\",\"32-36\",\"26-33\",6,9,\"HE\"],[\"3B\",\"Gregory
        White\",22,\"B+\",\"B+\",\"C\",\"D\",\"41-44\",\"34-42\",3,6.5,\"HK\"],[\"LF\",\"Fidel
        Matos\",30,\"B+\",\"B+\",\"A\",\"C\",\"45-52\",\"43-51\",4,10,\"5E\"],[\"CF\",\"Bryan
        Bird\",24,\"B+\",\"A\",\"D\",\"D\",\"53-56\",\"52-62\",7,7,\"HK\"],[\"RF\",\"Shohei
        Matsuda\",27,\"B\",\"D\",\"B\",\"B\",\"61-63\",\"63\",3,4,\"JM\"],[\"DH\",\"Gregory
        Lam\",33,\"B\",\"C\",\"C\",\"C\",\"64-66\",\"64-66\",5,5,\"JM\"],[],[\"PITCHING
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[\"RP\",\"Steven
        Russo\",24,\"\",30],[\"SP\",\"Jose Parsons\",23,\"\",45],[],[],[],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\",\"ARC\"],[\"C/1B\",\"Enrique
        Segovia\",22,\"\",40,\"\",\"\",\"\",\"DS\"],[\"OF\",\"Brian Wolfe\",25,\"\",55,\"\",\"\",\"\",\"JM\"]]},{\"range\":\"'Commish
        Free Agents'!A1:U1029\",\"majorDimension\":\"ROWS\",\"values\":[[\"FREE AGENT
        PITCHERS\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"FREE AGENT POSITION
        PLAYERS\"],[\"Pos\",\"Name\",\"Age\",\"GR\",\"ST\",\"HR Control\",\"GR Ceiling\",\"Salary\",\"\",\"\",\"Pos\",\"Name\",\"Age\",\"H\",\"P\",\"D\",\"CL\",\"ARC\",\"Salary\"],[\"SP\",\"Minoru
        Nakagawa\",35,\"D\",5,\"\",\"D\",2,\"\",\"\",\"C\",\"Jeff Watkins\",31,\"D\",\"D\",\"C\",\"B+\",\"JM\",3],[\"SP\",\"Julian
        Moore\",26,\"C\",6,\"TOUGH\",\"C\",5.5,\"\",\"\",\"C\",\"Salvador Ojeda\",25,\"D\",\"D\",\"B\",\"A\",\"JM\",3],[\"SP\",\"Yasuhiro
        Yoshida\",29,\"B+\",6,\"\",\"B+\",8,\"\",\"\",\"C\",\"Gilberto Tejada\",27,\"C\",\"C\",\"C\",\"B+\",\"JM\",3.5],[\"RP\",\"Luis
        Leonard\",32,\"C\",\"\",\"\",\"C\",2,\"\",\"\",\"1B\",\"Anthony Braun\",36,\"D\",\"D\",\"B\",\"B\",\"JM\",4],[\"RP\",\"Ivan
        Butler\",27,\"D\",\"\",\"\",\"D\",1,\"\",\"\",\"1B\",\"Charles Ponce\",29,\"D\",\"D\",\"C\",\"D\",\"JM\",3],[\"RP\",\"Bob
        Patel\",31,\"B+\",\"\",\"SHAKY\u2022\",\"B+\",3,\"\",\"\",\"1B\",\"Ivan Vazquez\",34,\"D\",\"F\",\"B\",\"C\",\"DS\",3.5],[\"CL\",\"Francisco
        Stephens\",33,\"C\",1,\"\",\"C\",2.5,\"\",\"\",\"3B\",\"Matthew Molina\",32,\"B\",\"D\",\"B\",\"C\",\"JM\",5],[\"CL\",\"Paul
        Cuevas\",29,\"B+\",1,\"\",\"B+\",5.5,\"\",\"\",\"3B\",\"Dustin Soto\",32,\"B\",\"D\",\"D\",\"C\",\"HE\",3.5],[\"CL\",\"Jes\xFAs
        M\xE1rquez\",32,\"D\",1,\"SHAKY\u2022\",\"D\",1,\"\",\"\",\"3B\",\"Brent Rivers\",30,\"D\",\"D\",\"C\",\"C\",\"JM\",3],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"2B\",\"Martin
        Duarte\",30,\"D\",\"D\",\"C\",\"A+\",\"JM\",3],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"2B\",\"Darius
        Yoder\",30,\"D\",\"C\",\"B\",\"B\",\"JM\",4],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"2B\",\"Roy
        Archer\",26,\"B\",\"D\",\"C\",\"A\",\"JM\",3.5],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"SS\",\"Chase
        Perkins\",27,\"D\",\"D\",\"B\",\"D\",\"JM\",3],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"SS\",\"Colin
        Sexton\",33,\"D\",\"F\",\"B+\",\"A\",\"DS\",4],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"SS\",\"Calvin
        Yu\",29,\"C\",\"B\",\"D\",\"A+\",\"HK\",4],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"LF\",\"Josu\xE9
        Ferrer\",25,\"D\",\"D\",\"B\",\"B+\",\"JM\",3],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"LF\",\"Terrence
        Baxter\",25,\"D\",\"D\",\"C\",\"B\",\"JM\",2.5],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"LF\",\"F\xE9lix
        Rangel\",28,\"C\",\"D\",\"B\",\"B+\",\"JM\",3.5],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"CF\",\"Crist\xF3bal
        Zamora\",27,\"B\",\"D\",\"C\",\"A\",\"HE\",3.5],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"CF\",\"Randall
        Montoya\",33,\"B\",\"B\",\"F\",\"D\",\"HK\",4.5],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"CF\",\"Yasuhiro
        Sasaki\",25,\"D\",\"D\",\"C\",\"D\",\"JM\",2.5],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"RF\",\"Juan
        Linares\",29,\"C\",\"C\",\"B\",\"B\",\"JM\",5],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"RF\",\"Dylan
        Carter\",35,\"C\",\"D\",\"C\",\"C\",\"JM\",4],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"RF\",\"Greg
        Mason\",25,\"D\",\"C\",\"B\",\"B\",\"JM\",3.5],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"DH\",\"Dennis
        Roberson\",27,\"D\",\"D\",\"B\",\"C\",\"JM\",3],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"DH\",\"Isaac
        Armend\xE1riz\",32,\"B\",\"D\",\"C\",\"A\",\"JM\",4],[\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"DH\",\"Sergio
        Canales\",34,\"B\",\"D\",\"C\",\"C\",\"JM\",4.5]]},{\"range\":\"'Commish Schedule'!A1:H1017\",\"majorDimension\":\"ROWS\",\"values\":[[\"Day\",\"Date\",\"Away\",\"Away
        Score\",\"Home\",\"Home Score\",\"Reserved\",\"Dice\"],[1,46478,\"Gray Falls
        Gulls\",\"\",\"Stonebrook Lancers\"],[1,46478,\"Oak Bay Otters\",\"\",\"Copper
        Falls Mules\"],[2,46479,\"Gray Falls Gulls\",\"\",\"Stonebrook Lancers\"],[2,46479,\"Oak
        Bay Otters\",\"\",\"Copper Falls Mules\"],[3,46480,\"Stonebrook Lancers\",\"\",\"Oak
        Bay Otters\"],[3,46480,\"Copper Falls Mules\",\"\",\"Gray Falls Gulls\"],[4,46481,\"Stonebrook
        Lancers\",\"\",\"Oak Bay Otters\"],[4,46481,\"Copper Falls Mules\",\"\",\"Gray
        Falls Gulls\"],[5,46482,\"Stonebrook Lancers\",\"\",\"Copper Falls Mules\"],[5,46482,\"Oak
        Bay Otters\",\"\",\"Gray Falls Gulls\"],[6,46483,\"Stonebrook Lancers\",\"\",\"Gray
        Falls Gulls\"],[6,46483,\"Copper Falls Mules\",\"\",\"Oak Bay Otters\"],[7,46484,\"Oak
        Bay Otters\",\"\",\"Stonebrook Lancers\"],[7,46484,\"Gray Falls Gulls\",\"\",\"Copper
        Falls Mules\"],[9,46486,\"Copper Falls Mules\",\"\",\"Stonebrook Lancers\"],[9,46486,\"Gray
        Falls Gulls\",\"\",\"Oak Bay Otters\"]]},{\"range\":\"'Commish Clubs'!A1:U1005\",\"majorDimension\":\"ROWS\",\"values\":[[\"Id\",\"Team
        Name\",\"Human GM\",\"Played at the Table\",\"Market\",\"Colour\",\"Last Season\",\"Record
        Before Schedule\",\"First Year\",\"Last Title\",\"Manager Since\",\"Firings\",\"Franchise
        Record\",\"Manager's Record\",\"GM's Record\",\"Head to Head\",\"Released
        Contracts\",\"Last Starter\",\"Lost a Career\",\"Finders Made For\",\"Tab\"],[\"mules\",\"Copper
        Falls Mules\",\"\",\"\",\"Medium\",\"#1896D2\",\"\",\"\",2027,\"\",2027,\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"B/C
        B/D B/C B/C B/C F/F B/B B+/D B/B\",\"Copper Falls Mules\"],[\"gulls\",\"Gray
        Falls Gulls\",\"\",\"\",\"Large\",\"#1F4E79\",\"\",\"\",2027,\"\",2027,\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"C/C
        B+/B B+/B+ B/C B+/A C/F B/C C/D B+/C\",\"Gray Falls Gulls\"],[\"lancers\",\"Stonebrook
        Lancers\",\"\",\"\",\"Small\",\"#C98010\",\"\",\"\",2027,\"\",2027,\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"A+/A
        B/B B/B+ F/C C/A A/C A+/C B/D B/C\",\"Stonebrook Lancers\"],[\"otters\",\"Oak
        Bay Otters\",\"\",\"\",\"Medium\",\"#8E44C8\",\"\",\"\",2027,\"\",2027,\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"A/C
        A/B+ B/C A+/B B+/B+ B+/B+ B+/A B/D B/C\",\"Oak Bay Otters\"]]},{\"range\":\"'Commish
        Standings'!A1:J1005\",\"majorDimension\":\"ROWS\",\"values\":[[\"Division\",\"Team\",\"W\",\"L\",\"Pct\",\"GB\",\"GP\",\"RS\",\"RA\",\"Team
        Grade\"],[\"\",\"Gray Falls Gulls\",0,0,0,\"-\",0,0,0,\"C\"],[\"\",\"Stonebrook
        Lancers\",0,0,0,\"-\",0,0,0,\"B+\"],[\"\",\"Copper Falls Mules\",0,0,0,\"-\",0,0,0,\"C\"],[\"\",\"Oak
        Bay Otters\",0,0,0,\"-\",0,0,0,\"B\"]]},{\"range\":\"'Commish Players'!A1:S1117\",\"majorDimension\":\"ROWS\",\"values\":[[\"Id\",\"Name\",\"Team\",\"Place\",\"Age\",\"Ratings\",\"Natural
        Pos\",\"H Ceiling\",\"P Ceiling\",\"D Ceiling\",\"CL Ceiling\",\"Breakthroughs\",\"HOF
        Path\",\"Former Team\",\"Winters Unsigned\",\"Out of Position\",\"Last Season's
        Trend\",\"Career\",\"Misses Next Season\"],[\"p8rf9tbm\",\"Trevor Ross\",\"mules\",\"SP1\",21,\"P
        B+\",\"SP\"],[\"p7sdfm86\",\"Jon\xE1s Carranza\",\"mules\",\"SP2\",33,\"P
        B\",\"SP\"],[\"pkg3sztx\",\"Mart\xEDn Gonzales\",\"mules\",\"SP3\",34,\"P
        A\",\"SP\"],[\"pz49dkdp\",\"Rodolfo Merino\",\"mules\",\"SP4\",30,\"P C\",\"SP\"],[\"p3jwnnbp\",\"Diego
        Sald\xEDvar\",\"mules\",\"SP5\",25,\"P D\",\"SP\"],[\"pw5k72w8\",\"Drew Vargas\",\"mules\",\"SP6\",33,\"P
        B\",\"SP\"],[\"p45z7j2x\",\"Hiroshi Matsumoto\",\"mules\",\"RP1\",27,\"P B+\",\"RP\"],[\"p6hhrpzs\",\"Joseph
        Farley\",\"mules\",\"RP2\",25,\"P C\",\"RP\"],[\"pznxwwtb\",\"Joe Long\",\"mules\",\"RP3\",33,\"P
        B+\",\"RP\"],[\"psq6fqpn\",\"Ethan Ewing\",\"mules\",\"RP4\",27,\"P C\",\"RP\"],[\"phg8t266\",\"Eric
        Burnett\",\"mules\",\"CL\",21,\"P B+\",\"CL\"],[\"pzn42362\",\"Eugene Blackwell\",\"mules\",\"C\",23,\"DS
        B C B+\",\"C\",\"B\",\"B\",\"A+\",\"A\"],[\"p74758xj\",\"Juan Dudley\",\"mules\",\"1B\",31,\"JM
        B D C\",\"1B\",\"B\",\"B\",\"B\",\"A\"],[\"pmf62r4d\",\"Trevor McPherson\",\"mules\",\"2B\",27,\"JM
        B C B\",\"2B\",\"B\",\"B\",\"B\",\"A\"],[\"p5cbkm4t\",\"Keith Black\",\"mules\",\"SS\",29,\"DS
        B C A+\",\"SS\",\"B\",\"B\",\"A+\",\"A\"],[\"p7ntc7s9\",\"David Berr\xEDos\",\"mules\",\"3B\",28,\"DS
        B C A+\",\"3B\",\"B\",\"B\",\"A+\",\"A\"],[\"pq4zhg5z\",\"Patrick Guzman\",\"mules\",\"LF\",23,\"JM
        F F B\",\"LF\",\"B\",\"B\",\"B\",\"A\"],[\"pb7gs87k\",\"Jose Patel\",\"mules\",\"CF\",31,\"HE
        B B B\",\"CF\",\"A+\",\"B\",\"B+\",\"A\"],[\"p53gshk3\",\"Clayton Paul\",\"mules\",\"RF\",23,\"HE
        B+ D B\",\"RF\",\"A+\",\"B\",\"B+\",\"A\"],[\"pd6n25mq\",\"Dean Rangel\",\"mules\",\"DH\",28,\"HE
        B B D\",\"DH\",\"A+\",\"B\",\"B+\",\"A\"],[\"pw88hddt\",\"Gabriel McClain\",\"gulls\",\"SP1\",25,\"P
        B+\",\"SP\"],[\"pmghcjh7\",\"Terry Sutton\",\"gulls\",\"SP2\",28,\"P C\",\"SP\"],[\"ps6f87dp\",\"Mariano
        Ferrer\",\"gulls\",\"SP3\",25,\"P A\",\"SP\"],[\"pnpgc3bf\",\"Alexander Cunningham\",\"gulls\",\"SP4\",27,\"P
        A\",\"SP\"],[\"p6bfzgwc\",\"Francisco Guzman\",\"gulls\",\"SP5\",28,\"P F\",\"SP\"],[\"p49x6mcp\",\"Richard
        Hammond\",\"gulls\",\"SP6\",25,\"P B\",\"SP\"],[\"p963w2mn\",\"Jer\xF3nimo
        Sandoval\",\"gulls\",\"RP1\",28,\"P B\",\"RP\"],[\"pzfw6g6d\",\"Armando Fierro\",\"gulls\",\"RP2\",27,\"P
        C\",\"RP\"],[\"phjn28ws\",\"Eduardo McGee\",\"gulls\",\"RP3\",29,\"P C\",\"RP\"],[\"p3ndsh32\",\"Mike
        Pittman\",\"gulls\",\"RP4\",35,\"P B\",\"RP\"],[\"ptvzf6mv\",\"Jerome Norman\",\"gulls\",\"CL\",27,\"P
        D\",\"CL\"],[\"pxhf5wfq\",\"Marc Vasquez\",\"gulls\",\"C\",33,\"JM C C B\",\"C\",\"B\",\"B\",\"B\",\"A\"],[\"pk7pqcpg\",\"Drew
        Castillo\",\"gulls\",\"1B\",27,\"HE B+ B D\",\"1B\",\"A+\",\"B\",\"B+\",\"A\"],[\"p8cj6vpg\",\"Fernando
        Carrillo\",\"gulls\",\"2B\",29,\"5E B+ B+ A\",\"2B\",\"A+\",\"A\",\"A\",\"A\"],[\"pkj325xj\",\"Thomas
        Griffin\",\"gulls\",\"SS\",31,\"JM B C B\",\"SS\",\"B\",\"B\",\"B\",\"A\"],[\"pvsg7bdz\",\"Kerry
        Clark\",\"gulls\",\"3B\",27,\"HK B+ A C\",\"3B\",\"B+\",\"A+\",\"C\",\"B\"],[\"p5cb6gkd\",\"Justin
        Patel\",\"gulls\",\"LF\",27,\"JM C F B\",\"LF\",\"B\",\"B\",\"B\",\"A\"],[\"pjt5t3df\",\"Eric
        Rosas\",\"gulls\",\"CF\",28,\"DS B C A\",\"CF\",\"B\",\"B\",\"A+\",\"A\"],[\"p9zzsrsk\",\"Douglas
        Leon\",\"gulls\",\"RF\",28,\"JM C D B\",\"RF\",\"B\",\"B\",\"B\",\"A\"],[\"pb83pfpm\",\"Sotaro
        Sakamoto\",\"gulls\",\"DH\",29,\"HE B+ C B\",\"DH\",\"A+\",\"B\",\"B+\",\"A\"],[\"pdhphj2q\",\"John
        Montoya\",\"lancers\",\"SP1\",29,\"P B\",\"SP\"],[\"p2ts7xg3\",\"Jeremy Thompson\",\"lancers\",\"SP2\",33,\"P
        B\",\"SP\"],[\"p45nbjfw\",\"Barry Williams\",\"lancers\",\"SP3\",28,\"P B\",\"SP\"],[\"pvj629rg\",\"Ram\xF3n
        Otero\",\"lancers\",\"SP4\",35,\"P B+\",\"SP\"],[\"ph69wtds\",\"Joseph Sexton\",\"lancers\",\"SP5\",26,\"P
        D\",\"SP\"],[\"pp5bwqqg\",\"Philip Rogers\",\"lancers\",\"SP6\",32,\"P C\",\"SP\"],[\"p9fksmv9\",\"Casey
        Lawson\",\"lancers\",\"RP1\",31,\"P B\",\"RP\"],[\"p37rnrv8\",\"Marcos Col\xF3n\",\"lancers\",\"RP2\",33,\"P
        B\",\"RP\"],[\"pqsffjj4\",\"Tyrone Kelly\",\"lancers\",\"RP3\",26,\"P B+\",\"RP\"],[\"ppk4jsd4\",\"Carlos
        Daugherty\",\"lancers\",\"RP4\",23,\"P B\",\"RP\"],[\"p83wn7z8\",\"Homero
        Rocha\",\"lancers\",\"CL\",33,\"P B\",\"CL\"],[\"ptfv8zn5\",\"Douglas Daniels\",\"lancers\",\"C\",31,\"5E
        A+ A A\",\"C\",\"A+\",\"A\",\"A\",\"A\"],[\"pxf63ttk\",\"Randy Grant\",\"lancers\",\"1B\",29,\"5T
        B B A\",\"1B\",\"A\",\"B+\",\"A\",\"A\"],[\"pxdtmvgw\",\"Kirk Carson\",\"lancers\",\"2B\",27,\"HK
        B B+ C\",\"2B\",\"B+\",\"A+\",\"C\",\"B\"],[\"pfgk36b9\",\"Andrew Alvarado\",\"lancers\",\"SS\",33,\"DS
        F C A\",\"SS\",\"B\",\"B\",\"A+\",\"A\"],[\"p7gtg2th\",\"Justin Herrera\",\"lancers\",\"3B\",22,\"HK
        C A D\",\"3B\",\"B+\",\"A+\",\"C\",\"B\"],[\"ph752jb6\",\"Ra\xFAl Romero\",\"lancers\",\"LF\",25,\"HE
        A C D\",\"LF\",\"A+\",\"B\",\"B+\",\"A\"],[\"p2tzh6ff\",\"Carl Farley\",\"lancers\",\"CF\",25,\"HE
        A+ C B+\",\"CF\",\"A+\",\"B\",\"B+\",\"A\"],[\"pv6cxnbg\",\"Alonso Toledo\",\"lancers\",\"RF\",31,\"JM
        B D B\",\"RF\",\"B\",\"B\",\"B\",\"A\"],[\"pg2rhhxf\",\"Christopher Munoz\",\"lancers\",\"DH\",35,\"JM
        B C B\",\"DH\",\"B\",\"B\",\"B\",\"A\"],[\"p3v8k36b\",\"Ethan Pope\",\"otters\",\"SP1\",31,\"P
        B+\",\"SP\"],[\"pbxfhb2f\",\"Lucas Kerr\",\"otters\",\"SP2\",23,\"P A+\",\"SP\"],[\"pbs5hvvd\",\"Benjam\xEDn
        Santana\",\"otters\",\"SP3\",24,\"P C\",\"SP\"],[\"p3wcdfvp\",\"Diego Alfaro\",\"otters\",\"SP4\",27,\"P
        B\",\"SP\"],[\"pnknmkht\",\"Julian Johnson\",\"otters\",\"SP5\",29,\"P F\",\"SP\"],[\"pjg4wmxh\",\"Casey
        Murray\",\"otters\",\"SP6\",33,\"P C\",\"SP\"],[\"p76ff5xm\",\"George Murray\",\"otters\",\"RP1\",29,\"P
        B+\",\"RP\"],[\"p4s9qdsv\",\"Jack Thompson\",\"otters\",\"RP2\",25,\"P B+\",\"RP\"],[\"p6c2jnvj\",\"Damon
        Odom\",\"otters\",\"RP3\",28,\"P F\",\"RP\"],[\"pvtq9bbx\",\"Maxwell Woods\",\"otters\",\"RP4\",30,\"P
        B\",\"RP\"],[\"ppkxr5n2\",\"Wayne Dennis\",\"otters\",\"CL\",24,\"P D\",\"CL\"],[\"pbcfhtwb\",\"Jimmy
        Gibbs\",\"otters\",\"C\",35,\"HE A C B\",\"C\",\"A+\",\"B\",\"B+\",\"A\"],[\"p672jp7k\",\"Kenneth
        Gonzalez\",\"otters\",\"1B\",35,\"5T A B+ B+\",\"1B\",\"A\",\"B+\",\"A\",\"A\"],[\"pc8g3dcx\",\"Mitchell
        Cox\",\"otters\",\"2B\",28,\"JM B C B\",\"2B\",\"B\",\"B\",\"B\",\"A\"],[\"pjk6m8kk\",\"Patrick
        Padilla\",\"otters\",\"SS\",25,\"HE A+ B B\",\"SS\",\"A+\",\"B\",\"B+\",\"A\"],[\"ps2bjpkf\",\"Gregory
        White\",\"otters\",\"3B\",22,\"HK B+ B+ C\",\"3B\",\"B+\",\"A+\",\"C\",\"B\"],[\"pjrxhdg9\",\"Fidel
        Matos\",\"otters\",\"LF\",30,\"5E B+ B+ A\",\"LF\",\"A+\",\"A\",\"A\",\"A\"],[\"pj76qn6c\",\"Bryan
        Bird\",\"otters\",\"CF\",24,\"HK B+ A D\",\"CF\",\"B+\",\"A+\",\"C\",\"B\"],[\"p5gk3p3n\",\"Shohei
        Matsuda\",\"otters\",\"RF\",27,\"JM B D B\",\"RF\",\"B\",\"B\",\"B\",\"A\"],[\"p5mzvpjd\",\"Gregory
        Lam\",\"otters\",\"DH\",33,\"JM B C C\",\"DH\",\"B\",\"B\",\"B\",\"A\"],[\"p2gq76g9\",\"Minoru
        Nakagawa\",\"\",\"Free agent\",35,\"P D\"],[\"p7pm7rqw\",\"Julian Moore\",\"\",\"Free
        agent\",26,\"P C\"],[\"p9j9g5dj\",\"Yasuhiro Yoshida\",\"\",\"Free agent\",29,\"P
        B+\"],[\"ph2mf72n\",\"Luis Leonard\",\"\",\"Free agent\",32,\"P C\"],[\"phqxfs5j\",\"Ivan
        Butler\",\"\",\"Free agent\",27,\"P D\"],[\"pn956v9v\",\"Bob Patel\",\"\",\"Free
        agent\",31,\"P B+\"],[\"pbksvjwn\",\"Francisco Stephens\",\"\",\"Free agent\",33,\"P
        C\"],[\"pm55kk9x\",\"Paul Cuevas\",\"\",\"Free agent\",29,\"P B+\"],[\"psvckwzv\",\"Jes\xFAs
        M\xE1rquez\",\"\",\"Free agent\",32,\"P D\"],[\"p3z4rqkq\",\"Jeff Watkins\",\"\",\"Free
        agent\",31,\"JM D D C\",\"\",\"D\",\"D\",\"C\",\"B+\"],[\"pp4phmpp\",\"Salvador
        Ojeda\",\"\",\"Free agent\",25,\"JM D D B\",\"\",\"D\",\"D\",\"B\",\"A\"],[\"pqp628t9\",\"Gilberto
        Tejada\",\"\",\"Free agent\",27,\"JM C C C\",\"\",\"C\",\"C\",\"C\",\"B+\"],[\"p4t5mb24\",\"Anthony
        Braun\",\"\",\"Free agent\",36,\"JM D D B\",\"\",\"D\",\"D\",\"B\",\"B\"],[\"pvd66kcv\",\"Charles
        Ponce\",\"\",\"Free agent\",29,\"JM D D C\",\"\",\"D\",\"D\",\"C\",\"D\"],[\"pxjphwx7\",\"Ivan
        Vazquez\",\"\",\"Free agent\",34,\"DS D F B\",\"\",\"D\",\"F\",\"B\",\"C\"],[\"pdtszpdm\",\"Matthew
        Molina\",\"\",\"Free agent\",32,\"JM B D B\",\"\",\"B\",\"D\",\"B\",\"C\"],[\"pkpq83gw\",\"Dustin
        Soto\",\"\",\"Free agent\",32,\"HE B D D\",\"\",\"B\",\"D\",\"D\",\"C\"],[\"ps38vk8w\",\"Brent
        Rivers\",\"\",\"Free agent\",30,\"JM D D C\",\"\",\"D\",\"D\",\"C\",\"C\"],[\"pc4xq7hc\",\"Martin
        Duarte\",\"\",\"Free agent\",30,\"JM D D C\",\"\",\"D\",\"D\",\"C\",\"A+\"],[\"pmrnj2xg\",\"Darius
        Yoder\",\"\",\"Free agent\",30,\"JM D C B\",\"\",\"D\",\"C\",\"B\",\"B\"],[\"pzr83dbq\",\"Roy
        Archer\",\"\",\"Free agent\",26,\"JM B D C\",\"\",\"B\",\"D\",\"C\",\"A\"],[\"p24nzghb\",\"Chase
        Perkins\",\"\",\"Free agent\",27,\"JM D D B\",\"\",\"D\",\"D\",\"B\",\"D\"],[\"p4hd52dn\",\"Colin
        Sexton\",\"\",\"Free agent\",33,\"DS D F B+\",\"\",\"D\",\"F\",\"B+\",\"A\"],[\"prwtwjcs\",\"Calvin
        Yu\",\"\",\"Free agent\",29,\"HK C B D\",\"\",\"C\",\"B\",\"D\",\"A+\"],[\"pf86nr7p\",\"Josu\xE9
        Ferrer\",\"\",\"Free agent\",25,\"JM D D B\",\"\",\"D\",\"D\",\"B\",\"B+\"],[\"phjsb8sf\",\"Terrence
        Baxter\",\"\",\"Free agent\",25,\"JM D D C\",\"\",\"D\",\"D\",\"C\",\"B\"],[\"prghdcbg\",\"F\xE9lix
        Rangel\",\"\",\"Free agent\",28,\"JM C D B\",\"\",\"C\",\"D\",\"B\",\"B+\"],[\"pd33vkm3\",\"Crist\xF3bal
        Zamora\",\"\",\"Free agent\",27,\"HE B D C\",\"\",\"B\",\"D\",\"C\",\"A\"],[\"pjkxcsj5\",\"Randall
        Montoya\",\"\",\"Free agent\",33,\"HK B B F\",\"\",\"B\",\"B\",\"F\",\"D\"],[\"pqwmxrv7\",\"Yasuhiro
        Sasaki\",\"\",\"Free agent\",25,\"JM D D C\",\"\",\"D\",\"D\",\"C\",\"D\"],[\"pq79qw3r\",\"Juan
        Linares\",\"\",\"Free agent\",29,\"JM C C B\",\"\",\"C\",\"C\",\"B\",\"B\"],[\"prk34vm4\",\"Dylan
        Carter\",\"\",\"Free agent\",35,\"JM C D C\",\"\",\"C\",\"D\",\"C\",\"C\"],[\"pwq5cs5n\",\"Greg
        Mason\",\"\",\"Free agent\",25,\"JM D C B\",\"\",\"D\",\"C\",\"B\",\"B\"],[\"p86hcv2x\",\"Dennis
        Roberson\",\"\",\"Free agent\",27,\"JM D D B\",\"\",\"D\",\"D\",\"B\",\"C\"],[\"p8kzcw7f\",\"Isaac
        Armend\xE1riz\",\"\",\"Free agent\",32,\"JM B D C\",\"\",\"B\",\"D\",\"C\",\"A\"],[\"pmk9m5d7\",\"Sergio
        Canales\",\"\",\"Free agent\",34,\"JM B D C\",\"\",\"B\",\"D\",\"C\",\"C\"],[\"pc2mxs6r\",\"Wilfrido
        Corona\",\"mules\",\"Prospect\",26,\"P 45\"],[\"pd4n9bxq\",\"Francis Smith\",\"mules\",\"Prospect\",22,\"DS
        40\"],[\"prr8jx5j\",\"Gilbert Murphy\",\"mules\",\"Prospect\",26,\"JM 35\"],[\"pzrhs85v\",\"Jose
        Walker\",\"mules\",\"Prospect\",22,\"P 35\"],[\"p87t9gh4\",\"Austin Charles\",\"gulls\",\"Prospect\",25,\"JM
        50\"],[\"pcbd66jk\",\"Jeffrey Casey\",\"gulls\",\"Prospect\",21,\"JM 50\"],[\"pf8rqvrw\",\"Thomas
        Long\",\"gulls\",\"Prospect\",21,\"DS 40\"],[\"pjrv48tj\",\"Brian Vaughan\",\"gulls\",\"Prospect\",22,\"P
        40\"],[\"psx787th\",\"Curtis Soto\",\"gulls\",\"Prospect\",22,\"P 50\"],[\"p43mftrf\",\"Neil
        Maxwell\",\"lancers\",\"Prospect\",25,\"HE 30\"],[\"pthxfb96\",\"Lucas Ponce\",\"lancers\",\"Prospect\",24,\"P
        35\"],[\"pvsxm63h\",\"Ruben Johnson\",\"lancers\",\"Prospect\",21,\"P 60\"],[\"pxc954r4\",\"Brady
        Jacobson\",\"lancers\",\"Prospect\",23,\"JM 30\"],[\"pzk4dqjq\",\"Samuel Matthews\",\"lancers\",\"Prospect\",22,\"P
        50\"],[\"p84tqqvg\",\"Steven Russo\",\"otters\",\"Prospect\",24,\"P 30\"],[\"pj57zqn7\",\"Enrique
        Segovia\",\"otters\",\"Prospect\",22,\"DS 40\"],[\"pj62m3d4\",\"Brian Wolfe\",\"otters\",\"Prospect\",25,\"JM
        55\"],[\"pzg8v4jt\",\"Jose Parsons\",\"otters\",\"Prospect\",23,\"P 45\"]]},{\"range\":\"'Commish
        Layout'!A1:E111\",\"majorDimension\":\"ROWS\",\"values\":[[\"This is how Commish
        reads your tabs. If a line is wrong, change its yellow cell.\"],[\"What\",\"Your
        words\",\"Commish reads it as\",\"How\",\"Example\"],[\"Tab\",\"Copper Falls
        Mules\",\"rosters\"],[\"Tab\",\"Gray Falls Gulls\",\"rosters\"],[\"Tab\",\"Stonebrook
        Lancers\",\"rosters\"],[\"Tab\",\"Oak Bay Otters\",\"rosters\"],[\"Table of
        players\",\"on Copper Falls Mules and 3 more\",\"players\",\"a row for each\"],[\"Column\",\"Pos\",\"Position\"],[\"Column\",\"Starting
        Pitchers\",\"Name\"],[\"Column\",\"Age\",\"Age\"],[\"Column\",\"GR\",\"Grade\"],[\"Column\",\"ST\",\"Stamina\"],[\"Column\",\"HR
        Control\",\"HR Control\"],[\"Column\",\"Finder\",\"Finder\"],[\"Column\",\"Yrs\",\"Years\"],[\"Column\",\"Salary\",\"Salary\"],[\"Column\",\"GR
        Ceiling\",\"GR Ceiling\"],[\"Column\",\"INJ\",\"Injury\"],[\"Column\",\"Dur\",\"Injury
        length\"],[\"Table of players\",\"on Copper Falls Mules and 3 more\",\"players\",\"a
        row for each\"],[\"Column\",\"Pos\",\"Position\"],[\"Column\",\"Bullpen\",\"Name\"],[\"Column\",\"Age\",\"Age\"],[\"Column\",\"GR\",\"Grade\"],[\"Column\",\"ST\",\"Stamina\"],[\"Column\",\"HR
        Control\",\"HR Control\"],[\"Column\",\"(no heading)\",\"yours\"],[\"Column\",\"Yrs\",\"Years\"],[\"Column\",\"Salary\",\"Salary\"],[\"Column\",\"GR
        Ceiling\",\"GR Ceiling\"],[\"Column\",\"INJ\",\"Injury\"],[\"Column\",\"Dur\",\"Injury
        length\"],[\"Table of players\",\"on Copper Falls Mules and 3 more\",\"players\",\"a
        row for each\"],[\"Column\",\"Pos\",\"Position\"],[\"Column\",\"Name\",\"Name\"],[\"Column\",\"Age\",\"Age\"],[\"Column\",\"H\",\"Hitting\"],[\"Column\",\"P\",\"Power\"],[\"Column\",\"D\",\"Defense\"],[\"Column\",\"CL\",\"Clutch\"],[\"Column\",\"Hit
        Finder\",\"Hit Finder\"],[\"Column\",\"HR Finder\",\"HR Finder\"],[\"Column\",\"Yrs\",\"Years\"],[\"Column\",\"Salary\",\"Salary\"],[\"Column\",\"ARC\",\"Archetype\"],[\"Column\",\"INJ\",\"Injury\"],[\"Column\",\"Dur\",\"Injury
        length\"],[\"Table of players\",\"on Copper Falls Mules and 3 more\",\"players\",\"a
        row for each\"],[\"Column\",\"Pos\",\"Position\"],[\"Column\",\"Name\",\"Name\"],[\"Column\",\"Age\",\"Age\"],[\"Column\",\"Prev
        Season\",\"Prev Season\"],[\"Column\",\"Spring\",\"Spring\"],[\"Column\",\"1/4\",\"1/4\"],[\"Column\",\"1/2\",\"1/2\"],[\"Column\",\"3/4\",\"3/4\"],[\"Table
        of players\",\"on Copper Falls Mules and 3 more\",\"players\",\"a row for
        each\"],[\"Column\",\"Pos\",\"Position\"],[\"Column\",\"Name\",\"Name\"],[\"Column\",\"Age\",\"Age\"],[\"Column\",\"Prev
        Season\",\"Prev Season\"],[\"Column\",\"Spring\",\"Spring\"],[\"Column\",\"1/4\",\"1/4\"],[\"Column\",\"1/2\",\"1/2\"],[\"Column\",\"3/4\",\"3/4\"],[\"Column\",\"ARC\",\"Archetype\"],[\"Table
        of players\",\"on Commish Free Agents\",\"players\",\"a row for each\"],[\"Column\",\"Pos\",\"Position\"],[\"Column\",\"Name\",\"Name\"],[\"Column\",\"Age\",\"Age\"],[\"Column\",\"GR\",\"Grade\"],[\"Column\",\"ST\",\"Stamina\"],[\"Column\",\"HR
        Control\",\"HR Control\"],[\"Column\",\"GR Ceiling\",\"GR Ceiling\"],[\"Column\",\"Salary\",\"Salary\"],[\"Table
        of players\",\"on Commish Free Agents\",\"players\",\"a row for each\"],[\"Column\",\"Pos\",\"Position\"],[\"Column\",\"Name\",\"Name\"],[\"Column\",\"Age\",\"Age\"],[\"Column\",\"H\",\"Hitting\"],[\"Column\",\"P\",\"Power\"],[\"Column\",\"D\",\"Defense\"],[\"Column\",\"CL\",\"Clutch\"],[\"Column\",\"ARC\",\"Archetype\"],[\"Column\",\"Salary\",\"Salary\"],[\"Label\",\"Team\",\"Team
        Name\",\"right or below\",\"Oak Bay Otters\"],[\"Label\",\"League\",\"League\",\"right
        or below\"],[\"Label\",\"Year\",\"Year\",\"right or below\"],[\"Label\",\"Ballpark
        Name\",\"Ballpark Name\",\"right or below\"],[\"Label\",\"Mgr. Name\",\"Manager\",\"right
        or below\"],[\"Label\",\"Division\",\"Division\",\"right or below\"],[\"Label\",\"Ballpark
        Quality\",\"Ballpark Quality\",\"right or below\"],[\"Label\",\"GM Name\",\"GM
        Name\",\"right or below\"],[\"Label\",\"Record\",\"Record\",\"right or below\"],[\"Label\",\"Scoring\",\"Scoring\",\"right
        or below\"],[\"Label\",\"Risk\",\"Risk\",\"right or below\"],[\"Label\",\"Budget\",\"Budget\",\"right
        or below\"],[\"Label\",\"Power\",\"Power\",\"right or below\"],[\"Label\",\"Dev\",\"Dev\",\"right
        or below\"],[\"Label\",\"Payroll Total\",\"Payroll Total\",\"right or below\"],[\"Label\",\"Defense\",\"Defense\",\"right
        or below\"],[\"Label\",\"Build\",\"Build\",\"right or below\"],[\"Label\",\"Team
        Grade\",\"Team Grade\",\"right or below\"],[\"Label\",\"BP Grade\",\"BP Grade\",\"right
        or below\"],[\"Label\",\"HR Tend\",\"HR Tend\",\"right or below\"],[\"Cell\",\"\",\"\",\"\",\"same
        as: Free Agents\"],[\"Cell\",\"\",\"\",\"\",\"team: Port Alder Otters\"],[\"Cell\",\"\",\"\",\"\",\"table:
        Position | Name | Age | Potential\"],[\"Cell\",\"\",\"\",\"\",\"players: {name}
        ({position}, {age}, {potential}); ...\"],[\"Cell\",\"\",\"\",\"\",\"facts:
        Manager {manager}, budget {budget}\"],[\"Cell\",\"\",\"\",\"\",\"games: {visitor}
        at {home} | {winner} {runs}-{runs}\"]]},{\"range\":\"'Commish Settings'!A1:C31\",\"majorDimension\":\"ROWS\",\"values\":[[\"Setting\",\"Value\",\"Meaning\"],[\"run_at\",\"0
        18 * * sun\",\"When the league runs by itself: Fri 7pm, or a cron line. Empty:
        never.\"],[\"time_zone\",\"UTC\",\"The time zone of run_at and of deadlines.\"],[\"days_per_run\",\"7\",\"League
        days played in one games step.\"],[\"games\",\"8\",\"Games a team plays in
        a schedule we make.\"],[\"rules\",\"instant\",\"How games are played.\"],[\"rules_for\",\"all
        games\",\"Which games use those rules. The rest are instant.\"],[\"designated_hitter\",\"yes\",\"Teams
        bat a DH (3.5).\"],[\"salaries\",\"yes\",\"Players are paid (11).\"],[\"caps\",\"tiered\",\"How
        a new team gets its Budget (11.1). With none, no Budget binds.\"],[\"guaranteed_contracts\",\"no\",\"A
        released player's pay stays on the payroll (11.5).\"],[\"replace_gms\",\"yes\",\"A
        computer GM who keeps firing managers can lose his job (9.3).\"],[\"lasting_harm\",\"yes\",\"Bad
        injuries can lower ratings (7.4).\"],[\"dynamic_team_grade\",\"no\",\"Grade
        a team by the day's starter, not its rotation (A.3).\"],[\"contender_games\",\"10\",\"Games
        out of a playoff place that still contend, in a 162-game season (8.1).\"],[\"playoff_teams\",\"0\",\"Teams
        in the playoffs. 0: about two in five.\"],[\"division_places\",\"1\",\"Playoff
        places that go to each division. The best records get any others.\"],[\"series_length\",\"5\",\"Playoff
        series before the final are best of this many.\"],[\"final_length\",\"7\",\"The
        final is best of this many.\"],[\"playoff_pace\",\"daily\",\"A playoff step
        is a round or a game. daily: a game a day, if run_at is set.\"],[\"windows_only\",\"no\",\"GMs
        sign and call up only in spring and at the marks, and never just release.\"],[\"approve_trades\",\"no\",\"Trades
        wait for the commissioner.\"],[\"approve_playoffs\",\"no\",\"The playoffs
        wait for the commissioner to start them.\"],[\"approve_winter\",\"no\",\"Winter,
        which ages every player, waits for the commissioner. So do new GMs.\"],[\"by_hand\",\"\",\"Phases
        that you do yourself, such as: spring, winter.\"],[\"decision_hours\",\"72\",\"Hours
        that a person has to answer a decision.\"],[\"discord_server\",\"\",\"The
        id of the one Discord server that may use this league.\"],[\"commissioner\",\"\",\"The
        commissioner's Discord user id.\"],[\"news_channel\",\"200000000000000002\",\"The
        channel id for news, when posting with a bot token.\"],[\"transactions_channel\",\"\",\"The
        channel id for roster moves. Empty: they go with the news.\"],[\"commissioner_channel\",\"\",\"A
        private channel id for notices. Empty: a direct message.\"]]},{\"range\":\"'Commish
        State'!A1:B43\",\"majorDimension\":\"ROWS\",\"values\":[[\"format\",\"2\"],[\"commit\",\"6\"],[\"spreadsheet_id\",\"\\\"a-sheet-that-started-out-empty\\\"\"],[\"seed\",\"\\\"1\\\"\"],[\"secret\",\"\\\"87e82ed48897659c\\\"\"],[\"seals_only\",\"false\"],[\"entries\",\"1\"],[\"last_run\",\"\\\"2027-03-07T18:00:00Z\\\"\"],[\"timetable\",\"\\\"0
        18 * * sun UTC\\\"\"],[\"clock\",\"\\\"2027-03-07T18:00:00Z\\\"\"],[\"owed\",\"false\"],[\"pause\",\"null\"],[\"stuck\",\"\\\"\\\"\"],[\"asked\",\"[]\"],[\"announced\",\"{}\"],[\"prompted\",\"{}\"],[\"notes\",\"[]\"],[\"desk_results\",\"{}\"],[\"desk_preview\",\"[]\"],[\"trade_odds\",\"{}\"],[\"are_tabs_tidied\",\"true\"],[\"lease\",\"null\"],[\"late_edits\",\"[]\"],[\"posting_fault\",\"\\\"\\\"\"],[\"tries\",\"{}\"],[\"undo\",\"[{\\\"entry\\\":1,\\\"row\\\":1,\\\"label\\\":\\\"the
        Prospect Pipeline of 2027\\\",\\\"steps\\\":1}]\"],[\"unpacked\",\"{}\"],[\"roll_entries\",\"[]\"],[\"answers\",\"{}\"],[\"followers\",\"{}\"],[\"gms\",\"{}\"],[\"first_gms\",\"{}\"],[\"member_names\",\"{}\"],[\"channels\",\"{\\\"200000000000000002\\\":\\\"2027-03-07T18:00:00Z\\\"}\"],[\"tabs\",\"{\\\"Commish
        Chronicle\\\":\\\"\\\",\\\"Commish Clubs\\\":\\\"\\\",\\\"Commish Desk\\\":\\\"\\\",\\\"Commish
        Free Agents\\\":\\\"\\\",\\\"Commish Front Page\\\":\\\"\\\",\\\"Commish Latest
        News\\\":\\\"\\\",\\\"Commish Layout\\\":\\\"\\\",\\\"Commish Log\\\":\\\"\\\",\\\"Commish
        News\\\":\\\"\\\",\\\"Commish Players\\\":\\\"\\\",\\\"Commish Schedule\\\":\\\"\\\",\\\"Commish
        Settings\\\":\\\"\\\",\\\"Commish Standings\\\":\\\"\\\",\\\"Commish State\\\":\\\"\\\",\\\"Commish
        Undo\\\":\\\"\\\",\\\"Copper Falls Mules\\\":\\\"\\\",\\\"Gray Falls Gulls\\\":\\\"\\\",\\\"Oak
        Bay Otters\\\":\\\"\\\",\\\"Stonebrook Lancers\\\":\\\"\\\"}\"],[\"questions\",\"{}\"],[\"last_replies\",\"{}\"],[\"misreadings\",\"[]\"],[\"receipts\",\"{}\"],[\"polls\",\"{}\"],[\"votes\",\"{}\"],[\"memory\",\"{\\\"name\\\":\\\"Fast
        Inning League\\\",\\\"year\\\":2027,\\\"replay\\\":null,\\\"phase\\\":\\\"spring\\\",\\\"stage\\\":0,\\\"arrivals\\\":[],\\\"decisions\\\":[],\\\"trades\\\":[],\\\"past_trades\\\":[],\\\"trade_blocks\\\":{},\\\"new_roles\\\":{},\\\"keeps_schedule\\\":false,\\\"opening_day\\\":\\\"2027-04-01\\\",\\\"day\\\":0,\\\"held\\\":{},\\\"early_starts\\\":{},\\\"seeds\\\":[],\\\"series_lengths\\\":[],\\\"champion\\\":null,\\\"ballot\\\":[],\\\"environment\\\":null,\\\"baselines\\\":{},\\\"box_scores\\\":0,\\\"withdrawn_boxes\\\":[],\\\"rest\\\":{},\\\"rest_rules\\\":\\\"\\\",\\\"entered\\\":{},\\\"out_of_turn\\\":[],\\\"reservations\\\":{},\\\"formula_days\\\":[],\\\"adopted\\\":2027,\\\"answers\\\":{},\\\"team_values\\\":{\\\"mules\\\":{\\\"budget\\\":\\\"150\\\",\\\"gm.risk\\\":\\\"Conservative\\\",\\\"gm.dev\\\":\\\"Win
        Now\\\",\\\"gm.build\\\":\\\"Balanced\\\",\\\"ballpark_quality\\\":\\\"neutral\\\",\\\"market\\\":\\\"Medium\\\"},\\\"gulls\\\":{\\\"budget\\\":\\\"180\\\",\\\"gm.risk\\\":\\\"Aggressive\\\",\\\"gm.dev\\\":\\\"Farm
        First\\\",\\\"gm.build\\\":\\\"Balanced\\\",\\\"ballpark_quality\\\":\\\"neutral\\\",\\\"market\\\":\\\"Large\\\"},\\\"lancers\\\":{\\\"budget\\\":\\\"120\\\",\\\"gm.risk\\\":\\\"Aggressive\\\",\\\"gm.dev\\\":\\\"Farm
        First\\\",\\\"gm.build\\\":\\\"Pitching Focused\\\",\\\"ballpark_quality\\\":\\\"neutral\\\",\\\"market\\\":\\\"Small\\\"},\\\"otters\\\":{\\\"budget\\\":\\\"150\\\",\\\"gm.risk\\\":\\\"Neutral\\\",\\\"gm.dev\\\":\\\"Win
        Now\\\",\\\"gm.build\\\":\\\"Pitching Focused\\\",\\\"ballpark_quality\\\":\\\"neutral\\\",\\\"market\\\":\\\"Medium\\\"}},\\\"ratings_digest\\\":\\\"124d5acd\\\",\\\"is_from_format_1\\\":false,\\\"unconfirmed\\\":false}\"],[\"unsent\",\"[]\"]]},{\"range\":\"'Commish
        Latest News'!A1:C4\",\"majorDimension\":\"ROWS\",\"values\":[[\"Latest news\",\"Newest
        first\",\"Entry\"],[\"\",\"2027 Prospect Pipeline\",1],[\"The Lancers farm
        welcomes Ruben Johnson\",\"At 21, the reliever is billed as a future standout.\\nPotential
        60\",1],[\"\",\"Every story is kept in the hidden tab Commish News.\"]]},{\"range\":\"'Commish
        Undo'!A1:C1\",\"majorDimension\":\"ROWS\",\"values\":[[1,1,\"eF7tWFtzmzgU/isMz7Rrc7Fx3hpv020naTPNzuYhk2EECJANEpaEL8n0v+8RBhyncnCd3e7MTmc4CRYH9J1P3zm6PJoFLhjfmGePJkUFNs/MCySk8ZFSQlPjEqO0wqZlbjDi5pk9sMeWyXGZI3iDVnlumWWGhHqtJCXOCVXOQqIUmgaWiTgnS5QL8+zu3jJjHBFBGG1+So5i3NyX0GnwtKG+D8KcRXNwefxmmRSvAs5y9Yb6Oce4FIGIMhxXOfSWQDfYMlmJFfIgVghNBfjNwH0zGAKsuglAZTiPt9+AoPJNAHC5bL4qMI4bSAJzgkWQY5rKrGmLMlSUEEEbfIjynMltdJguCWe0wBQattyEQI3ipPl4yNYAmHH1G3CsiMxijlY0gActEfAQXlfg1F3AITbwNgE+fBdz3CBnlQxYEsiKAxbVO3hjvkRyS696P2G8qHKkmGjQo5iVUn1hO46IihXmjbfEqAhgqKoarAlvbm/CKk4xIDKH3gBApMVbTsQcfk+ho22PSzXm8CDGS2i/JdT4zFbbprAiimvzHOWIRtC14iTPS8TnwaJCOZFqlCiuYLhzeFjAg7q3KxyTqjAhjBSYfIbE30fyLk0hevEMxwXihXFBOND5OiiXiIOaAUkdQs3XE1bs12C5JjLKVJ5dsKgSP0DPTQEsKkxMgiheHqjPHbsvj9HJYNqxUpoFOdBUBDFJax0r3RIRJJwVgdIjksGwS9WKRowmhBdKknX6whcgwyi8q0hWVQZzo4zsYi1GUH7uQNaP5pxQJalrzkSJIzW6RP3u3KBSbAvZLckTTmJmTBnkJQLHuizZIyhaTBCVKuB1c60ecKgjclPC46aqMQn5RgDUW1FyiMk8cz3LlByrziF5AVwE3ndNplg7PPffIB1b7LFLJ+F60Ye9deuwX3AQGxHGTQFFokNu7yGf/jY838du/n4DDaUGOyD+Yeyc+7O1N+vD3rp12D+QPMRcGlcVL7PNAdq/XDyD/ulKD905hfYHngnfg3L0smRatw76JyawcYvyOeYHSD9aLifh9sdykmZuH+7WrcP9rhKQeMY0gwkNkqdVOlD3ROlHU+7p1bKtxIeUHoXxaDSDmaEnSxu3HeU4STjeGFOYK3diGf5E5InPF0u+6kPeunXI/8xYgYRxyaA6tIzv4776+Lr8fJnxGV+6vuzNz9atw33OCaLGX6hKoda+VubuKVoR6zFIOOtjvHXrkE8rLlVRZJK9FvdJGnedIpE86cPdunW4P2OSG1dovcIwa+uT8zup/PH+QD3UE94uTg6lp8zWSTgZ9UFv3Trol1UEGr9msPTpkLunTaAHKmIf8qVYFyOnVyytW4f8axVianxiGRUw0esT9Ouxk//oNNbX0cRzeW89b92epCiKN8YnFLHwKXinb/4/OImeBv9h7saLWe/qpXXr4N+gosJK8VJmeLWbj/bXL0eTfyBX+4Tju3KxWMLK7eUZqXXboZd4Ccr5WgmxKzP7mj8auqMnvlm2H0rWmTd+WNBxH/LWrUP+nnKyqLBxg1O2JLsV7z+9buyDP7ILJ+5V/axxezYx3bI82dWaU5cw+lVjD/CH1F+6M7Wff3Gn0brtLxuvEYdc3Yl9P1mPXjce2GZokTe7fFis1jv+FPY9AYXVf7unR2G9kZqyoiAiM67rDZU6DLi7Gw59S28TaNeYPbCGWhtCu85saNeZA+06c6FdZx6062wE7TobQ7vOIF5bZxCrrTHI3KHWIFZHZxCrozOI1dEZxOroDGKFmfKZ3Vt3Q8u2HMu1PAui/v/cQ2T1lvvXn18cfK+De5AHHG/W173VnPE63nAymvhuZIfOJESJCQcuU1aWcFh0AediAk4e6tNLKHOOb+2uieW0lzu29i7fcndXl2yQhnWi7f5DoWhaJv+mcPVhx749GAxs1x8kIR6PVdgfONo0QX/YHpSeGrTlTp5ex3Hwc9g4WBu0NMXeJBqMwyGaxH4yxLai6UYyikPO2Ny4bE9xXyJqYMG+trlOVEqnk/+OIy09g8RDCDQ0tgeeP7IdRc8XNDfOQUhfmtPkUzV0nGh+euJ4oY3RaDKCdU3iekoRzcIJwVLP/vY3fcd8SA==\"]]},{\"range\":\"'Commish
        Chronicle'!A1:B2\",\"majorDimension\":\"ROWS\",\"values\":[[\"Year\",\"Packed
        for the news to recall\"],[2027,\"eF61lduOgjAQht+l12TDQk/wKoYYDgWsBWVaa2Xjuy9mrzaxoEHu2iadL/PPzD+7HerFdX+Gkz6L0qDgB91EDiiNwogFyIi8QylqLkppFCA42FxN9+moL4V8fEjRWYLF3MjpUfQGbij9DlBxUOrQNyiNv8J7FnyAUnMYLFw3pmjHODPtcwr+VC4TImlavDGlLCpK5XE1ReV9KcBff9O6ukjoc070umZLHFcmBINHtQ9yxiOuBjlsrhuOu9pAvbluVruOxp6eJq/Xp7so4e+CMuqcprB6PucpAFw64vGaN3pgnjJCqzmxqyszT6lwnxTO02dv+ObJmLnxHBtusZysfaU9L2Akjbq4Wu9pCxiOzTDYZnVplrIhbBx6Ni/atOEeA/F0Zfq25b+IfwHSXRJxgjkOGKMkDHl2z7Jf85ZjFA==\"]]},{\"range\":\"'Commish
        News'!A1:G1\",\"majorDimension\":\"ROWS\",\"values\":[[\"Entry\",\"Year\",\"Step\",\"Team\",\"Headline\",\"Story\",\"Dice\"]]},{\"range\":\"'Commish
        Log'!A1:G1\",\"majorDimension\":\"ROWS\",\"values\":[[\"Entry\",\"Year\",\"Step\",\"Team\",\"Player\",\"Change\",\"Dice\"]]}]}"
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '{"requests": [{"createDeveloperMetadata": {"developerMetadata": {"metadataId":
      7, "metadataKey": "commish.commit", "metadataValue": "undo-as-the-bot 1.", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"updateSheetProperties":
      {"properties": {"sheetId": 1, "gridProperties": {"rowCount": 1, "columnCount":
      1}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}}, {"updateSheetProperties":
      {"properties": {"sheetId": 1, "gridProperties": {"rowCount": 135, "columnCount":
      19}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}}, {"updateCells":
      {"start": {"sheetId": 1, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "eF61WE1z4jgQ/Ssqn00W27KB3CZsZmepYZYK2ckhlYMAGRtsCySZkEzNf98WlgwpvrJESeUgu3D3c/fr1w8eHdIQCaWyIRMiG0ISLumkwUrZoPlCvjju46Pnu03X66iT13Z/OZ5z7SzGfr4WEXdcx4fLhzSLeTphqMs4KwjcDeBuXmZUwBnDecCZWNCxhMvQufYj14nUXYRD57f7+FSFLcos2wSsDhCjOkCA6gCPVgd4WB1+u7/U/5ML0DoG2gQXndF6qaF95aQYpwIN81Qm54H5FbA/hwg3LSHzmwYZ5+3ZOpxpZH+l2YhyifolXyRQ6XfWrNdHga2i+Z6B9soT0Q5XGlqPCYoeSDanqsNneqlLNrAIyzew2i3ZmSZYw/pSCpkWqJsQXjFLIZsCD46wLKyaCRULrTUzqCdgNImi2dxUjMYxpy+oSwQ1vTyBzPsEZNggi9t8ueLPGtl9wnIi0HdWTM9XTOOySv/Q4JrxFW5LQ/8bnpIC/STlNCHFeWQ1y+zNZWSAiXULiKbUQYlZt+RSCQaT7H/AssewloGFgzyWPNawftA0Q32yfqZZpnFlIG2Unyb/t1sUWCN/Lf8yWcejTqShfS/HwLABAzTvQYaN+NvTsVr8V2KdR4Fp5V05ogXqsaQQzHDsZNE0/wcoslWzoFb/9bgTYm607IaTyQvqkTEbvRNbUGuGtYYGW/2f48lyZpbmkOQlVWyTMqHPRmlPVq6eT2uDEGy3AJbL5UrJl5rPoaQr6OpdKYQZUCbl0TnYss1aS+sdMAtbr8uipYHdFjxdlhQN6ZStUuOCTmH7BLcR1GtgFvl5MNnyTcntA8tiM6OngO1sTlteI6j3wOu0vcIzZQVVOzdeY0A4TIEh2ilkegpsOccn8I5Y+VsM/jYw+jYcnDK2yr2CE8XheeeqDevWpwZGqeoUe17LB1bAc8El4bFZHt0/vJvjDlinwE3X6Wzc7jusbu294Ym33hubsv3z9YS11VUDGmxy9vofyKm6FrpBcKxtB7xF/cpWmrbnEXT4sHlB+Lppdf0OGV0fCgc9CHXPPlQ/4Pxez3r7Dha+HthMaajf//uYNdUJrfBScSRyPe8YR/ZMiw+b4tK5q8f6zijHAeuh3y66iCPGRtQJDu5oKzSs+7NvOTUJwdRshvjb7QeGeIeEO2p1yBf5IPqqMzaor2jRcqFObxV/W9Y9d2F4cUnbjsj9m3Wn3+6idXJI7w/akM9W/Epxd+yFkStbch/AklY72phCv+m3rtAPupbXaLjgaTFF95ykBRyudkjp7H4OzCwyP0ShQbqgWVpQ9WnzK5LxTios4mUBocsCeRicMEcqkou89nWzif697+4mGZBS0MkVuocEY5bnqRApKyhHkrE5GpHxHB3MjVi8CbuLwajkJmYllDHJBNWLBS4lL+Gqwgx/rtrGT/8Bye2U4g=="}}]}],
      "fields": "userEnteredValue"}}, {"copyPaste": {"source": {"sheetId": 12, "startRowIndex":
      117, "endRowIndex": 135, "startColumnIndex": 0, "endColumnIndex": 19}, "destination":
      {"sheetId": 1, "startRowIndex": 117, "endRowIndex": 135, "startColumnIndex":
      0, "endColumnIndex": 19}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source":
      {"sheetId": 4, "startRowIndex": 37, "endRowIndex": 39, "startColumnIndex": 0,
      "endColumnIndex": 14}, "destination": {"sheetId": 1, "startRowIndex": 37, "endRowIndex":
      39, "startColumnIndex": 0, "endColumnIndex": 14}, "pasteType": "PASTE_NORMAL"}},
      {"copyPaste": {"source": {"sheetId": 4, "startRowIndex": 46, "endRowIndex":
      48, "startColumnIndex": 0, "endColumnIndex": 14}, "destination": {"sheetId":
      1, "startRowIndex": 46, "endRowIndex": 48, "startColumnIndex": 0, "endColumnIndex":
      14}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source": {"sheetId": 5,
      "startRowIndex": 37, "endRowIndex": 39, "startColumnIndex": 0, "endColumnIndex":
      14}, "destination": {"sheetId": 1, "startRowIndex": 70, "endRowIndex": 72, "startColumnIndex":
      0, "endColumnIndex": 14}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source":
      {"sheetId": 5, "startRowIndex": 46, "endRowIndex": 49, "startColumnIndex": 0,
      "endColumnIndex": 14}, "destination": {"sheetId": 1, "startRowIndex": 79, "endRowIndex":
      82, "startColumnIndex": 0, "endColumnIndex": 14}, "pasteType": "PASTE_NORMAL"}},
      {"copyPaste": {"source": {"sheetId": 6, "startRowIndex": 37, "endRowIndex":
      40, "startColumnIndex": 0, "endColumnIndex": 14}, "destination": {"sheetId":
      1, "startRowIndex": 48, "endRowIndex": 51, "startColumnIndex": 0, "endColumnIndex":
      14}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source": {"sheetId": 6,
      "startRowIndex": 46, "endRowIndex": 48, "startColumnIndex": 0, "endColumnIndex":
      14}, "destination": {"sheetId": 1, "startRowIndex": 57, "endRowIndex": 59, "startColumnIndex":
      0, "endColumnIndex": 14}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source":
      {"sheetId": 7, "startRowIndex": 37, "endRowIndex": 39, "startColumnIndex": 0,
      "endColumnIndex": 14}, "destination": {"sheetId": 1, "startRowIndex": 59, "endRowIndex":
      61, "startColumnIndex": 0, "endColumnIndex": 14}, "pasteType": "PASTE_NORMAL"}},
      {"copyPaste": {"source": {"sheetId": 7, "startRowIndex": 46, "endRowIndex":
      48, "startColumnIndex": 0, "endColumnIndex": 14}, "destination": {"sheetId":
      1, "startRowIndex": 68, "endRowIndex": 70, "startColumnIndex": 0, "endColumnIndex":
      14}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source": {"sheetId": 3,
      "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex": 0, "endColumnIndex":
      4}, "destination": {"sheetId": 1, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      0, "endColumnIndex": 4}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source":
      {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 0,
      "endColumnIndex": 4}, "destination": {"sheetId": 1, "startRowIndex": 3, "endRowIndex":
      4, "startColumnIndex": 0, "endColumnIndex": 4}, "pasteType": "PASTE_NORMAL"}},
      {"copyPaste": {"source": {"sheetId": 3, "startRowIndex": 8, "endRowIndex": 9,
      "startColumnIndex": 0, "endColumnIndex": 4}, "destination": {"sheetId": 1, "startRowIndex":
      8, "endRowIndex": 9, "startColumnIndex": 0, "endColumnIndex": 4}, "pasteType":
      "PASTE_NORMAL"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex": 117,
      "columnIndex": 0}, "rows": [{"values": [{}, {}, {}, {}, {}, {}]}, {"values":
      [{}, {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values":
      [{}, {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values":
      [{}, {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values":
      [{}, {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values":
      [{}, {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values":
      [{}, {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values":
      [{}, {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values":
      [{}, {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values":
      [{}, {}, {}, {}, {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 4, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values":
      [{}, {}, {}]}, {"values": [{}, {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 4, "rowIndex": 37, "columnIndex": 4}, "rows": [{"values":
      [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 46, "columnIndex": 0}, "rows": [{"values": [{}, {},
      {}]}, {"values": [{}, {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 4, "rowIndex": 46, "columnIndex": 4}, "rows": [{"values":
      [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 46, "columnIndex": 8}, "rows": [{"values": [{}]},
      {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values": [{}, {},
      {}]}, {"values": [{}, {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 5, "rowIndex": 37, "columnIndex": 4}, "rows": [{"values":
      [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 46, "columnIndex": 0}, "rows": [{"values": [{}, {},
      {}]}, {"values": [{}, {}, {}]}, {"values": [{}, {}, {}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 46, "columnIndex": 4},
      "rows": [{"values": [{}]}, {"values": [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 46, "columnIndex": 8},
      "rows": [{"values": [{}]}, {"values": [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 6, "rowIndex": 37, "columnIndex": 0},
      "rows": [{"values": [{}, {}, {}]}, {"values": [{}, {}, {}]}, {"values": [{},
      {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      6, "rowIndex": 37, "columnIndex": 4}, "rows": [{"values": [{}]}, {"values":
      [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 46, "columnIndex": 0}, "rows": [{"values": [{}, {},
      {}]}, {"values": [{}, {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 6, "rowIndex": 46, "columnIndex": 4}, "rows": [{"values":
      [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 46, "columnIndex": 8}, "rows": [{"values": [{}]},
      {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values": [{}, {},
      {}]}, {"values": [{}, {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 7, "rowIndex": 37, "columnIndex": 4}, "rows": [{"values":
      [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 46, "columnIndex": 0}, "rows": [{"values": [{}, {},
      {}]}, {"values": [{}, {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 7, "rowIndex": 46, "columnIndex": 4}, "rows": [{"values":
      [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 46, "columnIndex": 8}, "rows": [{"values": [{}]},
      {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 18, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values": [{}, {}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex":
      1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "2027. Next: the Prospect Pipeline."}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 3, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Paused. The commissioner took back the
      Prospect Pipeline of 2027."}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 8, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"boolValue": true}}]}], "fields": "userEnteredValue"}},
      {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 8, "endRowIndex":
      9, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "BOOLEAN"}}}}, {"setDataValidation": {"range":
      {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex": 1,
      "endColumnIndex": 2}, "filteredRowsIncluded": true}}, {"setDataValidation":
      {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true}}, {"repeatCell": {"range":
      {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex": 0,
      "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "italic": false, "fontSize": 10, "foregroundColorStyle": {"rgbColor":
      {"red": 0.0, "green": 0.0, "blue": 0.0}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment": "TOP", "wrapStrategy":
      "OVERFLOW_CELL", "borders": {"top": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "NONE",
      "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": false, "italic": false, "fontSize": 9, "foregroundColorStyle": {"rgbColor":
      {"red": 0.349, "green": 0.349, "blue": 0.349}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment": "TOP", "wrapStrategy":
      "WRAP", "borders": {"top": {"style": "NONE", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 8, "endRowIndex": 9,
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
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 9,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 9, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"italic":
      false, "fontSize": 9}}}, "fields": "userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 9,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 8}}}, "fields": "userEnteredFormat.textFormat.fontSize"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 8, "endRowIndex": 9, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"updateCells": {"start": {"sheetId": 16, "rowIndex": 1, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Every story is kept
      in the hidden tab Commish News."}}, {}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 16, "rowIndex": 2, "columnIndex": 0}, "rows": [{"values":
      [{}, {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      16, "rowIndex": 3, "columnIndex": 1}, "rows": [{"values": [{}]}], "fields":
      "userEnteredValue"}}, {"repeatCell": {"range": {"sheetId": 16, "startRowIndex":
      1, "endRowIndex": 2, "startColumnIndex": 0, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": false, "italic": false, "fontSize": 9, "foregroundColorStyle":
      {"rgbColor": {"red": 0.349, "green": 0.349, "blue": 0.349}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 16, "startRowIndex": 2, "endRowIndex":
      4, "startColumnIndex": 0, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.0, "green": 0.0, "blue": 0.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 16, "startRowIndex": 1, "endRowIndex":
      4, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 16, "startRowIndex": 1, "endRowIndex":
      4, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"fontSize": 8}}}, "fields": "userEnteredFormat.textFormat.fontSize"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 1, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "2027. Next: the Prospect
      Pipeline."}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      2, "rowIndex": 7, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Next games"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "\u2022 01 Apr \u00b7 Gulls at Lancers"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "\u2022 01 Apr \u00b7 Otters at Mules"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "More"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Desk \u00bb"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Latest
      News \u00bb"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Settings
      \u00bb"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Schedule \u00bb"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Free Agents \u00bb"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Standings \u00bb"}}]}, {"values": [{}]},
      {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"range":
      {"sheetId": 2, "startRowIndex": 11, "endRowIndex": 12, "startColumnIndex": 0,
      "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat": {"textFormat":
      {"link": {"uri": "#gid=3"}, "underline": false}}}]}], "fields": "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 12, "endRowIndex":
      13, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=16"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 13, "endRowIndex":
      14, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=14"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 14, "endRowIndex":
      15, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=9"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 15, "endRowIndex":
      16, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=8"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=11"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      18, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"underline": false}}}]}], "fields": "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 18, "endRowIndex":
      19, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"underline": false}}}]}], "fields": "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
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
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 8, "endRowIndex": 10,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle": {"rgbColor":
      {"red": 0.0, "green": 0.0, "blue": 0.0}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment": "TOP", "wrapStrategy":
      "OVERFLOW_CELL", "borders": {"top": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "NONE",
      "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex":
      11, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.851, "green": 0.8824, "blue": 0.949}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 11, "endRowIndex":
      17, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.0667, "green": 0.3333, "blue": 0.8}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      19, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.0, "green": 0.0, "blue": 0.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 19,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 19, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 19, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"updateCells":
      {"start": {"sheetId": 15, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "7"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 15, "rowIndex": 11, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "{\"since\":\"2027-03-07T18:00:00Z\",\"until\":null,\"reason\":\"The
      commissioner took back the Prospect Pipeline of 2027.\",\"alarm\":false}"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 15, "rowIndex":
      21, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "{\"machine\":\"9de42d55\",\"since\":\"2027-03-07T18:00:00Z\",\"counted\":[]}"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 15, "rowIndex":
      25, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "[]"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      15, "rowIndex": 41, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "{\"name\":\"Fast Inning League\",\"year\":2027,\"replay\":null,\"phase\":\"pipeline\",\"stage\":0,\"arrivals\":[],\"decisions\":[],\"trades\":[],\"past_trades\":[],\"trade_blocks\":{},\"new_roles\":{},\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"held\":{},\"early_starts\":{},\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"environment\":null,\"baselines\":{},\"box_scores\":0,\"withdrawn_boxes\":[],\"rest\":{},\"rest_rules\":\"\",\"entered\":{},\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"team_values\":{\"mules\":{\"budget\":\"150\",\"gm.risk\":\"Conservative\",\"gm.dev\":\"Win
      Now\",\"gm.build\":\"Balanced\",\"ballpark_quality\":\"neutral\",\"market\":\"Medium\"},\"gulls\":{\"budget\":\"180\",\"gm.risk\":\"Aggressive\",\"gm.dev\":\"Farm
      First\",\"gm.build\":\"Balanced\",\"ballpark_quality\":\"neutral\",\"market\":\"Large\"},\"lancers\":{\"budget\":\"120\",\"gm.risk\":\"Aggressive\",\"gm.dev\":\"Farm
      First\",\"gm.build\":\"Pitching Focused\",\"ballpark_quality\":\"neutral\",\"market\":\"Small\"},\"otters\":{\"budget\":\"150\",\"gm.risk\":\"Neutral\",\"gm.dev\":\"Win
      Now\",\"gm.build\":\"Pitching Focused\",\"ballpark_quality\":\"neutral\",\"market\":\"Medium\"}},\"ratings_digest\":\"\",\"is_from_format_1\":false,\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "[{\"cards\":[{\"title\":\"Correction\",\"items\":[{\"headline\":\"The
      commissioner has taken back the Prospect Pipeline of 2027. That news no longer
      stands.\"}]}],\"id\":\"46a0155dce\"}]"}}]}], "fields": "userEnteredValue"}},
      {"appendCells": {"sheetId": 19, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue": {"stringValue":
      "Undone"}}, {}, {"userEnteredValue": {"stringValue": "Taken back: the Prospect
      Pipeline of 2027"}}]}], "fields": "userEnteredValue"}}, {"appendCells": {"sheetId":
      20, "rows": [{"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 2027}}, {"userEnteredValue": {"stringValue": "Undone"}}, {},
      {"userEnteredValue": {"stringValue": "Taken back: the Prospect Pipeline of 2027"}}]}],
      "fields": "userEnteredValue"}}], "includeSpreadsheetInResponse": true, "responseRanges":
      ["''Commish Last Save''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2Cnote%2CtextFormatRuns%2Chyperlink%29%29%29&prettyPrint=false
  response:
    body:
      string: '{"updatedSpreadsheet":{"sheets":[{"properties":{"sheetId":1,"title":"Commish
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":135,"columnCount":19}},"data":[{"rowData":[{"values":[{"userEnteredValue":{"stringValue":"eF61WE1z4jgQ/Ssqn00W27KB3CZsZmepYZYK2ckhlYMAGRtsCySZkEzNf98WlgwpvrJESeUgu3D3c/fr1w8eHdIQCaWyIRMiG0ISLumkwUrZoPlCvjju46Pnu03X66iT13Z/OZ5z7SzGfr4WEXdcx4fLhzSLeTphqMs4KwjcDeBuXmZUwBnDecCZWNCxhMvQufYj14nUXYRD57f7+FSFLcos2wSsDhCjOkCA6gCPVgd4WB1+u7/U/5ML0DoG2gQXndF6qaF95aQYpwIN81Qm54H5FbA/hwg3LSHzmwYZ5+3ZOpxpZH+l2YhyifolXyRQ6XfWrNdHga2i+Z6B9soT0Q5XGlqPCYoeSDanqsNneqlLNrAIyzew2i3ZmSZYw/pSCpkWqJsQXjFLIZsCD46wLKyaCRULrTUzqCdgNImi2dxUjMYxpy+oSwQ1vTyBzPsEZNggi9t8ueLPGtl9wnIi0HdWTM9XTOOySv/Q4JrxFW5LQ/8bnpIC/STlNCHFeWQ1y+zNZWSAiXULiKbUQYlZt+RSCQaT7H/AssewloGFgzyWPNawftA0Q32yfqZZpnFlIG2Unyb/t1sUWCN/Lf8yWcejTqShfS/HwLABAzTvQYaN+NvTsVr8V2KdR4Fp5V05ogXqsaQQzHDsZNE0/wcoslWzoFb/9bgTYm607IaTyQvqkTEbvRNbUGuGtYYGW/2f48lyZpbmkOQlVWyTMqHPRmlPVq6eT2uDEGy3AJbL5UrJl5rPoaQr6OpdKYQZUCbl0TnYss1aS+sdMAtbr8uipYHdFjxdlhQN6ZStUuOCTmH7BLcR1GtgFvl5MNnyTcntA8tiM6OngO1sTlteI6j3wOu0vcIzZQVVOzdeY0A4TIEh2ilkegpsOccn8I5Y+VsM/jYw+jYcnDK2yr2CE8XheeeqDevWpwZGqeoUe17LB1bAc8El4bFZHt0/vJvjDlinwE3X6Wzc7jusbu294Ym33hubsv3z9YS11VUDGmxy9vofyKm6FrpBcKxtB7xF/cpWmrbnEXT4sHlB+Lppdf0OGV0fCgc9CHXPPlQ/4Pxez3r7Dha+HthMaajf//uYNdUJrfBScSRyPe8YR/ZMiw+b4tK5q8f6zijHAeuh3y66iCPGRtQJDu5oKzSs+7NvOTUJwdRshvjb7QeGeIeEO2p1yBf5IPqqMzaor2jRcqFObxV/W9Y9d2F4cUnbjsj9m3Wn3+6idXJI7w/akM9W/Epxd+yFkStbch/AklY72phCv+m3rtAPupbXaLjgaTFF95ykBRyudkjp7H4OzCwyP0ShQbqgWVpQ9WnzK5LxTios4mUBocsCeRicMEcqkou89nWzif697+4mGZBS0MkVuocEY5bnqRApKyhHkrE5GpHxHB3MjVi8CbuLwajkJmYllDHJBNWLBS4lL+Gqwgx/rtrGT/8Bye2U4g=="}}]},{"values":[{"userEnteredValue":{"stringValue":"2027.
        Next: Spring Training."}}]},{},{"values":[{"userEnteredValue":{"stringValue":"Next
        run: Sun 14 Mar 2027, 18:00 UTC"}}]},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"Pause"}},{"userEnteredValue":{"boolValue":false}}]},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"SP"}},{"userEnteredValue":{"stringValue":"Wilfrido
        Corona"}},{"userEnteredValue":{"numberValue":26}},{},{"userEnteredValue":{"numberValue":45}}]},{"values":[{"userEnteredValue":{"stringValue":"SP"}},{"userEnteredValue":{"stringValue":"Jose
        Walker"}},{"userEnteredValue":{"numberValue":22}},{},{"userEnteredValue":{"numberValue":35}}]},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"C/1B"}},{"userEnteredValue":{"stringValue":"Francis
        Smith"}},{"userEnteredValue":{"numberValue":22}},{},{"userEnteredValue":{"numberValue":40}},{},{},{},{"userEnteredValue":{"stringValue":"DS"}}]},{"values":[{"userEnteredValue":{"stringValue":"OF"}},{"userEnteredValue":{"stringValue":"Gilbert
        Murphy"}},{"userEnteredValue":{"numberValue":26}},{},{"userEnteredValue":{"numberValue":35}},{},{},{},{"userEnteredValue":{"stringValue":"JM"}}]},{"values":[{"userEnteredValue":{"stringValue":"SP"}},{"userEnteredValue":{"stringValue":"Lucas
        Ponce"}},{"userEnteredValue":{"numberValue":24}},{},{"userEnteredValue":{"numberValue":35}}]},{"values":[{"userEnteredValue":{"stringValue":"RP"}},{"userEnteredValue":{"stringValue":"Ruben
        Johnson"}},{"userEnteredValue":{"numberValue":21}},{},{"userEnteredValue":{"numberValue":60}}]},{"values":[{"userEnteredValue":{"stringValue":"RP"}},{"userEnteredValue":{"stringValue":"Samuel
        Matthews"}},{"userEnteredValue":{"numberValue":22}},{},{"userEnteredValue":{"numberValue":50}}]},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"MI"}},{"userEnteredValue":{"stringValue":"Neil
        Maxwell"}},{"userEnteredValue":{"numberValue":25}},{},{"userEnteredValue":{"numberValue":30}},{},{},{},{"userEnteredValue":{"stringValue":"HE"}}]},{"values":[{"userEnteredValue":{"stringValue":"C/1B"}},{"userEnteredValue":{"stringValue":"Brady
        Jacobson"}},{"userEnteredValue":{"numberValue":23}},{},{"userEnteredValue":{"numberValue":30}},{},{},{},{"userEnteredValue":{"stringValue":"JM"}}]},{"values":[{"userEnteredValue":{"stringValue":"RP"}},{"userEnteredValue":{"stringValue":"Steven
        Russo"}},{"userEnteredValue":{"numberValue":24}},{},{"userEnteredValue":{"numberValue":30}}]},{"values":[{"userEnteredValue":{"stringValue":"SP"}},{"userEnteredValue":{"stringValue":"Jose
        Parsons"}},{"userEnteredValue":{"numberValue":23}},{},{"userEnteredValue":{"numberValue":45}}]},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"C/1B"}},{"userEnteredValue":{"stringValue":"Enrique
        Segovia"}},{"userEnteredValue":{"numberValue":22}},{},{"userEnteredValue":{"numberValue":40}},{},{},{},{"userEnteredValue":{"stringValue":"DS"}}]},{"values":[{"userEnteredValue":{"stringValue":"OF"}},{"userEnteredValue":{"stringValue":"Brian
        Wolfe"}},{"userEnteredValue":{"numberValue":25}},{},{"userEnteredValue":{"numberValue":55}},{},{},{},{"userEnteredValue":{"stringValue":"JM"}}]},{"values":[{"userEnteredValue":{"stringValue":"SP"}},{"userEnteredValue":{"stringValue":"Brian
        Vaughan"}},{"userEnteredValue":{"numberValue":22}},{},{"userEnteredValue":{"numberValue":40}}]},{"values":[{"userEnteredValue":{"stringValue":"SP"}},{"userEnteredValue":{"stringValue":"Curtis
        Soto"}},{"userEnteredValue":{"numberValue":22}},{},{"userEnteredValue":{"numberValue":50}}]},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"OF"}},{"userEnteredValue":{"stringValue":"Austin
        Charles"}},{"userEnteredValue":{"numberValue":25}},{},{"userEnteredValue":{"numberValue":50}},{},{},{},{"userEnteredValue":{"stringValue":"JM"}}]},{"values":[{"userEnteredValue":{"stringValue":"OF"}},{"userEnteredValue":{"stringValue":"Jeffrey
        Casey"}},{"userEnteredValue":{"numberValue":21}},{},{"userEnteredValue":{"numberValue":50}},{},{},{},{"userEnteredValue":{"stringValue":"JM"}}]},{"values":[{"userEnteredValue":{"stringValue":"MI"}},{"userEnteredValue":{"stringValue":"Thomas
        Long"}},{"userEnteredValue":{"numberValue":21}},{},{"userEnteredValue":{"numberValue":40}},{},{},{},{"userEnteredValue":{"stringValue":"DS"}}]},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"pc2mxs6r"}},{"userEnteredValue":{"stringValue":"Wilfrido
        Corona"}},{"userEnteredValue":{"stringValue":"mules"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":26}},{"userEnteredValue":{"stringValue":"P
        45"}}]},{"values":[{"userEnteredValue":{"stringValue":"pd4n9bxq"}},{"userEnteredValue":{"stringValue":"Francis
        Smith"}},{"userEnteredValue":{"stringValue":"mules"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":22}},{"userEnteredValue":{"stringValue":"DS
        40"}}]},{"values":[{"userEnteredValue":{"stringValue":"prr8jx5j"}},{"userEnteredValue":{"stringValue":"Gilbert
        Murphy"}},{"userEnteredValue":{"stringValue":"mules"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":26}},{"userEnteredValue":{"stringValue":"JM
        35"}}]},{"values":[{"userEnteredValue":{"stringValue":"pzrhs85v"}},{"userEnteredValue":{"stringValue":"Jose
        Walker"}},{"userEnteredValue":{"stringValue":"mules"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":22}},{"userEnteredValue":{"stringValue":"P
        35"}}]},{"values":[{"userEnteredValue":{"stringValue":"p87t9gh4"}},{"userEnteredValue":{"stringValue":"Austin
        Charles"}},{"userEnteredValue":{"stringValue":"gulls"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":25}},{"userEnteredValue":{"stringValue":"JM
        50"}}]},{"values":[{"userEnteredValue":{"stringValue":"pcbd66jk"}},{"userEnteredValue":{"stringValue":"Jeffrey
        Casey"}},{"userEnteredValue":{"stringValue":"gulls"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":21}},{"userEnteredValue":{"stringValue":"JM
        50"}}]},{"values":[{"userEnteredValue":{"stringValue":"pf8rqvrw"}},{"userEnteredValue":{"stringValue":"Thomas
        Long"}},{"userEnteredValue":{"stringValue":"gulls"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":21}},{"userEnteredValue":{"stringValue":"DS
        40"}}]},{"values":[{"userEnteredValue":{"stringValue":"pjrv48tj"}},{"userEnteredValue":{"stringValue":"Brian
        Vaughan"}},{"userEnteredValue":{"stringValue":"gulls"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":22}},{"userEnteredValue":{"stringValue":"P
        40"}}]},{"values":[{"userEnteredValue":{"stringValue":"psx787th"}},{"userEnteredValue":{"stringValue":"Curtis
        Soto"}},{"userEnteredValue":{"stringValue":"gulls"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":22}},{"userEnteredValue":{"stringValue":"P
        50"}}]},{"values":[{"userEnteredValue":{"stringValue":"p43mftrf"}},{"userEnteredValue":{"stringValue":"Neil
        Maxwell"}},{"userEnteredValue":{"stringValue":"lancers"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":25}},{"userEnteredValue":{"stringValue":"HE
        30"}}]},{"values":[{"userEnteredValue":{"stringValue":"pthxfb96"}},{"userEnteredValue":{"stringValue":"Lucas
        Ponce"}},{"userEnteredValue":{"stringValue":"lancers"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":24}},{"userEnteredValue":{"stringValue":"P
        35"}}]},{"values":[{"userEnteredValue":{"stringValue":"pvsxm63h"}},{"userEnteredValue":{"stringValue":"Ruben
        Johnson"}},{"userEnteredValue":{"stringValue":"lancers"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":21}},{"userEnteredValue":{"stringValue":"P
        60"}}]},{"values":[{"userEnteredValue":{"stringValue":"pxc954r4"}},{"userEnteredValue":{"stringValue":"Brady
        Jacobson"}},{"userEnteredValue":{"stringValue":"lancers"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":23}},{"userEnteredValue":{"stringValue":"JM
        30"}}]},{"values":[{"userEnteredValue":{"stringValue":"pzk4dqjq"}},{"userEnteredValue":{"stringValue":"Samuel
        Matthews"}},{"userEnteredValue":{"stringValue":"lancers"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":22}},{"userEnteredValue":{"stringValue":"P
        50"}}]},{"values":[{"userEnteredValue":{"stringValue":"p84tqqvg"}},{"userEnteredValue":{"stringValue":"Steven
        Russo"}},{"userEnteredValue":{"stringValue":"otters"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":24}},{"userEnteredValue":{"stringValue":"P
        30"}}]},{"values":[{"userEnteredValue":{"stringValue":"pj57zqn7"}},{"userEnteredValue":{"stringValue":"Enrique
        Segovia"}},{"userEnteredValue":{"stringValue":"otters"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":22}},{"userEnteredValue":{"stringValue":"DS
        40"}}]},{"values":[{"userEnteredValue":{"stringValue":"pj62m3d4"}},{"userEnteredValue":{"stringValue":"Brian
        Wolfe"}},{"userEnteredValue":{"stringValue":"otters"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":25}},{"userEnteredValue":{"stringValue":"JM
        55"}}]},{"values":[{"userEnteredValue":{"stringValue":"pzg8v4jt"}},{"userEnteredValue":{"stringValue":"Jose
        Parsons"}},{"userEnteredValue":{"stringValue":"otters"}},{"userEnteredValue":{"stringValue":"Prospect"}},{"userEnteredValue":{"numberValue":23}},{"userEnteredValue":{"stringValue":"P
        45"}}]}]}]}]}}'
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
    uri: http://127.0.0.1/api/v10/users/@me
  response:
    body:
      string: '{"id": "100000000000000001", "username": "Commish", "discriminator":
        "0", "avatar": null, "bot": true}'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/api/v10/oauth2/applications/@me
  response:
    body:
      string: '{"id": "100000000000000001", "name": "Commish", "owner": {"id": "100000000000000002",
        "username": "member0002", "discriminator": "0", "avatar": null, "bot": false},
        "description": "", "icon": null, "verify_key": "", "flags": 0, "bot_public":
        false, "bot_require_code_grant": false}'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/api/v10/channels/200000000000000002
  response:
    body:
      string: '{"id": "200000000000000002", "type": 0, "guild_id": "200000000000000001",
        "name": "channel-0002", "position": 0, "permission_overwrites": [{"id": "100000000000000001",
        "type": 1, "allow": "0", "deny": "0"}]}'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/api/v10/guilds/200000000000000001?with_counts=0
  response:
    body:
      string: '{"id": "200000000000000001", "name": "The League", "owner_id": "100000000000000002",
        "roles": [{"id": "200000000000000001", "name": "@everyone", "permissions":
        "0"}, {"id": "100000000000000001", "name": "Commish", "permissions": "562949953539072"}]}'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/api/v10/guilds/200000000000000001/members/100000000000000001
  response:
    body:
      string: '{"user": {"id": "100000000000000001", "username": "Commish", "discriminator":
        "0", "avatar": null, "bot": true}, "roles": ["100000000000000001"], "joined_at":
        "2027-01-01T00:00:00+00:00", "flags": 0}'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/api/v10/channels/200000000000000002/messages?limit=100
  response:
    body:
      string: '[{"id": "200000000000000012", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "100000000000000001", "username": "Commish", "discriminator":
        "0", "avatar": null, "bot": true}, "timestamp": "2016-07-05T21:28:35.820000+00:00",
        "edited_timestamp": null, "content": "", "embeds": [{"footer": {"text": "Fast
        Inning League \u00b7 2027 Prospect Pipeline\u200b\u200d\u200b\u200b\u200c\u200d\u200b\u2060\u200c\u200d\u200b\u2060\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u2060\u200b\u2060\u200b\u200d\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200c\u200c\u200d\u200c\u200d"},
        "flags": 0, "color": 13205520, "description": "At 21, the reliever is billed
        as a future standout.\n*Potential 60*", "title": "The Lancers farm welcomes
        Ruben Johnson"}], "components": [], "flags": 0}, {"id": "200000000000000011",
        "type": 0, "channel_id": "200000000000000002", "author": {"id": "200000000000000003",
        "username": "member0003", "discriminator": "0", "avatar": null, "bot": false},
        "timestamp": "2016-07-05T21:28:35.820000+00:00", "edited_timestamp": null,
        "content": "", "embeds": [{"flags": 0, "color": 6173712, "description": "The
        23-year-old joins the Port Alder Otters as an ace. He is already better than
        his billing as a future standout. Pellham takes over in the rotation from
        Eliseo Tejeira, who moves to middle relief. To clear the way, the Otters let
        reliable reliever Yuto Morishige go.\n*Grade A \u00b7 Potential 65 \u00b7
        Otters: Bullpen HR neutral \u2192 TOUGH\u2022*", "title": "A star walks into
        the Otters clubhouse: Tobias Pellham"}, {"flags": 0, "color": 3050298, "description":
        "At 25, he breaks in with the O''Dell City Larks as a serviceable center fielder.
        There may be more to come: he is billed as a future star. Villase\u00f1or
        takes over in center field from Dutch O''Dwyer, who has been released.\n*Hitting
        D, Power C, Defense B, Clutch A+ \u00b7 Potential 80*", "title": "Larks unwrap
        prize prospect Iv\u00e1n Villase\u00f1or"}, {"footer": {"text": "Tamarack
        Valley League \u00b7 2028 quarter mark"}, "flags": 0, "color": 558726, "description":
        "He is 23, and breaks in with the St. Odile Voyageurs as a dependable first
        baseman. The scouts expect more in time, and bill him as a future standout.
        Kurobane takes over at first base from Beno\u00eet Th\u00e9riault, who moves
        to designated hitter. The Voyageurs released serviceable left fielder Teddy
        Mossberg to make room. Teddy Mossberg then caught on with the Coyotes. To
        clear the way, the Coyotes let slick-fielding shortstop Dewey Mulvane go.\n*Hitting
        B, Power C, Defense B, Clutch B \u00b7 Potential 60*", "title": "Voyageurs
        call up Yuto Kurobane"}], "components": [], "flags": 0}, {"id": "200000000000000010",
        "type": 0, "channel_id": "200000000000000002", "author": {"id": "200000000000000003",
        "username": "member0003", "discriminator": "0", "avatar": null, "bot": false},
        "timestamp": "2016-07-05T21:28:35.820000+00:00", "edited_timestamp": null,
        "content": "", "embeds": [{"fields": [{"name": "Buying", "value": "Brakemen
        (4-1): starting pitching\nProspectors (4-1): a bat\nVoyageurs (4-1): starting
        pitching\nCoyotes (3-2): a bat", "inline": false}, {"name": "Could sell",
        "value": "Foundrymen (2-3): ace Ignacio Mondrag\u00f3n\nOtters (2-3): ace
        Ignacio Covarrubias\nMillers (1-4): sweet-swinging third baseman Floyd Winslade\nLarks
        (0-5): shutdown reliever L\u00e1zaro Ordu\u00f1a", "inline": false}], "flags":
        0, "color": 13205520, "description": "With the Dunmarrow Foundrymen at 2-3,
        ace Ignacio Mondrag\u00f3n is the best name in the early trade talk.", "title":
        "Ignacio Mondrag\u00f3n''s name is making the rounds"}, {"flags": 0, "color":
        3050298, "description": "Dutch Woodrum''s Larks reach the quarter mark at
        0-5, fourth in the Canyon, four games back. The spring forecast gave the Larks
        eight wins, and the present pace would bring 0. His future rests with general
        manager Ike Tolliver. \u201cThere is a lot of baseball left, and we need all
        of it,\u201d Tolliver said.", "title": "Larks'' 0-5 puts Dutch Woodrum on
        notice"}, {"flags": 0, "color": 14704796, "description": "He is a 23-year-old
        outfielder in the Coyotes system. The scouts'' latest report moves him up
        from a role player to a future standout.\n*Potential 45 \u2192 65*", "title":
        "Coyotes prospect Tom\u00e1s Arrieche is in the hunt for a batting title"},
        {"fields": [{"name": "Farmhand Otis Harkness hangs a month of zeroes", "value":
        "The O''Dell City Larks have the 22-year-old reliever on the farm. The scouts''
        latest report moves him up from a role player to a future regular.\n*Potential
        40 \u2192 55*", "inline": false}, {"name": "The Brakemen''s run prevention
        is getting by despite Quentin Inchley''s bad spring", "value": "In camp this
        spring, Brakemen reliever Quentin Inchley became less effective. No team gives
        up fewer runs than the Brakemen.", "inline": false}, {"name": "Larks feel
        Teddy Redfern''s bad spring", "value": "In camp this spring, Larks shortstop
        Teddy Redfern lost something at the plate. The Larks are last in the league
        in scoring.", "inline": false}], "flags": 0, "title": "Around the league"},
        {"image": {"url": "attachment://picture-5.png"}, "flags": 0, "title": "The
        pennant race"}, {"footer": {"text": "Tamarack Valley League \u00b7 2028 quarter
        mark"}, "image": {"url": "attachment://picture-6.png"}, "flags": 0, "description":
        "From 10,000 simulated finishes, starting from today''s rosters.\n```\nCanyon           1st  In
        Title\nBrakemen         40% 57%   15%\nProspectors      46% 63%   16%\nCoyotes          14%
        25%    4%\nLarks            <1% <1%   <1%\n\nLakes            1st  In Title\nVoyageurs        66%
        80%   35%\nFoundrymen        5% 12%    2%\nOtters           26% 53%   27%\nMillers           3%
        10%    3%\n```", "title": "Playoff odds"}], "components": [], "flags": 0},
        {"id": "200000000000000009", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "200000000000000003", "username": "member0003", "discriminator":
        "0", "avatar": null, "bot": false}, "timestamp": "2016-07-05T21:28:35.820000+00:00",
        "edited_timestamp": null, "content": "", "embeds": [{"fields": [{"name": "Power
        rankings", "value": "1\\. Voyageurs, 4-1\n2\\. Brakemen, 4-1\n3\\. Prospectors,
        4-1\n4\\. Otters, 2-3\n5\\. Coyotes, 3-2", "inline": false}, {"name": "Game
        of the week", "value": "The Voyageurs beat the Prospectors 5-3 at home on
        April 2.", "inline": false}, {"name": "The trainer''s room", "value": "Terrence
        Cobbett (Voyageurs) is out for the rest of the regular season.\nIke Paddington
        (Brakemen) is out for two days.", "inline": false}], "flags": 0, "color":
        2051705, "description": "The Harlow Junction Brakemen are 4-1, tied for first
        in the Canyon.", "title": "Play ball! Brakemen off to a fast start in 2028"},
        {"footer": {"text": "Tamarack Valley League \u00b7 April 5, 2028"}, "flags":
        0, "description": "```\nCanyon            W-L  GB Last\nBrakemen          4-1   -  4-1\nProspectors       4-1   -  4-1\nCoyotes           3-2
        1.0  3-2\nLarks             0-5 4.0  0-5\n\nLakes             W-L  GB Last\nVoyageurs         4-1   -  4-1\nFoundrymen        2-3
        2.0  2-3\nOtters            2-3 2.0  2-3\nMillers           1-4 3.0  1-4\n\nWild
        card         W-L  GB Last\nProspectors       4-1   -  4-1\n------------------------------\nCoyotes           3-2
        1.0  3-2\nFoundrymen        2-3 2.0  2-3\nOtters            2-3 2.0  2-3\n```",
        "title": "Standings"}], "components": [], "flags": 0}, {"id": "200000000000000008",
        "type": 0, "channel_id": "200000000000000002", "author": {"id": "200000000000000003",
        "username": "member0003", "discriminator": "0", "avatar": null, "bot": false},
        "timestamp": "2016-07-05T21:28:35.820000+00:00", "edited_timestamp": null,
        "content": "", "embeds": [{"flags": 0, "color": 2051705, "description": "The
        Harlow Junction Brakemen signed the first-rate closer, 35, for five years
        at $7M a year. The Brakemen released Ren\u00e9 Desrosiers to give Winslade
        the job in the ninth inning.\n*Grade B+ \u00b7 Brakemen: Closer F \u2192 B+,
        Team Grade B \u2192 B+*", "title": "Brakemen take a chance on Walt Winslade"},
        {"flags": 0, "color": 3050298, "description": "He is a first-rate reliever,
        30 years old, and the deal is three years at $5.5M a year. Zabrowski takes
        over in the bullpen from Beno\u00eet L\u00e9v\u00eaque, who has been released.\n*Grade
        B+ \u00b7 Larks: Bullpen B \u2192 B+, Team Grade F \u2192 D*", "title": "Ned
        Zabrowski finds work with the Larks"}, {"flags": 0, "color": 2051705, "description":
        "The 30-year-old serviceable left fielder gets three years at $4M a year from
        the Harlow Junction Brakemen. Membre\u00f1o takes over in left field from
        Silas Stallard, who moves to first base. The Brakemen released serviceable
        shortstop Eliseo J\u00e1uregui to make room.\n*Hitting B, Power D, Defense
        C, Clutch C \u00b7 Brakemen: Scoring HIGH\u2022 \u2192 neutral, Power STRONG
        \u2192 STRONG\u2022, Team Grade B+ \u2192 B*", "title": "New man in left field
        for the Brakemen is Ignacio Membre\u00f1o"}, {"footer": {"text": "Tamarack
        Valley League \u00b7 2028 free-agent market"}, "flags": 0, "color": 9323720,
        "description": "The Kessler Falls Millers signed the dependable starter, 32,
        for three years at $5M a year. The Millers released Grady Applegarth to give
        Brandvold the job in the rotation.\n*Grade B*", "title": "Clay Brandvold catches
        on with the Millers"}], "components": [], "flags": 0}, {"poll": {"question":
        {"text": "Who wins the 2028 title?"}, "answers": [{"answer_id": 11, "poll_media":
        {"text": "Otters"}}, {"answer_id": 12, "poll_media": {"text": "Voyageurs"}},
        {"answer_id": 13, "poll_media": {"text": "Millers"}}, {"answer_id": 14, "poll_media":
        {"text": "Brakemen"}}, {"answer_id": 15, "poll_media": {"text": "Prospectors"}},
        {"answer_id": 16, "poll_media": {"text": "Foundrymen"}}, {"answer_id": 17,
        "poll_media": {"text": "Coyotes"}}, {"answer_id": 18, "poll_media": {"text":
        "Larks"}}], "expiry": "2016-07-12T21:28:35.820000+00:00", "allow_multiselect":
        false, "layout_type": 1, "results": {"is_finalized": false, "answer_counts":
        []}}, "id": "200000000000000007", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "200000000000000003", "username": "member0003", "discriminator":
        "0", "avatar": null, "bot": false}, "timestamp": "2016-07-05T21:28:35.820000+00:00",
        "edited_timestamp": null, "content": "", "embeds": [{"fields": [{"name": "Expected
        wins, Canyon", "value": "Brakemen 10, Prospectors 10, Coyotes 9, Larks 8",
        "inline": false}, {"name": "Expected wins, Lakes", "value": "Otters 13, Voyageurs
        11, Millers 11, Foundrymen 9", "inline": false}], "flags": 0, "color": 6173712,
        "description": "No roster looks better going in than the Port Alder Otters'',
        which should be good for about 13 wins.", "title": "The rosters are set, and
        the Otters look best"}, {"footer": {"text": "Tamarack Valley League \u00b7
        2028 free-agent market"}, "flags": 0, "color": 14704796, "description": "The
        R\u00edo Seco Coyotes have shown a flair in the field that should make for
        plenty of highlights in 2028.\n*Defense neutral, Flashy*", "title": "Coyotes
        gloves are worth the price of a ticket"}], "components": [], "flags": 0},
        {"id": "200000000000000006", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "200000000000000003", "username": "member0003", "discriminator":
        "0", "avatar": null, "bot": false}, "timestamp": "2016-07-05T21:28:35.820000+00:00",
        "edited_timestamp": null, "content": "", "embeds": [{"footer": {"text": "Tamarack
        Valley League \u00b7 2028 Spring Training"}, "flags": 0, "color": 1611474,
        "description": "The Prospectors'' front-line starter will miss two starts.\n*Grade
        B+*", "title": "Beau Abernook goes from Prospectors camp to the trainer''s
        table"}], "components": [], "flags": 0}, {"id": "200000000000000005", "type":
        0, "channel_id": "200000000000000002", "author": {"id": "200000000000000003",
        "username": "member0003", "discriminator": "0", "avatar": null, "bot": false},
        "timestamp": "2016-07-05T21:28:35.820000+00:00", "edited_timestamp": null,
        "content": "", "embeds": [{"flags": 0, "color": 14704796, "description": "All
        at once the reliever can''t throw strikes when he wants to. This spring the
        Coyotes reliever, 26, became less effective.\n*Grade A+ \u2192 A*", "title":
        "Gaspar Urquiza and the strike zone are not speaking"}, {"flags": 0, "color":
        14704796, "description": "The flaw had been in his motion all along. Nobody
        had spotted it until now. In camp, the Coyotes'' starter sharpened his pitching.\n*Grade
        B+ \u2192 A*", "title": "One small repair, one new J.T. Eckworth"}, {"flags":
        0, "color": 6173712, "description": "With the game on the line, his nerves
        have begun to show from the stands. This spring the Otters right fielder,
        26, lost some of his poise in big spots.\n*Clutch A \u2192 B+*", "title":
        "Big spots rattle Otters'' Dewey Hallorand"}, {"footer": {"text": "Tamarack
        Valley League \u00b7 2028 Spring Training"}, "fields": [{"name": "Quentin
        Inchley is in too much of a hurry", "value": "When the game gets tight his
        delivery speeds up and comes apart. The 21-year-old became less effective
        this spring with the Brakemen.\n*Grade B+ \u2192 B*", "inline": false}, {"name":
        "Road work pays off for Millers'' R\u00e9my P\u00e9loquin", "value": "He borrowed
        a distance runner''s regimen for the winter and came back with legs to spare.
        In camp, the Millers'' starter built up his endurance.\n*Stamina 6 \u2192
        7*", "inline": false}, {"name": "Stiff hips sap Marcus Szabados'' swing",
        "value": "His hips don''t come around as they did, and that is where the thunder
        came from. The 26-year-old lost some pop this spring with the Millers.\n*Power
        C \u2192 D*", "inline": false}, {"name": "Amos Selwyn trains like a marathoner,
        plans to go the distance", "value": "He borrowed a distance runner''s regimen
        for the winter and came back with legs to spare. The 21-year-old built up
        his endurance this spring with the Voyageurs.\n*Stamina 6 \u2192 7*", "inline":
        false}, {"name": "Ned Upshur gets a grip", "value": "Held a little differently,
        his best pitch moves more and shows less. The 35-year-old sharpened his pitching
        this spring with the Foundrymen.\n*Grade D \u2192 C*", "inline": false}, {"name":
        "Larks'' Teddy Redfern is chasing bad pitches", "value": "He is swinging at
        more balls off the plate, and pitchers have noticed. This spring the Larks
        shortstop, 32, lost something at the plate.\n*Hitting C \u2192 D*", "inline":
        false}, {"name": "Prospectors'' Curtis Talcott gets in on their hands", "value":
        "The cut fastball jams hitters before they can get their arms out. In camp,
        the Prospectors'' reliever got better at keeping the ball in the park.\n*HR
        control SHAKY\u2022 \u2192 neutral \u00b7 Prospectors: Bullpen HR neutral
        \u2192 TOUGH\u2022*", "inline": false}], "flags": 0, "title": "Around the
        league"}], "components": [], "flags": 0}, {"id": "200000000000000004", "type":
        0, "channel_id": "200000000000000002", "author": {"id": "200000000000000003",
        "username": "member0003", "discriminator": "0", "avatar": null, "bot": false},
        "timestamp": "2016-07-05T21:28:35.820000+00:00", "edited_timestamp": null,
        "content": "", "embeds": [{"flags": 0, "color": 14704796, "description": "The
        26-year-old joins the R\u00edo Seco Coyotes as a shutdown reliever. He is
        already better than his billing as a future standout. Urquiza takes over in
        the bullpen from Jonah Woodrum, who has been released.\n*Grade A+ \u00b7 Potential
        60 \u00b7 Coyotes: Bullpen B \u2192 B+*", "title": "Coyotes may have something
        special in Gaspar Urquiza"}, {"flags": 0, "color": 9323720, "description":
        "At 24, he breaks in with the Kessler Falls Millers as a lights-out closer.
        He left the farm rated a future star. Vaillancourt takes over in the ninth
        inning from C\u00e9sar Esquivel, who moves to middle relief. The Millers released
        mop-up reliever R\u00e9my Gauvreau to make room.\n*Grade A \u00b7 Potential
        70 \u00b7 Millers: Closer B \u2192 A*", "title": "Luc Vaillancourt arrives,
        and he is the real thing"}, {"footer": {"text": "Tamarack Valley League \u00b7
        2028 Spring Training"}, "flags": 0, "color": 2051705, "description": "He is
        25, and breaks in with the Harlow Junction Brakemen as a dependable second
        baseman. The scouts'' latest report billed him as a role player. Castellucci
        takes over at second base from Curtis Bramlett, who moves to designated hitter.
        The Brakemen released serviceable left fielder C\u00e9sar Maldonaro to make
        room.\n*Hitting B, Power C, Defense B, Clutch B \u00b7 Potential 40 \u00b7
        Brakemen: Defense POROUS \u2192 neutral, Team Grade C \u2192 B*", "title":
        "Brakemen decide that Rollie Castellucci is ready"}], "components": [], "flags":
        0}]'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: '{"embeds": [{"footer": {"text": "\u200b\u200d\u200b\u200b\u200b\u2060\u200c\u200b\u200b\u2060\u200c\u200d\u200c\u200d\u200b\u200c\u200b\u2060\u200b\u200b\u200b\u2060\u200b\u200c\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200c\u200c\u200d\u200c\u200b\u200c\u200d\u200b\u2060\u200c\u200d\u200c\u200c"},
      "fields": [{"name": "The commissioner has taken back the Prospect Pipeline of
      2027. That news no longer stands.", "value": "\u200b", "inline": false}], "flags":
      0, "title": "Correction"}], "content": null, "components": [], "nonce": "MICSH3bIipM7awFK",
      "enforce_nonce": true, "tts": false, "allowed_mentions": {"users": [], "parse":
      []}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/api/v10/channels/200000000000000002/messages
  response:
    body:
      string: '{"id": "200000000000000013", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "100000000000000001", "username": "Commish", "discriminator":
        "0", "avatar": null, "bot": true}, "timestamp": "2016-07-05T21:28:35.820000+00:00",
        "edited_timestamp": null, "content": "", "embeds": [{"footer": {"text": "\u200b\u200d\u200b\u200b\u200b\u2060\u200c\u200b\u200b\u2060\u200c\u200d\u200c\u200d\u200b\u200c\u200b\u2060\u200b\u200b\u200b\u2060\u200b\u200c\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200c\u200c\u200d\u200c\u200b\u200c\u200d\u200b\u2060\u200c\u200d\u200c\u200c"},
        "fields": [{"name": "The commissioner has taken back the Prospect Pipeline
        of 2027. That news no longer stands.", "value": "\u200b", "inline": false}],
        "flags": 0, "title": "Correction"}], "components": [], "flags": 0, "nonce":
        "MICSH3bIipM7awFK"}'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: '{"requests": [{"createDeveloperMetadata": {"developerMetadata": {"metadataId":
      8, "metadataKey": "commish.commit", "metadataValue": "undo-as-the-bot 2.", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"updateSheetProperties":
      {"properties": {"sheetId": 1, "gridProperties": {"rowCount": 1, "columnCount":
      1}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}}, {"updateSheetProperties":
      {"properties": {"sheetId": 1, "gridProperties": {"rowCount": 1, "columnCount":
      1}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}}, {"updateCells":
      {"start": {"sheetId": 1, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values":
      [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      15, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "8"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 15, "rowIndex": 21, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "null"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 15, "rowIndex": 42, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "[]"}}]}], "fields": "userEnteredValue"}}]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=spreadsheetId&prettyPrint=false
  response:
    body:
      string: '{"spreadsheetId":"a-sheet-that-started-out-empty"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
version: 1
