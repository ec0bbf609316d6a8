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
      string: '{"sheets":[{"properties":{"sheetId":2,"title":"Commish Front Page","sheetType":"GRID","gridProperties":{"rowCount":16,"columnCount":4}}},{"properties":{"sheetId":3,"title":"Commish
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
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":4,"columnCount":4}}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
        1."},{"metadataId":2,"metadataKey":"commish.commit","metadataValue":"new 2."},{"metadataId":3,"metadataKey":"commish.commit","metadataValue":"new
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Commish+Front+Page%27&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+State%27&ranges=%27Commish+Last+Save%27&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+293XLjOJY1+ioIzYnoni9tl0X92T4xEW1Jlu1MO1MtqSo7e7rCAYmwSIsClCAo
        Wa6vIuZVeu7moi9O9MWJmHP35ZvMkxyQkvM/nUqBFElpTdekJYLCz9prAxsbwMZvBd9hTPmFk3//
        rTCRYsKkcpn++tsi4dIunFh7BeUqjxVOCg0xHru+Q1pScEXadMgKe4sXe/NJ+MJ557KpHw2la7c/
        yU2KWUMEXBVOitW9wkB4wZgvH5R/1wXQfkN4QnbVPCxIvz9cPIg+M12Lw4OiFf50KBnj4VereKy/
        9r2Ahd9Kx5b1++86J5sqGrVGl9h8/Dyl+rVFIwOfyTOumM70Fxr9WDdVSZcPl18LLeorcsm5fkSu
        GB3qhzrfj37XEnJMVfhDxe7V+29h8b+l896v4Zs/1Ejr0KodkJc6nxOiHEa0tPwJG2ihuhPmuZwd
        bGGju4pyW3/312zbN7J9vX8Vb4bn9Xjz6yrJ6GjlPH8c2HNJ56RFPc8n54H+N97qH+4fxpvhflrZ
        rUNZwVlfCjEiV5QPmAS2sWHbEBM9Qi15ex14DNjGhu0rOiJ13Sm8UgqcjRHXcMQmQzpem6tZHp//
        5z/+kxwWyelEkv/z/y5GEkKVYceXnwYvdCVssUlnlOX2Xgu5jcZ0k/kj8n/+v9VaVtDW9Sj8G0hX
        //Zfhq79b6Xop9xmMjS9Cye31PNZvkxrplRoWRvBUCznH4eBw2ytvUY4HOcehpaepZPTIePKjBFH
        +SfE45zTTDOKmQPi1wUY33Aalb50GoW95BruogrcRXAXpdLoq1CyMuAnhOtJOJkztYWNjCYUUSO7
        ASeHNXJNJQnFvUeKRyeHh+TnXmMLm90QXEnhbaOR3dFyDHWUh5L1FZuYzm77QnjLL4thZy8vULQl
        m7pstrsA/MxtscPip/qdHW8+0UaT6yXczX2jAqGVRyjRNlYC9sEaeHh0TsZzIpl+dcpsIz/aFvDj
        1ZRJGc5VaQhJ4Kl0WHLqE1ebH69mC29fS9wznwhOilboGNsjpf3KXjSgSUZ9wTNApK4jZho0PQvZ
        SoOQ2aEglJ68u2vD/Y3M34hAEsr9GZPxZtwxIfA38tTz2OQc+aHr96VQjn6Uh7nT07P98sez/S8W
        1X54zl+xPpvzF1ed9B8el4sfTforR0fWh0n/kVWqRJP+MZPDpaA+boKvqFQdMbvkNrvXP9grMG5/
        +F5cvtGIavbhoX7p00flEKknMi5+lrH1tYzLX2Zc/U6+1mf5lmLKt/RZvuWY8i1/lm8lpnwrn+Vb
        jSnfleRW+zLf4zjyPf4K0aw4CLFGhVfKd50Kr8S0NSq8Ur7rVHglCq9R4ZXyXafCK+nGGhVeKd91
        Klz9LONaTBVeKd+vV/jXH3Ibf3NU3VtlBsXo+KSw8kC9t+aul9QMC7yX+jTAiEyLBY8nGLpSLl9b
        QtEZxsn6N4zKH68mD8Z9JpdfQ6f4tzOIub51rZ4TKkfkJR0v8TWC+BOtb+uMC0825RsJSdHoeigP
        Pmrp+s28pooJ3Ur57h/Uj51ETXfq+npOfLIWeAkR5M8B9Vw1j4EjnAVKUi9TzDi/joUXZ9IdkQsN
        Weyc6LCBkPZTY/SiE/mokMU8uHf2l56eB09CT4vUs9XCnwqrlRhtf4yltJih6Gok9NctZWLH9Uem
        NGwIHrqeqXKn8Q9x9cAeMrUGE1/+fF0/63zCjr8V/q+/FQ4PDv/lb4XrvxW+ScxPxsdi5XBjvV9b
        zJiMgWivz05fZIplTTY1Jdlrl5OXYhY7v9p0LoXnkZ5Q1EuPZsebM8Ka7JZphY2BZ91XV5fN//mP
        /8wU1+qB69mmbNN2SLg9237E6OP/Yp0Gk3NJ7VhM4bWFkJAc2pe9xsXly3PS7Z22WpiN4731Z+17
        sZubbbG6gyj+0ruhTy70C7RdNXCiUyCp1eV0yFIs/byTphh6KRZ+0SHL7XopVqLlhpuvU6zAm1S5
        39XDvJynSn/SYK6nn6RYicuXz1MsvRmE/EvKGuy2i4amYE+yqZCkI3zf0NNaNLRJn5mVX/lxAzF2
        YReL+1bRrBmltKZolYOKmQBPCwlLIEEtsgy16Lng7/7ukwaVkvIHakiBkqEmmRVfy4AiWdZ+yTJr
        RjktRTpKTnpZV6OS8UqQVO/+wcm50Er05CL3SnpUTq5Dy8mAVCrtl0tmzaim5jPc3eGobKhHHWEL
        71aQa6afCkMtOvw9Mc+dEf02p0Xl8n7FUIustLSo/PvG/a5Z0aKKoRY1XTYURE+i7Xf/mFJpSABD
        67qZmBqtBObF6Ys3G1wur5T3q4YaV0xtSXV3Na5qqnGSzcgvVA6pn+splKG29V79fH7x5MJj7ApX
        1QpXzannYhsnXNu2JFQPPG/COBaCsBAUdyWwuIPFna1c3OkYL+5cuFL4jkuuqfKDsVCGroCnttIb
        L/EkOj9ZZ6NVe7F5KafzfisFUWVjGtKJYTXHZxMnPJHgsXm60/5GUhoTzTEKqc6S0tMN06XOeo6V
        o2SsHIxciacG/Y1M0J8lqhhPT77XwF1bwT3G7ZwqTGWHBxPTtZgz5VBOzmauqcqYWl+NNQ/AJXki
        KMukLx5UdtWT27gyP7o3IPVAcqZUvreVFZNXmmx4Ucv52P+V1HGOV93L3uWrl6R9dfrmrNPFgQ68
        hwMd78PL0THbWdf9RYplt9N0bqZY9lMGSPICdxVJ/eSInjDi9Eq6CxynnQZWNpKZX5hOL4Ih44zU
        PToYzZhnOsPc+GaReNFYY4qzegZJnJEpVrJTnpn7K9t+t2Y3tx6IoqlSPQ8oJ83ANl7BKRXT7R2a
        afcum9TV6r5V2nB5xd3c2P38Ord9g1WP58zr9aAdBicQPOVdEdlVcFO/X/znAsv7pWJho+cQrWpO
        jQdjh26Ou4hu15DUL5irnMUEw7B3OM5373D6LEf2Q8naL21yblEq7pfKed01f7C7s4uSsVFOp65N
        6kzKd/8QpoEzjna8h2hsUmOrTx6Ijr+8yn7ZymkPUdvZ/uGqZUjpNtVfByNyHjyMKU/XPWnallbK
        84tWYZMnveOL0pw/hbd2dr7QaMWwZZxorWdevr2NGf59/Mpe2a9YmyyvZBxGIjVnguGJ5ouz/O4A
        Nu0aGh6dK8F17xCkvVD5LOW1iATXQuIPQVHar1qbDXlRqezm+YAc9w5N0zNUTUY56VA+NLUc0nYj
        pL3OudFNDNXSk+Ey4u8cqsbhOfK6ULmhziHpawLanVfd9lmjh53leA87y7GzPIJesinpMvrkFoTk
        99lOZLoxPIo/lVMt3Uqx9FLU9nWs0xiPpW0kAW1EG9FGtHHTbdzMgVHY93gP9j3se9j3sO+/tO/T
        PcG4CyP9Tps5aDwaj8aj8cvG/7oAYCLFhEnlhiDogcFhTF3ahZPKXkG5yosi+Eo6Jy3qeT45D/S/
        eoyJXusthp3zzmVTPxpK125/kpcUs4YIuC6vYu0VBsILxnz5oFjWA5Oi/YbwhOyquReNSnK4eBB9
        ZroShwdFq1gN82aMh19Lh5XjvUI/GrYOD8q1ciUUSWHM5HApxI8b4IcXzHbE7JLb7F7/YK/AuP3h
        e3H5RiOq2YeH+qVPH5VDnJ7IuPhZxtbXMi5/mXH1O/lan+Vbiinf0mf5lmPKt/xZvpWY8q18lm81
        pnxXklvty3yP48j3+CtEs+IgxBoVXinfdSq8EtPWqPBK+a5T4ZUovEaFV8p3nQqvpBtrVHilfNep
        cPWzjGsxVXilfL9e4V/3CjZVNBo/9KDVfPycgD+wx+j4JN6YsV8Mz/C0wWO45oEWRocBOzE9iUF9
        RS4514/IIscowzg5/4ZReWK40enQevoK21hvCdDqOaFyREJH58mTcPyozrdc5tmFTc1/VrqedSgP
        PmqoQQAGMY6iw/qx86fpTl3fFfxkzWDHiXDjzwH1XDWPgR7fj6i8eVacX8fCibpkSpGGQ5e+6jgl
        0WEDIe2TDW7YPNw/jO8kWZxQdDUS+uuWcrHj+iNTIp4Oh5L5vjuNf3SrB/aQqTV4GFdI86PDjfV+
        bTFjcktp1mRTc1tKjvUQL30VO8vadC6F55GeUNRLj2zHm+Nak90y7rMtZVs9cD3beHilHuUDZj9C
        9PF/sU6CF7dmxSCKRiFrW34e9/J3e6etFmbjeA/7fN6blaFHLvQLtF01CKPq4aZX3PSaRiUQNB23
        wm517PSu8a2w57QvXeaR60HDoy5P94JL0/uZqgkfDl0xxLhpGOFyaoE98nHtUzKaZHpRbI9JOSfd
        QCnjIMJHmw7iF2d4l+9dv5xAWN6ShWsF86dwppfPXlPpUi5ISyveU1beJkau0/wPXKXSk9EwzYJE
        Jh2/NsGopVlXI9M7aU89dk/DeRJpBNFyvkPH6QbB3wJlKpeNw7vlVplyrEsV04UcSfnA9QcinmCv
        R5sO1rpqIK9NBkKrlpK6tDdp4y456WVdj6qGetRxBw6VNrmg47HgdspeifSnU//zH/+5yYBmZeMA
        Y6WcBhirZ9IS3LYFonrgeRPGsSyEZaG4K4GlHiz1bOVST8d4qec5k+/+yd2xIF093xdTmuEgsz8+
        Bq+zl6q92J+UU+exdVDZvAAyEofdeLXmVL+slSA8WCGlSNff1YhTETYxpcF6SRqUN10vObMDPacW
        5Hpwzli6FxmuxfiYZstrYK+t1h4zdUPk1Q+VZ5UxXRu5dkcs3MWojH25pUqGjKWYdr9n2Q9U2lXT
        qHFlPk0QY0Zehj9K+TbsZlI9bmwqsxU9fDPXlyp8GnsVIVfxHo5iIORqZLanGe41TUdkimU/ZX4k
        L3BXkdTPfOjJIs6dpLsYsQh1i1WIBGYX5nt2B+QX6r8N2IPhzLKU7k33jR26HLdY3C+WNlxeOaeO
        h8rO3ptdNL71UbIZaVBfuZ6X8pKM8e24O3UDZrG8b23yetxiZd8q5fSM3e5ej2uZ6kRLVzJatG1Q
        KWPoI47T7iNMMzjN0RXaVmm/VNxkeeX9UjmnfUTx0Eyulfx2Et2u6TFcR4ypT86le3trep69VEzX
        CGhk1wiJ//ihtV+qbLK8yn65mNNtMJWD3Z1llExJ/SI6p9/wqBzlfI5xmt3uJX51re6Xyxssr2zt
        V/JqPtRMu4eLF7ntHq5aptsfAl+5nLSpYl52t4Umc/wzXuuhtUl1rexXivEFWc6fzpd21iBomPL8
        TLoD0hE+9bN7HmIT/cVpcr+P/1y4Hp43OVuoVParxaSO0ycd1ctwEtjN7wZg066hKYKhR31yxfIX
        0yvm9YQ8rUdUqvvVTa5HVC3jKBXpbZTeYV9C88KQ1V2hqAzPU47oWKi8r0fskruxWnoyxkUWY2pU
        chsWdEOLlkmH+m93XnXbZ40e9pjjPewxxx7zCHrJpqTLqC/SDGfTnch0I28UfyqnWrqVYumlqO27
        cM882og2oo1o46bbuJmjo7Dv8R7se9j3sO9h339p36d7lnEXRvqdNnPQeDQejUfjl43/dQHARIoJ
        k8oNQdADg8OYurQLJ9W9gnKVt7hrVXDWl0KMyFV4p7P09SgTvdhbDDznncumfjSUrt3+JDcpZg0R
        cF1ixdorDIQXjPnyQbGshyZF+w3hCdlVcy8al+Rw8SD6zHQ1Dg9qR0dWmDdjPPxaOdTf+tG4dXhw
        WA03QOqMxkwOl1L8uAV+eEtsR8wuuc3u9Q/2CozbH74Xl280oop9eKhf+vRROQTqiYyLn2VsfS3j
        8pcZV7+Tr/VZvqWY8i19lm85pnzLn+VbiSnfymf5VmPKdyW51b7M9ziOfI+/QjQrDkKsUeGV8l2n
        wisxbY0Kr5TvOhVeicJrVHilfNep8Eq6sUaFV8p3nQpXP8u4FlOFV8r36xX+da9gU0Wj8UOPWc3H
        zwk4BHuMjk/iDR37lfEZzjY4Ddc83MLoMGAnpucyqK/IZXTVH1nkGGUYJ+vfMCpPDHfDHT51fibm
        +tap502oHJHQ13nyJBw/qvXnUtvUtl/Y1CRopShMQ3nwUVPXb+dLqhzKSd3TXVt4YVfsRGq6U9d3
        BT9ZM/xxIiT5c0A9V81j4Mn3Yyxvnhzn17FQ4zmdk4bORy4d53FKosMGQtonG9y+ebh/GN/psljt
        C42E/hoDFy8uzy8yRcSO649MWXg6HErm++40/jGuHthDptYgYVxBQqzDjXV9bTFjMo5xsdd59fL8
        yfsZUiBak03NbSo5Ji1X+ip2nrXpXArPIz2hqJci3YrljdGtyW4Z99mWDrD1wPVsU8K1XTVwQgu+
        JQb67feW18f/xTovXlyVFYNI1rpiczMb/Lu901YL83O8h80/H2ayVKqwn4k6HJZqXGlc2rqll7au
        ZGEhpjoueN3m0Opd8wtehcPJtdZUMacpH0U2K76a8GnRFWOQW3mND1jd1cvPusb3wj7XaeM5CaOI
        TnzToB+l0s6rkWXtl6y8qtHuXrDcNb5ttk7DMJuvXc9z6Th3kbU+jaeY+J20sW9ZL+2XSzmNNrHD
        Omd6XW2Hjt/9k5NX+h2R8nW1z9JXuU2GnyzvV/IaACrJKMZZV7iK8YzLZxOHdHXZxgHiqqnelWuo
        771XP59fbHaMq5SNg66ldmGvZWpZNnKsdFXTpS/H9dwJ6Yjhk+7olTpda9MR0zI3QYshMFlqalTe
        QiXatgWkeuB5E8axbIRlo7grgaUgLAVt5VJQx3gpqEF9NidXdGbuwy5u3h8T15Rjnc1Z7cVGp5w6
        z0q767LuGK/9hJdTC18PWt67f2Z45cdcawqputNT83SVd1k5TNdzenMpOCMvmOfN0/V0rbeBNKaV
        mjWw13Zwj3E7p4ugxq6q0xwrTdnYDJOeHlGaNBg6TCpTxUljUEnYRsu0NWXM/RwvjjSuDLl/IcLD
        f6QjBg7N9TaaYvJak4075Mp5sI42EwsWIWDxHk6BIARsNJClGX42TR9nimU/ZX0kL3BXkdSPm+hZ
        I468pLvOsQi9iwWOBCYXMd3L2aTcZZ6f7grH6bPsXrxrargncaymWC3k6hhPNbWQC4beh8pZbr0P
        xbrxVmhuz8OlPK7ydhQu3t+fJncpaPyHhbSylgsbPZxkVQr5dNYYHomp9HLbN1imKvHClSPSoNJ4
        b4RVy+6l2mnf+Bu/slaePEkYf3nV/VI5p51DxfjG3hf53WDeNR0xuS3ZjJx6UyqpLdJdu2ilrOF5
        mluUSpssrLJfzuvEwvSoUTe3nUPJdMh9HvjK5eSCScmkaZQNK9+63czR1KJU3i9t0u9QtvYreY17
        sMvWw1XL2PHw7r890ok2PxjKv5LZmf9GuoenZjfx62txv1zZ5OnV0n6lspvhhS7y65ZstGLYEEha
        +h82T7lzSN11kOCqSfy9Q/VJbY2/d6juV62cTi6Od7Z36Jj2Dqee4L4gPeExY79DMV3XZLOQ2WWT
        RLR1k64H07AXVk5DOz2/zm3X0DQ9c9VwpOsrMXGYJNcBFw8px3fK7sJD5oyH70TYyGJEj3JOpxYb
        6iGSvoeg3XnVbZ81etiFjvewCx270CPoJZuSLqNPblpIfk/uRKYb9qP4UznV0q0USy9FbV/HRM3o
        PfexXr2ENqKNaCPaaNLGzRwuhX2P92Dfw76HfQ/7/kv7Pt3Tjrsw0u+0mYPGo/FoPBq/bPyvCwAm
        UkyYVG4Igh4YHMbUpV04qe0VlKu8cHh4RUekTufkVTiu+HqEiV7qLQad885lUz8aStduf5KTFLOG
        CLgurWLtFQbCC8Z8+aBY1sOSov2G8ITsqrkXjUlyuHgQfWa6CocHlUr1OMybMR5+tapVXa1+NGgd
        HtSOyqVQIIUxk8OlCD+uvh/eX9sRs0tus3v9g70C4/aH78XlG42oZh8e6pc+fVQOUXoi4+JnGVtf
        y7j8ZcbV7+RrfZZvKaZ8S5/lW44p3/Jn+VZiyrfyWb7VmPJdSW61L/M9jiPf468QzYqDEGtUeKV8
        16nwSkxbo8Ir5btOhVei8BoVXinfdSq8km6sUeGV8l2nwtXPMq7FVOGV8v16hX/dK9hU0Wj80INW
        8/FzAt7AHqPjk3hDzH42OMPLBm/hmsdfGB0G7MRwd1WL+opccq4fkUWOUYZxMv4No/LEcBvk4VPn
        92Oub5163oTKEQmdnCdPwvFDGt/WeRY2Ne9ZKYj+UB581EiDHcThBbKeptFQ0nHs/Gm6U9d3BT9Z
        MyZyItz4c0A9V81joAdngZLUyxQzzq9j4cUypnabKvfd/yNiJ0aHDYS0Tza4X/Nw/zCm0mKGoquR
        0F9joOPF5ZOXTmyeix3XH5kS8eVHOhZrdxDYQ6bWYGBsYccON9b1tcWMyRgI1u11Xr08fzrS/OZZ
        1mRTU5K9djl5KWaxk6xN51J4HukJRb0UuVYsb4xrTXbLuM+2dHStB65nm7Kt7aqBE1rtLTHQb9uP
        UH38X6zz4MVlWzGIpF7I2p6fx8383d5pq4UpOd7DRp/3o3XolAu7mai/YalGmcbtsFt6O+xKjipE
        WMdNstscaL1rfJPsmXIoJ20xYSkHJHiWVDyMuK4GzGDo8tSu2qzu8M1pXeOLaK+CAfXJCyZluhcG
        nhrqXC1hEa4Y47tk5fT+wWKSN1NkXYlML6ytM35Hx+/+wUmXckW5abDO8qYjXsQ5fK1wWXr80Xj3
        y3kNVLPDN0V3jS+9bbpsKMipd0uNI2DWUr34MwvDV7m8XyntZpzIPOtQxTjMtOfqaddz4XDzWyqO
        Nx2CPvaRa5PB3Mr7pvHVijmNr9bKscJVjXeV+GxOrgMp6TzdGx8aiQ1aGfVzxBCvrJhbQ7GRRZ3b
        tvWmeuB5E8axyoRVprgrgZUjrBxt5cpRx3jl6JwJOWSx2FTGl3A+K8R4bnat7VntxVannHqiyzu7
        mtMxXs15Tgcj0nPEeGI+lU9jVW31eUMhVXddasphJXdPT9Z1o2R8yGcsOHlli7GhYhxt3vUR6/ig
        DdUe43ZOPb3FXXU8dYxXS67p/Yx5HnkthO0bep4ON+9wj8mplGw2WzFM5Hc5pHFlegiGzjkjTca5
        66e7it9Myk8ZlwLs4vDRyPWlD5/GhkVIWLyHkyIICRvNCdIMR5umYzPFsp+yVZIXuKtI6kdS9EwU
        x2LSXdxYhOLFqkYCUxFTX647Hs/Judvv++lewHea8wv4mps9SFOsbLi8Em7vzZmXomhK6ReMc6Yc
        ci74A/XYQ747COP7uc0z2KTKVvet8ibLK+9bVlIb/RI/lWS66a3Sy20vYZn2EtdRyAPPIw1xn+6a
        V97v8G1tUF+tyn6puMnySvtWJadnf433xOb4nu9u1zQCE9VfByPSprbreTTd7SKnz1JW8QS7qPjP
        O1r7pU1e821V90uYZeStgyiZUvpcsqGQc/LacZXhbkLLyvsUoZEjL0S5uF/e5BSjVN4vW7saPuTi
        RW57iKuWqV3s2swj11SJtPcTpd4/nObIfihX9ivWJssr7VcMwwuVU3NBGDKzkl8DomHaPdTlnHJS
        d6Wd7laq1JW7mSPjoaKVdZOTi4q1X82rf7K2s6ZDx7Rv6DrCYW5oO/iBTfMWvCVe9a7naPmiWnwy
        aEX85ZXy6pvcWc9k8yImx8MVHacbICPtdYtGjiYV34mtkcVYHpWcRs/ZUN+Q9HUF7c6rbvus0cNG
        dLyHjejYiB5BL9mUdBl98vx68ttyJzLdcB/Fn8qplm6lWHopavs6xmm6N9xv5oImtBFtRBvRRpM2
        buZ8Kex7vAf7HvY97HvY91/a9+keeNyFkX6nzRw0Ho1H49H4ZeN/XQAwkWLCpHJDEPTA4DCmLu3C
        ydFeQbnKi1bMxHjs+g5pScaINpW48vUwE73ZW4w8553Lpn40lK7d/iQ7KWYNEXAV7hmzjvcKA+EF
        Y758ZBX16KRovyE8Ibtq7kVDkxwuHkSfma7J4UHRKlbD3Bnj4VfLqlX2Cv1o7Do8KNXCcxY6J5sq
        GslRF9p8/JzAlK7VOTsjp+dnL3skWrZ5jBr0xH+JlP1l5CJMJHZ7IoFA86leZ5yJoOgfRU9Zve9B
        L4C4VYhblde4VenGK3rf4axifax4nZTxIX8uZEBe0hEd0hlNNxJIM6n9WBvfPh9nIN4nxqbNRJJi
        t7fkNVUjl/vp3qzeTHmjdSPtU2JP7dxLmIqlLPVay0snr4WQpieLq7m/LHnzm3zj2sa6ODubdv+m
        R+UptYUkr+6YnXIci2bOj5KcooOLpYN7Q/3AcaUgb4TvuMasPN74uLVqL5dYvRJmy1EWeq5z19M1
        UoL02B1N+xRcI+eHXXJtnIUjaWy9V8e097oKXJ9cMcGp6dHtkrX5Cxfyak7FMlk0ji16ypUj+JzU
        JQ0M75ArVXfbmKrnt0MqZ6k7upyGYSQC5T0VKX4TQ2Rz471Req6rYiZ6o4ZDpcd80hZ8wNI1ovPu
        vGpiahdLb1QXfdKminnp+lITvmDV/A69FCd3pUz0XdGw9Qt9eBsYR2gvp6v6rUK+4yg0u1syszO+
        37AlKR+4/kCQrmIThxmvCJVSdb8Xt28SGI9P3Tj467VuhcNm5Fp4LqfpOgHyHp+pkV/LK1OdV5sG
        HmkEbEr9fPvTi9vnT69kpN9qBr5yOekKJXa700p7uvlU5PTdsrmeM//df/vk+t3fZQxTAWvLr5Xe
        Aa+YcSdXl4wr0nGnTKYceDvvvVRj+51i+TqtZQJaDKppfukWlaH90Qz0XwbdTPVOICgnlPNTRlPp
        Bj55I2zTlcS0dbOBpe2kl7ahmptUzY6Yk1M5cIyX+Kv5nrY3dngD78rTdqjmj8y5u+Z7MHxG2kya
        HyBKcgNOHlYCmrBooZux6ma4PEe67F4Jnu5Kbup7DFK/5KkLkxa6+bFuUm+qlfNNkO5iZSPnY56x
        G+ipa7agmPlTTONrS58LP3j3X6TFpDSebu74edE6fLRQzliVsxdqJR8wUqf3atfVs7G7bloL3qBM
        6mfr3X957j3pUD40PQJhHeX7REwdJ5ahnvGqp/Gd2w3p+urdP/vUI3+lYyF3/GrdtJdTcrELEhq6
        SQ3VI6dNPY9cC67EnOb7htt6yl7fZo59Q9DPTOrn+9BNXerTkYsJ6I4ueGICmoh+doy9twHl5Mrl
        VDI/3ysr2MSX+LlEqOYmVbM597RuNsKt7zLdSNQNnEvBmidU86NQk5INyfXT9y7mwaDFmAmHULZU
        s2kawLvJOHd90hG6Eeb6ueM7bHGgE9oZq3Ze+pQOyKkcM26/+7t0H3Y7rMQOn0+BYZtF/ewyOXSF
        nnRy6pk6hEzj7NUx68RqSm7Uc0sSjBACY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAG
        jAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaM
        AWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowB
        Y8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFj
        wBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AY4AHGgDFg
        DBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAM
        GAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwY
        kx/G/LpgzUSKCZPKDZnzW8F3GFOXduHkeK+gXOWF+TXEeOz6DukOHGYH+tHe4rXeorjzzmVTPxpK
        125/kpcUs4YIuK5a8bBY2ysMhBeM+fLR0e+6ANpvCE/IrpqHBelfDBcPos9M1+LwoGgVq2HmjPHw
        q2XVKnuFviZ6+K1UsyqhtAs2VTQivi6z+fj5O/pQUOxefUB571tw9s7+0vsEzD8VwiI/yvIXGtVH
        o6eky4fLr4UmnRe+LbzkS1csxeJPZ6m2PixeE1bINDG4EOO0i08dgw7Tr0y1LqeoCe4gRGCVMfKz
        unwj+0UFl1+LP9w/N097Z580ZK7/b3883rc1SntrVKFcLdeOVsV3JcjOpVafFvU8n5wH+t+VpRdr
        LbpKcNaXQozIFeUDJmOoxxMJIMjqonlFR6SuOfIqrGJK9GiIibY2ljS91oZJLulhZYMex+g/QJDN
        EQT9R1z0KGWCHkeHmdfcLNAU9Mis5mZjmNs8QcrZIEgR/QfosSl6oP+IjyCVbBDE2sr+YztM1K2k
        SBZmMNvQf1SzQY7SVvYfIEhGCZIVCyT/BmotG/Qob93gsh3e062kRzbc69thnB5ngyDVrRxetqMP
        2UqKZKMPybj9kazc4wZ8U+8BZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSAD
        ZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJAB
        MkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgA
        GSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SA
        DJABMkAGyAAZIAPkb4P86wLoiRQTJpUbgv1bwXcYU5d24aR4qFFwlReC1RDjses7pOEFfV+jFr3U
        WwB53rls6kdD6drtT3KSYtYQAVdhVoeVvcJAeMGYLx9ZxRBk2m8IT8iumofF6J8MFw+iz0xX4vCg
        aBWrYe6M8fCrZdV0Vn1NjfBbqWZVwsYXbKpoRBVdaPPx848xaO9bTOmd/aX3CVP+VAiL/CjLX2hU
        Hw2eki4fLr8WNIqrCjD+wnuMjslLOmYp1uEiGFNOzq9TrELbo3NmE6qIchjp0b6XJiDXVI6YSrEC
        oXYFMsUKXFFfkS6jvuAp1qLDBkLapM5uhWSkO3CYHaRKjJYrNS5vGE1dNr2oy09TRTgdMkm6Lh+k
        LBH9zU+zBpLygeP6jCzomr5Q/uCnX5Xz6yzU4oJRmyhBwr+p9mOe7kr1+NYQXEk6UH7qXbuiUr+U
        ZjWErgYlDapNRplqB8JtJn1yTW1GdLZp2oK0X1htVrVSdmM9Vj5BtBUNkYmeKpAW9TwN0Xcy/PGE
        lTo1ZrvB2LAd/1I8Oq42rQ1UfkGK5Vfr0KplKuecJawi2vpPDVL/qUkWfxf/3/qppf/WSf1ZlFBP
        Qgti09NhoLM1rOG5pPNl/c6/k10yUriicsiMlbRVPqsdQ0m3T0kboWI+W2hk/dlCT5/9dEoakaI2
        9N9m+KARvxrEpqaeNvO1oWBYw64SnPWlECNy9d0Mk5FFd6wBMlXVxvHRYfEQqrp9qnoa6mU0eIaa
        2oqU85Sc6r865f1Qm4QaxKaqIrS8TTX1FR2Ruu5OXn0vsyybvUdn5XLjCGq6hWoaKuTjWHr60dD6
        +O9pTKr6hR6spKZbLyMkrLcgDODADOCDBDADCWAGEsAMJIAZSAAzkABmIAHMQAKYgQQwAwlgBhLA
        DOADZoAZSAAzkABmIAHMQAKYgQQwAwlgBhLADCSAGUgAM5AAZiABzAA+YAaYgQQwAwlgBhLADCSA
        GUgAM5AAZiABzEACmIEEMAMJYAYSwAzggwQwAwlgBhLADCSAGUgAM5AAZiABzEACmIEEMAMJYAYS
        wAwAB2aAGUgAM5AAZiABzEACmIEEMAMJYAYSwAwkgBlIADOQAGYgAcwAPmAGmIEEMAMJYAYSwAwk
        gBlIADOQAGYgAcxAApiBBDADCWAGEsAM4IMEMAMJYAYSwAwkgBlIADOQAGYgAcxAApiBBDADCWAG
        EsAMAAdmAB8kgBlIADOQAGYgAcxAApiBBDADCWAGEsAMJIAZSAAzkABmADgwA8xAApiBBDADCWAG
        EuJmxq8LdkykmDCp3JAhvxV8hzF1aRdOisW9gnKVxwonhYYYj13fIV1Fue3yoV/YW7zYm0/C9PPO
        ZVM/GkrXbn+SmxSzhgi4LrF4eFjZKwyEF4z5+0e/6yJovyE8IbtqHhalfzJcPIg+M12Rw4OiVayG
        uTPGw6+WVdNZ9TWnw2+lmlX5XbezYFNFI47rQpuPn79D/YJi9+oDKHsFHoz7TH6Uvmhg7+wvPd3A
        CVX697oShT8VwiI/yvIXGtVHA6ikRmj5tdB0p67vCl74piQSr0KP0XGKxb9OseyrFMtuD1SKpZ/X
        0yy8nWLhnW6ahZ+mrOjkXFKbFUwH/pWkLOmctKjn+eQ80P8WfjS7RfuXXw8T+vW3UH7583X9rPMJ
        zgeHh4ffhNqssp8it59NqDbQ8sZGmNlVgrO+FGJErigfMAlugpvfbXn92UbI2RATbSAvO87rwGMg
        J8iZkY7zFR2Ruh7VX4WSBS/By+93moXs+Jh+nBnwzQE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24
        ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE34Abc
        gBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAbcANu
        wA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsBtXdx+
        XWA3kWLCpHJD/H4r+A5j6tIunBStvYJylbe43X48dn2HtD06D68Q31u81lu08Lxz2dSPhtK125/k
        JcWsIQKuyysWi7W9wkB4wZg/Pjr+XRdA+w3hCdlVcy+6h1oOFw+iz0xX4/CgaBWrYe6M8fCrZdUq
        e4X+4prrg1LNqoRIFmyqaCR/XWjz8fN3aFFQ7F59fDP2N0TYO/tL7xMB/umb949/eo+2xvHbfEm6
        8Jd0zFIsvsfoOMXiNVUHaTb/dJhm6R2q9Dc/VfapQFKPtEWatbggDeZ6+kGaTMxAHZoZqEPjKgOV
        qEtGR8qRIhg6qRLzVYu0qXJSrEKYE5Mk5X76tRsm++Rn7rtDztIcMF8FiojbsMdylSt4ijW5or4i
        XUZ9wf/gk55kPE1cGlTbXjLFCly7vs988lIXs0SlsKLdv0rukyN5e6z6TyjBavaOZFMhSUf4vmFO
        48Bjpnl028UfzmEhtuVXq2hWgTapPzNuQyHlOVLOEuJTiZpv346PqoYCfC74u7/7RPcfkvIHmgm1
        sMzUolQyVgtoRV61YjQs+Q/q3lCA11Sqd//g5FxonTCndDxqUTJUi7KpWpxCLfKqFg/lY3tkTwwF
        2BG28G4FuWb6qciEUpQNleLQVCkaUIq8KkXpbsZ531Qpmi4bCtKlnv3uH1MqM6EVFcOJRcVUK5rQ
        irxqxawyqlmzI1OtkGxGfqFySLNhPFUxp4BGrKkR5cpD7c4ynVNcuFL4jkuuqfKDsVBZsJ86xi6o
        WuouqA4UIy3FqDqOnDz4xi4on00c0qLSY/NMKIWVtvnUgE7kdqbN72cz1TfWCUauxFPLsBtUh1Lq
        thPGiNzqg/+2evt2wg0FeKYcysnZzM2ISpTTNpswQuRWI5zhkbKqpgt3Z9IdkHogOVMqAyrRuMr9
        WvaTTUBCskZT2SpVLVOVCIaMM1L36GA0Y56XBbUw1ApD06nZJXXSiEE1DH9fT/n3p6YAnBagtl/Z
        glKuVY7u70znOoE27ZqBnY3Zf7FuONsxHMieX2uVbRrbd8V6zlW2Do1NQGPHt1VLlu149lFeD9oO
        k77gGVBbq57ujCxS24bxKo8FtYXafqm2lUF/NC6bzvNeMFc5C/M4C2uyXUONPY7FNjY2DddoB4zj
        XTCOuRrU/GPTfRR06tqkzqR89w+Rha0UJdOB9igbaluqQ22htl+q7dvygzOsPBhi26b662BEzoOH
        Mc2CfXzVStcTpe3jlv5fffPNgH28/Urbrw39o9ooho0o4YlflgnPcStdP9TFmR5n68YK22ilPcwZ
        ayzG2USmtKWh74xKpvTy6FwJrrU2yILSdlIeZUOlfUaaxlrbgdZCa7+mtXaVW5XxW9NJLaOcdCgf
        ZmKkbV6kO6NdjrTNzTcDOrsTB3qOjhzbNnUen9O+dJlHrgd6zHVNp7TDwPPSj59RQfyMHV4KHTqD
        O6dmuhTKpJyTbqCUyIZOWOkOZjgQnee92tXbo5pxlIBrKl3KBWlp1WAyE0pRSnugQOiM3CoFnwwH
        pf6tqWnqsXvKbSZJI+BcJzh0nAnVSP0kA1Qjv+c/+7cPw9nAUIAtSfnA9QcintWyeNSikrYZ1YJa
        5DZewPF9dTwwDrbkDhwqbXJBx2PB7UxoRTX1CTe0Iq9acVwtzayxae/+nMl3/+TuOIy4xG2ha5YB
        xTAPo3GUtmLgPGh6h99uZ9Vh1bSDP9Uva4UgLVdPu0UmlMLCIWkoxbqHpO+4dTQz5eCZHWgTSpDr
        wTljmdCJUrqb3qETeY5XyW3fKZmekr52R4y0XaWyMdU2jqVRqsB22lmVUNOH2+p4aj6pEGNGXoY/
        yoJOGAfTqKUdvxWxNFJTiXvntjK7fWu+iDcgv1D/bcAesqAR6YYge35NGjGc7m3g8AIU9ssrK2qT
        t4PJMI6Ayw3qK9fzsjD9L6Z8IH+xFdp8W2Wxjm2VUNuvXUk2uKtOjdW2xSSP/HbhDUwZUV3jWBqG
        TorKQnWfGW8NsDJ9xjbt3+/wiHtXsirGcat6jhhTn5xL9/Y2GxuiuxkIXWVuJec+oAbM5CSUduoP
        a337wTgGTrhfu+FROcqAxpbSNpJfRMOs8aJAKX0bNcshLnc6cFV1OLKNI0TqaS2P5Wh+HFprHEuj
        FoM3CrE0MM4morJ3qqJK9m0c4ck7wje+/isW73ErGzGr0o6lgZBV27mz8uHBl76pPdsUwdDT89kr
        lomTjJ2UdTYaZDMQSQOD7FYGrDoqTW4npifAukJRGe6EHtEYLhSMQ2uNY2kcx7HqY+6DQjANKO7X
        A+A4E+fOemscac7h5FpwJebUMCuP8gGT6cfSOMbRnp1VCkv5tfthyXwXHhvPSbisMjG/VCAuvbBw
        cTT0Yu2Lo3n/7nZmOpLTcMnitet5Lh37GVGLUt4PvEEt0lvJu6tax9J050yHjt/9k5NX+h2REaVI
        /yQD4pHl98Rb9Xim7JguU++ye5UZE8o0lkY17dMM0IrUtGJS6c/evjUdK9qO67kT0hFDcz7HpRWG
        sTRKFgL17e6Kz+3IH09N7xZqUJ/NyRWdZWW2bRxHo1TEWdDdPR5dk1xOj2I4+CZ80hCenl1kRCty
        74OCVqR3n5V/e3t3Vzbd6z6XgjPygnnePCNKUUp7VmE82YZWpDetGJXvfLtsbEBJT48VTRoMHSZV
        VjSjnO4lNBgu8nyqsTTjtQdTI+pCjJkUer49cLKxvm0aUSN9EwoRNdILMnM7PXrglZj2VzYpd5mX
        DS9UI93pduWMnIbHj05TPruDY77bGQnntlpSamS8zsjtOTmXlKtM6Gwx7dP5vei6stPU42pkeYMk
        lHZtpbXVeDo03TPzwpWjMKRGVjzbVgYO+kY7o9OOqIGDvtuptrfDUanaN12ROuV2GMbq1JtSSe2M
        bOvppjt1bHZJK4bDg7mPqoHDg4kobm2ohpZy4jmhfxFd+ZYNl49xbA3LeMjVWmu89wihNTDifn2/
        YK1i3fWrxrPbd//tkU7kr82E2hoH16gYnyA8DU/+ph1cAwcIt/Ws1INTvb2NYeWRtPQ/LBuLjo0M
        aG107vdZ2jE2oLdbemilOrjn/aHxNbCC+4L0hMcyMr01jbMRS9BIxNlAnI1EtHZoSce5Nx5tHen6
        SkwcJsl1wMVDJjTXNNaG6XGzmMK9GofagOZu5W7u6VHoUTYNQ6ccyklbTExvfxNKZSDKRgznG3BC
        NL9Bo+5vnb5lOphdBQPqkzAOcjZUwkp7t+opVCK/KuFXnOnUNL5wnfE7On73Dx5eKq0op9nQDNMT
        DmWcEN1d82k2sG+nE1Pb3GVDQU69W2q8OhCTTpTTvhkRcWdyqxN8xMcjRxkvdXuunlOEIfzMd5fF
        pBWVtIP3taAVuY33PizPxvdOLLEErgMp6TwbOlFN+8QPrKf8boqq3t5W7k3DM58zIYcsQ0rRyUCU
        Vxyazm84S//4re0bX7ZOB6O4grzGpBVWupsXoBV51orqwLrjU9PLJJt0LDh5ZYtxNlQi9fiuLWhE
        brfKqLfH/f69cSCm+xnzPPJaCOOomDEphWl810ME1tjhiDP3ssItQwG+pnPOSJNx7mZCJ0zjapiv
        UTQRVyO3i3eDW0fNTLd4PHfH4zk5d/v9bGhEupuylscX6nmPqIFd0Nmc7NSsu0ltZHwJN+dMOeRc
        8AfqsYcs6K1pWA1Txa30tOLWn5m7AhBYA6r7NdUdHA1L9sB4VuaqgRNOyxriPgtqaxxY4ygTm6Ct
        OjZBQ2e/XJsdVcdHI9Phtk3118GItKntel42Nrd1s3BesG6+m6cLQxma+xXN9a3+3WRkulf7XLKh
        CC9/c1yViRMMGQiqEdnIxpsrEFYDYTW+PuTKe8cemgayark288g1VSITTinToBqmKxeVs6XanuY+
        rAZCvWZSa2vVt7w6MO0R5ZxyUnelnQlPcivdtZXFWGsewco4pAaG2u1U2spwVJqUTPeAdR3hMDcc
        a/3AzsTk1jSkhukhFYTUgE8qQa0dP0wnd3ZMM9srmokNb8axNEqxuJEbiKUBlU0g5tzwba1qPKe9
        drmQAXlJR3RIZ3QdpFeaOkvGCB2yNa5biPk29SZ2BmXuYM5kXJNvZ/Ec4bwWQrKs09j8nsIGaJy5
        +5vvjocV2/TMwBvqB44rBXkjfMe1M98jJ3x6DAnpxKG2xrc1ixtHJXJ9csUEp08637JhWVjokreP
        xm/vb/2KaZd8OQ0dyIHymMx8b1yDfbx9IU6OK9XpsekR3brokzZVzMt8T1yERbGF50JG/vRuZmpR
        tCTlA9cfCNJVbOIw7meezSXYFVtH5nGlMhod3xtv4Qw80gjYlPqY5SEhhf2M08Fo9mAc+4P57/7b
        J9fv/i7fBk+e+9mSiR5M5OxFxnwoy7ejt8ZMvr0lr6kauTmwK8yv6Gjq/zWSaqfpBqNm2rt7nmHV
        8WsRD8oTZzwxDUHbpd6U2kKSV3csBy7uSiyqVt9WVcP6fhKa9nZStY6U6fr+uetpIitBeuyO5kDV
        zHfJNb6z5SbVUaWBUS2TQRBVZdy3ysYXnStH8DmpSxrwzNuPVQxqaW162+Eocna1OhpMja9uCy9J
        9Ulb8AHbdtcZJmrrl7+7inZ/N3Fm97U4Vr5/oQ+58OsZnoxqdrWWtbI7oKV9cKMBPfuKntnKf5jY
        Y+OwqEo5bEauhedyuu0e9BWOMqXK9CY0LYOaNpq8PSoNTXeJNwNfuZx0hRLbrmYXZ5GaNbdVzZpQ
        syTWhEtH09HRzPjQvaY/6bjTp0/xZUPPDjFBS8tnucORG8v3b2vOwNhwlOFw1gz0XwZF221FO4Vz
        /6ub9SS/s+6Hxne5SDfwyRthZ/8UQCyK1siuK6QB334G9exBHpXsvukerI6Yk1M5cHJw1qYaixuk
        sa3zswa2hSQR9qHMH4ZO33wFzWekzWQetjrGsCkES9VYQfvRPSGOXbFs0wNLjdCjT7rsXgm+7UeV
        HlfQnm3tEhrCaiehaXKmZncD48ia1JtqVXsTbPuGkIsX4dwsOb9+o5BvuxNukK9q2e1Rlcua6c79
        58IP3v0XaTEpczBDw8b99K6Z2OGoI3d+/8g3vSaiF6oYHzBSp/dqZ3QNzn34HH/EdBw69qBv6ttv
        vfsvz70nHcqH2Q+PEsPlZo0kB7UGBrWt3OhYKk1H45JpLyhdX737Z5965K90LOTWH0hbbsKCkx8e
        kR+6IvB+4N9VTJfSKLep55FrwZWY0213P4ZXm+j/tbKqavWUvZdw83/1mPVsfC+ntbii9napT0cu
        Jms4kwZV+0LVasdvZyVpHOedcnLlciqZvwNnPxtJbsRqYCPWNjpFRqXydGwazaA597SiNcKNxXLb
        rwVZ+kQa2+oTwRb+JPRs9rYy8Cs8hkuzyDX1s78/JBarEduKMZr9kJYdVZ3B1DKNtdtknLs+6QhN
        5zyoGrY84oj15lVt9DCY1UwXri99SgfkVI4Zt9/9XboPOxLPAD5++Ph/5Fja6HhcsU0dj10mh67Q
        0zROvez7Q0xj9EDTMKwhePoOBoEHcJAzEiBnJEDOSICckQA5IwFyRgLkDDlDzpAzgIOckQA5IwFy
        RgLkjATIGQmQMxIgZyRAzpAz8IGckQA5IwFyRgLkjATIGQmQMxIgZyRAzpAz8IGckQA5IwFyRgLk
        jATIGQmQMxIgZyRAzpAz5Aw5IwFyRgLkjATIGQmQMxIgZyRAzkiAnCFnyBlyBnCQMxIgZyRAzkiA
        nJEAOSMBckYC5Aw5Q86QM/CBnJEAOSMBckYC5IwEyBkJkDMSIGckQM6QM/CBnJEAOSMBckYC5IwE
        yBkJkDMSIGckQM6QM/CBnJEAOSMBckYC5IwEyBkJkDMSIGckQM6QM+QMOSMBckYC5IwEyBkJkDMS
        IGckQM5IgJwhZ8gZcgZwkDMSIGckQM5IgJyRADkjAXJGwnfk/OtC1hMpJkwqN5T3bwXfYUxd2oWT
        YmmvoFzlscJJoSHGY9d3yBWdi0AV9hZv9eaTMPG8c9nUj4bStdufZCXFrCECrosrFot7hYHwgjFf
        Pqn8rnOn/YbwhOyqeViK/sFw8SD6zHQdDg+KVrEa5s0YD79axWP9ta/JGX4rHVvW77qJBZsqGpFV
        F9l8/PwdDhd4MO4z+eG7WjSnd/aXnm7OhCr9vi608KdCWFd2rz5G9eMsf6FRfTR2Srp8uPxa6Dmu
        T/R/jpiRRwAlo7ZPNIiS6Nb7B+TyllDiuZyFb86k4MM9MnAoH+oHSr/JPE//fKD/HBS+KUyjpux6
        pqv0d4lz5bWjX06mgasU/yYk5ExI20+xEp/qiKsITbM2F2KWYuln93Q80Z1i/PRcreui/Xgav6Lg
        J3rUIC3qeT65Djzmb7BwKXydHFeJ+eiiMsiBc0nnSwacB/pfMGDXGNBVgrO+FGKkzUw+iE8i4EBu
        OPCKjkhddwSvlIL8M2moaj54jIhbMvHoPDbE1qqK4ORLy4FQbpMSGQvJUqxa+uBQoqfC5FZIwujA
        KWxTl9SI/Agb7Bzawt9saa5yBcdYlLrgu4pKpb+TtqsGzmZHpJd0zECB1ClwOmS5LA0yN5iLdjY7
        8bUh9Az09b3NDixjl1OIPXWxX3T0JIIrKbw8FwoGrF9gy+U2k3ktEJJfv8A3GzXo3zAKB2MWBnrq
        UTnPa4GQvIldTxrM9fSTPBcKBqxf4OXL55ssjd8FUPwMiL0ZyI2LnXiMD5WDFSWsKGFFCR0SVpQg
        eP1ePfC8CeNYR8I6EtaRsI6EdSSsI2EdCetIWEfKPwP+yAVxGLX1o3/dYLHhWTIsK2AxCVLHYhIk
        j8UkMACLSRA7FpOwmITFJCwmYTEJi0lbK/gYl3awkoSVJKwkZde7vMmyXKUwwczEwL7RYX2GMwlZ
        mF1usix2y7iP/j19qTeuNlmYF6iBA6mnP6q7imz89FnshYIBRgv4mydAB/LHojGkjkVjSH7jvptO
        Y5OlyYHDokwgeSwWQ+xYLMZiMRaLsViMxWIsFmOxGIvFWCzGYvE2dvGSTUmXUV/ku1RwwMDjM5Gb
        3Zkea4GQ/PoFFn8q57I0yNxEClYuS4PM1y+wtFE9L+2YnsOfBH8SuiH4kyB4+JMgdfiT4E+CPwn+
        JPiT4E+CPwn+JPiT4E+CPwnbUbEddUc8ieOx6zukJRkjek7GlQ//IfyH8B9C8PAfQurwH0LmCIMP
        oSMMPsSOMPjo7REXGcfbcbwdXiV4leBVglcJYw+8SpA6vEqQOULiQuoIiQuZIyQupI6QuJA6diRB
        8vAaZk7yV7TPNrl602N0vOHiyIbdBNIdOooISTSyYpaij/EVHZE6nZNXYUahi2wnGHbF6DBg21zg
        Rgi2G2QJg2Rvb3EgSmzl1annTagcbXowSatcUCe28q6H8mDT4rumnA4Z+ppcEqbpTl3f3ej56xSK
        BGHiHyT+HFDPVfPdKBoEim9H3fWmB6jNlwi6xFZehw2EtLe5QJAlPs+rFt2Go4lsvETQJT5Vd/3R
        9hYHosRneQb2kKltLhBkyeTuniyWB6rEuClourWlgSbxaTidS+F5pCcU3YVyQZ2MbjvMZomgS4x2
        p+vZW1weqBLvdqc4g2JktlCQJj59b29ceikUCcLEGYGjx7i91SVuMV0azMtS6JQMb8leBU2fjhmh
        /slnkQ0g2dxLVmm75oS0hVTk1LOZTHkfNYQbq3DD6CihdBfBHMj/jrYj6D9ag/W/baG0IruRhwXS
        zr20l/FeTshvXEv5d/LH3yZLwf++R36jQxb+mTzK/Pd//b/JwcEBRL8Nor+lA6UFv9wQS34bLz5o
        gfej9Tzy2+Lv7xD3Noh7qPU71PNwO6sS8ndCtYQdESr9/ya/zVzOtezJbzLg/u/7iz+R4H9dCH8i
        xYRJ5YYE0Fk7jKlLu3BSLOvKuMpbnJVcRLLqsihMhK+rHb3XW7TkvHPZ1I+G0rXbn2QmxawhAq6b
        UiruFQbRicvHB2Fbab8hPCG7au5F7ZLDxYPoM9OVODwoWsVqmDVjPPxqFY/1137U8MOD0rFlhcAX
        bKpoRF9dYvPx8/dYvQbUSwCe4O4amS7+xprlNaN8Uc+V9HuNEjSNbqhaudZ7sfchh6R4RP6X/p8f
        8HjBe+0wTpTDiBedciOhxpD+nLjKZ95tOOtxSW0y3gunypQMpDalPJezA3I2nqj5CeFsyuRBgtgr
        d8xuHgRnKcL/c68RL+o9DXjYMBI2LIzht2BYdKWr/mYzaoco+0kCa9O5f6P7rxv5A5yKH9tavMgu
        DmuSsHGLwIg2cTkJUY5GDuIrNkkS1aiUFOE8ihfO8wg0SsK5coSnH8JJiT9wmB14jMwYGdMRO0i0
        9/VShdTlvqJcxQvshZgtGUklWzI1cRBvboVMEUjqeeTH9GPFIcwdOEsw9dt6NBN+OJDpBh+QsKeV
        zFcRzEtJJtqrMt8dcqqYfeO4IUAp4j2PG+lwJVBbB+FARZoX5I+lg8q/JgmmHwb1cFNV/tgxbC9c
        FQu1p65N/lgsJgrigE7SBFBPj8LZTeydJ9Wm52wxLunZvR8arGSxgzdE9EBjSl67yiFcj/17+t/H
        xL7L7UTtqmFApe5kmO4BBmEc+9A/kSL+XMSL/anuTvVcwdeG1cLr9gdtaNG5NqxC40AsJhOT5Sa2
        UBLJdhGS6VoM2M1wvFW9xCkZiPEk0K+Q82sycwQZMTbxya0bvkWWTi6fDKiej4XDneP65E70yR+P
        D0qJAu5RP/QK3DhUjrcJ8ToNZwp3QTjeLGGdafQljZxA5I+1g3KiuNpzTsfu4Cbs0W6G39k8kbdO
        I9oM8jiN6M+jPkJP0f4Qzseo1L8Me2gV9eFSKBqt2PzxNGEmh70z47aeAac9aSseJjFrE4EKnQk0
        6qfFbXRRwCA0j7X9pnVYd89LBPYWc7pi1doPkSB+dE87+ePRQbKWybJeEeXThP8wCSvZXY6Eizbq
        mcjhCaH9UCZqJsLUW3ea6LTZXoZ8uInEniq947eg39PZX/B5KIgS0VUL5LHdi7lfP5z7yeh4sR8a
        ioTyORFaMjJRI1C/oMeRG4/xoXJShL6SDPSL5mlwb4VkEc9vXU69aFITIa77HRWaJNpQmSeJc1Rs
        +jDX4ncPLwB1/c3i+dglT7RqpYinTV1vHrdF/TgMhi7gENjwipYgdLiHKxvhwHdAonJPll/1H22j
        6MHxvXte/8hnibqPZnp2Kmb+jeA/0P4c2H/XGjl3yKMFjkHoBwwmJGxjOBD6k2hOEyZpjMPOZEzl
        yN+LnkTrS+QuiHrxaN6ZJPx0MpFiym5UaK9u06y9FzWIzKirokuJQpQH0UJ3OFQmu4L3COqjKbRN
        sH5k4X0b3NA0ieY5Ycp4E1DrbiRd13PcQL+OGrRHZpGvnw41l8OOYb70Qe1F4PtfpzbpCmKLyF2o
        +6Ek4e/PbxzK7YRwj9WQc3RPurSd5yII8dF/ZLjmv0f8IMTYP1n2zBrcCP1kl00Gi8mKE9YiTUvO
        ittVrduzwFlPxPWsQ0+sNfZhl0C5H3qYtJWxbHyys0E/nAPd6BenifUMcXetrr0wfFm0gN9cNIEs
        mrDAdEznyzU/bZsttrAk6zL60K/kBMOPq/wH/z2I4Y81vkmCpTtc/2agO0T+5OmlTIG1qG1IvHAo
        CVsQjjmMk4mI3N66K1S6byR9oQdzMWKJ6qy2QrlPB6E3NOdASo2e5ttY2yb++61jWq/noeMmgjRU
        8hDuTWlvjvDUM1fpTqn6kp5CuYOPANUjiSvZQPeKzPe1jXSwys7Xyld2vipd2I9vey2XPtv2av3g
        btVv+XgWcH2O6Tfetp4m0FPUWLmM0lplaGuKUTsC9ca1Vy3rbwW6H/1mPxzw9hfrJfa+CNQ+C8X+
        t8J6lWHsB6pQXLuUgWRq9XKOauzIYnb56Oi4Vq0cD9Yulnrf8KF88xSBF4XP+PGyGFdf3aLyxFrD
        jxcSLrp+dZ/mt4bewPPWKijclBodnVpdZh/vTSY/9xprymzgicFo9VKtQ6u2f1jaPyz2isWTyrH+
        769rlixmq6vC+jyZ0MBnicvPV8GPoLgmYtQfrQ7Zv/+6Xhmc61FksHo5v/2+nlyk0N1o4sXosXr1
        TmJNyGzmj24k8wNP+Qk3JypKj2dTl80SblXki70Rtp10m6hkN7rv82+Ua7urE0LJYL0eIfJmJ94j
        eNqWu2G2q5Jm33KGdHNLNf8S74J+aNBdkxABt0XCoAV8QgejxHufcDPezQ9aKmv326FXK2nR3OoG
        iQ2U87VthTG3xJXatku+nDELZ683/KtbneItajlNTbqYsK9euYi/vZ/dNryg7/+tcBJ2PXsfHjf1
        iPbl04+CfnwtUXBF2nqm/WXaFZ3rKdqXz5fbv79M6C5P1HwlZXkQ9SspinL7m0nqk7wmes5OWtTz
        fHIdHo34kHYu6XyZcq5HmY9SPr1g8MPzrhKc9aUQI91ObaO9T1tPkG/1q5GTK2HCLGZRbOIlP3Ro
        GYST/ej8cLL9rWQD5k4SN/gmusNNuozpj9jI63eDQs5/oNsIO8yI3S3NHnLJw6PGZHHKMNKFOaNS
        p4fzUf0t2o4+199De01/n4TrbNHPJ+6EhWc6ox/5atFpHOrPVIbevUjt/v1X/f1xNej9g8VmhMdv
        k5DEnz5aWMj9cAIdPvvtd/2Ms9mNHvXZ+wfR/vEb/0MvE01ldYKYsLBNN3ZU78eZdVnPrKOqLh6H
        FXWYZz/mphvtzW8iZ9T7EkKX0vs6fbIB7v1TPTKMJ7ptHwDq635HqMd0xqeu7lTHur/9+BU/Qu59
        QX1xfxOuYkRPwpqFHmRb0hm/0UkfcAnPfT3+Jvx8Iz/t+NhC9o+v6P76RtzeqEDyj3JgchrtR35f
        euiODDwa4vW+JGqLcA75gQdLK+jxN9Gm7gVPw0d/K4yXNdEfF+EpoloVK4dRxYbjA+kuh6OGLnpR
        hyl7TLTZNEp77XLyUsweH/fDwJ5RQp16Yb9sRyn95RVON28XVzhFb3AWaNp40QvhdptlDa71TCEY
        6448zHE5GHxWx6Mv63g6HGqk/K/UsEXlmLRCEyfGSl5RGWpPWEfv/fDzWS2tuGrZdtXACXW+JQa6
        w/jx2nbH+uVFbcXjOPp9sb/8KLNVJG5czfeSj7RlcerhxnaHCx1aaozr39xKMb5ZuORvih91IwEf
        CK6N2XGkBtHTdWddPuPqB0fN7yxyfLnGcRX25l06XWed47NljnI8yxysVXl5d1i8mh2e/tmZ/vRi
        fl/xfn54c3t27f1y/OLNX1p/PnZG/devHn6+rL7oBw9vXP7MnjNLXM8GFfGyUrLs87OqODr7eeT9
        XDl92z10GrXjX7qTF1fHf35TO78bt+3Xr+3+VWdSu5Y//7XXkEfnfufNoSUfrp1W87n//PrNL4PL
        wL8vv5o/fzGZenezlvWienpcc+c/O2+e+6/vnflfX0rHPv7zYHb7yxUdnx/V2OSX6S8vz52pT3/p
        uFX/6PgVLXG/pnzZefGzXSr/xR1eFfnxL+cdR2tfR/3Uuxq4fz17Prm4fHXUvT56GPzF++n18+mz
        9sWM68JGLxvlimRvp6XhxfPqbX9arbAj5fHpYfuvfuuW/vnf/i2vsT4yG7njh7X0pa5wWOTJ8oCl
        7/LBYif4cq+sv5i1hHtmo3WqwqeN+mbTV4Uo9vd+Xf7v/weqNTxVh1YJAA==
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty/values:batchGet?valueRenderOption=FORMULA&ranges=%27Commish+Front+Page%27&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+State%27&prettyPrint=false
  response:
    body:
      string: "{\"spreadsheetId\":\"a-sheet-that-started-out-empty\",\"valueRanges\":[{\"range\":\"'Commish
        Front Page'!A1:D16\",\"majorDimension\":\"ROWS\",\"values\":[[\"Fast Inning
        League\"],[\"2027. Next: the Prospect Pipeline.\"],[\"Standings\",\"W-L\",\"GB\",\"Streak\"],[\"Gray
        Falls Gulls\",\"0-0\",\"-\",\"-\"],[\"Stonebrook Lancers\",\"0-0\",\"-\",\"-\"],[\"Copper
        Falls Mules\",\"0-0\",\"-\",\"-\"],[\"Oak Bay Otters\",\"0-0\",\"-\",\"-\"],[\"Next
        games\"],[\"\u2022 01 Apr \xB7 Gulls at Lancers\"],[\"\u2022 01 Apr \xB7 Otters
        at Mules\"],[\"More\"],[\"Desk \xBB\"],[\"Settings \xBB\"],[\"Schedule \xBB\"],[\"Free
        Agents \xBB\"],[\"Standings \xBB\"]]},{\"range\":\"'Commish Desk'!A1:D15\",\"majorDimension\":\"ROWS\",\"values\":[[\"Fast
        Inning League\"],[\"2027. Next: the Prospect Pipeline.\"],[\"Last run: none
        yet\"],[\"Next run: Sun 07 Mar 2027, 18:00 UTC\"],[\"Controls\"],[\"Run the
        next step\",false],[\"Preview\",false],[\"Undo\",false],[\"Pause\",false],[\"Pause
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
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[],[],[],[],[],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\",\"ARC\"]]},{\"range\":\"'Gray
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
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[],[],[],[],[],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\",\"ARC\"]]},{\"range\":\"'Stonebrook
        Lancers'!A1:N52\",\"majorDimension\":\"ROWS\",\"values\":[[\"Team:\",\"Stonebrook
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
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[],[],[],[],[],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\",\"ARC\"]]},{\"range\":\"'Oak
        Bay Otters'!A1:N52\",\"majorDimension\":\"ROWS\",\"values\":[[\"Team:\",\"Oak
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
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[],[],[],[],[],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\",\"ARC\"]]},{\"range\":\"'Commish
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
        Canales\",\"\",\"Free agent\",34,\"JM B D C\",\"\",\"B\",\"D\",\"C\",\"C\"]]},{\"range\":\"'Commish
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
        commissioner's Discord user id.\"],[\"news_channel\",\"\",\"The channel id
        for news, when posting with a bot token.\"],[\"transactions_channel\",\"\",\"The
        channel id for roster moves. Empty: they go with the news.\"],[\"commissioner_channel\",\"\",\"A
        private channel id for notices. Empty: a direct message.\"]]},{\"range\":\"'Commish
        State'!A1:B43\",\"majorDimension\":\"ROWS\",\"values\":[[\"format\",\"2\"],[\"commit\",\"3\"],[\"spreadsheet_id\",\"\\\"a-sheet-that-started-out-empty\\\"\"],[\"seed\",\"\\\"1\\\"\"],[\"secret\",\"\\\"87e82ed48897659c\\\"\"],[\"seals_only\",\"false\"],[\"entries\",\"0\"],[\"last_run\",\"null\"],[\"timetable\",\"\\\"0
        18 * * sun UTC\\\"\"],[\"clock\",\"\\\"2027-03-01T11:59:59Z\\\"\"],[\"owed\",\"false\"],[\"pause\",\"null\"],[\"stuck\",\"\\\"\\\"\"],[\"asked\",\"[]\"],[\"announced\",\"{}\"],[\"prompted\",\"{}\"],[\"notes\",\"[]\"],[\"desk_results\",\"{}\"],[\"desk_preview\",\"[]\"],[\"trade_odds\",\"{}\"],[\"are_tabs_tidied\",\"true\"],[\"lease\",\"null\"],[\"late_edits\",\"[]\"],[\"posting_fault\",\"\\\"\\\"\"],[\"tries\",\"{}\"],[\"undo\",\"[]\"],[\"unpacked\",\"{}\"],[\"roll_entries\",\"[]\"],[\"answers\",\"{}\"],[\"followers\",\"{}\"],[\"gms\",\"{}\"],[\"first_gms\",\"{}\"],[\"member_names\",\"{}\"],[\"channels\",\"{}\"],[\"tabs\",\"{\\\"Commish
        Clubs\\\":\\\"\\\",\\\"Commish Desk\\\":\\\"\\\",\\\"Commish Free Agents\\\":\\\"\\\",\\\"Commish
        Front Page\\\":\\\"\\\",\\\"Commish Layout\\\":\\\"\\\",\\\"Commish Players\\\":\\\"\\\",\\\"Commish
        Schedule\\\":\\\"\\\",\\\"Commish Settings\\\":\\\"\\\",\\\"Commish Standings\\\":\\\"\\\",\\\"Commish
        State\\\":\\\"\\\",\\\"Copper Falls Mules\\\":\\\"\\\",\\\"Gray Falls Gulls\\\":\\\"\\\",\\\"Oak
        Bay Otters\\\":\\\"\\\",\\\"Stonebrook Lancers\\\":\\\"\\\"}\"],[\"questions\",\"{}\"],[\"last_replies\",\"{}\"],[\"misreadings\",\"[]\"],[\"receipts\",\"{}\"],[\"polls\",\"{}\"],[\"votes\",\"{}\"],[\"memory\",\"{\\\"name\\\":\\\"Fast
        Inning League\\\",\\\"year\\\":2027,\\\"replay\\\":null,\\\"phase\\\":\\\"pipeline\\\",\\\"stage\\\":0,\\\"arrivals\\\":[],\\\"decisions\\\":[],\\\"trades\\\":[],\\\"past_trades\\\":[],\\\"trade_blocks\\\":{},\\\"new_roles\\\":{},\\\"keeps_schedule\\\":false,\\\"opening_day\\\":\\\"2027-04-01\\\",\\\"day\\\":0,\\\"held\\\":{},\\\"early_starts\\\":{},\\\"seeds\\\":[],\\\"series_lengths\\\":[],\\\"champion\\\":null,\\\"ballot\\\":[],\\\"environment\\\":null,\\\"baselines\\\":{},\\\"box_scores\\\":0,\\\"withdrawn_boxes\\\":[],\\\"rest\\\":{},\\\"rest_rules\\\":\\\"\\\",\\\"entered\\\":{},\\\"out_of_turn\\\":[],\\\"reservations\\\":{},\\\"formula_days\\\":[],\\\"adopted\\\":2027,\\\"answers\\\":{},\\\"team_values\\\":{\\\"mules\\\":{\\\"budget\\\":\\\"150\\\",\\\"gm.risk\\\":\\\"Conservative\\\",\\\"gm.dev\\\":\\\"Win
        Now\\\",\\\"gm.build\\\":\\\"Balanced\\\",\\\"ballpark_quality\\\":\\\"neutral\\\",\\\"market\\\":\\\"Medium\\\"},\\\"gulls\\\":{\\\"budget\\\":\\\"180\\\",\\\"gm.risk\\\":\\\"Aggressive\\\",\\\"gm.dev\\\":\\\"Farm
        First\\\",\\\"gm.build\\\":\\\"Balanced\\\",\\\"ballpark_quality\\\":\\\"neutral\\\",\\\"market\\\":\\\"Large\\\"},\\\"lancers\\\":{\\\"budget\\\":\\\"120\\\",\\\"gm.risk\\\":\\\"Aggressive\\\",\\\"gm.dev\\\":\\\"Farm
        First\\\",\\\"gm.build\\\":\\\"Pitching Focused\\\",\\\"ballpark_quality\\\":\\\"neutral\\\",\\\"market\\\":\\\"Small\\\"},\\\"otters\\\":{\\\"budget\\\":\\\"150\\\",\\\"gm.risk\\\":\\\"Neutral\\\",\\\"gm.dev\\\":\\\"Win
        Now\\\",\\\"gm.build\\\":\\\"Pitching Focused\\\",\\\"ballpark_quality\\\":\\\"neutral\\\",\\\"market\\\":\\\"Medium\\\"}},\\\"ratings_digest\\\":\\\"\\\",\\\"is_from_format_1\\\":false,\\\"unconfirmed\\\":false}\"],[\"unsent\",\"[]\"]]}]}"
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '{"requests": [{"createDeveloperMetadata": {"developerMetadata": {"metadataId":
      4, "metadataKey": "commish.commit", "metadataValue": "tick-as-the-bot 1.", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"updateSheetProperties":
      {"properties": {"sheetId": 1, "gridProperties": {"rowCount": 1, "columnCount":
      1}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}}, {"updateSheetProperties":
      {"properties": {"sheetId": 1, "gridProperties": {"rowCount": 29, "columnCount":
      3}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}}, {"updateCells":
      {"start": {"sheetId": 1, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "eF5djMEKwjAQRH9l2fNG2tSLfoe3EEq0qynWTWm2BCn+uyl4cpjD8GYYh8HkyKxGY1CTNSzKg0mrGn7N+kZyrj1SQ10N9kQbtnhG4ZL7WwwiPCFhV9ElMvwIjAPc0wL7iqBEFphT1lEeUEaNEOCaFDQ9WQ74Iefrq60XtvmTre2221eRrNPkv7sRN6Q="}}]}],
      "fields": "userEnteredValue"}}, {"copyPaste": {"source": {"sheetId": 14, "startRowIndex":
      28, "endRowIndex": 29, "startColumnIndex": 0, "endColumnIndex": 3}, "destination":
      {"sheetId": 1, "startRowIndex": 28, "endRowIndex": 29, "startColumnIndex": 0,
      "endColumnIndex": 3}, "pasteType": "PASTE_NORMAL"}}, {"updateCells": {"start":
      {"sheetId": 14, "rowIndex": 28, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "200000000000000002"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 15, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "4"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 15, "rowIndex": 33, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "{\"200000000000000002\":\"2027-03-07T18:00:00Z\"}"}}]}],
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
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":29,"columnCount":3}},"data":[{"rowData":[{"values":[{"userEnteredValue":{"stringValue":"eF5djMEKwjAQRH9l2fNG2tSLfoe3EEq0qynWTWm2BCn+uyl4cpjD8GYYh8HkyKxGY1CTNSzKg0mrGn7N+kZyrj1SQ10N9kQbtnhG4ZL7WwwiPCFhV9ElMvwIjAPc0wL7iqBEFphT1lEeUEaNEOCaFDQ9WQ74Iefrq60XtvmTre2221eRrNPkv7sRN6Q="}}]},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"news_channel"}},{},{"userEnteredValue":{"stringValue":"The
        channel id for news, when posting with a bot token."}}]}]}]}]}}'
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
      string: '{"sheets":[{"properties":{"sheetId":2,"title":"Commish Front Page","sheetType":"GRID","gridProperties":{"rowCount":16,"columnCount":4}}},{"properties":{"sheetId":3,"title":"Commish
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
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":29,"columnCount":3}}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
        1."},{"metadataId":2,"metadataKey":"commish.commit","metadataValue":"new 2."},{"metadataId":3,"metadataKey":"commish.commit","metadataValue":"new
        3."},{"metadataId":4,"metadataKey":"commish.commit","metadataValue":"tick-as-the-bot
        1."}]}'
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Commish+Front+Page%27&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+State%27&ranges=%27Commish+Last+Save%27&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+293XIbOZYu+ioIzononm1JTSb/JJ3YES2SoiRbslkkq9zuqQoFyITIFJMAjUSS
        omo7Yl6l524u6uJEX+yI2XfbbzJPcpBJypb/ZJrIZGaSX5dbEhNJ/HzrW8DCArDwe84bMqa83PG/
        /Z6bSDFhUjlMf/x9kXBh546tvZxylMtyx7m6GI8db0iaUnBFWnTAcnuLF7vzSfDCWfuioR8NpGO3
        PslNilld+FzljguVvVxfuP6YLx+U3ukCaK8uXCE7ah4UpN8fLB6EfzNdi/xBwQq+OpCM8eCjVTjS
        H3uuz4JPxSPLevdO52RTRcPW6BIbD39PqX5t0UjfY/KUK6Yz/YWGX9ZNVdLhg+XHXJN6ilxwrh+R
        S0YH+qHO99H3mkKOqQq+qNid+vApKP73ZN77LXjzhxpp5a3qAXmp8zkmasiIlpY3YX0tVGfCXIez
        gy1sdEdRbuvP3ppt+0a2r/cvo83wrBZtfh0lGR2tnOePA3sm6Zw0qet65MzXP6Otfn4/H22G+0ll
        tw5lBWc9KcSIXFLeZxLYRoZtXUz0CLXk7ZXvMmAbGbav6IjUdKfwSilwNkJcgxGbDOh4ba6meXz+
        73//D5IvkJOJJP/3fy9GEkKVYceXnQYvdCVosUlnlOb2Xgm5jcZ0g3kj8n//z2oty2nrehT89qWj
        v/svA8f+n8Xwq9xmMjC9c8c31PVYtkxrplRgWRvBUChlH4f+kNlae41wOMo8DE09SycnA8aVGSMO
        s0+IhzmnmWYUUgfEbwswvuE0Kn7pNAp6yTXcRWW4i+AuSqTRl4Fkpc+PCdeTcDJnagsbGU4owkZ2
        fE7yVXJFJQnEvUcKh8f5PPm5W9/CZtcFV1K422hkt7UcAx3lgWQ9xSams9ueEO7yw2LY2csKFC3J
        pg6b7S4AP3Nb7LD4qX5nx5tPtNHkuDF3c9+oQGDlEUq0jRWDfbAGHi6dk/GcSKZfnTLbyI+2Bfx4
        NWVSBnNVGkDiuyoZlpx4xNHmx6vZwtvXFHfMI4KTghU4xvZIcb+8Fw5oklFP8BQQqTMUMw2anoVs
        pUHI7EAQSk/enbXh/kbmb4QvCeXejMloM26bEPgbeep5bHyO/MD1+1KooX6UhbnT07P90uPZ/heL
        aj885y9bn835C6tO+vNHpcKjSX/58ND6OOk/tIrlcNI/ZnKwFNTjJniKStUWswtuszv9hb0c4/bH
        z4XlG/WwZh8f6pc+fVQKkHoi48JnGVtfy7j0ZcaV7+RrfZZvMaJ8i5/lW4oo39Jn+ZYjyrf8Wb6V
        iPJdSW7VL/M9iiLfo68QzYqCEGtUeKV816nwSkxbo8Ir5btOhVei8BoVXinfdSq8km6sUeGV8l2n
        wpXPMq5GVOGV8v16hX/7IbfxN0fVvVVmUIyOj3MrD9R7a+56ScywwHuJTwOMyLRY8HiCoSvl8rUl
        FJ1hlKx/w6j88Wpyf9xjcvkxcIp/O4OI61vT6jmhckRe0vESXyOIP9H6ls4492RTvpEQF42uBvLg
        UUvXb+YVVUzoVsr3f1AvchI1nKnj6Tnx8VrgxUSQn3zqOmoeAUc485WkbqqYcXYVCS9OpTMi5xqy
        yDnRZn0h7afG6EUn8qiQxTy4e/q3rp4HTwJPi9Sz1dxfc6uVGG5/jKS0iKHoaCT0xy1lYtvxRqY0
        rAseuJ6pcqbRD3E13x4wtQYTX/58VTttf8KOX3P/z6+5/EH+X37NXf2a+yYxPxkfC+X8xnq/lpgx
        GQHRXp+evEgVyxpsakqy1w4nL8Uscn616FwK1yVdoaibHM2ONmeENdgN0wobAc86ry4vGv/97/+R
        Kq7VfMe1Tdmm7ZBge7b9gNHjf5FOg8mZpHYkpvDaQohJDq2Lbv384uUZ6XRPmk3MxvHe+rP2vcjN
        zZZY3UEUfemdwCcX+AVajuoPw1MgidXlZMASLP2snaQYugkWft4my+16CVai6QSbrxOswJtEud/R
        w7ycJ0p/UmeOq58kWImLl88TLL3hB/yLyxrstAqGpmBXsqmQpC08z9DTWjC0SZ+ZlV/+cQMxcmEX
        CvtWwawZxaSmaOWDspkAT3IxSyBGLbIMtei54O//4ZE6lZLye2pIgaKhJpkVX02BIlnWftEya0Yp
        KUU6jE96aVejovFKkFTv/+DkTGglenKReyU9KsXXoWVkQCoW90tFs2ZUEvMZ7u5wVDLUo7awhXsj
        yBXTT4WhFuXfxea5M6Lf5rSoVNovG2qRlZQWld5t3O+aFi0qG2pRw2EDQfQk2n7/x5RKQwIYWteN
        2NRoJTDPT1682eByebm0XzHUuEJiS6q7q3EVU42TbEZ+oXJAvUxPoQy1rfvq57PzJxceI1e4ila4
        SkY9F9s44dq2JaGa77oTxrEQhIWgqCuBxR0s7mzl4k7beHHn3JHCGzrkiirPHwtl6Ap4aiu98RJP
        rPOTdTZatRablzI677cSEFU6piHtCFZzPDYZBicSXDZPdtpfj0tjwjlGLtFZUnK6YbrUWcuwchSN
        lYORS/HUoL+RCfqzWBXj6cn3GrhrK7jLuJ1RhSnv8GBiuhZzqoaUk9OZY6oyptZXfc0DcHGeCEoz
        6QsH5V315NYvzY/u9UnNl5wple1tZYX4lSYdXtRSNvZ/xXWc41Xnonvx6iVpXZ68OW13cKAD7+FA
        x4fwcnTMdtZ1f55g2a0knZsJlv2UARK/wB1FEj85oieMOL2S7ALHSbuOlY145hem0wt/wDgjNZf2
        RzPmms4wN75ZJFo01pjirJ5BHGdkCuX0lGfm/kq3363RyawHomCqVM99yknDt41XcIqFZHuHRtK9
        yyZ1tbJvFTdcXmE3N3Y/v8ps32DVojnzetVvBcEJBE94V0R6FdzU7xf9ucDSfrGQ2+g5RKuSUePB
        2KGb4S6i0zEk9QvmqOFigmHYOxxlu3c4eZYh+6Fo7Rc3ObcoFvaLpazumj/Y3dlF0dgop1PHJjUm
        5fs/hGngjMMd7yHqm9TYypMHoqMvr7xfsjLaQ1R3tn+4bBpSukX1x/6InPn3Y8qTdU+atqWZ8Pyi
        mdvkSe/oojRnT+GtnZ0v1JsRbBknWuuZm21vY4q/H72yl/fL1ibLKxqHkUjMmWB4ovn8NLs7gE27
        hrpL50pw3Tv4SS9UPkt4LSLGtZDoQ1AU9yvWZkNelMu7eT4gw71Dw/QMVYNRTtqUD0wth6TdCEmv
        c250E0Ol+GS4jOg7h4pxeI6sLlRuqHOI+5qAVvtVp3Va72JnOd7DznLsLA+hl2xKOow+uQUh/n22
        E5lsDI/CX0qJlm4lWHoxbPs61mmEx9I2koA2oo1oI9q46TZu5sAo7Hu8B/se9j3se9j3X9r3yZ5g
        3IWRfqfNHDQejUfj0fhl439bADCRYsKkcgIQ9MAwZExd2Lnj8l5OOcoNI/hKOidN6roeOfP1Tz3G
        hK91F8POWfuioR8NpGO3PslLilld+FyXV7b2cn3h+mO+fFAo6YFJ0V5duEJ21NwNRyU5WDwI/2a6
        EvmDglWoBHkzxoOPxXz5aC/XC4et/EGpWioHIsmNmRwshfi4AV5wwWxbzC64ze70F/ZyjNsfPxeW
        b9TDmn18qF/69FEpwOmJjAufZWx9LePSlxlXvpOv9Vm+xYjyLX6WbymifEuf5VuOKN/yZ/lWIsp3
        JblVv8z3KIp8j75CNCsKQqxR4ZXyXafCKzFtjQqvlO86FV6JwmtUeKV816nwSrqxRoVXynedClc+
        y7gaUYVXyvfrFf5tL2dTRcPxQw9ajYe/Y/AHdhkdH0cbM/aL4RmeNngM1zzQwujAZ8emJzGop8gF
        5/oRWeQYZhgl598wKo8NNzrlraevsI30lgCtnhMqRyRwdB4/CceP6nzTYa6d29T8Z6XrWQfy4FFD
        DQIwiHEYHdaLnD8NZ+p4juDHawY7joUbP/nUddQ8Anp8P6Ly5llxdhUJJ2qSKUXqQ7r0VUcpiTbr
        C2kfb3DDZn4/H91Jsiih6Ggk9Mct5WLb8UamRDwZDCTzPGca/ehW8+0BU2vwMKqQ5of5jfV+LTFj
        cktp1mBTc1tKjvUQLz0VOctadC6F65KuUNRNjmxHm+Nag90w7rEtZVvNd1zbeHilLuV9Zj9A9Phf
        pJPgxa1ZEYiinkvblp+Hvfyd7kmzidk43sM+nw9mZeCRC/wCLUf1g6h6uOkVN70mUQkETcetsFsd
        O71jfCvsGe1Jh7nkql93qcOTveDS9H6mSsyHQ1cMMW4aRriUWGCPbFz7FI8mmV4U22VSzknHV8o4
        iPDhpoP4RRne5XvXL8cQlrdo4VrB7Cmc6eWzV1Q6lAvS1Ir3lJW3iZHrJPsDV7H4ZDRMsyCRccev
        jTFqadrVyPRO2hOX3dFgnkTqfricP6TjZIPgb4EylUrG4d0yq0wZ1qWy6UKOpLzveH0RTbDXw00H
        a101kNcmA6FVinFd2hu3cRef9NKuRxVDPWo7/SGVNjmn47HgdsJeieSnU//97/+xyYBmJeMAY8WM
        BhirpdIS3LYFoprvuhPGsSyEZaGoK4GlHiz1bOVST9t4qec5k+//yZ2xIB093xdTmuIgsz8+Bq+z
        l6q12J+UUeexdVDevABSEofdeLXmRL+slSA4WCGlSNbfVY9SETYxpcF6SRKUN10vObV9PacW5Kp/
        xliyFxmuxfiIZstrYK+t1i4zdUNk1Q+VZZUxXRu5ckYs2MWojH25xXKKjKWIdr+n2Q9U3FXTqH5p
        Pk0QY0ZeBl9K+DbsRlw9bmQqsxU9fCPTlyp8GnsVIVfxHo5iIORqaLYnGe41SUdkgmU/ZX7EL3BH
        kcTPfOjJIs6dJLsYsQh1i1WIGGYX5nt2++QX6r312b3hzLKY7E339R26HLdQ2C8UN1xeKaOOh/LO
        3ptdML71UbIZqVNPOa6b8JKM8e24O3UDZqG0b23yetxCed8qZvSM3e5ej2uZ6kRTVzJctK1TKSPo
        I46S7iNMMzjJ0BXaVnG/WNhkeaX9YimjfUQhbybXcnY7iU7H9BjuUIypR86kc3Njep69WEjWCKin
        1wiJ/vihtV8sb7K88n6pkNFtMOWD3Z1lFE1J/SI8p193qRxlfI5xkt7uJXp1reyXShssr2Ttl7Nq
        PlRNu4fzF5ntHi6bptsffE85nLSoYm56t4XGc/wzWuuhuUl1Le+XC9EFWc6ezhd31iCom/L8VDp9
        0hYe9dJ7HmIT/cVJfN+P/ly4Hp43OVsol/crhbiO08cd1ctwEtjJ7gZg066hIfyBSz1yybIX0yvi
        9YQsrUeUK/uVTa5HVCzjKBXJbZTeYV9C49yQ1R2hqAzOU47oWKisr0fskruxUnwyxkUaY2qUMxsW
        dEOLlnGH+m+1X3Vap/Uu9pjjPewxxx7zEHrJpqTDqCeSDGfTmchkI28U/lJKtHQrwdKLYdt34Z55
        tBFtRBvRxk23cTNHR2Hf4z3Y97DvYd/Dvv/Svk/2LOMujPQ7beag8Wg8Go/GLxv/2wKAiRQTJpUT
        gKAHhiFj6sLOHVf2cspR7uKuVcFZTwoxIpfBnc7S06NM+GJ3MfCctS8a+tFAOnbrk9ykmNWFz3WJ
        ZWsv1xeuP+bLB4WSHpoU7dWFK2RHzd1wXJKDxYPwb6arkT+oHh5aQd6M8eBjOa8/9cJxK3+QrwQb
        IHVGYyYHSyk+boEX3BLbFrMLbrM7/YW9HOP2x8+F5Rv1sGIfH+qXPn1UCoB6IuPCZxlbX8u49GXG
        le/ka32WbzGifIuf5VuKKN/SZ/mWI8q3/Fm+lYjyXUlu1S/zPYoi36OvEM2KghBrVHilfNep8EpM
        W6PCK+W7ToVXovAaFV4p33UqvJJurFHhlfJdp8KVzzKuRlThlfL9eoV/28vZVNFw/NBjVuPh7xgc
        gl1Gx8fRho79yvgMZxuchmsebmF04LNj03MZ1FPkIrzqjyxyDDOMkvVvGJXHhrvh8k+dn4m4vjXq
        uhMqRyTwdR4/CcePav2Z1Da17eU2NQlaKQrTQB48aur67XxJ1ZByUnN11xZc2BU5kRrO1PEcwY/X
        DH8cC0l+8qnrqHkEPPl+jOXNk+PsKhJqPKdzUtf5yKXjPEpJtFlfSPt4g9s38/v56E6XRWpfaCT0
        xwi4eH5xdp4qIrYdb2TKwpPBQDLPc6bRj3E13x4wtQYJowoSYuU31vW1xIzJKMbFbvvVy7Mn72dI
        gGgNNjW3qeSYNB3pqch51qJzKVyXdIWiboJ0K5Q2RrcGu2HcY1s6wNZ8x7VNCddyVH8YWPBN0ddv
        f7C8Hv+LdF68uCorApGsdcXmZjb4d7onzSbm53gPm38+zmSpVEE/E3Y4LNG40ri0dUsvbV3JwkJM
        dVzwus2h1TvmF7yKISdXWlPFnCZ8FNms+ErMp0VXjEFuZTU+YGVXLz/rGN8L+1ynjeckiCI68UyD
        fhSLO69GlrVftLKqRrt7wXLH+LbZGg3CbL52XNeh48xF1vo0nmLsd9JGvmW9uF8qZjTaxA7rnOl1
        tW06fv9PTl7pd0TC19U+S17lNhl+srRfzmoAqDijGKdd4crGMy6PTYako8s2DhBXSfSuXEN97776
        +ex8s2NcuWQcdC2xC3stU8uynmGlq5gufQ0d15mQthg86Y5eqdO1Nh0xLXUTtAgCkyWmRqUtVKJt
        W0Cq+a47YRzLRlg2iroSWArCUtBWLgW1jZeC6tRjc3JJZ+Y+7MLm/TFRTTnW2ZzVWmx0yqjzrLi7
        Luu28dpPcDm18PSg5b7/Z4pXfsy1JpeoOz0xT1dpl5XDdD2nO5eCM/KCue48WU/XehtII1qpWQN7
        bQd3Gbczughq7Ko6ybDSlIzNMOnqEaVB/cGQSWWqOEkMKjHbaKm2poy5n+HFkfqlIffPRXD4j7RF
        f0gzvY2mEL/WpOMOuVIWrKPNxIJFCFi8h1MgCAEbDmRJhp9N0seZYNlPWR/xC9xRJPHjJnrWiCMv
        ya5zLELvYoEjhslFRPdyNih3mOslu8Jx8iy9F++aGu5xHKspVHKZOsZTSSzkgqH3oXyaWe9DoWa8
        FZrb82Apj6usHYWL9vsn8V0KGv1hIa2spdxGDydZ5Vw2nTWGR2LK3cz2DZapSrxw5IjUqTTeG2FV
        03updtI3/kavrOUnTxJGX15lv1jKaOdQNr6x90V2N5h3TEdMbks2IyfulEpqi2TXLpoJa3iW5hbF
        4iYLK++XsjqxMD1q1Mls51A0HXKf+55yODlnUjJpGmXDyrZuNzI0tSiW9oub9DuUrP1yVuMe7LL1
        cNk0djy8/y+XtMPND4byL6d25r+R7uGp2U30+lrYL5U3eXq1uF8u72Z4ofPsuiXrzQg2BJKm/sHm
        CXcOibsOYlw1ib53qDyprdH3DpX9ipXRycXRzvYObdPe4cQV3BOkK1xm7HcoJOuabORSu2wSi7Zu
        0vVgGvbCymhop+dXme0aGqZnrupD6XhKTIZMkiufi/uE4zuld+EhdcbDdyJspDGiRymjU4sN9RBx
        30PQar/qtE7rXexCx3vYhY5d6CH0kk1Jh9EnNy3Evyd3IpMN+1H4SynR0q0ESy+GbV/HRE3pPfeR
        Xr2ENqKNaCPaaNLGzRwuhX2P92Dfw76HfQ/7/kv7PtnTjrsw0u+0mYPGo/FoPBq/bPxvCwAmUkyY
        VE4Agh4YhoypCzt3XN3LKUe5wfDwio5Ijc7Jq2Bc8fQIE77UXQw6Z+2Lhn40kI7d+iQnKWZ14XNd
        Wtnay/WF64/58kGhpIclRXt14QrZUXM3HJPkYPEg/JvpKuQPyuXKUZA3Yzz4aFUqulq9cNDKH1QP
        S8VAILkxk4OlCB9X3wvur22L2QW32Z3+wl6Ocfvj58LyjXpYs48P9UufPioFKD2RceGzjK2vZVz6
        MuPKd/K1Psu3GFG+xc/yLUWUb+mzfMsR5Vv+LN9KRPmuJLfql/keRZHv0VeIZkVBiDUqvFK+61R4
        JaatUeGV8l2nwitReI0Kr5TvOhVeSTfWqPBK+a5T4cpnGVcjqvBK+X69wr/t5WyqaDh+6EGr8fB3
        DN7ALqPj42hDzH42OMPLBm/hmsdfGB347Nhwd1WTeopccK4fkUWOYYZRMv4No/LYcBtk/qnz+xHX
        t0Zdd0LliAROzuMn4fghjW/pPHObmvesFER/IA8eNdJgB3FwgayraTSQdBw5fxrO1PEcwY/XjIkc
        Czd+8qnrqHkE9ODMV5K6qWLG2VUkvFjG1G5R5bz//0TkxGizvpD28Qb3a+b38xGVFjEUHY2E/hgB
        Hc8vnrx0YvNcbDveyJSILx/pWKTdgW8PmFqDgZGFHctvrOtriRmTERCs022/enn2dKT5zbOswaam
        JHvtcPJSzCInWYvOpXBd0hWKuglyrVDaGNca7IZxj23p6FrzHdc2ZVvLUf1hYLU3RV+/bT9A9fhf
        pPPgxWVbEYiklkvbnp+Hzfyd7kmziSk53sNGnw+jdeCUC7qZsL9hiUaZxu2wW3o77EqOKkRYx02y
        2xxovWN8k+ypGlJOWmLCEg5I8CyueBhRXQ2YwtDliV21Wdnhm9M6xhfRXvp96pEXTMpkLww8MdS5
        aswiXDHGd9HK6P2DhThvpki7EpleWFtj/JaO3//BSYdyRblpsM7SpiNeRDl8rXBZevTRePdLWQ1U
        s8M3RXeML71tOGwgyIl7Q40jYFYTvfgzDcNXqbRfLu5mnMgs61DZOMy06+hp13Mx5Oa3VBxtOgR9
        5CPXJoO5lfZN46sVMhpfrZlhhasY7yrx2Jxc+VLSebI3PtRjG7RS6ueIIF5ZIbOGYj2NOrdt6001
        33UnjGOVCatMUVcCK0dYOdrKlaO28crRGRNywCKxqYwv4XyWi/Dc7Frbs1qLrU4Z9USXdnY1p228
        mvOc9kekOxTjiflUPolVtdXnDblE3XWJKYcV3z09adeNovEhn7Hg5JUtxoaKcbh510ek44M2VLuM
        2xn19BZ21fHUNl4tuaJ3M+a65LUQtmfoecpv3uEekVMp3my2YpjI7nJI/dL0EAydc0YajHPHS3YV
        vxGXnzIqBdjF4aOe6UsfPo0Ni5CweA8nRRASNpwTJBmONknHZoJlP2WrxC9wR5HEj6TomSiOxSS7
        uLEIxYtVjRimIqa+XGc8npMzp9fzkr2A7yTjF/A1NnuQplDecHlF3N6bMS9FwZTSLxjnTA3JmeD3
        1GX32e4gjO/nNs9gkypb2bdKmyyvtG9ZcW30i/1Ukummt3I3s72EZdpLXIUhD1yX1MVdsmteWb/D
        t7lBfbXK+8XCJssr7lvljJ79Nd4Tm+F7vjsd0whMVH/sj0iL2o7r0mS3i5w8S1jFY+yioj/vaO0X
        N3nNt1XZL2KWkbUOomhK6TPJBkLOyeuhowx3E1pW1qcI9Qx5IUqF/dImpxjF0n7J2tXwIecvMttD
        XDZN7WLHZi65okokvZ8o8f7hJEP2Q6m8X7Y2WV5xv2wYXqiUmAvCkJnl7BoQddPuoSbnlJOaI+1k
        t1IlrtyNDBkPZa2sm5xclK39Slb9k9WdNR3apn1DZyiGzAlsB8+3adaCt0Sr3rUMLV9UCk8GrYi+
        vGJWfZM765lsnEfkeLik42QDZCS9blHP0KTiO7E10hjLo5zR6Dkb6hvivq6g1X7VaZ3Wu9iIjvew
        ER0b0UPoJZuSDqNPnl+Pf1vuRCYb7qPwl1KipVsJll4M276OcZrsDfebuaAJbUQb0Ua00aSNmzlf
        Cvse78G+h30P+x72/Zf2fbIHHndhpN9pMweNR+PReDR+2fjfFgBMpJgwqZwABD0wDBlTF3bu+HAv
        pxzlhitmYjx2vCFpSsaINpW48vQwE77ZXYw8Z+2Lhn40kI7d+iQ7KWZ14XMV7BmzjvZyfeH6Y758
        ZBX06KRory5cITtq7oZDkxwsHoR/M12T/EHBKlSC3BnjwUfLqpb3cr1w7MofFKvBOQudk00VDeWo
        C208/B3DlK7ZPj0lJ2enL7skXLZ5iBr0xL9Yyv4ychEmErs9kUCg+USvM05FUPRH0VNW73vQCyBu
        FeJWZTVuVbLxij50OKtYHyteJ2V8yJ8L6ZOXdEQHdEaTjQTSiGs/1sa3z0cZiPeJsWkzkaTYzQ15
        TdXI4V6yN6s3Et5oXU/6lNhTO/dipmIxTb3W8tLJKyGk6cniSuYvS978Jt+otrEuzs4m3b/pUXlK
        bSHJq1tmJxzHopHxoyQn6OAi6eDeUM8fOlKQN8IbOsasPNr4uLVqLxdbvWJmy2Eaeq4zx9U1UoJ0
        2S1N+hRcPeOHXTJtnAUjaWS9V9u097r0HY9cMsGp6dHtorX5Cxeyak5FMlk0ji16wtVQ8DmpSeob
        3iFXrOy2MVXLbodUSlN3dDENwkj4yn0qUvwmhsjGxnuj5FxXhVT0RvUhlS7zSEvwPkvWiM6686qB
        qV0kvVFN9EiLKuYm60uN+YJV8zv0EpzcFVPRd4XD1i/0/q1vHKG9lKzqN3PZjqPQ6GzJzM74fsOm
        pLzveH1BOopNhsx4RaiYqPu9sH2TwGh86sbBX690K4ZsRq6E63CarBMg6/GZ6tm1vFLVebWo75K6
        z6bUy7Y/vbB9/vRySvqthu8ph5OOUGK3O62kp5tPRU7fLZvrOfPe/5dHrt7/Q0YwFbC2/FrpHfCK
        GXdyNcm4Im1nymTCgbez3kvVt98plq3TWiagRaCa5pduURnYHw1f/2bQzUTvBIJyQjk/ZTSVju+R
        N8I2XUlMWjfrWNqOe2kbqrlJ1WyLOTmR/aHxEn8l29P2+g5v4F152g7V/JE5d8d8D4bHSItJ8wNE
        cW7AycJKQAMWLXQzUt0MludIh90pwZNdyU18j0Hilzx1YNJCNx/rJnWnWjnf+MkuVtYzPuYZu4Ge
        umYLipk9xTS+tvS58Pz3/0maTErj6eaOnxetwUcL5YxUObuBVvI+IzV6p3ZdPeu766a14A1KpX42
        3/+n69yRNuUD0yMQ1mG2T8TUcGIZ6hmtehrfuV2Xjqfe/7NHXfJ3OhZyx6/WTXo5JRO7IKGhm9RQ
        PXLa1HXJleBKzGm2b7itJez1bWTYNwT9TKV+fgjd1KEeHTmYgO7ogicmoLHoZ9vYe+tTTi4dTiXz
        sr2ygk18sZ9LhGpuUjUbc1frZj3Y+i6TjURdx7kUrHlCNR+FmpRsQK6evncxCwYtxkw4hNKlmg3T
        AN4NxrnjkbbQjTDXzx3fYYsDndDOSLXzwqO0T07kmHH7/T+kc7/bYSV2+HwKDNs06meHyYEj9KST
        U9fUIWQaZ6+GWSdWUzKjnluSYIQQGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwY
        A8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgD
        xoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPG
        gDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aA
        MWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGAA8wBowBY8AY
        MAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgw
        BowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAmOww
        5rcFayZSTJhUTsCc33PekDF1YeeOj/ZyylFukF9djMeONySd/pDZvn60t3ituyjurH3R0I8G0rFb
        n+QlxawufK6rVsgXqnu5vnD9MV8+OnynC6C9unCF7Kh5UJD+xmDxIPyb6VrkDwpWoRJkzhgPPlpW
        tbyX62miB5+KVascSDtnU0VD4usyGw9/f0cfcordqY8o730Lzu7p37qfgPnXXFDkoyx/oWF9NHpK
        Onyw/Jhr0Hnu28KLv3TFEiz+ZJZo64PiNWGFTBKDczFOuvjEMWgz/cpU63KCmuD0AwRWGSM/q8s3
        sl9UcPmx8MP9c+Oke/pJQ+b6f/vj8b6tUdpbowqlSql6uCq+K0F2JrX6NKnreuTM1z9Xll6ktego
        wVlPCjEil5T3mYygHk8kgCCri+YVHZGa5siroIoJ0aMuJtraWNL0ShsmmaSHlQ56HKH/AEE2RxD0
        H1HRo5gKehzmU6+5aaAp6JFazU3HMLd5gpTSQZAC+g/QY1P0QP8RHUHK6SCItZX9x3aYqFtJkTTM
        YLah/6ikgxzFrew/QJCUEiQtFkj2DdRqOuhR2rrBZTu8p1tJj3S417fDOD1KB0EqWzm8bEcfspUU
        SUcfknL7I165Rw34pt4DyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZ
        IANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSADZIAM
        kAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAG
        yAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSAD
        ZIAMkAEyQAbI3wb5twXQEykmTConAPv3nDdkTF3YueNCXqPgKDcAqy7GY8cbkrrr9zyNWvhSdwHk
        WfuioR8NpGO3PslJilld+FwFWeXLe7m+cP0xXz6yCgHItFcXrpAdNQ+K0V8ZLB6EfzNdifxBwSpU
        gtwZ48FHy6rqrHqaGsGnYtUqB43P2VTRkCq60MbD3z/GoL1vMaV7+rfuJ0z5ay4o8lGWv9CwPho8
        JR0+WH7MaRRXFWD0hXcZHZOXdMwSrMO5P6acnF0lWIWWS+fMJlQRNWSkS3tukoBcUTliKsEKBNrl
        ywQrcEk9RTqMeoInWIs26wtpkxq7EZKRTn/IbD9RYjQdqXF5w2jisumGXX6SKsLpgEnScXg/YYno
        T16SNZCU94eOx8iCrskL5U9e8lU5u0pDLc4ZtYkSJPidaD/m6q5Uj291wZWkfeUl3rUrKvVLSVZD
        6GpQUqfaZJSJdiDcZtIjV9RmRGebpC1Ie7nVZlUrZTfWY+UTRFvREJnoqQJpUtfVEH0nwx9PWKlT
        Y7bjjw3b8S+Fw6NKw9pA5RekWH608lY1VTlnLGEV0db+Uie1vzTI4vfi/82/NPXvGqk9CxNqcWhB
        ZHo68HW2hjU8k3S+rN/Zd7KLRwqXVA6YsZI2S6fVIyjp9ilpPVDMZwuNrD1b6Omzv5yQeqiodf27
        ETyoR68Gkampq818bSgY1rCjBGc9KcSIXH43w3hk0RlrgExVtX50mC/koarbp6ongV6Gg2egqc1Q
        OU/Iif6tUz4MtXGoQWSqKgLL21RTX9ERqenu5NX3Mkuz2Xt4WirVD6GmW6imgUI+jKUnj4bWh58n
        EanqF3qwkppuvYyQsN6CMIADM4APEsAMJIAZSAAzkABmIAHMQAKYgQQwAwlgBhLADCSAGUgAM4AP
        mAFmIAHMQAKYgQQwAwlgBhLADCSAGUgAM5AAZiABzEACmIEEMAP4gBlgBhLADCSAGUgAM5AAZiAB
        zEACmIEEMAMJYAYSwAwkgBlIADOADxLADCSAGUgAM5AAZiABzEACmIEEMAMJYAYSwAwkgBlIADMA
        HJgBZiABzEACmIEEMAMJYAYSwAwkgBlIADOQAGYgAcxAApiBBDAD+IAZYAYSwAwkgBlIADOQAGYg
        AcxAApiBBDADCWAGEsAMJIAZSAAzgA8SwAwkgBlIADOQAGYgAcxAApiBBDADCWAGEsAMJIAZSAAz
        AByYAXyQAGYgAcxAApiBBDADCWAGEsAMJIAZSAAzkABmIAHMQAKYAeDADDADCWAGEsAMJIAZSIia
        Gb8t2DGRYsKkcgKG/J7zhoypCzt3XCjs5ZSjXJY7ztXFeOx4Q9JRlNsOH3i5vcWL3fkkSD9rXzT0
        o4F07NYnuUkxqwuf6xIL+Xx5L9cXrj/mHx6900XQXl24QnbUPChKf2WweBD+zXRF8gcFq1AJcmeM
        Bx8tq6qz6mlOB5+KVav8TrczZ1NFQ47rQhsPf3+H+jnF7tRHUPZy3B/3mHyUvmhg9/RvXd3ACVX6
        +7oSub/mgiIfZfkLDeujAVRSI7T8mGs4U8dzBM99UxKxV6HL6DjB4l8nWPZlgmW3+irB0s9qSRbe
        SrDwdifJwk8SVnRyJqnNcqYD/0pSlnROmtR1PXLm65+5H81u0f7lx3xM3/4Wyi9/vqqdtj/B+SCf
        z38TarPKforcfjqh2kDL6xthZkcJznpSiBG5pLzPJLgJbn635bVnGyFnXUy0gbzsOK98l4GcIGdK
        Os5XdERqelR/FUgWvAQvv99p5tLjY/pxZsA3B9yAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAb
        cANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsAN
        uAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG
        3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24Abd1cfttgd1E
        igmTygnw+z3nDRlTF3buuGDt5ZSj3MXt9uOx4w1Jy6Xz4ArxvcVr3UULz9oXDf1oIB279UleUszq
        wue6vEKhUN3L9YXrj/nDo6N3ugDaqwtXyI6au+E91HKweBD+zXQ18gcFq1AJcmeMBx8tq1rey/UW
        11wfFKtWOUAyZ1NFQ/nrQhsPf3+HFjnF7tTjm7G/IcLu6d+6nwjwr9+8f/zTe7Q1jt/mS9yFv6Rj
        lmDxXUbHCRavqdpPsvkngyRLb1OlP3mJsk/5krqkJZKsxTmpM8fVD5JkYgrq0EhBHeqXKahETTI6
        UkMp/MEwUWK+apIWVcMEqxDkxCRJuJ9+7QTJHvmZe86AsyQHzFe+IuIm6LEc5QieYE0uqadIh1FP
        8D95pCsZTxKXOtW2l0ywAleO5zGPvNTFLFHJrWj3r5L75FDeHKneE0qwmr0j2VRI0haeZ5jT2HeZ
        aR6dVuGHc1iIbfnRKphVoEVqz4zbkEt4jpSxhOhUourZN+PDiqEAnwv+/h8e0f2HpPyepkItLDO1
        KBaN1QJakVWtGA2K3r26MxTgFZXq/R+cnAmtE+aUjkYtioZqUTJVixOoRVbV4r50ZI/siaEA28IW
        7o0gV0w/FalQipKhUuRNlaIOpciqUhRvZ5z3TJWi4bCBIB3q2u//mFKZCq0oG04syqZa0YBWZFUr
        ZuVR1ZodmmqFZDPyC5UDmg7jqYI5BTRiTY0ole+rt5bpnOLckcIbOuSKKs8fC5UG+6lt7IKqJu6C
        akMxklKMynAoJ/eesQvKY5MhaVLpsnkqlMJK2nyqQycyO9Pmd7OZ6hnrBCOX4qll2A2qQzFx2wlj
        RGb1wXtbuXk74YYCPFVDysnpzEmJSpSSNpswQmRWI4aDQ2VVTBfuTqXTJzVfcqZUClSifpn5tewn
        m4CEeI2mklWsWKYq4Q8YZ6Tm0v5oxlw3DWphqBWGplOjQ2qkHoFqGH6/lvD3T0wBOMlBbb+yBaVU
        LR/e3ZrOdXxt2jV8Ox2z/0LNcLZjOJA9v9Iq2zC27wq1jKtsDRobg8aObyqWLNnR7KO86reGTHqC
        p0BtrVqyM7JQbevGqzwW1BZq+6Xalvu90bhkOs97wRw1XJjHaViT7Rhq7FEktrGxabhGO2Ac74Jx
        zFW/6h2Z7qOgU8cmNSbl+z9EGrZSFE0H2sN0qG2xBrWF2n6ptm9L98NB+d4Q2xbVH/sjcubfj2ka
        7OPLZrKeKG0fN/V/tc03A/bx9ittrzrwDqujCDaiBCd+WSo8x81k/VDnp3qcrRkrbL2Z9DBnrLEY
        Z2OZ0hYH3nBUNKWXS+dKcK21fhqUtp3wKBso7TPSMNbaNrQWWvs1rbUr3CqP35pOahnlpE35IBUj
        beM82RntcqRtbL4Z0NmdONBzeDi0bVPn8RntSYe55Kqvx1zHdEo78F03+fgZZcTP2OGl0MGwfzus
        mi6FMinnpOMrJdKhE1aygxkORGd5r3bl5rBqHCXgikqHckGaWjWYTIVSFJMeKBA6I7NKwSeDfrF3
        Y2qauuyOcptJUvc51wlDOk6FaiR+kgGqkd3zn72b+8GsbyjApqS873h9Ec1qWTRqUU7ajGpCLTIb
        L+DorjLuGwdbcvpDKm1yTsdjwe1UaEUl8Qk3tCKrWnFUKc6ssWnv/pzJ9//kzjiIuMRtoWuWAsUw
        D6NxmLRi4DxocoffbmaVQcW0gz/RL2uFIE1HT7tFKpTCwiFpKMW6h6RvuXU4M+Xgqe1rE0qQq/4Z
        Y6nQiWKym96hE1mOV8ltb1g0PSV95YwYaTlKpWOqbRxLo1iG7bSzKqGm9zeV8dR8UiHGjLwMvpQG
        nTAOplFNOn4rYmkkphJ3w5vy7Oat+SJen/xCvbc+u0+DRiQbguz5FalHcLq3jsMLUNgvr6yoTt72
        J4MoAi7Xqacc103D9L+Q8IH8xVZo822VhRq2VUJtv3YlWf+2MjVW2yaTPPTbBTcwpUR1jWNpGDop
        ygvVfWa8NcBK9RnbpL+/wyPubdEqG8et6g7FmHrkTDo3N+nYEN1JQegqcys58wE1YCbHobRTb1Dt
        2ffGMXCC/dp1l8pRCjS2mLSR/CIcZo0XBYrJ26hpDnG504GrKoORbRwhUk9reSRH86PQWuNYGtUI
        vFGIpYFxNhaVvVVlVbRvoghP3hae8fVfkXiPm+mIWZV0LA2ErNrOnZX39570TO3ZhvAHrp7PXrJU
        nGRsJ6yz4SCbgkgaGGS3MmDVYXFyMzE9AdYRispgJ/SIRnChYBRaaxxL4yiKVR9zHxSCaUBxvx4A
        ZzgZ3lpvjSPNDTm5ElyJOTXMyqW8z2TysTSOcLRnZ5XCUl71blA034XHxnMSLKtMzC8ViEovLFwc
        Db1Y++Jo3ru9mZmO5DRYsnjtuK5Dx15K1KKY9QNvUIvkVvJuK9aRNN0506bj9//k5JV+R6REKZI/
        yYB4ZNk98VY5mik7osvUO+xOpcaEMo2lUUn6NAO0IjGtmJR7s7dvTceK1tBxnQlpi4E5n6PSCsNY
        GkULgfp2d8XnZuSNp6Z3C9Wpx+bkks7SMts2jqNRLOAs6O4ej65KLqeHERx8Ex6pC1fPLlKiFZn3
        QUErkrvPyru5ub0tme51n0vBGXnBXHeeEqUoJj2rMJ5sQyuSm1aMSreeXTI2oKSrx4oG9QdDJlVa
        NKOU7CU0GC6yfKqxOOPVe1Mj6lyMmRR6vt0fpmN92zSiRvImFCJqJBdk5mZ6eM/LEe2vbFDuMDcd
        Xqh6stPt8ik5CY4fnSR8dgfHfLczEs5NpajUyHidkdtzciYpV6nQ2ULSp/O74XVlJ4nH1UjzBkko
        7dpKa6vxdGC6Z+aFI0dBSI20eLatFBz0DXdGJx1RAwd9t1NtbwajYqVnuiJ1wu0gjNWJO6WS2inZ
        1tNJdurY6JBmBIcHMx9VA4cHY1Hc6kANLDWM5oT+eXjlWzpcPsaxNSzjIVdrrfHeI4TWwIj79f2C
        1bJ126sYz27f/5dL2qG/NhVqaxxco2x8gvAkOPmbdHANHCDc1rNS98PKzU0EK4+kqX+wdCw61lOg
        teG532dJx9iA3m7poZVK/473BsbXwAruCdIVLkvJ9NY0zkYkQSMRZwNxNmLR2oElh8M749F2KB1P
        icmQSXLlc3GfCs01jbVhetwsonCvxqE2oLlbuZt7ehh4lE3D0Kkh5aQlJqa3vwmlUhBlI4LzDTgh
        mt2gUXc3w55lOphd+n3qkSAOcjpUwkp6t+oJVCK7KuGVh9OpaXzhGuO3dPz+Dx5cKq0op+nQDNMT
        DiWcEN1d82nWt2+mE1Pb3GEDQU7cG2q8OhCRTpSSvhkRcWcyqxN8xMejoTJe6nYdPacIQviZ7y6L
        SCvKSQfva0IrMhvvfVCaje+GkcQSuPKlpPN06EQl6RM/sJ6yuymqcnNTvjMNz3zGhBywFClFOwVR
        XnFoOrvhLL2jt7ZnfNk67Y+iCvIakVZYyW5egFZkWSsqfeuWT00vk2zQseDklS3G6VCJxOO7NqER
        md0qo94e9Xp3xoGY7mbMdclrIYyjYkakFKbxXfMIrLHDEWfuZJlbhgJ8TeeckQbj3EmFTpjG1TBf
        o2ggrkZmF+/6N0M1M93i8dwZj+fkzOn10qERyW7KWh5fqGU9ogZ2QadzslO1bifVkfEl3JwzNSRn
        gt9Tl92nQW9Nw2qYKm65qxW39szcFYDAGlDdr6lu/3BQtPvGszJH9YfBtKwu7tKgtsaBNQ5TsQna
        qmETNHT2y7XZUWV8ODIdbltUf+yPSIvajuumY3NbJw3nBWvmu3k6MJShuV/RXM/q3U5Gpnu1zyQb
        iODyt6GjUnGCIQVBNUIb2XhzBcJqIKzG14dceTe0B6aBrJqOzVxyRZVIhVPKNKiG6cpF+XSptieZ
        D6uBUK+p1Npq5S2v9E17RDmnnNQcaafCk9xMdm1lMdaaR7AyDqmBoXY7lbY8GBUnRdM9YJ2hGDIn
        GGs9307F5NY0pIbpIRWE1IBPKkatHd9PJ7d2RDPbS5qKDW/GsTSKkbiR64ilAZWNIebc4G21Yjyn
        vXK4kD55SUd0QGd0HaRXmjpLxggdsDWuW4j4NvUGdgal7mDOZFyVb2fRHOG8EkKytNPY/J7COmic
        uvubb48GZdv0zMAb6vlDRwryRnhDx059jxzz6TEkJBOH2hrfVC1uHJXI8cglE5w+6XxLh2VhoUve
        Phq/vbvxyqZd8sU0cCD7ymUy9b1xFfbx9oU4OSpXpkemR3RrokdaVDE39T1xARbFFp4LGXnT25mp
        RdGUlPcdry9IR7HJkHEv9Wwuwq7YOjKPy+XR6OjOeAun75K6z6bUwywPCQnsZ5z2R7N749gfzHv/
        Xx65ev8P+dZ/8tzPlkz0YCKnLzLmfUm+Hb01ZvLNDXlN1cjJgF1hfkVHQ/9Xj6udphuMGknv7nmG
        VcevRTwoTYbjiWkI2g51p9QWkry6ZRlwcZcjUbXatqoa1vfj0LS3k4p1qEzX988cVxNZCdJltzQD
        qma+S67+nS03iY4qdYxqqQyCqMrjnlUyvuhcDQWfk5qkPk+9/VjBoJbUprcdjiJnVyqj/tT46rbg
        klSPtATvs213nWGitn75u6tod7eT4eyuGsXK9y/0PhN+PcOTUY2O1rJmege0pA9u1KFnX9EzW3n3
        E3tsHBZVqSGbkSvhOpxuuwd9haNMiTK9AU1LoaaNJm8PiwPTXeIN31MOJx2hxLar2flpqGaNbVWz
        BtQsjjXh4uF0dDgzPnSv6U/azvTpU3zp0LM8JmhJ+Sx3OHJj6e5tddg3NhxlMJw1fP2bQdF2W9FO
        4Nz/6mY9yW+tu4HxXS7S8T3yRtjpPwUQiaLV0+sKqcO3n0I9u5eHRbtnugerLebkRPaHGThrU4nE
        DVLf1vlZHdtC4gj7UOL3g2HPfAXNY6TFZBa2OkawKQRL1VhB+9E9IUO7bNmmB5bqgUefdNidEnzb
        jyo9rKA929olNITVjkPT5EzNbvvGkTWpO9Wq9sbf9g0h5y+CuVl8fv16Ltt2J9wgX9Wym8MKl1XT
        nfvPhee//0/SZFJmYIaGjfvJXTOxw1FHbr3eoWd6TUQ3UDHeZ6RG79TO6Bqc+/A5/ojpOBja/Z6p
        b7/5/j9d5460KR+kPzxKBJeb1eMc1OoY1LZyo2OxOB2Ni6a9oHQ89f6fPeqSv9OxkFt/IG25CQtO
        fnhEfuiKwLu+d1s2XUqj3KauS64EV2JOt939GFxtov9rplXVagl7L+Hm/+ox69n4Tk6rUUXt7VCP
        jhxM1nAmDar2hapVj97OitI4zjvl5NLhVDJvB85+1uPciFXHRqxtdIqMiqXp2DSaQWPuakWrBxuL
        5bZfC7L0idS31SeCLfxx6NnsbbnvlXkEl2aRK+qlf39IJFYjthVjNPshLTusDPtTyzTWboNx7nik
        LTSds6Bq2PKII9abV7XRfX9WNV24vvAo7ZMTOWbcfv8P6dzvSDwD+Pjh4/+RY2mjo3HZNnU8dpgc
        OEJP0zh10+8PMY3RA03DsIbg6TsYBB7AQc5IgJyRADkjAXJGAuSMBMgZCZAz5Aw5Q84ADnJGAuSM
        BMgZCZAzEiBnJEDOSICckQA5Q87AB3JGAuSMBMgZCZAzEiBnJEDOSICckQA5Q87AB3JGAuSMBMgZ
        CZAzEiBnJEDOSICckQA5Q86QM+SMBMgZCZAzEiBnJEDOSICckQA5IwFyhpwhZ8gZwEHOSICckQA5
        IwFyRgLkjATIGQmQM+QMOUPOwAdyRgLkjATIGQmQMxIgZyRAzkiAnJEAOUPOwAdyRgLkjATIGQmQ
        MxIgZyRAzkiAnJEAOUPOwAdyRgLkjATIGQmQMxIgZyRAzkiAnJEAOUPOkDPkjATIGQmQMxIgZyRA
        zkiAnJEAOSMBcoacIWfIGcBBzkiAnJEAOSMBckYC5IwEyBkJ35HzbwtZT6SYMKmcQN6/57whY+rC
        zh0Xins55SiX5Y5zdTEeO96QXNK58FVub/FWdz4JEs/aFw39aCAdu/VJVlLM6sLnurhCobCX6wvX
        H/Plk/I7nTvt1YUrZEfNg1L0FwaLB+HfTNchf1CwCpUgb8Z48NEqHOmPPU3O4FPxyLLe6SbmbKpo
        SFZdZOPh7+9wOMf9cY/Jj5/Vojnd0791dXMmVOn3daG5v+aCurI79RjVx1n+QsP6aOyUdPhg+THX
        HToe0f+GYkYeAJSM2h7RIEqiW+8dkIsbQonrcBa8OZOCD/ZIf0j5QD9Q+k3muvrrff3rIPdNYRo1
        ZdczXaW/i50rr4f65XgauErxbwJCzoS0vQQr8amOOIrQJGtzLmYJln56R8cT3SlGT8/Vui7ai6bx
        Kwp+okcN0qSu65Er32XeBguXwtPJUZWYjS4qhRw4k3S+ZMCZr3+CAbvGgI4SnPWkECNtZvJ+dBIB
        BzLDgVd0RGq6I3ilFOSfSkNV88FlRNyQiUvnkSG2VlUEJ19aDoRymxTJWEiWYNWSB4cSPRUmN0IS
        RvvD3DZ1SfXQj7DBzqElvM2W5ihHcIxFiQu+o6hU+jNpOao/3OyI9JKOGSiQOAVOBiyTpUHmBnPR
        9mYnvjaEnoK+vrvZgWXscAqxJy7287aeRHAlhZvlQsGA9QtsOtxmMqsFQvLrF/hmowb9G0bhYEzD
        QE9dKudZLRCSN7HrSZ05rn6S5ULBgPULvHj5fJOl8Vsfip8CsTd8uXGxE5fxgRpiRQkrSlhRQoeE
        FSUIXr9X8113wjjWkbCOhHUkrCNhHQnrSFhHwjoS1pGyz4A/c0GGjNr60b9usNjgLBmWFbCYBKlj
        MQmSx2ISGIDFJIgdi0lYTMJiEhaTsJiExaStFXyESztYScJKElaS0utd3mRZjlKYYKZiYN/osD7D
        mYQ0zC43WRa7YdxD/5681OuXmyzM9VV/CKknP6o7imz89FnkhYIBRgv4mydAG/LHojGkjkVjSH7j
        vpt2fZOlyf6QhZlA8lgshtixWIzFYiwWY7EYi8VYLMZiMRaLsViMxeJt7OIlm5IOo57IdqnggIHH
        ZyI3uzM90gIh+fULLPyllMnSIHMTKViZLA0yX7/A4kb1vLhjeg5/EvxJ6IbgT4Lg4U+C1OFPgj8J
        /iT4k+BPgj8J/iT4k+BPgj8J/iRsR8V21B3xJI7HjjckTckY0XMyrjz4D+E/hP8Qgof/EFKH/xAy
        Rxh8CB1h8CF2hMFHb4+4yDjejuPt8CrBqwSvErxKGHvgVYLU4VWCzBESF1JHSFzIHCFxIXWExIXU
        sSMJkofXMHWSv6Q9tsnVmy6j4w0XRzbsJpDOYKiIkEQjK2YJ+hhf0RGp0Tl5FWQUuMh2gmGXjA58
        ts0FboRgu0GWIEj29hYHokRWXo267oTK0aYHk6TKBXUiK+9qIA82Lb4ryumAoa/JJGEaztTxnI2e
        v06gSBAm+kHiJ5+6jprvRtEgUHQ76q42PUBtvkTQJbLy2qwvpL3NBYIs0Xleteg2HE1k4yWCLtGp
        uuONtrc4ECU6y9O3B0xtc4EgSyp396SxPFAlwk1B060tDTSJTsPpXArXJV2h6C6UC+qkdNthOksE
        XSK0Ox3X3uLyQJVotztFGRQjtYWCNNHpe2vj0kugSBAmyggcXcbtrS5xi+lSZ26aQqekeEv2Kmh6
        dMwI9Y4/i2wAyWZeskrbNcekJaQiJ67NZML7qCHcSIUbREcJpLsI5kD+V7gdQf/SGqx/toTSiuyE
        HhZIO/PSXsZ7OSa/cy3ld+TPv0+Wgn+3R36nAxb8mjzI/N2//r/k4OAAot8G0d/QvtKCX26IJb+P
        F39ogffC9Tzy++L3O4h7G8Q90Pod6HmwnVUJ+Y5QLeGhCJT+f5HfZw7nWvbkd+lz793+4lco+N8W
        wp9IMWFSOQEBdNZDxtSFnTsulHRlHOUuzkouIll1WBgmwtPVDt/rLlpy1r5o6EcD6ditTzKTYlYX
        PtdNKRb2cv3wxOXDg6CttFcXrpAdNXfDdsnB4kH4N9OVyB8UrEIlyJoxHny0Ckf6Yy9seP6geGRZ
        AfA5myoa0leX2Hj4+3usXgPqJQBPcHeNTBe/I83yilG+qOdK+r1GCZpG11StXOu9yPuQPCkckv+h
        //N8Hi14r4eMEzVkxA1PuZFAY0hvThzlMfcmmPU4pDoZ7wVTZUr6UptSrsPZATkdT9T8mHA2ZfIg
        RuyVM2bX94KzBOH/uVuPFvWuBjxoGAkaFsTwWzAsvNJVf7IZtQOUvTiBtencu9b917X8AU5Fj201
        WmQXhzVJ0LhFYESbOJwEKIcjB/EUm8SJalhKgnAeRgvnWQgaJcFcOcTTC+CkxOsPme27jMwYGdMR
        O4i193UThdThnqJcRQvsuZgtGUklWzI1dhCvb4RMEEjquuTH9GPFIczpD5dg6rf1aCa8YCDTDT4g
        QU8rmadCmJeSjLVXZZ4z4FQx+3roBAAliPc8aqSDlUBtHQQDFWmckz8XD8r/GieYXhDUw0lU+SPH
        sLVwVSzUnjo2+XOhECuIfTpJEkA9PQpmN5F3nlSbnrPFuKRn915gsJLFDt4A0QONKXntqCHheuzf
        0z8fEnsOt2O1qwY+lbqTYboH6Adx7AP/RIL4cxEt9ie6O9VzBU8bVguv25+0oUXn2rAKjAOxmExM
        lpvYAknE20VIpmvRZ9eD8Vb1EiekL8YTX79Czq7IbCjIiLGJR26c4C2ydHJ5pE/1fCwY7oaOR25F
        j/z56KAYK+Au9QKvwPWQyvE2IV6jwUzh1g/GmyWsM42+pKETiPy5elCKFVd7zunY6V8HPdr14Dub
        J7LWaYSbQR6mEb152EfoKdqfgvkYlfqbQQ+twj5cCkXDFZs/n8TM5KB3ZtzWM+CkJ22FfByzNuGr
        wJlAw35a3IQXBfQD81jbb1qHdfe8RGBvMacrVKz9AAnihfe0kz8fHsRrmSzrFVI+SfjzcVjJznIk
        XLRRz0Tyx4T2ApmomQhSb5xprNNmexny4ToUe6L0jt6C/kBnb8HngSBKhFctkId2L+Z+vWDuJ8Pj
        xV5gKBLK50RoychYjUD9gh5Hrl3GB2qYIPTleKBfNE+DeyMkC3l+43DqhpOaEHHd76jAJNGGyjxO
        nMNik4e5Gr17eAGo420Wz4cueaJVK0E8beq486gt6odhMHABB8AGV7T4gcM9WNkIBr4DEpZ7vPyo
        f2kbRQ+OH9zz+ksei9V9NNOzUzHzrgX/gfZnwP670sg5Ax4ucPQDP6A/IUEbg4HQm4RzmiBJYxx0
        JmMqR95e+CRcXyK3ftiLh/POOOGnk4kUU3atAnt1m2bt3bBBZEYdFV5KFKDcDxe6g6Ey3hW8B1Af
        TKFtgvWRhfdtcAPTJJznBCnjTUCtu5FkXc9RA/06bNAemYW+fjrQXA46hvnSB7UXgu99ndqkI4gt
        Qneh7ofihL83vx5SbseEe6SG3FD3pEvbeS78AB/9SwZr/nvE8wOMveNlz6zBDdGPd9mkv5isDINa
        JGnJWVG7qnV7FjjribiedeiJtcY+6BIo9wIPk7Yylo2PdzboBXOga/3iNLaeIequ1bEXhi8LF/Ab
        iyaQRRMWmI7pfLnmp22zxRaWeF1GH/uVjGD4uMp/8j6AGHxZ4xsnWLrD9a77ukPkT55eilujrfxn
        /7OitwGWrQwIGwxBQcuDsYpxMhGhu1x3oUr3qaQntBEgRixWXdfWK/doP/Cixi2AmIGUGj3N07G2
        abwPW850fzAPHD4hpEHnEMC9Ka3PEJ56xiudKVVf0lMop/8IUD0COZL1dW/KPE/bVger7Jgtf2XH
        rNKF/fh22VLxs+2y1g/ucv2Wb2gB1+eYfqubeJpAT1Fj5TJKa5WhrTBG7RDUa8detaxfc3Q//M5+
        MFDuL9ZZ7H3hq30WiP3X3HqVYewHqlBYu5S+ZGr1cg6r7NBidunw8KhaKR/11y6Wut/wvXzz9IEb
        ht348bIYV1/d2vLEGsWPFxIs1n51f+e3hmzfddcqKNjMGh65Wl1mj/c0k5+79TVl1ndFf7R6qVbe
        qu7ni/v5QrdQOC4f6X9/X7NkMVtdFdbnyYT6Hotdfp7yfwTFNRGj3mh1yP7tt/XK4FyPIv3Vy/n9
        3XpykUJ3o7EXo8fq1TuJNSGzmTe6lszzXeXF3JywKD2eTR02i7lVoQ/3Wth23G2ikl3rvs+7Vo7t
        rE4IJf31eoTQCx57j+BqW+6a2Y6Km33LGdL1DdX8i70L+qFBd01C+NwWMYPm8wntj2LvfYJNfNc/
        aKms3W8H3rC4RXOjGyQ2UM7XtiNG3BJHatsu/nLGLJi9XvOvbpGKtqjlNHX1Yn79inPn19zxIyuv
        2i0cHufz+p+28tarVdC1/0CNHibDddfveWFlfs3tfXzc0APgl08fxRb5WqLgirT0xPzLtEs61zO6
        L58vd5l/mdBZHtz5SsryvOtXUhTl9jeT1Cd5TfQUnzSp63rkKjiB8THtTNL5MuVMD0qPUj69x/Dj
        844SnPWkECPdTm3SfUhbT5Bv9auhTyxmGi8mXWzixj/SaBkEvoHwmHK83bNkfeZMYrcPJ7p/jruM
        6Y+Y1Ov3mkLOf6DbCPrXkN1NzR5ywYMTzWRxmDHUhTmjUqcHHZv+FO56n+vPgXmnP0+C5bzw6xNn
        woKjo+GXPLXoNPL6byoDZ2Codv/2m/78sOj04cFiz8PDp0lA4k8fLQzqXjDfDp79/k4/42x2rY0E
        9uFBuE392vvYy4QzX50gJixo07Ud1vuhiy7piXhY1cXjoKJD5toPuelGu/Pr0Hf1oYTAA/WhTp/s
        s/vwVA8k44lu20eAerrfEeohnfGpozvVse5vH7/ihch9KKgn7q6DxZLwSVCzwOFsSzrj1zrpIy7B
        8bKH7wR/X8tPOz62kP3DK7q/vhY318qX/FEOTE7Dbc8fSg+8l75LA7w+lERtEUw5P/JgaTQ9fCfc
        O77gafDo19x4WRP95yIKRlirQjkfVmwwPpDOcjiq66IXdZiyh0SbTcO01w4nL8Xs4XEviB8aJtSo
        G/TLdpjSW94Udf12cVNU+AZnvqaNG74Q7OpZ1uBKTyz8se7IgxyXg8FndTz8so4ng4FGyvtKDZtU
        jkkzsIgirOQllYH2BHV0Pww/n9XSiqqWLUf1h4HON0Vfdxg/XtvOWL+8qK14GEe/L/aXjzJbReLG
        1fwg+VBbFocrrm1nsNChpcY43vWNFOPrhQf/uvCoG/F5X3Bt+45DNQifrjtJ8xhXPzhqfmdN5Msl
        kcugN+/Q6RrLItbRF1FEIlkWYc2yfXt1+mJ2e/JT+/zItW5enlmqc3kjWPH09G3+7Zy/7r4eW7U6
        f+bP3VJ/cts4PHvzZnh4Ppq/uDt7U6h3X3buXwzyY3nGqy+fjf4+l7eFzk+F/Muj0U89xYdnpb9f
        Vl/PZk6r3hz+cnTqXk1nF7cnrX5+dll13tZOm5Nht+Cesp9P6cvTV3XabPx09PqnaumC3ci3lfzf
        1HTclcyyrAJry5et0bTqtV9WfvqfS0lH/i+jy99pWcZe/Pf/AxTQfi/AVQkA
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty/values:batchGet?valueRenderOption=FORMULA&ranges=%27Commish+Front+Page%27&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+State%27&prettyPrint=false
  response:
    body:
      string: "{\"spreadsheetId\":\"a-sheet-that-started-out-empty\",\"valueRanges\":[{\"range\":\"'Commish
        Front Page'!A1:D16\",\"majorDimension\":\"ROWS\",\"values\":[[\"Fast Inning
        League\"],[\"2027. Next: the Prospect Pipeline.\"],[\"Standings\",\"W-L\",\"GB\",\"Streak\"],[\"Gray
        Falls Gulls\",\"0-0\",\"-\",\"-\"],[\"Stonebrook Lancers\",\"0-0\",\"-\",\"-\"],[\"Copper
        Falls Mules\",\"0-0\",\"-\",\"-\"],[\"Oak Bay Otters\",\"0-0\",\"-\",\"-\"],[\"Next
        games\"],[\"\u2022 01 Apr \xB7 Gulls at Lancers\"],[\"\u2022 01 Apr \xB7 Otters
        at Mules\"],[\"More\"],[\"Desk \xBB\"],[\"Settings \xBB\"],[\"Schedule \xBB\"],[\"Free
        Agents \xBB\"],[\"Standings \xBB\"]]},{\"range\":\"'Commish Desk'!A1:D15\",\"majorDimension\":\"ROWS\",\"values\":[[\"Fast
        Inning League\"],[\"2027. Next: the Prospect Pipeline.\"],[\"Last run: none
        yet\"],[\"Next run: Sun 07 Mar 2027, 18:00 UTC\"],[\"Controls\"],[\"Run the
        next step\",false],[\"Preview\",false],[\"Undo\",false],[\"Pause\",false],[\"Pause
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
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[],[],[],[],[],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\",\"ARC\"]]},{\"range\":\"'Gray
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
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[],[],[],[],[],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\",\"ARC\"]]},{\"range\":\"'Stonebrook
        Lancers'!A1:N52\",\"majorDimension\":\"ROWS\",\"values\":[[\"Team:\",\"Stonebrook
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
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[],[],[],[],[],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\",\"ARC\"]]},{\"range\":\"'Oak
        Bay Otters'!A1:N52\",\"majorDimension\":\"ROWS\",\"values\":[[\"Team:\",\"Oak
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
        PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\"],[],[],[],[],[],[],[],[\"POSITION
        PLAYER PROSPECTS\"],[\"Pos\",\"Name\",\"Age\",\"Prev Season\",\"Spring\",\"1/4\",\"1/2\",\"3/4\",\"ARC\"]]},{\"range\":\"'Commish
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
        Canales\",\"\",\"Free agent\",34,\"JM B D C\",\"\",\"B\",\"D\",\"C\",\"C\"]]},{\"range\":\"'Commish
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
        State'!A1:B43\",\"majorDimension\":\"ROWS\",\"values\":[[\"format\",\"2\"],[\"commit\",\"4\"],[\"spreadsheet_id\",\"\\\"a-sheet-that-started-out-empty\\\"\"],[\"seed\",\"\\\"1\\\"\"],[\"secret\",\"\\\"87e82ed48897659c\\\"\"],[\"seals_only\",\"false\"],[\"entries\",\"0\"],[\"last_run\",\"null\"],[\"timetable\",\"\\\"0
        18 * * sun UTC\\\"\"],[\"clock\",\"\\\"2027-03-01T11:59:59Z\\\"\"],[\"owed\",\"false\"],[\"pause\",\"null\"],[\"stuck\",\"\\\"\\\"\"],[\"asked\",\"[]\"],[\"announced\",\"{}\"],[\"prompted\",\"{}\"],[\"notes\",\"[]\"],[\"desk_results\",\"{}\"],[\"desk_preview\",\"[]\"],[\"trade_odds\",\"{}\"],[\"are_tabs_tidied\",\"true\"],[\"lease\",\"null\"],[\"late_edits\",\"[]\"],[\"posting_fault\",\"\\\"\\\"\"],[\"tries\",\"{}\"],[\"undo\",\"[]\"],[\"unpacked\",\"{}\"],[\"roll_entries\",\"[]\"],[\"answers\",\"{}\"],[\"followers\",\"{}\"],[\"gms\",\"{}\"],[\"first_gms\",\"{}\"],[\"member_names\",\"{}\"],[\"channels\",\"{\\\"200000000000000002\\\":\\\"2027-03-07T18:00:00Z\\\"}\"],[\"tabs\",\"{\\\"Commish
        Clubs\\\":\\\"\\\",\\\"Commish Desk\\\":\\\"\\\",\\\"Commish Free Agents\\\":\\\"\\\",\\\"Commish
        Front Page\\\":\\\"\\\",\\\"Commish Layout\\\":\\\"\\\",\\\"Commish Players\\\":\\\"\\\",\\\"Commish
        Schedule\\\":\\\"\\\",\\\"Commish Settings\\\":\\\"\\\",\\\"Commish Standings\\\":\\\"\\\",\\\"Commish
        State\\\":\\\"\\\",\\\"Copper Falls Mules\\\":\\\"\\\",\\\"Gray Falls Gulls\\\":\\\"\\\",\\\"Oak
        Bay Otters\\\":\\\"\\\",\\\"Stonebrook Lancers\\\":\\\"\\\"}\"],[\"questions\",\"{}\"],[\"last_replies\",\"{}\"],[\"misreadings\",\"[]\"],[\"receipts\",\"{}\"],[\"polls\",\"{}\"],[\"votes\",\"{}\"],[\"memory\",\"{\\\"name\\\":\\\"Fast
        Inning League\\\",\\\"year\\\":2027,\\\"replay\\\":null,\\\"phase\\\":\\\"pipeline\\\",\\\"stage\\\":0,\\\"arrivals\\\":[],\\\"decisions\\\":[],\\\"trades\\\":[],\\\"past_trades\\\":[],\\\"trade_blocks\\\":{},\\\"new_roles\\\":{},\\\"keeps_schedule\\\":false,\\\"opening_day\\\":\\\"2027-04-01\\\",\\\"day\\\":0,\\\"held\\\":{},\\\"early_starts\\\":{},\\\"seeds\\\":[],\\\"series_lengths\\\":[],\\\"champion\\\":null,\\\"ballot\\\":[],\\\"environment\\\":null,\\\"baselines\\\":{},\\\"box_scores\\\":0,\\\"withdrawn_boxes\\\":[],\\\"rest\\\":{},\\\"rest_rules\\\":\\\"\\\",\\\"entered\\\":{},\\\"out_of_turn\\\":[],\\\"reservations\\\":{},\\\"formula_days\\\":[],\\\"adopted\\\":2027,\\\"answers\\\":{},\\\"team_values\\\":{\\\"mules\\\":{\\\"budget\\\":\\\"150\\\",\\\"gm.risk\\\":\\\"Conservative\\\",\\\"gm.dev\\\":\\\"Win
        Now\\\",\\\"gm.build\\\":\\\"Balanced\\\",\\\"ballpark_quality\\\":\\\"neutral\\\",\\\"market\\\":\\\"Medium\\\"},\\\"gulls\\\":{\\\"budget\\\":\\\"180\\\",\\\"gm.risk\\\":\\\"Aggressive\\\",\\\"gm.dev\\\":\\\"Farm
        First\\\",\\\"gm.build\\\":\\\"Balanced\\\",\\\"ballpark_quality\\\":\\\"neutral\\\",\\\"market\\\":\\\"Large\\\"},\\\"lancers\\\":{\\\"budget\\\":\\\"120\\\",\\\"gm.risk\\\":\\\"Aggressive\\\",\\\"gm.dev\\\":\\\"Farm
        First\\\",\\\"gm.build\\\":\\\"Pitching Focused\\\",\\\"ballpark_quality\\\":\\\"neutral\\\",\\\"market\\\":\\\"Small\\\"},\\\"otters\\\":{\\\"budget\\\":\\\"150\\\",\\\"gm.risk\\\":\\\"Neutral\\\",\\\"gm.dev\\\":\\\"Win
        Now\\\",\\\"gm.build\\\":\\\"Pitching Focused\\\",\\\"ballpark_quality\\\":\\\"neutral\\\",\\\"market\\\":\\\"Medium\\\"}},\\\"ratings_digest\\\":\\\"\\\",\\\"is_from_format_1\\\":false,\\\"unconfirmed\\\":false}\"],[\"unsent\",\"[]\"]]}]}"
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '{"requests": [{"createDeveloperMetadata": {"developerMetadata": {"metadataId":
      5, "metadataKey": "commish.commit", "metadataValue": "tick-as-the-bot 2.", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"updateSheetProperties":
      {"properties": {"sheetId": 1, "gridProperties": {"rowCount": 1, "columnCount":
      1}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}}, {"updateSheetProperties":
      {"properties": {"sheetId": 1, "gridProperties": {"rowCount": 135, "columnCount":
      19}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}}, {"updateCells":
      {"start": {"sheetId": 1, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "eF7NWNtu4kgQ/ZWWn80Mttvm8hZIsrMoZFHITh4iHhposIkv0G4TktH8+1ZBG7vtBGZGWgkpEqax61TVqapTzrPBGqnPuWxIn8lGKpmQfN5IMtng0Vq+Gebzs2WbTdPq4JXVMn8YltE11tFLJ3LnLcM0bPg65mIZJKTPYhbyFA4pHN4Kzglb8ljCgWt0HWoaHpwPhqRHrkkfTtvwtQefHfi8hk+rCRf4g4UgfeOn+Twxf/w8/E1McKCN13h4cGNmR7vUE8qNpyBciGAOjiQiidkB1vZMw4F7o6xwbSSSdM1n6Bh6NCLUBawCpaOjzGncme42CuVWsHgWpGQcBdJXGPZZjOsxoc0yiN3UQYRor3buSoH8FYRTLiQZZmLtAw2/GAnk1tFCsS0d5V34advdKpRBknLyxMIXjinEZJ0PZFRFsHWEdkt2lj5VCFdZKoOY9H0mDulHEPeQrWUWhnmxVBiBOFw9W06F+Onc81YveRx8sRD8DQow5XmyrD8AoTrIoi02W/GqQB79JGIpuUvipYrjPESddVeHWIktbcuc9Z4IWEy+s2zps1hn5ESyoHz1XHk6RrprASlYqtir/UxIrN5EJr+BUGED5kC5DakTLaRYKIR7HoRkyHavPAx1xkPoHC4+4fzbDXH0OCrNLv3dYtrxFMpdNgM2RglYVCAwX7CsToLUqrfS6tt0F3lOnquHbMpjMkj8OE1yPhTpZ1A8LRKn0uu7WcelIu+RnmDzNzJgs2RawDi/EAx2u45T7fYXOt+s8sE1ZlHGkRkpff6aN6Pq+DPx6Pw71Z6ncrPZYlvs1UDyLaTtIUvTvMQUNYmUn9IPzOixVDp+5bbeN3GuODexCDYZJ2O+TLZBPupVLKdgah0JsqTV8sqzI2decIMd+ZSEi7zK1PA6hYHTS5vCTqXr35ftLV2h/GC+9lN4xASQn5Oi2D+dr5JoTUAcKco0BZl2cpUeJWgPIe5ZhP5je1wt8QoFeiT4FhLIjkVnjNci2E83VEXrKyahtb+ylVg7cFYVZadoU4SqizCgogjD5KeQPNTt8aikhE7RgsdsHDUJnwVWcX346FkKo25v8f8J9bCZXD3UNxFaTEB0uroTFG7TplpvxrjW4Pz9avVK0VM9ezXdL5KHCUB3BkNl6Z/box3k3zUd7xIKoCpiei7O0a/LU/GsC3msPXsp9Ne2HPQb6IKyRb8/Yw16Vmd/UNlj0AzozXkzegvpm0phpFaLw7+1CoLysS+hgnRpR/9BPz4bAZXxUZXsInpPVdBDefhASvLpv5eumkTWK1B//kIGUGXnKuoPVo99/X27UVOjxHmt/mqbCNoBLcLcV+tYm2M4f1om0HQBAlRZP0rl81EBfKQ+hRYX8X8oXZcyf+rb0B8L0GF65wtPaY6dUR8Htg9cPmAz3M9pu2m3vpB7vpNdAusmyV/wyChY8zCI+Re1SNTuPiwh5FGwIIYLvC9/M4eVcH/7HUslEVncJXESc/LGZdlY8es4i0mzBRuvIOiPSax2t9kk/z6ioOdGYf/bG0VfD0ZPPnb854N+v0VPwkygQ2J43538B0S3swI="}}]}],
      "fields": "userEnteredValue"}}, {"copyPaste": {"source": {"sheetId": 12, "startRowIndex":
      116, "endRowIndex": 135, "startColumnIndex": 0, "endColumnIndex": 19}, "destination":
      {"sheetId": 1, "startRowIndex": 116, "endRowIndex": 135, "startColumnIndex":
      0, "endColumnIndex": 19}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source":
      {"sheetId": 4, "startRowIndex": 36, "endRowIndex": 39, "startColumnIndex": 0,
      "endColumnIndex": 14}, "destination": {"sheetId": 1, "startRowIndex": 36, "endRowIndex":
      39, "startColumnIndex": 0, "endColumnIndex": 14}, "pasteType": "PASTE_NORMAL"}},
      {"copyPaste": {"source": {"sheetId": 4, "startRowIndex": 45, "endRowIndex":
      48, "startColumnIndex": 0, "endColumnIndex": 14}, "destination": {"sheetId":
      1, "startRowIndex": 45, "endRowIndex": 48, "startColumnIndex": 0, "endColumnIndex":
      14}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source": {"sheetId": 5,
      "startRowIndex": 36, "endRowIndex": 39, "startColumnIndex": 0, "endColumnIndex":
      14}, "destination": {"sheetId": 1, "startRowIndex": 72, "endRowIndex": 75, "startColumnIndex":
      0, "endColumnIndex": 14}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source":
      {"sheetId": 5, "startRowIndex": 45, "endRowIndex": 49, "startColumnIndex": 0,
      "endColumnIndex": 14}, "destination": {"sheetId": 1, "startRowIndex": 81, "endRowIndex":
      85, "startColumnIndex": 0, "endColumnIndex": 14}, "pasteType": "PASTE_NORMAL"}},
      {"copyPaste": {"source": {"sheetId": 6, "startRowIndex": 36, "endRowIndex":
      40, "startColumnIndex": 0, "endColumnIndex": 14}, "destination": {"sheetId":
      1, "startRowIndex": 48, "endRowIndex": 52, "startColumnIndex": 0, "endColumnIndex":
      14}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source": {"sheetId": 6,
      "startRowIndex": 45, "endRowIndex": 48, "startColumnIndex": 0, "endColumnIndex":
      14}, "destination": {"sheetId": 1, "startRowIndex": 57, "endRowIndex": 60, "startColumnIndex":
      0, "endColumnIndex": 14}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source":
      {"sheetId": 7, "startRowIndex": 36, "endRowIndex": 39, "startColumnIndex": 0,
      "endColumnIndex": 14}, "destination": {"sheetId": 1, "startRowIndex": 60, "endRowIndex":
      63, "startColumnIndex": 0, "endColumnIndex": 14}, "pasteType": "PASTE_NORMAL"}},
      {"copyPaste": {"source": {"sheetId": 7, "startRowIndex": 45, "endRowIndex":
      48, "startColumnIndex": 0, "endColumnIndex": 14}, "destination": {"sheetId":
      1, "startRowIndex": 69, "endRowIndex": 72, "startColumnIndex": 0, "endColumnIndex":
      14}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source": {"sheetId": 3,
      "startRowIndex": 1, "endRowIndex": 4, "startColumnIndex": 0, "endColumnIndex":
      4}, "destination": {"sheetId": 1, "startRowIndex": 1, "endRowIndex": 4, "startColumnIndex":
      0, "endColumnIndex": 4}, "pasteType": "PASTE_NORMAL"}}, {"addSheet": {"properties":
      {"sheetId": 16, "title": "Commish Latest News", "hidden": false, "gridProperties":
      {"rowCount": 4, "columnCount": 3, "frozenRowCount": 0}, "tabColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"addSheet": {"properties":
      {"sheetId": 17, "title": "Commish Undo", "hidden": true, "gridProperties": {"rowCount":
      1, "columnCount": 3, "frozenRowCount": 0}}}}, {"addSheet": {"properties": {"sheetId":
      18, "title": "Commish Chronicle", "hidden": true, "gridProperties": {"rowCount":
      2, "columnCount": 2, "frozenRowCount": 0}}}}, {"addSheet": {"properties": {"sheetId":
      19, "title": "Commish News", "hidden": true, "gridProperties": {"rowCount":
      1002, "columnCount": 7, "frozenRowCount": 1}, "tabColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 19, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 19, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 19, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 96}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 19, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 187}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 19, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 495}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 19, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 635}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 19, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 425}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 19, "startRowIndex": 0, "endRowIndex": 1002, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 19, "startRowIndex": 0, "endRowIndex": 1002, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 19, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 20, "title": "Commish Log", "hidden":
      true, "gridProperties": {"rowCount": 1019, "columnCount": 7, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 20, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 20, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 54},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      20, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      96}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      20, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      20, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      159}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      20, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      495}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      20, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      775}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 20, "startRowIndex":
      0, "endRowIndex": 1019, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 20, "startRowIndex": 0, "endRowIndex":
      1019, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 20, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 0, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 117, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "pc2mxs6r"}}, {"userEnteredValue":
      {"stringValue": "Wilfrido Corona"}}, {"userEnteredValue": {"stringValue": "mules"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      26}}, {"userEnteredValue": {"stringValue": "P 45"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pd4n9bxq"}}, {"userEnteredValue": {"stringValue": "Francis
      Smith"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue":
      {"stringValue": "DS 40"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "prr8jx5j"}}, {"userEnteredValue": {"stringValue": "Gilbert Murphy"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "JM 35"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pzrhs85v"}},
      {"userEnteredValue": {"stringValue": "Jose Walker"}}, {"userEnteredValue": {"stringValue":
      "mules"}}, {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue":
      {"numberValue": 22}}, {"userEnteredValue": {"stringValue": "P 35"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p87t9gh4"}}, {"userEnteredValue": {"stringValue":
      "Austin Charles"}}, {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "JM 50"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pcbd66jk"}}, {"userEnteredValue": {"stringValue": "Jeffrey Casey"}}, {"userEnteredValue":
      {"stringValue": "gulls"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue": {"stringValue":
      "JM 50"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pf8rqvrw"}},
      {"userEnteredValue": {"stringValue": "Thomas Long"}}, {"userEnteredValue": {"stringValue":
      "gulls"}}, {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue":
      {"numberValue": 21}}, {"userEnteredValue": {"stringValue": "DS 40"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pjrv48tj"}}, {"userEnteredValue": {"stringValue":
      "Brian Vaughan"}}, {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue":
      {"stringValue": "P 40"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "psx787th"}}, {"userEnteredValue": {"stringValue": "Curtis Soto"}}, {"userEnteredValue":
      {"stringValue": "gulls"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue": {"stringValue":
      "P 50"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p43mftrf"}}, {"userEnteredValue":
      {"stringValue": "Neil Maxwell"}}, {"userEnteredValue": {"stringValue": "lancers"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      25}}, {"userEnteredValue": {"stringValue": "HE 30"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pthxfb96"}}, {"userEnteredValue": {"stringValue": "Lucas Ponce"}},
      {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue":
      {"stringValue": "P 35"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pvsxm63h"}}, {"userEnteredValue": {"stringValue": "Ruben Johnson"}}, {"userEnteredValue":
      {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue": {"stringValue":
      "P 60"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pxc954r4"}}, {"userEnteredValue":
      {"stringValue": "Brady Jacobson"}}, {"userEnteredValue": {"stringValue": "lancers"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      23}}, {"userEnteredValue": {"stringValue": "JM 30"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pzk4dqjq"}}, {"userEnteredValue": {"stringValue": "Samuel Matthews"}},
      {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue":
      {"stringValue": "P 50"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "p84tqqvg"}}, {"userEnteredValue": {"stringValue": "Steven Russo"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue": {"stringValue":
      "P 30"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pj57zqn7"}}, {"userEnteredValue":
      {"stringValue": "Enrique Segovia"}}, {"userEnteredValue": {"stringValue": "otters"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      22}}, {"userEnteredValue": {"stringValue": "DS 40"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pj62m3d4"}}, {"userEnteredValue": {"stringValue": "Brian Wolfe"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "JM 55"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pzg8v4jt"}}, {"userEnteredValue": {"stringValue": "Jose Parsons"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P 45"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      4, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Wilfrido Corona"}},
      {"userEnteredValue": {"numberValue": 26}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Jose Walker"}},
      {"userEnteredValue": {"numberValue": 22}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 37, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 45}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 35}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 46, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "C/1B"}}, {"userEnteredValue":
      {"stringValue": "Francis Smith"}}, {"userEnteredValue": {"numberValue": 22}}]},
      {"values": [{"userEnteredValue": {"stringValue": "OF"}}, {"userEnteredValue":
      {"stringValue": "Gilbert Murphy"}}, {"userEnteredValue": {"numberValue": 26}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex":
      46, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      40}}]}, {"values": [{"userEnteredValue": {"numberValue": 35}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex": 46,
      "columnIndex": 8}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "DS"}}]}, {"values": [{"userEnteredValue": {"stringValue": "JM"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 37,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "SP"}}, {"userEnteredValue": {"stringValue": "Brian Vaughan"}}, {"userEnteredValue":
      {"numberValue": 22}}]}, {"values": [{"userEnteredValue": {"stringValue": "SP"}},
      {"userEnteredValue": {"stringValue": "Curtis Soto"}}, {"userEnteredValue": {"numberValue":
      22}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 37, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 40}}]}, {"values": [{"userEnteredValue": {"numberValue": 50}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex":
      46, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "OF"}}, {"userEnteredValue": {"stringValue": "Austin Charles"}}, {"userEnteredValue":
      {"numberValue": 25}}]}, {"values": [{"userEnteredValue": {"stringValue": "OF"}},
      {"userEnteredValue": {"stringValue": "Jeffrey Casey"}}, {"userEnteredValue":
      {"numberValue": 21}}]}, {"values": [{"userEnteredValue": {"stringValue": "MI"}},
      {"userEnteredValue": {"stringValue": "Thomas Long"}}, {"userEnteredValue": {"numberValue":
      21}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 46, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 50}}]}, {"values": [{"userEnteredValue": {"numberValue": 50}}]},
      {"values": [{"userEnteredValue": {"numberValue": 40}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 46, "columnIndex": 8},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "JM"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "JM"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "DS"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Lucas Ponce"}},
      {"userEnteredValue": {"numberValue": 24}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "RP"}}, {"userEnteredValue": {"stringValue": "Ruben Johnson"}},
      {"userEnteredValue": {"numberValue": 21}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "RP"}}, {"userEnteredValue": {"stringValue": "Samuel Matthews"}},
      {"userEnteredValue": {"numberValue": 22}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 6, "rowIndex": 37, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 35}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 60}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 50}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 46, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "MI"}}, {"userEnteredValue": {"stringValue": "Neil Maxwell"}},
      {"userEnteredValue": {"numberValue": 25}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "C/1B"}}, {"userEnteredValue": {"stringValue": "Brady Jacobson"}},
      {"userEnteredValue": {"numberValue": 23}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 6, "rowIndex": 46, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 30}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 30}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 6, "rowIndex": 46, "columnIndex": 8},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "HE"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "JM"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 37, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "RP"}}, {"userEnteredValue":
      {"stringValue": "Steven Russo"}}, {"userEnteredValue": {"numberValue": 24}}]},
      {"values": [{"userEnteredValue": {"stringValue": "SP"}}, {"userEnteredValue":
      {"stringValue": "Jose Parsons"}}, {"userEnteredValue": {"numberValue": 23}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex":
      37, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      30}}]}, {"values": [{"userEnteredValue": {"numberValue": 45}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 46,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "C/1B"}}, {"userEnteredValue": {"stringValue": "Enrique Segovia"}}, {"userEnteredValue":
      {"numberValue": 22}}]}, {"values": [{"userEnteredValue": {"stringValue": "OF"}},
      {"userEnteredValue": {"stringValue": "Brian Wolfe"}}, {"userEnteredValue": {"numberValue":
      25}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      7, "rowIndex": 46, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 40}}]}, {"values": [{"userEnteredValue": {"numberValue": 55}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex":
      46, "columnIndex": 8}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "DS"}}]}, {"values": [{"userEnteredValue": {"stringValue": "JM"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 17, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"stringValue":
      "eF7tWFtzmzgU/isMz7Rrc7Fx3hpv020naTPNzuYhk2EECJANEpaEL8n0v+8RBhyncnCd3e7MTmc4CRYH9J1P3zm6PJoFLhjfmGePJkUFNs/MCySk8ZFSQlPjEqO0wqZlbjDi5pk9sMeWyXGZI3iDVnlumWWGhHqtJCXOCVXOQqIUmgaWiTgnS5QL8+zu3jJjHBFBGG1+So5i3NyX0GnwtKG+D8KcRXNwefxmmRSvAs5y9Yb6Oce4FIGIMhxXOfSWQDfYMlmJFfIgVghNBfjNwH0zGAKsuglAZTiPt9+AoPJNAHC5bL4qMI4bSAJzgkWQY5rKrGmLMlSUEEEbfIjynMltdJguCWe0wBQattyEQI3ipPl4yNYAmHH1G3CsiMxijlY0gActEfAQXlfg1F3AITbwNgE+fBdz3CBnlQxYEsiKAxbVO3hjvkRyS696P2G8qHKkmGjQo5iVUn1hO46IihXmjbfEqAhgqKoarAlvbm/CKk4xIDKH3gBApMVbTsQcfk+ho22PSzXm8CDGS2i/JdT4zFbbprAiimvzHOWIRtC14iTPS8TnwaJCOZFqlCiuYLhzeFjAg7q3KxyTqjAhjBSYfIbE30fyLk0hevEMxwXihXFBOND5OiiXiIOaAUkdQs3XE1bs12C5JjLKVJ5dsKgSP0DPTQEsKkxMgiheHqjPHbsvj9HJYNqxUpoFOdBUBDFJax0r3RIRJJwVgdIjksGwS9WKRowmhBdKknX6whcgwyi8q0hWVQZzo4zsYi1GUH7uQNaP5pxQJalrzkSJIzW6RP3u3KBSbAvZLckTTmJmTBnkJQLHuizZIyhaTBCVKuB1c60ecKgjclPC46aqMQn5RgDUW1FyiMk8cz3LlByrziF5AVwE3ndNplg7PPffIB1b7LFLJ+F60Ye9deuwX3AQGxHGTQFFokNu7yGf/jY838du/n4DDaUGOyD+Yeyc+7O1N+vD3rp12D+QPMRcGlcVL7PNAdq/XDyD/ulKD905hfYHngnfg3L0smRatw76JyawcYvyOeYHSD9aLifh9sdykmZuH+7WrcP9rhKQeMY0gwkNkqdVOlD3ROlHU+7p1bKtxIeUHoXxaDSDmaEnSxu3HeU4STjeGFOYK3diGf5E5InPF0u+6kPeunXI/8xYgYRxyaA6tIzv4776+Lr8fJnxGV+6vuzNz9atw33OCaLGX6hKoda+VubuKVoR6zFIOOtjvHXrkE8rLlVRZJK9FvdJGnedIpE86cPdunW4P2OSG1dovcIwa+uT8zup/PH+QD3UE94uTg6lp8zWSTgZ9UFv3Trol1UEGr9msPTpkLunTaAHKmIf8qVYFyOnVyytW4f8axVianxiGRUw0esT9Ouxk//oNNbX0cRzeW89b92epCiKN8YnFLHwKXinb/4/OImeBv9h7saLWe/qpXXr4N+gosJK8VJmeLWbj/bXL0eTfyBX+4Tju3KxWMLK7eUZqXXboZd4Ccr5WgmxKzP7mj8auqMnvlm2H0rWmTd+WNBxH/LWrUP+nnKyqLBxg1O2JLsV7z+9buyDP7ILJ+5V/axxezYx3bI82dWaU5cw+lVjD/CH1F+6M7Wff3Gn0brtLxuvEYdc3Yl9P1mPXjce2GZokTe7fFis1jv+FPY9AYXVf7unR2G9kZqyoiAiM67rDZU6DLi7Gw59S28TaNeYPbCGWhtCu85saNeZA+06c6FdZx6062wE7TobQ7vOIF5bZxCrrTHI3KHWIFZHZxCrozOI1dEZxOroDGKFmfKZ3Vt3Q8u2HMu1PAui/v/cQ2T1lvvXn18cfK+De5AHHG/W173VnPE63nAymvhuZIfOJESJCQcuU1aWcFh0AediAk4e6tNLKHOOb+2uieW0lzu29i7fcndXl2yQhnWi7f5DoWhaJv+mcPVhx749GAxs1x8kIR6PVdgfONo0QX/YHpSeGrTlTp5ex3Hwc9g4WBu0NMXeJBqMwyGaxH4yxLai6UYyikPO2Ny4bE9xXyJqYMG+trlOVEqnk/+OIy09g8RDCDQ0tgeeP7IdRc8XNDfOQUhfmtPkUzV0nGh+euJ4oY3RaDKCdU3iekoRzcIJwVLP/vY3fcd8SA=="}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 18, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Year"}}, {"userEnteredValue": {"stringValue": "Packed for the news to recall"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue":
      {"stringValue": "eF61lduOgjAQht+l12TDQk/wKoYYDgWsBWVaa2Xjuy9mrzaxoEHu2iadL/PPzD+7HerFdX+Gkz6L0qDgB91EDiiNwogFyIi8QylqLkppFCA42FxN9+moL4V8fEjRWYLF3MjpUfQGbij9DlBxUOrQNyiNv8J7FnyAUnMYLFw3pmjHODPtcwr+VC4TImlavDGlLCpK5XE1ReV9KcBff9O6ukjoc070umZLHFcmBINHtQ9yxiOuBjlsrhuOu9pAvbluVruOxp6eJq/Xp7so4e+CMuqcprB6PucpAFw64vGaN3pgnjJCqzmxqyszT6lwnxTO02dv+ObJmLnxHBtusZysfaU9L2Akjbq4Wu9pCxiOzTDYZnVplrIhbBx6Ni/atOEeA/F0Zfq25b+IfwHSXRJxgjkOGKMkDHl2z7Jf85ZjFA=="}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 19, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Entry"}}, {"userEnteredValue": {"stringValue": "Year"}}, {"userEnteredValue":
      {"stringValue": "Step"}}, {"userEnteredValue": {"stringValue": "Team"}}, {"userEnteredValue":
      {"stringValue": "Headline"}}, {"userEnteredValue": {"stringValue": "Story"}},
      {"userEnteredValue": {"stringValue": "Dice"}}]}], "fields": "userEnteredValue"}},
      {"appendCells": {"sheetId": 19, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue": {"stringValue":
      "pipeline"}}, {"userEnteredValue": {"stringValue": "Stonebrook Lancers"}}, {"userEnteredValue":
      {"stringValue": "The Lancers farm welcomes Ruben Johnson"}}, {"userEnteredValue":
      {"stringValue": "At 21, the reliever is billed as a future standout.\nPotential
      60"}}, {"userEnteredValue": {"stringValue": "Position [5-5]: RP; Age [1-2]:
      21; Potential [6-5]: 60"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 20, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Entry"}}, {"userEnteredValue": {"stringValue":
      "Year"}}, {"userEnteredValue": {"stringValue": "Step"}}, {"userEnteredValue":
      {"stringValue": "Team"}}, {"userEnteredValue": {"stringValue": "Player"}}, {"userEnteredValue":
      {"stringValue": "Change"}}, {"userEnteredValue": {"stringValue": "Dice"}}]}],
      "fields": "userEnteredValue"}}, {"appendCells": {"sheetId": 20, "rows": [{"values":
      [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      2027}}, {"userEnteredValue": {"stringValue": "pipeline"}}, {"userEnteredValue":
      {"stringValue": "Gray Falls Gulls"}}, {"userEnteredValue": {"stringValue": "Brian
      Vaughan"}}, {"userEnteredValue": {"stringValue": "Joined the farm: starter,
      age 22, potential 40."}}, {"userEnteredValue": {"stringValue": "Position [1-4]:
      SP; Age [2-2]: 22; Potential [2-4]: 40"}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue":
      {"stringValue": "pipeline"}}, {"userEnteredValue": {"stringValue": "Gray Falls
      Gulls"}}, {"userEnteredValue": {"stringValue": "Thomas Long"}}, {"userEnteredValue":
      {"stringValue": "Joined the farm: middle infielder, age 21, potential 40."}},
      {"userEnteredValue": {"stringValue": "Position [4-1]: MI; Archetype [3-5]: DS;
      Age [1-3]: 21; Potential [2-4]: 40"}}]}, {"values": [{"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue": {"stringValue":
      "pipeline"}}, {"userEnteredValue": {"stringValue": "Gray Falls Gulls"}}, {"userEnteredValue":
      {"stringValue": "Curtis Soto"}}, {"userEnteredValue": {"stringValue": "Joined
      the farm: starter, age 22, potential 50."}}, {"userEnteredValue": {"stringValue":
      "Position [3-6]: SP; Age [2-3]: 22; Potential [5-5]: 50"}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue":
      {"stringValue": "pipeline"}}, {"userEnteredValue": {"stringValue": "Gray Falls
      Gulls"}}, {"userEnteredValue": {"stringValue": "Austin Charles"}}, {"userEnteredValue":
      {"stringValue": "Joined the farm: outfielder, age 25, potential 50."}}, {"userEnteredValue":
      {"stringValue": "Position [4-6]: OF; Archetype [1-2]: JM; Age [5-2]: 25; Potential
      [5-2]: 50"}}]}, {"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 2027}}, {"userEnteredValue": {"stringValue": "pipeline"}}, {"userEnteredValue":
      {"stringValue": "Gray Falls Gulls"}}, {"userEnteredValue": {"stringValue": "Jeffrey
      Casey"}}, {"userEnteredValue": {"stringValue": "Joined the farm: outfielder,
      age 21, potential 50."}}, {"userEnteredValue": {"stringValue": "Position [4-5]:
      OF; Archetype [1-6]: JM; Age [1-5]: 21; Potential [5-3]: 50"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      2027}}, {"userEnteredValue": {"stringValue": "pipeline"}}, {"userEnteredValue":
      {"stringValue": "Stonebrook Lancers"}}, {"userEnteredValue": {"stringValue":
      "Lucas Ponce"}}, {"userEnteredValue": {"stringValue": "Joined the farm: starter,
      age 24, potential 35."}}, {"userEnteredValue": {"stringValue": "Position [2-2]:
      SP; Age [4-1]: 24; Potential [2-1]: 35"}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue":
      {"stringValue": "pipeline"}}, {"userEnteredValue": {"stringValue": "Stonebrook
      Lancers"}}, {"userEnteredValue": {"stringValue": "Brady Jacobson"}}, {"userEnteredValue":
      {"stringValue": "Joined the farm: catcher, age 23, potential 30."}}, {"userEnteredValue":
      {"stringValue": "Position [1-1]: C/1B; Archetype [1-2]: JM; Age [3-6]: 23; Potential
      [1-2]: 30"}}]}, {"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 2027}}, {"userEnteredValue": {"stringValue": "pipeline"}}, {"userEnteredValue":
      {"stringValue": "Stonebrook Lancers"}}, {"userEnteredValue": {"stringValue":
      "Samuel Matthews"}}, {"userEnteredValue": {"stringValue": "Joined the farm:
      reliever, age 22, potential 50."}}, {"userEnteredValue": {"stringValue": "Position
      [5-4]: RP; Age [2-1]: 22; Potential [5-1]: 50"}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue":
      {"stringValue": "pipeline"}}, {"userEnteredValue": {"stringValue": "Stonebrook
      Lancers"}}, {"userEnteredValue": {"stringValue": "Neil Maxwell"}}, {"userEnteredValue":
      {"stringValue": "Joined the farm: middle infielder, age 25, potential 30."}},
      {"userEnteredValue": {"stringValue": "Position [4-1]: MI; Archetype [6-1]: HE;
      Age [5-2]: 25; Potential [1-1]: 30"}}]}, {"values": [{"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue": {"stringValue":
      "pipeline"}}, {"userEnteredValue": {"stringValue": "Stonebrook Lancers"}}, {"userEnteredValue":
      {"stringValue": "Ruben Johnson"}}, {"userEnteredValue": {"stringValue": "Joined
      the farm: reliever, age 21, potential 60."}}, {"userEnteredValue": {"stringValue":
      "Position [5-5]: RP; Age [1-2]: 21; Potential [6-5]: 60"}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue":
      {"stringValue": "pipeline"}}, {"userEnteredValue": {"stringValue": "Copper Falls
      Mules"}}, {"userEnteredValue": {"stringValue": "Wilfrido Corona"}}, {"userEnteredValue":
      {"stringValue": "Joined the farm: starter, age 26, potential 45."}}, {"userEnteredValue":
      {"stringValue": "Position [3-6]: SP; Age [6-4]: 26; Potential [3-6]: 45"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      2027}}, {"userEnteredValue": {"stringValue": "pipeline"}}, {"userEnteredValue":
      {"stringValue": "Copper Falls Mules"}}, {"userEnteredValue": {"stringValue":
      "Gilbert Murphy"}}, {"userEnteredValue": {"stringValue": "Joined the farm: outfielder,
      age 26, potential 35."}}, {"userEnteredValue": {"stringValue": "Position [5-2]:
      OF; Archetype [1-6]: JM; Age [6-3]: 26; Potential [1-4]: 35"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      2027}}, {"userEnteredValue": {"stringValue": "pipeline"}}, {"userEnteredValue":
      {"stringValue": "Copper Falls Mules"}}, {"userEnteredValue": {"stringValue":
      "Jose Walker"}}, {"userEnteredValue": {"stringValue": "Joined the farm: starter,
      age 22, potential 35."}}, {"userEnteredValue": {"stringValue": "Position [1-2]:
      SP; Age [2-1]: 22; Potential [1-5]: 35"}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue":
      {"stringValue": "pipeline"}}, {"userEnteredValue": {"stringValue": "Copper Falls
      Mules"}}, {"userEnteredValue": {"stringValue": "Francis Smith"}}, {"userEnteredValue":
      {"stringValue": "Joined the farm: catcher, age 22, potential 40."}}, {"userEnteredValue":
      {"stringValue": "Position [1-1]: C/1B; Archetype [4-4]: DS; Age [2-3]: 22; Potential
      [3-1]: 40"}}]}, {"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 2027}}, {"userEnteredValue": {"stringValue": "pipeline"}}, {"userEnteredValue":
      {"stringValue": "Oak Bay Otters"}}, {"userEnteredValue": {"stringValue": "Jose
      Parsons"}}, {"userEnteredValue": {"stringValue": "Joined the farm: starter,
      age 23, potential 45."}}, {"userEnteredValue": {"stringValue": "Position [3-5]:
      SP; Age [3-3]: 23; Potential [4-3]: 45"}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue":
      {"stringValue": "pipeline"}}, {"userEnteredValue": {"stringValue": "Oak Bay
      Otters"}}, {"userEnteredValue": {"stringValue": "Brian Wolfe"}}, {"userEnteredValue":
      {"stringValue": "Joined the farm: outfielder, age 25, potential 55."}}, {"userEnteredValue":
      {"stringValue": "Position [6-2]: OF; Archetype [2-1]: JM; Age [5-4]: 25; Potential
      [6-1]: 55"}}]}, {"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 2027}}, {"userEnteredValue": {"stringValue": "pipeline"}}, {"userEnteredValue":
      {"stringValue": "Oak Bay Otters"}}, {"userEnteredValue": {"stringValue": "Steven
      Russo"}}, {"userEnteredValue": {"stringValue": "Joined the farm: reliever, age
      24, potential 30."}}, {"userEnteredValue": {"stringValue": "Position [4-6]:
      RP; Age [4-5]: 24; Potential [1-3]: 30"}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue":
      {"stringValue": "pipeline"}}, {"userEnteredValue": {"stringValue": "Oak Bay
      Otters"}}, {"userEnteredValue": {"stringValue": "Enrique Segovia"}}, {"userEnteredValue":
      {"stringValue": "Joined the farm: catcher, age 22, potential 40."}}, {"userEnteredValue":
      {"stringValue": "Position [1-6]: C/1B; Archetype [3-3]: DS; Age [2-4]: 22; Potential
      [2-5]: 40"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "2027. Next: Spring Training."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Last run: Sun 07 Mar 2027, 18:00 UTC"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Next run: Sun 14 Mar 2027, 18:00 UTC"}}]}], "fields": "userEnteredValue"}},
      {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex":
      4, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true}},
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
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 4,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 4, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"italic":
      false, "fontSize": 9}}}, "fields": "userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 4,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 8}}}, "fields": "userEnteredFormat.textFormat.fontSize"}}, {"updateCells":
      {"start": {"sheetId": 16, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Latest news"}}, {"userEnteredValue":
      {"stringValue": "Newest first"}}, {"userEnteredValue": {"stringValue": "Entry"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 16, "rowIndex":
      1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "2027 Prospect Pipeline"}}, {"userEnteredValue": {"numberValue": 1}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 16, "rowIndex":
      2, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "The Lancers farm welcomes Ruben Johnson"}}, {"userEnteredValue": {"stringValue":
      "At 21, the reliever is billed as a future standout.\nPotential 60"}}, {"userEnteredValue":
      {"numberValue": 1}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 16, "rowIndex": 3, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Every story is kept in the hidden tab Commish News."}}]}],
      "fields": "userEnteredValue"}}, {"updateDimensionProperties": {"range": {"sheetId":
      16, "dimension": "COLUMNS", "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize":
      152}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      16, "dimension": "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize":
      215}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      16, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      54}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 16, "startRowIndex":
      0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "italic": false, "fontSize": 14, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}, "verticalAlignment":
      "TOP", "wrapStrategy": "OVERFLOW_CELL", "borders": {"top": {"style": "NONE",
      "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "bottom": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "left": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style": "NONE",
      "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 16, "startRowIndex": 1, "endRowIndex":
      2, "startColumnIndex": 0, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.851, "green": 0.8824, "blue": 0.949}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 16, "startRowIndex": 2, "endRowIndex":
      3, "startColumnIndex": 0, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.0, "green": 0.0, "blue": 0.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 16, "startRowIndex": 3, "endRowIndex":
      4, "startColumnIndex": 0, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": false, "italic": false, "fontSize": 9, "foregroundColorStyle":
      {"rgbColor": {"red": 0.349, "green": 0.349, "blue": 0.349}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 16, "startRowIndex": 0, "endRowIndex":
      4, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 16, "startRowIndex": 0, "endRowIndex":
      4, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"fontSize": 8}}}, "fields": "userEnteredFormat.textFormat.fontSize"}},
      {"appendDimension": {"sheetId": 2, "dimension": "ROWS", "length": 3}}, {"updateCells":
      {"start": {"sheetId": 2, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "2027. Next: Spring Training."}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 2, "rowIndex": 7,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Latest headlines"}}]}, {"values": [{"userEnteredValue": {"stringValue": "\u2022
      The Lancers farm welcomes Ruben Johnson"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Next games"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "\u2022 01 Apr \u00b7 Gulls at Lancers"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "\u2022 01 Apr \u00b7 Otters at Mules"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "More"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Desk \u00bb"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Latest
      News \u00bb"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Settings
      \u00bb"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Schedule \u00bb"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Free Agents \u00bb"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Standings \u00bb"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 11, "endRowIndex":
      12, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"underline": false}}}]}], "fields": "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 12, "endRowIndex":
      13, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"underline": false}}}]}], "fields": "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 13, "endRowIndex":
      14, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=3"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 14, "endRowIndex":
      15, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=16"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 15, "endRowIndex":
      16, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=14"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=9"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      18, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=8"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 18, "endRowIndex":
      19, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=11"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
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
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 8, "endRowIndex": 9,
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
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 9, "endRowIndex": 10,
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
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex":
      12, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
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
      19, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.0667, "green": 0.3333, "blue": 0.8}}}, "backgroundColorStyle":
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
      [{"userEnteredValue": {"stringValue": "5"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 15, "rowIndex": 6, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "1"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "\"2027-03-07T18:00:00Z\""}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 15, "rowIndex":
      9, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "\"2027-03-07T18:00:00Z\""}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 15, "rowIndex": 21, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "{\"machine\":\"9de42d55\",\"since\":\"2027-03-07T18:00:00Z\",\"counted\":[]}"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 15, "rowIndex":
      25, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "[{\"entry\":1,\"row\":1,\"label\":\"the Prospect Pipeline of 2027\",\"steps\":1}]"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 15, "rowIndex":
      34, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "{\"Commish Chronicle\":\"\",\"Commish Clubs\":\"\",\"Commish Desk\":\"\",\"Commish
      Free Agents\":\"\",\"Commish Front Page\":\"\",\"Commish Latest News\":\"\",\"Commish
      Layout\":\"\",\"Commish Log\":\"\",\"Commish News\":\"\",\"Commish Players\":\"\",\"Commish
      Schedule\":\"\",\"Commish Settings\":\"\",\"Commish Standings\":\"\",\"Commish
      State\":\"\",\"Commish Undo\":\"\",\"Copper Falls Mules\":\"\",\"Gray Falls
      Gulls\":\"\",\"Oak Bay Otters\":\"\",\"Stonebrook Lancers\":\"\"}"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 15, "rowIndex":
      41, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "{\"name\":\"Fast Inning League\",\"year\":2027,\"replay\":null,\"phase\":\"spring\",\"stage\":0,\"arrivals\":[],\"decisions\":[],\"trades\":[],\"past_trades\":[],\"trade_blocks\":{},\"new_roles\":{},\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"held\":{},\"early_starts\":{},\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"environment\":null,\"baselines\":{},\"box_scores\":0,\"withdrawn_boxes\":[],\"rest\":{},\"rest_rules\":\"\",\"entered\":{},\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"team_values\":{\"mules\":{\"budget\":\"150\",\"gm.risk\":\"Conservative\",\"gm.dev\":\"Win
      Now\",\"gm.build\":\"Balanced\",\"ballpark_quality\":\"neutral\",\"market\":\"Medium\"},\"gulls\":{\"budget\":\"180\",\"gm.risk\":\"Aggressive\",\"gm.dev\":\"Farm
      First\",\"gm.build\":\"Balanced\",\"ballpark_quality\":\"neutral\",\"market\":\"Large\"},\"lancers\":{\"budget\":\"120\",\"gm.risk\":\"Aggressive\",\"gm.dev\":\"Farm
      First\",\"gm.build\":\"Pitching Focused\",\"ballpark_quality\":\"neutral\",\"market\":\"Small\"},\"otters\":{\"budget\":\"150\",\"gm.risk\":\"Neutral\",\"gm.dev\":\"Win
      Now\",\"gm.build\":\"Pitching Focused\",\"ballpark_quality\":\"neutral\",\"market\":\"Medium\"}},\"ratings_digest\":\"124d5acd\",\"is_from_format_1\":false,\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "[{\"cards\":[{\"title\":\"The
      Lancers farm welcomes Ruben Johnson\",\"text\":\"At 21, the reliever is billed
      as a future standout.\",\"aside\":\"Potential 60\",\"colour\":\"C98010\",\"footer\":\"Fast
      Inning League \\u00b7 2027 Prospect Pipeline\"}],\"teams\":[\"lancers\"],\"id\":\"cc5572555f\"}]"}}]}],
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
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":135,"columnCount":19}},"data":[{"rowData":[{"values":[{"userEnteredValue":{"stringValue":"eF7NWNtu4kgQ/ZWWn80Mttvm8hZIsrMoZFHITh4iHhposIkv0G4TktH8+1ZBG7vtBGZGWgkpEqax61TVqapTzrPBGqnPuWxIn8lGKpmQfN5IMtng0Vq+Gebzs2WbTdPq4JXVMn8YltE11tFLJ3LnLcM0bPg65mIZJKTPYhbyFA4pHN4Kzglb8ljCgWt0HWoaHpwPhqRHrkkfTtvwtQefHfi8hk+rCRf4g4UgfeOn+Twxf/w8/E1McKCN13h4cGNmR7vUE8qNpyBciGAOjiQiidkB1vZMw4F7o6xwbSSSdM1n6Bh6NCLUBawCpaOjzGncme42CuVWsHgWpGQcBdJXGPZZjOsxoc0yiN3UQYRor3buSoH8FYRTLiQZZmLtAw2/GAnk1tFCsS0d5V34advdKpRBknLyxMIXjinEZJ0PZFRFsHWEdkt2lj5VCFdZKoOY9H0mDulHEPeQrWUWhnmxVBiBOFw9W06F+Onc81YveRx8sRD8DQow5XmyrD8AoTrIoi02W/GqQB79JGIpuUvipYrjPESddVeHWIktbcuc9Z4IWEy+s2zps1hn5ESyoHz1XHk6RrprASlYqtir/UxIrN5EJr+BUGED5kC5DakTLaRYKIR7HoRkyHavPAx1xkPoHC4+4fzbDXH0OCrNLv3dYtrxFMpdNgM2RglYVCAwX7CsToLUqrfS6tt0F3lOnquHbMpjMkj8OE1yPhTpZ1A8LRKn0uu7WcelIu+RnmDzNzJgs2RawDi/EAx2u45T7fYXOt+s8sE1ZlHGkRkpff6aN6Pq+DPx6Pw71Z6ncrPZYlvs1UDyLaTtIUvTvMQUNYmUn9IPzOixVDp+5bbeN3GuODexCDYZJ2O+TLZBPupVLKdgah0JsqTV8sqzI2decIMd+ZSEi7zK1PA6hYHTS5vCTqXr35ftLV2h/GC+9lN4xASQn5Oi2D+dr5JoTUAcKco0BZl2cpUeJWgPIe5ZhP5je1wt8QoFeiT4FhLIjkVnjNci2E83VEXrKyahtb+ylVg7cFYVZadoU4SqizCgogjD5KeQPNTt8aikhE7RgsdsHDUJnwVWcX346FkKo25v8f8J9bCZXD3UNxFaTEB0uroTFG7TplpvxrjW4Pz9avVK0VM9ezXdL5KHCUB3BkNl6Z/box3k3zUd7xIKoCpiei7O0a/LU/GsC3msPXsp9Ne2HPQb6IKyRb8/Yw16Vmd/UNlj0AzozXkzegvpm0phpFaLw7+1CoLysS+hgnRpR/9BPz4bAZXxUZXsInpPVdBDefhASvLpv5eumkTWK1B//kIGUGXnKuoPVo99/X27UVOjxHmt/mqbCNoBLcLcV+tYm2M4f1om0HQBAlRZP0rl81EBfKQ+hRYX8X8oXZcyf+rb0B8L0GF65wtPaY6dUR8Htg9cPmAz3M9pu2m3vpB7vpNdAusmyV/wyChY8zCI+Re1SNTuPiwh5FGwIIYLvC9/M4eVcH/7HUslEVncJXESc/LGZdlY8es4i0mzBRuvIOiPSax2t9kk/z6ioOdGYf/bG0VfD0ZPPnb854N+v0VPwkygQ2J43538B0S3swI="}}]},{"values":[{"userEnteredValue":{"stringValue":"2027.
        Next: the Prospect Pipeline."}}]},{"values":[{"userEnteredValue":{"stringValue":"Last
        run: none yet"}}]},{"values":[{"userEnteredValue":{"stringValue":"Next run:
        Sun 07 Mar 2027, 18:00 UTC"}}]},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"Pos"}},{"userEnteredValue":{"stringValue":"Name"}},{"userEnteredValue":{"stringValue":"Age"}},{"userEnteredValue":{"stringValue":"Prev
        Season"}},{"userEnteredValue":{"stringValue":"Spring"}},{"userEnteredValue":{"stringValue":"1/4"}},{"userEnteredValue":{"stringValue":"1/2"}},{"userEnteredValue":{"stringValue":"3/4"}}]},{},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"Pos"}},{"userEnteredValue":{"stringValue":"Name"}},{"userEnteredValue":{"stringValue":"Age"}},{"userEnteredValue":{"stringValue":"Prev
        Season"}},{"userEnteredValue":{"stringValue":"Spring"}},{"userEnteredValue":{"stringValue":"1/4"}},{"userEnteredValue":{"stringValue":"1/2"}},{"userEnteredValue":{"stringValue":"3/4"}},{"userEnteredValue":{"stringValue":"ARC"}}]},{},{},{"values":[{"userEnteredValue":{"stringValue":"Pos"}},{"userEnteredValue":{"stringValue":"Name"}},{"userEnteredValue":{"stringValue":"Age"}},{"userEnteredValue":{"stringValue":"Prev
        Season"}},{"userEnteredValue":{"stringValue":"Spring"}},{"userEnteredValue":{"stringValue":"1/4"}},{"userEnteredValue":{"stringValue":"1/2"}},{"userEnteredValue":{"stringValue":"3/4"}}]},{},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"Pos"}},{"userEnteredValue":{"stringValue":"Name"}},{"userEnteredValue":{"stringValue":"Age"}},{"userEnteredValue":{"stringValue":"Prev
        Season"}},{"userEnteredValue":{"stringValue":"Spring"}},{"userEnteredValue":{"stringValue":"1/4"}},{"userEnteredValue":{"stringValue":"1/2"}},{"userEnteredValue":{"stringValue":"3/4"}},{"userEnteredValue":{"stringValue":"ARC"}}]},{},{},{"values":[{"userEnteredValue":{"stringValue":"Pos"}},{"userEnteredValue":{"stringValue":"Name"}},{"userEnteredValue":{"stringValue":"Age"}},{"userEnteredValue":{"stringValue":"Prev
        Season"}},{"userEnteredValue":{"stringValue":"Spring"}},{"userEnteredValue":{"stringValue":"1/4"}},{"userEnteredValue":{"stringValue":"1/2"}},{"userEnteredValue":{"stringValue":"3/4"}}]},{},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"Pos"}},{"userEnteredValue":{"stringValue":"Name"}},{"userEnteredValue":{"stringValue":"Age"}},{"userEnteredValue":{"stringValue":"Prev
        Season"}},{"userEnteredValue":{"stringValue":"Spring"}},{"userEnteredValue":{"stringValue":"1/4"}},{"userEnteredValue":{"stringValue":"1/2"}},{"userEnteredValue":{"stringValue":"3/4"}},{"userEnteredValue":{"stringValue":"ARC"}}]},{},{},{"values":[{"userEnteredValue":{"stringValue":"Pos"}},{"userEnteredValue":{"stringValue":"Name"}},{"userEnteredValue":{"stringValue":"Age"}},{"userEnteredValue":{"stringValue":"Prev
        Season"}},{"userEnteredValue":{"stringValue":"Spring"}},{"userEnteredValue":{"stringValue":"1/4"}},{"userEnteredValue":{"stringValue":"1/2"}},{"userEnteredValue":{"stringValue":"3/4"}}]},{},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"Pos"}},{"userEnteredValue":{"stringValue":"Name"}},{"userEnteredValue":{"stringValue":"Age"}},{"userEnteredValue":{"stringValue":"Prev
        Season"}},{"userEnteredValue":{"stringValue":"Spring"}},{"userEnteredValue":{"stringValue":"1/4"}},{"userEnteredValue":{"stringValue":"1/2"}},{"userEnteredValue":{"stringValue":"3/4"}},{"userEnteredValue":{"stringValue":"ARC"}}]},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"pmk9m5d7"}},{"userEnteredValue":{"stringValue":"Sergio
        Canales"}},{},{"userEnteredValue":{"stringValue":"Free agent"}},{"userEnteredValue":{"numberValue":34}},{"userEnteredValue":{"stringValue":"JM
        B D C"}},{},{"userEnteredValue":{"stringValue":"B"}},{"userEnteredValue":{"stringValue":"D"}},{"userEnteredValue":{"stringValue":"C"}},{"userEnteredValue":{"stringValue":"C"}}]}]}]}]}}'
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
      string: '[{"id": "200000000000000011", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "200000000000000003", "username": "member0003", "discriminator":
        "0", "avatar": null, "bot": false}, "timestamp": "2016-07-05T21:28:35.820000+00:00",
        "edited_timestamp": null, "content": "", "embeds": [{"flags": 0, "color":
        6173712, "description": "The 23-year-old joins the Port Alder Otters as an
        ace. He is already better than his billing as a future standout. Pellham takes
        over in the rotation from Eliseo Tejeira, who moves to middle relief. To clear
        the way, the Otters let reliable reliever Yuto Morishige go.\n*Grade A \u00b7
        Potential 65 \u00b7 Otters: Bullpen HR neutral \u2192 TOUGH\u2022*", "title":
        "A star walks into the Otters clubhouse: Tobias Pellham"}, {"flags": 0, "color":
        3050298, "description": "At 25, he breaks in with the O''Dell City Larks as
        a serviceable center fielder. There may be more to come: he is billed as a
        future star. Villase\u00f1or takes over in center field from Dutch O''Dwyer,
        who has been released.\n*Hitting D, Power C, Defense B, Clutch A+ \u00b7 Potential
        80*", "title": "Larks unwrap prize prospect Iv\u00e1n Villase\u00f1or"}, {"footer":
        {"text": "Tamarack Valley League \u00b7 2028 quarter mark"}, "flags": 0, "color":
        558726, "description": "He is 23, and breaks in with the St. Odile Voyageurs
        as a dependable first baseman. The scouts expect more in time, and bill him
        as a future standout. Kurobane takes over at first base from Beno\u00eet Th\u00e9riault,
        who moves to designated hitter. The Voyageurs released serviceable left fielder
        Teddy Mossberg to make room. Teddy Mossberg then caught on with the Coyotes.
        To clear the way, the Coyotes let slick-fielding shortstop Dewey Mulvane go.\n*Hitting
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
    body: '{"embeds": [{"footer": {"text": "Fast Inning League \u00b7 2027 Prospect
      Pipeline\u200b\u200d\u200b\u200b\u200c\u200d\u200b\u2060\u200c\u200d\u200b\u2060\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u2060\u200b\u2060\u200b\u200d\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200c\u200c\u200d\u200c\u200d"},
      "flags": 0, "color": 13205520, "description": "At 21, the reliever is billed
      as a future standout.\n*Potential 60*", "title": "The Lancers farm welcomes
      Ruben Johnson"}], "content": null, "components": [], "nonce": "MICSH3bImZOWlJlQ",
      "enforce_nonce": true, "tts": false, "allowed_mentions": {"users": [], "parse":
      []}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/api/v10/channels/200000000000000002/messages
  response:
    body:
      string: '{"id": "200000000000000012", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "100000000000000001", "username": "Commish", "discriminator":
        "0", "avatar": null, "bot": true}, "timestamp": "2016-07-05T21:28:35.820000+00:00",
        "edited_timestamp": null, "content": "", "embeds": [{"footer": {"text": "Fast
        Inning League \u00b7 2027 Prospect Pipeline\u200b\u200d\u200b\u200b\u200c\u200d\u200b\u2060\u200c\u200d\u200b\u2060\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u2060\u200b\u2060\u200b\u200d\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200c\u200c\u200d\u200c\u200d"},
        "flags": 0, "color": 13205520, "description": "At 21, the reliever is billed
        as a future standout.\n*Potential 60*", "title": "The Lancers farm welcomes
        Ruben Johnson"}], "components": [], "flags": 0, "nonce": "MICSH3bImZOWlJlQ"}'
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
      6, "metadataKey": "commish.commit", "metadataValue": "tick-as-the-bot 3.", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"updateSheetProperties":
      {"properties": {"sheetId": 1, "gridProperties": {"rowCount": 1, "columnCount":
      1}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}}, {"updateSheetProperties":
      {"properties": {"sheetId": 1, "gridProperties": {"rowCount": 1, "columnCount":
      1}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}}, {"updateCells":
      {"start": {"sheetId": 1, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values":
      [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      15, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "6"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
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
