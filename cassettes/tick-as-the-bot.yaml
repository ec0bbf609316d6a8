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
        H4sIAAAAAAACA+293XLjOJYu+ioIzYnonp22SyL1Y3vHRIx+LNuZdlolqSo7e6rCAYmwSIsElCAo
        Wa7JiHmVnru56IsTfXEi5tztfJN5kg1QcqYz03ZSIkGK0prOKVs0hZ9vfQtYWAtY+KPg24QIv3D8
        b38UJpxNCBcOkR//WPzh3CocG3sF4QiXFI4LTeZ5jm+jNmdUoA4ekcLe4sX+fKJeOO2et+SjEXes
        zlelcTZrsoCKwnGpulcYMjfw6PJB+aOsAA+azGW8J+aqIvn+aPEg/J3IVhQPSob66ogTQtVHo3Qk
        Pw7cgKhP5pFhfPwoS7KwwGFvZI2th9+nWL626GTgE35CBZGF/orDL8uuCu7Q0fJjoY19gc4plY/Q
        BcEj+VCW++h7bcY9LNQXBbkTnz+p6v/I5r3f1ZsrddIoGrUD9FaWc4yETZCUlj8hQylUZ0Jch5KD
        Lex0T2Bqyc/+mn17pth3+xfJFnjaSLa8nuAEjyOXuTqwpxzPURu7ro9OA/nfZJtf3C8mW+B+VsWt
        Q1lGyYAzNkYXmA4JB2wTw7bJJnKGWvL2MnAJYJsYtld4jBpyULgSAjibIK5qxkYj7K3N1U2en//n
        P/4TFUuoPuHo//x/i5kEYRFz4MtPhxe6onocZzDa5P5eMr6NxnSL+GP0f/7/aD0rSOt6rH4G3JHf
        /aeRY/2LGX6VWoQr07twfINdn+TLtCZCKMs6Fgylcv5xGNrEktobC4ej3MPQlqt0VB8RKuIx4jD/
        hHhYc8bTjNLGAfH7AoxnnEbm904jNUqu4S6qgLsI3EWZdPpCSZYH9BhRuQhHcyK2sJPhgiLsZC+g
        qFhDl5gjJe49VDo8LhbRL/3mFna7yajgzN1GI7sr5ah0lCrJ+oJM4q5uB4y5yw+LaWcvL1B0OJk6
        ZLa7APxCLbbD4sfynR3vPpJGk+NqHuaeaYCy8hBG0sbSYB+sgYeL58ibI07kq1NixfKjbQE/rqaE
        c7VWxQqSwBXZsKTuI0eaH1ezhbevze6IjxhFJUM5xvaQuV/ZCyc0TrDP6AYQqWezmQRNrkK20iAk
        lhKEkIt3Z224nyn8PQs4wtSfEZ5swd04BH6mTLmO1efIV67ft0zY8lEe1k4vr/bLj1f73wXVVl7z
        V4xv1vylqIv+4lG59GjRXzk8NL4s+g8NsxIu+j3CR0tBPe6CLzAXXTY7pxa5k1/YKxBqfflcWr7R
        DFv25aF86etHZYXUCwWXvinYeKrg8vcFV39QrvFNuWZC5ZrflFtOqNzyN+VWEiq38k251YTKjSS3
        2vflHiVR7tETRDOSIMQaDY5U7joNjsS0NRocqdx1GhyJwms0OFK56zQ4km6s0eBI5a7T4Oo3BdcS
        anCkcp9u8O8ruY2fnVX3oqygCPaOC5En6r01d71kZljAe5kvA2KRaRHweIGhkUp5KoQiC0yS9e8J
        5qs3kwbegPDlR+UUf76AhNvbkOo5wXyM3mJviW8siL/S+o4suPBiV575gy4aXY74waOert/NSywI
        k73kn/6O/cRJ1HKmji/XxMdrgaeJID8H2HXEPAGOUBIIjt2NYsbpZSK8OOHOGJ1JyBLnRJcMGbde
        mqMXg8ijShbr4P7JX/pyHTxRnhYuV6uFfy1EqzHc/phIbQlD0ZNIyI9bysSu44/j0rDJqHI9Y+FM
        k5/iGoE1ImINJr795bJx0v2KHb8V/p/fCsWD4j/9Vrj8rfAsMb+aH0uVYmqjX4fNCE+AaO9O6m82
        imUtMo1LsncORW/ZLHF+dfCcM9dFfSawmx3NjtIzwlrkhkiFTYBnvauL89b//Md/bhTXGoHjWnHZ
        Ju0QtT3besDo8b9El8HolGMrEVN4bSFokkPnvN88O397inr9ersNq3F4b/1V+17i5maHRXcQJV97
        T/nklF+g44ihHZ4Cyawt9RHJsPbTbpZi6GdY+VkXLbfrZdiItqM2X2fYgPeZcr8np3k+z5T+qEkc
        Vz7JsBHnb19nWHsrUPzTZQ32OqWYpmCfkynjqMt8P6antRTTJn0Vr/7K6gZi4sIulfaNUrxumFkt
        0SoHlXgCrBc0S0CjFhkxteg1o5/+5qMm5hzTexyTAmZMTYpXfW0DFMkw9k0jXjfKWSnSoT7pbboa
        mbEjQVx8+jtFp0wq0YtB7kh6VNY3oOVkQjLN/bIZrxvVzHyGuzsdlWPqUZdZzL1h6JLIpyymFhU/
        avPcxaJfelpULu9XYmqRkZUWlT+m7nfdFC2qxNSilkNGDMlFtPXp71PMYxIgpnXd0qZGkcA8q795
        n2K4vFLer8bUuFJmIdXd1bhqXI3jZIZ+xXyE/VwvoWJqW//ql9OzFwOPiStcVSpcNaeei21ccG1b
        SKgRuO6EUAgEQSAo6UZAcAeCO1sZ3OnGDu6cOZz5toMusfADj4mYroCXttLHDvFoXZ+ss9Gqs9i8
        lNN1v5GBqDZjGdJNIJrjk4mtTiS4ZJ7tsr+pS2PCNUYh01VSdroRN9TZyLFymLGVg6AL9tKkn8oC
        /ZVWxXh58b0G7tIK7hNq5VRhKjs8mcSNxZwIG1N0MnPiqkxc66u55gE4nSeCNpn0pYPKrnpymxfx
        j+4NUSPglAiR721lJf1Ksxle1HI+9n/pOs5x1Tvvn1+9RZ2L+vuTbg8OdMB7cKDjc3o57JGddd2f
        ZVh3J0vnZoZ1v2SA6Be4I1DmJ0fkghFOr2Qb4Kh3mxDZ0LO+iLu8CEaEEtRw8XA8I27cFWbqm0WS
        RWONJU70AnSckSlVNqe+eO6vzfa7tXq59UCU4irV6wBT1Aqs2BEcs5Tt6NDKenRJU1er+4aZcn2l
        3dzY/foyt2OD0UjmzOvlsKOSEzCa8a6IzVXwuH6/5M8FlvfNUiHVc4hGNafGQ2yHbo6HiF4vJqnf
        EEfYiwVGzNHhKN+jQ/1VjuwH09g301xbmKV9s5zXXfMHu7u6MGMb5XjqWKhBOP/0dxY3ccbhjo8Q
        zTQ1tvrigejk66vsl42cjhC1nR0fLtoxKd3B8uNwjE6Dew/TbN2TcfvSznh90S6kedI7uSzN+VN4
        Y2fXC812AlvGkdR64ubb27jB309e2Sv7FSPN+szYaSQycybEPNF8dpLfHcBxh4ami+eCUTk6BFkH
        Kl9lHIvQGAtJPgWFuV810k15Uans5vmAHI8OrbhnqFoEU9TFdBTXcsjajZB1nDPVTQxV88V0GckP
        DtXY6TnyGqhMaXDQfU1Ap3vV65w0+7CzHN6DneWwszyEnpMp6hH84hYE/ftsJzzbHB6ln8qZ1m5k
        WLsZ9n0d6zTBY2mp/AH6CH2EPkIf0+5jOgdGwb6H98C+B/se7Huw77+377M9wbgLM/1OmznQeeg8
        dB46v+z87wsAJpxNCBeOAkFODDYh4twqHFf2CsIRbpjBl+M5amPX9dFpIP8r55jwtf5i2jntnrfk
        oxF3rM5XZXE2a7KAyvoqxl5hyNzAo8sHpbKcmAQeNJnLeE/M3XBW4qPFg/B3IhtRPCgZpaoqmxCq
        PprFytFeYRBOW8WDcq1cUSIpeISPlkJ83AFfXTDbZbNzapE7+YW9AqHWl8+l5RvNsGVfHsqXvn5U
        Vji9UHDpm4KNpwouf19w9QflGt+UayZUrvlNueWEyi1/U24loXIr35RbTajcSHKrfV/uURLlHj1B
        NCMJQqzR4EjlrtPgSExbo8GRyl2nwZEovEaDI5W7ToMj6cYaDY5U7joNrn5TcC2hBkcq9+kG/75X
        sLDA4fwhJ63Ww+8a/IF9gr3jZHPGfjc9g6cNPIZrHmgheBSQ47gnMbAv0Dml8hFalBgWmCTn3xPM
        j2NudCoaL19hm+gtAVI9J5iPkXJ0Hr8Ix6o633aIaxXSWv9Eup51xA8edTRGAgbmhdlh/cT503Km
        ju8werxmsmMt3Pg5wK4j5gnQ48cZldNnxellIpxocCIEatp46atOUhJdMmTcOk5xw2Zxv5jcSbIk
        oehJJOTHLeVi1/HHcYlYH4048X1nmvzs1gisERFr8DCplOaHxdRGvw6bEb6lNGuRaXxbintyiue+
        SJxlHTznzHVRnwnsZke2o/S41iI3hPpkS9nWCBzXij29YhfTIbEeIHr8L9FF8OLWrARE0Sxs2paf
        h738vX693YbVOLwH+3w+m5XKI6f8Ah1HDFVWPbjpFW56zaIRkDQdboXd6tzpvdi3wp7iAXeIiy6H
        TRc7NNsLLuPez1TVfDg0YorxuGmEy5kl9sjHtU96NCnuRbF9wvkc9QIhYicRPkw7iV+S6V1+dP2y
        hrS8pgHXCuZP4eJePnuJuYMpQ22peC9ZeWnMXPX8T1ym+WI2zHhJInXnr9WYtXTT1SjunbR1l9xh
        tU5CzSAM59vYyzYJ/hYoU7kcO71bbpUpx7pUiRvI4ZgOHX/Ikkn2eph2staoibzSTIRWNXVd2qvb
        uNMnvU3Xo2pMPeo6QxtzC51hz2PUytgrkf1y6n/+4z/TTGhWjp1gzMxpgrHGRlqC2xYgagSuOyEU
        wkIQFkq6ERDqgVDPVoZ6urFDPa8J//QP6ngM9eR6n03xBieZXX0OXmcvVWexPymnzmPjoJK+ADYk
        D3vsaE1dviyVQB2s4Jxl6+9qJqkIaSxpIF6SBeXjxktOrECuqRm6HJ4Sku1FhmsxPqHV8hrYS6u1
        T+K6IfLqh8qzysSNjVw6Y6J2MYrYvlyzskHGUkK73zfZD2TuqmnUvIi/TGAeQW/VlzK+Dbula8RN
        TGW2YoRv5fpSha9zr0LKVXgPjmJAytXQbM8y3WuWjsgM637J/NAvcEegzM98yMUinDvJNhixSHUL
        UQgNq4v4e3aH6FfsfwjIfcyVpZntTffNHboct1TaL5kp11fOqeOhsrP3Zpdi3/rIyQw1sS8c1804
        JBP7dtydugGzVN430rwet1TZN8ycnrHb3etxjbg60ZaNDIO2Tcx5AmPEUdZjRNwC6jm6Qtsw981S
        mvWV981yTseIUjGeXCv5HSR6vbjHcG3mYR+dcufmJu55drOUrRHQ3FwjJPnjh8a+WUmzvsp+uZTT
        bTCVg91dZZhxSf0mPKffdDEf53yNUd/c4SV5da3ul8sp1lc29it5NR9qcYeHsze5HR4u2nG3PwS+
        cCjqYEHczd0Wquf4Z7LWQztNda3sV0rJJVnOn86bO2sQNOPy/IQ7Q9RlPvY39zxEGuNFXd/3kz8X
        LqfnNFcLlcp+taTrOL3urF4xF4G9/G4Ajjs0tFgwcrGPLkj+cnolHE/IUzyiUt2vphmPqBqxs1Rk
        t1F6h30JrbOYrO4xgbk6TznGHhN5j0fskruxar6Y42ITc2pUcpsWNKWgpe5U/53uVa9z0uzDHnN4
        D/aYwx7zEHpOpqhHsM+yTGfTm/BsM2+UfipnWruRYe1m2PdduGce+gh9hD5CH9PuYzpHR8G+h/fA
        vgf7Hux7sO+/t++zPcu4CzP9Tps50HnoPHQeOr/s/O8LACacTQgXjgJBTgw2IeLcKhxX9wrCEe7i
        rlVGyYAzNkYX6k5n7stZJnyxv5h4TrvnLfloxB2r81VpnM2aLKCyxoqxVxgyN/Do8kGpLKcmgQdN
        5jLeE3M3nJf4aPEg/J3IZhQPaoeHhiqbEKo+Vory0yCct4oHxaraACkL8ggfLaX4uAe+uiW2y2bn
        1CJ38gt7BUKtL59LyzeaYcO+PJQvff2orIB6oeDSNwUbTxVc/r7g6g/KNb4p10yoXPObcssJlVv+
        ptxKQuVWvim3mlC5keRW+77coyTKPXqCaEYShFijwZHKXafBkZi2RoMjlbtOgyNReI0GRyp3nQZH
        0o01Ghyp3HUaXP2m4FpCDY5U7tMN/n2vYGGBw/lDzlmth981OAT7BHvHyaaOfWJ+BmcbOA3XPNxC
        8Cggx3HPZWBfoPPwqj+0KDEsMEnWvyeYH8fcDVd86fxMwu1tYNedYD5Gytd5/CIcq2r9KZc2teUX
        0loERcrCNOIHj7q6fj/fYmFjihquHNrUhV2JE6nlTB3fYfR4zfTHWkjyc4BdR8wT4MmPcyynT47T
        y0So8RrPUVOWw5eO8yQl0SVDxq3jFLdvFveLyZ0uS9S+kEjIjwlw8ez89GyjiNh1/HFcFtZHI058
        35kmP8c1AmtExBokTCpJiFFMbejrsBnhScyL/e7V29MX72fIgGgtMo1vU3EPtR3ui8R51sFzzlwX
        9ZnAboZ0K5VTo1uL3BDqky2dYBuB41pxCddxxNBWFnybDeXbny2vx/8SXRcvrspKQCRrXbGZzgb/
        Xr/ebsP6HN6DzT9fVrKYCzXOhAMOyTSvNFzauqWXtkaysCCnOlzwus2p1XvxL3hlNkWXUlPZHGd8
        FDle9VXNp0Uj5iA38pofsLqrl5/1Yt8L+1r+zZsjlUV04sdN+mGaO69GhrFvGnlVo929YLkX+7bZ
        BlZpNt85rutgL3eZtb7Op6j9TtrEt6yb+2Uzp9kmdljn4l5X28Xep39QdCXfYRlfV/sqe5VLM/1k
        eb+S1wRQOrMYb7rCVWKvuHwysVFP1h07QVw107tyY+p7/+qX07N057hKOXbStcwu7DXiWpbNHCtd
        NW7oy3ZcZ4K6bPSiOzrSoGuknTFt4xZoCSQmy0yNyluoRNsWQGoErjshFMJGEDZKuhEQCoJQ0FaG
        grqxQ0FN7JM5usCz+D7sUvr+mKSWHOtszuosNjrl1Hlm7q7Luhs79qMup2a+nLTcT//Y4MhPfK0p
        ZOpOz8zTVd5l5Ygbz+nPOaMEvSGuO8/W07XeBtKEIjVrYC/t4D6hVk6DoLFdVfUcK005thnGXTmj
        tHAwsgkXcRUni0lFs4220dZUbO7nODjSvIjJ/TOmDv+hLhvaONfbaEr6tWYz7pAr58E6SicXLKSA
        hffgFAikgA0nsizTz2bp48yw7pesD/0CdwTK/LiJXDXCkZds4xyL1LsQ4NCwuEjoXs4Wpg5x/Wwj
        HPVXm3vxblzDXcexmlK1kKtjPNXMUi7E9D5UTnLrfSg1Ym+FptZchfKoyNtRuGS/X9d3KWjyh4Wk
        spYLqR5OMiqFfDprYh6JqfRzOzYYcVXijcPHqIl57L0RRm1zL9XO+sbf5JW18uJJwuTrq+6b5ZwO
        DpXYN/a+ye8G817cGZNanMxQ3Z1iji2WbeyinbGG52ltYZppVlbZL+d1YRH3qFEvt4ODGXfKfR34
        wqHojHBOeNwsG0a+dbuVo6WFWd430/Q7lI39Sl7zHuyy9XDRju14+PTfLuqGmx9iyr+ysSv/VIaH
        l1Y3yetrab9cSfP0qrlfqexmeqGz/Lolm+0ENgSitvwPmWc8OGTuOtAYNUl+dKi+qK3Jjw7V/aqR
        08XF0c6ODt24o0PdZdRnqM9cEtvvUMrWNdkqbGzYRIu2pul6iJv2wshpaqfXl7kdGlpxz1w1be74
        gk1swtFlQNl9xvmdNjfwsHHGww8ybGxiRo9yTpcWKY0Quu8h6HSvep2TZh92ocN7sAsddqGH0HMy
        RT2CX9y0oH9P7oRnm/aj9FM509qNDGs3w76vY6Ju6D33iV69BH2EPkIfoY9x+pjO4VKw7+E9sO/B
        vgf7Huz77+37bE877sJMv9NmDnQeOg+dh84vO//7AoAJZxPChaNAkBODTYg4twrHtb2CcISrpocr
        PEYNPEdXal7x5QwTvtRfTDqn3fOWfDTijtX5qiTOZk0WUFlbxdgrDJkbeHT5oFSW05LAgyZzGe+J
        uRvOSXy0eBD+TmQTigeVSvVIlU0IVR+NalU2axBOWsWD2mHZVAIpeISPliJ83Hxf3V/bZbNzapE7
        +YW9AqHWl8+l5RvNsGVfHsqXvn5UVii9UHDpm4KNpwouf19w9QflGt+UayZUrvlNueWEyi1/U24l
        oXIr35RbTajcSHKrfV/uURLlHj1BNCMJQqzR4EjlrtPgSExbo8GRyl2nwZEovEaDI5W7ToMj6cYa
        DY5U7joNrn5TcC2hBkcq9+kG/75XsLDA4fwhJ63Ww+8avIF9gr3jZFPMfjM5g5cNvIVrHn8heBSQ
        45i7q9rYF+icUvkILUoMC0yS8e8J5scxt0EWXzq/n3B7G9h1J5iPkXJyHr8Ix0oa35FlFtJa90RK
        oj/iB486GWMHsbpA1pU0GnHsJc6fljN1fIfR4zVzImvhxs8Bdh0xT4AelASCY3ejmHF6mQgvljm1
        O1g4n/5fljgxumTIuHWc4n7N4n4xodoShqInkZAfE6Dj2fmLl06kz8Wu44/jEvHtIx1LdDgIrBER
        azAwsbRjxdSGvg6bEZ4AwXr97tXb05czzafPshaZxiXZO4eit2yWOMk6eM6Z66I+E9jNkGulcmpc
        a5EbQn2ypbNrI3BcKy7bOo4Y2spqb7OhfNt6gOrxv0TXwYvLthIQSaOwaXt+Hjbz9/r1dhuW5PAe
        bPT5PFsrp5waZsLxhmSaZRpuh93S22EjOaogwzrcJLvNidZ7sW+SPRE2pqjDJiTjhASvdOXDSOpq
        wA1MXZ7ZVZvVHb45rRf7ItqLYIh99IZwnu2FgfWYOlfTLMKIOb5NI6f3D5Z03kyx6UoU98LaBqG3
        2Pv0d4p6mApM4ybrLKed8SLJ6SvCZenJZ+PdL+c1Uc0O3xTdi33pbcshI4bq7g2OnQGzlunFn5sw
        fZXL+xVzN/NE5lmHKrHTTLuOXHa9ZjaNf0vFUdop6BOfudJM5lbej5tfrZTT/GrtHCtcNfauEp/M
        0WXAOZ5ne+NDU9uktaF+jgTylZVyayg2N1Hnti3e1Ahcd0IoRJkgypR0IyByBJGjrYwcdWNHjk4J
        4yOSiE0V+xLOV4UEz82utT2rs9jqlFNPdHlnoznd2NGc13g4Rn2beZP4S/ksomrR1w2FTN11mSmH
        oe+enk3XDTP2IR+PUXRlMS+mYhym7/pIdH6QhmqfUCunnt7SrjqeurGjJZf4bkZcF71jzPJjep6K
        6TvcE3Iq6S1mK6aJ/IZDmhdxD8HgOSWoRSh1/Gyj+C1dfsqkFGAXp49mri99+Do3LKSEhffgpAik
        hA3XBFmmo83SsZlh3S/ZKvoF7giU+ZEUuRKFYzHZBjcWqXghqqFhKRLXl+t43hydOoOBn+0FfPWc
        X8DXSvcgTamScn0m3N6bMy9FKS6l3xBKibDRKaP32CX3+R4gYt/PHb+ANFW2um+U06yvvG8Yujb6
        aT+VFHfTW6Wf21HCiDtKXIYpD1wXNdldtjGvvN/h205RX43KvllKsz5z36jk9Oxv7D2xOb7nu9eL
        m4EJy4/DMepgy3FdnO12kfqrjFVc4xCV/HlHY99M85pvo7pvwiojbwOEGZfSp5yMGJ+jd7YjYu4m
        NIy8LxGaOfJClEv75TSXGGZ5v2zsavqQsze5HSEu2nHtYsciLrrEgmW9nyjz8aGeI/uhXNmvGGnW
        Z+5XYqYXKmfmgojJzEp+DYhm3OGhweeYoobDrWy3UmWu3K0cGQ8VqaxpLi4qxn41r/7J2s6aDt24
        Y0PPZjZxlO3gBxbOW/KWZNW7kaPwRbX0YtKK5Osz8+qb3FnPZOssIcfDBfayTZCRddyimaNFxQ9y
        a2xiLo9KTrPnpDQ26L6uoNO96nVOmn3YiA7vwUZ02IgeQs/JFPUIfvH8uv5tuROebbqP0k/lTGs3
        MqzdDPu+jnGa7Q336VzQBH2EPkIfoY9x+pjO+VKw7+E9sO/Bvgf7Huz77+37bA887sJMv9NmDnQe
        Og+dh84vO//7AoAJZxPChaNAkBODTYg4twrHh3sF4Qg3jJgxz3N8G7U5IUiaSlT4cpoJ3+wvZp7T
        7nlLPhpxx+p8VRxnsyYLqFB7xoyjvcKQuYFHl4+MkpydBB40mct4T8zdcGrio8WD8HciW1I8KBml
        qiqdEKo+GkatslcYhHNX8cCsqXMWsiQLCxzKUVbaevhdw5Ku3T05QfXTk7d9FIZtHrIGvfBPS93f
        Zy6ChcRuLyQg0Xym1xlvRFL0R9lToo89MApA3irIW5XXvFXZ5iv6POBEsT4iXif1XXeePc1PGQ/Q
        WzzGIzzD2ab8aOnaeJX6PvkkM+6+MAmtuV3vuQ1g5OYGvcNi7FA/27vSWxlvnW5mfe7rpb14mjln
        ZjIOLe+LvGSMxz0UXM39Pcfp789Nagfq4thraiOWnDmn2GIcXd0SK+NcE62cH/eow5C12pD1HvuB
        7XCG3jPfdmLT7yj1KSfquKWtXZppcZjqWHTquLJqwVCf3OKsz541c37EJNcGlJoEExuPupHHo4vA
        8dEFYRTHPRltGunfZ5BXkyeRJdoTqTufm6WpsBmdowbHQcy72Mzqbhs8jfwOMeVMBpjzqcq7EAj3
        pdTqacxurdTHl+xcQKV0x5emjblLfNRhdEiytWjz7gRqwYJqtfGlwQaogwVxs3U+ar5jNP41chku
        qcx0R6NwxvkV338IYmcjL2erzO1CvnMGtHpbsp56Is74nMg4pkPHHzLUE2Rik9hBETNTx3Rp+5Ze
        yXibzcjD0aVsrk1m6JK5DsXZrrHznl2omV/rKJvhqIMDFzUDMsV+vj3Npe3zNFfSHolagS8cinpM
        sN0ehrJe5L2UyXtL7aLXxP/03z66/PQ3noBdbmz5fcY74F2KPmw1OKECdZ0p4Rmnds77uNPcfufS
        S7TM8g9x4ElA24wVlitcGQmtQP4koG6ZXiQD+rb9+tbC3Al89J5ZcQNkWatbE0KzukOzoG0xta3L
        5qjOh3bsYHQ13yvg5g7v+4y8AgZti3rb3/P7AnyCOoTHPxyic/dHHjzfLTAlQd1+pG4qwoR65E4w
        mm3UMfPAd+a37PTAltx6dcPuVOrb+yDbyFoz5zNTbC/JS1cXga5tsq49cenjc+YL84NP/4XahPPY
        S7cdP7LXAK8k6NsPTxQrRaNDghr4Tuy6xjV31zFpgLMkLZVrf/ov17lDXUxHcTezG4f5PsTQgIOg
        oHFrkzeyxjW544tP/xhgF/0Ve4zv+NWfWccEcrErDpQuptLJ+c3CrosuGRVsjvN9qWYjYz9nK8eu
        E1C5tFTuc86ZHvbx2IHF3I4G4mAxF1PlutH9lQGm6MKhmBM/3+EB2NWl/cgXaFtMbWvNXaluTbVj
        mWebjLYJJwQgFrfl2nbKyQhdvnxtWh4sSZjZwF+Slba1ziLPbYRSx0ddJlsbX+V2fBclHIADhfth
        +iAf4yGqc49Q69PfuHO/22fld/ikAFiUKalcj/CRw+QCjmI3rr8kbs6uBqzgICSwgRq3qV3WgwWw
        AFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcAC
        YAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuA
        BcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAW
        AAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgA
        LAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGw
        AFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcAC
        YAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABdvCgt8XTJhwNiFcOIoNfxR8mxBxbhWOj/YKwhGu
        Kq/JPM/xbdQb2sQK5KO9xWv9RXWn3fOWfDTijtX5qizOZk0WUNm0UrFU2ysMmRt4dPno8KOsAA+a
        zGW8J+aqIvmN0eJB+DuRrSgelIxSVRVOCFUfDaNW2SsMJHnVJ7NmVJRcCxYWOCSzrLP18PsPOF4Q
        5E58QXnvOTj7J3/pfwXmvxZUlY+K/BWH7ZHoCe7Q0fJjoYXnheeFp792QTKsvj7LtPeqeklYxrPE
        4Ix5WVefOQZdIl+ZSl3OUBOcoUIgyrz3TVueKX7RwOXH0srjc6veP/mqI3P5f/uet29JlPbWaEK5
        Wq4dRsU3EmSnXKpPG7uuj04D+d/I0ku0FT3BKBlwxsboAtMh4Qm0A3iwigSu8Bg1JBWuVBMzYkGT
        TaRRsWTjpbQ/NpkFxmaw4AhGA+BB4jyA0WBFEZgbwYLD4sbr4SawEViQtR5uxtykjQflzeBBCUYD
        YEHCLIDRYGUhVDaDB8ZWjga5shK3kgmbsFbI0WhQ3QwOmFs5GgAPsuXBplgHubERa5vBgvLWzQi5
        8iFuJQs2w5ecK/vwaDN4UN3KOSFXI8JWMmEzRoTNsA30ijdpXNN6D7AELAFLwBKwBCwBS8ASsAQs
        AUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwB
        S8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFL
        wBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvA
        ErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBy/Sw/H2B54SzCeHCUZj+UfBtQsS5VTgu
        FWVnHeEqTJrM8xzfRk03GPgSnPCl/gKv0+55Sz4accfqfFUSZ7MmC6hQRRUre4UhcwOPLh8ZJYml
        7VgWkRALHhBZGR40mct4T8xVpbKA0eJB+DuRTSoelIxSVdVF1NeKB4ZRkwUPJB/UJ7NmVFSPCxYW
        OOSHbELr4ffVaLP3HD36J3/pf0WPfy2oKh8V+SsO2yOhFNyho+XHgsQ0qtSSr7xPsIfeYo9k2Iaz
        wMMUnV5m2ISOi+fEQlggYRPUxwM3S0AuMR8TkWEDlHYFPMMGXGBfoB7BPqMZtqJLhoxbqEFuGCeo
        N7SJFWRKjLbDJS7vCc5cNv1wAshSRSgeEY56Dh1mLBH5yc+yBRzToe34BC3omr1Q/uRn35TTy01o
        xRnBFhIMqZ+ZjmOuHErl/NZkVHA8FH7mQ7vAXL6UZTOYbAZGTSxNRp7pAEItwn10iS2CZLFZ2oJ4
        UHhxKfXM9zw5KX7PqGdNi4lcCqA2dl3Z6c/fXPyLMsYQywm8qLX9U+nwqNoyflTFAsnlR6No1D6u
        8fKT/yK0sfFTEzV+aqHFz8X/t39qy58N1HgV/qERC93VJToK5Pej1nnK8XxZ4+nn70Xu/QXmIxJd
        nO3ySe1oo8XZVCJ8tZBd49VCoq9+qqNmKNKm/NlSD5ox4F1doK60EeQoE7XOnmCUDDhjY3Tx6JuR
        Meh5sr2Rhdo8OiyWihst1LqSYKiQSqbtUIx1VJc/5V8+q28seFcXKlMDfGSZXuExakgqXX35lq5B
        9/CkXG4ebrZAlege9LP+SF0f/ltfVajf4ftDP1rpez+atIuoFS4okvCllYoft9571nKmju9k6iZQ
        PrQMq3+XpRWdpc9umKWL7LSRZeWdLFeTvSwrr2ftLJf2mEW+n69j2MpPx2H2fjwPFjV9+zng3v5y
        2TjpfgXdQbFYfBa9eI39Grn9zYQqhZ431yXbM1Y80A3o9pI74tW6fHvGtQN8A77pGN6eWNAC1YBq
        Lw1tT1Lt+Z0wq/5hdWknV/c6fwAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAALAALwAKwACwA
        C8ACsAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAALAAL
        wAKwACwAC8ACsAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvA
        ArAALAALwAKwACwAC8ACsAAsAAvAArAALACL7cXiB7cIG9/fItxx8VxdibX6HcKlUu3bO4SPPu4V
        bMey1NXAggdk628Ulqhmd8XoW+yR3b3KWBJ3mGX366Msa+9iEV79nSX7RMCxizosy1acoSZxXPkg
        SyZuQBtaG9CG5sUGNKLBCR4Lm7NgZGdKzKs26mBhZ9gEVRLhKOsr5x31Zx/9Qn1nREmWE+ZVIBC7
        USOWIxxGM2zJBfYF6hHsM/onH/U5oVni0sTS9uIZNuDS8X3io7eymiUq39++GaGYySG/ORKD79n+
        nAXDyZRx1GW+H/Ur3pNXFT93qXan9PyrX11WapQiFtlB4Z3LEatfD8Wab914h9Wo1bxm9NPffCRJ
        xDG9x5qQNCIiaZrRkdQN5Hhk+vfiLmo1l5iLT3+n6JRJGFcAZ0UkzahIliMjWdeN5H35yBpbk6jV
        dJnF3BuGLol8yjThWI6KYzEyjk3dOJq3M0oHkXFsOWTEUA+71qe/TzHXBGQl6iBZiQxkSzeQs8q4
        ZswOIwPJyQz9ivkI69Lqag7Hx3LlvnZrRB4fzxzOfNtBl1j4gceEHsXuRp+0axom7e6aWFZtm0/u
        /eiTtk8mNmpj7pK5JhyN5PW6qRvGe3o3m4lBdBgJumBPLHiTQdDUoNTameh/qN58mNCo1ZwIG1N0
        MnO0oVhOXp+189AeHQqjGtkGP+HOEDUCTokQWlBsXmS5kglrX0uby4ZZNSKjGIwIJajh4uF4RlxX
        D5JRgYyq060eaqDmKmhGfbGR+Iv1yI2sr7l2Ldcqh3e3kcfvQI49rcDSNQmWGlFH8Khq8/pSSrsV
        fQAqNbKTdkOzsL2bqsHL1orunsthxybcZ1SLxI1G0rNNKPFmdGvc2GKJV4aDsVeOPMW9IY6wF+O5
        nmVXL6qwj1YbzKOPky81If+jORXDmn8UeZWNp46FGoTzT39nehbaZmT1PtQlcbOxxRL/UL63R5X7
        qLV0sPw4HKPT4N7Degb0i3bSBpsc0Nvyf40kWpD3AX1QG/mHtfEqbgsVViWabPN20uba2YnU7kZ0
        WTfbyatidGHr1u6KOfLtsRkZDBfPBaNS4IEeeXcT120l71fSPm8k0YT8C9yqUqPifYg8gRO5HOti
        OtKk362zpGfvpX63kmhB/sU9Ozy0LSuyeX6KB9whrlyRSU13Ik/fo8B1dcTgKxsUg/dG9vDWrkVe
        2kqbd456gRBMF4xG0qqTQrjTr94c1qKHjS8xdzBlqC3RJFwTjmbydNQefqeT0dAc3EQePVxyh6lF
        OGoGlMo/2NjThKYG3752NKuDm/vRbBi1mjbHdOj4Q7biKmdFJCvJ63dbewD56K7qDaNvC3GGNuYW
        OsOex6ilCciqhvlGN5BHVXNmeJGp9ZrwT/+gjqf2hlCLybq0YLlCKP4weSzXDiHfzKqjamR21bmn
        MERtR846TBOORh5DoLfUOJxF7uSJFUjdZtKYPCVEE4xm0u7eFGA0qeXbZuQY6KUzJqjjCKFrpoke
        jzcrm6PUYnp/U/WmKwyQzCPordohrQfG6AH5WvK75taNx9/ZN5XZzYcV7PEh+hX7HwJyrwfEpPfX
        vL5EzVVidc3t9eyOa5MPw8lopR2STewLx3X1zIKlxCOzC2ffCt6fUmObvT+Hw9vqNLrE5SqbhpaP
        OjmgTerR4/FR5+zKQuqvoi8UDU3xteRfXEfPb02jEn3HTd9mHvbRKXdubnS5/HpaNt2sMKxnGZTX
        Pa5P/VFtYN1H34KhPJNNF/OxFmGbyY/qb0Lljm6ZmzqGYD27+dbbclMdja3oO+rkFE5Xi9GuJPDo
        8fjaKkYbxONDad+KijCtm5X2HXeZH/1Yy2r2eVvXbpvk4/E53GxzdH/vcz/yuNxiwciVc/cF0RRk
        6iYu7lC1tUTjc7jV5tCc3EwiB2J6TGCuHLxjvMpZq5UEHj0ef7TSkmwFU227A/KWPbFvjQ/Rt1fZ
        FF0yKtg88jluF9OhSiCVfDz+aHPiI4bwa3cjcwX3H/HmSK11JitsNF8ZSiOXhz7p4PZmFllFsFo/
        vHNc18Gerw1JM8NA07pITm+rxhGP7G/pYu/TPyi6ku8wbTjq8O1r32xjV49mwlr17GyP3AmNuh05
        Hl/dnFPxk8pg9uFDZEZ2bMd1JnL9MFoBmZWBjHwy3ticjUtHN2Pfm0Y++NDEPpmjCzzTN9lEj8Wb
        pc0J25k1Tvn0cJWAE/NRk7lypNQGZJaz9rpAfvBvbm5vy5G9vHPOKEFviOvOteFoJj9C6j8dPxmX
        b32rHF2zuSsZ2cLByCZc6AOznPRO+BRIeWjOaO0+snafMU+aPnK6Gdq6VjeRo/I6dHvdqLy4mR7e
        08qqbqAWpg5xdc3bzaRnm8oJqiu3fj1xx3oOg3Z3N1VTiHH0pQO15uiUYyo0ibuUfJi2H57MqGuI
        zetx72iVtyW86SjyovuNw8cqLK/PnDS0hO1C35+Gc/I5DNvdjMZmdRB5BVGnltqAU3enmGNLm3+g
        l/T02Oqh9irxnO0+Lj8SI+OJlMMvh2rPwtMuuiyi6PF5I7qiS4FHd2Zsd3jerlWM20E1+kz+6b9d
        aQJ7+pyA0QP0lehBnbqK4yUfoM9jTMcQ93b15maVFeSKef5WNdW1CPzVajmttlrk0+rwjg5G0c/f
        Meoz1Gcu0TaVd9uaMltBrF4KfGRw276LruM2d3zBJjbh6DKg7F6T0CPH6yOHd1bdWRk9XJ8/oZvT
        Q2Wzr5Y4s8MmkU87MZWXX0Ok3tyk7PWDuxt7YERWnYtgiH2kdqnqQtFI3rNa14+iX7Gn08i7PhuE
        3mJPJa/vYSowxbrAjOzzL29Q0vXZ0LqZrph0ve7e4Ogm+qowajg2r327Ax1Tb2yL6Ktb15Hjo9rS
        tIIba1UgK8lvZtJ+av52VJ55d/ZqweXLgHM81wWjhuz12tW6JhdhlbvI+ylPCeMjohXHrpa9ddpD
        omX/6IPlRz9bi4fjlbfWrQqkkWXSoLXvABgat3R6Gz1dpscourKYpwtFM8OcIuuCOBUfjgaDFS7t
        uVOpwtE7xqLvIFsVRw1XzTT0b3S44xUaOe/AOzynBLUIpY4mGKOfmC9vzon5wfDGFrPo91E4njdH
        p85goAvEpB0AS99uI8Oo/Ob4+ao143YSPRvqG6ktRNgPF4bd6xF59Bz2leih+friDDUE56XUh4cj
        0xpGn3EcMbTVlNNkd3okbjQ0nMOCHPYPy69x1Tscj1dNcd3BluO6uhwrPT0hnIaOM/N5HNl9Y3A7
        GUf2Sp5yMmLq3IvtCE3uXS2B+UViDDg5v1B0fmdbo8hbcNqOpXLhYsE02W6RA/ORlxGrp0LREZrf
        mF2Vt7XqB1qNnNizweeYoobDLU22ejvpBc9DaoyWhuPzeUyNMRqbEzOyD6pnM5ssr6+0NE3k3baW
        64cgLL8QuHc/ndxaq87iF1iThy16PN5czVBvQjy+MDFGH2rV6PP3pUMZD9BbPMYjPFvod9QMz4Qg
        PCIv7a5f9/Rsa83gxsSr8Q+zFYNtl4xxorPjKxzlaq558vL2aFSxIvvQ32M/sB3O0Ht1NbGlVeqr
        Bm3W2U1qeDc1g0bfPOEs0sHgpQ2ji++GbrHbH+5u/EpksZ9PleUWCHd5TYAuidd06zk9qlSnR5Fj
        bw02eJTaS5e0S9p5Phj709sZXT0Ff0+QiU2or7X/pm62e5XKeHx0F90FFbioGZAp9nM+vvnT4Xh2
        v0IaZ//Tf/vo8tPf+OccxNkPcWuqunlf5h/G0XMBkZsb9A6LsaOZ7SvsD259vvk2onUa2YxNfkm5
        JkMn5YntTSJvFuthd4otxtHVLdFsfVRWk1MjUznpXht8mFSNQxF5bXDquBJJwVCf3GLNcqqtlqt8
        FX1qJq4m2vWpLCrewChHPwcpbEbnqMFxQLUOe9WtVKc1PWlTq1odD6fRzzuo80w+6jA6JBthkuRr
        clrTgri7ndizu9pKi6Rf8b1206kc/bBw63Oi34SxT97ruaZtbwn/fmJ50fevCWGTGbpkrkPxRli4
        X3mcEwa1tSliGk8+HJrRMzK0Fme1ew+ZWLOWUXjvaWsZCMpKRi3NMvLNw+n4MHqqSi6BRl1n+uDB
        1yWk4lZOSmsKaVi++1CzhyukeFOK1ArkTwJSWm9b5TouJ05vjbvo1wFh7gQ+es8svR7W1aTU1GM7
        NDfFDL/nh6Y1iOwi6rI5qvOhrdkJXl3NbmhmOic1dQcly/R+ZA9WWCn5BHUI1+3GW8XtkKP17Jor
        pbJtVQwrcnyhqYzvxwmFs44sPKyUXmW7VNK9K5PPxOx2GH1DFXanUk7vg41wOYR5kBormeBNLfqh
        1W64OaxSXpuskJs7+PRfj29wB3f4yhuh17qs1x8c+pH3N/eVfOiQoAa+E5slqLzEl9Yc8Ua2NYye
        Saj96b9c5w51MR3pjfmvd6OPBrfoZqiTZZrTsRf5vpGmSv/z6R8D7KK/Yo/xzQgwLX1E222P347v
        hv5tZZVMuth1v7pkJ2tjb5E5dXmyOqs9mm3NFvmHmXfHp7WV9/X1sI/HDkxQacWYPtSOPsxMHn3j
        KabowqGYE39TAoHNFf1Ezdz5ifjYLE+9yEH11tyVUmoqjyvfiG3RSyOimakRodsxPvtQGfoVusph
        BXSJfb0eiNUGu233tx5W7eHUiLwPc5EdA3WZxFO3nLbTnbemKh2O74ezWuTV7bmP8RDVuUeo9elv
        3LnfpLD6dpvj3vjIq1iRzbwe4SOHyamJYlevARF5k0q+xLRQqN8XoppwNiFcOEpc8kWbEHFuFY5L
        5l5BOMJdeLo9z/FtdIHnLBCFvcVb/fkknIK65y35aMQdq/NVUZzNmiyQWB+XSqW9wpC5gUeXTyof
        9wq2Y1mEFo4FD4isCw+azGW8J+Zu2GQ+WjwIfyeyRcWDklGqqpqI+lrxwCgdyY+DsE/FA/NInXmX
        5VpY4JB5sgGth9+fJmSbcQ+LL2L/8lksOtc/+Utfdm6C1Qk/WWnhXwuyBkHuxOdXVZURfGe2nAPk
        P5vN0AOcnGDLRxJSjmTv/QN0foMwch1K1JszzuhoDw1t5cZBjpBvEteVXx/KHwffiTqZrux6oS8M
        Xulx5Z2NhSb5Rqn+vSLkjPEnMqOl14ivdcQRCGfZmjM2y7D2kzvsTVxSSJ6e0YYuPEim8xEFP5Fz
        CGpj1/XRZfAwwadTOWf+kye516sxH0PUBnLglOP5kgGnT95MDwzYcgb0BKNkwBkbS6Pz6dsOgANb
        zoErPEYNORBcCQHy30hDVfLBJYjdoImL54khtlZTGEXfWw4IUwuZyHvIb5FN07IHByO5FEY3jCOC
        h3Zhm4akZuhVSHFw6DA/3doc4TAKc1Hmgu+J8BDCCHXCVK6pzkhvsUeAAplToD4iuawNZB5jLdpN
        d+FrgdA3YKzvpzuxeM4Tl2+B2NMW+1lXLiKo4MzNc6XAgPUrbDv04exiDisEya9f4ftUDfr3BIOD
        cRMmeuxiPs9rhSD5OHY9ahLHlU/yXCkwYP0Kz9++TrM2ehuA4m+A2FsBT13syCV0JGyIKEFECSJK
        MCBBRAkEr3aAB647IRTiSBBHgjgSxJEgjgRxJIgjQRwJ4kj5Z8CfKUM2wZZ89M8pVqvOkkFYAYJJ
        IHUIJoHkIZgEDIBgEogdgkkQTIJgEgSTIJgEwaStFXyCoR2IJEEkCSJJm+tdTrMuRwhYYG7ExJ7q
        tD6DMwmbsLpMsy5yQ6gP43v2Um9epFmZG4ihDVLPflZ3BEr99FnilQIDYgXw0ydAF+QPQWOQOgSN
        QfKp+266zTRrU1e+hoWA5CFYDGKHYDEEiyFYDMFiCBZDsBiCxRAshmAxBIu3cYjnZIp65PMNgXmt
        FTgQw+Mz4enuTE+0QpD8+hWWfirnsjaQeRwpGLmsDWS+foVmqnpu7piegz8J/EkwDIE/CQQP/iSQ
        OviTwJ8E/iTwJ4E/CfxJ4E8CfxL4k8CfBP4k2I4K21F3xJPoeY5vozYnBMk1GRU++A/Bfwj+QxA8
        +A9B6uA/BJlDGnwQOqTBB7FDGnwY7SEvMhxvh+Pt4FUCrxJ4lcCrBHMPeJVA6uBVAplDSlyQOqTE
        BZlDSlyQOqTEBanDjiSQPHgNN07yF3hA0oze9An2Uq4Opewm4M7IFohxJJFlswx9jFd4jBp4jq5U
        QcpFthMMuyB4FJBtrjAVgu0GWVSS7O2tDoiSWH0N7LoTzMdpTyZZ1QvUSay+yxE/SFt8l5jiEYGx
        JpeEaTlTx3dSPX+dQZVAmOQniZ8D7DpivhtVA4GS21F3mfYElX6NQJfE6uuSIePWNlcIZEnO8ypF
        l3I2kdRrBLokp+qOP97e6oAoyVmegTUiYpsrBLJs5O6eTawPqJLgpqDp1tYGNElOw/GcM9dFfSbw
        LtQL1NnQbYebWSPQJUG703GtLa4PqJLsdqckk2JsbKVAmuT0vZO69DKoEgiTZAaOPqHWVte4xXRp
        EneTUqds8JbsKGj62CMI+8ffZDYAyeZeskLaNceow7hAddciPON91CDcRIWrsqMo6S6SOaB/D7cj
        yB9Sg+V/O0xIRXZCDwtIO/fSXuZ7OUZ/UCnlj+jPf0yWgv+4h/7AI6J+TB5k/vGf/zc6ODgA0W+D
        6G/wUEjBLzfEoj+8xS9S4IMwnof+WPz8COLeBnGPpH4rPVfbWQXjHxGWEraZUvp/R3/MHEql7NEf
        PKD+x/3Fj1Dwvy+EP+FsQrhwFAFk0TYh4twqHJfKsjGOcBdnJReZrHokTBPhy2aH7/UXPTntnrfk
        oxF3rM5XhXE2a7KAyq6Ypb3CMDxx+fBA9RUPmsxlvCfmbtgvPlo8CH8nshHFg5JRqqqiCaHqo1E6
        kh8HYceLB+aRYSjgCxYWOKSvrLH18PuPWL0G1EsAXuDuGoUufiZa5CXBdNHOSPq9Rg2SRtdYRG71
        XuJjSBGVDtH/kv/zA5oseO9sQpGwCXLDU25IaQwazJEjfOLeqFWPg2oTb08tlTEacmlKuQ4lB+jE
        m4j5MaJkSviBRuyF45Hre0ZJhvD/0m8mi3pfAq46hlTHVA6/BcPCK13lJ4tgS6Hs6wTWwnP/Wo5f
        13wFTiWPbS1ZZBeHNZHq3CIxooUcihTK4cyBfEEmOlENa8kQzsNk4TwNQcNIrZVDPH0FJ0b+0CZW
        4BI0I8jDY3KgdfR1M4XUob7AVCQL7BmbLRmJOVkyVTuI1zeMZwgkdl20mn5EnMKcob0EU74tZzPm
        q4lMdvgAqZGWE1+EMC8lqXVUJb4zolgQ69p2FEAZ4j1PGmkVCZTWgZqoUOsM/dk8qPyzTjB9ldTD
        yVT5E8ews3BVLNQeOxb6c6mkFcQhnmQJoFweqdVN4oMnlqbnbDEvydW9rwxWtNjBqxA9kJiid46w
        EZVz/57878MfBw61tNpVowBzOcgQOQIMVR575Z/IEH/KksW+LodTuVbwpWG18Lr9SRpaeC4NK2Uc
        sMViYrLcxKYkoXeI4ES2YkiuR95WjRJ1NGTeJJCvoNNLNLMZGhMy8dGNo95CSyeXj4ZYrsfUdGc7
        PrplA/TnowNTK+Au9pVX4NrG3NsmxBtYrRRuAzXfLGGdSfQ5Dp1A6M+1g7JWXK05xZ4zvFYj2vXo
        B5sn8jZohJtBHpYRg3k4Rsgl2p/Uegxz+U01QotwDOdM4DBi8+e6Ziar0ZlQS66As160lYo6Vm0s
        EMqZgMNxmt2EFwUMlXks7Tepw3J4XiKwt1jTlarGvkIC+eE97ejPhwd6LZNlu0LKZwl/UYeV7Cxn
        wkUf5UqkeIzwQMlEzJj6640z1bpstpYpH65DsWdK7+Qt6M909hd8HjEkWHjVAnro92LtN1BrPx4e
        L/aVoYgwnSMmJcO1GoHyBTmPXLuEjoSdIfQVPdAvuifBvWGchDy/cSh2w0VNiLgcd4QySaShMteJ
        c1ht9jDXkncPLwB1/HTxfBiSJ1K1MsTTwo47T9qifpgGlQtYAauuaAmUw11FNtTEd4DCeo+XH+UP
        aaPIyfGze15+ySda3UczuTplM/+a0RX6nwP771Ii54xoGOAYKj9gMEGqj2oi9Cfhmkb9SWKsBhMP
        87G/Fz4J40voNghH8XDdqRN+PJlwNiXXQtmr27Rq74cdQjPsiPBSIoXyMAx0q6lSbwTvAdQHU2ib
        YH1k4T0PrjJNwnWO+ouXBtRyGMnW9Zw00O/CDu2hWejrxyPJZTUwzJc+qL0QfP9paqMeQxYL3YVy
        HNIJ/2B+bWNqacI9UUPOliPp0naes0DhI39wFfPfQ36gMPaPlyOzBDdEX2/YZLhYrNiqFVlackbS
        rmrZnwXOciEuVx1yYS2xV0MCpr7yMEkrY9l5vatBX62BruWLU20jQ9JDq2MtDF8SBvBbiy6gRRcW
        mHp4voz5SdtssYVFr8voy7iSEwwfN/lP/mcQ1ZclvjrBkgOufz2UAyJ98fTSRoG1aK0inppKVA/U
        nEMomrDQ7S2HQiHHRjRgcjJnY6JVZ6UVSn08VN7QnAPJJXqSb560TfzPW8ekXs+V4yaEVCm5gjst
        7c0RnnLlyp0pFt/Tkwln+AhQOZM4nAzlqEh8X9pIB1F2vlae2PkqZGWrb3stm99sezVk92zHstRu
        VsEDstre1ec8PgvwvkX4mbeNl+n0ElEi12GuVYe0rQi2QoivHStqXb8V8H74nX01/e0voifWPgvE
        PlEk+K2wXmMIWaEJpbVrGXIiotdzWCOHBrHKh4dHtWrlaLh2tdh9xqPy7JkCN0ymsXpdhIonN6y8
        EHlYvRIVgn1y1+ZzE3HgumtVpLaohgeposvs8U5l9Eu/uabMhi4bjqPXahSN2n7R3C+W+qXSceVI
        /vvrmjWzWXRVWJ8nExz4RLv8fBGsguKaiGF/HB2yf/t9vToolXPKMHo9f3xcTy6cyWFUezVy5o4+
        SKwJmUX88TUnfuAKX3N3wqrkfDZ1yExzr0LP7DWzLN19wpxcy7HPvxaO5UQnhLJz1hvUlW9b+4jg
        SsvumliO0M2+5Xrp+gZL/mkfglaadNckREAtphm0gE7wcKx99FFb865XtFTWHreVj0u3aG5kh1gK
        9Ty1yTDhnjhc2nb66/GIWste0yc3PiVb1XLRqrsaNVZHruK3z2vdphsM/N8Kx2ro2fvyuCVntO+f
        PkoB8tQfGRWoI9fd3//tAs/lEu3758vN4N//obc8X/PEX5bHUp/4i8DUevZP4quyJnIFj9rYdX10
        qQ5KfPnbKcfz5V9O5Szz6C9fXzf45XlPMEoGnLGx7Ke00T7/bT1BfpCvhi4vzYRZrKLIxNU/dUgZ
        qMV+eJpY73jLyZA4E+0G30QOuLrrmK5iI68/DDI+X2HYUANmyO62ZA86p+rgMVqcOQx1YU4wl39X
        61H5KdycPpeflb0mP09U1C38+sSZEHXCM/ySLxaDRlH+jrny9YVq92+/y88PsaHPDxZbEx4+TRSJ
        v360sJAHagGtnv3xUT6jZHYtZ33y+UG4m/za/zLKhEtZ+Qc2IapP11bY7oeVdVmurMOmLh6rhtrE
        tR5Kk51259ehM+pzDcql9LlNX22H+/xUzgzeRPbtC0ADOe4w8fB3QqeOHFQ9Od4+fsUPkftc0YDd
        XauYRvhEtUz5ky2OZ/Ra/ukLLuoU2MN31O/X/OuBjyxk//CKHK+v2c21CDh9VALh03B38ufalTsy
        cLHC63NN2GJqDfmFB0sr6OE74RbvBU/Vo98K3rIl8tdFsoqwVaVKMWzYyDvgznI6asqqF22Ykoc/
        WmQa/u2dQ9FbNnt4PFBpPsM/NLCrxmUr/MtgeaHT9YfFhU7hG5QEkjZu+ILafLNswaVcKQSeHMhV
        icvJ4Js2Hn7fxvpoJJHyn2hhG3MPtZWJk2AjLzBX2qPa6H6efr5ppZFUKzuOGNpK59tsKAeM1Vvb
        8+TLi9ayh3n0x2J/+6iwKBKP3czPkg+1ZXEG4tpyRgsdWmqM41/fcOZdL1zy16VHw0hAh4xKY9YL
        1SB8uu6qyydUrDhr/iDk8X3E40KN5j08XSfq8U3Qo6wj6EHalbe3xdLFrFj/2Z7+9GZ+V3F/uX9/
        c3Lp/nr05v1f2j8f2ePBu6v7X86rbwbB/XuHvrLmxGCXs2GFva2YhnV6UmWHJ7+M3V8q9Q+9ot2s
        Hf3am7y5OPr5fe301utY795Zg4vupHbJf/lrv8kPT/3u+6LB7y/tduu1//ry/a/D88C/K1/NX7+Z
        TN3bWdt4U60f1Zz5L/b71/67O3v+17fcto5+Hs5ufr3A3ulhjUx+nf769tSe+vjXrlP1D4+usEn9
        mvB5980vlln+izO6KNGjX0+7ttTFrvipfzF0/nryenJ2fnXYuzy8H/7F/end6+mrztmMysrGb5vl
        Cicfpubo7HX1ZjCtVsihcOm02Pmr377BP//Lv+Q1D8jGZvVYWWffygarKo+Xhy99hw4Xu8SX+2j9
        xRpG7acNo1aFrzv1bNejQpT4e78v//d/AcdEOU++vAYA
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
        H4sIAAAAAAACA+193XLjOJbmqyA0G9E9m7ZLIvVje2MjxqIs25V2pkpSVXb2VIUDEmGRFgkoQVCy
        XFsR8yo9d3PRFxt9sRGzd5tvMk+yACVnOjNtJyUSpCid6ZyyRVP4+fCdg4NzgIPfS4FDiAhKx//6
        e2nC2YRw4RL58ffFHy7s0rGxVxKu8EjpuGQx33cDB7U5owJ18IiU9hYv9ucT9cJZ96IlH424a3e+
        KI2zmcVCKkrHlfpeaci80KfLB9U/ZAV4YDGP8Z6Yq4rk+6PFg+h3IltRPqgY6qsjTghVH43Kkfw4
        8EKiPplHhvHHH7IkGwsc9UbW2Hr4fYrla4tOhgHhp1QQWegvOPqy7KrgLh0tP5baOBDoglL5CF0S
        PJIPZbmPvtdm3MdCfVGQO/Hpk6r+93ze+029uVInjbLROEBvZDnHSDgEydEKJmQoB9WdEM+l5GAL
        O90TmNryc7Bm354p9t3+ZboFnjXTLa8nOMHj2GWuDuwZx3PUxp4XoLNQ/jfd5pf3y+kWuJ9XcetQ
        llEy4IyN0SWmQ8IB29SwtdhEzlBL3l6FHgFsU8P2LR6jplQKb4UAzqaIq5qx0Qj7a3N1k+fn//q3
        f0flCjqZcPT//s9iJkFYJFR8xenwQlZUj5Moo03u7xXj22hMt0gwRv/v/8brWUla12P1M+Su/O4/
        jVz7f5rRV6lNuDK9S8c32AtIsUxrIoSyrBPBUKkWH4ehQ2wpvYlwOCo8DG25SkcnI0JFMkYcFp8Q
        D2vOZJJR2TggfluA8YzTyPzWaaS05Bruohq4i8BdlEunL9XI8pAeIyoX4WhOxBZ2MlpQRJ3shRSV
        G+gKc6SGew9VDo/LZfRz39rCbluMCs68bTSyu3IclYxSNbKBIJOkq9sBY97yw2La2SsKFB1Opi6Z
        7S4AP1Ob7fDwY/nOjncfSaPJ9TSruWcaoKw8hJG0sTTYB2vg4eE58ueIE/nqlNiJ/GhbwI+3U8K5
        WqtiBUnoiXxYchIgV5ofb2cLb1+b3ZEAMYoqhnKM7SFzv7YXTWic4IDRDSBSz2EzCZpchWylQUhs
        NRBCLt7dteF+pvD3LOQI02BGeLoFd5MQ+Jky5TpWnyNfuX7fMOHIR0VYO7282q8+Xu1/E1Rbec1f
        M75a81fiLvrLR9XKo0V/7fDQ+LzoPzTMWrTo9wkfLQfqcRcCgbnostkFtcmd/MJeiVD78+fK8g0r
        atnnh/KlLx9VFVIvFFz5qmDjqYKr3xZc/065xlflmimVa35VbjWlcqtflVtLqdzaV+XWUyo31rg1
        vi33KI1yj54gmpEGIdZocKxy12lwLKat0eBY5a7T4FgUXqPBscpdp8GxZGONBscqd50G178quJFS
        g2OV+3SDf1vJbfzsrLoXZwVFsH9cij1R76256yU3wwLey30ZkIhMi4DHCwyNVcpTIRRZYJqsf08w
        X72ZNPQHhC8/Kqf48wWk3N6mFM8J5mP0BvtLfBNB/IXUd2TBpRe78swfdNHoasQPHvV0/W5eYUGY
        7CX/+HccpE6iljt1A7kmPl4LPE0E+SnEnivmKXCEklBw7G0UM86uUuHFKXfH6FxCljonumTIuP3S
        HL1QIo8qWayD+6d/6ct18ER5WrhcrZb+pRSvxmj7Yyq1pQxFTyIhP24pE7tuME5KQ4tR5XrGwp2m
        P8U1Q3tExBpMfPPzVfO0+wU7fi39t19L5YPyP/1auvq19Cwxv5gfK7VyZtqvw2aEp0C0d6cnrzeK
        ZS0yTUqydy5Fb9gsdX518Jwzz0N9JrCXH82OsjPCWuSGSIFNgWe9t5cXrf/6t3/fKK41Q9ezk7JN
        2iFqe7b9gNHjf6kug9EZx3YqpvDag6BpHDoXfev84s0Z6vVP2m1YjcN766/a91I3NzssvoMo/dp7
        yien/AIdVwyd6BRIbm05GZEcaz/r5jkM/RwrP++i5Xa9HBvRdtXm6xwb8D5X7vfkNM/nudIfWcT1
        5JMcG3Hx5scca2+Fin+6rMFep5LQFOxzMmUcdVkQJPS0VhLapK+S1V9b3UBMfbArlX2jkqwbZl5L
        tNpBLdkAnpQ0j4BGKTISStGPjH78W4AszDmm9zghBcyEkpSs+sYGCJJh7JtGsm5U8xKkQ32jt+li
        ZCaOBHHx8e8UnTEpRC8GuWPJUVWfQivIhGSa+1UzWTfqufkMd3c6qiaUoy6zmXfD0BWRT1lCKSr/
        oc1zl4h+2UlRtbpfSyhFRl5SVP0jc7/rpkhRLaEUtVwyYkguou2Pf59inpAACa3rljYxigXm+cnr
        9xmGy2vV/XpCiavkFlLdXYmrJ5U4TmboF8xHOCj0EiqhtPXf/nx2/mLgMXWBq0uBqxfUc7GNC65t
        Cwk1Q8+bEAqBIAgEpd0ICO5AcGcrgzvdxMGdc5ezwHHRFRZB6DOR0BXw0lb6xCEereuTdTZadRab
        lwq67jdyGKrNWIZ0U4jmBGTiqBMJHpnnu+y3dElMtMYo5bpKyk82koY6mwUWDjOxcBB0yV6a9DNZ
        oL/SKhgvL77XwF1awX1C7YIKTG2HJ5OksZhT4WCKTmduUpFJan1Zax6A03kiaJNJXzmo7aon17pM
        fnRviJohp0SIYm8rq+gXms3wolaLsf9L13GOt72L/sXbN6hzefL+tNuDAx3wHhzo+JReDvtkZ133
        5znW3cnTuZlj3S8ZIPoH3BUo95MjcsEIp1fyDXCcdC2IbOhZXyRdXoQjQglqeng4nhEv6Qoz880i
        6aKxxhInfgE6zshUaptTXzL312b73Vq9wnogKkmF6scQU9QK7cQRHLOSr3Zo5a1dspTV+r5hZlxf
        ZTc3dv94VVjdYDTTOfN6Neyo5ASM5rwrYnMFPKnfL/1zgdV9s1LK9ByiUS+o8ZDYoVtgFdHrJST1
        a+IKZ7HASKgdjoqtHU5eFch+MI19M8u1hVnZN6tF3TV/sLurCzOxUY6nro2ahPOPf2dJE2cc7riG
        sLKU2PqLB6LTr6+2XzUKqiEaO6sfLtsJKd3B8uNwjM7Cex/TfN2TSfvSznl90S5ledI7vSzNxRN4
        Y2fXC1Y7hS3jSEo98Yrtbdzg76cv7LX9mpFlfWbiNBK5ORMSnmg+Py3uDuCkqsHy8FwwKrVDmHeg
        8lXOsQiNsZD0U1CY+3Uj25QXtdpung8osHZoJT1D1SKYoi6mo6SWQ95uhLzjnJluYqibL6bLSF85
        1BOn5yhqoDIj5aD7moBO922vc2r1YWc5vAc7y2FneQQ9J1PUI/jFLQj699lOeL45PCo/VHOt3cix
        djPq+zrWaYrH0jL5A/QR+gh9hD5m3cdsDoyCfQ/vgX0P9j3Y92Dff2vf53uCcRdm+p02c6Dz0Hno
        PHR+2fnfFgBMOJsQLlwFgpwYHELEhV06ru2VhCu8KIMvx3PUxp4XoLNQ/lfOMdFr/cW0c9a9aMlH
        I+7anS/K4mxmsZDK+mrGXmnIvNCnyweVqpyYBB5YzGO8J+ZeNCvx0eJB9DuRjSgfVIxKXZVNCFUf
        zXLtaK80iKat8kG1Ua2pISn5hI+Wg/i4A4G6YLbLZhfUJnfyC3slQu3PnyvLN6yoZZ8fype+fFRV
        OL1QcOWrgo2nCq5+W3D9O+UaX5VrplSu+VW51ZTKrX5Vbi2lcmtflVtPqdxY49b4ttyjNMo9eoJo
        RhqEWKPBscpdp8GxmLZGg2OVu06DY1F4jQbHKnedBseSjTUaHKvcdRpc/6rgRkoNjlXu0w3+ba9k
        Y4Gj+UNOWq2H3zX4A/sE+8fp5oz9ZnoGTxt4DNc80ELwKCTHSU9i4ECgC0rlI7QoMSowTc6/J5gf
        J9zoVDZevsI21VsCpHhOMB8j5eg8fhGOVWW+7RLPLmW1/ol1PeuIHzzqaIIEDMyPssMGqfOn5U7d
        wGX0eM1kx1q48VOIPVfMU6DH9zMqZ8+Ks6tUONHkRAhkOXjpq05zJLpkyLh9nOGGzfJ+Ob2TZGlC
        0ZNIyI9bysWuG4yTEvFkNOIkCNxp+rNbM7RHRKzBw7RSmh+WM9N+HTYjfEtp1iLT5LYU9+UUzwOR
        Oss6eM6Z56E+E9jLj2xH2XGtRW4IDciWsq0Zup6deHrFHqZDYj9A9Phfqovgxa1ZKQyFVdq0LT8P
        e/l7/ZN2G1bj8B7s8/lkViqPnPILdFwxVFn14KZXuOk1j0ZA0nS4FXarc6f3Et8Ke4YH3CUeuhpa
        HnZpvhdcJr2fqa75cGjMFONJ0whXc0vsUYxrn/RIUtKLYvuE8znqhUIkTiJ8mHUSvzTTu3zv+mUN
        aXlNA64VLJ7AJb189gpzF1OG2lLwXrLyspi5Too/cZnmi9kwkyWJ1J2/VmPW0k0Xo6R30p545A6r
        dRKywiic72A/3yT4WyBM1Wri9G6FFaYCy1ItaSCHYzp0gyFLJ9nrYdbJWuMm8soyEVrd1HVpr27j
        Tt/obboc1RPKUdcdOpjb6Bz7PqN2zl6J/JdT//Vv/55lQrNq4gRjZkETjDU30hLctgBRM/S8CaEQ
        FoKwUNqNgFAPhHq2MtTTTRzq+ZHwj/+grs9QT6732RRvcJLZ1efgdfZSdRb7kwrqPDYOatkPwIbk
        YU8crTmRL0shUAcrOGf5+rusNAUhiyUNxEvyoHzSeMmpHco1NUNXwzNC8r3IcC3Gp7RaXgN7abX2
        SVI3RFH9UEUWmaSxkSt3TNQuRpHYl2vWNshYSmn3+yb7gcxdNY2sy+TLBOYT9EZ9KefbsFu6NG5q
        IrMVGr5V6EsVvsy9CilX4T04igEpVyOzPc90r3k6InOs+yXzQ/+AuwLlfuZDLhbh3Em+wYhFqluI
        QmhYXSTfsztEv+DgQ0juE64szXxvurd26HLcSmW/YmZcX7Wgjofazt6bXUl86yMnM2ThQLiel3NI
        JvHtuDt1A2alum9keT1upbZvmAU9Y7e71+MaSWWiLRsZBW0tzHkKOuIobx2RtICTAl2hbZj7ZiXL
        +qr7ZrWgOqJSTjauteIqiV4v6TFch/k4QGfcvblJep7drORrBFiba4Skf/zQ2DdrWdZX269WCroN
        pnawu6sMMympX0fn9C0P83HB1xgnm6te0hfX+n61mmF9VWO/VlTzoZFUPZy/Lqx6uGwn3f4QBsKl
        qIMF8TZ3W6ie45/pWg/tLMW1tl+rpJdkuXgyb+6sQWAl5fkpd4eoywIcbO55iCz0xYm+76d/LlxO
        z1muFmq1/XpF13F63Vm9Ei4Ce8XdAJxUNbRYOPJwgC5J8XJ6pRxPKFI8olbfr2cZj6gbibNU5LdR
        eod9Ca3zhKzuMYG5Ok85xj4TRY9H7JK7sW6+mONiE3Nq1AqbFjSjoKXuVP+d7tte59Tqwx5zeA/2
        mMMe8wh6TqaoR3DA8kxn05vwfDNvVH6o5lq7kWPtZtT3XbhnHvoIfYQ+Qh+z7mM2R0fBvof3wL4H
        +x7se7Dvv7Xv8z3LuAsz/U6bOdB56Dx0Hjq/7PxvCwAmnE0IF64CQU4MDiHiwi4d1/dKwhXe4q5V
        RsmAMzZGl+pOZx7IWSZ6sb+YeM66Fy35aMRdu/NFaZzNLBZSWWPN2CsNmRf6dPmgUpVTk8ADi3mM
        98Tci+YlPlo8iH4nshnlg8bhoaHKJoSqj7Wy/DSI5q3yQbmuNkDKgnzCR8tRfNyDQN0S22WzC2qT
        O/mFvRKh9ufPleUbVtSwzw/lS18+qiqgXii48lXBxlMFV78tuP6dco2vyjVTKtf8qtxqSuVWvyq3
        llK5ta/KradUbqxxa3xb7lEa5R49QTQjDUKs0eBY5a7T4FhMW6PBscpdp8GxKLxGg2OVu06DY8nG
        Gg2OVe46Da5/VXAjpQbHKvfpBv+2V7KxwNH8Iees1sPvGhyCfYL943RTxz4xP4OzDZyGax5uIXgU
        kuOk5zJwINBFdNUfWpQYFZgm698TzI8T7oYrv3R+JuX2NrHnTTAfI+XrPH4RjlWl/oxLm9oOSlkt
        gmJlYRrxg0ddXb+fb7BwMEVNT6o2dWFX6kRquVM3cBk9XjP9sRaS/BRizxXzFHjy/RzL2ZPj7CoV
        avyI58iS5fCl4zzNkeiSIeP2cYbbN8v75fROl6VqX0gk5McUuHh+cXa+UUTsusE4KQtPRiNOgsCd
        pj/HNUN7RMQaJEwrSYhRzkz1ddiM8DTmxX737ZuzF+9nyIFoLTJNblNxH7VdHojUedbBc848D/WZ
        wF6OdKtUM6Nbi9wQGpAtnWCboevZSQnXccXQURZ8mw3l258sr8f/Ul0XL67KSmFI1rpiM5sN/r3+
        SbsN63N4Dzb/fF7JYi6UnokUDsk1rzRc2rqll7bGsrAgpzpc8LrNqdV7yS94ZQ5FV1JS2RznfBQ5
        WfV1zadFY+YgN4qaH7C+q5ef9RLfC/uj/Js/RyqL6CRImvTDNHdejAxj3zSKKka7e8FyL/Fts02s
        0my+cz3PxX7hMmt9mU9R+520qW9ZN/erZkGzTeywzCW9rraL/Y//oOitfIflfF3tq/xFLsv0k9X9
        WlETQOnMYrzpAldLvOIKyMRBPVl34gRx9Vzvyk0o7/23P5+dZzvH1aqJk67ldmGvkdSytAosdPWk
        oS/H9dwJ6rLRi+7oWErXyDpj2sYt0FJITJabGFW3UIi2LYDUDD1vQiiEjSBslHYjIBQEoaCtDAV1
        E4eCLByQObrEs+Q+7Er2/pi0lhzrbM7qLDY6FdR5Zu6uy7qbOPajLqdmgZy0vI//2ODIT3KpKeXq
        Ts/N01XdZeFIGs/pzzmjBL0mnjfP19O13gbSlCI1a2Av7eA+oXZBg6CJXVUnBRaaamIzjHtyRmnh
        cOQQLpIKTh6TimYbbaOtqcTcL3BwxLpMyP1zpg7/oS4bOrjQ22gq+qVmM+6QqxbBOsomFyykgIX3
        4BQIpICNJrI808/m6ePMse6XrA/9A+4KlPtxE7lqhCMv+cY5Fql3IcChYXGR0r2cLUxd4gX5RjhO
        Xm3uxbtJDXcdx2oq9VKhjvHUc0u5kND7UDstrPeh0ky8FZracxXKo6JoR+HS/f6JvktB0z8sJIW1
        Wsr0cJJRKxXTWZPwSEytX1jdYCQVidcuHyML88R7I4zG5l6qnfeNv+kLa+3Fk4Tp11ffN6sFVQ61
        xDf2vi7uBvNe0hmT2pzM0Ik3xRzbLN/YRTtnCS/S2sI0s6ystl8t6sIi6VGjXmGVg5l0yv0xDIRL
        0TnhnPCkWTaMYst2q0BLC7O6b2bpd6ga+7Wi5j3YZevhsp3Y8fDxPz3UjTY/JBz/2sau/DNRDy+t
        btKX18p+tZbl6VVzv1bbzfRC58V1S1rtFDYEorb8D5nnrBxydx1ojJqkrx3qL0pr+tqhvl83Crq4
        ONpZ7dBNqh1OPEYDhvrMI4n9DpV8XZOt0saGTbRIa5auh6RpL4yCpnb68aqwqqGV9MyV5XA3EGzi
        EI6uQsruc87vtLmBh40zHr6TYWMTM3pUC7q0yEhD6L6HoNN92+ucWn3YhQ7vwS502IUeQc/JFPUI
        fnHTgv49uROeb9qPyg/VXGs3cqzdjPq+jom6offcp3r1EvQR+gh9hD4m6WM2h0vBvof3wL4H+x7s
        e7Dvv7Xv8z3tuAsz/U6bOdB56Dx0Hjq/7PxvCwAmnE0IF64CQU4MDiHiwi4dN/ZKwhWemh7e4jFq
        4jl6q+aVQM4w0Uv9xaRz1r1oyUcj7tqdL0ribGaxkMraasZeaci80KfLB5WqnJYEHljMY7wn5l40
        J/HR4kH0O5FNKB/UavUjVTYhVH006nXZrEE0aZUPGodVUw1IySd8tBzCx80P1P21XTa7oDa5k1/Y
        KxFqf/5cWb5hRS37/FC+9OWjqkLphYIrXxVsPFVw9duC698p1/iqXDOlcs2vyq2mVG71q3JrKZVb
        +6rcekrlxhq3xrflHqVR7tETRDPSIMQaDY5V7joNjsW0NRocq9x1GhyLwms0OFa56zQ4lmys0eBY
        5a7T4PpXBTdSanCscp9u8G97JRsLHM0fctJqPfyuwRvYJ9g/TjfF7FeTM3jZwFu45vEXgkchOU64
        u6qNA4EuKJWP0KLEqMA0Gf+eYH6ccBtk+aXz+ym3t4k9b4L5GCkn5/GLcKwk8R1ZZimrdU+sJPoj
        fvCokwl2EKsLZD1JoxHHfur8ablTN3AZPV4zJ7IWbvwUYs8V8xToQUkoOPY2ihlnV6nwYplTu4OF
        +/F/s9SJ0SVDxu3jDPdrlvfLKdWWMhQ9iYT8mAIdzy9evHQiey523WCclIhvHslYquogtEdErMHA
        1NKOlTNTfR02IzwFgvX63bdvzl7ONJ89y1pkmpRk71yK3rBZ6iTr4Dlnnof6TGAvR65VqplxrUVu
        CA3Ils6uzdD17KRs67hi6Cirvc2G8m37AarH/1JdBy8u20phSJqlTdvz87CZv9c/abdhSQ7vwUaf
        T7O1csopNRPpG5Jrlmm4HXZLb4eN5aiCDOtwk+w2J1rvJb5J9lQ4mKIOm5CcExK80pUPI62rATcw
        dXluV23Wd/jmtF7ii2gvwyEO0GvCeb4XBp4klLmG5iGMmePbNAp6/2BF580Umy5ESS+sbRJ6i/2P
        f6eoh6nANGmyzmrWGS/SnL5iXJaefjbe/WpRE9Xs8E3RvcSX3rZcMmLoxLvBiTNgNnK9+HMTpq9q
        db9m7maeyCLLUC1xmmnPlcuuH5lDk99ScZR1CvrUZ64sk7lV95PmV6sUNL9au8ACV0+8qyQgc3QV
        co7n+d74YGmbtDbUz5FCvrJKYQ1FaxNlbtviTc3Q8yaEQpQJokxpNwIiRxA52srIUTdx5OiMMD4i
        qdhUiS/hfFVK8dzsWtuzOoutTgX1RFd3NprTTRzN+REPx6jvMH+SfCmfR1Qt/rqhlKu7LjfhMPTd
        07PpsmEmPuTjM4re2sxPKBiH2bs+Up0fpKHaJ9QuqKe3squOp27iaMkVvpsRz0PvGLODhJ6ncvYO
        95ScSnqL2YpporjhEOsy6SEYPKcEtQilbpBvFL+ly0+ZlgDs4vRhFfrShy9zw0JKWHgPTopAStho
        TZBnOto8HZs51v2SraJ/wF2Bcj+SIleicCwm3+DGIhUvRDU0LEWS+nJd35+jM3cwCPK9gO+k4Bfw
        tbI9SFOpZVyfCbf3FsxLUUlK6deEUiIcdMboPfbIfbEVROL7uZMXkKXI1veNapb1VfcNQ9dGP+2n
        kpJueqv1C6sljKRa4ipKeeB5yGJ3+ca8in6HbztDeTVq+2Yly/rMfaNW0LO/iffEFvie714vaQYm
        LD8Ox6iDbdfzcL7bRU5e5SziGlVU+ucdjX0zy2u+jfq+CauMoikIMymlzzgZMT5H7xxXJNxNaBhF
        XyJYBfJCVCv71SyXGGZ1v2rsavqQ89eF1RCX7aR2sWsTD11hwfLeT5S7fjgpkP1Qre3XjCzrM/dr
        CdMLVXNzQSRkZq24BoSVVD00+RxT1HS5ne9WqtyFu1Ug46EmhTXLxUXN2K8X1T/Z2FnToZtUN/Qc
        5hBX2Q5BaOOiJW9JV7ybBQpf1CsvJq1Ivz6zqL7JnfVMts5TcjxcYj/fBBl5xy2sAi0qvpNbYxNz
        edQKmj0nI92g+7qCTvdtr3Nq9WEjOrwHG9FhI3oEPSdT1CP4xfPr+rflTni+6T4qP1Rzrd3IsXYz
        6vs6xmm+N9xnc0ET9BH6CH2EPibpYzbnS8G+h/fAvgf7Hux7sO+/te/zPfC4CzP9Tps50HnoPHQe
        Or/s/G8LACacTQgXrgJBTgwOIeLCLh0f7pWEK7woYsZ83w0c1OaEIGkqURHIaSZ6s7+Yec66Fy35
        aMRdu/NFcZzNLBZSofaMGUd7pSHzQp8uHxkVOTsJPLCYx3hPzL1oauKjxYPodyJbUj6oGJW6Kp0Q
        qj4aRqO2VxpEc1f5wGyocxayJBsLHI2jrLT18LuGJV27e3qKTs5O3/RRFLZ5yBr0wj8tdX+buQgW
        Eru9kIBE87leZ7wRSdEfZU+Jr3tAC0DeKshbVdS8VfnmK/qkcOJYHzGvk/qmO8+e5qeMh+gNHuMR
        nuF8U360dG28ynyffJoZd1+YhNbcrvfcBjByc4PeYTF2aZDvXemtnLdOW3mf+3ppL55mzpm56KHl
        fZFXjPGkh4Lrhb/nOPv9uWntQF0ce81MY8mZc4ptxtHbW2LnnGuiVfDjHiegslZTWe9xEDouZ+g9
        Cxw3Mf2OMp9y4uotbe3STIvDTHXRmevJqgVDfXKL8z57ZhX8iEmhDSg1Caamj7qx9dFl6AbokjCK
        k56MNo3s7zMoqsmTyhLtidSdz83SVDiMzlGT4zDhXWxmfbcNnmZxVUw1FwVzMVV5F0LhvZRaPYvZ
        rZW5fsnPBVTJVr9YDuYeCVCH0SHJ16ItuhOoBQuq1fRLkw1QBwvi5et81HzHaPJr5HJcUpnZaqNo
        xvkF338IE2cjr+YrzO1SsXMGtHpbsp56Is743JBxTIduMGSoJ8jEIYmDImaujunK9i290vE2m7HV
        0ZVsrkNm6Ip5LsX5rrGLnl3IKq51lI866uDQQ1ZIpjgotqe5sn2e5lrWmqgVBsKlqMcE2201lPci
        76VM3ltqF/1Igo//GaCrj3/jKdjlxpbfZ7wD3qX4aqvJCRWo604Jzzm1c9H1jrX9zqWXaJnnH5LA
        k4K0GSssV7gyElqh/ElA3HK9SAbkbfvlrYW5GwboPbOTBsjyFjcLQrO6Q7MgbQmlrcvm6IQPncTB
        6HqxV8DWDu/7jL0CBmmLe9vf8/sCAoI6hCc/HKJz90cRPN8tMCVB3L4nbirChHrkTjCab9Qx98B3
        7rfs9MCW3Hpxw95Uytv7MN/ImlXwmSmxl+Slq4tA1jZZ1p649PE584UF4cf/QG3CeeKl244f2WuC
        VxLk7bsnipWg0SFBTXwndl3irN11TBrgLMlK5Nof/8Nz71AX01HSzezGYbEPMTThIChI3NrkjS1x
        FncD8fEfA+yhv2Kf8R2/+jPvmEAhdsWB0CUUOjm/2djz0BWjgs1xsS/VbObs52wV2HUCIpeVyH3K
        OdPDAR67sJjb0UAcLOYSilw3vr8yxBRduhRzEhQ7PAC7urQf+QJpSyhtrbknxc1SO5Z5vsloLTgh
        ALG4LZe2M05G6Orla9OKYEnCzAb+krykrXUee24jlLoB6jLZ2uQit+O7KOEAHAjcd9MHBRgP0Qn3
        CbU//o2797t9Vn6HTwqARZmRyPUIH7lMLuAo9pL6S5Lm7GrCCg5CAhsocZvaZT1YAAuABcACYAGw
        AFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcAC
        YAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuA
        BcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAW
        AAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgA
        LAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGw
        AFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcACYAGwAFgALAAWAAuABcAC
        YAGwAFgALAAWAAuABcACYAGwAFiwLSz4bcGECWcTwoWr2PB7KXAIERd26fhoryRc4anyLOb7buCg
        3tAhdigf7S1e6y+qO+tetOSjEXftzhdlcTazWEhl0yrlSmOvNGRe6NPlo8M/ZAV4YDGP8Z6Yq4rk
        N0aLB9HvRLaifFAxKnVVOCFUfTSMRm2vNJDkVZ/MhlFT41qyscARmWWdrYffv8PxkiB34jPKe8/B
        2T/9S/8LMP+lpKp8VOQvOGqPRE9wl46WH0stPC89P3j6axckx+pPZrn2XlUvCct4nhicMz/v6nPH
        oEvkK1MpyzlKgjtUCMSZ975qyzPFLxq4/FhZWT+3TvqnX3RkLv9v3/f3bYnS3hpNqNarjcO4+MaC
        7IxL8WljzwvQWSj/G3v0Um1FTzBKBpyxMbrEdEh4Cu0AHqwyAm/xGDUlFd6qJubEAotNpFGxZOOV
        tD82mQXGZrDgCLQB8CB1HoA2WHEIzI1gwWF54+VwE9gILMhbDjdjbtLGg+pm8KAC2gBYkDILQBus
        PAi1zeCBsZXaoFBW4lYyYRPWCgXSBvXN4IC5ldoAeJAvDzbFOiiMjdjYDBZUt25GKJQPcStZsBm+
        5ELZh0ebwYP6Vs4JhdIIW8mEzdAIm2Eb6B3etHHN6j3AErAELAFLwBKwBCwBS8ASsAQsAUvAErAE
        LAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQs
        AUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwB
        S8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCwBS8ASsAQsAUvAErAELAFL
        wBKwBCwBS8ASsAQsAUvAErAELAFLwBKwBCyzw/K3BZ4TziaEC1dh+nspcAgRF3bpuFKWnXWFpzCx
        mO+7gYMsLxwEEpzopf4Cr7PuRUs+GnHX7nxREmczi4VUqKLKtb3SkHmhT5ePjIrE0nFtm0iIBQ+J
        rAwPLOYx3hNzVaksYLR4EP1OZJPKBxWjUld1EfW18oFhNGTBA8kH9clsGDXV45KNBY74IZvQevh9
        NdrsPUeP/ulf+l/Q419KqspHRf6Co/ZIKAV36Wj5sSQxjTtq6VfeJ9hHb7BPcmzDeehjis6ucmxC
        x8NzYiMskHAI6uOBlycgV5iPicixAUq6Qp5jAy5xIFCP4IDRHFvRJUPGbdQkN4wT1Bs6xA5zJUbb
        5RKX9wTnPjb9aALIU0QoHhGOei4d5jwi8lOQZws4pkPHDQha0DX/QflTkH9Tzq42oRXnBNtIMKR+
        5qrHPKlK5fxmMSo4Hoogd9UuMJcv5dkMJpuBkYWlychzVSDUJjxAV9gmSBabpy2IB6UXl1LPfM+X
        k+K3jHrWtJjIpQBqY8+Tnf70zcW/ODqG2G7ox63tnyqHR/WW8b0qFkguPxplo/HHGi8/+S9GG5s/
        WKj5Qwstfi7+v/1DW/5souar6A/NROiuPqKjUH4/bp1nHM+XNZ59+l7s3l9iPiLxh7NdPW0cbfRw
        WmoIXy3GrvlqMaKvfjhBVjSklvzZUg+sBPCuPqCetBGklolbZ08wSgacsTG6fPTN2Bj0fNne2INq
        HR2WK+WNHtQTNYKRQKoxbUfDeIJO5E/5l0/imwje1QeVKQUfe0zf4jFqSiq9/fwtXUr38LRatQ43
        e0DV0D3I58kjcX3478mqg/oNvt/1o1W+9aNJu4ja0YIiDV9apfzH1nvPWu7UDdxc3QTKh5Zj9e/y
        tKLz9NkN83SRnTXzrLyT52qyl2flJ3k7y6U9ZpNv5+sEtvLTcZi978+DZU3ffg64Nz9fNU+7X0B3
        UC6Xn0UvWWO/RG5/M6HKoOfWumR7xooHugHdXnJHvFqXb8+4doBvwDcd6u2JBS1QDaj2kmp7kmrP
        74RZ9Q+rj3Z6da/zB8ACsAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAALAALwAKwACwAC8AC
        sAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAALAALwAKw
        ACwAC8ACsAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAA
        LAALwAKwACwAC8ACsAAsAAvAArDYXiy+c4uw8e0twh0Pz9WVWKvfIVypNL6+Q/joj72S49q2uhpY
        8JBs/Y3CEtX8rhh9g32yu1cZS+IO8+z+ySjP2rtYRFd/58k+EXLsoQ7LsxXnyCKuJx/kycQNaENr
        A9pgXW5AI5qc4LFwOAtHTq7EfNtGHSycHJugSiIc5X3lvKv+HKCfaeCOKMlzwnwbCsRulMZyhcto
        ji25xIFAPYIDRv8UoD4nNE9cLCxtL55jA67cICABeiOrWaLy7e2bMYqZHPKbIzH4lu3PWTCcTBlH
        XRYEcb/iP3lV8XOXancqz7/6xWWlRiVmkR0U3bkcs/r1UGwE9o1/WI9bzY+MfvxbgCSJOKb3WBOS
        RkwkTTM+krqBHI/M4F7cxa3mCnPx8e8UnTEJ4wrgrIikGRfJamwkT3QjeV89ssf2JG41XWYz74ah
        KyKfMk04VuPiWI6No6UbR/N2RukgNo4tl4wY6mHP/vj3KeaagKzFVZK12EC2dAM5q40bxuwwNpCc
        zNAvmI+wLqmuF1A/Vmv3jVsjtn48dzkLHBddYRGEPhN6BLsbf9JuaJi0u2tiWXccPrkP4k/aAZk4
        qI25R+aacDTSl2tLN4z39G42E4P4MBJ0yZ5Y8KaDoKlBqLUzMfhQv/kwoXGrORUOpuh05mpDsZq+
        PGvnoTM6FEY9tg1+yt0haoacEiG0oGhd5rmSiWpfS5qrhlk3YqMYjgglqOnh4XhGPE8PknGBjCvT
        rR5qImsVNOO+2Ez9xZPYjTxZc+1abdQO725j6+9Q6p5WaOuaBCvNuBo8rtj8eCVHuxVfAVWa+Y12
        U/Ng+zd1g1ftFd09V8OOQ3jAqJYRN5ppzzbRiFvxrXFji0e8NhyM/WrsKe41cYWz0Od6ll29uIN9
        tJoyj68nX2pC8bU5FcNGcBR7lY2nro2ahPOPf2d6FtpmbPE+1DXiZnOLR/xD9d4Z1e7j1tLB8uNw
        jM7Cex/rUeiX7bQNNqnQ2/J/zTRaUHSFPmiMgsPGeBW3hQqrEk22eTttc+38VEp3M/5YW+30RTH+
        YOuW7po5CpyxGRsMD88Fo3LAQz3j3U1dttV4v5L2eTONJhR/wO06NWr+h9gTOJHLsS6mI03y3TpP
        e/ZeyncrjRYUf7hnh4eObcc2z8/wgLvEkysyKelu7Ol7FHqejhh8bYNi8P7IGd46jdhLW2nzzlEv
        FILpgtFIW3QyCHcG9ZvDRvyw8RXmLqYMtSWahGvC0UyfjtrD73QyGpqDm9jawyN3mNqEIyukVP7B
        wb4mNDX49rWjWR/c3I9mw7jVtDmmQzcYshVXOSsiWUtfvtvaA8hHd3V/GH9biDt0MLfROfZ9Rm1N
        QNY1zDe6gTyqmzPDj02tHwn/+A/q+mpvCLWZrEsLliuE4g/Tx3LtEPLNrD6qx2bXCfcVhqjtylmH
        acLRKGII9JYah7PYnTy1QynbTBqTZ4RogtFM292bAYwmtQPHjB0DvXLHBHVcIXTNNPHj8WZtc4Ra
        TO9v6v50BQXJfILeqB3SemCMH5BvpL9rbt14/J1zU5vdfFjBHh+iX3DwIST3ekBMe3/Nj1fIWiVW
        Z22vZ3fcmHwYTkYr7ZC0cCBcz9MzC1ZSj8wunH0reH8qzW32/hwOb+vT+CMuV9k0snzUyQFtox4/
        Hh93zq4tRv1V/IWioSm+lv6L68j5rWnU4u+46TvMxwE64+7NjS6XX0/LppsV1HqeQXnden0ajBoD
        +z7+FgzlmbQ8zMdaBttMX6u/joQ7vmVu6lDBenbzrbflpj4a2/F31MkpnK4Wo11pwOPH4xurGG0Q
        j49G+1bUhGnfrLTvuMuC+MdaVrPP27p226Qfjy/gZpuj+/uAB7H1couFI0/O3ZdEU5Cpm/pwR6Kt
        JRpfwK02h+bkZhI7ENNjAnPl4B3jVc5arTTg8ePxRystyVYw1bY7IG87E+fW+BB/e5VD0RWjgs1j
        n+P2MB2qBFLpx+OPNic+YoigcTcyV3D/EX+O1FpnssJG85WhNAp56JMObm9msUUEq/XDO9fzXOwH
        2pA0cww0rYvk9LZuHPHY/pYu9j/+g6K38h2mDUcdvn3tm22c+tFM2Kuene2RO6FRtmPH4+ubcyp+
        UhvMPnyIzciO43ruRK4fRisgszKQsU/GG5uzcenoZhz409gHHywckDm6xDN9k038WLxZ2Zywndng
        lE8PVwk4sQBZzJOaUhuQec7a6wL5Ibi5ub2txvbyzjmjBL0mnjfXhqOZvobUfzp+Mq7eBnY1vmRz
        TzKyhcORQ7jQB2Y17Z3wGZDy0JzRxn1s6T5nvjR95HQzdHStbmJH5XXI9rpReXEzPbyntVXdQC1M
        XeLpmrettGeb2ik6UW79k9Qd6wUM2t3d1E0hxvGXDtSeozOOqdA03JX0w7T96GTGiYbYvB73jtbx
        toU/HcVedL92+ViF5fWZk4aWsF3k+9NwTr6AYbub0disD2KvIE6orTbgnHhTzLGtzT/QS3t6bPVQ
        e5V4znYflx+JkfFEyuGXQ7Xn0WkXXRZR/Pi8EV/Q5YDHd2Zsd3jeadSM20E9/kz+8T89aQL7+pyA
        8QP0tfhBnRMVx0s/QF/EmI4h7p36zc0qK8gV8/ytaqprGfBXq+W02uohn9aHd3Qwin/+jtGAoT7z
        iLapvNvWlNkKYvVywEcGd5y7+DLucDcQbOIQjq5Cyu41DXrseH3s8M6qOyvjh+uLN+jm9FDZ7Ksl
        zuywSezTTkzl5dcQqTc3KXv94O7GGRixRecyHOIAqV2qulA00vesnuhHMag502nsXZ9NQm+xr5LX
        9zAVmGJdYMb2+Vc3KOn6bGjfTFdMun7i3eD4JvqqMGo4Nq99uwMdU3/siPirW8+V+lFtaVrBjbUq
        kLX0NzNpPzV/O6rO/DtnteDyVcg5nuuCUUP2eu1i3ZCLsNpd7P2UZ4TxEdGKY1fL3jrtIdFqcPTB
        DuKfrcXD8cpb61YF0sgzadDadwAMjVs6vY2fLtNnFL21ma8LRTPHnCLrgjgVH44GgxUu7blTqcLR
        O8bi7yBbFUcNV8009W90uOM1GjvvwDs8pwS1CKWuJhjjn5ivbs6J+cHwxhGz+PdRuL4/R2fuYKAL
        xLQdAEvfbjPHqPzm+PnqDeN2Ej8b6mspLUQ4DxeG3esZ8vg57GvxQ/MnizPUEJyXoz48HJn2MP6M
        44qho6Yci93pGXGjqeEcFuSwf1h+jev+4Xi8aorrDrZdz9PlWOnpCeE0dZyZL6JmD4zB7WQc2yt5
        xsmIqXMvjis0uXe1BOYXiTHg5PxC0PmdY49ib8Fpu7bKhYsF02S7xQ7Mx15GrJ4KRUdofmN2Vd42
        6h9oPXZizyafY4qaLrc12erttBc8D6kxWhqOzxcxNcZobE7M2D6onsMcsry+0tY0kXfbWq4fgrD8
        YsD9++nk1l51Fr/Emjxs8ePx5mqGugXx+NLEGH1o1OPP31cuZTxEb/AYj/BsId9xMzwTgvCIvLS7
        ft3Ts601gxsTv8E/zFYMtl0xxonOjq9wlMta8+Tl7dGoZsf2ob/HQei4nKH36mpiW+uorxq0WWc3
        qeHfNAwaf/OEu0gHg5c2jC6+G7qH3flwdxPUYg/7xVRZbqHwltcE6Brxhm45p0e1+vQoduytyQaP
        UnvpGu2Kdp4PxsH0dkZXT8HfE2TiEBpo7b+pm+1+rTYeH93Fd0GFHrJCMsVBwfVbMB2OZ/crpHEO
        Pv5ngK4+/o1/ykGcv4pbU9TN+yr/MI6fC4jc3KB3WIxdzWxfYX9w69PNtzGt09hmbPpLyjUZOqlO
        HH8Se7NYD3tTbDOO3t4SzdZHbbVxauY6TrrXBh8mdeNQxF4bnLmeRFIw1Ce3WPM4NVbLVb6KPFmp
        i4l2eaqKmj8wqvHPQQqH0TlqchxSrWqvvpXitKYnbWrX6+PhNP55B3WeKUAdRodkI0ySYk1Oa1oQ
        d7cTZ3bXWGmR9Au+1246VeMfFm59SvSbMvbpez3XtO1tEdxPbD/+/jUhHDJDV8xzKd4IC/cLj3PK
        oLY2ZZjGkw+HZvyMDK3FWe3eQybWvMcouve0tQwE5TVGLc1jFJiH0/Fh/FSVXAKNuu70wYOva5DK
        WzkprTlIw+rdh4YzXCHFmxKkVih/Ehil9bZVruNy4vTWuIt/HRDmbhig98zW62FdbZQsPbaDtSlm
        +D0/NO1BbBdRl83RCR86mp3g9dXsBivXOcnSHZSs0vuRM1hhpRQQ1CFctxtvFbdDgdaza66Uqo5d
        M+zY8QVLGd+PEwrnHVl4WCm9yneppHtXJp+J2e0w/oYq7E3lOL0PN8LlEOVBaq5kglta5EOr3XBz
        WKe8MVkhN3f48T8e3+AO7vCVN0KvdVlvMDgMYu9v7qvxoUOCmvhObNZAFSW+tKbGGzn2MH4mofbH
        //DcO9TFdKQ35r/ejT4a3KKbIU62aU7Hfuz7RiyV/ufjPwbYQ3/FPuObEWBa+oi22x6/Hd8Ng9va
        Kpl0sed9cclO3sbeInPq8mR1Xns025ot8g8z/45PGyvv6+vhAI9dmKCyijF9aBx9mJk8/sZTTNGl
        SzEnwaYEAq0V/URW4fxEfGxWp37soHpr7slRspTHlW/EtuilEWHlakTodozPPtSGQY2uclgBXeFA
        rwdiNWW37f7Ww7oznBqx92EusmOgLpN46h6n7XTnrSlKh+P74awRe3V7EWA8RCfcJ9T++Dfu3m9S
        WH27zXF/fOTX7NhmXo/wkcvk1ESxp9eAiL1JpVjDtBCo3xZDNeFsQrhw1XDJFx1CxIVdOq6YeyXh
        Cm/h6fZ9N3DQJZ6zUJT2Fm/155NoCupetOSjEXftzhdFcTazWCixPq5UKnulIfNCny6f1P7YKzmu
        bRNaOhY8JLIuPLCYx3hPzL2oyXy0eBD9TmSLygcVo1JXNRH1tfKBUTmSHwdRn8oH5pE68y7LtbHA
        EfNkA1oPvz9NyDbjPhafh/3zZ7HoXP/0L33ZuQlWJ/xkpaV/KckaBLkTn15VVcbwnTlyDpD/HDZD
        D3Bygu0ASUg5kr0PDtDFDcLIcylRb844o6M9NHSUGwe5Qr5JPE9+fSh/HHwz1Ol0ZdcLfUF5ZceV
        dw4WmsY3TvXvFSFnjD+RGS27RnwpI65AOM/WnLNZjrWf3mF/4pFS+vSMp7rwIJ3Oxxz4iZxDUBt7
        XoCuwocJPpvKOQuePMm9Xo3FUFEbyIEzjudLBpw9eTM9MGDLGdATjJIBZ2wsjc6nbzsADmw5B97i
        MWpKRfBWCBj/jTRUJR88gtgNmnh4nhpiazWFUfSt5YAwtZGJ/If8Fvk0LX9wMJJLYXTDOCJ46JS2
        SSVZkVchQ+XQYUG2tbnCZRTmotwHvieiQwgj1IlSuWY6I73BPgEK5E6BkxEpZG0w5gnWot1sF742
        DPoG6Pp+thOL7z5x+RYMe9bDft6ViwgqOPOKXCkwYP0K2y59OLtYwAph5Nev8H2mBv17gsHBuAkT
        PfYwnxe1Qhj5JHY9sojrySdFrhQYsH6FF29+zLI2ehuC4G/AsLdCnvmwI4/QkXAgogQRJYgogUKC
        iBIMvNoBHnrehFCII0EcCeJIEEeCOBLEkSCOBHEkiCMVnwF/pgw5BNvy0T9nWK06SwZhBQgmwahD
        MAlGHoJJwAAIJsGwQzAJgkkQTIJgEgSTIJi0tQOfYmgHIkkQSYJI0uZ6l7OsyxUCFpgbMbFnOq3P
        4EzCJqwus6yL3BAagH7Pf9Styywr80IxdGDU85/VXYEyP32WeqXAgEQB/OwJ0IXxh6AxjDoEjWHk
        M/fddK0sa1NXvkaFwMhDsBiGHYLFECyGYDEEiyFYDMFiCBZDsBiCxRAs3kYVz8kU9cinGwKLWitw
        IIHHZ8Kz3ZmeaoUw8utXWPmhWsjaYMyTjIJRyNpgzNev0MxUzs0dk3PwJ4E/CdQQ+JNg4MGfBKMO
        /iTwJ4E/CfxJ4E8CfxL4k8CfBP4k8CeBPwm2o8J21B3xJPq+GziozQlBck1GRQD+Q/Afgv8QBh78
        hzDq4D+EMYc0+DDokAYfhh3S4IO2h7zIcLwdjreDVwm8SuBVAq8SzD3gVYJRB68SjDmkxIVRh5S4
        MOaQEhdGHVLiwqjDjiQYefAabtzIX+IByTJ60yfYz7g6lLGbgLsjRyDGkUSWzXL0Mb7FY9TEc/RW
        FaRcZDvBsEuCRyHZ5gozIdhukEUlyd7e6oAoqdXXxJ43wXyc9WSSV71AndTquxrxg6yH7wpTPCKg
        awpJmJY7dQM30/PXOVQJhEl/kvgpxJ4r5rtRNRAovR11V1lPUNnXCHRJrb4uGTJub3OFQJb0PK9y
        6DLOJpJ5jUCX9ETdDcbbWx0QJT3LM7RHRGxzhUCWjdzds4n1AVVS3BQ03dragCbpSTiec+Z5qM8E
        3oV6gTobuu1wM2sEuqRod7qevcX1AVXS3e6UZlKMja0USJOevHcyH70cqgTCpJmBo0+ovdU1bjFd
        LOJtUuqUDd6SHQfNAPsE4eD4q8wGMLKFH1kh7Zpj1GFcoBPPJjznfdQwuKkOrsqOokZ3kcwB/a9o
        O4L8ISVY/rfDhBRkN/KwwGgXfrSX+V6O0e9UjvIf6M+/T5YD/8ce+h2PiPoxeRjzP/75f6CDgwMY
        +m0Y+hs8FHLglxti0e/+4hc54IMonod+X/z8A4Z7G4Z7JOVbybnazioY/wNhOcIOU0L/v9DvM5dS
        Ofbodx7S4I/9xY9o4H9bDP6EswnhwlUEkEU7hIgLu3RcqcrGuMJbnJVcZLLqkShNRCCbHb3XX/Tk
        rHvRko9G3LU7XxTG2cxiIZVdMSt7pWF04vLhgeorHljMY7wn5l7ULz5aPIh+J7IR5YOKUamrogmh
        6qNROZIfB1HHywfmkWEo4Es2Fjiir6yx9fD791i9BtRLAF7g7hqFLn6mWuQVwXTRzljyvUYNkkbX
        WMRu9V7qOqSMKofov8v/BSFNF7x3DqFIOAR50Sk3pCQGDebIFQHxbtSqx0WNib+nlsoYDbk0pTyX
        kgN06k/E/BhRMiX8QCP2wvXJ9T2jJEf4f+5b6aLel4CrjiHVMZXDb8Gw6EpX+ckm2FYoBzqBtfE8
        uJb665qvwKn0sW2ki+zisCZSnVskRrSRS5FCOZo5UCDIRCeqUS05wnmYLpxnEWgYqbVyhGeg4MQo
        GDrEDj2CZgT5eEwOtGpfL1dIXRoITEW6wJ6z2ZKRmJMlU7WDeH3DeI5AYs9Dq8lHzCnMHTpLMOXb
        cjZjgZrIZIcPkNK0nAQignk5klq1KgncEcWC2NeOqwDKEe952kirSKC0DtREhVrn6M/mQe2fdYIZ
        qKQebq7CnzqGnYWrYiH22LXRnysVrSAO8SRPAOXySK1uUleeWJqes8W8JFf3gTJY0WIHr0L0QGKK
        3rnCQVTO/Xvyvw9/HLjU1mpXjULMpZIhUgMMVR575Z/IEX/K0sX+RKpTuVYIpGG18Lr9SRpaeC4N
        K2UcsMViYrLcxKZGQq+K4ES2YkiuR/5WaYkTNGT+JJSvoLMrNHMYGhMyCdCNq95CSydXgIZYrsfU
        dOe4AbplA/TnowNTK+AeDpRX4NrB3N8mxJtYrRRuQzXfLGGdSfQ5jpxA6M+Ng6pWXO05xb47vFYa
        7Xr0nc0TRVMa0WaQh2XEYB7pCLlE+5Naj2Euv6k0tIh0OGcCRxGbP59oZrLSzoTacgWc96KtUtax
        amOhUM4EHOlpdhNdFDBU5rG036QMS/W8RGBvsaar1I19hQQKonva0Z8PD/RaJst2RZTPE/6yDivZ
        Xc6Eiz7KlUj5GOGBGhMxY+qvN+5U67LZXqZ8uI6GPVd6p29Bf6JzsODziCHBoqsW0EO/F2u/gVr7
        8eh4caAMRYTpHDE5MlyrEShfkPPItUfoSDg5Ql/TA/2iexLcG8ZJxPMbl2IvWtREiEu9I5RJIg2V
        uU6co2rzh7mRvnt4AagbZIvng0qeSNHKEU8bu948bYv6YRpULmAFrLqiJVQOdxXZUBPfAYrqPV5+
        lD+kjSInx0/uefmlgGh1H83k6pTNgmtGV+h/Aey/K4mcO6JRgGOo/IDhBKk+qokwmERrGvUnibFS
        Jj7m42AvehLFl9BtGGnxaN2pE348mXA2JddC2avbtGrvRx1CM+yK6FIihfIwCnSrqVJvBO8B1AdT
        aJtgfWThPQ+uMk2idY76i58F1FKN5Ot6Thvod1GH9tAs8vXjkeSyUgzzpQ9qLwI/eJraqMeQzSJ3
        odRDOuEfzK8dTG1NuKdqyDlSky5t5zkLFT7yB1cx/z0UhArj4HipmSW4Efp6wybDxWLFUa3I05Iz
        0nZVy/4scJYLcbnqkAtrib1SCZgGysMkrYxl5/WuBgO1BrqWL061aYa0VatrLwxfEgXwW4suoEUX
        Fpj6eL6M+UnbbLGFRa/L6LNeKQiGj5v8p+ATiOrLEl+dYEmFG1wPpUKkL55e0i3RRvmr/zPStwGW
        vVSEVVOQ6rmaqwhFExa5y6UKFVKnogGTRgAbE62yLq1XGuCh8qLqHgDNQHKJnuSpL22a4NOWM6kP
        5srhE0GqlIOCOyupLxCecsXL3SkW39KTCXf4CFA5A7mcDKU2JUEgbauDODtma0/smBWystW3y1bN
        r7bLGrJ7jmvbahes4CFZbc/rc56iBXhfI/yc0niZTi8RJXYd1bXqkDYZwXYE8bVrx63r1xLej76z
        r6bN/UXUxd5nodgnigS/ltZrDCErNKGydi1DTkT8eg4b5NAgdvXw8KhRrx0N164We894Yp49i+BF
        SThWr4tQ8eRGlxciFqtXokK3T+72fG4CDz1vrYrU1tboAFb8MXu8wxn93LfWHLOhx4bj+LUaZaOx
        Xzb3y5V+pXJcO5L//rpmzWwWXxTW58kEhwHRPn6BCFdBcU3EcDCOD9m//rZeHZTKOWUYv57f/1hv
        XDiTalR7NXLmjq8k1oTMJsH4mpMg9ESguTtRVXI+m7pkprlXkUf3mtm27j5hTq6l7guuhWu78Qmh
        7Jz1lLryiWvXCJ607K6J7Qrd7Fuul65vsOSfdhW00qS7JiFCajPNoIV0godj7dpHbem7XtFSWVtv
        K9+Y7qG5kR1iGdTz1ObElHvicmnb6a/HJ2ote02f3DCVblXLRWv8an59wtXza+n4kZXX6FcOj8tl
        +U9aeeu1Sqn2FVr0sDS2vHAQRI35tbT3+XFLToDfPn2UaeSpPzIqUEcu07/92yWeyxXdt8+Xe86/
        /UNveYznib8sT78+8ReBqf3sn8QXZU3kgh+1secF6Eqdx/j8tzOO58u/nMlJ6dFfvrzV8PPznmCU
        DDhjY9lPadJ9+tt6A/lBvhp5yDTTeLHoIhNP/0wjx0D5BqJDy3rVMydD4k6024cTqZ911zFdxaRe
        X2syPl9BbSj9GrG7LdmDLqg634wWRxsjWZgTzOXflWKTn6I98HP5WZl38vNEBfeir0/cCVEHSaMv
        BWKhNMryd8yVazASu3/9TX5+CEF9erDYAfHwaaJI/OWjhUE9UOtt9ez3P+QzSmbX0kggnx5Em9av
        g89aJlr5yj+wCVF9urajdj+o6KpciEdNXTxWDXWIZz+UJjvtza8j39WnGpQH6lObvth19+mpnEj8
        iezbZ4AGUu8w8fB3QqeuVKq+1LePXwki5D5VNGB31yp0Ej1RLVPuZ5vjGb2Wf/qMizps9vAd9fs1
        /1LxkcXYP7wi9fU1u7kWIaePSiB8Gm2C/lS78l6GHlZ4faoJ20wtOT/zYGk0PXwn2km+4Kl69GvJ
        X7ZE/rrIiRG1qlIrRw0b+QfcXU5Hlqx60YYpefijTabR3965FL1hs4fHA5VNNPpDE3tKL9vRXwbL
        e6OuPyzujYreoCSUtPGiF9Qen2ULruTCIvSlIlclLieDr9p4+G0bT0YjiVTwRAvbmPuorSyiFBt5
        ibmSHtVG79P081UrjbRa2XHF0FEy32ZDqTBWb23Ply8vWsse5tHvD/ubR4XFGfHEzfw08pG0LI5a
        XNvuaCFDS4lxg+sbzvzrhQf/uvJIjYR0yKi0ff1IDKKn6y7SAkLFirPmdyIk3wZILpU27+HpGkES
        4+iJnCKpB0lIu2bfXp2+nt2e/NQ9P/KMmzdnhuhd3jBinp5+KH+Y03f9d77RtOircO5Vh5Pb1uHZ
        +/fO4fl4/vru7H3F6r/p3b8elX1+RhtvXo3/Oue3ld5PlfKbo/FPA0Gds+pfLxvvZjO3Y7WdX45O
        vavp7OL2pDMszy4b7ofmaXvi9CveKfn5FL85fWvhduuno3c/NaoX5IZ/qJf/IqZ+nxPDMCqky990
        xtNG0H1T/+l/Lsc99X8FDY1vSoh78b//D3l9lfr3uwYA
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
