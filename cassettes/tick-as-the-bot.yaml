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
      string: '{"sheets":[{"properties":{"sheetId":2,"title":"Commish Front Page","sheetType":"GRID","gridProperties":{"rowCount":16,"columnCount":4}}},{"properties":{"sheetId":3,"title":"Commish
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
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":4,"columnCount":4},"hidden":true}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Commish+Front+Page%27&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+State%27&ranges=%27Commish+Last+Save%27&prettyPrint=false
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
        WwB53rls6kdD6drtT3KSYtYQAVdhVoeVvcJAeMGYLx9ZRQ2y49o209grGTBdGO03hCdkV83DQnUG
        w8WD6DPTVTo8KFrFalgWC392eGBZNZ1xXxMl/FaqWZUQioJNFY2Io6vQfPz8Y3za+xZvemd/6X3C
        mz8VwiI/yvIXGtVHQ6mky4fLrwWN6arijL/wHqNj8pKOWYp1uAjGlJPz6xSr0PbonNmEKqIcRnq0
        76UJyDWVI6ZSrECoXYFMsQJX1Feky6gveIq16LCBkDaps1shGekOHGYHqRKj5UqNyxtGU5dNLxoA
        0lQRTodMkq7LBylLRH/z06yBpHzguD4jC7qmL5Q/+OlX5fw6C7W4YNQmSpDwb6r9mKe7Uj2+NQRX
        kg6Un3rXrqjUL6VZDaGrQUmDapNRptqBcJtJn1xTmxGdbZq2IO0XVptjrZTdWI+VTxBtRUNkoicO
        pEU9T0P0nQx/PGGlTo3ZbjA2bMe/FI+Oq01rA5VfkGL51Tq0apnKOWcJq4i2/lOD1H9qksXfxf+3
        fmrpv3VSfxYl1JPQgtj0dBjobA1reC7pfFm/8+9kl4wUrqgcMmMlbZXPasdQ0u1T0kaomM8WGll/
        ttDTZz+dkkakqA39txk+aMSvBrGpqafNfG0oGNawqwRnfSnEiFx9N8NkZNEda4BMVbVxfHRYPISq
        bp+qnoZ6GQ2eoaa2IuU8Jaf6r055P9QmoQaxqaoILW9TTX1FR6Suu5NX38ssy2bv0Vm53DiCmm6h
        moYK+TiWnn40tD7+exqTqn6hByup6dbLCAnrLQ8DODAD+CABzEACmIEEMAMJYAYSwAwkgBlIADOQ
        AGYgAcxAApiBBDAD+IAZYAYSwAwkgBlIADOQAGYgAcxAApiBBDADCWAGEsAMJIAZSAAzgA+YAWYg
        AcxAApiBBDADCWAGEsAMJIAZSAAzkABmIAHMQAKYgQQwA/ggAcxAApiBBDADCWAGEsAMJIAZSAAz
        kABmIAHMQAKYgQQwA8CBGWAGEsAMJIAZSAAzkABmIAHMQAKYgQQwAwlgBhLADCSAGUgAM4APmAFm
        IAHMQAKYgQQwAwlgBhLADCSAGUgAM5AAZiABzEACmIEEMAP4IAHMQAKYgQQwAwlgBhLADCSAGUgA
        M5AAZiABzEACmIEEMAPAgRnABwlgBhLADCSAGUgAM5AAZiABzEACmIEEMAMJYAYSwAwkgBkADswA
        M5AAZiABzEACmIGEuJnx64IdEykmTCo3ZMhvBd9hTF3ahZNica+gXOWxwkmhIcZj13dIV1Fuu3zo
        F/YWL/bmkzD9vHPZ1I+G0rXbn+QmxawhAq5LLB4eVvYKA+EFY/7+0e+6CNpvCE/IrpqHRemfDBcP
        os9MV+TwoGgVq2HujPHwq2XVdFZ9zenwW6lmVX7X7SzYVNGI47rQ5uPn71C/oNi9+gDKXoEH4z6T
        H6UvGtg7+0tPN3BClf69rkThT4WwyI+y/IVG9dEAKqkRWn4tNN2p67uCF74picSr0GN0nGLxr1Ms
        +yrFstsDlWLp5/U0C2+nWHinm2bhpykrOjmX1GYF04F/JSlLOict6nk+OQ/0v4UfzW7R/uXXw4R+
        /S2UX/58XT/rfILzweHh4TehNqvsp8jtZxOqDbS8sRFmdpXgrC+FGJErygdMgpvg5ndbXn+2EXI2
        xEQbyMuO8zrwGMgJcmak43xFR6SuR/VXoWTBS/Dy+51mITs+ph9nBnxzwA24ATfgBtyAG3ADbsAN
        uAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG
        3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3AD
        bsANuAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgB
        N+AG3IAbcFsXt18X2E2kmDCp3BC/3wq+w5i6tAsnRWuvoFzlLW63H49d3yFtj87DK8T3Fq/1Fi08
        71w29aOhdO32J3lJMWuIgOvyisViba8wEF4w5o+Pjn/fKziubTMNiZIB08XRfkN4QnbV3ItupZbD
        xYPoM9OVOjwoWsVqWBYLf3Z4YFm1yl6hv7j0+qBUsyohrgWbKhqxQVeh+fj5OyQpKHavPr4n+xsC
        7Z39pfeJOP/0zdvIP71VW6P6bfYkXfhLOmYpFt9jdJxi8Zq4gzSbfzpMs/QOVfqbnyr7VCCpR9oi
        zVpckAZzPf0gTSZmoA7NDNShcZWBStQloyPlSBEMnVSJ+apF2lQ5KVYhzIlJknI//doNk33yM/fd
        IWdpDpivAkXEbdhjucoVPMWaXFFfkS6jvuB/8ElPMp4mLg2qbS+ZYgWuXd9nPnmpi1miUlhxFrBK
        7pMjeXus+k8owWr2jmRTIUlH+L5hTuPAY6Z5dNvFH85hIbblV6toVoE2qT8zbkMh5RlTzhLiU4ma
        b9+Oj6qGAnwu+Lu/+0T3H5LyB5oJtbDM1KJUMlYLaEVetWI0LPkP6t5QgNdUqnf/4ORcaJ0wp3Q8
        alEyVIuyqVqcQi3yqhYP5WN7ZE8MBdgRtvBuBblm+qnIhFKUDZXi0FQpGlCKvCpF6W7Ged9UKZou
        GwrSpZ797h9TKjOhFRXDiUXFVCua0Iq8asWsMqpZsyNTrZBsRn6hckizYTxVMaeARqypEeXKQ+3O
        Mp1TXLhS+I5Lrqnyg7FQWbCfOsYuqFrqLqgOFCMtxag6jpw8+MYuKJ9NHNKi0mPzTCiFlbb51IBO
        5Hamze9nM9U31glGrsRTy7AbVIdS6rYTxojc6oP/tnr7dsINBXimHMrJ2czNiEqU0zabMELkViOc
        4ZGyqqYLd2fSHZB6IDlTKgMq0bjK/Vr2k01AQrJGU9kqVS1TlQiGjDNS9+hgNGOelwW1MNQKQ9Op
        2SV10ohBNQx/X0/596emAJwWoLZf2YJSrlWO7u9M5zqBNu2agZ2N2X+xbjjbMRzInl9rlW0a23fF
        es5Vtg6NTUBjx7dVS5btePZRXg/aDpO+4BlQW6ue7owsUtuG8SqPBbWF2n6ptpVBfzQum87zXjBX
        OQvzOAtrsl1DjT2OxTY2Ng3XaAeM410wjrka1Pxj030UdOrapM6kfPcPkYWtFCXTgfYoG2pbqkNt
        obZfqu3b8oMzrDwYYtum+utgRM6DhzHNgn181UrXE6Xt45b+X33zzYB9vP1K268N/aPaKIaNKOGJ
        X5YJz3ErXT/UxZkeZ+vGCttopT3MGWssxtlEprSloe+MSqb08uhcCa61NsiC0nZSHmVDpX1GmsZa
        24HWQmu/prV2lVuV8VvTSS2jnHQoH2ZipG1epDujXY60zc03Azq7Ewd6jo4c2zZ1Hp/TvnSZR64H
        esx1Tae0w8Dz0o+fUUH8jB1eCh06gzunZroUyqSck26glMiGTljpDmY4EJ3nvdrV26OacZSAaypd
        ygVpadVgMhNKUUp7oEDojNwqBZ8MB6X+ralp6rF7ym0mSSPgXCc4dJwJ1Uj9JANUI7/nP/u3D8PZ
        wFCALUn5wPUHIp7VsnjUopK2GdWCWuQ2XsDxfXU8MA625A4cKm1yQcdjwe1MaEU19Qk3tCKvWnFc
        Lc2ssWnv/pzJd//k7jiMuMRtoWuWAcUwD6NxlLZi4DxoeoffbmfVYdW0gz/VL2uFIC1XT7tFJpTC
        wiFpKMW6h6TvuHU0M+XgmR1oE0qQ68E5Y5nQiVK6m96hE3mOV8lt3ymZnpK+dkeMtF2lsjHVNo6l
        UarAdtpZlVDTh9vqeGo+qRBjRl6GP8qCThgH06ilHb8VsTRSU4l757Yyu31rvog3IL9Q/23AHrKg
        EemGIHt+TRoxnO5t4PACFPbLKytqk7eDyTCOgMsN6ivX87Iw/S+mfCB/sRXafFtlsY5tlVDbr11J
        NrirTo3VtsUkj/x24Q1MGVFd41gahk6KykJ1nxlvDbAyfcY27d/v8Ih7V7IqxnGreo4YU5+cS/f2
        NhsborsZCF1lbiXnPqAGzOQklHbqD2t9+8E4Bk64X7vhUTnKgMaW0jaSX0TDrPGiQCl9GzXLIS53
        OnBVdTiyjSNE6mktj+VofhxaaxxLoxaDNwqxNDDOJqKyd6qiSvZtHOHJO8I3vv4rFu9xKxsxq9KO
        pYGQVdu5s/LhwZe+qT3bFMHQ0/PZK5aJk4ydlHU2GmQzEEkDg+xWBqw6Kk1uJ6YnwLpCURnuhB7R
        GC4UjENrjWNpHMex6mPug0IwDSju1wPgOBPnznprHGnO4eRacCXm1DArj/IBk+nH0jjG0Z6dVQpL
        +bX7Ycl8Fx4bz0m4rDIxv1QgLr2wcHE09GLti6N5/+52ZjqS03DJ4rXreS4d+xlRi1LeD7xBLdJb
        yburWsfSdOdMh47f/ZOTV/odkRGlSP8kA+KR5ffEW/V4puyYLlPvsnuVGRPKNJZGNe3TDNCK1LRi
        UunP3r41HSvajuu5E9IRQ3M+x6UVhrE0ShYC9e3uis/tyB9PTe8WalCfzckVnWVltm0cR6NUxFnQ
        3T0eXZNcTo9iOPgmfNIQnp5dZEQrcu+Dglakd5+Vf3t7d1c23es+l4Iz8oJ53jwjSlFKe1ZhPNmG
        VqQ3rRiV73y7bGxASU+PFU0aDB0mVVY0o5zuJTQYLvJ8qrE047UHUyPqQoyZFHq+PXCysb5tGlEj
        fRMKETXSCzJzOz164JWY9lc2KXeZlw0vVCPd6XbljJyGx49OUz67g2O+2xkJ57ZaUmpkvM7I7Tk5
        l5SrTOhsMe3T+b3ourLT1ONqZHmDJJR2baW11Xg6NN0z88KVozCkRlY821YGDvpGO6PTjqiBg77b
        qba3w1Gp2jddkTrldhjG6tSbUkntjGzr6aY7dWx2SSuGw4O5j6qBw4OJKG5tqIaWcuI5oX8RXfmW
        DZePcWwNy3jI1VprvPcIoTUw4n59v2CtYt31q8az23f/7ZFO5K/NhNoaB9eoGJ8gPA1P/qYdXAMH
        CLf1rNSDU729jWHlkbT0Pywbi46NDGhtdO73WdoxNqC3W3popTq45/2h8TWwgvuC9ITHMjK9NY2z
        EUvQSMTZQJyNRLR2aEnHuTcebR3p+kpMHCbJdcDFQyY01zTWhulxs5jCvRqH2oDmbuVu7ulR6FE2
        DUOnHMpJW0xMb38TSmUgykYM5xtwQjS/QaPub52+ZTqYXQUD6pMwDnI2VMJKe7fqKVQivyrhV5zp
        1DS+cJ3xOzp+9w8eXiqtKKfZ0AzTEw5lnBDdXfNpNrBvpxNT29xlQ0FOvVtqvDoQk06U074ZEXFn
        cqsTfMTHI0cZL3V7rp5ThCH8zHeXxaQVlbSD97WgFbmN9z4sz8b3TiyxBK4DKek8GzpRTfvED6yn
        /G6Kqt7eVu5NwzOfMyGHLENK0clAlFccms5vOEv/+K3tG1+2TgejuIK8xqQVVrqbF6AVedaK6sC6
        41PTyySbdCw4eWWLcTZUIvX4ri1oRG63yqi3x/3+vXEgpvsZ8zzyWgjjqJgxKYVpfNdDBNbY4Ygz
        97LCLUMBvqZzzkiTce5mQidM42qYr1E0EVcjt4t3g1tHzUy3eDx3x+M5OXf7/WxoRLqbspbHF+p5
        j6iBXdDZnOzUrLtJbWR8CTfnTDnkXPAH6rGHLOitaVgNU8Wt9LTi1p+ZuwIQWAOq+zXVHRwNS/bA
        eFbmqoETTssa4j4LamscWOMoE5ugrTo2QUNnv1ybHVXHRyPT4bZN9dfBiLSp7XpeNja3dbNwXrBu
        vpunC0MZmvsVzfWt/t1kZLpX+1yyoQgvf3NclYkTDBkIqhHZyMabKxBWA2E1vj7kynvHHpoGsmq5
        NvPINVUiE04p06AapisXlbOl2p7mPqwGQr1mUmtr1be8OjDtEeWcclJ3pZ0JT3Ir3bWVxVhrHsHK
        OKQGhtrtVNrKcFSalEz3gHUd4TA3HGv9wM7E5NY0pIbpIRWE1IBPKkGtHT9MJ3d2TDPbK5qJDW/G
        sTRKsbiRG4ilAZVNIObc8G2tajynvXa5kAF5SUd0SGd0HaRXmjpLxggdsjWuW4j5NvUmdgZl7mDO
        ZFyTb2fxHOG8FkKyrNPY/J7CBmicufub746HFdv0zMAb6geOKwV5I3zHtTPfIyd8egwJ6cShtsa3
        NYsbRyVyfXLFBKdPOt+yYVlY6JK3j8Zv72/9immXfDkNHciB8pjMfG9cg328fSFOjivV6bHpEd26
        6JM2VczLfE9chEWxhedCRv70bmZqUbQk5QPXHwjSVWziMO5nns0l2BVbR+ZxpTIaHd8bb+EMPNII
        2JT6mOUhIYX9jNPBaPZgHPuD+e/+2yfX7/4u3wZPnvvZkokeTOTsRcZ8KMu3o7fGTL69Ja+pGrk5
        sCvMr+ho6v81kmqn6QajZtq7e55h1fFrEQ/KE2c8MQ1B26XelNpCkld3LAcu7kosqlbfVlXD+n4S
        mvZ2UrWOlOn6/rnraSIrQXrsjuZA1cx3yTW+s+Um1VGlgVEtk0EQVWXct8rGF50rR/A5qUsa8Mzb
        j1UMamltetvhKHJ2tToaTI2vbgsvSfVJW/AB23bXGSZq65e/u4p2fzdxZve1OFa+f6EPufDrGZ6M
        ana1lrWyO6ClfXCjAT37ip7Zyn+Y2GPjsKhKOWxGroXncrrtHvQVjjKlyvQmNC2DmjaavD0qDU13
        iTcDX7mcdIUS265mF2eRmjW3Vc2aULMk1oRLR9PR0cz40L2mP+m406dP8WVDzw4xQUvLZ7nDkRvL
        929rzsDYcJThcNYM9F8GRdttRTuFc/+rm/Ukv7Puh8Z3uUg38MkbYWf/FEAsitbIriukAd9+BvXs
        QR6V7L7pHqyOmJNTOXBycNamGosbpLGt87MGtoUkEfahzB+GTt98Bc1npM1kHrY6xrApBEvVWEH7
        0T0hjl2xbNMDS43Qo0+67F4Jvu1HlR5X0J5t7RIawmonoWlypmZ3A+PImtSbalV7E2z7hpCLF+Hc
        LDm/fqOQb7sTbpCvatntUZXLmunO/efCD979F2kxKXMwQ8PG/fSumdjhqCN3fv/IN70moheqGB8w
        Uqf3amd0Dc59+Bx/xHQcOvagb+rbb737L8+9Jx3Kh9kPjxLD5WaNJAe1Bga1rdzoWCpNR+OSaS8o
        XV+9+2efeuSvdCzk1h9IW27CgpMfHpEfuiLwfuDfVUyX0ii3qeeRa8GVmNNtdz+GV5vo/7Wyqmr1
        lL2XcPN/9Zj1bHwvp7W4ovZ2qU9HLiZrOJMGVftC1WrHb2claRznnXJy5XIqmb8DZz8bSW7EamAj
        1jY6RUal8nRsGs2gOfe0ojXCjcVy268FWfpEGtvqE8EW/iT0bPa2MvArPIZLs8g19bO/PyQWqxHb
        ijGa/ZCWHVWdwdQyjbXbZJy7PukITec8qBq2POKI9eZVbfQwmNVMF64vfUoH5FSOGbff/V26DzsS
        zwA+fvj4f+RY2uh4XLFNHY9dJoeu0NM0Tr3s+0NMY/RA0zCsIXj6DgaBB3CQMxIgZyRAzkiAnJEA
        OSMBckYC5Aw5Q86QM4CDnJEAOSMBckYC5IwEyBkJkDMSIGckQM6QM/CBnJEAOSMBckYC5IwEyBkJ
        kDMSIGckQM6QM/CBnJEAOSMBckYC5IwEyBkJkDMSIGckQM6QM+QMOSMBckYC5IwEyBkJkDMSIGck
        QM5IgJwhZ8gZcgZwkDMSIGckQM5IgJyRADkjAXJGAuQMOUPOkDPwgZyRADkjAXJGAuSMBMgZCZAz
        EiBnJEDOkDPwgZyRADkjAXJGAuSMBMgZCZAzEiBnJEDOkDPwgZyRADkjAXJGAuSMBMgZCZAzEiBn
        JEDOkDPkDDkjAXJGAuSMBMgZCZAzEiBnJEDOSICcIWfIGXIGcJAzEiBnJEDOSICckQA5IwFyRsJ3
        5PzrQtYTKSZMKjeU928F32FMXdqFk2Jpr6Bc5bHCSaEhxmPXd8gVnYtAFfYWb/XmkzDxvHPZ1I+G
        0rXbn2QlxawhAq6LKxaLe4WB8IIxXz6p/L5XcFzbZrxwomTAdFm03xCekF01D8vUPx8uHkSfma7R
        4UHRKlbDklj4s8MDq3isv/Y1VcNvpWPL+l03uGBTRSPq6go0Hz9/h9EFHoz7TH74rhaN6539pacb
        N6FKv68LLfypoEtQ7F59jPHHWf5Co/poJJV0+XD5tdBzXJ/o/xwxI49wSkZtn2hIJdGt9w/I5S2h
        xHM5C9+cScGHe2TgUD7UD5R+k3me/vlA/zkofFO0Rk3Z9UxX6f0S58prR7+cTANXKf5NSMiZkLaf
        YiU+1RFXEZpmbS7ELMXSz+7peKI7xfjpuVrXRfvxNH5FwU/0GEJa1PN8ch14zN9g4VL4OjmuEvPR
        RWWQA+eSzpcMOA/0v2DArjGgqwRnfSnESBudfBCfRMCB3HDgFR2Ruu4IXikF+WfSUNV88BgRt2Ti
        0XlsiK1VFcHJl5YDodwmJTIWkqVYtfTBoURPhcmtkITRgVPYpi6pEXkVNtg5tIW/2dJc5QqOsSh1
        wXcVlUp/J21XDZzNjkgv6ZiBAqlT4HTIclkaZG4wF+1sduJrQ+gZ6Ot7mx1Yxi6nEHvqYr/o6EkE
        V1J4eS4UDFi/wJbLbSbzWiAkv36BbzZq0L9hFA7GLAz01KNyntcCIXkTu540mOvpJ3kuFAxYv8DL
        l883WRq/C6D4GRB7M5AbFzvxGB8qBytKWFHCihI6JKwoQfD6vXrgeRPGsY6EdSSsI2EdCetIWEfC
        OhLWkbCOlH8G/JEL4jBq60f/usFiw7NkWFbAYhKkjsUkSB6LSWAAFpMgdiwmYTEJi0lYTMJiEhaT
        tlbwMS7tYCUJK0lYScqud3mTZblKYYKZiYF9o8P6DGcSsjC73GRZ7JZxH/17+lJvXG2yMC9QAwdS
        T39UdxXZ+Omz2AsFA4wW8DdPgA7kj0VjSB2LxpD8xn03ncYmS5MDh0WZQPJYLIbYsViMxWIsFmOx
        GIvFWCzGYjEWi7FYjMXibeziJZuSLqO+yHep4ICBx2ciN7szPdYCIfn1Cyz+VM5laZC5iRSsXJYG
        ma9fYGmjel7aMT2HPwn+JHRD8CdB8PAnQerwJ8GfBH8S/EnwJ8GfBH8S/EnwJ8GfBH8StqNiO+qO
        eBLHY9d3SEsyRvScjCsf/kP4D+E/hODhP4TU4T+EzBEGH0JHGHyIHWHw0dsjLjKOt+N4O7xK8CrB
        qwSvEsYeeJUgdXiVIHOExIXUERIXMkdIXEgdIXEhdexIguThNcyc5K9on21y9abH6HjDxZENuwmk
        O3QUEZJoZMUsRR/jKzoidTonr8KMQhfZTjDsitFhwLa5wI0QbDfIEgbJ3t7iQJTYyqtTz5tQOdr0
        YJJWuaBObOVdD+XBpsV3TTkdMvQ1uSRM0526vrvR89cpFAnCxD9I/Dmgnqvmu1E0CBTfjrrrTQ9Q
        my8RdImtvA4bCGlvc4EgS3yeVy26DUcT2XiJoEt8qu76o+0tDkSJz/IM7CFT21wgyJLJ3T1ZLA9U
        iXFT0HRrSwNN4tNwOpfC80hPKLoL5YI6Gd12mM0SQZcY7U7Xs7e4PFAl3u1OcQbFyGyhIE18+t7e
        uPRSKBKEiTMCR49xe6tL3GK6NJiXpdApGd6SvQqaPh0zQv2TzyIbQLK5l6zSds0JaQupyKlnM5ny
        PmoIN1bhhtFRQukugjmQ/x1tR9B/tAbrf9tCaUV2Iw8LpJ17aS/jvZyQ37iW8u/kj79NloL/fY/8
        Rocs/DN5lPnv//p/k4ODA4h+G0R/SwdKC365IZb8Nl580ALvR+t55LfF398h7m0Q91Drd6jn4XZW
        JeTvhGoJOyJU+v9Nfpu5nGvZk99kwP3f9xd/IsH/uhD+RIoJk8oNCaCzdhhTl3bhpFjWlXGVtzgr
        uYhk1WVRmAhfVzt6r7doyXnnsqkfDaVrtz/JTIpZQwRcN6VU3CsMohOXjw/CttJ+Q3hCdtXci9ol
        h4sH0WemK3F4ULSK1TBrxnj41Soe66/9qOGHB6VjywqBL9hU0Yi+usTm4+fvsXoNqJcAPMHdNTJd
        /I01y2tG+aKeK+n3GiVoGt1QtXKt92LvQw5J8Yj8L/0/P+DxgvfaYZwohxEvOuVGQo0h/Tlxlc+8
        23DW45LaZLwXTpUpGUhtSnkuZwfkbDxR8xPC2ZTJgwSxV+6Y3TwIzlKE/+deI17UexrwsGEkbFgY
        w2/BsOhKV/3NZtQOUfaTBNamc/9G91838gc4FT+2tXiRXRzWJGHjFoERbeJyEqIcjRzEV2ySJKpR
        KSnCeRQvnOcRaJSEc+UITz+EkxJ/4DA78BiZMTKmI3aQaO/rpQqpy31FuYoX2AsxWzKSSrZkauIg
        3twKmSKQ1PPIj+nHikOYO3CWYOq39Wgm/HAg0w0+IGFPK5mvIpiXkky0V2W+O+RUMfvGcUOAUsR7
        HjfS4Uqgtg7CgYo0L8gfSweVf00STD8M6uGmqvyxY9heuCoWak9dm/yxWEwUxAGdpAmgnh6Fs5vY
        O0+qTc/ZYlzSs3s/NFjJYgdviOiBxpS8dpVDuB779/S/j4l9l9uJ2lXDgErdyTDdAwzCOPahfyJF
        /LmIF/tT3Z3quYKvDauF1+0P2tCic21YhcaBWEwmJstNbKEkku0iJNO1GLCb4XireolTMhDjSaBf
        IefXZOYIMmJs4pNbN3yLLJ1cPhlQPR8LhzvH9cmd6JM/Hh+UEgXco37oFbhxqBxvE+J1Gs4U7oJw
        vFnCOtPoSxo5gcgfawflRHG155yO3cFN2KPdDL+zeSJvnUa0GeRxGtGfR32EnqL9IZyPUal/GfbQ
        KurDpVA0WrH542nCTA57Z8ZtPQNOe9JWPExi1iYCFToTaNRPi9voooBBaB5r+03rsO6elwjsLeZ0
        xaq1HyJB/OiedvLHo4NkLZNlvSLKpwn/YRJWsrscCRdt1DORwxNC+6FM1EyEqbfuNNFps70M+XAT
        iT1VesdvQb+ns7/g81AQJaKrFshjuxdzv34495PR8WI/NBQJ5XMitGRkokagfkGPIzce40PlpAh9
        JRnoF83T4N4KySKe37qcetGkJkJc9zsqNEm0oTJPEueo2PRhrsXvHl4A6vqbxfOxS55o1UoRT5u6
        3jxui/pxGAxdwCGw4RUtQehwD1c2woHvgETlniy/6j/aRtGD43v3vP6RzxJ1H8307FTM/BvBf6D9
        ObD/rjVy7pBHCxyD0A8YTEjYxnAg9CfRnCZM0hiHncmYypG/Fz2J1pfIXRD14tG8M0n46WQixZTd
        qNBe3aZZey9qEJlRV0WXEoUoD6KF7nCoTHYF7xHUR1Nom2D9yML7NrihaRLNc8KU8Sag1t1Iuq7n
        uIF+HTVoj8wiXz8dai6HHcN86YPai8D3v05t0hXEFpG7UPdDScLfn984lNsJ4R6rIefonnRpO89F
        EOKj/8hwzX+P+EGIsX+y7Jk1uBH6yS6bDBaTFSesRZqWnBW3q1q3Z4GznojrWYeeWGvswy6Bcj/0
        MGkrY9n4ZGeDfjgHutEvThPrGeLuWl17YfiyaAG/uWgCWTRhgemYzpdrfto2W2xhSdZl9KFfyQmG
        H1f5D/57EMMfa3yTBEt3uP7NQHeI/MnTS5kCa1HbkHjhUBK2IBxzGCcTEbm9dVeodN9I+kIP5mLE
        EtVZbYVynw5Cb2jOgZQaPc23sbZN/Pdbx7Rez0PHTQRpqOQh3JvS3hzhqWeu0p1S9SU9hXIHHwGq
        RxJXsoHuFZnvaxvpYJWdr5Wv7HxVurAf3/ZaLn227dXSzXNc2w53syoZsB/bu/otj88CvM8R/sbb
        1tN0eoooK5dRWqsMbVsxakcQ37j2qmX9rUD3o9/sh8Pf/mL1xN4XgdpnIQn+VlivMoz9QBWKa5cy
        kEytXs5RjR1ZzC4fHR3XqpXjwdrFUu8bHpVvninwomAaP14W4+qrG1aeWHn48ULCJdiv7tr81kAc
        eN5aBYVbVKODVKvL7OOdyuTnXmNNmQ08MRitXqp1aNX2D0v7h8VesXhSOdb//XXNksVsdVVYnycT
        Gvgscfn5KvgRFNdEjPqj1SH791/XK4NzPaYMVi/nt9/Xk4sUuhtNvBg9cq/eSawJmc380Y1kfuAp
        P+HmREXp8WzqslnCrYo8szfCtpNuE5XsRvd9/o1ybXd1QoR2znqdeujbTrxH8LRld8NsVyXNvuV8
        6eaWav4l3gX90KC7JiECbouEQQv4hA5Gifc+4da8mx+0VNbut0MfV9KiudUNEhso52ubDGNuiSu1
        bZd8OWMWzmVv+Fc3PsVb1HLSmnQxYV+9chF/ez/XbXhB3/9b4STsevY+PG7qEe3Lpx+FAPlaouCK
        tPW8+8u0KzrXU7Qvny83g3+Z0F2er/lKyvJY6ldSFOX2N5PUJ3lN9AyetKjn+eQ6PCjxIe1c0vky
        5VyPMh+lfHrd4IfnXSU460shRrqd2kZ7n7aeIN/qVyOXV8KEWcyi2MRLfujQMggn+9Fp4mT7W8kG
        zJ0kbvBNdIebdBnTH7GR1+8GhZz/QLcRdpgRu1uaPeSShwePyeLMYaQLc0alTg/no/pbtDl9rr+H
        9pr+PglX3aKfT9wJC094Rj/y1aLTONSfqQx9fZHa/fuv+vvj2tD7B4utCY/fJiGJP320sJD74QQ6
        fPbb7/oZZ7MbPeqz9w+i3eQ3/odeJprK6gQxYWGbbuyo3o8z67KeWUdVXTwOK+owz37MTTfam99E
        zqj3JYQupfd1+mQ73PunemQYT3TbPgDU1/2OUI/pjE9d3amOdX/78St+hNz7gvri/iZc04iehDUL
        /cm2pDN+o5M+4BKeAnv8Tfj5Rn7a8bGF7B9f0f31jbi9UYHkH+XA5DTanfy+9NAdGXg0xOt9SdQW
        4RzyAw+WVtDjb6It3gueho/+Vhgva6I/LoJVRLUqVg6jig3HB9JdDkcNXfSiDlP2mGizaZT22uXk
        pZg9Pu6HYT6jhDr1wn7ZjlL6ywudbt4uLnSK3uAs0LTxohfCzTfLGlzrmUIw1h15mONyMPisjkdf
        1vF0ONRI+V+pYYvKMWmFJk6MlbyiMtSesI7e++Hns1pacdWy7aqBE+p8Swx0h/Hjte2O9cuL2orH
        cfT7Yn/5UWarSNy4mu8lH2nL4gzEje0OFzq01BjXv7mVYnyzcMnfFD/qRgI+EFwbs+NIDaKn6866
        fMbVD46a31ny+HLF4yrszbt0us6qx2eLHuUkFj1Yq/Ly7rB4NTs8/bMz/enF/L7i/fzw5vbs2vvl
        +MWbv7T+fOyM+q9fPfx8WX3RDx7euPyZPWeWuJ4NKuJlpWTZ52dVcXT288j7uXL6tnvoNGrHv3Qn
        L66O//ymdn43btuvX9v9q86kdi1//muvIY/O/c6bQ0s+XDut5nP/+fWbXwaXgX9ffjV//mIy9e5m
        LetF9fS45s5/dt4891/fO/O/vpSOffznwez2lys6Pj+qsckv019enjtTn/7Scav+0fErWuJ+Tfmy
        8+Jnu1T+izu8KvLjX847jtbFjvqpdzVw/3r2fHJx+eqoe330MPiL99Pr59Nn7YsZ14WNXjbKFcne
        TkvDi+fV2/60WmFHyuPTw/Zf/dYt/fO//Vte44BkNqrHD+vsS13hsMiT5eFL3+WDxS7x5T5afzGH
        CffTRqtWhU8b9c2mrwpR7O/9uvzf/w/XD4mUzVYJAA==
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2Cnote%2CtextFormatRuns%2Chyperlink%29%29%29&prettyPrint=false
  response:
    body:
      string: '{"updatedSpreadsheet":{"sheets":[{"properties":{"sheetId":1,"title":"Commish
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":29,"columnCount":3},"hidden":true},"data":[{"rowData":[{"values":[{"userEnteredValue":{"stringValue":"eF5djMEKwjAQRH9l2fNG2tSLfoe3EEq0qynWTWm2BCn+uyl4cpjD8GYYh8HkyKxGY1CTNSzKg0mrGn7N+kZyrj1SQ10N9kQbtnhG4ZL7WwwiPCFhV9ElMvwIjAPc0wL7iqBEFphT1lEeUEaNEOCaFDQ9WQ74Iefrq60XtvmTre2221eRrNPkv7sRN6Q="}}]},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{"values":[{"userEnteredValue":{"stringValue":"news_channel"}},{},{"userEnteredValue":{"stringValue":"The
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%29%2CdeveloperMetadata%28metadataId%2CmetadataKey%2CmetadataValue%29&prettyPrint=false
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
        Clubs","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":21},"hidden":true}},{"properties":{"sheetId":11,"title":"Commish
        Standings","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":10}}},{"properties":{"sheetId":12,"title":"Commish
        Players","sheetType":"GRID","gridProperties":{"rowCount":1117,"columnCount":19},"hidden":true}},{"properties":{"sheetId":13,"title":"Commish
        Layout","sheetType":"GRID","gridProperties":{"rowCount":111,"columnCount":5},"hidden":true}},{"properties":{"sheetId":14,"title":"Commish
        Settings","sheetType":"GRID","gridProperties":{"rowCount":31,"columnCount":3}}},{"properties":{"sheetId":15,"title":"Commish
        State","sheetType":"GRID","gridProperties":{"rowCount":43,"columnCount":2},"hidden":true}},{"properties":{"sheetId":1,"title":"Commish
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":29,"columnCount":3},"hidden":true}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Commish+Front+Page%27&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+State%27&ranges=%27Commish+Last+Save%27&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+293XIbOZYu+ioIzononm1JTSb/JJ3YES2Soixbslkkq9zuqQoFyITIFJMAjUSS
        omo7Yl6l524u6uJEX+yI2XfbbzJPcpBJypZtWaaJTGYm+XW5JTGRxM+3vgUsLAALv+e8IWPKyx3/
        2++5iRQTJpXD9MffFwnndu7Y2sspR7ksd5yri/HY8YakKQVXpEUHLLe3eLE7nwQvnLXPG/rRQDp2
        67PcpJjVhc9V7rhQ2cv1heuP+fJB6b0ugPbqwhWyo+ZBQfr9weJB+DfTtcgfFKzgqwPJGA8+WoUj
        /bHn+iz4VDyyrPfvdU42VTRsjS6xcf/3lOrXFo30PSZPuWI6019o+GXdVCUdPlh+zDWpp8g55/oR
        uWB0oB/qfB98rynkmKrgi4rdqo+fguJ/T+a934I3f6iRVt6qHpBXOp9jooaMaGl5E9bXQnUmzHU4
        O9jCRncU5bb+7K3Ztm9k+2b/ItoMz2rR5tdRktHRynn+OLBnks5Jk7quR858/TPa6uf389FmuJ9U
        dutQVnDWk0KMyAXlfSaBbWTY1sVEj1BL3l76LgO2kWH7mo5ITXcKr5UCZyPENRixyYCO1+Zqmsfn
        //73/yD5AjmZSPJ///diJCFUGXZ82WnwQleCFpt0Rmlu76WQ22hMN5g3Iv/3/6zWspy2rkfBb186
        +rv/MnDs/1kMv8ptJgPTO3d8TV2PZcu0ZkoFlrURDIVS9nHoD5mttdcIh6PMw9DUs3RyMmBcmTHi
        MPuEuJ9zmmlGIXVA/LYA4xtOo+LXTqOgl1zDXVSGuwjuokQafRFIVvr8mHA9CSdzprawkeGEImxk
        x+ckXyWXVJJA3HukcHicz5Ofu/UtbHZdcCWFu41GdlvLMdBRHkjWU2xiOrvtCeEuPyyGnb2sQNGS
        bOqw2e4C8DO3xQ6Ln+p3drz5RBtNjhtzN/eNCgRWHqFE21gx2Adr4OHSORnPiWT61SmzjfxoW8CP
        11MmZTBXpQEkvquSYcmJRxxtfryeLbx9TXHLPCI4KViBY2yPFPfLe+GAJhn1BE8BkTpDMdOg6VnI
        VhqEzA4EofTk3Vkb7m9k/lb4klDuzZiMNuO2CYG/kaeex8bnyA9cv6+EGupHWZg7PT3bLz2c7X+1
        qPbDc/6y9cWcv7DqpD9/VCo8mPSXDw+tT5P+Q6tYDif9YyYHS0E9bIKnqFRtMTvnNrvVX9jLMW5/
        +lxYvlEPa/bpoX7p80elAKknMi58kbH1WMalrzOufCdf64t8ixHlW/wi31JE+Za+yLccUb7lL/Kt
        RJTvSnKrfp3vURT5Hj1CNCsKQqxR4ZXyXafCKzFtjQqvlO86FV6JwmtUeKV816nwSrqxRoVXyned
        Cle+yLgaUYVXyvfxCv/2Q27jb46qe6vMoBgdH+dWHqj31tz1kphhgfcSnwYYkWmx4PEEQ1fK5bEl
        FJ1hlKx/y6j88Wpyf9xjcvkxcIp/O4OI61vT6jmhckRe0fESXyOIP9P6ls4492RTvpEQF40uB/Lg
        QUvXb+YlVUzoVsoPf1AvchI1nKnj6Tnx8VrgxUSQn3zqOmoeAUc485WkbqqYcXYZCS9OpTMizzVk
        kXOizfpC2k+N0YtO5EEhi3lw9/RvXT0PngSeFqlnq7m/5lYrMdz+GElpEUPR0Ujoj1vKxLbjjUxp
        WBc8cD1T5UyjH+Jqvj1gag0mvvr5snba/owdv+b+n19z+YP8v/yau/w1901ifjY+Fsr5jfV+LTFj
        MgKivTk9eZkqljXY1JRkbxxOXolZ5Pxq0bkUrku6QlE3OZodbc4Ia7BrphU2Ap51Xl+cN/773/8j
        VVyr+Y5rm7JN2yHB9mz7HqOH/yKdBpMzSe1ITOG1hRCTHFrn3frz81dnpNM9aTYxG8d768/a9yI3
        N1tidQdR9KV3Ap9c4BdoOao/DE+BJFaXkwFLsPSzdpJi6CZY+PM2WW7XS7ASTSfYfJ1gBd4myv2O
        HublPFH6kzpzXP0kwUqcv3qRYOkNP+BfXNZgp1UwNAW7kk2FJG3heYae1oKhTfrMrPzyjxuIkQu7
        UNi3CmbNKCY1RSsflM0EeJKLWQIxapFlqEUvBP/wD4/UqZSU31FDChQNNcms+GoKFMmy9ouWWTNK
        SSnSYXzSS7saFY1XgqT68AcnZ0Ir0ZOL3CvpUSm+Di0jA1KxuF8qmjWjkpjPcHeHo5KhHrWFLdxr
        QS6ZfioMtSj/PjbPnRH9NqdFpdJ+2VCLrKS0qPR+437XtGhR2VCLGg4bCKIn0faHP6ZUGhLA0Lpu
        xKZGK4H5/OTl2w0ul5dL+xVDjSsktqS6uxpXMdU4yWbkFyoH1Mv0FMpQ27qvfz57/uTCY+QKV9EK
        V8mo52IbJ1zbtiRU8113wjgWgrAQFHUlsLiDxZ2tXNxpGy/uPHek8IYOuaTK88dCGboCntpKb7zE
        E+v8ZJ2NVq3F5qWMzvutBESVjmlIO4LVHI9NhsGJBJfNk5321+PSmHCOkUt0lpScbpguddYyrBxF
        Y+Vg5EI8NehvZIL+LFbFeHryvQbu2gruMm5nVGHKOzyYmK7FnKoh5eR05piqjKn1VV/zAFycJ4LS
        TPrCQXlXPbn1C/Oje31S8yVnSmV7W1khfqVJhxe1lI39X3Ed53jdOe+ev35FWhcnb0/bHRzowHs4
        0PExvBwds5113T9PsOxWks7NBMt+ygCJX+COIomfHNETRpxeSXaB46Rdx8pGPPML0+mFP2CckZpL
        +6MZc01nmBvfLBItGmtMcVbPII4zMoVyesozc3+l2+/W6GTWA1EwVaoXPuWk4dvGKzjFQrK9QyPp
        3mWTulrZt4obLq+wmxu7X1xmtm+watGceb3st4LgBIInvCsivQpu6veL/lxgab9YyG30HKJVyajx
        YOzQzXAX0ekYkvolc9RwMcEw7B2Ost07nDzLkP1QtPaLm5xbFAv7xVJWd80f7O7somhslNOpY5Ma
        k/LDH8I0cMbhjvcQ9U1qbOXJA9HRl1feL1kZ7SGqO9s/XDQNKd2i+mN/RM78uzHlybonTdvSTHh+
        0cxt8qR3dFGas6fw1s7OF+rNCLaME631zM22tzHF349e2cv7ZWuT5RWNw0gk5kwwPNH8/DS7O4BN
        u4a6S+dKcN07+EkvVD5LeC0ixrWQ6ENQFPcr1mZDXpTLu3k+IMO9Q8P0DFWDUU7alA9MLYek3QhJ
        r3NudBNDpfhkuIzoO4eKcXiOrC5UbqhziPuagFb7dad1Wu9iZznew85y7CwPoZdsSjqMPrkFIf59
        thOZbAyPwl9KiZZuJVh6MWz7OtZphMfSNpKANqKNaCPauOk2bubAKOx7vAf7HvY97HvY91/b98me
        YNyFkX6nzRw0Ho1H49H4ZeN/WwAwkWLCpHICEPTAMGRMndu54/JeTjnKDSP4SjonTeq6Hjnz9U89
        xoSvdRfDzln7vKEfDaRjtz7LS4pZXfhcl1e29nJ94fpjvnxQKOmBSdFeXbhCdtTcDUclOVg8CP9m
        uhL5g4JVqAR5M8aDj8V8+Wgv1wuHrfxBqVoqByLJjZkcLIX4sAFecMFsW8zOuc1u9Rf2cozbnz4X
        lm/Uw5p9eqhf+vxRKcDpiYwLX2RsPZZx6euMK9/J1/oi32JE+Ra/yLcUUb6lL/ItR5Rv+Yt8KxHl
        u5Lcql/nexRFvkePEM2KghBrVHilfNep8EpMW6PCK+W7ToVXovAaFV4p33UqvJJurFHhlfJdp8KV
        LzKuRlThlfJ9vMK/7eVsqmg4fuhBq3H/dwz+wC6j4+NoY8Z+NTzD0waP4ZoHWhgd+OzY9CQG9RQ5
        51w/Ioscwwyj5PxbRuWx4UanvPX0FbaR3hKg1XNC5YgEjs7jJ+H4UZ1vOsy1c5ua/6x0PetAHjxo
        qEEABjEOo8N6kfOn4UwdzxH8eM1gx7Fw4yefuo6aR0CP70dU3jwrzi4j4URNMqVIfUiXvuooJdFm
        fSHt4w1u2Mzv56M7SRYlFB2NhP64pVxsO97IlIgng4FknudMox/dar49YGoNHkYV0vwwv7HeryVm
        TG4pzRpsam5LybEe4qWnImdZi86lcF3SFYq6yZHtaHNca7Brxj22pWyr+Y5rGw+v1KW8z+x7iB7+
        i3QSvLg1KwJR1HNp2/Jzv5e/0z1pNjEbx3vY5/PRrAw8coFfoOWofhBVDze94qbXJCqBoOm4FXar
        Y6d3jG+FPaM96TCXXPbrLnV4shdcmt7PVIn5cOiKIcZNwwiXEgvskY1rn+LRJNOLYrtMyjnp+EoZ
        BxE+3HQQvyjDu3zv+uUYwvIWLVwrmD2FM7189pJKh3JBmlrxnrLyNjFynWR/4CoWn4yGaRYkMu74
        tTFGLU27GpneSXvislsazJNI3Q+X84d0nGwQ/C1QplLJOLxbZpUpw7pUNl3IkZT3Ha8vogn2erjp
        YK2rBvLaZCC0SjGuS3vjNu7ik17a9ahiqEdtpz+k0ibP6XgsuJ2wVyL56dR///t/bDKgWck4wFgx
        owHGaqm0BLdtgajmu+6EcSwLYVko6kpgqQdLPVu51NM2Xup5weSHf3JnLEhHz/fFlKY4yOyPj8Hr
        7KVqLfYnZdR5bB2UNy+AlMRhN16tOdEvayUIDlZIKZL1d9WjVIRNTGmwXpIE5U3XS05tX8+pBbns
        nzGW7EWGazE+otnyGthrq7XLTN0QWfVDZVllTNdGLp0RC3YxKmNfbrGcImMpot3vafYDFXfVNKpf
        mE8TxJiRV8GXEr4NuxFXjxuZymxFD9/I9KUKn8deRchVvIejGAi5GprtSYZ7TdIRmWDZT5kf8Qvc
        USTxMx96sohzJ8kuRixC3WIVIobZhfme3T75hXrvfHZnOLMsJnvTfX2HLsctFPYLxQ2XV8qo46G8
        s/dmF4xvfZRsRurUU47rJrwkY3w77k7dgFko7VubvB63UN63ihk9Y7e71+NapjrR1JUMF23rVMoI
        +oijpPsI0wxOMnSFtlXcLxY2WV5pv1jKaB9RyJvJtZzdTqLTMT2GOxRj6pEz6Vxfm55nLxaSNQLq
        6TVCoj9+aO0Xy5ssr7xfKmR0G0z5YHdnGUVTUr8Mz+nXXSpHGZ9jnKS3e4leXSv7pdIGyytZ++Ws
        mg9V0+7h+cvMdg8XTdPtD76nHE5aVDE3vdtC4zn+Ga310Nykupb3y4XogixnT+eLO2sQ1E15fiqd
        PmkLj3rpPQ+xif7iJL7vR38uXA/Pm5wtlMv7lUJcx+njjuplOAnsZHcDsGnX0BD+wKUeuWDZi+kV
        8XpCltYjypX9yibXIyqWcZSK5DZK77AvofHckNUdoagMzlOO6FiorK9H7JK7sVJ8MsZFGmNqlDMb
        FnRDi5Zxh/pvtV93Wqf1LvaY4z3sMcce8xB6yaakw6gnkgxn05nIZCNvFP5SSrR0K8HSi2Hbd+Ge
        ebQRbUQb0cZNt3EzR0dh3+M92Pew72Hfw77/2r5P9izjLoz0O23moPFoPBqPxi8b/9sCgIkUEyaV
        E4CgB4YhY+rczh1X9nLKUe7irlXBWU8KMSIXwZ3O0tOjTPhidzHwnLXPG/rRQDp267PcpJjVhc91
        iWVrL9cXrj/myweFkh6aFO3VhStkR83dcFySg8WD8G+mq5E/qB4eWkHejPHgYzmvP/XCcSt/kK8E
        GyB1RmMmB0spPmyBF9wS2xazc26zW/2FvRzj9qfPheUb9bBinx7qlz5/VAqAeiLjwhcZW49lXPo6
        48p38rW+yLcYUb7FL/ItRZRv6Yt8yxHlW/4i30pE+a4kt+rX+R5Fke/RI0SzoiDEGhVeKd91KrwS
        09ao8Er5rlPhlSi8RoVXynedCq+kG2tUeKV816lw5YuMqxFVeKV8H6/wb3s5myoajh96zGrc/x2D
        Q7DL6Pg42tCxj4zPcLbBabjm4RZGBz47Nj2XQT1FzsOr/sgixzDDKFn/llF5bLgbLv/U+ZmI61uj
        rjuhckQCX+fxk3D8qNafSW1T215uU5OglaIwDeTBg6au385XVA0pJzVXd23BhV2RE6nhTB3PEfx4
        zfDHsZDkJ5+6jppHwJPvx1jePDnOLiOhxgs6J3Wdj1w6zqOURJv1hbSPN7h9M7+fj+50WaT2hUZC
        f4yAi8/Pz56niohtxxuZsvBkMJDM85xp9GNczbcHTK1BwqiChFj5jXV9LTFjMopxsdt+/ersyfsZ
        EiBag03NbSo5Jk1HeipynrXoXArXJV2hqJsg3QqljdGtwa4Z99iWDrA133FtU8K1HNUfBhZ8U/T1
        2x8tr4f/Ip0XL67KikAka12xuZkN/p3uSbOJ+Tnew+afTzNZKlXQz4QdDks0rjQubd3SS1tXsrAQ
        Ux0XvG5zaPWO+QWvYsjJpdZUMacJH0U2K74S82nRFWOQW1mND1jZ1cvPOsb3wr7QaeM5CaKITjzT
        oB/F4s6rkWXtF62sqtHuXrDcMb5ttkaDMJtvHNd16DhzkbU+j6cY+520kW9ZL+6XihmNNrHDOmd6
        XW2bjj/8k5PX+h2R8HW1z5JXuU2Gnyztl7MaACrOKMZpV7iy8YzLY5Mh6eiyjQPEVRK9K9dQ37uv
        fz57vtkxrlwyDrqW2IW9lqllWc+w0lVMl76GjutMSFsMnnRHr9TpWpuOmJa6CVoEgckSU6PSFirR
        ti0g1XzXnTCOZSMsG0VdCSwFYSloK5eC2sZLQXXqsTm5oDNzH3Zh8/6YqKYc62zOai02OmXUeVbc
        XZd123jtJ7icWnh60HI//DPFKz/mWpNL1J2emKertMvKYbqe051LwRl5yVx3nqyna70NpBGt1KyB
        vbaDu4zbGV0ENXZVnWRYaUrGZph09YjSoP5gyKQyVZwkBpWYbbRUW1PG3M/w4kj9wpD7z0Vw+I+0
        RX9IM72NphC/1qTjDrlSFqyjzcSCRQhYvIdTIAgBGw5kSYafTdLHmWDZT1kf8QvcUSTx4yZ61ogj
        L8mucyxC72KBI4bJRUT3cjYod5jrJbvCcfIsvRfvmhrucRyrKVRymTrGU0ks5IKh96F8mlnvQ6Fm
        vBWa2/NgKY+rrB2Fi/b7J/FdChr9YSGtrKXcRg8nWeVcNp01hkdiyt3M9g2WqUq8dOSI1Kk03hth
        VdN7qXbSN/5Gr6zlJ08SRl9eZb9YymjnUDa+sfdldjeYd0xHTG5LNiMn7pRKaotk1y6aCWt4luYW
        xeImCyvvl7I6sTA9atTJbOdQNB1yX/iecjh5zqRk0jTKhpVt3W5kaGpRLO0XN+l3KFn75azGPdhl
        6+Giaex4+PBfLmmHmx8M5V9O7cx/I93DU7Ob6PW1sF8qb/L0anG/XN7N8ELPs+uWrDcj2BBImvoH
        myfcOSTuOohx1ST63qHypLZG3ztU9itWRicXRzvbO7RNe4cTV3BPkK5wmbHfoZCsa7KRS+2ySSza
        uknXg2nYCyujoZ1eXGa2a2iYnrmqD6XjKTEZMkkufS7uEo7vlN6Fh9QZD9+JsJHGiB6ljE4tNtRD
        xH0PQav9utM6rXexCx3vYRc6dqGH0Es2JR1Gn9y0EP+e3IlMNuxH4S+lREu3Eiy9GLZ9HRM1pffc
        R3r1EtqINqKNaKNJGzdzuBT2Pd6DfQ/7HvY97Puv7ftkTzvuwki/02YOGo/Go/Fo/LLxvy0AmEgx
        YVI5AQh6YBgyps7t3HF1L6cc5QbDw2s6IjU6J6+DccXTI0z4Uncx6Jy1zxv60UA6duuznKSY1YXP
        dWllay/XF64/5ssHhZIelhTt1YUrZEfN3XBMkoPFg/BvpquQPyiXK0dB3ozx4KNVqehq9cJBK39Q
        PSwVA4HkxkwOliJ8WH0vuL+2LWbn3Ga3+gt7OcbtT58LyzfqYc0+PdQvff6oFKD0RMaFLzK2Hsu4
        9HXGle/ka32RbzGifItf5FuKKN/SF/mWI8q3/EW+lYjyXUlu1a/zPYoi36NHiGZFQYg1KrxSvutU
        eCWmrVHhlfJdp8IrUXiNCq+U7zoVXkk31qjwSvmuU+HKFxlXI6rwSvk+XuHf9nI2VTQcP/Sg1bj/
        OwZvYJfR8XG0IWa/GJzhZYO3cM3jL4wOfHZsuLuqST1FzjnXj8gixzDDKBn/llF5bLgNMv/U+f2I
        61ujrjuhckQCJ+fxk3D8kMa3dJ65Tc17VgqiP5AHDxppsIM4uEDW1TQaSDqOnD8NZ+p4juDHa8ZE
        joUbP/nUddQ8Anpw5itJ3VQx4+wyEl4sY2q3qHI+/H8icmK0WV9I+3iD+zXz+/mISosYio5GQn+M
        gI7Pz5+8dGLzXGw73siUiK8e6Fik3YFvD5hag4GRhR3Lb6zra4kZkxEQrNNtv3519nSk+c2zrMGm
        piR743DySswiJ1mLzqVwXdIViroJcq1Q2hjXGuyacY9t6eha8x3XNmVby1H9YWC1N0Vfv23fQ/Xw
        X6Tz4MVlWxGIpJZL256f+838ne5Js4kpOd7DRp+Po3XglAu6mbC/YYlGmcbtsFt6O+xKjipEWMdN
        stscaL1jfJPsqRpSTlpiwhIOSPAsrngYUV0NmMLQ5YldtVnZ4ZvTOsYX0V74feqRl0zKZC8MPDHU
        uWrMIlwxxnfRyuj9g4U4b6ZIuxKZXlhbY/yGjj/8wUmHckW5abDO0qYjXkQ5fK1wWXr00Xj3S1kN
        VLPDN0V3jC+9bThsIMiJe02NI2BWE734Mw3DV6m0Xy7uZpzILOtQ2TjMtOvoadcLMeTmt1QcbToE
        feQj1yaDuZX2TeOrFTIaX62ZYYWrGO8q8dicXPpS0nmyNz7UYxu0UurniCBeWSGzhmI9jTq3betN
        Nd91J4xjlQmrTFFXAitHWDnaypWjtvHK0RkTcsAisamML+F8lovw3Oxa27Nai61OGfVEl3Z2Nadt
        vJrzgvZHpDsU44n5VD6JVbXV5w25RN11iSmHFd89PWnXjaLxIZ+x4OS1LcaGinG4eddHpOODNlS7
        jNsZ9fQWdtXx1DZeLbmktzPmuuSNELZn6HnKb97hHpFTKd5stmKYyO5ySP3C9BAMnXNGGoxzx0t2
        Fb8Rl58yKgXYxeGjnulLHz6PDYuQsHgPJ0UQEjacEyQZjjZJx2aCZT9lq8QvcEeRxI+k6JkojsUk
        u7ixCMWLVY0YpiKmvlxnPJ6TM6fX85K9gO8k4xfwNTZ7kKZQ3nB5RdzemzEvRcGU0i8Z50wNyZng
        d9Rld9nuIIzv5zbPYJMqW9m3Spssr7RvWXFt9Iv9VJLpprdyN7O9hGXaS1yGIQ9cl9TFbbJrXlm/
        w7e5QX21yvvFwibLK+5b5Yye/TXeE5vhe747HdMITFR/7I9Ii9qO69Jkt4ucPEtYxWPsoqI/72jt
        Fzd5zbdV2S9ilpG1DqJoSukzyQZCzsmboaMMdxNaVtanCPUMeSFKhf3SJqcYxdJ+ydrV8CHPX2a2
        h7homtrFjs1cckmVSHo/UeL9w0mG7IdSeb9sbbK84n7ZMLxQKTEXhCEzy9k1IOqm3UNNziknNUfa
        yW6lSly5GxkyHspaWTc5uShb+5Ws+ierO2s6tE37hs5QDJkT2A6eb9OsBW+JVr1rGVq+qBSeDFoR
        fXnFrPomd9Yz2XgekePhgo6TDZCR9LpFPUOTiu/E1khjLI9yRqPnbKhviPu6glb7dad1Wu9iIzre
        w0Z0bEQPoZdsSjqMPnl+Pf5tuROZbLiPwl9KiZZuJVh6MWz7OsZpsjfcb+aCJrQRbUQb0UaTNm7m
        fCnse7wH+x72Pex72Pdf2/fJHnjchZF+p80cNB6NR+PR+GXjf1sAMJFiwqRyAhD0wDBkTJ3buePD
        vZxylBuumInx2PGGpCkZI9pU4srTw0z4Zncx8py1zxv60UA6duuz7KSY1YXPVbBnzDray/WF64/5
        8pFV0KOTor26cIXsqLkbDk1ysHgQ/s10TfIHBatQCXJnjAcfLata3sv1wrErf1CsBucsdE42VTSU
        oy60cf93DFO6Zvv0lJycnb7qknDZ5j5q0BP/Yin768hFmEjs9kQCgeYTvc44FUHRH0RPWb3vQS+A
        uFWIW5XVuFXJxiv62OGsYn2seJ2U8SF/LqRPXtERHdAZTTYSSCOu/Vgb3z4fZSDeJ8amzUSSYtfX
        5A1VI4d7yd6s3kh4o3U96VNiT+3ci5mKxTT1WstLJy+FkKYniyuZvyx585t8o9rGujg7m3T/pkfl
        KbWFJK9vmJ1wHItGxo+SnKCDi6SDe0s9f+hIQd4Kb+gYs/Jo4+PWqr1cbPWKmS2Haei5zhxX10gJ
        0mU3NOlTcPWMH3bJtHEWjKSR9V5t097rwnc8csEEp6ZHt4vW5i9cyKo5Fclk0Ti26AlXQ8HnpCap
        b3iHXLGy28ZULbsdUilN3dH5NAgj4Sv3qUjxmxgiGxvvjZJzXRVS0RvVh1S6zCMtwfssWSM6686r
        BqZ2kfRGNdEjLaqYm6wvNeYLVs3v0EtwcldMRd8VDlu/0Lt3vnGE9lKyqt/MZTuOQqOzJTM74/sN
        m5LyvuP1BekoNhky4xWhYqLu98L2TQKj8akbB3+91K0Yshm5FK7DabJOgKzHZ6pn1/JKVefVor5L
        6j6bUi/b/vTC9vnTyynptxq+pxxOOkKJ3e60kp5uPhU5fbdsrhfM+/BfHrn88A8ZwVTA2vJrpXfA
        K2bcydUk44q0nSmTCQfeznovVd9+p1i2TmuZgBaBappfukVlYH80fP2bQTcTvRMIygnl/JzRVDq+
        R94K23QlMWndrGNpO+6lbajmJlWzLebkRPaHxkv8lWxP2+s7vIF35Wk7VPNH5twd8z0YHiMtJs0P
        EMW5AScLKwENWLTQzUh1M1ieIx12qwRPdiU38T0GiV/y1IFJC918qJvUnWrlfOsnu1hZz/iYZ+wG
        euqaLShm9hTT+NrSF8LzP/wnaTIpjaebO35etAYfLZQzUuXsBlrJ+4zU6K3adfWs766b1oI3KJX6
        2fzwn65zS9qUD0yPQFiH2T4RU8OJZahntOppfOd2XTqe+vDPHnXJ3+lYyB2/Wjfp5ZRM7IKEhm5S
        Q/XIaVPXJZeCKzGn2b7htpaw17eRYd8Q9DOV+vkxdFOHenTkYAK6owuemIDGop9tY++tTzm5cDiV
        zMv2ygo28cV+LhGquUnVbMxdrZv1YOu7TDYSdR3nUrDmCdV8EGpSsgG5fPrexSwYtBgz4RBKl2o2
        TAN4NxjnjkfaQjfCXD93fIctDnRCOyPVznOP0j45kWPG7Q//kM7dboeV2OHzKTBs06ifHSYHjtCT
        Tk5dU4eQaZy9GmadWE3JjHpuSYIRQmAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAx
        YAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFg
        DBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAM
        GAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwY
        A8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAM8wBgwBowB
        Y8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFj
        wBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWOy
        w5jfFqyZSDFhUjkBc37PeUPG1LmdOz7ayylHuUF+dTEeO96QdPpDZvv60d7ite6iuLP2eUM/GkjH
        bn2WlxSzuvC5rlohX6ju5frC9cd8+ejwvS6A9urCFbKj5kFB+huDxYPwb6ZrkT8oWIVKkDljPPho
        WdXyXq6niR58KlatciDtnE0VDYmvy2zc//0dfcgpdqs+obz3LTi7p3/rfgbmX3NBkQ+y/IWG9dHo
        KenwwfJjrkHnuW8LL/7SFUuw+JNZoq0PiteEFTJJDJ6LcdLFJ45Bm+lXplqXE9QEpx8gsMoY+UVd
        vpH9ooLLj4Uf7p8bJ93Tzxoy1//bH4/3bY3S3hpVKFVK1cNV8V0JsjOp1adJXdcjZ77+ubL0Iq1F
        RwnOelKIEbmgvM9kBPV4IgEEWV00r+mI1DRHXgdVTIgedTHR1saSppfaMMkkPax00OMI/QcIsjmC
        oP+Iih7FVNDjMJ96zU0DTUGP1GpuOoa5zROklA6CFNB/gB6bogf6j+gIUk4HQayt7D+2w0TdSoqk
        YQazDf1HJR3kKG5l/wGCpJQgabFAsm+gVtNBj9LWDS7b4T3dSnqkw72+HcbpUToIUtnK4WU7+pCt
        pEg6+pCU2x/xyj1qwDf1HkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAG
        yAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSAD
        ZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJAB
        MkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgA
        GSADZIAMkAEyQP42yL8tgJ5IMWFSOQHYv+e8IWPq3M4dF/IaBUe5AVh1MR473pDUXb/nadTCl7oL
        IM/a5w39aCAdu/VZTlLM6sLnKsgqX97L9YXrj/nykVXQIA8d22YaeyV9pgujvbpwheyoeVCozmCw
        eBD+zXSV8gcFq1AJymLB1/IHllXVGfc0UYJPxapVDqDI2VTRkDi6Co37v3+MT3vf4k339G/dz3jz
        11xQ5IMsf6FhfTSUSjp8sPyY05iuKs7oC+8yOiav6JglWIfn/phycnaZYBVaLp0zm1BF1JCRLu25
        SQJySeWIqQQrEGiXLxOswAX1FOkw6gmeYC3arC+kTWrsWkhGOv0hs/1EidF0pMblLaOJy6YbDgBJ
        qginAyZJx+H9hCWiP3lJ1kBS3h86HiMLuiYvlD95yVfl7DINtXjOqE2UIMHvRPsxV3elenyrC64k
        7Ssv8a5dUalfSrIaQleDkjrVJqNMtAPhNpMeuaQ2IzrbJG1B2sutNsdaKbuxHiufINqKhshETxxI
        k7quhug7Gf54wkqdGrMdf2zYjn8pHB5VGtYGKr8gxfKjlbeqqco5YwmriLb2lzqp/aVBFr8X/2/+
        pal/10jtWZhQi0MLItPTga+zNazhmaTzZf3OvpNdPFK4oHLAjJW0WTqtHkFJt09J64FiPltoZO3Z
        Qk+f/eWE1ENFrevfjeBBPXo1iExNXW3ma0PBsIYdJTjrSSFG5OK7GcYji85YA2SqqvWjw3whD1Xd
        PlU9CfQyHDwDTW2GynlCTvRvnfJxqI1DDSJTVRFY3qaa+pqOSE13J6+/l1mazd7D01Kpfgg13UI1
        DRTyfiw9eTC03v88iUhVv9KDldR062WEhPWWhwEcmAF8kABmIAHMQAKYgQQwAwlgBhLADCSAGUgA
        M5AAZiABzEACmAF8wAwwAwlgBhLADCSAGUgAM5AAZiABzEACmIEEMAMJYAYSwAwkgBnAB8wAM5AA
        ZiABzEACmIEEMAMJYAYSwAwkgBlIADOQAGYgAcxAApgBfJAAZiABzEACmIEEMAMJYAYSwAwkgBlI
        ADOQAGYgAcxAApgB4MAMMAMJYAYSwAwkgBlIADOQAGYgAcxAApiBBDADCWAGEsAMJIAZwAfMADOQ
        AGYgAcxAApiBBDADCWAGEsAMJIAZSAAzkABmIAHMQAKYAXyQAGYgAcxAApiBBDADCWAGEsAMJIAZ
        SAAzkABmIAHMQAKYAeDADOCDBDADCWAGEsAMJIAZSAAzkABmIAHMQAKYgQQwAwlgBhLADAAHZoAZ
        SAAzkABmIAHMQELUzPhtwY6JFBMmlRMw5PecN2RMndu540JhL6cc5bLcca4uxmPHG5KOotx2+MDL
        7S1e7M4nQfpZ+7yhHw2kY7c+y02KWV34XJdYyOfLe7m+cP0x//jovS6C9urCFbKj5kFR+iuDxYPw
        b6Yrkj8oWIVKkDtjPPhoWVWdVU9zOvhUrFrl97qdOZsqGnJcF9q4//s71M8pdqs+gbKX4/64x+SD
        9EUDu6d/6+oGTqjS39eVyP01FxT5IMtfaFgfDaCSGqHlx1zDmTqeI3jum5KIvQpdRscJFv8mwbIv
        Eiy71VcJln5WS7LwVoKFtztJFn6SsKKTM0ltljMd+FeSsqRz0qSu65EzX//M/Wh2i/YvP+Zj+va3
        UH7182XttP0Zzgf5fP6bUJtV9nPk9tMJ1QZaXt8IMztKcNaTQozIBeV9JsFNcPO7La892wg562Ki
        DeRlx3npuwzkBDlT0nG+piNS06P660Cy4CV4+f1OM5ceH9OPMwO+OeAG3IAbcANuwA24ATfgBtyA
        G3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27A
        DbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfg
        BtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtw
        A27ADbiti9tvC+wmUkyYVE6A3+85b8iYOrdzxwVrL6cc5S5utx+PHW9IWi6dB1eI7y1e6y5aeNY+
        b+hHA+nYrc/ykmJWFz7X5RUKheperi9cf8zvHx2938sNHdtmGhIlfaaLo726cIXsqLkb3kotB4sH
        4d9MVyp/ULAKlaAsFnwtf2BZ1fJerre49PqgWLXKAa45myoaskFXoXH/93dIklPsVj28J/sbAu2e
        /q37mTj/+s3byD+/VVuj+m32xF34KzpmCRbfZXScYPGauP0km38ySLL0NlX6k5co+5QvqUtaIsla
        PCd15rj6QZJMTEEdGimoQ/0iBZWoSUZHaiiFPxgmSszXTdKiaphgFYKcmCQJ99NvnCDZIz9zzxlw
        luSA+dpXRFwHPZajHMETrMkF9RTpMOoJ/iePdCXjSeJSp9r2kglW4NLxPOaRV7qYJSq5FWcBq+Q+
        OZTXR6r3hBKsZu9INhWStIXnGeY09l1mmkenVfjhHBZiW360CmYVaJHaM+M25BKeMWUsITqVqHr2
        9fiwYijAF4J/+IdHdP8hKb+jqVALy0wtikVjtYBWZFUrRoOid6duDQV4SaX68AcnZ0LrhDmlo1GL
        oqFalEzV4gRqkVW1uCsd2SN7YijAtrCFey3IJdNPRSqUomSoFHlTpahDKbKqFMWbGec9U6VoOGwg
        SIe69oc/plSmQivKhhOLsqlWNKAVWdWKWXlUtWaHploh2Yz8QuWApsN4qmBOAY1YUyNK5bvqjWU6
        p3juSOENHXJJleePhUqD/dQ2dkFVE3dBtaEYSSlGZTiUkzvP2AXlscmQNKl02TwVSmElbT7VoROZ
        nWnz29lM9Yx1gpEL8dQy7AbVoZi47YQxIrP64L2rXL+bcEMBnqoh5eR05qREJUpJm00YITKrEcPB
        obIqpgt3p9Lpk5ovOVMqBSpRv8j8WvaTTUBCvEZTySpWLFOV8AeMM1JzaX80Y66bBrUw1ApD06nR
        ITVSj0A1DL9fS/j7J6YAnOSgto9sQSlVy4e3N6ZzHV+bdg3fTsfsv1AznO0YDmQvLrXKNoztu0It
        4ypbg8bGoLHj64olS3Y0+ygv+60hk57gKVBbq5bsjCxU27rxKo8FtYXafq225X5vNC6ZzvNeMkcN
        F+ZxGtZkO4YaexSJbWxsGq7RDhjHu2Acc9Wvekem+yjo1LFJjUn54Q+Rhq0URdOB9jAdalusQW2h
        tl+r7bvS3XBQvjPEtkX1x/6InPl3Y5oG+/iimawnStvHTf1fbfPNgH28/Urbqw68w+oogo0owYlf
        lgrPcTNZP9TzUz3O1owVtt5Mepgz1liMs7FMaYsDbzgqmtLLpXMluNZaPw1K2054lA2U9hlpGGtt
        G1oLrX1Ma+0Kt8rjd6aTWkY5aVM+SMVI23ie7Ix2OdI2Nt8M6OxOHOg5PBzatqnz+Iz2pMNcctnX
        Y65jOqUd+K6bfPyMMuJn7PBS6GDYvxlWTZdCmZRz0vGVEunQCSvZwQwHorO8V7tyfVg1jhJwSaVD
        uSBNrRpMpkIpikkPFAidkVml4JNBv9i7NjVNXXZLuc0kqfuc64QhHadCNRI/yQDVyO75z9713WDW
        NxRgU1Led7y+iGa1LBq1KCdtRjWhFpmNF3B0Wxn3jYMtOf0hlTZ5Tsdjwe1UaEUl8Qk3tCKrWnFU
        Kc6ssWnv/oLJD//kzjiIuMRtoWuWAsUwD6NxmLRi4DxocoffrmeVQcW0gz/RL2uFIE1HT7tFKpTC
        wiFpKMW6h6RvuHU4M+Xgqe1rE0qQy/4ZY6nQiWKym96hE1mOV8ltb1g0PSV96YwYaTlKpWOqbRxL
        o1iG7bSzKqGmd9eV8dR8UiHGjLwKvpQGnTAOplFNOn4rYmkkphK3w+vy7Pqd+SJen/xCvXc+u0uD
        RiQbguzFJalHcLq3jsMLUNivr6yoTt71J4MoAi7Xqacc103D9L+Q8IH8xVZo822VhRq2VUJtH7uS
        rH9TmRqrbZNJHvrtghuYUqK6xrE0DJ0U5YXqPjPeGmCl+oxt0t/f4RH3pmiVjeNWdYdiTD1yJp3r
        63RsiO6kIHSVuZWc+YAaMJPjUNqpN6j27DvjGDjBfu26S+UoBRpbTNpIfhkOs8aLAsXkbdQ0h7jc
        6cBVlcHINo4Qqae1PJKj+VForXEsjWoE3ijE0sA4G4vK3qiyKtrXUYQnbwvP+PqvSLzHzXTErEo6
        lgZCVm3nzsq7O096pvZsQ/gDV89nL1gqTjK2E9bZcJBNQSQNDLJbGbDqsDi5npieAOsIRWWwE3pE
        I7hQMAqtNY6lcRTFqo+5DwrBNKC4jwfAGU6GN9Y740hzQ04uBVdiTg2zcinvM5l8LI0jHO3ZWaWw
        lFe9HRTNd+Gx8ZwEyyoT80sFotILCxdHQy/Wvjia926uZ6YjOQ2WLN44ruvQsZcStShm/cAb1CK5
        lbybinUkTXfOtOn4wz85ea3fESlRiuRPMiAeWXZPvFWOZsqO6DL1DrtVqTGhTGNpVJI+zQCtSEwr
        JuXe7N0707GiNXRcZ0LaYmDO56i0wjCWRtFCoL7dXfG5HnnjqendQnXqsTm5oLO0zLaN42gUCzgL
        urvHo6uSy+lhBAffhEfqwtWzi5RoReZ9UNCK5O6z8q6vb25Kpnvd51JwRl4y152nRCmKSc8qjCfb
        0IrkphWj0o1nl4wNKOnqsaJB/cGQSZUWzSglewkNhossn2osznj1ztSIei7GTAo93+4P07G+bRpR
        I3kTChE1kgsycz09vOPliPZXNih3mJsOL1Q92el2+ZScBMePThI+u4NjvtsZCee6UlRqZLzOyO05
        OZOUq1TobCHp0/nd8Lqyk8TjaqR5gySUdm2ltdV4OjDdM/PSkaMgpEZaPNtWCg76hjujk46ogYO+
        26m214NRsdIzXZE64XYQxurEnVJJ7ZRs6+kkO3VsdEgzgsODmY+qgcODsShudaAGlhpGc0L/eXjl
        WzpcPsaxNSzjIVdrrfHeI4TWwIj7+H7Batm66VWMZ7cf/ssl7dBfmwq1NQ6uUTY+QXgSnPxNOrgG
        DhBu61mpu2Hl+jqClUfS1D9YOhYd6ynQ2vDc77OkY2xAb7f00Eqlf8t7A+NrYAX3BOkKl6Vkemsa
        ZyOSoJGIs4E4G7Fo7cCSw+Gt8Wg7lI6nxGTIJLn0ubhLheaaxtowPW4WUbhX41Ab0Nyt3M09PQw8
        yqZh6NSQctISE9Pb34RSKYiyEcH5BpwQzW7QqNvrYc8yHcwu/D71SBAHOR0qYSW9W/UEKpFdlfDK
        w+nUNL5wjfEbOv7wBw8ulVaU03RohukJhxJOiO6u+TTr29fTialt7rCBICfuNTVeHYhIJ0pJ34yI
        uDOZ1Qk+4uPRUBkvdbuOnlMEIfzMd5dFpBXlpIP3NaEVmY33PijNxrfDSGIJXPpS0nk6dKKS9Ikf
        WE/Z3RRVub4u35qGZz5jQg5YipSinYIorzg0nd1wlt7RO9szvmyd9kdRBXmNSCusZDcvQCuyrBWV
        vnXDp6aXSTboWHDy2hbjdKhE4vFdm9CIzG6VUe+Oer1b40BMtzPmuuSNEMZRMSNSCtP4rnkE1tjh
        iDO3sswtQwG+oXPOSINx7qRCJ0zjapivUTQQVyOzi3f966GamW7xeOGMx3Ny5vR66dCIZDdlLY8v
        1LIeUQO7oNM52alaN5PqyPgSbs6ZGpIzwe+oy+7SoLemYTVMFbfc1Ypbe2buCkBgDajuY6rbPxwU
        7b7xrMxR/WEwLauL2zSorXFgjcNUbIK2atgEDZ39em12VBkfjkyH2xbVH/sj0qK247rp2NzWScN5
        wZr5bp4ODGVo7iOa61m9m8nIdK/2mWQDEVz+NnRUKk4wpCCoRmgjG2+uQFgNhNV4fMiVt0N7YBrI
        qunYzCWXVIlUOKVMg2qYrlyUT5dqe5L5sBoI9ZpKra1W3vFK37RHlHPKSc2Rdio8yc1k11YWY615
        BCvjkBoYardTacuDUXFSNN0D1hmKIXOCsdbz7VRMbk1DapgeUkFIDfikYtTa8d10cmNHNLO9oKnY
        8GYcS6MYiRu5jlgaUNkYYs4N3lUrxnPaS4cL6ZNXdEQHdEbXQXqlqbNkjNABW+O6hYhvU29gZ1Dq
        DuZMxlX5bhbNEc5LISRLO43N7ymsg8apu7/55mhQtk3PDLylnj90pCBvhTd07NT3yDGfHkNCMnGo
        rfF11eLGUYkcj1wwwemTzrd0WBYWuuTto/G722uvbNoln08DB7KvXCZT3xtXYR9vX4iTo3JlemR6
        RLcmeqRFFXNT3xMXYFFs4bmQkTe9mZlaFE1Jed/x+oJ0FJsMGfdSz+Yi7IqtI/O4XB6Njm6Nt3D6
        Lqn7bEo9zPKQkMB+xml/NLszjv3BvA//5ZHLD/+Q7/wnz/1syUQPJnL6ImPeleS70TtjJl9fkzdU
        jZwM2BXmV3Q09H/1uNppusGokfTunmdYdXws4kFpMhxPTEPQdqg7pbaQ5PUNy4CLuxyJqtW2VdWw
        vh+Hpr2bVKxDZbq+f+a4mshKkC67oRlQNfNdcvXvbLlJdFSpY1RLZRBEVR73rJLxRedqKPic1CT1
        eertxwoGtaQ2ve1wFDm7Uhn1p8ZXtwWXpHqkJXifbbvrDBO19cvfXUW7vZkMZ7fVKFa+f6F3mfDr
        GZ6ManS0ljXTO6AlfXCjDj17RM9s5d1N7LFxWFSlhmxGLoXrcLrtHvQVjjIlyvQGNC2FmjaavDss
        Dkx3iTd8TzmcdIQS265mz09DNWtsq5o1oGZxrAkXD6ejw5nxoXtNf9J2pk+f4kuHnuUxQUvKZ7nD
        kRtLt++qw76x4SiD4azh698MirbbinYC5/6jm/Ukv7FuB8Z3uUjH98hbYaf/FEAkilZPryukDt9+
        CvXsTh4W7Z7pHqy2mJMT2R9m4KxNJRI3SH1b52d1bAuJI+xDid8Nhj3zFTSPkRaTWdjqGMGmECxV
        YwXtR/eEDO2yZZseWKoHHn3SYbdK8G0/qnS/gvZsa5fQEFY7Dk2TMzW76RtH1qTuVKvaW3/bN4Q8
        fxnMzeLz69dz2bY74QZ5VMuuDytcVk137r8Qnv/hP0mTSZmBGRo27id3zcQORx258XqHnuk1Ed1A
        xXifkRq9VTuja3Duw+f4I6bjYGj3e6a+/eaH/3SdW9KmfJD+8CgRXG5Wj3NQq2NQ28qNjsXidDQu
        mvaC0vHUh3/2qEv+TsdCbv2BtOUmLDj54RH5oSsCb/veTdl0KY1ym7ouuRRciTnddvdjcLWJ/q+Z
        VlWrJey9hJv/0WPWs/GtnFajitrboR4dOZis4UwaVO0rVasevZsVpXGcd8rJhcOpZN4OnP2sx7kR
        q46NWNvoFBkVS9OxaTSDxtzVilYPNhbLbb8WZOkTqW+rTwRb+OPQs9m7ct8r8wguzSKX1Ev//pBI
        rEZsK8Zo9kNadlgZ9qeWaazdBuPc8UhbaDpnQdWw5RFHrDevaqO7/qxqunB97lHaJydyzLj94R/S
        uduReAbw8cPH/yPH0kZH47Jt6njsMDlwhJ6mceqm3x9iGqMHmoZhDcHTdzAIPICDnJEAOSMBckYC
        5IwEyBkJkDMSIGfIGXKGnAEc5IwEyBkJkDMSIGckQM5IgJyRADkjAXKGnIEP5IwEyBkJkDMSIGck
        QM5IgJyRADkjAXKGnIEP5IwEyBkJkDMSIGckQM5IgJyRADkjAXKGnCFnyBkJkDMSIGckQM5IgJyR
        ADkjAXJGAuQMOUPOkDOAg5yRADkjAXJGAuSMBMgZCZAzEiBnyBlyhpyBD+SMBMgZCZAzEiBnJEDO
        SICckQA5IwFyhpyBD+SMBMgZCZAzEiBnJEDOSICckQA5IwFyhpyBD+SMBMgZCZAzEiBnJEDOSICc
        kQA5IwFyhpwhZ8gZCZAzEiBnJEDOSICckQA5IwFyRgLkDDlDzpAzgIOckQA5IwFyRgLkjATIGQmQ
        MxK+I+ffFrKeSDFhUjmBvH/PeUPG1LmdOy4U93LKUS7LHefqYjx2vCG5oHPhq9ze4q3ufBIknrXP
        G/rRQDp267OspJjVhc91cYVCYS/XF64/5ssn5fd7uaFj24znjpX0mS6L9urCFbKj5kGZ+uuDxYPw
        b6ZrlD8oWIVKUBILvpY/sApH+mNPUzX4VDyyrPe6wTmbKhpSV1egcf/3dxid4/64x+Snz2rRuO7p
        37q6cROq9Pu60Nxfc7oExW7VQ4wfZvkLDeujkVTS4YPlx1x36HhE/xuKGbmHUzJqe0RDKoluvXdA
        zq8JJa7DWfDmTAo+2CP9IeUD/UDpN5nr6q/39a+D3DdFa9SUXc90ld4vdq68GeqX42ngKsW/DQg5
        E9L2EqzE5zriKEKTrM1zMUuw9NNbOp7oTjF6eq7WddFeNI1fUfATPYaQJnVdj1z6LvM2WLgUnk6O
        qsRsdFEp5MCZpPMlA858/RMM2DUGdJTgrCeFGGmjk/ejkwg4kBkOvKYjUtMdwWulIP9UGqqaDy4j
        4ppMXDqPDLG1qiI4+dpyIJTbpEjGQrIEq5Y8OJToqTC5FpIw2h/mtqlLqodehQ12Di3hbbY0RzmC
        YyxKXPAdRaXSn0nLUf3hZkekV3TMQIHEKXAyYJksDTI3mIu2NzvxtSH0FPT13c0OLGOHU4g9cbE/
        b+tJBFdSuFkuFAxYv8Cmw20ms1ogJL9+gW83atC/ZRQOxjQM9NSlcp7VAiF5E7ue1Jnj6idZLhQM
        WL/A81cvNlkav/Gh+CkQe8OXGxc7cRkfqCFWlLCihBUldEhYUYLg9Xs133UnjGMdCetIWEfCOhLW
        kbCOhHUkrCNhHSn7DPgzF2TIqK0f/esGiw3OkmFZAYtJkDoWkyB5LCaBAVhMgtixmITFJCwmYTEJ
        i0lYTNpawUe4tIOVJKwkYSUpvd7lTZblKIUJZioG9o0O6zOcSUjD7HKTZbFrxj3078lLvX6xycJc
        X/WHkHryo7qjyMZPn0VeKBhgtIC/eQK0IX8sGkPqWDSG5Dfuu2nXN1ma7A9ZmAkkj8ViiB2LxVgs
        xmIxFouxWIzFYiwWY7EYi8VYLN7GLl6yKekw6olslwoOGHh8JnKzO9MjLRCSX7/Awl9KmSwNMjeR
        gpXJ0iDz9QssblTPizum5/AnwZ+Ebgj+JAge/iRIHf4k+JPgT4I/Cf4k+JPgT4I/Cf4k+JPgT8J2
        VGxH3RFP4njseEPSlIwRPSfjyoP/EP5D+A8hePgPIXX4DyFzhMGH0BEGH2JHGHz09oiLjOPtON4O
        rxK8SvAqwauEsQdeJUgdXiXIHCFxIXWExIXMERIXUkdIXEgdO5IgeXgNUyf5C9pjm1y96TI63nBx
        ZMNuAukMhooISTSyYpagj/E1HZEanZPXQUaBi2wnGHbB6MBn21zgRgi2G2QJgmRvb3EgSmTl1ajr
        TqgcbXowSapcUCey8i4H8mDT4ruknA4Y+ppMEqbhTB3P2ej56wSKBGGiHyR+8qnrqPluFA0CRbej
        7nLTA9TmSwRdIiuvzfpC2ttcIMgSnedVi27D0UQ2XiLoEp2qO95oe4sDUaKzPH17wNQ2FwiypHJ3
        TxrLA1Ui3BQ03drSQJPoNJzOpXBd0hWK7kK5oE5Ktx2ms0TQJUK703HtLS4PVIl2u1OUQTFSWyhI
        E52+tzYuvQSKBGGijMDRZdze6hK3mC515qYpdEqKt2SvgqZHx4xQ7/iLyAaQbOYlq7Rdc0xaQipy
        4tpMJryPGsKNVLhBdJRAuotgDuR/hdsR9C+twfpnSyityE7oYYG0My/tZbyXY/I711J+T/78+2Qp
        +Pd75Hc6YMGvyb3M3//r/0sODg4g+m0Q/TXtKy345YZY8vt48YcWeC9czyO/L36/h7i3QdwDrd+B
        ngfbWZWQ7wnVEh6KQOn/F/l95nCuZU9+lz733u8vfoWC/20h/IkUEyaVExBAZz1kTJ3bueNCSVfG
        Ue7irOQiklWHhWEiPF3t8L3uoiVn7fOGfjSQjt36LDMpZnXhc92UYmEv1w9PXN4/CNpKe3XhCtlR
        czdslxwsHoR/M12J/EHBKlSCrBnjwUercKQ/9sKG5w+KR5YVAJ+zqaIhfXWJjfu/v8fqNaBeAvAE
        d9fIdPE70iwvGeWLeq6k32uUoGl0RdXKtd6LvA/Jk8Ih+R/6P8/n0YL3Zsg4UUNG3PCUGwk0hvTm
        xFEec6+DWY9DqpPxXjBVpqQvtSnlOpwdkNPxRM2PCWdTJg9ixF45Y3Z1JzhLEP6fu/VoUe9qwIOG
        kaBhQQy/BcPCK131J5tRO0DZixNYm869K91/Xckf4FT02FajRXZxWJMEjVsERrSJw0mAcjhyEE+x
        SZyohqUkCOdhtHCehaBREsyVQzy9AE5KvP6Q2b7LyIyRMR2xg1h7XzdRSB3uKcpVtMA+F7MlI6lk
        S6bGDuLVtZAJAkldl/yYfqw4hDn94RJM/bYezYQXDGS6wQck6Gkl81QI81KSsfaqzHMGnCpmXw2d
        AKAE8Z5HjXSwEqitg2CgIo3n5M/Fg/K/xgmmFwT1cBJV/sgxbC1cFQu1p45N/lwoxApin06SBFBP
        j4LZTeSdJ9Wm52wxLunZvRcYrGSxgzdA9EBjSt44aki4Hvv39M/7xJ7D7VjtqoFPpe5kmO4B+kEc
        +8A/kSD+XESL/YnuTvVcwdOG1cLr9idtaNG5NqwC40AsJhOT5Sa2QBLxdhGS6Vr02dVgvFW9xAnp
        i/HE16+Qs0syGwoyYmzikWsneIssnVwe6VM9HwuGu6HjkRvRI38+OijGCrhLvcArcDWkcrxNiNdo
        MFO48YPxZgnrTKMvaegEIn+uHpRixdWeczp2+ldBj3Y1+M7miax1GuFmkPtpRG8e9hF6ivanYD5G
        pf5m0EOrsA+XQtFwxebPJzEzOeidGbf1DDjpSVshH8esTfgqcCbQsJ8W1+FFAf3APNb2m9Zh3T0v
        EdhbzOkKFWs/QIJ44T3t5M+HB/FaJst6hZRPEv58HFaysxwJF23UM5H8MaG9QCZqJoLUa2ca67TZ
        XoZ8uArFnii9o7egP9LZW/B5IIgS4VUL5L7di7lfL5j7yfB4sRcYioTyORFaMjJWI1C/oMeRK5fx
        gRomCH05HugXzdPgXgvJQp5fO5y64aQmRFz3OyowSbShMo8T57DY5GGuRu8eXgDqeJvF875LnmjV
        ShBPmzruPGqL+n4YDFzAAbDBFS1+4HAPVjaCge+AhOUeLz/qX9pG0YPjR/e8/pLHYnUfzfTsVMy8
        K8F/oP0ZsP8uNXLOgIcLHP3AD+hPSNDGYCD0JuGcJkjSGAedyZjKkbcXPgnXl8iNH/bi4bwzTvjp
        ZCLFlF2pwF7dpll7N2wQmVFHhZcSBSj3w4XuYKiMdwXvHtR7U2ibYH1g4X0b3MA0Cec5Qcp4E1Dr
        biRZ13PUQL8JG7RHZqGvnw40l4OOYb70Qe2F4HuPU5t0BLFF6C7U/VCc8PfmV0PK7Zhwj9SQG+qe
        dGk7z4Uf4KN/yWDNf494foCxd7zsmTW4IfrxLpv0F5OVYVCLJC05K2pXtW7PAmc9EdezDj2x1tgH
        XQLlXuBh0lbGsvHxzga9YA50pV+cxtYzRN21OvbC8GXhAn5j0QSyaMIC0zGdL9f8tG222MISr8vo
        U7+SEQwfVvlP3kcQgy9rfOMES3e43lVfd4j8ydNLcWu0lf/if1b0NsCylQFhgyEoaHkwVjFOJiJ0
        l+suVOk+lfSENgLEiMWq69p65R7tB17UuAUQM5BSo6d5OtY2jfdxy5nuD+aBwyeENOgcArg3pfUZ
        wlPPeKUzpepregrl9B8AqkcgR7K+7k2Z52nb6mCVHbPlR3bMKl3Yj2+XLRW/2C5r6eYNHdsOdsEq
        6bMf2/P6LU/RArwvEf5Wp/E0nZ4iyspllNYqQ9tkjNohxFeOvWpZv+bofvid/WDY3F+sutj7wlf7
        LCDBr7n1KsPYD1ShsHYpfcnU6uUcVtmhxezS4eFRtVI+6q9dLHW/4Yn55lkENwzC8eNlMa4e3ejy
        xIrFjxcSLN0+utvzWwO477prFRRsbQ0PYK0us4c7nMnP3fqaMuu7oj9avVQrb1X388X9fKFbKByX
        j/S/v69Zspitrgrr82RCfY/FLj9P+T+C4pqIUW+0OmT/9tt6ZXCux5T+6uX8/n49uUihu9HYi9Ej
        9+qdxJqQ2cwbXUnm+a7yYm5OWJQez6YOm8XcqtCjeyVsO+42UcmudN/nXSnHdlYnRGDnrNepBz7x
        2HsEV1t2V8x2VNzsW86Xrq6p5l/sXdAPDbprEsLntogZNJ9PaH8Ue+8TbOm7+kFLZe1+O/CNxS2a
        a90gsYFyHtucGHFLHKltu/jLGbNgLnvFH90wFW1Ry0nr6sX8+oir59fc8QMrr9otHB7n8/qftvLW
        q1XQtf9Aje6nxnXX73lhZX7N7X163NAD4NdPH0QaeSxRcEVaepr+ddoFnesZ3dfPl3vOv07oLI/x
        PJKyPP36SIqi3P5mkvosr4me8JMmdV2PXAbnMT6lnUk6X6ac6UHpQcrntxp+et5RgrOeFGKk26lN
        uo9p6wnynX419JDFTOPFpItN3PhHGi2DwDcQHlqOt3uWrM+cSez24UT3z3GXMf0Rk3r9XlPI+Q90
        G0H/GrK7qdlDznlwvpksjjaGujBnVOr0oGPTn8I98HP9OTDv9OdJsLgXfn3iTFhwkDT8kqcWnUZe
        /01l4BoM1e7fftOf75egPj5Y7IC4/zQJSPz5o4VB3Qvm28Gz39/rZ5zNrrSRwD4+CDetX3mfeplw
        5qsTxIQFbbqyw3rfd9ElPREPq7p4HFR0yFz7PjfdaHd+FfquPpYQeKA+1umzXXcfn+qBZDzRbfsE
        UE/3O0LdpzM+dXSnOtb97cNXvBC5jwX1xO1VsHQSPglqFrifbUln/EonfcIlOGx2/53g7yv5ecfH
        FrK/f0X311fi+kr5kj/IgclpuAn6Y+mB99J3aYDXx5KoLYIp5yceLI2m+++EO8kXPA0e/ZobL2ui
        /1zExAhrVSjnw4oNxgfSWQ5HdV30og5Tdp9os2mY9sbh5JWY3T/uBdFEw4QadYN+2Q5Test7o67e
        Le6NCt/gzNe0ccMXgj0+yxpc6omFP9YdeZDjcjD4oo6HX9fxZDDQSHmP1LBJ5Zg0A4sowkpeUBlo
        T1BH9+Pw80Utrahq2XJUfxjofFP0dYfx47XtjPXLi9qK+3H0+2J/9SCzVSRuXM2Pkg+1ZXHU4sp2
        BgsdWmqM411dSzG+WnjwrwoPuhGf9wXXtu84VIPw6bqTNI9x9YOj5ndWSL5eILkIevMOna6xSGId
        PRJTJPJFEtYs2zeXpy9nNyc/tZ8fudb1qzNLdS6uBSuenr7Lv5vzN903Y6tW58/8uVvqT24ah2dv
        3w4Pn4/mL2/P3hbq3Vedu5eD/Fie8eqrZ6O/z+VNofNTIf/qaPRTT/HhWenvF9U3s5nTqjeHvxyd
        upfT2fnNSaufn11UnXe10+Zk2C24p+znU/rq9HWdNhs/Hb35qVo6Z9fyXSX/NzUddyWzLKvA2vJV
        azSteu1XlZ/+51Lukf/L6NJ4Wpa4F//9/8u8XLkGVgkA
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
      Inning League \\u00b7 2027 Prospect Pipeline\"}],\"teams\":[\"lancers\"],\"id\":\"e8c54ac6a2\"}]"}}]}],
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
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":135,"columnCount":19},"hidden":true},"data":[{"rowData":[{"values":[{"userEnteredValue":{"stringValue":"eF7NWNtu4kgQ/ZWWn80Mttvm8hZIsrMoZFHITh4iHhposIkv0G4TktH8+1ZBG7vtBGZGWgkpEqax61TVqapTzrPBGqnPuWxIn8lGKpmQfN5IMtng0Vq+Gebzs2WbTdPq4JXVMn8YltE11tFLJ3LnLcM0bPg65mIZJKTPYhbyFA4pHN4Kzglb8ljCgWt0HWoaHpwPhqRHrkkfTtvwtQefHfi8hk+rCRf4g4UgfeOn+Twxf/w8/E1McKCN13h4cGNmR7vUE8qNpyBciGAOjiQiidkB1vZMw4F7o6xwbSSSdM1n6Bh6NCLUBawCpaOjzGncme42CuVWsHgWpGQcBdJXGPZZjOsxoc0yiN3UQYRor3buSoH8FYRTLiQZZmLtAw2/GAnk1tFCsS0d5V34advdKpRBknLyxMIXjinEZJ0PZFRFsHWEdkt2lj5VCFdZKoOY9H0mDulHEPeQrWUWhnmxVBiBOFw9W06F+Onc81YveRx8sRD8DQow5XmyrD8AoTrIoi02W/GqQB79JGIpuUvipYrjPESddVeHWIktbcuc9Z4IWEy+s2zps1hn5ESyoHz1XHk6RrprASlYqtir/UxIrN5EJr+BUGED5kC5DakTLaRYKIR7HoRkyHavPAx1xkPoHC4+4fzbDXH0OCrNLv3dYtrxFMpdNgM2RglYVCAwX7CsToLUqrfS6tt0F3lOnquHbMpjMkj8OE1yPhTpZ1A8LRKn0uu7WcelIu+RnmDzNzJgs2RawDi/EAx2u45T7fYXOt+s8sE1ZlHGkRkpff6aN6Pq+DPx6Pw71Z6ncrPZYlvs1UDyLaTtIUvTvMQUNYmUn9IPzOixVDp+5bbeN3GuODexCDYZJ2O+TLZBPupVLKdgah0JsqTV8sqzI2decIMd+ZSEi7zK1PA6hYHTS5vCTqXr35ftLV2h/GC+9lN4xASQn5Oi2D+dr5JoTUAcKco0BZl2cpUeJWgPIe5ZhP5je1wt8QoFeiT4FhLIjkVnjNci2E83VEXrKyahtb+ylVg7cFYVZadoU4SqizCgogjD5KeQPNTt8aikhE7RgsdsHDUJnwVWcX346FkKo25v8f8J9bCZXD3UNxFaTEB0uroTFG7TplpvxrjW4Pz9avVK0VM9ezXdL5KHCUB3BkNl6Z/box3k3zUd7xIKoCpiei7O0a/LU/GsC3msPXsp9Ne2HPQb6IKyRb8/Yw16Vmd/UNlj0AzozXkzegvpm0phpFaLw7+1CoLysS+hgnRpR/9BPz4bAZXxUZXsInpPVdBDefhASvLpv5eumkTWK1B//kIGUGXnKuoPVo99/X27UVOjxHmt/mqbCNoBLcLcV+tYm2M4f1om0HQBAlRZP0rl81EBfKQ+hRYX8X8oXZcyf+rb0B8L0GF65wtPaY6dUR8Htg9cPmAz3M9pu2m3vpB7vpNdAusmyV/wyChY8zCI+Re1SNTuPiwh5FGwIIYLvC9/M4eVcH/7HUslEVncJXESc/LGZdlY8es4i0mzBRuvIOiPSax2t9kk/z6ioOdGYf/bG0VfD0ZPPnb854N+v0VPwkygQ2J43538B0S3swI="}}]},{"values":[{"userEnteredValue":{"stringValue":"2027.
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
      Pipeline\u200b\u200d\u200b\u200b\u200c\u200d\u200c\u200c\u200b\u2060\u200d\u200b\u200c\u200d\u200b\u2060\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200b\u200c\u200d\u200b\u200c\u200c\u200d\u200b\u2060\u200b\u2060\u200c\u200d\u200c\u200d\u200b\u200c\u200b\u2060\u200b\u200d"},
      "flags": 0, "color": 13205520, "description": "At 21, the reliever is billed
      as a future standout.\n*Potential 60*", "title": "The Lancers farm welcomes
      Ruben Johnson"}], "content": null, "components": [], "nonce": "MICSH3bIXKRkSFsj",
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
        Inning League \u00b7 2027 Prospect Pipeline\u200b\u200d\u200b\u200b\u200c\u200d\u200c\u200c\u200b\u2060\u200d\u200b\u200c\u200d\u200b\u2060\u200b\u2060\u200c\u200c\u200b\u2060\u200c\u200b\u200c\u200d\u200b\u200c\u200c\u200d\u200b\u2060\u200b\u2060\u200c\u200d\u200c\u200d\u200b\u200c\u200b\u2060\u200b\u200d"},
        "flags": 0, "color": 13205520, "description": "At 21, the reliever is billed
        as a future standout.\n*Potential 60*", "title": "The Lancers farm welcomes
        Ruben Johnson"}], "components": [], "flags": 0, "nonce": "MICSH3bIXKRkSFsj"}'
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
