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
        Layout","sheetType":"GRID","gridProperties":{"rowCount":105,"columnCount":5}}},{"properties":{"sheetId":14,"title":"Commish
        Settings","sheetType":"GRID","gridProperties":{"rowCount":31,"columnCount":3}}},{"properties":{"sheetId":15,"title":"Commish
        State","sheetType":"GRID","gridProperties":{"rowCount":43,"columnCount":2}}},{"properties":{"sheetId":1,"title":"Commish
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":4,"columnCount":4}}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
        1."},{"metadataId":2,"metadataKey":"commish.commit","metadataValue":"new 2."}]}'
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
        H4sIAAAAAAACA+293W4bO5Y2fCuE5gOm3y+2t1T6sw0M0JZk2U7sWFvSTjo9HRiUipbKKpEKiyVZ
        3tjA3ErP2Rz0wYs+eIH5zt7cyVzJxyrJ+Y+jiFWqKunpnU6kYok/z3oWubhILv6e84aMKS93/O+/
        5yZSTJhUDtNff18kXNi5Y2svpxzlstxxri7GY8cbkqYUXJEWHbDc3uLF7nwSvHDWvmjoRwPp2K3P
        cpNiVhc+V7njQmUv1xeuP+bLB6U/dAG0VxeukB01DwrS7w8WD8LPTNcif1Cwgp8OJGM8+GoVjvTX
        nuuz4FvxyLL++EPnZFNFw9boEhuPn6dUv7ZopO8xecoV05m+ouGPdVOVdPhg+TXXpJ4iF5zrR+SS
        0YF+qPP95HdNIcdUBT9U7F59+BYU/3sy770N3vypRlp5q3pAXup8jokaMqKl5U1YXwvVmTDX4exg
        CxvdUZTb+ru3Ztu+k+3r/ctoMzyrRZtfR0lGRyvn+fPAnkk6J03quh458/Xf0VY/v5+PNsP9pLJb
        h7KCs54UYkQuKe8zCWwjw7YuJnqEWvL2yncZsI0M22s6IjXdKVwrBc5GiGswYpMBHa/N1TSPz//z
        H/9J8gVyMpHk//6fxUhCqDLs+LLT4IWuBC026YzS3N4rIbfRmG4wb0T+7/+3Wsty2roeBf/60tG/
        /ZeBY/9bMfwpt5kMTO/c8S11PZYt05opFVjWRjAUStnHoT9kttZeIxyOMg9DU8/SycmAcWXGiMPs
        E+JxzmmmGYXUAfF2AcZ3nEbFr51GQS+5hruoDHcR3EWJNPoykKz0+THhehJO5kxtYSPDCUXYyI7P
        Sb5Krqgkgbj3SOHwOJ8nv3XrW9jsuuBKCncbjey2lmOgozyQrKfYxHR22xPCXX5ZDDt7WYGiJdnU
        YbPdBeA3bosdFj/V7+x484k2mhw35m7uOxUIrDxCibaxYrAP1sDDpXMynhPJ9KtTZhv50baAH9dT
        JmUwV6UBJL6rkmHJiUccbX5czxbevqa4Zx4RnBSswDG2R4r75b1wQJOMeoKngEidoZhp0PQsZCsN
        QmYHglB68u6sDfd3Mn8jfEko92ZMRptx24TA38lTz2Pjc+QHrt+XQg31oyzMnZ6e7Zc+ne1/taj2
        03P+svXFnL+w6qQ/f1QqfDLpLx8eWh8n/YdWsRxO+sdMDpaC+rQJnqJStcXsgtvsXv9gL8e4/fF7
        YflGPazZx4f6pc8flQKknsi48EXG1rcyLn2dceUH+Vpf5FuMKN/iF/mWIsq39EW+5YjyLX+RbyWi
        fFeSW/XrfI+iyPfoG0SzoiDEGhVeKd91KrwS09ao8Er5rlPhlSi8RoVXynedCq+kG2tUeKV816lw
        5YuMqxFVeKV8v13htz/lNv7uqLq3ygyK0fFxbuWBem/NXS+JGRZ4L/FpgBGZFgseTzB0pVy+tYSi
        M4yS9W8YlT9fTe6Pe0wuvwZO8e9nEHF9a1o9J1SOyEs6XuJrBPFnWt/SGeeebMp3EuKi0dVAHnzS
        0vWbeUUVE7qV8v0/qBc5iRrO1PH0nPh4LfBiIsivPnUdNY+AI5z5SlI3Vcw4u4qEF6fSGZFzDVnk
        nGizvpD2U2P0ohP5pJDFPLh7+peungdPAk+L1LPV3J9zq5UYbn+MpLSIoehoJPTXLWVi2/FGpjSs
        Cx64nqlyptEPcTXfHjC1BhNf/nZVO21/xo6/5f6fv+XyB/l/+Vvu6m+57xLzs/GxUM5vrPdriRmT
        ERDt9enJi1SxrMGmpiR77XDyUswi51eLzqVwXdIVirrJ0exoc0ZYg90yrbAR8KxzfXnR+J//+M9U
        ca3mO65tyjZthwTbs+1HjD79E+k0mJxJakdiCq8thJjk0Lro1s8vXp6RTvek2cRsHO+tP2vfi9zc
        bInVHUTRl94JfHKBX6DlqP4wPAWSWF1OBizB0s/aSYqhm2Dh522y3K6XYCWaTrD5OsEKvEmU+x09
        zMt5ovQndea4+kmClbh4+TzB0ht+wL+4rMFOq2BoCnYlmwpJ2sLzDD2tBUOb9JlZ+eWfNxAjF3ah
        sG8VzJpRTGqKVj4omwnwJBezBGLUIstQi54L/v7vHqlTKSl/oIYUKBpqklnx1RQokmXtFy2zZpSS
        UqTD+KSXdjUqGq8ESfX+H5ycCa1ETy5yr6RHpfg6tIwMSMXifqlo1oxKYj7D3R2OSoZ61Ba2cG8F
        uWL6qTDUovwfsXnujOi3OS0qlfbLhlpkJaVFpT827ndNixaVDbWo4bCBIHoSbb//x5RKQwIYWteN
        2NRoJTDPT1682eByebm0XzHUuEJiS6q7q3EVU42TbEZeUTmgXqanUIba1r3+7ez8yYXHyBWuohWu
        klHPxTZOuLZtSajmu+6EcSwEYSEo6kpgcQeLO1u5uNM2Xtw5d6Twhg65osrzx0IZugKe2kpvvMQT
        6/xknY1WrcXmpYzO+60ERJWOaUg7gtUcj02GwYkEl82TnfbX49KYcI6RS3SWlJxumC511jKsHEVj
        5WDkUjw16G9kgv4sVsV4evK9Bu7aCu4ybmdUYco7PJiYrsWcqiHl5HTmmKqMqfVVX/MAXJwngtJM
        +sJBeVc9ufVL86N7fVLzJWdKZXtbWSF+pUmHF7WUjf1fcR3nuO5cdC+uX5LW5cmb03YHBzrwHg50
        fAgvR8dsZ1335wmW3UrSuZlg2U8ZIPEL3FEk8ZMjesKI0yvJLnCctOtY2YhnfmE6vfAHjDNSc2l/
        NGOu6Qxz45tFokVjjSnO6hnEcUamUE5PeWbur3T73RqdzHogCqZK9dynnDR823gFp1hItndoJN27
        bFJXK/tWccPlFXZzY/fzq8z2DVYtmjOvV/1WEJxA8IR3RaRXwU39ftGfCyztFwu5jZ5DtCoZNR6M
        HboZ7iI6HUNSv2COGi4mGIa9w1G2e4eTZxmyH4rWfnGTc4tiYb9Yyuqu+YPdnV0UjY1yOnVsUmNS
        vv+HMA2ccbjjPUR9kxpbefJAdPTllfdLVkZ7iOrO9g+XTUNKt6j+2h+RM/9hTHmy7knTtjQTnl80
        c5s86R1dlObsKby1s/OFejOCLeNEaz1zs+1tTPHvo1f28n7Z2mR5ReMwEok5EwxPNJ+fZncHsGnX
        UHfpXAmuewc/6YXKZwmvRcS4FhJ9CIrifsXabMiLcnk3zwdkuHdomJ6hajDKSZvyganlkLQbIel1
        zo1uYqgUnwyXEX3nUDEOz5HVhcoNdQ5xXxPQal93Wqf1LnaW4z3sLMfO8hB6yaakw+iTWxDi32c7
        kcnG8Cj8Ukq0dCvB0oth29exTiM8lraRBLQRbUQb0cZNt3EzB0Zh3+M92Pew72Hfw77/2r5P9gTj
        Loz0O23moPFoPBqPxi8b/3YBwESKCZPKCUDQA8OQMXVh547LeznlKDeM4CvpnDSp63rkzNd/6zEm
        fK27GHbO2hcN/WggHbv1WV5SzOrC57q8srWX6wvXH/Plg0JJD0yK9urCFbKj5m44KsnB4kH4melK
        5A8KVqES5M0YD74W8+WjvVwvHLbyB6VqqRyIJDdmcrAU4qcN8IILZttidsFtdq9/sJdj3P74vbB8
        ox7W7OND/dLnj0oBTk9kXPgiY+tbGZe+zrjyg3ytL/ItRpRv8Yt8SxHlW/oi33JE+Za/yLcSUb4r
        ya36db5HUeR79A2iWVEQYo0Kr5TvOhVeiWlrVHilfNep8EoUXqPCK+W7ToVX0o01KrxSvutUuPJF
        xtWIKrxSvt+u8Nu9nE0VDccPPWg1Hj/H4A/sMjo+jjZm7FfDMzxt8BiueaCF0YHPjk1PYlBPkQvO
        9SOyyDHMMErOv2FUHhtudMpbT19hG+ktAVo9J1SOSODoPH4Sjp/V+abDXDu3qfnPStezDuTBJw01
        CMAgxmF0WC9y/jScqeM5gh+vGew4Fm786lPXUfMI6PHjiMqbZ8XZVSScqEmmFKkP6dJXHaUk2qwv
        pH28wQ2b+f18dCfJooSio5HQX7eUi23HG5kS8WQwkMzznGn0o1vNtwdMrcHDqEKaH+Y31vu1xIzJ
        LaVZg03NbSk51kO89FTkLGvRuRSuS7pCUTc5sh1tjmsNdsu4x7aUbTXfcW3j4ZW6lPeZ/QjRp38i
        nQQvbs2KQBT1XNq2/Dzu5e90T5pNzMbxHvb5fDArA49c4BdoOaofRNXDTa+46TWJSiBoOm6F3erY
        6R3jW2HPaE86zCVX/bpLHZ7sBZem9zNVYj4cumKIcdMwwqXEAntk49qneDTJ9KLYLpNyTjq+UsZB
        hA83HcQvyvAuP7p+OYawvEUL1wpmT+FML5+9otKhXJCmVrynrLxNjFwn2R+4isUno2GaBYmMO35t
        jFFL065GpnfSnrjsngbzJFL3w+X8IR0nGwR/C5SpVDIO75ZZZcqwLpVNF3Ik5X3H64togr0ebjpY
        66qBvDYZCK1SjOvS3riNu/ikl3Y9qhjqUdvpD6m0yTkdjwW3E/ZKJD+d+p//+M9NBjQrGQcYK2Y0
        wFgtlZbgti0Q1XzXnTCOZSEsC0VdCSz1YKlnK5d62sZLPc+ZfP9P7owF6ej5vpjSFAeZ/fkxeJ29
        VK3F/qSMOo+tg/LmBZCSOOzGqzUn+mWtBMHBCilFsv6uepSKsIkpDdZLkqC86XrJqe3rObUgV/0z
        xpK9yHAtxkc0W14De221dpmpGyKrfqgsq4zp2siVM2LBLkZl7MstllNkLEW0+z3NfqDirppG9Uvz
        aYIYM/Iy+FHCt2E34upxI1OZrejhG5m+VOHz2KsIuYr3cBQDIVdDsz3JcK9JOiITLPsp8yN+gTuK
        JH7mQ08Wce4k2cWIRahbrELEMLsw37PbJ6+o985nD4Yzy2KyN93Xd+hy3EJhv1DccHmljDoeyjt7
        b3bB+NZHyWakTj3luG7CSzLGt+Pu1A2YhdK+tcnrcQvlfauY0TN2u3s9rmWqE01dyXDRtk6ljKCP
        OEq6jzDN4CRDV2hbxf1iYZPllfaLpYz2EYW8mVzL2e0kOh3TY7hDMaYeOZPO7a3pefZiIVkjoJ5e
        IyT644fWfrG8yfLK+6VCRrfBlA92d5ZRNCX1i/Ccft2lcpTxOcZJeruX6NW1sl8qbbC8krVfzqr5
        UDXtHs5fZLZ7uGyabn/wPeVw0qKKuendFhrP8c9orYfmJtW1vF8uRBdkOXs6X9xZg6BuyvNT6fRJ
        W3jUS+95iE30Fyfx/T76c+F6eN7kbKFc3q8U4jpOH3dUL8NJYCe7G4BNu4aG8Acu9cgly15Mr4jX
        E7K0HlGu7Fc2uR5RsYyjVCS3UXqHfQmNc0NWd4SiMjhPOaJjobK+HrFL7sZK8ckYF2mMqVHObFjQ
        DS1axh3qv9W+7rRO613sMcd72GOOPeYh9JJNSYdRTyQZzqYzkclG3ij8Ukq0dCvB0oth23fhnnm0
        EW1EG9HGTbdxM0dHYd/jPdj3sO9h38O+/9q+T/Ys4y6M9Dtt5qDxaDwaj8YvG/92AcBEigmTyglA
        0APDkDF1YeeOK3s55Sh3cdeq4KwnhRiRy+BOZ+npUSZ8sbsYeM7aFw39aCAdu/VZblLM6sLnusSy
        tZfrC9cf8+WDQkkPTYr26sIVsqPmbjguycHiQfiZ6WrkD6qHh1aQN2M8+FrO62+9cNzKH+QrwQZI
        ndGYycFSip+2wAtuiW2L2QW32b3+wV6Ocfvj98LyjXpYsY8P9UufPyoFQD2RceGLjK1vZVz6OuPK
        D/K1vsi3GFG+xS/yLUWUb+mLfMsR5Vv+It9KRPmuJLfq1/keRZHv0TeIZkVBiDUqvFK+61R4Jaat
        UeGV8l2nwitReI0Kr5TvOhVeSTfWqPBK+a5T4coXGVcjqvBK+X67wm/3cjZVNBw/9JjVePwcg0Ow
        y+j4ONrQsd8Yn+Fsg9NwzcMtjA58dmx6LoN6ilyEV/2RRY5hhlGy/g2j8thwN1z+qfMzEde3Rl13
        QuWIBL7O4yfh+FmtP5Papra93KYmQStFYRrIg0+aun47X1I1pJzUXN21BRd2RU6khjN1PEfw4zXD
        H8dCkl996jpqHgFPfhxjefPkOLuKhBrP6ZzUdT5y6TiPUhJt1hfSPt7g9s38fj6602WR2hcaCf01
        Ai6eX5ydp4qIbccbmbLwZDCQzPOcafRjXM23B0ytQcKogoRY+Y11fS0xYzKKcbHbvn559uT9DAkQ
        rcGm5jaVHJOmIz0VOc9adC6F65KuUNRNkG6F0sbo1mC3jHtsSwfYmu+4tinhWo7qDwMLvin6+u0P
        ltenfyKdFy+uyopAJGtdsbmZDf6d7kmzifk53sPmn48zWSpV0M+EHQ5LNK40Lm3d0ktbV7KwEFMd
        F7xuc2j1jvkFr2LIyZXWVDGnCR9FNiu+EvNp0RVjkFtZjQ9Y2dXLzzrG98I+12njOQmiiE4806Af
        xeLOq5Fl7RetrKrR7l6w3DG+bbZGgzCbrx3Xdeg4c5G1Po+nGPudtJFvWS/ul4oZjTaxwzpnel1t
        m47f/5OTa/2OSPi62mfJq9wmw0+W9stZDQAVZxTjtCtc2XjG5bHJkHR02cYB4iqJ3pVrqO/d69/O
        zjc7xpVLxkHXEruw1zK1LOsZVrqK6dLX0HGdCWmLwZPu6JU6XWvTEdNSN0GLIDBZYmpU2kIl2rYF
        pJrvuhPGsWyEZaOoK4GlICwFbeVSUNt4KahOPTYnl3Rm7sMubN4fE9WUY53NWa3FRqeMOs+Ku+uy
        bhuv/QSXUwtPD1ru+3+meOXHXGtyibrTE/N0lXZZOUzXc7pzKTgjL5jrzpP1dK23gTSilZo1sNd2
        cJdxO6OLoMauqpMMK03J2AyTrh5RGtQfDJlUpoqTxKASs42WamvKmPsZXhypXxpy/1wEh/9IW/SH
        NNPbaArxa0067pArZcE62kwsWISAxXs4BYIQsOFAlmT42SR9nAmW/ZT1Eb/AHUUSP26iZ4048pLs
        Osci9C4WOGKYXER0L2eDcoe5XrIrHCfP0nvxrqnhHsexmkIll6ljPJXEQi4Yeh/Kp5n1PhRqxluh
        uT0PlvK4ytpRuGh/fxLfpaDRHxbSylrKbfRwklXOZdNZY3gkptzNbN9gmarEC0eOSJ1K470RVjW9
        l2onfeNv9MpafvIkYfTlVfaLpYx2DmXjG3tfZHeDecd0xOS2ZDNy4k6ppLZIdu2imbCGZ2luUSxu
        srDyfimrEwvTo0adzHYORdMh97nvKYeTcyYlk6ZRNqxs63YjQ1OLYmm/uEm/Q8naL2c17sEuWw+X
        TWPHw/v/dkk73PxgKP9yamf+G+kenprdRK+vhf1SeZOnV4v75fJuhhc6z65bst6MYEMgaeq/2Dzh
        ziFx10GMqybR9w6VJ7U1+t6hsl+xMjq5ONrZ3qFt2jucuIJ7gnSFy4z9DoVkXZONXGqXTWLR1k26
        HkzDXlgZDe30/CqzXUPD9MxVfSgdT4nJkEly5XPxkHB8p/QuPKTOePhBhI00RvQoZXRqsaEeIu57
        CFrt607rtN7FLnS8h13o2IUeQi/ZlHQYfXLTQvx7cicy2bAfhV9KiZZuJVh6MWz7OiZqSu+5j/Tq
        JbQRbUQb0UaTNm7mcCnse7wH+x72Pex72Pdf2/fJnnbchZF+p80cNB6NR+PR+GXj3y4AmEgxYVI5
        AQh6YBgypi7s3HF1L6cc5QbDwzUdkRqdk+tgXPH0CBO+1F0MOmfti4Z+NJCO3fosJylmdeFzXVrZ
        2sv1heuP+fJBoaSHJUV7deEK2VFzNxyT5GDxIPzMdBXyB+Vy5SjImzEefLUqFV2tXjho5Q+qh6Vi
        IJDcmMnBUoSfVt8L7q9ti9kFt9m9/sFejnH74/fC8o16WLOPD/VLnz8qBSg9kXHhi4ytb2Vc+jrj
        yg/ytb7ItxhRvsUv8i1FlG/pi3zLEeVb/iLfSkT5riS36tf5HkWR79E3iGZFQYg1KrxSvutUeCWm
        rVHhlfJdp8IrUXiNCq+U7zoVXkk31qjwSvmuU+HKFxlXI6rwSvl+u8Jv93I2VTQcP/Sg1Xj8HIM3
        sMvo+DjaELNfDM7wssFbuObxF0YHPjs23F3VpJ4iF5zrR2SRY5hhlIx/w6g8NtwGmX/q/H7E9a1R
        151QOSKBk/P4STh+SuNbOs/cpuY9KwXRH8iDTxppsIM4uEDW1TQaSDqOnD8NZ+p4juDHa8ZEjoUb
        v/rUddQ8Anpw5itJ3VQx4+wqEl4sY2q3qHLe/28ROTHarC+kfbzB/Zr5/XxEpUUMRUcjob9GQMfz
        iycvndg8F9uONzIl4stPdCzS7sC3B0ytwcDIwo7lN9b1tcSMyQgI1um2r1+ePR1pfvMsa7CpKcle
        O5y8FLPISdaicylcl3SFom6CXCuUNsa1Brtl3GNbOrrWfMe1TdnWclR/GFjtTdHXb9uPUH36J9J5
        8OKyrQhEUsulbc/P42b+Tvek2cSUHO9ho8+H0TpwygXdTNjfsESjTON22C29HXYlRxUirOMm2W0O
        tN4xvkn2VA0pJy0xYQkHJHgWVzyMqK4GTGHo8sSu2qzs8M1pHeOLaC/9PvXICyZlshcGnhjqXDVm
        Ea4Y47toZfT+wUKcN1OkXYlML6ytMX5Hx+//wUmHckW5abDO0qYjXkQ5fK1wWXr00Xj3S1kNVLPD
        N0V3jC+9bThsIMiJe0uNI2BWE734Mw3DV6m0Xy7uZpzILOtQ2TjMtOvoaddzMeTmt1QcbToEfeQj
        1yaDuZX2TeOrFTIaX62ZYYWrGO8q8dicXPlS0nmyNz7UYxu0UurniCBeWSGzhmI9jTq3betNNd91
        J4xjlQmrTFFXAitHWDnaypWjtvHK0RkTcsAisamML+F8lovw3Oxa27Nai61OGfVEl3Z2NadtvJrz
        nPZHpDsU44n5VD6JVbXV5w25RN11iSmHFd89PWnXjaLxIZ+x4OTaFmNDxTjcvOsj0vFBG6pdxu2M
        enoLu+p4ahuvllzR+xlzXfJaCNsz9DzlN+9wj8ipFG82WzFMZHc5pH5pegiGzjkjDca54yW7it+I
        y08ZlQLs4vBRz/SlD5/HhkVIWLyHkyIICRvOCZIMR5ukYzPBsp+yVeIXuKNI4kdS9EwUx2KSXdxY
        hOLFqkYMUxFTX64zHs/JmdPreclewHeS8Qv4Gps9SFMob7i8Im7vzZiXomBK6ReMc6aG5EzwB+qy
        h2x3EMb3c5tnsEmVrexbpU2WV9q3rLg2+sV+Ksl001u5m9lewjLtJa7CkAeuS+riPtk1r6zf4dvc
        oL5a5f1iYZPlFfetckbP/hrvic3wPd+djmkEJqq/9kekRW3HdWmy20VOniWs4jF2UdGfd7T2i5u8
        5tuq7Bcxy8haB1E0pfSZZAMh5+T10FGGuwktK+tThHqGvBClwn5pk1OMYmm/ZO1q+JDzF5ntIS6b
        pnaxYzOXXFElkt5PlHj/cJIh+6FU3i9bmyyvuF82DC9USswFYcjMcnYNiLpp91CTc8pJzZF2slup
        ElfuRoaMh7JW1k1OLsrWfiWr/snqzpoObdO+oTMUQ+YEtoPn2zRrwVuiVe9ahpYvKoUng1ZEX14x
        q77JnfVMNs4jcjxc0nGyATKSXreoZ2hS8YPYGmmM5VHOaPScDfUNcV9X0Gpfd1qn9S42ouM9bETH
        RvQQesmmpMPok+fX49+WO5HJhvso/FJKtHQrwdKLYdvXMU6TveF+Mxc0oY1oI9qINpq0cTPnS2Hf
        4z3Y97DvYd/Dvv/avk/2wOMujPQ7beag8Wg8Go/GLxv/dgHARIoJk8oJQNADw5AxdWHnjg/3cspR
        brhiJsZjxxuSpmSMaFOJK08PM+Gb3cXIc9a+aOhHA+nYrc+yk2JWFz5XwZ4x62gv1xeuP+bLR1ZB
        j06K9urCFbKj5m44NMnB4kH4mema5A8KVqES5M4YD75aVrW8l+uFY1f+oFgNzlnonGyqaChHXWjj
        8XMMU7pm+/SUnJydvuyScNnmMWrQE39iKfvryEWYSOz2RAKB5hO9zjgVQdE/iZ6yet+DXgBxqxC3
        Kqtxq5KNV/Shw1nF+ljxOinjQ/5cSJ+8pCM6oDOabCSQRlz7sTa+fT7KQLxPjE2biSTFbm/Ja6pG
        DveSvVm9kfBG63rSp8Se2rkXMxWLaeq1lpdOXgkhTU8WVzJ/WfLmN/lGtY11cXY26f5Nj8pTagtJ
        ru+YnXAci0bGj5KcoIOLpIN7Qz1/6EhB3ghv6Biz8mjj49aqvVxs9YqZLYdp6LnOHFfXSAnSZXc0
        6VNw9Ywfdsm0cRaMpJH1Xm3T3uvSdzxyyQSnpke3i9bmL1zIqjkVyWTROLboCVdDweekJqlveIdc
        sbLbxlQtux1SKU3d0cU0CCPhK/epSPGbGCIbG++NknNdFVLRG9WHVLrMIy3B+yxZIzrrzqsGpnaR
        9EY10SMtqpibrC815gtWze/QS3ByV0xF3xUOW6/owzvfOEJ7KVnVb+ayHUeh0dmSmZ3x/YZNSXnf
        8fqCdBSbDJnxilAxUfd7YfsmgdH41I2Dv17pVgzZjFwJ1+E0WSdA1uMz1bNreaWq82pR3yV1n02p
        l21/emH7/OnllPRbDd9TDicdocRud1pJTzefipy+WzbXc+a9/2+PXL3/u4xgKmBt+bXSO+AVM+7k
        apJxRdrOlMmEA29nvZeqb79TLFuntUxAi0A1zS/dojKwPxq+/pdBNxO9EwjKCeX8nNFUOr5H3gjb
        dCUxad2sY2k77qVtqOYmVbMt5uRE9ofGS/yVbE/b6zu8gXflaTtU82fm3B3zPRgeIy0mzQ8QxbkB
        JwsrAQ1YtNDNSHUzWJ4jHXavBE92JTfxPQaJX/LUgUkL3fxUN6k71cr5xk92sbKe8THP2A301DVb
        UMzsKabxtaXPhee//y/SZFIaTzd3/LxoDT5aKGekytkNtJL3GanRe7Xr6lnfXTetBW9QKvWz+f6/
        XOeetCkfmB6BsA6zfSKmhhPLUM9o1dP4zu26dDz1/p896pK/0rGQO361btLLKZnYBQkN3aSG6pHT
        pq5LrgRXYk6zfcNtLWGvbyPDviHoZyr180Popg716MjBBHRHFzwxAY1FP9vG3lufcnLpcCqZl+2V
        FWzii/1cIlRzk6rZmLtaN+vB1neZbCTqOs6lYM0TqvlJqEnJBuTq6XsXs2DQYsyEQyhdqtkwDeDd
        YJw7HmkL3Qhz/dzxHbY40AntjFQ7LzxK++REjhm33/9dOg+7HVZih8+nwLBNo352mBw4Qk86OXVN
        HUKmcfZqmHViNSUz6rklCUYIgTFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAM
        GAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwY
        A8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgD
        xoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPG
        gDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDPAAY8AYMAaMAWPA
        GDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AY
        MAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjMkOY94u
        WDORYsKkcgLm/J7zhoypCzt3fLSXU45yg/zqYjx2vCHp9IfM9vWjvcVr3UVxZ+2Lhn40kI7d+iwv
        KWZ14XNdtUK+UN3L9YXrj/ny0eEfugDaqwtXyI6aBwXpXwwWD8LPTNcif1CwCpUgc8Z48NWyquW9
        XE8TPfhWrFrlQNo5myoaEl+X2Xj8/AN9yCl2rz6ivPc9OLunf+l+Buafc0GRn2T5iob10egp6fDB
        8muuQee57wsv/tIVS7D4k1mirQ+K14QVMkkMzsU46eITx6DN9CtTrcsJaoLTDxBYZYz8oi7fyX5R
        weXXwk/3z42T7ulnDZnr/+2Px/u2RmlvjSqUKqXq4ar4rgTZmdTq06Su65EzX/+9svQirUVHCc56
        UogRuaS8z2QE9XgiAQRZXTTXdERqmiPXQRUTokddTLS1saTplTZMMkkPKx30OEL/AYJsjiDoP6Ki
        RzEV9DjMp15z00BT0CO1mpuOYW7zBCmlgyAF9B+gx6bogf4jOoKU00EQayv7j+0wUbeSImmYwWxD
        /1FJBzmKW9l/gCApJUhaLJDsG6jVdNCjtHWDy3Z4T7eSHulwr2+HcXqUDoJUtnJ42Y4+ZCspko4+
        JOX2R7xyjxrwTb0HkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbI
        ABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANk
        gAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEy
        QAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZ
        IANkgAyQvw/y2wXQEykmTConAPv3nDdkTF3YueNCXqPgKDcAqy7GY8cbkrrr9zyNWvhSdwHkWfui
        oR8NpGO3PstJilld+FwFWeXLe7m+cP0xXz6yCgHItFcXrpAdNQ+K0T8ZLB6En5muRP6gYBUqQe6M
        8eCrZVV1Vj1NjeBbsWqVg8bnbKpoSBVdaOPx888xaO97TOme/qX7GVP+nAuK/CTLVzSsjwZPSYcP
        ll9zGsVVBRh94V1Gx+QlHbME63DujyknZ1cJVqHl0jmzCVVEDRnp0p6bJCBXVI6YSrACgXb5MsEK
        XFJPkQ6jnuAJ1qLN+kLapMZuhWSk0x8y20+UGE1HalzeMJq4bLphl5+kinA6YJJ0HN5PWCL6m5dk
        DSTl/aHjMbKga/JC+Vcv+aqcXaWhFueM2kQJEvybaD/m6q5Uj291wZWkfeUl3rUrKvVLSVZD6GpQ
        UqfaZJSJdiDcZtIjV9RmRGebpC1Ie7nVZlUrZTfWY+UTRFvREJnoqQJpUtfVEP0gw59PWKlTY7bj
        jw3b8S+Fw6NKw9pA5RekWH618lY1VTlnLGEV0dZ+qZPaLw2y+Hfx/+YvTf1vjdSehQm1OLQgMj0d
        +DpbwxqeSTpf1u/sB9nFI4VLKgfMWEmbpdPqEZR0+5S0Hijms4VG1p4t9PTZLyekHipqXf/bCB7U
        o1eDyNTU1Wa+NhQMa9hRgrOeFGJELn+YYTyy6Iw1QKaqWj86zBfyUNXtU9WTQC/DwTPQ1GaonCfk
        RP+rUz4MtXGoQWSqKgLL21RTr+mI1HR3cv2jzNJs9h6elkr1Q6jpFqppoJCPY+nJJ0Pr498nEanq
        V3qwkppuvYyQsN6CMIADM4APEsAMJIAZSAAzkABmIAHMQAKYgQQwAwlgBhLADCSAGUgAM4APmAFm
        IAHMQAKYgQQwAwlgBhLADCSAGUgAM5AAZiABzEACmIEEMAP4gBlgBhLADCSAGUgAM5AAZiABzEAC
        mIEEMAMJYAYSwAwkgBlIADOADxLADCSAGUgAM5AAZiABzEACmIEEMAMJYAYSwAwkgBlIADMAHJgB
        ZiABzEACmIEEMAMJYAYSwAwkgBlIADOQAGYgAcxAApiBBDAD+IAZYAYSwAwkgBlIADOQAGYgAcxA
        ApiBBDADCWAGEsAMJIAZSAAzgA8SwAwkgBlIADOQAGYgAcxAApiBBDADCWAGEsAMJIAZSAAzAByY
        AXyQAGYgAcxAApiBBDADCWAGEsAMJIAZSAAzkABmIAHMQAKYAeDADDADCWAGEsAMJIAZSIiaGW8X
        7JhIMWFSOQFDfs95Q8bUhZ07LhT2cspRLssd5+piPHa8Iekoym2HD7zc3uLF7nwSpJ+1Lxr60UA6
        duuz3KSY1YXPdYmFfL68l+sL1x/zD4/+0EXQXl24QnbUPChK/2SweBB+Zroi+YOCVagEuTPGg6+W
        VdVZ9TSng2/FqlX+Q7czZ1NFQ47rQhuPn39A/Zxi9+ojKHs57o97TH6Svmhg9/QvXd3ACVX697oS
        uT/ngiI/yfIVDeujAVRSI7T8mms4U8dzBM99VxKxV6HL6DjB4l8nWPZlgmW3+irB0s9qSRbeSrDw
        difJwk8SVnRyJqnNcqYD/0pSlnROmtR1PXLm679zP5vdov3Lr/mYfv09lF/+dlU7bX+G80E+n/8u
        1GaV/Ry5/XRCtYGW1zfCzI4SnPWkECNySXmfSXAT3Pxhy2vPNkLOuphoA3nZcV75LgM5Qc6UdJzX
        dERqelS/DiQLXoKXP+40c+nxMf08M+CbA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE3
        4AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAb
        cANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsAN
        uAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgNu6uL1dYDeRYsKk
        cgL8fs95Q8bUhZ07Llh7OeUod3G7/XjseEPScuk8uEJ8b/Fad9HCs/ZFQz8aSMdufZaXFLO68Lku
        r1AoVPdyfeH6Y/746OgPXQDt1YUrZEfN3fAeajlYPAg/M12N/EHBKlSC3BnjwVfLqpb3cr3FNdcH
        xapVDpDM2VTRUP660Mbj5x/QIqfYvfr0ZuzviLB7+pfuZwL883fvH//8Hm2N4/f5EnfhL+mYJVh8
        l9FxgsVrqvaTbP7JIMnS21Tpb16i7FO+pC5piSRrcU7qzHH1gySZmII6NFJQh/plCipRk4yO1FAK
        fzBMlJjXTdKiaphgFYKcmCQJ99OvnSDZI79xzxlwluSAee0rIm6DHstRjuAJ1uSSeop0GPUE/1eP
        dCXjSeJSp9r2kglW4MrxPOaRl7qYJSq5Fe3+VXKfHMrbI9V7QglWs3ckmwpJ2sLzDHMa+y4zzaPT
        Kvx0DguxLb9aBbMKtEjtmXEbcgnPkTKWEJ1KVD37dnxYMRTgc8Hf/90juv+QlD/QVKiFZaYWxaKx
        WkArsqoVo0HRe1D3hgK8olK9/wcnZ0LrhDmlo1GLoqFalEzV4gRqkVW1eCgd2SN7YijAtrCFeyvI
        FdNPRSqUomSoFHlTpahDKbKqFMW7Gec9U6VoOGwgSIe69vt/TKlMhVaUDScWZVOtaEArsqoVs/Ko
        as0OTbVCshl5ReWApsN4qmBOAY1YUyNK5YfqnWU6pzh3pPCGDrmiyvPHQqXBfmobu6Cqibug2lCM
        pBSjMhzKyYNn7ILy2GRImlS6bJ4KpbCSNp/q0InMzrT5/WymesY6wcileGoZdoPqUEzcdsIYkVl9
        8N5Vbt9NuKEAT9WQcnI6c1KiEqWkzSaMEJnViOHgUFkV04W7U+n0Sc2XnCmVApWoX2Z+LfvJJiAh
        XqOpZBUrlqlK+APGGam5tD+aMddNg1oYaoWh6dTokBqpR6Aahr+vJfz7E1MATnJQ229sQSlVy4f3
        d6ZzHV+bdg3fTsfsv1AznO0YDmTPr7TKNoztu0It4ypbg8bGoLHj24olS3Y0+yiv+q0hk57gKVBb
        q5bsjCxU27rxKo8FtYXafq225X5vNC6ZzvNeMEcNF+ZxGtZkO4YaexSJbWxsGq7RDhjHu2Acc9Wv
        ekem+yjo1LFJjUn5/h8iDVspiqYD7WE61LZYg9pCbb9W23elh+Gg/GCIbYvqr/0ROfMfxjQN9vFl
        M1lPlLaPm/q/2uabAft4+5W2Vx14h9VRBBtRghO/LBWe42ayfqjzUz3O1owVtt5Mepgz1liMs7FM
        aYsDbzgqmtLLpXMluNZaPw1K2054lA2U9hlpGGttG1oLrf2W1toVbpXH70wntYxy0qZ8kIqRtnGe
        7Ix2OdI2Nt8M6OxOHOg5PBzatqnz+Iz2pMNcctXXY65jOqUd+K6bfPyMMuJn7PBS6GDYvxtWTZdC
        mZRz0vGVEunQCSvZwQwHorO8V7tye1g1jhJwRaVDuSBNrRpMpkIpikkPFAidkVml4JNBv9i7NTVN
        XXZPuc0kqfuc64QhHadCNRI/yQDVyO75z97tw2DWNxRgU1Led7y+iGa1LBq1KCdtRjWhFpmNF3B0
        Xxn3jYMtOf0hlTY5p+Ox4HYqtKKS+IQbWpFVrTiqFGfW2LR3f87k+39yZxxEXOK20DVLgWKYh9E4
        TFoxcB40ucNvt7PKoGLawZ/ol7VCkKajp90iFUph4ZA0lGLdQ9J33DqcmXLw1Pa1CSXIVf+MsVTo
        RDHZTe/QiSzHq+S2NyyanpK+ckaMtByl0jHVNo6lUSzDdtpZlVDTh9vKeGo+qRBjRl4GP0qDThgH
        06gmHb8VsTQSU4n74W15dvvOfBGvT15R753PHtKgEcmGIHt+ReoRnO6t4/ACFPbrKyuqk3f9ySCK
        gMt16inHddMw/S8kfCB/sRXafFtloYZtlVDbb11J1r+rTI3VtskkD/12wQ1MKVFd41gahk6K8kJ1
        nxlvDbBSfcY26d/v8Ih7V7TKxnGrukMxph45k87tbTo2RHdSELrK3ErOfEANmMlxKO3UG1R79oNx
        DJxgv3bdpXKUAo0tJm0kvwiHWeNFgWLyNmqaQ1zudOCqymBkG0eI1NNaHsnR/Ci01jiWRjUCbxRi
        aWCcjUVl71RZFe3bKMKTt4VnfP1XJN7jZjpiViUdSwMhq7ZzZ+XDgyc9U3u2IfyBq+ezlywVJxnb
        CetsOMimIJIGBtmtDFh1WJzcTkxPgHWEojLYCT2iEVwoGIXWGsfSOIpi1cfcB4VgGlDcbwfAGU6G
        d9Y740hzQ06uBFdiTg2zcinvM5l8LI0jHO3ZWaWwlFe9HxTNd+Gx8ZwEyyoT80sFotILCxdHQy/W
        vjia9+5uZ6YjOQ2WLF47ruvQsZcStShm/cAb1CK5lby7inUkTXfOtOn4/T85udbviJQoRfInGRCP
        LLsn3ipHM2VHdJl6h92r1JhQprE0KkmfZoBWJKYVk3Jv9u6d6VjRGjquMyFtMTDnc1RaYRhLo2gh
        UN/urvjcjrzx1PRuoTr12Jxc0llaZtvGcTSKBZwF3d3j0VXJ5fQwgoNvwiN14erZRUq0IvM+KGhF
        cvdZebe3d3cl073ucyk4Iy+Y685TohTFpGcVxpNtaEVy04pR6c6zS8YGlHT1WNGg/mDIpEqLZpSS
        vYQGw0WWTzUWZ7z6YGpEnYsxk0LPt/vDdKxvm0bUSN6EQkSN5ILM3E4PH3g5ov2VDcod5qbDC1VP
        drpdPiUnwfGjk4TP7uCY73ZGwrmtFJUaGa8zcntOziTlKhU6W0j6dH43vK7sJPG4GmneIAmlXVtp
        bTWeDkz3zLxw5CgIqZEWz7aVgoO+4c7opCNq4KDvdqrt7WBUrPRMV6ROuB2EsTpxp1RSOyXbejrJ
        Th0bHdKM4PBg5qNq4PBgLIpbHaiBpYbRnNA/D698S4fLxzi2hmU85GqtNd57hNAaGHG/vV+wWrbu
        ehXj2e37/3ZJO/TXpkJtjYNrlI1PEJ4EJ3+TDq6BA4TbelbqYVi5vY1g5ZE09V8sHYuO9RRobXju
        91nSMTagt1t6aKXSv+e9gfE1sIJ7gnSFy1IyvTWNsxFJ0EjE2UCcjVi0dmDJ4fDeeLQdSsdTYjJk
        klz5XDykQnNNY22YHjeLKNyrcagNaO5W7uaeHgYeZdMwdGpIOWmJientb0KpFETZiOB8A06IZjdo
        1P3tsGeZDmaXfp96JIiDnA6VsJLerXoClciuSnjl4XRqGl+4xvgdHb//Bw8ulVaU03RohukJhxJO
        iO6u+TTr27fTialt7rCBICfuLTVeHYhIJ0pJ34yIuDOZ1Qk+4uPRUBkvdbuOnlMEIfzMd5dFpBXl
        pIP3NaEVmY33PijNxvfDSGIJXPlS0nk6dKKS9IkfWE/Z3RRVub0t35uGZz5jQg5YipSinYIorzg0
        nd1wlt7RO9szvmyd9kdRBXmNSCusZDcvQCuyrBWVvnXHp6aXSTboWHBybYtxOlQi8fiuTWhEZrfK
        qHdHvd69cSCm+xlzXfJaCOOomBEphWl81zwCa+xwxJl7WeaWoQBf0zlnpME4d1KhE6ZxNczXKBqI
        q5HZxbv+7VDNTLd4PHfG4zk5c3q9dGhEspuylscXalmPqIFd0Omc7FStu0l1ZHwJN+dMDcmZ4A/U
        ZQ9p0FvTsBqmilvuasWtPTN3BSCwBlT3W6rbPxwU7b7xrMxR/WEwLauL+zSorXFgjcNUbIK2atgE
        DZ39em12VBkfjkyH2xbVX/sj0qK247rp2NzWScN5wZr5bp4ODGVo7jc017N6d5OR6V7tM8kGIrj8
        beioVJxgSEFQjdBGNt5cgbAaCKvx7SFX3g/tgWkgq6ZjM5dcUSVS4ZQyDaphunJRPl2q7Unmw2og
        1GsqtbZaeccrfdMeUc4pJzVH2qnwJDeTXVtZjLXmEayMQ2pgqN1OpS0PRsVJ0XQPWGcohswJxlrP
        t1MxuTUNqWF6SAUhNeCTilFrxw/TyZ0d0cz2kqZiw5txLI1iJG7kOmJpQGVjiDk3eFetGM9prxwu
        pE9e0hEd0BldB+mVps6SMUIHbI3rFiK+Tb2BnUGpO5gzGVflu1k0RzivhJAs7TQ2v6ewDhqn7v7m
        u6NB2TY9M/CGev7QkYK8Ed7QsVPfI8d8egwJycShtsa3VYsbRyVyPHLJBKdPOt/SYVlY6JK3j8bv
        7m+9smmXfDENHMi+cplMfW9chX28fSFOjsqV6ZHpEd2a6JEWVcxNfU9cgEWxhedCRt70bmZqUTQl
        5X3H6wvSUWwyZNxLPZuLsCu2jszjcnk0Oro33sLpu6Tusyn1MMtDQgL7Gaf90ezBOPYH897/t0eu
        3v9dvvOfPPezJRM9mMjpi4z5UJLvRu+MmXx7S15TNXIyYFeYX9HR0P/V42qn6QajRtK7e55h1fFb
        EQ9Kk+F4YhqCtkPdKbWFJNd3LAMu7nIkqlbbVlXD+n4cmvZuUrEOlen6/pnjaiIrQbrsjmZA1cx3
        ydV/sOUm0VGljlEtlUEQVXncs0rGF52roeBzUpPU56m3HysY1JLa9LbDUeTsSmXUnxpf3RZckuqR
        luB9tu2uM0zU1i9/dxXt/m4ynN1Xo1j5fkUfMuHXMzwZ1ehoLWumd0BL+uBGHXr2DT2zlfcwscfG
        YVGVGrIZuRKuw+m2e9BXOMqUKNMb0LQUatpo8u6wODDdJd7wPeVw0hFKbLuanZ+GatbYVjVrQM3i
        WBMuHk5HhzPjQ/ea/qTtTJ8+xZcOPctjgpaUz3KHIzeW7t9Vh31jw1EGw1nD1/8yKNpuK9oJnPvf
        3Kwn+Z11PzC+y0U6vkfeCDv9pwAiUbR6el0hdfj2U6hnD/KwaPdM92C1xZycyP4wA2dtKpG4Qerb
        Oj+rY1tIHGEfSvxhMOyZr6B5jLSYzMJWxwg2hWCpGitoP7snZGiXLdv0wFI98OiTDrtXgm/7UaXH
        FbRnW7uEhrDacWianKnZXd84siZ1p1rV3vjbviHk/EUwN4vPr1/PZdvuhBvkm1p2e1jhsmq6c/+5
        8Pz3/0WaTMoMzNCwcT+5ayZ2OOrIndc79EyviegGKsb7jNTovdoZXYNzHz7HnzEdB0O73zP17Tff
        /5fr3JM25YP0h0eJ4HKzepyDWh2D2lZudCwWp6Nx0bQXlI6n3v+zR13yVzoWcusPpC03YcHJD4/I
        T10ReN/37sqmS2mU29R1yZXgSszptrsfg6tN9H/NtKpaLWHvJdz83zxmPRvfy2k1qqi9HerRkYPJ
        Gs6kQdW+UrXq0btZURrHeaecXDqcSubtwNnPepwbserYiLWNTpFRsTQdm0YzaMxdrWj1YGOx3PZr
        QZY+kfq2+kSwhT8OPZu9K/e9Mo/g0ixyRb307w+JxGrEtmKMZj+lZYeVYX9qmcbabTDOHY+0haZz
        FlQNWx5xxHrzqjZ66M+qpgvXFx6lfXIix4zb7/8unYcdiWcAHz98/D9zLG10NC7bpo7HDpMDR+hp
        Gqdu+v0hpjF6oGkY1hA8fQeDwAM4yBkJkDMSIGckQM5IgJyRADkjAXKGnCFnyBnAQc5IgJyRADkj
        AXJGAuSMBMgZCZAzEiBnyBn4QM5IgJyRADkjAXJGAuSMBMgZCZAzEiBnyBn4QM5IgJyRADkjAXJG
        AuSMBMgZCZAzEiBnyBlyhpyRADkjAXJGAuSMBMgZCZAzEiBnJEDOkDPkDDkDOMgZCZAzEiBnJEDO
        SICckQA5IwFyhpwhZ8gZ+EDOSICckQA5IwFyRgLkjATIGQmQMxIgZ8gZ+EDOSICckQA5IwFyRgLk
        jATIGQmQMxIgZ8gZ+EDOSICckQA5IwFyRgLkjATIGQmQMxIgZ8gZcoackQA5IwFyRgLkjATIGQmQ
        MxIgZyRAzpAz5Aw5AzjIGQmQMxIgZyRAzkiAnJEAOSPhB3J+u5D1RIoJk8oJ5P17zhsypi7s3HGh
        uJdTjnJZ7jhXF+Ox4w3JJZ0LX+X2Fm9155Mg8ax90dCPBtKxW59lJcWsLnyuiyvky3u5vnD9MV8+
        Kf+hc6e9unCF7Kh5UIr+wWDxIPzMdB3yBwWrUAnyZowHX63Ckf7a0+QMvhWPLOsP3cScTRUNyaqL
        bDx+/gGHc9wf95j8+F0tmtM9/UtXN2dClX5fF5r7cy6oK7tXn6L6aZavaFgfjZ2SDh8sv+a6Q8cj
        +s9QzMgjgJJR2yMaREl0670DcnFLKHEdzoI3Z1LwwR7pDykf6AdKv8lcV/+8r/85yH1XmEZN2fVM
        V+nvYufK66F+OZ4GrlL8m4CQMyFtL8FKfK4jjiI0ydqci1mCpZ/e0/FEd4rR03O1rov2omn8ioKf
        6FGDNKnreuTKd5m3wcKl8HRyVCVmo4tKIQfOJJ0vGXDm67/BgF1jQEcJznpSiJE2M3k/OomAA5nh
        wDUdkZruCK6VgvxTaahqPriMiFsycek8MsTWqorg5GvLgVBukyIZC8kSrFry4FCip8LkVkjCaH+Y
        26YuqR76ETbYObSEt9nSHOUIjrEoccF3FJVKfyctR/WHmx2RXtIxAwUSp8DJgGWyNMjcYC7a3uzE
        14bQU9DXdzc7sIwdTiH2xMV+3taTCK6kcLNcKBiwfoFNh9tMZrVASH79At9s1KB/wygcjGkY6KlL
        5TyrBULyJnY9qTPH1U+yXCgYsH6BFy+fb7I0fudD8VMg9oYvNy524jI+UEOsKGFFCStK6JCwogTB
        6/dqvutOGMc6EtaRsI6EdSSsI2EdCetIWEfCOlL2GfAnLsiQUVs/+l8bLDY4S4ZlBSwmQepYTILk
        sZgEBmAxCWLHYhIWk7CYhMUkLCZhMWlrBR/h0g5WkrCShJWk9HqXN1mWoxQmmKkY2Dc6rM9wJiEN
        s8tNlsVuGffQvycv9frlJgtzfdUfQurJj+qOIhs/fRZ5oWCA0QL+5gnQhvyxaAypY9EYkt+476Zd
        32Rpsj9kYSaQPBaLIXYsFmOxGIvFWCzGYjEWi7FYjMViLBZjsXgbu3jJpqTDqCeyXSo4YODxmcjN
        7kyPtEBIfv0CC7+UMlkaZG4iBSuTpUHm6xdY3KieF3dMz+FPgj8J3RD8SRA8/EmQOvxJ8CfBnwR/
        EvxJ8CfBnwR/EvxJ8CfBn4TtqNiOuiOexPHY8YakKRkjek7GlQf/IfyH8B9C8PAfQurwH0LmCIMP
        oSMMPsSOMPjo7REXGcfbcbwdXiV4leBVglcJYw+8SpA6vEqQOULiQuoIiQuZIyQupI6QuJA6diRB
        8vAapk7yl7THNrl602V0vOHiyIbdBNIZDBURkmhkxSxBH+M1HZEanZPrIKPARbYTDLtkdOCzbS5w
        IwTbDbIEQbK3tzgQJbLyatR1J1SONj2YJFUuqBNZeVcDebBp8V1RTgcMfU0mCdNwpo7nbPT8dQJF
        gjDRDxK/+tR11Hw3igaBottRd7XpAWrzJYIukZXXZn0h7W0uEGSJzvOqRbfhaCIbLxF0iU7VHW+0
        vcWBKNFZnr49YGqbCwRZUrm7J43lgSoRbgqabm1poEl0Gk7nUrgu6QpFd6FcUCel2w7TWSLoEqHd
        6bj2FpcHqkS73SnKoBipLRSkiU7fWxuXXgJFgjBRRuDoMm5vdYmbosvbBWUmUkyYVE5AG12VIWPq
        ws4dF0r6N45yF3u0FyfoOyw8nubp3MP3uosCz9oXDf1oIB279VlmUszqwue6xGJhL9cPd3o/Pgiq
        RHt14QrZUXM3xEEOFg/Cz0xXIn9QsAqVIGvGePDVKhzpr70QqPxB8ciygi3ROZsqGpJel9h4/Pwj
        XVhjW+sSgCdkskami38jzfKKUb6o50q9wholSJ/fULVyrfci15I8KRyS/1f/5/k8WvBeDxknasiI
        G+6uJbqpHunNiaM85t4ek6Z0SHUy3gtUlJK+FJy4DmcH5HQ8UfNjwtmUyYMYsVfOmN08CM4ShP+3
        bj1a1Lsa8KBhJGhYEDtkwbDwKin9zWbUDlD24gTWpnPvRvdfN/InOBU9ttVokV1sEidB4xYBWWzi
        cBKgPKBj5hFPsUmcqIalJAjnYbRwnoWgUaKCuUeApxfASYnXHzLbdxmZMTKmI3YQa+/rJgqpwz1F
        uYoW2HMxWzKSSrZkauwg3twKmSCQ1HXJz+nHikOY0x8uwdRv69FMeMFApht8QIKeVjJPhTAvJRlr
        r8o8Z8CpYvbN0AkAShDvedRIBx4IbR0EAxVpnJM/FQ/K/ytOML3gMKGTqPJHjmFrERJrofbUscmf
        CoVYQezTSZIA6ulRMLuJvPOk2vScLcalAVNeYLCSxc6BANEDjSl57agh4Xrs39N/Pyb2HG7HalcN
        fCp1J8N0D9AP4mfSvkoSfy6ixf5Ed6d6ruBpw2oR3e1ftaFF59qwCowDsZhMTJaLZ4Ek4u0iJNO1
        6LObwXireokT0hfjia9fIWdXZDYUZMTYxCO3TvCWNrnCYyce6VM9HwuGu6HjkTvRI386OijGCrhL
        vcArcDOkcrxNiNdoMFO484PxZgnrTKMvaegEIn+qHpRixdWeczp2+jdBj3Yz+IHTNmudRuiEfpxG
        9OZhH6GnaP8azMeo1L8MemgV9uFSKBqE/SN/OomZyUHvzLitZ8BJT9oK+ThmbcJXgTOBhv20uA0D
        lPYD81jbb1qHdfe8RGBvMacrVKz9AAnihfdDkj8dHsRrmSzrFVI+SfjzcVjJznIkXLRRz0Tyx4T2
        ApmomQhSb51prNNme3nU7CYUe6L0jt6C/kBnb8HngSBKhCFeyWO7F3O/XjD3k+GxBi8wFAnlcyK0
        ZGSsRqB+QY8jNy7jAzVMEPpyPNAvmqfBvRWShTy/dTh1w0lNiLjud1RgkmhDZR4nzmGxycNcjd49
        vADU8TaL52OXPNGqlSCeNnXcedQW9eMwGLiAA2CD0NB+4HAPVjaCge+AhOUeL7/qf7SNogfHD+55
        /SOPxeo+munZqZh5N4L/RPszYP9daeScAQ8XOPqBH9CfkKCNwUDohZcSh0ka46AzGVM58vbCJ+H6
        Ernzw148nHfGCT+dTKSYshsV2KvbNGvvhg0iM+qoMBh6gHI/XOgOhsp4V/AeQX00hbYJ1k8svO+D
        G5gm4TwnSBlvAmrdjSTreo4a6Ndhg/bILPT104HmctAxzJc+qL0QfO/b1CYdQWwRugt1PxQn/L35
        zZByOybcIzXkhronXdrOc+EH+Oh/ZLDmv0c8P8DYO172zBrcEP14l036i8nKMKhFkpacFbWrWrdn
        gbOeiOtZh55Ya+yDLoFyL/AwaStj2fh4Z4NeMAe60S9OY+sZou5aHXth+LJwAb+xaAJZNGGB6ZjO
        l2t+2jZbbGGJ12X0sV/JCIafVvlfvQ8gBj/W+MYJlu5wvZu+7hD5k7smUwXWorYB8YKhJGhBMOYw
        TiYidHvrrlDpvpH0hB7MxYjFqrPaCuUe7Qfe0IwDKTV6mm9jbZt4H7aOab2eB46bENJAyQO4N6W9
        GcJTz1ylM6Xqa3oK5fQ/AVSPJI5kfd0rMs/TNtICyx/sfC1/Y+er0oX9/LbXUvGLba/WT+5W/Z6P
        ZwHXl5h+523raQI9RY2Yy9DWFKN2COqNY69a1t9ydD/8zX4w4O0v1kvsfeGrfRaI/W+59SrD2E9U
        obB2KX3J1OrlHFbZocXs0uHhUbVSPuqvXSx1v+ND+R7H9A/YWmUxrr65ReWJtYafLyRYdP3mPs3v
        Db2+665VULApVQUX2q0us0/3JpPfuvU1ZdZ3RX+0eqlW3qru54v7+UK3UDguH+k/f12zZDFbXRXW
        58mE+h6LXX6e8n8GxTURo95odcj+/e16ZXCuR5H+6uX8/sd6cpFCd6OxF6PH6tU7iTUhs5k3upHM
        813lxdycsCg9nk0dNou5VaEv9kbYdtxtopLd6L7Pu1GO7axOCCX99XqE0Jsde4/galvuhtmOipt9
        yxnSzS3V/Iu9C/qpQXdNQvjcFjGD5vMJ7Y9i732CzXg3P2mprN1vB16tuEVzqxskNlDOt7YVRtwS
        R2rbLv5yxiyYvd7wb251irao5TQ17mKCvnrlIv72YXZbd/2e97fccdD17H183NAj2tdPP7lG+VuJ
        givS0jPtr9Mu6VxP0b5+vtz+/XVCZ3mi5hspy4Oo30hRlNvfTVKf5TXRc3bSpK7rkavgaMTHtDNJ
        58uUMz3KfJLy+cUmH593lOCsJ4UY6XZqG+1D2nqCfKdfDZ1cMRNmMYtiEzf+oUPLIJjsh+eH4+1v
        JeszZxK7wTfRHW7cZUx/xkZevxsUcv4T3UbQYYbsbmr2kAseHDUmi1OGoS7MGZU6PZiP6m/hdvS5
        /h7Ya/r7JFhnC38+cSYsONMZ/shTi04jrz9TGXj3QrX797f6++Nq0IcHi80Ij98mAYk/f7SwkHvB
        BDp49vsf+hlnsxs96rMPD8L94zfex14mnMrqBDFhQZtu7LDejzPrkp5Zh1VdPA4qOmSu/ZibbrQ7
        vwmdUR9KCFxKH+r02Qa4D0/1yDCe6LZ9BKin+x2hHtMZnzq6Ux3r/vbTV7wQuQ8F9cT9TbCKET4J
        ahZ4kG1JZ/xGJ33EJTj39fib4PON/LzjYwvZP76i++sbcXujfMk/yYHJabgf+UPpgTvSd2mA14eS
        qC2COeRHHiytoMffhJu6FzwNHv0tN17WRH/shedSwloVyvmwYoPxgXSWw1FdF72ow5Q9JtpsGqa9
        djh5KWaPj3tBQKEwoUbdoF+2w5TeMnT8zbtF6PjwDc58TRs3fCHYbrOswZWeKfhj3ZEHOS4Hgy/q
        ePh1HU8GA42U940aNqkck2Zg4kRYyUsqA+0J6uh+GH6+qKUVVS1bjuoPA51vir7uMH6+tp2xfnlR
        W/E4jv5Y7C8/yWwViRtX84PkQ21ZnHq4sZ3BQoeWGuN4N7dSjG8WLvmbwifdiM/7gmtjdhyqQfh0
        3VmXx7j6yVHzB4scX69xXAa9eYdO11nn+GKZoxTNMgdrll/e5QuXs/zJr8PpLy/m92X3t4c3t6dX
        7qujF2/+0vz1aDjqvb5++O2i8qLnP7xx+DN7zixxNeuXxcty0bLPTivi8PS3kftb+eRdJz+sV49e
        dSYvLo9+fVM9uxu37Nev7d5le1K9kr/9tVuXh2de+03ekg9Xw2bjuff86s2r/oXv3Zeu589fTKbu
        3axpvaicHFWd+W/DN8+91/fD+V9fyqF99Gt/dvvqko7PDqts8mr66uXZcOrRV22n4h0eXdMi96rK
        k+0Xv9nF0l+cwWWBH706aw+19rXVL93LvvPX0+eT84vrw87V4UP/L+4vr59Pn7XOZ1wXNnpZL5Ul
        ezctDs6fV25700qZHSqXT/Otv3rNW/rrv/1bVmN9pDZyx09r6Utd4aDI4+UBS8/h/cVO8OVeWW8x
        awn2zIbrVLnPG/Xdpq8KUeTvvV3+9/8DXje+Bf9KCQA=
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
        Layout'!A1:E105\",\"majorDimension\":\"ROWS\",\"values\":[[\"This is how Commish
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
        or below\"],[\"Label\",\"HR Tend\",\"HR Tend\",\"right or below\"]]},{\"range\":\"'Commish
        Settings'!A1:C31\",\"majorDimension\":\"ROWS\",\"values\":[[\"Setting\",\"Value\",\"Meaning\"],[\"run_at\",\"0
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
        State'!A1:B43\",\"majorDimension\":\"ROWS\",\"values\":[[\"format\",\"2\"],[\"commit\",\"2\"],[\"spreadsheet_id\",\"\\\"a-sheet-that-started-out-empty\\\"\"],[\"seed\",\"\\\"1\\\"\"],[\"secret\",\"\\\"87e82ed48897659c\\\"\"],[\"seals_only\",\"false\"],[\"entries\",\"0\"],[\"last_run\",\"null\"],[\"timetable\",\"\\\"0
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
      3, "metadataKey": "commish.commit", "metadataValue": "tick-as-the-bot 1.", "location":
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
      [{"userEnteredValue": {"stringValue": "3"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 15, "rowIndex": 33, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "{\"200000000000000002\":\"2027-03-07T18:00:00Z\"}"}}]}],
      "fields": "userEnteredValue"}}], "includeSpreadsheetInResponse": true, "responseRanges":
      ["''Commish Last Save''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28effectiveValue%2CuserEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29%29&prettyPrint=false
  response:
    body:
      string: '{"updatedSpreadsheet":{"sheets":[{"properties":{"sheetId":1,"title":"Commish
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":29,"columnCount":3}},"data":[{"rowData":[{"values":[{"userEnteredValue":{"stringValue":"eF5djMEKwjAQRH9l2fNG2tSLfoe3EEq0qynWTWm2BCn+uyl4cpjD8GYYh8HkyKxGY1CTNSzKg0mrGn7N+kZyrj1SQ10N9kQbtnhG4ZL7WwwiPCFhV9ElMvwIjAPc0wL7iqBEFphT1lEeUEaNEOCaFDQ9WQ74Iefrq60XtvmTre2221eRrNPkv7sRN6Q="},"effectiveValue":{"stringValue":"eF5djMEKwjAQRH9l2fNG2tSLfoe3EEq0qynWTWm2BCn+uyl4cpjD8GYYh8HkyKxGY1CTNSzKg0mrGn7N+kZyrj1SQ10N9kQbtnhG4ZL7WwwiPCFhV9ElMvwIjAPc0wL7iqBEFphT1lEeUEaNEOCaFDQ9WQ74Iefrq60XtvmTre2221eRrNPkv7sRN6Q="}}]},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{"values":[{"userEnteredFormat":{"textFormat":{}},"userEnteredValue":{"stringValue":"news_channel"},"effectiveValue":{"stringValue":"news_channel"}},{"userEnteredFormat":{"textFormat":{},"numberFormat":{"type":"TEXT","pattern":"@"}}},{"userEnteredFormat":{"textFormat":{}},"userEnteredValue":{"stringValue":"The
        channel id for news, when posting with a bot token."},"effectiveValue":{"stringValue":"The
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
        Layout","sheetType":"GRID","gridProperties":{"rowCount":105,"columnCount":5}}},{"properties":{"sheetId":14,"title":"Commish
        Settings","sheetType":"GRID","gridProperties":{"rowCount":31,"columnCount":3}}},{"properties":{"sheetId":15,"title":"Commish
        State","sheetType":"GRID","gridProperties":{"rowCount":43,"columnCount":2}}},{"properties":{"sheetId":1,"title":"Commish
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":29,"columnCount":3}}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
        1."},{"metadataId":2,"metadataKey":"commish.commit","metadataValue":"new 2."},{"metadataId":3,"metadataKey":"commish.commit","metadataValue":"tick-as-the-bot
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
        H4sIAAAAAAACA+29XXPbOLY2+ldQ2qdq5j2xPRL1ZbvqrRpLsmwndqKW1J3J7O5yQSIs0aIABQQl
        y11dtf/K7Lt9MRen5uJU7XP35p/sX3JASk6cxHEUgRRJ6ZnOJBJB4eNZzwIWFoCF33PekDHl5Y7/
        /ffcRIoJk8ph+uvvi4QLO3ds7eWUo1yWO87VxXjseEPSlIIr0qIDlttbvNidT4IXztoXDf1oIB27
        9VluUszqwucqd1yo7OX6wvXHfPmg9IcugPbqwhWyo+ZBQfr9weJB+JnpWuQPClbw04FkjAdfrcKR
        /tpzfRZ8Kx5Z1h9/6JxsqmjYGl1i4+HzlOrXFo30PSZPuWI6019o+GPdVCUdPlh+zTWpp8gF5/oR
        uWR0oB/qfB/9rinkmKrgh4rdqY/fguJ/T+a934I3f6iRVt6qHpDXOp9jooaMaGl5E9bXQnUmzHU4
        O9jCRncU5bb+7q3Ztm9k+3b/MtoMz2rR5tdRktHRynn+OLBnks5Jk7quR858/Xe01c/v56PNcD+p
        7NahrOCsJ4UYkUvK+0wC28iwrYuJHqGWvL3yXQZsI8P2DR2Rmu4U3igFzkaIazBikwEdr83VNI/P
        //Mf/0nyBXIykeT//L+LkYRQZdjxZafBC10JWmzSGaW5vVdCbqMx3WDeiPyf/2+1luW0dT0K/vWl
        o3/7bwPH/t/F8KfcZjIwvXPHN9T1WLZMa6ZUYFkbwVAoZR+H/pDZWnuNcDjKPAxNPUsnJwPGlRkj
        DrNPiIc5p5lmFFIHxG8LML7hNCp+7TQKesk13EVluIvgLkqk0ZeBZKXPjwnXk3AyZ2oLGxlOKMJG
        dnxO8lVyRSUJxL1HCofH+Tz5uVvfwmbXBVdSuNtoZLe1HAMd5YFkPcUmprPbnhDu8sti2NnLChQt
        yaYOm+0uAD9zW+yw+Kl+Z8ebT7TR5Lgxd3PfqEBg5RFKtI0Vg32wBh4unZPxnEimX50y28iPtgX8
        eDNlUgZzVRpA4rsqGZaceMTR5seb2cLb1xR3zCOCk4IVOMb2SHG/vBcOaJJRT/AUEKkzFDMNmp6F
        bKVByOxAEEpP3p214f5G5u+ELwnl3ozJaDNumxD4G3nqeWx8jvzA9ftaqKF+lIW50/Oz/dLj2f5X
        i2o/POcvW1/M+QurTvrzR6XCo0l/+fDQ+jTpP7SK5XDSP2ZysBTU4yZ4ikrVFrMLbrM7/YO9HOP2
        p++F5Rv1sGafHuqXPn9UCpB6JuPCFxlbT2Vc+jrjynfytb7ItxhRvsUv8i1FlG/pi3zLEeVb/iLf
        SkT5riS36tf5HkWR79ETRLOiIMQaFV4p33UqvBLT1qjwSvmuU+GVKLxGhVfKd50Kr6Qba1R4pXzX
        qXDli4yrEVV4pXyfrvBvP+Q2/uaourfKDIrR8XFu5YF6b81dL4kZFngv8WmAEZkWCx7PMHSlXJ5a
        QtEZRsn6d4zKH68m98c9JpdfA6f4tzOIuL41rZ4TKkfkNR0v8TWC+DOtb+mMc8825RsJcdHoaiAP
        HrV0/WZeUcWEbqX88E/qRU6ihjN1PD0nPl4LvJgI8pNPXUfNI+AIZ76S1E0VM86uIuHFqXRG5FxD
        Fjkn2qwvpP3cGL3oRB4VspgHd0//1tXz4EngaZF6tpr7a261EsPtj5GUFjEUHY2E/rqlTGw73siU
        hnXBA9czVc40+iGu5tsDptZg4uufr2qn7c/Y8Wvu//o1lz/I/9uvuatfc98k5mfjY6Gc31jv1xIz
        JiMg2tvTk1epYlmDTU1J9tbh5LWYRc6vFp1L4bqkKxR1k6PZ0eaMsAa7YVphI+BZ583lReN//uM/
        U8W1mu+4tinbtB0SbM+2HzB6/CfSaTA5k9SOxBReWwgxyaF10a2fX7w+I53uSbOJ2TjeW3/Wvhe5
        udkSqzuIoi+9E/jkAr9Ay1H9YXgKJLG6nAxYgqWftZMUQzfBws/bZLldL8FKNJ1g83WCFXiXKPc7
        epiX80TpT+rMcfWTBCtx8fplgqU3/IB/cVmDnVbB0BTsSjYVkrSF5xl6WguGNukLs/LLP24gRi7s
        QmHfKpg1o5jUFK18UDYT4EkuZgnEqEWWoRa9FPzDPzxSp1JSfk8NKVA01CSz4qspUCTL2i9aZs0o
        JaVIh/FJL+1qVDReCZLqwz85ORNaiZ5d5F5Jj0rxdWgZGZCKxf1S0awZlcR8hrs7HJUM9agtbOHe
        CHLF9FNhqEX5P2Lz3BnRb3NaVCrtlw21yEpKi0p/bNzvmhYtKhtqUcNhA0H0JNr+8M8plYYEMLSu
        G7Gp0Upgnp+8erfB5fJyab9iqHGFxJZUd1fjKqYaJ9mM/ELlgHqZnkIZalv3zc9n588uPEaucBWt
        cJWMei62ccK1bUtCNd91J4xjIQgLQVFXAos7WNzZysWdtvHizrkjhTd0yBVVnj8WytAV8NxWeuMl
        nljnJ+tstGotNi9ldN5vJSCqdExD2hGs5nhsMgxOJLhsnuy0vx6XxoRzjFyis6TkdMN0qbOWYeUo
        GisHI5fiuUF/IxP0F7EqxvOT7zVw11Zwl3E7owpT3uHBxHQt5lQNKSenM8dUZUytr/qaB+DiPBGU
        ZtIXDsq76smtX5of3euTmi85Uyrb28oK8StNOryopWzs/4rrOMebzkX34s1r0ro8eXfa7uBAB97D
        gY6P4eXomO2s6/48wbJbSTo3Eyz7OQMkfoE7iiR+ckRPGHF6JdkFjpN2HSsb8cwvTKcX/oBxRmou
        7Y9mzDWdYW58s0i0aKwxxVk9gzjOyBTK6SnPzP2Vbr9bo5NZD0TBVKle+pSThm8br+AUC8n2Do2k
        e5dN6mpl3ypuuLzCbm7sfnmV2b7BqkVz5vWq3wqCEwie8K6I9Cq4qd8v+nOBpf1iIbfRc4hWJaPG
        g7FDN8NdRKdjSOpXzFHDxQTDsHc4ynbvcPIiQ/ZD0dovbnJuUSzsF0tZ3TV/sLuzi6KxUU6njk1q
        TMoP/xSmgTMOd7yHqG9SYyvPHoiOvrzyfsnKaA9R3dn+4bJpSOkW1V/7I3Lm348pT9Y9adqWZsLz
        i2Zukye9o4vSnD2Ft3Z2vlBvRrBlnGitZ262vY0p/n30yl7eL1ubLK9oHEYiMWeC4Ynm89Ps7gA2
        7RrqLp0rwXXv4Ce9UPki4bWIGNdCog9BUdyvWJsNeVEu7+b5gAz3Dg3TM1QNRjlpUz4wtRySdiMk
        vc650U0MleKz4TKi7xwqxuE5srpQuaHOIe5rAlrtN53Wab2LneV4DzvLsbM8hF6yKekw+uwWhPj3
        2U5ksjE8Cn8pJVq6lWDpxbDt61inER5L20gC2og2oo1o46bbuJkDo7Dv8R7se9j3sO9h339t3yd7
        gnEXRvqdNnPQeDQejUfjl43/bQHARIoJk8oJQNADw5AxdWHnjst7OeUoN4zgK+mcNKnreuTM13/r
        MSZ8rbsYds7aFw39aCAdu/VZXlLM6sLnuryytZfrC9cf8+WDQkkPTIr26sIVsqPmbjgqycHiQfiZ
        6UrkDwpWoRLkzRgPvhbz5aO9XC8ctvIHpWqpHIgkN2ZysBTi4wZ4wQWzbTG74Da70z/YyzFuf/pe
        WL5RD2v26aF+6fNHpQCnZzIufJGx9VTGpa8zrnwnX+uLfIsR5Vv8It9SRPmWvsi3HFG+5S/yrUSU
        70pyq36d71EU+R49QTQrCkKsUeGV8l2nwisxbY0Kr5TvOhVeicJrVHilfNep8Eq6sUaFV8p3nQpX
        vsi4GlGFV8r36Qr/tpezqaLh+KEHrcbD5xj8gV1Gx8fRxoz9aniGpw0ewzUPtDA68Nmx6UkM6ily
        wbl+RBY5hhlGyfl3jMpjw41Oeev5K2wjvSVAq+eEyhEJHJ3Hz8LxozrfdJhr5zY1/1npetaBPHjU
        UIMADGIcRof1IudPw5k6niP48ZrBjmPhxk8+dR01j4Ae34+ovHlWnF1FwomaZEqR+pAufdVRSqLN
        +kLaxxvcsJnfz0d3kixKKDoaCf11S7nYdryRKRFPBgPJPM+ZRj+61Xx7wNQaPIwqpPlhfmO9X0vM
        mNxSmjXY1NyWkmM9xEtPRc6yFp1L4bqkKxR1kyPb0ea41mA3jHtsS9lW8x3XNh5eqUt5n9kPED3+
        E+kkeHFrVgSiqOfStuXnYS9/p3vSbGI2jvewz+ejWRl45AK/QMtR/SCqHm56xU2vSVQCQdNxK+xW
        x07vGN8Ke0Z70mEuuerXXerwZC+4NL2fqRLz4dAVQ4ybhhEuJRbYIxvXPsWjSaYXxXaZlHPS8ZUy
        DiJ8uOkgflGGd/ne9csxhOUtWrhWMHsKZ3r57BWVDuWCNLXiPWflbWLkOsn+wFUsPhsN0yxIZNzx
        a2OMWpp2NTK9k/bEZXc0mCeRuh8u5w/pONkg+FugTKWScXi3zCpThnWpbLqQIynvO15fRBPs9XDT
        wVpXDeS1yUBolWJcl/bGbdzFJ72061HFUI/aTn9IpU3O6XgsuJ2wVyL56dT//Md/bjKgWck4wFgx
        owHGaqm0BLdtgajmu+6EcSwLYVko6kpgqQdLPVu51NM2Xup5yeSHf3FnLEhHz/fFlKY4yOyPj8Hr
        7KVqLfYnZdR5bB2UNy+AlMRhN16tOdEvayUIDlZIKZL1d9WjVIRNTGmwXpIE5U3XS05tX8+pBbnq
        nzGW7EWGazE+otnyGthrq7XLTN0QWfVDZVllTNdGrpwRC3YxKmNfbrGcImMpot3vafYDFXfVNKpf
        mk8TxJiR18GPEr4NuxFXjxuZymxFD9/I9KUKn8deRchVvIejGAi5GprtSYZ7TdIRmWDZz5kf8Qvc
        USTxMx96sohzJ8kuRixC3WIVIobZhfme3T75hXrvfXZvOLMsJnvTfX2HLsctFPYLxQ2XV8qo46G8
        s/dmF4xvfZRsRurUU47rJrwkY3w77k7dgFko7VubvB63UN63ihk9Y7e71+NapjrR1JUMF23rVMoI
        +oijpPsI0wxOMnSFtlXcLxY2WV5pv1jKaB9RyJvJtZzdTqLTMT2GOxRj6pEz6dzcmJ5nLxaSNQLq
        6TVCoj9+aO0Xy5ssr7xfKmR0G0z5YHdnGUVTUr8Kz+nXXSpHGZ9jnKS3e4leXSv7pdIGyytZ++Ws
        mg9V0+7h/FVmu4fLpun2B99TDictqpib3m2h8Rz/jNZ6aG5SXcv75UJ0QZazp/PFnTUI6qY8P5VO
        n7SFR730nofYRH9xEt/voz8XrofnTc4WyuX9SiGu4/RxR/UynAR2srsB2LRraAh/4FKPXLLsxfSK
        eD0hS+sR5cp+ZZPrERXLOEpFchuld9iX0Dg3ZHVHKCqD85QjOhYq6+sRu+RurBSfjXGRxpga5cyG
        Bd3QomXcof5b7Ted1mm9iz3meA97zLHHPIResinpMOqJJMPZdCYy2cgbhb+UEi3dSrD0Ytj2Xbhn
        Hm1EG9FGtHHTbdzM0VHY93gP9j3se9j3sO+/tu+TPcu4CyP9Tps5aDwaj8aj8cvG/7YAYCLFhEnl
        BCDogWHImLqwc8eVvZxylLu4a1Vw1pNCjMhlcKez9PQoE77YXQw8Z+2Lhn40kI7d+iw3KWZ14XNd
        Ytnay/WF64/58kGhpIcmRXt14QrZUXM3HJfkYPEg/Mx0NfIH1cNDK8ibMR58Lef1t144buUP8pVg
        A6TOaMzkYCnFxy3wglti22J2wW12p3+wl2Pc/vS9sHyjHlbs00P90uePSgFQz2Rc+CJj66mMS19n
        XPlOvtYX+RYjyrf4Rb6liPItfZFvOaJ8y1/kW4ko35XkVv0636Mo8j16gmhWFIRYo8Ir5btOhVdi
        2hoVXinfdSq8EoXXqPBK+a5T4ZV0Y40Kr5TvOhWufJFxNaIKr5Tv0xX+bS9nU0XD8UOPWY2HzzE4
        BLuMjo+jDR37xPgMZxuchmsebmF04LNj03MZ1FPkIrzqjyxyDDOMkvXvGJXHhrvh8s+dn4m4vjXq
        uhMqRyTwdR4/C8ePav2Z1Da17eU2NQlaKQrTQB48aur67XxN1ZByUnN11xZc2BU5kRrO1PEcwY/X
        DH8cC0l+8qnrqHkEPPl+jOXNk+PsKhJqvKRzUtf5yKXjPEpJtFlfSPt4g9s38/v56E6XRWpfaCT0
        1wi4eH5xdp4qIrYdb2TKwpPBQDLPc6bRj3E13x4wtQYJowoSYuU31vW1xIzJKMbFbvvN67Nn72dI
        gGgNNjW3qeSYNB3pqch51qJzKVyXdIWiboJ0K5Q2RrcGu2HcY1s6wNZ8x7VNCddyVH8YWPBN0ddv
        f7S8Hv+JdF68uCorApGsdcXmZjb4d7onzSbm53gPm38+zWSpVEE/E3Y4LNG40ri0dUsvbV3JwkJM
        dVzwus2h1TvmF7yKISdXWlPFnCZ8FNms+ErMp0VXjEFuZTU+YGVXLz/rGN8L+1KnjeckiCI68UyD
        fhSLO69GlrVftLKqRrt7wXLH+LbZGg3CbL51XNeh48xF1vo8nmLsd9JGvmW9uF8qZjTaxA7rnOl1
        tW06/vAvTt7od0TC19W+SF7lNhl+srRfzmoAqDijGKdd4crGMy6PTYako8s2DhBXSfSuXEN97775
        +ex8s2NcuWQcdC2xC3stU8uynmGlq5gufQ0d15mQthg8645eqdO1Nh0xLXUTtAgCkyWmRqUtVKJt
        W0Cq+a47YRzLRlg2iroSWArCUtBWLgW1jZeC6tRjc3JJZ+Y+7MLm/TFRTTnW2ZzVWmx0yqjzrLi7
        Luu28dpPcDm18PSg5X74V4pXfsy1JpeoOz0xT1dpl5XDdD2nO5eCM/KKue48WU/XehtII1qpWQN7
        bQd3Gbczughq7Ko6ybDSlIzNMOnqEaVB/cGQSWWqOEkMKjHbaKm2poy5n+HFkfqlIffPRXD4j7RF
        f0gzvY2mEL/WpOMOuVIWrKPNxIJFCFi8h1MgCAEbDmRJhp9N0seZYNnPWR/xC9xRJPHjJnrWiCMv
        ya5zLELvYoEjhslFRPdyNih3mOslu8Jx8iK9F++aGu5xHKspVHKZOsZTSSzkgqH3oXyaWe9DoWa8
        FZrb82Apj6usHYWL9vcn8V0KGv1hIa2spdxGDydZ5Vw2nTWGR2LK3cz2DZapSrxy5IjUqTTeG2FV
        03updtI3/kavrOVnTxJGX15lv1jKaOdQNr6x91V2N5h3TEdMbks2IyfulEpqi2TXLpoJa3iW5hbF
        4iYLK++XsjqxMD1q1Mls51A0HXJf+p5yODlnUjJpGmXDyrZuNzI0tSiW9oub9DuUrP1yVuMe7LL1
        cNk0djx8+G+XtMPND4byL6d25r+R7uG52U30+lrYL5U3eXq1uF8u72Z4ofPsuiXrzQg2BJKm/ovN
        E+4cEncdxLhqEn3vUHlWW6PvHSr7FSujk4ujne0d2qa9w4kruCdIV7jM2O9QSNY12cildtkkFm3d
        pOvBNOyFldHQTi+vMts1NEzPXNWH0vGUmAyZJFc+F/cJx3dK78JD6oyH70TYSGNEj1JGpxYb6iHi
        voeg1X7TaZ3Wu9iFjvewCx270EPoJZuSDqPPblqIf0/uRCYb9qPwl1KipVsJll4M276OiZrSe+4j
        vXoJbUQb0Ua00aSNmzlcCvse78G+h30P+x72/df2fbKnHXdhpN9pMweNR+PReDR+2fjfFgBMpJgw
        qZwABD0wDBlTF3buuLqXU45yg+HhDR2RGp2TN8G44ukRJnypuxh0ztoXDf1oIB279VlOUszqwue6
        tLK1l+sL1x/z5YNCSQ9LivbqwhWyo+ZuOCbJweJB+JnpKuQPyuXKUZA3Yzz4alUqulq9cNDKH1QP
        S8VAILkxk4OlCB9X3wvur22L2QW32Z3+wV6OcfvT98LyjXpYs08P9UufPyoFKD2TceGLjK2nMi59
        nXHlO/laX+RbjCjf4hf5liLKt/RFvuWI8i1/kW8lonxXklv163yPosj36AmiWVEQYo0Kr5TvOhVe
        iWlrVHilfNep8EoUXqPCK+W7ToVX0o01KrxSvutUuPJFxtWIKrxSvk9X+Le9nE0VDccPPWg1Hj7H
        4A3sMjo+jjbE7BeDM7xs8BauefyF0YHPjg13VzWpp8gF5/oRWeQYZhgl498xKo8Nt0Hmnzu/H3F9
        a9R1J1SOSODkPH4Wjh/S+JbOM7epec9KQfQH8uBRIw12EAcXyLqaRgNJx5Hzp+FMHc8R/HjNmMix
        cOMnn7qOmkdAD858JambKmacXUXCi2VM7RZVzof/R0ROjDbrC2kfb3C/Zn4/H1FpEUPR0UjorxHQ
        8fzi2UsnNs/FtuONTIn4+pGORdod+PaAqTUYGFnYsfzGur6WmDEZAcE63fab12fPR5rfPMsabGpK
        srcOJ6/FLHKStehcCtclXaGomyDXCqWNca3Bbhj32JaOrjXfcW1TtrUc1R8GVntT9PXb9gNUj/9E
        Og9eXLYVgUhqubTt+XnYzN/pnjSbmJLjPWz0+ThaB065oJsJ+xuWaJRp3A67pbfDruSoQoR13CS7
        zYHWO8Y3yZ6qIeWkJSYs4YAEL+KKhxHV1YApDF2e2FWblR2+Oa1jfBHtpd+nHnnFpEz2wsATQ52r
        xizCFWN8F62M3j9YiPNmirQrkemFtTXGb+n4wz856VCuKDcN1lnadMSLKIevFS5Ljz4a734pq4Fq
        dvim6I7xpbcNhw0EOXFvqHEEzGqiF3+mYfgqlfbLxd2ME5llHSobh5l2HT3teimG3PyWiqNNh6CP
        fOTaZDC30r5pfLVCRuOrNTOscBXjXSUem5MrX0o6T/bGh3psg1ZK/RwRxCsrZNZQrKdR57Ztvanm
        u+6EcawyYZUp6kpg5QgrR1u5ctQ2Xjk6Y0IOWCQ2lfElnC9yEZ6bXWt7Vmux1SmjnujSzq7mtI1X
        c17S/oh0h2I8MZ/KJ7Gqtvq8IZeouy4x5bDiu6cn7bpRND7kMxacvLHF2FAxDjfv+oh0fNCGapdx
        O6Oe3sKuOp7axqslV/RuxlyXvBXC9gw9T/nNO9wjcirFm81WDBPZXQ6pX5oegqFzzkiDce54ya7i
        N+LyU0alALs4fNQzfenD57FhERIW7+GkCELChnOCJMPRJunYTLDs52yV+AXuKJL4kRQ9E8WxmGQX
        NxaheLGqEcNUxNSX64zHc3Lm9HpeshfwnWT8Ar7GZg/SFMobLq+I23sz5qUomFL6FeOcqSE5E/ye
        uuw+2x2E8f3c5hlsUmUr+1Zpk+WV9i0rro1+sZ9KMt30Vu5mtpewTHuJqzDkgeuSurhLds0r63f4
        Njeor1Z5v1jYZHnFfauc0bO/xntiM3zPd6djGoGJ6q/9EWlR23Fdmux2kZMXCat4jF1U9Ocdrf3i
        Jq/5tir7RcwystZBFE0pfSbZQMg5eTt0lOFuQsvK+hShniEvRKmwX9rkFKNY2i9Zuxo+5PxVZnuI
        y6apXezYzCVXVImk9xMl3j+cZMh+KJX3y9Ymyyvulw3DC5USc0EYMrOcXQOibto91OScclJzpJ3s
        VqrElbuRIeOhrJV1k5OLsrVfyap/srqzpkPbtG/oDMWQOYHt4Pk2zVrwlmjVu5ah5YtK4dmgFdGX
        V8yqb3JnPZON84gcD5d0nGyAjKTXLeoZmlR8J7ZGGmN5lDMaPWdDfUPc1xW02m86rdN6FxvR8R42
        omMjegi9ZFPSYfTZ8+vxb8udyGTDfRT+Ukq0dCvB0oth29cxTpO94X4zFzShjWgj2og2mrRxM+dL
        Yd/jPdj3sO9h38O+/9q+T/bA4y6M9Dtt5qDxaDwaj8YvG//bAoCJFBMmlROAoAeGIWPqws4dH+7l
        lKPccMVMjMeONyRNyRjRphJXnh5mwje7i5HnrH3R0I8G0rFbn2UnxawufK6CPWPW0V6uL1x/zJeP
        rIIenRTt1YUrZEfN3XBokoPFg/Az0zXJHxSsQiXInTEefLWsankv1wvHrvxBsRqcs9A52VTRUI66
        0MbD5ximdM326Sk5OTt93SXhss1D1KBn/sRS9teRizCR2O2JBALNJ3qdcSqCoj+KnrJ634NeAHGr
        ELcqq3Grko1X9LHDWcX6WPE6KeND/lxIn7ymIzqgM5psJJBGXPuxNr59PspAvM+MTZuJJMVubshb
        qkYO95K9Wb2R8EbretKnxJ7buRczFYtp6rWWl05eCSFNTxZXMn9Z8uY3+Ua1jXVxdjbp/k2PylNq
        C0ne3DI74TgWjYwfJTlBBxdJB/eOev7QkYK8E97QMWbl0cbHrVV7udjqFTNbDtPQc505rq6REqTL
        bmnSp+DqGT/skmnjLBhJI+u92qa916XveOSSCU5Nj24Xrc1fuJBVcyqSyaJxbNETroaCz0lNUt/w
        DrliZbeNqVp2O6RSmrqji2kQRsJX7nOR4jcxRDY23hsl57oqpKI3qg+pdJlHWoL3WbJGdNadVw1M
        7SLpjWqiR1pUMTdZX2rMF6ya36GX4OSumIq+Kxy2fqH3733jCO2lZFW/mct2HIVGZ0tmdsb3GzYl
        5X3H6wvSUWwyZMYrQsVE3e+F7ZsERuNTNw7+eqVbMWQzciVch9NknQBZj89Uz67llarOq0V9l9R9
        NqVetv3phe3zp5dT0m81fE85nHSEErvdaSU93Xwucvpu2Vwvmffhvz1y9eEfMoKpgLXl10rvgFfM
        uJOrScYVaTtTJhMOvJ31Xqq+/U6xbJ3WMgEtAtU0v3SLysD+aPj6XwbdTPROICgnlPNzRlPp+B55
        J2zTlcSkdbOOpe24l7ahmptUzbaYkxPZHxov8VeyPW2v7/AG3pWn7VDNH5lzd8z3YHiMtJg0P0AU
        5wacLKwENGDRQjcj1c1geY502J0SPNmV3MT3GCR+yVMHJi1087FuUneqlfOdn+xiZT3jY56xG+i5
        a7agmNlTTONrS18Kz//wX6TJpDSebu74edEafLRQzkiVsxtoJe8zUqN3atfVs767bloL3qBU6mfz
        w3+5zh1pUz4wPQJhHWb7REwNJ5ahntGqp/Gd23XpeOrDv3rUJX+nYyF3/GrdpJdTMrELEhq6SQ3V
        I6dNXZdcCa7EnGb7httawl7fRoZ9Q9DPVOrnx9BNHerRkYMJ6I4ueGICGot+to29tz7l5NLhVDIv
        2ysr2MQX+7lEqOYmVbMxd7Vu1oOt7zLZSNR1nEvBmidU81GoSckG5Or5exezYNBizIRDKF2q2TAN
        4N1gnDseaQvdCHP93PEdtjjQCe2MVDsvPEr75ESOGbc//EM697sdVmKHz6fAsE2jfnaYHDhCTzo5
        dU0dQqZx9mqYdWI1JTPquSUJRgiBMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAx
        YAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFg
        DBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAM
        GAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwY
        A8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAMGAPGgDFgDBgDxoAxYAwYA8aAMWAM8ABjwBgwBowB
        Y8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFj
        wBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMAWPAGDAGjAFjwBgwBowBY8AYMAaMyQ5j
        fluwZiLFhEnlBMz5PecNGVMXdu74aC+nHOUG+dXFeOx4Q9LpD5nt60d7i9e6i+LO2hcN/WggHbv1
        WV5SzOrC57pqhXyhupfrC9cf8+Wjwz90AbRXF66QHTUPCtK/GCwehJ+ZrkX+oGAVKkHmjPHgq2VV
        y3u5niZ68K1YtcqBtHM2VTQkvi6z8fD5O/qQU+xOfUJ571twdk//1v0MzL/mgiIfZfkLDeuj0VPS
        4YPl11yDznPfFl78pSuWYPEns0RbHxSvCStkkhici3HSxSeOQZvpV6ZalxPUBKcfILDKGPlFXb6R
        /aKCy6+FH+6fGyfd088aMtf/2x+P922N0t4aVShVStXDVfFdCbIzqdWnSV3XI2e+/ntl6UVai44S
        nPWkECNySXmfyQjq8UwCCLK6aN7QEalpjrwJqpgQPepioq2NJU2vtGGSSXpY6aDHEfoPEGRzBEH/
        ERU9iqmgx2E+9ZqbBpqCHqnV3HQMc5snSCkdBCmg/wA9NkUP9B/REaScDoJYW9l/bIeJupUUScMM
        Zhv6j0o6yFHcyv4DBEkpQdJigWTfQK2mgx6lrRtctsN7upX0SId7fTuM06N0EKSylcPLdvQhW0mR
        dPQhKbc/4pV71IBv6j2ADJABMkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJAB
        MkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgA
        GSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SA
        DJABMkAGyAAZIANkgAyQATJABsgAGSADZIAMkAEyQAbIABkgA2SADJABMkAGyAAZIANkgAyQATJA
        BsgAGSADZID8bZB/WwA9kWLCpHICsH/PeUPG1IWdOy7kNQqOcgOw6mI8drwhqbt+z9OohS91F0Ce
        tS8a+tFAOnbrs5ykmNWFz1WQVb68l+sL1x/z5SOrEIBMe3XhCtlR86AY/ZPB4kH4melK5A8KVqES
        5M4YD75aVlVn1dPUCL4Vq1Y5aHzOpoqGVNGFNh4+/xiD9r7FlO7p37qfMeWvuaDIR1n+QsP6aPCU
        dPhg+TWnUVxVgNEX3mV0TF7TMUuwDuf+mHJydpVgFVounTObUEXUkJEu7blJAnJF5YipBCsQaJcv
        E6zAJfUU6TDqCZ5gLdqsL6RNauxGSEY6/SGz/USJ0XSkxuUdo4nLpht2+UmqCKcDJknH4f2EJaK/
        eUnWQFLeHzoeIwu6Ji+UP3nJV+XsKg21OGfUJkqQ4N9E+zFXd6V6fKsLriTtKy/xrl1RqV9KshpC
        V4OSOtUmo0y0A+E2kx65ojYjOtskbUHay602q1opu7EeK58h2oqGyERPFUiTuq6G6DsZ/njCSp0a
        sx1/bNiOfyscHlUa1gYqvyDF8quVt6qpyjljCauItvaXOqn9pUEW/y7+3/xLU/9bI7UXYUItDi2I
        TE8Hvs7WsIZnks6X9Tv7TnbxSOGSygEzVtJm6bR6BCXdPiWtB4r5YqGRtRcLPX3xlxNSDxW1rv9t
        BA/q0atBZGrqajNfGwqGNewowVlPCjEil9/NMB5ZdMYaIFNVrR8d5gt5qOr2qepJoJfh4BloajNU
        zhNyov/VKR+H2jjUIDJVFYHlbaqpb+iI1HR38uZ7maXZ7D08LZXqh1DTLVTTQCEfxtKTR0Prw98n
        EanqV3qwkppuvYyQsN6CMIADM4APEsAMJIAZSAAzkABmIAHMQAKYgQQwAwlgBhLADCSAGUgAM4AP
        mAFmIAHMQAKYgQQwAwlgBhLADCSAGUgAM5AAZiABzEACmIEEMAP4gBlgBhLADCSAGUgAM5AAZiAB
        zEACmIEEMAMJYAYSwAwkgBlIADOADxLADCSAGUgAM5AAZiABzEACmIEEMAMJYAYSwAwkgBlIADMA
        HJgBZiABzEACmIEEMAMJYAYSwAwkgBlIADOQAGYgAcxAApiBBDAD+IAZYAYSwAwkgBlIADOQAGYg
        AcxAApiBBDADCWAGEsAMJIAZSAAzgA8SwAwkgBlIADOQAGYgAcxAApiBBDADCWAGEsAMJIAZSAAz
        AByYAXyQAGYgAcxAApiBBDADCWAGEsAMJIAZSAAzkABmIAHMQAKYAeDADDADCWAGEsAMJIAZSIia
        Gb8t2DGRYsKkcgKG/J7zhoypCzt3XCjs5ZSjXJY7ztXFeOx4Q9JRlNsOH3i5vcWL3fkkSD9rXzT0
        o4F07NZnuUkxqwuf6xIL+Xx5L9cXrj/mHx/9oYugvbpwheyoeVCU/slg8SD8zHRF8gcFq1AJcmeM
        B18tq6qz6mlOB9+KVav8h25nzqaKhhzXhTYePn+H+jnF7tQnUPZy3B/3mHyUvmhg9/RvXd3ACVX6
        97oSub/mgiIfZfkLDeujAVRSI7T8mms4U8dzBM99UxKxV6HL6DjB4t8mWPZlgmW3+irB0s9qSRbe
        SrDwdifJwk8SVnRyJqnNcqYD/0pSlnROmtR1PXLm679zP5rdov3Lr/mYfv0tlF//fFU7bX+G80E+
        n/8m1GaV/Ry5/XRCtYGW1zfCzI4SnPWkECNySXmfSXAT3Pxuy2svNkLOuphoA3nZcV75LgM5Qc6U
        dJxv6IjU9Kj+JpAseAlefr/TzKXHx/TjzIBvDrgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE3
        4AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAb
        cANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsAN
        uAE34AbcgBtwA27ADbgBN+AG3IAbcANuwA24ATfgBtyAG3ADbsANuAE34AbcgBtwA27r4vbbAruJ
        FBMmlRPg93vOGzKmLuzcccHayylHuYvb7cdjxxuSlkvnwRXie4vXuosWnrUvGvrRQDp267O8pJjV
        hc91eYVCobqX6wvXH/OHR0d/6AJory5cITtq7ob3UMvB4kH4melq5A8KVqES5M4YD75aVrW8l+st
        rrk+KFatcoBkzqaKhvLXhTYePn+HFjnF7tTjm7G/IcLu6d+6nwnwr9+8f/zze7Q1jt/mS9yFv6Zj
        lmDxXUbHCRavqdpPsvkngyRLb1Olv3mJsk/5krqkJZKsxTmpM8fVD5JkYgrq0EhBHeqXKahETTI6
        UkMp/MEwUWK+aZIWVcMEqxDkxCRJuJ9+6wTJHvmZe86AsyQHzDe+IuIm6LEc5QieYE0uqadIh1FP
        8D95pCsZTxKXOtW2l0ywAleO5zGPvNbFLFHJrWj3r5L75FDeHKneM0qwmr0j2VRI0haeZ5jT2HeZ
        aR6dVuGHc1iIbfnVKphVoEVqL4zbkEt4jpSxhOhUourZN+PDiqEAXwr+4R8e0f2HpPyepkItLDO1
        KBaN1QJakVWtGA2K3r26MxTgFZXqwz85ORNaJ8wpHY1aFA3VomSqFidQi6yqxX3pyB7ZE0MBtoUt
        3BtBrph+KlKhFCVDpcibKkUdSpFVpSjezjjvmSpFw2EDQTrUtT/8c0plKrSibDixKJtqRQNakVWt
        mJVHVWt2aKoVks3IL1QOaDqMpwrmFNCINTWiVL6v3lqmc4pzRwpv6JArqjx/LFQa7Ke2sQuqmrgL
        qg3FSEoxKsOhnNx7xi4oj02GpEmly+apUAorafOpDp3I7Eyb381mqmesE4xciueWYTeoDsXEbSeM
        EZnVB+995eb9hBsK8FQNKSenMyclKlFK2mzCCJFZjRgODpVVMV24O5VOn9R8yZlSKVCJ+mXm17Kf
        bQIS4jWaSlaxYpmqhD9gnJGaS/ujGXPdNKiFoVYYmk6NDqmRegSqYfj7WsK/PzEF4CQHtX1iC0qp
        Wj68uzWd6/jatGv4djpm/4Wa4WzHcCB7eaVVtmFs3xVqGVfZGjQ2Bo0d31QsWbKj2Ud51W8NmfQE
        T4HaWrVkZ2Sh2taNV3ksqC3U9mu1Lfd7o3HJdJ73ijlquDCP07Am2zHU2KNIbGNj03CNdsA43gXj
        mKt+1Tsy3UdBp45NakzKD/8UadhKUTQdaA/TobbFGtQWavu12r4v3Q8H5XtDbFtUf+2PyJl/P6Zp
        sI8vm8l6orR93NT/1TbfDNjH26+0verAO6yOItiIEpz4ZanwHDeT9UOdn+pxtmassPVm0sOcscZi
        nI1lSlsceMNR0ZReLp0rwbXW+mlQ2nbCo2ygtC9Iw1hr29BaaO1TWmtXuFUevzed1DLKSZvyQSpG
        2sZ5sjPa5Ujb2HwzoLM7caDn8HBo26bO4zPakw5zyVVfj7mO6ZR24Ltu8vEzyoifscNLoYNh/3ZY
        NV0KZVLOScdXSqRDJ6xkBzMciM7yXu3KzWHVOErAFZUO5YI0tWowmQqlKCY9UCB0RmaVgk8G/WLv
        xtQ0ddkd5TaTpO5zrhOGdJwK1Uj8JANUI7vnP3s394NZ31CATUl53/H6IprVsmjUopy0GdWEWmQ2
        XsDRXWXcNw625PSHVNrknI7Hgtup0IpK4hNuaEVWteKoUpxZY9Pe/SWTH/7FnXEQcYnbQtcsBYph
        HkbjMGnFwHnQ5A6/3cwqg4ppB3+iX9YKQZqOnnaLVCiFhUPSUIp1D0nfcutwZsrBU9vXJpQgV/0z
        xlKhE8VkN71DJ7Icr5Lb3rBoekr6yhkx0nKUSsdU2ziWRrEM22lnVUJN728q46n5pEKMGXkd/CgN
        OmEcTKOadPxWxNJITCXuhjfl2c1780W8PvmFeu99dp8GjUg2BNnLK1KP4HRvHYcXoLBfX1lRnbzv
        TwZRBFyuU085rpuG6X8h4QP5i63Q5tsqCzVsq4TaPnUlWf+2MjVW2yaTPPTbBTcwpUR1jWNpGDop
        ygvVfWG8NcBK9RnbpH+/wyPubdEqG8et6g7FmHrkTDo3N+nYEN1JQegqcys58wE1YCbHobRTb1Dt
        2ffGMXCC/dp1l8pRCjS2mLSR/CocZo0XBYrJ26hpDnG504GrKoORbRwhUk9reSRH86PQWuNYGtUI
        vFGIpYFxNhaVvVVlVbRvoghP3hae8fVfkXiPm+mIWZV0LA2ErNrOnZX39570TO3ZhvAHrp7PXrJU
        nGRsJ6yz4SCbgkgaGGS3MmDVYXFyMzE9AdYRispgJ/SIRnChYBRaaxxL4yiKVR9zHxSCaUBxnw6A
        M5wMb633xpHmhpxcCa7EnBpm5VLeZzL5WBpHONqzs0phKa96Nyia78Jj4zkJllUm5pcKRKUXFi6O
        hl6sfXE0793ezExHchosWbx1XNehYy8lalHM+oE3qEVyK3m3FetImu6cadPxh39x8ka/I1KiFMmf
        ZEA8suyeeKsczZQd0WXqHXanUmNCmcbSqCR9mgFakZhWTMq92fv3pmNFa+i4zoS0xcCcz1FphWEs
        jaKFQH27u+JzM/LGU9O7herUY3NySWdpmW0bx9EoFnAWdHePR1cll9PDCA6+CY/UhatnFynRisz7
        oKAVyd1n5d3c3N6WTPe6z6XgjLxirjtPiVIUk55VGE+2oRXJTStGpVvPLhkbUNLVY0WD+oMhkyot
        mlFK9hIaDBdZPtVYnPHqvakRdS7GTAo93+4P07G+bRpRI3kTChE1kgsyczM9vOfliPZXNih3mJsO
        L1Q92el2+ZScBMePThI+u4NjvtsZCeemUlRqZLzOyO05OZOUq1TobCHp0/nd8Lqyk8TjaqR5gySU
        dm2ltdV4OjDdM/PKkaMgpEZaPNtWCg76hjujk46ogYO+26m2N4NRsdIzXZE64XYQxurEnVJJ7ZRs
        6+kkO3VsdEgzgsODmY+qgcODsShudaAGlhpGc0L/PLzyLR0uH+PYGpbxkKu11njvEUJrYMR9er9g
        tWzd9irGs9sP/+2SduivTYXaGgfXKBufIDwJTv4mHVwDBwi39azU/bBycxPByiNp6r9YOhYd6ynQ
        2vDc74ukY2xAb7f00Eqlf8d7A+NrYAX3BOkKl6VkemsaZyOSoJGIs4E4G7Fo7cCSw+Gd8Wg7lI6n
        xGTIJLnyubhPheaaxtowPW4WUbhX41Ab0Nyt3M09PQw8yqZh6NSQctISE9Pb34RSKYiyEcH5BpwQ
        zW7QqLubYc8yHcwu/T71SBAHOR0qYSW9W/UEKpFdlfDKw+nUNL5wjfFbOv7wTx5cKq0op+nQDNMT
        DiWcEN1d82nWt2+mE1Pb3GEDQU7cG2q8OhCRTpSSvhkRcWcyqxN8xMejoTJe6nYdPacIQviZ7y6L
        SCvKSQfva0IrMhvvfVCaje+GkcQSuPKlpPN06EQl6RM/sJ6yuymqcnNTvjMNz3zGhBywFClFOwVR
        XnFoOrvhLL2j97ZnfNk67Y+iCvIakVZYyW5egFZkWSsqfeuWT00vk2zQseDkjS3G6VCJxOO7NqER
        md0qo94f9Xp3xoGY7mbMdclbIYyjYkakFKbxXfMIrLHDEWfuZJlbhgJ8S+eckQbj3EmFTpjG1TBf
        o2ggrkZmF+/6N0M1M93i8dIZj+fkzOn10qERyW7KWh5fqGU9ogZ2QadzslO1bifVkfEl3JwzNSRn
        gt9Tl92nQW9Nw2qYKm65qxW39sLcFYDAGlDdp1S3fzgo2n3jWZmj+sNgWlYXd2lQW+PAGoep2ARt
        1bAJGjr79drsqDI+HJkOty2qv/ZHpEVtx3XTsbmtk4bzgjXz3TwdGMrQ3Cc017N6t5OR6V7tM8kG
        Irj8beioVJxgSEFQjdBGNt5cgbAaCKvx9JAr74b2wDSQVdOxmUuuqBKpcEqZBtUwXbkony7V9iTz
        YTUQ6jWVWlutvOeVvmmPKOeUk5oj7VR4kpvJrq0sxlrzCFbGITUw1G6n0pYHo+KkaLoHrDMUQ+YE
        Y63n26mY3JqG1DA9pIKQGvBJxai14/vp5NaOaGZ7SVOx4c04lkYxEjdyHbE0oLIxxJwbvK9WjOe0
        Vw4X0iev6YgO6Iyug/RKU2fJGKEDtsZ1CxHfpt7AzqDUHcyZjKvy/SyaI5xXQkiWdhqb31NYB41T
        d3/z7dGgbJueGXhHPX/oSEHeCW/o2KnvkWM+PYaEZOJQW+ObqsWNoxI5HrlkgtNnnW/psCwsdMnb
        R+P3dzde2bRLvpgGDmRfuUymvjeuwj7evhAnR+XK9Mj0iG5N9EiLKuamvicuwKLYwnMhI296OzO1
        KJqS8r7j9QXpKDYZMu6lns1F2BVbR+ZxuTwaHd0Zb+H0XVL32ZR6mOUhIYH9jNP+aHZvHPuDeR/+
        2yNXH/4h3/vPnvvZkokeTOT0Rca8L8n3o/fGTL65IW+pGjkZsCvMr+ho6P/qcbXTdINRI+ndPS+w
        6vhUxIPSZDiemIag7VB3Sm0hyZtblgEXdzkSVattq6phfT8OTXs/qViHynR9/8xxNZGVIF12SzOg
        aua75Orf2XKT6KhSx6iWyiCIqjzuWSXji87VUPA5qUnq89TbjxUMakltetvhKHJ2pTLqT42vbgsu
        SfVIS/A+23bXGSZq65e/u4p2dzsZzu6qUax8/0LvM+HXMzwZ1ehoLWumd0BL+uBGHXr2hJ7Zyruf
        2GPjsKhKDdmMXAnX4XTbPegrHGVKlOkNaFoKNW00eX9YHJjuEm/4nnI46Qgltl3Nzk9DNWtsq5o1
        oGZxrAkXD6ejw5nxoXtNf9J2ps+f4kuHnuUxQUvKZ7nDkRtLd++rw76x4SiD4azh638ZFG23Fe0E
        zv0nN+tJfmvdDYzvcpGO75F3wk7/KYBIFK2eXldIHb79FOrZvTws2j3TPVhtMScnsj/MwFmbSiRu
        kPq2zs/q2BYSR9iHEr8fDHvmK2geIy0ms7DVMYJNIViqxgraj+4JGdplyzY9sFQPPPqkw+6U4Nt+
        VOlhBe3F1i6hIax2HJomZ2p22zeOrEndqVa1d/62bwg5fxXMzeLz69dz2bY74QZ5UstuDitcVk13
        7r8Unv/hv0iTSZmBGRo27id3zcQORx259XqHnuk1Ed1AxXifkRq9Uzuja3Duw+f4I6bjYGj3e6a+
        /eaH/3KdO9KmfJD+8CgRXG5Wj3NQq2NQ28qNjsXidDQumvaC0vHUh3/1qEv+TsdCbv2BtOUmLDj5
        4RH5oSsC7/rebdl0KY1ym7ouuRJciTnddvdjcLWJ/q+ZVlWrJey9hJv/yWPWs/GdnFajitrboR4d
        OZis4UwaVO0rVasevZ8VpXGcd8rJpcOpZN4OnP2sx7kRq46NWNvoFBkVS9OxaTSDxtzVilYPNhbL
        bb8WZOkTqW+rTwRb+OPQs9n7ct8r8wguzSJX1Ev//pBIrEZsK8Zo9kNadlgZ9qeWaazdBuPc8Uhb
        aDpnQdWw5RFHrDevaqP7/qxqunB94VHaJydyzLj94R/Sud+ReAbw8cPH/yPH0kZH47Jt6njsMDlw
        hJ6mceqm3x9iGqMHmoZhDcHTdzAIPICDnJEAOSMBckYC5IwEyBkJkDMSIGfIGXKGnAEc5IwEyBkJ
        kDMSIGckQM5IgJyRADkjAXKGnIEP5IwEyBkJkDMSIGckQM5IgJyRADkjAXKGnIEP5IwEyBkJkDMS
        IGckQM5IgJyRADkjAXKGnCFnyBkJkDMSIGckQM5IgJyRADkjAXJGAuQMOUPOkDOAg5yRADkjAXJG
        AuSMBMgZCZAzEiBnyBlyhpyBD+SMBMgZCZAzEiBnJEDOSICckQA5IwFyhpyBD+SMBMgZCZAzEiBn
        JEDOSICckQA5IwFyhpyBD+SMBMgZCZAzEiBnJEDOSICckQA5IwFyhpwhZ8gZCZAzEiBnJEDOSICc
        kQA5IwFyRgLkDDlDzpAzgIOckQA5IwFyRgLkjATIGQmQMxK+I+ffFrKeSDFhUjmBvH/PeUPG1IWd
        Oy4U93LKUS7LHefqYjx2vCG5pHPhq9ze4q3ufBIknrUvGvrRQDp267OspJjVhc91cYV8eS/XF64/
        5ssn5T907rRXF66QHTUPStE/GCwehJ+ZrkP+oGAVKkHejPHgq1U40l97mpzBt+KRZf2hm5izqaIh
        WXWRjYfP3+FwjvvjHpOfvqtFc7qnf+vq5kyo0u/rQnN/zQV1ZXfqMaqPs/yFhvXR2Cnp8MHya647
        dDyi/wzFjDwAKBm1PaJBlES33jsgFzeEEtfhLHhzJgUf7JH+kPKBfqD0m8x19c/7+p+D3DeFadSU
        Xc90lf4udq68HeqX42ngKsW/Cwg5E9L2EqzE5zriKEKTrM25mCVY+ukdHU90pxg9PVfrumgvmsav
        KPiJHjVIk7quR658l3kbLFwKTydHVWI2uqgUcuBM0vmSAWe+/hsM2DUGdJTgrCeFGGkzk/ejkwg4
        kBkOvKEjUtMdwRulIP9UGqqaDy4j4oZMXDqPDLG1qiI4+dpyIJTbpEjGQrIEq5Y8OJToqTC5EZIw
        2h/mtqlLqod+hA12Di3hbbY0RzmCYyxKXPAdRaXS30nLUf3hZkek13TMQIHEKXAyYJksDTI3mIu2
        NzvxtSH0FPT13c0OLGOHU4g9cbGft/Ukgisp3CwXCgasX2DT4TaTWS0Qkl+/wHcbNejfMQoHYxoG
        eupSOc9qgZC8iV1P6sxx9ZMsFwoGrF/gxeuXmyyN3/pQ/BSIveHLjYuduIwP1BArSlhRwooSOiSs
        KEHw+r2a77oTxrGOhHUkrCNhHQnrSFhHwjoS1pGwjpR9BvyZCzJk1NaP/tcGiw3OkmFZAYtJkDoW
        kyB5LCaBAVhMgtixmITFJCwmYTEJi0lYTNpawUe4tIOVJKwkYSUpvd7lTZblKIUJZioG9o0O6zOc
        SUjD7HKTZbEbxj3078lLvX65ycJcX/WHkHryo7qjyMZPn0VeKBhgtIC/eQK0IX8sGkPqWDSG5Dfu
        u2nXN1ma7A9ZmAkkj8ViiB2LxVgsxmIxFouxWIzFYiwWY7EYi8VYLN7GLl6yKekw6olslwoOGHh8
        JnKzO9MjLRCSX7/Awl9KmSwNMjeRgpXJ0iDz9QssblTPizum5/AnwZ+Ebgj+JAge/iRIHf4k+JPg
        T4I/Cf4k+JPgT4I/Cf4k+JPgT8J2VGxH3RFP4njseEPSlIwRPSfjyoP/EP5D+A8hePgPIXX4DyFz
        hMGH0BEGH2JHGHz09oiLjOPtON4OrxK8SvAqwauEsQdeJUgdXiXIHCFxIXWExIXMERIXUkdIXEgd
        O5IgeXgNUyf5S9pjm1y96TI63nBxZMNuAukMhooISTSyYpagj/ENHZEanZM3QUaBi2wnGHbJ6MBn
        21zgRgi2G2QJgmRvb3EgSmTl1ajrTqgcbXowSapcUCey8q4G8mDT4ruinA4Y+ppMEqbhTB3P2ej5
        6wSKBGGiHyR+8qnrqPluFA0CRbej7mrTA9TmSwRdIiuvzfpC2ttcIMgSnedVi27D0UQ2XiLoEp2q
        O95oe4sDUaKzPH17wNQ2FwiypHJ3TxrLA1Ui3BQ03drSQJPoNJzOpXBd0hWK7kK5oE5Ktx2ms0TQ
        JUK703HtLS4PVIl2u1OUQTFSWyhIE52+tzYuvQSKBGGijMDRZdze6hI3RZffFpSZSDFhUjkBbXRV
        hoypCzt3XCjp3zjKXezRXpyg77DweJqncw/f6y4KPGtfNPSjgXTs1meZSTGrC5/rEouFvVw/3On9
        8CCoEu3VhStkR83dEAc5WDwIPzNdifxBwSpUgqwZ48FXq3Ckv/ZCoPIHxSPLCrZE52yqaEh6XWLj
        4fP3dGGNba1LAJ6RyRqZLv6NNMsrRvminiv1CmuUIH1+TdXKtd6LXEvypHBI/m/9n+fzaMF7O2Sc
        qCEjbri7luimeqQ3J47ymHtzTJrSIdXJeC9QUUr6UnDiOpwdkNPxRM2PCWdTJg9ixF45Y3Z9LzhL
        EP6fu/VoUe9qwIOGkaBhQeyQBcPCq6T0N5tRO0DZixNYm869a91/Xcsf4FT02FajRXaxSZwEjVsE
        ZLGJw0mA8oCOmUc8xSZxohqWkiCch9HCeRaCRokK5h4Bnl4AJyVef8hs32VkxsiYjthBrL2vmyik
        DvcU5SpaYM/FbMlIKtmSqbGDeH0jZIJAUtclP6YfKw5hTn+4BFO/rUcz4QUDmW7wAQl6Wsk8FcK8
        lGSsvSrznAGnitnXQycAKEG851EjHXggtHUQDFSkcU7+XDwo/684wfSCw4ROosofOYatRUishdpT
        xyZ/LhRiBbFPJ0kCqKdHwewm8s6TatNzthiXBkx5gcFKFjsHAkQPNKbkraOGhOuxf0///ZDYc7gd
        q1018KnUnQzTPUA/iJ9J+ypJ/LmIFvsT3Z3quYKnDatFdLc/aUOLzrVhFRgHYjGZmCwXzwJJxNtF
        SKZr0WfXg/FW9RInpC/GE1+/Qs6uyGwoyIixiUdunOAtbXKFx0480qd6PhYMd0PHI7eiR/58dFCM
        FXCXeoFX4HpI5XibEK/RYKZw6wfjzRLWmUZf0tAJRP5cPSjFiqs953Ts9K+DHu168B2nbdY6jdAJ
        /TCN6M3DPkJP0f4UzMeo1L8MemgV9uFSKBqE/SN/PomZyUHvzLitZ8BJT9oK+ThmbcJXgTOBhv20
        uAkDlPYD81jbb1qHdfe8RGBvMacrVKz9AAnihfdDkj8fHsRrmSzrFVI+SfjzcVjJznIkXLRRz0Ty
        x4T2ApmomQhSb5xprNNme3nU7DoUe6L0jt6C/khnb8HngSBKhCFeyUO7F3O/XjD3k+GxBi8wFAnl
        cyK0ZGSsRqB+QY8j1y7jAzVMEPpyPNAvmqfBvRGShTy/cTh1w0lNiLjud1RgkmhDZR4nzmGxycNc
        jd49vADU8TaL50OXPNGqlSCeNnXcedQW9cMwGLiAA2CD0NB+4HAPVjaCge+AhOUeL7/qf7SNogfH
        j+55/SOPxeo+munZqZh514L/QPszYP9daeScAQ8XOPqBH9CfkKCNwUDohZcSh0ka46AzGVM58vbC
        J+H6Ern1w148nHfGCT+dTKSYsmsV2KvbNGvvhg0iM+qoMBh6gHI/XOgOhsp4V/AeQH0whbYJ1kcW
        3rfBDUyTcJ4TpIw3AbXuRpJ1PUcN9NuwQXtkFvr66UBzOegY5ksf1F4Ivvc0tUlHEFuE7kLdD8UJ
        f29+PaTcjgn3SA25oe5Jl7bzXPgBPvofGaz57xHPDzD2jpc9swY3RD/eZZP+YrIyDGqRpCVnRe2q
        1u1Z4Kwn4nrWoSfWGvugS6DcCzxM2spYNj7e2aAXzIGu9YvT2HqGqLtWx14YvixcwG8smkAWTVhg
        Oqbz5Zqfts0WW1jidRl96lcyguHjKv/J+whi8GONb5xg6Q7Xu+7rDpE/u2sybo228l/8z4reBli2
        MiBsMAQFLQ/GKsbJRITuct2FKt2nkp7QRoAYsVh1XVuv3KP9wIsatwBiBlJq9DRPx9qm8T5uOdP9
        wTxw+ISQBp1DAPemtD5DeOoZr3SmVH1NT6Gc/iNA9QjkSNbXvSnzPG1bLbD8zo7Z8hM7ZpUu7Me3
        y5aKX2yXtX5wl+u3fEMLuL7E9FvdxPMEeo4aK5dRXKsMbYUxaoegXjv2qmX9mqP74W/2g4Fyf7HO
        Yu8LX+2zQOy/5tarDGM/UIXC2qX0JVOrl3NYZYcWs0uHh0fVSvmov3ax1P2G7+VbHNM/YGuVxbh6
        cmvLM2sUP15IsFj75P7Obw3ZvuuuVVCwmVUFF+GtLrPHe5rJz936mjLru6I/Wr1UK29V9/PF/Xyh
        Wygcl4/0n7+vWbKYra4K6/NkQn2PxS4/T/k/guKaiFFvtDpk//7bemVwrkeR/url/P7HenKRQnej
        sRejx+rVO4k1IbOZN7qWzPNd5cXcnLAoPZ5NHTaLuVWhD/da2HbcbaKSXeu+z7tWju2sTggl/fV6
        hNALHnuP4Gpb7prZjoqbfcsZ0vUN1fyLvQv6oUF3TUL43BYxg+bzCe2PYu99gk181z9oqazdbwfe
        sLhFc6MbJDZQzlPbESNuiSO1bRd/OWMWzF6v+ZNbpKItajlNXb2YX59w7vyaO35k5VW7hcPjfF7/
        0VbeerUKuvYfqNHDZLju+j0vrMyvub1Pjxt6APz66aPbmp9KFFyRlp6Yf512Sed6Rvf18+Uu868T
        OsuDO0+kLM+7PpGiKLe/maQ+y2uip/ikSV3XI1fBCYxPaWeSzpcpZ3pQepTy+f0pn553lOCsJ4UY
        6XZqk+5j2nqCfK9fDX1iMdN4MeliEzf+kUbLIPANhMeU4+2eJeszZxK7fTjR/XPcZUx/xKRev9cU
        cv4D3UbQv4bsbmr2kAsenGgmi8OMoS7MGZU6PejY9Ldw1/tcfw/MO/19EiznhT+fOBMWHB0Nf+Sp
        RaeR15+pDJyBodr9+2/6+8Oi08cHiz0PD98mAYk/f7QwqHvBfDt49vsf+hlns2ttJLCPD8Jt6tfe
        p14mnPnqBDFhQZuu7bDeD110SU/Ew6ouHgcVHTLXfshNN9qdX4e+q48lBB6oj3X6bJ/dx6d6IBlP
        dNs+AdTT/Y5QD+mMTx3dqY51f/v4FS9E7mNBPXF3HSyWhE+CmgUOZ1vSGb/WSZ9wCY6XPfwm+Hwt
        P+/42EL2D6/o/vpa3FwrX/JHOTA5Dbc9fyw98F76Lg3w+lgStUUw5fzEg6XR9PCbcO/4gqfBo19z
        42VN9MdeePwlrFWhnA8rNhgfSGc5HNV10Ys6TNlDos2mYdpbh5PXYvbwuBfELQoTatQN+mU7TOkt
        I9Rfv19EqA/f4MzXtHHDF4JdPcsaXOmJhT/WHXmQ43Iw+KKOh1/X8WQw0Eh5T9SwSeWYNAOLKMJK
        XlIZaE9QR/fj8PNFLa2oatlyVH8Y6HxT9HWH8eO17Yz1y4vaiodx9Ptif/0os1UkblzNj5IPtWVx
        uOLadgYLHVpqjONd30gxvl548K8Lj7oRn/cF17bvOFSD8Om6kzSPcfWDo+Z31kS+XhK5DHrzDp2u
        sSxiHX0VRSSSZRHWLNu3V6evZrcnP7XPj1zr5vWZpTqXN4IVT0/f59/P+dvu27FVq/MX/twt9Se3
        jcOzd++Gh+ej+au7s3eFevd15/7VID+WZ7z6+sXo73N5W+j8VMi/Phr91FN8eFb6+2X17WzmtOrN
        4S9Hp+7VdHZxe9Lq52eXVed97bQ5GXYL7in7+ZS+Pn1Tp83GT0dvf6qWLtiNfF/J/01Nx13JLMsq
        sLZ83RpNq177deWn/72UdOR/Mrr8nZZl7MV//z+tPExCOEoJAA==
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
        Layout'!A1:E105\",\"majorDimension\":\"ROWS\",\"values\":[[\"This is how Commish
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
        or below\"],[\"Label\",\"HR Tend\",\"HR Tend\",\"right or below\"]]},{\"range\":\"'Commish
        Settings'!A1:C31\",\"majorDimension\":\"ROWS\",\"values\":[[\"Setting\",\"Value\",\"Meaning\"],[\"run_at\",\"0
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
        State'!A1:B43\",\"majorDimension\":\"ROWS\",\"values\":[[\"format\",\"2\"],[\"commit\",\"3\"],[\"spreadsheet_id\",\"\\\"a-sheet-that-started-out-empty\\\"\"],[\"seed\",\"\\\"1\\\"\"],[\"secret\",\"\\\"87e82ed48897659c\\\"\"],[\"seals_only\",\"false\"],[\"entries\",\"0\"],[\"last_run\",\"null\"],[\"timetable\",\"\\\"0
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
      4, "metadataKey": "commish.commit", "metadataValue": "tick-as-the-bot 2.", "location":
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
      [{"userEnteredValue": {"stringValue": "4"}}]}], "fields": "userEnteredValue"}},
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
      Inning League \\u00b7 2027 Prospect Pipeline\"}],\"teams\":[\"lancers\"],\"id\":\"cb524aae6c\"}]"}}]}],
      "fields": "userEnteredValue"}}], "includeSpreadsheetInResponse": true, "responseRanges":
      ["''Commish Front Page''", "''Commish Last Save''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28effectiveValue%2CuserEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+1d65KiShJ+FcL9ac8IiIodcSJWUC6KiAiobJwfXEpArnLzMjER51n2JfbH/juP
        sk+yaPfMmVvP0D090ceZip7oEDKrMvPLqvoqKcZ+0ygS28iBvUhSYNiZC0DeuH3TuHzIGrf/etNI
        0jgBae6B7L2Atxu3+E0j9/IANG4bdByGXuYiTBpHOSIZDmjc3Ckqx+SswMr8sLrlpJ4tfdRbGu/p
        uIgqk1j/pmHFQRFG9zeIt5UBw6TjIE4X+fFsqNJ37m5cPoPKC/Q1hmPdc9cAROdLHOtXl2ZQgPNV
        u4/jb99WPVUxGpdoKovDd59Lo1K7C7LIQDqKclB1qhmXxlWoeepFzv1lgzGyHOGjqLqFCMBwqptV
        v2CzAVbuleBRrT6wxsRpaFwgz8Ehf391dvrNy+j9ftZ8FDQ4ivdeI2LVzy1SjaNzrEpqeOegX9cN
        99tQft3KFcG1yI3Irq6zOgPoI+UnOP5At8tXQh3r92rPZ5el6pi903o+q4u8Wtz8enC/0/xByWdT
        44gwRhBkCFtUv2vB8YU2zwcO+gqt48S92vPZfVXH6qu/tc2nzP04AmYaxz4iGJEF0pqLwJdawSFw
        lUOAjpNqB3Q/n6dFAGoNgS+3gkPgKofAzPARqlrTZ3lecwX4vAVM/VWmXqiKraokcKtiK/Ci+rP4
        215/3vMV7Yn/98e/EcUF7+gN2RhpiOxBYMUhyBC5MEGEjGM3yuLo+RB7lNErAvNcIyGOET7n6Pqw
        zysbVyiGDJIU+fM/d7tnxMgfu4uqN5S+ZudqIbsjnHMsj9h0NIrIBul5FWrcbowgA4+H8DO7V4Tg
        NE7BDwTqrvsrwmMIMh/58781IanQ8C/QpF7V9h+OZ//WvjR9AlTvLV8RWvc8LoJ99l2gYd2novap
        B9f0bA3k+flp2fchRzwVuY/MXxNslgvsap29h+2bYX6s/jSU+18G+YpQY1IAkIEDojyrCdznLZ6G
        HXn12L1/rl13yH2i/8SZjf3tgPv9DrwHTtmwz0/ZhPOR0sIon3LI1u58csqG9Z/ndAwwPXEp5gXh
        O/OWvlxGJDrN8zIkXZ3P0mmsMxyvuITHuUmc8X6JsoTi5xzZxHSK7ZU5xers0vGT0c44dDFF2xmJ
        ckolit1FUrE88BEZsJMknG/EDj/NIwfVdk0WmKcMX5qKLe2I8UqbRuQ6yEcYljPCuC1EgjVFTcnp
        dkJeH08Uae2aR2ZAJJxITE5OYJLBlnaWOcotY4NL9pK7k7nU9zdKXu7zOdhwG490/WZKyxvCIVRn
        A2ZRU9kfNq092RphU2tCi1jbJSxWDOVeqY7InZgcKctjB7OtN/c826ewUp/uCaYXdw97c7FY2FMs
        6lJuV6QFlTL2dGLMtic2skJA4HShLTPOWSbs3KLs8YqVdH07yw6xhR49sa3O13Kcts1iEXMks5YV
        wZvreijkgz3eYgeRX8VNZwvU7mhtwrBLe5LIlB8Jx8OUX229aKSPUUlnZCbjliPbz/Fg29FoxtYn
        8Wzd59BwWATcSALzdKku3Sg8aJRHzZh9f4l2meYsskhsXQL5QGbykBzO431nFR7TITmIlZSPPRRf
        ttjdnOr1xyyfFGrpJet0K40Wtq0Bbsn7uWkVVl8n+OXo2MzwU5JhbtQZLY4xd8JWnN+V0yQdLIL1
        LvfSlnrgU7EzGqdNSmVHw45Pd4aGrwiGvJ7wco+LZf/IGaU0OGAHX4o5mmgSm5M5XHHojE5FoWzb
        6zw9MNPEFp0pLjvBWqMH+1WPzpRYUHfpZtHNc5RpB7NoV3DmNNlO/S05G2FHyVUSHRuQgjyJ0KLo
        LS0Q8EVTjsLhSTyNnQyXjf3Qa40GB7wgOkpvs17N8mZGZiNMDzjWl/1ks+kaYlfaNYfSoSvte5je
        jaxU0tdBmWHq8CgYSs6rpVJO56q4DtWoz0unmXfQhkmzY5pAbLPFbAgO9HCtj/FZUxF0SioSTZjY
        juGi42ynaGS2O/G4DSx+ajf1xcjrnSaYNOi6a05ZdEpa2a3SdmeTCxrutli62Q9E4jBYzKPOzMOH
        TTvtjGNFHVgTK0YpPcCtRAXjpSPxoKO7UmcLsH1OzmMGeArBuAK/9bVoK1oePiLb2miVTo6Gm5vN
        Y6A5PYtZa7phxyqx2Hkn2omd7bAzAXNJVHLS8Hx31JOdzM64oTqO9trSWrWJLuNPYrxTkhty3Ddp
        fTVsq+KBMZQRhRZprDBsT0mCpDyk2yUhnfpGqU1QbdoHp5UtdCYcrVJtyheDrt4y40Pbb59Uu3fg
        JzGdeMDrzVCjJagtNqPbYSatsqQvApyT5maXnxxlk2yt91hXC+2WKgZbdHCKTyv/BJwyCdHETRhD
        2PeaGB0Lx2zRdJ1ITuRWn5JOhDnQVwdVX2V8lEiaTQ3Bxh0sSiEpO6AIfWU5wahWy+dZlV1FkyKW
        tLjfb63wnqrNtgcuzFvhzqTFmBIswdKa+TrEp8QGi0OUm1ODQNYlNA1IbERtJvOmK69X5IqMV7p1
        3DRTE6VIAWWZbmefS8a6a6syyeVO35LCwak97ScFHrbLhOqViWgPiiw8aq39kXbX5InmmzLAFqJS
        SN7e7TDsnufXQkn3W1MCaBbX6nFqFoy0yBqvRgurJbC6HaxJkBEeGp4ouSj5mSctjAOe932/dep6
        8cxm15uWyaLaZojqkhSZZIcQmyWqSXv/6MzxMdHutEkKXbSzPf9bHZqHPAJ5BPII5BHII5BHHuaR
        73xHLXcBUpVIWVJRESJ5CTjXgq8bj3wH7eFefrLX+y4FZ1pEt0gURwA5grxR6yHil1r9ZNBcTsUu
        QS6KCEF7yNRIkfMguUEw8hZFEVWhn/kM7pvWXhS+H/3vgfQ85NRNIypCE6QfyO8eliijldK4aSTG
        +Zgpqm788wxcjYxLca33NS5qNZF7fidFI6z1dvKd3ou5OXBqeXlRezEnpRSUyAIY928efDPxH6q/
        mNN370fXeq56r/lirmItoo6fF7UXdBKv5yT+gk626yF5Ufsa1z2aCf6ugl8lRkiTkCYhTUKahDT5
        7DT5YnNepmvN+bPaL8FzvzTJP2fwkOsh10Ouh1wPuR6WxDDGn6jsh/sAuA+A+wC4D4D7AFjzw7IX
        Bg+5HnI95HrI9ZDrYc0Pj8EhTUKahDQJaRLSJCyJYVUIg4dcD7kecj3kesj1sCSGJTGkSUiTkCYh
        TUKahCUxLIlh8D9B8C/639BrzeQk9Pthx+7Vmc5/6T4YdS1aA6njxQhtREbNvzvxaYvHZ+Om7jdp
        Gufvxaz9LZr32o80e7ca31+2iS8a+1TnuyIbTxEKGSK11uy/dH8MyrX+9hL1nUNsWMfI8DuN1IKT
        fmkjPyNn/DzR/roCmGeYZ4gPzDMUwDxDAcwzFMA8QwHMMxTAPEMBzDMUwDzDPEN8YJ6hAOYZCmCe
        oQDmGQpgnqEA5hkK6uf57uft/wHWoeC/ZpIAAA==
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
        as a dependable catcher. The scouts expect more in time, and bill him as a
        future standout. Kurobane takes over at first base from Beno\u00eet Th\u00e9riault,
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
        Cobbett (Voyageurs) is out for at least the rest of the regular season.\nIke
        Paddington (Brakemen) is out for two days.", "inline": false}], "flags": 0,
        "color": 2051705, "description": "The Harlow Junction Brakemen are 4-1, tied
        for first in the Canyon.", "title": "Play ball! Brakemen off to a fast start
        in 2028"}, {"footer": {"text": "Tamarack Valley League \u00b7 April 5, 2028"},
        "flags": 0, "description": "```\nCanyon            W-L  GB Last\nBrakemen          4-1   -  4-1\nProspectors       4-1   -  4-1\nCoyotes           3-2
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
        plans to go the distance", "value": "The 21-year-old built up his endurance
        this spring with the Voyageurs.\n*Stamina 6 \u2192 7*", "inline": false},
        {"name": "Ned Upshur gets a grip", "value": "Held a little differently, his
        best pitch moves more and shows less. The 35-year-old sharpened his pitching
        this spring with the Foundrymen.\n*Grade D \u2192 C*", "inline": false}, {"name":
        "Teddy Redfern never met a pitch he didn''t like", "value": "He is swinging
        at more balls off the plate, and pitchers have noticed. This spring the Larks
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
      Pipeline\u200b\u200d\u200b\u200b\u200c\u200d\u200b\u2060\u200c\u200d\u200b\u200d\u200b\u2060\u200c\u200c\u200b\u2060\u200b\u200d\u200b\u2060\u200c\u200b\u200c\u200d\u200b\u200c\u200c\u200d\u200b\u200c\u200c\u200d\u200c\u200c\u200b\u2060\u200c\u200d\u200c\u200d\u200b\u2060"},
      "flags": 0, "color": 13205520, "description": "At 21, the reliever is billed
      as a future standout.\n*Potential 60*", "title": "The Lancers farm welcomes
      Ruben Johnson"}], "content": null, "components": [], "nonce": "MICSH3bI4I6g6Qh7",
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
        Inning League \u00b7 2027 Prospect Pipeline\u200b\u200d\u200b\u200b\u200c\u200d\u200b\u2060\u200c\u200d\u200b\u200d\u200b\u2060\u200c\u200c\u200b\u2060\u200b\u200d\u200b\u2060\u200c\u200b\u200c\u200d\u200b\u200c\u200c\u200d\u200b\u200c\u200c\u200d\u200c\u200c\u200b\u2060\u200c\u200d\u200c\u200d\u200b\u2060"},
        "flags": 0, "color": 13205520, "description": "At 21, the reliever is billed
        as a future standout.\n*Potential 60*", "title": "The Lancers farm welcomes
        Ruben Johnson"}], "components": [], "flags": 0, "nonce": "MICSH3bI4I6g6Qh7"}'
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
      5, "metadataKey": "commish.commit", "metadataValue": "tick-as-the-bot 3.", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"updateCells": {"start":
      {"sheetId": 15, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "5"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 15, "rowIndex": 21, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "null"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 15, "rowIndex": 42, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "[]"}}]}], "fields": "userEnteredValue"}},
      {"updateSheetProperties": {"properties": {"sheetId": 1, "gridProperties": {"rowCount":
      1, "columnCount": 1}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}},
      {"updateSheetProperties": {"properties": {"sheetId": 1, "gridProperties": {"rowCount":
      1, "columnCount": 1}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}},
      {"updateCells": {"start": {"sheetId": 1, "rowIndex": 0, "columnIndex": 0}, "rows":
      [{"values": [{}]}], "fields": "userEnteredValue"}}]}'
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
