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
        Layout","sheetType":"GRID","gridProperties":{"rowCount":105,"columnCount":5}}},{"properties":{"sheetId":18,"title":"Commish
        Settings","sheetType":"GRID","gridProperties":{"rowCount":25,"columnCount":3}}},{"properties":{"sheetId":19,"title":"Commish
        House Rules","sheetType":"GRID","gridProperties":{"rowCount":200,"columnCount":1}}},{"properties":{"sheetId":20,"title":"Commish
        Charts","sheetType":"GRID","gridProperties":{"rowCount":200,"columnCount":4}}},{"properties":{"sheetId":21,"title":"Commish
        Wording","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":2}}},{"properties":{"sheetId":22,"title":"Commish
        State","sheetType":"GRID","gridProperties":{"rowCount":21,"columnCount":2}}},{"properties":{"sheetId":23,"title":"Commish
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27&ranges=%27Commish+Undo%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+y9C3PbOLI2/FdQOm/VOe87dkaiLrZT9VWtLfmW2IlX0kw2ezKVgkVYYkwRCkja
        Vrbmv3+gbpZkJ24JFC/yc3bOjEU8ABuNRhNoNLr/U/B7QgR+4e3//qcwUHIgVOAI/fM/44Jzu/C2
        tFMInMAVhbeFuuz3Hb/HGsK/LeyMIe3hICo6bZ439KOucuyrhXaUvK/L0AsKb63i3k6hI92w702e
        1P7WbfPrunSlagXD6B26Qnf8YPS30AQU35SsUi1qWwgv+mmVDvTPazcU0a/ygWX9/bduyeYBH3VE
        v7Ix/fuOa9i4f6Ev1LEXCN3oiVR9HkRvCMRDMPsVtTKH+pOPXqF5ESjH605+Fk64H7Bzz9OP2IXg
        Xf1Q1xM3N6ITOHdihVp/79Coyjzurwi5AVZbRWvvDfugK75lrUFUwtqKOxET31CY/uv6JLJJdF5E
        g6tCT78l9Fhxj11yxaKX77DS/ttikf3RrlPopbUTH90RZx7fV6qsSzetnfjovuIaw4KeYC55Aj6t
        syTes3rXUrqTHzfc9cWzjT8B0Xq3sanyQQjbZzwIhBc40qON2lIV6nyn0PNZ949AwwgW53s/SFLX
        Zbxv/ahYoD+EzAkob59Hx0nF+Q3z5LW0h4x7/r1QpBF4plKsNNkkIuxY1ZoMetRPxCNWv338z/N9
        98L+tVBzvBgvfNrH/2rrhc8gmkZKL08K/yik9IFFB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAd
        QAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1A
        B9ABdAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9CBfHXgr3EnfhII1ZoP
        hDrQCHbCXddnl6GrkSuHQ61aS9FQSxViONS9SrU0Fw61eFApzYVDrVX2RuFQ+0J1J0Mx3wU/4Cpo
        yvtzzxYPusJOQXj24+/SBFEfUfb4UIMWH1UiTv2i4dJSw9ZzDVeeNlx7oV1rqd1yTO2Wl9qtxNRu
        ZandakztVpfarcXULmnc9p62exBHuwfPCJoVh0CsQTCp3XUIJknaGgST2l2HYJIIr0Ewqd11CCbN
        jTUIJrW7DsG1pYb3YiKY1O7zBP+VXEDttuD9t5RYnRNgnOFJn/mSEwh5rtbWBPMGLtkg5+No8KQJ
        MIP+jOjkA9jHGzOaq7e0qNEj4IpcGO8uJj+j6OTPvukp6qevibn7R1qdDLi6ZR94nyYPyzV+QdDq
        2vBKN7yyMhxX+hXHEo6LftlVb+gMnUcbcfKSB0JqnqgvYbEobE76rDxTKWYRazh3ju9Ij8SMOfAa
        A7qhufHPkLtOMFxtejxWMp0hnggDxV3K22fQDM2G00v6XHjEGnHsWDm37EyPBOWdc+CYBagpOlLZ
        pI7PoLHYqSjEFXeLFMJGsLiMZ3Eyt6UZpn+SuPuIfeVzsen4tzR5HAMNv+yextzx6DW0j/o8Pm5l
        HtpdEdBU+BS6qth/+OPy6Li5IPhfCv/nS6H4pvhfXwqXXwo/nZoLC8BStfjyKjECJfUhvJL3grZI
        niJNp9mn48P3lPeNcRmaYA1xR1vnjHBmPHI89kHek9g0hcYtGHyopOuytgy4SxOQpRopTbEDwj7s
        ILldWEPcCK37iJIzxZpOstbHi/PGl1DvNy3SR3QenqEpdxQ6rk1U7GOkEdf0Ap97HWETNwMT7OwQ
        8oXTyDVNmexUcVuQDZozuPHmnfRdX1tcNiQxV+ft+tn5h1PWah+enJDU1lINGCyBW9dAuxP7Vu5K
        +rTFGf3IIH4iW9EhUGTIvXKCTo+YKO6ZSql14LBL2sWMYKkRedokmVmaaQpCmzTy7RRJPGsyvRkN
        9EqVQuo8OjWSTxzPFop0qDJBpkbqZ9rc/5zqbG/ppZsakiR1gkxxzrO6cFz9hDb3H9GpkXz+4R0p
        RWcES43IRkiaTyPYxnY3rasSSQgjmNFSvq3EnVSsKX3S7FyAGx2KlghHoiXDPdtvpN3ab2Y9qb7c
        kerqO6HYxbpU2rVIMjUBmrCk/DJLymnZgKpvKAP2pmomeoekNWNhw3KxQfVEsx1dWYbq6Z30RifU
        JZ/VuVLc+8EpL362mpFEU0S6bKiuSNrKrB8EA+heBpSVZe2WSRI2AZqwpPIySyppKav9l2nbT1no
        sq6oyjRFVTb2wlHB2JfGY6dS6xuif+fz9YxUFUGgy5WUP2/bs64ql3crJBmbAE1YUnuZJbXUztYI
        R2tYU/1SVVVoqqpiqKqa0pbujWSXQj+VJLeQpRpG6ong5VAu/p3u+dSm52Jy6qlS2a2S1NMEaLSn
        J2zp01JPRqu8dA9Fs6KeqjT1VDVUTw1HdCVrcdd27jjNFLdUw0iGCcsOy9A40CB1Kk31RBKIs8P3
        n0kiMQYmpvKqld0aSeVNgCZsJlgxS6k5FJrQBpUX6bIaTeXVTFWeEvfsT666tMsbC3BYtZJQdu2P
        f5ye0Z3mFuCJKb6a1mckiZ0At9XED6sZ3JCe+IC67kB4NHfRCRQuR3A5emUuR3AOgnMQnIOy7hzU
        pDkHNY2dg84cJf2ewy554Id9GZCMxc9UMjLIUGIn7KXuKJQNU8o692iuxtdCSByYYbfVTGxEW9qy
        lg2rSZPmG9SMwTfIF4NeFMTCFUOaV9BChaybiTd3y4ps8SDbOgrZNxJlWu1QnBItU6fELff1adJ8
        fZrGvj7vpGAXkra0fsRm3lCb8iJoIybWNcRIb7LbwrOJ+/ExdFv1kpkPFpZDI3VToWklU7ee46DH
        PXZ8T9zzL8CzvkHb4IXzzIQFyrmqKFGWMKU3VZw4/6p7F6T+XZgHSuuwo1B5IgiIsdLm8Lj2Ze5d
        EZc+ys2ZbIWiHipbdO1qU0FMPrbO2+cfP7Cri8PPx80W6ej1SR0E9gAOgUxWIjIKUEqhcoyD78Av
        t9ikzXWKBF6R5DHNc0hDF+KNE2i+kt28FDoBo8dPmUen6S6yAsVNhqAvW+bXcdgk7YBHMHhyZN6T
        Y0MX1ZZ272FXeIIdubxzey+I0dGf1DHa9RN2plY2/cxTGK+N2S/ifs0mYtSUqsQYNaVqDgnb+JlL
        7s+DGiSLRqOVWxNviaSoSqaa6l3IPdYIbaprzDzcyAZJsIuWSzlQ9Ru6pJnG98SQXfFr09quRXLV
        mAATJaxEJayEy/IG6umSpJUuc6vmLdKss47iCd942bmKwiRLb4UYjnN1Mu+fvT1r+yR6YnoKFn84
        t8pumaRXJ8Ak48xZNWKcOau2vev6ZE5nt17pt0ibl1bLcH6/F07QG9tmKO9bgBupekKML+sAqn6i
        YEn2lcPftm11X7Z2yyRbyQSYHGGl3TLJF3MC3NrwCBRlv/8GhpwXxIk088rGdgh+59jsSKhJql6a
        r8RztYxUPyGmhrUP1Z+o6jftS/watkaNhVr7ZSzU+Amr7lZIt0omwG1V/Wbhv6H2deMXpMxxFyeG
        c/uK65+dW3Ya/uhzj5Zjc7FG1g9sSXw0ZWMiL0nkw2Xakw1ElqWFlY0vj/hWquTNRxzYerNLnTQ3
        6icxxBtgWssKlxpsYIrGgSpeslFVXN2tkpa3E2ByhJWp0cfLxtHHs2xf33yA0rNjkkvwcX7vUZOU
        fNNUydddPgykpzV3SFLzi/jMO0km41qYiO9MLryA4g9uXt6tkVT9BJhk1PVqlRh1vVpFyAyo+p9P
        OtL9sIZp0KmG4B5rcq9LW9AvwGFL3yo/zAz6wtfK1GDu5V8Gc49f0deIhE2AcJLcCkW/qXgG5+36
        2fmHU3bV/Ni6Oq63aRENnqmFO/7AIaYBYhqkNeBK3LGW4EQn7AV4ejefB4oYLm6KTI3U0u+k86YR
        LEUiLRqRVopElmmcHME2mFuLllrLcGH/yXFvlGNLVpdKeqTc8U+qGC1gCZZfq7aZcGAVik93Nc4Y
        ZXmXltGZ3Sfu3tICbCzAjaSEss+xNhQ0jiAl5fSlJM73J1GAPqKPeepjMuEKV9zl/7wyNr/AYbOP
        zT42+9jsY7Mf12Y/F1HtNuZF+jstNM8YZ+bLrbjXcXzW6jtBj+TXvVghr3vNSpFgkSgmsuiN+S7L
        poTyI8nr7aOp19up4+oRCNhlqAY9UsCo5Rp5NZKlYP5IyJf/NexcX/W2HZ1H5590/q8xAwZKDrR6
        diImaO3QEyI4t7Um2ykETuCOFLjiQ3bCXddnp6H+t164jWDt8VrutHne0I+6yrGvFtpS8r4uQ0+/
        r2rtFDrSDfve5EEpcokJ+HVdulK1gqE7Uk2qO34w+ltoIopvatVS1LQQXvSrVDzY3ylcj1TX+Fc0
        IoW+UN3JGM7T7wdcBU15f+7Z4kFX0NrQsx9/lyaI+oiwx4catPioErHpFw2Xlhq2nmu48rTh2gvt
        WkvtlmNqt7zUbiWmditL7VZjare61G4tpnZJ47b3tN2DONo9eEbQrDgEYg2CSe2uQzBJ0tYgmNTu
        OgSTRHgNgkntrkMwaW6sQTCp3XUIri01vBcTwaR2nyf4r52CzQM++n7ob1Zj+vcGNmltwftvSZEX
        x8A4s5U++YxT9m5P6uB4Acck60XDELwbCpLwz6BmpjPuB+zc8/QjNm6RZD97ptbk0DMuTnwWXJH4
        MAEaGUyKpKirxV/FXY25+0danQy4umXR8RGJD8s1fkHQqprwxBGuvaImnNTJkNPTZVe9obNzHm0W
        Ulj2R7k+SZ+SOXDMAtVw7hzfkR6p83PgtbbTG5kJ/wy56wTD1SbDYyXT+RBrcuLkpf/0ki77j1iz
        W2BKBAGr9zjtlHQBHrMQNUVHKpvU+Rk0sRtgxd0ihbARLK7YP3Eyt6UZpn+SuPuIfeXzsen4tzR5
        HAPNAih2u0r4vn4JzRfkER23Mg/trghoKnwKTSsB+z7hdDUCJfUhvJL3grYkniJf+RRriDvaameE
        M9xGqb5e8io/oG2fHtFxCwkfKum6rC0D7tKEZalGStPtgDDbDpKbbA1xIzxfEOVnin3lE+4odFyb
        qNzHSLP1JXe51xE2cUMwwY7HaP6fWA2XTO+BbUE2X87gpqJjHIg5HX/26cXzVvvw5GSlq+qTGjBR
        AgfP9dUcl6Mjn8h0e+UEnShnFWnj9rQSfNp/aXBpkkwtzTQFoU0a+Xa6Gdrr0gv0CpWYon2GTo1k
        ekZ5pJPfsnTyp1r+hOMSr4XMo5FcPvPJ5VtXJdqt+ZKp9zi/Vo5w2WWn7nKHdCPqSRWj41CCD7dV
        zWjk1BjjBCeZDp2YJ7dknCfXKMzapsM6UzJp1UwzaZmm88x60sQri6amLNODbaHUkLXCICDmyV3A
        Zz3i54YSWyUcxrx1dvj+M0kcxsAkM8WWLWKm2LK1vVEvSxSVVzJVeRszDmZF5ZVpKq9sqPIuuXK4
        J9mJVmW0Ld5yjayvy4w/jtuzKiuXqdn3yr/MvrfxRHKbzm9KyG6aen7HrCuoCk1BVUwdPVzxwCOj
        EquHI/fcHu+TePtsPSNlRfGo3YOyii17HDUzUMU4M9ArV1bbvn2s0lRVNZ6gHR25Qk7Op3Wyvo3c
        UMLMGFOkJJnRplYmZrSpGaooQpK/UmpbPhPakhG6rKuoGk1F1QxVVNPp9Liy2Rnv96Vn07x1l6pk
        3hC/maQzadi5voRW0bLI1q4pPLkUNBVqCpqKcaaXLKfo3XymlxhOl1JTga/UKekodN2B8GjOoxMo
        HJDggPTKHJDgKgRXIbgKZd1VqElzFWoauwq9E+pLWCzelD2nL1mLe7a8o90f+VnNrc/EufqKb52b
        MFfjix0kYmfYbT3ktiiH3NabakYlIyMJ22l+PU1jv55DDdbaIIrgoZQkrXOXamT93GiDd6WyboqB
        L8yW+8I0ab4wTWNfmGM75EpP+svOqSB955YqGEnxAUGMD7KqJFIzaK4hTnpD2xY00/cMioMb6Kaf
        KJ0KTTeZusFcOrciuqgYEM+VF/Fpxr/P5hYo+eAFOT/iMKINux2t5C5IqvDC3H4i+4J9iCp5RLPJ
        fIWs73QaJFtYip/szWQhed2rCONBj081JJMGc53sl0h6CRxChyDpZYony6RNdZpZOUnymOZZn+GH
        buMEmq9iNy+FTsDoEUvm0Wm6ZKxAcZMhzMqW+U6slN8U3hJZ95bY0FX7JxdxO+xP7n8PxQ/ixd05
        vJGdimIMKmcyWkEKL9nQIWi8L9lEBJhSmRgBplROmLAKlbDK9hp0ze5YxZyKNp8mXVo6cONk4A0l
        7lmd+4HjuiTvlaUKWTfpbixyVgp6eEPm6bgZFr9WrezSzvUnwOQIq+5atO/QGLitkcg2r+7Pjkm7
        1+PcqnuLpEEsUxVyorsycj6sc6WoKv+ZSll3R0pK7Sfzmg1F7ojZPBh70LPybpl0MWACTI6wym6Z
        tMqfALdV7ZcoKX+KZlJZJSn+an4Vf4t0HNtqmYaf7Mk+99mpcm5uaEFyl2sY7VUJx/jlUg6W4Ntj
        1Mmcui9bu2VSMJ0JMDnCqrsV0ndoAtzWCwdVyoWD6hsYdl4QJ9L0LpvO7/ej+MF1l6tbyvsW4DDq
        JLfszsUXJX6dWtutkJbQE2BykQGt3SqJsAlwW9f2exRlv2eq7M/ek8w673Or7C9IwcUuTkwds0M/
        cDx2xQNBu86+gN/6C6gphh5MYWVv2pP4dWp1t0paQE+AcWXt3krFvPm7Mlu/Aq+TZkjddLIfK6fD
        mtLnJHe2efTWRxXJjNZPZIlv+pL4Y8vqtSvJ1DIBJkdYdbdG+lJMgKnFAd50aqeNhwBtkMzOjVZ+
        b0+TlHzTVMk3ZNh1uc8uBC2t0yL+laZ1SsOtJRFHyez5zlRruzWS78wEmFx4X4sY33wC3Nq77xRD
        SxlW9ZeUCOl+WOPMcIa3ZMBVFADwlvdlQPKeeVIFvjM4St2wbi1TQ6eXfxk6Pdcx3TO9vk8kdWum
        nCY3FdvgvF0/O/9wyq6aH1tXx/U2LbrBM7Vw3x84xDdAfIO0BlyJO9YS3KfZERbg6d2CHihiSPYp
        MjVSS7/TLub9XkmVSNo9l9+tFIks0zg5gm0wqxUtqZXp/iHKR8z+5GG3R4t4tlTBaK9HcQa0NhMS
        rEJw7a4U44xTlndJqYcqcHzWIloFFuB5lZIqQUqq6UtJnO9PogB9RB/z1MdkwhauuMP/eWVsfIHD
        Rh8bfWz0sdHHRj+ujX4uotttao/5keRs9NHU2ehw7LZf73HlCtJnY7lGmvm1c7bTTMjdIuci+U6/
        QYlhFBFKDGkpARYqGAkk4Va5VYJAZkMgL89JgSTP4wl0cCFpy5UFeF6FMQVrbUK+x6/BhPKq7Ufo
        /POd/2vMgIGSA6ECJ2KCniA9IYJzW0/mnULgBO5ovxVIT1wrKW/ZBfc6Qvl6GT0Ctscr69PmeUM/
        6irHvlpoTcn7ugw9/caqtVPoSDfse5MHpegGXMCv69KVqhUM3dH8VN3xg9HfQpNRfFOs7u9HbQvh
        RT8rNWtvp3A9msD6V1m3E30c+kJ1J8M43wU/4CpoyvtzzxYPuoLWCZ79+Ls0QdRHlD0+1KDFR5WI
        U79ouLTUsPVcw5WnDddeaNdaarccU7vlpXYrMbVbWWq3GlO71aV2azG1Sxq3vaftHsTR7sEzgmbF
        IRBrEExqdx2CSZK2BsGkdtchmCTCaxBMancdgklzYw2CSe2uQ3BtqeG9mAgmtfs8wX/tFGwe8NH3
        Q3+0GtO/N7BJaQvef0vaN4yBcSaPfeZLTrG3PlMLJz44uVovXIng3VCQJsAMahargvsBO/c8/YiN
        WyQFr3im1uQcOi5OfBZckfgwARqZDoqkKCrFX8VRibn7R9x1B1zdsuhEj8SH5Rq/IGhVbXiq9K7E
        XlUbzmplyBftsqve0Fk6jzbi5Qce9LjHjlz9gehxZdOOcpfrxCxiDefO8R3pkVgxB15rn72RufHP
        kLtOMFxtejxWMp0hsWaQTn4unF7SZ8Ij1swKzqNzh75QtKP3BXjMQtQUHalsUudn0MSu6RV3ixTC
        RrC4gjXFupLWDNM/Sdx9xJrOx7PzU1qSyhEuQzOx6fi3NEkcA83OsLtdJXxfv4TmqvOIjluNh3ZX
        BDTlPYWmFWjdokRat4qJfQKv5L2gLY+nSOPlYLv58cPpl1CvgkmeM4v4DE22hrijrXhGOMPNleqz
        E0f5AW1T9YiOW1z4UEnXZW0ZcJcmNks10pp4JUIowAiU1MRriBvh+YIoQVPsK19pHoWOaxMV/Rhp
        xK0rJ+j0ItPEiexoNGm39bTOeMzm/4nVyKm3x9wWZFPnDG4qSjEEF0nnMsI0YkCrfXhyslKMgUkN
        GDOBw7WD1bzOowOiSCuO1CP5QORJJVxI+KUhpkkywTTTFIQ2bc2fIolnTVaXXqBXrSQbwBw6NZJP
        HM8WpIzmU2RqpH6mzf3Pqc72Fne5IjlBT5EpznlWF45LvNMzj06N5PMP7yi0jmCpEdkISfNpBNtg
        xIMSLeRBydSeLnseu9R6TA45yaC+gM98HMTNxA6MMdBzknntrRIxr721xSnQNh+X21joMp7t8opm
        vb2yjO8lKdEfsuh6x4B40/ZJFaOQw5SYw2UoqLhS8lq7ZZJkTYBbq6ASCSy69UqqTFNSZdPoYjxK
        uvjJcV2H932aG8lijVeaKWYxCx0hUZ1h1O+zw/efVzh7nIcnl1KxvFshye0EuK2xlY1og/qL9FqF
        pv4qhuqvyftfwmLxpuyxjxpHipv3tI7RKo2Se6Ga0XD6aShBsvpLMr1gZbdKUnwT4LZmEtm8CGzw
        8DYrqq9KU31VY8uZLwY91tIkEjenixWM1n2EPZ1Vy2ROp4Q/9O2Pf5ye0dd9C/DkMjxViImUJkAT
        lhNiXJTSUn8WZetrmW59jbPWZF0B1mgKsGbqJNVzXGfAmrJLPNZfqmD0ESdYcMpWJrMb5dE2l2TS
        nywrKKOs0luunF6pg9NR6LoDQUssMIXCmQnOTK/MmQluR3A7gttR1t2OmjS3o6ax29EodCi74PfE
        g/1FvNHOgbC+LJcyerqQnsljnTs7V+MrJyRmzLDbeqaVTJLoLT/XatJ8j5rGvkeXXHWkr9dE7uSo
        ihTs42mlrfc/MtdUZB1VyL4fQ5bPlioUBVSBAnpBAZVpCsjUr6g9VNIT7L1wXdK+YBGf9bOlTV4h
        Tc0baA1x0tvutvBs4g59DN1Wv8dkDn8OSfavHOunCk0/VYw3cMrVa51GlCVVqGBI28Qt1zGSZcLH
        1srs8ihzO7y876+SUR9b7z5TvyDN5AtD9XEmo5hsrCk7PdK1s0U8bnUYHpNuKIeJyelo7k9uM7Tz
        SSab6zpJXJG7FTgEUUHu1hTPxUnLjTSTy5LkMc2TSkPH4I0TaL6G3bwUOgGjx26ZR6fpULICxU2G
        gDNb5vmxUppe+Hpk3ddjQ+7NS12QYdflkc3Pc4RLmo9PqmTd2+OQZBM6/K2QsuU6My8x3SlvIjZO
        qUaMjVOqFbYzaI/RVYRNB3Em2HZLhqbd6jHpBtZxbk27JdK8Kx0ZXwn37GHkzeUFtNvgc/BXGk8s
        hZckouhNlxjxxxjSapJ0QDoBJhn8yKoSgx9Z1cLWmukJ8WwMw9lUSVc3qu3cqnmLpD8sUwXy3lG3
        rM4V0YF7AW6k5il59vbyoOY3FVQkhW1e5lb0VpUaTK76y2By8RNW2y3TvkBj4LYq+irFXaNq6q5x
        9p5krHyf38v+pEPYVst0tejZStyzQ/eOK26Tojw9qZJ1pw1SRpCTPGjj12nEKRMj5yVJUnW3QjLf
        TIDbar7ZfMzlBkkPNlq5VfRl0nwrmy5K34V+4HjsTCglFC0g/FINo7U9xT/dggbeaICujJtwypXd
        MslWPwEmF8PQ2q2SthwT4Lbe48DKPhaFf0Faj16cGFvrR3dVucuaIxdrmsl+uY6RLFP89quvwNqd
        HaVvbpqKX7uWdiskA/kEmFzsxvJulUTYBIi8KmurfNIB7Vl+D2jrJJVfP4nh6h470f8S5Ft7M3jm
        FX0yvjjJGNWTOSAw/TbGr+prRI06ASan6mu7NdIKfwLcVnMOwdHiAKr+18tukqpvmqr6Q1d6vmRt
        6Qqi1X6xwtYH2srOkjsPnkUb0ahlqkZN0nJPo8o0FnumzTgbD83/7pJkX77MrZJvkO6aNUwDW9V7
        yvEDOegJxS5DT/4gLU6fVsp8Fp4kVGQu3GXyua6PK4h8rqPbZ9knZ/MmnEyp/E1FSThv18/OP5yy
        q+bH1tVxvU2Lk/BMLUQOAA6REhApIa0BV+KOtQQnengvwNO7Tz1QxND0U2RqpJZ+JzkCj2ApEmnR
        iLRSJLJM4+QItsG8W7S0W4bL+ouww312Jb0OSYUswI1sFYSVq1XZTGAx093lGgWbC9BJi89p6tYR
        XguPvZM9j6i9lyoYSQrB8GuVNiMptSJhD1OEpMyHFemHwmWXWun2xL1Pi0SyVCVNn0+jeKYEaamm
        Ly1xvj+JAvRxe/qYTCjJFW0lP68MEwJwMJnAZAKTCUwmMJnEZTLJRcTBTe3DLs9Jub/ODfdhH4QT
        bake7oVLyti6iE/TL9fIskPYgZWLiSx3Y/ZL3JiT+O+0OF5jnJmbguL2kL3jHXlN/KAt10gzv8sr
        EssVjtVfw771VW/a0Xl0/knn/xozYKDkQKjAiZigtUNPiODcLryt7hQCJ3AjHfGR37IjPmQfo6Wa
        rxdtI1B7vI47bZ439KOucuyrhZaUvK/L0NNvq1o7hY50w743eVCKjo0Cfl2XrlStYOiOFJPqjh+M
        /haahOKb4n6tHLUthBf9LB/USjuF65HmKr6xiuWDaEAKfaG6kyGcJ98PuAqa8v7cs8WDrqCVoWc/
        /i5NEPURZY8PNWjxUSXi0i8aLi01bD3XcOVpw7UX2rWW2i3H1G55qd1KTO1WltqtxtRudandWkzt
        ksZt72m7B3G0e/CMoFlxCMQaBJPaXYdgkqStQTCp3XUIJonwGgST2l2HYNLcWINgUrvrEFxbangv
        JoJJ7T5P8F87BZsHfPT90B+txvTvDezT2oL335KyM46BcaaVXfqKE4hYroFzBZyPrBe2RPBuKEiC
        P4Oahe3jfsDOPU8/YuMWSXH8nqk1Oe2MixOfBVckPkyARraSIiksbvFXgXFj7v4Rd90BV7csOjci
        8WG5xi8IWkkLXuk2V9GBY3yGPIEuu+oNnY3zaLN7r1ypoatnSVfxPukm22KFmAWq4dw5viM9EhPm
        wGvtpDcyE/4ZctcJhqtNhsdKpvPBE2GgOOlwYQbN0Cw4vaTPgUdsHEnOr3jgjCJeleQKac4XasUs
        Uk3RkcomsWIGTew6XXG3SCFsBIvnNle8zG1phumfJO4+Yk1n59n5KS015QiXJT9Vx7+lSeIYaHhK
        StZhH+Z0WKzqPLS7IqAp8Sk0tbRJRUrepGJin8IreS9oi+Ip0nRatdrNjx9Ov4R67UvyyljEZ2ia
        NcQdbeUzwhnx7JPjsQ/ynvK2GTRuQeFDJV2XtWXAXZrALNVIa8qVCPdkIlBSU64hboTnC6LsTLGv
        fK15FDquTVTxY6QRt66coNOLTBEnsqPRNknen9QZj9n8P7EaM6McbbYgmzRncFNRMg6WkY6D+/Q+
        f6t9eHKyUgSASQ2YLoGDK/tqnszRMVCkE0fKkXj08UwlOLn/0hDTJJlgmmkKQpu21k+RxLMmq0sv
        0GtW0q5/Dp0aySeOZwtS5vIpMjVSP9Pm/udUZ3uLu1wNaTdux8gU5zyrC8cl3hOZR6dG8vmHdxRa
        R7DUiGyEpPk0gm0wckWJFrqiZLjPOQ563GNXckD6ys2jMx+IdlOxuhMO0NY6O3z/eQVr2Tw8sQOG
        SbJ7whWrMdBIeAiyk1q8PkqmnZpppp0YRDvjOTSvaLJ+ZcUSuue9UIoeuWeMTvMeTappFxaoJLi4
        7G1YCIm53Im5h61f5h7eeJTmjZvCKZbw1AUv68qpTFNOZdPLfsL7xvuRw4KwPdbiXsA9UgLIn1RM
        M9ZYioGeE16vtT/+cXpGX68twBPMzLtbISbnHQG3NaR+hbJeq7xJO0x61hVihaYQK6buj47oSnbo
        3nBaVsRFvJEMU3x59zIZgj6P67VKZbdKUk8TIDL4QTX9ROdUaaqpapyl23X4SuE9l2sYyTAh/5dl
        mACMdGJ+kovVGXldlmTepQo171Jl1zTJEWUXuL1JjowFOesqr0ZTeTVjV3xfDNllqBQnZi2dxxtZ
        gCkm4HL2N6Nmq7GtOTxIMtlPllVfMptRY8FOTf29Uheqo9B1B4IW7GsKhbsU3KVembsUHJvg2ATH
        pqw7NjVpjk1NY8emUyFVV6ywPVmqkHVzzAZ9QGINfHN0Nb52QqJ2ht3WA3ijXKPwDRqrBoumQUx9
        g97xzi1r92R/QLXoLlZIMwB02hqEbJsgWyUK2T9cy7LiMTrlSiS5debVTpmmdsrGMX760mMfbUkM
        8POINlI4+wQB2c+o4T3WBYveqLaFZxP3tGPotp4/G1lLcRgTqYMKTWuYusZM0k6wT1LaJHPEUoU0
        Q/One+U8rWOUrL0YS5nX4hRTvyAdAV2YxqzhQ0+whvA8h6SRFvFZd1ZukFZnKR5WpqdfsBragrPZ
        ZLKMrpNcFDlFgUMgFuQUTfHkm2QcSDPpKUke0zyLNFw9bZxA8zXy5qXQCRg9/ss8Ok2XkRUobjIE
        rdky346V0sfCmyPr3hwbcpJeOlZ1+v0hO3Wur0lzcQFuZNYkGMHK1ZQPzTIzShs6YI152bCBuDel
        KjHuTamaMGFlKmHlFG9tbdhmQ/DEOkgsAXU+zcW05NbGqa3fC88TQY+dSu8Hd8UPykuf1oHC32To
        s3ReY/hliV+31nYt0rHuBJgcYZVdmh1/Akzt7trGwxxRblKNUEaSWSVd0qi2c6v6LdLcs0xV/+Uo
        zLPrsrp8IPkuLOCz7vaUyMp4e9b4ph5B8QePq+6WSZcWJsDkCCvvWqTNxwS4rUE3k7k3++6SZH24
        zG/gANJhbKtlmlmF65+dW3bFbcd1OS2R0FKVrLvWbyz4Zgr6OBefr/gD5Fm7ZVJMggkwOaVf2y2T
        DDsTIAw7MOz8THRJU7tsOrdPlehKNWSfek5AOtxfqmCk7Cn+ZBasLQlvJDJnx6+Udiskk84EmNx3
        qLJbIZl0JkAE1jdS+e9JKv99blX+BWl3fXFiuod3bOGySx7QPOMW4Jm/ibJV6j4XB9Dxq/vqbpWk
        VSfA5Agr71ZJtqYJ0GSyGMUi2LQFn5Il23AiV0nr+2p+1/d1krKvmyr7IzXkHjtyFOnO7Dw663d8
        tkkHb+i+UsbX9VWtJklmnAkwOcKs3RrpCzQBbutR7eZDoG79mr5JUvNNUzXf6smecKJVuh/aJLP9
        co1XmoAhBT2ci4OB+OMIl4gh1CfA5AijUVXe4iPajcc92/rj2Qbp1lnjLCZr/QXvr2KrH8GzHtN9
        ezxxcvGSzAaKz3UE+yyHZtl88o5MqflNxUg4b9fPzj+csqvmx9bVcb1Ni5LwTC3EDQAOcRIQJyGt
        AVfijrUEJ8bPXYCnd5t6oIih56fI1Egt/U67hvJ7JVUiaVdSfrdSJLJM4+QItsFgkbRYkaaGvEDc
        CY81Q98nZVFdxKd5ZpOma8AaBZvL8EZL8GZ67176gl1xpdUx7eL9At5ITgi2AKu8GTmpUO4SVFOX
        kzjfn0QB+og+5qmPyYQ/XHGH//PK2PgCh40+NvrY6GOjj41+XBv9XETJ25j36O+0wD9jnNFO89hT
        zvdQaJXQlXcOybfoSZU0b4kZ7TcJdolKMZGFL8kLgbRSjVAbE8yPJH+3j+ZuzQ732Cfp3tByF87D
        07yfbnS2TDnArWZGGFc4DH4N+9ZXvWlH59H5J53/a8yAgZIDoQInYoLWDj0hgnO78La2UwicwB0t
        YmS/7/g9dqKEYHov5QW+XrmNkO3xYu60ed7Qj7rKsa8WmlPyvi5DL4guJFkHO4WOdMO+N3lkRTlD
        An5dl65UrWDojvST6o4fjP4WmpLim5JVqkWtC+FFPy1rr7pTuB4psOKb8l6k8HVLNg/4aBz1SxvT
        vzfwiT1pHh+zw9PjD202cishJup4ttrYmPazfzZC8ho5Rn5ZHVYVWFVSIPK0SfLAbaZpQyFFQGy1
        0805UJdeoKRLTDowQ6c48KwuHJdonZpH5ysHAf0TAG0KbYqkPUjak/ukPblIgLKGMqeskLPk3HTp
        eFKF7AO/5V1+z2lRh5eqZD3WfBIpSs1ufGQy2EDCaYp/sQjKUA4e/QL2iQe3DtEXcAFvNFEIWVfL
        pVcQGyNDYcCTCYtiftVrwzOcduE6b1/Gd6EbnWRdSqlIq/pFvNHJFyHerFXL5ASJL2wuqRftj3+c
        kvYzE2AmrwHHdeeUEhmyOo4MmYtvrV5T33FbKvbxmyAGWlmqkfXw6NvzvU0kokAi8cHwtU3la/uZ
        +2HPUZJ9ln7PoU33p3WMJjwhkrp1kNEVY4zf3ZQ7uOHZQ8hztJ+bL+Sp42qyA8na4hunzZknVbIe
        jAxhZLAnXecrSVkNR6D4vpQJXVu+CB2fXQjpcVqg2UW8kQmKYMorWylPks181zK+90vKxppQCtxD
        L+hJb8iOFA9JF2mWKhgJOWH1VK5h37dtmbcy/0WjhY7M29fs/C6Kgh4GrlCU9y3As750NZ6Br/K8
        kHDOVcrRt6ze48oVPruSXod0jrBUIesmDZwZZq8nsGGm8i07ktfsigeC5GA7B866W0AMNgWzg6Cz
        w/efv4RW0SJdrF6Ab7c1kxrqPCffytHq7k/+43sofpBXgzO80TQirK7LlRyoftOs8a8sfvgK17hf
        jR3T3HuYJqmKex3H70jWCsSgJ2gOdc/Vynq4/SR8bai7pldoG6XMICsev5iEMklfaob0xD27lK7j
        0Xy2l2pk/RgAKYgy6Puc9V0lzQc/b9/JKx66rB6KO067qDcPhz9Myt/GzO8gk/QaTejr2Aj9wPFY
        SwaksN4LcHwXYdJdObEmKX/y2TH2kLF/G98J/0tYLN5wn11Gf4iSotqOflo16yogiduMZl/MTNt0
        cfqZ5Lf4SAkvYE39BuXTogfO49PMc4EPZT4dYF/T2We+AtGZ8DUGjWeRNJ5lbptT0XaiEer/Cppp
        bqECdN5W6bxDkgHgEHfEofXyrPUaXDmhzz5Lm+bHuYiHzkvsehD8tXPorw2Nlz2N15RDdqg6PZq+
        m0dnPTTI9tiYk1nhISpB/DZmaLxVbKkkJ7ZWy/wmQ5TYVChq8LOlClt/Xed1+ZzgJgP2tduv8yJ/
        OdYSDwEto98iPuuOqVvkkZ5M2ItE1nqZ90nHzna7dR5377QS+xySFN4jOOvOhttjYEtEbyd0cnH2
        nuQ99R7a7pVpuwvSwuHCdOXwTvrsRChFs+PNoxFddLuizCByGna026/v2pH28jqCHfGHgKb0nlSB
        5sOh8NbpPfo9Uei+nOq+E+E6D6zJvS4tRssi3kjrEeIOW/uIX4T1Hk5uX5Heq5P0Xt1U79WV4wfy
        mrvs37wvFSliwNM6WT+/hd9K9s4yXtvdSGi/7Gk/vX6zueuyS+kFckhSfk+qZP0kd3v8ehM5Lk5E
        i2f/ZIOi+yrQfTnWfbMUSS3u81tnpaxK0yqw9iECMax90H2x6b4mSfc1jU92Q+6xC8fjStByNS/g
        4c2CO2mIkAeNlyeN1xi6WoXVo0ACtFu4C3ijPS7FilLF6gjRVuC9B40Xn8Y7VaLLLrlPu50xj8au
        Fus7nOVC48Wm8RpnpBl7ZrpAEZ7n+KwpdVeJau9JFdzERfR3+C1D7+VJ7537nHfYoeoLz57E63Vo
        SaKer4hI3/BmwW4XOjBPOrAlVNeRrM497tLONJZrZD1HHrQeVn7wY8mI5tuSAiMOQWIgMZAYSAwk
        BhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAY
        SAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIg
        MZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHE
        QGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhID
        iYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMeAHJAYSA4mBxEBiIDGQGEgMJAYS
        A4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgM
        JAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxORHYv4a
        S81AyYFQgRNJzn8Kfk+I4NwuvN3bKQRO4Ebt1WW/7/g91ur0hB3qRztjWHv8utPmeUM/6irHvlpo
        S8n7ugw9TVqpWNLtdaQb9r3Jo/2/9Qv4dV26UrWCYfQiXaM7fjD6W2gqim9KVqkWNS6EF/20rL3q
        TuFaC3r0q7xnVaPRLtg84CPB1+9sTP9+YT4UAvEQPHJ552fsbB//q73AzH8UolfONfknH9GjuRco
        x+tOfhYafFjQQHFzIzqBcyd+BfvpGG+eyEDQqIxwqZF5eE9j5hiXKpl6nkglqMRO0amRfCb7JGLH
        uFTJpHN2Hp0ayU2hIXdajREIfsSmpwmcDk0TjHC0Jcfz7x1TPvlZevaVS5BVP4GNw/bxAhOG+v92
        +/1d2/4pNxZeWalV9vZfpmwM++mXm8L2U6WVwAl3XZ+dhvrflCF4Wmf1VQWFtlYgPXGtpLxlF9zr
        CEWi7rlacS6HIHnxSN5HfsuOtCB9jEgljexyjc1IXV0O9CpyIt+XesFJou25WlmUOuvlsbXSkboD
        mtQdQN/lU9+9dsmDvktD6sovj205FanbL5KkTsNyq1OyOisgdZuWujR1SpZXAZuXvAphfNORvBJN
        8krQd/nTd69d6qDv0pK86svjW01H8iya5Fnbre+2e3fx2qUvq3va7dV3tZfHtZaOxJVpElfebn0H
        ydtWycv6Gm87dxZ7L4/tXjpSV6FJXWU7v7DbfVbx2qUuy6dk272jIJxFHaQjeTWa5NW2+yu73Xrv
        tUtflvVeDtd38UpKRt3jwQlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAn
        wAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfA
        CXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJ
        cAKcACfACXACnAAnwAlwApwAJ8AJcOI5Tvw15sZAyYFQgRNx5D8FvydEcG4X3u7vFAIncMdJuPp9
        x++xuhte+7qjI0x73PfT5nlDP+oqx75aaEjJ+7oMPf2yUrFY3Sl0pBv2vckjq/i3bp5f16UrVSsY
        uqMkR6o7fjD6W2gaim9KVqkWtS6EF/20rD3d1PUoC1LxTXnPqkb8Ldg84KPh1C9tTP9+YZQLgXgI
        5hM1/WRw28f/ai8M7j9+mttqMUmTZiIhldO5/fP0TRsnsS14n33gfUGhdA6cGsFnYZ977PSSQu8j
        NjVyr1w+FDbjAQt6grX5tUvi9LPVUuvEJVe3IqDQPUWmRmqkPUJFyys4RqZG6gX3A9YS3Jcehd4F
        eGpEN0VHKpsdiRupBGt1esIOaSL9s5qpdeXEUZqjnwUnics8Ol2RaY++yVSJmaBT1B0e7wrFWo7X
        ETQVslAhTfHQv3yibIyh6RGruNfpOb5g42lGovpJnbSF5L/9Fch/Wic18k8vV6J8AZ7eQkpwmwWS
        Rf8lLaYW8Cl/NQOuNIj+2Zzi0yNbajI4q3O9j6HRvVghRTXo2UL57JLbgulmafpwuU56+xt+TdrZ
        RDCTVMuLzfWpya37L+Szzm3SdJLWF7YT9km6foI0et1/HR2X9qsNyvtm0I1zZCHLtVW09l7OhT1C
        5e/92SygCM7R73V29HuDjf87/v+T30/0f4/Y0W+jgiOKVNHayYouiE0ZdqnZ1rsvpFjPcpZ3I6Iv
        uOoSd3QjoJkaPKyV6qU6SQ1OoVCDUIOFeqSyfhvrqqPfxhrst98PWX2kwur6v43oAUmy6G1lQRvE
        pgpdvePWC2MKGTOoEQNagfTEtZLyll3Q3/1crYSFrdXXI0CidQw0U4nFk71a7ZikEqdQqESoxMJh
        pLNGy7dIi52MFNchO9T/1SWzxR5FrqgtZUUbxKYSZbSjJ9ExRRqx4CO/ZUdawX8kv3a5xpZvkku1
        WrVcIanCKRSqEKqwMFJV07Xc4dzSbvrvw5XU4Qqtpa0PjByKUJD/AggABAACAAGAAEAAIAAQAAgA
        BAD8gQCAPxAA8AcCAP5AAMAfCAD4AwEA4yAAYBwEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQA
        BRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRA
        AFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFA
        AQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQ
        ABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQAAgABAACAAGAAEAAIAAQAAgA
        +AMBAH8gAOAPBAD8gQCAPxAA8AcCAMZBAMC4rRaAv8ZCMFByIFTgRILwn4LfEyI4twtvD3YKgRO4
        ovC2UJf9vuP3WCvgnu14Xb+wM8a1h4Oo/LR53tCPusqxrxYaU/K+LkNPv7BULFZ3Ch3phn1v9uhv
        /Qp+XZeuVK1gGL1KV+mOH4z+FpqO4puSVapFrQvhRT8ta083da0lN/pV3rOqf+tuFmwe8JEk65c2
        pn+/IOCFQDwEjzzZKXhh/1qoufJxB9vH/2rrDg54oOtrIgr/KESvnGvyTz6iR/MvUJpDk5+FhnPn
        +I70Chotbm5EJ3DuxIvYnw3axsltC96nkDrGpUbmJwqNn1Ik8IJC4EWKBF51AgqJI1hqRJ4eUWiM
        UOmReEUi8SpFEpstCokRKj0SD0kkHqasGdmp4rag6scp2nClRZJCxYfshLuuz05D/W+STD6psyIJ
        Yw5PfhaffeMSJLUX/EwaPvxxeXTcXJCHN8Vi8acisfEuLw7RLmUcd7d54LIxDnXKONQTmemtQHri
        Wkl5yy641xGKNNefq4XZjtmO2f4Mi49+owxEhEpgvtflQG+nJ9/py9AVpPn+XC3Md8x3zPdsf90/
        8lt2pJflHyN5Jc305RqY5ZjlmOXPfa9JH/VCds5FVpd3nCeBb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6B
        b+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv
        4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/g
        G/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab
        +Aa+gW/gG/gGvoFv4Bv4ti7f/hrzbqDkQKjAifj3n4LfEyI4twtvS8WdQuAE7ijru+z3Hb/Hrlw+
        jNKr74xh7XEPT5vnDf2oqxz7aqEtJe/rMvT0+0ql0t5OoSPdsO9NH+3/rV/Ar+vSlaoVDN1RHmrV
        HT8Y/S00GcU3JatUi1oXwot+WtZedadwPc6F/aa8Z1UjThZsHvDR+OuXNqZ/vyAWhUA8BPPps38y
        hO3jf7UXBvAfP82qvphHW/ORkG07Qv1UqjZN4gfeFxQix7jUyGwL3qeQOcalRqaeIB0SOyfA1Ag9
        7JLIHMFSI7LJA/3LpxA6g6Y4kYJQcZddSZ82n+bgqRF9xurCcfUDCslz4PQm2CoEX2WA4MYqBDcy
        QHD9YhWK59GpkXykBL8NekqG3R5p8i1VSG/6fTxhVzzokWbfDJsauVFLQjHqt3gBnhrRn5yo2Gd/
        eL7T9QRpRfa0TmrkX3A/YC3Bfen9t8/aSnikHjxbLT2dwvXqXZH0yQSZGqmXju8Ln33Qr5nwj0L2
        c7VoO1MKTYN9dXMQXJMm3SP2p1s/0npbiTupWFP6JIW6ADd6cT90BemVE6DRy1pXJcqrRrAVXzSW
        y8lPq/TsW5YxRn25Yke/0RZFEc6QbTSuFVI2cWSzID61sOfbN/39GkktzLBGI/9Oel/CYlGUfKY1
        teLeD055+7PV8qQmLJrAW2Zqolx+WU1ojKmaIGoJKImtUBK33bL/I3ggKYkZ1mjkL7kKRtPd9tip
        1HOdOFWfr5cnNVGmiXzZUE1UCGqiYqomDmlq4hBqYivUxI/KgX1rD0hqYoY1GvmmtKV7I9ml0E8l
        yci7VCNPqqFCE/OKoWooElRD0VQ11InGV6iGrVAN5W/3nndNUw0zrNHINxzRlazFXdu54yS70XKN
        PKmGKk3Mq4Y2iCrBBlE1VQ0NmmpoQDVshWq4r97uWff7JNUww5qpBiXu2Z9cdTlphi7A86QUajQB
        r8HiAKWQMaVQqf7Y+2bRLA4zrNHInzlK+j2HXfLAD/syIO0mnqmUHwXRpJ1cNI1PLvYIq4a93Jxc
        NK9oXIOK2KyKqPV6avCDNFsesYYnF74Y9NgJV64Y0s4sFirkSTVYNCG38rChSMjWAMWQETOk93B/
        H1zTzJBTrKFiEOxC0rzdHrF5UgdlmmiXc7GVwErhdSkE/3vt5vuA5IT1iDUa+eOgxz12fE/0gF2A
        50ktVGgCXsnDBgKrhFelFHrd/cCq0RyfZlgzpaCcDjsKlSeCgKQVFvD5UQv1C5rXP/wh42Ua1EIs
        m4eKVa5ZxM3DBGumFsKu8AQ7cnnn9l64Lkk1PKmTI/VAEnRD5UDYSFiGG4lGix2xOlFDzIGzyLyl
        q02k+095eMkhaXAOTUeF5Od2WHjNbuaVver+wzeam/kUa2aTCfWWqhHaVFPtPDw/yrREmkalI0O7
        DGGtVTZca7271BqyQduFPWKzybxtVafJ6Gwo0xeUaf+mZqkK6Q7nIzaOq3yXnaueUMT7jE/r5Eet
        WiRJt46yb9caqco6zX3mEZtN5kGtQq1uUK1WO9e3/QrJNPeINRqT98IJeuNdPOWtC/AcOSK2SD51
        LUNlekBQpgexbPkPV9nyG28uN8Y+bPqhUDe76feCzp5/QNv0T7FmE5TfOTY7EkqNL4HS4mg9Vys/
        6rVMmlRl07XqPkG97udQvW6MfVCvUK8bVa/fKz963eoPknqdYc3OQ7n+2bllp+GPPicZAZZr5Eet
        XpyQYmSdZP+gSm/rT/T/qCaACTabzIMJACp1gyr1eq/r7++RNuOPWOM7BVFMRuFSLxRM0Tk68Sdp
        g/pJ9g+pzo71ovOIpkofsdlkXiqrumSUKakvR1ihbtyiWu76vdsyzaI6xZrNFpcPA+lpHRmSFOoi
        Pkeu1ySt0MzB6jRSk7+xBl2nTsDZZB+UKpTqhpWqXfOsav87SanOsGZ2OcE91uRel7ZIXYDnR6U2
        zkidO8u+HXWy8myssEptZJV5UKhQqJsOQLS/37Nt2rn/DGs0Jqf8WjnCZZcdvf50SIbUJ1WMCOiG
        rktSrBNgPiKkJxJMABHSX5u3ZbfX+dbbo3lbTrFm3pZCqSFrhUFA9LRcwOdJMSQTEz2JNRcimr62
        oAK1m/09YrDjGdY0JrrDPclO9HSnZcJZrpEn1ZBMHPRk1gyIg/6qVIM36HbK1zck1TDDmm3yXPHA
        PVsoVg89Txf0aOnVnq+XJzWRTEz0ZCKQQE28rgCG1zc/uvcdWgDDKdZo5E8U9zqO35EreHA9rZMn
        9ZBQXPRENhgnNPVwAvWwHSGQDx5q/Q5tgzHDmp2KOp0eVzY74/2+pOUIfVIlT8ohmfjoCZklER/9
        NSmHg1r53urTQhrOsGaOimJ0O+am7Dn9KEuKZ0vdE5LT4k9q5kdVJBYpPZF1REKqAoEOMxLR7Oa+
        1q3RokXMsGbWCA3Wk5ydOEIpUh6F5Rp5Ug0JRUpHDFSohthjoH7zrP17WgqFGdYs2KEd6u2CZJed
        UyFIkQ4XK+RJMSQTMz2JuAdQDK8tXaNn+70yLQrqDGt2uOncCnblBAHRLLmIz5NaSCZmeplgdShX
        sZWAWlhBLQR3P25q/TuSWphhTa0Osi/Yh6iSRzQ2zFfIj2JIKGp6ItuIhDK4ImZ6NtTCQ++men9D
        u5Eyw5q6QnXYn9z/HoofREeoOXyOlEICsdKTSLr07pLVV4hCWY8hCiUipSMARf5U6e3e4HtnQEoa
        9Yg1T4Zd537guK4kp8N+rJAfZZpMrPQkVljja9Ar3PD7LYYrfglFS8cVP6jV2NXqfudb7Y6oVmdY
        M1c7obzRkVadK0VVrc9Uyo96TShmegLm7upYY/5Gc8idR+chbnpe4jduz0u2f9X6rWxVidl9Zliz
        K5I92ec+O1XOzQ3tAvVyjRw5KiYSPz2xHD/JJqNA9HQYAvKoUu/87t61TQvuO8MaJqOIbpHXXa6I
        ySjm4PlRpglFS0/CCPB+tOikuWbMgXMRLT2hjXMyS+F8mKJfQ36fWvfWpub3GWMNc1D6geOtEN53
        AZ8fpZpQrPRk0qXVV4iVXkesdKxQX6k6/RZUg7JNi3Iww5o5Dyunw5rS5yTFNo/O0Yl/IrHSk8zm
        s0oyn3zESkcuHyjTuO9z/vjhK5+WeGKGNZueMuy63GcXghZkbhGfI4frZCKlJ6BQR+vNxgpr09zE
        ScfaFOo03jw+++XBzaBPy+MzxZqdM8iAq+h2+y3vy4B02v+kSn6UakKx0hM46x97R9VXST9hfiiF
        aOlwpcpt+oneoPfNIqafmGINU6T1PHYpvUAOOS1J2jze6NUu9zpCkdTqDJqPWOmJ3BpGUKJXpRqs
        wN976NLSfc2wptcDRX/IIt+egS+pFwQXq+RNQSQTMz2JW0FQEK8tpGHVu/52c08LaTjFmi0beeSl
        8slxXYf3SdN0uUbe1ENCcdO3KVIZ1ENGfN6+1awDRbulMcOa2Td5fxKakH3UOJLZ5mmdvKmIZGKm
        JxSBBOmYXlnMstrBfWATY5ZNscYp2gc91hIPxHxMSxXyph4SipleI6wgajmJRALlkA3lMKhe33//
        TltBzLBmItZzXGfAmrJLnKVLFfKmHJKJmV62CGsHCxnboBxW8bG5ufX7dwc0H5sp1swfjftiyC74
        PdE2uYjPl2pIKkZ6EvcUEdjwtcU73VOeutunxTudYo0jmEmf1aU7MSZQw5gtVcqbkkgmWvpWnV5A
        SWRDSXz3b26+fSMZzx6xZlEOhkp6gr0XrjskxThYwOdNNSQULz0Ru0NiZkkoh4xYHm4r33ybphxm
        WMPNhXL1YqDBw25PqGBI22As18mbkkgmerpFWD9YWD9ARawUhK587+39oG0yZlgz52bZF0qypuz0
        SJ6Ti/h8qYZk4qdv1cYC8dMzklbh5m7/h1elpVWYYmO5/NfgniNo10aeVMmZekgiknoCpsnqMTuM
        AvlQQ1NOwdkPYIO4lLirEndiiptaOQhot6pnWEOHMs8eslPFvYDmSzYHz5dCTSiaehLhftvsSP+P
        plFn2FzEUk9CDeXlZh5Uaiwq1Q76d12aC/8MaxaX0lG3UUB04hn6AjxfKjWhCOoJxaYcXZWmxqac
        gPMQPx2xKRGbMna1etO9Ldeuab5JM6yZfHl2lMjn0L3jitu0LO3LVXLmvJhMHPUELISNFjtZIbTa
        SQyh1RBHHaHV8qla97pB1wp6JNU6w8YR9vdMKCUUXyHw76xGvhRrQjHVCT7hlmW8btWqkphXbYZF
        RHWsWl/nXby9qvXtuka7izfFGtpXR56v3GXN0Vk1zci6XCdf6jWh6OqE67pW1TjY2mEUl5IYa22C
        zUN0dYRaw8p1A/GUfvRqNzfEeEoTrLFPITvR/xJkd8IZPGf+AMnEWU9IqY6CUv5GVatTdB5irUOx
        QrHGH2im1nnwromBZqZYszFxpedL1pauINpaFyvkzE07kZjriWWsbKyQsRIx1xFz/XUq1a6ler0H
        2mp1hjVbgvSU4wdy0BOKXYaeJGXLfKZSvpRrMrHXk4jelUI64IQir0O5QrnGG6Dgbj869KcFKJhi
        zZKtBT3usSs5EKRka3Noo9fKICBq0ykyF/HWE4pagmCIryzPzcNN79qirblmWDN7etjhPouSf5Ps
        6nPofKmFZKKsJ3PP+JCoFg6hFrZELfjV3t0dLdP1DGu2TBTet3FcZGF7rMW9gHskz5efVMyXskgo
        5nqFoCwqCIoIVbHKxuK+Y9/cDWgbiynWbAvuiK5kh+4Np7lvLOLzpRiSibSexI0OJGN4ZYrBu/X6
        tz3SLdZHrKHbrOtwj0Xp26i5nJZq5Es5JBRnPZFMbyc05XAC5bAVyuFbt3Lff6D51M+wMYRSvgyV
        4kN6KOUpPl+KIaEY64mEMsJ24nVdtqnd3FQfaIm3Z1ijkT8VUnXFCpphqUKeVENSMdYTyg6LGKmv
        LP2jf/Dd9u9o6R+nWLMtBe/crpYddrFCvpRDMrHVk/BphnJ4dcqh1rG+eXffSMphhjUzRPK+9NhH
        W5KWK/PofKmFhOKqJ5IRNiE7A5RCRhz1g+8H19cPNEf9KdYwL8vDvXBd9klKWpLJpQr5Ug3JRFMv
        FwmWhiKiqUM1rJRw4UFVPYuYcGGCNRr5T3zoCdYQnueQ5ugiPk+KIZlY6sn4MySUARax1DPi+tS5
        6QX3NEfpGdbMxuD0+0N26lxfkyboAjxXSiGJCOoJ3DqZBJY4WiEIxRHip+Om9Ou0yuxZ3wZ7tAjq
        M6xZuF+9XhJBj51K7wd3BelO39M6eVKsyURST0K1VttaXR79RjTezqMRTR3R1F+heu3sd8t2h2bf
        mmHN7FtO0OlF9qq6JL12EZ8ntZpQNPUEzN4p3JNOKpY67klDocbqmHhb6+/f0tarM6yZhYnrn51b
        dsVtx3VJd56eVMmVe2IiUdSTC5x2RLcETMB5iKMOYwCUa+zK1beuvw1uabfNZ1gz504lulIN2aee
        E5DiUCxVyJNi3aoo6qNtPT39z29x5P9BJHVEUs/tulU99OwuLf/PDGs0JieOLVx2yQNJUnEL8Dyp
        1WSipyfh4lI9nihKau7fGRoR1JH+9zUq1b3ad6/WoSnVKdbsQ6eG3GNHjiLFXplH58oTIJnY6Qm4
        B43XnvSEP1NwHiKnY52KdWrsKrXavS0PyqSrVI9YM4NZT/aEE608/dAmmVeXa+TKJTuRyOlJBIxB
        5HS8BOtUmlLt/7gbfKOF65thY7GrXvD+KlbVETxP6jShWOkJRNKYnOvXV/ABqCNWOtTpa0yb1v2+
        VyPaUmdYQ6cqT6qQfeC3vMvvOc2vaqnK6iwjWXmVEIx3hUcK5DaPzrqvaSw3e1Cw0WBAg/6e+n5P
        CwY0xcYRQvBSSiVWCCA4wW/TFLRqhC1eLQPRvVCwySl48O2gW7VpUTVmWCOh+Mz9sOcoyT5Lv+fQ
        LDZP62zVVMxPNC0UbDRdutW/2bNoxtMZ1jBbh+OzCyE9TjuRWsRv1ZKU4PdUtvA93PYp+P3hxq/S
        voczrJFQnN9FZ7xh4ApSxpwF+FZ9BRMJUo89YdbDyh9Ua3cHtBiQM6yZVU5esyseCJdknXsEb9XX
        Lz/p51Cw0fAot/7dt3vaEnSGNRR47nUcvyNZKxCDnvBo7qbP1NqqCZmX4Oso2OR07Fert7cHtPvf
        M6zhdcXQZfVQ3HGfdlVxDg6jDL6I23ep7a5ze/+DtiCdYc0OKYQf5Tu84T67HCU+LKnvIS3QzU+r
        wlSDneK2ZSb8UVHfb7/TMhNOsYYT8+aGfeLBrUNbpC7isV9c2aOpof9H9WiaYDfDZZIyMPX7T+Ql
        yfjJm18t2P74xJVBrz+gJVadYc085bl7x22p2Mdvgugpv1Rjqxb4CUQQmailoxVU2BFUGNwoc6HA
        vg9q1n5Ac6OcYc280h1Xz81Asrb4xmka7EkVHJmtrMLqK/iV11/wK8/+2mV7XoJVGCHlXFDtX1sV
        Wsq5Kdbsw+IFPekN2ZHiIemcZanCVm0jCU6o5RrWYK90DYbr1i/mv7JrtdsOzTg9w5p9uXpcucJn
        V9LrkFzolyrgjAhWsFdiBTPuydarr4dvg979wx5Jfc2w5t6Wf/If1AO1RfxWrb0I4XPKhuFzGi2t
        jk5oa69HbI6VFynARC7iSxhryK1XXnbg/xjYpPgIj1jD3KNB0BP37FK6jke7RbxUA24AqQapyf60
        357NIxTYSwrsdvB9v9ylXb+eYc2kK/QDx2MtGUiSnM3DobpWzl4QqaMGMXnBBAvVtQ270+13yizv
        393u01TXDGsYuVXPetbU76GFp1rEb5XySiCUNaxeubV6QXm9mNSv8vB9r0cLOz3DGm4cVbSQaoT6
        v4K2b1yoAPUF9fVK1FcM4aq3/1aa8r5ZD13arbQp1ky+uHJCn32WNi1KwiIe6msN9VVfwWWinnOz
        fT6Cx8NlIg7l9UPtl+1r2rWhGdYs7LgcskPV6dFU1zwaAQfXMtfXVzDX12Hzysa6C/72L4Utrng/
        ur1rWtjiKdbU18sX7Eoo6oXHpQrwtYer6is5bYSv14ue9j27atm0yEIzrJn6ipweWEs8BJL02kU8
        ogmt5+v12yrOXr/B2wvZzXOiwNR9cP+tQ1oHPWLNFBh377RG+hyStNcjGD72K2d5rEebQWKSxwk2
        x3cct2dvCnP9y4rrZr/mqT1apIkZ1mwjI312IpSiWbzm0YgwgS3ja7ndiOvZL4dj/+Zf7/s3tHDs
        U6zRqLQjReR1BDviDwFNfz2pAiUGdwkcauK8cbwV7PbszjXNWWKGNVMUwnUeWJN7XVpM+0X8Vimv
        fYLy2o8hQA59BVbf5AosH9easQLL0y3Hcvnutl+m3XKcYs2EWDl+IK+5y/7N+1KR7jk+rYOzx7Wu
        C9VXuC4E1wm4TuRDiX27fej436okJTbDmvl8cc/mrssupRfIIUmHPamCE8iVzfhH+n8nRDP+BJtj
        FZbISxI55IT7xIvRVu/7D+qOFipnho0nUW+L+/zWWSlP77QKLGGwhCHaF1TYWC3tHXy/LyuaCpti
        zaZTyD124XhcCVrCjgU83CjWChV9tEKo6COEisa1oXyY8W/Llbs+LVD0DGv2QRm6WhvVoxvYtDuP
        C/it2jwSVl7laixm/PoKZvw6zPiIOJEL5XX/vdrxqzTf+xnWLFWHEl12yX2a5/08GltGXNbGqgur
        rpEy2q/1OncWLf/xDGsmwsLzHJ81pZ6hRO31pArOHuHEiiirWHuN1dLtj879Hs2FdYY1i3Hvc95h
        h6ovPHuSBNqhBbt/viIiryIKBVwp4Eoxjud1e9Cv2rRzyBnWLG2tUF1Hsjr3uEsz4y/XQNoOKDDY
        wrAeG0dUtfoPfo12CjnDGo3JJ8e9UY6tFZJUkpa340kVIwL6IVFxToBGL7tS0h/ot1De94jNemSx
        K1YhuQ+OcXmbXdviq17xDq4faKH9ZljDNQD3Oo7PWn0n6NGWAQsVMK1/Ma0JWzXLMg5aUykSA9ZE
        QMzfdA7f1f63h+o32uH7FBtHqnl2GapBb7hCpvlZDUzt1GOBlqvEHUwZ3+z0wvH2/P3qHTEc7wRr
        GpxEsE/cvSVHJ3mEY1Kn+72+Is7pK0zpFE889oKDbo/mKjfDmpltx4niJqnGSTbcpRpGr++Grkt6
        6wSYt4mdjBdLtUj8WlexEE/NeHZt12rfbmnGsynWTDD0e5QYsjr3BWkdvlQBE/sXE7tEmNglTOxX
        ESNQfb9T98QYgROsWaCtnuxzn11IjxQbZwGOSZ3upIbZLB9hD9RdZT+gmc1mWMMsqQ732J887Pa4
        R0uTulABEzvt/TVtXl9hWqeY/PhhT2+be7Tkx1OsmVdBqILo0IqYt30Bjimd9pSuEqc0lt/pJUcp
        928CRXMSnmGNxOKDcFx2yR/uhUsKErmIN3q1y70OMYv6DAqT2XNR2MpFYri2MqZ2WlM76D3cXB/U
        SFN7hjUSjIuwo3fKV1JPHcpbF+CY2C9MbIL7rVXBIdfWT+s7/6FfK9MW4TOsWUjB8Fp47J3secR7
        iUsVMLXTN5xdsRpxMV7DFzutqf3QOahWFO38eoY1NJtxe8je8Y68Js7t5RqY3C9MbkL8Uats7nFG
        PerCgjw9j7Pbiv39GzEB/BRrdoON90MR7Z6DoCfuaVfYlqtggsOUhulN8T6rBN+/39HyrcywZtM7
        EHd6od0MfZ9kHl/EG71aBgFxXk+R2G8/t48mTmt8tdM7y67u/fju0e6dz7BGYnHsKed7KFhLdOWd
        Q7q2+aQKJjdueGF6U6Z3zeqXbdqee4aNwVXlk3RvBN1RZQLHtM6Cvzj1dlcVVvLU9trd/bvKt4C2
        155izW93XfEoEJ9Pvt41w2Nip21EQ6CFdKc1GIfhRAGGEwUYThRgODGcKMBwogDDiQIMJwownBhO
        FGA4UYDhRAGGE8OJ4cRwogDDiQIMJwownBhODCeGEwUYThRgOFGA4cRwgj8YThRgOFGA4UQBhhPD
        Cf5gOFGA4UQBhhMFGE4MJxiH4UQBhhMFGE4UYDgxnCjAcKIAw4kCDCcKMJwYThRgOFGA4UQBhhPD
        ieHEcKIAw4kCDCcKMJwYTgwnhhMFGE4UYDhRgOHEcII/GE4UYDhRgOFEAYYTwwn+YDhRgOFEAYYT
        BRhODCf4g+FEAYYTBRhOFGA4MZxgHIYTBRhOFGA4UYDhxHCiAMOJAgwnCjCcKMBwYjhRgOFEAYYT
        BRhODCeGE8OJAgwnCjCcKMBwYjgxnBhOFGA4UYDhRAGGE8MJ/mA4UZCV4fxrPKQDJQdCBU40rP8p
        +D0hgnO78La0t1MInMAVhbeFuuz3Hb/HLvhQhkFhZ4xqDwdR4WnzvKEfdZVjXy00peR9XYaefl2p
        WN0pdKQb9r3Jk+rfunV+XZeuVK1gGL1FV+iOH4z+FpqG4puSVapFbQvhRT+t0oH+ea1lMPpVPrCs
        v3UXCzYP+Egm9Ssb079fENWCF/avhXr8HYy70z7+V1t3Z8ADjdcvLfyjENEqHoJ5rs43+Scf0aN5
        FyjH605+Fto9x2f6n568Z1MGKsFtn2kmKqZ7779h5zeMM9fxRIS8V9Lr7rBOj3td/SDQSOG6unpH
        /+dNRIa4uRGdwLkTib3zZwJkxL7X3ihFlW5cPj/1NJggU2PcRhhBIfNzJLj3Utk+hdh5dGokL848
        J2CcRPuz1VLrxJm8pxA9gqVG5PED7w/0x4NA6Awa++yjfQ34NUmBR7A42EkU1IH+XrMT7ro+uwxd
        QZTTp7USI1lJXxeT6JxBYyEuH1+C/MriqeLDiUydhvrfFAqf1oEcQg7NiGoF0hPXSspbvd3xOsQx
        fq4WZBGyaEbUR37LjrSK+xhQx3e5BmQwxzs0LWyuYPKGDVw+JDL3aZ3UFufSY0+Xiox7NiuzvlSk
        VfvLbaTWvRUGJf2x4EzJe3YjFRO806PQvFxji3R9fWSJpG11xsjE1OiVJAnUCJYkUU7gSI9I2QSL
        FUZupK4VcBXo3+zKCTo98pL3SaXECP7A+6TPxxgHScyNJB52SeM6gm0vUZC1RCxOTZKNqZmsEcwW
        RMuXDWnL1Te2TfqotpP97PcdjxM/9mMoJC43EnfW1HtnL1DSJR3kzaFfC4mQwyRIO3E8WygKaVPk
        tpMGuUuCtM+0feznRHeunwUnkjUGQt7ys8LjLldD0mpqgtx20iB3yexjWV04rn5C288+ol8LiZDD
        JEg7//COQtcIlhxR3reQpvmmSEhcbiSuEZLW7iNYwhLHXOF1gx5d8GYV4BUBrwh4RcArAnoeXhFY
        XaQodUeh6w4EibYZFB4QkDp4QEDW4AEBDwhIGzwgIHHwgIAHxGuXw//xJOsJbutH/5dC4CI+MTKj
        GCGkjfYECAmELwR8ISBv8IWA3MEXAr4QkEP4QkDi4AsBXwj4QsAXAr4Q0PPwhYAvxFZIXQruBvCC
        gBcEvCAga5s/giOdvCVJkBMERPPQDAp5y88KjrRKSnT1dk+7BD0BQtbyYxUi2YSSJEjcCM8nfUdn
        UMhbbuStfkEi6yJJktwwoBk0pkjIW37Wbk7A6EE85tGvhUTIYUJufCuMcTMFKUyTQMggfLzg4wUf
        L/h4Qe5iMMM26yQzbARLjijV6YlRIxTSHsGQO/h0wacLEgefLvh0wacLPl3w6YJPF3y6IHXw6YJP
        F3y64NMFWVvv46XEHWsJ7hO/X/Pw10MkZDERY/RAEb35pshtJw1ylwRppd8rFLpGsO0lCrKWzLBa
        tGG1tpkoyFoSpJVpKqScqF5LnChYwGEBhwUcFnBYwGEBh9TBAg55gwUcFnDIGizgkEVYwGEBh9zB
        Ag5ZgwUcFnBYwGEBh6zhtpXAyctrOHnp9x2/x06UEOywK7zAJ5+3PFMTpyw4ZcEpC05ZIHU4ZYG8
        4ZQFpyyQNWTQhbQhgy4y6CKDLjLoQg6R1w95/RDzDjHvYA2HNRzWcFjDYQ2HNRxSB2s45A3WcFjD
        kUkNmdQgb8ikhkxqyKSGTGqQN2RSg7zBzxt+3pA7nKi8Arm74NeCdCw/ASY2tG3B+6TjnBEuUbIY
        1RQ3B06MQOV0ewGTiunhkvcUKpdrpHYs85HfsiM+ZB+jhkiW/+UamEOL7xO8G5IkdYoEaZmdQZDt
        J9koqVkrQRZkOg8yfcRdd8DVLXmBsVQBhELu8yj3l131hixKc+DkCOQe79LODWZQyDhkfN7C79w5
        PtFt6BEL8iDjOVy//DPkrhMMV1oZzOqAXMyB/M6B00vySmYGBXGQ77zId1N0pLIplE2RIA2ynQ/Z
        bmmpoMaanUJBHOQ7N7rb8W9J6nGEe+1kQaZzsecM7a4ISFu3CRKkQbbzIdupOKvnmjDIdS5s4eKO
        5hR/99qJgjznQk/zoZKuy9oy4CQClyqAUMh9PvV4Shecck8c5Dsfe0vHtWn7txEQhEGu83K3gpGj
        0M6jQSJkPWc6/IouRo9YkAcZz4+MnzVZW3g2MbruGArisi3ff41lfKDkQKjAieRck9ITIji3C29L
        +7qOE7jjC8HjQJAtMYqP4+vWR7j2+IWnzfOGftRVjn210JiS93UZevqNVnWn0BldK548KEck8eu6
        dKVqBUN3xAfVHT8Y/S00EcU3JatUi5oWwot+WqUD/fN6xKjim/KBZUV3ZQs2D/holuo3NqZ/vzR5
        17g/OGEA6YRcvBRLaI33j/9LePsEGOe7LwX3iH2fQWladA1iVOh95aSDrykysQlfZKV99v/0//yQ
        5Ou8iF8i8yd1PvWEx4KeYO7o6iLTnfTZ9ZA5gS/cmx3GfcZZR0mPuY4n3rDj/iAYvmWeuBPqDYUo
        wxdsbNwDpy++/pAeaRLMgRMb/T/apBAaIxhtrNt6FKKesKgnUVThsUQz7tnRL1twOxoDnzSuKzS2
        sTG0+dD/qr8SXxVtgiziExvJPQpte9RRHN8xZlFfxmGhbeZ4LBqELu8Ln/mBGLyhX1Z+saGNjd7o
        LRRCJ8DExmufQtQ+dbxOR8zkLIj2/RGf/YjNnPmdnrBDV7B7wfr8VpDGbIXGNvjFdGnjNgEmNm6O
        5wfcI33LZ1DaGJ7J+8mk4EpMJgtpvH5ScbNj8/VGKvL4jMGJjRF3XUae+HNg6mrG6fQmDNdove6Q
        frTk0P18w6IvlhJ+MBqKiQAQlzCrt7q5b57wna7HA2F/7TkR90kfvqeVEhvxIW2sh/RRjiyoeg0Z
        LTZY44z9T/lN9f++oZpen6m4sbHyo0BODq3/j9gcj8zVOF3CWNlxx2b/UyrRhuZnNTc2Nh0+IPV+
        jEtsTAInKqTtScZI+heM613V/Xjp0BWBH23B2NibM+L2G81v9skJeszTa8Ad/e9p4bXj2T75c2f6
        lo2NuMv9yI7ytccVKVrXIj7Hs/KIRyv7b2GkXliH65125OnIFB+Z4Nj/7L2p0CYpsaHNffuGHu87
        na+RcH3tUo8inquV2Gh6kkJihCLuJiL6pxuA6+HIsqJ3cP8dbde40jWjKRWMJp2SAY8SerD/OXxT
        pg2wSeub09RSF3u23raTF45PqiQ23qUihb4ItcruUYZBZFThox2EvBnlg+pEC1G9lNFKSi+TJz3e
        GW8HSzVrN+o58wX3ozHaf0P8Dsf7vo3JxISu0ZwmJ3Kaq5CcDZdkuF1t5euMDaqTLuk9SPEt49fR
        mAX3Miq90a9aYUFMbW9z62QRfVG+usLrBqSI0EsVEhvNKoW46iqr5WhyjXvDroXeiovRUNw4HndH
        a+HraGupp2LQc3zW596QvJpep+WNjfDotSsM8CI+p5ba9ozfjr/mQL7YxMZGjA8GSt6Jr0G0JKBZ
        a5Zq5HaN1R51gN1zJxil0YvmTWd0cB1FEiKeexEa2fjY3Tse0UC0XCO3Y/dp1IEddj+y2fGuHoLo
        JHE4yaC5MxoQf/1hNWt/YyN+PdTbVJrjygy6ifDiP/se9bivOTVaPw5lyGwZ/UeNT4D9MOKk/5b5
        g6iOZuGIx7QP3XoNb9A62xmFG/vai6igmWYXayT3rbNIHzuLbmHS9I9HQu8bhIr2AXp0WCAZ9/zI
        TsDZtLNEY9JKDW5uTB0/isDyVQPviOb2pRoJzrRoweDY41WCGB3mNsbEsDExY372+XBykqFXEmPH
        DPJyZN3WN2gfeNSxNOPAPD7hsZl/+X/7M/ZFlTVnyYPwYjMb47Yn7v2vHf0F8Wj+pYv4xLSbVVz6
        P5K2e67WCmM77mU0Q6Lvf9TzaKEgPDaQI1Oy/gAF+ovErqXeWstb4dHHe52mN+c7pbQC5p3I/LeS
        LDxfL+kZuMhKpfmnJ01fr379mfeZ1m5D1pVjpkaqLmL4uoO10hsS0ZKrjNnz9RIcs0OmV293PHg6
        CWTgdOZYqlcDjtJ9YX3h+3plThovk9Zf9nw+eOr5rFc1+tPYHLnGrO78XCwueT+X0vd+jlt1/9eE
        RyMHi2iOjOyTeikx7viOHorIs3C0DoxS3WtFqCKnhsiD9HZs5fJ7zmAgbKY54xL9GTfx1nSufvwX
        O9Xd1Kszd6g/EXo9Zju67yryVZEsUONTHfHA+wNXjG8G7GiSJ334LxbZDaMtbGT7pbuDbuClaXHv
        f6dHnH/ROj6PT4vmTk90btn/x74USqXdkvWlQCP9mWrx9wAtokW0iBbRIlpEi2gRLaJFtIgW0SJa
        RItoES2iRbSIFtEiWkSLaBEtokW0iBbRIlpEiym2+GvnJqv41Lmp3uMqiMWvqZLLqI5R1LNr7ro0
        x/8pNs7Yin50K9vf1WNGukc5h46Tiq7iPi201xgYLwcULZ7jBJiWy87n0fWGrhx7Q438pFwnuuCn
        H7+dOHj3Iq9EPaPYKoK1dtOJOWevSOFqMm3QeFYZQJ5O67Wb3XEnzuT12t3AN3NnuxoBg8AgMAgM
        AoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwC
        g8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKD
        wCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPA
        IDAIDAKDwCAwCAwCg8CgV8OgF7L4lp5m8f0kle143TXS+C4l8bVymcS3FUg1pKSdnADjTF57yFzH
        E0zesKEMFZP3HruRijmkNJi/qPyyHFhP5aAV8ECsIQWlJ2Kw2uj9pHs3Y1YSGDFFLo3MT9AWpUnr
        1/lCf1JrlHiURPIUSSO5SmmyuhbJ/kAJbo+G/Ktjk/IoL9WgdeFLge+O6uwGPR7s+gFXgbB3ZRjs
        iv4gGH4pUN5NaWUdJghB6/oIR+1widqn0tpkd5Sg5b6eIKmk7++JfUvYlf39g71a9aBD7clz9dbo
        mPD0T0FKgTyD0rpWorRZWotol/vBVxV6lDc8YqkjYhWtvd1iebe41y7tvy0W9T//po7Kz+qu0cnA
        6Qv9idffDcKb58DUbhZZaZ/9P/0/P/TYH+06tYvP1VtHgbuyc0vS32NgzkZP3tP03BhH69wNd32S
        NEyAa5A94CHtFRMgjXAvdF1Ko2PcOuo5CGnCNAFShYkqOGsKCfdvaVIyAdLI/t+/KE1GqHUEREn9
        9adR/YilEf6fvymtRqg1CPdkQPvMTYAZ4LUrOG0yToAZmYyhZ0vKC8Y4Ip//82W0/tDLzrelnS/R
        Vmfyl8uvhav//lIIeoLpnZM/0G9lV85ATPdskVr/UvibNlTxvGgdZeD590KRRHQGzcC8upGuK6mE
        z4EzQHpf9In2iCmSSPSXgsf7YiQrJ3r5yc49TxezC8G7oX6shWkouNLlkcDoX4Oenr8juN7xaeQI
        ondc3ehhUf9ti47jO9Lz9e///Us/CBS3xezXrRAD/6vf6Qk7dKM6owWALpADEb35q82Ho+bHC5zK
        brE0esX4cfSCaLs1a053UK/zv7rC6wa92dNOj/cHmgb9O1IN+sk116MZTMuv5YMmQaoRWVGb+q+o
        8D9/T/7Wq3B3VBh9L3dG0yxi4hSid5Zf5c3XIFTetEldS6g7Hkx6PoJFFojQ5VGXZqRxW0bfmUeG
        TibI7O26Ca/rf7Wd7pgmvRG0KnaVd+wRJY7/9UZ/q76OrRtfS3McDL2O9G4c1R81P3pKE0nIwJbL
        wFpfRl93mPZtHCM3sAp5wVpZfmqt/CP6UK9srFy2VZbXtVWOrfKTn6VnO7oE+RnX4mtpyTJyshf8
        65P7w9p3Sr+3fP/Gu705dP5w/H/XO9cl6Yt/fwzeDd2HH/8OLsM/DlvlQ/fw8LjXbIWffr8rfwg/
        W/7hoNG2Pl5Wbi++/XF7fNu4C6zfbzrVm09XBwN1/VA6/vabdfN7cPb/t3MeuxFyZxi+IBYMHZb0
        OvQ2SFnQe+9IuffwS9lklwvwxjKMx3OA77xFemwYScIQnDsKTSMFR5HjAaEJJ5DBbbIchksw7wnv
        fZ1AjE9EhFx/Dec1yEUe78STRjfqUSeub1OTPI6JoXyxISCO+XkzeO4O8yuoPZ+j4UBpxFoEmZ+T
        Wu3sigiba1UzCz/5DldCD3mp5G/SdX08lcis2LgwlHAsWD768LgwrBjcSElykUTS7Ffi8ANiPRWq
        MQ1mkDPJPm2Ip4X5TMUnZaSdwgkCpAdCeGjw1c4wIuJjxa4ISFdSHJcoGMzdRtbxquIKqPg54GVW
        8Koresu180W/4fz+iDmKsowRjHKiUPlX0j5L0UycP5BxcYHGtMk09Oym2d7Vr4Df1R0q1qKgfFWk
        APbW+8z7X8Nos0Od1Q3PBZMfkKng0NIV+3i54H0DYMZN1Ai2MSoRHOR+YGOEQgbMk6Umdh369EST
        ZcKOIqGb/HNs/HNsZtexb1yRbIZwDL9Eq0wqSR7LJ8zJ6kB9KjdKj9ad0v1135hwRRIqPh7nm8xi
        7NdiEnMh+PTFx9WjsqEA0K45o0JI9pBpzAXBDxmoqoR9F8WtL1Kd1RBbF5V7vxdmdcBw++iHBLNB
        pk2w6TRhj6fG6IFtNvs5RqoxjB6dhixIEo+VPJq6u+FWjBRh77lDap/fV8EUVHQk/o6hoT254FNC
        gZXADTzfXHDmUG79YK6f5yArYbzuj/H9AGwUmSb+OqsSfCIaZ5ZYjUs5We7MwgGhFbNy4+owObXo
        UrlezN0G4kz9xKujR13rfGRTMZo4d2yEM6b7fdS+CTPFwno7MPQPN9eFtBrzFEENBHGvQVTjz6+R
        6PpEHF5VsBl6+o5h3/PBU5ku34tirgrTG1jO3IegzYnAKumDcu/rv0E0mz6zruFrTPHTQBEzGabf
        i94HsKZ9VMSPTFHWPQzH/J4juRPvO2SR7JabxAXDcXsGclfVEUPoRAJh7yYjKoypqfPsCBSQPB2Z
        pfdto+Q91A8wIoiT8AoyQ1zJ3bhwtdvVcOy9oWCo3I2EYtTvAgyP/6lqznwcoDsTsZp+6AUrOX71
        TPEdEeborahEEEUvE6Ltv19qDvJvVofAGpUhKn83NoOaujXNMGNMbgKIUf1k5pMyuTQBWquRm3ml
        V8bPhjlobWVfJJXxqmMMxFo61wfMPmL6HvTj9mAE713U+57f51EogxW+8RtJDo4VBT0ww6pq2H6X
        lvO8JvvHQejvd84bg5NFX8IdXpRN3CR0KotP9W7zLyrBljCXEkOLWIVk6twCqWEWVLdPIjQmINAg
        BXqinS0Kaos2sEjdIJnL4FVdU5FQ1OLCC+AblasRMPI4OW7OgCQdB/L5go2hq8YH+V2lbFJ0GRPu
        YUq5bj4c2hQNxChRMCJww8nLLay3R8wTJBVcglNxpKOZn61jOqXgMKXUQHy2wq3f2+fEj6pX359H
        CbRNHsGW7d/VlNir7I+49qGDmtxymxBzXiQSGF5xce1jpdw0QIZqlcAD5JfkkElkQB75Q2qkKs1I
        m+aItJREoSGrpq8MpTNrb5meKiY2CyWj+hNSI2a7ff28q6v2Nsx76wOCtklOMJYfArruKAGYJUya
        AGC4BGwMvKZ7wQ4C9rwn2xZ3QGSQADkoy+URStNS59hmV3MgXiSr+7ziTWKLuLZ74I3wYPDTzrS6
        ns+PuVellRa2jUaT4u4gLSXgUUXzSw1ahZEFWZEYoh/iYu9I5qPH6GWHfxdNQsSPlOcYsr9Tj+wW
        BmLyDlTvjUD6ZcLlh/9CDhZTnX58Ai8MSaCRFUIPoGznezCwfGXHUPir/R4Xz5r81kt8hVrPXER1
        +0hrlZhBZe/b8c0cAwb2bzzPQ34X95G0xIXm7Sy0JLQcNC5iCWsfS9M7cYWi9T1phUF9ifZbSBDZ
        fansOMJXdoWlPZt6pqoQetSEmoztxDtKICFpEfgI0z6duqdEHp8ut8B3BrlepmsHFTcmVKgUVB/B
        U5hMMCOKEfFW8sBUMuGfB/K5wCGXKktfE5KdMwLDFeyJd78SFnGYesAAJdfhUhxzFFWO3S9GKjsj
        VAfTnEBncHSwmppc26nAl0/hfe9zyVnSOzOTx+2PoL6/5Ky1Yp6yvkFDZUudJ88LvZ2O6afuDSyU
        nk6WmFog9TH/MuC7LwL9nERGFE+aH159q5A3OkfE6e3ad9ThuXl8NxcyzLGbfwaT/oJnem4BlicT
        4SfE3hDs4zG4UQpFVxoJ5RHGfukogr97w1DaVsDg5qx5tAApZ/2KEoo29yUZ9b3dcOHoc3El9FAn
        CsiUt6wUjAOrUQa1RKxExUdJyWE99MyD9ebawQQfRrN/BWgPJWDe8oPc7HnbBChFicf3dZs7HjJp
        nt7vANQya3yBNk9+LeTZ1fic7Hj1oqiq3WCfCNP+bb/GCSRD6nakP93ssygXFctRlKOegemAS5Rx
        bmgp9TMDJpQ15Mbn82En36dO6wHSZn2qSoF+uXuEEmxIhr7L+8WlqeamgD/uaXNwd2Z+fj831FYW
        Q53xw5bzrBpj52MunG6Pz/S0nq0YrggXyo15EesXTsREWOYnanvRyWZhWR6tKZlGtQMRepgBP9Z5
        b0KAKxVH8zO2G19Msm4g9XK1pV4hXZru6YQnA1VzzlRhzfBiNdFC+TrFfZ1hAQE+YKpPeeNmo0bE
        +icOpePVoOuQBLK+nnc7FO9XtzC2+Sid7sF0fonaWgDz+FCMuU0HOM7VdcNn98ympYgZ13P75Mt3
        kzx3Fpk2WSLKoMvXwCjz9vsjaLHr1xlEUPkD7ArWsWH2yfl75ikew4QcIiPGfkMpXr9oKaREVXbW
        WH9h99UpkbFzNfp+a1HIxkKL7q2jY5USQ37PhNCprLxOxMf/dSBfyb42dU+Sofa0bGkvQMluFpkm
        1ESar3ffkj2wyaxPntEuqpg4m1+AmPWJQKpeNj9u90ugvuKPydJ7l5Gpw8l0fobp1SsrK/A3rLQI
        fY+0touTJ/19F7m+svw+RwucR6QkWAYMWRv+jTim9oFZ8WUnt1+gue/h0nyFDjwggK9PieeDIS/R
        GOpyxe5fKNzM352wUid6ujrwUuJRpfwuTTkqhbWlnf44OqCywWtIpqJCDlg2Sifalb3AhXXdJr0N
        9Y0rVPA5SWgLy4jkm8ul/J5uKdnVbD6LvG+IE3d0vevuTrJwSD02tUyhZy5J0+0n7pl4g7nwSgun
        0CcPbA3OMHux913gp4jsY593sONjO/fWkDftbN6w2nvEIgP2oI3TjfTyJhDa/jAtqUgM+hjBFXwa
        aytix35mHHvD3okWRH5JVHTSjJxX5dzGfcgG3YXjgGid/Y3UFJbH5pav1LbhBEd5DL8RsuBrfRP8
        jndgNtv37pamnTxh1BzffPVQGjmR52HwCveONcaKy6JIf0zEWUjLoyNlR7oQt44evjHGirQZEkwx
        EknZ8+MGQmgfJ1W167Ey9qxT8OOMIklpMxNTWFa+szAPphHPWTrtvmL1qLtv18IIeH9zF1ubCimC
        xwG22gkDlT8VxdhNV8mJhsTftKMj0lcx+Lkky7MoLTAdoB30QrMKROfIYMX+GrWgke03SNiGYxHE
        raIET9vPUDwx3wVBBOOucrYOpkDVkPum0A1OZE6fwREn2XKLz9UXi8xGsrDMH4zHlEhNNYJep5Aq
        ftTP8OA+9ERX/W2E5r8evWvs9yM6MUurrxlWErmnVP7sv7Y8U+OrTpaEIWv1jcuPd40txY+noAmV
        KnzF+5cck9KST/TRAicY55UnLwF2/CCQ2OnnKMTd7fgbQcGJWUjREiJALDM7X2XeXCIFVue7i282
        /IolkGWzGSVstvWf8DHojm2lYYn3r4TIrCpMyuDV1khbUTUSHvsEcEGim8SOTHaCaxyiKv9R8CcQ
        lo7xvjFRx88vKvRcI6Ofd5TPXAzjcTbqB2I4oZtPqs6TpEgRD6UKXPrJEo8wKshTXstMwYw9pY90
        IPeccEnCdoICgQWdblxH5CY8slYAnw08ouvSEyQrhYPQAjSM297DaxPpZLhuOTr0gK06HGNS6wjd
        fgJcOnfXsZCEtN6T33SekxlFbLI2zkPY8qDSBVOhruwpWOB+EZKc8MyGBZ9pIVh+/6zR4AsIGpDT
        M12NBfqJRKbMfIPdPaQt1aLX0UO3eZXGO52tfTUpUFn8uvYeub8jzWskF+XEbf6mBsFuiRTb50Fk
        oBvh1rk6olyUtHlvmiJLn21IAHsiiN0nWbOAvA5quzTEhS8nKr4pxR/82M9SABKIe2yMTuYZQa1F
        7m8CFYHXEiN0zG3GpB7u64XU3LTpzR9f/mOVv3ox6BA0nUrkZzFPT7BD1yH0wTuNOt4s4rf1yB+5
        T2Tu2VQ4LEItWnERSSWHYBW/iCPLyfggMGD3sbu+VgJnYSjsvT+/Cl5B0SPMqzbruM8YgyGRLrzt
        YNp1jcdlxY9q9UNwjjYM5mGc9jFRfCNsyWQa2vysq2OWHXvzdiFbqf29Nj4EzmdMOyF3Vy3q8Hmp
        poW+8zqaf6Lh2DO870OSVGVAKHZ+U5YuAq/CpkLE1ZWkCT241RlypKkYk0ts1rWbr1ylxxNAMnDo
        sRvsqSmLZHOVgL8zocNlOGyzKIpOp1LGKpE5uY+IaQLxRIMSbylsXyj490G+cLMEDeX+nIzSqMz+
        VU21aHtOaWO6HHnyOpFCO/3SpHO3Dwx8YAev1xu2Av43iVTfkvYNZE69Ogg6W37cOmvuT6kbXkW4
        ypNhiSUaLXQSrztFtCddlUYp5pt5V9vCTD4g8BKH9ymFou3tH6Z7R5If36KYJri455Bq6V2UFNmN
        e/NSqN9gCsq9ox65w6avjzikoA616+S729/PQMW/KcsgbJ5RF7FORZ/N8Ku5LOwuLViaOmH/ak93
        8d3k5g/uwmH0a0g2oNKVQaVnyYpWdfbpPqqJcWRbQVkiy90xeQQJDjSoBcco/OGwGP52QBnIkwUJ
        ARKXNtGtT3e/GYYIWqO/7P1C8UeShN+DM0JZjMm35E6P1HmCaVMxlzJ5OilCrR7+WPAePDydNUsm
        oq0HepvbeEY446giW1ze0/RW6SdO/7P0mWR7Fpvj8+MGmOqtrWRQ45u2MgJxbZF+rkBlNrztBbrj
        Oon9RSN6xoHSzgkfDQBB0IdTXl4TZ8h3+4zlpxyZgTofVdDkW18yCk7a5rGekZWGj7m+XRGr1ESu
        KuOQqzsqNnawHhGqVzod4SL22/H1S0lzn9E3vYxMOaLlk1GToLbnixiHwSroInN5P/1qJfhH7FMC
        6gp0cWfeecYw2xaiqWJoubl1dKKmX0OEuOwo6LvbRsLrXpchKD/bMegfNufv/gDKKvfrr8HqQyCf
        IwZkOk22ailw8eRd9pVSc8hm1IVSePgFLdkuYndE3kcEanGJGMIhnhKig9NM+CepTEMyEuwX9K/K
        Eu4gdsOub86+xEWU5BX/LKtBCWMZh6C9mrv5LiWtF36UmWpbXt9X9Cm/nPT2bkZhbNQPQkgt+vC6
        gwJf/VtHx7DSitfa6kJTu3A+jNZTXfmxexIV84iQVvmji68jSwUME9mblo3wQcl5enLUJBhMZdU9
        96ielhvD2BPb854gi4xqk5xNixZyPR77Q3fybuK2Gox1PK+NofcQqy/ALuXS6sF3lNdMbg2VY8V1
        kJjefhIrJQSupKtZGeWXm1ieTMS0MgVt43QHcsZmYcs5TNXQBVVeTFUp/0EubhBQZ5EMwsEh8mDg
        CnvmHqdibh6azTeXWIi/OVfl6GSbKkAgq2dE56KuXvuZCBkuuXhIFIOqWv6m+J/VY9YvUiTrXKSO
        Q39EOlde3TfZ0kvceRRfqHPV6v7Q4JfHo/VNuTUFy9veivdo+0/51uADEjcB8PCJrPvoQq7YLru4
        dQFsfncvsqfaogs52J13/6U6BCpwJ5lutM3bywGDqQoozflkXKL9tNWfGG7sadXyI73PPHRsVMPo
        JIraZRgS3/yBb/OJQLK/At9xG2PQc5v1nFx3+XUzH37wkwYmplZnB8/1jFPOEEsW5rqy1oA7NmOF
        fm6jGBtqy8YLngtp/NRpO0D7veooTmLsV8iUU8mYhaMjD3UmwHIcVhff9czHkFzLDv0INdOxvfI/
        Cdy4nRBJQXtt0PgTVhu76Jt/9cbSH2ZVx0El/OBnhT48552eYEUrMAdS+GLpVKpKLPvyzHc8Prg/
        KODxzmqFsuSbXA99EFfcZVTAt00lA1/FRjIAurMFvEZua1UA+H3gLwoVmj0UHgcdXCSY8TyijE4K
        jcUHcRZs7tyDMQzx30BZF9Gx4a70bLIM0tL5oL2G+xlXbp6tDWRQsbzn28XvvdZ3RQxxqd1CB3kH
        a8qcKL9XOHzpLQ9HIJx3TYCn5hEHp2EdJvH5Rr0umoyHtHiT8DbctyMnYqubUIqItGBD5If+4qM0
        fnBAMUA4HnWTWuNYGtsHuaIUtqekVkZFFnFdDC9MDcp2T37numTXynHOhoi3aiCQLYpjpy/epS4+
        uT4Cu4XaA/8Y/zCZ9a3nucU38zFzbjpfU563Tal9r19nZgttb3rDi2vJ4OUj/2ywZH6rqjbUQhU+
        6FBghpe9vmEpUVbZsUMUORsnj+TTHib7bAtGz1WlkmfzXglQKwAXUpNnbRQRcWGhOBtcA7IX6qdO
        DBbgPk+ClNX2nMGLQTnZ3l0K8ijoFFPuxyEnOt2/ptSkxQnKV5ObjCW5zFNvH6gyv0ym2Msdq35t
        wEm5F75uTg9YyrxwgrsKEzPMhvMGmphfEuvPErC6AIjULx5MkZBCBN7yc45QB+WYFTJ3QCvgtdtU
        j5KSSj7YfEg2ZmfJwftPy+DItGGHYOuUbnCZ9vMcD0VQvA9RnpfILNzerSRhB7u5OGUgizAhXQxY
        uQvwAv07hqhS6R96/HTutGaTNw25uyPL+Cxg8gBAgZgAdUJiBcTqh4RIJYXY5fULmcMQUVrjgMzm
        Q2jantgfCCaBNwfuxAfda9HwxTd8m0wy/vgDFPHJyHkSQzoiJ00+KxYYoDP34glH/jzBoFwWAKrP
        GqulO93LRUXqQUSrmVD9xmWk62DHTrf74ONjRLM8PsTfnchhEQwy0gMxlxCchrxXCEa5WpSvnULr
        3QIcml6xI3bBAgVtVYdSrzEUnSQbNkfL7YnnmhQqKJsDn2a/IiNmkf38tlclpevg4KB8GsHJwte9
        6KmQAOLNQtkDNly24unEmvEd6vZZl0bS/9PT+h2lwCO8MxePuUVzqMiG3BWx1OOpU+kIU0S7Ps5q
        fyHAAlV80zllm9w3owu2f/EyK3vbnvY1p5dYzJ2s6CALJ7Sj/sz1tQ4KweZQhD/I8nlG0yJWBxLr
        VMMU/6obawia2PFzTxPqOxR+3VsB0e9+ZKvdn5bwOoJMaEtDZAexYSSos3gxgDeJr0l/uL6j5jsu
        jsrKGh81f09txcPw2IVbCh2D6VZN30SfY5I9aoqYKM1D1B6ZwsszYvLpRKlSEgBL+KPUcPIMU+iA
        LvwXuVBfPGn6w3FJJIDJ7QPIPGC2KXgh1vbG2d1nEdzP2/lXcc362LIX7bvfjHizn8xwKglkyI/W
        gfF7dyX3oqdOIZ/X7LtlpoSBzWQ9Dbs3SOOd6stLzX9uye8/SfYF1r1KT8A7rl/zyvx03ZfUgd61
        XAQQQCyoZmHsbuRibFn7i9oRAJdwlbHNS6aBpe2apa9UQxhaCjK48uvf5QFR38JiYgOqy/lR+Tld
        04gs9mLuwciE/kgJCHQezQrRm8t2+3hUpW3AAaVSRIKBI8SQjIilLCatd2x4bdAcK7gCBa2p1MVg
        cBXhvmB+RTVNBnuOq8T1tdSPuKLVR81DVvhhNwRfoXgPUtDz5SOWD4vy0Orj62BbGBbkbVX7W/Q8
        zTcaC6ipqqn38nUTqxcBxQzA7z4mVNCAhgztANsfCUFOrSzwbzMVEQ1cABqWEontRlfsHC7p0MI8
        bOcaLnGCl7iZhICPNAVrpI1t6Txn0KgaH+kyqU0dm4LNZaQEkVg4dt/TKE+aFdtfHVjcVJClfo5q
        FgLLUDvPd6yD5bJNkAqKUd/p4YLrYEvri7Jo/l1nWnt1eRYEw+bUhBeTsToNEeWeOUM9gCPl41vQ
        uxmiSyuzdRtZSGWkLm58N/06qrfc+cLPyslvqUb0cbpXOtfHFaqXWtIhxl+MufQsOeboYcdu1H8t
        gRDNe4rqIvL1tBIpSDYQmHflYXAZTRVIzD8XZFv8kf28IqmYWWyZt0+U55PzwLGy56CN3i/BmKAc
        HLURyz4cg5MBmmX1TxXki4sP623m79EhkWeQH8pr9Edh8sr6YWHFltKpkCLjMRaqkM7BhPDpWdqI
        p0JYAkPKANJ0ipGX9vEmVPVHwa0gQXHg7ReXz1L4xChhB1fla7bxKkMSkQU3AySWrIrWSGpo1bZP
        mcdYKovQU2pTXx/vU9B5Z2gqEYMqQwAFXw/RlSa7bsHGFC2NqMYVJpNKdi3DOkaEJg/y+8eIgBU8
        5p7kuE38PuOaOmH3HdS9ypsr0Rwe5KiSm2dm7XtXJTUyF2NvFPjG2sW3BuTZAbc/M6V3UvDLmYRO
        k/UmtC2xiFAYMUgvNV365pWbC4POsIRujSHbduRgWiS7NzRiY4UUFPzVwFqLeDYuJaxvv7w01jkw
        7WwhS6fvkW7KH4HGW60GWakzc/qNUcXhtLJf9Doq9rMclPCbCep9PRO7FU/bcEJ2/hEzLY8S+OB0
        uWVw4IKD96Bu3oDNqZEHEI24Q8LEAZyEBpKsMRxR1kv4QRSIVhVR5YL9LwEQWGMLrN8t7rBnl00O
        8t5BCKiZuyzUo6UaE45EaOYusqre6sS5717pR8apoxS96H6wYQ6BEIsxWFYdIxQVyTgsn+94D7Dy
        KcjtzT5DygV0dlPCeUA9SGXvBo8juHgQnDZKziE+dJIh+kWCoRGVOOur9BsSAPQKLPlBNkMpGFXX
        EYNmRprrKcRjPjz5ODIsVsFIY7gwbMN9aVBhftlyxZbOsL5udx5XYSZr2RU3w4Ue3/ejfKn4nI5r
        YhkISa9iKWpvdaVlH7P50l6bT8Qsda1bv2H0ybfvJiktRVmxwUvDWyfR3KrKGaOkyrRFbp4wWwJT
        0XMLZ4aGZzr6jn0rixTowgKF0oBC6vs0l6hf89lXU7VSnJgEO9mMNm2DRYUclbIfxOCdQDNq9mEO
        v+FdVdu36AR4Ro3vIB3ykQO9mt9UPo3yqTbebng+n7LEEKy09pQxIJlJpN1CdLpvWz9umNV7xeRm
        y5kx4N/rJucADZATCpmhXycuNhED9CqDQrp2UbYEl4MKv3U6m66fDyWmCMah85aDsxkFstzr0Yxj
        a0xDV4zJm9/PAo6sN7z2FMG91knje6uYLFrd2CgsSmMFIf2duai0NMwxGXsuwVlh4w73+NGRecpZ
        uUniZ54JCPj+BJlYDPxbWTGlNS/W7Lo+e3uy1wTsp4zlEHrt2acxYZbWeRKnEq9EVODOjihl1kB9
        ztM4w6ojd37WWRHuWr5cSwNeLVc2kHY+XzpBJU1X+CEqav9L898cvIU3+6w8D17aVtalREml7rIK
        tcOO6JUAF080D9NZAecbQ+pCJpfEzjtFenOtEwInSHKqVBbvgIPkkR1Z+CbYw4GAVRA4aRvA6MAG
        nB4KkAYpLZ6At6UAZgGEOAgDuwDW/whFHh8LOB85cNdmqaQc2FsLsMoEiEBrQio7RCvhRtYrRAvd
        5NoEaPB8mXdPhYCdIT+tjf12ujjHARW+eId8UaO8yoIbABBjJN64LgomRRA8MnAgQ0wm90IsyvDB
        GQe3S8xWyxKUSZ5nmbwPUIWix4G0hYxPr0MuaVQChztHSEENEekrCSgyetP2q5J4fMc3m0Zvtxxp
        usiVMtB2tnl10a1TuaNfWILkyIS0nZ8MEyWp9euTL210KcoCzZDgnohiMzBuNBuJM5cA5exxQzI/
        dI7dKAvrr+Qhjw0ZtZT3viF9vC/tepUl8eo2GMY9Z9hUoB7HaUphkteYj6iG8NqHfsvoYO1GdejT
        hyOUKeyGN8z9fLSlEd770HtJdZ1wh6eJqkAm8RHvu7HN43BAn+oNMD7zfYcVJ3MhCjzPH0BbYunc
        Um6ws74MeJE+Hrc0CI7TLwiIPSwDlNXQjqBpD7Ok2Z3f4LWPkoUHKPD7kr9JMj8yx+rAZG0sLkMo
        1xUmXZuAVvQuOmRsVvz43qI9Qf1uGNG8Q2jJva5+MUtjf+u4gznDtVzFzaoKOrcPtOIQfAS0RY64
        hHiaonaak9PvFO2qnQQZ4J8Eeofests/Bhl4nAGP4ZC8ZQyfI1cho31lugWFgwFjTeukAUVCETwP
        JvY4gDHJ+MPShGwBDTMy7Ts5n4yBtDVs1nN8c93IfDTrC7BgyjO4C+AZyB84cYCgRF65Qnn/119m
        /vGHf/zhH3/4xx/+8Yd//OEff/jHH/7xh3/84R9/+Mcf/vGHf/zhH3/4xx/+8Yd//OEff/jHH/7x
        h3/84R9/+Mcf/vGHf/zhH3/4xx/+8Yd//OEff/jHH/7xh3/84R9/+Mcf/vGHf/zhH3/4xx/+D3/4
        3/8Z+a9//wdafIZHo2AMAA==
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27&ranges=%27Commish+Undo%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+y9C3PbOLI2/FdQOm/VOe87dkaiLrZT9VWtLfmW2IlX0kw2ezKVgkVYYkwRCkja
        Vrbmv3+gbpZkJ24JFC/yc3bOjEU8ABuNRhNoNLr/U/B7QgR+4e3//qcwUHIgVOAI/fM/44Jzu/C2
        tFMInMAVhbeFuuz3Hb/HGsK/LeyMIe3hICo6bZ439KOucuyrhXaUvK/L0AsKb63i3k6hI92w702e
        1P7WbfPrunSlagXD6B26Qnf8YPS30AQU35SsUi1qWwgv+mmVDvTPazcU0a/ygWX9/bduyeYBH3VE
        v7Ix/fuOa9i4f6Ev1LEXCN3oiVR9HkRvCMRDMPsVtTKH+pOPXqF5ESjH605+Fk64H7Bzz9OP2IXg
        Xf1Q1xM3N6ITOHdihVp/79Coyjzurwi5AVZbRWvvDfugK75lrUFUwtqKOxET31CY/uv6JLJJdF5E
        g6tCT78l9Fhxj11yxaKX77DS/ttikf3RrlPopbUTH90RZx7fV6qsSzetnfjovuIaw4KeYC55Aj6t
        syTes3rXUrqTHzfc9cWzjT8B0Xq3sanyQQjbZzwIhBc40qON2lIV6nyn0PNZ949AwwgW53s/SFLX
        Zbxv/ahYoD+EzAkob59Hx0nF+Q3z5LW0h4x7/r1QpBF4plKsNNkkIuxY1ZoMetRPxCNWv338z/N9
        98L+tVBzvBgvfNrH/2rrhc8gmkZKL08K/yik9IFFB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAd
        QAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1A
        B9ABdAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9CBfHXgr3EnfhII1ZoP
        hDrQCHbCXddnl6GrkSuHQ61aS9FQSxViONS9SrU0Fw61eFApzYVDrVX2RuFQ+0J1J0Mx3wU/4Cpo
        yvtzzxYPusJOQXj24+/SBFEfUfb4UIMWH1UiTv2i4dJSw9ZzDVeeNlx7oV1rqd1yTO2Wl9qtxNRu
        ZandakztVpfarcXULmnc9p62exBHuwfPCJoVh0CsQTCp3XUIJknaGgST2l2HYJIIr0Ewqd11CCbN
        jTUIJrW7DsG1pYb3YiKY1O7zBP+VXEDttuD9t5RYnRNgnOFJn/mSEwh5rtbWBPMGLtkg5+No8KQJ
        MIP+jOjkA9jHGzOaq7e0qNEj4IpcGO8uJj+j6OTPvukp6qevibn7R1qdDLi6ZR94nyYPyzV+QdDq
        2vBKN7yyMhxX+hXHEo6LftlVb+gMnUcbcfKSB0JqnqgvYbEobE76rDxTKWYRazh3ju9Ij8SMOfAa
        A7qhufHPkLtOMFxtejxWMp0hnggDxV3K22fQDM2G00v6XHjEGnHsWDm37EyPBOWdc+CYBagpOlLZ
        pI7PoLHYqSjEFXeLFMJGsLiMZ3Eyt6UZpn+SuPuIfeVzsen4tzR5HAMNv+yextzx6DW0j/o8Pm5l
        HtpdEdBU+BS6qth/+OPy6Li5IPhfCv/nS6H4pvhfXwqXXwo/nZoLC8BStfjyKjECJfUhvJL3grZI
        niJNp9mn48P3lPeNcRmaYA1xR1vnjHBmPHI89kHek9g0hcYtGHyopOuytgy4SxOQpRopTbEDwj7s
        ILldWEPcCK37iJIzxZpOstbHi/PGl1DvNy3SR3QenqEpdxQ6rk1U7GOkEdf0Ap97HWETNwMT7OwQ
        8oXTyDVNmexUcVuQDZozuPHmnfRdX1tcNiQxV+ft+tn5h1PWah+enJDU1lINGCyBW9dAuxP7Vu5K
        +rTFGf3IIH4iW9EhUGTIvXKCTo+YKO6ZSql14LBL2sWMYKkRedokmVmaaQpCmzTy7RRJPGsyvRkN
        9EqVQuo8OjWSTxzPFop0qDJBpkbqZ9rc/5zqbG/ppZsakiR1gkxxzrO6cFz9hDb3H9GpkXz+4R0p
        RWcES43IRkiaTyPYxnY3rasSSQgjmNFSvq3EnVSsKX3S7FyAGx2KlghHoiXDPdtvpN3ab2Y9qb7c
        kerqO6HYxbpU2rVIMjUBmrCk/DJLymnZgKpvKAP2pmomeoekNWNhw3KxQfVEsx1dWYbq6Z30RifU
        JZ/VuVLc+8EpL362mpFEU0S6bKiuSNrKrB8EA+heBpSVZe2WSRI2AZqwpPIySyppKav9l2nbT1no
        sq6oyjRFVTb2wlHB2JfGY6dS6xuif+fz9YxUFUGgy5WUP2/bs64ql3crJBmbAE1YUnuZJbXUztYI
        R2tYU/1SVVVoqqpiqKqa0pbujWSXQj+VJLeQpRpG6ong5VAu/p3u+dSm52Jy6qlS2a2S1NMEaLSn
        J2zp01JPRqu8dA9Fs6KeqjT1VDVUTw1HdCVrcdd27jjNFLdUw0iGCcsOy9A40CB1Kk31RBKIs8P3
        n0kiMQYmpvKqld0aSeVNgCZsJlgxS6k5FJrQBpUX6bIaTeXVTFWeEvfsT666tMsbC3BYtZJQdu2P
        f5ye0Z3mFuCJKb6a1mckiZ0At9XED6sZ3JCe+IC67kB4NHfRCRQuR3A5emUuR3AOgnMQnIOy7hzU
        pDkHNY2dg84cJf2ewy554Id9GZCMxc9UMjLIUGIn7KXuKJQNU8o692iuxtdCSByYYbfVTGxEW9qy
        lg2rSZPmG9SMwTfIF4NeFMTCFUOaV9BChaybiTd3y4ps8SDbOgrZNxJlWu1QnBItU6fELff1adJ8
        fZrGvj7vpGAXkra0fsRm3lCb8iJoIybWNcRIb7LbwrOJ+/ExdFv1kpkPFpZDI3VToWklU7ee46DH
        PXZ8T9zzL8CzvkHb4IXzzIQFyrmqKFGWMKU3VZw4/6p7F6T+XZgHSuuwo1B5IgiIsdLm8Lj2Ze5d
        EZc+ys2ZbIWiHipbdO1qU0FMPrbO2+cfP7Cri8PPx80W6ej1SR0E9gAOgUxWIjIKUEqhcoyD78Av
        t9ikzXWKBF6R5DHNc0hDF+KNE2i+kt28FDoBo8dPmUen6S6yAsVNhqAvW+bXcdgk7YBHMHhyZN6T
        Y0MX1ZZ272FXeIIdubxzey+I0dGf1DHa9RN2plY2/cxTGK+N2S/ifs0mYtSUqsQYNaVqDgnb+JlL
        7s+DGiSLRqOVWxNviaSoSqaa6l3IPdYIbaprzDzcyAZJsIuWSzlQ9Ru6pJnG98SQXfFr09quRXLV
        mAATJaxEJayEy/IG6umSpJUuc6vmLdKss47iCd942bmKwiRLb4UYjnN1Mu+fvT1r+yR6YnoKFn84
        t8pumaRXJ8Ak48xZNWKcOau2vev6ZE5nt17pt0ibl1bLcH6/F07QG9tmKO9bgBupekKML+sAqn6i
        YEn2lcPftm11X7Z2yyRbyQSYHGGl3TLJF3MC3NrwCBRlv/8GhpwXxIk088rGdgh+59jsSKhJql6a
        r8RztYxUPyGmhrUP1Z+o6jftS/watkaNhVr7ZSzU+Amr7lZIt0omwG1V/Wbhv6H2deMXpMxxFyeG
        c/uK65+dW3Ya/uhzj5Zjc7FG1g9sSXw0ZWMiL0nkw2Xakw1ElqWFlY0vj/hWquTNRxzYerNLnTQ3
        6icxxBtgWssKlxpsYIrGgSpeslFVXN2tkpa3E2ByhJWp0cfLxtHHs2xf33yA0rNjkkvwcX7vUZOU
        fNNUydddPgykpzV3SFLzi/jMO0km41qYiO9MLryA4g9uXt6tkVT9BJhk1PVqlRh1vVpFyAyo+p9P
        OtL9sIZp0KmG4B5rcq9LW9AvwGFL3yo/zAz6wtfK1GDu5V8Gc49f0deIhE2AcJLcCkW/qXgG5+36
        2fmHU3bV/Ni6Oq63aRENnqmFO/7AIaYBYhqkNeBK3LGW4EQn7AV4ejefB4oYLm6KTI3U0u+k86YR
        LEUiLRqRVopElmmcHME2mFuLllrLcGH/yXFvlGNLVpdKeqTc8U+qGC1gCZZfq7aZcGAVik93Nc4Y
        ZXmXltGZ3Sfu3tICbCzAjaSEss+xNhQ0jiAl5fSlJM73J1GAPqKPeepjMuEKV9zl/7wyNr/AYbOP
        zT42+9jsY7Mf12Y/F1HtNuZF+jstNM8YZ+bLrbjXcXzW6jtBj+TXvVghr3vNSpFgkSgmsuiN+S7L
        poTyI8nr7aOp19up4+oRCNhlqAY9UsCo5Rp5NZKlYP5IyJf/NexcX/W2HZ1H5590/q8xAwZKDrR6
        diImaO3QEyI4t7Um2ykETuCOFLjiQ3bCXddnp6H+t164jWDt8VrutHne0I+6yrGvFtpS8r4uQ0+/
        r2rtFDrSDfve5EEpcokJ+HVdulK1gqE7Uk2qO34w+ltoIopvatVS1LQQXvSrVDzY3ylcj1TX+Fc0
        IoW+UN3JGM7T7wdcBU15f+7Z4kFX0NrQsx9/lyaI+oiwx4catPioErHpFw2Xlhq2nmu48rTh2gvt
        WkvtlmNqt7zUbiWmditL7VZjare61G4tpnZJ47b3tN2DONo9eEbQrDgEYg2CSe2uQzBJ0tYgmNTu
        OgSTRHgNgkntrkMwaW6sQTCp3XUIri01vBcTwaR2nyf4r52CzQM++n7ob1Zj+vcGNmltwftvSZEX
        x8A4s5U++YxT9m5P6uB4Acck60XDELwbCpLwz6BmpjPuB+zc8/QjNm6RZD97ptbk0DMuTnwWXJH4
        MAEaGUyKpKirxV/FXY25+0danQy4umXR8RGJD8s1fkHQqprwxBGuvaImnNTJkNPTZVe9obNzHm0W
        Ulj2R7k+SZ+SOXDMAtVw7hzfkR6p83PgtbbTG5kJ/wy56wTD1SbDYyXT+RBrcuLkpf/0ki77j1iz
        W2BKBAGr9zjtlHQBHrMQNUVHKpvU+Rk0sRtgxd0ihbARLK7YP3Eyt6UZpn+SuPuIfeXzsen4tzR5
        HAPNAih2u0r4vn4JzRfkER23Mg/trghoKnwKTSsB+z7hdDUCJfUhvJL3grYkniJf+RRriDvaameE
        M9xGqb5e8io/oG2fHtFxCwkfKum6rC0D7tKEZalGStPtgDDbDpKbbA1xIzxfEOVnin3lE+4odFyb
        qNzHSLP1JXe51xE2cUMwwY7HaP6fWA2XTO+BbUE2X87gpqJjHIg5HX/26cXzVvvw5GSlq+qTGjBR
        AgfP9dUcl6Mjn8h0e+UEnShnFWnj9rQSfNp/aXBpkkwtzTQFoU0a+Xa6Gdrr0gv0CpWYon2GTo1k
        ekZ5pJPfsnTyp1r+hOMSr4XMo5FcPvPJ5VtXJdqt+ZKp9zi/Vo5w2WWn7nKHdCPqSRWj41CCD7dV
        zWjk1BjjBCeZDp2YJ7dknCfXKMzapsM6UzJp1UwzaZmm88x60sQri6amLNODbaHUkLXCICDmyV3A
        Zz3i54YSWyUcxrx1dvj+M0kcxsAkM8WWLWKm2LK1vVEvSxSVVzJVeRszDmZF5ZVpKq9sqPIuuXK4
        J9mJVmW0Ld5yjayvy4w/jtuzKiuXqdn3yr/MvrfxRHKbzm9KyG6aen7HrCuoCk1BVUwdPVzxwCOj
        EquHI/fcHu+TePtsPSNlRfGo3YOyii17HDUzUMU4M9ArV1bbvn2s0lRVNZ6gHR25Qk7Op3Wyvo3c
        UMLMGFOkJJnRplYmZrSpGaooQpK/UmpbPhPakhG6rKuoGk1F1QxVVNPp9Liy2Rnv96Vn07x1l6pk
        3hC/maQzadi5voRW0bLI1q4pPLkUNBVqCpqKcaaXLKfo3XymlxhOl1JTga/UKekodN2B8GjOoxMo
        HJDggPTKHJDgKgRXIbgKZd1VqElzFWoauwq9E+pLWCzelD2nL1mLe7a8o90f+VnNrc/EufqKb52b
        MFfjix0kYmfYbT3ktiiH3NabakYlIyMJ22l+PU1jv55DDdbaIIrgoZQkrXOXamT93GiDd6WyboqB
        L8yW+8I0ab4wTWNfmGM75EpP+svOqSB955YqGEnxAUGMD7KqJFIzaK4hTnpD2xY00/cMioMb6Kaf
        KJ0KTTeZusFcOrciuqgYEM+VF/Fpxr/P5hYo+eAFOT/iMKINux2t5C5IqvDC3H4i+4J9iCp5RLPJ
        fIWs73QaJFtYip/szWQhed2rCONBj081JJMGc53sl0h6CRxChyDpZYony6RNdZpZOUnymOZZn+GH
        buMEmq9iNy+FTsDoEUvm0Wm6ZKxAcZMhzMqW+U6slN8U3hJZ95bY0FX7JxdxO+xP7n8PxQ/ixd05
        vJGdimIMKmcyWkEKL9nQIWi8L9lEBJhSmRgBplROmLAKlbDK9hp0ze5YxZyKNp8mXVo6cONk4A0l
        7lmd+4HjuiTvlaUKWTfpbixyVgp6eEPm6bgZFr9WrezSzvUnwOQIq+5atO/QGLitkcg2r+7Pjkm7
        1+PcqnuLpEEsUxVyorsycj6sc6WoKv+ZSll3R0pK7Sfzmg1F7ojZPBh70LPybpl0MWACTI6wym6Z
        tMqfALdV7ZcoKX+KZlJZJSn+an4Vf4t0HNtqmYaf7Mk+99mpcm5uaEFyl2sY7VUJx/jlUg6W4Ntj
        1Mmcui9bu2VSMJ0JMDnCqrsV0ndoAtzWCwdVyoWD6hsYdl4QJ9L0LpvO7/ej+MF1l6tbyvsW4DDq
        JLfszsUXJX6dWtutkJbQE2BykQGt3SqJsAlwW9f2exRlv2eq7M/ek8w673Or7C9IwcUuTkwds0M/
        cDx2xQNBu86+gN/6C6gphh5MYWVv2pP4dWp1t0paQE+AcWXt3krFvPm7Mlu/Aq+TZkjddLIfK6fD
        mtLnJHe2efTWRxXJjNZPZIlv+pL4Y8vqtSvJ1DIBJkdYdbdG+lJMgKnFAd50aqeNhwBtkMzOjVZ+
        b0+TlHzTVMk3ZNh1uc8uBC2t0yL+laZ1SsOtJRFHyez5zlRruzWS78wEmFx4X4sY33wC3Nq77xRD
        SxlW9ZeUCOl+WOPMcIa3ZMBVFADwlvdlQPKeeVIFvjM4St2wbi1TQ6eXfxk6Pdcx3TO9vk8kdWum
        nCY3FdvgvF0/O/9wyq6aH1tXx/U2LbrBM7Vw3x84xDdAfIO0BlyJO9YS3KfZERbg6d2CHihiSPYp
        MjVSS7/TLub9XkmVSNo9l9+tFIks0zg5gm0wqxUtqZXp/iHKR8z+5GG3R4t4tlTBaK9HcQa0NhMS
        rEJw7a4U44xTlndJqYcqcHzWIloFFuB5lZIqQUqq6UtJnO9PogB9RB/z1MdkwhauuMP/eWVsfIHD
        Rh8bfWz0sdHHRj+ujX4uotttao/5keRs9NHU2ehw7LZf73HlCtJnY7lGmvm1c7bTTMjdIuci+U6/
        QYlhFBFKDGkpARYqGAkk4Va5VYJAZkMgL89JgSTP4wl0cCFpy5UFeF6FMQVrbUK+x6/BhPKq7Ufo
        /POd/2vMgIGSA6ECJ2KCniA9IYJzW0/mnULgBO5ovxVIT1wrKW/ZBfc6Qvl6GT0Ctscr69PmeUM/
        6irHvlpoTcn7ugw9/caqtVPoSDfse5MHpegGXMCv69KVqhUM3dH8VN3xg9HfQpNRfFOs7u9HbQvh
        RT8rNWtvp3A9msD6V1m3E30c+kJ1J8M43wU/4CpoyvtzzxYPuoLWCZ79+Ls0QdRHlD0+1KDFR5WI
        U79ouLTUsPVcw5WnDddeaNdaarccU7vlpXYrMbVbWWq3GlO71aV2azG1Sxq3vaftHsTR7sEzgmbF
        IRBrEExqdx2CSZK2BsGkdtchmCTCaxBMancdgklzYw2CSe2uQ3BtqeG9mAgmtfs8wX/tFGwe8NH3
        Q3+0GtO/N7BJaQvef0vaN4yBcSaPfeZLTrG3PlMLJz44uVovXIng3VCQJsAMahargvsBO/c8/YiN
        WyQFr3im1uQcOi5OfBZckfgwARqZDoqkKCrFX8VRibn7R9x1B1zdsuhEj8SH5Rq/IGhVbXiq9K7E
        XlUbzmplyBftsqve0Fk6jzbi5Qce9LjHjlz9gehxZdOOcpfrxCxiDefO8R3pkVgxB15rn72RufHP
        kLtOMFxtejxWMp0hsWaQTn4unF7SZ8Ij1swKzqNzh75QtKP3BXjMQtQUHalsUudn0MSu6RV3ixTC
        RrC4gjXFupLWDNM/Sdx9xJrOx7PzU1qSyhEuQzOx6fi3NEkcA83OsLtdJXxfv4TmqvOIjluNh3ZX
        BDTlPYWmFWjdokRat4qJfQKv5L2gLY+nSOPlYLv58cPpl1CvgkmeM4v4DE22hrijrXhGOMPNleqz
        E0f5AW1T9YiOW1z4UEnXZW0ZcJcmNks10pp4JUIowAiU1MRriBvh+YIoQVPsK19pHoWOaxMV/Rhp
        xK0rJ+j0ItPEiexoNGm39bTOeMzm/4nVyKm3x9wWZFPnDG4qSjEEF0nnMsI0YkCrfXhyslKMgUkN
        GDOBw7WD1bzOowOiSCuO1CP5QORJJVxI+KUhpkkywTTTFIQ2bc2fIolnTVaXXqBXrSQbwBw6NZJP
        HM8WpIzmU2RqpH6mzf3Pqc72Fne5IjlBT5EpznlWF45LvNMzj06N5PMP7yi0jmCpEdkISfNpBNtg
        xIMSLeRBydSeLnseu9R6TA45yaC+gM98HMTNxA6MMdBzknntrRIxr721xSnQNh+X21joMp7t8opm
        vb2yjO8lKdEfsuh6x4B40/ZJFaOQw5SYw2UoqLhS8lq7ZZJkTYBbq6ASCSy69UqqTFNSZdPoYjxK
        uvjJcV2H932aG8lijVeaKWYxCx0hUZ1h1O+zw/efVzh7nIcnl1KxvFshye0EuK2xlY1og/qL9FqF
        pv4qhuqvyftfwmLxpuyxjxpHipv3tI7RKo2Se6Ga0XD6aShBsvpLMr1gZbdKUnwT4LZmEtm8CGzw
        8DYrqq9KU31VY8uZLwY91tIkEjenixWM1n2EPZ1Vy2ROp4Q/9O2Pf5ye0dd9C/DkMjxViImUJkAT
        lhNiXJTSUn8WZetrmW59jbPWZF0B1mgKsGbqJNVzXGfAmrJLPNZfqmD0ESdYcMpWJrMb5dE2l2TS
        nywrKKOs0luunF6pg9NR6LoDQUssMIXCmQnOTK/MmQluR3A7gttR1t2OmjS3o6ax29EodCi74PfE
        g/1FvNHOgbC+LJcyerqQnsljnTs7V+MrJyRmzLDbeqaVTJLoLT/XatJ8j5rGvkeXXHWkr9dE7uSo
        ihTs42mlrfc/MtdUZB1VyL4fQ5bPlioUBVSBAnpBAZVpCsjUr6g9VNIT7L1wXdK+YBGf9bOlTV4h
        Tc0baA1x0tvutvBs4g59DN1Wv8dkDn8OSfavHOunCk0/VYw3cMrVa51GlCVVqGBI28Qt1zGSZcLH
        1srs8ihzO7y876+SUR9b7z5TvyDN5AtD9XEmo5hsrCk7PdK1s0U8bnUYHpNuKIeJyelo7k9uM7Tz
        SSab6zpJXJG7FTgEUUHu1hTPxUnLjTSTy5LkMc2TSkPH4I0TaL6G3bwUOgGjx26ZR6fpULICxU2G
        gDNb5vmxUppe+Hpk3ddjQ+7NS12QYdflkc3Pc4RLmo9PqmTd2+OQZBM6/K2QsuU6My8x3SlvIjZO
        qUaMjVOqFbYzaI/RVYRNB3Em2HZLhqbd6jHpBtZxbk27JdK8Kx0ZXwn37GHkzeUFtNvgc/BXGk8s
        hZckouhNlxjxxxjSapJ0QDoBJhn8yKoSgx9Z1cLWmukJ8WwMw9lUSVc3qu3cqnmLpD8sUwXy3lG3
        rM4V0YF7AW6k5il59vbyoOY3FVQkhW1e5lb0VpUaTK76y2By8RNW2y3TvkBj4LYq+irFXaNq6q5x
        9p5krHyf38v+pEPYVst0tejZStyzQ/eOK26Tojw9qZJ1pw1SRpCTPGjj12nEKRMj5yVJUnW3QjLf
        TIDbar7ZfMzlBkkPNlq5VfRl0nwrmy5K34V+4HjsTCglFC0g/FINo7U9xT/dggbeaICujJtwypXd
        MslWPwEmF8PQ2q2SthwT4Lbe48DKPhaFf0Faj16cGFvrR3dVucuaIxdrmsl+uY6RLFP89quvwNqd
        HaVvbpqKX7uWdiskA/kEmFzsxvJulUTYBIi8KmurfNIB7Vl+D2jrJJVfP4nh6h470f8S5Ft7M3jm
        FX0yvjjJGNWTOSAw/TbGr+prRI06ASan6mu7NdIKfwLcVnMOwdHiAKr+18tukqpvmqr6Q1d6vmRt
        6Qqi1X6xwtYH2srOkjsPnkUb0ahlqkZN0nJPo8o0FnumzTgbD83/7pJkX77MrZJvkO6aNUwDW9V7
        yvEDOegJxS5DT/4gLU6fVsp8Fp4kVGQu3GXyua6PK4h8rqPbZ9knZ/MmnEyp/E1FSThv18/OP5yy
        q+bH1tVxvU2Lk/BMLUQOAA6REhApIa0BV+KOtQQnengvwNO7Tz1QxND0U2RqpJZ+JzkCj2ApEmnR
        iLRSJLJM4+QItsG8W7S0W4bL+ouww312Jb0OSYUswI1sFYSVq1XZTGAx093lGgWbC9BJi89p6tYR
        XguPvZM9j6i9lyoYSQrB8GuVNiMptSJhD1OEpMyHFemHwmWXWun2xL1Pi0SyVCVNn0+jeKYEaamm
        Ly1xvj+JAvRxe/qYTCjJFW0lP68MEwJwMJnAZAKTCUwmMJnEZTLJRcTBTe3DLs9Jub/ODfdhH4QT
        bake7oVLyti6iE/TL9fIskPYgZWLiSx3Y/ZL3JiT+O+0OF5jnJmbguL2kL3jHXlN/KAt10gzv8sr
        EssVjtVfw771VW/a0Xl0/knn/xozYKDkQKjAiZigtUNPiODcLryt7hQCJ3AjHfGR37IjPmQfo6Wa
        rxdtI1B7vI47bZ439KOucuyrhZaUvK/L0NNvq1o7hY50w743eVCKjo0Cfl2XrlStYOiOFJPqjh+M
        /haahOKb4n6tHLUthBf9LB/USjuF65HmKr6xiuWDaEAKfaG6kyGcJ98PuAqa8v7cs8WDrqCVoWc/
        /i5NEPURZY8PNWjxUSXi0i8aLi01bD3XcOVpw7UX2rWW2i3H1G55qd1KTO1WltqtxtRudandWkzt
        ksZt72m7B3G0e/CMoFlxCMQaBJPaXYdgkqStQTCp3XUIJonwGgST2l2HYNLcWINgUrvrEFxbangv
        JoJJ7T5P8F87BZsHfPT90B+txvTvDezT2oL335KyM46BcaaVXfqKE4hYroFzBZyPrBe2RPBuKEiC
        P4Oahe3jfsDOPU8/YuMWSXH8nqk1Oe2MixOfBVckPkyARraSIiksbvFXgXFj7v4Rd90BV7csOjci
        8WG5xi8IWkkLXuk2V9GBY3yGPIEuu+oNnY3zaLN7r1ypoatnSVfxPukm22KFmAWq4dw5viM9EhPm
        wGvtpDcyE/4ZctcJhqtNhsdKpvPBE2GgOOlwYQbN0Cw4vaTPgUdsHEnOr3jgjCJeleQKac4XasUs
        Uk3RkcomsWIGTew6XXG3SCFsBIvnNle8zG1phumfJO4+Yk1n59n5KS015QiXJT9Vx7+lSeIYaHhK
        StZhH+Z0WKzqPLS7IqAp8Sk0tbRJRUrepGJin8IreS9oi+Ip0nRatdrNjx9Ov4R67UvyyljEZ2ia
        NcQdbeUzwhnx7JPjsQ/ynvK2GTRuQeFDJV2XtWXAXZrALNVIa8qVCPdkIlBSU64hboTnC6LsTLGv
        fK15FDquTVTxY6QRt66coNOLTBEnsqPRNknen9QZj9n8P7EaM6McbbYgmzRncFNRMg6WkY6D+/Q+
        f6t9eHKyUgSASQ2YLoGDK/tqnszRMVCkE0fKkXj08UwlOLn/0hDTJJlgmmkKQpu21k+RxLMmq0sv
        0GtW0q5/Dp0aySeOZwtS5vIpMjVSP9Pm/udUZ3uLu1wNaTdux8gU5zyrC8cl3hOZR6dG8vmHdxRa
        R7DUiGyEpPk0gm0wckWJFrqiZLjPOQ563GNXckD6ys2jMx+IdlOxuhMO0NY6O3z/eQVr2Tw8sQOG
        SbJ7whWrMdBIeAiyk1q8PkqmnZpppp0YRDvjOTSvaLJ+ZcUSuue9UIoeuWeMTvMeTappFxaoJLi4
        7G1YCIm53Im5h61f5h7eeJTmjZvCKZbw1AUv68qpTFNOZdPLfsL7xvuRw4KwPdbiXsA9UgLIn1RM
        M9ZYioGeE16vtT/+cXpGX68twBPMzLtbISbnHQG3NaR+hbJeq7xJO0x61hVihaYQK6buj47oSnbo
        3nBaVsRFvJEMU3x59zIZgj6P67VKZbdKUk8TIDL4QTX9ROdUaaqpapyl23X4SuE9l2sYyTAh/5dl
        mACMdGJ+kovVGXldlmTepQo171Jl1zTJEWUXuL1JjowFOesqr0ZTeTVjV3xfDNllqBQnZi2dxxtZ
        gCkm4HL2N6Nmq7GtOTxIMtlPllVfMptRY8FOTf29Uheqo9B1B4IW7GsKhbsU3KVembsUHJvg2ATH
        pqw7NjVpjk1NY8emUyFVV6ywPVmqkHVzzAZ9QGINfHN0Nb52QqJ2ht3WA3ijXKPwDRqrBoumQUx9
        g97xzi1r92R/QLXoLlZIMwB02hqEbJsgWyUK2T9cy7LiMTrlSiS5debVTpmmdsrGMX760mMfbUkM
        8POINlI4+wQB2c+o4T3WBYveqLaFZxP3tGPotp4/G1lLcRgTqYMKTWuYusZM0k6wT1LaJHPEUoU0
        Q/One+U8rWOUrL0YS5nX4hRTvyAdAV2YxqzhQ0+whvA8h6SRFvFZd1ZukFZnKR5WpqdfsBragrPZ
        ZLKMrpNcFDlFgUMgFuQUTfHkm2QcSDPpKUke0zyLNFw9bZxA8zXy5qXQCRg9/ss8Ok2XkRUobjIE
        rdky346V0sfCmyPr3hwbcpJeOlZ1+v0hO3Wur0lzcQFuZNYkGMHK1ZQPzTIzShs6YI152bCBuDel
        KjHuTamaMGFlKmHlFG9tbdhmQ/DEOkgsAXU+zcW05NbGqa3fC88TQY+dSu8Hd8UPykuf1oHC32To
        s3ReY/hliV+31nYt0rHuBJgcYZVdmh1/Akzt7trGwxxRblKNUEaSWSVd0qi2c6v6LdLcs0xV/+Uo
        zLPrsrp8IPkuLOCz7vaUyMp4e9b4ph5B8QePq+6WSZcWJsDkCCvvWqTNxwS4rUE3k7k3++6SZH24
        zG/gANJhbKtlmlmF65+dW3bFbcd1OS2R0FKVrLvWbyz4Zgr6OBefr/gD5Fm7ZVJMggkwOaVf2y2T
        DDsTIAw7MOz8THRJU7tsOrdPlehKNWSfek5AOtxfqmCk7Cn+ZBasLQlvJDJnx6+Udiskk84EmNx3
        qLJbIZl0JkAE1jdS+e9JKv99blX+BWl3fXFiuod3bOGySx7QPOMW4Jm/ibJV6j4XB9Dxq/vqbpWk
        VSfA5Agr71ZJtqYJ0GSyGMUi2LQFn5Il23AiV0nr+2p+1/d1krKvmyr7IzXkHjtyFOnO7Dw663d8
        tkkHb+i+UsbX9VWtJklmnAkwOcKs3RrpCzQBbutR7eZDoG79mr5JUvNNUzXf6smecKJVuh/aJLP9
        co1XmoAhBT2ci4OB+OMIl4gh1CfA5AijUVXe4iPajcc92/rj2Qbp1lnjLCZr/QXvr2KrH8GzHtN9
        ezxxcvGSzAaKz3UE+yyHZtl88o5MqflNxUg4b9fPzj+csqvmx9bVcb1Ni5LwTC3EDQAOcRIQJyGt
        AVfijrUEJ8bPXYCnd5t6oIih56fI1Egt/U67hvJ7JVUiaVdSfrdSJLJM4+QItsFgkbRYkaaGvEDc
        CY81Q98nZVFdxKd5ZpOma8AaBZvL8EZL8GZ67176gl1xpdUx7eL9At5ITgi2AKu8GTmpUO4SVFOX
        kzjfn0QB+og+5qmPyYQ/XHGH//PK2PgCh40+NvrY6GOjj41+XBv9XETJ25j36O+0wD9jnNFO89hT
        zvdQaJXQlXcOybfoSZU0b4kZ7TcJdolKMZGFL8kLgbRSjVAbE8yPJH+3j+ZuzQ732Cfp3tByF87D
        07yfbnS2TDnArWZGGFc4DH4N+9ZXvWlH59H5J53/a8yAgZIDoQInYoLWDj0hgnO78La2UwicwB0t
        YmS/7/g9dqKEYHov5QW+XrmNkO3xYu60ed7Qj7rKsa8WmlPyvi5DL4guJFkHO4WOdMO+N3lkRTlD
        An5dl65UrWDojvST6o4fjP4WmpLim5JVqkWtC+FFPy1rr7pTuB4psOKb8l6k8HVLNg/4aBz1SxvT
        vzfwiT1pHh+zw9PjD202cishJup4ttrYmPazfzZC8ho5Rn5ZHVYVWFVSIPK0SfLAbaZpQyFFQGy1
        0805UJdeoKRLTDowQ6c48KwuHJdonZpH5ysHAf0TAG0KbYqkPUjak/ukPblIgLKGMqeskLPk3HTp
        eFKF7AO/5V1+z2lRh5eqZD3WfBIpSs1ufGQy2EDCaYp/sQjKUA4e/QL2iQe3DtEXcAFvNFEIWVfL
        pVcQGyNDYcCTCYtiftVrwzOcduE6b1/Gd6EbnWRdSqlIq/pFvNHJFyHerFXL5ASJL2wuqRftj3+c
        kvYzE2AmrwHHdeeUEhmyOo4MmYtvrV5T33FbKvbxmyAGWlmqkfXw6NvzvU0kokAi8cHwtU3la/uZ
        +2HPUZJ9ln7PoU33p3WMJjwhkrp1kNEVY4zf3ZQ7uOHZQ8hztJ+bL+Sp42qyA8na4hunzZknVbIe
        jAxhZLAnXecrSVkNR6D4vpQJXVu+CB2fXQjpcVqg2UW8kQmKYMorWylPks181zK+90vKxppQCtxD
        L+hJb8iOFA9JF2mWKhgJOWH1VK5h37dtmbcy/0WjhY7M29fs/C6Kgh4GrlCU9y3As750NZ6Br/K8
        kHDOVcrRt6ze48oVPruSXod0jrBUIesmDZwZZq8nsGGm8i07ktfsigeC5GA7B866W0AMNgWzg6Cz
        w/efv4RW0SJdrF6Ab7c1kxrqPCffytHq7k/+43sofpBXgzO80TQirK7LlRyoftOs8a8sfvgK17hf
        jR3T3HuYJqmKex3H70jWCsSgJ2gOdc/Vynq4/SR8bai7pldoG6XMICsev5iEMklfaob0xD27lK7j
        0Xy2l2pk/RgAKYgy6Puc9V0lzQc/b9/JKx66rB6KO067qDcPhz9Myt/GzO8gk/QaTejr2Aj9wPFY
        SwaksN4LcHwXYdJdObEmKX/y2TH2kLF/G98J/0tYLN5wn11Gf4iSotqOflo16yogiduMZl/MTNt0
        cfqZ5Lf4SAkvYE39BuXTogfO49PMc4EPZT4dYF/T2We+AtGZ8DUGjWeRNJ5lbptT0XaiEer/Cppp
        bqECdN5W6bxDkgHgEHfEofXyrPUaXDmhzz5Lm+bHuYiHzkvsehD8tXPorw2Nlz2N15RDdqg6PZq+
        m0dnPTTI9tiYk1nhISpB/DZmaLxVbKkkJ7ZWy/wmQ5TYVChq8LOlClt/Xed1+ZzgJgP2tduv8yJ/
        OdYSDwEto98iPuuOqVvkkZ5M2ItE1nqZ90nHzna7dR5377QS+xySFN4jOOvOhttjYEtEbyd0cnH2
        nuQ99R7a7pVpuwvSwuHCdOXwTvrsRChFs+PNoxFddLuizCByGna026/v2pH28jqCHfGHgKb0nlSB
        5sOh8NbpPfo9Uei+nOq+E+E6D6zJvS4tRssi3kjrEeIOW/uIX4T1Hk5uX5Heq5P0Xt1U79WV4wfy
        mrvs37wvFSliwNM6WT+/hd9K9s4yXtvdSGi/7Gk/vX6zueuyS+kFckhSfk+qZP0kd3v8ehM5Lk5E
        i2f/ZIOi+yrQfTnWfbMUSS3u81tnpaxK0yqw9iECMax90H2x6b4mSfc1jU92Q+6xC8fjStByNS/g
        4c2CO2mIkAeNlyeN1xi6WoXVo0ACtFu4C3ijPS7FilLF6gjRVuC9B40Xn8Y7VaLLLrlPu50xj8au
        Fus7nOVC48Wm8RpnpBl7ZrpAEZ7n+KwpdVeJau9JFdzERfR3+C1D7+VJ7537nHfYoeoLz57E63Vo
        SaKer4hI3/BmwW4XOjBPOrAlVNeRrM497tLONJZrZD1HHrQeVn7wY8mI5tuSAiMOQWIgMZAYSAwk
        BhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAY
        SAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIg
        MZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHE
        QGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhID
        iYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMeAHJAYSA4mBxEBiIDGQGEgMJAYS
        A4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgM
        JAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxORHYv4a
        S81AyYFQgRNJzn8Kfk+I4NwuvN3bKQRO4Ebt1WW/7/g91ur0hB3qRztjWHv8utPmeUM/6irHvlpo
        S8n7ugw9TVqpWNLtdaQb9r3Jo/2/9Qv4dV26UrWCYfQiXaM7fjD6W2gqim9KVqkWNS6EF/20rL3q
        TuFaC3r0q7xnVaPRLtg84CPB1+9sTP9+YT4UAvEQPHJ552fsbB//q73AzH8UolfONfknH9GjuRco
        x+tOfhYafFjQQHFzIzqBcyd+BfvpGG+eyEDQqIxwqZF5eE9j5hiXKpl6nkglqMRO0amRfCb7JGLH
        uFTJpHN2Hp0ayU2hIXdajREIfsSmpwmcDk0TjHC0Jcfz7x1TPvlZevaVS5BVP4GNw/bxAhOG+v92
        +/1d2/4pNxZeWalV9vZfpmwM++mXm8L2U6WVwAl3XZ+dhvrflCF4Wmf1VQWFtlYgPXGtpLxlF9zr
        CEWi7rlacS6HIHnxSN5HfsuOtCB9jEgljexyjc1IXV0O9CpyIt+XesFJou25WlmUOuvlsbXSkboD
        mtQdQN/lU9+9dsmDvktD6sovj205FanbL5KkTsNyq1OyOisgdZuWujR1SpZXAZuXvAphfNORvBJN
        8krQd/nTd69d6qDv0pK86svjW01H8iya5Fnbre+2e3fx2qUvq3va7dV3tZfHtZaOxJVpElfebn0H
        ydtWycv6Gm87dxZ7L4/tXjpSV6FJXWU7v7DbfVbx2qUuy6dk272jIJxFHaQjeTWa5NW2+yu73Xrv
        tUtflvVeDtd38UpKRt3jwQlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAn
        wAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfA
        CXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJ
        cAKcACfACXACnAAnwAlwApwAJ8AJcOI5Tvw15sZAyYFQgRNx5D8FvydEcG4X3u7vFAIncMdJuPp9
        x++xuhte+7qjI0x73PfT5nlDP+oqx75aaEjJ+7oMPf2yUrFY3Sl0pBv2vckjq/i3bp5f16UrVSsY
        uqMkR6o7fjD6W2gaim9KVqkWtS6EF/20rD3d1PUoC1LxTXnPqkb8Ldg84KPh1C9tTP9+YZQLgXgI
        5hM1/WRw28f/ai8M7j9+mttqMUmTZiIhldO5/fP0TRsnsS14n33gfUGhdA6cGsFnYZ977PSSQu8j
        NjVyr1w+FDbjAQt6grX5tUvi9LPVUuvEJVe3IqDQPUWmRmqkPUJFyys4RqZG6gX3A9YS3Jcehd4F
        eGpEN0VHKpsdiRupBGt1esIOaSL9s5qpdeXEUZqjnwUnics8Ol2RaY++yVSJmaBT1B0e7wrFWo7X
        ETQVslAhTfHQv3yibIyh6RGruNfpOb5g42lGovpJnbSF5L/9Fch/Wic18k8vV6J8AZ7eQkpwmwWS
        Rf8lLaYW8Cl/NQOuNIj+2Zzi0yNbajI4q3O9j6HRvVghRTXo2UL57JLbgulmafpwuU56+xt+TdrZ
        RDCTVMuLzfWpya37L+Szzm3SdJLWF7YT9km6foI0et1/HR2X9qsNyvtm0I1zZCHLtVW09l7OhT1C
        5e/92SygCM7R73V29HuDjf87/v+T30/0f4/Y0W+jgiOKVNHayYouiE0ZdqnZ1rsvpFjPcpZ3I6Iv
        uOoSd3QjoJkaPKyV6qU6SQ1OoVCDUIOFeqSyfhvrqqPfxhrst98PWX2kwur6v43oAUmy6G1lQRvE
        pgpdvePWC2MKGTOoEQNagfTEtZLyll3Q3/1crYSFrdXXI0CidQw0U4nFk71a7ZikEqdQqESoxMJh
        pLNGy7dIi52MFNchO9T/1SWzxR5FrqgtZUUbxKYSZbSjJ9ExRRqx4CO/ZUdawX8kv3a5xpZvkku1
        WrVcIanCKRSqEKqwMFJV07Xc4dzSbvrvw5XU4Qqtpa0PjByKUJD/AggABAACAAGAAEAAIAAQAAgA
        BAD8gQCAPxAA8AcCAP5AAMAfCAD4AwEA4yAAYBwEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQA
        BRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRA
        AFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFA
        AQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQ
        ABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQAAgABAACAAGAAEAAIAAQAAgA
        +AMBAH8gAOAPBAD8gQCAPxAA8AcCAMZBAMC4rRaAv8ZCMFByIFTgRILwn4LfEyI4twtvD3YKgRO4
        ovC2UJf9vuP3WCvgnu14Xb+wM8a1h4Oo/LR53tCPusqxrxYaU/K+LkNPv7BULFZ3Ch3phn1v9uhv
        /Qp+XZeuVK1gGL1KV+mOH4z+FpqO4puSVapFrQvhRT8ta083da0lN/pV3rOqf+tuFmwe8JEk65c2
        pn+/IOCFQDwEjzzZKXhh/1qoufJxB9vH/2rrDg54oOtrIgr/KESvnGvyTz6iR/MvUJpDk5+FhnPn
        +I70Chotbm5EJ3DuxIvYnw3axsltC96nkDrGpUbmJwqNn1Ik8IJC4EWKBF51AgqJI1hqRJ4eUWiM
        UOmReEUi8SpFEpstCokRKj0SD0kkHqasGdmp4rag6scp2nClRZJCxYfshLuuz05D/W+STD6psyIJ
        Yw5PfhaffeMSJLUX/EwaPvxxeXTcXJCHN8Vi8acisfEuLw7RLmUcd7d54LIxDnXKONQTmemtQHri
        Wkl5yy641xGKNNefq4XZjtmO2f4Mi49+owxEhEpgvtflQG+nJ9/py9AVpPn+XC3Md8x3zPdsf90/
        8lt2pJflHyN5Jc305RqY5ZjlmOXPfa9JH/VCds5FVpd3nCeBb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6B
        b+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv
        4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/g
        G/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab
        +Aa+gW/gG/gGvoFv4Bv4ti7f/hrzbqDkQKjAifj3n4LfEyI4twtvS8WdQuAE7ijru+z3Hb/Hrlw+
        jNKr74xh7XEPT5vnDf2oqxz7aqEtJe/rMvT0+0ql0t5OoSPdsO9NH+3/rV/Ar+vSlaoVDN1RHmrV
        HT8Y/S00GcU3JatUi1oXwot+WtZedadwPc6F/aa8Z1UjThZsHvDR+OuXNqZ/vyAWhUA8BPPps38y
        hO3jf7UXBvAfP82qvphHW/ORkG07Qv1UqjZN4gfeFxQix7jUyGwL3qeQOcalRqaeIB0SOyfA1Ag9
        7JLIHMFSI7LJA/3LpxA6g6Y4kYJQcZddSZ82n+bgqRF9xurCcfUDCslz4PQm2CoEX2WA4MYqBDcy
        QHD9YhWK59GpkXykBL8NekqG3R5p8i1VSG/6fTxhVzzokWbfDJsauVFLQjHqt3gBnhrRn5yo2Gd/
        eL7T9QRpRfa0TmrkX3A/YC3Bfen9t8/aSnikHjxbLT2dwvXqXZH0yQSZGqmXju8Ln33Qr5nwj0L2
        c7VoO1MKTYN9dXMQXJMm3SP2p1s/0npbiTupWFP6JIW6ADd6cT90BemVE6DRy1pXJcqrRrAVXzSW
        y8lPq/TsW5YxRn25Yke/0RZFEc6QbTSuFVI2cWSzID61sOfbN/39GkktzLBGI/9Oel/CYlGUfKY1
        teLeD055+7PV8qQmLJrAW2Zqolx+WU1ojKmaIGoJKImtUBK33bL/I3ggKYkZ1mjkL7kKRtPd9tip
        1HOdOFWfr5cnNVGmiXzZUE1UCGqiYqomDmlq4hBqYivUxI/KgX1rD0hqYoY1GvmmtKV7I9ml0E8l
        yci7VCNPqqFCE/OKoWooElRD0VQ11InGV6iGrVAN5W/3nndNUw0zrNHINxzRlazFXdu54yS70XKN
        PKmGKk3Mq4Y2iCrBBlE1VQ0NmmpoQDVshWq4r97uWff7JNUww5qpBiXu2Z9cdTlphi7A86QUajQB
        r8HiAKWQMaVQqf7Y+2bRLA4zrNHInzlK+j2HXfLAD/syIO0mnqmUHwXRpJ1cNI1PLvYIq4a93Jxc
        NK9oXIOK2KyKqPV6avCDNFsesYYnF74Y9NgJV64Y0s4sFirkSTVYNCG38rChSMjWAMWQETOk93B/
        H1zTzJBTrKFiEOxC0rzdHrF5UgdlmmiXc7GVwErhdSkE/3vt5vuA5IT1iDUa+eOgxz12fE/0gF2A
        50ktVGgCXsnDBgKrhFelFHrd/cCq0RyfZlgzpaCcDjsKlSeCgKQVFvD5UQv1C5rXP/wh42Ua1EIs
        m4eKVa5ZxM3DBGumFsKu8AQ7cnnn9l64Lkk1PKmTI/VAEnRD5UDYSFiGG4lGix2xOlFDzIGzyLyl
        q02k+095eMkhaXAOTUeF5Od2WHjNbuaVver+wzeam/kUa2aTCfWWqhHaVFPtPDw/yrREmkalI0O7
        DGGtVTZca7271BqyQduFPWKzybxtVafJ6Gwo0xeUaf+mZqkK6Q7nIzaOq3yXnaueUMT7jE/r5Eet
        WiRJt46yb9caqco6zX3mEZtN5kGtQq1uUK1WO9e3/QrJNPeINRqT98IJeuNdPOWtC/AcOSK2SD51
        LUNlekBQpgexbPkPV9nyG28uN8Y+bPqhUDe76feCzp5/QNv0T7FmE5TfOTY7EkqNL4HS4mg9Vys/
        6rVMmlRl07XqPkG97udQvW6MfVCvUK8bVa/fKz963eoPknqdYc3OQ7n+2bllp+GPPicZAZZr5Eet
        XpyQYmSdZP+gSm/rT/T/qCaACTabzIMJACp1gyr1eq/r7++RNuOPWOM7BVFMRuFSLxRM0Tk68Sdp
        g/pJ9g+pzo71ovOIpkofsdlkXiqrumSUKakvR1ihbtyiWu76vdsyzaI6xZrNFpcPA+lpHRmSFOoi
        Pkeu1ySt0MzB6jRSk7+xBl2nTsDZZB+UKpTqhpWqXfOsav87SanOsGZ2OcE91uRel7ZIXYDnR6U2
        zkidO8u+HXWy8myssEptZJV5UKhQqJsOQLS/37Nt2rn/DGs0Jqf8WjnCZZcdvf50SIbUJ1WMCOiG
        rktSrBNgPiKkJxJMABHSX5u3ZbfX+dbbo3lbTrFm3pZCqSFrhUFA9LRcwOdJMSQTEz2JNRcimr62
        oAK1m/09YrDjGdY0JrrDPclO9HSnZcJZrpEn1ZBMHPRk1gyIg/6qVIM36HbK1zck1TDDmm3yXPHA
        PVsoVg89Txf0aOnVnq+XJzWRTEz0ZCKQQE28rgCG1zc/uvcdWgDDKdZo5E8U9zqO35EreHA9rZMn
        9ZBQXPRENhgnNPVwAvWwHSGQDx5q/Q5tgzHDmp2KOp0eVzY74/2+pOUIfVIlT8ohmfjoCZklER/9
        NSmHg1r53urTQhrOsGaOimJ0O+am7Dn9KEuKZ0vdE5LT4k9q5kdVJBYpPZF1REKqAoEOMxLR7Oa+
        1q3RokXMsGbWCA3Wk5ydOEIpUh6F5Rp5Ug0JRUpHDFSohthjoH7zrP17WgqFGdYs2KEd6u2CZJed
        UyFIkQ4XK+RJMSQTMz2JuAdQDK8tXaNn+70yLQrqDGt2uOncCnblBAHRLLmIz5NaSCZmeplgdShX
        sZWAWlhBLQR3P25q/TuSWphhTa0Osi/Yh6iSRzQ2zFfIj2JIKGp6ItuIhDK4ImZ6NtTCQ++men9D
        u5Eyw5q6QnXYn9z/HoofREeoOXyOlEICsdKTSLr07pLVV4hCWY8hCiUipSMARf5U6e3e4HtnQEoa
        9Yg1T4Zd537guK4kp8N+rJAfZZpMrPQkVljja9Ar3PD7LYYrfglFS8cVP6jV2NXqfudb7Y6oVmdY
        M1c7obzRkVadK0VVrc9Uyo96TShmegLm7upYY/5Gc8idR+chbnpe4jduz0u2f9X6rWxVidl9Zliz
        K5I92ec+O1XOzQ3tAvVyjRw5KiYSPz2xHD/JJqNA9HQYAvKoUu/87t61TQvuO8MaJqOIbpHXXa6I
        ySjm4PlRpglFS0/CCPB+tOikuWbMgXMRLT2hjXMyS+F8mKJfQ36fWvfWpub3GWMNc1D6geOtEN53
        AZ8fpZpQrPRk0qXVV4iVXkesdKxQX6k6/RZUg7JNi3Iww5o5Dyunw5rS5yTFNo/O0Yl/IrHSk8zm
        s0oyn3zESkcuHyjTuO9z/vjhK5+WeGKGNZueMuy63GcXghZkbhGfI4frZCKlJ6BQR+vNxgpr09zE
        ScfaFOo03jw+++XBzaBPy+MzxZqdM8iAq+h2+y3vy4B02v+kSn6UakKx0hM46x97R9VXST9hfiiF
        aOlwpcpt+oneoPfNIqafmGINU6T1PHYpvUAOOS1J2jze6NUu9zpCkdTqDJqPWOmJ3BpGUKJXpRqs
        wN976NLSfc2wptcDRX/IIt+egS+pFwQXq+RNQSQTMz2JW0FQEK8tpGHVu/52c08LaTjFmi0beeSl
        8slxXYf3SdN0uUbe1ENCcdO3KVIZ1ENGfN6+1awDRbulMcOa2Td5fxKakH3UOJLZ5mmdvKmIZGKm
        JxSBBOmYXlnMstrBfWATY5ZNscYp2gc91hIPxHxMSxXyph4SipleI6wgajmJRALlkA3lMKhe33//
        TltBzLBmItZzXGfAmrJLnKVLFfKmHJKJmV62CGsHCxnboBxW8bG5ufX7dwc0H5sp1swfjftiyC74
        PdE2uYjPl2pIKkZ6EvcUEdjwtcU73VOeutunxTudYo0jmEmf1aU7MSZQw5gtVcqbkkgmWvpWnV5A
        SWRDSXz3b26+fSMZzx6xZlEOhkp6gr0XrjskxThYwOdNNSQULz0Ru0NiZkkoh4xYHm4r33ybphxm
        WMPNhXL1YqDBw25PqGBI22As18mbkkgmerpFWD9YWD9ARawUhK587+39oG0yZlgz52bZF0qypuz0
        SJ6Ti/h8qYZk4qdv1cYC8dMzklbh5m7/h1elpVWYYmO5/NfgniNo10aeVMmZekgiknoCpsnqMTuM
        AvlQQ1NOwdkPYIO4lLirEndiiptaOQhot6pnWEOHMs8eslPFvYDmSzYHz5dCTSiaehLhftvsSP+P
        plFn2FzEUk9CDeXlZh5Uaiwq1Q76d12aC/8MaxaX0lG3UUB04hn6AjxfKjWhCOoJxaYcXZWmxqac
        gPMQPx2xKRGbMna1etO9Ldeuab5JM6yZfHl2lMjn0L3jitu0LO3LVXLmvJhMHPUELISNFjtZIbTa
        SQyh1RBHHaHV8qla97pB1wp6JNU6w8YR9vdMKCUUXyHw76xGvhRrQjHVCT7hlmW8btWqkphXbYZF
        RHWsWl/nXby9qvXtuka7izfFGtpXR56v3GXN0Vk1zci6XCdf6jWh6OqE67pW1TjY2mEUl5IYa22C
        zUN0dYRaw8p1A/GUfvRqNzfEeEoTrLFPITvR/xJkd8IZPGf+AMnEWU9IqY6CUv5GVatTdB5irUOx
        QrHGH2im1nnwromBZqZYszFxpedL1pauINpaFyvkzE07kZjriWWsbKyQsRIx1xFz/XUq1a6ler0H
        2mp1hjVbgvSU4wdy0BOKXYaeJGXLfKZSvpRrMrHXk4jelUI64IQir0O5QrnGG6Dgbj869KcFKJhi
        zZKtBT3usSs5EKRka3Noo9fKICBq0ykyF/HWE4pagmCIryzPzcNN79qirblmWDN7etjhPouSf5Ps
        6nPofKmFZKKsJ3PP+JCoFg6hFrZELfjV3t0dLdP1DGu2TBTet3FcZGF7rMW9gHskz5efVMyXskgo
        5nqFoCwqCIoIVbHKxuK+Y9/cDWgbiynWbAvuiK5kh+4Np7lvLOLzpRiSibSexI0OJGN4ZYrBu/X6
        tz3SLdZHrKHbrOtwj0Xp26i5nJZq5Es5JBRnPZFMbyc05XAC5bAVyuFbt3Lff6D51M+wMYRSvgyV
        4kN6KOUpPl+KIaEY64mEMsJ24nVdtqnd3FQfaIm3Z1ijkT8VUnXFCpphqUKeVENSMdYTyg6LGKmv
        LP2jf/Dd9u9o6R+nWLMtBe/crpYddrFCvpRDMrHVk/BphnJ4dcqh1rG+eXffSMphhjUzRPK+9NhH
        W5KWK/PofKmFhOKqJ5IRNiE7A5RCRhz1g+8H19cPNEf9KdYwL8vDvXBd9klKWpLJpQr5Ug3JRFMv
        FwmWhiKiqUM1rJRw4UFVPYuYcGGCNRr5T3zoCdYQnueQ5ugiPk+KIZlY6sn4MySUARax1DPi+tS5
        6QX3NEfpGdbMxuD0+0N26lxfkyboAjxXSiGJCOoJ3DqZBJY4WiEIxRHip+Om9Ou0yuxZ3wZ7tAjq
        M6xZuF+9XhJBj51K7wd3BelO39M6eVKsyURST0K1VttaXR79RjTezqMRTR3R1F+heu3sd8t2h2bf
        mmHN7FtO0OlF9qq6JL12EZ8ntZpQNPUEzN4p3JNOKpY67klDocbqmHhb6+/f0tarM6yZhYnrn51b
        dsVtx3VJd56eVMmVe2IiUdSTC5x2RLcETMB5iKMOYwCUa+zK1beuvw1uabfNZ1gz504lulIN2aee
        E5DiUCxVyJNi3aoo6qNtPT39z29x5P9BJHVEUs/tulU99OwuLf/PDGs0JieOLVx2yQNJUnEL8Dyp
        1WSipyfh4lI9nihKau7fGRoR1JH+9zUq1b3ad6/WoSnVKdbsQ6eG3GNHjiLFXplH58oTIJnY6Qm4
        B43XnvSEP1NwHiKnY52KdWrsKrXavS0PyqSrVI9YM4NZT/aEE608/dAmmVeXa+TKJTuRyOlJBIxB
        5HS8BOtUmlLt/7gbfKOF65thY7GrXvD+KlbVETxP6jShWOkJRNKYnOvXV/ABqCNWOtTpa0yb1v2+
        VyPaUmdYQ6cqT6qQfeC3vMvvOc2vaqnK6iwjWXmVEIx3hUcK5DaPzrqvaSw3e1Cw0WBAg/6e+n5P
        CwY0xcYRQvBSSiVWCCA4wW/TFLRqhC1eLQPRvVCwySl48O2gW7VpUTVmWCOh+Mz9sOcoyT5Lv+fQ
        LDZP62zVVMxPNC0UbDRdutW/2bNoxtMZ1jBbh+OzCyE9TjuRWsRv1ZKU4PdUtvA93PYp+P3hxq/S
        voczrJFQnN9FZ7xh4ApSxpwF+FZ9BRMJUo89YdbDyh9Ua3cHtBiQM6yZVU5esyseCJdknXsEb9XX
        Lz/p51Cw0fAot/7dt3vaEnSGNRR47nUcvyNZKxCDnvBo7qbP1NqqCZmX4Oso2OR07Fert7cHtPvf
        M6zhdcXQZfVQ3HGfdlVxDg6jDL6I23ep7a5ze/+DtiCdYc0OKYQf5Tu84T67HCU+LKnvIS3QzU+r
        wlSDneK2ZSb8UVHfb7/TMhNOsYYT8+aGfeLBrUNbpC7isV9c2aOpof9H9WiaYDfDZZIyMPX7T+Ql
        yfjJm18t2P74xJVBrz+gJVadYc085bl7x22p2Mdvgugpv1Rjqxb4CUQQmailoxVU2BFUGNwoc6HA
        vg9q1n5Ac6OcYc280h1Xz81Asrb4xmka7EkVHJmtrMLqK/iV11/wK8/+2mV7XoJVGCHlXFDtX1sV
        Wsq5Kdbsw+IFPekN2ZHiIemcZanCVm0jCU6o5RrWYK90DYbr1i/mv7JrtdsOzTg9w5p9uXpcucJn
        V9LrkFzolyrgjAhWsFdiBTPuydarr4dvg979wx5Jfc2w5t6Wf/If1AO1RfxWrb0I4XPKhuFzGi2t
        jk5oa69HbI6VFynARC7iSxhryK1XXnbg/xjYpPgIj1jD3KNB0BP37FK6jke7RbxUA24AqQapyf60
        357NIxTYSwrsdvB9v9ylXb+eYc2kK/QDx2MtGUiSnM3DobpWzl4QqaMGMXnBBAvVtQ270+13yizv
        393u01TXDGsYuVXPetbU76GFp1rEb5XySiCUNaxeubV6QXm9mNSv8vB9r0cLOz3DGm4cVbSQaoT6
        v4K2b1yoAPUF9fVK1FcM4aq3/1aa8r5ZD13arbQp1ky+uHJCn32WNi1KwiIe6msN9VVfwWWinnOz
        fT6Cx8NlIg7l9UPtl+1r2rWhGdYs7LgcskPV6dFU1zwaAQfXMtfXVzDX12Hzysa6C/72L4Utrng/
        ur1rWtjiKdbU18sX7Eoo6oXHpQrwtYer6is5bYSv14ue9j27atm0yEIzrJn6ipweWEs8BJL02kU8
        ogmt5+v12yrOXr/B2wvZzXOiwNR9cP+tQ1oHPWLNFBh377RG+hyStNcjGD72K2d5rEebQWKSxwk2
        x3cct2dvCnP9y4rrZr/mqT1apIkZ1mwjI312IpSiWbzm0YgwgS3ja7ndiOvZL4dj/+Zf7/s3tHDs
        U6zRqLQjReR1BDviDwFNfz2pAiUGdwkcauK8cbwV7PbszjXNWWKGNVMUwnUeWJN7XVpM+0X8Vimv
        fYLy2o8hQA59BVbf5AosH9easQLL0y3Hcvnutl+m3XKcYs2EWDl+IK+5y/7N+1KR7jk+rYOzx7Wu
        C9VXuC4E1wm4TuRDiX27fej436okJTbDmvl8cc/mrssupRfIIUmHPamCE8iVzfhH+n8nRDP+BJtj
        FZbISxI55IT7xIvRVu/7D+qOFipnho0nUW+L+/zWWSlP77QKLGGwhCHaF1TYWC3tHXy/LyuaCpti
        zaZTyD124XhcCVrCjgU83CjWChV9tEKo6COEisa1oXyY8W/Llbs+LVD0DGv2QRm6WhvVoxvYtDuP
        C/it2jwSVl7laixm/PoKZvw6zPiIOJEL5XX/vdrxqzTf+xnWLFWHEl12yX2a5/08GltGXNbGqgur
        rpEy2q/1OncWLf/xDGsmwsLzHJ81pZ6hRO31pArOHuHEiiirWHuN1dLtj879Hs2FdYY1i3Hvc95h
        h6ovPHuSBNqhBbt/viIiryIKBVwp4Eoxjud1e9Cv2rRzyBnWLG2tUF1Hsjr3uEsz4y/XQNoOKDDY
        wrAeG0dUtfoPfo12CjnDGo3JJ8e9UY6tFZJUkpa340kVIwL6IVFxToBGL7tS0h/ot1De94jNemSx
        K1YhuQ+OcXmbXdviq17xDq4faKH9ZljDNQD3Oo7PWn0n6NGWAQsVMK1/Ma0JWzXLMg5aUykSA9ZE
        QMzfdA7f1f63h+o32uH7FBtHqnl2GapBb7hCpvlZDUzt1GOBlqvEHUwZ3+z0wvH2/P3qHTEc7wRr
        GpxEsE/cvSVHJ3mEY1Kn+72+Is7pK0zpFE889oKDbo/mKjfDmpltx4niJqnGSTbcpRpGr++Grkt6
        6wSYt4mdjBdLtUj8WlexEE/NeHZt12rfbmnGsynWTDD0e5QYsjr3BWkdvlQBE/sXE7tEmNglTOxX
        ESNQfb9T98QYgROsWaCtnuxzn11IjxQbZwGOSZ3upIbZLB9hD9RdZT+gmc1mWMMsqQ732J887Pa4
        R0uTulABEzvt/TVtXl9hWqeY/PhhT2+be7Tkx1OsmVdBqILo0IqYt30Bjimd9pSuEqc0lt/pJUcp
        928CRXMSnmGNxOKDcFx2yR/uhUsKErmIN3q1y70OMYv6DAqT2XNR2MpFYri2MqZ2WlM76D3cXB/U
        SFN7hjUSjIuwo3fKV1JPHcpbF+CY2C9MbIL7rVXBIdfWT+s7/6FfK9MW4TOsWUjB8Fp47J3secR7
        iUsVMLXTN5xdsRpxMV7DFzutqf3QOahWFO38eoY1NJtxe8je8Y68Js7t5RqY3C9MbkL8Uats7nFG
        PerCgjw9j7Pbiv39GzEB/BRrdoON90MR7Z6DoCfuaVfYlqtggsOUhulN8T6rBN+/39HyrcywZtM7
        EHd6od0MfZ9kHl/EG71aBgFxXk+R2G8/t48mTmt8tdM7y67u/fju0e6dz7BGYnHsKed7KFhLdOWd
        Q7q2+aQKJjdueGF6U6Z3zeqXbdqee4aNwVXlk3RvBN1RZQLHtM6Cvzj1dlcVVvLU9trd/bvKt4C2
        155izW93XfEoEJ9Pvt41w2Nip21EQ6CFdKc1GIfhRAGGEwUYThRgODGcKMBwogDDiQIMJwownBhO
        FGA4UYDhRAGGE8OJ4cRwogDDiQIMJwownBhODCeGEwUYThRgOFGA4cRwgj8YThRgOFGA4UQBhhPD
        Cf5gOFGA4UQBhhMFGE4MJxiH4UQBhhMFGE4UYDgxnCjAcKIAw4kCDCcKMJwYThRgOFGA4UQBhhPD
        ieHEcKIAw4kCDCcKMJwYTgwnhhMFGE4UYDhRgOHEcII/GE4UYDhRgOFEAYYTwwn+YDhRgOFEAYYT
        BRhODCf4g+FEAYYTBRhOFGA4MZxgHIYTBRhOFGA4UYDhxHCiAMOJAgwnCjCcKMBwYjhRgOFEAYYT
        BRhODCeGE8OJAgwnCjCcKMBwYjgxnBhOFGA4UYDhRAGGE8MJ/mA4UZCV4fxrPKQDJQdCBU40rP8p
        +D0hgnO78La0t1MInMAVhbeFuuz3Hb/HLvhQhkFhZ4xqDwdR4WnzvKEfdZVjXy00peR9XYaefl2p
        WN0pdKQb9r3Jk+rfunV+XZeuVK1gGL1FV+iOH4z+FpqG4puSVapFbQvhRT+t0oH+ea1lMPpVPrCs
        v3UXCzYP+Egm9Ssb079fENWCF/avhXr8HYy70z7+V1t3Z8ADjdcvLfyjENEqHoJ5rs43+Scf0aN5
        FyjH605+Fto9x2f6n568Z1MGKsFtn2kmKqZ7779h5zeMM9fxRIS8V9Lr7rBOj3td/SDQSOG6unpH
        /+dNRIa4uRGdwLkTib3zZwJkxL7X3ihFlW5cPj/1NJggU2PcRhhBIfNzJLj3Utk+hdh5dGokL848
        J2CcRPuz1VLrxJm8pxA9gqVG5PED7w/0x4NA6Awa++yjfQ34NUmBR7A42EkU1IH+XrMT7ro+uwxd
        QZTTp7USI1lJXxeT6JxBYyEuH1+C/MriqeLDiUydhvrfFAqf1oEcQg7NiGoF0hPXSspbvd3xOsQx
        fq4WZBGyaEbUR37LjrSK+xhQx3e5BmQwxzs0LWyuYPKGDVw+JDL3aZ3UFufSY0+Xiox7NiuzvlSk
        VfvLbaTWvRUGJf2x4EzJe3YjFRO806PQvFxji3R9fWSJpG11xsjE1OiVJAnUCJYkUU7gSI9I2QSL
        FUZupK4VcBXo3+zKCTo98pL3SaXECP7A+6TPxxgHScyNJB52SeM6gm0vUZC1RCxOTZKNqZmsEcwW
        RMuXDWnL1Te2TfqotpP97PcdjxM/9mMoJC43EnfW1HtnL1DSJR3kzaFfC4mQwyRIO3E8WygKaVPk
        tpMGuUuCtM+0feznRHeunwUnkjUGQt7ys8LjLldD0mpqgtx20iB3yexjWV04rn5C288+ol8LiZDD
        JEg7//COQtcIlhxR3reQpvmmSEhcbiSuEZLW7iNYwhLHXOF1gx5d8GYV4BUBrwh4RcArAnoeXhFY
        XaQodUeh6w4EibYZFB4QkDp4QEDW4AEBDwhIGzwgIHHwgIAHxGuXw//xJOsJbutH/5dC4CI+MTKj
        GCGkjfYECAmELwR8ISBv8IWA3MEXAr4QkEP4QkDi4AsBXwj4QsAXAr4Q0PPwhYAvxFZIXQruBvCC
        gBcEvCAga5s/giOdvCVJkBMERPPQDAp5y88KjrRKSnT1dk+7BD0BQtbyYxUi2YSSJEjcCM8nfUdn
        UMhbbuStfkEi6yJJktwwoBk0pkjIW37Wbk7A6EE85tGvhUTIYUJufCuMcTMFKUyTQMggfLzg4wUf
        L/h4Qe5iMMM26yQzbARLjijV6YlRIxTSHsGQO/h0wacLEgefLvh0wacLPl3w6YJPF3y6IHXw6YJP
        F3y64NMFWVvv46XEHWsJ7hO/X/Pw10MkZDERY/RAEb35pshtJw1ylwRppd8rFLpGsO0lCrKWzLBa
        tGG1tpkoyFoSpJVpKqScqF5LnChYwGEBhwUcFnBYwGEBh9TBAg55gwUcFnDIGizgkEVYwGEBh9zB
        Ag5ZgwUcFnBYwGEBh6zhtpXAyctrOHnp9x2/x06UEOywK7zAJ5+3PFMTpyw4ZcEpC05ZIHU4ZYG8
        4ZQFpyyQNWTQhbQhgy4y6CKDLjLoQg6R1w95/RDzDjHvYA2HNRzWcFjDYQ2HNRxSB2s45A3WcFjD
        kUkNmdQgb8ikhkxqyKSGTGqQN2RSg7zBzxt+3pA7nKi8Arm74NeCdCw/ASY2tG3B+6TjnBEuUbIY
        1RQ3B06MQOV0ewGTiunhkvcUKpdrpHYs85HfsiM+ZB+jhkiW/+UamEOL7xO8G5IkdYoEaZmdQZDt
        J9koqVkrQRZkOg8yfcRdd8DVLXmBsVQBhELu8yj3l131hixKc+DkCOQe79LODWZQyDhkfN7C79w5
        PtFt6BEL8iDjOVy//DPkrhMMV1oZzOqAXMyB/M6B00vySmYGBXGQ77zId1N0pLIplE2RIA2ynQ/Z
        bmmpoMaanUJBHOQ7N7rb8W9J6nGEe+1kQaZzsecM7a4ISFu3CRKkQbbzIdupOKvnmjDIdS5s4eKO
        5hR/99qJgjznQk/zoZKuy9oy4CQClyqAUMh9PvV4Shecck8c5Dsfe0vHtWn7txEQhEGu83K3gpGj
        0M6jQSJkPWc6/IouRo9YkAcZz4+MnzVZW3g2MbruGArisi3ff41lfKDkQKjAieRck9ITIji3C29L
        +7qOE7jjC8HjQJAtMYqP4+vWR7j2+IWnzfOGftRVjn210JiS93UZevqNVnWn0BldK548KEck8eu6
        dKVqBUN3xAfVHT8Y/S00EcU3JatUi5oWwot+WqUD/fN6xKjim/KBZUV3ZQs2D/holuo3NqZ/vzR5
        17g/OGEA6YRcvBRLaI33j/9LePsEGOe7LwX3iH2fQWladA1iVOh95aSDrykysQlfZKV99v/0//yQ
        5Ou8iF8i8yd1PvWEx4KeYO7o6iLTnfTZ9ZA5gS/cmx3GfcZZR0mPuY4n3rDj/iAYvmWeuBPqDYUo
        wxdsbNwDpy++/pAeaRLMgRMb/T/apBAaIxhtrNt6FKKesKgnUVThsUQz7tnRL1twOxoDnzSuKzS2
        sTG0+dD/qr8SXxVtgiziExvJPQpte9RRHN8xZlFfxmGhbeZ4LBqELu8Ln/mBGLyhX1Z+saGNjd7o
        LRRCJ8DExmufQtQ+dbxOR8zkLIj2/RGf/YjNnPmdnrBDV7B7wfr8VpDGbIXGNvjFdGnjNgEmNm6O
        5wfcI33LZ1DaGJ7J+8mk4EpMJgtpvH5ScbNj8/VGKvL4jMGJjRF3XUae+HNg6mrG6fQmDNdove6Q
        frTk0P18w6IvlhJ+MBqKiQAQlzCrt7q5b57wna7HA2F/7TkR90kfvqeVEhvxIW2sh/RRjiyoeg0Z
        LTZY44z9T/lN9f++oZpen6m4sbHyo0BODq3/j9gcj8zVOF3CWNlxx2b/UyrRhuZnNTc2Nh0+IPV+
        jEtsTAInKqTtScZI+heM613V/Xjp0BWBH23B2NibM+L2G81v9skJeszTa8Ad/e9p4bXj2T75c2f6
        lo2NuMv9yI7ytccVKVrXIj7Hs/KIRyv7b2GkXliH65125OnIFB+Z4Nj/7L2p0CYpsaHNffuGHu87
        na+RcH3tUo8inquV2Gh6kkJihCLuJiL6pxuA6+HIsqJ3cP8dbde40jWjKRWMJp2SAY8SerD/OXxT
        pg2wSeub09RSF3u23raTF45PqiQ23qUihb4ItcruUYZBZFThox2EvBnlg+pEC1G9lNFKSi+TJz3e
        GW8HSzVrN+o58wX3ozHaf0P8Dsf7vo3JxISu0ZwmJ3Kaq5CcDZdkuF1t5euMDaqTLuk9SPEt49fR
        mAX3Miq90a9aYUFMbW9z62QRfVG+usLrBqSI0EsVEhvNKoW46iqr5WhyjXvDroXeiovRUNw4HndH
        a+HraGupp2LQc3zW596QvJpep+WNjfDotSsM8CI+p5ba9ozfjr/mQL7YxMZGjA8GSt6Jr0G0JKBZ
        a5Zq5HaN1R51gN1zJxil0YvmTWd0cB1FEiKeexEa2fjY3Tse0UC0XCO3Y/dp1IEddj+y2fGuHoLo
        JHE4yaC5MxoQf/1hNWt/YyN+PdTbVJrjygy6ifDiP/se9bivOTVaPw5lyGwZ/UeNT4D9MOKk/5b5
        g6iOZuGIx7QP3XoNb9A62xmFG/vai6igmWYXayT3rbNIHzuLbmHS9I9HQu8bhIr2AXp0WCAZ9/zI
        TsDZtLNEY9JKDW5uTB0/isDyVQPviOb2pRoJzrRoweDY41WCGB3mNsbEsDExY372+XBykqFXEmPH
        DPJyZN3WN2gfeNSxNOPAPD7hsZl/+X/7M/ZFlTVnyYPwYjMb47Yn7v2vHf0F8Wj+pYv4xLSbVVz6
        P5K2e67WCmM77mU0Q6Lvf9TzaKEgPDaQI1Oy/gAF+ovErqXeWstb4dHHe52mN+c7pbQC5p3I/LeS
        LDxfL+kZuMhKpfmnJ01fr379mfeZ1m5D1pVjpkaqLmL4uoO10hsS0ZKrjNnz9RIcs0OmV293PHg6
        CWTgdOZYqlcDjtJ9YX3h+3plThovk9Zf9nw+eOr5rFc1+tPYHLnGrO78XCwueT+X0vd+jlt1/9eE
        RyMHi2iOjOyTeikx7viOHorIs3C0DoxS3WtFqCKnhsiD9HZs5fJ7zmAgbKY54xL9GTfx1nSufvwX
        O9Xd1Kszd6g/EXo9Zju67yryVZEsUONTHfHA+wNXjG8G7GiSJ334LxbZDaMtbGT7pbuDbuClaXHv
        f6dHnH/ROj6PT4vmTk90btn/x74USqXdkvWlQCP9mWrx9wAtokW0iBbRIlpEi2gRLaJFtIgW0SJa
        RItoES2iRbSIFtEiWkSLaBEtokW0iBbRIlpEiym2+GvnJqv41Lmp3uMqiMWvqZLLqI5R1LNr7ro0
        x/8pNs7Yin50K9vf1WNGukc5h46Tiq7iPi201xgYLwcULZ7jBJiWy87n0fWGrhx7Q438pFwnuuCn
        H7+dOHj3Iq9EPaPYKoK1dtOJOWevSOFqMm3QeFYZQJ5O67Wb3XEnzuT12t3AN3NnuxoBg8AgMAgM
        AoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwC
        g8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKD
        wCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPA
        IDAIDAKDwCAwCAwCg8CgV8OgF7L4lp5m8f0kle143TXS+C4l8bVymcS3FUg1pKSdnADjTF57yFzH
        E0zesKEMFZP3HruRijmkNJi/qPyyHFhP5aAV8ECsIQWlJ2Kw2uj9pHs3Y1YSGDFFLo3MT9AWpUnr
        1/lCf1JrlHiURPIUSSO5SmmyuhbJ/kAJbo+G/Ktjk/IoL9WgdeFLge+O6uwGPR7s+gFXgbB3ZRjs
        iv4gGH4pUN5NaWUdJghB6/oIR+1widqn0tpkd5Sg5b6eIKmk7++JfUvYlf39g71a9aBD7clz9dbo
        mPD0T0FKgTyD0rpWorRZWotol/vBVxV6lDc8YqkjYhWtvd1iebe41y7tvy0W9T//po7Kz+qu0cnA
        6Qv9idffDcKb58DUbhZZaZ/9P/0/P/TYH+06tYvP1VtHgbuyc0vS32NgzkZP3tP03BhH69wNd32S
        NEyAa5A94CHtFRMgjXAvdF1Ko2PcOuo5CGnCNAFShYkqOGsKCfdvaVIyAdLI/t+/KE1GqHUEREn9
        9adR/YilEf6fvymtRqg1CPdkQPvMTYAZ4LUrOG0yToAZmYyhZ0vKC8Y4Ip//82W0/tDLzrelnS/R
        Vmfyl8uvhav//lIIeoLpnZM/0G9lV85ATPdskVr/UvibNlTxvGgdZeD590KRRHQGzcC8upGuK6mE
        z4EzQHpf9In2iCmSSPSXgsf7YiQrJ3r5yc49TxezC8G7oX6shWkouNLlkcDoX4Oenr8juN7xaeQI
        ondc3ehhUf9ti47jO9Lz9e///Us/CBS3xezXrRAD/6vf6Qk7dKM6owWALpADEb35q82Ho+bHC5zK
        brE0esX4cfSCaLs1a053UK/zv7rC6wa92dNOj/cHmgb9O1IN+sk116MZTMuv5YMmQaoRWVGb+q+o
        8D9/T/7Wq3B3VBh9L3dG0yxi4hSid5Zf5c3XIFTetEldS6g7Hkx6PoJFFojQ5VGXZqRxW0bfmUeG
        TibI7O26Ca/rf7Wd7pgmvRG0KnaVd+wRJY7/9UZ/q76OrRtfS3McDL2O9G4c1R81P3pKE0nIwJbL
        wFpfRl93mPZtHCM3sAp5wVpZfmqt/CP6UK9srFy2VZbXtVWOrfKTn6VnO7oE+RnX4mtpyTJyshf8
        65P7w9p3Sr+3fP/Gu705dP5w/H/XO9cl6Yt/fwzeDd2HH/8OLsM/DlvlQ/fw8LjXbIWffr8rfwg/
        W/7hoNG2Pl5Wbi++/XF7fNu4C6zfbzrVm09XBwN1/VA6/vabdfN7cPb/t3MeuxFyZxi+IBYMHZb0
        OvQ2SFnQe+9IuffwS9lklwvwxjKMx3OA77xFemwYScIQnDsKTSMFR5HjAaEJJ5DBbbIchksw7wnv
        fZ1AjE9EhFx/Dec1yEUe78STRjfqUSeub1OTPI6JoXyxISCO+XkzeO4O8yuoPZ+j4UBpxFoEmZ+T
        Wu3sigiba1UzCz/5DldCD3mp5G/SdX08lcis2LgwlHAsWD768LgwrBjcSElykUTS7Ffi8ANiPRWq
        MQ1mkDPJPm2Ip4X5TMUnZaSdwgkCpAdCeGjw1c4wIuJjxa4ISFdSHJcoGMzdRtbxquIKqPg54GVW
        8Koresu180W/4fz+iDmKsowRjHKiUPlX0j5L0UycP5BxcYHGtMk09Oym2d7Vr4Df1R0q1qKgfFWk
        APbW+8z7X8Nos0Od1Q3PBZMfkKng0NIV+3i54H0DYMZN1Ai2MSoRHOR+YGOEQgbMk6Umdh369EST
        ZcKOIqGb/HNs/HNsZtexb1yRbIZwDL9Eq0wqSR7LJ8zJ6kB9KjdKj9ad0v1135hwRRIqPh7nm8xi
        7NdiEnMh+PTFx9WjsqEA0K45o0JI9pBpzAXBDxmoqoR9F8WtL1Kd1RBbF5V7vxdmdcBw++iHBLNB
        pk2w6TRhj6fG6IFtNvs5RqoxjB6dhixIEo+VPJq6u+FWjBRh77lDap/fV8EUVHQk/o6hoT254FNC
        gZXADTzfXHDmUG79YK6f5yArYbzuj/H9AGwUmSb+OqsSfCIaZ5ZYjUs5We7MwgGhFbNy4+owObXo
        UrlezN0G4kz9xKujR13rfGRTMZo4d2yEM6b7fdS+CTPFwno7MPQPN9eFtBrzFEENBHGvQVTjz6+R
        6PpEHF5VsBl6+o5h3/PBU5ku34tirgrTG1jO3IegzYnAKumDcu/rv0E0mz6zruFrTPHTQBEzGabf
        i94HsKZ9VMSPTFHWPQzH/J4juRPvO2SR7JabxAXDcXsGclfVEUPoRAJh7yYjKoypqfPsCBSQPB2Z
        pfdto+Q91A8wIoiT8AoyQ1zJ3bhwtdvVcOy9oWCo3I2EYtTvAgyP/6lqznwcoDsTsZp+6AUrOX71
        TPEdEeborahEEEUvE6Ltv19qDvJvVofAGpUhKn83NoOaujXNMGNMbgKIUf1k5pMyuTQBWquRm3ml
        V8bPhjlobWVfJJXxqmMMxFo61wfMPmL6HvTj9mAE713U+57f51EogxW+8RtJDo4VBT0ww6pq2H6X
        lvO8JvvHQejvd84bg5NFX8IdXpRN3CR0KotP9W7zLyrBljCXEkOLWIVk6twCqWEWVLdPIjQmINAg
        BXqinS0Kaos2sEjdIJnL4FVdU5FQ1OLCC+AblasRMPI4OW7OgCQdB/L5go2hq8YH+V2lbFJ0GRPu
        YUq5bj4c2hQNxChRMCJww8nLLay3R8wTJBVcglNxpKOZn61jOqXgMKXUQHy2wq3f2+fEj6pX359H
        CbRNHsGW7d/VlNir7I+49qGDmtxymxBzXiQSGF5xce1jpdw0QIZqlcAD5JfkkElkQB75Q2qkKs1I
        m+aItJREoSGrpq8MpTNrb5meKiY2CyWj+hNSI2a7ff28q6v2Nsx76wOCtklOMJYfArruKAGYJUya
        AGC4BGwMvKZ7wQ4C9rwn2xZ3QGSQADkoy+URStNS59hmV3MgXiSr+7ziTWKLuLZ74I3wYPDTzrS6
        ns+PuVellRa2jUaT4u4gLSXgUUXzSw1ahZEFWZEYoh/iYu9I5qPH6GWHfxdNQsSPlOcYsr9Tj+wW
        BmLyDlTvjUD6ZcLlh/9CDhZTnX58Ai8MSaCRFUIPoGznezCwfGXHUPir/R4Xz5r81kt8hVrPXER1
        +0hrlZhBZe/b8c0cAwb2bzzPQ34X95G0xIXm7Sy0JLQcNC5iCWsfS9M7cYWi9T1phUF9ifZbSBDZ
        fansOMJXdoWlPZt6pqoQetSEmoztxDtKICFpEfgI0z6duqdEHp8ut8B3BrlepmsHFTcmVKgUVB/B
        U5hMMCOKEfFW8sBUMuGfB/K5wCGXKktfE5KdMwLDFeyJd78SFnGYesAAJdfhUhxzFFWO3S9GKjsj
        VAfTnEBncHSwmppc26nAl0/hfe9zyVnSOzOTx+2PoL6/5Ky1Yp6yvkFDZUudJ88LvZ2O6afuDSyU
        nk6WmFog9TH/MuC7LwL9nERGFE+aH159q5A3OkfE6e3ad9ThuXl8NxcyzLGbfwaT/oJnem4BlicT
        4SfE3hDs4zG4UQpFVxoJ5RHGfukogr97w1DaVsDg5qx5tAApZ/2KEoo29yUZ9b3dcOHoc3El9FAn
        CsiUt6wUjAOrUQa1RKxExUdJyWE99MyD9ebawQQfRrN/BWgPJWDe8oPc7HnbBChFicf3dZs7HjJp
        nt7vANQya3yBNk9+LeTZ1fic7Hj1oqiq3WCfCNP+bb/GCSRD6nakP93ssygXFctRlKOegemAS5Rx
        bmgp9TMDJpQ15Mbn82En36dO6wHSZn2qSoF+uXuEEmxIhr7L+8WlqeamgD/uaXNwd2Z+fj831FYW
        Q53xw5bzrBpj52MunG6Pz/S0nq0YrggXyo15EesXTsREWOYnanvRyWZhWR6tKZlGtQMRepgBP9Z5
        b0KAKxVH8zO2G19Msm4g9XK1pV4hXZru6YQnA1VzzlRhzfBiNdFC+TrFfZ1hAQE+YKpPeeNmo0bE
        +icOpePVoOuQBLK+nnc7FO9XtzC2+Sid7sF0fonaWgDz+FCMuU0HOM7VdcNn98ympYgZ13P75Mt3
        kzx3Fpk2WSLKoMvXwCjz9vsjaLHr1xlEUPkD7ArWsWH2yfl75ikew4QcIiPGfkMpXr9oKaREVXbW
        WH9h99UpkbFzNfp+a1HIxkKL7q2jY5USQ37PhNCprLxOxMf/dSBfyb42dU+Sofa0bGkvQMluFpkm
        1ESar3ffkj2wyaxPntEuqpg4m1+AmPWJQKpeNj9u90ugvuKPydJ7l5Gpw8l0fobp1SsrK/A3rLQI
        fY+0touTJ/19F7m+svw+RwucR6QkWAYMWRv+jTim9oFZ8WUnt1+gue/h0nyFDjwggK9PieeDIS/R
        GOpyxe5fKNzM352wUid6ujrwUuJRpfwuTTkqhbWlnf44OqCywWtIpqJCDlg2Sifalb3AhXXdJr0N
        9Y0rVPA5SWgLy4jkm8ul/J5uKdnVbD6LvG+IE3d0vevuTrJwSD02tUyhZy5J0+0n7pl4g7nwSgun
        0CcPbA3OMHux913gp4jsY593sONjO/fWkDftbN6w2nvEIgP2oI3TjfTyJhDa/jAtqUgM+hjBFXwa
        aytix35mHHvD3okWRH5JVHTSjJxX5dzGfcgG3YXjgGid/Y3UFJbH5pav1LbhBEd5DL8RsuBrfRP8
        jndgNtv37pamnTxh1BzffPVQGjmR52HwCveONcaKy6JIf0zEWUjLoyNlR7oQt44evjHGirQZEkwx
        EknZ8+MGQmgfJ1W167Ey9qxT8OOMIklpMxNTWFa+szAPphHPWTrtvmL1qLtv18IIeH9zF1ubCimC
        xwG22gkDlT8VxdhNV8mJhsTftKMj0lcx+Lkky7MoLTAdoB30QrMKROfIYMX+GrWgke03SNiGYxHE
        raIET9vPUDwx3wVBBOOucrYOpkDVkPum0A1OZE6fwREn2XKLz9UXi8xGsrDMH4zHlEhNNYJep5Aq
        ftTP8OA+9ERX/W2E5r8evWvs9yM6MUurrxlWErmnVP7sv7Y8U+OrTpaEIWv1jcuPd40txY+noAmV
        KnzF+5cck9KST/TRAicY55UnLwF2/CCQ2OnnKMTd7fgbQcGJWUjREiJALDM7X2XeXCIFVue7i282
        /IolkGWzGSVstvWf8DHojm2lYYn3r4TIrCpMyuDV1khbUTUSHvsEcEGim8SOTHaCaxyiKv9R8CcQ
        lo7xvjFRx88vKvRcI6Ofd5TPXAzjcTbqB2I4oZtPqs6TpEgRD6UKXPrJEo8wKshTXstMwYw9pY90
        IPeccEnCdoICgQWdblxH5CY8slYAnw08ouvSEyQrhYPQAjSM297DaxPpZLhuOTr0gK06HGNS6wjd
        fgJcOnfXsZCEtN6T33SekxlFbLI2zkPY8qDSBVOhruwpWOB+EZKc8MyGBZ9pIVh+/6zR4AsIGpDT
        M12NBfqJRKbMfIPdPaQt1aLX0UO3eZXGO52tfTUpUFn8uvYeub8jzWskF+XEbf6mBsFuiRTb50Fk
        oBvh1rk6olyUtHlvmiJLn21IAHsiiN0nWbOAvA5quzTEhS8nKr4pxR/82M9SABKIe2yMTuYZQa1F
        7m8CFYHXEiN0zG3GpB7u64XU3LTpzR9f/mOVv3ox6BA0nUrkZzFPT7BD1yH0wTuNOt4s4rf1yB+5
        T2Tu2VQ4LEItWnERSSWHYBW/iCPLyfggMGD3sbu+VgJnYSjsvT+/Cl5B0SPMqzbruM8YgyGRLrzt
        YNp1jcdlxY9q9UNwjjYM5mGc9jFRfCNsyWQa2vysq2OWHXvzdiFbqf29Nj4EzmdMOyF3Vy3q8Hmp
        poW+8zqaf6Lh2DO870OSVGVAKHZ+U5YuAq/CpkLE1ZWkCT241RlypKkYk0ts1rWbr1ylxxNAMnDo
        sRvsqSmLZHOVgL8zocNlOGyzKIpOp1LGKpE5uY+IaQLxRIMSbylsXyj490G+cLMEDeX+nIzSqMz+
        VU21aHtOaWO6HHnyOpFCO/3SpHO3Dwx8YAev1xu2Av43iVTfkvYNZE69Ogg6W37cOmvuT6kbXkW4
        ypNhiSUaLXQSrztFtCddlUYp5pt5V9vCTD4g8BKH9ymFou3tH6Z7R5If36KYJri455Bq6V2UFNmN
        e/NSqN9gCsq9ox65w6avjzikoA616+S729/PQMW/KcsgbJ5RF7FORZ/N8Ku5LOwuLViaOmH/ak93
        8d3k5g/uwmH0a0g2oNKVQaVnyYpWdfbpPqqJcWRbQVkiy90xeQQJDjSoBcco/OGwGP52QBnIkwUJ
        ARKXNtGtT3e/GYYIWqO/7P1C8UeShN+DM0JZjMm35E6P1HmCaVMxlzJ5OilCrR7+WPAePDydNUsm
        oq0HepvbeEY446giW1ze0/RW6SdO/7P0mWR7Fpvj8+MGmOqtrWRQ45u2MgJxbZF+rkBlNrztBbrj
        Oon9RSN6xoHSzgkfDQBB0IdTXl4TZ8h3+4zlpxyZgTofVdDkW18yCk7a5rGekZWGj7m+XRGr1ESu
        KuOQqzsqNnawHhGqVzod4SL22/H1S0lzn9E3vYxMOaLlk1GToLbnixiHwSroInN5P/1qJfhH7FMC
        6gp0cWfeecYw2xaiqWJoubl1dKKmX0OEuOwo6LvbRsLrXpchKD/bMegfNufv/gDKKvfrr8HqQyCf
        IwZkOk22ailw8eRd9pVSc8hm1IVSePgFLdkuYndE3kcEanGJGMIhnhKig9NM+CepTEMyEuwX9K/K
        Eu4gdsOub86+xEWU5BX/LKtBCWMZh6C9mrv5LiWtF36UmWpbXt9X9Cm/nPT2bkZhbNQPQkgt+vC6
        gwJf/VtHx7DSitfa6kJTu3A+jNZTXfmxexIV84iQVvmji68jSwUME9mblo3wQcl5enLUJBhMZdU9
        96ielhvD2BPb854gi4xqk5xNixZyPR77Q3fybuK2Gox1PK+NofcQqy/ALuXS6sF3lNdMbg2VY8V1
        kJjefhIrJQSupKtZGeWXm1ieTMS0MgVt43QHcsZmYcs5TNXQBVVeTFUp/0EubhBQZ5EMwsEh8mDg
        CnvmHqdibh6azTeXWIi/OVfl6GSbKkAgq2dE56KuXvuZCBkuuXhIFIOqWv6m+J/VY9YvUiTrXKSO
        Q39EOlde3TfZ0kvceRRfqHPV6v7Q4JfHo/VNuTUFy9veivdo+0/51uADEjcB8PCJrPvoQq7YLru4
        dQFsfncvsqfaogs52J13/6U6BCpwJ5lutM3bywGDqQoozflkXKL9tNWfGG7sadXyI73PPHRsVMPo
        JIraZRgS3/yBb/OJQLK/At9xG2PQc5v1nFx3+XUzH37wkwYmplZnB8/1jFPOEEsW5rqy1oA7NmOF
        fm6jGBtqy8YLngtp/NRpO0D7veooTmLsV8iUU8mYhaMjD3UmwHIcVhff9czHkFzLDv0INdOxvfI/
        Cdy4nRBJQXtt0PgTVhu76Jt/9cbSH2ZVx0El/OBnhT48552eYEUrMAdS+GLpVKpKLPvyzHc8Prg/
        KODxzmqFsuSbXA99EFfcZVTAt00lA1/FRjIAurMFvEZua1UA+H3gLwoVmj0UHgcdXCSY8TyijE4K
        jcUHcRZs7tyDMQzx30BZF9Gx4a70bLIM0tL5oL2G+xlXbp6tDWRQsbzn28XvvdZ3RQxxqd1CB3kH
        a8qcKL9XOHzpLQ9HIJx3TYCn5hEHp2EdJvH5Rr0umoyHtHiT8DbctyMnYqubUIqItGBD5If+4qM0
        fnBAMUA4HnWTWuNYGtsHuaIUtqekVkZFFnFdDC9MDcp2T37numTXynHOhoi3aiCQLYpjpy/epS4+
        uT4Cu4XaA/8Y/zCZ9a3nucU38zFzbjpfU563Tal9r19nZgttb3rDi2vJ4OUj/2ywZH6rqjbUQhU+
        6FBghpe9vmEpUVbZsUMUORsnj+TTHib7bAtGz1WlkmfzXglQKwAXUpNnbRQRcWGhOBtcA7IX6qdO
        DBbgPk+ClNX2nMGLQTnZ3l0K8ijoFFPuxyEnOt2/ptSkxQnKV5ObjCW5zFNvH6gyv0ym2Msdq35t
        wEm5F75uTg9YyrxwgrsKEzPMhvMGmphfEuvPErC6AIjULx5MkZBCBN7yc45QB+WYFTJ3QCvgtdtU
        j5KSSj7YfEg2ZmfJwftPy+DItGGHYOuUbnCZ9vMcD0VQvA9RnpfILNzerSRhB7u5OGUgizAhXQxY
        uQvwAv07hqhS6R96/HTutGaTNw25uyPL+Cxg8gBAgZgAdUJiBcTqh4RIJYXY5fULmcMQUVrjgMzm
        Q2jantgfCCaBNwfuxAfda9HwxTd8m0wy/vgDFPHJyHkSQzoiJ00+KxYYoDP34glH/jzBoFwWAKrP
        GqulO93LRUXqQUSrmVD9xmWk62DHTrf74ONjRLM8PsTfnchhEQwy0gMxlxCchrxXCEa5WpSvnULr
        3QIcml6xI3bBAgVtVYdSrzEUnSQbNkfL7YnnmhQqKJsDn2a/IiNmkf38tlclpevg4KB8GsHJwte9
        6KmQAOLNQtkDNly24unEmvEd6vZZl0bS/9PT+h2lwCO8MxePuUVzqMiG3BWx1OOpU+kIU0S7Ps5q
        fyHAAlV80zllm9w3owu2f/EyK3vbnvY1p5dYzJ2s6CALJ7Sj/sz1tQ4KweZQhD/I8nlG0yJWBxLr
        VMMU/6obawia2PFzTxPqOxR+3VsB0e9+ZKvdn5bwOoJMaEtDZAexYSSos3gxgDeJr0l/uL6j5jsu
        jsrKGh81f09txcPw2IVbCh2D6VZN30SfY5I9aoqYKM1D1B6ZwsszYvLpRKlSEgBL+KPUcPIMU+iA
        LvwXuVBfPGn6w3FJJIDJ7QPIPGC2KXgh1vbG2d1nEdzP2/lXcc362LIX7bvfjHizn8xwKglkyI/W
        gfF7dyX3oqdOIZ/X7LtlpoSBzWQ9Dbs3SOOd6stLzX9uye8/SfYF1r1KT8A7rl/zyvx03ZfUgd61
        XAQQQCyoZmHsbuRibFn7i9oRAJdwlbHNS6aBpe2apa9UQxhaCjK48uvf5QFR38JiYgOqy/lR+Tld
        04gs9mLuwciE/kgJCHQezQrRm8t2+3hUpW3AAaVSRIKBI8SQjIilLCatd2x4bdAcK7gCBa2p1MVg
        cBXhvmB+RTVNBnuOq8T1tdSPuKLVR81DVvhhNwRfoXgPUtDz5SOWD4vy0Orj62BbGBbkbVX7W/Q8
        zTcaC6ipqqn38nUTqxcBxQzA7z4mVNCAhgztANsfCUFOrSzwbzMVEQ1cABqWEontRlfsHC7p0MI8
        bOcaLnGCl7iZhICPNAVrpI1t6Txn0KgaH+kyqU0dm4LNZaQEkVg4dt/TKE+aFdtfHVjcVJClfo5q
        FgLLUDvPd6yD5bJNkAqKUd/p4YLrYEvri7Jo/l1nWnt1eRYEw+bUhBeTsToNEeWeOUM9gCPl41vQ
        uxmiSyuzdRtZSGWkLm58N/06qrfc+cLPyslvqUb0cbpXOtfHFaqXWtIhxl+MufQsOeboYcdu1H8t
        gRDNe4rqIvL1tBIpSDYQmHflYXAZTRVIzD8XZFv8kf28IqmYWWyZt0+U55PzwLGy56CN3i/BmKAc
        HLURyz4cg5MBmmX1TxXki4sP623m79EhkWeQH8pr9Edh8sr6YWHFltKpkCLjMRaqkM7BhPDpWdqI
        p0JYAkPKANJ0ipGX9vEmVPVHwa0gQXHg7ReXz1L4xChhB1fla7bxKkMSkQU3AySWrIrWSGpo1bZP
        mcdYKovQU2pTXx/vU9B5Z2gqEYMqQwAFXw/RlSa7bsHGFC2NqMYVJpNKdi3DOkaEJg/y+8eIgBU8
        5p7kuE38PuOaOmH3HdS9ypsr0Rwe5KiSm2dm7XtXJTUyF2NvFPjG2sW3BuTZAbc/M6V3UvDLmYRO
        k/UmtC2xiFAYMUgvNV365pWbC4POsIRujSHbduRgWiS7NzRiY4UUFPzVwFqLeDYuJaxvv7w01jkw
        7WwhS6fvkW7KH4HGW60GWakzc/qNUcXhtLJf9Doq9rMclPCbCep9PRO7FU/bcEJ2/hEzLY8S+OB0
        uWVw4IKD96Bu3oDNqZEHEI24Q8LEAZyEBpKsMRxR1kv4QRSIVhVR5YL9LwEQWGMLrN8t7rBnl00O
        8t5BCKiZuyzUo6UaE45EaOYusqre6sS5717pR8apoxS96H6wYQ6BEIsxWFYdIxQVyTgsn+94D7Dy
        KcjtzT5DygV0dlPCeUA9SGXvBo8juHgQnDZKziE+dJIh+kWCoRGVOOur9BsSAPQKLPlBNkMpGFXX
        EYNmRprrKcRjPjz5ODIsVsFIY7gwbMN9aVBhftlyxZbOsL5udx5XYSZr2RU3w4Ue3/ejfKn4nI5r
        YhkISa9iKWpvdaVlH7P50l6bT8Qsda1bv2H0ybfvJiktRVmxwUvDWyfR3KrKGaOkyrRFbp4wWwJT
        0XMLZ4aGZzr6jn0rixTowgKF0oBC6vs0l6hf89lXU7VSnJgEO9mMNm2DRYUclbIfxOCdQDNq9mEO
        v+FdVdu36AR4Ro3vIB3ykQO9mt9UPo3yqTbebng+n7LEEKy09pQxIJlJpN1CdLpvWz9umNV7xeRm
        y5kx4N/rJucADZATCpmhXycuNhED9CqDQrp2UbYEl4MKv3U6m66fDyWmCMah85aDsxkFstzr0Yxj
        a0xDV4zJm9/PAo6sN7z2FMG91knje6uYLFrd2CgsSmMFIf2duai0NMwxGXsuwVlh4w73+NGRecpZ
        uUniZ54JCPj+BJlYDPxbWTGlNS/W7Lo+e3uy1wTsp4zlEHrt2acxYZbWeRKnEq9EVODOjihl1kB9
        ztM4w6ojd37WWRHuWr5cSwNeLVc2kHY+XzpBJU1X+CEqav9L898cvIU3+6w8D17aVtalREml7rIK
        tcOO6JUAF080D9NZAecbQ+pCJpfEzjtFenOtEwInSHKqVBbvgIPkkR1Z+CbYw4GAVRA4aRvA6MAG
        nB4KkAYpLZ6At6UAZgGEOAgDuwDW/whFHh8LOB85cNdmqaQc2FsLsMoEiEBrQio7RCvhRtYrRAvd
        5NoEaPB8mXdPhYCdIT+tjf12ujjHARW+eId8UaO8yoIbABBjJN64LgomRRA8MnAgQ0wm90IsyvDB
        GQe3S8xWyxKUSZ5nmbwPUIWix4G0hYxPr0MuaVQChztHSEENEekrCSgyetP2q5J4fMc3m0Zvtxxp
        usiVMtB2tnl10a1TuaNfWILkyIS0nZ8MEyWp9euTL210KcoCzZDgnohiMzBuNBuJM5cA5exxQzI/
        dI7dKAvrr+Qhjw0ZtZT3viF9vC/tepUl8eo2GMY9Z9hUoB7HaUphkteYj6iG8NqHfsvoYO1GdejT
        hyOUKeyGN8z9fLSlEd770HtJdZ1wh6eJqkAm8RHvu7HN43BAn+oNMD7zfYcVJ3MhCjzPH0BbYunc
        Um6ws74MeJE+Hrc0CI7TLwiIPSwDlNXQjqBpD7Ok2Z3f4LWPkoUHKPD7kr9JMj8yx+rAZG0sLkMo
        1xUmXZuAVvQuOmRsVvz43qI9Qf1uGNG8Q2jJva5+MUtjf+u4gznDtVzFzaoKOrcPtOIQfAS0RY64
        hHiaonaak9PvFO2qnQQZ4J8Eeofests/Bhl4nAGP4ZC8ZQyfI1cho31lugWFgwFjTeukAUVCETwP
        JvY4gDHJ+MPShGwBDTMy7Ts5n4yBtDVs1nN8c93IfDTrC7BgyjO4C+AZyB84cYCgRF65Qnn/119m
        /vGHf/zhH3/4xx/+8Yd//OEff/jHH/7xh3/84R9/+Mcf/vGHf/zhH3/4xx/+8Yd//OEff/jHH/7x
        h3/84R9/+Mcf/vGHf/zhH3/4xx/+8Yd//OEff/jHH/7xh3/84R9/+Mcf/vGHf/zhH3/4xx/+D3/4
        3/8Z+a9//wdafIZHo2AMAA==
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
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 37, "columnIndex": 0},
      "rows": [{"values": [{}, {}, {}]}, {"values": [{}, {}, {}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 37, "columnIndex": 4},
      "rows": [{"values": [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 46, "columnIndex": 0},
      "rows": [{"values": [{}, {}, {}]}, {"values": [{}, {}, {}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 46, "columnIndex": 4},
      "rows": [{"values": [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 46, "columnIndex": 8},
      "rows": [{"values": [{}]}, {"values": [{}]}], "fields": "userEnteredValue"}},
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
      {"updateCells": {"start": {"sheetId": 22, "rowIndex": 1, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "6"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 22, "rowIndex":
      10, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "{\"since\":\"2027-03-07T18:00:00Z\",\"until\":null,\"reason\":\"The commissioner
      took back the Prospect Pipeline of 2027.\",\"alarm\":false}"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 22, "rowIndex":
      15, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "{\"machine\":\"9de42d55\",\"since\":\"2027-03-07T18:00:00Z\"}"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "[]"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 22, "rowIndex": 19, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "{\"name\":\"Fast
      Inning League\",\"year\":2027,\"phase\":\"pipeline\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"entered\":{},\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"ratings_digest\":\"\",\"is_from_format_1\":false,\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "[{\"cards\":[{\"title\":\"Correction\",\"items\":[{\"headline\":\"The
      commissioner has taken back the Prospect Pipeline of 2027. Its news no longer
      stands.\"}]}],\"id\":\"7fcdddb08c\"}]"}}]}], "fields": "userEnteredValue"}},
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
      "userEnteredValue"}}, {"appendCells": {"sheetId": 14, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue":
      {"stringValue": "Undone"}}, {}, {"userEnteredValue": {"stringValue": "Taken
      back: the Prospect Pipeline of 2027"}}]}], "fields": "userEnteredValue"}}, {"appendCells":
      {"sheetId": 15, "rows": [{"values": [{"userEnteredValue": {"numberValue": 1}},
      {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue": {"stringValue":
      "Undone"}}, {}, {"userEnteredValue": {"stringValue": "Taken back: the Prospect
      Pipeline of 2027"}}]}], "fields": "userEnteredValue"}}, {"appendCells": {"sheetId":
      16, "rows": [{"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 2027}}, {"userEnteredValue": {"stringValue": "Undone"}}, {},
      {"userEnteredValue": {"stringValue": "Taken back: the Prospect Pipeline of 2027"}}]}],
      "fields": "userEnteredValue"}}], "includeSpreadsheetInResponse": true, "responseRanges":
      ["''Commish Desk''", "''Copper Falls Mules''", "''Gray Falls Gulls''", "''Stonebrook
      Lancers''", "''Oak Bay Otters''", "''Commish Free Agents''", "''Commish Schedule''",
      "''Commish Clubs''", "''Commish Standings''", "''Commish Players''", "''Commish
      Layout''", "''Commish Settings''", "''Commish House Rules''", "''Commish Charts''",
      "''Commish Wording''", "''Commish State''", "''Commish Undo''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+y9DXMaudI2/FdUnKfqPs+zdgLDh+1UvVXHBn8lduwFdrPZe7dSghEwZpghmsEY
        n9r//mr4MmAnbtAwH/g6m5MAuqRptVo9UqvV/d/MoG9yX5i1vhTc9DpC+JkP/82MP3iZD//730xf
        un0hfUt484JLM/Mht5fxLd8WmQ+ZstvrWV6HVYTXzexNIPVRPyg6r15W1E9taZm3S+1Id1h2B456
        mJE92Ms0XXvQc6a/lP5RbfNG2bVdWfNHwTNUhfbkh/FnoQjIvssZuVLQthBO8NXIHamvDXsggm/5
        I8P45x/VkuoeH3dEPbIy+3zPFWzSv4En5KnjC9XomSt7fNx/Xzz4829BKwuo3/n4EYoXvrSc9vRr
        5ox7Prt0HPUTuxK8rX5U9USrJZq+dS/WqPXPHo2qxOP+DpBbYLWRNQ7esc+q4gfmdwRTouX1FZvZ
        rdUXtuWIdxTWU1ohdYFE81Uw0HLgfGC1gcOyB+yaSxaQsMdyhx+yWfZbvUyhmtZOeHTfcoUx37G6
        4lBzPNE9y3WEZL7rdlmDN7svM4+5rTFZpKEI4SEh93j8PJs8jZ/XWZkk83oN17WnX3w5EC+2vYqh
        9W1r0+2zEKbHuO8Lx1fDQuHHsypUnUGh56vqH4GGMSzM5352SV13w33qjZoF6mXKLJ/y9EV0mFRc
        tpjjNlxzxLjjDYUkjcALlUKlySQRYYapHD67fkd9fUeThBlWPX3y5+W+O4NeQ8gFXkwWT/XTP+pq
        8dQPppFUS5zMfzIxvaTRAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQ
        AXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9AB
        dAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQgXR34e9KJHwRTNRaDqfYVgp1x2/bY9cBWyLVD
        qhaNlYiquQIxpOpBoZhbCKmaPSrkFkKqlgoH45CqPSHb06FY7ILnc+lX3eGlY4oHVWEvIxzz6Xtu
        iiiPKXv6UYGWfyoEnPpJw7mVho2XGi48b7j0SrvGSrv5kNrNr7RbCKndwkq7xZDaLa60WwqpXdK4
        HTxv9yiMdo9eEDQjDIHYgGBSu5sQTJK0DQgmtbsJwSQR3oBgUrubEEyaGxsQTGp3E4JLKw0fhEQw
        qd2XCf47uqDcdcF7HyixOqfAMMOTvvAmJxDyUq2dCQgOXLSB0icR5UkTYA79EdHRB8EPN2Y0lx9o
        UaPHwDW5MNldTL8GEclffNJz1A8fE3L3T5Q66XPZZZ95jyYPqzV+QtD62vBWNby2MpxU+hnHIo6L
        ft2W7+gMXURrcfKa+8JVPJF/DbJZYXLSa+WFSiGLWMW6t4Ko/SRmLIA3GNAtzY1fB9y2/NF60+Op
        ku4MccTAl9ymPH0OTdBsOL+mz4UnrBbHTqXVZRdqJCjPXACHLEBV0XSlSer4HBqKnYpCXHY/SyFs
        DAvLeBYmc2uKYeoribtP2Dc+F6uW16XJ4wSo+WZ3FOaeB4+hvdQX8WEr84HZFj5Nhc+g64r959+u
        T06rS4L/V+b//JXJvsv+66/M9V+ZH07NpQVgrph9fZUYgKJ6Ed66Q0FbJM+QutPsy+nxJ8rzJrgE
        TbCKuKetc8Y4PR5ZDvvsDklsmkHDFgw+kq5ts7rrc5smICs1YppiR4R92FF0u7CKaAml+4iSM8Pq
        TrLazdVl5a+B2m8apJfoIjxBU+5kYNkmUbFPkFpcUwt87jSFSdwMTLHzQ8hXTiM3NGWyc8lNQTZo
        zuHam3fSe31jcdmSxNxe1ssXl5/PWa1+fHZGUlsrNWCwBG5TA+1e6Fu5W9ejLc7oRwbhE1kLDoEC
        Q+6t5Tc7xERxL1SKrQPHbdIuZgyLjcjzKsnMUo1TEOqkka/HSOJFlanNqK9WqhRSF9GxkXxmOaaQ
        pEOVKTI2Ur/S5v7XWGd7TS3d5IgkqVNkjHOelYVlq19oc/8JHRvJl58/klJ0BrDYiKwMSPNpDNva
        7qZ2myMJYQDTWsrXpbh3Jau6Hml2LsG1DkVzhCPRnOae7RfSbu0XvZ4UX+9Icf2dUOhincvtGySZ
        mgJ1WJJ/nSX5uGxAxXeUAXtX1BO9Y9KaMbNludiieqLZjm4NTfX00XXGJ9Q5j5W5lNx55JQHv1hN
        S6IpIp3XVFckbaXXD4IB9CABysow9vMkCZsCdVhSeJ0lhbiU1eHrtB3GLHRJV1R5mqLKa3vhSH/i
        S+Owc1fpG6J/58v1tFQVQaDzhZhfb7uzrsrn9wskGZsCdVhSep0lpdjO1ghHa1hT/VRVFWiqqqCp
        qqqu6dotl10L9atLcgtZqaGlngheDvnsP/GeT217LkanngqF/SJJPU2BWnt6wpY+LvWktcqL91A0
        KeqpSFNPRU31VLFE22U1bpvWPaeZ4lZqaMkwYdlhaBoHKqROxameSAJxcfzpK0kkJsDIVF6xsF8i
        qbwpUIfNBCtmLjaHQh3aoPICXVaiqbySrsqTYsh+57JNu7yxBIdVKwplV7/57fyC7jS3BI9M8ZWU
        PiNJ7BS4qyZ+WM3ghvTMB9S2+8KhuYtOoXA5gsvRG3M5gnMQnIPgHJR056AqzTmoqu0cdGFJ1+tY
        7Jr73qDn+iRj8QuVtAwylNgJB7E7CiXDlLLJPZrbybUQEgfm2F01E2vRFresJcNqUqX5BlVD8A3y
        RL8TBLGwxYjmFbRUIelm4u3dsiJbPMi2jkzyjUSJVjsUp0RD1ylxx319qjRfn6q2r89HV7Arl7a0
        fsIm3lAb8yJoKybWDcRIbbLrwjGJ+/EJdFf1kp4PFpZDY3VToGklXbeeU7/DHXY6JO75l+BJ36Bt
        8cJ5YsICpVxV5ChLmNy7Ik6cf9a9K1L/rvQDpTXZyUA6wveJsdIW8Lj2pe9dEZY+Ss2ZbIGiHgo7
        dO1qW0FMbmqX9cubz+z26vjrabVGOnp9VgeBPYBDIJO1iAwClFKonODgO/DTLTZpcx0jgbckeYzz
        HFLThXjrBOqvZLcvhZbP6PFTFtFxuousQXGVIejLjvl1HFdJO+AxDJ4ciffk2NJFtZXd+6AtHMFO
        bN7sDgUxOvqzOlq7fsLO1Eimn3kM47U1+0XYj9lGjJpckRijJldMIWFbP3NJ/XlQhWTRqNRSa+LN
        kRRVTldTfRxwh1UGJtU1ZhGuZYMk2EXzuRSo+i1d0ozjfaLJrvC1aWnfILlqTIGREpajEpbDZXkN
        9XRN0krXqVXzBmnWGSfhhG+8bt4GYZJdZ40Yjgt1Eu+fvTtr+yh6onsKFn44t8J+nqRXp8Ao48wZ
        JWKcOaO0u+v6aE5nd17p10ibl1pNc35/EpbfmdhmKM9bgmupekKML+MIqn6qYEn2leNfdm11nzf2
        8yRbyRQYHWG5/TzJF3MK3NnwCBRlf/gOhpxXxIk08/Ladgh+b5nsRMhpql6ar8RLtbRUPyGmhnEI
        1R+p6tftS/gatkSNhVr6aSzU8Akr7hdIt0qmwF1V/Xrhv6H2VeNXpMxxV2eac/uWq6/NLjsfPPa4
        Q8uxuVwj6Qe2JD7qsjGSh0Ty4tLtyRYiy9LCyoaXR3wnVfL2Iw7svNmlTJob5bMQ4g0wpWWFTQ02
        MEPjQBUP2aoqLu4XScvbKTA6wvLU6ON57ejjSbavbz9A6cUpySX4NL33qElKvqqr5Ms2H/muozT3
        gKTml/GJd5KMxrUwEt+ZVHgBhR/cPL9fIqn6KTDKqOvFIjHqerGIkBlQ9T+edKT7YRXdoFMVwR1W
        5U6btqBfgsOWvlN+mAn0hS/lqcHc8z8N5h6+oi8RCZsC4SS5E4p+W/EMLuvli8vP5+y2elO7PS3X
        aRENXqiFO/7AIaYBYhrENeBS3LOa4EQn7CV4fDef+5IYLm6GjI3U3HvSedMYFiORBo1II0Yi8zRO
        jmEb7fFCjHoVSQH6iD6ij+hj1H2MJkTcmjurH1fGhgM4bLCwwcIGCxssbLDC2mClIpLYW1iRvenl
        KDqPzqPz6Py0839PGNCXbl9I3wqYoF4MHSH8SzPzIb+X8S3fHmcOlXzEzrhte+x8oP5Wr6IxrD55
        O51XLyvqp7a0zNultqQ7LLsDRz2vaOxlmq496DnTH3LBwarPG2XXdmXNH9njt5JsT34YfxaKiOy7
        UjEXNC2EE3zLZY8O9zKN8Vtr8i0YkUxPyPZ0DBfp93wu/ao7vHRM8aAqqBehYz59z00R5TFhTz8q
        0PJPhYBNP2k4t9Kw8VLDhecNl15p11hpNx9Su/mVdgshtVtYabcYUrvFlXZLIbVLGreD5+0ehdHu
        0QuCZoQhEBsQTGp3E4JJkrYBwaR2NyGYJMIbEExqdxOCSXNjA4JJ7W5CcGml4YOQCCa1+zLBf+9l
        TO7z8ftDvbMqs89bMNvWBe99IMXvmgDDzHn37DVOSRr+rA4MpjD8bnanWvD2QJCEfw7Vu0zLPZ9d
        Oo76iU1aJN2ufaHW9BgnLE58FVyS+DAFajlXZkmx+7I/i94XcvdPlDrpc9llgUGcxIfVGj8haF1N
        eGYJ21xTE07rRLTjpHToui3f0dm5iNYLTOn2xhnjSK+SBXDIAlWx7i3Pch1S5xfAG22ntzITfh1w
        2/JH602Gp0q68yHUFJfRS//5NV32n7B6dwmk8H1W7nDauc8SPGQhqoqmK01S5+fQyO4RZPezFMLG
        sLAiSITJ3JpimPpK4u4T9o3Px6rldWnyOAHqheFqt6XwPPUQ2un2EzpsZT4w28KnqfAZNK40vodZ
        QmJTBYrqRXjrDgVtSTxDvvEpVhH3tNXOGKe5jZI9teSVnk/bPj2hwxYSPpKubbO663ObJiwrNWKa
        bkeE2XYU3WSriJZwPEGUnxn2jU+4k4Flm0TlPkHqrS+5zZ2mMIkbgil2MkaLf0I1XDK1BzYF2Xw5
        h+uKztbywUdz6bFWPz47W+vC47QGTJTAwRd3PVfM4MgnMN3eWn4zyHxC2rg9rwQv3Z8aXKokU0s1
        TkGok0a+Hm+e37Lr+GqFSkz0O0fHRjI9LzGSEu9YUuJzJX/CsomO7otopChOfIri2i0pc9MYpnfy
        xhvSEja7bpZtbpHueDyronUcSojcZRQTGn8vxGiTUSbVJWZbzGlnW9QK1rPt4KCUfCwl3Xwsuknh
        kp5669agqSlD92BbSDlitYHvE7MtLuGTHjduS+lRIg6GW7s4/vSVJA4TYJT5BvMGMd9g3tjd2Gk5
        isrL6aq8rRkHk6Ly8jSVl9dUeddcWtxx2ZlSZbQt3mqNpK/LtF+Ou7Mqy+epOZzyP83htPV0RNvO
        kkfIkRd7lrCkK6gCTUEVdB09bPHAA6MSKw/G7rkd3iPx9sV6Sc+GDWW1kF2Iml+ioJ1f4o0rq13f
        PhZpqqqo6zIjudO0vKa7Rma353WSvo3cUtq1EAPtR5kXoZQn5kUoaaooQqqoXGxbPh3aohG6pKuo
        Ek1FlTRVVNVqdrg02QXv9VzHpHnrrlRJvCF+O6kL4rBz/TUwsoZBtnbN4NElMihQExkUtPMFJDnR
        4/bzBYRwuhSbCnyjTkknA9vuC4fmPDqFwgEJDkhvzAEJrkJwFYKrUNJdhao0V6GqtqvQRyH/GmSz
        rbxj9VxW447p3tPuj/yo5s7nc1t/xbfJTZjbycUOErFz7K4echuUQ27jXTGhkpGQtL80v56qtl/P
        sQIrbRBE8JDSJa1zV2ok/dxoi3elkm6KgS/MjvvCVGm+MFVtX5hTc8ClmvTXzXNBes+tVNCS4iOC
        GB8lVUnEZtDcQJzUhrYuaKbvORQHN9BNP1A6BZpu0nWDuba6Irio6BPPlZfxWnZ3wissX0zbFij6
        4AUpP+LQog27HaXkrkiq8ErffuL2BPscVHKIZpPFCknf6WwpZ3yIr8WwdBFWEeENevJzpS/n5tsk
        nx/S+AGH0CFI4xfjyTJpUx1nnkGSPMZ51qf5ots6gfqr2O1LoeUzesSSRXScLhlrUFxlCLOyY74T
        a2VshLdE0r0ltnTV/tlF3Cb7nXvfB+KReHF3Aa9lp6IYg/KJjFYQw0O2dAga7kO2EQEmlydGgMnl
        IyasQCWssLsGXb07ViRT5DXJ/nidWpNujjTrcrpzuyLFkJW551u2TfJeWamQdJPu1iJnxaCHt2Se
        Dpth4WvVwj7tXH8KjI6w4r5Bew9NgLsaiWz76v7ilLR7PU2tujdIGsTQVSFnqitj58Myl5Kq8l+o
        lHR3pKjUfjSP2VLkjpDNg6EHPcvv50kXA6bA6Agr7OdJq/wpcFfVfo6S8ierJ5VFkuIvplfx10jH
        sbWabvjJjtvjHjuXVqtFC5K7WkNrr0o4xs/nUrAE3x2jTuLUfd7Yz5OC6UyB0RFW3C+Q3kNT4K5e
        OChSLhwU38Gw84o4kaZ3Xnd+fxrHDy7bXHYpz1uCw6gT3bI7FW+U8HVqab9AWkJPgdFFBjT2iyTC
        psBdXdsfUJT9ga6yv/hEMut8Sq2yvyIFF7s603XMHni+5bBb7gvadfYl/M5fQI0x9GAMK3vdnoSv
        U4v7RdICegoMK2v3Tirm7d+V2fkVeJk0Q8q6k/1UWk1WdT1OcmdbRO98VJHEaP1Ilvi6Dwk/tqxa
        u5JMLVNgdIQV90ukN8UUGFsc4G2ndtp6CNAKyexcqaX39jRJyVd1lXzFHbRt7rErQUvrtIx/o2md
        4nBricRRMnm+M8XSfonkOzMFRhfe1yDGN58Cd/buO8XQkodV/TUlQrofVrnQnOE11+cyCADY5T3X
        J3nPPKsC3xkcpW5Zt+apodPzPw2dnuqY7ole30eSujVRTpPbim1wWS9fXH4+Z7fVm9rtablOi27w
        Qi3c9wcO8Q0Q3yCuAZfintUE92h2hCV4fLeg+5IYkn2GjI3U3Hvaxbz3hViJpN1zeW/ESGSexskx
        bKP9XojRryIpQB/RR/QRfYy6j9GEi1tzZ/XjythwAIcNFjZY2GBhg4UNVlgbrFREFXsLK7I3vRxF
        59F5dB6dn3b+7wkD+tLtC+lbARPUi6EjhH9pZj4U9jK+5dvjVYvvOqIhXbfLrrjTFNJTL6MxsD55
        P51XLyvqp7a0zNul1qQ7LLsDRz2xaOxlmq496DnTH3KB/77PG2XXdmXNH9nj95JsT34YfxaKjOy7
        bPHwMGhbCCf4WigZB3uZxvjFpb7lVTvBu7AnZHs6jItd8Hwu/ao7vHRM8aAqqHehYz59z00R5TFl
        Tz8q0PJPhYBTP2k4t9Kw8VLDhecNl15p11hpNx9Su/mVdgshtVtYabcYUrvFlXZLIbVLGreD5+0e
        hdHu0QuCZoQhEBsQTGp3E4JJkrYBwaR2NyGYJMIbEExqdxOCSXNjA4JJ7W5CcGml4YOQCCa1+zLB
        f+9lTO7z8ftDvbQqs89bsNzWBe99IMV2mQDDTH33wpucYrV4oRbsprD/bnbZWvD2QJAmwByqd9OW
        ez67dBz1E5u0SLp6+0Kt6WlOWJz4Krgk8WEK1HJJzpLugGd/dgs85O6fcNvuc9llgV2cxIfVGj8h
        aF1teC7VrsRcVxvOa0W0+SQFhW/Ld3SWLqK1ePmZ+x3usBNbvSA6XJq0A5HVOiGLWMW6tzzLdUis
        WABvtM/eytz4dcBtyx+tNz2eKunOkFDzX0Y/F86v6TPhCat3h4ePWFm1I2kHWEvwkIWoKpquNEmd
        n0Mju2SQ3c9SCBvDwgo1EepKWjFMfSVx9wmrOx8vLs9pKbbGuATNxKrldWmSOAHqXeVvt6XwPPUQ
        2oH3EzpsNT4w28KnKe8ZNK4wsQYlTqyRjewVeOsOBW15PENqLwfr1ZvP52skqF/CJ2iyVcQ9bcUz
        xmlurmSPnVnS82mbqid02OLCR9K1bVZ3fW7TxGalRlwTL0cIZBSAopp4FdESjieIEjTDvvGV5snA
        sk2iop8gtbh1a/nNTmCaOHObCk3abT2vMxmzxT+hGjnV9pibgmzqnMN1RSmEq9HxuPTO7jvW6sdn
        Z2vdkJzWgDETODjvrue7GRwQBVpxrB7JByLPKsGt96eGmCrJBFONUxDqtDV/vEmCy67jq1UrMUvw
        HB0byfSkxshovGMZjc+V/AnLJnrGL6KR3zjx+Y1rt6QIkGOYnj3d7TjsWukxd8RJBvUlfOKjOG0n
        8lGIYSqjzMpr5IhZeY0dTuCy/aii2kKX8FxdtzTr7a2hq5pUWW/EghRcfeJ9tWdVkp6EHQrqKU+g
        sZ8nSdYUuLMKKpKwaDuvpPI0JZXXja3Ig5RRXyzbtnjPo7mRLNd4o3Hul3PoENLsaMYsvTj+9HWN
        s8dFeHQJofL7BZLcToG7Ghly+6m0d179FWjqr6Cp/qq899cgm23lHXajcKRYwM/raK3SKJGjiwkN
        BhyHEiSrvyiTIxX2iyTFNwXuahz07YvAFg9vk6L6ijTVV9S2nHmi32E1RSJxc7pcQWvdR9jTGaVE
        ZqSI+EVfv/nt/IK+7luCR5efokBMAzEF6rCckIQ8F5f6MyhbX0N366sdcz/pCrBEU4AlXSepjmVb
        fVZ128Rj/ZUKWi9xggUnbyQyN0MabXNRpixIsoLSyom548rpjTo4nQxsuy8cmmvqFApnJjgzvTFn
        Jrgdwe0IbkdJdzuq0tyOqtpuR2XuiRG74kPiwf4yXmvnQFhf5nMJPV2Iz+SxyZ2d28mVExIz5thd
        PdOKJsXljp9rVWm+R1Vt36NrLpuup9ZE9vSoihTs43mlnfc/0tdUZB2VSb4fQ5LPlgoUBVSAAnpF
        AeVpCkjXr6g+kq4j2Cdh26R9wTI+6WdL27xCGps30AbipLbddeGYxB36BLqrfo/RHP4ck+xfKdZP
        BZp+Kmhv4KSt1joVPmh3hPRHtE3cah0tWSa8bI3ELo8St8NL+/4qGvWx8+4z5SvSTL7SVB8XbhCT
        jVXdZod07WwZj1sdmsekoeml8E5HU39ym6CdTzQ5ETdJhYgMiMAhiAoyIMZ4Lk5absSZopEkj3Ge
        VGo6Bm+dQP017Pal0PIZPXbLIjpOh5I1KK4yBJzZMc+PtZJdwtcj6b4eW3JvXumCO2jbPLD5OZaw
        SfPxWZWke3sck2xCx79kYrZcJ+YhujvlbcTGyZWIsXFypcxuBu3Ruoqw7SDOBNtuTtO0Wzwl3cA6
        Ta1pN0ead7kT7SvhjjkKvLkcn3YbfAH+RuOJxfCQSBS97hIj/BhDSk2SDkinwCiDHxlFYvAjo5jZ
        WTM9IZ6NZjibIunqRrGeWjVvkPSHoatAPlmyy8pcEh24l+Baap6SZ+8gDWp+W0FFYtjmJW5FbxSp
        weSKPw0mFz5hpf087Q00Ae6qoi9S3DWKuu4aF59IxspP6b3sTzqErdV0V4uOKcWQHdv3XHKTFOXp
        WZWkO22QMoKcpUEbv00jTp4YOS9Kkor7BZL5ZgrcVfPN9mMuV0h6sFJLraLPk+ZbXndR+nHg+ZbD
        LoSUQtICwq/U0FrbU/zTDWjgrQboSrgJJ1/Yz5Ns9VNgdDEMjf0iacsxBe7qPQ6s7ENR+Fek9ejV
        mba1fnxXldusOnaxppnsV+toyTLFb7/4BqzdyVH6+qap8LVrbr9AMpBPgdHFbszvF0mETYHIq7Kx
        yicd0F6k94C2TFL55bMQru6xM/WXIN/am8MTr+ij8cWJxqgezQGB7rsxfFVfImrUKTA6VV/aL5FW
        +FPgrppzCI4WR1D1P192k1R9VVfVH9uu47ms7tqCaLVfrrDzgbaSs+ROg2fRVjRqnqpRo7Tc06jS
        jcWeaDPO1kPzf7wm2ZevU6vkK6S7ZhXdwFbljrQ83+13hGTXA8d9JC1On1dKfBaeKFRkKtxl0rmu
        DyuIfKqj2yfZJ2f7JpxEqfxtRUm4rJcvLj+fs9vqTe32tFynxUl4oRYiBwCHSAmIlBDXgEtxz2qC
        Ez28l+Dx3afuS2Jo+hkyNlJz70mOwGNYjEQaNCKNGInM0zg5hm202wsxjlYkBegj+og+oo9R9zGa
        wHNr7qx+XBkbDuCwwcIGCxssbLCwwQprg5WK+GRvYUX2ppej6Dw6j86j89PO/z1hQF+6fSF9K2CC
        ejF0hPAvzcyH4l7Gt3w7eD3c8C474SN2E7x+PPUiGoPqk3fTefWyon5qS8u8XWpJusOyO3DU04rG
        Xqbp2oOeM/0hFxz5+rxRdm1X1vyRPX4nyfbkh/FnoUjIvsselvJB20I4wdf8USm3l2mMX1rZd0Y2
        fxQMSKYnZHs6hIvkez6XftUdXjqmeFAV1HvQMZ++56aI8piypx8VaPmnQsClnzScW2nYeKnhwvOG
        S6+0a6y0mw+p3fxKu4WQ2i2stFsMqd3iSrulkNoljdvB83aPwmj36AVBM8IQiA0IJrW7CcEkSduA
        YFK7mxBMEuENCCa1uwnBpLmxAcGkdjchuLTS8EFIBJPafZngv/cyJvf5+P2hXlqV2ectWG3rgvc+
        kPJTTYBhJtZbeYsTiFitAVspbL6bXdwWvD0QJMGfQ/UCF3HPZ5eOo35ikxZJkYxeqDU9wQmLE18F
        lyQ+TIFarvRZUmDA7M9CA4bc/RNu230uuyywhZP4sFrjJwStpQVvVZvr6MAJPqJNJikdd1u+o7Nx
        Ea1384dLObLVLGlL3iP58i9XCFmgKta95VmuQ2LCAnijnfRWZsKvA25b/mi9yfBUSXc+OGLgS25T
        nj6HJmgWnF/T58ATNow0r7fct8YxP3LuGolel2qFLFJV0XSlSWLFHBrZhYLsfpZC2BgWjj97uMyt
        KYapryTuPmF1Z+fF5TktOdcYl6B5WbW8Lk0SJ0AtLn2m67DPCzosVHU+MNvCpynxGTS2xBFZSuaI
        bGSvwlt3KGiL4hlSd1rV6tWbz+drJLtfwidomlXEPW3lM8Zp8eyL5bDP7pDytDk0bEHhI+naNqu7
        PrdpArNSI64plyPccQtAUU25imgJxxNE2Zlh3/ha82Rg2SZRxU+QWty6tfxmJzBFnLlNhTZJ8v6s
        zmTMFv+EaswMstSYgmzSnMN1RWlrmaWjuQdZqx+fna11B3JaA6ZL4OCeu553ZnAMFOjEsXIkHn28
        UAmOuz81xFRJJphqnIJQp631400oXHYdX61ZiRmF5+jYSKYnQEb24x3Lfnyu5E9YNtH3fRGNXMiJ
        z4VcuyWl6RjDtJbyp36HO+zW7ZPecovoxIfi21a00ohD1NQujj99XcNatgjfybzAlNRLsUUsouQa
        KOnmGghBtBOeReyWJuu3hqb6uxo0ucc+CUnS+YtoLd8Qgggb+YQGnl6ikuDicrBlISRmsyVmXzR+
        mn1x63Eqt24Kp1jCYxe8pCunPE055XWjMgrnjvcChwVhOqzGHZ87pBRYP6iopbIIZyhGIZGhLiNe
        r9Vvfju/oK/XluAR5ibcLxDTE46BuxpUuEBZrxXexR0oNukKsUBTiAVd90dLtF12bLc4LS/UMv6N
        JvlO43qtUNgvktTTFIgcRlBNP9A5RZpqKmrnKbUt7rCPbschRk9ZraElw4QMKMZRItNRx7E6I6/L
        osw8UaBmnijs66Z5oOwCdzfNg7YgJ13llWgqr6Ttiu+JEbseSMmJedsW8VoWYIoJOJ/8zajeamxn
        Dg+iTHeQZNUXzWZUW7BjU39v1IXqZGDbfeHQXF+nULhLwV3qjblLwbEJjk1wbEq6Y1OV5thU1XZs
        OheubIs1ticrFZJujtmiD0iogW9ObifXTkjUzrG7egCvlW0NvkET1WDQNIiub9BH3uyyesft9akW
        3eUKSU9Nv00NQrZNkK0SmeQfriVZ8WidckWS3jPxaidPUzt57Rg/PddhN6ZLDPDzhNZSOIcEATlM
        qOE91AWL2qjWhWMS97QT6K6eP2tZS3EYE6iDAk1r6LrGXPOHobBt9sV1TZI5YqWC1nEMIaRJPptQ
        P4XYjlGS9mAsZd6KU0z5inQEdKUbs4aPHMEqwnEskkZaxifdWblCWp3FeFgZn37BamgHzmajyZy4
        ScJE5EkEDoFYkCcxxpNvknEgzkSOJHmM8yxSc/W0dQL118jbl0LLZ/T4L4voOF1G1qC4yhC0Zsd8
        O9ZKiQlvjqR7c2zJSXrlWNXq9Ubs3Go0SHNxCa5l1iQYwfLFmA/NEjNKWzpgDXnZsIW4N7kiMe5N
        rhgxYXkqYfkYb21t2WZD8MTSdMS6OCUtZk5Tay7OkaZ2TndufxKOI/wOO3edR26LR8pDn9eBwt9m
        6LN4HqP5Zglft5b2DdKx7hQYHWGFfZodfwqM7e7a1sMcUW5SjVFaklkkXdIo1lOr+g3S3DN0Vf/1
        OMyzbbOy+0DyXVjCJ93tKZKV8e6s8XU9gsIPHlfcz5MuLUyB0RGW3zdIm48pcFeDbkZzb/bjNcn6
        cJ3ewAGkw9haTTezCldfm112y03LtjktkdBKlaS71m8t+GYM+jgVr6/wA+QZ+3lSTIIpMDqlX9rP
        kww7UyAMOzDs/Eh0SVM7rzu3z6Vou3LEvnQsn3S4v1JBS9lT/MkMWFsi3kgkzo5fyO0XSCadKTC6
        91Bhv0Ay6UyBCKyvpfI/kVT+p9Sq/CvS7vrqTHcPb5nCZtfcp3nGLcETfxNlp9R9Kg6gw1f3xf0i
        SatOgdERlt8vkmxNU6DOZNGKRbBtCz4lS7bmRC6S1vfF9K7vyyRlX9ZV9idyxB12YknSndlFdNLv
        +OySDt7SfaWEr+uLSk2SzDhTYHSEGfsl0htoCtzVo9rth0Dd+TV9laTmq7pqvtZxO8IKVunewCSZ
        7VdrvNEEDDHo4VQcDIQfRzhHDKE+BUZHGI2q/A4f0W497tnOH89WSLfOKhchWeuveG8dW/0YnvSY
        7rvjiZOKhyQ2UHyqI9gnOTTL9pN3JErNbytGwmW9fHH5+ZzdVm9qt6flOi1Kwgu1EDcAOMRJQJyE
        uAZcintWE5wYP3cJHt9t6r4khp6fIWMjNfeedg3lfSFWImlXUt4bMRKZp3FyDNtohxdeTNNoCtBH
        9BF9RB+j7mM0YefW3Fn9uDI2HMBhg4UNFjZY2GBhgxXWBisV0cneworsTS9H0Xl0Hp1H56ed/3vC
        gL50+0L6VsAE9WLoCOFfmpkPpb2Mb/n2+ETc7fUsr8POpBBMrQ8d31NvozGyPnlBnVcvK+qntrTM
        26XmpDssuwPHD5zbjaO9TNO1Bz1n+pMRxJ/3eaPs2q6s+SN7/GqS7ckP489CUZJ9lzNypaB1IZzg
        q2EcFPcyjfG7K/sufxBcblctmdzn43FUD63MPm9h631WPT1lx+enn+tsfERJDPr+YrWJgeBHf7ZC
        8gbx6n9aHTtF7BSR8hwpz5FNO9x41vRXALQptCkSQCABROoTQKQimP4GypyyQqY9mzQNarfa4Ssd
        Vw7YZ97lbT7ktAiWK1WSHrc4inR3et7Diby4GnHKy58sghKUz0E9gH3hftdyaAkdlvBaE4WQwS+f
        ewP3rBMUUjaaK/b61wa2PMNpl/fS9mb8OLAt7rBr15WkVf0yXuu+MCF2oVFK5AQJLwQjqRf1m9/O
        SfuZKTCRV8rCur9EiTJWnEQZS8W7Vq2p77npSnZzJ4iX9ldqJD3U7u68byO5nRpJrBm8bWN5237l
        3qBjSZd9db2ORZvuz+toTXhCVF7jKKErxhDfuzF3cMuzh5Az4zA1b8hzy1Zk+y6riztOmzPPqiQ9
        sA1CEmBPuslbkrIaDkDhvSmrpDdlVfdNeTWwPHYlXIfTghYu47VMUARTXt6IeZJs572W8L1fVDbW
        iNIpHjt+x3VG7ETyAelywEoFLSEnrJ7yJez7di2LS+LfaLQwZGl7m13eBxF1B74tSCnBl+BJX7pq
        z8A3eV5IOOfKpehdVu5waQuP3bpOk3SOsFIh6SYNnBkmryewYcbyLjtxG+yW+4LkYLsATrpbQAg2
        Bb2DoIvjT1//GhhZWoLoJfhuWzOpYXNT8q4cr+5+54/fB+KRvBqc47WmEWF1nS+kQPXrZiB+Y7Fo
        K6RLUZXaW7Jj6nsP0yRVcqdpeU2X1XzR7wiaQ91LtZIeujkKXxvqrukN2kYpM8gIxy8moqyk14oh
        HTFk165tOTSf7ZUaST8GQDqLBPo+J31XSfPBT9t78pYPbFYeiHtOu6i3CIc/TMzvxsTvIKP0Go3o
        7VgZeL7lsJrruyQFvwjHexEm3bWTtJFycV6cYg8Z+rvxo/D+GmSzLe6x6+CDyEmq7eiHVZOuAqK4
        zaj3xky0TRenn1G+i0+kcHxWVU+QHi3D7iI+6enU8aLELjXOs890BaLT4WsIGs8gaTxD3zYng+1E
        ZaD+FTTT3FIF6Lyd0nnHJAPAMe6IQ+ulWetVuLQGHvvqmjQ/zmU8dF5k14Pgr51Cf21ovORpvKo7
        Ysey2aHpu0V00kOD7I6NOZoVHqIShG9jhsZbx5ZKcmKr1fRvMniC3QpJDX62UmHnr+u8LZ8T3GTA
        vnb3dV7gL8dq4sGnZSlbxifdMXWHPNKjCXsRyVov8T7p2Nnuts7j9r1SYl8HJIX3BE66s+HuGNgi
        0dsRnVxcfCJ5T32Ctntj2u6KtHC40l05fHQ9diakpNnxFtGILrpbUWYQOQ072t3Xd/VAezlNwU74
        g09Tes+qQPPhUHjn9B79nih0X0p135mwrQdW5U6bFqNlGa+l9Qhxh41DxC/Ceg8nt29I75VJeq+s
        q/fK0vJ8t8Ft9ifvuZIUMeB5naSf38JvJXlnGW/tbiS0X/K0n1q/mdy22bXr+O6IpPyeVUn6Se7u
        +PVGclwciRZP/skGRfcVoPtSrPvmKZJq3ONda62sSrMqsPYhAjGsfdB9oem+Kkn3VbVPdgfcYVeW
        w6Wg5WpewsObBXfSECEPGi9NGq8yspUKKweBBGi3cJfwWntcihWliNURoq3Aew8aLzyNdy5Fm11z
        j3Y7YxGNXS3WdzjLhcYLTeNVLkgz9kJ3gSIcx/JY1VVdJaq9Z1VwExfR3+G3DL2XJr136XHeZMey
        JxxzGq/XoiWJerkiIn3DmwW7XejANOnAmpBty2Vl7nCbdqaxWiPpOfKg9bDygx9LQjTfjhRocQgS
        A4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgM
        JAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQ
        GEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBi
        IDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mB
        xEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4kBPyAxkBhIDCQGEgOJ
        gcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQG
        EgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhI
        DCQmPRLz90Rq+tLtC+lbgeT8N+N1hPAvzcyHg72Mb/l20F7Z7fUsr8NqzY4wB+qnvQmsPnncefWy
        on5qS8u8XWpLusOyO3AUablsTrXXdO1Bz5n+dPiPegBvlF3blTV/FDxI1WhPfhh/FoqK7LuckSsF
        jQvhBF8N46C4l2koQQ++5Q+MYjDaGZP7fCz46pmV2edX5kPGFw/+E5f3fsTO+ukf9SVm/icTPHKh
        yd/5mB7FPV9aTnv6NVPho4wCilZLNH3rXvwM9sMx3j6RvqBRGeBiI/N4SGPmBBcrmWqeuFJQiZ2h
        YyP5wu2RiJ3gYiWTztlFdGwkV4WC3Cs1RiD4CRufJrCaNE0wxtGWHC8/d0L59GvuxUeuQNZ9BVaO
        66dLTBip/+33evum+UNuLD2yUCocHL5O2QT2wzc3he3nUimBM27bHjsfqL8pQ/C8zvqrCgptNd91
        REO6bpddcacpJIm6l2qFuRyC5IUjeTe8y06UIN0EpJJGdrXGdqSu7PbVKnIq39dqwUmi7aVaSZQ6
        4/WxNeKRuiOa1B1B36VT3711yYO+i0Pq8q+PbT4WqTvMkqROwVKrU5I6KyB125a6OHVKklcB25e8
        AmF845G8HE3yctB36dN3b13qoO/ikrzi6+NbjEfyDJrkGbut73Z7d/HWpS+pe9rd1Xel18e1FI/E
        5WkSl99tfQfJ21XJS/oabzd3Fgevj+1BPFJXoEldYTffsLt9VvHWpS7Jp2S7vaMgnEUdxSN5JZrk
        lXb7Lbvbeu+tS1+S9V4K13fhSkpC3ePBCXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwA
        J8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAn
        wAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfA
        CXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlw4iVO/D3hRl+6fSF9K+DIfzNeRwj/0sx8ONzL
        +JZvT5Jw9XqW12Fle9DwVEfHmPqk7+fVy4r6qS0t83apIekOy+7AUQ/LZbPFvUzTtQc9Z/qTkf1H
        Nc8bZdd2Zc0f2eMkR7I9+WH8WSgasu9yRq4UtC6EE3w1jAPVVGOcBSn7Ln9gFAP+Zkzu8/FwqodW
        Zp9fGeWMLx78xURNPxjc+ukf9aXB/c8Pc1stJ2lSTCSkcro0f5y+aesk1gXvsc+8JyiULoBjI/hi
        0OMOO7+m0PuEjY3cW5uPhMm4z/yOYHXesEmcfrFabJ245rIrfArdM2RspAbaYyBpeQUnyNhIveKe
        z2qCe65DoXcJHhvRVdF0pclORMuVgtWaHWEOaCL9o5qxdeXMkoqjXwUnicsiOl6RqY/fyVSJmaJj
        1B0ObwvJapbTFDQVslQhTvFQ3zyibEyg8RErudPsWJ5gk2lGovpZnbiF5H+8Nch/Xic28s+v16J8
        CR7fQkpwk/kuC/4lLaaW8DG/NX0uFYj+2pzh4yPbVWRwVuZqH0Oje7lCjGrQMYX02DU3BVPN0vTh
        ap349je8QdrZBDCdVMvLzfWoya17r+SzTm3SdJLWF6Y16JF0/RSp9bh/nZzmDosVyvPm0K1zZCnL
        tZE1Dl7PhT1Gpe/5ySygCM7J+zI7eV9hk38n/z97f6b+PWEnv4wLTihSRWsnKbogNGXYpmZbb7+S
        Yj3JWd61iL7isk3c0Y2BemrwuJQr58okNTiDQg1CDWbKgcr6ZaKrTn6ZaLBf3h+z8liFldW/leAH
        kmTR20qCNghNFdpqx60WxhQy5lAtBtR81xEN6bpddkV/9ku1Iha2Wk+NAInWCVBPJWbPDkqlU5JK
        nEGhEqESM8eBzhov3wItdjZWXMfsWP2rSuaLPYpcUVtKijYITSW6wY6eRMcMqcWCG95lJ0rB35Af
        u1pjxzfJuVKpmC+QVOEMClUIVZgZq6rZWu54YWk3+/t4LXW4Rmtx6wMthyIUpL8AAgABgABAACAA
        EAAIAAQAAgABAH8gAOAPBAD8gQCAPxAA8AcCAP5AAMA4CAAYBwFAAQQABRAAFEAAUAABQAEEAAUQ
        ABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQ
        AAFAAQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEE
        AAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAU
        QABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQAAgABgABAACAA
        EAAIAAQAAgD+QADAHwgA+AMBAH8gAOAPBAD8gQCAcRAAMG6nBeDviRD0pdsX0rcCQfhvxusI4V+a
        mQ9Hexnf8m2R+ZApu72e5XVYzeeOaTltL7M3wdVH/aD8vHpZUT+1pWXeLjUm3WHZHTjqgblstriX
        abr2oOfMf/pHPYI3yq7typo/Ch6lqrQnP4w/C0VH9l3OyJWC1oVwgq+GcaCaaijJDb7lD4ziP6qb
        GZP7fCzJ6qGV2edXBDzjiwf/iSd7GWfQawi5UD7pYP30j7rqYJ/7qr4iIvOfTPDIhSZ/52N6FP98
        qTg0/ZqpWPeWZ7lORqFFqyWavnUvXsX+aNC2Tm5d8B6F1AkuNjK/UGj8EiOBVxQCr2Ik8LbpU0gc
        w2Ij8vyEQmOAio/EWxKJtzGSWK1RSAxQ8ZF4TCLxOGbNyM4lNwVVP87QmistkhRKPmJn3LY9dj5Q
        f5Nk8lmdNUmYcHj6NfviE1cgsT3gR9Lw+bfrk9Pqkjy8y2azPxSJrXd5eYj2KeO4v8sDl4xxKFPG
        oRzJTK/5riMa0nW77Io7TSFJc/2lWpjtmO2Y7S+w+OQXykAEqAjme9ntq+309D19PbAFab6/VAvz
        HfMd8z3Zb/cb3mUnall+E8graaav1sAsxyzHLH/pfU16qWeScy6yvrzjPAl8A9/AN/ANfAPfwDfw
        DXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/AN
        fAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18
        A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD
        38A38A18A9/AN/ANfAPfwDfwDXwD38C3Tfn294R3fen2hfStgH//zXgdIfxLM/Mhl93L+JZvj7O+
        u72e5XXYrc1HQXr1vQmsPunhefWyon5qS8u8XWpLusOyO3DU83K53MFepunag54z++nwH/UA3ii7
        titr/sge56GW7ckP489CkZF9lzNypaB1IZzgq2EcFPcyjUku7Hf5A6MYcDJjcp+Px189tDL7/IpY
        ZHzx4C+mz/7BENZP/6gvDeB/fphVfTmPtuIjIdt2gPqhVG2bxM+8JyhETnCxkVkXvEchc4KLjUw1
        QZokdk6BsRF63CaROYbFRmSV++qbRyF0Do1xIvkDyW1263q0+bQAj43oC1YWlq1+oJC8AI5vgq1D
        8G0CCK6sQ3AlAQSXr9aheBEdG8knUvCu35HuoN0hTb6VCvFNv5szdsv9Dmn2zbGxkRu0JCSjvouX
        4LER/cUKij32m+NZbUeQVmTP68RG/hX3fFYT3HOd//FYXQqH1IMXq8WnU7havUuSPpkiYyP12vI8
        4bHP6jFT/lHIfqkWbWdKoal/KFtHfoM06Z6wP9z6kdbbUty7klVdj6RQl+BaD+4NbEF65BSo9bDa
        bY7yqDFszQdN5HL61ci9+JRVjFZfbtnJL7RFUYDTZBuNa5mYTRzJLAhPLRx4Zqt3WCKphTlWa+Q/
        us5fg2xW5DymNLXkziOnPP3FamlSEwZN4A09NZHPv64mFEZXTRC1BJTETiiJbjvvPfoPJCUxx2qN
        /DWX/ni6mw47d9VcJ07Vl+ulSU3kaSKf11QTBYKaKOiqiWOamjiGmtgJNfFYODK7Zp+kJuZYrZGv
        uqZrt1x2LdSvLsnIu1IjTaqhQBPzgqZqyBJUQ1ZXNZSJxleohp1QDfm7oeM0aKphjtUa+Yol2i6r
        cdu07jnJbrRaI02qoUgT86KmDaJIsEEUdVVDhaYaKlANO6EahsXugTE8JKmGOVZPNUgxZL9z2eak
        GboET5NSKNEEvASLA5RCwpRCofh4cGfQLA5zrNbIX1jS9ToWu+a+N+i5Pmk38UKl9CiIKu3koqp9
        cnFAWDUcpObkonpL4xpUxHZVRKnTkf1H0mx5wmqeXHii32FnXNpiRDuzWKqQJtVg0ITcSMOGIiJb
        AxRDQsyQzsNw6DdoZsgZVlMxCHbl0rzdnrBpUgd5mmjnU7GVwErhbSkE73up9b1PcsJ6wmqN/Knf
        4Q47HRI9YJfgaVILBZqAF9KwgcAq4U0phU770DdKNMenOVZPKUiryU4G0hG+T9IKS/j0qIXyFc3r
        H/6Q4TINaiGUzUPByJcM4uZhitVTC4O2cAQ7sXmzOxS2TVINz+qkSD2QBF1TORA2EobmRqJSYyes
        TNQQC+AkMm/lahPp/lMaHnJMGpxj3VEh+bkdZ96ym3nhoHj4cEdzM59h9WwyA7WlqgxMqql2EZ4e
        ZZojTaPciaZdhrDWymuutT5eKw1Zoe3CnrDJZN6uqtNodDaU6SvKtNcqGbJAusP5hA3jKt9187Yj
        JPE+4/M66VGrBknSjZPk27XGqrJMc595wiaTeVCrUKtbVKvFZqPbK5BMc09YrTH5JCy/M9nFU566
        BE+RI2KN5FNX01SmRwRlehTKlv94nS2/9uZya+zDph8KdbubfsdvHnhHtE3/DKs3Qfm9ZbITIeXk
        EigtjtZLtdKjXvOkSZXXXaseEtTrYQrV69bYB/UK9bpV9fq98NhpFx9J6nWO1TsP5eprs8vOB489
        TjICrNZIj1q9OiPFyDpL/kGV2tafqf+oJoApNpnMgwkAKnWLKrVx0PYOD0ib8Ses9p2CICajsKkX
        CmboFJ34k7RB+Sz5h1QXp2rReUJTpU/YZDIvllVdNMqU1JcTrFC3blHNt71ON0+zqM6werPF5iPf
        dZSOHJAU6jI+Ra7XJK1QTcHqNFCTv7AKXadOwclkH5QqlOqWlapZcoxi7ztJqc6xenY5wR1W5U6b
        tkhdgqdHpVYuSJ27SL4ddbryrKyxSq0klXlQqFCo2w5AdHjYMU3auf8cqzUm57whLWGz66Zaf1ok
        Q+qzKloEtAe2TVKsU2A6IqRHEkwAEdLfmrdlu9O86xzQvC1nWD1vSyHliNUGvk/0tFzCp0kxRBMT
        PYo1FyKavrWgAqXW4QEx2PEcqxsT3eKOy87UdKdlwlmtkSbVEE0c9GjWDIiD/qZUg9NvN/ONFkk1
        zLF6mzxbPHDHFJKVB46jCjq09Gov10uTmogmJno0EUigJt5WAMNG67E9bNICGM6wWiN/JrnTtLym
        u4YH1/M6aVIPEcVFj2SDcUZTD2dQD7sRAvnoodRr0jYYc6zeqajV7HBpsgve67m0HKHPqqRJOUQT
        Hz0isyTio78l5XBUyg+NHi2k4Ryr56goxrdjWnnH6gVZUhzTVT0hOS3+oGZ6VEVkkdIjWUdEpCoQ
        6DAhEc1aw1K7RIsWMcfqWSMUWE1ydmYJKUl5FFZrpEk1RBQpHTFQoRpCj4F65xiHQ1oKhTlWL9ih
        OVDbBZddN8+FIEU6XK6QJsUQTcz0KOIeQDG8tXSNjul18rQoqHOs3uGm1RXs1vJ9ollyGZ8mtRBN
        zPQ8weqQL2IrAbWwhlrw7x9bpd49SS3MsbpWB7cn2OegkkM0NixWSI9iiChqeiTbiIgyuCJmejLU
        wkOnVRy2aDdS5lhdV6gm+5173wfikegItYBPkVKIIFZ6FEmXPl6z8hpRKMshRKFEpHQEoEifKu0e
        9L83+6SkUU9Y/WTYZe75lm275HTYTxXSo0yjiZUexQprcg16jRt+v4RwxS+iaOm44ge1GrpaPWze
        le6JanWO1XO1E9IZH2mVuZRU1fpCpfSo14hipkdg7i5ONOYvNIfcRXQa4qanJX7j7jxk91etd3mj
        SMzuM8fqXZHsuD3usXNptVq0C9SrNVLkqBhJ/PTIcvxEm4wC0dNhCEijSr332gcNkxbcd47VTEYR
        3CIv21wSk1EswNOjTCOKlh6FEeDTeNFJc81YAKciWnpEG+dolsLpMEW/hfw+pXbXpOb3mWA1c1B6
        vuWsEd53CZ8epRpRrPRo0qWV14iVXkasdKxQ36g6vfOLft6kRTmYY/Wch6XVZFXX4yTFtohO0Yl/
        JLHSo8zms04yn3TESkcuHyjTsO9zPj560qMlnphj9aanO2jb3GNXghZkbhmfIofraCKlR6BQx+vN
        yhpr09TEScfaFOo03Dw+h/l+q9+j5fGZYfXOGVyfy+B2e5f3XJ902v+sSnqUakSx0iM46594R5XX
        ST+hfyiFaOlwpUpt+olOv3NnENNPzLCaKdI6Drt2Hd8dcVqStEW81qNt7jSFJKnVOTQdsdIjuTWM
        oERvSjUYvnfw0Kal+5pjda8Hit6IBb49fc+lXhBcrpI2BRFNzPQobgVBQby1kIZFp3HXGtJCGs6w
        estGHnipfLFs2+I90jRdrZE29RBR3PRdilQG9ZAQn7e7knEkabc05lg9+ybvTUMTshuFI5ltntdJ
        m4qIJmZ6RBFIkI7pjcUsKx0NfZMYs2yG1U7R3u+wmngg5mNaqZA29RBRzPQSYQVRSkkkEiiHZCiH
        frEx/P6dtoKYY/VErGPZVp9V3TZxlq5USJtyiCZmet4grB0MZGyDcljHx6bV9Xr3RzQfmxlWzx+N
        e2LErviQaJtcxqdLNUQVIz2Ke4oIbPjW4p0eSEfeH9Linc6w2hHMXI+VXXtqTKCGMVuplDYlEU20
        9J06vYCSSIaS+O61Wnd3JOPZE1YvysFIuo5gn4Rtj0gxDpbwaVMNEcVLj8TuEJlZEsohIZaHbuHO
        M2nKYY7V3FxIWy0GKnzQ7gjpj2gbjNU6aVMS0URPNwjrBwPrB6iItYLQ5YfOwSNtkzHH6jk3uz0h
        XVZ1mx2S5+QyPl2qIZr46Tu1sUD89ISkVWjdHz46RVpahRk2lMt/Fe5YgnZt5FmVlKmHKCKpR2Ca
        LJ6y4yCQDzU05Qyc/AA2iEuJuyphJ6ZolfK+T7tVPcdqOpQ55oidS+74NF+yBXi6FGpE0dSjCPdb
        ZyfqP5pGnWNTEUs9CjWUlpt5UKmhqFTT7923aS78c6xeXEpLdoOA6MQz9CV4ulRqRBHUI4pNOb4q
        TY1NOQWnIX46YlMiNmXoarXV7uZLDZpv0hyrJ1+OGSTyObbvueQmLUv7apWUOS9GE0c9AgthpcbO
        1gitdhZCaDXEUUdotXSq1oO23zb8Dkm1zrFhhP29EFIKydcI/DuvkS7FGlFMdYJPuGFor1uVqiTm
        VZtjEVEdq9a3eRfvoGjcNUq0u3gzrKZ9dez5ym1WHZ9V04ysq3XSpV4jiq5OuK5rFLWDrR0HcSmJ
        sdam2DREV0eoNaxctxBP6bFTarWI8ZSmWG2fQnam/hJkd8I5PGX+ANHEWY9IqY6DUv5CVaszdBpi
        rUOxQrGGH2im1HxwGsRAMzOs3pjYruO5rO7agmhrXa6QMjftSGKuR5axsrJGxkrEXEfM9bepVNuG
        7HQeaKvVOVZvCdKRlue7/Y6Q7HrguKRsmS9USpdyjSb2ehTRu2JIBxxR5HUoVyjXcAMU3B8Gh/60
        AAUzrF6yNb/DHXbr9gUp2doCWuuxru8TtekMmYp46xFFLUEwxDeW5+ah1WkYtDXXHKtnTx80uceC
        5N8ku/oCOl1qIZoo69HcMz4mqoVjqIUdUQtesXN/T8t0PcfqLROFczeJiyxMh9W443OH5Pnyg4rp
        UhYRxVwvEJRFAUERoSrW2VgMm2brvk/bWMyweltwS7Rddmy3OM19YxmfLsUQTaT1KG50IBnDG1MM
        TtfpdTukW6xPWE23WdviDgvSt1FzOa3USJdyiCjOeiSZ3s5oyuEMymEnlMNduzDsPdB86ufYEEIp
        Xw+k5CN6KOUZPl2KIaIY65GEMsJ24m1dtim1WsUHWuLtOVZr5M+FK9tiDc2wUiFNqiGqGOsRZYdF
        jNQ3lv7RO/pueve09I8zrN6Wgje762WHXa6QLuUQTWz1KHyaoRzenHIoNY075/6OpBzmWD1DJO+5
        DrsxXdJyZRGdLrUQUVz1SDLCRmRngFJIiKO+//2o0XigOerPsJp5WR6GwrbZF9elJZlcqZAu1RBN
        NPV8lmBpyCKaOlTDWgkXHmTRMYgJF6ZYrZH/wkeOYBXhOBZpji7j06QYoomlHo0/Q0QZYBFLPSGu
        T81Wxx/SHKXnWD0bg9Xrjdi51WiQJugSPFVKIYoI6hHcOpkGljhZIwjFCeKn46b027TKHBh3/QNa
        BPU5Vi/cr1ovCb/Dzl3nkduCdKfveZ00KdZoIqlHoVqLdaUuT34hGm8X0Yimjmjqb1C9Ng/bebNJ
        s2/NsXr2LctvdgJ7VdklPXYZnya1GlE09QjM3jHck44qljruSUOhhuqY2C31Dru09eocq2dh4upr
        s8tuuWnZNunO07MqqXJPjCSKenSB007oloApOA1x1GEMgHINXbl6RuOu36XdNp9j9Zw7pWi7csS+
        dCyfFIdipUKaFOtORVEfb+vp6X9+CSP/DyKpI5J6atet8qFjtmn5f+ZYrTE5s0xhs2vuuyQVtwRP
        k1qNJnp6FC4uxdOpoqTm/p2jEUEd6X/folI9KH13Sk2aUp1h9V50csQddmJJUuyVRXSqPAGiiZ0e
        gXvQZO1JT/gzA6chcjrWqVinhq5Si+1uvp8nXaV6wuoZzDpuR1jBytMbmCTz6mqNVLlkRxI5PYqA
        MYicjodgnUpTqr3H+/4dLVzfHBuKXfWK99axqo7haVKnEcVKjyCSxvRcv7yGD0AZsdKhTt9i2rT2
        94MS0ZY6x2o6VTmuHLDPvMvbfMhpflUrVdZnGcnKK4VgvC0cUiC3RXTSfU1DudmDgq0GA+r3DuT3
        IS0Y0AwbRgjBa9eVYo0AglP8Lk1Bo0TY4pUSEN0LBducgkd3R+2iSYuqMcdqCcVX7g06lnTZV9fr
        WDSLzfM6OzUV0xNNCwVbTZdu9FoHBs14OsdqZuuwPHYlXIfTTqSW8Tu1JCX4PeUNvA93fQp+f2h5
        Rdr7cI7VEorL++CMd+DbgpQxZwm+U2/BSILUY0+Y9LDyR8XS/REtBuQcq2eVcxvslvvCJlnnnsA7
        9fZLT/o5FGw1PErXu78b0pagc6ymwHOnaXlNl9V80e8Ih+Zu+kKtnZqQaQm+joJtTsdesdjtHtHu
        f8+xmtcVBzYrD8Q992hXFRfgMMrgjbh7l9rum93hI21BOsfqHVIIL8h32OIeux4nPszJ7wNaoJsf
        VoWpBjvFXctM+FiQ37vfaZkJZ1jNidlqsS/c71q0ReoyHvvFtT2aKuo/qkfTFLsdLpOUga7ffyQP
        icZPXv9qwe7HJy70O70+LbHqHKvnKc/te266kt3cCaKn/EqNnVrgRxBBZKqWTtZQYSdQYXCjTIUC
        +94vGYc+zY1yjtXzSrdsNTd9l9XFHadpsGdVcGS2tgorr+FXXn7Frzz5a5fdeQhWYYSUc36x1zAK
        tJRzM6zei8XxO64zYieSD0jnLCsVdmobSXBCzZewBnujazBct341/5VZKnWbNOP0HKv35upwaQuP
        3bpOk+RCv1IBZ0Swgr0RK5h2T3ZefT3c9TvDhwOS+ppj9b0tf+eP1AO1ZfxOrb0I4XPymuFzKjWl
        js5oa68nbIqVFynARCriS2hryJ1XXqbvPfZNUnyEJ6xm7lHf74ghu3Zty6HdIl6pATeAWIPUJH/a
        787mEQrsNQXW7X8/zLdp16/nWD3pGni+5bCa67skOVuEQ3Wtnb0gUEcVYvKCKRaqaxd2p7vvlJk/
        vO8e0lTXHKsZuVXNelZVz6GFp1rG75TyiiCUNaxeqbV6QXm9mtSv8PD9oEMLOz3Ham4cZbCQqgzU
        v4K2b1yqAPUF9fVG1FcI4ap3/1aadO6MhzbtVtoMqydfXFoDj311TVqUhGU81NcG6qu8hstEOeVm
        +3QEj4fLRBjK61Ee5s0G7drQHKsXdtwdsWPZ7NBU1yIaAQc3MteX1zDXl2HzSsa6C/72r4UtLjiP
        7U6DFrZ4htX19fIEuxWSeuFxpQJ87eGq+kZOG+Hr9aqnfccsGiYtstAcq6e+AqcHVhMPvkt67DIe
        0YQ28/X6ZR1nr1/g7YXs5ilRYHLoD++apHXQE1ZPgXH7XmmkrwOS9noCw8d+7SyP5WAzSEzyOMWm
        +I7j7uxNYa5/XXG1DkuOPKBFmphj9TYyrsfOhJQ0i9ciGhEmsGV8K7cbcT379XDsd17j0GvRwrHP
        sFqjUg8UkdMU7IQ/+DT99awKlBjcJXCoifPGyVaw3TGbDZqzxByrpyiEbT2wKnfatJj2y/idUl6H
        BOV1GEKAHPoKrLzNFVg6rjVjBZamW475/H23l6fdcpxh9YRYWp7vNrjN/uQ9V5LuOT6vg7PHja4L
        lde4LgTXCbhOpEOJ3XUfmt5dkaTE5lg9ny/umNy22bXr+O6IpMOeVcEJ5Npm/BP13xnRjD/FpliF
        RfKQSA454T7xarTVYe9B3tNC5cyx4STqrXGPd6218vTOqsASBksYon1BhU3U0sHR92Fe0lTYDKs3
        nQbcYVeWw6WgJexYwsONYqNQ0SdrhIo+QahoXBtKhxm/my/c92iBoudYvRfKyFbaqBzcwKbdeVzC
        79TmkbDyyhdDMeOX1zDjl2HGR8SJVCiv4fdi0yvSfO/nWL1UHVK02TX3aJ73i2hsGXFZG6surLrG
        yuiw1GneG7T8x3OsnggLx7E8VnXVDCVqr2dVcPYIJ1ZEWcXaa6KWuo/N4QHNhXWO1Ytx73HeZMey
        JxxzmgTaogW7f7kiIq8iCgVcKeBKMYnn1T3qFU3aOeQcq5e2Vsi25bIyd7hNM+Ov1kDaDigw2MJ2
        fz2Wtk693QIMJ4YTBRhOFGA4UYDhxHBiODGcKMBwogDDiQIMJ4YT/MFwogDDiQIMJwownBhO8AfD
        iQIMJwownCjAcGI4wR8MJwownCjAcKIAw4nhBOMwnCjAcKIAw4kCDCeGEwUYThRgOFGA4UQBhhPD
        iQIMJwownCjAcGI4MZwYThRgOFGA4UQBhhPDieHEcKIAw4kCDCcKMJwYTvAHw4kCDCcKMJwowHBi
        OMEfDCcKMJwowHCiAMOJ4QTjMJwowHCiAMOJAgwnhhOMw3CiAMOJAgwnCjCcGE4UYDhRgOFEAYYT
        BRhODCcKMJwowHCiAMOJ4cRwYjhRgOFEAYYTBRhODCeGE8OJAgwnCjCcKMBwYjjBHwwnCjCcKMBw
        ogDDieEEfzCcKMBwogDDiQIMJ4YTjMNwogDDiQIMJwownBhOFGA4UYDhRAGGEwUYTgwnCjCcKMBw
        ogDDieHEcGI4UYDhRAGGEwXrDeffkyHtS7cvpG8Fw/rfjNcRwr80Mx9yB3sZ3/JtkfmQKbu9nuV1
        2BUfuQM/szdB1Uf9oPC8ellRP7WlZd4uNSXdYdkdOOpxuWxxL9N07UHPmf5S/Ee1zhtl13ZlzR8F
        T1EV2pMfxp+FoiH7LmfkSkHbQjjBVyN3pL42lAwG3/JHhvGP6mLG5D4fy6R6ZGX2+RVRzTiDXkPI
        p+/+pDv10z/qqjt97iu8emjmP5mAVvHgL3J1scnf+ZgexTtfWk57+jVT71geU3867pDNGCgFNz2m
        mCiZ6r33jl22GGe25YgAOZSu095jzQ532uoHXyGFbavqTfXPu4AM0WqJpm/di8ie+SMB0mLfW2+U
        okq3Lp9fOgpMkKkJbiuMoJD5NRDcoStNj0LsIjo2kpdnnuUzTqL9xWqxdeLCHVKIHsNiI/L0gff6
        6uVBIHQODX320d4GvEFS4AEsDHYSBbWv3tfsjNu2x64HtiDK6fNakZEsXU8Vk+icQ0MhLh1vgvTK
        4rnko6lMnQ/U3xQKn9eBHEIO9Yiq+a4jGtJ1u2q74zSJY/xSLcgiZFGPqBveZSdKxd341PFdrQEZ
        TPEOTQmbLZjbYn2bj4jMfV4ntsW567DnS0XGHZPlWc+VpFX7623E1r01BiX+seBMukPWciUTvNmh
        0LxaY4d0fXlsiaRtdSbIyNTorUsSqDEsSqIs33IdImVTLFYYqZG6ms+lr76zW8tvdshL3meVIiP4
        M++RXh8THCQxNZJ43CaN6xi2u0RB1iKxOFVJNqZqtEYwUxAtXyakLVXv2DrppVqP9rXfsxxOfNlP
        oJC41EjcRVXtnR1fujbpIG8B/VZIhBxGQdqZ5ZhCUkibIXedNMhdFKR9pe1jv0a6c/0qOJGsCRDy
        lp4VHre5HJFWU1PkrpMGuYtmH8vKwrLVL7T97BP6rZAIOYyCtMvPHyl0jWHREeXcDWiab4aExKVG
        4ioD0tp9DItY4pgtnLbfoQvevAK8IuAVAa8IeEVAz8MrAquLGKXuZGDbfUGibQ6FBwSkDh4QkDV4
        QMADAtIGDwhIHDwg4AHx1uXw347LOoKb6qf/SyFwGR8ZmUGMENJGewqEBMIXAr4QkDf4QkDu4AsB
        XwjIIXwhIHHwhYAvBHwh4AsBXwjoefhCwBdiJ6QuBncDeEHACwJeEJC17R/BkU7eoiTI8n2ieWgO
        hbylZwVHWiVFunob0i5BT4GQtfRYhUg2oSgJEi3heKT36BwKeUuNvJWvSGRdRUmSPfBpBo0ZEvKW
        nrWb5TN6EI9F9FshEXIYkRvfGmNcjUEK4yQQMggfL/h4wccLPl6QuxDMsNUyyQwbwKIjSjY7YtwI
        hbQnMOQOPl3w6YLEwacLPl3w6YJPF3y64NMFny5IHXy64NMFny74dEHWNnt5SXHPaoJ7xPfXIvzt
        EAlZjMQY3ZdEb74ZctdJg9xFQVrufYFC1xi2u0RB1qIZVoM2rMYuEwVZi4K0PE2F5CPVa5ETBQs4
        LOCwgMMCDgs4LOCQOljAIW+wgMMCDlmDBRyyCAs4LOCQO1jAIWuwgMMCDgs4LOCQNdy2Ejh5eQsn
        L72e5XXYmRSCHbeF43vk85YXauKUBacsOGXBKQukDqcskDecsuCUBbKGDLqQNmTQRQZdZNBFBl3I
        IfL6Ia8fYt4h5h2s4bCGwxoOazis4bCGQ+pgDYe8wRoOazgyqSGTGuQNmdSQSQ2Z1JBJDfKGTGqQ
        N/h5w88bcocTlTcgd1e8IUjH8lNgZENbF7xHOs4Z4yIli1FNcQvgyAiUVrvjM1cyNVzukELlao3Y
        jmVueJed8BG7CRoiWf5Xa2AOLT9P8PaAJKkzJEhL7AyCbD/LRknNWgmyINNpkOkTbtt9LrvkBcZK
        BRAKuU+j3F+35TuyKC2AoyOQO7xNOzeYQyHjkPFFC791b3lEt6EnLMiDjKdw/fLrgNuWP1prZTCv
        A3IxB9I7B86vySuZORTEQb7TIt9V0XSlSaFshgRpkO10yHZNSQU11uwMCuIg36nR3ZbXJanHMe6t
        kwWZTsWec2C2hU/auk2RIA2ynQ7ZjsVZPdWEQa5TYQsX9zSn+Pu3ThTkORV6mo+ka9us7vqcROBK
        BRAKuU+nHo/pglPqiYN8p2Nvadkmbf82BoIwyHVa7lYwchTaRTRIhKynTIff0sXoCQvyIOPpkfGL
        KqsLxyRG151AQVyy5fvviYz3pdsX0rcCOVekdITwL83Mh9yhqmP59uRC8CQQZE2M4+N4qvUxrj55
        4Hn1sqJ+akvLvF1qTLrDsjtw1BON4l6mOb5WPP0hH5DEG2XXdmXNH9ljPsj25IfxZ6GIyL7LGblS
        0LQQTvDVyB2pr40xo7Lv8keGEdyVzZjc5+NZqp5YmX1+bfJucH9wygDSCbl4LZbQBs+f/Et4+hQY
        5rOvBXeIfZ9DaVp0A2LkwPnGSQdfM2RkEz7Lcofs/6n/vAHJ13kZv0LmD+p86QiH+R3B7PHVRaY6
        6bHGiFm+J+zWHuMe46wpXYfZliPesdNe3x99YI64F/IdhSjNB2xt3H2rJ749ug5pEiyAIxv93+qk
        EBpjGG2s62oUgp6woCdBVOGJRDPumME3U3AzGAOPNK5rNLa1MTT5yPum3hLfJG2CLOMjG8kDCm0H
        1FGc3DFmQV8mYaFNZjksGIQ27wmPeb7ov6NfVn61oa2N3vgpFEKnwMjG65BC1CF1vM7HzOTMD/b9
        AZ+9gM2cec2OMAe2YEPBerwrSGO2RmNbfGPatHGbAiMbN8vxfO6Q3uVzKG0ML9zhdFJwKaaThTRe
        P6i43bH51nIleXwm4MjGiNs2I0/8BTB1NWM1O1OGK7Rad7hesORQ/XzHgjeWFJ4/HoqpABCXMOu3
        ur13nvCstsN9YX7rWAH3SS++55UiG/ERbaxH9FEOLKhqDRksNljlgv07/674f99RTa8vVNzaWHlB
        ICeL1v8nbIpH5naSLmGi7Lhlsn/ncrSh+VHNrY1Nk/dJvZ/gIhsT3woKaXuSCZL+BuNqVzWcLB3a
        wveCLRibeHMG3H6n+M2+WH6HOWoNuKf+nhU2LMf0yK873adsbcRt7gV2lG8dLknRupbxKZ6VJzxY
        2d8NAvXCmlzttANPRyb52ATH/n3wrkCbpMSGtvfuGzm8ZzW/BcL1rU09inipVmSj6bgUEgMUcTcR
        0D/bADRGY8uK2sH9T7Bd41LVDKaUP5500vV5kNCD/fv4XZ42wDqtb09Tu6rYMdW2nbxwfFYlsvHO
        ZSn0Bah1do/uwA+MKny8g3Bb43xQzWAhqpYySkmpZfK0x3uT7WCuZOwHPWee4F4wRofviO/hcJ+3
        NZmY0jWe0+RETgsVorPhkgy36618rYlBddoltQfJfmC8EYyZP3SD0pZ61BoLYmp721sni+CN8s0W
        TtsnRYReqRDZaBYpxBXXWS0Hk2vSG9YQaisuxkPRshxuj9fCjWBrqaai37E81uPOiLya3qTlrY3w
        +LFrDPAyPqWW2vqc35a34UC+2sTWRoz3+9K9F9/8YElAs9as1EjtGqs+7gAbcssfp9EL5k1zfHAd
        RBIinnsRGtn62A0th2ggWq2R2rH7Mu7AHhuObXa8rYYgOEkcTTNo7o0HxNt8WPXa39qIN0Zqm0pz
        XJlDtxFe/Efvow73FKfG68eRO2CmG/wjJyfA3iDgpPeBef2gjmLhmMe0F91mDW/ROtschxv71gmo
        oJlml2tE964zSC87g25hUvRPRkLtG4QM9gFqdJjvMu54gZ2As1lnicaktRrc3phaXhCB5ZsC3hPN
        7Ss1IpxpwYLBMierBDE+zK1MiGETYib87PHR9CRDrSQmjhnk5cimrW/RPvCkY2nGgUV8xGOz+PD/
        8ebsCyorzpIH4dVmtsZtRwy9b031BnFo/qXL+Mi0m5Fd+R9J271Ua42xnfQymCHB+z/oebBQEA7r
        u2NTsnoB+eqNxBqu2lq7XeHQx3uTprfnOyWVAubNwPy3liy8XC/qGbjMSqn4pyZNT61+vbn3mdJu
        I9Z2J0wNVF3A8E0Ha60nRKIl1xmzl+tFOGbHTK3e7rn/fBK4vtVcYKlaDVhS9YX1hOeplTlpvHRa
        f93z+ei557Na1ahXY3XsGrO+83M2u+L9nIvf+zls1f2vKY/GDhbBHBnbJ9VSYtLxPTUUgWfheB0Y
        pLpXilAGTg2BB2l3YuXyOla/L0ymOGMT/Rm38dR4rn78i52rbqrVmT1Srwi1HjMt1XcZ+Kq4zJeT
        Ux3xwHt9W0xuBuwpkqd9+BcL7IbBFjaw/dLdQbfw0Li497+zI86/aR1fxMdFc7Mjml32/7G/Mrnc
        fs74K0Mj/YVq4fcALaJFtIgW0SJaRItoES2iRbSIFtEiWkSLaBEtokW0iBbRIlpEi2gRLaJFtIgW
        0SJaRIsxtvhz5yYj+9y5qdzh0g/Fr6mQyqiOQdSzBrdtmuP/DBtmbEUvuJXt7asxI92jXECHSUVb
        co8W2msCDJcDkhbPcQqMy2Xn6/h6Q9udeEON/aRsK7jgp37+MHXw7gReiWpGsXUEa+OmI3POXpPC
        9WRao/GkMoA8nTZrN7njTpzJm7W7hXfm3m41AgaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQG
        gUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaB
        QWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFB
        YBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQW+GQa9k8c09
        z+L7xZWm5bQ3SOO7ksTXSGUS35rvyhEl7eQUGGby2mNmW45gbouN3IFk7tBhLVcyi5QG8yeVX5cD
        47kc1Hzuiw2kIPdMDNYbvR90rzVhJYERM+TKyPwAbVCaNH6eL/QHtcaJR0kkz5A0kkuUJksbkez1
        peDmeMi/WSYpj/JKDVoX/srw/XGdfb/D/X3P59IX5r478PdFr++P/spQnk1pZRMmCEHr+hhH7XCO
        2qfcxmQ3paDlvp4iqaQfHohDQ5iFw8Ojg1LxqEntyUv1NuiYcNRXQUqBPIfSupajtJnbiGibe/43
        OXAoT3jCUkfEyBoH+9n8fvagnjv8kM2qP39SR+VHdTfopG/1hHrFq/cG4ckLYGo3syx3yP6f+s8b
        OOy3epnaxZfqbaLAbbfZJenvCTBlo+cOaXpugqN1rsVtjyQNU+AGZPf5gPaIKZBG+H//yniW0xR/
        ZT78iMl7f2XUisayFcQZ2Lb6ql59nuuMq9Q7Yppp3LNcR0jmu26XNXizy3xVpJZLXl9Ry26tvpgt
        1ILHvBu3y20ue6qdMVf+oXQuWfRu8rryB7TJNQVSJxd1Im04abjXpc2aKZBG9v/+TWkyQG0yYaSr
        VkM0qp+wxGlDE9bNRMRxfdprfwpMAK9tNcNIymkKJCunHm921DQcz90jUxQMs1gcT8XXtABVm+g8
        YANGDRzTpVA2wSVgZLnjDYUkieMcmoA51HJt26USvgBOAOk90SPaYmZI8mxyeG8i0mdq6c0uHUcV
        syvB2wMxlvmR4FKVBwKvvvU7aq6O4f3p23AyMXzeDn7Oqs+maFrBi9RT3//3b/WDL7kp5t+6QvS9
        b16zI8yBLWYvTlXg9kXw7G8mHy1MscJ+Njd+xOTn4AHBZnPenOqi2uV8s4XT9jvzX5sd3utb4/f7
        9H3f4Go8/Vl5w31QJLhyTFZ2vBzwgsL//jP9rPYg9rgweDuq38SEjTOI2ld/c1vf/IF0Zk2qWkLe
        c3/a8zEssL8MbB50aU4aN93grfLE0ukUmT9dNeG0vW+m1Z7QNKXA8r611Bvp28Sm8y23wLmB03Sd
        liV742bXWjhh9Hd09Dd6D3mqo7Q30QRJfBcpOWtyORk19XlsXh13rexKGTwoGKqgk77ozUAdwU17
        9hJ+tkJXcsh83hUOZZnOLn2POWKo/nKZ7Tpt1YASWcf01Ao+MAcHjzbHDzpoNU3TbGQPm0EJ6RWa
        3s69bgvPP7eF/xYsQtY2ha9awvObWsInZz7Tr7kXx2cF8iMZDa+lFbvb2YH/xxf70Ti0cu9rntdy
        uq1j6zfL+7PcbORcT/x5438c2Q+Pf/rXg9+Oa/lj+/j4tFOtDb68v89/Hnw1vON+pW7cXBe6V3e/
        dU+7lXvfeN9qFltfbo/6svGQO737xWi99y+MfOOPP95/t48KzT8/lgr5+8f3uX7pIO/U70xhGO33
        onfwmyo/yN9k/zz4o9J7cIYPzmVL8MHBY/PPUeG3o2Hps9+/azzWbouF05aff18q/i7unN/qA+PU
        e3/1mL2/q7y/cIvdfP774/DIq5oPfx5UK91Pt+YfWTEwOme93G/Ni9/9i4eH7G+fDsxf+c1DsXBQ
        +9W4vO/9cf9QLLac+p8fG+L8MN80v7ZLxuP7Yu/oj0/8+L2Zq/Uvfz++OR/+Wvz9pHPaaP95NTwb
        vv/l8Lf3udIfN6edwcnJef73Ymvw8Sxvt48qlcbHolEZ3Zj26aeP9bPCefbekN8/ljp2q/drvSrk
        55EhRtlzUSiUT26+uJeNj0fi+uIqK1t3/crvziFvPby/6fuXx7nHwe1td9T52jIUdfefit3C+8uH
        zuHZ+96vasx7X+9Orr7XjoadkfG9dSLuc7cfSzlptwbuQ/39aPTLe7PSP3Lfd3nh4qCSq2eNGzf3
        x8l70ZDWweBzLts7uDPNs0Eh/0e9EXy/Cb7fmg/3A7/Savg3Z/fO18ZV5/ao0Xj89feD2/6v9vvP
        /bZ/9PlPb3D0+Xdv4J/84eUbR/z+sXbd+H7Of7fOG7zyx/vHXitb//xn++7ol/dVq3LTyR+W7y+P
        i/X377OHXz59uihey4916+Hw0/dPfxQ9+amiPp99/+QUS9X7ntMoVt+fdBvF/vDW+O30yP3z0aiW
        za+1m+bVycnnP4c3l2cXF6fF9mmhWR/c1DsnF38W1W/3F93Hr9cfix8L57WL0xHPOd1h5Uu2nfvy
        a8O4M76PKl+GIid+/WpUet+/fzHbRsnq3bvqAUX3/OSOX9e8j1+yfx6XTiT/xNuXDTkyfy39ctY9
        N///ds4jR0LmDMMHYkGTYUmOTU6N5AU554z0391Y8sY7H2A2I3WaLoqv3iA9M+XG1WFyatGlcr2Y
        uw3EmfqJV0ePutb5yKZiNHHu2AhnTPd7q30TZoqF9XZg6B9urgtpNeYpghoI4l4brsafXyPR9Yk4
        vKpgM/T0HcO+54OnMl2+F8VcFaY3sJy5D0GbE4FV0gfl3td/g2g2fWZdw9eY4qeBImYyTL8XvQ9g
        TfuoiB+Zoqx7GI75fY7kTrzvkEWyW24SFwzH7RnIXVVHDKETCYS9m4yoMKamzrMjUEDydGSW3o+N
        kvdQP8CIIE7CK8gMcSV348LVblfDsXdDwVC5GwnFqN8FGB7/U9Wc+ThAdyZiNf3QC1Zy/OqZ4jsi
        zNFbUYkgil4mRNt/v9Qc5N+sDoE1KkNU/m5sBjV1a5phxpjcBBCj+snMJ2VyaQK0ViM380qvjJ8N
        c9Dayr5IKuNVxxiItXSuD5h9xPR90I/bgxG8d1HvZ36fR6EMVvjGb/A7OFYU9MAMq6ph+11azvOa
        7B8Hob/fOW8MThZ9CXd4UTZxk9CpLD7Ve8y/qARbwlxKDC1iFZKpcwukhllQ3T6J0JiAQIMU6Il2
        tiioLdrAInWDZC6DV3VNRUJRiwsvgG9UrkbAyOPkuDkDknQcyOcLNoauGh/kd5WySdFlTLiHKeW6
        +XBoUzQQo0TBiMANJy+3sN4eMU+QVHAJTsWRjmZ+to7plILDlFID8dkKt363z4kfVa++P48SaJs8
        gi3bv6spsVfZH3HtQwc1ueU2Iea8SCQwvOLi2sdKuWmADNUqgQfIL8khk8iAPPKH1EhVmpE2zRFp
        KYlCQ1ZNXxlKZ9beMj1VTGwWSkb1J6RGzHb7+nlXV+1tmPfWBwRtk5xgLD8EdN1RAjBLmDQBwHAJ
        2Bh4TfeCHQTseU+2Le6AyCABclCWyyOUpqXOsc2u5kC8SFb3ecWbxBZxbffAG+HB4KedaXU9nx9z
        r0orLWwbjSbF3UFaSsCjiuaXGrQKIwuyIjFEP8TF3pHMR4/Ryw7/LpqEiB8pzzFkf6ce2S0MxOQd
        qN6NQPplwuWH/0IOFlOdfnwCLwxJoJEVQg+gbOd7MLB8ZcdQ+Kv9HhfPmvzWS3yFWs9cRHX7SGuV
        mEFl79vxzRwDBvZvPM9Dfhf3kbTEhebtLLQktBw0LmIJax9L0ztxhaL1PWmFQX2J9ltIENl9qew4
        wld2haU9m3qmqhB61ISajO3EO0ogIWkR+AjTPp26p0Qeny63wHcGuV6mawcVNyZUqBRUH8FTmEww
        I4oR8VbywFQy4Z8H8rnAIZcqS18Tkp0zAsMV7In3vBIWcZh6wAAl1+FSHHMUVY7dL0YqOyNUB9Oc
        QGdwdLCamlzbqcCXT+F973PJWdI7M5PH7Y+gvr/krLVinrK+QUNlS50nzwu9nY7pp+4NLJSeTpaY
        WiD1Mf8y4LsvAv2cREYUT5ofXn2rkDc6R8Tp7dp31OG5eXw3FzLMsZt/BpP+gmd6bgGWJxPhJ8Te
        EOzjMbhRCkVXGgnlEcZ+6SiCv2fDUNpWwODmrHm0ACln/YoSijb3JRn1vd1w4ehzcSX0UCcKyJS3
        rBSMA6tRBrVErETFR0nJYT30zIP15trBBB9Gs38FaA8lYN7yg9zsedsEKEWJx/d1mzseMmme3u8A
        1DJrfIE2T34t5NnV+JzsePWiqKrdYJ8I0/5tv8YJJEPqdqQ/3eyzKBcVy1GUo56B6YBLlHFuaCn1
        MwMmlDXkxufzYSffp07rAdJmfapKgX65e4QSbEiGvsv7xaWp5qaAP+5pc3B3Zn5+PzfUVhZDnfHD
        lvOsGmPnYy6cbo/P9LSerRiuCBfKjXkR6xdOxERY5idqe9HJZmFZHq0pmUa1AxF6mAE/1nlvQoAr
        FUfzM7YbX0yybiD1crWlXiFdmu7phCcDVXPOVGHN8GI10UL5OsV9nWEBAT5gqk9542ajRsT6Jw6l
        49Wg65AEsr6e9zgU70+3MLb5KJ3uwXR+idpaAPP4UIy5TQc4ztV1w2f3zKaliBnXc/vky3eTPHcW
        mTZZIsqgy9fAKPP2+xa02PXrDCKo/AF2BevYMPvk/D3zFI9hQg6REWO/oRSvX7QUUqIqO2usv7D7
        6pTI2Lkafb+1KGRjoUX31tGxSokhv2dC6FRWXifi4/86kK9kX5u6J8lQe1q2tBegZDeLTBNqIs3X
        u2/JHthk1ifPaBdVTJzNL0DM+kQgVS+bH7f7JVBf8cdk6b3LyNThZDo/w/TqlZUV+BtWWoS+R1rb
        xcmT/r6LXF9Zfp+jBc4jUhIsA4asDf9GHFP7wKz4spPbL9Dc93BpvkIHHhDA16fE88GQl2gMdbli
        9y8UbubvTlipEz1dHXgp8ahSfpemHJXC2tJOfxwdUNngNSRTUSEHLBulE+3KXuDCum6T3ob6xhUq
        +JwktIVlRPLN5VJ+T7eU7Go2n0XeN8SJO7redXcnWTikHptaptAzl6Tp9hP3TLzBXHilhVPokwe2
        BmeYvdj7LvBTRPaxzzvY8bGde2vIm3Y2b1jtPWKRAXvQxulGenkTCG1/mJZUJAZ9jOAKPo21FbFj
        PzOOvWHvRAsivyQqOmlGzqtybuM+ZIPuwnFAtM7+RmoKy2Nzy1dq23CCozyG3whZ8LW+CX7HOzCb
        7Xt3S9NOnjBqjm++eiiNnMjzMHiFe8caY8VlUaQ/JuIspOXRkbIjXYhbRw/fGGNF2gwJphiJpOz5
        cQMhtI+Tqtr1WBl71in4cUaRpLSZiSksK99ZmAfTiOcsnXZfsXrU3bdrYQS8v7mLrU2FFMHjAFvt
        hIHKn4pi7Kar5ERD4m/a0RHpqxj8XJLlWZQWmA7QDnqhWQWic2SwYn+NWtDI9hskbMOxCOJWUYKn
        7WconpjvgiCCcVc5WwdToGrIfVPoBicyp8/giJNsucXn6otFZiNZWOYPxmNKpKYaQa9TSBU/6md4
        cB96oqv+NkLzX4/eNfb7EZ2YpdXXDCuJ3FMqf/ZfW56p8VUnS8KQtfrG5ce7xpbix1PQhEoVvuL9
        S45Jackn+miBE4zzypOXADt+EEjs9HMU4u52/I2g4MQspGgJESCWmZ2vMm8ukQKr893FNxt+xRLI
        stmMEjbb+k/4GHTHttKwxPtXQmRWFSZl8GprpK2oGgmPfQK4INFNYkcmO8E1DlGV/yj4EwhLx3jf
        mKjj5xcVeq6R0c87ymcuhvE4G/UDMZzQzSdV50lSpIiHUgUu/WSJRxgV5CmvZaZgxp7SRzqQe064
        JGE7QYHAgk43riNyEx5ZK4DPBh7RdekJkpXCQWgBGsZt7+G1iXQyXLccHXrAVh2OMal1hG4/AS6d
        u+tYSEJa78lvOs/JjCI2WRvnIWx5UOmCqVBX9hQscL8ISU54ZsOCz7QQLL9/1mjwBQQNyOmZrsYC
        /UQiU2a+we4e0pZq0evoodu8SuOdzta+mhSoLH5de4/c35HmNZKLcuI2f1ODYLdEiu3zIDLQjXDr
        XB1RLkravJumyNJnGxLAnghi90nWLCCvg9ouDXHhy4mKb0rxBz/2sxSABOIeG6OTeUZQa5H7m0BF
        4LXECB1zmzGph/t6ITU3bXrzx5f/WOWvXgw6BE2nEvlZzNMT7NB1CH3wTqOON4v4bT3yR+4TmXs2
        FQ6LUItWXERSySFYxS/iyHIyPggM2H3srq+VwFkYCnv351fBKyh6hHnVZh33GWMwJNKFtx1Mu67x
        uKz4Ua1+CM7RhsE8jNM+JopvhC2ZTEObn3V1zLJjb94uZCu1v9fGh8D5jGkn5O6qRR0+L9W00Hde
        R/NPNBx7hvd9SJKqDAjFzm/K0kXgVdhUiLi6kjShB7c6Q440FWNyic26dvOVq/R4AkgGDj12gz01
        ZZFsrhLwdyZ0uAyHbRZF0elUylglMif3ETFNIJ5oUOIthe0LBf8+yBdulqCh3J+TURqV2b+qqRZt
        zyltTJcjT14nUminX5p07vaBgQ/s4PV6w1bA/yaR6lvSvoHMqVcHQWfLj1tnzf0pdcOrCFd5Miyx
        RKOFTuJ1p4j2pKvSKMV8M+9qW5jJBwRe4vA+pVC0vf3DdO9I8uNbFNMEF/ccUi29i5Iiu3FvXgr1
        G0xBuXfUI3fY9PURhxTUoXadfHf7+xmo+DdlGYTNM+oi1qnosxl+NZeF3aUFS1Mn7F/t6S6+m9z8
        wV04jH4NyQZUujKo9CxZ0arOPt1HNTGObCsoS2S5OyaPIMGBBrXgGIU/HBbD3w4oA3myICFA4tIm
        uvXp7jfDEEFr9Je9Xyj+SJLwe3BGKIsx+Zbc6ZE6TzBtKuZSJk8nRajVwx8L3oOHp7NmyUS09UBv
        cxvPCGccVWSLy3ua3ir9xOl/lj6TbM9ic3x+3ABTvbWVDGp801ZGIK4t0s8VqMyGt71Ad1wnsb9o
        RM84UNo54aMBIAj6cMrLa+IM+W6fsfyUIzNQ56MKmnzrS0bBSds81jOy0vAx17crYpWayFVlHHJ1
        R8XGDtYjQvVKpyNcxH47vn4pae4z+qaXkSlHtHwyahLU9nwR4zBYBV1kLu+3X60E/4h9SkBdgS7u
        zDvPGGbbQjRVDC03t45O1PRriBCXHQV9d9tIeN3rMgTlZzsG/cPm/D0fQFnlfv01WH0I5HPEgEyn
        yVYtBS6evMu+UmoO2Yy6UAoPv6Al20Xsjsh7i0AtLhFDOMRTQnRwmgn/JJVpSEaC/YL+VVnCHcRu
        2PXN2Ze4iJK84p9lNShhLOMQtFdzN9+lpPXCjzJTbcvr+4o+5ZeT3t7NKIyN+kEIqUUfXndQ4Kt/
        6+gYVlrxWltdaGoXzofReqorP3ZPomIeEdIqf3TxdWSpgGEie9OyET4oOU9PjpoEg6msuuce1dNy
        Yxh7YnveE2SRUW2Ss2nRQq7HY3/oTt5N3FaDsY7ntTH0HmL1BdilXFo9+I7ymsmtoXKsuA4S09tP
        YqWEwJV0NSuj/HITy5OJmFamoG2c7kDO2CxsOYepGrqgyoupKuU/yMUNAuoskkE4OEQeDFxhz9zj
        VMzNQ7P55hIL8TfnqhydbFMFCGT1jOhc1NVrPxMhwyUXD4liUFXL3xT/s3rM+kWKZJ2L1HHoj0jn
        yqv7Jlt6iTuP4gt1rlrdHxr88ni0vim3pmB521vxHm3/Kd8afEDiJgAePpF1H13IFdtlF7cugM3v
        6UX2VFt0IQe78+6/VIdABe4k0422eXs5YDBVAaU5n4xLtJ+2+hPDjT2tWn6k95mHjo1qGJ1EUbsM
        Q+KbP/BtPhFI9lfgO25jDHpus56T6y6/bubDD37SwMTU6uzguZ5xyhliycJcV9YacMdmrNDPbRRj
        Q23ZeMFzIY2fOm0HaL9XHcVJjP0KmXIqGbNwdOShzgRYjsPq4rue+RiSa9mhH6FmOrZX/ieBG7cT
        Iilorw0af8JqYxd986/eWPrDrOo4qIQf/KzQh+e80xOsaAXmQApfLJ1KVYllX575jscH9wcFPN5Z
        rVCWfJProQ/iiruMCvi2qWTgq9hIBkB3toDXyG2tCgC/D/xFoUKzh8LjoIOLBDOeR5TRSaGx+CDO
        gs2dezCGIf4bKOsiOjbclZ5NlkFaOh+013A/48rNs7WBDCqW93y7+L3X+q6IIS61W+gg72BNmRPl
        9wqHL73l4QiE864J8NQ84uA0rMMkPt+o10WT8ZAWbxLehvt25ERsdRNKEZEWbIj80F98lMYPDigG
        CMejblJrHEtj+yBXlML2lNTKqMgirovhhalB2e7J71yX7Fo5ztkQ8VYNBLJFcez0xbvUxSfXR2C3
        UHvgH+MfJrO+9Ty3+GY+Zs5N52vK87Ypte/168xsoe1Nb3hxLRm8fOSfDZbMb1XVhlqowgcdCszw
        stc3LCXKKjt2iCJn4+SRfNrDZJ9twei5qlTybN4rAWoF4EJq8qyNIiIuLBRng2tA9kL91InBAtzn
        SZCy2p4zeDEoJ9u7S0EeBZ1iyv045ESn+9eUmrQ4QflqcpOxJJd56u0DVeaXyRR7uWPVrw04KffC
        183pAUuZF05wV2Fihtlw3kAT80ti/VkCVhcAkfrFgykSUojAW37OEeqgHLNC5g5oBbx2m+pRUlLJ
        B5sPycbsLDl4/2kZHJk27BBsndINLtN+nuOhCIr3IcrzEpmF23uUJOxgNxenDGQRJqSLASt3AV6g
        f8cQVSr9Q4+fzp3WbPKmIXd3ZBmfBUweACgQE6BOSKyAWP2QEKmkELu8fiFzGCJKaxyQ2XwITdsT
        +wPBJPDmwJ34oHstGr74hm+TScYff4AiPhk5T2JIR+SkyWfFAgN05l484cifJxiUywJA9VljtXSn
        e7moSD2IaDUTqt+4jHQd7Njpdh98fIxolseH+LsTOSyCQUZ6IOYSgtOQ9wrBKFeL8rVTaL1bgEPT
        K3bELligoK3qUOo1hqKTZMPmaLk98VyTQgVlc+DT7FdkxCyyn9/2qqR0HRwclE8jOFn4uhc9FRJA
        vFkoe8CGy1Y8nVgzvkPdPuvSSPr/9LR+RynwCO/MxWNu0RwqsiF3RSz1eOpUOsIU0a6Ps9pfCLBA
        Fd90Ttkm983ogu1fvMzK3ranfc3pJRZzJys6yMIJ7ag/c32tg0KwORThD7J8ntG0iNWBxDrVMMW/
        6sYagiZ2/NzThPoOhV/3VkD0ux/ZavenJbyOIBPa0hDZQWwYCeosXgzgTeJr0h+u76j5joujsrLG
        R83fp7biYXjswi2FjsF0q6Zvos8xyR41RUyU5iFqj0zh5Rkx+XSiVCkJgCX8UWo4eYYpdEAX/otc
        qC+eNP3huCQSwOT2AWQeMNsUvBBre+Ps7rMI7uft/Ku4Zn1s2Yv23W9GvNlPZjiVBDLkR+vA+N1d
        yb3oqVPI5zX7bpkpYWAzWU/D7g3SeKf68lLzn1vy+0+SfYF1r9IT8I7r17wyP133JXWgdy0XAQQQ
        C6pZGLsbuRhb1v6idgTAJVxlbPOSaWBpu2bpK9UQhpaCDK78+nd5QNS3sJjYgOpyflR+Ttc0Iou9
        mHswMqE/UgICnUezQvTmst0+HlVpG3BAqRSRYOAIMSQjYimLSesdG14bNMcKrkBBayp1MRhcRbgv
        mF9RTZPBnuMqcX0t9SOuaPVR85AVftgNwVco3oMU9Hz5iOXDojy0+vg62BaGBXlb1f4WPU/zjcYC
        aqpq6r183cTqRUAxA/C7jwkVNKAhQzvA9kdCkFMrC/zbTEVEAxeAhqVEYrvRFTuHSzq0MA/buYZL
        nOAlbiYh4CNNwRppY1s6zxk0qsZHukxqU8emYHMZKUEkFo7d9zTKk2bF9lcHFjcVZKmfo5qFwDLU
        zvMd62C5bBOkgmLUd3q44DrY0vqiLJp/15nWXl2eBcGwOTXhxWSsTkNEuWfOUA/gSPn4FvRuhujS
        ymzdRhZSGamLG99Nv47qLXe+8LNy8luqEX2c7pXO9XGF6qWWdIjxF2MuPUuOOXrYsRv1X0sgRPOe
        orqIfD2tRAqSDQTmXXkYXEZTBRLzzwXZFn9kP69IKmYWW+btE+X55DxwrOw5aKP3SzAmKAdHbcSy
        D8fgZIBmWf1TBfni4sN6m/l7dEjkGeSH8hr9UZi8sn5YWLGldCqkyHiMhSqkczAhfHqWNuKpEJbA
        kDKANJ1i5KV9vAlV/VFwK0hQHHj7xeWzFD4xStjBVfmabbzKkERkwc0AiSWrojWSGlq17VPmMZbK
        IvSU2tTXx3sXdN4ZmkrEoMoQQMHXQ3Slya5bsDFFSyOqcYXJpJJdy7COEaHJg/z+MSJgBY+5Jzlu
        E7/PuKZO2H0Hda/y5ko0hwc5quTmmVn73lVJjczF2BsFvrF28a0BeXbA7c9M6Z0U/HImodNkvQlt
        SywiFEYM0ktNl7555ebCoDMsoVtjyLYdOZgWye4NjdhYIQUFfzWw1iKejUsJ69svL411Dkw7W8jS
        6Xukm/JHoPFWq0FW6sycfmNUcTit7Be9jor9LAcl/GaCel/PxG7F0zackJ1/xEzLowQ+OF1uGRy4
        4OA9qJs3YHNq5AFEI+6QMHEAJ6GBJGsMR5T1En4QBaJVRVS5YP9LAATW2ALrd4s77Nllk4O8dxAC
        auYuC/VoqcaEIxGauYusqrc6ce57VvqRceooRS+6H2yYQyDEYgyWVccIRUUyDsvnO94DrHwKcnuz
        z5ByAZ3dlHAeUA9S2XvA4wguHgSnjZJziA+dZIh+kWBoRCXO+ir9hgQAvQJLfpDNUApG1XXEoJmR
        5noK8ZgPTz6ODItVMNIYLgzbcF8aVJhftlyxpTOsr9udx1WYyVp2xc1wocf3/ShfKj6n45pYBkLS
        q1iK2ltdadnHbL601+YTMUtd69ZvGH3y7btJSktRVmzw0vDWSTS3qnLGKKkybZGbJ8yWwFT03MKZ
        oeGZjr5j38oiBbqwQKE0oJD6Ps0l6td89tVUrRQnJsFONqNN22BRIUel7AcxeCfQjJp9mMNveFfV
        9i06AZ5R4ztIh3zkQK/mN5VPo3yqjbcbns+nLDEEK609ZQxIZhJptxCd7tvWjxtm9V4xudlyZgz4
        97rJOUAD5IRCZujXiYtNxAC9yqCQrl2ULcHloMJvnc6m6+dDiSmCcei85eBsRoEs93o049ga09AV
        Y/Lm97OAI+sNrz1FcK910vjeKiaLVjc2CovSWEFIf2cuKi0Nc0zGnktwVti4wz1+dGSeclZukviZ
        ZwICvj9BJhYD/1ZWTGnNizW7rs/enuw1AfspYzmEXnv2aUyYpXWexKnEKxEVuLMjSpk1UJ/zNM6w
        6sidn3VWhLuWL9fSgFfLlQ2knc+XTlBJ0xV+iIra/9L8Nwdv4c0+K8+Dl7aVdSlRUqm7rELtsCN6
        JcDFE83DdFbA+caQupDJJbHzTpHeXOuEwAmSnCqVxTvgIHlkRxa+CfZwIGAVBE7aBjA6sAGnhwKk
        QUqLJ+BtKYBZACEOwsAugPV/hCKPjwWcjxy4a7NUUg7srQVYZQJEoDUhlR2ilXAj6xWihW5ybQI0
        eL7Mu6dCwM6Qn9bGfjtdnOOACl+8Q76oUV5lwQ0AiDESb1wXBZMiCB4ZOJAhJpN7IRZl+OCMg9sl
        ZqtlCcokz7NM3geoQtHjQNpCxqfXIZc0KoHDnSOkoIaI9JUEFBm9aftVSTy+45tNo7dbjjRd5EoZ
        aDvbvLro1qnc0S8sQXJkQtrOT4aJktT69cmXNroUZYFmSHBPRLEZGDeajcSZS4By9rghmR86x26U
        hfVX8pDHhoxaynvfkD7el3a9ypJ4dRsM454zbCpQj+M0pTDJa8xHVEN47UO/ZXSwdqM69OnDEcoU
        dsMb5n4+2tII733ovaS6TrjD00RVIJP4iPfd2OZxOKBP9QYYn/m+w4qTuRAFnucPoC2xdG4pN9hZ
        Xwa8SB+PWxoEx+kXBMQelgHKamhH0LSHWdLszm/w2kfJwgMU+H3J3ySZH5ljdWCyNhaXIZTrCpOu
        TUArehcdMjYrfnxv0Z6gfjeMaN4htOReV7+YpbG/ddzBnOFaruJmVQWd2wdacQg+AtoiR1xCPE1R
        O83J6XeKdtVOggzwTwK9Q2/Z7R+DDDzOgMdwSN4yhs+Rq5DRvjLdgsLBgLGmddKAIqEIngcTexzA
        mGT8YWlCtoCGGZn2nZxPxkDaGjbrOb65bmQ+mvUFWDDlGdwF8AzkD5w4QFAir1yhvP/r737/+MM/
        /vCPP/zjD//4wz/+8I8//OMP//jDP/7wjz/84w//+MM//vCPP/zjD//4wz/+8I8//OMP//jDP/7w
        jz/84w//+MM//vCPP/zjD//4wz/+8I8//OMP//jDP/7wjz/84w//+MM//vCPP/zjD/+HP/zv/4z8
        1z///Bvue241+CQMAA==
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
        Prospect Pipeline \u00b7 d734508498"}, "flags": 0, "color": 1013358, "description":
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
    body: '{"embeds": [{"footer": {"text": "7fcdddb08c"}, "fields": [{"name": "The
      commissioner has taken back the Prospect Pipeline of 2027. Its news no longer
      stands.", "value": "\u200b", "inline": false}], "flags": 0, "title": "Correction"}],
      "content": null, "components": [], "nonce": "7fcdddb08c", "enforce_nonce": true,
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
        "content": "", "embeds": [{"footer": {"text": "7fcdddb08c"}, "fields": [{"name":
        "The commissioner has taken back the Prospect Pipeline of 2027. Its news no
        longer stands.", "value": "\u200b", "inline": false}], "flags": 0, "title":
        "Correction"}], "components": [], "flags": 0, "nonce": "7fcdddb08c"}'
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
      {"sheetId": 22, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "7"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 22, "rowIndex": 15, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "null"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 22, "rowIndex": 20, "columnIndex": 1}, "rows": [{"values":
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
