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
        TibItI7jf73R36KvY+vF19Ich0KvI70bR/VH1UdPaSKHMc75GK/1ZfN1h2jftjFyA6uIF6yN5afW
        xj+iD+3KxsZlW2N5XVvj2Ko++Vl6tqNLkJ9xLb6WliwbJ3vBvz65P6x9p/R7y/dvvNubQ+cPx/93
        vXNdkr7498fg3dB9+PHv4DL847BVPnQPD497zVb46fe78ofws+UfDhpt6+Nl5fbi2x+3x7eNu8D6
        /aZTvfl0dTBQ1w+l42+/WTe/B2dW+fpf//r9u3tQ6fz7Xa1Svvvx/7dz3srOAlsWfiACvAtugLfC
        CBCm6gZ47z1V8+7DH0w+D3ASFZIQre7avdda0ieB8ESQ6OA2WY4gJZj3pPc+T6ImFJEB31/DeQ1K
        kcc7+aTRjXn0SRjb1CSPY+GYUGwoSOC/vBk8d0eEFdQf6Gh4UB7xFkXn56TXb3ZF5JdvNSsLoHxH
        KrGHvVT+bfJ1QZ5GZnZsXjhGOjaiHH1wXDheDG6kJrlEoWkWlgTygHhPB1rMgBnsTMqPMaXTxn9s
        JSRlpJ/iCQKUB8JEYArVzrIS+sOLXRXRrqR5PlFxhL/NrBM01RUxCTqQZVaJqit62/3mi3Ej+Q1J
        OYZxrOmPSqLS+UfWoaV4N1GhwtIJrleaHBreghmAYRRXPJoFr+eoYNotoIVSmMgT6kh+kZZPpxPd
        aSoA5H7gztlhiBSPSgC2r5k0gfKMyW+4TwN6Wg8BjBP9PJD+ppJ/91kwjpcK3AwRXJIkWWwYIfko
        1sDmWxBxE2WEdkSZJh3RZorHNL3nTTM840Xzo4jvlp58up984RIWkD55nehkmh8yYtgTZhT2lyhB
        MwP3rvxeIaB2P53yxRJ+jw3x51KmWBmXB1qaBUJNoVsn14DZh8mJ8nWjXHqfv7H+PnV4sqOpgpxy
        nt2KDQzXPXd6cpilgrxRnm1yNR91MK/znF2/RbqSI9p3fjzgeW91pUjTVydvQilM29cq0YFnkOzw
        MyzmVKKvk5Wz1OnyKUZf1+cb2v7OVnSuDHmIo28nCB+aavrOk8jz8IubRfqhBiaWcpeNLip8Zt8I
        K9gKVnNUAUShw3QIWgQO6dwOfw0K89qeA2P0c0+Ln+uARKRKkVNznwi8gnFjQpTUZRWZ59xnT2Xl
        A6D8LBVJBfPFer5zQZjcTZGTap9ZSp/34TjP3Y85qdR2vuvk/Hi4sol6GHbZ8+h3o/RdaeqBZz5h
        7K3FCP+sgDB8Ny5sU6WOUfYIBHLfoTQDNSXxsNSH+O70KVU1XRIdmPC3a7YJmJpjDAbK3QQY7nsx
        OEjvIUSYkAMMwyYc6lnyuGufwOxBJh9DMC9IAKwHknnpUyOH3X01KwdGV88W6fiwx2b/u3HQ92EH
        51h6ds1P7lf4TShfqrCCiPObCSAV/swsNGOLf3dGRcmKJ2WdYQb0Vi8390qvrJ1za9DHyr0oOu34
        vTicWrKGrGq4PpKX87yqr8fDWBhS88zewOeTBr/yKqSe1ZfT3hpXk2HM+vErIUByQAuPHYb6wPmt
        npXqxuQO83Y8SmcOzUjUzJOT40mKeoNt5GhkEAWaSxo+s2pffisAELqDV3PJt7nDOlkMWwJs2T15
        UgT2EE0ksJ1ZAElvGMgWRPidCrjnLathr6loijjDCfJizxgUEiA/tWneJLrMQGdYk1NsCYeMO0gG
        rZjI8sQIQyn7tMVEocNE0QMJTYV7y2ZwO6dmdFbodjJzYYe/RceHsgSuatsjngO4wBdXqmYU3BeZ
        IloLItxv0QIPpaHDNb6XR+VFP1QKbeBHoQD93ZizvGY5ai0lmWhoylvrFzfYT+9YrSQkXw1JFCkR
        V/XhyH6GEoKu8NHLpRQCwcigIgLPLZVYgRMDjhKlDgQwGxI2UUE12nwF99+yJ9MR/4DE/NzAEB23
        Rxpla0BjS9PVEdiJMu/jSjTxF0H0vX0etH28UKfSin2gkCU2FdJn7sxaa5NPn1olv+Fki8J7naWp
        4rOBOKqu0vLbUCPCj9D9HDCSN8uTPENe4PJ+dQt42BFJKjnS0E+I9MuGK7xgwjWe0LC4QUgaBNRd
        KxFo+V10CD3q253xnoR8dBu1ia1J723FV3H8WYupboJ8VIscVN/6ONbMNXtk/8z9OABEfltFT1ZY
        1mpGT8HHxsQcltzRtjSzE7MUUd+VXpi4RUKfQv5Rw4f+7YdcOZ24tGczT/TXRZ7YBSdzeogfLVIw
        P4tMhuttp+0rmMZnwSw+ksGuXRjJAsYujxYxDtegcxaH4c8D+4mgNHkQOpoI6IQ7y3fSoc4oJlSV
        /IqsZAd9kjsk0iUL3vJZouZhRIhjHaDttgtjtP5uoOZMvO1vKoahaVN/2n4CkQmyUvMu54z72Fd2
        fPBva+i23jz1EkwT3ddYIK5pjRZvPfSTNYXavsCiHZpUSSsF2h/zGAGf/BCYhyIzMnhS8/BrR4M8
        zDkiXu1Wv6OOtkhjZ7nRoY9c4BysU6DOlDp8PI8mMgpJ4MA512aIfBSKbjUSOsTMnDYxFLECR1Nb
        T8WQhmoELABprjQlmcKaGxdMBzjuPnGN2L2SsmmSCORKh1GKyke1KEPaxFejglLTT3McxtdDsuPe
        j4QcRrkt6+sIBmTZzAHYvvW2iXSKJY/3ozP+eKiocXe/MzEbvIkJNjxFx6971/x7Yv3di35V3eTH
        lOhOSHuV0+uWDO9Qbyc5lIg3HQtxZFKBORmUu5RxbsoFPco+i340tAbG030rW6QfmyfS5tWESoWT
        /DkCGeFk09iVmFXTRA9yoBuP9Bn425ChEEs8PZUIjA0RrqxnLV/b35RAaUZ6rK+Y2XphqoiT/O6k
        8QYTJIF6pQkRX+F3cUZSlWBpyYVZ7+YXP6xYHut8sGDElcGmCfe3LnWdrhtYux59qlP8I0fAfPaV
        hREOaxGIZraOmuiFepXatsaAiAInkG5d0fDZrCe+ARGBfOiLehW6QN30Y9Kf4no4t9in8bDz4VFF
        cZnWRjyc5JikqV0HJDbNfSN656S7sSDEr/fU0cebJkXrbCpt8gRhKLet6TFUnExdyCIX79P/oWUI
        uJWv4oP2peaVytPZgUmsgEaVMwM5Xz/hKqRkF3flWn78ZIt/EvfNufCz9pJIt6ke3a+jcVRaCsSd
        Vj2n8rKalK4fNgHCV/npeHcnGeZOepX18JXshZvqcE+m+/j0LdYD24f5pWe8+xopaZYJJLsxJU/T
        KzriwmEIS5NwRN6n51WFLpzcaGeY+XhVZefeppYumc2R3m5JwofxZxGaa4vPEwvpWXlK8mapoI6Q
        MCRwDXE+lTcOSvuhmvv18slPZfqU8iUaLQmnN8MhGWVWr7jegtHNDOuElUXuZ2iDKCc2WI4MSEZN
        qd5fcS8px9hNzk/q1x69LgAcK/UnOVU1QEV5Pda59bWDvGtCPRTcBaVKCc03oX4S09KYq3+9b/Ta
        EYJ0sidx0+FcXYeifVM3WG7mkzfReOK+SRe4qyWVWipTKsDmEjy7J1v/y/00+Hj4azLSeNnOfTQV
        Q36apTN7CBwVIOr1cbpR/7OLC789bEmpA7s9eX76wuBsR+58mxrDqyM5sQLPvxYV2QKjmFM9t04X
        OHl/zQgllVR7Bz2AA7615SOw0QDOZyEnGKgmdnLfIOFBxcL27eyzLQX7tfF6Hk++Boq1sijTgKa5
        e/say/hNYXkhq+pfVPhgY/aNDdHpHDpR2m8Y6fElWf1XpMLwFz8wwrxbXpunHmfyn22LQWxcIIVW
        RgKy0yp0X1xAGBRyxi65n3huqu6zDciAnp88wdang151sYGtdwKJk86J/exFoeT6QRE2PRkyb6j7
        Zyw/41mcIZ0O8AZCgVH10vfIbv27co2oQ/2nd5nmkSDUfetKC4f34Irb7udPN+aqVO9EKloFzs+C
        u8GJ9BEaHGHCUrto8b5YGDbCPvEsXBI+fbVUJ9k1CsBCgSPz9eMBJLka1hF6p0nWbrGflrPj+qO2
        Kd3Inz6ld3INhfJJd0GdbB1DP5MRM9jvCkdKCE9B7ypVXKUnTJZFhag7amXf6ctl9ahT9P2f38vM
        FOYqWW8rMeIQiLMj5afCZUpNxjqHAvFTNAHqXFfRzSWWZBNFFvNJ4mRbD7mXWVZsiy5LDDACOmqa
        iL+SwXkzY2fVuHjsgwAFhU0CFxrFuX3iQOEkCL9v/zcMbKvE5O0/YeRaeQIlobA0D5G0I0hVmnex
        fLeN79Yo/vVj1KPoQuMjBWVQVkNF2mu5yZ/x58ygDrTOU2oBhA0wwPeQs8mbKK2kB7MKAHo1MIIv
        I3mKEh4IHcF+sTAHxM3D3XiX7fMJvLxrDkebNe6Hb6MIlc7ddTcuolB65vWnyNPoNaGKOhJN0Hqo
        1iFTqn2kRyzB7dJ5JfHEDfepcdFNeffaaIBFFPOx8cHpygazRE5TfnbI4ZbDnvaw6+jp06pas2Po
        9ssuKcCG4vqZf9T+jRtBBnncIe4inZuBvuSP2T08qQFdC7UO/lbrorwOIn5wRYToIQauCSfNL8gV
        CeyJcNetLiausqzClhRDwLrbrQiQMPewOJcQPYK9xrznQFzKfS5QoTG/jA/Ny5Y34EvTho9gCXLL
        hEmtm3xw8N+qFxbJDG9QhLYB/QF3+h2EI0hkgVUhrA4VF9w0xM0D/bsREprLNfo6jyCMbD8Tev+D
        uKTd+b3mOwdDq5Kwjxu8WpxHHnht1c6QfU2WQrvf/XXm3eAlIlT9iOMg8on1AbVW88y2iVZqMXNn
        a9eXZx2/VlkxN/QrFDt1P+wmBAB0jWkn58+oRR0xL9e2MHVcR7MnmHW0IEDfJvpW+4nh5tzlGv6d
        UJ4tRG5dyYvagtlcoJZXSMQ5xkffuEDJVdnbxFYRCjxpRwTD4obfUuloeJJKsASDa4Fu0Rlwytrt
        OpP3GlWH//bAXxmPAJ4PNIJR0AdZFv+B3dDJQD2L7PDbNMtS57Q+Fgvox3skq8zdz006t/tgoIe6
        yIaz4av5M5OIC+ygXsEvZlYWyWVkyK0Eb4d4XQkE+sYTBpFvtNTROPQ6TMaQ09HeRMl+1N/VtjAL
        LAhC5r/7lH9SZW8Q+5bo5/NGwTVLZnPPRc0x4F9YbAThEU2mveLg23tPu8qAR0KAOpigob3rALvd
        32hPx96UvYFrJqDXwWO6QfDeZwk4hF8G0JZNsrJLb3Ox/bBGaA6QALcryomp9GMQsrvkRavZO06s
        1SQ6CmuQ3BLlLuZe4gD8dLilR7WIXqsThDmgDCvFgokKS2QbGTbW3rbfkf366atsv7D7kmUjfGJR
        KsEx/DDW431YkWTbTMr1VIlOiiSmWzgOsreawODkklU/7iPq7R2eIVE5uuQUp/cKoH1GsSOFrjGf
        XF/TU3xSjq9qv7XVP7QC36/Uwy5rsk8Va6xxt/1P6fhO5kK1xc841lotkSP0Jsny+JaXV8UGaG7C
        WEP2ygz0eWsir93ZkdNS0TaPfY03P0DWqlEBXGsJ01TmoVX3N9u45vv0b7ZnvBkpYr8d+b5B9e+D
        /SzPoDJeH6UE00VY6KViJmDw6/TR0YyJQPcyEhI77tJGRD+87XTePkzf81E1KbBdwN47Xzcv9Iu4
        zigYpttG3RZIX0lQx69j2h4279mI5G2Zi7Vl3mzrK9SC55nBrKVSdnI4ebB7rdcSvDV8jRcZfFBX
        qZLIxR6QhEk1LklDtMxHRlVgikH/TMV5IEuSS0nv+nrSjcTfAJ7Ls19JSYEEVcTqAGX9OCQg+PWn
        nXZXcrLLoaEX+pbXN/uFyluX4eJiVPaH//wA1t7Qe91xRqzZbWBl8CY+YbTrn05MwWxxracF6sPW
        IOY7CSmXKrRxv+S2csR/MqQDzYDHqHl6cqx4GHyW1D23gf6UGgPooy/k3W/mN6qNdzYyWijqOL+e
        Mig7j381f661+mh2doBvdQJ2PZNXD70nv2QBr61qL66R5OMBFL5ubOAOqpaVv/ziXccbn5iZJq91
        8/YYoNCyMj3v6Qr+wo0XX1X6RsnLHSTsPgRzyUk4XTjkwu/Zv4H4mbuG/hnLLIaf3KrzsHItgsDR
        NTWjclBXYUWmhUHKxxmSSKPfXnDTQmr3qh1Fr286E6vnsRBLtcmr/SVbEJ0/reQDd4VacScLrgoR
        fcKFqHFUMfZeclb796wL4iywtBmAp01A7Wc3+o2dUsx7d4cX7X5DOcUvBpxTXQl0H7pD4IOwExXB
        23y9nMJfKoTWHejLJaSnrb+J5ZWe1ewoMaTIw8ZGNYFNpo1dRTpuXj1gm20UVboR/CjbWzqh3aTQ
        7PLL28I/HqRhDDCppfYKZ05nrGonWJKI17WNH+THZVzXz20UY4PjfQmQ4QLmPo0yCjB/Lzv6VSf2
        Ubro1LJrYBk1JB0VsR1HMqR3iWZwSd5kgYSJWRjRXv/aAG7cSozkuLuMawl/q41Xn1OovqudPW/f
        XTtt+f1COwmQ2O8N8kpbWNzQ4yeU9aZpy7EvzXzGI0n8UIM+7jytFAn84upmyNJKNKICwD9L3UiW
        dMEU+AHpYuETv60aYNoIkp5QQf7awuORw/1JllYvGKtSIu/J/vzzt6bvwPiGhTRW18X8fqWu8Vio
        9Nf1C2G9TsARW2ahKw3nr+KE4McGoXOb5zyy+EV0C/M6PmRh52Tyfh2eyQ7F/vto4Kl19NahZ+eT
        q8OHT74Zbd6R4yYn4ST+MtJ+zZgEiQa8PgLzyyBKUAxCsRYoBlTzuJMxk4GViIURQtFrCpHvlNSq
        YujSbEhBhat+2a6JAq2Lca3vlljR/n1dcDmSP3ZGEl6antFvKuU2VD6RkPUOi92fukrtdhkPQrfT
        GJ5yoGzKRHnCH58udrQZjSKspUGU/Cf8FiMXrqbWZANYdKBLHxFZ+uKOf9Cm2o4D3qjJPBU0x2c/
        yeuvCMxcVaqvf90r8beKQAWWVNmbRYRe+MCN5nMA3Bfy0zsHi6Oepp/8vmoukEQCnazuLhy81bGL
        6AazKVUpFkqWm9ZdQYwqM0t05Du66uxEq4JhMvw33zH3qwEiKXPXN8DpBpmP/HrGXeufCamLZSt0
        4neiXWiLZA0iZPq2Whzn0QIBeEYeJ7iDM9x+K9v/6OB3dmjppGUifHDiEL5RlCWF4j2tSqJRhR2/
        r0XTBpfqnu9AFIwR9Q+DBJHKipU4TQErzMOdcQNN1BntfMreXUoQlfgIvrXGvHYME7nzrC3BMrWO
        yxwTOsCkAcBieC9b0lK15yr0gWl1pZklL2vluVBpWBN//Y6HeAw9uT9wfwLBku1kex61b/6k/HwT
        i7uE0AFIc2XlHkag3ZNRhZIVC0IxWfEGlPe6T96qlU2B2rPGxGqrznDTuHSQ+GokWX/wNOU603Iw
        0N7/4jJiaoEcZmEjd0QGpQzwwMsm4byhnBVCRr6URnqlx321zZhjKPiIHzDFjkw3RNtvcuNDrQeT
        h+3+zPXr2CY4i52AqRmZ9bP469qrS0zCdeiQf6KNeEdez0PsdMggCexu9qANv41YiptG7BSfL9NX
        5tJ3QWsOOwZTRwDkLuEwS+LT0UXb65AqB19nouWmqI5Dzif7wEAKanFl8dE2uxCyid/vKSia7hlz
        2juWWeIOe9aajSa63GLqOXPXq+ogl3cZ8cgL+ii6TaYxKt22ikfRWT9h7zf+9weEingjP3Hc4lLA
        3rgYrV8JssWTmhXSWhoy2knjol7HThYD+FDEGPaFGzizsxN+qa+chGh7Mhy0e7MefBOMwcdFeFS4
        EhtaTHHFDJI4rXmD1qGRe3tmTD8wJ1VTQOMks5c6Ap5BCh0djIVRAPUWmqfjTcg9Sk9NHcDHgnJ8
        IImzfDT3/H1Iw4FuR1/9Nu1j210WZrsr8+Fe2+dcFs1SlPY2vqhHeOeyt1ZdUaOFtmmmxZ7LBCOV
        pzlNkF6DmaluoUsWezTZFGo1t+wEvPUKl3vJt+v+yi0I0cu13K/zQrUMzZ1tHYzNGOOoHWlQLw5F
        nX7JNDBMtfPMZSvoJYh+9m4iJ729PetaxIy/gOTwYlZCZ/AxJ5u5LqQzN7E/UhQCb1SzB+jhs905
        XE1vH3DA6BSVEWALIjQjYyuNP3Y23Ywy6PnX/8Y6xtGZi9/02t99cYV5NW0mx5Sb3My13JfYv1Be
        C7QdeOaBxiMcm34GCj/tID6bbaR45UUW2BaG/Qv3CvIWY7fzrcQ9enrtg9fcxnHVy4/CzfzbQSCd
        M4AOD+0BfyELQRmrKQihnqyMB1gCDxgdxHOtLV7fI9P0yLpc6wIFdh6XtBWkQIQMiCSYi2/eNBvX
        pAGnfBX4qmFDzgEfuDzIRCzqwNNxX45V+7fGiESbALfZrla4Mlddm9C+JkvN9W9C6ZhKf6ZG9y6L
        q+0V4jGT2WfbqsVfLYjAj9UWRUiU6hERjH+0DPNMHVRApXjn8MP0UeWcNbSHzkwbwvpk6n18UfUr
        ioltnmapZcxhJ2dK9PsVaKd2Mh7u4ay1zDyl+MRxxW4kfb4iqZn39KuKKDLSLwfCGAch76hD4LK6
        JlI4jM1o1vxG54wrQvxkhGfeIticfCwDx8idsjx7YYCxSNk68yKWUjH6pQo2SRmcGigWl+LXxizc
        Sk6j/KE+dFobrsrkrBfiQ8W8ZymUJPqsDenUm48D6fTtpcRT8e28gc0BcndJqlf08SRWDqQSZ55g
        GlFCNu1z2T2xUdIi39aU5HxTYBnLfORdHlvRJHumEqxsBbTOtStTkOsul6mtC46lN8Uemk3Au80Q
        C9E3ZGpj0q1f1LHA3oZZxyyTDSO7lkUVo2KT984VVhJlI6i1Lznx1UN0XEM3gJVW27e8udzX85EM
        XfLLXLV9z5vgu6Gl2BsFoUk3qfg9+TagraIXTI5JP2YH4VLnPJXqS/x1SJXpp6yWLv0rqhGNw0xR
        w47OUsL6piBFpn5mL0dtgx4X+lnQSp8UNrZ1shcUQR7nAphqtlDk5wedbto2ni6krS6GqRNb1o3D
        2cG16q+oDazvR6VfUXjDyp3Coq/AnV8g9jnCJmbmM8oHSTJ2lyJIQA0CirnAATSMBRzm7/XJGEpa
        90PqD80BwxbRs0SAT4qSUxpdAdCPBYD2FltM9WG7gz0/ZniswAF2QMneY6YVJd0UQCzBO3OlWzOi
        JO8Ws9ePolurNn6de/tFLAgObMasJW1UKUKi8qDklekOEB0qznU5v13K53zm4OJ50ANIf/cr80ME
        fFCCkWqeQ1GGzFDjejXY/FZv59KYL20D4+XZ2INsAFuwMftBc4YZS6ujA5uHoPNyRkSqpJXFCbXd
        AuDRYffz4cYNX6qPnSbtCcKFpbdlVyAsL4dSL5XaNRNLipWRbZI08+FKSa93xhZ+OKuU30+DRFVT
        1kYYDcoXhMAySm05yY4JXviPfS7Nqc28OcqSztjn7om1LbITO3t3biZAaowqILcfgT4KRDROHogw
        c1ffZijWUrbqqm5LM6vDJ/eO/DUlQgQgMQtxlhBZntUimAXfBvJo2m58T6A11Jjz8wFoGVCoxU0T
        8mivKvO2spOnqjJCyZKpM9aEVXaxDltW2d4bvZgXN+/7Fe66nFgTCasPdQ2/AXYCNjXfBSb8I2L3
        XWVD2tLfNZaRtdV632Sy7grh601faBI4hScxxyiu41GPchwzbRY0ZkTVwna+jtJmwbp/u4KqEyyR
        l5rlUPUdlcKiDrYvM+bMf2t7uWyryuay6FVurgivLV2lvZz1mUQh/rD+gjxQH4lFwDiQfSnt8fa4
        buqyNbq8JuYgJleD3xuIfwouavo2R+ZYzpWAidbZ6aXG5ZDPQ+9g9hy62rPN02s7sMu1FyIWC3YF
        GQf5MC4pJ6omoO8uEhleoBzqhjUj/nzegKOv5V0KdFCarmNQex/L3kkwscrIyPkrkLxiqUzNlRI9
        BM7N7ma1A+AEqEeSy4NKAvB1ZWD2YwnwcMR7FWFd3gIwOqaFZNACZEBcj3GABE/AKPaCBHtgFcG+
        Jko1j8EFnI8YvLl3fpQM9GUDrBgIonCZUFENM1FyUE4JM79udq+HNgWlzH9gExyZobitiys7V5zl
        gHUfspOVV36uqmgOCsRZQcjph+4pGSyWAkTPAB/Po5BecXMBxtF+Nc6adWkxlOBpbC7lmGp8xiH9
        yplnn4dS8hiKdrf50CLhwnJqSZg8+lPm1QlR6qX/W0ahdpxgeqgVNzGvdoT4MO1SvCKlqMG0ZILy
        m55fMUw+XtLrCm+KKcYBR5fMqYRNMzVuDBchO5Ps5eQ9Rzg3nxyvTx7ZjBMPHhsG5je1Z4YseAbj
        2pU9KPo2aNYd/4jJOn3e5fWigO7RXHEdZXTIJs9xCA/ze3wmSMfVKOmH8k0aItUxMhNAzFzRv064
        0dPC4juXhZ/0c/OvMAM+U3IX8P1xH9siidQXIykMfu97kGsmtXEE7OwPD36hH6GtHFi0b0r0sX0o
        fYyzsE7//BNmaX7qgWP6WS4BHzM9k8I2yYIYnsuI0d5MQoEhvrN4vgYJpZACbMikrBiZzrZtWUsn
        jOT7Wi6Z4d8XH7auJStWUzmrt3zFL9qMurdIdK9GwiLWQkdcooJ9UTvDa2lahTvxS/wM8M8FuoN2
        WL+vmg8ewYLgsMvCsQTNUWii1EefcwB/AwcSvNrJA46iGnUebOK5AGd9HIRjQMXOG3asSpjy3+FF
        /Qj48h4vOxuvU7dXhAVTgSdcAM1YC2TBCQR58lv1CvWf/9evKf+Ywz/m8I85/GMO/5jDP+bwjzn8
        Yw7/mMM/5vCPOfxjDv+Ywz/m8I85/GMO/5jDP+bwjzn8Yw7/mMM/5vCPOfxjDv+Ywz/m8I85/GMO
        /5jDP+bwjzn8Yw7/mMM/5vCPOfxjDv+Ywz/m8I85/GMO/++/If/7P/8Lp9S2/ktgDAA=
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
        TibItI7jf73R36KvY+vF19Ich0KvI70bR/VH1UdPaSKHMc75GK/1ZfN1h2jftjFyA6uIF6yN5afW
        xj+iD+3KxsZlW2N5XVvj2Ko++Vl6tqNLkJ9xLb6WliwbJ3vBvz65P6x9p/R7y/dvvNubQ+cPx/93
        vXNdkr7498fg3dB9+PHv4DL847BVPnQPD497zVb46fe78ofws+UfDhpt6+Nl5fbi2x+3x7eNu8D6
        /aZTvfl0dTBQ1w+l42+/WTe/B2dW+fpf//r9u3tQ6fz7Xa1Svvvx/7dz3srOAlsWfiACvAtugLfC
        CBCm6gZ47z1V8+7DH0w+D3ASFZIQre7avdda0ieB8ESQ6OA2WY4gJZj3pPc+T6ImFJEB31/DeQ1K
        kcc7+aTRjXn0SRjb1CSPY+GYUGwoSOC/vBk8d0eEFdQf6Gh4UB7xFkXn56TXb3ZF5JdvNSsLoHxH
        KrGHvVT+bfJ1QZ5GZnZsXjhGOjaiHH1wXDheDG6kJrlEoWkWlgTygHhPB1rMgBnsTMqPMaXTxn9s
        JSRlpJ/iCQKUB8JEYArVzrIS+sOLXRXRrqR5PlFxhL/NrBM01RUxCTqQZVaJqit62/3mi3Ej+Q1J
        OYZxrOmPSqLS+UfWoaV4N1GhwtIJrleaHBreghmAYRRXPJoFr+eoYNotoIVSmMgT6kh+kZZPpxPd
        aSoA5H7gztlhiBSPSgC2r5k0gfKMyW+4TwN6Wg8BjBP9PJD+ppJ/91kwjpcK3AwRXJIkWWwYIfko
        1sDmWxBxE2WEdkSZJh3RZorHNL3nTTM840Xzo4jvlp58up984RIWkD55nehkmh8yYtgTZhT2lyhB
        MwP3rvxeIaB2P53yxRJ+jw3x51KmWBmXB1qaBUJNoVsn14DZh8mJ8nWjXHqfv7H+PnV4sqOpgpxy
        nt2KDQzXPXd6cpilgrxRnm1yNR91MK/znF2/RbqSI9p3fjzgeW91pUjTVydvQilM29cq0YFnkOzw
        MyzmVKKvk5Wz1OnyKUZf1+cb2v7OVnSuDHmIo28nCB+aavrOk8jz8IubRfqhBiaWcpeNLip8Zt8I
        K9gKVnNUAUShw3QIWgQO6dwOfw0K89qeA2P0c0+Ln+uARKRKkVNznwi8gnFjQpTUZRWZ59xnT2Xl
        A6D8LBVJBfPFer5zQZjcTZGTap9ZSp/34TjP3Y85qdR2vuvk/Hi4sol6GHbZ8+h3o/RdaeqBZz5h
        7K3FCP+sgDB8Ny5sU6WOUfYIBHLfoTQDNSXxsNSH+O70KVU1XRIdmPC3a7YJmJpjDAbK3QQY7nsx
        OEjvIUSYkAMMwyYc6lnyuGufwOxBJh9DMC9IAKwHknnpUyOH3X01KwdGV88W6fiwx2b/u3HQ92EH
        51h6ds1P7lf4TShfqrCCiPObCSAV/swsNGOLf3dGRcmKJ2WdYQb0Vi8390qvrJ1za9DHyr0oOu34
        vTicWrKGrGq4PpKX87yqr8fDWBhS88zewOeTBr/yKqSe1ZfT3hpXk2HM+vErIUByQAuPHYb6wPmt
        npXqxuQO83Y8SmcOzUjUzJOT40mKeoNt5GhkEAWaSxo+s2pffisAELqDV3PJt7nDOlkMWwJs2T15
        UgT2EE0ksJ1ZAElvGMgWRPidCrjnLathr6loijjDCfJizxgUEiA/tWneJLrMQGdYk1NsCYeMO0gG
        rZjI8sQIQyn7tMVEocNE0QMJTYV7y2ZwO6dmdFbodjJzYYe/RceHsgSuatsjngO4wBdXqmYU3BeZ
        IloLItxv0QIPpaHDNb6XR+VFP1QKbeBHoQD93ZizvGY5ai0lmWhoylvrFzfYT+9YrSQkXw1JFCkR
        V/XhyH6GEoKu8NHLpRQCwcigIgLPLZVYgRMDjhKlDgQwGxI2UUE12nwF99+yJ9MR/4DE/NzAEB23
        Rxpla0BjS9PVEdiJMu/jSjTxF0H0vX0etH28UKfSin2gkCU2FdJn7sxaa5NPn1olv+Fki8J7naWp
        4rOBOKqu0vLbUCPCj9D9HDCSN8uTPENe4PJ+dQt42BFJKjnS0E+I9MuGK7xgwjWe0LC4QUgaBNRd
        KxFo+V10CD3q253xnoR8dBu1ia1J723FV3H8WYupboJ8VIscVN/6ONbMNXtk/8z9OABEfltFT1ZY
        1mpGT8HHxsQcltzRtjSzE7MUUd+VXpi4RUKfQv5Rw4f+7YdcOZ24tGczT/TXRZ7YBSdzeogfLVIw
        P4tMhuttp+0rmMZnwSw+ksGuXRjJAsYujxYxDtegcxaH4c8D+4mgNHkQOpoI6IQ7y3fSoc4oJlSV
        /IqsZAd9kjsk0iUL3vJZouZhRIhjHaDttgtjtP5uoOZMvO1vKoahaVN/2n4CkQmyUvMu54z72Fd2
        fPBva+i23jz1EkwT3ddYIK5pjRZvPfSTNYXavsCiHZpUSSsF2h/zGAGf/BCYhyIzMnhS8/BrR4M8
        zDkiXu1Wv6OOtkhjZ7nRoY9c4BysU6DOlDp8PI8mMgpJ4MA512aIfBSKbjUSOsTMnDYxFLECR1Nb
        T8WQhmoELABprjQlmcKaGxdMBzjuPnGN2L2SsmmSCORKh1GKyke1KEPaxFejglLTT3McxtdDsuPe
        j4QcRrkt6+sIBmTZzAHYvvW2iXSKJY/3ozP+eKiocXe/MzEbvIkJNjxFx6971/x7Yv3di35V3eTH
        lOhOSHuV0+uWDO9Qbyc5lIg3HQtxZFKBORmUu5RxbsoFPco+i340tAbG030rW6QfmyfS5tWESoWT
        /DkCGeFk09iVmFXTRA9yoBuP9Bn425ChEEs8PZUIjA0RrqxnLV/b35RAaUZ6rK+Y2XphqoiT/O6k
        8QYTJIF6pQkRX+F3cUZSlWBpyYVZ7+YXP6xYHut8sGDElcGmCfe3LnWdrhtYux59qlP8I0fAfPaV
        hREOaxGIZraOmuiFepXatsaAiAInkG5d0fDZrCe+ARGBfOiLehW6QN30Y9Kf4no4t9in8bDz4VFF
        cZnWRjyc5JikqV0HJDbNfSN656S7sSDEr/fU0cebJkXrbCpt8gRhKLet6TFUnExdyCIX79P/oWUI
        uJWv4oP2peaVytPZgUmsgEaVMwM5Xz/hKqRkF3flWn78ZIt/EvfNufCz9pJIt6ke3a+jcVRaCsSd
        Vj2n8rKalK4fNgHCV/npeHcnGeZOepX18JXshZvqcE+m+/j0LdYD24f5pWe8+xopaZYJJLsxJU/T
        KzriwmEIS5NwRN6n51WFLpzcaGeY+XhVZefeppYumc2R3m5JwofxZxGaa4vPEwvpWXlK8mapoI6Q
        MCRwDXE+lTcOSvuhmvv18slPZfqU8iUaLQmnN8MhGWVWr7jegtHNDOuElUXuZ2iDKCc2WI4MSEZN
        qd5fcS8px9hNzk/q1x69LgAcK/UnOVU1QEV5Pda59bWDvGtCPRTcBaVKCc03oX4S09KYq3+9b/Ta
        EYJ0sidx0+FcXYeifVM3WG7mkzfReOK+SRe4qyWVWipTKsDmEjy7J1v/y/00+Hj4azLSeNnOfTQV
        Q36apTN7CBwVIOr1cbpR/7OLC789bEmpA7s9eX76wuBsR+58mxrDqyM5sQLPvxYV2QKjmFM9t04X
        OHl/zQgllVR7Bz2AA7615SOw0QDOZyEnGKgmdnLfIOFBxcL27eyzLQX7tfF6Hk++Boq1sijTgKa5
        e/say/hNYXkhq+pfVPhgY/aNDdHpHDpR2m8Y6fElWf1XpMLwFz8wwrxbXpunHmfyn22LQWxcIIVW
        RgKy0yp0X1xAGBRyxi65n3huqu6zDciAnp88wdang151sYGtdwKJk86J/exFoeT6QRE2PRkyb6j7
        Zyw/41mcIZ0O8AZCgVH10vfIbv27co2oQ/2nd5nmkSDUfetKC4f34Irb7udPN+aqVO9EKloFzs+C
        u8GJ9BEaHGHCUrto8b5YGDbCPvEsXBI+fbVUJ9k1CsBCgSPz9eMBJLka1hF6p0nWbrGflrPj+qO2
        Kd3Inz6ld3INhfJJd0GdbB1DP5MRM9jvCkdKCE9B7ypVXKUnTJZFhag7amXf6ctl9ahT9P2f38vM
        FOYqWW8rMeIQiLMj5afCZUpNxjqHAvFTNAHqXFfRzSWWZBNFFvNJ4mRbD7mXWVZsiy5LDDACOmqa
        iL+SwXkzY2fVuHjsgwAFhU0CFxrFuX3iQOEkCL9v/zcMbKvE5O0/YeRaeQIlobA0D5G0I0hVmnex
        fLeN79Yo/vVj1KPoQuMjBWVQVkNF2mu5yZ/x58ygDrTOU2oBhA0wwPeQs8mbKK2kB7MKAHo1MIIv
        I3mKEh4IHcF+sTAHxM3D3XiX7fMJvLxrDkebNe6Hb6MIlc7ddTcuolB65vWnyNPoNaGKOhJN0Hqo
        1iFTqn2kRyzB7dJ5JfHEDfepcdFNeffaaIBFFPOx8cHpygazRE5TfnbI4ZbDnvaw6+jp06pas2Po
        9ssuKcCG4vqZf9T+jRtBBnncIe4inZuBvuSP2T08qQFdC7UO/lbrorwOIn5wRYToIQauCSfNL8gV
        CeyJcNetLiausqzClhRDwLrbrQiQMPewOJcQPYK9xrznQFzKfS5QoTG/jA/Ny5Y34EvTho9gCXLL
        hEmtm3xw8N+qFxbJDG9QhLYB/QF3+h2EI0hkgVUhrA4VF9w0xM0D/bsREprLNfo6jyCMbD8Tev+D
        uKTd+b3mOwdDq5Kwjxu8WpxHHnht1c6QfU2WQrvf/XXm3eAlIlT9iOMg8on1AbVW88y2iVZqMXNn
        a9eXZx2/VlkxN/QrFDt1P+wmBAB0jWkn58+oRR0xL9e2MHVcR7MnmHW0IEDfJvpW+4nh5tzlGv6d
        UJ4tRG5dyYvagtlcoJZXSMQ5xkffuEDJVdnbxFYRCjxpRwTD4obfUuloeJJKsASDa4Fu0Rlwytrt
        OpP3GlWH//bAXxmPAJ4PNIJR0AdZFv+B3dDJQD2L7PDbNMtS57Q+Fgvox3skq8zdz006t/tgoIe6
        yIaz4av5M5OIC+ygXsEvZlYWyWVkyK0Eb4d4XQkE+sYTBpFvtNTROPQ6TMaQ09HeRMl+1N/VtjAL
        LAhC5r/7lH9SZW8Q+5bo5/NGwTVLZnPPRc0x4F9YbAThEU2mveLg23tPu8qAR0KAOpigob3rALvd
        32hPx96UvYFrJqDXwWO6QfDeZwk4hF8G0JZNsrJLb3Ox/bBGaA6QALcryomp9GMQsrvkRavZO06s
        1SQ6CmuQ3BLlLuZe4gD8dLilR7WIXqsThDmgDCvFgokKS2QbGTbW3rbfkf366atsv7D7kmUjfGJR
        KsEx/DDW431YkWTbTMr1VIlOiiSmWzgOsreawODkklU/7iPq7R2eIVE5uuQUp/cKoH1GsSOFrjGf
        XF/TU3xSjq9qv7XVP7QC36/Uwy5rsk8Va6xxt/1P6fhO5kK1xc841lotkSP0Jsny+JaXV8UGaG7C
        WEP2ygz0eWsir93ZkdNS0TaPfY03P0DWqlEBXGsJ01TmoVX3N9u45vv0b7ZnvBkpYr8d+b5B9e+D
        /SzPoDJeH6UE00VY6KViJmDw6/TR0YyJQPcyEhI77tJGRD+87XTePkzf81E1KbBdwN47Xzcv9Iu4
        zigYpttG3RZIX0lQx69j2h4279mI5G2Zi7Vl3mzrK9SC55nBrKVSdnI4ebB7rdcSvDV8jRcZfFBX
        qZLIxR6QhEk1LklDtMxHRlVgikH/TMV5IEuSS0nv+nrSjcTfAJ7Ls19JSYEEVcTqAGX9OCQg+PWn
        nXZXcrLLoaEX+pbXN/uFyluX4eJiVPaH//wA1t7Qe91xRqzZbWBl8CY+YbTrn05MwWxxracF6sPW
        IOY7CSmXKrRxv+S2csR/MqQDzYDHqHl6cqx4GHyW1D23gf6UGgPooy/k3W/mN6qNdzYyWijqOL+e
        Mig7j381f661+mh2doBvdQJ2PZNXD70nv2QBr61qL66R5OMBFL5ubOAOqpaVv/ziXccbn5iZJq91
        8/YYoNCyMj3v6Qr+wo0XX1X6RsnLHSTsPgRzyUk4XTjkwu/Zv4H4mbuG/hnLLIaf3KrzsHItgsDR
        NTWjclBXYUWmhUHKxxmSSKPfXnDTQmr3qh1Fr286E6vnsRBLtcmr/SVbEJ0/reQDd4VacScLrgoR
        fcKFqHFUMfZeclb796wL4iywtBmAp01A7Wc3+o2dUsx7d4cX7X5DOcUvBpxTXQl0H7pD4IOwExXB
        23y9nMJfKoTWHejLJaSnrb+J5ZWe1ewoMaTIw8ZGNYFNpo1dRTpuXj1gm20UVboR/CjbWzqh3aTQ
        7PLL28I/HqRhDDCppfYKZ05nrGonWJKI17WNH+THZVzXz20UY4PjfQmQ4QLmPo0yCjB/Lzv6VSf2
        Ubro1LJrYBk1JB0VsR1HMqR3iWZwSd5kgYSJWRjRXv/aAG7cSozkuLuMawl/q41Xn1OovqudPW/f
        XTtt+f1COwmQ2O8N8kpbWNzQ4yeU9aZpy7EvzXzGI0n8UIM+7jytFAn84upmyNJKNKICwD9L3UiW
        dMEU+AHpYuETv60aYNoIkp5QQf7awuORw/1JllYvGKtSIu/J/vzzt6bvwPiGhTRW18X8fqWu8Vio
        9Nf1C2G9TsARW2ahKw3nr+KE4McGoXOb5zyy+EV0C/M6PmRh52Tyfh2eyQ7F/vto4Kl19NahZ+eT
        q8OHT74Zbd6R4yYn4ST+MtJ+zZgEiQa8PgLzyyBKUAxCsRYoBlTzuJMxk4GViIURQtFrCpHvlNSq
        YujSbEhBhat+2a6JAq2Lca3vlljR/n1dcDmSP3ZGEl6antFvKuU2VD6RkPUOi92fukrtdhkPQrfT
        GJ5yoGzKRHnCH58udrQZjSKspUGU/Cf8FiMXrqbWZANYdKBLHxFZ+uKOf9Cm2o4D3qjJPBU0x2c/
        yeuvCMxcVaqvf90r8beKQAWWVNmbRYRe+MCN5nMA3Bfy0zsHi6Oepp/8vmoukEQCnazuLhy81bGL
        6AazKVUpFkqWm9ZdQYwqM0t05Du66uxEq4JhMvw33zH3qwEiKXPXN8DpBpmP/HrGXeufCamLZSt0
        4neiXWiLZA0iZPq2Whzn0QIBeEYeJ7iDM9x+K9v/6OB3dmjppGUifHDiEL5RlCWF4j2tSqJRhR2/
        r0XTBpfqnu9AFIwR9Q+DBJHKipU4TQErzMOdcQNN1BntfMreXUoQlfgIvrXGvHYME7nzrC3BMrWO
        yxwTOsCkAcBieC9b0lK15yr0gWl1pZklL2vluVBpWBN//Y6HeAw9uT9wfwLBku1kex61b/6k/HwT
        i7uE0AFIc2XlHkag3ZNRhZIVC0IxWfEGlPe6T96qlU2B2rPGxGqrznDTuHSQ+GokWX/wNOU603Iw
        0N7/4jJiaoEcZmEjd0QGpQzwwMsm4byhnBVCRr6URnqlx321zZhjKPiIHzDFjkw3RNtvcuNDrQeT
        h+3+zPXr2CY4i52AqRmZ9bP469qrS0zCdeiQf6KNeEdez0PsdMggCexu9qANv41YiptG7BSfL9NX
        5tJ3QWsOOwZTRwDkLuEwS+LT0UXb65AqB19nouWmqI5Dzif7wEAKanFl8dE2uxCyid/vKSia7hlz
        2juWWeIOe9aajSa63GLqOXPXq+ogl3cZ8cgL+ii6TaYxKt22ikfRWT9h7zf+9weEingjP3Hc4lLA
        3rgYrV8JssWTmhXSWhoy2knjol7HThYD+FDEGPaFGzizsxN+qa+chGh7Mhy0e7MefBOMwcdFeFS4
        EhtaTHHFDJI4rXmD1qGRe3tmTD8wJ1VTQOMks5c6Ap5BCh0djIVRAPUWmqfjTcg9Sk9NHcDHgnJ8
        IImzfDT3/H1Iw4FuR1/9Nu1j210WZrsr8+Fe2+dcFs1SlPY2vqhHeOeyt1ZdUaOFtmmmxZ7LBCOV
        pzlNkF6DmaluoUsWezTZFGo1t+wEvPUKl3vJt+v+yi0I0cu13K/zQrUMzZ1tHYzNGOOoHWlQLw5F
        nX7JNDBMtfPMZSvoJYh+9m4iJ729PetaxIy/gOTwYlZCZ/AxJ5u5LqQzN7E/UhQCb1SzB+jhs905
        XE1vH3DA6BSVEWALIjQjYyuNP3Y23Ywy6PnX/8Y6xtGZi9/02t99cYV5NW0mx5Sb3My13JfYv1Be
        C7QdeOaBxiMcm34GCj/tID6bbaR45UUW2BaG/Qv3CvIWY7fzrcQ9enrtg9fcxnHVy4/CzfzbQSCd
        M4AOD+0BfyELQRmrKQihnqyMB1gCDxgdxHOtLV7fI9P0yLpc6wIFdh6XtBWkQIQMiCSYi2/eNBvX
        pAGnfBX4qmFDzgEfuDzIRCzqwNNxX45V+7fGiESbALfZrla4Mlddm9C+JkvN9W9C6ZhKf6ZG9y6L
        q+0V4jGT2WfbqsVfLYjAj9UWRUiU6hERjH+0DPNMHVRApXjn8MP0UeWcNbSHzkwbwvpk6n18UfUr
        ioltnmapZcxhJ2dK9PsVaKd2Mh7u4ay1zDyl+MRxxW4kfb4iqZn39KuKKDLSLwfCGAch76hD4LK6
        JlI4jM1o1vxG54wrQvxkhGfeIticfCwDx8idsjx7YYCxSNk68yKWUjH6pQo2SRmcGigWl+LXxizc
        Sk6j/KE+dFobrsrkrBfiQ8W8ZymUJPqsDenUm48D6fTtpcRT8e28gc0BcndJqlf08SRWDqQSZ55g
        GlFCNu1z2T2xUdIi39aU5HxTYBnLfORdHlvRJHumEqxsBbTOtStTkOsul6mtC46lN8Uemk3Au80Q
        C9E3ZGpj0q1f1LHA3oZZxyyTDSO7lkUVo2KT984VVhJlI6i1Lznx1UN0XEM3gJVW27e8udzX85EM
        XfLLXLV9z5vgu6Gl2BsFoUk3qfg9+TagraIXTI5JP2YH4VLnPJXqS/x1SJXpp6yWLv0rqhGNw0xR
        w47OUsL6piBFpn5mL0dtgx4X+lnQSp8UNrZ1shcUQR7nAphqtlDk5wedbto2ni6krS6GqRNb1o3D
        2cG16q+oDazvR6VfUXjDyp3Coq/AnV8g9jnCJmbmM8oHSTJ2lyJIQA0CirnAATSMBRzm7/XJGEpa
        90PqD80BwxbRs0SAT4qSUxpdAdCPBYD2FltM9WG7gz0/ZniswAF2QMneY6YVJd0UQCzBO3OlWzOi
        JO8Ws9ePolurNn6de/tFLAgObMasJW1UKUKi8qDklekOEB0qznU5v13K53zm4OJ50ANIf/cr80ME
        fFCCkWqeQ1GGzFDjejXY/FZv59KYL20D4+XZ2INsAFuwMftBc4YZS6ujA5uHoPNyRkSqpJXFCbXd
        AuDRYffz4cYNX6qPnSbtCcKFpbdlVyAsL4dSL5XaNRNLipWRbZI08+FKSa93xhZ+OKuU30+DRFVT
        1kYYDcoXhMAySm05yY4JXviPfS7Nqc28OcqSztjn7om1LbITO3t3biZAaowqILcfgT4KRDROHogw
        c1ffZijWUrbqqm5LM6vDJ/eO/DUlQgQgMQtxlhBZntUimAXfBvJo2m58T6A11Jjz8wFoGVCoxU0T
        8mivKvO2spOnqjJCyZKpM9aEVXaxDltW2d4bvZgXN+/7Fe66nFgTCasPdQ2/AXYCNjXfBSb8I2L3
        XWVD2tLfNZaRtdV632Sy7grh601faBI4hScxxyiu41GPchwzbRY0ZkTVwna+jtJmwbp/u4KqEyyR
        l5rlUPUdlcKiDrYvM+bMf2t7uWyryuay6FVurgivLV2lvZz1mUQh/rD+gjxQH4lFwDiQfSnt8fa4
        buqyNbq8JuYgJleD3xuIfwouavo2R+ZYzpWAidbZ6aXG5ZDPQ+9g9hy62rPN02s7sMu1FyIWC3YF
        GQf5MC4pJ6omoO8uEhleoBzqhjUj/nzegKOv5V0KdFCarmNQex/L3kkwscrIyPkrkLxiqUzNlRI9
        BM7N7ma1A+AEqEeSy4NKAvB1ZWD2YwnwcMR7FWFd3gIwOqaFZNACZEBcj3GABE/AKPaCBHtgFcG+
        Jko1j8EFnI8YvLl3fpQM9GUDrBgIonCZUFENM1FyUE4JM79udq+HNgWlzH9gExyZobitiys7V5zl
        gHUfspOVV36uqmgOCsRZQcjph+4pGSyWAkTPAB/Po5BecXMBxtF+Nc6adWkxlOBpbC7lmGp8xiH9
        yplnn4dS8hiKdrf50CLhwnJqSZg8+lPm1QlR6qX/W0ahdpxgeqgVNzGvdoT4MO1SvCKlqMG0ZILy
        m55fMUw+XtLrCm+KKcYBR5fMqYRNMzVuDBchO5Ps5eQ9Rzg3nxyvTx7ZjBMPHhsG5je1Z4YseAbj
        2pU9KPo2aNYd/4jJOn3e5fWigO7RXHEdZXTIJs9xCA/ze3wmSMfVKOmH8k0aItUxMhNAzFzRv064
        0dPC4juXhZ/0c/OvMAM+U3IX8P1xH9siidQXIykMfu97kGsmtXEE7OwPD36hH6GtHFi0b0r0sX0o
        fYyzsE7//BNmaX7qgWP6WS4BHzM9k8I2yYIYnsuI0d5MQoEhvrN4vgYJpZACbMikrBiZzrZtWUsn
        jOT7Wi6Z4d8XH7auJStWUzmrt3zFL9qMurdIdK9GwiLWQkdcooJ9UTvDa2lahTvxS/wM8M8FuoN2
        WL+vmg8ewYLgsMvCsQTNUWii1EefcwB/AwcSvNrJA46iGnUebOK5AGd9HIRjQMXOG3asSpjy3+FF
        /Qj48h4vOxuvU7dXhAVTgSdcAM1YC2TBCQR58lv1CvWf/9evKf+Ywz/m8I85/GMO/5jDP+bwjzn8
        Yw7/mMM/5vCPOfxjDv+Ywz/m8I85/GMO/5jDP+bwjzn8Yw7/mMM/5vCPOfxjDv+Ywz/m8I85/GMO
        /5jDP+bwjzn8Yw7/mMM/5vCPOfxjDv+Ywz/m8I85/GMO/++/If/7P/8Lp9S2/ktgDAA=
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
      Inning League\",\"year\":2027,\"phase\":\"pipeline\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"entered\":{},\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"is_from_format_1\":false,\"unconfirmed\":false}"}}]},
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
        H4sIAAAAAAACA+y9DXMaudI2/FdUnKfqPs8TO4Hhw3aq3qpjg78SO/YC2Wz23q2UYASMGWaIZjAm
        p/a/vxq+DNiJGzTMB77O5iSALmlarVaP1Gp1/zcz6JvcF2atLwU3vY4Qfub9fzPjD17m/f/+N9OX
        bl9I3xLevODSzLzP7WV8y7dF5n2m7PZ6ltdhFeF1M3sTSH3UD4rOq5cV9VNbWubtUjvSHZbdgaMe
        ZmQP9jJN1x70nOkvpX9U27xRdm1X1vxR8AxVoT35YfxZKAKyb3NGrhS0LYQTfDVyR+prwx6I4Fv+
        yDD++Ue1pLrHxx1Rj6zMPt9zBZv0b+AJeer4QjV65soeH/ffFw/+/FvQygLqdz5+hOKFLy2nPf2a
        OeOezy4dR/3ErgRvqx9VPdFqiaZv3Ys1av2zR6Mq8bi/A+QWWG1kjYO37JOq+J75HcGUaHl9xWZ2
        a/WFbTniLYX1lFZIXSDRfBUMtBw471lt4LDsAbvmkgUk7LHc4ftsln2ulylU09oJj+5brjDmW1ZX
        HGqOJ7pnuY6QzHfdLmvwZvd55jG3NSaLNBQhPCTkHo+fZ5On8dM6K5NkXq/huvb0iy8H4tm2VzG0
        vm1tun0SwvQY933h+GpYKPx4UoWqMyj0fFX9I9AwhoX53E8uqetuuE+9UbNAvUyZ5VOevogOk4rL
        FnPchmuOGHe8oZCkEXimUqg0mSQizDCVwyfX76ivb2mSMMOqp0/+PN93Z9BrCLnAi8niqX76R10t
        nvrBNJJqiZP5TyamlzQ6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6
        gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqA
        DqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6kqwN/Tzrxk2CqxmIw1b5CsDNu2x67HtgKuXZI
        1aKxElE1VyCGVD0oFHMLIVWzR4XcQkjVUuFgHFK1J2R7OhSLXfB8Lv2qO7x0TPGgKuxlhGM+fs9N
        EeUxZY8/KtDyT4WAU79oOLfSsPFcw4WnDZdeaNdYaTcfUrv5lXYLIbVbWGm3GFK7xZV2SyG1Sxq3
        g6ftHoXR7tEzgmaEIRAbEExqdxOCSZK2AcGkdjchmCTCGxBMancTgklzYwOCSe1uQnBppeGDkAgm
        tfs8wX9HF5S7LnjvPSVW5xQYZnjSZ97kBEKeq7UzAcGBizZQ+iSiPGkCzKE/Izr6IPjhxozm8j0t
        avQYuCYXJruL6dcgIvmzT3qK+uljQu7+iVInfS677BPv0eRhtcYvCFpfG96qhtdWhpNKv+JYxHHR
        r9vyLZ2hi2gtTl5zX7iKJ/KvQTYrTE56rTxTKWQRq1j3VhC1n8SMBfAGA7qlufHbgNuWP1pvejxW
        0p0hjhj4ktuUp8+hCZoN59f0ufCI1eLYqbS67EKNBOWZC+CQBagqmq40SR2fQ0OxU1GIy+5nKYSN
        YWEZz8Jkbk0xTH0lcfcR+8rnYtXyujR5nAA13+yOwtzz4DG0l/oiPmxlPjDbwqep8Bl0XbH/9Pn6
        5LS6JPh/Zf7PX5ns2+y//spc/5X56dRcWgDmitmXV4kBKKoX4a07FLRF8gypO82+nB5/pDxvgkvQ
        BKuIe9o6Z4zT45HlsE/ukMSmGTRsweAj6do2q7s+t2kCslIjpil2RNiHHUW3C6uIllC6jyg5M6zu
        JKvdXF1W/hqo/aZBeokuwhM05U4Glm0SFfsEqcU1tcDnTlOYxM3AFDs/hHzhNHJDUyY7l9wUZIPm
        HK69eSe91zcWly1JzO1lvXxx+emc1erHZ2cktbVSAwZL4DY10O6FvpW7dT3a4ox+ZBA+kbXgECgw
        5N5afrNDTBT3TKXYOnDcJu1ixrDYiDyvksws1TgFoU4a+XqMJF5UmdqM+mqlSiF1ER0byWeWYwpJ
        OlSZImMj9Stt7n+NdbbX1NJNjkiSOkXGOOdZWVi2+oU29x/RsZF8+ekDKUVnAIuNyMqANJ/GsK3t
        bmq3OZIQBjCtpXxdintXsqrrkWbnElzrUDRHOBLNae7Z3pB2a2/0elJ8uSPF9XdCoYt1LrdvkGRq
        CtRhSf5lluTjsgEV31IG7G1RT/SOSWvGzJblYovqiWY7ujU01dMH1xmfUOc8VuZScucHpzz42Wpa
        Ek0R6bymuiJpK71+EAygBwlQVoaxnydJ2BSow5LCyywpxKWsDl+m7TBmoUu6osrTFFVe2wtH+hNf
        Goedu0rfEP07n6+npaoIAp0vxPx62511VT6/XyDJ2BSow5LSyywpxXa2Rjhaw5rql6qqQFNVBU1V
        VXVN12657FqoX12SW8hKDS31RPByyGf/ifd8attzMTr1VCjsF0nqaQrU2tMTtvRxqSetVV68h6JJ
        UU9FmnoqaqqniiXaLqtx27TuOc0Ut1JDS4YJyw5D0zhQIXUqTvVEEoiL449fSSIxAUam8oqF/RJJ
        5U2BOmwmWDFzsTkU6tAGlRfoshJN5ZV0VZ4UQ/Y7l23a5Y0lOKxaUSi7+s3n8wu609wSPDLFV1L6
        jCSxU+CumvhhNYMb0hMfUNvuC4fmLjqFwuUILkevzOUIzkFwDoJzUNKdg6o056CqtnPQhSVdr2Ox
        a+57g57rk4zFz1TSMshQYiccxO4olAxTyib3aG4n10JIHJhjd9VMrEVb3LKWDKtJleYbVA3BN8gT
        /U4QxMIWI5pX0FKFpJuJt3fLimzxINs6Msk3EiVa7VCcEg1dp8Qd9/Wp0nx9qtq+Ph9cwa5c2tL6
        EZt4Q23Mi6CtmFg3ECO1ya4LxyTuxyfQXdVLej5YWA6N1U2BppV03XpO/Q532OmQuOdfgid9g7bF
        C+eJCQuUclWRoyxhcm+LOHH+VfeuSP270g+U1mQnA+kI3yfGSlvA49qXvndFWPooNWeyBYp6KOzQ
        tattBTG5qV3WL28+sdur46+n1Rrp6PVJHQT2AA6BTNYiMghQSqFygoPvwC+32KTNdYwE3pLkMc5z
        SE0X4q0TqL+S3b4UWj6jx09ZRMfpLrIGxVWGoC875tdxXCXtgMcweHIk3pNjSxfVVnbvg7ZwBDux
        ebM7FMTo6E/qaO36CTtTI5l+5jGM19bsF2E/ZhsxanJFYoyaXDGFhG39zCX150EVkkWjUkutiTdH
        UlQ5XU31YcAdVhmYVNeYRbiWDZJgF83nUqDqt3RJM473iSa7wtempX2D5KoxBUZKWI5KWA6X5TXU
        0zVJK12nVs0bpFlnnIQTvvG6eRuESXadNWI4LtRJvH/27qzto+iJ7ilY+OHcCvt5kl6dAqOMM2eU
        iHHmjNLuruujOZ3deaVfI21eajXN+f1RWH5nYpuhPG8JrqXqCTG+jCOo+qmCJdlXjt/s2uo+b+zn
        SbaSKTA6wnL7eZIv5hS4s+ERKMr+8C0MOS+IE2nm5bXtEPzeMtmJkNNUvTRfiedqaal+QkwN4xCq
        P1LVr9uX8DVsiRoLtfTLWKjhE1bcL5BulUyBu6r69cJ/Q+2rxq9ImeOuzjTn9i1XX5tddj740eMO
        Lcfmco2kH9iS+KjLxkgeEsmLS7cnW4gsSwsrG14e8Z1UyduPOLDzZpcyaW6Uz0KIN8CUlhU2NdjA
        DI0DVTxkq6q4uF8kLW+nwOgIy1Ojj+e1o48n2b6+/QClF6ckl+DT9N6jJin5qq6SL9t85LuO0twD
        kppfxifeSTIa18JIfGdS4QUUfnDz/H6JpOqnwCijrheLxKjrxSJCZkDV/3zSke6HVXSDTlUEd1iV
        O23agn4JDlv6TvlhJtAXvpSnBnPP/zKYe/iKvkQkbAqEk+ROKPptxTO4rJcvLj+ds9vqTe32tFyn
        RTR4phbu+AOHmAaIaRDXgEtxz2qCE52wl+Dx3XzuS2K4uBkyNlJz70jnTWNYjEQaNCKNGInM0zg5
        hm20xwsx6lUkBegj+og+oo9R9zGaEHFr7qx+XhkbDuCwwcIGCxssbLCwwQprg5WKSGKvYUX2qpej
        6Dw6j86j89PO/z1hQF+6fSF9K2CCejF0hPAvzcz7/F7Gt3x7nDlU8hE747btsfOB+lu9isaw+uTt
        dF69rKif2tIyb5faku6w7A4c9byisZdpuvag50x/yAUHqz5vlF3blTV/ZI/fSrI9+WH8WSgism9L
        xVzQtBBO8C2XPTrcyzTGb63Jt2BEMj0h29MxXKTf87n0q+7w0jHFg6qgXoSO+fg9N0WUx4Q9/qhA
        yz8VAjb9ouHcSsPGcw0XnjZceqFdY6XdfEjt5lfaLYTUbmGl3WJI7RZX2i2F1C5p3A6etnsURrtH
        zwiaEYZAbEAwqd1NCCZJ2gYEk9rdhGCSCG9AMKndTQgmzY0NCCa1uwnBpZWGD0IimNTu8wT/vZcx
        uc/H7w/1zqrMPm/BbFsXvPeeFL9rAgwz592T1zglafiTOjCYwvC72Z1qwdsDQRL+OVTvMi33fHbp
        OOonNmmRdLv2mVrTY5ywOPFVcEniwxSo5VyZJcXuy/4qel/I3T9R6qTPZZcFBnESH1Zr/IKgdTXh
        mSVsc01NOK0T0Y6T0qHrtnxLZ+ciWi8wpdsbZ4wjvUoWwCELVMW6tzzLdUidXwBvtJ3eykz4bcBt
        yx+tNxkeK+nOh1BTXEYv/efXdNl/xOrdJZDC91m5w2nnPkvwkIWoKpquNEmdn0Mju0eQ3c9SCBvD
        woogESZza4ph6iuJu4/YVz4fq5bXpcnjBKgXhqvdlsLz1ENop9uP6LCV+cBsC5+mwmfQuNL4HmYJ
        iU0VKKoX4a07FLQl8Qz5yqdYRdzTVjtjnOY2SvbUkld6Pm379IgOW0j4SLq2zequz22asKzUiGm6
        HRFm21F0k60iWsLxBFF+ZthXPuFOBpZtEpX7BKm3vuQ2d5rCJG4IptjJGC3+CdVwydQe2BRk8+Uc
        ris6W8sHH82lx1r9+OxsrQuP0xowUQIHX9z1XDGDI5/AdHtr+c0g8wlp4/a0Erx0f2lwqZJMLdU4
        BaFOGvl6vHl+y67jqxUqMdHvHB0byfS8xEhKvGNJic+V/AnLJjq6L6KRojjxKYprt6TMTWOY3skb
        b0hL2Oy6Wba5Rbrj8aSK1nEoIXKXUUxo/L0Qo01GmVSXmG0xp51tUStYz7aDg1LysZR087HoJoVL
        euqtW4Ompgzdg20h5YjVBr5PzLa4hE963LgtpUeJOBhu7eL441eSOEyAUeYbzBvEfIN5Y3djp+Uo
        Ki+nq/K2ZhxMisrL01ReXlPlXXNpccdlZ0qV0bZ4qzWSvi7Tfjnuzqosn6fmcMr/MofT1tMRbTtL
        HiFHXuxZwpKuoAo0BVXQdfSwxQMPjEqsPBi753Z4j8TbZ+slPRs2lNVCdiFqfomCdn6JV66sdn37
        WKSpqqKuy4zkTtPymu4amd2e1kn6NnJLaddCDLQfZV6EUp6YF6GkqaIIqaJysW35dGiLRuiSrqJK
        NBVV0lRRVavZ4dJkF7zXcx2T5q27UiXxhvjtpC6Iw87118DIGgbZ2jWDR5fIoEBNZFDQzheQ5ESP
        288XEMLpUmwq8JU6JZ0MbLsvHJrz6BQKByQ4IL0yByS4CsFVCK5CSXcVqtJchararkIfhPxrkM22
        8o7Vc1mNO6Z7T7s/8rOaO5/Pbf0V3yY3YW4nFztIxM6xu3rIbVAOuY23xYRKRkLS/tL8eqrafj3H
        Cqy0QRDBQ0qXtM5dqZH0c6Mt3pVKuikGvjA77gtTpfnCVLV9YU7NAZdq0l83zwXpPbdSQUuKjwhi
        fJRUJRGbQXMDcVIb2rqgmb7nUBzcQDf9ROkUaLpJ1w3m2uqK4KKiTzxXXsZr2d0Jr7B8MW1boOiD
        F6T8iEOLNux2lJK7IqnCK337idsT7FNQySGaTRYrJH2ns6Wc8SG+FsPSRVhFhDfoyc+Vvpybb5N8
        fkjjBxxChyCNX4wny6RNdZx5BknyGOdZn+aLbusE6q9ity+Fls/oEUsW0XG6ZKxBcZUhzMqO+U6s
        lbER3hJJ95bY0lX7Jxdxm+x37n0fiB/Ei7sLeC07FcUYlE9ktIIYHrKlQ9BwH7KNCDC5PDECTC4f
        MWEFKmGF3TXo6t2xIpkir0n2x+vUmnRzpFmX053bFSmGrMw937JtkvfKSoWkm3S3FjkrBj28JfN0
        2AwLX6sW9mnn+lNgdIQV9w3ae2gC3NVIZNtX9xenpN3raWrVvUHSIIauCjlTXRk7H5a5lFSV/0yl
        pLsjRaX2o3nMliJ3hGweDD3oWX4/T7oYMAVGR1hhP09a5U+Bu6r2c5SUP1k9qSySFH8xvYq/RjqO
        rdV0w0923B732Lm0Wi1akNzVGlp7VcIxfj6XgiX47hh1Eqfu88Z+nhRMZwqMjrDifoH0HpoCd/XC
        QZFy4aD4FoadF8SJNL3zuvP74zh+cNnmskt53hIcRp3olt2peKOEr1NL+wXSEnoKjC4yoLFfJBE2
        Be7q2v6AouwPdJX9xUeSWedjapX9FSm42NWZrmP2wPMth91yX9Cusy/hd/4CaoyhB2NY2ev2JHyd
        WtwvkhbQU2BYWbt3UjFv/67Mzq/Ay6QZUtad7KfSarKq63GSO9sieuejiiRG60eyxNd9SPixZdXa
        lWRqmQKjI6y4XyK9KabA2OIAbzu109ZDgFZIZudKLb23p0lKvqqr5CvuoG1zj10JWlqnZfwrTesU
        h1tLJI6SyfOdKZb2SyTfmSkwuvC+BjG++RS4s3ffKYaWPKzqLykR0v2wyoXmDK+5PpdBAMAu77k+
        yXvmSRX4zuAodcu6NU8NnZ7/Zej0VMd0T/T6PpLUrYlymtxWbIPLevni8tM5u63e1G5Py3VadINn
        auG+P3CIb4D4BnENuBT3rCa4R7MjLMHjuwXdl8SQ7DNkbKTm3tEu5r0rxEok7Z7LOyNGIvM0To5h
        G+33Qox+FUkB+og+oo/oY9R9jCZc3Jo7q59XxoYDOGywsMHCBgsbLGywwtpgpSKq2GtYkb3q5Sg6
        j86j8+j8tPN/TxjQl25fSN8KmKBeDB0h/Esz876wl/Et3x6vWnzXEQ3pul12xZ2mkJ56GY2B9cn7
        6bx6WVE/taVl3i61Jt1h2R046olFYy/TdO1Bz5n+kAv8933eKLu2K2v+yB6/l2R78sP4s1BkZN9m
        i4eHQdtCOMHXQsk42Ms0xi8u9S2v2gnehT0h29NhXOyC53PpV93hpWOKB1VBvQsd8/F7booojyl7
        /FGBln8qBJz6RcO5lYaN5xouPG249EK7xkq7+ZDaza+0Wwip3cJKu8WQ2i2utFsKqV3SuB08bfco
        jHaPnhE0IwyB2IBgUrubEEyStA0IJrW7CcEkEd6AYFK7mxBMmhsbEExqdxOCSysNH4REMKnd5wn+
        ey9jcp+P3x/qpVWZfd6C5bYueO89KbbLBBhm6rtn3uQUq8UztWA3hf13s8vWgrcHgjQB5lC9m7bc
        89ml46if2KRF0tXbZ2pNT3PC4sRXwSWJD1OglktylnQHPPurW+Ahd/+E23afyy4L7OIkPqzW+AVB
        62rDc6l2Jea62nBeK6LNJykofFu+pbN0Ea3Fy0/c73CHndjqBdHh0qQdiKzWCVnEKta95VmuQ2LF
        AnijffZW5sZvA25b/mi96fFYSXeGhJr/Mvq5cH5NnwmPWL07PHzEyqodSTvAWoKHLERV0XSlSer8
        HBrZJYPsfpZC2BgWVqiJUFfSimHqK4m7j1jd+XhxeU5LsTXGJWgmVi2vS5PECVDvKn+7LYXnqYfQ
        Drwf0WGr8YHZFj5Nec+gcYWJNShxYo1sZK/AW3coaMvjGVJ7OViv3nw6XyNB/RI+QZOtIu5pK54x
        TnNzJXvszJKeT9tUPaLDFhc+kq5ts7rrc5smNis14pp4OUIgowAU1cSriJZwPEGUoBn2la80TwaW
        bRIV/QSpxa1by292AtPEmdtUaNJu62mdyZgt/gnVyKm2x9wUZFPnHK4rSiFcjY7HpXd237FWPz47
        W+uG5LQGjJnAwXl3Pd/N4IAo0Ipj9Ug+EHlSCW69vzTEVEkmmGqcglCnrfnjTRJcdh1frVqJWYLn
        6NhIpic1RkbjHctofK7kT1g20TN+EY38xonPb1y7JUWAHMP07Olux2HXSo+5I04yqC/hEx/FaTuR
        j0IMUxllVl4jR8zKa+xwApftRxXVFrqE5+q6pVlvbw1d1aTKeiMWpODqE++rPamS9CTsUFCPeQKN
        /TxJsqbAnVVQkYRF23kllacpqbxubEUepIz6Ytm2xXsezY1kucYrjXO/nEOHkGZHM2bpxfHHr2uc
        PS7Co0sIld8vkOR2CtzVyJDbT6W98+qvQFN/BU31V+W9vwbZbCvvsBuFI8UCflpHa5VGiRxdTGgw
        4DiUIFn9RZkcqbBfJCm+KXBX46BvXwS2eHibFNVXpKm+orblzBP9DqspEomb0+UKWus+wp7OKCUy
        I0XEL/r6zefzC/q6bwkeXX6KAjENxBSow3JCEvJcXOrPoGx9Dd2tr3bM/aQrwBJNAZZ0naQ6lm31
        WdVtE4/1VypovcQJFpy8kcjcDGm0zUWZsiDJCkorJ+aOK6dX6uB0MrDtvnBorqlTKJyZ4Mz0ypyZ
        4HYEtyO4HSXd7ahKczuqarsdlbknRuyKD4kH+8t4rZ0DYX2ZzyX0dCE+k8cmd3ZuJ1dOSMyYY3f1
        TCuaFJc7fq5VpfkeVbV9j665bLqeWhPZ06MqUrCPp5V23v9IX1ORdVQm+X4MST5bKlAUUAEK6AUF
        lKcpIF2/ovpIuo5gH4Vtk/YFy/ikny1t8wppbN5AG4iT2nbXhWMSd+gT6K76PUZz+HNMsn+lWD8V
        aPqpoL2Bk7Za61T4oN0R0h/RNnGrdbRkmfCyNRK7PErcDi/t+6to1MfOu8+Ur0gz+UpTfVy4QUw2
        VnWbHdK1s2U8bnVoHpOGppfCOx1N/cltgnY+0eRE3CQVIjIgAocgKsiAGOO5OGm5EWeKRpI8xnlS
        qekYvHUC9dew25dCy2f02C2L6DgdStaguMoQcGbHPD/WSnYJX4+k+3psyb15pQvuoG3zwObnWMIm
        zccnVZLu7XFMsgkdv8nEbLlOzEN0d8rbiI2TKxFj4+RKmd0M2qN1FWHbQZwJtt2cpmm3eEq6gXWa
        WtNujjTvcifaV8IdcxR4czk+7Tb4AvyVxhOL4SGRKHrdJUb4MYaUmiQdkE6BUQY/MorE4EdGMbOz
        ZnpCPBvNcDZF0tWNYj21at4g6Q9DV4F8tGSXlbkkOnAvwbXUPCXP3kEa1Py2gorEsM1L3IreKFKD
        yRV/GUwufMJK+3naG2gC3FVFX6S4axR13TUuPpKMlR/Te9mfdAhbq+muFh1TiiE7tu+55CYpytOT
        Kkl32iBlBDlLgzZ+nUacPDFyXpQkFfcLJPPNFLir5pvtx1yukPRgpZZaRZ8nzbe87qL0w8DzLYdd
        CCmFpAWEX6mhtban+Kcb0MBbDdCVcBNOvrCfJ9nqp8DoYhga+0XSlmMK3NV7HFjZh6Lwr0jr0asz
        bWv9+K4qt1l17GJNM9mv1tGSZYrffvEVWLuTo/T1TVPha9fcfoFkIJ8Co4vdmN8vkgibApFXZWOV
        TzqgvUjvAW2ZpPLLZyFc3WNn6i9BvrU3hyde0UfjixONUT2aAwLdd2P4qr5E1KhTYHSqvrRfIq3w
        p8BdNecQHC2OoOp/vewmqfqqrqo/tl3Hc1ndtQXRar9cYecDbSVnyZ0Gz6KtaNQ8VaNGabmnUaUb
        iz3RZpyth+b/cE2yL1+nVslXSHfNKrqBrcodaXm+2+8Iya4HjvuDtDh9WinxWXiiUJGpcJdJ57o+
        rCDyqY5un2SfnO2bcBKl8rcVJeGyXr64/HTObqs3tdvTcp0WJ+GZWogcABwiJSBSQlwDLsU9qwlO
        9PBegsd3n7oviaHpZ8jYSM29IzkCj2ExEmnQiDRiJDJP4+QYttFuL8Q4WpEUoI/oI/qIPkbdx2gC
        z625s/p5ZWw4gMMGCxssbLCwwcIGK6wNVirik72GFdmrXo6i8+g8Oo/OTzv/94QBfen2hfStgAnq
        xdARwr80M++Lexnf8u3g9XDDu+yEj9hN8Prx1ItoDKpP3k3n1cuK+qktLfN2qSXpDsvuwFFPKxp7
        maZrD3rO9IdccOTr80bZtV1Z80f2+J0k25Mfxp+FIiH7NntYygdtC+EEX/NHpdxepjF+aWXfGtn8
        UTAgmZ6Q7ekQLpLv+Vz6VXd46ZjiQVVQ70HHfPyemyLKY8oef1Sg5Z8KAZd+0XBupWHjuYYLTxsu
        vdCusdJuPqR28yvtFkJqt7DSbjGkdosr7ZZCapc0bgdP2z0Ko92jZwTNCEMgNiCY1O4mBJMkbQOC
        Se1uQjBJhDcgmNTuJgST5sYGBJPa3YTg0krDByERTGr3eYL/3suY3Ofj94d6aVVmn7dgta0L3ntP
        yk81AYaZWG/lLU4gYrUGbKWw+W52cVvw9kCQBH8O1QtcxD2fXTqO+olNWiRFMnqm1vQEJyxOfBVc
        kvgwBWq50mdJgQGzvwoNGHL3T7ht97nsssAWTuLDao1fELSWFrxVba6jAyf4iDaZpHTcbfmWzsZF
        tN7NHy7lyFazpC15j+TLv1whZIGqWPeWZ7kOiQkL4I120luZCb8NuG35o/Umw2Ml3fngiIEvuU15
        +hyaoFlwfk2fA4/YMNK83nLfGsf8yLlrJHpdqhWySFVF05UmiRVzaGQXCrL7WQphY1g4/uzhMrem
        GKa+krj7iNWdnReX57TkXGNcguZl1fK6NEmcALW49Imuwz4t6LBQ1fnAbAufpsRn0NgSR2QpmSOy
        kb0Kb92hoC2KZ0jdaVWrV28+na+R7H4Jn6BpVhH3tJXPGKfFsy+Wwz65Q8rT5tCwBYWPpGvbrO76
        3KYJzEqNuKZcjnDHLQBFNeUqoiUcTxBlZ4Z95WvNk4Flm0QVP0FqcevW8pudwBRx5jYV2iTJ+5M6
        kzFb/BOqMTPIUmMKsklzDtcVpa1llo7mHmStfnx2ttYdyGkNmC6Bg3vuet6ZwTFQoBPHypF49PFM
        JTju/tIQUyWZYKpxCkKdttaPN6Fw2XV8tWYlZhSeo2MjmZ4AGdmPdyz78bmSP2HZRN/3RTRyISc+
        F3LtlpSmYwzTWsqf+h3usFu3T3rLLaITH4pvW9FKIw5RU7s4/vh1DWvZInwn8wJTUi/FFrGIkmug
        pJtrIATRTngWsVuarN8amurvatDkHvsoJEnnL6K1fEMIImzkExp4eolKgovLwZaFkJjNlph90fhl
        9sWtx6ncuimcYgmPXfCSrpzyNOWU143KKJw73gscFoTpsBp3fO6QUmD9pKKWyiKcoRiFRIa6jHi9
        Vr/5fH5BX68twSPMTbhfIKYnHAN3NahwgbJeK7yNO1Bs0hVigaYQC7ruj5Zou+zYbnFaXqhl/CtN
        8p3G9VqhsF8kqacpEDmMoJp+onOKNNVU1M5TalvcYR/cjkOMnrJaQ0uGCRlQjKNEpqOOY3VGXpdF
        mXmiQM08UdjXTfNA2QXubpoHbUFOusor0VReSdsV3xMjdj2QkhPzti3itSzAFBNwPvmbUb3V2M4c
        HkSZ7iDJqi+azai2YMem/l6pC9XJwLb7wqG5vk6hcJeCu9Qrc5eCYxMcm+DYlHTHpirNsamq7dh0
        LlzZFmtsT1YqJN0cs0UfkFAD35zcTq6dkKidY3f1AF4r2xp8gyaqwaBpEF3foA+82WX1jtvrUy26
        yxWSnpp+mxqEbJsgWyUyyT9cS7Li0TrliiS9Z+LVTp6mdvLaMX56rsNuTJcY4OcRraVwDgkCcphQ
        w3uoCxa1Ua0LxyTuaSfQXT1/1rKW4jAmUAcFmtbQdY255g9DYdvsi+uaJHPESgWt4xhCSJN8NqF+
        CrEdoyTtwVjKvBanmPIV6QjoSjdmDR85glWE41gkjbSMT7qzcoW0OovxsDI+/YLV0A6czUaTOXGT
        hInIkwgcArEgT2KMJ98k40CciRxJ8hjnWaTm6mnrBOqvkbcvhZbP6PFfFtFxuoysQXGVIWjNjvl2
        rJUSE94cSffm2JKT9MqxqtXrjdi51WiQ5uISXMusSTCC5YsxH5olZpS2dMAa8rJhC3FvckVi3Jtc
        MWLC8lTC8jHe2tqyzYbgiaXpiHVxSlrMnKbWXJwjTe2c7tz+KBxH+B127jo/uC1+UB76tA4U/jZD
        n8XzGM03S/i6tbRvkI51p8DoCCvs0+z4U2Bsd9e2HuaIcpNqjNKSzCLpkkaxnlrVb5DmnqGr+q/H
        YZ5tm5XdB5LvwhI+6W5PkayMd2eNr+sRFH7wuOJ+nnRpYQqMjrD8vkHafEyBuxp0M5p7sx+uSdaH
        6/QGDiAdxtZquplVuPra7LJbblq2zWmJhFaqJN21fmvBN2PQx6l4fYUfIM/Yz5NiEkyB0Sn90n6e
        ZNiZAmHYgWHnZ6JLmtp53bl9LkXblSP2pWP5pMP9lQpayp7iT2bA2hLxRiJxdvxCbr9AMulMgdG9
        hwr7BZJJZwpEYH0tlf+RpPI/plblX5F211dnunt4yxQ2u+Y+zTNuCZ74myg7pe5TcQAdvrov7hdJ
        WnUKjI6w/H6RZGuaAnUmi1Ysgm1b8ClZsjUncpG0vi+md31fJin7sq6yP5Ej7rATS5LuzC6ik37H
        Z5d08JbuKyV8XV9UapJkxpkCoyPM2C+R3kBT4K4e1W4/BOrOr+mrJDVf1VXztY7bEVawSvcGJsls
        v1rjlSZgiEEPp+JgIPw4wjliCPUpMDrCaFTld/iIdutxz3b+eLZCunVWuQjJWn/Fe+vY6sfwpMd0
        3x1PnFQ8JLGB4lMdwT7JoVm2n7wjUWp+WzESLuvli8tP5+y2elO7PS3XaVESnqmFuAHAIU4C4iTE
        NeBS3LOa4MT4uUvw+G5T9yUx9PwMGRupuXe0ayjvCrESSbuS8s6Ikcg8jZNj2EY7vPBimkZTgD6i
        j+gj+hh1H6MJO7fmzurnlbHhAA4bLGywsMHCBgsbrLA2WKmITvYaVmSvejmKzqPz6Dw6P+383xMG
        9KXbF9K3AiaoF0NHCP/SzLwv7WV8y7fHJ+Jur2d5HXYmhWBqfej4nnobjZH1yQvqvHpZUT+1pWXe
        LjUn3WHZHTh+4NxuHO1lmq496DnTn4wg/rzPG2XXdmXNH9njV5NsT34YfxaKkuzbnJErBa0L4QRf
        DeOguJdpjN9d2bf5g+Byu2rJ5D4fj6N6aGX2eQtb77Pq6Sk7Pj/9VGfjI0pi0Pdnq00MBD/7sxWS
        N4hX/8vq2Clip4iU50h5jmza4cazpr8CoE2hTZEAAgkgUp8AIhXB9DdQ5pQVMu3ZpGlQu9UOX+m4
        csA+8S5v8yGnRbBcqZL0uMVRpLvT8x5O5MXViFNe/mIRlKB8DuoB7Av3u5ZDS+iwhNeaKIQMfvnc
        K7hnnaCQstFcsde/NrDlGU67vJe2N+OHgW1xh127riSt6pfxWveFCbELjVIiJ0h4IRhJvajffD4n
        7WemwEReKQvr/hIlylhxEmUsFe9ataa+56Yr2c2dIF7aX6mR9FC7u/O+jeR2aiSxZvC2jeVt+5V7
        g44lXfbV9ToWbbo/raM14QlReY2jhK4YQ3zvxtzBLc8eQs6Mw9S8Ic8tW5Htu6wu7jhtzjypkvTA
        NghJgD3pJm9Jymo4AIX3pqyS3pRV3Tfl1cDy2JVwHU4LWriM1zJBEUx5eSPmSbKd91rC935R2Vgj
        Sqd47Pgd1xmxE8kHpMsBKxW0hJywesqXsO/btSwuiX+j0cKQpe1tdnkfRNQd+LYgpQRfgid96ao9
        A1/leSHhnCuXondZucOlLTx26zpN0jnCSoWkmzRwZpi8nsCGGcu77MRtsFvuC5KD7QI46W4BIdgU
        9A6CLo4/fv1rYGRpCaKX4LttzaSGzU3Ju3K8uvud//g+ED/Iq8E5XmsaEVbX+UIKVL9uBuJXFou2
        QroUVam9JjumvvcwTVIld5qW13RZzRf9jqA51D1XK+mhm6PwtaHuml6hbZQyg4xw/GIiykp6rRjS
        EUN27dqWQ/PZXqmR9GMApLNIoO9z0neVNB/8tL0nb/nAZuWBuOe0i3qLcPjDxPxuTPwOMkqv0Yje
        jpWB51sOq7m+S1Lwi3C8F2HSXTtJGykX58Up9pChvxs/CO+vQTbb4h67Dj6InKTajn5aNekqIIrb
        jHpvzETbdHH6GeW7+EQKx2dV9QTp0TLsLuKTnk4dL0rsUuM8+0xXIDodvoag8QySxjP0bXMy2E5U
        BupfQTPNLVWAztspnXdMMgAc4444tF6atV6FS2vgsa+uSfPjXMZD50V2PQj+2in014bGS57Gq7oj
        diybHZq+W0QnPTTI7tiYo1nhISpB+DZmaLx1bKkkJ7ZaTf8mgyfYrZDU4GcrFXb+us7r8jnBTQbs
        a3df5wX+cqwmHnxalrJlfNIdU3fIIz2asBeRrPUS75OOne1u6zxu3ysl9nVAUniP4KQ7G+6OgS0S
        vR3RycXFR5L31Edou1em7a5IC4cr3ZXDB9djZ0JKmh1vEY3oorsVZQaR07Cj3X19Vw+0l9MU7IQ/
        +DSl96QKNB8OhXdO79HviUL3pVT3nQnbemBV7rRpMVqW8VpajxB32DhE/CKs93By+4r0Xpmk98q6
        eq8sLc93G9xmf/KeK0kRA57WSfr5LfxWkneW8druRkL7JU/7qfWbyW2bXbuO745Iyu9JlaSf5O6O
        X28kx8WRaPHkn2xQdF8Bui/Fum+eIqnGPd611sqqNKsCax8iEMPaB90Xmu6rknRfVftkd8AddmU5
        XAparuYlPLxZcCcNEfKg8dKk8SojW6mwchBIgHYLdwmvtcelWFGKWB0h2gq896DxwtN451K02TX3
        aLczFtHY1WJ9h7NcaLzQNF7lgjRjL3QXKMJxLI9VXdVVotp7UgU3cRH9HX7L0Htp0nuXHudNdix7
        wjGn8XotWpKo5ysi0je8WbDbhQ5Mkw6sCdm2XFbmDrdpZxqrNZKeIw9aDys/+LEkRPPtSIEWhyAx
        kBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRA
        YiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJ
        gcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQG
        EgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhI
        DCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBjwAxIDiYHEQGIgMZAY
        SAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIg
        MZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHEQGIgMZAYSAwkBhIDiYHE
        QGLSIzF/T6SmL92+kL4VSM5/M15HCP/SzLw/2Mv4lm8H7ZXdXs/yOqzW7AhzoH7am8Dqk8edVy8r
        6qe2tMzbpbakOyy7A0eRlsvmVHtN1x70nOlPh/+oB/BG2bVdWfNHwYNUjfbkh/FnoajIvs0ZuVLQ
        uBBO8NUwDop7mYYS9OBb/sAoBqOdMbnPx4KvnlmZfX5hPmR88eA/cnnvZ+ysn/5RX2LmfzLBIxea
        /J2P6VHc86XltKdfMxU+yiigaLVE07fuxa9gPx3j7RPpCxqVAS42Mo+HNGZOcLGSqeaJKwWV2Bk6
        NpIv3B6J2AkuVjLpnF1Ex0ZyVSjIvVJjBIIfsfFpAqtJ0wRjHG3J8fxzJ5RPv+aefeQKZN1XYOW4
        frrEhJH6336vt2+aP+XG0iMLpcLB4cuUTWA/fXNT2H4ulRI447btsfOB+psyBE/rrL+qoNBW811H
        NKTrdtkVd5pCkqh7rlaYyyFIXjiSd8O77EQJ0k1AKmlkV2tsR+rKbl+tIqfyfa0WnCTanquVRKkz
        Xh5bIx6pO6JJ3RH0XTr13WuXPOi7OKQu//LY5mORusMsSeoULLU6JamzAlK3bamLU6ckeRWwfckr
        EMY3HsnL0SQvB32XPn332qUO+i4uySu+PL7FeCTPoEmesdv6brd3F69d+pK6p91dfVd6eVxL8Uhc
        niZx+d3Wd5C8XZW8pK/xdnNncfDy2B7EI3UFmtQVdvMNu9tnFa9d6pJ8SrbbOwrCWdRRPJJXokle
        abffsrut91679CVZ76VwfReupCTUPR6cACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlw
        ApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXAC
        nAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKc
        ACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnnuPE3xNu9KXbF9K3Ao78N+N1hPAvzcz7w72M
        b/n2JAlXr2d5HVa2Bw1PdXSMqU/6fl69rKif2tIyb5caku6w7A4c9bBcNlvcyzRde9Bzpj8Z2X9U
        87xRdm1X1vyRPU5yJNuTH8afhaIh+zZn5EpB60I4wVfDOFBNNcZZkLJv8wdGMeBvxuQ+Hw+nemhl
        9vmFUc744sFfTNT0k8Gtn/5RXxrc//w0t9VykibFREIqp0vz5+mbtk5iXfAe+8R7gkLpAjg2gi8G
        Pe6w82sKvY/Y2Mi9tflImIz7zO8IVucNm8TpZ6vF1olrLrvCp9A9Q8ZGaqA9BpKWV3CCjI3UK+75
        rCa45zoUepfgsRFdFU1XmuxEtFwpWK3ZEeaAJtI/qxlbV84sqTj6VXCSuCyi4xWZ+vidTJWYKTpG
        3eHwtpCsZjlNQVMhSxXiFA/1zSPKxgQaH7GSO82O5Qk2mWYkqp/UiVtI/sdbg/yndWIj//x6LcqX
        4PEtpAQ3me+y4F/SYmoJH/Nb0+dSgeivzRk+PrJdRQZnZa72MTS6lyvEqAYdU0iPXXNTMNUsTR+u
        1olvf8MbpJ1NANNJtbzcXI+a3Lr3Qj7r1CZNJ2l9YVqDHknXT5Faj/vXyWnusFihPG8O3TpHlrJc
        G1nj4OVc2GNU+p6fzAKK4Jy8K7OTdxU2+Xfy/7N3Z+rfE3byZlxwQpEqWjtJ0QWhKcM2Ndt6+4UU
        60nO8q5F9BWXbeKObgzUU4PHpVw5VyapwRkUahBqMFMOVNabia46eTPRYG/eHbPyWIWV1b+V4AeS
        ZNHbSoI2CE0V2mrHrRbGFDLmUC0G1HzXEQ3pul12RX/2c7UiFrZaT40AidYJUE8lZs8OSqVTkkqc
        QaESoRIzx4HOGi/fAi12NlZcx+xY/atK5os9ilxRW0qKNghNJbrBjp5ExwypxYIb3mUnSsHfkB+7
        WmPHN8m5UqmYL5BU4QwKVQhVmBmrqtla7nhhaTf7+3gtdbhGa3HrAy2HIhSkvwACAAGAAEAAIAAQ
        AAgABAACAAEAfyAA4A8EAPyBAIA/EADwBwIA/kAAwDgIABgHAUABBAAFEAAUQABQAAFAAQQABRAA
        FEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRAAFAA
        AUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQA
        BRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRA
        AFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAACAAGAAEAAIAAQ
        AAgABAACAP5AAMAfCAD4AwEAfyAA4A8EAPyBAIBxEAAwbqcF4O+JEPSl2xfStwJB+G/G6wjhX5qZ
        90d7Gd/ybZF5nym7vZ7ldVjN545pOW0vszfB1Uf9oPy8ellRP7WlZd4uNSbdYdkdOOqBuWy2uJdp
        uvag58x/+kc9gjfKru3Kmj8KHqWqtCc/jD8LRUf2bc7IlYLWhXCCr4ZxoJpqKMkNvuUPjOI/qpsZ
        k/t8LMnqoZXZ5xcEPOOLB/+RJ3sZZ9BrCLlQPulg/fSPuupgn/uqviIi859M8MiFJn/nY3oU/3yp
        ODT9mqlY95ZnuU5GoUWrJZq+dS9exP5s0LZObl3wHoXUCS42Mr9QaPwSI4FXFAKvYiTwtulTSBzD
        YiPy/IRCY4CKj8RbEom3MZJYrVFIDFDxkXhMIvE4Zs3IziU3BVU/ztCaKy2SFEo+Ymfctj12PlB/
        k2TySZ01SZhwePo1++wTVyCxPeBn0vDp8/XJaXVJHt5ms9mfisTWu7w8RPuUcdzf5YFLxjiUKeNQ
        jmSm13zXEQ3pul12xZ2mkKS5/lwtzHbMdsz2Z1h88oYyEAEqgvledvtqOz19T18PbEGa78/VwnzH
        fMd8T/bb/YZ32Ylalt8E8kqa6as1MMsxyzHLn3tfk17qmeSci6wv7zhPAt/AN/ANfAPfwDfwDXwD
        38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPf
        wDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/A
        N/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A3
        8A18A9/AN/ANfAPfwDfwDXwD38A38G1Tvv094V1fun0hfSvg338zXkcI/9LMvM9l9zK+5dvjrO9u
        r2d5HXZr81GQXn1vAqtPenhevayon9rSMm+X2pLusOwOHPW8XC53sJdpuvag58x+OvxHPYA3yq7t
        ypo/ssd5qGV78sP4s1BkZN/mjFwpaF0IJ/hqGAfFvUxjkgv7bf7AKAaczJjc5+PxVw+tzD6/IBYZ
        Xzz4i+mzfzKE9dM/6ksD+J+fZlVfzqOt+EjIth2gfipV2ybxE+8JCpETXGxk1gXvUcic4GIjU02Q
        JomdU2BshB63SWSOYbERWeW++uZRCJ1DY5xI/kBym926Hm0+LcBjI/qClYVlqx8oJC+A45tg6xB8
        mwCCK+sQXEkAweWrdSheRMdG8okUvOt3pDtod0iTb6VCfNPv5ozdcr9Dmn1zbGzkBi0Jyajv4iV4
        bER/sYJij312PKvtCNKK7Gmd2Mi/4p7PaoJ7rvM/HqtL4ZB68Gy1+HQKV6t3SdInU2RspF5bnic8
        9kk9Zso/CtnP1aLtTCk09Q9l68hvkCbdI/anWz/SeluKe1eyquuRFOoSXOvBvYEtSI+cArUeVrvN
        UR41hq35oIlcTr8auWefsorR6sstO3lDWxQFOE220biWidnEkcyC8NTCgWe2eoclklqYY7VG/oPr
        /DXIZkXOY0pTS+784JSnP1stTWrCoAm8oacm8vmX1YTC6KoJopaAktgJJdFt570f/gNJScyxWiN/
        zaU/nu6mw85dNdeJU/X5emlSE3mayOc11USBoCYKumrimKYmjqEmdkJN/CgcmV2zT1ITc6zWyFdd
        07VbLrsW6leXZORdqZEm1VCgiXlBUzVkCaohq6saykTjK1TDTqiG/N3QcRo01TDHao18xRJtl9W4
        bVr3nGQ3Wq2RJtVQpIl5UdMGUSTYIIq6qqFCUw0VqIadUA3DYvfAGB6SVMMcq6capBiy37lsc9IM
        XYKnSSmUaAJegsUBSiFhSqFQ/HFwZ9AsDnOs1shfWNL1Oha75r436Lk+aTfxTKX0KIgq7eSiqn1y
        cUBYNRyk5uSiekvjGlTEdlVEqdOR/R+k2fKI1Ty58ES/w864tMWIdmaxVCFNqsGgCbmRhg1FRLYG
        KIaEmCGdh+HQb9DMkDOspmIQ7Mqlebs9YtOkDvI00c6nYiuBlcLrUgje91Lre5/khPWI1Rr5U7/D
        HXY6JHrALsHTpBYKNAEvpGEDgVXCq1IKnfahb5Rojk9zrJ5SkFaTnQykI3yfpBWW8OlRC+Urmtc/
        /CHDZRrUQiibh4KRLxnEzcMUq6cWBm3hCHZi82Z3KGybpBqe1EmReiAJuqZyIGwkDM2NRKXGTliZ
        qCEWwElk3srVJtL9pzQ85Jg0OMe6o0LyczvOvGY388JB8fDhjuZmPsPq2WQGaktVGZhUU+0iPD3K
        NEeaRrkTTbsMYa2V11xrfbhWGrJC24U9YpPJvF1Vp9HobCjTF5Rpr1UyZIF0h/MRG8ZVvuvmbUdI
        4n3Gp3XSo1YNkqQbJ8m3a41VZZnmPvOITSbzoFahVreoVovNRrdXIJnmHrFaY/JRWH5nsounPHUJ
        niJHxBrJp66mqUyPCMr0KJQt//E6W37tzeXW2IdNPxTqdjf9jt888I5om/4ZVm+C8nvLZCdCyskl
        UFocredqpUe95kmTKq+7Vj0kqNfDFKrXrbEP6hXqdavq9XvhR6dd/EFSr3Os3nkoV1+bXXY++NHj
        JCPAao30qNWrM1KMrLPkH1Spbf2Z+o9qAphik8k8mACgUreoUhsHbe/wgLQZf8Rq3ykIYjIKm3qh
        YIZO0Yk/SRuUz5J/SHVxqhadJzRV+ohNJvNiWdVFo0xJfTnBCnXrFtV82+t08zSL6gyrN1tsPvJd
        R+nIAUmhLuNT5HpN0grVFKxOAzX5hlXoOnUKTib7oFShVLesVM2SYxR730lKdY7Vs8sJ7rAqd9q0
        ReoSPD0qtXJB6txF8u2o05VnZY1VaiWpzINChULddgCiw8OOadLO/edYrTE55w1pCZtdN9X60yIZ
        Up9U0SKgPbBtkmKdAtMRIT2SYAKIkP7avC3bneZd54DmbTnD6nlbCilHrDbwfaKn5RI+TYohmpjo
        Uay5ENH0tQUVKLUOD4jBjudY3ZjoFndcdqamOy0TzmqNNKmGaOKgR7NmQBz0V6UanH67mW+0SKph
        jtXb5NnigTumkKw8cBxV0KGlV3u+XprURDQx0aOJQAI18boCGDZaP9rDJi2A4QyrNfJnkjtNy2u6
        a3hwPa2TJvUQUVz0SDYYZzT1cAb1sBshkI8eSr0mbYMxx+qdilrNDpcmu+C9nkvLEfqkSpqUQzTx
        0SMySyI++mtSDkel/NDo0UIazrF6jopifDumlXesXpAlxTFd1ROS0+JPaqZHVUQWKT2SdUREqgKB
        DhMS0aw1LLVLtGgRc6yeNUKB1SRnZ5aQkpRHYbVGmlRDRJHSEQMVqiH0GKh3jnE4pKVQmGP1gh2a
        A7VdcNl181wIUqTD5QppUgzRxEyPIu4BFMNrS9fomF4nT4uCOsfqHW5aXcFuLd8nmiWX8WlSC9HE
        TM8TrA75IrYSUAtrqAX//ker1LsnqYU5Vtfq4PYE+xRUcojGhsUK6VEMEUVNj2QbEVEGV8RMT4Za
        eOi0isMW7UbKHKvrCtVkv3Pv+0D8IDpCLeBTpBQiiJUeRdKlD9esvEYUynIIUSgRKR0BKNKnSrsH
        /e/NPilp1CNWPxl2mXu+ZdsuOR32Y4X0KNNoYqVHscKaXINe44bfmxCu+EUULR1X/KBWQ1erh827
        0j1Rrc6xeq52QjrjI60yl5KqWp+plB71GlHM9AjM3cWJxnxDc8hdRKchbnpa4jfuzkN2f9V6lzeK
        xOw+c6zeFcmO2+MeO5dWq0W7QL1aI0WOipHET48sx0+0ySgQPR2GgDSq1HuvfdAwacF951jNZBTB
        LfKyzSUxGcUCPD3KNKJo6VEYAT6OF50014wFcCqipUe0cY5mKZwOU/RryO9TandNan6fCVYzB6Xn
        W84a4X2X8OlRqhHFSo8mXVp5jVjpZcRKxwr1larTO7/o501alIM5Vs95WFpNVnU9TlJsi+gUnfhH
        Eis9ymw+6yTzSUesdOTygTIN+z7njx+e9GiJJ+ZYvenpDto299iVoAWZW8anyOE6mkjpESjU8Xqz
        ssbaNDVx0rE2hToNN4/PYb7f6vdoeXxmWL1zBtfnMrjd3uU91yed9j+pkh6lGlGs9AjO+ifeUeV1
        0k/oH0ohWjpcqVKbfqLT79wZxPQTM6xmirSOw65dx3dHnJYkbRGv9WibO00hSWp1Dk1HrPRIbg0j
        KNGrUg2G7x08tGnpvuZY3euBojdigW9P33OpFwSXq6RNQUQTMz2KW0FQEK8tpGHRady1hrSQhjOs
        3rKRB14qXyzbtniPNE1Xa6RNPUQUN32XIpVBPSTE5+2uZBxJ2i2NOVbPvsl709CE7EbhSGabp3XS
        piKiiZkeUQQSpGN6ZTHLSkdD3yTGLJthtVO09zusJh6I+ZhWKqRNPUQUM71EWEGUUhKJBMohGcqh
        X2wMv3+nrSDmWD0R61i21WdVt02cpSsV0qYcoomZnjcIawcDGdugHNbxsWl1vd79Ec3HZobV80fj
        nhixKz4k2iaX8elSDVHFSI/iniICG762eKcH0pH3h7R4pzOsdgQz12Nl154aE6hhzFYqpU1JRBMt
        fadOL6AkkqEkvnut1t0dyXj2iNWLcjCSriPYR2HbI1KMgyV82lRDRPHSI7E7RGaWhHJIiOWhW7jz
        TJpymGM1NxfSVouBCh+0O0L6I9oGY7VO2pRENNHTDcL6wcD6ASpirSB0+aFz8IO2yZhj9Zyb3Z6Q
        Lqu6zQ7Jc3IZny7VEE389J3aWCB+ekLSKrTuD384RVpahRk2lMt/Fe5YgnZt5EmVlKmHKCKpR2Ca
        LJ6y4yCQDzU05Qyc/AA2iEuJuyphJ6ZolfK+T7tVPcdqOpQ55oidS+74NF+yBXi6FGpE0dSjCPdb
        ZyfqP5pGnWNTEUs9CjWUlpt5UKmhqFTT7923aS78c6xeXEpLdoOA6MQz9CV4ulRqRBHUI4pNOb4q
        TY1NOQWnIX46YlMiNmXoarXV7uZLDZpv0hyrJ1+OGSTyObbvueQmLUv7apWUOS9GE0c9AgthpcbO
        1gitdhZCaDXEUUdotXSq1oO23zb8Dkm1zrFhhP29EFIKydcI/DuvkS7FGlFMdYJPuGFor1uVqiTm
        VZtjEVEdq9bXeRfvoGjcNUq0u3gzrKZ9dez5ym1WHZ9V04ysq3XSpV4jiq5OuK5rFLWDrR0HcSmJ
        sdam2DREV0eoNaxctxBP6Uen1GoR4ylNsdo+hexM/SXI7oRzeMr8AaKJsx6RUh0HpXxDVaszdBpi
        rUOxQrGGH2im1HxwGsRAMzOs3pjYruO5rO7agmhrXa6QMjftSGKuR5axsrJGxkrEXEfM9depVNuG
        7HQeaKvVOVZvCdKRlue7/Y6Q7HrguKRsmc9USpdyjSb2ehTRu2JIBxxR5HUoVyjXcAMU3B8Gh/60
        AAUzrF6yNb/DHXbr9gUp2doCWuuxru8TtekMmYp46xFFLUEwxFeW5+ah1WkYtDXXHKtnTx80uceC
        5N8ku/oCOl1qIZoo69HcMz4mqoVjqIUdUQtesXN/T8t0PcfqLROFczeJiyxMh9W443OH5Pnyk4rp
        UhYRxVwvEJRFAUERoSrW2VgMm2brvk/bWMyweltwS7Rddmy3OM19YxmfLsUQTaT1KG50IBnDK1MM
        TtfpdTukW6yPWE23WdviDgvSt1FzOa3USJdyiCjOeiSZ3s5oyuEMymEnlMNduzDsPdB86ufYEEIp
        Xw+k5CN6KOUZPl2KIaIY65GEMsJ24nVdtim1WsUHWuLtOVZr5M+FK9tiDc2wUiFNqiGqGOsRZYdF
        jNRXlv7RO/pueve09I8zrN6Wgje762WHXa6QLuUQTWz1KHyaoRxenXIoNY075/6OpBzmWD1DJO+5
        DrsxXdJyZRGdLrUQUVz1SDLCRmRngFJIiKO+//2o0XigOerPsJp5WR6GwrbZF9elJZlcqZAu1RBN
        NPV8lmBpyCKaOlTDWgkXHmTRMYgJF6ZYrZH/wkeOYBXhOBZpji7j06QYoomlHo0/Q0QZYBFLPSGu
        T81Wxx/SHKXnWD0bg9Xrjdi51WiQJugSPFVKIYoI6hHcOpkGljhZIwjFCeKn46b067TKHBh3/QNa
        BPU5Vi/cr1ovCb/Dzl3nB7cF6U7f0zppUqzRRFKPQrUW60pdnrwhGm8X0Yimjmjqr1C9Ng/bebNJ
        s2/NsXr2LctvdgJ7VdklPXYZnya1GlE09QjM3jHck44qljruSUOhhuqY2C31Dru09eocq2dh4upr
        s8tuuWnZNunO05MqqXJPjCSKenSB007oloApOA1x1GEMgHINXbl6RuOu36XdNp9j9Zw7pWi7csS+
        dCyfFIdipUKaFOtORVEfb+vp6X/ehJH/B5HUEUk9tetW+dAx27T8P3Os1picWaaw2TX3XZKKW4Kn
        Sa1GEz09CheX4ulUUVJz/87RiKCO9L+vUakelL47pSZNqc6wei86OeIOO7EkKfbKIjpVngDRxE6P
        wD1osvakJ/yZgdMQOR3rVKxTQ1epxXY338+TrlI9YvUMZh23I6xg5ekNTJJ5dbVGqlyyI4mcHkXA
        GEROx0OwTqUp1d6P+/4dLVzfHBuKXfWK99axqo7haVKnEcVKjyCSxvRcv7yGD0AZsdKhTl9j2rT2
        94MS0ZY6x2o6VTmuHLBPvMvbfMhpflUrVdZnGcnKK4VgvC0cUiC3RXTSfU1DudmDgq0GA+r3DuT3
        IS0Y0AwbRgjBa9eVYo0AglP8Lk1Bo0TY4pUSEN0LBducgkd3R+2iSYuqMcdqCcVX7g06lnTZV9fr
        WDSLzdM6OzUV0xNNCwVbTZdu9FoHBs14OsdqZuuwPHYlXIfTTqSW8Tu1JCX4PeUNvA93fQp+f2h5
        Rdr7cI7VEorL++CMd+DbgpQxZwm+U2/BSILUY0+Y9LDyR8XS/REtBuQcq2eVcxvslvvCJlnnHsE7
        9fZLT/o5FGw1PErXu78b0pagc6ymwHOnaXlNl9V80e8Ih+Zu+kytnZqQaQm+joJtTsdesdjtHtHu
        f8+xmtcVBzYrD8Q992hXFRfgMMrgjbh7l9rum93hD9qCdI7VO6QQXpDvsMU9dj1OfJiT3we0QDc/
        rQpTDXaKu5aZ8EdBfu9+p2UmnGE1J2arxb5wv2vRFqnLeOwX1/Zoqqj/qB5NU+x2uExSBrp+/5E8
        JBo/ef2rBbsfn7jQ7/T6tMSqc6yepzy377npSnZzJ4ie8is1dmqBH0EEkalaOllDhZ1AhcGNMhUK
        7Hu/ZBz6NDfKOVbPK92y1dz0XVYXd5ymwZ5UwZHZ2iqsvIZfefkFv/Lkr1125yFYhRFSzvnFXsMo
        0FLOzbB6LxbH77jOiJ1IPiCds6xU2KltJMEJNV/CGuyVrsFw3frF/FdmqdRt0ozTc6zem6vDpS08
        dus6TZIL/UoFnBHBCvZKrGDaPdl59fVw1+8MHw5I6muO1fe2/J3/oB6oLeN3au1FCJ+T1wyfU6kp
        dXRGW3s9YlOsvEgBJlIRX0JbQ+688jJ970ffJMVHeMRq5h71/Y4YsmvXthzaLeKVGnADiDVITfKn
        /e5sHqHAXlJg3f73w3ybdv16jtWTroHnWw6rub5LkrNFOFTX2tkLAnVUISYvmGKhunZhd7r7Tpn5
        w/vuIU11zbGakVvVrGdV9RxaeKpl/E4prwhCWcPqlVqrF5TXi0n9Cg/fDzq0sNNzrObGUQYLqcpA
        /Sto+8alClBfUF+vRH2FEK5692+lSefOeGjTbqXNsHryxaU18NhX16RFSVjGQ31toL7Ka7hMlFNu
        tk9H8Hi4TIShvH7Iw7zZoF0bmmP1wo67I3Ysmx2a6lpEI+DgRub68hrm+jJsXslYd8Hf/qWwxQXn
        R7vToIUtnmF1fb08wW6FpF54XKkAX3u4qr6S00b4er3oad8xi4ZJiyw0x+qpr8DpgdXEg++SHruM
        RzShzXy93qzj7PUG3l7Ibp4SBSaH/vCuSVoHPWL1FBi375VG+jogaa9HMHzs187yWA42g8Qkj1Ns
        iu847s7eFOb6lxVX67DkyANapIk5Vm8j43rsTEhJs3gtohFhAlvG13K7EdezXw7Hfuc1Dr0WLRz7
        DKs1KvVAETlNwU74g0/TX0+qQInBXQKHmjhvnGwF2x2z2aA5S8yxeopC2NYDq3KnTYtpv4zfKeV1
        SFBehyEEyKGvwMrbXIGl41ozVmBpuuWYz993e3naLccZVk+IpeX5boPb7E/ecyXpnuPTOjh73Oi6
        UHmN60JwnYDrRDqU2F33oendFUlKbI7V8/nijsltm127ju+OSDrsSRWcQK5txj9R/50RzfhTbIpV
        WCQPieSQE+4TL0ZbHfYe5D0tVM4cG06i3hr3eNdaK0/vrAosYbCEIdoXVNhELR0cfR/mJU2FzbB6
        02nAHXZlOVwKWsKOJTzcKDYKFX2yRqjoE4SKxrWhdJjxu/nCfY8WKHqO1XuhjGyljcrBDWzanccl
        /E5tHgkrr3wxFDN+eQ0zfhlmfEScSIXyGn4vNr0izfd+jtVL1SFFm11zj+Z5v4jGlhGXtbHqwqpr
        rIwOS53mvUHLfzzH6omwcBzLY1VXzVCi9npSBWePcGJFlFWsvSZqqfujOTygubDOsXox7j3Om+xY
        9oRjTpNAW7Rg989XRORVRKGAKwVcKSbxvLpHvaJJO4ecY/XS1grZtlxW5g63aWb81RpI2wEFBlvY
        7q/H0tap11uA4cRwogDDiQIMJwownBhODCeGEwUYThRgOFGA4cRwgj8YThRgOFGA4UQBhhPDCf5g
        OFGA4UQBhhMFGE4MJ/iD4UQBhhMFGE4UYDgxnGAchhMFGE4UYDhRgOHEcKIAw4kCDCcKMJwowHBi
        OFGA4UQBhhMFGE4MJ4YTw4kCDCcKMJwowHBiODGcGE4UYDhRgOFEAYYTwwn+YDhRgOFEAYYTBRhO
        DCf4g+FEAYYTBRhOFGA4MZxgHIYTBRhOFGA4UYDhxHCCcRhOFGA4UYDhRAGGE8OJAgwnCjCcKMBw
        ogDDieFEAYYTBRhOFGA4MZwYTgwnCjCcKMBwogDDieHEcGI4UYDhRAGGEwUYTgwn+IPhRAGGEwUY
        ThRgODGc4A+GEwUYThRgOFGA4cRwgnEYThRgOFGA4UQBhhPDiQIMJwownCjAcKIAw4nhRAGGEwUY
        ThRgODGcGE4MJwownCjAcKJgveH8ezKkfen2hfStYFj/m/E6QviXZuZ97mAv41u+LTLvM2W317O8
        DrviI3fgZ/YmqPqoHxSeVy8r6qe2tMzbpaakOyy7A0c9Lpct7mWarj3oOdNfiv+o1nmj7NqurPmj
        4CmqQnvyw/izUDRk3+aMXCloWwgn+GrkjtTXhpLB4Fv+yDD+UV3MmNznY5lUj6zMPr8gqhln0GsI
        +fjdn3SnfvpHXXWnz32FVw/N/CcT0Coe/EWuLjb5Ox/To3jnS8tpT79m6h3LY+pPxx2yGQOl4KbH
        FBMlU7333rLLFuPMthwRIIfSddp7rNnhTlv94CuksG1Vvan+eRuQIVot0fStexHZM38mQFrse+2N
        UlTp1uXzS0eBCTI1wW2FERQyvwaCO3Sl6VGIXUTHRvLyzLN8xkm0P1sttk5cuEMK0WNYbESePvBe
        X708CITOoaHPPtrbgDdICjyAhcFOoqD21fuanXHb9tj1wBZEOX1aKzKSpeupYhKdc2goxKXjTZBe
        WTyXfDSVqfOB+ptC4dM6kEPIoR5RNd91REO6bldtd5wmcYyfqwVZhCzqEXXDu+xEqbgbnzq+qzUg
        gyneoSlhswVzW6xv8xGRuU/rxLY4dx32dKnIuGOyPOu5krRqf7mN2Lq3xqDEPxacSXfIWq5kgjc7
        FJpXa+yQri+PLZG0rc4EGZkavXVJAjWGRUmU5VuuQ6RsisUKIzVSV/O59NV3dmv5zQ55yfukUmQE
        f+I90utjgoMkpkYSj9ukcR3DdpcoyFokFqcqycZUjdYIZgqi5cuEtKXqHVsnvVTr0b72e5bDiS/7
        CRQSlxqJu6iqvbPjS9cmHeQtoF8LiZDDKEg7sxxTSAppM+Sukwa5i4K0r7R97NdId65fBSeSNQFC
        3tKzwuM2lyPSamqK3HXSIHfR7GNZWVi2+oW2n31EvxYSIYdRkHb56QOFrjEsOqKcuwFN882QkLjU
        SFxlQFq7j2ERSxyzhdP2O3TBm1eAVwS8IuAVAa8I6Hl4RWB1EaPUnQxsuy9ItM2h8ICA1MEDArIG
        Dwh4QEDa4AEBiYMHBDwgXrsc/ttxWUdwU/30fykELuMjIzOIEULaaE+BkED4QsAXAvIGXwjIHXwh
        4AsBOYQvBCQOvhDwhYAvBHwh4AsBPQ9fCPhC7ITUxeBuAC8IeEHACwKytv0jONLJW5QEWb5PNA/N
        oZC39KzgSKukSFdvQ9ol6CkQspYeqxDJJhQlQaIlHI/0Hp1DIW+pkbfyFYmsqyhJsgc+zaAxQ0Le
        0rN2s3xGD+KxiH4tJEIOI3LjW2OMqzFIYZwEQgbh4wUfL/h4wccLcheCGbZaJplhA1h0RMlmR4wb
        oZD2CIbcwacLPl2QOPh0wacLPl3w6YJPF3y64NMFqYNPF3y64NMFny7I2mYvLynuWU1wj/j+WoS/
        HiIhi5EYo/uS6M03Q+46aZC7KEjLvStQ6BrDdpcoyFo0w2rQhtXYZaIga1GQlqepkHykei1yomAB
        hwUcFnBYwGEBhwUcUgcLOOQNFnBYwCFrsIBDFmEBhwUccgcLOGQNFnBYwGEBhwUcsobbVgInL6/h
        5KXXs7wOO5NCsOO2cHyPfN7yTE2csuCUBacsOGWB1OGUBfKGUxacskDWkEEX0oYMusigiwy6yKAL
        OUReP+T1Q8w7xLyDNRzWcFjDYQ2HNRzWcEgdrOGQN1jDYQ1HJjVkUoO8IZMaMqkhkxoyqUHekEkN
        8gY/b/h5Q+5wovIK5O6KNwTpWH4KjGxo64L3SMc5Y1ykZDGqKW4BHBmB0mp3fOZKpobLHVKoXK0R
        27HMDe+yEz5iN0FDJMv/ag3MoeXnCd4ekCR1hgRpiZ1BkO0n2SipWStBFmQ6DTJ9wm27z2WXvMBY
        qQBCIfdplPvrtnxLFqUFcHQEcoe3aecGcyhkHDK+aOG37i2P6Db0iAV5kPEUrl9+G3Db8kdrrQzm
        dUAu5kB658D5NXklM4eCOMh3WuS7KpquNCmUzZAgDbKdDtmuKamgxpqdQUEc5Ds1utvyuiT1OMa9
        drIg06nYcw7MtvBJW7cpEqRBttMh27E4q6eaMMh1Kmzh4p7mFH//2omCPKdCT/ORdG2b1V2fkwhc
        qQBCIffp1OMxXXBKPXGQ73TsLS3bpO3fxkAQBrlOy90KRo5Cu4gGiZD1lOnwW7oYPWJBHmQ8PTJ+
        UWV14ZjE6LoTKIhLtnz/PZHxvnT7QvpWIOeKlI4Q/qWZeZ87VHUs355cCJ4EgqyJcXwcT7U+xtUn
        DzyvXlbUT21pmbdLjUl3WHYHjnqiUdzLNMfXiqc/5AOSeKPs2q6s+SN7zAfZnvww/iwUEdm3OSNX
        CpoWwgm+Grkj9bUxZlT2bf7IMIK7shmT+3w8S9UTK7PPL03eDe4PThlAOiEXL8US2uD5k38JT58C
        w3z2teAOse9zKE2LbkCMHDjfOOnga4aMbMJnWe6Q/T/1nzcg+Tov41fI/EmdLx3hML8jmD2+ushU
        Jz3WGDHL94Td2mPcY5w1pesw23LEW3ba6/uj98wR90K+pRCl+YCtjbtv9cS3H65DmgQL4MhG/3Od
        FEJjDKONdV2NQtATFvQkiCo8kWjGHTP4ZgpuBmPgkcZ1jca2NoYmH3nf1Fvim6RNkGV8ZCN5QKHt
        gDqKkzvGLOjLJCy0ySyHBYPQ5j3hMc8X/bf0y8ovNrS10Rs/hULoFBjZeB1SiDqkjtf5mJmc+cG+
        P+CzF7CZM6/ZEebAFmwoWI93BWnM1mhsi29MmzZuU2Bk42Y5ns8d0rt8DqWN4YU7nE4KLsV0spDG
        6ycVtzs231quJI/PBBzZGHHbZuSJvwCmrmasZmfKcIVW6w7XC5Ycqp9vWfDGksLzx0MxFQDiEmb9
        Vrf3zhOe1Xa4L8xvHSvgPunF97RSZCM+oo31iD7KgQVVrSGDxQarXLB/598W/+9bqun1mYpbGysv
        CORk0fr/iE3xyNxO0iVMlB23TPbvXI42ND+rubWxafI+qfcTXGRj4ltBIW1PMkHS32Bc7aqGk6VD
        W/hesAVjE2/OgNtvFb/ZF8vvMEetAffU37PChuWYHvl1p/uUrY24zb3AjvKtwyUpWtcyPsWz8oQH
        K/u7QaBeWJOrnXbg6cgkH5vg2L8P3hZok5TY0PbefSOH96zmt0C4vrWpRxHP1YpsNB2XQmKAIu4m
        AvpnG4DGaGxZUTu4/wm2a1yqmsGU8seTTro+DxJ6sH8fv83TBlin9e1palcVO6batpMXjk+qRDbe
        uSyFvgC1zu7RHfiBUYWPdxBua5wPqhksRNVSRikptUye9nhvsh3MlYz9oOfME9wLxujwLfE9HO7z
        tiYTU7rGc5qcyGmhQnQ2XJLhdr2VrzUxqE67pPYg2feMN4Ix84duUNpSj1pjQUxtb3vrZBG8Ub7Z
        wmn7pIjQKxUiG80ihbjiOqvlYHJNesMaQm3FxXgoWpbD7fFauBFsLdVU9DuWx3rcGZFX05u0vLUR
        Hj92jQFexqfUUluf89vyNhzIF5vY2ojxfl+69+KbHywJaNaalRqpXWPVxx1gQ2754zR6wbxpjg+u
        g0hCxHMvQiNbH7uh5RANRKs1Ujt2X8Yd2GPDsc2Ot9UQBCeJo2kGzb3xgHibD6te+1sb8cZIbVNp
        jitz6DbCi//sfdThnuLUeP04cgfMdIN/5OQE2BsEnPTeM68f1FEsHPOY9qLbrOEtWmeb43Bj3zoB
        FTTT7HKN6N51BullZ9AtTIr+yUiofYOQwT5AjQ7zXcYdL7ATcDbrLNGYtFaD2xtTywsisHxTwHui
        uX2lRoQzLVgwWOZklSDGh7mVCTFsQsyEnz0+mp5kqJXExDGDvBzZtPUt2gcedSzNOLCIj3hsFh/+
        P96cfUFlxVnyILzYzNa47Yih962p3iAOzb90GR+ZdjOyK/8jabvnaq0xtpNeBjMkeP8HPQ8WCsJh
        fXdsSlYvIF+9kVjDVVtrtysc+nhv0vT2fKekUsC8GZj/1pKF5+tFPQOXWSkV/9Sk6anVrzf3PlPa
        bcTa7oSpgaoLGL7pYK31hEi05Dpj9ny9CMfsmKnV2z33n04C17eaCyxVqwFLqr6wnvA8tTInjZdO
        6y97Ph899XxWqxr1aqyOXWPWd37OZle8n3Pxez+Hrbr/NeXR2MEimCNj+6RaSkw6vqeGIvAsHK8D
        g1T3ShHKwKkh8CDtTqxcXsfq94XJFGdsoj/jNp4az9WPf7Fz1U21OrNH6hWh1mOmpfouA18Vl/ly
        cqojHnivb4vJzYA9RfK0D/9igd0w2MIGtl+6O+gWHhoX9/53dsT5N63ji/i4aG52RLPL/j/2VyaX
        288Zf2VopD9TLfweoEW0iBbRIlpEi2gRLaJFtIgW0SJaRItoES2iRbSIFtEiWkSLaBEtokW0iBbR
        IlpEi2gxxhZ/7dxkZJ86N5U7XPqh+DUVUhnVMYh61uC2TXP8n2HDjK3oBbeyvX01ZqR7lAvoMKlo
        S+7RQntNgOFyQNLiOU6BcbnsfB1fb2i7E2+osZ+UbQUX/NTP76cO3p3AK1HNKLaOYG3cdGTO2WtS
        uJ5MazSeVAaQp9Nm7SZ33IkzebN2t/DO3NutRsAgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPA
        IDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8Ag
        MAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAw
        CAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMOjVMOiFLL65
        p1l8v7jStJz2Bml8V5L4GqlM4lvzXTmipJ2cAsNMXnvMbMsRzG2xkTuQzB06rOVKZpHSYP6i8sty
        YDyVg5rPfbGBFOSeiMF6o/eT7rUmrCQwYoZcGZmfoA1Kk8av84X+pNY48SiJ5BmSRnKJ0mRpI5K9
        vhTcHA/5N8sk5VFeqUHrwl8Zvj+us+93uL/v+Vz6wtx3B/6+6PX90V8ZyrMprWzCBCFoXR/jqB3O
        UfuU25jsphS03NdTJJX0wwNxaAizcHh4dFAqHjWpPXmu3gYdE476KkgpkOdQWtdylDZzGxFtc8//
        JgcO5QmPWOqIGFnjYD+b388e1HOH77NZ9edP6qj8rO4GnfStnlCvePXeIDx5AUztZpblDtn/U/95
        A4d9rpepXXyu3iYK3HabXZL+ngBTNnrukKbnJjha51rc9kjSMAVuQHafD2iPmAJphP/3r4xnOU3x
        V+b9z5i891dGrWgsW0GcgW2rr+rV57nOuEq9I6aZxj3LdYRkvut2WYM3u8xXRWq55PUVtezW6ovZ
        Qi14zNtxu9zmsqfaGXPlH0rnkkXvJq8rf0CbXFMgdXJRJ9KGk4Z7XdqsmQJpZP/v35QmA9QmE0a6
        ajVEo/oRS5w2NGHdTEQc16e99qfABPDaVjOMpJymQLJy6vFmR03D8dw9MkXBMIvF8VR8SQtQtYnO
        AzZg1MAxXQplE1wCRpY73lBIkjjOoQmYQy3Xtl0q4QvgBJDeEz2iLWaGJM8mh/cmIn2mlt7s0nFU
        MbsSvD0QY5kfCS5VeSDw6lu/o+bqGN6fvg0nE8Pn7eDnrPpsiqYVvEg99f1//1Y/+JKbYv6tK0Tf
        ++Y1O8Ic2GL24lQFbl8Ez/5m8tHCFCvsZ3PjR0x+Dh4QbDbnzakuql3ON1s4bb8z/7XZ4b2+NX6/
        T9/3Da7G05+VN9wHRYIrx2Rlx8sBLyj87z/Tz2oPYo8Lg7ej+k1M2DiDqH31N7f1zR9IZ9akqiXk
        PfenPR/DAvvLwOZBl+akcdMN3iqPLJ1OkVkdy/vWUm+ebxPbzbfcAocGTtN1WpbsjauvtUDCKKd8
        lDd6r3iqQ7Q3ywRJfLcoeWpyORkd9XlsLh0zsexKGTwoGJKgk77ozUAdwU179lJ9suJW8sZ83hUO
        ZdnNLn2POWKo/nKZ7Tpt1YASTcf01Io8MO8GjzbHDzpoNU3TbGQPm0EJ6ZWY3s69bNvOP7Vtfw4W
        FWubtlct2/lNLduTM5zp19yz47MC+ZmMhtfSih3t7MD/44v9wzi0cu9qntdyuq1j67Pl/VluNnKu
        J/688T+M7Icff/rXg8/HtfyxfXx82qnWBl/e3ec/Db4a3nG/Ujdurgvdq7vP3dNu5d433rWaxdaX
        26O+bDzkTu/eGK13/oWRb/zxx7vv9lGh+eeHUiF//+Ndrl86yDv1O1MYRvud6B18VuUH+Zvsnwd/
        VHoPzvDBuWwJPjj40fxzVPh8NCx98vt3jR+122LhtOXn35WKv4s753N9YJx6765+ZO/vKu8u3GI3
        n//+Y3jkVc2HPw+qle7HW/OPrBgYnbNe7nPz4nf/4uEh+/njgfkbv3koFg5qvxmX970/7h+KxZZT
        //NDQ5wf5pvm13bJ+PGu2Dv64yM/fmfmav3L349vzoe/FX8/6Zw22n9eDc+G794cfn6XK/1xc9oZ
        nJyc538vtgYfzvJ2+6hSaXwoGpXRjWmffvxQPyucZ+8N+f1DqWO3er/Vq0J+GhlilD0XhUL55OaL
        e9n4cCSuL66ysqVUVutD7nz4zntoNu4/FrvvzDeFwmG59ePjbc4bupeFj6PTfOuydWP8+HpliIeD
        2y9Hzf6R/fHDmzfiyx/17+b9p7PDSv78TWHgmef9dxffCxdqOd/846jv3Z++442r4b3RGx02gu8n
        7ziXnXf+p7N3stFoyN9yxkHlT/7x3V21VeJ3f5qlj/d/mh/P7//0b87u+32F63/PfS+27n4/LFX9
        5rDSHAwrrXrp9k3zh7AaVwdNcX9hfPqtX/jU+q1aar+7Md8N7Hb14eubD/bvV4dfzto59fnT2e/1
        w5uzzqeHz+9uP96+y961rm6H5bt35vWxKLUdX5abo+HvrlX9YX0dnrg3H96VL4dD2ys4x2X7x6g5
        LBduP7yrfGoPu42Hu+sPzs3DcPi9/qVr2O1yqav6V3nz+bOSrqZx1+sMKzfZZu7otwfv/OiPz58O
        TpzfP90eDy//rNbM9vdz++piePZntf6lcnf0W/X77Z9D7/jg/sz98lvDqHy9+dBU/SwJ8bVavGk1
        rw+d/7+d89ZtHtrS6AOxYE7FFMxRDCIpBmAK5pwzgfvul38x/TyAG0MWJB7zYJ+91ycvm4ml3GWj
        iwqf2TfCCraC1RxVAFHoMB2CFoFDOrfDX4PCvLbnwBj93NPi5zogEalS5NTcJwKvYNyYECV1WUXm
        OffZU1n5ACg/S0VSwXyxnu+9IEzupshJtc8spc/7dJzn7secVGo7331yfjxc2UQ9DLvsefR7UPqu
        NPXAM58w9tZihH9WQBi+Gxe2qVLHKHsEArnvUpqBmpJ4WOpDfHf6lKqaLokOTPjbNdsETM0xBgPl
        bgIM970YHKT3IUSYkAMMwyYc6lnyuGufwOxBJh9DMC9IAKwHknnpUyOH3X01KwdGV88W6fiwx2b/
        ++Kg79MOzrH07Jqf3K/wm1C+VGEFEec3E0Aq/JlZaMYW/74ZFSUrnpR1hhnQW73c3Cu9snbOrUEf
        K/ei6LTj9+Jwaskasqrh+khezvOqvh4PY2FIzTN7A59PGvzKq5B6Vl9Oe2tcTYYx68evhADJAS08
        dhjqA+e3elaqG5M7zNvxKJ05NCNRM09Ojicp6g22kaORQRRoLmn4zKp9+a0AQOgOXs0l3+YO62Qx
        bAmwZffkSRHYQzSRwHZmASS9YSBbEOF3KuCet6yGvaaiKeIMJ8iLPWNQSID81KZ5k+gyA51hTU6x
        JRwy7iAZtGIiyxMjDKXs0xYThQ4TRQ8kNBXuLZvB7Zya0Vmh28nMhR3+Fh0fyhK4qm2PeA7gAl9c
        qZpRcF9kimgtiHC/RQs8lIYO1/heHpUX/VAptIEfhQL092DO8prlqLWUZKKhKW+tX9xgP71jtZKQ
        fDUkUaREXNWHI/sZSgi6wkcvl1IIBCODigg8t1RiBU4MOEqUOhDAbEjYRAXVaPMV3H/LnkxH/AMS
        83MDQ3TcHmmUrQGNLU1XR2AnyryPK9HEXwTR9/Z50PbxQp1KK/aBQpbYVEifuTNrrU0+fWqV/IaT
        LQrvdZamis8G4qi6SstvQ40IP0L3c8BI3ixP8gx5gcv71S3gYUckqeRIQz8h0i8brvCCCdd4QsPi
        BiFpEFB3rUSg5XfRIfSob3fG+yLko9uoTWxNem8rvorjz1pMdRPko1rkoPrWx7Fmrtkj+2fuxwEg
        8tsqerLCslYzego+NibmsOSOtqWZnZiliPqu9MLELRL6FPKPGj70bz/kyunEpT2beaK/LvLELjiZ
        00P8aJGC+VlkMlxvO21fwTQ+C2bxkQx27cJIFjB2ebSIcbgGnbM4DH8e2E8EpcmD0NFEQCfcWb6T
        DnVGMaGq5FdkJTvok9whkS5Z8JbPEjUPI0Ic6wBtt10Yo/V3AzVn4m1/UzEMTZv60/YTiEyQlZp3
        OWfcx76y44N/W0O39eapl2Ca6L7GAnFNa7R466GfrCnU9gUW7dCkSlop0P6Yxwj45IfAPBSZkcGT
        modfOxrkYc4R8Wq3+h11tEUaO8uNDn3kAudgnQJ1ptTh43k0kVFIAgfOuTZD5KNQdKuR0CFm5rSJ
        oYgVOJraeiqGNFQjYAFIc6UpyRTW3LhgOsBx94lrxO6VlE2TRCBXOoxSVD6qRRnSJr4aFZSafprj
        ML4ekh33fiTkMMptWV9HMCDLZg7A9q23TaRTLHm8H53xx0NFjbv7nYnZ4E1MsOEpOn7du+bfE+vv
        XvSr6iY/pkR3QtqrnF63ZHiHejvJoUS86ViII5MKzMmg3KWMc1Mu6FH2WfSjoTUwnu5b2SL92DyR
        Nu9MqFQ4yZ8jkBFONo1diVk1TfQgB7rxSJ+Bvw0ZCrHE01OJwNgQ4cp61vK1/U0JlGakx/qKma0X
        poo4ye9OGm8wQRKoV5oQ8RV+F2ckVQmWllyY9W5+8cOK5bHOBwtGXBlsmnB/61LX6bqBtevRpzrF
        P3IEzGdfWRjhsBaBaGbrqIleqFepbWsMiChwAunWFQ2fzXriGxARyIe+qFehC9RNPyb9Ka6Hc4t9
        Gg87Hx5VFJdpbcTDSY5Jmtp1QGLT3Deid066GwtC/HpPHX28aVK0zqbSJk8QhnLbmh5DxcnUhSxy
        8T79H1qGgFv5Kj5oX2peqTydHZjECmhUOTOQ8/UTrkJKdnFXruXHT7b4J3HfnAs/ay+JdJvq0f0S
        jaPSUiDutOo5lZfVpHT9sAkQvspPx7s7yTB30qush69kL9xUh3sy3cenb7Ee2D7MLz3j3ddISbNM
        INmNKXmaXtERFw5DWJqEI/I+Pa8qdOHkRjvDzMerKjv3NrV0yWyO9HZLEj6MP4vQXFt8nlhIz8pT
        kjdLBXWEhCGBa4jzqbxxUNoP1dwvyyc/lelTypdotCSc3gyHZJRZveJ6C0Y3M6wTVha5n6ENopzY
        YDkyIBk1pXp/xb2kHGM3OT+pXzx6KQAcK/UnOVU1QEV5Pda59bWDvHtCPRTcBaVKCc03oX4S09KY
        q3+9b/TiCEE62ZO46XCurkPRvqkbLDfzyZtoPHHfpAvc1ZJKLZUpFWBzCZ7dk63/5X4afDz8hYw3
        w27nPpqKIT/N0pk9BI4KEPX6ON2o/9nFhd8etqTUgd2ePD99YXC2I3e+TY3h1ZGcWIHnX4uKbIFR
        zKmeW6cLnLy/ZoSSSqq9gx7AAd/a8hHYaADns5ATDFQTO7lvkPCgYmH7dvbZloL9Yryex5OvgWKt
        LMo0oGnu3r7GMn5TWF7IqvoXFT7YmH1jQ3Q6h06U9htGenxJVv8VqTD8xQ+MMO+R1+apx5n8Z9ti
        EBsXSKGVkYDstArdFxcQBoWcsUvuJ56bqvtsAzKg5ydPsPXpoHe62MDWO4HESefEfvaiUHL9oAib
        ngyZN9T9M5af8SzOkE4HeAOhwKh66Xtkt/5duUbUof7Tu0zzSBDqvnWlhcP74Irb7udPN+aqVO9E
        KloFzs+Cu8GJ9BEaHGHCUrto8b5YGDbCPvEsXBI+fbVUJ9k1CsBCgSPz5fEAklwN6wi90yRrt9hP
        y9lx/VHblG7kT5/SO7mGQvmku6BOto6hn8mIGex3hSMlhKegd5UqrtITJsuiQtQdtbLv9OWyetQp
        +v7P72VmCnOVrLeVGHEIxNmR8lPhMqUmY51DgfgpmgB1rqvo5hJLsokii/kkcbKth9zLLCu2RZcl
        BhgBHTVNxN+RwXkzY2fVuHjsgwAFhU0CFxrFuX3iQOEkCL9v/zcMbKvE5O0/YeRaeQIlobA0D5G0
        I0hVmnexfLeN79Eo/vVj1KPoQuMjBWVQVkNF2mu5yZ/x58ygDrTOU2oBhA0wwPeQs8mbKK2kB7MK
        AHpnYARfRvIUJTwQOoL9YmEOiJuHu/Eu2+cTeHnXHI42a9wP30YRKp27625cRKH0zOtPkafRC6GK
        OhJN0Hqo1iFTqn2kRyzB7dJ5JfHEDfepcdFNeffaaIBFFPOx8cHpygazRE5TfnbI4ZbDnvaw6+jp
        06pas2Po9ssuKcCG4vqZf9T+jRtBBnncIe4inZuBvuSP2T08qQFdC7UO/lbrorwEET+4IkL0EAPX
        hJPmF+SKBPZEuOtWFxNXWVZhS4ohYN3tVgRImHtYnEuIHsFeMO85EJdynwtUaMwv40PzsuUN+NK0
        4SNYgtwyYVLrJh8c/LfqhUUywxsUoW1Af8CdfgfhCBJZYFUIq0PFBTcNcfNA/26EhOZyjb7kEYSR
        7WdC738Ql7Q7v9d852BoVRL2cYNXi/PIA6+t2hmyr8lSaPe7v868G7xEhKofcRxEPrE+oNZqntk2
        0UotZu5s7fryrOPXKivmhn6FYqfuh92EAICuMe3k/Bm1qCPm5doWpo7raPYEs44WBOjbRN9qPzHc
        nLtcw78TyrOFyK0reVFbMJsL1PIKiTjH+OgbFyi5Knub2CpCgSftiGBY3PBbKh0NT1IJlmBwLdAt
        OgNOWbtdZ/Jeo+rw3x74K+MRwPOBRjAK+iDL4j+wGzoZqGeRHX6bZlnqnNbHYgH9eI9klbn7uUnn
        dh8M9FAX2XA2fDV/ZhJxgR3UK/jFzMoiuYwMuZXg7RCvK4FA33jCIPKNljoah16HyRhyOtqbKNmP
        +rvaFmaBBUHI/Hef8k+q7A1i3xL9fN4ouGbJbO65qDkG/AuLjSA8osm0dzj49t7TrjLgkRCgDiZo
        aO86wG73N9rTsTdlb+CaCegleEw3CN77LAGH8MsA2rJJVnbpbS62H9YIzQES4HZFOTGVfgxCdpe8
        aDV7x4m1mkRHYQ2SW6LcxdxLHICfDrf0qBbRizpBmAPKsFIsmKiwRLaRYWPtbfsd2a+fvsr2C7sv
        WTbCJxalEhzDD2M93ocVSbbNpFxPleikSGK6heMge6sJDE4uWfXjPqLe3uEZEpWjS05xeu8AtM8o
        dqTQNeaT62t6ik/K8VXtt7b6h1bg+x31sMua7FPFGmvcbf9TOr6TuVBt8TOOtVZL5Ai9SbI8vuXl
        VbEBmpsw1pC9MgN93prIa3d25LRUtM1jX+PND5C1alQA11rCNJV5aNX9zTau+T79m+0Zb0aK2G9H
        vm9Q/ftgP8szqIzXRynBdBEWeqmYCRj8On10NGMi0L2MhMSOu7QR0Q9vO523D9P3fFRNCmwXsPfO
        180L/SKuMwqG6bZRtwXSVxLU8euYtofNezYieVvmYm2ZN9v6CrXgeWYwa6mUnRxOHuxe67UEbw1f
        40UGH9RVqiRysQckYVKNS9IQLfORURWYYtA/U3EeyJLkUtK7vp50I/E3gOfy7FdSUiBBFbE6QFk/
        DgkIfvm00+5KTnY5NPRC3/L6Zr9QeesyXFyMyv7wnx/A2ht6rzvOiDW7DawM3sQnjHb904kpmC2u
        9bRAfdgaxHwnIeVShTbul9xWjvhPhnSgGfAYNU9PjhUPg8+Suuc20J9SYwB99IW8+838RrXxzkZG
        C0Ud59dTBmXn8a/mz7VWH83ODvCtTsCuZ/LqoffklyzgtVXtxTWSfDyAwteNDdxB1bLyl1+863jj
        EzPT5LVu3h4DFFpWpuc9XcFfuPHiq0rfKHm5g4Tdh2AuOQmnC4dc+D37NxA/c9fQP2OZxfCTW3Ue
        Vq5FEDi6pmZUDuoqrMi0MEj5OEMSafTbC25aSO1etaPo5aYzsXoeC7FUm7zaX7IF0fnTSj5wV6gV
        d7LgqhDRJ1yIGkcVY+8lZ7V/z7ogzgJLmwF42gTUfnaj39gpxbx3d3jR7jeUU/xiwDnVlUD3oTsE
        Pgg7URG8zdfLKfylQmjdgb5cQnra+ptYXulZzY4SQ4o8bGxUE9hk2thVpOPm1QO22UZRpRvBj7K9
        pRPaTQrNLr+8LfzjQRrGAJNaau/gzOmMVe0ESxLxurbxg/y4jOv6uY1ibHC8LwEyXMDcp1FGAebv
        ZUe/04l9lC46tewaWEYNSUdFbMeRDOndohlckjdZIGFiFka01782gBu3EiM57i7jWsLfauPV5xSq
        72pnz9t3105bfr/QTgIk9nuDvNIWFjf0+AllvWnacuxLM5/xSBI/1KCPO08rRQK/uLoZsrQSjagA
        8M9SN5IlXTAFfkC6WPjEb6sGmDaCpCdUkL+28HjkcH+SpdULxqqUyHuyP//8rek7ML5hIY3VdTG/
        X6lrPBYq/XX9QlivE3DEllnoSsP5qzgh+LFB6NzmOY8sfhHdwrzEhyzsnEzer8Mz2aHYfx8NPLWO
        3jr07HxydfjwyTejzTty3OQknMRfRtovjEmQaMDrIzC/DKIExSAUa4FiQDWPOxkzGViJWBghFL2m
        EPlOSa0qhi7NhhRUuOqX7Zoo0LoY1/oeiRXt3/cFlyP5Y2ck4aXpGf2mUm5D5RMJWe+w2P2pq9Ru
        l/EgdDuN4SkHyqZMlCf88eliR5vRKMJaGkTJf8JvMXLhampNNoBFB7r0EZGlL+74B22q7TjgjZrM
        U0FzfPaTvP6KwMxVpfry616Jv1UEKrCkyt4sIvTCB240nwPgvpCf3jlYHPU0/eT3XXOBJBLoZHV3
        4eCtjl1EN5hNqUqxULLctO4KYlSZWaIj39FVZydaFQyT4b/5jrlfDRBJmbu+AU43yHzklxl3rX8m
        pC6WrdCJ34l2oS2SNYiQ6dtqcZxHCwTgGXmc4A7OcPutbP+jg9/ZoaWTlonwwYlD+EZRlhSK97Qq
        iUYVdvy+Fk0bXKp7vgNRMEbUPwwSRCorVuI0BawwD3fGDTRRZ7TzKXt3KUFU4iP41hrz4hgmcudZ
        W4Jlah2XOSZ0gEkDgMXwXrakpWrPVegD0+pKM0te1spzodKwJv76HQ/xGHpyf+D+BIIl28n2PGrf
        /En5+SYWdwmhA5Dmyso9jEC7J6MKJSsWhGKy4g0o73WfvFUrmwK1Z42J1Vad4aZx6SDx1Uiy/uBp
        ynWm5WCgvf/FZcTUAjnMwkbuiAxKGeCBl03CeUM5K4SMfCmN9EqP+2qbMcdQ8BE/YIodmW6Itt/k
        xodaDyYP2/2Z65fYJjiLnYCpGZn1s/jr2qtLTMJ16JB/oo14R17PQ+x0yCAJ7G72oA2/jViKm0bs
        FJ8v01fm0ndBaw47BlNHAOQu4TBL4tPRRdvrkCoHX2ei5aaojkPOJ/vAQApqcWXx0Ta7ELKJ3+8p
        KJruGXPaO5ZZ4g571pqNJrrcYuo5c9c71UEu7zLikRf0UXSbTGNUum0Vj6KzfsLeb/zvDwgV8UZ+
        4rjFpYC9cTFavxJkiyc1K6S1NGS0k8ZFvcROFgP4UMQY9oUbOLOzE36pr5yEaHsyHLR7sx58E4zB
        x0V4VLgSG1pMccUMkjiteYPWoZF7e2ZMPzAnVVNA4ySzlzoCnkEKHR2MhVEA9Raap+NNyD1KT00d
        wMeCcnwgibN8NPf8fUjDgW5HX/027WPbXRZmuyvz4V7scy6LZilKextf1CO8c9lbq66o0ULbNNNi
        z2WCkcrTnCZIr8HMVLfQJYs9mmwKtZpbdgLeeoXLveTbdX/lFoTo5Vrul7xQLUNzZ1sHYzPGOGpH
        GtSLQ1GnXzINDFPtPHPZCnoJop+9h8hJb2/PuhYx4y8gObyYldAZfMzJZq4L6cxN7I8UhcAb1ewB
        evhsdw5X09sHHDA6RWUE2IIIzcjYSuOPnU03owx6/vW/sY5xdObiN732d19cYV5Nm8kx5SY3cy33
        JfYvlNcCbQeeeaDxCMemn4HCTzuIz2YbKV55kQW2hWH/wr2CvMXY7XwrcY+eXnzwmts4rnr5UbiZ
        fzsIpHMG0OGhPeAvZCEoYzUFIdSTlfEAS+ABo4N4rrXFyz0yTY+sy7UuUGDncUlbQQpEyIBIgrn4
        5k2zcU0acMpXga8aNuQc8IHLg0zEog48HfflWLV/a4xItAlwm+1qhStz1bUJ7QtZaq5/E0rHVPoz
        Nbp3WVxtrxCPmcw+21Yt/mpBBH6stihColSPiGD8o2WYZ+qgAirFew8/TB9VzllDe+jMtCGsT6be
        xxdVv6KY2OZpllrGHHZypkS/X4F2aifj4R7OWsvMU4pPHFfsRtLnK5KaeU+/qogiI/1yIIxxEPKu
        OgQuq2sihcPYjGbNb3TOuCLET0Z45i2CzcnHMnCM3CnLsxcGGIuUrTMvYikVo1+qYJOUwamBYnEp
        fm3Mwq3kNMof6kOnteGqTM56IT5UzPsqhZJEn7UhnXrzcSCdvr2UeCq+nTewOUDuLkn1ij6exMqB
        VOLME0wjSsimfS67JzZKWuTbmpKcbwosY5mPvNtjK5pkz1SCla2A1rl2ZQpy3eUytXXBsfSm2EOz
        CXi3GWIh+oZMbUy69Ys6FtjbMOuYZbJhZNeyqGJUbPLeucJKomwEtfYlJ756iI5r6Aaw0mr7ljeX
        +zIfydAlv8xV2/e8Cb4HWoq9URCadJOK35NvA9oqesHkmPRjdhAudc5Tqb7EX0KqTD9ltXTp36Ea
        0TjMFDXs6CwlrG8KUmTqZ/Zy1DbocaGfBa30SWFjWyd7QRHkcS6AqWYLRX5+0OmmbePpQtrqYpg6
        sWXdOJwdXKv+itrA+n5U+hWFN6zcKSz6Ctz5BWKfI2xiZj6jfJAkY3cpggTUIKCYCxxAw1jAYf5e
        TsZQ0rofUn9oDhi2iJ4lAnxSlJzS6AqAfiwAtLfYYqoP2x3s+THDYwUOsANK9h4zrSjppgBiCd6Z
        K92aESV5t5i9fhTdWrXx69zbL2JBcGAzZi1po0oREpUHJa9Md4DoUHGuy/ntUj7nMwcXz4MeQPq7
        X5kfIuCDEoxU8xyKMmSGGtc7g81v9XYujfnSNjBeno09yAawBRuzHzRnmLG0OjqweQg6L2dEpEpa
        WZxQ2y0AHh12Px9u3PCl+thp0p4gXFh6W3YFwvJyKPVSqV0zsaRYGdkmSTMfrpT0emds4YezSvn9
        NEhUNWVthNGgfEEILKPUlpPsmOCF/9jn0pzazJujLOmMfe6eWNsiO7Gzd+dmAqTGqAJy+xHoo0BE
        4+SBCDN39W2GYi1lq67qtjSzOnxy78pfUyJEABKzEGcJkeVZLYJZ8G0gj6btxvcEWkONOT8fgJYB
        hVrcNCGP9qoybys7eaoqI5QsmTpjTVhlF+uwZZXtvdGLeXHzvl/hrsuJNZGw+lDX8BtgJ2BT891g
        wj8idt9VNqQt/d1jGVlbrfdNJuuuEL7e9IUmgVN4EnOM4joe9SjHMdNmQWNGVC1s50uUNgvW/dsV
        VJ1gibzULIeq76gUFnWwfZkxZ/5b28tlW1U2l0WvcnNFeG3pKu3lrM8kCvGH9RfkgfpILALGgexL
        aY+3x3VTl63R5TUxBzG5GvzeQPxTcFHTtzkyx3KuBEy0zk4vNS6HfB56F7Pn0NWebZ5e7MAu116I
        WCzYFWQc5MO4pJyomoC+p0hkeIFyqBvWjPjzeQOOvpZ3KdBBabqOQe19LHsnwcQqIyPnr0DyiqUy
        NVdK9BA4N7ub1Q6AE6AeSS4PKgnAl8rA7McS4OGI9yrCurwFYHRMC8mgBciAuB7jAAmegFHsBQn2
        wCqCfU2Uah6DCzgfMXhz7/1RMtCXDbBiIIjCZUJFNcxEyUE5Jcz8utm9HtoUlDL/gU1wZIbiti6u
        7FxxlgPWfchOVt7xc1VFc1AgzgpCTj90T8lgsRQgegb4eB6F9A43F2Ac7VfjrFmXFkMJnsbmUo6p
        xmcc0q+cefZ5KCWPoWh3mw8tEi4sp5aEyaM/ZV6dEKVe+r9lFGrHCaaHWnET82pHiA/TLsUrUooa
        TEsmKL/p+RXD5OMlva7wpphiHHB0yZxK2DRT48ZwEbIzyV5O3nOEc/PJ8frkkc048eCxYWB+U3tm
        yIJnMK5d2YOib4Nm3fGPmKzT511eLwroHs0V11FGh2zyHIfwML/HZ4J0XI2SfijfpCFSHSMzAcTM
        Ff3rhBs9LSy+c1n4ST83/woz4DMldwHfH/exLZJIfTGSwuD3/gxyzaQ2joCd/eHBL/QjtJUDi/ZN
        iT62D6WPcRbW6Z9/g1man3rgmH6WS8DHTM+ksE2yIIbnMmK0N5NQYIjvLJ6vQUIppAAbMikrRqaz
        bVvW0gkj+b6WS2b494sPW9eSFaupnNVbvuIXbUbdWyS6d0bCItZCR1yign1RO8NraVqFO/FL/Azw
        zwW6g3ZYv+80HzyCBcFhl4VjCZqj0ESpjz7nAP4GDiR4tZMHHEU16jzYxHMBzvo4CMeAip037FiV
        MOW/y4v6EfDlPV52Nl6nbq8IC6YCT7gAmrEWyIITCPLkt+oV6n/+X3+7++cc/jmHf87hn3P45xz+
        OYd/zuGfc/jnHP45h3/O4Z9z+Occ/jmHf87hn3P45xz+OYd/zuGfc/jnHP45h3/O4Z9z+Occ/jmH
        f87hn3P45xz+OYd/zuGfc/jnHP45h3/O4Z9z+Occ/jmHf87hn3P4f/8b8n//85//AkzJdnOwJAwA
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
