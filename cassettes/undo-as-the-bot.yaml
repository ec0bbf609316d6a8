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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%29%2CdeveloperMetadata%28metadataId%2CmetadataKey%2CmetadataValue%29&prettyPrint=false
  response:
    body:
      string: '{"sheets":[{"properties":{"sheetId":1,"title":"Commish Desk","sheetType":"GRID","gridProperties":{"rowCount":207,"columnCount":6}}},{"properties":{"sheetId":2,"title":"Copper
        Falls Mules","sheetType":"GRID","gridProperties":{"rowCount":52,"columnCount":14}},"merges":[{"sheetId":2,"startRowIndex":0,"endRowIndex":1,"startColumnIndex":1,"endColumnIndex":14},{"sheetId":2,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":2,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":2,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":2,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":2,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":2,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":2,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":2,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":2,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":2,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":2,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":2,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":2,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":2,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":2,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":2,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":2,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":9,"endColumnIndex":12}]},{"properties":{"sheetId":3,"title":"Gray
        Falls Gulls","sheetType":"GRID","gridProperties":{"rowCount":52,"columnCount":14}},"merges":[{"sheetId":3,"startRowIndex":0,"endRowIndex":1,"startColumnIndex":1,"endColumnIndex":14},{"sheetId":3,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":3,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":3,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":3,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":3,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":3,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":3,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":3,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":3,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":3,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":3,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":3,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":3,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":3,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":3,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":3,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":3,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":9,"endColumnIndex":12}]},{"properties":{"sheetId":4,"title":"Stonebrook
        Lancers","sheetType":"GRID","gridProperties":{"rowCount":52,"columnCount":14}},"merges":[{"sheetId":4,"startRowIndex":0,"endRowIndex":1,"startColumnIndex":1,"endColumnIndex":14},{"sheetId":4,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":4,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":4,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":4,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":4,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":4,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":4,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":4,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":4,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":4,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":4,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":4,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":4,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":4,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":4,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":4,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":4,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":9,"endColumnIndex":12}]},{"properties":{"sheetId":5,"title":"Oak
        Bay Otters","sheetType":"GRID","gridProperties":{"rowCount":52,"columnCount":14}},"merges":[{"sheetId":5,"startRowIndex":0,"endRowIndex":1,"startColumnIndex":1,"endColumnIndex":14},{"sheetId":5,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":5,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":5,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":5,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":5,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":4,"endColumnIndex":6},{"sheetId":5,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":5,"startRowIndex":1,"endRowIndex":2,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":5,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":5,"startRowIndex":2,"endRowIndex":3,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":5,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":5,"startRowIndex":3,"endRowIndex":4,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":5,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":5,"startRowIndex":4,"endRowIndex":5,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":5,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":5,"startRowIndex":5,"endRowIndex":6,"startColumnIndex":9,"endColumnIndex":12},{"sheetId":5,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":7,"endColumnIndex":9},{"sheetId":5,"startRowIndex":6,"endRowIndex":7,"startColumnIndex":9,"endColumnIndex":12}]},{"properties":{"sheetId":6,"title":"Commish
        Free Agents","sheetType":"GRID","gridProperties":{"rowCount":1029,"columnCount":21}}},{"properties":{"sheetId":7,"title":"Commish
        Schedule","sheetType":"GRID","gridProperties":{"rowCount":1017,"columnCount":8}}},{"properties":{"sheetId":8,"title":"Commish
        Clubs","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":16}}},{"properties":{"sheetId":9,"title":"Commish
        Standings","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":10}}},{"properties":{"sheetId":10,"title":"Commish
        Players","sheetType":"GRID","gridProperties":{"rowCount":1117,"columnCount":17}}},{"properties":{"sheetId":11,"title":"Commish
        News","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":7}}},{"properties":{"sheetId":12,"title":"Commish
        Log","sheetType":"GRID","gridProperties":{"rowCount":19,"columnCount":7}}},{"properties":{"sheetId":13,"title":"Commish
        History","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":11}}},{"properties":{"sheetId":14,"title":"Commish
        Settings","sheetType":"GRID","gridProperties":{"rowCount":25,"columnCount":3}}},{"properties":{"sheetId":15,"title":"Commish
        House Rules","sheetType":"GRID","gridProperties":{"rowCount":200,"columnCount":1}}},{"properties":{"sheetId":16,"title":"Commish
        Wording","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":2}}},{"properties":{"sheetId":17,"title":"Commish
        State","sheetType":"GRID","gridProperties":{"rowCount":21,"columnCount":2}}},{"properties":{"sheetId":18,"title":"Commish
        Undo","sheetType":"GRID","gridProperties":{"rowCount":1,"columnCount":3}}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
        1"},{"metadataId":2,"metadataKey":"commish.commit","metadataValue":"new 2"},{"metadataId":3,"metadataKey":"commish.commit","metadataValue":"tick-as-the-bot
        1"},{"metadataId":4,"metadataKey":"commish.commit","metadataValue":"tick-as-the-bot
        2"},{"metadataId":5,"metadataKey":"commish.commit","metadataValue":"tick-as-the-bot
        3"}]}'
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27&ranges=%27Commish+Undo%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+zda1fbWLq3+6+iwfOMsV9UUgU2Jkm9WgkEkqqQsIDuXrV31QsFK+CKsWhZTirV
        Y333bYMhnJLcIJ/z28/a3R3mlC1d/0u3dZia+s9S9yjLyu7Sz//ff5ZOivwkK8pW1v/nf84aXjaX
        fl55sFS2yna29PPSen583OoeJRtZ9/3Sg7Mu+59OBk1buy83+n86LFrNnSufU+Qf1/Nep1z6ubb8
        6MHSQd7uHXeGf1n73/99sNRMy/T0+/s9N87/94e03cvOVqvXzYrnnTIrsuZmXhyn5eBTy+yv8uJf
        g0+51Oufg2VPN6EsWp3D4T+XNtNumbzsdPp/Sl5l6WH/j/3lsnfvsoOy9SG7w1L/+yC2VjPf749B
        zzGgri3XHv2YvO4v+HOydzJoSfaLtDWA+GME+teXD612aD1fDcItep3+t/Q6yfKjZDstksGXP0hW
        Hv+8vJz8Y389sr6xzxndeg/IfP6+ldX7rnfsc0a33jtpv09SHmVJO7wD3lzmmt4Xy73N8/bwH+/S
        dje79cNvdIpt3dh2lddZ1uwmaVlmnbKVd2KpXVskur9H1ue3/vYF1uG02yi/93Ue2vR8tN/6pkjK
        /u9X0ioj33659yjX4uW7pJO/zZufkrTT/ZgVoQRuWWik69QMrURzpGUtL4+iPxGf+/a//ez/bt/2
        Tu/4bVZcYnF2vLL//H/2+8crJ4PdqOj0//BfS1P6gbUBNsAG2AAbYANsgA2wATbABtgAG2ADbIAN
        sAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG
        2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2AD
        bIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbAB
        NsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2IC53oA/zjbipMhPsqJs
        DTbkP0vdoywrXzaXfq49WCpbZXuwQuv5Sb9Hspm2291ku9fu93xw1nH/bI23dl9u9P90WLSaO1c+
        rcg/rue9Tv8rG/3PO8jbvePO8A8rq/11XTrOisMhwcvf3C3TotzNP77sNLO/ln5efrCUdZqf/70y
        7LF++oGf/9jvdPVPq4MN/MoHr1z74NptH7x684PXvvG5tWufWx/R59avfe7qiD539drnNkb0uY1r
        n7s2os8N5fbo5uc+GcXnPrlFtNoohLjHCoc+9z4rHDLtHisc+tz7rHBI4XuscOhz77PCoX3jHisc
        +tz7rPDatQ9+NKIVDn3u7Sv8x4OlZlqmp78f/d+ajfP//Y0f5us/hg8u9/rnYNnTn8KyaHUOh/9c
        2s/S45+X+l2zd++yg7L1Ift6x+gPceS7b/kBDqzIbUuN/DBCv9nqFzkuvY+Cr7L0sJeFdoCLrl9a
        6dAXbqbdMnnZ6fT/lJx9YuS7b1vqa4fg9yDxW5YWIQ7DjnekcHZSMPxnbbn26NZvutnri18z4s1/
        1i8nJ2nxPnmdHsd8uL7EV1bo7tVwp//Bdy6GZwt9jdgXGsa1d20fFj/GgV7uXYnkdlpmeZ9J8Xtv
        eTlrpqGflVsWGrFiG60PrW4r74RgXOp8j0DHtG/8dy9tt8pPd9s9Pi9UdQ/pZL2ySNuRb7/oOkN7
        w9Z2fF/43LcSsedF633yop9E5DsvdR6xQLvZQV40Qxt+0XUkl5ciK7f8cDmyYqfdRnXNa5Rw9/rA
        +v8M0f3c9zvfF3db3fcxH886Vvxl7/T7fEgHXxP7Ub/cf9TFvNc8zMpYCT/velftX/9j+9nz3Svi
        /770f39fWv5x+f/8vrT9+9IXd80rB4ArjeVvHyUOOk3qh3An/5jFDpLPe1bdzf71/Omvke876zdD
        O9hG9iF2nHParxqjVid5nX8MYTrvOmox0k9F3m4n+3mZtmOCXFtiSrvYk8B52JPJnYVtZO+yfu0L
        mnPet+pOtvfm1cuN33v9881a6Ef0cvcZ2uWe9VrtZrCwn/WsRK1/gJ92DrJm8GRg2Pfi3uE3biLe
        81JmslWkzSx8QfOie+WT99Dv+r11GZMxOy/311+8fL2V7O0/3dwMla1rS7hgqd99L9A+GPmp3E7e
        jR2cxW8ZjH4l9wY3gQYXcnda5cFRVoRW+ZaFprYBTw9DZzGn3aa2klu7ocssu9MUYT+U/P4UV/HF
        btI/GS37R6qRVb3ce2qrvNnqNLMidFNl2HNqq/pbbN//bap7+17/0K34FDJ12HOK+3yynrXa/b/E
        9v3Pvae2yi9f/xJZ19NuU1vJjV5ofzrtNrazm72dlZCEg26VDuX3i+xDXiS7eTe0d17pXumm6Erg
        luhKxXO2H0Jnaz9U25LGtzekcfczoZFrvbLysBZyatixCpL6t5HUp3UNqPFjJLAfG9XUexo6Zlwa
        sxdjLE+xa0c7tYrl6Ze8c3qHeqWbrKdFkXb+TiNffOtilYyOKF2vWK5C1aradgQugD6agWJVqz2s
        hwwbdqyCZPXbSFanVawef3vdHk9ZulkvVPVYoapXHoVTlGdjaTrJVt6vN8HxnbcvV6lUBYSur075
        521xjqvq9YerIceGHasgWfs2krWp3VsL3FpzTPXVUrUaK1WrFUvVbt7M2+/yZDvr/zUPDQu5tkSl
        8hQY5VBf/t/p3p8a9744ufK0uvqwESpPw46VzukDp/TTKk+VjvKme1N0VspTI1aeGhXL00YrO8yT
        vbTdbH1IY5firi1RyeHAYUet4sWBjdBGTbM8hYR48fTX30JKnHWcWMlrrD5cC5W8YccqmANXMVem
        NqCwyropeYNathYreWtVS16RfUz+mRaHsYc3rnR3VWsSxW7/zT+2XsQHzV3pPrHCt9avZyFjhx0X
        9RK/q2aGId0YA9pun2Sd2HDRYVdDjgw5+s6GHBkcZHCQwUGzPjhoNzY4aLfy4KAXrSLvHrWS7bTs
        9o7zMnSx+JaFKl2Qicyd8GjqA4Vm41LKfZ6j2Tl7LCRE4KLvol4mrrRu03ZtNq6a7MbGBu2OYGxQ
        Nzs5Gkxi0c4+xUYFXVlg1i8Tj+8pq/AVj/C1jqXZv0g002UnMiixVnVQ4oKP9dmNjfXZrTzW55c8
        S17lsUPrz31n/kLtlA+CxnKJ9R4a9U+y97NOM3g+ftZ1UetStTFYDodOy81qrCpVHdbzvDxKO8nz
        j8Fz/ivdZ/0EbYwPnM/MtEBzXipWIocwKz823HH+2ua9Cm3fq+oTpR0kz3pFJyvL4Fxpl/p77Kv6
        6IpR1aO5uSe7GikPqwv02NW4JjF5s/dy/+Wb18nOq6e/Pd/dC916vbGMiT30M5HJnVZyMEFpZC3P
        +hk78NVT7NDJ9RRXcCfk4zTvQ1YcQjz2Fax+JDt+C1tlEp8/5XLvaQ4XucMa7yYmfVmwcR1Pd0Nn
        wKfdjOSY+ZEcY3pQ7drZe+8w62TJs3Z68P5jFpwd/cYylc76A2emtdkcZz6FvMZ2/WLUXzOOOWpW
        GsE5alYac7hiY7/nMvf3gzZCVzQ29ub2Eu9KqFCtVK1Uv/TSTrLRa0aHxlzuXukaZOC6aH1lDkr9
        mB7SnMbvSUVco6+maw9roaEaw44TXbGV6IqteFi+QnnaDlWl7bkt87XQXld7NprpG7cPTgbTJOed
        O8zheGmZmR+fvTjH9pPYkqp3wUY/ndvqw3qorg47TnKeudpacJ652triHtdP5u7swhf9vdDJy95e
        xf3716xVHp1dm4l835XulUp9YI6v2hOlflhgQ9dXnv6waEf39drDeuhaybDj5FZs5WE9NBZz2HFh
        p0eIFPvHP7qQ8w2dQntevfJ1iPRDq5k8y4rhq3pjYyVuW6pS6Q/MqVF7rPRPtPRX3ZbRV9i16Fyo
        a1+dC3X0K9Z4uBp6qmTYcVFLf7Xpv5X9/oe/Cr057tVmxX17J+3/8+B9stX7+zjtxN6xeXWJWb9h
        G+JYFeNEvmQiP1xVt2QMM8vGppUd3XvEF7Ikj3/GgYW/7LIe2jfWN0cw30DSr7JZOzrZwHlvN1R9
        yVhLceNhI3R4O+w4uRWrR2cfr1eefXyWr6+Pf4LSF89DQ4Kfz+9z1KEiv1u1yK+3009l3ulX7l6o
        zF/tP/ODJCcztHAiY2fmYhTQ6Cc3rz9cC5X6YcdJzrreaARnXW80TJmh1H95pws9H7ZRddKpjSzt
        JLtp5zB2QH+lu2vpCzUOcwbHwq/Vo5O51786mfvoC/1acMWGHQ2SXIhCP675DF7ur794+Xor2dl9
        s7fzfH0/NqPBLUt5xl8/cxqY02BagRfZh2QvS4ODsK90n96TzydFcLq4855TW9WVn0L3m067TXEl
        a7GVrE1xJesxkqfdxvhurdirtSoe2P+r1X5XtJp5sp4XeSf07vgbi1Q6gA1c+a2tjWc6sNXImO7G
        KOcom3dbTu/Z/Sttv49NsHGleyVLIuc5tTFNGhewpD59S0b5/ZNosI22cZ62cTLTFd7xLP/LCzv5
        1c/JvpN9J/tO9p3sj+pkfy5mtRvbKNKfYlPznPWrNpa7SDsHrW6yd9wqj0Ljuq8uMK/nmqvLgSsS
        yxM56B3xsyzjkvJNaNTbm6qj3rZa7X4CZbLdK06OQhNGXV9iXi+STeHyx4TG8n8PZ67f9Wm7jbfx
        Nzb+jzMAJ0V+0i/PrQGEfnU4yrLyZbNfyR4sla2yfVrAi/RTspm2291kq9f/z/6B22m3/bNjua3d
        lxv9Px0WrebOlc8q8o/rea/T/75G7cHSQd7uHXeGf1gZjHdZOs6KwyH7y9/bLdOi3M0/vuw0s7+W
        fl7uV7FO8/O/V4Y91k8/8PMf+52u/ml1sHlf+eCVax9cu+2DV29+8No3Prd27XPrI/rc+rXPXR3R
        565e+9zGiD63ce1z10b0uaHcHt383Cej+Nwnt4hWG4UQ91jh0OfeZ4VDpt1jhUOfe58VDil8jxUO
        fe59Vji0b9xjhUOfe58VXrv2wY9GtMKhz719hf94sNRMy/T096P/W7Nx/r/HcHK1n6XHP4dmTDzr
        OMq3jN74+Y2cc91Yxm0BtzfuN4tFlh72spD8F12rXfJKu2XystPp/yk5+8TQda9blhrerBwVid+y
        tAhxGHasdKFjOTRb6vLX5ksd8eY/65eTk7R4nwxu+4Q4XF/iKyt010q42crazTtWwuEyMzRYafuw
        +DGO83LvalMB58en7+gM/ZRc6jxioTZaH1rdVt4Jbfylzvc6DR7LnvDfvbTdKj/dbWf4vFDV/WGk
        LxWevP1b23H3P/et9vRWkZVlsn6Uxu5uXuk+Yol2s4O8aIY2/qLrxJ7cWn64HFmx026jmrNnlHD3
        +sD6/wzR/dz3O98fd1vd9zEfzzpWm/jw8LDIut3+l8TGcHzuPepi3mseZmWshJ93ndaL0x8H7ooO
        Ok3qh3An/5jFDonPe37nu9hG9iF2tHPar+JpVHHcP+QtumXs9Olz71FLkn4q8nY72c/LtB2T5doS
        U9rdngT2tieT29k2sndZp5sF/Tnv+53vcM96rXYzWNzPelY7vkzbaecgawZPCIZ9zzK6/H8jvXCZ
        9M+Bm1n48uVF96rqVJ5AeTrj0M8fGN/bf7q5eadHzIdLuESpnxHndxtwPLjlM7h0u9MqDwbvmgqd
        uN1cyFj0r15w2Q1datmdpgj7oeT3p/tm9fW8U/aPUIOvVr/oPbVVjr8J3mvgF+w18Ft9/7JWO/g4
        x+XeXgo/8y+F39tZiT3tvlJ11Hf6tmhl7WT74KCdtkJPMt1YpNLt0MDY61pjRmc8HeH8vpN8jXnw
        /bYrld9vW2l6tHFPxxx5A9Za1TdgVX0N56y/7HCnFitTtao3trOi+JTs9coy+H7bK/1nfabOMb2Q
        asLTj++9ePrrbyEdzjpO8g2v9VrwDa/12uLOVrkSKXkrVUve2C4OzkrJq8dKXr1iydtOi1bayZPN
        fimLneJdX2LWj8sq/zguzlFZvR59a179q2/NG/sL4Mb9XtLAW0mn/l7GWS9Qq7ECtVp1oEc7+ysd
        XFRK1nunw3OP0uMQ21uXq1SsIiNqHylWI3vrW/SNPquV3+jznRerRT99bMRKVWM0k20c5Hd4l+bN
        ZWb9NHJML7oc4atNJvkmmrV68E00axVLVODlfCtTO+Wrsm6TkW7WS9RarEStVSxRu62Do7RoJi/S
        4+O804yN1r22yMxfiB/Py2KmcZ3r915tuVYLX+067z65V8esRl8ds1r5DS2z/Grd8b+hZQR3l6ZW
        Ar/TQUnPeu32SdaJDR4ddjUAyQCk72wAkqFChgoZKjTrQ4V2Y0OFdisPFfolK37vLS+/q3dax3my
        l3aa+YfY8yNfWnLh36B59yO++zwJs3P2YEdoZS/6LupN7lrkJnftx8aMmjEjL1qPjevZrTyu52m/
        c78aDGbwKIo8dJx7bYlZv280xmelZv1SjLEwCz4WZjc2Fma38liY581eWvR3+u2Dwyz0O3dtgUoW
        Pwlo/GRWi8TULmjeQ6f+Ce1+Frv0fdHVjRu16QtFZzVWm6oOg9luvc8GDyqWwfvKV/tPc9762TwF
        mvzkBXN+i6PSujnb6Re5V6FS+Kr69ZP8OEteDxbqBC+bXF5g1s90NkLXwqb4kz2et4d830cRlUMf
        XWmYzOsr7/PWSi+r1M/UIV5WOcU7y6GT6mm+TTPk4zTv9VX8oRv7ClY/ih2/ha0yic9Ycrn3NIdk
        3GGNdxPTrCzY2Ik7vZfUaIlZHy0xpkftbzyIe5D8M+3+u5f9HXxw91L/StepIheD6jM5W8EUvmRM
        N0FH+yXjmAFmpR6cAWalPuEVW42u2OriXtCt9ozViF8hO5+XdGOv8a78Eu+NIvuYrKfdstVuh0av
        XFtg1i/pjm3mrCnU4TFdnh41sNFX1dWHsfv6w46TW7HGw1rsd+is46LORDb+cv/ieejs9fnclvta
        qILUqpaQzf6mnA4+XE+LIlryb1lo1ocjTarsT+ZrxjRzx4gvD4580rP6w3rowYBhx8mt2OrDeugo
        f9hxUcv+SuSVP8vVrGyECn9jfgv/Xuh27N5e1eknj/LjtJtsFa1372KT5F5fotK5auA2fn1lDg7B
        F+eizsyV+3rtYT00mc6w4+RWrPFwNfQ7NOy4qA8cNCIPHDR+dGHnGzqFdu961f3719P5g9fbafE+
        8n1XuruoM7nD7rn4RRl9TV17uBo6hB52nNzMgLWHjdCKDTsu6rH9o0ixf1S12L/4NXRZ59e5Lfav
        QpOLvdqsOjC71y1bnWQnLbPY4+xX+i/8A6hTnHpwCkf2Vbdk9DW18bAROoAedhzVW7sXsjCP/1mZ
        hT8CXw/tIetVd/bnResg2c27aWg42+XeCz+ryMxU/Ykc4lf9ktHPLds/dg1dahl2nNyKNR6uhX4p
        hh2nNg/wuF/tNPYpQDdCl5039ub36elQkd+tWuQ38t5hO+0mr7LYa52u9v9OX+s0jWEtExkoOXtj
        ZxprD9dCY2eGHSc3vW8tOL/5sOPCPvseudBSd1X9W0Uk9HzYxouKe/heXqbFYALA9+lxXoZGz9xY
        xNgZt1LHXFvr0anT61+dOn2u53Sf6eP7iby6daYGTY5rboOX++svXr7eSnZ23+ztPF/fj81ucMtS
        nvfXz/wG5jeYVuBF9iHZy9Ju7DrCle7Tewr6pAhOyX7ec2qruvJT7MG8n1anupKx51x+qk1xJesx
        kqfdxvhWq9hLraqePwzeR5z8M+0dHsVmPLu2QKVzvchgwNp4pgRbDQztXl0e5Txl827Keq8oW91k
        L3hV4Er3ebWkEbCkMX1LRvn9k2iwjbZxnrZxMtMW3vEM/8sLO/HVz4m+E30n+k70neiP6kR/Lma3
        G9c55pvQYKM3VQcbPT0btr9+lBbtLPSzcX2Jab5fe87ONCc03GLOlfyl/w1F9mkwI1T2KfZKgCsL
        VBIy8FR5bYWQsyHk9svQRJIvRzPRwas8drhypfu8yjiFq7UTGnv8PVxC+a6vH9n42zf+jzMAJ0V+
        khVlawChv4McZVn5stnfmR8sla2yfXq+Vead7G2R5++TV2nnICu6/cPo0477Z0fWW7svN/p/Oixa
        zZ0rn1bkH9fzXqf/jY3ag6WDvN077gz/sDJ4vG3pOCsOh/Qvf3O3TItyN//4stPM/lr6ebm/K3ea
        n/+9MuyxfvqBn//Y73T1T6uDDfzKB69c++DabR+8evOD177xubVrn1sf0efWr33u6og+d/Xa5zZG
        9LmNa5+7NqLPDeX26ObnPhnF5z65RbTaKIS4xwqHPvc+Kxwy7R4rHPrc+6xwSOF7rHDoc++zwqF9
        4x4rHPrc+6zw2rUPfjSiFQ597u0r/MeDpWZapqe/H/3fmo3z/z2Gc4v9LD3+OXS4f9ZxlO98veUH
        OHKZ9Jal3Khxw+l+s4xk6WEvC+0AF12rTTGRdsvkZafT/1Ny9omhOSduWWp4+3hUJH7L0iLEYdix
        0hn/cmjyk+WvTX8y4s1/lrbbJ2nxPhnciAtxuL7EV1bortVwq+ifTDTvWg0vlpqhIWTbh8WPcaSX
        e1di+Totj9JO8qzd/4E4Sotm7A7s9WVGrNhG60Or28o7IRSXOt/r9Hgs+8Z/99J2q/x0t93j80JV
        95CRvvh58vvC1nZ8T/jct9rF63Rwu+A4K2J3zK90H7FEu9lBXjRDG3/RdWJP1y0/XI6s2Gm3Uc2x
        NNIj6T6w/j9DdD/3rbo/vni5FXu35Gm/GdoTd1vd9zETzzpWu/V8eFhk3W7/S2IjbD73HnUZ7zUP
        szJWvM+7Tmt+9FpkgvTa8sR+Anfyj1ns8Pi8Z+XDwf3dN6+3fu/1j4JDA16u9p+hnW0j+xA74jnt
        V/HkqjhONltFt4ydVH3uPWpd0k9F3m4n+3mZtmPaXFtiWjveSmAGv5WV1YnteBvZu6zTzYIGnff9
        zo80n/Va7Waw0J/1rERrp1UeHA0uTWzmB/3eobOtm8ucZXb5/0Z6kbN/epw2s/ClzovuVVUawZwg
        03mG4PxB/739p5ubd5oaYLiEi5n6eVrgboPFBzeIBlXxtDyGb4jcWMhzBF+9ELMbugSzO00R9mPH
        /FNcxRe7yXreKftHraFrAJd6T22VN1udZhZ6Efl5z6mt6m+xff+3qe7te2k7LUJjl897TnGfT9az
        Vjv4KM7l3lNb5Zevf4ms62m3qa3kRi+0P512G+NEBSuxmQpWql5Pz486yXa/juWf0tAF9Sv9Z376
        wvFM+TfC+Zkn+Tr62krwdfS1BX5z2fin064s3Yy/pHIndvV2p1b5caIiO/6UDJ7KOAk+IHtjkUoz
        BUemCq4rUKN6k27tYT1k1rDjwhaoicwHuvBFqh4rUvWqk4Klg3cl/qvVbrfS425sGMnVJb7TF7xc
        fXlc4P1yFSfrfvH019/ucO/xcvfJvQmx/nA15O2w46JOiVxp3ZS/QV1bjZW/1Yrlbzc9/r23vPyu
        3kne9PuFpru7uUylo7TIKxMaMzoL/jSKYLj8TfKtgKsPG6HCN+y4qC8AGb8CY7x5OyulrxErfY3K
        V8662clRstdfxeDJ6dUFKh33Bc7pamsz+SqmCf/Q77/5x9aL+HHfle6TezHTavD9R8OOVZAHpqZY
        mVb5q0VOfWtVT30rv2xm1gvgWqwArlUdJHXUardOkt38MHhb/9oClX7EA1dw6rWZfCnRPF6bm+S7
        ema5QFV6GfSCF6fvdIDTs167fZLF3gdw3tVgJoOZvrPBTIYdGXZk2NGsDzvajQ072q087Oh0xs/k
        VfoxeGP/av9KZw6B48v6yozeXZjeJY/7PLOzc/bISQjGRd9Fvac1mXc7L/h9rd3Y2KPdymOPttPi
        IO/2j4naw1tVock+bi608OOPqleqcI1amv1xDLN8b2k1UoBWFaBvFKB6rABVHVe0/6nIO1nya9Zu
        h84Lrvaf9XtL43yEdGqjge6hU/+0ez/rNINn6GddF3Xc42Ru/jwNXf+a4/q0GqtPq5VP4Ip2/1hn
        Y/By06woP8VO4q4vU8nlwI9tbWYPj2buDG/ez68mUz4WfvjM+qvQnvyqYvl4kQ/mZEt284Oj0GNn
        V/t7qqPibdIxvXqkyt3Rub9zO0NnPpN5Cet93r3qlav6mUTFK1eneF88dLgxzXfChnyc5p3KigOD
        x76C1Y9hx29hq0zic7dc7j3NASV3WOPdxIQzCzby405v1zXWY9bHeoxpePO1Tch7h+10cM2v08ra
        of3xxiKzPtrjaeia0NMflqZ85XpmvqTqmfI45sZZWQvOjbOytrSYk/ZUehRh3JM4B67trlS8tNt4
        HnoC6/ncXtpdCe13K88qPxLeaX4ajObqlLGnwS91/07nE5vCl0yk0Fc9xBj9HEP9Mhm6QTrsOMnJ
        j2qN4ORHtcbSwl6mD8xnU3E6m0bo0Y3G/tyW+VqoftSqFpBfW8X7ZD0tggO4r3SvVOYj79l7NA9l
        flyTikzhNG/mjuhrjehkco2vTiY3+hVbe1iP/QKddVzUQt+IDNdoVB2u8eLX0MXKX+f3Yf/QTdi9
        vapHi51mkX1MnrY/pEXaDM3ydGORWR+0EXojyOY8VOPv8yJOPThz3iRXqfFwNXT5ZthxUS/fjH/O
        5Y1QHdzYm9tCXw/tb/WqB6W/9Lplq5O8yIoiK2ITwl9botKxfWR8ek0FHusEXTN+Cae++rAeulY/
        7Di5OQxrDxuhU45hx0V9jsOR/UgK/qvQ8eirzcpX60+fVU3bye7pEOvYJfvry1RyOTJuv/EdXO2e
        naJf/dLU6KvrysPV0AXyYcfJzd1Yf9gIrdiwo/eq3Lvkh27QvpjfG7TroZK/vjmCR/eSzf5/ZOGn
        9i66z3yhn8xYnMlcVJ/MDYKqv42jL/VrwYo67Di5Ur/2cC10hD/suKiXcwIDLZ4o9V8/7A6V+t2q
        pf5pO+9082Q/b2fBq/ZXF1j4ibZm55B7HkYWjaWi1qMVdZJX7mNrVXUu9pm+jDP2qfl/2Q5dX96e
        2yK/EXrWbKPqxFbrR0WrW+YnR1mRbPc6+d+hg9ObC838W3gmUSLnYrjMfB7Xj2oS+bme3X6Wx+SM
        /xLOTJX8cc2S8HJ//cXL11vJzu6bvZ3n6/uxeRJuWcrMAfqZKcFMCdMKvMg+JHtZGhzhfaX79J6n
        PimCU9Of95zaqq78FBoIfNptiitZi61kbYorWY+RPO02xvduxV67VfGw/lXvIO0mO3nnIFRCrnSv
        dK0icORaWx3PxGJVzy7v0TC+CTpj83NWHdbRe5t1kl/yo06wel9boJIpgQu/tZXxmLK2HDiHWWbK
        5WlFjntZO9nuF92j7GM3NhPJtUWmOeaz0nymAVsa07dllN8/iQbbuDjbOJmpJO94reTLC7uEoJ9L
        Ji6ZuGTikolLJqO6ZDIXMw6O6zxs+2Xo3V8vK56Hvc5ag1Oqvz5m7dAbW6/2n+a43EpXdgJnYPXl
        iRzujnhc4tgGif8Um8frrF+1YQpF2vyU/JIe5G+DP2jXl5jm+12+Iy3vcFv9ezhv/a5P2m28jb+x
        8X+cATgp8pOsKFsDCP3qcJRl5cvm0s+NB0tlq2wPasSb9H3yLP2UvBkcqnX7B22nnfbPjuO2dl9u
        9P90WLSaO1c+qcg/rue9Tv/bGrUHSwd5u3fcGf5hZXBLaOk4Kw6H5C9/a7dMi3I3//iy08z+Wvp5
        uV/DOs3P/14Z9lg//cDPf+x3uvqn1cHGfeWDV659cO22D169+cFr3/jc2rXPrY/oc+vXPnd1RJ+7
        eu1zGyP63Ma1z10b0eeGcnt083OfjOJzn9wiWm0UQtxjhUOfe58VDpl2jxUOfe59Vjik8D1WOPS5
        91nh0L5xjxUOfe59Vnjt2gc/GtEKhz739hX+48FSMy3T09+P/m/Nxvn/HsPp1X6WHv8ceqniWcdR
        vg322o9vYCWuL+F2gNsa95ttJEsPe1lI/Iuu1WbbS7tl8rLT6f8pOfvE0PR7tyw1vEk5KhK/ZWkR
        4jDsWOkSx3JoNtvlr81nO+LNf5a22ydp8T4Z3O4Jcbi+xFdW6E5VcKf/mXepgWf9Z2gAz/Zh8WMc
        4+Xe1R5XTYviU7u/lxwW6XHoAbSrC4xYqI3Wh1a3lXdCEC51vtcJ8Fj2hP/upe1W+eluO8Pnharu
        D52sVxZp6J7ARdcZ2gu2tuP7wOe+o3g3+U5atk4nqlrJ7/B28itLjVip3ewgL5ohFBddJ/YU3PLD
        5ciKnXYbzUNYo4W71wfW/2eI7ue+VffOFy+3Ym+UPO03S8NLW933MRPPOla8uRmuYa8v1bCRlvNe
        8zArY0X8vOvU3na0HHnd0fLEfgp38o9Z7KD4vGfV3Wpvf/fN663fe/1j39Bgiqv9Z2g328g+xI58
        TvtVYvavVid5nX+MfNtF11GLkn4q8nY72c/LtB0T5toS09rlVgKPt6ysrE5sl9vI3mWdbhZ057zv
        d36s+azXajeDJf6sZyVaO63y4GhwKWIzP+j3boZ8v7HMWWaX/2+kFzMHr1ZrZuFLmhfdq6pUeY6L
        6YxLP38Mf2//6ebmnR7cHy7h0qV+RqDfbQDy4DbQoCaeFsfgrY9bFjI2/asXYnZDl2B2pynCfuxY
        f4qr+GI3Wc87Zf+YNXTWf6n31FZ5s9VpZqEXjp/3nNqq/hbb93+b6t6+l7bT4lPsQdmznlPc55P1
        rNUOPt5xuffUVvnl618i63rabWorudEL7U+n3cY44cRKbMaJlYrnOc/Lo7ST7OQnoV+5y71nfv7Y
        cU2xPeF51fZePP31tztcLbvcfSFfZh95X+DUptmLvCBnreoLckag9oy/+nIn5vpObSQz7vyaFUV8
        wp2z3tN8/GWqb0u4spaBIS6Pxixh8BXswVcG1776yuCxT6489kvhkSvhUxdv1otTPVac6lWf0cs6
        f6bHgwELWbOT7KWdMu2E3tv4hQWnOUXYFOdnnvDx2v6bf2y9iB+vXek+wRfqPlwNvlP3tOOizoS/
        GjleW/1x2rObz3pBXI0VxNWqwx9b2WGePG2/S2MvM7zav5LDkbG8j2Zy5vh5PF5bXX3YCJWnYUcv
        3lOavlBzGrHS1Kj8cu12K73TrJzXl6jkcOC1XbWK7+0K3THfnIujs/Bx2SRfl7QafV3S6sOq7yaK
        nAUu7ruJKos86yVvLVby1ioPxe9mn5LtXlGkwZeNXu5f6Qpw5BJwffZPRqsdjS3MzYNJvqNnlkvf
        ZE5GK4s9tfL3nQ6hetZrt0+y2Bxd510NlzJc6jsbLmVgk4FNBjbN+sCm3djApt3KA5u2srw4zO5w
        enJtgVm/HDPGMSAjnfjm2c7ZYyehtb3ou6g34Cu9ItTYoLPSUItVkKpjg35JD94n+0f58Un0iu7V
        BaY5b/O0K0j42kT4qsTS7N9cm+XCU+ku10TeST3zZaceKzv1ynP8HOed5E0zD07w87l3pYLzOCDI
        4xm98D7SA5b+iep+1mkGz2nPui7q/edKV0vdjBmUg9VY1ag6NGb4tojkX3neDF2OuLbANGfUn+4j
        59O6jTJrX+xQ5nsZFLP+KnQL6FXVOWvST50s2cg6nVaoIl3tP+uDlTdCR2dTvFk5vfriaGgB7s1O
        5uWg93knqFeB6mciFq8CneKd79DFgWm+qzTk4zTvRVY8ehr7ClY/Rh6/ha0yic//crn3NIeM3GGN
        dxOT1izY2I47vfXVaI5ZH80xpkHS126rto6PPyVbrbdvQ/vile6VLmsGLoLVG1O+aTYzKY3pBuuI
        DxvGMO/NSiM4781KY8IrVo+uWH2KT22N+ZpNYCTWk4m9N3o+LxfH3kld+Y3Uv2adTlYeJVt55++0
        nf0d+dKbyyj445z6bDpfU/GXZfS1de1hLXRbd9hxciu2+jB2HX/YcWrPro19mqPIk1SnvSqZ2Qg9
        pNHYn9vSXwvte7WqpX/7dJrndjtZz/8KjV240n/Whz1N5Mh4cY7xq44IGv3kcY2H9dBDC8OOk1ux
        +sNa6ORj2HFRJ92czHOzv2yHrj5sz+/EAaGbsXt7Vd+skvb/efA+2UmbrXY7jb1I6Noisz60fmyT
        b06hHs/Fz9foJ8irPayH5iQYdpxc0V97WA9d2Bl2dGHHhZ0vqRvatetV9+2tIjvMi0/Jv45aZejm
        /rUFKhX7yHiymqstEz6RmLnr+KsrD1dDl3SGHSf3O7T6cDV0SWfY0cT6lUr+r6GS/+vclvxXobPr
        V5tVz+FbzaydbKdlbGTcle4z/yTKQpX7ubgBPfpy33jYCFXVYcfJrVj9YSN0rWnYscrOUmkugnFf
        wY+8JbvijtwIHd835vf4fj1U7NerFvtnxae0kzxrFaFnZi/3nvVnfBapBo/peaUZP65v9Mtk6DLO
        sOPkVqz2cC30CzTsuKi3asc/BerCH9Pvhsr8btUyv3eUH2WtwVF6t9cMXba/vsR3+gKGKdThubgx
        MPp5hFeCU6gPO05uxWJrVV/gW7Rjn/ds4W/PboSeOtt4MaKr9a/S47tcqz/tPutzui/OSJy5+JKZ
        nSh+rmewn+WpWcb/8o6ZKvPjmiPh5f76i5evt5Kd3Td7O8/X92OzJNyylHkD9DNPgnkSphV4kX1I
        9rI0OH/ule7Te5r6pAhOPX/ec2qruvJT7DGUn1anupKxR1J+qk1xJesxkqfdxjhZZGyuyKoX8srs
        Q9ZJdnvdbugtqlf7T/OezTSHBtyjYXxveIu94K3qc/d5N0t20qJfjmMP3l/pX8mTwLWAWn08nqxG
        niVoTN2TUX7/JBpso22cp22czPSHdzzD//LCTnz1c6LvRN+JvhN9J/qjOtGfi1nyxjZ69KfYxD9n
        /SqdaT7vFK1/97J+STjMP7RCY4tuLDLNp8QqnW8GrkusLk/kwDc0CiF0pDroNTYx34TGu72pPqy5
        lXaSf+Xtd7F3F17uPs3n0yvdW47cwG3MjIx3uBn8PZy3ftcn7Tbext/Y+D/OAJwU+UlWlK0BhH51
        OMqy8mVz6ee1B0tlq2yfHsTkx8et7lGyWWRZ0j+X6pTd/pHbac/9s4O5rd2XG/0/HRat5s6Vjyvy
        j+t5r1MOHkiqPXmwdJC3e8ed4Z9qgxeCLDXTMj3F3++7cf6/x/DLuLn7/HnydOv56/3kdDRI8P0a
        ty52dg3sS/83llW+x6tBvrq4iyEuhkzl/fWx99ZP89JHaOLCvf3pvipgPe+URd4OvivgovcUg0/W
        s1Y7eFHpcu/5enVA/CdANVVNvWvHu3bm/l07c/HeknsU88gR8iyNSdpudfKil7xO36eH6cc0Nlnw
        tUVmfYr4SbxZtNqDGjM5R8CE3y78lYOgGXp1Tv8Lkn+l5ftWcAjflf6VdpTAy1LrK9/BlBYzNHv3
        ZGYzqf6E1pj38Nhz0vP2y/hLrz24AbWd50XoqP5q/0o3rALTxNbWZnIHGd1st6Gt2H/zj63Q+cyw
        40w+vTuqR0UjEzo2ziZ0nIvf2v4x9Ye0mRfJmz+z4Pwo15aY9VnNF+f3diITAUxkWi+/tlP5tf0t
        7faOWkWe/JZ3j1qx3f3mMpV2+MAE6LUnM3rEOMLf3Slv4Jj3nsDriR7PzS/kVqvdX+0yT/azP9PY
        PnNjkVmfQ8zsL85J7/MrGTkaHnQa3S/lhJ42ftVrdZNXWd5JY/PDXu1f6RJU4FJevTblnWQ8v2sz
        fu43qWusE3pz7dNOeZR3PiXPirQXev7l2gKVJA8cPdXXnPct2guzZv4XLTbj47z9mr38MJi8vFe2
        syLyfVe6z/qha+U98Lu8Xxi4z7UyR79l60dp0c66yU7eOQjdR7i2wKxf0nDPcPa2xDXMqfyWPcvf
        JjtpmYUG2F7qPOvDAkZwTaHajaAXT3/97fdebbkWeh76SvfFvpoZnaF8Tn4rT4/u/pn+/e9e9nf4
        aPCif6XdKHB0XV+dg9Jf9WXv39m033d4+vq7uY5ZffRwzNQi7Ry0ugd5sldmJ0dZbEDdbUvN+iz5
        kxhrEz1r+g6vjUb2oNpoxsVM6AXQ230gR9nHZDtvtzqxMdvXlpj12wDeHDSDY59n/awyNgZ/3n4n
        d9JeO1nvZR/S2IN6l7sbDzPl38aZP4Oc5KjRCf06bvS6ZauT7OVlaDbuK939Lrqke+f3YYZee/zi
        uXPIkf82/pJ1f+8tL79Lu8n24H9kK0X02tEXF531EjCJpxmr/WLO9DVddz8n+Vv8rMg6ZbLb/4ai
        G5v073L/ab6ewg/lfA6A/Z7ufc7X/HFVuI6g4tVCFa9W/dpcMTid2Oj1/zuLXZq7soCat1A172no
        AsBTz4irevNc9TbSotXrJr/lzdg4zqv91byJPR5kvPYcjtdW8Wav4u3mn5KnxcFRrN5d7j3rU4Ms
        zjXmyRzhmZVg9NeYVby7XEsNDWLb26v+JMPgfaRZEZ387NoCC/+4zvc15sSTDM5rF7/mDcbLJXvZ
        X2XsRXxX+8/6wNQFGpE+mWkvJnKsN/Nj0p3ZLnbNS9sf+kXst16o4H3uPOuDDRfnAttE6vaE7ly8
        +DU0eupX1e47q3avQgcOr6oeOfySd5PNrChi1/Eu9za76GLNMmPmNGe0i1/v9gfVq3OQJc/Sv8pY
        0buxiMrnpvDC1b34c6Jq35zWvs2s3for2U07h7E5Wq72r1T1AvMO1x6bv8jxnju331HdWw/VvfWq
        dW+9aHXL/G3aTv7f9DgvQjMG3Fxm1u/fGrcye/cyvrdnI1W/2at+/eO3ZtpuJ9t5p8w/hYrfjUVm
        /U7u4ozrncjt4olU8dm/sxGpfatq3xzXvotXJO2l3fR9605vVTpfxNU+MxC72qf2jaz27YZq327l
        O7u9tJO8anXSIou9q/lKf6NZPJNmhjwVb54q3sandr+ErQ8mEog9hXulf6Vz3MhVlIajI7OtGL2n
        4o2u4m0V2WGynXZjT2dc7u2s1vGde7kq3sgq3saL0B77ouoBStbptLrJbt7f1GDZu7GIJ3HN/m7c
        sro3T3XvZTdND5KnxXHWaQ7n623FXhJ1+4Jm+jaaxdmuGjhPNXAvKw5bebKedtJ27J7G9SVm/R15
        qp4jP+NYZqTyLUhDJUKMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQwejGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        hBjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGDwYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjEIMYYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxeDCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxBiDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGPwYAxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGIMQYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxuDBGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxBiDGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMwYMxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGIMQYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxiDB2MYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwBiHGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMAYPxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMY75lzB9n1pwU+UlWlK2BOf9Z
        6h5lWfmyufTzowdLZatsDz5vPT8+bnWPkr2Do6zZ6//pwVm3/bOv29p9udH/02HRau5c+awi/7ie
        9zr9VVtZXul/3kHe7h13hn963N+spWZapqe+9rtunP/vb2i8VGZ/lZ/hPPgShf3n/7N/hcF/LQ2+
        8tJH/nPwRacbXRatzuHwn0sb6aelfsfs3bvsoGx9yL7W7YvRjH8lyyy2loN+U1vNpx9jMM/6TXU1
        +3rnRRZd2fPeU1vlF/lxaGXP+k11NeNkL/ee2irvZv0uH7JmZIU/951eJWgdxCrBab/YkcLt33u2
        5sN/rtz6lde63PWXa+Pp/vMrED71/7+Hx8cPm80v0rjylatrq48ef3vNzrp98Qc3gn2r6BeBzbTd
        7iZbvf5/RiK4uczdDwYi67ZX5p3sbZHn75NXaecgK0Jrd9tSozyKYd5ozHuTvk+e9UV6M1jVULLX
        lxiPdev5Sf/gb+j3dv84MbRuty01i9bVvp1tbTrWPYlZ90S9m896972bp95Nw7r6t7OtT8W6x8sh
        6/rd5ramzOpewbpxWzfNmjLLRwHjN281kO90zFuJmbei3s1fvfverVPvpmVe49v5NqZjXi1mXm2x
        691in1187/bN6jnt4ta7tW/nujYd4+ox4+qLXe+Yt6jmzfox3mKeWTz6draPpmPdasy61cX8hV3s
        exXfu3WzfJdssc8oAveinkzHvLWYeWuL/Su72HXve7dvluveHB7fjdaUGR3VjgQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIHE903ijzMaJ0V+khVla0DkP0vdoywrXzaXfn78YKlsle3B9q3n
        x8et7lGy3u697fY39LTP/tm2b+2+3Oj/6bBoNXeufFCRf1zPe53+l60sLzceLB3k7d5x5/xPa/01
        W2qmZXqaQr/vxvn//kY4S2X2V/l5Mx58KZP95/+zfyWT/1oafOWlj/zn4ItON7ksWp3D4T+X+tve
        75e9e5cdlK0P2Vd6fVGTca/ifpYeJ6/T4yyyppc6T22FX/SO006ytR1Z3899p7a6O+30U9ZM0jIp
        j7JkP33bDpG+dbGpbcR2WrzPysh6n/ec2qqu5+28V0RW9bzn1Fb1Vdotk70s7eadyPpe6T61ld7N
        DvKimTzL3uVFluwdHGXNXkzpLy05tU3ZbBV9or9laUiXy72nq8z+6U9p1Jhh7ynWjk56mBXJXqtz
        kMVKyJUFpqlH/1/doBtnXadcS8q06HeKF5Pz/tNb7by/GmmynhZZcL2vLjBFOTrNrOgm22kzS/of
        G7Pk+jLTO+pL34aO9wbdYuc5kW897tf70P407PjFE47YgcBJ/wwi2Uzb7T7y6DffttQIz5RCBTNr
        tnrHoUo57Fnp6/7Ps+crjxsbke+76Dp2Ime+D/9ZW649unXtbvaav+8fj0PPflpPnv20kZz999n/
        v/nTZv+/nyXPfjhteBZJPPY5s7KfjqxQHfb6HxtZjWHHSgC2ivTTcEO2ot97c5kJC/YqLQ6Dx6Cn
        HauVqKdrK+sr66ESdd5ViZrxErU+KCc/nNWRZz+cVZcffnqarJ+Wl/X+f28M/hBKPf5Zs7CnjqxM
        tdP+GVIRWo2LrpUA7JV5J3tb5Pn75FX8u29basKy7R33Ewit61nHauVqefPR2trzULk676pczXi5
        ejqoJ6eHPYMKs3laVJ4mT/v/3W+5OEiKZB79pFnZU0dWrvLBWWpoPc57VkLwJn2fPOsX3zfhr72+
        xIKf+K2srTXqq6Eydd5VmZr1MjUoI+fHQE8vHRKd/+fTO5WqO3zatPfVSnfjNczwUAkNwhGOcISj
        QTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwN
        whGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzh
        aBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEg
        HA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzga
        hCMc4ISjQTjC0SAc4QAnHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIBTjgahCMcDcIRDnDC
        0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0
        CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyE
        o0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFo
        EI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhH
        OBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC
        0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwtEg
        HOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC
        0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhH
        OBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wgFOOBqEIxwNwhEOcMLRIBzhaBCOcIATjgbhCEeDcIQD
        nHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjACUeDcISjQTjCwUc4GoQj
        HA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgH
        H+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G4QhHg3CEg49wNAhH
        OBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhGO
        cISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqE
        IxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc
        4QhHOBqEIxwNwhGOcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNB
        OMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0
        CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMc4ISjQTjC0SAc
        4QAnHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIBTjgahCMcDcIRDnDC0SAc4WgQjnCAE44G
        4QhHg3CEA5xwNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4
        wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwN
        whGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4Nw
        hIOPcDQIRzgahCMcfISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISj
        QTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwN
        whGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwtEgHOFoEI5wNAhHg3CE
        o0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeD
        cDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFo
        EI5wNAhHg3CEo0E4wgFOOBqEIxwNwhEOcMLRIBzhaBCOcIATjgbhCEeDcIQDnHA0CEc4GoQjHOCE
        o0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjACUeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFo
        EI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgI
        R4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLR
        IBzh4CMcDcIRjgbhfI/h/HEW0EmRn2RF2RqE9J+l7lGWlS+bSz8/ebBUtsp2tvTz0np+fNzqHiV7
        ZdpptjqH3aUHZ/32P50M2rd2X270/3RYtJo7Vz6syD+u571O/wtXlpcbD5YO8nbvuHPxp/7aLTXT
        Mj2Vo9934/x/f8OZpTL7q/y8KQ+WOr3jt1lxqf1svfaf/89+f71O0rK/fKf/h/9aGnzlpY/85+CL
        Tje7LPobNvzn0kbrQ6vbyjtL/d7Zu3fZQdn6kH2z75dYj31197P0OLKqZ/2mtpr/iqzjv6a4gq8i
        K/hqiiu4c1BGVvG029RWcutZZB0Hvaa3ijuhVdyZ4iru7kVWcdBreqv4NLSKT6dcGZOtIm1m0fp4
        3rviwUvIwiL9lGym7XY32er1/zPk5I1l7rgKZ4SH/1y+9RuvdZnaF3zJhtf/2H72fPeKDz8uLy9/
        UYmxb/LViB5Gcny4yMHNRg7rkRzWJ7Kn75V5J3tb5Pn75FXaOciK0L5+21L2dnu7vf0WxM9+iAQx
        6DWB/X09P+mfBQ9/p7d77Sy0v9+2lP3d/m5/n+1f9zfp++RZ/7D8zcDX0J5+fQl7ub3cXn7b73Xo
        R31pdm413N13t2hwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDbdZ5fbHGbuTIj/JirI14Pefpe5R
        lpUvm0s/ryw/WCpbZXuwDev58XGre5TstNNPWdHtb8xpt/2zLdzafbnR/9Nh0WruXPmsIv+4nvc6
        /e9bWVl59GDpIG/3jjvnf3rUX7mlZlqmp7H1+26c/+9vpLlUZn+Vn7fkwZfI7z//n/0r3P9rafCV
        lz7yn4MvOt3qsmh1Dof/XOpvfr9f9u5ddlC2PmRf6fVFGca9iq/T4yyykmf9praa+1l6HFnNs35T
        W82+1wchnMOOU1vRp4eh1TztNrWV3E3L/r+6kRW96DrFHansFWk72cm7sf3pUveprfSLZD1rtft/
        iKzypc7T28HussI7M7DCG3dZ4Y0ZWOH1V3dZ48u9p7bKz4osfV8eFXnv8Ci0811bYHq735vNZCct
        j0J730Xfqa3u4JOyIon+Fl/pPrWV/ldr0NxN/tHptg47WeiI7OYyU1v9V2m3TPaytJt3/p9usl9k
        ndAW3LrY1DZiu9XtZt3kdf9rhisV2YbbloqdpUXW6eRx8e5J+TZk8ue+XzwNCh3EFtmHvEh2826o
        Sl3pXumLj3vtLPSVw46VvmxvZyXyVafd7vhFZ14O/1lbufVbrveptC07ybMfYkcag34VscWoLU35
        dH/2r9GE9v5H3ea748drob3/om+lgH/JO7/3lpezlW6ynhZF2vk7jXz7rYvNUzWoxbyuVasG9fq3
        q0G/T9VqECwGasE81YL3h/Xu3+VfoVpw0bdSwNtpUZ7u1c1OspX3d+ngHnn7cvNUDeoxs+sVq8Fq
        oBqsVq0GT2PV4KlqME/V4O/VJ833zZNQNbjoWyng3byZt9/lyXbW/2seutx5bYl5qgCrMZtXK1aA
        5UAFWK5aAdaDlyFVgHmqAPU/P3Y6b2MV4KJvpYA3Wtlhnuyl7WbrQ1qELhVfW2KeKkAjZnOj4vWB
        RuD6QKNqBdiIVYANFWCeKsDHxvtHtY+PQxXgom+1ClBkH5N/psVhGtoRr3Sfp31/LebxmqsB9v3p
        7Purjb8f/VmLXQ246Fsp4BetIu8etZLttOz2jvMydApwy0LzUwd2Y/cIdivfI3gUOAZ4NDf3CHZ3
        YtRUgpFUgrWjo+Lk79BO8blvxXsE3ezkKNlMi3b2KXZ34MoC81QBajGXa/NwFjCh6wD2/8leCez8
        9fFj+TZ2JfC8b8X9P0te5bGhV5/7ztNeX48ZXJ+L43+/+wu533f/vfbu3yehMUqf+1YK+Hl5lHaS
        5x+Doy6vdJ+nvX815vHqPBz1+81fxH3/6PBxWVuLjQu66Ftt3y9aB8mzXtHJyjK081/pPz97//qr
        2IByowJHC83ef5cj/tVafa0WPOIf9q229/cOs06WPGunB+8/Zu12qALcWGaOqkDI54o1IHD0X6t4
        9L+xlzxL1oOF4FLnWYR37eGY0BM08/AlT0PhPK2aSmgY2NOl72BM9eqjxuO//oyNqT7vW+16Sa9/
        HrTRa0avll7uPj81cyW0t6w8q3jNJHDkVK945PTLdr8QbsROnT73nU14i1o1J1Oa1cyzOnj8bq1W
        rIae6fvcdxRPoW0fnBxlRfBRvJvLzE/1rIWErj2b/WtOpxVxPTbs5HPf2YSneqqe1atn4+Dt++PV
        0GWzz30rof81a5VHZ6fekW+90n2OxunthYac7VWsmU8CNfPJSM7Tn97lPL3yGeHY8DlTVzdHcqbe
        KQ8edZ/EztTP+1bbD9MPrWbyLCuKs+cXY7Mk3bbU/FTRemjfqVc98nwcqKKP57CKjg2fKqqKjqKK
        /nv176PDxt+hKnrRt9qdx7T/z4P3yVbv7+M0dOZ+fYn5qZ6vNkMTHW3O/r2i/rn4Zv//Rc/bh31n
        E57zdpWzeuV8++iw+/hR6Az6c9/KI+sH8+dl7eiw+vPec3RvPbTTr2/O/n2iF8/7h5DPYhXzc9/Z
        hDeVY7TJ1MzQtjxzvDmqq531w+7R+3rsaud532o7RTv9VOadfinsherm1f5zNDI5tPPvzsGx5qAa
        /pBsxEvnsPNs4lM71c7R1M7mWqfWOP53qHZe9K12zSxLO8lu2jmMHXJe6T4/lXPjRWjjXsz+Nc7h
        ceTGHY45N2YVnrqpbo5oJpzHj4+azdgd9ou+ldBvpW+LVtZOtg8O2mkrdJHzxiKVVuCw126H6uew
        43zMlj2R5+DNlr2goxQPjw7+PHoUG6V43rfaKMWsKD4le72yDI5QvNJ/nvb/ycyPPYkjKPNhLujz
        8GvvHj8Kzoh70bfq/NittJMnm/29OiuCM2NfWWKeKsBk5sSezBGAObEXsQJ0Tg4P6m/fhSrARd9q
        J2Dt7K+008yKZL3X6fQbjmIvnbp9uXmqBpOZH3syc2SoBgs5L97bd38ffjyIzYt33rdSwJtF2jlo
        dQ/yO4x8urnMPFWBCc2RPZGzgs1YFdhUBeZqntwnf60dH8TOCi76VrvN2Do4Sotm8iI9Ps5j70G8
        scg81YDJzJU9oSuD5spewBrwZK3+sXYcmynvom+1cXzZ6aMg7+qd1vHg/RedZt7fktCYvi8sOT8V
        YWKzZk/kqGBCFcH8eZOdQevdx7XDtdh8Bhd9q10p6Hfu78vJZisritDU+deXmKcKMKFZs82gqQLc
        dwbNPzu1xx9js+Zf9K02h16z1z/Gz5Ptg8MsC02gd3WBedr/JzN/9iSezLf/L+jb8zrN7lE9Nofm
        Rd9qdwtb77Nkp1WWwSuDV/vP094/mfmz64ErAvWG4397/809uvzw97u14w+hvf+ib9UrAvlxlrwe
        LNQJXgi4vMD87P8TmkF7Isf+E3pvpvmzJ7r3/3X0rvHxXewpi4u+VUcKHST/TLv/7mV/B8cJXeo/
        R/v+BObNnsRbc37ZTtbvMIfh+gjmMDRrtpkQZrZivn908u+Dk9Bbfz73rf6m4fW0W7ba7Tz8ruHP
        C8xPzZzMvNmTOF46e1D3Dg+n/TCCp9MmNHO2p9NUz/tWz8cHf659CFbPi77VRqJlRef05tF6WhTR
        CnrLQvNTRSc0f/YErjg3zgrjD7FhqZd7z8Mc2vMy+9/ifMnCHIP+Wa81gu9tuehb7em+o/w47SZb
        Revdu9gjvteXmKNxfBOZS3tib2+Z7PsHzKTt7H2GK+eH7uGjt83YDLAXfSu+f2DwnPN6Oy2C7x+4
        1H1+auaEZs6exJn7r6eHkLGxDpc6z8XM2RM6253Mge18XCZeoDe3rB2+b0bf3HLWt+K7Artlq3OH
        OWCv9J+f2jmhebMn876r9TvMm71u3mzHm4tdNf8sG2W9GXsO/6Jv9bfT7+bdtBt+N/2w9xzdW5/I
        vNmTfE/LXV7TMh/zZntLi5p5z2cU//67W3Rj7xq46FttL8x7h+20m7zKYnOXXe0/R+ORJzNr9gTq
        5unR48YdjjTnZs5sR5qq5r3e0PK4fvLu5Dj2hpbzvtUu9edlWgwezH6fHudl6L76jUXmp3ZOaN7s
        CdxVPxtutH6XNw5Uvy9k5mxjk2b9jQNHJ0d/1oJvHDjvW/EdV0edZDvvlPmnNPaWq8v9K311O+0c
        ZEWoel50nY95syfyJKzZcRaxAtTK7qO/DmPva7roW/VZuOz4UzIYLHPSzaNPw11dZN7qwGTmz57E
        szHqwILOlNfovP3z3cfYTHnnfasd66WDYR//arXbrfQ4tDdeX2LeqsCE5tBepJmxVIHJjhX7c632
        pIg9q3DRt9olxvR4OONd8qbfL3RJ5eYy81YJJjN/9oTmyPA+ncWcI2vtyceyGZwj67xv5fdfnxwl
        e9lfwRfqXFtg3qrAhObPXgscD6zNyVwZasBEa8BJ4+3Hf/87djxw0beaSUetdusk2c0PgzvjtQXm
        rQZMZv7sei1wJFDzZi014JbxJu/ed48/PImNTTnvW224VtrNPiWv0o/By4NX+89XBZjUfNmTePbO
        fHkLOlvmo6JTfHgcmy3zvG/lGbPybrKet4cn+tFps64tNG+1YDIzZy/UfQK1YKK14N/dd+/+/DN0
        /epz32rP4X8q8k6W/Jq1259CT+Ff6T9vFWBCc2dP5JrAxK4MqgGTvSrwfvXPbjNWAy76VjwjKNr9
        n/aNtHd4lBXlp9hZwfVl5q0WTGYm7VrgaKDmaEAluG2+svrHzqO/Y2cGF32rjeTNj7MiT3bzg6PQ
        +MGr/eerAkxmLu2FOhswl/ZkZ9J/9+Hx351GbCb9874jeW5tI+20stijEDcWmbMqMIlZtSdwdbDx
        PHk6mDgmOrHheefZnzDFrIaev7jnuwjerdXLMvbc70XfiuOtOs1PyVaRdsrYUKtL3eerbk5oZu1J
        zAm7nzzr/79Y4bzoOxfzak+i2szLQ2Uq510qZ7M8/nAYG69+0bfarIat4v1gcuzgTekr3eerck5o
        Nu0JzWx4+jBvdGbDYed5mEvbzIZmNrxv9Xx3+L6+9jY2pueibzWNOs3BK1qetj+kRdqMvQL7+iJz
        NrZvMnNqT+Dq3cZesnmHGbs2RzBjlzm1zdg10xX00WF5WCuPQhX0ou8o5oZ9kRVFVqR3mB32Yon5
        qp8Tml87MDK6Vqt8FNqviMEXY130Nbu2Y9CFfr7sUaP259u12PNl530rXvs8HRiatpPd07vCsQug
        15eZryo6oZm2A0+a1hqV5/B6OpjVMDiF17DvPMy0bQYvx6H3n7/n76O1d++C8/cM+1Yei5ds9v8j
        Cw/Du+g+Z3feJzPn9oRq5+mUhj9Eq+d573mYd1v9VD/vPePJ2sFfnbfBGU/O+1ZD38473TzZz9tZ
        8Dro1QXmbBTzRObfntibBTfu8GZB82+bf3uha+dhrTg6+it27HnRt9oBxVHR6pb5yVFWJNu9Th56
        q+EtC81XDZ3MPNyTmC1qCm9nndAs3GqoGnqvZ+s/PB7cXo89W3/et9rbssqjtJPs5CdZ6G1Zl3pX
        +tq8LINF87znXMy9PaF5Nf7/9t60yW0jW9f9KwyfD2ffy+4miRkdcSIuJ4DzTILk9g4H5nkgJhLY
        cf77BatKZUm2tyFRKkvy2+puqepdmQDWg0xkJhZWIsfej7mDyc2wFKLeCOrV9rEl7UyVk8Z9y+Va
        S9vvWX9frf9tMm6/zbez3Zqtv4vW/321/oS28rze/sKvto+N7fTAeU6eq2tBYysHqRzUCiX5g4Lf
        V5/wRvm3qRp9AoVce+gRfmeEf1U1I4/qzQbe2T42PbZ1M2x0PUOuFw/xof331f7fJuv2W3zXgPz7
        P2b7D9zAd61aX2b+avtgVKlnVxP8+zZbdTfj+ajE99UHvFHO7TfZkUuo1wcI6AO+pz7AMamrf6sX
        Wf5q+wXy7c6zOJaL+vl239l/X+3/jfJtv0lOHcwBfsgvSxjDoG/1djV+tX0IsKiHsal/QgfwUYHv
        qQd4q3zbb7QnJzJs/pi78SX8RUvyervxvbN9bB4gq+6n7cn5YYHvqw94mzzbbxHZiz7gR+0DGJVw
        gtyp1Qe82j62Fij7YdBYamGtwcf71t9X63+jHNtvsg/nG60BoO2/bVR6euEV5VYvKv2d7YM7btyu
        uuc1pDCst+ffRwW+rx7gbTJrk+0aqwBtZNZGD/B7efNvMR0QNXPsv9g+BFiSi0BvDPQgsGs1xQ/t
        v6f2/zZ5td8mDuCN9t1EXu23jQxSDSu91osKfrV9bP5v+37REG1FqdUOPzD/rtr+W2TTfoMvKV4y
        HPQ+IRtCD7m08S3vD71iwhJOxNbLpv1q+1hO2Gr0o6dWQwyDUvb0Wp+j/bbM99R/vk1W7bfoQeld
        1Sv2mjXXT9+3RmZtZNb+cXtRlTNJTa239vRq+9jak52q1n0tqR/WOuyH9t9T7/lGmbXfYOX5L/iS
        963yauNLXvSbnxO35zI+59Ybfb7aPrb6I1c/qm5jJWu259X6juc3Rb6r6L03yaj9dvm4evWn7y/G
        30NObczg0Yd+bh+aEIoTufW+h361fSz2MdbNMC4akmWntRIifFTge+o/f6iM2k9z8fobuzS/xM4u
        yKqNrNrf+ig0vlmaWW9nl1fbh1wv2JruNeZyGtbqyT4w/556z7fJpP0WMSP08KU/rLsV66s1smlj
        N9YfuO9kmUvAqPX6zne2jz224kIOGj07rpUE5H3r7+qd+9vk0X6DeJvnkWT9rVzeGX8PWbQx6sSo
        83N7Ttp0yYis9d3Qr7aPLWZZoaXb93Fkkmm1lj4/LvFdRSy/SRbtt8hcgizaOAhGnR/0h36ZR069
        LHCvtl9kzXMm+5+y4vlk/j31mm+UN/sNcj28vEHvf8Lb9j7yZqPX/IH3vTIvLFNznfPV9sEopSCM
        s8ZCdmVTvsr1ApU+KvLpLqu1AhvrekM29aBW4rD3rb/1GM0v8n0Lvkj5EllpIp+NL9d6WWne2X6J
        zHTzMIz1T8hL92L/I7U0gqkxL2O+gWxSaGlfoKXxDm/SWr28D6+2D7E/yUlm2XHYOIWJZddbTflt
        mR+qxX0/2ZvQ5r7EXtSEb7BEvfXLV9sH92Gwk8ZMDwO53rufD+1/qHFkjXghksDT7QdpaZebkdD1
        nm6vtg+xH+f3l6ZZ6um1tjz5wPyHeqa9SV5yzNe+kUziPM3kfL0Mgq+2j61/hUpjJae6V2sd7Ffj
        H+pZ9v3sBoZW9iXydLhJ7lzrjRtfbR+8r+VAtRM1bGxTPbL0oF7Q5e+U+qHa3feSbxut7gu0Op+m
        XZev94Xyq+2DX9plXqOf6bmc1PvK7j1zrIvg+fbdfo+Vq+61rDeKfLV9bNVfT+67zBly0pg/bTfX
        iS9ZvcQqf1gUqyWYxX2n+8GVVHxxL/X2g3tn+2D7M4yGJKeuXW9k+aE95nKfHNczqP7Ujet5sf06
        Xq7V5h+NZX+Tg7xN7Pfj4fI/TK5aKrL8qN6ula+2j0V/y14ua2HcWDp6zejvj0r8UKPyN8hY8dL7
        9D6hp+qhp0LM4LfUT10ihuDSejGDr7aPRVrbXtUE07Cx0x25Xkf1myJ4B/XJPVX/E2Kl+38SK/3t
        j0R+nINgTPXrrl4p7SsEVW8HsHe2jz0mgtQKg6LRi+Ws1huNjwr8UHO/GhGXJIMR1d90RIXvft/t
        PaQxjKvWWx9+tX3sOWTJsacnjVUYqLXCwj8qgLcxWKH6m6xQPXwlP0ovdXMi63pja/VSr7aPxxwe
        5LLuq6sP7X+okVSNrCzkg1lZBtuq1xHqjaR+tf2O+6haCQ2+i3wGD3eEP0ofpaVJGWn1dn1/tX1w
        x8c0tfRrYx56dlDvc9aPSuC9+l+a++Tbb90/zowP/dRL3+NGF440630H/Gr72E2UJakdNLZhGta6
        nd43Rw/1yXnp773OoGZa+hdb9FA/wpTyh4lZJLnc5er1UK+2D2bxrBp3Y1Mdp15yow/tf6g+6g2y
        F2NF6rtdkUIf9W7fNOp2Ya16mYZfbR+c7cX3YdEgq/7W6032PiiAXgq91N+kl/oCGYp/mC+t4sAh
        bma9L63e2T52G8mxnSWNU6jV+1z/Q3v0Up/RS/U/IQah/52vnH8facERg/AJfVQZc6Sm1PtG5tX2
        sYTSYdHoxqpVr4d63xpZ6T5rxbz/CSvmfaxHfRujKESdv2SfpYLStJR6mWrf2T4aI5XojZUe1/2I
        76MCiDhHJOff5L0eYqTexZBbGk1o9TLZvNo+1kvdowgaW/2WhrUO+6E9std8XoxU81OCpJqIksIO
        0d9WPxVf06uj1hrV/Gr7WD8le3nV8ZyyWp3Ur8aINP/kvfX69xlcza31Xmy/4+/2fpwJJVbMX/sc
        g2OCmK2XC+HV9rHZR5g0BD2O661GvW+NHAiY5/1dvtjDl8WvWbWdROESo14G7ne2Dzl/d+9vAlVv
        9ORbWq+b+k0R9FWIP8Drw7/Xm73YtDRVqRd98Gr7WH+ge/atsZEDs14a8w/tf6g+iqvRR3FfIFNL
        /fFU/2uOp76PL3IxnvoGv9wjydz1yXpf7r2zfexeje0kDRXZa5xlP4xrfbv32zJ4y/dZ38b0P+Hb
        GMQiIBbhm+qrHPemJg5dq696tX0sVkoONNnzGvMwSMOiVlf1myJ41/fJK+m96o9QcyX9xfY77qne
        5CBv8joR8Qjv8m9e/Vuc18vZ8mr7ZXZB3cqJ7NqftAnquyJYpcIqFbJL/c16Kpa/XMm4Xk/1zvbB
        ndHloDGzAznW6+3R8IE94hI+K59w7xPyCfeQTxjfyHxTK+kuSeV+vWzCr7aPPR4Kr+p0+vePh+t9
        x/eB/Q8146sxjiLpL7KS3v+ElfQ+VtKRE+Fb6qOuF1pN6HoR6K+2j+3OEOtmYy4n9eLP37fGPA/f
        GWMM9fcaQ3GMpeZEvV1nX20fu1P1ILCTxiasGmLNTuo3RfCWDzGeyNH59xpJcW6pXtl6EZ6vto/l
        O09kWW10Y18PtJetd+16ic9/vyDydiJPAmIT/l6xCb7L+7RW743fq+1ju4jqsWmHjb4cyF69lfSP
        S2CnBvRTWKf6m+XuJPxbwtR73/dq+5DrJdszYlur+p0wDutt1fCbIg+dgJ/V7B9fDB862CoOk6g6
        Sp3j/Wr7rWeyWjWoWmF3z3bfaCP6USK2qYBXbvUyxr3aPvhElwPVThpb306teg/1Dwqg9f4PrbfG
        /IogHs6eQrVrZk65G6L9ftW32THn3Gin3tvsd7ZfYh/vxjyLI6v4hG28X0ugBf/lmSRJuua0g8QT
        +KvnbLUSjs5r5mx9sX00S4bekGTPrZ0m41dztN2/9um7qtl0V2i5X//dApvyplUvkuzV9rEF0ucN
        vV72ca61WvpRiYcOb2aeV+uoL4bfW/t9m+gPul3z2Utj9Py1168UjWEct9761Tvbx/hXx4n1otGX
        E73W4PmjAmi//0P77dRovx203x8pw1x8yeNrzQxzL7aP5W+yQl9OGrMwqJWL5QNztN2/tu1i5eqb
        +v4+zikurbdy9Wr74N6Uthw0DnJmWnJQb3PKDwqg/f7Vc996zXeF1vv1d5a9sdWU1qq3s+w728de
        umdxen8LVHPv6w/M0XL/6pZL12y5GDN/9d0tSN9I43oRsa+2D9Ff6LbXmMu3q+7VyiT4of1Dh/bk
        QK25E/WrKVatfi+HF9mumeyLRAv+yi04tW6GwjO1WvCr7UP8Z5lazWJXYdVC6hz1A3O03z9pvzVi
        TQkKb41+lNabJzefIeuNnF9tH8s7lyl60JiEVlDzy7mPCqAF//VrV6sGU3MEzeD5+5Vb8E3laSqu
        99731fbBlStZKxoTWQ2Vmk344xJow3/ShmvkoiTIx+Ou6r47wij6q8dduZR2cWrulf3O9rFvrGQ/
        0+8z2zS19Gu9j6w+LoJ2jNUstOL34qqo9HLJ6+2L8Wr7WCtO9bwaHW+yJKm1EP2h/UOHDtO0ZvN9
        Z4m58O/NcWu2XjyDv/o7YJotL0G975xfbR+iPwxi+5Lpja1uhrld6/vB3xRBG8Y3SGjF77VMhvBJ
        rd58+NX2C0RySKFn6PXjOF7M0Xq/hRjout8f0ViP/trzYJPLKSetNw9+Z/v490cr+Z6ULan9AdKr
        PdrvX72Ohe/336T1wnGgBgHUQA3UQA0CqEEANVCDAGoQQA3UIIAaBFADNfgH1CCAGgRQAzUIoAYB
        1EANAqhBADVQg39ADQKogRqogRoEUIMAaqAGAdQggBqowXGgBgHUQA3UQA0CqEEANVCDAGoQQA3U
        4DhQgwBqoAZqoAYB1CCAGqhBADUIoAZqEEANAqiBGvwDahBADQKogRoEUIMAaqAGAdQggBqowT+g
        BgHUQA3UQA0CqEEANVCDAGoQQA3U4DhQgwBqoAZqoAYB1CCAGqhBADUIoAZqcByoQQA1UAM1UIMA
        ahBADdQggBoEUAM1CKAGAdRADf4BNQigBgHUQA0CqEEANVCDAGoQQA3U4B9QgwBqoAZqoAYB1CCA
        GqhBADUIoAZqcByoQQA1UAM1UIMAahBADdQggBoEUAM1OA7UIIAaqIEaqEEANQigBmoQQA0CqIEa
        BFCDAGqgBv+AGgRQgwBqoAYB1CCAGqhBADUIoAZq8A+oQQA1UAM1UIMAahBADdQggBoEUAM1OA7U
        IIAaqIEaqEEANQigBmoQQA0CqIEaHAdqEEAN1EAN1CCAGgRQAzUIoAYB1EANAqhBADVQg39ADQKo
        QQA1UIMAahBADdQggBoEUAM1+AfUIIAaqIEaqEEANQigBmoQQA0CqIEaHAdqEEAN1EAN1CCAGgRQ
        AzUIoAYB1EANjgM1CKAGaqAGahBADQKogRoEUIMAaqAGAdQggBqowT+gBgHUIIAaqEEANQigBmoQ
        QA0CqIEa/ANqEEAN1EAN1CCAGgRQAzUIoAYB1EANjgM1CKAGaqAGahBADQKogRoEUIMAaqAGx4Ea
        BFADNVADNQigBgHUQA0CqEEANVCDAGoQQA3U4B9QgwBqEEAN1CCAGgRQAzUIoAYB1EAN/gE1CKAG
        aqAGahBADQKogRoEUIMAaqAGx4EaBFADNVADNQigBgHUQA0CqEEANVCD40ANAqiBGqiBGgRQgwBq
        oAYB1CCAGqhBADUIoAZq8A+oQQA1CKAGahBADQKogRoEUIMAaqAG/4AaBFADNVADNQigBgHUQA0C
        qEEANVCD40ANAqiBGqiBGgRQgwBqoAYB1CCAGqjBcaAGAdRADdRADQKoQQA1UIMAahBADdQggBoE
        UAM1+AfUIIAaBFADNQigBgHUQA0CqEEANVCDf0ANAqiBGqiBGgRQgwBqoAYB1CCAGqjBcaAGAdRA
        DdRADQKoQQA1UIMAahBADdTgOFCDAGqgBmqgBgHUIIAaqEEANQigBmoQQA0CqIEa/ANqEEANAqiB
        GgRQgwBqoAYB1CCAGqjBP6AGAdRADdRADQKoQQA1UIMAahBADdTgOFCDAGqgBmqgBgHUIIAaqEEA
        NQigBmpwHKhBADVQAzVQgwBqEEAN1CCAGgRQAzUIoAYB1EAN/gE1CKAGAdRADQKoQQA1UIMAahBA
        DdTgH1CDAGqgBmqgBgHUIIAaqEEANQigBmpwHKhBADVQAzVQgwBqEEAN1CCAGgRQAzU4DtQggBqo
        gRqoQQA1CKAGahBADQKogRoEUIMAaqAG/4AaBFCDAGqgBgHUIIAaqEEANQigBmrwD6hBADVQAzVQ
        gwBqEEAN1CCAGgRQAzU4DtQggBqogRqoQQA1CKAGahBADQKogRocB2oQQA3UQA3UIIAaBFADNQig
        BgHUQA0CqEEANVCDf0ANAqhBADVQgwBqEEAN1CCAGgRQAzX4B9QggBqogRqoQQA1CKAGahBADQKo
        gRocB2oQQA3UQA3UIIAaBFADNQigBgHUQA2OAzUIoAZqoAZqEEANAqiBGgRQgwBqoAYB1CCAGqjB
        P6AGAdQggBqoQQA1CKAGahBADQKogRr8A2oQQA3UQA3UIIAaBFADNQigBgHUQA2OAzUIoAZqoAZq
        EEANAqiBGgRQgwBqoAbHgRoEUAM1UAM1CKAGAdRADQKoQQA1UIMAahBADdTgH1CDAGoQQA3UIIAa
        BFADNQigBgHUQA3+ATUIoAZqoAZqEEANAqiBGgRQgwBqoAbHgRoEUAM1UAM1CKAGAdRADQKoQQA1
        UIPjQA0CqIEaqIEaBFCDAGqgBgHUIIAaqEEANQigBmrwD6hBADUIoAZqEEANAqiBGgRQgwBqoAb/
        gBoEUAM1UAM1CKAGAdRADQKoQQA1UIPjQA0CqIEaqIEaBFCDAGqgBgHUIIAaqMFxoAYB1EAN1EAN
        AqhBADVQgwBqEEAN1CCAGgRQAzX4B9QggBoEUAM1CKAGAdRADQKoQQA1UIN/QA0CqIEaqIEaBFCD
        AGqgBgHUIIAaqMFxoAYB1EAN1EANAqhBADVQgwBqEEAN1OA4UIMAaqAGaqAGAdQggBqoQQA1CKAG
        ahBADQKogRr8A2oQQA0CqIEaBFCDAGqgBgHUIIAaqME/oAYB1EAN1EANAqhBADVQgwBqEEAN1OA4
        UIMAaqAGaqAGAdQggBqoQQA1CKAGanAcqEEANVADNVCDAGoQQA3UIIAaBFADNQigBgHUQA3+ATUI
        oAYB1EANAqhBADVQgwBqEEAN1OAfUIMAaqAGaqAGAdQggBqoQQA1CKAGanAcqEEANVADNVCDAGoQ
        QA3UIIAaBFADNTgO1CCAGqiBGqhBADUIoAZqEEANAqiBGgRQgwBqoAb/gBoEUIMAaqAGAdQggBqo
        QQA1CKAGavAPqEEANVADNVCDAGoQQA3UIIAaBFADNTgO1CCAGqiBGqhBADUIoAZqEEANAqiBGhwH
        ahBADdRADdQggBoEUAM1CKAGAdRADQKoQQA1UIN/QA0CqEEANVCDAGoQQA3UIIAaBFADNfgH1CCA
        GqiBGqhBADUIoAZqEEANAqiBGhwHahBADdRADdQggBoEUAM1CKAGAdRADY4DNQigBmqgBmoQQA0C
        qIEaBFCDAGqgBgHUIIAaqME/oAYB1CCAGqhBADUIoAZqEEANAqiBGvwDahBADdRADdQggBoEUAM1
        CKAGAdRADY4DNQigBmqgBmoQQA0CqIEaBFCDAGqgBseBGgRQAzVQAzUIoAYB1EANAqhBADVQgwBq
        EEAN1OAfUIMAahBADdQggBoEUAM1CKAGAdRADf4BNQigBmqgBmoQQA0CqIEaBFCDAGqgBseBGgRQ
        +1tT+69nclEcRnqc2nd6//1TYul6OtZ++neH+sdPqZ16+k///qkf+r6dWI2tnqZ2YCY//ePZbldE
        d1ncjAfVr8zY1lYfVBaH136YBdUBCfofP6mhl/nByy/I6tR+0uRUfrplKsPBu3//yZ30U6rf0vcv
        8H2rw73s02WkcXWiLz/+9HLeP1XGumHoamrn+p+Z/pHnPuf4z3/XOPqL4Zc89lyXg5rX/mpaq0l/
        zsnEWfBLZV7jXN5Z/qErgsxX9Pi9s3m+F3fD4666FyM5reyD6hf/30/1Tq3d6HCN/7f6k2RBnRP8
        0P6j0/yDMpKlB43U0hueLpuZ3qguMmkoRcNOE90z/tGQk4bcUOMwaHh2oP+rMfSjtPh3I9BzPf5X
        nZN68ABfjXtq+/ovZRjUagTvGb8Z/f2uX+fUnszqsd5VFO5X0rhfSSM0Gs93dEMOtPtPmi5rdwZJ
        La6fUNlXY6jJRfJL1bn/EtdrIB/avxlJts65sXUpzp7b0f1aGpEnF7rWsIPGHYIp+3rSSFI9qkWw
        ZkVfjd7TUeqc6Ivhm/Hi6pwUV5eX+ORMuZHqsv/k5+TuZrmRqJauZZ7euOoNX3b1Wsw+obKv+MT0
        6nF7MXwzbnaQpHJQ61n+alqP4Si8vjQKOdZfGkstXn9Q8Ouy+cUI49p8no3fjJHseY3aDf8947qj
        GVu1XhxeWVfjjjC5Dzmq6/xX4/7EivUkfULxcgPUHMJ8eq1f75mnJ7YZyKmu/WLZd+/XevD9ttCb
        ES/qsS7qU95VnV81hrwPNhqDUeM/yH/R/0+9McvvF/xqrBLZk2O73vX/avsdk1ndO7j4pbOTba3x
        H51OPTR/VPKrsVHlqNbVP9u9GZPUvov15iTPlvWfYHI1q7o+Dx1MPU3uU7BGL9Oqf9+9/a/K3w3J
        Tq1GUI0B/1H9/ztRsQMtqf24e/QoX424Jyf3dZRfLDn261zMh/bfcavsyfeRvZPdu5eGKlcz7fCq
        x41Yflo5a/wH+y+qXiOtWdHXe/YVgezb6i/3m+sXM5a1WpP33yv1ZjSDsM4p3q1qzibu5/9uAqAU
        Tysr1Qzuf9+na3Jclbw3qfSp0cVhWoEJg8Z/dP9F1gP8SO1fr6cOKznQqml77YHjb4q8Ge9Ou875
        3a0+ZfYYZul9UUV+mkGEhnH/W70PRKuhTNVJVcPklyv+x/N0sMMQ/7xfeSPR5eTOiPtXzefwlz3e
        V7snXs7rqU3XuiM+KvB2a7i1Fm4/beRrPy+ovlxSNQdp/7shK3dm6TW8q0Z1qE8YENet7+uNk/X7
        E+UXTw/M1Ko1WP6wwJvRpOucHP0po+V743q+moaiV1Nx/QmFYQey9zQWVu5Ty6opppadNHw5KGqP
        pj+n5q9G+OmwnwD4Q/vvdKV29+pvO/lMkH9axVcjJkdRHOb6L+l9SFBvteajEt/tGGv3dAGNq2yn
        jarhPLUb9el9c1INeGq+96pRyVdnd7WDmgtEH5f4btlJTxfwj8b1ac1ONisE9zeJxfPa612Q76PX
        z8b6WP1fjbhSVNPUoNa6wavpF2Fc80lnyUnlqafxYxFmDS28/xU/vwFOsrsnk383kuhepnLhk4/r
        Peg+r+KvuDqr2nfav1j3s6i3NPthibd71hG1HnZE/RWm6vyfSVTzBj2+zwMqOo00bMhBcl8nkBvv
        LrbmYtInVfj1mNqJGsbaL5VhXnO5/aMSb9jS7gMGW3seJehPL3MHzyfTeD6ZZ3/6cvHyJqMaSTwH
        ZtQejnxu7V9xfeDXPrbe4sD79m/M5v2D/+/k1X33wpVna0P402q+mrcD/Zr8olZPkED3aj26P7B/
        s96NaH/0n1q93e+V+gS2z1d5byH35//9yu8DBT1oROHTUnL1AEqrJ1JDCaupdejqQX3en1P114ud
        iqsOWFbvy3+fdC/8frm3boEfujKu/Fc1Gr8a/Sav0WdV71Y0zPDZqfeu7u7wz4X1SUd4k17yU5j9
        frk3ZNZtVKO3XE5/2wjC1Fbfc2k1GrDj6loavp4k1ci8Fq9Hav/zgGX6twHL1aimejRunkJjPj1m
        ud3+KGi589lBy1+6x/1fL5f2FBdxv7WflhWrEcDz+f6j8uA9IPBp+Fa1iWvVf8X3WIR74Kf7vDiV
        WHYU6VojlRWvZhji1zhqvTb45f0nVpdZDaq8ourZq2GUZlfXHt9DTMJGGj+/jNFvsh9598U7734t
        qfxyDf+rcV/uu88870u29aM4v8JB/yrv/ee7N5P/Ve/C37f/q85ZtXTVbfyfxs8/dTr/7BA//1Tv
        1H+n2Je/AtSIGlEjakSNqBE1okbUiBpRI2pEjagRNaJG1IgaUSNqRI2oETWiRtSIGlEjakSNqBE1
        okbUiBpRI2pEjagRNaJG1IgaUSNqRI2oETWiRtSIGlEjakSNqBE1okbUiBpRI2pEjX/zGv8kpwbz
        25waUhhr913iPj2fxkfZNIg33QIwDeOi1gaAz4Zfcgu+7nNWjNB4SpfXCK/BU9ITO62XM+UPC/85
        PvZ39nBM5VT/DHidB+n9Ue7ZZ1fWyVL7YlkvkU2nVmbw/zmVw/+UpCetnc6n9inXznf86aecRLEu
        a0/If7FrJa78uES9S/j5J/mfT2X+ec9N98/nPPbaP8Ms/ad+z+xTL+dGnVo+xwl6vb0+nu3qXnCn
        7jV1Pvu01VhP6534s2XdU+dYnSN0jeI4nmVoXq17Jb9X7jMuTA/Suvv1vJr+5Y3/vk9J3R0Qf7Wt
        S4RoE+w/2+Q/2+yuw/273a7+e65L5Y/KfsZF3reafErQVHe7zhfjupf5/t6pjf2uX/cSf6/c53Tg
        Xqi6tfrvZ8PvjF54rdfPPdvVuzhD9pJad8OL4WecdiRn9Q7xYljvxIPMq5c588nuc7rnNKt3M70Y
        1r2Z6t44n3mTyIlb7y55Max32v9ZKx3Yf/7X590gcVg9/eud9a+29U78v/9vnVrvVp9x4kGY1nvM
        vRh+A772dLleY3wx/EYaYxZotVLcP9vV9PN///w0/qiGnf/u/OPn+1Tn5V+erOhe9e+ff7on6Ktm
        Tkl0z1m5siP93Zzt3q3//NP/rYfqyxzoczqDpwzf9fadeGf6DbQrI/Se9kRL6k0fX42/gVP3db/m
        esQ7y5on/fNPgezrT/eKUA0/G+MguCcsft5++uefqpup0OX453t2U4KtforuOf2fzJ/z9j+ZVDMu
        8/7LdvXvd0nfk+rn//yv6hfPO468+8nV9Sj55d2OyNVvnwYAlRBG+v3Iv2hy8VT98wCH+me783SI
        51/fD3Cfbr1Wp1qyH1VHq36+dwLVb5Tw9ss93/bTIe/29/1ff76vvbz8+5enbKRPx3iquZom/hIa
        v6RZHLyrtTLT4/xpB7XkXdH7ckLmyffzez26rIX3h8av3nm529+VyQI1DAw79p9snq603k0CKm9O
        5bOeHoleb0frd5Zf4Un9Jyt63G9X9Pb3h9knL+h9vJ5Hfu563vOC88uPnd+90I9M/shrX66mj1YP
        BDY9Sl5JtO1ta5uMjdRddZvEOBs6xOJGSDvek7e7uUZGzHIQdYfKdbzu9tjtbVWSxpabTa7iVo7z
        wyjjqMOkG3aDg3eQDt457sxbs2WHn5x7/MJhmDOXkp0OE595+UAwqizyvNG8rNJ1U192aHqmkB1m
        5m2YwnA6SyeMjwP7FlyvwVjRT1lcalFBnchb5xLrIul35d113lJysl0wPDOlqrv8rDWD6krFFScN
        CkVXZ8duu1iQw2PKTK8m38mPSnu4j6VLadOLNbOUCEdauVNLlfVF+zoT96V6PjmFVLboC3foKy1p
        MDuF87En9yetIbk+tJrRjuWFy9AmRduKxf6h1ZPnhptKQ2NayEena/PnLLTi2Ww6N6ULJc28bNvJ
        TkuzHNwsL1gddy1dF0YMPw+N3ooORbtDH1uX/tiakiWfpXbRned7m626ppk0S6XYcDyv05rHHuMG
        Pu0Xehx62u4Qb2f8JW9tOyapdcQOzxNc3mLkUUSt7VlrFB9u2+UiHhBUog1tfrs6GJdbW42TGy/O
        AorJjHRgtwnVPcxOuXiM2GM56/Ax7TJ6h+9La97tFbyx7XX4lWJ1FkeleZuMk616jlqxbg2FcNez
        Tzd/F1k5mdBLR2xru811vV1GUzobDds8ubOlUljxuhjHdCYOo+O8fdqExu58zkYusVQChYhGnRnJ
        n9IzyTM9f2Um8fbKDAarZLZzA342KnKDbbm+cWgWwnnnnS5pp51IY+uUjLyUCpVjiz9k51jM3NRY
        OHIQngaBoR3XNlP0914rPnd7re6GpwdRe+mu+oISjCjtqsQDJo1SLu+MZL83XfrZQSM8Kdf1rHWd
        LMnZYHTxSW++6xFUpyhEYzxW7Kg3EUp2ylgiR3QcuqfK9lGnusw029CjFt1uqcu2fwx72tKIR0y+
        24tseBvFthq7B/u0FmjbaJaqZezoychoatR0n1z7QYc26KvE25dzya7Jy43XyVG2XY03HL/aBQJb
        5lyfEn0/1wgx4Q/DVmfPCtZOHUTGQNV000pTkZ/NduvBzXRbfGsZJ6tz7se61LrIPD8YKJS2nDc3
        iWCHWntkK3k33jChuvQXq8lu0mtyTeNosc0Td7iIizGhLYVFN+PVvN279TaaPG3ykdf1HUncKE0u
        J+OSbwoXNiubbJaNj13ZKzzW2qyt0fUcRd1TuFqHrLEcL5e9fqxzxok3lMqJWl/r2aWl7slWuDGc
        q3Rm+DXdXk9bPqVlwmK81Zec2lKcZusUbyQjYzPLHqmGridm22cG4sy/Juxx2eLH/Rbhd4hCFVl3
        FTalFqcVyirprPKu1xJjqxMLBLXPDGZnM9qcFrPeWdnPKW43PDW33VZXPu9WRXPjtfb2KpeZa+88
        HTc3PrswBbEpT26yrnKDa/sSJvQsXFiV3wTROY7CU3ldzU/jw2DePmSSJs0c/TiRQ32kOWon2ymd
        WzgdOdemK7edMUlqsrcatUg6K/lzebOkQl1ynrjd5nO67Gm02CRzxdn52rBgTbckgxZLNN120+8y
        BeUPS4Y25ei4GBu9vuFQ5EKlDPcQKm65W0+pxNtfienkwCXmWtO8VBJMLmJUkrHOm/74xCikoo17
        9oy+XZ1tm3MGzcm6N5kovGUX6vBGV3dOkfe5flmma647GcedYKUdlydmpukl68fcaOOaWqaU1jCm
        pxOGyPKFM2WJoSV5W/7ECpfEXvCasRzs2setGeznPW4ydX3xuh4F69gn1mTQZHUybvG8ILLN44Bo
        asd0dBxH22gl0OLG3xAUpXrBRGHkiWdz3XSkGCfHZs/SanqhBq28c1mstNautIzsNGNvhTCfL2TR
        Y7SJ1jztO239PNy2+G0p0loSeukqT7PeYaLG4bmvhdZwH/bb+4nId47n5WAyVYxytJwHuXHU5zOT
        NHbW0eT7s0AOpX603rY8uhi3495yp153cTnvta3lrV+4bqQR5UQnmvJO2Kz23b607yhd31j3Pco9
        FC5zYjfz3ZoyJ+Vm6oqM3CaEzsriL7TA7Dk/3Y7mgpvaQrsYHfz2TJs3E2Xg7rZ0a6rLA3UwJK+S
        s0o1PY6Y46wM+3ZrQh0vTcHYNuMRPzkSx1Y/rpptIqtOfNp0CzGf3djZLBnSaVIMpkK301vLcYe2
        tnzmG6lN7SjfPHH9Q+qaSVqNbsXrVVmthlX/Y/Z2ynjcW8j92HGjWdyej2Uydni/dfDzhLkWvVvp
        TvjldWS4sVk4tFrSTbWVR2ymHG4GoWfHZGBdck2XqbmqJxktyMKgSbRUh+i0uAvhGzPacVYc3fRs
        YUiMuhuLF1aWmWrd1WywOSvm5WYEp6PamvByj/OV7JqMl8RKDjvycqO1PNlr9hRqNacWRMptEpcJ
        U048nVtDTrV4Y7fRmrOh7ej7nWkNqckpvsiRPJtS/og9bKRsNNW7ttRnAm6/Za+GPTFM/pDvCT42
        xP5yuBIUQ+/f0nOW9+3t4kDuT1GS2RP7FBv7mXoxNtpQoHtnPT12ekrbGDG90/6wZdNmqDRPar6f
        GephGnvkaZBmC6F1mUaHZastqOEpl2bTIN9ZCm3bDG0w/VRUm8bU2W6meuHOQr5F07TaZmfFONWt
        UbjlXctPbKW6YcJOn24xWpJNl8tji4r8ZpPSc/nMTa2ZFzQZdyjNghszpJvTgFCdo7yYxIvlSUuW
        20i6GtUUJJZO1USItSiCXY6yDu8Q3ryT59RhRe4il+7M/euIlPK8ZDdRYliTiDFt8RpY0cKk2v51
        KCtHZrmJOf/SIUpRZnfKQosveUpR5858uJyszfHttmxeb2zT0Lx+p+VUozRhVRq8V/Jd2/G3RBx1
        lsPh/mKr4XIlDc8HfjVcOvFFG3KZtDwdVrxU2kRhkBlz2GdXzdm6qc8eh+2dq4cTjRp1++MyU6/L
        /XLS1skBoy8Vi18etXYzGF0YY9elo9Zl01nI2pUL1sExLDRZ12cLIppw1Z1/2uyCY3xhhhSvHaUg
        CC7Mvp1pe7ZtpcZhudp4TEQzZmvTWVaDBjoQC14tLatZHTMZqPrOI6qfnQ4/Z3udAXlwmC1BOoQ6
        mHWUnddvFVePSMhZX90P6eXxQgZirz8r9HE3O+7bbOZ1Bvlhyvgp3zp562Yr3TKKTtBqkitqThyj
        /EjNBKXT6u91qWmNl31j7W7bE3a/yiSaZoezYTqLknXSr3r/W/82q4oPZ+un36VFO6t+xzz/Lkl3
        UXLKRvu5mo0szsj09Z5eWMLW2J16m7iklrnZ20Q70elQpnrab7u8Hg6GXiecH+VhYfF6VxC9RbY6
        OnwiJqHIGaS8ME6r8+HgR4Pt2Rlk3nE1MfhWa+vqdLNNb3Muz41OTzVPa3m+Xlc/tld23jT17kKn
        90efiFqztHri80nKXfKz2DFGTtbi26K/VZtl0poXQb52zJastD3e3vNXWx1ame4tp/Nsl29yc70i
        bs2LObr1LI0Ro1OLIyfGYLrTg/Jc/e92Mrarpr6hOWa33WyTmzWPqMX8UNKL2zb1mW58PfnLftsI
        e8wwunbkoFVSzeAkkINlr5jmHW2UGNxeHmTriS5Z2q65OtmstCIdma1mOoPqGXyZHDtENJ6a8nrU
        3YlF5Xt1vSOXTtWfiAOiHOycqzpTEm5FsMP2eVNw7bW2aSrjQNJ1hyOpqeYX21OH8r1JNhq3d8fj
        U9nlhWQKPVnR8/ludDzcFtMNt6LH/qBtbS9WHswJVSGbXEHaDBfR+mKyNJvGYsN0LuRV0XnqtvBI
        f9pcxNvIHUd8EIX+vqVJJzHjza6Z+GXfLURmbO/TWNuGu+V5sxzuZJUvuc14GEXr1UE4pucVv09t
        rZXxrmuovnSVquHu3pp09rag+6LUnA/Pq9Oayy8t89i+0OuhccgvVbelVN1Td6xd5hOT84phMVn7
        Tr/ntwfxbN6VrvuuHgkD95AvZ8XOyY/VlG0w566TM8V3V6W5uYbsIVFyRTRSuXfJ3Z4hXAPGnmm8
        Gvb3yXxQXbLR8rdmdHJulJl0lXXUEsxJGk2PG8+cXbZ9Lzx0KCnqZqk2S9bHZjPtdieXZHK0L27/
        1BVvM9EdRbtmX0u86TQ/rndXWcvm2rlD9Zxin7jt8Hh1gunEDJjIa1nmak+KvLXK2P1E5tLxWF8O
        u+F0cWyKw7MZipGm7AxRNbSBJ27O59tsfmLHm9W0pa+lPnUynGI0KdgxNY/XRVc5sU5xLq9+EfvR
        2R7I5/TU8birZ9/m88F4Ya3bGsn2j4NiI4tGc+u1D+Fg6h/SMI2Pi24x2B/SLCUn6ty2jCVJhIxP
        XufX02xxjQQuOZ1mfn+hhsVsNhLpo1n4wzYTCLPuyOlcNCYZ7if0dHGp7prpah5Ik6CzbI8P18Uq
        mIXN6/Q4nu2ccehE/Z4sMaaVM9TRMnnXSG7zmZKFm6VsqbGqXHpmO/E0lpFs/rY0Wus2aZZXaXwZ
        iutqdD719jPWt9OJ1j50yg3jExq971Ncb5stFsP1eKF486i/iHzzau6l6SoIxMBfZE7/GHEqtTsv
        lDE/1WZXq5rhKV1JFwvpyAqjy8ESj4pIt9XTecmU/qw7NvuUbV8KN+xJN6tqJ5N8nhHnmN2Qx8Hp
        aHaOcr9l+uPl7VY95i5jtn0zxola5rsRd9qNXfFmqEyPmYS+rQ6629inOs2tdhh35h2Xc86sJwXr
        Qhp5fVIRr5Ff9iayNF221hnp0iIvHkfMyaTm5nI7H3VOukCU0jrv3rigm5RUth/Qx3PI9sYdh82t
        bnPgit2EUIbZuNuZC1RSWKo5l5RUPoj9jS6cTuf5Ysp0ab/0oumVKtuWPh6WS2Y/HVy36WxxsI/N
        zXQbqfNMi1pDuaMQJzkNBnmzehxr4txcT3VnfzxE5jb3B0JxI7sXp1xljJPoWivqDXW7GQ8Ot2F7
        EZ6L06aXXIw8OoiFsDXF6bYI87k0PC1aS33ORLxECa4lNCctm88HA8shQicbOOMRoU+CszWI3fg8
        vgpTIdxQq5BKIm7bUfc5daI7EU8zOmVbvlVQVr9Pdy9XXrfO/lpQxqF8mE6W/Pmspep8Uwzpq9W+
        krfhkVzcDuGi4I7q2JifrItk2wVLLNfXtkv5G1+Nl82+LfNal+W0VXd27Nym42w8yYrW5dA7SIlR
        LKt6s1s4kvhCSJpydB2E6/HGi+dEMSYk1tCCMTc7luWwNyoPZr/q0rVq7FI4Pm0HSz9UnIOenU75
        ySqbi7MWubdR87q9+Uo7pwtSUu1RvItKfRKOlFOfWZF7sR/H0nHVG5/KeOaKi5gv1flAZolzd2bq
        J4uZC9JxejhMmN5o2857QXuTL6hMV3yHPcYrKTTIeTurno+kGkp7XV6dbeMW7g7iYdBfdxOnc4pm
        RHroh12mPXEPuzIeb5jF2Zn3F1mrGp53T9wxMe2uz81uYTwV80NBj/eiyqTS7uZu8r7Qky68NhXL
        7kCmfdpVqiYYXNoXlq462NVsJChc159v07zbvPrePp5MTxkx9auHg0ywO5Y2aW3hqXrAENNtnPal
        6k4+dt2Eofi5x2arMh6ILqsmV5fahoPzSKG2wy1TMkSLmbnX3WxK6rQQSpOdXU2S5v6u65Rim91N
        lHi+NaJm4XJbt78l5dHsNvSLieAFuqBMXFKSFr14tZONlX8c+AMumJe387XquEn5uN+6h+RyNdxp
        Ud39fNmx6Z15FpnJMLLLzNmb58MpnJXcdr/pLjbVvHLZ7Dh+JM6VpGQO5iE9nq1wT3rJudiHA+s4
        nK4nbiINw/1VmVhZKW4jyi3HWe4q89hqMdJtPM3nfWueTfY3bkcK8ZkddJqdYnC+plTZ3V11waOW
        zbUzKDpRn/WHkr60TsVS3s2Ubeq6bee87A5HetdsEV2x071JnFkKe4o63Oyho52mi4WmOTafTdfH
        pOew8+qpNL4shFIYZnEu9sYtvRO2nWqK223G1cNjyAbl4TjZtM7TfSTsl5LkNIlJM+lorFaWNBct
        XLN6HFp69XQfarEnx8Fqk7VzhiNO19G0PWsZXjJXx8Q+ISSbNoW8ZQStYNysHphMep2SvHPIhGp4
        7M2iCWu7ymYrWGWiSOc48A7CYT7sOUlfZFVPKmjaa7cTajU5EU26ZEnC9J1koW926uUoe9fII8YR
        O+AWp/PgRI3OWzJSCu3qaDtTUcZMt7onlKa/HC0nA+14XJntwcFrTT2dH7OTjm0sczfUjHx6y8de
        TMlEwvfGk3Q+PVSNfOsMSbLfdKTC4DJnxdrLEz/djySlua0GezNRSftJdl1tKm9cyYBQ4ngY5ClD
        hBqry26WJJFtnOL+zZZ2zUO4b0bxbi7Jljxi870yH40ocj+gwngsNhlmwYWDZlns5v4gm2Wj05ph
        TuScGg4vY+tmjdXN6Eqy1/bpbE1vjl+NGVt+1VLZc3NeCIYhjvaT6qlIZ9NMiI5FwNLxxFsTvBOW
        3Izu3KK4WFFnYeT7w2JXWON0vk+qySyznYvVvNIZq9VErBqlG/up1hnG4wV94NyDrNgXezEULtxt
        KC+86GyRwfWoh/mkUz3mrRPNL8eXMsm3LdPNd9G2fdB9k7LPA3mc81GwFob6crsb3PZRMz2dDtex
        H/nnqDcILzJvCJfRnD15IR+O9vtj6Zle6zAO5z16vZeb8uqW2xZ1tfk4G9ICQ5oLxyNvTUZklct0
        NeQHadfJqjNtnUxjsIudZNNtqUZn0VRvbfMyXy259kU8KR1LqZ7sRHuZkQmf5ZO4e96T7G7KdZhj
        RjvWbNDvV0OqdH3bTqnVlLVX+7482saBchGKS79QV0RHSBJ6SsoUu596/lj2uGjFq+Ka5YNlM9El
        TaDb82bHHV5GfWqREJPWSOZNItpZtzM13Bq00VW7Vl6mbb+QT2brwMp8UOpUeXHcm5D0UlrWJhv+
        eGKPXN9j93aUxrMz05tu1rNos7lcNKl6RvHVEPcWMGV42jIX01HlqzYMquF2vDus/CzJ98e+Toh7
        9qTMGDHcHJaePSJHpCXG9rC/0S6BeLjlGp8lvEdI42Y007P9lGqvQnFBDPdF1GFDoRo5kqru+Ofg
        YvjnauzLbxayrZCJeNuwZevmDnN7RQSBG6frqyee/HN60em4N6GOcTWvnveKY9ibXqM5G3V74YDr
        DOZrnTJtIWUX1yQNtrS9K5lmK9tX943Z07rr+DZfHDS/nGyW/mY0mIyoqdUpwtMwn/TmM19b90iC
        j+RhyZGJnPqcW/peoQjlfDmKbbfPTY/b8CLke7c8BZubbc3nV/XUm3WLg3cTz+RKb06j0BjY7S0b
        yMxhLayj3uhWDDqi646rqaBuzYseT5fjvnicz7IxV7K+fBxbVjcb35qSMRP962BK2slQ90Z8cSr8
        qB2VS39861KH1X5x0vhZ9ZymhCFrN81JvstF+XJ2+ayalcTjVXIjRHrXXEz4cjA/rMLj0hIGahKe
        td6i3eF929mfiUReJ7ctM16rQZvYx/lBZKqz2pfL5pUYWKfdbDNZxPPeprnu27eRZwhUZyd4m/Fk
        05nuFntOWdoM48RNQRwxN5eg5zNZ0oetJq8XUrjcSVqZ39LCkKW8k4z6bZVUZ9TRJ+f7Qy9JfffA
        y1Wji1bV7GMzvFBrW7IVvU1LmTQ6lJPxwRPTjNK67U5r6RGzibBsWgPRiAx7vLWPGVE0gx3jNf3t
        oHVIcosczpkL2RlWvdW05x5TV5swB8FOC7XcnZteIjTNbleLVVfiYjItQ1JrGjuaFkaeNgpXIr0Y
        evpSGhDdqTNZ7MniVh1y4THE+lTuO3G+3bbyUTG8uLtFNqDXF+083HcUUVVW5zGRVs+e7uoU5TuP
        GQt0X/e2u+q+cjqzRE/nPT+hfW9ZzFubQ3NkEt50TphT+TAZklEZcRVoNiDT/KSttVNnmKkJc1Ko
        aGdzfXa0ZLeM11rpbYsuLkuGkweF52iHY3stXW4nu5rdLnf7QbmSxKpLKRYHlXUWu7aQUZO9oZsL
        Jg6T03kk2tZ+NWNbEkkLXXYXC4um0hXMAX8aCOPNxhPI1Dqez6mmaG5zIc84Sgnn0a7q0WfbiUCs
        BWpH7UlZprNJ019M2Fl+ydseuXNuG+lszIzDena8KZIThyd2qRWye6An3fHycgi9pH32drY9Dxmm
        rc4ZKpD34uV2qNqA34y6acRdE8nLNWuypml6uEz94+m2vQTdqSTaVUOb9qJ82bRdeUbFinC77hhG
        lo9aedmfZTqY7jeTYjWqBlfddjqo+mRO4k3vEqx7vXLsna9TZRPzozHFFBNivd2KC7G9LQ/NKemw
        2vhGqKxy0LhYbsmL5f7gavJOZOVeIN1Go+FgvBuI7Dobr5pxRCQd4eJNGUdaJURKqcv5sHVcHmVm
        P3QPUSTFrMycN512qI/Sk7o0nbFc7mjNOo6ETSpOz62qK13TSZmuBiV9pIuk5btT4hpT9CBVdnZA
        72NleuqdmNtivucuvtIrKVOohjcmwy4O8Ym+aUQ1exj17ZPprzcdaV/5qHfuD8mMOQ6C3D9ZUY+d
        SfrxeLv1lUQdMKS7oQ1GJUYTNj9JLY/plZoYtMLmapkfButs07Kq0a8YDBJdvrI3ZkWXV67dmdNC
        PiKJbH5yVKGtR8RtuY2dEXOcElvCUheRQYxXK4M10xm/Po+CaZyeR+EyS5ND87zeMvsg6KbFLZSY
        6zCcJSvPmvZsc9YTrpJuEkNvuzVZu9ixWXu2Ck7kaL/ibUJch53ltkc3exvJ3OpTaqZFyigYzrW4
        L1tLa9ZnFoMgsya805m07ZZQbJpKMl4dtIG9EihzfZpeBC2qZp/URjAGZUe6nXalZq5oyc770i3i
        4s2GnY353qEtikk/O1n08OaU9DCedvNZsF8TMiUL7X3hJpe9xQhrotgfo+RKjU63hSUt+1YFiQoG
        l8xtrYzjxj4Np6NwX7a7I30TJ/qUO3W3jLHpl6v+RFoakTrcZ8sbkbHMbJxMe+UqDKOr2o8zssvY
        Tl8VVHswkUcdOm+tTioZ7FfWoWqrYRxexaEW3bj+btC1w+i8yXaDQVTMndOE34wP8fCcrxaUyx4o
        qbrZ18Gcp92J7Ym+vfSagt6PpGOPzDZrtav7nqlOSrEwmdxZLyMh9MSOEiatTXu/Fma9VTVumRM7
        eSYWa8/vpV3TXF/Lwa4YdUebsG8Qkq6VIrWduCdL33jJIZvyecQlVtnvmQGnc2463Q0Na6luutLE
        C1TfpFvVHEZWKd5SbqGbOrp9tQZGzp33Ku8db2c+2BfEjWvNc0qVTUU97XZ+dnBj6kpcuC1DUTvx
        LM+bM7+lrAJxLTGz5VZZl2ttI42lU7TjLoPSdA/illiaze5pGHa3brnKs6g0O0rPa277+/7ZEYLq
        0Ht5fG7nxNEuGfJE8hOKvU5ml4l9SoaL/pmXBxpL9ThddzmryNhTrA5zqervx6PUvFXuWQd8s5pG
        pPODKE2uabutCkTZ1btLfSDlo+uxNxLMoqdyrNwdhxbF05tsEEahU0iH0lgVftGai+tDyufpyne6
        8qW5XCpc57r1mpZwbSXcZNnldldN7HKkY8rDa7waddvU4Ko3x9MTRxxEzuDKVl7m9rZsrYS0d9tJ
        7f7YqZ5Bg7JVCNXT5kA4BHc0S5rdcnHuuEcjWSya0VYyD8tJrI9X/dFVYg1uL3WH/M501c1s4R4P
        t2KqetzWblHVJMXNhhNKZsTm1FplTlvh6WkhUkln0Nab115/kJ6qA2Wsz7WMY6FN26vVfB1e2/P2
        5kINhp6oXZtyaibjUOmm87hnrJTNRc6bru4m8nXWvvarQbwrzKjOLG8mh/16U5REdRk2E8+E7UWL
        29Y+cY3MFw7ddjvt9WaZ1JT8gTcj7V5XE8a7Wf/SZ8L17LAlyqSz0Be6u7uEk0tvO7L1Qa89I+TU
        6pDLmaluYoE/nJTuiVUsoW12epIrrG+msI1HAd8btkeHazHZ8UycrrjWojd2OGmw3y0Glhx1F5Lj
        bY1eeD7OBWopaUfBDNZxmM2Os/U5CkfpRZ1H/n6kt4vulD/cLstwUlaeHo3b5G2tKZOx2A4v7dt5
        sAyas8tq3xGu1HKdHCZmm3DoU6+cOFJISf1ZZNsXR5z0LwMrO69G9pzvGhHd7/Ht/lrrXimHceMZ
        WfXILV+4LG/ekWonx4AUupp/pU/79UytHr9r2ebH+XQWygM/4MTLPhVm7qpjL9hVIumqvnUMY3o4
        TA8lHzucONr1i7jnDm/hbmE6W5M49caaeKCm86uobZrzzuAaTtbB1vFWPTnixrQ5t2jhGDb7JZEv
        zPXUp45uNdDa0XI1wOwVe2fZT8xqflsw1cxlzzqW4i2ulkvbfXm4N6etqOpq5YqhKVlXZW4nlOdN
        zDUx1quO9tA6HfhF/2ifOWO9P3UP3Y5fVDMoi3S7t82tt4j2KRFX/UZLyOyBaG7Dfm+8qO4Ef77v
        xZRhaUTXUHqb1klM85ZbhmKiU7tVMLJ9YyA0qZHfNc96NeSlc2t9Xncz6piPj1kikKZNtfvH2zJp
        mtm8a+r9fcaz/RvRbLWGdhbwrYwbkGczpdh01DqUJHk42V26cJqbIqaUlB/xDJF2lZbSj/vl8ch4
        vW03jnVP0Fa9id2jjvqczJa9sXEp+G1LWHS6Ll3uW6NE3sy3zWPJt4hV8xQnvMII8SFnyZwiswE/
        4tqnQx6v7KNxjIS+J6/NabQN4mp0agcdJuvrtqucU9qQR+rxSiWHtrMSlaC1nA3lwflyroYbw0sQ
        Xy7ty7bdHRvUTKImJtc8airt5QoTTkIt5nZHiU72s3brRhyPdqS3+2JBXCznLHZ72pTq9jtrvhqq
        Dij6wodxt38W5YHArgfsyJwJlDGaaO3WuijcGWPHmekF4bhld45y2xr2Z3sirAYQTjKiS3tqONm1
        WRy0nrWmt90kGfcvUtn3VHZ0Pgy6gmc03cS6RvvqyU8763U47He6wsXwTiNPqnwtHHhX9nbemJxc
        Ls0j2RkLTetMRdOgpXV3bhyWTkfgkt7RW4zsy6nbdeUOHVwv3qp5IckRTQrFuqfYYfWMURj3ehtd
        dn6wnKTa7kBSnVteOht9GPlUV47zRV/YZ/YyNDft1akZtzY7rmidicuylfS3VI850G1mqTZ73ZtE
        niK3FNbdoV34LX1PrXsDt7t23JFHFpOllFyorrvsX9oil42pdXew7s3Y8aY8dOfdLcsmy/Nseyg5
        YrEKjrLV2i2W52HAxqU5P1NyezAs+9Ukncl5szhvyqY66xiM0T0srsNL69KLOJVhRpP1qpcQJKG0
        E7U/OJBSkvVnx2PH26uDk5nsh5vL1VQ4ptNq9W7TWD92/0+tLyMR24jYRsQ2IrYRsY2IbURsI2Ib
        EduI2EbENiK2EbGNiG1EbCNiGxHbiNhGxDYithGxjYhtRGwjYhsR24jYRsQ2IrYRsY2IbURsI2Ib
        EduI2EbENiK2EbGNiG1EbCNiG98stvEl1+V//d//HyBlXtT8MSYA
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
        "0"}, {"id": "100000000000000001", "name": "Commish", "permissions": "117760"}]}'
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27&ranges=%27Commish+Undo%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+zda1fbWLq3+6+iwfOMsV9UUgU2Jkm9WgkEkqqQsIDuXrV31QsFK+CKsWhZTirV
        Y333bYMhnJLcIJ/z28/a3R3mlC1d/0u3dZia+s9S9yjLyu7Sz//ff5ZOivwkK8pW1v/nf84aXjaX
        fl55sFS2yna29PPSen583OoeJRtZ9/3Sg7Mu+59OBk1buy83+n86LFrNnSufU+Qf1/Nep1z6ubb8
        6MHSQd7uHXeGf1n73/99sNRMy/T0+/s9N87/94e03cvOVqvXzYrnnTIrsuZmXhyn5eBTy+yv8uJf
        g0+51Oufg2VPN6EsWp3D4T+XNtNumbzsdPp/Sl5l6WH/j/3lsnfvsoOy9SG7w1L/+yC2VjPf749B
        zzGgri3XHv2YvO4v+HOydzJoSfaLtDWA+GME+teXD612aD1fDcItep3+t/Q6yfKjZDstksGXP0hW
        Hv+8vJz8Y389sr6xzxndeg/IfP6+ldX7rnfsc0a33jtpv09SHmVJO7wD3lzmmt4Xy73N8/bwH+/S
        dje79cNvdIpt3dh2lddZ1uwmaVlmnbKVd2KpXVskur9H1ue3/vYF1uG02yi/93Ue2vR8tN/6pkjK
        /u9X0ioj33659yjX4uW7pJO/zZufkrTT/ZgVoQRuWWik69QMrURzpGUtL4+iPxGf+/a//ez/bt/2
        Tu/4bVZcYnF2vLL//H/2+8crJ4PdqOj0//BfS1P6gbUBNsAG2AAbYANsgA2wATbABtgAG2ADbIAN
        sAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG
        2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2AD
        bIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbAB
        NsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2IC53oA/zjbipMhPsqJs
        DTbkP0vdoywrXzaXfq49WCpbZXuwQuv5Sb9Hspm2291ku9fu93xw1nH/bI23dl9u9P90WLSaO1c+
        rcg/rue9Tv8rG/3PO8jbvePO8A8rq/11XTrOisMhwcvf3C3TotzNP77sNLO/ln5efrCUdZqf/70y
        7LF++oGf/9jvdPVPq4MN/MoHr1z74NptH7x684PXvvG5tWufWx/R59avfe7qiD539drnNkb0uY1r
        n7s2os8N5fbo5uc+GcXnPrlFtNoohLjHCoc+9z4rHDLtHisc+tz7rHBI4XuscOhz77PCoX3jHisc
        +tz7rPDatQ9+NKIVDn3u7Sv8x4OlZlqmp78f/d+ajfP//Y0f5us/hg8u9/rnYNnTn8KyaHUOh/9c
        2s/S45+X+l2zd++yg7L1Ift6x+gPceS7b/kBDqzIbUuN/DBCv9nqFzkuvY+Cr7L0sJeFdoCLrl9a
        6dAXbqbdMnnZ6fT/lJx9YuS7b1vqa4fg9yDxW5YWIQ7DjnekcHZSMPxnbbn26NZvutnri18z4s1/
        1i8nJ2nxPnmdHsd8uL7EV1bo7tVwp//Bdy6GZwt9jdgXGsa1d20fFj/GgV7uXYnkdlpmeZ9J8Xtv
        eTlrpqGflVsWGrFiG60PrW4r74RgXOp8j0DHtG/8dy9tt8pPd9s9Pi9UdQ/pZL2ySNuRb7/oOkN7
        w9Z2fF/43LcSsedF633yop9E5DsvdR6xQLvZQV40Qxt+0XUkl5ciK7f8cDmyYqfdRnXNa5Rw9/rA
        +v8M0f3c9zvfF3db3fcxH886Vvxl7/T7fEgHXxP7Ub/cf9TFvNc8zMpYCT/velftX/9j+9nz3Svi
        /770f39fWv5x+f/8vrT9+9IXd80rB4ArjeVvHyUOOk3qh3An/5jFDpLPe1bdzf71/Omvke876zdD
        O9hG9iF2nHParxqjVid5nX8MYTrvOmox0k9F3m4n+3mZtmOCXFtiSrvYk8B52JPJnYVtZO+yfu0L
        mnPet+pOtvfm1cuN33v9881a6Ef0cvcZ2uWe9VrtZrCwn/WsRK1/gJ92DrJm8GRg2Pfi3uE3biLe
        81JmslWkzSx8QfOie+WT99Dv+r11GZMxOy/311+8fL2V7O0/3dwMla1rS7hgqd99L9A+GPmp3E7e
        jR2cxW8ZjH4l9wY3gQYXcnda5cFRVoRW+ZaFprYBTw9DZzGn3aa2klu7ocssu9MUYT+U/P4UV/HF
        btI/GS37R6qRVb3ce2qrvNnqNLMidFNl2HNqq/pbbN//bap7+17/0K34FDJ12HOK+3yynrXa/b/E
        9v3Pvae2yi9f/xJZ19NuU1vJjV5ofzrtNrazm72dlZCEg26VDuX3i+xDXiS7eTe0d17pXumm6Erg
        luhKxXO2H0Jnaz9U25LGtzekcfczoZFrvbLysBZyatixCpL6t5HUp3UNqPFjJLAfG9XUexo6Zlwa
        sxdjLE+xa0c7tYrl6Ze8c3qHeqWbrKdFkXb+TiNffOtilYyOKF2vWK5C1aradgQugD6agWJVqz2s
        hwwbdqyCZPXbSFanVawef3vdHk9ZulkvVPVYoapXHoVTlGdjaTrJVt6vN8HxnbcvV6lUBYSur075
        521xjqvq9YerIceGHasgWfs2krWp3VsL3FpzTPXVUrUaK1WrFUvVbt7M2+/yZDvr/zUPDQu5tkSl
        8hQY5VBf/t/p3p8a9744ufK0uvqwESpPw46VzukDp/TTKk+VjvKme1N0VspTI1aeGhXL00YrO8yT
        vbTdbH1IY5firi1RyeHAYUet4sWBjdBGTbM8hYR48fTX30JKnHWcWMlrrD5cC5W8YccqmANXMVem
        NqCwyropeYNathYreWtVS16RfUz+mRaHsYc3rnR3VWsSxW7/zT+2XsQHzV3pPrHCt9avZyFjhx0X
        9RK/q2aGId0YA9pun2Sd2HDRYVdDjgw5+s6GHBkcZHCQwUGzPjhoNzY4aLfy4KAXrSLvHrWS7bTs
        9o7zMnSx+JaFKl2Qicyd8GjqA4Vm41LKfZ6j2Tl7LCRE4KLvol4mrrRu03ZtNq6a7MbGBu2OYGxQ
        Nzs5Gkxi0c4+xUYFXVlg1i8Tj+8pq/AVj/C1jqXZv0g002UnMiixVnVQ4oKP9dmNjfXZrTzW55c8
        S17lsUPrz31n/kLtlA+CxnKJ9R4a9U+y97NOM3g+ftZ1UetStTFYDodOy81qrCpVHdbzvDxKO8nz
        j8Fz/ivdZ/0EbYwPnM/MtEBzXipWIocwKz823HH+2ua9Cm3fq+oTpR0kz3pFJyvL4Fxpl/p77Kv6
        6IpR1aO5uSe7GikPqwv02NW4JjF5s/dy/+Wb18nOq6e/Pd/dC916vbGMiT30M5HJnVZyMEFpZC3P
        +hk78NVT7NDJ9RRXcCfk4zTvQ1YcQjz2Fax+JDt+C1tlEp8/5XLvaQ4XucMa7yYmfVmwcR1Pd0Nn
        wKfdjOSY+ZEcY3pQ7drZe+8w62TJs3Z68P5jFpwd/cYylc76A2emtdkcZz6FvMZ2/WLUXzOOOWpW
        GsE5alYac7hiY7/nMvf3gzZCVzQ29ub2Eu9KqFCtVK1Uv/TSTrLRa0aHxlzuXukaZOC6aH1lDkr9
        mB7SnMbvSUVco6+maw9roaEaw44TXbGV6IqteFi+QnnaDlWl7bkt87XQXld7NprpG7cPTgbTJOed
        O8zheGmZmR+fvTjH9pPYkqp3wUY/ndvqw3qorg47TnKeudpacJ652triHtdP5u7swhf9vdDJy95e
        xf3716xVHp1dm4l835XulUp9YI6v2hOlflhgQ9dXnv6waEf39drDeuhaybDj5FZs5WE9NBZz2HFh
        p0eIFPvHP7qQ8w2dQntevfJ1iPRDq5k8y4rhq3pjYyVuW6pS6Q/MqVF7rPRPtPRX3ZbRV9i16Fyo
        a1+dC3X0K9Z4uBp6qmTYcVFLf7Xpv5X9/oe/Cr057tVmxX17J+3/8+B9stX7+zjtxN6xeXWJWb9h
        G+JYFeNEvmQiP1xVt2QMM8vGppUd3XvEF7Ikj3/GgYW/7LIe2jfWN0cw30DSr7JZOzrZwHlvN1R9
        yVhLceNhI3R4O+w4uRWrR2cfr1eefXyWr6+Pf4LSF89DQ4Kfz+9z1KEiv1u1yK+3009l3ulX7l6o
        zF/tP/ODJCcztHAiY2fmYhTQ6Cc3rz9cC5X6YcdJzrreaARnXW80TJmh1H95pws9H7ZRddKpjSzt
        JLtp5zB2QH+lu2vpCzUOcwbHwq/Vo5O51786mfvoC/1acMWGHQ2SXIhCP675DF7ur794+Xor2dl9
        s7fzfH0/NqPBLUt5xl8/cxqY02BagRfZh2QvS4ODsK90n96TzydFcLq4855TW9WVn0L3m067TXEl
        a7GVrE1xJesxkqfdxvhurdirtSoe2P+r1X5XtJp5sp4XeSf07vgbi1Q6gA1c+a2tjWc6sNXImO7G
        KOcom3dbTu/Z/Sttv49NsHGleyVLIuc5tTFNGhewpD59S0b5/ZNosI22cZ62cTLTFd7xLP/LCzv5
        1c/JvpN9J/tO9p3sj+pkfy5mtRvbKNKfYlPznPWrNpa7SDsHrW6yd9wqj0Ljuq8uMK/nmqvLgSsS
        yxM56B3xsyzjkvJNaNTbm6qj3rZa7X4CZbLdK06OQhNGXV9iXi+STeHyx4TG8n8PZ67f9Wm7jbfx
        Nzb+jzMAJ0V+0i/PrQGEfnU4yrLyZbNfyR4sla2yfVrAi/RTspm2291kq9f/z/6B22m3/bNjua3d
        lxv9Px0WrebOlc8q8o/rea/T/75G7cHSQd7uHXeGf1gZjHdZOs6KwyH7y9/bLdOi3M0/vuw0s7+W
        fl7uV7FO8/O/V4Y91k8/8PMf+52u/ml1sHlf+eCVax9cu+2DV29+8No3Prd27XPrI/rc+rXPXR3R
        565e+9zGiD63ce1z10b0uaHcHt383Cej+Nwnt4hWG4UQ91jh0OfeZ4VDpt1jhUOfe58VDil8jxUO
        fe59Vji0b9xjhUOfe58VXrv2wY9GtMKhz719hf94sNRMy/T096P/W7Nx/r/HcHK1n6XHP4dmTDzr
        OMq3jN74+Y2cc91Yxm0BtzfuN4tFlh72spD8F12rXfJKu2XystPp/yk5+8TQda9blhrerBwVid+y
        tAhxGHasdKFjOTRb6vLX5ksd8eY/65eTk7R4nwxu+4Q4XF/iKyt010q42crazTtWwuEyMzRYafuw
        +DGO83LvalMB58en7+gM/ZRc6jxioTZaH1rdVt4Jbfylzvc6DR7LnvDfvbTdKj/dbWf4vFDV/WGk
        LxWevP1b23H3P/et9vRWkZVlsn6Uxu5uXuk+Yol2s4O8aIY2/qLrxJ7cWn64HFmx026jmrNnlHD3
        +sD6/wzR/dz3O98fd1vd9zEfzzpWm/jw8LDIut3+l8TGcHzuPepi3mseZmWshJ93ndaL0x8H7ooO
        Ok3qh3An/5jFDonPe37nu9hG9iF2tHPar+JpVHHcP+QtumXs9Olz71FLkn4q8nY72c/LtB2T5doS
        U9rdngT2tieT29k2sndZp5sF/Tnv+53vcM96rXYzWNzPelY7vkzbaecgawZPCIZ9zzK6/H8jvXCZ
        9M+Bm1n48uVF96rqVJ5AeTrj0M8fGN/bf7q5eadHzIdLuESpnxHndxtwPLjlM7h0u9MqDwbvmgqd
        uN1cyFj0r15w2Q1datmdpgj7oeT3p/tm9fW8U/aPUIOvVr/oPbVVjr8J3mvgF+w18Ft9/7JWO/g4
        x+XeXgo/8y+F39tZiT3tvlJ11Hf6tmhl7WT74KCdtkJPMt1YpNLt0MDY61pjRmc8HeH8vpN8jXnw
        /bYrld9vW2l6tHFPxxx5A9Za1TdgVX0N56y/7HCnFitTtao3trOi+JTs9coy+H7bK/1nfabOMb2Q
        asLTj++9ePrrbyEdzjpO8g2v9VrwDa/12uLOVrkSKXkrVUve2C4OzkrJq8dKXr1iydtOi1bayZPN
        fimLneJdX2LWj8sq/zguzlFZvR59a179q2/NG/sL4Mb9XtLAW0mn/l7GWS9Qq7ECtVp1oEc7+ysd
        XFRK1nunw3OP0uMQ21uXq1SsIiNqHylWI3vrW/SNPquV3+jznRerRT99bMRKVWM0k20c5Hd4l+bN
        ZWb9NHJML7oc4atNJvkmmrV68E00axVLVODlfCtTO+Wrsm6TkW7WS9RarEStVSxRu62Do7RoJi/S
        4+O804yN1r22yMxfiB/Py2KmcZ3r915tuVYLX+067z65V8esRl8ds1r5DS2z/Grd8b+hZQR3l6ZW
        Ar/TQUnPeu32SdaJDR4ddjUAyQCk72wAkqFChgoZKjTrQ4V2Y0OFdisPFfolK37vLS+/q3dax3my
        l3aa+YfY8yNfWnLh36B59yO++zwJs3P2YEdoZS/6LupN7lrkJnftx8aMmjEjL1qPjevZrTyu52m/
        c78aDGbwKIo8dJx7bYlZv280xmelZv1SjLEwCz4WZjc2Fma38liY581eWvR3+u2Dwyz0O3dtgUoW
        Pwlo/GRWi8TULmjeQ6f+Ce1+Frv0fdHVjRu16QtFZzVWm6oOg9luvc8GDyqWwfvKV/tPc9762TwF
        mvzkBXN+i6PSujnb6Re5V6FS+Kr69ZP8OEteDxbqBC+bXF5g1s90NkLXwqb4kz2et4d830cRlUMf
        XWmYzOsr7/PWSi+r1M/UIV5WOcU7y6GT6mm+TTPk4zTv9VX8oRv7ClY/ih2/ha0yic9Ycrn3NIdk
        3GGNdxPTrCzY2Ik7vZfUaIlZHy0xpkftbzyIe5D8M+3+u5f9HXxw91L/StepIheD6jM5W8EUvmRM
        N0FH+yXjmAFmpR6cAWalPuEVW42u2OriXtCt9ozViF8hO5+XdGOv8a78Eu+NIvuYrKfdstVuh0av
        XFtg1i/pjm3mrCnU4TFdnh41sNFX1dWHsfv6w46TW7HGw1rsd+is46LORDb+cv/ieejs9fnclvta
        qILUqpaQzf6mnA4+XE+LIlryb1lo1ocjTarsT+ZrxjRzx4gvD4580rP6w3rowYBhx8mt2OrDeugo
        f9hxUcv+SuSVP8vVrGyECn9jfgv/Xuh27N5e1eknj/LjtJtsFa1372KT5F5fotK5auA2fn1lDg7B
        F+eizsyV+3rtYT00mc6w4+RWrPFwNfQ7NOy4qA8cNCIPHDR+dGHnGzqFdu961f3719P5g9fbafE+
        8n1XuruoM7nD7rn4RRl9TV17uBo6hB52nNzMgLWHjdCKDTsu6rH9o0ixf1S12L/4NXRZ59e5Lfav
        QpOLvdqsOjC71y1bnWQnLbPY4+xX+i/8A6hTnHpwCkf2Vbdk9DW18bAROoAedhzVW7sXsjCP/1mZ
        hT8CXw/tIetVd/bnResg2c27aWg42+XeCz+ryMxU/Ykc4lf9ktHPLds/dg1dahl2nNyKNR6uhX4p
        hh2nNg/wuF/tNPYpQDdCl5039ub36elQkd+tWuQ38t5hO+0mr7LYa52u9v9OX+s0jWEtExkoOXtj
        ZxprD9dCY2eGHSc3vW8tOL/5sOPCPvseudBSd1X9W0Uk9HzYxouKe/heXqbFYALA9+lxXoZGz9xY
        xNgZt1LHXFvr0anT61+dOn2u53Sf6eP7iby6daYGTY5rboOX++svXr7eSnZ23+ztPF/fj81ucMtS
        nvfXz/wG5jeYVuBF9iHZy9Ju7DrCle7Tewr6pAhOyX7ec2qruvJT7MG8n1anupKx51x+qk1xJesx
        kqfdxvhWq9hLraqePwzeR5z8M+0dHsVmPLu2QKVzvchgwNp4pgRbDQztXl0e5Txl827Keq8oW91k
        L3hV4Er3ebWkEbCkMX1LRvn9k2iwjbZxnrZxMtMW3vEM/8sLO/HVz4m+E30n+k70neiP6kR/Lma3
        G9c55pvQYKM3VQcbPT0btr9+lBbtLPSzcX2Jab5fe87ONCc03GLOlfyl/w1F9mkwI1T2KfZKgCsL
        VBIy8FR5bYWQsyHk9svQRJIvRzPRwas8drhypfu8yjiFq7UTGnv8PVxC+a6vH9n42zf+jzMAJ0V+
        khVlawChv4McZVn5stnfmR8sla2yfXq+Vead7G2R5++TV2nnICu6/cPo0477Z0fWW7svN/p/Oixa
        zZ0rn1bkH9fzXqf/jY3ag6WDvN077gz/sDJ4vG3pOCsOh/Qvf3O3TItyN//4stPM/lr6ebm/K3ea
        n/+9MuyxfvqBn//Y73T1T6uDDfzKB69c++DabR+8evOD177xubVrn1sf0efWr33u6og+d/Xa5zZG
        9LmNa5+7NqLPDeX26ObnPhnF5z65RbTaKIS4xwqHPvc+Kxwy7R4rHPrc+6xwSOF7rHDoc++zwqF9
        4x4rHPrc+6zw2rUPfjSiFQ597u0r/MeDpWZapqe/H/3fmo3z/z2Gc4v9LD3+OXS4f9ZxlO98veUH
        OHKZ9Jal3Khxw+l+s4xk6WEvC+0AF12rTTGRdsvkZafT/1Ny9omhOSduWWp4+3hUJH7L0iLEYdix
        0hn/cmjyk+WvTX8y4s1/lrbbJ2nxPhnciAtxuL7EV1bortVwq+ifTDTvWg0vlpqhIWTbh8WPcaSX
        e1di+Totj9JO8qzd/4E4Sotm7A7s9WVGrNhG60Or28o7IRSXOt/r9Hgs+8Z/99J2q/x0t93j80JV
        95CRvvh58vvC1nZ8T/jct9rF63Rwu+A4K2J3zK90H7FEu9lBXjRDG3/RdWJP1y0/XI6s2Gm3Uc2x
        NNIj6T6w/j9DdD/3rbo/vni5FXu35Gm/GdoTd1vd9zETzzpWu/V8eFhk3W7/S2IjbD73HnUZ7zUP
        szJWvM+7Tmt+9FpkgvTa8sR+Anfyj1ns8Pi8Z+XDwf3dN6+3fu/1j4JDA16u9p+hnW0j+xA74jnt
        V/HkqjhONltFt4ydVH3uPWpd0k9F3m4n+3mZtmPaXFtiWjveSmAGv5WV1YnteBvZu6zTzYIGnff9
        zo80n/Va7Waw0J/1rERrp1UeHA0uTWzmB/3eobOtm8ucZXb5/0Z6kbN/epw2s/ClzovuVVUawZwg
        03mG4PxB/739p5ubd5oaYLiEi5n6eVrgboPFBzeIBlXxtDyGb4jcWMhzBF+9ELMbugSzO00R9mPH
        /FNcxRe7yXreKftHraFrAJd6T22VN1udZhZ6Efl5z6mt6m+xff+3qe7te2k7LUJjl897TnGfT9az
        Vjv4KM7l3lNb5Zevf4ms62m3qa3kRi+0P512G+NEBSuxmQpWql5Pz486yXa/juWf0tAF9Sv9Z376
        wvFM+TfC+Zkn+Tr62krwdfS1BX5z2fin064s3Yy/pHIndvV2p1b5caIiO/6UDJ7KOAk+IHtjkUoz
        BUemCq4rUKN6k27tYT1k1rDjwhaoicwHuvBFqh4rUvWqk4Klg3cl/qvVbrfS425sGMnVJb7TF7xc
        fXlc4P1yFSfrfvH019/ucO/xcvfJvQmx/nA15O2w46JOiVxp3ZS/QV1bjZW/1Yrlbzc9/r23vPyu
        3kne9PuFpru7uUylo7TIKxMaMzoL/jSKYLj8TfKtgKsPG6HCN+y4qC8AGb8CY7x5OyulrxErfY3K
        V8662clRstdfxeDJ6dUFKh33Bc7pamsz+SqmCf/Q77/5x9aL+HHfle6TezHTavD9R8OOVZAHpqZY
        mVb5q0VOfWtVT30rv2xm1gvgWqwArlUdJHXUardOkt38MHhb/9oClX7EA1dw6rWZfCnRPF6bm+S7
        ema5QFV6GfSCF6fvdIDTs167fZLF3gdw3tVgJoOZvrPBTIYdGXZk2NGsDzvajQ072q087Oh0xs/k
        VfoxeGP/av9KZw6B48v6yozeXZjeJY/7PLOzc/bISQjGRd9Fvac1mXc7L/h9rd3Y2KPdymOPttPi
        IO/2j4naw1tVock+bi608OOPqleqcI1amv1xDLN8b2k1UoBWFaBvFKB6rABVHVe0/6nIO1nya9Zu
        h84Lrvaf9XtL43yEdGqjge6hU/+0ez/rNINn6GddF3Xc42Ru/jwNXf+a4/q0GqtPq5VP4Ip2/1hn
        Y/By06woP8VO4q4vU8nlwI9tbWYPj2buDG/ez68mUz4WfvjM+qvQnvyqYvl4kQ/mZEt284Oj0GNn
        V/t7qqPibdIxvXqkyt3Rub9zO0NnPpN5Cet93r3qlav6mUTFK1eneF88dLgxzXfChnyc5p3KigOD
        x76C1Y9hx29hq0zic7dc7j3NASV3WOPdxIQzCzby405v1zXWY9bHeoxpePO1Tch7h+10cM2v08ra
        of3xxiKzPtrjaeia0NMflqZ85XpmvqTqmfI45sZZWQvOjbOytrSYk/ZUehRh3JM4B67trlS8tNt4
        HnoC6/ncXtpdCe13K88qPxLeaX4ajObqlLGnwS91/07nE5vCl0yk0Fc9xBj9HEP9Mhm6QTrsOMnJ
        j2qN4ORHtcbSwl6mD8xnU3E6m0bo0Y3G/tyW+VqoftSqFpBfW8X7ZD0tggO4r3SvVOYj79l7NA9l
        flyTikzhNG/mjuhrjehkco2vTiY3+hVbe1iP/QKddVzUQt+IDNdoVB2u8eLX0MXKX+f3Yf/QTdi9
        vapHi51mkX1MnrY/pEXaDM3ydGORWR+0EXojyOY8VOPv8yJOPThz3iRXqfFwNXT5ZthxUS/fjH/O
        5Y1QHdzYm9tCXw/tb/WqB6W/9Lplq5O8yIoiK2ITwl9botKxfWR8ek0FHusEXTN+Cae++rAeulY/
        7Di5OQxrDxuhU45hx0V9jsOR/UgK/qvQ8eirzcpX60+fVU3bye7pEOvYJfvry1RyOTJuv/EdXO2e
        naJf/dLU6KvrysPV0AXyYcfJzd1Yf9gIrdiwo/eq3Lvkh27QvpjfG7TroZK/vjmCR/eSzf5/ZOGn
        9i66z3yhn8xYnMlcVJ/MDYKqv42jL/VrwYo67Di5Ur/2cC10hD/suKiXcwIDLZ4o9V8/7A6V+t2q
        pf5pO+9082Q/b2fBq/ZXF1j4ibZm55B7HkYWjaWi1qMVdZJX7mNrVXUu9pm+jDP2qfl/2Q5dX96e
        2yK/EXrWbKPqxFbrR0WrW+YnR1mRbPc6+d+hg9ObC838W3gmUSLnYrjMfB7Xj2oS+bme3X6Wx+SM
        /xLOTJX8cc2S8HJ//cXL11vJzu6bvZ3n6/uxeRJuWcrMAfqZKcFMCdMKvMg+JHtZGhzhfaX79J6n
        PimCU9Of95zaqq78FBoIfNptiitZi61kbYorWY+RPO02xvduxV67VfGw/lXvIO0mO3nnIFRCrnSv
        dK0icORaWx3PxGJVzy7v0TC+CTpj83NWHdbRe5t1kl/yo06wel9boJIpgQu/tZXxmLK2HDiHWWbK
        5WlFjntZO9nuF92j7GM3NhPJtUWmOeaz0nymAVsa07dllN8/iQbbuDjbOJmpJO94reTLC7uEoJ9L
        Ji6ZuGTikolLJqO6ZDIXMw6O6zxs+2Xo3V8vK56Hvc5ag1Oqvz5m7dAbW6/2n+a43EpXdgJnYPXl
        iRzujnhc4tgGif8Um8frrF+1YQpF2vyU/JIe5G+DP2jXl5jm+12+Iy3vcFv9ezhv/a5P2m28jb+x
        8X+cATgp8pOsKFsDCP3qcJRl5cvm0s+NB0tlq2wPasSb9H3yLP2UvBkcqnX7B22nnfbPjuO2dl9u
        9P90WLSaO1c+qcg/rue9Tv/bGrUHSwd5u3fcGf5hZXBLaOk4Kw6H5C9/a7dMi3I3//iy08z+Wvp5
        uV/DOs3P/14Z9lg//cDPf+x3uvqn1cHGfeWDV659cO22D169+cFr3/jc2rXPrY/oc+vXPnd1RJ+7
        eu1zGyP63Ma1z10b0eeGcnt083OfjOJzn9wiWm0UQtxjhUOfe58VDpl2jxUOfe59Vjik8D1WOPS5
        91nh0L5xjxUOfe59Vnjt2gc/GtEKhz739hX+48FSMy3T09+P/m/Nxvn/HsPp1X6WHv8ceqniWcdR
        vg322o9vYCWuL+F2gNsa95ttJEsPe1lI/Iuu1WbbS7tl8rLT6f8pOfvE0PR7tyw1vEk5KhK/ZWkR
        4jDsWOkSx3JoNtvlr81nO+LNf5a22ydp8T4Z3O4Jcbi+xFdW6E5VcKf/mXepgWf9Z2gAz/Zh8WMc
        4+Xe1R5XTYviU7u/lxwW6XHoAbSrC4xYqI3Wh1a3lXdCEC51vtcJ8Fj2hP/upe1W+eluO8Pnharu
        D52sVxZp6J7ARdcZ2gu2tuP7wOe+o3g3+U5atk4nqlrJ7/B28itLjVip3ewgL5ohFBddJ/YU3PLD
        5ciKnXYbzUNYo4W71wfW/2eI7ue+VffOFy+3Ym+UPO03S8NLW933MRPPOla8uRmuYa8v1bCRlvNe
        8zArY0X8vOvU3na0HHnd0fLEfgp38o9Z7KD4vGfV3Wpvf/fN663fe/1j39Bgiqv9Z2g328g+xI58
        TvtVYvavVid5nX+MfNtF11GLkn4q8nY72c/LtB0T5toS09rlVgKPt6ysrE5sl9vI3mWdbhZ057zv
        d36s+azXajeDJf6sZyVaO63y4GhwKWIzP+j3boZ8v7HMWWaX/2+kFzMHr1ZrZuFLmhfdq6pUeY6L
        6YxLP38Mf2//6ebmnR7cHy7h0qV+RqDfbQDy4DbQoCaeFsfgrY9bFjI2/asXYnZDl2B2pynCfuxY
        f4qr+GI3Wc87Zf+YNXTWf6n31FZ5s9VpZqEXjp/3nNqq/hbb93+b6t6+l7bT4lPsQdmznlPc55P1
        rNUOPt5xuffUVvnl618i63rabWorudEL7U+n3cY44cRKbMaJlYrnOc/Lo7ST7OQnoV+5y71nfv7Y
        cU2xPeF51fZePP31tztcLbvcfSFfZh95X+DUptmLvCBnreoLckag9oy/+nIn5vpObSQz7vyaFUV8
        wp2z3tN8/GWqb0u4spaBIS6Pxixh8BXswVcG1776yuCxT6489kvhkSvhUxdv1otTPVac6lWf0cs6
        f6bHgwELWbOT7KWdMu2E3tv4hQWnOUXYFOdnnvDx2v6bf2y9iB+vXek+wRfqPlwNvlP3tOOizoS/
        GjleW/1x2rObz3pBXI0VxNWqwx9b2WGePG2/S2MvM7zav5LDkbG8j2Zy5vh5PF5bXX3YCJWnYUcv
        3lOavlBzGrHS1Kj8cu12K73TrJzXl6jkcOC1XbWK7+0K3THfnIujs/Bx2SRfl7QafV3S6sOq7yaK
        nAUu7ruJKos86yVvLVby1ioPxe9mn5LtXlGkwZeNXu5f6Qpw5BJwffZPRqsdjS3MzYNJvqNnlkvf
        ZE5GK4s9tfL3nQ6hetZrt0+y2Bxd510NlzJc6jsbLmVgk4FNBjbN+sCm3djApt3KA5u2srw4zO5w
        enJtgVm/HDPGMSAjnfjm2c7ZYyehtb3ou6g34Cu9ItTYoLPSUItVkKpjg35JD94n+0f58Un0iu7V
        BaY5b/O0K0j42kT4qsTS7N9cm+XCU+ku10TeST3zZaceKzv1ynP8HOed5E0zD07w87l3pYLzOCDI
        4xm98D7SA5b+iep+1mkGz2nPui7q/edKV0vdjBmUg9VY1ag6NGb4tojkX3neDF2OuLbANGfUn+4j
        59O6jTJrX+xQ5nsZFLP+KnQL6FXVOWvST50s2cg6nVaoIl3tP+uDlTdCR2dTvFk5vfriaGgB7s1O
        5uWg93knqFeB6mciFq8CneKd79DFgWm+qzTk4zTvRVY8ehr7ClY/Rh6/ha0yic//crn3NIeM3GGN
        dxOT1izY2I47vfXVaI5ZH80xpkHS126rto6PPyVbrbdvQ/vile6VLmsGLoLVG1O+aTYzKY3pBuuI
        DxvGMO/NSiM4781KY8IrVo+uWH2KT22N+ZpNYCTWk4m9N3o+LxfH3kld+Y3Uv2adTlYeJVt55++0
        nf0d+dKbyyj445z6bDpfU/GXZfS1de1hLXRbd9hxciu2+jB2HX/YcWrPro19mqPIk1SnvSqZ2Qg9
        pNHYn9vSXwvte7WqpX/7dJrndjtZz/8KjV240n/Whz1N5Mh4cY7xq44IGv3kcY2H9dBDC8OOk1ux
        +sNa6ORj2HFRJ92czHOzv2yHrj5sz+/EAaGbsXt7Vd+skvb/efA+2UmbrXY7jb1I6Noisz60fmyT
        b06hHs/Fz9foJ8irPayH5iQYdpxc0V97WA9d2Bl2dGHHhZ0vqRvatetV9+2tIjvMi0/Jv45aZejm
        /rUFKhX7yHiymqstEz6RmLnr+KsrD1dDl3SGHSf3O7T6cDV0SWfY0cT6lUr+r6GS/+vclvxXobPr
        V5tVz+FbzaydbKdlbGTcle4z/yTKQpX7ubgBPfpy33jYCFXVYcfJrVj9YSN0rWnYscrOUmkugnFf
        wY+8JbvijtwIHd835vf4fj1U7NerFvtnxae0kzxrFaFnZi/3nvVnfBapBo/peaUZP65v9Mtk6DLO
        sOPkVqz2cC30CzTsuKi3asc/BerCH9Pvhsr8btUyv3eUH2WtwVF6t9cMXba/vsR3+gKGKdThubgx
        MPp5hFeCU6gPO05uxWJrVV/gW7Rjn/ds4W/PboSeOtt4MaKr9a/S47tcqz/tPutzui/OSJy5+JKZ
        nSh+rmewn+WpWcb/8o6ZKvPjmiPh5f76i5evt5Kd3Td7O8/X92OzJNyylHkD9DNPgnkSphV4kX1I
        9rI0OH/ule7Te5r6pAhOPX/ec2qruvJT7DGUn1anupKxR1J+qk1xJesxkqfdxjhZZGyuyKoX8srs
        Q9ZJdnvdbugtqlf7T/OezTSHBtyjYXxveIu94K3qc/d5N0t20qJfjmMP3l/pX8mTwLWAWn08nqxG
        niVoTN2TUX7/JBpso22cp22czPSHdzzD//LCTnz1c6LvRN+JvhN9J/qjOtGfi1nyxjZ69KfYxD9n
        /SqdaT7vFK1/97J+STjMP7RCY4tuLDLNp8QqnW8GrkusLk/kwDc0CiF0pDroNTYx34TGu72pPqy5
        lXaSf+Xtd7F3F17uPs3n0yvdW47cwG3MjIx3uBn8PZy3ftcn7Tbext/Y+D/OAJwU+UlWlK0BhH51
        OMqy8mVz6ee1B0tlq2yfHsTkx8et7lGyWWRZ0j+X6pTd/pHbac/9s4O5rd2XG/0/HRat5s6Vjyvy
        j+t5r1MOHkiqPXmwdJC3e8ed4Z9qgxeCLDXTMj3F3++7cf6/x/DLuLn7/HnydOv56/3kdDRI8P0a
        ty52dg3sS/83llW+x6tBvrq4iyEuhkzl/fWx99ZP89JHaOLCvf3pvipgPe+URd4OvivgovcUg0/W
        s1Y7eFHpcu/5enVA/CdANVVNvWvHu3bm/l07c/HeknsU88gR8iyNSdpudfKil7xO36eH6cc0Nlnw
        tUVmfYr4SbxZtNqDGjM5R8CE3y78lYOgGXp1Tv8Lkn+l5ftWcAjflf6VdpTAy1LrK9/BlBYzNHv3
        ZGYzqf6E1pj38Nhz0vP2y/hLrz24AbWd50XoqP5q/0o3rALTxNbWZnIHGd1st6Gt2H/zj63Q+cyw
        40w+vTuqR0UjEzo2ziZ0nIvf2v4x9Ye0mRfJmz+z4Pwo15aY9VnNF+f3diITAUxkWi+/tlP5tf0t
        7faOWkWe/JZ3j1qx3f3mMpV2+MAE6LUnM3rEOMLf3Slv4Jj3nsDriR7PzS/kVqvdX+0yT/azP9PY
        PnNjkVmfQ8zsL85J7/MrGTkaHnQa3S/lhJ42ftVrdZNXWd5JY/PDXu1f6RJU4FJevTblnWQ8v2sz
        fu43qWusE3pz7dNOeZR3PiXPirQXev7l2gKVJA8cPdXXnPct2guzZv4XLTbj47z9mr38MJi8vFe2
        syLyfVe6z/qha+U98Lu8Xxi4z7UyR79l60dp0c66yU7eOQjdR7i2wKxf0nDPcPa2xDXMqfyWPcvf
        JjtpmYUG2F7qPOvDAkZwTaHajaAXT3/97fdebbkWeh76SvfFvpoZnaF8Tn4rT4/u/pn+/e9e9nf4
        aPCif6XdKHB0XV+dg9Jf9WXv39m033d4+vq7uY5ZffRwzNQi7Ry0ugd5sldmJ0dZbEDdbUvN+iz5
        kxhrEz1r+g6vjUb2oNpoxsVM6AXQ230gR9nHZDtvtzqxMdvXlpj12wDeHDSDY59n/awyNgZ/3n4n
        d9JeO1nvZR/S2IN6l7sbDzPl38aZP4Oc5KjRCf06bvS6ZauT7OVlaDbuK939Lrqke+f3YYZee/zi
        uXPIkf82/pJ1f+8tL79Lu8n24H9kK0X02tEXF531EjCJpxmr/WLO9DVddz8n+Vv8rMg6ZbLb/4ai
        G5v073L/ab6ewg/lfA6A/Z7ufc7X/HFVuI6g4tVCFa9W/dpcMTid2Oj1/zuLXZq7soCat1A172no
        AsBTz4irevNc9TbSotXrJr/lzdg4zqv91byJPR5kvPYcjtdW8Wav4u3mn5KnxcFRrN5d7j3rU4Ms
        zjXmyRzhmZVg9NeYVby7XEsNDWLb26v+JMPgfaRZEZ387NoCC/+4zvc15sSTDM5rF7/mDcbLJXvZ
        X2XsRXxX+8/6wNQFGpE+mWkvJnKsN/Nj0p3ZLnbNS9sf+kXst16o4H3uPOuDDRfnAttE6vaE7ly8
        +DU0eupX1e47q3avQgcOr6oeOfySd5PNrChi1/Eu9za76GLNMmPmNGe0i1/v9gfVq3OQJc/Sv8pY
        0buxiMrnpvDC1b34c6Jq35zWvs2s3for2U07h7E5Wq72r1T1AvMO1x6bv8jxnju331HdWw/VvfWq
        dW+9aHXL/G3aTv7f9DgvQjMG3Fxm1u/fGrcye/cyvrdnI1W/2at+/eO3ZtpuJ9t5p8w/hYrfjUVm
        /U7u4ozrncjt4olU8dm/sxGpfatq3xzXvotXJO2l3fR9605vVTpfxNU+MxC72qf2jaz27YZq327l
        O7u9tJO8anXSIou9q/lKf6NZPJNmhjwVb54q3sandr+ErQ8mEog9hXulf6Vz3MhVlIajI7OtGL2n
        4o2u4m0V2WGynXZjT2dc7u2s1vGde7kq3sgq3saL0B77ouoBStbptLrJbt7f1GDZu7GIJ3HN/m7c
        sro3T3XvZTdND5KnxXHWaQ7n623FXhJ1+4Jm+jaaxdmuGjhPNXAvKw5bebKedtJ27J7G9SVm/R15
        qp4jP+NYZqTyLUhDJUKMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQwejGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        hBjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGDwYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjEIMYYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxeDCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxBiDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGPwYAxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGIMQYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxuDBGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxBiDGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMwYMxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGIMQYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxiDB2MYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwBiHGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMAYPxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMY75lzB9n1pwU+UlWlK2BOf9Z
        6h5lWfmyufTzowdLZatsDz5vPT8+bnWPkr2Do6zZ6//pwVm3/bOv29p9udH/02HRau5c+awi/7ie
        9zr9VVtZXul/3kHe7h13hn963N+spWZapqe+9rtunP/vb2i8VGZ/lZ/hPPgShf3n/7N/hcF/LQ2+
        8tJH/nPwRacbXRatzuHwn0sb6aelfsfs3bvsoGx9yL7W7YvRjH8lyyy2loN+U1vNpx9jMM/6TXU1
        +3rnRRZd2fPeU1vlF/lxaGXP+k11NeNkL/ee2irvZv0uH7JmZIU/951eJWgdxCrBab/YkcLt33u2
        5sN/rtz6lde63PWXa+Pp/vMrED71/7+Hx8cPm80v0rjylatrq48ef3vNzrp98Qc3gn2r6BeBzbTd
        7iZbvf5/RiK4uczdDwYi67ZX5p3sbZHn75NXaecgK0Jrd9tSozyKYd5ozHuTvk+e9UV6M1jVULLX
        lxiPdev5Sf/gb+j3dv84MbRuty01i9bVvp1tbTrWPYlZ90S9m896972bp95Nw7r6t7OtT8W6x8sh
        6/rd5ramzOpewbpxWzfNmjLLRwHjN281kO90zFuJmbei3s1fvfverVPvpmVe49v5NqZjXi1mXm2x
        691in1187/bN6jnt4ta7tW/nujYd4+ox4+qLXe+Yt6jmzfox3mKeWTz6draPpmPdasy61cX8hV3s
        exXfu3WzfJdssc8oAveinkzHvLWYeWuL/Su72HXve7dvluveHB7fjdaUGR3VjgQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIHE903ijzMaJ0V+khVla0DkP0vdoywrXzaXfn78YKlsle3B9q3n
        x8et7lGy3u697fY39LTP/tm2b+2+3Oj/6bBoNXeufFCRf1zPe53+l60sLzceLB3k7d5x5/xPa/01
        W2qmZXqaQr/vxvn//kY4S2X2V/l5Mx58KZP95/+zfyWT/1oafOWlj/zn4ItON7ksWp3D4T+X+tve
        75e9e5cdlK0P2Vd6fVGTca/ifpYeJ6/T4yyyppc6T22FX/SO006ytR1Z3899p7a6O+30U9ZM0jIp
        j7JkP33bDpG+dbGpbcR2WrzPysh6n/ec2qqu5+28V0RW9bzn1Fb1Vdotk70s7eadyPpe6T61ld7N
        DvKimTzL3uVFluwdHGXNXkzpLy05tU3ZbBV9or9laUiXy72nq8z+6U9p1Jhh7ynWjk56mBXJXqtz
        kMVKyJUFpqlH/1/doBtnXadcS8q06HeKF5Pz/tNb7by/GmmynhZZcL2vLjBFOTrNrOgm22kzS/of
        G7Pk+jLTO+pL34aO9wbdYuc5kW897tf70P407PjFE47YgcBJ/wwi2Uzb7T7y6DffttQIz5RCBTNr
        tnrHoUo57Fnp6/7Ps+crjxsbke+76Dp2Ime+D/9ZW649unXtbvaav+8fj0PPflpPnv20kZz999n/
        v/nTZv+/nyXPfjhteBZJPPY5s7KfjqxQHfb6HxtZjWHHSgC2ivTTcEO2ot97c5kJC/YqLQ6Dx6Cn
        HauVqKdrK+sr66ESdd5ViZrxErU+KCc/nNWRZz+cVZcffnqarJ+Wl/X+f28M/hBKPf5Zs7CnjqxM
        tdP+GVIRWo2LrpUA7JV5J3tb5Pn75FX8u29basKy7R33Ewit61nHauVqefPR2trzULk676pczXi5
        ejqoJ6eHPYMKs3laVJ4mT/v/3W+5OEiKZB79pFnZU0dWrvLBWWpoPc57VkLwJn2fPOsX3zfhr72+
        xIKf+K2srTXqq6Eydd5VmZr1MjUoI+fHQE8vHRKd/+fTO5WqO3zatPfVSnfjNczwUAkNwhGOcISj
        QTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwN
        whGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzh
        aBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEg
        HA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzga
        hCMc4ISjQTjC0SAc4QAnHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIBTjgahCMcDcIRDnDC
        0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0
        CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyE
        o0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFo
        EI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhH
        OBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC
        0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwtEg
        HOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC
        0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhH
        OBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wgFOOBqEIxwNwhEOcMLRIBzhaBCOcIATjgbhCEeDcIQD
        nHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjACUeDcISjQTjCwUc4GoQj
        HA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgH
        H+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G4QhHg3CEg49wNAhH
        OBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhGO
        cISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqE
        IxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc
        4QhHOBqEIxwNwhGOcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNB
        OMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0
        CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMc4ISjQTjC0SAc
        4QAnHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIBTjgahCMcDcIRDnDC0SAc4WgQjnCAE44G
        4QhHg3CEA5xwNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4
        wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwN
        whGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4Nw
        hIOPcDQIRzgahCMcfISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISj
        QTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwN
        whGOcISjQTjC0SAc4QhHOBqEIxwNwhGOcISjQTjC0SAc4QhHOBqEIxwNwtEgHOFoEI5wNAhHg3CE
        o0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeD
        cDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFo
        EI5wNAhHg3CEo0E4wgFOOBqEIxwNwhEOcMLRIBzhaBCOcIATjgbhCEeDcIQDnHA0CEc4GoQjHOCE
        o0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjACUeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFo
        EI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgI
        R4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLR
        IBzh4CMcDcIRjgbhfI/h/HEW0EmRn2RF2RqE9J+l7lGWlS+bSz8/ebBUtsp2tvTz0np+fNzqHiV7
        ZdpptjqH3aUHZ/32P50M2rd2X270/3RYtJo7Vz6syD+u571O/wtXlpcbD5YO8nbvuHPxp/7aLTXT
        Mj2Vo9934/x/f8OZpTL7q/y8KQ+WOr3jt1lxqf1svfaf/89+f71O0rK/fKf/h/9aGnzlpY/85+CL
        Tje7LPobNvzn0kbrQ6vbyjtL/d7Zu3fZQdn6kH2z75dYj31197P0OLKqZ/2mtpr/iqzjv6a4gq8i
        K/hqiiu4c1BGVvG029RWcutZZB0Hvaa3ijuhVdyZ4iru7kVWcdBreqv4NLSKT6dcGZOtIm1m0fp4
        3rviwUvIwiL9lGym7XY32er1/zPk5I1l7rgKZ4SH/1y+9RuvdZnaF3zJhtf/2H72fPeKDz8uLy9/
        UYmxb/LViB5Gcny4yMHNRg7rkRzWJ7Kn75V5J3tb5Pn75FXaOciK0L5+21L2dnu7vf0WxM9+iAQx
        6DWB/X09P+mfBQ9/p7d77Sy0v9+2lP3d/m5/n+1f9zfp++RZ/7D8zcDX0J5+fQl7ub3cXn7b73Xo
        R31pdm413N13t2hwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDbdZ5fbHGbuTIj/JirI14Pefpe5R
        lpUvm0s/ryw/WCpbZXuwDev58XGre5TstNNPWdHtb8xpt/2zLdzafbnR/9Nh0WruXPmsIv+4nvc6
        /e9bWVl59GDpIG/3jjvnf3rUX7mlZlqmp7H1+26c/+9vpLlUZn+Vn7fkwZfI7z//n/0r3P9rafCV
        lz7yn4MvOt3qsmh1Dof/XOpvfr9f9u5ddlC2PmRf6fVFGca9iq/T4yyykmf9praa+1l6HFnNs35T
        W82+1wchnMOOU1vRp4eh1TztNrWV3E3L/r+6kRW96DrFHansFWk72cm7sf3pUveprfSLZD1rtft/
        iKzypc7T28HussI7M7DCG3dZ4Y0ZWOH1V3dZ48u9p7bKz4osfV8eFXnv8Ci0811bYHq735vNZCct
        j0J730Xfqa3u4JOyIon+Fl/pPrWV/ldr0NxN/tHptg47WeiI7OYyU1v9V2m3TPaytJt3/p9usl9k
        ndAW3LrY1DZiu9XtZt3kdf9rhisV2YbbloqdpUXW6eRx8e5J+TZk8ue+XzwNCh3EFtmHvEh2826o
        Sl3pXumLj3vtLPSVw46VvmxvZyXyVafd7vhFZ14O/1lbufVbrveptC07ybMfYkcag34VscWoLU35
        dH/2r9GE9v5H3ea748drob3/om+lgH/JO7/3lpezlW6ynhZF2vk7jXz7rYvNUzWoxbyuVasG9fq3
        q0G/T9VqECwGasE81YL3h/Xu3+VfoVpw0bdSwNtpUZ7u1c1OspX3d+ngHnn7cvNUDeoxs+sVq8Fq
        oBqsVq0GT2PV4KlqME/V4O/VJ833zZNQNbjoWyng3byZt9/lyXbW/2seutx5bYl5qgCrMZtXK1aA
        5UAFWK5aAdaDlyFVgHmqAPU/P3Y6b2MV4KJvpYA3Wtlhnuyl7WbrQ1qELhVfW2KeKkAjZnOj4vWB
        RuD6QKNqBdiIVYANFWCeKsDHxvtHtY+PQxXgom+1ClBkH5N/psVhGtoRr3Sfp31/LebxmqsB9v3p
        7Purjb8f/VmLXQ246Fsp4BetIu8etZLttOz2jvMydApwy0LzUwd2Y/cIdivfI3gUOAZ4NDf3CHZ3
        YtRUgpFUgrWjo+Lk79BO8blvxXsE3ezkKNlMi3b2KXZ34MoC81QBajGXa/NwFjCh6wD2/8leCez8
        9fFj+TZ2JfC8b8X9P0te5bGhV5/7ztNeX48ZXJ+L43+/+wu533f/vfbu3yehMUqf+1YK+Hl5lHaS
        5x+Doy6vdJ+nvX815vHqPBz1+81fxH3/6PBxWVuLjQu66Ftt3y9aB8mzXtHJyjK081/pPz97//qr
        2IByowJHC83ef5cj/tVafa0WPOIf9q229/cOs06WPGunB+8/Zu12qALcWGaOqkDI54o1IHD0X6t4
        9L+xlzxL1oOF4FLnWYR37eGY0BM08/AlT0PhPK2aSmgY2NOl72BM9eqjxuO//oyNqT7vW+16Sa9/
        HrTRa0avll7uPj81cyW0t6w8q3jNJHDkVK945PTLdr8QbsROnT73nU14i1o1J1Oa1cyzOnj8bq1W
        rIae6fvcdxRPoW0fnBxlRfBRvJvLzE/1rIWErj2b/WtOpxVxPTbs5HPf2YSneqqe1atn4+Dt++PV
        0GWzz30rof81a5VHZ6fekW+90n2OxunthYac7VWsmU8CNfPJSM7Tn97lPL3yGeHY8DlTVzdHcqbe
        KQ8edZ/EztTP+1bbD9MPrWbyLCuKs+cXY7Mk3bbU/FTRemjfqVc98nwcqKKP57CKjg2fKqqKjqKK
        /nv176PDxt+hKnrRt9qdx7T/z4P3yVbv7+M0dOZ+fYn5qZ6vNkMTHW3O/r2i/rn4Zv//Rc/bh31n
        E57zdpWzeuV8++iw+/hR6Az6c9/KI+sH8+dl7eiw+vPec3RvPbTTr2/O/n2iF8/7h5DPYhXzc9/Z
        hDeVY7TJ1MzQtjxzvDmqq531w+7R+3rsaud532o7RTv9VOadfinsherm1f5zNDI5tPPvzsGx5qAa
        /pBsxEvnsPNs4lM71c7R1M7mWqfWOP53qHZe9K12zSxLO8lu2jmMHXJe6T4/lXPjRWjjXsz+Nc7h
        ceTGHY45N2YVnrqpbo5oJpzHj4+azdgd9ou+ldBvpW+LVtZOtg8O2mkrdJHzxiKVVuCw126H6uew
        43zMlj2R5+DNlr2goxQPjw7+PHoUG6V43rfaKMWsKD4le72yDI5QvNJ/nvb/ycyPPYkjKPNhLujz
        8GvvHj8Kzoh70bfq/NittJMnm/29OiuCM2NfWWKeKsBk5sSezBGAObEXsQJ0Tg4P6m/fhSrARd9q
        J2Dt7K+008yKZL3X6fQbjmIvnbp9uXmqBpOZH3syc2SoBgs5L97bd38ffjyIzYt33rdSwJtF2jlo
        dQ/yO4x8urnMPFWBCc2RPZGzgs1YFdhUBeZqntwnf60dH8TOCi76VrvN2Do4Sotm8iI9Ps5j70G8
        scg81YDJzJU9oSuD5spewBrwZK3+sXYcmynvom+1cXzZ6aMg7+qd1vHg/RedZt7fktCYvi8sOT8V
        YWKzZk/kqGBCFcH8eZOdQevdx7XDtdh8Bhd9q10p6Hfu78vJZisritDU+deXmKcKMKFZs82gqQLc
        dwbNPzu1xx9js+Zf9K02h16z1z/Gz5Ptg8MsC02gd3WBedr/JzN/9iSezLf/L+jb8zrN7lE9Nofm
        Rd9qdwtb77Nkp1WWwSuDV/vP094/mfmz64ErAvWG4397/809uvzw97u14w+hvf+ib9UrAvlxlrwe
        LNQJXgi4vMD87P8TmkF7Isf+E3pvpvmzJ7r3/3X0rvHxXewpi4u+VUcKHST/TLv/7mV/B8cJXeo/
        R/v+BObNnsRbc37ZTtbvMIfh+gjmMDRrtpkQZrZivn908u+Dk9Bbfz73rf6m4fW0W7ba7Tz8ruHP
        C8xPzZzMvNmTOF46e1D3Dg+n/TCCp9MmNHO2p9NUz/tWz8cHf659CFbPi77VRqJlRef05tF6WhTR
        CnrLQvNTRSc0f/YErjg3zgrjD7FhqZd7z8Mc2vMy+9/ifMnCHIP+Wa81gu9tuehb7em+o/w47SZb
        Revdu9gjvteXmKNxfBOZS3tib2+Z7PsHzKTt7H2GK+eH7uGjt83YDLAXfSu+f2DwnPN6Oy2C7x+4
        1H1+auaEZs6exJn7r6eHkLGxDpc6z8XM2RM6253Mge18XCZeoDe3rB2+b0bf3HLWt+K7Artlq3OH
        OWCv9J+f2jmhebMn876r9TvMm71u3mzHm4tdNf8sG2W9GXsO/6Jv9bfT7+bdtBt+N/2w9xzdW5/I
        vNmTfE/LXV7TMh/zZntLi5p5z2cU//67W3Rj7xq46FttL8x7h+20m7zKYnOXXe0/R+ORJzNr9gTq
        5unR48YdjjTnZs5sR5qq5r3e0PK4fvLu5Dj2hpbzvtUu9edlWgwezH6fHudl6L76jUXmp3ZOaN7s
        CdxVPxtutH6XNw5Uvy9k5mxjk2b9jQNHJ0d/1oJvHDjvW/EdV0edZDvvlPmnNPaWq8v9K311O+0c
        ZEWoel50nY95syfyJKzZcRaxAtTK7qO/DmPva7roW/VZuOz4UzIYLHPSzaNPw11dZN7qwGTmz57E
        szHqwILOlNfovP3z3cfYTHnnfasd66WDYR//arXbrfQ4tDdeX2LeqsCE5tBepJmxVIHJjhX7c632
        pIg9q3DRt9olxvR4OONd8qbfL3RJ5eYy81YJJjN/9oTmyPA+ncWcI2vtyceyGZwj67xv5fdfnxwl
        e9lfwRfqXFtg3qrAhObPXgscD6zNyVwZasBEa8BJ4+3Hf/87djxw0beaSUetdusk2c0PgzvjtQXm
        rQZMZv7sei1wJFDzZi014JbxJu/ed48/PImNTTnvW224VtrNPiWv0o/By4NX+89XBZjUfNmTePbO
        fHkLOlvmo6JTfHgcmy3zvG/lGbPybrKet4cn+tFps64tNG+1YDIzZy/UfQK1YKK14N/dd+/+/DN0
        /epz32rP4X8q8k6W/Jq1259CT+Ff6T9vFWBCc2dP5JrAxK4MqgGTvSrwfvXPbjNWAy76VjwjKNr9
        n/aNtHd4lBXlp9hZwfVl5q0WTGYm7VrgaKDmaEAluG2+svrHzqO/Y2cGF32rjeTNj7MiT3bzg6PQ
        +MGr/eerAkxmLu2FOhswl/ZkZ9J/9+Hx351GbCb9874jeW5tI+20stijEDcWmbMqMIlZtSdwdbDx
        PHk6mDgmOrHheefZnzDFrIaev7jnuwjerdXLMvbc70XfiuOtOs1PyVaRdsrYUKtL3eerbk5oZu1J
        zAm7nzzr/79Y4bzoOxfzak+i2szLQ2Uq510qZ7M8/nAYG69+0bfarIat4v1gcuzgTekr3eerck5o
        Nu0JzWx4+jBvdGbDYed5mEvbzIZmNrxv9Xx3+L6+9jY2pueibzWNOs3BK1qetj+kRdqMvQL7+iJz
        NrZvMnNqT+Dq3cZesnmHGbs2RzBjlzm1zdg10xX00WF5WCuPQhX0ou8o5oZ9kRVFVqR3mB32Yon5
        qp8Tml87MDK6Vqt8FNqviMEXY130Nbu2Y9CFfr7sUaP259u12PNl530rXvs8HRiatpPd07vCsQug
        15eZryo6oZm2A0+a1hqV5/B6OpjVMDiF17DvPMy0bQYvx6H3n7/n76O1d++C8/cM+1Yei5ds9v8j
        Cw/Du+g+Z3feJzPn9oRq5+mUhj9Eq+d573mYd1v9VD/vPePJ2sFfnbfBGU/O+1ZD38473TzZz9tZ
        8Dro1QXmbBTzRObfntibBTfu8GZB82+bf3uha+dhrTg6+it27HnRt9oBxVHR6pb5yVFWJNu9Th56
        q+EtC81XDZ3MPNyTmC1qCm9nndAs3GqoGnqvZ+s/PB7cXo89W3/et9rbssqjtJPs5CdZ6G1Zl3pX
        +tq8LINF87znXMy9PaF5Nf7/9t60yW0jW9f9KwyfD2ffy+4miRkdcSIuJ4DzTILk9g4H5nkgJhLY
        cf77BatKZUm2tyFRKkvy2+puqepdmQDWg0xkJhZWIsfej7mDyc2wFKLeCOrV9rEl7UyVk8Z9y+Va
        S9vvWX9frf9tMm6/zbez3Zqtv4vW/321/oS28rze/sKvto+N7fTAeU6eq2tBYysHqRzUCiX5g4Lf
        V5/wRvm3qRp9AoVce+gRfmeEf1U1I4/qzQbe2T42PbZ1M2x0PUOuFw/xof331f7fJuv2W3zXgPz7
        P2b7D9zAd61aX2b+avtgVKlnVxP8+zZbdTfj+ajE99UHvFHO7TfZkUuo1wcI6AO+pz7AMamrf6sX
        Wf5q+wXy7c6zOJaL+vl239l/X+3/jfJtv0lOHcwBfsgvSxjDoG/1djV+tX0IsKiHsal/QgfwUYHv
        qQd4q3zbb7QnJzJs/pi78SX8RUvyervxvbN9bB4gq+6n7cn5YYHvqw94mzzbbxHZiz7gR+0DGJVw
        gtyp1Qe82j62Fij7YdBYamGtwcf71t9X63+jHNtvsg/nG60BoO2/bVR6euEV5VYvKv2d7YM7btyu
        uuc1pDCst+ffRwW+rx7gbTJrk+0aqwBtZNZGD/B7efNvMR0QNXPsv9g+BFiSi0BvDPQgsGs1xQ/t
        v6f2/zZ5td8mDuCN9t1EXu23jQxSDSu91osKfrV9bP5v+37REG1FqdUOPzD/rtr+W2TTfoMvKV4y
        HPQ+IRtCD7m08S3vD71iwhJOxNbLpv1q+1hO2Gr0o6dWQwyDUvb0Wp+j/bbM99R/vk1W7bfoQeld
        1Sv2mjXXT9+3RmZtZNb+cXtRlTNJTa239vRq+9jak52q1n0tqR/WOuyH9t9T7/lGmbXfYOX5L/iS
        963yauNLXvSbnxO35zI+59Ybfb7aPrb6I1c/qm5jJWu259X6juc3Rb6r6L03yaj9dvm4evWn7y/G
        30NObczg0Yd+bh+aEIoTufW+h361fSz2MdbNMC4akmWntRIifFTge+o/f6iM2k9z8fobuzS/xM4u
        yKqNrNrf+ig0vlmaWW9nl1fbh1wv2JruNeZyGtbqyT4w/556z7fJpP0WMSP08KU/rLsV66s1smlj
        N9YfuO9kmUvAqPX6zne2jz224kIOGj07rpUE5H3r7+qd+9vk0X6DeJvnkWT9rVzeGX8PWbQx6sSo
        83N7Ttp0yYis9d3Qr7aPLWZZoaXb93Fkkmm1lj4/LvFdRSy/SRbtt8hcgizaOAhGnR/0h36ZR069
        LHCvtl9kzXMm+5+y4vlk/j31mm+UN/sNcj28vEHvf8Lb9j7yZqPX/IH3vTIvLFNznfPV9sEopSCM
        s8ZCdmVTvsr1ApU+KvLpLqu1AhvrekM29aBW4rD3rb/1GM0v8n0Lvkj5EllpIp+NL9d6WWne2X6J
        zHTzMIz1T8hL92L/I7U0gqkxL2O+gWxSaGlfoKXxDm/SWr28D6+2D7E/yUlm2XHYOIWJZddbTflt
        mR+qxX0/2ZvQ5r7EXtSEb7BEvfXLV9sH92Gwk8ZMDwO53rufD+1/qHFkjXghksDT7QdpaZebkdD1
        nm6vtg+xH+f3l6ZZ6um1tjz5wPyHeqa9SV5yzNe+kUziPM3kfL0Mgq+2j61/hUpjJae6V2sd7Ffj
        H+pZ9v3sBoZW9iXydLhJ7lzrjRtfbR+8r+VAtRM1bGxTPbL0oF7Q5e+U+qHa3feSbxut7gu0Op+m
        XZev94Xyq+2DX9plXqOf6bmc1PvK7j1zrIvg+fbdfo+Vq+61rDeKfLV9bNVfT+67zBly0pg/bTfX
        iS9ZvcQqf1gUqyWYxX2n+8GVVHxxL/X2g3tn+2D7M4yGJKeuXW9k+aE95nKfHNczqP7Ujet5sf06
        Xq7V5h+NZX+Tg7xN7Pfj4fI/TK5aKrL8qN6ula+2j0V/y14ua2HcWDp6zejvj0r8UKPyN8hY8dL7
        9D6hp+qhp0LM4LfUT10ihuDSejGDr7aPRVrbXtUE07Cx0x25Xkf1myJ4B/XJPVX/E2Kl+38SK/3t
        j0R+nINgTPXrrl4p7SsEVW8HsHe2jz0mgtQKg6LRi+Ws1huNjwr8UHO/GhGXJIMR1d90RIXvft/t
        PaQxjKvWWx9+tX3sOWTJsacnjVUYqLXCwj8qgLcxWKH6m6xQPXwlP0ovdXMi63pja/VSr7aPxxwe
        5LLuq6sP7X+okVSNrCzkg1lZBtuq1xHqjaR+tf2O+6haCQ2+i3wGD3eEP0ofpaVJGWn1dn1/tX1w
        x8c0tfRrYx56dlDvc9aPSuC9+l+a++Tbb90/zowP/dRL3+NGF440630H/Gr72E2UJakdNLZhGta6
        nd43Rw/1yXnp773OoGZa+hdb9FA/wpTyh4lZJLnc5er1UK+2D2bxrBp3Y1Mdp15yow/tf6g+6g2y
        F2NF6rtdkUIf9W7fNOp2Ya16mYZfbR+c7cX3YdEgq/7W6032PiiAXgq91N+kl/oCGYp/mC+t4sAh
        bma9L63e2T52G8mxnSWNU6jV+1z/Q3v0Up/RS/U/IQah/52vnH8facERg/AJfVQZc6Sm1PtG5tX2
        sYTSYdHoxqpVr4d63xpZ6T5rxbz/CSvmfaxHfRujKESdv2SfpYLStJR6mWrf2T4aI5XojZUe1/2I
        76MCiDhHJOff5L0eYqTexZBbGk1o9TLZvNo+1kvdowgaW/2WhrUO+6E9std8XoxU81OCpJqIksIO
        0d9WPxVf06uj1hrV/Gr7WD8le3nV8ZyyWp3Ur8aINP/kvfX69xlcza31Xmy/4+/2fpwJJVbMX/sc
        g2OCmK2XC+HV9rHZR5g0BD2O661GvW+NHAiY5/1dvtjDl8WvWbWdROESo14G7ne2Dzl/d+9vAlVv
        9ORbWq+b+k0R9FWIP8Drw7/Xm73YtDRVqRd98Gr7WH+ge/atsZEDs14a8w/tf6g+iqvRR3FfIFNL
        /fFU/2uOp76PL3IxnvoGv9wjydz1yXpf7r2zfexeje0kDRXZa5xlP4xrfbv32zJ4y/dZ38b0P+Hb
        GMQiIBbhm+qrHPemJg5dq696tX0sVkoONNnzGvMwSMOiVlf1myJ41/fJK+m96o9QcyX9xfY77qne
        5CBv8joR8Qjv8m9e/Vuc18vZ8mr7ZXZB3cqJ7NqftAnquyJYpcIqFbJL/c16Kpa/XMm4Xk/1zvbB
        ndHloDGzAznW6+3R8IE94hI+K59w7xPyCfeQTxjfyHxTK+kuSeV+vWzCr7aPPR4Kr+p0+vePh+t9
        x/eB/Q8146sxjiLpL7KS3v+ElfQ+VtKRE+Fb6qOuF1pN6HoR6K+2j+3OEOtmYy4n9eLP37fGPA/f
        GWMM9fcaQ3GMpeZEvV1nX20fu1P1ILCTxiasGmLNTuo3RfCWDzGeyNH59xpJcW6pXtl6EZ6vto/l
        O09kWW10Y18PtJetd+16ic9/vyDydiJPAmIT/l6xCb7L+7RW743fq+1ju4jqsWmHjb4cyF69lfSP
        S2CnBvRTWKf6m+XuJPxbwtR73/dq+5DrJdszYlur+p0wDutt1fCbIg+dgJ/V7B9fDB862CoOk6g6
        Sp3j/Wr7rWeyWjWoWmF3z3bfaCP6USK2qYBXbvUyxr3aPvhElwPVThpb306teg/1Dwqg9f4PrbfG
        /IogHs6eQrVrZk65G6L9ftW32THn3Gin3tvsd7ZfYh/vxjyLI6v4hG28X0ugBf/lmSRJuua0g8QT
        +KvnbLUSjs5r5mx9sX00S4bekGTPrZ0m41dztN2/9um7qtl0V2i5X//dApvyplUvkuzV9rEF0ucN
        vV72ca61WvpRiYcOb2aeV+uoL4bfW/t9m+gPul3z2Utj9Py1168UjWEct9761Tvbx/hXx4n1otGX
        E73W4PmjAmi//0P77dRovx203x8pw1x8yeNrzQxzL7aP5W+yQl9OGrMwqJWL5QNztN2/tu1i5eqb
        +v4+zikurbdy9Wr74N6Uthw0DnJmWnJQb3PKDwqg/f7Vc996zXeF1vv1d5a9sdWU1qq3s+w728de
        umdxen8LVHPv6w/M0XL/6pZL12y5GDN/9d0tSN9I43oRsa+2D9Ff6LbXmMu3q+7VyiT4of1Dh/bk
        QK25E/WrKVatfi+HF9mumeyLRAv+yi04tW6GwjO1WvCr7UP8Z5lazWJXYdVC6hz1A3O03z9pvzVi
        TQkKb41+lNabJzefIeuNnF9tH8s7lyl60JiEVlDzy7mPCqAF//VrV6sGU3MEzeD5+5Vb8E3laSqu
        99731fbBlStZKxoTWQ2Vmk344xJow3/ShmvkoiTIx+Ou6r47wij6q8dduZR2cWrulf3O9rFvrGQ/
        0+8z2zS19Gu9j6w+LoJ2jNUstOL34qqo9HLJ6+2L8Wr7WCtO9bwaHW+yJKm1EP2h/UOHDtO0ZvN9
        Z4m58O/NcWu2XjyDv/o7YJotL0G975xfbR+iPwxi+5Lpja1uhrld6/vB3xRBG8Y3SGjF77VMhvBJ
        rd58+NX2C0RySKFn6PXjOF7M0Xq/hRjout8f0ViP/trzYJPLKSetNw9+Z/v490cr+Z6ULan9AdKr
        PdrvX72Ohe/336T1wnGgBgHUQA3UQA0CqEEANVCDAGoQQA3UIIAaBFADNfgH1CCAGgRQAzUIoAYB
        1EANAqhBADVQg39ADQKogRqogRoEUIMAaqAGAdQggBqowXGgBgHUQA3UQA0CqEEANVCDAGoQQA3U
        4DhQgwBqoAZqoAYB1CCAGqhBADUIoAZqEEANAqiBGvwDahBADQKogRoEUIMAaqAGAdQggBqowT+g
        BgHUQA3UQA0CqEEANVCDAGoQQA3U4DhQgwBqoAZqoAYB1CCAGqhBADUIoAZqcByoQQA1UAM1UIMA
        ahBADdQggBoEUAM1CKAGAdRADf4BNQigBgHUQA0CqEEANVCDAGoQQA3U4B9QgwBqoAZqoAYB1CCA
        GqhBADUIoAZqcByoQQA1UAM1UIMAahBADdQggBoEUAM1OA7UIIAaqIEaqEEANQigBmoQQA0CqIEa
        BFCDAGqgBv+AGgRQgwBqoAYB1CCAGqhBADUIoAZq8A+oQQA1UAM1UIMAahBADdQggBoEUAM1OA7U
        IIAaqIEaqEEANQigBmoQQA0CqIEaHAdqEEAN1EAN1CCAGgRQAzUIoAYB1EANAqhBADVQg39ADQKo
        QQA1UIMAahBADdQggBoEUAM1+AfUIIAaqIEaqEEANQigBmoQQA0CqIEaHAdqEEAN1EAN1CCAGgRQ
        AzUIoAYB1EANjgM1CKAGaqAGahBADQKogRoEUIMAaqAGAdQggBqowT+gBgHUIIAaqEEANQigBmoQ
        QA0CqIEa/ANqEEAN1EAN1CCAGgRQAzUIoAYB1EANjgM1CKAGaqAGahBADQKogRoEUIMAaqAGx4Ea
        BFADNVADNQigBgHUQA0CqEEANVCDAGoQQA3U4B9QgwBqEEAN1CCAGgRQAzUIoAYB1EAN/gE1CKAG
        aqAGahBADQKogRoEUIMAaqAGx4EaBFADNVADNQigBgHUQA0CqEEANVCD40ANAqiBGqiBGgRQgwBq
        oAYB1CCAGqhBADUIoAZq8A+oQQA1CKAGahBADQKogRoEUIMAaqAG/4AaBFADNVADNQigBgHUQA0C
        qEEANVCD40ANAqiBGqiBGgRQgwBqoAYB1CCAGqjBcaAGAdRADdRADQKoQQA1UIMAahBADdQggBoE
        UAM1+AfUIIAaBFADNQigBgHUQA0CqEEANVCDf0ANAqiBGqiBGgRQgwBqoAYB1CCAGqjBcaAGAdRA
        DdRADQKoQQA1UIMAahBADdTgOFCDAGqgBmqgBgHUIIAaqEEANQigBmoQQA0CqIEa/ANqEEANAqiB
        GgRQgwBqoAYB1CCAGqjBP6AGAdRADdRADQKoQQA1UIMAahBADdTgOFCDAGqgBmqgBgHUIIAaqEEA
        NQigBmpwHKhBADVQAzVQgwBqEEAN1CCAGgRQAzUIoAYB1EAN/gE1CKAGAdRADQKoQQA1UIMAahBA
        DdTgH1CDAGqgBmqgBgHUIIAaqEEANQigBmpwHKhBADVQAzVQgwBqEEAN1CCAGgRQAzU4DtQggBqo
        gRqoQQA1CKAGahBADQKogRoEUIMAaqAG/4AaBFCDAGqgBgHUIIAaqEEANQigBmrwD6hBADVQAzVQ
        gwBqEEAN1CCAGgRQAzU4DtQggBqogRqoQQA1CKAGahBADQKogRocB2oQQA3UQA3UIIAaBFADNQig
        BgHUQA0CqEEANVCDf0ANAqhBADVQgwBqEEAN1CCAGgRQAzX4B9QggBqogRqoQQA1CKAGahBADQKo
        gRocB2oQQA3UQA3UIIAaBFADNQigBgHUQA2OAzUIoAZqoAZqEEANAqiBGgRQgwBqoAYB1CCAGqjB
        P6AGAdQggBqoQQA1CKAGahBADQKogRr8A2oQQA3UQA3UIIAaBFADNQigBgHUQA2OAzUIoAZqoAZq
        EEANAqiBGgRQgwBqoAbHgRoEUAM1UAM1CKAGAdRADQKoQQA1UIMAahBADdTgH1CDAGoQQA3UIIAa
        BFADNQigBgHUQA3+ATUIoAZqoAZqEEANAqiBGgRQgwBqoAbHgRoEUAM1UAM1CKAGAdRADQKoQQA1
        UIPjQA0CqIEaqIEaBFCDAGqgBgHUIIAaqEEANQigBmrwD6hBADUIoAZqEEANAqiBGgRQgwBqoAb/
        gBoEUAM1UAM1CKAGAdRADQKoQQA1UIPjQA0CqIEaqIEaBFCDAGqgBgHUIIAaqMFxoAYB1EAN1EAN
        AqhBADVQgwBqEEAN1CCAGgRQAzX4B9QggBoEUAM1CKAGAdRADQKoQQA1UIN/QA0CqIEaqIEaBFCD
        AGqgBgHUIIAaqMFxoAYB1EAN1EANAqhBADVQgwBqEEAN1OA4UIMAaqAGaqAGAdQggBqoQQA1CKAG
        ahBADQKogRr8A2oQQA0CqIEaBFCDAGqgBgHUIIAaqME/oAYB1EAN1EANAqhBADVQgwBqEEAN1OA4
        UIMAaqAGaqAGAdQggBqoQQA1CKAGanAcqEEANVADNVCDAGoQQA3UIIAaBFADNQigBgHUQA3+ATUI
        oAYB1EANAqhBADVQgwBqEEAN1OAfUIMAaqAGaqAGAdQggBqoQQA1CKAGanAcqEEANVADNVCDAGoQ
        QA3UIIAaBFADNTgO1CCAGqiBGqhBADUIoAZqEEANAqiBGgRQgwBqoAb/gBoEUIMAaqAGAdQggBqo
        QQA1CKAGavAPqEEANVADNVCDAGoQQA3UIIAaBFADNTgO1CCAGqiBGqhBADUIoAZqEEANAqiBGhwH
        ahBADdRADdQggBoEUAM1CKAGAdRADQKoQQA1UIN/QA0CqEEANVCDAGoQQA3UIIAaBFADNfgH1CCA
        GqiBGqhBADUIoAZqEEANAqiBGhwHahBADdRADdQggBoEUAM1CKAGAdRADY4DNQigBmqgBmoQQA0C
        qIEaBFCDAGqgBgHUIIAaqME/oAYB1CCAGqhBADUIoAZqEEANAqiBGvwDahBADdRADdQggBoEUAM1
        CKAGAdRADY4DNQigBmqgBmoQQA0CqIEaBFCDAGqgBseBGgRQAzVQAzUIoAYB1EANAqhBADVQgwBq
        EEAN1OAfUIMAahBADdQggBoEUAM1CKAGAdRADf4BNQigBmqgBmoQQA0CqIEaBFCDAGqgBseBGgRQ
        +1tT+69nclEcRnqc2nd6//1TYul6OtZ++neH+sdPqZ16+k///qkf+r6dWI2tnqZ2YCY//ePZbldE
        d1ncjAfVr8zY1lYfVBaH136YBdUBCfofP6mhl/nByy/I6tR+0uRUfrplKsPBu3//yZ30U6rf0vcv
        8H2rw73s02WkcXWiLz/+9HLeP1XGumHoamrn+p+Z/pHnPuf4z3/XOPqL4Zc89lyXg5rX/mpaq0l/
        zsnEWfBLZV7jXN5Z/qErgsxX9Pi9s3m+F3fD4666FyM5reyD6hf/30/1Tq3d6HCN/7f6k2RBnRP8
        0P6j0/yDMpKlB43U0hueLpuZ3qguMmkoRcNOE90z/tGQk4bcUOMwaHh2oP+rMfSjtPh3I9BzPf5X
        nZN68ABfjXtq+/ovZRjUagTvGb8Z/f2uX+fUnszqsd5VFO5X0rhfSSM0Gs93dEMOtPtPmi5rdwZJ
        La6fUNlXY6jJRfJL1bn/EtdrIB/avxlJts65sXUpzp7b0f1aGpEnF7rWsIPGHYIp+3rSSFI9qkWw
        ZkVfjd7TUeqc6Ivhm/Hi6pwUV5eX+ORMuZHqsv/k5+TuZrmRqJauZZ7euOoNX3b1Wsw+obKv+MT0
        6nF7MXwzbnaQpHJQ61n+alqP4Si8vjQKOdZfGkstXn9Q8Ouy+cUI49p8no3fjJHseY3aDf8947qj
        GVu1XhxeWVfjjjC5Dzmq6/xX4/7EivUkfULxcgPUHMJ8eq1f75mnJ7YZyKmu/WLZd+/XevD9ttCb
        ES/qsS7qU95VnV81hrwPNhqDUeM/yH/R/0+9McvvF/xqrBLZk2O73vX/avsdk1ndO7j4pbOTba3x
        H51OPTR/VPKrsVHlqNbVP9u9GZPUvov15iTPlvWfYHI1q7o+Dx1MPU3uU7BGL9Oqf9+9/a/K3w3J
        Tq1GUI0B/1H9/ztRsQMtqf24e/QoX424Jyf3dZRfLDn261zMh/bfcavsyfeRvZPdu5eGKlcz7fCq
        x41Yflo5a/wH+y+qXiOtWdHXe/YVgezb6i/3m+sXM5a1WpP33yv1ZjSDsM4p3q1qzibu5/9uAqAU
        Tysr1Qzuf9+na3Jclbw3qfSp0cVhWoEJg8Z/dP9F1gP8SO1fr6cOKznQqml77YHjb4q8Ge9Ou875
        3a0+ZfYYZul9UUV+mkGEhnH/W70PRKuhTNVJVcPklyv+x/N0sMMQ/7xfeSPR5eTOiPtXzefwlz3e
        V7snXs7rqU3XuiM+KvB2a7i1Fm4/beRrPy+ovlxSNQdp/7shK3dm6TW8q0Z1qE8YENet7+uNk/X7
        E+UXTw/M1Ko1WP6wwJvRpOucHP0po+V743q+moaiV1Nx/QmFYQey9zQWVu5Ty6opppadNHw5KGqP
        pj+n5q9G+OmwnwD4Q/vvdKV29+pvO/lMkH9axVcjJkdRHOb6L+l9SFBvteajEt/tGGv3dAGNq2yn
        jarhPLUb9el9c1INeGq+96pRyVdnd7WDmgtEH5f4btlJTxfwj8b1ac1ONisE9zeJxfPa612Q76PX
        z8b6WP1fjbhSVNPUoNa6wavpF2Fc80lnyUnlqafxYxFmDS28/xU/vwFOsrsnk383kuhepnLhk4/r
        Peg+r+KvuDqr2nfav1j3s6i3NPthibd71hG1HnZE/RWm6vyfSVTzBj2+zwMqOo00bMhBcl8nkBvv
        LrbmYtInVfj1mNqJGsbaL5VhXnO5/aMSb9jS7gMGW3seJehPL3MHzyfTeD6ZZ3/6cvHyJqMaSTwH
        ZtQejnxu7V9xfeDXPrbe4sD79m/M5v2D/+/k1X33wpVna0P402q+mrcD/Zr8olZPkED3aj26P7B/
        s96NaH/0n1q93e+V+gS2z1d5byH35//9yu8DBT1oROHTUnL1AEqrJ1JDCaupdejqQX3en1P114ud
        iqsOWFbvy3+fdC/8frm3boEfujKu/Fc1Gr8a/Sav0WdV71Y0zPDZqfeu7u7wz4X1SUd4k17yU5j9
        frk3ZNZtVKO3XE5/2wjC1Fbfc2k1GrDj6loavp4k1ci8Fq9Hav/zgGX6twHL1aimejRunkJjPj1m
        ud3+KGi589lBy1+6x/1fL5f2FBdxv7WflhWrEcDz+f6j8uA9IPBp+Fa1iWvVf8X3WIR74Kf7vDiV
        WHYU6VojlRWvZhji1zhqvTb45f0nVpdZDaq8ourZq2GUZlfXHt9DTMJGGj+/jNFvsh9598U7734t
        qfxyDf+rcV/uu88870u29aM4v8JB/yrv/ee7N5P/Ve/C37f/q85ZtXTVbfyfxs8/dTr/7BA//1Tv
        1H+n2Je/AtSIGlEjakSNqBE1okbUiBpRI2pEjagRNaJG1IgaUSNqRI2oETWiRtSIGlEjakSNqBE1
        okbUiBpRI2pEjagRNaJG1IgaUSNqRI2oETWiRtSIGlEjakSNqBE1okbUiBpRI2pEjX/zGv8kpwbz
        25waUhhr913iPj2fxkfZNIg33QIwDeOi1gaAz4Zfcgu+7nNWjNB4SpfXCK/BU9ITO62XM+UPC/85
        PvZ39nBM5VT/DHidB+n9Ue7ZZ1fWyVL7YlkvkU2nVmbw/zmVw/+UpCetnc6n9inXznf86aecRLEu
        a0/If7FrJa78uES9S/j5J/mfT2X+ec9N98/nPPbaP8Ms/ad+z+xTL+dGnVo+xwl6vb0+nu3qXnCn
        7jV1Pvu01VhP6534s2XdU+dYnSN0jeI4nmVoXq17Jb9X7jMuTA/Suvv1vJr+5Y3/vk9J3R0Qf7Wt
        S4RoE+w/2+Q/2+yuw/273a7+e65L5Y/KfsZF3reafErQVHe7zhfjupf5/t6pjf2uX/cSf6/c53Tg
        Xqi6tfrvZ8PvjF54rdfPPdvVuzhD9pJad8OL4WecdiRn9Q7xYljvxIPMq5c588nuc7rnNKt3M70Y
        1r2Z6t44n3mTyIlb7y55Max32v9ZKx3Yf/7X590gcVg9/eud9a+29U78v/9vnVrvVp9x4kGY1nvM
        vRh+A772dLleY3wx/EYaYxZotVLcP9vV9PN///w0/qiGnf/u/OPn+1Tn5V+erOhe9e+ff7on6Ktm
        Tkl0z1m5siP93Zzt3q3//NP/rYfqyxzoczqDpwzf9fadeGf6DbQrI/Se9kRL6k0fX42/gVP3db/m
        esQ7y5on/fNPgezrT/eKUA0/G+MguCcsft5++uefqpup0OX453t2U4KtforuOf2fzJ/z9j+ZVDMu
        8/7LdvXvd0nfk+rn//yv6hfPO468+8nV9Sj55d2OyNVvnwYAlRBG+v3Iv2hy8VT98wCH+me783SI
        51/fD3Cfbr1Wp1qyH1VHq36+dwLVb5Tw9ss93/bTIe/29/1ff76vvbz8+5enbKRPx3iquZom/hIa
        v6RZHLyrtTLT4/xpB7XkXdH7ckLmyffzez26rIX3h8av3nm529+VyQI1DAw79p9snq603k0CKm9O
        5bOeHoleb0frd5Zf4Un9Jyt63G9X9Pb3h9knL+h9vJ5Hfu563vOC88uPnd+90I9M/shrX66mj1YP
        BDY9Sl5JtO1ta5uMjdRddZvEOBs6xOJGSDvek7e7uUZGzHIQdYfKdbzu9tjtbVWSxpabTa7iVo7z
        wyjjqMOkG3aDg3eQDt457sxbs2WHn5x7/MJhmDOXkp0OE595+UAwqizyvNG8rNJ1U192aHqmkB1m
        5m2YwnA6SyeMjwP7FlyvwVjRT1lcalFBnchb5xLrIul35d113lJysl0wPDOlqrv8rDWD6krFFScN
        CkVXZ8duu1iQw2PKTK8m38mPSnu4j6VLadOLNbOUCEdauVNLlfVF+zoT96V6PjmFVLboC3foKy1p
        MDuF87En9yetIbk+tJrRjuWFy9AmRduKxf6h1ZPnhptKQ2NayEena/PnLLTi2Ww6N6ULJc28bNvJ
        TkuzHNwsL1gddy1dF0YMPw+N3ooORbtDH1uX/tiakiWfpXbRned7m626ppk0S6XYcDyv05rHHuMG
        Pu0Xehx62u4Qb2f8JW9tOyapdcQOzxNc3mLkUUSt7VlrFB9u2+UiHhBUog1tfrs6GJdbW42TGy/O
        AorJjHRgtwnVPcxOuXiM2GM56/Ax7TJ6h+9La97tFbyx7XX4lWJ1FkeleZuMk616jlqxbg2FcNez
        Tzd/F1k5mdBLR2xru811vV1GUzobDds8ubOlUljxuhjHdCYOo+O8fdqExu58zkYusVQChYhGnRnJ
        n9IzyTM9f2Um8fbKDAarZLZzA342KnKDbbm+cWgWwnnnnS5pp51IY+uUjLyUCpVjiz9k51jM3NRY
        OHIQngaBoR3XNlP0914rPnd7re6GpwdRe+mu+oISjCjtqsQDJo1SLu+MZL83XfrZQSM8Kdf1rHWd
        LMnZYHTxSW++6xFUpyhEYzxW7Kg3EUp2ylgiR3QcuqfK9lGnusw029CjFt1uqcu2fwx72tKIR0y+
        24tseBvFthq7B/u0FmjbaJaqZezoychoatR0n1z7QYc26KvE25dzya7Jy43XyVG2XY03HL/aBQJb
        5lyfEn0/1wgx4Q/DVmfPCtZOHUTGQNV000pTkZ/NduvBzXRbfGsZJ6tz7se61LrIPD8YKJS2nDc3
        iWCHWntkK3k33jChuvQXq8lu0mtyTeNosc0Td7iIizGhLYVFN+PVvN279TaaPG3ykdf1HUncKE0u
        J+OSbwoXNiubbJaNj13ZKzzW2qyt0fUcRd1TuFqHrLEcL5e9fqxzxok3lMqJWl/r2aWl7slWuDGc
        q3Rm+DXdXk9bPqVlwmK81Zec2lKcZusUbyQjYzPLHqmGridm22cG4sy/Juxx2eLH/Rbhd4hCFVl3
        FTalFqcVyirprPKu1xJjqxMLBLXPDGZnM9qcFrPeWdnPKW43PDW33VZXPu9WRXPjtfb2KpeZa+88
        HTc3PrswBbEpT26yrnKDa/sSJvQsXFiV3wTROY7CU3ldzU/jw2DePmSSJs0c/TiRQ32kOWon2ymd
        WzgdOdemK7edMUlqsrcatUg6K/lzebOkQl1ynrjd5nO67Gm02CRzxdn52rBgTbckgxZLNN120+8y
        BeUPS4Y25ei4GBu9vuFQ5EKlDPcQKm65W0+pxNtfienkwCXmWtO8VBJMLmJUkrHOm/74xCikoo17
        9oy+XZ1tm3MGzcm6N5kovGUX6vBGV3dOkfe5flmma647GcedYKUdlydmpukl68fcaOOaWqaU1jCm
        pxOGyPKFM2WJoSV5W/7ECpfEXvCasRzs2setGeznPW4ydX3xuh4F69gn1mTQZHUybvG8ILLN44Bo
        asd0dBxH22gl0OLG3xAUpXrBRGHkiWdz3XSkGCfHZs/SanqhBq28c1mstNautIzsNGNvhTCfL2TR
        Y7SJ1jztO239PNy2+G0p0loSeukqT7PeYaLG4bmvhdZwH/bb+4nId47n5WAyVYxytJwHuXHU5zOT
        NHbW0eT7s0AOpX603rY8uhi3495yp153cTnvta3lrV+4bqQR5UQnmvJO2Kz23b607yhd31j3Pco9
        FC5zYjfz3ZoyJ+Vm6oqM3CaEzsriL7TA7Dk/3Y7mgpvaQrsYHfz2TJs3E2Xg7rZ0a6rLA3UwJK+S
        s0o1PY6Y46wM+3ZrQh0vTcHYNuMRPzkSx1Y/rpptIqtOfNp0CzGf3djZLBnSaVIMpkK301vLcYe2
        tnzmG6lN7SjfPHH9Q+qaSVqNbsXrVVmthlX/Y/Z2ynjcW8j92HGjWdyej2Uydni/dfDzhLkWvVvp
        TvjldWS4sVk4tFrSTbWVR2ymHG4GoWfHZGBdck2XqbmqJxktyMKgSbRUh+i0uAvhGzPacVYc3fRs
        YUiMuhuLF1aWmWrd1WywOSvm5WYEp6PamvByj/OV7JqMl8RKDjvycqO1PNlr9hRqNacWRMptEpcJ
        U048nVtDTrV4Y7fRmrOh7ej7nWkNqckpvsiRPJtS/og9bKRsNNW7ttRnAm6/Za+GPTFM/pDvCT42
        xP5yuBIUQ+/f0nOW9+3t4kDuT1GS2RP7FBv7mXoxNtpQoHtnPT12ekrbGDG90/6wZdNmqDRPar6f
        GephGnvkaZBmC6F1mUaHZastqOEpl2bTIN9ZCm3bDG0w/VRUm8bU2W6meuHOQr5F07TaZmfFONWt
        UbjlXctPbKW6YcJOn24xWpJNl8tji4r8ZpPSc/nMTa2ZFzQZdyjNghszpJvTgFCdo7yYxIvlSUuW
        20i6GtUUJJZO1USItSiCXY6yDu8Q3ryT59RhRe4il+7M/euIlPK8ZDdRYliTiDFt8RpY0cKk2v51
        KCtHZrmJOf/SIUpRZnfKQosveUpR5858uJyszfHttmxeb2zT0Lx+p+VUozRhVRq8V/Jd2/G3RBx1
        lsPh/mKr4XIlDc8HfjVcOvFFG3KZtDwdVrxU2kRhkBlz2GdXzdm6qc8eh+2dq4cTjRp1++MyU6/L
        /XLS1skBoy8Vi18etXYzGF0YY9elo9Zl01nI2pUL1sExLDRZ12cLIppw1Z1/2uyCY3xhhhSvHaUg
        CC7Mvp1pe7ZtpcZhudp4TEQzZmvTWVaDBjoQC14tLatZHTMZqPrOI6qfnQ4/Z3udAXlwmC1BOoQ6
        mHWUnddvFVePSMhZX90P6eXxQgZirz8r9HE3O+7bbOZ1Bvlhyvgp3zp562Yr3TKKTtBqkitqThyj
        /EjNBKXT6u91qWmNl31j7W7bE3a/yiSaZoezYTqLknXSr3r/W/82q4oPZ+un36VFO6t+xzz/Lkl3
        UXLKRvu5mo0szsj09Z5eWMLW2J16m7iklrnZ20Q70elQpnrab7u8Hg6GXiecH+VhYfF6VxC9RbY6
        OnwiJqHIGaS8ME6r8+HgR4Pt2Rlk3nE1MfhWa+vqdLNNb3Muz41OTzVPa3m+Xlc/tld23jT17kKn
        90efiFqztHri80nKXfKz2DFGTtbi26K/VZtl0poXQb52zJastD3e3vNXWx1ame4tp/Nsl29yc70i
        bs2LObr1LI0Ro1OLIyfGYLrTg/Jc/e92Mrarpr6hOWa33WyTmzWPqMX8UNKL2zb1mW58PfnLftsI
        e8wwunbkoFVSzeAkkINlr5jmHW2UGNxeHmTriS5Z2q65OtmstCIdma1mOoPqGXyZHDtENJ6a8nrU
        3YlF5Xt1vSOXTtWfiAOiHOycqzpTEm5FsMP2eVNw7bW2aSrjQNJ1hyOpqeYX21OH8r1JNhq3d8fj
        U9nlhWQKPVnR8/ludDzcFtMNt6LH/qBtbS9WHswJVSGbXEHaDBfR+mKyNJvGYsN0LuRV0XnqtvBI
        f9pcxNvIHUd8EIX+vqVJJzHjza6Z+GXfLURmbO/TWNuGu+V5sxzuZJUvuc14GEXr1UE4pucVv09t
        rZXxrmuovnSVquHu3pp09rag+6LUnA/Pq9Oayy8t89i+0OuhccgvVbelVN1Td6xd5hOT84phMVn7
        Tr/ntwfxbN6VrvuuHgkD95AvZ8XOyY/VlG0w566TM8V3V6W5uYbsIVFyRTRSuXfJ3Z4hXAPGnmm8
        Gvb3yXxQXbLR8rdmdHJulJl0lXXUEsxJGk2PG8+cXbZ9Lzx0KCnqZqk2S9bHZjPtdieXZHK0L27/
        1BVvM9EdRbtmX0u86TQ/rndXWcvm2rlD9Zxin7jt8Hh1gunEDJjIa1nmak+KvLXK2P1E5tLxWF8O
        u+F0cWyKw7MZipGm7AxRNbSBJ27O59tsfmLHm9W0pa+lPnUynGI0KdgxNY/XRVc5sU5xLq9+EfvR
        2R7I5/TU8birZ9/m88F4Ya3bGsn2j4NiI4tGc+u1D+Fg6h/SMI2Pi24x2B/SLCUn6ty2jCVJhIxP
        XufX02xxjQQuOZ1mfn+hhsVsNhLpo1n4wzYTCLPuyOlcNCYZ7if0dHGp7prpah5Ik6CzbI8P18Uq
        mIXN6/Q4nu2ccehE/Z4sMaaVM9TRMnnXSG7zmZKFm6VsqbGqXHpmO/E0lpFs/rY0Wus2aZZXaXwZ
        iutqdD719jPWt9OJ1j50yg3jExq971Ncb5stFsP1eKF486i/iHzzau6l6SoIxMBfZE7/GHEqtTsv
        lDE/1WZXq5rhKV1JFwvpyAqjy8ESj4pIt9XTecmU/qw7NvuUbV8KN+xJN6tqJ5N8nhHnmN2Qx8Hp
        aHaOcr9l+uPl7VY95i5jtn0zxola5rsRd9qNXfFmqEyPmYS+rQ6629inOs2tdhh35h2Xc86sJwXr
        Qhp5fVIRr5Ff9iayNF221hnp0iIvHkfMyaTm5nI7H3VOukCU0jrv3rigm5RUth/Qx3PI9sYdh82t
        bnPgit2EUIbZuNuZC1RSWKo5l5RUPoj9jS6cTuf5Ysp0ab/0oumVKtuWPh6WS2Y/HVy36WxxsI/N
        zXQbqfNMi1pDuaMQJzkNBnmzehxr4txcT3VnfzxE5jb3B0JxI7sXp1xljJPoWivqDXW7GQ8Ot2F7
        EZ6L06aXXIw8OoiFsDXF6bYI87k0PC1aS33ORLxECa4lNCctm88HA8shQicbOOMRoU+CszWI3fg8
        vgpTIdxQq5BKIm7bUfc5daI7EU8zOmVbvlVQVr9Pdy9XXrfO/lpQxqF8mE6W/Pmspep8Uwzpq9W+
        krfhkVzcDuGi4I7q2JifrItk2wVLLNfXtkv5G1+Nl82+LfNal+W0VXd27Nym42w8yYrW5dA7SIlR
        LKt6s1s4kvhCSJpydB2E6/HGi+dEMSYk1tCCMTc7luWwNyoPZr/q0rVq7FI4Pm0HSz9UnIOenU75
        ySqbi7MWubdR87q9+Uo7pwtSUu1RvItKfRKOlFOfWZF7sR/H0nHVG5/KeOaKi5gv1flAZolzd2bq
        J4uZC9JxejhMmN5o2857QXuTL6hMV3yHPcYrKTTIeTurno+kGkp7XV6dbeMW7g7iYdBfdxOnc4pm
        RHroh12mPXEPuzIeb5jF2Zn3F1mrGp53T9wxMe2uz81uYTwV80NBj/eiyqTS7uZu8r7Qky68NhXL
        7kCmfdpVqiYYXNoXlq462NVsJChc159v07zbvPrePp5MTxkx9auHg0ywO5Y2aW3hqXrAENNtnPal
        6k4+dt2Eofi5x2arMh6ILqsmV5fahoPzSKG2wy1TMkSLmbnX3WxK6rQQSpOdXU2S5v6u65Rim91N
        lHi+NaJm4XJbt78l5dHsNvSLieAFuqBMXFKSFr14tZONlX8c+AMumJe387XquEn5uN+6h+RyNdxp
        Ud39fNmx6Z15FpnJMLLLzNmb58MpnJXcdr/pLjbVvHLZ7Dh+JM6VpGQO5iE9nq1wT3rJudiHA+s4
        nK4nbiINw/1VmVhZKW4jyi3HWe4q89hqMdJtPM3nfWueTfY3bkcK8ZkddJqdYnC+plTZ3V11waOW
        zbUzKDpRn/WHkr60TsVS3s2Ubeq6bee87A5HetdsEV2x071JnFkKe4o63Oyho52mi4WmOTafTdfH
        pOew8+qpNL4shFIYZnEu9sYtvRO2nWqK223G1cNjyAbl4TjZtM7TfSTsl5LkNIlJM+lorFaWNBct
        XLN6HFp69XQfarEnx8Fqk7VzhiNO19G0PWsZXjJXx8Q+ISSbNoW8ZQStYNysHphMep2SvHPIhGp4
        7M2iCWu7ymYrWGWiSOc48A7CYT7sOUlfZFVPKmjaa7cTajU5EU26ZEnC9J1koW926uUoe9fII8YR
        O+AWp/PgRI3OWzJSCu3qaDtTUcZMt7onlKa/HC0nA+14XJntwcFrTT2dH7OTjm0sczfUjHx6y8de
        TMlEwvfGk3Q+PVSNfOsMSbLfdKTC4DJnxdrLEz/djySlua0GezNRSftJdl1tKm9cyYBQ4ngY5ClD
        hBqry26WJJFtnOL+zZZ2zUO4b0bxbi7Jljxi870yH40ocj+gwngsNhlmwYWDZlns5v4gm2Wj05ph
        TuScGg4vY+tmjdXN6Eqy1/bpbE1vjl+NGVt+1VLZc3NeCIYhjvaT6qlIZ9NMiI5FwNLxxFsTvBOW
        3Izu3KK4WFFnYeT7w2JXWON0vk+qySyznYvVvNIZq9VErBqlG/up1hnG4wV94NyDrNgXezEULtxt
        KC+86GyRwfWoh/mkUz3mrRPNL8eXMsm3LdPNd9G2fdB9k7LPA3mc81GwFob6crsb3PZRMz2dDtex
        H/nnqDcILzJvCJfRnD15IR+O9vtj6Zle6zAO5z16vZeb8uqW2xZ1tfk4G9ICQ5oLxyNvTUZklct0
        NeQHadfJqjNtnUxjsIudZNNtqUZn0VRvbfMyXy259kU8KR1LqZ7sRHuZkQmf5ZO4e96T7G7KdZhj
        RjvWbNDvV0OqdH3bTqnVlLVX+7482saBchGKS79QV0RHSBJ6SsoUu596/lj2uGjFq+Ka5YNlM9El
        TaDb82bHHV5GfWqREJPWSOZNItpZtzM13Bq00VW7Vl6mbb+QT2brwMp8UOpUeXHcm5D0UlrWJhv+
        eGKPXN9j93aUxrMz05tu1rNos7lcNKl6RvHVEPcWMGV42jIX01HlqzYMquF2vDus/CzJ98e+Toh7
        9qTMGDHcHJaePSJHpCXG9rC/0S6BeLjlGp8lvEdI42Y007P9lGqvQnFBDPdF1GFDoRo5kqru+Ofg
        YvjnauzLbxayrZCJeNuwZevmDnN7RQSBG6frqyee/HN60em4N6GOcTWvnveKY9ibXqM5G3V74YDr
        DOZrnTJtIWUX1yQNtrS9K5lmK9tX943Z07rr+DZfHDS/nGyW/mY0mIyoqdUpwtMwn/TmM19b90iC
        j+RhyZGJnPqcW/peoQjlfDmKbbfPTY/b8CLke7c8BZubbc3nV/XUm3WLg3cTz+RKb06j0BjY7S0b
        yMxhLayj3uhWDDqi646rqaBuzYseT5fjvnicz7IxV7K+fBxbVjcb35qSMRP962BK2slQ90Z8cSr8
        qB2VS39861KH1X5x0vhZ9ZymhCFrN81JvstF+XJ2+ayalcTjVXIjRHrXXEz4cjA/rMLj0hIGahKe
        td6i3eF929mfiUReJ7ctM16rQZvYx/lBZKqz2pfL5pUYWKfdbDNZxPPeprnu27eRZwhUZyd4m/Fk
        05nuFntOWdoM48RNQRwxN5eg5zNZ0oetJq8XUrjcSVqZ39LCkKW8k4z6bZVUZ9TRJ+f7Qy9JfffA
        y1Wji1bV7GMzvFBrW7IVvU1LmTQ6lJPxwRPTjNK67U5r6RGzibBsWgPRiAx7vLWPGVE0gx3jNf3t
        oHVIcosczpkL2RlWvdW05x5TV5swB8FOC7XcnZteIjTNbleLVVfiYjItQ1JrGjuaFkaeNgpXIr0Y
        evpSGhDdqTNZ7MniVh1y4THE+lTuO3G+3bbyUTG8uLtFNqDXF+083HcUUVVW5zGRVs+e7uoU5TuP
        GQt0X/e2u+q+cjqzRE/nPT+hfW9ZzFubQ3NkEt50TphT+TAZklEZcRVoNiDT/KSttVNnmKkJc1Ko
        aGdzfXa0ZLeM11rpbYsuLkuGkweF52iHY3stXW4nu5rdLnf7QbmSxKpLKRYHlXUWu7aQUZO9oZsL
        Jg6T03kk2tZ+NWNbEkkLXXYXC4um0hXMAX8aCOPNxhPI1Dqez6mmaG5zIc84Sgnn0a7q0WfbiUCs
        BWpH7UlZprNJ019M2Fl+ydseuXNuG+lszIzDena8KZIThyd2qRWye6An3fHycgi9pH32drY9Dxmm
        rc4ZKpD34uV2qNqA34y6acRdE8nLNWuypml6uEz94+m2vQTdqSTaVUOb9qJ82bRdeUbFinC77hhG
        lo9aedmfZTqY7jeTYjWqBlfddjqo+mRO4k3vEqx7vXLsna9TZRPzozHFFBNivd2KC7G9LQ/NKemw
        2vhGqKxy0LhYbsmL5f7gavJOZOVeIN1Go+FgvBuI7Dobr5pxRCQd4eJNGUdaJURKqcv5sHVcHmVm
        P3QPUSTFrMycN512qI/Sk7o0nbFc7mjNOo6ETSpOz62qK13TSZmuBiV9pIuk5btT4hpT9CBVdnZA
        72NleuqdmNtivucuvtIrKVOohjcmwy4O8Ym+aUQ1exj17ZPprzcdaV/5qHfuD8mMOQ6C3D9ZUY+d
        SfrxeLv1lUQdMKS7oQ1GJUYTNj9JLY/plZoYtMLmapkfButs07Kq0a8YDBJdvrI3ZkWXV67dmdNC
        PiKJbH5yVKGtR8RtuY2dEXOcElvCUheRQYxXK4M10xm/Po+CaZyeR+EyS5ND87zeMvsg6KbFLZSY
        6zCcJSvPmvZsc9YTrpJuEkNvuzVZu9ixWXu2Ck7kaL/ibUJch53ltkc3exvJ3OpTaqZFyigYzrW4
        L1tLa9ZnFoMgsya805m07ZZQbJpKMl4dtIG9EihzfZpeBC2qZp/URjAGZUe6nXalZq5oyc770i3i
        4s2GnY353qEtikk/O1n08OaU9DCedvNZsF8TMiUL7X3hJpe9xQhrotgfo+RKjU63hSUt+1YFiQoG
        l8xtrYzjxj4Np6NwX7a7I30TJ/qUO3W3jLHpl6v+RFoakTrcZ8sbkbHMbJxMe+UqDKOr2o8zssvY
        Tl8VVHswkUcdOm+tTioZ7FfWoWqrYRxexaEW3bj+btC1w+i8yXaDQVTMndOE34wP8fCcrxaUyx4o
        qbrZ18Gcp92J7Ym+vfSagt6PpGOPzDZrtav7nqlOSrEwmdxZLyMh9MSOEiatTXu/Fma9VTVumRM7
        eSYWa8/vpV3TXF/Lwa4YdUebsG8Qkq6VIrWduCdL33jJIZvyecQlVtnvmQGnc2463Q0Na6luutLE
        C1TfpFvVHEZWKd5SbqGbOrp9tQZGzp33Ku8db2c+2BfEjWvNc0qVTUU97XZ+dnBj6kpcuC1DUTvx
        LM+bM7+lrAJxLTGz5VZZl2ttI42lU7TjLoPSdA/illiaze5pGHa3brnKs6g0O0rPa277+/7ZEYLq
        0Ht5fG7nxNEuGfJE8hOKvU5ml4l9SoaL/pmXBxpL9ThddzmryNhTrA5zqervx6PUvFXuWQd8s5pG
        pPODKE2uabutCkTZ1btLfSDlo+uxNxLMoqdyrNwdhxbF05tsEEahU0iH0lgVftGai+tDyufpyne6
        8qW5XCpc57r1mpZwbSXcZNnldldN7HKkY8rDa7waddvU4Ko3x9MTRxxEzuDKVl7m9rZsrYS0d9tJ
        7f7YqZ5Bg7JVCNXT5kA4BHc0S5rdcnHuuEcjWSya0VYyD8tJrI9X/dFVYg1uL3WH/M501c1s4R4P
        t2KqetzWblHVJMXNhhNKZsTm1FplTlvh6WkhUkln0Nab115/kJ6qA2Wsz7WMY6FN26vVfB1e2/P2
        5kINhp6oXZtyaibjUOmm87hnrJTNRc6bru4m8nXWvvarQbwrzKjOLG8mh/16U5REdRk2E8+E7UWL
        29Y+cY3MFw7ddjvt9WaZ1JT8gTcj7V5XE8a7Wf/SZ8L17LAlyqSz0Be6u7uEk0tvO7L1Qa89I+TU
        6pDLmaluYoE/nJTuiVUsoW12epIrrG+msI1HAd8btkeHazHZ8UycrrjWojd2OGmw3y0Glhx1F5Lj
        bY1eeD7OBWopaUfBDNZxmM2Os/U5CkfpRZ1H/n6kt4vulD/cLstwUlaeHo3b5G2tKZOx2A4v7dt5
        sAyas8tq3xGu1HKdHCZmm3DoU6+cOFJISf1ZZNsXR5z0LwMrO69G9pzvGhHd7/Ht/lrrXimHceMZ
        WfXILV+4LG/ekWonx4AUupp/pU/79UytHr9r2ebH+XQWygM/4MTLPhVm7qpjL9hVIumqvnUMY3o4
        TA8lHzucONr1i7jnDm/hbmE6W5M49caaeKCm86uobZrzzuAaTtbB1vFWPTnixrQ5t2jhGDb7JZEv
        zPXUp45uNdDa0XI1wOwVe2fZT8xqflsw1cxlzzqW4i2ulkvbfXm4N6etqOpq5YqhKVlXZW4nlOdN
        zDUx1quO9tA6HfhF/2ifOWO9P3UP3Y5fVDMoi3S7t82tt4j2KRFX/UZLyOyBaG7Dfm+8qO4Ef77v
        xZRhaUTXUHqb1klM85ZbhmKiU7tVMLJ9YyA0qZHfNc96NeSlc2t9Xncz6piPj1kikKZNtfvH2zJp
        mtm8a+r9fcaz/RvRbLWGdhbwrYwbkGczpdh01DqUJHk42V26cJqbIqaUlB/xDJF2lZbSj/vl8ch4
        vW03jnVP0Fa9id2jjvqczJa9sXEp+G1LWHS6Ll3uW6NE3sy3zWPJt4hV8xQnvMII8SFnyZwiswE/
        4tqnQx6v7KNxjIS+J6/NabQN4mp0agcdJuvrtqucU9qQR+rxSiWHtrMSlaC1nA3lwflyroYbw0sQ
        Xy7ty7bdHRvUTKImJtc8airt5QoTTkIt5nZHiU72s3brRhyPdqS3+2JBXCznLHZ72pTq9jtrvhqq
        Dij6wodxt38W5YHArgfsyJwJlDGaaO3WuijcGWPHmekF4bhld45y2xr2Z3sirAYQTjKiS3tqONm1
        WRy0nrWmt90kGfcvUtn3VHZ0Pgy6gmc03cS6RvvqyU8763U47He6wsXwTiNPqnwtHHhX9nbemJxc
        Ls0j2RkLTetMRdOgpXV3bhyWTkfgkt7RW4zsy6nbdeUOHVwv3qp5IckRTQrFuqfYYfWMURj3ehtd
        dn6wnKTa7kBSnVteOht9GPlUV47zRV/YZ/YyNDft1akZtzY7rmidicuylfS3VI850G1mqTZ73ZtE
        niK3FNbdoV34LX1PrXsDt7t23JFHFpOllFyorrvsX9oil42pdXew7s3Y8aY8dOfdLcsmy/Nseyg5
        YrEKjrLV2i2W52HAxqU5P1NyezAs+9Ukncl5szhvyqY66xiM0T0srsNL69KLOJVhRpP1qpcQJKG0
        E7U/OJBSkvVnx2PH26uDk5nsh5vL1VQ4ptNq9W7TWD92/0+tLyMR24jYRsQ2IrYRsY2IbURsI2Ib
        EduI2EbENiK2EbGNiG1EbCNiGxHbiNhGxDYithGxjYhtRGwjYhsR24jYRsQ2IrYRsY2IbURsI2Ib
        EduI2EbENiK2EbGNiG1EbCNiG98stvEl1+V//d//HyBlXtT8MSYA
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
      6, "metadataKey": "commish.commit", "metadataValue": "undo-as-the-bot 1", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"updateCells": {"start":
      {"sheetId": 2, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values": [{}, {},
      {}]}, {"values": [{}, {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 2, "rowIndex": 37, "columnIndex": 4}, "rows": [{"values":
      [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 2, "rowIndex": 46, "columnIndex": 0}, "rows": [{"values": [{}, {},
      {}]}, {"values": [{}, {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 2, "rowIndex": 46, "columnIndex": 4}, "rows": [{"values":
      [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 2, "rowIndex": 46, "columnIndex": 8}, "rows": [{"values": [{}]},
      {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 10, "rowIndex": 117, "columnIndex": 0}, "rows": [{"values": [{},
      {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values": [{},
      {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values": [{},
      {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values": [{},
      {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values": [{},
      {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values": [{},
      {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values": [{},
      {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values": [{},
      {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}, {"values": [{},
      {}, {}, {}, {}, {}]}, {"values": [{}, {}, {}, {}, {}, {}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 37, "columnIndex": 0},
      "rows": [{"values": [{}, {}, {}]}, {"values": [{}, {}, {}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 37, "columnIndex": 4},
      "rows": [{"values": [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 46, "columnIndex": 0},
      "rows": [{"values": [{}, {}, {}]}, {"values": [{}, {}, {}]}, {"values": [{},
      {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 46, "columnIndex": 4}, "rows": [{"values": [{}]}, {"values":
      [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 3, "rowIndex": 46, "columnIndex": 8}, "rows": [{"values": [{}]},
      {"values": [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 4, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values":
      [{}, {}, {}]}, {"values": [{}, {}, {}]}, {"values": [{}, {}, {}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex": 37,
      "columnIndex": 4}, "rows": [{"values": [{}]}, {"values": [{}]}, {"values": [{}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex":
      46, "columnIndex": 0}, "rows": [{"values": [{}, {}, {}]}, {"values": [{}, {},
      {}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      4, "rowIndex": 46, "columnIndex": 4}, "rows": [{"values": [{}]}, {"values":
      [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      4, "rowIndex": 46, "columnIndex": 8}, "rows": [{"values": [{}]}, {"values":
      [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values": [{}, {}, {}]}, {"values":
      [{}, {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 37, "columnIndex": 4}, "rows": [{"values": [{}]}, {"values":
      [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 46, "columnIndex": 0}, "rows": [{"values": [{}, {}, {}]}, {"values":
      [{}, {}, {}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 46, "columnIndex": 4}, "rows": [{"values": [{}]}, {"values":
      [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 46, "columnIndex": 8}, "rows": [{"values": [{}]}, {"values":
      [{}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      1, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "2027. Next: the Prospect Pipeline."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 1, "rowIndex": 3, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Paused. The commissioner
      took back the Prospect Pipeline of 2027."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 1, "rowIndex": 4, "columnIndex": 1}, "rows":
      [{"values": [{"userEnteredValue": {"boolValue": true}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 17, "rowIndex": 1, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "6"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 17, "rowIndex":
      10, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "{\"since\":\"2027-03-07T18:00:00Z\",\"until\":null,\"reason\":\"The commissioner
      took back the Prospect Pipeline of 2027.\",\"alarm\":false}"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 17, "rowIndex":
      15, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "{\"machine\":\"9de42d55\",\"since\":\"2027-03-07T18:00:00Z\"}"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "[]"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 17, "rowIndex": 19, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "{\"name\":\"Fast
      Inning League\",\"year\":2027,\"phase\":\"pipeline\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"seeds\":[],\"champion\":null,\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "[{\"cards\":[{\"title\":\"Correction\",\"items\":[{\"headline\":\"The
      commissioner has taken back the Prospect Pipeline of 2027. Its news no longer
      stands.\"}]}],\"id\":\"6504f609a8\"}]"}}]}], "fields": "userEnteredValue"}},
      {"appendCells": {"sheetId": 11, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue": {"stringValue":
      "Undone"}}, {}, {"userEnteredValue": {"stringValue": "Taken back: the Prospect
      Pipeline of 2027"}}]}], "fields": "userEnteredValue"}}, {"appendCells": {"sheetId":
      12, "rows": [{"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 2027}}, {"userEnteredValue": {"stringValue": "Undone"}}, {},
      {"userEnteredValue": {"stringValue": "Taken back: the Prospect Pipeline of 2027"}}]}],
      "fields": "userEnteredValue"}}, {"appendCells": {"sheetId": 13, "rows": [{"values":
      [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      2027}}, {"userEnteredValue": {"stringValue": "Undone"}}, {}, {"userEnteredValue":
      {"stringValue": "Taken back: the Prospect Pipeline of 2027"}}]}], "fields":
      "userEnteredValue"}}], "includeSpreadsheetInResponse": true, "responseRanges":
      ["''Commish Desk''", "''Copper Falls Mules''", "''Gray Falls Gulls''", "''Stonebrook
      Lancers''", "''Oak Bay Otters''", "''Commish Free Agents''", "''Commish Schedule''",
      "''Commish Clubs''", "''Commish Standings''", "''Commish Players''", "''Commish
      Settings''", "''Commish House Rules''", "''Commish Wording''", "''Commish State''",
      "''Commish Undo''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+zda1fb2Jq3+6+iwfOMsV9UUgtsTJJ61QkkJFWhigbWWl17r3qhYAGuGIslyznU
        Gv3dtw2GACHJDTLyIb/99O6uMKds6fpfuq3D1NR/lgYn7bTM2rsnRZa2+0dZVi799J+l0//oL/30
        //1n6aTIT7Ki7GT9i4ZX7aWfVh4slZ2ymy39tLSeHx93+kfJRtZ/u/TgrMvex5NR0+bOq43hnw6L
        Tnv7yucU+fv1fNAbfllj+dGDpf28Ozjujf+y9r//+2BpuFbp6fcPe26c//e7tDvIzlZr0M+K570y
        K7L2i7w4Tk9Xu8w+lBf/Gn3KpV7/GC17ugll0ekdjv+59CLtl8mrXm/4p+R1lh4O/zhcLjs4yPbL
        zrvsFkv974PYWs18vz9GPe8BdWO58ejH5Nfhgj8l5VGWDI3onwwxJ9udk6zb6WU/RtBHPiW0CaF1
        fj0Kuhj0fkp2B71k+VGylRbJaBUeJCuPf1peTv6+tx5Z69jnTG69t9Nhn/aPyd6Q0P7p/tnv5L2s
        SMo8f5u8Sfff3gwvyQ9OVysUxQS+ZMJbfPp93fBu/Pky13aSi+Xe5Hl3/I+yGGQ3fvb1PrFtu7fd
        7dcsa/eTtCyzXjmMJcLjs0WiNSOyPr8Pty+wDqfdJvm9v+ahTc8n+62/DfeC4W9g0ikj33659yTX
        4tVB0svf5O2PSdrrv8+KUAI3LDTRdWqHVqI9yeLwa14eDf/5Y8yE877Dbz/7n5u3vTc4fpMVl1ic
        HfPsPf+fveExz8loNyp6wz/819KUfqRtgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG
        2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2AD
        bIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbAB
        NsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgA
        G2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATZgrjfgj7ONOCnyk6woO6MN+c9S/yjL
        ylftpZ8aD5bKTtkdrdB6fjLskbxIu91+sjXoDns+OOu4d7bGmzuvNoZ/Oiw67e0rn1bk79fzQW/4
        la3h5+3n3cFxb/yHldXhui4dZ8XhmODlb+6XaVHu5O9f9drZh6Wflh8sZb32p3+vjHusn37gpz8O
        O1390+poA7/ywSvXPrhx0wevfv7Ba9/43Ma1z21O6HOb1z53dUKfu3rtc1sT+tzWtc9dm9DnhnJ7
        9PnnPpnE5z65QbTGJIS4wwqHPvcuKxwy7Q4rHPrcu6xwSOE7rHDoc++ywqF94w4rHPrcu6zw2rUP
        fjShFQ597s0r/MeDpXZapqe/H8Pfmo3z//7GD/P1H8MHl3v9Y7Ts6U9hWXR6h+N/Lu1l6fFPS8Ou
        2cFBtl923mVf7xj9IY589w0/wIEVuWmpiR9G6Ddb/SLHpXdR8HWWHg6y0A5w0fVLKx36whdpv0xe
        9XrDPyVnnxj57puW+toh+B1I/J6lRYjDuOMtKZydFIz/2VhuPLrxmz7v9cWvmfDmPxuWk5O0eJv8
        mh7HfLi+xFdW6PbVcHv4wbcuhmcLfY3YFxrua+/aOix+jAO93LsSya20zPIhk+Jfg+XlrJ2GflZu
        WGjCim103nX6nbwXgnGp8x0Cvad9478HabdTfrzd7vFpoap7SC8blEXajXz7RdcZ2hs2t+L7wqe+
        lYg9Lzpvk5fDJCLfeanzhAXayfbzoh3a8IuuE7m8FFm55YfLkRU77Tapa16ThLs7BDb8Z4jup77f
        +b640+m/jfl41rHiL3tv2OddOvqa2I/65f6TLuaD9mFWxkr4edfbav/r37eePd+5Iv6/lv7vv5aW
        f1z+P/9a2vrX0hd3zSsHgCut5W8fJY461fVDuJ2/z2IHyec9q+5m/3z+9JfI9531m6EdbCN7FzvO
        Oe1XjVGnl/yavw9hOu86aTHSj0Xe7SZ7eZl2Y4JcW2JKu9iTwHnYk/rOwjayg2xY+4LmnPetupPt
        /vb61ca/BsPzzUboR/Ry9xna5Z4NOt12sLCf9axEbXiAn/b2s3bwZGDc9+Le4TduIt7xUmayWaTt
        LHxB86J75ZP30O/6nXW5J2O2X+2tv3z162ayu/f0xYtQ2bq2hAuW+t31Au2DiZ/Kbef92MFZ/JbB
        5Fdyd3QTaHQhd7tT7h9lRWiVb1hoahvw9DB0FnPabWorubkTusyyM00R9kLJ701xFV/uJMOT0XJ4
        pBpZ1cu9p7bKLzq9dlaEbqqMe05tVX+P7fu/T3Vv3x0euhUfQ6aOe05xn0/Ws053+JfYvv+p99RW
        +dWvP0fW9bTb1FZyYxDan0673dvZze72SkjCUbdKh/J7RfYuL5KdvB/aO690r3RTdCVwS3Sl4jnb
        D6GztR+qbUnr2xvSuv2Z0MS1Xll52Ag5Ne5YBUnz20ia07oG1PoxEtiPrWrqPQ0dMy7dsxf3WJ5i
        1462GxXL08957/QO9Uo/WU+LIu39lUa++MbFKhkdUbpZsVyFqlW17QhcAH00A8Wq0XjYDBk27lgF
        yeq3kaxOq1g9/va6PZ6ydLNeqJqxQtWsPAqnKM/G0vSSzXxYb4LjO29erlKpCgjdXJ3yz9viHFc1
        mw9XQ46NO1ZBsvZtJGtTu7cWuLXmmOqrpWo1VqpWK5aqnbyddw/yZCsb/jUPDQu5tkSl8hQY5dBc
        /t/p3p+6732xvvK0uvqwFSpP446VzukDp/TTKk+VjvKme1N0VspTK1aeWhXL00YnO8yT3bTb7rxL
        Y5firi1RyeHAYUej4sWBjdBGTbM8hYR4+fSX30NKnHWsreS1Vh+uhUreuGMVzIGrmCtTG1BYZd2U
        vFEtW4uVvLWqJa/I3if/SIvD2MMbV7q7qlVHsdv77e+bL+OD5q50r63wrQ3rWcjYccdFvcTvqplh
        SJ+NAe12T7JebLjouKshR4YcfWdDjgwOMjjI4KBZHxy0ExsctFN5cNDLTpH3jzrJVlr2B8d5GbpY
        fMNClS7IROZOeDT1gUKzcSnlLs/RbJ89FhIicNF3US8TV1q3abs2G1dNdmJjg3YmMDaon50cjSax
        6GYfY6OCriww65eJ7+8pq/AVj/C1jqXZv0g002UnMiixUXVQ4oKP9dmJjfXZqTzW5+c8S17nsUPr
        T31n/kLtlA+C7uUS6x00Gp5k72W9dvB8/KzrotalamOwHA6dlpvVWFWqOqzneXmU9pLn74Pn/Fe6
        z/oJ2j0+cD4z0wLNealYiRzCrPzYcsf5a5v3OrR9r6tPlLafPBsUvawsg3OlXervsa/qoysmVY/m
        5p7saqQ8rC7QY1f3NYnJb7uv9l799muy/frp7893dkO3Xj9bxsQe+pnI5FYrOZqgNLKWZ/2MHfjq
        KXbo5HqKK7gd8nGa9yErDiG+9xWsfiR7/xZ2yiQ+f8rl3tMcLnKLNd5JTPqyYOM6nu6EzoBPuxnJ
        MfMjOe7pQbVrZ++Dw6yXJc+66f7b91lwdvTPlql01h84M23M5jjzKeR1b9cvJv019zFHzUorOEfN
        SmsOV+ze77nM/f2gjdAVjY3dub3EuxIqVCtVK9XPg7SXbAza0aExl7tXugYZuC7aXJmDUn9PD2lO
        4/ekIq7JV9O1h43QUI1xx1pXbCW6Yiselq9QnrZCVWlrbst8I7TXNZ5NZvrGrf2T0TTJee8Wczhe
        Wmbmx2cvzrF9HVtS9S7Y5KdzW33YDNXVccc655lrrAXnmWusLe5xfT13Zxe+6O+GTl52dyvu379k
        nfLo7NpM5PuudK9U6gNzfDWeKPXjAhu6vvL0h0U7um82HjZD10rGHetbsZWHzdBYzHHHhZ0eIVLs
        H//oQs43dArtec3K1yHSd5128iwrxq/qjY2VuGmpSqU/MKdG47HSX2vpr7otk6+wa9G5UNe+Ohfq
        5Fes9XA19FTJuOOilv5q038r+8MPfx16c9zrFxX37e10+M/9t8nm4K/jtBd7x+bVJWb9hm2IY1WM
        tXxJLT9cVbfkHmaWjU0rO7n3iC9kSb7/GQcW/rLLemjfWH8xgfkGkmGVzbrRyQbOe7uh6kvutRS3
        HrZCh7fjjvWtWDM6+3iz8uzjs3x9/f4nKH35PDQk+Pn8PkcdKvI7VYv8ejf9WOa9YeUehMr81f4z
        P0iynqGFtYydmYtRQJOf3Lz5cC1U6scd65x1vdUKzrreapkyQ6n/8k4Xej5so+qkUxtZ2kt20t5h
        7ID+SnfX0hdqHOYMjoVfa0Ync29+dTL3yRf6teCKjTsaJLkQhf6+5jN4tbf+8tWvm8n2zm+728/X
        92IzGtywlGf89TOngTkNphV4kb1LdrM0OAj7SvfpPfl8UgSnizvvObVVXflb6H7TabcprmQjtpKN
        Ka5kM0bytNudzvEmOOtVLQ220TbaRttY9zbWM0XcLc+svrywEw79nGA5wXKC5QTLCdakTrDmYiax
        7+GI7Ls+HLXxNt7G2/jxxv9xBuCkyE+youyMIAx/GI6yrHzVXvqp+WCp7JTd0zeHFunH5EXa7faT
        zcHwfw9/ik677Z39Om3uvNoY/umw6LS3r3xWkb9fzwe94fe1Gg+W9vPu4Lg3/sPK6K7p0nFWHI7Z
        X/7efpkW5U7+/lWvnX1Y+ml5+APWa3/698q4x/rpB37647DT1T+tjjbvKx+8cu2DGzd98OrnH7z2
        jc9tXPvc5oQ+t3ntc1cn9Lmr1z63NaHPbV373LUJfW4ot0eff+6TSXzukxtEa0xCiDuscOhz77LC
        IdPusMKhz73LCocUvsMKhz73Lisc2jfusMKhz73LCq9d++BHE1rh0OfevMJ/PFhqp2V6+vsx/K3Z
        OP/ve7jcupelxz+F5t066zjJd9V99vMbedn3Z8u40OmC7d2ehc7Sw0EWkv+ia7WHYNN+mbzq9YZ/
        Ss4+MfRU7A1LjW+/TIrE71lahDiMO1YaFLkcmnNv+Wuz7k14858Ny8lJWrxNRheyQxyuL/GVFbpt
        JXzRybrtW1bC8TI1nSlGNmjrsPgxjvNy72oTSubHp296C/2UXOo8YaE2Ou86/U7eC238pc53Og2+
        lz3hvwdpt1N+vN3O8GmhqvvDRF9NWb/9m1tx9z/1rfYMQJGVZbJ+lMbu11zpPmGJdrL9vGiHNv6i
        a23j/5cfLkdW7LTbpGZ+mCTc3SGw4T9DdD/1/c73x51O/23Mx7OO1abPOjwssn5/+CWxu9Kfek+6
        mA/ah1kZK+HnXaf1+t3Hy4EXkg471fVDuJ2/z2KHxOc9v/NdbCN7FzvaOe1X8TSqOB4e8hb9Mnb6
        9Kn3pCVJPxZ5t5vs5WXajclybYkp7W5PAnvbk/p2to3sIOv1s6A/532/8x3u2aDTbQeL+1nPaseX
        aTft7Wft4AnBuO9ZRpf/Z6IXLpPhOXA7C1++vOheVZ17e497PQ8r7u49ffHiVg8qjpdwiVI/Y2hv
        N4RydMtndOl2u1Puj95YEjpx+3who2u/esFlJ3SpZWeaIuyFkt+b7vt51/NeOTxCDb6g96L31FY5
        /j5hLxNesJcJbw79yzrd4AD1y729WnjmXy28ux1649Jpt2p33tI3RSfrJlv7+920E3o247NFKt0O
        Dcy41WjN6Lx5E5wlss6X4QbfkrhS+S2JlSbZue9JPSPvUVmr+h6Vqi9zm/VXZm03YmWqUfXGdlYU
        H5PdQVkG35J4pf+sz/d2T681qXkS292XT3/5PaTDWcc63xPYbATfE9hsLO6cZyuRkrdSteTd28XB
        WSl5zVjJa1YseVtp0Ul7efJiWMpip3jXl5j147LKP46Lc1TWbEbfvdT86ruX7v01Qvf9drvAu+2m
        /navWS9Qq7ECtVp1oEc3+5COLiol64PT4blH6XGI7Y3LzfpbrBWrS28Fir4XYrXyeyG+82K16KeP
        rVipalUdMlOkvf1Ofz+/xRvZPl9m1k8j7+l1aROcIL/O9xmsNYPvM1irWKICr3hamdopX5V1q0e6
        WS9Ra7EStVaxRO109o/Sop28TI+P8147Nlr32iIzfyH+fl45MI3rXP8aNJYbjfDVrvPu9b2AYDX6
        AoLVyvP8z/ILGu9/nv8J3F2aWgn8TgclPRt0uydZLzZ4dNzVACQDkL6zAUiGChkqZKjQrA8V2okN
        FdqpPFTo56z412B5+aDZ6xznyW7aa+fvYs+PfGnJhX8P2+2P+O7yJMz22YMdoZW96LuoN7kbkZvc
        jR9bM2rGjLyuNzauZ6fyuJ6nw87DajCawaMo8tBx7rUlZv2+0T0+KzXrl2KMhVnwsTA7sbEwO5XH
        wjxvD9JiuNNv7R9mod+5awtUsvhJQOMns1okpnZB8w46DU9o97LYpe+Lrm7cqE1fKDqrsdpUdRjM
        VudtNnpQsQzeV77av9J198BPWLM1b6dA9U9eMOe3OCqtm7OdYZF7HSqFr6tfP8mPs+TX0UK94GWT
        ywvM+pnOPb3rfYI/i5OqRY4iJhf67L/j/Oo79e7yHj6v39PP1CFevzfFO8uhk+ppvh8w5OM07/VV
        /KG79xWsfhR7/xZ2yiQ+Y8nl3tMcknGLNd5JTLOyYGMnbvWmRaMlZn20xD09av/Zg7j7yT/S/r8H
        2V/BB3cv9a90nSpyMag5k7MVTOFL7ukm6GS/5D5mgFlpBmeAWWnWvGKr0RVbXdwLutWesQpditwK
        XX/cmttLuiuhvW6l6r69UWTvk/W0X3a63dDolWsLzPol3XubOWsKdfieLk9PGtjkq+rqw9h9/XHH
        +las9bAR+x0667ioM5Hdf7l/+Tx09vp8bst9I1RBGlVLyIvhppwOPlxPiyJa8m9YaNaHI9VV9uv5
        mnuauWPClwcnPulZ82Ez9GDAuGN9K7b6sBk6yh93XNSyvxJ55c9yNStbocLfmt/Cvxu6Hbu7W3X6
        yaP8OO0nm0Xn4CA2Se71JSqdqwZu4zdX5uAQfHEu6sxcuW82HjZDk+mMO9a3Yq2Hq6HfoXHHRX3g
        oBV54KD1ows739AptHs3q+7fv5zOH7zeTYu3ke+70t1FnfoOu+fiF2XyNXXt4WroEHrcsb6ZARsP
        W6EVG3dc1GP7R5Fi/6hqsX/5S+iyzi9zW+xfhyYXe/2i6sDsQb/s9JLttMxij7Nf6b/wD6BOcerB
        KRzZV92SydfU1sNW6AB63HFSb+1eyMJ8/8/KLPwR+HpoD1mvurM/Lzr7yU7eT0PD2S73XvhZRWam
        6tdyiF/1SyY/t+zw2DV0qWXcsb4Vaz1cC/1SjDtObR7g+361071PAboRuuy8sTu/T0+HivxO1SK/
        kQ8Ou2k/eZ3FXut0tf93+lqnaQxrqWWg5OyNnWmtPVwLjZ0Zd6xvet9GcH7zcceFffY9cqGl6ar6
        t4pI6PmwjZcV9/DdvEyL0QSAb9PjvAyNnvlsEWNn3Eq959rajE6d3vzq1OlzPaf7TB/f1/Lq1pka
        NHlfcxu82lt/+erXzWR757fd7efre7HZDW5YyvP++pnfwPwG0wq8yN4lu1naj11HuNJ9ek9BnxTB
        KdnPe05tVVf+Fnsw72+rU13J2HMuf2tMcSWbMZKn3e50vjfB2a9qabCNttE22sa6t7Ge6eJueWb1
        5YWdcOjnBMsJlhMsJ1hOsCZ1gjUXs4p9D0dk3/XhqI238Tbexo83/o8zACdFfpIVZWcEYfjDcJRl
        5av20k+rD5bKTtk9PWop8172psjzt8nrtLefFf3hj9Fpx72z36fNnVcbwz8dFp329pVPK/L36/mg
        N/zGVuPB0n7eHRz3xn9YGQ3OXzrOisMx/cvf3C/TotzJ37/qtbMPSz8tD3/Ceu1P/14Z91g//cBP
        fxx2uvqn1dEGfuWDV659cOOmD179/IPXvvG5jWuf25zQ5zavfe7qhD539drntib0ua1rn7s2oc8N
        5fbo8899MonPfXKDaI1JCHGHFQ597l1WOGTaHVY49Ll3WeGQwndY4dDn3mWFQ/vGHVY49Ll3WeG1
        ax/8aEIrHPrcm1f4jwdL7bRMT38/hr81G+f/fQ8XXPey9Pin0JQsZx0n+ca6G36AIxcbbljK5U6X
        be/2jHSWHg6y0A5w0bXaA7Jpv0xe9XrDPyVnnxh6YvaGpcY3YSZF4vcsLUIcxh0rjSReDj26vfy1
        h7cnvPnP0m73JC3eJqPL2SEO15f4ygrdthpuFsOTifZtq+HFUjWdM4bmcj8sfowjvdy7Estf0/Io
        7SXPusMfiKO0aMfuY1xfZsKKbXTedfqdvBdCcanznU6P72Xf+O9B2u2UH2+3e3xaqOoeMtHXVta/
        L2xuxfeET32rPXqTfkzWh59TxO47Xek+YYl2sv28aIc2/qJrbc8GLD9cjqzYabdJzRAx0SPpIbDh
        P0N0P/Wtuj++fLUZezPWab8Z2hN3Ov23MRPPOlZ7Av/wsMj6/eGXxO5Tf+o96TI+aB9mZax4n3ed
        1uyujcj0ro3l2n4Ct/P3Wezw+Lxn5cPBvZ3fft28xXvlr/SfoZ1tI3sXO+I57Vfx5Ko4Tl50in4Z
        O6n61HvSuqQfi7zbTfbyMu3GtLm2xLR2vJXA/EMrK6u17Xgb2UHW62dBg877fudHms8GnW47WOjP
        elaitd0p949GlyZe5PvD3qGzrc+XOcvs8v9M9CLn8PQ4bWfhS50X3auqNIEnmqczEvf8McXdvacv
        XtzqwcbxEi5m6mfM7e2GXI5uEI2q4ml5DN8Q+Wwho3G/eiFmJ3QJZmeaIuzFjvmn+27f9bxXDo9a
        gy/3veg9tVWOv4vYi4gX7EXEm0P/sk43OKD9cm+vJZ751xLvbocmbjztVu16en7US7aGdSz/mIYu
        qF/pP/OTL93PhEUTnF2yzpfpNlaCL9NtLPB7V+5/MtDK0s34K7a2Y1dvtxtVS9Ow7fhjMnpz1knw
        MbPPFpn1d6crUJ9e79d42AyZNe64sAWqltnMFr5INWNFqll1SsR09Kanf3a63U563I8NI7m6xHc6
        Pf3VV98E3o5TcarRl09/+f0W9x4vd6/vPU7Nh6shb8cdF3VCx/t/A/bCl7/VWPlbrVj+dtLjfw2W
        lw+aveS3Yb/QFL6fL1PpKC0y4XNrRufwnUYRDJe/Ot9ptPqwFSp8446LOn35/StwjzdvZ6X0tWKl
        r1X5ylk/OzlKdoerGDw5vbpApeO+wDldY20mXyRR8w/93m9/33wZP+670r2+10qsBt/eMO5YBXng
        3eEr0yp/jcipb6PqqW/lqfJnvQCuxQrgWtVBUkedbuck2ckPg7f1ry1Q6Uc8cAWn2ZjJVyrM47W5
        Ot80MMsFqtKrLBe8OH2nA5yeDbrdk6wXG5o67mowk8FM39lgJsOODDsy7GjWhx3txIYd7VQedrSe
        9rOPyev0ffDG/tX+lc4cAseXzZUZvbswvUsed3lmZ/vskZMQjIu+i3pPq543Uy74fa2d2Nijncpj
        j7bSYj/vD4+JuuNbVaHJPj5faOHHH1WvVOEatTT74xhm+d7SaqQArSpA3yhAzVgBqjquaO9jkfey
        5Jes2w2dF1ztP+v3lu7zEdKpjQa6g07D0+69rNcOnqGfdV3UcY/13Px5Grr+Ncf1aTVWn1Yrn8AV
        3eGxzkY6ODzKivJj7CTu+jKVXA782DZm9vBo5s7w5v38qp7ysfDDZ9Zfh/bk1xXLx8t8NCdbspPv
        H4UeO7va31MdFW+TTqwuTe7u6NzfuZ2hM596XmV4lzcYenGhfiZR8eLCKd4XDx1uTPPNiiEfp3mn
        suLA4HtfwerHsPdvYadM4nO3XO49zQElt1jjncSEMws28uNW76g01mPWx3rc0/Dma5uQDw676eia
        X6+TdUP742eLzPpoj6eha0JPf1ia8pXrmfmSqmfK9zE3zspacG6clbWlxZy0p9KjCPc9iXPg2u5K
        xUu7reehJ7Cez+2l3ZXQfrfyrPIj4b32x9Forl4Zexr8UvfvdD6xKXxJLYW+6iHG5OcYGpbJ0A3S
        ccc6Jz9qtIKTHzVaSwt7mT4wn03F6WxaoUc3WntzW+YbofrRqFpAfukUb5P1tAgO4L7SvVKZj7xn
        79E8lPn7mlRkCqd5M3dE32hFJ5NrfXUyucmv2NrDZuwX6Kzjohb6VmS4RqvqcI2Xv4QuVv4yvw/7
        h27C7u5WPVrstYvsffK0+y4t0nZolqfPFpn1QRuhN4K8mIdq/H1exGkGZ86rc5VaD1dDl2/GHRf1
        8s39z7m8EaqDG7tzW+ibof2tWfWg9OdBv+z0kpdZUWRFbEL4a0tUOraPjE9vqMD3OkHXjF/Caa4+
        bIau1Y871jeHYeNhK3TKMe64qM9xOLKfSMF/HToeff2i8tX602dV026yczrEOnbJ/voylVyOjNtv
        fQdXu2en6Fe/NDX56rrycDV0gXzcsb65G5sPW6EVG3f0XpU7l/zQDdqX83uDdj1U8tdfTODRveTF
        8H9l4af2LrrPfKGvZyxOPRfV67lBUPW3cfKlfi1YUccd6yv1aw/XQkf4446LejknMNDiiVL/9cPu
        UKnfqVrqn3bzXj9P9vJuFrxqf3WBhZ9oa3YOuedhZNG9VNRmtKLWeeU+tlZV52Kf6cs49z41/89b
        oevLW3Nb5DdCz5ptVJ3Yav2o6PTL/OQoK5KtQS//K3Rw+vlCM/8WnjpK5FwMl5nP4/pJTSI/17Pb
        z/KYnPu/hDNTJf++Zkl4tbf+8tWvm8n2zm+728/X92LzJNywlJkD9DNTgpkSphV4kb1LdrM0OML7
        SvfpPU99UgSnpj/vObVVXflbaCDwabcprmQjtpKNKa5kM0bytNudzvYmOI9WLQ220TbaRttY9zbW
        M/HcLc+svrywEw79nGA5wXKC5QTLCdakTrDmYn6y7+GI7Ls+HLXxNt7G2/jxxv9xBuCkyE+youyM
        IAx/GI6yrHzVXvqp9WCp7JTd0c/Db+nb5Fn6Mflt9PPTH/4QnXbaO/tt2tx5tTH802HRaW9f+aQi
        f7+eD3rDb2s1Hizt593BcW/8h5XR/dyl46w4HJO//K39Mi3Knfz9q147+7D00/Lw56vX/vTvlXGP
        9dMP/PTHYaerf1odbdxXPnjl2gc3bvrg1c8/eO0bn9u49rnNCX1u89rnrk7oc1evfW5rQp/buva5
        axP63FBujz7/3CeT+NwnN4jWmIQQd1jh0OfeZYVDpt1hhUOfe5cVDil8hxUOfe5dVji0b9xhhUOf
        e5cVXrv2wY8mtMKhz715hf94sNROy/T092P4W7Nx/t/3cLF1L0uPfwq9Vuqs4yTfh3ftxzewEteX
        cInTpdq7PW+dpYeDLCT+Rddq8w2l/TJ51esN/5ScfWJoAqIblhrfeJkUid+ztAhxGHesNAJ+OTSf
        3/LXZvSb8OY/S7vdk7R4m4wuYYc4XF/iKyt0qyq4PfzM29TAs/41nRuG3qJ9WPwYx3i5d7UHdtKi
        +Ngd7iWHRXocGoJ/dYEJC7XRedfpd/JeCMKlznc6Ab6XPeG/B2m3U3683c7waaGq+0MvG5RF2o18
        +0XXGdoLNrfi+8CnvpN4O+t2WnZOp+pYyW/xftYrS01YqZ1sPy/aIRQXXWt7DmD54XJkxU67TWYY
        +mTh7g6BDf8Zovupb9W98+Wrzdg7tU77zdB+udPpv42ZeNaxEqVf4zXs10s1bKLlfNA+zMpYET/v
        OrX3PSxHXviwXNtP4Xb+PosdFJ/3rLpb7e7t/Pbr5i3eUX+l/wztZhvZu9iRz2m/Ssz+2eklv+bv
        I9920XXSoqQfi7zbTfbyMu3GhLm2xLR2uZXAo2krK6u17XIb2UHW62dBd877fufHms8GnW47WOLP
        elaitd0p949GlyJe5PvD3u2Q758tc5bZ5f+Z6MXM0ctl2ln4kuZF96oq3dsLoet5fHF37+mLF7d6
        dHG8hEuX+hlVe7tBlaPbQKOaeFocg7c+bljIeNuvXojZCV2C2ZmmCHuxY/3pvgd4Pe+Vw2PW4IuA
        L3pPbZXj7y320uIFe2nx5tC/rNMNDlm/3NsrjGf+Fca726G3a5x2q3Qo/7w8SnvJdn4S+pW73Hvm
        Z9C7r0lGa55ZZvfl019+v8XVssvdF/J1vpE3Jk1toqHIKwLWqr4iYAJqz/jLv7Zjrm83Kpa/14P9
        tJ/8khWhmn+5d6WxIQGFG80ZnS/6yloGhrg8umcJgy+hDb40sfHVlybe+/SS934pPHIlfOrizXpx
        asaKU7PqZIpZ78/0eDRgIWv3kt20V6a90JurvrBgpZIVuIfSWJ3JGSprPl7b++3vmy/jx2tXutf4
        SsGHq8G3Cp52XNS5gFcjx2urP057ftdZL4irsYK4WnX4Yyc7zJOn3YM09jqnq/2/03dzz+Px2urq
        w1aoPI07evWQ0vSFmtOKlaZW5deLdjtpL/k5P+oFJz25vkQlhwMvLmk8mcm3SE/j6Cx8XFbnCyNW
        oy+MWH1Y9e0MkbPAxX07Q2WRZ73krcVK3lrlofj97GOyNSiKNPi6tcv9K10BjlwCbs7+yWi1o7GF
        uXlQ51sKZrn01XMyWlnsqZW/73QI1bNBt3uS9WJDX8ddDZcyXOo7Gy5lYJOBTQY2zfrApp3YwKad
        ygObNrO8OMxucXpybYFZvxxzj2NAJjrxzbPts8dOQmt70XdRb8BXekmasUFnpaERqyBVxwb9nO6/
        TfaO8uOT6BXdqwvM+hvl77OChK9NhK9KLM3+zbVZLjyV7nLV8lbOmS87zVjZaVae4+c47yW/tfPg
        BD+felcqOI8Dgjye0QvvEz1gGZ6o7mW9dvCc9qzrot5/rnS11M2YUTlYjVWNqkNjttIP77NuN/ln
        nrdDlyOuLVDpdkxgSpPm8oyOU5jabZRZ+2KHMt/LoJj116FbQK+rzlmTfuxlyUbW63VCFelq/1kf
        rLwROjqb4s3K6dUXR0MLcG+2nhce3uU9h15vqJ+JWLzecIp3vkMXB6b5/sWQj9O8F1nx6OneV7D6
        MfL9W9gpk/j8L5d7T3PIyC3WeCcxac2Cje241ZssjeaY9dEc9zRI+tpt1c7x8cdks/PmTWhfvNK9
        0mXNwEWwZmvKN81mJqV7usE64cOGe5j3ZqUVnPdmpVXzijWjK9ac4lNb93zNJjASq+JArJfPQwcz
        z+f2cvFKaNdeqbpv/5L1ell5lGzmvb/SbvZX5Es/X0bBv8+pz6bzNRV/WSZfW9ceNkK3dccd61ux
        1Yex6/jjjlN7du3epzmKPEl12quSma3QQxqtvbkt/Y3QvteoWvq3Tqd57naT9fxDaOzClf6zPuyp
        liPjxTnGrzoiaPKTx7UeNkMPLYw71rdizYeN0MnHuOOiTrpZz3OzP2+Frj5sze/EAaGbsbu7Vd+s
        kg7/uf822U7bnW43jb1I6Noisz60/t4m35xCPZ6Ln6/JT5DXeNgMzUkw7lhf0V972Axd2Bl3dGHH
        hZ0vqRvatZtV9+3NIjvMi4/JP486Zejm/rUFKhX7yHiyhqstNZ9IzNx1/NWVh6uhSzrjjvX9Dq0+
        XA1d0hl3NLF+pZL/S6jk/zK3Jf916Oz69Yuq5/CddtZNttIyNjLuSveZfxJlocr9XNyAnny5bz1s
        harquGN9K9Z82Apdaxp3rLKzVJqL4L6v4Efekl1xR26Fju9b83t8vx4q9utVi/2z4mPaS551itAz
        s5d7z/ozPotUg+/peaUZP65vDctk6DLOuGN9K9Z4uBb6BRp3XNRbtfc/BerCH9PvhMr8TtUyv3uU
        H2Wd0VF6f9AOXba/vsR3+gKGKdThubgxMPl5hFeCU6iPO9a3YrG1ai7wLdp7n/ds4W/PboSeOtt4
        OaGr9a/T49tcqz/tPutzui/OSJy5+JKZnSh+rmewn+WpWe7/5R0zVebva46EV3vrL1/9upls7/y2
        u/18fS82S8INS5k3QD/zJJgnYVqBF9m7ZDdLg/PnXuk+vaepT4rg1PPnPae2qit/iz2G8rfVqa5k
        7JGUvzWmuJLNGMnTbnc6w5vcnKb1NNhG22gbbWPd21jPtHO3PLP68sJOOPRzguUEywmWEywnWJM6
        wZqL2cm+hyOy7/pw1MbbeBtv48cb/8cZgJMiP8mKsjOCMPxhOMqy8lV76ae1B0tlp+ye3hHPj487
        /aPkRZFlyfD4sFf2h79Gpz33zn6gNndebQz/dFh02ttXPq7I36/ng145GtzeePJgaT/vDo574z81
        RpPLL7XTMj3FP+y7cf7f93DG/GLn+fPk6ebzX/eS0zuLwbnab1zs7Lz+S/9zL6t8h2nmv7q4Ezwn
        eN5U7k3lXoI92Wmo4z8Bqqlq6r0N3tsw9+9tmIs58O9QzCNHyLHvDu0Gu9uVZ53s5cUg+TV9mx6m
        79PYxJPXFpn16YbreEtdtUG/M/m8ac1vqvzKQdAMvYZh+AXJP9PybacXew/Dlf6VdpTAi/eaK9/B
        49EzNBNsPU/GVx/tf897eOyZu3n7Zfx50O2kvWQrz4vQUf3V/pUe8w1MOdhYm8kdZHIzJ4a2Yu+3
        v2+GzmfGHWfySbBJPXYUmRysdTY52Fz81g6Pqd+l7bxIfvszCz5rf22JWZ8hd3F+b2t5qLSWKWL8
        2k7l1/b3tD846hR58nveP+rEdvfPl6m0wwcm0208mdEjxgn+7k55A+957wm86uLx3PxCbna6w9Uu
        82Qv+zON7TOfLTLr89GYScA56V1+JSNHw6NOk/ul3An9Uu5U/aV8Pej0k9dZ3ktjcw1e7V/pElTg
        Ul6zMeWd5H5+12b83K+ua6w1vQXxaa88ynsfk2dFOgiN6b+2QCXJA0dPzTXnfYv28pWZ/0WLzR42
        b79mr96NJsIdlN0s9CbvK91n/dC18h74Xd4vDNznWpmj37L1o7ToZv1kO+/th+4jXFtg1i9puGc4
        e1viGuZUfsue5W+S7bTMQgNsL3We9WEBE7imUO1G0Munv/z+r0FjOfZe5yvdF/tqZnS22zn5rTw9
        uvtH+te/B6O32AePBi/6V9qNAkfXzdU5KP1VXxz8nU0huxF6KGpj93u6jll99HDM1CLt7Xf6+3my
        W2YnR1lsQN1NS836jMt1jLWJnjV9h9dGI3tQYzLjYmp6mejWEMhR9j7ZyrudXmzM9rUlZv02gLdQ
        zODY51k/q4yNwZ+338ntdNBN1gfZuzT2oN7l7sbDTPm3cebPIOscNVrTr+PGoF92esluXuahAn+5
        u99Fl3Rv/W610Cs0Xz53Djnx38afs/6/BsvLB2k/2Rr9R7ZSRK8dfXHRWS8BdTzNWO0Xc6av6br7
        Wedv8bMi65XJzvAbin7sxbiX+8/6W9D9UDpLnea9z/maP64K1wlUvEao4jWqX5srRqcTG4Ph/81i
        l+auLKDmLVTNexq6APDUM+Kq3jxXvY206Az6ye95OzaO82p/Na+2x4OM157D8doq3uxVvJ38Y/K0
        2D+K1bvLvWd9apDFucZczxGeWQkmf41ZxbvNtdTQILbd3epPMvSzZDsropOfXVtg4R/X+b7GnHiS
        wXnt4te80Xi5ZDf7UMZeLna1/6wPTF2gEen1THtRy7HezI9Jd2a72DUv7b4bFrHfB6GC96nzrA82
        XJwLbLXU7ZruXLz8JTR66hfV7jurdq9DBw6vqx45/Jz3kxdZUcSu413ubXbRxZplxsxpzmgXv97t
        japXbz9LnqUfyljR+2wRlc9N4YWre/HnRNW+Oa19L7Ju50Oyk/YOY3O0XO1fqeoF5h1uPDZ/keM9
        d26/o7q3Hqp761Xr3nrR6Zf5m7Sb/L/pcV6EZgz4fJlZv39r3Mrs3cv43p6NVP1mr/oNj9/aabeb
        bOW9Mv8YKn6fLTLrd3IXZ1xvLbeLa6nis39nI1L7VtW+Oa59F69I2k376dvOrd6qdL6Iq31mIHa1
        T+2bWO3bCdW+ncp3dgdpL3nd6aVFFntX85X+RrN4Js0MeSrePFW8jY/dYQlbH00kEHsK90r/Sue4
        kasoLUdHZlsxek/Fm1zF2yyyw2Qr7ceezrjc21mt4zv3clW8iVW8jZehPfZl1QOUrNfr9JOdfLip
        wbL32SKexDX7u3HL6t481b1X/TTdT54Wx1mvPZ6vtxN7SdTNC5rp22gWZ7tq4DzVwN2sOOzkyXra
        S7uxexrXl5j1d+Speo78jGOZkcq3IA2VCDGGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMXgw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMQYgxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj8GAMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxiDE
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMbgwRjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMQYgxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjMGDMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxiDEGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYgwdjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMAYhxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjAGD8YwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDEKMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQwejGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYhBjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGDwYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM+ZYxf5xZ
        c1LkJ1lRdkbm/Gepf5Rl5av20k+PHiyVnbI7+rz1/Pi40z9KdvePsvZg+KcHZ932zr5uc+fVxvBP
        h0WnvX3ls4r8/Xo+6A1XbWV5Zfh5+3l3cNwb/+nxcLOW2mmZnvo67Lpx/t/f0HipzD6Un+A8+BKF
        vef/s3eFwX8tjb7y0kf+Y/RFpxtdFp3e4fifSxvpx6Vhx+zgINsvO++yr3X7YjT3v5JlFlvLUb+p
        rebT9zGYZ/2muppDvfMii67see+prfLL/Di0smf9prqacbKXe09tlXeyYZd3WTuywp/6Tq8SdPZj
        leC0X+xI4ebvPVvz8T9XbvzKa11u+8u18XTv+RUIH4f/38Pj44ft9hdpXPnK1bXVR4+/vWZn3b74
        gxvBvlkMi8CLtNvtJ5uD4f+ORPD5Mrc/GIis226Z97I3RZ6/TV6nvf2sCK3dTUtN8iiGeZMx77f0
        bfJsKNJvo1UNJXt9ifuxbj0/GR78jf3eGh4nhtbtpqVm0brGt7NtTMe6JzHrnqh381nvvnfz1Ltp
        WNf8drbNqVj3eDlk3bDb3NaUWd0rWHff1k2zpszyUcD9m7cayHc65q3EzFtR7+av3n3v1ql30zKv
        9e18W9MxrxEzr7HY9W6xzy6+d/tm9Zx2cevd2rdzXZuOcc2Ycc3FrnfMW1TzZv0YbzHPLB59O9tH
        07FuNWbd6mL+wi72vYrv3bpZvku22GcUgXtRT6Zj3lrMvLXF/pVd7Lr3vds3y3VvDo/vJmvKjI5q
        RwIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEDi+ybxxxmNkyI/yYqyMyLyn6X+UZaVr9pL
        Pz1+sFR2yu5o+9bz4+NO/yhZ7w7e9Icbetpn72zbN3debQz/dFh02ttXPqjI36/ng97wy1aWl1sP
        lvbz7uC4d/6nteGaLbXTMj1NYdh34/y/vxHOUpl9KD9txoMvZbL3/H/2rmTyX0ujr7z0kf8YfdHp
        JpdFp3c4/ufScNuH/bKDg2y/7LzLvtLri5rc9yruZelx8mt6nEXW9FLnqa3wy8Fx2ks2tyLr+6nv
        1FZ3u5t+zNpJWiblUZbspW+6IdI3Lja1jdhKi7dZGVnv855TW9X1vJsPisiqnvec2qq+Tvtlspul
        /bwXWd8r3ae20jvZfl60k2fZQV5kye7+UdYexJT+0pJT25QXnWJI9PcsDelyufd0ldk7/SmNGjPu
        PcXa0UsPsyLZ7fT2s1gJubLANPUY/qsfdOOs65RrSZkWw07xYnLef3qrnQ9XI03W0yILrvfVBaYo
        R6+dFf1kK21nyfBjY5ZcX2Z6R33pm9Dx3qhb7Dwn8q3Hw3of2p/GHb94whE7EDgZnkEkL9Jud4g8
        +s03LTXBM6VQwczancFxqFKOe1b6uv/z7PnK49ZG5Psuut47kTPfx/9sLDce3bh2n/eav++/H4ee
        /W09efa3jeTs/579/y/+9mL4f58lz344bXgWSTz2ObOyn06sUB0Ohh8bWY1xx0oANov043hDNqPf
        +/kyNQv2Oi0Og8egpx2rlainayvrK+uhEnXeVYma8RK1PionP5zVkWc/nFWXH/72NFk/LS/rw/+7
        MfpDKPX4Z83CnjqxMtVNh2dIRWg1LrpWArBb5r3sTZHnb5PX8e++aamaZds9HiYQWtezjtXK1fKL
        R2trz0Pl6ryrcjXj5erpqJ6cHvaMKsyL06LyNHk6/L/DlouDpEjm0U+alT11YuUqH52lhtbjvGcl
        BL+lb5Nnw+L7W/hrry+x4Cd+K2trreZqqEydd1WmZr1MjcrI+THQ00uHROf/++mtStUtPm3a+2ql
        u/EaZniohAbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEg
        HOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI4G4QhHg3CEo0E4
        GoQjHA3CEY4G4WgQjnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQI
        RzgahKNBOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G
        4QhHg3CEo0E4GoQjHA3CEQ5wwtEgHOFoEI5wgBOOBuEIR4NwhAOccDQIRzgahCMc4ISjQTjC0SAc
        4QAnHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIBTjgahCMcDcIRDj7C0SAc4WgQjnDwEY4G
        4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4
        wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwN
        whGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFoEI5whCMcDcIRjgbh
        CEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI5whCMc
        DcIRjgbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFo
        EI5whCMcDcIRjgbhaBCOcDQIRzgahKNBOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5w
        NAhHOBqEo0E4wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4GoSjQTjC0SAc4WgQ
        jgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzgahKNBOMLRIBzhACccDcIRjgbhCAc44WgQjnA0
        CEc4wAlHg3CEo0E4wgFOOBqEIxwNwhEOcMLRIBzhaBCOcIATjgbhCEeDcIQDnHA0CEc4GoQjHOCE
        o0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFo
        EI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgI
        R4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLR
        IBzh4CMcDcIRjgbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4
        wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI5whCMcDcIR
        jgbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G4WgQ
        jnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzgahKNBOMLRIBzh
        aBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G4QhHg3CEo0E4GoQj
        HA3CEQ5wwtEgHOFoEI5wgBOOBuEIR4NwhAOccDQIRzgahCMc4ISjQTjC0SAc4QAnHA3CEY4G4QgH
        OOFoEI5wNAhHOMAJR4NwhKNBOMIBTjgahCMcDcIRDj7C0SAc4WgQjnDwEY4G4QhHg3CEg49wNAhH
        OBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEO
        PsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCO
        cDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI5w
        hCMcDcIRjgbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEg
        HOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI5whCMcDcIRjgbhCEc4wtEgHOFoEI5whCMcDcIRjgbh
        aBCOcDQIRzgahKNBOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEg
        HOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISjQTga
        hCMcDcIRjgbhaBCOcDQIRzgahKNBOMLRIBzhACccDcIRjgbhCAc44WgQjnA0CEc4wAlHg3CEo0E4
        wgFOOBqEIxwNwhEOcMLRIBzhaBCOcIATjgbhCEeDcIQDnHA0CEc4GoQjHOCEo0E4wtEgHOHgIxwN
        whGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4Nw
        hIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzga
        hCMcDcIRDj7C0SAc4WgQjnDwEY4G4QhHg3C+x3D+OAvopMhPsqLsjEL6z1L/KMvKV+2ln548WCo7
        ZTdb+mlpPT8+7vSPkt0y7bU7vcP+0oOzfnsfT0btmzuvNoZ/Oiw67e0rH1bk79fzQW/4hSvLy60H
        S/t5d3Dcu/jTcO2W2mmZnsox7Ltx/t/fcGapzD6UnzblwVJvcPwmKy61n63X3vP/2Ruu10laDpfv
        Df/wX0ujr7z0kf8YfdHpZpfFcMPG/1za6Lzr9Dt5b2nYOzs4yPbLzrvsm32/xPreV3cvS48jq3rW
        b2qr+c/IOv5ziiv4OrKCr6e4gtv7ZWQVT7tNbSU3n0XWcdRrequ4HVrF7Smu4s5uZBVHvaa3ik9D
        q/h0ypUx2SzSdhatj+e9Kx68hCws0o/Ji7Tb7Sebg+H/Djn52TK3XIUzwuN/Lt/4jde6TO0LvmTD
        r3/fevZ854oPPy4vL39RiXvf5KsRPYzk+HCRg5uNHNYjOazXsqfvlnkve1Pk+dvkddrbz4rQvn7T
        UvZ2e7u9/QbEz36IBDHqVcP+vp6fDM+Cx7/TW4NuFtrfb1rK/m5/t7/P9q/7b+nb5NnwsPy3ka+h
        Pf36EvZye7m9/Kbf69CP+tLs3Gq4ve9u0eCGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrPK7Y8z
        didFfpIVZWfE7z9L/aMsK1+1l35aWX6wVHbK7mgb1vPj407/KNnuph+zoj/cmNNue2dbuLnzamP4
        p8Oi096+8llF/n49H/SG37eysvLowdJ+3h0c987/9Gi4ckvttExPYxv23Tj/72+kuVRmH8pPW/Lg
        S+T3nv/P3hXu/7U0+spLH/mP0RedbnVZdHqH438uDTd/2C87OMj2y8677Cu9vijDfa/ir+lxFlnJ
        s35TW829LD2OrOZZv6mt5tDr/RDOcceprejTw9Bqnnab2krupOXwX/3Iil50neKOVA6KtJts5/3Y
        /nSp+9RW+mWynnW6wz9EVvlS5+ntYLdZ4e0ZWOGN26zwxgys8Prr26zx5d5TW+VnRZa+LY+KfHB4
        FNr5ri0wvd3vtxfJdloehfa+i75TW93RJ2VFEv0tvtJ9aiv9z86ouZ/8vdfvHPay0BHZ58tMbfVf
        p/0y2c3Sft77f/rJXpH1Qltw42JT24itTr+f9ZNfh18zXqnINty0VOwsLbJOJ4+Lgyflm5DJn/p+
        8TQodBBbZO/yItnJ+6EqdaV7pS8+HnSz0FeOO1b6st3tlchXnXa75RedeTn+Z2Plxm+53qfStmwn
        z36IHWmM+lXEFqO2NOXT/dm/RhPa+x/12wfHj9dCe/9F30oB/5z3/jVYXs5W+sl6WhRp76808u03
        LjZP1aAR87pRrRo0m9+uBsM+VatBsBioBfNUC94eNvt/lR9CteCib6WAt9KiPN2r271kMx/u0sE9
        8ubl5qkaNGNmNytWg9VANVitWg2exqrBU9VgnqrBX6tP2m/bJ6FqcNG3UsA7eTvvHuTJVjb8ax66
        3HltiXmqAKsxm1crVoDlQAVYrloB1oOXIVWAeaoAzT/f93pvYhXgom+lgDc62WGe7KbdduddWoQu
        FV9bYp4qQCtmc6vi9YFW4PpAq2oF2IhVgA0VYJ4qwPvW20eN949DFeCib7UKUGTvk3+kxWEa2hGv
        dJ+nfX8t5vGaqwH2/ens+6utvx792YhdDbjoWyngl50i7x91kq207A+O8zJ0CnDDQvNTB3Zi9wh2
        Kt8jeBQ4Bng0N/cIdrZj1FSCiVSCtaOj4uSv0E7xqW/FewT97OQoeZEW3exj7O7AlQXmqQI0Yi43
        5uEsoKbrAPb/eq8E9j68f1++iV0JPO9bcf/Pktd5bOjVp77ztNc3YwY35+L43+/+Qu73/X+vHfz7
        JDRG6VPfSgE/L4/SXvL8fXDU5ZXu87T3r8Y8Xp2Ho36/+Yu47x8dPi4ba7FxQRd9q+37RWc/eTYo
        ellZhnb+K/3nZ+9ffx0bUG5U4GSh2ftvc8S/2miuNYJH/OO+1fb+wWHWy5Jn3XT/7fus2w1VgM+W
        maMqEPK5Yg0IHP03Kh79b+wmz5L1YCG41HkW4V17OCb0BM08fMnTUDhPq6YSGgb2dOk7GFO9+qj1
        +MOfsTHV532rXS8ZDM+DNgbt6NXSy93np2auhPaWlWcVr5kEjpyaFY+cft4aFsKN2KnTp76zCW9R
        q2Y9pVnNPKuDxwdrjWI19Ezfp76TeApta//kKCuCj+J9vsz8VM9GSOjGs9m/5nRaEddjw04+9Z1N
        eKqn6lm9erb237w9Xg1dNvvUtxL6X7JOeXR26h351ivd52ic3m5oyNluxZr5JFAzn0zkPP3pbc7T
        K58R3hs+Z+rq5kTO1Hvl/qP+k9iZ+nnfavth+q7TTp5lRXH2/GJslqSblpqfKtoM7TvNqkeejwNV
        9PEcVtF7w6eKqqKTqKL/Xv3r6LD1V6iKXvStducxHf5z/22yOfjrOA2duV9fYn6q5+sXoYmOXsz+
        vaLhufiL4f+LnreP+84mPOftKmf1yvnm0WH/8aPQGfSnvpVH1o/mz8u60WH1573n6N56aKdffzH7
        94lePh8eQj6LVcxPfWcT3lSO0eqpmaFteeZ4c1JXO5uH/aO3zdjVzvO+1XaKbvqxzHvDUjgI1c2r
        /edoZHJo59+Zg2PNUTX8IdmIl85x59nEp3aqnZOpne21XqN1/O9Q7bzoW+2aWZb2kp20dxg75LzS
        fX4q58bL0Ma9nP1rnOPjyI1bHHNuzCo8dVPdnNBMOI8fH7XbsTvsF30rod9M3xSdrJts7e93007o
        Iudni1RagcNBtxuqn+OO8zFbdi3PwZste0FHKR4e7f959Cg2SvG8b7VRillRfEx2B2UZHKF4pf88
        7f/1zI9dxxGU+TAX9Hn4tYPHj4Iz4l70rTo/dift5cmL4V6dFcGZsa8sMU8VoJ45ses5AjAn9iJW
        gN7J4X7zzUGoAlz0rXYC1s0+pL12ViTrg15v2HAUe+nUzcvNUzWoZ37seubIUA0Wcl68Nwd/Hb7f
        j82Ld963UsAvirS33+nv57cY+fT5MvNUBWqaI7uWs4IXsSrwQhWYq3lyn3xYO96PnRVc9K12m7Gz
        f5QW7eRlenycx96D+Nki81QD6pkru6Yrg+bKXsAa8GSt+b5xHJsp76JvtXF82emjIAfNXud49P6L
        XjsfbkloTN8XlpyfilDbrNm1HBXUVBHMn1fvDFoH79cO12LzGVz0rXalYNh5uC8nLzpZUYSmzr++
        xDxVgJpmzTaDpgpw1xk0/+w1Hr+PzZp/0bfaHHrtwfAYP0+29g+zLDSB3tUF5mn/r2f+7DqezLf/
        L+jb83rt/lEzNofmRd9qdws7b7Nku1OWwSuDV/vP095fz/zZzcAVgWbL8b+9//M9unz318Ha8bvQ
        3n/Rt+oVgfw4S34dLdQLXgi4vMD87P81zaBdy7F/Te/NNH92rXv/h6OD1vuD2FMWF32rjhTaT/6R
        9v89yP4KjhO61H+O9v0a5s2u4605P28l67eYw3B9AnMYmjXbTAgzWzHfPjr59/5J6K0/n/pWf9Pw
        etovO91uHn7X8KcF5qdm1jNvdh3HS2cP6t7i4bQfJvB0Wk0zZ3s6TfW8a/V8vP/n2rtg9bzoW20k
        Wlb0Tm8eradFEa2gNyw0P1W0pvmza7ji3DorjD/EhqVe7j0Pc2jPy+x/i/MlC3MM+mez0Qq+t+Wi
        b7Wn+47y47SfbBadg4PYI77Xl5ijcXy1zKVd29tb6n3/gJm0nb3PcOV81z989KYdmwH2om/F9w+M
        nnNe76ZF8P0Dl7rPT82saebsOs7cfzk9hIyNdbjUeS5mzq7pbLeeA9v5uEy8QG9uWTt8246+ueWs
        b8V3BfbLTu8Wc8Be6T8/tbOmebPred/V+i3mzV43b7bjzcWumn+WrbLZjj2Hf9G3+tvpd/J+2g+/
        m37ce47urdcyb3ad72m5zWta5mPebG9pUTPv+IziX3/1i37sXQMXfavthfngsJv2k9dZbO6yq/3n
        aDxyPbNm11A3T48eN25xpDk3c2Y70lQ17/SGlsfNk4OT49gbWs77VrvUn5dpMXow+216nJeh++qf
        LTI/tbOmebNruKt+Ntxo/TZvHKh+X8jM2cYmzfobB45Ojv5sBN84cN634juujnrJVt4r849p7C1X
        l/tX+upu2tvPilD1vOg6H/Nm1/IkrNlxFrECNMr+ow+Hsfc1XfSt+ixcdvwxGQ2WOenn0afhri4y
        b3Wgnvmz63g2Rh1Y0JnyWr03fx68j82Ud9632rFeOhr28c9Ot9tJj0N74/Ul5q0K1DSH9iLNjKUK
        1DtW7M+1xpMi9qzCRd9qlxjT4/GMd8lvw36hSyqfLzNvlaCe+bNrmiPD+3QWc46stSfvy3Zwjqzz
        vpXff31ylOxmH4Iv1Lm2wLxVgZrmz14LHA+szclcGWpArTXgpPXm/b//HTseuOhbzaSjTrdzkuzk
        h8Gd8doC81YD6pk/u9kIHAk0vFlLDbhhvMnB2/7xuyexsSnnfasN10r72cfkdfo+eHnwav/5qgB1
        zZddx7N35stb0NkyHxW94t3j2GyZ530rz5iV95P1vDs+0Y9Om3VtoXmrBfXMnL1Q9wnUglprwb/7
        Bwd//hm6fvWpb7Xn8D8WeS9Lfsm63Y+hp/Cv9J+3ClDT3Nm1XBOo7cqgGlDvVYG3q3/227EacNG3
        4hlB0R3+tG+kg8OjrCg/xs4Kri8zb7Wgnpm0G4GjgYajAZXgpvnKmu97j/6KnRlc9K02kjc/zoo8
        2cn3j0LjB6/2n68KUM9c2gt1NmAu7Xpn0j949/ivXis2k/5534k8t7aR9jpZ7FGIzxaZsypQx6za
        NVwdbD1Pno4mjolObHjeefYnTDGroecv7vgugoO1ZlnGnvu96FtxvFWv/THZLNJeGRtqdan7fNXN
        mmbWrmNO2L3k2fD/xQrnRd+5mFe7jmozLw+VqZy3qZzt8vjdYWy8+kXfarMadoq3o8mxgzelr3Sf
        r8pZ02zaNc1sePowb3Rmw3HneZhL28yGZja8a/U8OHzbXHsTG9Nz0beaRr326BUtT7vv0iJtx16B
        fX2RORvbV8+c2jVcvdvYTV7cYsauFxOYscuc2mbsmukK+uiwPGyUR6EKetF3EnPDvsyKIivSW8wO
        e7HEfNXPmubXDoyMbjQqH4UOK2LwxVgXfc2u7Rh0oZ8ve9Rq/PlmLfZ82Xnfitc+TweGpt1k5/Su
        cOwC6PVl5quK1jTTduBJ00ar8hxeT0ezGgan8Br3nYeZts3g5Tj07vP3/HW0dnAQnL9n3LfyWLzk
        xfB/ZeFheBfd5+zOez1zbtdUO0+nNPwhWj3Pe8/DvNvqp/p55xlP1vY/9N4EZzw571sNfTfv9fNk
        L+9mweugVxeYs1HMtcy/XdubBTdu8WZB82+bf3uha+dhozg6+hA79rzoW+2A4qjo9Mv85Cgrkq1B
        Lw+91fCGhearhtYzD3cds0VN4e2sNc3CrYaqoXd6tv7d49Ht9diz9ed9q70tqzxKe8l2fpKF3pZ1
        qXelr83LMlg0z3vOxdzbNc2rYY69xXyDyYeDozeN2BHURd9ql7QH+2k/Gb1yOXRp+1Lv+dr765lx
        u55nZ58G9/6n9v752vv7raN372LvF77oW+3YLuv9eTZ5btbuJbtpr0x7oaEkX1hwvmpCTfNvrwZq
        wqq59lSEG47w3++3D96dxM4GzvtWOz3uZId58rR7kMbGQ1ztP1/7fz2zbtfxXIP59xdz/++97R2/
        PQo9mfmpb8VRpd3O8AR/9Jqt6Mt4ri0xXzWgpjm3a3kj14tYDXihBsxTDfjzcPX98YfYyPKLvhOY
        b3drUBTpx/h8u+f952v/r2m+7Vrm1HEOsJBPlqwdHLQ+xN5qfNG3UsCbWV4cZrcoANcWmKcKUNd8
        2zW9k9MMm4v5Nr7+k3+3++9ib+M771vtPCDdf3u7d3JeXWC+akA982zXMbJXDVjUGrC23/iz9+7P
        UA246FvtWmB6nPeS39p56ODjcu/52vtrmmO7lvdw1nQNwL5f76j08t9P3rz5EBuVft634hs3PrzP
        ut3kn3kee+fftQXmqwLUM7N2czlwFWDZzNoqwE3z5n8oWr1GcI79cd9KAf8z/djLko2s1+uEdsWr
        /edp/69nXu16xgHU9N5N82rXOzJo/+CofB8bFXzRt9r5f+f4+GOy2XnzJrQfXuk+V/t+HbNp1/Ak
        xXiGg2e3mA3hmbm0Pcu70FdMHjX+PHkUm037om+1OWGHRz9ZeZRs5r2/0m4Wehzt82XmqX7WM6t2
        HRW0tTesis9+CF4/vdzbzNpm1l7cKrr/+LDZ3o9de7roW+3aU6fcPxpdS1rP///27r3ZTSRBE/5X
        UdT+sfO+dLUkBAg6YiMWCYHudwmh6QkHdxBXcZNgY777onOOT5VdVdvYx3aXXc/UzFTZT5IS+RNJ
        glJJo5f9sPz31Ht+o5W1v8Gd53/DL3m/1bra+CUv+s3PmbfnMQHrNRt9vpZ9290ftf6j7rXWquH6
        fqPf8fxmk+9q9t43WVH7263HNWh++f5S+HtYUxtX8OhDP7cPTUntEnvNfg/9WvZtcx8T046SsiU7
        btZoQYSPNvie+s8fakXtp2vx5g92Ib7Ek12wqjZW1f6zj0KTu2PYzZ7s8lr2TU0vuobptxZqFjXq
        yT4o/j31nt9mJe1vMWeEHr30h00fxfpaGqtp42msP3Df2WeuIaM36zvfl33baSsp1bA1cJNGi4D8
        uvR39Z37t1lH+xvMt3keSTZ/lMv7wt/DKtoYdWLU+bk9J217vbjX6HdDv5R9280sJ3JM9zGOTHOj
        0a3Pj7f4rmYsf5NVtL/FyiVYRRsvglHnB/1hUBXxpdkqcK9lv8g9z7kafModz6fi31Ov+Y3Wzf4G
        az28fIM+/IRv24dYNxu95g/83Cv72mca3ud8LfvGWUphlOStpeqptnpTm01U+miTT2+yRndgE9Ns
        qbYZNlo47Nel/+xzNL/I71vwi5QvsSpNHPST663ZqjTvy36JlekWUZSYn7Au3Uv5H+lII5kG12XM
        n2A1KRxpX+BI4y6cTRvN1n14Lfsme0VNc8dNopYSpY7b7G7Kb7f5oY6472f1JhxzX+JZ1GRg9clm
        9y9fy77xOQxu2pqbUag2++7nw/I/1DiywXyhHomz2w9ypF3vVko3O7u9ln2T/aR4fGmaZ77Z6JEn
        HxT/oc5p32Rdclyv/UlWEudopuCarSD4WvZt978irbVWM9NvdB/sl8I/1Lns+3kaGI6yL7FOh5cW
        l1uzceNr2Td+rtVQd1M9au0yM3bMsNmky9/Z6oc67r6X9bZx1H2Boy6gac/jmv1C+bXsG39pl/ut
        YW4WatrsV3a/Ko77Iji/fbe/xyp071Y1G0W+ln3bXX8zfTxlzlLT1uLpcXPd5Jo3W1jlDzfF3RJc
        xX2nz4OrqOTqXZs9D+592Tcef5bVktXMc5uNLD8sj2u5T57XI9T/NJ3X81L267Ryo2P+rXPZv8mL
        fJu532+fLv/DrFVLxU4QN3tq5WvZt83+Vv1CNaKktbqYDWd/f7TFDzUq/wYrVrz0PoNP6KkG6Kkw
        Z/DP1E9dY4Zks2ZzBl/Lvm2mtevXh2AWtfbmRW3WUf1mE3wH9ck91fAT5koP/8Vc6T//SOTHeRGM
        qX55qldGBxpJNXsC2PuybztNhJkThWVrkKh5o280Ptrgh7r2azDjssdgRPUXHVHhd7/vnz1kMIyn
        N7s//Fr2bechR018M22to1BvNC38ow3wbQzuUP1F7lC9eU9+lF7qfomd273fqJd6Lfv2OYdHtWr6
        1dWH5X+okVSDVVl6b1yVRdjVvY7YbCT1S9nvuI9qtKDBd7GewZs7wh+ljzKytIqNZk99fy37xic+
        Zplj3lqLyHfDZj9n/WgLfK/+b1375M9/dP84V3zop176Hi++sj272e+AX8u+7UOUp5kbtnZRFjX6
        OP26OHqoT16X/tHrCA2XpX8pix7qR7ik/GHmLPbYwmOb9VCvZd+4imd9cLe29es0W9zow/I/VB/1
        DVYvxh2p7/aOFPqo989No+7XvtNspeHXsm+82ksewyIhr/9tNrvY+2AD9FLopf4ivdQXWKH4h/ml
        VRJeyLvd7JdW78u+7WOkJm6etpTIaPZz/Q/Lo5f6jF5q+AlzEIbf+Z3z72NZcMxB+IQ+qkrYnqE1
        +43Ma9m3LSgdlS0+0Z1mPdSvS2NVus+6Yz78hDvmQ9yP+nOMojDr/GX1WSqsbEdrtlLt+7JvnSOV
        mq21mTT9Ed9HG2DGOWZy/kW+18McqfdzyB2DJo1mK9m8ln1bL/WYRdDamfcsavSyH5bH6jWfN0eK
        +JRJUgRmSeEJ0X+ufiq5ZbeL3mhU80vZt/VTql/UHY+SN+qkfimMmeaf/Gy94eMKruGj9V7Kfse/
        2/txLihxx/y1z7FYJkz6zdZCeC37tquPKG2JZpI0uxv169JYAwHXeX+VX+zhl8Wvq2pfUo1NrWYr
        cL8v+6bG3z/6m1A3WwP1njXrpn6zCfoqzD/A14d/rW/2EtsxdK3Z7IPXsm/rD0zfvbe2amg3W8b8
        w/I/VB/FNuij2C+wUkvz8dTwa46nvo9f5GI89Sf85V6vV3hBr9kv996XfdtnNXHTLNJUv3VWgyhp
        9Nu9326Db/k+67cxw0/4bQzmImAuwp+qr7p4dz290I36qteyb5srpYaG6vutRRRmUdmoq/rNJviu
        75PvpA/qf8SGd9Jfyn7HPdU3eZFv8nUi5iO8X3/zFtyTotmaLa9lv8xTUHdqqnruJz0E9f0muEuF
        u1RYXeov1lP1ueutlzTrqd6XfeOT0dWwNXdDNTGbPaPhg/KYl/BZ6wkPPmE94QHWE8ZvZP5Ud9K9
        HlUEzVYTfi37ttND6dedzvDx4+Fmv+P7oPwPdcXXYBzVo7/InfThJ9xJH+JOOtZE+DP1Ubcrrad0
        sxnor2Xf9nSGxLRbCzVtNv/816VxnYffGWMM9dcaQ7GMoxdks6fOvpZ92yfVDEM3bW2j+kBs2En9
        ZhN8y4c5nlij8681kmK9Sr/1m83wfC37tvXOU1XVW3wSmKHx8uhdt9nC57+/IdbtxDoJmJvw15qb
        EHhcQBvNvvF7Lfu2p4iaie1GraEaqn6zO+kfb4EnNaCfwn2qH2Z0hYfZQw0B1KAGNaghgBoCqEEN
        AdQQQA1qCKCGAGpQQ/tADQHUEEANagighgBqUEMANQRQgxraB2oIoAY1qEENAdQQQA1qCKCGAGpQ
        Q8NBDQHUoAY1qCGAGgKoQQ0B1BBADWpoOKghgBrUoAY1BFBDADWoIYAaAqhBDQHUEEANamgfqCGA
        GgKoQQ0B1BBADWoIoIYAalBD+0ANAdSgBjWoIYAaAqhBDQHUEEANamg4qCGAGtSgBjUEUEMANagh
        gBoCqEENDQc1BFCDGtSghgBqCKAGNQRQQwA1qCGAGgKoQQ3tAzUEUEMANaghgBoCqEENAdQQQA1q
        aB+oIYAa1KAGNQRQQwA1qCGAGgKoQQ0NBzUEUIMa1KCGAGoIoAY1BFBDADWooeGghgBqUIMa1BBA
        DQHUoIYAagigBjUEUEMANaihfaCGAGoIoAY1BFBDADWoIYAaAqhBDe0DNQRQgxrUoIYAagigBjUE
        UEMANaih4aCGAGpQgxrUEEANAdSghgBqCKAGNTQc1BBADWpQgxoCqCGAGtQQQA0B1KCGAGoIoAY1
        tA/UEEANAdSghgBqCKAGNQRQQwA1qKF9oIYAalCDGtQQQA0B1KCGAGoIoAY1NBzUEEANalCDGgKo
        IYAa1BBADQHUoIaGgxoCqEENalBDADUEUIMaAqghgBrUEEANAdSghvaBGgKoIYAa1BBADQHUoIYA
        agigBjW0D9QQQA1qUIMaAqghgBrUEEANAdSghoaDGgKoQQ1qUEMANQRQgxoCqCGAGtTQcFBDADWo
        QQ1qCKCGAGpQQwA1BFCDGgKoIYAa1NA+UEMANQRQgxoCqCGAGtQQQA0B1KCG9oEaAqhBDWpQQwA1
        BFCDGgKoIYAa1NBwUEMANahBDWoIoIYAalBDADUEUIMaGg5qCKAGNahBDQHUEEANagighgBqUEMA
        NQRQgxraB2oIoIYAalBDADUEUIMaAqghgBrU0D5QQwA1qEENagighgBqUEMANQRQgxoaDmoIoAY1
        qEENAdQQQA1qCKCGAGpQQ8NBDQHUoAY1qCGAGgKoQQ0B1BBADWoIoIYAalBD+0ANAdQQQA1qCKCG
        AGpQQwA1BFCDGtoHagigBjWoQQ0B1BBADWoIoIYAalBDw0ENAdSgBjWoIYAaAqhBDQHUEEANamg4
        qCGAGtSgBjUEUEMANaghgBoCqEENAdQQQA1qaB+oIYAaAqhBDQHUEEANagighgBqUEP7QA0B1KAG
        NaghgBoCqEENAdQQQA1qaDioIYAa1KAGNQRQQwA1qCGAGgKoQQ0NBzUEUIMa1KCGAGoIoAY1BFBD
        ADWoIYAaAqhBDe0DNQRQQwA1qCGAGgKoQQ0B1BBADWpoH6ghgBrUoAY1BFBDADWoIYAaAqhBDQ0H
        NQRQgxrUoIYAagigBjUEUEMANaih4aCGAGpQgxrUEEANAdSghgBqCKAGNQRQQwA1qKF9oIYAagig
        BjUEUEMANaghgBoCqEEN7QM1BFCDGtSghgBqCKAGNQRQQwA1qKHhoIYAalCDGtQQQA0B1KCGAGoI
        oAY1NBzUEEANalCDGgKoIYAa1BBADQHUoIYAagigBjW0D9QQQA0B1KCGAGoIoAY1BFBDADWooX2g
        hgBqUIMa1BBADQHUoIYAagigBjU0HNQQQA1qUIMaAqghgBrUEEANAdSghoaDGgKoQQ1qUEMANQRQ
        gxoCqCGAGtQQQA0B1KCG9oEaAqghgBrUEEANAdSghgBqCKAGNbQP1BBADWpQgxoCqCGAGtQQQA0B
        1KCGhoMaAqhBDWpQQwA1BFCDGgKoIYAa1NBwUEMANahBDWoIoIYAalBDADUEUIMaAqghgBrU0D5Q
        QwA1BFCDGgKoIYAa1BBADQHUoIb2gRoCqEENalBDADUEUIMaAqghgBrU0HBQQwA1qEENagighgBq
        UEMANQRQgxoaDmoIoAY1qEENAdQQQA1qCKCGAGpQQwA1BFCDGtoHagighgBqUEMANQRQgxoCqCGA
        GtTQPlBDADWoQQ1qCKCGAGpQQwA1BFCDGhoOagigBjWoQQ0B1BBADWoIoIYAalBDw0ENAdSgBjWo
        IYAaAqhBDQHUEEANagighgBqUEP7QA0B1BBADWoIoIYAalBDADUEUIMa2gdqCKAGNahBDQHUEEAN
        agighgBqUEPDQQ0B1KAGNaghgBoCqEENAdQQQA1qaDioIYAa1KAGNQRQQwA1qCGAGgKoQQ0B1BBA
        DWpoH6ghgBoCqEENAdQQQA1qCKCGAGpQQ/tADQHUoAY1qCGAGgKoQQ0B1BBADWpoOKghgBrUoAY1
        BFBDADWoIYAaAqhBDQ0HNQRQgxrUoIYAagigBjUEUEMANaghgBoCqEEN7QM1BFBDADWoIYAaAqhB
        DQHUEEANamgfqCGAGtSgBjUEUEMANaghgBoCqEENDQc1BFCDGtSghgBqCKAGNQRQQwA1qKHhoIYA
        alCDGtQQQA0B1KCGAGoIoAY1BFBDADWooX2ghgBqCKAGNQRQQwA1qCGAGgKoQQ3tAzUEUIMa1KCG
        AGoIoAY1BFBDADWooeGghgBqUIMa1BBADQHUoIYAagigBjU0HNQQQA1qUIMaAqghgBrUEEANAdSg
        hgBqCKAGNbQP1BBADQHUoIYAagigBjUEUEMANaihfaCGAGpQgxrUEEANAdSghgBqCKAGNTQc1BBA
        DWpQgxoCqCGAGtQQQA0B1KCGhoMaAqhBDWpQQwA1BFCDGgKoIYAa1BBADQHUoIb2gRoCqCGAGtQQ
        QA0B1KCGAGoIoAY1tA/UEEANalCDGgKoIYAa1BBADQHUoIaGgxoCqEENalBDADUEUIMaAqghgBrU
        0HBQQwA1qEENagighgBqUEMANQRQgxoCqCGAGtTQPlBDADUEUIMaAqghgBrUEEANAdSghvaBGgKo
        QQ1qUEMANQRQgxoCqCGAGtTQcFBDADWoQQ1qCKCGAGpQQwA1BFCDGhoOagigBjWoQQ0B1BBADWoI
        oIYAalBD8CdS+69nuTiJYjPJ3Ife//kpdUwzmxg//aNL/e2nzM1886d//DSMgsBNndbOzDI3tNOf
        /vZcbl/Gj1jaToT6r+zENdYfVJZEt2GUh/ULkvTfftIjPw/Cl7/o1W/tJ0PN1KePTF1QeP/f/+KT
        9FNm3rNf7+CvSx0f2z7tRpbUb/Tljz+9vO+f6sKmZZl65hbmvyr6Ry33Oa///O8Gr/5S8Eu+9sJU
        w4b7/lq00SH9OW8mycN3dfEG7+V9yT9sijAPNDP51bt5/izuR6d9/VmM1awuH9Z/8b9/avbWOq0u
        2/r/63/SPGzyBj8s/9Hb/INtZMcMW5ljtnxTtXOzVe9k2tLKlpulpm/9raWmLbWlJ1HY8t3Q/Htr
        FMRZ+Y9WaBZm8vcmb+qNL/DV3DM3MN9VUdjoIPhV4W+mf9gPm7y1p2LNrPe1wmNPWo89aUVW6/kT
        3VJD4/Enw1SNh0HayPUTKvtqhoZapu/qzv1d0uwA+bD8N5PsN3lv/aaK8+fj6LEvrdhXS9NouWHr
        gWCrgZm20syMGwk2rOir6T29SpM3+lLwm3mxTd4U29RLempMtZWZavDUzumjmdVWqjumkftm62a2
        AtUzG5l9QmVf8YzpN3N7KfjN3NwwzdSw0bn8tWgzw3F0ezko1MR8OVgaef3Bhl/X5p0VJY19ngt/
        MyPV91uND/xfFW46mnF156XB69L1uCNKH0OOej//3nqcsRIzzZ4oXj4ADYcwn17r1zvnmalrh2pm
        Gu8c99H6jU58v93om4mXzazL5sr7uvOrx5CPwUZLGLf+o/d3+v9rNmb5/Q2/mlWq+mriNtv/X8p+
        xzLrRweXvHR2qmu0/qPbbUbzR1t+NRtdjRvt/XO5b2aSuY+w2TXJc8nmZzC1vqq6PQ8dbDNLH5dg
        rUFu1P/9aO2/1+3dkt3MaYX1GPBv9f9/H2puaKSNT3dvfZWvJu6r6eM+yjtHTYImO/Nh+e/4qByo
        j5H9JX90Ly1dra+0o5uZtBL16c5Z6z/6f6eaHaQNK/p6574yVANXf/f4cL2zE9VodPH+e1t9M80w
        avIWH6UaXk083v/7CwCtfLqzUl/B/c/H5Zqa1Fs+Dqns6aBLoqyGicLWf/B/7zUDfkvtX6+njuo4
        NOrL9sYDx99s8s28u50m7+9R6lOuHqM8e9xUUZ+uICLLevxbfwxE66FM3UnVw+SXPf7b8+VglyF/
        fux5KzXV9GHE/r3hefjLvt5X+0y8vK+nY7rRJ+KjDb7dPdxGN24/beTrPt9Qfdml+hqk84+Wqj3M
        slv0SK36pT5hQNy0vq83TjYfZ5R3vhnamdNosPzhBt9Mk27y5uhPGS0/Dq7nvWlpZn0pbj5RWG6o
        +k9jYe1xaVkfipnjpq1ADcvGo+nPqfmrCT+97CcAf1j+O71Tu39tbzf9TMh/WcVXE1PjOIkK8132
        GBI0u1vz0Rbf7Rhr/7QDrZvqZq36wHk6bvSn75vTesDT8HuvBpV8dbubGza8QfTxFt+tnfy0A39r
        3Z7u2al2TfD4JrF8vvf6CNTH6PWzWd9W/1cT18r6MjVsdN/gtegXMW54pnPUtG6pp/FjGeUtI3r8
        K3n+BjjNHy2Z/qOVxo9t6iZ8auNmJ7rPq/gr3p3V3Yf2O+fxLprdmv1wi293riMbnezI5neY6vf/
        LFFfN5jJ4zqg1mllUUsN08d9ArX1fmcb3kz6pAq/nqmb6lFivKsLFg1vt3+0xTc80h4DBtd4HiWY
        T1/mCs9vpvX8Zp7bM1DLl28y6pHE88SMxsORz639K94f+KWPbXZz4Nflv7HNr1/8f6avzffYuG7Z
        xgj/spqv1tqheUvf6fUZJDT9RqfuD8p/s96N7Hz0P416u9/b6hNsn/fycYQ8zv+PPX8MFMywFUdP
        t5LrE1BWn5FaWlRfWkeeGTb3/pyqv97cqaTugFX9cfvvkz4Lv7/dtz4CP2zKpG6/+qAJ6tFv+jr7
        rO7dypYdPTfqo6t7NPjnYn3SK3yTXvJTzH5/u29oxrfq0VuhZr89CKLM1X/VpPVowE3qfWkFZprW
        I/NGXm+p/V9PWKZ/O2G5HtXUp8bt09SYT5+z3Ol8NGm5+9mTlr90j/s/XnbtaV7E46P9dFuxHgE8
        v9+/1S34mBD4NHyrj4lb3X8lj7kIj4mf3vPNqdRx49g0Wpmq+Q2nIX6NV212DH759pPq3awHVX5Z
        9+z1MMpw631PHlNMolaWPH8ZY97VIPYfN+/8x75k6ss+/I/W43bf48rzccu2+SzOr/Ci/67W+8/3
        30z+V7Md/3X5f9d71h1T91r/q/XPn7rdn7vkP39q9tZ/Z7MvvweoETWiRtSIGlEjakSNqBE1okbU
        iBpRI2pEjagRNaJG1IgaUSNqRI2oETWiRtSIGlEjakSNqBE1okbUiBpRI2pEjagRNaJG1IgaUSNq
        RI2oETWiRtSIGlEjakSNqBE1okbUiBr/4jX+izU1mN+uqSFHifF4Stynr6fx0Woa5Dd9BGAWJWWj
        BwA+F/ySj+Djn1fFiKyn5fJa0S18WvTEzZqtmfKHG/9rvv7vPMMxUzPzM/C6b9T7o7Vnn5uyySq1
        LyWbLWTTbbQy+P97KYf/1yI9WePlfBq/ZaZJlcxnveU0TkzVeCJ/5zZauPLjLZrtwj9/Un9+2ubn
        x9p0Pz+vY2/8HOXZz+ZjZZ9ma240qeVzGsFs9qyP53JNd7jbdJ+6n/229cTMmr3x55JN3zrbN1nS
        NCiW5foMzelN9+T3tvuMHTPDrOnzel6L/tsP/sdzSpo+AfGXsk1FyA7Z/7nT+7nT33fZf3Q69f+e
        m6r80bafsZOPR00+LdDU9HGdL4Wb7uavn53aOuyHTXfx97b7nA7cj3SvUf/9XPA704tuzfq553LN
        ds5S/bTRp+Gl4Ge87VjNm73ES8Fmb/z//POn1A11858//eOPGvlv//ypHtG4fl0kzH2//mPy9GCN
        p00+Xv+zlUWR19JU3XtalaseLqXxY6G6tRub7wdqj5f5+1O9j8eMBXU9T63y30127s/1fj/ndJXl
        zQ6ul4JND66mB9JnHjRq6jU7al4KNnvb/9loebT//K/PO2CSqB4NNXvXv5RteNg0+7B+3kckjLJm
        p/2Xgn+CtvbrI6xR5/RSsHHnFKi6Ux+GT8cuZ5gUadD006H4r3qBpr3JW17gMxoqD41GDxl4Lvcn
        kH1e3bzZMzfeF/0THENW5D89Dy5tdun8WvhP8NYDM2h4L+Z9ycZHU6gGzx9psR56tyZh+Fis+fnR
        20+f+dJUk38+VnYl+/Wf4sfzDJ6Kxy9nw+cDI1Ptx1936v9+v+R9Wv/5P/+r/ovn5628/5NnmnH6
        7v3zoN+fOOsgis3Ha78z1PJXhxj1c6f79BLPf/14gcfF5mt1uqMGsft0Jn85s2vR/d1jtfGnl+w8
        nerT7J+PO08v//3uaS3Wp9d4qrm+SH4XWe+yPAnf11oXM5Pi6flx6ftNHzdTcl99vL/XV1eN6HGK
        +KV9Xj7v77fJQz0KLTcJnsp80pAGLt/c5bP67tRs9kTv9yUb9t/1J0BXk+f2rP/76ZbkU9MMo+Sx
        zPNT09Z74mZm8L6QY6qG//7E9ZtR7dOjKVTPDJsMbVuTLH1a8vvxAFQ/Cu26gsejo420HvU+bqE+
        Xtp4eiGG7lAW0+FU9pE0Ou18vzv3r+8fs7+9f3x4nLg/+fbxx3ePe5979/j5642XP3Z/1+ejIn/0
        Gf1yNX10r0rsZyfZr8iOu2vv0omVeWueICf56EIu76S853x1t18YvZhZCTE/0m6TDT/o7+7rqmft
        2Pn0Ju3UpDiOc5Y6TvmID4/+UT7656S7aM9XXW56HnDLC8Oc2azX7TLJmVOPJKOrEsdZxHWdbQhz
        1aXpudbrMnN/y5TWpbu6RMlJcO/h7RZONFPJk8qIS0rp3bvXxJR6Aa/ub4u2VvQ6JcMxM6ruU84G
        EdZ7Kq1ZWSg1U5+f+E657I1OGTO72Vy3OGmd0SGRr5VLLzfMSiYv8tqbObpqLju3uXSo9LNyKeWq
        TV/Z41Bry8JciRYTXx1O26Pe5tgm4n2fE68jtye5TiINj+2BurC8TB5Zs1I9XXiXO+eRk8zns4Ut
        Xyl57ue7bq6s7Eq4O364Pu3bpimOGW4RWYM1HUlulz61r8OJM+tVXJ65Jb8oDm6/PhHM5XkmJ9bF
        97vtReIzXhjQQWkmkW/sj8luzl2L9q5r94yu1OU4ki3ajDqOqY07b4+T4323WiYCSaXGyOV266N1
        vXf0JL1z0jykmNzKBLdD6t5xrhTSKe6fqnmXS2iPMbvcUN5w3qDkrN2gy601p7s8acR9Okl3+jlu
        J6YzEqP9wFXuwT52il5Kry5Sx9hvb5vdKp7R+XjU4Xp7V67ENWdKSULn0ig+LTrKNrL253M+9siV
        FmpkPO7Oe5ySnXscMwjWdprsbowgrNP53gu5+bgsrH7bC6wjUYrnva9cs24nlSeOko79jIq0U5s7
        5udEyr3MWl7UMFKE0DJOG5cphwe/nZz5QZvfcrQQd1beeihq4ZgybloiMFmcsUV3rAaD2SrIjwbp
        y4Vp5u3bdNWbC+Nr0PMX+wFJdctSsiYTzY0HU7HqzxhHYsnuhR7oqnsyKZ6Z5Vt63KY7bX3VCU7R
        wFhZyZgp9gepH93Hiasn3tFVNiLtWkSlO9aeno4twqBmh/Q2DLu0Rd9kzr2eq/6md71zZm+c79aT
        Lcut96HYrwp2SElBUBiklHLHUbt76IvOXhdiS9AN03ayTOLm8/1GuNtem2uvknR9LoLElNtXleME
        QaOM1YLYpqIbGZ2xqxV8smUifRUs19P9dECwhHVy+oTCHq/SckIaK3HJ55xedAb3wdZQZwQX+3xw
        kaWtRrBFL6k4Qrz284ro5/nkxKt+6fed7cYZ385xzCvRehP1rdVktRoME5O1FM7S6kY0hsbArRz9
        0GtHW+tyk88Mt6E7m1k7oIxcXE525orV29qFaCvJVrbyfu64Y90yzdTuBIwgzYNb2j+t2txk2CaD
        LlnqUt9bR4TcZo1SW6fddcH7bSlxuolIUofcYvYuYyxoKR+ctcOCYvcjhdjxbV4979clsfXbB3dd
        qMxtcJ5NiG3QX9qiRKjTu2rqrHDrXKOUnkdLp243UbqcxpFS3dYLZXIUFp1jLhvy/GKepmpkjo2L
        3s33WvcezcaXG+Gpncuk1zNUfz1u9+i84s7V3ZFLfcX60m5XLOhqYNAS0Su0yz4wRmXf9qpe2O6T
        hNchAp4pqWBUMbStxqflxBoMrQvVW+qU5R0jzav2mxmV+ocbOZse2dTeGIafyaLNxozeY5zzdjhR
        GK2nGZOBO6fvt8uuw14EYroZTKca57ilPrrT9SenLIbssKqyDctPJ0k3XBunlcLMDbPqBwk73nq2
        kWuVM0ro2ZQh82J5mfXJkSP7O07pi9fUXXKGtRL2ndPODg+LATudeYF024zDTRKQm15I9M1e0uY4
        UeoTJ4EkjFM2Pk3iXbwWaWkbbEmK0v1wqjHq1HdZPhtrlnJx+2d5PbtSQrvoXpdro72vHCtX5v17
        KS4WS1XyGWNqEMqh2zHPo12b21USbaSRn62LLB8cp3oSnYdG5IwO0bBzmEpc93ReCdOZZlXj1SIs
        rJO5mNs9a++cbG44D9VIHsabXduny0knGaz2+m2fVItBx1ndh6XnxQZZTU2SUPfidn3gh/Khq/GB
        tRn6lHcsPUbpbxf7DWVPq+3Mkxi1Q4rdtcNdaZE5sEG2Gy9EL3PFTjk+Bp25sSBSTfD2O7o9M1VB
        F0a9m3xZZ4aZxMxpXkVDtz2lTldCtHZEMuamJ/LUHib1YZuq+iVRtnwpFfN7fz5PR3SWlsJM5LuD
        jZp0aWfH5YGVudSeCmyFHR4zz06z+lpCut209XpU9z/2YK9NJoOlOkwuXjxPOouJ2ksuXNA+BkXK
        3MrBvfKm3Oo2trzELi+0XtGE3i7ifq4d7xZp5qdUcK6FYarUQjfTnBZVUSDItn4hu232SgbWnL5c
        1ixN+K44Isf81uHEtWNnBr+eC9uzZl/vVqic9PaUUwdsoOW3dLIi12rUVVdbo+2rPjHQqPWCWpIZ
        u009JspYSTm3R6zucNZ+axDzkXsxD3vbGVFTJbmqsTqfUcG4f9zK+Xhm8q48ZEL2sOvfLHdq2dyx
        OJBcYknD1WgtapY5vGfnvBi6u+Wxd1DiNHenrpJYh7l+tbbGSKQHZzM7dQdaxxozA+Vw3PUzItII
        RS8Oc0s/zhK/pwhZvhTb11l8XLU7oh4phTyfhcXe0WjXZWiLGWaSTlizy247M0tvHnFtmqb1Tn9e
        TjLTGUc7znOC1NXqD0zUHdJtxkjz2Wp1alNxQBCUWahndubM/ZBgvJE8D+/MiCZmIalfTupymixX
        ipGudrF8s+oLvkRW6gvPvkOR/dU473IX0l90i4I6rnv72KO7i+A27slFUfW3cWo505ixXekWOvHS
        pjrBbaRqJ2a1Tdjg2iUrSe3vtaWRXIuMos7dxWg13diT+31F3O59wjL8Ybd9qUdp4rqyOL/iePcS
        7Mgk7q5Go8PV1aPVWh6dj9x6tLokV2PE5vJKOa45uXLJ0urlzPGQ34zLzsuC/mnU2XtmNDWoMT+c
        VLl+Wx1W047ZExhzpTnc6mR0iHB8Zaw9T8ft67a7VI0bG27CU1QaqmnOl2Q8ZetPvrLdh6fkyowo
        zjjJYRhemUMnNw79jpNZx9V66zMxzdjtbXdVDxroUCo5vXIcon7NVNDNvU/Wf750uUV/0BV6xwuz
        I3sXUhfmXW3vD9vlzSfT3nyoH0b06nTthdJgOC/NCZ+fDp1+7neF4jhjgoxrK/6GaGc7RjNJWk8L
        TS/IU1ycqLmoddvDgykTzmQ1tDberjPtH9a5TNP90XyUzeN0kw7r3v8+vM/rzUfzzdPfZWUnr/+O
        ef67NNvHqZKPDws9HzuslZubA710xJ21VwbbpKJWhT3Yxnvp0qVsXTnseM6MhJHfjRYndVQ6nMmL
        kr/M16cLl0ppJLFWT11ayvp8PAaxsDtfhNw/racW127vPJMmOvSuYIvC6g50W9moi82m/mNn7RaE
        bfJLkz6cAjJuz7P6jM+lGXstzlLXGl/yNteRgp1OVGl7UYbF5mK3Va3jc+6Bu7n6yMlNfzVb5Pti
        W9ibNXknrvb4PnAMRoqVNtubWsJsb4bVuf6/u2Lt1oS5pVlmv9vu0ruziKnl4ljRy/suCxg+uSnB
        atixogEzim9dNWxXFBEqYk9YDcpZ0TXGqcUeVCHfTE3ZMfbEWnH78rp3Ufv1lY5Qn4Ov01OXjCcz
        W92M+b1U1m2vb/a91aXuTySBrIT95abPtZRdk/1R57wt2c7G2BLaJJRN88L2qJkRlDulSwX+NB9P
        OvvT6Wnb1bXHlGa6pheL/fh0vC9nW3ZNTwKh4+yuThEuSF3rEWzZcxk2ps3ldGUT1nLLdK+9m2Zy
        1H3p94IZsUx2sTeJuTCOgkPbkBUp52zeToNq6JUSM3EPWWLsov3qvF2N9qrOVex2MorjzfoonrLz
        mjtkrtHOOc+z9EC+yfVw9+BMuwdXNANJJhaj81rZsMW1bZ86V3ozso7Fte62tLp74ifGdTG1Wb8c
        ldNNcBkOgo6QzBe8fDvwZiwK3rFYzcv9pTjVl2zCgr1NzxTHryt7e4v6x1QrNMnK1MG18AaWeAsZ
        d25wejQ8pAuh3mWrHezsWLncKTvltU3cFu1pFs9OW9+eX3dDPzp2KTnm88yYp5sTQWQ8P72m05N7
        9YYKL93nkjeO98TQSP3ZrDht9jfVyBfGuUsNLuUh9TrR6XYJZ1M7ZGK/7djrQ0/inHXeP0xVNptM
        zNWIj2bLEyGNznYkxYa2tyTdMgRf2p7P9/lC6U+261nb3MhDSrEu5Xha9ifUItmUvKb0L+W5ugVl
        EsRnV1DPmdL12Zvv3hcLYbJ0Nh2j1x+ehHKrShax8zvHSJgFxyzKktOSL4XDMcuz3lRfuI616pER
        E/Rui5syX95ikU0VZR4Ml3pUzudjiT7ZZTDqMKE458eX7tVg0tFhSs+W1/pTM1svQnkadledyfG2
        XIfziLjNTpP5/jKJLvFwoMqM7RQMdXJszrPS+2Ku5dF2pTp6omvXgd1JfaPPyC53X1ntTadnVzd5
        ch1Jm3p0PvMP837gZlOjc+xWWyYgDfowpNjBLl8uR5vJUvMX8XAZB/bNPsizdRhKYbDML8NTzOrU
        /rzUJtzMmN+c+gpP42VTKuVTXxxfj4500iS6oyvnFVMFc35iDynXvZZeNJDvTn2cTItFTp6T/rZ3
        EpST3T2pw7YdTFb3e32au076nbs1SfWq2I9ZZT/xpLulMwNmGgWuLvC7JKC6xM44TrqLrsdezn1f
        DjelPPaHPU26xUE1mKrybNXe5D2PljjpNGYUm1rYq91i3FVMkazkTcHf2ZBPKyo/CPTpHPUHk+6l
        Xzg8IXgSn5LaKJ/w3YVIpaWj2wtZy9SjNNyaoqKcF8sZw9NB5cezG1V1HHMyqlbMYSbcdtl8eXRP
        xHa2i/VFbsTtkdrVSEXNQqEg6tOxIS3szcy8HE7H2N4VgSCW9x5/vVTrnLmkptGOByPTJRLheB91
        ltG5VLaD9GoV8VEqxZ0tzXZlVCzkkbJsr8wFE3MyJXqOSEzbLlcIgnMho0suXCZj0pyGZ0dIvOQ8
        uYkzMdpS64hKY3bX1Q8FpdDdmKMZk3KdwCkpZzik+euNM51zsBG1SaQeZ9MVdz4bmb7YliP65nRu
        vfvo1Fvej9GyZE/6xFoozlV23bJPrja3jkcF20BPVsTQVTmD77PGmp+fuvfZJJ9M87J9PQ6OcmqV
        q7re/B6NZa4UU0KNb0K0mWz9ZEGWE1LuW0Y4YeenqhoNxtXRHtZdulGPXcpLQLvhKoi0y9HMFaVQ
        nIpYno3Yu4+J2+4eaJ2CLnuy7o6TfVyZ02isKUNm3TtIwySRT+vBRKmSuSctE67SF4LaJ8/83DYV
        h1mI8ml2PE6ZwXjXKQZhZ1ssqdzUgkv/lKzlyOotOnl9fuzpkXww1fXZte7R/igdheGGTy9dJZ6T
        2XEY8Uxn6h33VTLZMsvzZTFc5u16eM4r7Cm1XT5g5/comUnFsaQnB0lnMnl/97bFUBzIV86YSRUv
        qHRAe1p9CIbXzrVP1x3sej4WNZYPFrus4Ilb4B+S6UzJyVlQnxxUsr/v0zZtLH3dDBlytkuyoVx/
        kk+8lzIUt/D7+bpKBMnr6+nNo3aRcB5r1G60YyqGbDNz77afz3omLUbydO/WF0mLYM9fKqnT30+1
        ZLGzYqL02J033PXU8fw+Csqp6IemqE29niwvB8l6r1rr4CQEAhsuqvv5VnfcPfV02HnH9HqzvFlZ
        f/q5quvSe/ssMdNR7Fb55WCfj0o0r9jdYcsvt/V15YroXoJYWmhpxRztY3Y6O9Gh56fn8hAJzmk0
        20y9VB5Fh5s2dfJK2sWUV03ywtMWidNm5PtkViyGziKfHu7svicm577QJbqlcL5lVMXvb6boUyti
        cxHKbjzsByPZXDlKuVL3c22XeV7ncl7xo7HJ222Sl7r8XWbtSjxQ1PHuji6GMlsuDePicvlsc0oH
        l/6iPitNrkuxEkd5UkiDSdvsRp1LfYnLE0l98hj1w+p4mm7b59khFg8rWb4Q5JRIu0bfqCqajZee
        XZ8OHbM+u4+MxFeTcL3NOwXDksptPOvM25afLvQJeUhJ2aVtsWhbYTucEPUJk8lusx53OeZiPTz2
        5/G073radic6VarJ5yT0j+JxMRpc0qHU1325pGm/00mp9VQhCbrq90g7uKRLc7vXryfVv8U+OYn7
        ArtUzoJCjc+7XqyVxu1i7G1NmzB8/ZnQiGA1Xk0F43Ra2x3h6LdnvslN+tOua60KLzKsYnYvJn5C
        qWTKDSbTbDE71gf57jLq9YbERS4tNr+s++5K4WaHsawRu3qwN5e0bJjmt/W2bo1bLyS1JBmFRcaQ
        kdE3VS9P09i1lGR4d+U9cYwORJzsF7LqqON+cdAW4zHVOwhUlEwkgmGWbCQQVblfBEI+z8fKhmGU
        3oIaja4T5+5M9O341uvfOsrZmd0vQT1mbAf1kdo/E4tStCxpfJjWZ0U6n+VifCrDPp1M/Q3JXaKK
        ndPde5yUa+osjoNgVO5LZ5ItDml9McvsFlJ9XXmZ6PWFWD1Ktw4zoztKJkv6yHpHVXOv7nIkXtn7
        SF368dnphbeTGRXTbn2adxSaW02uVVrs2rZX7ONd52gGNuWeBXVScHG4EUfmarcX7oeYyBTleJsE
        cXCOB0J0VTlLvI4XfcWPuGh8OJwq3/bbx0m0GNCbg0qo63vhOtTN5ZJ8RItMz15e/N6dYKS+dp2t
        R5yQ8Ze8fqdtxbaEfXJJt3xbt7pLQr937OtivWI7V0nRuo5Wn9nJzirvpVxeTBP+fOj19zO2y5xy
        +uLMheGwHlJlm/tuRq1nfXd9GKrjXRJqV7G8Dkt9TXbFNKVnPZXqH2Z+MFF9Nl5zurTpc+GKSE3Z
        EOnOguh6o+t4SC1Tctoeq5xNxnvnfqZGO4u2eJ13iirrBKWq2O1jX+XCyqSq68W7i+kgo1VjuuVO
        Sv/EDv3+wY2zZH5mBrPtZh5vt9erIdfnKK4e4t5DpoqUHXO1L7p6M0ZhPdxO9sd1kKfF4TQ0SenQ
        V7Q5I0Xb48p3x71xz5ESdzTcGtdQOt4Lg8tTziflCRHPzfwwozrrSFqSo0MZd/uRWI8ce7p5Cc7h
        1QrO9diX2y5VV+ul0n3br9p3b1S4azIMvSTb3HxJCc7Z1aSTwZQ6JfV19WJQnqLB7BYv+jE/iAS2
        Kyw2JmW7YtZf3tIs3NHuvmKIdn6oPzf2wOA3yX2xPBpBNd2ugu1YmI6pmdMtI2VUTAeLeWBsBj2S
        i9VRxfZSNQtYrwr8UhOrxWqcuN6QnZ120VUsDl6lhNu76ywWN10ZzPny6N+lc29tErM4sgS3s+uH
        KnPciJt4ML6XQlfyvEl9KWg6i3LA0dVkKJ0W83zCVv1APU0ch88nd0K25lJwE2Y9Nx2Z/pgrlTKI
        O3G1CiZ3njquD0vF4Ob1eZoSR32XsKfFvpDU69nj8vqqJJms0zsp0XtiOeUqYXFcR6eVIwp6Gp2N
        wbLT5QL3cjiTqbpJ7ztmstHDDnlIiqPE1O/qUK2IGyk4yn6+nS6TxWBLbIbufexbItXdi/52Mt12
        Z/vlgdVWLsNcEkKUxszdI+nFXJXNUZvgzFKOVnvZqIp7VlqqXHTT8bCj9/Q5dQp6i8NxkGaBd+TU
        +qCL1/XVx3Z0pTau7Gpmh5ZzeXysppOjL2U5ZfCdbnvlk/OpuCIcQbJiy53s3FNOlkS4Z3wi2Ant
        Y1o4vdGCufa6o7q3mg28U+YZU+YoulmpV/sz4aciYfO8keiezCa9rIp6BmHtaVoc+8Y4Wkv0cuSb
        K1kg+dllujz0ynv9kkufITdKdegmxW7XLsbl6Ortl7lAb67GeXToapKurc8TMqvPPfxaiYu9z0xE
        emj6u339ubp056mZLQZBSgf+qly0t0dibJP+bEHaM/U4HfXiKmZr6H7YywrF2BhKd5TrKaNoVLx3
        2WF/vOrvGL+9NjsOXV5XDKsKpX8xjqfORr7eFbe+ul3tD0K1lqW6SymXR71/We47Yk5ND5ZpL5kk
        SpXzWHKdw3reb8s9WuT7+0RcEhov2gKnCOJku/XFXuaczufM0AyPWKpzltKiRbyve/T5biqSG5Ha
        U4eeqtL5lAiW0/68uBYdv7e/3Lfy2Zpbx838dNfkSxIp/ZVRqt6RnvKT1fUY+Wnn7O9ddxExTEdf
        MFSoHqTr/VgfAwER81nM3lLZLwxnuqFperTKgpNy311DfiZLbn2gzQZxsSJcT51TiSbeb3uGUdWT
        UV0PZ5UOZ4fttFyP68EV38mEuk9mZc72r+FmMKgm/vk207YJN55QTDklN7udtJQ6u+pIzHqXvjG5
        k3pfOxpsorbV5epw9Ax1L/XVQSjfx+ORMNkLUn+TT9ZEEpNpV7z6M+Yir1Myo/TVYtQ+rU4qcxh5
        xziWk77KnLfdTmSOM0Vf2ZeJWu1pwzmNxW0mzc7tuivd0GmVrYWKPtFl2g68GXlLKFrItL0b0odE
        mykDhbkvFwf2GmiDirLFenhjM/3lMVHou0HWVw/joavYwWbblQ91Gw3Ow1EvZ05CWASKEw/6c9k8
        ne73oZbqAtPztrTF6OR42i8Uue0zg8qQwnZErFfFUdjk27ZTj36lUEhN9da/M2u6urGd7oIWi3GP
        zBfKRRc7ZkzeV7vkMmZOM3JHOvoytsjJem317WzObc7jcJZk53G0yrP0SJw3O+YQhnxW3iOZuY2i
        ebr2ndnAtecD8SabNjnydzu775b7ft6Zr0OlNz6sOZeUNlF3tRvQxGAr2ztzRs2NWBuHo4WRDFVn
        5cyHzFIIc2fKXbrTjtsWyy2hpZP10RDctUjZG2V2FY24vvqktqIlVF35ruwrw17TslsM5XvMJttt
        fz7hBseOJKXDXHHo0f1S0aNkxhfz8LAhVUoVO4fSS68HhxE3ZHk4xemNGiv3pSOvhk6NRIXCNffa
        a+u0dZXRbBwdqg4/NrdJas5Yhd8x1nZYrYdTeWXF+uiQr+5k3mfmk3Q2qNZRFN/0YZL3eMa9DHVR
        d4WpOu7SRXut6L3wsHaO9bEaJdFNGhnxnR3uBd6N4vM23wtCXC4uypTbTo7J6Fysl5TXP1Jy/WHf
        hAuO9qauLwXuyidEcxjLp0Ev32503gx8W59WUmkzxWWzisXIl7palLa3ncNGnA/W9bhlQe7VuVRu
        /GCQ8ba9uVXCvhzz4200tEjZNCqJ2k09xTG3fnrMZ1wRs6lTDQd2yJqsl832I8tZ6VtenvqhHth0
        u76GUXWKc7R75GUX0705glWw54PO+af7mQsPJXln24uC0lVb05X9PsiPXkLdyCu7YyhqL53VBTEP
        2to6lDYyM1/ttE21MbbyRFbiPXsVKts7SjtyZRO8Mor4nVetizyu7K428Ind8DA8X8SwfumDOjl3
        CvLkVkxP6XFTqn+bzq9TV0lHy+GZUwWjTw1Y0/RYp8z7SqKPCrnu7yfjzL7XzbMJOaK+jMgWR0me
        3rJORxfJijf5lSnIxfh2GoxFuxzobF/lJ5FDcfQ2F6I4upTysbLWZVC2F9LmmHFFtg4uvHolViuN
        7d52PuGIt3bKTlc8u78ZEs/2LrY6uiXrMd+hhJtJTGYKSx4l1mKrdlEV7q5qr8VscN/LneHkUp+D
        hKpdivXZ5kheSPZkV3R/xybFxTtZ6XJJxDvZPq6miTlZD8c3uW+xB5kfcXvb07fzpXc63suZ7rM7
        t03VFylePppSKiMRM2edXzoaR89KiUq7QsckboOhkCn1C+X9gG1bp9KYddbrxSa6dRad7ZUSRr5k
        3Ag1s9NJpPHZIhlYa217VQvCM71Uvc07t2E9iPfEOdWdF0R6PGy2ZUXWu+EyyVzcXY2k4xxSz8oD
        8ch3OtlgMM9lQg4Ef95zB7whTvbz4XXIRJv5cUdWaXdpLk1vf42m18Fu7JrCoDMn1czp9lZzW98m
        IndUNF7pa47YsbsD2RM3d1vcJeOQG4w64+OtnO45JsnWbHs5mFxYWTjsl4KjxvxSvvg7axCdTwuR
        WsnGSbTDTRLl89N8c46jcXbVF3FwGJudkp9xx/t1FU2ruqXHk07vvjG06UTqRNfO/SysQmJ+XR+6
        4o1abdLj1O6QF1oZVNOLHFHycB677vUiTYdXwcnP67G74HgrpocDrjPcGPyNujBeMu/VPXI7EK+r
        u3+iOukp7Im8Edxo5bCZ6/Xpd6O63KSYzSNVCEJWuh4yce6tu+6yv05lUzd3F8uaHY+zY8UlF1Ya
        74dlMvBG92i/tC87m1QGE0M6UrPFTTK2xKIr3KLpJtxd/PVAjdkJbS8cWjxFxLAii6W9mQXUyasH
        WntarQeYg/JwWQ1Tu76+LZn6yuXQvziav7w5Hu0O1dHBnrXjuqtVa0Nbdm7awk0p35/aG3Ji1h3t
        sa0cueXw5J5Za3NQ+CPfDcr6Csrpefx9ex8s40NGJnW/0RZzV5DsXTQcTJb1JyFYHAYJZTkGyVva
        YNtWpKxoe1UkpSa1X4djN7AEkaDGAW+fzXrISxfO5rzhc+pUTE55KvZsl+oMT/dVStj5grfN4SHn
        +sM7SbTbIzcPuXbOCr2znVH9bNw+Vr3eUXF5urwQ2zKhtIwbcwyZ8VpbGybD6nRi/MGOTxLTF431
        YOoOqJO56OWrwcS6ltyuLS67vEdXh/Y4VbeLHXGquDa5JpQk5TRGTI5Fv1dQvVzgxmxHORbJ2j1Z
        p1gc+urGnsW7MKlHp27YZfKh6XraOaMtdayfblR67FzWkha2V/ORKpyv53q4MbqGyfXaue46/MSi
        5jI1tVniZOi0X2hMNI2MhN2fZDo9zDvtO3k6ubHZGUoleXUuZ4kfGDOKH3Y3XD1UFSj6ykUJPzxL
        qiD2N0J/bM9FyhpPjU57U5benHGT3PbDaNJ2uye144yG8wMZ1QOISzqmK3dmXfIbUR6NgbOhd3ya
        ToZXuRr6en98Pgq86FuElzq3+FCf+enLZhONhl1evFq+Mvbluq3FI+ep/t6f9KbXK3HqdSci4Zyp
        eBa2DX7vJVF16YpsOjj5y7F7VXjeU7t0eLv6a+La643pnlhuBpob1ecYjfFu9/F1H4SraWbsjz2q
        ey+qy9YcxQHFq0mxHIqH3F1F9razVoikvd2zZftMXlftdLijBsyR7jArnRjwd7mnxF4lbviRWwZt
        80BtBoLHby7e2O+V05WcXineWw2vHYnNJ9SGFzaDeX+yrY78gt/1++nqPN8dK5ZcrsOT6rT3y9V5
        FPaTyl6cKbUjjKphfZHOFJxdnrcVoc+7FmPxx+VtdG1fBzGrM8x4ulkPUrJHap1UHwrHnpzmw/np
        1PUPuqDY6WG0vd5sjWW67fbgPkvME/+/Gv0OF3MbMbcRcxsxtxFzGzG3EXMbMbcRcxsxtxFzGzG3
        EXMbMbcRcxsxtxFzGzG3EXMbMbcRcxsxtxFzGzG3EXMbMbcRcxsxtxFzGzG3EXMbMbcRcxsxtxFz
        GzG3EXMbMbcRcxsxt/GbzW18Wevyv/77v/8vOQD/DWH2JQA=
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
        "0"}, {"id": "100000000000000001", "name": "Commish", "permissions": "117760"}]}'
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
        "author": {"id": "100000000000000001", "username": "Commish", "discriminator":
        "0", "avatar": null, "bot": true}, "timestamp": "2027-01-01T00:00:00+00:00",
        "content": "", "embeds": [{"footer": {"text": "Fast Inning League \u00b7 2027
        Prospect Pipeline \u00b7 aa9c7ae4a3"}, "flags": 0, "color": 1013358, "description":
        "The scouts put a 60 on the 21-year-old reliever.", "title": "Ruben Johnson
        starts the long bus ride with the Lancers"}], "components": [], "flags": 0},
        {"id": "200000000000000010", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "200000000000000003", "username": "member0003", "discriminator":
        "0", "avatar": null, "bot": false}, "timestamp": "2027-01-01T00:00:00+00:00",
        "content": "", "embeds": [{"flags": 0, "color": 2051705, "description": "The
        first report on him: a catcher (A defense), age 24. He steps in for Tom\u00e1s
        Recalde. The stay was short: the club has already let him go. For the Voyageurs,
        Scoring falls to HIGH\u2022, Defense rises to neutral and the Team Grade falls
        from B+ to B.", "title": "No more buses for Voyageurs'' Beau Gaffigan"}, {"flags":
        0, "color": 2051705, "description": "He is 23, and arrives as a catcher (B
        defense). The spot had been Beau Gaffigan''s. For the Voyageurs, Scoring rises
        to HIGH, Defense falls to POROUS\u2022 and the Team Grade rises from B to
        B+.", "title": "Voyageurs hand rookie Yuto Kurobane a job behind the plate"},
        {"flags": 0, "color": 2051705, "description": "The St. Odile Voyageurs commit
        two years at $4.5M a year to a B starter. He takes over from Terrence Ablewhite.
        The R\u00edo Seco Coyotes and the O''Dell City Larks wanted him too. He was
        last with the Port Alder Otters.", "title": "A busy phone, and Eliseo Tejeira
        answers Voyageurs'' call"}, {"footer": {"text": "Tamarack Valley League \u00b7
        2028 quarter mark"}, "fields": [{"name": "Larks unwrap prize prospect Iv\u00e1n
        Villase\u00f1or", "value": "Rated 80 on the farm, he joins the O''Dell City
        Larks as an outfielder (B defense). The spot had been Dutch O''Dwyer''s.",
        "inline": false}, {"name": "Larks get the man others wanted: Gil Rudlow",
        "value": "He is a B starter, age 23, and the deal is two years at $5.5M a
        year. He steps in for Quentin Merriwell. The R\u00edo Seco Coyotes also bid.
        His last stop was with the Cinder Butte Prospectors.", "inline": false}, {"name":
        "Coyotes go shopping, come home with Virgil Eastlake", "value": "He is a catcher
        (A+ defense), age 31, and the deal is three years at $8M a year. He steps
        in for Wade Van Akker. He was last with the Dunmarrow Foundrymen. For the
        Coyotes, Power falls to WEAK\u2022.", "inline": false}, {"name": "Larks and
        Ignacio Ib\u00e1\u00f1ez-Rey shake on it", "value": "The 24-year-old, a designated
        hitter (B hitting), gets three years at $4M a year. The spot had been Rub\u00e9n
        Bustamar''s. His last stop was with the Kessler Falls Millers. For the Larks,
        Defense rises to SOLID.", "inline": false}, {"name": "Benicio Bustamar makes
        the jump to the Otters", "value": "The 21-year-old breaks in as an outfielder
        (C power). He takes over from Eli Yancey. For the Otters, Scoring falls to
        HIGH\u2022.", "inline": false}, {"name": "Here comes Tobias Pellham, ready
        or not", "value": "The scouts had him at 65. At 23 he gives the Port Alder
        Otters an F starter. The spot had been Eliseo Tejeira''s.", "inline": false},
        {"name": "Up from the farm: Prospectors starter Clay Jernigan", "value": "The
        first report on him: an F starter, age 24. The spot had been Gil Rudlow''s.
        For the Prospectors, the rotation falls to B and the Team Grade falls from
        B to C.", "inline": false}], "flags": 0, "title": "On the wire"}], "components":
        [], "flags": 0}, {"id": "200000000000000009", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "200000000000000003", "username": "member0003", "discriminator":
        "0", "avatar": null, "bot": false}, "timestamp": "2027-01-01T00:00:00+00:00",
        "content": "", "embeds": [{"flags": 0, "color": 2051705, "description": "He
        is a 23-year-old outfielder in the Coyotes system. His potential rises from
        45 to 65.", "title": "Best average in his league belongs to Coyotes'' Tom\u00e1s
        Arrieche"}, {"flags": 0, "color": 2051705, "description": "He is a 23-year-old
        catcher in the Voyageurs system. His potential rises from 45 to 60.", "title":
        "Yuto Kurobane''s hitting streak is the talk of the Voyageurs farm"}, {"flags":
        0, "color": 2051705, "description": "The O''Dell City Larks have the 25-year-old
        outfielder on the farm. His potential rises from 75 to 80.", "title": "Iv\u00e1n
        Villase\u00f1or is wearing out minor-league pitching"}, {"fields": [{"name":
        "The calendar turns, and still nobody has earned a run off Otis Harkness",
        "value": "The O''Dell City Larks have the 22-year-old reliever on the farm.
        His potential rises from 40 to 55.", "inline": false}, {"name": "Rested arm
        puts farmhand Gil Hobart back on track", "value": "The Dunmarrow Foundrymen
        have the 22-year-old starter on the farm. His potential rises from 55 to 60.",
        "inline": false}], "flags": 0, "title": "Around the league"}, {"image": {"url":
        "attachment://picture-5.png"}, "flags": 0, "title": "The pennant race"}, {"footer":
        {"text": "Tamarack Valley League \u00b7 2028 quarter mark"}, "image": {"url":
        "attachment://picture-6.png"}, "flags": 0, "description": "From 10,000 simulated
        finishes, with today''s rosters. Magic numbers: Voyageurs 14 and Brakemen
        16.\n```\nCanyon           1st  In Title\nBrakemen         54% 70%   26%\nProspectors      27%
        46%    9%\nCoyotes          19% 35%    7%\nLarks            <1% <1%   <1%\n\nLakes            1st  In
        Title\nVoyageurs        64% 76%   29%\nFoundrymen        4%  9%   <1%\nOtters           29%
        55%   26%\nMillers           3%  9%    2%\n```", "title": "Playoff odds"}],
        "components": [], "flags": 0}, {"id": "200000000000000008", "type": 0, "channel_id":
        "200000000000000002", "author": {"id": "200000000000000003", "username": "member0003",
        "discriminator": "0", "avatar": null, "bot": false}, "timestamp": "2027-01-01T00:00:00+00:00",
        "content": "", "embeds": [{"flags": 0, "color": 2051705, "description": "The
        Harlow Junction Brakemen are 4-1, tied for first in the Canyon. Nobody had
        it worse than the O''Dell City Larks, at 0-5.", "title": "Bunting is up, and
        the Brakemen open 4-1"}, {"flags": 0, "color": 2051705, "description": "A
        major injury costs the B starter nine starts. The arm will never be quite
        the same. His stamina falls from 7 to 6.", "title": "Long layoff ahead for
        Voyageurs'' Terrence Cobbett"}, {"flags": 0, "color": 2051705, "description":
        "A minor injury costs the center fielder (B defense) two days. For the Brakemen,
        Scoring falls to neutral, Power falls to STRONG\u2022 and the Team Grade falls
        from B+ to B.", "title": "Brakemen center fielder Ike Paddington is banged
        up"}, {"footer": {"text": "Tamarack Valley League \u00b7 2028, day 5"}, "flags":
        0, "description": "```\nCanyon            W-L  GB Last\nBrakemen          4-1   -  4-1\nProspectors       4-1   -  4-1\nCoyotes           3-2
        1.0  3-2\nLarks             0-5 4.0  0-5\n\nLakes             W-L  GB Last\nVoyageurs         4-1   -  4-1\nFoundrymen        2-3
        2.0  2-3\nOtters            2-3 2.0  2-3\nMillers           1-4 3.0  1-4\n```",
        "title": "Standings"}], "components": [], "flags": 0}, {"id": "200000000000000007",
        "type": 0, "channel_id": "200000000000000002", "author": {"id": "200000000000000003",
        "username": "member0003", "discriminator": "0", "avatar": null, "bot": false},
        "timestamp": "2027-01-01T00:00:00+00:00", "content": "", "embeds": [{"flags":
        0, "color": 2051705, "description": "The R\u00edo Seco Coyotes earn the Flashy
        quality on defense for 2028.", "title": "Coyotes gloves are worth the price
        of a ticket"}, {"footer": {"text": "Tamarack Valley League \u00b7 2028 free-agent
        market"}, "flags": 0, "color": 2051705, "description": "The Port Alder Otters
        earn the Flashy quality on defense for 2028.", "title": "Otters flash some
        leather"}], "components": [], "flags": 0}, {"id": "200000000000000006", "type":
        0, "channel_id": "200000000000000002", "author": {"id": "200000000000000003",
        "username": "member0003", "discriminator": "0", "avatar": null, "bot": false},
        "timestamp": "2027-01-01T00:00:00+00:00", "content": "", "embeds": [{"flags":
        0, "color": 2051705, "description": "He is a B+ closer, age 35, and the deal
        is five years at $7M a year. The spot had been Ren\u00e9 Desrosiers''. For
        the Brakemen, the closer''s grade rises to B+ and the Team Grade rises from
        B to B+.", "title": "Brakemen bring closer Walt Winslade aboard"}, {"flags":
        0, "color": 2051705, "description": "The R\u00edo Seco Coyotes commit four
        years at $5M a year to a designated hitter (B hitting). He takes over from
        Lonnie Dabney. The O''Dell City Larks and the Kessler Falls Millers also bid.
        He was last with the Port Alder Otters. For the Coyotes, Scoring rises to
        neutral, Power rises to neutral and the Team Grade rises from C to B.", "title":
        "The Ned Brindle sweepstakes go to the Coyotes"}, {"flags": 0, "color": 2051705,
        "description": "He is a B starter, age 27, and the deal is five years at $4.5M
        a year. He takes over from Cole Lachance. The R\u00edo Seco Coyotes and the
        Kessler Falls Millers also bid.", "title": "A busy phone, and Eliseo Tejeira
        answers Otters'' call"}, {"footer": {"text": "Tamarack Valley League \u00b7
        2028 free-agent market"}, "fields": [{"name": "Millers get the man others
        wanted: Clay Brandvold", "value": "The 32-year-old, a B starter, gets three
        years at $5.5M a year. He takes over from Grady Applegarth. The R\u00edo Seco
        Coyotes also bid.", "inline": false}, {"name": "New man in the bullpen for
        the Larks is Jonah Woodrum", "value": "The 27-year-old, a C reliever, gets
        one year at $2M. He steps in for Beno\u00eet L\u00e9v\u00eaque. His last stop
        was with the R\u00edo Seco Coyotes. For the Larks, the bullpen rises to B+
        and the Team Grade rises from F to D.", "inline": false}, {"name": "L\u00e1zaro
        Zald\u00edvar finds work with the Coyotes", "value": "The R\u00edo Seco Coyotes
        commit four years at $5M a year to a B starter. He takes over from Roscoe
        Holloway-Pike. His last stop was with the Cinder Butte Prospectors. For the
        Coyotes, the rotation rises to B+.", "inline": false}, {"name": "Larks go
        shopping, come home with Amos Okafor", "value": "He is a B reliever, age 34,
        and the deal is three years at $1.5M a year. He takes over from Mack Selwyn.",
        "inline": false}], "flags": 0, "title": "On the wire"}], "components": [],
        "flags": 0}, {"id": "200000000000000005", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "200000000000000003", "username": "member0003", "discriminator":
        "0", "avatar": null, "bot": false}, "timestamp": "2027-01-01T00:00:00+00:00",
        "content": "", "embeds": [{"flags": 0, "color": 2051705, "description": "The
        flaw had been in his motion all along. Nobody had spotted it until this spring.
        His grade rises from B+ to A (ceiling now A).", "title": "Coyotes find the
        kink in J.T. Eckworth''s delivery"}, {"flags": 0, "color": 2051705, "description":
        "With the game on the line, his nerves have begun to show from the stands.
        His clutch falls from A to B+.", "title": "Big spots rattle Otters'' Dewey
        Hallorand"}, {"flags": 0, "color": 2051705, "description": "Harlow Junction
        Brakemen \u2014 When the game gets tight his delivery speeds up and comes
        apart. His grade falls from B+ to B.", "title": "Quentin Inchley is in too
        much of a hurry"}, {"footer": {"text": "Tamarack Valley League \u00b7 2028
        Spring Training \u00b7 1 more story in the News tab"}, "fields": [{"name":
        "Wild spring for Coyotes'' Gaspar Urquiza", "value": "All at once the reliever
        can''t throw strikes when he wants to. His grade falls from B+ to B.", "inline":
        false}, {"name": "Road work pays off for Millers'' R\u00e9my P\u00e9loquin",
        "value": "He borrowed a distance runner''s regimen for the winter and came
        back with legs to spare. His stamina rises from 6 to 7.", "inline": false},
        {"name": "Stiff hips sap Marcus Szabados'' swing", "value": "Kessler Falls
        Millers \u2014 His hips don''t come around as they did, and that is where
        the thunder came from. His power falls from C to D.", "inline": false}, {"name":
        "Amos Selwyn trains like a marathoner, plans to go the distance", "value":
        "St. Odile Voyageurs \u2014 He borrowed a distance runner''s regimen for the
        winter and came back with legs to spare. His stamina rises from 6 to 7.",
        "inline": false}, {"name": "Ned Upshur gets a grip", "value": "Dunmarrow Foundrymen
        \u2014 Held a little differently, his best pitch moves more and shows less.
        His grade rises from D to C (ceiling now C).", "inline": false}, {"name":
        "Larks'' Teddy Redfern goes fishing", "value": "He is swinging at more balls
        off the plate, and pitchers have noticed. His hitting falls from C to D.",
        "inline": false}, {"name": "Prospectors lose Beau Abernook before a game is
        played", "value": "The B+ starter will miss two starts.", "inline": false}],
        "flags": 0, "title": "Around the league"}], "components": [], "flags": 0},
        {"id": "200000000000000004", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "200000000000000003", "username": "member0003", "discriminator":
        "0", "avatar": null, "bot": false}, "timestamp": "2027-01-01T00:00:00+00:00",
        "content": "", "embeds": [{"flags": 0, "color": 2051705, "description": "Rated
        70 on the farm, he joins the Kessler Falls Millers as a B+ closer. He steps
        in for C\u00e9sar Esquivel. For the Millers, the closer''s grade rises to
        B+.", "title": "Pride of the Millers farm, Luc Vaillancourt, is coming up"},
        {"flags": 0, "color": 2051705, "description": "The 23-year-old breaks in as
        an A reliever. He takes over from Otis O''Harrow. For the Brakemen, the bullpen
        rises to B+.", "title": "Walt Pickerell gets the call from the Brakemen"},
        {"flags": 0, "color": 2051705, "description": "The first report on him: a
        B+ reliever, age 26. He takes over from Jonah Woodrum. For the Coyotes, the
        bullpen rises to B+.", "title": "No more buses for Coyotes'' Gaspar Urquiza"},
        {"footer": {"text": "Tamarack Valley League \u00b7 2028 Spring Training"},
        "fields": [{"name": "Foundrymen unwrap prize prospect Darnell Chalfont", "value":
        "The scouts had him at 70. At 26 he gives the Dunmarrow Foundrymen a catcher
        (B hitting). He takes over from Virgil Eastlake. For the Foundrymen, Defense
        falls to SOLID\u2022.", "inline": false}, {"name": "Prospectors hand rookie
        Dale Farthing a job in the rotation", "value": "He is 25, and arrives as a
        B+ starter. He steps in for L\u00e1zaro Zald\u00edvar.", "inline": false},
        {"name": "Curtis Crandle makes the jump to the Brakemen", "value": "The 21-year-old
        breaks in as an outfielder (B defense). He steps in for C\u00e9sar Maldonaro.
        For the Brakemen, Defense rises to POROUS\u2022 and the Team Grade rises from
        C to B.", "inline": false}, {"name": "Up from the farm: Brakemen middle infielder
        Rollie Castellucci", "value": "The first report on him: a middle infielder
        (B defense), age 25. He steps in for Eliseo J\u00e1uregui.", "inline": false},
        {"name": "Otters take a look at rookie Eli Yancey", "value": "He is 26, and
        arrives as a corner infielder (B+ power). The spot had been Ned Brindle''s.",
        "inline": false}, {"name": "Here comes Cole Lachance, ready or not", "value":
        "Rated 65 on the farm, he joins the Port Alder Otters as an F starter. The
        spot had been Nicanor Rentero''s.", "inline": false}], "flags": 0, "title":
        "On the wire"}], "components": [], "flags": 0}]'
    headers:
      Content-Type:
      - application/json
      Via:
      - 1.1 google
    status:
      code: 200
      message: OK
- request:
    body: '{"embeds": [{"footer": {"text": "6504f609a8"}, "fields": [{"name": "The
      commissioner has taken back the Prospect Pipeline of 2027. Its news no longer
      stands.", "value": "\u200b", "inline": false}], "flags": 0, "title": "Correction"}],
      "content": null, "components": [], "nonce": "6504f609a8", "enforce_nonce": true,
      "tts": false, "allowed_mentions": {"users": [], "parse": []}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/api/v10/channels/200000000000000002/messages
  response:
    body:
      string: '{"id": "200000000000000012", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "100000000000000001", "username": "Commish", "discriminator":
        "0", "avatar": null, "bot": true}, "timestamp": "2027-01-01T00:00:00+00:00",
        "content": "", "embeds": [{"footer": {"text": "6504f609a8"}, "fields": [{"name":
        "The commissioner has taken back the Prospect Pipeline of 2027. Its news no
        longer stands.", "value": "\u200b", "inline": false}], "flags": 0, "title":
        "Correction"}], "components": [], "flags": 0, "nonce": "6504f609a8"}'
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
      7, "metadataKey": "commish.commit", "metadataValue": "undo-as-the-bot 2", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"updateCells": {"start":
      {"sheetId": 17, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "7"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 17, "rowIndex": 15, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "null"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 17, "rowIndex": 20, "columnIndex": 1}, "rows": [{"values":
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
