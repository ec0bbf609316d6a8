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
        H4sIAAAAAAACA+292W7jSpou+ioB9QGqentIiaQmbzTQGix5kGylpLTT2WshESJDJC0yQg6SGrx6
        Af0q1Xd9URcHdXGAPnc736SfZAcpO0enkxJJUbT/ruxli6Jj+P4h/iHijz9yjkGI6+SO/u2P3JSz
        KeGuScTHP1ZfnGq5I2k/55quRXJHuQazbdMxUIsz6qIe1kluf/XicDn1X2j3T5vikc5NrfdNa5zN
        G8yjbu6oUN3PqczybPrwQPlTdIBHDWYxPnCXfkfifX31IPidiFHkDwtSoeQ3TQj1P0qFqvg4sjzi
        f5KrkvTnn6IlDbs4mI3osfn4+wyL11aT9BzCj6lLRKNXOPhjMVWXm1R/+JhrYcdFp5SKR6hDsC4e
        ina/+rsW4zZ2/T90ycL9/Mnv/o903vvdf3OtSUp5qXyILkQ7R2gw9b9BQ45Nf9KHL3C6AxdTTXx2
        NpzbT5q9PujE22C7Hm97A5cTPAnd5vrAtjleoha2LAe1PfHfeIefP8jH2+BBWs1twrKMkhFnbII6
        mKqEA7axYdtgU7E2PfBt17MIYBsbtpd4gupCKVy6LvBsjLh2sEuEYWIQrFkm3Zhjd3mV/p//+E80
        NMijvkNjzG00J5bKbOKgvjciFJ0xgzqMvsDZ+8YY0rH9YkmbL6DalKP/8/+tTAWE3YgrW3YmvFKG
        /ozXWG1yHtUI94U9dzTGlkMyBUCXcfIa5tkkzgT9n/8/5FTFLCfBlLkp/vafdFP7Fzn40yxD8LA0
        XZC5EwmJQinzUAyI6/p+ZjQclOzjoBpEE6ouEg7VzMPQ4oSgmk6oG40jKtlniMcITDTJKOwcEL+v
        wPhJ8FT+MXjqLxgbhE2LEDaFsOnWF3ZBU+5RMVmPonwZdTFHPgb7qFA5yufRu2HjpXpin6ddUF7J
        tBuMupxZL9Eb6ws6ugZB1Kes45Jp1LjPiDHr4cNqCdrPChQ9TmYmmb9eAN5Rjb1i8mPxziufPhIG
        lGklrOZ+MgDf4kMYCXuLxG8xbICHhZfIXiJOxKszokUKQL4A/ricEc59vxX7kHiWmw6X1BxkCvPj
        cr4Kk7bYgjiICVtE8iOK+0g+KO4HCxonOIlo+Ab+ncHmAjThkbxIg5BoPiFc4cibG8P9k8ZvmMcR
        ps6c8Hgb7kdh4J+0KXza5FJcfsz8grlGRryp5z1/5WvP/4d089r+f1H6zv8vhA0A5KtK4asAQLFS
        kb4EACqSXAwCADbh+gOhvp6C42Lu9tn8lGpkIf5gP0eo9uVz4eGNRjCyLw/FS98+Unyknmm48F3D
        0lMNKz82XPpFu9J37coxtSt/164SU7vKd+0WY2q3+F27pZjaDUW38o/tVuNot/oEo0lxMMQGAw7V
        7iYDDsVpGww4VLubDDgUC28w4FDtbjLgULKxwYBDtbvJgEvfNVyOacCh2n16wL+vFUL+6aq6H8aD
        Itg+yoVeqPc33A+WmmEB76XuBkRiplXy4xkODdXKU+kU0WCcXH9DMF9/mNSzR4Q/fPSD4j9vIObx
        1oV4TjGfoAtsP+AbCeJvpL4nGs49O5WffJEUG3V1fvjVTDefZhe7hIlZ8k9/x07sTNQ0Z6YjfOKj
        jcBLiEHeetgy3WUMPEKJ53Js7RRntLux8MUxNyfoREAWO0/0icq49twavVIiX3Wy8oOHx++Hwg+e
        +pEWLrzV3L/mwvUYbAyOpbeYoRgIJMTHF8qJfdOZRGXDBqN+6Bm75iz+Ja7uaTpxN+DEi3fd+nH/
        G+74Lff//JbLH+b/6bdc97fcTxnzm/WxUMxvTfv12JzwGBjt+rh2vlNc1iSzqEx2bVJ0weax81cP
        LzmzLDRkLrbSY7Pq9oywJhkTIbAx8NngsnPa/J//+M+d4rW6Z1paVG4Tdoi/r117xOjrf7G6wajN
        sRaLKbwxERKiQ+902Dg5vWijwbDWaoE3Du9t7rXvx25u9lj4AFH8vQ/8mJwfF+iZrmoEx2dSG0tN
        Jyn23u6nSYZhip2f9NHDdr0UB9Ey/Y3YKQ7gJlXeH4hlni9TZX/UIKYlnqQ4iNOLsxR7b3o+/yVl
        DQ56hYim4JCTGeOozxwnYqS1ENEm3YvWf3F9AzF2YhcKB1Ih2jTktFy04mExGgFruYQpkKAUSRGl
        6IzRT39zUANzjuk9jsgCckRJitZ9eQcESZIOZCnaNJS0BKmSHPV2XYzkyJkg7n76O0VtJoTo2SR3
        KDlSklNoGVmQZPlAkaNNo5RazPD1LkdKRDnqM41ZY4a6RDxlEaUo/2dikbtI7Lc9KVKUg2JEKZLS
        kiLlz63HXXdFiooRpahpEp0h4URrn/4+wzwiA0S0rpuJiVEoME9q5zdbTJcXlYNSRIkrpJZSfb0S
        V4oqcZzM0RXmOnYy7UJFlLbh5bv2ybOJx9gFriQErpTRyMVLdLheWkqo7lnWlFBIBEEiKO5BQHIH
        kjsvMrnTj5zcOTE5cwwTdbHreDZzI4YCnttKHznFk6h/sslGq95q81JG/X4pBVLthhvSjyGb45Cp
        4Z9IsMgyXbe/kZTEBD5GLlUvKT3ZiJrqrGdYOOTIwkFQhz236G/FQd9LVDCed743wF1YwUNCtYwK
        TPEVLyZRczHHroEpOp6bUUUmqvXV2PAAXJIngnaZ6QuHxdcayW10oh/dU1Hd45S4bra3lRWSF5rd
        iKIq2dj/ldRxjsvB6fD08gL1OrWb4/4ADnTAe3Cg43N5OWyTVxu6P0mx716awc0U+37OAEme4KaL
        Uj85IhxGOL2SboKj1m9AZiMZ/yKqe+HphBJUt7A6mRMrqoe59c0i8aKxgYsTvoEkzsgUirvTX7Tw
        127H3ZqDzEYgClGF6szDFDU9LXIGRy6kqx2aaWuXbcpq6UCSt9xf4XVu7D7rZlY3SPV4zrx21Z5f
        nIDRlHdF7K6AR437xX8uUDmQC7mtnkOUShk1HiIHdDOsIgaDiEx9TkzXWDkYEbVDNdvaobaXIftB
        lg7kbfoWcuFAVrK6a/7w9XoXcmSjHM9MDdUJ55/+zqIWzqi8cg3R2KbElp49EB1/f8UDRcqohii/
        Wv3QaUVk6R4WH9UJanv3NqbphiejzqWVsn/Rym3zpHd8VZqzJ/DSq/UXGq0YtowjIfXEyna0cYf/
        Pn5hLx4UpW32J0cuI5FaMCHiieaT4+zuAI6qGhoWXrqMCu3gpZ2o3Es5F5FgLiT+EhTyQUnabsmL
        YvF1ng/IsHZoRj1D1SSYoj6melTLIe0wQtp5zq1uYijJz5bLiF85lCKX58hqonJLyiHpawJ6/ctB
        77gxhJ3l8B7sLIed5QH0nMzQgOBntyAkv892ytOt4VF4o6Tau5Ri73Iw9+QqskW+lsoac1NjqME4
        oxHrWkulZI7MKcU4z+jtLjGCGOM1tiYkai1KKaGzi+kTIs7+t/EFzBHmmKU5buf4LXhL8B54S+At
        gbcE3tKP3lK650ET24LwJvKZpxbHVDUdNLBN19hNF0HJb8VWCb0/LSlqXkbNGrdNS6Dmoq7Hp8Zy
        Nx3vmP29yHuPXoMR/qo9EJg8TP6Hyf++AmDK2VQoTNMHQWgHgxD3VMsdFfdzrulagUrleIla2LIc
        1PbEf4URELw2XNkF7f5pUzzSuan1vmmLs3mDeVT0V5T2cyqzPJs+PCgoQju5eNRgFuMDd2kFqonr
        qwfB70QMIn9YkAolv21CqP9Rzher+7lRoLvyh0rZD2GKlmzC9Qcifj0Bx79Puc/mp1QjC/EH+zlC
        tS+fCw9vNIKRfXkoXvr2keLj9EzDhe8alp5qWPmx4dIv2pW+a1eOqV35u3aVmNpVvmu3GFO7xe/a
        LcXUbii6lX9stxpHu9UnGE2KgyE2GHCodjcZcChO22DAodrdZMChWHiDAYdqd5MBh5KNDQYcqt1N
        Blz6ruFyTAMO1e7TA/59P6dhFwfrh1i0mo+/J+DfDAm2j+ItkfzD8gyhUAjpbnh+i2DdI0dRwynY
        cdEppeIRWrUYNBgnz98QzI8iOvd56fkbm2O9FEOI5xTzCfIj0UfPwrGuzLdMYmm5XUrYd3V++NVE
        I9QbYXZQDNmJnX+a5sx0TEaPNqztnQhvvPWwZbrLGNjj1wXEt88V7W4sPFHnxHVRw8APyYQ4KdEn
        KuPa0Rb3J+cP8vEdnIwTioFAQnx8obzYN51JVEas6TonjmPO4l/d6p6mE3cDPoyrgn8lvzXt12Nz
        wl8omzXJLLotxW2xxHPHjZ3LenjJmWWhIXOxlR6zVbfHa00yJtQhL5Tb6p5paZGXV2xhqhLtEaKv
        /8XqBK8uiYuBFI3cru3Jejy6MhjWWi3wxuE92Ij12az0I3J+XKBnuqpfRBIuNoaLjdMYBNwRAJcg
        v+irAgaRL0Fu4xE3iYW6asPCJk33Pteo15GVEj4LHbKiftSq2UpqdWyycctZMpIU9V7kIeF8iQae
        60aumV3Zds3KOKsZ/eq28QSqUMsS3KKZPYGLetdyF3MTU4ZaQvAiH/pMUPFlZOGS5WeLv0ariZp0
        ueYEi/TuuhhFvYK5ZpEF9v0k1PCCdL6B7XTvfHgBwqQokasZZlaYMixLxXjOGKksntrGlW3XJg5b
        t26bdf9KclJ3VCdt3CVHvV2Xo1JEOeqbqoG5hk6wbTOqpRyVSN+d+p//+M9t1u9TItfTkzNaT6++
        k5bgS0sQ1T3LmhIKaSFIC8U9CEj1QKrnRaZ6+pFTPWeEf/oHNW2GBsLfZzO8wzWV11+DN9lL1Vvt
        T8po8Fg6LG6fADty7UDkbE1NvCyEwD9YwTlLN97VyG27IEQd8iXZY/mo+ZJjzRM+NUNdtU1Iuvd2
        bsTxMXnLG2AvrNYhiRqGyGocKssiEzU30jUnxN/F6EaO5crFHTKWYtr9vstxIPm1mkaNTnQ3gdkE
        Xfh/lPLl782kNG4yFb+yquGbmb5D5NviuFATF96DoxhQEzcw29Osx5tmIDLFvp8zP5InuOmi1M98
        CGcRzp2km4xY1SKGLEQC3kX0PbsqusLOnUfuI3qW8rY3ycf791m6C7pQOCjIW+5PyWjgofhqr4mP
        XKG9yckcNbDjmpaVckom8mXQr+rC14JyIG3zNuhC8UCSM3rG7vXeBi1FvsFBDDJI2jYw5zHoiGra
        OiJqA7UM3RgvyQdyYZv9KQeyklEdUchHo2sxu0piMIh6DNdgNnZQm5vjcdTz7HIhXSOgsbtGSPzH
        D6UDubjN/ooHSiGj22CKh6/Xy5CjMvV5cE6/YWE+ybiPUdtd9RK/uJYOFGWL/SnSQTGr5kM5qno4
        Oc+seuhEvVrszHNck6Iedom1u9tCkzn+Ga/10NqmuBYPioX4iixnT+blV2sQNKLy+TE3VdRnDnZ2
        9zzENvRFLbm/j/9cuFiet+ktFIsHpUJSx+mTruoVw02gGd0AHFU1NJmnW9hBHZK9ml4x5xOylI8o
        lg5K28xHlKTIVSrS2yj9imMJzZOIXD1gLub+ecoJtpmb9XzEawo3luRna1zsYk2NYmbLgm4paZl0
        qf9e/3LQO24MYY85vAd7zGGPeQA9JzM0INhhaZazGUx5upU3Cm+UVHuXUuxdDuaeXDG1yHfpmZii
        K+zpRuTzfFIyB+eUfMy33u8oKRoed00HDaK7CgkRopg+IeLsfxtfwBxhjlma43aO4YKvBO+BrwS+
        EvhK4Cv96Culey40KffgMmq2sbbaetQwMLeIk1zR6x3yECInnnaWmGdkPOZk6Z9nI8uItCwALaPQ
        snsaz5mCDntu3UiTksruUDLYLvIanKlX7UnC5J+e/O8rAKacTQl3TR8EISAGIe6pljsq7edc07VW
        dyQzSkacsQnq+Hexc0dYNMGLw5WR0+6fNsUjnZta75vWOJs3mEdFj0VpP6cyy7Ppw4OCIkTUxaMG
        sxgfuEsrkE+urx4EvxMxjPxhuVKR/LYJof7HYl58GgXymz/Ml/yNy6Ihm3D9gYpfz8Dxb3fus/kp
        1chC/MF+jlDty+fCwxuNYGBfHoqXvn2k+EA903Dhu4alpxpWfmy49It2pe/alWNqV/6uXSWmdpXv
        2i3G1G7xu3ZLMbUbim7lH9utxtFu9QlGk+JgiA0GHKrdTQYcitM2GHCodjcZcCgW3mDAodrdZMCh
        ZGODAYdqd5MBl75ruBzTgEO1+/SAf9/PadjFwfoh1qzm4+8JGPhDgu2jeEs+P7E+Q2AXAtQbHkoj
        WPfIUdTzVNhx0WlwRSdatRg0GCfX3xDMjyK6uPnnzr3FPN46tqwp5hPkx9WPnoVjXalvc2FTa05u
        lzYgdHV++NVUN5/nBXYNTFHdEqrNv2gvdkZqmjPTMRk92rBseSJM8tbDlukuY+CTX9dG3z5ztLux
        sMYZ9mOWwvd7SNLESYk+URnXjra47Tp/kI/vVGis9oVAQnyMgRdPTtsnO8WIfdOZROXCmq5z4jjm
        LP41ru5pOnE3YMK4ivtI+a2pvh6bEx7HujjsX160n71XJQVGa5JZdJuK26hlcseNnc96eMmZZaEh
        c7GVIrsVlK2xW5OMCXXIC11g655paVEZrme6quFb8C2mirc/W15f/4vVL15dcRcDSTa6Gnc7B3MG
        w1qrBf45vAcbzb54spi7vp4JFA5JtR48XLb8Qi9bDmVhwV0IcDHzS74SYRD9YmZmUNQVksqWOOUS
        AtG6LyV8yjvk3QFSVut6ll7rpYWDyPc5n4nv7CXyd+pNnajFemT51YuRJB3IUlbF6PVejD6IfEt0
        Hfvlca9NyzKxnbmKeN/WQU38LunYj0fIB4qc0Soxr1jmol4z3cf2p39QdCneYSlfM72Xvshts2ys
        clDMauG2JKuP77rAFSN7XA6ZGmgg+o5c2LGU6h3XEeV9ePmufbLdNa6oRC6WmNpF21JUy7KRYaEr
        RU19GaZlTlGf6c+Go0MpXWnblQ53zkGLoaBgamKkvEAhemkJpLpnWVNCIW0EaaO4BwGpIEgFvchU
        UD9yKiioFoA6eB49hl3YfjwmLpdjk81ZvdVGp4wGz+TXG7LuR879+JfKM0csWtanf+xw5ie61ORS
        DaenFulSXrNwRM3nDJecUYLOiWUt0410bbaBNKZMzQbYCzt4SKiW0SRo5FBVLcNCo0Q2w7glVpSm
        XzSZcDeq4KSxqCRso+20NRWZ9zOcHGl0IvL+CfMP/6E+Uw2c6W00heSlZjfuflSyYB1tp+4wlBuG
        9+AUCJQbDhayNEsdpxnjTLHv56yP5Aluuij14ybCa4QjL+nmOVZlniHBkYBzEdN9uk1MTWI56WY4
        anu7e2F2VMM9iWM1hVIuU8d4SqmVXIgYfSgeZzb6UKhH3gpNtaWfyqNu1o7Cxfv3teQu843/sJAQ
        ViW31cNJUjGXzWBNxCMxxWFmdYMUVSTOTT5BDcwj742Qyinrhh2+qTt+YS0+e5Iw/v5KB7KSUeVQ
        jHzT9nl2N5gPoq6YVONkjmrWDHOssXRzF62UJTxLvoUsb7Oz4oGSVceiFMPVLNlUDnLUJfdsdbfW
        CeGccJzc7btZkO1mhlwLWTmQtxl3UKSDYlbrHrxm66HTihx4+PTfFuoHmx+Su3ovZc9/K+rhOe8m
        fnktHCjFbZ5elQ+KxddZXugku2HJRiuGDYGo5d/LuUxZOaQeOkgwaxK/dig9K63xa4fSQUnKqHNR
        fbXaoR/54l6LUYehIbNI5LhDId3QZDO3s2mTRKR1m6GHqGUvpIyWdgou982mamhGPXPVMLjpuGxq
        EI66HmX3Kdd32t3Ew84ZD7+osLGLFT2UjLoWW9IQSd9D0OtfDnrHjSHsQof3YBc67EIPoOdkhgYE
        P7tpIfk9uVOebtmPwhsl1d6lFHuXg7knV5gtok3V8VTsoB6jasTqGZKSzMG654zeXbr3Lioh+t6I
        UOTfBhB9h1MhGVKU8q+DFANse8RCXSHrBpk7yeWLI52vTp8Ycfa/jS9gji9njts5UQxOHbwHTh04
        deDUgVP3o1OX7hHXpMzn7mlE8/mCmL7xvJgTy0puv0QknzK/FUMldOY8sZ0vbyIfyatzrC3RGVbZ
        KLpfKr94cga5jNdgg79qBwQmD5P/YfK/rwCYcjYl3DV9EIR2MAhxT7XcUXk/55qu5euISzxBdbxE
        l/667wgLIHhpuDIK2v3Tpnikc1PrfdMSZ/MG86jorSjt51RmeTZ9eFBQhG5y8ajBLMYH7tIKFBPX
        Vw+C34kYQv6wWCxV/bYJof5HqVQSwxoFmit/WK4osk+QnE24/kDCr4fv+JdK99n8lGpkIf5gP0eo
        9uVz4eGNRjCyLw/FS98+UnyUnmm48F3D0lMNKz82XPpFu9J37coxtSt/164SU7vKd+0WY2q3+F27
        pZjaDUW38o/tVuNot/oEo0lxMMQGAw7V7iYDDsVpGww4VLubDDgUC28w4FDtbjLgULKxwYBDtbvJ
        gEvfNVyOacCh2n16wL/v5zTs4mD9EItW8/H3BPybIcH2Ubx1n79bnCEKCtHcDc+kEax75Cii+93C
        jotOKRWP0KrFoME4Of6GYH4U0bHPP1dUI+bx1rFlTTGfID8IffQsHGtJfE+0mdulPHZX54dfTTLC
        tn7/VmdLsJHOsR07/zTNmemYjB5tWKg8Ed5462HLdJcxsAclnsuxtVOc0e7GwhcPhe572DU//b8s
        dsboE5Vx7WiLm6jzB/mYeosZioFAQnyMgR1PTp+9CSaF3TamMzmKnDH4ImOxqgNP04m7AQfGVgsw
        vzXV12NzwmNgsMGwf3nRfv76h+1zWZPMojLZtUnRBZvHzmQ9vOTMstCQudhKkdcKytZ4rUnGhDrk
        ha6udc+0tKjc1jNd1fCt9hZTxdvaI1Rf/4vVD17dgBcDSeq5XduT9XjCZjCstVrgksN7sBHr82rt
        B+V8NRPoG5Jq6Xe4svmFXtkcKlAF1x7A9c4v+faDQeTrnY9dA1PUY1OScpWQvaSK1MR1X+cO3ieQ
        2v23pVd8neEg8u3Qq+ON54TzdG/xrEWUuXLCJAxZeF+WMnopaCHJ62J2XYii3iJdJ/QW25/+TtEA
        UxdTnNxJ4WTK0MS5fP36dtwESmQfKFmtHvWKr28fRL6JumkSnaGaNcaRy9KWU72NdxeWL0U5KMqv
        s3hrlmWoGLn2u2XiuAorVLd9L0TsK9c2KywqB1GLHhYyWvSwlWGBK0XeVeKQJep6nONlutewNBJb
        tHY0zhFDEcFCZg3Fxi7K3EvLN9U9y5oSClkmyDLFPQjIHEHm6EVmjvqRM0dtwrhOYrGpIt+Mu5eL
        8dzsRtuzequtThmNRCuvNpvTj5zNOcPqBA0NZk+ju/JpZNXC+w25VMN1qQmHlNzlWbsuG3LkQz42
        o+hSY3ZEwahsP/QR6/ogDNUhoVpGI72F1xp46kfOljyUnELXjGkRi7Y+V1EosT3U8QSVkm3mRSwT
        2U2HNDpRD8HgJSWoSSg1nXSz+M2k4pRxCcBrXD4amb6J5dvavVCyF96DkyJQsjfwCdIsF5xmYDPF
        vp+zVZInuOmi1I+kCE8UjsWkm9xYlUqGrEYCrkjUWK5p20vUNkcjJ91bMWsZvxWzud2DNIXilvuT
        4UrtjEUpIhcdPyeUEtdAbUbvsUXus60gNjhvF3cD2xTZ0oGkbLM/5UCSktrol/ippKib3orDzGoJ
        KaqW6AYlDywLNdgi3ZxX1i/Wbm1RXqXigVzYZn/ygVTM6NnfyHtit3S1diIb0QdRKzBh8VGdoB7W
        TMvC6W4Xqe2lLOIJqqj4zztKB3JpmyqidCCDl5E1BSFHZek2JzrjS3RtmC5J7pLXbLgIjQxFIZTC
        gbJNF0NWDhTptZYPOTnPrIbotKLaxaa2ugeapb2fKHX9UMuQ/aAUD4rSNvuTD4oRywspqYUgInJm
        MbsGRKMV+W7EJaaobnIt3a1UqQt3M0PGQ1EI6zadi6J0UMpqfLL8ak2HflTdMDCYQUzfdnA8DWet
        eEu84l3PUPqiVHi2aEX8/clZjU2+2shk8ySmwEMH2+kWyEg7b9HIkFPxi9oau1jLo5jR6jlb0g1J
        X1fQ618OeseNIWxEh/dgIzpsRA+g52SGBgQ/e349+W25U55uuY/CGyXV3qUUe5eDuSd3jDaq4+qS
        GaGo7zkOSy6slVQwfYeukRpEpcQZc4h/K6nQFU5y1csjRa2LqVMizv638QXMEeaYpTlu56wu+Erw
        HvhK4CuBrwS+0o++UrqHRxPbfvAm8jmpY8rNO48IIdHZzMTJ7WGM5CTkt2KthMrcDBKk52X07ST+
        RQXXzBqT5DarR8onFHeGkkGK4DXY4K/aAYHJw+R/mPzvKwCmnE0Jd00fBKEdDELcUy13VNnPuaZr
        BQsss23TMVCLE4KEKUtdR5gBwZvDlWXQ7p82xSOdm1rvm+Y4mzeYR11/f6RU3c+pzPJs+vBIKggV
        5eJRg1mMD9ylFegnrq8eBL8TMZL8YUEqlPzWCaH+R0kqF/dzo0CB5Q/lsq+mRUsadnFAR9Fp8/H3
        BNanVv/4GNXaxxdDFKQoHytkPfMvkb5/rNIFjt7rdvTgUoVUr+7eiQsAvqoUFF73gBaAGm1Qoy2r
        NdrSrc31WeGEsT42Tfj+tHIFZdxDF3iCdTzH6Za3aSa1yXDrZ0LirC79zCK04dbUn0UyyHiMrrE7
        MaNm+eXCzp7i2U4VlKjHoJ7bd5owz8mp6KGHu1G7jPGoIcdS5u/03v5e9Lh2W6+OeG9NY4mVc4Y1
        xtHlLdFSrqvSzPjRphqorPVU1g12PMPkDN0wxzAjs19160tOWL2V2LgSZovKVnVR27RE1y5DQ3KL
        0z5n2cj4capMG1D+IhibPuqH1kcdz3RQhzCKo1YBkKXt392RVZMnFhftie0XP1ulqWswukR1jr2I
        9w7Kpddt8NSzq2KUVBTM6cyvMeK51nPXCGxjdWtuXb+kFwIqbFe/NAzMLeKgHqMqSdeizXoQqAkO
        1Xr6pc5GqIddYqUbfEz4Pt3oVyam6FLJ29VGwYpzhe/vvMiV95V0hbmVy3Z9jObghfhTT+QZf0Yy
        jqlqOipDA5dMDRI5KSKnGpguvDzXK55osxxaHXXFcA0yR11mmRSn62NnvZJWI7vWUTrqqIc9CzU8
        MsNOtiPNhZcXaS5uWxM1Pcc1KRowl71uNZS2k/dc1foXahedEefTfzuo++lvPAa7XHrhd3e/guhS
        eLVV54S6qG/OCE+5jHnW9U7j5QeXnmPLNL+IAk8M0iat4a5w30hoeuInAXFL9dIkkLeXL29NzE3P
        QTdMi5ogS1vcGpCaTTo1C9IWUdr6bIlqXDUiJ6NL2faAG69432doDxikLezNlj/fF+CXgCQ8+uGQ
        JHd/ZCHy3QRTEsTtV+LmZ5jQgCxcRtPNOqae+E79RqkB2JIvXtywNRPyduOlm1lrZHxlihwlee6a
        LpC1XZa1Jy44/Xktce/Tf6EW4Tyy6/bKj+zVISoJ8vbLE8W+oFGVoDpeuK9d4hqvNzApQbBkWyLX
        +vRflrlAfUz1qJvZpUq2DzHU4SAoSNzGzBta4hrcdNxP/xhhC33ANuOv/JrbtHMCmdgVB0IXUejE
        +qZhy0JdRl22xNm+QLaecpyzmeHQCYjctkTuc82ZAXbwxARn7pUm4sCZiyhy/fDxSg9T1DEp5sTJ
        dnoAdnUlfuQLpC2itDWXlhC3hr9jmadbjLYBJwQgF/fCpa3NiY66z19rlwVLElY2iJekJW3Nk9Br
        G6HUdFCfidFGF7lXvosSDsCBwP2yfJCDsYpq3CZU+/Q3bt6/7rPyr/ikAFiUWxK5AeG6yYQDR7EV
        NV4StWZXHTw4SAnsoMTt6pSTwQK4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4
        ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgA
        uAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4
        ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgA
        uAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4
        ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgA
        uAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4ALgAuAC4
        ALgAuAC4ALgAuAC4ALgAuOClcMHvK06YcjYl3DV9bvgj5xiEuKda7qi6n3NN1/LbazDbNh0DDVSD
        aJ54tL96bbjqrt0/bYpHOje13jdtcTZvMI+KoRXyhfJ+TmWWZ9OHR5U/RQd41GAW4wN36Xck/kJf
        PQh+J2IU+cOCVCj5jRNC/Y+SVC7u50aCef1Pclkq+nTNadjFATOLPpuPv/+Cx3MuWbhfUN7/GZzD
        4/fDb8D815zf5VdNXuFgPAI9l5tUf/iYa+Jl7ufES753l6TYfW2e6uz97gXDMp4mBifMTrv71DHo
        E/HKTMhyipJgqj4CYda978byk+ZXA3z4WFhbPzdrw+NvJrIU/3dg2weaQGl/gyEoJaVcCYtvKMja
        XIhPC1uWg9qe+G9o6sU6ioHLKBlxxiaog6lKeAzjAD5YhwKXeILqghUu/SGmxAUNNhVGxQM3doX9
        sctcIO0GF1RBGwAfxM4HoA3WJIG8E1xQye+8HO4CNwIXpC2Hu7E2JcYHym7wQQG0AXBBzFwA2mBt
        IhR3gw+kF6kNMmUlvkhO2AVfIUPaoLQbPCC/SG0AfJAuH+yKdZAZG7G8G1ygvLgVIVMxxBfJBbsR
        S86UfVjdDT4ovcg1IVMa4UVywm5ohN2wDZIlb9y4bus9wBKwBCwBS8ASsAQsAUvAErAELAFLwBKw
        BCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAE
        LAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQs
        AUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwB
        S8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQst4fl7ys8p5xNCXdNH9M/co5BiHuq5Y4KeTFZ07V8
        TBrMtk3HQA3LGzkCnOCl4Qqvdv+0KR7p3NR637TE2bzBPOr6TeWL+zmVWZ5NHx5JBYGlYWoaERC7
        3COiMzxqMIvxgbv0OxUN6KsHwe9EDCl/WJAKJb8v4v9Z/lCSyqLhkeAH/5Nclor+jHMadnHAH2II
        zcff12Ob/Z+xx/D4/fAb9vjXnN/lV01e4WA8AkqXm1R/+JgTmIalWvydDwm20QW2SYpjOPFsTFG7
        m+IQehZeEg1hF7kGQUM8stIEpIv5hLgpDsCXLo+nOIAOdlw0INhhNMVR9InKuIbqZMw4QQPVIJqX
        KmO0TC5wuSE4ddoMgwUgTRGhWCccDUyqpkwR8clJcwQcU9UwHYJW7Jo+Uf7ipD+UdncXRnFCsIZc
        hvyfqeoxS6hSsb41GHU5Vl0nddXuYi5eSnMYTAwDowYWJiNPVYFQjXAHdbFGkGg2TVsQj3LPulI/
        +TtbLIo/ctRPTYupcAVQC1uWmPTnv1z9C6NjiGZ6dtje/qlQqZaa0q+6WCH58FHKS+U/N3j5yX8h
        xlh/00D1N020+rn6/9ablvhZR/W94It6JHTXp6juib8P22eb4+VDj+3Pfxd69h3MdRKenC3luFzd
        aXI2fBLurWhX31tRdO9NDTUCkjbEz6b/oBEB3vUJagkbQWiZsH0OXEbJiDM2QZ2v/jI0BgNbjDc0
        URvVSr6Q32mi1nwKBgLp07QVkLGGauKn+Oaz+EaCd32iMl/Bh6bpJZ6gumClyy9/lZTSrRwrSqOy
        2wT1Sfcon7WvxPXxv7V1ifoDvr+MoxV+jKMJu4hqgUMRRyytkP/zxUfPmubMdMxUwwR+DC3F7q/T
        tKLTjNmpaYbI2vU0O++l6U0O0uy8lnawXNhjGvlxvY5gKz+dh9n/9TqYT+ivfwbcxbtu/bj/DXSH
        +Xz+p+hFG+y3yB3sJlRbmHljU2b7iRUP7Abs9lw4Ym9TfvtJaAf4DfgtCfX2hEMLrAas9pxqe5LV
        fr4TZt0v1qd2fH1v8gVgAVgAFoAFYAFYABaABWABWAAWgAVgAVgAFoAFYAFYABaABWABWAAWgAVg
        AVgAFoAFYAFYABaABWABWAAWgAVgAVgAFoAFYAFYABaABWABWAAWgAVgAVgAFoAFYAFYABaABWAB
        WAAWgAVgAVgAFoAFYAFYABaABWABWAAWgAVgAVgAFoAFYAFYABaABWABWAAWgAVgAVgAFoAFYAFY
        ABaABWABWAAWgAVgAVgAFoAFYAFYvFwsfnGLsPTjLcI9Cy/9K7HWv0O4UCh/f4dw9c/9nGFqmn81
        sMs98uJvFBaopnfF6AW2yeu9ylgwrprm9Gt6mr33sRtc/Z0m97kexxbqsTRHcYIaxLTEgzQ5cQfG
        0NyBMTQ6OzCIOid44hqcebqRKmNetlAPu0aKQ/BbIhylfeW86X/toHfUMXVK0lwwLz0XsbGvsUzX
        ZDTFkXSw46IBwQ6jf3HQkBOaJi4NLGwvnuIAuqbjEAddiG4eUPnx9s0QzUwrfFx1Rz9y+88sGE5m
        jKM+c5ywf2I/eVXxzy7V7hV+/uo3l5VKhZBN9lBw53LI7jdDsexoY7tSCtvNGaOf/uYgwUQc03uc
        EJJSSCRlOTySSQM50WXn3l2E7aaLufvp7xS1mYBxDXDWRFIOi6QSGsla0kjeK1Vtok3DdtNnGrPG
        DHWJeMoSwlEJi2M+NI6NpHGUb+eUjkLj2DSJztAAW9qnv88wTwjIYlglWQwNZDNpIOfFSVmaV0ID
        yckcXWGu46SkupRB/agU78u3Umj9eGJy5hgm6mLX8WzmJiPY/fCLdjmBRbu/IZYlw+DTeyf8ou2Q
        qYFamFtkmRCOUvxy3Ugaxnu6mM/dUXgYCeqwJxzeeBCUExDqxDnRuSuN76Y0bDfHroEpOp6biaGo
        xC/PifOhoVdcqRTaBj/mporqHqfEdRNBsdFJ05MJet9ImhVJLkmhUfR0QgmqW1idzIllJYNkWCDD
        ynRzgOqosQ6aYV+sx/5iLfQgaxv6rkq5WFnchtbfntA9TU9LahEs1MNq8LBic9YV1G6GV0CFenrU
        ridMbHtckriirRnu6ao9g3CH0UQoLtXjXm0CijfCW+PSC6Z4UR1NbCX0EndOTNdY6fNk3K5BWGJX
        11Pm4fXkc0PIvjanrlp2qqG9bDwzNVQnnH/6O0vG0ZZDi3clKYrL9RdM8Tvl3tCL92F76WHxUZ2g
        tndv42QUeqcVt8EmFHpL/K8exwiyrtBHZd2plCfrhC38tCpJyDZvxW2unRwL6a6Hp3WjFb8ohid2
        0tJdlHXHmMihwbDw0mVUENxLht792GXbp/eesM/rcQwh+wTXSlQq2nehF3Ai3LE+pnpC8t08iXv1
        fpDvZhwjyD6555WKoWmhzfM2HnGTWMIjE5Juhl6+dc+yksjBF3coB2/rhnprlEO7tsLmXaKB57os
        KRiluEVnC+lOpzSulMOnjbuYm5gy1BJoEp4QjnL87Jh4+p1OdVUejUNrD4ssMNUIRw2PUvGFge2E
        0Ewgtp84mqXR+F6fq2G7aXFMVdNR2ZpezppIFuOX71biCeTqomSr4beFmKqBuYZOsG0zqiUEZCmB
        9SZpIKsleS7ZoVnrjPBP/6Cm7e8NoRoTfSWC5Rqp+Er8WG6cQh7PS3opNHfVuO1jiFqmWHVYQjhK
        WUyB3lKpMg89yWPNE7LNhDHZJiQhGOW4w71bgFGmmmPIoXOgXXNCUM903aRWmvD5eLm4O0Ltzu7H
        JXu2hoJkNkEX/g7pZGAMn5Avx79rbtN8/MIYF+fjuzXscRVdYefOI/fJgBj3/pqzLmqsk6trvNzI
        7qQ8vVOn+lo7JBvYcU3LSmYVLMSemV0F+9aI/hTqLzn6U1FvS7PwFBdeNg0sH//kQGJUD5+PD7tm
        F1dU3wvvKEoJ5dfif3ETOb+VpWL4HTdDg9nYQW1ujsdJhfwGiWy6WUOtp5mUT1qvzxy9PNLuw2/B
        8COTDQvzSSLEluPX6ueBcIe3zOUkVHAyu/k223JT0ida+B11Ygmn6+Vo1yJ4+Hx8eR2jDfLxAbVv
        3aIra+O19h33mRP+WMt69nkrqd028efjM7jZpnp/73AntF5uMk+3xNrdIQklmfqxkzsQ7USy8Rnc
        alORp+Np6ETMgLmY+wHeCV7nrNVaBA+fj6+u5ZKtYaq97IS8ZkyNW+ku/PYqg6Iuoy5bhj7HbWGq
        +gWk4s/HV3cnPyK5Tnmhy2uE/4i9RL6vM11jo/naUEqZPPRJR7fjeWgRwb7/cG1aloltJzEk5RQT
        TZsiObstSVUeOt7Sx/anf1B0Kd5hieGYRGw/8c02Rqk6d7V1z84OyMJNULZD5+NLu3Mqflocze/u
        QnNkzzAtcyr8B30NZNYGMvTJeGl3Ni5VxxPHnoU++NDADlmiDp4nt9iEz8XLhd1J28llTvmssk7C
        iTmowSyhKRMDMs1Ve1Mg75zx+PZWCR3lXXJGCTonlrVMDEc5fg2Z/On46US5dTQlvGRzS3BkE3u6
        QbibHJhK3Dvht8CUFXlOy/ehpfuE2cL0EcuNaiTl3YTOyich25tm5d3xrHJPi+uGgZqYmsRKat1u
        xL3aFI9RzQ/r12IPrGcwabcYl2TXnYR3Hai2RG2OqZsQuQvxp2mHwcmMWgK5+WTCO4nSW3PtmR7a
        6T43+cRPyydnTkqJpO2C2F8C5+QzmLYb6xO5NArtQdSo5m/AqVkzzLGWWHxgEPfy2Byg1jr5nJd9
        XF53demJksPPp2pPgtMuSVlE4fPzUnhBFwQPH8x42el5o1yUbkel8Cv5p/+2hAlsJxcEDJ+gL4ZP
        6tT8PF78Cfos5nQk994ojcfreJBr1vlb11RPhOB769W0etEkn5XUBR3p4c/fMeowNGQWSWwp77cS
        qmwFuXpBcF3ihrEIL+MGNx2XTQ3CUdej7D4hoofO14dO76y7szJ8uj57RJdnFd9mX69wZo9NQ592
        Yn5d/gQy9fIuVa8fLcbGSAotOh1PxQ7yd6kmhaIUf2S1ljyKTtGYzULv+qwTeottv3j9AFMXU5wU
        mKFj/soOFV2fq9p4tmbR9Zo1xuFN9HVhTODYfOLbHeiE2hPDDe/dWqbQj/6WpjXCWOsCWYx/M1Pi
        p+ZvdWVuL4z1kstdj3O8TArGBKrXJy7WZeGEFReh91O2CeM6SRTHfiJ76xJPiSpO9U5zwp+txepk
        7a116wIppVk0aOM7AFTpls5uw5fLtBlFlxqzk0JRTrGmyKYgzty76mi0xqU9C79UOLpmLPwOsnVx
        TOCqmXryGx0WvEhD1x24xktKUJNQaiYEY/gT88runJgfqWPDnYe/j8K07SVqm6NRUiDGHQB4iO3W
        U8zK706cr1SWbqfhq6GeC2khrvF4Ydh9MiQPX8O+GD41X1udoYbkvKC6WtFlTQ2/4piuavhLToMt
        kqG4VE/gHBbUsH90vyYluzKZrFviuoc107KSCqwMkknh1JM4M59Fze5Io9vpJHRUss2JzvxzL4bp
        JhTeTSQxvyqMASfnV4LOF4amh96C0zI1vxYudllCtlvoxHxoN2L9UihJpOZ3Zlflbbl0R0uhC3vW
        +RJTVDe5lpCt3orb4XksjdFM4Ph8Fktj6BN5KoeOQQ0MZpCH6yu1hBbyfiuR64cgLb8iuH0/m95q
        667iHZxQhC18Pl5ez1BvQD4+N5X0u3Ip/PrdNSnjHrrAE6zj+Uq+w1Z4JgRhnTy3u37T07PNDZMb
        U7vM7+ZrJtu6jHGS5MTXOMrV2PDk5W1VL2qhY+g32PEMkzN0419NrCVK9XWTNpvsJpXscVmi4TdP
        mKtyMPjBhkmK36WkyW7cLcZOMTTZT2e+5ea51sM1AUlRvJy0nNNqsTSrhs691dnoq9JeSVG7kDif
        jybO7HZO1y/BP3DJ1CDUSXT+ctLcbheLk0l1ET4E5Vmo4ZEZdjKu35yZOpnfr1HG2fn03w7qfvob
        /1yDOH0Vt6Goy/cKv5uErwVExmN0jd2JmTC3r7E/uPn55tuQ1mloMzZ+l3JDDp0qU8Oeht4sNsDW
        DGuMo8tbkrD1UVyPTvVU6ZS0b3A3LUkVN7Rv0DYtgaTL0JDc4oTpVF6vVvk68tSIXUwSlyfFLdoj
        SQl/DtI1GF2iOsceTVTtlV6kOG0YSZtppdJEnYU/7+CfZ3JQj1GV7IRJkq3FaUMLYnE7NeaL8lpO
        0hW+T9x0UsIfFm5+LvQbM/bxRz03tO0117mfanb4/Wuua5A56jLLpHgnLNxvIs4xg9rcFTJNpncV
        OXxFhubqrPbgsRJr2jQK7j1tPiSC0qJRM2EaOXJlNqmEL1XJBdCob84eI/hJESn/IhelDYmkKou7
        sqGuUeLNF6SmJ34SoNJm2yo3CTlxeistwl8HhLnpOeiGaclGWNejUiMZ26GxK2b4Pa/I2ih0iKjP
        lqjGVSPhIHhpPbuhkeqa1Eg6KanQe90YreEpOQT1CE86jLdO2CFD/uyGnpJiaEVJC51faPjG99cF
        hdPOLDx6SnvpukpJ78rkc3d+q4bfUIWtmaDTjbcTIYegDlJ9LRO8kYh8JGo3jCslysvTNWpze5/+
        6+sb3CEcvvZG6I0u63VGFSf0/uahTx+qElTHC3e3CJWV/NKGGk83NDV8JaHWp/+yzAXqY6onm/Pf
        7EafBMKiuyFOmizPJnbo+0YafvmfT/8YYQt9wDbju5FgeogRvWx7/HayUJ3b4jqVdLFlfXPJTtrG
        3qpy6sPJ6rT2aLYStsjv5vaCz8pr7+sbYAdPTFigtpVjuitX7+YyD7/xFFPUMSnmxNmVRGBjzThR
        I3NxIj6RlZkdOqneXFqCSg0/4sp3Ylv0gxHRSNWISDowPr8rqk6RrnNYAXWxk2wEYj1l99LjrZWS
        oc6k0PswV9UxUJ8JPJOm08sM520oSpXJvTovh/ZuTx2MVVTjNqHap79x836X0uov2xy3J1W7qIU2
        8waE6yYTSxPFVrIGROhNKtki06ZJW8leOKXQVt61aY25qQlCMc7CF5e0vUeihtlXzZkzJWoCJ5GU
        4oZBAIVWR4u7NQ8poIFthr8DIFGIpPDZBiW/oSXKK7eL8Od2Hvbh+lX4psYyU3wk9IJc3DStaziV
        4myd+y3RNbYmhGeKjXobA1Qpu1XdCL9JeLUZ62EXaiI3Y6+L0RpmdXFDUVNHWql0O1nn/AgnSxSU
        D90JjArJYzSu8LsZD71jzK9iiR3UYVTPFEIRFPYtnykV9zb8njoz2ETs6QamO4FReG20KUTOoiwU
        Uvj6vB53/WX/cWtodgDaVMoU2R67PLQ7dkFMv65OUKczoYsRklLXJ8dI3hAk11iMR9XSenXwvxyo
        SB8jJfFlf+Ys7JIcWtD63oisXVA8YZDCH5UubchHC7VaVLgSXmFjbYnOsMpGu4PSGtVPNhW3+4mi
        3d3ehT+3aXural/+6QtnR3BKXnVXFPfubhba2hm4ZCZkru85TkJ3ISSolTa1kIrl+zsaOoR1TLl5
        5xE0IDqbmXg3UNqC539bkmxZU9YzJK+ZNSa7AdE6Htumfr9emSm37lp+fy+49dXZDYzkdWNsv69g
        mnI2JcIq9qES7xqEuKda7qgg7+dc07VWW25t23QM1MFL5rm5/dVbw+U0CBP1T5vikc5NrfdNU5zN
        G8yjrmirUNjPqczybPrwpPjnfs4wNY3Q3JHLPSL6wqMGsxgfuEsrGDXXVw+C34kYUf6wIBVKfk/E
        /7P8oVSoio+jYFr5Q7nqS5JoV8MuDqguBtB8/P1pZmgxbmP3C5ZfPruryQ2P3w/F5KbYJ53oNPev
        OdGDSxbu51f9LsN4r8LtEP8MNkePcHKCNQcJSDkSs3cO0ekYYWSZlPhvzrnwdPeRavj7yZDpijeF
        TS7+XBU/Dn/ginim8tobfUZxbI9Xrg3sJkTfMN3f+Aw5Z/yJKxq2N4hvZcR0EU5zNCdsnmLvxwts
        Ty2Si589w6kuPIpn8iEJPxVrCGphy3JQ98lQeXKdiyX3ySV6sx6zoaJ2kAfaHC8fOKD9ZPQNOOCF
        c8DAZZSMOGMTYXQ+7cYDD7xwHrjEE1QXiuDSdYH+O2moCn6wCGJjNLXwMjbENhoKo+hHywFhqiEZ
        2Y+FdtMZWvrgYCRcYTRmHBGsGrmXpJIaQVRhi8qhx5zt9ma6JqOwFqVO+IEbVEPRUS+4U2qrK9IF
        tgmwQOosUNNJJnsDmkfwRfvbdXw1IPoO6PrhdhcW23xiozaQfdtkP+kLJ4K6nFlZ7hQ4YPMOWybV
        ntjJnZEOgfKbd3izVYP+hmAIMO7CQo8tzJdZ7RAoH8WuRw1iWuYTpwky1ClwwOYdnl6cbbM3euuB
        4O8A2Zse3zrZkUWo7hqQUYKMEmSUQCFBRgkI72+z9yxrSijkkSCPBHkkyCNBHgnySJBHgjwS5JGy
        zwF/pQwZBGvi0T9vsVv/LBmkFSCZBFSHZBJQHpJJwAGQTAKyQzIJkkmQTIJkEiSTIJn0YgkfY2oH
        MkmQSYJM0u5Gl7fZl+m64GDuxMK+1WV9DmcSdsG73GZfZEyoA/o9fao3OtvszPJc1QCqp7+qmy7a
        +umz2DsFDoiUwN8+A/SB/pA0BqpD0hgov/XYTb+xzd64apCgEaA8JIuB7JAshmQxJIshWQzJYkgW
        Q7IYksWQLIZk8UtU8ZzM0IBgh2W7V+CBCBGfKd/uzvRYOwTKb95h4Y2Syd6A5lGoIGWyN6D55h3K
        W5Vz+ZXJOcSTIJ4EagjiSUB4iCcB1SGeBPEkiCdBPAniSRBPgngSxJMgngTxJIgnwXZU2I76SiKJ
        tm06BmpxQpDwyajrQPwQ4ocQPwTCQ/wQqA7xQ6A5lMEHokMZfCA7lMEHbQ91keF4Oxxvh6gSRJUg
        qgRRJVh7IKoEVIeoEtAcSuIC1aEkLtAcSuIC1aEkLlAddiQB5SFquHOU7+AR2Wb2ZkiwveXu0JbD
        BNzUDRcxjgSybJ5ijPEST1AdL9Gl35AfInsVHNYhWPfIS+5wKwz2OpjFL5L9crsDRomtvzq2rCnm
        k20vJmn1C6wTW39dnR9um3xdTLFOQNdkkmGa5sx0zK2ev06hS2CY+BeJtx62THf5OroGBopvR113
        2wvU9nsEdomtvz5RGddecofALPFFXgXptlxNZOs9ArvEJ+qmM3m53QGjxGd5eppO3JfcITDLTu7u
        2cX+gFVi3BQ0e7G9AZvEJ+F4yZlloSFz8WvoF1hnR7cd7maPwC4x2p2mpb3g/oBV4t3uFGdRjJ3t
        FJgmPnnvbZ16KXQJDBNnBY4hodqL7vEFs0uDWLtUOmWHt2SHQdPBNkHYOfqusgFQNvOUdYVdc4R6
        jLuoZmmEp7yPGogbK3H96ig+dVfFHNC/B9sRxA8hweK/PeYKQTaDCAtQO/PUfqj3coT+oILKf6K/
        /jF9IPyf++gPrBP/x/SR5n/+8/9Gh4eHQPqXQPoxVl1B+IcNsegPe/WLIPgoyOehP1Y//wRyvwRy
        60K+fTn3t7O6jP+JsKCwwXyh/3f0x9ykVNAe/cE96vx5sPoREP73FfGnnE0Jd02fAUTTBiHuqZY7
        KihiMKZrrc5KripZDUhQJsIRww7eG65m0u6fNsUjnZta75vGOJs3mEfFVOTCfk4NTlw+PvDnikcN
        ZjE+cJdWMC+urx4EvxMxiPxhQSqU/KYJof5HqVAVH0fBxPOHclWSfOBzGnZxwL6ix+bj77/i6g2g
        fgDgGd7doNHVz1ib7BJMV+MMJd8b9CDY6CN2Q496P3YdkkeFCvpf4n+OR+MF79ogFLkGQVZwyg35
        EoNGS2S6DrHGvtdjovLU3vddZYxULkwpy6TkEB3bU3d5hCiZEX6YIPauaZOP94ySFOF/N2zEi/pQ
        AO5PDPkT82v4rTgsuNJVfNII1nyUnSSB1fDS+Sj010e+Bk/Fj205XmRXhzWRP7lVYUQNmRT5KAcr
        B3JcMk0S1aCXFOGsxAtnOwANI99XDvB0fDgxclSDaJ5F0JwgG0/IYaLa10oVUpM6LqZuvMCesPkD
        R2JOHjg1cRA/jhlPEUhsWWg9+Qi5hJmq8QCmeFusZszxFzIx4UPka1pOHDeA+YGSiWpV4pg6xS7R
        PhqmD1CKeC/jRtrPBArrwF+oUPME/VU+LP5zkmA6flEPM1Xhjx3D3ipUsRJ7bGror4VCoiCqeJom
        gMI98r2b2JUnFqbnfLUuCe/e8Q1WtNrB6yN6KDBF16ZrICrW/n3x38cvRybVErWrdA9zoWSI0ACq
        X8fej0+kiD9l8WJfE+pU+AqOMKxWUbe/CEMLL4Vh5RsHbOVMTB82sfmUSFZFcCJGoZKPuv2itEQN
        qcyeeuIV1O6iucHQhJCpg8am/xZ6CHI5SMXCH/OXO8N00C0bob9WD+VEAbew40cFPhqY2y8J8Tr2
        PYVbz19vHmCdC/Q5DoJA6K/lQyVRXLUlxbapfvQ12kf9F5snsqY0gs0gj27EaBnoCOGi/cX3xzAX
        f+lraDfQ4Zy5OMjY/LWWMCf72plQTXjAaTtthXwSXhvzXD+YgAM9zcbBRQGqbx4L+03IsFDPDwjs
        r3y6Qkk68JFATnBPO/pr5TBZy+RhXAHLpwl/Pgkr2XxYCVdzFJ5I/gjhkU8Td878b8fmLFG3WXso
        +fAxIHuq7B2/Bf2ZnZ0VP+sMuSy4agE9znvl+418348Hx4sd31BEmC4RE5ThiRqB4gWxjny0CNVd
        I0Xoi8lAv5qeAHfMOAn4fGxSbAVOTYC40Duub5IIQ2WZJM5Bt+nDXI4/PLwC1HS2i+ejSp4K0UoR
        Tw2b1jJui/pxGfRDwD6w/hUtnh9w9zMb/sJ3iIJ+jx4+ih/CRhGL4+fwvPgjhyQaPpoL75TNnY+M
        rjH/DNh/XYGcqdMgwaH6cUBvivw5+guhMw18Gv8rgbGvTGzMJ85+8CTIL6FbL9Digd+ZJPx4OuVs
        Rj66vr36krz2YTAhNMemG1xK5KOsBoluf6lMNoP3COqjKfSSYP3Kwvs5uL5pEvg5/jf2NqAWaiTd
        0HPcQF8HE9pH8yDWj3XBy75iWD7EoPYD8J2nWRsNGNJYEC4UeihJ+EfLjwamWkK4x2rIGUKTPtjO
        S+b5+Igf3M/57yPH8zF2jh40swA3QD/ZtIm6clYMfxRpWnJS3KFqMZ8VzsIRF16HcKwF9r5KwNTx
        I0zCyniYfLLeoOP7QB/Fi7PENEPcqtXUVoYvCRL4zdUU0GoKK0xtvHzI+QnbbLWFJdmQ0Re9khEM
        vx7yX5zPIPp/LPBNEiyhcJ2PqlCI9NnTS0lLtJT/7v+k+G2Ah1n6DOsvQf7M/bWKUDRlQbhcqFBX
        6FQ0YsIIYBOSqKwL65U6WPWjqEkTIGEguUBP8KktbBrn85YzoQ+WfsAngNRXDj7c25L6DOEpPF5u
        zrD7I3sy11S/AlSsQCYnqtCmxHGEbXUYZsds8Ykds67obP3tsor83XZZSUzPMDXN3wXrco+st+f1
        Z5GiFXjfI/wzpfE8Oz3HKKH7KG3Uh7DJCNYCiD+aWti+fsvhg+BvDvxl82CVddEOmOceEJ8Jfstt
        NhhC1hhCYeNeVE7c8P1UyqQiEU2pVKrlUrGqbtwttn4SifnpWQQrKMKxfl+Euk9udHkmor5+J37q
        9sndnj9FUspL5YO8fJAvDwuVo3xe/PuwIZr+dtfgUFb43r/e9YzeDRsb9qxaTJ2kMmc2Dy8em/PO
        FHtOaFSpZ1mbSYPrrYPihohhZxIesn/7fbM+KBXrjBq+nz/+3IwunAnVmng3YjUPrzg2hEwjzuQj
        J45nuU7C0wm6EmvczCTzhGcVRHk/Mk1Lek6Yk49C9zkfXVMzwzOEb/tspuj9OHniGsES1t5Hoplu
        0tz34EN9HGPBf4mroLUW4g0ZwqMaCw3aH78F5oGw0Y4K+7/5FvDDb5ZfF0T8/lvO94KEee1MfSu+
        Z06Jf3rEj534i9lvOfGun/Ry/L/78/cNRzzF6iRxZebvGvy4pjG08TLgh9+SpvRYTIhtoZ+n9j/G
        PBOTC/Mx+X5s4rvLH+mTe7Li7erBLw7fzW9PRJMCAXzaaNxsVP5KscaIHr3vhsEZNVWLBAMKhP7z
        V5Y3cn583BRL7Y9Pv6pz8tSXjAoNg/UneumI9cBx0QWZO099uRTO5hPPmf7jw6ebeNg5/+MXg4fD
        SE9883CG94lvXEy1n37lPtHWO6Gzv346nRKOWtiyHNT1z5p8+a7N8fLhm7ZYXL/65tsbG788H7iM
        khFnbCKAEqbp5+8246A78WoQ/UtYflYOJZlaya+YggR+3CM4kJ3susCJSsxp4nbuVCwMSfcxW8c1
        2FxdM75cQ1/5ij3g7pbgHnRK/bPbaHVsM5CFJcFcfO9rVN/a8ff3+6aPb6aKz1M/cRn8+So5+WDc
        rBRSXvyOuR/0DITu334Xnx+Ta58frPZ2PH6a+iz87aOVWzDyowb+sz/+FM8omX8Utgn5/CDYjv/R
        +aJ5Av9dfMGmxJ/RRy0Y9ePKoBzkC8FQV4/9gRrE0h5bE1O2lh+DqNznHvzY2ucxfbOf8PNTsX7Z
        UzG3L/CMhNZh7uP3hM5MobBtocu/fsUJzMPPHY3Y4qOfFAqe+CPzA+sax3P6UXz1BRf/GN3j3/i/
        f+Tfqj2yovzjK0Ldf2Tjj67H6VctED4Ltnd/7t2Py3oW9vH63BPWmO84f+GCB1vt8W+CPfIrLvUf
        /ZazH0Yifl1V+whGVSjmg4Hp9iE3H5a6huh6NYYZefxSI7Pgu2uTogvful49Hvl1UoMv6tjytbIW
        fDN6uBHr493qRqzgDUo8wTZW8IK/e+lhBF3hHnm2UON+iw9LwXdjrPw4xpquC6ScJ0bYwtxGLd8Q
        i3GQHcx96fkz8CgeF5/vRinFNcqe6aqGL/Etpgp1sf5oB7Z4eTVa9riK/prsF181FobikYf5mfKB
        tKwOkXzUTH0lQz6iilbE6qph0/k45sz+uMpRfCx8pU48qjIqTG87EIfg6aYup0Oou+ba+Ysc0I8p
        oI6v0wd4tkEa6PuiKYWfZ4GeH1XpqWF9Nk03yE/tSjWXn5YHDSbnZ0Fz3yYGf5o+DMcEAi6/4cDx
        i7flYz+eEbrJTfK6IdN8Ynn5MXASda6rhO/Dx0IMs3wmYf7gLqCxr3PnxFKZf/Sn740IRWfMoI5/
        52ecpKu5SCrsB3l3LtAKtuf6u9RNyyIawv626rEnFn3ib3kULpPnHv5GP5fbQ6X8zqEblZeDfYiO
        K6xgH4gJmbqPh39W6gsJZYG+dm0PN4Tgudn9QlOXf9SJvj8bXUvL8eTqvyNqSNqHIxBpld3rlntv
        3+vv3phO977c52q5tZCN6Swv5Ske9i7uvRtjIh0fN85qF8dTfNyp0Pxsr9KvG0uq0oYmk3J3aKtK
        o39zUj0r9OR7u9Q7Y62OcTu226R3NnnXunDedBvLwaTyoTV4a/Vuj+8u8/O7D9botmkWp5Oq0yXX
        y/ftD6ey2byiAsPr67ZxcueeNd5fNq7eX769O31n6/jaHOp0UHzbqezde/Lt2e1JvVVvtwt7A1Y0
        5Yvl+3ybzt3z9l6zcq7231/MyXhh2/3BrOYUl9WbUelSJUrrtH3aNRbvL8eD67fN8U3Xss9a41P9
        Sjcu6uPbi/lJ/r5dO3c83ap9GJo9t7pXY72zi9pJozjqKHfdU2U0qJ3d65PrtzdFfs7bdqdrDd4d
        Hx+Pxqe3S9q1XO1M9xrXJD+vv8Wuuzx+KyY27VnK8uKmZp+cFNpywzG7C/PWusnrNdU9HtfevrfG
        eqEl106Ho/mFfrw3rmv3cqNOrbeLm2PHPK8tRleXsnE7m/SXg1K11JPalbuT84ndvn0rpn/1jhaM
        S6V0ahrv7dvR+PiuZuh35wzzmjUb2W8a5xNlcdo8P5H1em3avRoNnbfqeLJnMEnqDe7f25VGsz2Q
        zDdn2lC5b41GU14zTXt2f3J5fdp3GwXFHPYGlSGd47PG5YfWndUwvZuOcU9atzW9fCefL5bDu9ua
        cVsf3IxPR8dyfrzsTPIGmR13F/P3Ylit+uVFs3hpmu/N00tcezfR3jry++PCyClIjeLZbef86qyo
        Oef6oJdv9oZvj53zyaKrmwY5ubvtnYyc2W315Ozm4m7xbspal1r9Xb3ZOsOLPJf7p/2zs/mVrp3e
        Tpz2fFC9Pu+zuW3UtfMJfV+aG6o+X5qVu7xxffX2wz1T7p0bs9B+d1L23l7gXnG6eHuGLX4/GZyd
        3l+X+j3Zk8/rg1Ft9qGjToZD+8we1unk7G3nxDPvP5wuDTysN67OvXpBLeWJeq7fqlavoZTwXfct
        Lfb15rvrQmtpdicV9V7uWPUlvzdbxdrV/Fim2sXU0su93nh8Wi+Myp1W52yvVcrfkKpGvPl7ufa2
        vThpD9+2Wmxy4ZWX7fGb25uKXNG8N1RpNvG79uWyuXdDlupe+bJwsTdrynxakJp7b3vdvtq21KtO
        uXdR0+7evG8um28867xZzReN8c0J1elYlzt5x+5jd14unS3xXL2ZLS/JzcmgWcUdc2xUHW05sT94
        J3vla672qtw4f0u6gk/nk4vJnXZ1aTXl/qV18m6vPC2Mzt3FKXl3wt4vcHPQtPExHSw8+YS8UwbD
        W9JuXd6cy5rZHhePi6e018p7e6VJj3j0/embyuJGv+kvlrhWck/vZ0q5XNrr8Mr4jC7aV3ulmXd/
        cV8Vw5TlywbutN+XjHOm4b0rb+SdX7F+6b51ennp3s5O3vPJcYV3rKv+h7PzamumnbUp0U6nx5WS
        2tM8eq30pMtBu6CxmXo6x3vesHLvTd/0TvbeNuV3x1XFG+ola1q5vx4M9Q/Vd62ZPOTMKrw7bvOq
        7fSG00nHo0NcOzm3T8eVu6ub1vKSXi2X7rUyruDFlYnpwmz3383zxBlWL73F5M0bdnExep9X+/fk
        ulIdVSUybZjnF5Ub2uqczM/fm3T0RnlzeWqT+qxqlB3cuSZv7qbv33PlYk9nztl55erMJp3r0e2b
        0ftOngzHy/r7PWV4Kxhzcd3tnJfJuw9379+P2AdNaai8eK3bi/P7Xtm+rWDvrktnli2d5Pm1PdT2
        ri/qi5M3nWv+rrdH6fnyrlNf6IVL6azjXJXv96ojb9nslU8FHxav3uDFgtzfLOTRaUXSrvG7ojrf
        s65um28aJ4XWXqlbvh6P5TbNj7jbWXiz4xtNlW+saq9g997fqkRqf2CTISmPW6ZTuJ3ttXo31drN
        +6tx2aN9qV2dfLhbMrNmdktl3vzwrtTsmOX2vFgdSJUhviA3vVGjfW24Da9SdMTnD7W9fEkttbQP
        i1K+JM2Py0M2elueXZ62iqMPiwbnw5NT+fzk+rT14cT/zO4vTwva8YfFJWfN9nnLHp9/kK9c+W3F
        k066XqFX88w3szfqW2lYsGaz97RQUcfne01SrJ2ctN9cF8ryFe0dl2RaW9ozw/twOr48Ox6cNd6q
        3rsCvlZbRr4mXNjaRCEl96JzfnJ5OdqTPJNc5617T6qa5bFKtfeWtHxr0Gvxqdhk1wY+m+3Zau/K
        WJSVaru2cAqLyuS0X+pdafr48oLl375/c3MyHZA2H1rDaZEs5JO5WtWV67qXv+i+J2f1u+582caL
        E2W56GCz9O5maU56l9LFUhkdVxfvl2d3N932nsuty6vjOzp5s3d5usxX9Uq/2Wi+zbs6IYLGWl+t
        vL9oji/fvjPGttubvLu/ytO2sUe8M4XdyH3cPG9o72STTFj/Xj0VWrXTezO7kceqVhnU/uVfwni/
        lR9tqs85mPUNK2kbmyBvCOZhQwC9IN/7+UiN7176pxY48c/vhQxBfGOv+c5WaJOtVLA071K/rb01
        3D2rIA2bbydv5ufs5qapXzv16yuMpfe33rJq83u8YMcnnmRirfOm17tv7pVPCG9p7/fak/tSJ3/X
        1OvVwnHTNC/mTG8tT83K26V115lMp61GTZFai4vqns06ylVlfHzbv77ptOTu7fTd+G17ZN5Wm1Z9
        8e6Sv71Ymhezylm5RZe1d7Qr3prLU/v25LLZc9U537tqKMNT28KzZtvqNKbnRbHo98lV9Vytj8fV
        y5I3uWVqvpz37A+dk5Zq108vTty31eXCvPTqt5bDDe/Sq05rs5HlXXHvcjEtkTOxuk3LDlPIXqPr
        3alTXi/1PHVaa81LyqyNL+SpTm/PGnf39uJu6dwPS9acLoaXeUmb7V2OzuwOXZzUXc/5sHTG+F21
        I9Umt6M75Vp01BAd3w+bNx/o1dTip8aovihdmG+we3lMam9a+Q/jO6k42jsdz08G7/tnC/12ctk+
        706aJ5Z0Xz4bV4ofblshRaX6o6hsFosp5PPfC0r5O0HJYqndh3hInLu/nxT1aPWAXTKNv1JGzMet
        Hiqnxj1zFjd5mqZKQkiOlH8imMn0TQTHF0IQHBCc58oSxttmw8BUJwnKze9//l8N1siKFPcGAA==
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
