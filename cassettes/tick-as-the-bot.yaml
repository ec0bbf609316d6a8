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
        Clubs","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":20}}},{"properties":{"sheetId":9,"title":"Commish
        Standings","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":10}}},{"properties":{"sheetId":10,"title":"Commish
        Players","sheetType":"GRID","gridProperties":{"rowCount":1117,"columnCount":18}}},{"properties":{"sheetId":11,"title":"Commish
        News","sheetType":"GRID","gridProperties":{"rowCount":1001,"columnCount":7}}},{"properties":{"sheetId":12,"title":"Commish
        Log","sheetType":"GRID","gridProperties":{"rowCount":1001,"columnCount":7}}},{"properties":{"sheetId":13,"title":"Commish
        History","sheetType":"GRID","gridProperties":{"rowCount":1001,"columnCount":8}}},{"properties":{"sheetId":14,"title":"Commish
        Seasons","sheetType":"GRID","gridProperties":{"rowCount":1001,"columnCount":15}}},{"properties":{"sheetId":15,"title":"Commish
        Careers","sheetType":"GRID","gridProperties":{"rowCount":1001,"columnCount":9}}},{"properties":{"sheetId":16,"title":"Commish
        Honours","sheetType":"GRID","gridProperties":{"rowCount":1001,"columnCount":9}}},{"properties":{"sheetId":17,"title":"Commish
        Settings","sheetType":"GRID","gridProperties":{"rowCount":25,"columnCount":3}}},{"properties":{"sheetId":18,"title":"Commish
        House Rules","sheetType":"GRID","gridProperties":{"rowCount":200,"columnCount":1}}},{"properties":{"sheetId":19,"title":"Commish
        Charts","sheetType":"GRID","gridProperties":{"rowCount":200,"columnCount":4}}},{"properties":{"sheetId":20,"title":"Commish
        Wording","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":2}}},{"properties":{"sheetId":21,"title":"Commish
        State","sheetType":"GRID","gridProperties":{"rowCount":21,"columnCount":2}}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
        1"},{"metadataId":2,"metadataKey":"commish.commit","metadataValue":"new 2"}]}'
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+19C3MiOZbuX1GwN2L3btvVJnnYrogbMTb41WVXeYDuntqtjgqZlCHLSYpSJsZU
        x/z3q4QEA7bLB5TkA387s9Nt9EkpHR19eh2d83fB7woR+IX3//t3oa9kX6jAEfrPvycJF3bhfXGn
        EDiBKwrvCzXZ6zl+l9WFf1fYmUBao36YdNa4qOufOsqxrxfKUXJYkwMvKLy39vZ3Cm3pDnpe9Ev1
        3//eKdg84OPva2R9+u/33B2ISbUGvlAnXiCUsE+l6vEgLDUQD8Hsr7CUOdQfYd5xEwLleJ3oz8Ip
        9wN24Xn6J3YpeEf/qPOJ21vRDpx7sUKuf+/QapV53F8hcgOitvas/Xfso874ngVdwbRG+H0tZnbt
        9IXreOIdRfSUUkhNINX5MuxoNfDeM096go1EQKnjc7niq1PY9knpzYHH9vbZFVcsFMsOKx6839tj
        v7dqlFrSyomv3tdcY8Z95pIH2tM8S2o8y3cjpRv9cctdXzxb+BMQrXUbGxIfhbB9xoNAeIEjPVqv
        LWWhjmtKfT7r9hHqMIbF+d2PktR0Ge9XPykW6HmKOaRBPY+OsxYXt5olbqQ9Ytzzh0KReuCZTLHW
        ySZVwo6V1mTQ1X++o2nCFKu/Pvnv8233Br0boeZkMVmXtE7+1dLrkn44jJSnf/hHIaWJFA1AA9AA
        NAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0
        AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQA
        DUAD0AA0AA1AA/LVgL8mjXjBT6k176e0rxHslLuuz64Grkau7K20Yi05Ky2WQ49qPaE6kQTnv+wH
        XAUNObzwbPFQeL+3UxCe/fh3MULUxgU+/qhBiz+Vwwb+pODiUsHWcwWXnxZcfaVca6ncUkzllpbK
        LcdUbnmp3EpM5VaWyq3GVC6p3/aflnsYR7mHzyiaFYdCrFFhUrnrVJikaWtUmFTuOhUmqfAaFSaV
        u06FSWNjjQqTyl2nwtWlgvdjqjCp3Ocr/Fdy/q5bgvfeU1xsRsA4vYo+MwETKvJcrq3xtQ1csj7I
        J87aSQNgBn2p0sn7l4/X1TNX72nOnsfAFaUw2RREf4ZOxZ/90lPUi5+JufnHmk76XN2xj7xH04fl
        HD+p0OpseK0LXpkMJ5l+JrGE3ZlfddQ7ukDn0UaSvOKBkFom6stgb0/YnDStPJMpZhWrO/eO70iP
        JIw58BoduqGx8c8Bd51gtNrweMxkOkI8MQgUdylfn0EzNBrOruhj4RFrJLET5dyxc90TlG/OgWNW
        oIZoS2WTGj6DxnK8RKnc3u4epWJjWFxnXnEKt6kFpv8kSfcR+8bHYsPx72j6OAEazuyextzz8DO0
        SX0eHzeZD+yOCGgUPoWuqvYff786PmksKP6Xwv/5Uth7t/cfXwpXXwovDs2FBWCxsvf6KjEEJTUR
        XsuhoC2Sp0jTYfbnydEHyvcmuAwNsLq4p61zxjgzGTke+yiHJDFNoXErBh8p6bqsJQPu0hRkKUdK
        Q+yQsA87TG4XVhe3QnMfUXOmWNNB1vx0eVH/MtD7TYs0ic7DMzTkjgeOaxOJfYI0kppe4HOvLWzi
        ZiDCzu4OX7lEXPMok50pbgvygeYMbrx5J83ra6vLhjTm+qJVO7/4eMaaraPTUxJtLeXAgSVw6x7Q
        7sS+lbuWPm1xRr8yiL+SzfASKDzIvXaCdpcY3+2ZTKk14KhD2sWMYalV8qxBOmZppKkILVLPt1Ks
        4nmD6c1ooFeqlKrOo1Or8qnj2UKRLlUiZGpV/Uwb+59THe1NvXRTI5KmRsgUxzyrCcfVv9DG/iM6
        tSpffPyNFFkzhKVWyfqANJ7GsI3tbprXRZIShjCjpXxLiXupWEP6pNG5ADe6FC0SrkSLhnu2X0i7
        tV/MWlJ5vSGV1XdCsat1sbhrkXQqApqIpPS6SEppnQFV3lE67F3FTPWOSGvGwob1YoP0RDs7urYM
        6ek36Y1vqIs+q3GluPeDUz78bDYjjaaodMmQrkhsZdYOwgHofgbIyrJ2SyQNi4AmIim/LpJyWmR1
        8HrdDlJWuqwTVYlGVCVjKxwVTGxpPHYmNd8Q7Tufz2dEVQSFLpVTnt62Z11VKu2WSToWAU1EUn1d
        JNXU7tYIV2tYU/2Uqso0qiobUlVD2tK9lexK6F8lySxkKYcRPRGsHEp7/073fmrTYzE5eiqXdysk
        eoqARnt6wpY+LXoyWuWleymaFXqq0OipYkhPdUd0JGty13buOe0obimHkQ4Tlh2W4eFAndSoNOmJ
        pBDnRx8+k1RiAkyM8irl3SqJ8iKgiZgJp5jF1AwKTeoGygu5rEqjvKop5SkxZH9w1aE93liA41Qr
        CbJrffr97JxuNLcAT4z4qprPSBobAbf1iB+nZjBDemID6rp94dHMRSMoTI5gcvTGTI5gHATjIBgH
        Zd04qEEzDmoYGwedO0r6XYdd8cAf9GRAOix+JpPRgQzFd8J+6oZC2ThKWecdzfXkWQhJAjPsth4T
        G9UtbV3LxqlJg2Yb1IjBNsgX/W7oxMIVI5pV0EKGrB8Tb+6VFfnEg3zWUcj+IVGmaYdilGiZGiVu
        ua1Pg2br0zC29flNCnYpaUvrR2zmD2pTXgRt5Ih1DTXSm+yW8GzifnwC3VZeMrPBwnJoTDdlGiuZ
        mvWcBF3usZMhcc+/AM/6Bm2DD84z4xYo51RRpCxhiu8quHH+WfMuSe27NHeU1mbHA+WJICD6SpvD
        49mXuXVFXHyUmzvZMoUeylv07GpTTkw+NS9aF58+suvLo88njSbp6vVJHjj2AA6OTFaqZOiglFLL
        CQ62Az/dYpM21ylW8Jqkj2neQxqaEG+8guYr2c1roRMwuv+UeXSa5iIr1LjB4PRly+w6jhqkHfAY
        BkuOzFtybOih2tLufdARnmDHLm/fDQXRO/qTPEa7fsLO1MqmnXkK/bWx84u4P7MJHzXFCtFHTbGS
        w4pt/M4l9/dBddKJRr2Z2yPeIomoiqZM9duAe6w+sKmmMfNwozNIwrloqZgDqt/QI8005hNDccXP
        ptVdi2SqEQETrViRWrEiHssb0NMViZWuckvzFmnUWcfxuG+8al+HbpKlt4IPx7k8mbfP3p61fRIt
        Mb0Fi9+dW3m3ROLVCJiknzmrSvQzZ1W3d12fzO3s1pN+k7R5aTYNx/cH4QTdydkM5XsLcCOqJ/j4
        sg5B9RHBks5Xjn7ZttV9ydotkc5KImByFSvulki2mBFwa90jUMj+4B0Ocl5RJ9LIKxmfQ/B7x2bH
        QkWhemm2Es/lMqJ+gk8N6wDUnyj1m7YlfoatUn2hVn/qCzX+ilV2y6RXJRFwW6nfzP03aF8XfkmK
        HHd5aji2r7n+s33HzgY/etyjxdhczJH1C1uSHE3FmMhHEpm4TFuyAc+yNLey8cUR30pK3rzHga0/
        dqmRxkbtNAZ/A0yzrHCpzgamaFyo4iMbpeLKboW0vI2AyVWsRPU+XjL2Pp7l8/XNOyg9PyGZBJ/k
        9x01ieQbpiRfc/kokJ5m7gGJ5hfxmTeSTMa0MBHbmVxYAcXv3Ly0WyVRfQRM0ut6pUL0ul6pwGUG
        qP7lQUd6H1Y3dTpVF9xjDe51aAv6BTjO0rfKDjODtvDVEtWZe+mnztzjJ/oqsWIREEaSW0H0m/Jn
        cNGqnV98PGPXjU/N65Nai+bR4JlceOMPHHwawKdBWh2uxD1rCk40wl6Ap/fyua+I7uKmyNSqWvyV
        dN80hqVYSYtWSSvFSpZokhzD1trjxej1KpEEtBFtRBvRxqTbmIyLuBV3Vi9nxoYDOGywsMHCBgsb
        LGyw4tpg5cKT2FtYkb3p5Sgaj8aj8Wh81Pi/JgLoK9kXKnBCIeiJoStEcGEX3pd2CoETuOPIoYqP
        2Cl3XZ+dDfT/6qloDGtNZqezxkVd/9RRjn29UJaSw5ocePp7FWun0JbuoOdFPxTDW9NCT6hOJPv5
        7/oBV0FDDi88WzwU3u/pCcyzH/8uRojauMDHHzVo8ady2LyfFFxcKth6ruDy04Krr5RrLZVbiqnc
        0lK55ZjKLS+VW4mp3MpSudWYyiX12/7Tcg/jKPfwGUWz4lCINSpMKnedCpM0bY0Kk8pdp8IkFV6j
        wqRy16kwaWysUWFSuetUuLpU8H5MFSaV+3yF/9op2Dzg4/lDzzX16b9v4Li1JXjvPcnv1gQYZ6y6
        J9MvJdj3kzw46MSB7XpvoQXvDARJ+WdQs0ew3A/Yhefpn9ikRNKr2GdyRdcvcUnis+CKJIcIaGQU
        uUfyubf3M697MTf/WNNJn6s7Fh5kk+SwnOMnFVqVCU8d4dorMmGUJ6GdIqVBVx31ji7OebSZQ0nZ
        G0d6I00lc+CYFaru3Du+Iz1S4+fAa22DNzIS/jngrhOMVhsMj5lMx0OsoSmT1/6zK7ruP2LN3gAo
        EQSs1uW0+5oFeMxK1BBtqWxS42fQxOz/93b3KBUbw+Ly/BCncJtaYPpPknQfsW98PDYc/46mjxOg
        mfusTkcJ39cfod1KP6LjJvOB3REBjcKn0LTC7x7sEQKSalBSE+G1HArakniKfONDrC7uaaudMc5w
        G6V6esmr/IC2fXpEx60kfKSk67KWDLhLU5alHCkNt0PCaDtMbrDVxa3wfEHUnyn2jQ+444Hj2kRy
        nyDN1pfc5V5b2MQNQYSd9NH8f2M9uGR6D2wL8vHlDG6qOhuL457MY8Vm6+j0dKWHilEOHFECBxva
        1Uwowyuf8Oj22gnaYcQS0sbtaSZY1/70wKVBOmpppKkILVLPt9KNz1uTXqBXqMQAvTN0alWmxxNG
        MOEtCyZ8pvVPOC7RQH0ejdDCmQ8t3LwmRVwaw8xu3viNcoTLrto1lzuktxlPshhdhxI8blmVjPrN
        i9FLZJLBcIlREovGURKNnOxs2qknJY5K1TSOimkwt6yHzLq2aDRlmV5sC6VGrDkIAmKUxAV81v29
        bSisScJObJvnRx8+k9RhAkwyTmDJIsYJLFnb6/OsSKG8oinlbexwMCuUV6JRXsmQ8q64crgn2amm
        MtoWbzlH1tdlxpPj9qzKSiVq7KXST2MvbTyM0Kaj2xFi26Ue3SvrBFWmEVTZ1NDDFQ88PFRitcHY
        PLfLeyTZPpsv61GsQVZzUYGocSHKxnEh3jhZbfv2sUKjqoqpyYziXtvx23KFiGxP82R9G7mhcGkx
        OshPMp5BtUSMZ1A1pChCiKdials+k7olo3RZp6gqjaKqhhTVcNpdrmx2zns96dk0a92lLJk/iN9M
        yIE0zrm+DKw9yyKfdk3hyQUgKFMDEJSN/fxnOUDj5v38x3C7lBoFvlGjpOOB6/aFRzMejaAwQIIB
        0hszQIKpEEyFYCqUdVOhBs1UqGFsKvSbUF8Ge3u3Jc/pSdbkni3vae9HXsq59XHYVl/xrfMS5nry
        sINU2Rl2Wy+5Lcolt/WuklHNyEi4XppdT8PYrudIgzUbhB48lJKkde5SjqzfG23wrVTWj2JgC7Pl
        tjANmi1Mw9gW5sQecKUH/VX7TJDmuaUMRlp8SFDjw6ySRGoHmmuok97QtgTt6HsGxcUNuOkF0inT
        uMnUDObKuRPhQ8WAeK+8iDc6dydMYaVK3rZAyTsvyPkVh1HdsNvRJHdJosJL8/MT2RPsY5jJIx6b
        zGfI+k5nQ7HeY5wW4+IirCLi6/TsxzhfjKm3Thw+hN8DDq5DEH4vxZtl0qY6zfiAJH1M867PcKLb
        eAXNV7Gb10InYHSPJfPoNE0yVqhxg8HNypbZTqwUaRHWElm3ltjQU/snD3Hb7A/ufx+IH8SHu3N4
        o3MqymFQKZPeClL4yIYuQeP9yCY8wBRLRA8wxVLCFStTK1be3gNdszdWpKPIK9L541Vuj3SLpFFX
        NB3bdSWGrMb9wHFdkvXKUoasH+luzHNWCjy8oePpuAUWP6uWd2n3+hEwuYpVdi3aPDQBbqsnss3T
        /fkJafd6klu6t0gMYplSyKluytj4sMaVolL+M5mybo6UFO0n85kNee6I+Xgwdqdnpd0S6WFABEyu
        YuXdEmmVHwG3lfaLlJA/e2ZaWSERfyW/xN8kXcc2m6buJ7uyx312ppzbW5qT3OUcRntVwjV+qZiD
        Jfj2HOpkju5L1m6J5EwnAiZXscpumTQPRcBtfXBQoTw4qLzDwc4r6kQa3iXT8f1h7D+45nJ1R/ne
        AhyHOsktu3Mxo8TPqdXdMmkJHQGT8wxo7VZIFYuA27q236eQ/b4p2Z9/IB3rfMgt2V+SnItdnpoa
        Zg/8wPHYNQ8E7Tn7An7rH6Cm6HowhZW9aUvi59TKboW0gI6AcUXt3kpi3vxbma1fgddII6RmOthP
        lNNmDelzkjnbPHrrvYpkhvUTWeKbfiR+37J67Uo6aomAyVWsslslzRQRMDU/wJsO7bRxF6B10rFz
        vZnf19Mkkm+YknxdDjou99mloIV1WsS/0bBOaZi1JGIomT3bmUp1t0qynYmAybn3tYj+zSPg1r59
        pxy0lHCq/hqJkN6H1c8NR3hTBlyFDgDveE8GJOuZJ1lgO4Or1A1za4nqOr30U9fpufbpnun1fSKh
        WzNlNLkp3wYXrdr5xcczdt341Lw+qbVo3g2eyYX3/sDBvwH8G6TV4Urcs6bgPu0cYQGe3ivoviK6
        ZJ8iU6tq8Vfaw7xfy6lWkvbO5VcrxUqWaJIcw9ba78Xo/SqRBLQRbUQb0cak25iMu7gVd1YvZ8aG
        AzhssLDBwgYLGyxssOLaYOXCq9hbWJG96eUoGo/Go/FofNT4vyYC6CvZFypwQiHoiaErRHBhF96X
        dwqBE7jjVUsgPXGjpLxjl9xrC+XryWgMbE3mp7PGRV3/1FGOfb1QmpLDmhx4+osVa6fQlu6g50U/
        FEPj/EJPqE4k/fkv+wFXQUMOLzxbPBTe7+kpzLMf/y5GiNq4wMcfNWjxp3LYwJ8UXFwq2Hqu4PLT
        gquvlGstlVuKqdzSUrnlmMotL5VbiancylK51ZjKJfXb/tNyD+Mo9/AZRbPiUIg1Kkwqd50KkzRt
        jQqTyl2nwiQVXqPCpHLXqTBpbKxRYVK561S4ulTwfkwVJpX7fIX/2inYPODj+UPPNfXpv2/gwLUl
        eO89ySXLBBhnxLpnJmDKYcMzuXDciWPb9d5IC94ZCNIAmEHNHshyP2AXnqd/YpMSSS9mn8kVXcLE
        JYnPgiuSHCKgkSXxHunp9t7PHm/H3Pxj7rp9ru5YeJxNksNyjp9UaFU2PFN6M2GvyoazXAntGUm+
        3DvqHV2k82gjWX7kQZd77NjVE0SXK5t2j7GcJ2YVqzv3ju9IjySKOfBa2+ONjI1/DrjrBKPVhsdj
        JtMREmvYyuTHwtkVfSQ8Ys2e3vARq+lyFO3eaQEesxI1RFsqm9T4GTSxtwF7u3uUio1hcXmIiHUl
        rQWm/yRJ9xFrOh7PL85okbHGuAyNxIbj39E0cQI0e4Hf6Sjh+/ojtHvqR3TcND6wOyKgkfcUmpZ3
        V4vi3tXaS2wKvJZDQVseT5HGy8FW49PHsxXiyi/gMzTY6uKetuIZ4ww3V6rHTh3lB7RN1SM6bnXh
        IyVdl7VkwF2a2izlSGvgFQn+h4rFcmIDry5uhecLogZNsW98pXk8cFybSPQTpJG0rp2g3Q2PJk5l
        W6NJu62neSZ9Nv/fWA859faY24J81DmDm6pSDC+a07HEnT5TbLaOTk9XetgY5cBhJnCwuV3N5DK8
        IApZcUyP5AuRJ5lgjfvTg5gG6QimkaYitGhr/nRj+9akF+hVKzG47wydWpXpsYgRiHjLAhGfaf0T
        jks0aJ9HIyxx5sMSN69JjhvHMLPzdNn12JXmMTnipAP1BXzmnS9txmFRjN4lkwymaxWJwXStLY67
        snlnoMZKl/EQW9e009try5SadFpvxMLIWX3iM7MnWbIeOx0E9Rjez9otkTQrAm4tQSXizWzrSapE
        I6mSqUtEHkZ6+tNxXYf3fJoZyWKON+qefjH0DSE6jqGr0fOjD59XuHuchycXx6m0WybpbQTcVoeO
        m4+AvfX0V6bRX9mQ/hq892Wwt3db8tgnjSO58H2ax2iVRnH4XMmoD980SJBMf0nGNCrvVkjEFwG3
        1X355lVgg5e3WaG+Co36KsYnZ77od1lTV5G4OV3MYLTuI+zprGomA0kkPNG3Pv1+dk5f9y3Akwsr
        USZGb4iAJiInxA4vpkV/FmXra5lufY1d5WedAKs0AqyaGkl1Hdfps4bsEK/1lzIYTeKEE5ySlcmQ
        Cnk8m0sy0kCWCcoolOWWk9MbNXA6HrhuX3g009QICmMmGDO9MWMmmB3B7AhmR1k3O2rQzI4axmZH
        Ne6LEbvkQ+LF/iLeaOdAWF+Wihm9XUjvyGOdNzvXkycnJGHMsNt6p5VMZMotv9dq0GyPGsa2R1dc
        taWv10RudFVFcvbxNNPW2x+ZMxWZowrZt2PI8t1SmUJAZRDQKwRUohGQqV1Ra6SkJ9gH4bqkfcEi
        Put3S5t8QpqaNdAa6qS33S3h2cQd+gS6rXaPyVz+HJHOv3LMT2UaP5WNN3DK1WudOh90ukIFI9om
        bjmPkS4TJlsrs8ujzO3w8r6/SoY+tt58pnZJGsmXhvRxLkOfbKwh213Ss7NFPF51GF6TxsZL8d2O
        5v7mNkM7n2RCGa4TwRCBC4GDExUELkzxXpy03EgzsiJJH9O8qTQ0DN54Bc3XsJvXQidgdN8t8+g0
        DUpWqHGDweHMlll+rBSjErYeWbf12JB581IT5KDj8vDMz3OESxqPT7Jk3drjiHQmdPRLIeWT68x8
        xHSnvAnfOMUq0TdOsVrYTqc9Rk8RNu3EmXC2WzQ82q2ckF5gneT2aLdIGnfFY+Mn4Z49Cq25vID2
        GnwO/kb9iaXwkUSI3nSJEb+PIU2TpAvSCJik8yOrQnR+ZFUKW3tMT/BnY+jOpkJ6ulFp5ZbmLRJ/
        WKYE8sFRd6zGFdGAewFuRPOUOHv7eaD5TTkVSWGbl7kVvVWhOpOr/NSZXPwVq+6WaDPQBLitRF+h
        mGtUTM01zj+QDis/5PexP+kSttk0XS16thJDduTec8VtkpenJ1mybrRBighymgc2fpuHOCWi57wk
        q1TZLZOObyLgth7fbN7ncp3Eg/Vmbom+RBpvJdNF6W8DP3A8di6UEormEH4ph9HanmKfboGBN+qg
        K+NHOKXybol0Vh8Bk/NhaO1WSFuOCLit7ziwso+F8C9J69HLU+PT+vFbVe6yxtjEmnZkv5zHSJcp
        dvuVN3DanR3SNz+aip9di7tl0gF5BEzOd2Npt0KqWAREXJW1KZ90QXue3wvaGonya6cxPN1jp/p/
        BPnV3gyeeaJPxhYnmUP1ZC4ITOfG+Km+SmTUCJgc1Vd3q6QVfgTc1uMcgqHFIaj+58tuEtU3TKn+
        yJWeL1lLuoJ4ar+YYesdbWVnyZ0Hy6KNMGqJyqhJntzTamXqiz3Txzgbd83/2xXpfPkqtyRfJ701
        q5s6tqp1leMHst8Vil0NPPmDtDh9minzUXiSoMhcmMvkc10flxP5XHu3z7JNzuaPcDJF+ZvyknDR
        qp1ffDxj141PzeuTWovmJ+GZXPAcABw8JcBTQlodrsQ9awpOtPBegKf3nrqviK7pp8jUqlr8lWQI
        PIalWEmLVkkrxUqWaJIcw9ba7cXoRyuRBLQRbUQb0cak25iM47kVd1YvZ8aGAzhssLDBwgYLGyxs
        sOLaYOXCP9lbWJG96eUoGo/Go/FofNT4vyYC6CvZFypwQiHoiaErRHBhF95XdgqBE7jh9PCJ37Fj
        PmKfwunH1xPRGNSazE1njYu6/qmjHPt6oSQlhzU58PTXKtZOoS3dQc+LfiiG97mFnlCdSPLzX/UD
        roKGHF54tngovN/T05dnP/5djBC1cYGPP2rQ4k/lsHE/Kbi4VLD1XMHlpwVXXynXWiq3FFO5paVy
        yzGVW14qtxJTuZWlcqsxlUvqt/2n5R7GUe7hM4pmxaEQa1SYVO46FSZp2hoVJpW7ToVJKrxGhUnl
        rlNh0thYo8KkctepcHWp4P2YKkwq9/kK/7VTsHnAx/OHnmvq03/fwGFrS/Dee1JYqQkwznh4S5Mv
        oRLLOXDEiaPa9d5bC94ZCJLiz6Bm/oa4H7ALz9M/sUmJJAdEz+SKLl7iksRnwRVJDhHQyAJ+j+TP
        b+9nHv1ibv4xd90+V3csPMImyWE5x08qtBILXusyV+HACT6hvSEpinZHvaOLcR5t9mCHKzVy9Sjp
        KN4jmeAvZohZoerOveM70iMJYQ681gZ4IyPhnwPuOsFotcHwmMl0PHhiECjuUr4+g2ZoFJxd0cfA
        IzaO6KzXPHDGrjqKcoX4rAu5YlaphmhLZZNEMYMm9g5gb3ePUrExLB4z9HiF29QC03+SpPuINR2d
        5xdntJhaY1yGxmXD8e9omjgBGknpI53DPs5xWKx0PrA7IqCR+BSaWryHPUrAh73EpsJrORS0RfEU
        aTqsmq3Gp49nK8SoX8BnaJjVxT1t5TPGGcnsT8djH+WQ8rUZNG5F4SMlXZe1ZMBdmsIs5UhryBUJ
        T9OKxXJiQ64uboXnC6LuTLFvfK15PHBcm0jxE6SRtK6doN0NjyJOZVujbZK+P8kz6bP5/8Z6mBkG
        l7EF+UhzBjdVpY0FhE7m+WKzdXR6utLTxSgHji6Bg1XtakaV4TVQyIljciRefTyTCfa2Pz2IaZCO
        YBppKkKLttZPNw5wTXqBXrMSAwHP0KlVmR63GEGLtyxo8ZnWP+G4RJP1eTRCGGc+hHHzmhRdYwwz
        WsqfBF3usWvZJ81y8+jMe9DblJPRhD3LNM+PPnxe4bRsHr6V4XwpEZNSczRECRFQNQ0REINqZzz4
        1zVN168tQ/q7HLS5zz4IReL8ebSRbQhBha1SRv1FL9SSYOKyv2ElJAahJQZNtH4aNHHj7iU3fhRO
        OQlPXfGyTk4lGjmVTJ0pCu8b74UGC8L2WJN7AfdIkateyGhEWYQ7FKucSQ+VCa/XWp9+Pzunr9cW
        4AmGFNwtE6MKjoHb6gu4TFmvld+l7d8164RYphFi2dT80REdyY7cW04L57SIf6OxufO4XiuXdysk
        eoqACD0EanqBcyo0aqoYhxd1He6x32TXIzo9Wc5hpMOEwCXWYSajSKexOiOvy5IMGFGmBowo75pG
        Z6DsArc3OoOxImed8qo0yqsam+L7YsSuBkpxYri1ebzRCTDlCLiU/c2o2Wpsay4PkoxSkGXqS2Yz
        aqzYqdHfGzWhOh64bl94NNPXCApzKZhLvTFzKRg2wbAJhk1ZN2xq0AybGsaGTWdCqo5YYXuylCHr
        xzEbtAGJ1fHN8fXk2QmptjPstl7AGwVJg23QhBosGoOY2gb9xtt3rNWVvT71RHcxQ9Yjym+SQchn
        E+RTiUL2L9eyTDxGt1yJROXMPO2UaLRTMvbx05Me+2RLooOfR7QR4RwQFOQgowfvsS5Y9Ea1JTyb
        uKedQLf1/tnotBSXMSEdlGmsYWoac8UfhsJ12Z9S2qTjiKUMRtcxBJcmpb2M2imkdo2StQ9jKfNW
        jGJql6QroEtTnzV85AlWF57nkBhpEZ91Y+U6aXWW4mVlevyC1dAW3M0mE/BwnTiHCG8IHByxILxh
        ijffpMOBNOMvkvQxzbtIw9XTxitovkbevBY6AaP7f5lHp2kyskKNGwxOa7bMtmOlSJaw5si6NceG
        jKSXrlWdXm/EzpybG9JYXIAbHWsSDsFKlZQvzTLTSxu6YI152bABvzfFCtHvTbGScMVK1IqVUny1
        teEzG4IllqEh1vkJaTFzktvj4iJpaBdNx/YH4Xki6LIz6f3grvhB+ejTPCD8Tbo+S+czhjNL/Nxa
        3bVI17oRMLmKlXdp5/gRMLW3axt3c0R5STVGGWlmhfRIo9LKLfVbpLFnmVL/1djNs+uymnwg2S4s
        4LNu9pTIynh71vimFkHxO4+r7JZIjxYiYHIVK+1apM1HBNxWp5vJvJv97Yp0+nCVX8cBpMvYZtM0
        sgrXf7bv2DW3HdfltEBCS1myblq/MeebKfBxLqav+B3kWbslkk+CCJgc6Vd3S6SDnQiIgx0c7Lyk
        uqShXTId22dKdKQasT+7TkC63F/KYET2FHsyC6ctCW8kMneOXy7ulklHOhEwuXmovFsmHelEQDjW
        N6L8DyTK/5Bbyr8k7a4vT0338I4tXHbFA5pl3AI88y9Rtoruc3EBHT/dV3YrJFaNgMlVrLRbIZ01
        RUCTwWLki2DTJ/iUKNmGA7lCWt9X8ru+r5HIvmZK9sdqxD127CjSm9l5dNbf+GwTB2/ovVLG1/UV
        TZOkY5wImFzFrN0qaQaKgNt6Vbt5F6hbv6ZvkGi+YUrzza7sCidcpfsDm3Rsv5zjjQZgSIGHc3Ex
        EL8f4SLRhXoETK5itFqVtviKduN+z7b+erZOenVWP4/ptP6S91Y5qx/Ds+7TfXsscXLxkcw6is+1
        B/ssu2bZfPCOTNH8pnwkXLRq5xcfz9h141Pz+qTWonlJeCYX/AYABz8J8JOQVocrcc+aghP95y7A
        03tN3VdE1/NTZGpVLf5Ke4byaznVStKepPxqpVjJEk2SY9haO7z4fJomk4A2oo1oI9qYdBuTcTu3
        4s7q5czYcACHDRY2WNhgYYOFDVZcG6xceCd7CyuyN70cRePReDQejY8a/9dEAH0l+0IFTigEPTF0
        hQgu7ML76k4hcAJ3fCMuez3H77JTJQTT60Mv8PVsNEa2JhPUWeOirn/qKMe+XihOyWFNDrwgNG63
        DncKbekOel70kxU6ly/YPOBj8WtsffrvG9gxnzZOTtjR2cnHFhvfLBJ9tT+bbbKvf+m/G6nyGm7m
        f5odGzxs8BCpHJHKEQQ7XjfU9CkAbAo2RdwGxG3IfdyGXPjAX4PMKStk2rdJw6B5bex10pNqwD7y
        O97hQ05zPLmUJevuhpOIUmdm9JvJ96YJR6r8ySIoQ2EY9AfYnzy4czxaHIYFvNFAIQTeKxXfwPPo
        DHmCTeZlvLm1/4ZHOO3NXd5mxt8GrsM9diWlIq3qF/FGz3wJLgetaiYHSHyeE0mtaH36/Yy0n4mA
        mXwJFtezI4pzsMrEOVgu5lq9pr7ntlTs0zdBfGu/lCPrHnK3Z75N5FFpIi5iMNumMtt+5v6g6yjJ
        Pku/69CG+9M8RgOe4EzXOszoijHGeTflBm549BBCXRzkZoY8c1xd7UCylvjGaWPmSZas+6OBJwHs
        SdeZJSmr4RAU30zZIM2UDdOZ8nLg+OxSSI/TfA0u4o2OoAhHeSUr5UGymXkt43u/pM5YE4qCeOQF
        XemN2LHiA5JN/1IGIyUnrJ5KVez7ti34SuZnNJr3sLzNZhf3oSPcQeAKUiTvBXjWl67GI/BN3hcS
        7rmKOZrLal2uXOGza+m1SfcISxmyfqSBO8PstQRnmKnMZcfyhl3zQJAMbOfAWTcLiOFMwewi6Pzo
        w+cvA2uPFtd5Ab7dp5lUb7c5mSvHq7s/+I/vgzCKPXE1OMMbDSPC6rpUzgH1mwYOfmMuZOukR1H1
        5ls6xzS3HqZpquJe2/HbkjUD0e8KmkHdc7my7nE5CVsb6q7pDZ6NUkaQFY9dTELBRK+0QLpiyK6k
        63g0m+2lHFm/BkAUigzaPmd9V0mzwc/bPHnNBy6rDcQ9pz3Um4fDHibluTHzO8gkrUYTmh3rAz9w
        PNaUgSQR/Dwc8yKOdFeOrUYKoXl+gj1k7HPjb8L/Mtjbu+U+uwr/RRQV9ezoxaxZp4AkXjOazZiZ
        PtPF7WeSc/GxEl7AGvoLyqcFxp3HZz0KOiZK7FLTvPvMl/84E7nGwHgWifEs87M5FW4n6gP9T0E7
        mlvIAM7bKs47Ih0AHOGNOFgvz6xX58oZ+OyztGl2nIt4cF5iz4Ngr51De20wXvYYryFH7Ei1uzS+
        m0dn3TXI9pwxJ7PCg1eC+M+YwXirnKWSjNiaTfOXDL5g10JRnZ8tZdj65zpvy+YELxmwr91+zgvt
        5VhTPAS04GKL+Kwbpm6RRXoybi8SWetl3iYdO9vt5jzu3msS+zwgEd4jOOvGhttzwJYIbyd0c3H+
        gWQ99QFs98bY7pK0cLg0XTn8Jn12KpSinePNo+FddLu8zMBzGna02893rZC9vLZgx/whoJHekyxg
        PlwKbx3v0d+Jgvtyyn2nwnUeWIN7HZqPlkW8EesR/A5bB/BfhPUebm7fEO/VSLxXM+W9mnL8QN5w
        l/0P70lF8hjwNE/W729ht5K9u4y39jYS7Jc99tPrN5u7LruSXiBHJPJ7kiXrN7nbY9ebyHVxIiye
        /ZsNCveVwX055r5ZiKQm9/mds1JUpWkWnPbBAzFO+8B9sXFfg8R9DeOb3QH32KXjcSVosZoX8LBm
        wZs0eMgD4+WJ8eojV1NYLXQkQHuFu4A32uNSTlEqWB3B2wqs98B48THemRIddsV92uuMeTR2tVjf
        4S4XjBcb49XPSSP23HSBIjzP8VlD6qYSae9JFrzEhfd32C2D9/LEexc+5212pHrCsyN/vQ4tSNTz
        GeHpG9Ys2O2CA/PEgU2hOo5kNe5xl3ansZwj6zHywHpY+cGOJSPMtyUJRhKCxkBjoDHQGGgMNAYa
        A42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgM
        NAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQ
        GGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBj
        oDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42B
        xkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjIA9oDDQGGgONgcZAY6Ax0BhoDDQGGgON
        gcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQG
        GgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONyY/G/DXRmr6S
        faECJ9Scvwt+V4jgwi68398pBE7ghuXVZK/n+F3WbHeFPdA/7UxgrcnnzhoXdf1TRzn29UJZSg5r
        cuDpqhX3irq8tnQHPS/66UA3q2DzgI/1VUPr039/RY0LgXgIHoWz85IUWif/ai3I4B+F8JNzRf4R
        fmjc6EA5Xif6s1Dno4IGittb0Q6ce/Ez2Itds/lKBoJWyxCXWjWPhjRhTnCpVlOrt1SCWtkpOrUq
        n8seqbITXKrVpEt2Hp1alRtCQ+6FTanwIzY9JnDaNCYY42grhee/O6l59Gfx2U8uQVaduepHrZMF
        IYz0/+32eru2/aI0Fj5Zrpb3D16v2QT24oRLEfuZ0iRwyl3XZ2cD/b+ULniaZ/XFAKVuzUB64kZJ
        eccuudcWilS753LFuYqB5sWjeZ/4HTvWivQprCqpZ5dzbEbrarKvF3+Rfl/pdSKpbs/lyqLWWa/3
        rZWO1h3StO4QfJdPvnvrmge+S0PrSq/3bSkVrTvYI2mdhuWWU7I6KqB1m9a6NDkly6uAzWtemdC/
        6WhekaZ5RfBd/vjurWsd+C4tzau83r+VdDTPommetd18t927i7eufVnd024v31Vf79dqOhpXomlc
        abv5Dpq3rZqX9TXedu4s9l/v2/10tK5M07ryds6w231X8da1Lsu3ZNu9oyDcRR2mo3lVmuZVt3uW
        3W7ee+val2Xey+H6Ll5NyahVOyQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUlAEpAEJAFJ
        QBKQBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUlA
        EpAEJAFJQBKQBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUAS
        kAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUk8J4m/JtLoK9kXKnBCifxd8LtCBBd24f3BTiFwAncS
        hKvXc/wuq7mDG183dIxpTdp+1rio6586yrGvFwpScliTA09/rLi3V9kptKU76HnRT9ZeGB/K5gEf
        94LG1qf//krnFALxEMzHV3qhT1on/2ot9Mk/XgxJtRhbSbedEIHpwn456tLGq9gSvMc+8p6g1HQO
        nFqFzwc97rGzK0p9H7GpVffa5SNhMx6woCtYi9+4JEk/my21RlxxdScCSr2nyNSqWpOuHChaOMAJ
        MrWqXnI/YE3BfelR6rsAT63SDdGWymbH4lYqwZrtrrAHNJV+KWdqTTl1lJboZ8FJ6jKPTldlWuOp
        lKoxETpF7vB4RyjWdLy2oFHIQoY01UP/5RN1YwJNr7KKe+2u4ws2GWakWj/Jk7aS/Ke/QvWf5kmt
        +mdXK9V8AZ7eQkpwmwWShf8kLaYW8CnPmgFXGkSfNqf49KotdTU4q3EliPVezJAiDXq2UD674rZg
        ulgaHy7nSW9/w29IO5sQZhIhebG4HjUmde+VMNS5jXVOYn1hO4MeiesjpNHn/uP4pHhQqVO+N4Nu
        XCILwamtPWv/9RDWY1T+vp/NBIriHP9aY8e/1tnkn5P/P/31VP/zmB3/Mk44pmgVrZyscEFsZNih
        BknvvBIZPcvB2Y0qfclVh7ijGwPNaPCoWqwVayQanEJBg6DBQi2krF8mXHX8y4TBfvn1iNXGFFbT
        /6yHP5A0i15WFtggNip09Y5bL4wp1ZhBjQTQDKQnbpSUd+yS/u3nciWsbM2e7gFSXSdAM0rcO92v
        Vk9IlDiFghJBiYWjkLPGy7eQxU7HxHXEjvQ/dcpssUfRK2pJWWGD2ChRhjt6Uj2mSCMRfOJ37FgT
        /CfyZ5dzbPkmuVitVkplEhVOoaBCUGFhTFXTtdzR3NJu+r9HK9HhCqWlzQdGdkBIyH8CFAAKAAWA
        AkABoABQACgAFAAKAPlAASAfKADkAwWAfKAAkA8UAPKBAkBwUAAIDgqABCgAEqAASIACIAEKgAQo
        ABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABI
        gAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEK
        gAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAAS
        oABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAFAAKAAWA
        AkABoABQACgAFADygQJAPlAAyAcKAPlAASAfKADkAwWA4KAAENxWK8BfEyXoK9kXKnBCRfi74HeF
        CC7swvvDnULgBK4ovC/UZK/n+F3WDLhnO17HL+xMcK1RP0w/a1zU9U8d5djXC4UpOazJgac/WNzb
        q+wU2tId9LzZT7p2BZsHfKyAGluf/vsrelkIxEPw2JSdgjfo3Qg1lz6pV+vkXy1drz4PdH5P//CP
        QvjJuSL/CD80bnagdMOiPwt1597xHekVNFrc3op24NyLV7EvyXrj1W0J3qNUdYJLrZp/Uur4Z4oV
        vKRU8DLFCl63A0oVx7DUKnl2TKljiEqvitekKl6nWMVGk1LFEJVeFY9IVTxKmRnZmeK2oPLjFG24
        QCJpoeIjdspd12dnA/2/JJ18kmfFKkwkHP259+wXlyCpfeAlbfj4+9XxSWNBH97t7e29qBIbb/Ji
        F+1S+nF3mzsuG/1Qo/RDLZGR3gykJ26UlHfsknttoUhj/blcGO0Y7Rjtz4j4+BdKR4SoBMZ7Tfb1
        Ljiap68GriCN9+dyYbxjvGO8Z3t2/8Tv2LFeln8K9ZU00pdzYJRjlGOUPzdfkyb1QnauM1bXd1wD
        QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlB
        bpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFu
        kBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6Q
        G+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Lau3P6ayK6vZF+owAnl93fB7woR
        XNiF98W9nULgBO446rvs9Ry/y65dPgrDq+9MYK1JC88aF3X9U0c59vVCWUoOa3Lg6e8Vi8X9nUJb
        uoOeN/3pIIxMbvOAj7tNY+vTf3+lNwuBeAjmo16/IPnWyb9aC3L/x4vB0BfDX+vmE4Jkh6gXlWHT
        VfzIe4JSyQkutWq2BO9RqjnBpVZNrddtkjgjYGoVPeqQqjmGpVbJBg/0Xz6lojNoigMpGCjusmvp
        08bTHDy1Sp+zmnBc/QOlynPg9AbYKhW+zkCF66tUuJ6BCtcuV6nxPDq1Kh8rwe+CrpKDTpc0+JYy
        pDf8Pp2yax50SaNvhk2tumFJQjHqXLwAT63Sfzphss9+93yn4wnSiuxpntSqf8n9gDUF96X3nz5r
        KeGRWvBstvQ4hSshFIlPImRqVb1yfF/47KP+TCQ/SrWfy0XbUFLq1D9Qt4fBDWnQPWJf3LGR1ttK
        3EvFGtInEeoC3OjDvYErSJ+MgEYfa14XKZ8aw1b80EQvoz+t4rNfWcYYteWaHf9CWxSFOEOx0aRW
        SPlkIpsJ8dHCvm/f9g6qJFqYYY16/jfpfRns7YmizzRTK+794JSvP5stTzRh0RTeMqOJUul1mtAY
        U5ogsgRIYitI4q5T8n8EDySSmGGNev6Kq2A83G2PnUk91olD9fl8eaKJEk3lS4Y0USbQRNmUJo5o
        NHEEmtgKmvhRPrTv7D6JJmZYo55vSFu6t5JdCf2rJB3yLuXIEzWUaWpeNqSGPQI17JlSQ414+Apq
        2ApqKH0bet4NjRpmWKOerzuiI1mTu7Zzz0nnRss58kQNFZqaVwzPICqEM4iKKTXUadRQBzVsBTUM
        K3f71vCARA0zrBk1KDFkf3DV4aQRugDPEylUaQpexYkDSCFjpFCu/Nj/ZtFOHGZYo54/d5T0uw67
        4oE/6MmAtJt4JlN+CKJBu7loGN9c7BNWDfu5ubloXNOkBorYLEVUu13V/0EaLY9Yw5sLX/S77JQr
        V4xodxYLGfJEDRZNya08bCgSOmsAMWTkGNJ7GA6DG9ox5BRrSAyCXUqatdsjNk90UKKpdikXWwms
        FN4WIfjfq7ff+yQjrEesUc+fBF3usZMh0QJ2AZ4nWijTFLychw0EVglvihS6nYPAqtIMn2ZYM1JQ
        TpsdD5QngoDECgv4/NBC7ZJm9Q97yHiFBlqIZfNQtkpVi7h5iLBmtDDoCE+wY5e374bCdUnU8CRP
        juiBpOiG5EDYSFiGG4l6kx2zGpEh5sBZFN7S0ybS+6c8fOSI1DlHpr1CsnM7KrxlM/PyfuXg4RvN
        zHyKNTuTGegtVX1gU49q5+H5IdMiaRgVjw3PZQhrrZLhWuu3K82Qddou7BGbTeFtK50mw9kg01fI
        tHdbtVSZ9IbzERvHU76r9nVXKOJ7xqd58kOrFknTrePsn2uNqbJGM595xGZTeKBV0OoGabXSvrnr
        lUlHc49Yoz75IJygO9nFU766AM+RIWKTZFPXNCTTQwKZHsay5T9aZctvvLncmPiw6QehbnbT7wXt
        ff+QtumfYs0GKL93bHYslJo8AqX50XouV37otUQaVCXTteoBgV4PckivGxMf6BX0ulF6/V7+0e1U
        fpDodYY1uw/l+s/2HTsb/Ohx0iHAco780OrlKclH1mn2L6r0tv5U/4d6BBBhsyk8HAGAUjdIqTf7
        Hf9gn7QZf8QavykIfTIKl/qgYIrO0Y0/iQ1qp9m/pDo/0YvOYxqVPmKzKbxUVnXJkCmpLcdYoW78
        RLXU8bt3JdqJ6hRrNlpcPgqkpzlyQCLURXyOTK9JrNDIweo0pMlfWJ3OqRE4m+IDqYJUN0yqdtWz
        Kr3vJFKdYc3O5QT3WIN7HdoidQGeH0qtn5Mad579c9Ro5VlfYZVaz6rwQKgg1E07IDo46No27d5/
        hjXqkzN+oxzhsqu2Xn86pIPUJ1mMKtAZuC6JWCNgPjykJ+JMAB7S35q1Zafb/tbdp1lbTrFm1pZC
        qRFrDoKAaGm5gM8TMSTjEz2JNRc8mr41pwLV24N9orPjGdbUJ7rDPclO9XCnRcJZzpEnakjGD3oy
        awb4QX9T1OD1O+3SzS2JGmZYs02eKx64ZwvFagPP0wldWni15/PliSaS8YmejAcS0MTbcmB4c/uj
        M2zTHBhOsUY9f6q413b8tlzBgutpnjzRQ0J+0RPZYJzS6OEU9LAdLpAPH6q9Nm2DMcOa3Yo67S5X
        NjvnvZ6kxQh9kiVP5JCMf/SEjiXhH/0tkcNhtTS0ejSXhjOsmaGiGL+OuS15Ti+MkuLZUreEZLT4
        Qs78UEVintITWUckRBVwdJgRj2a3w2qnSvMWMcOanUZosB7k7NQRSpHiKCznyBM1JOQpHT5QQQ2x
        +0D95lkHQ1oIhRnWzNmhPdDbBcmu2mdCkDwdLmbIEzEk4zM9Cb8HIIa3Fq7Rs/1uieYFdYY1u9x0
        7gS7doKAeCy5iM8TLSTjM71EOHUoVbCVAC2sQAvB/Y/bau+eRAszrOmpg+wJ9jHM5BEPG+Yz5IcY
        EvKansg2IqEIrvCZng1aeOjeVoa3tBcpM6ypKVSb/cH97wPxg2gINYfPESkk4Cs9iaBLv12x2gpe
        KGsxeKGEp3Q4oMgfld7t97+3+6SgUY9Y82DYNe4HjutKcjjsxwz5IdNkfKUnscKaPINe4YXfLzE8
        8UvIWzqe+IFWY6fVg/a36j2RVmdYM1M7obzxlVaNK0Wl1mcy5YdeE/KZnsBxd2XCmL/QDHLn0Xnw
        m54X/43b85HtX7V+K1kVYnSfGdbsiWRX9rjPzpRze0t7QL2cI0eGion4T08sxk+ywSjgPR0HAXmk
        1Hu/s39j05z7zrCGwSjCV+Q1lytiMIo5eH7INCFv6UkcAnwYLzppphlz4Fx4S09o45zMUjgfR9Fv
        Ib5PtXNnU+P7TLCGMSj9wPFWcO+7gM8PqSbkKz2ZcGm1FXyl1+ArHSvUN0qn34JKULJpXg5mWDPj
        YeW0WUP6nERs8+gc3fgn4is9yWg+qwTzyYevdMTyAZnG/Z7zxw9f+bTAEzOs2fCUg47LfXYpaE7m
        FvE5MrhOxlN6AoQ6Xm/WV1ib5sZPOtamoNN44/gclPq3/R4tjs8Ua3bPIAOuwtftd7wnA9Jt/5Ms
        +SHVhHylJ3DXP7GOqq0SfsL8Ugre0mFKldvwE91+95tFDD8xxRqGSOt67Ep6gRxxWpC0ebzRp13u
        tYUi0eoMmg9f6Ym8GoZTojdFDVbg7z90aOG+ZljT54GiN2KhbU/fl9QHgotZ8kYQyfhMT+JVEAji
        rbk0rHg3326HNJeGU6zZspGHVip/Oq7r8B5pmC7nyBs9JOQ3fZs8lYEeMmLz9q1qHSraK40Z1ux8
        k/ci14Tsk8aRjm2e5skbRSTjMz0hDyQIx/TGfJZVD4eBTfRZNsUah2jvd1lTPBDjMS1lyBs9JOQz
        vUpYQVRz4okE5JANcuhXbobfv9NWEDOsmYp1Hdfps4bsEEfpUoa8kUMyPtNLFmHtYCFiG8hhFRub
        2zu/d39Is7GZYs3s0bgvRuySD4lnk4v4fFFDUj7Sk3inCMeGb83f6b7y1P0Bzd/pFGvswUz6rCbd
        6DCB6sZsKVPeSCIZb+lbdXsBksgGSXz3b2+/fSMdnj1izbwcjJT0BPsgXHdE8nGwgM8bNSTkLz2R
        c4fEjiVBDhk5ebgrf/NtGjnMsIabC+XqxUCdDzpdoYIRbYOxnCdvJJGM93SLsH6wsH4ARazkhK40
        9PZ/0DYZM6yZcbPsCSVZQ7a7JMvJRXy+qCEZ/+lbtbGA//SMhFW4vT/44VVoYRWm2Fge/9W55wja
        s5EnWXJGD0l4Uk/gaLJywo5CRz5U15RTcPYd2MAvJd6qxB2Y4rZaCgLaq+oZ1tCgzLNH7ExxL6DZ
        ks3B80WoCXlTT8Ldb4sd6//QGHWGzYUv9SRoKC8v80CpsVCqHfTuOzQT/hnWzC+lo+5Ch+jEO/QF
        eL4oNSEP6gn5phw/lab6pozAefCfDt+U8E0ZO63edu5K1RuabdIMa6Zfnh0G8jly77niNi1K+3KW
        nBkvJuNHPYETwnqTna7gWu00Btdq8KMO12r5pNb9TtCxgi6JWmfYONz+ngulhOIrOP6d5cgXsSbk
        U51gE25ZxutWTZXEuGozLDyqY9X6Nt/i7VesbzdV2lu8KdbwfHVs+cpd1hjfVdMOWZfz5IteE/Ku
        Tniua1WMna0dhX4pib7WImwevKvD1RpWrhvwp/SjW729JfpTirDGNoXsVP+PIJsTzuA5swdIxs96
        QqQ6dkr5C5VWp+g8+FoHsYJY43c0U20/eDdERzNTrFmfuNLzJWtJVxDPWhcz5MxMOxGf64lFrKyv
        ELESPtfhc/1tkmrHUt3uA221OsOaLUG6yvED2e8Kxa4GniRFy3wmU77INRnf60l470ohHHBCntdB
        riDXeB0U3B+El/40BwVTrFmwtaDLPXYt+4IUbG0ObfRZGQRENp0ic+FvPSGvJXCG+Mbi3Dzcdm8s
        2pprhjU7Tx+0uc/C4N+kc/U5dL5oIRkv68m8Mz4i0sIRaGFLaMGvdO/vaZGuZ1izZaLwvk38Igvb
        Y03uBdwjWb68kDFfZJGQz/UygSzKcIoIqlhlYzFs27f3fdrGYoo124I7oiPZkXvLaeYbi/h8EUMy
        ntaTeNGBYAxvjBi8O6931yW9Yn3EGprNug73WBi+jRrLaSlHvsghIT/riUR6O6WRwynIYSvI4Vun
        POw90GzqZ9gYXClfDZTiI7or5Sk+X8SQkI/1RFwZYTvxth7bVG9vKw+0wNszrFHPnwmpOmIFZljK
        kCdqSMrHekLRYeEj9Y2Ff/QPv9v+PS384xRrtqXg7bvVosMuZsgXOSTjWz0Jm2aQw5sjh2rb+ubd
        fyORwwxrdhDJe9Jjn2xJWq7Mo/NFCwn5VU8kImxC5wwghYwY6gffD29uHmiG+lOsYVyWh6FwXfan
        lLQgk0sZ8kUNyXhTL+0RThr24E0d1LBSwIUHVfEsYsCFCGvU83/ykSdYXXieQxqji/g8EUMyvtST
        sWdIKAIsfKlnxPSpfdsNhjRD6RnW7IzB6fVG7My5uSEN0AV4rkghCQ/qCbw6iRxLHK/ghOIY/tPx
        UvptnsrsW9/6+zQP6jOsmbtfvV4SQZedSe8HdwXpTd/TPHki1mQ8qSdBrZWWpsvjX4iHt/NoeFOH
        N/U3SK/tg07JbtPOt2ZYs/MtJ2h3w/OqmiR9dhGfJ1pNyJt6AsfeKbyTTsqXOt5Jg1BjNUy8q/YO
        7mjr1RnW7ISJ6z/bd+ya247rkt48PcmSK/PERLyoJ+c47Zh+EhCB8+BHHYcBINfYydW3br7172iv
        zWdYM+NOJTpSjdifXScg+aFYypAnYt0qL+rjbT09/M8vccT/gSd1eFLP7bpVPXTtDi3+zwxr1Cen
        ji1cdsUDSaK4BXieaDUZ7+lJmLhUTiKipMb+naHhQR3hf98iqe5Xv3vVNo1Up1iziU6NuMeOHUXy
        vTKPzpUlQDK+0xMwD5qsPekBf6bgPHhOxzoV69TYKbXSuSv1S6SnVI9YswOzruwKJ1x5+gObdLy6
        nCNXJtmJeE5PwmEMPKfjI1in0ki19+O+/43mrm+GjeVc9ZL3VjlVHcPzRKcJ+UpPwJNGdK9fW8EG
        oAZf6aDTtxg2rfN9v0o8S51hDY2qPKkG7CO/4x0+5DS7qqUsq4uMdMqrhGC8IzySI7d5dNZtTWN5
        2YOEjToD6vf21fchzRnQFBuHC8ErKZVYwYFghN+mIWhVCVu8aga8eyFhk0Pw8Nthp2LTvGrMsEZK
        8Zn7g66jJPss/a5DO7F5mmerhmJ+vGkhYaPh0q3e7b5FOzydYQ2jdTg+uxTS47QbqUX8Vi1JCXZP
        JQvz4bYPwe8Pt36FNh/OsEZKcXEf3vEOAleQIuYswLdqFkzEST32hFl3K39Yqd4f0nxAzrBmp3Ly
        hl3zQLik07lH8FbNfvkJP4eEjbpHufPvvw1pS9AZ1lDhudd2/LZkzUD0u8KjmZs+k2urBmRenK8j
        YZPDsVep3N0d0t5/z7CGzxUHLqsNxD33aU8V5+A4lMGMuH2P2u7bd8MftAXpDGt2SSH8MN7hLffZ
        1TjwYVF9H9Ac3byYFUc12CluW2TCH2X1/e47LTLhFGs4MG9v2Z88uHNoi9RFPPaLK1s01fV/qBZN
        EXYzUiaRgandfyIfScZO3vxpwfb7Jy73u70+LbDqDGtmKc/de25LxT59E0RL+aUcW7XAT8CDSERL
        xytQ2DEoDGaUuSCw7/2qdRDQzChnWDOrdMfVYzOQrCW+cRqDPcmCK7OVKay2gl157RW78uyvXbbn
        I1iFEULOBZXejVWmhZybYs0mFi/oSm/EjhUfkO5ZljJs1TaSYIRaqmIN9kbXYHhu/Wr8K7tavWvT
        DqdnWLOZq8uVK3x2Lb02yYR+KQPuiHAK9kZOwYxbsvX09fCt3x0+7JPoa4Y1t7b8g/+gXqgt4rdq
        7UVwn1MydJ9Tb2o6OqWtvR6xOSYvkoOJXPiXMGbIrScvO/B/9G2Sf4RHrGHs0SDoiiG7kq7j0V4R
        L+WAGUCqTmqyP+y3Z/MIAnuNwO763w9KHdrz6xnWTLsGfuB4rCkDSdKzeTioa+XoBSEd1YnBCyIs
        qGsbdqfbb5RZOri/O6BR1wxr6LlVj3rW0N+huadaxG8VeSXgyhqnXrk99QJ5vRrUr/zwfb9Lczs9
        wxpuHFW4kKoP9D8Fbd+4kAH0Bfp6I/QVg7vq7X+Vprxv1kOH9iptijXTL66cgc8+S5vmJWERD/pa
        g75qK5hM1HJ+bJ8P5/EwmYiDvH6og5J9Q3s2NMOauR2XI3ak2l0adc2j4XBwreP62grH9TWceWVj
        3QV7+9fcFpe9H53uDc1t8RRrauvlC3YtFPXB41IG2NrDVPWN3DbC1utVS/uuXbFsmmehGdaMvkKj
        B9YUD4EkfXYRD29C69l6/bKKsdcvsPZCdPOcEJgaBsNvbdI66BFrRmDcvdeM9HlAYq9HMGzsV47y
        WAs3g8QgjxE2x28ct2dviuP614nr9qDqqX2ap4kZ1mwjI312KpSinXjNo+FhAlvGt/K6Ec+zX3fH
        /s2/OfBvae7Yp1ijXmmFROS1BTvmDwGNv55kAYnBXAKXmrhvnGwFO127fUMzlphhzYhCuM4Da3Cv
        Q/Npv4jfKvI6IJDXQQwOcugrsNomV2D5eNaMFVieXjmWSvd3vRLtleMUa6bEyvEDecNd9j+8JxXp
        nePTPLh7XOu5UG2F50IwnYDpRD5I7NvdQ9v/ViGR2AxrZvPFPZu7LruSXiBHJA57kgU3kCsf4x/r
        /5wSj/EjbI4pLJGPJHLJCfOJV72tDnsP6p7mKmeGjSdQb5P7/M5ZKU7vNAtOwnASBm9foLAJLe0f
        fh+WFI3Cpliz4TTgHrt0PK4ELWDHAh5mFGu5ij5ewVX0MVxF49lQPo7x70rl+x7NUfQMazahjFzN
        RrXwBTbtzeMCfqs2j4SVV6kSyzF+bYVj/BqO8eFxIhfkNfxeafsVmu39DGsWqkOJDrviPs3yfh6N
        LSMea2PVhVXXmIwOqt32vUWLfzzDmqmw8DzHZw2pRyiRvZ5kwd0jjFjhZRVrrwkt3f1oD/dpJqwz
        rJmPe5/zNjtSPeHZURBoh+bs/vmM8LwKLxQwpYApxcSf191hr2LT7iFnWLOwtUJ1HMlq3OMu7Rh/
        OQfCdoDAcBa2/euxvDXq7SagO9GdSEB3IgHdiQR0J7oT3YnuRAK6EwnoTiSgO9GdkA+6EwnoTiSg
        O5GA7kR3Qj7oTiSgO5GA7kQCuhPdCfmgO5GA7kQCuhMJ6E50JwSH7kQCuhMJ6E4koDvRnUhAdyIB
        3YkEdCcS0J3oTiSgO5GA7kQCuhPdie5EdyIB3YkEdCcS0J3oTnQnuhMJ6E4koDuRgO5Ed0I+6E4k
        oDuRgO5EAroT3Qn5oDuRgO5EAroTCehOdCcEh+5EAroTCehOJKA70Z0QHLoTCehOJKA7kYDuRHci
        Ad2JBHQnEtCdSEB3ojuRgO5EAroTCehOdCe6E92JBHQnEtCdSEB3ojvRnehOJKA7kYDuRAK6E90J
        +aA7kYDuRAK6EwnoTnQn5IPuRAK6EwnoTiSgO9GdEBy6EwnoTiSgO5GA7kR3IgHdiQR0JxLQnUhA
        d6I7kYDuRAK6EwnoTnQnuhPdiQR0JxLQnUhYrTv/mnRpX8m+UIETduvfBb8rRHBhF94X93cKgRO4
        ovC+UJO9nuN3WVMEgeN1/MLOBNca9cPks8ZFXf/UUY59vVCYksOaHHj6g1Zlp9CW7qDnRT+UdNUK
        Ng/4WJc0sD7991dUrBCIh2C+gfOoP8K842YESlc0+rMQ1bugweL2VrQD5168Bn1Jcut8f/JPwtcj
        YJzfvhLcI7Z9BiWN9XUqowbeVw0n1GWKfFEU3qB3I9RcbSa62Dr5V0vrYp8HGu/pH/5RoFVtjxUP
        2H/r//gDj1LBRfxSNV/I82dXeCzoCuYK3hkIphvps5sRcwJfuLc7jPuMs7aSHnMdT7xjJ71+MHrP
        PHEv1DtKpQw/sLF+D5ye+PpDeqRBMAdOrPd/b9UoVRvDaH3d0r0QtoSFLWHylk00mnHPDv+yBbfD
        PvBJ/bpCYRvrQ5uP/K+a3L8q2gBZxCfWk/uUuu1Te/FyMo7CtrC+y0fCZo7Hwk7o8J7wmR+IPqkH
        iQVtrPfGX6FUNAIm1l8HlEodUPvrbCxMzgLBe2M5+6GYOfPbXWEPXMGGgvX4nSD12QqFbXDGdGn9
        FgET6zfH8wPukebyGZTWh+dyGA0KrkQ0WEj99ULGzfbN11upyP0zASfWR9x1GXngz4Gpqxmn3Y0E
        rtF63SH9cMmh2/mOhTOWEn4w7opIAYhLmNVL3dycJ3yn4/FA2F+7Tih90sT3NFNiPT6i9fWI3sst
        TX56DRkuNlj9nP1X6V3l/9LWLM9n3Fhf+dzlyqG1/xGb4565DglORWTHHZv9V7FI65qXcm6sb9q8
        T2r9BJdYnwROmEjbk0yQ9BmM613VcLJ06IjAD7dg7Hhg638Ppf1Oy5v96QRd5uk14I7+32nijePZ
        Pnm6M/3Kxnrc5X54jvK1y1WP0phFfI5H5TEPV/bfBiG9sDbXO205FIopPj45Y/+1/65MG6TEgjY3
        94083nPaX0Pl+tpR3CZt3p/LlVhvepJSxRBF3E2E9Z9uAG5G45MVvYP7z3C7xpXOGQ6pYDzolAx0
        x0iP/dfRuxKtg01K3xxTS53s2XrbTl44PsmSWH8X9yj1C1Gr7B7lIAgPVfh4ByFvb8N/tsOFqF7K
        aJLSy+SoxTuT7WCxau2GLWe+4H7YRwfviPNwvN/bmE5E9RqPaZJGLGVI7gyXdHC72srXmRyoRk3S
        e5C994zfhH0WDGWYeqs/tcKCmFre5tbJIpxRvrrC6wRd0mJ5MUNivVmhVK6yymo5HFyT1rAbobfi
        YtwVt47H3fFa+CbcWuqhGHQdn/W4NyKvptcpeWM9PP7sCh28iM/pSW1rJm/HX7MjXy1iYz3G+30l
        78XXIFwS0E5rlnLkdo3VGjeADbkTMD1wxuOmPb5v9vWCh3jvRShk4303dDziAdFyjtz23Z/jBuyw
        4fjMjnd0F4Q3iaPJ2WuYwMPV69rdalb+xnr8ZqS3qR7p3GAGjaWPiTNdl/taUuP140gOmC3Df6jJ
        DbA/CCXpv2d+P8yjRTiWMW2iW6/gDZ7Otp2wt792w1rQjmYXcyQ311mkyc6inzDp+k96Qu8bhAr3
        Abp3WCAZ9/zwnICzaWOJh0krFbi5PnX8tlT2Vw28Jx63L+VIcKSFCwbHnqwSxPgytz6pDJtUZiLP
        Hh9FNxl6JTExzCAvR9YtfYPnA48cSzscmMcn3DfzH/9Pfya+MLOWLLkTXi1mY9L2xND/2tYziCdc
        0tS9gE9a2pPvhjobzshhXcKpW3isL8eHu3pKCPQcwW6k3uzKO+HRe2CdojdnzaQ0JfJ2eCC3Uu88
        ny/dXlJaflqNe3o96s/swTTfjFhHToQakk8o8HU7a6UvJMJbq/TZ8/kS7LMjptdT9zx4Oghk4LTn
        RKrnZ0fptrCe8H29Vib1l0npr5sQHzw1IdbrDD1ZNcbGKqtbEe/tLZkRF9c2I457hfcfUdPGlgqh
        ao8P+vScPKnvjpZgaKI3XlDpMTHU/KVC64DQFPNuclzkd51+X9gs4Dcu0TBwE1+ljcH45Xemm6mX
        Oe5IM7te2NiObrsKjT4kC9TkekQ88F7fDY/T3LAtAY/a8B8sPIAL94LhISrdrnIDH01Lev87vSv8
        i9bweXxadW53RfuO/T/2pVAs7hatLwVa1Z/JFn8LUCJKRIkoESWiRJSIElEiSkSJKBElokSUiBJR
        IkpEiSgRJaJElIgSUSJKRIkoESWiRJSYYomv2CQdPrVJqnW5CmIxRyon6dUw9Pp1w12XZvg+xcbp
        W9APXyX7u1rUpHeEc+g4a9FR3Ke5tpoA45WAovkzjIBpWdp8Hpv3d+TEiGls3uQ64QM3/fP7yMC5
        G9oA6oHAVlGstYtO7OnFijVcTacNCs+qAMjDab1ys9vvxJG8XrkbmOp2tqsQCAgCgoAgIAgIAoKA
        ICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAg
        IAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAg
        CAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAI
        CAKCgCAgCAgCejMC+nnwXWvvafDdP6WyHa+zRvTdpdi7VpKxd5uBVCNKtMgIGGfM2SPmOp5g8paN
        5EAxOfTYrVTMIUWv/Enm17uv+LT7mgEPxBqdVzTsvReadzsRJUEQU+RSz7yALlKKLP48zOcLucbx
        QklVniJpVbYoRVprVdnvK8HtcZd/dWxS+OOlHLQmfCnw3XGe3aDLg10/4CoQ9q4cBLui1w9GXwqU
        b1NKWUcIQtCaPsZRG1yktqm4drXbStBCVkdIatUP9sWBJezywcHhfrVy2Ka25Ll8azRMePpPQYpc
        PIPSmrZHKXNvrUq73A++qoFH+cIjllZtb0AL4T3BrVH5wOmJgN/o+YDwlTkwVaH2WPGA/bf+jz/w
        2O+tGlWhnsu3DjG7sn1H4uUJkNosa8/a390r7e4VW8Xi+8qh/u//UJv2Ut41mieHNP6a4GiNu+Wu
        T9KGCLhGtft8QPtEBMzIWPGDAU2ZIiBVmaiKs6aScP+OpiURkFbt//2LUmSIWkdBlNSzOq3Wj1ha
        xf/+N6XUELVGxT0Z0KavCJgBWbuC0wZjBMzIYBx4tqR8YILLgJy55w+FIinHDJoBjb6VriupFZ8D
        Z6DqPdEj7vCnSGKlvxQ83hNfCu+/FE71go5deJ5OZpeCdwb6550vhZHg6kt4WGLt67/6XT1yxvC+
        0xfh5n0M0ruYTvjznv53W7Qd35Ger//+37/0D4Hitpj9dSdE3//qt7vCHrhhnvHkqxP01jz89leb
        j8YfmCwuynpxMf7E5OfwA+EWZlacbqJeO391hdcJurNf213e6+s66L/DYal/ueG6P4Np+o180FWQ
        alytsEz9b2Hi3/+O/l2vbN1xYjhX6d/ERIxTiN6tfZW3X4OB8qZF6lxC3fMgavkYFu7qBy4PmzSr
        GrdlyPGPIo2GyDTPwGtL79ZRvTFmLByaZqEr89GVa80Qvq41bY6YIDcwS0z+8/8BgzJR92y2CgA=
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+19C3MiOZbuX1GwN2L3btvVJnnYrogbMTb41WVXeYDuntqtjgqZlCHLSYpSJsZU
        x/z3q4QEA7bLB5TkA387s9Nt9EkpHR19eh2d83fB7woR+IX3//t3oa9kX6jAEfrPvycJF3bhfXGn
        EDiBKwrvCzXZ6zl+l9WFf1fYmUBao36YdNa4qOufOsqxrxfKUXJYkwMvKLy39vZ3Cm3pDnpe9Ev1
        3//eKdg84OPva2R9+u/33B2ISbUGvlAnXiCUsE+l6vEgLDUQD8Hsr7CUOdQfYd5xEwLleJ3oz8Ip
        9wN24Xn6J3YpeEf/qPOJ21vRDpx7sUKuf+/QapV53F8hcgOitvas/Xfso874ngVdwbRG+H0tZnbt
        9IXreOIdRfSUUkhNINX5MuxoNfDeM096go1EQKnjc7niq1PY9knpzYHH9vbZFVcsFMsOKx6839tj
        v7dqlFrSyomv3tdcY8Z95pIH2tM8S2o8y3cjpRv9cctdXzxb+BMQrXUbGxIfhbB9xoNAeIEjPVqv
        LWWhjmtKfT7r9hHqMIbF+d2PktR0Ge9XPykW6HmKOaRBPY+OsxYXt5olbqQ9Ytzzh0KReuCZTLHW
        ySZVwo6V1mTQ1X++o2nCFKu/Pvnv8233Br0boeZkMVmXtE7+1dLrkn44jJSnf/hHIaWJFA1AA9AA
        NAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0
        AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQA
        DUAD0AA0AA1AA/LVgL8mjXjBT6k176e0rxHslLuuz64Grkau7K20Yi05Ky2WQ49qPaE6kQTnv+wH
        XAUNObzwbPFQeL+3UxCe/fh3MULUxgU+/qhBiz+Vwwb+pODiUsHWcwWXnxZcfaVca6ncUkzllpbK
        LcdUbnmp3EpM5VaWyq3GVC6p3/aflnsYR7mHzyiaFYdCrFFhUrnrVJikaWtUmFTuOhUmqfAaFSaV
        u06FSWNjjQqTyl2nwtWlgvdjqjCp3Ocr/Fdy/q5bgvfeU1xsRsA4vYo+MwETKvJcrq3xtQ1csj7I
        J87aSQNgBn2p0sn7l4/X1TNX72nOnsfAFaUw2RREf4ZOxZ/90lPUi5+JufnHmk76XN2xj7xH04fl
        HD+p0OpseK0LXpkMJ5l+JrGE3ZlfddQ7ukDn0UaSvOKBkFom6stgb0/YnDStPJMpZhWrO/eO70iP
        JIw58BoduqGx8c8Bd51gtNrweMxkOkI8MQgUdylfn0EzNBrOruhj4RFrJLET5dyxc90TlG/OgWNW
        oIZoS2WTGj6DxnK8RKnc3u4epWJjWFxnXnEKt6kFpv8kSfcR+8bHYsPx72j6OAEazuyextzz8DO0
        SX0eHzeZD+yOCGgUPoWuqvYff786PmksKP6Xwv/5Uth7t/cfXwpXXwovDs2FBWCxsvf6KjEEJTUR
        XsuhoC2Sp0jTYfbnydEHyvcmuAwNsLq4p61zxjgzGTke+yiHJDFNoXErBh8p6bqsJQPu0hRkKUdK
        Q+yQsA87TG4XVhe3QnMfUXOmWNNB1vx0eVH/MtD7TYs0ic7DMzTkjgeOaxOJfYI0kppe4HOvLWzi
        ZiDCzu4OX7lEXPMok50pbgvygeYMbrx5J83ra6vLhjTm+qJVO7/4eMaaraPTUxJtLeXAgSVw6x7Q
        7sS+lbuWPm1xRr8yiL+SzfASKDzIvXaCdpcY3+2ZTKk14KhD2sWMYalV8qxBOmZppKkILVLPt1Ks
        4nmD6c1ooFeqlKrOo1Or8qnj2UKRLlUiZGpV/Uwb+59THe1NvXRTI5KmRsgUxzyrCcfVv9DG/iM6
        tSpffPyNFFkzhKVWyfqANJ7GsI3tbprXRZIShjCjpXxLiXupWEP6pNG5ADe6FC0SrkSLhnu2X0i7
        tV/MWlJ5vSGV1XdCsat1sbhrkXQqApqIpPS6SEppnQFV3lE67F3FTPWOSGvGwob1YoP0RDs7urYM
        6ek36Y1vqIs+q3GluPeDUz78bDYjjaaodMmQrkhsZdYOwgHofgbIyrJ2SyQNi4AmIim/LpJyWmR1
        8HrdDlJWuqwTVYlGVCVjKxwVTGxpPHYmNd8Q7Tufz2dEVQSFLpVTnt62Z11VKu2WSToWAU1EUn1d
        JNXU7tYIV2tYU/2Uqso0qiobUlVD2tK9lexK6F8lySxkKYcRPRGsHEp7/073fmrTYzE5eiqXdysk
        eoqARnt6wpY+LXoyWuWleymaFXqq0OipYkhPdUd0JGty13buOe0obimHkQ4Tlh2W4eFAndSoNOmJ
        pBDnRx8+k1RiAkyM8irl3SqJ8iKgiZgJp5jF1AwKTeoGygu5rEqjvKop5SkxZH9w1aE93liA41Qr
        CbJrffr97JxuNLcAT4z4qprPSBobAbf1iB+nZjBDemID6rp94dHMRSMoTI5gcvTGTI5gHATjIBgH
        Zd04qEEzDmoYGwedO0r6XYdd8cAf9GRAOix+JpPRgQzFd8J+6oZC2ThKWecdzfXkWQhJAjPsth4T
        G9UtbV3LxqlJg2Yb1IjBNsgX/W7oxMIVI5pV0EKGrB8Tb+6VFfnEg3zWUcj+IVGmaYdilGiZGiVu
        ua1Pg2br0zC29flNCnYpaUvrR2zmD2pTXgRt5Ih1DTXSm+yW8GzifnwC3VZeMrPBwnJoTDdlGiuZ
        mvWcBF3usZMhcc+/AM/6Bm2DD84z4xYo51RRpCxhiu8quHH+WfMuSe27NHeU1mbHA+WJICD6SpvD
        49mXuXVFXHyUmzvZMoUeylv07GpTTkw+NS9aF58+suvLo88njSbp6vVJHjj2AA6OTFaqZOiglFLL
        CQ62Az/dYpM21ylW8Jqkj2neQxqaEG+8guYr2c1roRMwuv+UeXSa5iIr1LjB4PRly+w6jhqkHfAY
        BkuOzFtybOih2tLufdARnmDHLm/fDQXRO/qTPEa7fsLO1MqmnXkK/bWx84u4P7MJHzXFCtFHTbGS
        w4pt/M4l9/dBddKJRr2Z2yPeIomoiqZM9duAe6w+sKmmMfNwozNIwrloqZgDqt/QI8005hNDccXP
        ptVdi2SqEQETrViRWrEiHssb0NMViZWuckvzFmnUWcfxuG+8al+HbpKlt4IPx7k8mbfP3p61fRIt
        Mb0Fi9+dW3m3ROLVCJiknzmrSvQzZ1W3d12fzO3s1pN+k7R5aTYNx/cH4QTdydkM5XsLcCOqJ/j4
        sg5B9RHBks5Xjn7ZttV9ydotkc5KImByFSvulki2mBFwa90jUMj+4B0Ocl5RJ9LIKxmfQ/B7x2bH
        QkWhemm2Es/lMqJ+gk8N6wDUnyj1m7YlfoatUn2hVn/qCzX+ilV2y6RXJRFwW6nfzP03aF8XfkmK
        HHd5aji2r7n+s33HzgY/etyjxdhczJH1C1uSHE3FmMhHEpm4TFuyAc+yNLey8cUR30pK3rzHga0/
        dqmRxkbtNAZ/A0yzrHCpzgamaFyo4iMbpeLKboW0vI2AyVWsRPU+XjL2Pp7l8/XNOyg9PyGZBJ/k
        9x01ieQbpiRfc/kokJ5m7gGJ5hfxmTeSTMa0MBHbmVxYAcXv3Ly0WyVRfQRM0ut6pUL0ul6pwGUG
        qP7lQUd6H1Y3dTpVF9xjDe51aAv6BTjO0rfKDjODtvDVEtWZe+mnztzjJ/oqsWIREEaSW0H0m/Jn
        cNGqnV98PGPXjU/N65Nai+bR4JlceOMPHHwawKdBWh2uxD1rCk40wl6Ap/fyua+I7uKmyNSqWvyV
        dN80hqVYSYtWSSvFSpZokhzD1trjxej1KpEEtBFtRBvRxqTbmIyLuBV3Vi9nxoYDOGywsMHCBgsb
        LGyw4tpg5cKT2FtYkb3p5Sgaj8aj8Wh81Pi/JgLoK9kXKnBCIeiJoStEcGEX3pd2CoETuOPIoYqP
        2Cl3XZ+dDfT/6qloDGtNZqezxkVd/9RRjn29UJaSw5ocePp7FWun0JbuoOdFPxTDW9NCT6hOJPv5
        7/oBV0FDDi88WzwU3u/pCcyzH/8uRojauMDHHzVo8ady2LyfFFxcKth6ruDy04Krr5RrLZVbiqnc
        0lK55ZjKLS+VW4mp3MpSudWYyiX12/7Tcg/jKPfwGUWz4lCINSpMKnedCpM0bY0Kk8pdp8IkFV6j
        wqRy16kwaWysUWFSuetUuLpU8H5MFSaV+3yF/9op2Dzg4/lDzzX16b9v4Li1JXjvPcnv1gQYZ6y6
        J9MvJdj3kzw46MSB7XpvoQXvDARJ+WdQs0ew3A/Yhefpn9ikRNKr2GdyRdcvcUnis+CKJIcIaGQU
        uUfyubf3M697MTf/WNNJn6s7Fh5kk+SwnOMnFVqVCU8d4dorMmGUJ6GdIqVBVx31ji7OebSZQ0nZ
        G0d6I00lc+CYFaru3Du+Iz1S4+fAa22DNzIS/jngrhOMVhsMj5lMx0OsoSmT1/6zK7ruP2LN3gAo
        EQSs1uW0+5oFeMxK1BBtqWxS42fQxOz/93b3KBUbw+Ly/BCncJtaYPpPknQfsW98PDYc/46mjxOg
        mfusTkcJ39cfod1KP6LjJvOB3REBjcKn0LTC7x7sEQKSalBSE+G1HArakniKfONDrC7uaaudMc5w
        G6V6esmr/IC2fXpEx60kfKSk67KWDLhLU5alHCkNt0PCaDtMbrDVxa3wfEHUnyn2jQ+444Hj2kRy
        nyDN1pfc5V5b2MQNQYSd9NH8f2M9uGR6D2wL8vHlDG6qOhuL457MY8Vm6+j0dKWHilEOHFECBxva
        1Uwowyuf8Oj22gnaYcQS0sbtaSZY1/70wKVBOmpppKkILVLPt9KNz1uTXqBXqMQAvTN0alWmxxNG
        MOEtCyZ8pvVPOC7RQH0ejdDCmQ8t3LwmRVwaw8xu3viNcoTLrto1lzuktxlPshhdhxI8blmVjPrN
        i9FLZJLBcIlREovGURKNnOxs2qknJY5K1TSOimkwt6yHzLq2aDRlmV5sC6VGrDkIAmKUxAV81v29
        bSisScJObJvnRx8+k9RhAkwyTmDJIsYJLFnb6/OsSKG8oinlbexwMCuUV6JRXsmQ8q64crgn2amm
        MtoWbzlH1tdlxpPj9qzKSiVq7KXST2MvbTyM0Kaj2xFi26Ue3SvrBFWmEVTZ1NDDFQ88PFRitcHY
        PLfLeyTZPpsv61GsQVZzUYGocSHKxnEh3jhZbfv2sUKjqoqpyYziXtvx23KFiGxP82R9G7mhcGkx
        OshPMp5BtUSMZ1A1pChCiKdials+k7olo3RZp6gqjaKqhhTVcNpdrmx2zns96dk0a92lLJk/iN9M
        yIE0zrm+DKw9yyKfdk3hyQUgKFMDEJSN/fxnOUDj5v38x3C7lBoFvlGjpOOB6/aFRzMejaAwQIIB
        0hszQIKpEEyFYCqUdVOhBs1UqGFsKvSbUF8Ge3u3Jc/pSdbkni3vae9HXsq59XHYVl/xrfMS5nry
        sINU2Rl2Wy+5Lcolt/WuklHNyEi4XppdT8PYrudIgzUbhB48lJKkde5SjqzfG23wrVTWj2JgC7Pl
        tjANmi1Mw9gW5sQecKUH/VX7TJDmuaUMRlp8SFDjw6ySRGoHmmuok97QtgTt6HsGxcUNuOkF0inT
        uMnUDObKuRPhQ8WAeK+8iDc6dydMYaVK3rZAyTsvyPkVh1HdsNvRJHdJosJL8/MT2RPsY5jJIx6b
        zGfI+k5nQ7HeY5wW4+IirCLi6/TsxzhfjKm3Thw+hN8DDq5DEH4vxZtl0qY6zfiAJH1M867PcKLb
        eAXNV7Gb10InYHSPJfPoNE0yVqhxg8HNypbZTqwUaRHWElm3ltjQU/snD3Hb7A/ufx+IH8SHu3N4
        o3MqymFQKZPeClL4yIYuQeP9yCY8wBRLRA8wxVLCFStTK1be3gNdszdWpKPIK9L541Vuj3SLpFFX
        NB3bdSWGrMb9wHFdkvXKUoasH+luzHNWCjy8oePpuAUWP6uWd2n3+hEwuYpVdi3aPDQBbqsnss3T
        /fkJafd6klu6t0gMYplSyKluytj4sMaVolL+M5mybo6UFO0n85kNee6I+Xgwdqdnpd0S6WFABEyu
        YuXdEmmVHwG3lfaLlJA/e2ZaWSERfyW/xN8kXcc2m6buJ7uyx312ppzbW5qT3OUcRntVwjV+qZiD
        Jfj2HOpkju5L1m6J5EwnAiZXscpumTQPRcBtfXBQoTw4qLzDwc4r6kQa3iXT8f1h7D+45nJ1R/ne
        AhyHOsktu3Mxo8TPqdXdMmkJHQGT8wxo7VZIFYuA27q236eQ/b4p2Z9/IB3rfMgt2V+SnItdnpoa
        Zg/8wPHYNQ8E7Tn7An7rH6Cm6HowhZW9aUvi59TKboW0gI6AcUXt3kpi3vxbma1fgddII6RmOthP
        lNNmDelzkjnbPHrrvYpkhvUTWeKbfiR+37J67Uo6aomAyVWsslslzRQRMDU/wJsO7bRxF6B10rFz
        vZnf19Mkkm+YknxdDjou99mloIV1WsS/0bBOaZi1JGIomT3bmUp1t0qynYmAybn3tYj+zSPg1r59
        pxy0lHCq/hqJkN6H1c8NR3hTBlyFDgDveE8GJOuZJ1lgO4Or1A1za4nqOr30U9fpufbpnun1fSKh
        WzNlNLkp3wYXrdr5xcczdt341Lw+qbVo3g2eyYX3/sDBvwH8G6TV4Urcs6bgPu0cYQGe3ivoviK6
        ZJ8iU6tq8Vfaw7xfy6lWkvbO5VcrxUqWaJIcw9ba78Xo/SqRBLQRbUQb0cak25iMu7gVd1YvZ8aG
        AzhssLDBwgYLGyxssOLaYOXCq9hbWJG96eUoGo/Go/FofNT4vyYC6CvZFypwQiHoiaErRHBhF96X
        dwqBE7jjVUsgPXGjpLxjl9xrC+XryWgMbE3mp7PGRV3/1FGOfb1QmpLDmhx4+osVa6fQlu6g50U/
        FEPj/EJPqE4k/fkv+wFXQUMOLzxbPBTe7+kpzLMf/y5GiNq4wMcfNWjxp3LYwJ8UXFwq2Hqu4PLT
        gquvlGstlVuKqdzSUrnlmMotL5VbiancylK51ZjKJfXb/tNyD+Mo9/AZRbPiUIg1Kkwqd50KkzRt
        jQqTyl2nwiQVXqPCpHLXqTBpbKxRYVK561S4ulTwfkwVJpX7fIX/2inYPODj+UPPNfXpv2/gwLUl
        eO89ySXLBBhnxLpnJmDKYcMzuXDciWPb9d5IC94ZCNIAmEHNHshyP2AXnqd/YpMSSS9mn8kVXcLE
        JYnPgiuSHCKgkSXxHunp9t7PHm/H3Pxj7rp9ru5YeJxNksNyjp9UaFU2PFN6M2GvyoazXAntGUm+
        3DvqHV2k82gjWX7kQZd77NjVE0SXK5t2j7GcJ2YVqzv3ju9IjySKOfBa2+ONjI1/DrjrBKPVhsdj
        JtMREmvYyuTHwtkVfSQ8Ys2e3vARq+lyFO3eaQEesxI1RFsqm9T4GTSxtwF7u3uUio1hcXmIiHUl
        rQWm/yRJ9xFrOh7PL85okbHGuAyNxIbj39E0cQI0e4Hf6Sjh+/ojtHvqR3TcND6wOyKgkfcUmpZ3
        V4vi3tXaS2wKvJZDQVseT5HGy8FW49PHsxXiyi/gMzTY6uKetuIZ4ww3V6rHTh3lB7RN1SM6bnXh
        IyVdl7VkwF2a2izlSGvgFQn+h4rFcmIDry5uhecLogZNsW98pXk8cFybSPQTpJG0rp2g3Q2PJk5l
        W6NJu62neSZ9Nv/fWA859faY24J81DmDm6pSDC+a07HEnT5TbLaOTk9XetgY5cBhJnCwuV3N5DK8
        IApZcUyP5AuRJ5lgjfvTg5gG6QimkaYitGhr/nRj+9akF+hVKzG47wydWpXpsYgRiHjLAhGfaf0T
        jks0aJ9HIyxx5sMSN69JjhvHMLPzdNn12JXmMTnipAP1BXzmnS9txmFRjN4lkwymaxWJwXStLY67
        snlnoMZKl/EQW9e009try5SadFpvxMLIWX3iM7MnWbIeOx0E9Rjez9otkTQrAm4tQSXizWzrSapE
        I6mSqUtEHkZ6+tNxXYf3fJoZyWKON+qefjH0DSE6jqGr0fOjD59XuHuchycXx6m0WybpbQTcVoeO
        m4+AvfX0V6bRX9mQ/hq892Wwt3db8tgnjSO58H2ax2iVRnH4XMmoD980SJBMf0nGNCrvVkjEFwG3
        1X355lVgg5e3WaG+Co36KsYnZ77od1lTV5G4OV3MYLTuI+zprGomA0kkPNG3Pv1+dk5f9y3Akwsr
        USZGb4iAJiInxA4vpkV/FmXra5lufY1d5WedAKs0AqyaGkl1Hdfps4bsEK/1lzIYTeKEE5ySlcmQ
        Cnk8m0sy0kCWCcoolOWWk9MbNXA6HrhuX3g009QICmMmGDO9MWMmmB3B7AhmR1k3O2rQzI4axmZH
        Ne6LEbvkQ+LF/iLeaOdAWF+Wihm9XUjvyGOdNzvXkycnJGHMsNt6p5VMZMotv9dq0GyPGsa2R1dc
        taWv10RudFVFcvbxNNPW2x+ZMxWZowrZt2PI8t1SmUJAZRDQKwRUohGQqV1Ra6SkJ9gH4bqkfcEi
        Put3S5t8QpqaNdAa6qS33S3h2cQd+gS6rXaPyVz+HJHOv3LMT2UaP5WNN3DK1WudOh90ukIFI9om
        bjmPkS4TJlsrs8ujzO3w8r6/SoY+tt58pnZJGsmXhvRxLkOfbKwh213Ss7NFPF51GF6TxsZL8d2O
        5v7mNkM7n2RCGa4TwRCBC4GDExUELkzxXpy03EgzsiJJH9O8qTQ0DN54Bc3XsJvXQidgdN8t8+g0
        DUpWqHGDweHMlll+rBSjErYeWbf12JB581IT5KDj8vDMz3OESxqPT7Jk3drjiHQmdPRLIeWT68x8
        xHSnvAnfOMUq0TdOsVrYTqc9Rk8RNu3EmXC2WzQ82q2ckF5gneT2aLdIGnfFY+Mn4Z49Cq25vID2
        GnwO/kb9iaXwkUSI3nSJEb+PIU2TpAvSCJik8yOrQnR+ZFUKW3tMT/BnY+jOpkJ6ulFp5ZbmLRJ/
        WKYE8sFRd6zGFdGAewFuRPOUOHv7eaD5TTkVSWGbl7kVvVWhOpOr/NSZXPwVq+6WaDPQBLitRF+h
        mGtUTM01zj+QDis/5PexP+kSttk0XS16thJDduTec8VtkpenJ1mybrRBighymgc2fpuHOCWi57wk
        q1TZLZOObyLgth7fbN7ncp3Eg/Vmbom+RBpvJdNF6W8DP3A8di6UEormEH4ph9HanmKfboGBN+qg
        K+NHOKXybol0Vh8Bk/NhaO1WSFuOCLit7ziwso+F8C9J69HLU+PT+vFbVe6yxtjEmnZkv5zHSJcp
        dvuVN3DanR3SNz+aip9di7tl0gF5BEzOd2Npt0KqWAREXJW1KZ90QXue3wvaGonya6cxPN1jp/p/
        BPnV3gyeeaJPxhYnmUP1ZC4ITOfG+Km+SmTUCJgc1Vd3q6QVfgTc1uMcgqHFIaj+58tuEtU3TKn+
        yJWeL1lLuoJ4ar+YYesdbWVnyZ0Hy6KNMGqJyqhJntzTamXqiz3Txzgbd83/2xXpfPkqtyRfJ701
        q5s6tqp1leMHst8Vil0NPPmDtDh9minzUXiSoMhcmMvkc10flxP5XHu3z7JNzuaPcDJF+ZvyknDR
        qp1ffDxj141PzeuTWovmJ+GZXPAcABw8JcBTQlodrsQ9awpOtPBegKf3nrqviK7pp8jUqlr8lWQI
        PIalWEmLVkkrxUqWaJIcw9ba7cXoRyuRBLQRbUQb0cak25iM47kVd1YvZ8aGAzhssLDBwgYLGyxs
        sOLaYOXCP9lbWJG96eUoGo/Go/FofNT4vyYC6CvZFypwQiHoiaErRHBhF95XdgqBE7jh9PCJ37Fj
        PmKfwunH1xPRGNSazE1njYu6/qmjHPt6oSQlhzU58PTXKtZOoS3dQc+LfiiG97mFnlCdSPLzX/UD
        roKGHF54tngovN/T05dnP/5djBC1cYGPP2rQ4k/lsHE/Kbi4VLD1XMHlpwVXXynXWiq3FFO5paVy
        yzGVW14qtxJTuZWlcqsxlUvqt/2n5R7GUe7hM4pmxaEQa1SYVO46FSZp2hoVJpW7ToVJKrxGhUnl
        rlNh0thYo8KkctepcHWp4P2YKkwq9/kK/7VTsHnAx/OHnmvq03/fwGFrS/Dee1JYqQkwznh4S5Mv
        oRLLOXDEiaPa9d5bC94ZCJLiz6Bm/oa4H7ALz9M/sUmJJAdEz+SKLl7iksRnwRVJDhHQyAJ+j+TP
        b+9nHv1ibv4xd90+V3csPMImyWE5x08qtBILXusyV+HACT6hvSEpinZHvaOLcR5t9mCHKzVy9Sjp
        KN4jmeAvZohZoerOveM70iMJYQ681gZ4IyPhnwPuOsFotcHwmMl0PHhiECjuUr4+g2ZoFJxd0cfA
        IzaO6KzXPHDGrjqKcoX4rAu5YlaphmhLZZNEMYMm9g5gb3ePUrExLB4z9HiF29QC03+SpPuINR2d
        5xdntJhaY1yGxmXD8e9omjgBGknpI53DPs5xWKx0PrA7IqCR+BSaWryHPUrAh73EpsJrORS0RfEU
        aTqsmq3Gp49nK8SoX8BnaJjVxT1t5TPGGcnsT8djH+WQ8rUZNG5F4SMlXZe1ZMBdmsIs5UhryBUJ
        T9OKxXJiQ64uboXnC6LuTLFvfK15PHBcm0jxE6SRtK6doN0NjyJOZVujbZK+P8kz6bP5/8Z6mBkG
        l7EF+UhzBjdVpY0FhE7m+WKzdXR6utLTxSgHji6Bg1XtakaV4TVQyIljciRefTyTCfa2Pz2IaZCO
        YBppKkKLttZPNw5wTXqBXrMSAwHP0KlVmR63GEGLtyxo8ZnWP+G4RJP1eTRCGGc+hHHzmhRdYwwz
        WsqfBF3usWvZJ81y8+jMe9DblJPRhD3LNM+PPnxe4bRsHr6V4XwpEZNSczRECRFQNQ0REINqZzz4
        1zVN168tQ/q7HLS5zz4IReL8ebSRbQhBha1SRv1FL9SSYOKyv2ElJAahJQZNtH4aNHHj7iU3fhRO
        OQlPXfGyTk4lGjmVTJ0pCu8b74UGC8L2WJN7AfdIkateyGhEWYQ7FKucSQ+VCa/XWp9+Pzunr9cW
        4AmGFNwtE6MKjoHb6gu4TFmvld+l7d8164RYphFi2dT80REdyY7cW04L57SIf6OxufO4XiuXdysk
        eoqACD0EanqBcyo0aqoYhxd1He6x32TXIzo9Wc5hpMOEwCXWYSajSKexOiOvy5IMGFGmBowo75pG
        Z6DsArc3OoOxImed8qo0yqsam+L7YsSuBkpxYri1ebzRCTDlCLiU/c2o2Wpsay4PkoxSkGXqS2Yz
        aqzYqdHfGzWhOh64bl94NNPXCApzKZhLvTFzKRg2wbAJhk1ZN2xq0AybGsaGTWdCqo5YYXuylCHr
        xzEbtAGJ1fHN8fXk2QmptjPstl7AGwVJg23QhBosGoOY2gb9xtt3rNWVvT71RHcxQ9Yjym+SQchn
        E+RTiUL2L9eyTDxGt1yJROXMPO2UaLRTMvbx05Me+2RLooOfR7QR4RwQFOQgowfvsS5Y9Ea1JTyb
        uKedQLf1/tnotBSXMSEdlGmsYWoac8UfhsJ12Z9S2qTjiKUMRtcxBJcmpb2M2imkdo2StQ9jKfNW
        jGJql6QroEtTnzV85AlWF57nkBhpEZ91Y+U6aXWW4mVlevyC1dAW3M0mE/BwnTiHCG8IHByxILxh
        ijffpMOBNOMvkvQxzbtIw9XTxitovkbevBY6AaP7f5lHp2kyskKNGwxOa7bMtmOlSJaw5si6NceG
        jKSXrlWdXm/EzpybG9JYXIAbHWsSDsFKlZQvzTLTSxu6YI152bABvzfFCtHvTbGScMVK1IqVUny1
        teEzG4IllqEh1vkJaTFzktvj4iJpaBdNx/YH4Xki6LIz6f3grvhB+ejTPCD8Tbo+S+czhjNL/Nxa
        3bVI17oRMLmKlXdp5/gRMLW3axt3c0R5STVGGWlmhfRIo9LKLfVbpLFnmVL/1djNs+uymnwg2S4s
        4LNu9pTIynh71vimFkHxO4+r7JZIjxYiYHIVK+1apM1HBNxWp5vJvJv97Yp0+nCVX8cBpMvYZtM0
        sgrXf7bv2DW3HdfltEBCS1myblq/MeebKfBxLqav+B3kWbslkk+CCJgc6Vd3S6SDnQiIgx0c7Lyk
        uqShXTId22dKdKQasT+7TkC63F/KYET2FHsyC6ctCW8kMneOXy7ulklHOhEwuXmovFsmHelEQDjW
        N6L8DyTK/5Bbyr8k7a4vT0338I4tXHbFA5pl3AI88y9Rtoruc3EBHT/dV3YrJFaNgMlVrLRbIZ01
        RUCTwWLki2DTJ/iUKNmGA7lCWt9X8ru+r5HIvmZK9sdqxD127CjSm9l5dNbf+GwTB2/ovVLG1/UV
        TZOkY5wImFzFrN0qaQaKgNt6Vbt5F6hbv6ZvkGi+YUrzza7sCidcpfsDm3Rsv5zjjQZgSIGHc3Ex
        EL8f4SLRhXoETK5itFqVtviKduN+z7b+erZOenVWP4/ptP6S91Y5qx/Ds+7TfXsscXLxkcw6is+1
        B/ssu2bZfPCOTNH8pnwkXLRq5xcfz9h141Pz+qTWonlJeCYX/AYABz8J8JOQVocrcc+aghP95y7A
        03tN3VdE1/NTZGpVLf5Ke4byaznVStKepPxqpVjJEk2SY9haO7z4fJomk4A2oo1oI9qYdBuTcTu3
        4s7q5czYcACHDRY2WNhgYYOFDVZcG6xceCd7CyuyN70cRePReDQejY8a/9dEAH0l+0IFTigEPTF0
        hQgu7ML76k4hcAJ3fCMuez3H77JTJQTT60Mv8PVsNEa2JhPUWeOirn/qKMe+XihOyWFNDrwgNG63
        DncKbekOel70kxU6ly/YPOBj8WtsffrvG9gxnzZOTtjR2cnHFhvfLBJ9tT+bbbKvf+m/G6nyGm7m
        f5odGzxs8BCpHJHKEQQ7XjfU9CkAbAo2RdwGxG3IfdyGXPjAX4PMKStk2rdJw6B5bex10pNqwD7y
        O97hQ05zPLmUJevuhpOIUmdm9JvJ96YJR6r8ySIoQ2EY9AfYnzy4czxaHIYFvNFAIQTeKxXfwPPo
        DHmCTeZlvLm1/4ZHOO3NXd5mxt8GrsM9diWlIq3qF/FGz3wJLgetaiYHSHyeE0mtaH36/Yy0n4mA
        mXwJFtezI4pzsMrEOVgu5lq9pr7ntlTs0zdBfGu/lCPrHnK3Z75N5FFpIi5iMNumMtt+5v6g6yjJ
        Pku/69CG+9M8RgOe4EzXOszoijHGeTflBm549BBCXRzkZoY8c1xd7UCylvjGaWPmSZas+6OBJwHs
        SdeZJSmr4RAU30zZIM2UDdOZ8nLg+OxSSI/TfA0u4o2OoAhHeSUr5UGymXkt43u/pM5YE4qCeOQF
        XemN2LHiA5JN/1IGIyUnrJ5KVez7ti34SuZnNJr3sLzNZhf3oSPcQeAKUiTvBXjWl67GI/BN3hcS
        7rmKOZrLal2uXOGza+m1SfcISxmyfqSBO8PstQRnmKnMZcfyhl3zQJAMbOfAWTcLiOFMwewi6Pzo
        w+cvA2uPFtd5Ab7dp5lUb7c5mSvHq7s/+I/vgzCKPXE1OMMbDSPC6rpUzgH1mwYOfmMuZOukR1H1
        5ls6xzS3HqZpquJe2/HbkjUD0e8KmkHdc7my7nE5CVsb6q7pDZ6NUkaQFY9dTELBRK+0QLpiyK6k
        63g0m+2lHFm/BkAUigzaPmd9V0mzwc/bPHnNBy6rDcQ9pz3Um4fDHibluTHzO8gkrUYTmh3rAz9w
        PNaUgSQR/Dwc8yKOdFeOrUYKoXl+gj1k7HPjb8L/Mtjbu+U+uwr/RRQV9ezoxaxZp4AkXjOazZiZ
        PtPF7WeSc/GxEl7AGvoLyqcFxp3HZz0KOiZK7FLTvPvMl/84E7nGwHgWifEs87M5FW4n6gP9T0E7
        mlvIAM7bKs47Ih0AHOGNOFgvz6xX58oZ+OyztGl2nIt4cF5iz4Ngr51De20wXvYYryFH7Ei1uzS+
        m0dn3TXI9pwxJ7PCg1eC+M+YwXirnKWSjNiaTfOXDL5g10JRnZ8tZdj65zpvy+YELxmwr91+zgvt
        5VhTPAS04GKL+Kwbpm6RRXoybi8SWetl3iYdO9vt5jzu3msS+zwgEd4jOOvGhttzwJYIbyd0c3H+
        gWQ99QFs98bY7pK0cLg0XTn8Jn12KpSinePNo+FddLu8zMBzGna02893rZC9vLZgx/whoJHekyxg
        PlwKbx3v0d+Jgvtyyn2nwnUeWIN7HZqPlkW8EesR/A5bB/BfhPUebm7fEO/VSLxXM+W9mnL8QN5w
        l/0P70lF8hjwNE/W729ht5K9u4y39jYS7Jc99tPrN5u7LruSXiBHJPJ7kiXrN7nbY9ebyHVxIiye
        /ZsNCveVwX055r5ZiKQm9/mds1JUpWkWnPbBAzFO+8B9sXFfg8R9DeOb3QH32KXjcSVosZoX8LBm
        wZs0eMgD4+WJ8eojV1NYLXQkQHuFu4A32uNSTlEqWB3B2wqs98B48THemRIddsV92uuMeTR2tVjf
        4S4XjBcb49XPSSP23HSBIjzP8VlD6qYSae9JFrzEhfd32C2D9/LEexc+5212pHrCsyN/vQ4tSNTz
        GeHpG9Ys2O2CA/PEgU2hOo5kNe5xl3ansZwj6zHywHpY+cGOJSPMtyUJRhKCxkBjoDHQGGgMNAYa
        A42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgM
        NAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQ
        GGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBj
        oDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42B
        xkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjIA9oDDQGGgONgcZAY6Ax0BhoDDQGGgON
        gcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQG
        GgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONyY/G/DXRmr6S
        faECJ9Scvwt+V4jgwi68398pBE7ghuXVZK/n+F3WbHeFPdA/7UxgrcnnzhoXdf1TRzn29UJZSg5r
        cuDpqhX3irq8tnQHPS/66UA3q2DzgI/1VUPr039/RY0LgXgIHoWz85IUWif/ai3I4B+F8JNzRf4R
        fmjc6EA5Xif6s1Dno4IGittb0Q6ce/Ez2Itds/lKBoJWyxCXWjWPhjRhTnCpVlOrt1SCWtkpOrUq
        n8seqbITXKrVpEt2Hp1alRtCQ+6FTanwIzY9JnDaNCYY42grhee/O6l59Gfx2U8uQVaduepHrZMF
        IYz0/+32eru2/aI0Fj5Zrpb3D16v2QT24oRLEfuZ0iRwyl3XZ2cD/b+ULniaZ/XFAKVuzUB64kZJ
        eccuudcWilS753LFuYqB5sWjeZ/4HTvWivQprCqpZ5dzbEbrarKvF3+Rfl/pdSKpbs/lyqLWWa/3
        rZWO1h3StO4QfJdPvnvrmge+S0PrSq/3bSkVrTvYI2mdhuWWU7I6KqB1m9a6NDkly6uAzWtemdC/
        6WhekaZ5RfBd/vjurWsd+C4tzau83r+VdDTPommetd18t927i7eufVnd024v31Vf79dqOhpXomlc
        abv5Dpq3rZqX9TXedu4s9l/v2/10tK5M07ryds6w231X8da1Lsu3ZNu9oyDcRR2mo3lVmuZVt3uW
        3W7ee+val2Xey+H6Ll5NyahVOyQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUlAEpAEJAFJ
        QBKQBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUlA
        EpAEJAFJQBKQBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUAS
        kAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUk8J4m/JtLoK9kXKnBCifxd8LtCBBd24f3BTiFwAncS
        hKvXc/wuq7mDG183dIxpTdp+1rio6586yrGvFwpScliTA09/rLi3V9kptKU76HnRT9ZeGB/K5gEf
        94LG1qf//krnFALxEMzHV3qhT1on/2ot9Mk/XgxJtRhbSbedEIHpwn456tLGq9gSvMc+8p6g1HQO
        nFqFzwc97rGzK0p9H7GpVffa5SNhMx6woCtYi9+4JEk/my21RlxxdScCSr2nyNSqWpOuHChaOMAJ
        MrWqXnI/YE3BfelR6rsAT63SDdGWymbH4lYqwZrtrrAHNJV+KWdqTTl1lJboZ8FJ6jKPTldlWuOp
        lKoxETpF7vB4RyjWdLy2oFHIQoY01UP/5RN1YwJNr7KKe+2u4ws2GWakWj/Jk7aS/Ke/QvWf5kmt
        +mdXK9V8AZ7eQkpwmwWShf8kLaYW8CnPmgFXGkSfNqf49KotdTU4q3EliPVezJAiDXq2UD674rZg
        ulgaHy7nSW9/w29IO5sQZhIhebG4HjUmde+VMNS5jXVOYn1hO4MeiesjpNHn/uP4pHhQqVO+N4Nu
        XCILwamtPWv/9RDWY1T+vp/NBIriHP9aY8e/1tnkn5P/P/31VP/zmB3/Mk44pmgVrZyscEFsZNih
        BknvvBIZPcvB2Y0qfclVh7ijGwPNaPCoWqwVayQanEJBg6DBQi2krF8mXHX8y4TBfvn1iNXGFFbT
        /6yHP5A0i15WFtggNip09Y5bL4wp1ZhBjQTQDKQnbpSUd+yS/u3nciWsbM2e7gFSXSdAM0rcO92v
        Vk9IlDiFghJBiYWjkLPGy7eQxU7HxHXEjvQ/dcpssUfRK2pJWWGD2ChRhjt6Uj2mSCMRfOJ37FgT
        /CfyZ5dzbPkmuVitVkplEhVOoaBCUGFhTFXTtdzR3NJu+r9HK9HhCqWlzQdGdkBIyH8CFAAKAAWA
        AkABoABQACgAFAAKAPlAASAfKADkAwWAfKAAkA8UAPKBAkBwUAAIDgqABCgAEqAASIACIAEKgAQo
        ABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABI
        gAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEK
        gAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAAS
        oABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAFAAKAAWA
        AkABoABQACgAFADygQJAPlAAyAcKAPlAASAfKADkAwWA4KAAENxWK8BfEyXoK9kXKnBCRfi74HeF
        CC7swvvDnULgBK4ovC/UZK/n+F3WDLhnO17HL+xMcK1RP0w/a1zU9U8d5djXC4UpOazJgac/WNzb
        q+wU2tId9LzZT7p2BZsHfKyAGluf/vsrelkIxEPw2JSdgjfo3Qg1lz6pV+vkXy1drz4PdH5P//CP
        QvjJuSL/CD80bnagdMOiPwt1597xHekVNFrc3op24NyLV7EvyXrj1W0J3qNUdYJLrZp/Uur4Z4oV
        vKRU8DLFCl63A0oVx7DUKnl2TKljiEqvitekKl6nWMVGk1LFEJVeFY9IVTxKmRnZmeK2oPLjFG24
        QCJpoeIjdspd12dnA/2/JJ18kmfFKkwkHP259+wXlyCpfeAlbfj4+9XxSWNBH97t7e29qBIbb/Ji
        F+1S+nF3mzsuG/1Qo/RDLZGR3gykJ26UlHfsknttoUhj/blcGO0Y7Rjtz4j4+BdKR4SoBMZ7Tfb1
        Ljiap68GriCN9+dyYbxjvGO8Z3t2/8Tv2LFeln8K9ZU00pdzYJRjlGOUPzdfkyb1QnauM1bXd1wD
        QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlB
        bpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFu
        kBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6Q
        G+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Lau3P6ayK6vZF+owAnl93fB7woR
        XNiF98W9nULgBO446rvs9Ry/y65dPgrDq+9MYK1JC88aF3X9U0c59vVCWUoOa3Lg6e8Vi8X9nUJb
        uoOeN/3pIIxMbvOAj7tNY+vTf3+lNwuBeAjmo16/IPnWyb9aC3L/x4vB0BfDX+vmE4Jkh6gXlWHT
        VfzIe4JSyQkutWq2BO9RqjnBpVZNrddtkjgjYGoVPeqQqjmGpVbJBg/0Xz6lojNoigMpGCjusmvp
        08bTHDy1Sp+zmnBc/QOlynPg9AbYKhW+zkCF66tUuJ6BCtcuV6nxPDq1Kh8rwe+CrpKDTpc0+JYy
        pDf8Pp2yax50SaNvhk2tumFJQjHqXLwAT63Sfzphss9+93yn4wnSiuxpntSqf8n9gDUF96X3nz5r
        KeGRWvBstvQ4hSshFIlPImRqVb1yfF/47KP+TCQ/SrWfy0XbUFLq1D9Qt4fBDWnQPWJf3LGR1ttK
        3EvFGtInEeoC3OjDvYErSJ+MgEYfa14XKZ8aw1b80EQvoz+t4rNfWcYYteWaHf9CWxSFOEOx0aRW
        SPlkIpsJ8dHCvm/f9g6qJFqYYY16/jfpfRns7YmizzRTK+794JSvP5stTzRh0RTeMqOJUul1mtAY
        U5ogsgRIYitI4q5T8n8EDySSmGGNev6Kq2A83G2PnUk91olD9fl8eaKJEk3lS4Y0USbQRNmUJo5o
        NHEEmtgKmvhRPrTv7D6JJmZYo55vSFu6t5JdCf2rJB3yLuXIEzWUaWpeNqSGPQI17JlSQ414+Apq
        2ApqKH0bet4NjRpmWKOerzuiI1mTu7Zzz0nnRss58kQNFZqaVwzPICqEM4iKKTXUadRQBzVsBTUM
        K3f71vCARA0zrBk1KDFkf3DV4aQRugDPEylUaQpexYkDSCFjpFCu/Nj/ZtFOHGZYo54/d5T0uw67
        4oE/6MmAtJt4JlN+CKJBu7loGN9c7BNWDfu5ubloXNOkBorYLEVUu13V/0EaLY9Yw5sLX/S77JQr
        V4xodxYLGfJEDRZNya08bCgSOmsAMWTkGNJ7GA6DG9ox5BRrSAyCXUqatdsjNk90UKKpdikXWwms
        FN4WIfjfq7ff+yQjrEesUc+fBF3usZMh0QJ2AZ4nWijTFLychw0EVglvihS6nYPAqtIMn2ZYM1JQ
        TpsdD5QngoDECgv4/NBC7ZJm9Q97yHiFBlqIZfNQtkpVi7h5iLBmtDDoCE+wY5e374bCdUnU8CRP
        juiBpOiG5EDYSFiGG4l6kx2zGpEh5sBZFN7S0ybS+6c8fOSI1DlHpr1CsnM7KrxlM/PyfuXg4RvN
        zHyKNTuTGegtVX1gU49q5+H5IdMiaRgVjw3PZQhrrZLhWuu3K82Qddou7BGbTeFtK50mw9kg01fI
        tHdbtVSZ9IbzERvHU76r9nVXKOJ7xqd58kOrFknTrePsn2uNqbJGM595xGZTeKBV0OoGabXSvrnr
        lUlHc49Yoz75IJygO9nFU766AM+RIWKTZFPXNCTTQwKZHsay5T9aZctvvLncmPiw6QehbnbT7wXt
        ff+QtumfYs0GKL93bHYslJo8AqX50XouV37otUQaVCXTteoBgV4PckivGxMf6BX0ulF6/V7+0e1U
        fpDodYY1uw/l+s/2HTsb/Ohx0iHAco780OrlKclH1mn2L6r0tv5U/4d6BBBhsyk8HAGAUjdIqTf7
        Hf9gn7QZf8QavykIfTIKl/qgYIrO0Y0/iQ1qp9m/pDo/0YvOYxqVPmKzKbxUVnXJkCmpLcdYoW78
        RLXU8bt3JdqJ6hRrNlpcPgqkpzlyQCLURXyOTK9JrNDIweo0pMlfWJ3OqRE4m+IDqYJUN0yqdtWz
        Kr3vJFKdYc3O5QT3WIN7HdoidQGeH0qtn5Mad579c9Ro5VlfYZVaz6rwQKgg1E07IDo46No27d5/
        hjXqkzN+oxzhsqu2Xn86pIPUJ1mMKtAZuC6JWCNgPjykJ+JMAB7S35q1Zafb/tbdp1lbTrFm1pZC
        qRFrDoKAaGm5gM8TMSTjEz2JNRc8mr41pwLV24N9orPjGdbUJ7rDPclO9XCnRcJZzpEnakjGD3oy
        awb4QX9T1OD1O+3SzS2JGmZYs02eKx64ZwvFagPP0wldWni15/PliSaS8YmejAcS0MTbcmB4c/uj
        M2zTHBhOsUY9f6q413b8tlzBgutpnjzRQ0J+0RPZYJzS6OEU9LAdLpAPH6q9Nm2DMcOa3Yo67S5X
        NjvnvZ6kxQh9kiVP5JCMf/SEjiXhH/0tkcNhtTS0ejSXhjOsmaGiGL+OuS15Ti+MkuLZUreEZLT4
        Qs78UEVintITWUckRBVwdJgRj2a3w2qnSvMWMcOanUZosB7k7NQRSpHiKCznyBM1JOQpHT5QQQ2x
        +0D95lkHQ1oIhRnWzNmhPdDbBcmu2mdCkDwdLmbIEzEk4zM9Cb8HIIa3Fq7Rs/1uieYFdYY1u9x0
        7gS7doKAeCy5iM8TLSTjM71EOHUoVbCVAC2sQAvB/Y/bau+eRAszrOmpg+wJ9jHM5BEPG+Yz5IcY
        EvKansg2IqEIrvCZng1aeOjeVoa3tBcpM6ypKVSb/cH97wPxg2gINYfPESkk4Cs9iaBLv12x2gpe
        KGsxeKGEp3Q4oMgfld7t97+3+6SgUY9Y82DYNe4HjutKcjjsxwz5IdNkfKUnscKaPINe4YXfLzE8
        8UvIWzqe+IFWY6fVg/a36j2RVmdYM1M7obzxlVaNK0Wl1mcy5YdeE/KZnsBxd2XCmL/QDHLn0Xnw
        m54X/43b85HtX7V+K1kVYnSfGdbsiWRX9rjPzpRze0t7QL2cI0eGion4T08sxk+ywSjgPR0HAXmk
        1Hu/s39j05z7zrCGwSjCV+Q1lytiMIo5eH7INCFv6UkcAnwYLzppphlz4Fx4S09o45zMUjgfR9Fv
        Ib5PtXNnU+P7TLCGMSj9wPFWcO+7gM8PqSbkKz2ZcGm1FXyl1+ArHSvUN0qn34JKULJpXg5mWDPj
        YeW0WUP6nERs8+gc3fgn4is9yWg+qwTzyYevdMTyAZnG/Z7zxw9f+bTAEzOs2fCUg47LfXYpaE7m
        FvE5MrhOxlN6AoQ6Xm/WV1ib5sZPOtamoNN44/gclPq3/R4tjs8Ua3bPIAOuwtftd7wnA9Jt/5Ms
        +SHVhHylJ3DXP7GOqq0SfsL8Ugre0mFKldvwE91+95tFDD8xxRqGSOt67Ep6gRxxWpC0ebzRp13u
        tYUi0eoMmg9f6Ym8GoZTojdFDVbg7z90aOG+ZljT54GiN2KhbU/fl9QHgotZ8kYQyfhMT+JVEAji
        rbk0rHg3326HNJeGU6zZspGHVip/Oq7r8B5pmC7nyBs9JOQ3fZs8lYEeMmLz9q1qHSraK40Z1ux8
        k/ci14Tsk8aRjm2e5skbRSTjMz0hDyQIx/TGfJZVD4eBTfRZNsUah2jvd1lTPBDjMS1lyBs9JOQz
        vUpYQVRz4okE5JANcuhXbobfv9NWEDOsmYp1Hdfps4bsEEfpUoa8kUMyPtNLFmHtYCFiG8hhFRub
        2zu/d39Is7GZYs3s0bgvRuySD4lnk4v4fFFDUj7Sk3inCMeGb83f6b7y1P0Bzd/pFGvswUz6rCbd
        6DCB6sZsKVPeSCIZb+lbdXsBksgGSXz3b2+/fSMdnj1izbwcjJT0BPsgXHdE8nGwgM8bNSTkLz2R
        c4fEjiVBDhk5ebgrf/NtGjnMsIabC+XqxUCdDzpdoYIRbYOxnCdvJJGM93SLsH6wsH4ARazkhK40
        9PZ/0DYZM6yZcbPsCSVZQ7a7JMvJRXy+qCEZ/+lbtbGA//SMhFW4vT/44VVoYRWm2Fge/9W55wja
        s5EnWXJGD0l4Uk/gaLJywo5CRz5U15RTcPYd2MAvJd6qxB2Y4rZaCgLaq+oZ1tCgzLNH7ExxL6DZ
        ks3B80WoCXlTT8Ldb4sd6//QGHWGzYUv9SRoKC8v80CpsVCqHfTuOzQT/hnWzC+lo+5Ch+jEO/QF
        eL4oNSEP6gn5phw/lab6pozAefCfDt+U8E0ZO63edu5K1RuabdIMa6Zfnh0G8jly77niNi1K+3KW
        nBkvJuNHPYETwnqTna7gWu00Btdq8KMO12r5pNb9TtCxgi6JWmfYONz+ngulhOIrOP6d5cgXsSbk
        U51gE25ZxutWTZXEuGozLDyqY9X6Nt/i7VesbzdV2lu8KdbwfHVs+cpd1hjfVdMOWZfz5IteE/Ku
        Tniua1WMna0dhX4pib7WImwevKvD1RpWrhvwp/SjW729JfpTirDGNoXsVP+PIJsTzuA5swdIxs96
        QqQ6dkr5C5VWp+g8+FoHsYJY43c0U20/eDdERzNTrFmfuNLzJWtJVxDPWhcz5MxMOxGf64lFrKyv
        ELESPtfhc/1tkmrHUt3uA221OsOaLUG6yvED2e8Kxa4GniRFy3wmU77INRnf60l470ohHHBCntdB
        riDXeB0U3B+El/40BwVTrFmwtaDLPXYt+4IUbG0ObfRZGQRENp0ic+FvPSGvJXCG+Mbi3Dzcdm8s
        2pprhjU7Tx+0uc/C4N+kc/U5dL5oIRkv68m8Mz4i0sIRaGFLaMGvdO/vaZGuZ1izZaLwvk38Igvb
        Y03uBdwjWb68kDFfZJGQz/UygSzKcIoIqlhlYzFs27f3fdrGYoo124I7oiPZkXvLaeYbi/h8EUMy
        ntaTeNGBYAxvjBi8O6931yW9Yn3EGprNug73WBi+jRrLaSlHvsghIT/riUR6O6WRwynIYSvI4Vun
        POw90GzqZ9gYXClfDZTiI7or5Sk+X8SQkI/1RFwZYTvxth7bVG9vKw+0wNszrFHPnwmpOmIFZljK
        kCdqSMrHekLRYeEj9Y2Ff/QPv9v+PS384xRrtqXg7bvVosMuZsgXOSTjWz0Jm2aQw5sjh2rb+ubd
        fyORwwxrdhDJe9Jjn2xJWq7Mo/NFCwn5VU8kImxC5wwghYwY6gffD29uHmiG+lOsYVyWh6FwXfan
        lLQgk0sZ8kUNyXhTL+0RThr24E0d1LBSwIUHVfEsYsCFCGvU83/ykSdYXXieQxqji/g8EUMyvtST
        sWdIKAIsfKlnxPSpfdsNhjRD6RnW7IzB6fVG7My5uSEN0AV4rkghCQ/qCbw6iRxLHK/ghOIY/tPx
        UvptnsrsW9/6+zQP6jOsmbtfvV4SQZedSe8HdwXpTd/TPHki1mQ8qSdBrZWWpsvjX4iHt/NoeFOH
        N/U3SK/tg07JbtPOt2ZYs/MtJ2h3w/OqmiR9dhGfJ1pNyJt6AsfeKbyTTsqXOt5Jg1BjNUy8q/YO
        7mjr1RnW7ISJ6z/bd+ya247rkt48PcmSK/PERLyoJ+c47Zh+EhCB8+BHHYcBINfYydW3br7172iv
        zWdYM+NOJTpSjdifXScg+aFYypAnYt0qL+rjbT09/M8vccT/gSd1eFLP7bpVPXTtDi3+zwxr1Cen
        ji1cdsUDSaK4BXieaDUZ7+lJmLhUTiKipMb+naHhQR3hf98iqe5Xv3vVNo1Up1iziU6NuMeOHUXy
        vTKPzpUlQDK+0xMwD5qsPekBf6bgPHhOxzoV69TYKbXSuSv1S6SnVI9YswOzruwKJ1x5+gObdLy6
        nCNXJtmJeE5PwmEMPKfjI1in0ki19+O+/43mrm+GjeVc9ZL3VjlVHcPzRKcJ+UpPwJNGdK9fW8EG
        oAZf6aDTtxg2rfN9v0o8S51hDY2qPKkG7CO/4x0+5DS7qqUsq4uMdMqrhGC8IzySI7d5dNZtTWN5
        2YOEjToD6vf21fchzRnQFBuHC8ErKZVYwYFghN+mIWhVCVu8aga8eyFhk0Pw8Nthp2LTvGrMsEZK
        8Zn7g66jJPss/a5DO7F5mmerhmJ+vGkhYaPh0q3e7b5FOzydYQ2jdTg+uxTS47QbqUX8Vi1JCXZP
        JQvz4bYPwe8Pt36FNh/OsEZKcXEf3vEOAleQIuYswLdqFkzEST32hFl3K39Yqd4f0nxAzrBmp3Ly
        hl3zQLik07lH8FbNfvkJP4eEjbpHufPvvw1pS9AZ1lDhudd2/LZkzUD0u8KjmZs+k2urBmRenK8j
        YZPDsVep3N0d0t5/z7CGzxUHLqsNxD33aU8V5+A4lMGMuH2P2u7bd8MftAXpDGt2SSH8MN7hLffZ
        1TjwYVF9H9Ac3byYFUc12CluW2TCH2X1/e47LTLhFGs4MG9v2Z88uHNoi9RFPPaLK1s01fV/qBZN
        EXYzUiaRgandfyIfScZO3vxpwfb7Jy73u70+LbDqDGtmKc/de25LxT59E0RL+aUcW7XAT8CDSERL
        xytQ2DEoDGaUuSCw7/2qdRDQzChnWDOrdMfVYzOQrCW+cRqDPcmCK7OVKay2gl157RW78uyvXbbn
        I1iFEULOBZXejVWmhZybYs0mFi/oSm/EjhUfkO5ZljJs1TaSYIRaqmIN9kbXYHhu/Wr8K7tavWvT
        DqdnWLOZq8uVK3x2Lb02yYR+KQPuiHAK9kZOwYxbsvX09fCt3x0+7JPoa4Y1t7b8g/+gXqgt4rdq
        7UVwn1MydJ9Tb2o6OqWtvR6xOSYvkoOJXPiXMGbIrScvO/B/9G2Sf4RHrGHs0SDoiiG7kq7j0V4R
        L+WAGUCqTmqyP+y3Z/MIAnuNwO763w9KHdrz6xnWTLsGfuB4rCkDSdKzeTioa+XoBSEd1YnBCyIs
        qGsbdqfbb5RZOri/O6BR1wxr6LlVj3rW0N+huadaxG8VeSXgyhqnXrk99QJ5vRrUr/zwfb9Lczs9
        wxpuHFW4kKoP9D8Fbd+4kAH0Bfp6I/QVg7vq7X+Vprxv1kOH9iptijXTL66cgc8+S5vmJWERD/pa
        g75qK5hM1HJ+bJ8P5/EwmYiDvH6og5J9Q3s2NMOauR2XI3ak2l0adc2j4XBwreP62grH9TWceWVj
        3QV7+9fcFpe9H53uDc1t8RRrauvlC3YtFPXB41IG2NrDVPWN3DbC1utVS/uuXbFsmmehGdaMvkKj
        B9YUD4EkfXYRD29C69l6/bKKsdcvsPZCdPOcEJgaBsNvbdI66BFrRmDcvdeM9HlAYq9HMGzsV47y
        WAs3g8QgjxE2x28ct2dviuP614nr9qDqqX2ap4kZ1mwjI312KpSinXjNo+FhAlvGt/K6Ec+zX3fH
        /s2/OfBvae7Yp1ijXmmFROS1BTvmDwGNv55kAYnBXAKXmrhvnGwFO127fUMzlphhzYhCuM4Da3Cv
        Q/Npv4jfKvI6IJDXQQwOcugrsNomV2D5eNaMFVieXjmWSvd3vRLtleMUa6bEyvEDecNd9j+8JxXp
        nePTPLh7XOu5UG2F50IwnYDpRD5I7NvdQ9v/ViGR2AxrZvPFPZu7LruSXiBHJA57kgU3kCsf4x/r
        /5wSj/EjbI4pLJGPJHLJCfOJV72tDnsP6p7mKmeGjSdQb5P7/M5ZKU7vNAtOwnASBm9foLAJLe0f
        fh+WFI3Cpliz4TTgHrt0PK4ELWDHAh5mFGu5ij5ewVX0MVxF49lQPo7x70rl+x7NUfQMazahjFzN
        RrXwBTbtzeMCfqs2j4SVV6kSyzF+bYVj/BqO8eFxIhfkNfxeafsVmu39DGsWqkOJDrviPs3yfh6N
        LSMea2PVhVXXmIwOqt32vUWLfzzDmqmw8DzHZw2pRyiRvZ5kwd0jjFjhZRVrrwkt3f1oD/dpJqwz
        rJmPe5/zNjtSPeHZURBoh+bs/vmM8LwKLxQwpYApxcSf191hr2LT7iFnWLOwtUJ1HMlq3OMu7Rh/
        OQfCdoDAcBa2/euxvDXq7SagO9GdSEB3IgHdiQR0J7oT3YnuRAK6EwnoTiSgO9GdkA+6EwnoTiSg
        O5GA7kR3Qj7oTiSgO5GA7kQCuhPdCfmgO5GA7kQCuhMJ6E50JwSH7kQCuhMJ6E4koDvRnUhAdyIB
        3YkEdCcS0J3oTiSgO5GA7kQCuhPdie5EdyIB3YkEdCcS0J3oTnQnuhMJ6E4koDuRgO5Ed0I+6E4k
        oDuRgO5EAroT3Qn5oDuRgO5EAroTCehOdCcEh+5EAroTCehOJKA70Z0QHLoTCehOJKA7kYDuRHci
        Ad2JBHQnEtCdSEB3ojuRgO5EAroTCehOdCe6E92JBHQnEtCdSEB3ojvRnehOJKA7kYDuRAK6E90J
        +aA7kYDuRAK6EwnoTnQn5IPuRAK6EwnoTiSgO9GdEBy6EwnoTiSgO5GA7kR3IgHdiQR0JxLQnUhA
        d6I7kYDuRAK6EwnoTnQnuhPdiQR0JxLQnUhYrTv/mnRpX8m+UIETduvfBb8rRHBhF94X93cKgRO4
        ovC+UJO9nuN3WVMEgeN1/MLOBNca9cPks8ZFXf/UUY59vVCYksOaHHj6g1Zlp9CW7qDnRT+UdNUK
        Ng/4WJc0sD7991dUrBCIh2C+gfOoP8K842YESlc0+rMQ1bugweL2VrQD5168Bn1Jcut8f/JPwtcj
        YJzfvhLcI7Z9BiWN9XUqowbeVw0n1GWKfFEU3qB3I9RcbSa62Dr5V0vrYp8HGu/pH/5RoFVtjxUP
        2H/r//gDj1LBRfxSNV/I82dXeCzoCuYK3hkIphvps5sRcwJfuLc7jPuMs7aSHnMdT7xjJ71+MHrP
        PHEv1DtKpQw/sLF+D5ye+PpDeqRBMAdOrPd/b9UoVRvDaH3d0r0QtoSFLWHylk00mnHPDv+yBbfD
        PvBJ/bpCYRvrQ5uP/K+a3L8q2gBZxCfWk/uUuu1Te/FyMo7CtrC+y0fCZo7Hwk7o8J7wmR+IPqkH
        iQVtrPfGX6FUNAIm1l8HlEodUPvrbCxMzgLBe2M5+6GYOfPbXWEPXMGGgvX4nSD12QqFbXDGdGn9
        FgET6zfH8wPukebyGZTWh+dyGA0KrkQ0WEj99ULGzfbN11upyP0zASfWR9x1GXngz4Gpqxmn3Y0E
        rtF63SH9cMmh2/mOhTOWEn4w7opIAYhLmNVL3dycJ3yn4/FA2F+7Tih90sT3NFNiPT6i9fWI3sst
        TX56DRkuNlj9nP1X6V3l/9LWLM9n3Fhf+dzlyqG1/xGb4565DglORWTHHZv9V7FI65qXcm6sb9q8
        T2r9BJdYnwROmEjbk0yQ9BmM613VcLJ06IjAD7dg7Hhg638Ppf1Oy5v96QRd5uk14I7+32nijePZ
        Pnm6M/3Kxnrc5X54jvK1y1WP0phFfI5H5TEPV/bfBiG9sDbXO205FIopPj45Y/+1/65MG6TEgjY3
        94083nPaX0Pl+tpR3CZt3p/LlVhvepJSxRBF3E2E9Z9uAG5G45MVvYP7z3C7xpXOGQ6pYDzolAx0
        x0iP/dfRuxKtg01K3xxTS53s2XrbTl44PsmSWH8X9yj1C1Gr7B7lIAgPVfh4ByFvb8N/tsOFqF7K
        aJLSy+SoxTuT7WCxau2GLWe+4H7YRwfviPNwvN/bmE5E9RqPaZJGLGVI7gyXdHC72srXmRyoRk3S
        e5C994zfhH0WDGWYeqs/tcKCmFre5tbJIpxRvrrC6wRd0mJ5MUNivVmhVK6yymo5HFyT1rAbobfi
        YtwVt47H3fFa+CbcWuqhGHQdn/W4NyKvptcpeWM9PP7sCh28iM/pSW1rJm/HX7MjXy1iYz3G+30l
        78XXIFwS0E5rlnLkdo3VGjeADbkTMD1wxuOmPb5v9vWCh3jvRShk4303dDziAdFyjtz23Z/jBuyw
        4fjMjnd0F4Q3iaPJ2WuYwMPV69rdalb+xnr8ZqS3qR7p3GAGjaWPiTNdl/taUuP140gOmC3Df6jJ
        DbA/CCXpv2d+P8yjRTiWMW2iW6/gDZ7Otp2wt792w1rQjmYXcyQ311mkyc6inzDp+k96Qu8bhAr3
        Abp3WCAZ9/zwnICzaWOJh0krFbi5PnX8tlT2Vw28Jx63L+VIcKSFCwbHnqwSxPgytz6pDJtUZiLP
        Hh9FNxl6JTExzCAvR9YtfYPnA48cSzscmMcn3DfzH/9Pfya+MLOWLLkTXi1mY9L2xND/2tYziCdc
        0tS9gE9a2pPvhjobzshhXcKpW3isL8eHu3pKCPQcwW6k3uzKO+HRe2CdojdnzaQ0JfJ2eCC3Uu88
        ny/dXlJaflqNe3o96s/swTTfjFhHToQakk8o8HU7a6UvJMJbq/TZ8/kS7LMjptdT9zx4Oghk4LTn
        RKrnZ0fptrCe8H29Vib1l0npr5sQHzw1IdbrDD1ZNcbGKqtbEe/tLZkRF9c2I457hfcfUdPGlgqh
        ao8P+vScPKnvjpZgaKI3XlDpMTHU/KVC64DQFPNuclzkd51+X9gs4Dcu0TBwE1+ljcH45Xemm6mX
        Oe5IM7te2NiObrsKjT4kC9TkekQ88F7fDY/T3LAtAY/a8B8sPIAL94LhISrdrnIDH01Lev87vSv8
        i9bweXxadW53RfuO/T/2pVAs7hatLwVa1Z/JFn8LUCJKRIkoESWiRJSIElEiSkSJKBElokSUiBJR
        IkpEiSgRJaJElIgSUSJKRIkoESWiRJSYYomv2CQdPrVJqnW5CmIxRyon6dUw9Pp1w12XZvg+xcbp
        W9APXyX7u1rUpHeEc+g4a9FR3Ke5tpoA45WAovkzjIBpWdp8Hpv3d+TEiGls3uQ64QM3/fP7yMC5
        G9oA6oHAVlGstYtO7OnFijVcTacNCs+qAMjDab1ys9vvxJG8XrkbmOp2tqsQCAgCgoAgIAgIAoKA
        ICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAg
        IAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAg
        CAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAI
        CAKCgCAgCAgCejMC+nnwXWvvafDdP6WyHa+zRvTdpdi7VpKxd5uBVCNKtMgIGGfM2SPmOp5g8paN
        5EAxOfTYrVTMIUWv/Enm17uv+LT7mgEPxBqdVzTsvReadzsRJUEQU+RSz7yALlKKLP48zOcLucbx
        QklVniJpVbYoRVprVdnvK8HtcZd/dWxS+OOlHLQmfCnw3XGe3aDLg10/4CoQ9q4cBLui1w9GXwqU
        b1NKWUcIQtCaPsZRG1yktqm4drXbStBCVkdIatUP9sWBJezywcHhfrVy2Ka25Ll8azRMePpPQYpc
        PIPSmrZHKXNvrUq73A++qoFH+cIjllZtb0AL4T3BrVH5wOmJgN/o+YDwlTkwVaH2WPGA/bf+jz/w
        2O+tGlWhnsu3DjG7sn1H4uUJkNosa8/a390r7e4VW8Xi+8qh/u//UJv2Ut41mieHNP6a4GiNu+Wu
        T9KGCLhGtft8QPtEBMzIWPGDAU2ZIiBVmaiKs6aScP+OpiURkFbt//2LUmSIWkdBlNSzOq3Wj1ha
        xf/+N6XUELVGxT0Z0KavCJgBWbuC0wZjBMzIYBx4tqR8YILLgJy55w+FIinHDJoBjb6VriupFZ8D
        Z6DqPdEj7vCnSGKlvxQ83hNfCu+/FE71go5deJ5OZpeCdwb6550vhZHg6kt4WGLt67/6XT1yxvC+
        0xfh5n0M0ruYTvjznv53W7Qd35Ger//+37/0D4Hitpj9dSdE3//qt7vCHrhhnvHkqxP01jz89leb
        j8YfmCwuynpxMf7E5OfwA+EWZlacbqJeO391hdcJurNf213e6+s66L/DYal/ueG6P4Np+o180FWQ
        alytsEz9b2Hi3/+O/l2vbN1xYjhX6d/ERIxTiN6tfZW3X4OB8qZF6lxC3fMgavkYFu7qBy4PmzSr
        GrdlyPGPIo2GyDTPwGtL79ZRvTFmLByaZqEr89GVa80Qvq41bY6YIDcwS0z+8/8BgzJR92y2CgA=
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
      3, "metadataKey": "commish.commit", "metadataValue": "tick-as-the-bot 1", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"updateCells": {"start":
      {"sheetId": 17, "rowIndex": 22, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "200000000000000002"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 21, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "3"}}]}], "fields": "userEnteredValue"}}],
      "includeSpreadsheetInResponse": true, "responseRanges": ["''Commish Desk''",
      "''Copper Falls Mules''", "''Gray Falls Gulls''", "''Stonebrook Lancers''",
      "''Oak Bay Otters''", "''Commish Free Agents''", "''Commish Schedule''", "''Commish
      Clubs''", "''Commish Standings''", "''Commish Players''", "''Commish Settings''",
      "''Commish House Rules''", "''Commish Charts''", "''Commish Wording''", "''Commish
      State''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+19DXMiOZbtX1GwL2L3bdvVJvmwXREvYmzwV5dd5QG6e2q3OipkUoYsJylKmRhT
        HfPfnxISDNguX1CSH/jszE630ZFSuro6Kd28uvfvwqBv80DYzb4S3Pa7QgSF938Xxv/iF97/79+F
        vpJ9oQJH+LOCC7vwvrhTCJzAFYX3hZrs9Ry/y+rCvyvsTCCtUT8sOmtc1PVPHeXY1wvtKDmsyYGn
        H2bt7e8U2tId9Lzol+q//71T0L3i4+drZH367/fcHYhJtwa+UCdeIJSwT6Xq8XG3A/EQzP4KW5lD
        /RHWHQ8hUI7Xif4snHI/YBeep39il4J39I+6nri9Fe3AuRcr1Pr3Dq1Xmcf9FSI3IGprz9p/xz7q
        iu9Z0BVMa4Tf12Jm105fuI4n3lFET2mFNARSny/DiVYD7z3zpCfYSC8PQh+fqxVfn8KxT1pvDjy2
        t8+uuGKhWHZY8eD93h77vVWj9JLWTnz9vuYaM54zl7zQntZZUuNZvRsp3eiPW+764tnGn4Boo9vY
        kvgohO0zHgTCCxzp0WZtqQp1XVP681mPj9CHMSzO536UpKHLeJ/6SbFAv6eYQ1rU8+g4e3Fxq1ni
        Rtojxj1/KBRpBp6pFGufbFIn7FhpTQZd/ec7miZMsfrpk/8+P3Zv0LsRak4Wk31J6+RfLb0v6YfL
        SHn6h38UUnqRYgAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaA
        AWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoAB
        YAAYAAaAAWAAGAAGgAFgABgABoABYAAYQL4G8NdkEC/EKbXm45T2NYKdctf12dXA1ciVo5VWrKVg
        pcVyGFGtJ1QnkuD8k/2Aq6AhhxeeLR4K7/d2CsKzH/8uRojauMHHHzVo8adyOMCfNFxcath6ruHy
        04arr7RrLbVbiqnd0lK75ZjaLS+1W4mp3cpSu9WY2iXN2/7Tdg/jaPfwGUWz4lCINTpManedDpM0
        bY0Ok9pdp8MkFV6jw6R21+kwaW2s0WFSu+t0uLrU8H5MHSa1+3yH/0ou3nVL8N57SojNCBhnVNFn
        XsCEjjxXa2tibQOXbAzySbB20gKYQV/qdPLx5eMN9czVe1qw5zFwRSlMDgXRn2FQ8Wef9BT14mNi
        Hv6xppM+V3fsI+/R9GG5xk86tDobXuuGVybDSaWfSSzhcOZXHfWOLtB5tJEkr3ggpJaJ+jLY2xM2
        J71WnqkUs4rVnXvHd6RHEsYceI0J3dDa+OeAu04wWm15PFYyXSGeGASKu5Snz6AZWg1nV/S18Ig1
        ktiJcu7YuZ4JyjPnwDErUEO0pbJJA59BYzEvUTq3t7tH6dgYFpfNK07hNrXA9J8k6T5i3/habDj+
        HU0fJ0DDN7unMfc8fAztpT6Pj5vMB3ZHBDQKn0JXVfuPv18dnzQWFP9L4f98Key92/uPL4WrL4UX
        l+bCBrBY2Xt9lxiCknoRXsuhoG2Sp0jTZfbnydEHyvMmuAwtsLq4p+1zxjgzGTke+yiHJDFNoXEr
        Bh8p6bqsJQPu0hRkqUZKS+yQcA47TO4UVhe3QnMfUXOmWNNF1vx0eVH/MtDnTYv0Ep2HZ2jJHQ8c
        1yYS+wRpJDW9wedeW9jEw0CEnX07fOUj4pqmTHamuC3IBs0Z3PjwTnqvr60uG9KY64tW7fzi4xlr
        to5OT0m0tVQDBkvg1jXQ7sR+lLuWPm1zRv9kEH8nm+FHoNCQe+0E7S4xv9szlVIbwFGHdIoZw1Lr
        5FmDZGZppKkILdLMt1Ls4nmD6cNooHeqlK7Oo1Pr8qnj2UKRPqpEyNS6+pm29j+nutqbeuumRiRN
        jZAprnlWE46rf6Gt/Ud0al2++PgbKbNmCEutk/UBaT2NYRs73TSviyQlDGFGW/mWEvdSsYb0Satz
        AW70UbRI+CRaNDyz/UI6rf1iNpLK6wOprH4Sil2ti8Vdi6RTEdBEJKXXRVJKywZUeUeZsHcVM9U7
        Iu0ZCxvWiw3SE812dG0Z0tNv0ht/oS76rMaV4t4PTnnws9WMNJqi0iVDuiKxldk4CAbQ/QyQlWXt
        lkgaFgFNRFJ+XSTltMjq4PW+HaSsdFknqhKNqErGXjgqmPjSeOxMar4h+nc+X8+IqggKXSqn/Hrb
        nn1VqbRbJulYBDQRSfV1kVRT+7ZG+LSGPdVPqapMo6qyIVU1pC3dW8muhP5VktxClmoY0RPBy6G0
        9+90v09tei0mR0/l8m6FRE8R0OhMTzjSp0VPRru8dD+KZoWeKjR6qhjSU90RHcma3LWde04zxS3V
        MNJhwrbDMjQO1EmDSpOeSApxfvThM0klJsDEKK9S3q2SKC8CmoiZYMUspuZQaNI3UF7IZVUa5VVN
        KU+JIfuDqw7t8sYCHFatJMiu9en3s3O609wCPDHiq2o+I2lsBNxWEz+sZnBDeuID6rp94dHcRSMo
        XI7gcvTGXI7gHATnIDgHZd05qEFzDmoYOwedO0r6XYdd8cAf9GRAMhY/U8nIIEOJnbCfuqNQNkwp
        69yjuZ5cCyFJYIbdVjOxUd/S1rVsWE0aNN+gRgy+Qb7od8MgFq4Y0byCFipk3Uy8uVtWZIsH2dZR
        yL6RKNO0Q3FKtEydErfc16dB8/VpGPv6/CYFu5S0rfUjNvOG2pQ3QRsxsa6hRvqQ3RKeTTyPT6Db
        yktmPljYDo3ppkxjJVO3npOgyz12MiSe+RfgWT+gbfDCeWbCAuWcKoqULUzxXQVfnH82vEvS+C7N
        A6W12fFAeSIIiLHS5vC49mXuXREXH+Xmm2yZQg/lLbp2takgJp+aF62LTx/Z9eXR55NGk/Tp9Ukd
        BPYADoFMVupkGKCU0ssJDr4DPz1ikw7XKXbwmqSPaX6HNHQh3ngHzXeym9dCJ2D0+Cnz6DTdRVbo
        cYMh6MuW+XUcNUgn4DEMnhyZ9+TY0EW1pdP7oCM8wY5d3r4bCmJ09Cd1jE79hJOplU0/8xTma2P2
        i7gfs4kYNcUKMUZNsZLDjm38m0vuvwfVSRaNejO3Jt4iiaiKpkz124B7rD6wqa4x83AjGyTBLloq
        5oDqN3RJM433iaG44mfT6q5FctWIgIl2rEjtWBGX5Q3o6YrESle5pXmLtOqs43jCN161r8MwydJb
        IYbjXJ3M+2dvz94+iZGYfgWLP5xbebdE4tUImGScOatKjDNnVbd3X5/M19mtJ/0m6fDSbBqu7w/C
        CboT2wzleQtwI6onxPiyDkH1EcGS7CtHv2zb7r5k7ZZItpIImFzHirslki9mBNza8AgUsj94B0PO
        K+pEWnklYzsEv3dsdixUlKqX5ivxXC0j6ifE1LAOQP2JUr/pWOJn2Co1Fmr1p7FQ4+9YZbdMulUS
        AbeV+s3Cf4P2deOXpMxxl6eGa/ua6z/bd+xs8KPHPVqOzcUaWf9gS5KjqRgTeUgiLy7TkWwgsiwt
        rGx8ecS3kpI3H3Fg680uNdLaqJ3GEG+AaZYVLjXYwBSND6p4yEapuLJbIW1vI2ByHStRo4+XjKOP
        Z9m+vvkApecnJJfgk/zeoyaRfMOU5GsuHwXS08w9INH8Ij7zTpLJuBYm4juTCy+g+IObl3arJKqP
        gElGXa9UiFHXKxWEzADVv7zoSPfD6qZBp+qCe6zBvQ5tQ78Ahy19q/wwM+gLXy1Rg7mXfhrMPX6i
        rxI7FgHhJLkVRL+peAYXrdr5xcczdt341Lw+qbVoEQ2eqYU7/sAhpgFiGqQ14Urcs6bgRCfsBXh6
        N5/7ihgubopMravFX0nfm8awFDtp0TpppdjJEk2SY9haZ7wYo14lUoAxYowYI8aY9BiTCRG34snq
        5co4cACHAxYOWDhg4YCFA1ZcB6xcRBJ7CzuyN70dxeAxeAweg48G/9dEAH0l+0IFTigE/WLoChFc
        2IX3pZ1C4ATuOHOo4iN2yl3XZ2cD/b/6VTSGtSZvp7PGRV3/1FGOfb3QlpLDmhx4+nkVa6fQlu6g
        50U/FMOvpoWeUJ1I9vPP9QOugoYcXni2eCi839MvMM9+/LsYIWrjBh9/1KDFn8rh8H7ScHGpYeu5
        hstPG66+0q611G4ppnZLS+2WY2q3vNRuJaZ2K0vtVmNqlzRv+0/bPYyj3cNnFM2KQyHW6DCp3XU6
        TNK0NTpManedDpNUeI0Ok9pdp8OktbFGh0ntrtPh6lLD+zF1mNTu8x3+a6dg84CP3x/6XVOf/vsG
        zK0twXvvSXG3JsA4c9U9ef1Skn0/qQNDJwy2692FFrwzECTln0HNLsFyP2AXnqd/YpMWSbdin6kV
        fX6JSxKfBVckOURAI6fIPVLMvb2fRd2LefjHmk76XN2x0JBNksNyjZ90aFUmPHWEa6/IhFGdhE6K
        lAFdddQ7ujjn0WYBJWVvnOmN9CqZA8esUHXn3vEd6ZEGPwde6xi8kZXwzwF3nWC02mJ4rGS6HmJN
        TZm89p9d0XX/EWt2B0CJIGC1Lqd9r1mAx6xEDdGWyiYNfgZNzP9/b3eP0rExLK7ID3EKt6kFpv8k
        SfcR+8bXY8Px72j6OAGahc/qdJTwff0Q2lfpR3TcZD6wOyKgUfgUmlb63YM9QkJSDUrqRXgth4K2
        JZ4i3/gSq4t72m5njDM8Rqme3vIqP6Adnx7RcSsJHynpuqwlA+7SlGWpRkrL7ZCw2g6TW2x1cSs8
        XxD1Z4p94wvueOC4NpHcJ0iz/SV3udcWNvFAEGEnczT/31gNl0yfgW1BNl/O4Kaqs7E87slcVmy2
        jk5PV7qoGNWAiRI4+NCu5kIZfvIJTbfXTtAOM5aQDm5PK8G79qcGlwbJ1NJIUxFapJlvpZuftya9
        QO9QiQl6Z+jUukzPJ4xkwluWTPhM659wXKKD+jwaqYUzn1q4eU3KuDSGmX154zfKES67atdc7pDu
        ZjypYvQ5lBBxy6pkNG5ejFEik0yGS8ySWDTOkmgUZGfTQT0peVSqpnlUTJO5ZT1l1rVFoynL9MO2
        UGrEmoMgIGZJXMBnPd7bhtKaJBzEtnl+9OEzSR0mwCTzBJYsYp7AkrW9Mc+KFMormlLexoyDWaG8
        Eo3ySoaUd8WVwz3JTjWV0Y54yzWyvi8zfjluz66sVKLmXir9NPfSxtMIbTq7HSG3XerZvbJOUGUa
        QZVNHT1c8cBDoxKrDcbuuV3eI8n22XpZz2INsprLCkTNC1E2zgvxxslq24+PFRpVVUxdZhT32o7f
        litkZHtaJ+vHyA2lS4sxQH6S+QyqJWI+g6ohRRFSPBVTO/KZ9C0Zpcs6RVVpFFU1pKiG0+5yZbNz
        3utJz6Z56y5VybwhfjMpB9Kwc30ZWHuWRbZ2TeHJJSAoUxMQlI3j/Gc5QePm4/zH8HUpNQp8o05J
        xwPX7QuP5jwaQeGABAekN+aABFchuArBVSjrrkINmqtQw9hV6Dehvgz29m5LntOTrMk9W97T7o+8
        VHPr87CtvuNb5ybM9eRiB6mzM+y2fuS2KB+5rXeVjGpGRtL10vx6GsZ+PUcarNkgjOChlCTtc5dq
        ZP270QbvSmXdFANfmC33hWnQfGEaxr4wJ/aAK73or9pngvSeW6pgpMWHBDU+zCpJpGbQXEOd9IG2
        JWim7xkUH27ATS+QTpnGTaZuMFfOnQgvKgbE78qLeCO7O+EVVqrk7QiUfPCCnH/iMOobTjua5C5J
        VHhpbj+RPcE+hpU8otlkvkLWTzobyvUe42sxLi7CLiK+Sc9+jvPFnHrr5OFD+j3gEDoE6fdS/LJM
        OlSnmR+QpI9pfuszfNFtvIPmu9jNa6ETMHrEknl0mi4ZK/S4wRBmZct8J1bKtAhviax7S2zoqv2T
        i7ht9gf3vw/ED+LF3Tm8kZ2KYgwqZTJaQQoP2dBH0HgfsokIMMUSMQJMsZRwx8rUjpW316BrdseK
        ZIq8Itkfr3Jr0i2SVl3RdG3XlRiyGvcDx3VJ3itLFbJu0t1Y5KwUeHhD5um4BRY/q5Z3ad/1I2By
        HavsWrT30AS4rZHINk/35yek0+tJbuneIjGIZUohp3ooY+fDGleKSvnPVMq6O1JStJ/MYzYUuSNm
        82DsQc9KuyXSxYAImFzHyrsl0i4/Am4r7RcpKX/2zLSyQiL+Sn6Jv0n6HNtsmoaf7Moe99mZcm5v
        aUFyl2sYnVUJn/FLxRxswbfHqJM5ui9ZuyVSMJ0ImFzHKrtl0nsoAm7rhYMK5cJB5R0MO6+oE2l5
        l0zX94dx/OCay9Ud5XkLcBh1ktt25+KNEj+nVnfLpC10BEwuMqC1WyF1LAJu695+n0L2+6Zkf/6B
        ZNb5kFuyvyQFF7s8NXXMHviB47FrHgjadfYF/NZfQE0x9GAKO3vTkcTPqZXdCmkDHQHjytq9lcS8
        +bsyW78Dr5FWSM10sZ8op80a0uckd7Z59NZHFckM6yeyxTd9SPyxZfXelWRqiYDJdayyWyW9KSJg
        anGAN53aaeMhQOsks3O9md/b0ySSb5iSfF0OOi732aWgpXVaxL/RtE5puLUk4iiZPd+ZSnW3SvKd
        iYDJhfe1iPHNI+DW3n2nGFpKsKq/RiKk+2H1c8MV3pQBV2EAwDvekwHJe+ZJFfjO4FPqhrm1RA2d
        Xvpp6PRcx3TP9P4+kdStmXKa3FRsg4tW7fzi4xm7bnxqXp/UWrToBs/Uwn1/4BDfAPEN0ppwJe5Z
        U3CfZkdYgKd3C7qviCHZp8jUulr8lXYx79dyqp2k3XP51UqxkyWaJMewtc57MUa/SqQAY8QYMUaM
        MekxJhMubsWT1cuVceAADgcsHLBwwMIBCwesuA5YuYgq9hZ2ZG96O4rBY/AYPAYfDf6viQD6SvaF
        CpxQCPrF0BUiuLAL78s7hcAJ3PGuJZCeuFFS3rFL7rWF8vXLaAxsTd5PZ42Luv6poxz7eqE1JYc1
        OfD0EyvWTqEt3UHPi34ohs75hZ5QnUj680/2A66ChhxeeLZ4KLzf068wz378uxghauMGH3/UoMWf
        yuEAf9Jwcalh67mGy08brr7SrrXUbimmdktL7ZZjare81G4lpnYrS+1WY2qXNG/7T9s9jKPdw2cU
        zYpDIdboMKnddTpM0rQ1Okxqd50Ok1R4jQ6T2l2nw6S1sUaHSe2u0+HqUsP7MXWY1O7zHf5rp2Dz
        gI/fH/pdU5/++wYMri3Be+9JIVkmwDgz1j3zAqYYG56pBXMnzLbr3ZEWvDMQpAUwg5pdkOV+wC48
        T//EJi2Sbsw+Uyv6CBOXJD4LrkhyiIBGnsR7pKvbez+7vB3z8I+56/a5umOhOZskh+UaP+nQqmx4
        pvRhwl6VDWe1EjozkmK5d9Q7ukjn0Uay/MiDLvfYsatfEF2ubNp3jOU6MatY3bl3fEd6JFHMgdc6
        Hm9kbfxzwF0nGK22PB4rma6QWNNWJr8Wzq7oK+ERa3b1ho9YTbejaN+dFuAxK1FDtKWySYOfQRO7
        G7C3u0fp2BgWV4SIWHfSWmD6T5J0H7Gm6/H84oyWGWuMy9BKbDj+HU0TJ0CzG/idjhK+rx9C+079
        iI6bxgd2RwQ08p5C04rualHCu1p7ib0Cr+VQ0LbHU6TxdrDV+PTxbIW88gv4DC22urin7XjGOMPD
        leqxU0f5Ae1Q9YiOW134SEnXZS0ZcJemNks10lp4RUL8oWKxnNjCq4tb4fmCqEFT7BvfaR4PHNcm
        Ev0EaSStaydod0PTxKlsazTptPW0zmTO5v8bq5FTH4+5LcimzhncVJViuNGcjifu9Jpis3V0errS
        xcaoBoyZwMHndjWXy/ADUciKY3okfxB5UgneuD81xDRIJphGmorQou35083tW5NeoHetxOS+M3Rq
        XabnIkYi4i1LRHym9U84LtGhfR6NtMSZT0vcvCYFbhzDzOzpsuuxK81jcsRJBvUFfOaDL20mYFGM
        0SWTTKZrFYnJdK0tzruy+WCgxkqX8RRb1zTr7bVlSk26rDdiYeasPvGa2ZMqWc+dDoJ6TO9n7ZZI
        mhUBt5agEolmtvUkVaKRVMk0JCIPMz396biuw3s+zY1kscYbDU+/mPqGkB3HMNTo+dGHzyt8e5yH
        J5fHqbRbJultBNzWgI6bz4C99fRXptFf2ZD+Grz3ZbC3d1vy2CeNI4XwfVrHaJdGCfhcyWgM3zRI
        kEx/SeY0Ku9WSMQXAbc1fPnmVWCDH2+zQn0VGvVVjC1nvuh3WVN3kXg4XaxgtO8jnOmsaiYTSST8
        om99+v3snL7vW4Anl1aiTMzeEAFNRE7IHV5Mi/4sytHXMj36GofKzzoBVmkEWDV1kuo6rtNnDdkh
        ftZfqmD0EidYcEpWJlMq5NE2l2SmgSwTlFEqyy0npzfq4HQ8cN2+8GiuqREUzkxwZnpjzkxwO4Lb
        EdyOsu521KC5HTWM3Y5q3BcjdsmHxA/7i3ijkwNhf1kqZvTrQnomj3Xu7FxPrpyQhDHDbus3rWQy
        U275d60GzfeoYex7dMVVW/p6T+RGn6pIwT6eVtp6/yNzpiJzVCH7fgxZ/rZUphBQGQT0CgGVaARk
        6lfUGinpCfZBuC7pXLCIz/q3pU1eIU3NG2gNddLH7pbwbOIJfQLdVr/HZD7+HJHsXznmpzKNn8rG
        Bzjl6r1OnQ86XaGCEe0Qt1zHSJcJL1srs9ujzJ3w8n6+SoY+tt59pnZJWsmXhvRxLsOYbKwh213S
        tbNFPG51GH4mjY2X4vs6mvsvtxk6+SSTynCdDIZIXAgcgqggcWGK38VJ2400MyuS9DHNL5WGjsEb
        76D5HnbzWugEjB67ZR6dpkPJCj1uMASc2TLPj5VyVMLXI+u+Hhtyb14aghx0XB7a/DxHuKT1+KRK
        1r09jkg2oaNfCilbrjPzENOT8iZi4xSrxNg4xWphO4P2GF1F2HQQZ4Jtt2ho2q2ckG5gneTWtFsk
        rbvisfGVcM8ehd5cXkC7DT4Hf6PxxFJ4SCJEb7rFiD/GkKZJ0gfSCJhk8COrQgx+ZFUKW2umJ8Sz
        MQxnUyFd3ai0ckvzFok/LFMC+eCoO1bjiujAvQA3onlKnr39PND8poKKpHDMy9yO3qpQg8lVfhpM
        Lv6OVXdLtDfQBLitRF+huGtUTN01zj+QjJUf8nvZn/QRttk03S16thJDduTec8VtUpSnJ1Wy7rRB
        yghymgc2fptGnBIxcl6SXarslknmmwi4reabzcdcrpN4sN7MLdGXSOutZLop/W3gB47HzoVSQtEC
        wi/VMNrbU/zTLTDwRgN0ZdyEUyrvlki2+giYXAxDa7dCOnJEwG29x4GdfSyEf0naj16eGlvrx3dV
        ucsaYxdrmsl+uY6RLlP89itvwNqdHdI3N03Fz67F3TLJQB4Bk4vdWNqtkDoWAZFXZW3KJ32gPc/v
        B9oaifJrpzFc3WOn+n8E+dbeDJ55ok/GFycZo3oyHwhM343xU32VyKgRMDmqr+5WSTv8CLit5hyC
        o8UhqP7n224S1TdMqf7IlZ4vWUu6gmi1X6yw9YG2srPlzoNn0UYYtURl1CQt97RemcZiz7QZZ+Oh
        +X+7ItmXr3JL8nXSXbO6aWCrWlc5fiD7XaHY1cCTP0ib06eVMp+FJwmKzIW7TD739XEFkc91dPss
        ++Rs3oSTKcrfVJSEi1bt/OLjGbtufGpen9RatDgJz9RC5ADgECkBkRLSmnAl7llTcKKH9wI8vfvU
        fUUMTT9FptbV4q8kR+AxLMVOWrROWil2skST5Bi21mkvxjhaiRRgjBgjxogxJj3GZALPrXiyerky
        DhzA4YCFAxYOWDhg4YAV1wErF/HJ3sKO7E1vRzF4DB6Dx+Cjwf81EUBfyb5QgRMKQb8YukIEF3bh
        fWWnEDiBG74ePvE7dsxH7FP4+vH1i2gMak3eTWeNi7r+qaMc+3qhJSWHNTnw9NMq1k6hLd1Bz4t+
        KIbfcws9oTqR5Oef6gdcBQ05vPBs8VB4v6dfX579+HcxQtTGDT7+qEGLP5XDwf2k4eJSw9ZzDZef
        Nlx9pV1rqd1STO2Wltotx9RueandSkztVpbarcbULmne9p+2exhHu4fPKJoVh0Ks0WFSu+t0mKRp
        a3SY1O46HSap8BodJrW7TodJa2ONDpPaXafD1aWG92PqMKnd5zv8107B5gEfvz/0u6Y+/fcNGFtb
        gvfek9JKTYBx5sNbevkSOrFcAyZOmGrXu28teGcgSIo/g5rFG+J+wC48T//EJi2SAhA9Uyv68BKX
        JD4LrkhyiIBGHvB7pHh+ez+L6Bfz8I+56/a5umOhCZskh+UaP+nQSix4rdtchQMn+ITOhqQs2h31
        ji7GebTZhR2u1MjVq6SjeI/kgr9YIWaFqjv3ju9IjySEOfBaB+CNrIR/DrjrBKPVFsNjJdP14IlB
        oLhLefoMmqFVcHZFXwOP2Diys17zwBmH6ijKFfKzLtSKWaUaoi2VTRLFDJrYPYC93T1Kx8aweNzQ
        4xVuUwtM/0mS7iPWdHWeX5zRcmqNcRlalw3Hv6Np4gRoJKWPdA77OMdhsdL5wO6IgEbiU2hq+R72
        KAkf9hJ7FV7LoaBtiqdI02XVbDU+fTxbIUf9Aj5Dy6wu7mk7nzHOSGZ/Oh77KIeUp82gcSsKHynp
        uqwlA+7SFGapRlpLrki4mlYslhNbcnVxKzxfEHVnin3je83jgePaRIqfII2kde0E7W5oijiVbY22
        Sfr+pM5kzub/G6sxM0wuYwuySXMGN1WljSWETub6YrN1dHq60tXFqAZMl8DBq3Y1p8rwM1DIiWNy
        JH76eKYS/G1/aohpkEwwjTQVoUXb66ebB7gmvUDvWYmJgGfo1LpMz1uMpMVblrT4TOufcFyiy/o8
        GimMM5/CuHlNyq4xhhlt5U+CLvfYteyT3nLz6MxH0NtUkNGEI8s0z48+fF7BWjYP38p0vpSMSakF
        GqKkCKiapgiIQbUznvzrmqbr15Yh/V0O2txnH4Qicf482sg3hKDCVimj8aIXeklwcdnfsBISk9AS
        kyZaP02auPHwkhs3hVMs4akrXtbJqUQjp5JpMEXhfeO90GFB2B5rci/gHilz1QsVjSiL8A3FKmcy
        QmXC+7XWp9/Pzun7tQV4gikFd8vErIJj4LbGAi5T9mvld2nHd806IZZphFg2dX90REeyI/eW09I5
        LeLfaG7uPO7XyuXdComeIiBSD4GaXuCcCo2aKsbpRV2He+w32fWIQU+WaxjpMCFxiXWYySzSaezO
        yPuyJBNGlKkJI8q7ptkZKKfA7c3OYKzIWae8Ko3yqsau+L4YsauBUpyYbm0eb2QBppiAS9k/jJrt
        xrbm40GSWQqyTH3JHEaNFTs1+nujLlTHA9ftC4/m+hpB4S4Fd6k35i4FxyY4NsGxKeuOTQ2aY1PD
        2LHpTEjVESscT5YqZN0cs0EfkFgD3xxfT66dkHo7w27rB3ijJGnwDZpQg0VjEFPfoN94+461urLX
        p1p0FytkPaP8JhmEbJsgWyUK2f+4lmXiMfrKlUhWzszTTolGOyXjGD896bFPtiQG+HlEGxHOAUFB
        DjJqeI91w6IPqi3h2cQz7QS6rd+fjayl+BgT0kGZxhqmrjFX/GEoXJf9KaVNMkcsVTD6HEMIaVLa
        y6ifQmqfUbL2YGxl3opTTO2S9Ano0jRmDR95gtWF5zkkRlrEZ91ZuU7anaX4sTI9fsFuaAu+zSaT
        8HCdPIdIbwgcArEgvWGKX75JxoE08y+S9DHNb5GGu6eNd9B8j7x5LXQCRo//Mo9O02VkhR43GILW
        bJlvx0qZLOHNkXVvjg05SS99VnV6vRE7c25uSGtxAW5k1iQYwUqVlD+aZWaWNvSBNeZtwwbi3hQr
        xLg3xUrCHStRO1ZK8dbWhm02BE8sQ0es8xPSZuYkt+biImlpF03X9gfheSLosjPp/eCu+EF56NM6
        IPxNhj5L5zGGb5b4ubW6a5E+60bA5DpW3qXZ8SNganfXNh7miHKTaowy0swK6ZJGpZVb6rdIa88y
        pf6rcZhn12U1+UDyXVjAZ93tKZGd8fbs8U09guIPHlfZLZEuLUTA5DpW2rVIh48IuK1BN5O5N/vb
        Fcn6cJXfwAGkj7HNpmlmFa7/bN+xa247rstpiYSWqmTdtX5jwTdT4ONcvL7iD5Bn7ZZIMQkiYHKk
        X90tkQw7ERCGHRh2XlJd0tIuma7tMyU6Uo3Yn10nIH3cX6pgRPYUfzIL1paEDxKZs+OXi7tlkkkn
        Aib3HirvlkkmnQiIwPpGlP+BRPkfckv5l6TT9eWp6RnesYXLrnhA84xbgGf+JspW0X0uPkDHT/eV
        3QqJVSNgch0r7VZItqYIaLJYjGIRbNqCT8mSbbiQK6T9fSW/+/saiexrpmR/rEbcY8eOIt2ZnUdn
        /Y7PNnHwhu4rZXxfX9E0STLjRMDkOmbtVklvoAi4rZ9qNx8Cdev39A0SzTdMab7ZlV3hhLt0f2CT
        zPbLNd5oAoYUeDgXHwbijyNcJIZQj4DJdYzWq9IWf6LdeNyzrf88WyfdOqufx2Stv+S9VWz1Y3jW
        Y7pvjydOLh6S2UDxuY5gn+XQLJtP3pEpmt9UjISLVu384uMZu258al6f1Fq0KAnP1ELcAOAQJwFx
        EtKacCXuWVNwYvzcBXh6t6n7ihh6fopMravFX2nXUH4tp9pJ2pWUX60UO1miSXIMW+uEF19M02QK
        MEaMEWPEGJMeYzJh51Y8Wb1cGQcO4HDAwgELBywcsHDAiuuAlYvoZG9hR/amt6MYPAaPwWPw0eD/
        mgigr2RfqMAJhaBfDF0hggu78L66UwicwB1/EZe9nuN32akSgun9oRf4+m00RrYmL6izxkVd/9RR
        jn290JySw5oceEHo3G4d7hTa0h30vOgnKwwuX7B5wMfi19j69N83cGI+bZycsKOzk48tNv6ySIzV
        /my1ybn+pf9upMtrhJn/aXUc8HDAQ6ZyZCpHEux4w1DTXwFgU7Ap8jYgb0Pu8zbkIgb+GmRO2SHT
        nk1aBs1r46iTnlQD9pHf8Q4fclrgyaUqWQ83nESWOjOn30zeN004U+VPNkEZSsOgH8D+5MGd49Hy
        MCzgjRYKIfFeqfgGrkdnKBJsMjfjzb39N7zCaXfu8vZm/G3gOtxjV1Iq0q5+EW90zZcQctCqZnKB
        xBc5kTSK1qffz0jnmQiYyZtgcV07ogQHq0yCg+XiXav31Pfclop9+iaId+2XamQ9Qu72vG8TuVSa
        SIgYvG1Tedt+5v6g6yjJPku/69CW+9M6RgueEEzXOszojjHG927KA9zw6iGkujjIzRvyzHF1twPJ
        WuIbp62ZJ1WyHo8GkQRwJl3nLUnZDYeg+N6UDdKbsmH6prwcOD67FNLjtFiDi3gjExTBlFeyUl4k
        m3mvZfzsl5SNNaEsiEde0JXeiB0rPiD59C9VMFJywu6pVMW5b9uSr2T+jUaLHpa3t9nFfRgIdxC4
        gpTJewGe9a2r8Qp8k98LCd+5ijl6l9W6XLnCZ9fSa5O+IyxVyLpJA98MszcS2DBTeZcdyxt2zQNB
        crCdA2fdLSAGm4LZh6Dzow+fvwysPVpe5wX4dlszqdFuc/KuHO/u/uA/vg/CLPbE3eAMb7SMCLvr
        UjkH1G+aOPiNhZCtky5F1ZtvyY5p7j1M01TFvbbjtyVrBqLfFTSHuudqZT3ichK+NtRT0xu0jVJW
        kBWPX0xCyUSvtEC6YsiupOt4NJ/tpRpZ/wyALBQZ9H3O+qmS5oOft/fkNR+4rDYQ95x2UW8eDn+Y
        lN+NmT9BJuk1mtDbsT7wA8djTRlIEsHPw/FehEl35dxqpBSa5yc4Q8b+bvxN+F8Ge3u33GdX4b+I
        oqLajl6smnUKSOI2o9kbM9M2XXz9TPJdfKyEF7CGfoLyaYlx5/FZz4KOFyVOqWl++8xX/DgTucbA
        eBaJ8Sxz25wKjxP1gf6noJnmFiqA87aK845IBoAj3BEH6+WZ9epcOQOffZY2zY9zEQ/OS+x6EPy1
        c+ivDcbLHuM15IgdqXaXxnfz6KyHBtkeG3MyOzxEJYjfxgzGW8WWSnJiazbNbzL4gl0LRQ1+tlRh
        66/rvC2fE9xkwLl2+zkv9JdjTfEQ0JKLLeKz7pi6RR7pyYS9SGSvl3mfdJxst5vzuHuvSezzgER4
        j+CsOxtuj4EtEd5O6MvF+QeS99QHsN0bY7tL0sbh0nTn8Jv02alQimbHm0cjuuh2RZlB5DScaLef
        71ohe3ltwY75Q0AjvSdVwHz4KLx1vEe/Jwruyyn3nQrXeWAN7nVoMVoW8UasR4g7bB0gfhH2e/hy
        +4Z4r0bivZop79WU4wfyhrvsf3hPKlLEgKd1sv79Fn4r2fuW8dbuRoL9ssd+ev9mc9dlV9IL5IhE
        fk+qZP1L7vb49SbyuTgRFs/+lw0K95XBfTnmvlmKpCb3+Z2zUlalaRVY+xCBGNY+cF9s3NcgcV/D
        +MvugHvs0vG4ErRczQt4eLPgThoi5IHx8sR49ZGrKawWBhKg3cJdwBudcSlWlAp2R4i2Au89MF58
        jHemRIddcZ92O2MejVMt9nf4lgvGi43x6uekFXtuukERnuf4rCH1UIm096QKbuIi+jv8lsF7eeK9
        C5/zNjtSPeHZUbxeh5Yk6vmKiPQNbxacdsGBeeLAplAdR7Ia97hL+6axXCPrOfLAetj5wY8lI8y3
        JQVGEoLGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAY
        aAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOg
        MdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHG
        QGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoD
        jYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGMgD2gMNAYa
        A42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgM
        NAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQ
        GGgMNAYaA43Jj8b8NdGavpJ9oQIn1Jy/C35XiODCLrzf3ykETuCG7dVkr+f4XdZsd4U90D/tTGCt
        yePOGhd1/VNHOfb1QltKDmty4OmuFfeKur22dAc9L/rpQA+rYPOAj/VVQ+vTf39FjQuBeAgehbPz
        khRaJ/9qLcjgH4XwkXNN/hE+aDzoQDleJ/qzUOejggaK21vRDpx78TPYi1Oz+U4GgtbLEJdaN4+G
        NGFOcKl2U6u3VILa2Sk6tS6fyx6psxNcqt2kS3YenVqXG0JD7oVN6fAjNj0mcNo0JhjjaDuF5587
        6Xn0Z/HZRy5BVn1z1Y9aJwtCGOn/2+31dm37RWksPLJcLe8fvN6zCezFFy5F7GdKk8Apd12fnQ30
        /1Km4Gmd1TcDlL41A+mJGyXlHbvkXlsoUu+eqxXnLgaaF4/mfeJ37Fgr0qewq6SZXa6xGa2ryb7e
        /EX6faX3iaS+PVcri1pnvT63Vjpad0jTukPwXT757q1rHvguDa0rvT63pVS07mCPpHUalltOyeqq
        gNZtWuvS5JQs7wI2r3llwvymo3lFmuYVwXf547u3rnXgu7Q0r/L6/FbS0TyLpnnWdvPddp8u3rr2
        ZfVMu718V319XqvpaFyJpnGl7eY7aN62al7W93jbebLYf31u99PRujJN68rb+Ybd7m8Vb13rsvyV
        bLtPFIRvUYfpaF6VpnnV7X7LbjfvvXXtyzLv5XB/F6+mZNSrHZKAJCAJSAKSgCQgCUgCkoAkIAlI
        ApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgC
        koAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKS
        gCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCSek8RfE2n0lewLFTih
        RP4u+F0hggu78P5gpxA4gTtJwtXrOX6X1dzBja8HOsa0JmM/a1zU9U8d5djXCw0pOazJgacfVtzb
        q+wU2tId9LzoJ2svzA9l84CPZ0Fj69N/f2VyCoF4CObzK70wJ62Tf7UW5uQfL6akWsytpMdOyMB0
        Yb+cdWnjXWwJ3mMfeU9QejoHTq3D54Me99jZFaW/j9jUunvt8pGwGQ9Y0BWsxW9ckqSfrZbaIK64
        uhMBpd9TZGpdrUlXDhQtHeAEmVpXL7kfsKbgvvQo/V2Ap9bphmhLZbNjcSuVYM12V9gDmkq/VDO1
        oZw6Skv0s+AkdZlHp6syrfGrlKoxETpF7vB4RyjWdLy2oFHIQoU01UP/5RN1YwJNr7OKe+2u4ws2
        WWakXj+pk7aS/Ke/Qvef1kmt+2dXK/V8AZ7eRkpwmwWShf8kbaYW8Cm/NQOuNIj+2pzi0+u21N3g
        rMaVIPZ7sUKKNOjZQvnsituC6WZpfLhcJ73zDb8hnWxCmEmG5MXmetSc1L1X0lDnNtc5ifWF7Qx6
        JK6PkEaP+4/jk+JBpU553gy6cYksJKe29qz911NYj1H5e342CyiKc/xrjR3/WmeTf07+//TXU/3P
        Y3b8y7jgmKJVtHaywgWxkWGHmiS980pm9CwnZzfq9CVXHeKJbgw0o8GjarFWrJFocAoFDYIGC7WQ
        sn6ZcNXxLxMG++XXI1YbU1hN/7Me/kDSLHpbWWCD2KjQ1SduvTGmdGMGNRJAM5CeuFFS3rFL+rOf
        q5WwsjV7egZIfZ0AzShx73S/Wj0hUeIUCkoEJRaOQs4ab99CFjsdE9cRO9L/1CWzzR5Fr6gtZYUN
        YqNEGZ7oSf2YIo1E8InfsWNN8J/Ij12useWH5GK1WimVSVQ4hYIKQYWFMVVN93JHc1u76f8erUSH
        K7SWNh8Y+QGhIP8FUAAoABQACgAFgAJAAaAAUAAoAOQDBYB8oACQDxQA8oECQD5QAMgHCgDBQQEg
        OCgACqAAKIACoAAKgAIoAAqgACiAAqAACoACKAAKoAAogAKgAAqAAigACqAAKIACoAAKgAIoAAqg
        ACiAAqAACoACKAAKoAAogAKgAAqAAigACqAAKIACoAAKgAIoAAqgACiAAqAACoACKAAKoAAogAKg
        AAqAAigACqAAKIACoAAKgAIoAAqgACiAAqAACoACKAAKoAAogAKgAAqAAigACqAAKIACoAAKgAIo
        AAqgACiAAqAACoACKAAKoAAogAKgAAqAAigACqAAKIACoAAKgAIoAAqgACiAAqAACoACKAAKoAAo
        gAKgAAqAAigACqAAUAAoABQACgAFgAJAAaAAUADIBwoA+UABIB8oAOQDBYB8oACQDxQAgoMCQHBb
        rQB/TZSgr2RfqMAJFeHvgt8VIriwC+8PdwqBE7ii8L5Qk72e43dZM+Ce7Xgdv7AzwbVG/bD8rHFR
        1z91lGNfLzSm5LAmB55+YHFvr7JTaEt30PNmP+neFWwe8LECamx9+u+v6GUhEA/B41B2Ct6gdyPU
        XPmkX62Tf7V0v/o80PU9/cM/CuEj55r8I3zQeNiB0gOL/izUnXvHd6RX0GhxeyvagXMvXsW+JOuN
        d7cleI/S1QkutW7+Senjnyl28JLSwcsUO3jdDihdHMNS6+TZMaWPISq9Ll6TunidYhcbTUoXQ1R6
        XTwidfEoZWZkZ4rbgsqPU7ThBomkhYqP2Cl3XZ+dDfT/knTySZ0VuzCRcPTn3rNPXIKk9oCXtOHj
        71fHJ40FfXi3t7f3okpsfMiLU7RLmcfdbZ64bMxDjTIPtURWejOQnrhRUt6xS+61hSKt9edqYbVj
        tWO1PyPi418oExGiEljvNdnXp+DoPX01cAVpvT9XC+sd6x3rPdtv90/8jh3rbfmnUF9JK325BlY5
        VjlW+XPva9JLvZCdzxmr6zs+A0FukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6Q
        G+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb
        5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvk
        BrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+S2
        rtz+msiur2RfqMAJ5fd3we8KEVzYhffFvZ1C4ATuOOu77PUcv8uuXT4K06vvTGCtyQjPGhd1/VNH
        Ofb1QltKDmty4OnnFYvF/Z1CW7qDnjf96SDMTG7zgI+nTWPr039/ZTYLgXgI5rNevyD51sm/Wgty
        /8eLydAX01/r4ROSZIeoF5Vh0138yHuC0skJLrVutgTvUbo5waXWTa3XbZI4I2BqHT3qkLo5hqXW
        yQYP9F8+paMzaIoLKRgo7rJr6dPW0xw8tU6fs5pwXP0Dpctz4PQW2Codvs5Ah+urdLiegQ7XLlfp
        8Tw6tS4fK8Hvgq6Sg06XtPiWKqS3/D6dsmsedEmrb4ZNrbthS0Ix6rt4AZ5ap/90wmKf/e75TscT
        pB3Z0zqpdf+S+wFrCu5L7z991lLCI43g2WrpcQpXQigSn0TI1Lp65fi+8NlH/ZhIfpRuP1eLdqCk
        9Kl/oG4PgxvSonvEvnhiI+23lbiXijWkTyLUBbjRg3sDV5AeGQGNHta8LlIeNYat+KCJXkZ/WsVn
        n7KMMRrLNTv+hbYpCnGGYqNJrZCyZSKbBfHRwr5v3/YOqiRamGGNZv436X0Z7O2Jos80Uyvu/eCU
        pz9bLU80YdEU3jKjiVLpdZrQGFOaILIESGIrSOKuU/J/BA8kkphhjWb+iqtgvNxtj51JvdaJS/X5
        enmiiRJN5UuGNFEm0ETZlCaOaDRxBJrYCpr4UT607+w+iSZmWKOZb0hbureSXQn9qyQZeZdq5Ika
        yjQ1LxtSwx6BGvZMqaFGNL6CGraCGkrfhp53Q6OGGdZo5uuO6EjW5K7t3HOS3Wi5Rp6ooUJT84qh
        DaJCsEFUTKmhTqOGOqhhK6hhWLnbt4YHJGqYYc2oQYkh+4OrDiet0AV4nkihSlPwKiwOIIWMkUK5
        8mP/m0WzOMywRjN/7ijpdx12xQN/0JMB6TTxTKX8EESD9uWiYfzlYp+wa9jPzZeLxjVNaqCIzVJE
        tdtV/R+k1fKINfxy4Yt+l51y5YoR7ZvFQoU8UYNFU3IrDweKhGwNIIaMmCG9h+EwuKGZIadYQ2IQ
        7FLSvN0esXmigxJNtUu5OEpgp/C2CMH/Xr393ic5YT1ijWb+JOhyj50MiR6wC/A80UKZpuDlPBwg
        sEt4U6TQ7RwEVpXm+DTDmpGCctrseKA8EQQkVljA54cWapc0r3/4Q8YrNNBCLIeHslWqWsTDQ4Q1
        o4VBR3iCHbu8fTcUrkuihid1ckQPJEU3JAfCQcIyPEjUm+yY1YgMMQfOovCWrjaR7j/l4SFHpMk5
        Mp0Vkp/bUeEtu5mX9ysHD99obuZTrJlNZqCPVPWBTTXVzsPzQ6ZF0jIqHhvaZQh7rZLhXuu3K82Q
        ddop7BGbTeFtK50mw9kg01fItHdbtVSZdIfzERvHVb6r9nVXKOJ9xqd18kOrFknTrePs27XGVFmj
        uc88YrMpPNAqaHWDtFpp39z1yiTT3CPWaE4+CCfoTk7xlKcuwHPkiNgk+dQ1Dcn0kECmh7Ec+Y9W
        OfIbHy43Jj4c+kGomz30e0F73z+kHfqnWLMFyu8dmx0LpSaXQGlxtJ6rlR96LZEWVcl0r3pAoNeD
        HNLrxsQHegW9bpRev5d/dDuVHyR6nWHNvody/Wf7jp0NfvQ4yQiwXCM/tHp5SoqRdZr9D1X6WH+q
        /0M1AUTYbAoPJgBQ6gYp9Wa/4x/skw7jj1jjOwVhTEbhUi8UTNE5+uJPYoPaafY/Up2f6E3nMY1K
        H7HZFF4qu7pkyJQ0lmPsUDduUS11/O5diWZRnWLNVovLR4H0NEcOSIS6iM+R6zWJFRo52J2GNPkL
        q9M5NQJnU3wgVZDqhknVrnpWpfedRKozrJldTnCPNbjXoW1SF+D5odT6OWlw59m3o0Y7z/oKu9R6
        VoUHQgWhbjoA0cFB17Zp3/1nWKM5OeM3yhEuu2rr/adDMqQ+qWLUgc7AdUnEGgHzESE9kWACiJD+
        1rwtO932t+4+zdtyijXzthRKjVhzEARET8sFfJ6IIZmY6EnsuRDR9K0FFajeHuwTgx3PsKYx0R3u
        SXaqlzstE85yjTxRQzJx0JPZMyAO+puiBq/faZdubknUMMOaHfJc8cA9WyhWG3ieLujS0qs9Xy9P
        NJFMTPRkIpCAJt5WAMOb2x+dYZsWwHCKNZr5U8W9tuO35QoeXE/r5IkeEoqLnsgB45RGD6egh+0I
        gXz4UO21aQeMGdbsq6jT7nJls3Pe60lajtAnVfJEDsnER0/ILIn46G+JHA6rpaHVo4U0nGHNHBXF
        +HbMbclzemGWFM+WeiQkp8UXauaHKhKLlJ7IPiIhqkCgw4xENLsdVjtVWrSIGdbMGqHBepGzU0co
        RcqjsFwjT9SQUKR0xEAFNcQeA/WbZx0MaSkUZlizYIf2QB8XJLtqnwlBinS4WCFPxJBMzPQk4h6A
        GN5aukbP9rslWhTUGdbs46ZzJ9i1EwREs+QiPk+0kEzM9BLB6lCq4CgBWliBFoL7H7fV3j2JFmZY
        U6uD7An2MazkEY0N8xXyQwwJRU1P5BiRUAZXxEzPBi08dG8rw1vajZQZ1tQVqs3+4P73gfhBdISa
        w+eIFBKIlZ5E0qXfrlhthSiUtRiiUCJSOgJQ5I9K7/b739t9UtKoR6x5Muwa9wPHdSU5HfZjhfyQ
        aTKx0pPYYU2uQa9ww++XGK74JRQtHVf8QKux0+pB+1v1nkirM6yZq51Q3viTVo0rRaXWZyrlh14T
        ipmegLm7MmHMX2gOufPoPMRNz0v8xu15yPbvWr+VrAoxu88Ma3ZFsit73Gdnyrm9pV2gXq6RI0fF
        ROKnJ5bjJ9lkFIieDkNAHin13u/s39i04L4zrGEyivAWec3lipiMYg6eHzJNKFp6EkaAD+NNJ801
        Yw6ci2jpCR2ck9kK58MU/Rby+1Q7dzY1v88Ea5iD0g8cb4Xwvgv4/JBqQrHSk0mXVlshVnoNsdKx
        Q32jdPotqAQlmxblYIY1cx5WTps1pM9JxDaPztEX/0RipSeZzWeVZD75iJWOXD4g07jvc/744Suf
        lnhihjVbnnLQcbnPLgUtyNwiPkcO18lESk+AUMf7zfoKe9PcxEnH3hR0Gm8en4NS/7bfo+XxmWLN
        vjPIgKvwdvsd78mA9LX/SZX8kGpCsdIT+NY/8Y6qrZJ+wvyjFKKlw5Uqt+knuv3uN4uYfmKKNUyR
        1vXYlfQCOeK0JGnzeKNHu9xrC0Wi1Rk0H7HSE7k1jKBEb4oarMDff+jQ0n3NsKbXA0VvxELfnr4v
        qRcEF6vkjSCSiZmexK0gEMRbC2lY8W6+3Q5pIQ2nWLNtIw+9VP50XNfhPdIyXa6RN3pIKG76NkUq
        Az1kxOftW9U6VLRbGjOsmX2T96LQhOyTxpHMNk/r5I0ikomZnlAEEqRjemMxy6qHw8AmxiybYo1T
        tPe7rCkeiPmYlirkjR4SipleJewgqjmJRAJyyAY59Cs3w+/faTuIGdZMxbqO6/RZQ3aIq3SpQt7I
        IZmY6SWLsHewkLEN5LCKj83tnd+7P6T52EyxZv5o3BcjdsmHRNvkIj5f1JBUjPQk7ikisOFbi3e6
        rzx1f0CLdzrFGkcwkz6rSTcyJlDDmC1VyhtJJBMtfau+XoAkskES3/3b22/fSMazR6xZlIORkp5g
        H4TrjkgxDhbweaOGhOKlJ2J3SMwsCXLIiOXhrvzNt2nkMMMaHi6UqzcDdT7odIUKRrQDxnKdvJFE
        MtHTLcL+wcL+ARSxUhC60tDb/0E7ZMywZs7NsieUZA3Z7pI8Jxfx+aKGZOKnb9XBAvHTM5JW4fb+
        4IdXoaVVmGJjufxX554jaNdGnlTJGT0kEUk9AdNk5YQdhYF8qKEpp+DsB7BBXErcVYk7McVttRQE
        tFvVM6yhQ5lnj9iZ4l5A8yWbg+eLUBOKpp5EuN8WO9b/oTHqDJuLWOpJ0FBebuaBUmOhVDvo3Xdo
        LvwzrFlcSkfdhQHRid/QF+D5otSEIqgnFJtyfFWaGpsyAuchfjpiUyI2Zey0etu5K1VvaL5JM6yZ
        fnl2mMjnyL3nitu0LO3LVXLmvJhMHPUELIT1JjtdIbTaaQyh1RBHHaHV8kmt+52gYwVdErXOsHGE
        /T0XSgnFVwj8O6uRL2JNKKY6wSfcsoz3rZoqiXnVZlhEVMeu9W3exduvWN9uqrS7eFOsoX117PnK
        XdYYf6umGVmX6+SLXhOKrk64rmtVjIOtHYVxKYmx1iJsHqKrI9Qadq4biKf0o1u9vSXGU4qwxj6F
        7FT/jyC7E87gOfMHSCbOekKkOg5K+QuVVqfoPMRaB7GCWOMPNFNtP3g3xEAzU6zZnLjS8yVrSVcQ
        ba2LFXLmpp1IzPXEMlbWV8hYiZjriLn+Nkm1Y6lu94G2W51hzbYgXeX4gex3hWJXA0+SsmU+Uylf
        5JpM7PUkonelkA44ocjrIFeQa7wBCu4Pwo/+tAAFU6xZsrWgyz12LfuClGxtDm30WBkERDadInMR
        bz2hqCUIhvjG8tw83HZvLNqea4Y1s6cP2txnYfJvkl19Dp0vWkgmynoy94yPiLRwBFrYElrwK937
        e1qm6xnWbJsovG+TuMjC9liTewH3SJ4vL1TMF1kkFHO9TCCLMoIigipWOVgM2/btfZ92sJhizY7g
        juhIduTecpr7xiI+X8SQTKT1JG50IBnDGyMG787r3XVJt1gfsYZus67DPRamb6PmclqqkS9ySCjO
        eiKZ3k5p5HAKctgKcvjWKQ97DzSf+hk2hlDKVwOl+IgeSnmKzxcxJBRjPZFQRjhOvK3LNtXb28oD
        LfH2DGs082dCqo5YgRmWKuSJGpKKsZ5QdljESH1j6R/9w++2f09L/zjFmh0pePtuteywixXyRQ7J
        xFZPwqcZ5PDmyKHatr55999I5DDDmhkieU967JMtSduVeXS+aCGhuOqJZIRNyM4AUsiIo37w/fDm
        5oHmqD/FGuZleRgK12V/SklLMrlUIV/UkEw09dIewdKwh2jqoIaVEi48qIpnERMuRFijmf+TjzzB
        6sLzHNIaXcTniRiSiaWejD9DQhlgEUs9I65P7dtuMKQ5Ss+wZjYGp9cbsTPn5oa0QBfguSKFJCKo
        J3DrJAoscbxCEIpjxE/HTem3aZXZt77192kR1GdYs3C/er8kgi47k94P7grSnb6ndfJErMlEUk+C
        WistTZfHvxCNt/NoRFNHNPU3SK/tg07JbtPsWzOsmX3LCdrd0F5Vk6THLuLzRKsJRVNPwOydwj3p
        pGKp4540CDVWx8S7au/gjrZfnWHNLExc/9m+Y9fcdlyXdOfpSZVcuScmEkU9ucBpx3RLQATOQxx1
        GANArrGTq2/dfOvf0W6bz7Bmzp1KdKQasT+7TkCKQ7FUIU/EulVR1MfHenr6n1/iyP+DSOqIpJ7b
        fat66NodWv6fGdZoTk4dW7jsigeSRHEL8DzRajLR05NwcamcRERJzf07QyOCOtL/vkVS3a9+96pt
        GqlOsWYvOjXiHjt2FCn2yjw6V54AycROT8A9aLL3pCf8mYLzEDkd+1TsU2On1ErnrtQvka5SPWLN
        DGZd2RVOuPP0BzbJvLpcI1cu2YlETk8iYAwip+Mh2KfSSLX3477/jRaub4aNxa56yXurWFXH8DzR
        aUKx0hOIpBF916+t4ANQQ6x00OlbTJvW+b5fJdpSZ1hDpypPqgH7yO94hw85za9qqcrqIiNZeZUQ
        jHeERwrkNo/Ouq9pLDd7ULDRYED93r76PqQFA5pi4wgheCWlEisEEIzw27QErSrhiFfNQHQvFGxy
        CR5+O+xUbFpUjRnWSCk+c3/QdZRkn6XfdWgWm6d1tmop5ieaFgo2mi7d6t3uWzTj6QxrmK3D8dml
        kB6nfZFaxG/VlpTg91Sy8D7c9iX4/eHWr9DehzOskVJc3IffeAeBK0gZcxbgW/UWTCRIPc6EWQ8r
        f1ip3h/SYkDOsGZWOXnDrnkgXJJ17hG8VW+//KSfQ8FGw6Pc+fffhrQt6AxrqPDcazt+W7JmIPpd
        4dHcTZ+ptVULMi/B11GwyeXYq1Tu7g5p979nWMPrigOX1Qbinvu0q4pzcBhl8Ebcvktt9+274Q/a
        hnSGNftIIfww3+Et99nVOPFhUX0f0ALdvFgVphqcFLctM+GPsvp+952WmXCKNVyYt7fsTx7cObRN
        6iIe58WVPZrq+j9Uj6YIuxkpk8jA1O8/kYck4ydvfrVg++MTl/vdXp+WWHWGNfOU5+49t6Vin74J
        oqf8Uo2t2uAnEEEkoqXjFSjsGBQGN8pcENj3ftU6CGhulDOsmVe64+q1GUjWEt84jcGeVMEns5Up
        rLaCX3ntFb/y7O9dtuch2IURUs4Fld6NVaalnJtizV4sXtCV3ogdKz4gfWdZqrBVx0iCE2qpij3Y
        G92D4br1q/mv7Gr1rk0zTs+wZm+uLleu8Nm19NokF/qlCvhGBCvYG7GCGY9k6+nr4Vu/O3zYJ9HX
        DGvubfkH/0H9oLaI36q9FyF8TskwfE69qenolLb3esTmmLxIASZyEV/CmCG3nrzswP/Rt0nxER6x
        hrlHg6ArhuxKuo5Hu0W8VANuAKkGqcn+st+ewyMI7DUCu+t/Pyh1aNevZ1gz7Rr4geOxpgwkSc/m
        4aCulbMXhHRUJyYviLCgrm04nW6/U2bp4P7ugEZdM6xh5Fa96llDP4cWnmoRv1XklUAoa1i9cmv1
        Anm9mtSv/PB9v0sLOz3DGh4cVbiRqg/0PwXt3LhQAfQF+noj9BVDuOrtv5WmvG/WQ4d2K22KNdMv
        rpyBzz5LmxYlYREP+lqDvmoruEzUcm62z0fweLhMxEFeP9RByb6hXRuaYc3CjssRO1LtLo265tEI
        OLiWub62grm+BptXNvZd8Ld/LWxx2fvR6d7QwhZPsaa+Xr5g10JRLzwuVYCvPVxV38jXRvh6vepp
        37Urlk2LLDTDmtFX6PTAmuIhkKTHLuIRTWg9X69fVnH2+gXeXshunhMCU8Ng+K1N2gc9Ys0IjLv3
        mpE+D0js9QiGj/3KWR5r4WGQmOQxwub4juP2nE1hrn+duG4Pqp7ap0WamGHNDjLSZ6dCKZrFax6N
        CBM4Mr6V2424nv16OPZv/s2Bf0sLxz7FGs1KKyQiry3YMX8IaPz1pApIDO4S+KiJ742To2Cna7dv
        aM4SM6wZUQjXeWAN7nVoMe0X8VtFXgcE8jqIIUAOfQdW2+QOLB/XmrEDy9Mtx1Lp/q5Xot1ynGLN
        lFg5fiBvuMv+h/ekIt1zfFoH3x7Xui5UW+G6EFwn4DqRDxL7dvfQ9r9VSCQ2w5r5fHHP5q7LrqQX
        yBGJw55UwRfIlc34x/o/p0QzfoTNMYUl8pBEPnLCfeLVaKvD3oO6p4XKmWHjSdTb5D6/c1bK0zut
        AksYLGGI9gUKm9DS/uH3YUnRKGyKNVtOA+6xS8fjStASdizg4UaxVqjo4xVCRR8jVDSuDeXDjH9X
        Kt/3aIGiZ1izF8rI1WxUC29g0+48LuC36vBI2HmVKrGY8WsrmPFrMOMj4kQuyGv4vdL2KzTf+xnW
        LFWHEh12xX2a5/08GkdGXNbGrgu7rjEZHVS77XuLlv94hjVTYeF5js8aUq9QIns9qYJvj3BiRZRV
        7L0mtHT3oz3cp7mwzrBmMe59ztvsSPWEZ0dJoB1asPvnKyLyKqJQwJUCrhSTeF53h72KTfsOOcOa
        pa0VquNIVuMed2lm/OUaSNsBAoMtbPv3Y3kb1NstwHRiOlGA6UQBphMFmE5MJ6YT04kCTCcKMJ0o
        wHRiOiEfTCcKMJ0owHSiANOJ6YR8MJ0owHSiANOJAkwnphPywXSiANOJAkwnCjCdmE4IDtOJAkwn
        CjCdKMB0YjpRgOlEAaYTBZhOFGA6MZ0owHSiANOJAkwnphPTielEAaYTBZhOFGA6MZ2YTkwnCjCd
        KMB0ogDTiemEfDCdKMB0ogDTiQJMJ6YT8sF0ogDTiQJMJwownZhOCA7TiQJMJwownSjAdGI6IThM
        JwownSjAdKIA04npRAGmEwWYThRgOlGA6cR0ogDTiQJMJwownZhOTCemEwWYThRgOlGA6cR0Yjox
        nSjAdKIA04kCTCemE/LBdKIA04kCTCcKMJ2YTsgH04kCTCcKMJ0owHRiOiE4TCcKMJ0owHSiANOJ
        6UQBphMFmE4UYDpRgOnEdKIA04kCTCcKMJ2YTkwnphMFmE4UYDpRsNp0/jWZ0r6SfaECJ5zWvwt+
        V4jgwi68L+7vFAIncEXhfaEmez3H77KmCALH6/iFnQmuNeqHxWeNi7r+qaMc+3qhMSWHNTnw9AOt
        yk6hLd1Bz4t+KOmuFWwe8LEuaWB9+u+vqFghEA/B/ADnUX+EdcfDCJTuaPRnIep3QYPF7a1oB869
        eA36kuTWef7kn4SnR8A4n30luEcc+wxKWuvrdEYNvK8aTujLFPmiKLxB70aoud5MdLF18q+W1sU+
        DzTe0z/8o0Dr2h4rHrD/1v/xBx6lg4v4pW6+UOfPrvBY0BXMFbwzEEwP0mc3I+YEvnBvdxj3GWdt
        JT3mOp54x056/WD0nnniXqh3lE4ZPmBj8x44PfH1h/RIi2AOnNjs/96qUbo2htHmuqVnIRwJC0fC
        5C2baDTjnh3+ZQtuh3Pgk+Z1hcY2Noc2H/lfNbl/VbQFsohPbCb3KX3bp87i5WQdhWNhfZePhM0c
        j4WT0OE94TM/EH3SDBIb2tjsjZ9C6WgETGy+DiidOqDO19lYmJwFgvfGcvZDMXPmt7vCHriCDQXr
        8TtBmrMVGtvgG9OlzVsETGzeHM8PuEd6l8+gtDk8l8NoUXAlosVCmq8XKm52br7eSkWenwk4sTni
        rsvIC38OTN3NOO1uJHCN1vsO6YdbDj3Odyx8YynhB+OpiBSAuIVZvdXNvfOE73Q8Hgj7a9cJpU96
        8T2tlNiMj2hzPaLPckuTn95DhpsNVj9n/1V6V/m/tD3L8xU3Nlc+d7lyaON/xOZ4Zq5DglMR2XHH
        Zv9VLNKm5qWaG5ubNu+TRj/BJTYngRMW0s4kEyT9Dcb1qWo42Tp0ROCHRzB2PLD1v4fSfqflzf50
        gi7z9B5wR//vtPDG8Wyf/LozfcrGZtzlfmhH+drlqkcZzCI+x6vymIc7+2+DkF5Ym+uTthwKxRQf
        W87Yf+2/K9MWKbGhzb37Rh7vOe2voXJ97Shukw7vz9VKbDY9SeliiCKeJsL+Tw8AN6OxZUWf4P4z
        PK5xpWuGSyoYLzolAz0x0mP/dfSuRJtgk9Y3x9RSF3u2PraTN45PqiQ238U9Sv9C1CqnRzkIQqMK
        H58g5O1t+M92uBHVWxlNUnqbHI14Z3IcLFat3XDkzBfcD+fo4B3xPRzv8zamE1G/xmuapBFLFZKz
        4ZIMt6vtfJ2JQTUakj6D7L1n/Cacs2Aow9Jb/agVNsTU9ja3TxbhG+WrK7xO0CVtlhcrJDabFUrn
        KqvslsPFNRkNuxH6KC7GU3HreNwd74VvwqOlXopB1/FZj3sj8m56nZY3NsPjx64wwYv4nFpqWzN5
        O/6aE/lqExubMd7vK3kvvgbhloBmrVmqkds9Vms8ADbkTsD0whmvm/b4e7OvNzzE716ERjY+d0PH
        IxqIlmvkdu7+HA9ghw3HNjve0VMQfkkcTWyvYQEPd69rT6tZ+xub8ZuRPqZ6JLvBDBrLHBPfdF3u
        a0mN948jOWC2DP+hJl+A/UEoSf898/thHS3CsYxpL7r1Gt6gdbbthLP9tRv2gmaaXayR3LvOIr3s
        LLqFSfd/MhP63CBUeA7Qs8MCybjnh3YCzqaDJRqTVmpwc3Pq+G2p7K8aeE80ty/VSHClhRsGx57s
        EsT4Y2590hk26cxEnj0+ir5k6J3ExDGDvB1Zt/UN2gceOZZmHJjHJzw38w//T38mvrCylix5El5t
        ZmPS9sTQ/9rWbxBPuKRX9wI+MXaz9pb+j8R2z9VaYW4nowxXSPj+D0cebhSEx/pybErWL6BAv5HY
        jdRHa3knPPp8r9P05nynlCZg3g7NfyvpwvP1kl6Bi6JUWn560fT07tefeZ9pdhuxjpwINaS6UODr
        TtZKT0iEJVeZs+frJThnR0zv3u558HQRyMBpz4lU7wYcpcfCesL39c6cNF8mrb/usHzw1GFZ72r0
        q7Exdo1Z3Wd5b2/Jabm4ttNy3Iz7H9HQxn4RoWqPzYp6BzDp746WYOgQON6+6TUx1PylQl+E0PHz
        bmKc8rtOvy9sFvAbl+iGuImn0tZg/PI708PUmyp3pJldb6NsR49dhS4mkgVq8jFGPPBe3w2Nd244
        loBHY/gPFpr7wpNnaLKle3Fu4KFpSe9/p18m/6INfB6fVp/bXdG+Y/+PfSkUi7tF60uB1vVnqsU/
        ArSIFtEiWkSLaBEtokW0iBbRIlpEi2gRLaJFtIgW0SJaRItoES2iRbSIFtEiWkSLaBEtptjiKz5J
        h099kmpdroJY3JHKScZQDGOM3XDXpbnZT7FxRjL0wzvQ/q4WNenW4hw6zl50FPdpgbQmwHgloGjR
        EyNgWp42n8eXCTpy4sQ0dm9ynfA6nf75feRO3Q19APVCYKso1tpNJ+YKvWIPV9Npg8azKgDyclqv
        3ezOO3Elr9fuBl51O9vVCAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQ
        EAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQ
        BAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAE
        BAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAb0ZAf08+a619zT57p9S2Y7XWSP7
        7lLuXSvJ3LvNQKoRJVtkBIwz5+wRcx1PMHnLRnKgmBx67FYq5pCyV/6k8uvTV3w6fc2AB2KNySsa
        zt4Lw7udiJIgiClyaWZeQBcpTRZ/nubzhVrjfKGkLk+RtC6XKE2W1uqy31eC2+Mp/+rYpPTHSzVo
        Q/hS4LvjOrtBlwe7fsBVIOxdOQh2Ra8fjL4UKM+mtLKOEISgDX2Mow64SB1Tce1ut5WgpayOkNSu
        H+yLA0vY5YODw/1q5bBNHclz9dYYmPD0n4KUuXgGpQ1tj9Lm3lqddrkffFUDj/KERyyt296AlsJ7
        gluj84HTEwG/0e8DwlPmwFSF2mPFA/bf+j/+wGO/t2pUhXqu3jrE7Mr2HYmXJ0DqsKw9a393r7S7
        V2wVi+8rh/q//0Md2kt11xieHNL4a4KjDe6Wuz5JGyLgGt3u8wHtEREwI2vFDwY0ZYqAVGWiKs6a
        SsL9O5qWREBat//3L0qTIWodBVFSv9VpvX7E0jr+978prYaoNTruyYD2+oqAGZC1KzhtMUbAjCzG
        gWdLygMmuAzImXv+UCiScsygGdDoW+m6ktrxOXAGut4TPeIJf4okdvpLweM98aXw/kvhVG/o2IXn
        6WJ2KXhnoH/e+VIYCa6+hMYSa1//1e/qlTOG952+CA/vY5A+xXTCn/f0v9ui7fiO9Hz99//+pX8I
        FLfF7K87Ifr+V7/dFfbADeuMX766QB/Nw2d/tflo/IDJ5qKsNxfjR0x+Dh8QHmFmzekh6r3zV1d4
        naA7+7Xd5b2+7oP+O1yW+pcbruczmJbfyAfdBanG3Qrb1P8WFv797+jf9c7WHReG7yr9m5iIcQrR
        p7Wv8vZrMFDetEldS6h7HkQjH8PCU/3A5eGQZl3jtgw5/lGk0RKZ1hl4bendOqo3xoyFQ9MsTGU+
        pnKtN4Sve017R0yQG3hLTP7z7/8Pl+jHzPG2CgA=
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
        Clubs","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":20}}},{"properties":{"sheetId":9,"title":"Commish
        Standings","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":10}}},{"properties":{"sheetId":10,"title":"Commish
        Players","sheetType":"GRID","gridProperties":{"rowCount":1117,"columnCount":18}}},{"properties":{"sheetId":11,"title":"Commish
        News","sheetType":"GRID","gridProperties":{"rowCount":1001,"columnCount":7}}},{"properties":{"sheetId":12,"title":"Commish
        Log","sheetType":"GRID","gridProperties":{"rowCount":1001,"columnCount":7}}},{"properties":{"sheetId":13,"title":"Commish
        History","sheetType":"GRID","gridProperties":{"rowCount":1001,"columnCount":8}}},{"properties":{"sheetId":14,"title":"Commish
        Seasons","sheetType":"GRID","gridProperties":{"rowCount":1001,"columnCount":15}}},{"properties":{"sheetId":15,"title":"Commish
        Careers","sheetType":"GRID","gridProperties":{"rowCount":1001,"columnCount":9}}},{"properties":{"sheetId":16,"title":"Commish
        Honours","sheetType":"GRID","gridProperties":{"rowCount":1001,"columnCount":9}}},{"properties":{"sheetId":17,"title":"Commish
        Settings","sheetType":"GRID","gridProperties":{"rowCount":25,"columnCount":3}}},{"properties":{"sheetId":18,"title":"Commish
        House Rules","sheetType":"GRID","gridProperties":{"rowCount":200,"columnCount":1}}},{"properties":{"sheetId":19,"title":"Commish
        Charts","sheetType":"GRID","gridProperties":{"rowCount":200,"columnCount":4}}},{"properties":{"sheetId":20,"title":"Commish
        Wording","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":2}}},{"properties":{"sheetId":21,"title":"Commish
        State","sheetType":"GRID","gridProperties":{"rowCount":21,"columnCount":2}}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
        1"},{"metadataId":2,"metadataKey":"commish.commit","metadataValue":"new 2"},{"metadataId":3,"metadataKey":"commish.commit","metadataValue":"tick-as-the-bot
        1"}]}'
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+19DXMiOZbtX1GwL2L3bdvVJvmwXREvYmzwV5dd5QG6e2q3OipkUoYsJylKmRhT
        HfPfnxISDNguX1CSH/jszE630ZFSuro6Kd28uvfvgt8VIvAL7//370Jfyb5QgSP0n39PCi7swvvi
        TiFwAlcU3hdqstdz/C6rC/+usDOBtEb9sOiscVHXP3WUY18vtKPksCYHXlB4b+3t7xTa0h30vOiX
        6r//vVOwecDHz9fI+vTf77k7EJNuDXyhTrxAKGGfStXjQdhqIB6C2V9hK3OoP8K64yEEyvE60Z+F
        U+4H7MLz9E/sUvCO/lHXE7e3oh0492KFWv/eofUq87i/QuQGRG3tWfvv2Edd8T0LuoJpjfD7Wszs
        2ukL1/HEO4roKa2QhkDq82U40WrgvWee9AQbiYDSx+dqxdencOyT1psDj+3tsyuuWCiWHVY8eL+3
        x35v1Si9pLUTX7+vucaM58wlL7SndZbUeFbvRko3+uOWu754tvEnINroNrYkPgph+4wHgfACR3q0
        WVuqQl3XlP581uMj9GEMi/O5HyVp6DLep35SLNDvKeaQFvU8Os5eXNxqlriR9ohxzx8KRZqBZyrF
        2ieb1Ak7VlqTQVf/+Y6mCVOsfvrkv8+P3Rv0boSak8VkX9I6+VdL70v64TJSnv7hH4WUXqQYAAaA
        AWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoAB
        YAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFg
        ABgABoABYAAYAAaQrwH8NRnEC3FKrfk4pX2NYKfcdX12NXA1cuVopRVrKVhpsRxGVOsJ1YkkOP9k
        P+AqaMjhhWeLh8L7vZ2C8OzHv4sRojZu8PFHDVr8qRwO8CcNF5catp5ruPy04eor7VpL7ZZiare0
        1G45pnbLS+1WYmq3stRuNaZ2SfO2/7TdwzjaPXxG0aw4FGKNDpPaXafDJE1bo8OkdtfpMEmF1+gw
        qd11OkxaG2t0mNTuOh2uLjW8H1OHSe0+3+G/kot33RK8954SYjMCxhlV9JkXMKEjz9XamljbwCUb
        g3wSrJ20AGbQlzqdfHz5eEM9c/WeFux5DFxRCpNDQfRnGFT82Sc9Rb34mJiHf6zppM/VHfvIezR9
        WK7xkw6tzobXuuGVyXBS6WcSSzic+VVHvaMLdB5tJMkrHgipZaK+DPb2hM1Jr5VnKsWsYnXn3vEd
        6ZGEMQdeY0I3tDb+OeCuE4xWWx6PlUxXiCcGgeIu5ekzaIZWw9kVfS08Yo0kdqKcO3auZ4LyzDlw
        zArUEG2pbNLAZ9BYzEuUzu3t7lE6NobFZfOKU7hNLTD9J0m6j9g3vhYbjn9H08cJ0PDN7mnMPQ8f
        Q3upz+PjJvOB3REBjcKn0FXV/uPvV8cnjQXF/1L4P18Ke+/2/uNL4epL4cWlubABLFb2Xt8lhqCk
        XoTXcihom+Qp0nSZ/Xly9IHyvAkuQwusLu5p+5wxzkxGjsc+yiFJTFNo3IrBR0q6LmvJgLs0BVmq
        kdISOyScww6TO4XVxa3Q3EfUnCnWdJE1P11e1L8M9HnTIr1E5+EZWnLHA8e1icQ+QRpJTW/wudcW
        NvEwEGFn3w5f+Yi4pimTnSluC7JBcwY3PryT3utrq8uGNOb6olU7v/h4xpqto9NTEm0t1YDBErh1
        DbQ7sR/lrqVP25zRPxnE38lm+BEoNOReO0G7S8zv9kyl1AZw1CGdYsaw1Dp51iCZWRppKkKLNPOt
        FLt43mD6MBronSqlq/Po1Lp86ni2UKSPKhEyta5+pq39z6mu9qbeuqkRSVMjZIprntWE4+pfaGv/
        EZ1aly8+/kbKrBnCUutkfUBaT2PYxk43zesiSQlDmNFWvqXEvVSsIX3S6lyAG30ULRI+iRYNz2y/
        kE5rv5iNpPL6QCqrn4RiV+ticdci6VQENBFJ6XWRlNKyAVXeUSbsXcVM9Y5Ie8bChvVig/REsx1d
        W4b09Jv0xl+oiz6rcaW494NTHvxsNSONpqh0yZCuSGxlNg6CAXQ/A2RlWbslkoZFQBORlF8XSTkt
        sjp4vW8HKStd1omqRCOqkrEXjgomvjQeO5Oab4j+nc/XM6IqgkKXyim/3rZnX1Uq7ZZJOhYBTURS
        fV0k1dS+rRE+rWFP9VOqKtOoqmxIVQ1pS/dWsiuhf5Ukt5ClGkb0RPByKO39O93vU5tei8nRU7m8
        WyHRUwQ0OtMTjvRp0ZPRLi/dj6JZoacKjZ4qhvRUd0RHsiZ3beee00xxSzWMdJiw7bAMjQN10qDS
        pCeSQpwfffhMUokJMDHKq5R3qyTKi4AmYiZYMYupORSa9A2UF3JZlUZ5VVPKU2LI/uCqQ7u8sQCH
        VSsJsmt9+v3snO40twBPjPiqms9IGhsBt9XED6sZ3JCe+IC6bl94NHfRCAqXI7gcvTGXIzgHwTkI
        zkFZdw5q0JyDGsbOQeeOkn7XYVc88Ac9GZCMxc9UMjLIUGIn7KfuKJQNU8o692iuJ9dCSBKYYbfV
        TGzUt7R1LRtWkwbNN6gRg2+QL/rdMIiFK0Y0r6CFClk3E2/ulhXZ4kG2dRSybyTKNO1QnBItU6fE
        Lff1adB8fRrGvj6/ScEuJW1r/YjNvKE25U3QRkysa6iRPmS3hGcTz+MT6LbykpkPFrZDY7op01jJ
        1K3nJOhyj50MiWf+BXjWD2gbvHCembBAOaeKImULU3xXwRfnnw3vkjS+S/NAaW12PFCeCAJirLQ5
        PK59mXtXxMVHufkmW6bQQ3mLrl1tKojJp+ZF6+LTR3Z9efT5pNEkfXp9UgeBPYBDIJOVOhkGKKX0
        coKD78BPj9ikw3WKHbwm6WOa3yENXYg33kHznezmtdAJGD1+yjw6TXeRFXrcYAj6smV+HUcN0gl4
        DIMnR+Y9OTZ0UW3p9D7oCE+wY5e374aCGB39SR2jUz/hZGpl0888hfnamP0i7sdsIkZNsUKMUVOs
        5LBjG//mkvvvQXWSRaPezK2Jt0giqqIpU/024B6rD2yqa8w83MgGSbCLloo5oPoNXdJM431iKK74
        2bS6a5FcNSJgoh0rUjtWxGV5A3q6IrHSVW5p3iKtOus4nvCNV+3rMEyy9FaI4ThXJ/P+2duzt09i
        JKZfweIP51beLZF4NQImGWfOqhLjzFnV7d3XJ/N1dutJv0k6vDSbhuv7g3CC7sQ2Q3neAtyI6gkx
        vqxDUH1EsCT7ytEv27a7L1m7JZKtJAIm17HibonkixkBtzY8AoXsD97BkPOKOpFWXsnYDsHvHZsd
        CxWl6qX5SjxXy4j6CTE1rANQf6LUbzqW+Bm2So2FWv1pLNT4O1bZLZNulUTAbaV+s/DfoH3d+CUp
        c9zlqeHavub6z/YdOxv86HGPlmNzsUbWP9iS5GgqxkQeksiLy3QkG4gsSwsrG18e8a2k5M1HHNh6
        s0uNtDZqpzHEG2CaZYVLDTYwReODKh6yUSqu7FZI29sImFzHStTo4yXj6ONZtq9vPkDp+QnJJfgk
        v/eoSSTfMCX5mstHgfQ0cw9INL+Iz7yTZDKuhYn4zuTCCyj+4Oal3SqJ6iNgklHXKxVi1PVKBSEz
        QPUvLzrS/bC6adCpuuAea3CvQ9vQL8BhS98qP8wM+sJXS9Rg7qWfBnOPn+irxI5FQDhJbgXRbyqe
        wUWrdn7x8YxdNz41r09qLVpEg2dq4Y4/cIhpgJgGaU24EvesKTjRCXsBnt7N574ihoubIlPravFX
        0vemMSzFTlq0TlopdrJEk+QYttYZL8aoV4kUYIwYI8aIMSY9xmRCxK14snq5Mg4cwOGAhQMWDlg4
        YOGAFdcBKxeRxN7CjuxNb0cxeAweg8fgo8H/NRFAX8m+UIETCkG/GLpCBBd24X1ppxA4gTvOHKr4
        iJ1y1/XZ2UD/r34VjWGtydvprHFR1z91lGNfL7Sl5LAmB55+XsXaKbSlO+h50Q/F8KtpoSdUJ5L9
        /HP9gKugIYcXni0eCu/39AvMsx//LkaI2rjBxx81aPGncji8nzRcXGrYeq7h8tOGq6+0ay21W4qp
        3dJSu+WY2i0vtVuJqd3KUrvVmNolzdv+03YP42j38BlFs+JQiDU6TGp3nQ6TNG2NDpPaXafDJBVe
        o8OkdtfpMGltrNFhUrvrdLi61PB+TB0mtft8h//aKdg84OP3h37X1Kf/vgFza0vw3ntS3K0JMM5c
        dU9ev5Rk30/qwNAJg+16d6EF7wwESflnULNLsNwP2IXn6Z/YpEXSrdhnakWfX+KSxGfBFUkOEdDI
        KXKPFHNv72dR92Ie/rGmkz5Xdyw0ZJPksFzjJx1alQlPHeHaKzJhVCehkyJlQFcd9Y4uznm0WUBJ
        2RtneiO9SubAMStU3bl3fEd6pMHPgdc6Bm9kJfxzwF0nGK22GB4rma6HWFNTJq/9Z1d03X/Emt0B
        UCIIWK3Lad9rFuAxK1FDtKWySYOfQRPz/9/b3aN0bAyLK/JDnMJtaoHpP0nSfcS+8fXYcPw7mj5O
        gGbhszodJXxfP4T2VfoRHTeZD+yOCGgUPoWmlX73YI+QkFSDknoRXsuhoG2Jp8g3vsTq4p622xnj
        DI9Rqqe3vMoPaMenR3TcSsJHSroua8mAuzRlWaqR0nI7JKy2w+QWW13cCs8XRP2ZYt/4gjseOK5N
        JPcJ0mx/yV3utYVNPBBE2Mkczf83VsMl02dgW5DNlzO4qepsLI97MpcVm62j09OVLipGNWCiBA4+
        tKu5UIaffELT7bUTtMOMJaSD29NK8K79qcGlQTK1NNJUhBZp5lvp5uetSS/QO1Rigt4ZOrUu0/MJ
        I5nwliUTPtP6JxyX6KA+j0Zq4cynFm5ekzIujWFmX974jXKEy67aNZc7pLsZT6oYfQ4lRNyyKhmN
        mxdjlMgkk+ESsyQWjbMkGgXZ2XRQT0oelappHhXTZG5ZT5l1bdFoyjL9sC2UGrHmIAiIWRIX8FmP
        97ahtCYJB7Ftnh99+ExShwkwyTyBJYuYJ7BkbW/MsyKF8oqmlLcx42BWKK9Eo7ySIeVdceVwT7JT
        TWW0I95yjazvy4xfjtuzKyuVqLmXSj/NvbTxNEKbzm5HyG2XenavrBNUmUZQZVNHD1c88NCoxGqD
        sXtul/dIsn22XtazWIOs5rICUfNClI3zQrxxstr242OFRlUVU5cZxb2247flChnZntbJ+jFyQ+nS
        YgyQn2Q+g2qJmM+gakhRhBRPxdSOfCZ9S0bpsk5RVRpFVQ0pquG0u1zZ7Jz3etKzad66S1Uyb4jf
        TMqBNOxcXwbWnmWRrV1TeHIJCMrUBARl4zj/WU7QuPk4/zF8XUqNAt+oU9LxwHX7wqM5j0ZQOCDB
        AemNOSDBVQiuQnAVyrqrUIPmKtQwdhX6Tagvg72925Ln9CRrcs+W97T7Iy/V3Po8bKvv+Na5CXM9
        udhB6uwMu60fuS3KR27rXSWjmpGRdL00v56GsV/PkQZrNggjeCglSfvcpRpZ/260wbtSWTfFwBdm
        y31hGjRfmIaxL8yJPeBKL/qr9pkgveeWKhhp8SFBjQ+zShKpGTTXUCd9oG0Jmul7BsWHG3DTC6RT
        pnGTqRvMlXMnwouKAfG78iLeyO5OeIWVKnk7AiUfvCDnnziM+obTjia5SxIVXprbT2RPsI9hJY9o
        NpmvkPWTzoZyvcf4WoyLi7CLiG/Ss5/jfDGn3jp5+JB+DziEDkH6vRS/LJMO1WnmByTpY5rf+gxf
        dBvvoPkudvNa6ASMHrFkHp2mS8YKPW4whFnZMt+JlTItwlsi694SG7pq/+Qibpv9wf3vA/GDeHF3
        Dm9kp6IYg0qZjFaQwkM29BE03odsIgJMsUSMAFMsJdyxMrVj5e016JrdsSKZIq9I9ser3Jp0i6RV
        VzRd23UlhqzG/cBxXZL3ylKFrJt0NxY5KwUe3pB5Om6Bxc+q5V3ad/0ImFzHKrsW7T00AW5rJLLN
        0/35Cen0epJburdIDGKZUsipHsrY+bDGlaJS/jOVsu6OlBTtJ/OYDUXuiNk8GHvQs9JuiXQxIAIm
        17Hybom0y4+A20r7RUrKnz0zrayQiL+SX+Jvkj7HNpum4Se7ssd9dqac21takNzlGkZnVcJn/FIx
        B1vw7THqZI7uS9ZuiRRMJwIm17HKbpn0HoqA23rhoEK5cFB5B8POK+pEWt4l0/X9YRw/uOZydUd5
        3gIcRp3ktt25eKPEz6nV3TJpCx0Bk4sMaO1WSB2LgNu6t9+nkP2+KdmffyCZdT7kluwvScHFLk9N
        HbMHfuB47JoHgnadfQG/9RdQUww9mMLO3nQk8XNqZbdC2kBHwLiydm8lMW/+rszW78BrpBVSM13s
        J8pps4b0OcmdbR699VFFMsP6iWzxTR8Sf2xZvXclmVoiYHIdq+xWSW+KCJhaHOBNp3baeAjQOsns
        XG/m9/Y0ieQbpiRfl4OOy312KWhpnRbxbzStUxpuLYk4SmbPd6ZS3a2SfGciYHLhfS1ifPMIuLV3
        3ymGlhKs6q+RCOl+WP3ccIU3ZcBVGADwjvdkQPKeeVIFvjP4lLphbi1RQ6eXfho6Pdcx3TO9v08k
        dWumnCY3FdvgolU7v/h4xq4bn5rXJ7UWLbrBM7Vw3x84xDdAfIO0JlyJe9YU3KfZERbg6d2C7iti
        SPYpMrWuFn+lXcz7tZxqJ2n3XH61UuxkiSbJMWyt816M0a8SKcAYMUaMEWNMeozJhItb8WT1cmUc
        OIDDAQsHLBywcMDCASuuA1Yuooq9hR3Zm96OYvAYPAaPwUeD/2sigL6SfaECJxSCfjF0hQgu7ML7
        8k4hcAJ3vGsJpCdulJR37JJ7baF8/TIaA1uT99NZ46Kuf+oox75eaE3JYU0OPP3EirVTaEt30POi
        H4qhc36hJ1Qnkv78k/2Aq6AhhxeeLR4K7/f0K8yzH/8uRojauMHHHzVo8adyOMCfNFxcath6ruHy
        04arr7RrLbVbiqnd0lK75ZjaLS+1W4mp3cpSu9WY2iXN2/7Tdg/jaPfwGUWz4lCINTpManedDpM0
        bY0Ok9pdp8MkFV6jw6R21+kwaW2s0WFSu+t0uLrU8H5MHSa1+3yH/9op2Dzg4/eHftfUp/++AYNr
        S/Dee1JIlgkwzox1z7yAKcaGZ2rB3Amz7Xp3pAXvDARpAcygZhdkuR+wC8/TP7FJi6Qbs8/Uij7C
        xCWJz4IrkhwioJEn8R7p6vbezy5vxzz8Y+66fa7uWGjOJslhucZPOrQqG54pfZiwV2XDWa2Ezoyk
        WO4d9Y4u0nm0kSw/8qDLPXbs6hdElyub9h1juU7MKlZ37h3fkR5JFHPgtY7HG1kb/xxw1wlGqy2P
        x0qmKyTWtJXJr4WzK/pKeMSaXb3hI1bT7Sjad6cFeMxK1BBtqWzS4GfQxO4G7O3uUTo2hsUVISLW
        nbQWmP6TJN1HrOl6PL84o2XGGuMytBIbjn9H08QJ0OwGfqejhO/rh9C+Uz+i46bxgd0RAY28p9C0
        ortalPCu1l5ir8BrORS07fEUabwdbDU+fTxbIa/8Aj5Di60u7mk7njHO8HCleuzUUX5AO1Q9ouNW
        Fz5S0nVZSwbcpanNUo20Fl6REH+oWCwntvDq4lZ4viBq0BT7xneaxwPHtYlEP0EaSevaCdrd0DRx
        KtsaTTptPa0zmbP5/8Zq5NTHY24LsqlzBjdVpRhuNKfjiTu9pthsHZ2ernSxMaoBYyZw8LldzeUy
        /EAUsuKYHskfRJ5UgjfuTw0xDZIJppGmIrRoe/50c/vWpBfoXSsxue8MnVqX6bmIkYh4yxIRn2n9
        E45LdGifRyMtcebTEjevSYEbxzAze7rseuxK85gccZJBfQGf+eBLmwlYFGN0ySST6VpFYjJda4vz
        rmw+GKix0mU8xdY1zXp7bZlSky7rjViYOatPvGb2pErWc6eDoB7T+1m7JZJmRcCtJahEopltPUmV
        aCRVMg2JyMNMT386ruvwnk9zI1ms8UbD0y+mviFkxzEMNXp+9OHzCt8e5+HJ5XEq7ZZJehsBtzWg
        4+YzYG89/ZVp9Fc2pL8G730Z7O3dljz2SeNIIXyf1jHapVECPlcyGsM3DRIk01+SOY3KuxUS8UXA
        bQ1fvnkV2ODH26xQX4VGfRVjy5kv+l3W1F0kHk4XKxjt+whnOquayUQSCb/oW59+Pzun7/sW4Mml
        lSgTszdEQBORE3KHF9OiP4ty9LVMj77GofKzToBVGgFWTZ2kuo7r9FlDdoif9ZcqGL3ECRackpXJ
        lAp5tM0lmWkgywRllMpyy8npjTo4HQ9cty88mmtqBIUzE5yZ3pgzE9yO4HYEt6Osux01aG5HDWO3
        oxr3xYhd8iHxw/4i3ujkQNhflooZ/bqQnsljnTs715MrJyRhzLDb+k0rmcyUW/5dq0HzPWoY+x5d
        cdWWvt4TudGnKlKwj6eVtt7/yJypyBxVyL4fQ5a/LZUpBFQGAb1CQCUaAZn6FbVGSnqCfRCuSzoX
        LOKz/m1pk1dIU/MGWkOd9LG7JTybeEKfQLfV7zGZjz9HJPtXjvmpTOOnsvEBTrl6r1Png05XqGBE
        O8Qt1zHSZcLL1srs9ihzJ7y8n6+SoY+td5+pXZJW8qUhfZzLMCYba8h2l3TtbBGPWx2Gn0lj46X4
        vo7m/stthk4+yaQyXCeDIRIXAocgKkhcmOJ3cdJ2I83MiiR9TPNLpaFj8MY7aL6H3bwWOgGjx26Z
        R6fpULJCjxsMAWe2zPNjpRyV8PXIuq/Hhtybl4YgBx2XhzY/zxEuaT0+qZJ1b48jkk3o6JdCypbr
        zDzE9KS8idg4xSoxNk6xWtjOoD1GVxE2HcSZYNstGpp2KyekG1gnuTXtFknrrnhsfCXcs0ehN5cX
        0G6Dz8HfaDyxFB6SCNGbbjHijzGkaZL0gTQCJhn8yKoQgx9ZlcLWmukJ8WwMw9lUSFc3Kq3c0rxF
        4g/LlEA+OOqO1bgiOnAvwI1onpJnbz8PNL+poCIpHPMyt6O3KtRgcpWfBpOLv2PV3RLtDTQBbivR
        VyjuGhVTd43zDyRj5Yf8XvYnfYRtNk13i56txJAdufdccZsU5elJlaw7bZAygpzmgY3fphGnRIyc
        l2SXKrtlkvkmAm6r+WbzMZfrJB6sN3NL9CXSeiuZbkp/G/iB47FzoZRQtIDwSzWM9vYU/3QLDLzR
        AF0ZN+GUyrslkq0+AiYXw9DarZCOHBFwW+9xYGcfC+Ffkvajl6fG1vrxXVXussbYxZpmsl+uY6TL
        FL/9yhuwdmeH9M1NU/Gza3G3TDKQR8DkYjeWdiukjkVA5FVZm/JJH2jP8/uBtkai/NppDFf32Kn+
        H0G+tTeDZ57ok/HFScaonswHAtN3Y/xUXyUyagRMjuqru1XSDj8Cbqs5h+BocQiq//m2m0T1DVOq
        P3Kl50vWkq4gWu0XK2x9oK3sbLnz4Fm0EUYtURk1Scs9rVemsdgzbcbZeGj+365I9uWr3JJ8nXTX
        rG4a2KrWVY4fyH5XKHY18OQP0ub0aaXMZ+FJgiJz4S6Tz319XEHkcx3dPss+OZs34WSK8jcVJeGi
        VTu/+HjGrhufmtcntRYtTsIztRA5ADhESkCkhLQmXIl71hSc6OG9AE/vPnVfEUPTT5GpdbX4K8kR
        eAxLsZMWrZNWip0s0SQ5hq112osxjlYiBRgjxogxYoxJjzGZwHMrnqxerowDB3A4YOGAhQMWDlg4
        YMV1wMpFfLK3sCN709tRDB6Dx+Ax+Gjwf00E0FeyL1TghELQL4auEMGFXXhf2SkETuCGr4dP/I4d
        8xH7FL5+fP0iGoNak3fTWeOirn/qKMe+XmhJyWFNDjz9tIq1U2hLd9Dzoh+K4ffcQk+oTiT5+af6
        AVdBQw4vPFs8FN7v6deXZz/+XYwQtXGDjz9q0OJP5XBwP2m4uNSw9VzD5acNV19p11pqtxRTu6Wl
        dssxtVtearcSU7uVpXarMbVLmrf9p+0extHu4TOKZsWhEGt0mNTuOh0madoaHSa1u06HSSq8RodJ
        7a7TYdLaWKPDpHbX6XB1qeH9mDpMavf5Dv+1U7B5wMfvD/2uqU//fQPG1pbgvfektFITYJz58JZe
        voROLNeAiROm2vXuWwveGQiS4s+gZvGGuB+wC8/TP7FJi6QARM/Uij68xCWJz4IrkhwioJEH/B4p
        nt/ezyL6xTz8Y+66fa7uWGjCJslhucZPOrQSC17rNlfhwAk+obMhKYt2R72ji3EebXZhhys1cvUq
        6SjeI7ngL1aIWaHqzr3jO9IjCWEOvNYBeCMr4Z8D7jrBaLXF8FjJdD14YhAo7lKePoNmaBWcXdHX
        wCM2juys1zxwxqE6inKF/KwLtWJWqYZoS2WTRDGDJnYPYG93j9KxMSweN/R4hdvUAtN/kqT7iDVd
        necXZ7ScWmNchtZlw/HvaJo4ARpJ6SOdwz7OcVisdD6wOyKgkfgUmlq+hz1Kwoe9xF6F13IoaJvi
        KdJ0WTVbjU8fz1bIUb+Az9Ayq4t72s5njDOS2Z+Oxz7KIeVpM2jcisJHSroua8mAuzSFWaqR1pIr
        Eq6mFYvlxJZcXdwKzxdE3Zli3/he83jguDaR4idII2ldO0G7G5oiTmVbo22Svj+pM5mz+f/GaswM
        k8vYgmzSnMFNVWljCaGTub7YbB2dnq50dTGqAdMlcPCqXc2pMvwMFHLimByJnz6eqQR/258aYhok
        E0wjTUVo0fb66eYBrkkv0HtWYiLgGTq1LtPzFiNp8ZYlLT7T+iccl+iyPo9GCuPMpzBuXpOya4xh
        Rlv5k6DLPXYt+6S33Dw68xH0NhVkNOHIMs3zow+fV7CWzcO3Mp0vJWNSaoGGKCkCqqYpAmJQ7Ywn
        /7qm6fq1ZUh/l4M299kHoUicP4828g0hqLBVymi86IVeElxc9jeshMQktMSkidZPkyZuPLzkxk3h
        FEt46oqXdXIq0cipZBpMUXjfeC90WBC2x5rcC7hHylz1QkUjyiJ8Q7HKmYxQmfB+rfXp97Nz+n5t
        AZ5gSsHdMjGr4Bi4rbGAy5T9Wvld2vFds06IZRohlk3dHx3RkezIveW0dE6L+DeamzuP+7VyebdC
        oqcIiNRDoKYXOKdCo6aKcXpR1+Ee+012PWLQk+UaRjpMSFxiHWYyi3QauzPyvizJhBFlasKI8q5p
        dgbKKXB7szMYK3LWKa9Ko7yqsSu+L0bsaqAUJ6Zbm8cbWYApJuBS9g+jZruxrfl4kGSWgixTXzKH
        UWPFTo3+3qgL1fHAdfvCo7m+RlC4S8Fd6o25S8GxCY5NcGzKumNTg+bY1DB2bDoTUnXECseTpQpZ
        N8ds0Ack1sA3x9eTayek3s6w2/oB3ihJGnyDJtRg0RjE1DfoN96+Y62u7PWpFt3FClnPKL9JBiHb
        JshWiUL2P65lmXiMvnIlkpUz87RTotFOyTjGT0967JMtiQF+HtFGhHNAUJCDjBreY92w6INqS3g2
        8Uw7gW7r92cjayk+xoR0UKaxhqlrzBV/GArXZX9KaZPMEUsVjD7HEEKalPYy6qeQ2meUrD0YW5m3
        4hRTuyR9Aro0jVnDR55gdeF5DomRFvFZd1auk3ZnKX6sTI9fsBvagm+zySQ8XCfPIdIbAodALEhv
        mOKXb5JxIM38iyR9TPNbpOHuaeMdNN8jb14LnYDR47/Mo9N0GVmhxw2GoDVb5tuxUiZLeHNk3Ztj
        Q07SS59VnV5vxM6cmxvSWlyAG5k1CUawUiXlj2aZmaUNfWCNeduwgbg3xQox7k2xknDHStSOlVK8
        tbVhmw3BE8vQEev8hLSZOcmtubhIWtpF07X9QXieCLrsTHo/uCt+UB76tA4If5Ohz9J5jOGbJX5u
        re5apM+6ETC5jpV3aXb8CJja3bWNhzmi3KQao4w0s0K6pFFp5Zb6LdLas0yp/2oc5tl1WU0+kHwX
        FvBZd3tKZGe8PXt8U4+g+IPHVXZLpEsLETC5jpV2LdLhIwJua9DNZO7N/nZFsj5c5TdwAOljbLNp
        mlmF6z/bd+ya247rcloioaUqWXet31jwzRT4OBevr/gD5Fm7JVJMggiYHOlXd0skw04EhGEHhp2X
        VJe0tEuma/tMiY5UI/Zn1wlIH/eXKhiRPcWfzIK1JeGDRObs+OXibplk0omAyb2HyrtlkkknAiKw
        vhHlfyBR/ofcUv4l6XR9eWp6hnds4bIrHtA84xbgmb+JslV0n4sP0PHTfWW3QmLVCJhcx0q7FZKt
        KQKaLBajWASbtuBTsmQbLuQKaX9fye/+vkYi+5op2R+rEffYsaNId2bn0Vm/47NNHLyh+0oZ39dX
        NE2SzDgRMLmOWbtV0hsoAm7rp9rNh0Dd+j19g0TzDVOab3ZlVzjhLt0f2CSz/XKNN5qAIQUezsWH
        gfjjCBeJIdQjYHIdo/WqtMWfaDce92zrP8/WSbfO6ucxWesveW8VW/0YnvWY7tvjiZOLh2Q2UHyu
        I9hnOTTL5pN3ZIrmNxUj4aJVO7/4eMauG5+a1ye1Fi1KwjO1EDcAOMRJQJyEtCZciXvWFJwYP3cB
        nt5t6r4ihp6fIlPravFX2jWUX8updpJ2JeVXK8VOlmiSHMPWOuHFF9M0mQKMEWPEGDHGpMeYTNi5
        FU9WL1fGgQM4HLBwwMIBCwcsHLDiOmDlIjrZW9iRventKAaPwWPwGHw0+L8mAugr2RcqcEIh6BdD
        V4jgwi68r+4UAidwx1/EZa/n+F12qoRgen/oBb5+G42RrckL6qxxUdc/dZRjXy80p+SwJgdeEDq3
        W4c7hbZ0Bz0v+skKg8sXbB7wsfg1tj799w2cmE8bJyfs6OzkY4uNvywSY7U/W21yrn/pvxvp8hph
        5n9aHQc8HPCQqRyZypEEO94w1PRXANgUbIq8DcjbkPu8DbmIgb8GmVN2yLRnk5ZB89o46qQn1YB9
        5He8w4ecFnhyqUrWww0nkaXOzOk3k/dNE85U+ZNNUIbSMOgHsD95cOd4tDwMC3ijhUJIvFcqvoHr
        0RmKBJvMzXhzb/8Nr3Danbu8vRl/G7gO99iVlIq0q1/EG13zJYQctKqZXCDxRU4kjaL16fcz0nkm
        AmbyJlhc144owcEqk+BguXjX6j31PbelYp++CeJd+6UaWY+Quz3v20QulSYSIgZv21Tetp+5P+g6
        SrLP0u86tOX+tI7RgicE07UOM7pjjPG9m/IAN7x6CKkuDnLzhjxzXN3tQLKW+MZpa+ZJlazHo0Ek
        AZxJ13lLUnbDISi+N2WD9KZsmL4pLweOzy6F9Dgt1uAi3sgERTDllayUF8lm3msZP/slZWNNKAvi
        kRd0pTdix4oPSD79SxWMlJyweypVce7btuQrmX+j0aKH5e1tdnEfBsIdBK4gZfJegGd962q8At/k
        90LCd65ijt5ltS5XrvDZtfTapO8ISxWybtLAN8PsjQQ2zFTeZcfyhl3zQJAcbOfAWXcLiMGmYPYh
        6Pzow+cvA2uPltd5Ab7d1kxqtNucvCvHu7s/+I/vgzCLPXE3OMMbLSPC7rpUzgH1myYOfmMhZOuk
        S1H15luyY5p7D9M0VXGv7fhtyZqB6HcFzaHuuVpZj7ichK8N9dT0Bm2jlBVkxeMXk1Ay0SstkK4Y
        sivpOh7NZ3upRtY/AyALRQZ9n7N+qqT54OftPXnNBy6rDcQ9p13Um4fDHybld2PmT5BJeo0m9Has
        D/zA8VhTBpJE8PNwvBdh0l05txopheb5Cc6Qsb8bfxP+l8He3i332VX4L6KoqLajF6tmnQKSuM1o
        9sbMtE0XXz+TfBcfK+EFrKGfoHxaYtx5fNazoONFiVNqmt8+8xU/zkSuMTCeRWI8y9w2p8LjRH2g
        /yloprmFCuC8reK8I5IB4Ah3xMF6eWa9OlfOwGefpU3z41zEg/MSux4Ef+0c+muD8bLHeA05Ykeq
        3aXx3Tw666FBtsfGnMwOD1EJ4rcxg/FWsaWSnNiaTfObDL5g10JRg58tVdj66zpvy+cENxlwrt1+
        zgv95VhTPAS05GKL+Kw7pm6RR3oyYS8S2etl3icdJ9vt5jzu3msS+zwgEd4jOOvOhttjYEuEtxP6
        cnH+geQ99QFs98bY7pK0cbg03Tn8Jn12KpSi2fHm0Yguul1RZhA5DSfa7ee7VsheXluwY/4Q0Ejv
        SRUwHz4Kbx3v0e+Jgvtyyn2nwnUeWIN7HVqMlkW8EesR4g5bB4hfhP0evty+Id6rkXivZsp7NeX4
        gbzhLvsf3pOKFDHgaZ2sf7+F30r2vmW8tbuRYL/ssZ/ev9ncddmV9AI5IpHfkypZ/5K7PX69iXwu
        ToTFs/9lg8J9ZXBfjrlvliKpyX1+56yUVWlaBdY+RCCGtQ/cFxv3NUjc1zD+sjvgHrt0PK4ELVfz
        Ah7eLLiThgh5YLw8MV595GoKq4WBBGi3cBfwRmdcihWlgt0Roq3Aew+MFx/jnSnRYVfcp93OmEfj
        VIv9Hb7lgvFiY7z6OWnFnptuUITnOT5rSD1UIu09qYKbuIj+Dr9l8F6eeO/C57zNjlRPeHYUr9eh
        JYl6viIifcObBaddcGCeOLApVMeRrMY97tK+aSzXyHqOPLAedn7wY8kI821JgZGEoDHQGGgMNAYa
        A42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgM
        NAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQ
        GGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBj
        oDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42B
        xkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGMgDGgONgcZAY6Ax0BhoDDQGGgON
        gcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQG
        GgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY/KjMX9N
        tKavZF+owAk15++C3xUiuLAL7/d3CoETuGF7NdnrOX6XNdtdYQ/0TzsTWGvyuLPGRV3/1FGOfb3Q
        lpLDmhx4umvFvaJury3dQc+LfjrQwyrYPOBjfdXQ+vTfX1HjQiAegkfh7LwkhdbJv1oLMvhHIXzk
        XJN/hA8aDzpQjteJ/izU+aiggeL2VrQD5178DPbi1Gy+k4Gg9TLEpdbNoyFNmBNcqt3U6i2VoHZ2
        ik6ty+eyR+rsBJdqN+mSnUen1uWG0JB7YVM6/IhNjwmcNo0JxjjaTuH55056Hv1ZfPaRS5BV31z1
        o9bJghBG+v92e71d235RGguPLFfL+wev92wCe/GFSxH7mdIkcMpd12dnA/2/lCl4Wmf1zQClb81A
        euJGSXnHLrnXForUu+dqxbmLgebFo3mf+B071or0KewqaWaXa2xG62qyrzd/kX5f6X0iqW/P1cqi
        1lmvz62VjtYd0rTuEHyXT75765oHvktD60qvz20pFa072CNpnYblllOyuiqgdZvWujQ5Jcu7gM1r
        Xpkwv+loXpGmeUXwXf747q1rHfguLc2rvD6/lXQ0z6JpnrXdfLfdp4u3rn1ZPdNuL99VX5/Xajoa
        V6JpXGm7+Q6at62al/U93naeLPZfn9v9dLSuTNO68na+Ybf7W8Vb17osfyXb7hMF4VvUYTqaV6Vp
        XnW737LbzXtvXfuyzHs53N/FqykZ9WqHJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgC
        koAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKS
        gCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKA
        JCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgieck8ddEGn0l+0IFTiiRvwt+V4jgwi68P9gp
        BE7gTpJw9XqO32U1d3Dj64GOMa3J2M8aF3X9U0c59vVCQ0oOa3Lg6YcV9/YqO4W2dAc9L/rJ2gvz
        Q9k84ONZ0Nj69N9fmZxCIB6C+fxKL8xJ6+RfrYU5+ceLKakWcyvpsRMyMF3YL2dd2ngXW4L32Efe
        E5SezoFT6/D5oMc9dnZF6e8jNrXuXrt8JGzGAxZ0BWvxG5ck6WerpTaIK67uREDp9xSZWldr0pUD
        RUsHOEGm1tVL7gesKbgvPUp/F+Cpdboh2lLZ7FjcSiVYs90V9oCm0i/VTG0op47SEv0sOEld5tHp
        qkxr/CqlakyETpE7PN4RijUdry1oFLJQIU310H/5RN2YQNPrrOJeu+v4gk2WGanXT+qkrST/6a/Q
        /ad1Uuv+2dVKPV+Ap7eREtxmgWThP0mbqQV8ym/NgCsNor82p/j0ui11NzircSWI/V6skCINerZQ
        PrvitmC6WRofLtdJ73zDb0gnmxBmkiF5sbkeNSd175U01LnNdU5ifWE7gx6J6yOk0eP+4/ikeFCp
        U543g25cIgvJqa09a//1FNZjVP6en80CiuIc/1pjx7/W2eSfk/8//fVU//OYHf8yLjimaBWtnaxw
        QWxk2KEmSe+8khk9y8nZjTp9yVWHeKIbA81o8KharBVrJBqcQkGDoMFCLaSsXyZcdfzLhMF++fWI
        1cYUVtP/rIc/kDSL3lYW2CA2KnT1iVtvjCndmEGNBNAMpCdulJR37JL+7OdqJaxszZ6eAVJfJ0Az
        Stw73a9WT0iUOIWCEkGJhaOQs8bbt5DFTsfEdcSO9D91yWyzR9EraktZYYPYKFGGJ3pSP6ZIIxF8
        4nfsWBP8J/Jjl2ts+SG5WK1WSmUSFU6hoEJQYWFMVdO93NHc1m76v0cr0eEKraXNB0Z+QCjIfwEU
        AAoABYACQAGgAFAAKAAUAAoA+UABIB8oAOQDBYB8oACQDxQA8oECQHBQAAgOCoACKAAKoAAogAKg
        AAqAAigACqAAKIACoAAKgAIoAAqgACiAAqAACoACKAAKoAAogAKgAAqAAigACqAAKIACoAAKgAIo
        AAqgACiAAqAACoACKAAKoAAogAKgAAqAAigACqAAKIACoAAKgAIoAAqgACiAAqAACoACKAAKoAAo
        gAKgAAqAAigACqAAKIACoAAKgAIoAAqgACiAAqAACoACKAAKoAAogAKgAAqAAigACqAAKIACoAAK
        gAIoAAqgACiAAqAACoACKAAKoAAogAKgAAqAAigACqAAKIACoAAKgAIoAAqgACiAAqAACoACKAAU
        AAoABYACQAGgAFAAKAAUAPKBAkA+UADIBwoA+UABIB8oAOQDBYDgoAAQ3FYrwF8TJegr2RcqcEJF
        +Lvgd4UILuzC+8OdQuAErii8L9Rkr+f4XdYMuGc7Xscv7ExwrVE/LD9rXNT1Tx3l2NcLjSk5rMmB
        px9Y3Nur7BTa0h30vNlPuncFmwd8rIAaW5/++yt6WQjEQ/A4lJ2CN+jdCDVXPulX6+RfLd2vPg90
        fU//8I9C+Mi5Jv8IHzQedqD0wKI/C3Xn3vEd6RU0Wtzeinbg3ItXsS/JeuPdbQneo3R1gkutm39S
        +vhnih28pHTwMsUOXrcDShfHsNQ6eXZM6WOISq+L16QuXqfYxUaT0sUQlV4Xj0hdPEqZGdmZ4rag
        8uMUbbhBImmh4iN2yl3XZ2cD/b8knXxSZ8UuTCQc/bn37BOXIKk94CVt+Pj71fFJY0Ef3u3t7b2o
        Ehsf8uIU7VLmcXebJy4b81CjzEMtkZXeDKQnbpSUd+ySe22hSGv9uVpY7VjtWO3PiPj4F8pEhKgE
        1ntN9vUpOHpPXw1cQVrvz9XCesd6x3rP9tv9E79jx3pb/inUV9JKX66BVY5VjlX+3Pua9FIvZOdz
        xur6js9AkBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb
        5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvk
        BrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QG
        uUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGua0rt78msusr2RcqcEL5
        /V3wu0IEF3bhfXFvpxA4gTvO+i57PcfvsmuXj8L06jsTWGsywrPGRV3/1FGOfb3QlpLDmhx4+nnF
        YnF/p9CW7qDnTX86CDOT2zzg42nT2Pr031+ZzUIgHoL5rNcvSL518q/Wgtz/8WIy9MX013r4hCTZ
        IepFZdh0Fz/ynqB0coJLrZstwXuUbk5wqXVT63WbJM4ImFpHjzqkbo5hqXWywQP9l0/p6Aya4kIK
        Boq77Fr6tPU0B0+t0+esJhxX/0Dp8hw4vQW2SoevM9Dh+iodrmegw7XLVXo8j06ty8dK8Lugq+Sg
        0yUtvqUK6S2/T6fsmgdd0uqbYVPrbtiSUIz6Ll6Ap9bpP52w2Ge/e77T8QRpR/a0Tmrdv+R+wJqC
        +9L7T5+1lPBII3i2WnqcwpUQisQnETK1rl45vi989lE/JpIfpdvP1aIdKCl96h+o28PghrToHrEv
        nthI+20l7qViDemTCHUBbvTg3sAVpEdGQKOHNa+LlEeNYSs+aKKX0Z9W8dmnLGOMxnLNjn+hbYpC
        nKHYaFIrpGyZyGZBfLSw79u3vYMqiRZmWKOZ/016XwZ7e6LoM83Uins/OOXpz1bLE01YNIW3zGii
        VHqdJjTGlCaILAGS2AqSuOuU/B/BA4kkZlijmb/iKhgvd9tjZ1KvdeJSfb5enmiiRFP5kiFNlAk0
        UTaliSMaTRyBJraCJn6UD+07u0+iiRnWaOYb0pburWRXQv8qSUbepRp5ooYyTc3LhtSwR6CGPVNq
        qBGNr6CGraCG0reh593QqGGGNZr5uiM6kjW5azv3nGQ3Wq6RJ2qo0NS8YmiDqBBsEBVTaqjTqKEO
        atgKahhW7vat4QGJGmZYM2pQYsj+4KrDSSt0AZ4nUqjSFLwKiwNIIWOkUK782P9m0SwOM6zRzJ87
        Svpdh13xwB/0ZEA6TTxTKT8E0aB9uWgYf7nYJ+wa9nPz5aJxTZMaKGKzFFHtdlX/B2m1PGINv1z4
        ot9lp1y5YkT7ZrFQIU/UYNGU3MrDgSIhWwOIISNmSO9hOAxuaGbIKdaQGAS7lDRvt0dsnuigRFPt
        Ui6OEtgpvC1C8L9Xb7/3SU5Yj1ijmT8JutxjJ0OiB+wCPE+0UKYpeDkPBwjsEt4UKXQ7B4FVpTk+
        zbBmpKCcNjseKE8EAYkVFvD5oYXaJc3rH/6Q8QoNtBDL4aFslaoW8fAQYc1oYdARnmDHLm/fDYXr
        kqjhSZ0c0QNJ0Q3JgXCQsAwPEvUmO2Y1IkPMgbMovKWrTaT7T3l4yBFpco5MZ4Xk53ZUeMtu5uX9
        ysHDN5qb+RRrZpMZ6CNVfWBTTbXz8PyQaZG0jIrHhnYZwl6rZLjX+u1KM2Sddgp7xGZTeNtKp8lw
        Nsj0FTLt3VYtVSbd4XzExnGV76p93RWKeJ/xaZ380KpF0nTrOPt2rTFV1mjuM4/YbAoPtApa3SCt
        Vto3d70yyTT3iDWakw/CCbqTUzzlqQvwHDkiNkk+dU1DMj0kkOlhLEf+o1WO/MaHy42JD4d+EOpm
        D/1e0N73D2mH/inWbIHye8dmx0KpySVQWhyt52rlh15LpEVVMt2rHhDo9SCH9Lox8YFeQa8bpdfv
        5R/dTuUHiV5nWLPvoVz/2b5jZ4MfPU4yAizXyA+tXp6SYmSdZv9DlT7Wn+r/UE0AETabwoMJAJS6
        QUq92e/4B/ukw/gj1vhOQRiTUbjUCwVTdI6++JPYoHaa/Y9U5yd603lMo9JHbDaFl8quLhkyJY3l
        GDvUjVtUSx2/e1eiWVSnWLPV4vJRID3NkQMSoS7ic+R6TWKFRg52pyFN/sLqdE6NwNkUH0gVpLph
        UrWrnlXpfSeR6gxrZpcT3GMN7nVom9QFeH4otX5OGtx59u2o0c6zvsIutZ5V4YFQQaibDkB0cNC1
        bdp3/xnWaE7O+I1yhMuu2nr/6ZAMqU+qGHWgM3BdErFGwHxESE8kmAAipL81b8tOt/2tu0/ztpxi
        zbwthVIj1hwEAdHTcgGfJ2JIJiZ6EnsuRDR9a0EFqrcH+8RgxzOsaUx0h3uSnerlTsuEs1wjT9SQ
        TBz0ZPYMiIP+pqjB63fapZtbEjXMsGaHPFc8cM8WitUGnqcLurT0as/XyxNNJBMTPZkIJKCJtxXA
        8Ob2R2fYpgUwnGKNZv5Uca/t+G25ggfX0zp5ooeE4qIncsA4pdHDKehhO0IgHz5Ue23aAWOGNfsq
        6rS7XNnsnPd6kpYj9EmVPJFDMvHREzJLIj76WyKHw2ppaPVoIQ1nWDNHRTG+HXNb8pxemCXFs6Ue
        Cclp8YWa+aGKxCKlJ7KPSIgqEOgwIxHNbofVTpUWLWKGNbNGaLBe5OzUEUqR8igs18gTNSQUKR0x
        UEENscdA/eZZB0NaCoUZ1izYoT3QxwXJrtpnQpAiHS5WyBMxJBMzPYm4ByCGt5au0bP9bokWBXWG
        Nfu46dwJdu0EAdEsuYjPEy0kEzO9RLA6lCo4SoAWVqCF4P7HbbV3T6KFGdbU6iB7gn0MK3lEY8N8
        hfwQQ0JR0xM5RiSUwRUx07NBCw/d28rwlnYjZYY1dYVqsz+4/30gfhAdoebwOSKFBGKlJ5F06bcr
        VlshCmUthiiUiJSOABT5o9K7/f73dp+UNOoRa54Mu8b9wHFdSU6H/VghP2SaTKz0JHZYk2vQK9zw
        +yWGK34JRUvHFT/Qauy0etD+Vr0n0uoMa+ZqJ5Q3/qRV40pRqfWZSvmh14Ripidg7q5MGPMXmkPu
        PDoPcdPzEr9xex6y/bvWbyWrQszuM8OaXZHsyh732Zlybm9pF6iXa+TIUTGR+OmJ5fhJNhkFoqfD
        EJBHSr33O/s3Ni247wxrmIwivEVec7kiJqOYg+eHTBOKlp6EEeDDeNNJc82YA+ciWnpCB+dktsL5
        MEW/hfw+1c6dTc3vM8Ea5qD0A8dbIbzvAj4/pJpQrPRk0qXVVoiVXkOsdOxQ3yidfgsqQcmmRTmY
        Yc2ch5XTZg3pcxKxzaNz9MU/kVjpSWbzWSWZTz5ipSOXD8g07vucP374yqclnphhzZanHHRc7rNL
        QQsyt4jPkcN1MpHSEyDU8X6zvsLeNDdx0rE3BZ3Gm8fnoNS/7fdoeXymWLPvDDLgKrzdfsd7MiB9
        7X9SJT+kmlCs9AS+9U+8o2qrpJ8w/yiFaOlwpcpt+oluv/vNIqafmGINU6R1PXYlvUCOOC1J2jze
        6NEu99pCkWh1Bs1HrPREbg0jKNGbogYr8PcfOrR0XzOs6fVA0Rux0Len70vqBcHFKnkjiGRipidx
        KwgE8dZCGla8m2+3Q1pIwynWbNvIQy+VPx3XdXiPtEyXa+SNHhKKm75NkcpADxnxeftWtQ4V7ZbG
        DGtm3+S9KDQh+6RxJLPN0zp5o4hkYqYnFIEE6ZjeWMyy6uEwsIkxy6ZY4xTt/S5rigdiPqalCnmj
        h4RiplcJO4hqTiKRgByyQQ79ys3w+3faDmKGNVOxruM6fdaQHeIqXaqQN3JIJmZ6ySLsHSxkbAM5
        rOJjc3vn9+4PaT42U6yZPxr3xYhd8iHRNrmIzxc1JBUjPYl7ighs+Nbine4rT90f0OKdTrHGEcyk
        z2rSjYwJ1DBmS5XyRhLJREvfqq8XIIlskMR3//b22zeS8ewRaxblYKSkJ9gH4bojUoyDBXzeqCGh
        eOmJ2B0SM0uCHDJiebgrf/NtGjnMsIaHC+XqzUCdDzpdoYIR7YCxXCdvJJFM9HSLsH+wsH8ARawU
        hK409PZ/0A4ZM6yZc7PsCSVZQ7a7JM/JRXy+qCGZ+OlbdbBA/PSMpFW4vT/44VVoaRWm2Fgu/9W5
        5wjatZEnVXJGD0lEUk/ANFk5YUdhIB9qaMopOPsBbBCXEndV4k5McVstBQHtVvUMa+hQ5tkjdqa4
        F9B8yebg+SLUhKKpJxHut8WO9X9ojDrD5iKWehI0lJebeaDUWCjVDnr3HZoL/wxrFpfSUXdhQHTi
        N/QFeL4oNaEI6gnFphxflabGpozAeYifjtiUiE0ZO63edu5K1Ruab9IMa6Zfnh0m8jly77niNi1L
        +3KVnDkvJhNHPQELYb3JTlcIrXYaQ2g1xFFHaLV8Uut+J+hYQZdErTNsHGF/z4VSQvEVAv/OauSL
        WBOKqU7wCbcs432rpkpiXrUZFhHVsWt9m3fx9ivWt5sq7S7eFGtoXx17vnKXNcbfqmlG1uU6+aLX
        hKKrE67rWhXjYGtHYVxKYqy1CJuH6OoItYad6wbiKf3oVm9vifGUIqyxTyE71f8jyO6EM3jO/AGS
        ibOeEKmOg1L+QqXVKToPsdZBrCDW+APNVNsP3g0x0MwUazYnrvR8yVrSFURb62KFnLlpJxJzPbGM
        lfUVMlYi5jpirr9NUu1Yqtt9oO1WZ1izLUhXOX4g+12h2NXAk6Rsmc9Uyhe5JhN7PYnoXSmkA04o
        8jrIFeQab4CC+4Pwoz8tQMEUa5ZsLehyj13LviAlW5tDGz1WBgGRTafIXMRbTyhqCYIhvrE8Nw+3
        3RuLtueaYc3s6YM291mY/JtkV59D54sWkomynsw94yMiLRyBFraEFvxK9/6elul6hjXbJgrv2yQu
        srA91uRewD2S58sLFfNFFgnFXC8TyKKMoIigilUOFsO2fXvfpx0splizI7gjOpIdubec5r6xiM8X
        MSQTaT2JGx1IxvDGiMG783p3XdIt1kesodus63CPhenbqLmclmrkixwSirOeSKa3Uxo5nIIctoIc
        vnXKw94Dzad+ho0hlPLVQCk+oodSnuLzRQwJxVhPJJQRjhNv67JN9fa28kBLvD3DGs38mZCqI1Zg
        hqUKeaKGpGKsJ5QdFjFS31j6R//wu+3f09I/TrFmRwrevlstO+xihXyRQzKx1ZPwaQY5vDlyqLat
        b979NxI5zLBmhkjekx77ZEvSdmUenS9aSCiueiIZYROyM4AUMuKoH3w/vLl5oDnqT7GGeVkehsJ1
        2Z9S0pJMLlXIFzUkE029tEewNOwhmjqoYaWECw+q4lnEhAsR1mjm/+QjT7C68DyHtEYX8XkihmRi
        qSfjz5BQBljEUs+I61P7thsMaY7SM6yZjcHp9UbszLm5IS3QBXiuSCGJCOoJ3DqJAkscrxCE4hjx
        03FT+m1aZfatb/19WgT1GdYs3K/eL4mgy86k94O7gnSn72mdPBFrMpHUk6DWSkvT5fEvROPtPBrR
        1BFN/Q3Sa/ugU7LbNPvWDGtm33KCdje0V9Uk6bGL+DzRakLR1BMwe6dwTzqpWOq4Jw1CjdUx8a7a
        O7ij7VdnWDMLE9d/tu/YNbcd1yXdeXpSJVfuiYlEUU8ucNox3RIQgfMQRx3GAJBr7OTqWzff+ne0
        2+YzrJlzpxIdqUbsz64TkOJQLFXIE7FuVRT18bGenv7nlzjy/yCSOiKp53bfqh66doeW/2eGNZqT
        U8cWLrvigSRR3AI8T7SaTPT0JFxcKicRUVJz/87QiKCO9L9vkVT3q9+9aptGqlOs2YtOjbjHjh1F
        ir0yj86VJ0AysdMTcA+a7D3pCX+m4DxETsc+FfvU2Cm10rkr9Uukq1SPWDODWVd2hRPuPP2BTTKv
        LtfIlUt2IpHTkwgYg8jpeAj2qTRS7f2473+jheubYWOxq17y3ipW1TE8T3SaUKz0BCJpRN/1ayv4
        ANQQKx10+hbTpnW+71eJttQZ1tCpypNqwD7yO97hQ07zq1qqsrrISFZeJQTjHeGRArnNo7PuaxrL
        zR4UbDQYUL+3r74PacGAptg4QgheSanECgEEI/w2LUGrSjjiVTMQ3QsFm1yCh98OOxWbFlVjhjVS
        is/cH3QdJdln6XcdmsXmaZ2tWor5iaaFgo2mS7d6t/sWzXg6wxpm63B8dimkx2lfpBbxW7UlJfg9
        lSy8D7d9CX5/uPUrtPfhDGukFBf34TfeQeAKUsacBfhWvQUTCVKPM2HWw8ofVqr3h7QYkDOsmVVO
        3rBrHgiXZJ17BG/V2y8/6edQsNHwKHf+/bchbQs6wxoqPPfajt+WrBmIfld4NHfTZ2pt1YLMS/B1
        FGxyOfYqlbu7Q9r97xnW8LriwGW1gbjnPu2q4hwcRhm8EbfvUtt9+274g7YhnWHNPlIIP8x3eMt9
        djVOfFhU3we0QDcvVoWpBifFbctM+KOsvt99p2UmnGINF+btLfuTB3cObZO6iMd5cWWPprr+D9Wj
        KcJuRsokMjD1+0/kIcn4yZtfLdj++MTlfrfXpyVWnWHNPOW5e89tqdinb4LoKb9UY6s2+AlEEIlo
        6XgFCjsGhcGNMhcE9r1ftQ4CmhvlDGvmle64em0GkrXEN05jsCdV8MlsZQqrreBXXnvFrzz7e5ft
        eQh2YYSUc0Gld2OVaSnnplizF4sXdKU3YseKD0jfWZYqbNUxkuCEWqpiD/ZG92C4bv1q/iu7Wr1r
        04zTM6zZm6vLlSt8di29NsmFfqkCvhHBCvZGrGDGI9l6+nr41u8OH/ZJ9DXDmntb/sF/UD+oLeK3
        au9FCJ9TMgyfU29qOjql7b0esTkmL1KAiVzElzBmyK0nLzvwf/RtUnyER6xh7tEg6Iohu5Ku49Fu
        ES/VgBtAqkFqsr/st+fwCAJ7jcDu+t8PSh3a9esZ1ky7Bn7geKwpA0nSs3k4qGvl7AUhHdWJyQsi
        LKhrG06n2++UWTq4vzugUdcMaxi5Va961tDPoYWnWsRvFXklEMoaVq/cWr1AXq8m9Ss/fN/v0sJO
        z7CGB0cVbqTqA/1PQTs3LlQAfYG+3gh9xRCuevtvpSnvm/XQod1Km2LN9IsrZ+Czz9KmRUlYxIO+
        1qCv2gouE7Wcm+3zETweLhNxkNcPdVCyb2jXhmZYs7DjcsSOVLtLo655NAIOrmWur61grq/B5pWN
        fRf87V8LW1z2fnS6N7SwxVOsqa+XL9i1UNQLj0sV4GsPV9U38rURvl6vetp37Ypl0yILzbBm9BU6
        PbCmeAgk6bGLeEQTWs/X65dVnL1+gbcXspvnhMDUMBh+a5P2QY9YMwLj7r1mpM8DEns9guFjv3KW
        x1p4GCQmeYywOb7juD1nU5jrXyeu24Oqp/ZpkSZmWLODjPTZqVCKZvGaRyPCBI6Mb+V2I65nvx6O
        /Zt/c+Df0sKxT7FGs9IKichrC3bMHwIafz2pAhKDuwQ+auJ74+Qo2Ona7Ruas8QMa0YUwnUeWIN7
        HVpM+0X8VpHXAYG8DmIIkEPfgdU2uQPLx7Vm7MDydMuxVLq/65VotxynWDMlVo4fyBvusv/hPalI
        9xyf1sG3x7WuC9VWuC4E1wm4TuSDxL7dPbT9bxUSic2wZj5f3LO567Ir6QVyROKwJ1XwBXJlM/6x
        /s8p0YwfYXNMYYk8JJGPnHCfeDXa6rD3oO5poXJm2HgS9Ta5z++clfL0TqvAEgZLGKJ9gcImtLR/
        +H1YUjQKm2LNltOAe+zS8bgStIQdC3i4UawVKvp4hVDRxwgVjWtD+TDj35XK9z1aoOgZ1uyFMnI1
        G9XCG9i0O48L+K06PBJ2XqVKLGb82gpm/BrM+Ig4kQvyGn6vtP0Kzfd+hjVL1aFEh11xn+Z5P4/G
        kRGXtbHrwq5rTEYH1W773qLlP55hzVRYeJ7js4bUK5TIXk+q4NsjnFgRZRV7rwkt3f1oD/dpLqwz
        rFmMe5/zNjtSPeHZURJohxbs/vmKiLyKKBRwpYArxSSe191hr2LTvkPOsGZpa4XqOJLVuMddmhl/
        uQbSdoDAYAvb/v1Y3gb1dgswnZhOFGA6UYDpRAGmE9OJ6cR0ogDTiQJMJwownZhOyAfTiQJMJwow
        nSjAdGI6IR9MJwownSjAdKIA04nphHwwnSjAdKIA04kCTCemE4LDdKIA04kCTCcKMJ2YThRgOlGA
        6UQBphMFmE5MJwownSjAdKIA04npxHRiOlGA6UQBphMFmE5MJ6YT04kCTCcKMJ0owHRiOiEfTCcK
        MJ0owHSiANOJ6YR8MJ0owHSiANOJAkwnphOCw3SiANOJAkwnCjCdmE4IDtOJAkwnCjCdKMB0YjpR
        gOlEAaYTBZhOFGA6MZ0owHSiANOJAkwnphPTielEAaYTBZhOFGA6MZ2YTkwnCjCdKMB0ogDTiemE
        fDCdKMB0ogDTiQJMJ6YT8sF0ogDTiQJMJwownZhOCA7TiQJMJwownSjAdGI6UYDpRAGmEwWYThRg
        OjGdKMB0ogDTiQJMJ6YT04npRAGmEwWYThSsNp1/Taa0r2RfqMAJp/Xvgt8VIriwC++L+zuFwAlc
        UXhfqMlez/G7rCmCwPE6fmFngmuN+mHxWeOirn/qKMe+XmhMyWFNDjz9QKuyU2hLd9Dzoh9KumsF
        mwd8rEsaWJ/++ysqVgjEQzA/wHnUH2Hd8TACpTsa/VmI+l3QYHF7K9qBcy9eg74kuXWeP/kn4ekR
        MM5nXwnuEcc+g5LW+jqdUQPvq4YT+jJFvigKb9C7EWquNxNdbJ38q6V1sc8Djff0D/8o0Lq2x4oH
        7L/1f/yBR+ngIn6pmy/U+bMrPBZ0BXMF7wwE04P02c2IOYEv3Nsdxn3GWVtJj7mOJ96xk14/GL1n
        nrgX6h2lU4YP2Ni8B05PfP0hPdIimAMnNvu/t2qUro1htLlu6VkIR8LCkTB5yyYazbhnh3/Zgtvh
        HPikeV2hsY3Noc1H/ldN7l8VbYEs4hObyX1K3/aps3g5WUfhWFjf5SNhM8dj4SR0eE/4zA9EnzSD
        xIY2Nnvjp1A6GgETm68DSqcOqPN1NhYmZ4HgvbGc/VDMnPntrrAHrmBDwXr8TpDmbIXGNvjGdGnz
        FgETmzfH8wPukd7lMyhtDs/lMFoUXIlosZDm64WKm52br7dSkednAk5sjrjrMvLCnwNTdzNOuxsJ
        XKP1vkP64ZZDj/MdC99YSvjBeCoiBSBuYVZvdXPvPOE7HY8Hwv7adULpk158TyslNuMj2lyP6LPc
        0uSn95DhZoPVz9l/ld5V/i9tz/J8xY3Nlc9drhza+B+xOZ6Z65DgVER23LHZfxWLtKl5qebG5qbN
        +6TRT3CJzUnghIW0M8kESX+DcX2qGk62Dh0R+OERjB0PbP3vobTfaXmzP52gyzy9B9zR/zstvHE8
        2ye/7kyfsrEZd7kf2lG+drnqUQaziM/xqjzm4c7+2yCkF9bm+qQth0IxxceWM/Zf++/KtEVKbGhz
        776Rx3tO+2uoXF87itukw/tztRKbTU9SuhiiiKeJsP/TA8DNaGxZ0Se4/wyPa1zpmuGSCsaLTslA
        T4z02H8dvSvRJtik9c0xtdTFnq2P7eSN45Mqic13cY/SvxC1yulRDoLQqMLHJwh5exv+sx1uRPVW
        RpOU3iZHI96ZHAeLVWs3HDnzBffDOTp4R3wPx/u8jelE1K/xmiZpxFKF5Gy4JMPtajtfZ2JQjYak
        zyB77xm/CecsGMqw9FY/aoUNMbW9ze2TRfhG+eoKrxN0SZvlxQqJzWaF0rnKKrvlcHFNRsNuhD6K
        i/FU3Doed8d74ZvwaKmXYtB1fNbj3oi8m16n5Y3N8PixK0zwIj6nltrWTN6Ov+ZEvtrExmaM9/tK
        3ouvQbgloFlrlmrkdo/VGg+ADbkTML1wxuumPf7e7OsND/G7F6GRjc/d0PGIBqLlGrmduz/HA9hh
        w7HNjnf0FIRfEkcT22tYwMPd69rTatb+xmb8ZqSPqR7JbjCDxjLHxDddl/taUuP940gOmC3Df6jJ
        F2B/EErSf8/8flhHi3AsY9qLbr2GN2idbTvhbH/thr2gmWYXayT3rrNILzuLbmHS/Z/MhD43CBWe
        A/TssEAy7vmhnYCz6WCJxqSVGtzcnDp+Wyr7qwbeE83tSzUSXGnhhsGxJ7sEMf6YW590hk06M5Fn
        j4+iLxl6JzFxzCBvR9ZtfYP2gUeOpRkH5vEJz838w//Tn4kvrKwlS56EV5vZmLQ9MfS/tvUbxBMu
        6dW9gE+M3ay9pf8jsd1ztVaY28kowxUSvv/DkYcbBeGxvhybkvULKNBvJHYj9dFa3gmPPt/rNL05
        3ymlCZi3Q/PfSrrwfL2kV+CiKJWWn140Pb379WfeZ5rdRqwjJ0INqS4U+LqTtdITEmHJVebs+XoJ
        ztkR07u3ex48XQQycNpzItW7AUfpsbCe8H29MyfNl0nrrzssHzx1WNa7Gv1qbIxdY1b3Wd7bW3Ja
        Lq7ttBw34/5HNLSxX0So2mOzot4BTPq7oyUYOgSOt296TQw1f6nQFyF0/LybGKf8rtPvC5sF/MYl
        uiFu4qm0NRi//M70MPWmyh1pZtfbKNvRY1ehi4lkgZp8jBEPvNd3Q+OdG44l4NEY/oOF5r7w5Bma
        bOlenBt4aFrS+9/pl8m/aAOfx6fV53ZXtO/Y/2NfCsXibtH6UqB1/Zlq8Y8ALaJFtIgW0SJaRIto
        ES2iRbSIFtEiWkSLaBEtokW0iBbRIlpEi2gRLaJFtIgW0SJaRIsptviKT9LhU5+kWperIBZ3pHKS
        MRTDGGM33HVpbvZTbJyRDP3wDrS/q0VNurU4h46zFx3FfVogrQkwXgkoWvTECJiWp83n8WWCjpw4
        MY3dm1wnvE6nf34fuVN3Qx9AvRDYKoq1dtOJuUKv2MPVdNqg8awKgLyc1ms3u/NOXMnrtbuBV93O
        djUCAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQ
        BAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAE
        BAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQE
        AUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAb0ZAP0++a+09Tb77p1S243XWyL67lHvXSjL3bjOQakTJ
        FhkB48w5e8RcxxNM3rKRHCgmhx67lYo5pOyVP6n8+vQVn05fM+CBWGPyioaz98LwbieiJAhiilya
        mRfQRUqTxZ+n+Xyh1jhfKKnLUyStyyVKk6W1uuz3leD2eMq/OjYp/fFSDdoQvhT47rjObtDlwa4f
        cBUIe1cOgl3R6wejLwXKsymtrCMEIWhDH+OoAy5Sx1Rcu9ttJWgpqyMktesH++LAEnb54OBwv1o5
        bFNH8ly9NQYmPP2nIGUunkFpQ9ujtLm3Vqdd7gdf1cCjPOERS+u2N6Cl8J7g1uh84PREwG/0+4Dw
        lDkwVaH2WPGA/bf+jz/w2O+tGlWhnqu3DjG7sn1H4uUJkDosa8/a390r7e4VW8Xi+8qh/u//UIf2
        Ut01hieHNP6a4GiDu+WuT9KGCLhGt/t8QHtEBMzIWvGDAU2ZIiBVmaiKs6aScP+OpiURkNbt//2L
        0mSIWkdBlNRvdVqvH7G0jv/9b0qrIWqNjnsyoL2+ImAGZO0KTluMETAji3Hg2ZLygAkuA3Lmnj8U
        iqQcM2gGNPpWuq6kdnwOnIGu90SPeMKfIomd/lLweE98Kbz/UjjVGzp24Xm6mF0K3hnon3e+FEaC
        qy+hscTa13/1u3rljOF9py/Cw/sYpE8xnfDnPf3vtmg7viM9X//9v3/pHwLFbTH7606Ivv/Vb3eF
        PXDDOuOXry7QR/Pw2V9tPho/YLK5KOvNxfgRk5/DB4RHmFlzeoh67/zVFV4n6M5+bXd5r6/7oP8O
        l6X+5Ybr+Qym5TfyQXdBqnG3wjb1v4WFf/87+ne9s3XHheG7Sv8mJmKcQvRp7au8/RoMlDdtUtcS
        6p4H0cjHsPBUP3B5OKRZ17gtQ45/FGm0RKZ1Bl5bereO6o0xY+HQNAtTmY+pXOsN4ete094RE+QG
        3hKT//x/Nch2Ftq2CgA=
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+19DXMiOZbtX1GwL2L3bdvVJvmwXREvYmzwV5dd5QG6e2q3OipkUoYsJylKmRhT
        HfPfnxISDNguX1CSH/jszE630ZFSuro6Kd28uvfvgt8VIvAL7//370Jfyb5QgSP0n39PCi7swvvi
        TiFwAlcU3hdqstdz/C6rC/+usDOBtEb9sOiscVHXP3WUY18vtKPksCYHXlB4b+3t7xTa0h30vOiX
        6r//vVOwecDHz9fI+vTf77k7EJNuDXyhTrxAKGGfStXjQdhqIB6C2V9hK3OoP8K64yEEyvE60Z+F
        U+4H7MLz9E/sUvCO/lHXE7e3oh0492KFWv/eofUq87i/QuQGRG3tWfvv2Edd8T0LuoJpjfD7Wszs
        2ukL1/HEO4roKa2QhkDq82U40WrgvWee9AQbiYDSx+dqxdencOyT1psDj+3tsyuuWCiWHVY8eL+3
        x35v1Si9pLUTX7+vucaM58wlL7SndZbUeFbvRko3+uOWu754tvEnINroNrYkPgph+4wHgfACR3q0
        WVuqQl3XlP581uMj9GEMi/O5HyVp6DLep35SLNDvKeaQFvU8Os5eXNxqlriR9ohxzx8KRZqBZyrF
        2ieb1Ak7VlqTQVf/+Y6mCVOsfvrkv8+P3Rv0boSak8VkX9I6+VdL70v64TJSnv7hH4WUXqQYAAaA
        AWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoAB
        YAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFg
        ABgABoABYAAYAAaQrwH8NRnEC3FKrfk4pX2NYKfcdX12NXA1cuVopRVrKVhpsRxGVOsJ1YkkOP9k
        P+AqaMjhhWeLh8L7vZ2C8OzHv4sRojZu8PFHDVr8qRwO8CcNF5catp5ruPy04eor7VpL7ZZiare0
        1G45pnbLS+1WYmq3stRuNaZ2SfO2/7TdwzjaPXxG0aw4FGKNDpPaXafDJE1bo8OkdtfpMEmF1+gw
        qd11OkxaG2t0mNTuOh2uLjW8H1OHSe0+3+G/kot33RK8954SYjMCxhlV9JkXMKEjz9XamljbwCUb
        g3wSrJ20AGbQlzqdfHz5eEM9c/WeFux5DFxRCpNDQfRnGFT82Sc9Rb34mJiHf6zppM/VHfvIezR9
        WK7xkw6tzobXuuGVyXBS6WcSSzic+VVHvaMLdB5tJMkrHgipZaK+DPb2hM1Jr5VnKsWsYnXn3vEd
        6ZGEMQdeY0I3tDb+OeCuE4xWWx6PlUxXiCcGgeIu5ekzaIZWw9kVfS08Yo0kdqKcO3auZ4LyzDlw
        zArUEG2pbNLAZ9BYzEuUzu3t7lE6NobFZfOKU7hNLTD9J0m6j9g3vhYbjn9H08cJ0PDN7mnMPQ8f
        Q3upz+PjJvOB3REBjcKn0FXV/uPvV8cnjQXF/1L4P18Ke+/2/uNL4epL4cWlubABLFb2Xt8lhqCk
        XoTXcihom+Qp0nSZ/Xly9IHyvAkuQwusLu5p+5wxzkxGjsc+yiFJTFNo3IrBR0q6LmvJgLs0BVmq
        kdISOyScww6TO4XVxa3Q3EfUnCnWdJE1P11e1L8M9HnTIr1E5+EZWnLHA8e1icQ+QRpJTW/wudcW
        NvEwEGFn3w5f+Yi4pimTnSluC7JBcwY3PryT3utrq8uGNOb6olU7v/h4xpqto9NTEm0t1YDBErh1
        DbQ7sR/lrqVP25zRPxnE38lm+BEoNOReO0G7S8zv9kyl1AZw1CGdYsaw1Dp51iCZWRppKkKLNPOt
        FLt43mD6MBronSqlq/Po1Lp86ni2UKSPKhEyta5+pq39z6mu9qbeuqkRSVMjZIprntWE4+pfaGv/
        EZ1aly8+/kbKrBnCUutkfUBaT2PYxk43zesiSQlDmNFWvqXEvVSsIX3S6lyAG30ULRI+iRYNz2y/
        kE5rv5iNpPL6QCqrn4RiV+ticdci6VQENBFJ6XWRlNKyAVXeUSbsXcVM9Y5Ie8bChvVig/REsx1d
        W4b09Jv0xl+oiz6rcaW494NTHvxsNSONpqh0yZCuSGxlNg6CAXQ/A2RlWbslkoZFQBORlF8XSTkt
        sjp4vW8HKStd1omqRCOqkrEXjgomvjQeO5Oab4j+nc/XM6IqgkKXyim/3rZnX1Uq7ZZJOhYBTURS
        fV0k1dS+rRE+rWFP9VOqKtOoqmxIVQ1pS/dWsiuhf5Ukt5ClGkb0RPByKO39O93vU5tei8nRU7m8
        WyHRUwQ0OtMTjvRp0ZPRLi/dj6JZoacKjZ4qhvRUd0RHsiZ3beee00xxSzWMdJiw7bAMjQN10qDS
        pCeSQpwfffhMUokJMDHKq5R3qyTKi4AmYiZYMYupORSa9A2UF3JZlUZ5VVPKU2LI/uCqQ7u8sQCH
        VSsJsmt9+v3snO40twBPjPiqms9IGhsBt9XED6sZ3JCe+IC6bl94NHfRCAqXI7gcvTGXIzgHwTkI
        zkFZdw5q0JyDGsbOQeeOkn7XYVc88Ac9GZCMxc9UMjLIUGIn7KfuKJQNU8o692iuJ9dCSBKYYbfV
        TGzUt7R1LRtWkwbNN6gRg2+QL/rdMIiFK0Y0r6CFClk3E2/ulhXZ4kG2dRSybyTKNO1QnBItU6fE
        Lff1adB8fRrGvj6/ScEuJW1r/YjNvKE25U3QRkysa6iRPmS3hGcTz+MT6LbykpkPFrZDY7op01jJ
        1K3nJOhyj50MiWf+BXjWD2gbvHCembBAOaeKImULU3xXwRfnnw3vkjS+S/NAaW12PFCeCAJirLQ5
        PK59mXtXxMVHufkmW6bQQ3mLrl1tKojJp+ZF6+LTR3Z9efT5pNEkfXp9UgeBPYBDIJOVOhkGKKX0
        coKD78BPj9ikw3WKHbwm6WOa3yENXYg33kHznezmtdAJGD1+yjw6TXeRFXrcYAj6smV+HUcN0gl4
        DIMnR+Y9OTZ0UW3p9D7oCE+wY5e374aCGB39SR2jUz/hZGpl0888hfnamP0i7sdsIkZNsUKMUVOs
        5LBjG//mkvvvQXWSRaPezK2Jt0giqqIpU/024B6rD2yqa8w83MgGSbCLloo5oPoNXdJM431iKK74
        2bS6a5FcNSJgoh0rUjtWxGV5A3q6IrHSVW5p3iKtOus4nvCNV+3rMEyy9FaI4ThXJ/P+2duzt09i
        JKZfweIP51beLZF4NQImGWfOqhLjzFnV7d3XJ/N1dutJv0k6vDSbhuv7g3CC7sQ2Q3neAtyI6gkx
        vqxDUH1EsCT7ytEv27a7L1m7JZKtJAIm17HibonkixkBtzY8AoXsD97BkPOKOpFWXsnYDsHvHZsd
        CxWl6qX5SjxXy4j6CTE1rANQf6LUbzqW+Bm2So2FWv1pLNT4O1bZLZNulUTAbaV+s/DfoH3d+CUp
        c9zlqeHavub6z/YdOxv86HGPlmNzsUbWP9iS5GgqxkQeksiLy3QkG4gsSwsrG18e8a2k5M1HHNh6
        s0uNtDZqpzHEG2CaZYVLDTYwReODKh6yUSqu7FZI29sImFzHStTo4yXj6ONZtq9vPkDp+QnJJfgk
        v/eoSSTfMCX5mstHgfQ0cw9INL+Iz7yTZDKuhYn4zuTCCyj+4Oal3SqJ6iNgklHXKxVi1PVKBSEz
        QPUvLzrS/bC6adCpuuAea3CvQ9vQL8BhS98qP8wM+sJXS9Rg7qWfBnOPn+irxI5FQDhJbgXRbyqe
        wUWrdn7x8YxdNz41r09qLVpEg2dq4Y4/cIhpgJgGaU24EvesKTjRCXsBnt7N574ihoubIlPravFX
        0vemMSzFTlq0TlopdrJEk+QYttYZL8aoV4kUYIwYI8aIMSY9xmRCxK14snq5Mg4cwOGAhQMWDlg4
        YOGAFdcBKxeRxN7CjuxNb0cxeAweg8fgo8H/NRFAX8m+UIETCkG/GLpCBBd24X1ppxA4gTvOHKr4
        iJ1y1/XZ2UD/r34VjWGtydvprHFR1z91lGNfL7Sl5LAmB55+XsXaKbSlO+h50Q/F8KtpoSdUJ5L9
        /HP9gKugIYcXni0eCu/39AvMsx//LkaI2rjBxx81aPGncji8nzRcXGrYeq7h8tOGq6+0ay21W4qp
        3dJSu+WY2i0vtVuJqd3KUrvVmNolzdv+03YP42j38BlFs+JQiDU6TGp3nQ6TNG2NDpPaXafDJBVe
        o8OkdtfpMGltrNFhUrvrdLi61PB+TB0mtft8h//aKdg84OP3h37X1Kf/vgFza0vw3ntS3K0JMM5c
        dU9ev5Rk30/qwNAJg+16d6EF7wwESflnULNLsNwP2IXn6Z/YpEXSrdhnakWfX+KSxGfBFUkOEdDI
        KXKPFHNv72dR92Ie/rGmkz5Xdyw0ZJPksFzjJx1alQlPHeHaKzJhVCehkyJlQFcd9Y4uznm0WUBJ
        2RtneiO9SubAMStU3bl3fEd6pMHPgdc6Bm9kJfxzwF0nGK22GB4rma6HWFNTJq/9Z1d03X/Emt0B
        UCIIWK3Lad9rFuAxK1FDtKWySYOfQRPz/9/b3aN0bAyLK/JDnMJtaoHpP0nSfcS+8fXYcPw7mj5O
        gGbhszodJXxfP4T2VfoRHTeZD+yOCGgUPoWmlX73YI+QkFSDknoRXsuhoG2Jp8g3vsTq4p622xnj
        DI9Rqqe3vMoPaMenR3TcSsJHSroua8mAuzRlWaqR0nI7JKy2w+QWW13cCs8XRP2ZYt/4gjseOK5N
        JPcJ0mx/yV3utYVNPBBE2Mkczf83VsMl02dgW5DNlzO4qepsLI97MpcVm62j09OVLipGNWCiBA4+
        tKu5UIaffELT7bUTtMOMJaSD29NK8K79qcGlQTK1NNJUhBZp5lvp5uetSS/QO1Rigt4ZOrUu0/MJ
        I5nwliUTPtP6JxyX6KA+j0Zq4cynFm5ekzIujWFmX974jXKEy67aNZc7pLsZT6oYfQ4lRNyyKhmN
        mxdjlMgkk+ESsyQWjbMkGgXZ2XRQT0oelappHhXTZG5ZT5l1bdFoyjL9sC2UGrHmIAiIWRIX8FmP
        97ahtCYJB7Ftnh99+ExShwkwyTyBJYuYJ7BkbW/MsyKF8oqmlLcx42BWKK9Eo7ySIeVdceVwT7JT
        TWW0I95yjazvy4xfjtuzKyuVqLmXSj/NvbTxNEKbzm5HyG2XenavrBNUmUZQZVNHD1c88NCoxGqD
        sXtul/dIsn22XtazWIOs5rICUfNClI3zQrxxstr242OFRlUVU5cZxb2247flChnZntbJ+jFyQ+nS
        YgyQn2Q+g2qJmM+gakhRhBRPxdSOfCZ9S0bpsk5RVRpFVQ0pquG0u1zZ7Jz3etKzad66S1Uyb4jf
        TMqBNOxcXwbWnmWRrV1TeHIJCMrUBARl4zj/WU7QuPk4/zF8XUqNAt+oU9LxwHX7wqM5j0ZQOCDB
        AemNOSDBVQiuQnAVyrqrUIPmKtQwdhX6Tagvg72925Ln9CRrcs+W97T7Iy/V3Po8bKvv+Na5CXM9
        udhB6uwMu60fuS3KR27rXSWjmpGRdL00v56GsV/PkQZrNggjeCglSfvcpRpZ/260wbtSWTfFwBdm
        y31hGjRfmIaxL8yJPeBKL/qr9pkgveeWKhhp8SFBjQ+zShKpGTTXUCd9oG0Jmul7BsWHG3DTC6RT
        pnGTqRvMlXMnwouKAfG78iLeyO5OeIWVKnk7AiUfvCDnnziM+obTjia5SxIVXprbT2RPsI9hJY9o
        NpmvkPWTzoZyvcf4WoyLi7CLiG/Ss5/jfDGn3jp5+JB+DziEDkH6vRS/LJMO1WnmByTpY5rf+gxf
        dBvvoPkudvNa6ASMHrFkHp2mS8YKPW4whFnZMt+JlTItwlsi694SG7pq/+Qibpv9wf3vA/GDeHF3
        Dm9kp6IYg0qZjFaQwkM29BE03odsIgJMsUSMAFMsJdyxMrVj5e016JrdsSKZIq9I9ser3Jp0i6RV
        VzRd23UlhqzG/cBxXZL3ylKFrJt0NxY5KwUe3pB5Om6Bxc+q5V3ad/0ImFzHKrsW7T00AW5rJLLN
        0/35Cen0epJburdIDGKZUsipHsrY+bDGlaJS/jOVsu6OlBTtJ/OYDUXuiNk8GHvQs9JuiXQxIAIm
        17Hybom0y4+A20r7RUrKnz0zrayQiL+SX+Jvkj7HNpum4Se7ssd9dqac21takNzlGkZnVcJn/FIx
        B1vw7THqZI7uS9ZuiRRMJwIm17HKbpn0HoqA23rhoEK5cFB5B8POK+pEWt4l0/X9YRw/uOZydUd5
        3gIcRp3ktt25eKPEz6nV3TJpCx0Bk4sMaO1WSB2LgNu6t9+nkP2+KdmffyCZdT7kluwvScHFLk9N
        HbMHfuB47JoHgnadfQG/9RdQUww9mMLO3nQk8XNqZbdC2kBHwLiydm8lMW/+rszW78BrpBVSM13s
        J8pps4b0OcmdbR699VFFMsP6iWzxTR8Sf2xZvXclmVoiYHIdq+xWSW+KCJhaHOBNp3baeAjQOsns
        XG/m9/Y0ieQbpiRfl4OOy312KWhpnRbxbzStUxpuLYk4SmbPd6ZS3a2SfGciYHLhfS1ifPMIuLV3
        3ymGlhKs6q+RCOl+WP3ccIU3ZcBVGADwjvdkQPKeeVIFvjP4lLphbi1RQ6eXfho6Pdcx3TO9v08k
        dWumnCY3FdvgolU7v/h4xq4bn5rXJ7UWLbrBM7Vw3x84xDdAfIO0JlyJe9YU3KfZERbg6d2C7iti
        SPYpMrWuFn+lXcz7tZxqJ2n3XH61UuxkiSbJMWyt816M0a8SKcAYMUaMEWNMeozJhItb8WT1cmUc
        OIDDAQsHLBywcMDCASuuA1Yuooq9hR3Zm96OYvAYPAaPwUeD/2sigL6SfaECJxSCfjF0hQgu7ML7
        8k4hcAJ3vGsJpCdulJR37JJ7baF8/TIaA1uT99NZ46Kuf+oox75eaE3JYU0OPP3EirVTaEt30POi
        H4qhc36hJ1Qnkv78k/2Aq6AhhxeeLR4K7/f0K8yzH/8uRojauMHHHzVo8adyOMCfNFxcath6ruHy
        04arr7RrLbVbiqnd0lK75ZjaLS+1W4mp3cpSu9WY2iXN2/7Tdg/jaPfwGUWz4lCINTpManedDpM0
        bY0Ok9pdp8MkFV6jw6R21+kwaW2s0WFSu+t0uLrU8H5MHSa1+3yH/9op2Dzg4/eHftfUp/++AYNr
        S/Dee1JIlgkwzox1z7yAKcaGZ2rB3Amz7Xp3pAXvDARpAcygZhdkuR+wC8/TP7FJi6Qbs8/Uij7C
        xCWJz4IrkhwioJEn8R7p6vbezy5vxzz8Y+66fa7uWGjOJslhucZPOrQqG54pfZiwV2XDWa2Ezoyk
        WO4d9Y4u0nm0kSw/8qDLPXbs6hdElyub9h1juU7MKlZ37h3fkR5JFHPgtY7HG1kb/xxw1wlGqy2P
        x0qmKyTWtJXJr4WzK/pKeMSaXb3hI1bT7Sjad6cFeMxK1BBtqWzS4GfQxO4G7O3uUTo2hsUVISLW
        nbQWmP6TJN1HrOl6PL84o2XGGuMytBIbjn9H08QJ0OwGfqejhO/rh9C+Uz+i46bxgd0RAY28p9C0
        ortalPCu1l5ir8BrORS07fEUabwdbDU+fTxbIa/8Aj5Di60u7mk7njHO8HCleuzUUX5AO1Q9ouNW
        Fz5S0nVZSwbcpanNUo20Fl6REH+oWCwntvDq4lZ4viBq0BT7xneaxwPHtYlEP0EaSevaCdrd0DRx
        KtsaTTptPa0zmbP5/8Zq5NTHY24LsqlzBjdVpRhuNKfjiTu9pthsHZ2ernSxMaoBYyZw8LldzeUy
        /EAUsuKYHskfRJ5UgjfuTw0xDZIJppGmIrRoe/50c/vWpBfoXSsxue8MnVqX6bmIkYh4yxIRn2n9
        E45LdGifRyMtcebTEjevSYEbxzAze7rseuxK85gccZJBfQGf+eBLmwlYFGN0ySST6VpFYjJda4vz
        rmw+GKix0mU8xdY1zXp7bZlSky7rjViYOatPvGb2pErWc6eDoB7T+1m7JZJmRcCtJahEopltPUmV
        aCRVMg2JyMNMT386ruvwnk9zI1ms8UbD0y+mviFkxzEMNXp+9OHzCt8e5+HJ5XEq7ZZJehsBtzWg
        4+YzYG89/ZVp9Fc2pL8G730Z7O3dljz2SeNIIXyf1jHapVECPlcyGsM3DRIk01+SOY3KuxUS8UXA
        bQ1fvnkV2ODH26xQX4VGfRVjy5kv+l3W1F0kHk4XKxjt+whnOquayUQSCb/oW59+Pzun7/sW4Mml
        lSgTszdEQBORE3KHF9OiP4ty9LVMj77GofKzToBVGgFWTZ2kuo7r9FlDdoif9ZcqGL3ECRackpXJ
        lAp5tM0lmWkgywRllMpyy8npjTo4HQ9cty88mmtqBIUzE5yZ3pgzE9yO4HYEt6Osux01aG5HDWO3
        oxr3xYhd8iHxw/4i3ujkQNhflooZ/bqQnsljnTs715MrJyRhzLDb+k0rmcyUW/5dq0HzPWoY+x5d
        cdWWvt4TudGnKlKwj6eVtt7/yJypyBxVyL4fQ5a/LZUpBFQGAb1CQCUaAZn6FbVGSnqCfRCuSzoX
        LOKz/m1pk1dIU/MGWkOd9LG7JTybeEKfQLfV7zGZjz9HJPtXjvmpTOOnsvEBTrl6r1Png05XqGBE
        O8Qt1zHSZcLL1srs9ihzJ7y8n6+SoY+td5+pXZJW8qUhfZzLMCYba8h2l3TtbBGPWx2Gn0lj46X4
        vo7m/stthk4+yaQyXCeDIRIXAocgKkhcmOJ3cdJ2I83MiiR9TPNLpaFj8MY7aL6H3bwWOgGjx26Z
        R6fpULJCjxsMAWe2zPNjpRyV8PXIuq/Hhtybl4YgBx2XhzY/zxEuaT0+qZJ1b48jkk3o6JdCypbr
        zDzE9KS8idg4xSoxNk6xWtjOoD1GVxE2HcSZYNstGpp2KyekG1gnuTXtFknrrnhsfCXcs0ehN5cX
        0G6Dz8HfaDyxFB6SCNGbbjHijzGkaZL0gTQCJhn8yKoQgx9ZlcLWmukJ8WwMw9lUSFc3Kq3c0rxF
        4g/LlEA+OOqO1bgiOnAvwI1onpJnbz8PNL+poCIpHPMyt6O3KtRgcpWfBpOLv2PV3RLtDTQBbivR
        VyjuGhVTd43zDyRj5Yf8XvYnfYRtNk13i56txJAdufdccZsU5elJlaw7bZAygpzmgY3fphGnRIyc
        l2SXKrtlkvkmAm6r+WbzMZfrJB6sN3NL9CXSeiuZbkp/G/iB47FzoZRQtIDwSzWM9vYU/3QLDLzR
        AF0ZN+GUyrslkq0+AiYXw9DarZCOHBFwW+9xYGcfC+Ffkvajl6fG1vrxXVXussbYxZpmsl+uY6TL
        FL/9yhuwdmeH9M1NU/Gza3G3TDKQR8DkYjeWdiukjkVA5FVZm/JJH2jP8/uBtkai/NppDFf32Kn+
        H0G+tTeDZ57ok/HFScaonswHAtN3Y/xUXyUyagRMjuqru1XSDj8Cbqs5h+BocQiq//m2m0T1DVOq
        P3Kl50vWkq4gWu0XK2x9oK3sbLnz4Fm0EUYtURk1Scs9rVemsdgzbcbZeGj+365I9uWr3JJ8nXTX
        rG4a2KrWVY4fyH5XKHY18OQP0ub0aaXMZ+FJgiJz4S6Tz319XEHkcx3dPss+OZs34WSK8jcVJeGi
        VTu/+HjGrhufmtcntRYtTsIztRA5ADhESkCkhLQmXIl71hSc6OG9AE/vPnVfEUPTT5GpdbX4K8kR
        eAxLsZMWrZNWip0s0SQ5hq112osxjlYiBRgjxogxYoxJjzGZwHMrnqxerowDB3A4YOGAhQMWDlg4
        YMV1wMpFfLK3sCN709tRDB6Dx+Ax+Gjwf00E0FeyL1TghELQL4auEMGFXXhf2SkETuCGr4dP/I4d
        8xH7FL5+fP0iGoNak3fTWeOirn/qKMe+XmhJyWFNDjz9tIq1U2hLd9Dzoh+K4ffcQk+oTiT5+af6
        AVdBQw4vPFs8FN7v6deXZz/+XYwQtXGDjz9q0OJP5XBwP2m4uNSw9VzD5acNV19p11pqtxRTu6Wl
        dssxtVtearcSU7uVpXarMbVLmrf9p+0extHu4TOKZsWhEGt0mNTuOh0madoaHSa1u06HSSq8RodJ
        7a7TYdLaWKPDpHbX6XB1qeH9mDpMavf5Dv+1U7B5wMfvD/2uqU//fQPG1pbgvfektFITYJz58JZe
        voROLNeAiROm2vXuWwveGQiS4s+gZvGGuB+wC8/TP7FJi6QARM/Uij68xCWJz4IrkhwioJEH/B4p
        nt/ezyL6xTz8Y+66fa7uWGjCJslhucZPOrQSC17rNlfhwAk+obMhKYt2R72ji3EebXZhhys1cvUq
        6SjeI7ngL1aIWaHqzr3jO9IjCWEOvNYBeCMr4Z8D7jrBaLXF8FjJdD14YhAo7lKePoNmaBWcXdHX
        wCM2juys1zxwxqE6inKF/KwLtWJWqYZoS2WTRDGDJnYPYG93j9KxMSweN/R4hdvUAtN/kqT7iDVd
        necXZ7ScWmNchtZlw/HvaJo4ARpJ6SOdwz7OcVisdD6wOyKgkfgUmlq+hz1Kwoe9xF6F13IoaJvi
        KdJ0WTVbjU8fz1bIUb+Az9Ayq4t72s5njDOS2Z+Oxz7KIeVpM2jcisJHSroua8mAuzSFWaqR1pIr
        Eq6mFYvlxJZcXdwKzxdE3Zli3/he83jguDaR4idII2ldO0G7G5oiTmVbo22Svj+pM5mz+f/GaswM
        k8vYgmzSnMFNVWljCaGTub7YbB2dnq50dTGqAdMlcPCqXc2pMvwMFHLimByJnz6eqQR/258aYhok
        E0wjTUVo0fb66eYBrkkv0HtWYiLgGTq1LtPzFiNp8ZYlLT7T+iccl+iyPo9GCuPMpzBuXpOya4xh
        Rlv5k6DLPXYt+6S33Dw68xH0NhVkNOHIMs3zow+fV7CWzcO3Mp0vJWNSaoGGKCkCqqYpAmJQ7Ywn
        /7qm6fq1ZUh/l4M299kHoUicP4828g0hqLBVymi86IVeElxc9jeshMQktMSkidZPkyZuPLzkxk3h
        FEt46oqXdXIq0cipZBpMUXjfeC90WBC2x5rcC7hHylz1QkUjyiJ8Q7HKmYxQmfB+rfXp97Nz+n5t
        AZ5gSsHdMjGr4Bi4rbGAy5T9Wvld2vFds06IZRohlk3dHx3RkezIveW0dE6L+DeamzuP+7VyebdC
        oqcIiNRDoKYXOKdCo6aKcXpR1+Ee+012PWLQk+UaRjpMSFxiHWYyi3QauzPyvizJhBFlasKI8q5p
        dgbKKXB7szMYK3LWKa9Ko7yqsSu+L0bsaqAUJ6Zbm8cbWYApJuBS9g+jZruxrfl4kGSWgixTXzKH
        UWPFTo3+3qgL1fHAdfvCo7m+RlC4S8Fd6o25S8GxCY5NcGzKumNTg+bY1DB2bDoTUnXECseTpQpZ
        N8ds0Ack1sA3x9eTayek3s6w2/oB3ihJGnyDJtRg0RjE1DfoN96+Y62u7PWpFt3FClnPKL9JBiHb
        JshWiUL2P65lmXiMvnIlkpUz87RTotFOyTjGT0967JMtiQF+HtFGhHNAUJCDjBreY92w6INqS3g2
        8Uw7gW7r92cjayk+xoR0UKaxhqlrzBV/GArXZX9KaZPMEUsVjD7HEEKalPYy6qeQ2meUrD0YW5m3
        4hRTuyR9Aro0jVnDR55gdeF5DomRFvFZd1auk3ZnKX6sTI9fsBvagm+zySQ8XCfPIdIbAodALEhv
        mOKXb5JxIM38iyR9TPNbpOHuaeMdNN8jb14LnYDR47/Mo9N0GVmhxw2GoDVb5tuxUiZLeHNk3Ztj
        Q07SS59VnV5vxM6cmxvSWlyAG5k1CUawUiXlj2aZmaUNfWCNeduwgbg3xQox7k2xknDHStSOlVK8
        tbVhmw3BE8vQEev8hLSZOcmtubhIWtpF07X9QXieCLrsTHo/uCt+UB76tA4If5Ohz9J5jOGbJX5u
        re5apM+6ETC5jpV3aXb8CJja3bWNhzmi3KQao4w0s0K6pFFp5Zb6LdLas0yp/2oc5tl1WU0+kHwX
        FvBZd3tKZGe8PXt8U4+g+IPHVXZLpEsLETC5jpV2LdLhIwJua9DNZO7N/nZFsj5c5TdwAOljbLNp
        mlmF6z/bd+ya247rcloioaUqWXet31jwzRT4OBevr/gD5Fm7JVJMggiYHOlXd0skw04EhGEHhp2X
        VJe0tEuma/tMiY5UI/Zn1wlIH/eXKhiRPcWfzIK1JeGDRObs+OXibplk0omAyb2HyrtlkkknAiKw
        vhHlfyBR/ofcUv4l6XR9eWp6hnds4bIrHtA84xbgmb+JslV0n4sP0PHTfWW3QmLVCJhcx0q7FZKt
        KQKaLBajWASbtuBTsmQbLuQKaX9fye/+vkYi+5op2R+rEffYsaNId2bn0Vm/47NNHLyh+0oZ39dX
        NE2SzDgRMLmOWbtV0hsoAm7rp9rNh0Dd+j19g0TzDVOab3ZlVzjhLt0f2CSz/XKNN5qAIQUezsWH
        gfjjCBeJIdQjYHIdo/WqtMWfaDce92zrP8/WSbfO6ucxWesveW8VW/0YnvWY7tvjiZOLh2Q2UHyu
        I9hnOTTL5pN3ZIrmNxUj4aJVO7/4eMauG5+a1ye1Fi1KwjO1EDcAOMRJQJyEtCZciXvWFJwYP3cB
        nt5t6r4ihp6fIlPravFX2jWUX8updpJ2JeVXK8VOlmiSHMPWOuHFF9M0mQKMEWPEGDHGpMeYTNi5
        FU9WL1fGgQM4HLBwwMIBCwcsHLDiOmDlIjrZW9iRventKAaPwWPwGHw0+L8mAugr2RcqcEIh6BdD
        V4jgwi68r+4UAidwx1/EZa/n+F12qoRgen/oBb5+G42RrckL6qxxUdc/dZRjXy80p+SwJgdeEDq3
        W4c7hbZ0Bz0v+skKg8sXbB7wsfg1tj799w2cmE8bJyfs6OzkY4uNvywSY7U/W21yrn/pvxvp8hph
        5n9aHQc8HPCQqRyZypEEO94w1PRXANgUbIq8DcjbkPu8DbmIgb8GmVN2yLRnk5ZB89o46qQn1YB9
        5He8w4ecFnhyqUrWww0nkaXOzOk3k/dNE85U+ZNNUIbSMOgHsD95cOd4tDwMC3ijhUJIvFcqvoHr
        0RmKBJvMzXhzb/8Nr3Danbu8vRl/G7gO99iVlIq0q1/EG13zJYQctKqZXCDxRU4kjaL16fcz0nkm
        AmbyJlhc144owcEqk+BguXjX6j31PbelYp++CeJd+6UaWY+Quz3v20QulSYSIgZv21Tetp+5P+g6
        SrLP0u86tOX+tI7RgicE07UOM7pjjPG9m/IAN7x6CKkuDnLzhjxzXN3tQLKW+MZpa+ZJlazHo0Ek
        AZxJ13lLUnbDISi+N2WD9KZsmL4pLweOzy6F9Dgt1uAi3sgERTDllayUF8lm3msZP/slZWNNKAvi
        kRd0pTdix4oPSD79SxWMlJyweypVce7btuQrmX+j0aKH5e1tdnEfBsIdBK4gZfJegGd962q8At/k
        90LCd65ijt5ltS5XrvDZtfTapO8ISxWybtLAN8PsjQQ2zFTeZcfyhl3zQJAcbOfAWXcLiMGmYPYh
        6Pzow+cvA2uPltd5Ab7d1kxqtNucvCvHu7s/+I/vgzCLPXE3OMMbLSPC7rpUzgH1myYOfmMhZOuk
        S1H15luyY5p7D9M0VXGv7fhtyZqB6HcFzaHuuVpZj7ichK8N9dT0Bm2jlBVkxeMXk1Ay0SstkK4Y
        sivpOh7NZ3upRtY/AyALRQZ9n7N+qqT54OftPXnNBy6rDcQ9p13Um4fDHybld2PmT5BJeo0m9Has
        D/zA8VhTBpJE8PNwvBdh0l05txopheb5Cc6Qsb8bfxP+l8He3i332VX4L6KoqLajF6tmnQKSuM1o
        9sbMtE0XXz+TfBcfK+EFrKGfoHxaYtx5fNazoONFiVNqmt8+8xU/zkSuMTCeRWI8y9w2p8LjRH2g
        /yloprmFCuC8reK8I5IB4Ah3xMF6eWa9OlfOwGefpU3z41zEg/MSux4Ef+0c+muD8bLHeA05Ykeq
        3aXx3Tw666FBtsfGnMwOD1EJ4rcxg/FWsaWSnNiaTfObDL5g10JRg58tVdj66zpvy+cENxlwrt1+
        zgv95VhTPAS05GKL+Kw7pm6RR3oyYS8S2etl3icdJ9vt5jzu3msS+zwgEd4jOOvOhttjYEuEtxP6
        cnH+geQ99QFs98bY7pK0cbg03Tn8Jn12KpSi2fHm0Yguul1RZhA5DSfa7ee7VsheXluwY/4Q0Ejv
        SRUwHz4Kbx3v0e+Jgvtyyn2nwnUeWIN7HVqMlkW8EesR4g5bB4hfhP0evty+Id6rkXivZsp7NeX4
        gbzhLvsf3pOKFDHgaZ2sf7+F30r2vmW8tbuRYL/ssZ/ev9ncddmV9AI5IpHfkypZ/5K7PX69iXwu
        ToTFs/9lg8J9ZXBfjrlvliKpyX1+56yUVWlaBdY+RCCGtQ/cFxv3NUjc1zD+sjvgHrt0PK4ELVfz
        Ah7eLLiThgh5YLw8MV595GoKq4WBBGi3cBfwRmdcihWlgt0Roq3Aew+MFx/jnSnRYVfcp93OmEfj
        VIv9Hb7lgvFiY7z6OWnFnptuUITnOT5rSD1UIu09qYKbuIj+Dr9l8F6eeO/C57zNjlRPeHYUr9eh
        JYl6viIifcObBaddcGCeOLApVMeRrMY97tK+aSzXyHqOPLAedn7wY8kI821JgZGEoDHQGGgMNAYa
        A42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgM
        NAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQ
        GGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBj
        oDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42B
        xkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGMgDGgONgcZAY6Ax0BhoDDQGGgON
        gcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQG
        GgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY/KjMX9N
        tKavZF+owAk15++C3xUiuLAL7/d3CoETuGF7NdnrOX6XNdtdYQ/0TzsTWGvyuLPGRV3/1FGOfb3Q
        lpLDmhx4umvFvaJury3dQc+LfjrQwyrYPOBjfdXQ+vTfX1HjQiAegkfh7LwkhdbJv1oLMvhHIXzk
        XJN/hA8aDzpQjteJ/izU+aiggeL2VrQD5178DPbi1Gy+k4Gg9TLEpdbNoyFNmBNcqt3U6i2VoHZ2
        ik6ty+eyR+rsBJdqN+mSnUen1uWG0JB7YVM6/IhNjwmcNo0JxjjaTuH55056Hv1ZfPaRS5BV31z1
        o9bJghBG+v92e71d235RGguPLFfL+wev92wCe/GFSxH7mdIkcMpd12dnA/2/lCl4Wmf1zQClb81A
        euJGSXnHLrnXForUu+dqxbmLgebFo3mf+B071or0KewqaWaXa2xG62qyrzd/kX5f6X0iqW/P1cqi
        1lmvz62VjtYd0rTuEHyXT75765oHvktD60qvz20pFa072CNpnYblllOyuiqgdZvWujQ5Jcu7gM1r
        Xpkwv+loXpGmeUXwXf747q1rHfguLc2rvD6/lXQ0z6JpnrXdfLfdp4u3rn1ZPdNuL99VX5/Xajoa
        V6JpXGm7+Q6at62al/U93naeLPZfn9v9dLSuTNO68na+Ybf7W8Vb17osfyXb7hMF4VvUYTqaV6Vp
        XnW737LbzXtvXfuyzHs53N/FqykZ9WqHJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgC
        koAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKS
        gCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKA
        JCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgieck8ddEGn0l+0IFTiiRvwt+V4jgwi68P9gp
        BE7gTpJw9XqO32U1d3Dj64GOMa3J2M8aF3X9U0c59vVCQ0oOa3Lg6YcV9/YqO4W2dAc9L/rJ2gvz
        Q9k84ONZ0Nj69N9fmZxCIB6C+fxKL8xJ6+RfrYU5+ceLKakWcyvpsRMyMF3YL2dd2ngXW4L32Efe
        E5SezoFT6/D5oMc9dnZF6e8jNrXuXrt8JGzGAxZ0BWvxG5ck6WerpTaIK67uREDp9xSZWldr0pUD
        RUsHOEGm1tVL7gesKbgvPUp/F+Cpdboh2lLZ7FjcSiVYs90V9oCm0i/VTG0op47SEv0sOEld5tHp
        qkxr/CqlakyETpE7PN4RijUdry1oFLJQIU310H/5RN2YQNPrrOJeu+v4gk2WGanXT+qkrST/6a/Q
        /ad1Uuv+2dVKPV+Ap7eREtxmgWThP0mbqQV8ym/NgCsNor82p/j0ui11NzircSWI/V6skCINerZQ
        PrvitmC6WRofLtdJ73zDb0gnmxBmkiF5sbkeNSd175U01LnNdU5ifWE7gx6J6yOk0eP+4/ikeFCp
        U543g25cIgvJqa09a//1FNZjVP6en80CiuIc/1pjx7/W2eSfk/8//fVU//OYHf8yLjimaBWtnaxw
        QWxk2KEmSe+8khk9y8nZjTp9yVWHeKIbA81o8KharBVrJBqcQkGDoMFCLaSsXyZcdfzLhMF++fWI
        1cYUVtP/rIc/kDSL3lYW2CA2KnT1iVtvjCndmEGNBNAMpCdulJR37JL+7OdqJaxszZ6eAVJfJ0Az
        Stw73a9WT0iUOIWCEkGJhaOQs8bbt5DFTsfEdcSO9D91yWyzR9EraktZYYPYKFGGJ3pSP6ZIIxF8
        4nfsWBP8J/Jjl2ts+SG5WK1WSmUSFU6hoEJQYWFMVdO93NHc1m76v0cr0eEKraXNB0Z+QCjIfwEU
        AAoABYACQAGgAFAAKAAUAAoA+UABIB8oAOQDBYB8oACQDxQA8oECQHBQAAgOCoACKAAKoAAogAKg
        AAqAAigACqAAKIACoAAKgAIoAAqgACiAAqAACoACKAAKoAAogAKgAAqAAigACqAAKIACoAAKgAIo
        AAqgACiAAqAACoACKAAKoAAogAKgAAqAAigACqAAKIACoAAKgAIoAAqgACiAAqAACoACKAAKoAAo
        gAKgAAqAAigACqAAKIACoAAKgAIoAAqgACiAAqAACoACKAAKoAAogAKgAAqAAigACqAAKIACoAAK
        gAIoAAqgACiAAqAACoACKAAKoAAogAKgAAqAAigACqAAKIACoAAKgAIoAAqgACiAAqAACoACKAAU
        AAoABYACQAGgAFAAKAAUAPKBAkA+UADIBwoA+UABIB8oAOQDBYDgoAAQ3FYrwF8TJegr2RcqcEJF
        +Lvgd4UILuzC+8OdQuAErii8L9Rkr+f4XdYMuGc7Xscv7ExwrVE/LD9rXNT1Tx3l2NcLjSk5rMmB
        px9Y3Nur7BTa0h30vNlPuncFmwd8rIAaW5/++yt6WQjEQ/A4lJ2CN+jdCDVXPulX6+RfLd2vPg90
        fU//8I9C+Mi5Jv8IHzQedqD0wKI/C3Xn3vEd6RU0Wtzeinbg3ItXsS/JeuPdbQneo3R1gkutm39S
        +vhnih28pHTwMsUOXrcDShfHsNQ6eXZM6WOISq+L16QuXqfYxUaT0sUQlV4Xj0hdPEqZGdmZ4rag
        8uMUbbhBImmh4iN2yl3XZ2cD/b8knXxSZ8UuTCQc/bn37BOXIKk94CVt+Pj71fFJY0Ef3u3t7b2o
        Ehsf8uIU7VLmcXebJy4b81CjzEMtkZXeDKQnbpSUd+ySe22hSGv9uVpY7VjtWO3PiPj4F8pEhKgE
        1ntN9vUpOHpPXw1cQVrvz9XCesd6x3rP9tv9E79jx3pb/inUV9JKX66BVY5VjlX+3Pua9FIvZOdz
        xur6js9AkBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb
        5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvk
        BrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QG
        uUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGua0rt78msusr2RcqcEL5
        /V3wu0IEF3bhfXFvpxA4gTvO+i57PcfvsmuXj8L06jsTWGsywrPGRV3/1FGOfb3QlpLDmhx4+nnF
        YnF/p9CW7qDnTX86CDOT2zzg42nT2Pr031+ZzUIgHoL5rNcvSL518q/Wgtz/8WIy9MX013r4hCTZ
        IepFZdh0Fz/ynqB0coJLrZstwXuUbk5wqXVT63WbJM4ImFpHjzqkbo5hqXWywQP9l0/p6Aya4kIK
        Boq77Fr6tPU0B0+t0+esJhxX/0Dp8hw4vQW2SoevM9Dh+iodrmegw7XLVXo8j06ty8dK8Lugq+Sg
        0yUtvqUK6S2/T6fsmgdd0uqbYVPrbtiSUIz6Ll6Ap9bpP52w2Ge/e77T8QRpR/a0Tmrdv+R+wJqC
        +9L7T5+1lPBII3i2WnqcwpUQisQnETK1rl45vi989lE/JpIfpdvP1aIdKCl96h+o28PghrToHrEv
        nthI+20l7qViDemTCHUBbvTg3sAVpEdGQKOHNa+LlEeNYSs+aKKX0Z9W8dmnLGOMxnLNjn+hbYpC
        nKHYaFIrpGyZyGZBfLSw79u3vYMqiRZmWKOZ/016XwZ7e6LoM83Uins/OOXpz1bLE01YNIW3zGii
        VHqdJjTGlCaILAGS2AqSuOuU/B/BA4kkZlijmb/iKhgvd9tjZ1KvdeJSfb5enmiiRFP5kiFNlAk0
        UTaliSMaTRyBJraCJn6UD+07u0+iiRnWaOYb0pburWRXQv8qSUbepRp5ooYyTc3LhtSwR6CGPVNq
        qBGNr6CGraCG0reh593QqGGGNZr5uiM6kjW5azv3nGQ3Wq6RJ2qo0NS8YmiDqBBsEBVTaqjTqKEO
        atgKahhW7vat4QGJGmZYM2pQYsj+4KrDSSt0AZ4nUqjSFLwKiwNIIWOkUK782P9m0SwOM6zRzJ87
        Svpdh13xwB/0ZEA6TTxTKT8E0aB9uWgYf7nYJ+wa9nPz5aJxTZMaKGKzFFHtdlX/B2m1PGINv1z4
        ot9lp1y5YkT7ZrFQIU/UYNGU3MrDgSIhWwOIISNmSO9hOAxuaGbIKdaQGAS7lDRvt0dsnuigRFPt
        Ui6OEtgpvC1C8L9Xb7/3SU5Yj1ijmT8JutxjJ0OiB+wCPE+0UKYpeDkPBwjsEt4UKXQ7B4FVpTk+
        zbBmpKCcNjseKE8EAYkVFvD5oYXaJc3rH/6Q8QoNtBDL4aFslaoW8fAQYc1oYdARnmDHLm/fDYXr
        kqjhSZ0c0QNJ0Q3JgXCQsAwPEvUmO2Y1IkPMgbMovKWrTaT7T3l4yBFpco5MZ4Xk53ZUeMtu5uX9
        ysHDN5qb+RRrZpMZ6CNVfWBTTbXz8PyQaZG0jIrHhnYZwl6rZLjX+u1KM2Sddgp7xGZTeNtKp8lw
        Nsj0FTLt3VYtVSbd4XzExnGV76p93RWKeJ/xaZ380KpF0nTrOPt2rTFV1mjuM4/YbAoPtApa3SCt
        Vto3d70yyTT3iDWakw/CCbqTUzzlqQvwHDkiNkk+dU1DMj0kkOlhLEf+o1WO/MaHy42JD4d+EOpm
        D/1e0N73D2mH/inWbIHye8dmx0KpySVQWhyt52rlh15LpEVVMt2rHhDo9SCH9Lox8YFeQa8bpdfv
        5R/dTuUHiV5nWLPvoVz/2b5jZ4MfPU4yAizXyA+tXp6SYmSdZv9DlT7Wn+r/UE0AETabwoMJAJS6
        QUq92e/4B/ukw/gj1vhOQRiTUbjUCwVTdI6++JPYoHaa/Y9U5yd603lMo9JHbDaFl8quLhkyJY3l
        GDvUjVtUSx2/e1eiWVSnWLPV4vJRID3NkQMSoS7ic+R6TWKFRg52pyFN/sLqdE6NwNkUH0gVpLph
        UrWrnlXpfSeR6gxrZpcT3GMN7nVom9QFeH4otX5OGtx59u2o0c6zvsIutZ5V4YFQQaibDkB0cNC1
        bdp3/xnWaE7O+I1yhMuu2nr/6ZAMqU+qGHWgM3BdErFGwHxESE8kmAAipL81b8tOt/2tu0/ztpxi
        zbwthVIj1hwEAdHTcgGfJ2JIJiZ6EnsuRDR9a0EFqrcH+8RgxzOsaUx0h3uSnerlTsuEs1wjT9SQ
        TBz0ZPYMiIP+pqjB63fapZtbEjXMsGaHPFc8cM8WitUGnqcLurT0as/XyxNNJBMTPZkIJKCJtxXA
        8Ob2R2fYpgUwnGKNZv5Uca/t+G25ggfX0zp5ooeE4qIncsA4pdHDKehhO0IgHz5Ue23aAWOGNfsq
        6rS7XNnsnPd6kpYj9EmVPJFDMvHREzJLIj76WyKHw2ppaPVoIQ1nWDNHRTG+HXNb8pxemCXFs6Ue
        Cclp8YWa+aGKxCKlJ7KPSIgqEOgwIxHNbofVTpUWLWKGNbNGaLBe5OzUEUqR8igs18gTNSQUKR0x
        UEENscdA/eZZB0NaCoUZ1izYoT3QxwXJrtpnQpAiHS5WyBMxJBMzPYm4ByCGt5au0bP9bokWBXWG
        Nfu46dwJdu0EAdEsuYjPEy0kEzO9RLA6lCo4SoAWVqCF4P7HbbV3T6KFGdbU6iB7gn0MK3lEY8N8
        hfwQQ0JR0xM5RiSUwRUx07NBCw/d28rwlnYjZYY1dYVqsz+4/30gfhAdoebwOSKFBGKlJ5F06bcr
        VlshCmUthiiUiJSOABT5o9K7/f73dp+UNOoRa54Mu8b9wHFdSU6H/VghP2SaTKz0JHZYk2vQK9zw
        +yWGK34JRUvHFT/Qauy0etD+Vr0n0uoMa+ZqJ5Q3/qRV40pRqfWZSvmh14Ripidg7q5MGPMXmkPu
        PDoPcdPzEr9xex6y/bvWbyWrQszuM8OaXZHsyh732Zlybm9pF6iXa+TIUTGR+OmJ5fhJNhkFoqfD
        EJBHSr33O/s3Ni247wxrmIwivEVec7kiJqOYg+eHTBOKlp6EEeDDeNNJc82YA+ciWnpCB+dktsL5
        MEW/hfw+1c6dTc3vM8Ea5qD0A8dbIbzvAj4/pJpQrPRk0qXVVoiVXkOsdOxQ3yidfgsqQcmmRTmY
        Yc2ch5XTZg3pcxKxzaNz9MU/kVjpSWbzWSWZTz5ipSOXD8g07vucP374yqclnphhzZanHHRc7rNL
        QQsyt4jPkcN1MpHSEyDU8X6zvsLeNDdx0rE3BZ3Gm8fnoNS/7fdoeXymWLPvDDLgKrzdfsd7MiB9
        7X9SJT+kmlCs9AS+9U+8o2qrpJ8w/yiFaOlwpcpt+oluv/vNIqafmGINU6R1PXYlvUCOOC1J2jze
        6NEu99pCkWh1Bs1HrPREbg0jKNGbogYr8PcfOrR0XzOs6fVA0Rux0Len70vqBcHFKnkjiGRipidx
        KwgE8dZCGla8m2+3Q1pIwynWbNvIQy+VPx3XdXiPtEyXa+SNHhKKm75NkcpADxnxeftWtQ4V7ZbG
        DGtm3+S9KDQh+6RxJLPN0zp5o4hkYqYnFIEE6ZjeWMyy6uEwsIkxy6ZY4xTt/S5rigdiPqalCnmj
        h4RiplcJO4hqTiKRgByyQQ79ys3w+3faDmKGNVOxruM6fdaQHeIqXaqQN3JIJmZ6ySLsHSxkbAM5
        rOJjc3vn9+4PaT42U6yZPxr3xYhd8iHRNrmIzxc1JBUjPYl7ighs+Nbine4rT90f0OKdTrHGEcyk
        z2rSjYwJ1DBmS5XyRhLJREvfqq8XIIlskMR3//b22zeS8ewRaxblYKSkJ9gH4bojUoyDBXzeqCGh
        eOmJ2B0SM0uCHDJiebgrf/NtGjnMsIaHC+XqzUCdDzpdoYIR7YCxXCdvJJFM9HSLsH+wsH8ARawU
        hK409PZ/0A4ZM6yZc7PsCSVZQ7a7JM/JRXy+qCGZ+OlbdbBA/PSMpFW4vT/44VVoaRWm2Fgu/9W5
        5wjatZEnVXJGD0lEUk/ANFk5YUdhIB9qaMopOPsBbBCXEndV4k5McVstBQHtVvUMa+hQ5tkjdqa4
        F9B8yebg+SLUhKKpJxHut8WO9X9ojDrD5iKWehI0lJebeaDUWCjVDnr3HZoL/wxrFpfSUXdhQHTi
        N/QFeL4oNaEI6gnFphxflabGpozAeYifjtiUiE0ZO63edu5K1Ruab9IMa6Zfnh0m8jly77niNi1L
        +3KVnDkvJhNHPQELYb3JTlcIrXYaQ2g1xFFHaLV8Uut+J+hYQZdErTNsHGF/z4VSQvEVAv/OauSL
        WBOKqU7wCbcs432rpkpiXrUZFhHVsWt9m3fx9ivWt5sq7S7eFGtoXx17vnKXNcbfqmlG1uU6+aLX
        hKKrE67rWhXjYGtHYVxKYqy1CJuH6OoItYad6wbiKf3oVm9vifGUIqyxTyE71f8jyO6EM3jO/AGS
        ibOeEKmOg1L+QqXVKToPsdZBrCDW+APNVNsP3g0x0MwUazYnrvR8yVrSFURb62KFnLlpJxJzPbGM
        lfUVMlYi5jpirr9NUu1Yqtt9oO1WZ1izLUhXOX4g+12h2NXAk6Rsmc9Uyhe5JhN7PYnoXSmkA04o
        8jrIFeQab4CC+4Pwoz8tQMEUa5ZsLehyj13LviAlW5tDGz1WBgGRTafIXMRbTyhqCYIhvrE8Nw+3
        3RuLtueaYc3s6YM291mY/JtkV59D54sWkomynsw94yMiLRyBFraEFvxK9/6elul6hjXbJgrv2yQu
        srA91uRewD2S58sLFfNFFgnFXC8TyKKMoIigilUOFsO2fXvfpx0splizI7gjOpIdubec5r6xiM8X
        MSQTaT2JGx1IxvDGiMG783p3XdIt1kesodus63CPhenbqLmclmrkixwSirOeSKa3Uxo5nIIctoIc
        vnXKw94Dzad+ho0hlPLVQCk+oodSnuLzRQwJxVhPJJQRjhNv67JN9fa28kBLvD3DGs38mZCqI1Zg
        hqUKeaKGpGKsJ5QdFjFS31j6R//wu+3f09I/TrFmRwrevlstO+xihXyRQzKx1ZPwaQY5vDlyqLat
        b979NxI5zLBmhkjekx77ZEvSdmUenS9aSCiueiIZYROyM4AUMuKoH3w/vLl5oDnqT7GGeVkehsJ1
        2Z9S0pJMLlXIFzUkE029tEewNOwhmjqoYaWECw+q4lnEhAsR1mjm/+QjT7C68DyHtEYX8XkihmRi
        qSfjz5BQBljEUs+I61P7thsMaY7SM6yZjcHp9UbszLm5IS3QBXiuSCGJCOoJ3DqJAkscrxCE4hjx
        03FT+m1aZfatb/19WgT1GdYs3K/eL4mgy86k94O7gnSn72mdPBFrMpHUk6DWSkvT5fEvROPtPBrR
        1BFN/Q3Sa/ugU7LbNPvWDGtm33KCdje0V9Uk6bGL+DzRakLR1BMwe6dwTzqpWOq4Jw1CjdUx8a7a
        O7ij7VdnWDMLE9d/tu/YNbcd1yXdeXpSJVfuiYlEUU8ucNox3RIQgfMQRx3GAJBr7OTqWzff+ne0
        2+YzrJlzpxIdqUbsz64TkOJQLFXIE7FuVRT18bGenv7nlzjy/yCSOiKp53bfqh66doeW/2eGNZqT
        U8cWLrvigSRR3AI8T7SaTPT0JFxcKicRUVJz/87QiKCO9L9vkVT3q9+9aptGqlOs2YtOjbjHjh1F
        ir0yj86VJ0AysdMTcA+a7D3pCX+m4DxETsc+FfvU2Cm10rkr9Uukq1SPWDODWVd2hRPuPP2BTTKv
        LtfIlUt2IpHTkwgYg8jpeAj2qTRS7f2473+jheubYWOxq17y3ipW1TE8T3SaUKz0BCJpRN/1ayv4
        ANQQKx10+hbTpnW+71eJttQZ1tCpypNqwD7yO97hQ07zq1qqsrrISFZeJQTjHeGRArnNo7PuaxrL
        zR4UbDQYUL+3r74PacGAptg4QgheSanECgEEI/w2LUGrSjjiVTMQ3QsFm1yCh98OOxWbFlVjhjVS
        is/cH3QdJdln6XcdmsXmaZ2tWor5iaaFgo2mS7d6t/sWzXg6wxpm63B8dimkx2lfpBbxW7UlJfg9
        lSy8D7d9CX5/uPUrtPfhDGukFBf34TfeQeAKUsacBfhWvQUTCVKPM2HWw8ofVqr3h7QYkDOsmVVO
        3rBrHgiXZJ17BG/V2y8/6edQsNHwKHf+/bchbQs6wxoqPPfajt+WrBmIfld4NHfTZ2pt1YLMS/B1
        FGxyOfYqlbu7Q9r97xnW8LriwGW1gbjnPu2q4hwcRhm8EbfvUtt9+274g7YhnWHNPlIIP8x3eMt9
        djVOfFhU3we0QDcvVoWpBifFbctM+KOsvt99p2UmnGINF+btLfuTB3cObZO6iMd5cWWPprr+D9Wj
        KcJuRsokMjD1+0/kIcn4yZtfLdj++MTlfrfXpyVWnWHNPOW5e89tqdinb4LoKb9UY6s2+AlEEIlo
        6XgFCjsGhcGNMhcE9r1ftQ4CmhvlDGvmle64em0GkrXEN05jsCdV8MlsZQqrreBXXnvFrzz7e5ft
        eQh2YYSUc0Gld2OVaSnnplizF4sXdKU3YseKD0jfWZYqbNUxkuCEWqpiD/ZG92C4bv1q/iu7Wr1r
        04zTM6zZm6vLlSt8di29NsmFfqkCvhHBCvZGrGDGI9l6+nr41u8OH/ZJ9DXDmntb/sF/UD+oLeK3
        au9FCJ9TMgyfU29qOjql7b0esTkmL1KAiVzElzBmyK0nLzvwf/RtUnyER6xh7tEg6Iohu5Ku49Fu
        ES/VgBtAqkFqsr/st+fwCAJ7jcDu+t8PSh3a9esZ1ky7Bn7geKwpA0nSs3k4qGvl7AUhHdWJyQsi
        LKhrG06n2++UWTq4vzugUdcMaxi5Va961tDPoYWnWsRvFXklEMoaVq/cWr1AXq8m9Ss/fN/v0sJO
        z7CGB0cVbqTqA/1PQTs3LlQAfYG+3gh9xRCuevtvpSnvm/XQod1Km2LN9IsrZ+Czz9KmRUlYxIO+
        1qCv2gouE7Wcm+3zETweLhNxkNcPdVCyb2jXhmZYs7DjcsSOVLtLo655NAIOrmWur61grq/B5pWN
        fRf87V8LW1z2fnS6N7SwxVOsqa+XL9i1UNQLj0sV4GsPV9U38rURvl6vetp37Ypl0yILzbBm9BU6
        PbCmeAgk6bGLeEQTWs/X65dVnL1+gbcXspvnhMDUMBh+a5P2QY9YMwLj7r1mpM8DEns9guFjv3KW
        x1p4GCQmeYywOb7juD1nU5jrXyeu24Oqp/ZpkSZmWLODjPTZqVCKZvGaRyPCBI6Mb+V2I65nvx6O
        /Zt/c+Df0sKxT7FGs9IKichrC3bMHwIafz2pAhKDuwQ+auJ74+Qo2Ona7Ruas8QMa0YUwnUeWIN7
        HVpM+0X8VpHXAYG8DmIIkEPfgdU2uQPLx7Vm7MDydMuxVLq/65VotxynWDMlVo4fyBvusv/hPalI
        9xyf1sG3x7WuC9VWuC4E1wm4TuSDxL7dPbT9bxUSic2wZj5f3LO567Ir6QVyROKwJ1XwBXJlM/6x
        /s8p0YwfYXNMYYk8JJGPnHCfeDXa6rD3oO5poXJm2HgS9Ta5z++clfL0TqvAEgZLGKJ9gcImtLR/
        +H1YUjQKm2LNltOAe+zS8bgStIQdC3i4UawVKvp4hVDRxwgVjWtD+TDj35XK9z1aoOgZ1uyFMnI1
        G9XCG9i0O48L+K06PBJ2XqVKLGb82gpm/BrM+Ig4kQvyGn6vtP0Kzfd+hjVL1aFEh11xn+Z5P4/G
        kRGXtbHrwq5rTEYH1W773qLlP55hzVRYeJ7js4bUK5TIXk+q4NsjnFgRZRV7rwkt3f1oD/dpLqwz
        rFmMe5/zNjtSPeHZURJohxbs/vmKiLyKKBRwpYArxSSe191hr2LTvkPOsGZpa4XqOJLVuMddmhl/
        uQbSdoDAYAvb/v1Y3gb1dgswnZhOFGA6UYDpRAGmE9OJ6cR0ogDTiQJMJwownZhOyAfTiQJMJwow
        nSjAdGI6IR9MJwownSjAdKIA04nphHwwnSjAdKIA04kCTCemE4LDdKIA04kCTCcKMJ2YThRgOlGA
        6UQBphMFmE5MJwownSjAdKIA04npxHRiOlGA6UQBphMFmE5MJ6YT04kCTCcKMJ0owHRiOiEfTCcK
        MJ0owHSiANOJ6YR8MJ0owHSiANOJAkwnphOCw3SiANOJAkwnCjCdmE4IDtOJAkwnCjCdKMB0YjpR
        gOlEAaYTBZhOFGA6MZ0owHSiANOJAkwnphPTielEAaYTBZhOFGA6MZ2YTkwnCjCdKMB0ogDTiemE
        fDCdKMB0ogDTiQJMJ6YT8sF0ogDTiQJMJwownZhOCA7TiQJMJwownSjAdGI6UYDpRAGmEwWYThRg
        OjGdKMB0ogDTiQJMJ6YT04npRAGmEwWYThSsNp1/Taa0r2RfqMAJp/Xvgt8VIriwC++L+zuFwAlc
        UXhfqMlez/G7rCmCwPE6fmFngmuN+mHxWeOirn/qKMe+XmhMyWFNDjz9QKuyU2hLd9Dzoh9KumsF
        mwd8rEsaWJ/++ysqVgjEQzA/wHnUH2Hd8TACpTsa/VmI+l3QYHF7K9qBcy9eg74kuXWeP/kn4ekR
        MM5nXwnuEcc+g5LW+jqdUQPvq4YT+jJFvigKb9C7EWquNxNdbJ38q6V1sc8Djff0D/8o0Lq2x4oH
        7L/1f/yBR+ngIn6pmy/U+bMrPBZ0BXMF7wwE04P02c2IOYEv3Nsdxn3GWVtJj7mOJ96xk14/GL1n
        nrgX6h2lU4YP2Ni8B05PfP0hPdIimAMnNvu/t2qUro1htLlu6VkIR8LCkTB5yyYazbhnh3/Zgtvh
        HPikeV2hsY3Noc1H/ldN7l8VbYEs4hObyX1K3/aps3g5WUfhWFjf5SNhM8dj4SR0eE/4zA9EnzSD
        xIY2Nnvjp1A6GgETm68DSqcOqPN1NhYmZ4HgvbGc/VDMnPntrrAHrmBDwXr8TpDmbIXGNvjGdGnz
        FgETmzfH8wPukd7lMyhtDs/lMFoUXIlosZDm64WKm52br7dSkednAk5sjrjrMvLCnwNTdzNOuxsJ
        XKP1vkP64ZZDj/MdC99YSvjBeCoiBSBuYVZvdXPvPOE7HY8Hwv7adULpk158TyslNuMj2lyP6LPc
        0uSn95DhZoPVz9l/ld5V/i9tz/J8xY3Nlc9drhza+B+xOZ6Z65DgVER23LHZfxWLtKl5qebG5qbN
        +6TRT3CJzUnghIW0M8kESX+DcX2qGk62Dh0R+OERjB0PbP3vobTfaXmzP52gyzy9B9zR/zstvHE8
        2ye/7kyfsrEZd7kf2lG+drnqUQaziM/xqjzm4c7+2yCkF9bm+qQth0IxxceWM/Zf++/KtEVKbGhz
        776Rx3tO+2uoXF87itukw/tztRKbTU9SuhiiiKeJsP/TA8DNaGxZ0Se4/wyPa1zpmuGSCsaLTslA
        T4z02H8dvSvRJtik9c0xtdTFnq2P7eSN45Mqic13cY/SvxC1yulRDoLQqMLHJwh5exv+sx1uRPVW
        RpOU3iZHI96ZHAeLVWs3HDnzBffDOTp4R3wPx/u8jelE1K/xmiZpxFKF5Gy4JMPtajtfZ2JQjYak
        zyB77xm/CecsGMqw9FY/aoUNMbW9ze2TRfhG+eoKrxN0SZvlxQqJzWaF0rnKKrvlcHFNRsNuhD6K
        i/FU3Doed8d74ZvwaKmXYtB1fNbj3oi8m16n5Y3N8PixK0zwIj6nltrWTN6Ov+ZEvtrExmaM9/tK
        3ouvQbgloFlrlmrkdo/VGg+ADbkTML1wxuumPf7e7OsND/G7F6GRjc/d0PGIBqLlGrmduz/HA9hh
        w7HNjnf0FIRfEkcT22tYwMPd69rTatb+xmb8ZqSPqR7JbjCDxjLHxDddl/taUuP940gOmC3Df6jJ
        F2B/EErSf8/8flhHi3AsY9qLbr2GN2idbTvhbH/thr2gmWYXayT3rrNILzuLbmHS/Z/MhD43CBWe
        A/TssEAy7vmhnYCz6WCJxqSVGtzcnDp+Wyr7qwbeE83tSzUSXGnhhsGxJ7sEMf6YW590hk06M5Fn
        j4+iLxl6JzFxzCBvR9ZtfYP2gUeOpRkH5vEJz838w//Tn4kvrKwlS56EV5vZmLQ9MfS/tvUbxBMu
        6dW9gE+M3ay9pf8jsd1ztVaY28kowxUSvv/DkYcbBeGxvhybkvULKNBvJHYj9dFa3gmPPt/rNL05
        3ymlCZi3Q/PfSrrwfL2kV+CiKJWWn140Pb379WfeZ5rdRqwjJ0INqS4U+LqTtdITEmHJVebs+XoJ
        ztkR07u3ex48XQQycNpzItW7AUfpsbCe8H29MyfNl0nrrzssHzx1WNa7Gv1qbIxdY1b3Wd7bW3Ja
        Lq7ttBw34/5HNLSxX0So2mOzot4BTPq7oyUYOgSOt296TQw1f6nQFyF0/LybGKf8rtPvC5sF/MYl
        uiFu4qm0NRi//M70MPWmyh1pZtfbKNvRY1ehi4lkgZp8jBEPvNd3Q+OdG44l4NEY/oOF5r7w5Bma
        bOlenBt4aFrS+9/pl8m/aAOfx6fV53ZXtO/Y/2NfCsXibtH6UqB1/Zlq8Y8ALaJFtIgW0SJaRIto
        ES2iRbSIFtEiWkSLaBEtokW0iBbRIlpEi2gRLaJFtIgW0SJaRIsptviKT9LhU5+kWperIBZ3pHKS
        MRTDGGM33HVpbvZTbJyRDP3wDrS/q0VNurU4h46zFx3FfVogrQkwXgkoWvTECJiWp83n8WWCjpw4
        MY3dm1wnvE6nf34fuVN3Qx9AvRDYKoq1dtOJuUKv2MPVdNqg8awKgLyc1ms3u/NOXMnrtbuBV93O
        djUCAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQ
        BAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAE
        BAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQE
        AUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAb0ZAP0++a+09Tb77p1S243XWyL67lHvXSjL3bjOQakTJ
        FhkB48w5e8RcxxNM3rKRHCgmhx67lYo5pOyVP6n8+vQVn05fM+CBWGPyioaz98LwbieiJAhiilya
        mRfQRUqTxZ+n+Xyh1jhfKKnLUyStyyVKk6W1uuz3leD2eMq/OjYp/fFSDdoQvhT47rjObtDlwa4f
        cBUIe1cOgl3R6wejLwXKsymtrCMEIWhDH+OoAy5Sx1Rcu9ttJWgpqyMktesH++LAEnb54OBwv1o5
        bFNH8ly9NQYmPP2nIGUunkFpQ9ujtLm3Vqdd7gdf1cCjPOERS+u2N6Cl8J7g1uh84PREwG/0+4Dw
        lDkwVaH2WPGA/bf+jz/w2O+tGlWhnqu3DjG7sn1H4uUJkDosa8/a390r7e4VW8Xi+8qh/u//UIf2
        Ut01hieHNP6a4GiDu+WuT9KGCLhGt/t8QHtEBMzIWvGDAU2ZIiBVmaiKs6aScP+OpiURkNbt//2L
        0mSIWkdBlNRvdVqvH7G0jv/9b0qrIWqNjnsyoL2+ImAGZO0KTluMETAji3Hg2ZLygAkuA3Lmnj8U
        iqQcM2gGNPpWuq6kdnwOnIGu90SPeMKfIomd/lLweE98Kbz/UjjVGzp24Xm6mF0K3hnon3e+FEaC
        qy+hscTa13/1u3rljOF9py/Cw/sYpE8xnfDnPf3vtmg7viM9X//9v3/pHwLFbTH7606Ivv/Vb3eF
        PXDDOuOXry7QR/Pw2V9tPho/YLK5KOvNxfgRk5/DB4RHmFlzeoh67/zVFV4n6M5+bXd5r6/7oP8O
        l6X+5Ybr+Qym5TfyQXdBqnG3wjb1v4WFf/87+ne9s3XHheG7Sv8mJmKcQvRp7au8/RoMlDdtUtcS
        6p4H0cjHsPBUP3B5OKRZ17gtQ45/FGm0RKZ1Bl5bereO6o0xY+HQNAtTmY+pXOsN4ete094RE+QG
        3hKT//x/Nch2Ftq2CgA=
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
      4, "metadataKey": "commish.commit", "metadataValue": "tick-as-the-bot 2", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"addSheet": {"properties":
      {"sheetId": 22, "title": "Commish Undo", "hidden": true, "gridProperties": {"rowCount":
      1, "columnCount": 3, "frozenRowCount": 0}}}}, {"updateCells": {"start": {"sheetId":
      2, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Wilfrido Corona"}},
      {"userEnteredValue": {"numberValue": 26}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Jose Walker"}},
      {"userEnteredValue": {"numberValue": 22}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 37, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 45}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 35}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 46, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "C/1B"}}, {"userEnteredValue":
      {"stringValue": "Francis Smith"}}, {"userEnteredValue": {"numberValue": 22}}]},
      {"values": [{"userEnteredValue": {"stringValue": "OF"}}, {"userEnteredValue":
      {"stringValue": "Gilbert Murphy"}}, {"userEnteredValue": {"numberValue": 26}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 2, "rowIndex":
      46, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      40}}]}, {"values": [{"userEnteredValue": {"numberValue": 35}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 2, "rowIndex": 46,
      "columnIndex": 8}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "DS"}}]}, {"values": [{"userEnteredValue": {"stringValue": "JM"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 10, "rowIndex":
      117, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "pc2mxs6r"}}, {"userEnteredValue": {"stringValue": "Wilfrido Corona"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "P 45"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pd4n9bxq"}}, {"userEnteredValue":
      {"stringValue": "Francis Smith"}}, {"userEnteredValue": {"stringValue": "mules"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      22}}, {"userEnteredValue": {"stringValue": "DS 40"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "prr8jx5j"}}, {"userEnteredValue": {"stringValue": "Gilbert
      Murphy"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "JM 35"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pzrhs85v"}}, {"userEnteredValue": {"stringValue": "Jose Walker"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue": {"stringValue":
      "P 35"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p87t9gh4"}}, {"userEnteredValue":
      {"stringValue": "Austin Charles"}}, {"userEnteredValue": {"stringValue": "gulls"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      25}}, {"userEnteredValue": {"stringValue": "JM 50"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pcbd66jk"}}, {"userEnteredValue": {"stringValue": "Jeffrey
      Casey"}}, {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue":
      {"stringValue": "JM 50"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pf8rqvrw"}}, {"userEnteredValue": {"stringValue": "Thomas Long"}}, {"userEnteredValue":
      {"stringValue": "gulls"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue": {"stringValue":
      "DS 40"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pjrv48tj"}},
      {"userEnteredValue": {"stringValue": "Brian Vaughan"}}, {"userEnteredValue":
      {"stringValue": "gulls"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue": {"stringValue":
      "P 40"}}]}, {"values": [{"userEnteredValue": {"stringValue": "psx787th"}}, {"userEnteredValue":
      {"stringValue": "Curtis Soto"}}, {"userEnteredValue": {"stringValue": "gulls"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      22}}, {"userEnteredValue": {"stringValue": "P 50"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "p43mftrf"}}, {"userEnteredValue": {"stringValue": "Neil Maxwell"}},
      {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "HE 30"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pthxfb96"}}, {"userEnteredValue": {"stringValue": "Lucas Ponce"}}, {"userEnteredValue":
      {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue": {"stringValue":
      "P 35"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pvsxm63h"}}, {"userEnteredValue":
      {"stringValue": "Ruben Johnson"}}, {"userEnteredValue": {"stringValue": "lancers"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      21}}, {"userEnteredValue": {"stringValue": "P 60"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pxc954r4"}}, {"userEnteredValue": {"stringValue": "Brady Jacobson"}},
      {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "JM 30"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pzk4dqjq"}}, {"userEnteredValue": {"stringValue": "Samuel Matthews"}}, {"userEnteredValue":
      {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue": {"stringValue":
      "P 50"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p84tqqvg"}}, {"userEnteredValue":
      {"stringValue": "Steven Russo"}}, {"userEnteredValue": {"stringValue": "otters"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      24}}, {"userEnteredValue": {"stringValue": "P 30"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pj57zqn7"}}, {"userEnteredValue": {"stringValue": "Enrique
      Segovia"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue":
      {"stringValue": "DS 40"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pj62m3d4"}}, {"userEnteredValue": {"stringValue": "Brian Wolfe"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue": {"stringValue":
      "JM 55"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pzg8v4jt"}},
      {"userEnteredValue": {"stringValue": "Jose Parsons"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P 45"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Brian Vaughan"}},
      {"userEnteredValue": {"numberValue": 22}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Curtis Soto"}},
      {"userEnteredValue": {"numberValue": 22}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 37, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 40}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 50}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 46, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "OF"}}, {"userEnteredValue":
      {"stringValue": "Austin Charles"}}, {"userEnteredValue": {"numberValue": 25}}]},
      {"values": [{"userEnteredValue": {"stringValue": "OF"}}, {"userEnteredValue":
      {"stringValue": "Jeffrey Casey"}}, {"userEnteredValue": {"numberValue": 21}}]},
      {"values": [{"userEnteredValue": {"stringValue": "MI"}}, {"userEnteredValue":
      {"stringValue": "Thomas Long"}}, {"userEnteredValue": {"numberValue": 21}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex":
      46, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      50}}]}, {"values": [{"userEnteredValue": {"numberValue": 50}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 40}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 46, "columnIndex": 8},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "JM"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "JM"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "DS"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Lucas Ponce"}},
      {"userEnteredValue": {"numberValue": 24}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "RP"}}, {"userEnteredValue": {"stringValue": "Ruben Johnson"}},
      {"userEnteredValue": {"numberValue": 21}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "RP"}}, {"userEnteredValue": {"stringValue": "Samuel Matthews"}},
      {"userEnteredValue": {"numberValue": 22}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 37, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 35}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 60}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 50}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 46, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "MI"}}, {"userEnteredValue": {"stringValue": "Neil Maxwell"}},
      {"userEnteredValue": {"numberValue": 25}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "C/1B"}}, {"userEnteredValue": {"stringValue": "Brady Jacobson"}},
      {"userEnteredValue": {"numberValue": 23}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 46, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 30}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 30}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 46, "columnIndex": 8},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "HE"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "JM"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 37, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "RP"}}, {"userEnteredValue":
      {"stringValue": "Steven Russo"}}, {"userEnteredValue": {"numberValue": 24}}]},
      {"values": [{"userEnteredValue": {"stringValue": "SP"}}, {"userEnteredValue":
      {"stringValue": "Jose Parsons"}}, {"userEnteredValue": {"numberValue": 23}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex":
      37, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      30}}]}, {"values": [{"userEnteredValue": {"numberValue": 45}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 46,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "C/1B"}}, {"userEnteredValue": {"stringValue": "Enrique Segovia"}}, {"userEnteredValue":
      {"numberValue": 22}}]}, {"values": [{"userEnteredValue": {"stringValue": "OF"}},
      {"userEnteredValue": {"stringValue": "Brian Wolfe"}}, {"userEnteredValue": {"numberValue":
      25}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 46, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 40}}]}, {"values": [{"userEnteredValue": {"numberValue": 55}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex":
      46, "columnIndex": 8}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "DS"}}]}, {"values": [{"userEnteredValue": {"stringValue": "JM"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 22, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"stringValue":
      "eF7tXWlz20iS/SsIftkPA+2IuEj2Nx22fMnWSprp8PZ0dIAkeBOAAPCQJua/73tZOAmQVNut9njHoYJEEagrqyorM+tl4p+tpbcMosfWT/9s+e7Sa/3Ueu3GifbW96f+WPvgueOV19Jbj54btX4yTo2O3gonbswHw2noLaY+b8eJO8ZXp3pr6A2m8TTw49ZPv/yqt5LIHXrp57nnhfFv8WDiDVcLPD1yF7Gnt4LQY12/DV20osUqTk6tk9M2ipWvUGjsecO0kNiLpl7828Lzx8kk/W4wcZch6mz95K8WC73VdxeLIFEN6AdbVBlEbARKwl/c+Oe/1KffIjQEN1qoy/MTL/KG6mawSn4LRr8lqwiFshg87UVrN1E94yOjIFquFi6bnTbDHQZhwhIUmVw/3nhR+vTKHwT+aBoteV86jiISt8/brYsgDL1Ie41mx9q1atIvv/xidvUi9XQzS1ZHr6SubhXpV/2Xtm7opm7ru397+Tc9PCWkeolfv6JwtIG1Fz8mWqR+rNKPjVZmP45e/HR09YMWnz4jobJ9ydDb+5Kpt/clS2/vSyDrgeTo7QOpo7cPp67e3pdAij3JONX3JgxCY8LANCZLN+xnJ0c3jqaOjqVwJHV142jq6caxZJ7qx1NbNw8nLJ2jCdP4aLJ082hydLOzJ+1b+rZuOfvTMxgDl6WFRYd5hqUl/5Q+Vr7f90/6vGIvLMvBUu2mixULEQsuv1Xc+PqvytU01l36srE5DQU876uGXmQVlPpaJwP4C/jIc+h0gIQvdIvDvzNYf1hNu12u70gNREl3reou1br33OVP2J4b9ki9pcQT3m4UWj5DaMFNtR2fY3cN3WiufYSYUyvxBndQzPU4+u/8gWs38QLsytE/Vqen3tCN8cDldC3iDQvIS/yflbuYJo/8zvdWEHkW+HR1nRf0KprOtTeoH1/fehBGhnz09OQUv+/wL6Sfat7baTxXTfRTsWNNKet8NRx7CW60bYgyNwHECz7186uz92yat5b/pr72Mdjg0437GAWLhXYfJO4Ct3qgwqU38lAmH7z79OHt5T9WoI4hZU8X0iz0yvUHEFN0ob12RQlOGsMi395fvHn78Uq7uz97/ZpfBKTKXeJGCeXFm2kC8Q5Cj946g0AIKtzy9j1+vbnV0J0ELeJwTf2hF+HDZ3n2DnVCBuXj2oU3hVA5xj9vP75jt1Z87u6G8uB95K2DSLsNYuTCztY6/0sL/KfVbp8YuA+h57/x35k8z069C3wZu3asXbhR5PpPLp4yka8FltUyjBMTj5ED8htkMvH7Gn1RI+5rVwGyUB4jN2fBKN40Tyw854DhpVVZyHUbDIPFKNCuIZ/6AZ7HCIFijt6yrBMbz5PTCg3vbmx2a+qNAw0dH07XEK256bYu5fm7N2fvP+MJ2zpxkI+SVJrPYb7I22h/d6Mxp2PaFWS6//S3qzf5YDrIiofNrGNqlM4h8UHWPjY2zx2SWxmSN9MoiCdTDYslXi2DBF2X1YaByXtyfqNmEYlgpPdu0wGKvXDCNbbwMP4kAkkkvWGLJQfHlMNzK8PzLvC0DwEniPSe9VQ7j4l27/mYvwZHSx64veEQvUomrq+92sjsYiNZVb5gsWuxIn538YFPR9OBdg4FwEuSYrJBeNCtbJLdfLp7e//200ft5sPZ51e3d8ilKE0Wk5OZHbnhyGUlv5kmWr4A0Np9i+Hslo0prwL+/2o19nxPO1+4g/nGI08x1ISWpkt35RfWRJsTLf1LMbt1ySa2+ey7FUhxuRoK2SESSQHSQkX2Vts5MUhu/sU4y+x9d40vDN5NF+L14IarHZqXGvRSfi5CwzoxOUewzgxMR8gupJyUcseWvPemyUT1BAVgOWUFnEkvcJlYoeyE2T4xMYSY0CxBumFKi931dKide1HKo0l9CJPVgtgl05FF2zLtEwtL3uTyl2I+CBdzE4z2XLtaPS1ddgYU5fe8WA3/WlI/pq+0/4JfvQtiT0NeD4OQ0ZCPZ5dln9hkQ5YpHICCUuvNK3xxy9wXC/cxCXwUsMoGkd3mIGSDYZsnDgsAK7BBBpnQUsAlJ9WlhzG8df0x6896nWWVOeAgP5mG7chfGUTJn/Pxm9tPdzevLu73zN0bMFztznNliFt3IbcqfGj/leup/Ve2zZTPd5zhP08Xo2g6DMDoo8AHq4V+YKHJclOI9bO7mJPvQ/swcWNnAWl/VGvUyrn4q0z11+D7sElod0vMNqnaAm+Wwf/EcbiaLvpelEDxjsIJmRDEcjVNRZPFxfSrLlo7TAEXwXI5jSfaDcZP9Huo6m3qbY0XxBkqbrsXNLZ240WRrOmiFtt0QcTEbK1fkDuNpgvKK7hs/YLaio7XLyisWNr1C/3FlKtf6CtWcu3CdthuvNBXLJ36hb5CEatfVNmbLvQVW3T9Ql8xmjtXbiRR2ktZGP3OP7+kYedFrEU/Cn0hM1wTYXPTHIXKQz9l0x21/PJP2YDH9bPPiEdtsvzThTRa/PQgPhc/zWa+RqNeoznvgC1P3Tpg0VO3Dtv1cPewaQ93v8a6p6x++2186tYhS58yAu6z9+XfN1r9INbUE0yB9dRoHGw0AjZa/RrNfE12vWZDXqPlrtFa9/XmOZtCwKEEKeFw2mfay78v2/gaP5ds/rnxv/wBcsyR1NatwwnCUD1BxaknLPt6gkhfT40Gyh3TpPq3cnKR/dvTrVqCvaMhtXW7niAk1xMsA4cTGNnhBC53ODm6fTh1dPtw6ur24dTT7YPJOdWPpLbuHE6G7tSTqTv1ZOlOPUGaqiec69RTR3fqqas79dTTnVrqnOoNqa136snQO/UE/e9wsvTO4WTrncMJ29/hhL3xcOrqncOpp3cOpu6pfiS19e7hZOjdcoICXk6wnJUTDgzKydG75QQjejlBFCinnt4tpd6pXkltvbcvGXpvXzL13r5k6b19ydZ7+xJsfvsSDiv3JRwV7EuQgPak9ilPPo9dkJBOj10QmE6PXZCQTo9dEJJOj12Qk06PXRCVTo9dkKVOj108hjp28QD5yCXnIMcuSqLHLtCYR18HL9CY0ujBCzSmQHrwAo0psR68QGMKrQcv0Jhy68Hrh2VDWTm+R8vG7rms0oSUNoNxR7cqh5P/vv+VznP3Had+l9//oLhCCjUCCV7k+x8U/0HxBtDKi8y1P5drFcbsl/lU7Y2q48d3/+k0yDj3d35wUt6FcIjSeksATHqOTxwMD01xUF0c698CDOyP1Wk/cMLuQlNn/29KCJab0ufL0ueLD6V/ziPPnSeTKFiNAWhGAZ9e81AZR5Wt18AYAxic1g9kDyDKsfY3P56OfUHofCBWW53P/les4VSeuIcWsC6eoGuup3HsxdpHb5s9hS/DbjTqJX32qIKnaQHOTKSLwtoQXXOjKRgHj2/DTjwcLbs8TW5E1ZRy83wdB+jInWeej834KdmySY3omlJuHJQTa3OjKRgPq36yesP5MMTHXZRNKR+P54mK0hTGhvnM2cb3+8y3i7Yp5eO5Oo+iNR68q3wbe94xNl3mK6NtSpkIrtnpomU/dWYGu9gAicmzCmiGWImUtrdSoTOZROETac9T8hIgppQPVFXtZP9Utid/u9kkfcmWgWJKOUhJ1UiFgWGW+MEZPYQ8zK+gYUq5QEfVvqKeybibGAIkqIJi8lwEzJQmjOBn0DrLMAW+UIesFDkV2OLyTjvXLlRDMwQKZ48AQTgRwo7VsbvbGftahq7kBfGonxiMd9coCWsND8rpf/mSgpYjx4gsgbcpNFkJxJKXRpALqSCloV14WnAvtdLsQX++tAAQqoJZiqkCmAGRLWkHpT+CfclKKvXQTwaduMdZ14BqyUsk7oVgj3KJgoWpl/hgPU3G9hPu7QJc8tIIf+EAoKOv8cMyBBFT62i/M467HWIky6iXYhyRieR/8woEww/HkeXkSB4ZWhkA2xzHkznBOFUETDEH0zaxrL9gLFmYIGYaChs6vmEvH0i0MhomL4tAGVIrbRfXuGBnGoradLuT4ZBDeeX24WSywMxAC6dcLGNA5wrWKMuwxBqX48lgNulwSgGJ9KjdrRIAeyrZuHrRjDJ3ip1RtyNcDTxx6vqAmiK38O2iOgIHpbqCG/rheGD2R+zEwtu6BFJqFyvx14EfTCV3vpaL3E5/9DTeDPBYiosZBDnsqVQvuaK0l3RXXNHqbZ3lQLjwFB430RCQ1uUykB2naDBhRoo+ecaeY26MJenxzhOc1sj0p0uCH/1hsBawbJZfsUepWEZdsbnRxhk7rOYsAjwL+KLXU1AKSMNSPhJ4l23NfKO74bC9Gq7QXoAzB1ced/CiOtIXy7PM7Ux/GE+IC8X2OQe+a5okAgor5eJek3dSNTJZP42c5Vp1Mlh6wOCysaVswiSliTkSMNxORvZmxOmLOTAArjN+WHlcsFkLwcfIw7E8L1I+VGaPwiJZ+7wTPgxCQrNkx7qAWDCFD1SpIDJD1q4WFVgk7gmDbFgJ3cHMWUtpmJG+UJzw2Z0ShUeCdrYq8S8yRYVL5jyN36j2zUzDFu59PwmWbgw86HQ0qi4tcMWcgSuWW2GUeV/X8bjTH5JI72W1YY0KdjsjmTBI9vS9NEq2AsUghQWVt5gQ7NsZzzm13q1AMoLxBM2XFyb8UW0EFwf54yyxE3PIVSl7JCDKghfPx5HllLg2bgl/rDPt3tNTHMXs0CUkwgVo9cGrMBOyQhYlTSpxxzrL7prhKCRHuAMCPOKCm7sKopu3S/gjBlFNC0X2fQxyOAknM4OT9V0w8bVroLmDR6D8WgIYV0BuWb+yoIr1byRxZzsW7C487JaPGudAqCCF5awNcqNl+/3ZiGD2c0zARw0Iw8XUXbKqck6u4pxpKG61njlGL+IcvnWXKdPRPkF+Zu/LeYu1XMi6E6e3SeBxmMtjd5Cga+0ljwSisyw5hnZ/8/DAWm8mgLGHmAdjRZlylZQeASQtbwa90Txerrn5Y+16j9oHd7NLIOGNXCFl3mh2Ij9aU1QlAwmAcw8WaW8rlQrcuhBZFc96iEej2YzwzXt4CgBU/B54YsLwi8YK5lr1siRFhnNrFg+ZEXxhgVovXSgvAFHuZuYGlMvJqtKuufE7T2zxG7BJzMrbALtJpVJyyqKtSppMRuvuky/I+XRZXLo+NukqbckuQSGwpDMuffIeLv86Q9qOHDNJuMoAoB0+Ep/uc+svei4Mk+ztXiQaFqX4JSdjJswIc9sOk+V6zEn6fgr/EpBkd+gycZIsSdYZnlXyZJ0ljcZz0+lzJpz5QzLzswUcBOBbWp1E5JZKcH6NZSv7+x6xcpyMDdEmUxb3RqSMKsWFZ2JKooEoTDaHfSxz0rGNWZ/KwK0rMw2a762MZKWBwjgFrkwWLCWKYNmw3RjJ08QZkXVyNuXOAKWxIKvMChMuJUx8T3FrZ7D1+1yDZwv4zwTwf1l4O+QjDy1pC7mEWeOhYyOaTLbStkk0jZMgxDQHVNgPuAEVs4U8U6GGc4VB2GitQHPd5fjillLAbuD+jH+ChKo9R7G0yguG1N+OJn2DzfiwGmBL4M5XzUX5R1aaUjFkqfVje7Jec3c79/yZYoP0aoHglbjEZ5er5ToXvbukP28Gw9G60J/PFiNsI9VsuYhZ8Ht/7i/nE66mdytwa1/jdqGWRKmb5J6yURQS5mxsbZZbTlXFBIHIjuABXsmWa95FMzuYPPaW+9yVF0RjryGfkivVvlQow1bcexjGIrPBBaG8LeXtFL6ZCrRFRmdgzPw1xZlLbKi+9mkYsPpSrnxHYu8U41snD71+X9lAtvTc0H4OAtlkSvlyK0Yh/obzbWT7lEd/dh/BpC89yPqVbCJZytgVkmV/MJokG86zd9Ml9tyraR/O5qW6yCqL9SkKG5dM5nlR6GtOx5iFovm9R80ePDZSryiugLzpon+jPLDLMyUP4u4ehjnojs3hQCgh/mIgxUXAf/PShGEqGeew/j2bO8vunI3LVNwbdwghoTq5qYSnfaXsm8uWDb2Njf4snHOlXUXw0KLMMZkmlSVaYpZK8D0kYc6i7WQ4Jjt/PR1Sp3QTMRPmXSVXpOGqIkYXrDIToWWnmXWcB9+h8nYePWJhnU8jru68LOGT9PFIRV+ZDiJmNoi+2GdCU9w6JsHESz24hhXCiaiZmUEOiZr28mkdztiWjGofRBXNWyb8USkyHFBSrJk/GuOHjiP0uoYfXbSCE+XcHbsbtus1zJoaAk1wp1b6FzsYdsJlJ3rg/pvym+sA8R52nlcyDOsNe7Pe2B5y9X5249UEDmzaZ/qwSd/LdZQYRjgxlqOOQXJ9WMGZhDI5VMrdRuVSXTh52I5im5W8XXOkVslCVPtK+bk2GPo921n3yIrOg36uhVQ6XBhkw/48XsO2KcWJcwuU+LsEhkP4du42STYF6ffStufzHtcZXY5gM/DWoqPs63K8hofZk1JpY7XVIzyFcqiMUj210kLpvQyJ+WRFD3NRFbzRCG4/yXxab5oy112m5jqxzXDCZvM1DK1wsgy5/8BPcg0RKNI+zeCIu9tmte+yHFFf0itXGB9Cx+gmnFKpqw9EAm/m1svJ9Dw1P8uXrJ/QSuxl36DYe+Ynk8B/1M4jd6WGoTQzMdP2NIdNCtdDx5kPSNYLWFFgcocMAP2pYSD2EEcovJ2Fk82WNieZX393n5pGBLwAEuJlqrkyY6Z0yowYJvFTOORCBVtKJhA2rwM439bWmni9iV01k2cyLzUpZh4+dE0RgC+VFg19k2LC7uQQIxyGiQNcGigpIza763lXND2cYiTa7XStBKJKIeCTe4gihQys7UNnQv7IYwY05BJ2H2HezyxFNoRwGfmw5Is1BZa5VQz2oLyVG0tJleZ0xmQECp+irjnscwncBo/aWUS/6N0xVjMls1dnNJF9mO0wLP9pPOEejplCV0MvalhGKYNumv4yU6zJ0DaGnKXQDTk4mS5b6Y3SJWSmZF6IxcbBYqJNspkNOCIXWIwo5/OqYcqKAqGsS5mhip8VXUddx486XM+wIRfWzgr/2b+W1RqczOJ+N+b+TFurh4WjnbtbCM+7jSkKks0mvbJGhdF4MhyIlvAaQYy2uR9llRtWzSxZQbnmFg5Ncz1fii1btANEHtL+FyKhqFe7rD6d/mW65EM9m28H8YzqLfVRhAoomVd2x0lpkSI3Z7ONn2WwHyBAR2uyhXxvu3Njdz59PnlUOZ3ew8YkUeW45QOYAkMo1TeLHctk2ToZRnPTWi/JLy8foSpRM64PVKo10ZSVcdxs9sia3jzYg9jm9KVoAflJaRKNk2bPUuw6k8FajuaU7Ax9FR6fDeWoDaBpJUlTuvOnwabDufc2dt0BFvUSB67phjilOLzL8Q6t7uW8t7SHHKo7LxpPaWP1VayBajHieN3IJBTPM5bb2OFI1dxv81OQG/joh96AfuwiBlmcaOHQ8nv9LTnUjotsUz5sAeAPFkNWhFHUnW1Fttn1nd1TI9ovbtxgipO4a4tIUXYH3lPhTZqr20l644nsu2p/STdOfJHZV0s9VAvflpYO+thsZ3JqBTkkgk4pmmVzRiWOqIyjbvSwjrgdpQZrFXKgqT5kyykzi9ZWNyFlznmkg20ZdrHKKUCpoSIuKYrG2w46KZrvChsXnJWrZtrdXKqRlrkcJRHn40cEzcDSELUS/xZ2iSpdwIFMyZnAptHv0Yij7AmZBNKYUTRLNX7reLt0TLbzdtX3ypp9Y04RWR2pcTvo2VbEMYTMBIMbNO6gv2snK7VW6QqqtU9za/gw40S9c5crpURRWqna/ppp1LWSh4c1hw4C8hpNvl3FccWGUcqneip1zuzO04PP1fnKj6aQrbBvjoP1tKIfVassZoFjLE0xj6pZ8DMig1Q0yPpsVatj3F1bMzGcqMgC5FEVZbFKIFnIzU7qsGc+pgHlruTs8osDyu14Yz0vvtyfE2lur+/w9xKCjg7uf3QUuhcKQfcj+NzB+HPHI88hOt1/bvC5Ziby7WPRNYaU++KYdXsC1DXGoqtVUvuiobQfceh+X4i6PygOXWU3yyPS1bbYr4xHVyoP+JYFbYuVcHT3wVLiUVEg+KIwdDCsJAllZ5Fkf1cgurPxGOpfDJsMhZo8DB28S4swdEXouzQSHaJ6LQHViRBxlybHnWB0jMFTBKMrMn8XgehqCDEeL9BAAfUqDUYH5+hqMLoqNoynG9DfSvHe0mh0pThkeTy6CjqMVcE8hJxpJDpyBWVhuZM4Z82wMJqJVLY0IJ3KJrkofdbhYGwiDAs81CmFolPHdXL+uwsDEyIUfaqHo4N8LVacF4xHtw9ilsfHKseiKyLL8XhtF12WhYjjWVQRHE5FodtBlPGkQA4kGbsv73ceiS6P4acC0VVxZTSA0I6TLwEGW1ERzIh82IGTsVGwj6jgLWLz+SZR6KpwNZ7sZMabzCTFuHOkFP9K6LQs9JscCu7A1PKQgZkNVB0fWicSm7JtSyw6epyo8GWCnWjApkkMOTnBzAAaJJBhpmHoEI4OLaEPM4/bOFyETOwi0rJIbmU7XR6HDuHjJBqeBJqUSHCCk6gg0fLOZPATPsEAdBx7yzixpREdlvDmPb6Sw74q/iybepmNj38ZTQ51I6pwWrOc7JXRZpXId5zQuGzUx+Vt2ycOcksMOol9JojaKsQs5Ul5CDqhImPHcRAcQ8JRYnLmXZcTvBq2LB+EMgGzSHRpZEo0Q7r/crHoduwvadQ3wUVUTCy4IcFUq6Ec/+BIdBJnbtd2BW7JmmUSyQM7JioA6vP712+LiaosUbibhrFrNgDcAa/m9aMgmANLpuB5B00A5VAyzwgj3RRfPovy+yfFmT8Y4Or7jT1/NFjVF0eg/5oAVT/Cz/854edhIjgafh4PHI1vhQeOhp/HA18Qgb7MKP5/RqP/PXHmn2crqPiIFuHxnxd8/j/EDqDe9fHtItJn70z53ZHpG3bar7QElEq8glso/FGw+1dsAXA5JXgUoZN9ccWhKPclkenf4ZTgAsGqgf6mSLg/Nv2btxKQOwtMv8cegBCEhT3g7v7208erXBl6jlGAQW+OWAUkwjxDzb8OBqu4IUy9UjC/bZz6qn9EGtm6MA0gwppS8NIo9bteEUVY99wmIOKyykKlatcbIpX8oRtWNdDUQiDBv1Vu6iB1jwjRQUG4rACqGypsvUTKTn3dqEekDqoZiITnydCxkL0ahD23GEj0dlGNxWaw4xZBNwhlBUkVA0i16vEXNBFUPSwyda/a/vPcTIAokFUzQYOjRTpg5bj1aZh4BePlkFVdLEi3IkZ+3WKQhr2nBqdsBnVHiyzse6XhCNAprRWAPM0HVSeLtKGkMm0xpPO3iGFfc+HgIFScNNg0Wg44Z1KDGg62aIqiyigmhIrjRhY9PgP9cQoZeCsEScfw85i68poH+55fiMpe9tXIotdXHJANW14P0TKc1G4gSr+o7GI4qPlnkLpU5DJUj+j9HHtGnYfyzRdclYLX7/pj0AEjy5pBYEzYLEgDmg2IRFeGh8JsUPfBSM2DUpIg7TgVrPaJYD4QUF4Fks8i0YsNoeJ2Ifll+mSZOQktJzUjKGuAvPyiCGW/42hRfp9AZg6iGYGk4C+JYy96r1gQGjwrMptYZkJgE1IOkf2FfTUt5GWC2VeAEQBVs0kC5N9BPkARR9BNdasGT/hTrAtiHKgiQDCIxJTLCKVh8HdhF2AffGRvmPtP7hzIukf4zIlnyhfjB54HGHjJuOX/VmgAJeB+wTvpDtsFvtgo8DWBq7/AKHAgQPW+d9Lh+x+vpfv3twt8b7aA5x79f9VzX4UIeI7if6SC7/btdN/aGvC7rQA72+VXWgCy0ppeSwefhOhxgTf0jiPxsfoixT9VJ+A0NxXPnjYhkc/X/z/mr7nb8066ZuV//7vp/hDNH134xop/2adXpGAFCagq5fnb6pRSrw7uqWiUfXup3VEML15Tx3i/+Tm/GAGanXrpAKh06qpKm9oCEO6/sCUINl/eRJf59qaaEKrN31uXGytE/99x6aXiBR0iq406RgYWQOcKsEDVozc9MK7ZKworQGY2eEE7wI63cHF4XNL9M8RC+rq6qptwBvooXnRHSwi0OKW2c4zK/sEpnoJvQsxeUIcBVQ7CAguougVTOhebTQVTUPlPKsuRAlX3YE4DAQpUC6D1WRlYvoXiX/FFpkZVPiKntlp+ax3oV+iZovLXHZCzMopTf7Ec4KV1pGgKIGCEa86nQvmv+h2Xz80FWYCLyr+8u84U40FqzineXVdzN8715kzjJZGJG6D6ThNCpTuCGtjxMKb+X/Qj09+purMvsASoN9epk/McOFBxK5Y5UwFAsJjye+gEQZADIJRzcMmXmLOmAp7goNBqIK+RAwQATeBLfVQDBEOw6z6c2VIyNz/21GkX2j8DRpa0/4rDcGZIy8Ak/Luj94stU8bhD9f7lQ5fcROg4g+aFm+wy0H5YNB8t93LAgdS3b3mglB7iV3F0YDIAkWkJmzAv/71f1TajA4="}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 1, "rowIndex":
      1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "2027. Next: Spring Training."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Last run: Sun 07 Mar 2027, 18:00 UTC"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Next run: Sun 14 Mar 2027, 18:00 UTC"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 21, "rowIndex": 1, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "4"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 21, "rowIndex":
      5, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "1"}}]}, {"values": [{"userEnteredValue": {"stringValue": "\"2027-03-07T18:00:00Z\""}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 21, "rowIndex":
      8, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "\"2027-03-07T18:00:00Z\""}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 21, "rowIndex": 15, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "{\"machine\":\"9de42d55\",\"since\":\"2027-03-07T18:00:00Z\"}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "[{\"entry\":1,\"row\":1,\"label\":\"the
      Prospect Pipeline of 2027\"}]"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 21, "rowIndex": 19, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "{\"name\":\"Fast Inning League\",\"year\":2027,\"phase\":\"spring\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"entered\":{},\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "[{\"cards\":[{\"title\":\"Ruben
      Johnson starts the long bus ride with the Lancers\",\"text\":\"The scouts put
      a 60 on the 21-year-old reliever.\",\"colour\":\"0F766E\",\"footer\":\"Fast
      Inning League \\u00b7 2027 Prospect Pipeline\"}],\"teams\":[\"lancers\"],\"id\":\"d734508498\"}]"}}]}],
      "fields": "userEnteredValue"}}, {"appendCells": {"sheetId": 11, "rows": [{"values":
      [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      2027}}, {"userEnteredValue": {"stringValue": "pipeline"}}, {"userEnteredValue":
      {"stringValue": "Stonebrook Lancers"}}, {"userEnteredValue": {"stringValue":
      "Ruben Johnson starts the long bus ride with the Lancers"}}, {"userEnteredValue":
      {"stringValue": "The scouts put a 60 on the 21-year-old reliever."}}, {"userEnteredValue":
      {"stringValue": "Position [5-5]: RP; Age [1-2]: 21; Potential [6-5]: 60"}}]}],
      "fields": "userEnteredValue"}}, {"appendCells": {"sheetId": 12, "rows": [{"values":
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
      [2-5]: 40"}}]}], "fields": "userEnteredValue"}}], "includeSpreadsheetInResponse":
      true, "responseRanges": ["''Commish Desk''", "''Copper Falls Mules''", "''Gray
      Falls Gulls''", "''Stonebrook Lancers''", "''Oak Bay Otters''", "''Commish Free
      Agents''", "''Commish Schedule''", "''Commish Clubs''", "''Commish Standings''",
      "''Commish Players''", "''Commish Settings''", "''Commish House Rules''", "''Commish
      Charts''", "''Commish Wording''", "''Commish State''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+29C3PbuJI2/FdQ2q9q930nzkjUxXaq3qpjS/ElsROvpDM52c3UFCzCEmOKUEDS
        l0yd//6BulmS7bgl8Co/O2dnEvEBCDQaD4FGo/vvUjiyeSDszkgJbvsDIYLSu79L4z/4pXf/+3dp
        pORIqMAR/vzBqV16V3lTCpzAFaV3paYcDh1/wFrCvy69mUC696Po0XH7tKV/6ivHvliqR8nbpgw9
        /TKrvPum1JNuOPSmvzT+/e83Jd0qPn6/RrZmf77hbigmzQp9od57gVDCPpJqyMfNDsRdMP9bVMsC
        6o+o7LgLgXK8/vSvpSPuB+zU8/RP7Ezwvv5RlxNXV6IXODdijVL/fkNrVe5xf0bIBERtla3dt+yT
        LviOaX2LZNdV3ImE+JYi9F+XJzWb1M6zaHBV6Om3hB4r77Jzrlj08jessveuXGb/7DYp7aXVE1+7
        I8k8vK9S27TdtHria/cF1xgWDARzyRPwcZkV9Z6Xu5TSnf7liru+eLLyRyBa7xKbKp+EsH3Gg0B4
        gSM92qitFKHOd0p7vur+EdowhsX53k+S1HUZ71s/Kxbo7xdzAsrbF9FxtuL0innyUtr3jHv+rVCk
        EXiiUKxtskmNsGOlNRkMqJ+IB6x+++R/T/fdC4eXQi3IYrJe6b7/V1evV0bRNFKe/uEfpYw+sOgA
        OoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6
        gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqA
        DqAD6AA6gA6gA+gAOlCsDvw56cQz8UutxfilI41gR9x1fXYeuhq5dhTTurUSxLRSiyKqDYXqTyW4
        +GY/4Cpoy9tTzxZ3pXflNyXh2Q9/r0wRzXGFDz9q0PJPtaiDv6i4slKx9VTFtccVN16o11qptxpT
        vdWVemsx1VtbqbceU731lXobMdVLGrfdx/Xux1Hv/hOKZsWhEBs0mFTvJg0madoGDSbVu0mDSSq8
        QYNJ9W7SYNLc2KDBpHo3aXBjpeLdmBpMqvfpBv+ZXhzsruDDd5QQm1NgnFFFn/gAExryVKmticEN
        XLqxySdB3EkTYA59rtHpx52PN9QzV+9owZ7HwDWlMNkUTP8aBRV/8k2PUc++JubuH2o6GXF1zT7x
        IU0fVkv8okHrs+GFrnhtMpwU+pXEUg5nft5Xb+kCXUQbSfKcB0JqmahvYbksbE76rDxRKGYVazk3
        ju9IjySMBfAGA5rQ3PjvkLtOcL/e9HgoZDpDPBEGiruUt8+hOZoNx+f0ufCANZLYe+VcsxM9EpR3
        LoBjVqC26Ellkzo+h8ZiXqI0rrxTpjRsDIvL5hWncDtaYPqvJOk+YF/5XGw7/jVNHydAwy+7pzE3
        PHoN7aO+iI+bzEO7LwIahc+g66r9p3+eH75vLyn+t9L/961Uflv+j2+l82+lZ6fm0gKwUi+/vEqM
        QGl9CC/kraAtkmdI02n25f3BR8r7JrgcTbCWuKGtc8Y4Mxk5Hvskb0limkHjVgx+r6Trsq4MuEtT
        kJUSGU2xfcI+bD+9XVhLXAnNfUTNmWFNJ1nn89lp61uo95sW6SO6CM/RlDsMHdcmEvsEaSQ1vcDn
        Xk/YxM3AFDs/O3zhEHFDUyY7VtwWZIPmHG68eSd91zdWl4Q05uK02zw5/XTMOt2DoyMSba2UgMES
        uE0NtG9i38pdSJ+2OKMfGcTfyE50CBQZci+coDcg5nd7olBmHTjok3YxY1hmjTxuk8ws7SwVoUsa
        +W6GTTxpM70ZDfRKldLURXRmTT5yPFso0qHKFJlZU7/S5v7XTGd7Ry/d1D1JU6fIDOc8awrH1b/Q
        5v4DOrMmn376QMqsGcEya2QrJM2nMSyx3U3nokJSwghmtJTvKnEjFWtLnzQ7l+BGh6IVwpFoxXDP
        9htpt/abWU/qL3ekvv5OKHa1rlR2LJJOTYEmIqm+LJJqVjag+lvKgL2tm6neAWnNWEpYLxKkJ5rt
        6MIypKcP0hufUFd81uRKce8np7z4yWJGGk1R6aohXZHYyqwfBAPobg7IyrJ2qiQNmwJNRFJ7WSS1
        rMhq7+W27WWsdHknqiqNqKrGXjgqmPjSeOxYar4h+nc+Xc6IqggKXa1l/HnbnnVVtbpTI+nYFGgi
        ksbLImlkdrZGOFrDmuqXVFWjUVXNkKra0pbulWTnQv8qSW4hKyWM6Ing5VAt/zvb86mk52J69FSr
        7dRJ9DQFGu3pCVv6rOjJaJWX7aFoXuipTqOnuiE9tRzRl6zDXdu54TRT3EoJIx0mLDssQ+NAi9Sp
        LOmJpBAnBx+/klRiAkyN8uq1nQaJ8qZAEzETrJiVzBwKTdoGyou4rEGjvIYp5Slxy/7gqk+7vLEE
        h1UrDbLrfv7n8QndaW4JnhrxNTSfkTR2CtxWEz+sZnBDeuQD6roj4dHcRadQuBzB5eiVuRzBOQjO
        QXAOyrtzUJvmHNQ2dg46cZT0Bw4754EfDmVAMhY/UcjIIEOJnbCbuaNQPkwpm9yjuZhcCyFJYI7d
        VjOxUduy1rV8WE3aNN+gdgy+Qb4YDaIgFq64p3kFLRXIu5k4uVtWZIsH2dZRyr+RKNe0Q3FKtEyd
        Erfc16dN8/VpG/v6fJCCnUna0voBm3tDbcaLoERMrBuokd5kd4VnE/fjE+i28pKZDxaWQ2O6qdFY
        ydSt530w4B57f0vc8y/B875BS/DCeW7CAhWcKiqUJUzlbR0nzr/q3hmpf2fmgdJ67DBUnggCYqy0
        BTyufZl7V8TFR4U5k61R6KG2Rdeukgpi8rlz2j39/IldnB18fd/ukI5eH5VBYA/gEMhkrUZGAUop
        rZzg4Dvwyy02aXOdYQMvSPqY5TmkoQtx4g00X8kmr4VOwOjxUxbRWbqLrNHiNkPQly3z6zhok3bA
        Yxg8OXLvyZHQRbWV3XvYF55ghy7vXd8KYnT0R2WMdv2EnamVTz/zDMYrMftF3K9JIkZNpU6MUVOp
        F7BhiZ+5FP48qEWyaLQ6hTXxVkhEVTFlqg8h91grtKmuMYtwIxskwS5arRSA6hO6pJnF98RQXPGz
        aWPHIrlqTIGpNqxCbVgFl+UN6OmcxErnhaV5izTrrMN4wjee9y6iMMnSWyOG40KZ3Ptnb8/aPo2e
        mJ6CxR/OrbZTJfHqFJhmnDmrQYwzZzW2d12fzuns1pN+h7R56XQM5/dH4QSDiW2G8r4luBHVE2J8
        Wfug+inBkuwrB79t2+q+au1USbaSKTC9hlV2qiRfzClwa8MjUMh+7y0MOS+oE2nmVY3tEPzGsdmh
        UNNUvTRfiadKGVE/IaaGtQfqT5X6TfsSP8M2qLFQG7+MhRp/w+o7NdKtkilwW6nfLPw3aF9XfkbK
        HHd2ZDi3L7j+a++aHYc/h9yj5dhcLpH3A1uSHE3FmMpLUvlwmfYkgciytLCy8eUR30pKTj7iwNab
        XZqkudE8iiHeANMsK1xqsIEZGgeqeEmiVFzfqZOWt1Ngeg2rUqOPV42jj+fZvp58gNKT9ySX4PfF
        vUdNIvm2Kck3XX4fSE8zd0ii+WV87p0k03EtTMV3phBeQPEHN6/uNEhUPwWmGXW9XidGXa/XETID
        VP/8pCPdD2uZBp1qCe6xNvf6tAX9Ehy29K3yw8yhL3yjSg3mXv1lMPf4ib5BbNgUCCfJrSD6pOIZ
        nHabJ6efjtlF+3Pn4n2zS4to8EQp3PEHDjENENMgqwFX4oZ1BCc6YS/Bs7v5PFLEcHEzZGZNrfxO
        Om8awzJspEVrpJVhI6s0SY5hCebWoqXWMlzYf3HcK+XYkjWlkh4pd/yjIkYLWILl12okEw6sRvHp
        rscZo6zo2jI+s/vC3WtagI0luJGWUPY5VkJB4whaUs1eS+J8fxoP0Ef0sUh9TCdc4Zq7/OcLY/ML
        HDb72Oxjs4/NPjb7cW32CxHVLjEv0t9poXkmODNfbsW9nuOzztAJBiS/7uUCRd1r1soEi0Q5lUVv
        zHdZklLKzySvt8+mXm/HjqtHIGDnoRoNSAGjVksU1UiWgfkjJV/+17BzfdXbdnQenX/U+T8nAhgp
        OdL07ERC0OwwECI4tTWTvSkFTuCOCVzxe3bEXddnx6H+t164jWHdyVruuH3a0j/1lWNfLNWl5G1T
        hp5+X916U+pJNxx60x8qkb9LaShUfyr7xff6AVdBW96eera4K70raxbz7Ie/V6aI5rjChx81aPmn
        WtS9X1RcWanYeqri2uOKGy/Ua63UW42p3upKvbWY6q2t1FuPqd76Sr2NmOoljdvu43r346h3/wlF
        s+JQiA0aTKp3kwaTNG2DBpPq3aTBJBXeoMGkejdpMGlubNBgUr2bNLixUvFuTA0m1ft0g/98U7J5
        wMffD/2tac3+nMDmqiv48B0pYuIEGGeW0UefX8qe61EZHAvgeGOzKBaC90NBUv451Mzkxf2AnXqe
        /olNaiTZvZ4oNT2sjEsSXwVXJDlMgUaGjjIpWmr5V/FSY+7+oaaTEVfXLDr2IclhtcQvGrQuEx45
        wrXXZMJpmRw5K5331Vu6OBfRZqGA5XCco5P0KVkAx6xQLefG8R3pkTq/AN5oG5zITPjvkLtOcL/e
        ZHgoZDofYk0qnL72H5/Tdf8Ba3Z7S4kgYM0Bp51uLsFjVqK26Ellkzo/h6Z2c6u8U6Y0bAyLK2ZP
        nMLtaIHpv5Kk+4B95fOx7fjXNH2cAM0CH/b7Svi+fgnNh+MBHTeZh3ZfBDQKn0GzSpy+RzgVjUBp
        fQgv5K2gLYlnyFc+xVrihrbaGeMMt1FqqJe8yg9o26cHdNxKwu+VdF3WlQF3acqyUiKj6bZPmG37
        6U22lrgSni+I+jPDvvIJdxg6rk0k9wnSbH3JXe71hE3cEEyxkzFa/F+shkum98C2IJsv53BT1TEO
        oJyNH/rswnine3B0tNYV82kJmCiBg8f5eg7H0ZFPZLq9cIJelGuKtHF7XAi+6L80uLRJppZ2lorQ
        JY18N9vM6k3pBXqFSkytPkdn1mR6Jnikgd+yNPDHWv+E4xKvcyyikRQ+90nhOxcV2m33iqnXN79U
        jnDZea/pcod0k+lREaPjUILvtVXPacTTGOP7ppnGnJjftmKc39YoPFrS4ZgpGbAaphmwTNNw5j3Z
        4YVFoynL9GBbKHXPOmEQEPPbLuHzHqkzoYRUKYcf75wcfPxKUocJMM0Mr1WLmOG1am1vtMoKhfIq
        ppSXmHEwL5RXpVFe1ZDyzrlyuCfZkaYy2hZvtUTe12XGH8ftWZVVq9SsedVfZs1LPAFc0nlJCVlJ
        M8/LmHeCqtEIqmbq6OGKOx4ZlVgzHLvnDviQJNsnyxmRFcWjdhdkFVvWN2pGn5pxRp9XTlbbvn2s
        06iqHk+wjZ5cI5fm4zJ530YmlOgyxtQmaWaiaVSJmWgahhRFSM5XyWzLZ9K2dJQu7xTVoFFUw5Ci
        2k5vwJXNTvhwKD2b5q27UiT3hvhkksVkYef6FlplyyJbu2bw9FLH1KipY2rGGVrynFo3+QwtMZwu
        ZUaBr9Qp6TB03ZHwaM6jUygckOCA9MockOAqBFchuArl3VWoTXMVahu7Cn0Q6ltYLl9VPWcoWYd7
        tryh3R95ruTWZ9Bcf8W3yU2Yi8nFDlJj59htPeS2KIfc1tt6TjUjJ4nWaX49bWO/ngMN1mwQRfBQ
        SpLWuSsl8n5ulOBdqbybYuALs+W+MG2aL0zb2BfmvR1ypSf9ee9YkL5zKwWMtHifoMb7eSWJzAya
        G6iT3tB2Bc30PYfi4Abc9Azp1GjcZOoGc+5ci+iiYkA8V17GZxm3Pp9boPSDFxT8iMOobdjtaJI7
        I1Hhmbn9RA4F+xQV8ohmk8UCed/ptEi2sAw/2clkD3ndqwjjQY+PGtJJX7lJ1kokqwQOoUOQrDLD
        k2XSpjrLbJokfczyrM/wQ5d4A81XsclroRMwesSSRXSWLhlrtLjNEGZly3wn1spLCm+JvHtLJHTV
        /tFF3B77g/s/QvGTeHF3AW9kp6IYg6q5jFaQwUsSOgSN9yVJRICpVIkRYCrVlBtWozastr0GXbM7
        VjGnkC2mSZeWxts4iXdLiVvW5H7guC7Je2WlQN5NuolFzsqAhxMyT8ctsPhZtbZDO9efAtNrWH3H
        on2HJsBtjUSWPN2fvCftXt8Xlu4tEoNYphRypLsydj5scqWolP9Eoby7I6VF++m8JqHIHTGbB2MP
        elbdqZIuBkyB6TWstlMlrfKnwG2l/Qol5U/ZTCvrJOKvF5f4O6Tj2E7HNPzkQA65z46Vc3VFC5K7
        WsJor0o4xq9WCrAE3x6jTu7ovmrtVEnBdKbA9BpW36mRvkNT4LZeOKhTLhzU38Kw84I6kaZ31XR+
        fxzHD266XF1T3rcEh1EnvWV3Ib4o8XNqY6dGWkJPgelFBrR26qSGTYHburbfpZD9rinZn3wkmXU+
        Fpbsz0jBxc6OTB2zQz9wPHbBA0G7zr6E3/oLqBmGHsxgZW/ak/g5tb5TJy2gp8C4snZvJTEnf1dm
        61fgTdIMaZpO9vfK6bG29DnJnW0RvfVRRXLD+qks8U1fEn9sWb12JZlapsD0GlbfaZC+FFNgZnGA
        k07tlHgI0BbJ7NzqFPf2NInk26Yk35Jh3+U+OxO0tE7L+Fea1ikLt5ZUHCXz5ztTb+w0SL4zU2B6
        4X0tYnzzKXBr775TDC1VWNVfIhHS/bDWieEM78iAqygA4DUfyoDkPfOoCHxncJSaMLdWqaHTq78M
        nV7omO65Xt+nkro1V06TScU2OO02T04/HbOL9ufOxftmlxbd4IlSuO8PHOIbIL5BVgOuxA3rCO7T
        7AhL8OxuQY8UMST7DJlZUyu/0y7m/V7LtJG0ey6/Wxk2skqT5BiWYFYrWlIr0/1DlI+Y/cHD/oAW
        8WylgNFej+IMaCUTEqxGcO2uleOMU1Z0TWmGKnB81iFaBZbgRdWSOkFL6tlrSZzvT+MB+og+FqmP
        6YQtXHOH/3xhbHyBw0YfG31s9LHRx0Y/ro1+IaLbJbXH/ExyNvps6mx0MHHbbw64cgXps7FaIsv8
        2gXbaabkblFwlfyg36DEfRQRStzTUgIsFTBSSMKtcqsChcyHQp6fkgJJnsYT6OBM0pYrS/CiKmMG
        1tqUfI9fgwnlVduP0PmnO//nRAAjJUdCBU4kBD1BBkIEp7aezG9KgRO44/1WID1xqaS8Zmfc6wnl
        62X0GNidrKyP26ct/VNfOfbFUm1K3jZl6Ok31q03pZ50w6E3/aESXW8rDYXqT6W/+GY/4Cpoy9tT
        zxZ3pXdlPZU9++HvlSmiOa7w4UcNWv6pFnXwFxVXViq2nqq49rjixgv1Wiv1VmOqt7pSby2memsr
        9dZjqre+Um8jpnpJ47b7uN79OOrdf0LRrDgUYoMGk+rdpMEkTdugwaR6N2kwSYU3aDCp3k0aTJob
        GzSYVO8mDW6sVLwbU4NJ9T7d4D/flGwe8PH3Q39rWrM/J7C36Ao+fEda7k+AceZ8feIDTDGTPlEK
        BzU4cNosyojg/VCQJsAcahZigvsBO/U8/ROb1EiKOfFEqenxcVyS+Cq4IslhCjTa8ZdJwU/Kvwp/
        EnP3D7nrjri6ZtFBHEkOqyV+0aB12fBY6c2EvS4bzkvlyIXsvK/e0kW6iDaS5SceDLjHDl39gRhw
        ZdNOYFfLxKxiLefG8R3pkUSxAN5oe5zI3PjvkLtOcL/e9HgoZDpDYk38nP5cOD6nz4QHrJnxmkfH
        BUOhaCfmS/CYlagtelLZpM7PoandrivvlCkNG8PiirEU60paC0z/lSTdB6zpfDw5PabllhzjcjQT
        245/TdPECdDs6LnfV8L39UtoHjYP6LhpPLT7IqCR9wyaVXx0ixIg3Sqn9gm8kLeCtjyeIY2Xg932
        50/H30K9CiY5vCzjczTZWuKGtuIZ4ww3V2rIjhzlB7RN1QM6bnXh90q6LuvKgLs0tVkpkdXEqxAi
        +FUqtdQmXktcCc8XRA2aYV/5SvMwdFybSPQTpJG0LpygN4hME0eyp9Gk3dbjMpMxW/xfrEZOvT3m
        tiCbOudwU1WKISZINncIZhf9O92Do6O1QgNMS8CYCRxuC6znLB4dEEWsOKZH8oHIo0K4R/BLQ0yb
        ZIJpZ6kIXdqaP8MmnrRZU3qBXrWSbAAL6MyafOR4tiAlIp8hM2vqV9rc/5rpbO9wlyuS7/IMmeGc
        Z03huMSrOIvozJp8+ukDpa1jWGaNbIWk+TSGJRiooEKLVFAxtafLgcfONY/Je04yqC/hcx++MJmQ
        fzHGZ04zHb1VIaajt7Y4c1ny4bSNlS7nSSovaNbbC8v4OpESw3sW3coYES/IPipiFCmYEiq4CoKK
        K5OutVMladYUuLUElUo80K0nqSqNpKqmQcF4lCvxi+O6Dh/6NDeS5RKvNMHLcvI4Qn45w2DdJwcf
        v65x9rgITy8TYnWnRtLbKXBbQyIbtQ30F/FajUZ/NUP6a/Pht7Bcvqp67LPGkcLdPS5jtEqjpEyo
        5zQKfhYkSKa/NLMC1nbqJOKbArc1AUjyKpDg4W1eqK9Oo766seXMF6MB6+gmEjenywWM1n2EPZ3V
        yGUqppQ/9N3P/zw+oa/7luDpJWaqEfMfTYEmIieEpqhkRX8WZetrmW59jZPN5J0AGzQCbJg6SQ0c
        1xmxtuwTj/VXChh9xAkWnKqVy6RERbTNpZmrJ88EZZQMesvJ6ZU6OB2GrjsStHwAMyicmeDM9Mqc
        meB2BLcjuB3l3e2oTXM7ahu7HY0jfrIzfks82F/GG+0cCOvLaiWnpwvZmTw2ubNzMblyQhLGHLut
        Z1rp5Hbe8nOtNs33qG3se3TOVU/6ek3kTo+qSME+Hhfaev8jc6Yic1Qp/34MeT5bqlEIqAYCeoGA
        qjQCMvUr6t4r6Qn2UbguaV+wjM/72VKSV0gz8wbaQJ30trsrPJu4Q59At9XvMZ3DnwOS/avA/FSj
        8VPNeAOnXL3WaUXJTYUK7mmbuNUyRrpM+NhauV0e5W6HV/T9VTr0sfXuM80z0kw+M6SPExnFZGNt
        2RuQrp0t43Grw/CYNKHUIyano4U/uc3RziedJKyb5F5FylXgEEQFKVczPBcnLTeyzAlL0scsTyoN
        HYMTb6D5GjZ5LXQCRo/dsojO0qFkjRa3GQLObJnnx1rZdeHrkXdfj4Tcm1e6IMO+yyObn+cIlzQf
        HxXJu7fHAckmdPBbKWPLdW5eYrpTTiI2TqVBjI1TaZS2M2iP0VWEpIM4E2y7FUPTbv096QbW+8Ka
        diukeVc5NL4S7tn3kTeXF9Bugy/AX2k8sQxekgrRmy4x4o8xpGmSdEA6BaYZ/MiqE4MfWfXS1prp
        CfFsDMPZ1ElXN+rdwtK8ReIPy5RAPjrqmjW5IjpwL8GNaJ6SZ2+3CDSfVFCRDLZ5uVvRW3VqMLn6
        L4PJxd+wxk6V9gWaALeV6OsUd426qbvGyUeSsfJjcS/7kw5hOx3T1aJnK3HLDtwbrrhNivL0qEje
        nTZIGUGOisDGr9OIUyVGzkuzSfWdGsl8MwVuq/km+ZjLLRIPtjqFJfoqab5VTRelH0I/cDx2IpQS
        ihYQfqWE0dqe4p9ugYETDdCVcxNOtbZTJdnqp8D0YhhaO3XSlmMK3NZ7HFjZx0L4Z6T16NmRsbV+
        fFeVu6w9drGmmexXyxjpMsVvv/4KrN35IX1z01T87FrZqZEM5FNgerEbqzt1UsOmQORV2ZjySQe0
        J8U9oG2SKL95FMPVPXak/yXIt/bm8NwTfTq+OOkY1dM5IDD9NsZP9Q0io06B6VF9Y6dBWuFPgdtq
        ziE4WuyD6n+97CZRfduU6g9c6fmSdaUriFb75QJbH2grP0vuIngWJcKoVSqjpmm5p7XKNBZ7rs04
        iYfm/3BOsi+fF5bkW6S7Zi3TwFbNgXL8QI4GQrHz0JM/SYvTx4Vyn4UnDYoshLtMMdf1cQWRL3R0
        +zz75CRvwskV5ScVJeG02zw5/XTMLtqfOxfvm11anIQnSiFyAHCIlIBICVkNuBI3rCM40cN7CZ7d
        feqRIoamnyEza2rld5Ij8BiWYSMtWiOtDBtZpUlyDEsw7xYt7Zbhsv4s7HGfXUivR6KQJbiRrYKw
        crVqyQQWM91dbvAguQCdtPicpm4d4aXw2Ac58IjsvVLASFMIhl+rkoymNMqEPUwZmrIYVmQYCped
        a9IdiFufFolkpUiWPp9G8UwJ2lLPXlvifH8aD9DH7eljOqEk17SVPF8YJgTgYDKByQQmE5hMYDKJ
        y2RSiIiDSe3Dzk9Jub9ODfdhn4QTbanuboVLyti6jM/SL9fIskPYgVXLqSx3Y/ZLTMxJ/HdaHK8J
        zsxNQXH7nn3gPXlJ/KCtlsgyv8srUss1jtVfw771VW/a0Xl0/lHn/5wIYKTkSKjAiYSg2WEgRHBq
        l97V35QCJ3AjjvjMr9khv2efo6WarxdtY1B3so47bp+29E995dgXSzUpeduUoaffVrfelHrSDYfe
        9IdKdCRUGgrVn0p+8a1+wFXQlrenni3uSu/KmsM8++HvlSmiOa7w4UcNWv6pFnXuFxVXViq2nqq4
        9rjixgv1Wiv1VmOqt7pSby2memsr9dZjqre+Um8jpnpJ47b7uN79OOrdf0LRrDgUYoMGk+rdpMEk
        TdugwaR6N2kwSYU3aDCp3k0aTJobGzSYVO8mDW6sVLwbU4NJ9T7d4D/flGwe8PH3Q39rWrM/J7C9
        6go+fEdKqjgBxpkNduXjS2jEagkcB+BYY7NoI4L3Q0FS/DnULNoe9wN26nn6JzapkRR+74lS00PK
        uCTxVXBFksMUaGTiKJOi2ZZ/Fc825u4fctcdcXXNouMekhxWS/yiQWux4IWucx0OnOBz5MBz3ldv
        6WJcRJtdV+VK3bt6lvQVH5IuoC0XiFmhWs6N4zvSIwlhAbzRBjiRmfDfIXed4H69yfBQyHQ+eCIM
        FCedCcyhOZoFx+f0OfCAjSM3+QUPnHGgqopcIzv5UqmYVaotelLZJFHMoandgivvlCkNG8PiuYQV
        r3A7WmD6ryTpPmBNZ+fJ6TEto+QYlyf3Use/pmniBGh4uEnmsE8LHBYrnYd2XwQ0Ep9BM8t2VKak
        Oyqn9im8kLeCtiieIU2nVafb/vzp+Fuo174kZ4plfI6mWUvc0FY+Y5yRzL44Hvskbylvm0PjVhR+
        r6Trsq4MuEtTmJUSWU25CuF6S6VSS23KtcSV8HxB1J0Z9pWvNQ9Dx7WJFD9BGknrwgl6g8gUcSR7
        Gm2T9P1RmcmYLf4vVmNmlFrNFmST5hxuqkrGMS6y8UufXcPvdA+Ojta6uD8tAdMlcPBAX88BOToG
        ijhxTI7Eo48nCsE3/ZeGmDbJBNPOUhG6tLV+hk08abOm9AK9ZiXt+hfQmTX5yPFsQUo4PkNm1tSv
        tLn/NdPZ3uEuV/e0i7ITZIZznjWF4xKvdyyiM2vy6acPlLaOYZk1shWS5tMYlmDAiQot4kTFcJ/z
        Phhwj13IEekrt4jOffzYpEJspxxXrXNy8PHrGtayRfhWJrOn5AvMLMweJUFOwzRBTgyqnfPUlxc0
        Xb+wYom481EoRQ+4M0Fnef0l02wJS60kuLjsJqyExBTsxJTB1i9TBiceXDlxUzjFEp654uWdnKo0
        cqqa3tET3nc+jBwWhO2xDvcC7pHyNj5TMMsQYRnGZ055vdb9/M/jE/p6bQmeYkLdnRoxp+4YuK2R
        8GuU9VrtbdbRzfNOiDUaIdZM3R8d0ZfswL3itGSGy3gjHab48u7mMnJ8EddrtdpOnURPUyAS74Ga
        nuGcOo2a6sbJtV2HrxWVc7WEkQ4T0nZZhnm7SCfmR4VYnZHXZWmmS6pR0yXVdkxzE1F2gdubm8hY
        kfNOeQ0a5TWMXfF9cc/OQ6U4MdnoIt7IAkwxAVfzvxk1W41tzeFBmjl68kx96WxGjRU7M/p7pS5U
        h6HrjgQtRtcMCncpuEu9MncpODbBsQmOTXl3bGrTHJvaxo5Nx0Kqvlhje7JSIO/mmAR9QGINfHN4
        Mbl2QmrtHLutB/BGKULhGzShBovGIKa+QR9475p1B3I4olp0lwtkGbc5awYh2ybIVolS/g/X8kw8
        RqdcqeSkzj3tVGm0UzWO8TOUHvtsS2KAnwe0EeHsERRkL6eG91gXLHqj2hWeTdzTTqDbev5sZC3F
        YUxEBzUaa5i6xkyzRbAvUtokc8RKgSwj6md75TyrY5S8vRhLmdfiFNM8Ix0BnZnGrOH3nmAt4XkO
        iZGW8Xl3Vm6RVmcZHlZmxy9YDW3B2Ww6yUE3yQmKVKDAIRALUoFmePJNMg5kmauUpI9ZnkUarp4S
        b6D5Gjl5LXQCRo//sojO0mVkjRa3GYLWbJlvx1pZX+HNkXdvjoScpFeOVZ3h8J4dO5eXpLm4BDcy
        axKMYNV6xodmuRmlhA5YY142JBD3plInxr2p1FNuWJXasGqGt7YSttkQPLH2U8sbXUxzMS0ntXFG
        6o/C80QwYMfS+8ld8ZPy0sdlQPhJhj7L5jWGX5b4ubWxY5GOdafA9BpW26HZ8afAzO6uJR7miHKT
        aowy0sw66ZJGvVtY6rdIc88ypf7zcZhn12VNeUfyXVjC593tKZWV8fas8U09guIPHlffqZIuLUyB
        6TWsumORNh9T4LYG3Uzn3uyHc5L14by4gQNIh7GdjmlmFa7/2rtmF9x2XJfTEgmtFMm7a31iwTcz
        4ONCfL7iD5Bn7VRJMQmmwPRIv7FTJRl2pkAYdmDYeU51SVO7ajq3j5XoS3XPvgycgHS4v1LAiOwp
        /mQWrC0pbyRyZ8evVXZqJJPOFJjed6i2UyOZdKZABNY3ovyPJMr/WFjKPyPtrs+OTPfwji1cds4D
        mmfcEjz3N1G2iu4LcQAdP93Xd+okVp0C02tYdadOsjVNgSaTxSgWQdIWfEqWbMOJXCet7+vFXd83
        SWTfNCX7Q3XPPXboKNKd2UV03u/4bBMHJ3RfKefr+rqmSZIZZwpMr2HWToP0BZoCt/WoNvkQqFu/
        pm+TaL5tSvOdgRwIJ1ql+6FNMtuvlnilCRgy4OFCHAzEH0e4QgyhPgWm1zBaq6pbfESbeNyzrT+e
        bZFunbVOYrLWn/HhOrb6MTzvMd23xxOnEC/JbaD4Qkewz3NoluSTd+SK5pOKkXDabZ6cfjpmF+3P
        nYv3zS4tSsITpRA3ADjESUCchKwGXIkb1hGcGD93CZ7dbeqRIoaenyEza2rld9o1lN9rmTaSdiXl
        dyvDRlZpkhzDEgwWSYsVaWrIC8SN8Fg79H1SFtVlfJZnNlm6BmzwILkMb7QEb6b37qUv2AVXmo5p
        F++X8EZ6QrAFWNVk9KRGuUtQz1xP4nx/Gg/QR/SxSH1MJ/zhmjv85wtj4wscNvrY6GOjj40+Nvpx
        bfQLESUvMe/R32mBfyY4o53me085P0KhKaEvbxySb9GjIlneEjPabxLsErVyKgtfkhcCaaUaoRJT
        zM8kf7fP5m7NDvfYF+le0XIXLsKzvJ9udLZMOcCt50YZ1zgMfg371le9aUfn0flHnf9zIoCRkiOh
        AicSgmaHgRDBqV1613hTCpzAHS9i5HDo+AN2pIRgei/lBb5euY2R3cli7rh92tI/9ZVjXyxVp+Rt
        U4ZeEF1IsvbflHrSDYfe9CcrSghSsnnAx+LX2Nbszwl8GY/a79+zg+P3n7ps7A1CzK/xZLGJDey5
        /yXS5A1Sg/yyOIwhMIZkkr+elrc+S9MHKXBhp5ttqoCm9AIlXWKugDk6w4FnTeG4RKPSIrpYqQPo
        nwCwKdgUuXaQa6fwuXYKkbdkAzKnrJDz5JN07nhShewTv+Z9fstpwYJXiuQ9RHwamUXNLmrkMkZA
        ytmFf7EIylHqHP0C9oUH1w7RhW8JbzRRCMlSq5VXENIiR9G704lmYn5DK+EZTrsnXbQv44fQjQ6g
        zqVUpFX9Mt7owIoQJtZq5HKCxBftltSL7ud/HpP2M1NgLm/vxnVVlBLQsT4J6FiIb61eU99wWyr2
        +bsgxkdZKZH3qObb871NJRBAKmG98LXN5Gv7lfvhwFGSfZX+wKFN98dljCY8IQC6tZ/TFWOM392M
        O5jw7CGkJ9orzBfy2HF1swPJuuI7p82ZR0XyHkMM0V+wJ93kK0lZDUeg+L6UKd02Pgsdn50J6XFa
        fNhlvJEJimDKq1oZT5Jkvms53/ulZWNNKXPtgRcMpHfPDhUPSfdfVgoYKTlh9VRtYN+3bQmzcv9F
        o0V8LNrX7PQmCl4eBq5QlPctwfO+dDWega/yvJBwzlUp0LesOeDKFT67kF6PdI6wUiDvJg2cGeav
        J7BhZvItO5SX7IIHguRguwDOu1tADDYFs4Ogk4OPX7+FVtki3Ydegm+3NZMaobwg38rx6u4P/vNH
        KH6SV4NzvNE0Iqyuq7UCUL9psvdXFvZ7jdvXr8aOae49TNNUxb2e4/ck6wRiNBA0h7qnSuU9Sn4a
        vjbUXdMrtI1SZpAVj19MSgmgz7VABuKWnUvX8Wg+2ysl8n4MgMxBOfR9zvuukuaDX7Tv5AUPXdYM
        xQ2nXdRbhMMfJuNvY+53kGl6jab0dWyFfuB4rCMDUjTuJTi+izDprp0Pk5T2+OQ99pCxfxs/CP9b
        WC5fcZ+dR38QFUW1HT1bNO8UkMZtRrMvZq5tujj9TPNbfKiEF7C2foPyaUH/FvFZpqfAh7KYDrCv
        6eyzWPHjTOQaA+NZJMazzG1zKtpOtEL9X0EzzS0VAOdtFecdkAwAB7gjDtYrMuu1uHJCn32VNs2P
        cxkPzkvtehD8tQvorw3Gyx/jteU9O1C9AY3vFtF5Dw2yPTbmdFZ4iEoQv40ZjLeOLZXkxNbpmN9k
        iPKRCkUNfrZSYOuv67wunxPcZMC+dvs5L/KXYx1xF9AS8S3j8+6YukUe6emEvUhlrZd7n3TsbLeb
        87h7o0nsa0givAdw3p0Nt8fAlgpvp3RycfKR5D31EWz3ytjujLRwODNdOXyQPjsSStHseItoRBfd
        rigziJyGHe328103Yi+vJ9ghvwtopPeoCJgPh8Jbx3v0e6LgvoJy35FwnTvW5l6fFqNlGW/EeoS4
        w9Ye4hdhvYeT21fEe00S7zVNea+pHD+Ql9xl/8OHUpEiBjwuk/fzW/it5O8s47XdjQT75Y/99PrN
        5q7LzqUXyHsS+T0qkveT3O3x603luDgVFs//yQaF+2rgvgJz3zxFUof7/NpZK6vSrAisfYhADGsf
        uC827muTuK9tfLIbco+dOR5XgpareQkPbxbcSUOEPDBekRivde9qCmtGgQRot3CX8EZ7XIoVpY7V
        EaKtwHsPjBcf4x0r0Wfn3KfdzlhEY1eL9R3OcsF4sTFe64Q0Y09MFyjC8xyftaXuKpH2HhXBTVxE
        f4ffMnivSLx36nPeYwdqKDx7Gq/XoSWJerogIn3DmwW7XXBgkTiwI1TfkazJPe7SzjRWS+Q9Rx5Y
        Dys/+LHkhPm25IGRhKAx0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZA
        Y6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgON
        gcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQG
        GgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0Bho
        DDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax
        0BjIAxoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOg
        MdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHG
        QGOgMdAYaAw0BhoDjYHGQGOKozF/TrRmpORIqMCJNOfvkj8QIji1S+9235QCJ3Cj+ppyOHT8Aev0
        BsIO9U9vJrDu5HXH7dOW/qmvHPtiqS4lb5sy9HTTKuWKrq8n3XDoTX/a090q2TzgY33V0Nbszy+o
        cSkQd8GDcN48J4Xu+391l2Twj1L0yoUq/4heNO50oByvP/1rqcXvSxoorq5EL3BuxK9gzw5N8o0M
        BK2VES6zZh7c0oQ5wWXaTK3eUglqY2fozJp8Ioekxk5wmTaTLtlFdGZNbgsNuRE2pcEP2OyYwOnR
        mGCMo60Unn7vpOXTv1aefOUKZN0vV+ug+35JCPf6/3aGwx3bflYaS6+sNWq7ey+3bAJ79oNLEfux
        0iRwxF3XZ8eh/jdlCB6XWX8xQGlbJ5CeuFRSXrMz7vWEIrXuqVJxrmKgefFo3md+zQ61In2Omkoa
        2dUSyWhdU4704m+q3+d6nUhq21Ol8qh11stja2Wjdfs0rdsH3xWT71675oHvstC66stjW81E6/bK
        JK3TsMJySl5nBbQuaa3LklPyvApIXvNqhPHNRvMqNM2rgO+Kx3evXevAd1lpXv3l8a1no3kWTfOs
        7ea77d5dvHbty+uednv5rvHyuDay0bgqTeOq28130Lxt1by8r/G2c2ex+/LY7majdTWa1tW28wu7
        3WcVr13r8nxKtt07CsJZ1H42mtegaV5ju7+y2817r1378sx7BVzfxaspOfVqhyQgCUgCkoAkIAlI
        ApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgC
        koAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKS
        gCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIImnJPHn
        RBojJUdCBU4kkb9L/kCI4NQuvdt7UwqcwJ0k4RoOHX/Amm546euOjjHdSd+P26ct/VNfOfbFUkVK
        3jZl6OmXVcrl+ptST7rh0Jv+ZJWj/FA2D/h4FDS2NfvzC4NTCsRdsJhf6Zkx6b7/V3dpTP7xbEqq
        5dxKuu+EDEyn9vNZlxJvYlfwIfvEh4LS0gVwZg0+CYfcY8fnlPY+YDNr7oXL74XNeMCCgWBdfumS
        JP1kscw6cc7VtQgo7Z4hM2tqU7oyVLR0gBNkZk09437AOoL70qO0dwmeWaPboieVzQ7FlVSCdXoD
        YYc0lX6uZGZdOXKUluhXwUnqsojOVmW6408pVWOm6Ay5w+N9oVjH8XqCRiFLBbJUD/03n6gbE2h2
        jVXc6w0cX7DJNCO1+lGZrJXkP/01mv+4TGbNPz5fq+VL8OwWUoLbLJAs+i9pMbWEz/irGXClQfTP
        5gyfXbOlbgZnTa4Esd3LBTKkQc8Wymfn3BZMV0vjw9Uy2e1v+CVpZxPBTDIkL1c3pOakHr6Qhrqw
        uc5JrC9sJxySuH6KNHrdfxy+r+zVW5T3zaGJS2QpObVVtnZfTmE9RhXv/fl8QFGcw9+b7PD3Fpv8
        d/L/R78f6f8essPfxg8OKVpFqycvXBAbGfapSdL7L2RGz3NydqNGn3HVJ+7oxkAzGjxoVJqVJokG
        Z1DQIGiw1Iwo67cJVx3+NmGw334/YM0xhTX1f1vRDyTNoteVBzaIjQpdvePWC2NKM+ZQIwF0AumJ
        SyXlNTujv/upUikrW2eoR4DU1gnQjBLLR7uNxnsSJc6goERQYukg4qzx8i1isaMxcR2wA/1f/WS+
        2KPoFbWmvLBBbJQoox09qR0zpJEIPvNrdqgJ/jP5tasltnyTXGk06tUaiQpnUFAhqLA0pqrZWu5g
        YWk3+/fBWnS4Rm1Z84GRHxAeFP8BFAAKAAWAAkABoABQACgAFAAKAPlAASAfKADkAwWAfKAAkA8U
        APKBAkBwUAAIDgqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcAD
        KAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAe
        QAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHw
        AAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqA
        B1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAKAAUAAoABYACQAGgAFAAKADkAwWAfKAAkA8U
        APKBAkA+UADIBwoAwUEBILitVoA/J0owUnIkVOBEivB3yR8IEZzapXf7b0qBE7ii9K7UlMOh4w9Y
        J+Ce7Xh9v/Rmguvej6Lnx+3Tlv6prxz7YqkyJW+bMvT0Cyvlcv1NqSfdcOjNf9KtK9k84GMF1NjW
        7M8v6GUpEHfBQ1felLxweCnUwvNJu7rv/9XV7RrxQJf39A//KEWvXKjyj+hF424HSnds+tdSy7lx
        fEd6JY0WV1eiFzg34kXsc7JOvLldwYeUpk5wmTXzC6WNXzJs4BmlgWcZNvCiF1CaOIZl1sjjQ0ob
        I1R2TbwgNfEiwya2O5QmRqjsmnhAauJBxszIjhW3BZUfZ2jDBRJJCxW/Z0fcdX12HOp/k3TyUZk1
        mzCR8PSv5SffuALJ7AXPacOnf54fvm8v6cPbcrn8rEok3uXlIdqhjOPONg9cPsahSRmHZiozvRNI
        T1wqKa/ZGfd6QpHm+lOlMNsx2zHbnxDx4W+UgYhQKcz3phzpXfD0O30euoI0358qhfmO+Y75nu+v
        +2d+zQ71svxzpK+kmb5aArMcsxyz/KnvNemjXsrPccb6+o5jIMgNcoPcIDfIDXKD3CA3yA1yg9wg
        N8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3
        yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfI
        DXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gN
        coPcIDfIDXKD3CA3yA1yg9w2ldufE9mNlBwJFTiR/P4u+QMhglO79K5SflMKnMAdZ32Xw6HjD9iF
        y++j9OpvJrDupIfH7dOW/qmvHPtiqS4lb5sy9PT7KpXK7ptST7rh0Jv9tBdlJrd5wMfDprGt2Z9f
        GM1SIO6CxazXz0i++/5f3SW5/+PZZOjL6a919wlJsiPUs8qQdBM/8aGgNHKCy6yZXcGHlGZOcJk1
        U+t1jyTOKTCzhh70Sc0cwzJrZJsH+m8+paFzaIYTKQgVd9mF9GnzaQGeWaNPWFM4rv6B0uQFcHYT
        bJ0GX+Sgwa11GtzKQYObZ+u0eBGdWZMPleDXwUDJsD8gTb6VAtlNv89H7IIHA9Lsm2Mza25Uk1CM
        +i1egmfW6C9O9Nhn//R8p+8J0orscZnMmn/G/YB1BPel958+6yrhkXrwZLHsOIUrIRSJT6bIzJp6
        7vi+8Nkn/Zqp/CjNfqoUbUNJadNoT13tB5ekSfeAfXbHRlpvK3EjFWtLn0SoS3CjFw9DV5BeOQUa
        vaxzUaG8agxb80UTvZz+1ao8+ZZVjFFfLtjhb7RFUYQzFBtNaqWMLRP5fBAfLez69tVwr0GihTnW
        aOQ/SO9bWC6Lis80Uyvu/eSUtz9ZrEg0YdEU3jKjiWr1ZZrQGFOaILIESGIrSOK6X/V/Bnckkphj
        jUb+nKtgPN1tjx1LPdeJU/XpckWiiSpN5auGNFEj0ETNlCYOaDRxAJrYCpr4Wdu3r+0RiSbmWKOR
        b0tbuleSnQv9qyQZeVdKFIkaajQ1rxlSQ5lADWVTamgSja+ghq2ghur3W8+7pFHDHGs08i1H9CXr
        cNd2bjjJbrRaokjUUKeped3QBlEn2CDqptTQolFDC9SwFdRwW7/etW73SNQwx5pRgxK37A+u+pw0
        Q5fgRSKFBk3BG7A4gBRyRgq1+s/d7xbN4jDHGo38iaOkP3DYOQ/8cCgD0m7iiULFIYg27eSibXxy
        sUtYNewW5uSifUGTGigiWYpoDAZq9JM0Wx6whicXvhgN2BFXrrinnVksFSgSNVg0JbeKsKFIydYA
        YsiJGdK7u70NLmlmyBnWkBgEO5M0b7cHbJHooEpT7WohthJYKbwuQvB/NK5+jEhOWA9Yo5F/Hwy4
        x97fEj1gl+BFooUaTcFrRdhAYJXwqkhh0N8LrAbN8WmONSMF5fTYYag8EQQkVljCF4cWmmc0r3/4
        Q8YrNNBCLJuHmlVtWMTNwxRrRgthX3iCHbq8d30rXJdEDY/KFIgeSIpuSA6EjYRluJFoddghaxIZ
        YgGcR+GtXG0i3X8qwksOSINzYDoqJD+3g9JrdjOv7db37r7T3MxnWDObTKi3VK3QpppqF+HFIdMK
        aRpVDg3tMoS1VtVwrfXhXDNki7YLe8DmU3jbSqfpcDbI9AUyHV41LFUj3eF8wMZxle+8dzEQinif
        8XGZ4tCqRdJ06zD/dq0xVTZp7jMP2HwKD7QKWk2QVuu9y+thjWSae8AajclH4QSDyS6e8tYleIEc
        ETskn7qOIZnuE8h0P5Yt/8E6W37jzWVi4sOmH4Sa7KbfC3q7/j5t0z/Dmk1QfuPY7FAoNbkESouj
        9VSp4tBrlTSpqqZr1T0Cve4VkF4TEx/oFfSaKL3+qP0c9Os/SfQ6x5qdh3L91941Ow5/DjnJCLBa
        oji0enZEipF1lP+DKr2tP9L/UE0AU2w+hQcTACg1QUq93O37e7ukzfgD1vhOQRSTUbjUCwUzdIFO
        /Els0DzK/yHVyXu96DykUekDNp/Cy2RVlw6ZkvpyiBVq4hbVat8fXFdpFtUZ1my2uPw+kJ7myJBE
        qMv4Arlek1ihXYDVaUSTv7EWnVOn4HyKD6QKUk2YVO2GZ9WHP0ikOsea2eUE91ibe33aInUJXhxK
        bZ2QOneSfzvqdOXZWmOV2sqr8ECoINSkAxDt7Q1sm3buP8cajckxv1SOcNl5T68/HZIh9VERowb0
        Q9clEesUWIwI6akEE0CE9Nfmbdkf9L4PdmneljOsmbelUOqedcIgIHpaLuGLRAzpxERPY82FiKav
        LahA42pvlxjseI41jYnucE+yIz3daZlwVksUiRrSiYOezpoBcdBfFTV4o36venlFooY51myT54o7
        7tlCsWboefrBgJZe7elyRaKJdGKipxOBBDTxugIYXl797N/2aAEMZ1ijkT9S3Os5fk+u4cH1uEyR
        6CGluOipbDCOaPRwBHrYjhDI+3eNYY+2wZhjzU5Fnd6AK5ud8OFQ0nKEPipSJHJIJz56SmZJxEd/
        TeSw36jeWkNaSMM51sxRUYxvx1xVPWcYZUnxbKl7QnJafKZkcagitUjpqawjUqIKBDrMSUSzq9tG
        v0GLFjHHmlkjNFhPcnbkCKVIeRRWSxSJGlKKlI4YqKCG2GOgfvesvVtaCoU51izYoR3q7YJk571j
        IUiRDpcLFIkY0omZnkbcAxDDa0vX6Nn+oEqLgjrHmh1uOteCXThBQDRLLuOLRAvpxEyvEqwO1Tq2
        EqCFNWghuPl51RjekGhhjjW1OsihYJ+iQh7R2LBYoDjEkFLU9FS2ESllcEXM9HzQwt3gqn57RbuR
        MseaukL12B/c/xGKn0RHqAV8gUghhVjpaSRd+nDOmmtEoWzGEIUSkdIRgKJ4VHq9O/rRG5GSRj1g
        zZNhN7kfOK4ryemwHwoUh0zTiZWexgprcg16jRt+v8VwxS+laOm44gdajZ1W93rfGzdEWp1jzVzt
        hPLGR1pNrhSVWp8oVBx6TSlmegrm7vqEMX+jOeQuoosQN70o8Ru35yXbv2r9XrXqxOw+c6zZFcmB
        HHKfHSvn6op2gXq1RIEcFVOJn55ajp90k1EgejoMAUWk1Bu/v3tp04L7zrGGySiiW+RNlytiMooF
        eHHINKVo6WkYAT6OF50014wFcCGipae0cU5nKVwMU/RryO/T6F/b1Pw+E6xhDko/cLw1wvsu4YtD
        qinFSk8nXVpzjVjpTcRKxwr1ldLp96AeVG1alIM51sx5WDk91pY+JxHbIrpAJ/6pxEpPM5vPOsl8
        ihErHbl8QKZx3+f8+dNXPi3xxBxrNj1l2He5z84ELcjcMr5ADtfpREpPgVDH683WGmvTwsRJx9oU
        dBpvHp+96uhqNKTl8Zlhzc4ZZMBVdLv9mg9lQDrtf1SkOKSaUqz0FM76J95RzXXST5gfSiFaOlyp
        Cpt+YjAafLeI6SdmWMMUaQOPnUsvkPecliRtEW/0apd7PaFItDqHFiNWeiq3hhGU6FVRgxX4u3d9
        WrqvOdb0eqAY3rPIt2fkS+oFweUiRSOIdGKmp3ErCATx2kIa1r3L71e3tJCGM6zZspFHXipfHNd1
        +JA0TVdLFI0eUoqbvk2RykAPOfF5+96w9hXtlsYca2bf5MNpaEL2WeNIZpvHZYpGEenETE8pAgnS
        Mb2ymGWN/dvAJsYsm2GNU7SPBqwj7oj5mFYKFI0eUoqZ3iCsIBoFiUQCcsgHOYzql7c/ftBWEHOs
        mYoNHNcZsbbsE2fpSoGikUM6MdOrFmHtYCFjG8hhHR+bq2t/eLNP87GZYc380bgv7tkZvyXaJpfx
        xaKGtGKkp3FPEYENX1u8013lqZs9WrzTGdY4gpn0WVO6U2MCNYzZSqGikUQ60dK36vQCJJEPkvjh
        X119/04ynj1gzaIc3CvpCfZRuO49KcbBEr5o1JBSvPRU7A6pmSVBDjmxPFzXvvs2jRzmWMPNhXL1
        YqDFw/5AqOCetsFYLVM0kkgnerpFWD9YWD+AItYKQle99XZ/0jYZc6yZc7McCiVZW/YGJM/JZXyx
        qCGd+OlbtbFA/PScpFW4utn76dVpaRVm2Fgu/7W45wjatZFHRQpGD2lEUk/BNFl/zw6iQD7U0JQz
        cP4D2CAuJe6qxJ2Y4qpRDQLareo51tChzLPv2bHiXkDzJVuAF4tQU4qmnka43y471P/QGHWOLUQs
        9TRoqCg380CpsVCqHQxv+jQX/jnWLC6lo66jgOjEM/QleLEoNaUI6inFphxflabGppyCixA/HbEp
        EZsydlq96l9XG5c036Q51ky/PDtK5HPg3nDFbVqW9tUiBXNeTCeOegoWwlaHHa0RWu0ohtBqiKOO
        0GrFpNbdftC3ggGJWufYOML+ngilhOJrBP6dlygWsaYUU53gE25ZxutWTZXEvGpzLCKqY9X6Ou/i
        7dat75cN2l28GdbQvjr2fOUua4/PqmlG1tUyxaLXlKKrE67rWnXjYGsHUVxKYqy1KbYI0dURag0r
        1wTiKf0cNK6uiPGUplhjn0J2pP8lyO6Ec3jB/AHSibOeEqmOg1L+RqXVGboIsdZBrCDW+APNNHp3
        3iUx0MwMazYmrvR8ybrSFURb63KBgrlppxJzPbWMla01MlYi5jpirr9OUu1bajC4o61W51izJchA
        OX4gRwOh2HnoSVK2zCcKFYtc04m9nkb0rgzSAacUeR3kCnKNN0DBzV506E8LUDDDmiVbCwbcYxdy
        JEjJ1hbQRq+VQUBk0xmyEPHWU4pagmCIryzPzd3V4NKirbnmWDN7etjjPouSf5Ps6gvoYtFCOlHW
        07lnfECkhQPQwpbQgl8f3NzQMl3PsWbLROF9n8RFFrbHOtwLuEfyfHmmYLHIIqWY6zUCWdQQFBFU
        sc7G4rZnX92MaBuLGdZsC+6IvmQH7hWnuW8s44tFDOlEWk/jRgeSMbwyYvCuveH1gHSL9QFr6Dbr
        OtxjUfo2ai6nlRLFIoeU4qynkuntiEYORyCHrSCH7/3a7fCO5lM/x8YQSvk8VIrf00Mpz/DFIoaU
        YqynEsoI24nXddmmcXVVv6Ml3p5jjUb+WEjVF2sww0qBIlFDWjHWU8oOixipryz9o7//w/ZvaOkf
        Z1izLQXvXa+XHXa5QLHIIZ3Y6mn4NIMcXh05NHrWd+/mO4kc5lgzQyQfSo99tiVpubKILhYtpBRX
        PZWMsCnZGUAKOXHUD37sX17e0Rz1Z1jDvCx3t8J12RcpaUkmVwoUixrSiaZeLRMsDWVEUwc1rJVw
        4U7VPYuYcGGKNRr5L/zeE6wlPM8hzdFlfJGIIZ1Y6un4M6SUARax1HPi+tS7GgS3NEfpOdbMxuAM
        h/fs2Lm8JE3QJXihSCGNCOop3DqZBpY4XCMIxSHip+Om9Ou0yuxa30e7tAjqc6xZuF+9XhLBgB1L
        7yd3BelO3+MyRSLWdCKpp0Gt9a6my8PfiMbbRTSiqSOa+iuk195ev2r3aPatOdbMvuUEvUFkr2pK
        0muX8UWi1ZSiqadg9s7gnnRasdRxTxqEGqtj4nVjuHdNW6/OsWYWJq7/2rtmF9x2XJd05+lRkUK5
        J6YSRT29wGmHdEvAFFyEOOowBoBcYydX37r8Prqm3TafY82cO5XoS3XPvgycgBSHYqVAkYh1q6Ko
        j7f19PQ/v8WR/weR1BFJvbDrVnU3sPu0/D9zrNGYHDm2cNk5DySJ4pbgRaLVdKKnp+HiUn8/JUpq
        7t85GhHUkf73NZLqbuOH1+jRSHWGNfvQqXvusUNHkWKvLKIL5QmQTuz0FNyDJmtPesKfGbgIkdOx
        TsU6NXZKrfevq6Mq6SrVA9bMYDaQA+FEK08/tEnm1dUShXLJTiVyehoBYxA5HS/BOpVGqsOfN6Pv
        tHB9c2wsdtUzPlzHqjqGF4lOU4qVnkIkjem5fnMNH4AmYqWDTl9j2rT+j90G0ZY6xxo6VXlShewT
        v+Z9fstpflUrRdYXGcnKq4RgvC88UiC3RXTefU1judmDB4kGAxoNd9WPW1owoBk2jhCC51IqsUYA
        wSl+m6ag1SBs8Ro5iO6FB0lOwf3v+/26TYuqMccaKcVX7ocDR0n2VfoDh2axeVxmq6ZicaJp4UGi
        6dKt4dWuRTOezrGG2Tocn50J6XHaidQyfquWpAS/p6qF7+G2T8Efd1d+nfY9nGONlOL0JjrjDQNX
        kDLmLMG36iuYSpB67AnzHlZ+v9642afFgJxjzaxy8pJd8EC4JOvcA3irvn7FST+HB4mGR7n2b77f
        0pagc6yhwnOv5/g9yTqBGA2ER3M3faLUVk3IogRfx4Mkp+OwXr++3qfd/55jDa8rhi5rhuKG+7Sr
        igtwGGXwRdy+S203vevbn7QF6Rxrdkgh/Cjf4RX32fk48WFF/QhpgW6eLQpTDXaK25aZ8GdN/bj+
        QctMOMMaTsyrK/aFB9cObZG6jMd+cW2Pppb+h+rRNMUmI2USGZj6/afyknT85M2vFmx/fOLaaDAc
        0RKrzrFmnvLcveG2VOzzd0H0lF8psVUL/BQiiExp6XANCjsEhcGNshAE9mPUsPYCmhvlHGvmle64
        em4GknXFd05jsEdFcGS2NoU11/Arb77gV57/tcv2vASrMELKuaA+vLRqtJRzM6zZh8ULBtK7Z4eK
        h6RzlpUCW7WNJDihVhtYg73SNRiuW7+Y/8puNK57NOP0HGv25Rpw5QqfXUivR3KhXymAMyJYwV6J
        Fcy4J1tPX3ffR4Pbu10Sfc2x5t6Wf/Cf1AO1ZfxWrb0I4XOqhuFzWh1NR0e0tdcDtsDkRQowUYj4
        EsYMufXkZQf+z5FNio/wgDXMPRoEA3HLzqXreLRbxCsl4AaQaZCa/E/77dk8gsBeIrDr0Y+9ap92
        /XqONdOu0A8cj3VkIEl6tggHda2dvSCioxYxecEUC+raht3p9jtlVvdurvdo1DXHGkZu1bOetfV7
        aOGplvFbRV4phLKG1auwVi+Q14tJ/Wp3P3YHtLDTc6zhxlFFC6lWqP8raPvGpQKgL9DXK6GvGMJV
        b/+tNOV9t+76tFtpM6yZfnHlhD77Km1alIRlPOhrA/pqruEy0Sy42b4YwePhMhEHef1Ue1X7knZt
        aI41Czsu79mB6g1o1LWIRsDBjcz1zTXM9U3YvPKx7oK//Uthi2vez/7gkha2eIY19fXyBbsQinrh
        caUAfO3hqvpKThvh6/Wip/3Arls2LbLQHGtGX5HTA+uIu0CSXruMRzShzXy9flvH2es3eHshu3lB
        CEzdBrffe6R10APWjMC4e6MZ6WtIYq8HMHzs187y2Iw2g8Qkj1Nsge84bs/eFOb6l4nraq/hqV1a
        pIk51mwjI312JJSiWbwW0YgwgS3ja7ndiOvZL4dj/+5f7vlXtHDsM6zRqHQjIvJ6gh3yu4DGX4+K
        gMTgLoFDTZw3TraC/YHdu6Q5S8yxZkQhXOeOtbnXp8W0X8ZvFXntEchrL4YAOfQVWDPJFVgxrjVj
        BVakW47V6s31sEq75TjDmimxcvxAXnKX/Q8fSkW65/i4DM4eN7ou1FzjuhBcJ+A6UQwS+3591/O/
        10kkNsea+Xxxz+auy86lF8h7Eoc9KoITyLXN+If6nyOiGX+KLTCFpfKSVA454T7xYrTV2+GduqGF
        yplj40nU2+E+v3bWytM7KwJLGCxhiPYFCpvQ0u7+j9uqolHYDGs2nULusTPH40rQEnYs4eFGsVGo
        6MM1QkUfIlQ0rg0Vw4x/Xa3dDGmBoudYsw/KvavZqBndwKbdeVzCb9XmkbDyqtZjMeM31zDjN2HG
        R8SJQpDX7Y96z6/TfO/nWLNUHUr02Tn3aZ73i2hsGXFZG6surLrGZLTXGPRuLFr+4znWTIWF5zk+
        a0s9Q4ns9agIzh7hxIooq1h7TWjp+mfvdpfmwjrHmsW49znvsQM1FJ49TQLt0ILdP10QkVcRhQKu
        FHClmMTzut4f1m3aOeQca5a2Vqi+I1mTe9ylmfFXSyBtBwgMtjCsxyYRVa3hnd+gnULOsUZj8sVx
        r5Rja0KSStLydjwqYtSAYUgkzinQ6GUXSvoj/RbK+x6weY8sdsFqJPfBCa5os2tbfNVr3v7lHS20
        3xxruAbgXs/xWWfoBAPaMmCpAKb1L6Y1YatmWcZBa2plYsCaCIj5m83hu9r7flf/Tjt8n2HjSDXP
        zkM1GtyvkWl+XgJTO/NYoNU6cQdTxTc7u3C8A3+vfkMMxzvFmgYnEewLd6/J0Uke4JjU2X6vL4hz
        +gJTOsMTj91gvz+gucrNsWZm20miuGmqcZINd6WE0ev7oeuS3joFFm1ip+PFUi8Tv9Z1LMQzM55d
        2o3G92ua8WyGNVMM/R4l7lmT+4K0Dl8pgIn9i4ldIUzsCib2q4gRqH7cqFtijMAp1izQ1kAOuc/O
        pEeKjbMEx6TOdlLDbFaMsAfqprYX0Mxmc6xhllSHe+wPHvYH3KOlSV0qgImd9f6aNq8vMK0zTH58
        t6u3zQNa8uMZ1syrIFRBdGhFzNu+BMeUznpK14lTGsvv7JKjVIdXgaI5Cc+xRmrxSTguO+d3t8Il
        BYlcxhu92uVej5hFfQ6FyeypKGzVMjFcWxVTO6upHQzuri73G6SpPccaKcZZ2NM75Quppw7lrUtw
        TOwXJjbB/daq4ZBr66f1jX83bFRpi/A51iykYHgpPPZBDjzivcSVApja2RvOLliDuBhv4Iud1dS+
        6+3Xa4p2fj3HGprNuH3PPvCevCTO7dUSmNwvTG5C/FGrau5xRj3qwoI8O4+z65r94zsxAfwMa3aD
        jQ9DEe2eg2AgbmlX2FaLYILDlIbpTfE+qwU/ftzQ8q3MsWbTOxA3eqHdDn2fZB5fxhu9WgYBcV7P
        kNhvP7WPJk5rfLWzO8uu7/784dHunc+xRmrx3lPOj1CwjujLG4d0bfNREUxu3PDC9KZM74Y1rNq0
        PfccG4OryhfpXgm6o8oUjmmdB39x6u2uOqzkme21+3s3te8Bba89w5rf7rrgUSA+n3y9a47HxM7a
        iIZAC9lOawgOw4kHGE48wHDiAYYTw4kHGE48wHDiAYYTDzCcGE48wHDiAYYTDzCcGE4MJ4YTDzCc
        eIDhxAMMJ4YTw4nhxAMMJx5gOPEAw4nhhHwwnHiA4cQDDCceYDgxnJAPhhMPMJx4gOHEAwwnhhOC
        w3DiAYYTDzCceIDhxHDiAYYTDzCceIDhxAMMJ4YTDzCceIDhxAMMJ4YTw4nhxAMMJx5gOPEAw4nh
        xHBiOPEAw4kHGE48wHBiOCEfDCceYDjxAMOJBxhODCfkg+HEAwwnHmA48QDDieGEfDCceIDhxAMM
        Jx5gODGcEByGEw8wnHiA4cQDDCeGEw8wnHiA4cQDDCceYDgxnHiA4cQDDCceYDgxnBhODCceYDjx
        AMOJBxhODCeGE8OJBxhOPMBw4gGGE8MJ+WA48SAvw/nnZEhHSo6ECpxoWP8u+QMhglO79K6y+6YU
        OIErSu9KTTkcOv6AdUQQOF7fL72Z4Lr3o+jxcfu0pX/qK8e+WKpMydumDD39Qqv+ptSTbjj0pj9U
        ddNKNg/4WJc0sDX78wsqVgrEXbDYwUXUH1HZcTcCpRs6/Wtp2u6SBourK9ELnBvxEvQ5yW3y/sl/
        CW+fAuN897ngHrHvcyhprm/SGBV6f2k4oS0z5LOi8MLhpVALrZnoYvf9v7paF0c80HhP//CPEq1p
        ZVbZY/9X/+OHHqWBy/iVZj5T5stAeCwYCOYK3g8F05302eU9cwJfuFdvGPcZZz0lPeY6nnjL3g9H
        wf075okbod5SGmX4gsTGPXCG4q+f0iNNggVwaqP/z26T0rQxjDbWXT0KUU9Y1BMmr9hEoxn37Ohv
        tuB2NAY+aVzXqCyxMbT5vf+XJve/FG2CLONTG8ldStt2qaN4NplHUV/YyOX3wmaOx6JB6POh8Jkf
        iBFpBIkVJTZ647dQGjoFpjZee5RG7VHH63gsTM4CwYdjOfuRmDnzewNhh65gt4IN+bUgjdkalSX4
        xXRp4zYFpjZujucH3CN9y+dQ2hieyNvppOBKTCcLabyeKZjs2Px1JRV5fCbg1MaIuy4jT/wFMHU1
        4/QGU4FrtF53SD9acuh+vmXRF0sJPxgPxVQBiEuY9WtN7psnfKfv8UDYfw2cSPqkD9/jQqmN+D1t
        rO/po9zV5KfXkNFig7VO2H9V39b/D23N8nTBxMbK5y5XDq3/D9gCj8xFRHBqSnbcsdl/VSq0oXmu
        ZGJj0+MjUu8nuNTGJHCih7Q9yQRJ/4Jxvau6nSwd+iLwoy0YOwxt/edI2m+1vNkXJxgwT68B3+h/
        zx5eOp7tkz93pm9JbMRd7kd2lL8GXA0pnVnGF3hWHvJoZf89jOiF9bjeactboZjiY8sZ+6/dtzXa
        JCVWlNy3797jQ6f3V6Rcf/UVt0mb96dKpTaanqQ0MUIRdxNR+2cbgMv7sWVF7+D+M9qucaVLRlMq
        GE86JQM9MNJj/3XwtkobYJPak2NqqR97tt62kxeOj4qkNt6VMqV9EWqd3aMMg8iowsc7CHl1Ff23
        Fy1E9VJGk5ReJk97/GayHaw0rJ2o58wX3I/GaO8t8Tsc7/sS04lpu8ZzmqQRKwXSs+GSDLfrrXyd
        iUF12iW9Bym/Y/wyGrPgVkZPr/Sr1lgQU+tLbp0soi/KX67w+sGAtFheLpDaaNYpjauvs1qOJtek
        N+xS6K24GA/FleNxd7wWvoy2lnoqBgPHZ0Pu3ZNX05vUnNgIj1+7xgAv4wtqqe3O5e34Gw7ki1Uk
        NmJ8NFLyRvwVREsCmrVmpURh11jdcQfYLXcCpifOeN70xufNvl7wEM+9CJUkPna3jkc0EK2WKOzY
        fRl34A27HdvseF8PQXSSeD+xvUYPeLR63XhYzepPbMQv7/U21SPZDebQWMaY+KUbcF9Larx+vJch
        s2X0HzU5AfbDSJL+O+aPojJahGMZ0z50m1WcoHW250Sj/dcgagXNNLtcIr1vnUX62Fl0C5Nu/2Qk
        9L5BqGgfoEeHBZJxz4/sBJzNOks0Jq1VYXJj6vg9qey/NPCGaG5fKZHiTIsWDI49WSWI8WFua9IY
        NmnMRJ5Dfj89ydAriYljBnk5smntCdoHHjiWZhxYxKc8Nosv/09/Lr6osJYseRBerCYxaXvi1v+r
        p78gnnBJn+4lfGrsZpVX/o/Edk+VWmNsJ72MZkj0/Y96Hi0UhMdGcmxK1h+gQH+R2KXUW2t5LTz6
        eG9SdXK+U0oTMO9F5r+1dOHpcmnPwGVRKi0/PWmGevXrz73PNLvds76cCDWiukjgmw7WWm9IhSXX
        GbOny6U4ZgdMr95uePB4EsjA6S2IVK8GHKX7wobC9/XKnDReJrW/7LC899hhWa9q9KexPXaNWd9n
        uVxecVqubOy0HDfj/se0a2O/iEi1x2ZFvQKYtPeNlmDkEDhevuk5cav5S0W+CJHj5/XEOOUPnNFI
        2Czgly7RDTGJt9LmYPzyO9bd1Isq914zu15G2Y7uu4pcTCQL1OQwRtzx4ciNjHdu1JeAT/vwHywy
        90U7z8hkS/fiTOClWUnvf2cnk3/SOr6Iz6rNvYHoXbP/x76VKpWdivWtRGv6E8Xi7wFqRI2oETWi
        RtSIGlEjakSNqBE1okbUiBpRI2pEjagRNaJG1IgaUSNqRI2oETWiRtSIGjOs8QWfpP3HPknNAVdB
        LO5ItTRjKEYxxi6569Lc7GfYOCMZ+tEdaH9Hi5p0a3EBHWcr+or7tEBaE2C8ElC06IlTYFaeNl/H
        lwn6cuLENHZvcp3oOp3++d3UnXoQ+QDqicDWUayNq07NFXrNFq6n0waV51UA5Om0Wb35HXfiTN6s
        3gQ+dW+2qxIICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAg
        CAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAI
        CAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgI
        AoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAJ6NQL6dfJdq/w4+e4XqWzH62+QfXcl966VZu7d
        TiDVPSVb5BQYZ87ZA+Y6nmDyit3LUDF567ErqZhDyl75i8IvD1/l8fB1Ah6IDQavYjh6z3TvaiJK
        giBmyJWReQZdoVRZ+XWaz2dKjfOFkpo8Q9KaXKNUWduoyf5ICW6Ph/wvxyalP14pQevCtxLfGZfZ
        CQY82PEDrgJh78gw2BHDUXD/rUR5N6WWTYQgBK3rYxy1wxVqnyobN7unBC1l9RRJbfrertizhF3b
        29vfbdT3e9SePFVug44JT/9VkDIXz6GZT36X+8FfKvQob3jAUkfEKlu7O+XqTnm3W9l7Vy7r//0P
        dVSeK7tBJwNnKAJ+qb8bhDcvgKndLLPKHvu/+h8/9Ng/u01qF58qtwmBu7J3TeLvCbBgoydvaTw3
        wdE6d8Vdn6QNU+AGzR7xkPaKKZDWcC+Mcte/XOkEtwk9ByFNmaZAqjJRFWdDJeH+NU1LpkBas//3
        T0qVEWoTBVFSf/1prX7A0hr+978ptUaoDRruyYD2mZsCcyBrV3DaZJwCiVL+Vhry3kDvZ76V3n0r
        7duiZtn1+rfSm28l3/F6k5+fpkLaAJm9YANBhZ4tKS2b4Igjq7sRrXj0QvddRbdcb66mf3L5pXDH
        fQgGgum9mj/Sb2UXzkjMdolR53RnaMoRz4s2oR/PvxWKNCnm0BzM5CvpupLa8AVwDpo+FEOiBWSG
        JM9pjw8nE+tIL3jZqefpx+xM8H4oxjPvXnD1LTImWbv6b6OBZowxXO8xNXIyOQPej34s6z/bouf4
        jvR8/ff//VP/EChui/nfroUY+X/5vYGwQzcqM15y6AdyJKI3/2Xz+4VpXtspV8avmPwcvSDa4M2r
        0x3UO4u/XOH1g8H8196AD0e6Dfrv0cpA/3LJ9WgGs+eX8k43Qapxs6I69Z+ih3//e/pnve53xw+j
        L/Sb8TSLhDiD6L3sX/LqryBU3qxKXUqoGx5Mez6GRTaP0OVRl+ZN47aMvmwPAp1OkFmZ0OtJ78pR
        wzFmLBwqd2Ig8z+QG32jfN1q2ldqgqR/p3pcTYZA/3lsahxLqh1eCo99kAPPlx4bG3B8Fn1JXKk1
        6jL0mXJswW6dYDD++Yzrb3PU80hJxF0wrqSrH+ihCXXRURgwzhplpmuL8FZlJ9LFHenaTOkvkrgR
        6u24dE+6MlTj8uWj3Ubj/fjXK6lXVuoZ1WbfvoXl8uXu+Iv2+FsXfePGzeLDcUejj+O0tdHvjj2u
        1t6t1urlvdr+3jofX0jvaelNLdt//vvf/z8tgvziufgKAA==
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
      string: '[{"id": "200000000000000010", "type": 0, "channel_id": "200000000000000002",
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
        finishes, starting from today''s rosters.\n```\nCanyon           1st  In Title\nBrakemen         53%
        70%   26%\nProspectors      28% 46%   10%\nCoyotes          20% 36%    8%\nLarks            <1%
        <1%   <1%\n\nLakes            1st  In Title\nVoyageurs        63% 76%   29%\nFoundrymen        5%
        11%    1%\nOtters           28% 51%   23%\nMillers           3%  9%    2%\n```",
        "title": "Playoff odds"}], "components": [], "flags": 0}, {"id": "200000000000000008",
        "type": 0, "channel_id": "200000000000000002", "author": {"id": "200000000000000003",
        "username": "member0003", "discriminator": "0", "avatar": null, "bot": false},
        "timestamp": "2027-01-01T00:00:00+00:00", "content": "", "embeds": [{"flags":
        0, "color": 2051705, "description": "The Harlow Junction Brakemen are 4-1,
        tied for first in the Canyon. At the other end, the O''Dell City Larks went
        0-5.", "title": "Bunting is up, and the Brakemen open 4-1"}, {"flags": 0,
        "color": 2051705, "description": "A major injury costs the B starter nine
        starts. The arm will never be quite the same. His stamina falls from 7 to
        6.", "title": "Long layoff ahead for Voyageurs'' Terrence Cobbett"}, {"flags":
        0, "color": 2051705, "description": "A minor injury costs the center fielder
        (B defense) two days. For the Brakemen, Scoring falls to neutral, Power falls
        to STRONG\u2022 and the Team Grade falls from B+ to B.", "title": "Brakemen
        center fielder Ike Paddington is banged up"}, {"footer": {"text": "Tamarack
        Valley League \u00b7 2028, day 5"}, "flags": 0, "description": "```\nCanyon            W-L  GB
        Last\nBrakemen          4-1   -  4-1\nProspectors       4-1   -  4-1\nCoyotes           3-2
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
    body: '{"embeds": [{"footer": {"text": "Fast Inning League \u00b7 2027 Prospect
      Pipeline \u00b7 d734508498"}, "flags": 0, "color": 1013358, "description": "The
      scouts put a 60 on the 21-year-old reliever.", "title": "Ruben Johnson starts
      the long bus ride with the Lancers"}], "content": null, "components": [], "nonce":
      "d734508498", "enforce_nonce": true, "tts": false, "allowed_mentions": {"users":
      [], "parse": []}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/api/v10/channels/200000000000000002/messages
  response:
    body:
      string: '{"id": "200000000000000011", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "100000000000000001", "username": "Commish", "discriminator":
        "0", "avatar": null, "bot": true}, "timestamp": "2027-01-01T00:00:00+00:00",
        "content": "", "embeds": [{"footer": {"text": "Fast Inning League \u00b7 2027
        Prospect Pipeline \u00b7 d734508498"}, "flags": 0, "color": 1013358, "description":
        "The scouts put a 60 on the 21-year-old reliever.", "title": "Ruben Johnson
        starts the long bus ride with the Lancers"}], "components": [], "flags": 0,
        "nonce": "d734508498"}'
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
      5, "metadataKey": "commish.commit", "metadataValue": "tick-as-the-bot 3", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"updateCells": {"start":
      {"sheetId": 21, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "5"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 21, "rowIndex": 15, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "null"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 21, "rowIndex": 20, "columnIndex": 1}, "rows": [{"values":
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
