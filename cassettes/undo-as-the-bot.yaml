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
        State","sheetType":"GRID","gridProperties":{"rowCount":21,"columnCount":2}}},{"properties":{"sheetId":22,"title":"Commish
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27&ranges=%27Commish+Undo%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+y9C3PiuLY2/FdUnK/qnPftzgTMLemqt2onkFt3LgzQl8zpqSkFC3AwNpFtCNm1
        //tnc0sg6c4iMr6QZ8/s6U78SJaWlh5LS0tr/TvjdIVwncyn//13ZiDtgZCuIfwf/z19cKZnPuU+
        ZlzDNUXmU6Zi9/uG02VV4fQyH6eQ5ngQPDqpn1X9X3WkodeW6pH2qGJ7lpv5pGXLHzMt2/T61uw3
        pf/852NG5y6fvN9HVud/H3LTE9NmeY6QR5YrpNCPbdnnblCrK+7dxU9BLU9Q34Kyky640rA6sx8z
        x9xx2Zll+b9i54J3/F/65US7LVquMRRrlPrPR1qrEo/7O0BuQNRaViv/wS79gp9YYxA8YU3JjUCI
        f1CE/vvypGaT2nkeDK70LP8tnsWyZXbBJQte/pHl9j5ls+xrs0JpL62e8NodSObxfbnCW9tNqye8
        dte4j2FuVzCTPAGfl1lR70W5G9s2Zz+0uemIFyt/BqL1bmNT5VII3WHcdYXlGrZFG7WVItT5TmnP
        td8/QhsmsDDfe2mTum6H+9YryVz/+8UMl/L2p+gwW3HWZpZ9Y+tjxi1nJCRpBF4oFGqbdFIj9FBp
        zXa71E/EI9Z/+/Tfl/tuef0bIZ/IYrpeaR79aPrrlUEwjaTl/+JfmZg+sOgAOoAOoAPoADqADqAD
        6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPo
        ADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gA
        OpCuDvw97cQv4pdqT+OXDnwEO+am6bALz/SRa0cxLWorQUxzhSCiWl/IzkyCT9/suFy6dXt0Zuni
        PvMp+zEjLP3x59wMUZlU+PhLH7T8q0LQwd9UnFupWHup4sLzikuv1Kut1JsPqd78Sr2FkOotrNRb
        DKne4kq9pZDqJY1b+Xm9+2HUu/+ComlhKMQbGkyq9y0NJmnaGxpMqvctDSap8BsaTKr3LQ0mzY03
        NJhU71saXFqpuBxSg0n1vtzgv6OLg90UvP+JEmJzBgwzqugLH2BCQ14qtTUxuIGLNjb5NIg7aQIs
        oL9qdPRx58MN9czlJ1qw5wlwTSlMNwWzH4Og4i++6Tnql68JufuHPp0MuOyxS96n6cNqid80aH02
        rPkVr02G00K/k1jE4cwvOvIPukCfopUkecFdYfsykT+9bFbonPRZeaFQyCpWNYaGY9gWSRhPwG8Y
        0A3NjT89bhrueL3p8VhIdYZYwnMlNylvX0ATNBtOLuhz4RGrJLEjafTYqT8SlHc+AYesQHXRsqVO
        6vgCGop5idK47E6W0rAJLCybV5jCbfgC838kSfcR+87nYt1wejR9nAIVv+yWjxny4DW0j/pTfNhk
        7ukd4dIofA5dV+0vv14cHtWXFP9n5v/7mcn+kf2vn5mLn5lfTs2lBWCumH19lRiAovoQ1uyRoC2S
        50jVafb96OAL5X1TXIImWFUMaeucCU5NRobFLu0RSUxzaNiKwcfSNk3WtF1u0hRkpURMU2yfsA/b
        j24XVhVt4XMfUXPmWNVJ1rg6P6v+9Pz9pkb6iD6FJ2jKHXqGqROJfYpUkpq/wOdWS+jEzcAMuzg7
        fOUQ8Y2mTHYiuS7IBs0FXHnzTvquv1ldNqQxtbNm5fTs8oQ1mgfHxyTaWikBgyVwbzXQfgx9K1ez
        HdrijH5kEH4jG8EhUGDIrRluq0vM7/ZCodg6cNAh7WImsNgaeVInmVnqcSpCkzTyzRibeFpn/mbU
        9VeqlKY+RcfW5GPD0oUkHarMkLE19Zo2969jne0Nf+kmxyRNnSFjnPOsIgzT/w1t7j+iY2vy2eVn
        UmbNABZbI6seaT5NYBvb3TRqOZISBjClpXxTiqEtWd12SLNzCa50KJojHInmFPdsH0i7tQ9qPSm+
        3pHi+juh0NU6l9vRSDo1A6qIJP+6SPJx2YCKf1AG7I+imuodkNaMmQ3rxQbpiWY7qmmK9PTZtiYn
        1DmHVbiU3HrglBe/WExJoykqnVekKxJbqfWDYAAtJ4CsNG0nT9KwGVBFJIXXRVKIi6z2Xm/bXsxK
        l3SiytOIKq/shSPdqS+NxU5sn2+I/p0vl1OiKoJC5wsxf962Z12Vz+8USDo2A6qIpPS6SEqxna0R
        jtawpvotVRVoVFVQpKq6rdtm22YXwv+tTXILWSmhRE8EL4d89j/xnk9tei5GR0+Fwk6RRE8zoNKe
        nrClj4uelFZ58R6KJoWeijR6KirSU9UQHZs1uKkbQ04zxa2UUNJhwrJDUzQOVEmdipOeSApxevDl
        mqQSU2BklFcs7JRIlDcDqoiZYMXMxeZQqNI2UF7AZSUa5ZVUKU+KEfvGZYd2eWMJDqtWFGTXvPp6
        ckp3mluCR0Z8JZ/PSBo7A26riR9WM7ghPfMBNc2BsGjuojMoXI7gcvTOXI7gHATnIDgHJd05qE5z
        DqorOwedGtJ2uga74K7j9W2XZCx+oZCSQYYSO6Ecu6NQMkwpb7lHU5teCyFJYIHdVjOxUtvi1rVk
        WE3qNN+gegi+QY4YdIMgFqYY07yClgok3Uy8uVtWZIsH2daRSb6RKNG0Q3FK1FSdErfc16dO8/Wp
        K/v6fLYFO7dpS+tHbOINtTEvgjZiYn2DGvmb7KawdOJ+fArdVl5S88HCcmhCNwUaK6m69Ry5XW6x
        oxFxz78ET/oGbYMXzhMTFijlVJGjLGFyfxRx4vy77p2T+neuHiitxQ49aQnXJcZKe4LHtS9174qw
        +Cg1Z7IFCj0Utuja1aaCmFw1zppnV5esdn5wfVRvkI5en5VBYA/gEMhkrUYGAUoprZzi4Dvw2y02
        aXMdYwNrJH2M8xxS0YV44w1UX8luXgsNl9HjpzxFx+kuskaL6wxBX7bMr+OgTtoBT2Dw5Ei8J8eG
        Lqqt7N69jrAEOzR5qzcSxOjoz8oo7foJO1MtmX7mMYzXxuwXYb9mEzFqckVijJpcMYUN2/iZS+rP
        g6oki0a1kVoTb45EVDlVpvrscYtVPZ3qGvMUrmSDJNhF87kUUP2GLmnG8T1RFFf4bFra0UiuGjNg
        pA3LURuWw2V5BXq6ILHSRWppXiPNOu0wnPCNF61aECbZttaI4fikTOL9s7dnbR9FT1RPwcIP51bY
        yZN4dQaMMs6cViLGmdNK27uuj+Z0dutJv0HavDQaivP7izDc7tQ2Q3nfElyJ6gkxvrR9UP2MYEn2
        lYMP27a6z2s7eZKtZAaMrmG5nTzJF3MG3NrwCBSy3/sDhpxX1Ik08/LKdgg+NHR2KOQsVS/NV+Kl
        UkrUT4ipoe2B+iOlftW+hM+wJWos1NJvY6GG37DiToF0q2QG3FbqVwv/Ddr3Kz8nZY47P1ac2zXu
        /9jqsRPvoc8tWo7N5RJJP7AlyVFVjJG8JJIPl2pPNhBZlhZWNrw84ltJyZuPOLD1ZpcKaW5UjkOI
        N8B8lhUmNdjAHI0DVbxko1Rc3CmSlrczYHQNy1Ojj+eVo48n2b6++QClp0ckl+Cj9N6jJpF8XZXk
        KyYfu7blM7dHovllfOKdJKNxLYzEdyYVXkDhBzfP75RIVD8DRhl1vVgkRl0vFhEyA1T/60lHuh9W
        VQ06VRXcYnVudWgL+iU4bOlb5YeZQF/4Up4azD3/22Du4RN9idiwGRBOkltB9JuKZ3DWrJyeXZ6w
        Wv2qUTuqNGkRDV4ohTv+wCGmAWIaxDXgUgxZQ3CiE/YSPL6bzwNJDBc3R8bW1Nwu6bxpAouxkRqt
        kVqMjczTJDmBbTC3Fi21luLC/rthtqWh26xiS9si5Y5/VkRpAUuw/GqlzYQDK1B8uothxihLu7ZM
        zuy+c7NHC7CxBFfSEso+R9tQ0DiCluTj15Iw3x/FA/QRfUxTH6MJV7jmLv/XhbH5BQ6bfWz2sdnH
        Zh+b/bA2+6mIarcxL9JdWmieKU7Nl1tyq2U4rNE33C7Jr3u5QFr3moUswSKRjWTRG/Jdlk0p5RXJ
        6+1K1evtxDD9EXDZhScHXVLAqNUSaTWSxWD+iMiX/z3sXN/1th2dR+efdf7vqQAG0h749GwEQvDZ
        oSuEe6b7TPYx4xquOSFwycfsmJumw048/7/+wm0Ca07Xcif1s6r/q4409NpSXdIeVWzP8t9X1D5m
        Wrbp9a3ZL3KBv0umL2RnJvun73VcLt26PTqzdHGf+ZT1WczSH3/OzRCVSYWPv/RBy78qBN37TcW5
        lYq1lyouPK+49Eq92kq9+ZDqza/UWwip3sJKvcWQ6i2u1FsKqV7SuJWf17sfRr37LyiaFoZCvKHB
        pHrf0mCSpr2hwaR639Jgkgq/ocGket/SYNLceEODSfW+pcGllYrLITWYVO/LDf77Y0bnLp98P/xv
        TXX+9w1srpqC9z+RIiZOgWFmGX32+aXsuZ6VwbEAjjfeFsVC8I4nSMq/gKqZvLjjsjPL8n/FpjWS
        7F4vlJodVoYliWvBJUkOM6CSoSNLipaa/V281JC7f+jTyYDLHguOfUhyWC3xmwaty4THhjD1NZlw
        ViZBzkoXHfkHXZxP0WqhgO3+JEcn6VPyBByyQlWNoeEYtkXq/BPwm7bBG5kJf3rcNNzxepPhsZDq
        fAg1qXD02n9yQdf9R6za7S0pXJdVupx2urkED1mJ6qJlS53U+QU0sptb2Z0spWETWFgxe8IUbsMX
        mP8jSbqP2Hc+H+uG06Pp4xSoFviw05HCcfyX0Hw4HtFhk7mnd4RLo/A5NK7E6XuEU9EAFNWHsGaP
        BG1JPEe+8ylWFUPaameCU9xGyb6/5JWOS9s+PaLDVhI+lrZpsqbtcpOmLCslYppu+4TZth/dZKuK
        trAcQdSfOfadT7hDzzB1IrlPkWrrS25yqyV04oZghp2O0dN/QzVcMn8PrAuy+XIBV1Ud5QDK8fih
        zy+MN5oHx8drXTGflYCJEjh4nK/ncBwc+QSm25rhtoJcU6SN2/NC8EX/rcGlTjK11ONUhCZp5Jvx
        Zlav2Jbrr1CJqdUX6NiaTM8EjzTwW5YG/sTXP2GYxOscT9FICp/4pPCNWo522z2n6vXNb6QhTHbR
        qpjcIN1kelZE6TiU4HutFRMa8TTE+L5RpjEn5rfNKee3VQqPtulwzJQMWCXVDFiqaTiTnuywptFo
        SlM92BZSjlnDc11iftslfNIjdW4oIVXE4ccbpwdfrknqMAVGmeE1rxEzvOa17Y1WmaNQXk6V8jZm
        HEwK5eVplJdXpLwLLg1u2ezYpzLaFm+1RNLXZcofx+1ZleXz1Kx5+d9mzdt4ArhN5yUlZCWNPS9j
        0gmqQCOogqqjhynueWBUYhVv4p7b5X2SbF8sp0RWFI/aMsgqtKxv1Iw+BeWMPu+crLZ9+1ikUVUx
        nGAbLXuNXJrPyyR9G7mhRJchpjaJMhNNKU/MRFNSpChCcr5cbFs+lbZFo3RJp6gSjaJKihRVN1pd
        LnV2yvt929Jp3rorRRJviN9Mspg47Fw/PS2raWRr1xweXeqYAjV1TEE5Q0uSU+tuPkNLCKdLsVHg
        O3VKOvRMcyAsmvPoDAoHJDggvTMHJLgKwVUIrkJJdxWq01yF6squQp+F/Olls+28ZfRt1uCWbg9p
        90d+VXLrM2iuv+J7y02Y2vRiB6mxC+y2HnJrlENu7Y9iQjUjIYnWaX49dWW/ngMf7LNBEMFDSpu0
        zl0pkfRzow3elUq6KQa+MFvuC1On+cLUlX1hjnSPS3/SX7ROBOk7t1JASYv3CWq8n1SSiM2g+QZ1
        8je0TUEzfS+gOLgBN/2CdAo0blJ1g7kweiK4qOgSz5WX8XHGrU/mFij64AUpP+JQaht2Oz7JnZOo
        8FzdfmL3BbsMCllEs8nTAknf6VRJtrAYP9mbyR7yvlcRyoMeHjVEk77yLVkrkawSOIQOQbLKGE+W
        SZvqOLNpkvQxzrM+xQ/dxhuovordvBYaLqNHLHmKjtMlY40W1xnCrGyZ78RaeUnhLZF0b4kNXbV/
        dhG3xb5x584TD8SLu0/wSnYqijEon8hoBTG8ZEOHoOG+ZBMRYHJ5YgSYXD7ihhWoDStsr0FX7Y5V
        yClk02nSpaXxVk7iXZVixCrccQ3TJHmvrBRIukl3Y5GzYuDhDZmnwxZY+Kxa2KGd68+A0TWsuKPR
        vkNT4LZGIts83Z8ekXavR6mle43EIJoqhRz7XZk4H1a4lFTKf6FQ0t2RoqL9aF6zocgdIZsHQw96
        lt/Jky4GzIDRNaywkyet8mfAbaX9HCXlT1ZNK4sk4i+ml/gbpOPYRkM1/GTX7nOHnUij3aYFyV0t
        obRXJRzj53MpWIJvj1EncXSf13bypGA6M2B0DSvuFEjfoRlwWy8cFCkXDop/wLDzijqRpndedX5/
        mcQPrphc9ijvW4LDqBPdsjsVX5TwObW0UyAtoWfA6CIDajtFUsNmwG1d25cpZF9WJfvTLySzzpfU
        kv05KbjY+bGqY7bnuIbFatwVtOvsS/itv4AaY+jBGFb2qj0Jn1OLO0XSAnoGDCtr91YS8+bvymz9
        CrxCmiEV1cl+JI0Wq9sOJ7mzPUVvfVSRxLB+JEt81ZeEH1vWX7uSTC0zYHQNK+6USF+KGTC2OMCb
        Tu208RCgVZLZudpI7+1pEsnXVUm+ansdkzvsXNDSOi3j32lapzjcWiJxlEye70yxtFMi+c7MgNGF
        99WI8c1nwK29+04xtORhVX+NREj3w6qnijO8YbtcBgEAe7xvuyTvmWdF4DuDo9QNc2ueGjo9/9vQ
        6amO6Z7o9X0kqVsT5TS5qdgGZ83K6dnlCavVrxq1o0qTFt3ghVK47w8c4hsgvkFcAy7FkDUEd2h2
        hCV4fLegB5IYkn2OjK2puV3axbzdQqyNpN1z2dVibGSeJskJbINZrWhJrVT3D0E+YvaNe50uLeLZ
        SgGlvR7FGVDbTEiwAsG1u5ANM05Z2jWl4knXcFiDaBVYgqdVS4oELSnGryVhvj+KB+gj+pimPkYT
        tnDNHf6vC2PjCxw2+tjoY6OPjT42+mFt9FMR3W5Te8wrkrPRlaqz0cHUbb/S5dIUpM/Gaok482un
        bKcZkbtFylXys/8GKcZBRCgxpqUEWCqgpJCEW+VaDgqZDIW8OCMFkjwLJ9DBuU1brizB06qMMVhr
        I/I9fg8mlHdtP0LnX+7831MBDKQ9ENI1AiH4E6QrhHum+5P5Y8Y1XHOy33JtS9xI2+6xc261hHT8
        ZfQE2JyurE/qZ1X/Vx1p6LWl2qQ9qtie5b+xqH3MtGzT61uzX+SC622ZvpCdmfSfvtlxuXTr9ujM
        0sV95lPWn8qW/vhzboaoTCp8/KUPWv5VIejgbyrOrVSsvVRx4XnFpVfq1VbqzYdUb36l3kJI9RZW
        6i2GVG9xpd5SSPWSxq38vN79MOrdf0HRtDAU4g0NJtX7lgaTNO0NDSbV+5YGk1T4DQ0m1fuWBpPm
        xhsaTKr3LQ0urVRcDqnBpHpfbvDfHzM6d/nk++F/a6rzv29gb9EUvP+JtNyfAsPM+frCB5hiJn2h
        FA5qcOD0tigjgnc8QZoAC6haiAnuuOzMsvxfsWmNpJgTL5SaHR+HJYlrwSVJDjOg0o4/Swp+kv1d
        +JOQu3/ITXPAZY8FB3EkOayW+E2D1mXDE+lvJvR12XBRKkEuZBcd+QddpE/RSrK85G6XW+zQ9D8Q
        XS512gnsapmQVaxqDA3HsC2SKJ6A37Q93sjc+NPjpuGO15sej4VUZ0ioiZ+jnwsnF/SZ8IhVM17z
        4LigLyTtxHwJHrIS1UXLljqp8wtoZLfrsjtZSsMmsLBiLIW6kvYF5v9Iku4jVnU+np6d0HJLTnAJ
        mol1w+nRNHEKVDt67nSkcBz/JTQPm0d02DTu6R3h0sh7Do0rPrpGCZCuZSP7BNbskaAtj+dI5eVg
        s351efLT81fBJIeXZXyCJltVDGkrnglOcXMl++zYkI5L21Q9osNWFz6Wtmmypu1yk6Y2KyXimng5
        QgS/XK4Q2cSrirawHEHUoDn2na80Dz3D1IlEP0UqSatmuK1uYJo4tls+mrTbel5mOmZP/w3VyOlv
        j7kuyKbOBVxVlUKICRLPHYL5Rf9G8+D4eK3QALMSMGYCh9sC6zmLBwdEAStO6JF8IPKsEO4R/NYQ
        UyeZYOpxKkKTtuaPsYmndVaxLddftZJsAE/QsTX52LB0QUpEPkfG1tRr2ty/jnW2N7jJJcl3eY6M
        cc6zijBM4lWcp+jYmnx2+ZnS1gkstkZWPdJ8msA2GKggR4tUkFO1p9tdi134PGaPOcmgvoRPfPjC
        zYT8CzE+c5Tp6LUcMR29tsWZyzYfTltZ6RKepLJGs97WNOXrRFL0xyy4lTEgXpB9VkQpUjAlVHAe
        BBVWJl1tJ0/SrBlwawkqknigW09SeRpJ5VWDgvEgV+J3wzQN3ndobiTLJd5pgpfl5HGE/HKKwbpP
        D75cr3H2+BQeXSbE/E6BpLcz4LaGRFZqG+gv4LUCjf4KivRX5/2fXjbbzlvsyseRwt09L6O0SqOk
        TCgmNAp+HCRIpr8oswIWdook4psBtzUByOZVYIOHt0mhviKN+orKljNHDLqs4TeRuDldLqC07iPs
        6bRSIlMxRfyhb159PTmlr/uW4NElZioQ8x/NgCoiJ4SmyMVFfxpl66upbn2Vk80knQBLNAIsqTpJ
        dQ3TGLC63SEe668UUPqIEyw4eS2RSYnSaJuLMldPkglKKRn0lpPTO3VwOvRMcyBo+QDmUDgzwZnp
        nTkzwe0IbkdwO0q621Gd5nZUV3Y7mkT8ZOd8RDzYX8Yr7RwI68t8LqGnC/GZPN5yZ6c2vXJCEsYC
        u61nWtHkdt7yc606zfeorux7dMFly3b8NZE5O6oiBft4Xmjr/Y/UmYrMUZnk+zEk+WypQCGgAgjo
        FQLK0whI1a+oOZa2JdgXYZqkfcEyPulnS5u8QhqbN9Ab1MnfdjeFpRN36FPotvo9RnP4c0Cyf6WY
        nwo0fioob+Ck6a91qkFyUyHdMW0Tt1pGSZcJH1stscujxO3w0r6/ioY+tt59pnJOmsnnivRxagcx
        2VjdbnVJ186W8bjVoXhMuqHUIyqno6k/uU3QzieaJKxvyb2KlKvAIYgKUq7GeC5OWm7EmROWpI9x
        nlQqOgZvvIHqa9jNa6HhMnrslqfoOB1K1mhxnSHgzJZ5fqyVXRe+Hkn39diQe/NKF2yvY/LA5mcZ
        wiTNx2dFku7tcUCyCR18yMRsuU7MS1R3ypuIjZMrEWPj5EqZ7Qzao3QVYdNBnAm23Zyiabd4RLqB
        dZRa026ONO9yh8pXwi19HHhzWS7tNvgT+DuNJxbDSyIhetUlRvgxhnyaJB2QzoBRBj/SisTgR1ox
        s7VmekI8G8VwNkXS1Y1iM7U0r5H4Q1MlkC+G7LEKl0QH7iW4Es1T8uyV00DzmwoqEsM2L3Ereq1I
        DSZX/G0wufAbVtrJ075AU+C2En2R4q5RVHXXOP1CMlZ+Se9lf9IhbKOhulq0dClG7MAccsl1UpSn
        Z0WS7rRByghynAY2fp9GnDwxcl6UTSruFEjmmxlwW803m4+5XCXxYLWRWqLPk+ZbXnVR+tlzXMNi
        p0JKIWkB4VdKKK3tKf7pGhh4owG6Em7CyRd28iRb/QwYXQxDbadI2nLMgNt6jwMr+1AI/5y0Hj0/
        VrbWT+6qcpPVJy7WNJP9ahklXab47RffgbU7OaSvbpoKn11zOwWSgXwGjC52Y36nSGrYDIi8Km+m
        fNIB7Wl6D2grJMqvHIdwdY8d+/8R5Ft7C3jiiT4aX5xojOrRHBCofhvDp/oSkVFnwOiovrRTIq3w
        Z8BtNecQHC32QfW/X3aTqL6uSvUHpm05NmvapiBa7ZcLbH2greQsudPgWbQRRs1TGTVKyz2tVaqx
        2BNtxtl4aP7PFyT78kVqSb5KumtWVQ1sVelKw3HtQVdIduFZ9gNpcfq8UOKz8ERBkalwl0nnuj6s
        IPKpjm6fZJ+czZtwEkX5m4qScNasnJ5dnrBa/apRO6o0aXESXiiFyAHAIVICIiXENeBSDFlDcKKH
        9xI8vvvUA0kMTT9HxtbU3C7JEXgCi7GRGq2RWoyNzNMkOYFtMO8WLe2W4rL+3Gtxh9Vsq0WikCW4
        kq2CsHLVCpsJLKa6u3zDg80F6KTF51R16/BuhMU+212LyN4rBZQ0hWD41XKb0ZRSlrCHyUJTnoYV
        6XvCZBc+6XbFyKFFIlkpEqfPp1I8U4K2FOPXljDfH8UD9HF7+hhNKMk1bSW/LgwTAnAwmcBkApMJ
        TCYwmYRlMklFxMFN7cMuzki5v84U92GXwgi2VPcjYZIyti7j4/TLVbLsEHZg+Wwky92Q/RI35iS+
        S4vjNcWpuSlIro/ZZ96yb4gftNUSceZ3eUdqucax+nvYt77rTTs6j84/6/zfUwEMpD0Q0jUCIfjs
        0BXCPdMzn4ofM67hmgFHXPEeO+RjdhUs1Rx/0TYBNafruJP6WdX/VUcaem2pJmmPKrZn+W8rah8z
        Ldv0+tbsF7ngSCjTF7Izk/zTtzoul27dHp1ZurjPfMr6HGbpjz/nZojKpMLHX/qg5V8Vgs79puLc
        SsXaSxUXnldceqVebaXefEj15lfqLYRUb2Gl3mJI9RZX6i2FVC9p3MrP690Po979FxRNC0Mh3tBg
        Ur1vaTBJ097QYFK9b2kwSYXf0GBSvW9pMGluvKHBpHrf0uDSSsXlkBpMqvflBv/9MaNzl0++H/63
        pjr/+wa2V03B+59ISRWnwDCzwa58fAmNWC2B4wAca7wt2ojgHU+QFH8BVYu2xx2XnVmW/ys2rZEU
        fu+FUrNDyrAkcS24JMlhBlQycWRJ0Wyzv4tnG3L3D7lpDrjsseC4hySH1RK/adBaLFjz61yHA6f4
        BDnwXHTkH3QxPkWrXVflUo5Nf5Z0JO+TLqAtFwhZoarG0HAM2yIJ4Qn4TRvgjcyEPz1uGu54vcnw
        WEh1PljCcyUnnQksoAmaBScX9DnwiA0jN3mNu8YkUFXOXiM7+VKpkFWqLlq21EmiWEAjuwWX3clS
        GjaBhXMJK1zhNnyB+T+SpPuIVZ2dp2cntIySE1yS3EsNp0fTxClQ8XCTzGGXTzgsVDr39I5waSQ+
        h8aW7ShLSXeUjexTWLNHgrYoniNVp1WjWb+6PPnp+WtfkjPFMj5B06wqhrSVzwSnJLPvhsUu7RHl
        bQto2IrCx9I2Tda0XW7SFGalRFxTLke43pLLFSKbclXRFpYjiLozx77zteahZ5g6keKnSCVp1Qy3
        1Q1MEcd2y0frJH1/VmY6Zk//DdWYGaRW0wXZpLmAq6qScoyLePzS59fwG82D4+O1Lu7PSsB0CRw8
        0NdzQA6OgQJOnJAj8ejjhULwTf+tIaZOMsHU41SEJm2tH2MTT+usYluuv2Yl7fqfoGNr8rFh6YKU
        cHyOjK2p17S5fx3rbG9wk8sx7aLsFBnjnGcVYZjE6x1P0bE1+ezyM6WtE1hsjax6pPk0gW0w4ESO
        FnEip7jPOXK73GI1e0D6yj1FJz5+7KZCbEccV61xevDleg1r2VP4Viazp+QLjC3MHiVBTkk1QU4I
        qp3w1Jc1mq7XtFAi7nwRUtID7kzRcV5/iTVbwlIrCS4u5Q0rITEFOzFlsPbblMEbD668cVM4xRIe
        u+IlnZzyNHLKq97RE9Yt7wcOC0K3WINbLrdIeRt/UTDOEGExxmeOeL3WvPp6ckpfry3BI0you1Mg
        5tSdALc1En6Bsl4r/BF3dPOkE2KBRogFVfdHQ3RsdmC2OS2Z4TJeSYcpvrzlREaOT+N6rVDYKZLo
        aQZE4j1Q0y84p0ijpqJycm3T4GtF5VwtoaTDhLRdmmLeLtKJ+XEqVmfkdVmU6ZIK1HRJhR3V3ESU
        XeD25iZSVuSkU16JRnklZVd8R4zZhSclJyYbfYpXsgBTTMD55G9G1VZjW3N4EGWOniRTXzSbUWXF
        jo3+3qkL1aFnmgNBi9E1h8JdCu5S78xdCo5NcGyCY1PSHZvqNMemurJj04mwZUessT1ZKZB0c8wG
        fUBCDXxzWJteOyG1doHd1gN4pRSh8A2aUoNGYxBV36DPvNVjza7dH1AtussF4ozbHDeDkG0TZKtE
        JvmHa0kmHqVTrkhyUieedvI02skrx/jp2xa70m1igJ9HtBLh7BEUZC+hhvdQFyz+RrUpLJ24p51C
        t/X8WclaisOYgA4KNNZQdY2ZZYtg321bJ5kjVgrEGVE/3ivncR2jJO3FWMq8F6eYyjnpCOhcNWYN
        H1uCVYVlGSRGWsYn3Vm5SlqdxXhYGR+/YDW0BWez0SQHfUtOUKQCBQ6BWJAKNMaTb5JxIM5cpSR9
        jPMsUnH1tPEGqq+RN6+Fhsvo8V+eouN0GVmjxXWGoDVb5tuxVtZXeHMk3ZtjQ07SK8eqRr8/ZifG
        zQ1pLi7BlcyaBCNYvhjzoVliRmlDB6whLxs2EPcmVyTGvckVI25YntqwfIy3tjZssyF4Yu1Hljc6
        neZiWk5q5YzUX4RlCbfLTmzrgZvigfLS52VA+JsMfRbPaxS/LOFza2lHIx3rzoDRNaywQ7Pjz4Cx
        3V3beJgjyk2qCUpJM4ukSxrFZmqpXyPNPU2V+i8mYZ5Nk1Xse5LvwhI+6W5PkayMt2eNr+oRFH7w
        uOJOnnRpYQaMrmH5HY20+ZgBtzXoZjT3Zj9fkKwPF+kNHEA6jG00VDOrcP/HVo/VuG6YJqclElop
        knTX+o0F34yBj1Px+Qo/QJ62kyfFJJgBoyP90k6eZNiZAWHYgWHnV6pLmtp51bl9IkXHlmP2vWu4
        pMP9lQJKZE/xJ9NgbYl4I5E4O34ht1MgmXRmwOi+Q4WdAsmkMwMisL4S5X8hUf6X1FL+OWl3fX6s
        uoc3dGGyC+7SPOOW4Im/ibJVdJ+KA+jw6b64UySx6gwYXcPyO0WSrWkGVJksSrEINm3Bp2TJVpzI
        RdL6vpje9X2FRPYVVbI/lGNusUNDku7MPkUn/Y7PNnHwhu4rJXxdX/RpkmTGmQGja5i2UyJ9gWbA
        bT2q3XwI1K1f09dJNF9XpflG1+4KI1ilO55OMtuvlninCRhi4OFUHAyEH0c4RwyhPgNG1zBaq/Jb
        fES78bhnW388WyXdOquehmStP+f9dWz1E3jSY7pvjydOKl6S2EDxqY5gn+TQLJtP3pEomt9UjISz
        ZuX07PKE1epXjdpRpUmLkvBCKcQNAA5xEhAnIa4Bl2LIGoIT4+cuweO7TT2QxNDzc2RsTc3t0q6h
        7BZibSTtSsquFmMj8zRJTmAbDBZJixWpashzxVBYrO45DimL6jI+zjObOF0D3vBgcxneaAneVO/d
        245gNS59OqZdvF/CK+kJwRag5TejJwXKXYJi7HoS5vujeIA+oo9p6mM04Q/X3OH/ujA2vsBho4+N
        Pjb62Ohjox/WRj8VUfI25j26Swv8M8Up7TSPLGncecKnhI49NEi+Rc+KxHlLTGm/SbBLFLKRLHxJ
        XgiklWqA2phiXpH83a7U3ZoNbrHvttmm5S58Co/zfrrS2TLlALeYGGVc4zD4Pexb3/WmHZ1H5591
        /u+pAAbSHgjpGoEQfHboCuGe6ZlPpY8Z13DNySLG7vcNp8uOpRDM30tZruOv3CbI5nQxd1I/q/q/
        6khDry1VJ+1RxfYsN7iQpO1/zLRs0+tbs19pQUKQjM5dPhG/j63O/76BL+Nx/eiIHZwcXTbZxBuE
        mF/jxWJTG9iv/t1Ik9+QGuS3xWEMgTEklvz1tLz1cZo+SIELG814UwVUbMuVtknMFbBAxzjwrCIM
        k2hUeopOV+oA+icAbAo2Ra4d5NpJfa6dVOQteQOZU1bISfJJujAsW3rskvd4h484LVjwSpGkh4iP
        IrOo2kWNRMYIiDi78G8WQQlKneO/gH3nbs8guvAt4ZUmCiFZaj73DkJaJCh6dzTRTNRvaG14htPu
        Safty/jZM4MDqAvblqRV/TJe6cCKECZWKyVygoQX7ZbUi+bV1xPSfmYGTOTt3bCuilICOhanAR1T
        8a3119RDrtuSXd0KYnyUlRJJj2q+Pd/bSAIBRBLWC1/bWL6219zxuoa02bXtdA3adH9eRmnCEwKg
        a/sJXTGG+N2NuYMbnj2E9ER7qflCnhim32zXZk1xy2lz5lmRpMcQQ/QX7Enf8pWkrIYDUHhfyohu
        G597hsPOhW1xWnzYZbySCYpgystrMU+SzXzXEr73i8rGGlHm2gPL7drWmB1K7pHuv6wUUFJywuop
        X8K+b9sSZiX+i0aL+Ji2r9nZMAhe7rmmkJT3LcGTvnRVnoHv8ryQcM6VS9G3rNLl0hQOq9lWi3SO
        sFIg6SYNnBkmryewYcbyLTu0b1iNu4LkYPsEnHS3gBBsCmoHQacHX65/elpWI92HXoJvtzWTGqE8
        Jd/KyeruG3+488QDeTW4wCtNI8LqOl9IAfWrJnt/Z2G/17h9/W7smOrewzRNldxqGU7LZg1XDLqC
        5lD3UqmkR8mPwteGumt6h7ZRygzSwvGLiSgB9IUvkK4YsQvbNCyaz/ZKiaQfAyBzUAJ9n5O+q6T5
        4KftO1njnskqnhhy2kW9p3D4w8T8bUz8DjJKr9GIvo5Vz3ENizVslxSNewmO7yJMumvnwySlPT49
        wh4y9G/jZ+H89LLZNnfYRfAXkZNU29EviyadAqK4zaj2xUy0TRenn1F+iw+lsFxW998gHVrQv6f4
        ONNT4EOZTgfY93T2ma74cSpyDYHxNBLjaeq2ORlsJ6qe/6egmeaWCoDztorzDkgGgAPcEQfrpZn1
        qlwansOubZ3mx7mMB+dFdj0I/top9NcG4yWP8er2mB3IVpfGd0/RSQ8Nsj025mhWeIhKEL6NGYy3
        ji2V5MTWaKjfZAjykQpJDX62UmDrr+u8L58T3GTAvnb7OS/wl2MNce/SEvEt45PumLpFHunRhL2I
        ZK2XeJ907Gy3m/O4OfRJ7NojEd4jOOnOhttjYIuEtyM6uTj9QvKe+gK2e2dsd05aOJyrrhw+2w47
        FlLS7HhP0Yguul1RZhA5DTva7ee7ZsBeVkuwQ37v0kjvWREwHw6Ft4736PdEwX0p5b5jYRr3rM6t
        Di1GyzJeifUIcYe1PcQvwnoPJ7fviPcqJN6rqPJeRRqOa99wk/3F+7YkRQx4Xibp57fwW0neWcZ7
        uxsJ9kse+/nrN52bJruwLdcek8jvWZGkn+Ruj19vJMfFkbB48k82KNxXAPelmPsWKZIa3OE9Y62s
        SvMisPYhAjGsfeC+0LivTuK+uvLJrsctdm5YXAparuYlPLxZcCcNEfLAeGlivOrY9CmsEgQSoN3C
        XcIr7XEpVpQiVkeItgLvPTBeeIx3IkWHXXCHdjvjKRq7WqzvcJYLxguN8aqnpBl7qrpAEZZlOKxu
        +10l0t6zIriJi+jv8FsG76WJ984czlvsQPaFpc/i9Rq0JFEvF0Skb3izYLcLDkwTBzaE7Bg2q3CL
        m7QzjdUSSc+RB9bDyg9+LAlhvi15oCQhaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0
        BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAY
        aAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOg
        MdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHG
        QGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoD
        jYHGQGOgMdAYaAw0BvKAxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYa
        A42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgM
        NAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQmPRozN9TrRlIeyCkawSa8++M0xXCPdMzn8ofM67h
        mkF9FbvfN5wua7S6Qvf8X32cwprT153Uz6r+rzrS0GtLdUl7VLE9y29aLpvz62vZpte3Zr/a87uV
        0bnLJ/rqQ6vzv7+ixhlX3LuPwvn4Kyk0j340l2Twr0zwyidVfgteNOm0Kw2rM/sxU+XjjA8U7bZo
        ucZQ/A72y6HZfCNdQWtlgIutmQcjmjCnuFib6au3LQW1sXN0bE0+tfukxk5xsTaTLtmn6NiaXBc+
        ZCh0SoMfsfExgdGiMcEER1spvPzeactnP+ZefOUKZN0vV/WgebQkhLH/v51+f0fXfymNpVcWSoXy
        3ustm8J++cGliP1E+iRwzE3TYSee/1/KEDwvs/5igNK2hmtb4kbado+dc6slJKl1L5UKcxUDzQtH
        8654jx36inQVNJU0sqslNqN1FXvgL/5m+n3hrxNJbXupVBK1Tnt9bLV4tG6fpnX74Lt08t171zzw
        XRxal399bPOxaN1elqR1Piy1nJLUWQGt27TWxckpSV4FbF7zCoTxjUfzcjTNy4Hv0sd3713rwHdx
        aV7x9fEtxqN5Gk3ztO3mu+3eXbx37UvqnnZ7+a70+riW4tG4PE3j8tvNd9C8bdW8pK/xtnNnUX59
        bMvxaF2BpnWF7fzCbvdZxXvXuiSfkm33joJwFrUfj+aVaJpX2u6v7Hbz3nvXviTzXgrXd+FqSkK9
        2iEJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAk
        IAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQg
        CUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJ
        SAKSgCQgCUjiJUn8PZXGQNoDIV0jkMi/M05XCPdMz3za+5hxDdecJuHq9w2nyyqmd+P4HZ1gmtO+
        n9TPqv6vOtLQa0sVSXtUsT3Lf1kumy1+zLRs0+tbs19p2SA/lM5dPhkFH1ud//2Vwcm44t59ml/p
        F2PSPPrRXBqTf/0yJdVybiW/74QMTGf6r7MubbyJTcH77JL3BaWlT8CxNfjU63OLnVxQ2vuIja25
        NZOPhc64y9yuYE1+Y5Ik/WKx2DpxwWVPuJR2z5GxNbVim7YnaekAp8jYmnrOHZc1BHdsi9LeJXhs
        ja6Lli11dijathSs0eoK3aOp9K9KxtaVY0P6Er0WnKQuT9Hxqkxz8imlaswMHSN3WLwjJGsYVkvQ
        KGSpQJzq4f/kEHVjCo2vsZJbra7hCDadZqRWPysTt5L8t7NG85+Xia35JxdrtXwJHt9CSnCduTYL
        /iQtppbwMX81XS59EP2zOcfH12zbbwZnFS4Fsd3LBWKkQUsX0mEXXBfMr5bGh6tl4tvf8BvSziaA
        qWRIXq6uT81J3X8lDXVqc52TWF/ohtcncf0MqfS6/zo8yu0Vq5T3LaAbl8hScmotq5VfT2E9QaXv
        /cl8QFGcw90KO9ytsumf0/8f7x77fx6yww+TB4cUraLVkxQuCI0MO9Qk6Z1XMqMnOTm7UqPPuewQ
        d3QToBoNHpRylVyFRINzKGgQNJipBJT1YcpVhx+mDPZh94BVJhRW8f+sBr8gaRa9riSwQWhUaPo7
        bn9hTGnGAqokgIZrW+JG2naPndPf/VKpiJWt0fdHgNTWKVCNErPH5VLpiESJcygoEZSYOQg4a7J8
        C1jseEJcB+zA/9N/sljsUfSKWlNS2CA0SrSDHT2pHXOkkgiueI8d+gR/RX7taokt3yTnSqVivkCi
        wjkUVAgqzEyoar6WO3iytJv/92AtOlyjtrj5QMkPCA/S/wAKAAWAAkABoABQACgAFAAKAAWAfKAA
        kA8UAPKBAkA+UADIBwoA+UABIDgoAAQHBcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAe
        QAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHw
        AAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqA
        B1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AA
        PIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAUAAoABYACQAGgAFAA
        KAAUAPKBAkA+UADIBwoA+UABIB8oAOQDBYDgoAAQ3FYrwN9TJRhIeyCkawSK8O+M0xXCPdMzn/Y/
        ZlzDNUXmU6Zi9/uG02UNl1u6YXWczMcprjkeBM9P6mdV/1cdaei1pcqkParYnuW/MJfNFj9mWrbp
        9a3Fr/zWZXTu8okC+tjq/O+v6GXGFffuY1c+ZiyvfyPkk+fTdjWPfjT9dg2465e3/F/8KxO88kmV
        34IXTbrtSr9jsx8zVWNoOIZtZXy0aLdFyzWG4lXsr2S98eY2Be9TmjrFxdbM75Q2fo+xgeeUBp7H
        2MBay6U0cQKLrZEnh5Q2Bqj4mlgjNbEWYxPrDUoTA1R8TTwgNfEgZmZkJ5LrgsqPc7TiAomkhZKP
        2TE3TYedeP5/STr5rMyaTZhKePZj9sU3rkBie8GvtOHy68XhUX1JH/7IZrO/VImNd3l5iHYo47iz
        zQOXjHGoUMahEslMb7i2JW6kbffYObdaQpLm+kulMNsx2zHbXxDx4QfKQASoCOZ7xR74u+DZd/rC
        MwVpvr9UCvMd8x3zPdlf9yveY4f+svwq0FfSTF8tgVmOWY5Z/tL3mvRRzyTnOGN9fccxEOQGuUFu
        kBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6Q
        G+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb
        5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvk
        BrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW5vldvfU9kNpD0Q0jUC+f0743SFcM/0zKdc
        9mPGNVxzkvXd7vcNp8tqJh8H6dU/TmHNaQ9P6mdV/1cdaei1pbqkParYnuW/L5fLlT9mWrbp9a35
        r/aCzOQ6d/lk2Hxsdf73V0Yz44p792nW619Ivnn0o7kk93/9Mhn6cvprv/uEJNkB6pfKsOkmXvK+
        oDRyioutmU3B+5RmTnGxNdPX6xZJnDNgbA096JCaOYHF1sg6d/2fHEpDF9AYJ5LrSW6ymu3Q5tMT
        eGyNPmUVYZj+LyhNfgKOb4Kt0+BaAhpcXafB1QQ0uHK+ToufomNr8qEUvOd2pe11uqTJt1Igvul3
        dcxq3O2SZt8CG1tzg5qEZNRv8RI8tkZ/N4LHDvtqOUbHEqQV2fMysTX/nDsuawju2NZ/O6wphUXq
        wYvF4uMULoWQJD6ZIWNr6oXhOMJhl/5rZvKjNPulUrQNJaVNgz3Z3ndvSJPuEfvLHRtpvS3F0Jas
        bjskQl2CK72475mC9MoZUOlljVqO8qoJbM0XTfVy9qOWe/EtqxilvtTY4QfaoijAKYqNJrVMzJaJ
        ZD4IjxbKjt7u75VItLDAKo38Z9v66WWzIucwn6kltx445e0vFksTTWg0hdfUaCKff50mfIwqTRBZ
        AiSxFSTR6+SdB/eeRBILrNLIX3DpTqa7brET25/rxKn6crk00USepvJ5RZooEGiioEoTBzSaOABN
        bAVNPBT29Z4+INHEAqs08nVbt822zS6E/1ubZORdKZEmaijQ1LygSA1ZAjVkVamhQjS+ghq2ghry
        tyPLuqFRwwKrNPJVQ3Rs1uCmbgw5yW60WiJN1FCkqXlR0QZRJNggiqrUUKVRQxXUsBXUMCr2ytpo
        j0QNC6waNUgxYt+47HDSDF2Cp4kUSjQFL8HiAFJIGCkUig/lW41mcVhglUb+1JC20zXYBXcdr2+7
        pN3EC4XSQxB12slFXfnkokxYNZRTc3JRr9GkBorYLEWUul05eCDNlkes4smFIwZddsylKca0M4ul
        AmmiBo2m5FoaNhQR2RpADAkxQ1r3o5F7QzNDzrGKxCDYuU3zdnvEpokO8jTVzqdiK4GVwvsiBOeu
        1L4bkJywHrFKI3/kdrnFjkZED9gleJpooUBT8EIaNhBYJbwrUuh29lytRHN8WmDVSEEaLXboSUu4
        LokVlvDpoYXKOc3rH/6Q4QoNtBDK5qGg5UsacfMww6rRgtcRlmCHJm/1RsI0SdTwrEyK6IGk6Irk
        QNhIaIobiWqDHbIKkSGegJMovJWrTaT7T2l4yQFpcA5UR4Xk53aQec9u5oVyce/+luZmPseq2WQ8
        f0tV9XSqqfYpPD1kmiNNo9yhol2GsNbKK661Pl/4DFml7cIesckU3rbSaTScDTJ9hUz77ZImC6Q7
        nI/YMK7yXbRqXSGJ9xmfl0kPrWokTdcOk2/XmlBlheY+84hNpvBAq6DVDdJqsXXT6xdIprlHrNKY
        fBGG253u4ilvXYKnyBGxQfKpayiS6T6BTPdD2fIfrLPlV95cbkx82PSDUDe76bfcVtnZp23651i1
        CcqHhs4OhZTTS6C0OFovlUoPveZJkyqvulbdI9DrXgrpdWPiA72CXjdKr3eFh26n+ECi1wVW7TyU
        +z+2euzEe+hzkhFgtUR6aPX8mBQj6zj5B1X+tv7Y/4dqAphhkyk8mABAqRuk1Jtyx9krkzbjj1jl
        OwVBTEZhUi8UzNEpOvEnsUHlOPmHVKdH/qLzkEalj9hkCi+WVV00ZErqyyFWqBu3qOY7TreXp1lU
        51i12WLysWtbPkd6JEJdxqfI9ZrECvUUrE4DmvzAqnROnYGTKT6QKkh1w6Sqlyyt2L8jkeoCq2aX
        E9xidW51aIvUJXh6KLV6SurcafLtqLOVZ3WNVWo1qcIDoYJQNx2AaG+vq+u0c/8FVmlMTviNNITJ
        Llr++tMgGVKfFVFqQMczTRKxzoDpiJAeSTABREh/b96WnW7rtlumeVvOsWrelkLKMWt4rkv0tFzC
        p4kYoomJHsWaCxFN31tQgVJ7r0wMdrzAqsZEN7hls2N/utMy4ayWSBM1RBMHPZo1A+KgvytqsAad
        Vv6mTaKGBVZtk2eKe27pQrKKZ1n+gy4tvdrL5dJEE9HERI8mAglo4n0FMLxpP3RGLVoAwzlWaeSP
        JbdahtOy1/Dgel4mTfQQUVz0SDYYxzR6OAY9bEcI5P37Ur9F22AssGqnokary6XOTnm/b9NyhD4r
        kiZyiCY+ekRmScRHf0/ksF/Kj7Q+LaThAqvmqCgmt2PaecvoB1lSLN32e0JyWvxFyfRQRWSR0iNZ
        R0REFQh0mJCIZu1RqVOiRYtYYNWsET7Yn+Ts2BBSkvIorJZIEzVEFCkdMVBBDaHHQL21tL0RLYXC
        AqsW7FD3/O2CzS5aJ0KQIh0uF0gTMUQTMz2KuAcghveWrtHSnW6eFgV1gVU73DR6gtUM1yWaJZfx
        aaKFaGKm5wlWh3wRWwnQwhq04A4f2qX+kEQLC6yq1cHuC3YZFLKIxoanBdJDDBFFTY9kGxFRBlfE
        TE8GLdx328VRm3YjZYFVdYVqsW/cufPEA9ER6gk+RaQQQaz0KJIufb5glTWiUFZCiEKJSOkIQJE+
        Ku2VB3etASlp1CNWPRl2hTuuYZo2OR32Y4H0kGk0sdKjWGFNr0GvccPvQwhX/CKKlo4rfqDV0Gl1
        r3VbGhJpdYFVc7UT0pocaVW4lFRqfaFQeug1opjpEZi7i1PG/EBzyH2KTkPc9LTEb9yel2z/qvU2
        rxWJ2X0WWLUrkl27zx12Io12m3aBerVEihwVI4mfHlmOn2iTUSB6OgwBaaTUodMp3+i04L4LrGIy
        iuAWecXkkpiM4gk8PWQaUbT0KIwAXyaLTpprxhNwKqKlR7RxjmYpnA5T9HvI71Pq9HRqfp8pVjEH
        peMa1hrhfZfw6SHViGKlR5MurbJGrPQKYqVjhfpO6fTWLbp5nRblYIFVcx6WRovVbYeTiO0pOkUn
        /pHESo8ym886yXzSESsduXxApmHf53x4cKRDSzyxwKpNT9vrmNxh54IWZG4ZnyKH62gipUdAqJP1
        ZnWNtWlq4qRjbQo6DTePz15+0B70aXl85li1cwbb5TK43d7jfdslnfY/K5IeUo0oVnoEZ/1T76jK
        Oukn1A+lEC0drlSpTT/RHXRvNWL6iTlWMUVa12IXtuXaY05LkvYUr/Rqk1stIUm0uoCmI1Z6JLeG
        EZToXVGD5jrl+w4t3dcCq3o9UPTHLPDtGTg29YLgcpG0EUQ0MdOjuBUEgnhvIQ2L1s1te0QLaTjH
        qi0beeCl8t0wTYP3SdN0tUTa6CGiuOnbFKkM9JAQn7fbkrYvabc0Flg1+ybvz0ITsisfRzLbPC+T
        NoqIJmZ6RBFIkI7pncUsK+2PXJ0Ys2yOVU7RPuiyhrgn5mNaKZA2eogoZnqJsIIopSQSCcghGeQw
        KN6M7u5oK4gFVk3FuoZpDFjd7hBn6UqBtJFDNDHT8xph7aAhYxvIYR0fm3bP6Q/3aT42c6yaPxp3
        xJid8xHRNrmMTxc1RBUjPYp7ighs+N7inZalJYd7tHinc6xyBDPbYRXbnBkTqGHMVgqljSSiiZa+
        VacXIIlkkMSd027f3pKMZ49YtSgHY2lbgn0RpjkmxThYwqeNGiKKlx6J3SEysyTIISGWh17h1tFp
        5LDAKm4upOkvBqrc63SFdMe0DcZqmbSRRDTR0zXC+kHD+gEUsVYQuvzIKj/QNhkLrJpzs90X0mZ1
        u9UleU4u49NFDdHET9+qjQXipyckrUJ7uPdgFWlpFebYUC7/VbllCNq1kWdFUkYPUURSj8A0WTxi
        B0EgH2poyjk4+QFsEJcSd1XCTkzRLuVdl3areoFVdCiz9DE7kdxyab5kT+DpItSIoqlHEe63yQ79
        f2iMusCmIpZ6FDSUlpt5oNRQKFV3+8MOzYV/gVWLS2nIXhAQnXiGvgRPF6VGFEE9otiUk6vS1NiU
        M3Aa4qcjNiViU4ZOq+1OL1+6ofkmLbBq+mXpQSKfA3PIJddpWdpXi6TMeTGaOOoRWAirDXa8Rmi1
        4xBCqyGOOkKrpZNayx23o7ldErUusGGE/T0VUgrJ1wj8uyiRLmKNKKY6wSdc05TXrT5VEvOqLbCI
        qI5V6/u8i1cuarc3JdpdvDlW0b468XzlJqtPzqppRtbVMumi14iiqxOu62pF5WBrB0FcSmKstRk2
        DdHVEWoNK9cNxFN66JbabWI8pRlW2aeQHfv/EWR3wgU8Zf4A0cRZj4hUJ0EpP1BpdY5OQ6x1ECuI
        NfxAM6XWvXVDDDQzx6qNiWlbjs2atimIttblAilz044k5npkGSura2SsRMx1xFx/n6Ta0WS3e09b
        rS6wakuQrjQc1x50hWQXnmWTsmW+UChd5BpN7PUoonfFkA44osjrIFeQa7gBCoZ7waE/LUDBHKuW
        bM3tcovV7IEgJVt7glZ6re26RDadI1MRbz2iqCUIhvjO8tzct7s3Gm3NtcCq2dO9FndYkPybZFd/
        gk4XLUQTZT2ae8YHRFo4AC1sCS04xe5wSMt0vcCqLROFdTuNiyx0izW45XKL5Pnyi4LpIouIYq4X
        CGRRQFBEUMU6G4tRS28PB7SNxRyrtgU3RMdmB2ab09w3lvHpIoZoIq1HcaMDyRjeGTFYPavf65Ju
        sT5iFd1mTYNbLEjfRs3ltFIiXeQQUZz1SDK9HdPI4RjksBXkcNspjPr3NJ/6BTaEUMoXnpR8TA+l
        PMenixgiirEeSSgjbCfe12WbUrtdvKcl3l5glUb+RNiyI9ZghpUCaaKGqGKsR5QdFjFS31n6R2f/
        TneGtPSPc6zaloK3eutlh10ukC5yiCa2ehQ+zSCHd0cOpZZ2aw1vSeSwwKoZInnfttiVbpOWK0/R
        6aKFiOKqR5IRNiI7A0ghIY767t3+zc09zVF/jlXMy3I/EqbJvts2LcnkSoF0UUM00dTzWYKlIYto
        6qCGtRIu3MuipRETLsywSiP/nY8twarCsgzSHF3Gp4kYoomlHo0/Q0QZYBFLPSGuT6121x3RHKUX
        WDUbg9Hvj9mJcXNDmqBL8FSRQhQR1CO4dTILLHG4RhCKQ8RPx03p92mVKWu3gzItgvoCqxbu118v
        CbfLTmzrgZuCdKfveZk0EWs0kdSjoNZi06fLww9E4+1TNKKpI5r6O6TX1l4nr7do9q0FVs2+Zbit
        bmCvqtik1y7j00SrEUVTj8DsHcM96ahiqeOeNAg1VMfEXqm/16OtVxdYNQsT939s9ViN64Zpku48
        PSuSKvfESKKoRxc47ZBuCZiB0xBHHcYAkGvo5OpoN7eDHu22+QKr5twpRceWY/a9a7ikOBQrBdJE
        rFsVRX2yraen//kQRv4fRFJHJPXUrlvlfVfv0PL/LLBKY3Js6MJkF9y1SRS3BE8TrUYTPT0KF5fi
        0Ywoqbl/F2hEUEf63/dIquXSnVVq0Uh1jlX70Mkxt9ihIUmxV56iU+UJEE3s9Ajcg6ZrT3rCnzk4
        DZHTsU7FOjV0Si12evlBnnSV6hGrZjDr2l1hBCtPx9NJ5tXVEqlyyY4kcnoUAWMQOR0vwTqVRqr9
        h+Hglhaub4ENxa56zvvrWFUn8DTRaUSx0iOIpDE716+s4QNQQax00Ol7TJvWuSuXiLbUBVbRqcqy
        pccueY93+IjT/KpWiqwvMpKVVwrBeEdYpEBuT9FJ9zUN5WYPHmw0GNCgX5Z3I1owoDk2jBCCF7Yt
        xRoBBGf4bZqCWomwxSslILoXHmxyCu7f7neKOi2qxgKrpBTX3PG6hrTZte10DZrF5nmZrZqK6Ymm
        hQcbTZeu9dtljWY8XWAVs3UYDjsXtsVpJ1LL+K1akhL8nvIavofbPgXv7ttOkfY9XGCVlOJsGJzx
        eq4pSBlzluBb9RWMJEg99oRJDyu/XywN92kxIBdYNaucfcNq3BUmyTr3CN6qr1960s/hwUbDo/Sc
        4e2ItgRdYBUVnlstw2nZrOGKQVdYNHfTF0pt1YRMS/B1PNjkdOwXi73ePu3+9wKreF3RM1nFE0Pu
        0K4qPoHDKIMv4vZdahu2eqMH2oJ0gVU7pBBOkO+wzR12MUl8mJN3Hi3QzS+LwlSDneK2ZSZ8KMi7
        3h0tM+Ecqzgx2232nbs9g7ZIXcZjv7i2R1PV/4fq0TTDbkbKJDJQ9fuP5CXR+MmrXy3Y/vjEhUG3
        P6AlVl1g1TzluTnkui3Z1a0gesqvlNiqBX4EEURmtHS4BoUdgsLgRpkKArsblLQ9l+ZGucCqeaUb
        pj83XZs1xS2nMdizIjgyW5vCKmv4lVde8StP/tple16CVRgh5Zxb7N9oBVrKuTlW7cNiuV3bGrND
        yT3SOctKga3aRhKcUPMlrMHe6RoM161fzX+ll0q9Fs04vcCqfbm6XJrCYTXbapFc6FcK4IwIVrB3
        YgVT7snW09f97aA7ui+T6GuBVfe2/MYfqAdqy/itWnsRwufkFcPnVBs+HR3T1l6P2BSTFynARCri
        Sygz5NaTl+46DwOdFB/hEauYe9R1u2LELmzTsGi3iFdKwA0g1iA1yZ/227N5BIG9RmC9wd1evkO7
        fr3AqmmX57iGxRq2a5P07Ckc1LV29oKAjqrE5AUzLKhrG3an2++Umd8b9vZo1LXAKkZu9Wc9q/vv
        oYWnWsZvFXlFEMoaVq/UWr1AXq8m9Svc35W7tLDTC6zixlEGC6mq5/8paPvGpQKgL9DXO6GvEMJV
        b/+tNGndavcd2q20OVZNv7g0PIdd2zotSsIyHvT1BvqqrOEyUUm52T4dwePhMhEGeT3Ivbx+Q7s2
        tMCqhR23x+xAtro06nqKRsDBN5nrK2uY6yuweSVj3QV/+9fCFhesh073hha2eI5V9fVyBKsJSb3w
        uFIAvvZwVX0np43w9XrV076rFzWdFllogVWjr8DpgTXEvWuTXruMRzSht/l6fVjH2esDvL2Q3Twl
        BCZH7ui2RVoHPWLVCIybQ5+Rrj0Sez2C4WO/dpbHSrAZJCZ5nGFTfMdxe/amMNe/TlztvZIly7RI
        Ewus2kbGdtixkJJm8XqKRoQJbBnfy+1GXM9+PRz7rXOz57Rp4djnWKVRaQZEZLUEO+T3Lo2/nhUB
        icFdAoeaOG+cbgU7Xb11Q3OWWGDViEKYxj2rc6tDi2m/jN8q8tojkNdeCAFy6CuwyiZXYOm41owV
        WJpuOebzw14/T7vlOMeqKbE0HNe+4Sb7i/dtSbrn+LwMzh7fdF2ossZ1IbhOwHUiHSR227tvObdF
        EoktsGo+X9zSuWmyC9ty7TGJw54VwQnk2mb8Q/+fY6IZf4ZNMYVF8pJIDjnhPvFqtNVR/14OaaFy
        FthwEvU2uMN7xlp5eudFYAmDJQzRvkBhU1oq79+N8pJGYXOs2nTyuMXODYtLQUvYsYSHG8WbQkUf
        rhEq+hChonFtKB1m/F6+MOzTAkUvsGoflLHps1EluIFNu/O4hN+qzSNh5ZUvhmLGr6xhxq/AjI+I
        E6kgr9FdseUUab73C6xaqg4pOuyCOzTP+6dobBlxWRurLqy6JmS0V+q2hhot//ECq6bCwrIMh9Vt
        f4YS2etZEZw9wokVUVax9prSUu+hNSrTXFgXWLUY9w7nLXYg+8LSZ0mgDVqw+5cLIvIqolDAlQKu
        FNN4Xr39flGnnUMusGppa4XsGDarcIubNDP+agmk7QCBwRaG9dg0oqrWv3dKtFPIBVZpTL4bZlsa
        uk9ItrRpeTueFVFqQN8jEucMqPSymrSdgf8WyvsesUmPLFZjBZL74BSXttm1Lb7qBWv/5p4W2m+B
        VVwDcKtlOKzRN9wubRmwVADT+jfTmrBV0zTloDWFLDFgTQDE/I3n8F3u3d4Xb2mH73NsGKnm2YUn
        B93xGpnmFyUwtWOPBZovEncweXyz4wvH23X2ikNiON4ZVjU4iWDfudkjRyd5hGNSx/u9rhHndA1T
        OsYTj7K73+nSXOUWWDWz7TRR3CzVOMmGu1JC6fUdzzRJb50B0zaxo/FiKWaJX+siFuKxGc9u9FLp
        tkczns2xaorhv0eKMatwR5DW4SsFMLF/M7FzhImdw8R+FzEC5d1QjogxAmdYtUBbXbvPHXZuW6TY
        OEtwTOp4JzXMZukIeyCHhT2XZjZbYBWzpBrcYt+41+lyi5YmdakAJnbc+2vavK5hWseY/Pi+7G+b
        u7Tkx3OsmleBJ93g0IqYt30Jjikd95QuEqc0lt/xJUfJ99uupDkJL7BKanEpDJNd8PuRMElBIpfx
        Sq82udUiZlFfQGEyeykKWz5LDNeWx9SOa2q73fv2zX6JNLUXWCXFOPda/k65ZvtTh/LWJTgm9isT
        m+B+qxVwyLX103ro3PdLedoifIFVCyno3QiLfba7FvFe4koBTO34DWc1ViIuxkv4Ysc1te9b+8WC
        pJ1fL7CKZjOuj9ln3rJviHN7tQQm9yuTmxB/VMure5xRj7qwII/P46xX0O9uiQng51i1G2y874lg
        9+y6XTGiXWFbLYIJDlMapjfF+6zg3t0NaflWFli16e2Kob/QrnuOQzKPL+OVXm27LnFez5HYb7+0
        jyZOa3y14zvLLpYf7izavfMFVkktjixp3HmCNUTHHhqka5vPimBy44YXpjdlepe0fl6n7bkX2BBc
        Vb7bZlvQHVVmcEzrJPiLU293FWElj22v3dkbFm5d2l57jlW/3VXjQSA+h3y9a4HHxI7biIZAC/FO
        awgOw4kHGE48wHDiAYYTw4kHGE48wHDiAYYTDzCcGE48wHDiAYYTDzCcGE4MJ4YTDzCceIDhxAMM
        J4YTw4nhxAMMJx5gOPEAw4nhhHwwnHiA4cQDDCceYDgxnJAPhhMPMJx4gOHEAwwnhhOCw3DiAYYT
        DzCceIDhxHDiAYYTDzCceIDhxAMMJ4YTDzCceIDhxAMMJ4YTw4nhxAMMJx5gOPEAw4nhxHBiOPEA
        w4kHGE48wHBiOCEfDCceYDjxAMOJBxhODCfkg+HEAwwnHmA48QDDieGEfDCceIDhxAMMJx5gODGc
        EByGEw8wnHiA4cQDDCeGEw8wnHiA4cQDDCceYDgxnHiA4cQDDCceYDgxnBhODCceYDjxAMOJBxhO
        DCeGE8OJBxhOPMBw4gGGE8MJ+WA48SApw/n3dEgH0h4I6RrBsP4743SFcM/0zKdc+WPGNVxTZD5l
        Kna/bzhd1hCua1gdJ/NximuOB8Hjk/pZ1f9VRxp6bakyaY8qtmf5L9SKHzMt2/T61uwXeb9pGZ27
        fKJLPrA6//srKpZxxb37tINPUd+CspNuuNJv6OzHzKzdGR8s2m3Rco2heA36K8m95f3TPwlvnwHD
        fPeF4Bax7wsoaa6/pTHSs/7x4YS2zJG/FIXl9W+EfNKaqS42j340fV0ccNfHW/4v/pWhNS3Lcnvs
        //r/OJ5FaeAyfqWZvyjzvSss5nYFMwXveIL5nXTYzZgZriPM9kfGHcZZS9oWMw1L/MGO+gN3/IlZ
        YijkH5RGKb5gY+PuGn3xz4NtkSbBE3Bko/+1WaE0bQKjjXXTH4WgJyzoCbPbbKrRjFt68JMuuB6M
        gUMa1zUq29gY6nzs/OOT+z+SNkGW8ZGNZJnStjJ1FM+n8yjoCxuYfCx0ZlgsGIQO7wuHOa4YkEaQ
        WNHGRm/yFkpDZ8DIxmuP0qg96nidTITJmSt4fyJnJxAzZ06rK3TPFGwkWJ/3BGnM1qhsg19MkzZu
        M2Bk42ZYjsst0rd8AaWN4ak9mk0KLsVsspDG6xcFNzs2/7RtSR6fKTiyMeKmycgT/wmYupoxWt2Z
        wH20v+6wnWDJ4ffzDxZ8saRw3MlQzBSAuIRZv9bNffOEY3Qs7gr9n64RSJ/04XteKLIRH9PGekwf
        5aZPfv4aMlhssOop+5/8H8X/Q1uzvFxwY2PlcJNLg9b/R2yKR6YWEJyckR03dPY/uRxtaH5VcmNj
        0+IDUu+nuMjGxDWCh7Q9yRRJ/4Jxf1c1mi4dOsJ1gi0YO/R0/++BtP/w5c2+G26XWf4a8KP/3/nD
        G8PSHfLnTvUtGxtxkzuBHeWfLpd9SmeW8SmelYc8WNnfegG9sBb3d9r2SEgm+cRyxv6n/EeBNkmJ
        FW3u2ze2eN9o/RMo1z8dyXXS5v2lUpGNpmVTmhigiLuJoP3zDcDNeGJZ8Xdw/x1s17j0SwZTyp1M
        Omm7/sDYFvufgz/ytAFWqX1zTG37jy3d37aTF47PikQ23rkspX0Bap3do+25gVGFT3YQdrsd/NkK
        FqL+UsYnKX+ZPOvxx+l2MFfSdoKeM0dwJxijvT+I3+Fw37cxnZi1azKnSRqxUiA6Gy7JcLveyteY
        GlRnXfL3INlPjN8EY+aO7OBp23/VGgtian2bWyeL4IvyjymsjtslLZaXC0Q2mkVK44rrrJaDyTXt
        DbsR/lZcTIaibVjcnKyFb4KtpT8V3a7hsD63xuTV9Ftq3tgIT167xgAv41NqqW0u5G04bxzIV6vY
        2IjxwUDaQ/GPGywJaNaalRKpXWM1Jx1gI264zJ84k3nTmpw3O/6Ch3juRahk42M3MiyigWi1RGrH
        7vukAx/ZaGKz4x1/CIKTxPHU9ho84MHq9c3Dqlb/xkb8ZuxvUy2S3WABDWWMiV+6Lnd8SU3Wj2Pb
        Y7od/CGnJ8COF0jS+cScQVDGF+FExrQP3dsq3qB1tmUEo/1PN2gFzTS7XCK6b51G+thpdAuT3/7p
        SPj7BiGDfYA/Osy1GbecwE7A2byzRGPSWhVubkwNp2VL/R8fOCSa21dKRDjTggWDoU9XCWJymFud
        NoZNGzOVZ5+PZycZ/kpi6phBXo68tfYN2gceOZZmHHiKj3hsnr78v52F+ILCvmTJg/BqNRuTtiVG
        zj8t/wtiCZP06V7CR8ZuWnblfyS2e6nUGmM77WUwQ4Lvf9DzYKEgLDawJ6Zk/wPk+l8kdmP7W2u7
        Jyz6eL+l6s35TkmfgHkrMP+tpQsvl4t6Bi6LUvry8ydN31/9OgvvM5/dxqxjT4UaUF0g8LcO1lpv
        iIQl1xmzl8tFOGYHzF+9Dbn7fBLYrtF6IlJ/NWBIvy+sLxzHX5mTxkul9tcdlveeOyz7qxr/01if
        uMas77Ocza44Lefe7LQcNuP+16xrE7+IQLUnZkV/BTBt70dfgoFD4GT55s+Jkc9fMvBFCBw/e1Pj
        lNM1BgOhM5ffmEQ3xE28lTYHw5ffid9Nf1Fljn1m95dRuuH3XQYuJjZz5fQwRtzz/sAMjHdm0BeX
        z/rwXyww9wU7z8BkS/fi3MBL45Le/85PJv+mdfwpPq42t7qi1WP/j/3M5HI7Oe1nhtb0F4qF3wPU
        iBpRI2pEjagRNaJG1IgaUSNqRI2oETWiRtSIGlEjakSNqBE1okbUiBpRI2pEjagRNcZY4ys+SfvP
        fZIqXS7dUNyRClHGUAxijN1w06S52c+xYUYydII70M6OL2rSrcUn6DBb0ZHcoQXSmgLDlYCkRU+c
        AePytLmeXCbo2FMnpol7k2kE1+n8X3+auVN3Ax9AfyKwdRTrzVVH5gq9ZgvX02mFypMqAPJ0elu9
        yR134kx+W70b+NR93K5KICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKA
        ICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAg
        IAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAg
        CAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAI6N0I6PfJd7Xs8+S7322pG1bnDdl3
        V3LvalHm3m24thxTskXOgGHmnD1gpmEJZrfZ2PYks0cWa9uSGaTslb8p/Prw5Z4PX8PlrnjD4OUU
        R+8X3WtPRUkQxBy5MjK/QOcoVeZ+n+bzF6Um+UJJTZ4jaU0uUqosvqnJzkAKrk+G/B9DJ6U/XilB
        68LPDN+ZlNlxu9zdcVwuXaHv2J67I/oDd/wzQ3k3pZa3CEEIWtcnOGqHc9Q+5d7c7JYUtJTVMyS1
        6XtlsacJvbC3t18uFfdb1J68VO4NHROW/6MgZS5eQGOf/CZ33H+kZ1He8IiljoiW1co72fxOttzM
        7X3KZv1//6KOyq/KvqGTrtEXLr/xvxuENz8BU7uZZbk99n/9fxzPYl+bFWoXXyr3FgI37VaPxN9T
        YMpGzx7ReG6Ko3WuzU2HpA0z4BuaPeAe7RUzIK3hlhfkrn+90inuLfTsejRlmgGpykRVnDcqCXd6
        NC2ZAWnN/t+/KVUGqLcoiLT9rz+t1Y9YWsP//R9KrQHqDQ23bJf2mZsBEyBrU3DaZJwBEzIZPUu3
        KS+Y4ohy/vfPyfrDX3Z+yn38GWx1Zn8z+Y0w/b//zLhdwfydkzPw38pqxkDM92wBrf/M/Ic2VOG8
        6C1kYDkjIUkquoAmYF61bdO0qQ1/Ak5A0/uiT7RHzJHERv/MWLwvJrpy7C8/2Zll+Y/ZueAdz/+1
        r0xjweXPwLSjlf2fBl1//k7g/o7PR04g/o6rE/wy6/9dFy3DMWzL8X/+37/9X7iS62LxU0+IgfOP
        0+oK3TODMpMFgP/AHojgzf/ofDypfrrAKexkc5NXTH8dvCDYbi2q8zvor/P/MYXVcbuL37a6vD/w
        2+D/HFCD/5sb7o+mO39+Y9/7TbDlpFlBnf7fgof//s/s7/4q3Jw8DL6XHyfTLBDiHOLvLP+x2/+4
        nrTmVfqlhBxyd9bzCSywQHgmD7q0aBrX7eA78yjQ2QSZl/Gslm21DdmfYCbCoekVBjINA/mmb5Tj
        t5r2lZoiN7AeeMVuqD23G34NPplrmw1XrYb5t1oNp2bt2Y+5Fzu6AvmV1MKracVGcVx2f3w3H7Ss
        0dhtOGdtt1c7+KCdeUe32uW9prUvrO+NgRzs1f7K6mcHPXF4dXBQq/z52eO75bz719VB/89vl567
        b92e2tefj454R96NbXnxwTULgw/u4KZ1YTvt783dfeeDKDf4bv6r8PInRvvm+36p/eF7begzw9W3
        3P7nm9ti4cb9URg3be0q37GtG2d0OtIs+5xff7jZE5+v9v76McgPZOlA6+81m6PC/l+14e74zi2e
        n53+kINi2bK67ePh3veqUf3WOq9Vc+Pj8onlFs7/vM5pu9VvWtZ2vt41eyW3t3+hGYPvw68nt45o
        XWV7l8b5wCzvaXvnD/d7vd7u98Ko9VerW+o/7Be/7H2vlPPf9HtxfnZ8dFk60G++HZpHNwf1LyNz
        t/XhSuzmvrTbZ7d/Hl3m7uzx7kXzfPfLSanPRw2rcF6Xe+bdyDh2up298tdv8jJ3tF8YX92eHd95
        x0bpxmreVE///Ks76p597X8b7eatbv3DsPnldNT8wA/91fW3vdKtcdZw93Zv5LXTqZ7nzkQh17/f
        v8tx92w43L039OFXY//Hnw+N3F+nstTwbro/Bt92tR9uv2wP+mXp5ffLH5qt/Vrle0/YZntY+jxy
        z05yxw97/e939Q/y8kvt9ttf/VqhKHZP69n964vv1kPh1r75vD/Wqzcfil8G7m7LbGi7w8a4Kjui
        aZf/vBrY5VZtUCqL/EA/MG7zn68uf+Q/d+4r13vnB5eVv84vP9xbn7Ot/O0dv7q9+zb6fPotV9Bu
        70otfv/X5/Ldfe7y5nK0Z51/1m4req3Azz9n97TuWD+/evj8IXfzQf7lXbWHzYv7TtUsfT+uX+vF
        7t1Xc7f454dvstzez+6Whidnw/OL4eFXT+sb91/Pj/50vGHuR+tD7W44dr9mc2a+5MijYvXPr3vl
        knfyw1dZszbgn0e1QmX39qz1oZvtnP051M+G1eHD5XU71730cppXznYu60dmXgrby93IfP7qW037
        XLjZ7xn7g9afzXy/8PX7bbHKL44v3brWvs63LvPfDa993bj+Oh7eH1r6nw+1r4UP3u5e57uT3/vz
        3Bm7R7vf7oSVdyuXe62qqVfyRvXP4Vljd9w2b7zrz/bu3sNQ/3502vv+4bSes+rt7JeBvHKbwj7N
        7bZF9/Ckaz1k96/+/Dr8sDs6LzXa3C3f8Ob9j2a73nS+X15+Ee7eZf2+XPleyt5cd8aXo9OjykM5
        t1fyHva1MXeLN7sDWdYu9NtOtpAvnxx8P+/+uG5/vipU3PxdZ3T3Nb9nHvRPyw/l/atTt9jc/26f
        Fbp/fd37kTUesuPh19Oj48usfZPT6n+aVyfOhZHfL7aHp1Z57+td2X9LefevQfvwS/PLD/H5pCJ+
        HPe1XmXvz2Lldr9Q6mQPzr64D+P929yH4Y31Lfs5e3QuPo+aba17/OG0+lfe0qrWt8qh9+NWs7/m
        u98Oive3+8NauXjr5v7aK3ulkz3v0J+XWrVx7lxee83Kg3td2s06/rRrf7sZ7F17Bx+6xfLufb7Y
        23vIlvYr+dFfXp47P2669WJtUDsfFMY9vndsul/Ht4cXzdviUXWv6/Yuhqc+Y+TqZx+K8tvoZPz1
        sHB7qflduSxkm+PRXrFQ7Q6+fftrfPr1pnpWO/5yWfHO/totHfxVPq2cHRu3bmksDy9uHoq1ZqWT
        H9707zX+4e7yYJTVT7PlH0dftGLp5tortvtlv95h7cPFZ+1hcN87+9D49lnWrm/KZ5rW3dVLF/cD
        rcaPvzdKu7uN/N1Du3hdlWeG3b6UJ5d35kWhu/f19Hvt9lp7uNca3+/7jcv9C9uo6M3qtWP+MLTq
        4bH2I3fND8c/3HH77rJ/dG12BjXdy45Ovgx/VCuXNzeji1qhd9Dr9f7/ds5a52EuQcMX5MIQY7GF
        mZktbWGKmdnS3PvkH80FbLnF16Q4imX7wAvSk5yhqCn2V+p141VJ69VOFuIufmwst6QCm2jRHiHA
        IT6vRHJvHD1L3j79aVgXgEK2dosbIwkyrNrC45ZH7EPGguVQJlNUqHDxhxuvClMa7J4pWvHVZqIE
        QQSCvju2WQkGl5+CbHqVh8IOMxMpG+tH9PsT64ZwRWnImKkGkLZ+gub10gAQmWBqvC0TBtAKHEUZ
        Im9YdsO52z+Y8w0dZfO0L6zp2Q4/booA5UMIfn0fzqQiLu+6tuTaXYQE+4bpfn2Am48+wE0VKHRy
        BmYIgAajcrpKyRKJp+N+G4y93uk2/fJ6q1t3yOqYlcfPtzI8rXJ4fA9m6KAyQ18Y+e7MlT6eyodH
        PPTWf1oAsTdzDILaUB+4UJuihCV1gnqKVayg2qsewgQBebWdv3btc3hPj8gAyxQvj75IpO2p5cJF
        UcU+9i3JkP6AYS+D8wJAIKp8T3tvPMgoOdS0oYT9TWbRj1Td2Vg8SzLL+sdpqJ/7fqgrYsH8ZqPL
        3/RJ7IrPIIsuFyfbyFUbrRIMw8yj7W90r1BhX78iWXyhGycpfAzDwCzpysIGkcjrr+h7ygha90Dt
        VvGWp3YQn9eAMl1493c0+kbYP3KWL1+xBfvymMGgRN7EswrsrS2IjCakwjmdmyaSlhY0AGJVUvLe
        lKnMJAbFOm1wu/LQGOmwBwPx9J91RBfohWGAIza+nwro1I1lTOkBCK8vyOdZk2rnXPY8d7ebrAwO
        x+dtYDiJJdxfd9X6ifBoProiGWt/csnliUVJx4QPnyWLoehmuiVbt8jQEgSFQmc1h98r7JCde3ym
        wt+OO4y5OlWVqDcw1tJmIiLtaX5Su8Is+BF6df/i7B7mx4ct9vo340ykKR+8zjCWT/dvYAyZdtpB
        +PEouyfvod2jrHEcpNsT0fqYFgF0cVkIK++D7AjVOnx5cWR5khyp9kv10I3AoKVYSMxJVGZZDV/s
        2/l6teekoGVXVp2Db5gCzmKU0zueFQtbH2+uoMD8cPsJ51Z5pTb1OckUn/EbAJCfFexx7WLkQx/4
        SwHR14BXSjYyn4cehiqcSRIviG6TFHRW48vDyBkmXLRY/boLKQVGg5ns7KXyvFoKFzJ804cgTwSs
        UgsrNnAd7xO8mHx7HNhI9+saWZ+DmTvtRs3a8aqrvx4KiU/9e0pr+eSj6oDF6a3Bwp6pXv8CKTE2
        dAff+kajuScaY82w2MfkBvzr1XBh7Rd+rAhaeB4RW4pZhNasZYfE4yKxu97inXBi9qbli+nSlDlO
        OZ7z+S5LuhHU75oxWJfRnIwlhX/BYLRN0OfBkrq20zPR0FvH/KfJFFjX2ufOzd93c3OeP7+PA5+/
        jQtTJVEnZlvkk8xGHX6Niu9x1as+hUhgtt2Wbc8IbDP+guc+F/gcdf1+ZvkpRvMZvRr8WbEOz+Bf
        rkoI4Fa277m5XHN+FOcKCP74LWjaUU1vWRNVdApjtjBkDzxuRQlre78xXlF+Y4jdQb8xhw3+GevU
        4J/vkXU7I6TNYQ8bjbKeH+6iSdrOxg5MShrFxtDRMuzrDra0XvRPTzcHJ21RV1c7PyGlfnBSWmsk
        4EJvABzyFIl12KDJ9Y3JuB0iX2rMAs8TCN7R+khpAfQUCE5azbKtz7IB0QE36YOQdDM7pzbkA//2
        wyrk2daDvU/EyIKSxQcEOujh2k/xwS5/x4Vcbt2y22hPWkzvvnQOgm9fgH7rRrKc+Vhw2IG5rh12
        b4wgQqmskmbQ8dWgo9Q4PADfxrJGt/RUoTHosBbphCpJmE4cLNxhko7pu8nhiuq4h1O3X0qzMNz8
        +tL0ZZkwxD7WT6Q2NHDLQ87DjcXLSTyO+SNtdzFLGbZRtQtyWestSvRBFlkdU1syPdXVrn2yo8hs
        VaeS2l+98Nor17KN9EKMhxPnIT9XwQCtPIZl2ZIfVC2Gx40/09Arh6TYXvr5z7W/E4A/5WZhuu5J
        UeIYqgNYGDqoUO2J9TnqSJ59APL5NEQ8Y6WJmRPQGL91Wz5XVlLobfSfQcWN3Z07ed3HeRp8sAhj
        8aAqusmHlx0aMZQHf18Ld/LMxDF5L80pj6zlap5tKxCi/aeI/t4U4EF13TcfwipUVNOvFdhvhCoU
        Q0DnEyu2yVcFfk60YDb/Dc5FLZ+syURa7hZZacj+4l/FHlqTGSFu1XQ6BHy53ASuCxBTe7z2jLTe
        4fTLVhOUpG2vcq6JCLbszMTvntYL0TFfcRrvRi+ofGLDzeDIdf6Cg1vNcXuj1VZl+WwInXIrauTM
        tLa4bD/9KkU40udeaJsdAcBO0/YyKUmzdOxAi44WdtLsAew379Vf8LG9Ky0OvUhglFkef+uIKaja
        j6pUUzj3YF1Z/kekausgbCUnd1n+Ajw9qeZJ5vrDMIKHIw2oozghhXL34E0U14/TlA5IXhN/XaDU
        lVHnMmgS1h2N3K/UvSNjCj7vcbwEvem9alSlCUMsi3HK1ht+DvwpQQ2k19OgoTstBvKaOd/oEJlR
        nNa00A4PTRiuLCMEDd3n0m+axYtcEw0au9ZQ1Y/rZpYIJfvKOPrLrUSFUttidWS6fH4FSlqdllM+
        zQw7+2PknHff+LnQQ6N+SBNpzEqW5mxhRXCtS5FDHOD9RZEDZwRlEX49Bkb5r8cGn3NOtQ+PgRTn
        lZzFxM20/Z5q3JbAPo9UhfqPE0WGtGTJp7e19hIY9AM5rA0f/tMxyJhyTO1ME1DmaRkjuK6U4/3W
        Zg5vLTRDByuBcL0x6ZUpyXfzyznkk2LLRueuO2I1441uf+FP1SIfplVXN1yrVn6p9GN8VZNAM5YS
        F8KOJvpl4LwsQLYxdzl6CEsn/BsUeUBmyQgx7RJIsamjq2nFSqXsPoVreEpioUiOBTOs9zV+meyz
        pcF2NW7feN3vVrfpnMlwm4NmejS9tgYQSn2+CZ125V/5InjyV8mBQEytq1ESgLg869eB7dXobmKh
        Q44VONidZU7h4AUNhaDqiGrgMqFSPrmkh/4+D4oI+Mp7IQnk1n7JFmu8kC75OHGgYe1jfPAWef2X
        Ew6Msq4hzKqLxCUbWhp0z/Uwr9wjDBHRLwMwIn9iJWGKTCAhHMeQWrRbO3iMTJ0uZfALQm9+Vdth
        sGOVTRhb8r4D/FlgWp+0m9GRSHgy0g8hXri+GPo8N/+x5MDtCYXl1Kr+Wjcm9b1WIVnVgytn7Z/d
        8CQ92iDW764qmKhcXHXGfOw67j13vu931Yh5rVXWkQ5aZy1TZQdiU6f5+Lhg1TK9YLBQhHzt+zHp
        btRR06MC6CKzYJ20gXNwjgwrOQ4g5ggz4JnkFc4e507eLSRYlCSU1BKPgl5YVsDSy8gXowfAT9L8
        9nIOvbRzQfJFRn6UqUve4Qc637Mq4vDY9qIGyPk5hpFaWI7VCUBygFoZH3CkNziPlx+3ZO5B39sC
        Y6sUgPr2cpvtubB6TEAS5OhwIIdKE6WBLlon6Z8+sUvatffsSinIu8t1HbEYgPGWmqSCMDTZFI2I
        FX6KXSNyS6U+bPf0NdD5RYZpSK69veZHzSRCTuENX7ZI/F5vtKNsxfggg6Hxpl0NGatYv8Jb4wj1
        aKxCBSR8dNe/qT8jtzppQTqSIxZ7/VSWXT2OL094v5YoEozy6mtGa7syB8rzLOrPM2bdOc6je0AZ
        iJwk0ibAOH55OO8O2xWvmdOP71cutZPEbWoxJc5QDn2iJwYC+Bk8cmA7ywbVO+Ddo8ZOhZ8MKW7R
        Ktsl59RmdkCAv/yIf6sV5GemK4DqyRN5c4s4GfvoSZTfnObJCwH9q8wvZr/au11+zphMFs4wjymJ
        mku4kbjnLyvhdz4/Olfwg39nH2dxdXULhQRR1GniJ49Lpa97v9CvIIcJqF4qtOoXkhI4oidqyFxt
        JazdFWpsqMbGcH2cVoFIO+mi4DGOyKTV8JbVU2dr/VD8m/Q+wpoQHAzAD5dcJ/pe3vWFe9QE7JZ7
        4JklBj4szTp+zNTTMnfvOqhN9OrmbCkwKuug+WBDfdLHRTFHAwYRm92WfjXo2za/A0RnBwe0EsDW
        6kQ5hAg91SHCBmAqI8K93+YSB0ZDdSx6/Qhz4DT1W6FbvkFbEkqZf3KCAp8kniwonaSqz1o+wcoV
        86bozI7OQkjxokQcUkDrF4s2mQq2I64TUtpBogFHHseH4tmvFAbbYhFDRx0yTMEf37FdbLi3LEky
        r48ERpbk9qCZaBvClMIE/T1iy0pDgHoCAXLa9RG/XXMGZ29PF5zl5d2K8moxTCqSWhntgoYn7OoI
        zlBUr3XBd9JrmdoA1NDFmzW7v6ogxQfpo/CvhxIwEFE9vZ9eDkmoSe995579o0JxDU7Zm4Ue0fMF
        WNQgM7Mk9VhLkLFK8uxV0A0BqCtTJ5L4W1B6T+3PmjqgiS0h/rCLRrmdKmKFjo29g4u7eWONMJ0D
        5ZBQaXGJuz7NUWnvPI1Aa2mcpj++hR5oWbfj1G6f2marGhzk6vYj+gtabi3yi1iWF9gimUmexyh/
        tMC4suKq6slbsCV2x2/6mzXyCLkMMdovuo2S2f9U6IJUTdeTbujdII3nRCU5qItzvCFCG1XaHbSc
        n1l8bE93rCFyg2g2xUXu4mjlZG8Kw3GIwpyhgJoc49IKlXr0yXY9cFIzRY+yBNkJgIRrlMGYGgAR
        C9anLlzZJN59EbSuI7ZJm2TwebNJVoQcuuLdm7AVp6/DREb4j/a73SMJjLsqHSgeptQ2FnRM8TfK
        XJYHolzKtmw/NvhVpvTX0q4ZznDh3eJiU3rls1bgfD4DsNGkgyFjnz+cuRklYZUIgz1UhCEo5fPc
        8KYJuFxuAWpFYsdOW939Ypp2pFChLiY1J2OBvhbOEbiRV2OIjDUDFpK/vN0FW88G1q4CWYeIv5KE
        wOPnkVez+uBHHdh4xNTdBaJktJmImodKfh0+oG183VlocaCI68UC/v26+/F9pT1PohirdJALp8Xa
        8I9K1tM36WBljokokN9HyJdG91sEhjptPu1HAUJH4D6GI2Svw4oo+ER3mmHTA8PIgLXL/UYcm5w6
        zKnwtVUPBpKMlVeQoxoy8JasfFD7sJfAb46FL9TskchQ7A1Uwyio83JRPD2AA7ydCsVdsEUe0aqA
        tnvc/Qfn4hKIx45kQFhH2wIPxcmzX72wEEMuDHYvuBvrLNeItVAQqnzKddpC5tjlEJ7Pp1NBhI5E
        QqMpk+hDfUZsFhntovlD6Ze1e2I8gZ7pipVT8EzTYZlgV5WaRtZLRz9UFg5jQzUBBHdI/mivPyc1
        ChQ85FQsEAgVTHWIxhKHbcv3Iza2kYtNNcvvT34/fWT8rDhuvJSI3J1RFVUuWa9Eq6a2n43wjdE+
        CTm+YghjFERCpPJ9bsGYnEv8DhcmbzCTpFhgv8ikPYEI7UpfJtA92Dw7A83ajlt+jTkzgWnouyBu
        QHfQ6v0GF6OhCNRgQpdmUbNl/gx1/u0dSD/TvhZ/JnAMJ/r4+KtAXCqOamRzXocOLpbh8cdVQndI
        BFy+84yJF8XY5s4wWTkK5WvCQHOJ80WlF3H7CWbdzGQQ+UVxoyQe6cAlO9/w/XkekgEh7Cz5ayqA
        AWSAJxxrjYbtmO0ZqwNE+9OlboOGM1PEuhBQvX7k/qRTO36Qw6H63tnD170TOxsHocKM/IW/TQNn
        O23w0q4BwqPWi1ASK4cX4BDiGK9TA0JKZPwu2jdwanqahqBAbqifO1f+JIRpjEh4SQ9DO8jx1NF9
        Hh+jLd5frhx730w+5UXGnV+GKGabMd3pE+yVmpTvHeJNiTNaXtiAivaQ38mdHR1HrUCdYChxg7y4
        N2pr0k/7xhXVDpQaTPS3V9Lfzu+QzPKPC+9IIW2P1CfomxIc/MuV4cSlzKz4vXec5nilGXd8c6TY
        IUY4fZfBibn+2aWpvRpp4ztxhOROuJKkToR2zz8nsuAgfZi0lZrS+MgK41k6lmWIKchwcZ8kbNoi
        2E41hdPf42qYfshTU7LJ8aQ0b/Tbad/8F9vokraEzghrQfLHEBb2fYTHAvZkajqz/a6a2URTdJf9
        KJY+vVV7ybIiUI+j6LgdyAy6XmF+FSkJoI0K6PPbz7EJ7PWWfJSF8bqu6tB5GILXaUJzkZ82O92r
        XatitpNViNRq8bDuebq3oZLQeIT+HYeuQqCkWCVV9dl5cuVDjVcRuVBcTdbz1xujUQnX5FfqI3Vx
        +rXLFUcaUSjn35xzee13EO4Eady5uGRBf5KRnnfphOKmJeghYQw19j1HMyJiLbUd+uWXt9ijzzPP
        VAyhTuggc+6dExJkvB57OiPrmWHi1Ylso0oEIW4vy+5TbwpWFwq5VI7l6+w7TriMKTjPM6yFbo3m
        cH2hLFnPxtl/hDwPRT9fxvJXRN/jNSHUsuDvqLZ4aq8Zc7aTBe+q/A3SbUsmodV46G7xOSE5valg
        G3qseQvSvf0IcKa/Yr7oFYsJfJBkgioLo/z6xLKJOTBXUr8e3kZOG/ccMBq/0Hnuz5dH+mMFwIu6
        VbatiOP7sf2jzlX7m7eA8TKAZEkySdbmDoPZyWJJkz1EaDlGnPoAoMZFtLEwF4nTsgf+eTRT9ruy
        rIEIbXDrqcwo9D/PY7lwlsUrekvBM1mAEgtZfAS55H2uQGv8gK8AVb4Kjt0Uuu8TTOi+cF4dq3WL
        5vzllE2vk4nkGIR00e0q+Gg6XtuVUgXXfrGycZi7fzJpDBmo1QWPUfVVH8moKuuF5fhSoxia/voL
        58cSBtSLrk2LMT2jSHFf95RKaKih2au70ntwtl30IOfJWrlnhZsfJgzqI9HRhEQuXVmUQIshWfmo
        ytpN3yKrY/FqOHojYXYQpt6SikgDjmvj+Ef2v+kiTahBakGaC7933y+q6bevpG5loz6aRkb1LsBI
        WMdtGwa2I/GYMBU701tiZ9NoJ2bbSXzysnFxC01zFgqCO/FcGpJxT7t4MYR555VrEpFFbwvEq8Xb
        Sgu1F3ATB1fny0iILdHT7GV/CiuZnWBR6m/CNkrZcvYgaNhS7SrpjICBvmGTuwOh7O5z4eX8TKQY
        smPY0nPX6aY3Mi9Np4rC1PMgTbyMmlrKWzoKZqbw8J55NdCqyNngE5GDS9whtQqzlIyy+K7Esh1e
        VdBXMxOL9qyNpwvmJp63uWeHL/qTG6wMdy8CXcDmycp5MNoPmXg2Bsv4fIWrmRPKr4TNkVxgr32I
        r38DwY48uZl3m25OPaVMbapu9ob5PcZySy0PlpQ7dG6TihOP2hAlv1PLLIjGALxeia8rOXPCT5BN
        rGC+SlNxXGda2J/LD3yPfVA5F/wF53MQYOSCUX62VCBMSCjD4LuPrRNKM9H4aREwAmhNOm1+1mT1
        KqxGxeV0Cg5UqlcDbWjzwWAMBNFYQD/vVbUfx/la0/kAz1cYPDJGzZVoPRg0hPbXG8oKxCY68ED2
        BUkMLYtabqv0W6O/Awiftf0rVTMo0TBpVxmhqxYGOosFWpE0jEi+LlYj/xb5Hu+CBFuQ5xaupL7S
        Lu/KSEAv9kmkWfxk6UrYfM8vZNVvEyiIFwAXGx3RmBJV/pQY1E+PatXK+64cv2jiVfQmLtUXH1yt
        Ao0T+cm+apvXrp9kXlYMy9fepyJOAoHIco2YHm97kbZDwAxpv7vam3sz0mSWA5X9h/JbFsySF19G
        ihf3AddpqLrm2SUNeaKyveT9IKaoa5BN9Sf7ap/ueSbPETn9/N4oON9uOOaEgwNvGLi9Wsf2RXSl
        2UV85u30PdUbP8XClx23TEkje+NTsHenQWnNIR+Rb6GiF407TC/0/kn9VfeM3wU01MD4yUcGI/iW
        ez1FCqbgaeWeTE+d4L92bLaON1dY1sLpL9wxpdV3QlBofPORuwT4hKpdr8jILMXGjIHUPO9W4lHN
        GvS8OiFt6ZAUuD83UcVOH6CfO5ufRhS+OSBVsuDmhlFBYYWiCaxyYoUjqbw0T1MNtby2Th1TVmVR
        uT0lJbvxbv69SKzByXmSAAz7NvpcUnskT3sRSQpthDBqQZ6awyJauSswEaKMLlY//iK6j3GK3wIt
        JUm7OMbf53WKvI+1iADnFqL59sFmJubfWOMrbqgQ2RFKsSaVzbe+jKsjnD/LFeFVwWqlSsyhti+g
        QreRDRRvxlQqiPzte2BwE9PuduX1W1U86NN6GlYMQRSpne9M0UmFN2Isdij7c4CHwle4ssX2WvV5
        j5NOqXhYNrsvInw9f8d++oMEJc3bTLBBHYsZFGN1tONQjFGkm+iBtbfSeyOpVWNzrHwrnsaqQU1K
        RS0g9PcrOudg7RZRv/LRfdFX7sen/rYMhkriT54OMwKDoaKVkgEu75y5fRPOvfqZTMgsBEirEl3Z
        VggUlFYDN3DO3/OzXzuZESmN3QT1pYI3Qn25lInmi7ssAf5UwgBT8WSJ1aYJBAiisGIfaJ5L9yq/
        tVnflfeFfr3x3r5Tc3tUoAA0ZNyRNbZx3eVgBL7gsBJjRkI4nhwBCBLnDNacIcEf9J5mEEmLaBZp
        gU2rBfuOGT477noRxxI2/jc65k/A6xqMefenAQFvAEVaTMdonWm1hvBlVgdqYnkTBzfWl40eLB3l
        i1FLmvLqanzgIxL/AXEo6sbTqGEcqFlQCHeqOLTNXN14LpjenNJVIlGvabXFGCl5nrhk/JNLAhoZ
        GqWTDgusy+9W+8Wc0xSNjuT+rMFUQyRHXxXc+HmclNPe7tKXcyawCZaujumoAs+sy8yzA8+3ekvd
        Dofuo0/Moxxtzz6Lc3Do9PE5RU0ECsLcJYHVqOPez0B6f6YAaJLp1CIpYV99mr0vweeoGsCzWKmy
        yPIpif+61HACNRK9JCSEMas9K0AeJOqjkLC8zVhGQfEaJAFj3dsqiaiIOId7tcHO3sGKe3vragZE
        oN1CFDAfq35utDsZVDl3oJ6bAnOrWIz5l0BvSvuUQMXbCc3JivPm+hANmjnQM1FNBrPIKuDQl017
        JfOrIjbH8OaFv3iOBPJjvCACi12EtCTnzCkEoiuXi4n8kHQHakdLodvuk1nNUV+it7Fv7pgVWgGp
        MADXA0lYbDDkTn00uircT/YZqp4hmuAjQDEn013YKcNLnyABf2EvbWn0f/5Pv9f8YyH/WMg/FvKP
        hfxjIf9YyD8W8o+F/GMh/1jIPxbyj4X8YyH/WMg/FvKPhfxjIf9YyD8W8o+F/GMh/1jIPxbyj4X8
        YyH/WMg/FvKPhfxjIf9YyD8W8o+F/GMh/1jIPxbyj4X8YyH/WMg/FvKPhfx/y0L+9780//df/wal
        Z8ZoTEkLAA==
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27&ranges=%27Commish+Undo%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+y9C3PiuLY2/FdUnK/qnPftzgTMLemqt2onkFt3LgzQl8zpqSkFC3AwNpFtCNm1
        //tnc0sg6c4iMr6QZ8/s6U78SJaWlh5LS0tr/TvjdIVwncyn//13ZiDtgZCuIfwf/z19cKZnPuU+
        ZlzDNUXmU6Zi9/uG02VV4fQyH6eQ5ngQPDqpn1X9X3WkodeW6pH2qGJ7lpv5pGXLHzMt2/T61uw3
        pf/852NG5y6fvN9HVud/H3LTE9NmeY6QR5YrpNCPbdnnblCrK+7dxU9BLU9Q34Kyky640rA6sx8z
        x9xx2Zll+b9i54J3/F/65US7LVquMRRrlPrPR1qrEo/7O0BuQNRaViv/wS79gp9YYxA8YU3JjUCI
        f1CE/vvypGaT2nkeDK70LP8tnsWyZXbBJQte/pHl9j5ls+xrs0JpL62e8NodSObxfbnCW9tNqye8
        dte4j2FuVzCTPAGfl1lR70W5G9s2Zz+0uemIFyt/BqL1bmNT5VII3WHcdYXlGrZFG7WVItT5TmnP
        td8/QhsmsDDfe2mTum6H+9YryVz/+8UMl/L2p+gwW3HWZpZ9Y+tjxi1nJCRpBF4oFGqbdFIj9FBp
        zXa71E/EI9Z/+/Tfl/tuef0bIZ/IYrpeaR79aPrrlUEwjaTl/+JfmZg+sOgAOoAOoAPoADqADqAD
        6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPo
        ADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gAOoAOoAPoADqADqAD6AA6gA6gA+gA
        OpCuDvw97cQv4pdqT+OXDnwEO+am6bALz/SRa0cxLWorQUxzhSCiWl/IzkyCT9/suFy6dXt0Zuni
        PvMp+zEjLP3x59wMUZlU+PhLH7T8q0LQwd9UnFupWHup4sLzikuv1Kut1JsPqd78Sr2FkOotrNRb
        DKne4kq9pZDqJY1b+Xm9+2HUu/+ComlhKMQbGkyq9y0NJmnaGxpMqvctDSap8BsaTKr3LQ0mzY03
        NJhU71saXFqpuBxSg0n1vtzgv6OLg90UvP+JEmJzBgwzqugLH2BCQ14qtTUxuIGLNjb5NIg7aQIs
        oL9qdPRx58MN9czlJ1qw5wlwTSlMNwWzH4Og4i++6Tnql68JufuHPp0MuOyxS96n6cNqid80aH02
        rPkVr02G00K/k1jE4cwvOvIPukCfopUkecFdYfsykT+9bFbonPRZeaFQyCpWNYaGY9gWSRhPwG8Y
        0A3NjT89bhrueL3p8VhIdYZYwnMlNylvX0ATNBtOLuhz4RGrJLEjafTYqT8SlHc+AYesQHXRsqVO
        6vgCGop5idK47E6W0rAJLCybV5jCbfgC838kSfcR+87nYt1wejR9nAIVv+yWjxny4DW0j/pTfNhk
        7ukd4dIofA5dV+0vv14cHtWXFP9n5v/7mcn+kf2vn5mLn5lfTs2lBWCumH19lRiAovoQ1uyRoC2S
        50jVafb96OAL5X1TXIImWFUMaeucCU5NRobFLu0RSUxzaNiKwcfSNk3WtF1u0hRkpURMU2yfsA/b
        j24XVhVt4XMfUXPmWNVJ1rg6P6v+9Pz9pkb6iD6FJ2jKHXqGqROJfYpUkpq/wOdWS+jEzcAMuzg7
        fOUQ8Y2mTHYiuS7IBs0FXHnzTvquv1ldNqQxtbNm5fTs8oQ1mgfHxyTaWikBgyVwbzXQfgx9K1ez
        HdrijH5kEH4jG8EhUGDIrRluq0vM7/ZCodg6cNAh7WImsNgaeVInmVnqcSpCkzTyzRibeFpn/mbU
        9VeqlKY+RcfW5GPD0oUkHarMkLE19Zo2969jne0Nf+kmxyRNnSFjnPOsIgzT/w1t7j+iY2vy2eVn
        UmbNABZbI6seaT5NYBvb3TRqOZISBjClpXxTiqEtWd12SLNzCa50KJojHInmFPdsH0i7tQ9qPSm+
        3pHi+juh0NU6l9vRSDo1A6qIJP+6SPJx2YCKf1AG7I+imuodkNaMmQ3rxQbpiWY7qmmK9PTZtiYn
        1DmHVbiU3HrglBe/WExJoykqnVekKxJbqfWDYAAtJ4CsNG0nT9KwGVBFJIXXRVKIi6z2Xm/bXsxK
        l3SiytOIKq/shSPdqS+NxU5sn2+I/p0vl1OiKoJC5wsxf962Z12Vz+8USDo2A6qIpPS6SEqxna0R
        jtawpvotVRVoVFVQpKq6rdtm22YXwv+tTXILWSmhRE8EL4d89j/xnk9tei5GR0+Fwk6RRE8zoNKe
        nrClj4uelFZ58R6KJoWeijR6KirSU9UQHZs1uKkbQ04zxa2UUNJhwrJDUzQOVEmdipOeSApxevDl
        mqQSU2BklFcs7JRIlDcDqoiZYMXMxeZQqNI2UF7AZSUa5ZVUKU+KEfvGZYd2eWMJDqtWFGTXvPp6
        ckp3mluCR0Z8JZ/PSBo7A26riR9WM7ghPfMBNc2BsGjuojMoXI7gcvTOXI7gHATnIDgHJd05qE5z
        DqorOwedGtJ2uga74K7j9W2XZCx+oZCSQYYSO6Ecu6NQMkwpb7lHU5teCyFJYIHdVjOxUtvi1rVk
        WE3qNN+gegi+QY4YdIMgFqYY07yClgok3Uy8uVtWZIsH2daRSb6RKNG0Q3FK1FSdErfc16dO8/Wp
        K/v6fLYFO7dpS+tHbOINtTEvgjZiYn2DGvmb7KawdOJ+fArdVl5S88HCcmhCNwUaK6m69Ry5XW6x
        oxFxz78ET/oGbYMXzhMTFijlVJGjLGFyfxRx4vy77p2T+neuHiitxQ49aQnXJcZKe4LHtS9174qw
        +Cg1Z7IFCj0Utuja1aaCmFw1zppnV5esdn5wfVRvkI5en5VBYA/gEMhkrUYGAUoprZzi4Dvw2y02
        aXMdYwNrJH2M8xxS0YV44w1UX8luXgsNl9HjpzxFx+kuskaL6wxBX7bMr+OgTtoBT2Dw5Ei8J8eG
        Lqqt7N69jrAEOzR5qzcSxOjoz8oo7foJO1MtmX7mMYzXxuwXYb9mEzFqckVijJpcMYUN2/iZS+rP
        g6oki0a1kVoTb45EVDlVpvrscYtVPZ3qGvMUrmSDJNhF87kUUP2GLmnG8T1RFFf4bFra0UiuGjNg
        pA3LURuWw2V5BXq6ILHSRWppXiPNOu0wnPCNF61aECbZttaI4fikTOL9s7dnbR9FT1RPwcIP51bY
        yZN4dQaMMs6cViLGmdNK27uuj+Z0dutJv0HavDQaivP7izDc7tQ2Q3nfElyJ6gkxvrR9UP2MYEn2
        lYMP27a6z2s7eZKtZAaMrmG5nTzJF3MG3NrwCBSy3/sDhpxX1Ik08/LKdgg+NHR2KOQsVS/NV+Kl
        UkrUT4ipoe2B+iOlftW+hM+wJWos1NJvY6GG37DiToF0q2QG3FbqVwv/Ddr3Kz8nZY47P1ac2zXu
        /9jqsRPvoc8tWo7N5RJJP7AlyVFVjJG8JJIPl2pPNhBZlhZWNrw84ltJyZuPOLD1ZpcKaW5UjkOI
        N8B8lhUmNdjAHI0DVbxko1Rc3CmSlrczYHQNy1Ojj+eVo48n2b6++QClp0ckl+Cj9N6jJpF8XZXk
        KyYfu7blM7dHovllfOKdJKNxLYzEdyYVXkDhBzfP75RIVD8DRhl1vVgkRl0vFhEyA1T/60lHuh9W
        VQ06VRXcYnVudWgL+iU4bOlb5YeZQF/4Up4azD3/22Du4RN9idiwGRBOkltB9JuKZ3DWrJyeXZ6w
        Wv2qUTuqNGkRDV4ohTv+wCGmAWIaxDXgUgxZQ3CiE/YSPL6bzwNJDBc3R8bW1Nwu6bxpAouxkRqt
        kVqMjczTJDmBbTC3Fi21luLC/rthtqWh26xiS9si5Y5/VkRpAUuw/GqlzYQDK1B8uothxihLu7ZM
        zuy+c7NHC7CxBFfSEso+R9tQ0DiCluTj15Iw3x/FA/QRfUxTH6MJV7jmLv/XhbH5BQ6bfWz2sdnH
        Zh+b/bA2+6mIarcxL9JdWmieKU7Nl1tyq2U4rNE33C7Jr3u5QFr3moUswSKRjWTRG/Jdlk0p5RXJ
        6+1K1evtxDD9EXDZhScHXVLAqNUSaTWSxWD+iMiX/z3sXN/1th2dR+efdf7vqQAG0h749GwEQvDZ
        oSuEe6b7TPYx4xquOSFwycfsmJumw048/7/+wm0Ca07Xcif1s6r/q4409NpSXdIeVWzP8t9X1D5m
        Wrbp9a3ZL3KBv0umL2RnJvun73VcLt26PTqzdHGf+ZT1WczSH3/OzRCVSYWPv/RBy78qBN37TcW5
        lYq1lyouPK+49Eq92kq9+ZDqza/UWwip3sJKvcWQ6i2u1FsKqV7SuJWf17sfRr37LyiaFoZCvKHB
        pHrf0mCSpr2hwaR639Jgkgq/ocGket/SYNLceEODSfW+pcGllYrLITWYVO/LDf77Y0bnLp98P/xv
        TXX+9w1srpqC9z+RIiZOgWFmGX32+aXsuZ6VwbEAjjfeFsVC8I4nSMq/gKqZvLjjsjPL8n/FpjWS
        7F4vlJodVoYliWvBJUkOM6CSoSNLipaa/V281JC7f+jTyYDLHguOfUhyWC3xmwaty4THhjD1NZlw
        ViZBzkoXHfkHXZxP0WqhgO3+JEcn6VPyBByyQlWNoeEYtkXq/BPwm7bBG5kJf3rcNNzxepPhsZDq
        fAg1qXD02n9yQdf9R6za7S0pXJdVupx2urkED1mJ6qJlS53U+QU0sptb2Z0spWETWFgxe8IUbsMX
        mP8jSbqP2Hc+H+uG06Pp4xSoFviw05HCcfyX0Hw4HtFhk7mnd4RLo/A5NK7E6XuEU9EAFNWHsGaP
        BG1JPEe+8ylWFUPaameCU9xGyb6/5JWOS9s+PaLDVhI+lrZpsqbtcpOmLCslYppu+4TZth/dZKuK
        trAcQdSfOfadT7hDzzB1IrlPkWrrS25yqyV04oZghp2O0dN/QzVcMn8PrAuy+XIBV1Ud5QDK8fih
        zy+MN5oHx8drXTGflYCJEjh4nK/ncBwc+QSm25rhtoJcU6SN2/NC8EX/rcGlTjK11ONUhCZp5Jvx
        Zlav2Jbrr1CJqdUX6NiaTM8EjzTwW5YG/sTXP2GYxOscT9FICp/4pPCNWo522z2n6vXNb6QhTHbR
        qpjcIN1kelZE6TiU4HutFRMa8TTE+L5RpjEn5rfNKee3VQqPtulwzJQMWCXVDFiqaTiTnuywptFo
        SlM92BZSjlnDc11iftslfNIjdW4oIVXE4ccbpwdfrknqMAVGmeE1rxEzvOa17Y1WmaNQXk6V8jZm
        HEwK5eVplJdXpLwLLg1u2ezYpzLaFm+1RNLXZcofx+1ZleXz1Kx5+d9mzdt4ArhN5yUlZCWNPS9j
        0gmqQCOogqqjhynueWBUYhVv4p7b5X2SbF8sp0RWFI/aMsgqtKxv1Iw+BeWMPu+crLZ9+1ikUVUx
        nGAbLXuNXJrPyyR9G7mhRJchpjaJMhNNKU/MRFNSpChCcr5cbFs+lbZFo3RJp6gSjaJKihRVN1pd
        LnV2yvt929Jp3rorRRJviN9Mspg47Fw/PS2raWRr1xweXeqYAjV1TEE5Q0uSU+tuPkNLCKdLsVHg
        O3VKOvRMcyAsmvPoDAoHJDggvTMHJLgKwVUIrkJJdxWq01yF6squQp+F/Olls+28ZfRt1uCWbg9p
        90d+VXLrM2iuv+J7y02Y2vRiB6mxC+y2HnJrlENu7Y9iQjUjIYnWaX49dWW/ngMf7LNBEMFDSpu0
        zl0pkfRzow3elUq6KQa+MFvuC1On+cLUlX1hjnSPS3/SX7ROBOk7t1JASYv3CWq8n1SSiM2g+QZ1
        8je0TUEzfS+gOLgBN/2CdAo0blJ1g7kweiK4qOgSz5WX8XHGrU/mFij64AUpP+JQaht2Oz7JnZOo
        8FzdfmL3BbsMCllEs8nTAknf6VRJtrAYP9mbyR7yvlcRyoMeHjVEk77yLVkrkawSOIQOQbLKGE+W
        SZvqOLNpkvQxzrM+xQ/dxhuovordvBYaLqNHLHmKjtMlY40W1xnCrGyZ78RaeUnhLZF0b4kNXbV/
        dhG3xb5x584TD8SLu0/wSnYqijEon8hoBTG8ZEOHoOG+ZBMRYHJ5YgSYXD7ihhWoDStsr0FX7Y5V
        yClk02nSpaXxVk7iXZVixCrccQ3TJHmvrBRIukl3Y5GzYuDhDZmnwxZY+Kxa2KGd68+A0TWsuKPR
        vkNT4LZGIts83Z8ekXavR6mle43EIJoqhRz7XZk4H1a4lFTKf6FQ0t2RoqL9aF6zocgdIZsHQw96
        lt/Jky4GzIDRNaywkyet8mfAbaX9HCXlT1ZNK4sk4i+ml/gbpOPYRkM1/GTX7nOHnUij3aYFyV0t
        obRXJRzj53MpWIJvj1EncXSf13bypGA6M2B0DSvuFEjfoRlwWy8cFCkXDop/wLDzijqRpndedX5/
        mcQPrphc9ijvW4LDqBPdsjsVX5TwObW0UyAtoWfA6CIDajtFUsNmwG1d25cpZF9WJfvTLySzzpfU
        kv05KbjY+bGqY7bnuIbFatwVtOvsS/itv4AaY+jBGFb2qj0Jn1OLO0XSAnoGDCtr91YS8+bvymz9
        CrxCmiEV1cl+JI0Wq9sOJ7mzPUVvfVSRxLB+JEt81ZeEH1vWX7uSTC0zYHQNK+6USF+KGTC2OMCb
        Tu208RCgVZLZudpI7+1pEsnXVUm+ansdkzvsXNDSOi3j32lapzjcWiJxlEye70yxtFMi+c7MgNGF
        99WI8c1nwK29+04xtORhVX+NREj3w6qnijO8YbtcBgEAe7xvuyTvmWdF4DuDo9QNc2ueGjo9/9vQ
        6amO6Z7o9X0kqVsT5TS5qdgGZ83K6dnlCavVrxq1o0qTFt3ghVK47w8c4hsgvkFcAy7FkDUEd2h2
        hCV4fLegB5IYkn2OjK2puV3axbzdQqyNpN1z2dVibGSeJskJbINZrWhJrVT3D0E+YvaNe50uLeLZ
        SgGlvR7FGVDbTEiwAsG1u5ANM05Z2jWl4knXcFiDaBVYgqdVS4oELSnGryVhvj+KB+gj+pimPkYT
        tnDNHf6vC2PjCxw2+tjoY6OPjT42+mFt9FMR3W5Te8wrkrPRlaqz0cHUbb/S5dIUpM/Gaok482un
        bKcZkbtFylXys/8GKcZBRCgxpqUEWCqgpJCEW+VaDgqZDIW8OCMFkjwLJ9DBuU1brizB06qMMVhr
        I/I9fg8mlHdtP0LnX+7831MBDKQ9ENI1AiH4E6QrhHum+5P5Y8Y1XHOy33JtS9xI2+6xc261hHT8
        ZfQE2JyurE/qZ1X/Vx1p6LWl2qQ9qtie5b+xqH3MtGzT61uzX+SC622ZvpCdmfSfvtlxuXTr9ujM
        0sV95lPWn8qW/vhzboaoTCp8/KUPWv5VIejgbyrOrVSsvVRx4XnFpVfq1VbqzYdUb36l3kJI9RZW
        6i2GVG9xpd5SSPWSxq38vN79MOrdf0HRtDAU4g0NJtX7lgaTNO0NDSbV+5YGk1T4DQ0m1fuWBpPm
        xhsaTKr3LQ0urVRcDqnBpHpfbvDfHzM6d/nk++F/a6rzv29gb9EUvP+JtNyfAsPM+frCB5hiJn2h
        FA5qcOD0tigjgnc8QZoAC6haiAnuuOzMsvxfsWmNpJgTL5SaHR+HJYlrwSVJDjOg0o4/Swp+kv1d
        +JOQu3/ITXPAZY8FB3EkOayW+E2D1mXDE+lvJvR12XBRKkEuZBcd+QddpE/RSrK85G6XW+zQ9D8Q
        XS512gnsapmQVaxqDA3HsC2SKJ6A37Q93sjc+NPjpuGO15sej4VUZ0ioiZ+jnwsnF/SZ8IhVM17z
        4LigLyTtxHwJHrIS1UXLljqp8wtoZLfrsjtZSsMmsLBiLIW6kvYF5v9Iku4jVnU+np6d0HJLTnAJ
        mol1w+nRNHEKVDt67nSkcBz/JTQPm0d02DTu6R3h0sh7Do0rPrpGCZCuZSP7BNbskaAtj+dI5eVg
        s351efLT81fBJIeXZXyCJltVDGkrnglOcXMl++zYkI5L21Q9osNWFz6Wtmmypu1yk6Y2KyXimng5
        QgS/XK4Q2cSrirawHEHUoDn2na80Dz3D1IlEP0UqSatmuK1uYJo4tls+mrTbel5mOmZP/w3VyOlv
        j7kuyKbOBVxVlUKICRLPHYL5Rf9G8+D4eK3QALMSMGYCh9sC6zmLBwdEAStO6JF8IPKsEO4R/NYQ
        UyeZYOpxKkKTtuaPsYmndVaxLddftZJsAE/QsTX52LB0QUpEPkfG1tRr2ty/jnW2N7jJJcl3eY6M
        cc6zijBM4lWcp+jYmnx2+ZnS1gkstkZWPdJ8msA2GKggR4tUkFO1p9tdi134PGaPOcmgvoRPfPjC
        zYT8CzE+c5Tp6LUcMR29tsWZyzYfTltZ6RKepLJGs97WNOXrRFL0xyy4lTEgXpB9VkQpUjAlVHAe
        BBVWJl1tJ0/SrBlwawkqknigW09SeRpJ5VWDgvEgV+J3wzQN3ndobiTLJd5pgpfl5HGE/HKKwbpP
        D75cr3H2+BQeXSbE/E6BpLcz4LaGRFZqG+gv4LUCjf4KivRX5/2fXjbbzlvsyseRwt09L6O0SqOk
        TCgmNAp+HCRIpr8oswIWdook4psBtzUByOZVYIOHt0mhviKN+orKljNHDLqs4TeRuDldLqC07iPs
        6bRSIlMxRfyhb159PTmlr/uW4NElZioQ8x/NgCoiJ4SmyMVFfxpl66upbn2Vk80knQBLNAIsqTpJ
        dQ3TGLC63SEe668UUPqIEyw4eS2RSYnSaJuLMldPkglKKRn0lpPTO3VwOvRMcyBo+QDmUDgzwZnp
        nTkzwe0IbkdwO0q621Gd5nZUV3Y7mkT8ZOd8RDzYX8Yr7RwI68t8LqGnC/GZPN5yZ6c2vXJCEsYC
        u61nWtHkdt7yc606zfeorux7dMFly3b8NZE5O6oiBft4Xmjr/Y/UmYrMUZnk+zEk+WypQCGgAgjo
        FQLK0whI1a+oOZa2JdgXYZqkfcEyPulnS5u8QhqbN9Ab1MnfdjeFpRN36FPotvo9RnP4c0Cyf6WY
        nwo0fioob+Ck6a91qkFyUyHdMW0Tt1pGSZcJH1stscujxO3w0r6/ioY+tt59pnJOmsnnivRxagcx
        2VjdbnVJ186W8bjVoXhMuqHUIyqno6k/uU3QzieaJKxvyb2KlKvAIYgKUq7GeC5OWm7EmROWpI9x
        nlQqOgZvvIHqa9jNa6HhMnrslqfoOB1K1mhxnSHgzJZ5fqyVXRe+Hkn39diQe/NKF2yvY/LA5mcZ
        wiTNx2dFku7tcUCyCR18yMRsuU7MS1R3ypuIjZMrEWPj5EqZ7Qzao3QVYdNBnAm23Zyiabd4RLqB
        dZRa026ONO9yh8pXwi19HHhzWS7tNvgT+DuNJxbDSyIhetUlRvgxhnyaJB2QzoBRBj/SisTgR1ox
        s7VmekI8G8VwNkXS1Y1iM7U0r5H4Q1MlkC+G7LEKl0QH7iW4Es1T8uyV00DzmwoqEsM2L3Ereq1I
        DSZX/G0wufAbVtrJ075AU+C2En2R4q5RVHXXOP1CMlZ+Se9lf9IhbKOhulq0dClG7MAccsl1UpSn
        Z0WS7rRByghynAY2fp9GnDwxcl6UTSruFEjmmxlwW803m4+5XCXxYLWRWqLPk+ZbXnVR+tlzXMNi
        p0JKIWkB4VdKKK3tKf7pGhh4owG6Em7CyRd28iRb/QwYXQxDbadI2nLMgNt6jwMr+1AI/5y0Hj0/
        VrbWT+6qcpPVJy7WNJP9ahklXab47RffgbU7OaSvbpoKn11zOwWSgXwGjC52Y36nSGrYDIi8Km+m
        fNIB7Wl6D2grJMqvHIdwdY8d+/8R5Ft7C3jiiT4aX5xojOrRHBCofhvDp/oSkVFnwOiovrRTIq3w
        Z8BtNecQHC32QfW/X3aTqL6uSvUHpm05NmvapiBa7ZcLbH2greQsudPgWbQRRs1TGTVKyz2tVaqx
        2BNtxtl4aP7PFyT78kVqSb5KumtWVQ1sVelKw3HtQVdIduFZ9gNpcfq8UOKz8ERBkalwl0nnuj6s
        IPKpjm6fZJ+czZtwEkX5m4qScNasnJ5dnrBa/apRO6o0aXESXiiFyAHAIVICIiXENeBSDFlDcKKH
        9xI8vvvUA0kMTT9HxtbU3C7JEXgCi7GRGq2RWoyNzNMkOYFtMO8WLe2W4rL+3Gtxh9Vsq0WikCW4
        kq2CsHLVCpsJLKa6u3zDg80F6KTF51R16/BuhMU+212LyN4rBZQ0hWD41XKb0ZRSlrCHyUJTnoYV
        6XvCZBc+6XbFyKFFIlkpEqfPp1I8U4K2FOPXljDfH8UD9HF7+hhNKMk1bSW/LgwTAnAwmcBkApMJ
        TCYwmYRlMklFxMFN7cMuzki5v84U92GXwgi2VPcjYZIyti7j4/TLVbLsEHZg+Wwky92Q/RI35iS+
        S4vjNcWpuSlIro/ZZ96yb4gftNUSceZ3eUdqucax+nvYt77rTTs6j84/6/zfUwEMpD0Q0jUCIfjs
        0BXCPdMzn4ofM67hmgFHXPEeO+RjdhUs1Rx/0TYBNafruJP6WdX/VUcaem2pJmmPKrZn+W8rah8z
        Ldv0+tbsF7ngSCjTF7Izk/zTtzoul27dHp1ZurjPfMr6HGbpjz/nZojKpMLHX/qg5V8Vgs79puLc
        SsXaSxUXnldceqVebaXefEj15lfqLYRUb2Gl3mJI9RZX6i2FVC9p3MrP690Po979FxRNC0Mh3tBg
        Ur1vaTBJ097QYFK9b2kwSYXf0GBSvW9pMGluvKHBpHrf0uDSSsXlkBpMqvflBv/9MaNzl0++H/63
        pjr/+wa2V03B+59ISRWnwDCzwa58fAmNWC2B4wAca7wt2ojgHU+QFH8BVYu2xx2XnVmW/ys2rZEU
        fu+FUrNDyrAkcS24JMlhBlQycWRJ0Wyzv4tnG3L3D7lpDrjsseC4hySH1RK/adBaLFjz61yHA6f4
        BDnwXHTkH3QxPkWrXVflUo5Nf5Z0JO+TLqAtFwhZoarG0HAM2yIJ4Qn4TRvgjcyEPz1uGu54vcnw
        WEh1PljCcyUnnQksoAmaBScX9DnwiA0jN3mNu8YkUFXOXiM7+VKpkFWqLlq21EmiWEAjuwWX3clS
        GjaBhXMJK1zhNnyB+T+SpPuIVZ2dp2cntIySE1yS3EsNp0fTxClQ8XCTzGGXTzgsVDr39I5waSQ+
        h8aW7ShLSXeUjexTWLNHgrYoniNVp1WjWb+6PPnp+WtfkjPFMj5B06wqhrSVzwSnJLPvhsUu7RHl
        bQto2IrCx9I2Tda0XW7SFGalRFxTLke43pLLFSKbclXRFpYjiLozx77zteahZ5g6keKnSCVp1Qy3
        1Q1MEcd2y0frJH1/VmY6Zk//DdWYGaRW0wXZpLmAq6qScoyLePzS59fwG82D4+O1Lu7PSsB0CRw8
        0NdzQA6OgQJOnJAj8ejjhULwTf+tIaZOMsHU41SEJm2tH2MTT+usYluuv2Yl7fqfoGNr8rFh6YKU
        cHyOjK2p17S5fx3rbG9wk8sx7aLsFBnjnGcVYZjE6x1P0bE1+ezyM6WtE1hsjax6pPk0gW0w4ESO
        FnEip7jPOXK73GI1e0D6yj1FJz5+7KZCbEccV61xevDleg1r2VP4Viazp+QLjC3MHiVBTkk1QU4I
        qp3w1Jc1mq7XtFAi7nwRUtID7kzRcV5/iTVbwlIrCS4u5Q0rITEFOzFlsPbblMEbD668cVM4xRIe
        u+IlnZzyNHLKq97RE9Yt7wcOC0K3WINbLrdIeRt/UTDOEGExxmeOeL3WvPp6ckpfry3BI0you1Mg
        5tSdALc1En6Bsl4r/BF3dPOkE2KBRogFVfdHQ3RsdmC2OS2Z4TJeSYcpvrzlREaOT+N6rVDYKZLo
        aQZE4j1Q0y84p0ijpqJycm3T4GtF5VwtoaTDhLRdmmLeLtKJ+XEqVmfkdVmU6ZIK1HRJhR3V3ESU
        XeD25iZSVuSkU16JRnklZVd8R4zZhSclJyYbfYpXsgBTTMD55G9G1VZjW3N4EGWOniRTXzSbUWXF
        jo3+3qkL1aFnmgNBi9E1h8JdCu5S78xdCo5NcGyCY1PSHZvqNMemurJj04mwZUessT1ZKZB0c8wG
        fUBCDXxzWJteOyG1doHd1gN4pRSh8A2aUoNGYxBV36DPvNVjza7dH1AtussF4ozbHDeDkG0TZKtE
        JvmHa0kmHqVTrkhyUieedvI02skrx/jp2xa70m1igJ9HtBLh7BEUZC+hhvdQFyz+RrUpLJ24p51C
        t/X8WclaisOYgA4KNNZQdY2ZZYtg321bJ5kjVgrEGVE/3ivncR2jJO3FWMq8F6eYyjnpCOhcNWYN
        H1uCVYVlGSRGWsYn3Vm5SlqdxXhYGR+/YDW0BWez0SQHfUtOUKQCBQ6BWJAKNMaTb5JxIM5cpSR9
        jPMsUnH1tPEGqq+RN6+Fhsvo8V+eouN0GVmjxXWGoDVb5tuxVtZXeHMk3ZtjQ07SK8eqRr8/ZifG
        zQ1pLi7BlcyaBCNYvhjzoVliRmlDB6whLxs2EPcmVyTGvckVI25YntqwfIy3tjZssyF4Yu1Hljc6
        neZiWk5q5YzUX4RlCbfLTmzrgZvigfLS52VA+JsMfRbPaxS/LOFza2lHIx3rzoDRNaywQ7Pjz4Cx
        3V3beJgjyk2qCUpJM4ukSxrFZmqpXyPNPU2V+i8mYZ5Nk1Xse5LvwhI+6W5PkayMt2eNr+oRFH7w
        uOJOnnRpYQaMrmH5HY20+ZgBtzXoZjT3Zj9fkKwPF+kNHEA6jG00VDOrcP/HVo/VuG6YJqclElop
        knTX+o0F34yBj1Px+Qo/QJ62kyfFJJgBoyP90k6eZNiZAWHYgWHnV6pLmtp51bl9IkXHlmP2vWu4
        pMP9lQJKZE/xJ9NgbYl4I5E4O34ht1MgmXRmwOi+Q4WdAsmkMwMisL4S5X8hUf6X1FL+OWl3fX6s
        uoc3dGGyC+7SPOOW4Im/ibJVdJ+KA+jw6b64UySx6gwYXcPyO0WSrWkGVJksSrEINm3Bp2TJVpzI
        RdL6vpje9X2FRPYVVbI/lGNusUNDku7MPkUn/Y7PNnHwhu4rJXxdX/RpkmTGmQGja5i2UyJ9gWbA
        bT2q3XwI1K1f09dJNF9XpflG1+4KI1ilO55OMtuvlninCRhi4OFUHAyEH0c4RwyhPgNG1zBaq/Jb
        fES78bhnW388WyXdOquehmStP+f9dWz1E3jSY7pvjydOKl6S2EDxqY5gn+TQLJtP3pEomt9UjISz
        ZuX07PKE1epXjdpRpUmLkvBCKcQNAA5xEhAnIa4Bl2LIGoIT4+cuweO7TT2QxNDzc2RsTc3t0q6h
        7BZibSTtSsquFmMj8zRJTmAbDBZJixWpashzxVBYrO45DimL6jI+zjObOF0D3vBgcxneaAneVO/d
        245gNS59OqZdvF/CK+kJwRag5TejJwXKXYJi7HoS5vujeIA+oo9p6mM04Q/X3OH/ujA2vsBho4+N
        Pjb62Ohjox/WRj8VUfI25j26Swv8M8Up7TSPLGncecKnhI49NEi+Rc+KxHlLTGm/SbBLFLKRLHxJ
        XgiklWqA2phiXpH83a7U3ZoNbrHvttmm5S58Co/zfrrS2TLlALeYGGVc4zD4Pexb3/WmHZ1H5591
        /u+pAAbSHgjpGoEQfHboCuGe6ZlPpY8Z13DNySLG7vcNp8uOpRDM30tZruOv3CbI5nQxd1I/q/q/
        6khDry1VJ+1RxfYsN7iQpO1/zLRs0+tbs19pQUKQjM5dPhG/j63O/76BL+Nx/eiIHZwcXTbZxBuE
        mF/jxWJTG9iv/t1Ik9+QGuS3xWEMgTEklvz1tLz1cZo+SIELG814UwVUbMuVtknMFbBAxzjwrCIM
        k2hUeopOV+oA+icAbAo2Ra4d5NpJfa6dVOQteQOZU1bISfJJujAsW3rskvd4h484LVjwSpGkh4iP
        IrOo2kWNRMYIiDi78G8WQQlKneO/gH3nbs8guvAt4ZUmCiFZaj73DkJaJCh6dzTRTNRvaG14htPu
        Safty/jZM4MDqAvblqRV/TJe6cCKECZWKyVygoQX7ZbUi+bV1xPSfmYGTOTt3bCuilICOhanAR1T
        8a3119RDrtuSXd0KYnyUlRJJj2q+Pd/bSAIBRBLWC1/bWL6219zxuoa02bXtdA3adH9eRmnCEwKg
        a/sJXTGG+N2NuYMbnj2E9ER7qflCnhim32zXZk1xy2lz5lmRpMcQQ/QX7Enf8pWkrIYDUHhfyohu
        G597hsPOhW1xWnzYZbySCYpgystrMU+SzXzXEr73i8rGGlHm2gPL7drWmB1K7pHuv6wUUFJywuop
        X8K+b9sSZiX+i0aL+Ji2r9nZMAhe7rmmkJT3LcGTvnRVnoHv8ryQcM6VS9G3rNLl0hQOq9lWi3SO
        sFIg6SYNnBkmryewYcbyLTu0b1iNu4LkYPsEnHS3gBBsCmoHQacHX65/elpWI92HXoJvtzWTGqE8
        Jd/KyeruG3+488QDeTW4wCtNI8LqOl9IAfWrJnt/Z2G/17h9/W7smOrewzRNldxqGU7LZg1XDLqC
        5lD3UqmkR8mPwteGumt6h7ZRygzSwvGLiSgB9IUvkK4YsQvbNCyaz/ZKiaQfAyBzUAJ9n5O+q6T5
        4KftO1njnskqnhhy2kW9p3D4w8T8bUz8DjJKr9GIvo5Vz3ENizVslxSNewmO7yJMumvnwySlPT49
        wh4y9G/jZ+H89LLZNnfYRfAXkZNU29EviyadAqK4zaj2xUy0TRenn1F+iw+lsFxW998gHVrQv6f4
        ONNT4EOZTgfY93T2ma74cSpyDYHxNBLjaeq2ORlsJ6qe/6egmeaWCoDztorzDkgGgAPcEQfrpZn1
        qlwansOubZ3mx7mMB+dFdj0I/top9NcG4yWP8er2mB3IVpfGd0/RSQ8Nsj025mhWeIhKEL6NGYy3
        ji2V5MTWaKjfZAjykQpJDX62UmDrr+u8L58T3GTAvnb7OS/wl2MNce/SEvEt45PumLpFHunRhL2I
        ZK2XeJ907Gy3m/O4OfRJ7NojEd4jOOnOhttjYIuEtyM6uTj9QvKe+gK2e2dsd05aOJyrrhw+2w47
        FlLS7HhP0Yguul1RZhA5DTva7ee7ZsBeVkuwQ37v0kjvWREwHw6Ft4736PdEwX0p5b5jYRr3rM6t
        Di1GyzJeifUIcYe1PcQvwnoPJ7fviPcqJN6rqPJeRRqOa99wk/3F+7YkRQx4Xibp57fwW0neWcZ7
        uxsJ9kse+/nrN52bJruwLdcek8jvWZGkn+Ruj19vJMfFkbB48k82KNxXAPelmPsWKZIa3OE9Y62s
        SvMisPYhAjGsfeC+0LivTuK+uvLJrsctdm5YXAparuYlPLxZcCcNEfLAeGlivOrY9CmsEgQSoN3C
        XcIr7XEpVpQiVkeItgLvPTBeeIx3IkWHXXCHdjvjKRq7WqzvcJYLxguN8aqnpBl7qrpAEZZlOKxu
        +10l0t6zIriJi+jv8FsG76WJ984czlvsQPaFpc/i9Rq0JFEvF0Skb3izYLcLDkwTBzaE7Bg2q3CL
        m7QzjdUSSc+RB9bDyg9+LAlhvi15oCQhaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0
        BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAY
        aAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOg
        MdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHG
        QGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoD
        jYHGQGOgMdAYaAw0BvKAxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYa
        A42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgM
        NAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQmPRozN9TrRlIeyCkawSa8++M0xXCPdMzn8ofM67h
        mkF9FbvfN5wua7S6Qvf8X32cwprT153Uz6r+rzrS0GtLdUl7VLE9y29aLpvz62vZpte3Zr/a87uV
        0bnLJ/rqQ6vzv7+ixhlX3LuPwvn4Kyk0j340l2Twr0zwyidVfgteNOm0Kw2rM/sxU+XjjA8U7bZo
        ucZQ/A72y6HZfCNdQWtlgIutmQcjmjCnuFib6au3LQW1sXN0bE0+tfukxk5xsTaTLtmn6NiaXBc+
        ZCh0SoMfsfExgdGiMcEER1spvPzeactnP+ZefOUKZN0vV/WgebQkhLH/v51+f0fXfymNpVcWSoXy
        3ustm8J++cGliP1E+iRwzE3TYSee/1/KEDwvs/5igNK2hmtb4kbado+dc6slJKl1L5UKcxUDzQtH
        8654jx36inQVNJU0sqslNqN1FXvgL/5m+n3hrxNJbXupVBK1Tnt9bLV4tG6fpnX74Lt08t171zzw
        XRxal399bPOxaN1elqR1Piy1nJLUWQGt27TWxckpSV4FbF7zCoTxjUfzcjTNy4Hv0sd3713rwHdx
        aV7x9fEtxqN5Gk3ztO3mu+3eXbx37UvqnnZ7+a70+riW4tG4PE3j8tvNd9C8bdW8pK/xtnNnUX59
        bMvxaF2BpnWF7fzCbvdZxXvXuiSfkm33joJwFrUfj+aVaJpX2u6v7Hbz3nvXviTzXgrXd+FqSkK9
        2iEJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAk
        IAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQg
        CUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJ
        SAKSgCQgCUjiJUn8PZXGQNoDIV0jkMi/M05XCPdMz3za+5hxDdecJuHq9w2nyyqmd+P4HZ1gmtO+
        n9TPqv6vOtLQa0sVSXtUsT3Lf1kumy1+zLRs0+tbs19p2SA/lM5dPhkFH1ud//2Vwcm44t59ml/p
        F2PSPPrRXBqTf/0yJdVybiW/74QMTGf6r7MubbyJTcH77JL3BaWlT8CxNfjU63OLnVxQ2vuIja25
        NZOPhc64y9yuYE1+Y5Ik/WKx2DpxwWVPuJR2z5GxNbVim7YnaekAp8jYmnrOHZc1BHdsi9LeJXhs
        ja6Lli11dijathSs0eoK3aOp9K9KxtaVY0P6Er0WnKQuT9Hxqkxz8imlaswMHSN3WLwjJGsYVkvQ
        KGSpQJzq4f/kEHVjCo2vsZJbra7hCDadZqRWPysTt5L8t7NG85+Xia35JxdrtXwJHt9CSnCduTYL
        /iQtppbwMX81XS59EP2zOcfH12zbbwZnFS4Fsd3LBWKkQUsX0mEXXBfMr5bGh6tl4tvf8BvSziaA
        qWRIXq6uT81J3X8lDXVqc52TWF/ohtcncf0MqfS6/zo8yu0Vq5T3LaAbl8hScmotq5VfT2E9QaXv
        /cl8QFGcw90KO9ytsumf0/8f7x77fx6yww+TB4cUraLVkxQuCI0MO9Qk6Z1XMqMnOTm7UqPPuewQ
        d3QToBoNHpRylVyFRINzKGgQNJipBJT1YcpVhx+mDPZh94BVJhRW8f+sBr8gaRa9riSwQWhUaPo7
        bn9hTGnGAqokgIZrW+JG2naPndPf/VKpiJWt0fdHgNTWKVCNErPH5VLpiESJcygoEZSYOQg4a7J8
        C1jseEJcB+zA/9N/sljsUfSKWlNS2CA0SrSDHT2pHXOkkgiueI8d+gR/RX7taokt3yTnSqVivkCi
        wjkUVAgqzEyoar6WO3iytJv/92AtOlyjtrj5QMkPCA/S/wAKAAWAAkABoABQACgAFAAKAAWAfKAA
        kA8UAPKBAkA+UADIBwoA+UABIDgoAAQHBcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAe
        QAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHw
        AAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqA
        B1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AA
        PIAC4AEUAA+gAHgABcADKAAeQAHwAAqAB1AAPIAC4AEUAA+gAHgABcADKAAUAAoABYACQAGgAFAA
        KAAUAPKBAkA+UADIBwoA+UABIB8oAOQDBYDgoAAQ3FYrwN9TJRhIeyCkawSK8O+M0xXCPdMzn/Y/
        ZlzDNUXmU6Zi9/uG02UNl1u6YXWczMcprjkeBM9P6mdV/1cdaei1pcqkParYnuW/MJfNFj9mWrbp
        9a3Fr/zWZXTu8okC+tjq/O+v6GXGFffuY1c+ZiyvfyPkk+fTdjWPfjT9dg2465e3/F/8KxO88kmV
        34IXTbrtSr9jsx8zVWNoOIZtZXy0aLdFyzWG4lXsr2S98eY2Be9TmjrFxdbM75Q2fo+xgeeUBp7H
        2MBay6U0cQKLrZEnh5Q2Bqj4mlgjNbEWYxPrDUoTA1R8TTwgNfEgZmZkJ5LrgsqPc7TiAomkhZKP
        2TE3TYedeP5/STr5rMyaTZhKePZj9sU3rkBie8GvtOHy68XhUX1JH/7IZrO/VImNd3l5iHYo47iz
        zQOXjHGoUMahEslMb7i2JW6kbffYObdaQpLm+kulMNsx2zHbXxDx4QfKQASoCOZ7xR74u+DZd/rC
        MwVpvr9UCvMd8x3zPdlf9yveY4f+svwq0FfSTF8tgVmOWY5Z/tL3mvRRzyTnOGN9fccxEOQGuUFu
        kBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6Q
        G+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb
        5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvk
        BrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW5vldvfU9kNpD0Q0jUC+f0743SFcM/0zKdc
        9mPGNVxzkvXd7vcNp8tqJh8H6dU/TmHNaQ9P6mdV/1cdaei1pbqkParYnuW/L5fLlT9mWrbp9a35
        r/aCzOQ6d/lk2Hxsdf73V0Yz44p792nW619Ivnn0o7kk93/9Mhn6cvprv/uEJNkB6pfKsOkmXvK+
        oDRyioutmU3B+5RmTnGxNdPX6xZJnDNgbA096JCaOYHF1sg6d/2fHEpDF9AYJ5LrSW6ymu3Q5tMT
        eGyNPmUVYZj+LyhNfgKOb4Kt0+BaAhpcXafB1QQ0uHK+ToufomNr8qEUvOd2pe11uqTJt1Igvul3
        dcxq3O2SZt8CG1tzg5qEZNRv8RI8tkZ/N4LHDvtqOUbHEqQV2fMysTX/nDsuawju2NZ/O6wphUXq
        wYvF4uMULoWQJD6ZIWNr6oXhOMJhl/5rZvKjNPulUrQNJaVNgz3Z3ndvSJPuEfvLHRtpvS3F0Jas
        bjskQl2CK72475mC9MoZUOlljVqO8qoJbM0XTfVy9qOWe/EtqxilvtTY4QfaoijAKYqNJrVMzJaJ
        ZD4IjxbKjt7u75VItLDAKo38Z9v66WWzIucwn6kltx445e0vFksTTWg0hdfUaCKff50mfIwqTRBZ
        AiSxFSTR6+SdB/eeRBILrNLIX3DpTqa7brET25/rxKn6crk00USepvJ5RZooEGiioEoTBzSaOABN
        bAVNPBT29Z4+INHEAqs08nVbt822zS6E/1ubZORdKZEmaijQ1LygSA1ZAjVkVamhQjS+ghq2ghry
        tyPLuqFRwwKrNPJVQ3Rs1uCmbgw5yW60WiJN1FCkqXlR0QZRJNggiqrUUKVRQxXUsBXUMCr2ytpo
        j0QNC6waNUgxYt+47HDSDF2Cp4kUSjQFL8HiAFJIGCkUig/lW41mcVhglUb+1JC20zXYBXcdr2+7
        pN3EC4XSQxB12slFXfnkokxYNZRTc3JRr9GkBorYLEWUul05eCDNlkes4smFIwZddsylKca0M4ul
        AmmiBo2m5FoaNhQR2RpADAkxQ1r3o5F7QzNDzrGKxCDYuU3zdnvEpokO8jTVzqdiK4GVwvsiBOeu
        1L4bkJywHrFKI3/kdrnFjkZED9gleJpooUBT8EIaNhBYJbwrUuh29lytRHN8WmDVSEEaLXboSUu4
        LokVlvDpoYXKOc3rH/6Q4QoNtBDK5qGg5UsacfMww6rRgtcRlmCHJm/1RsI0SdTwrEyK6IGk6Irk
        QNhIaIobiWqDHbIKkSGegJMovJWrTaT7T2l4yQFpcA5UR4Xk53aQec9u5oVyce/+luZmPseq2WQ8
        f0tV9XSqqfYpPD1kmiNNo9yhol2GsNbKK661Pl/4DFml7cIesckU3rbSaTScDTJ9hUz77ZImC6Q7
        nI/YMK7yXbRqXSGJ9xmfl0kPrWokTdcOk2/XmlBlheY+84hNpvBAq6DVDdJqsXXT6xdIprlHrNKY
        fBGG253u4ilvXYKnyBGxQfKpayiS6T6BTPdD2fIfrLPlV95cbkx82PSDUDe76bfcVtnZp23651i1
        CcqHhs4OhZTTS6C0OFovlUoPveZJkyqvulbdI9DrXgrpdWPiA72CXjdKr3eFh26n+ECi1wVW7TyU
        +z+2euzEe+hzkhFgtUR6aPX8mBQj6zj5B1X+tv7Y/4dqAphhkyk8mABAqRuk1Jtyx9krkzbjj1jl
        OwVBTEZhUi8UzNEpOvEnsUHlOPmHVKdH/qLzkEalj9hkCi+WVV00ZErqyyFWqBu3qOY7TreXp1lU
        51i12WLysWtbPkd6JEJdxqfI9ZrECvUUrE4DmvzAqnROnYGTKT6QKkh1w6Sqlyyt2L8jkeoCq2aX
        E9xidW51aIvUJXh6KLV6SurcafLtqLOVZ3WNVWo1qcIDoYJQNx2AaG+vq+u0c/8FVmlMTviNNITJ
        Llr++tMgGVKfFVFqQMczTRKxzoDpiJAeSTABREh/b96WnW7rtlumeVvOsWrelkLKMWt4rkv0tFzC
        p4kYoomJHsWaCxFN31tQgVJ7r0wMdrzAqsZEN7hls2N/utMy4ayWSBM1RBMHPZo1A+KgvytqsAad
        Vv6mTaKGBVZtk2eKe27pQrKKZ1n+gy4tvdrL5dJEE9HERI8mAglo4n0FMLxpP3RGLVoAwzlWaeSP
        JbdahtOy1/Dgel4mTfQQUVz0SDYYxzR6OAY9bEcI5P37Ur9F22AssGqnokary6XOTnm/b9NyhD4r
        kiZyiCY+ekRmScRHf0/ksF/Kj7Q+LaThAqvmqCgmt2PaecvoB1lSLN32e0JyWvxFyfRQRWSR0iNZ
        R0REFQh0mJCIZu1RqVOiRYtYYNWsET7Yn+Ts2BBSkvIorJZIEzVEFCkdMVBBDaHHQL21tL0RLYXC
        AqsW7FD3/O2CzS5aJ0KQIh0uF0gTMUQTMz2KuAcghveWrtHSnW6eFgV1gVU73DR6gtUM1yWaJZfx
        aaKFaGKm5wlWh3wRWwnQwhq04A4f2qX+kEQLC6yq1cHuC3YZFLKIxoanBdJDDBFFTY9kGxFRBlfE
        TE8GLdx328VRm3YjZYFVdYVqsW/cufPEA9ER6gk+RaQQQaz0KJIufb5glTWiUFZCiEKJSOkIQJE+
        Ku2VB3etASlp1CNWPRl2hTuuYZo2OR32Y4H0kGk0sdKjWGFNr0GvccPvQwhX/CKKlo4rfqDV0Gl1
        r3VbGhJpdYFVc7UT0pocaVW4lFRqfaFQeug1opjpEZi7i1PG/EBzyH2KTkPc9LTEb9yel2z/qvU2
        rxWJ2X0WWLUrkl27zx12Io12m3aBerVEihwVI4mfHlmOn2iTUSB6OgwBaaTUodMp3+i04L4LrGIy
        iuAWecXkkpiM4gk8PWQaUbT0KIwAXyaLTpprxhNwKqKlR7RxjmYpnA5T9HvI71Pq9HRqfp8pVjEH
        peMa1hrhfZfw6SHViGKlR5MurbJGrPQKYqVjhfpO6fTWLbp5nRblYIFVcx6WRovVbYeTiO0pOkUn
        /pHESo8ym886yXzSESsduXxApmHf53x4cKRDSzyxwKpNT9vrmNxh54IWZG4ZnyKH62gipUdAqJP1
        ZnWNtWlq4qRjbQo6DTePz15+0B70aXl85li1cwbb5TK43d7jfdslnfY/K5IeUo0oVnoEZ/1T76jK
        Oukn1A+lEC0drlSpTT/RHXRvNWL6iTlWMUVa12IXtuXaY05LkvYUr/Rqk1stIUm0uoCmI1Z6JLeG
        EZToXVGD5jrl+w4t3dcCq3o9UPTHLPDtGTg29YLgcpG0EUQ0MdOjuBUEgnhvIQ2L1s1te0QLaTjH
        qi0beeCl8t0wTYP3SdN0tUTa6CGiuOnbFKkM9JAQn7fbkrYvabc0Flg1+ybvz0ITsisfRzLbPC+T
        NoqIJmZ6RBFIkI7pncUsK+2PXJ0Ys2yOVU7RPuiyhrgn5mNaKZA2eogoZnqJsIIopSQSCcghGeQw
        KN6M7u5oK4gFVk3FuoZpDFjd7hBn6UqBtJFDNDHT8xph7aAhYxvIYR0fm3bP6Q/3aT42c6yaPxp3
        xJid8xHRNrmMTxc1RBUjPYp7ighs+N7inZalJYd7tHinc6xyBDPbYRXbnBkTqGHMVgqljSSiiZa+
        VacXIIlkkMSd027f3pKMZ49YtSgHY2lbgn0RpjkmxThYwqeNGiKKlx6J3SEysyTIISGWh17h1tFp
        5LDAKm4upOkvBqrc63SFdMe0DcZqmbSRRDTR0zXC+kHD+gEUsVYQuvzIKj/QNhkLrJpzs90X0mZ1
        u9UleU4u49NFDdHET9+qjQXipyckrUJ7uPdgFWlpFebYUC7/VbllCNq1kWdFUkYPUURSj8A0WTxi
        B0EgH2poyjk4+QFsEJcSd1XCTkzRLuVdl3areoFVdCiz9DE7kdxyab5kT+DpItSIoqlHEe63yQ79
        f2iMusCmIpZ6FDSUlpt5oNRQKFV3+8MOzYV/gVWLS2nIXhAQnXiGvgRPF6VGFEE9otiUk6vS1NiU
        M3Aa4qcjNiViU4ZOq+1OL1+6ofkmLbBq+mXpQSKfA3PIJddpWdpXi6TMeTGaOOoRWAirDXa8Rmi1
        4xBCqyGOOkKrpZNayx23o7ldErUusGGE/T0VUgrJ1wj8uyiRLmKNKKY6wSdc05TXrT5VEvOqLbCI
        qI5V6/u8i1cuarc3JdpdvDlW0b468XzlJqtPzqppRtbVMumi14iiqxOu62pF5WBrB0FcSmKstRk2
        DdHVEWoNK9cNxFN66JbabWI8pRlW2aeQHfv/EWR3wgU8Zf4A0cRZj4hUJ0EpP1BpdY5OQ6x1ECuI
        NfxAM6XWvXVDDDQzx6qNiWlbjs2atimIttblAilz044k5npkGSura2SsRMx1xFx/n6Ta0WS3e09b
        rS6wakuQrjQc1x50hWQXnmWTsmW+UChd5BpN7PUoonfFkA44osjrIFeQa7gBCoZ7waE/LUDBHKuW
        bM3tcovV7IEgJVt7glZ6re26RDadI1MRbz2iqCUIhvjO8tzct7s3Gm3NtcCq2dO9FndYkPybZFd/
        gk4XLUQTZT2ae8YHRFo4AC1sCS04xe5wSMt0vcCqLROFdTuNiyx0izW45XKL5Pnyi4LpIouIYq4X
        CGRRQFBEUMU6G4tRS28PB7SNxRyrtgU3RMdmB2ab09w3lvHpIoZoIq1HcaMDyRjeGTFYPavf65Ju
        sT5iFd1mTYNbLEjfRs3ltFIiXeQQUZz1SDK9HdPI4RjksBXkcNspjPr3NJ/6BTaEUMoXnpR8TA+l
        PMenixgiirEeSSgjbCfe12WbUrtdvKcl3l5glUb+RNiyI9ZghpUCaaKGqGKsR5QdFjFS31n6R2f/
        TneGtPSPc6zaloK3eutlh10ukC5yiCa2ehQ+zSCHd0cOpZZ2aw1vSeSwwKoZInnfttiVbpOWK0/R
        6aKFiOKqR5IRNiI7A0ghIY767t3+zc09zVF/jlXMy3I/EqbJvts2LcnkSoF0UUM00dTzWYKlIYto
        6qCGtRIu3MuipRETLsywSiP/nY8twarCsgzSHF3Gp4kYoomlHo0/Q0QZYBFLPSGuT6121x3RHKUX
        WDUbg9Hvj9mJcXNDmqBL8FSRQhQR1CO4dTILLHG4RhCKQ8RPx03p92mVKWu3gzItgvoCqxbu118v
        CbfLTmzrgZuCdKfveZk0EWs0kdSjoNZi06fLww9E4+1TNKKpI5r6O6TX1l4nr7do9q0FVs2+Zbit
        bmCvqtik1y7j00SrEUVTj8DsHcM96ahiqeOeNAg1VMfEXqm/16OtVxdYNQsT939s9ViN64Zpku48
        PSuSKvfESKKoRxc47ZBuCZiB0xBHHcYAkGvo5OpoN7eDHu22+QKr5twpRceWY/a9a7ikOBQrBdJE
        rFsVRX2yraen//kQRv4fRFJHJPXUrlvlfVfv0PL/LLBKY3Js6MJkF9y1SRS3BE8TrUYTPT0KF5fi
        0Ywoqbl/F2hEUEf63/dIquXSnVVq0Uh1jlX70Mkxt9ihIUmxV56iU+UJEE3s9Ajcg6ZrT3rCnzk4
        DZHTsU7FOjV0Si12evlBnnSV6hGrZjDr2l1hBCtPx9NJ5tXVEqlyyY4kcnoUAWMQOR0vwTqVRqr9
        h+Hglhaub4ENxa56zvvrWFUn8DTRaUSx0iOIpDE716+s4QNQQax00Ol7TJvWuSuXiLbUBVbRqcqy
        pccueY93+IjT/KpWiqwvMpKVVwrBeEdYpEBuT9FJ9zUN5WYPHmw0GNCgX5Z3I1owoDk2jBCCF7Yt
        xRoBBGf4bZqCWomwxSslILoXHmxyCu7f7neKOi2qxgKrpBTX3PG6hrTZte10DZrF5nmZrZqK6Ymm
        hQcbTZeu9dtljWY8XWAVs3UYDjsXtsVpJ1LL+K1akhL8nvIavofbPgXv7ttOkfY9XGCVlOJsGJzx
        eq4pSBlzluBb9RWMJEg99oRJDyu/XywN92kxIBdYNaucfcNq3BUmyTr3CN6qr1960s/hwUbDo/Sc
        4e2ItgRdYBUVnlstw2nZrOGKQVdYNHfTF0pt1YRMS/B1PNjkdOwXi73ePu3+9wKreF3RM1nFE0Pu
        0K4qPoHDKIMv4vZdahu2eqMH2oJ0gVU7pBBOkO+wzR12MUl8mJN3Hi3QzS+LwlSDneK2ZSZ8KMi7
        3h0tM+Ecqzgx2232nbs9g7ZIXcZjv7i2R1PV/4fq0TTDbkbKJDJQ9fuP5CXR+MmrXy3Y/vjEhUG3
        P6AlVl1g1TzluTnkui3Z1a0gesqvlNiqBX4EEURmtHS4BoUdgsLgRpkKArsblLQ9l+ZGucCqeaUb
        pj83XZs1xS2nMdizIjgyW5vCKmv4lVde8StP/tple16CVRgh5Zxb7N9oBVrKuTlW7cNiuV3bGrND
        yT3SOctKga3aRhKcUPMlrMHe6RoM161fzX+ll0q9Fs04vcCqfbm6XJrCYTXbapFc6FcK4IwIVrB3
        YgVT7snW09f97aA7ui+T6GuBVfe2/MYfqAdqy/itWnsRwufkFcPnVBs+HR3T1l6P2BSTFynARCri
        Sygz5NaTl+46DwOdFB/hEauYe9R1u2LELmzTsGi3iFdKwA0g1iA1yZ/227N5BIG9RmC9wd1evkO7
        fr3AqmmX57iGxRq2a5P07Ckc1LV29oKAjqrE5AUzLKhrG3an2++Umd8b9vZo1LXAKkZu9Wc9q/vv
        oYWnWsZvFXlFEMoaVq/UWr1AXq8m9Svc35W7tLDTC6zixlEGC6mq5/8paPvGpQKgL9DXO6GvEMJV
        b/+tNGndavcd2q20OVZNv7g0PIdd2zotSsIyHvT1BvqqrOEyUUm52T4dwePhMhEGeT3Ivbx+Q7s2
        tMCqhR23x+xAtro06nqKRsDBN5nrK2uY6yuweSVj3QV/+9fCFhesh073hha2eI5V9fVyBKsJSb3w
        uFIAvvZwVX0np43w9XrV076rFzWdFllogVWjr8DpgTXEvWuTXruMRzSht/l6fVjH2esDvL2Q3Twl
        BCZH7ui2RVoHPWLVCIybQ5+Rrj0Sez2C4WO/dpbHSrAZJCZ5nGFTfMdxe/amMNe/TlztvZIly7RI
        Ewus2kbGdtixkJJm8XqKRoQJbBnfy+1GXM9+PRz7rXOz57Rp4djnWKVRaQZEZLUEO+T3Lo2/nhUB
        icFdAoeaOG+cbgU7Xb11Q3OWWGDViEKYxj2rc6tDi2m/jN8q8tojkNdeCAFy6CuwyiZXYOm41owV
        WJpuOebzw14/T7vlOMeqKbE0HNe+4Sb7i/dtSbrn+LwMzh7fdF2ossZ1IbhOwHUiHSR227tvObdF
        EoktsGo+X9zSuWmyC9ty7TGJw54VwQnk2mb8Q/+fY6IZf4ZNMYVF8pJIDjnhPvFqtNVR/14OaaFy
        FthwEvU2uMN7xlp5eudFYAmDJQzRvkBhU1oq79+N8pJGYXOs2nTyuMXODYtLQUvYsYSHG8WbQkUf
        rhEq+hChonFtKB1m/F6+MOzTAkUvsGoflLHps1EluIFNu/O4hN+qzSNh5ZUvhmLGr6xhxq/AjI+I
        E6kgr9FdseUUab73C6xaqg4pOuyCOzTP+6dobBlxWRurLqy6JmS0V+q2hhot//ECq6bCwrIMh9Vt
        f4YS2etZEZw9wokVUVax9prSUu+hNSrTXFgXWLUY9w7nLXYg+8LSZ0mgDVqw+5cLIvIqolDAlQKu
        FNN4Xr39flGnnUMusGppa4XsGDarcIubNDP+agmk7QCBwRaG9dg0oqrWv3dKtFPIBVZpTL4bZlsa
        uk9ItrRpeTueFVFqQN8jEucMqPSymrSdgf8WyvsesUmPLFZjBZL74BSXttm1Lb7qBWv/5p4W2m+B
        VVwDcKtlOKzRN9wubRmwVADT+jfTmrBV0zTloDWFLDFgTQDE/I3n8F3u3d4Xb2mH73NsGKnm2YUn
        B93xGpnmFyUwtWOPBZovEncweXyz4wvH23X2ikNiON4ZVjU4iWDfudkjRyd5hGNSx/u9rhHndA1T
        OsYTj7K73+nSXOUWWDWz7TRR3CzVOMmGu1JC6fUdzzRJb50B0zaxo/FiKWaJX+siFuKxGc9u9FLp
        tkczns2xaorhv0eKMatwR5DW4SsFMLF/M7FzhImdw8R+FzEC5d1QjogxAmdYtUBbXbvPHXZuW6TY
        OEtwTOp4JzXMZukIeyCHhT2XZjZbYBWzpBrcYt+41+lyi5YmdakAJnbc+2vavK5hWseY/Pi+7G+b
        u7Tkx3OsmleBJ93g0IqYt30Jjikd95QuEqc0lt/xJUfJ99uupDkJL7BKanEpDJNd8PuRMElBIpfx
        Sq82udUiZlFfQGEyeykKWz5LDNeWx9SOa2q73fv2zX6JNLUXWCXFOPda/k65ZvtTh/LWJTgm9isT
        m+B+qxVwyLX103ro3PdLedoifIFVCyno3QiLfba7FvFe4koBTO34DWc1ViIuxkv4Ysc1te9b+8WC
        pJ1fL7CKZjOuj9ln3rJviHN7tQQm9yuTmxB/VMure5xRj7qwII/P46xX0O9uiQng51i1G2y874lg
        9+y6XTGiXWFbLYIJDlMapjfF+6zg3t0NaflWFli16e2Kob/QrnuOQzKPL+OVXm27LnFez5HYb7+0
        jyZOa3y14zvLLpYf7izavfMFVkktjixp3HmCNUTHHhqka5vPimBy44YXpjdlepe0fl6n7bkX2BBc
        Vb7bZlvQHVVmcEzrJPiLU293FWElj22v3dkbFm5d2l57jlW/3VXjQSA+h3y9a4HHxI7biIZAC/FO
        awgOw4kHGE48wHDiAYYTw4kHGE48wHDiAYYTDzCcGE48wHDiAYYTDzCcGE4MJ4YTDzCceIDhxAMM
        J4YTw4nhxAMMJx5gOPEAw4nhhHwwnHiA4cQDDCceYDgxnJAPhhMPMJx4gOHEAwwnhhOCw3DiAYYT
        DzCceIDhxHDiAYYTDzCceIDhxAMMJ4YTDzCceIDhxAMMJ4YTw4nhxAMMJx5gOPEAw4nhxHBiOPEA
        w4kHGE48wHBiOCEfDCceYDjxAMOJBxhODCfkg+HEAwwnHmA48QDDieGEfDCceIDhxAMMJx5gODGc
        EByGEw8wnHiA4cQDDCeGEw8wnHiA4cQDDCceYDgxnHiA4cQDDCceYDgxnBhODCceYDjxAMOJBxhO
        DCeGE8OJBxhOPMBw4gGGE8MJ+WA48SApw/n3dEgH0h4I6RrBsP4743SFcM/0zKdc+WPGNVxTZD5l
        Kna/bzhd1hCua1gdJ/NximuOB8Hjk/pZ1f9VRxp6bakyaY8qtmf5L9SKHzMt2/T61uwXeb9pGZ27
        fKJLPrA6//srKpZxxb37tINPUd+CspNuuNJv6OzHzKzdGR8s2m3Rco2heA36K8m95f3TPwlvnwHD
        fPeF4Bax7wsoaa6/pTHSs/7x4YS2zJG/FIXl9W+EfNKaqS42j340fV0ccNfHW/4v/pWhNS3Lcnvs
        //r/OJ5FaeAyfqWZvyjzvSss5nYFMwXveIL5nXTYzZgZriPM9kfGHcZZS9oWMw1L/MGO+gN3/IlZ
        YijkH5RGKb5gY+PuGn3xz4NtkSbBE3Bko/+1WaE0bQKjjXXTH4WgJyzoCbPbbKrRjFt68JMuuB6M
        gUMa1zUq29gY6nzs/OOT+z+SNkGW8ZGNZJnStjJ1FM+n8yjoCxuYfCx0ZlgsGIQO7wuHOa4YkEaQ
        WNHGRm/yFkpDZ8DIxmuP0qg96nidTITJmSt4fyJnJxAzZ06rK3TPFGwkWJ/3BGnM1qhsg19MkzZu
        M2Bk42ZYjsst0rd8AaWN4ak9mk0KLsVsspDG6xcFNzs2/7RtSR6fKTiyMeKmycgT/wmYupoxWt2Z
        wH20v+6wnWDJ4ffzDxZ8saRw3MlQzBSAuIRZv9bNffOEY3Qs7gr9n64RSJ/04XteKLIRH9PGekwf
        5aZPfv4aMlhssOop+5/8H8X/Q1uzvFxwY2PlcJNLg9b/R2yKR6YWEJyckR03dPY/uRxtaH5VcmNj
        0+IDUu+nuMjGxDWCh7Q9yRRJ/4Jxf1c1mi4dOsJ1gi0YO/R0/++BtP/w5c2+G26XWf4a8KP/3/nD
        G8PSHfLnTvUtGxtxkzuBHeWfLpd9SmeW8SmelYc8WNnfegG9sBb3d9r2SEgm+cRyxv6n/EeBNkmJ
        FW3u2ze2eN9o/RMo1z8dyXXS5v2lUpGNpmVTmhigiLuJoP3zDcDNeGJZ8Xdw/x1s17j0SwZTyp1M
        Omm7/sDYFvufgz/ytAFWqX1zTG37jy3d37aTF47PikQ23rkspX0Bap3do+25gVGFT3YQdrsd/NkK
        FqL+UsYnKX+ZPOvxx+l2MFfSdoKeM0dwJxijvT+I3+Fw37cxnZi1azKnSRqxUiA6Gy7JcLveyteY
        GlRnXfL3INlPjN8EY+aO7OBp23/VGgtian2bWyeL4IvyjymsjtslLZaXC0Q2mkVK44rrrJaDyTXt
        DbsR/lZcTIaibVjcnKyFb4KtpT8V3a7hsD63xuTV9Ftq3tgIT167xgAv41NqqW0u5G04bxzIV6vY
        2IjxwUDaQ/GPGywJaNaalRKpXWM1Jx1gI264zJ84k3nTmpw3O/6Ch3juRahk42M3MiyigWi1RGrH
        7vukAx/ZaGKz4x1/CIKTxPHU9ho84MHq9c3Dqlb/xkb8ZuxvUy2S3WABDWWMiV+6Lnd8SU3Wj2Pb
        Y7od/CGnJ8COF0jS+cScQVDGF+FExrQP3dsq3qB1tmUEo/1PN2gFzTS7XCK6b51G+thpdAuT3/7p
        SPj7BiGDfYA/Osy1GbecwE7A2byzRGPSWhVubkwNp2VL/R8fOCSa21dKRDjTggWDoU9XCWJymFud
        NoZNGzOVZ5+PZycZ/kpi6phBXo68tfYN2gceOZZmHHiKj3hsnr78v52F+ILCvmTJg/BqNRuTtiVG
        zj8t/wtiCZP06V7CR8ZuWnblfyS2e6nUGmM77WUwQ4Lvf9DzYKEgLDawJ6Zk/wPk+l8kdmP7W2u7
        Jyz6eL+l6s35TkmfgHkrMP+tpQsvl4t6Bi6LUvry8ydN31/9OgvvM5/dxqxjT4UaUF0g8LcO1lpv
        iIQl1xmzl8tFOGYHzF+9Dbn7fBLYrtF6IlJ/NWBIvy+sLxzHX5mTxkul9tcdlveeOyz7qxr/01if
        uMas77Ocza44Lefe7LQcNuP+16xrE7+IQLUnZkV/BTBt70dfgoFD4GT55s+Jkc9fMvBFCBw/e1Pj
        lNM1BgOhM5ffmEQ3xE28lTYHw5ffid9Nf1Fljn1m95dRuuH3XQYuJjZz5fQwRtzz/sAMjHdm0BeX
        z/rwXyww9wU7z8BkS/fi3MBL45Le/85PJv+mdfwpPq42t7qi1WP/j/3M5HI7Oe1nhtb0F4qF3wPU
        iBpRI2pEjagRNaJG1IgaUSNqRI2oETWiRtSIGlEjakSNqBE1okbUiBpRI2pEjagRNcZY4ys+SfvP
        fZIqXS7dUNyRClHGUAxijN1w06S52c+xYUYydII70M6OL2rSrcUn6DBb0ZHcoQXSmgLDlYCkRU+c
        AePytLmeXCbo2FMnpol7k2kE1+n8X3+auVN3Ax9AfyKwdRTrzVVH5gq9ZgvX02mFypMqAPJ0elu9
        yR134kx+W70b+NR93K5KICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKA
        ICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAg
        IAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAg
        CAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAI6N0I6PfJd7Xs8+S7322pG1bnDdl3
        V3LvalHm3m24thxTskXOgGHmnD1gpmEJZrfZ2PYks0cWa9uSGaTslb8p/Prw5Z4PX8PlrnjD4OUU
        R+8X3WtPRUkQxBy5MjK/QOcoVeZ+n+bzF6Um+UJJTZ4jaU0uUqosvqnJzkAKrk+G/B9DJ6U/XilB
        68LPDN+ZlNlxu9zdcVwuXaHv2J67I/oDd/wzQ3k3pZa3CEEIWtcnOGqHc9Q+5d7c7JYUtJTVMyS1
        6XtlsacJvbC3t18uFfdb1J68VO4NHROW/6MgZS5eQGOf/CZ33H+kZ1He8IiljoiW1co72fxOttzM
        7X3KZv1//6KOyq/KvqGTrtEXLr/xvxuENz8BU7uZZbk99n/9fxzPYl+bFWoXXyr3FgI37VaPxN9T
        YMpGzx7ReG6Ko3WuzU2HpA0z4BuaPeAe7RUzIK3hlhfkrn+90inuLfTsejRlmgGpykRVnDcqCXd6
        NC2ZAWnN/t+/KVUGqLcoiLT9rz+t1Y9YWsP//R9KrQHqDQ23bJf2mZsBEyBrU3DaZJwBEzIZPUu3
        KS+Y4ohy/vfPyfrDX3Z+yn38GWx1Zn8z+Y0w/b//zLhdwfydkzPw38pqxkDM92wBrf/M/Ic2VOG8
        6C1kYDkjIUkquoAmYF61bdO0qQ1/Ak5A0/uiT7RHzJHERv/MWLwvJrpy7C8/2Zll+Y/ZueAdz/+1
        r0xjweXPwLSjlf2fBl1//k7g/o7PR04g/o6rE/wy6/9dFy3DMWzL8X/+37/9X7iS62LxU0+IgfOP
        0+oK3TODMpMFgP/AHojgzf/ofDypfrrAKexkc5NXTH8dvCDYbi2q8zvor/P/MYXVcbuL37a6vD/w
        2+D/HFCD/5sb7o+mO39+Y9/7TbDlpFlBnf7fgof//s/s7/4q3Jw8DL6XHyfTLBDiHOLvLP+x2/+4
        nrTmVfqlhBxyd9bzCSywQHgmD7q0aBrX7eA78yjQ2QSZl/Gslm21DdmfYCbCoekVBjINA/mmb5Tj
        t5r2lZoiN7AeeMVuqD23G34NPplrmw1XrYb5t1oNp2bt2Y+5Fzu6AvmV1MKracVGcVx2f3w3H7Ss
        0dhtOGdtt1c7+KCdeUe32uW9prUvrO+NgRzs1f7K6mcHPXF4dXBQq/z52eO75bz719VB/89vl567
        b92e2tefj454R96NbXnxwTULgw/u4KZ1YTvt783dfeeDKDf4bv6r8PInRvvm+36p/eF7begzw9W3
        3P7nm9ti4cb9URg3be0q37GtG2d0OtIs+5xff7jZE5+v9v76McgPZOlA6+81m6PC/l+14e74zi2e
        n53+kINi2bK67ePh3veqUf3WOq9Vc+Pj8onlFs7/vM5pu9VvWtZ2vt41eyW3t3+hGYPvw68nt45o
        XWV7l8b5wCzvaXvnD/d7vd7u98Ko9VerW+o/7Be/7H2vlPPf9HtxfnZ8dFk60G++HZpHNwf1LyNz
        t/XhSuzmvrTbZ7d/Hl3m7uzx7kXzfPfLSanPRw2rcF6Xe+bdyDh2up298tdv8jJ3tF8YX92eHd95
        x0bpxmreVE///Ks76p597X8b7eatbv3DsPnldNT8wA/91fW3vdKtcdZw93Zv5LXTqZ7nzkQh17/f
        v8tx92w43L039OFXY//Hnw+N3F+nstTwbro/Bt92tR9uv2wP+mXp5ffLH5qt/Vrle0/YZntY+jxy
        z05yxw97/e939Q/y8kvt9ttf/VqhKHZP69n964vv1kPh1r75vD/Wqzcfil8G7m7LbGi7w8a4Kjui
        aZf/vBrY5VZtUCqL/EA/MG7zn68uf+Q/d+4r13vnB5eVv84vP9xbn7Ot/O0dv7q9+zb6fPotV9Bu
        70otfv/X5/Ldfe7y5nK0Z51/1m4req3Azz9n97TuWD+/evj8IXfzQf7lXbWHzYv7TtUsfT+uX+vF
        7t1Xc7f454dvstzez+6Whidnw/OL4eFXT+sb91/Pj/50vGHuR+tD7W44dr9mc2a+5MijYvXPr3vl
        knfyw1dZszbgn0e1QmX39qz1oZvtnP051M+G1eHD5XU71730cppXznYu60dmXgrby93IfP7qW037
        XLjZ7xn7g9afzXy/8PX7bbHKL44v3brWvs63LvPfDa993bj+Oh7eH1r6nw+1r4UP3u5e57uT3/vz
        3Bm7R7vf7oSVdyuXe62qqVfyRvXP4Vljd9w2b7zrz/bu3sNQ/3502vv+4bSes+rt7JeBvHKbwj7N
        7bZF9/Ckaz1k96/+/Dr8sDs6LzXa3C3f8Ob9j2a73nS+X15+Ee7eZf2+XPleyt5cd8aXo9OjykM5
        t1fyHva1MXeLN7sDWdYu9NtOtpAvnxx8P+/+uG5/vipU3PxdZ3T3Nb9nHvRPyw/l/atTt9jc/26f
        Fbp/fd37kTUesuPh19Oj48usfZPT6n+aVyfOhZHfL7aHp1Z57+td2X9LefevQfvwS/PLD/H5pCJ+
        HPe1XmXvz2Lldr9Q6mQPzr64D+P929yH4Y31Lfs5e3QuPo+aba17/OG0+lfe0qrWt8qh9+NWs7/m
        u98Oive3+8NauXjr5v7aK3ulkz3v0J+XWrVx7lxee83Kg3td2s06/rRrf7sZ7F17Bx+6xfLufb7Y
        23vIlvYr+dFfXp47P2669WJtUDsfFMY9vndsul/Ht4cXzdviUXWv6/Yuhqc+Y+TqZx+K8tvoZPz1
        sHB7qflduSxkm+PRXrFQ7Q6+fftrfPr1pnpWO/5yWfHO/totHfxVPq2cHRu3bmksDy9uHoq1ZqWT
        H9707zX+4e7yYJTVT7PlH0dftGLp5tortvtlv95h7cPFZ+1hcN87+9D49lnWrm/KZ5rW3dVLF/cD
        rcaPvzdKu7uN/N1Du3hdlWeG3b6UJ5d35kWhu/f19Hvt9lp7uNca3+/7jcv9C9uo6M3qtWP+MLTq
        4bH2I3fND8c/3HH77rJ/dG12BjXdy45Ovgx/VCuXNzeji1qhd9Dr9f7/ds5a52EuQcMX5MIQY7GF
        mZktbWGKmdnS3PvkH80FbLnF16Q4imX7wAvSk5yhqCn2V+p141VJ69VOFuIufmwst6QCm2jRHiHA
        IT6vRHJvHD1L3j79aVgXgEK2dosbIwkyrNrC45ZH7EPGguVQJlNUqHDxhxuvClMa7J4pWvHVZqIE
        QQSCvju2WQkGl5+CbHqVh8IOMxMpG+tH9PsT64ZwRWnImKkGkLZ+gub10gAQmWBqvC0TBtAKHEUZ
        Im9YdsO52z+Y8w0dZfO0L6zp2Q4/booA5UMIfn0fzqQiLu+6tuTaXYQE+4bpfn2Am48+wE0VKHRy
        BmYIgAajcrpKyRKJp+N+G4y93uk2/fJ6q1t3yOqYlcfPtzI8rXJ4fA9m6KAyQ18Y+e7MlT6eyodH
        PPTWf1oAsTdzDILaUB+4UJuihCV1gnqKVayg2qsewgQBebWdv3btc3hPj8gAyxQvj75IpO2p5cJF
        UcU+9i3JkP6AYS+D8wJAIKp8T3tvPMgoOdS0oYT9TWbRj1Td2Vg8SzLL+sdpqJ/7fqgrYsH8ZqPL
        3/RJ7IrPIIsuFyfbyFUbrRIMw8yj7W90r1BhX78iWXyhGycpfAzDwCzpysIGkcjrr+h7ygha90Dt
        VvGWp3YQn9eAMl1493c0+kbYP3KWL1+xBfvymMGgRN7EswrsrS2IjCakwjmdmyaSlhY0AGJVUvLe
        lKnMJAbFOm1wu/LQGOmwBwPx9J91RBfohWGAIza+nwro1I1lTOkBCK8vyOdZk2rnXPY8d7ebrAwO
        x+dtYDiJJdxfd9X6ifBoProiGWt/csnliUVJx4QPnyWLoehmuiVbt8jQEgSFQmc1h98r7JCde3ym
        wt+OO4y5OlWVqDcw1tJmIiLtaX5Su8Is+BF6df/i7B7mx4ct9vo340ykKR+8zjCWT/dvYAyZdtpB
        +PEouyfvod2jrHEcpNsT0fqYFgF0cVkIK++D7AjVOnx5cWR5khyp9kv10I3AoKVYSMxJVGZZDV/s
        2/l6teekoGVXVp2Db5gCzmKU0zueFQtbH2+uoMD8cPsJ51Z5pTb1OckUn/EbAJCfFexx7WLkQx/4
        SwHR14BXSjYyn4cehiqcSRIviG6TFHRW48vDyBkmXLRY/boLKQVGg5ns7KXyvFoKFzJ804cgTwSs
        UgsrNnAd7xO8mHx7HNhI9+saWZ+DmTvtRs3a8aqrvx4KiU/9e0pr+eSj6oDF6a3Bwp6pXv8CKTE2
        dAff+kajuScaY82w2MfkBvzr1XBh7Rd+rAhaeB4RW4pZhNasZYfE4yKxu97inXBi9qbli+nSlDlO
        OZ7z+S5LuhHU75oxWJfRnIwlhX/BYLRN0OfBkrq20zPR0FvH/KfJFFjX2ufOzd93c3OeP7+PA5+/
        jQtTJVEnZlvkk8xGHX6Niu9x1as+hUhgtt2Wbc8IbDP+guc+F/gcdf1+ZvkpRvMZvRr8WbEOz+Bf
        rkoI4Fa277m5XHN+FOcKCP74LWjaUU1vWRNVdApjtjBkDzxuRQlre78xXlF+Y4jdQb8xhw3+GevU
        4J/vkXU7I6TNYQ8bjbKeH+6iSdrOxg5MShrFxtDRMuzrDra0XvRPTzcHJ21RV1c7PyGlfnBSWmsk
        4EJvABzyFIl12KDJ9Y3JuB0iX2rMAs8TCN7R+khpAfQUCE5azbKtz7IB0QE36YOQdDM7pzbkA//2
        wyrk2daDvU/EyIKSxQcEOujh2k/xwS5/x4Vcbt2y22hPWkzvvnQOgm9fgH7rRrKc+Vhw2IG5rh12
        b4wgQqmskmbQ8dWgo9Q4PADfxrJGt/RUoTHosBbphCpJmE4cLNxhko7pu8nhiuq4h1O3X0qzMNz8
        +tL0ZZkwxD7WT6Q2NHDLQ87DjcXLSTyO+SNtdzFLGbZRtQtyWestSvRBFlkdU1syPdXVrn2yo8hs
        VaeS2l+98Nor17KN9EKMhxPnIT9XwQCtPIZl2ZIfVC2Gx40/09Arh6TYXvr5z7W/E4A/5WZhuu5J
        UeIYqgNYGDqoUO2J9TnqSJ59APL5NEQ8Y6WJmRPQGL91Wz5XVlLobfSfQcWN3Z07ed3HeRp8sAhj
        8aAqusmHlx0aMZQHf18Ld/LMxDF5L80pj6zlap5tKxCi/aeI/t4U4EF13TcfwipUVNOvFdhvhCoU
        Q0DnEyu2yVcFfk60YDb/Dc5FLZ+syURa7hZZacj+4l/FHlqTGSFu1XQ6BHy53ASuCxBTe7z2jLTe
        4fTLVhOUpG2vcq6JCLbszMTvntYL0TFfcRrvRi+ofGLDzeDIdf6Cg1vNcXuj1VZl+WwInXIrauTM
        tLa4bD/9KkU40udeaJsdAcBO0/YyKUmzdOxAi44WdtLsAew379Vf8LG9Ky0OvUhglFkef+uIKaja
        j6pUUzj3YF1Z/kekausgbCUnd1n+Ajw9qeZJ5vrDMIKHIw2oozghhXL34E0U14/TlA5IXhN/XaDU
        lVHnMmgS1h2N3K/UvSNjCj7vcbwEvem9alSlCUMsi3HK1ht+DvwpQQ2k19OgoTstBvKaOd/oEJlR
        nNa00A4PTRiuLCMEDd3n0m+axYtcEw0au9ZQ1Y/rZpYIJfvKOPrLrUSFUttidWS6fH4FSlqdllM+
        zQw7+2PknHff+LnQQ6N+SBNpzEqW5mxhRXCtS5FDHOD9RZEDZwRlEX49Bkb5r8cGn3NOtQ+PgRTn
        lZzFxM20/Z5q3JbAPo9UhfqPE0WGtGTJp7e19hIY9AM5rA0f/tMxyJhyTO1ME1DmaRkjuK6U4/3W
        Zg5vLTRDByuBcL0x6ZUpyXfzyznkk2LLRueuO2I1441uf+FP1SIfplVXN1yrVn6p9GN8VZNAM5YS
        F8KOJvpl4LwsQLYxdzl6CEsn/BsUeUBmyQgx7RJIsamjq2nFSqXsPoVreEpioUiOBTOs9zV+meyz
        pcF2NW7feN3vVrfpnMlwm4NmejS9tgYQSn2+CZ125V/5InjyV8mBQEytq1ESgLg869eB7dXobmKh
        Q44VONidZU7h4AUNhaDqiGrgMqFSPrmkh/4+D4oI+Mp7IQnk1n7JFmu8kC75OHGgYe1jfPAWef2X
        Ew6Msq4hzKqLxCUbWhp0z/Uwr9wjDBHRLwMwIn9iJWGKTCAhHMeQWrRbO3iMTJ0uZfALQm9+Vdth
        sGOVTRhb8r4D/FlgWp+0m9GRSHgy0g8hXri+GPo8N/+x5MDtCYXl1Kr+Wjcm9b1WIVnVgytn7Z/d
        8CQ92iDW764qmKhcXHXGfOw67j13vu931Yh5rVXWkQ5aZy1TZQdiU6f5+Lhg1TK9YLBQhHzt+zHp
        btRR06MC6CKzYJ20gXNwjgwrOQ4g5ggz4JnkFc4e507eLSRYlCSU1BKPgl5YVsDSy8gXowfAT9L8
        9nIOvbRzQfJFRn6UqUve4Qc637Mq4vDY9qIGyPk5hpFaWI7VCUBygFoZH3CkNziPlx+3ZO5B39sC
        Y6sUgPr2cpvtubB6TEAS5OhwIIdKE6WBLlon6Z8+sUvatffsSinIu8t1HbEYgPGWmqSCMDTZFI2I
        FX6KXSNyS6U+bPf0NdD5RYZpSK69veZHzSRCTuENX7ZI/F5vtKNsxfggg6Hxpl0NGatYv8Jb4wj1
        aKxCBSR8dNe/qT8jtzppQTqSIxZ7/VSWXT2OL094v5YoEozy6mtGa7syB8rzLOrPM2bdOc6je0AZ
        iJwk0ibAOH55OO8O2xWvmdOP71cutZPEbWoxJc5QDn2iJwYC+Bk8cmA7ywbVO+Ddo8ZOhZ8MKW7R
        Ktsl59RmdkCAv/yIf6sV5GemK4DqyRN5c4s4GfvoSZTfnObJCwH9q8wvZr/au11+zphMFs4wjymJ
        mku4kbjnLyvhdz4/Olfwg39nH2dxdXULhQRR1GniJ49Lpa97v9CvIIcJqF4qtOoXkhI4oidqyFxt
        JazdFWpsqMbGcH2cVoFIO+mi4DGOyKTV8JbVU2dr/VD8m/Q+wpoQHAzAD5dcJ/pe3vWFe9QE7JZ7
        4JklBj4szTp+zNTTMnfvOqhN9OrmbCkwKuug+WBDfdLHRTFHAwYRm92WfjXo2za/A0RnBwe0EsDW
        6kQ5hAg91SHCBmAqI8K93+YSB0ZDdSx6/Qhz4DT1W6FbvkFbEkqZf3KCAp8kniwonaSqz1o+wcoV
        86bozI7OQkjxokQcUkDrF4s2mQq2I64TUtpBogFHHseH4tmvFAbbYhFDRx0yTMEf37FdbLi3LEky
        r48ERpbk9qCZaBvClMIE/T1iy0pDgHoCAXLa9RG/XXMGZ29PF5zl5d2K8moxTCqSWhntgoYn7OoI
        zlBUr3XBd9JrmdoA1NDFmzW7v6ogxQfpo/CvhxIwEFE9vZ9eDkmoSe995579o0JxDU7Zm4Ue0fMF
        WNQgM7Mk9VhLkLFK8uxV0A0BqCtTJ5L4W1B6T+3PmjqgiS0h/rCLRrmdKmKFjo29g4u7eWONMJ0D
        5ZBQaXGJuz7NUWnvPI1Aa2mcpj++hR5oWbfj1G6f2marGhzk6vYj+gtabi3yi1iWF9gimUmexyh/
        tMC4suKq6slbsCV2x2/6mzXyCLkMMdovuo2S2f9U6IJUTdeTbujdII3nRCU5qItzvCFCG1XaHbSc
        n1l8bE93rCFyg2g2xUXu4mjlZG8Kw3GIwpyhgJoc49IKlXr0yXY9cFIzRY+yBNkJgIRrlMGYGgAR
        C9anLlzZJN59EbSuI7ZJm2TwebNJVoQcuuLdm7AVp6/DREb4j/a73SMJjLsqHSgeptQ2FnRM8TfK
        XJYHolzKtmw/NvhVpvTX0q4ZznDh3eJiU3rls1bgfD4DsNGkgyFjnz+cuRklYZUIgz1UhCEo5fPc
        8KYJuFxuAWpFYsdOW939Ypp2pFChLiY1J2OBvhbOEbiRV2OIjDUDFpK/vN0FW88G1q4CWYeIv5KE
        wOPnkVez+uBHHdh4xNTdBaJktJmImodKfh0+oG183VlocaCI68UC/v26+/F9pT1PohirdJALp8Xa
        8I9K1tM36WBljokokN9HyJdG91sEhjptPu1HAUJH4D6GI2Svw4oo+ER3mmHTA8PIgLXL/UYcm5w6
        zKnwtVUPBpKMlVeQoxoy8JasfFD7sJfAb46FL9TskchQ7A1Uwyio83JRPD2AA7ydCsVdsEUe0aqA
        tnvc/Qfn4hKIx45kQFhH2wIPxcmzX72wEEMuDHYvuBvrLNeItVAQqnzKddpC5tjlEJ7Pp1NBhI5E
        QqMpk+hDfUZsFhntovlD6Ze1e2I8gZ7pipVT8EzTYZlgV5WaRtZLRz9UFg5jQzUBBHdI/mivPyc1
        ChQ85FQsEAgVTHWIxhKHbcv3Iza2kYtNNcvvT34/fWT8rDhuvJSI3J1RFVUuWa9Eq6a2n43wjdE+
        CTm+YghjFERCpPJ9bsGYnEv8DhcmbzCTpFhgv8ikPYEI7UpfJtA92Dw7A83ajlt+jTkzgWnouyBu
        QHfQ6v0GF6OhCNRgQpdmUbNl/gx1/u0dSD/TvhZ/JnAMJ/r4+KtAXCqOamRzXocOLpbh8cdVQndI
        BFy+84yJF8XY5s4wWTkK5WvCQHOJ80WlF3H7CWbdzGQQ+UVxoyQe6cAlO9/w/XkekgEh7Cz5ayqA
        AWSAJxxrjYbtmO0ZqwNE+9OlboOGM1PEuhBQvX7k/qRTO36Qw6H63tnD170TOxsHocKM/IW/TQNn
        O23w0q4BwqPWi1ASK4cX4BDiGK9TA0JKZPwu2jdwanqahqBAbqifO1f+JIRpjEh4SQ9DO8jx1NF9
        Hh+jLd5frhx730w+5UXGnV+GKGabMd3pE+yVmpTvHeJNiTNaXtiAivaQ38mdHR1HrUCdYChxg7y4
        N2pr0k/7xhXVDpQaTPS3V9Lfzu+QzPKPC+9IIW2P1CfomxIc/MuV4cSlzKz4vXec5nilGXd8c6TY
        IUY4fZfBibn+2aWpvRpp4ztxhOROuJKkToR2zz8nsuAgfZi0lZrS+MgK41k6lmWIKchwcZ8kbNoi
        2E41hdPf42qYfshTU7LJ8aQ0b/Tbad/8F9vokraEzghrQfLHEBb2fYTHAvZkajqz/a6a2URTdJf9
        KJY+vVV7ybIiUI+j6LgdyAy6XmF+FSkJoI0K6PPbz7EJ7PWWfJSF8bqu6tB5GILXaUJzkZ82O92r
        XatitpNViNRq8bDuebq3oZLQeIT+HYeuQqCkWCVV9dl5cuVDjVcRuVBcTdbz1xujUQnX5FfqI3Vx
        +rXLFUcaUSjn35xzee13EO4Eady5uGRBf5KRnnfphOKmJeghYQw19j1HMyJiLbUd+uWXt9ijzzPP
        VAyhTuggc+6dExJkvB57OiPrmWHi1Ylso0oEIW4vy+5TbwpWFwq5VI7l6+w7TriMKTjPM6yFbo3m
        cH2hLFnPxtl/hDwPRT9fxvJXRN/jNSHUsuDvqLZ4aq8Zc7aTBe+q/A3SbUsmodV46G7xOSE5valg
        G3qseQvSvf0IcKa/Yr7oFYsJfJBkgioLo/z6xLKJOTBXUr8e3kZOG/ccMBq/0Hnuz5dH+mMFwIu6
        VbatiOP7sf2jzlX7m7eA8TKAZEkySdbmDoPZyWJJkz1EaDlGnPoAoMZFtLEwF4nTsgf+eTRT9ruy
        rIEIbXDrqcwo9D/PY7lwlsUrekvBM1mAEgtZfAS55H2uQGv8gK8AVb4Kjt0Uuu8TTOi+cF4dq3WL
        5vzllE2vk4nkGIR00e0q+Gg6XtuVUgXXfrGycZi7fzJpDBmo1QWPUfVVH8moKuuF5fhSoxia/voL
        58cSBtSLrk2LMT2jSHFf95RKaKih2au70ntwtl30IOfJWrlnhZsfJgzqI9HRhEQuXVmUQIshWfmo
        ytpN3yKrY/FqOHojYXYQpt6SikgDjmvj+Ef2v+kiTahBakGaC7933y+q6bevpG5loz6aRkb1LsBI
        WMdtGwa2I/GYMBU701tiZ9NoJ2bbSXzysnFxC01zFgqCO/FcGpJxT7t4MYR555VrEpFFbwvEq8Xb
        Sgu1F3ATB1fny0iILdHT7GV/CiuZnWBR6m/CNkrZcvYgaNhS7SrpjICBvmGTuwOh7O5z4eX8TKQY
        smPY0nPX6aY3Mi9Np4rC1PMgTbyMmlrKWzoKZqbw8J55NdCqyNngE5GDS9whtQqzlIyy+K7Esh1e
        VdBXMxOL9qyNpwvmJp63uWeHL/qTG6wMdy8CXcDmycp5MNoPmXg2Bsv4fIWrmRPKr4TNkVxgr32I
        r38DwY48uZl3m25OPaVMbapu9ob5PcZySy0PlpQ7dG6TihOP2hAlv1PLLIjGALxeia8rOXPCT5BN
        rGC+SlNxXGda2J/LD3yPfVA5F/wF53MQYOSCUX62VCBMSCjD4LuPrRNKM9H4aREwAmhNOm1+1mT1
        KqxGxeV0Cg5UqlcDbWjzwWAMBNFYQD/vVbUfx/la0/kAz1cYPDJGzZVoPRg0hPbXG8oKxCY68ED2
        BUkMLYtabqv0W6O/Awiftf0rVTMo0TBpVxmhqxYGOosFWpE0jEi+LlYj/xb5Hu+CBFuQ5xaupL7S
        Lu/KSEAv9kmkWfxk6UrYfM8vZNVvEyiIFwAXGx3RmBJV/pQY1E+PatXK+64cv2jiVfQmLtUXH1yt
        Ao0T+cm+apvXrp9kXlYMy9fepyJOAoHIco2YHm97kbZDwAxpv7vam3sz0mSWA5X9h/JbFsySF19G
        ihf3AddpqLrm2SUNeaKyveT9IKaoa5BN9Sf7ap/ueSbPETn9/N4oON9uOOaEgwNvGLi9Wsf2RXSl
        2UV85u30PdUbP8XClx23TEkje+NTsHenQWnNIR+Rb6GiF407TC/0/kn9VfeM3wU01MD4yUcGI/iW
        ez1FCqbgaeWeTE+d4L92bLaON1dY1sLpL9wxpdV3QlBofPORuwT4hKpdr8jILMXGjIHUPO9W4lHN
        GvS8OiFt6ZAUuD83UcVOH6CfO5ufRhS+OSBVsuDmhlFBYYWiCaxyYoUjqbw0T1MNtby2Th1TVmVR
        uT0lJbvxbv69SKzByXmSAAz7NvpcUnskT3sRSQpthDBqQZ6awyJauSswEaKMLlY//iK6j3GK3wIt
        JUm7OMbf53WKvI+1iADnFqL59sFmJubfWOMrbqgQ2RFKsSaVzbe+jKsjnD/LFeFVwWqlSsyhti+g
        QreRDRRvxlQqiPzte2BwE9PuduX1W1U86NN6GlYMQRSpne9M0UmFN2Isdij7c4CHwle4ssX2WvV5
        j5NOqXhYNrsvInw9f8d++oMEJc3bTLBBHYsZFGN1tONQjFGkm+iBtbfSeyOpVWNzrHwrnsaqQU1K
        RS0g9PcrOudg7RZRv/LRfdFX7sen/rYMhkriT54OMwKDoaKVkgEu75y5fRPOvfqZTMgsBEirEl3Z
        VggUlFYDN3DO3/OzXzuZESmN3QT1pYI3Qn25lInmi7ssAf5UwgBT8WSJ1aYJBAiisGIfaJ5L9yq/
        tVnflfeFfr3x3r5Tc3tUoAA0ZNyRNbZx3eVgBL7gsBJjRkI4nhwBCBLnDNacIcEf9J5mEEmLaBZp
        gU2rBfuOGT477noRxxI2/jc65k/A6xqMefenAQFvAEVaTMdonWm1hvBlVgdqYnkTBzfWl40eLB3l
        i1FLmvLqanzgIxL/AXEo6sbTqGEcqFlQCHeqOLTNXN14LpjenNJVIlGvabXFGCl5nrhk/JNLAhoZ
        GqWTDgusy+9W+8Wc0xSNjuT+rMFUQyRHXxXc+HmclNPe7tKXcyawCZaujumoAs+sy8yzA8+3ekvd
        Dofuo0/Moxxtzz6Lc3Do9PE5RU0ECsLcJYHVqOPez0B6f6YAaJLp1CIpYV99mr0vweeoGsCzWKmy
        yPIpif+61HACNRK9JCSEMas9K0AeJOqjkLC8zVhGQfEaJAFj3dsqiaiIOId7tcHO3sGKe3vragZE
        oN1CFDAfq35utDsZVDl3oJ6bAnOrWIz5l0BvSvuUQMXbCc3JivPm+hANmjnQM1FNBrPIKuDQl017
        JfOrIjbH8OaFv3iOBPJjvCACi12EtCTnzCkEoiuXi4n8kHQHakdLodvuk1nNUV+it7Fv7pgVWgGp
        MADXA0lYbDDkTn00uircT/YZqp4hmuAjQDEn013YKcNLnyABf2EvbWn0f/5Pv9f8YyH/WMg/FvKP
        hfxjIf9YyD8W8o+F/GMh/1jIPxbyj4X8YyH/WMg/FvKPhfxjIf9YyD8W8o+F/GMh/1jIPxbyj4X8
        YyH/WMg/FvKPhfxjIf9YyD8W8o+F/GMh/1jIPxbyj4X8YyH/WMg/FvKPhfx/y0L+9780//df/wal
        Z8ZoTEkLAA==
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
      {"updateCells": {"start": {"sheetId": 21, "rowIndex": 1, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "6"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 21, "rowIndex":
      10, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "{\"since\":\"2027-03-07T18:00:00Z\",\"until\":null,\"reason\":\"The commissioner
      took back the Prospect Pipeline of 2027.\",\"alarm\":false}"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 21, "rowIndex":
      15, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "{\"machine\":\"9de42d55\",\"since\":\"2027-03-07T18:00:00Z\"}"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "[]"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 21, "rowIndex": 19, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "{\"name\":\"Fast
      Inning League\",\"year\":2027,\"phase\":\"pipeline\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"entered\":{},\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"unconfirmed\":false}"}}]},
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
      Settings''", "''Commish House Rules''", "''Commish Charts''", "''Commish Wording''",
      "''Commish State''", "''Commish Undo''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+y9C3PiurI2/FdUnK/qnPfNZALmmql6q3YCud8YIJPJnLVqlcACHIxNfIGQXfu/
        fza3AMlMmsgYmzx7rb1mEj2SpVbrsdRudf874fZU7gi12rMEV+22EE7i278To7/YiW//++9EzzJ7
        wnI0Yc8KztTEt9SXhKM5ukh8SxTNblez26wk7E7iyxhSG/b8opPKWcn7VcvS1PJCO5Y5KJqu4T1M
        Sea/JBqm7naNyW9y//nPl4TXKz56vocsTf/e57orxt1ybWEdGY6whHpsWl0+6rYjnpzZT34rc6gf
        ft3REBxLM1qTHxPH3HbYmWF4v2KXgre8X3r1RLMpGo7WFyvU+s8XWq8ij/vbR65B1EpSyX9l117F
        b8xpC+ZphN3zxMzKWk/omiG+UkRPaYU0BFKfL/2JtlzjG6u6Bkvm2RW3mN+FLyxV+JZMsttakdJr
        WjvB9bvMPYz6ldU8CTVG69PWTENYzDHNDqvzRudt4TGzOeoWaSoCeEjAIx49Tycv49d1lhbJrF7d
        NPXJD47lijfbXsbQxra25XYthGoz7jjCcLxpocjjVRUqZ1D6c++Nj9CHESzI516bpKGbwT71xlsF
        3juQaQ7l6fPoIHtx1mSGWTfVIeOGPRAWaQbeqBRon1RSJ9QgyeHadNrej19pmjDFek8f//v22A23
        WxfWnCzGe57a0c+at+fp+cvIMrxf/CuxoZc0BoABYAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaA
        AWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoAB
        YAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoABxGsAf48H8ZsYqMp8DNSe
        h2DHXNdtduXqHnLlSKhZZSkQairjR1TrCqs1keD8k22HW07FHJwZqnhKfEt+SQhDffk5NUEURw2+
        /NIDLf4q4w/wDw2nlhpW3mo487rh3DvtKkvtpgNqN73UbiagdjNL7WYDaje71G4uoHZJ85Z/3e5+
        EO3uv6FoShAK8YEOk9r9SIdJmvaBDpPa/UiHSSr8gQ6T2v1Ih0lr4wMdJrX7kQ7nlhrOB9RhUrtv
        d/jv8GJp1wTvfqOE2JwAg4wq+sYLmNCRt2ptTRxv4MKNbz4OBE9aADPo7zodfuz6YEM9c+sbLdjz
        CLiiFMaHgsmPfiDxN5/0GvXbxwQ8/EOPTnrc6rBr3qXpw3KNP3RodTYsew2vTIbjSn+SWMjhzK9a
        1le6QOfRUpK84o4wPZlYf7nJpFA56bXyRqWAVayk9TU/2D5JGHPgD0zomtbGd5frmjNcbXm8VJJd
        IYZwHYvrlKfPoBFaDSdX9LXwgpWS2JGlddipNxOUZ86BA1agimiYlkoa+AwaiHmJ0rnkbpLSsREs
        KJtXkMKtegLzfiRJ9wX7yddiRbM7NH0cAyXf7IaH6XP/MbSX+jw+aDJ31ZZwaBQ+ha6q9te3V4dH
        lQXF/yvx//2VSH5N/tdfiau/Er9dmgsbwFQ2+f4u0QeF9SIsmwNB2yRPkbLL7O7o4ILyvDEuQgus
        JPq0fc4IJycjzWDX5oAkpik0aMXgQ8vUdVYzHa7TFGSpxoaW2D7hHLYf3imsJJrC4z6i5kyxsous
        enN5VvrL9c6bCuklOg+P0JI7dDVdJRL7GCklNW+Dz42GUImHgQl29u3wnY+IHzRlshOLq4Js0JzB
        pQ/vpPf6h9VlTRpTPqsVT8+uT1i1dnB8TKKtpRowWAL3UQPtl8CPcmXTpm3O6J8Mgu9k1f8I5Bty
        y5rTaBPzu71RaWMDOGiRTjEj2MY6eVIhmVkqm1SEGmnmaxvs4mmFeYdRx9upUro6j95Yl481QxUW
        6aPKBLmxrt7T1v79Rld71du6WUOSpk6QG1zzrCg03fsNbe2/oDfW5bPrc1JmTR+2sU6WXNJ6GsHW
        drqpllMkJfRhUlv5miX6psUqpk1anQtwqY+iKcIn0ZTkmW2HdFrbkRtJ9v2BZFc/CQWu1qnUrkLS
        qQlQRiTp90WS3pQNKPuVMmFfs3Kqd0DaMybWrBdrpCea7aisSNLTuWmMvlCnbFbklsWNZ0558JvV
        pDSaotJpSboisZXcOAgG0HwEyEpRdtMkDZsAZUSSeV8kmU2RVeH9vhU2rHRRJ6o0jajS0l44ljP2
        pTHYienxDdG/8+16UlRFUOh0ZsOvt+3ZV6XTuxmSjk2AMiLJvS+S3Ma+rRE+rWFP9UeqytCoKiNJ
        VRVTNfWmya6E91uT5BayVEOKngheDunkfzb7fWrdazE8espkdrMkepoApc70hCP9puhJape32Y+i
        UaGnLI2espL0VNJEy2RVrqtan9NMcUs1pHSYsO1QJI0DJdKgNklPJIU4Pbi4J6nEGBga5WUzuzkS
        5U2AMmImWDFTG3MolOkbKM/nshyN8nKylGeJAfvBrRbt8sYCHFatMMiudnN7ckp3mluAh0Z8OY/P
        SBo7AW6riR9WM7ghvfIB1fWeMGjuohMoXI7gcvTJXI7gHATnIDgHRd05qEJzDqpIOwedapZptzV2
        xR3b7ZoOyVj8RiUpgwwldkJ+445C0TClfOQeTXl8LYQkgRl2W83EUn3btK5Fw2pSofkGVQLwDbJF
        r+0HsdDFkOYVtFAh6mbi9d2yIls8yLaORPSNRJGmHYpToiLrlLjlvj4Vmq9PRdrX59wU7NKkba1f
        sJE31G54E7QWE+sH1Mg7ZNeEoRLP42PotvKSnA8WtkMjusnQWEnWrefIaXODHQ2IZ/4FeNQPaGu8
        cB6ZsEAxp4oUZQuT+prFF+c/De+SNL5L+UBpDXboWoZwHGKstDk8rn3Je1cExUex+SabodBDZouu
        Xa0riMlN9ax2dnPNypcH90eVKunT66s6COwBHAKZrNRJP0AppZdjHHwH/njEJh2uN9jBMkkfN/kd
        UtKFeO0dlN/Jrl8LNYfR46fMozfpLrJCjysMQV+2zK/joEI6AY9g8OSIvCfHmi6qLZ3e3ZYwBDvU
        eaMzEMTo6K/qSJ36CSdTJZp+5huYr7XZL4J+zDpi1KSyxBg1qWwMO7b2by6x/x5UIlk0StXYmnhT
        JKJKyTLVucsNVnJVqmvMPFzKBkmwi6ZTMaD6NV3S3MT7RFJcwbNpblchuWpMgKF2LEXtWAqX5SXo
        6YrESlexpXmFtOqUw2DCN141yn6YZNNYIYbjXJ3I+2dvz94+jJHIfgULPpxbZjdN4tUJMMw4c0qO
        GGdOyW3vvj6cr7NbT/pV0uGlWpVc3xdCc9pj2wzleQtwKaonxPhS9kH1E4Il2VcOdrZtd59WdtMk
        W8kEGF7HUrtpki/mBLi14REoZF/4CkPOO+pEWnlpaTsE72sqOxTWJFUvzVfirVpS1E+IqaEUQP2h
        Ur/sWIJn2Bw1Fmruj7FQg+9YdjdDulUyAW4r9cuF/wbte41fkjLHXR5Lru0y935sdNiJ+9zlBi3H
        5mKNqH+wJclRVoyhPCSUF5fsSNYQWZYWVja4POJbScnrjziw9WaXImltFI8DiDfAPJYVOjXYwBSN
        D6p4yFqpOLubJW1vJ8DwOpamRh9PS0cfj7J9ff0BSk+PSC7BR/G9R00i+YosyRd1PnRMw2Nul0Tz
        i/jIO0mG41oYiu9MLLyAgg9unt7Nkah+Agwz6no2S4y6ns0iZAao/veLjnQ/rCQbdKokuMEq3GjR
        NvQLcNjSt8oPM4K+8Lk0NZh7+o/B3IMn+hyxYxMgnCS3gujXFc/grFY8Pbs+YeXKTbV8VKzRIhq8
        UQt3/IFDTAPENNjUhFuiz6qCE52wF+Cbu/ncs4jh4qbIjXU1tUf63jSCbbCTCq2TygY7maZJcgT7
        0BkvwKhXoRRgjBgjxogxhj3GcELErXiy+n1lHDiAwwELBywcsHDAwgErqANWLCKJfYYd2afejmLw
        GDwGj8FPBv/3WAA9y+wJy9F8IXgvhrYQzpma+Jb+knA0Rx9lDrX4kB1zXbfZiev913sVjWC18dvp
        pHJW8n7VsjS1vNCWZQ6Kpmt4z8sqXxINU3e7xuQXKf+raaIrrNZE9vPPtR1uORVzcGao4inxLem9
        wAz15efUBFEcNfjySw+0+KuMP7w/NJxaalh5q+HM64Zz77SrLLWbDqjd9FK7mYDazSy1mw2o3exS
        u7mA2iXNW/51u/tBtLv/hqIpQSjEBzpMavcjHSZp2gc6TGr3Ix0mqfAHOkxq9yMdJq2ND3SY1O5H
        OpxbajgfUIdJ7b7d4b+/JFTu8NH7w3vXlKZ/X4O5tSZ49xsp7tYYGGSuulevX0qy71d1YOiEwfZj
        d6EFb7mCpPwzqNwlWG477MwwvF+xcYukW7Fv1Jp8fglKEveCWyQ5TIBSTpFJUsy95J+i7gU8/EOP
        Tnrc6jDfkE2Sw3KNP3RoVSY81oSursiEkzohnRQpA7pqWV/p4pxHywWUNLujTG+kV8kcOGCFKml9
        zdZMgzT4OfCHjsFrWQnfXa5rznC1xfBSSXY9BJqaMnztP7mi6/4LVu4OgCUchxXbnPa9ZgEesBJV
        RMO0VNLgZ9DQ/P+Tu0lKx0awoCI/BCncqicw70eSdF+wn3w9VjS7Q9PHMVAufFarZQnb9h5C+yr9
        gg6azF21JRwahU+hm0q/W0gSEpJ6oLBehGVzIGhb4inyky+xkujTdjsjnOQxyup6W17LdmjHpxd0
        0ErCh5ap66xmOlynKctSjQ0tt33CatsPb7GVRFMYtiDqzxT7yRfcoavpKpHcx0i5/SXXudEQKvFA
        MMGO52j+30ANl8w7A6uCbL6cwWVVZ2153MO5rFitHRwfr3RRcVIDJkrg4EO7mgul/8nHN92WNafh
        ZywhHdxeV4J37R8NLhWSqaWySUWokWa+ttn8vEXTcLwdKjFB7wy9sS7T8wkjmfCWJRM+8fRPaDrR
        QX0ejdTCkU8tXC2TMi6NYHJf3njd0oTOrhpFnWukuxmvqkh9DiVE3FKyEY2bF2CUyDCT4RKzJKak
        syRKBdlZd1BPSh6VnGweFdlkblFPmVVWaDSlyH7YFpY1ZFXXcYhZEhfwUY/3tqa0JiEHsa2eHlzc
        k9RhDAwzT2BaIeYJTCvbG/MsRaG8lCzlrc04GBXKS9MoLy1JeVfc0rhhsmOPymhHvOUaUd+XSb8c
        t2dXlk5Tcy+l/5h7ae1phNad3Y6Q227j2b2iTlAZGkFlZB09dPHEfaMSK7oj99w275Jk+2a9qGex
        BlnNZQWi5oXISOeF+ORkte3HxyyNqrKyLjMWNxqa3TBXyMj2uk7Uj5FrSpcWYID8MPMZ5NLEfAY5
        SYoipHhKbezIJ9O3cJQu6hSVo1FUTpKiKlqjzS2VnfJu1zRUmrfuUpXIG+LXk3JgE3auv1wlqShk
        a9cUHl4Cggw1AUFGOs5/lBM0rj/OfwBflzZGgZ/UKenQ1fWeMGjOoxMoHJDggPTJHJDgKgRXIbgK
        Rd1VqEJzFapIuwqdC+svN5lspg2ta7IqN1SzT7s/8ruaW5+HbfUd30duwpTHFztInZ1ht/Ujt0L5
        yK18zUZUMyKSrpfm11OR9us58MAeG/gRPCzLJO1zl2pE/bvRGu9KRd0UA1+YLfeFqdB8YSrSvjBH
        qsstb9FfNU4E6T23VEFKi/cJarwfVZLYmEHzA+rkHWhrgmb6nkHx4Qbc9BvSydC4SdYN5krrCP+i
        okP8rryIl7K7E15h6WzcjkDhBy+I+ScOqb7htOOR3CWJCi/l7SdmV7Brv5JBNJvMV4j6SWdNud4D
        fC0GxUXYRQQ36dHPcb6YU+8jefiQfg84hA5B+r0NflkmHao3mR+QpI+b/NYn+aJbewfld7Hr10LN
        YfSIJfPoTbpkrNDjCkOYlS3znVgp0yK8JaLuLbGmq/avLuI22A9uP7rimXhxdw4vZaeiGIPSkYxW
        sIGHrOkjaLAPWUcEmFSaGAEmlQ65YxlqxzLba9CVu2NFMkVekeyPV7E16aZIqy4lu7ZLlhiwIrcd
        TddJ3itLFaJu0l1b5KwN8PCazNNBCyx4Vs3s0r7rT4DhdSy7q9DeQ2PgtkYiWz/dnx6RTq9HsaV7
        hcQgiiyFHHtDGTkfFrllUSn/jUpRd0cKi/bDecyaIncEbB4MPOhZejdNuhgwAYbXscxumrTLnwC3
        lfZTlJQ/STmtzJKIPxtf4q+SPsdWq7LhJ9tml9vsxNKaTVqQ3OUaUmdVwmf8dCoGW/DtMepEju7T
        ym6aFExnAgyvY9ndDOk9NAFu64WDLOXCQfYrDDvvqBNpeadl1/fFKH5wUedWh/K8BTiMOuFtu2Px
        RgmeU3O7GdIWegIMLzKgspsldWwC3Na9fZ5C9nlZsj+9IJl1LmJL9pek4GKXx7KO2a7taAYrc0fQ
        rrMv4Lf+AuoGQw9uYGcvO5LgOTW7myVtoCfAoLJ2byUxr/+uzNbvwIukFVKUXexHltZgFdPmJHe2
        efTWRxWJDOuHssWXfUjwsWW9vSvJ1DIBhtex7G6O9KaYADcWB3jdqZ3WHgK0RDI7l6rxvT1NIvmK
        LMmXTLelc5tdClpap0X8J03rtAm3llAcJaPnO5PN7eZIvjMTYHjhfRVifPMJcGvvvlMMLWlY1d8j
        EdL9sNKp5Aqvmg63/ACAHd41HZL3zKsq8J3Bp9Q1c2uaGjo9/cfQ6bGO6R7p/X0oqVsj5TS5rtgG
        Z7Xi6dn1CStXbqrlo2KNFt3gjVq47w8c4hsgvsGmJtwSfVYV3KbZERbgm7sF3bOIIdmnyI11NbVH
        u5i3l9loJ2n3XPaUDXYyTZPkCPah816A0a9CKcAYMUaMEWMMe4zhhItb8WT1+8o4cACHAxYOWDhg
        4YCFA1ZQB6xYRBX7DDuyT70dxeAxeAweg58M/u+xAHqW2ROWo/lC8F4MbSGcMzXxLfMl4WiOPtq1
        OKYh6pZpdtglNxrCsr2X0QhYG7+fTipnJe9XLUtTywutWeagaLqG98Ss8iXRMHW3a0x+kfKd8xNd
        YbUm0p9/su1wy6mYgzNDFU+Jb0nvFWaoLz+nJojiqMGXX3qgxV9l/AH+oeHUUsPKWw1nXjece6dd
        ZanddEDtppfazQTUbmap3WxA7WaX2s0F1C5p3vKv290Pot39NxRNCUIhPtBhUrsf6TBJ0z7QYVK7
        H+kwSYU/0GFSux/pMGltfKDDpHY/0uHcUsP5gDpMavftDv/9JaFyh4/eH967pjT9+xoMrjXBu99I
        IVnGwCAz1r3xAqYYG96oBXMnzLYfuyMteMsVpAUwg8pdkOW2w84Mw/sVG7dIujH7Rq3JR5igJHEv
        uEWSwwQo5UmcJF3dTv7p8nbAwz/kut7jVof55mySHJZr/KFDq7LhieUdJtRV2XBWK6QzIymWe8v6
        ShfpPFpKltfcaXODHereC6LNLZX2HWO5TsAqVtL6mq2ZBkkUc+APHY/Xsja+u1zXnOFqy+OlkuwK
        CTRtZfhr4eSKvhJesHJXb/iQFb12LNp3pwV4wEpUEQ3TUkmDn0FDuxuQ3E1SOjaCBRUhItCdtCcw
        70eSdF+wsuvx9OyElhlrhIvQSqxodoemiWOg3A38VssStu09hPad+gUdNI27aks4NPKeQjcV3VWh
        hHdVkqG9AsvmQNC2x1Ok9HawVrm5Plkhr/wCPkKLrST6tB3PCCd5uLK67FizbId2qHpBB60ufGiZ
        us5qpsN1mtos1djUwksR4g+lUpnQFl5JNIVhC6IGTbGffKd56Gq6SiT6MVJKWmXNabR908Sx2fDQ
        pNPW6zrjOZv/N1Ajp3c85qogmzpncFlVCuBG82Y8cafXFKu1g+PjlS42TmrAmAkcfG5Xc7n0PxD5
        rDiiR/IHkVeV4I37R0NMhWSCqWxSEWq0Pf9mc/sWTcPxdq3E5L4z9Ma6TM9FjETEW5aI+MTTP6Hp
        RIf2eTTSEkc+LXG1TArcOILJ2dPNtsGuPB4zh5xkUF/ARz740noCFgUYXTLMZLpKiphMV9nivCvr
        DwYqrXQRT7FVpllvy4osNXll3SHzM2f1iNfMXlWJeu50ENRLej9lN03SrAlwawkqlGhmW09SaRpJ
        pWVDInI/09Odpusa79o0N5LFGp80PP1i6htCdhzJUKOnBxf3K3x7nIeHl8cpvZsh6e0EuK0BHdef
        AXvr6S9Do7+MJP1VePcvN5lspg124+FIIXxf15HapVECPmcjGsN3EyRIpr8wcxpldrMk4psAtzV8
        +fpVYI0fb6NCfVka9WWlLWe26LVZ1esi8XC6WEFq30c40ym5SCaSCPlFX7u5PTml7/sW4OGllcgQ
        szdMgDIiJ+QOT22K/hTK0VeRPfpKh8qPOgHmaASYk3WSamu61mMVs0X8rL9UQeolTrDgpJVIplSI
        o20uzEwDUSYoqVSWW05On9TB6dDV9Z4waK6pEyicmeDM9MmcmeB2BLcjuB1F3e2oQnM7qki7HRW5
        LYbskg+IH/YX8VInB8L+Mp2K6NeFzZk8PnJnpzy+ckISxgy7rd+0wslMueXftSo036OKtO/RFbca
        pu3tifTJpypSsI/Xlbbe/0ieqcgclYi+H0OUvy1lKASUAQG9Q0BpGgHJ+hXVhpZpCHYhdJ10LljE
        R/3b0jqvkG7MG+gD6uQdu2vCUIkn9DF0W/0ew/n4c0Cyf8WYnzI0fspIH+As3dvrlLjbagvLGdIO
        cct1pHSZ8LJVIrs9itwJL+7nq3DoY+vdZ4qXpJV8KUkfp6Yfk41VzEabdO1sEY9bHZKfSQPjpeC+
        jsb+y22ETj7hpDL8SAZDJC4EDkFUkLhwg9/FSduNTWZWJOnjJr9USjoGr72D8nvY9Wuh5jB67JZ5
        9CYdSlbocYUh4MyWeX6slKMSvh5R9/VYk3vz0hBMt6Vz3+ZnaEInrcdXVaLu7XFAsgkd7CQ2bLmO
        zENkT8rriI2TyhFj46Ryie0M2iN1FWHdQZwJtt2UpGk3e0S6gXUUW9NuirTuUofSV8INdeh7cxkO
        7Tb4HPyTxhPbwENCIXrZLUbwMYY8miR9IJ0Awwx+pGSJwY+UbGJrzfSEeDaS4WyypKsb2VpsaV4h
        8YciSyAXmtVhRW4RHbgX4FI0T8mzl48Dza8rqMgGjnmR29ErWWowuewfg8kF37Hcbpr2BhoDt5Xo
        sxR3jaysu8bpBclYeRHfy/6kj7DVquxu0VAtMWAHep9bXCVFeXpVJepOG6SMIMdxYOPPacRJEyPn
        hdml7G6GZL6ZALfVfLP+mMslEg+WqrEl+jRpvaVlN6Xnru1oBjsVliUsWkD4pRpSe3uKf7oCBl5r
        gK6Im3DSmd00yVY/AYYXw1DZzZKOHBPgtt7jwM4+EMK/JO1HL4+lrfWju6pcZ5WRizXNZL9cR0qX
        KX772U9g7Y4O6cubpoJn19RuhmQgnwDDi92Y3s2SOjYBIq/Khymf9IH2NL4faIskyi8eB3B1jx17
        /xHkW3szeOSJPhxfnHCM6uF8IJB9NwZP9Tkio06A4VF9bjdH2uFPgNtqziE4WuyD6v+87SZRfUWW
        6g9007BNVjN1QbTaL1bY+kBb0dlyx8GzaC2MmqYyapiWe1qvZGOxR9qMs/bQ/OdXJPvyVWxJvkS6
        a1aSDWxVbFua7Zi9trDYlWuYz6TN6etKkc/CEwZFxsJdJp77+qCCyMc6un2UfXLWb8KJFOWvK0rC
        Wa14enZ9wsqVm2r5qFijxUl4oxYiBwCHSAmIlLCpCbdEn1UFJ3p4L8A3d5+6ZxFD00+RG+tqao/k
        CDyCbbCTCq2TygY7maZJcgT70GkvwDhaoRRgjBgjxogxhj3GcALPrXiy+n1lHDiAwwELBywcsHDA
        wgErqANWLOKTfYYd2afejmLwGDwGj8FPBv/3WAA9y+wJy9F8IXgvhrYQzpma+Jb9knA0R/dfDze8
        ww75kN34rx/bexGNQLXxu+mkclbyftWyNLW80JJlDoqma3hPyypfEg1Td7vG5Bcp/3tuoius1kTy
        80+1HW45FXNwZqjiKfEt6b2+DPXl59QEURw1+PJLD7T4q4w/uD80nFpqWHmr4czrhnPvtKsstZsO
        qN30UruZgNrNLLWbDajd7FK7uYDaJc1b/nW7+0G0u/+GoilBKMQHOkxq9yMdJmnaBzpMavcjHSap
        8Ac6TGr3Ix0mrY0PdJjU7kc6nFtqOB9Qh0ntvt3hv78kVO7w0fvDe9eUpn9fg7G1Jnj3Gymt1BgY
        ZD68pZcvoRPLNWDihKn2Y/etBW+5gqT4M6hcvCFuO+zMMLxfsXGLpABEb9SafHgJShL3glskOUyA
        Uh7wSVI8v+SfIvoFPPxDrus9bnWYb8ImyWG5xh86tBILlr02V+HAMT6ksyEpi3bL+koX4zxa7sIO
        t6yh7q2SlsW7JBf8xQoBK1RJ62u2ZhokIcyBP3QAXstK+O5yXXOGqy2Gl0qy68EQrmNxnfL0GTRC
        q+Dkir4GXrBBZGctc0cbhepImSvkZ12oFbBKVUTDtFSSKGbQ0O4BJHeTlI6NYMG4oQcr3KonMO9H
        knRfsLKr8/TshJZTa4SL0LqsaHaHpoljoJSUrukcdj3HYYHSuau2hEMj8Sl0Y/kekpSED8nQXoVl
        cyBom+IpUnZZVWuVm+uTFXLUL+AjtMxKok/b+YxwUjK70wx2bQ4oT5tBg1YUPrRMXWc10+E6TWGW
        amxqyaUIV9NSqUxoS64kmsKwBVF3pthPvtc8dDVdJVL8GCklrbLmNNq+KeLYbHholaTvr+qM52z+
        30CNmX5yGVWQTZozuKwqrS0hdDjXF6u1g+Pjla4uTmrAdAkcvGpXc6r0PwP5nDgiR+Knjzcqwd/2
        j4aYCskEU9mkItRoe/3N5gEumobj7VmJiYBn6I11mZ63GEmLtyxp8Ymnf0LTiS7r82ikMI58CuNq
        mZRdYwST2sofOW1usLLZI73l5tGRj6C3riCjIUeWqZ4eXNyvYC2bh29lOl9KxqSNBRqipAjIyaYI
        CEC1I578q0zT9bIiSX+XboPb7EJYJM6fR0v5hhBUWElHNF70Qi8JLi75NSshMQktMWmi8sekiWsP
        L7l2UzjFEr5xxYs6OaVp5JSWDaYojAfe9R0WhGqwKjccbpAyV/2mohRlEb6hKJlIRqgMeb9Wu7k9
        OaXv1xbgIaYU3M0QswqOgNsaCzhD2a9lvm46vmvUCTFDI8SMrPujJlomO9CbnJbOaRH/SXNzx3G/
        lsnsZkn0NAEi9RCo6Teck6VRU1Y6vaiucYOdm22DGPRkuYaUDhMSlyj7kcwivYndGXlfFmbCiAw1
        YURmVzY7A+UUuL3ZGaQVOeqUl6NRXk7aFd8WQ3blWhYnplubx0tZgCkm4HT0D6Nyu7Gt+XgQZpaC
        KFNfOIdRacXeGP19UheqQ1fXe8Kgub5OoHCXgrvUJ3OXgmMTHJvg2BR1x6YKzbGpIu3YdCJMqyVW
        OJ4sVYi6OWaNPiCBBr45LI+vnZB6O8Nu6wd4qSRp8A0aU4NCYxBZ36Bz3uiwWtvs9qgW3cUKUc8o
        v04GIdsmyFaJRPQ/rkWZeKS+coWSlTPytJOm0U5aOsZP1zTYjWoSA/y8oKUIp0BQkEJEDe+Bbli8
        g2pNGCrxTDuGbuv3ZylrKT7G+HSQobGGrGvMFX8aCF1nd6apkswRSxWkPscQQpqkkxH1U9jYZ5So
        PRhbmc/iFFO8JH0CupSNWcOHhmAlYRgaiZEW8VF3Vi6Rdmcb/Fi5OX7BbmgLvs2Gk/DwI3kOkd4Q
        OARiQXrDDX75JhkHNpl/kaSPm/wWKbl7WnsH5ffI69dCzWH0+C/z6E26jKzQ4wpD0Jot8+1YKZMl
        vDmi7s2xJifppc+qWrc7ZCdavU5aiwtwKbMmwQiWzm74o1lkZmlNH1gD3jasIe5NKkuMe5PKhtyx
        NLVj6Q3e2lqzzYbgiSXpiHV6RNrMHMXWXJwiLe2U7Nq+EIYhnDY7MY1nrotnykNf1wHhrzP02WYe
        I/lmCZ5bc7sK6bPuBBhexzK7NDv+BLixu2trD3NEuUk1QklpZpZ0SSNbiy31K6S1p8hS/9UozLOu
        s6L5RPJdWMBH3e0plJ3x9uzxZT2Cgg8el91Nky4tTIDhdSy9q5AOHxPgtgbdDOfe7PkVyfpwFd/A
        AaSPsdWqbGYV7v3Y6LAyVzVd57REQktVou5av7bgmxvg41i8voIPkKfspkkxCSbA8Eg/t5smGXYm
        QBh2YNj5neqSlnZadm2fWKJlWkN219Yc0sf9pQpSZE/xJ1NgbQn5IBE5O34mtZshmXQmwPDeQ5nd
        DMmkMwEisL4U5V+QKP8itpR/STpdXx7LnuE1Vejsijs0z7gFeORvomwV3cfiA3TwdJ/dzZJYdQIM
        r2Pp3SzJ1jQByiwWqVgE67bgU7JkSy7kLGl/n43v/r5IIvuiLNkfWkNusEPNIt2ZnUdH/Y7PNnHw
        mu4rRXxfn/VokmTGmQDD65iymyO9gSbAbf1Uu/4QqFu/p6+QaL4iS/PVttkWmr9Lt12VZLZfrvFJ
        EzBsgIdj8WEg+DjCKWII9QkwvI7RepXe4k+0a497tvWfZ0ukW2el04Cs9Ze8u4qtfgSPekz37fHE
        icVDIhsoPtYR7KMcmmX9yTsiRfPripFwViuenl2fsHLlplo+KtZoURLeqIW4AcAhTgLiJGxqwi3R
        Z1XBifFzF+Cbu03ds4ih56fIjXU1tUe7hrKX2WgnaVdS9pQNdjJNk+QI9qETXnAxTcMpwBgxRowR
        Ywx7jOGEnVvxZPX7yjhwAIcDFg5YOGDhgIUDVlAHrFhEJ/sMO7JPvR3F4DF4DB6Dnwz+77EAepbZ
        E5aj+ULwXgxtIZwzNfEt9yXhaI4++iJudrua3WbHlhDM2x8aju29jUbI2vgFdVI5K3m/almaWl5o
        zjIHRdM1HN+5Xdn/kmiYuts1Jr9S/ODyCZU7fCR+D1ua/n0NJ+bjytEROzg5uq6x0ZdFYqz2N6uN
        z/W/+3ctXf5AmPk/VscBDwc8ZCpHpnIkwQ42DDX9FQA2BZsibwPyNsQ+b0MsYuB/gMwpO2Tas0nL
        oFqWjjppmJbLrnmHt/iA0wJPLlWJerjhMLLUyTn9RvK+aciZKv+wCYpQGgbvAeyOOx3NoOVhWMBL
        LRRC4r106hNcj45QJNhwbsbLe/uveYXT7tzF7c147uoaN9iVaVqkXf0iXuqaLyHkoJKL5AIJLnIi
        aRS1m9sT0nlmAozkTbCgrh1RgoNlx8HBYvGu9fbUfa6aFrt5EMS79ks1oh4hd3vet6FcKg0lRAze
        tht5295z221rlsnuTbut0Zb76zpSC54QTFfZj+iOMcD37oYHuObVQ0h1UYjNG/JE071uOyariQdO
        WzOvqkQ9Hg0iCeBM+pG3JGU37IOCe1NWSG/Kiuyb8tLVbHYpTIPTYg0u4qVMUARTXlrZ8CJZz3st
        4me/sGysIWVBPDCctmkM2aHFXZJP/1IFKSUn7J7SOZz7ti35SuTfaLToYXF7m531/UC4rqMLUibv
        BXjUt67SK/BTfi8kfOdKxehdVmxzSxc2K5tGg/QdYalC1E0a+GYYvZHAhrmRd9mhWWdl7giSg+0c
        OOpuAQHYFOQ+BJ0eXNz/5SpJWl7nBfh2WzOp0W5j8q4c7e5+8OdH189iT9wNzvBSy4iwu05nYkD9
        somDP1kI2RLpUlSp+pnsmPLewzRNtbjR0OyGyaqO6LUFzaHurVpRj7gchq8N9dT0CW2jlBWkBOMX
        E1Iy0StPIG0xYFemrhk0n+2lGlH/DIAsFBH0fY76qZLmgx+392SZuzoruqLPaRf15uHwh9nwuzHy
        J8gwvUZDejuWXNvRDFY1HZNE8PNwvBdh0l05txophebpEc6Qgb8bz4X9l5tMNrnNrvy/iJRFtR39
        tmrUKSCM24xyb8xI23Tx9TPMd/GhJQyHVbwnWDYtMe48PupZ0PGixCl1k98+4xU/TkauATCeQmI8
        Rd42Z/nHiZLr/SloprmFCuC8reK8A5IB4AB3xMF6cWa9Erc012b3pkrz41zEg/NCux4Ef+0Y+muD
        8aLHeBVzyA6sRpvGd/PoqIcG2R4bczg7PEQlCN7GDMZbxZZKcmKrVuVvMtiClYVFDX62VGHrr+t8
        Lp8T3GTAuXb7Oc/3l2NV8eTQkost4qPumLpFHunhhL0IZa8XeZ90nGy3m/O43vdI7N4lEd4LOOrO
        httjYAuFt0P6cnF6QfKeugDbfTK2uyRtHC5ldw7nps2OhWXR7HjzaEQX3a4oM4ichhPt9vNdzWcv
        oyHYIX9yaKT3qgqYDx+Ft4736PdEwX0x5b5joWtPrMKNFi1GyyJeivUIcYeVAuIXYb+HL7efiPeK
        JN4ryvJe0dJsx6xznf3iXdMiRQx4XSfq32/htxK9bxmf7W4k2C967Oft31Su6+zKNBxzSCK/V1Wi
        /iV3e/x6Q/lcHAqLR//LBoX7MuC+GHPfLEVSldu8o62UVWlaBdY+RCCGtQ/cFxj3VUjcV5H+suty
        g11qBrcELVfzAh7eLLiThgh5YLw4MV5pqHsUVvQDCdBu4S7gpc64FCtKFrsjRFuB9x4YLzjGO7FE
        i11xm3Y7Yx6NUy32d/iWC8YLjPFKp6QVeyq7QRGGodmsYnpDJdLeqyq4iYvo7/BbBu/FiffObM4b
        7MDqCkOdxOvVaEmi3q6ISN/wZsFpFxwYJw6sCqulmazIDa7Tvmks14h6jjywHnZ+8GOJCPNtSYGU
        hKAx0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgON
        gcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQG
        GgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0Bho
        DDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax
        0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BjIAxoDjYHGQGOg
        MdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHG
        QGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoD
        jYHGQGPiozF/j7WmZ5k9YTmarzn/TthtIZwzNfEt/yXhaI7ut1c0u13NbrNqoy1U1/vVlzGsNn7c
        SeWs5P2qZWlqeaEtyxwUTdfwupZKprz2Gqbudo3JrwresBIqd/hIXz1oafr3d9Q44Ygn50U4X34n
        hdrRz9qCDP6V8B851+QP/0GjQTuWZrQmPyZKfJjwgKLZFA1H64s/wX47NevvpCNovfRxG+vmwYAm
        zDFuo9301Nu0BLWzU/TGunxqdkmdHeM22k26ZOfRG+tyRXiQvlApHX7Bbo4JtAaNCUY42k7h7eeO
        ez75MfXmI5cgq765Sge1owUhDL3/7Xa7u6r6W2ksPDKTy+QL7/dsDPvtC5ci9hPLI4Fjrus2O3G9
        /1Km4HWd1TcDlL5VHdMQdcs0O+ySGw1hkXr3Vq0gdzHQvGA074Z32KGnSDd+V0kzu1xjPVpXNHve
        5m+i31fePpHUt7dqRVHrlPfnVtmM1u3TtG4ffBdPvvvsmge+24TWpd+f2/RGtK6QJGmdB4stp0R1
        VUDr1q11m+SUKO8C1q95GcL8bkbzUjTNS4Hv4sd3n13rwHeb0rzs+/Ob3YzmKTTNU7ab77b7dPHZ
        tS+qZ9rt5bvc+/Oa24zGpWkal95uvoPmbavmRX2Pt50ni/z7c5vfjNZlaFqX2c437HZ/q/jsWhfl
        r2TbfaIgfIva34zm5Wial9vut+x2895n174o814M93fBakpEvdohCUgCkoAkIAlIApKAJCAJSAKS
        gCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKA
        JCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAk
        IAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlI4i1J/D2WRs8ye8Jy
        NF8i/07YbSGcMzXxrfAl4WiOPk7C1e1qdpsVdbduewMdYWrjsZ9Uzkrer1qWppYXGrLMQdF0De9h
        qWQy+yXRMHW3a0x+pST9/FAqd/hoFjxsafr3dyYn4YgnZz6/0m/mpHb0s7YwJ//6bUqqxdxK3tgJ
        GZjO1N9nXVp7F2uCd9k17wpKT+fAG+vwqdvlBju5ovT3Bbux7pZ1PhQq4w5z2oLVeF0nSfrNahsb
        xBW3OsKh9HuK3FhXi6ZuuhYtHeAYubGuXnLbYVXBbdOg9HcBvrFOV0TDtFR2KJqmJVi10RaqS1Pp
        39Xc2FCONcuT6L3gJHWZR29WZWqjVylVYyboDXKHwVvCYlXNaAgahSxU2KR6eD/ZRN0YQzfXWYsb
        jbZmCzZeZqRev6qzaSX5b3uF7r+us7Hun1yt1PMF+OY2UoKrzDGZ/ydpM7WA3/Bb0+GWB6K/Nqf4
        zXXb9LrBWZFbgtjvxQobpEFDFZbNrrgqmNcsjQ+X62zufMPrpJOND5PJkLzYXJeak7r7Thrq2OY6
        J7G+UDW3S+L6CVLqcf91eJQqZEuU582ga5fIQnJqJank309hPULF7/nRLKAozuFekR3uldj4z/H/
        j/eOvT8P2eHOqOCQolW0dqLCBYGRYYuaJL31Tmb0KCdnl+r0JbdaxBPdCChHgwe5VDFVJNHgFAoa
        BA0mij5l7Yy56nBnzGA7ewesOKKwovdnyf8FSbPobUWBDQKjQt07cXsbY0o3ZlApAVQd0xB1yzQ7
        7JL+7Ldqhaxs1a43A6S+joFylJg8zudyRyRKnEJBiaDExIHPWaPtm89ixyPiOmAH3p9eyWyzR9Er
        aktRYYPAKNH0T/SkfkyRUiK44R126BH8DfmxyzW2/JCcyuWy6QyJCqdQUCGoMDGiqule7mBuazf9
        78FKdLhCa5vmAyk/IBTEvwAKAAWAAkABoABQACgAFAAKAAWAfKAAkA8UAPKBAkA+UADIBwoA+UAB
        IDgoAAQHBUABFAAFUAAUQAFQAAVAARQABVAAFEABUAAFQAEUAAVQABRAAVAABUABFAAFUAAUQAFQ
        AAVAARQABVAAFEABUAAFQAEUAAVQABRAAVAABUABFAAFUAAUQAFQAAVAARQABVAAFEABUAAFQAEU
        AAVQABRAAVAABUABFAAFUAAUQAFQAAVAARQABVAAFEABUAAFQAEUAAVQABRAAVAABUABFAAFUAAU
        QAFQAAVAARQABVAAFEABUAAFQAEUAAVQABRAAVAABUABFAAFUAAUQAFQAAVAARQABVAAFEABUAAF
        QAEUAAVQABRAAVAABUABFAAKAAWAAkABoABQACgAFAAKAPlAASAfKADkAwWAfKAAkA8UAPKBAkBw
        UAAIbqsV4O+xEvQssycsR/MV4d8Juy2Ec6Ymvu1/STiao4vEt0TR7HY1u82qDjdUzWjZiS9jXG3Y
        88tPKmcl71ctS1PLC41Z5qBouob3wFQymf2SaJi62zVmv/J6l1C5w0cK6GFL07+/o5cJRzw5L0P5
        kjDcbl1Yc+XjftWOfta8fvW449U3vF/8K+E/cq7JH/6DRsN2LG9gkx8TJa2v2ZppJDy0aDZFw9H6
        4l3s72S99u7WBO9SujrGbaybd5Q+3m2wg5eUDl5usIPlhkPp4gi2sU6eHFL66KM218UyqYvlDXax
        UqV00UdtrosHpC4ebJgZ2YnFVUHlxylacoNE0kKLD9kx13Wbnbjef0k6+arOil0YS3jyY/LNJy5B
        NvaA32nD9e3V4VFlQR++JpPJ36rE2oe8OEW7lHnc3eaJi8Y8FCnzUAxlpVcd0xB1yzQ77JIbDWGR
        1vpbtbDasdqx2t8Q8eEOZSJ8VAjrvWj2vFPw5D195eqCtN7fqoX1jvWO9R7tt/sN77BDb1t+4+sr
        aaUv18AqxyrHKn/rfU16qSei8zljdX3HZyDIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1y
        g9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD
        3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPc
        IDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wg
        N8gNcoPcPiq3v8ey61lmT1iO5svv3wm7LYRzpia+pZJfEo7m6KOs72a3q9ltVtb50E+v/mUMq41H
        eFI5K3m/almaWl5oyzIHRdM1vOelUqn8l0TD1N2uMf1Vwc9MrnKHj6bNw5amf39nNhOOeHLms17/
        RvK1o5+1Bbn/67fJ0BfTX3vDJyTJ9lG/VYZ1d/GadwWlk2PcxrpZE7xL6eYYt7FuenrdIIlzAtxY
        Rw9apG6OYBvrZIU73k82paMz6AYXkuNaXGdl06atpzn4xjp9yopC071fULo8B97cAlulw+UIdLi0
        SodLEehw8XKVHs+jN9blQ0vwjtO2TLfVJi2+pQqbW343x6zMnTZp9c2wG+uu35KwGPVdvADfWKfv
        NL/YZreGrbUMQdqRva6zse5fctthVcFt0/hvm9UsYZBG8Ga1zXEKt4SwSHwyQW6sq1eabQubXXuP
        mciP0u23atEOlJQ+9QpWc9+pkxbdC/a3JzbSftsSfdNiFdMmEeoCXOrBXVcXpEdOgFIPq5ZTlEeN
        YCs+aKyXkx+V1JtPWcZIjaXMDndomyIfJyk2mtQSG7ZMRLMgOFrI22qzW8iRaGGGlZr5c9P4y00m
        RcpmHlNb3HjmlKe/WS1ONKHQFF6Ro4l0+n2a8DCyNEFkCZDEVpBEp5W2n50nEknMsFIzf8UtZ7Tc
        VYOdmN5aJy7Vt+vFiSbSNJVPS9JEhkATGVmaOKDRxAFoYito4jmzr3bUHokmZlipma+Yqqk3TXYl
        vN+aJCPvUo04UUOGpuYZSWpIEqghKUsNRaLxFdSwFdSQfhgYRp1GDTOs1MyXNNEyWZXrqtbnJLvR
        co04UUOWpuZZSRtElmCDyMpSQ4lGDSVQw1ZQwyDbySuDAokaZlg5arDEgP3gVouTVugCPE6kkKMp
        eA4WB5BCxEghk33OPyg0i8MMKzXzp5pl2m2NXXHHdrumQzpNvFEpPgRRoX25qEh/ucgTdg352Hy5
        qJRpUgNFrJcicu221XsmrZYXrOSXC1v02uyYW7oY0r5ZLFSIEzUoNCVX4nCgCMnWAGKIiBnSeBoM
        nDrNDDnFShKDYJcmzdvtBRsnOkjTVDsdi6MEdgqfixDsx1zzsUdywnrBSs38kdPmBjsaED1gF+Bx
        ooUMTcEzcThAYJfwqUih3So4So7m+DTDypGCpTXYoWsZwnFIrLCAjw8tFC9pXv/whwxWaKCFQA4P
        GSWdU4iHhwlWjhbcljAEO9R5ozMQuk6ihld1YkQPJEWXJAfCQUKRPEiUquyQFYkMMQeOovCWrjaR
        7j/F4SEHpMk5kJ0Vkp/bQeIzu5ln8tnC0wPNzXyKlbPJuN6RquSqVFPtPDw+ZJoiLaPUoaRdhrDX
        Skvutc6vPIYs0U5hL9hoCm9b6TQczgaZvkOm3WZOsTKkO5wv2CCu8l01ym1hEe8zvq4TH1pVSJqu
        HEbfrjWiyiLNfeYFG03hgVZBq2uk1Wyj3ulmSKa5F6zUnFwIzWmPT/GUpy7AY+SIWCX51FUlyXSf
        QKb7gRz5D1Y58ksfLtcmPhz6QajrPfQbTiNv79MO/VOs3ALlfU1lh8KyxpdAaXG03qoVH3pNkxZV
        WnavWiDQayGG9Lo28YFeQa9rpdfHzHO7lX0m0esMK/c9lHs/NjrsxH3ucpIRYLlGfGj18pgUI+s4
        +h+qvGP9sfcP1QQwwUZTeDABgFLXSKn1fMsu5EmH8Res9J0CPyaj0KkXCqboGH3xJ7FB8Tj6H6lO
        j7xN5yGNSl+w0RTeRnZ14ZApaSyH2KGu3aKabtntTppmUZ1i5VaLzoeOaXgc6ZIIdREfI9drEitU
        YrA79Wlyh5XonDoBR1N8IFWQ6ppJVc0ZSrb7SCLVGVbOLie4wSrcaNE2qQvw+FBq6ZQ0uNPo21En
        O8/SCrvUUlSFB0IFoa47AFGh0FZV2nf/GVZqTk543dKEzq4a3v5TIxlSX1WR6kDL1XUSsU6A8YiQ
        HkowAURI/2zelq1246Gdp3lbTrFy3pbCsoas6joO0dNyAR8nYggnJnoYey5ENP1sQQVyzUKeGOx4
        hpWNia5xw2TH3nKnZcJZrhEnaggnDno4ewbEQf9U1GD0Wo10vUmihhlW7pCniyduqMJiRdcwvII2
        Lb3a2/XiRBPhxEQPJwIJaOJzBTCsN59bgwYtgOEUKzXzxxY3GprdMFfw4HpdJ070EFJc9FAOGMc0
        ejgGPWxHCOT9p1y3QTtgzLByX0W1RptbKjvl3a5JyxH6qkqcyCGc+OghmSURH/0zkcN+Lj1QurSQ
        hjOsnKOiGN2OaaYNretnSTFU0xsJyWnxNzXjQxWhRUoPZR8RElUg0GFEIpo1B7lWjhYtYoaVs0Z4
        YG+Rs2NNWBYpj8JyjThRQ0iR0hEDFdQQeAzUB0MpDGgpFGZYuWCHqusdF0x21TgRghTpcLFCnIgh
        nJjpYcQ9ADF8tnSNhmq307QoqDOs3MdNrSNYWXMcollyER8nWggnZnqaYHVIZ3GUAC2sQAtO/7mZ
        6/ZJtDDDylodzK5g134lg2hsmK8QH2IIKWp6KMeIkDK4ImZ6NGjhqd3MDpq0GykzrKwrVIP94Paj
        K56JjlBz+BiRQgix0sNIunR+xYorRKEsBhCFEpHSEYAiflTayfceGz1S0qgXrHwy7CK3HU3XTXI6
        7JcK8SHTcGKlh7HDGl+DXuGG304AV/xCipaOK36g1cBptdB4yPWJtDrDyrnaCcsYfdIqcsuiUusb
        leJDryHFTA/B3J0dM+YOzSF3Hh2HuOlxid+4PQ/Z/l3rQ1rJErP7zLByVyTbZpfb7MTSmk3aBerl
        GjFyVAwlfnpoOX7CTUaB6OkwBMSRUvt2K19XacF9Z1jJZBT+LfKizi1iMoo5eHzINKRo6WEYAS5G
        m06aa8YcOBbR0kM6OIezFY6HKfoz5PfJtToqNb/PGCuZg9J2NGOF8L4L+PiQakix0sNJl1ZcIVZ6
        EbHSsUP9pHT64GSdtEqLcjDDyjkPW1qDVUybk4htHh2jL/6hxEoPM5vPKsl84hErHbl8QKZB3+d8
        frYtm5Z4YoaVW56m29K5zS4FLcjcIj5GDtfhREoPgVBH+83SCnvT2MRJx94UdBpsHp9CutfsdWl5
        fKZYue8MpsMt/3Z7h3dNh/S1/1WV+JBqSLHSQ/jWP/aOKq6SfkL+oxSipcOVKrbpJ9q99oNCTD8x
        xUqmSGsb7Mo0HHPIaUnS5vFSj9a50RAWiVZn0HjESg/l1jCCEn0qalAcO//UoqX7mmFlrweK7pD5
        vj0926ReEFysEjeCCCdmehi3gkAQny2kYdaoPzQHtJCGU6zctpH7Xip3mq5rvEtapss14kYPIcVN
        36ZIZaCHiPi8PeSUfYt2S2OGlbNv8u4kNCG78XAks83rOnGjiHBipocUgQTpmD5ZzLLc/sBRiTHL
        pljpFO29NquKJ2I+pqUKcaOHkGKm5wg7iFxMIpGAHKJBDr1sffD4SNtBzLByKtbWdK3HKmaLuEqX
        KsSNHMKJmZ5WCHsHBRnbQA6r+Ng0O3a3v0/zsZli5fzRuC2G7JIPiLbJRXy8qCGsGOlh3FNEYMPP
        Fu80bxlWv0CLdzrFSkcwM21WNPWJMYEaxmypUtxIIpxo6Vv19QIkEQ2SeLSbzYcHkvHsBSsX5WBo
        mYZgF0LXh6QYBwv4uFFDSPHSQ7E7hGaWBDlExPLQyTzYKo0cZljJw4Wle5uBEndbbWE5Q9oBY7lO
        3EginOjpCmH/oGD/AIpYKQhdemDkn2mHjBlWzrnZ7ArLZBWz0SZ5Ti7i40UN4cRP36qDBeKnRySt
        QrNfeDaytLQKU2wgl/9K3NAE7drIqyoxo4cwIqmHYJrMHrEDP5APNTTlFBz9ADaIS4m7KkEnpmjm
        0o5Du1U9w0o6lBnqkJ1Y3HBovmRz8HgRakjR1MMI91tjh94/NEadYWMRSz0MGorLzTxQaiCUqjrd
        fovmwj/DysWl1KyOHxCd+A19AR4vSg0pgnpIsSlHV6WpsSkn4DjET0dsSsSmDJxWm61OOlen+SbN
        sHL6Zah+Ip8Dvc8trtKytC9XiZnzYjhx1EOwEJaq7HiF0GrHAYRWQxx1hFaLJ7XmW05Lcdokap1h
        gwj7eyosS1h8hcC/sxrxItaQYqoTfMIVRXrf6lElMa/aDIuI6ti1fs67ePms8lDP0e7iTbGS9tWR
        5yvXWWX0rZpmZF2uEy96DSm6OuG6rpKVDrZ24MelJMZam2DjEF0dodawc11DPKXndq7ZJMZTmmCl
        fQrZsfcfQXYnnMFj5g8QTpz1kEh1FJRyh0qrU3QcYq2DWEGswQeayTWejDox0MwUKzcnumnYJquZ
        uiDaWhcrxMxNO5SY66FlrCytkLESMdcRc/1zkmpLsdrtJ9pudYaV24K0Lc12zF5bWOzKNUxStsw3
        KsWLXMOJvR5G9K4NpAMOKfI6yBXkGmyAgn7B/+hPC1AwxcolW3Pa3GBlsydIydbm0FKPNR2HyKZT
        ZCzirYcUtQTBED9ZnpunZruu0PZcM6ycPd1tcJv5yb9JdvU5dLxoIZwo6+HcMz4g0sIBaGFLaMHO
        tvt9WqbrGVZumyiMh3FcZKEarMoNhxskz5ffVIwXWYQUcz1DIIsMgiKCKlY5WAwaarPfox0spli5
        I7gmWiY70Juc5r6xiI8XMYQTaT2MGx1IxvDJiMHoGN1Om3SL9QUr6Tara9xgfvo2ai6npRrxIoeQ
        4qyHkuntmEYOxyCHrSCHh1Zm0H2i+dTPsAGEUr5yLYsP6aGUp/h4EUNIMdZDCWWE48TnumyTazaz
        T7TE2zOs1MyfCNNqiRWYYalCnKghrBjrIWWHRYzUT5b+0d5/VO0+Lf3jFCt3pOCNzmrZYRcrxIsc
        womtHoZPM8jh05FDrqE8GP0HEjnMsHKGSN41DXajmqTtyjw6XrQQUlz1UDLChmRnAClExFHfedyv
        159ojvpTrGRelqeB0HV2Z5q0JJNLFeJFDeFEU08nCZaGJKKpgxpWSrjwZGUNhZhwYYKVmvk7PjQE
        KwnD0EhrdBEfJ2IIJ5Z6OP4MIWWARSz1iLg+NZptZ0BzlJ5h5WwMWrc7ZCdavU5aoAvwWJFCGBHU
        Q7h1MgkscbhCEIpDxE/HTenPaZXJKw+9PC2C+gwrF+7X2y8Jp81OTOOZ64J0p+91nTgRaziR1MOg
        1mzNo8vDHaLxdh6NaOqIpv4J6bVRaKXVBs2+NcPK2bc0p9H27VVFk/TYRXycaDWkaOohmL03cE86
        rFjquCcNQg3UMbGT6xY6tP3qDCtnYeLej40OK3NV03XSnadXVWLlnhhKFPXwAqcd0i0BE3Ac4qjD
        GAByDZxcbaX+0OvQbpvPsHLOnZZomdaQ3bU1hxSHYqlCnIh1q6Koj4719PQ/O0Hk/0EkdURSj+2+
        1Xpqqy1a/p8ZVmpOjjVV6OyKOyaJ4hbgcaLVcKKnh+Hikj2aECU19+8MjQjqSP/7GUk1n3s0cg0a
        qU6xci86a8gNdqhZpNgr8+hYeQKEEzs9BPeg8d6TnvBnCo5D5HTsU7FPDZxSs61OupcmXaV6wcoZ
        zNpmW2j+ztN2VZJ5dblGrFyyQ4mcHkbAGEROx0OwT6WRave533ugheubYQOxq17y7ipW1RE8TnQa
        Uqz0ECJpTL7rF1fwASgiVjro9DOmTWs95nNEW+oMK+lUZZiWy655h7f4gNP8qpaqrC4ykpXXEoLx
        ljBIgdzm0VH3NQ3kZg8K1hoMqNfNW48DWjCgKTaIEIJXpmmJFQIITvDbtASVHOGIl4tAdC8UrHMJ
        7j/st7IqLarGDCulFPfcdtuaZbJ7025rNIvN6zpbtRTjE00LBWtNl650m3mFZjydYSWzdWg2uxSm
        wWlfpBbxW7UlJfg9pRW8D7d9CT4+Ne0s7X04w0opxVnf/8brOrogZcxZgG/VWzCUIPU4E0Y9rPx+
        Ntffp8WAnGHlrHJmnZW5I3SSde4FvFVvv/ikn0PBWsOjdOz+w4C2BZ1hJRWeGw3Nbpis6oheWxg0
        d9M3am3VgoxL8HUUrHM5drPZTmefdv97hpW8rujqrOiKPrdpVxXn4DDK4I24fZfa+o3O4Jm2IZ1h
        5T5SCNvPd9jkNrsaJT5MWY8uLdDNb6vCVIOT4rZlJnzOWI+dR1pmwilWcmE2m+yOOx2NtkldxOO8
        uLJHU8n7h+rRNMGuR8okMpD1+w/lIeH4yctfLdj++MSZXrvboyVWnWHlPOW53ueqabGbB0H0lF+q
        sVUb/BAiiExo6XAFCjsEhcGNMhYE9tjLKQWH5kY5w8p5pWu6tzYdk9XEA6cx2Ksq+GS2MoUVV/Ar
        L77jVx79vcv2PAS7MELKOSfbrSsZWsq5KVbuxWI4bdMYskOLu6TvLEsVtuoYSXBCTeewB/ukezBc
        t343/5Way3UaNOP0DCv35mpzSxc2K5tGg+RCv1QB34hgBfskVjDpkWw9fT099NqDpzyJvmZYeW/L
        H/yZ+kFtEb9Vey9C+Jy0ZPicUtWjo2Pa3usFG2PyIgWYiEV8CWmG3HryUh37uaeS4iO8YCVzjzpO
        WwzYlalrBu0W8VINuAFsNEhN9Jf99hweQWDvEVin91hIt2jXr2dYOe1ybUczWNV0TJKezcNBXStn
        L/DpqERMXjDBgrq24XS6/U6Z6UK/U6BR1wwrGbnVW/Ws4j2HFp5qEb9V5BVCKGtYvWJr9QJ5vZvU
        L/P0mG/Twk7PsJIHR8vfSJVc709BOzcuVAB9gb4+CX0FEK56+2+lWcaD8tSi3UqbYuX0i1uaa7N7
        U6VFSVjEg74+QF/FFVwmijE328cjeDxcJoIgr2erkFbrtGtDM6xc2HFzyA6sRptGXfNoBBz8kLm+
        uIK5vgibVzT2XfC3fy9sccZ4brXrtLDFU6ysr5ctWFlY1AuPSxXgaw9X1U/ytRG+Xu962rfVrKLS
        IgvNsHL05Ts9sKp4ckzSYxfxiCb0MV+vnVWcvXbg7YXs5jEhMGvgDB4apH3QC1aOwLje9xjp3iWx
        1wsYPvYrZ3ks+odBYpLHCTbGdxy352wKc/37xNUs5AwrT4s0McPKHWRMmx0Ly6JZvObRiDCBI+Nn
        ud2I69nvh2N/sOsFu0kLxz7FSs1KzScioyHYIX9yaPz1qgpIDO4S+KiJ743jo2CrrTbqNGeJGVaO
        KISuPbEKN1q0mPaL+K0irwKBvAoBBMih78CK69yBxeNaM3ZgcbrlmE73O9007ZbjFCunxJZmO2ad
        6+wX75oW6Z7j6zr49vih60LFFa4LwXUCrhPxILGHzlPDfsiSSGyGlfP54obKdZ1dmYZjDkkc9qoK
        vkCubMY/9P45JprxJ9gYU1goDwnlIyfcJ96NtjroPll9WqicGTaYRL1VbvOOtlKe3mkVWMJgCUO0
        L1DYmJby+4+DtEWjsClWbjm53GCXmsEtQUvYsYCHG8WHQkUfrhAq+hChonFtKB5m/E460+/SAkXP
        sHIvlKHusVHRv4FNu/O4gN+qwyNh55XOBmLGL65gxi/CjI+IE7Egr8FjtmFnab73M6xcqg5LtNgV
        t2me9/NoHBlxWRu7Luy6RmRUyLUbfYWW/3iGlVNhYRiazSqmt0KJ7PWqCr49wokVUVax9xrTUue5
        McjTXFhnWLkY9zbnDXZgdYWhTpJAa7Rg929XRORVRKGAKwVcKcbxvDr73axK+w45w8qlrRVWSzNZ
        kRtcp5nxl2sgbQcIDLaw7d+PxW1Qn7cA04npRAGmEwWYThRgOjGdmE5MJwownSjAdKIA04nphHww
        nSjAdKIA04kCTCemE/LBdKIA04kCTCcKMJ2YTsgH04kCTCcKMJ0owHRiOiE4TCcKMJ0owHSiANOJ
        6UQBphMFmE4UYDpRgOnEdKIA04kCTCcKMJ2YTkwnphMFmE4UYDpRgOnEdGI6MZ0owHSiANOJAkwn
        phPywXSiANOJAkwnCjCdmE7IB9OJAkwnCjCdKMB0YjohOEwnCjCdKMB0ogDTiemE4DCdKMB0ogDT
        iQJMJ6YTBZhOFGA6UYDpRAGmE9OJAkwnCjCdKMB0YjoxnZhOFGA6UYDpRAGmE9OJ6cR0ogDTiQJM
        JwownZhOyAfTiQJMJwownSjAdGI6IR9MJwownSjAdKIA04nphOAwnSjAdKIA04kCTCemEwWYThRg
        OlGA6UQBphPTiQJMJwownSjAdGI6MZ2YThRgOlGA6UTBatP593hKe5bZE5aj+dP674TdFsI5UxPf
        UvkvCUdzdJH4liia3a5mt1lVOI5mtOzElzGuNuz5xSeVs5L3q5alqeWFxixzUDRdw3ugkv2SaJi6
        2zUmv0h7XUuo3OEjXfKApenf31GxhCOenPkBzqN++HVHw3Asr6OTHxOTfic8sGg2RcPR+uI96O8k
        95Hnj/8kPH0CDPLZV4IbxLHPoKS1/pHOWK7xjwcn9GWK/K0oDLdbF9Zcb8a6WDv6WfN0sccdD294
        v/hXgta1JEsV2P/1/rFdg9LBRfxSN39T564tDOa0BdMFb7mCeYO0WX3INMcWevML4zbjrGGZBtM1
        Q3xlR92eM/zGDNEX1ldKpyQfsLZ5d7Su+OfZNEiLYA4c2uzf1oqUro1gtLmuebPgj4T5I2Fmk401
        mnFD9X9SBVf9ObBJ87pCY2ubQ5UP7X88cv/Hoi2QRXxoM5mn9C1PncXL8Tryx8J6Oh8KlWkG8yeh
        xbvCZrYjeqQZJDa0ttkbPYXS0QkwtPkqUDpVoM7XyUiYnDmCd0dytn0xc2Y32kJ1dcEGgnV5R5Dm
        bIXG1vjG1GnzNgGGNm+aYTvcIL3LZ1DaHJ6ag8mi4JaYLBbSfP2m4nrn5p+maZHnZwwObY64rjPy
        wp8DU3czWqM9EbiH9vYdpu1vObxxfmX+G8sStjOaiokCELcwq7e6vneesLWWwR2h/tPWfOmTXnyv
        K4U240PaXA/ps1zzyM/bQ/qbDVY6Zf+T/pr9P7Q9y9sV1zZXNte5pdHG/4KN8cyUfYKzJmTHNZX9
        TypFm5rf1Vzb3DR4jzT6MS60OXE0v5B2Jhkj6W8w7p2qBuOtQ0s4tn8EY4eu6v3dl/ZXT97sTnPa
        zPD2gF+8/04L65qh2uTXnexT1jbjOrd9O8o/bW51KYNZxMd4VR5yf2f/4Pr0whrcO2mbA2Exi48s
        Z+x/8l8ztEVKbGh9776hwbta4x9fuf5pWVwlHd7fqhXabBompYs+inia8Ps/PQDUhyPLineC+2//
        uMYtr6a/pJzRorNMx5sY02D/c/A1TZtgmdbXx9SmV2yo3rGdvHF8VSW0+U4lKf3zUaucHk3X8Y0q
        fHSCMJtN/8+GvxH1tjIeSXnb5MmIv4yPg6mcsuuPnNmC2/4cFb4S38PBPm9tOjHp12hNkzRiqUJ4
        NlyS4Xa1na82NqhOhuSdQZLfGK/7c+YMTL+06T1qhQ0xtb317ZOF/0b5RxdGy2mTNsuLFUKbzSyl
        c9lVdsv+4hqPhtWFdxQXo6loagbXR3vhun+09Jai09Zs1uXGkLyb/kjLa5vh0WNXmOBFfEwttbWZ
        vDX7gxP5bhNrmzHe61lmX/zj+FsCmrVmqUZs91i10QDYgGsO8xbOaN00Rt+bbW/DQ/zuRWhk7XM3
        0AyigWi5Rmzn7m40gC9sMLLZ8ZY3Bf6XxOHY9uoXcH/3+uFplWt/bTNeH3rHVINkN5hBA5lj4puu
        zW1PUqP949B0mWr6f1jjL8C260vS/sbsnl/HE+FIxrQX3ccaXqN1tqH5s/1P2+8FzTS7WCO8d51C
        etkpdAuT1//xTHjnBmH55wBvdphjMm7Yvp2As+lgicaklRpc35xqdsO01H88YJ9obl+qEeJK8zcM
        mjreJYjRx9zSuDNs3JmxPLt8OPmS4e0kxo4Z5O3IR1tfo33ghWNpxoF5fMhzM//w/7Zn4vMre5Il
        T8K7zaxN2oYY2P80vDeIIXTSq3sBHxq7Kcml/5HY7q1aK8zteJT+CvHf//7I/Y2CMFjPHJmSvReQ
        472RWN30jtZmRxj0+f5I0+vznbI8AuYN3/y3ki68XS/sFbgoSsuTn7dout7u1555n3nsNmQtcyxU
        n+p8gX90slZ6QigsucqcvV0vxDk7YN7urc+d14vAdLTGnEi93YBmeWNhXWHb3s6cNF8yrb/vsFx4
        7bDs7Wq8V2Nl5Bqzus9yMrnktJz6sNNy0Iz7X5OhjfwifNUemRW9HcC4v188CfoOgaPtm7cmBh5/
        Wb4vgu/42Rkbp+y21usJlTm8rhPdENfxVNoaDF5+J94wvU2VPvSY3dtGqZo3dst3MTGZY40/xogn
        3u3pvvFO98fi8MkY/ov55j7/5OmbbOlenGt46Kak97/TL5N/0wY+j99Unxtt0eiw/8f+SqRSuynl
        rwSt629UC34EaBEtokW0iBbRIlpEi2gRLaJFtIgW0SJaRItoES2iRbSIFtEiWkSLaBEtokW0iBbR
        IlrcYIvv+CTtv/ZJKra55QTijpQJM4aiH2OsznWd5mY/xQYZydD270Dbu56oSbcW59BB9qJlcZsW
        SGsMDFYCFi164gS4KU+b+9FlgpY5dmIauTfpmn+dzvv1t4k7ddv3AfQWAltFsT7cdGiu0Cv2cDWd
        lmg8qgIgL6ePtRvdeSeu5I+1u4ZX3ZftagQCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKA
        ICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAg
        IAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAg
        CAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoA+jYD+nHxXSb5O
        vntnWqpmtD6QfXcp964SZu7dqmNaQ0q2yAkwyJyzB0zXDMHMJhuarsXMgcGapsU0UvbKP1R+f/pS
        r6ev6nBHfGDyUpKz95vhNceiJAhiilyamd+gU5QmU39O8/mbWqN8oaQuT5G0LucoTeY+1GW7Zwmu
        jqb8H00lpT9eqkEbwl8Jvjuqs+u0ubNrO9xyhLprus6u6Pac4V8JyrMprXxECELQhj7CUQecoo4p
        9eFuNyxBS1k9QVK7XsiLgiLUTKGwn89l9xvUkbxV7wMDE4b3oyBlLp5BN774dW47/1iuQXnCC5Y6
        I0pSye8m07vJfC1V+JZMev/+os7K7+p+YJCO1hUOr3vvDcKT58DUYSZZqsD+r/eP7RrstlakDvGt
        eh8hcN1sdEj8PQbGbPbMAY3nxjja4Jpct0naMAF+oNs97tIeMQHSOv7vvxK2ZjTEX4lvvxPyl78S
        3o5G0z2I4eq696P36rNNY1Sl1haTBOG2ZhrCYo5pdlidNzrM8Yq87ZLd83rLylpPTDdq/mO+jtrl
        Ore6XjsjqfyHMrho9fcjryvHpS2uCZC6uKgL6YOLhtsd2qqZAGnd/t+/KU36qI8sGMv0dkO0Xr9g
        icuGpqwfUxHDdGiv/QkwArLWvRVGIqcJkExOXd5oe8twtHb3VZFR1Gx2tBTfYwEqm8g84AOCcg3V
        pPRsjIvAzHLDHgiLpI4zaATWUNPUdZPa8TlwBLreFV2iLWaKJK8mg3fHKn3sbb3ZmWF4xexS8JYr
        Rjo/FNz6yzdrKXnvp17bW6sjeG/yNhwvDIe3/F8nvb+roqH5L1Lb+/l///Z+4VhcFbOfOkL07H/s
        Rluori6mL06vwOwJ/9n/qHw4t8Qyu8nU6BHjX/sP8A+bs+a8IXqnnH90YbSc9uy3jTbv9rTR+33y
        vq9zbz6daXndfPK6YFqjbiVH2wHbL/z3fyZ/984g+qjQfzt6vxNjMU4h3rn6H7P5j+NaxrRJr5aw
        +tyZjHwE8+0vrs79Ic26xlXTf6u8iHSyRKZ1XKNhGk3N6o4wK+2CMJVxmMoPvSFsr9e0d8QYSXxL
        eErT4NZ4Cry/jwyfI0kVTcvyH+TL3RuJ5ojuFNQWXNWnr8dXe2dPqZjDO8KgbKDZmWMzQwy8/5hM
        N42W14Cnf4Zqe3tr31DrP1odPSjfbKiqWk8WGn4J6eUW38G9b6VWXlupb/3twcpG6mUbdfqjNurx
        R5TJj6k352cJ8jsdDa6lJYvYcd75eac/K0mtule1z5pOp3ywo5y5Rw/K9ZOiNK+Mu2rP6hXKv5Lq
        2UFHHN4cHJSL389dvpdPO79uDrrff1y7zr7xcGrenx8d8Zb1ODStqx1Hz/R2nF69cWXazbva3r69
        I/JVvpe+FW76RGvW7/ZzzZ27ct9j4psfqf3z+kM2U3d+ZoY1U7lJt0yjbg9OB4phXvL7nXpBnN8U
        fv3spXtW7kDpFmq1QWb/V7m/N3x0spdnpz+tXjZvGO3mcb9wV9JKPxqX5VJqeJw/MZzM5ff7lLJX
        +qEkTfv2sdbJOZ39K0Xr3fVvTx5s0bhJdq61y56eLyiFy+enQqezd5cZNH412rnu8372onBXzKd/
        qE/i8uz46Dp3oNZ/HOpH9YPKxUDfa+zciL3URbN59vD96Dr1aA73rmqXexcnuS4fVI3MZcUq6I8D
        7dhutwr52x/WdepoPzO8eTg7fnSPtVzdqNVLp99/tQfts9vuj8Fe2mhXdvq1i9NBbYcfemeXH4Xc
        g3ZWdQp7devebpUuU2cik+o+7T+muHPW7+89aWr/Vtv/+f25mvp1auWqbr39s/djT/npdPNmr5u3
        3PR+fqfW2C8X7zrC1Jv93PnAOTtJHT8XunePlR3r+qL88ONXt5zJir3TSnL//urOeM48mPXz/aFa
        qu9kL3rOXkOvKnv96rBktUTNzH+/6Zn5RrmXy4t0Tz3QHtLnN9c/0+etp+J94fLguvjr8nrnyThP
        NtIPj/zm4fHH4Pz0RyqjPDzmGvzp13n+8Sl1Xb8eFIzLc+WhqJYz/PI8WVDaQ/Xy5vl8J1XfsX65
        N81+7eqpVdJzd8eVezXbfrzV97Lfd35Y+eZ+ci/XPznrX171D29dpas93V4efbfdfupnY6f82B86
        t8mUns7Z1lG29P22kM+5Jz89ldXLPX4+KGeKew9njZ12snX2va+e9Uv95+v7Zqp97aYUN59sXVeO
        9LQlTDdVt9Lpmx9l5TxT3+9o+73G91q6m7m9e8iW+NXxtVNRmvfpxnX6TnOb99X722H/6dBQvz+X
        bzM77l6hdWenC98v7aFztPfjURhpp3hdaJR0tZjWSt/7Z9W9YVOvu/fn5l7hua/eHZ127nZOKymj
        0kxe9KwbpybM09ReU7QPT9rGc3L/5vttf2dvcJmrNrmTr/Pa089as1Kz766vL4RTuK485Yt3uWT9
        vjW8HpweFZ/zqULOfd5XhtzJ1vd6Vl65Uh9ayUw6f3Jwd9n+ed88v8kUnfRja/B4my7oB93T/HN+
        /+bUydb278yzTPvXbeFnUntODvu3p0fH10mznlIq3/WbE/tKS+9nm/1TI1+4fcx7T8nv/eo1Dy9q
        Fz/F+UlR/DzuKp1i4Xu2+LCfybWSB2cXzvNw/yG1068bP5LnyaNLcT6oNZX28c5p6VfaUErGj+Kh
        +/NBMW/T7R8H2aeH/X45n31wUr8KeTd3UnAPvXWplKqX9vW9Wys+O/e5vaTtLbvmj3qvcO8e7LSz
        +b2ndLZTeE7m9ovpwS83ze2f9XYlW+6VL3uZYYcXjnXndvhweFV7yB6VCm2nc9U/9RgjVTnbyVo/
        BifD28PMw7XiDeU6k6wNB4VsptTu/fjxa3h6Wy+dlY8vrovu2a+93MGv/Gnx7Fh7cHJD6/Cq/pwt
        14qtdL/efVL4zuP1wSCpnibzP48ulGyufu9mm928126/vHN1rjz3njpnO9Uf51b5vp4/U5T2npq7
        euopZX58V83t7VXTj8/N7H3JOtPM5rV1cv2oX2XahdvTu/LDvfL8pFTvnrrV6/0rUyuqtdK9rf/U
        lNLhsfIzdc8Phz+dYfPxunt0r7d6ZdVNDk4u+j9Lxet6fXBVznQOOp1O/+7k8vx781S/un6+KJSf
        L/vFZGlwZGjlqtj/8T3/kNGV/F73vj/4dVp9ymX64uh7/9bsWo87+4r9YN9r179+1LMt+859OjOy
        6cL9cbmyf3OotjLHgyO3em+dH4rrolM/v1Sbl7282NtTksmmk7XLv7IpkVYLmn5xlLzrZG9+ndaN
        9vDkVu9nO907K3OQvO7tazuntm4me9bgcmdPMVP7xlP5JrWTae0ZJ2fJwlPqrHrX6zjpbKV5Vzm3
        a5fN1OVV3UkNq1zZEcP88W37ya2YF0r1qFr9flr93vmp/HDs7NVt292zbzPDnad9NZPsl66z18c7
        l6nMGbdOfz3+POlXqk0tWxw8m083t2Lw3Hq6qhRabu98eNuwxV2/LLrD21rq8OBH6+bu9tg46vQb
        5/q9KYZHSi3zdOVxQbL4dOh2jy+0/XRKvdBUkTq9MJP6fvG8/KPltPRk9vhYeb50jgbOZdqtDXXl
        bKd4qD4fZZ6Vn5cOL1dTqtq6v802ReHuIL13p5/t9R53knuZ82b/u6PVkteilLn5nvxV9ISp6sZ+
        u/M9e987PSsWb93+9UX66Wm4P/hZ3Gs8FX8Obu0r86SjprtnJ9XS/S/bKLXsg4v84eFhz/h+ax/o
        5/t3evv5pKA2k0+5wn7OuLv7cSMOWuVs9yTfaDdPbmvnxl75qbvvlNVn0b908+nn62T96vjZeTau
        de3YSZ/VG4/Nk4c9Xbi9vR9Cef5VK6vZ53Y5WfhpKq1c6apkmoWD08fMj537i9Pzhn5ztl+/yXfP
        y/3ve/agcXdtHNzpez9O+rdDy8g8Jp9TqZ1S3v7/2zlvnQe5BA1fEAXBxGILcs4ZaQuSyTkZpLn3
        4V/tBUw5xde4ODICTniD9Nh8PxXQqRvLmNIDEF5fkM+zJtXON2ny3K/dZGVwOD5vA8NJLOH3dVet
        nwiP5qMrkrH2lUsuTyxKOiZ8+CxZDEU/pluydYsMLUFQKHRWc3hfYYfs3OMzFf523GHM1amqRL2B
        sZY2ExFpd/NK7Qqz4Efo1f2Ls3uYHx+22Ot3xplIUz54nWEsn+7fwBgy7bSD8ONRdk/+hnaPssZx
        kG5PROtjWgTQxWUhrLwPsiNU6/DlxZHlSXKk2g/VQz8EBi3FQmJOojLLavhi387Hqz0nBS27suoc
        fMIUcBajnJ7xrFjY+nhzBQXmh9tPOLfKK7Wpz0mm+Iz/AAB5rWCPaxcjb/rAHwqIvga8UrKR+Tx0
        M1ThTJJ4QXSbpKCzGl8eRs4w4aLF6tddSCkwGsxkZy+V59VSuJDhm94EeSJglVpYsYHr+DvBi8m3
        24GNdL+ukfU5mPml3ahZO1519ddDIfGu36e0lk8+qg5YnN4aLOyZ6vUbSImxoTv4p280mnuiMdYM
        i31MbsC/Xg0X1n7hx4qghecRsaWYRWjNWnZIPC4Su+st3gknZm9avpguTZnjlOM5n++ypBtBvdeM
        wbqM5mQsKfwGg9E2QZ8HS+raTs9EQ28d81eTKbCutc8vN9/v5uY8f96PA5+/jQtTJVEnZlvkk8xG
        HX6Niu9x1aPehUhgtt2Wbc8IbDO+wXOfC3yOun4/s/wUo/mMHg3+rFiHZ/CbqxIC+Cnb99xcrjk/
        inMFBH+8C5p2VNNb1kQVncKYLQzZA49bUcLa3jvGK8o7htgd9I45bPDPWKcG/3yPrNsZIW0Ou9lo
        lPX8cBdN0nY2dmBS0ig2ho6WYR93sKX1ol893RyctEVdXe38hJT6xklprZGAC70BcMhTJNZhgybX
        Nybj5xD5UmMWeJ5A8IzWR0oLoKdAcNJqlm19lg2IDviRPghJP2bn1Ia84Xc/rEKebT3Y+0SMLChZ
        fECgg26u/RQf7PJ3XMjl1i27jfakxfR+l85B8M8XoHfdSJYzbwsOOzDXtcPujRFEKJVV0gw6vhp0
        lBqHB+DTWNbolp4qNAYd1iKdUCUJ04mDhTtM0jH9a3K4ojru5tTtTWkWhptfX5q+LBOG2Md6RWpD
        A7c85DzcWLycxOOYP9L2K2YpwzaqdkEua71FiT7IIqtjakump7ratU92FJmt6lRS+9YLr71yLdtI
        L8R4OHFu8nMVDNDKY1iWLflB1WK43fgzDb1ySIrtpZ//u/Y9Afhdbham654UJY6hOoCFoYMK1Z5Y
        n6OO5NkHIO9PQ8QzVpqYOQGN8a7b8rmykkJ/Rv8ZVNzY3bmT132cp8EHizAWD6qim3x42KERQ3nw
        97VwJ89MHJP30pzyyFqu5tm2AiHaX0X096YAD6rrvvkQVqGimn6twH4jVKEYAjqfWLFNPirwOtGC
        2fw3OBe1vLMmE2m5W2SlIfuLfxR7aE1mhLhV0+kQ8OVyE7guQEzt9toz0nqH0y9bTVCStr3KuSYi
        2LIzE797Wi9Ex3zFafw1ekHlExtuBkeu8xcc3GqO2x9abVWWz4bQKT9FjZyZ1haX7ae3UoQjfe6F
        ttkRAOw0bS+TkjRLxw606GhhJ80ewH7zXn2Dj+1daXHoRQKjzHL7W0dMQdV+VKWawrkH68ryPyJV
        WwdhKzm5y/IX4OlJNU8y12+GETwcaUAdxQkplLsbb6K4vp2mdEDymvjrAqWujDqXQZOw7mjk90jd
        MzKm4PMex0vQk/5Wjao0YYhlMU7ZesPPgT8lqIH0eho0dKfFQF4z5xsdIjOK05oW2uGhCcOVZYSg
        oXtf+o9m8SLXRIPGrjVU9eP6MUuEkn1lHP3lVqJCqW2xOjJd3m+Bklan5ZRPM8POfhs55/1++LnQ
        Q6N+SBNpzEqW5mxhRXCtS5FDHOB5o8iBM4KyCG+PgVH+67HB55xT7cNjIMV5JWcxcTNt71ON2xLY
        55GqUP9xosiQliz59LbWXgKDfiCHteHDvzsGGVOOqZ1pAso8LWME15Vy/D21mcNbC83QwUogXG9M
        emVK8t38cg75pNiy0fnVHbGa8Ua3b/hTtciHadXVDdeqlTeVfoyvahJoxlLiQtjRRD8MnJcFyDbm
        Lkc3YemE/wNFHpBZMkJMuwRSbOroalqxUim7T+EanpJYKJJjwQzrfY1fJntvabBdjds3Xvfe6mc6
        ZzL8zEEzPZpeWwMIpT7fhE678q98ETz5VnIgEFPrapQEIC7PejuwvRrdj1jokGMFDnZnmVM4eEFD
        Iag6ohq4TKiUTy7pob/PgyICvvJcSAK5tV+yxRovpEveThxoWHsbH7xFHv/hhAOjrGsIs+oiccmG
        lgbdcz3MK/cIQ0T0ywCMyFesJEyRCSSE4xhSi3ZrB4+RqdOlDH5B6M2vajsMdqyyCWNLnmeAPwtM
        65P2Y3QkEu6M9EOIF64vht73j/9YcuD2hMJyalV/rR8m9b1WIVnVgytn7Z/d8CQ92iDW764qmKhc
        XHXGvO067j13/v2eVSPmtVZZRzponbVMlR2ITZ3m4+OCVcv0gsFCEfK1f7dJd6OOmh4VQBeZBeuk
        DZyDc2RYyXEAMUeYAfckr3B2O7/k2UKCRUlCSS3xKOiFZQUsvYx8MXoA/CTNu5dz6KGdC5IvMvKj
        TF3yDj/Q+TerIg6PbS9qgJyfYxipheVYnQAkB6iV8QFHeoPzePlxS+Y36HtbYGyVAlDfXm6z3RdW
        jwlIghwdDuRQaaI00EXrJP3dJ3ZJu/aeXSkFeb9yXUcsBmC8pSapIAxNNkUjYoVXsWtEbqnUh+2e
        vgY6v8gwDcm1t9f8qJlEyCm84csWiZ/riXaUrRgfZDA03rSrIWMV61d4axyhHo1VqICEj371O/Vn
        5FYnLUhHcsRir5/KsqvH8eUJ722JIsEoj75mtLYrc6Dc96K+njHrznEe3Q3KQOQkkTYBxvHm4bw7
        bFe8Zk4/vl+51E4St6nFlDhDOfSJnhgI4GfwyIHtLBtU74Bnjxo7FV4ZUtyiVbZLzqnN7IAAf/gR
        /1YryM9MVwDVnSfy5hZxMvbRnSjvnObJAwH9o8wPZj/as11+zphMFs4wjymJmku4kbjnm5XwXz7f
        Olfwg//LPs7i6uoWCgmiqNPETx6XSl/390BvQQ4TUL1UaNUvJCVwRE/UkLnaSli7K9TYUI2N4fo4
        rQKRdtJFwW0ckUmr4U9WT52t9UPxf6T3EdaE4GAAvrnkOtHn8q4v3KMmYLfcDc8sMfBhadbxbaae
        lrl710Ftolc/zpYCo7IOmg821Cd9XBRzNGAQsdlt6a1B37Z5DxCdHRzQSgBbqxPlECJ0V4cIG4Cp
        jAj3fJtLHBgN1bHo8SPMgdPUb4Vu+QZtSShl/skJCryTeLKgdJKqPmv5BCtXzJuiMzs6CyHFixJx
        SAGtNxZtMhVsR1wnpLSDRAOOPI4Pxb1fKQy2xSKGjjpkmILfvmO72PDbsiTJvD4SGFmS24Nmom0I
        UwoT9OeILSsNAeoOBMhp11v8ds0ZnL09XXCWl79WlFeLYVKR1MpoFzQ8YVdHcIaieqwL/iW9lqkN
        QA1dvFmz+1YFKT5IH4XfHkrAQET19H56OSShJr33nXv2twrFNThlTxZ6RM8XYFGDzMyS1G0tQcYq
        yb1XQTcEoK5MnUjiT0HpPbXfa+qAJraE+M0uGuV2qogVOjb2Di7u5g9rhOkcKIeESotL3PVujkp7
        5mkEWkvjNP32LfRAy7odp3b71DZb1eAgVz8/or+g5dYiv4hleYEtkpnkeYzyRwuMKyuuqp68BVti
        d/ym76yRR8hliNF+0W2UzP5VoQtSNV1PuqF3gzSeE5XkoC7O8YYIbVRpd9ByXrP42J7uWEPkBtFs
        iovcxdHKyd4UhuMQhTlDATU5xqUVKvXok+164KRmih5lCbITAAnXKIMxNQAiFqxPXbiySbz7IGhd
        R2yTNsng82aTrAg5dMWzN2ErTl+HiYzwH+13u1sSGHdVOlA8TKltLOiY4m+UuSwPRLmUbdl+bPCj
        TOnb0q4ZznDh2eJiU3rls1bgfN4DsNGkgyFjn9+cuRklYZUIg91UhCEo5fPc8KQJuFxuAWpFYsdO
        W/36xTTtSKFCXUxqTsYCfS2cI3Ajr8YQGWsGLCTfvN0FW88G1q4CWYeIb0lC4PFzy6tZffCjDmw8
        YuruAlEy2kxEzUMlvw4f0Da+7iy0OFDE9WIB/37d/fg+0p4nUYxVOsiF02Jt+Ecl6+mbdLAyx0QU
        yM8t5Euj+y0CQ502n/atAKEjcB/DEbLHYUUUvKNfmmHTDcPIgLXL74k4Njl1mFPha6tuDCQZK68g
        RzVk4ClZ+aD2YS+Bd46FL9TskchQ7A+ohlFQ5+WieHoAB3g7FYq7YIs8olUBbff49R+ci0sgHjuS
        AWEdbQs8FCfPfvTCQgy5MNi94H5YZ7lGrIWCUOVTrtMWMscuh/B8Pp0KInQkEhpNmUQf6jNis8ho
        F80fSr+s3R3jCXRPV6ycgmeaDssEu6rUNLJeOvqhsnAYG6oJILhD8lt7/DmpUaDgIadigUCoYKpD
        NJY4bFv+3WJjG7nYVLP8vPL76SPjteK48VIicndGVVS5ZL0SrZravjfCN0b7JOT4iiGMURAJkcrn
        /gnG5Fzid7gweYOZJMUC+0Em7Q5EaFf6MoF+g82zM9Cs7bjl15gzE5iGvgviBvQLWr3f4GI0FIEa
        TOjSLGq2zNdQ53fvQPqZ9rX4msAxnOjt448Ccak4qpHNeR06uFiGxx9XCd0hEXD5l2dMvCjGNneG
        ycpRKF8TBppLnC8qvYjbK5h1M5NB5BfFDyXxSAcu2fmGz+t5SAaEsLPkj6kABpABnnCsNRq2Y7Zn
        rA4Q7atL3QYNZ6aIdSGgen3L/Umndnwjh0P1vbOHj/tL7GwchAoz8gf+Ng2c7bTBS7sGCLdaL0JJ
        rBxegEOIY7xODQgpkfGzaN/AqelpGoIC+UH93LnyJyFMY0TCS7oZ2kGOu45+5/Ex2uJ5c+XY+2by
        KS8y7vwyRDHbjOlOn2Cv1KR87xBvSpzR8sIGVLSb/E7u7Og4agXqBEOJG+TFb6O2Jv20T1xR7UCp
        wUR/eyV9d36HZJZ/XHhHCml7pD5B/yjBwb9cGU5cysyK33vHaY5XmnHHN0eKHWKE03cZnJjr1y5N
        7dFIG9+JIyR3wpUkdSK03/w6kQUH6c2krdSUxkdWGM/SsSxDTEGGi99JwqYtgu1UUzj9Pa6G6Yc8
        NSWbHE9K80a/nfbNf7CNLmlL6IywFiR/DGFh30d4LGBPpqYz239VM5toiu6yH8XSp7dqL1lWBOpx
        FB23A5lB1yvMryIlAbRRAX1++zk2gb3eko+yMF7XVR06D0PwOE1oLvLdZqd7tWtVzHayCpFaLR7W
        3Xf3NFQSGrfQP+PQVQiUFKukqj47T658qPEqIheKq8l6vr0xGpVwTd5SH6mL069drjjSiEI5/+Sc
        y2vvQfglSOPOxSUL+p2M9LxLJxQ3LUEPCWOose85mhERa6nt0JtfnmKPPvc8UzGEOqGDzLl3TkiQ
        8Xrs6YysZ4aJVyeyjSoRhLi9LLtPPSlYXSjkUjmWr7PvOOEypuA8z7AWujWaw/WFsmQ9G2f/EfI8
        FP18Gcu3iD7HY0KoZcHfUW3x1F4z5mwnC95V+Ruk25ZMQqvx0K/F54Tk9KaCbei25i1I9/YjwJn+
        iPmiVywm8EGSCaosjPLjE8sm5sBcSf16eBs5bdx9wGj8QOe5318e6Y8VAC/qp7JtRRzfj+0fda7a
        37wFjIcBJEuSSbI2dxjMThZLmuwmQssx4tQHADUuoo2FuUiclj3wz6OZsvfKsgYitMGtuzKj0P/c
        t+XCWRav6E8K7skClFjI4iPIJe9zBVrjB3wFqPJVcOym0H2fYEL3hfPqWK2faM5fTtn0OplIjkFI
        F92ugo+m47FdKVVw7Y2VjcP8+juTxpCBWl3wGFVf9ZGMqrJeWI4vNYqh6a+/cH4sYUC96Nq0GNM9
        ihT3dU+phIYamr26K70bZ9tFD3KerJXfrHDzzYRBfSQ6mpDIpSuLEmgxJCsfVVm76VtkdSxeDUdv
        JMwOwtRbUhFpwHFtHH/L/jddpAk1SC1Ic+F99/2imn77SupWNuqtaWRU7wKMhHXctmFgOxKPCVOx
        M70ldjaNdmK2ncQnLxsXt9A0Z6Eg+CWeS0My7mkXL4Yw7zxyTSKy6G2BeLV4W2mh9gBu4uDqfBkJ
        sSV6mj3sq7CS2QkWpb4TtlHKlrMHQcOWaldJZwQM9A2b3B0IZXfvCy/neyLFkB3Dlp67Tje9kXlo
        OlUUpp4HaeJl1NRS3tJRMDOFm/fMq4FWRc4Gn4gcXOIOqVWYpWSUxXcllu3wqoK+mplYtGdtPF0w
        P+J+mt/s8EV/coOV4e5FoAvY3Fk5D0b7IRPPxmAZn69wNXNCeUvYHMkF9tiH+Pg/INiROzfzbtPN
        qaeUqU3Vzd4wv8dYbqnlwZJyh85tUnHiURui5D21zIJoDMDrlfi4kjMn/ATZxArmqzQVx3Wmhf25
        /MD32BuVc8FfcD4HAUYuGOW1pQJhQkIZBt+9bZ1QmonGT4uAEUBr0mnzsyarV2E1Ki6nU3CgUr0a
        aEObDwZjIIjGAvp+rqr9OM7Xms4buL/C4JExaq5E68GgIbRvbygrEJvowAPZByQxtCxqua3Sb42+
        BxA+a/stVTMo0TBpVxmhqxYGOosFWpE0jEi+LlYjv4v8G38FCbYgzy1cSX2lXd6VkYAe7JNIs/jJ
        0pWw+Z5fyKrfJlAQLwAuNjqiMSWq/CkxqFePatXK+64cv2jiVfQmLtUXH1ytAo0TeWVftc1r108y
        LyuG5WvvUxEngUBkuUZMj7e9SNshYIa0313tj3sy0mSWA5X9m/JbFsySB19Gihf3AddpqLrm2SUN
        eaKyveT9IKaoa5BN9ZV9tU/3PJPniJxevzcKzrcbjjnh4MAbBm6v1rF9EV1pdhHveTt9T/XGT7Hw
        ZcctU9LI3ngX7K/ToLTmkI/It1DRi8YvTC/090r9VfeM3wU01MD4yUcGI/iWe91FCqbgaeWeTE+d
        4D92bLaON1dY1sLpG+6Y0uo7ISg0vvnIXQJ8QtWuV2RklmJjxkBq7mcr8ahmDXpenZC2dEgK3NdN
        VLHTB+h1Z/PTiMI3B6RKFtzcMCoorFA0gVVOrHAklZfmbqqhltfWqWPKqiwqt6ekZDfezb8XiTU4
        OU8SgGHfRp9Lao/kaS8iSaGNEEYtyFNzWEQrdwUmQpTRxerHN6L7GKf4LdBSkrSLY/y9H6fI+1iL
        CHBuIZpvb2xmYv6JNb7ihgqRHaEUa1LZfOvLuDrC+bNcEV4VrFaqxBxq+wIqdBvZQPFmTKWCyN++
        BwY3Me1uVx6/VcWDPq27YcUQRJHa+c4UnVR4I8Zih7KvA9wUvsKVLbbXqs97nHRKxcOy2X0R4ev5
        O/bqDxKUNG8zwQZ1LGZQjNXRjkMxRpFuogfW3krvjaRWjc2x8k/xNFYNalIqagGhv1/ROQdrt4j6
        kY/uiz5yP971t2UwVBJfeTrMCAyGilZKBri8c+b2TTj36jWZkFkIkFYlurKtECgorQZ+wDl/z89+
        7WRGpDT2I6gvFTwR6sulTDRf3GUJ8FUJA0zFkyVWmyYQIIjCir2heS7dq/zWZv2rvC/09sbf9p2a
        n0cFCkBDxi+yxjauuxyMwAccVmLMSAjHkyMAQeKcwZozJPiD/qYZRNIimkVaYNNqwb5jhs+Ou17E
        sYSN/42O+RPwugZj3u/TgIA3gCItpmO0zrRaQ/gyqwM1sbyJgxvry0YPlo7yxaglTXl1NT7wEYn/
        gDgU9cPTqGEcqFlQCHeqOLTNXN14LpienNJVIlGvabXFGCl5nrhk/JNLAhoZGqWTDgusy3ur/WLO
        aYpGR3JfazDVEMnRRwU3fh4n5bS3X+nLORPYBEtXx3RUgWfWZebZgedbvaVuh0P30SfmUY62Z5/F
        OTh0+vicoiYCBWHuksBq1HHvZyD9faYAaJLp1CIpYR99mr0vweeoGsCzWKmyyPIpib9dajiBGoke
        EhLCmNXuFSAPEvVRSFieZiyjoHgMkoCx7mmVRFREnMO92mBn72DFvf3pagZEoN1CFDAfq35utDsZ
        VDl3oJ6bAvNTsRjzL4HelPYugYq3E5qTFefJ9SEaNHOgZ6KaDGaRVcChL5v2SuatIjbH8OaFP3iO
        BPJtPCACi12EtCTnzCkEoiuXi4l8k3QHakdLodvuk1nNUV+it7Fv7pgVWgGpMADXDUlYbDDkTn00
        uircT/YZqp4hmuAjQDEn013YKcNDnyABf2EvbWn0f/6jXwf/sZB/LOQfC/nHQv6xkH8s5B8L+cdC
        /rGQfyzkHwv5x0L+sZB/LOQfC/nHQv6xkH8s5B8L+cdC/rGQfyzkHwv5x0L+sZB/LOQfC/nHQv6x
        kH8s5B8L+cdC/rGQfyzkHwv5x0L+sZB/LOQfC/nHQv7XspD//1+a//uvf/0blxYho7ENCwA=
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
      {"sheetId": 21, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "7"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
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
