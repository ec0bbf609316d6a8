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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%29%2CdeveloperMetadata%28metadataId%2CmetadataKey%2CmetadataValue%29&prettyPrint=false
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
        Clubs","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":21},"hidden":true}},{"properties":{"sheetId":11,"title":"Commish
        Standings","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":10}}},{"properties":{"sheetId":12,"title":"Commish
        Players","sheetType":"GRID","gridProperties":{"rowCount":1117,"columnCount":19},"hidden":true}},{"properties":{"sheetId":13,"title":"Commish
        Layout","sheetType":"GRID","gridProperties":{"rowCount":111,"columnCount":5},"hidden":true}},{"properties":{"sheetId":14,"title":"Commish
        Settings","sheetType":"GRID","gridProperties":{"rowCount":31,"columnCount":3}}},{"properties":{"sheetId":15,"title":"Commish
        State","sheetType":"GRID","gridProperties":{"rowCount":43,"columnCount":2},"hidden":true}},{"properties":{"sheetId":1,"title":"Commish
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":1,"columnCount":1},"hidden":true}},{"properties":{"sheetId":16,"title":"Commish
        Latest News","sheetType":"GRID","gridProperties":{"rowCount":4,"columnCount":3}}},{"properties":{"sheetId":17,"title":"Commish
        Undo","sheetType":"GRID","gridProperties":{"rowCount":1,"columnCount":3},"hidden":true}},{"properties":{"sheetId":18,"title":"Commish
        Chronicle","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":2},"hidden":true}},{"properties":{"sheetId":19,"title":"Commish
        News","sheetType":"GRID","gridProperties":{"rowCount":1002,"columnCount":7},"hidden":true}},{"properties":{"sheetId":20,"title":"Commish
        Log","sheetType":"GRID","gridProperties":{"rowCount":1019,"columnCount":7},"hidden":true}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Commish+Front+Page%27&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+State%27&ranges=%27Commish+Last+Save%27&ranges=%27Commish+Latest+News%27&ranges=%27Commish+Undo%27&ranges=%27Commish+Chronicle%27&ranges=%27Commish+News%27%211%3A1&ranges=%27Commish+Log%27%211%3A1&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+y923LbOpcu+ioo9a7qv5cPkUgdvWtVtQ6WfJKtSEocp+esFCRCIi0SkEFQB881
        q/pVuu/64r/Y9V/sqt53K2+ynmSDlJOZg+MoAimS0uh/diwRFA7f+AaAMQAM/JFxTUKEmzn5tz8y
        U86mhAuLyK9/rBLOjcyJdpgRlrBJ5iRTZ45juSZqckYF6uAxyRyuXuwvp/4Lre55Qz4ac8vofJUb
        Z/M686jInOQqh5khsz2HPj3I/ykLwIM6sxnviaVfkHx/vHoQfCayFtnjnJYr+lkTQv2vWq4ivw5s
        j/jf9Iqm/fmnzMnAAgetkSU2Pn2eYfnaqpGeS/gpFURm+hYHP5ZNFdyi46evmSZ2BTqnVD5CVwSP
        5UOZ7xe/azLuYOH/UJCF+PzNL/6PeN773X/zlxqpZbXSMbqW+Zyg3tRPQX2OLb/RxzvY3J7A1JDf
        3Q3b9oNsb4+uws2wVQs3v57gBE/WzvPXgW1xvERNbNsuanny33Crnz3KhpvhUVzZbUJZRsmAMzZB
        V5gOCQdsQ8O2zqZybHribduzCWAbGrY3eIJqslO4EQI4GyKuV1gQOTExCTZsi27M2CSP0v/n3/8T
        9U3yqb9DI8wdNCf2kDnERV1vQCi6YCZ1Gd3B1vuTMTTGzs6KNptD1SlH//v/XU0VEBaKI1t6Grzq
        DP0W/8Jok/GoQbiv7JmTEbZdkioA2oyTfWhng7gT9L//vzWbKls5CZrMLfnbfxpbxv/Ug5+mGYKn
        oemazF0lJHLF1EPRI0L4dqYaDvn04zA0iSG7OiUcKqmHockJQdUxoUKNEeX0E+KTB0ZNM3KJA+L3
        FRg/cJ7q3ztP/QFjA7dpAdym4Dbd+sAuZco9KhvrUZQtoTbmyMfgEOXKJ9ksetOv76ol9rnZufye
        NLvOqODM3kVrrCvlKEyCqC9ZV5Cpqt9nwJj99GU1BB2mBYoOJzOLzPcXgDfUYHssfizf2fPmIzmB
        suyIu7kfVMCf8SGM5HyLhD9j2AAPGy+Rs0ScyFdnxFByQO4AP25mhHPfbsU+JJ4t4mFJ1UWWnH7c
        zFdu0iZbEBcxORfRfI/iIdKPCofBgMYJjsIbvoF9Z7K5BE1aJDs5ISSGLwghDXlrY7h/kPkd8zjC
        1J0THm7GXRUC/yBPadNGt8Tl+8yvmTBTYk29bPnnv7T8v1tu/mX7v6B9Y//n1nUAZCv53BcOgEK5
        rP3lAChreiFwADiEj58E9WUTXIG56LL5OTXIQv7gMEOo8df33NMb9aBmfz2UL339KO8j9ULGuW8y
        1p7LOP99xsWf5Kt9k68eUr76N/nmQ8o3/02+hZDyLXyTbzGkfNeSW+n7fCth5Ft5hmhaGITYoMJr
        5btJhddi2gYVXivfTSq8FoU3qPBa+W5S4bV0Y4MKr5XvJhUufpNxKaQKr5Xv8xX+/ZdcyD8cVQ/X
        saAIdk4yaw/UhxvuB4ttYgHvxW4GKJFptfjxAkPXyuW55RSZYZisvyOY/3o1qecMCH/66jvFf5xB
        yPWtSfWcYj5B19h5wlcJ4q+0viMzzrzYlB8kREWj9pgff9HSzZvZxoIw2Ur+8e/YDZ1EDWtmudIm
        PtkIvIgI8trDtiWWIXCEEk9wbCeKGa12KLw45dYEnUnIQudElwwZN14ao1edyBeFrOzg/um7vrSD
        p76nhUtrNfOvmfVKDDYGh1JayFD0JBLy644ysWu5E1Ua1hn1Xc9YWLPwh7iaZ4yJ2ICJ12/atdPu
        V+z4LfN//ZbJHmf/6bdM+7fMD4n51fiYK2S31vt12JzwEIh2e1q9TBTLGmSmSrJbi6JrNg+dXx28
        5My2UZ8JbMdHs8r2JmENMiJSYUPgWe/m6rzxf/79PxPFtZpn2YYq2+Q8xN/XbnzC6Mv/QjWDUYtj
        I5Sp8MZCiEgOnfN+/ez8uoV6/WqzCdY4vLe51X4Y+nSzw9Z3EIVfes/3yfl+gY4lhmZwfCa2ulTH
        JMbSW904xdCPsfCzLnrarhdjJZqWvxE7xgrcxcr9nhzm+TJW+qM6sWz5JMZKnF9fxFh6w/P5F9Vs
        sNfJKU4F+5zMGEdd5rqKntac4pz0QK38wq9PEEMXdi53pOXUmqHHZaIVjgtqAqxmIpZAhFqkKWrR
        BaMf/8NFdcw5po9YkQK6oiapFV9KgCJp2pGuqTUjH5cilaOTXtLVSFdeCeLi498pajGpRC8ucq+l
        R/noOrSUDEi6fpTX1ZpRjM1nuL/DUV5Rj7rMYPaIoTaRT5miFmX/jMxzp0S/7WlRPn9UUNQiLS4t
        yv+5db9rUrSooKhFDYuMGZJGtPHx7zPMFQmgOLtuRKZGa4F5Vr282+JyeSF/VFTUuFxsS6r7q3FF
        VY3jZI7eYj7GbqpNKEVt69+8aZ29uPAYusIVpcIVU+q52EWDa9eWhGqebU8JhYUgWAgKuxKwuAOL
        Ozu5uNNVXtw5szhzTQu1sXA9hwlFV8BLW+mVl3gitU822WjVWW1eSqndr8UgqmSYId0QVnNcMjX9
        Ewk2WcZr9tej0pjAxsjEaiXFpxuqS521FCuHrqwcBF2xlwb9rRjoB5EqxsvG9wa4y1lwn1AjpQpT
        2OPBRHUt5lSYmKLTuaWqMqqzr/qGB+CiPBGUZNLnjgv76smtX6kf3RuimscpESLd28py0StNMryo
        +XTs/4rqOMdN77x/fnONOlfVu9NuDw50wHtwoONzeDnskL113Z/FWHYnTudmjGW/NAGJXuCWQLGf
        HJEGI5xeiXeBo9qtw8pGNPaFqnnhjQklqGbj4WRObFULc+ubRcJFYwMTZ/0Mojgjkyskpzw191ey
        /W6NXmo9EDlVpbrwMEUNz1BewdFz8fYOjbh7l23qavFI07dcXm4/N3ZftFPbN2i1cM68tocdPzgB
        ozHvikiugqv6/cI/F5g/0nOZrZ5D1IopnTwoO3RT3EX0eoqkviSWMFcGhmLvUEl371A9SNH8QdeO
        9G3aFnruSM+nddf88f5aF7rypBzPLAPVCOcf/85UA2eU97yHqG9TY4svHogOv7zCUV5LaQ9R2tv+
        4aqpSOkOll+HE9TyHh1M43VPqralGbN90cxs86R3eFGa06fw2t7aC/VmCFvGkdR6Yqfb25jg34ev
        7IWjgrbN8nTlMBKxORMUTzSfnaZ3B7Bq11C38VIwKnsHL+6FyoOY1yIiXAsJPwSFflTUthvyolDY
        z/MBKe4dGqpnqBoEU9TFdKw6c4jbjRD3OudWNzEU9RfDZYTfORSVw3OkdaFyS51D1NcEdLo3vc5p
        vQ87y+E92FkOO8sD6DmZoR7BL25BiH6f7ZTHG8Mj9yofa+lajKXrQduji8imfC2VPeKWwVCdcUYV
        41prxWiOzOULYZ7RS64wAh/jLbYnRDUWpRbR2cX4BRFm+dtIgDZCG9PUxu0cvwVrCd4DawmsJbCW
        wFr63lqK9zxoZFsQXimfeWpyTIeWi3qOJcxkmgj57FbmKmvvT4tKmjeqq8Yty5aoCdT2+NRcJtPw
        DtneU957tA+T8L22QKDx0PjvGv/7CoApZ1PZYVo+CLJ3MAkR50bmpHCYEZawgy6V4yVqYtt2UcuT
        /8pJQPBafzUvaHXPG/LRmFtG56u8OJvXmUdleQXtMDNktufQpwe5vOydBB7Umc14TyztoGvi49WD
        4DORlcge57Rc0c+bEOp/1bOFymFmEPRd2eN8yXdhypwcwsdPQvyyAa5/n3KXzc+pQRbyB4cZQo2/
        vuee3qgHNfvroXzp60d5H6cXMs59k7H2XMb57zMu/iRf7Zt89ZDy1b/JNx9Svvlv8i2ElG/hm3yL
        IeW7ltxK3+dbCSPfyjNE08IgxAYVXivfTSq8FtM2qPBa+W5S4bUovEGF18p3kwqvpRsbVHitfDep
        cPGbjEshVXitfJ+v8O+HGQMLHIwfctBqfPocgX3TJ9g5CTdE8nfDM7hCwaW74fktgsceOVF1p2BX
        oHNK5SO0yjHIMEzO3xHMTxSN+6z28o3NoV6KIdVzivkE+Z7okxfh+FWdb1rENjJJWrBvj/nxFw1V
        iDfCnCAYshs6fxrWzHItRk82jO0dCTdee9i2xDIEevw8gPj2WdFqh8KJGidCoLqJnxYTwpRElwwZ
        N062uD85e5QN7+BkmFD0JBLy645ysWu5E1UiVsdjTlzXmoU/utU8Y0zEBjwMK4J/Obu13q/D5oTv
        KM0aZKY+l+KOHOK5K0JnWQcvObNt1GcC2/GRrbI9rjXIiFCX7Cjbap5lG8rDK7YxHRLjE0Rf/heq
        Eby6JC4EUdQzSduT9enoSq9fbTbBGof3YCPW52ml75Hz/QIdSwz9IJJwsTFcbBxHJeCOALgEeaev
        CugpX4LcwgNuERu1h3UbWzTe+1xVryMrRnwWes2I+qpRs/OxxbFJxy1n0WiS6r3IfcL5EvU8IZRj
        Zpe3HbMyzGhGP7ttPIIo1LoGt2imT+FU71puY25hylBTKp7yoc8IO76UDFy6/mLwV7WYqFGHa44w
        SG/S1Uj1CuaqTRbYt5NQ3QuW803sxHvnww4oUz6vHM0wtcqUYl0qhHPGaMjCiW1c3nZs4nXj1m0z
        7l9Rj+qO6qgnd9FJL+l6VFTUo641NDE30Bl2HEaNmL0S8ZtT/+ff/3Ob8fvyyvH09JTG06slcia4
        awtENc+2p4TCshAsC4VdCVjqgaWenVzq6Sov9VwQ/vEf1HIY6kl7n81wgmMq//oYvMleqs5qf1JK
        ncfacWH7AkjItQPKqzVV+bJUAv9gBecsXn9XPbPtgBA1WC9JH+VV10tODU/a1Ay1hy1C4r23cyPG
        h2Qtb4C9nLX2iaobIq1+qDSrjOraSNuaEH8Xo1D25eqFBE2WQtr9nmQ/kL6vU6P6lbqZwByCrv0f
        xXz5eyOqHjeaiF9p7eEbqb5D5OvguBATF96DoxgQEzeYtscZjzdOR2SMZb80/Yhe4JZAsZ/5kMYi
        nDuJdzFiFYsYViEisC7U9+wO0VvsPnjkUdGy1Le9ST7c36fpLuhc7iinb7m8fEodD4W9vSZeOUJ7
        g5M5qmNXWLYd85KM8mXQe3Xhay5/pG3zNuhc4UjTU3rGbn9vg9aUb3CQlQwWbeuY8xD6iErcfYRq
        BtUU3Riv6Ud6bpvl5Y/0fEr7iFxWTa6F9HYSvZ7qMVyTOdhFLW6NRqrn2fVcvJOAenInIeEfP9SO
        9MI2yysc5XMp3QZTON5fK0NXJfVlcE6/bmM+SbmNUU1u9xK+uhaP8vktlpfXjgppnT6UVLuHs8vU
        dg9XqleLXXiusCjqYEHs5G4Ljeb4Z7izh+Y21bVwVMiFF2Q5fTqv7+2EoK7K81NuDVGXudhN7nmI
        bfQX1eh+H/65cDk8b9NaKBSOirmojtNHHdUrhJtAU7oBWLVraDBvbGMXXZH0xfQKeT0hTesRheJR
        cZvrEUVNOUpFfBul99iX0DhTZHWPCcz985QT7DCR9vWIfXI3FvUXY1wkMaZGIbVhQbe0aBl1qP9O
        96bXOa33YY85vAd7zGGPeQA9JzPUI9hlcYaz6U15vJE3cq/ysZauxVi6HrQ9umBqynfpWZiit9gb
        m8rn+bRoDs7lsyHfep9QUdQ9LiwX9dRNhYgEUYhfEGGWv40EaCO0MU1t3M4xXLCV4D2wlcBWAlsJ
        bKXvbaV4z4VGZR7cqK42Vldbj+om5jZxowt6nSALQXnhKbHCvCCjESdL/zwbWSrKMgeyVJFl+zyc
        MwVX7KVxI05J5pMjyWC7yD4YU3ttSULjn2/87ysAppxNCReWD4JUEJMQcW5kToqHGWEJe3VHMqNk
        wBmboCv/LnbuyhlN8GJ/Nclpdc8b8tGYW0bnq9w4m9eZR2WJBe0wM2S259CnB7m8VFGBB3VmM94T
        SzvQTz5ePQg+E1mN7HGpXNb8vAmh/tdCVn4bBPqbPc4W/Y3LMiOH8PGTFL9sgevf7txl83NqkIX8
        wWGGUOOv77mnN+pBxf56KF/6+lHeB+qFjHPfZKw9l3H++4yLP8lX+yZfPaR89W/yzYeUb/6bfAsh
        5Vv4Jt9iSPmuJbfS9/lWwsi38gzRtDAIsUGF18p3kwqvxbQNKrxWvptUeC0Kb1DhtfLdpMJr6cYG
        FV4r300qXPwm41JIFV4r3+cr/PthxsACB+OHHLManz5HMMHvE+ychBvy+ZnxGRy74KDe8FAawWOP
        nKiep8KuQOfBFZ1olWOQYZisvyOYnyiauNmXzr2FXN8atu0p5hPk+9VPXoTjV7W+xeWc2nAzSdqA
        0B7z4y+aunk7r7EwMUU1W3Zt/kV7oROpYc0s12L0ZMOw5ZGQ5LWHbUssQ+DJz2Ojb58crXYo1LjA
        vs9S2n5PizRhSqJLhowbJ1vcdp09yoZ3KjTU+YVEQn4NgYtn562zRBGxa7kTVRZWx2NOXNeahT/G
        1TxjTMQGJAwruI+W3VrX12FzwsMYF/vdm+vWi/eqxEC0Bpmpz6m4g5oWd0XoPOvgJWe2jfpMYDtG
        uuXyW6Nbg4wIdcmODrA1z7INVcJ1LDE0/Rl8kw3l259nXl/+F6pdvLriLgSRbHQ17nYO5vT61WYT
        7HN4Dzaa/WXJYi78fibocEis8eDhsuUdvWx5rRkW3IUAFzPv8pUIPfWLmZlJUVtqKlvimEMIqBVf
        jPiU95p3B2hpjetZ3NdLC3vK9zlfyDRnifydelNXNViPru+9Gmnaka6lVY3292L0nvIt0TXsh8e9
        tWzbwk7qIuJ9HQc18rukQz8eoR/l9ZRGidljnVO9ZrqLnY//oOhGvsNivmb6IH6V22bY2PxRIa2B
        26KMPp50hSsoW1wumZqoJ8tWDuxYjPWOa0V979+8aZ1td4wr5JWDJcZ20bamOrOsp1jpiqpLX6Zl
        W1PUZeMX3dFrdbratiMdJs5ACyGgYGxqlN9BJdq1BaSaZ9tTQmHZCJaNwq4ELAXBUtBOLgV1lZeC
        gmgB6ArP1X3Yue37Y8IyOTbZnNVZbXRKqfNM31+XdVd57ce/VJ65ctCyP/4jwSs/6lqTidWdHpun
        K7/PyqG6ntNfckYJuiS2vYzX07XZBtKQVmo2wF7Og/uEGildBFV2VVVTrDR55WkYt+WI0vCDJhMu
        VBUnjkEl4jlaomdTytxP8eJI/UqR+2fMP/yHumxo4lRvo8lFrzXJuPsxn4bZ0XbiDkO4YXgPToFA
        uOFgIIsz1HGcPs4Yy35p9hG9wC2BYj9uIq1GOPIS7zrHKswzLHBEYFyEdJ9uA1OL2G68KxzVg+Re
        mK06cY/iWE2umEnVMZ5ibCEXFL0PhdPUeh9yNeWt0NRY+kt5VKTtKFy4v69Gd5lv+IeFpLLmM1s9
        nKQVMul01igeiSn0U9s3aKoqcWnxCapjrrw3QivF3Dck+Kbu8JW18OJJwvDLKx7p+ZR2DgXlm7Yv
        07vBvKc6YlKDkzmq2jPMscHiXbtoxqzhabItdH2bhRWO8mk1LIohXM2Szs5BVx1yL1Z3a50RzgnH
        0d2+mwbdbqTItNDzR/o2/Q557aiQ1rgH+zx7uGoqOx4+/reNusHmh+iu3ovZ8t9K9/CSdRO+vuaO
        8oVtnl7VjwqF/QwvdJZet2S9GcKGQNT07+Vcxtw5xO46iHDVJPzeofiitobfOxSPilpKjYvK3vYO
        XeWLe21GXYb6zCbKfodcvK7JRiaxyyaRaOs2XQ+qYS+0lIZ2Ci73TWfX0FA9c1U3ueUKNjUJR22P
        sseY4zsld+EhcZOHn0TYSGJEj3xKTYst9RBR30PQ6d70Oqf1PuxCh/dgFzrsQg+g52SGegS/uGkh
        +j25Ux5v2I/cq3yspWsxlq4HbY8uMJvinOrKG2IXdRgdKkbP0PLRHKx7adKbpHvvVAXR9QaEIv82
        APUdTrloRFHM7ocoetjxiI3aUtdNMnejWy9WOl8dvzDCLH8bCdDG3Wnjdk4Ug1EH74FRB0YdGHVg
        1H1v1MV7xDWq6XP7XHH6fE0sf/K8mBPbjm6/hJJNmd3KRGXtlfPIdr68Uj6SV+PYWKILPGQDdbtU
        33lxBmsZ+zAH32sDBBoPjf+u8b+vAJhyNiVcWD4IsncwCRHnRuakdJgRlrD9PuIGT1ANL9GNP+67
        cgYQvNRfTQpa3fOGfDTmltH5KifO5nXmUVlaQTvMDJntOfTpQS4v+yaBB3VmM94TSzvomPh49SD4
        TGQVsseFQrHi500I9b9qxaKs1iDoubLHpXJe9wWScQgfP4nwy+q7/qXSXTY/pwZZyB8cZgg1/vqe
        e3qjHtTsr4fypa8f5X2UXsg4903G2nMZ57/PuPiTfLVv8tVDylf/Jt98SPnmv8m3EFK+hW/yLYaU
        71pyK32fbyWMfCvPEE0LgxAbVHitfDep8FpM26DCa+W7SYXXovAGFV4r300qvJZubFDhtfLdpMLF
        bzIuhVThtfJ9vsK/H2YMLHAwfshBq/HpcwT2TZ9g5yTcuM/fDM7gBQVv7oZn0ggee+RE0fxuYleg
        c0rlI7TKMcgwTMbfEcxPFA377EtBNUKubw3b9hTzCfKd0CcvwvFLGt+ReWaStI7dHvPjLxqpsK3f
        v9XZljQac+yEzp+GNbNci9GTDQOVR8KN1x62LbEMgR6UeIJjO1HMaLVD4cVToPsOFtbH/4eFTowu
        GTJunGxxE3X2KBtSaSFD0ZNIyK8h0PHs/MWbYGLYbWO5kxPlFYO/dCzU7sAzxkRswMDQYgFmt9b1
        ddic8BAI1ut3b65bL1//sH2WNchMlWS3FkXXbB46yTp4yZltoz4T2I6Ra7n81rjWICNCXbKjo2vN
        s2xDlW0dSwxNf9beZEP5tvEJqi//C9UOXt2AF4JIapmk7cn6dMKm1682m2CSw3uwEevzaO075fxu
        JuhvSKyh3+HK5h29snktRxVcewDXO+/y7Qc95eudT4WJKeqwKYk5SshBVEFqwrqvM4H3CcR2/21x
        j68z7CnfDr063nhJOI/3Fs+qos6VIhbhmoH3dS2ll4LmorwuJulKpHqLdI3Qe+x8/DtFPUwFpji6
        k8LRhKEJc/j6+e24EYTIPsqnNXrUHl/f3lO+ibphkTFDVXuElcPSlmK9jTcJw1c+f1TQ9zN4a5p1
        qKAc+922cFiBFSrbvhci9JFrmxEW80eqQQ9zKQ162EyxwhWVd5W4ZInaHud4Ge81LPXIBq2E+jlC
        CCKYS+1EsZ5Endu19aaaZ9tTQmGVCVaZwq4ErBzBytFOrhx1lVeOWoTxMQllTqV8M+5BJsRzsxtt
        z+qstjql1BOd39vVnK7yas4FHk5Q32TOVN2Uj2NVbX27IROruy425dCiuzwr6bqhKx/ycRhFNwZz
        FBWjvH3XR6jjg5yo9gk1Uurpze2r46mrvFryFHIK3TJmKAZtfSmiUGR7qMNxKkWbzU4ME+ldDqlf
        qR6CwUtKUINQarnxruI3ovJThqUA+zh81FN9E8vXsXshZC+8BydFIGRvYBPEGS44TsdmjGW/NFeJ
        XuCWQLEfSZGWKByLiXdxYxUqGVY1IjBFVH25luMsUcsaDNx4b8WspvxWzMZ2D9LkClsuT4crtVPm
        pVAOOn5JKCXCRC1GH7FNHtPdQWxw3i7sDLapssUjLb/N8vJHmhbVRr/ITyWpbnor9FPbS2iqvUQ7
        CHlg26jOFvGueaX9Yu3mFvVVKxzpuW2Wpx9phZSe/VXeE7ulq7Uj2YjeU43AhOXX4QR1sGHZNo53
        u0j1IGYVj7CLCv+8o3akF7fZRRSPdLAy0tZB6KqUbnEyZnyJbk1LkOgueU2HiVBPkRcinzvKb9PE
        0PNHeW1fw4ecXaa2h7hqqs6LLWN1DzSLez9R7P1DNUXzh3zhqKBtszz9qKAYXigfmwtCkZmF9E4g
        6k3luxGXmKKaxY14t1LFrtyNFE0eClJZt2lcFLSjYlr9k6W9nTp0VfuGnslMYvlzB9czcNqCt4Sr
        3rUULV8Ucy8GrQi/PD2tvsm99Uw2zkJyPFxhJ94AGXGvW9RTZFT8JLZGEmN5FFIaPWdLfUPU1xV0
        uje9zmm9DxvR4T3YiA4b0QPoOZmhHsEvnl+PflvulMcb7iP3Kh9r6VqMpetB26M7RqtquAoyIxR1
        Pddl0bm1onKmJ+gaqZ6qJC6YS/xbSWVf4UYXvVzJa12IXRJhlr+NBGgjtDFNbdzOWV2wleA9sJXA
        VgJbCWyl722leA+PRrb94JXyOalTyq0Hj0glGbOZhaPbw6hkJGS3MltZa+WmF6E8b9S3k/gXFdwy
        e0Si26yutJ5QSIwkgyWCfZiD77UBAo2Hxn/X+N9XAEw5mxIuLB8E2TuYhIhzI3NSPswIS9jBAMsc
        x3JN1OSEIDmVpcKV04Dgzf5qZtDqnjfkozG3jM5X2XE2rzOPCn9/pFY5zAyZ7Tn06ZGWk12UwIM6
        sxnviaUd9E98vHoQfCayJtnjnJYr+rkTQv2vmlYqHGYGQQeWPdZLfjctczKwwIEcZaGNT58jGJ+a
        3dNTVG2dXvdRsET5KULWC/9FUvb3UbrA0NtvQw8uVYj16u5EXADwRaSg9fse6AUgRhvEaEtrjLZ4
        Y3N97nDWmX1sZ8G3bVHGPXSNJ3iM5zjeqDeNqPYebv2oSJhBp18Ym7YTNY2MRugWi4mluidAzyX2
        zM92YqaoHpp6aZdqxFTUk9RrPV2w2maMq/oti6m/GHz7G9rD2rK9Oiced/8mR+UZNhhHN/fEiDlm
        SyPlx6aq0MGF0sHdYdczLc7QHXNNS5mVla2PW+v2cpHVK2K2lJPQc7UsW9ZIMNQn9zjuE5/1lB/s
        SvXkzB9JQ+u9lPdzX3mWi64Io1g1TIGubf9ykbROp0IxFpX3h1SpMBldohrHnuJ9iXpxvydTtfR2
        SPkkdUfnMz9kiifsl25F2MYQ2dh6bxSf6yqXiN6obmJuExd1GB2SeCfRaXdeNcC0C6U3qrEB6mBB
        7Hh9qRFfJqx+X2SMxp2eiL4rGLbe4scHT/k2gny8qt/MpDtmSKO3I5ad8l2eTY7p0HKHDPUEmZpE
        eUVIj9X9nts9IzAcn7pyoOO2bIVJ5qjNbIvieJ0AaY9FVk/vzCtRnVcHezaqe2SG3XT703O7508v
        JKTfaniusCjqMcH2u9OK29x86ZaA/ZpzXRD343+7qP3xP3gIpoC241eo74FXTLmTq3FCBepaM8Jj
        DjKf9l6qvvtOsXSd1lIBLQTVVL9gDnN//tHw5F8Cuhnr/VegnKCcXzMac8tz0R0zVFcS49bNOixt
        R720Daq5TdXssiWq8qGpvMRfTLfZXt/jDbxrm+2gmr9ic/fU92D4QUUJVz9AFOUGnDSsBDRgRgu6
        Gapu+stzqEcWgtF4V3Jj32MQ+4VmPZjSgm5+qZvYnknlvPPiXaysp3zMU3YDvXSlHChm+hRT+Yre
        C+Z6H/8LNQnnyubmnp8XrYGPFpQzVOXs+1pJhwTV8ELsu3rW99dNq4E3KJH62fz4X7a1QF1Mx6pH
        ILRyuk/E1ODEMqhnuOqpfL98nVuu+PiPAbbRe+wwvufXSMe9nJKKXZCgodvUUDlyGti2UZtRwZY4
        3bc512L2+jZS7BsC/Uykfn4O3dTDLp5YYIDu6YInGKCR6GdX2XvrYYquLIo5cdO9sgKb+CI/lwiq
        uU3VbCxtqZt1f+s7jzcSdR3OpcCaJ6jmF6EmORmj9sv3YqZhQgtjJjiEkqWaDdUA3g1CqeWiLpON
        UNfPPd9hCwc6QTtD1c5zF+MhqnKHUOPjf3Drcb/DSuzx+RSY2CZRP3uEjy0mjU6KbVWHkGqcvRpY
        nbCakhr13JEEJYSAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOA
        McAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHG
        AGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgD
        jAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAww
        BhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAY
        wAMYA4wBxgBjgDHAGGAMMAYYA4wBxgBjgDHAGGAMMAYYA4wBxgBjgDHAGGAMMAYYA4wBxgBjgDHA
        GGAMMAYYA4wBxgBjgDHAGGAMMAYYA4wBxgBjgDHAGGAMMAYYA4wBxgBjgDHAGGAMMAYYA4wBxgBj
        gDHAGGAMMAYYA4wBxgBj0sOY31esmXI2JVxYPnP+yLgmIeLcyJxUDjPCErafX505juWaqDc0ieHJ
        R4er1/qr4lrd84Z8NOaW0fkqL87mdeZRWbVcNlc6zAyZ7Tn06VH5T1kAHtSZzXhPLP2C5C/GqwfB
        ZyJrkT3Oabminzkh1P+qaaXCYWYgie5/00tawZd2xsACB8SXZTY+ff6JPmQEWYi/UD78EZz903f9
        r8D814xf5BdZvsVBfSR6glt0/PQ108DLzI+FF33pgsRYfHUea+v94iVhGY8TgzPmxF187Bh0iXxl
        JnU5Rk2whj4C64yR39TlB9mvKvj0NffL/XOj2j/9qiFL+X9HjnNkSJQON6hCvpgvldfFdy3IWlyq
        TxPbtotanvx3bemFWoueYJQMOGMTdIXpkPAQ6vFCAhBkfdHc4AmqSY7c+FWMiR51NpWzjSeatuXE
        JJX00JJBjwr0H0CQ7REE+o+w6KEngh7lbOI1Nwk0BXokVnOTMcxtnyD5ZBAkB/0H0GNb9ID+IzyC
        FJJBEG0n+4/dmKLuJEWSYMHsQv9RTAY59J3sP4AgCSVIUmYg6Z+glpJBj/zODS674T3dSXokw72+
        G5PTSjIIUtzJ4WU3+pCdpEgy+pCEzz+ilXvYgG/rPQAZQAaQAWQAGUAGkAFkABlABpABZAAZQAaQ
        AWQAGUAGkAFkABlABpABZAAZQAaQAWQAGUAGkAFkABlABpABZAAZQAaQAWQAGUAGkAFkABlABpAB
        ZAAZQAaQAWQAGUAGkAFkABlABpABZAAZQAaQAWQAGUAGkAFkABlABpABZAAZQAaQAWQAGUAGkAFk
        ABlABpABZAAZQAaQAWQAGUAGkAFkABlABpABZAAZQAaQAWQAGUAGkAFkABlABpABZAAZQAaQAWQA
        GUAGkAFkABlABpABZAAZQAaQAWQAGUAGkAFkABlABpABZAAZQAaQAWQA+ccg/74CesrZlHBh+WD/
        kXFNQsS5kTnJZSUKlrB9sOrMcSzXRHXbG7gSteCl/grIVve8IR+NuWV0vsqJs3mdeVT4WWULh5kh
        sz2HPj3SchJk0zIMIrEX3COyMDyoM5vxnlj6hcoMxqsHwWciq5Q9zmm5ol8W8X+WPda0ksx4IIni
        f9NLWsGHImNggQPiyCo0Pn3+NT4d/og3/dN3/a94868Zv8gvsnyLg/pIKAW36Pjpa0Ziuq44wy+8
        T7CDrrFDYqzDmedgilrtGKvQsfGSGAgLJEyC+nhgxwlIG/MJETFWwNcuj8dYgSvsCtQj2GU0xlp0
        yZBxA9XIiHGCekOTGF6sxGhaXOJyR3DssukHA0CcKkLxmHDUs+gwZonIb26cNeCYDk3LJWhF1/iF
        8s9u/FVptZNQizOCDSQY8v/G2o/ZsiuV41udUcHxULixd+0Cc/lSnNVgshoY1bGcMvJYOxBqEO6i
        NjYIktnGORfEg8x6NtZa2TlyrHyBaGtORKbScEBNbNsSop9k+OsJa3VqxLA8R7Ed/5QrV4oNbQuV
        X5Hi6auW1UqJyjllCeuItvaqjmqvGmj1d/X/zVdN+beGagdBQi0KLQhNT8eezFaxhi2Ol0/1a/0k
        u2ikcIX5mCgraTN/WqqAku6ektZ9xTxYaWTtYKWnB6+qqB4oal3+bfgP6uGrQWhqastpvpwoKNaw
        JxglA87YBF39NMNoZNFzJECqqlqvlLO5LKjq7qlq1dfLYPD0NbUZKGcVVeVfmfJ5qI1CDUJTVebP
        vFU19QZPUE12Jzc/yyzJ097yaT5fL4Oa7qCa+gr5aSytfjG0fvq3GpKqfqcHa6npzssIEjZbHgbg
        gBmADyQAMyABmAEJwAxIAGZAAjADEoAZkADMgARgBiQAMyABmAEJwAzAB5gBzIAEYAYkADMgAZgB
        CcAMSABmQAIwAxKAGZAAzIAEYAYkADMgAZgB+AAzgBmQAMyABGAGJAAzIAGYAQnADEgAZkACMAMS
        gBmQAMyABGAGJAAzAB9IAGZAAjADEoAZkADMgARgBiQAMyABmAEJwAxIAGZAAjADEoAZABwwA5gB
        CcAMSABmQAIwAxKAGZAAzIAEYAYkADMgAZgBCcAMSABmQAIwA/ABZgAzIAGYAQnADEgAZkACMAMS
        gBmQAMyABGAGJAAzIAGYAQnADEgAZgA+kADMgARgBiQAMyABmAEJwAxIAGZAAjADEoAZkADMgARg
        BiQAMwA4YAbgAwnADEgAZkACMAMSgBmQAMyABGAGJAAzIAGYAQnADEgAZkACMAOAA2YAMyABmAEJ
        wAxIAGZAQtjM+H3FjilnU8KF5TPkj4xrEiLOjcxJLneYEZawSeYkU2eOY7km6glMDYuO3czh6sX+
        cuqnt7rnDflozC2j81VunM3rzKOyxFw2WzjMDJntOfTzoz9lEXhQZzbjPbH0i5I/Ga8eBJ+JrEj2
        OKflin7uhFD/q6aVZFYDyWn/m17SCn/KdmYMLHDAcVlo49Pnn1A/I8hC/AXKYYZ6zoDwL9JXDeyf
        vuvLBk6xkL+Xlcj8a8Yv8oss3+KgPhJAwSVCT18zDWtmuRajmR9KIvIq9Al2Yiz+Nsayr2IsuzMU
        MZbeqsVZeCfGwru9OAuvxqzoqMWxQTKqA/9aUuZ4iZrYtl3U8uS/mV/NbtX+p6/ZiH79I5Sv37Rr
        p92vcD7OZrM/hFqtsl8jd5RMqLbQ8vpWmNkTjJIBZ2yCrjAdEg7cBG7+tOW1g62Qs86mcoL81HG2
        PZsAOYGcCek4b/AE1eSofuNLFngJvPx5p5lJjo/p15kBvjnADXAD3AA3wA1wA9wAN8ANcAPcADfA
        DXAD3AA3wA1wA9wAN8ANcAPcADfADXAD3AA3wA1wA9wAN8ANcAPcADfADXAD3AA3wA1wA9wAN8AN
        cAPcADfADXAD3AA3wA1wA9wAN8ANcAPcADfADXAD3AA3wA1wA9wAN8ANcAPcADfADXAD3AA3wA1w
        A9wAN8ANcAPcADfADXAD3AA3wA1wA9wAN8ANcAPcADfADXAD3AA3wA1wA9wAN8ANcAPcADfADXAD
        3AA3wA1wA9wAN8ANcAPcNsXt9xV2U86mhAvLx++PjGsSIs6NzElOO8wIS9ir2+0dx3JN1LHx0r9C
        /HD1Wn/Vwlb3vCEfjblldL7Ki7N5nXlUlpfL5UqHmSGzPYd+elT58zBjWoZBJCSCe0QWhwd1ZjPe
        E0s7uJWaj1cPgs9EVip7nNNyRb8s4v8se6xppcJhZrC69PpYL2kFH9eMgQUO2CCr0Pj0+SckyQiy
        EF/ek/0DgfZP3/W/Eue//vA28q9v1Zao/pg9URd+jR0SY/F9gp0Yi5fEHcbZ/Oo4ztK7WMhvbqzs
        Ex7HNuqwOGtxhurEsuWDOJmYgDo0ElCH+lUCKlHjBE+EyZk3NmMl5k0TdbAwY6yCnxPhKOZ++tby
        k130hrrWmJI4B8wbTyA28nssS1iMxliTK+wK1CPYZfSfXdTnhMaJSx3LuRePsQJty3WJi65lMU+o
        ZNa0AtbJfVrmo4oYvKAE6813OJkxjrrMdRVzcjybqObR6+R+OYeV2J6+ajm1CnRQ7UC5DZmYLaaU
        JYSnEiXXGDnloqIALxj9+B8ukv0Hx/QRJ0ItNDW10HVltQCtSKtWTMa6+ygWigJsYy4+/p2iFpM6
        oU7pcNRCV1SLvKpaVEEt0qoWj/mKMTGmigLsMoPZI4baRD5liVCKvKJSZFWVog5KkVal0O/nlA5U
        laJhkTFDPWwbH/8+wzwRWlFQNCwKqlrRAK1Iq1bMC5OSNi+ragUnc/QW8zFOxuSpCDYFaMSGGpEv
        PJbuNVWb4szizDUt1MbC9RwmkjB/6iq7oEqxu6C6oBhxKUbRNPn00VV2QblkaqIm5jZZJkIptLin
        T3XQidRa2nQxn4uBsk4QdMVeWobdojrosc+dYIxIrT64D8XRw5QqCvBUmJii07mVEJXIxz1tghEi
        tRphjstCK6ou3J1ya4hqHqdEiASoRP0q9WvZLzYBEqKdNOU1vaipqoQ3JpSgmo2Hkzmx7SSohaJW
        KE6dGj1UQ/UQVEPx97WYf19VBaCaAbV9ZgtKvlQoL+5VbR1PTu0anpEM6z9XU7R2FAeyi7ZU2Yby
        /C5XS7nK1kBjI9BYZ1TUeN4IZx9le9gxCXcZTYDaarV4LbJAbevKqzwaqC2o7fdqWxgOJk5e1c67
        JJYwV9PjJKzJ9hQ1thLK3Fh5arhBO2ByvA+TYyqGJbeiuo8CzywD1QjnH//OkrCVQlcdaMvJUFu9
        BmoLavu92j7kH81x4VER2w6WX4cT1PIeHZyE+fFVM15PlJwfN+X/attvBsyPd19pB6WxWy5NQtiI
        4p/4JYnwHDfj9UOdncpxtqassPVm3MOcssbCOBuJSauPXXOiq9LLxkvBqNRaLwlK2415lPWV9gA1
        lLW2C1oLWvuc1hpFqhWcB1WjlmCKupiOEzHSNs7itWifRtrG9psBOrsXB3rKZdMwVJ3HLTzgFrFR
        eyjHXEvVpB17th1//IwCxM/Y46XQsTm8N0uqS6GE8yXqeUKwZOiEFu9gBgei07xXuzgql5SjBLQx
        tzBlqClVg/BEKIUe90ABoTNSqxR0Oh7qg5Hq1NQmC0wNwlHdo1QmmNhJhGrEfpIBVCO95z8Ho8fx
        fKgowCbHdGi5QxbOalk4alGIexrVBLVIbbyAyqLoDJWDLVlDE3MDnWHHYdRIhFYUYze4QSvSqhWV
        oj7XHNXe/YLwj/+gluNHXKIGkzVLgGKoh9Eox60YcB40vsNvo3lxXFTt4KvyZakQqGlJs5slQik0
        OCQNSrHpIel7qpXnqhw8NTw5hWKoPWwRkgid0OPd9A46keZ4ldRwTV31lHTbmhDUsYRIhqmtHEtD
        L8DcaW9VQsweR0Vnpm5UMIega/9HSdAJ5WAapbjjt0IsjdhUYmGOCvPRg/oi3hC9xe6DRx6ToBHx
        hiC7aKN6CKd763B4ART2+ysrStOH4XQcRsDlOnaFZdtJMP9zMR/IX22FVt9WmavBtkpQ2+euJBve
        F2fKatsknAZ+O/8GpoSornIsDUUnRWGlugfKWwO0RJ+xjfv3ezzi3utaQTluVd9kDnZRi1ujUTI2
        RPcSELpKfZac+oAaME2OQmln7rg0MB6VY+D4+7XrNuaTBGisHvck+TIYZpUXBfT456hJDnG514Gr
        iuOJoRwhUpq1NJSj+WForXIsjVII3iiIpQHjbCQqey8KQjdGYYQn7zJX+fqvULzHzWTErIo7lgaE
        rNrNnZWPjy53VeezDeaNbWnPXpFEnGTsxqyzwSCbgEgaMMjuZMCqsj4dTVVPgPWYwNzfCT3BIVwo
        GIbWKsfSqISx6qPug4JgGqC4zwfAMafmvfagHGnOpKjNqGBLrJiVjemQ8PhjaVTgaM/eKoUm3NJi
        rKvvwiPOEvnLKlP1SwXC0gsNLo4Gvdj44mg6uB/NVUdy7C9Z3Fq2bWHHTYha6Gk/8AZqEd9K3n1R
        q3DVnTNd7Hz8B0U38h2WEKWI/yQDxCNL74m3YmUujJAuU++RhUjMFEo1lkYx7tMMoBWxacW0MJg/
        PKiOFR3Tsq0p6rKxOp/D0grFWBq6BoH69nfFZzRxnZnq3UJ17JIlusLzpFjbynE09BycBd3f49El
        TvmsHMLBN+aiOrOldZEQrUi9Dwq0Ir77rNzR6P4+r7rXfckZJeiS2PYyIUqhx21VKBvboBXxmRWT
        /L1r5JUnUNyWY0UDe2OTcJEUzcjHewkNDBdpPtWoz2npUXUSdcYcwpm0t4dmMta3VSNqxD+Fgoga
        8QWZGc3Kj7QQ0v7KBqYWsZPhharHa24XTlHVP35UjfnsDhzz3c1IOKOiLsREeZ2RGkvU4piKROhs
        Lu7T+f3gurJq7HE1krxBEpR2Y6U1hDMbq+6ZubT4xA+pkRTPtpaAg77Bzui4I2rAQd/dVNvReKIX
        B6orUlVq+GGsqvYMc2wkZFtPL17TsdFDzRAOD6Y+qgYcHoxEcUtjMdaEGc4J/bPgyrdkuHyUY2to
        ykOu1FrlvUcQWgNG3Of3C5YK2v2gqGzdfvxvG3UDf20i1FY5uEZB+QRh1T/5G3dwDThAuKtnpR7N
        4mgUwsojasp/SDIWHesJ0Nrg3O9B3DE2QG939NBKcbigg7HyNbCMugz1mU0SYt6qxtkIJWgkxNmA
        OBuRaO1Y46a5UB5tTW65gk1NwlHbo+wxEZqrGmtD9bhZSOFelUNtgObu5G7uWdn3KKuGoRMmpqjD
        pqq3vzEhEhBlI4TzDXBCNL1BoxYjc6CpDmZX3hC7yI+DnAyV0OLerVoFlUivSrgFczZTjS9cI/Qe
        Ox//Tv1LpQWmOBmaoXrCIQ8nRPd3+jQfGqPZVHVubpExQ1V7hJVXB0LSiXzcNyNC3JnU6gSdUGdi
        CuWlbtuSNoUfwk99d1lIWlGIO3hfE7QitfHex/m5szBDiSXQ9jjHy2ToRDHuEz8we0rvpqjiaFRY
        qIZnbhHGxyRBStFNQJRXODSd3nCWbuXBcJUvW8fDSVhBXkPSCi3ezQugFWnWiuJQu6cz1cskG9hh
        FN0YzEmGSsQe37UJGpHarTLioTIYLJQDMS3mxLbRLWPKUTFDUgrV+K5ZCKyxxxFnFrxANUUB3uIl
        JahBKLUSoROqcTXU1ygaEFcjtYt3w5Ep5qpbPC4sx1miljUYJEMj4t2U9XR8oZb2iBqwCzqZxk5J
        u5+WJsqXcFNKhIlajD5imzwmQW9Vw2qoKm6hLxW3dqDuCoDAGqC6z6nusDzWjaGyVWaJoembZXW2
        SILaKgfWKCdiE7RWg03QoLPfr81Oik55ojrcdrD8OpygDjYs207G5rZeEs4L1tR38/Rgogya+4zm
        utrgfjpR3avd4mTM/MvfTEsk4gRDAoJqBHNk5c0VEFYDwmo8P+TyhWmMVQNZNS2D2KiNBUuEU0o1
        qIbqykXh9Eltq6kPqwGhXhOptaXiAy0OVXtEvsQU1SxuJMKT3Ix3bWU11qpHsFIOqQFD7W4qbWE8
        0ae66h6wnslMYvljresZiTBuVUNqqB5SgZAa4JOKUGudx9n03gjJsr3CidjwphxLQw/FjVyHWBqg
        shHEnBs/lIrKNm3boox76BpP8BjP8SZIr2U6c0IQHpMNrlsI+Tb1BuwMStzBnKlT4g/zcI5wthnj
        JOk0Vr+nsA40Ttz9zfeVccFQPTNwh13PtDhDd8w1LSPxPXLEp8cgIZ441JozKmlUOSqR5aIrwih+
        0fmWjJmFBl3y7tH4YTFyC6pd8vnMdyB7wiY88b1xCebHuxfipFIoziqqR3RrbIA6WBA78T1xDmYU
        O3guZOLO7ueqM4omx3RouUOGeoJMTULdxLNZh3nFzpHZKRQmk8pCeQunZ6O6R2bYBSsPEmLYzzgb
        TuaPyrE/iPvxv13U/vgf/MF78dzPjhh6MEVOXmTMxzx/mDwoM3k0QrdYTKwUzCvUr+hoyP/Vo2qn
        6gajRty7ew5g1fG5iAf5qelMVUPQ9rA9wwbj6OaepMDFXQhF1Wq7qmqwvh+Fpj1Mi1pZqK7vtyxb
        Elkw1Cf3OAWqpr5Lrv6TLTexjip1GNUSGQRRFJyBlle+6FyYjC5RjWOPJn7+WIRBLa5Nb3scRc4o
        FifDmfLVbf4lqS7qMDoku+46A0Nt8/L3V9EW91NzviiFsfL9Fj+mwq+neDKq0ZNa1kzugBb3wY06
        6NkzemYI93FqOMphUYUwyRy1mW1RvOse9DWOMsXK9AZoWgI1bTJ9KOtj1V3iDc8VFkU9Jtiuq9nZ
        aaBmjV1VswaoWRRrwnp5NinPlQ/dS/qjrjV7+RRfMvQsCwZaXD7LPY7cmF88lMyh8sSR+8NZw5N/
        CSjafitaFZz7z27W4/ReW4yV73LhlueiO2Yk/xRAKIpWT64rpA6+/QTq2SMv68ZAdQ9Wly1RlQ/N
        FJy1KYbiBqnvqn1Wh20hUYR9yNPHsTlQX0FzCeoQnoatjiFsCoGlalhB+9U9IaZR0AzVA0t136OP
        emQhGN31o0qfVtAOdnYJDcJqR6FpfC7m90PlyJrYnklVu/N2fUPI2aVvm0Xn169n0j3vBDfIs1o2
        KhcpL6nu3L9grvfxv1CTcJ4CCw027sd3zcQeRx25dwdlV/WaiL6vYnRIUA0vxN7oGjj3wef4K1PH
        sWkMB6q+/ebH/7KtBepiOk5+eJQQLjerRzmo1WFQ28mNjro+mzi6ai/ILVd8/McA2+g9dhjf+QNp
        T5uwwMkPHpFfuiJwMXTvC6pLaZga2LZRm1HBlnjX3Y/+1Sbyf82kqlotZu8luPmfPWY9dxZ8Vgor
        am8Pu3higbEGZ9JA1b5TtVLlYa5z5TjvmKIri2JO3D04+1mPciNWHTZi7aJTZKLnZ45qNIPG0paK
        Vvc3FvNdvxbkySdS31WfCGzhj0LP5g+FoVugIVyahdrYTf7+kFBmjbCtGEazX9KyctEczjTVWLsN
        Qqnloi6TdE6DqsGWRzhivX1VmzwO5yXVhetzF+MhqnKHUOPjf3DrcU/iGYCPH3z8v3IsbVJxCoaq
        47FH+Nhi0kyj2E6+P0Q1Rg9oGgxrGxy11pyFW1T1O95a9ohbhtQ1xhlVvZPc8V5W17Ui0XPmTskw
        9rso8wUIiJ+47Rp5WhksHsK5bgf1HEuYu8N4TfmcSz4LlE+c25uX7xfKl/09BcxGbY9PzSX08n/N
        vHTo5hN45t50y4WZ+qEOgm6xPSEcOvnP0xrgewI9VCVRGZvKgdpXQQCfwkgrZjb2bDshlFdfnynA
        vCZ55uvAKBbvJyHcbcXJEtWxS5a7Q/kcUH4nz6ryhxlXDULZN5mDXXTF6BgID7Zrojf881m+LO6V
        o65aQbx+b2xiujuUV57JA+MTGGd4UZKTeVWnYt3jwvdPvhzOe9/4DlOaBIaT0p2R4Kp7K66JZaM2
        XsyJbStmZWM6fDk6d3os17NTpAPnE8d5YS5Gg0pRkWJX3hD//K6v1FE+D/7JHbzfzl04RV11VtP1
        BoSiC2bSl7eqpo7zOVXOF6GXT95Vc8NKIc/zyrYrNpboAg/ZYMdIr6uvvALrk7fyOskbD/eqG2x6
        2PGIP6MP7n9zd4n2YMXu4vprXjw8zFTd6T1BZnKC0/VcV9Vtw4TYoRk9MD55nvlC6fGBqm7TP6Xc
        evAI6pExm1l4h0gPeyl3kvVFzdGNfCjrUbfMHpEdYnwIu2zAc5O8+fy4PMvfizB2Unawf8TY3SHK
        63BEJFWMB+BAzpAAcoYEkDMkgJwhAeQMCSBnSAA5g5xBziBnAA7kDAkgZ0gAOUMCyBkSQM6QAHKG
        BJAzJICcQc6AD8gZEkDOkAByhgSQMySAnCEB5AwJIGdIADmDnAEfkDMkgJwhAeQMCSBnSAA5QwLI
        GRJAzpAAcgY5g5xBzpAAcoYEkDMkgJwhAeQMCSBnSAA5QwLIGeQMcgY5A3AgZ0gAOUMCyBkSQM6Q
        AHKGBJAzJICcQc4gZ5Az4ANyhgSQMySAnCEB5AwJIGdIADlDAsgZEkDOIGfAB+QMCSBnSAA5QwLI
        GRJAzpAAcoYEkDMkgJxBzoAPyBkSQM6QAHKGBJAzJICcIQHkDAkgZ0gAOe+tnH9fyXrK2ZRwYfny
        /iPjmoSIcyNzktMPM8ISNsmcZOrMcSzXRFd4yTyROVy91V9O/cRW97whH425ZXS+yoqzeZ15VBaX
        y+UOM0Nmew59elL48zBjWoZBaOZEcI/IsvCgzmzGe2Lplyl/Pl49CD4TWaPscU7LFf2SiP+z7LGW
        q8ivA0lV/5te0bQ/ZYMzBhY4oK6sQOPT558wOkM9Z0D4X9/FqnH903d92bgpFvJ9WWjmXzOyBEEW
        4kuMv8zyLQ7qI5EU3KLjp6+Zvmm5SP5nsjn6BCcn2HCRhJQj2Xr3GJ2PEEa2RYn/5pwzOj5EQxPT
        sXwg5JvEtuXPh/LPceaHolVqyr5nuk7vFzlXbk35cjQNXKf4O5+Qc8YNN8ZKfK0jlkA4ztqcsXmM
        pZ8usDOVnWL49Fyv68KDcBq/puCncgxBTWzbLmp7NnG3WDhnrkwOq8R0dFEJ5ECL4+UTA1qe/BcY
        sG8M6AlGyYAzNpGTTjoMTyLAgdRw4AZPUE12BDdCgPwTOVGVfLAJYiM0tfEyNMQ2qgqj6PuZA8LU
        QDpyGCcxVi1+cDCSpjAaMY4IHpqZXeqS6oFXYYudQ4e52y3NEhajMBbFLviewFzI76hjiaG53RHp
        GjsEKBA7BapjksrSQOYKtmh3u4avAUJPQF/f3+7A4lgUg9hjF/tZVxoRVHBmp7lQYMDmBTYtahCe
        1gJB8psXeLfVCf0dweBgTMJAj23Ml2ktECSvMq9HdWLZ8kmaCwUGbF7g+fXFNkuj9x4ofgLE3vD4
        1sWObELHwoQVJVhRghUl6JBgRQkEL9+rebY9JRTWkWAdCdaRYB0J1pFgHQnWkWAdCdaR0s+Av1GG
        TIIN+ehftlisf5YMlhVgMQmkDotJIHlYTAIGwGISiB0Wk2AxCRaTYDEJFpNgMWlnBR/i0g6sJMFK
        EqwkJde7vM2yLCHAwEzEwL7VYX0OZxKSYF1usywyItSF/j1+qdevtlmY7YmhCVKPf1S3BNr66bPQ
        CwUGKC3gb58AXZA/LBqD1GHRGCS/dd9Nt77N0vjQJEEmIHlYLAaxw2IxLBbDYjEsFsNiMSwWw2Ix
        LBbDYjEsFu9iF8/JDPUIdlm6SwUOKHh8pny7O9NDLRAkv3mBuVf5VJYGMleRgpbK0kDmmxeob1XP
        9T3Tc/AngT8JuiHwJ4HgwZ8EUgd/EviTwJ8E/iTwJ4E/CfxJ4E8CfxL4k8CfBNtRYTvqnngSHcdy
        TdTkhCBpk1Hhgv8Q/IfgPwTBg/8QpA7+Q5A5hMEHoUMYfBA7hMGH3h7iIsPxdjjeDl4l8CqBVwm8
        SjD2gFcJpA5eJZA5hMQFqUNIXJA5hMQFqUNIXJA67EgCyYPXMHGSv8IDss3Vmz7BzpaLQ1t2E3Br
        bArEOJLIsnmMPsYbPEE1vEQ3fka+i2wvGHZF8Ngju1zgVgi2H2Txg2TvbnFAlNDKq2HbnmI+2fZg
        Ele5QJ3QymuP+fG2xdfGFI8J9DWpJEzDmlmutdXz1zEUCYQJf5B47WHbEsv9KBoIFN6Ouva2B6jt
        lwh0Ca28LhkybuxygUCW8DyvUnRbjiay9RKBLuGpuuVOdrc4IEp4M0/PGBOxywUCWRK5uyeJ5QFV
        QtwUNNvZ0oAm4Wk4XnJm26jPBN6HcoE6Cd12mMwSgS4hzjst29jh8oAq4W53CjMoRmILBdKEp++d
        rUsvhiKBMGFG4OgTaux0iTtMlzqxkxQ6JcFbstdB08UOQdg9+SayAUg29ZIVcl5zgjqMC1S1DcJj
        3kcNwg1VuH50FF+6q2AO6H8F2xHkH6nB8t8OE1KRrcDDAtJOvbSf4r2coD+olPKf6G9/TJ8E/+ch
        +gOPif9n+knmf/7L/42Oj49B9Lsg+hEeCin4pw2x6A9n9UEKfBCs56E/Vn//BHHvgrjHUr99Pfe3
        swrG/0RYSthkvtL/L/TH3KJUyh79wT3q/nm0+hMI/veV8KecTQkXlk8AmbVJiDg3Mie5vKyMJezV
        WclVJKseCcJEuLLawXv9VUta3fOGfDTmltH5KjPO5nXmUdkUPXeYGQYnLj898NuKB3VmM94TSzto
        Fx+vHgSfiaxE9jin5Yp+1oRQ/6uWq8ivg6Dh2WO9omk+8BkDCxzQV5bY+PT5Z6zeAOonAF7g7gaZ
        rv6GmmWbYLqq51r6vUEJkkYfsFi71oeh9yFZlCuj/yH/53o0XPBuTUKRMAmyg1NuyNcYNFgiS7jE
        HvlWj4VKU+fQN5UxGnI5lbItSo7RqTMVyxNEyYzw4wixF5ZDPjwySmKE/02/Hi7qfQm43zDkN8yP
        4bdiWHClq/xmEGz4KLtRAmvgpftB9l8f+C9wKnxsS+EiuzqsifzGrQIjGsiiyEc5GDmQK8g0SlSD
        UmKEsxwunK0ANIx8WznA0/XhxMgdmsTwbILmBDl4Qo4j7X3tWCG1qCswFeECe8bmT4zEnDwxNXIQ
        P4wYjxFIbNvo1/RjzSHMGppPYMq35WjGXH8gkw0+Rn5Py4krApifJBlpr0pca0yxIMYH0/IBihHv
        ZdhI+yuBcnbgD1SocYb+ph8X/iVKMF0/qIcVq/KHjmFn5apYqT22DPS3XC5SEId4GieA0jzyrZvQ
        O08sp57z1bgkrXvXn7Ci1Q5eH9FjiSm6tYSJqBz7D+W/nxIHFjUinVeNPcxlJ0NkDzD049j7/okY
        8acsXOyrsjuVtoIrJ1Yrr9s/y4kWXsqJlT85YCtjYvq0ic2XRLRdBCeyFkPyYezsVC9RRUPmTD35
        Cmq10dxkaELI1EUjy38LPTm5XDTE0h7zhzvTctE9G6C/VY71SAG3set7BT6YmDu7hHgN+5bCveeP
        N0+wziX6HAdOIPS30nE+UlyNJcWONfzg92gfxj/ZPJG2TiPYDPLJjBgsgz5Cmmj/7NtjmMtf+j20
        CPpwzgQOVmz+Vo2YyX7vTKghLeC4jbZcNgqrjXnCdybgoJ9mo+CigKE/PZbzN6nDsnt+QuBwZdPl
        itqRjwRyg3va0d/Kx9HOTJ7qFVA+TvizUcySraeRcNVGaYlkTxAe+DIRc+anjqxZpGaz8RTy4UMg
        9ljpHf4M+jOd3RWfxwwJFly1gD61e2X7DXzbjwfHi11/oogwXSImJcMjnQTKF+Q48sEmdCzMGKEv
        RAP9qnkS3BHjJOD5yKLYDoyaAHHZ7wh/SiInKssocQ6KjR/mUvju4RWglrtdPD91yVOpWjHiaWDL
        XoY9o/40DPouYB9Y/4oWz3e4+ysb/sB3jIJyT56+yj9yjiIHx8/uefkjl0TqPppL65TN3Q+M/kL7
        UzD/a0vkrDENFjiGvh/QmyK/jf5A6E4Dm8ZPkhj7nYmD+cQ9DJ4E60vo3gt68cDujBJ+PJ1yNiMf
        hD9f3SWrvR80CM2xJYJLiXyUh8FCtz9URruC9wnUT1OhXYL1ixnej8H1pyaBneOnONuAWnYj8bqe
        wwb6NmjQIZoHvn48llz2O4blkw/qMADffZ7aqMeQwQJ3oeyHooR/sPxgYmpEhHuoEzlT9qRPc+cl
        83x85B/ur/kfItfzMXZPnnpmCW6AfrTLJsOVsWL6tYhzJqeF7aqW7VnhLA1xaXVIw1pi73cJmLq+
        h0nOMp4aH6016Po20Af54iyyniHsrtUyVhNfEizgN1ZNQKsmrDB18PJpzU/OzVZbWKJ1Gf3Vr6QE
        wy+r/M/uZxD9H0t8owRLdrjuh6HsEOmLp5ei1mgt+83/aeHPAZ5a6RPWH4L8lvtjFaFoygJ3uexC
        hexT0YDJSQCbkEh1Xc5eqYuHvhc1agFEDCSX6EmeOnJO437ecib7g6Xv8Akg9TsHH+5taX2K8JQW
        L7dmWHxPTyas4ReAyhHI4mQoe1PiunJudbzOjtnCMztmhSzs17fL5vVvtstqsnmmZRj+LljBPfJr
        e15/5Clagfctwj/qNF6m00tEWbuM4kZlyDkZwUYA8QfLWLes3zL4KPjNkT9sHq1WXYwj5okj4pPg
        t8xmlSHkF6qQ27iUISdi/XLKJVLWiJEvlyulYqEy3LhYbP/AE/PDswh2EITj18siVDy70eUFj/qv
        F+Iv3T672/OHSGpZrXSU1Y+ypX6ufJLNyv/eb4imv901OJS1fulf7npGb/r1DUse2mw4iaXNbL6+
        emzOnSn23LVRpZ5tb6YNwvsVFDdEDLuT9SH7t983K4NSOc4M1y/njz83kwtnsmuNvBg5mq/fcWwI
        mUHcyQdOXM8WbsTNCYqSY9zMIvOIWxV4eT8ww4i6TZiTD7Lvcz8Iy7DWJ4Q/99mso/f95JH3CLac
        7X0ghiWiZt+TDfVhhCX/Iu+Cfmkg3pAQHjXY2qD98VswPZBztJPc4W/+DPjpk+3HBZGff8v4VpCc
        XrtTfxbfsabEPz3i+078wey3jHzXX/Ry/d/9+fuGNZ7i4STyzszfNfjhFydDGw8DvvstakmPZIPY
        Fsp5bv9jyC2xuJw+Rl+OQ3xz+QN9dk9WuEU92cXrF/PbM96kQAGfnzRuVit/pPiFGn2yvusmZ9Qa
        2iSoUKD0n5Nsb+B+/7ghh9rvn34R5+S5REZlD4PHz5RyJccDV6BrMnefS1xKY/OZ52z8/cPns3ja
        Of99Qu/pMNIzKU9neJ9JEZgaP0wSz+T1RvbZXz6dTglHTWzbLmr7Z03+SmtxvHxKacnB9YuUr29s
        /Ot5TzBKBpyxiQRKTk0/p23GoAf5auD9i1h/VgYlmdrRj5hSBL7fIziQHe24wMmQWNPI57lTOTBE
        XcbsV0yDzbtrxpe/0F/5HXvA7qZkDzqn/tlttDq2GejCkmAu0/0e1Z/t+Pv7/amPP02V36f+wmXw
        89Xi5NPkZtUhZeVnzH2nZ6B0//a7/P5pce3zg9Xejk/fpj6Fv360MgsGvtfAf/bHn/IZJfMPcm5C
        Pj8ItuN/cP/qeQL7XSawKfFb9MEIav1pZMgfZXNBVVeP/YqaxDY+5SabbC8/BF65zyX4vrXPdfpq
        P+Hnp3L8cqaybX/BM5C9DhOf0gmdWbLDdmRf/uUrbjA9/FzQgC0++ItCwRO/Zr5j3eB4Tj/IpL9w
        8Y/RffqN//kD/7rbIyvJf3pFdvcf2OiD8Dj9IgfCZ8H27s+l+35Zz8Y+Xp9LwgbzDee/WPA0V/v0
        m2CP/Iql/qPfMs5TTeTHVbSPoFa5Qjao2Ng55tbTUFeXRa/qMCOfEg0yC9JuLYqu/dn16vHAj5Ma
        JNSw7ffKRpAyeLoR68PD6kas4A1KPEkbO3jB3730VIO2NI88R3bjfo5PQ8E3dSx/X8fqeCyRcp+p
        YRNzBzX9iViIlbzC3NeePwOL4tPg800ttbBq2bHE0PQ1vsmGsrv49dr2HPnyqrbs0yj6c7Fff5HZ
        OhJXruZnyQfasjpE8sGwxisd8hHNGwU8XGVsuR9GnDkfVmsUH3JfdCceHTIqp95OoA7B001NTpdQ
        8Ytj50/WgL5fArry+/Qenm2wDPRt0JTcj1eBXq5V8blqfZ6abrA+lZRoLj8MDxo0zl8FzXy9MPjD
        5cP1SCDh8jMODL9wcz71/RlrZ7nJuu6ay3xyePnecaLa1tWC79PXXAitfGHB/MlcQCO/z50Te8j8
        oz9db0AoumAmdf07P8MUXVUgLXcYrLtziVawPdffpW7ZNjEQ9rdVjzw56BN/y6M0mTxx/Bv9HG4P
        FbOJQ1eVy8E+RFfIWbAPxIRMxafDP6vuC8nOAn1p2h5vCMFLrftJT136vk/07Vn1XloPZ63+G6Gu
        Kfv1BESaJXHbFI/O4/jNK8ttP5a6fFhqLnRzOstqWYr7netH786caKen9Yvq9ekUn16VaXZ2UO7W
        zCUd0rqhk1K77wzz9e7dWeUi19EfnWLngjWvzPuR0yKdi8mb5rX7ql1f9ibl983ea7tzf/pwk50/
        vLcH9w2rMJ1U3Da5Xb5rvT/XrcZbKjG8vW2ZZw/iov7upv723c3rh/M3zhjfWv0x7RVeX5UPHj39
        /uL+rNastVq5gx4rWPr18l22RefisnXQKF8Ou++u52S0cJxub1Z1C8vK3aB4MyT55nnrvG0u3t2M
        erevG6O7tu1cNEfn47dj87o2ur+en2UfW9VL1xvb1fd9qyMqB1XWubiuntULg6v8Q/s8P+hVLx7H
        k9vXdwV+yVvOVdvuvTk9PR2Mzu+XtG0L42Ls1W9Jdl57jYVYnr6WDZt27Pzy+q7qnJ3lWnrdtdoL
        696+y46rQ3E6qr5+Z4/GuaZePe8P5tfj04NRzXjU6zVqv17cnbrWZXUxeHujm/ezSXfZK1aKHa1V
        fji7nDit+9ey+W/f0Jx5ky+eW+Y7534wOn2omuOHS4Z51Z4NnFf1y0l+cd64PNPHteq0/XbQd18P
        R5MDk2lap/f4zinXG62eZr26MPr5x+ZgMOVVy3Jmj2c3t+ddUc/lrX6nV+7TOb6o37xvPth1y7u7
        Mh9J8746Lj3ol4tl/+G+at7Xenej88Gpnh0tryZZk8xO24v5O1mtZu3mulG4sax31vkNrr6ZGK9d
        /d1pbuDmtHrh4v7q8u1FwXAvx71OttHpvz51LyeL9tgyydnDfeds4M7uK2cXd9cPizdT1rwxam9q
        jeYFXmS53j3vXlzM346N8/uJ25r3KreXXTZ3zJpxOaHvinNzOJ4vrfJD1rx9+/r9I8s/undWrvXm
        rOS9vsadwnTx+gLb/HHSuzh/vC12O7qnX9Z6g+rs/dVw0u87F06/RicXr6/OPOvx/fnSxP1a/e2l
        V8sNi1kyvBzfD+1OPV/ED+3XtNAdN97c5ppLqz0pDx/1K7u25I9Ws1B9Oz/VqXE9tcelTmc0Oq/l
        BqWr5tXFQbOYvSMVg3jzd3r1dWtx1uq/bjbZ5NorLVujV/d3Zb1seK9ovtHAb1o3y8bBHVkOD0o3
        ueuDWUPn05zWOHjdaXeHLXv49qrUua4aD6/eNZaNV5592ahkC+bo7oyO6WisX2Vdp4vFvFS8WOL5
        8G62vCF3Z71GBV9ZI7PiGsuJ8947Oyjd8mGnws3L16QteTqfXE8ejLc3dkPv3thnbw5K09zgUizO
        yZsz9m6BG72Gg09pb+HpZ+RNvte/J63mzd2lblitUeG0cE47zax3UJx0iEffnb8qL+7Gd93FEleL
        4vxxli+VigdXvDy6oIvW24PizHu8fqzIaur6TR1ftd4VzUtm4IO33sC7fMu6xcfm+c2NuJ+dveOT
        0zK/st92319cVpoz46JFiXE+PS0Xhx3Do7f5jnbTa+UMNhuez/GB1y8/etNXnbOD1w39zWkl7/XH
        RXtafrzt9cfvK2+aM73PmZ17c9riFcft9KeTK4/2cfXs0jkflR/e3jWXN/Ttcilu86MyXry1MF1Y
        re6beZa4/cqNt5i8esWurwfvssPuI7ktVwYVjUzr1uV1+Y42r87ml+8sOniVf3Vz7pDarGKWXHx1
        S149TN+94/nrgzFzLy7Lby8ccnU7uH81eHeVJf3RsvbuIN+/l8Rc3LavLkvkzfuHd+8G7L2Rrw95
        4XbsLC4fOyXnvoy9hzad2Y52luW3Tt84uL2uLc5eXd3yN50DSi+XD1e1xTh3o11cuW9LjweVgbds
        dErnkoeFt6/wYkEe7xb64LysGbf4TWE4P7Df3jde1c9yzYNiu3Q7Guktmh1wcbXwZqd3xlC/syud
        nNN5dz8kWus9m/RJadS03Nz97KDZuatU7969HZU82tValcn7hyWzqla7WOKN92+KjSur1JoXKj2t
        3MfX5K4zqLduTVH3ygVXfn9fPcgWh8Wm8X5RzBa1+WmpzwavS7Ob82Zh8H5R57x/dq5fnt2eN9+f
        +d/Z4815zjh9v7jhrNG6bDqjy/f6W6G/LnvaWdvLdaqe9Wr2avha6+fs2ewdzZWHo8uDBilUz85a
        r25zJf0t7ZwWdVpdOjPTe38+urk47V3UXw+9Nzl8O2ya2ao0YauTPCmK66vLs5ubwYHmWeQ2az96
        WsUqjYbUeGdry9cmvZXfCg12a+KL2YEz7Lw1F6V8pVVduLlFeXLeLXbeGuPRzTXLvn736u5s2iMt
        3rf70wJZ6GfzYWWcv6152ev2O3JRe2jPly28OMsvF1fYKr65W1qTzo12vcwPTiuLd8uLh7t260Bw
        ++bt6QOdvDq4OV9mK+Nyt1FvvM6KMSFSxkZ3WH533RjdvH5jjhzRmbx5fJulLfOAeBd5dqd3ceOy
        brzRLTJh3cfhuexVrzqvZnf6aGiUe9X/+T/XsX7L38+pPq/B/PrEStvGJsg7gvm6LoBOsN77+UiN
        b176pxY48c/vremC+Gq+5htba0/Zijnb8G7G99XXpjiwc1q/8Xryan7J7u4a41u3dvsWY+3dvbes
        OPwRL9jpmadZ2Lh61ek8Ng5KZ4Q3jXcHrclj8Sr70BjXKrnThmVdz9m4uTy3yq+X9sPVZDr9/9u5
        t94EYSgO4B+IBxkiyCMXERDpdIqTZA/AAKlcyqVQTPbdxxKfnFmMYw9LfG960jS/nOSk/auyyDIq
        sQQqzU3WnoYzuN7tTXW8hGgbruZeDAUlkcgWlCuri61mavBq1onbbNmvascohRpQnmu/LSlbZjd6
        mriNMk9MGS0mfdNfB7aw8KUwFACHjzD3aZ7GqWNqqp9KuqXVK6EjMcASTKrygAEWkNh4CbZLDAji
        AqPvboivcjag5CUufFRK3DP2kai2HNvMXWuMogwacnFKSdFVpw2XtBnZAJp5byjgGamZEU2qceV0
        VehuBZMRj9Ar2F1fSO4LnzbK3slslJT6wZMIZ8UjtwazQByptBMWzMSj9LDVXl7XBongEcwXy6Oi
        JcyJN8LpxIHqjVSE71Tum8U80fQlFP4Cyn+M2j3PQ4Z8/X2V+u/ygOsADZ+UMfB3q3Ny6tAnz4e+
        HiX2gxvkMPSVYWYe3QPnC+EDzgPOT7GEw+4pH9wsCv7QzdvHJ6rhXz5hjwkA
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
      stands.\"}]}],\"id\":\"d3d4244a57\"}]"}}]}], "fields": "userEnteredValue"}},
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2Cnote%2CtextFormatRuns%2Chyperlink%29%29%29&prettyPrint=false
  response:
    body:
      string: '{"updatedSpreadsheet":{"sheets":[{"properties":{"sheetId":1,"title":"Commish
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":135,"columnCount":19},"hidden":true},"data":[{"rowData":[{"values":[{"userEnteredValue":{"stringValue":"eF61WE1z4jgQ/Ssqn00W27KB3CZsZmepYZYK2ckhlYMAGRtsCySZkEzNf98WlgwpvrJESeUgu3D3c/fr1w8eHdIQCaWyIRMiG0ISLumkwUrZoPlCvjju46Pnu03X66iT13Z/OZ5z7SzGfr4WEXdcx4fLhzSLeTphqMs4KwjcDeBuXmZUwBnDecCZWNCxhMvQufYj14nUXYRD57f7+FSFLcos2wSsDhCjOkCA6gCPVgd4WB1+u7/U/5ML0DoG2gQXndF6qaF95aQYpwIN81Qm54H5FbA/hwg3LSHzmwYZ5+3ZOpxpZH+l2YhyifolXyRQ6XfWrNdHga2i+Z6B9soT0Q5XGlqPCYoeSDanqsNneqlLNrAIyzew2i3ZmSZYw/pSCpkWqJsQXjFLIZsCD46wLKyaCRULrTUzqCdgNImi2dxUjMYxpy+oSwQ1vTyBzPsEZNggi9t8ueLPGtl9wnIi0HdWTM9XTOOySv/Q4JrxFW5LQ/8bnpIC/STlNCHFeWQ1y+zNZWSAiXULiKbUQYlZt+RSCQaT7H/AssewloGFgzyWPNawftA0Q32yfqZZpnFlIG2Unyb/t1sUWCN/Lf8yWcejTqShfS/HwLABAzTvQYaN+NvTsVr8V2KdR4Fp5V05ogXqsaQQzHDsZNE0/wcoslWzoFb/9bgTYm607IaTyQvqkTEbvRNbUGuGtYYGW/2f48lyZpbmkOQlVWyTMqHPRmlPVq6eT2uDEGy3AJbL5UrJl5rPoaQr6OpdKYQZUCbl0TnYss1aS+sdMAtbr8uipYHdFjxdlhQN6ZStUuOCTmH7BLcR1GtgFvl5MNnyTcntA8tiM6OngO1sTlteI6j3wOu0vcIzZQVVOzdeY0A4TIEh2ilkegpsOccn8I5Y+VsM/jYw+jYcnDK2yr2CE8XheeeqDevWpwZGqeoUe17LB1bAc8El4bFZHt0/vJvjDlinwE3X6Wzc7jusbu294Ym33hubsv3z9YS11VUDGmxy9vofyKm6FrpBcKxtB7xF/cpWmrbnEXT4sHlB+Lppdf0OGV0fCgc9CHXPPlQ/4Pxez3r7Dha+HthMaajf//uYNdUJrfBScSRyPe8YR/ZMiw+b4tK5q8f6zijHAeuh3y66iCPGRtQJDu5oKzSs+7NvOTUJwdRshvjb7QeGeIeEO2p1yBf5IPqqMzaor2jRcqFObxV/W9Y9d2F4cUnbjsj9m3Wn3+6idXJI7w/akM9W/Epxd+yFkStbch/AklY72phCv+m3rtAPupbXaLjgaTFF95ykBRyudkjp7H4OzCwyP0ShQbqgWVpQ9WnzK5LxTios4mUBocsCeRicMEcqkou89nWzif697+4mGZBS0MkVuocEY5bnqRApKyhHkrE5GpHxHB3MjVi8CbuLwajkJmYllDHJBNWLBS4lL+Gqwgx/rtrGT/8Bye2U4g=="}}]},{"values":[{"userEnteredValue":{"stringValue":"2027.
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
        Inning League \u00b7 2027 Prospect Pipeline\u200b\u200d\u200b\u200b\u200c\u200d\u200c\u200c\u200b\u2060\u200d\u200b\u200c\u200d\u200b\u2060\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200b\u200c\u200d\u200b\u200c\u200c\u200d\u200b\u2060\u200b\u2060\u200c\u200d\u200c\u200d\u200b\u200c\u200b\u2060\u200b\u200d"},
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
    body: '{"embeds": [{"footer": {"text": "\u200b\u200d\u200b\u200b\u200c\u200d\u200c\u200b\u200b\u2060\u200b\u2060\u200c\u200d\u200c\u200b\u200b\u2060\u200c\u200b\u200b\u2060\u200b\u200d\u200b\u2060\u200c\u200b\u200b\u2060\u200c\u200b\u200c\u200d\u200b\u200c\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u2060"},
      "fields": [{"name": "The commissioner has taken back the Prospect Pipeline of
      2027. That news no longer stands.", "value": "\u200b", "inline": false}], "flags":
      0, "title": "Correction"}], "content": null, "components": [], "nonce": "MICSH3bIAO_5KCkC",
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
        "edited_timestamp": null, "content": "", "embeds": [{"footer": {"text": "\u200b\u200d\u200b\u200b\u200c\u200d\u200c\u200b\u200b\u2060\u200b\u2060\u200c\u200d\u200c\u200b\u200b\u2060\u200c\u200b\u200b\u2060\u200b\u200d\u200b\u2060\u200c\u200b\u200b\u2060\u200c\u200b\u200c\u200d\u200b\u200c\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u2060"},
        "fields": [{"name": "The commissioner has taken back the Prospect Pipeline
        of 2027. That news no longer stands.", "value": "\u200b", "inline": false}],
        "flags": 0, "title": "Correction"}], "components": [], "flags": 0, "nonce":
        "MICSH3bIAO_5KCkC"}'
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
