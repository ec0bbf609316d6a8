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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+29C3PbOLI2/FdQOm/V2fcd2yNRF9up+qrWluLLxE68knZnc85MpWARlhhThAJS
        tpWt+e8fSF0syU7cEihepOfMnhmLeAA2Go0m0Gh0/6fg94QI/MK7//1PYaDkQKjAEfrnf8YFl3bh
        XWmvEDiBKwrvCnXZ7zt+jzWEf1/YG0Pao0FYdN68bOhHXeXYNwvtKPlYl0MvKLyziod7hY50h31v
        8qT2l26b39alK1UrGIXv0BW64wfR30ITUDwoWaVa2LYQXvjTKh3rn7fuUIS/yseW9ddfuiWbBzzq
        iH5lY/r3A9ewcf+GvlDvvUDoRs+k6vMgfEMgnoLZr7CVOdS/ePQKzYtAOV538rNwxv2AXXqefsSu
        BO/qh7qeuLsTncB5ECvU+muPRlXmcX+GyA2w2ipahwfso674jgU9wbRo+QPNZnbjDITreOKAwnpK
        K6QukGi+CgdaDb13zJOeYCMRUGh8rVZ8NIV9H7feGnqseMiuuWIhW/ZY6ehdscj+2a5TqKS1Ex/d
        N1xjojFzyRPtZZ0lMZ7Vu5XSnfy4464vXm38BYjWu41NiY9C2D7jQSC8wJEebdSWqlDnNYWez7p/
        BBoiWJzv/ShJXZfxvvWTYoH+4DGHNKnn0XFScXmntcSttEeMe/6jUKQReKVSrDTZJCLsWNWaDHr6
        5wFNEqZY/fbx/17vuzfs3wo1x4vxAqf9/t9tvcAZhNNI6WVI4e+FlD6k6AA6gA6gA+gAOoAOoAPo
        ADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gA
        OoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6
        kK8O/DnuxA8CnlrzAU8HGsHOuOv67HroauTKYU+r1lLU01KFGPb0sFItzYU9LR5XSnNhT2uVwyjs
        aV+o7mQo5rvgB1wFTfl46dniSVfYKwjPfv5dmiDqEWXPDzVo8VEl5NRPGi4tNWy91nDlZcO1N9q1
        ltotx9RueandSkztVpbarcbUbnWp3VpM7ZLG7fBlu8dxtHv8iqBZcQjEGgST2l2HYJKkrUEwqd11
        CCaJ8BoEk9pdh2DS3FiDYFK76xBcW2r4MCaCSe2+TvCfyQXObgvef0eJ1TkBxhme9JUvOYGQ12pt
        TdBu4JINZj6O+k6aADPoj4hOPlB9vDGjuXpHixodAVfkwnh3MfkZRid/9U0vUT98TczdP9XqZMDV
        PfvI+zR5WK7xE4JW14Y3uuGVleG40s84lnBc9OuuOqAzdB5txMlrHgipeaL+GBaLwuakz8orlWIW
        sYbz4PiO9EjMmAOvMaAbmhv/GHLXCUarTY/nSqYzxBPDQHGX8vYZNEOz4fyaPheesUYce6+ce3ah
        R4LyzjlwzALUFB2pbFLHZ9BY7FQU4or7RQphESwu41mczG1phumfJO4+Y3d8LjYd/54mj2Og4Zfd
        05gHHr6G9lGfx8etzId2VwQ0FT6Frir2H/95ffq+uSD4fxT+zx+F4kHxv/4oXP9R+OHUXFgAlqrF
        t1eJISipD+GNfBS0RfIUaTrNfn9/8oHyvjEuQxOsIR5o65wIZ8Yjx2Mf5SOJTVNo3ILBR0q6LmvL
        gLs0AVmqkdIUOybsw46T24U1xJ3Quo8oOVOs6SRrfbq6bPwx1PtNi/QRnYdnaMqdDh3XJir2MdKI
        a3qBz72OsImbgQl2dgj5xmnkmqZMdq64LcgGzRncePNO+q6vLS4bkpiby3b94vLjOWu1T87OSGpr
        qQYMlsCta6Ddi30rdyN92uKMfmQQP5Gt8BAoNOTeOEGnR0wU90ql1Dpw0iXtYiJYakSeN0lmlmaa
        gtAmjXw7RRIvmkxvRgO9UqWQOo9OjeQzx7OFIh2qTJCpkfqZNvc/pzrbW3rppkYkSZ0gU5zzrC4c
        Vz+hzf1ndGokX378jZSiM4SlRmRjSJpPEWxju5vWTYkkhCHMaCnfVuJBKtaUPml2LsCNDkVLhCPR
        kuGe7RfSbu0Xs55U3+5IdfWdUOxiXSrtWySZmgBNWFJ+myXltGxA1QPKgB1UzUTvhLRmLGxYLjao
        nmi2oxvLUD39Jr3ohLrkszpXinvfOeXFr1YzkmiKSJcN1RVJW5n1g2AAPcyAsrKs/TJJwiZAE5ZU
        3mZJJS1ldfQ2bUcpC13WFVWZpqjKxl44Khj70njsXGp9Q/TvfL2ekaoiCHS5kvLnbXvWVeXyfoUk
        YxOgCUtqb7OkltrZGuFoDWuqn6qqCk1VVQxVVVPa0r2T7Frop5LkFrJUw0g9EbwcysW/0j2f2vRc
        TE49VSr7VZJ6mgCN9vSELX1a6slolZfuoWhW1FOVpp6qhuqp4YiuZC3u2s4Dp5nilmoYyTBh2WEZ
        GgcapE6lqZ5IAnFx8uEzSSTGwMRUXrWyXyOpvAnQhM0EK2YpNYdCE9qg8kJdVqOpvJqpylPikf2L
        qy7t8sYCHFatJJRd+9M/zy/oTnML8MQUX03rM5LEToDbauKH1QxuSC98QF13IDyau+gECpcjuBzt
        mMsRnIPgHATnoKw7BzVpzkFNY+egC0dJv+ewax74w74MSMbiVyoZGWQosRMOU3cUyoYpZZ17NDfj
        ayEkDsyw22omNqItbVnLhtWkSfMNasbgG+SLQS8MYuGKEc0raKFC1s3Em7tlRbZ4kG0dhewbiTKt
        dihOiZapU+KW+/o0ab4+TWNfn9+kYFeStrR+xmbeUJvyImgjJtY1xEhvstvCs4n78TF0W/WSmQ8W
        lkORuqnQtJKpW8/7oMc99v6RuOdfgGd9g7bBC+eZCQuUc1VRoixhSgdVnDj/rHtXpP5dmQdK67DT
        ofJEEBBjpc3hce3L3LsiLn2UmzPZCkU9VLbo2tWmgph8al22Lz99ZDdXJ5/fN1uko9cXdRDYAzgE
        MlmJyDBAKYXKMQ6+Az/dYpM21ykSeEOSxzTPIQ1diDdOoPlKdvNS6ASMHj9lHp2mu8gKFDcZgr5s
        mV/HSZO0A45g8OTIvCfHhi6qLe3eh13hCXbq8s79oyBGR39Rx2jXT9iZWtn0M09hvDZmv4j7NZuI
        UVOqEmPUlKo5JGzjZy65Pw9qkCwajVZuTbwlkqIqmWqq34bcY42hTXWNmYcb2SAJdtFyKQeqfkOX
        NNP4nhiyK35tWtu3SK4aE2CihJWohJVwWd5APV2TtNJ1btW8RZp11mk84RuvOzdhmGTprRDDca5O
        5v2zt2dtn0RPTE/B4g/nVtkvk/TqBJhknDmrRowzZ9W2d12fzOns1iv9Fmnz0moZzu8Pwgl6Y9sM
        5X0LcCNVT4jxZR1D1U8ULMm+cvLLtq3uy9Z+mWQrmQCTI6y0Xyb5Yk6AWxsegaLsjw5gyHlDnEgz
        r2xsh+APjs1OhZqk6qX5SrxWy0j1E2JqWEdQ/YmqftO+xK9ha9RYqLWfxkKNn7DqfoV0q2QC3FbV
        bxb+G2pfN35Fyhx3dWY4t2+4/tm5Z+fD733u0XJsLtbI+oEtiY+mbEzkJYl8uEx7soHIsrSwsvHl
        Ed9Klbz5iANbb3apk+ZG/SyGeANMa1nhUoMNTNE4UMVLNqqKq/tV0vJ2AkyOsDI1+njZOPp4lu3r
        mw9QevGe5BL8Pr/3qElKvmmq5OsuHwXS05p7SFLzi/jMO0km41qYiO9MLryA4g9uXt6vkVT9BJhk
        1PVqlRh1vVpFyAyo+h9POtL9sIZp0KmG4B5rcq9LW9AvwGFL3yo/zAz6wtfK1GDu5Z8Gc49f0deI
        hE2AcJLcCkW/qXgGl+36xeXHc3bT/NS6eV9v0yIavFILd/yBQ0wDxDRIa8CVeGAtwYlO2Avw9G4+
        DxQxXNwUmRqppV9J500RLEUiLRqRVopElmmcjGBr7fFijHqVSAH6iD6ij+hj0n1MJkTcijurH1fG
        hgM4bLCwwcIGCxssbLDi2mDlIpLYLqzIdno5is6j8+g8Oj/p/J9jBgyUHAgVOCET9IehJ0RwaRfe
        lfcKgRO4UeZQxUfsjLuuz86H+t/6UxTB2uOv03nzsqEfdZVj3yy0peRjXQ49/b6qtVfoSHfY9yYP
        SuHBasBv69KVqhWM3OirpLrjB9HfQhNRPKhVS2HTQnjhr1Lx+GivcBt9tca/whEp9IXqTsZwnn4/
        4CpoysdLzxZPuoL+EHr28+/SBFGPCHt+qEGLjyohm37ScGmpYeu1hisvG6690a611G45pnbLS+1W
        Ymq3stRuNaZ2q0vt1mJqlzRuhy/bPY6j3eNXBM2KQyDWIJjU7joEkyRtDYJJ7a5DMEmE1yCY1O46
        BJPmxhoEk9pdh+DaUsOHMRFMavd1gv/cK9g84NH3Q3+zGtO/N2C2bQvef0eK3zUGxpnz7sVnnJI0
        /EUdGExh+F3vTrXg3aEgCf8ManaZlvsBu/Q8/YiNWyTdrn2l1uQYJy5OfBZckfgwARo5VxZJsfuK
        P4veF3P3T7U6GXB1z0KDOIkPyzV+QtCqmvDMEa69oiac1Elox0np0HVXHdDZOY82C0wp+1HGONKn
        ZA4cs0A1nAfHd6RH6vwceK3t9EZmwj+G3HWC0WqT4bmS6XyINcVl8tJ/fk2X/Wes2V0CJYKA1Xuc
        du6zAI9ZiJqiI5VN6vwMmtg9guJ+kUJYBIsrgkSczG1phumfJO4+Y3d8PjYd/54mj2OgWRiublcJ
        39cvoZ1uP6PjVuZDuysCmgqfQtNK43tUJCQ21aCkPoQ38lHQlsRT5I5PsYZ4oK12IpzhNkr19ZJX
        +QFt+/SMjltI+EhJ12VtGXCXJixLNVKabseE2Xac3GRriDvh+YIoP1Psjk+406Hj2kTlPkaarS+5
        y72OsIkbggl2PEbz/4vVcMn0HtgWZPPlDG4qOhvLB5/MpcdW++TsbKULj5MaMFECB1/c1VwxwyOf
        0HR74wSdMPMJaeP2shK8dH9qcGmSTC3NNAWhTRr5drp5fuvSC/QKlZjod4ZOjWR6XmIkJd6ypMTn
        Wv6E4xId3efRSFGc+RTFrRtS5qYIZnbyxm+VI1x23am73CHd8XhRxeg4lBC5y6pmNP5ejNEmk0yq
        S8y2WDLOtmgUrGfTwUEp+VhqpvlYTJPCZT311o1FU1OW6cG2UGrEWsMgIGZbXMBnPW7chtKjJBwM
        t3Vx8uEzSRzGwCTzDZYtYr7BsrW9sdNKFJVXMlV5GzMOZkXllWkqr2yo8q65crgn2ZlWZbQt3nKN
        rK/LjD+O27MqK5epOZzKP83htPF0RJvOkkfIkZd6lrCsK6gKTUFVTB09XPHEQ6MSqw8j99we75N4
        +2q9rGfDhrKayy5EzS9RMc4vsePKatu3j1Waqqqauswo7nUcvyNXyOz2sk7Wt5EbSrsWY6D9JPMi
        1MrEvAg1QxVFSBVVSm3LZ0JbMkKXdRVVo6momqGKajqdHlc2u+D9vvRsmrfuUpXMG+I3k7ogDTvX
        H0OraFlka9cUnlwigwo1kUHFOF9AlhM9bj5fQAynS6mpwB11Sjoduu5AeDTn0QkUDkhwQNoxByS4
        CsFVCK5CWXcVatJchZrGrkK/CfXHsFi8K3tOX7IW92z5QLs/8qOaW5/PbfUV3zo3YW7GFztIxM6w
        23rIbVEOua2DakYlIyNpf2l+PU1jv54TDdbaIIzgoZQkrXOXamT93GiDd6WyboqBL8yW+8I0ab4w
        TWNfmPf2kCs96a8754L0nVuqYCTFxwQxPs6qkkjNoLmGOOkNbVvQTN8zKA5uoJt+oHQqNN1k6gZz
        7dyL8KJiQDxXXsQb2d0Jn7ByNW9boOSDF+T8iMOINux2tJK7IqnCK3P7iewL9jGs5BHNJvMVsr7T
        2VDO+Bg/i3HpIqwi4hv07OdKX8zNt04+P6TxAw6hQ5DGL8WTZdKmOs08gyR5TPOsz/BDt3ECzVex
        m5dCJ2D0iCXz6DRdMlaguMkQZmXLfCdWytgIb4mse0ts6Kr9i4u4HfYv7n8biu/Ei7tzeCM7FcUY
        VM5ktIIUXrKhQ9B4X7KJCDClMjECTKmcMGEVKmGV7TXomt2xIpkir0n2x+vcmnRLpFlXMp3bDSUe
        WZ37geO6JO+VpQpZN+luLHJWCnp4Q+bpuBkWv1at7NPO9SfA5Air7lu079AYuK2RyDav7i/ek3av
        73Or7i2SBrFMVciZ7krkfFjnSlFV/iuVsu6OlJTaT+Y1G4rcEbN5MPagZ+X9MuliwASYHGGV/TJp
        lT8BbqvaL1FS/hTNpLJKUvzV/Cr+Fuk4ttUyDT/Zk33us3Pl3N3RguQu1zDaqxKO8culHCzBt8eo
        kzl1X7b2y6RgOhNgcoRV9yuk79AEuK0XDqqUCwfVAxh23hAn0vQum87vD1H84LrL1T3lfQtwGHWS
        W3bn4osSv06t7VdIS+gJMLnIgNZ+lUTYBLita/tDirI/NFX2Fx9IZp0PuVX2V6TgYldnpo7ZQz9w
        PHbDA0G7zr6A3/oLqCmGHkxhZW/ak/h1anW/SlpAT4BxZe3eSsW8+bsyW78Cr5NmSN10sr9XToc1
        pc9J7mzz6K2PKpIZrZ/IEt/0JfHHltVrV5KpZQJMjrDqfo30pZgAU4sDvOnUThsPAdogmZ0brfze
        niYp+aapkm/IYdflPrsStLROi/gdTeuUhltLIo6S2fOdqdb2ayTfmQkwufC+FjG++QS4tXffKYaW
        MqzqbykR0v2wxoXhDG/JgKswAOA978uA5D3zogp8Z3CUumHdWqaGTi//NHR6rmO6Z3p9n0jq1kw5
        TW4qtsFlu35x+fGc3TQ/tW7e19u06Aav1MJ9f+AQ3wDxDdIacCUeWEtwn2ZHWICndwt6oIgh2afI
        1Egt/Uq7mPdrJVUiafdcfrVSJLJM42QEW2u/F2P0q0QK0Ef0EX1EH5PuYzLh4lbcWf24MjYcwGGD
        hQ0WNljYYGGDFdcGKxdRxXZhRbbTy1F0Hp1H59H5Sef/HDNgoORAqMAJmaA/DD0hgku78K6yVwic
        wI1WLYH0xK2S8p5dca8jlK8/RhGwPf4+nTcvG/pRVzn2zUJrSj7W5dDTb6xae4WOdId9b/KgFPrv
        B/y2Ll2pWsHIjb5Lqjt+EP0tNBnFg2L16ChsWwgv/FmpWYd7hdvow6V/lXU74bewL1R3MozzXfAD
        roKmfLz0bPGkK+hvoWc//y5NEPWIsueHGrT4qBJy6icNl5Yatl5ruPKy4dob7VpL7ZZjare81G4l
        pnYrS+1WY2q3utRuLaZ2SeN2+LLd4zjaPX5F0Kw4BGINgkntrkMwSdLWIJjU7joEk0R4DYJJ7a5D
        MGlurEEwqd11CK4tNXwYE8Gkdl8n+M+9gs0DHn0/9EerMf17A5bbtuD9d6TYLmNgnKnvXvmSU6wW
        r9SC3RT23/UuWwveHQrSBJhBzW7acj9gl56nH7Fxi6Srt6/UmpzmxMWJz4IrEh8mQCOX5CLpDnjx
        Z7fAY+7+KXfdAVf3LLSLk/iwXOMnBK2qDc+V3pXYq2rDWa2ENp+koPBddUBn6TzaiJcfedDjHjt1
        9Qeix5VNOxBZrhOziDWcB8d3pEdixRx4rX32RubGP4bcdYLRatPjuZLpDIk1/2Xyc+H8mj4TnrFm
        d3j4iNV1O4p2gLUAj1mImqIjlU3q/Aya2CWD4n6RQlgEiyvURKwrac0w/ZPE3Wes6Xy8uDynpdiK
        cBmaiU3Hv6dJ4hhodpW/21XC9/VLaAfez+i41fjQ7oqApryn0LTCxFqUOLFWMbFP4I18FLTl8RRp
        vBxsNz99PF8hQf0CPkOTrSEeaCueCGe4uVJ9duYoP6Btqp7RcYsLHynpuqwtA+7SxGapRloTr0QI
        ZBSCkpp4DXEnPF8QJWiK3fGV5unQcW2ioh8jjbh14wSdXmiaOJMdjSbttl7WGY/Z/P9iNXLq7TG3
        BdnUOYObilIMV6PTcemd3ndstU/Ozla6ITmpAWMmcHDeXc13MzwgCrVipB7JByIvKsGt96eGmCbJ
        BNNMUxDatDV/ukmC69IL9KqVmCV4hk6NZHpSY2Q03rKMxuda/oTjEj3j59HIb5z5/MatG1IEyAhm
        Zk+XPY9daz0mR5xkUF/AZz6K02YiH8UYpjLJrLxWiZiV19riBC6bjypqLHQZz9V1Q7Pe3limqkmX
        9UcsTME1IN5Xe1El60nYoaCe8wRa+2WSZE2AW6ugEgmLtvVKqkxTUmXT2Io8TBn1u+O6Du/7NDeS
        xRo7Gud+MYcOIc2OYczSi5MPn1c4e5yHJ5cQqrxfIcntBLitkSE3n0p769Vfhab+Kobqr8n7fwyL
        xbuyxz5pHCkW8Ms6Rqs0SuToakaDAaehBMnqL8nkSJX9KknxTYDbGgd98yKwwcPbrKi+Kk31VY0t
        Z74Y9FhLk0jcnC5WMFr3EfZ0Vi2TGSkS/tC3P/3z/IK+7luAJ5efokJMAzEBmrCckIS8lJb6syhb
        X8t062sccz/rCrBGU4A1UyepnuM6A9aUXeKx/lIFo484wYJTtjKZmyGPtrkkUxZkWUEZ5cTccuW0
        ow5Op0PXHQiP5po6gcKZCc5MO+bMBLcjuB3B7SjrbkdNmttR09jtqM59MWJX/JF4sL+IN9o5ENaX
        5VJGTxfSM3msc2fnZnzlhMSMGXZbz7SSSXG55edaTZrvUdPY9+iaq4709ZrInRxVkYJ9vKy09f5H
        5pqKrKMK2fdjyPLZUoWigCpQQG8ooDJNAZn6FbVHSnqCfRCuS9oXLOKzfra0ySukqXkDrSFOetvd
        Fp5N3KGPodvq95jM4c8Jyf6VY/1UoemnivEGTrl6rdPgw25PqGBE28Qt1zGSZcLH1srs8ihzO7y8
        76+SUR9b7z5TvyLN5CtD9XEhw5hsrCk7PdK1s0U8bnUYHpPGppfiOx3N/clthnY+yeREXCcVIjIg
        AocgKsiAmOK5OGm5kWaKRpI8pnlSaegYvHECzdewm5dCJ2D02C3z6DQdSlaguMkQcGbLPD9WSnYJ
        X4+s+3psyL15qQty2HV5aPPzHOGS5uOLKln39jgh2YROfimkbLnOzEtMd8qbiI1TqhFj45Rqhe0M
        2mN0FWHTQZwJtt2SoWm3+p50A+t9bk27JdK8K50aXwn37FHozeUFtNvgc/AdjSeWwksSUfSmS4z4
        YwxpNUk6IJ0Akwx+ZFWJwY+samFrzfSEeDaG4WyqpKsb1XZu1bxF0h+WqQL54Kh7VueK6MC9ADdS
        85Q8e4d5UPObCiqSwjYvcyt6q0oNJlf9aTC5+Amr7ZdpX6AxcFsVfZXirlE1dde4+EAyVn7I72V/
        0iFsq2W6WvRsJR7ZifvAFbdJUZ5eVMm60wYpI8hZHrTxbhpxysTIeUmSVN2vkMw3E+C2mm82H3O5
        QdKDjVZuFX2ZNN/KpovS34Z+4HjsQiglFC0g/FINo7U9xT/dggbeaICujJtwypX9MslWPwEmF8PQ
        2q+SthwT4Lbe48DKPhaFf0Vaj16dGVvro7uq3GXNyMWaZrJfrmMkyxS//eoOWLuzo/TNTVPxa9fS
        foVkIJ8Ak4vdWN6vkgibAJFXZW2VTzqgvcjvAW2dpPLrZzFc3WNn+l+CfGtvBs+8ok/GFycZo3oy
        BwSm38b4VX2NqFEnwORUfW2/RlrhT4Dbas4hOFocQ9X/fNlNUvVNU1V/4krPl6wtXUG02i9W2PpA
        W9lZcufBs2gjGrVM1ahJWu5pVJnGYs+0GWfjofl/uybZl69zq+QbpLtmDdPAVvWecvxADnpCseuh
        J7+TFqcvK2U+C08SKjIX7jL5XNfHFUQ+19Hts+yTs3kTTqZU/qaiJFy26xeXH8/ZTfNT6+Z9vU2L
        k/BKLUQOAA6REhApIa0BV+KBtQQnengvwNO7Tz1QxND0U2RqpJZ+JTkCR7AUibRoRFopElmmcTKC
        rbXbizGOViIF6CP6iD6ij0n3MZnAcyvurH5cGRsO4LDBwgYLGyxssLDBimuDlYv4ZLuwItvp5Sg6
        j86j8+j8pPN/jhkwUHIgVOCETNAfhp4QwaVdeFfdKwRO4Iafh0/8np3yEfsUfn58/SGKQO3xt+m8
        ednQj7rKsW8WWlLysS6Hnn5b1dordKQ77HuTB6XwyDfgt3XpStUKRm70TVLd8YPob6FJKB4Uj2rl
        sG0hvPBn+bhW2ivcRh+t4oFVLB+HA1LoC9WdDOE8+X7AVdCUj5eeLZ50Bf0d9Ozn36UJoh5R9vxQ
        gxYfVUIu/aTh0lLD1msNV142XHujXWup3XJM7ZaX2q3E1G5lqd1qTO1Wl9qtxdQuadwOX7Z7HEe7
        x68ImhWHQKxBMKnddQgmSdoaBJPaXYdgkgivQTCp3XUIJs2NNQgmtbsOwbWlhg9jIpjU7usE/7lX
        sHnAo++H/mg1pn9vwGrbFrz/jpSfagyMM7He0lecQMRyDdhKYfNd7+K24N2hIAn+DGoWuIj7Abv0
        PP2IjVskRTJ6pdbkBCcuTnwWXJH4MAEaudIXSYEBiz8LDRhz90+56w64umehLZzEh+UaPyFoJS14
        o9tcRQeO8QltMknpuLvqgM7GebTZzR+u1MjVs6SreJ/ky79YIWaBajgPju9Ij8SEOfBaO+mNzIR/
        DLnrBKPVJsNzJdP54IlhoLhLefsMmqFZcH5NnwPP2DjSvN7wwIlifpTkColeF2rFLFJN0ZHKJrFi
        Bk3sQkFxv0ghLILF488eL3NbmmH6J4m7z1jT2XlxeU5LzhXhMjQvm45/T5PEMdCISx/pOuzjnA6L
        VZ0P7a4IaEp8Ck0tcUSRkjmimNin8EY+CtqieIo0nVatdvPTx/MVkt0v4DM0zRrigbbyiXBGPPvd
        8dhH+Uh52wwat6DwkZKuy9oy4C5NYJZqpDXlSoQ7biEoqSnXEHfC8wVRdqbYHV9rng4d1yaq+DHS
        iFs3TtDphaaIM9nRaJsk7y/qjMds/n+xGjPDLDW2IJs0Z3BTUdpYZulk7kG22idnZyvdgZzUgOkS
        OLjnruadGR4DhToxUo7Eo49XKsFx96eGmCbJBNNMUxDatLV+ugmF69IL9JqVmFF4hk6NZHoCZGQ/
        3rLsx+da/oTjEn3f59HIhZz5XMitG1KajghmtJR/H/S4x27kgPSVm0dnPhTfpqKVJhyipnVx8uHz
        CtayefhW5gWmpF5KLWIRJddAzTTXQAyinfEsYjc0Wb+xDNXf1bDDffZBKJLOn0cb+YYQRNgqZzTw
        9AKVBBeXww0LITGbLTH7ovXT7Isbj1O5cVM4xRKeuuBlXTmVacqpbBqVUXhfeT90WBC2x1rcC7hH
        SoH1g4pGKotwhmJVMhnqMuH1WvvTP88v6Ou1BXiCuQn3K8T0hBFwW4MKVyjrtcpB2oFis64QKzSF
        WDF1f3REV7IT947T8kIt4nc0yXce12uVyn6VpJ4mQOQwgmr6gc6p0lRT1ThPqetwj/0mex4xespy
        DSMZJmRAsY4zmY46jdUZeV2WZOaJCjXzRGXfNM0DZRe4vWkejAU56yqvRlN5NWNXfF+M2PVQKU7M
        2zaPN7IAU0zA5exvRs1WY1tzeJBkuoMsq75kNqPGgp2a+ttRF6rToesOhEdzfZ1A4S4Fd6kdc5eC
        YxMcm+DYlHXHpibNsalp7Nh0LqTqihW2J0sVsm6O2aAPSKyBb05vxtdOSNTOsNt6AG+UbQ2+QWPV
        YNE0iKlv0G+8c8/aPdkfUC26ixWynpp+kxqEbJsgWyUK2T9cy7LiMTrlSiS9Z+bVTpmmdsrGMX76
        0mOfbEkM8POMNlI4RwQBOcqo4T3WBYveqLaFZxP3tGPotp4/G1lLcRgTqoMKTWuYusZc86dH4brs
        dyltkjliqYLRcQwhpEm5mFE/hdSOUbL2YixldsUppn5FOgK6Mo1Zw0eeYA3heQ5JIy3is+6s3CCt
        zlI8rExPv2A1tAVns8lkTlwnYSLyJAKHQCzIk5jiyTfJOJBmIkeSPKZ5Fmm4eto4geZr5M1LoRMw
        evyXeXSaLiMrUNxkCFqzZb4dK6XEhDdH1r05NuQkvXSs6vT7I3bu3N6S5uIC3MisSTCClaspH5pl
        ZpQ2dMAa87JhA3FvSlVi3JtSNWHCylTCyine2tqwzYbgiWXoiHXxnrSYeZ9bc3GJNLVLpnP7g/A8
        EfTYufS+c1d8p7z0ZR0o/E2GPkvnNYZflvh1a23fIh3rToDJEVbZp9nxJ8DU7q5tPMwR5SZVhDKS
        zCrpkka1nVvVb5HmnmWq+q+jMM+uy+ryieS7sIDPuttTIivj7Vnjm3oExR88rrpfJl1amACTI6y8
        b5E2HxPgtgbdTObe7G/XJOvDdX4DB5AOY1st08wqXP/s3LMbbjuuy2mJhJaqZN21fmPBN1PQx7n4
        fMUfIM/aL5NiEkyAySn92n6ZZNiZAGHYgWHnR6JLmtpl07l9rkRXqhH7vecEpMP9pQpGyp7iT2bB
        2pLwRiJzdvxKab9CMulMgMl9hyr7FZJJZwJEYH0jlf+BpPI/5FblX5F211dnpnt4xxYuu+YBzTNu
        AZ75myhbpe5zcQAdv7qv7ldJWnUCTI6w8n6VZGuaAE0mi1Esgk1b8ClZsg0ncpW0vq/md31fJyn7
        uqmyP1Uj7rFTR5HuzM6js37HZ5t08IbuK2V8XV/VapJkxpkAkyPM2q+RvkAT4LYe1W4+BOrWr+mb
        JDXfNFXzrZ7sCSdcpftDm2S2X66xowkYUtDDuTgYiD+OcIkYQn0CTI4wGlXlLT6i3Xjcs60/nm2Q
        bp01LmKy1l/x/iq2+gie9Zju2+OJk4uXZDZQfK4j2Gc5NMvmk3dkSs1vKkbCZbt+cfnxnN00P7Vu
        3tfbtCgJr9RC3ADgECcBcRLSGnAlHlhLcGL83AV4erepB4oYen6KTI3U0q+0ayi/VlIlknYl5Vcr
        RSLLNE5GsLV2ePHFNE2mAH1EH9FH9DHpPiYTdm7FndWPK2PDARw2WNhgYYOFDRY2WHFtsHIRnWwX
        VmQ7vRxF59F5dB6dn3T+zzEDBkoOhAqckAn6w9ATIri0C+9qe4XACdzoRFz2+47fY2dKCKbXh17g
        669RhGyPP1DnzcuGftRVjn2z0JySj3U59ILQud063it0pDvse5NHVhh/PuC3delK1QpGbvRpUt3x
        g+hvoSkpHpSsUi1sXQgv/GlZh9W9wm307SoelA/Dy+26JZsHPBpH/dLG9O8NbL3Pmu/fs5Pz9x/b
        LDqiJAZ9f7Xa2EDwo/9thOQ14tX/tDp2itgpIuU5Up4jm3a88azpnwBoU2hTJIBAAojcJ4DIRTD9
        NZQ5ZYVMezdpGrRujMNXelIN2Ud+z7v8kdMiWC5VyXrc4iTS3Zl5D2fy4mrCKS9/sgjKUD4H/QL2
        Ow/uHY+W0GEBbzRRCBn8yqUduGedoZCyyVyxN782sOEZTru8l7cv429D1+Eeu5ZSkVb1i3ij+8KE
        2IVWLZMTJL4QjKRetD/985y0n5kAM3mlLK77S5QoY9VxlLFcfGv1mvqB21KxT18F8dL+Uo2sh9rd
        nu9tIrdTE4k1g69tKl/bz9wf9hwl2Wfp9xzadH9Zx2jCE6LyWscZXTHG+N1NuYMbnj2EnBlHuflC
        njuuJjuQrC2+ctqceVEl64FtEJIAe9J1vpKU1XAIiu9L2SR9KZumX8qroeOzKyE9TgtauIg3MkER
        THllK+VJspnvWsb3fknZWBNKp3jiBT3pjdip4kPS5YClCkZCTlg9lWvY921bFpfMf9FoYcjy9jW7
        fAgj6g4DV5BSgi/As750NZ6BO3leSDjnKuXoW1bvceUKn91Ir0M6R1iqkHWTBs4Ms9cT2DBT+Zad
        ylt2wwNBcrCdA2fdLSAGm4LZQdDFyYfPfwytIi1B9AJ8u62Z1LC5OflWRqu7f/Hv34biO3k1OMMb
        TSPC6rpcyYHqN81AvGOxaBukS1GN1i7ZMc29h2mSqrjXcfyOZK1ADHqC5lD3Wq2sh25OwteGumva
        QdsoZQZZ8fjFJJSV9FozpCce2bV0HY/ms71UI+vHAEhnkUHf56zvKmk++Hn7Tt7wocvqQ/HAaRf1
        5uHwh0n525j5HWSSXqMJfR0bQz9wPNaSgSQp+Hk4vosw6a6cpI2Ui/PiPfaQsX8bfxP+H8Ni8Y77
        7Dr8Q5QU1Xb0w6pZVwFJ3GY0+2Jm2qaL088kv8WnSngBa+o3KJ+WYXcen/V06vhQYpea5tlnvgLR
        mfA1Bo1nkTSeZW6bU+F2ojHU/xU009xCBei8rdJ5JyQDwAnuiEPr5VnrNbhyhj77LG2aH+ciHjov
        setB8NfOob82NF72NF5TjtiJ6vRo+m4enfXQINtjY05mhYeoBPHbmKHxVrGlkpzYWi3zmwy+YDdC
        UYOfLVXY+us6u+VzgpsM2Nduv84L/eVYSzwFtCxli/isO6ZukUd6MmEvElnrZd4nHTvb7dZ53H3Q
        SuzzkKTwnsFZdzbcHgNbIno7oZOLiw8k76kP0HY7pu2uSAuHK9OVw2/SZ2dCKZodbx6N6KLbFWUG
        kdOwo91+fdcOtZfXEeyUPwU0pfeiCjQfDoW3Tu/R74lC9+VU950J13liTe51aTFaFvFGWo8Qd9g6
        QvwirPdwcrtDeq9O0nt1U71XV44fyFvusv/hfalIEQNe1sn6+S38VrJ3lrFrdyOh/bKn/fT6zeau
        y66lF8gRSfm9qJL1k9zt8etN5Lg4ES2e/ZMNiu6rQPflWPfNUiS1uM/vnZWyKk2rwNqHCMSw9kH3
        xab7miTd1zQ+2R1yj105HleClqt5AQ9vFtxJQ4Q8aLw8abzGyNUqrB4GEqDdwl3AG+1xKVaUKlZH
        iLYC7z1ovPg03rkSXXbNfdrtjHk0drVY3+EsFxovNo3XuCDN2AvTBYrwPMdnTam7SlR7L6rgJi6i
        v8NvGXovT3rv0ue8w05UX3j2JF6vQ0sS9XpFRPqGNwt2u9CBedKBLaG6jmR17nGXdqaxXCPrOfKg
        9bDygx9LRjTflhQYcQgSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgM
        JAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQ
        GEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBi
        IDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mB
        xEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYS
        A4kBPyAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQG
        EgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhI
        DCQGEgOJgcRAYiAxkBhIDCQmPxLz51hqBkoOhAqcUHL+U/B7QgSXduHd4V4hcAI3bK8u+33H77FW
        pyfsoX60N4a1x687b1429KOucuybhbaUfKzLoadJKxVLur2OdId9b/Lo6C/9An5bl65UrWAUvkjX
        6I4fRH8LTUXxoGSVamHjQnjhT8s6rO4VbrWgh7/Kh1Y1HO2CzQMeCb5+Z2P69xvzoRCIp+CZy3s/
        Ymf7/b/bC8z8eyF85VyT/+IRPZp7gXK87uRnocFHBQ0Ud3eiEzgP4mewH47x5okMBI3KEJcamSeP
        NGaOcamSqeeJVIJK7BSdGskXsk8idoxLlUw6Z+fRqZHcFBryoNUYgeBnbHqawOnQNEGEoy05Xn/v
        mPLJz9Krr1yCrPoJbJy03y8wYaT/b7/f37ftH3Jj4ZWVWuXw6G3KxrAffrkpbD9XWgmccdf12flQ
        /5syBC/rrL6qoNDWCqQnbpWU9+yKex2hSNS9VivO5RAkLx7J+8Tv2akWpE8hqaSRXa6xGamry4Fe
        RU7k+1ovOEm0vVYri1JnvT22VjpSd0yTumPou3zqu12XPOi7NKSu/PbYllORuqMiSeo0LLc6Jauz
        AlK3aalLU6dkeRWwecmrEMY3Hckr0SSvBH2XP32361IHfZeW5FXfHt9qOpJn0STP2m59t927i12X
        vqzuabdX39XeHtdaOhJXpklcebv1HSRvWyUv62u87dxZHL49tofpSF2FJnWV7fzCbvdZxa5LXZZP
        ybZ7R0E4izpOR/JqNMmrbfdXdrv13q5LX5b1Xg7Xd/FKSkbd48EJcAKcACfACXACnAAnwAlwApwA
        J8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAn
        wAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfA
        CXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXDiNU78OebGQMmBUIET
        cuQ/Bb8nRHBpF94d7RUCJ3DHSbj6fcfvsbo7vPV1RyNMe9z38+ZlQz/qKse+WWhIyce6HHr6ZaVi
        sbpX6Eh32Pcmj6ziX7p5fluXrlStYORGSY5Ud/wg+ltoGooHJatUC1sXwgt/Wtahbuo2yoJUPCgf
        WtWQvwWbBzwaTv3SxvTvN0a5EIinYD5R0w8Gt/3+3+2Fwf37D3NbLSZp0kwkpHK6tH+cvmnjJLYF
        77OPvC8olM6BUyP4YtjnHju/ptD7jE2N3BuXj4TNeMCCnmBtfuuSOP1qtdQ6cc3VvQgodE+RqZEa
        ao+houUVHCNTI/WK+wFrCe5Lj0LvAjw1opuiI5XNTsWdVIK1Oj1hD2ki/aOaqXXlzFGao58FJ4nL
        PDpdkWlH32SqxEzQKeoOj3eFYi3H6wiaClmokKZ46F8+UTbG0PSIVdzr9BxfsPE0I1H9ok7aQvLf
        /grkv6yTGvnn1ytRvgBPbyEluM0CycL/khZTC/iUv5oBVxpE/2xO8emRLTUZnNW53sfQ6F6skKIa
        9GyhfHbNbcF0szR9uFwnvf0NvyXtbEKYSarlxeb61OTW/TfyWec2aTpJ6wvbGfZJun6CNHrdf52+
        Lx1VG5T3zaAb58hClmuraB2+nQs7QuXv/dksoAjO6a91dvprg43/O/7/s1/P9H9P2ekvUcEpRapo
        7WRFF8SmDLvUbOvdN1KsZznLuxHRV1x1iTu6CGimBk9qpXqpTlKDUyjUINRgoR6qrF/Guur0l7EG
        ++XXE1aPVFhd/7cRPiBJFr2tLGiD2FShq3fcemFMIWMGNWJAK5CeuFVS3rMr+rtfq5WwsLX6egRI
        tI6BZiqxeHZYq70nqcQpFCoRKrFwEuqsaPkWarGzSHGdsBP9X10yW+xR5IraUla0QWwqUYY7ehId
        U6QRCz7xe3aqFfwn8muXa2z5JrlUq1XLFZIqnEKhCqEKC5Gqmq7lTuaWdtN/n6ykDldoLW19YORQ
        hIL8F0AAIAAQAAgABAACAAGAAEAAIADgDwQA/IEAgD8QAPAHAgD+QADAHwgAGAcBAOMgACiAAKAA
        AoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggA
        CiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiA
        AKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKA
        AggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAog
        ACiAAEAAIAAQAAgABAACAAGAAEAAwB8IAPgDAQB/IADgDwQA/IEAgD8QADAOAgDGbbUA/DkWgoGS
        A6ECJxSE/xT8nhDBpV14d7xXCJzAFYV3hbrs9x2/x1oB92zH6/qFvTGuPRqE5efNy4Z+1FWOfbPQ
        mJKPdTn09AtLxWJ1r9CR7rDvzR79pV/Bb+vSlaoVjMJX6Srd8YPob6HpKB6UrFItbF0IL/xpWYe6
        qVstueGv8qFV/Ut3s2DzgEeSrF/amP79hoAXAvEUPPNkr+AN+7dCzZWPO9h+/++27uCAB7q+JqLw
        90L4yrkm/8UjejT/AqU5NPlZaDgPju9Ir6DR4u5OdALnQbyJ/dGgbZzctuB9CqljXGpk/k6h8fcU
        CbyiEHiVIoE3nYBCYgRLjcjzUwqNISo9Em9IJN6kSGKzRSExRKVH4gmJxJOUNSM7V9wWVP04RRuu
        tEhSqPiInXHX9dn5UP+bJJMv6qxIwpjDk5/FV9+4BEntBT+Sho//vD5931yQh4NisfhDkdh4lxeH
        aJ8yjvvbPHDZGIc6ZRzqicz0ViA9caukvGdX3OsIRZrrr9XCbMdsx2x/hcWnv1AGIkQlMN/rcqC3
        05Pv9PXQFaT5/lotzHfMd8z3bH/dP/F7dqqX5Z9CeSXN9OUamOWY5Zjlr32vSR/1QnbORVaXd5wn
        gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6B
        b+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv
        4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/g
        G/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+LYu3/4c826g5ECowAn595+C3xMi
        uLQL70rFvULgBG6U9V32+47fYzcuH4Xp1ffGsPa4h+fNy4Z+1FWOfbPQlpKPdTn09PtKpdLhXqEj
        3WHfmz46+ku/gN/WpStVKxi5UR5q1R0/iP4WmoziQckq1cLWhfDCn5Z1WN0r3I5zYR+UD61qyMmC
        zQMejb9+aWP69xtiUQjEUzCfPvsHQ9h+/+/2wgD+/YdZ1RfzaGs+ErJth6gfStWmSfzI+4JC5BiX
        GpltwfsUMse41MjUE6RDYucEmBqhJ10SmREsNSKbPNC/fAqhM2iKEykYKu6yG+nT5tMcPDWiL1hd
        OK5+QCF5DpzeBFuF4JsMENxYheBGBgiuX61C8Tw6NZJPleD3QU/JYbdHmnxLFdKbfp/O2A0PeqTZ
        N8OmRm7YklCM+i1egKdG9O9OWOyzf3q+0/UEaUX2sk5q5F9xP2AtwX3p/bfP2kp4pB68Wi09ncL1
        6l2R9MkEmRqp147vC5991K+Z8I9C9mu1aDtTCk2DI3V3HNySJt0z9odbP9J6W4kHqVhT+iSFugA3
        enF/6ArSKydAo5e1bkqUV0WwFV80lsvJT6v06luWMUZ9uWGnv9AWRSHOkG00rhVSNnFksyA+tXDo
        23f9oxpJLcywRiP/m/T+GBaLouQzrakV975zyttfrZYnNWHRBN4yUxPl8ttqQmNM1QRRS0BJbIWS
        uO+W/e/BE0lJzLBGI3/NVRBNd9tj51LPdeJUfb1entREmSbyZUM1USGoiYqpmjihqYkTqImtUBPf
        K8f2vT0gqYkZ1mjkm9KW7p1k10I/lSQj71KNPKmGCk3MK4aqoUhQDUVT1VAnGl+hGrZCNZS/Pnre
        LU01zLBGI99wRFeyFndt54GT7EbLNfKkGqo0Ma8a2iCqBBtE1VQ1NGiqoQHVsBWq4bF6f2g9HpFU
        wwxrphqUeGT/4qrLSTN0AZ4npVCjCXgNFgcohYwphUr1++FXi2ZxmGGNRv7CUdLvOeyaB/6wLwPS
        buKVSvlREE3ayUXT+OTikLBqOMzNyUXzhsY1qIjNqohar6cG30mz5RlreHLhi0GPnXHlihHtzGKh
        Qp5Ug0UTcisPG4qEbA1QDBkxQ3pPj4/BLc0MOcUaKgbBriTN2+0Zmyd1UKaJdjkXWwmsFHZLIfjf
        anffBiQnrGes0ci/D3rcY+8fiR6wC/A8qYUKTcAredhAYJWwU0qh1z0KrBrN8WmGNVMKyumw06Hy
        RBCQtMICPj9qoX5F8/qHP2S8TINaiGXzULHKNYu4eZhgzdTCsCs8wU5d3rl/FK5LUg0v6uRIPZAE
        3VA5EDYSluFGotFip6xO1BBz4Cwyb+lqE+n+Ux5eckIanBPTUSH5uZ0UdtnNvHJYPXr6SnMzn2LN
        bDJDvaVqDG2qqXYenh9lWiJNo9KpoV2GsNYqG661frvWGrJB24U9Y7PJvG1Vp8nobCjTN5Rp/65m
        qQrpDuczNo6rfNedm55QxPuML+vkR61aJEm3TrNv14pUZZ3mPvOMzSbzoFahVjeoVqud2/t+hWSa
        e8YajckH4QS98S6e8tYFeI4cEVskn7qWoTI9JijT41i2/CerbPmNN5cbYx82/VCom930e0Hn0D+m
        bfqnWLMJyh8cm50KpcaXQGlxtF6rlR/1WiZNqrLpWvWIoF6PcqheN8Y+qFeo142q12+V771u9TtJ
        vc6wZuehXP/s3LPz4fc+JxkBlmvkR61enZFiZJ1l/6BKb+vP9D9UE8AEm03mwQQAlbpBlXp72PWP
        Dkmb8Wes8Z2CMCajcKkXCqboHJ34k7RB/Sz7h1QX7/Wi85SmSp+x2WReKqu6ZJQpqS+nWKFu3KJa
        7vq9+zLNojrFms0Wl48C6WkdOSQp1EV8jlyvSVqhmYPVaagmf2ENuk6dgLPJPihVKNUNK1W75lnV
        /jeSUp1hzexygnusyb0ubZG6AM+PSm1ckDp3kX076mTl2VhhldrIKvOgUKFQNx2A6OioZ9u0c/8Z
        1mhMzvmtcoTLrjt6/emQDKkvqhgR0B26LkmxToD5iJCeSDABREjfNW/Lbq/ztXdI87acYs28LYVS
        I9YaBgHR03IBnyfFkExM9CTWXIhoumtBBWp3R4fEYMczrGlMdId7kp3p6U7LhLNcI0+qIZk46Mms
        GRAHfadUgzfodsq3dyTVMMOabfJc8cQ9WyhWH3qeLujR0qu9Xi9PaiKZmOjJRCCBmtitAIa3d9+7
        jx1aAMMp1mjkzxT3Oo7fkSt4cL2skyf1kFBc9EQ2GGc09XAG9bAdIZCPn2r9Dm2DMcOanYo6nR5X
        Nrvg/b6k5Qh9USVPyiGZ+OgJmSURH32XlMNxrfxo9WkhDWdYM0dFEd2OuSt7Tj/MkuLZUveE5LT4
        g5r5URWJRUpPZB2RkKpAoMOMRDS7e6x1a7RoETOsmTVCg/UkZ2eOUIqUR2G5Rp5UQ0KR0hEDFaoh
        9hioXz3r6JGWQmGGNQt2aA/1dkGy6865EKRIh4sV8qQYkomZnkTcAyiGXUvX6Nl+r0yLgjrDmh1u
        OveC3ThBQDRLLuLzpBaSiZleJlgdylVsJaAWVlALwcP3u1r/gaQWZlhTq4PsC/YxrOQRjQ3zFfKj
        GBKKmp7INiKhDK6ImZ4NtfDUu6s+3tFupMywpq5QHfYv7n8biu9ER6g5fI6UQgKx0pNIuvTbNauv
        EIWyHkMUSkRKRwCK/KnS+8PBt86AlDTqGWueDLvO/cBxXUlOh/1cIT/KNJlY6UmssMbXoFe44fdL
        DFf8EoqWjit+UKuxq9WjztfaA1GtzrBmrnZCedGRVp0rRVWtr1TKj3pNKGZ6Aubu6lhj/kJzyJ1H
        5yFuel7iN27PS7Z/1fq1bFWJ2X1mWLMrkj3Z5z47V87dHe0C9XKNHDkqJhI/PbEcP8kmo0D0dBgC
        8qhSH/zu4a1NC+47wxomowhvkdddrojJKObg+VGmCUVLT8II8CFadNJcM+bAuYiWntDGOZmlcD5M
        0buQ36fWvbep+X3GWMMclH7geCuE913A50epJhQrPZl0afUVYqXXESsdK9QdVadfg2pQtmlRDmZY
        M+dh5XRYU/qcpNjm0Tk68U8kVnqS2XxWSeaTj1jpyOUDZRr3fc7v333l0xJPzLBm01MOuy732ZWg
        BZlbxOfI4TqZSOkJKNRovdlYYW2amzjpWJtCncabx+eoPLgb9Gl5fKZYs3MGGXAV3m6/530ZkE77
        X1TJj1JNKFZ6Amf9Y++o+irpJ8wPpRAtHa5UuU0/0Rv0vlrE9BNTrGGKtJ7HrqUXyBGnJUmbxxu9
        2uVeRyiSWp1B8xErPZFbwwhKtFOqwQr8w6cuLd3XDGt6PVD0Ryz07Rn4knpBcLFK3hREMjHTk7gV
        BAWxayENq97t17tHWkjDKdZs2chDL5XfHdd1eJ80TZdr5E09JBQ3fZsilUE9ZMTn7WvNOla0Wxoz
        rJl9k/cnoQnZJ40jmW1e1smbikgmZnpCEUiQjmnHYpbVjh8DmxizbIo1TtE+6LGWeCLmY1qqkDf1
        kFDM9BphBVHLSSQSKIdsKIdB9fbx2zfaCmKGNROxnuM6A9aUXeIsXaqQN+WQTMz0skVYO1jI2Abl
        sIqPzd293384pvnYTLFm/mjcFyN2xR+JtslFfL5UQ1Ix0pO4p4jAhrsW7/RQeerhiBbvdIo1jmAm
        fVaX7sSYQA1jtlQpb0oimWjpW3V6ASWRDSXxzb+7+/qVZDx7xppFORgp6Qn2QbjuiBTjYAGfN9WQ
        ULz0ROwOiZkloRwyYnm4r3z1bZpymGENNxfK1YuBBh92e0IFI9oGY7lO3pREMtHTLcL6wcL6ASpi
        pSB05Ufv8DttkzHDmjk3y75QkjVlp0fynFzE50s1JBM/fas2FoifnpG0CncPR9+9Ki2twhQby+W/
        BvccQbs28qJKztRDEpHUEzBNVt+zkzCQDzU05RSc/QA2iEuJuypxJ6a4q5WDgHareoY1dCjz7BE7
        V9wLaL5kc/B8KdSEoqknEe63zU71PzSNOsPmIpZ6EmooLzfzoFJjUal20H/o0lz4Z1izuJSOug8D
        ohPP0Bfg+VKpCUVQTyg2ZXRVmhqbcgLOQ/x0xKZEbMrY1epd975cu6X5Js2wZvLl2WEinxP3gStu
        07K0L1fJmfNiMnHUE7AQNlrsbIXQamcxhFZDHHWEVsunaj3sBl0r6JFU6wwbR9jfC6GUUHyFwL+z
        GvlSrAnFVCf4hFuW8bpVq0piXrUZFhHVsWrdzbt4h1Xr622NdhdvijW0r0aer9xlzeismmZkXa6T
        L/WaUHR1wnVdq2ocbO0kjEtJjLU2weYhujpCrWHluoF4St97tbs7YjylCdbYp5Cd6X8JsjvhDJ4z
        f4Bk4qwnpFSjoJS/UNXqFJ2HWOtQrFCs8QeaqXWevFtioJkp1mxMXOn5krWlK4i21sUKOXPTTiTm
        emIZKxsrZKxEzHXEXN9Npdq1VK/3RFutzrBmS5CecvxADnpCseuhJ0nZMl+plC/lmkzs9SSid6WQ
        DjihyOtQrlCu8QYoeDgKD/1pAQqmWLNka0GPe+xGDgQp2doc2ui1MgiI2nSKzEW89YSiliAY4o7l
        uXm6691atDXXDGtmTx92uM/C5N8ku/ocOl9qIZko68ncMz4hqoUTqIUtUQt+tffwQMt0PcOaLROF
        93UcF1nYHmtxL+AeyfPlBxXzpSwSirleISiLCoIiQlWssrF47Nh3DwPaxmKKNduCO6Ir2Yl7x2nu
        G4v4fCmGZCKtJ3GjA8kYdkwxePde/75HusX6jDV0m3Ud7rEwfRs1l9NSjXwph4TirCeS6e2MphzO
        oBy2Qjl87VYe+080n/oZNoZQytdDpfiIHkp5is+XYkgoxnoioYywndityza1u7vqEy3x9gxrNPLn
        QqquWEEzLFXIk2pIKsZ6QtlhESN1x9I/+sffbP+Blv5xijXbUvDO/WrZYRcr5Es5JBNbPQmfZiiH
        nVMOtY711Xv4SlIOM6yZIZL3pcc+2ZK0XJlH50stJBRXPZGMsAnZGaAUMuKoH3w7vr19ojnqT7GG
        eVmeHoXrst+lpCWZXKqQL9WQTDT1cpFgaSgimjpUw0oJF55U1bOICRcmWKOR/52PPMEawvMc0hxd
        xOdJMSQTSz0Zf4aEMsAilnpGXJ86d73gkeYoPcOa2Ricfn/Ezp3bW9IEXYDnSikkEUE9gVsnk8AS
        pysEoThF/HTclN5Nq8yh9XVwSIugPsOahfvV6yUR9Ni59L5zV5Du9L2skyfFmkwk9SRUa7Wt1eXp
        L0Tj7Twa0dQRTX0H1WvnqFu2OzT71gxrZt9ygk4vtFfVJem1i/g8qdWEoqknYPZO4Z50UrHUcU8a
        CjVWx8T7Wv/onrZenWHNLExc/+zcsxtuO65LuvP0okqu3BMTiaKeXOC0U7olYALOQxx1GAOgXGNX
        rr51+3VwT7ttPsOaOXcq0ZVqxH7vOQEpDsVShTwp1q2Koh5t6+npf36JI/8PIqkjknpu163qqWd3
        afl/ZlijMTlzbOGyax5IkopbgOdJrSYTPT0JF5fq+4mipOb+naERQR3pf3dRqR7Wvnm1Dk2pTrFm
        Hzo14h47dRQp9so8OleeAMnETk/APWi89qQn/JmC8xA5HetUrFNjV6nV7n15UCZdpXrGmhnMerIn
        nHDl6Q9tknl1uUauXLITiZyeRMAYRE7HS7BOpSnV/veHwVdauL4ZNha76hXvr2JVjeB5UqcJxUpP
        IJLG5Fy/voIPQB2x0qFOdzFtWvfbYY1oS51hDZ2qPKmG7CO/513+yGl+VUtVVmcZycqrhGC8KzxS
        ILd5dNZ9TWO52YOCjQYDGvQP1bdHWjCgKTaOEILXUiqxQgDBCX6bpqBVI2zxahmI7oWCTU7B46/H
        3apNi6oxwxoJxWfuD3uOkuyz9HsOzWLzss5WTcX8RNNCwUbTpVv9u0OLZjydYQ2zdTg+uxLS47QT
        qUX8Vi1JCX5PZQvfw22fgt+e7vwq7Xs4wxoJxeVDeMY7DFxBypizAN+qr2AiQeqxJ8x6WPnjau3h
        mBYDcoY1s8rJW3bDA+GSrHPP4K36+uUn/RwKNhoe5d5/+PpIW4LOsIYCz72O43ckawVi0BMezd30
        lVpbNSHzEnwdBZucjv1q9f7+mHb/e4Y1vK44dFl9KB64T7uqOAeHUQZfxO271PbQuX/8TluQzrBm
        hxTCD/Md3nGfXUeJD0vq25AW6OaHVWGqwU5x2zITfq+ob/ffaJkJp1jDiXl3x37nwb1DW6Qu4rFf
        XNmjqaH/oXo0TbCb4TJJGZj6/SfykmT85M2vFmx/fOLKoNcf0BKrzrBmnvLcfeC2VOzTV0H0lF+q
        sVUL/AQiiEzU0ukKKuwUKgxulLlQYN8GNesooLlRzrBmXumOq+dmIFlbfOU0DfaiCo7MVlZh9RX8
        yutv+JVnf+2yPS/BKoyQci6o9m+tCi3l3BRr9mHxgp70RuxU8SHpnGWpwlZtIwlOqOUa1mA7ugbD
        des381/Ztdp9h2acnmHNvlw9rlzhsxvpdUgu9EsVcEYEK9iOWMGMe7L16uvp66D3+HRIUl8zrLm3
        5b/4d+qB2iJ+q9ZehPA5ZcPwOY2WVkdntLXXMzbHyosUYCIX8SWMNeTWKy878L8PbFJ8hGesYe7R
        IOiJR3YtXcej3SJeqgE3gFSD1GR/2m/P5hEK7C0Fdj/4dlTu0q5fz7Bm0jX0A8djLRlIkpzNw6G6
        Vs5eEKqjBjF5wQQL1bUNu9Ptd8osHz3cH9FU1wxrGLlVz3rW1O+hhadaxG+V8koglDWsXrm1ekF5
        vZnUr/L07bBHCzs9wxpuHFW4kGoM9X8Fbd+4UAHqC+prR9RXDOGqt/9WmvK+Wk9d2q20KdZMvrhy
        hj77LG1alIRFPNTXGuqrvoLLRD3nZvt8BI+Hy0Qcyuu7Oirbt7RrQzOsWdhxOWInqtOjqa55NAIO
        rmWur69grq/D5pWNdRf87d8KW1zxvnd7t7SwxVOsqa+XL9iNUNQLj0sV4GsPV9UdOW2Er9ebnvY9
        u2rZtMhCM6yZ+gqdHlhLPAWS9NpFPKIJrefr9csqzl6/wNsL2c1zosDUY/D4tUNaBz1jzRQYdx+0
        Rvo8JGmvZzB87FfO8lgPN4PEJI8TbI7vOG7P3hTm+rcV191RzVOHtEgTM6zZRkb67EwoRbN4zaMR
        YQJbxl253Yjr2W+HY//q3x75d7Rw7FOs0ai0Q0XkdQQ75U8BTX+9qAIlBncJHGrivHG8Fez27M4t
        zVlihjVTFMJ1nliTe11aTPtF/FYpryOC8jqKIUAOfQVW3+QKLB/XmrECy9Mtx3L54b5fpt1ynGLN
        hFg5fiBvucv+h/elIt1zfFkHZ49rXReqr3BdCK4TcJ3IhxL7ev/U8b9WSUpshjXz+eKezV2XXUsv
        kCOSDntRBSeQK5vxT/U/Z0Qz/gSbYxWWyEsSOeSE+8Sb0VYf+0/qgRYqZ4aNJ1Fvi/v83lkpT++0
        CixhsIQh2hdU2FgtHR5/eywrmgqbYs2m05B77MrxuBK0hB0LeLhRrBUq+nSFUNGnCBWNa0P5MOPf
        lysPfVqg6BnW7IMycrU2qoc3sGl3HhfwW7V5JKy8ytVYzPj1Fcz4dZjxEXEiF8rr8Vu141dpvvcz
        rFmqDiW67Jr7NM/7eTS2jLisjVUXVl2RMjqq9ToPFi3/8QxrJsLC8xyfNaWeoUTt9aIKzh7hxIoo
        q1h7jdXS/ffO4yHNhXWGNYtx73PeYSeqLzx7kgTaoQW7f70iIq8iCgVcKeBKMY7ndX/cr9q0c8gZ
        1ixtrVBdR7I697hLM+Mv10DaDigw2MK2fz2Wt07tbgGGE8OJAgwnCjCcKMBwYjgxnBhOFGA4UYDh
        RAGGE8MJ/mA4UYDhRAGGEwUYTgwn+IPhRAGGEwUYThRgODGc4A+GEwUYThRgOFGA4cRwgnEYThRg
        OFGA4UQBhhPDiQIMJwownCjAcKIAw4nhRAGGEwUYThRgODGcGE4MJwownCjAcKIAw4nhxHBiOFGA
        4UQBhhMFGE4MJ/iD4UQBhhMFGE4UYDgxnOAPhhMFGE4UYDhRgOHEcIJxGE4UYDhRgOFEAYYTwwnG
        YThRgOFEAYYTBRhODCcKMJwowHCiAMOJAgwnhhMFGE4UYDhRgOHEcGI4MZwowHCiAMOJAgwnhhPD
        ieFEAYYTBRhOFGA4MZzgD4YTBRhOFGA4UYDhxHCCPxhOFGA4UYDhRAGGE8MJxmE4UYDhRAGGEwUY
        TgwnCjCcKMBwogDDiQIMJ4YTBRhOFGA4UYDhxHBiODGcKMBwogDDiYLVhvPP8ZAOlBwIFTjhsP6n
        4PeECC7twrvS4V4hcAJXFN4V6rLfd/weu+IjOQwKe2NUezQIC8+blw39qKsc+2ahKSUf63Lo6deV
        itW9Qke6w743eVL9S7fOb+vSlaoVjMK36Ard8YPob6FpKB6UrFItbFsIL/xplY71z1stg+Gv8rFl
        /aW7WLB5wCOZ1K9sTP9+Q1QL3rB/K9Tz72Dcnfb7f7d1dwY80Hj90sLfCyGt4imY5+p8k//iET2a
        d4FyvO7kZ6Hdc3ym/9eTj2zKQCW47TPNRMV07/0DdnnHOHMdT4TIRyW97h7r9LjX1Q8CjRSuq6t3
        9H8OQjLE3Z3oBM6DSOydPxIgI/bteqMUVbpx+fy9p8EEmRrjNsIICpmfQ8F9lMr2KcTOo1MjeXHm
        OQHjJNpfrZZaJy7kI4XoCJYake+feH+gPx4EQmfQ2Gcf7WvAb0kKPITFwU6ioA7095qdcdf12fXQ
        FUQ5fVkrMZKV9HUxic4ZNBbi8vElyK8snis+msjU+VD/m0LhyzqQQ8ihGVGtQHriVkl5r7c7Xoc4
        xq/VgixCFs2I+sTv2alWcZ8C6vgu14AM5niHpoXNFUzesYHLR0TmvqyT2uJceuzlUpFxz2Zl1peK
        tGp/u43UurfCoKQ/Fpwp+cjupGKCd3oUmpdrbJGur0eWSNpWZ4xMTI3eSJJARbAkiXICR3pEyiZY
        rDByI3WtgKtA/2Y3TtDpkZe8LyolRvBH3id9PsY4SGJuJPGkSxrXCLa9REHWErE4NUk2pmayRjBb
        EC1fNqQtV9/YNumj2k72s993PE782I+hkLjcSNxFU++dvUBJl3SQN4feFRIhh0mQduZ4tlAU0qbI
        bScNcpcEaZ9p+9jPie5cPwtOJGsMhLzlZ4XHXa5GpNXUBLntpEHuktnHsrpwXP2Etp99Ru8KiZDD
        JEi7/Pgbha4IlhxR3tchTfNNkZC43EhcY0hau0ewhCWOucLrBj264M0qwCsCXhHwioBXBPQ8vCKw
        ukhR6k6HrjsQJNpmUHhAQOrgAQFZgwcEPCAgbfCAgMTBAwIeELsuh3/zJOsJbutH/5dC4CI+MTLD
        GCGkjfYECAmELwR8ISBv8IWA3MEXAr4QkEP4QkDi4AsBXwj4QsAXAr4Q0PPwhYAvxFZIXQruBvCC
        gBcEvCAga5s/giOdvCVJkBMERPPQDAp5y88KjrRKSnT19ki7BD0BQtbyYxUi2YSSJEjcCc8nfUdn
        UMhbbuStfkUi6ypJktxhQDNoTJGQt/ys3ZyA0YN4zKN3hUTIYUJufCuMcTMFKUyTQMggfLzg4wUf
        L/h4Qe5iMMM26yQzbAhLjijV6YmoEQppz2DIHXy64NMFiYNPF3y64NMFny74dMGnCz5dkDr4dMGn
        Cz5d8OmCrK338VLigbUE94nfr3n47hAJWUzEGD1QRG++KXLbSYPcJUFa6dcKha4Itr1EQdaSGVaL
        NqzWNhMFWUuCtDJNhZQT1WuJEwULOCzgsIDDAg4LOCzgkDpYwCFvsIDDAg5ZgwUcsggLOCzgkDtY
        wCFrsIDDAg4LOCzgkDXcthI4edmFk5d+3/F77EwJwU66wgt88nnLKzVxyoJTFpyy4JQFUodTFsgb
        TllwygJZQwZdSBsy6CKDLjLoIoMu5BB5/ZDXDzHvEPMO1nBYw2ENhzUc1nBYwyF1sIZD3mANhzUc
        mdSQSQ3yhkxqyKSGTGrIpAZ5QyY1yBv8vOHnDbnDicoOyN0VvxWkY/kJMLGhbQveJx3nRLhEyWJU
        U9wcODECldPtBUwqpodLPlKoXK6R2rHMJ37PTvmIfQobIln+l2tgDi2+T/DukCSpUyRIy+wMgmy/
        yEZJzVoJsiDTeZDpU+66A67uyQuMpQogFHKfR7m/7qoDsijNgZMjkHu8Szs3mEEh45DxeQu/8+D4
        RLehZyzIg4zncP3yjyF3nWC00spgVgfkYg7kdw6cX5NXMjMoiIN850W+m6IjlU2hbIoEaZDtfMh2
        S0sFNdbsFAriIN+50d2Of09SjxFu18mCTOdizzm0uyIgbd0mSJAG2c6HbKfirJ5rwiDXubCFiwea
        U/zDrhMFec6FnuYjJV2XtWXASQQuVQChkPt86vGULjjlnjjIdz72lo5r0/ZvERCEQa7zcreCkaPQ
        zqNBImQ9Zzr8hi5Gz1iQBxnPj4xfNFlbeDYxuu4YCuKyLd9/jmV8oORAqMAJ5VyT0hMiuLQL70pH
        uo4TuOMLweNAkC0RxcfxdesRrj1+4XnzsqEfdZVj3yw0puRjXQ49/UarulfoRNeKJw/KIUn8ti5d
        qVrByI34oLrjB9HfQhNRPChZpVrYtBBe+NMqHeuftxGjigflY8sK78oWbB7waJbqNzamf781ede4
        PzhhAOmEXLwVS2iN94//S3j7BBjnu68F94h9n0FpWnQNYtTQ+8JJB19TZGITvshKR+z/6X/8IcnX
        eRG/ROYP6vzeEx4LeoK50dVFpjvps9sRcwJfuHd7jPuMs46SHnMdTxyw9/1BMHrHPPEg1AGFKMMX
        bGzcA6cvvnyXHmkSzIETG/1/tkkhNCIYbazbehTCnrCwJ2FU4bFEM+7Z4S9bcDscA580ris0trEx
        tPnI/6K/El8UbYIs4hMbyUMKbYfUURzfMWZhX8ZhoW3meCwchC7vC5/5gRgc0C8rv9nQxkYveguF
        0AkwsfE6ohB1RB2v84iZnAXhvj/ksx+ymTO/0xP20BXsUbA+vxekMVuhsQ1+MV3auE2AiY2b4/kB
        90jf8hmUNoYX8nEyKbgSk8lCGq8fVNzs2Hy5k4o8PmNwYmPEXZeRJ/4cmLqacTq9CcM1Wq87pB8u
        OXQ/D1j4xVLCD6KhmAgAcQmzequb++YJ3+l6PBD2l54Tcp/04XtZKbERH9HGekQf5dCCqteQ4WKD
        NS7Y38oH1f97QDW9vlJxY2Plh4GcHFr/n7E5HpmbcbqEsbLjjs3+VirRhuZHNTc2Nh0+IPV+jEts
        TAInLKTtScZI+heM613V43jp0BWBH27B2NibM+T2geY3+90JeszTa8A9/e9p4a3j2T75c2f6lo2N
        uMv90I7ypccVKVrXIj7Hs/KUhyv7r8NQvbAO1zvt0NORKR6Z4NjfDg8qtElKbGhz376Rx/tO50so
        XF+61KOI12olNpqepJAYooi7iZD+6QbgdhRZVvQO7r/D7RpXumY4pYJo0ikZ8DChB/vbyUGZNsAm
        rW9OU0td7Nl6205eOL6okth4l4oU+kLUKrtHOQxCowqPdhDyLsoH1QkXonopo5WUXiZPerw33g6W
        atZ+2HPmC+6HY3R0QPwOx/u+jcnEhK5oTpMTOc1VSM6GSzLcrrbydcYG1UmX9B6k+I7x23DMgkcZ
        lt7pV62wIKa2t7l1sgi/KF9c4XUDUkTopQqJjWaVQlx1ldVyOLnGvWG3Qm/FRTQUd47H3WgtfBtu
        LfVUDHqOz/rcG5FX0+u0vLERjl67wgAv4nNqqW3P+O34aw7km01sbMT4YKDkg/gShEsCmrVmqUZu
        11jtqAPskTtBlEYvnDed6OA6jCREPPciNLLxsXt0PKKBaLlGbsfu96gDe+wxstnxrh6C8CRxNMmg
        uRcNiL/+sJq1v7ERvx3pbSrNcWUG3UR48R99j3rc15yK1o8jOWS2DP+jxifA/jDkpP+O+YOwjmZh
        xGPah269hjdone1E4ca+9EIqaKbZxRrJfess0sfOoluYNP3jkdD7BqHCfYAeHRZIxj0/tBNwNu0s
        0Zi0UoObG1PHDyOwfNHAB6K5falGgjMtXDA49niVIKLD3MaYGDYmZszPPh9NTjL0SmLsmEFejqzb
        +gbtA886lmYcmMcnPDbzL/9vf8a+sLLmLHkQ3mxmY9z2xKP/paO/IB7Nv3QRnzS3x+8NZTb8Ioe0
        hJ9u4bGBjIy7+pMQ6G8Eu5V6syvvhUcfgXWa3pw3k9IqkXdCg9xKo/N6vXRHSWn+aTHu6/WoP/MH
        0/pmxLpyzNRQ+YQMX3ewVnpDInprlTF7vV6CY3bC9HrqgQcvJ4EMnM4cS/X32VG6L6wvfF+vlUnj
        ZdL6277Ixy99kfU6Q3+smpGzyuruyMXikj9yKX1/5LiXiv814VHk8hDOkchiqD/u447v6aEIff2i
        lVmYfF4rQhW6GYQ+nfdju5PfcwYDYTPNGZfoYbiJt6ZzGeO/2Lnupl4vuSP9idArJNvRfVeh94hk
        gRqfs4gn3h+4Yuyrv6dJnvThv1hoyQs3laE1lu6guYGXpsW9/50eOv5J6/g8Pi2aOz3RuWf/H/uj
        UCrtl6w/CjTSX6kWfw/QIlpEi2gRLaJFtIgW0SJaRItoES2iRbSIFtEiWkSLaBEtokW0iBbRIlpE
        i2gRLaJFtJhiiz93brKKL52b6j2uglj8miq5jLMYxiG75a5Lc8WfYuOMduiH96T9fT1mpJuNc+g4
        qegq7tOCbY2B8XJA0SIsToBpuex8ji4cdOXYGyryk3Kd8Mqdfvxu4nLdC70S9YxiqwjW2k0ndhlk
        RQpXk2mDxrPKAPJ0Wq/d7I47cSav1+4Gvpl729UIGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFg
        EBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQ
        GAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAY
        BAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQG7QyD3sji
        W3qZxfd3qWzH666Rxncpia+VyyS+rUCqESXt5AQYZ/LaE+Y6nmDyjo3kUDH56LE7qZhDSoP5k8pv
        y4H1Ug5aAQ/EGlJQeiEGq43eD7p3N2YlgRFT5NLI/ABtUZq0fp4v9Ae1osSjJJKnyNRJ9gdKcDsa
        8i+OTcqjvFSD1oU/Cnw/qrMf9Hiw7wdcBcLel8NgX/QHweiPAuXdlFbWYYIQtK5HOGqHS9Q+ldYm
        u6MELff1BEkl/ehQHFnCrhwdHR/Wqscdak9eq7dGx4SnfwpSCuQZlNa1IqXN4lpEu9wPvqihR3nD
        M5ZGtjek5QIf49YgPnD6Qn+69feA8JY5MFWgiqx0xP6f/scfeuyf7TpVoF6rt45idmXnnqSXx0Bq
        t6yidbhfLO8XS+1S6V31WP/vf6hd+1HdNbonH2n6a4yjde6Ouz5JGibANcge8CHtFRNgRuaKHwxp
        wjQBUoWJKjhrCgn372lSMgHSyP7fPylNhqh1BERJ/VWnUf2MpRH+n78orYaoNQj3ZED7fE2AGeC1
        KzhtMk6AGZmMQ8+WlBeMcRngM/f8R6FIwjGDZkCi76TrSirhc+AMkN4XfeIOf4okEv1HweN98Ufh
        3R+FM72gY5eep4vZleDdoX6890dhJLjS5eGnXv8a9PTMieADZyDCzXsE0ruYbvi4qP+2RcfxHen5
        +vf//qkfBIrbYvbrXoiB/8Xv9IQ9dMM60cdXF+itefjuLzYfRS8YLy4qenERvWL8OHxBuIWZNae7
        qNfOX1zhdYPe7Gmnx/sDTYP+HU5L/eSW6/EMpuW38kmTIFVEVtim/iss/M9fk7/1ytaNCsNvlX4m
        xmycQvRu7Yu8+xIMlTdtUtcS6oEHk55HsHBXP3R52KUZadyWoY5/Zulkiszerpvwuv4X2+mOaZpQ
        4Phf7vT34cvYUvClNMe5odeR3p2j+lGz0VOaMGL0t3b01/oO+bqjtC/RGLmBb9H4n/8fGZT2ycvO
        CwA=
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+29C3PbOLI2/FdQOm/V2fcd2yNRF9up+qrWluLLxE68knZnc85MpWARlhhThAJS
        tpWt+e8fSF0syU7cEihepOfMnhmLeAA2Go0m0Gh0/6fg94QI/MK7//1PYaDkQKjAEfrnf8YFl3bh
        XWmvEDiBKwrvCnXZ7zt+jzWEf1/YG0Pao0FYdN68bOhHXeXYNwvtKPlYl0MvKLyziod7hY50h31v
        8qT2l26b39alK1UrGIXv0BW64wfR30ITUDwoWaVa2LYQXvjTKh3rn7fuUIS/yseW9ddfuiWbBzzq
        iH5lY/r3A9ewcf+GvlDvvUDoRs+k6vMgfEMgnoLZr7CVOdS/ePQKzYtAOV538rNwxv2AXXqefsSu
        BO/qh7qeuLsTncB5ECvU+muPRlXmcX+GyA2w2ipahwfso674jgU9wbRo+QPNZnbjDITreOKAwnpK
        K6QukGi+CgdaDb13zJOeYCMRUGh8rVZ8NIV9H7feGnqseMiuuWIhW/ZY6ehdscj+2a5TqKS1Ex/d
        N1xjojFzyRPtZZ0lMZ7Vu5XSnfy4464vXm38BYjWu41NiY9C2D7jQSC8wJEebdSWqlDnNYWez7p/
        BBoiWJzv/ShJXZfxvvWTYoH+4DGHNKnn0XFScXmntcSttEeMe/6jUKQReKVSrDTZJCLsWNWaDHr6
        5wFNEqZY/fbx/17vuzfs3wo1x4vxAqf9/t9tvcAZhNNI6WVI4e+FlD6k6AA6gA6gA+gAOoAOoAPo
        ADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gA
        OoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6
        kK8O/DnuxA8CnlrzAU8HGsHOuOv67HroauTKYU+r1lLU01KFGPb0sFItzYU9LR5XSnNhT2uVwyjs
        aV+o7mQo5rvgB1wFTfl46dniSVfYKwjPfv5dmiDqEWXPDzVo8VEl5NRPGi4tNWy91nDlZcO1N9q1
        ltotx9RueandSkztVpbarcbUbnWp3VpM7ZLG7fBlu8dxtHv8iqBZcQjEGgST2l2HYJKkrUEwqd11
        CCaJ8BoEk9pdh2DS3FiDYFK76xBcW2r4MCaCSe2+TvCfyQXObgvef0eJ1TkBxhme9JUvOYGQ12pt
        TdBu4JINZj6O+k6aADPoj4hOPlB9vDGjuXpHixodAVfkwnh3MfkZRid/9U0vUT98TczdP9XqZMDV
        PfvI+zR5WK7xE4JW14Y3uuGVleG40s84lnBc9OuuOqAzdB5txMlrHgipeaL+GBaLwuakz8orlWIW
        sYbz4PiO9EjMmAOvMaAbmhv/GHLXCUarTY/nSqYzxBPDQHGX8vYZNEOz4fyaPheesUYce6+ce3ah
        R4LyzjlwzALUFB2pbFLHZ9BY7FQU4or7RQphESwu41mczG1phumfJO4+Y3d8LjYd/54mj2Og4Zfd
        05gHHr6G9lGfx8etzId2VwQ0FT6Frir2H/95ffq+uSD4fxT+zx+F4kHxv/4oXP9R+OHUXFgAlqrF
        t1eJISipD+GNfBS0RfIUaTrNfn9/8oHyvjEuQxOsIR5o65wIZ8Yjx2Mf5SOJTVNo3ILBR0q6LmvL
        gLs0AVmqkdIUOybsw46T24U1xJ3Quo8oOVOs6SRrfbq6bPwx1PtNi/QRnYdnaMqdDh3XJir2MdKI
        a3qBz72OsImbgQl2dgj5xmnkmqZMdq64LcgGzRncePNO+q6vLS4bkpiby3b94vLjOWu1T87OSGpr
        qQYMlsCta6Ddi30rdyN92uKMfmQQP5Gt8BAoNOTeOEGnR0wU90ql1Dpw0iXtYiJYakSeN0lmlmaa
        gtAmjXw7RRIvmkxvRgO9UqWQOo9OjeQzx7OFIh2qTJCpkfqZNvc/pzrbW3rppkYkSZ0gU5zzrC4c
        Vz+hzf1ndGokX378jZSiM4SlRmRjSJpPEWxju5vWTYkkhCHMaCnfVuJBKtaUPml2LsCNDkVLhCPR
        kuGe7RfSbu0Xs55U3+5IdfWdUOxiXSrtWySZmgBNWFJ+myXltGxA1QPKgB1UzUTvhLRmLGxYLjao
        nmi2oxvLUD39Jr3ohLrkszpXinvfOeXFr1YzkmiKSJcN1RVJW5n1g2AAPcyAsrKs/TJJwiZAE5ZU
        3mZJJS1ldfQ2bUcpC13WFVWZpqjKxl44Khj70njsXGp9Q/TvfL2ekaoiCHS5kvLnbXvWVeXyfoUk
        YxOgCUtqb7OkltrZGuFoDWuqn6qqCk1VVQxVVVPa0r2T7Frop5LkFrJUw0g9EbwcysW/0j2f2vRc
        TE49VSr7VZJ6mgCN9vSELX1a6slolZfuoWhW1FOVpp6qhuqp4YiuZC3u2s4Dp5nilmoYyTBh2WEZ
        GgcapE6lqZ5IAnFx8uEzSSTGwMRUXrWyXyOpvAnQhM0EK2YpNYdCE9qg8kJdVqOpvJqpylPikf2L
        qy7t8sYCHFatJJRd+9M/zy/oTnML8MQUX03rM5LEToDbauKH1QxuSC98QF13IDyau+gECpcjuBzt
        mMsRnIPgHATnoKw7BzVpzkFNY+egC0dJv+ewax74w74MSMbiVyoZGWQosRMOU3cUyoYpZZ17NDfj
        ayEkDsyw22omNqItbVnLhtWkSfMNasbgG+SLQS8MYuGKEc0raKFC1s3Em7tlRbZ4kG0dhewbiTKt
        dihOiZapU+KW+/o0ab4+TWNfn9+kYFeStrR+xmbeUJvyImgjJtY1xEhvstvCs4n78TF0W/WSmQ8W
        lkORuqnQtJKpW8/7oMc99v6RuOdfgGd9g7bBC+eZCQuUc1VRoixhSgdVnDj/rHtXpP5dmQdK67DT
        ofJEEBBjpc3hce3L3LsiLn2UmzPZCkU9VLbo2tWmgph8al22Lz99ZDdXJ5/fN1uko9cXdRDYAzgE
        MlmJyDBAKYXKMQ6+Az/dYpM21ykSeEOSxzTPIQ1diDdOoPlKdvNS6ASMHj9lHp2mu8gKFDcZgr5s
        mV/HSZO0A45g8OTIvCfHhi6qLe3eh13hCXbq8s79oyBGR39Rx2jXT9iZWtn0M09hvDZmv4j7NZuI
        UVOqEmPUlKo5JGzjZy65Pw9qkCwajVZuTbwlkqIqmWqq34bcY42hTXWNmYcb2SAJdtFyKQeqfkOX
        NNP4nhiyK35tWtu3SK4aE2CihJWohJVwWd5APV2TtNJ1btW8RZp11mk84RuvOzdhmGTprRDDca5O
        5v2zt2dtn0RPTE/B4g/nVtkvk/TqBJhknDmrRowzZ9W2d12fzOns1iv9Fmnz0moZzu8Pwgl6Y9sM
        5X0LcCNVT4jxZR1D1U8ULMm+cvLLtq3uy9Z+mWQrmQCTI6y0Xyb5Yk6AWxsegaLsjw5gyHlDnEgz
        r2xsh+APjs1OhZqk6qX5SrxWy0j1E2JqWEdQ/YmqftO+xK9ha9RYqLWfxkKNn7DqfoV0q2QC3FbV
        bxb+G2pfN35Fyhx3dWY4t2+4/tm5Z+fD733u0XJsLtbI+oEtiY+mbEzkJYl8uEx7soHIsrSwsvHl
        Ed9Klbz5iANbb3apk+ZG/SyGeANMa1nhUoMNTNE4UMVLNqqKq/tV0vJ2AkyOsDI1+njZOPp4lu3r
        mw9QevGe5BL8Pr/3qElKvmmq5OsuHwXS05p7SFLzi/jMO0km41qYiO9MLryA4g9uXt6vkVT9BJhk
        1PVqlRh1vVpFyAyo+h9POtL9sIZp0KmG4B5rcq9LW9AvwGFL3yo/zAz6wtfK1GDu5Z8Gc49f0deI
        hE2AcJLcCkW/qXgGl+36xeXHc3bT/NS6eV9v0yIavFILd/yBQ0wDxDRIa8CVeGAtwYlO2Avw9G4+
        DxQxXNwUmRqppV9J500RLEUiLRqRVopElmmcjGBr7fFijHqVSAH6iD6ij+hj0n1MJkTcijurH1fG
        hgM4bLCwwcIGCxssbLDi2mDlIpLYLqzIdno5is6j8+g8Oj/p/J9jBgyUHAgVOCET9IehJ0RwaRfe
        lfcKgRO4UeZQxUfsjLuuz86H+t/6UxTB2uOv03nzsqEfdZVj3yy0peRjXQ49/b6qtVfoSHfY9yYP
        SuHBasBv69KVqhWM3OirpLrjB9HfQhNRPKhVS2HTQnjhr1Lx+GivcBt9tca/whEp9IXqTsZwnn4/
        4CpoysdLzxZPuoL+EHr28+/SBFGPCHt+qEGLjyohm37ScGmpYeu1hisvG6690a611G45pnbLS+1W
        Ymq3stRuNaZ2q0vt1mJqlzRuhy/bPY6j3eNXBM2KQyDWIJjU7joEkyRtDYJJ7a5DMEmE1yCY1O46
        BJPmxhoEk9pdh+DaUsOHMRFMavd1gv/cK9g84NH3Q3+zGtO/N2C2bQvef0eK3zUGxpnz7sVnnJI0
        /EUdGExh+F3vTrXg3aEgCf8ManaZlvsBu/Q8/YiNWyTdrn2l1uQYJy5OfBZckfgwARo5VxZJsfuK
        P4veF3P3T7U6GXB1z0KDOIkPyzV+QtCqmvDMEa69oiac1Elox0np0HVXHdDZOY82C0wp+1HGONKn
        ZA4cs0A1nAfHd6RH6vwceK3t9EZmwj+G3HWC0WqT4bmS6XyINcVl8tJ/fk2X/Wes2V0CJYKA1Xuc
        du6zAI9ZiJqiI5VN6vwMmtg9guJ+kUJYBIsrgkSczG1phumfJO4+Y3d8PjYd/54mj2OgWRiublcJ
        39cvoZ1uP6PjVuZDuysCmgqfQtNK43tUJCQ21aCkPoQ38lHQlsRT5I5PsYZ4oK12IpzhNkr19ZJX
        +QFt+/SMjltI+EhJ12VtGXCXJixLNVKabseE2Xac3GRriDvh+YIoP1Psjk+406Hj2kTlPkaarS+5
        y72OsIkbggl2PEbz/4vVcMn0HtgWZPPlDG4qOhvLB5/MpcdW++TsbKULj5MaMFECB1/c1VwxwyOf
        0HR74wSdMPMJaeP2shK8dH9qcGmSTC3NNAWhTRr5drp5fuvSC/QKlZjod4ZOjWR6XmIkJd6ypMTn
        Wv6E4xId3efRSFGc+RTFrRtS5qYIZnbyxm+VI1x23am73CHd8XhRxeg4lBC5y6pmNP5ejNEmk0yq
        S8y2WDLOtmgUrGfTwUEp+VhqpvlYTJPCZT311o1FU1OW6cG2UGrEWsMgIGZbXMBnPW7chtKjJBwM
        t3Vx8uEzSRzGwCTzDZYtYr7BsrW9sdNKFJVXMlV5GzMOZkXllWkqr2yo8q65crgn2ZlWZbQt3nKN
        rK/LjD+O27MqK5epOZzKP83htPF0RJvOkkfIkZd6lrCsK6gKTUFVTB09XPHEQ6MSqw8j99we75N4
        +2q9rGfDhrKayy5EzS9RMc4vsePKatu3j1Waqqqauswo7nUcvyNXyOz2sk7Wt5EbSrsWY6D9JPMi
        1MrEvAg1QxVFSBVVSm3LZ0JbMkKXdRVVo6momqGKajqdHlc2u+D9vvRsmrfuUpXMG+I3k7ogDTvX
        H0OraFlka9cUnlwigwo1kUHFOF9AlhM9bj5fQAynS6mpwB11Sjoduu5AeDTn0QkUDkhwQNoxByS4
        CsFVCK5CWXcVatJchZrGrkK/CfXHsFi8K3tOX7IW92z5QLs/8qOaW5/PbfUV3zo3YW7GFztIxM6w
        23rIbVEOua2DakYlIyNpf2l+PU1jv54TDdbaIIzgoZQkrXOXamT93GiDd6WyboqBL8yW+8I0ab4w
        TWNfmPf2kCs96a8754L0nVuqYCTFxwQxPs6qkkjNoLmGOOkNbVvQTN8zKA5uoJt+oHQqNN1k6gZz
        7dyL8KJiQDxXXsQb2d0Jn7ByNW9boOSDF+T8iMOINux2tJK7IqnCK3P7iewL9jGs5BHNJvMVsr7T
        2VDO+Bg/i3HpIqwi4hv07OdKX8zNt04+P6TxAw6hQ5DGL8WTZdKmOs08gyR5TPOsz/BDt3ECzVex
        m5dCJ2D0iCXz6DRdMlaguMkQZmXLfCdWytgIb4mse0ts6Kr9i4u4HfYv7n8biu/Ei7tzeCM7FcUY
        VM5ktIIUXrKhQ9B4X7KJCDClMjECTKmcMGEVKmGV7TXomt2xIpkir0n2x+vcmnRLpFlXMp3bDSUe
        WZ37geO6JO+VpQpZN+luLHJWCnp4Q+bpuBkWv1at7NPO9SfA5Air7lu079AYuK2RyDav7i/ek3av
        73Or7i2SBrFMVciZ7krkfFjnSlFV/iuVsu6OlJTaT+Y1G4rcEbN5MPagZ+X9MuliwASYHGGV/TJp
        lT8BbqvaL1FS/hTNpLJKUvzV/Cr+Fuk4ttUyDT/Zk33us3Pl3N3RguQu1zDaqxKO8culHCzBt8eo
        kzl1X7b2y6RgOhNgcoRV9yuk79AEuK0XDqqUCwfVAxh23hAn0vQum87vD1H84LrL1T3lfQtwGHWS
        W3bn4osSv06t7VdIS+gJMLnIgNZ+lUTYBLita/tDirI/NFX2Fx9IZp0PuVX2V6TgYldnpo7ZQz9w
        PHbDA0G7zr6A3/oLqCmGHkxhZW/ak/h1anW/SlpAT4BxZe3eSsW8+bsyW78Cr5NmSN10sr9XToc1
        pc9J7mzz6K2PKpIZrZ/IEt/0JfHHltVrV5KpZQJMjrDqfo30pZgAU4sDvOnUThsPAdogmZ0brfze
        niYp+aapkm/IYdflPrsStLROi/gdTeuUhltLIo6S2fOdqdb2ayTfmQkwufC+FjG++QS4tXffKYaW
        MqzqbykR0v2wxoXhDG/JgKswAOA978uA5D3zogp8Z3CUumHdWqaGTi//NHR6rmO6Z3p9n0jq1kw5
        TW4qtsFlu35x+fGc3TQ/tW7e19u06Aav1MJ9f+AQ3wDxDdIacCUeWEtwn2ZHWICndwt6oIgh2afI
        1Egt/Uq7mPdrJVUiafdcfrVSJLJM42QEW2u/F2P0q0QK0Ef0EX1EH5PuYzLh4lbcWf24MjYcwGGD
        hQ0WNljYYGGDFdcGKxdRxXZhRbbTy1F0Hp1H59H5Sef/HDNgoORAqMAJmaA/DD0hgku78K6yVwic
        wI1WLYH0xK2S8p5dca8jlK8/RhGwPf4+nTcvG/pRVzn2zUJrSj7W5dDTb6xae4WOdId9b/KgFPrv
        B/y2Ll2pWsHIjb5Lqjt+EP0tNBnFg2L16ChsWwgv/FmpWYd7hdvow6V/lXU74bewL1R3MozzXfAD
        roKmfLz0bPGkK+hvoWc//y5NEPWIsueHGrT4qBJy6icNl5Yatl5ruPKy4dob7VpL7ZZjare81G4l
        pnYrS+1WY2q3utRuLaZ2SeN2+LLd4zjaPX5F0Kw4BGINgkntrkMwSdLWIJjU7joEk0R4DYJJ7a5D
        MGlurEEwqd11CK4tNXwYE8Gkdl8n+M+9gs0DHn0/9EerMf17A5bbtuD9d6TYLmNgnKnvXvmSU6wW
        r9SC3RT23/UuWwveHQrSBJhBzW7acj9gl56nH7Fxi6Srt6/UmpzmxMWJz4IrEh8mQCOX5CLpDnjx
        Z7fAY+7+KXfdAVf3LLSLk/iwXOMnBK2qDc+V3pXYq2rDWa2ENp+koPBddUBn6TzaiJcfedDjHjt1
        9Qeix5VNOxBZrhOziDWcB8d3pEdixRx4rX32RubGP4bcdYLRatPjuZLpDIk1/2Xyc+H8mj4TnrFm
        d3j4iNV1O4p2gLUAj1mImqIjlU3q/Aya2CWD4n6RQlgEiyvURKwrac0w/ZPE3Wes6Xy8uDynpdiK
        cBmaiU3Hv6dJ4hhodpW/21XC9/VLaAfez+i41fjQ7oqApryn0LTCxFqUOLFWMbFP4I18FLTl8RRp
        vBxsNz99PF8hQf0CPkOTrSEeaCueCGe4uVJ9duYoP6Btqp7RcYsLHynpuqwtA+7SxGapRloTr0QI
        ZBSCkpp4DXEnPF8QJWiK3fGV5unQcW2ioh8jjbh14wSdXmiaOJMdjSbttl7WGY/Z/P9iNXLq7TG3
        BdnUOYObilIMV6PTcemd3ndstU/Ozla6ITmpAWMmcHDeXc13MzwgCrVipB7JByIvKsGt96eGmCbJ
        BNNMUxDatDV/ukmC69IL9KqVmCV4hk6NZHpSY2Q03rKMxuda/oTjEj3j59HIb5z5/MatG1IEyAhm
        Zk+XPY9daz0mR5xkUF/AZz6K02YiH8UYpjLJrLxWiZiV19riBC6bjypqLHQZz9V1Q7Pe3limqkmX
        9UcsTME1IN5Xe1El60nYoaCe8wRa+2WSZE2AW6ugEgmLtvVKqkxTUmXT2Io8TBn1u+O6Du/7NDeS
        xRo7Gud+MYcOIc2OYczSi5MPn1c4e5yHJ5cQqrxfIcntBLitkSE3n0p769Vfhab+Kobqr8n7fwyL
        xbuyxz5pHCkW8Ms6Rqs0SuToakaDAaehBMnqL8nkSJX9KknxTYDbGgd98yKwwcPbrKi+Kk31VY0t
        Z74Y9FhLk0jcnC5WMFr3EfZ0Vi2TGSkS/tC3P/3z/IK+7luAJ5efokJMAzEBmrCckIS8lJb6syhb
        X8t062sccz/rCrBGU4A1UyepnuM6A9aUXeKx/lIFo484wYJTtjKZmyGPtrkkUxZkWUEZ5cTccuW0
        ow5Op0PXHQiP5po6gcKZCc5MO+bMBLcjuB3B7SjrbkdNmttR09jtqM59MWJX/JF4sL+IN9o5ENaX
        5VJGTxfSM3msc2fnZnzlhMSMGXZbz7SSSXG55edaTZrvUdPY9+iaq4709ZrInRxVkYJ9vKy09f5H
        5pqKrKMK2fdjyPLZUoWigCpQQG8ooDJNAZn6FbVHSnqCfRCuS9oXLOKzfra0ySukqXkDrSFOetvd
        Fp5N3KGPodvq95jM4c8Jyf6VY/1UoemnivEGTrl6rdPgw25PqGBE28Qt1zGSZcLH1srs8ihzO7y8
        76+SUR9b7z5TvyLN5CtD9XEhw5hsrCk7PdK1s0U8bnUYHpPGppfiOx3N/clthnY+yeREXCcVIjIg
        AocgKsiAmOK5OGm5kWaKRpI8pnlSaegYvHECzdewm5dCJ2D02C3z6DQdSlaguMkQcGbLPD9WSnYJ
        X4+s+3psyL15qQty2HV5aPPzHOGS5uOLKln39jgh2YROfimkbLnOzEtMd8qbiI1TqhFj45Rqhe0M
        2mN0FWHTQZwJtt2SoWm3+p50A+t9bk27JdK8K50aXwn37FHozeUFtNvgc/AdjSeWwksSUfSmS4z4
        YwxpNUk6IJ0Akwx+ZFWJwY+samFrzfSEeDaG4WyqpKsb1XZu1bxF0h+WqQL54Kh7VueK6MC9ADdS
        85Q8e4d5UPObCiqSwjYvcyt6q0oNJlf9aTC5+Amr7ZdpX6AxcFsVfZXirlE1dde4+EAyVn7I72V/
        0iFsq2W6WvRsJR7ZifvAFbdJUZ5eVMm60wYpI8hZHrTxbhpxysTIeUmSVN2vkMw3E+C2mm82H3O5
        QdKDjVZuFX2ZNN/KpovS34Z+4HjsQiglFC0g/FINo7U9xT/dggbeaICujJtwypX9MslWPwEmF8PQ
        2q+SthwT4Lbe48DKPhaFf0Vaj16dGVvro7uq3GXNyMWaZrJfrmMkyxS//eoOWLuzo/TNTVPxa9fS
        foVkIJ8Ak4vdWN6vkgibAJFXZW2VTzqgvcjvAW2dpPLrZzFc3WNn+l+CfGtvBs+8ok/GFycZo3oy
        BwSm38b4VX2NqFEnwORUfW2/RlrhT4Dbas4hOFocQ9X/fNlNUvVNU1V/4krPl6wtXUG02i9W2PpA
        W9lZcufBs2gjGrVM1ahJWu5pVJnGYs+0GWfjofl/uybZl69zq+QbpLtmDdPAVvWecvxADnpCseuh
        J7+TFqcvK2U+C08SKjIX7jL5XNfHFUQ+19Hts+yTs3kTTqZU/qaiJFy26xeXH8/ZTfNT6+Z9vU2L
        k/BKLUQOAA6REhApIa0BV+KBtQQnengvwNO7Tz1QxND0U2RqpJZ+JTkCR7AUibRoRFopElmmcTKC
        rbXbizGOViIF6CP6iD6ij0n3MZnAcyvurH5cGRsO4LDBwgYLGyxssLDBimuDlYv4ZLuwItvp5Sg6
        j86j8+j8pPN/jhkwUHIgVOCETNAfhp4QwaVdeFfdKwRO4Iafh0/8np3yEfsUfn58/SGKQO3xt+m8
        ednQj7rKsW8WWlLysS6Hnn5b1dordKQ77HuTB6XwyDfgt3XpStUKRm70TVLd8YPob6FJKB4Uj2rl
        sG0hvPBn+bhW2ivcRh+t4oFVLB+HA1LoC9WdDOE8+X7AVdCUj5eeLZ50Bf0d9Ozn36UJoh5R9vxQ
        gxYfVUIu/aTh0lLD1msNV142XHujXWup3XJM7ZaX2q3E1G5lqd1qTO1Wl9qtxdQuadwOX7Z7HEe7
        x68ImhWHQKxBMKnddQgmSdoaBJPaXYdgkgivQTCp3XUIJs2NNQgmtbsOwbWlhg9jIpjU7usE/7lX
        sHnAo++H/mg1pn9vwGrbFrz/jpSfagyMM7He0lecQMRyDdhKYfNd7+K24N2hIAn+DGoWuIj7Abv0
        PP2IjVskRTJ6pdbkBCcuTnwWXJH4MAEaudIXSYEBiz8LDRhz90+56w64umehLZzEh+UaPyFoJS14
        o9tcRQeO8QltMknpuLvqgM7GebTZzR+u1MjVs6SreJ/ky79YIWaBajgPju9Ij8SEOfBaO+mNzIR/
        DLnrBKPVJsNzJdP54IlhoLhLefsMmqFZcH5NnwPP2DjSvN7wwIlifpTkColeF2rFLFJN0ZHKJrFi
        Bk3sQkFxv0ghLILF488eL3NbmmH6J4m7z1jT2XlxeU5LzhXhMjQvm45/T5PEMdCISx/pOuzjnA6L
        VZ0P7a4IaEp8Ck0tcUSRkjmimNin8EY+CtqieIo0nVatdvPTx/MVkt0v4DM0zRrigbbyiXBGPPvd
        8dhH+Uh52wwat6DwkZKuy9oy4C5NYJZqpDXlSoQ7biEoqSnXEHfC8wVRdqbYHV9rng4d1yaq+DHS
        iFs3TtDphaaIM9nRaJsk7y/qjMds/n+xGjPDLDW2IJs0Z3BTUdpYZulk7kG22idnZyvdgZzUgOkS
        OLjnruadGR4DhToxUo7Eo49XKsFx96eGmCbJBNNMUxDatLV+ugmF69IL9JqVmFF4hk6NZHoCZGQ/
        3rLsx+da/oTjEn3f59HIhZz5XMitG1KajghmtJR/H/S4x27kgPSVm0dnPhTfpqKVJhyipnVx8uHz
        CtayefhW5gWmpF5KLWIRJddAzTTXQAyinfEsYjc0Wb+xDNXf1bDDffZBKJLOn0cb+YYQRNgqZzTw
        9AKVBBeXww0LITGbLTH7ovXT7Isbj1O5cVM4xRKeuuBlXTmVacqpbBqVUXhfeT90WBC2x1rcC7hH
        SoH1g4pGKotwhmJVMhnqMuH1WvvTP88v6Ou1BXiCuQn3K8T0hBFwW4MKVyjrtcpB2oFis64QKzSF
        WDF1f3REV7IT947T8kIt4nc0yXce12uVyn6VpJ4mQOQwgmr6gc6p0lRT1ThPqetwj/0mex4xespy
        DSMZJmRAsY4zmY46jdUZeV2WZOaJCjXzRGXfNM0DZRe4vWkejAU56yqvRlN5NWNXfF+M2PVQKU7M
        2zaPN7IAU0zA5exvRs1WY1tzeJBkuoMsq75kNqPGgp2a+ttRF6rToesOhEdzfZ1A4S4Fd6kdc5eC
        YxMcm+DYlHXHpibNsalp7Nh0LqTqihW2J0sVsm6O2aAPSKyBb05vxtdOSNTOsNt6AG+UbQ2+QWPV
        YNE0iKlv0G+8c8/aPdkfUC26ixWynpp+kxqEbJsgWyUK2T9cy7LiMTrlSiS9Z+bVTpmmdsrGMX76
        0mOfbEkM8POMNlI4RwQBOcqo4T3WBYveqLaFZxP3tGPotp4/G1lLcRgTqoMKTWuYusZc86dH4brs
        dyltkjliqYLRcQwhpEm5mFE/hdSOUbL2YixldsUppn5FOgK6Mo1Zw0eeYA3heQ5JIy3is+6s3CCt
        zlI8rExPv2A1tAVns8lkTlwnYSLyJAKHQCzIk5jiyTfJOJBmIkeSPKZ5Fmm4eto4geZr5M1LoRMw
        evyXeXSaLiMrUNxkCFqzZb4dK6XEhDdH1r05NuQkvXSs6vT7I3bu3N6S5uIC3MisSTCClaspH5pl
        ZpQ2dMAa87JhA3FvSlVi3JtSNWHCylTCyine2tqwzYbgiWXoiHXxnrSYeZ9bc3GJNLVLpnP7g/A8
        EfTYufS+c1d8p7z0ZR0o/E2GPkvnNYZflvh1a23fIh3rToDJEVbZp9nxJ8DU7q5tPMwR5SZVhDKS
        zCrpkka1nVvVb5HmnmWq+q+jMM+uy+ryieS7sIDPuttTIivj7Vnjm3oExR88rrpfJl1amACTI6y8
        b5E2HxPgtgbdTObe7G/XJOvDdX4DB5AOY1st08wqXP/s3LMbbjuuy2mJhJaqZN21fmPBN1PQx7n4
        fMUfIM/aL5NiEkyAySn92n6ZZNiZAGHYgWHnR6JLmtpl07l9rkRXqhH7vecEpMP9pQpGyp7iT2bB
        2pLwRiJzdvxKab9CMulMgMl9hyr7FZJJZwJEYH0jlf+BpPI/5FblX5F211dnpnt4xxYuu+YBzTNu
        AZ75myhbpe5zcQAdv7qv7ldJWnUCTI6w8n6VZGuaAE0mi1Esgk1b8ClZsg0ncpW0vq/md31fJyn7
        uqmyP1Uj7rFTR5HuzM6js37HZ5t08IbuK2V8XV/VapJkxpkAkyPM2q+RvkAT4LYe1W4+BOrWr+mb
        JDXfNFXzrZ7sCSdcpftDm2S2X66xowkYUtDDuTgYiD+OcIkYQn0CTI4wGlXlLT6i3Xjcs60/nm2Q
        bp01LmKy1l/x/iq2+gie9Zju2+OJk4uXZDZQfK4j2Gc5NMvmk3dkSs1vKkbCZbt+cfnxnN00P7Vu
        3tfbtCgJr9RC3ADgECcBcRLSGnAlHlhLcGL83AV4erepB4oYen6KTI3U0q+0ayi/VlIlknYl5Vcr
        RSLLNE5GsLV2ePHFNE2mAH1EH9FH9DHpPiYTdm7FndWPK2PDARw2WNhgYYOFDRY2WHFtsHIRnWwX
        VmQ7vRxF59F5dB6dn3T+zzEDBkoOhAqckAn6w9ATIri0C+9qe4XACdzoRFz2+47fY2dKCKbXh17g
        669RhGyPP1DnzcuGftRVjn2z0JySj3U59ILQud063it0pDvse5NHVhh/PuC3delK1QpGbvRpUt3x
        g+hvoSkpHpSsUi1sXQgv/GlZh9W9wm307SoelA/Dy+26JZsHPBpH/dLG9O8NbL3Pmu/fs5Pz9x/b
        LDqiJAZ9f7Xa2EDwo/9thOQ14tX/tDp2itgpIuU5Up4jm3a88azpnwBoU2hTJIBAAojcJ4DIRTD9
        NZQ5ZYVMezdpGrRujMNXelIN2Ud+z7v8kdMiWC5VyXrc4iTS3Zl5D2fy4mrCKS9/sgjKUD4H/QL2
        Ow/uHY+W0GEBbzRRCBn8yqUduGedoZCyyVyxN782sOEZTru8l7cv429D1+Eeu5ZSkVb1i3ij+8KE
        2IVWLZMTJL4QjKRetD/985y0n5kAM3mlLK77S5QoY9VxlLFcfGv1mvqB21KxT18F8dL+Uo2sh9rd
        nu9tIrdTE4k1g69tKl/bz9wf9hwl2Wfp9xzadH9Zx2jCE6LyWscZXTHG+N1NuYMbnj2EnBlHuflC
        njuuJjuQrC2+ctqceVEl64FtEJIAe9J1vpKU1XAIiu9L2SR9KZumX8qroeOzKyE9TgtauIg3MkER
        THllK+VJspnvWsb3fknZWBNKp3jiBT3pjdip4kPS5YClCkZCTlg9lWvY921bFpfMf9FoYcjy9jW7
        fAgj6g4DV5BSgi/As750NZ6BO3leSDjnKuXoW1bvceUKn91Ir0M6R1iqkHWTBs4Ms9cT2DBT+Zad
        ylt2wwNBcrCdA2fdLSAGm4LZQdDFyYfPfwytIi1B9AJ8u62Z1LC5OflWRqu7f/Hv34biO3k1OMMb
        TSPC6rpcyYHqN81AvGOxaBukS1GN1i7ZMc29h2mSqrjXcfyOZK1ADHqC5lD3Wq2sh25OwteGumva
        QdsoZQZZ8fjFJJSV9FozpCce2bV0HY/ms71UI+vHAEhnkUHf56zvKmk++Hn7Tt7wocvqQ/HAaRf1
        5uHwh0n525j5HWSSXqMJfR0bQz9wPNaSgSQp+Hk4vosw6a6cpI2Ui/PiPfaQsX8bfxP+H8Ni8Y77
        7Dr8Q5QU1Xb0w6pZVwFJ3GY0+2Jm2qaL088kv8WnSngBa+o3KJ+WYXcen/V06vhQYpea5tlnvgLR
        mfA1Bo1nkTSeZW6bU+F2ojHU/xU009xCBei8rdJ5JyQDwAnuiEPr5VnrNbhyhj77LG2aH+ciHjov
        setB8NfOob82NF72NF5TjtiJ6vRo+m4enfXQINtjY05mhYeoBPHbmKHxVrGlkpzYWi3zmwy+YDdC
        UYOfLVXY+us6u+VzgpsM2Nduv84L/eVYSzwFtCxli/isO6ZukUd6MmEvElnrZd4nHTvb7dZ53H3Q
        SuzzkKTwnsFZdzbcHgNbIno7oZOLiw8k76kP0HY7pu2uSAuHK9OVw2/SZ2dCKZodbx6N6KLbFWUG
        kdOwo91+fdcOtZfXEeyUPwU0pfeiCjQfDoW3Tu/R74lC9+VU950J13liTe51aTFaFvFGWo8Qd9g6
        QvwirPdwcrtDeq9O0nt1U71XV44fyFvusv/hfalIEQNe1sn6+S38VrJ3lrFrdyOh/bKn/fT6zeau
        y66lF8gRSfm9qJL1k9zt8etN5Lg4ES2e/ZMNiu6rQPflWPfNUiS1uM/vnZWyKk2rwNqHCMSw9kH3
        xab7miTd1zQ+2R1yj105HleClqt5AQ9vFtxJQ4Q8aLw8abzGyNUqrB4GEqDdwl3AG+1xKVaUKlZH
        iLYC7z1ovPg03rkSXXbNfdrtjHk0drVY3+EsFxovNo3XuCDN2AvTBYrwPMdnTam7SlR7L6rgJi6i
        v8NvGXovT3rv0ue8w05UX3j2JF6vQ0sS9XpFRPqGNwt2u9CBedKBLaG6jmR17nGXdqaxXCPrOfKg
        9bDygx9LRjTflhQYcQgSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgM
        JAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQ
        GEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBi
        IDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mB
        xEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYS
        A4kBPyAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQG
        EgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhI
        DCQGEgOJgcRAYiAxkBhIDCQmPxLz51hqBkoOhAqcUHL+U/B7QgSXduHd4V4hcAI3bK8u+33H77FW
        pyfsoX60N4a1x687b1429KOucuybhbaUfKzLoadJKxVLur2OdId9b/Lo6C/9An5bl65UrWAUvkjX
        6I4fRH8LTUXxoGSVamHjQnjhT8s6rO4VbrWgh7/Kh1Y1HO2CzQMeCb5+Z2P69xvzoRCIp+CZy3s/
        Ymf7/b/bC8z8eyF85VyT/+IRPZp7gXK87uRnocFHBQ0Ud3eiEzgP4mewH47x5okMBI3KEJcamSeP
        NGaOcamSqeeJVIJK7BSdGskXsk8idoxLlUw6Z+fRqZHcFBryoNUYgeBnbHqawOnQNEGEoy05Xn/v
        mPLJz9Krr1yCrPoJbJy03y8wYaT/b7/f37ftH3Jj4ZWVWuXw6G3KxrAffrkpbD9XWgmccdf12flQ
        /5syBC/rrL6qoNDWCqQnbpWU9+yKex2hSNS9VivO5RAkLx7J+8Tv2akWpE8hqaSRXa6xGamry4Fe
        RU7k+1ovOEm0vVYri1JnvT22VjpSd0yTumPou3zqu12XPOi7NKSu/PbYllORuqMiSeo0LLc6Jauz
        AlK3aalLU6dkeRWwecmrEMY3Hckr0SSvBH2XP32361IHfZeW5FXfHt9qOpJn0STP2m59t927i12X
        vqzuabdX39XeHtdaOhJXpklcebv1HSRvWyUv62u87dxZHL49tofpSF2FJnWV7fzCbvdZxa5LXZZP
        ybZ7R0E4izpOR/JqNMmrbfdXdrv13q5LX5b1Xg7Xd/FKSkbd48EJcAKcACfACXACnAAnwAlwApwA
        J8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAn
        wAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfA
        CXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXDiNU78OebGQMmBUIET
        cuQ/Bb8nRHBpF94d7RUCJ3DHSbj6fcfvsbo7vPV1RyNMe9z38+ZlQz/qKse+WWhIyce6HHr6ZaVi
        sbpX6Eh32Pcmj6ziX7p5fluXrlStYORGSY5Ud/wg+ltoGooHJatUC1sXwgt/Wtahbuo2yoJUPCgf
        WtWQvwWbBzwaTv3SxvTvN0a5EIinYD5R0w8Gt/3+3+2Fwf37D3NbLSZp0kwkpHK6tH+cvmnjJLYF
        77OPvC8olM6BUyP4YtjnHju/ptD7jE2N3BuXj4TNeMCCnmBtfuuSOP1qtdQ6cc3VvQgodE+RqZEa
        ao+houUVHCNTI/WK+wFrCe5Lj0LvAjw1opuiI5XNTsWdVIK1Oj1hD2ki/aOaqXXlzFGao58FJ4nL
        PDpdkWlH32SqxEzQKeoOj3eFYi3H6wiaClmokKZ46F8+UTbG0PSIVdzr9BxfsPE0I1H9ok7aQvLf
        /grkv6yTGvnn1ytRvgBPbyEluM0CycL/khZTC/iUv5oBVxpE/2xO8emRLTUZnNW53sfQ6F6skKIa
        9GyhfHbNbcF0szR9uFwnvf0NvyXtbEKYSarlxeb61OTW/TfyWec2aTpJ6wvbGfZJun6CNHrdf52+
        Lx1VG5T3zaAb58hClmuraB2+nQs7QuXv/dksoAjO6a91dvprg43/O/7/s1/P9H9P2ekvUcEpRapo
        7WRFF8SmDLvUbOvdN1KsZznLuxHRV1x1iTu6CGimBk9qpXqpTlKDUyjUINRgoR6qrF/Guur0l7EG
        ++XXE1aPVFhd/7cRPiBJFr2tLGiD2FShq3fcemFMIWMGNWJAK5CeuFVS3rMr+rtfq5WwsLX6egRI
        tI6BZiqxeHZYq70nqcQpFCoRKrFwEuqsaPkWarGzSHGdsBP9X10yW+xR5IraUla0QWwqUYY7ehId
        U6QRCz7xe3aqFfwn8muXa2z5JrlUq1XLFZIqnEKhCqEKC5Gqmq7lTuaWdtN/n6ykDldoLW19YORQ
        hIL8F0AAIAAQAAgABAACAAGAAEAAIADgDwQA/IEAgD8QAPAHAgD+QADAHwgAGAcBAOMgACiAAKAA
        AoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggA
        CiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiA
        AKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKA
        AggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAog
        ACiAAEAAIAAQAAgABAACAAGAAEAAwB8IAPgDAQB/IADgDwQA/IEAgD8QADAOAgDGbbUA/DkWgoGS
        A6ECJxSE/xT8nhDBpV14d7xXCJzAFYV3hbrs9x2/x1oB92zH6/qFvTGuPRqE5efNy4Z+1FWOfbPQ
        mJKPdTn09AtLxWJ1r9CR7rDvzR79pV/Bb+vSlaoVjMJX6Srd8YPob6HpKB6UrFItbF0IL/xpWYe6
        qVstueGv8qFV/Ut3s2DzgEeSrF/amP79hoAXAvEUPPNkr+AN+7dCzZWPO9h+/++27uCAB7q+JqLw
        90L4yrkm/8UjejT/AqU5NPlZaDgPju9Ir6DR4u5OdALnQbyJ/dGgbZzctuB9CqljXGpk/k6h8fcU
        CbyiEHiVIoE3nYBCYgRLjcjzUwqNISo9Em9IJN6kSGKzRSExRKVH4gmJxJOUNSM7V9wWVP04RRuu
        tEhSqPiInXHX9dn5UP+bJJMv6qxIwpjDk5/FV9+4BEntBT+Sho//vD5931yQh4NisfhDkdh4lxeH
        aJ8yjvvbPHDZGIc6ZRzqicz0ViA9caukvGdX3OsIRZrrr9XCbMdsx2x/hcWnv1AGIkQlMN/rcqC3
        05Pv9PXQFaT5/lotzHfMd8z3bH/dP/F7dqqX5Z9CeSXN9OUamOWY5Zjlr32vSR/1QnbORVaXd5wn
        gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6B
        b+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv
        4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/g
        G/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+LYu3/4c826g5ECowAn595+C3xMi
        uLQL70rFvULgBG6U9V32+47fYzcuH4Xp1ffGsPa4h+fNy4Z+1FWOfbPQlpKPdTn09PtKpdLhXqEj
        3WHfmz46+ku/gN/WpStVKxi5UR5q1R0/iP4WmoziQckq1cLWhfDCn5Z1WN0r3I5zYR+UD61qyMmC
        zQMejb9+aWP69xtiUQjEUzCfPvsHQ9h+/+/2wgD+/YdZ1RfzaGs+ErJth6gfStWmSfzI+4JC5BiX
        GpltwfsUMse41MjUE6RDYucEmBqhJ10SmREsNSKbPNC/fAqhM2iKEykYKu6yG+nT5tMcPDWiL1hd
        OK5+QCF5DpzeBFuF4JsMENxYheBGBgiuX61C8Tw6NZJPleD3QU/JYbdHmnxLFdKbfp/O2A0PeqTZ
        N8OmRm7YklCM+i1egKdG9O9OWOyzf3q+0/UEaUX2sk5q5F9xP2AtwX3p/bfP2kp4pB68Wi09ncL1
        6l2R9MkEmRqp147vC5991K+Z8I9C9mu1aDtTCk2DI3V3HNySJt0z9odbP9J6W4kHqVhT+iSFugA3
        enF/6ArSKydAo5e1bkqUV0WwFV80lsvJT6v06luWMUZ9uWGnv9AWRSHOkG00rhVSNnFksyA+tXDo
        23f9oxpJLcywRiP/m/T+GBaLouQzrakV975zyttfrZYnNWHRBN4yUxPl8ttqQmNM1QRRS0BJbIWS
        uO+W/e/BE0lJzLBGI3/NVRBNd9tj51LPdeJUfb1entREmSbyZUM1USGoiYqpmjihqYkTqImtUBPf
        K8f2vT0gqYkZ1mjkm9KW7p1k10I/lSQj71KNPKmGCk3MK4aqoUhQDUVT1VAnGl+hGrZCNZS/Pnre
        LU01zLBGI99wRFeyFndt54GT7EbLNfKkGqo0Ma8a2iCqBBtE1VQ1NGiqoQHVsBWq4bF6f2g9HpFU
        wwxrphqUeGT/4qrLSTN0AZ4npVCjCXgNFgcohYwphUr1++FXi2ZxmGGNRv7CUdLvOeyaB/6wLwPS
        buKVSvlREE3ayUXT+OTikLBqOMzNyUXzhsY1qIjNqohar6cG30mz5RlreHLhi0GPnXHlihHtzGKh
        Qp5Ug0UTcisPG4qEbA1QDBkxQ3pPj4/BLc0MOcUaKgbBriTN2+0Zmyd1UKaJdjkXWwmsFHZLIfjf
        anffBiQnrGes0ci/D3rcY+8fiR6wC/A8qYUKTcAredhAYJWwU0qh1z0KrBrN8WmGNVMKyumw06Hy
        RBCQtMICPj9qoX5F8/qHP2S8TINaiGXzULHKNYu4eZhgzdTCsCs8wU5d3rl/FK5LUg0v6uRIPZAE
        3VA5EDYSluFGotFip6xO1BBz4Cwyb+lqE+n+Ux5eckIanBPTUSH5uZ0UdtnNvHJYPXr6SnMzn2LN
        bDJDvaVqDG2qqXYenh9lWiJNo9KpoV2GsNYqG661frvWGrJB24U9Y7PJvG1Vp8nobCjTN5Rp/65m
        qQrpDuczNo6rfNedm55QxPuML+vkR61aJEm3TrNv14pUZZ3mPvOMzSbzoFahVjeoVqud2/t+hWSa
        e8YajckH4QS98S6e8tYFeI4cEVskn7qWoTI9JijT41i2/CerbPmNN5cbYx82/VCom930e0Hn0D+m
        bfqnWLMJyh8cm50KpcaXQGlxtF6rlR/1WiZNqrLpWvWIoF6PcqheN8Y+qFeo142q12+V771u9TtJ
        vc6wZuehXP/s3LPz4fc+JxkBlmvkR61enZFiZJ1l/6BKb+vP9D9UE8AEm03mwQQAlbpBlXp72PWP
        Dkmb8Wes8Z2CMCajcKkXCqboHJ34k7RB/Sz7h1QX7/Wi85SmSp+x2WReKqu6ZJQpqS+nWKFu3KJa
        7vq9+zLNojrFms0Wl48C6WkdOSQp1EV8jlyvSVqhmYPVaagmf2ENuk6dgLPJPihVKNUNK1W75lnV
        /jeSUp1hzexygnusyb0ubZG6AM+PSm1ckDp3kX076mTl2VhhldrIKvOgUKFQNx2A6OioZ9u0c/8Z
        1mhMzvmtcoTLrjt6/emQDKkvqhgR0B26LkmxToD5iJCeSDABREjfNW/Lbq/ztXdI87acYs28LYVS
        I9YaBgHR03IBnyfFkExM9CTWXIhoumtBBWp3R4fEYMczrGlMdId7kp3p6U7LhLNcI0+qIZk46Mms
        GRAHfadUgzfodsq3dyTVMMOabfJc8cQ9WyhWH3qeLujR0qu9Xi9PaiKZmOjJRCCBmtitAIa3d9+7
        jx1aAMMp1mjkzxT3Oo7fkSt4cL2skyf1kFBc9EQ2GGc09XAG9bAdIZCPn2r9Dm2DMcOanYo6nR5X
        Nrvg/b6k5Qh9USVPyiGZ+OgJmSURH32XlMNxrfxo9WkhDWdYM0dFEd2OuSt7Tj/MkuLZUveE5LT4
        g5r5URWJRUpPZB2RkKpAoMOMRDS7e6x1a7RoETOsmTVCg/UkZ2eOUIqUR2G5Rp5UQ0KR0hEDFaoh
        9hioXz3r6JGWQmGGNQt2aA/1dkGy6865EKRIh4sV8qQYkomZnkTcAyiGXUvX6Nl+r0yLgjrDmh1u
        OveC3ThBQDRLLuLzpBaSiZleJlgdylVsJaAWVlALwcP3u1r/gaQWZlhTq4PsC/YxrOQRjQ3zFfKj
        GBKKmp7INiKhDK6ImZ4NtfDUu6s+3tFupMywpq5QHfYv7n8biu9ER6g5fI6UQgKx0pNIuvTbNauv
        EIWyHkMUSkRKRwCK/KnS+8PBt86AlDTqGWueDLvO/cBxXUlOh/1cIT/KNJlY6UmssMbXoFe44fdL
        DFf8EoqWjit+UKuxq9WjztfaA1GtzrBmrnZCedGRVp0rRVWtr1TKj3pNKGZ6Aubu6lhj/kJzyJ1H
        5yFuel7iN27PS7Z/1fq1bFWJ2X1mWLMrkj3Z5z47V87dHe0C9XKNHDkqJhI/PbEcP8kmo0D0dBgC
        8qhSH/zu4a1NC+47wxomowhvkdddrojJKObg+VGmCUVLT8II8CFadNJcM+bAuYiWntDGOZmlcD5M
        0buQ36fWvbep+X3GWMMclH7geCuE913A50epJhQrPZl0afUVYqXXESsdK9QdVadfg2pQtmlRDmZY
        M+dh5XRYU/qcpNjm0Tk68U8kVnqS2XxWSeaTj1jpyOUDZRr3fc7v333l0xJPzLBm01MOuy732ZWg
        BZlbxOfI4TqZSOkJKNRovdlYYW2amzjpWJtCncabx+eoPLgb9Gl5fKZYs3MGGXAV3m6/530ZkE77
        X1TJj1JNKFZ6Amf9Y++o+irpJ8wPpRAtHa5UuU0/0Rv0vlrE9BNTrGGKtJ7HrqUXyBGnJUmbxxu9
        2uVeRyiSWp1B8xErPZFbwwhKtFOqwQr8w6cuLd3XDGt6PVD0Ryz07Rn4knpBcLFK3hREMjHTk7gV
        BAWxayENq97t17tHWkjDKdZs2chDL5XfHdd1eJ80TZdr5E09JBQ3fZsilUE9ZMTn7WvNOla0Wxoz
        rJl9k/cnoQnZJ40jmW1e1smbikgmZnpCEUiQjmnHYpbVjh8DmxizbIo1TtE+6LGWeCLmY1qqkDf1
        kFDM9BphBVHLSSQSKIdsKIdB9fbx2zfaCmKGNROxnuM6A9aUXeIsXaqQN+WQTMz0skVYO1jI2Abl
        sIqPzd293384pvnYTLFm/mjcFyN2xR+JtslFfL5UQ1Ix0pO4p4jAhrsW7/RQeerhiBbvdIo1jmAm
        fVaX7sSYQA1jtlQpb0oimWjpW3V6ASWRDSXxzb+7+/qVZDx7xppFORgp6Qn2QbjuiBTjYAGfN9WQ
        ULz0ROwOiZkloRwyYnm4r3z1bZpymGENNxfK1YuBBh92e0IFI9oGY7lO3pREMtHTLcL6wcL6ASpi
        pSB05Ufv8DttkzHDmjk3y75QkjVlp0fynFzE50s1JBM/fas2FoifnpG0CncPR9+9Ki2twhQby+W/
        BvccQbs28qJKztRDEpHUEzBNVt+zkzCQDzU05RSc/QA2iEuJuypxJ6a4q5WDgHareoY1dCjz7BE7
        V9wLaL5kc/B8KdSEoqknEe63zU71PzSNOsPmIpZ6EmooLzfzoFJjUal20H/o0lz4Z1izuJSOug8D
        ohPP0Bfg+VKpCUVQTyg2ZXRVmhqbcgLOQ/x0xKZEbMrY1epd975cu6X5Js2wZvLl2WEinxP3gStu
        07K0L1fJmfNiMnHUE7AQNlrsbIXQamcxhFZDHHWEVsunaj3sBl0r6JFU6wwbR9jfC6GUUHyFwL+z
        GvlSrAnFVCf4hFuW8bpVq0piXrUZFhHVsWrdzbt4h1Xr622NdhdvijW0r0aer9xlzeismmZkXa6T
        L/WaUHR1wnVdq2ocbO0kjEtJjLU2weYhujpCrWHluoF4St97tbs7YjylCdbYp5Cd6X8JsjvhDJ4z
        f4Bk4qwnpFSjoJS/UNXqFJ2HWOtQrFCs8QeaqXWevFtioJkp1mxMXOn5krWlK4i21sUKOXPTTiTm
        emIZKxsrZKxEzHXEXN9Npdq1VK/3RFutzrBmS5CecvxADnpCseuhJ0nZMl+plC/lmkzs9SSid6WQ
        DjihyOtQrlCu8QYoeDgKD/1pAQqmWLNka0GPe+xGDgQp2doc2ui1MgiI2nSKzEW89YSiliAY4o7l
        uXm6691atDXXDGtmTx92uM/C5N8ku/ocOl9qIZko68ncMz4hqoUTqIUtUQt+tffwQMt0PcOaLROF
        93UcF1nYHmtxL+AeyfPlBxXzpSwSirleISiLCoIiQlWssrF47Nh3DwPaxmKKNduCO6Ir2Yl7x2nu
        G4v4fCmGZCKtJ3GjA8kYdkwxePde/75HusX6jDV0m3Ud7rEwfRs1l9NSjXwph4TirCeS6e2MphzO
        oBy2Qjl87VYe+080n/oZNoZQytdDpfiIHkp5is+XYkgoxnoioYywndityza1u7vqEy3x9gxrNPLn
        QqquWEEzLFXIk2pIKsZ6QtlhESN1x9I/+sffbP+Blv5xijXbUvDO/WrZYRcr5Es5JBNbPQmfZiiH
        nVMOtY711Xv4SlIOM6yZIZL3pcc+2ZK0XJlH50stJBRXPZGMsAnZGaAUMuKoH3w7vr19ojnqT7GG
        eVmeHoXrst+lpCWZXKqQL9WQTDT1cpFgaSgimjpUw0oJF55U1bOICRcmWKOR/52PPMEawvMc0hxd
        xOdJMSQTSz0Zf4aEMsAilnpGXJ86d73gkeYoPcOa2Ricfn/Ezp3bW9IEXYDnSikkEUE9gVsnk8AS
        pysEoThF/HTclN5Nq8yh9XVwSIugPsOahfvV6yUR9Ni59L5zV5Du9L2skyfFmkwk9SRUa7Wt1eXp
        L0Tj7Twa0dQRTX0H1WvnqFu2OzT71gxrZt9ygk4vtFfVJem1i/g8qdWEoqknYPZO4Z50UrHUcU8a
        CjVWx8T7Wv/onrZenWHNLExc/+zcsxtuO65LuvP0okqu3BMTiaKeXOC0U7olYALOQxx1GAOgXGNX
        rr51+3VwT7ttPsOaOXcq0ZVqxH7vOQEpDsVShTwp1q2Koh5t6+npf36JI/8PIqkjknpu163qqWd3
        afl/ZlijMTlzbOGyax5IkopbgOdJrSYTPT0JF5fq+4mipOb+naERQR3pf3dRqR7Wvnm1Dk2pTrFm
        Hzo14h47dRQp9so8OleeAMnETk/APWi89qQn/JmC8xA5HetUrFNjV6nV7n15UCZdpXrGmhnMerIn
        nHDl6Q9tknl1uUauXLITiZyeRMAYRE7HS7BOpSnV/veHwVdauL4ZNha76hXvr2JVjeB5UqcJxUpP
        IJLG5Fy/voIPQB2x0qFOdzFtWvfbYY1oS51hDZ2qPKmG7CO/513+yGl+VUtVVmcZycqrhGC8KzxS
        ILd5dNZ9TWO52YOCjQYDGvQP1bdHWjCgKTaOEILXUiqxQgDBCX6bpqBVI2zxahmI7oWCTU7B46/H
        3apNi6oxwxoJxWfuD3uOkuyz9HsOzWLzss5WTcX8RNNCwUbTpVv9u0OLZjydYQ2zdTg+uxLS47QT
        qUX8Vi1JCX5PZQvfw22fgt+e7vwq7Xs4wxoJxeVDeMY7DFxBypizAN+qr2AiQeqxJ8x6WPnjau3h
        mBYDcoY1s8rJW3bDA+GSrHPP4K36+uUn/RwKNhoe5d5/+PpIW4LOsIYCz72O43ckawVi0BMezd30
        lVpbNSHzEnwdBZucjv1q9f7+mHb/e4Y1vK44dFl9KB64T7uqOAeHUQZfxO271PbQuX/8TluQzrBm
        hxTCD/Md3nGfXUeJD0vq25AW6OaHVWGqwU5x2zITfq+ob/ffaJkJp1jDiXl3x37nwb1DW6Qu4rFf
        XNmjqaH/oXo0TbCb4TJJGZj6/SfykmT85M2vFmx/fOLKoNcf0BKrzrBmnvLcfeC2VOzTV0H0lF+q
        sVUL/AQiiEzU0ukKKuwUKgxulLlQYN8GNesooLlRzrBmXumOq+dmIFlbfOU0DfaiCo7MVlZh9RX8
        yutv+JVnf+2yPS/BKoyQci6o9m+tCi3l3BRr9mHxgp70RuxU8SHpnGWpwlZtIwlOqOUa1mA7ugbD
        des381/Ztdp9h2acnmHNvlw9rlzhsxvpdUgu9EsVcEYEK9iOWMGMe7L16uvp66D3+HRIUl8zrLm3
        5b/4d+qB2iJ+q9ZehPA5ZcPwOY2WVkdntLXXMzbHyosUYCIX8SWMNeTWKy878L8PbFJ8hGesYe7R
        IOiJR3YtXcej3SJeqgE3gFSD1GR/2m/P5hEK7C0Fdj/4dlTu0q5fz7Bm0jX0A8djLRlIkpzNw6G6
        Vs5eEKqjBjF5wQQL1bUNu9Ptd8osHz3cH9FU1wxrGLlVz3rW1O+hhadaxG+V8koglDWsXrm1ekF5
        vZnUr/L07bBHCzs9wxpuHFW4kGoM9X8Fbd+4UAHqC+prR9RXDOGqt/9WmvK+Wk9d2q20KdZMvrhy
        hj77LG1alIRFPNTXGuqrvoLLRD3nZvt8BI+Hy0Qcyuu7Oirbt7RrQzOsWdhxOWInqtOjqa55NAIO
        rmWur69grq/D5pWNdRf87d8KW1zxvnd7t7SwxVOsqa+XL9iNUNQLj0sV4GsPV9UdOW2Er9ebnvY9
        u2rZtMhCM6yZ+gqdHlhLPAWS9NpFPKIJrefr9csqzl6/wNsL2c1zosDUY/D4tUNaBz1jzRQYdx+0
        Rvo8JGmvZzB87FfO8lgPN4PEJI8TbI7vOG7P3hTm+rcV191RzVOHtEgTM6zZRkb67EwoRbN4zaMR
        YQJbxl253Yjr2W+HY//q3x75d7Rw7FOs0ai0Q0XkdQQ75U8BTX+9qAIlBncJHGrivHG8Fez27M4t
        zVlihjVTFMJ1nliTe11aTPtF/FYpryOC8jqKIUAOfQVW3+QKLB/XmrECy9Mtx3L54b5fpt1ynGLN
        hFg5fiBvucv+h/elIt1zfFkHZ49rXReqr3BdCK4TcJ3IhxL7ev/U8b9WSUpshjXz+eKezV2XXUsv
        kCOSDntRBSeQK5vxT/U/Z0Qz/gSbYxWWyEsSOeSE+8Sb0VYf+0/qgRYqZ4aNJ1Fvi/v83lkpT++0
        CixhsIQh2hdU2FgtHR5/eywrmgqbYs2m05B77MrxuBK0hB0LeLhRrBUq+nSFUNGnCBWNa0P5MOPf
        lysPfVqg6BnW7IMycrU2qoc3sGl3HhfwW7V5JKy8ytVYzPj1Fcz4dZjxEXEiF8rr8Vu141dpvvcz
        rFmqDiW67Jr7NM/7eTS2jLisjVUXVl2RMjqq9ToPFi3/8QxrJsLC8xyfNaWeoUTt9aIKzh7hxIoo
        q1h7jdXS/ffO4yHNhXWGNYtx73PeYSeqLzx7kgTaoQW7f70iIq8iCgVcKeBKMY7ndX/cr9q0c8gZ
        1ixtrVBdR7I697hLM+Mv10DaDigw2MK2fz2Wt07tbgGGE8OJAgwnCjCcKMBwYjgxnBhOFGA4UYDh
        RAGGE8MJ/mA4UYDhRAGGEwUYTgwn+IPhRAGGEwUYThRgODGc4A+GEwUYThRgOFGA4cRwgnEYThRg
        OFGA4UQBhhPDiQIMJwownCjAcKIAw4nhRAGGEwUYThRgODGcGE4MJwownCjAcKIAw4nhxHBiOFGA
        4UQBhhMFGE4MJ/iD4UQBhhMFGE4UYDgxnOAPhhMFGE4UYDhRgOHEcIJxGE4UYDhRgOFEAYYTwwnG
        YThRgOFEAYYTBRhODCcKMJwowHCiAMOJAgwnhhMFGE4UYDhRgOHEcGI4MZwowHCiAMOJAgwnhhPD
        ieFEAYYTBRhOFGA4MZzgD4YTBRhOFGA4UYDhxHCCPxhOFGA4UYDhRAGGE8MJxmE4UYDhRAGGEwUY
        TgwnCjCcKMBwogDDiQIMJ4YTBRhOFGA4UYDhxHBiODGcKMBwogDDiYLVhvPP8ZAOlBwIFTjhsP6n
        4PeECC7twrvS4V4hcAJXFN4V6rLfd/weu+IjOQwKe2NUezQIC8+blw39qKsc+2ahKSUf63Lo6deV
        itW9Qke6w743eVL9S7fOb+vSlaoVjMK36Ard8YPob6FpKB6UrFItbFsIL/xplY71z1stg+Gv8rFl
        /aW7WLB5wCOZ1K9sTP9+Q1QL3rB/K9Tz72Dcnfb7f7d1dwY80Hj90sLfCyGt4imY5+p8k//iET2a
        d4FyvO7kZ6Hdc3ym/9eTj2zKQCW47TPNRMV07/0DdnnHOHMdT4TIRyW97h7r9LjX1Q8CjRSuq6t3
        9H8OQjLE3Z3oBM6DSOydPxIgI/bteqMUVbpx+fy9p8EEmRrjNsIICpmfQ8F9lMr2KcTOo1MjeXHm
        OQHjJNpfrZZaJy7kI4XoCJYake+feH+gPx4EQmfQ2Gcf7WvAb0kKPITFwU6ioA7095qdcdf12fXQ
        FUQ5fVkrMZKV9HUxic4ZNBbi8vElyK8snis+msjU+VD/m0LhyzqQQ8ihGVGtQHriVkl5r7c7Xoc4
        xq/VgixCFs2I+sTv2alWcZ8C6vgu14AM5niHpoXNFUzesYHLR0TmvqyT2uJceuzlUpFxz2Zl1peK
        tGp/u43UurfCoKQ/Fpwp+cjupGKCd3oUmpdrbJGur0eWSNpWZ4xMTI3eSJJARbAkiXICR3pEyiZY
        rDByI3WtgKtA/2Y3TtDpkZe8LyolRvBH3id9PsY4SGJuJPGkSxrXCLa9REHWErE4NUk2pmayRjBb
        EC1fNqQtV9/YNumj2k72s993PE782I+hkLjcSNxFU++dvUBJl3SQN4feFRIhh0mQduZ4tlAU0qbI
        bScNcpcEaZ9p+9jPie5cPwtOJGsMhLzlZ4XHXa5GpNXUBLntpEHuktnHsrpwXP2Etp99Ru8KiZDD
        JEi7/Pgbha4IlhxR3tchTfNNkZC43EhcY0hau0ewhCWOucLrBj264M0qwCsCXhHwioBXBPQ8vCKw
        ukhR6k6HrjsQJNpmUHhAQOrgAQFZgwcEPCAgbfCAgMTBAwIeELsuh3/zJOsJbutH/5dC4CI+MTLD
        GCGkjfYECAmELwR8ISBv8IWA3MEXAr4QkEP4QkDi4AsBXwj4QsAXAr4Q0PPwhYAvxFZIXQruBvCC
        gBcEvCAga5s/giOdvCVJkBMERPPQDAp5y88KjrRKSnT19ki7BD0BQtbyYxUi2YSSJEjcCc8nfUdn
        UMhbbuStfkUi6ypJktxhQDNoTJGQt/ys3ZyA0YN4zKN3hUTIYUJufCuMcTMFKUyTQMggfLzg4wUf
        L/h4Qe5iMMM26yQzbAhLjijV6YmoEQppz2DIHXy64NMFiYNPF3y64NMFny74dMGnCz5dkDr4dMGn
        Cz5d8OmCrK338VLigbUE94nfr3n47hAJWUzEGD1QRG++KXLbSYPcJUFa6dcKha4Itr1EQdaSGVaL
        NqzWNhMFWUuCtDJNhZQT1WuJEwULOCzgsIDDAg4LOCzgkDpYwCFvsIDDAg5ZgwUcsggLOCzgkDtY
        wCFrsIDDAg4LOCzgkDXcthI4edmFk5d+3/F77EwJwU66wgt88nnLKzVxyoJTFpyy4JQFUodTFsgb
        TllwygJZQwZdSBsy6CKDLjLoIoMu5BB5/ZDXDzHvEPMO1nBYw2ENhzUc1nBYwyF1sIZD3mANhzUc
        mdSQSQ3yhkxqyKSGTGrIpAZ5QyY1yBv8vOHnDbnDicoOyN0VvxWkY/kJMLGhbQveJx3nRLhEyWJU
        U9wcODECldPtBUwqpodLPlKoXK6R2rHMJ37PTvmIfQobIln+l2tgDi2+T/DukCSpUyRIy+wMgmy/
        yEZJzVoJsiDTeZDpU+66A67uyQuMpQogFHKfR7m/7qoDsijNgZMjkHu8Szs3mEEh45DxeQu/8+D4
        RLehZyzIg4zncP3yjyF3nWC00spgVgfkYg7kdw6cX5NXMjMoiIN850W+m6IjlU2hbIoEaZDtfMh2
        S0sFNdbsFAriIN+50d2Of09SjxFu18mCTOdizzm0uyIgbd0mSJAG2c6HbKfirJ5rwiDXubCFiwea
        U/zDrhMFec6FnuYjJV2XtWXASQQuVQChkPt86vGULjjlnjjIdz72lo5r0/ZvERCEQa7zcreCkaPQ
        zqNBImQ9Zzr8hi5Gz1iQBxnPj4xfNFlbeDYxuu4YCuKyLd9/jmV8oORAqMAJ5VyT0hMiuLQL70pH
        uo4TuOMLweNAkC0RxcfxdesRrj1+4XnzsqEfdZVj3yw0puRjXQ49/UarulfoRNeKJw/KIUn8ti5d
        qVrByI34oLrjB9HfQhNRPChZpVrYtBBe+NMqHeuftxGjigflY8sK78oWbB7waJbqNzamf781ede4
        PzhhAOmEXLwVS2iN94//S3j7BBjnu68F94h9n0FpWnQNYtTQ+8JJB19TZGITvshKR+z/6X/8IcnX
        eRG/ROYP6vzeEx4LeoK50dVFpjvps9sRcwJfuHd7jPuMs46SHnMdTxyw9/1BMHrHPPEg1AGFKMMX
        bGzcA6cvvnyXHmkSzIETG/1/tkkhNCIYbazbehTCnrCwJ2FU4bFEM+7Z4S9bcDscA580ris0trEx
        tPnI/6K/El8UbYIs4hMbyUMKbYfUURzfMWZhX8ZhoW3meCwchC7vC5/5gRgc0C8rv9nQxkYveguF
        0AkwsfE6ohB1RB2v84iZnAXhvj/ksx+ymTO/0xP20BXsUbA+vxekMVuhsQ1+MV3auE2AiY2b4/kB
        90jf8hmUNoYX8nEyKbgSk8lCGq8fVNzs2Hy5k4o8PmNwYmPEXZeRJ/4cmLqacTq9CcM1Wq87pB8u
        OXQ/D1j4xVLCD6KhmAgAcQmzequb++YJ3+l6PBD2l54Tcp/04XtZKbERH9HGekQf5dCCqteQ4WKD
        NS7Y38oH1f97QDW9vlJxY2Plh4GcHFr/n7E5HpmbcbqEsbLjjs3+VirRhuZHNTc2Nh0+IPV+jEts
        TAInLKTtScZI+heM613V43jp0BWBH27B2NibM+T2geY3+90JeszTa8A9/e9p4a3j2T75c2f6lo2N
        uMv90I7ypccVKVrXIj7Hs/KUhyv7r8NQvbAO1zvt0NORKR6Z4NjfDg8qtElKbGhz376Rx/tO50so
        XF+61KOI12olNpqepJAYooi7iZD+6QbgdhRZVvQO7r/D7RpXumY4pYJo0ikZ8DChB/vbyUGZNsAm
        rW9OU0td7Nl6205eOL6okth4l4oU+kLUKrtHOQxCowqPdhDyLsoH1QkXonopo5WUXiZPerw33g6W
        atZ+2HPmC+6HY3R0QPwOx/u+jcnEhK5oTpMTOc1VSM6GSzLcrrbydcYG1UmX9B6k+I7x23DMgkcZ
        lt7pV62wIKa2t7l1sgi/KF9c4XUDUkTopQqJjWaVQlx1ldVyOLnGvWG3Qm/FRTQUd47H3WgtfBtu
        LfVUDHqOz/rcG5FX0+u0vLERjl67wgAv4nNqqW3P+O34aw7km01sbMT4YKDkg/gShEsCmrVmqUZu
        11jtqAPskTtBlEYvnDed6OA6jCREPPciNLLxsXt0PKKBaLlGbsfu96gDe+wxstnxrh6C8CRxNMmg
        uRcNiL/+sJq1v7ERvx3pbSrNcWUG3UR48R99j3rc15yK1o8jOWS2DP+jxifA/jDkpP+O+YOwjmZh
        xGPah269hjdone1E4ca+9EIqaKbZxRrJfess0sfOoluYNP3jkdD7BqHCfYAeHRZIxj0/tBNwNu0s
        0Zi0UoObG1PHDyOwfNHAB6K5falGgjMtXDA49niVIKLD3MaYGDYmZszPPh9NTjL0SmLsmEFejqzb
        +gbtA886lmYcmMcnPDbzL/9vf8a+sLLmLHkQ3mxmY9z2xKP/paO/IB7Nv3QRnzS3x+8NZTb8Ioe0
        hJ9u4bGBjIy7+pMQ6G8Eu5V6syvvhUcfgXWa3pw3k9IqkXdCg9xKo/N6vXRHSWn+aTHu6/WoP/MH
        0/pmxLpyzNRQ+YQMX3ewVnpDInprlTF7vV6CY3bC9HrqgQcvJ4EMnM4cS/X32VG6L6wvfF+vlUnj
        ZdL6277Ixy99kfU6Q3+smpGzyuruyMXikj9yKX1/5LiXiv814VHk8hDOkchiqD/u447v6aEIff2i
        lVmYfF4rQhW6GYQ+nfdju5PfcwYDYTPNGZfoYbiJt6ZzGeO/2Lnupl4vuSP9idArJNvRfVeh94hk
        gRqfs4gn3h+4Yuyrv6dJnvThv1hoyQs3laE1lu6guYGXpsW9/50eOv5J6/g8Pi2aOz3RuWf/H/uj
        UCrtl6w/CjTSX6kWfw/QIlpEi2gRLaJFtIgW0SJaRItoES2iRbSIFtEiWkSLaBEtokW0iBbRIlpE
        i2gRLaJFtJhiiz93brKKL52b6j2uglj8miq5jLMYxiG75a5Lc8WfYuOMduiH96T9fT1mpJuNc+g4
        qegq7tOCbY2B8XJA0SIsToBpuex8ji4cdOXYGyryk3Kd8Mqdfvxu4nLdC70S9YxiqwjW2k0ndhlk
        RQpXk2mDxrPKAPJ0Wq/d7I47cSav1+4Gvpl729UIGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFg
        EBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQ
        GAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAY
        BAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQGgUFgEBgEBoFBYBAYBAaBQWAQGAQG7QyD3sji
        W3qZxfd3qWzH666Rxncpia+VyyS+rUCqESXt5AQYZ/LaE+Y6nmDyjo3kUDH56LE7qZhDSoP5k8pv
        y4H1Ug5aAQ/EGlJQeiEGq43eD7p3N2YlgRFT5NLI/ABtUZq0fp4v9Ae1osSjJJKnyNRJ9gdKcDsa
        8i+OTcqjvFSD1oU/Cnw/qrMf9Hiw7wdcBcLel8NgX/QHweiPAuXdlFbWYYIQtK5HOGqHS9Q+ldYm
        u6MELff1BEkl/ehQHFnCrhwdHR/Wqscdak9eq7dGx4SnfwpSCuQZlNa1IqXN4lpEu9wPvqihR3nD
        M5ZGtjek5QIf49YgPnD6Qn+69feA8JY5MFWgiqx0xP6f/scfeuyf7TpVoF6rt45idmXnnqSXx0Bq
        t6yidbhfLO8XS+1S6V31WP/vf6hd+1HdNbonH2n6a4yjde6Ouz5JGibANcge8CHtFRNgRuaKHwxp
        wjQBUoWJKjhrCgn372lSMgHSyP7fPylNhqh1BERJ/VWnUf2MpRH+n78orYaoNQj3ZED7fE2AGeC1
        KzhtMk6AGZmMQ8+WlBeMcRngM/f8R6FIwjGDZkCi76TrSirhc+AMkN4XfeIOf4okEv1HweN98Ufh
        3R+FM72gY5eep4vZleDdoX6890dhJLjS5eGnXv8a9PTMieADZyDCzXsE0ruYbvi4qP+2RcfxHen5
        +vf//qkfBIrbYvbrXoiB/8Xv9IQ9dMM60cdXF+itefjuLzYfRS8YLy4qenERvWL8OHxBuIWZNae7
        qNfOX1zhdYPe7Gmnx/sDTYP+HU5L/eSW6/EMpuW38kmTIFVEVtim/iss/M9fk7/1ytaNCsNvlX4m
        xmycQvRu7Yu8+xIMlTdtUtcS6oEHk55HsHBXP3R52KUZadyWoY5/Zulkiszerpvwuv4X2+mOaZpQ
        4Phf7vT34cvYUvClNMe5odeR3p2j+lGz0VOaMGL0t3b01/oO+bqjtC/RGLmBb9H4n/8fGZT2ycvO
        CwA=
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
      {"sheetId": 18, "rowIndex": 22, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "200000000000000002"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 22, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "3"}}]}], "fields": "userEnteredValue"}}],
      "includeSpreadsheetInResponse": true, "responseRanges": ["''Commish Desk''",
      "''Copper Falls Mules''", "''Gray Falls Gulls''", "''Stonebrook Lancers''",
      "''Oak Bay Otters''", "''Commish Free Agents''", "''Commish Schedule''", "''Commish
      Clubs''", "''Commish Standings''", "''Commish Players''", "''Commish Layout''",
      "''Commish Settings''", "''Commish House Rules''", "''Commish Charts''", "''Commish
      Wording''", "''Commish State''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+29C3PbOLI2/FdQOm/V2fcd2yNRF9up+qrWluLLxE68knZnc85MpWARlhhThAJS
        tpWt+e8fSF0syU7cEihepOfMnhmLeAA2Go0m0Gh0/6cwHNg8EHZroAS3/Z4QQeHdfwrRH37h3f/+
        pzBQciBU4Ah/VnBpF96V9gqBE7ii8K5Ql/2+4/dYQ/j3hb0xpD0ahEXnzcuGftRVjn2z0I6Sj3U5
        9PTLrOLhXqEj3WHfmzyp/aXb5rd16UrVCkbhO3SF7vhB9LfQBBQPSlapFrYthBf+tErH+uetOxTh
        r/KxZf31l25Jd49HHdGvbEz/fuAaNu7f0BfqvRcI3eiZVH0e9T8QT8HsV9jKHOpfPHqF5kWgHK87
        +Vk4437ALj1PP2JXgnf1Q11P3N2JTuA8iBVq/bVHoyrzuD9D5AZYbRWtwwP2UVd8x4KeYFq0/IFm
        M7txBsJ1PHFAYT2lFVIXSDRfhQOtht475klPsJGeZwQaX6sVH01h38ett4YeKx6ya65YyJY9Vjp6
        Vyyyf7brFCpp7cRH9w3XmGjMXPJEe1lnSYxn9W6ldCc/7rjri1cbfwGi9W5jU+KjELbPeBAIL3Ck
        Rxu1pSrUeU2h57PuH4GGCBbnez9KUtdlvG/9pFigP3jMIU3qeXScVFzeaS1xK+0R457/KBRpBF6p
        FCtNNokIO1a1JoOe/nlAk4QpVr99/L/X++4N+7dCzfFivMBpv/93Wy9wBuE0UnoZUvh7IaUPKTqA
        DqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAO
        oAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6g
        A+gAOoAOoAPoADqADuSrA3+OO/GDgKfWfMDTgUawM+66Prseuhq5ctjTqrUU9bRUIYY9PaxUS3Nh
        T4vHldJc2NNa5TAKe9oXqjsZivku+AFXQVM+Xnq2eNIV9grCs59/lyaIekTZ80MNWnxUCTn1k4ZL
        Sw1brzVcedlw7Y12raV2yzG1W15qtxJTu5WldqsxtVtdarcWU7ukcTt82e5xHO0evyJoVhwCsQbB
        pHbXIZgkaWsQTGp3HYJJIrwGwaR21yGYNDfWIJjU7joE15YaPoyJYFK7rxP8Z3KBs9uC999RYnVO
        gHGGJ33lS04g5LVaWxO0G7hkg5mPo76TJsAM+iOikw9UH2/MaK7e0aJGR8AVuTDeXUx+htHJX33T
        S9QPXxNz90+1Ohlwdc8+8j5NHpZr/ISg1bXhjW54ZWU4rvQzjiUcF/26qw7oDJ1HG3HymgdCap6o
        P4bForA56bPySqWYRazhPDi+Iz0SM+bAawzohubGP4bcdYLRatPjuZLpDPHEMFDcpbx9Bs3QbDi/
        ps+FZ6wRx94r555d6JGgvHMOHLMANUVHKpvU8Rk0FjsVhbjifpFCWASLy3gWJ3NbmmH6J4m7z9gd
        n4tNx7+nyeMYaPhl9zTmgYevoX3U5/FxK/Oh3RUBTYVPoauK/cd/Xp++by4I/h+F//NHoXhQ/K8/
        Ctd/FH44NRcWgKVq8e1VYghK6kN4Ix8FbZE8RZpOs9/fn3ygvG+My9AEa4gH2jonwpnxyPHYR/lI
        YtMUGrdg8JGSrsvaMuAuTUCWaqQ0xY4J+7Dj5HZhDXEntO4jSs4UazrJWp+uLht/DPV+0yJ9ROfh
        GZpyp0PHtYmKfYw04ppe4HOvI2ziZmCCnR1CvnEauaYpk50rbguyQXMGN968k77ra4vLhiTm5rJd
        v7j8eM5a7ZOzM5LaWqoBgyVw6xpo92Lfyt1In7Y4ox8ZxE9kKzwECg25N07Q6RETxb1SKbUOnHRJ
        u5gIlhqR502SmaWZpiC0SSPfTpHEiybTm9FAr1QppM6jUyP5zPFsoUiHKhNkaqR+ps39z6nO9pZe
        uqkRSVInyBTnPKsLx9VPaHP/GZ0ayZcffyOl6AxhqRHZGJLmUwTb2O6mdVMiCWEIM1rKt5V4kIo1
        pU+anQtwo0PREuFItGS4Z/uFtFv7xawn1bc7Ul19JxS7WJdK+xZJpiZAE5aU32ZJOS0bUPWAMmAH
        VTPROyGtGQsblosNqiea7ejGMlRPv0kvOqEu+azOleLed0558avVjCSaItJlQ3VF0lZm/SAYQA8z
        oKwsa79MkrAJ0IQllbdZUklLWR29TdtRykKXdUVVpimqsrEXjgrGvjQeO5da3xD9O1+vZ6SqCAJd
        rqT8eduedVW5vF8hydgEaMKS2tssqaV2tkY4WsOa6qeqqkJTVRVDVdWUtnTvJLsW+qkkuYUs1TBS
        TwQvh3Lxr3TPpzY9F5NTT5XKfpWkniZAoz09YUuflnoyWuWleyiaFfVUpamnqqF6ajiiK1mLu7bz
        wGmmuKUaRjJMWHZYhsaBBqlTaaonkkBcnHz4TBKJMTAxlVet7NdIKm8CNGEzwYpZSs2h0IQ2qLxQ
        l9VoKq9mqvKUeGT/4qpLu7yxAIdVKwll1/70z/MLutPcAjwxxVfT+owksRPgtpr4YTWDG9ILH1DX
        HQiP5i46gcLlCC5HO+ZyBOcgOAfBOSjrzkFNmnNQ09g56MJR0u857JoH/rAvA5Kx+JVKRgYZSuyE
        w9QdhbJhSlnnHs3N+FoIiQMz7LaaiY1oS1vWsmE1adJ8g5ox+Ab5YtALg1i4YkTzClqokHUz8eZu
        WZEtHmRbRyH7RqJMqx2KU6Jl6pS45b4+TZqvT9PY1+c3KdiVpC2tn7GZN9SmvAjaiIl1DTHSm+y2
        8GzifnwM3Va9ZOaDheVQpG4qNK1k6tbzPuhxj71/JO75F+BZ36Bt8MJ5ZsIC5VxVlChLmNJBFSfO
        P+veFal/V+aB0jrsdKg8EQTEWGlzeFz7MveuiEsf5eZMtkJRD5Utuna1qSAmn1qX7ctPH9nN1cnn
        980W6ej1RR0E9gAOgUxWIjIMUEqhcoyD78BPt9ikzXWKBN6Q5DHNc0hDF+KNE2i+kt28FDoBo8dP
        mUen6S6yAsVNhqAvW+bXcdIk7YAjGDw5Mu/JsaGLaku792FXeIKdurxz/yiI0dFf1DHa9RN2plY2
        /cxTGK+N2S/ifs0mYtSUqsQYNaVqDgnb+JlL7s+DGiSLRqOVWxNviaSoSqaa6rch91hjaFNdY+bh
        RjZIgl20XMqBqt/QJc00vieG7Ipfm9b2LZKrxgSYKGElKmElXJY3UE/XJK10nVs1b5FmnXUaT/jG
        685NGCZZeivEcJyrk3n/7O1Z2yfRE9NTsPjDuVX2yyS9OgEmGWfOqhHjzFm17V3XJ3M6u/VKv0Xa
        vLRahvP7g3CC3tg2Q3nfAtxI1RNifFnHUPUTBUuyr5z8sm2r+7K1XybZSibA5Agr7ZdJvpgT4NaG
        R6Ao+6MDGHLeECfSzCsb2yH4g2OzU6EmqXppvhKv1TJS/YSYGtYRVH+iqt+0L/Fr2Bo1Fmrtp7FQ
        4yesul8h3SqZALdV9ZuF/4ba141fkTLHXZ0Zzu0brn927tn58Hufe7Qcm4s1sn5gS+KjKRsTeUki
        Hy7TnmwgsiwtrGx8ecS3UiVvPuLA1ptd6qS5UT+LId4A01pWuNRgA1M0DlTxko2q4up+lbS8nQCT
        I6xMjT5eNo4+nmX7+uYDlF68J7kEv8/vPWqSkm+aKvm6y0eB9LTmHpLU/CI+806SybgWJuI7kwsv
        oPiDm5f3ayRVPwEmGXW9WiVGXa9WETIDqv7Hk450P6xhGnSqIbjHmtzr0hb0C3DY0rfKDzODvvC1
        MjWYe/mnwdzjV/Q1ImETIJwkt0LRbyqewWW7fnH58ZzdND+1bt7X27SIBq/Uwh1/4BDTADEN0hpw
        JR5YS3CiE/YCPL2bzwNFDBc3RaZGaulX0nlTBEuRSItGpJUikWUaJyPYWnu8GKNeJVKAPqKP6CP6
        mHQfkwkRt+LO6seVseEADhssbLCwwcIGCxusuDZYuYgktgsrsp1ejqLz6Dw6j85POv/nmAEDJQdC
        BU7IBP1h6AkRXNqFd+W9QuAEbpQ5VPERO+Ou67Pzof63/hRFsPb463TevGzoR13l2DcLbSn5WJdD
        T7+vau0VOtId9r3Jg1J4sBrw27p0pWoFIzf6Kqnu+EH0t9BEFA9q1VLYtBBe+KtUPD7aK9xGX63x
        r3BECn2hupMxnKffD7gKmvLx0rPFk66gP4Se/fy7NEHUI8KeH2rQ4qNKyKafNFxaath6reHKy4Zr
        b7RrLbVbjqnd8lK7lZjarSy1W42p3epSu7WY2iWN2+HLdo/jaPf4FUGz4hCINQgmtbsOwSRJW4Ng
        UrvrEEwS4TUIJrW7DsGkubEGwaR21yG4ttTwYUwEk9p9neA/9wo2D3j0/dDfrMb07w2YbduC99+R
        4neNgXHmvHvxGackDX9RBwZTGH7Xu1MteHcoSMI/g5pdpuV+wC49Tz9i4xZJt2tfqTU5xomLE58F
        VyQ+TIBGzpVFUuy+4s+i98Xc/VOtTgZc3bPQIE7iw3KNnxC0qiY8c4Rrr6gJJ3US2nFSOnTdVQd0
        ds6jzQJTyn6UMY70KZkDxyxQDefB8R3pkTo/B15rO72RmfCPIXedYLTaZHiuZDofYk1xmbz0n1/T
        Zf8Za3aXQIkgYPUep537LMBjFqKm6Ehlkzo/gyZ2j6C4X6QQFsHiiiARJ3NbmmH6J4m7z9gdn49N
        x7+nyeMYaBaGq9tVwvf1S2in28/ouJX50O6KgKbCp9C00vgeFQmJTTUoqQ/hjXwUtCXxFLnjU6wh
        HmirnQhnuI1Sfb3kVX5A2z49o+MWEj5S0nVZWwbcpQnLUo2UptsxYbYdJzfZGuJOeL4gys8Uu+MT
        7nTouDZRuY+RZutL7nKvI2zihmCCHY/R/P9iNVwyvQe2Bdl8OYObis7G8sEnc+mx1T45O1vpwuOk
        BkyUwMEXdzVXzPDIJzTd3jhBJ8x8Qtq4vawEL92fGlyaJFNLM01BaJNGvp1unt+69AK9QiUm+p2h
        UyOZnpcYSYm3LCnxuZY/4bhER/d5NFIUZz5FceuGlLkpgpmdvPFb5QiXXXfqLndIdzxeVDE6DiVE
        7rKqGY2/F2O0ySST6hKzLZaMsy0aBevZdHBQSj6Wmmk+FtOkcFlPvXVj0dSUZXqwLZQasdYwCIjZ
        FhfwWY8bt6H0KAkHw21dnHz4TBKHMTDJfINli5hvsGxtb+y0EkXllUxV3saMg1lReWWayisbqrxr
        rhzuSXamVRlti7dcI+vrMuOP4/asysplag6n8k9zOG08HdGms+QRcuSlniUs6wqqQlNQFVNHD1c8
        8dCoxOrDyD23x/sk3r5aL+vZsKGs5rILUfNLVIzzS+y4str27WOVpqqqpi4zinsdx+/IFTK7vayT
        9W3khtKuxRhoP8m8CLUyMS9CzVBFEVJFlVLb8pnQlozQZV1F1WgqqmaooppOp8eVzS54vy89m+at
        u1Ql84b4zaQuSMPO9cfQKloW2do1hSeXyKBCTWRQMc4XkOVEj5vPFxDD6VJqKnBHnZJOh647EB7N
        eXQChQMSHJB2zAEJrkJwFYKrUNZdhZo0V6GmsavQb0L9MSwW78qe05esxT1bPtDuj/yo5tbnc1t9
        xbfOTZib8cUOErEz7LYecluUQ27roJpRychI2l+aX0/T2K/nRIO1NggjeCglSevcpRpZPzfa4F2p
        rJti4Auz5b4wTZovTNPYF+a9PeRKT/rrzrkgfeeWKhhJ8TFBjI+zqiRSM2iuIU56Q9sWNNP3DIqD
        G+imHyidCk03mbrBXDv3IryoGBDPlRfxRnZ3wiesXM3bFij54AU5P+Iwog27Ha3krkiq8MrcfiL7
        gn0MK3lEs8l8hazvdDaUMz7Gz2JcugiriPgGPfu50hdz862Tzw9p/IBD6BCk8UvxZJm0qU4zzyBJ
        HtM86zP80G2cQPNV7Oal0AkYPWLJPDpNl4wVKG4yhFnZMt+JlTI2wlsi694SG7pq/+Iibof9i/vf
        huI78eLuHN7ITkUxBpUzGa0ghZds6BA03pdsIgJMqUyMAFMqJ0xYhUpYZXsNumZ3rEimyGuS/fE6
        tybdEmnWlUzndkOJR1bnfuC4Lsl7ZalC1k26G4uclYIe3pB5Om6Gxa9VK/u0c/0JMDnCqvsW7Ts0
        Bm5rJLLNq/uL96Td6/vcqnuLpEEsUxVyprsSOR/WuVJUlf9Kpay7IyWl9pN5zYYid8RsHow96Fl5
        v0y6GDABJkdYZb9MWuVPgNuq9kuUlD9FM6mskhR/Nb+Kv0U6jm21TMNP9mSf++xcOXd3tCC5yzWM
        9qqEY/xyKQdL8O0x6mRO3Zet/TIpmM4EmBxh1f0K6Ts0AW7rhYMq5cJB9QCGnTfEiTS9y6bz+0MU
        P7jucnVPed8CHEad5JbdufiixK9Ta/sV0hJ6AkwuMqC1XyURNgFu69r+kKLsD02V/cUHklnnQ26V
        /RUpuNjVmalj9tAPHI/d8EDQrrMv4Lf+AmqKoQdTWNmb9iR+nVrdr5IW0BNgXFm7t1Ixb/6uzNav
        wOukGVI3nezvldNhTelzkjvbPHrro4pkRusnssQ3fUn8sWX12pVkapkAkyOsul8jfSkmwNTiAG86
        tdPGQ4A2SGbnRiu/t6dJSr5pquQbcth1uc+uBC2t0yJ+R9M6peHWkoijZPZ8Z6q1/RrJd2YCTC68
        r0WMbz4Bbu3dd4qhpQyr+ltKhHQ/rHFhOMNbMuAqDAB4z/syIHnPvKgC3xkcpW5Yt5apodPLPw2d
        nuuY7ple3yeSujVTTpObim1w2a5fXH48ZzfNT62b9/U2LbrBK7Vw3x84xDdAfIO0BlyJB9YS3KfZ
        ERbg6d2CHihiSPYpMjVSS7/SLub9WkmVSNo9l1+tFIks0zgZwdba78UY/SqRAvQRfUQf0cek+5hM
        uLgVd1Y/rowNB3DYYGGDhQ0WNljYYMW1wcpFVLFdWJHt9HIUnUfn0Xl0ftL5P8cMGCg5ECpwQibo
        D0NPiODSLryr7BUCJ3CjVUsgPXGrpLxnV9zrCOXrj1EEbI+/T+fNy4Z+1FWOfbPQmpKPdTn09Bur
        1l6hI91h35s8KIX++wG/rUtXqlYwcqPvkuqOH0R/C01G8aBYPToK2xbCC39WatbhXuE2+nDpX2Xd
        Tvgt7AvVnQzjfBf8gKugKR8vPVs86Qr6W+jZz79LE0Q9ouz5oQYtPqqEnPpJw6Wlhq3XGq68bLj2
        RrvWUrvlmNotL7VbiandylK71ZjarS61W4upXdK4Hb5s9ziOdo9fETQrDoFYg2BSu+sQTJK0NQgm
        tbsOwSQRXoNgUrvrEEyaG2sQTGp3HYJrSw0fxkQwqd3XCf5zr2DzgEffD/3Rakz/3oDlti14/x0p
        tssYGGfqu1e+5BSrxSu1YDeF/Xe9y9aCd4eCNAFmULObttwP2KXn6Uds3CLp6u0rtSanOXFx4rPg
        isSHCdDIJblIugNe/Nkt8Ji7f8pdd8DVPQvt4iQ+LNf4CUGrasNzpXcl9qracFYroc0nKSh8Vx3Q
        WTqPNuLlRx70uMdOXf2B6HFl0w5EluvELGIN58HxHemRWDEHXmufvZG58Y8hd51gtNr0eK5kOkNi
        zX+Z/Fw4v6bPhGes2R0ePmJ13Y6iHWAtwGMWoqboSGWTOj+DJnbJoLhfpBAWweIKNRHrSlozTP8k
        cfcZazofLy7PaSm2IlyGZmLT8e9pkjgGml3l73aV8H39EtqB9zM6bjU+tLsioCnvKTStMLEWJU6s
        VUzsE3gjHwVteTxFGi8H281PH89XSFC/gM/QZGuIB9qKJ8IZbq5Un505yg9om6pndNziwkdKui5r
        y4C7NLFZqpHWxCsRAhmFoKQmXkPcCc8XRAmaYnd8pXk6dFybqOjHSCNu3ThBpxeaJs5kR6NJu62X
        dcZjNv+/WI2cenvMbUE2dc7gpqIUw9XodFx6p/cdW+2Ts7OVbkhOasCYCRycd1fz3QwPiEKtGKlH
        8oHIi0pw6/2pIaZJMsE00xSENm3Nn26S4Lr0Ar1qJWYJnqFTI5me1BgZjbcso/G5lj/huETP+Hk0
        8htnPr9x64YUATKCmdnTZc9j11qPyREnGdQX8JmP4rSZyEcxhqlMMiuvVSJm5bW2OIHL5qOKGgtd
        xnN13dCstzeWqWrSZf0RC1NwDYj31V5UyXoSdiio5zyB1n6ZJFkT4NYqqETCom29kirTlFTZNLYi
        D1NG/e64rsP7Ps2NZLHGjsa5X8yhQ0izYxiz9OLkw+cVzh7n4cklhCrvV0hyOwFua2TIzafS3nr1
        V6Gpv4qh+mvy/h/DYvGu7LFPGkeKBfyyjtEqjRI5uprRYMBpKEGy+ksyOVJlv0pSfBPgtsZB37wI
        bPDwNiuqr0pTfVVjy5kvBj3W0iQSN6eLFYzWfYQ9nVXLZEaKhD/07U//PL+gr/sW4Mnlp6gQ00BM
        gCYsJyQhL6Wl/izK1tcy3foax9zPugKs0RRgzdRJque4zoA1ZZd4rL9UwegjTrDglK1M5mbIo20u
        yZQFWVZQRjkxt1w57aiD0+nQdQfCo7mmTqBwZoIz0445M8HtCG5HcDvKuttRk+Z21DR2O6pzX4zY
        FX8kHuwv4o12DoT1ZbmU0dOF9Ewe69zZuRlfOSExY4bd1jOtZFJcbvm5VpPme9Q09j265qojfb0m
        cidHVaRgHy8rbb3/kbmmIuuoQvb9GLJ8tlShKKAKFNAbCqhMU0CmfkXtkZKeYB+E65L2BYv4rJ8t
        bfIKaWreQGuIk952t4VnE3foY+i2+j0mc/hzQrJ/5Vg/VWj6qWK8gVOuXus0+LDbEyoY0TZxy3WM
        ZJnwsbUyuzzK3A4v7/urZNTH1rvP1K9IM/nKUH1cyDAmG2vKTo907WwRj1sdhsekseml+E5Hc39y
        m6GdTzI5EddJhYgMiMAhiAoyIKZ4Lk5abqSZopEkj2meVBo6Bm+cQPM17Oal0AkYPXbLPDpNh5IV
        KG4yBJzZMs+PlZJdwtcj674eG3JvXuqCHHZdHtr8PEe4pPn4okrWvT1OSDahk18KKVuuM/MS053y
        JmLjlGrE2DilWmE7g/YYXUXYdBBngm23ZGjarb4n3cB6n1vTbok070qnxlfCPXsUenN5Ae02+Bx8
        R+OJpfCSRBS96RIj/hhDWk2SDkgnwCSDH1lVYvAjq1rYWjM9IZ6NYTibKunqRrWdWzVvkfSHZapA
        PjjqntW5IjpwL8CN1Dwlz95hHtT8poKKpLDNy9yK3qpSg8lVfxpMLn7Cavtl2hdoDNxWRV+luGtU
        Td01Lj6QjJUf8nvZn3QI22qZrhY9W4lHduI+cMVtUpSnF1Wy7rRByghylgdtvJtGnDIxcl6SJFX3
        KyTzzQS4reabzcdcbpD0YKOVW0VfJs23sumi9LehHzgeuxBKCUULCL9Uw2htT/FPt6CBNxqgK+Mm
        nHJlv0yy1U+AycUwtParpC3HBLit9ziwso9F4V+R1qNXZ8bW+uiuKndZM3Kxppnsl+sYyTLFb7+6
        A9bu7Ch9c9NU/Nq1tF8hGcgnwORiN5b3qyTCJkDkVVlb5ZMOaC/ye0BbJ6n8+lkMV/fYmf6XIN/a
        m8Ezr+iT8cVJxqiezAGB6bcxflVfI2rUCTA5VV/br5FW+BPgtppzCI4Wx1D1P192k1R901TVn7jS
        8yVrS1cQrfaLFbY+0FZ2ltx58CzaiEYtUzVqkpZ7GlWmsdgzbcbZeGj+365J9uXr3Cr5BumuWcM0
        sFW9pxw/kIOeUOx66MnvpMXpy0qZz8KThIrMhbtMPtf1cQWRz3V0+yz75GzehJMplb+pKAmX7frF
        5cdzdtP81Lp5X2/T4iS8UguRA4BDpARESkhrwJV4YC3BiR7eC/D07lMPFDE0/RSZGqmlX0mOwBEs
        RSItGpFWikSWaZyMYGvt9mKMo5VIAfqIPqKP6GPSfUwm8NyKO6sfV8aGAzhssLDBwgYLGyxssOLa
        YOUiPtkurMh2ejmKzqPz6Dw6P+n8n2MGDJQcCBU4IRP0h6EnRHBpF95V9wqBE7jh5+ETv2enfMQ+
        hZ8fX3+IIlB7/G06b1429KOucuybhZaUfKzLoaffVrX2Ch3pDvve5EEpPPIN+G1dulK1gpEbfZNU
        d/wg+ltoEooHxaNaOWxbCC/8WT6ulfYKt9FHq3hgFcvH4YAU+kJ1J0M4T74fcBU05eOlZ4snXUF/
        Bz37+XdpgqhHlD0/1KDFR5WQSz9puLTUsPVaw5WXDdfeaNdaarccU7vlpXYrMbVbWWq3GlO71aV2
        azG1Sxq3w5ftHsfR7vErgmbFIRBrEExqdx2CSZK2BsGkdtchmCTCaxBMancdgklzYw2CSe2uQ3Bt
        qeHDmAgmtfs6wX/uFWwe8Oj7oT9ajenfG7DatgXvvyPlpxoD40yst/QVJxCxXAO2Uth817u4LXh3
        KEiCP4OaBS7ifsAuPU8/YuMWSZGMXqk1OcGJixOfBVckPkyARq70RVJgwOLPQgPG3P1T7roDru5Z
        aAsn8WG5xk8IWkkL3ug2V9GBY3xCm0xSOu6uOqCzcR5tdvOHKzVy9SzpKt4n+fIvVohZoBrOg+M7
        0iMxYQ681k56IzPhH0PuOsFotcnwXMl0PnhiGCjuUt4+g2ZoFpxf0+fAMzaONK83PHCimB8luUKi
        14VaMYtUU3SkskmsmEETu1BQ3C9SCItg8fizx8vclmaY/kni7jPWdHZeXJ7TknNFuAzNy6bj39Mk
        cQw04tJHug77OKfDYlXnQ7srApoSn0JTSxxRpGSOKCb2KbyRj4K2KJ4iTadVq9389PF8hWT3C/gM
        TbOGeKCtfCKcEc9+dzz2UT5S3jaDxi0ofKSk67K2DLhLE5ilGmlNuRLhjlsISmrKNcSd8HxBlJ0p
        dsfXmqdDx7WJKn6MNOLWjRN0eqEp4kx2NNomyfuLOuMxm/9frMbMMEuNLcgmzRncVJQ2llk6mXuQ
        rfbJ2dlKdyAnNWC6BA7uuat5Z4bHQKFOjJQj8ejjlUpw3P2pIaZJMsE00xSENm2tn25C4br0Ar1m
        JWYUnqFTI5meABnZj7cs+/G5lj/huETf93k0ciFnPhdy64aUpiOCGS3l3wc97rEbOSB95ebRmQ/F
        t6lopQmHqGldnHz4vIK1bB6+lXmBKamXUotYRMk1UDPNNRCDaGc8i9gNTdZvLEP1dzXscJ99EIqk
        8+fRRr4hBBG2yhkNPL1AJcHF5XDDQkjMZkvMvmj9NPvixuNUbtwUTrGEpy54WVdOZZpyKptGZRTe
        V94PHRaE7bEW9wLukVJg/aCikcoinKFYlUyGukx4vdb+9M/zC/p6bQGeYG7C/QoxPWEE3NagwhXK
        eq1ykHag2KwrxApNIVZM3R8d0ZXsxL3jtLxQi/gdTfKdx/VapbJfJamnCRA5jKCafqBzqjTVVDXO
        U+o63GO/yZ5HjJ6yXMNIhgkZUKzjTKajTmN1Rl6XJZl5okLNPFHZN03zQNkFbm+aB2NBzrrKq9FU
        Xs3YFd8XI3Y9VIoT87bN440swBQTcDn7m1Gz1djWHB4kme4gy6ovmc2osWCnpv521IXqdOi6A+HR
        XF8nULhLwV1qx9yl4NgExyY4NmXdsalJc2xqGjs2nQupumKF7clShaybYzboAxJr4JvTm/G1ExK1
        M+y2HsAbZVuDb9BYNVg0DWLqG/Qb79yzdk/2B1SL7mKFrKem36QGIdsmyFaJQvYP17KseIxOuRJJ
        75l5tVOmqZ2ycYyfvvTYJ1sSA/w8o40UzhFBQI4yaniPdcGiN6pt4dnEPe0Yuq3nz0bWUhzGhOqg
        QtMapq4x1/zpUbgu+11Km2SOWKpgdBxDCGlSLmbUTyG1Y5SsvRhLmV1xiqlfkY6Arkxj1vCRJ1hD
        eJ5D0kiL+Kw7KzdIq7MUDyvT0y9YDW3B2WwymRPXSZiIPInAIRAL8iSmePJNMg6kmciRJI9pnkUa
        rp42TqD5GnnzUugEjB7/ZR6dpsvIChQ3GYLWbJlvx0opMeHNkXVvjg05SS8dqzr9/oidO7e3pLm4
        ADcyaxKMYOVqyodmmRmlDR2wxrxs2EDcm1KVGPemVE2YsDKVsHKKt7Y2bLMheGIZOmJdvCctZt7n
        1lxcIk3tkunc/iA8TwQ9di6979wV3ykvfVkHCn+Toc/SeY3hlyV+3Vrbt0jHuhNgcoRV9ml2/Akw
        tbtrGw9zRLlJFaGMJLNKuqRRbedW9VukuWeZqv7rKMyz67K6fCL5Lizgs+72lMjKeHvW+KYeQfEH
        j6vul0mXFibA5Agr71ukzccEuK1BN5O5N/vbNcn6cJ3fwAGkw9hWyzSzCtc/O/fshtuO63JaIqGl
        Kll3rd9Y8M0U9HEuPl/xB8iz9sukmAQTYHJKv7ZfJhl2JkAYdmDY+ZHokqZ22XRunyvRlWrEfu85
        Aelwf6mCkbKn+JNZsLYkvJHInB2/UtqvkEw6E2By36HKfoVk0pkAEVjfSOV/IKn8D7lV+Vek3fXV
        meke3rGFy655QPOMW4Bn/ibKVqn7XBxAx6/uq/tVkladAJMjrLxfJdmaJkCTyWIUi2DTFnxKlmzD
        iVwlre+r+V3f10nKvm6q7E/ViHvs1FGkO7Pz6Kzf8dkmHbyh+0oZX9dXtZokmXEmwOQIs/ZrpC/Q
        BLitR7WbD4G69Wv6JknNN03VfKsne8IJV+n+0CaZ7Zdr7GgChhT0cC4OBuKPI1wihlCfAJMjjEZV
        eYuPaDce92zrj2cbpFtnjYuYrPVXvL+KrT6CZz2m+/Z44uTiJZkNFJ/rCPZZDs2y+eQdmVLzm4qR
        cNmuX1x+PGc3zU+tm/f1Ni1Kwiu1EDcAOMRJQJyEtAZciQfWEpwYP3cBnt5t6oEihp6fIlMjtfQr
        7RrKr5VUiaRdSfnVSpHIMo2TEWytHV58MU2TKUAf0Uf0EX1Muo/JhJ1bcWf148rYcACHDRY2WNhg
        YYOFDVZcG6xcRCfbhRXZTi9H0Xl0Hp1H5yed/3PMgIGSA6ECJ2SC/jD0hAgu7cK72l4hcAI3OhGX
        /b7j99iZEoLp9aEX+PprFCHb4w/UefOyoR91lWPfLDSn5GNdDr0gdG63jvcKHekO+97kkRXGnw/4
        bV26UrWCkRt9mlR3/CD6W2hKigclq1QLWxfCC39a1mF1r3AbfbuKB+XD8HK7bsnmAY/GUb+0Mf17
        A1vvs+b79+zk/P3HNouOKIlB31+tNjYQ/Oh/GyF5jXj1P62OnSJ2ikh5jpTnyKYdbzxr+icA2hTa
        FAkgkAAi9wkgchFMfw1lTlkh095NmgatG+PwlZ5UQ/aR3/Muf+S0CJZLVbIetziJdHdm3sOZvLia
        cMrLnyyCMpTPQb+A/c6De8ejJXRYwBtNFEIGv3JpB+5ZZyikbDJX7M2vDWx4htMu7+Xty/jb0HW4
        x66lVKRV/SLe6L4wIXahVcvkBIkvBCOpF+1P/zwn7WcmwExeKYvr/hIlylh1HGUsF99avaZ+4LZU
        7NNXQby0v1Qj66F2t+d7m8jt1ERizeBrm8rX9jP3hz1HSfZZ+j2HNt1f1jGa8ISovNZxRleMMX53
        U+7ghmcPIWfGUW6+kOeOq8kOJGuLr5w2Z15UyXpgG4QkwJ50na8kZTUcguL7UjZJX8qm6Zfyauj4
        7EpIj9OCFi7ijUxQBFNe2Up5kmzmu5bxvV9SNtaE0imeeEFPeiN2qviQdDlgqYKRkBNWT+Ua9n3b
        lsUl8180WhiyvH3NLh/CiLrDwBWklOAL8KwvXY1n4E6eFxLOuUo5+pbVe1y5wmc30uuQzhGWKmTd
        pIEzw+z1BDbMVL5lp/KW3fBAkBxs58BZdwuIwaZgdhB0cfLh8x9Dq0hLEL0A325rJjVsbk6+ldHq
        7l/8+7eh+E5eDc7wRtOIsLouV3Kg+k0zEO9YLNoG6VJUo7VLdkxz72GapCrudRy/I1krEIOeoDnU
        vVYr66Gbk/C1oe6adtA2SplBVjx+MQllJb3WDOmJR3YtXcej+Wwv1cj6MQDSWWTQ9znru0qaD37e
        vpM3fOiy+lA8cNpFvXk4/GFS/jZmfgeZpNdoQl/HxtAPHI+1ZCBJCn4eju8iTLorJ2kj5eK8eI89
        ZOzfxt+E/8ewWLzjPrsO/xAlRbUd/bBq1lVAErcZzb6Ymbbp4vQzyW/xqRJewJr6DcqnZdidx2c9
        nTo+lNilpnn2ma9AdCZ8jUHjWSSNZ5nb5lS4nWgM9X8FzTS3UAE6b6t03gnJAHCCO+LQennWeg2u
        nKHPPkub5se5iIfOS+x6EPy1c+ivDY2XPY3XlCN2ojo9mr6bR2c9NMj22JiTWeEhKkH8NmZovFVs
        qSQntlbL/CaDL9iNUNTgZ0sVtv66zm75nOAmA/a126/zQn851hJPAS1L2SI+646pW+SRnkzYi0TW
        epn3ScfOdrt1HncftBL7PCQpvGdw1p0Nt8fAlojeTujk4uIDyXvqA7Tdjmm7K9LC4cp05fCb9NmZ
        UIpmx5tHI7rodkWZQeQ07Gi3X9+1Q+3ldQQ75U8BTem9qALNh0PhrdN79Hui0H051X1nwnWeWJN7
        XVqMlkW8kdYjxB22jhC/COs9nNzukN6rk/Re3VTv1ZXjB/KWu+x/eF8qUsSAl3Wyfn4Lv5XsnWXs
        2t1IaL/saT+9frO567Jr6QVyRFJ+L6pk/SR3e/x6EzkuTkSLZ/9kg6L7KtB9OdZ9sxRJLe7ze2el
        rErTKrD2IQIxrH3QfbHpviZJ9zWNT3aH3GNXjseVoOVqXsDDmwV30hAhDxovTxqvMXK1CquHgQRo
        t3AX8EZ7XIoVpYrVEaKtwHsPGi8+jXeuRJddc592O2MejV0t1nc4y4XGi03jNS5IM/bCdIEiPM/x
        WVPqrhLV3osquImL6O/wW4bey5Peu/Q577AT1ReePYnX69CSRL1eEZG+4c2C3S50YJ50YEuoriNZ
        nXvcpZ1pLNfIeo48aD2s/ODHkhHNtyUFRhyCxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mB
        xEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYS
        A4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgM
        JAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQ
        GEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBi
        IDGQGEgMJAYSA4mBxEBiwA9IDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRA
        YiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJ
        gcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJyY/E/DmWmoGSA6ECJ5Sc/xT8nhDBpV14d7hX
        CJzADdury37f8Xus1ekJe6gf7Y1h7fHrzpuXDf2oqxz7ZqEtJR/rcuhp0krFkm6vI91h35s8OvpL
        v4Df1qUrVSsYhS/SNbrjB9HfQlNRPChZpVrYuBBe+NOyDqt7hVst6OGv8qFVDUe7YPOAR4Kv39mY
        /v3GfCgE4il45vLej9jZfv/v9gIz/14IXznX5L94RI/mXqAcrzv5WWjwUUEDxd2d6ATOg/gZ7Idj
        vHkiA0GjMsSlRubJI42ZY1yqZOp5IpWgEjtFp0byheyTiB3jUiWTztl5dGokN4WGPGg1RiD4GZue
        JnA6NE0Q4WhLjtffO6Z88rP06iuXIKt+Ahsn7fcLTBjp/9vv9/dt+4fcWHhlpVY5PHqbsjHsh19u
        CtvPlVYCZ9x1fXY+1P+mDMHLOquvKii0tQLpiVsl5T274l5HKBJ1r9WKczkEyYtH8j7xe3aqBelT
        SCppZJdrbEbq6nKgV5ET+b7WC04Sba/VyqLUWW+PrZWO1B3TpO4Y+i6f+m7XJQ/6Lg2pK789tuVU
        pO6oSJI6DcutTsnqrIDUbVrq0tQpWV4FbF7yKoTxTUfySjTJK0Hf5U/f7brUQd+lJXnVt8e3mo7k
        WTTJs7Zb32337mLXpS+re9rt1Xe1t8e1lo7ElWkSV95ufQfJ21bJy/oabzt3Fodvj+1hOlJXoUld
        ZTu/sNt9VrHrUpflU7Lt3lEQzqKO05G8Gk3yatv9ld1uvbfr0pdlvZfD9V28kpJR93hwApwAJ8AJ
        cAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlw
        ApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXAC
        nAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKc
        eI0Tf465MVByIFTghBz5T8HvCRFc2oV3R3uFwAnccRKuft/xe6zuDm993dEI0x73/bx52dCPusqx
        bxYaUvKxLoeeflmpWKzuFTrSHfa9ySOr+Jdunt/WpStVKxi5UZIj1R0/iP4WmobiQckq1cLWhfDC
        n5Z1qJu6jbIgFQ/Kh1Y15G/B5gGPhlO/tDH9+41RLgTiKZhP1PSDwW2//3d7YXD//sPcVotJmjQT
        CamcLu0fp2/aOIltwfvsI+8LCqVz4NQIvhj2ucfOryn0PmNTI/fG5SNhMx6woCdYm9+6JE6/Wi21
        TlxzdS8CCt1TZGqkhtpjqGh5BcfI1Ei94n7AWoL70qPQuwBPjeim6Ehls1NxJ5VgrU5P2EOaSP+o
        ZmpdOXOU5uhnwUniMo9OV2Ta0TeZKjETdIq6w+NdoVjL8TqCpkIWKqQpHvqXT5SNMTQ9YhX3Oj3H
        F2w8zUhUv6iTtpD8t78C+S/rpEb++fVKlC/A01tICW6zQLLwv6TF1AI+5a9mwJUG0T+bU3x6ZEtN
        Bmd1rvcxNLoXK6SoBj1bKJ9dc1sw3SxNHy7XSW9/w29JO5sQZpJqebG5PjW5df+NfNa5TZpO0vrC
        doZ9kq6fII1e91+n70tH1QblfTPoxjmykOXaKlqHb+fCjlD5e382CyiCc/prnZ3+2mDj/47//+zX
        M/3fU3b6S1RwSpEqWjtZ0QWxKcMuNdt6940U61nO8m5E9BVXXeKOLgKaqcGTWqleqpPU4BQKNQg1
        WKiHKuuXsa46/WWswX759YTVIxVW1/9thA9IkkVvKwvaIDZV6Oodt14YU8iYQY0Y0AqkJ26VlPfs
        iv7u12olLGytvh4BEq1joJlKLJ4d1mrvSSpxCoVKhEosnIQ6K1q+hVrsLFJcJ+xE/1eXzBZ7FLmi
        tpQVbRCbSpThjp5ExxRpxIJP/J6dagX/ifza5Rpbvkku1WrVcoWkCqdQqEKowkKkqqZruZO5pd30
        3ycrqcMVWktbHxg5FKEg/wUQAAgABAACAAGAAEAAIAAQAAgA+AMBAH8gAOAPBAD8gQCAPxAA8AcC
        AMZBAMA4CAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKA
        AggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAog
        ACiAAKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACg
        AAKAAggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAII
        AAogACiAAKAAAoACCAAKIAAQAAgABAACAAGAAEAAIAAQAPAHAgD+QADAHwgA+AMBAH8gAOAPBACM
        gwCAcVstAH+OhWCg5ECowAkF4T8FvydEcGkX3h3vFQIncEXhXaEu+33H77FWwD3b8bp+YW+Ma48G
        Yfl587KhH3WVY98sNKbkY10OPf3CUrFY3St0pDvse7NHf+lX8Nu6dKVqBaPwVbpKd/wg+ltoOooH
        JatUC1sXwgt/WtahbupWS274q3xoVf/S3SzYPOCRJOuXNqZ/vyHghUA8Bc882St4w/6tUHPl4w62
        3/+7rTs44IGur4ko/L0QvnKuyX/xiB7Nv0BpDk1+FhrOg+M70itotLi7E53AeRBvYn80aBsnty14
        n0LqGJcamb9TaPw9RQKvKARepUjgTSegkBjBUiPy/JRCY4hKj8QbEok3KZLYbFFIDFHpkXhCIvEk
        Zc3IzhW3BVU/TtGGKy2SFCo+YmfcdX12PtT/JsnkizorkjDm8ORn8dU3LkFSe8GPpOHjP69P3zcX
        5OGgWCz+UCQ23uXFIdqnjOP+Ng9cNsahThmHeiIzvRVIT9wqKe/ZFfc6QpHm+mu1MNsx2zHbX2Hx
        6S+UgQhRCcz3uhzo7fTkO309dAVpvr9WC/Md8x3zPdtf90/8np3qZfmnUF5JM325BmY5Zjlm+Wvf
        a9JHvZCdc5HV5R3nSeAb+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab
        +Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4
        Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gG
        voFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6ty7c/x7wb
        KDkQKnBC/v2n4PeECC7twrtSca8QOIEbZX2X/b7j99iNy0dhevW9Maw97uF587KhH3WVY98stKXk
        Y10OPf2+Uql0uFfoSHfY96aPjv7SL+C3delK1QpGbpSHWnXHD6K/hSajeFCySrWwdSG88KdlHVb3
        CrfjXNgH5UOrGnKyYPOAR+OvX9qY/v2GWBQC8RTMp8/+wRC23/+7vTCAf/9hVvXFPNqaj4Rs2yHq
        h1K1aRI/8r6gEDnGpUZmW/A+hcwxLjUy9QTpkNg5AaZG6EmXRGYES43IJg/0L59C6Aya4kQKhoq7
        7Eb6tPk0B0+N6AtWF46rH1BIngOnN8FWIfgmAwQ3ViG4kQGC61erUDyPTo3kUyX4fdBTctjtkSbf
        UoX0pt+nM3bDgx5p9s2wqZEbtiQUo36LF+CpEf27Exb77J+e73Q9QVqRvayTGvlX3A9YS3Bfev/t
        s7YSHqkHr1ZLT6dwvXpXJH0yQaZG6rXj+8JnH/VrJvyjkP1aLdrOlELT4EjdHQe3pEn3jP3h1o+0
        3lbiQSrWlD5JoS7AjV7cH7qC9MoJ0OhlrZsS5VURbMUXjeVy8tMqvfqWZYxRX27Y6S+0RVGIM2Qb
        jWuFlE0c2SyITy0c+vZd/6hGUgszrNHI/ya9P4bFoij5TGtqxb3vnPL2V6vlSU1YNIG3zNREufy2
        mtAYUzVB1BJQEluhJO67Zf978ERSEjOs0chfcxVE09322LnUc504VV+vlyc1UaaJfNlQTVQIaqJi
        qiZOaGriBGpiK9TE98qxfW8PSGpihjUa+aa0pXsn2bXQTyXJyLtUI0+qoUIT84qhaigSVEPRVDXU
        icZXqIatUA3lr4+ed0tTDTOs0cg3HNGVrMVd23ngJLvRco08qYYqTcyrhjaIKsEGUTVVDQ2aamhA
        NWyFanis3h9aj0ck1TDDmqkGJR7Zv7jqctIMXYDnSSnUaAJeg8UBSiFjSqFS/X741aJZHGZYo5G/
        cJT0ew675oE/7MuAtJt4pVJ+FESTdnLRND65OCSsGg5zc3LRvKFxDSpisyqi1uupwXfSbHnGGp5c
        +GLQY2dcuWJEO7NYqJAn1WDRhNzKw4YiIVsDFENGzJDe0+NjcEszQ06xhopBsCtJ83Z7xuZJHZRp
        ol3OxVYCK4XdUgj+t9rdtwHJCesZazTy74Me99j7R6IH7AI8T2qhQhPwSh42EFgl7JRS6HWPAqtG
        c3yaYc2UgnI67HSoPBEEJK2wgM+PWqhf0bz+4Q8ZL9OgFmLZPFSscs0ibh4mWDO1MOwKT7BTl3fu
        H4XrklTDizo5Ug8kQTdUDoSNhGW4kWi02CmrEzXEHDiLzFu62kS6/5SHl5yQBufEdFRIfm4nhV12
        M68cVo+evtLczKdYM5vMUG+pGkObaqqdh+dHmZZI06h0amiXIay1yoZrrd+utYZs0HZhz9hsMm9b
        1WkyOhvK9A1l2r+rWapCusP5jI3jKt9156YnFPE+48s6+VGrFknSrdPs27UiVVmnuc88Y7PJPKhV
        qNUNqtVq5/a+XyGZ5p6xRmPyQThBb7yLp7x1AZ4jR8QWyaeuZahMjwnK9DiWLf/JKlt+483lxtiH
        TT8U6mY3/V7QOfSPaZv+KdZsgvIHx2anQqnxJVBaHK3XauVHvZZJk6psulY9IqjXoxyq142xD+oV
        6nWj6vVb5XuvW/1OUq8zrNl5KNc/O/fsfPi9z0lGgOUa+VGrV2ekGFln2T+o0tv6M/0P1QQwwWaT
        eTABQKVuUKXeHnb9o0PSZvwZa3ynIIzJKFzqhYIpOkcn/iRtUD/L/iHVxXu96DylqdJnbDaZl8qq
        LhllSurLKVaoG7eolrt+775Ms6hOsWazxeWjQHpaRw5JCnURnyPXa5JWaOZgdRqqyV9Yg65TJ+Bs
        sg9KFUp1w0rVrnlWtf+NpFRnWDO7nOAea3KvS1ukLsDzo1IbF6TOXWTfjjpZeTZWWKU2sso8KFQo
        1E0HIDo66tk27dx/hjUak3N+qxzhsuuOXn86JEPqiypGBHSHrktSrBNgPiKkJxJMABHSd83bstvr
        fO0d0rwtp1gzb0uh1Ii1hkFA9LRcwOdJMSQTEz2JNRcimu5aUIHa3dEhMdjxDGsaE93hnmRnerrT
        MuEs18iTakgmDnoyawbEQd8p1eANup3y7R1JNcywZps8VzxxzxaK1Yeepwt6tPRqr9fLk5pIJiZ6
        MhFIoCZ2K4Dh7d337mOHFsBwijUa+TPFvY7jd+QKHlwv6+RJPSQUFz2RDcYZTT2cQT1sRwjk46da
        v0PbYMywZqeiTqfHlc0ueL8vaTlCX1TJk3JIJj56QmZJxEffJeVwXCs/Wn1aSMMZ1sxRUUS3Y+7K
        ntMPs6R4ttQ9ITkt/qBmflRFYpHSE1lHJKQqEOgwIxHN7h5r3RotWsQMa2aN0GA9ydmZI5Qi5VFY
        rpEn1ZBQpHTEQIVqiD0G6lfPOnqkpVCYYc2CHdpDvV2Q7LpzLgQp0uFihTwphmRipicR9wCKYdfS
        NXq23yvToqDOsGaHm869YDdOEBDNkov4PKmFZGKmlwlWh3IVWwmohRXUQvDw/a7WfyCphRnW1Oog
        +4J9DCt5RGPDfIX8KIaEoqYnso1IKIMrYqZnQy089e6qj3e0GykzrKkrVIf9i/vfhuI70RFqDp8j
        pZBArPQkki79ds3qK0ShrMcQhRKR0hGAIn+q9P5w8K0zICWNesaaJ8Oucz9wXFeS02E/V8iPMk0m
        VnoSK6zxNegVbvj9EsMVv4SipeOKH9Rq7Gr1qPO19kBUqzOsmaudUF50pFXnSlFV6yuV8qNeE4qZ
        noC5uzrWmL/QHHLn0XmIm56X+I3b85LtX7V+LVtVYnafGdbsimRP9rnPzpVzd0e7QL1cI0eOionE
        T08sx0+yySgQPR2GgDyq1Ae/e3hr04L7zrCGySjCW+R1lytiMoo5eH6UaULR0pMwAnyIFp0014w5
        cC6ipSe0cU5mKZwPU/Qu5Pepde9tan6fMdYwB6UfON4K4X0X8PlRqgnFSk8mXVp9hVjpdcRKxwp1
        R9Xp16AalG1alIMZ1sx5WDkd1pQ+Jym2eXSOTvwTiZWeZDafVZL55CNWOnL5QJnGfZ/z+3df+bTE
        EzOs2fSUw67LfXYlaEHmFvE5crhOJlJ6Ago1Wm82Vlib5iZOOtamUKfx5vE5Kg/uBn1aHp8p1uyc
        QQZchbfb73lfBqTT/hdV8qNUE4qVnsBZ/9g7qr5K+gnzQylES4crVW7TT/QGva8WMf3EFGuYIq3n
        sWvpBXLEaUnS5vFGr3a51xGKpFZn0HzESk/k1jCCEu2UarAC//CpS0v3NcOaXg8U/RELfXsGvqRe
        EFyskjcFkUzM9CRuBUFB7FpIw6p3+/XukRbScIo1Wzby0Evld8d1Hd4nTdPlGnlTDwnFTd+mSGVQ
        Dxnxeftas44V7ZbGDGtm3+T9SWhC9knjSGabl3XypiKSiZmeUAQSpGPasZhltePHwCbGLJtijVO0
        D3qsJZ6I+ZiWKuRNPSQUM71GWEHUchKJBMohG8phUL19/PaNtoKYYc1ErOe4zoA1ZZc4S5cq5E05
        JBMzvWwR1g4WMrZBOaziY3N37/cfjmk+NlOsmT8a98WIXfFHom1yEZ8v1ZBUjPQk7ikisOGuxTs9
        VJ56OKLFO51ijSOYSZ/VpTsxJlDDmC1VypuSSCZa+ladXkBJZENJfPPv7r5+JRnPnrFmUQ5GSnqC
        fRCuOyLFOFjA5001JBQvPRG7Q2JmSSiHjFge7itffZumHGZYw82FcvVioMGH3Z5QwYi2wViukzcl
        kUz0dIuwfrCwfoCKWCkIXfnRO/xO22TMsGbOzbIvlGRN2emRPCcX8flSDcnET9+qjQXip2ckrcLd
        w9F3r0pLqzDFxnL5r8E9R9CujbyokjP1kEQk9QRMk9X37CQM5EMNTTkFZz+ADeJS4q5K3Ikp7mrl
        IKDdqp5hDR3KPHvEzhX3Apov2Rw8Xwo1oWjqSYT7bbNT/Q9No86wuYilnoQaysvNPKjUWFSqHfQf
        ujQX/hnWLC6lo+7DgOjEM/QFeL5UakIR1BOKTRldlabGppyA8xA/HbEpEZsydrV6170v125pvkkz
        rJl8eXaYyOfEfeCK27Qs7ctVcua8mEwc9QQshI0WO1shtNpZDKHVEEcdodXyqVoPu0HXCnok1TrD
        xhH290IoJRRfIfDvrEa+FGtCMdUJPuGWZbxu1aqSmFdthkVEdaxad/Mu3mHV+npbo93Fm2IN7auR
        5yt3WTM6q6YZWZfr5Eu9JhRdnXBd16oaB1s7CeNSEmOtTbB5iK6OUGtYuW4gntL3Xu3ujhhPaYI1
        9ilkZ/pfguxOOIPnzB8gmTjrCSnVKCjlL1S1OkXnIdY6FCsUa/yBZmqdJ++WGGhmijUbE1d6vmRt
        6QqirXWxQs7ctBOJuZ5YxsrGChkrEXMdMdd3U6l2LdXrPdFWqzOs2RKkpxw/kIOeUOx66ElStsxX
        KuVLuSYTez2J6F0ppANOKPI6lCuUa7wBCh6OwkN/WoCCKdYs2VrQ4x67kQNBSrY2hzZ6rQwCojad
        InMRbz2hqCUIhrhjeW6e7nq3Fm3NNcOa2dOHHe6zMPk3ya4+h86XWkgmynoy94xPiGrhBGphS9SC
        X+09PNAyXc+wZstE4X0dx0UWtsda3Au4R/J8+UHFfCmLhGKuVwjKooKgiFAVq2wsHjv23cOAtrGY
        Ys224I7oSnbi3nGa+8YiPl+KIZlI60nc6EAyhh1TDN6917/vkW6xPmMN3WZdh3ssTN9GzeW0VCNf
        yiGhOOuJZHo7oymHMyiHrVAOX7uVx/4Tzad+ho0hlPL1UCk+oodSnuLzpRgSirGeSCgjbCd267JN
        7e6u+kRLvD3DGo38uZCqK1bQDEsV8qQakoqxnlB2WMRI3bH0j/7xN9t/oKV/nGLNthS8c79adtjF
        CvlSDsnEVk/CpxnKYeeUQ61jffUevpKUwwxrZojkfemxT7YkLVfm0flSCwnFVU8kI2xCdgYohYw4
        6gffjm9vn2iO+lOsYV6Wp0fhuux3KWlJJpcq5Es1JBNNvVwkWBqKiKYO1bBSwoUnVfUsYsKFCdZo
        5H/nI0+whvA8hzRHF/F5UgzJxFJPxp8hoQywiKWeEdenzl0veKQ5Ss+wZjYGp98fsXPn9pY0QRfg
        uVIKSURQT+DWySSwxOkKQShOET8dN6V30ypzaH0dHNIiqM+wZuF+9XpJBD12Lr3v3BWkO30v6+RJ
        sSYTST0J1Vpta3V5+gvReDuPRjR1RFPfQfXaOeqW7Q7NvjXDmtm3nKDTC+1VdUl67SI+T2o1oWjq
        CZi9U7gnnVQsddyThkKN1THxvtY/uqetV2dYMwsT1z879+yG247rku48vaiSK/fERKKoJxc47ZRu
        CZiA8xBHHcYAKNfYlatv3X4d3NNum8+wZs6dSnSlGrHfe05AikOxVCFPinWroqhH23p6+p9f4sj/
        g0jqiKSe23WreurZXVr+nxnWaEzOHFu47JoHkqTiFuB5UqvJRE9PwsWl+n6iKKm5f2doRFBH+t9d
        VKqHtW9erUNTqlOs2YdOjbjHTh1Fir0yj86VJ0AysdMTcA8arz3pCX+m4DxETsc6FevU2FVqtXtf
        HpRJV6mesWYGs57sCSdcefpDm2ReXa6RK5fsRCKnJxEwBpHT8RKsU2lKtf/9YfCVFq5vho3FrnrF
        +6tYVSN4ntRpQrHSE4ikMTnXr6/gA1BHrHSo011Mm9b9dlgj2lJnWEOnKk+qIfvI73mXP3KaX9VS
        ldVZRrLyKiEY7wqPFMhtHp11X9NYbvagYKPBgAb9Q/XtkRYMaIqNI4TgtZRKrBBAcILfpilo1Qhb
        vFoGonuhYJNT8Pjrcbdq06JqzLBGQvGZ+8OeoyT7LP2eQ7PYvKyzVVMxP9G0ULDRdOlW/+7QohlP
        Z1jDbB2Oz66E9DjtRGoRv1VLUoLfU9nC93Dbp+C3pzu/SvsezrBGQnH5EJ7xDgNXkDLmLMC36iuY
        SJB67AmzHlb+uFp7OKbFgJxhzaxy8pbd8EC4JOvcM3irvn75ST+Hgo2GR7n3H74+0pagM6yhwHOv
        4/gdyVqBGPSER3M3faXWVk3IvARfR8Emp2O/Wr2/P6bd/55hDa8rDl1WH4oH7tOuKs7BYZTBF3H7
        LrU9dO4fv9MWpDOs2SGF8MN8h3fcZ9dR4sOS+jakBbr5YVWYarBT3LbMhN8r6tv9N1pmwinWcGLe
        3bHfeXDv0Bapi3jsF1f2aGrof6geTRPsZrhMUgamfv+JvCQZP3nzqwXbH5+4Muj1B7TEqjOsmac8
        dx+4LRX79FUQPeWXamzVAj+BCCITtXS6ggo7hQqDG2UuFNi3Qc06CmhulDOsmVe64+q5GUjWFl85
        TYO9qIIjs5VVWH0Fv/L6G37l2V+7bM9LsAojpJwLqv1bq0JLOTfFmn1YvKAnvRE7VXxIOmdZqrBV
        20iCE2q5hjXYjq7BcN36zfxXdq1236EZp2dYsy9XjytX+OxGeh2SC/1SBZwRwQq2I1Yw455svfp6
        +jroPT4dktTXDGvubfkv/p16oLaI36q1FyF8TtkwfE6jpdXRGW3t9YzNsfIiBZjIRXwJYw259crL
        DvzvA5sUH+EZa5h7NAh64pFdS9fxaLeIl2rADSDVIDXZn/bbs3mEAntLgd0Pvh2Vu7Tr1zOsmXQN
        /cDxWEsGkiRn83CorpWzF4TqqEFMXjDBQnVtw+50+50yy0cP90c01TXDGkZu1bOeNfV7aOGpFvFb
        pbwSCGUNq1durV5QXm8m9as8fTvs0cJOz7CGG0cVLqQaQ/1fQds3LlSA+oL62hH1FUO46u2/laa8
        r9ZTl3YrbYo1ky+unKHPPkubFiVhEQ/1tYb6qq/gMlHPudk+H8Hj4TIRh/L6ro7K9i3t2tAMaxZ2
        XI7Yier0aKprHo2Ag2uZ6+srmOvrsHllY90Ff/u3whZXvO/d3i0tbPEUa+rr5Qt2IxT1wuNSBfja
        w1V1R04b4ev1pqd9z65aNi2y0Axrpr5CpwfWEk+BJL12EY9oQuv5ev2yirPXL/D2QnbznCgw9Rg8
        fu2Q1kHPWDMFxt0HrZE+D0na6xkMH/uVszzWw80gMcnjBJvjO47bszeFuf5txXV3VPPUIS3SxAxr
        tpGRPjsTStEsXvNoRJjAlnFXbjfievbb4di/+rdH/h0tHPsUazQq7VAReR3BTvlTQNNfL6pAicFd
        AoeaOG8cbwW7PbtzS3OWmGHNFIVwnSfW5F6XFtN+Eb9VyuuIoLyOYgiQQ1+B1Te5AsvHtWaswPJ0
        y7Fcfrjvl2m3HKdYMyFWjh/IW+6y/+F9qUj3HF/WwdnjWteF6itcF4LrBFwn8qHEvt4/dfyvVZIS
        m2HNfL64Z3PXZdfSC+SIpMNeVMEJ5Mpm/FP9zxnRjD/B5liFJfKSRA454T7xZrTVx/6TeqCFyplh
        40nU2+I+v3dWytM7rQJLGCxhiPYFFTZWS4fH3x7LiqbCpliz6TTkHrtyPK4ELWHHAh5uFGuFij5d
        IVT0KUJF49pQPsz49+XKQ58WKHqGNfugjFytjerhDWzanccF/FZtHgkrr3I1FjN+fQUzfh1mfESc
        yIXyevxW7fhVmu/9DGuWqkOJLrvmPs3zfh6NLSMua2PVhVVXpIyOar3Og0XLfzzDmomw8DzHZ02p
        ZyhRe72ogrNHOLEiyirWXmO1dP+983hIc2GdYc1i3Pucd9iJ6gvPniSBdmjB7l+viMiriEIBVwq4
        Uozjed0f96s27RxyhjVLWytU15Gszj3u0sz4yzWQtgMKDLaw7V+P5a1Tu1uA4cRwogDDiQIMJwow
        nBhODCeGEwUYThRgOFGA4cRwgj8YThRgOFGA4UQBhhPDCf5gOFGA4UQBhhMFGE4MJ/iD4UQBhhMF
        GE4UYDgxnGAchhMFGE4UYDhRgOHEcKIAw4kCDCcKMJwowHBiOFGA4UQBhhMFGE4MJ4YTw4kCDCcK
        MJwowHBiODGcGE4UYDhRgOFEAYYTwwn+YDhRgOFEAYYTBRhODCf4g+FEAYYTBRhOFGA4MZxgHIYT
        BRhOFGA4UYDhxHCCcRhOFGA4UYDhRAGGE8OJAgwnCjCcKMBwogDDieFEAYYTBRhOFGA4MZwYTgwn
        CjCcKMBwogDDieHEcGI4UYDhRAGGEwUYTgwn+IPhRAGGEwUYThRgODGc4A+GEwUYThRgOFGA4cRw
        gnEYThRgOFGA4UQBhhPDiQIMJwownCjAcKIAw4nhRAGGEwUYThRgODGcGE4MJwownCjAcKJgteH8
        czykAyUHQgVOOKz/Kfg9IYJLu/CudLhXCJzAFYV3hbrs9x2/x674SA6Dwt4Y1R4NwsLz5mVDP+oq
        x75ZaErJx7ocevp1pWJ1r9CR7rDvTZ5U/9Kt89u6dKVqBaPwLbpCd/wg+ltoGooHJatUC9sWwgt/
        WqVj/fNWy2D4q3xsWX/pLhZsHvBIJvUrG9O/3xDVgjfs3wr1/DsYd6f9/t9t3Z0BDzRev7Tw90JI
        q3gK5rk63+S/eESP5l2gHK87+Vlo9xyf6f/15CObMlAJbvtMM1Ex3Xv/gF3eMc5cxxMh8lFJr7vH
        Oj3udfWDQCOF6+rqHf2fg5AMcXcnOoHzIBJ7548EyIh9u94oRZVuXD5/72kwQabGuI0wgkLm51Bw
        H6WyfQqx8+jUSF6ceU7AOIn2V6ul1okL+UghOoKlRuT7J94f6I8HgdAZNPbZR/sa8FuSAg9hcbCT
        KKgD/b1mZ9x1fXY9dAVRTl/WSoxkJX1dTKJzBo2FuHx8CfIri+eKjyYydT7U/6ZQ+LIO5BByaEZU
        K5CeuFVS3uvtjtchjvFrtSCLkEUzoj7xe3aqVdyngDq+yzUggzneoWlhcwWTd2zg8hGRuS/rpLY4
        lx57uVRk3LNZmfWlIq3a324jte6tMCjpjwVnSj6yO6mY4J0eheblGluk6+uRJZK21RkjE1OjN5Ik
        UBEsSaKcwJEekbIJFiuM3EhdK+Aq0L/ZjRN0euQl74tKiRH8kfdJn48xDpKYG0k86ZLGNYJtL1GQ
        tUQsTk2SjamZrBHMFkTLlw1py9U3tk36qLaT/ez3HY8TP/ZjKCQuNxJ30dR7Zy9Q0iUd5M2hd4VE
        yGESpJ05ni0UhbQpcttJg9wlQdpn2j72c6I718+CE8kaAyFv+VnhcZerEWk1NUFuO2mQu2T2sawu
        HFc/oe1nn9G7QiLkMAnSLj/+RqErgiVHlPd1SNN8UyQkLjcS1xiS1u4RLGGJY67wukGPLnizCvCK
        gFcEvCLgFQE9D68IrC5SlLrToesOBIm2GRQeEJA6eEBA1uABAQ8ISBs8ICBx8ICAB8Suy+HfPMl6
        gtv60f+lELiIT4zMMEYIaaM9AUIC4QsBXwjIG3whIHfwhYAvBOQQvhCQOPhCwBcCvhDwhYAvBPQ8
        fCHgC7EVUpeCuwG8IOAFAS8IyNrmj+BIJ29JEuQEAdE8NINC3vKzgiOtkhJdvT3SLkFPgJC1/FiF
        SDahJAkSd8LzSd/RGRTylht5q1+RyLpKkiR3GNAMGlMk5C0/azcnYPQgHvPoXSERcpiQG98KY9xM
        QQrTJBAyCB8v+HjBxws+XpC7GMywzTrJDBvCkiNKdXoiaoRC2jMYcgefLvh0QeLg0wWfLvh0wacL
        Pl3w6YJPF6QOPl3w6YJPF3y6IGvrfbyUeGAtwX3i92sevjtEQhYTMUYPFNGbb4rcdtIgd0mQVvq1
        QqErgm0vUZC1ZIbVog2rtc1EQdaSIK1MUyHlRPVa4kTBAg4LOCzgsIDDAg4LOKQOFnDIGyzgsIBD
        1mABhyzCAg4LOOQOFnDIGizgsIDDAg4LOGQNt60ETl524eSl33f8HjtTQrCTrvACn3ze8kpNnLLg
        lAWnLDhlgdThlAXyhlMWnLJA1pBBF9KGDLrIoIsMusigCzlEXj/k9UPMO8S8gzUc1nBYw2ENhzUc
        1nBIHazhkDdYw2ENRyY1ZFKDvCGTGjKpIZMaMqlB3pBJDfIGP2/4eUPucKKyA3J3xW8F6Vh+Akxs
        aNuC90nHOREuUbIY1RQ3B06MQOV0ewGTiunhko8UKpdrpHYs84nfs1M+Yp/ChkiW/+UamEOL7xO8
        OyRJ6hQJ0jI7gyDbL7JRUrNWgizIdB5k+pS77oCre/ICY6kCCIXc51Hur7vqgCxKc+DkCOQe79LO
        DWZQyDhkfN7C7zw4PtFt6BkL8iDjOVy//GPIXScYrbQymNUBuZgD+Z0D59fklcwMCuIg33mR76bo
        SGVTKJsiQRpkOx+y3dJSQY01O4WCOMh3bnS349+T1GOE23WyINO52HMO7a4ISFu3CRKkQbbzIdup
        OKvnmjDIdS5s4eKB5hT/sOtEQZ5zoaf5SEnXZW0ZcBKBSxVAKOQ+n3o8pQtOuScO8p2PvaXj2rT9
        WwQEYZDrvNytYOQotPNokAhZz5kOv6GL0TMW5EHG8yPjF03WFp5NjK47hoK4bMv3n2MZHyg5ECpw
        QjnXpPSECC7twrvSka7jBO74QvA4EGRLRPFxfN16hGuPX3jevGzoR13l2DcLjSn5WJdDT7/Rqu4V
        OtG14smDckgSv61LV6pWMHIjPqju+EH0t9BEFA9KVqkWNi2EF/60Ssf6523EqOJB+diywruyBZsH
        PJql+o2N6d9vTd417g9OGEA6IRdvxRJa4/3j/xLePgHG+e5rwT1i32dQmhZdgxg19L5w0sHXFJnY
        hC+y0hH7f/off0jydV7EL5H5gzq/94THgp5gbnR1kelO+ux2xJzAF+7dHuM+46yjpMdcxxMH7H1/
        EIzeMU88CHVAIcrwBRsb98Dpiy/fpUeaBHPgxEb/n21SCI0IRhvrth6FsCcs7EkYVXgs0Yx7dvjL
        FtwOx8AnjesKjW1sDG0+8r/or8QXRZsgi/jERvKQQtshdRTHd4xZ2JdxWGibOR4LB6HL+8JnfiAG
        B/TLym82tLHRi95CIXQCTGy8jihEHVHH6zxiJmdBuO8P+eyHbObM7/SEPXQFexSsz+8FacxWaGyD
        X0yXNm4TYGLj5nh+wD3St3wGpY3hhXycTAquxGSykMbrBxU3OzZf7qQij88YnNgYcddl5Ik/B6au
        ZpxOb8JwjdbrDumHSw7dzwMWfrGU8INoKCYCQFzCrN7q5r55wne6Hg+E/aXnhNwnffheVkpsxEe0
        sR7RRzm0oOo1ZLjYYI0L9rfyQfX/HlBNr69U3NhY+WEgJ4fW/2dsjkfmZpwuYazsuGOzv5VKtKH5
        Uc2NjU2HD0i9H+MSG5PACQtpe5Ixkv4F43pX9TheOnRF4IdbMDb25gy5faD5zX53gh7z9BpwT/97
        WnjreLZP/tyZvmVjI+5yP7SjfOlxRYrWtYjP8aw85eHK/uswVC+sw/VOO/R0ZIpHJjj2t8ODCm2S
        Ehva3Ldv5PG+0/kSCteXLvUo4rVaiY2mJykkhijibiKkf7oBuB1FlhW9g/vvcLvGla4ZTqkgmnRK
        BjxM6MH+dnJQpg2wSeub09RSF3u23raTF44vqiQ23qUihb4QtcruUQ6D0KjCox2EvIvyQXXChahe
        ymglpZfJkx7vjbeDpZq1H/ac+YL74RgdHRC/w/G+b2MyMaErmtPkRE5zFZKz4ZIMt6utfJ2xQXXS
        Jb0HKb5j/DYcs+BRhqV3+lUrLIip7W1unSzCL8oXV3jdgBQReqlCYqNZpRBXXWW1HE6ucW/YrdBb
        cRENxZ3jcTdaC9+GW0s9FYOe47M+90bk1fQ6LW9shKPXrjDAi/icWmrbM347/poD+WYTGxsxPhgo
        +SC+BOGSgGatWaqR2zVWO+oAe+ROEKXRC+dNJzq4DiMJEc+9CI1sfOweHY9oIFqukdux+z3qwB57
        jGx2vKuHIDxJHE0yaO5FA+KvP6xm7W9sxG9HeptKc1yZQTcRXvxH36Me9zWnovXjSA6ZLcP/qPEJ
        sD8MOem/Y/4grKNZGPGY9qFbr+ENWmc7UbixL72QCpppdrFGct86i/Sxs+gWJk3/eCT0vkGocB+g
        R4cFknHPD+0EnE07SzQmrdTg5sbU8cMILF808IFobl+qkeBMCxcMjj1eJYjoMLcxJoaNiRnzs89H
        k5MMvZIYO2aQlyPrtr5B+8CzjqUZB+bxCY/N/Mv/25+xL6ysOUsehDeb2Ri3PfHof+noL4hH8y9d
        xCem3azi0v+RtN1rtVYY23EvwxkSfv/DnocLBeGxgYxMyfoDFOgvEruVemst74VHH+91mt6c75TS
        Cph3QvPfSrLwer2kZ+AiK5Xmn540fb369WfeZ1q7jVhXjpkaqrqQ4esO1kpvSERLrjJmr9dLcMxO
        mF69PfDg5SSQgdOZY6leDThK94X1he/rlTlpvExaf9vz+fil57Ne1ehPYzNyjVnd+blYXPJ+LqXv
        /Ry36v6vCY8iB4twjkT2Sb2UGHd8Tw9F6FkYrQPDVPdaEarQqSH0IL0fW7n8njMYCJtpzrhEf8ZN
        vDWdqx//xc51N/XqzB3pT4Rej9mO7rsKfVUkC9T4VEc88f7AFeObAXua5Ekf/ouFdsNwCxvafunu
        oBt4aVrc+9/pEeeftI7P49OiudMTnXv2/7E/CqXSfsn6o0Aj/ZVq8fcALaJFtIgW0SJaRItoES2i
        RbSIFtEiWkSLaBEtokW0iBbRIlpEi2gRLaJFtIgW0SJaRIsptvhz5yar+NK5qd7jKojFr6mSy6iO
        YdSzW+66NMf/KTbO2Ip+eCvb39djRrpHOYeOk4qu4j4ttNcYGC8HFC2e4wSYlsvO5+h6Q1eOvaEi
        PynXCS/46cfvJg7evdArUc8otopgrd10Ys7ZK1K4mkwbNJ5VBpCn03rtZnfciTN5vXY38M3c265G
        wCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPA
        IDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8Ag
        MAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAw
        CAwCg8AgMAgMAoPAIDAIDAKDwCAwaGcY9EYW39LLLL6/S2U7XneNNL5LSXytXCbxbQVSjShpJyfA
        OJPXnjDX8QSTd2wkh4rJR4/dScUcUhrMn1R+Ww6sl3LQCngg1pCC0gsxWG30ftC9uzErCYyYIpdG
        5gdoi9Kk9fN8oT+oFSUeJZE8RdJILlOaLK9Fsj9QgtvRkH9xbFIe5aUatC78UeD7UZ39oMeDfT/g
        KhD2vhwG+6I/CEZ/FCjvprSyDhOEoHU9wlE7XKL2qbQ22R0laLmvJ0gq6UeH4sgSduXo6PiwVj3u
        UHvyWr01OiY8/VOQUiDPoLSuFSltFtci2uV+8EUNPcobnrE0sr0hLRf4GLcG8YHTF/rTrb8HhLfM
        gakCVWSlI/b/9D/+0GP/bNepAvVavXUUsys79yS9PAZSu2UVrcP9Ynm/WGqXSu+qx/p//0Pt2o/q
        rtE9+UjTX2McrXN33PVJ0jABrkH2gA9pr5gAMzJX/GBIE6YJkCpMVMFZU0i4f0+TkgmQRvb//klp
        MkStIyBK6q86jepnLI3w//xFaTVErUG4JwPa52sCzACvXcFpk3ECzMhkHHq2pLxgjMsAn7nnPwpF
        Eo4ZNAMSfSddV1IJnwNngPS+6BN3+FMkkeg/Ch7viz8K7/4onOkFHbv0PF3MrgTvDvXjvT8KI8GV
        Lg8/9frXoKdnTgQfOAMRbt4jkN7FdMPHRf23LTqO70jP17//90/9IFDcFrNf90IM/C9+pyfsoRvW
        iT6+ukBvzcN3f7H5KHrBeHFR0YuL6BXjx+ELwi3MrDndRb12/uIKrxv0Zk87Pd4faBr073Ba6ie3
        XI9nMC2/lU+aBKkissI29V9h4X/+mvytV7ZuVBh+q/QzMWbjFKJ3a1/k3ZdgqLxpk7qWUA88mPQ8
        goW7+qHLwy7NSOO2DHX8M0snU2T2dt2E1/W/2E53TNOEAsf/cqe/D1/GloIvpTnODb2O9O4c1Y+a
        jZ7ShBGjv7Wjv9Z3yNcdpX2JxsgNfIvG//z1/wMIzOU5UM8LAA==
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
        Layout","sheetType":"GRID","gridProperties":{"rowCount":105,"columnCount":5}}},{"properties":{"sheetId":18,"title":"Commish
        Settings","sheetType":"GRID","gridProperties":{"rowCount":25,"columnCount":3}}},{"properties":{"sheetId":19,"title":"Commish
        House Rules","sheetType":"GRID","gridProperties":{"rowCount":200,"columnCount":1}}},{"properties":{"sheetId":20,"title":"Commish
        Charts","sheetType":"GRID","gridProperties":{"rowCount":200,"columnCount":4}}},{"properties":{"sheetId":21,"title":"Commish
        Wording","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":2}}},{"properties":{"sheetId":22,"title":"Commish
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+29C3PbOLI2/FdQOm/V2fcd2yNRF9up+qrWluLLxE68knZnc85MpWARlhhThAJS
        tpWt+e8fSF0syU7cEihepOfMnhmLeAA2Go0m0Gh0/6fg94QI/MK7//1PYaDkQKjAEfrnf8YFl3bh
        XWmvEDiBKwrvCnXZ7zt+jzWEf1/YG0Pao0FYdN68bOhHXeXYNwvtKPlYl0MvKLyziod7hY50h31v
        8qT2l26b39alK1UrGIXv0BW64wfR30ITUDwoWaVa2LYQXvjTKh3rn7fuUIS/yseW9ddfuiWbBzzq
        iH5lY/r3A9ewcf+GvlDvvUDoRs+k6vMgfEMgnoLZr7CVOdS/ePQKzYtAOV538rNwxv2AXXqefsSu
        BO/qh7qeuLsTncB5ECvU+muPRlXmcX+GyA2w2ipahwfso674jgU9wbRo+QPNZnbjDITreOKAwnpK
        K6QukGi+CgdaDb13zJOeYCMRUGh8rVZ8NIV9H7feGnqseMiuuWIhW/ZY6ehdscj+2a5TqKS1Ex/d
        N1xjojFzyRPtZZ0lMZ7Vu5XSnfy4464vXm38BYjWu41NiY9C2D7jQSC8wJEebdSWqlDnNYWez7p/
        BBoiWJzv/ShJXZfxvvWTYoH+4DGHNKnn0XFScXmntcSttEeMe/6jUKQReKVSrDTZJCLsWNWaDHr6
        5wFNEqZY/fbx/17vuzfs3wo1x4vxAqf9/t9tvcAZhNNI6WVI4e+FlD6k6AA6gA6gA+gAOoAOoAPo
        ADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gA
        OoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6
        kK8O/DnuxA8CnlrzAU8HGsHOuOv67HroauTKYU+r1lLU01KFGPb0sFItzYU9LR5XSnNhT2uVwyjs
        aV+o7mQo5rvgB1wFTfl46dniSVfYKwjPfv5dmiDqEWXPDzVo8VEl5NRPGi4tNWy91nDlZcO1N9q1
        ltotx9RueandSkztVpbarcbUbnWp3VpM7ZLG7fBlu8dxtHv8iqBZcQjEGgST2l2HYJKkrUEwqd11
        CCaJ8BoEk9pdh2DS3FiDYFK76xBcW2r4MCaCSe2+TvCfyQXObgvef0eJ1TkBxhme9JUvOYGQ12pt
        TdBu4JINZj6O+k6aADPoj4hOPlB9vDGjuXpHixodAVfkwnh3MfkZRid/9U0vUT98TczdP9XqZMDV
        PfvI+zR5WK7xE4JW14Y3uuGVleG40s84lnBc9OuuOqAzdB5txMlrHgipeaL+GBaLwuakz8orlWIW
        sYbz4PiO9EjMmAOvMaAbmhv/GHLXCUarTY/nSqYzxBPDQHGX8vYZNEOz4fyaPheesUYce6+ce3ah
        R4LyzjlwzALUFB2pbFLHZ9BY7FQU4or7RQphESwu41mczG1phumfJO4+Y3d8LjYd/54mj2Og4Zfd
        05gHHr6G9lGfx8etzId2VwQ0FT6Frir2H/95ffq+uSD4fxT+zx+F4kHxv/4oXP9R+OHUXFgAlqrF
        t1eJISipD+GNfBS0RfIUaTrNfn9/8oHyvjEuQxOsIR5o65wIZ8Yjx2Mf5SOJTVNo3ILBR0q6LmvL
        gLs0AVmqkdIUOybsw46T24U1xJ3Quo8oOVOs6SRrfbq6bPwx1PtNi/QRnYdnaMqdDh3XJir2MdKI
        a3qBz72OsImbgQl2dgj5xmnkmqZMdq64LcgGzRncePNO+q6vLS4bkpiby3b94vLjOWu1T87OSGpr
        qQYMlsCta6Ddi30rdyN92uKMfmQQP5Gt8BAoNOTeOEGnR0wU90ql1Dpw0iXtYiJYakSeN0lmlmaa
        gtAmjXw7RRIvmkxvRgO9UqWQOo9OjeQzx7OFIh2qTJCpkfqZNvc/pzrbW3rppkYkSZ0gU5zzrC4c
        Vz+hzf1ndGokX378jZSiM4SlRmRjSJpPEWxju5vWTYkkhCHMaCnfVuJBKtaUPml2LsCNDkVLhCPR
        kuGe7RfSbu0Xs55U3+5IdfWdUOxiXSrtWySZmgBNWFJ+myXltGxA1QPKgB1UzUTvhLRmLGxYLjao
        nmi2oxvLUD39Jr3ohLrkszpXinvfOeXFr1YzkmiKSJcN1RVJW5n1g2AAPcyAsrKs/TJJwiZAE5ZU
        3mZJJS1ldfQ2bUcpC13WFVWZpqjKxl44Khj70njsXGp9Q/TvfL2ekaoiCHS5kvLnbXvWVeXyfoUk
        YxOgCUtqb7OkltrZGuFoDWuqn6qqCk1VVQxVVVPa0r2T7Frop5LkFrJUw0g9EbwcysW/0j2f2vRc
        TE49VSr7VZJ6mgCN9vSELX1a6slolZfuoWhW1FOVpp6qhuqp4YiuZC3u2s4Dp5nilmoYyTBh2WEZ
        GgcapE6lqZ5IAnFx8uEzSSTGwMRUXrWyXyOpvAnQhM0EK2YpNYdCE9qg8kJdVqOpvJqpylPikf2L
        qy7t8sYCHFatJJRd+9M/zy/oTnML8MQUX03rM5LEToDbauKH1QxuSC98QF13IDyau+gECpcjuBzt
        mMsRnIPgHATnoKw7BzVpzkFNY+egC0dJv+ewax74w74MSMbiVyoZGWQosRMOU3cUyoYpZZ17NDfj
        ayEkDsyw22omNqItbVnLhtWkSfMNasbgG+SLQS8MYuGKEc0raKFC1s3Em7tlRbZ4kG0dhewbiTKt
        dihOiZapU+KW+/o0ab4+TWNfn9+kYFeStrR+xmbeUJvyImgjJtY1xEhvstvCs4n78TF0W/WSmQ8W
        lkORuqnQtJKpW8/7oMc99v6RuOdfgGd9g7bBC+eZCQuUc1VRoixhSgdVnDj/rHtXpP5dmQdK67DT
        ofJEEBBjpc3hce3L3LsiLn2UmzPZCkU9VLbo2tWmgph8al22Lz99ZDdXJ5/fN1uko9cXdRDYAzgE
        MlmJyDBAKYXKMQ6+Az/dYpM21ykSeEOSxzTPIQ1diDdOoPlKdvNS6ASMHj9lHp2mu8gKFDcZgr5s
        mV/HSZO0A45g8OTIvCfHhi6qLe3eh13hCXbq8s79oyBGR39Rx2jXT9iZWtn0M09hvDZmv4j7NZuI
        UVOqEmPUlKo5JGzjZy65Pw9qkCwajVZuTbwlkqIqmWqq34bcY42hTXWNmYcb2SAJdtFyKQeqfkOX
        NNP4nhiyK35tWtu3SK4aE2CihJWohJVwWd5APV2TtNJ1btW8RZp11mk84RuvOzdhmGTprRDDca5O
        5v2zt2dtn0RPTE/B4g/nVtkvk/TqBJhknDmrRowzZ9W2d12fzOns1iv9Fmnz0moZzu8Pwgl6Y9sM
        5X0LcCNVT4jxZR1D1U8ULMm+cvLLtq3uy9Z+mWQrmQCTI6y0Xyb5Yk6AWxsegaLsjw5gyHlDnEgz
        r2xsh+APjs1OhZqk6qX5SrxWy0j1E2JqWEdQ/YmqftO+xK9ha9RYqLWfxkKNn7DqfoV0q2QC3FbV
        bxb+G2pfN35Fyhx3dWY4t2+4/tm5Z+fD733u0XJsLtbI+oEtiY+mbEzkJYl8uEx7soHIsrSwsvHl
        Ed9Klbz5iANbb3apk+ZG/SyGeANMa1nhUoMNTNE4UMVLNqqKq/tV0vJ2AkyOsDI1+njZOPp4lu3r
        mw9QevGe5BL8Pr/3qElKvmmq5OsuHwXS05p7SFLzi/jMO0km41qYiO9MLryA4g9uXt6vkVT9BJhk
        1PVqlRh1vVpFyAyo+h9POtL9sIZp0KmG4B5rcq9LW9AvwGFL3yo/zAz6wtfK1GDu5Z8Gc49f0deI
        hE2AcJLcCkW/qXgGl+36xeXHc3bT/NS6eV9v0yIavFILd/yBQ0wDxDRIa8CVeGAtwYlO2Avw9G4+
        DxQxXNwUmRqppV9J500RLEUiLRqRVopElmmcjGBr7fFijHqVSAH6iD6ij+hj0n1MJkTcijurH1fG
        hgM4bLCwwcIGCxssbLDi2mDlIpLYLqzIdno5is6j8+g8Oj/p/J9jBgyUHAgVOCET9IehJ0RwaRfe
        lfcKgRO4UeZQxUfsjLuuz86H+t/6UxTB2uOv03nzsqEfdZVj3yy0peRjXQ49/b6qtVfoSHfY9yYP
        SuHBasBv69KVqhWM3OirpLrjB9HfQhNRPKhVS2HTQnjhr1Lx+GivcBt9tca/whEp9IXqTsZwnn4/
        4CpoysdLzxZPuoL+EHr28+/SBFGPCHt+qEGLjyohm37ScGmpYeu1hisvG6690a611G45pnbLS+1W
        Ymq3stRuNaZ2q0vt1mJqlzRuhy/bPY6j3eNXBM2KQyDWIJjU7joEkyRtDYJJ7a5DMEmE1yCY1O46
        BJPmxhoEk9pdh+DaUsOHMRFMavd1gv/cK9g84NH3Q3+zGtO/N2C2bQvef0eK3zUGxpnz7sVnnJI0
        /EUdGExh+F3vTrXg3aEgCf8ManaZlvsBu/Q8/YiNWyTdrn2l1uQYJy5OfBZckfgwARo5VxZJsfuK
        P4veF3P3T7U6GXB1z0KDOIkPyzV+QtCqmvDMEa69oiac1Elox0np0HVXHdDZOY82C0wp+1HGONKn
        ZA4cs0A1nAfHd6RH6vwceK3t9EZmwj+G3HWC0WqT4bmS6XyINcVl8tJ/fk2X/Wes2V0CJYKA1Xuc
        du6zAI9ZiJqiI5VN6vwMmtg9guJ+kUJYBIsrgkSczG1phumfJO4+Y3d8PjYd/54mj2OgWRiublcJ
        39cvoZ1uP6PjVuZDuysCmgqfQtNK43tUJCQ21aCkPoQ38lHQlsRT5I5PsYZ4oK12IpzhNkr19ZJX
        +QFt+/SMjltI+EhJ12VtGXCXJixLNVKabseE2Xac3GRriDvh+YIoP1Psjk+406Hj2kTlPkaarS+5
        y72OsIkbggl2PEbz/4vVcMn0HtgWZPPlDG4qOhvLB5/MpcdW++TsbKULj5MaMFECB1/c1VwxwyOf
        0HR74wSdMPMJaeP2shK8dH9qcGmSTC3NNAWhTRr5drp5fuvSC/QKlZjod4ZOjWR6XmIkJd6ypMTn
        Wv6E4xId3efRSFGc+RTFrRtS5qYIZnbyxm+VI1x23am73CHd8XhRxeg4lBC5y6pmNP5ejNEmk0yq
        S8y2WDLOtmgUrGfTwUEp+VhqpvlYTJPCZT311o1FU1OW6cG2UGrEWsMgIGZbXMBnPW7chtKjJBwM
        t3Vx8uEzSRzGwCTzDZYtYr7BsrW9sdNKFJVXMlV5GzMOZkXllWkqr2yo8q65crgn2ZlWZbQt3nKN
        rK/LjD+O27MqK5epOZzKP83htPF0RJvOkkfIkZd6lrCsK6gKTUFVTB09XPHEQ6MSqw8j99we75N4
        +2q9rGfDhrKayy5EzS9RMc4vsePKatu3j1Waqqqauswo7nUcvyNXyOz2sk7Wt5EbSrsWY6D9JPMi
        1MrEvAg1QxVFSBVVSm3LZ0JbMkKXdRVVo6momqGKajqdHlc2u+D9vvRsmrfuUpXMG+I3k7ogDTvX
        H0OraFlka9cUnlwigwo1kUHFOF9AlhM9bj5fQAynS6mpwB11Sjoduu5AeDTn0QkUDkhwQNoxByS4
        CsFVCK5CWXcVatJchZrGrkK/CfXHsFi8K3tOX7IW92z5QLs/8qOaW5/PbfUV3zo3YW7GFztIxM6w
        23rIbVEOua2DakYlIyNpf2l+PU1jv54TDdbaIIzgoZQkrXOXamT93GiDd6WyboqBL8yW+8I0ab4w
        TWNfmPf2kCs96a8754L0nVuqYCTFxwQxPs6qkkjNoLmGOOkNbVvQTN8zKA5uoJt+oHQqNN1k6gZz
        7dyL8KJiQDxXXsQb2d0Jn7ByNW9boOSDF+T8iMOINux2tJK7IqnCK3P7iewL9jGs5BHNJvMVsr7T
        2VDO+Bg/i3HpIqwi4hv07OdKX8zNt04+P6TxAw6hQ5DGL8WTZdKmOs08gyR5TPOsz/BDt3ECzVex
        m5dCJ2D0iCXz6DRdMlaguMkQZmXLfCdWytgIb4mse0ts6Kr9i4u4HfYv7n8biu/Ei7tzeCM7FcUY
        VM5ktIIUXrKhQ9B4X7KJCDClMjECTKmcMGEVKmGV7TXomt2xIpkir0n2x+vcmnRLpFlXMp3bDSUe
        WZ37geO6JO+VpQpZN+luLHJWCnp4Q+bpuBkWv1at7NPO9SfA5Air7lu079AYuK2RyDav7i/ek3av
        73Or7i2SBrFMVciZ7krkfFjnSlFV/iuVsu6OlJTaT+Y1G4rcEbN5MPagZ+X9MuliwASYHGGV/TJp
        lT8BbqvaL1FS/hTNpLJKUvzV/Cr+Fuk4ttUyDT/Zk33us3Pl3N3RguQu1zDaqxKO8culHCzBt8eo
        kzl1X7b2y6RgOhNgcoRV9yuk79AEuK0XDqqUCwfVAxh23hAn0vQum87vD1H84LrL1T3lfQtwGHWS
        W3bn4osSv06t7VdIS+gJMLnIgNZ+lUTYBLita/tDirI/NFX2Fx9IZp0PuVX2V6TgYldnpo7ZQz9w
        PHbDA0G7zr6A3/oLqCmGHkxhZW/ak/h1anW/SlpAT4BxZe3eSsW8+bsyW78Cr5NmSN10sr9XToc1
        pc9J7mzz6K2PKpIZrZ/IEt/0JfHHltVrV5KpZQJMjrDqfo30pZgAU4sDvOnUThsPAdogmZ0brfze
        niYp+aapkm/IYdflPrsStLROi/gdTeuUhltLIo6S2fOdqdb2ayTfmQkwufC+FjG++QS4tXffKYaW
        MqzqbykR0v2wxoXhDG/JgKswAOA978uA5D3zogp8Z3CUumHdWqaGTi//NHR6rmO6Z3p9n0jq1kw5
        TW4qtsFlu35x+fGc3TQ/tW7e19u06Aav1MJ9f+AQ3wDxDdIacCUeWEtwn2ZHWICndwt6oIgh2afI
        1Egt/Uq7mPdrJVUiafdcfrVSJLJM42QEW2u/F2P0q0QK0Ef0EX1EH5PuYzLh4lbcWf24MjYcwGGD
        hQ0WNljYYGGDFdcGKxdRxXZhRbbTy1F0Hp1H59H5Sef/HDNgoORAqMAJmaA/DD0hgku78K6yVwic
        wI1WLYH0xK2S8p5dca8jlK8/RhGwPf4+nTcvG/pRVzn2zUJrSj7W5dDTb6xae4WOdId9b/KgFPrv
        B/y2Ll2pWsHIjb5Lqjt+EP0tNBnFg2L16ChsWwgv/FmpWYd7hdvow6V/lXU74bewL1R3MozzXfAD
        roKmfLz0bPGkK+hvoWc//y5NEPWIsueHGrT4qBJy6icNl5Yatl5ruPKy4dob7VpL7ZZjare81G4l
        pnYrS+1WY2q3utRuLaZ2SeN2+LLd4zjaPX5F0Kw4BGINgkntrkMwSdLWIJjU7joEk0R4DYJJ7a5D
        MGlurEEwqd11CK4tNXwYE8Gkdl8n+M+9gs0DHn0/9EerMf17A5bbtuD9d6TYLmNgnKnvXvmSU6wW
        r9SC3RT23/UuWwveHQrSBJhBzW7acj9gl56nH7Fxi6Srt6/UmpzmxMWJz4IrEh8mQCOX5CLpDnjx
        Z7fAY+7+KXfdAVf3LLSLk/iwXOMnBK2qDc+V3pXYq2rDWa2ENp+koPBddUBn6TzaiJcfedDjHjt1
        9Qeix5VNOxBZrhOziDWcB8d3pEdixRx4rX32RubGP4bcdYLRatPjuZLpDIk1/2Xyc+H8mj4TnrFm
        d3j4iNV1O4p2gLUAj1mImqIjlU3q/Aya2CWD4n6RQlgEiyvURKwrac0w/ZPE3Wes6Xy8uDynpdiK
        cBmaiU3Hv6dJ4hhodpW/21XC9/VLaAfez+i41fjQ7oqApryn0LTCxFqUOLFWMbFP4I18FLTl8RRp
        vBxsNz99PF8hQf0CPkOTrSEeaCueCGe4uVJ9duYoP6Btqp7RcYsLHynpuqwtA+7SxGapRloTr0QI
        ZBSCkpp4DXEnPF8QJWiK3fGV5unQcW2ioh8jjbh14wSdXmiaOJMdjSbttl7WGY/Z/P9iNXLq7TG3
        BdnUOYObilIMV6PTcemd3ndstU/Ozla6ITmpAWMmcHDeXc13MzwgCrVipB7JByIvKsGt96eGmCbJ
        BNNMUxDatDV/ukmC69IL9KqVmCV4hk6NZHpSY2Q03rKMxuda/oTjEj3j59HIb5z5/MatG1IEyAhm
        Zk+XPY9daz0mR5xkUF/AZz6K02YiH8UYpjLJrLxWiZiV19riBC6bjypqLHQZz9V1Q7Pe3limqkmX
        9UcsTME1IN5Xe1El60nYoaCe8wRa+2WSZE2AW6ugEgmLtvVKqkxTUmXT2Io8TBn1u+O6Du/7NDeS
        xRo7Gud+MYcOIc2OYczSi5MPn1c4e5yHJ5cQqrxfIcntBLitkSE3n0p769Vfhab+Kobqr8n7fwyL
        xbuyxz5pHCkW8Ms6Rqs0SuToakaDAaehBMnqL8nkSJX9KknxTYDbGgd98yKwwcPbrKi+Kk31VY0t
        Z74Y9FhLk0jcnC5WMFr3EfZ0Vi2TGSkS/tC3P/3z/IK+7luAJ5efokJMAzEBmrCckIS8lJb6syhb
        X8t062sccz/rCrBGU4A1UyepnuM6A9aUXeKx/lIFo484wYJTtjKZmyGPtrkkUxZkWUEZ5cTccuW0
        ow5Op0PXHQiP5po6gcKZCc5MO+bMBLcjuB3B7SjrbkdNmttR09jtqM59MWJX/JF4sL+IN9o5ENaX
        5VJGTxfSM3msc2fnZnzlhMSMGXZbz7SSSXG55edaTZrvUdPY9+iaq4709ZrInRxVkYJ9vKy09f5H
        5pqKrKMK2fdjyPLZUoWigCpQQG8ooDJNAZn6FbVHSnqCfRCuS9oXLOKzfra0ySukqXkDrSFOetvd
        Fp5N3KGPodvq95jM4c8Jyf6VY/1UoemnivEGTrl6rdPgw25PqGBE28Qt1zGSZcLH1srs8ihzO7y8
        76+SUR9b7z5TvyLN5CtD9XEhw5hsrCk7PdK1s0U8bnUYHpPGppfiOx3N/clthnY+yeREXCcVIjIg
        AocgKsiAmOK5OGm5kWaKRpI8pnlSaegYvHECzdewm5dCJ2D02C3z6DQdSlaguMkQcGbLPD9WSnYJ
        X4+s+3psyL15qQty2HV5aPPzHOGS5uOLKln39jgh2YROfimkbLnOzEtMd8qbiI1TqhFj45Rqhe0M
        2mN0FWHTQZwJtt2SoWm3+p50A+t9bk27JdK8K50aXwn37FHozeUFtNvgc/AdjSeWwksSUfSmS4z4
        YwxpNUk6IJ0Akwx+ZFWJwY+samFrzfSEeDaG4WyqpKsb1XZu1bxF0h+WqQL54Kh7VueK6MC9ADdS
        85Q8e4d5UPObCiqSwjYvcyt6q0oNJlf9aTC5+Amr7ZdpX6AxcFsVfZXirlE1dde4+EAyVn7I72V/
        0iFsq2W6WvRsJR7ZifvAFbdJUZ5eVMm60wYpI8hZHrTxbhpxysTIeUmSVN2vkMw3E+C2mm82H3O5
        QdKDjVZuFX2ZNN/KpovS34Z+4HjsQiglFC0g/FINo7U9xT/dggbeaICujJtwypX9MslWPwEmF8PQ
        2q+SthwT4Lbe48DKPhaFf0Vaj16dGVvro7uq3GXNyMWaZrJfrmMkyxS//eoOWLuzo/TNTVPxa9fS
        foVkIJ8Ak4vdWN6vkgibAJFXZW2VTzqgvcjvAW2dpPLrZzFc3WNn+l+CfGtvBs+8ok/GFycZo3oy
        BwSm38b4VX2NqFEnwORUfW2/RlrhT4Dbas4hOFocQ9X/fNlNUvVNU1V/4krPl6wtXUG02i9W2PpA
        W9lZcufBs2gjGrVM1ahJWu5pVJnGYs+0GWfjofl/uybZl69zq+QbpLtmDdPAVvWecvxADnpCseuh
        J7+TFqcvK2U+C08SKjIX7jL5XNfHFUQ+19Hts+yTs3kTTqZU/qaiJFy26xeXH8/ZTfNT6+Z9vU2L
        k/BKLUQOAA6REhApIa0BV+KBtQQnengvwNO7Tz1QxND0U2RqpJZ+JTkCR7AUibRoRFopElmmcTKC
        rbXbizGOViIF6CP6iD6ij0n3MZnAcyvurH5cGRsO4LDBwgYLGyxssLDBimuDlYv4ZLuwItvp5Sg6
        j86j8+j8pPN/jhkwUHIgVOCETNAfhp4QwaVdeFfdKwRO4Iafh0/8np3yEfsUfn58/SGKQO3xt+m8
        ednQj7rKsW8WWlLysS6Hnn5b1dordKQ77HuTB6XwyDfgt3XpStUKRm70TVLd8YPob6FJKB4Uj2rl
        sG0hvPBn+bhW2ivcRh+t4oFVLB+HA1LoC9WdDOE8+X7AVdCUj5eeLZ50Bf0d9Ozn36UJoh5R9vxQ
        gxYfVUIu/aTh0lLD1msNV142XHujXWup3XJM7ZaX2q3E1G5lqd1qTO1Wl9qtxdQuadwOX7Z7HEe7
        x68ImhWHQKxBMKnddQgmSdoaBJPaXYdgkgivQTCp3XUIJs2NNQgmtbsOwbWlhg9jIpjU7usE/7lX
        sHnAo++H/mg1pn9vwGrbFrz/jpSfagyMM7He0lecQMRyDdhKYfNd7+K24N2hIAn+DGoWuIj7Abv0
        PP2IjVskRTJ6pdbkBCcuTnwWXJH4MAEaudIXSYEBiz8LDRhz90+56w64umehLZzEh+UaPyFoJS14
        o9tcRQeO8QltMknpuLvqgM7GebTZzR+u1MjVs6SreJ/ky79YIWaBajgPju9Ij8SEOfBaO+mNzIR/
        DLnrBKPVJsNzJdP54IlhoLhLefsMmqFZcH5NnwPP2DjSvN7wwIlifpTkColeF2rFLFJN0ZHKJrFi
        Bk3sQkFxv0ghLILF488eL3NbmmH6J4m7z1jT2XlxeU5LzhXhMjQvm45/T5PEMdCISx/pOuzjnA6L
        VZ0P7a4IaEp8Ck0tcUSRkjmimNin8EY+CtqieIo0nVatdvPTx/MVkt0v4DM0zRrigbbyiXBGPPvd
        8dhH+Uh52wwat6DwkZKuy9oy4C5NYJZqpDXlSoQ7biEoqSnXEHfC8wVRdqbYHV9rng4d1yaq+DHS
        iFs3TtDphaaIM9nRaJsk7y/qjMds/n+xGjPDLDW2IJs0Z3BTUdpYZulk7kG22idnZyvdgZzUgOkS
        OLjnruadGR4DhToxUo7Eo49XKsFx96eGmCbJBNNMUxDatLV+ugmF69IL9JqVmFF4hk6NZHoCZGQ/
        3rLsx+da/oTjEn3f59HIhZz5XMitG1KajghmtJR/H/S4x27kgPSVm0dnPhTfpqKVJhyipnVx8uHz
        CtayefhW5gWmpF5KLWIRJddAzTTXQAyinfEsYjc0Wb+xDNXf1bDDffZBKJLOn0cb+YYQRNgqZzTw
        9AKVBBeXww0LITGbLTH7ovXT7Isbj1O5cVM4xRKeuuBlXTmVacqpbBqVUXhfeT90WBC2x1rcC7hH
        SoH1g4pGKotwhmJVMhnqMuH1WvvTP88v6Ou1BXiCuQn3K8T0hBFwW4MKVyjrtcpB2oFis64QKzSF
        WDF1f3REV7IT947T8kIt4nc0yXce12uVyn6VpJ4mQOQwgmr6gc6p0lRT1ThPqetwj/0mex4xespy
        DSMZJmRAsY4zmY46jdUZeV2WZOaJCjXzRGXfNM0DZRe4vWkejAU56yqvRlN5NWNXfF+M2PVQKU7M
        2zaPN7IAU0zA5exvRs1WY1tzeJBkuoMsq75kNqPGgp2a+ttRF6rToesOhEdzfZ1A4S4Fd6kdc5eC
        YxMcm+DYlHXHpibNsalp7Nh0LqTqihW2J0sVsm6O2aAPSKyBb05vxtdOSNTOsNt6AG+UbQ2+QWPV
        YNE0iKlv0G+8c8/aPdkfUC26ixWynpp+kxqEbJsgWyUK2T9cy7LiMTrlSiS9Z+bVTpmmdsrGMX76
        0mOfbEkM8POMNlI4RwQBOcqo4T3WBYveqLaFZxP3tGPotp4/G1lLcRgTqoMKTWuYusZc86dH4brs
        dyltkjliqYLRcQwhpEm5mFE/hdSOUbL2YixldsUppn5FOgK6Mo1Zw0eeYA3heQ5JIy3is+6s3CCt
        zlI8rExPv2A1tAVns8lkTlwnYSLyJAKHQCzIk5jiyTfJOJBmIkeSPKZ5Fmm4eto4geZr5M1LoRMw
        evyXeXSaLiMrUNxkCFqzZb4dK6XEhDdH1r05NuQkvXSs6vT7I3bu3N6S5uIC3MisSTCClaspH5pl
        ZpQ2dMAa87JhA3FvSlVi3JtSNWHCylTCyine2tqwzYbgiWXoiHXxnrSYeZ9bc3GJNLVLpnP7g/A8
        EfTYufS+c1d8p7z0ZR0o/E2GPkvnNYZflvh1a23fIh3rToDJEVbZp9nxJ8DU7q5tPMwR5SZVhDKS
        zCrpkka1nVvVb5HmnmWq+q+jMM+uy+ryieS7sIDPuttTIivj7Vnjm3oExR88rrpfJl1amACTI6y8
        b5E2HxPgtgbdTObe7G/XJOvDdX4DB5AOY1st08wqXP/s3LMbbjuuy2mJhJaqZN21fmPBN1PQx7n4
        fMUfIM/aL5NiEkyAySn92n6ZZNiZAGHYgWHnR6JLmtpl07l9rkRXqhH7vecEpMP9pQpGyp7iT2bB
        2pLwRiJzdvxKab9CMulMgMl9hyr7FZJJZwJEYH0jlf+BpPI/5FblX5F211dnpnt4xxYuu+YBzTNu
        AZ75myhbpe5zcQAdv7qv7ldJWnUCTI6w8n6VZGuaAE0mi1Esgk1b8ClZsg0ncpW0vq/md31fJyn7
        uqmyP1Uj7rFTR5HuzM6js37HZ5t08IbuK2V8XV/VapJkxpkAkyPM2q+RvkAT4LYe1W4+BOrWr+mb
        JDXfNFXzrZ7sCSdcpftDm2S2X66xowkYUtDDuTgYiD+OcIkYQn0CTI4wGlXlLT6i3Xjcs60/nm2Q
        bp01LmKy1l/x/iq2+gie9Zju2+OJk4uXZDZQfK4j2Gc5NMvmk3dkSs1vKkbCZbt+cfnxnN00P7Vu
        3tfbtCgJr9RC3ADgECcBcRLSGnAlHlhLcGL83AV4erepB4oYen6KTI3U0q+0ayi/VlIlknYl5Vcr
        RSLLNE5GsLV2ePHFNE2mAH1EH9FH9DHpPiYTdm7FndWPK2PDARw2WNhgYYOFDRY2WHFtsHIRnWwX
        VmQ7vRxF59F5dB6dn3T+zzEDBkoOhAqckAn6w9ATIri0C+9qe4XACdzoRFz2+47fY2dKCKbXh17g
        669RhGyPP1DnzcuGftRVjn2z0JySj3U59ILQud063it0pDvse5NHVhh/PuC3delK1QpGbvRpUt3x
        g+hvoSkpHpSsUi1sXQgv/GlZh9W9wm307SoelA/Dy+26JZsHPBpH/dLG9O8NbL3Pmu/fs5Pz9x/b
        LDqiJAZ9f7Xa2EDwo/9thOQ14tX/tDp2itgpIuU5Up4jm3a88azpnwBoU2hTJIBAAojcJ4DIRTD9
        NZQ5ZYVMezdpGrRujMNXelIN2Ud+z7v8kdMiWC5VyXrc4iTS3Zl5D2fy4mrCKS9/sgjKUD4H/QL2
        Ow/uHY+W0GEBbzRRCBn8yqUduGedoZCyyVyxN782sOEZTru8l7cv429D1+Eeu5ZSkVb1i3ij+8KE
        2IVWLZMTJL4QjKRetD/985y0n5kAM3mlLK77S5QoY9VxlLFcfGv1mvqB21KxT18F8dL+Uo2sh9rd
        nu9tIrdTE4k1g69tKl/bz9wf9hwl2Wfp9xzadH9Zx2jCE6LyWscZXTHG+N1NuYMbnj2EnBlHuflC
        njuuJjuQrC2+ctqceVEl64FtEJIAe9J1vpKU1XAIiu9L2SR9KZumX8qroeOzKyE9TgtauIg3MkER
        THllK+VJspnvWsb3fknZWBNKp3jiBT3pjdip4kPS5YClCkZCTlg9lWvY921bFpfMf9FoYcjy9jW7
        fAgj6g4DV5BSgi/As750NZ6BO3leSDjnKuXoW1bvceUKn91Ir0M6R1iqkHWTBs4Ms9cT2DBT+Zad
        ylt2wwNBcrCdA2fdLSAGm4LZQdDFyYfPfwytIi1B9AJ8u62Z1LC5OflWRqu7f/Hv34biO3k1OMMb
        TSPC6rpcyYHqN81AvGOxaBukS1GN1i7ZMc29h2mSqrjXcfyOZK1ADHqC5lD3Wq2sh25OwteGumva
        QdsoZQZZ8fjFJJSV9FozpCce2bV0HY/ms71UI+vHAEhnkUHf56zvKmk++Hn7Tt7wocvqQ/HAaRf1
        5uHwh0n525j5HWSSXqMJfR0bQz9wPNaSgSQp+Hk4vosw6a6cpI2Ui/PiPfaQsX8bfxP+H8Ni8Y77
        7Dr8Q5QU1Xb0w6pZVwFJ3GY0+2Jm2qaL088kv8WnSngBa+o3KJ+WYXcen/V06vhQYpea5tlnvgLR
        mfA1Bo1nkTSeZW6bU+F2ojHU/xU009xCBei8rdJ5JyQDwAnuiEPr5VnrNbhyhj77LG2aH+ciHjov
        setB8NfOob82NF72NF5TjtiJ6vRo+m4enfXQINtjY05mhYeoBPHbmKHxVrGlkpzYWi3zmwy+YDdC
        UYOfLVXY+us6u+VzgpsM2Nduv84L/eVYSzwFtCxli/isO6ZukUd6MmEvElnrZd4nHTvb7dZ53H3Q
        SuzzkKTwnsFZdzbcHgNbIno7oZOLiw8k76kP0HY7pu2uSAuHK9OVw2/SZ2dCKZodbx6N6KLbFWUG
        kdOwo91+fdcOtZfXEeyUPwU0pfeiCjQfDoW3Tu/R74lC9+VU950J13liTe51aTFaFvFGWo8Qd9g6
        QvwirPdwcrtDeq9O0nt1U71XV44fyFvusv/hfalIEQNe1sn6+S38VrJ3lrFrdyOh/bKn/fT6zeau
        y66lF8gRSfm9qJL1k9zt8etN5Lg4ES2e/ZMNiu6rQPflWPfNUiS1uM/vnZWyKk2rwNqHCMSw9kH3
        xab7miTd1zQ+2R1yj105HleClqt5AQ9vFtxJQ4Q8aLw8abzGyNUqrB4GEqDdwl3AG+1xKVaUKlZH
        iLYC7z1ovPg03rkSXXbNfdrtjHk0drVY3+EsFxovNo3XuCDN2AvTBYrwPMdnTam7SlR7L6rgJi6i
        v8NvGXovT3rv0ue8w05UX3j2JF6vQ0sS9XpFRPqGNwt2u9CBedKBLaG6jmR17nGXdqaxXCPrOfKg
        9bDygx9LRjTflhQYcQgSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgM
        JAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQ
        GEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBi
        IDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mB
        xEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYS
        A4kBPyAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQG
        EgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhI
        DCQGEgOJgcRAYiAxkBhIDCQmPxLz51hqBkoOhAqcUHL+U/B7QgSXduHd4V4hcAI3bK8u+33H77FW
        pyfsoX60N4a1x687b1429KOucuybhbaUfKzLoadJKxVLur2OdId9b/Lo6C/9An5bl65UrWAUvkjX
        6I4fRH8LTUXxoGSVamHjQnjhT8s6rO4VbrWgh7/Kh1Y1HO2CzQMeCb5+Z2P69xvzoRCIp+CZy3s/
        Ymf7/b/bC8z8eyF85VyT/+IRPZp7gXK87uRnocFHBQ0Ud3eiEzgP4mewH47x5okMBI3KEJcamSeP
        NGaOcamSqeeJVIJK7BSdGskXsk8idoxLlUw6Z+fRqZHcFBryoNUYgeBnbHqawOnQNEGEoy05Xn/v
        mPLJz9Krr1yCrPoJbJy03y8wYaT/b7/f37ftH3Jj4ZWVWuXw6G3KxrAffrkpbD9XWgmccdf12flQ
        /5syBC/rrL6qoNDWCqQnbpWU9+yKex2hSNS9VivO5RAkLx7J+8Tv2akWpE8hqaSRXa6xGamry4Fe
        RU7k+1ovOEm0vVYri1JnvT22VjpSd0yTumPou3zqu12XPOi7NKSu/PbYllORuqMiSeo0LLc6Jauz
        AlK3aalLU6dkeRWwecmrEMY3Hckr0SSvBH2XP32361IHfZeW5FXfHt9qOpJn0STP2m59t927i12X
        vqzuabdX39XeHtdaOhJXpklcebv1HSRvWyUv62u87dxZHL49tofpSF2FJnWV7fzCbvdZxa5LXZZP
        ybZ7R0E4izpOR/JqNMmrbfdXdrv13q5LX5b1Xg7Xd/FKSkbd48EJcAKcACfACXACnAAnwAlwApwA
        J8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAn
        wAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfA
        CXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXDiNU78OebGQMmBUIET
        cuQ/Bb8nRHBpF94d7RUCJ3DHSbj6fcfvsbo7vPV1RyNMe9z38+ZlQz/qKse+WWhIyce6HHr6ZaVi
        sbpX6Eh32Pcmj6ziX7p5fluXrlStYORGSY5Ud/wg+ltoGooHJatUC1sXwgt/Wtahbuo2yoJUPCgf
        WtWQvwWbBzwaTv3SxvTvN0a5EIinYD5R0w8Gt/3+3+2Fwf37D3NbLSZp0kwkpHK6tH+cvmnjJLYF
        77OPvC8olM6BUyP4YtjnHju/ptD7jE2N3BuXj4TNeMCCnmBtfuuSOP1qtdQ6cc3VvQgodE+RqZEa
        ao+houUVHCNTI/WK+wFrCe5Lj0LvAjw1opuiI5XNTsWdVIK1Oj1hD2ki/aOaqXXlzFGao58FJ4nL
        PDpdkWlH32SqxEzQKeoOj3eFYi3H6wiaClmokKZ46F8+UTbG0PSIVdzr9BxfsPE0I1H9ok7aQvLf
        /grkv6yTGvnn1ytRvgBPbyEluM0CycL/khZTC/iUv5oBVxpE/2xO8emRLTUZnNW53sfQ6F6skKIa
        9GyhfHbNbcF0szR9uFwnvf0NvyXtbEKYSarlxeb61OTW/TfyWec2aTpJ6wvbGfZJun6CNHrdf52+
        Lx1VG5T3zaAb58hClmuraB2+nQs7QuXv/dksoAjO6a91dvprg43/O/7/s1/P9H9P2ekvUcEpRapo
        7WRFF8SmDLvUbOvdN1KsZznLuxHRV1x1iTu6CGimBk9qpXqpTlKDUyjUINRgoR6qrF/Guur0l7EG
        ++XXE1aPVFhd/7cRPiBJFr2tLGiD2FShq3fcemFMIWMGNWJAK5CeuFVS3rMr+rtfq5WwsLX6egRI
        tI6BZiqxeHZYq70nqcQpFCoRKrFwEuqsaPkWarGzSHGdsBP9X10yW+xR5IraUla0QWwqUYY7ehId
        U6QRCz7xe3aqFfwn8muXa2z5JrlUq1XLFZIqnEKhCqEKC5Gqmq7lTuaWdtN/n6ykDldoLW19YORQ
        hIL8F0AAIAAQAAgABAACAAGAAEAAIADgDwQA/IEAgD8QAPAHAgD+QADAHwgAGAcBAOMgACiAAKAA
        AoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggA
        CiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiA
        AKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKA
        AggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAog
        ACiAAEAAIAAQAAgABAACAAGAAEAAwB8IAPgDAQB/IADgDwQA/IEAgD8QADAOAgDGbbUA/DkWgoGS
        A6ECJxSE/xT8nhDBpV14d7xXCJzAFYV3hbrs9x2/x1oB92zH6/qFvTGuPRqE5efNy4Z+1FWOfbPQ
        mJKPdTn09AtLxWJ1r9CR7rDvzR79pV/Bb+vSlaoVjMJX6Srd8YPob6HpKB6UrFItbF0IL/xpWYe6
        qVstueGv8qFV/Ut3s2DzgEeSrF/amP79hoAXAvEUPPNkr+AN+7dCzZWPO9h+/++27uCAB7q+JqLw
        90L4yrkm/8UjejT/AqU5NPlZaDgPju9Ir6DR4u5OdALnQbyJ/dGgbZzctuB9CqljXGpk/k6h8fcU
        CbyiEHiVIoE3nYBCYgRLjcjzUwqNISo9Em9IJN6kSGKzRSExRKVH4gmJxJOUNSM7V9wWVP04RRuu
        tEhSqPiInXHX9dn5UP+bJJMv6qxIwpjDk5/FV9+4BEntBT+Sho//vD5931yQh4NisfhDkdh4lxeH
        aJ8yjvvbPHDZGIc6ZRzqicz0ViA9caukvGdX3OsIRZrrr9XCbMdsx2x/hcWnv1AGIkQlMN/rcqC3
        05Pv9PXQFaT5/lotzHfMd8z3bH/dP/F7dqqX5Z9CeSXN9OUamOWY5Zjlr32vSR/1QnbORVaXd5wn
        gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6B
        b+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv
        4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/g
        G/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+LYu3/4c826g5ECowAn595+C3xMi
        uLQL70rFvULgBG6U9V32+47fYzcuH4Xp1ffGsPa4h+fNy4Z+1FWOfbPQlpKPdTn09PtKpdLhXqEj
        3WHfmz46+ku/gN/WpStVKxi5UR5q1R0/iP4WmoziQckq1cLWhfDCn5Z1WN0r3I5zYR+UD61qyMmC
        zQMejb9+aWP69xtiUQjEUzCfPvsHQ9h+/+/2wgD+/YdZ1RfzaGs+ErJth6gfStWmSfzI+4JC5BiX
        GpltwfsUMse41MjUE6RDYucEmBqhJ10SmREsNSKbPNC/fAqhM2iKEykYKu6yG+nT5tMcPDWiL1hd
        OK5+QCF5DpzeBFuF4JsMENxYheBGBgiuX61C8Tw6NZJPleD3QU/JYbdHmnxLFdKbfp/O2A0PeqTZ
        N8OmRm7YklCM+i1egKdG9O9OWOyzf3q+0/UEaUX2sk5q5F9xP2AtwX3p/bfP2kp4pB68Wi09ncL1
        6l2R9MkEmRqp147vC5991K+Z8I9C9mu1aDtTCk2DI3V3HNySJt0z9odbP9J6W4kHqVhT+iSFugA3
        enF/6ArSKydAo5e1bkqUV0WwFV80lsvJT6v06luWMUZ9uWGnv9AWRSHOkG00rhVSNnFksyA+tXDo
        23f9oxpJLcywRiP/m/T+GBaLouQzrakV975zyttfrZYnNWHRBN4yUxPl8ttqQmNM1QRRS0BJbIWS
        uO+W/e/BE0lJzLBGI3/NVRBNd9tj51LPdeJUfb1entREmSbyZUM1USGoiYqpmjihqYkTqImtUBPf
        K8f2vT0gqYkZ1mjkm9KW7p1k10I/lSQj71KNPKmGCk3MK4aqoUhQDUVT1VAnGl+hGrZCNZS/Pnre
        LU01zLBGI99wRFeyFndt54GT7EbLNfKkGqo0Ma8a2iCqBBtE1VQ1NGiqoQHVsBWq4bF6f2g9HpFU
        wwxrphqUeGT/4qrLSTN0AZ4npVCjCXgNFgcohYwphUr1++FXi2ZxmGGNRv7CUdLvOeyaB/6wLwPS
        buKVSvlREE3ayUXT+OTikLBqOMzNyUXzhsY1qIjNqohar6cG30mz5RlreHLhi0GPnXHlihHtzGKh
        Qp5Ug0UTcisPG4qEbA1QDBkxQ3pPj4/BLc0MOcUaKgbBriTN2+0Zmyd1UKaJdjkXWwmsFHZLIfjf
        anffBiQnrGes0ci/D3rcY+8fiR6wC/A8qYUKTcAredhAYJWwU0qh1z0KrBrN8WmGNVMKyumw06Hy
        RBCQtMICPj9qoX5F8/qHP2S8TINaiGXzULHKNYu4eZhgzdTCsCs8wU5d3rl/FK5LUg0v6uRIPZAE
        3VA5EDYSluFGotFip6xO1BBz4Cwyb+lqE+n+Ux5eckIanBPTUSH5uZ0UdtnNvHJYPXr6SnMzn2LN
        bDJDvaVqDG2qqXYenh9lWiJNo9KpoV2GsNYqG661frvWGrJB24U9Y7PJvG1Vp8nobCjTN5Rp/65m
        qQrpDuczNo6rfNedm55QxPuML+vkR61aJEm3TrNv14pUZZ3mPvOMzSbzoFahVjeoVqud2/t+hWSa
        e8YajckH4QS98S6e8tYFeI4cEVskn7qWoTI9JijT41i2/CerbPmNN5cbYx82/VCom930e0Hn0D+m
        bfqnWLMJyh8cm50KpcaXQGlxtF6rlR/1WiZNqrLpWvWIoF6PcqheN8Y+qFeo142q12+V771u9TtJ
        vc6wZuehXP/s3LPz4fc+JxkBlmvkR61enZFiZJ1l/6BKb+vP9D9UE8AEm03mwQQAlbpBlXp72PWP
        Dkmb8Wes8Z2CMCajcKkXCqboHJ34k7RB/Sz7h1QX7/Wi85SmSp+x2WReKqu6ZJQpqS+nWKFu3KJa
        7vq9+zLNojrFms0Wl48C6WkdOSQp1EV8jlyvSVqhmYPVaagmf2ENuk6dgLPJPihVKNUNK1W75lnV
        /jeSUp1hzexygnusyb0ubZG6AM+PSm1ckDp3kX076mTl2VhhldrIKvOgUKFQNx2A6OioZ9u0c/8Z
        1mhMzvmtcoTLrjt6/emQDKkvqhgR0B26LkmxToD5iJCeSDABREjfNW/Lbq/ztXdI87acYs28LYVS
        I9YaBgHR03IBnyfFkExM9CTWXIhoumtBBWp3R4fEYMczrGlMdId7kp3p6U7LhLNcI0+qIZk46Mms
        GRAHfadUgzfodsq3dyTVMMOabfJc8cQ9WyhWH3qeLujR0qu9Xi9PaiKZmOjJRCCBmtitAIa3d9+7
        jx1aAMMp1mjkzxT3Oo7fkSt4cL2skyf1kFBc9EQ2GGc09XAG9bAdIZCPn2r9Dm2DMcOanYo6nR5X
        Nrvg/b6k5Qh9USVPyiGZ+OgJmSURH32XlMNxrfxo9WkhDWdYM0dFEd2OuSt7Tj/MkuLZUveE5LT4
        g5r5URWJRUpPZB2RkKpAoMOMRDS7e6x1a7RoETOsmTVCg/UkZ2eOUIqUR2G5Rp5UQ0KR0hEDFaoh
        9hioXz3r6JGWQmGGNQt2aA/1dkGy6865EKRIh4sV8qQYkomZnkTcAyiGXUvX6Nl+r0yLgjrDmh1u
        OveC3ThBQDRLLuLzpBaSiZleJlgdylVsJaAWVlALwcP3u1r/gaQWZlhTq4PsC/YxrOQRjQ3zFfKj
        GBKKmp7INiKhDK6ImZ4NtfDUu6s+3tFupMywpq5QHfYv7n8biu9ER6g5fI6UQgKx0pNIuvTbNauv
        EIWyHkMUSkRKRwCK/KnS+8PBt86AlDTqGWueDLvO/cBxXUlOh/1cIT/KNJlY6UmssMbXoFe44fdL
        DFf8EoqWjit+UKuxq9WjztfaA1GtzrBmrnZCedGRVp0rRVWtr1TKj3pNKGZ6Aubu6lhj/kJzyJ1H
        5yFuel7iN27PS7Z/1fq1bFWJ2X1mWLMrkj3Z5z47V87dHe0C9XKNHDkqJhI/PbEcP8kmo0D0dBgC
        8qhSH/zu4a1NC+47wxomowhvkdddrojJKObg+VGmCUVLT8II8CFadNJcM+bAuYiWntDGOZmlcD5M
        0buQ36fWvbep+X3GWMMclH7geCuE913A50epJhQrPZl0afUVYqXXESsdK9QdVadfg2pQtmlRDmZY
        M+dh5XRYU/qcpNjm0Tk68U8kVnqS2XxWSeaTj1jpyOUDZRr3fc7v333l0xJPzLBm01MOuy732ZWg
        BZlbxOfI4TqZSOkJKNRovdlYYW2amzjpWJtCncabx+eoPLgb9Gl5fKZYs3MGGXAV3m6/530ZkE77
        X1TJj1JNKFZ6Amf9Y++o+irpJ8wPpRAtHa5UuU0/0Rv0vlrE9BNTrGGKtJ7HrqUXyBGnJUmbxxu9
        2uVeRyiSWp1B8xErPZFbwwhKtFOqwQr8w6cuLd3XDGt6PVD0Ryz07Rn4knpBcLFK3hREMjHTk7gV
        BAWxayENq97t17tHWkjDKdZs2chDL5XfHdd1eJ80TZdr5E09JBQ3fZsilUE9ZMTn7WvNOla0Wxoz
        rJl9k/cnoQnZJ40jmW1e1smbikgmZnpCEUiQjmnHYpbVjh8DmxizbIo1TtE+6LGWeCLmY1qqkDf1
        kFDM9BphBVHLSSQSKIdsKIdB9fbx2zfaCmKGNROxnuM6A9aUXeIsXaqQN+WQTMz0skVYO1jI2Abl
        sIqPzd293384pvnYTLFm/mjcFyN2xR+JtslFfL5UQ1Ix0pO4p4jAhrsW7/RQeerhiBbvdIo1jmAm
        fVaX7sSYQA1jtlQpb0oimWjpW3V6ASWRDSXxzb+7+/qVZDx7xppFORgp6Qn2QbjuiBTjYAGfN9WQ
        ULz0ROwOiZkloRwyYnm4r3z1bZpymGENNxfK1YuBBh92e0IFI9oGY7lO3pREMtHTLcL6wcL6ASpi
        pSB05Ufv8DttkzHDmjk3y75QkjVlp0fynFzE50s1JBM/fas2FoifnpG0CncPR9+9Ki2twhQby+W/
        BvccQbs28qJKztRDEpHUEzBNVt+zkzCQDzU05RSc/QA2iEuJuypxJ6a4q5WDgHareoY1dCjz7BE7
        V9wLaL5kc/B8KdSEoqknEe63zU71PzSNOsPmIpZ6EmooLzfzoFJjUal20H/o0lz4Z1izuJSOug8D
        ohPP0Bfg+VKpCUVQTyg2ZXRVmhqbcgLOQ/x0xKZEbMrY1epd975cu6X5Js2wZvLl2WEinxP3gStu
        07K0L1fJmfNiMnHUE7AQNlrsbIXQamcxhFZDHHWEVsunaj3sBl0r6JFU6wwbR9jfC6GUUHyFwL+z
        GvlSrAnFVCf4hFuW8bpVq0piXrUZFhHVsWrdzbt4h1Xr622NdhdvijW0r0aer9xlzeismmZkXa6T
        L/WaUHR1wnVdq2ocbO0kjEtJjLU2weYhujpCrWHluoF4St97tbs7YjylCdbYp5Cd6X8JsjvhDJ4z
        f4Bk4qwnpFSjoJS/UNXqFJ2HWOtQrFCs8QeaqXWevFtioJkp1mxMXOn5krWlK4i21sUKOXPTTiTm
        emIZKxsrZKxEzHXEXN9Npdq1VK/3RFutzrBmS5CecvxADnpCseuhJ0nZMl+plC/lmkzs9SSid6WQ
        DjihyOtQrlCu8QYoeDgKD/1pAQqmWLNka0GPe+xGDgQp2doc2ui1MgiI2nSKzEW89YSiliAY4o7l
        uXm6691atDXXDGtmTx92uM/C5N8ku/ocOl9qIZko68ncMz4hqoUTqIUtUQt+tffwQMt0PcOaLROF
        93UcF1nYHmtxL+AeyfPlBxXzpSwSirleISiLCoIiQlWssrF47Nh3DwPaxmKKNduCO6Ir2Yl7x2nu
        G4v4fCmGZCKtJ3GjA8kYdkwxePde/75HusX6jDV0m3Ud7rEwfRs1l9NSjXwph4TirCeS6e2MphzO
        oBy2Qjl87VYe+080n/oZNoZQytdDpfiIHkp5is+XYkgoxnoioYywndityza1u7vqEy3x9gxrNPLn
        QqquWEEzLFXIk2pIKsZ6QtlhESN1x9I/+sffbP+Blv5xijXbUvDO/WrZYRcr5Es5JBNbPQmfZiiH
        nVMOtY711Xv4SlIOM6yZIZL3pcc+2ZK0XJlH50stJBRXPZGMsAnZGaAUMuKoH3w7vr19ojnqT7GG
        eVmeHoXrst+lpCWZXKqQL9WQTDT1cpFgaSgimjpUw0oJF55U1bOICRcmWKOR/52PPMEawvMc0hxd
        xOdJMSQTSz0Zf4aEMsAilnpGXJ86d73gkeYoPcOa2Ricfn/Ezp3bW9IEXYDnSikkEUE9gVsnk8AS
        pysEoThF/HTclN5Nq8yh9XVwSIugPsOahfvV6yUR9Ni59L5zV5Du9L2skyfFmkwk9SRUa7Wt1eXp
        L0Tj7Twa0dQRTX0H1WvnqFu2OzT71gxrZt9ygk4vtFfVJem1i/g8qdWEoqknYPZO4Z50UrHUcU8a
        CjVWx8T7Wv/onrZenWHNLExc/+zcsxtuO65LuvP0okqu3BMTiaKeXOC0U7olYALOQxx1GAOgXGNX
        rr51+3VwT7ttPsOaOXcq0ZVqxH7vOQEpDsVShTwp1q2Koh5t6+npf36JI/8PIqkjknpu163qqWd3
        afl/ZlijMTlzbOGyax5IkopbgOdJrSYTPT0JF5fq+4mipOb+naERQR3pf3dRqR7Wvnm1Dk2pTrFm
        Hzo14h47dRQp9so8OleeAMnETk/APWi89qQn/JmC8xA5HetUrFNjV6nV7n15UCZdpXrGmhnMerIn
        nHDl6Q9tknl1uUauXLITiZyeRMAYRE7HS7BOpSnV/veHwVdauL4ZNha76hXvr2JVjeB5UqcJxUpP
        IJLG5Fy/voIPQB2x0qFOdzFtWvfbYY1oS51hDZ2qPKmG7CO/513+yGl+VUtVVmcZycqrhGC8KzxS
        ILd5dNZ9TWO52YOCjQYDGvQP1bdHWjCgKTaOEILXUiqxQgDBCX6bpqBVI2zxahmI7oWCTU7B46/H
        3apNi6oxwxoJxWfuD3uOkuyz9HsOzWLzss5WTcX8RNNCwUbTpVv9u0OLZjydYQ2zdTg+uxLS47QT
        qUX8Vi1JCX5PZQvfw22fgt+e7vwq7Xs4wxoJxeVDeMY7DFxBypizAN+qr2AiQeqxJ8x6WPnjau3h
        mBYDcoY1s8rJW3bDA+GSrHPP4K36+uUn/RwKNhoe5d5/+PpIW4LOsIYCz72O43ckawVi0BMezd30
        lVpbNSHzEnwdBZucjv1q9f7+mHb/e4Y1vK44dFl9KB64T7uqOAeHUQZfxO271PbQuX/8TluQzrBm
        hxTCD/Md3nGfXUeJD0vq25AW6OaHVWGqwU5x2zITfq+ob/ffaJkJp1jDiXl3x37nwb1DW6Qu4rFf
        XNmjqaH/oXo0TbCb4TJJGZj6/SfykmT85M2vFmx/fOLKoNcf0BKrzrBmnvLcfeC2VOzTV0H0lF+q
        sVUL/AQiiEzU0ukKKuwUKgxulLlQYN8GNesooLlRzrBmXumOq+dmIFlbfOU0DfaiCo7MVlZh9RX8
        yutv+JVnf+2yPS/BKoyQci6o9m+tCi3l3BRr9mHxgp70RuxU8SHpnGWpwlZtIwlOqOUa1mA7ugbD
        des381/Ztdp9h2acnmHNvlw9rlzhsxvpdUgu9EsVcEYEK9iOWMGMe7L16uvp66D3+HRIUl8zrLm3
        5b/4d+qB2iJ+q9ZehPA5ZcPwOY2WVkdntLXXMzbHyosUYCIX8SWMNeTWKy878L8PbFJ8hGesYe7R
        IOiJR3YtXcej3SJeqgE3gFSD1GR/2m/P5hEK7C0Fdj/4dlTu0q5fz7Bm0jX0A8djLRlIkpzNw6G6
        Vs5eEKqjBjF5wQQL1bUNu9Ptd8osHz3cH9FU1wxrGLlVz3rW1O+hhadaxG+V8koglDWsXrm1ekF5
        vZnUr/L07bBHCzs9wxpuHFW4kGoM9X8Fbd+4UAHqC+prR9RXDOGqt/9WmvK+Wk9d2q20KdZMvrhy
        hj77LG1alIRFPNTXGuqrvoLLRD3nZvt8BI+Hy0Qcyuu7Oirbt7RrQzOsWdhxOWInqtOjqa55NAIO
        rmWur69grq/D5pWNdRf87d8KW1zxvnd7t7SwxVOsqa+XL9iNUNQLj0sV4GsPV9UdOW2Er9ebnvY9
        u2rZtMhCM6yZ+gqdHlhLPAWS9NpFPKIJrefr9csqzl6/wNsL2c1zosDUY/D4tUNaBz1jzRQYdx+0
        Rvo8JGmvZzB87FfO8lgPN4PEJI8TbI7vOG7P3hTm+rcV191RzVOHtEgTM6zZRkb67EwoRbN4zaMR
        YQJbxl253Yjr2W+HY//q3x75d7Rw7FOs0ai0Q0XkdQQ75U8BTX+9qAIlBncJHGrivHG8Fez27M4t
        zVlihjVTFMJ1nliTe11aTPtF/FYpryOC8jqKIUAOfQVW3+QKLB/XmrECy9Mtx3L54b5fpt1ynGLN
        hFg5fiBvucv+h/elIt1zfFkHZ49rXReqr3BdCK4TcJ3IhxL7ev/U8b9WSUpshjXz+eKezV2XXUsv
        kCOSDntRBSeQK5vxT/U/Z0Qz/gSbYxWWyEsSOeSE+8Sb0VYf+0/qgRYqZ4aNJ1Fvi/v83lkpT++0
        CixhsIQh2hdU2FgtHR5/eywrmgqbYs2m05B77MrxuBK0hB0LeLhRrBUq+nSFUNGnCBWNa0P5MOPf
        lysPfVqg6BnW7IMycrU2qoc3sGl3HhfwW7V5JKy8ytVYzPj1Fcz4dZjxEXEiF8rr8Vu141dpvvcz
        rFmqDiW67Jr7NM/7eTS2jLisjVUXVl2RMjqq9ToPFi3/8QxrJsLC8xyfNaWeoUTt9aIKzh7hxIoo
        q1h7jdXS/ffO4yHNhXWGNYtx73PeYSeqLzx7kgTaoQW7f70iIq8iCgVcKeBKMY7ndX/cr9q0c8gZ
        1ixtrVBdR7I697hLM+Mv10DaDigw2MK2fz2Wt07tbgGGE8OJAgwnCjCcKMBwYjgxnBhOFGA4UYDh
        RAGGE8MJ/mA4UYDhRAGGEwUYTgwn+IPhRAGGEwUYThRgODGc4A+GEwUYThRgOFGA4cRwgnEYThRg
        OFGA4UQBhhPDiQIMJwownCjAcKIAw4nhRAGGEwUYThRgODGcGE4MJwownCjAcKIAw4nhxHBiOFGA
        4UQBhhMFGE4MJ/iD4UQBhhMFGE4UYDgxnOAPhhMFGE4UYDhRgOHEcIJxGE4UYDhRgOFEAYYTwwnG
        YThRgOFEAYYTBRhODCcKMJwowHCiAMOJAgwnhhMFGE4UYDhRgOHEcGI4MZwowHCiAMOJAgwnhhPD
        ieFEAYYTBRhOFGA4MZzgD4YTBRhOFGA4UYDhxHCCPxhOFGA4UYDhRAGGE8MJxmE4UYDhRAGGEwUY
        TgwnCjCcKMBwogDDiQIMJ4YTBRhOFGA4UYDhxHBiODGcKMBwogDDiYLVhvPP8ZAOlBwIFTjhsP6n
        4PeECC7twrvS4V4hcAJXFN4V6rLfd/weu+IjOQwKe2NUezQIC8+blw39qKsc+2ahKSUf63Lo6deV
        itW9Qke6w743eVL9S7fOb+vSlaoVjMK36Ard8YPob6FpKB6UrFItbFsIL/xplY71z1stg+Gv8rFl
        /aW7WLB5wCOZ1K9sTP9+Q1QL3rB/K9Tz72Dcnfb7f7d1dwY80Hj90sLfCyGt4imY5+p8k//iET2a
        d4FyvO7kZ6Hdc3ym/9eTj2zKQCW47TPNRMV07/0DdnnHOHMdT4TIRyW97h7r9LjX1Q8CjRSuq6t3
        9H8OQjLE3Z3oBM6DSOydPxIgI/bteqMUVbpx+fy9p8EEmRrjNsIICpmfQ8F9lMr2KcTOo1MjeXHm
        OQHjJNpfrZZaJy7kI4XoCJYake+feH+gPx4EQmfQ2Gcf7WvAb0kKPITFwU6ioA7095qdcdf12fXQ
        FUQ5fVkrMZKV9HUxic4ZNBbi8vElyK8snis+msjU+VD/m0LhyzqQQ8ihGVGtQHriVkl5r7c7Xoc4
        xq/VgixCFs2I+sTv2alWcZ8C6vgu14AM5niHpoXNFUzesYHLR0TmvqyT2uJceuzlUpFxz2Zl1peK
        tGp/u43UurfCoKQ/Fpwp+cjupGKCd3oUmpdrbJGur0eWSNpWZ4xMTI3eSJJARbAkiXICR3pEyiZY
        rDByI3WtgKtA/2Y3TtDpkZe8LyolRvBH3id9PsY4SGJuJPGkSxrXCLa9REHWErE4NUk2pmayRjBb
        EC1fNqQtV9/YNumj2k72s993PE782I+hkLjcSNxFU++dvUBJl3SQN4feFRIhh0mQduZ4tlAU0qbI
        bScNcpcEaZ9p+9jPie5cPwtOJGsMhLzlZ4XHXa5GpNXUBLntpEHuktnHsrpwXP2Etp99Ru8KiZDD
        JEi7/Pgbha4IlhxR3tchTfNNkZC43EhcY0hau0ewhCWOucLrBj264M0qwCsCXhHwioBXBPQ8vCKw
        ukhR6k6HrjsQJNpmUHhAQOrgAQFZgwcEPCAgbfCAgMTBAwIeELsuh3/zJOsJbutH/5dC4CI+MTLD
        GCGkjfYECAmELwR8ISBv8IWA3MEXAr4QkEP4QkDi4AsBXwj4QsAXAr4Q0PPwhYAvxFZIXQruBvCC
        gBcEvCAga5s/giOdvCVJkBMERPPQDAp5y88KjrRKSnT19ki7BD0BQtbyYxUi2YSSJEjcCc8nfUdn
        UMhbbuStfkUi6ypJktxhQDNoTJGQt/ys3ZyA0YN4zKN3hUTIYUJufCuMcTMFKUyTQMggfLzg4wUf
        L/h4Qe5iMMM26yQzbAhLjijV6YmoEQppz2DIHXy64NMFiYNPF3y64NMFny74dMGnCz5dkDr4dMGn
        Cz5d8OmCrK338VLigbUE94nfr3n47hAJWUzEGD1QRG++KXLbSYPcJUFa6dcKha4Itr1EQdaSGVaL
        NqzWNhMFWUuCtDJNhZQT1WuJEwULOCzgsIDDAg4LOCzgkDpYwCFvsIDDAg5ZgwUcsggLOCzgkDtY
        wCFrsIDDAg4LOCzgkDXcthI4edmFk5d+3/F77EwJwU66wgt88nnLKzVxyoJTFpyy4JQFUodTFsgb
        TllwygJZQwZdSBsy6CKDLjLoIoMu5BB5/ZDXDzHvEPMO1nBYw2ENhzUc1nBYwyF1sIZD3mANhzUc
        mdSQSQ3yhkxqyKSGTGrIpAZ5QyY1yBv8vOHnDbnDicoOyN0VvxWkY/kJMLGhbQveJx3nRLhEyWJU
        U9wcODECldPtBUwqpodLPlKoXK6R2rHMJ37PTvmIfQobIln+l2tgDi2+T/DukCSpUyRIy+wMgmy/
        yEZJzVoJsiDTeZDpU+66A67uyQuMpQogFHKfR7m/7qoDsijNgZMjkHu8Szs3mEEh45DxeQu/8+D4
        RLehZyzIg4zncP3yjyF3nWC00spgVgfkYg7kdw6cX5NXMjMoiIN850W+m6IjlU2hbIoEaZDtfMh2
        S0sFNdbsFAriIN+50d2Of09SjxFu18mCTOdizzm0uyIgbd0mSJAG2c6HbKfirJ5rwiDXubCFiwea
        U/zDrhMFec6FnuYjJV2XtWXASQQuVQChkPt86vGULjjlnjjIdz72lo5r0/ZvERCEQa7zcreCkaPQ
        zqNBImQ9Zzr8hi5Gz1iQBxnPj4xfNFlbeDYxuu4YCuKyLd9/jmV8oORAqMAJ5VyT0hMiuLQL70pH
        uo4TuOMLweNAkC0RxcfxdesRrj1+4XnzsqEfdZVj3yw0puRjXQ49/UarulfoRNeKJw/KIUn8ti5d
        qVrByI34oLrjB9HfQhNRPChZpVrYtBBe+NMqHeuftxGjigflY8sK78oWbB7waJbqNzamf781ede4
        PzhhAOmEXLwVS2iN94//S3j7BBjnu68F94h9n0FpWnQNYtTQ+8JJB19TZGITvshKR+z/6X/8IcnX
        eRG/ROYP6vzeEx4LeoK50dVFpjvps9sRcwJfuHd7jPuMs46SHnMdTxyw9/1BMHrHPPEg1AGFKMMX
        bGzcA6cvvnyXHmkSzIETG/1/tkkhNCIYbazbehTCnrCwJ2FU4bFEM+7Z4S9bcDscA580ris0trEx
        tPnI/6K/El8UbYIs4hMbyUMKbYfUURzfMWZhX8ZhoW3meCwchC7vC5/5gRgc0C8rv9nQxkYveguF
        0AkwsfE6ohB1RB2v84iZnAXhvj/ksx+ymTO/0xP20BXsUbA+vxekMVuhsQ1+MV3auE2AiY2b4/kB
        90jf8hmUNoYX8nEyKbgSk8lCGq8fVNzs2Hy5k4o8PmNwYmPEXZeRJ/4cmLqacTq9CcM1Wq87pB8u
        OXQ/D1j4xVLCD6KhmAgAcQmzequb++YJ3+l6PBD2l54Tcp/04XtZKbERH9HGekQf5dCCqteQ4WKD
        NS7Y38oH1f97QDW9vlJxY2Plh4GcHFr/n7E5HpmbcbqEsbLjjs3+VirRhuZHNTc2Nh0+IPV+jEts
        TAInLKTtScZI+heM613V43jp0BWBH27B2NibM+T2geY3+90JeszTa8A9/e9p4a3j2T75c2f6lo2N
        uMv90I7ypccVKVrXIj7Hs/KUhyv7r8NQvbAO1zvt0NORKR6Z4NjfDg8qtElKbGhz376Rx/tO50so
        XF+61KOI12olNpqepJAYooi7iZD+6QbgdhRZVvQO7r/D7RpXumY4pYJo0ikZ8DChB/vbyUGZNsAm
        rW9OU0td7Nl6205eOL6okth4l4oU+kLUKrtHOQxCowqPdhDyLsoH1QkXonopo5WUXiZPerw33g6W
        atZ+2HPmC+6HY3R0QPwOx/u+jcnEhK5oTpMTOc1VSM6GSzLcrrbydcYG1UmX9B6k+I7x23DMgkcZ
        lt7pV62wIKa2t7l1sgi/KF9c4XUDUkTopQqJjWaVQlx1ldVyOLnGvWG3Qm/FRTQUd47H3WgtfBtu
        LfVUDHqOz/rcG5FX0+u0vLERjl67wgAv4nNqqW3P+O34aw7km01sbMT4YKDkg/gShEsCmrVmqUZu
        11jtqAPskTtBlEYvnDed6OA6jCREPPciNLLxsXt0PKKBaLlGbsfu96gDe+wxstnxrh6C8CRxNMmg
        uRcNiL/+sJq1v7ERvx3pbSrNcWUG3UR48R99j3rc15yK1o8jOWS2DP+jxifA/jDkpP+O+YOwjmZh
        xGPah269hjdone1E4ca+9EIqaKbZxRrJfess0sfOoluYNP3jkdD7BqHCfYAeHRZIxj0/tBNwNu0s
        0Zi0UoObG1PHDyOwfNHAB6K5falGgjMtXDA49niVIKLD3MaYGDYmZszPPh9NTjL0SmLsmEFejqzb
        +gbtA886lmYcmMcnPDbzL/9vf8a+sLLmLHkQ3mxmY9z2xKP/paO/IB7Nv3QRn5h2s4pL/0fSdq/V
        WmFsx70MZ0j4/Q97Hi4UhMcGMjIl6w9QoL9I7FbqrbW8Fx59vNdpenO+U0orYN4JzX8rycLr9ZKe
        gYusVJp/etL09erXn3mfae02Yl05Zmqo6kKGrztYK70hES25ypi9Xi/BMTthevX2wIOXk0AGTmeO
        pXo14CjdF9YXvq9X5qTxMmn9bc/n45eez3pVoz+Nzcg1ZnXn52Jxyfu5lL73c9yq+78mPIocLMI5
        Etkn9VJi3PE9PRShZ2G0DgxT3WtFqEKnhtCD9H5s5fJ7zmAgbKY54xL9GTfx1nSufvwXO9fd1Ksz
        d6Q/EXo9Zju67yr0VZEsUONTHfHE+wNXjG8G7GmSJ334LxbaDcMtbGj7pbuDbuClaXHvf6dHnH/S
        Oj6PT4vmTk907tn/x/4olEr7JeuPAo30V6rF3wO0iBbRIlpEi2gRLaJFtIgW0SJaRItoES2iRbSI
        FtEiWkSLaBEtokW0iBbRIlpEi2gRLabY4s+dm6ziS+emeo+rIBa/pkouozqGUc9uuevSHP+n2Dhj
        K/rhrWx/X48Z6R7lHDpOKrqK+7TQXmNgvBxQtHiOE2BaLjufo+sNXTn2hor8pFwnvOCnH7+bOHj3
        Qq9EPaPYKoK1dtOJOWevSOFqMm3QeFYZQJ5O67Wb3XEnzuT12t3AN3NvuxoBg8AgMAgMAoPAIDAI
        DAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgM
        AoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwC
        g8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKD
        wCAwCAwCg8CgnWHQG1l8Sy+z+P4ule143TXS+C4l8bVymcS3FUg1oqSdnADjTF57wlzHE0zesZEc
        KiYfPXYnFXNIaTB/UvltObBeykEr4IFYQwpKL8RgtdH7QffuxqwkMGKKXBqZH6AtSpPWz/OF/qBW
        lHiURPIUSSO5TGmyvBbJ/kAJbkdD/sWxSXmUl2rQuvBHge9HdfaDHg/2/YCrQNj7chjsi/4gGP1R
        oLyb0so6TBCC1vUIR+1widqn0tpkd5Sg5b6eIKmkHx2KI0vYlaOj48Na9bhD7clr9dbomPD0T0FK
        gTyD0rpWpLRZXItol/vBFzX0KG94xtLI9oa0XOBj3BrEB05f6E+3/h4Q3jIHpgpUkZWO2P/T//hD
        j/2zXacK1Gv11lHMruzck/TyGEjtllW0DveL5f1iqV0qvase6//9D7VrP6q7RvfkI01/jXG0zt1x
        1ydJwwS4BtkDPqS9YgLMyFzxgyFNmCZAqjBRBWdNIeH+PU1KJkAa2f/7J6XJELWOgCipv+o0qp+x
        NML/8xel1RC1BuGeDGifrwkwA7x2BadNxgkwI5Nx6NmS8oIxLgN85p7/KBRJOGbQDEj0nXRdSSV8
        DpwB0vuiT9zhT5FEov8oeLwv/ii8+6Nwphd07NLzdDG7Erw71I/3/iiMBFe6PPzU61+Dnp45EXzg
        DES4eY9AehfTDR8X9d+26Di+Iz1f//7fP/WDQHFbzH7dCzHwv/idnrCHblgn+vjqAr01D9/9xeaj
        6AXjxUVFLy6iV4wfhy8ItzCz5nQX9dr5iyu8btCbPe30eH+gadC/w2mpn9xyPZ7BtPxWPmkSpIrI
        CtvUf4WF//lr8rde2bpRYfit0s/EmI1TiN6tfZF3X4Kh8qZN6lpCPfBg0vMIFu7qhy4PuzQjjdsy
        1PHPLJ1MkdnbdRNe1/9iO90xTRMKHP/Lnf4+fBlbCr6U5jg39DrSu3NUP2o2ekoTRoz+1o7+Wt8h
        X3eU9iUaIzfwLRr/8/8DBozJpTnPCwA=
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+29C3PbOLI2/FdQOm/V2fcd2yNRF9up+qrWluLLxE68knZnc85MpWARlhhThAJS
        tpWt+e8fSF0syU7cEihepOfMnhmLeAA2Go0m0Gh0/6fg94QI/MK7//1PYaDkQKjAEfrnf8YFl3bh
        XWmvEDiBKwrvCnXZ7zt+jzWEf1/YG0Pao0FYdN68bOhHXeXYNwvtKPlYl0MvKLyziod7hY50h31v
        8qT2l26b39alK1UrGIXv0BW64wfR30ITUDwoWaVa2LYQXvjTKh3rn7fuUIS/yseW9ddfuiWbBzzq
        iH5lY/r3A9ewcf+GvlDvvUDoRs+k6vMgfEMgnoLZr7CVOdS/ePQKzYtAOV538rNwxv2AXXqefsSu
        BO/qh7qeuLsTncB5ECvU+muPRlXmcX+GyA2w2ipahwfso674jgU9wbRo+QPNZnbjDITreOKAwnpK
        K6QukGi+CgdaDb13zJOeYCMRUGh8rVZ8NIV9H7feGnqseMiuuWIhW/ZY6ehdscj+2a5TqKS1Ex/d
        N1xjojFzyRPtZZ0lMZ7Vu5XSnfy4464vXm38BYjWu41NiY9C2D7jQSC8wJEebdSWqlDnNYWez7p/
        BBoiWJzv/ShJXZfxvvWTYoH+4DGHNKnn0XFScXmntcSttEeMe/6jUKQReKVSrDTZJCLsWNWaDHr6
        5wFNEqZY/fbx/17vuzfs3wo1x4vxAqf9/t9tvcAZhNNI6WVI4e+FlD6k6AA6gA6gA+gAOoAOoAPo
        ADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gA
        OoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6
        kK8O/DnuxA8CnlrzAU8HGsHOuOv67HroauTKYU+r1lLU01KFGPb0sFItzYU9LR5XSnNhT2uVwyjs
        aV+o7mQo5rvgB1wFTfl46dniSVfYKwjPfv5dmiDqEWXPDzVo8VEl5NRPGi4tNWy91nDlZcO1N9q1
        ltotx9RueandSkztVpbarcbUbnWp3VpM7ZLG7fBlu8dxtHv8iqBZcQjEGgST2l2HYJKkrUEwqd11
        CCaJ8BoEk9pdh2DS3FiDYFK76xBcW2r4MCaCSe2+TvCfyQXObgvef0eJ1TkBxhme9JUvOYGQ12pt
        TdBu4JINZj6O+k6aADPoj4hOPlB9vDGjuXpHixodAVfkwnh3MfkZRid/9U0vUT98TczdP9XqZMDV
        PfvI+zR5WK7xE4JW14Y3uuGVleG40s84lnBc9OuuOqAzdB5txMlrHgipeaL+GBaLwuakz8orlWIW
        sYbz4PiO9EjMmAOvMaAbmhv/GHLXCUarTY/nSqYzxBPDQHGX8vYZNEOz4fyaPheesUYce6+ce3ah
        R4LyzjlwzALUFB2pbFLHZ9BY7FQU4or7RQphESwu41mczG1phumfJO4+Y3d8LjYd/54mj2Og4Zfd
        05gHHr6G9lGfx8etzId2VwQ0FT6Frir2H/95ffq+uSD4fxT+zx+F4kHxv/4oXP9R+OHUXFgAlqrF
        t1eJISipD+GNfBS0RfIUaTrNfn9/8oHyvjEuQxOsIR5o65wIZ8Yjx2Mf5SOJTVNo3ILBR0q6LmvL
        gLs0AVmqkdIUOybsw46T24U1xJ3Quo8oOVOs6SRrfbq6bPwx1PtNi/QRnYdnaMqdDh3XJir2MdKI
        a3qBz72OsImbgQl2dgj5xmnkmqZMdq64LcgGzRncePNO+q6vLS4bkpiby3b94vLjOWu1T87OSGpr
        qQYMlsCta6Ddi30rdyN92uKMfmQQP5Gt8BAoNOTeOEGnR0wU90ql1Dpw0iXtYiJYakSeN0lmlmaa
        gtAmjXw7RRIvmkxvRgO9UqWQOo9OjeQzx7OFIh2qTJCpkfqZNvc/pzrbW3rppkYkSZ0gU5zzrC4c
        Vz+hzf1ndGokX378jZSiM4SlRmRjSJpPEWxju5vWTYkkhCHMaCnfVuJBKtaUPml2LsCNDkVLhCPR
        kuGe7RfSbu0Xs55U3+5IdfWdUOxiXSrtWySZmgBNWFJ+myXltGxA1QPKgB1UzUTvhLRmLGxYLjao
        nmi2oxvLUD39Jr3ohLrkszpXinvfOeXFr1YzkmiKSJcN1RVJW5n1g2AAPcyAsrKs/TJJwiZAE5ZU
        3mZJJS1ldfQ2bUcpC13WFVWZpqjKxl44Khj70njsXGp9Q/TvfL2ekaoiCHS5kvLnbXvWVeXyfoUk
        YxOgCUtqb7OkltrZGuFoDWuqn6qqCk1VVQxVVVPa0r2T7Frop5LkFrJUw0g9EbwcysW/0j2f2vRc
        TE49VSr7VZJ6mgCN9vSELX1a6slolZfuoWhW1FOVpp6qhuqp4YiuZC3u2s4Dp5nilmoYyTBh2WEZ
        GgcapE6lqZ5IAnFx8uEzSSTGwMRUXrWyXyOpvAnQhM0EK2YpNYdCE9qg8kJdVqOpvJqpylPikf2L
        qy7t8sYCHFatJJRd+9M/zy/oTnML8MQUX03rM5LEToDbauKH1QxuSC98QF13IDyau+gECpcjuBzt
        mMsRnIPgHATnoKw7BzVpzkFNY+egC0dJv+ewax74w74MSMbiVyoZGWQosRMOU3cUyoYpZZ17NDfj
        ayEkDsyw22omNqItbVnLhtWkSfMNasbgG+SLQS8MYuGKEc0raKFC1s3Em7tlRbZ4kG0dhewbiTKt
        dihOiZapU+KW+/o0ab4+TWNfn9+kYFeStrR+xmbeUJvyImgjJtY1xEhvstvCs4n78TF0W/WSmQ8W
        lkORuqnQtJKpW8/7oMc99v6RuOdfgGd9g7bBC+eZCQuUc1VRoixhSgdVnDj/rHtXpP5dmQdK67DT
        ofJEEBBjpc3hce3L3LsiLn2UmzPZCkU9VLbo2tWmgph8al22Lz99ZDdXJ5/fN1uko9cXdRDYAzgE
        MlmJyDBAKYXKMQ6+Az/dYpM21ykSeEOSxzTPIQ1diDdOoPlKdvNS6ASMHj9lHp2mu8gKFDcZgr5s
        mV/HSZO0A45g8OTIvCfHhi6qLe3eh13hCXbq8s79oyBGR39Rx2jXT9iZWtn0M09hvDZmv4j7NZuI
        UVOqEmPUlKo5JGzjZy65Pw9qkCwajVZuTbwlkqIqmWqq34bcY42hTXWNmYcb2SAJdtFyKQeqfkOX
        NNP4nhiyK35tWtu3SK4aE2CihJWohJVwWd5APV2TtNJ1btW8RZp11mk84RuvOzdhmGTprRDDca5O
        5v2zt2dtn0RPTE/B4g/nVtkvk/TqBJhknDmrRowzZ9W2d12fzOns1iv9Fmnz0moZzu8Pwgl6Y9sM
        5X0LcCNVT4jxZR1D1U8ULMm+cvLLtq3uy9Z+mWQrmQCTI6y0Xyb5Yk6AWxsegaLsjw5gyHlDnEgz
        r2xsh+APjs1OhZqk6qX5SrxWy0j1E2JqWEdQ/YmqftO+xK9ha9RYqLWfxkKNn7DqfoV0q2QC3FbV
        bxb+G2pfN35Fyhx3dWY4t2+4/tm5Z+fD733u0XJsLtbI+oEtiY+mbEzkJYl8uEx7soHIsrSwsvHl
        Ed9Klbz5iANbb3apk+ZG/SyGeANMa1nhUoMNTNE4UMVLNqqKq/tV0vJ2AkyOsDI1+njZOPp4lu3r
        mw9QevGe5BL8Pr/3qElKvmmq5OsuHwXS05p7SFLzi/jMO0km41qYiO9MLryA4g9uXt6vkVT9BJhk
        1PVqlRh1vVpFyAyo+h9POtL9sIZp0KmG4B5rcq9LW9AvwGFL3yo/zAz6wtfK1GDu5Z8Gc49f0deI
        hE2AcJLcCkW/qXgGl+36xeXHc3bT/NS6eV9v0yIavFILd/yBQ0wDxDRIa8CVeGAtwYlO2Avw9G4+
        DxQxXNwUmRqppV9J500RLEUiLRqRVopElmmcjGBr7fFijHqVSAH6iD6ij+hj0n1MJkTcijurH1fG
        hgM4bLCwwcIGCxssbLDi2mDlIpLYLqzIdno5is6j8+g8Oj/p/J9jBgyUHAgVOCET9IehJ0RwaRfe
        lfcKgRO4UeZQxUfsjLuuz86H+t/6UxTB2uOv03nzsqEfdZVj3yy0peRjXQ49/b6qtVfoSHfY9yYP
        SuHBasBv69KVqhWM3OirpLrjB9HfQhNRPKhVS2HTQnjhr1Lx+GivcBt9tca/whEp9IXqTsZwnn4/
        4CpoysdLzxZPuoL+EHr28+/SBFGPCHt+qEGLjyohm37ScGmpYeu1hisvG6690a611G45pnbLS+1W
        Ymq3stRuNaZ2q0vt1mJqlzRuhy/bPY6j3eNXBM2KQyDWIJjU7joEkyRtDYJJ7a5DMEmE1yCY1O46
        BJPmxhoEk9pdh+DaUsOHMRFMavd1gv/cK9g84NH3Q3+zGtO/N2C2bQvef0eK3zUGxpnz7sVnnJI0
        /EUdGExh+F3vTrXg3aEgCf8ManaZlvsBu/Q8/YiNWyTdrn2l1uQYJy5OfBZckfgwARo5VxZJsfuK
        P4veF3P3T7U6GXB1z0KDOIkPyzV+QtCqmvDMEa69oiac1Elox0np0HVXHdDZOY82C0wp+1HGONKn
        ZA4cs0A1nAfHd6RH6vwceK3t9EZmwj+G3HWC0WqT4bmS6XyINcVl8tJ/fk2X/Wes2V0CJYKA1Xuc
        du6zAI9ZiJqiI5VN6vwMmtg9guJ+kUJYBIsrgkSczG1phumfJO4+Y3d8PjYd/54mj2OgWRiublcJ
        39cvoZ1uP6PjVuZDuysCmgqfQtNK43tUJCQ21aCkPoQ38lHQlsRT5I5PsYZ4oK12IpzhNkr19ZJX
        +QFt+/SMjltI+EhJ12VtGXCXJixLNVKabseE2Xac3GRriDvh+YIoP1Psjk+406Hj2kTlPkaarS+5
        y72OsIkbggl2PEbz/4vVcMn0HtgWZPPlDG4qOhvLB5/MpcdW++TsbKULj5MaMFECB1/c1VwxwyOf
        0HR74wSdMPMJaeP2shK8dH9qcGmSTC3NNAWhTRr5drp5fuvSC/QKlZjod4ZOjWR6XmIkJd6ypMTn
        Wv6E4xId3efRSFGc+RTFrRtS5qYIZnbyxm+VI1x23am73CHd8XhRxeg4lBC5y6pmNP5ejNEmk0yq
        S8y2WDLOtmgUrGfTwUEp+VhqpvlYTJPCZT311o1FU1OW6cG2UGrEWsMgIGZbXMBnPW7chtKjJBwM
        t3Vx8uEzSRzGwCTzDZYtYr7BsrW9sdNKFJVXMlV5GzMOZkXllWkqr2yo8q65crgn2ZlWZbQt3nKN
        rK/LjD+O27MqK5epOZzKP83htPF0RJvOkkfIkZd6lrCsK6gKTUFVTB09XPHEQ6MSqw8j99we75N4
        +2q9rGfDhrKayy5EzS9RMc4vsePKatu3j1Waqqqauswo7nUcvyNXyOz2sk7Wt5EbSrsWY6D9JPMi
        1MrEvAg1QxVFSBVVSm3LZ0JbMkKXdRVVo6momqGKajqdHlc2u+D9vvRsmrfuUpXMG+I3k7ogDTvX
        H0OraFlka9cUnlwigwo1kUHFOF9AlhM9bj5fQAynS6mpwB11Sjoduu5AeDTn0QkUDkhwQNoxByS4
        CsFVCK5CWXcVatJchZrGrkK/CfXHsFi8K3tOX7IW92z5QLs/8qOaW5/PbfUV3zo3YW7GFztIxM6w
        23rIbVEOua2DakYlIyNpf2l+PU1jv54TDdbaIIzgoZQkrXOXamT93GiDd6WyboqBL8yW+8I0ab4w
        TWNfmPf2kCs96a8754L0nVuqYCTFxwQxPs6qkkjNoLmGOOkNbVvQTN8zKA5uoJt+oHQqNN1k6gZz
        7dyL8KJiQDxXXsQb2d0Jn7ByNW9boOSDF+T8iMOINux2tJK7IqnCK3P7iewL9jGs5BHNJvMVsr7T
        2VDO+Bg/i3HpIqwi4hv07OdKX8zNt04+P6TxAw6hQ5DGL8WTZdKmOs08gyR5TPOsz/BDt3ECzVex
        m5dCJ2D0iCXz6DRdMlaguMkQZmXLfCdWytgIb4mse0ts6Kr9i4u4HfYv7n8biu/Ei7tzeCM7FcUY
        VM5ktIIUXrKhQ9B4X7KJCDClMjECTKmcMGEVKmGV7TXomt2xIpkir0n2x+vcmnRLpFlXMp3bDSUe
        WZ37geO6JO+VpQpZN+luLHJWCnp4Q+bpuBkWv1at7NPO9SfA5Air7lu079AYuK2RyDav7i/ek3av
        73Or7i2SBrFMVciZ7krkfFjnSlFV/iuVsu6OlJTaT+Y1G4rcEbN5MPagZ+X9MuliwASYHGGV/TJp
        lT8BbqvaL1FS/hTNpLJKUvzV/Cr+Fuk4ttUyDT/Zk33us3Pl3N3RguQu1zDaqxKO8culHCzBt8eo
        kzl1X7b2y6RgOhNgcoRV9yuk79AEuK0XDqqUCwfVAxh23hAn0vQum87vD1H84LrL1T3lfQtwGHWS
        W3bn4osSv06t7VdIS+gJMLnIgNZ+lUTYBLita/tDirI/NFX2Fx9IZp0PuVX2V6TgYldnpo7ZQz9w
        PHbDA0G7zr6A3/oLqCmGHkxhZW/ak/h1anW/SlpAT4BxZe3eSsW8+bsyW78Cr5NmSN10sr9XToc1
        pc9J7mzz6K2PKpIZrZ/IEt/0JfHHltVrV5KpZQJMjrDqfo30pZgAU4sDvOnUThsPAdogmZ0brfze
        niYp+aapkm/IYdflPrsStLROi/gdTeuUhltLIo6S2fOdqdb2ayTfmQkwufC+FjG++QS4tXffKYaW
        MqzqbykR0v2wxoXhDG/JgKswAOA978uA5D3zogp8Z3CUumHdWqaGTi//NHR6rmO6Z3p9n0jq1kw5
        TW4qtsFlu35x+fGc3TQ/tW7e19u06Aav1MJ9f+AQ3wDxDdIacCUeWEtwn2ZHWICndwt6oIgh2afI
        1Egt/Uq7mPdrJVUiafdcfrVSJLJM42QEW2u/F2P0q0QK0Ef0EX1EH5PuYzLh4lbcWf24MjYcwGGD
        hQ0WNljYYGGDFdcGKxdRxXZhRbbTy1F0Hp1H59H5Sef/HDNgoORAqMAJmaA/DD0hgku78K6yVwic
        wI1WLYH0xK2S8p5dca8jlK8/RhGwPf4+nTcvG/pRVzn2zUJrSj7W5dDTb6xae4WOdId9b/KgFPrv
        B/y2Ll2pWsHIjb5Lqjt+EP0tNBnFg2L16ChsWwgv/FmpWYd7hdvow6V/lXU74bewL1R3MozzXfAD
        roKmfLz0bPGkK+hvoWc//y5NEPWIsueHGrT4qBJy6icNl5Yatl5ruPKy4dob7VpL7ZZjare81G4l
        pnYrS+1WY2q3utRuLaZ2SeN2+LLd4zjaPX5F0Kw4BGINgkntrkMwSdLWIJjU7joEk0R4DYJJ7a5D
        MGlurEEwqd11CK4tNXwYE8Gkdl8n+M+9gs0DHn0/9EerMf17A5bbtuD9d6TYLmNgnKnvXvmSU6wW
        r9SC3RT23/UuWwveHQrSBJhBzW7acj9gl56nH7Fxi6Srt6/UmpzmxMWJz4IrEh8mQCOX5CLpDnjx
        Z7fAY+7+KXfdAVf3LLSLk/iwXOMnBK2qDc+V3pXYq2rDWa2ENp+koPBddUBn6TzaiJcfedDjHjt1
        9Qeix5VNOxBZrhOziDWcB8d3pEdixRx4rX32RubGP4bcdYLRatPjuZLpDIk1/2Xyc+H8mj4TnrFm
        d3j4iNV1O4p2gLUAj1mImqIjlU3q/Aya2CWD4n6RQlgEiyvURKwrac0w/ZPE3Wes6Xy8uDynpdiK
        cBmaiU3Hv6dJ4hhodpW/21XC9/VLaAfez+i41fjQ7oqApryn0LTCxFqUOLFWMbFP4I18FLTl8RRp
        vBxsNz99PF8hQf0CPkOTrSEeaCueCGe4uVJ9duYoP6Btqp7RcYsLHynpuqwtA+7SxGapRloTr0QI
        ZBSCkpp4DXEnPF8QJWiK3fGV5unQcW2ioh8jjbh14wSdXmiaOJMdjSbttl7WGY/Z/P9iNXLq7TG3
        BdnUOYObilIMV6PTcemd3ndstU/Ozla6ITmpAWMmcHDeXc13MzwgCrVipB7JByIvKsGt96eGmCbJ
        BNNMUxDatDV/ukmC69IL9KqVmCV4hk6NZHpSY2Q03rKMxuda/oTjEj3j59HIb5z5/MatG1IEyAhm
        Zk+XPY9daz0mR5xkUF/AZz6K02YiH8UYpjLJrLxWiZiV19riBC6bjypqLHQZz9V1Q7Pe3limqkmX
        9UcsTME1IN5Xe1El60nYoaCe8wRa+2WSZE2AW6ugEgmLtvVKqkxTUmXT2Io8TBn1u+O6Du/7NDeS
        xRo7Gud+MYcOIc2OYczSi5MPn1c4e5yHJ5cQqrxfIcntBLitkSE3n0p769Vfhab+Kobqr8n7fwyL
        xbuyxz5pHCkW8Ms6Rqs0SuToakaDAaehBMnqL8nkSJX9KknxTYDbGgd98yKwwcPbrKi+Kk31VY0t
        Z74Y9FhLk0jcnC5WMFr3EfZ0Vi2TGSkS/tC3P/3z/IK+7luAJ5efokJMAzEBmrCckIS8lJb6syhb
        X8t062sccz/rCrBGU4A1UyepnuM6A9aUXeKx/lIFo484wYJTtjKZmyGPtrkkUxZkWUEZ5cTccuW0
        ow5Op0PXHQiP5po6gcKZCc5MO+bMBLcjuB3B7SjrbkdNmttR09jtqM59MWJX/JF4sL+IN9o5ENaX
        5VJGTxfSM3msc2fnZnzlhMSMGXZbz7SSSXG55edaTZrvUdPY9+iaq4709ZrInRxVkYJ9vKy09f5H
        5pqKrKMK2fdjyPLZUoWigCpQQG8ooDJNAZn6FbVHSnqCfRCuS9oXLOKzfra0ySukqXkDrSFOetvd
        Fp5N3KGPodvq95jM4c8Jyf6VY/1UoemnivEGTrl6rdPgw25PqGBE28Qt1zGSZcLH1srs8ihzO7y8
        76+SUR9b7z5TvyLN5CtD9XEhw5hsrCk7PdK1s0U8bnUYHpPGppfiOx3N/clthnY+yeREXCcVIjIg
        AocgKsiAmOK5OGm5kWaKRpI8pnlSaegYvHECzdewm5dCJ2D02C3z6DQdSlaguMkQcGbLPD9WSnYJ
        X4+s+3psyL15qQty2HV5aPPzHOGS5uOLKln39jgh2YROfimkbLnOzEtMd8qbiI1TqhFj45Rqhe0M
        2mN0FWHTQZwJtt2SoWm3+p50A+t9bk27JdK8K50aXwn37FHozeUFtNvgc/AdjSeWwksSUfSmS4z4
        YwxpNUk6IJ0Akwx+ZFWJwY+samFrzfSEeDaG4WyqpKsb1XZu1bxF0h+WqQL54Kh7VueK6MC9ADdS
        85Q8e4d5UPObCiqSwjYvcyt6q0oNJlf9aTC5+Amr7ZdpX6AxcFsVfZXirlE1dde4+EAyVn7I72V/
        0iFsq2W6WvRsJR7ZifvAFbdJUZ5eVMm60wYpI8hZHrTxbhpxysTIeUmSVN2vkMw3E+C2mm82H3O5
        QdKDjVZuFX2ZNN/KpovS34Z+4HjsQiglFC0g/FINo7U9xT/dggbeaICujJtwypX9MslWPwEmF8PQ
        2q+SthwT4Lbe48DKPhaFf0Vaj16dGVvro7uq3GXNyMWaZrJfrmMkyxS//eoOWLuzo/TNTVPxa9fS
        foVkIJ8Ak4vdWN6vkgibAJFXZW2VTzqgvcjvAW2dpPLrZzFc3WNn+l+CfGtvBs+8ok/GFycZo3oy
        BwSm38b4VX2NqFEnwORUfW2/RlrhT4Dbas4hOFocQ9X/fNlNUvVNU1V/4krPl6wtXUG02i9W2PpA
        W9lZcufBs2gjGrVM1ahJWu5pVJnGYs+0GWfjofl/uybZl69zq+QbpLtmDdPAVvWecvxADnpCseuh
        J7+TFqcvK2U+C08SKjIX7jL5XNfHFUQ+19Hts+yTs3kTTqZU/qaiJFy26xeXH8/ZTfNT6+Z9vU2L
        k/BKLUQOAA6REhApIa0BV+KBtQQnengvwNO7Tz1QxND0U2RqpJZ+JTkCR7AUibRoRFopElmmcTKC
        rbXbizGOViIF6CP6iD6ij0n3MZnAcyvurH5cGRsO4LDBwgYLGyxssLDBimuDlYv4ZLuwItvp5Sg6
        j86j8+j8pPN/jhkwUHIgVOCETNAfhp4QwaVdeFfdKwRO4Iafh0/8np3yEfsUfn58/SGKQO3xt+m8
        ednQj7rKsW8WWlLysS6Hnn5b1dordKQ77HuTB6XwyDfgt3XpStUKRm70TVLd8YPob6FJKB4Uj2rl
        sG0hvPBn+bhW2ivcRh+t4oFVLB+HA1LoC9WdDOE8+X7AVdCUj5eeLZ50Bf0d9Ozn36UJoh5R9vxQ
        gxYfVUIu/aTh0lLD1msNV142XHujXWup3XJM7ZaX2q3E1G5lqd1qTO1Wl9qtxdQuadwOX7Z7HEe7
        x68ImhWHQKxBMKnddQgmSdoaBJPaXYdgkgivQTCp3XUIJs2NNQgmtbsOwbWlhg9jIpjU7usE/7lX
        sHnAo++H/mg1pn9vwGrbFrz/jpSfagyMM7He0lecQMRyDdhKYfNd7+K24N2hIAn+DGoWuIj7Abv0
        PP2IjVskRTJ6pdbkBCcuTnwWXJH4MAEaudIXSYEBiz8LDRhz90+56w64umehLZzEh+UaPyFoJS14
        o9tcRQeO8QltMknpuLvqgM7GebTZzR+u1MjVs6SreJ/ky79YIWaBajgPju9Ij8SEOfBaO+mNzIR/
        DLnrBKPVJsNzJdP54IlhoLhLefsMmqFZcH5NnwPP2DjSvN7wwIlifpTkColeF2rFLFJN0ZHKJrFi
        Bk3sQkFxv0ghLILF488eL3NbmmH6J4m7z1jT2XlxeU5LzhXhMjQvm45/T5PEMdCISx/pOuzjnA6L
        VZ0P7a4IaEp8Ck0tcUSRkjmimNin8EY+CtqieIo0nVatdvPTx/MVkt0v4DM0zRrigbbyiXBGPPvd
        8dhH+Uh52wwat6DwkZKuy9oy4C5NYJZqpDXlSoQ7biEoqSnXEHfC8wVRdqbYHV9rng4d1yaq+DHS
        iFs3TtDphaaIM9nRaJsk7y/qjMds/n+xGjPDLDW2IJs0Z3BTUdpYZulk7kG22idnZyvdgZzUgOkS
        OLjnruadGR4DhToxUo7Eo49XKsFx96eGmCbJBNNMUxDatLV+ugmF69IL9JqVmFF4hk6NZHoCZGQ/
        3rLsx+da/oTjEn3f59HIhZz5XMitG1KajghmtJR/H/S4x27kgPSVm0dnPhTfpqKVJhyipnVx8uHz
        CtayefhW5gWmpF5KLWIRJddAzTTXQAyinfEsYjc0Wb+xDNXf1bDDffZBKJLOn0cb+YYQRNgqZzTw
        9AKVBBeXww0LITGbLTH7ovXT7Isbj1O5cVM4xRKeuuBlXTmVacqpbBqVUXhfeT90WBC2x1rcC7hH
        SoH1g4pGKotwhmJVMhnqMuH1WvvTP88v6Ou1BXiCuQn3K8T0hBFwW4MKVyjrtcpB2oFis64QKzSF
        WDF1f3REV7IT947T8kIt4nc0yXce12uVyn6VpJ4mQOQwgmr6gc6p0lRT1ThPqetwj/0mex4xespy
        DSMZJmRAsY4zmY46jdUZeV2WZOaJCjXzRGXfNM0DZRe4vWkejAU56yqvRlN5NWNXfF+M2PVQKU7M
        2zaPN7IAU0zA5exvRs1WY1tzeJBkuoMsq75kNqPGgp2a+ttRF6rToesOhEdzfZ1A4S4Fd6kdc5eC
        YxMcm+DYlHXHpibNsalp7Nh0LqTqihW2J0sVsm6O2aAPSKyBb05vxtdOSNTOsNt6AG+UbQ2+QWPV
        YNE0iKlv0G+8c8/aPdkfUC26ixWynpp+kxqEbJsgWyUK2T9cy7LiMTrlSiS9Z+bVTpmmdsrGMX76
        0mOfbEkM8POMNlI4RwQBOcqo4T3WBYveqLaFZxP3tGPotp4/G1lLcRgTqoMKTWuYusZc86dH4brs
        dyltkjliqYLRcQwhpEm5mFE/hdSOUbL2YixldsUppn5FOgK6Mo1Zw0eeYA3heQ5JIy3is+6s3CCt
        zlI8rExPv2A1tAVns8lkTlwnYSLyJAKHQCzIk5jiyTfJOJBmIkeSPKZ5Fmm4eto4geZr5M1LoRMw
        evyXeXSaLiMrUNxkCFqzZb4dK6XEhDdH1r05NuQkvXSs6vT7I3bu3N6S5uIC3MisSTCClaspH5pl
        ZpQ2dMAa87JhA3FvSlVi3JtSNWHCylTCyine2tqwzYbgiWXoiHXxnrSYeZ9bc3GJNLVLpnP7g/A8
        EfTYufS+c1d8p7z0ZR0o/E2GPkvnNYZflvh1a23fIh3rToDJEVbZp9nxJ8DU7q5tPMwR5SZVhDKS
        zCrpkka1nVvVb5HmnmWq+q+jMM+uy+ryieS7sIDPuttTIivj7Vnjm3oExR88rrpfJl1amACTI6y8
        b5E2HxPgtgbdTObe7G/XJOvDdX4DB5AOY1st08wqXP/s3LMbbjuuy2mJhJaqZN21fmPBN1PQx7n4
        fMUfIM/aL5NiEkyAySn92n6ZZNiZAGHYgWHnR6JLmtpl07l9rkRXqhH7vecEpMP9pQpGyp7iT2bB
        2pLwRiJzdvxKab9CMulMgMl9hyr7FZJJZwJEYH0jlf+BpPI/5FblX5F211dnpnt4xxYuu+YBzTNu
        AZ75myhbpe5zcQAdv7qv7ldJWnUCTI6w8n6VZGuaAE0mi1Esgk1b8ClZsg0ncpW0vq/md31fJyn7
        uqmyP1Uj7rFTR5HuzM6js37HZ5t08IbuK2V8XV/VapJkxpkAkyPM2q+RvkAT4LYe1W4+BOrWr+mb
        JDXfNFXzrZ7sCSdcpftDm2S2X66xowkYUtDDuTgYiD+OcIkYQn0CTI4wGlXlLT6i3Xjcs60/nm2Q
        bp01LmKy1l/x/iq2+gie9Zju2+OJk4uXZDZQfK4j2Gc5NMvmk3dkSs1vKkbCZbt+cfnxnN00P7Vu
        3tfbtCgJr9RC3ADgECcBcRLSGnAlHlhLcGL83AV4erepB4oYen6KTI3U0q+0ayi/VlIlknYl5Vcr
        RSLLNE5GsLV2ePHFNE2mAH1EH9FH9DHpPiYTdm7FndWPK2PDARw2WNhgYYOFDRY2WHFtsHIRnWwX
        VmQ7vRxF59F5dB6dn3T+zzEDBkoOhAqckAn6w9ATIri0C+9qe4XACdzoRFz2+47fY2dKCKbXh17g
        669RhGyPP1DnzcuGftRVjn2z0JySj3U59ILQud063it0pDvse5NHVhh/PuC3delK1QpGbvRpUt3x
        g+hvoSkpHpSsUi1sXQgv/GlZh9W9wm307SoelA/Dy+26JZsHPBpH/dLG9O8NbL3Pmu/fs5Pz9x/b
        LDqiJAZ9f7Xa2EDwo/9thOQ14tX/tDp2itgpIuU5Up4jm3a88azpnwBoU2hTJIBAAojcJ4DIRTD9
        NZQ5ZYVMezdpGrRujMNXelIN2Ud+z7v8kdMiWC5VyXrc4iTS3Zl5D2fy4mrCKS9/sgjKUD4H/QL2
        Ow/uHY+W0GEBbzRRCBn8yqUduGedoZCyyVyxN782sOEZTru8l7cv429D1+Eeu5ZSkVb1i3ij+8KE
        2IVWLZMTJL4QjKRetD/985y0n5kAM3mlLK77S5QoY9VxlLFcfGv1mvqB21KxT18F8dL+Uo2sh9rd
        nu9tIrdTE4k1g69tKl/bz9wf9hwl2Wfp9xzadH9Zx2jCE6LyWscZXTHG+N1NuYMbnj2EnBlHuflC
        njuuJjuQrC2+ctqceVEl64FtEJIAe9J1vpKU1XAIiu9L2SR9KZumX8qroeOzKyE9TgtauIg3MkER
        THllK+VJspnvWsb3fknZWBNKp3jiBT3pjdip4kPS5YClCkZCTlg9lWvY921bFpfMf9FoYcjy9jW7
        fAgj6g4DV5BSgi/As750NZ6BO3leSDjnKuXoW1bvceUKn91Ir0M6R1iqkHWTBs4Ms9cT2DBT+Zad
        ylt2wwNBcrCdA2fdLSAGm4LZQdDFyYfPfwytIi1B9AJ8u62Z1LC5OflWRqu7f/Hv34biO3k1OMMb
        TSPC6rpcyYHqN81AvGOxaBukS1GN1i7ZMc29h2mSqrjXcfyOZK1ADHqC5lD3Wq2sh25OwteGumva
        QdsoZQZZ8fjFJJSV9FozpCce2bV0HY/ms71UI+vHAEhnkUHf56zvKmk++Hn7Tt7wocvqQ/HAaRf1
        5uHwh0n525j5HWSSXqMJfR0bQz9wPNaSgSQp+Hk4vosw6a6cpI2Ui/PiPfaQsX8bfxP+H8Ni8Y77
        7Dr8Q5QU1Xb0w6pZVwFJ3GY0+2Jm2qaL088kv8WnSngBa+o3KJ+WYXcen/V06vhQYpea5tlnvgLR
        mfA1Bo1nkTSeZW6bU+F2ojHU/xU009xCBei8rdJ5JyQDwAnuiEPr5VnrNbhyhj77LG2aH+ciHjov
        setB8NfOob82NF72NF5TjtiJ6vRo+m4enfXQINtjY05mhYeoBPHbmKHxVrGlkpzYWi3zmwy+YDdC
        UYOfLVXY+us6u+VzgpsM2Nduv84L/eVYSzwFtCxli/isO6ZukUd6MmEvElnrZd4nHTvb7dZ53H3Q
        SuzzkKTwnsFZdzbcHgNbIno7oZOLiw8k76kP0HY7pu2uSAuHK9OVw2/SZ2dCKZodbx6N6KLbFWUG
        kdOwo91+fdcOtZfXEeyUPwU0pfeiCjQfDoW3Tu/R74lC9+VU950J13liTe51aTFaFvFGWo8Qd9g6
        QvwirPdwcrtDeq9O0nt1U71XV44fyFvusv/hfalIEQNe1sn6+S38VrJ3lrFrdyOh/bKn/fT6zeau
        y66lF8gRSfm9qJL1k9zt8etN5Lg4ES2e/ZMNiu6rQPflWPfNUiS1uM/vnZWyKk2rwNqHCMSw9kH3
        xab7miTd1zQ+2R1yj105HleClqt5AQ9vFtxJQ4Q8aLw8abzGyNUqrB4GEqDdwl3AG+1xKVaUKlZH
        iLYC7z1ovPg03rkSXXbNfdrtjHk0drVY3+EsFxovNo3XuCDN2AvTBYrwPMdnTam7SlR7L6rgJi6i
        v8NvGXovT3rv0ue8w05UX3j2JF6vQ0sS9XpFRPqGNwt2u9CBedKBLaG6jmR17nGXdqaxXCPrOfKg
        9bDygx9LRjTflhQYcQgSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgM
        JAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQ
        GEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBi
        IDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mB
        xEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYS
        A4kBPyAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQG
        EgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhI
        DCQGEgOJgcRAYiAxkBhIDCQmPxLz51hqBkoOhAqcUHL+U/B7QgSXduHd4V4hcAI3bK8u+33H77FW
        pyfsoX60N4a1x687b1429KOucuybhbaUfKzLoadJKxVLur2OdId9b/Lo6C/9An5bl65UrWAUvkjX
        6I4fRH8LTUXxoGSVamHjQnjhT8s6rO4VbrWgh7/Kh1Y1HO2CzQMeCb5+Z2P69xvzoRCIp+CZy3s/
        Ymf7/b/bC8z8eyF85VyT/+IRPZp7gXK87uRnocFHBQ0Ud3eiEzgP4mewH47x5okMBI3KEJcamSeP
        NGaOcamSqeeJVIJK7BSdGskXsk8idoxLlUw6Z+fRqZHcFBryoNUYgeBnbHqawOnQNEGEoy05Xn/v
        mPLJz9Krr1yCrPoJbJy03y8wYaT/b7/f37ftH3Jj4ZWVWuXw6G3KxrAffrkpbD9XWgmccdf12flQ
        /5syBC/rrL6qoNDWCqQnbpWU9+yKex2hSNS9VivO5RAkLx7J+8Tv2akWpE8hqaSRXa6xGamry4Fe
        RU7k+1ovOEm0vVYri1JnvT22VjpSd0yTumPou3zqu12XPOi7NKSu/PbYllORuqMiSeo0LLc6Jauz
        AlK3aalLU6dkeRWwecmrEMY3Hckr0SSvBH2XP32361IHfZeW5FXfHt9qOpJn0STP2m59t927i12X
        vqzuabdX39XeHtdaOhJXpklcebv1HSRvWyUv62u87dxZHL49tofpSF2FJnWV7fzCbvdZxa5LXZZP
        ybZ7R0E4izpOR/JqNMmrbfdXdrv13q5LX5b1Xg7Xd/FKSkbd48EJcAKcACfACXACnAAnwAlwApwA
        J8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAn
        wAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfA
        CXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXDiNU78OebGQMmBUIET
        cuQ/Bb8nRHBpF94d7RUCJ3DHSbj6fcfvsbo7vPV1RyNMe9z38+ZlQz/qKse+WWhIyce6HHr6ZaVi
        sbpX6Eh32Pcmj6ziX7p5fluXrlStYORGSY5Ud/wg+ltoGooHJatUC1sXwgt/Wtahbuo2yoJUPCgf
        WtWQvwWbBzwaTv3SxvTvN0a5EIinYD5R0w8Gt/3+3+2Fwf37D3NbLSZp0kwkpHK6tH+cvmnjJLYF
        77OPvC8olM6BUyP4YtjnHju/ptD7jE2N3BuXj4TNeMCCnmBtfuuSOP1qtdQ6cc3VvQgodE+RqZEa
        ao+houUVHCNTI/WK+wFrCe5Lj0LvAjw1opuiI5XNTsWdVIK1Oj1hD2ki/aOaqXXlzFGao58FJ4nL
        PDpdkWlH32SqxEzQKeoOj3eFYi3H6wiaClmokKZ46F8+UTbG0PSIVdzr9BxfsPE0I1H9ok7aQvLf
        /grkv6yTGvnn1ytRvgBPbyEluM0CycL/khZTC/iUv5oBVxpE/2xO8emRLTUZnNW53sfQ6F6skKIa
        9GyhfHbNbcF0szR9uFwnvf0NvyXtbEKYSarlxeb61OTW/TfyWec2aTpJ6wvbGfZJun6CNHrdf52+
        Lx1VG5T3zaAb58hClmuraB2+nQs7QuXv/dksoAjO6a91dvprg43/O/7/s1/P9H9P2ekvUcEpRapo
        7WRFF8SmDLvUbOvdN1KsZznLuxHRV1x1iTu6CGimBk9qpXqpTlKDUyjUINRgoR6qrF/Guur0l7EG
        ++XXE1aPVFhd/7cRPiBJFr2tLGiD2FShq3fcemFMIWMGNWJAK5CeuFVS3rMr+rtfq5WwsLX6egRI
        tI6BZiqxeHZYq70nqcQpFCoRKrFwEuqsaPkWarGzSHGdsBP9X10yW+xR5IraUla0QWwqUYY7ehId
        U6QRCz7xe3aqFfwn8muXa2z5JrlUq1XLFZIqnEKhCqEKC5Gqmq7lTuaWdtN/n6ykDldoLW19YORQ
        hIL8F0AAIAAQAAgABAACAAGAAEAAIADgDwQA/IEAgD8QAPAHAgD+QADAHwgAGAcBAOMgACiAAKAA
        AoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggA
        CiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiA
        AKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKA
        AggACiAAKIAAoAACgAIIAAogACiAAKAAAoACCAAKIAAogACgAAKAAggACiAAKIAAoAACgAIIAAog
        ACiAAEAAIAAQAAgABAACAAGAAEAAwB8IAPgDAQB/IADgDwQA/IEAgD8QADAOAgDGbbUA/DkWgoGS
        A6ECJxSE/xT8nhDBpV14d7xXCJzAFYV3hbrs9x2/x1oB92zH6/qFvTGuPRqE5efNy4Z+1FWOfbPQ
        mJKPdTn09AtLxWJ1r9CR7rDvzR79pV/Bb+vSlaoVjMJX6Srd8YPob6HpKB6UrFItbF0IL/xpWYe6
        qVstueGv8qFV/Ut3s2DzgEeSrF/amP79hoAXAvEUPPNkr+AN+7dCzZWPO9h+/++27uCAB7q+JqLw
        90L4yrkm/8UjejT/AqU5NPlZaDgPju9Ir6DR4u5OdALnQbyJ/dGgbZzctuB9CqljXGpk/k6h8fcU
        CbyiEHiVIoE3nYBCYgRLjcjzUwqNISo9Em9IJN6kSGKzRSExRKVH4gmJxJOUNSM7V9wWVP04RRuu
        tEhSqPiInXHX9dn5UP+bJJMv6qxIwpjDk5/FV9+4BEntBT+Sho//vD5931yQh4NisfhDkdh4lxeH
        aJ8yjvvbPHDZGIc6ZRzqicz0ViA9caukvGdX3OsIRZrrr9XCbMdsx2x/hcWnv1AGIkQlMN/rcqC3
        05Pv9PXQFaT5/lotzHfMd8z3bH/dP/F7dqqX5Z9CeSXN9OUamOWY5Zjlr32vSR/1QnbORVaXd5wn
        gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6B
        b+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv
        4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/g
        G/gGvoFv4Bv4Br6Bb+Ab+Aa+gW/gG/gGvoFv4Bv4Br6Bb+Ab+LYu3/4c826g5ECowAn595+C3xMi
        uLQL70rFvULgBG6U9V32+47fYzcuH4Xp1ffGsPa4h+fNy4Z+1FWOfbPQlpKPdTn09PtKpdLhXqEj
        3WHfmz46+ku/gN/WpStVKxi5UR5q1R0/iP4WmoziQckq1cLWhfDCn5Z1WN0r3I5zYR+UD61qyMmC
        zQMejb9+aWP69xtiUQjEUzCfPvsHQ9h+/+/2wgD+/YdZ1RfzaGs+ErJth6gfStWmSfzI+4JC5BiX
        GpltwfsUMse41MjUE6RDYucEmBqhJ10SmREsNSKbPNC/fAqhM2iKEykYKu6yG+nT5tMcPDWiL1hd
        OK5+QCF5DpzeBFuF4JsMENxYheBGBgiuX61C8Tw6NZJPleD3QU/JYbdHmnxLFdKbfp/O2A0PeqTZ
        N8OmRm7YklCM+i1egKdG9O9OWOyzf3q+0/UEaUX2sk5q5F9xP2AtwX3p/bfP2kp4pB68Wi09ncL1
        6l2R9MkEmRqp147vC5991K+Z8I9C9mu1aDtTCk2DI3V3HNySJt0z9odbP9J6W4kHqVhT+iSFugA3
        enF/6ArSKydAo5e1bkqUV0WwFV80lsvJT6v06luWMUZ9uWGnv9AWRSHOkG00rhVSNnFksyA+tXDo
        23f9oxpJLcywRiP/m/T+GBaLouQzrakV975zyttfrZYnNWHRBN4yUxPl8ttqQmNM1QRRS0BJbIWS
        uO+W/e/BE0lJzLBGI3/NVRBNd9tj51LPdeJUfb1entREmSbyZUM1USGoiYqpmjihqYkTqImtUBPf
        K8f2vT0gqYkZ1mjkm9KW7p1k10I/lSQj71KNPKmGCk3MK4aqoUhQDUVT1VAnGl+hGrZCNZS/Pnre
        LU01zLBGI99wRFeyFndt54GT7EbLNfKkGqo0Ma8a2iCqBBtE1VQ1NGiqoQHVsBWq4bF6f2g9HpFU
        wwxrphqUeGT/4qrLSTN0AZ4npVCjCXgNFgcohYwphUr1++FXi2ZxmGGNRv7CUdLvOeyaB/6wLwPS
        buKVSvlREE3ayUXT+OTikLBqOMzNyUXzhsY1qIjNqohar6cG30mz5RlreHLhi0GPnXHlihHtzGKh
        Qp5Ug0UTcisPG4qEbA1QDBkxQ3pPj4/BLc0MOcUaKgbBriTN2+0Zmyd1UKaJdjkXWwmsFHZLIfjf
        anffBiQnrGes0ci/D3rcY+8fiR6wC/A8qYUKTcAredhAYJWwU0qh1z0KrBrN8WmGNVMKyumw06Hy
        RBCQtMICPj9qoX5F8/qHP2S8TINaiGXzULHKNYu4eZhgzdTCsCs8wU5d3rl/FK5LUg0v6uRIPZAE
        3VA5EDYSluFGotFip6xO1BBz4Cwyb+lqE+n+Ux5eckIanBPTUSH5uZ0UdtnNvHJYPXr6SnMzn2LN
        bDJDvaVqDG2qqXYenh9lWiJNo9KpoV2GsNYqG661frvWGrJB24U9Y7PJvG1Vp8nobCjTN5Rp/65m
        qQrpDuczNo6rfNedm55QxPuML+vkR61aJEm3TrNv14pUZZ3mPvOMzSbzoFahVjeoVqud2/t+hWSa
        e8YajckH4QS98S6e8tYFeI4cEVskn7qWoTI9JijT41i2/CerbPmNN5cbYx82/VCom930e0Hn0D+m
        bfqnWLMJyh8cm50KpcaXQGlxtF6rlR/1WiZNqrLpWvWIoF6PcqheN8Y+qFeo142q12+V771u9TtJ
        vc6wZuehXP/s3LPz4fc+JxkBlmvkR61enZFiZJ1l/6BKb+vP9D9UE8AEm03mwQQAlbpBlXp72PWP
        Dkmb8Wes8Z2CMCajcKkXCqboHJ34k7RB/Sz7h1QX7/Wi85SmSp+x2WReKqu6ZJQpqS+nWKFu3KJa
        7vq9+zLNojrFms0Wl48C6WkdOSQp1EV8jlyvSVqhmYPVaagmf2ENuk6dgLPJPihVKNUNK1W75lnV
        /jeSUp1hzexygnusyb0ubZG6AM+PSm1ckDp3kX076mTl2VhhldrIKvOgUKFQNx2A6OioZ9u0c/8Z
        1mhMzvmtcoTLrjt6/emQDKkvqhgR0B26LkmxToD5iJCeSDABREjfNW/Lbq/ztXdI87acYs28LYVS
        I9YaBgHR03IBnyfFkExM9CTWXIhoumtBBWp3R4fEYMczrGlMdId7kp3p6U7LhLNcI0+qIZk46Mms
        GRAHfadUgzfodsq3dyTVMMOabfJc8cQ9WyhWH3qeLujR0qu9Xi9PaiKZmOjJRCCBmtitAIa3d9+7
        jx1aAMMp1mjkzxT3Oo7fkSt4cL2skyf1kFBc9EQ2GGc09XAG9bAdIZCPn2r9Dm2DMcOanYo6nR5X
        Nrvg/b6k5Qh9USVPyiGZ+OgJmSURH32XlMNxrfxo9WkhDWdYM0dFEd2OuSt7Tj/MkuLZUveE5LT4
        g5r5URWJRUpPZB2RkKpAoMOMRDS7e6x1a7RoETOsmTVCg/UkZ2eOUIqUR2G5Rp5UQ0KR0hEDFaoh
        9hioXz3r6JGWQmGGNQt2aA/1dkGy6865EKRIh4sV8qQYkomZnkTcAyiGXUvX6Nl+r0yLgjrDmh1u
        OveC3ThBQDRLLuLzpBaSiZleJlgdylVsJaAWVlALwcP3u1r/gaQWZlhTq4PsC/YxrOQRjQ3zFfKj
        GBKKmp7INiKhDK6ImZ4NtfDUu6s+3tFupMywpq5QHfYv7n8biu9ER6g5fI6UQgKx0pNIuvTbNauv
        EIWyHkMUSkRKRwCK/KnS+8PBt86AlDTqGWueDLvO/cBxXUlOh/1cIT/KNJlY6UmssMbXoFe44fdL
        DFf8EoqWjit+UKuxq9WjztfaA1GtzrBmrnZCedGRVp0rRVWtr1TKj3pNKGZ6Aubu6lhj/kJzyJ1H
        5yFuel7iN27PS7Z/1fq1bFWJ2X1mWLMrkj3Z5z47V87dHe0C9XKNHDkqJhI/PbEcP8kmo0D0dBgC
        8qhSH/zu4a1NC+47wxomowhvkdddrojJKObg+VGmCUVLT8II8CFadNJcM+bAuYiWntDGOZmlcD5M
        0buQ36fWvbep+X3GWMMclH7geCuE913A50epJhQrPZl0afUVYqXXESsdK9QdVadfg2pQtmlRDmZY
        M+dh5XRYU/qcpNjm0Tk68U8kVnqS2XxWSeaTj1jpyOUDZRr3fc7v333l0xJPzLBm01MOuy732ZWg
        BZlbxOfI4TqZSOkJKNRovdlYYW2amzjpWJtCncabx+eoPLgb9Gl5fKZYs3MGGXAV3m6/530ZkE77
        X1TJj1JNKFZ6Amf9Y++o+irpJ8wPpRAtHa5UuU0/0Rv0vlrE9BNTrGGKtJ7HrqUXyBGnJUmbxxu9
        2uVeRyiSWp1B8xErPZFbwwhKtFOqwQr8w6cuLd3XDGt6PVD0Ryz07Rn4knpBcLFK3hREMjHTk7gV
        BAWxayENq97t17tHWkjDKdZs2chDL5XfHdd1eJ80TZdr5E09JBQ3fZsilUE9ZMTn7WvNOla0Wxoz
        rJl9k/cnoQnZJ40jmW1e1smbikgmZnpCEUiQjmnHYpbVjh8DmxizbIo1TtE+6LGWeCLmY1qqkDf1
        kFDM9BphBVHLSSQSKIdsKIdB9fbx2zfaCmKGNROxnuM6A9aUXeIsXaqQN+WQTMz0skVYO1jI2Abl
        sIqPzd293384pvnYTLFm/mjcFyN2xR+JtslFfL5UQ1Ix0pO4p4jAhrsW7/RQeerhiBbvdIo1jmAm
        fVaX7sSYQA1jtlQpb0oimWjpW3V6ASWRDSXxzb+7+/qVZDx7xppFORgp6Qn2QbjuiBTjYAGfN9WQ
        ULz0ROwOiZkloRwyYnm4r3z1bZpymGENNxfK1YuBBh92e0IFI9oGY7lO3pREMtHTLcL6wcL6ASpi
        pSB05Ufv8DttkzHDmjk3y75QkjVlp0fynFzE50s1JBM/fas2FoifnpG0CncPR9+9Ki2twhQby+W/
        BvccQbs28qJKztRDEpHUEzBNVt+zkzCQDzU05RSc/QA2iEuJuypxJ6a4q5WDgHareoY1dCjz7BE7
        V9wLaL5kc/B8KdSEoqknEe63zU71PzSNOsPmIpZ6EmooLzfzoFJjUal20H/o0lz4Z1izuJSOug8D
        ohPP0Bfg+VKpCUVQTyg2ZXRVmhqbcgLOQ/x0xKZEbMrY1epd975cu6X5Js2wZvLl2WEinxP3gStu
        07K0L1fJmfNiMnHUE7AQNlrsbIXQamcxhFZDHHWEVsunaj3sBl0r6JFU6wwbR9jfC6GUUHyFwL+z
        GvlSrAnFVCf4hFuW8bpVq0piXrUZFhHVsWrdzbt4h1Xr622NdhdvijW0r0aer9xlzeismmZkXa6T
        L/WaUHR1wnVdq2ocbO0kjEtJjLU2weYhujpCrWHluoF4St97tbs7YjylCdbYp5Cd6X8JsjvhDJ4z
        f4Bk4qwnpFSjoJS/UNXqFJ2HWOtQrFCs8QeaqXWevFtioJkp1mxMXOn5krWlK4i21sUKOXPTTiTm
        emIZKxsrZKxEzHXEXN9Npdq1VK/3RFutzrBmS5CecvxADnpCseuhJ0nZMl+plC/lmkzs9SSid6WQ
        DjihyOtQrlCu8QYoeDgKD/1pAQqmWLNka0GPe+xGDgQp2doc2ui1MgiI2nSKzEW89YSiliAY4o7l
        uXm6691atDXXDGtmTx92uM/C5N8ku/ocOl9qIZko68ncMz4hqoUTqIUtUQt+tffwQMt0PcOaLROF
        93UcF1nYHmtxL+AeyfPlBxXzpSwSirleISiLCoIiQlWssrF47Nh3DwPaxmKKNduCO6Ir2Yl7x2nu
        G4v4fCmGZCKtJ3GjA8kYdkwxePde/75HusX6jDV0m3Ud7rEwfRs1l9NSjXwph4TirCeS6e2MphzO
        oBy2Qjl87VYe+080n/oZNoZQytdDpfiIHkp5is+XYkgoxnoioYywndityza1u7vqEy3x9gxrNPLn
        QqquWEEzLFXIk2pIKsZ6QtlhESN1x9I/+sffbP+Blv5xijXbUvDO/WrZYRcr5Es5JBNbPQmfZiiH
        nVMOtY711Xv4SlIOM6yZIZL3pcc+2ZK0XJlH50stJBRXPZGMsAnZGaAUMuKoH3w7vr19ojnqT7GG
        eVmeHoXrst+lpCWZXKqQL9WQTDT1cpFgaSgimjpUw0oJF55U1bOICRcmWKOR/52PPMEawvMc0hxd
        xOdJMSQTSz0Zf4aEMsAilnpGXJ86d73gkeYoPcOa2Ricfn/Ezp3bW9IEXYDnSikkEUE9gVsnk8AS
        pysEoThF/HTclN5Nq8yh9XVwSIugPsOahfvV6yUR9Ni59L5zV5Du9L2skyfFmkwk9SRUa7Wt1eXp
        L0Tj7Twa0dQRTX0H1WvnqFu2OzT71gxrZt9ygk4vtFfVJem1i/g8qdWEoqknYPZO4Z50UrHUcU8a
        CjVWx8T7Wv/onrZenWHNLExc/+zcsxtuO65LuvP0okqu3BMTiaKeXOC0U7olYALOQxx1GAOgXGNX
        rr51+3VwT7ttPsOaOXcq0ZVqxH7vOQEpDsVShTwp1q2Koh5t6+npf36JI/8PIqkjknpu163qqWd3
        afl/ZlijMTlzbOGyax5IkopbgOdJrSYTPT0JF5fq+4mipOb+naERQR3pf3dRqR7Wvnm1Dk2pTrFm
        Hzo14h47dRQp9so8OleeAMnETk/APWi89qQn/JmC8xA5HetUrFNjV6nV7n15UCZdpXrGmhnMerIn
        nHDl6Q9tknl1uUauXLITiZyeRMAYRE7HS7BOpSnV/veHwVdauL4ZNha76hXvr2JVjeB5UqcJxUpP
        IJLG5Fy/voIPQB2x0qFOdzFtWvfbYY1oS51hDZ2qPKmG7CO/513+yGl+VUtVVmcZycqrhGC8KzxS
        ILd5dNZ9TWO52YOCjQYDGvQP1bdHWjCgKTaOEILXUiqxQgDBCX6bpqBVI2zxahmI7oWCTU7B46/H
        3apNi6oxwxoJxWfuD3uOkuyz9HsOzWLzss5WTcX8RNNCwUbTpVv9u0OLZjydYQ2zdTg+uxLS47QT
        qUX8Vi1JCX5PZQvfw22fgt+e7vwq7Xs4wxoJxeVDeMY7DFxBypizAN+qr2AiQeqxJ8x6WPnjau3h
        mBYDcoY1s8rJW3bDA+GSrHPP4K36+uUn/RwKNhoe5d5/+PpIW4LOsIYCz72O43ckawVi0BMezd30
        lVpbNSHzEnwdBZucjv1q9f7+mHb/e4Y1vK44dFl9KB64T7uqOAeHUQZfxO271PbQuX/8TluQzrBm
        hxTCD/Md3nGfXUeJD0vq25AW6OaHVWGqwU5x2zITfq+ob/ffaJkJp1jDiXl3x37nwb1DW6Qu4rFf
        XNmjqaH/oXo0TbCb4TJJGZj6/SfykmT85M2vFmx/fOLKoNcf0BKrzrBmnvLcfeC2VOzTV0H0lF+q
        sVUL/AQiiEzU0ukKKuwUKgxulLlQYN8GNesooLlRzrBmXumOq+dmIFlbfOU0DfaiCo7MVlZh9RX8
        yutv+JVnf+2yPS/BKoyQci6o9m+tCi3l3BRr9mHxgp70RuxU8SHpnGWpwlZtIwlOqOUa1mA7ugbD
        des381/Ztdp9h2acnmHNvlw9rlzhsxvpdUgu9EsVcEYEK9iOWMGMe7L16uvp66D3+HRIUl8zrLm3
        5b/4d+qB2iJ+q9ZehPA5ZcPwOY2WVkdntLXXMzbHyosUYCIX8SWMNeTWKy878L8PbFJ8hGesYe7R
        IOiJR3YtXcej3SJeqgE3gFSD1GR/2m/P5hEK7C0Fdj/4dlTu0q5fz7Bm0jX0A8djLRlIkpzNw6G6
        Vs5eEKqjBjF5wQQL1bUNu9Ptd8osHz3cH9FU1wxrGLlVz3rW1O+hhadaxG+V8koglDWsXrm1ekF5
        vZnUr/L07bBHCzs9wxpuHFW4kGoM9X8Fbd+4UAHqC+prR9RXDOGqt/9WmvK+Wk9d2q20KdZMvrhy
        hj77LG1alIRFPNTXGuqrvoLLRD3nZvt8BI+Hy0Qcyuu7Oirbt7RrQzOsWdhxOWInqtOjqa55NAIO
        rmWur69grq/D5pWNdRf87d8KW1zxvnd7t7SwxVOsqa+XL9iNUNQLj0sV4GsPV9UdOW2Er9ebnvY9
        u2rZtMhCM6yZ+gqdHlhLPAWS9NpFPKIJrefr9csqzl6/wNsL2c1zosDUY/D4tUNaBz1jzRQYdx+0
        Rvo8JGmvZzB87FfO8lgPN4PEJI8TbI7vOG7P3hTm+rcV191RzVOHtEgTM6zZRkb67EwoRbN4zaMR
        YQJbxl253Yjr2W+HY//q3x75d7Rw7FOs0ai0Q0XkdQQ75U8BTX+9qAIlBncJHGrivHG8Fez27M4t
        zVlihjVTFMJ1nliTe11aTPtF/FYpryOC8jqKIUAOfQVW3+QKLB/XmrECy9Mtx3L54b5fpt1ynGLN
        hFg5fiBvucv+h/elIt1zfFkHZ49rXReqr3BdCK4TcJ3IhxL7ev/U8b9WSUpshjXz+eKezV2XXUsv
        kCOSDntRBSeQK5vxT/U/Z0Qz/gSbYxWWyEsSOeSE+8Sb0VYf+0/qgRYqZ4aNJ1Fvi/v83lkpT++0
        CixhsIQh2hdU2FgtHR5/eywrmgqbYs2m05B77MrxuBK0hB0LeLhRrBUq+nSFUNGnCBWNa0P5MOPf
        lysPfVqg6BnW7IMycrU2qoc3sGl3HhfwW7V5JKy8ytVYzPj1Fcz4dZjxEXEiF8rr8Vu141dpvvcz
        rFmqDiW67Jr7NM/7eTS2jLisjVUXVl2RMjqq9ToPFi3/8QxrJsLC8xyfNaWeoUTt9aIKzh7hxIoo
        q1h7jdXS/ffO4yHNhXWGNYtx73PeYSeqLzx7kgTaoQW7f70iIq8iCgVcKeBKMY7ndX/cr9q0c8gZ
        1ixtrVBdR7I697hLM+Mv10DaDigw2MK2fz2Wt07tbgGGE8OJAgwnCjCcKMBwYjgxnBhOFGA4UYDh
        RAGGE8MJ/mA4UYDhRAGGEwUYTgwn+IPhRAGGEwUYThRgODGc4A+GEwUYThRgOFGA4cRwgnEYThRg
        OFGA4UQBhhPDiQIMJwownCjAcKIAw4nhRAGGEwUYThRgODGcGE4MJwownCjAcKIAw4nhxHBiOFGA
        4UQBhhMFGE4MJ/iD4UQBhhMFGE4UYDgxnOAPhhMFGE4UYDhRgOHEcIJxGE4UYDhRgOFEAYYTwwnG
        YThRgOFEAYYTBRhODCcKMJwowHCiAMOJAgwnhhMFGE4UYDhRgOHEcGI4MZwowHCiAMOJAgwnhhPD
        ieFEAYYTBRhOFGA4MZzgD4YTBRhOFGA4UYDhxHCCPxhOFGA4UYDhRAGGE8MJxmE4UYDhRAGGEwUY
        TgwnCjCcKMBwogDDiQIMJ4YTBRhOFGA4UYDhxHBiODGcKMBwogDDiYLVhvPP8ZAOlBwIFTjhsP6n
        4PeECC7twrvS4V4hcAJXFN4V6rLfd/weu+IjOQwKe2NUezQIC8+blw39qKsc+2ahKSUf63Lo6deV
        itW9Qke6w743eVL9S7fOb+vSlaoVjMK36Ard8YPob6FpKB6UrFItbFsIL/xplY71z1stg+Gv8rFl
        /aW7WLB5wCOZ1K9sTP9+Q1QL3rB/K9Tz72Dcnfb7f7d1dwY80Hj90sLfCyGt4imY5+p8k//iET2a
        d4FyvO7kZ6Hdc3ym/9eTj2zKQCW47TPNRMV07/0DdnnHOHMdT4TIRyW97h7r9LjX1Q8CjRSuq6t3
        9H8OQjLE3Z3oBM6DSOydPxIgI/bteqMUVbpx+fy9p8EEmRrjNsIICpmfQ8F9lMr2KcTOo1MjeXHm
        OQHjJNpfrZZaJy7kI4XoCJYake+feH+gPx4EQmfQ2Gcf7WvAb0kKPITFwU6ioA7095qdcdf12fXQ
        FUQ5fVkrMZKV9HUxic4ZNBbi8vElyK8snis+msjU+VD/m0LhyzqQQ8ihGVGtQHriVkl5r7c7Xoc4
        xq/VgixCFs2I+sTv2alWcZ8C6vgu14AM5niHpoXNFUzesYHLR0TmvqyT2uJceuzlUpFxz2Zl1peK
        tGp/u43UurfCoKQ/Fpwp+cjupGKCd3oUmpdrbJGur0eWSNpWZ4xMTI3eSJJARbAkiXICR3pEyiZY
        rDByI3WtgKtA/2Y3TtDpkZe8LyolRvBH3id9PsY4SGJuJPGkSxrXCLa9REHWErE4NUk2pmayRjBb
        EC1fNqQtV9/YNumj2k72s993PE782I+hkLjcSNxFU++dvUBJl3SQN4feFRIhh0mQduZ4tlAU0qbI
        bScNcpcEaZ9p+9jPie5cPwtOJGsMhLzlZ4XHXa5GpNXUBLntpEHuktnHsrpwXP2Etp99Ru8KiZDD
        JEi7/Pgbha4IlhxR3tchTfNNkZC43EhcY0hau0ewhCWOucLrBj264M0qwCsCXhHwioBXBPQ8vCKw
        ukhR6k6HrjsQJNpmUHhAQOrgAQFZgwcEPCAgbfCAgMTBAwIeELsuh3/zJOsJbutH/5dC4CI+MTLD
        GCGkjfYECAmELwR8ISBv8IWA3MEXAr4QkEP4QkDi4AsBXwj4QsAXAr4Q0PPwhYAvxFZIXQruBvCC
        gBcEvCAga5s/giOdvCVJkBMERPPQDAp5y88KjrRKSnT19ki7BD0BQtbyYxUi2YSSJEjcCc8nfUdn
        UMhbbuStfkUi6ypJktxhQDNoTJGQt/ys3ZyA0YN4zKN3hUTIYUJufCuMcTMFKUyTQMggfLzg4wUf
        L/h4Qe5iMMM26yQzbAhLjijV6YmoEQppz2DIHXy64NMFiYNPF3y64NMFny74dMGnCz5dkDr4dMGn
        Cz5d8OmCrK338VLigbUE94nfr3n47hAJWUzEGD1QRG++KXLbSYPcJUFa6dcKha4Itr1EQdaSGVaL
        NqzWNhMFWUuCtDJNhZQT1WuJEwULOCzgsIDDAg4LOCzgkDpYwCFvsIDDAg5ZgwUcsggLOCzgkDtY
        wCFrsIDDAg4LOCzgkDXcthI4edmFk5d+3/F77EwJwU66wgt88nnLKzVxyoJTFpyy4JQFUodTFsgb
        TllwygJZQwZdSBsy6CKDLjLoIoMu5BB5/ZDXDzHvEPMO1nBYw2ENhzUc1nBYwyF1sIZD3mANhzUc
        mdSQSQ3yhkxqyKSGTGrIpAZ5QyY1yBv8vOHnDbnDicoOyN0VvxWkY/kJMLGhbQveJx3nRLhEyWJU
        U9wcODECldPtBUwqpodLPlKoXK6R2rHMJ37PTvmIfQobIln+l2tgDi2+T/DukCSpUyRIy+wMgmy/
        yEZJzVoJsiDTeZDpU+66A67uyQuMpQogFHKfR7m/7qoDsijNgZMjkHu8Szs3mEEh45DxeQu/8+D4
        RLehZyzIg4zncP3yjyF3nWC00spgVgfkYg7kdw6cX5NXMjMoiIN850W+m6IjlU2hbIoEaZDtfMh2
        S0sFNdbsFAriIN+50d2Of09SjxFu18mCTOdizzm0uyIgbd0mSJAG2c6HbKfirJ5rwiDXubCFiwea
        U/zDrhMFec6FnuYjJV2XtWXASQQuVQChkPt86vGULjjlnjjIdz72lo5r0/ZvERCEQa7zcreCkaPQ
        zqNBImQ9Zzr8hi5Gz1iQBxnPj4xfNFlbeDYxuu4YCuKyLd9/jmV8oORAqMAJ5VyT0hMiuLQL70pH
        uo4TuOMLweNAkC0RxcfxdesRrj1+4XnzsqEfdZVj3yw0puRjXQ49/UarulfoRNeKJw/KIUn8ti5d
        qVrByI34oLrjB9HfQhNRPChZpVrYtBBe+NMqHeuftxGjigflY8sK78oWbB7waJbqNzamf781ede4
        PzhhAOmEXLwVS2iN94//S3j7BBjnu68F94h9n0FpWnQNYtTQ+8JJB19TZGITvshKR+z/6X/8IcnX
        eRG/ROYP6vzeEx4LeoK50dVFpjvps9sRcwJfuHd7jPuMs46SHnMdTxyw9/1BMHrHPPEg1AGFKMMX
        bGzcA6cvvnyXHmkSzIETG/1/tkkhNCIYbazbehTCnrCwJ2FU4bFEM+7Z4S9bcDscA580ris0trEx
        tPnI/6K/El8UbYIs4hMbyUMKbYfUURzfMWZhX8ZhoW3meCwchC7vC5/5gRgc0C8rv9nQxkYveguF
        0AkwsfE6ohB1RB2v84iZnAXhvj/ksx+ymTO/0xP20BXsUbA+vxekMVuhsQ1+MV3auE2AiY2b4/kB
        90jf8hmUNoYX8nEyKbgSk8lCGq8fVNzs2Hy5k4o8PmNwYmPEXZeRJ/4cmLqacTq9CcM1Wq87pB8u
        OXQ/D1j4xVLCD6KhmAgAcQmzequb++YJ3+l6PBD2l54Tcp/04XtZKbERH9HGekQf5dCCqteQ4WKD
        NS7Y38oH1f97QDW9vlJxY2Plh4GcHFr/n7E5HpmbcbqEsbLjjs3+VirRhuZHNTc2Nh0+IPV+jEts
        TAInLKTtScZI+heM613V43jp0BWBH27B2NibM+T2geY3+90JeszTa8A9/e9p4a3j2T75c2f6lo2N
        uMv90I7ypccVKVrXIj7Hs/KUhyv7r8NQvbAO1zvt0NORKR6Z4NjfDg8qtElKbGhz376Rx/tO50so
        XF+61KOI12olNpqepJAYooi7iZD+6QbgdhRZVvQO7r/D7RpXumY4pYJo0ikZ8DChB/vbyUGZNsAm
        rW9OU0td7Nl6205eOL6okth4l4oU+kLUKrtHOQxCowqPdhDyLsoH1QkXonopo5WUXiZPerw33g6W
        atZ+2HPmC+6HY3R0QPwOx/u+jcnEhK5oTpMTOc1VSM6GSzLcrrbydcYG1UmX9B6k+I7x23DMgkcZ
        lt7pV62wIKa2t7l1sgi/KF9c4XUDUkTopQqJjWaVQlx1ldVyOLnGvWG3Qm/FRTQUd47H3WgtfBtu
        LfVUDHqOz/rcG5FX0+u0vLERjl67wgAv4nNqqW3P+O34aw7km01sbMT4YKDkg/gShEsCmrVmqUZu
        11jtqAPskTtBlEYvnDed6OA6jCREPPciNLLxsXt0PKKBaLlGbsfu96gDe+wxstnxrh6C8CRxNMmg
        uRcNiL/+sJq1v7ERvx3pbSrNcWUG3UR48R99j3rc15yK1o8jOWS2DP+jxifA/jDkpP+O+YOwjmZh
        xGPah269hjdone1E4ca+9EIqaKbZxRrJfess0sfOoluYNP3jkdD7BqHCfYAeHRZIxj0/tBNwNu0s
        0Zi0UoObG1PHDyOwfNHAB6K5falGgjMtXDA49niVIKLD3MaYGDYmZszPPh9NTjL0SmLsmEFejqzb
        +gbtA886lmYcmMcnPDbzL/9vf8a+sLLmLHkQ3mxmY9z2xKP/paO/IB7Nv3QRn5h2s4pL/0fSdq/V
        WmFsx70MZ0j4/Q97Hi4UhMcGMjIl6w9QoL9I7FbqrbW8Fx59vNdpenO+U0orYN4JzX8rycLr9ZKe
        gYusVJp/etL09erXn3mfae02Yl05Zmqo6kKGrztYK70hES25ypi9Xi/BMTthevX2wIOXk0AGTmeO
        pXo14CjdF9YXvq9X5qTxMmn9bc/n45eez3pVoz+Nzcg1ZnXn52Jxyfu5lL73c9yq+78mPIocLMI5
        Etkn9VJi3PE9PRShZ2G0DgxT3WtFqEKnhtCD9H5s5fJ7zmAgbKY54xL9GTfx1nSufvwXO9fd1Ksz
        d6Q/EXo9Zju67yr0VZEsUONTHfHE+wNXjG8G7GmSJ334LxbaDcMtbGj7pbuDbuClaXHvf6dHnH/S
        Oj6PT4vmTk907tn/x/4olEr7JeuPAo30V6rF3wO0iBbRIlpEi2gRLaJFtIgW0SJaRItoES2iRbSI
        FtEiWkSLaBEtokW0iBbRIlpEi2gRLabY4s+dm6ziS+emeo+rIBa/pkouozqGUc9uuevSHP+n2Dhj
        K/rhrWx/X48Z6R7lHDpOKrqK+7TQXmNgvBxQtHiOE2BaLjufo+sNXTn2hor8pFwnvOCnH7+bOHj3
        Qq9EPaPYKoK1dtOJOWevSOFqMm3QeFYZQJ5O67Wb3XEnzuT12t3AN3NvuxoBg8AgMAgMAoPAIDAI
        DAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgM
        AoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwC
        g8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKD
        wCAwCAwCg8CgnWHQG1l8Sy+z+P4ule143TXS+C4l8bVymcS3FUg1oqSdnADjTF57wlzHE0zesZEc
        KiYfPXYnFXNIaTB/UvltObBeykEr4IFYQwpKL8RgtdH7QffuxqwkMGKKXBqZH6AtSpPWz/OF/qBW
        lHiURPIUSSO5TGmyvBbJ/kAJbkdD/sWxSXmUl2rQuvBHge9HdfaDHg/2/YCrQNj7chjsi/4gGP1R
        oLyb0so6TBCC1vUIR+1widqn0tpkd5Sg5b6eIKmkHx2KI0vYlaOj48Na9bhD7clr9dbomPD0T0FK
        gTyD0rpWpLRZXItol/vBFzX0KG94xtLI9oa0XOBj3BrEB05f6E+3/h4Q3jIHpgpUkZWO2P/T//hD
        j/2zXacK1Gv11lHMruzck/TyGEjtllW0DveL5f1iqV0qvase6//9D7VrP6q7RvfkI01/jXG0zt1x
        1ydJwwS4BtkDPqS9YgLMyFzxgyFNmCZAqjBRBWdNIeH+PU1KJkAa2f/7J6XJELWOgCipv+o0qp+x
        NML/8xel1RC1BuGeDGifrwkwA7x2BadNxgkwI5Nx6NmS8oIxLgN85p7/KBRJOGbQDEj0nXRdSSV8
        DpwB0vuiT9zhT5FEov8oeLwv/ii8+6Nwphd07NLzdDG7Erw71I/3/iiMBFe6PPzU61+Dnp45EXzg
        DES4eY9AehfTDR8X9d+26Di+Iz1f//7fP/WDQHFbzH7dCzHwv/idnrCHblgn+vjqAr01D9/9xeaj
        6AXjxUVFLy6iV4wfhy8ItzCz5nQX9dr5iyu8btCbPe30eH+gadC/w2mpn9xyPZ7BtPxWPmkSpIrI
        CtvUf4WF//lr8rde2bpRYfit0s/EmI1TiN6tfZF3X4Kh8qZN6lpCPfBg0vMIFu7qhy4PuzQjjdsy
        1PHPLJ1MkdnbdRNe1/9iO90xTRMKHP/Lnf4+fBlbCr6U5jg39DrSu3NUP2o2ekoTRoz+1o7+Wt8h
        X3eU9iUaIzfwLRr/8/8DBozJpTnPCwA=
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
      {"sheetId": 23, "title": "Commish Undo", "hidden": true, "gridProperties": {"rowCount":
      1, "columnCount": 3, "frozenRowCount": 0}}}}, {"updateCells": {"start": {"sheetId":
      10, "rowIndex": 117, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "pc2mxs6r"}}, {"userEnteredValue": {"stringValue": "Wilfrido
      Corona"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "P 45"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pd4n9bxq"}}, {"userEnteredValue": {"stringValue": "Francis Smith"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue": {"stringValue":
      "DS 40"}}]}, {"values": [{"userEnteredValue": {"stringValue": "prr8jx5j"}},
      {"userEnteredValue": {"stringValue": "Gilbert Murphy"}}, {"userEnteredValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 37,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "SP"}}, {"userEnteredValue": {"stringValue": "Brian Vaughan"}}, {"userEnteredValue":
      {"numberValue": 22}}]}, {"values": [{"userEnteredValue": {"stringValue": "SP"}},
      {"userEnteredValue": {"stringValue": "Curtis Soto"}}, {"userEnteredValue": {"numberValue":
      22}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 37, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 40}}]}, {"values": [{"userEnteredValue": {"numberValue": 50}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex":
      46, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "OF"}}, {"userEnteredValue": {"stringValue": "Austin Charles"}}, {"userEnteredValue":
      {"numberValue": 25}}]}, {"values": [{"userEnteredValue": {"stringValue": "OF"}},
      {"userEnteredValue": {"stringValue": "Jeffrey Casey"}}, {"userEnteredValue":
      {"numberValue": 21}}]}, {"values": [{"userEnteredValue": {"stringValue": "MI"}},
      {"userEnteredValue": {"stringValue": "Thomas Long"}}, {"userEnteredValue": {"numberValue":
      21}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 46, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 50}}]}, {"values": [{"userEnteredValue": {"numberValue": 50}}]},
      {"values": [{"userEnteredValue": {"numberValue": 40}}]}], "fields": "userEnteredValue"}},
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 23, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"stringValue":
      "eF7tXWlz28i1/SssfnkfAiUisZCcb1oseZOtJylxzZtMuUAS3AlAAEhRSuW/v3NuY2sApDT2OM4kLjUkEkDvt2/fc5fWP9prbx1Ej+2f/tH23bXX/ql94cZJ643vz/1p673nTjde22g/em7U/ql73O0Z7XDmxnwxnIfeau7zcZy4U9w6NtpjbzSP54Eft3/65VejnUTu2Es/Lz0vjD/Ho5k33qzw9sRdxZ7RDkKPdX0eu2hFm1UcHVtHxx0UK7dQaOx547SQ2IvmXvx55fnTZJbeG83cdYg62z/5m9XKaA/d1SpIVAOGwQ5VBhEbgZLwFw/+8U/16XOEhuBBG3V5fuJF3lg9DDbJ52DyOdlEKJTF4G0v2rqJ6hlfmQTRerNy2ey0Ge44CBOWoIbJ9eMHL0rfjpDVn8afx/OptIA1zuPPkyhYf2ZJbvK5k4/Ixh8F/mQerVmYjBLqS9why2qfBev1PJ61rlfuoxT/yy+/dDp9o/ka4H7D1T02Oo1XB/ebri7uN10m7jddFu43XTbuN10O7jddPdxvutDfbtOFvnYbLhP9bbzQV7PpQl/Npgt9NZsu9NVsutBXs3b9avzSMbqGaViGbaDX/zmf0TNZgj9+/RiDOh38CvIA5T//08WKKH5MrJTix8KqKX5srKDix8FqKn56Rvmnb5R/Bkb5pwP2UE9oZz2RCdYSOcLBBNZwOIFHHE5gE4cTuOThBHZ5OIFvHkzYMJ5J4GSHEya1nkwDW0g1WQb2j2qyDWwe1eQY2DmqqWdg26imvoE9o5oGBjaMSsJW0ZA6BraKagIbrydQ6+FkGdgtDiXbwLZxKDmGeTj1DPNw6hvm4TQwzIPJOjaeSR3DOpy6hlVP2BfrCUu+nmzDqifHsOqpZ1j11DesehoYVi3Zx0ZD6hh2PXUNu55Mwz6cIAgcTuBxh5Nj2IdTz7APp75hH04Dwz6YnGPjmdQxnMOpazj1ZBpOPVmGU0+QpuoJG0I99QynnvqGU08Dw6ml3rHRkDpGr566Rq+eTKN3OFlG73Cyjd7h5Bi9wwl74+HUN3qH08DoHUz9Y+OZ1DH6h1PX6JeTafTLyTL65WQb/XJyjH459Yx+OUEYKKeB0S+lwbGhpY4x2Je6xmBfMo3BvmQZg33JNgb7kmMM9qWeMdiX+sZgX4IMtCd1jikPPXdBPDp+7oK0dPzcBeHp+LkL8tPxcxdEqOPnLkhRx89dEKSOn7sgSx0/d0GcOn7motz57EUx9LkLY0zJ9OCFMaagevDCGFNWPXhhjCmuHrwwxpRYD14YYwqtB68fmg2l6fgjajbAcIGzhLwFM4H2QFqgHBAG5h3dKqk+cOPf9lupG1ob/+j3f4w4lRGFKk4j2G9y/8eI/xhxpfb99rT2r+VOhTL723zSe6Pq+HHvv30M/jONKO03YxgIP9Aga7TvPHeNPzD4jfj1BJZWo32jDIryFsyU7qp1HfDb69aZN4dVdsocpc/npc9n70tfTiPPXSazKNhMYU9FAR8vWtduMsPHCxgmvaiV1v9pTgtp3PqrH8+nPkyTRvs9TcW3nhsH/v/ErbvI83n3zI08L8KHq3kce3Hrg7fL3sLNsB9NBsmQPUKGbRC1boKYFcOaClus0b69hukXemQ0//RP8p25evF4su47+Pg28P++OT72OnELNUWu/+Rqubttal+ZO8+8nJrxU7Jjk9wokdxjv3UZIKuqs6jbRG6LuU/y3E/WYLwchxz0YBysJkHrCkZoP9DyWcgH+zKGPM9nLh58f8h853NvGrRu3dV4voUdvVyfjb7azHee53uwl73uQ5/5Iu+h9Tc3mrp6IzEM1S5a9lNv0WUXX8+jIJ7NW1duEm/WQVJu542MLYzT6djeyNg6s1kUPrGKt0HshbPWhRutvMdSO2+uMaqqneyfyvbk7x4ekqFk81rvA6G5bCRvrjmSah44iypLfO9M7kMfH18lM9dvvXpQlFrkwjiq9hX1zKb9pOtw6l9F81HrFEZ5L0lKuc7eawTDr2yd1TUdNLv9ajP1fK91ivWzfPBWq3JOZEQbz29bp60z1VDWS8rhdcIbJISwZ/Xs/m7Bvm7Q7vPNWB+gDl6HaaD99golYa3hRd7KS5LSWNB64nQji8skpf6r0fUMywreC8UwdPE6R0FKQ7vwiLfqpdmj4XJtcSzeefNkpvpYKuj2FgUN8g5Kf3ivqYd+MurFAzw7d7fzcevUiyK1UoSvZDNksml9vUTeayjx3nqaTe0nPAM/wcwtW5ebp7Vb7uj7CzUB6OgFflgOb9U7OuxN436PXSOJkkF52jwiE4f/9SsMGH44jyxHOiyty2fSNqfxbAnibJ/BgyIJfBS2KZd1k7aJZf0Jc8nsvNdU2Njxu/b6noPmgSxuXH+qtev8tRqttF1c47zVVNRDvz8bjzmVl+4QPi6r1tUILZxzuKawpRasUZZhiTWup7PRYtYjSWHOHlu3mwTd0rJx9aIZZe4UO5N+T7gaeOLc9YPWBXIL3y6qwzCpVV9wQz+cjszhhJ1YeTvXH2OHONuIuxDccLTc+VoucjvDydP0YYTXLsC54So0CgqqKOolV5T2ctzVBmANds56JFx4DoefaNx67a7Xgew4RUZwCdXggvkPHPOhu+Z4vPWEoiemP1+THfvjYOty6rP8ij1KxTLris1NHpypw2pO4KeDPK2LOUaKbLXIxwGusq2F3+0/cNpejTdoL7aN0aXHvbvIxvHF8ixzO9MfxzOTfOtqvgSlz5NErZkiF/eavJOqkcn2aeKst6qTwdprfaBTUTmbMElpIqlQ8cjdbGI/TEi+oIERdpr4fuNxwWZ1gY+Rh2N5nqV8qMwec6a27IX3o5CMXHasM4gFc7hglQoiM2TtalGBReKZMMiGFdofLZytlAaK9GXEudFXShQeibGzVYl/EhIVLplzbd4RprtcmF1buPfdLFi7cesymk8m+tICV8wZuGK5GqPM+7qNp73hmIP0TlYb1mhEvpQNmTBI9vSdNEq2AsUghQWVt5gQ7NuZLklabzcYMrIixdeywoQ/qo3g7CB/XCR2Yo65KmWPhEglIkM+jyynxLVJAWU+W2x0g6enOIrZoXNIhCuM1XtPYybCHlGUNKnEHbU9gIM+7JvhJCRHuA0SN+KCW7qpPJK1S/gjJlGRhRr2fQxyPAtniy6J9W0w81tXgZ8EjxT9VmAk9ITLREdZUMX67yZxbzclw8fS8NaPLdJAqDbcctYGudGy/eFi8sDJAwE+tj6BBufumlWVc3IV50xDcavtwukOItLwjbtOmU7rI+RnLopy3mItF7LuzBk8JHB4zOWxW0jQtfaSRzq65Bjaw4f7exH9ZwABIehgqkamXCWlx66+GQwmy3i95eaPtes9tt67D9UBEt7IFVLmjWYv8qMtRVUykAASebBKe6tVKvJjIbIqnnUfTyaLBQagffcYBZDQ3kE4o9RZNFakSNXLkhQZLq1FPGZG8IUVaj13AV68KKlm5gaUQwFVad988HtPbPFrsElQ5U2A3USrlLyxaKvilMlk23/yMeT5sjh3fWzS+tiSXWKEwJJOuPTJe7j86wxpN3HMJOEqg8gwfgQ/cn1u/UXPhWGSvd2JRMOiFL8kMWbCjDC33ThZb6ck0nfzaElWWZ26TJwkS5J1hneVPFlnSZPp0nSGpIQTf0xmfrICZIFrq05E5JZKcL7AspX9fY9YOU2mXUGTKYt7LVKGPuLCM0GSaCAKk81hH8uc9ezuYkgwcOMKpQH53shMag0Uxok9EowFLFhKFMGyYbvpJk8zZ0LWSWoqsE8xF2SVWWHCpYSJ7ylu64x2/pBr8GQFZ+GgdResIEPrZJ2KqylayCXMGg+ddqPZbCdtm0XzOAlCkHnrauMH3ICKFpJnUiQoAQZho7UCzW2f84tHCoBdw/saX4KE0J6zWFrlBUMa7iazYZfNeL8ZYUvgzqfnovwjK01BDFlqw9iebbfc3U49f6HYIHE3BK/E9UkBpWq5zgV3l/Dzw2g82Rb4+WQ1wTaiZ8tFzILf+0t/vZxxNb3dgFv7LW4XakmU6iP3lI2ikDAXU+thvSOpKiZ4tYF2gSyllC1H3kUzeyAee8d97tILoqnXkE/JlWpfKsCwFQ/ux7HIbEBt5W0pr7CEu0sZnVF34W8pzpxjQ/VbH8cBqy/lynck9k4xvm1yPxgOlQ5kRxjc+hQEssmU8uVajEL8DZe7yPYpj35yH8Gkzz3I+lo2kSxl7grJcjiazJIH0tnb+Rp77uV8CPf1Ul1klcX6FMDGJVPHa06vuwgF+b1DzR5Abqq34QrImy74G+WBXZ4oeRBP9zDMUX9qjkcyEvME0QgYirOAX/PShGEqGecw/l4snXV/ycZlEPfaHUNI0ImbIDztK2XfXLZs6G3cHS7CJVfaZQSdEWWO2TzRlmiJWSrB95CEuYh2s/GU7PxiPiamdBOB83lXyRWpuNLE6IJVZiK07DSLnnPvOwRvp9EjFtbpPOLqzssSPglCyERfIQcRMxtEX+wzoclFeTsLZl6qrhprAyeiZqYGOSRq2uunbbhgW7JRey9QNG+Z8EcFZDihHLFm/tid3vccGa8raPiiTesDhNap+8B2XUCt2UKcC3dqhb/YwbAXrnvRPffflN9cBQg3qbyvZBjWGw4Wg6k95ur92Y03M2jrWj9TYSd9L9dRYhjhrLue9LocrvebuZLJASmrjcqlunB2v5vENit5s+VMbZKVQHut/BwNhv7AdrYDsqLTYJijEK3DhUI2HC7jLXSbUlwG4m8TKA49BMdUxkk2Ben32raXywHXGRUu0Bl4W8Eo+7ocb6Gue1KQNlZbfdy6UqrfKMWpWgul9zIl5pMV3S8FKniTSeuTmyzn9aYpdd15qq4T3QwJNqPXMLTC2Trk/gPN7RYiUNT6uPDq06T2XZYj8CW9csB4HzrdfkKSupyvhpBSIRJ4C7deTobzFH2WL1k/oZXY62GXYu+Jn8wC/7F1GrkbNQ0lygSl7WkOmxRux46zHHFYz6BFgfobMgDwU8NE7BkcGeHdIpw97KhzEvr6m/vUNCPgBZAQz1PkyowZ6BSKGCfxUzjmQgVbSmYQNq8CmC5qaw0TW5KUskHO9oxwGd73TRGAzxWKBt6kmFAlDlHCYZo4waWJkqbEZn+77AvSgxUjad3Mt0og0goBn9wzKFLIyNrd92bkjzQzoCHn0PsI835hKbIhhOvIhyZftCnQzG1isAco2faVkoLmjHLTzoVPUd8cD7kEboLH1kmEfa62/hWlZPrqbExkH2Y7upb/NJ1xDwelUOnqRQ3LKGXQTeQvlGLNxnZ3TCoFNuTkZFhWGxOFJYRSOAY5qeRq2+gheViMOCNnWIwo5+dNA8kKgFDapUxRxc9qXCd9x496XM/QIRfaTo3/7F/Lag3OFvGwH3N/pq7Vw8Jpnbo7CM/VxhQFyWaTXlmjwmg6G48EJVwghnJXaI611uhqlqygHLmFY9PcLteiyxZ0gMDH1v9BJBR4VWX1KfmXxyWf6sVyN4oXhLfEowifLKlXqvOkUKTIzRm84GeZ7HsI0NGWbCHf227d2F3OXz48qpze4P7B5KCKueU9mAIjOOubRUUzWdZOhtHStLZr8svzR0AlIuP6RKWoiaqsjONm1CNr+uHeHsU2yZeiBeQnhSQaiWbPUuw7s9FWTHNKdgZexTbQUI7aAJpWkjSlv3waPfRIe29i1x1hUa9hcE03xDnF4SrHO7S618vB2h5zqm69aDqnjtVPraFaMeDhe4pRPK+73sUOZwrKsUk0p7I2gDanbJO9hkEy9EYQm5QYZJHQwrHlD4Y7cqhUimjdrmHDwvfM1lTKhy0A/ME6ZsYo6i92ItukGyoRVzgr2yv1GtF+U6p8imZx3xaRglakT+5qKSu3ucLrNFe/lwymM9l31f6Sbpy4kekxS/WphW9LS0dDbLYLsVpBDomAKQVZNmdU4ojKOOlH99uI21GqsE6tqw31IVs+Motoa/UTjswpTTrYlqEX06wA+pBiKqS6eNdDJwX5brBxxdkO2lCdCFmqkZa5niQR6fEDXA6wNARW4muhl9DHBRzIlJwJdBrDAZU4Sp+QSSCNGQVZqvnbxru1Y7KdN5uhV0b2jTlFZHWkxt1oYFsR5xAyExRuQNzBsKonK7VWYQXV2qelNb5fkFBv3fVGgShKK7rurzqyaoz6VnJ/vyWfh4C8RZNvNnGs6TBK+VRPJd/C7j3d+1ydr/xoDtkK++Y02M41fLRnfUD1vDZFPaqo4BN8FjQEWadWtTqm/a21EMWJsrGSR2lgUR8gWcgS04mL6VdDgtURLn8WhCEUVRfYSSCzqyB7xKlrAWel2LJqbJYWlZVHS8NvWFwyi7/wLU7vDL5l5HEet9oclbovHrUpFlV5Qz+bGkNP1c3GAFR180AM6oHo06+JO/2aoNP9saaHokz3xZc2RpbiJoJIG6NGXx5KWgkubYwsrdxsDDSt3GyKO31RGGolNrUxKrV8szFCtXLz2YBVvPBszCpeQEjqvqDTcqxpeekjgLMxYlPdrARtNjEGsgB6gzIYR/gBYsKKj9r9fV/S9/d6gmNt5c7ghdvu198qOwE3epuXbuqRFOmDhgJedquhF1kF+x3i8wiOfZ7x5XGqODj/Cx4VcSa/f/uqpFHdiRqd2rO9SdulxJ3zJ4pa9T0S8pAcuMPHjcfw/IxjePBQHTBzit01hPMBdJRryaKViO2bgufVNPpz/gIEFw/uK27q2CXqt/P5Vg7sYQF5if+7cVfz5JH3fG+DQ3wo1l1e5QXByWAJ/xuR9m48HK8z5qvHR5RdbvEVzkB63pt5vFRN9NODdLYUSU4346mX4EEH8dXt6wAH5vCtT69O3rFp3la+QeT+EFAYvnZhKAY4vYNDwQqPEPOIlyZQO0r/bz++f3P+9w1Gh+aK0818Jc1Cr+ghID53GHsaW8dqvFjkm7uz128+XLZu704uiGOVG+0tPBboYEv/G6pOeE853l7e8PEdfr2+AdTxE7SI0zWnJxQ+/KzsaKgTpyrx9ZKv7ZsPb9mtDd8TS5vuAkunV6oZACE6naMu7e2G/Wd8U/5T7FSj8ys124DiGIxu94iuQ+SAAs5vaT/f4/RKN1cUjOJN88jCe4gtzaqi8Fh1dqWVACMGBGdZRzYtTKhHxvD2WgzjFSdXmjwApfH+7euTdz/jDds6cpCPayXNRwigObmmXUGmu49/vXydT6aDrLS9ZR1Ts3QKvzicHvXc3Lx0SsRM1+Q/K6tNDJtpT06vFRVxEICIUtucmiDNg5aDwCGS3rDFkoNzqixsnJ7Ce1Z6z3r0zoPQ7sS1GicL5JVxijQnWjaSVeULFiyXFYlag04MuvdsRmwQFQwrI7Lrj7dv7t58/NC6fn/y86sbmvTVSKeu6GoJsCO0KebmvtfzBE5x6QJAa/cthpMbNqa8Cvi97p9LU3Km3pXxUOa8zlGHhJb+5bEvgL68wXc1v1x6YZT1mfzccY66HG7+pTmW1Pv2CjfEFaLujSuTzrFT0yaLsGsdmaQRrLMuyBGyC0dOShH/B80Ll/abmmHTxAplJ8zOkUlrq9FnCdINcXlocr6lKVIriE0yHVm0bdM+suhcw+UvxYjxrupxyxHl/Uxrx7+W1C/KdXaTt8rOtdkYZko+/rXsI5tUbpnCARiCAxcL3BAHWd2hViYxU+Zmk2GbR+KTDVZg0wTPOZQCxBynOdFmvc71/SzLQX4yDduRvzKJkj/n49c3H2+vX53d7aHda8QcpCELnLSQWxWJ4i9cT52/sG2mfBYfhppOCwosHDmiHmo6JLiviE1QX0Ct36s1auWc/UVIvaIvQ9U4h0VN/kfOQ1UthkYrNecetA5W9phi9UvxNP5irF45O+Vl0P1fA+L3nkn2R0H33wLgf6MjpfZA+x+4XgH85uOlfuD6HN1rBzClTOT7w/xGtP7F6oA92L8R5tcqqd1oKO0HxP9tKojfCeI3g/3aFvuVUL9UHqJRVsS2GtK/C9YSKPfFCB9uEElCS5eIR78J459MpzDWxvCgQM4C4eMsqALhF1qFFORDKbEGbohwOG4Dzqd4U+D8IvMfAuPX4rkICikZQ3hOcT6OMtNxvh7JRVFYQe8MgKZAvwTxcqivxXKxKgAX5ExBPrmC8oe4vRaTZmMQF7GPypZifZVNchG91IO32ETInnTBLKF85Vwr3trVoC0ZhKJPdaQPyV7gwzeE+vsCwnLoUYb5BWgnSKjGgmXoWwB+jrsVwK/EfxEXitqEyoS83znIz9UjNzJBehQY5XhCgHwJ8GBUBQ4J8SvBX2wUQLo6cFXg+ncB+HpwGZUcmatFhi0J6QWb46+g0gxVC96pBJXl2hgNGXasI1H7dWyB+bQIKGQo8L4hkkzgea5cIG1zgLpmivCB9NESnjhG51hOF/FVNX4sA8llr5oc4gOZi6JBdHgCsgXia3FjeWeyYBG+QWzPube6R7Y0oscSXlMnKuhejxbLSE/D9gDqqBsmmTK8L8eGaUoFEjQuG/Vxedv2kYPcAu8FVgq81wPCUp4kg5Z7JBGWcxKcrmj6QJx51wXg1yLB8kkoD2AG8lOlH5oh3f92ML/iLZECagH5mkMEHoie+puCfIHwVU8TcEvWLEQkL1QcSqDNy59fvSkIVfmN4GmqIWg2198iuswbRkGwROSXCqY7qAIoH/z6Agtd2WT/nUz4Tej/jwL8v+Zo6S827v+w7L/8COnvZdmH6v7f3LhfZhT/mYb+32LCf5muQDvRqTCbv8yu/1+iBygfKvk9jP2ZG1qDx8hho3/DTvuVmoBSiZc4xAmnR2D313QBOCCKoZ44G8aXgzMoyn2J0f8trARncDWAdy9Fwv1m/9dvxNaZ2fz36AOgDS70Abd3Nx8/XOZg6CVKAR5R+4xWQIz3tOJfBKNN3OABoADm93UB0E8zSI2GhWoA56FntnyxL1fPMCgs5rlOQMTlwvxfPbsglfyBDXUEmmoIxK6qcosbQO38AsGgGLisAAIV5REgRsj0ZBriiNQYnoV80PsbcAHZdft2rjEQw7jyKKDOoHKIAQ8tUFqQFBhAqk2dOL6dN4B+HkIG9/T2F94A+J8Nupqg4ViEdMLKLgGpBb5wCdAPROC4Fe4HdY1B6lFABKd0BvVjETKLutZw+EBKayWcneoD/UiEtKEcZepiOCHfwz0gg535gQucBO1IBbHuQ3NAmkkVajBsURVFyCgqBO2Yhcwwn1n1SXFdONxw6GjZB+mKB41NLx9RH2gnK2SOAdpxYV1bPG/aXSfVGwjoF8guioPaaQocXTGa8yEuwf2ZQR/gm97DJb+A6ukJPC4hy5oFrJjQWXAMqDZgQL5SPBRqg/qJCal6UEoSIE9SsDpHEqEBW72y0WdGfnER0A5JkPxCPllmdsVyUjWC0gaIX1HhJVA5FqHsqpGpg6hG4FDwl7gICO4VDULDOQiZTqzsqJFyiIxTQL+aFvJt/AS0MAb4HLNJEnZfiVMAEMe/yFCPasEE/xLtgigH9HgNTCJ9u2SGUg+DapAE2Adf2etB8NFdIg7uESfcyDkSX+w/8DKHgf8aX/8vdvdXB63vS1+sFFDHtn/Zv5n6Anf/A/9Lap+7/w+Pf+X6/2+uF/ij6QJeavr/qve+yiPgJcD/mQr+sI7/31sb8Ju1AJXt8is1AFlpTR7/OEEgelzh3/lOIzkR5YuAfwon4FM6l3M4OgxgfDn+/5BHEOxx928G//vd/n8X5I8ufGfgXz6BS6Rg5RKgg/I8EECBemW4J9Aon8RFdEcxvIgA4H/nye38FKX3HMHF43oUptYhbaoLgGdpoUuQSHpx8s9O4kqREKrNQwJyZYXg/8oBXARewBBZbcQYmbMAOlc4C+jnb6UG45q+otACZGqDb+gqUDnbqzAe5y4C2NNy53zR1OiHemVOH0UMATUhQHEKtnOOyqd5pf4UDDLJfP8xoeo4L3EL0A/xonQuOhvNp0D7JpXlngL6YV4kA3EU0Aug9llFyXwP4K+dHEZEVTaRE62WAwKy+BVBMQL568eFZWUUVn/RHCAeQJy/lQMB/x8V6akA//opYWW7uXgW4CL4l7AAU5QHqTqnCAuoHQ6W4+YM8YpHP0IDCN+pQtC6I14DlfPAiP+LfmT4ndCdfYEmQAUFKMt57jigHQImNKM5QLCYsou/eBDkDhDqKK/SyV+kGnW0F4k3vag1EA99uADIcMpZuKRbWd+Vw74yXUruRYB3nE6B/vnvHUroXzveK1OkZc4k/FvB/aLLlHn43XG/wvBaUD+BP8a0CA7IQ+jBoBk28G0dB1LsXjswoBYfoB0LQM+C/cEB6T+6d/Ev67v//H8xeJ9U"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 1, "rowIndex":
      1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "2027. Next: Spring Training."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Last run: Sun 07 Mar 2027, 18:00 UTC"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Next run: Sun 14 Mar 2027, 18:00 UTC"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 22, "rowIndex": 1, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "4"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 22, "rowIndex":
      5, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "1"}}]}, {"values": [{"userEnteredValue": {"stringValue": "\"2027-03-07T18:00:00Z\""}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 22, "rowIndex":
      8, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "\"2027-03-07T18:00:00Z\""}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 22, "rowIndex": 15, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "{\"machine\":\"9de42d55\",\"since\":\"2027-03-07T18:00:00Z\"}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "[{\"entry\":1,\"row\":1,\"label\":\"the
      Prospect Pipeline of 2027\"}]"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 22, "rowIndex": 19, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "{\"name\":\"Fast Inning League\",\"year\":2027,\"phase\":\"spring\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"entered\":{},\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"ratings_digest\":\"124d5acd\",\"is_from_format_1\":false,\"unconfirmed\":false}"}}]},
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
      "''Commish Players''", "''Commish Layout''", "''Commish Settings''", "''Commish
      House Rules''", "''Commish Charts''", "''Commish Wording''", "''Commish State''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+y9C3PbuJI2/FdQ2rdq933HzkjUxXaqvqpjS/ElsROvpDM52Z2pFCzCEmOKUEDS
        tnJq/vsHUhdLshO3DIoX+dkzO2MRD8BGo9EEGo3uf5fCkc0DYXdGSnDbHwgRlN7+uxT/4Zfe/u+/
        SyMlR0IFjvDnBWd26W1lpxQ4gStKb0tNORw6/oC1hH9T2plAuuNRVHTSPmvpR33l2JdL7Sh515Sh
        p19mlfd2Sj3phkNv+qTxt26bXzWlK1UnGEfv0BX6kwfx30ITUH5TsSqNqG0hvOinVTnQP6/cUES/
        qgeW9fffuiXdPR53RL+yNfv7lmvYpH+hL9Q7LxC60WOphjzufyDug/mvqJUF1B88foXmRaAcrz/9
        WTrmfsDOPE8/YueC9/VDXU9cX4te4NyKNWr9vUOjKve4vyLkBlhtla29N+yjrviWacGNeNdV3ImY
        +IbC9F/XJ5FNovM8GlwVevotocfKe+yCKxa9fIdV9t+Wy+yf3SaFXlo7ydEdcebhfZXaS+mmtZMc
        3ZdcY1gwEMwlT8DHdVbEe17vSkp3+uOau754svFHIFrvNjZVPgph+4wHgfACR3q0UVupQp3vFHq+
        6P4RaIhhSb73oyR1XSb71k+KBfpDyJyA8vZFdJJUnF0zT15Je8y4598JRRqBJyolSpNNIsJOVK3J
        YED9RDxg9dsn/zzddy8cXgm1wIvJwqf77l9dvfAZRdNI6eVJ6R+ljD6w6AA6gA6gA+gAOoAOoAPo
        ADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gA
        OoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6
        UKwO/DXpxE8CoVqLgVBHGsGOuev67CJ0NXLtcKh1ayUaaqVGDIe6V6tXFsKhlg9qlYVwqI3aXhwO
        dShUfzoUi13wA66Ctrw782xxryvslIRnP/yuTBHNmLKHhxq0/KgWceoXDVdWGraearj2uOHGM+1a
        K+1WE2q3utJuLaF2ayvt1hNqt77SbiOhdknjtve43YMk2j14QtCsJATiBQST2n0JwSRJewHBpHZf
        QjBJhF9AMKndlxBMmhsvIJjU7ksIbqw0vJcQwaR2nyb4r/QCancFH76lxOqcApMMT/rEl5xAyFO1
        tiaYN3DpBjmfRIMnTYA59GdEpx/APtmY0Vy9pUWNjoFrcmGyu5j+jKKTP/mmx6ifvibh7h9pdTLi
        6oZ95EOaPKzW+AVB62vDS93w2spwUulXHEs5LvpFX72hM3QRbcTJCx4IqXmi/gzLZWFz0mfliUoJ
        i1jLuXV8R3okZiyAXzCgG5ob/x1y1wnG602Ph0qmM8QTYaC4S3n7HJqj2XByQZ8LD1gjjr1Tzg07
        1SNBeecCOGEBaoueVDap43NoInYqCnHl3TKFsBiWlPEsSeZ2NMP0TxJ3H7CvfC62Hf+GJo8ToOGX
        3dOYWx69hvZRX8QnrcxDuy8CmgqfQdcV+4//vDh6114S/D9L/+fPUvlN+T/+LF38Wfrp1FxaAFbq
        5edXiREorQ/hpbwTtEXyDGk6zT6/O/xAed8El6MJ1hK3tHVOjDPjkeOxj/KOxKYZNGnB4GMlXZd1
        ZcBdmoCs1Mhoih0Q9mEH6e3CWuJaaN1HlJwZ1nSSdT6dn7X+DPV+0yJ9RBfhOZpyR6Hj2kTFPkEa
        cU0v8LnXEzZxMzDFzg8hnzmNfKEpk50obguyQXMON968k77rLxaXDUnM5Vm3eXr28YR1uofHxyS1
        tVIDBkvgXmqg3Ul8K3cpfdrijH5kkDyRnegQKDLkXjpBb0BMFPdEpcw6cNgn7WJiWGZEnrRJZpZ2
        loLQJY18N0MST9tMb0YDvVKlkLqIzozkY8ezhSIdqkyRmZH6hTb3v2Q62zt66abGJEmdIjOc86wp
        HFc/oc39B3RmJJ99fE9K0RnBMiOyFZLmUwzb2O6mc1khCWEEM1rKd5W4lYq1pU+anUtwo0PRCuFI
        tGK4Z/uNtFv7zawn9ec7Ul9/J5S4WFcquxZJpqZAE5ZUn2dJNSsbUP0NZcDe1M1E75C0ZixtWC42
        qJ5otqNLy1A9vZdefEJd8VmTK8W9H5zy4ierGUk0RaSrhuqKpK3M+kEwgO7lQFlZ1m6VJGFToAlL
        as+zpJaVstp/nrb9jIUu74qqSlNUVWMvHBVMfGk8diK1viH6dz5dz0hVEQS6Wsv487Y966pqdbdG
        krEp0IQljedZ0sjsbI1wtIY11S9VVY2mqmqGqqotbeleS3Yh9FNJcgtZqWGkngheDtXy39meT216
        Lqannmq13TpJPU2BRnt6wpY+K/VktMrL9lA0L+qpTlNPdUP11HJEX7IOd23nltNMcSs1jGSYsOyw
        DI0DLVKnslRPJIE4PfzwhSQSE2BqKq9e222QVN4UaMJmghWzkplDoQltUHmRLmvQVF7DVOUpccf+
        4KpPu7yxBIdVKw1l1/30z5NTutPcEjw1xdfQ+owksVPgtpr4YTWDG9IjH1DXHQmP5i46hcLlCC5H
        r8zlCM5BcA6Cc1DenYPaNOegtrFz0KmjpD9w2AUP/HAoA5Kx+IlKRgYZSuyEvcwdhfJhSnnJPZrL
        ybUQEgfm2G01ExvRlrWs5cNq0qb5BrUT8A3yxWgQBbFwxZjmFbRUIe9m4s3dsiJbPMi2jlL+jUS5
        VjsUp0TL1Clxy3192jRfn7axr897Kdi5pC2tH7C5N9RmvAjaiIn1BWKkN9ld4dnE/fgEuq16ycwH
        C8uhWN3UaFrJ1K3nXTDgHnt3R9zzL8HzvkHb4IXz3IQFKriqqFCWMJU3dZw4/6p756T+nZsHSuux
        o1B5IgiIsdIW8Lj2Ze5dkZQ+KsyZbI2iHmpbdO1qU0FMPnXOumefPrLL88Mv79od0tHrozoI7AEc
        ApmsRWQUoJRC5QQH34FfbrFJm+sMCbwkyWOW55CGLsQbJ9B8Jbt5KXQCRo+fsojO0l1kDYrbDEFf
        tsyv47BN2gHHMHhy5N6TY0MX1VZ272FfeIIdubx3cyeI0dEf1THa9RN2plY+/cwzGK+N2S+Sfs0m
        YtRU6sQYNZV6AQnb+JlL4c+DWiSLRqtTWBNvhaSoKqaa6n3IPdYKbaprzCLcyAZJsItWKwVQ9Ru6
        pJnF98SQXclr08auRXLVmAJTJaxCJayCy/IG6umCpJUuCqvmLdKss46SCd940buMwiRLb40Yjgt1
        cu+fvT1r+zR6YnoKlnw4t9pulaRXp8A048xZDWKcOauxvev6dE5nt17pd0ibl07HcH5/EE4wmNhm
        KO9bghupekKML+sAqn6qYEn2lcPftm11X7V2qyRbyRSYHmGV3SrJF3MK3NrwCBRlv/8GhpxnxIk0
        86rGdgh+69jsSKhpql6ar8RTtYxUPyGmhrUP1Z+q6jftS/IatkGNhdr4ZSzU5Amr79ZIt0qmwG1V
        /Wbhv6H2dePnpMxx58eGc/uS65+9G3YS/hhyj5Zjc7lG3g9sSXw0ZWMqL0nlw2Xakw1ElqWFlU0u
        j/hWquTNRxzYerNLkzQ3mscJxBtgWssKlxpsYIbGgSpeslFVXN+tk5a3U2B6hFWp0cerxtHH82xf
        33yA0tN3JJfgd8W9R01S8m1TJd90+TiQntbcIUnNL+Nz7ySZjmthKr4zhfACSj64eXW3QVL1U2Ca
        UdfrdWLU9XodITOg6n8+6Uj3w1qmQadagnuszb0+bUG/BIctfav8MHPoC9+oUoO5V38ZzD15Rd8g
        EjYFwklyKxT9puIZnHWbp2cfT9hl+1Pn8l2zS4to8EQt3PEHDjENENMgqwFX4pZ1BCc6YS/Bs7v5
        PFLEcHEzZGakVn4nnTfFsAyJtGhEWhkSWaVxMoZtMLcWLbWW4cL+s+NeK8eWrCmV9Ei54x9VMVrA
        Eiy/VmMz4cBqFJ/uepIxyoouLfGZ3Wfu3tACbCzBjaSEss+xNhQ0jiAl1eylJMn3p1GAPqKPRepj
        OuEK19zl/7wyNr/AYbOPzT42+9jsY7Of1Ga/EFHtNuZF+jstNM8EZ+bLrbjXc3zWGTrBgOTXvVyh
        qHvNWplgkSinsuhN+C7LpoTyE8nr7ZOp19uJ4+oRCNhFqEYDUsCo1RpFNZJlYP5IyZf/NexcX/W2
        HZ1H5x91/q8JA0ZKjrR6diImaO0wECI4s7Um2ykFTuDGClzxMTvmruuzk1D/Wy/cYlh3spY7aZ+1
        9KO+cuzLpbaUvGvK0NPvq1s7pZ50w6E3fVCJXGICftWUrlSdYOzGqkn1Jw/iv4UmovymUa9ETQvh
        Rb8q5YP9ndJVrLomv6IRKQ2F6k/HcJF+P+AqaMu7M88W97qC1oae/fC7MkU0Y8IeHmrQ8qNaxKZf
        NFxZadh6quHa44Ybz7RrrbRbTajd6kq7tYTara20W0+o3fpKu42E2iWN297jdg+SaPfgCUGzkhCI
        FxBMavclBJMk7QUEk9p9CcEkEX4BwaR2X0IwaW68gGBSuy8huLHS8F5CBJPafZrgv3ZKNg94/P3Q
        36zW7O8NbNK6gg/fkiIvToBJZit99Bmn7N0e1cHxAo5JXhYNQ/B+KEjCP4eamc64H7Azz9OP2KRF
        kv3siVrTQ8+kOPFFcEXiwxRoZDApk6Kuln8VdzXh7h9pdTLi6oZFx0ckPqzW+AVB62rCY0e49pqa
        cFonR05PF331hs7ORbRZSGE5jHN9kj4lC+CEBarl3Dq+Iz1S5xfAL9pOb2Qm/HfIXScYrzcZHiqZ
        zodEkxOnL/0nF3TZf8Ca3QJTIghYc8Bpp6RL8ISFqC16Utmkzs+hqd0AK++WKYTFsKRi/yTJ3I5m
        mP5J4u4D9pXPx7bj39DkcQI0C6DY7yvh+/olNF+QB3TSyjy0+yKgqfAZNKsE7PuE09UIlNaH8FLe
        CdqSeIZ85VOsJW5pq50YZ7iNUkO95FV+QNs+PaCTFhI+VtJ1WVcG3KUJy0qNjKbbAWG2HaQ32Vri
        Wni+IMrPDPvKJ9xR6Lg2UblPkGbrS+5yryds4oZgip2M0eI/iRoumd4D24JsvpzDTUXHOBBzNv7s
        s4vnne7h8fFaV9WnNWCiBA6e6+s5LkdHPpHp9tIJelHOKtLG7XEl+LT/0uDSJpla2lkKQpc08t1s
        M7Q3pRfoFSoxRfscnRnJ9IzySCe/ZenkT7T8CcclXgtZRCO5fO6Ty3cuK7Rb8xVT73F+pRzhsote
        0+UO6UbUoypGx6EEH26rntPIqQnGCU4zHToxT27FOE+uUZi1TYd1pmTSaphm0jJN55n3pImXFk1N
        WaYH20KpMeuEQUDMk7uEz3vEzw0ltko5jHnn9PDDF5I4TIBpZoqtWsRMsVVre6NeVigqr2Kq8jZm
        HMyLyqvSVF7VUOVdcOVwT7JjrcpoW7zVGnlflxl/HLdnVVatUrPvVX+ZfW/jieQ2nd+UkN008/yO
        eVdQNZqCqpk6erjinkdGJdYMY/fcAR+SePtkPSNlRfGo3YOySix7HDUzUM04M9ArV1bbvn2s01RV
        PZmgHT25Rk7Ox3Xyvo3cUMLMBFOkpJnRplElZrRpGKooQpK/SmZbPhPa0hG6vKuoBk1FNQxVVNvp
        Dbiy2SkfDqVn07x1V6rk3hC/maQzWdi5/gytsmWRrV0zeHopaGrUFDQ140wveU7Ru/lMLwmcLmWm
        Al+pU9JR6Loj4dGcR6dQOCDBAemVOSDBVQiuQnAVyrurUJvmKtQ2dhV6L9SfYbl8XfWcoWQd7tny
        lnZ/5Gc1tz4T5/orvpfchLmcXOwgETvHbusht0U55Lbe1HMqGTlJ2E7z62kb+/UcarDWBlEED6Uk
        aZ27UiPv50YbvCuVd1MMfGG23BemTfOFaRv7wryzQ670pL/onQjSd26lgpEUHxDE+CCvSiIzg+YL
        xElvaLuCZvqeQ3FwA930E6VTo+kmUzeYC+dGRBcVA+K58jI+y/j3+dwCpR+8oOBHHEa0Ybejldw5
        SRWem9tP5FCwj1Elj2g2WayQ951Oi2QLy/CTvZksJK97FWE86MmphnTSYL4k+yWSXgKH0CFIepnh
        yTJpU51lVk6SPGZ51mf4ods4gear2M1LoRMwesSSRXSWLhlrUNxmCLOyZb4Ta+U3hbdE3r0lNnTV
        /tFF3B77g/vfQ/GDeHF3AW9kp6IYg6q5jFaQwUs2dAia7Es2EQGmUiVGgKlUUyasRiWstr0GXbM7
        Vgmnoi2mSZeWDtw4GXhLiTvW5H7guC7Je2WlQt5NuhuLnJWBHt6QeTpphiWvVWu7tHP9KTA9wuq7
        Fu07NAFuaySyzav703ek3eu7wqp7i6RBLFMVcqy7EjsfNrlSVJX/RKW8uyOlpfbTec2GInckbB5M
        POhZdbdKuhgwBaZHWG23SlrlT4HbqvYrlJQ/ZTOprJMUf724ir9DOo7tdEzDTw7kkPvsRDnX17Qg
        uas1jPaqhGP8aqUAS/DtMerkTt1Xrd0qKZjOFJgeYfXdGuk7NAVu64WDOuXCQf0NDDvPiBNpeldN
        5/eHOH5w0+XqhvK+JTiMOuktuwvxRUlepzZ2a6Ql9BSYXmRAa7dOImwK3Na1/R5F2e+ZKvvTDySz
        zofCKvtzUnCx82NTx+zQDxyPXfJA0K6zL+G3/gJqhqEHM1jZm/YkeZ1a362TFtBTYFJZu7dSMW/+
        rszWr8CbpBnSNJ3s75TTY23pc5I72yJ666OK5Ebrp7LEN31J8rFl9dqVZGqZAtMjrL7bIH0ppsDM
        4gBvOrXTxkOAtkhm51anuLenSUq+barkWzLsu9xn54KW1mkZ/0rTOmXh1pKKo2T+fGfqjd0GyXdm
        CkwvvK9FjG8+BW7t3XeKoaUKq/pzSoR0P6x1ajjDOzLgKgoAeMOHMiB5zzyqAt8ZHKVuWLdWqaHT
        q78MnV7omO65Xt+nkro1V06Tm4ptcNZtnp59PGGX7U+dy3fNLi26wRO1cN8fOMQ3QHyDrAZciVvW
        Edyn2RGW4Nndgh4pYkj2GTIzUiu/0y7m/V7LlEjaPZffrQyJrNI4GcM2mNWKltTKdP8Q5SNmf/Cw
        P6BFPFupYLTXozgDWpsJCVYjuHbXyknGKSu6pDRDFTg+6xCtAkvwokpJnSAl9eylJMn3p1GAPqKP
        RepjOmEL19zh/7wyNr7AYaOPjT42+tjoY6Of1Ea/ENHtNrXH/ERyNvpk6mx0OHHbbw64cgXps7Fa
        I8v82gXbaabkblFwkXyv36DEOIoIJca0lABLFYwEknCr3KpAIPMhkBdnpECSZ8kEOjiXtOXKEryo
        wpiBtTYl3+PXYEJ51fYjdP7pzv81YcBIyZFQgRMxQU+QgRDBma0n804pcAI33m8F0hNXSsobds69
        nlC+XkbHwO5kZX3SPmvpR33l2JdLrSl515Shp99Yt3ZKPemGQ2/6oBLdgAv4VVO6UnWCsRvPT9Wf
        PIj/FpqM8ptyfX8/alsIL/pZa1h7O6WreALrX1XdTvRxGArVnw7jYhf8gKugLe/OPFvc6wpaJ3j2
        w+/KFNGMKXt4qEHLj2oRp37RcGWlYeuphmuPG24806610m41oXarK+3WEmq3ttJuPaF26yvtNhJq
        lzRue4/bPUii3YMnBM1KQiBeQDCp3ZcQTJK0FxBMavclBJNE+AUEk9p9CcGkufECgkntvoTgxkrD
        ewkRTGr3aYL/2inZPODx90N/tFqzvzewSekKPnxL2jdMgEkmj33iS06xtz5RCyc+OLl6WbgSwfuh
        IE2AOdQsVgX3A3bmefoRm7RICl7xRK3pOXRSnPgiuCLxYQo0Mh2USVFUyr+Ko5Jw94+46464umHR
        iR6JD6s1fkHQutrwROldib2uNpzXypEv2kVfvaGzdBFtxMuPPBhwjx25+gMx4MqmHeWu1klYxFrO
        reM70iOxYgH8on32RubGf4fcdYLxetPjoZLpDEk0g3T6c+Hkgj4THrBmVnAenTsMhaIdvS/BExai
        tuhJZZM6P4emdk2vvFumEBbDkgrWlOhKWjNM/yRx9wFrOh9Pz05oSSpjXI5mYtvxb2iSOAGanWH3
        +0r4vn4JzVXnAZ20Gg/tvghoynsGzSrQukWJtG6VU/sEXso7QVsez5DGy8Fu+9PHkz9DvQomec4s
        43M02VrilrbiiXGGmys1ZMeO8gPapuoBnbS48LGSrsu6MuAuTWxWamQ18SqEUIARKK2J1xLXwvMF
        UYJm2Fe+0jwKHdcmKvoJ0ohbl07QG0SmiWPZ02jSbutxncmYLf6TqJFTb4+5LcimzjncVJQSCC6S
        zWWEWcSATvfw+HitGAPTGjBmAodrB+t5nUcHRJFWjNUj+UDkUSVcSPilIaZNMsG0sxSELm3NnyGJ
        p23WlF6gV60kG8ACOjOSjx3PFqSM5jNkZqR+oc39L5nO9g53uSI5Qc+QGc551hSOS7zTs4jOjOSz
        j+8ptMawzIhshaT5FMM2GPGgQgt5UDG1p8uBxy60HpNjTjKoL+FzHwdxM7EDEwz0nGZee6tCzGtv
        bXEKtM3H5TYWupxnu7ykWW8vLeN7SUoMxyy63jEi3rR9VMUo5DAl5nAVCiqplLzWbpUkWVPg1iqo
        VAKLbr2SqtKUVNU0uhiPki5+dlzX4UOf5kayXOOVZopZzkJHSFRnGPX79PDDlzXOHhfh6aVUrO7W
        SHI7BW5rbGUj2qD+Ir1Wo6m/mqH6a/Phn2G5fF312CeNI8XNe1zHaJVGyb1Qz2k4/SyUIFn9pZle
        sLZbJym+KXBbM4lsXgQ2eHibF9VXp6m+urHlzBejAetoEomb0+UKRus+wp7OauQyp1PKH/rup3+e
        nNLXfUvw9DI81YiJlKZAE5YTYlxUslJ/FmXra5lufY2z1uRdATZoCrBh6iQ1cFxnxNqyTzzWX6lg
        9BEnWHCqVi6zGxXRNpdm0p88KyijrNJbrpxeqYPTUei6I0FLLDCDwpkJzkyvzJkJbkdwO4LbUd7d
        jto0t6O2sdtRHDqUnfM74sH+Mt5o50BYX1YrOT1dyM7k8ZI7O5eTKyckZsyx23qmlU6S6C0/12rT
        fI/axr5HF1z1pK/XRO70qIoU7ONxpa33PzLXVGQdVcq/H0Oez5ZqFAVUgwJ6RgFVaQrI1K+oO1bS
        E+yDcF3SvmAZn/ezpU1eIc3MG+gF4qS33V3h2cQd+gS6rX6P6Rz+HJLsXwXWTzWafqoZb+CUq9c6
        rShLqlDBmLaJW61jJMuEj62V2+VR7nZ4Rd9fpaM+tt59pnlOmsnnhurjVEYx2Vhb9gaka2fLeNzq
        MDwm3VAOE5PT0cKf3OZo55NONteXJHFF7lbgEEQFuVszPBcnLTeyTC5LkscsTyoNHYM3TqD5Gnbz
        UugEjB67ZRGdpUPJGhS3GQLObJnnx1ppeuHrkXdfjw25N690QYZ9l0c2P88RLmk+PqqSd2+PQ5JN
        6PC3UsaW69y8xHSnvInYOJUGMTZOpVHazqA9RlcRNh3EmWDbrRiaduvvSDew3hXWtFshzbvKkfGV
        cM8eR95cXkC7Db4Af6XxxDJ4SSqK3nSJkXyMIa0mSQekU2CawY+sOjH4kVUvba2ZnhDPxjCcTZ10
        daPeLayat0j6wzJVIB8cdcOaXBEduJfgRmqekmdvrwhqflNBRTLY5uVuRW/VqcHk6r8MJpc8YY3d
        Ku0LNAFuq6KvU9w16qbuGqcfSMbKD8W97E86hO10TFeLnq3EHTt0b7niNinK06MqeXfaIGUEOS6C
        Nn6dRpwqMXJemiTVd2sk880UuK3mm83HXG6R9GCrU1hFXyXNt6rpovR96AeOx06FUkLRAsKv1DBa
        21P80y1o4I0G6Mq5Cada262SbPVTYHoxDK3dOmnLMQVu6z0OrOwTUfjnpPXo+bGxtT6+q8pd1o5d
        rGkm+9U6RrJM8duvvwJrd36UvrlpKnntWtmtkQzkU2B6sRuru3USYVMg8qq8WOWTDmhPi3tA2ySp
        /OZxAlf32LH+lyDf2pvDc6/o0/HFSceons4Bgem3MXlV3yBq1CkwPVXf2G2QVvhT4LaacwiOFgdQ
        9b9edpNUfdtU1R+60vMl60pXEK32yxW2PtBWfpbcRfAs2ohGrVI1apqWexpVprHYc23G2Xho/vcX
        JPvyRWGVfIt016xlGtiqOVCOH8jRQCh2EXryB2lx+rhS7rPwpKEiC+EuU8x1fVJB5Asd3T7PPjmb
        N+HkSuVvKkrCWbd5evbxhF22P3Uu3zW7tDgJT9RC5ADgECkBkRKyGnAlbllHcKKH9xI8u/vUI0UM
        TT9DZkZq5XeSI3AMy5BIi0aklSGRVRonY9gG827R0m4ZLuvPwx732aX0eiQVsgQ3slUQVq5WbTOB
        xUx3ly8o2FyATlp8TlO3jvBKeOy9HHhE7b1SwUhSCIZfq7IZSWmUCXuYMiRlMazIMBQuu9BKdyDu
        fFokkpUqWfp8GsUzJUhLPXtpSfL9aRSgj9vTx3RCSa5pK/l5ZZgQgIPJBCYTmExgMoHJJCmTSSEi
        Dm5qH3ZxRsr9dWa4D/sonGhLdX8nXFLG1mV8ln65RpYdwg6sWk5luZuwX+LGnMR/p8XxmuDM3BQU
        t8fsPe/JK+IHbbVGlvldXpFYrnGs/hr2ra96047Oo/OPOv/XhAEjJUdCBU7EBK0dBkIEZ3bpbX2n
        FDiBG+mIT/yGHfEx+xQt1Xy9aItB3ck67qR91tKP+sqxL5daUvKuKUNPv61u7ZR60g2H3vRBJTo2
        CvhVU7pSdYKxGysm1Z88iP8WmoTym/J+oxq1LYQX/aweNCo7patYc5XfWOXqQTQgpaFQ/ekQLpLv
        B1wFbXl35tniXlfQytCzH35XpohmTNnDQw1aflSLuPSLhisrDVtPNVx73HDjmXatlXarCbVbXWm3
        llC7tZV26wm1W19pt5FQu6Rx23vc7kES7R48IWhWEgLxAoJJ7b6EYJKkvYBgUrsvIZgkwi8gmNTu
        SwgmzY0XEExq9yUEN1Ya3kuIYFK7TxP8107J5gGPvx/6o9Wa/b2BfVpX8OFbUnbGCTDJtLIrX3EC
        Eas1cK6A85GXhS0RvB8KkuDPoWZh+7gfsDPP04/YpEVSHL8nak1PO5PixBfBFYkPU6CRraRMCotb
        /lVg3IS7f8Rdd8TVDYvOjUh8WK3xC4LW0oKXus11dOAEnyNPoIu+ekNn4yLa7N4rV2rs6lnSV3xI
        usm2XCFhgWo5t47vSI/EhAXwi3bSG5kJ/x1y1wnG602Gh0qm88ETYaA46XBhDs3RLDi5oM+BB2wS
        Sc4veeDEEa8qco0050u1EhaptuhJZZNYMYemdp2uvFumEBbDkrnNlSxzO5ph+ieJuw9Y09l5enZC
        S00Z4/Lkp+r4NzRJnAANT0nJOuzjgg5LVJ2Hdl8ENCU+g2aWNqlMyZtUTu1TeCnvBG1RPEOaTqtO
        t/3p48mfoV77krwylvE5mmYtcUtb+cQ4I559djz2Ud5R3jaHJi0ofKyk67KuDLhLE5iVGllNuQrh
        nkwESmvKtcS18HxBlJ0Z9pWvNY9Cx7WJKn6CNOLWpRP0BpEp4lj2NNomyfujOpMxW/wnUWNmlKPN
        FmST5hxuKkrGwTKycXCf3efvdA+Pj9eKADCtAdMlcHBlX8+TOToGinRirByJRx9PVIKT+y8NMW2S
        CaadpSB0aWv9DEk8bbOm9AK9ZiXt+hfQmZF87Hi2IGUunyEzI/ULbe5/yXS2d7jL1Zh243aCzHDO
        s6ZwXOI9kUV0ZiSffXxPoTWGZUZkKyTNpxi2wcgVFVroiorhPuddMOAeu5Qj0lduEZ37QLSbitWd
        coC2zunhhy9rWMsW4akdMEyT3ROuWE2ARsJDkJ3M4vVRMu00TDPtJCDaOc+heUmT9UsrkdA9H4RS
        9Mg9E3SW92gyTbuwRCXBxWVvw0JIzOVOzD1s/TL38MajNG/cFE6xhGcueHlXTlWacqqaXvYT3jc+
        jBwWhO2xDvcC7pESQP6kYpaxxjIM9Jzyeq376Z8np/T12hI8xcy8uzVict4YuK0h9WuU9VrtTdZh
        0vOuEGs0hVgzdX90RF+yQ/ea07IiLuONZJjiy7uXyxD0RVyv1Wq7dZJ6mgKRwQ+q6Sc6p05TTXXj
        LN2uw9cK77law0iGCfm/LMMEYKQT8+NCrM7I67I08y7VqHmXarumSY4ou8DtTXJkLMh5V3kNmspr
        GLvi+2LMLkKlODFr6SLeyAJMMQFX878ZNVuNbc3hQZrJfvKs+tLZjBoLdmbq75W6UB2FrjsStGBf
        MyjcpeAu9crcpeDYBMcmODbl3bGpTXNsahs7Np0Iqfpije3JSoW8m2M26AOSaOCbo8vJtRMStXPs
        th7AG+UahW/QRDVYNA1i6hv0nvduWHcghyOqRXe5QpYBoLPWIGTbBNkqUcr/4VqeFY/RKVcqya1z
        r3aqNLVTNY7xM5Qe+2RLYoCfB7SRwtknCMh+Tg3viS5Y9Ea1KzybuKedQLf1/NnIWorDmEgd1Gha
        w9Q1Zpp2gn2W0iaZI1YqZBmaP9sr51kdo+TtxVjKvBanmOY56Qjo3DRmDR97grWE5zkkjbSMz7uz
        cou0OsvwsDI7/YLV0BaczaaTZfQlyUWRUxQ4BGJBTtEMT75JxoEsk56S5DHLs0jD1dPGCTRfI29e
        Cp2A0eO/LKKzdBlZg+I2Q9CaLfPtWCt9LLw58u7NsSEn6ZVjVWc4HLMT5+qKNBeX4EZmTYIRrFrP
        +NAsN6O0oQPWhJcNG4h7U6kT495U6ikTVqUSVs3w1taGbTYET6yD1BJQF9NcTEtubZza+oPwPBEM
        2In0fnBX/KC89HEdKPxNhj7L5jWGX5bkdWtj1yId606B6RFW26XZ8afAzO6ubTzMEeUmVYwyksw6
        6ZJGvVtY1W+R5p5lqvov4jDPrsua8p7ku7CEz7vbUyor4+1Z45t6BCUfPK6+WyVdWpgC0yOsumuR
        Nh9T4LYG3Uzn3uz7C5L14aK4gQNIh7GdjmlmFa5/9m7YJbcd1+W0REIrVfLuWr+x4JsZ6ONCfL6S
        D5Bn7VZJMQmmwPSUfmO3SjLsTIEw7MCw8zPRJU3tquncPlGiL9WYfR44Aelwf6WCkbKn+JNZsLak
        vJHInR2/VtmtkUw6U2B636Habo1k0pkCEVjfSOV/IKn8D4VV+eek3fX5seke3rGFyy54QPOMW4Ln
        /ibKVqn7QhxAJ6/u67t1kladAtMjrLpbJ9mapkCTyWIUi2DTFnxKlmzDiVwnre/rxV3fN0nKvmmq
        7I/UmHvsyFGkO7OL6Lzf8dkmHbyh+0o5X9fXtZokmXGmwPQIs3YbpC/QFLitR7WbD4G69Wv6NknN
        t03VfGcgB8KJVul+aJPM9qs1XmkChgz0cCEOBpKPI1whhlCfAtMjjEZVdYuPaDce92zrj2dbpFtn
        rdOErPXnfLiOrT6G5z2m+/Z44hTiJbkNFF/oCPZ5Ds2y+eQduVLzm4qRcNZtnp59PGGX7U+dy3fN
        Li1KwhO1EDcAOMRJQJyErAZciVvWEZwYP3cJnt1t6pEihp6fITMjtfI77RrK77VMiaRdSfndypDI
        Ko2TMWyDwSJpsSJNDXmBuBUea4e+T8qiuozP8swmS9eAFxRsLsMbLcGb6b176Qt2yZVWx7SL90t4
        Izkh2AKs6mbkpEa5S1DPXE6SfH8aBegj+likPqYT/nDNHf7PK2PjCxw2+tjoY6OPjT42+klt9AsR
        JW9j3qO/0wL/THBGO813nnK+h0KrhL68dUi+RY+qZHlLzGi/SbBL1MqpLHxJXgiklWqE2phgfiL5
        u30yd2t2uMc+S/ealrtwEZ7l/XSjs2XKAW49N8K4xmHwa9i3vupNOzqPzj/q/F8TBoyUHAkVOBET
        tHYYCBGc2aW3jZ1S4ARuvIiRw6HjD9ixEoLpvZQX+HrlFiO7k8XcSfuspR/1lWNfLjWn5F1Thl4Q
        XUiyDnZKPemGQ2/6yIpyhgT8qildqTrB2I31k+pPHsR/C01J+U3FqjSi1oXwop+WtVffKV3FCqz8
        proXKXzdks0DHo+jfmlr9vcGPrHH7Xfv2OHJu49dFruVEBN1PFltYkz72T8bIfkFOUZ+WR1WFVhV
        MiDypE3ywG1naUMhRUDsdLPNOdCUXqCkS0w6MEdnOPCsKRyXaJ1aRBcrBwH9EwBtCm2KpD1I2lP4
        pD2FSIDyAmVOWSHnybnpwvGkCtlHfsP7/I7Tog6vVMl7rPk0UpSa3fjIZbCBlNMU/2IRlKMcPPoF
        7DMPbhyiL+AS3miiELKuViuvIDZGjsKApxMWxfyq14ZnOO3CddG+jO9DNzrJupBSkVb1y3ijky9C
        vFmrkcsJklzYXFIvup/+eULaz0yBubwGnNSdU0pkyPokMmQhvrV6TX3LbanYp2+CGGhlpUbew6Nv
        z/c2lYgCqcQHw9c2k6/tF+6HA0dJ9kX6A4c23R/XMZrwhEjq1kFOV4wJfncz7uCGZw8hz9F+Yb6Q
        J46ryQ4k64pvnDZnHlXJezAyhJHBnvQlX0nKajgCJfelTOna8nno+OxcSI/TAs0u441MUARTXtXK
        eJJs5ruW871fWjbWlFLgHnrBQHpjdqR4SLpIs1LBSMgJq6dqA/u+bcu8lfsvGi10ZNG+Zme3URT0
        MHCForxvCZ73pavxDHyV54WEc65Kgb5lzQFXrvDZpfR6pHOElQp5N2ngzDB/PYENM5Nv2ZG8Ypc8
        ECQH2wVw3t0CErApmB0EnR5++PJnaJUt0sXqJfh2WzOpoc4L8q2MV3d/8B/fQ/GDvBqc442mEWF1
        Xa0VQPWbZo1/ZfHD17jG/WrsmObewzRJVdzrOX5Psk4gRgNBc6h7qlbew+2n4WtD3TW9QtsoZQZZ
        yfjFpJRJ+kIzZCDu2IV0HY/ms71SI+/HAEhBlEPf57zvKmk++EX7Tl7y0GXNUNxy2kW9RTj8YTL+
        NuZ+B5mm12hKX8dW6AeOxzoyIIX1XoLjuwiT7tqJNUn5k0/fYQ+Z+LfxvfD/DMvla+6zi+gPUVFU
        29FPq+ZdBaRxm9Hsi5lrmy5OP9P8Fh8p4QWsrd+gfFr0wEV8lnku8KEspgPsazr7LFYgOhO+JqDx
        LJLGs8xtcyraTrRC/V9BM80tVYDO2yqdd0gyABzijji0XpG1XosrJ/TZF2nT/DiX8dB5qV0Pgr92
        Af21ofHyp/HacswOVW9A03eL6LyHBtkeG3M6KzxEJUjexgyNt44tleTE1umY32SIEpsKRQ1+tlJh
        66/rvC6fE9xkwL52+3Ve5C/HOuI+oGX0W8bn3TF1izzS0wl7kcpaL/c+6djZbrfO4+6tVmJfQpLC
        ewDn3dlwewxsqejtlE4uTj+QvKc+QNu9Mm13Tlo4nJuuHN5Lnx0LpWh2vEU0ootuV5QZRE7Djnb7
        9V030l5eT7Ajfh/QlN6jKtB8OBTeOr1HvycK3VdQ3XcsXOeetbnXp8VoWcYbaT1C3GFrH/GLsN7D
        ye0r0ntNkt5rmuq9pnL8QF5xl/0PH0pFihjwuE7ez2/ht5K/s4zXdjcS2i9/2k+v32zuuuxCeoEc
        k5Tfoyp5P8ndHr/eVI6LU9Hi+T/ZoOi+GnRfgXXfPEVSh/v8xlkrq9KsCqx9iEAMax90X2K6r03S
        fW3jk92Qe+zc8bgStFzNS3h4s+BOGiLkQeMVSeO1xq5WYc0okADtFu4S3miPS7Gi1LE6QrQVeO9B
        4yWn8U6U6LML7tNuZyyisavF+g5nudB4iWm81ilpxp6aLlCE5zk+a0vdVaLae1QFN3ER/R1+y9B7
        RdJ7Zz7nPXaohsKzp/F6HVqSqKcrItI3vFmw24UOLJIO7AjVdyRrco+7tDON1Rp5z5EHrYeVH/xY
        cqL5tqTAiEOQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgM
        JAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQ
        GEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBi
        IDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mB
        xEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgMJAYSA4mBxEBiIDGQGEgM+AGJ
        gcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQG
        EgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhIDCQGEgOJgcRAYiAxkBhI
        DCQGEgOJgcRAYiAxxZGYvyZSM1JyJFTgRJLz75I/ECI4s0tv93ZKgRO4UXtNORw6/oB1egNhh/rR
        zgTWnbzupH3W0o/6yrEvl9pS8q4pQ0+TVilXdHs96YZDb/po/2/9An7VlK5UnWAcvUjX6E8exH8L
        TUX5TcWqNKLGhfCin5a1V98pXWlBj35V96x6NNolmwc8Fnz9ztbs72fmQykQ98EDl3d+xs7uu391
        l5j5j1L0yoUm/+AxPZp7gXK8/vRnqcXHJQ0U19eiFzi34lewn47x5okMBI3KCJcZmYd3NGZOcJmS
        qeeJVIJK7AydGcmnckgidoLLlEw6ZxfRmZHcFhpyq9UYgeAHbHaawOnRNEGMoy05nn7vhPLpz8qT
        r1yBrPsJbB123y0xYaz/b3c43LXtn3Jj6ZW1Rm1v/3nKJrCffrkpbD9RWgkcc9f12Umo/00Zgsd1
        1l9VUGjrBNITV0rKG3bOvZ5QJOqeqpXkcgiSl4zkfeI37EgL0qeIVNLIrtbYjNQ15UivIqfyfaEX
        nCTanqqVR6mznh9bKxupO6BJ3QH0XTH13WuXPOi7LKSu+vzYVjORuv0ySeo0rLA6Ja+zAlK3aanL
        UqfkeRWwecmrEcY3G8mr0CSvAn1XPH332qUO+i4ryas/P771bCTPokmetd36brt3F69d+vK6p91e
        fdd4flwb2UhclSZx1e3Wd5C8bZW8vK/xtnNnsff82O5lI3U1mtTVtvMLu91nFa9d6vJ8SrbdOwrC
        WdRBNpLXoEleY7u/stut91679OVZ7xVwfZespOTUPR6cACfACXACnAAnwAlwApwAJ8AJcAKcACfA
        CXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJ
        cAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnwAlw
        ApwAJ8AJcAKcACfACXACnAAnwAlwApwAJ8AJcAKcACfACXACnAAnnuLEXxNujJQcCRU4EUf+XfIH
        QgRndunt/k4pcAJ3koRrOHT8AWu64ZWvOxpjupO+n7TPWvpRXzn25VJDSt41Zejpl1XK5fpOqSfd
        cOhNH1nlv3Xz/KopXak6wdiNkxyp/uRB/LfQNJTfVKxKI2pdCC/6aVl7uqmrOAtS+U11z6pH/C3Z
        PODxcOqXtmZ/PzPKpUDcB4uJmn4yuN13/+ouDe4/fprbajlJk2YiIZXTmf3z9E0bJ7Er+JB95ENB
        oXQBnBnBp+GQe+zkgkLvAzYzci9dPhY24wELBoJ1+ZVL4vST1TLrxAVXNyKg0D1DZkZqpD1CRcsr
        OEFmRuo59wPWEdyXHoXeJXhmRLdFTyqbHYlrqQTr9AbCDmki/bOamXXl2FGao18EJ4nLIjpbkenG
        32SqxEzRGeoOj/eFYh3H6wmaClmqkKV46F8+UTYm0OyIVdzrDRxfsMk0I1H9qE7WQvKf/hrkP66T
        GfknF2tRvgTPbiEluM0CyaL/khZTS/iMv5oBVxpE/2zO8NmRLTUZnDW53sfQ6F6ukKEa9GyhfHbB
        bcF0szR9uFonu/0NvyLtbCKYSarl5eaG1OTWw2fyWRc2aTpJ6wvbCYckXT9FGr3uP47eVfbrLcr7
        5tCNc2Qpy7VVtvaez4Udo4r3/nwWUATn6PcmO/q9xSb/nfz/8e/H+r9H7Oi3uOCIIlW0dvKiCxJT
        hn1qtvX+MynW85zl3Yjoc676xB1dDDRTg4eNSrPSJKnBGRRqEGqw1IxU1m8TXXX020SD/fb7IWvG
        Kqyp/9uKHpAki95WHrRBYqrQ1TtuvTCmkDGHGjGgE0hPXCkpb9g5/d1P1UpZ2DpDPQIkWidAM5VY
        Pt5rNN6RVOIMCpUIlVg6jHRWvHyLtNhxrLgO2aH+ry6ZL/YockVtKS/aIDGVKKMdPYmOGdKIBZ/4
        DTvSCv4T+bWrNbZ8k1xpNOrVGkkVzqBQhVCFpVhVzdZyhwtLu9m/D9dSh2u0lrU+MHIoQkHxCyAA
        EAAIAAQAAgABgABAACAAEADwBwIA/kAAwB8IAPgDAQB/IADgDwQAjIMAgHEQABRAAFAAAUABBAAF
        EAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAA
        UAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUAB
        BAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAA
        FEAAUAABQAEEAAUQABRAAFAAAUABBAAFEAAUQABQAAFAAQQABRAAFEAAUAABQAEEAAUQABRAACAA
        EAAIAAQAAgABgABAACAA4A8EAPyBAIA/EADwBwIA/kAAwB8IABgHAQDjtloA/poIwUjJkVCBEwnC
        v0v+QIjgzC69PdgpBU7gitLbUlMOh44/YJ2Ae7bj9f3SzgTXHY+i8pP2WUs/6ivHvlxqTMm7pgw9
        /cJKuVzfKfWkGw69+aO/9Sv4VVO6UnWCcfQqXaU/eRD/LTQd5TcVq9KIWhfCi35a1p5u6kpLbvSr
        umfV/9bdLNk84LEk65e2Zn8/I+ClQNwHDzzZKXnh8EqohfJJB7vv/tXVHRzxQNfXRJT+UYpeudDk
        HzymR/MvUJpD05+llnPr+I70Shotrq9FL3BuxbPYnw3axsntCj6kkDrBZUbmZwqNnzMk8JxC4HmG
        BF72AgqJMSwzIk+OKDRGqOxIvCSReJkhie0OhcQIlR2JhyQSDzPWjOxEcVtQ9eMMbbjSIkmh4mN2
        zF3XZyeh/jdJJh/VWZOECYenP8tPvnEFktkLfiYNH/95cfSuvSQPb8rl8k9FYuNdXh6iXco47m7z
        wOVjHJqUcWimMtM7gfTElZLyhp1zrycUaa4/VQuzHbMds/0JFh/9RhmICJXCfG/Kkd5OT7/TF6Er
        SPP9qVqY75jvmO/5/rp/4jfsSC/LP0XySprpqzUwyzHLMcuf+l6TPuql/JyLrC/vOE8C38A38A18
        A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD
        38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPf
        wDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfwDXwD38A38A18A9/A
        N/ANfAPfwDfwDXwD38A38A18A9/AN/ANfAPfwDfw7aV8+2vCu5GSI6ECJ+Lfv0v+QIjgzC69rZR3
        SoETuHHWdzkcOv6AXbp8HKVX35nAupMenrTPWvpRXzn25VJbSt41Zejp91Uqlb2dUk+64dCbPdr/
        W7+AXzWlK1UnGLtxHmrVnzyI/xaajPKbilVpRK0L4UU/LWuvvlO6muTCflPds+oRJ0s2D3g8/vql
        rdnfz4hFKRD3wWL67J8MYffdv7pLA/iPn2ZVX86jrflIyLYdoX4qVZsm8SMfCgqRE1xmZHYFH1LI
        nOAyI1NPkB6JnVNgZoQe9klkxrDMiGzzQP/yKYTOoRlOpCBU3GWX0qfNpwV4ZkSfsqZwXP2AQvIC
        OLsJtg7BlzkguLUOwa0cENw8X4fiRXRmJB8pwW+CgZJhf0CafCsVspt+n47ZJQ8GpNk3x2ZGbtSS
        UIz6LV6CZ0b0Zycq9tk/Pd/pe4K0IntcJzPyz7kfsI7gvvT+02ddJTxSD56slp1O4Xr1rkj6ZIrM
        jNQLx/eFzz7q10z5RyH7qVq0nSmFptG+uj4IrkiT7gH7060fab2txK1UrC19kkJdghu9eBi6gvTK
        KdDoZZ3LCuVVMWzNF03kcvrTqjz5llWMUV8u2dFvtEVRhDNkG41rpYxNHPksSE4t7Pn29XC/QVIL
        c6zRyL+X3p9huSwqPtOaWnHvB6e8/clqRVITFk3gLTM1Ua0+ryY0xlRNELUElMRWKImbftX/EdyT
        lMQcazTyF1wF8XS3PXYi9VwnTtWn6xVJTVRpIl81VBM1gpqomaqJQ5qaOISa2Ao18aN2YN/YI5Ka
        mGONRr4tbeleS3Yh9FNJMvKu1CiSaqjRxLxmqBrKBNVQNlUNTaLxFaphK1RD9dud513RVMMcazTy
        LUf0Jetw13ZuOclutFqjSKqhThPzuqENok6wQdRNVUOLphpaUA1boRru6jd71t0+STXMsWaqQYk7
        9gdXfU6aoUvwIimFBk3AG7A4QCnkTCnU6j/2vlk0i8McazTyp46S/sBhFzzww6EMSLuJJyoVR0G0
        aScXbeOTiz3CqmGvMCcX7Usa16AiNqsiGoOBGv0gzZYHrOHJhS9GA3bMlSvGtDOLpQpFUg0WTcit
        ImwoUrI1QDHkxAzp3d/dBVc0M+QMa6gYBDuXNG+3B2yR1EGVJtrVQmwlsFJ4XQrB/964/j4iOWE9
        YI1G/l0w4B57d0f0gF2CF0kt1GgCXivCBgKrhFelFAb9/cBq0Byf5lgzpaCcHjsKlSeCgKQVlvDF
        UQvNc5rXP/whk2Ua1EIim4eaVW1YxM3DFGumFsK+8AQ7cnnv5k64Lkk1PKpTIPVAEnRD5UDYSFiG
        G4lWhx2xJlFDLIDzyLyVq02k+09FeMkhaXAOTUeF5Od2WHrNbua1vfr+/Team/kMa2aTCfWWqhXa
        VFPtIrw4yrRCmkaVI0O7DGGtVTVca72/0BqyRduFPWDzybxtVafp6Gwo02eU6fC6Yaka6Q7nAzaJ
        q3wXvcuBUMT7jI/rFEetWiRJt47yb9eKVWWT5j7zgM0n86BWoVY3qFbrvaubYY1kmnvAGo3JB+EE
        g8kunvLWJXiBHBE7JJ+6jqEyPSAo04NEtvyH62z5jTeXG2MfNv1QqJvd9HtBb88/oG36Z1izCcpv
        HZsdCaUml0BpcbSeqlUc9VolTaqq6Vp1n6Be9wuoXjfGPqhXqNeNqtfvtR+Dfv0HSb3OsWbnoVz/
        7N2wk/DHkJOMAKs1iqNWz49JMbKO839Qpbf1x/p/VBPAFJtP5sEEAJW6QZV6tdf39/dIm/EHrPGd
        gigmo3CpFwpm6AKd+JO0QfM4/4dUp+/0ovOIpkofsPlkXiarunSUKakvR1ihbtyiWu37g5sqzaI6
        w5rNFpePA+lpHRmSFOoyvkCu1ySt0C7A6jRSk7+xFl2nTsH5ZB+UKpTqhpWq3fCs+vA7SanOsWZ2
        OcE91uZen7ZIXYIXR6W2TkmdO82/HXW68mytsUpt5ZV5UKhQqJsOQLS/P7Bt2rn/HGs0Jif8SjnC
        ZRc9vf50SIbUR1WMCOiHrktSrFNgMSKkpxJMABHSX5u3ZX/Q+zbYo3lbzrBm3pZCqTHrhEFA9LRc
        whdJMaQTEz2NNRcimr62oAKN6/09YrDjOdY0JrrDPcmO9XSnZcJZrVEk1ZBOHPR01gyIg/6qVIM3
        6veqV9ck1TDHmm3yXHHPPVso1gw9TxcMaOnVnq5XJDWRTkz0dCKQQE28rgCGV9c/+nc9WgDDGdZo
        5I8V93qO35NreHA9rlMk9ZBSXPRUNhjHNPVwDPWwHSGQD+4bwx5tgzHHmp2KOr0BVzY75cOhpOUI
        fVSlSMohnfjoKZklER/9NSmHg0b1zhrSQhrOsWaOiiK+HXNd9ZxhlCXFs6XuCclp8Sc1i6MqUouU
        nso6IiVVgUCHOYlodn3X6Ddo0SLmWDNrhAbrSc6OHaEUKY/Cao0iqYaUIqUjBipUQ+IxUL951v4d
        LYXCHGsW7NAO9XZBsoveiRCkSIfLFYqkGNKJmZ5G3AMohteWrtGz/UGVFgV1jjU73HRuBLt0goBo
        llzGF0ktpBMzvUqwOlTr2EpALayhFoLbH9eN4S1JLcyxplYHORTsY1TJIxobFisURzGkFDU9lW1E
        ShlcETM9H2rhfnBdv7um3UiZY01doXrsD+5/D8UPoiPUAr5ASiGFWOlpJF16f8Gaa0ShbCYQhRKR
        0hGAoniq9GZv9L03IiWNesCaJ8Nucj9wXFeS02E/VCiOMk0nVnoaK6zJNeg1bvj9lsAVv5SipeOK
        H9Rq4mp1v/etcUtUq3OsmaudUF58pNXkSlFV6xOViqNeU4qZnoK5uz7RmL/RHHIX0UWIm16U+I3b
        85LtX7V+q1p1YnafOdbsiuRADrnPTpRzfU27QL1ao0COiqnET08tx0+6ySgQPR2GgCKq1Fu/v3dl
        04L7zrGGySiiW+RNlytiMooFeHGUaUrR0tMwAnyIF50014wFcCGipae0cU5nKVwMU/RryO/T6N/Y
        1Pw+E6xhDko/cLw1wvsu4YujVFOKlZ5OurTmGrHSm4iVjhXqK1Wn34J6ULVpUQ7mWDPnYeX0WFv6
        nKTYFtEFOvFPJVZ6mtl81knmU4xY6cjlA2Wa9H3OHz985dMST8yxZtNThn2X++xc0ILMLeML5HCd
        TqT0FBRqvN5srbE2LUycdKxNoU6TzeOzXx1dj4a0PD4zrNk5gwy4im633/ChDEin/Y+qFEepphQr
        PYWz/ol3VHOd9BPmh1KIlg5XqsKmnxiMBt8sYvqJGdYwRdrAYxfSC+SY05KkLeKNXu1yrycUSa3O
        ocWIlZ7KrWEEJXpVqsEK/L37Pi3d1xxrej1QDMcs8u0Z+ZJ6QXC5StEURDox09O4FQQF8dpCGta9
        q2/Xd7SQhjOs2bKRR14qnx3XdfiQNE1XaxRNPaQUN32bIpVBPeTE5+1bwzpQtFsac6yZfZMPp6EJ
        2SeNI5ltHtcpmopIJ2Z6ShFIkI7plcUsaxzcBTYxZtkMa5yifTRgHXFPzMe0UqFo6iGlmOkNwgqi
        UZBIJFAO+VAOo/rV3ffvtBXEHGsmYgPHdUasLfvEWbpSoWjKIZ2Y6VWLsHawkLENymEdH5vrG394
        e0DzsZlhzfzRuC/G7JzfEW2Ty/hiqYa0YqSncU8RgQ1fW7zTPeWp231avNMZ1jiCmfRZU7pTYwI1
        jNlKpaIpiXSipW/V6QWURD6UxHf/+vrbN5Lx7AFrFuVgrKQn2AfhumNSjIMlfNFUQ0rx0lOxO6Rm
        loRyyInl4ab2zbdpymGONdxcKFcvBlo87A+ECsa0DcZqnaIpiXSip1uE9YOF9QNUxFpB6Kp33t4P
        2iZjjjVzbpZDoSRry96A5Dm5jC+WakgnfvpWbSwQPz0naRWub/d/eHVaWoUZNpHLfy3uOYJ2beRR
        lYKphzQiqadgmqy/Y4dRIB9qaMoZOP8BbBCXEndVkk5Mcd2oBgHtVvUca+hQ5tljdqK4F9B8yRbg
        xVKoKUVTTyPcb5cd6f/RNOocW4hY6mmooaLczINKTUSl2sHwtk9z4Z9jzeJSOuomCohOPENfghdL
        paYUQT2l2JTxVWlqbMopuAjx0xGbErEpE1er1/2bauOK5ps0x5rJl2dHiXwO3VuuuE3L0r5apWDO
        i+nEUU/BQtjqsOM1QqsdJxBaDXHUEVqtmKp1rx/0rWBAUq1zbBJhf0+FUkLxNQL/zmsUS7GmFFOd
        4BNuWcbrVq0qiXnV5lhEVMeq9XXexdurW9+uGrS7eDOsoX019nzlLmvHZ9U0I+tqnWKp15SiqxOu
        61p142Brh1FcSmKstSm2CNHVEWoNK9cNxFP6MWhcXxPjKU2xxj6F7Fj/S5DdCefwgvkDpBNnPSWl
        Ggel/I2qVmfoIsRah2KFYk0+0Eyjd+9dEQPNzLBmY+JKz5esK11BtLUuVyiYm3YqMddTy1jZWiNj
        JWKuI+b661SqfUsNBve01eoca7YEGSjHD+RoIBS7CD1Jypb5RKViKdd0Yq+nEb0rg3TAKUVeh3KF
        ck02QMHtfnToTwtQMMOaJVsLBtxjl3IkSMnWFtBGr5VBQNSmM2Qh4q2nFLUEwRBfWZ6b++vBlUVb
        c82xZvb0sMd9FiX/JtnVF9DFUgvpRFlP557xIVEtHEItbIla8OuD21tapus51myZKLxvk7jIwvZY
        h3sB90ieLz+pWCxlkVLM9RpBWdQQFBGqYp2NxV3Pvr4d0TYWM6zZFtwRfckO3WtOc99YxhdLMaQT
        aT2NGx1IxvDKFIN34w1vBqRbrA9YQ7dZ1+Eei9K3UXM5rdQolnJIKc56KpnejmnK4RjKYSuUw7d+
        7W54T/Opn2MTCKV8ESrFx/RQyjN8sRRDSjHWUwllhO3E67ps07i+rt/TEm/PsUYjfyKk6os1NMNK
        hSKphrRirKeUHRYxUl9Z+kf/4Lvt39LSP86wZlsK3rtZLzvscoViKYd0Yqun4dMM5fDqlEOjZ33z
        br+RlMMca2aI5EPpsU+2JC1XFtHFUgspxVVPJSNsSnYGKIWcOOoH3w+uru5pjvozrGFelvs74brs
        s5S0JJMrFYqlGtKJpl4tEywNZURTh2pYK+HCvap7FjHhwhRrNPKf+dgTrCU8zyHN0WV8kRRDOrHU
        0/FnSCkDLGKp58T1qXc9CO5ojtJzrJmNwRkOx+zEuboiTdAleKGUQhoR1FO4dTINLHG0RhCKI8RP
        x03p12mV2bO+jfZoEdTnWLNwv3q9JIIBO5HeD+4K0p2+x3WKpFjTiaSehmqtd7W6PPqNaLxdRCOa
        OqKpv0L12tvvV+0ezb41x5rZt5ygN4jsVU1Jeu0yvkhqNaVo6imYvTO4J51WLHXck4ZCTdQx8aYx
        3L+hrVfnWDMLE9c/ezfsktuO65LuPD2qUij3xFSiqKcXOO2IbgmYgosQRx3GACjXxJWrb119G93Q
        bpvPsWbOnUr0pRqzzwMnIMWhWKlQJMW6VVHU4209Pf3Pb0nk/0EkdURSL+y6Vd0P7D4t/88cazQm
        x44tXHbBA0lScUvwIqnVdKKnp+HiUn83VZTU3L9zNCKoI/3va1Sqe43vXqNHU6ozrNmHTo25x44c
        RYq9sogulCdAOrHTU3APmqw96Ql/ZuAiRE7HOhXr1MRVar1/Ux1VSVepHrBmBrOBHAgnWnn6oU0y
        r67WKJRLdiqR09MIGIPI6XgJ1qk0pTr8cTv6RgvXN8cmYlc958N1rKoxvEjqNKVY6SlE0pie6zfX
        8AFoIlY61OlrTJvW/77XINpS51hDpypPqpB95De8z+84za9qpcr6LCNZeZUQjPeFRwrktojOu69p
        Ijd7ULDRYECj4Z76fkcLBjTDJhFC8EJKJdYIIDjFb9MUtBqELV4jB9G9ULDJKXjw7aBft2lRNeZY
        I6H4wv1w4CjJvkh/4NAsNo/rbNVULE40LRRsNF26Nbzes2jG0znWMFuH47NzIT1OO5Faxm/VkpTg
        91S18D3c9in4/f7ar9O+h3OskVCc3UZnvGHgClLGnCX4Vn0FUwlSjz1h3sPKH9Qbtwe0GJBzrJlV
        Tl6xSx4Il2SdewBv1devOOnnULDR8Cg3/u23O9oSdI41FHju9Ry/J1knEKOB8Gjupk/U2qoJWZTg
        6yjY5HQc1us3Nwe0+99zrOF1xdBlzVDccp92VXEBDqMMvojbd6nttndz94O2IJ1jzQ4phB/lO7zm
        PruIEx9W1PeQFujmp1VhqsFOcdsyE/6oqe8332mZCWdYw4l5fc0+8+DGoS1Sl/HYL67t0dTS/6N6
        NE2xm+EySRmY+v2n8pJ0/OTNrxZsf3zi2mgwHNESq86xZp7y3L3ltlTs0zdB9JRfqbFVC/wUIohM
        1dLRGirsCCoMbpSFUGDfRw1rP6C5Uc6xZl7pjqvnZiBZV3zjNA32qAqOzNZWYc01/Mqbz/iV53/t
        sj0vwSqMkHIuqA+vrBot5dwMa/Zh8YKB9MbsSPGQdM6yUmGrtpEEJ9RqA2uwV7oGw3XrZ/Nf2Y3G
        TY9mnJ5jzb5cA65c4bNL6fVILvQrFXBGBCvYK7GCGfdk69XX/bfR4O5+j6S+5lhzb8s/+A/qgdoy
        fqvWXoTwOVXD8DmtjlZHx7S11wO2wMqLFGCiEPEljDXk1isvO/B/jGxSfIQHrGHu0SAYiDt2IV3H
        o90iXqkBN4BMg9Tkf9pvz+YRCuw5BXYz+r5f7dOuX8+xZtIV+oHjsY4MJEnOFuFQXWtnL4jUUYuY
        vGCKheraht3p9jtlVvdvb/ZpqmuONYzcqmc9a+v30MJTLeO3SnmlEMoaVq/CWr2gvJ5N6le7/743
        oIWdnmMNN44qWki1Qv1fQds3LlWA+oL6eiXqK4Fw1dt/K01536z7Pu1W2gxrJl9cOaHPvkibFiVh
        GQ/19QL11VzDZaJZcLN9MYLHw2UiCeX1Q+1X7SvataE51izsuByzQ9Ub0FTXIhoBB19krm+uYa5v
        wuaVj3UX/O2fC1tc8370B1e0sMUzrKmvly/YpVDUC48rFeBrD1fVV3LaCF+vZz3tB3bdsmmRheZY
        M/UVOT2wjrgPJOm1y3hEE3qZr9dv6zh7/QZvL2Q3L4gCU3fB3bceaR30gDVTYNy91RrpS0jSXg9g
        +NivneWxGW0GiUkep9gC33Hcnr0pzPXPK67r/Yan9miRJuZYs42M9NmxUIpm8VpEI8IEtoyv5XYj
        rmc/H479m3+171/TwrHPsEaj0o0UkdcT7IjfBzT99agKlBjcJXCoifPGyVawP7B7VzRniTnWTFEI
        17lnbe71aTHtl/Fbpbz2CcprP4EAOfQVWHOTK7BiXGvGCqxItxyr1dubYZV2y3GGNRNi5fiBvOIu
        +x8+lIp0z/FxHZw9vui6UHON60JwnYDrRDGU2Leb+57/rU5SYnOsmc8X92zuuuxCeoEck3TYoyo4
        gVzbjH+k/3dMNONPsQVWYam8JJVDTrhPPBtt9W54r25poXLm2GQS9Xa4z2+ctfL0zqrAEgZLGKJ9
        QYVN1NLewfe7qqKpsBnWbDqF3GPnjseVoCXsWMLDjeJFoaKP1ggVfYRQ0bg2VAwz/k21djukBYqe
        Y80+KGNXa6NmdAObdudxCb9Vm0fCyqtaT8SM31zDjN+EGR8RJwqhvO6+13t+neZ7P8eapepQos8u
        uE/zvF9EY8uIy9pYdWHVFSuj/cagd2vR8h/PsWYiLDzP8Vlb6hlK1F6PquDsEU6siLKKtddELd38
        6N3t0VxY51izGPc+5z12qIbCs6dJoB1asPunKyLyKqJQwJUCrhSTeF43B8O6TTuHnGPN0tYK1Xck
        a3KPuzQz/moNpO2AAoMtDOuxSURVa3jvN2inkHOs0Zh8dtxr5dhaIUklaXk7HlUxImAYEhXnFGj0
        sksl/ZF+C+V9D9i8Rxa7ZDWS++AEV7TZtS2+6jXv4OqeFtpvjjVcA3Cv5/isM3SCAW0ZsFQB0/oX
        05qwVbMs46A1tTIxYE0ExPzN5vBd7X+7r3+jHb7PsEmkmmcXoRoNxmtkmp/XwNTOPBZotU7cwVTx
        zc4uHO/A36/fEsPxTrGmwUkE+8zdG3J0kgc4JnW23+tL4py+xJTO8MRjLzjoD2iucnOsmdl2kihu
        mmqcZMNdqWH0+n7ouqS3ToFFm9jpeLHUy8SvdR0L8cyMZ1d2o/HthmY8m2HNBEO/R4kxa3JfkNbh
        KxUwsX8xsSuEiV3BxH4VMQLV91t1R4wROMWaBdoayCH32bn0SLFxluCY1NlOapjNihH2QN3W9gOa
        2WyONcyS6nCP/cHD/oB7tDSpSxUwsbPeX9Pm9SWmdYbJj+/39LZ5QEt+PMOaeRWEKogOrYh525fg
        mNJZT+k6cUpj+Z1dcpTq8DpQNCfhOdZILD4Kx2UX/P5OuKQgkct4o1e73OsRs6jPoTCZPRWFrVom
        hmurYmpnNbWDwf311UGDNLXnWCPBOA97eqd8KfXUobx1CY6J/czEJrjfWjUccm39tL7174eNKm0R
        PseahRQMr4TH3suBR7yXuFIBUzt7w9klaxAX4w18sbOa2ve9g3pN0c6v51hDsxm3x+w978kr4txe
        rYHJ/czkJsQftarmHmfUoy4syLPzOLup2d+/ERPAz7BmN9j4MBTR7jkIBuKOdoVttQomOExpmN4U
        77Na8P37LS3fyhxrNr0DcasX2u3Q90nm8WW80atlEBDn9QyJ/fZT+2jitMZXO7uz7Prej+8e7d75
        HGskFu885XwPBeuIvrx1SNc2H1XB5MYNL0xvyvRuWMOqTdtzz7EJuKp8lu61oDuqTOGY1nnwF6fe
        7qrDSp7ZXru/f1v7FtD22jOs+e2uSx4F4vPJ17vmeEzsrI1oCLSQ7bQG4zCcKMBwogDDiQIMJ4YT
        BRhOFGA4UYDhRAGGE8OJAgwnCjCcKMBwYjgxnBhOFGA4UYDhRAGGE8OJ4cRwogDDiQIMJwownBhO
        8AfDiQIMJwownCjAcGI4wR8MJwownCjAcKIAw4nhBOMwnCjAcKIAw4kCDCeGEwUYThRgOFGA4UQB
        hhPDiQIMJwownCjAcGI4MZwYThRgOFGA4UQBhhPDieHEcKIAw4kCDCcKMJwYTvAHw4kCDCcKMJwo
        wHBiOMEfDCcKMJwowHCiAMOJ4QR/MJwowHCiAMOJAgwnhhOMw3CiAMOJAgwnCjCcGE4UYDhRgOFE
        AYYTBRhODCcKMJwowHCiAMOJ4cRwYjhRgOFEAYYTBRhODCeGE8OJAgwnCjCcKMBwYjjBHwwnCvIy
        nH9NhnSk5EiowImG9d8lfyBEcGaX3lb2dkqBE7ii9LbUlMOh4w/YOR/LMCjtTFDd8SgqPGmftfSj
        vnLsy6WmlLxrytDTr6uU6zulnnTDoTd9Uv9bt86vmtKVqhOMo7foCv3Jg/hvoWkov6lYlUbUthBe
        9NOqHOifV1oGo1/VA8v6W3exZPOAxzKpX9ma/f2MqJa8cHgl1MPvYNKd7rt/dXV3RjzQeP3S0j9K
        Ea3iPljk6mKTf/CYHs27QDlef/qz1B04PtP/DOQdmzFQCW77TDNRMd17/w07u2acuY4nIuSdkl5/
        h/UG3OvrB4FGCtfV1Xv6P28iMsT1tegFzq1I7Z0/EyAj9r32RimqdOPy+XmgwQSZmuA2wggKmV8i
        wb2TyvYpxC6iMyN5eeY5AeMk2p+sllknTuUdhegYlhmR7+75cKQ/HgRC59DEZx/ta8CvSAo8giXB
        TqKgjvT3mh1z1/XZRegKopw+rpUayUr6uphE5xyaCHHF+BIUVxZPFB9PZeok1P+mUPi4DuQQcmhG
        VCeQnrhSUt7o7Y7XI47xU7Ugi5BFM6I+8Rt2pFXcp4A6vqs1IIMF3qFpYXMFk9ds5PIxkbmP62S2
        OJcee7xUZNyzWZUNpSKt2p9vI7PurTEo2Y8FZ0resWupmOC9AYXm1RpbpOubsSWSttWZIFNTo5eS
        JFAxLE2inMCRHpGyKRYrjMJIXSfgKtC/2aUT9AbkJe+jSqkR/JEPSZ+PCQ6SWBhJPOyTxjWGbS9R
        kLVULE5tko2pna4RzBZEy5cNaSvUN7ZL+qh20/3sDx2PEz/2EygkrjASd9rWe2cvUNIlHeQtoF8L
        iZDDNEg7djxbKAppM+S2kwa5S4O0L7R97JdUd65fBCeSNQFC3oqzwuMuV2PSamqK3HbSIHfp7GNZ
        UziufkLbzz6gXwuJkMM0SDv7+J5CVwxLjyjvW0jTfDMkJK4wEtcKSWv3GJayxDFXeP1gQBe8eQV4
        RcArAl4R8IqAnodXBFYXGUrdUei6I0GibQ6FBwSkDh4QkDV4QMADAtIGDwhIHDwg4AHx2uXwvzzJ
        BoLb+tH/pRC4jE+NzChGCGmjPQVCAuELAV8IyBt8ISB38IWALwTkEL4QkDj4QsAXAr4Q8IWALwT0
        PHwh4AuxFVKXgbsBvCDgBQEvCMja5o/gSCdvaRLkBAHRPDSHQt6Ks4IjrZJSXb3d0S5BT4GQteJY
        hUg2oTQJEtfC80nf0TkU8lYYeWuek8g6T5MkNwxoBo0ZEvJWnLWbEzB6EI9F9GshEXKYkhvfGmPc
        zkAKsyQQMggfL/h4wccLPl6QuwTMsO0myQwbwdIjSvUGIm6EQtoDGHIHny74dEHi4NMFny74dMGn
        Cz5d8OmCTxekDj5d8OmCTxd8uiBrL/t4KXHLOoL7xO/XIvz1EAlZTMUYPVJEb74ZcttJg9ylQVrl
        9xqFrhi2vURB1tIZVos2rNY2EwVZS4O0Kk2FVFPVa6kTBQs4LOCwgMMCDgs4LOCQOljAIW+wgMMC
        DlmDBRyyCAs4LOCQO1jAIWuwgMMCDgs4LOCQNdy2Ejh5eQ0nL8Oh4w/YsRKCHfaFF/jk85YnauKU
        BacsOGXBKQukDqcskDecsuCUBbKGDLqQNmTQRQZdZNBFBl3IIfL6Ia8fYt4h5h2s4bCGwxoOazis
        4bCGQ+pgDYe8wRoOazgyqSGTGuQNmdSQSQ2Z1JBJDfKGTGqQN/h5w88bcocTlVcgd+f8SpCO5afA
        1Ia2K/iQdJwT41Ili1FNcQvg1AhUTn8QMKmYHi55R6FytUZmxzKf+A074mP2KWqIZPlfrYE5tPw+
        wfshSVJnSJCW2xkE2X6UjZKatRJkQaaLINNH3HVHXN2QFxgrFUAo5L6Icn/RV2/IorQATo9A7vE+
        7dxgDoWMQ8YXLfzOreMT3YYesCAPMl7A9ct/h9x1gvFaK4N5HZCLOVDcOXByQV7JzKEgDvJdFPlu
        i55UNoWyGRKkQbaLIdsdLRXUWLMzKIiDfBdGdzv+DUk9xrjXThZkuhB7ztDui4C0dZsiQRpkuxiy
        nYmzeqEJg1wXwhYubmlO8bevnSjIcyH0NB8r6bqsKwNOInClAgiF3BdTj2d0wanwxEG+i7G3dFyb
        tn+LgSAMcl2UuxWMHIV2EQ0SIesF0+GXdDF6wII8yHhxZPy0zbrCs4nRdSdQEJdv+f5rIuMjJUdC
        BU4k55qUgRDBmV16W9nXdZzAnVwIngSC7Ig4Po6vW49x3ckLT9pnLf2orxz7cqkxJe+aMvT0G636
        TqkXXyuePqhGJPGrpnSl6gRjN+aD6k8exH8LTUT5TcWqNKKmhfCin1blQP+8ihlVflM9sKzormzJ
        5gGPZ6l+Y2v293OT9wX3B6cMIJ2Qi+diCb3g/ZP/Et4+BSb57gvBPWLf51CaFn0BMSr0vnLSwdcM
        mdqEL7PKPvt/+n9+SPJ1XsavkPmTOp8HwmPBQDA3vrrIdCd9djVmTuAL93qHcZ9x1lPSY67jiTfs
        3XAUjN8yT9wK9YZClOELNjbugTMUX39IjzQJFsCpjf4/u6QQGjGMNtZdPQpRT1jUkyiq8ESiGffs
        6JctuB2NgU8a1zUa29gY2nzsf9Vfia+KNkGW8amN5B6Ftj3qKE7uGLOoL5Ow0DZzPBYNQp8Phc/8
        QIze0C8rP9vQxkYvfguF0CkwtfHapxC1Tx2vk5iZnAXRvj/isx+xmTO/NxB26Ap2J9iQ3wjSmK3R
        2Aa/mC5t3KbA1MbN8fyAe6Rv+RxKG8NTeTedFFyJ6WQhjddPKm52bL5eS0Uenwk4tTHirsvIE38B
        TF3NOL3BlOEardcd0o+WHLqfb1j0xVLCD+KhmAoAcQmzfqub++YJ3+l7PBD214ETcZ/04XtcKbUR
        H9PGekwf5ciCqteQ0WKDtU7Zf1Xf1P/vG6rp9YmKGxsrPwrk5ND6/4At8MhcTtIlTJQdd2z2X5UK
        bWh+VnNjY9PjI1LvJ7jUxiRwokLanmSCpH/BuN5V3U2WDn0R+NEWjE28OSNuv9H8Zp+dYMA8vQbc
        0f+eFV45nu2TP3emb9nYiLvcj+woXwdckaJ1LeMLPCuPeLSy/xZG6oX1uN5pR56OTPHYBMf+a+9N
        jTZJiQ1t7ts39vjQ6X2NhOtrn3oU8VSt1EbTkxQSIxRxNxHRP9sAXI1jy4rewf1ntF3jSteMplQQ
        TzolAx4l9GD/dfimShtgk9Y3p6mlLvZsvW0nLxwfVUltvCtlCn0Rap3dowyDyKjC4x2EvI7zQfWi
        haheymglpZfJ0x7vTLaDlYa1G/Wc+YL70RjtvyF+h5N938ZkYkpXPKfJiZwWKqRnwyUZbtdb+ToT
        g+q0S3oPUn7L+FU0ZsGdjEqv9avWWBBT29vcOllEX5SvrvD6ASki9EqF1EazTiGuvs5qOZpck96w
        K6G34iIeimvH4268Fr6KtpZ6KgYDx2dD7o3Jq+mXtLyxEY5fu8YAL+MLaqntzvnt+C8cyGeb2NiI
        8dFIyVvxNYiWBDRrzUqNwq6xunEH2B13gjiNXjRvevHBdRRJiHjuRWhk42N353hEA9FqjcKO3ee4
        AzvsLrbZ8b4egugkcTzNoLkTD4j/8mE1a39jI3411ttUmuPKHLqJ8OI/+x4NuK85Fa8fxzJktoz+
        oyYnwH4YcdJ/y/xRVEezMOYx7UP3soY3aJ3txeHGvg4iKmim2eUa6X3rLNLHzqJbmDT9k5HQ+wah
        on2AHh0WSMY9P7ITcDbrLNGYtFaDmxtTx48isHzVwFuiuX2lRoozLVowOPZklSDiw9zWhBg2IWbC
        zyEfT08y9Epi4phBXo68tPUN2gcedCzNOLCIT3lsFl/+n/6cfVFlzVnyIDzbzMa47Yk7/2tPf0E8
        mn/pMj417WaVV/6PpO2eqrXG2E56Gc2Q6Psf9TxaKAiPjWRsStYfoEB/kdiV1FtreSM8+ni/pOnN
        +U4prYB5LzL/rSULT9dLewYus1Jp/ulJM9SrX3/ufaa125j15YSpkaqLGP7SwVrrDaloyXXG7Ol6
        KY7ZIdOrt1sePJ4EMnB6CyzVqwFH6b6wofB9vTInjZdJ6897Ph889nzWqxr9aWzHrjHrOz+Xyyve
        z5XsvZ+TVt3/MeVR7GARzZHYPqmXEpOO7+ihiDwL43VglOpeK0IVOTVEHqQ3EyuXP3BGI2EzzRmX
        6M+4ibdmc/XjP9iJ7qZenblj/YnQ6zHb0X1Xka+KZIGanOqIez4cuWJyM2BHkzztw3+wyG4YbWEj
        2y/dHXQDL82Ke/87O+L8i9bxRXxWNPcGonfD/j/2Z6lS2a1Yf5ZopD9RLfkeoEW0iBbRIlpEi2gR
        LaJFtIgW0SJaRItoES2iRbSIFtEiWkSLaBEtokW0iBbRIlpEi2gxwxZ/7dxklR87NzUHXAWJ+DXV
        ChnVMYp6dsVdl+b4P8MmGVvRj25l+7t6zEj3KBfQSVLRV9ynhfaaAJPlgKLFc5wCs3LZ+RJfb+jL
        iTdU7CflOtEFP/347dTBexB5JeoZxdYRrBc3nZpz9poUrifTBo3nlQHk6fSydvM77sSZ/LJ2N/DN
        3NmuRsAgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAI
        DAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgM
        AoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMAgMAoPAIDAIDAKDwCAwCAwC
        g8AgMAgMAoPAIDAIDAKDwCAwCAwCg8AgMOjVMOiZLL6Vx1l8P0tlO17/BWl8V5L4WoVM4tsJpBpT
        0k5OgUkmrz1kruMJJq/ZWIaKyTuPXUvFHFIazF9Ufl4OrMdy0Al4IF4gBZVHYrDe6P2ke9cTVhIY
        MUOujMxP0BalSevX+UJ/UitOPEoieYakkVyjNFl7Ecn+SAlux0P+1bFJeZRXatC68GeJ78Z1doMB
        D3b9gKtA2LsyDHbFcBSM/yxR3k1p5SVMEILW9RhH7XCF2qfKi8nuKUHLfT1FUknf3xP7lrBr+/sH
        e436QY/ak6fqvaBjwtM/BSkF8hxK61qF0mblRUS73A++qtCjvOEBSx0Rq2zt7Zaru+W9bmX/bbms
        //kf6qj8rO4LOhk4Q6E/8fq7QXjzApjazTKr7LP/p//nhx77Z7dJ7eJT9V6iwF3ZuyHp7wmwYKMn
        72h6boKjde6auz5JGqbAF5A94iHtFVMgjXAvdF1KoxPcS9RzENKEaQqkChNVcF4oJNy/oUnJFEgj
        +3//ojQZoV4iIErqrz+N6gcsjfB//01pNUK9gHBPBrTP3BSYA167gtMm4xRI5PKfpSHvDfR+5s/S
        2z9LB7aoWXa9/mdp58+S73i9yeOnVSFtgMxe8AJGhZ4tKZRNcMSR1d2IVjx6ofu2oinXm6vpXy6/
        Em7ch2AgmN6r+SP9VnbpjMRslxh1TneGJhzJvOgl6sfz74QiTYo5NAcz+Vq6rqQSvgDOAelDMSRa
        QGZI8pz2+HAysY71gpedeZ4uZueC90MRz7yx4EqXRwKjf40GWmPEcL3H1MjJ5Ax4P3pY1n/bouf4
        jvR8/ft//9IPAsVtMf91I8TI/+r3BsIO3ahOvOTQBXIkojd/tfl4YZrXdsuV+BWTx9ELog3evDnd
        Qb2z+OoKrx8M5k97Az4caRr072hloJ9ccT2awaz8St5rEqSKyYra1H9Fhf/+e/q3Xve7cWH0hd6J
        p1nExBlE72W/yuuvQai8WZO6llC3PJj2PIZFNo/Q5VGX5qRxW0ZftgeGTifI/O26Ca/vf7Wd/oQm
        vfW0anad9+yYEsf/eq2/jl8n9pSvlQUOhl5PeteOGsbNx0+pahcysNUy8KIvo687TPs2TpD0r2OP
        q8no6b9jA2fcxXZ4JTz2Xg48X3osNhv5LPp+uVIL41XoM+XYgt05wSB+fM71iiBiWiRf4n7Cp64u
        0KMa6qqjMGCcNcpMtxbhrcpuJMa70rWZ0t9BcSvUm7h2T7oy/P9XBNZv4GZuZuYKFk3LB7bninDk
        CoWYmFIDgyRzcD2KWcOCalawsxJzwR4FVclQ14LEM1PAxqaYG5uYGliYWFqQUuWPhh720IOOp8fW
        1gIA/KR8nygRDAA=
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
      {"sheetId": 22, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "5"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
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
