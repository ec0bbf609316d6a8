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
      string: '{"sheets":[{"properties":{"sheetId":2,"title":"Commish Front Page","sheetType":"GRID","gridProperties":{"rowCount":19,"columnCount":4}}},{"properties":{"sheetId":3,"title":"Commish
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
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":1,"columnCount":1}}},{"properties":{"sheetId":16,"title":"Commish
        Latest News","sheetType":"GRID","gridProperties":{"rowCount":4,"columnCount":3}}},{"properties":{"sheetId":17,"title":"Commish
        Undo","sheetType":"GRID","gridProperties":{"rowCount":1,"columnCount":3}}},{"properties":{"sheetId":18,"title":"Commish
        Chronicle","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":2}}},{"properties":{"sheetId":19,"title":"Commish
        News","sheetType":"GRID","gridProperties":{"rowCount":1002,"columnCount":7}}},{"properties":{"sheetId":20,"title":"Commish
        Log","sheetType":"GRID","gridProperties":{"rowCount":1019,"columnCount":7}}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
        1."},{"metadataId":2,"metadataKey":"commish.commit","metadataValue":"new 2."},{"metadataId":3,"metadataKey":"commish.commit","metadataValue":"tick-as-the-bot
        1."},{"metadataId":4,"metadataKey":"commish.commit","metadataValue":"tick-as-the-bot
        2."},{"metadataId":5,"metadataKey":"commish.commit","metadataValue":"tick-as-the-bot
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Commish+Front+Page%27&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+State%27&ranges=%27Commish+Last+Save%27&ranges=%27Commish+Latest+News%27&ranges=%27Commish+Undo%27&ranges=%27Commish+Chronicle%27&ranges=%27Commish+News%27%21A1%3AG1&ranges=%27Commish+Log%27%21A1%3AG1&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+y923LbupY2+ioo/buq179tJxKpo6u6qnWw5JNsRVLsOD1npSASImmRgAySOnjW
        rOpXWX3XF+ti17rYVb3v/rxJP8kGKSczB8dRBFIkpbFmViIRFA4fvgGMMQAM/JFzTUI8N3f873/k
        ppxNCfcsIr7+sUo403PHymHOszyb5I5zTeY4lmuiNmfUQz1skNzh6sXhchq80OmftcQjg1t676vc
        OJs3mU+93HGhdpjTmO079OlB8U9RAB41mc34wFsGBYn3jdWD8DMRtci/KiiFcpA1ITT4qhRq4uvI
        9knwTa0pyp9/ipx07OGwNaLE1qfPMyxeWzXSdwk/oR4Rmd7g8MeiqR63qPH0NdfGrofOKBWP0CXB
        hngo8v3id23GHewFP/TIwvv8LSj+j2Te+z1485caqeSVyit0JfI5RoNpkIKGHFtBo1/tYHMHHqa6
        +O5u2LYfZHt7dBlthp1GtPkNPE7wZO08fx3YDsdL1Ma27aKOL/6Otvr5o3y0GR4lld0mlGWUjDhj
        E3SJqUY4YBsZtk02FXPTE2+7vk0A28iwvcYT1BCDwrXnAWcjxPUSe0QoJibBum3RjRmb5ln6f/7j
        P9HQJJ/GOzTG3EFzYmvMIS7q+yNC0TkzqcvoDrY+UMaQgZ2d7dp8AdWnHP2f/3elKiDsSc5s2Wnw
        ajAMWvwLs03OpzrhgbDnjsfYdkmmAOgyTvahnS3iTtD/+f/WbKpo5SRsMrfEb/+XYen/qoY/zTIE
        T1PTFZm7UkgUypmHYkA8L7Az5XAoZh8HzSS6GOqkcKhlHoY2JwTVDUI9OUZUs0+ITx4YOckopA6I
        31dg/MB5qn7vPA0mjA3cpiVwm4LbdOsTu+hT7lPRWJ+ifAV1MUcBBoeoUD3O59HbYXNXLbHPzS4U
        96TZTUY9zuxdtMb6oh89kyAa9Kzrkams32fEmP30ZTUFHWYFih4nM4vM9xeAt1Rne9z9WLyz581H
        QoGy7JiHuR9UIND4EEZC3yLRawwb4GHjJXKWiBPx6ozoUg7IHeDH9YxwHtitOIDEt71kWFJ3kSXU
        j+v5yk3aZgviIiZ0ESXwKB4i9ah0GE5onOA4vOEb2HcmmwvQhEWykwoh0YOO8IQhb20M9w8yv2M+
        R5i6c8KjzbgvQ+Af5Cls2viWuAKf+RXzzIxYUy9b/sUvLf/vlpt/2f4vKd/Y/4V1HQD5WrHwhQOg
        VK0qfzkAqopaCh0ADuHGU0d92QTXw9zrs/kZ1clC/OAwR6j+1/fC0xvNsGZ/PRQvff2oGCD1QsaF
        bzJWnsu4+H3G5Z/kq3yTrxpRvuo3+RYjyrf4Tb6liPItfZNvOaJ81+q3yvf51qLIt/YM0ZQoCLFB
        hdfKd5MKr8W0DSq8Vr6bVHgtCm9Q4bXy3aTCa8nGBhVeK99NKlz+JuNKRBVeK9/nK/z7L7mQfzir
        Hq5jQRHsHOfWnqgPN9wPlphiAe8lbgZIkWm1+PECQ9fK5bnlFJFhlKy/I5j/ejWp74wIf/oaOMV/
        nEHE9W0I8ZxiPkFX2HnCVwrir6S+JzLOvdiUHyTERaOuwV990dLNm9nFHmGilfzjP7AbOYla1sxy
        hU18vBF4MRHkjY9ty1tGwBFKfI9jO1XM6HQj4cUJtyboVEAWOSf6RGNcf2mOXg0iXxSysoOHJ++G
        wg6eBp4WLqzV3L/l1isx3BgcSWkRQzEQSIivO8rEvuVOZGnYZDRwPWPPmkU/xTV83SDeBky8ettt
        nPS/Ysdvuf/rt1z+Vf5//Zbr/pb7ITG/mh8LpfzWRr8emxMeAdFuT+oXqWJZi8xkSXZrUXTF5pHz
        q4eXnNk2GjIP28nRrLY9JaxFxkQIbAQ8G1xfnrX+5z/+M1Vca/iWrcuyTeghwb52/RNGX/6J1AxG
        HY71SFThjTshpn7onQ2bp2dXHTQY1tttsMbhvc2t9sPI1c0eW99BFH3pg8AnF/gFepanmeHxmcTq
        UjdIgqV3+kl2wzDBwk/76Gm7XoKVaFvBRuwEK3CXKPcHYprny0Tpj5rEssWTBCtxdnWeYOktP+Bf
        XNrgoFeQVAWHnMwYR33mupKe1oKkTnogV37p1xXEyDu7UDhSCnLNUJMy0UqvSnIdWM/F3AMxSpEi
        KUXnjH78u4uamHNMH7EkBVRJSZIrvpICQVKUI1WRa0YxKUGqxtd7aRcjVXoliHsf/0FRhwkhenGR
        ey05KsY3oGVkQlLVo6Iq14xyYj7D/Z2OipJy1Gc6s8cMdYl4yiSlKP9nbJ47KfptT4qKxaOSpBQp
        SUlR8c+t+13TIkUlSSlqWcRgSBjR+sd/zDCXJICkdt2KTYzWAvO0fnG3xeXyUvGoLClxhcSWVPdX
        4sqyEsfJHN1gbmA30yaUpLQNr992Tl9ceIxc4MpC4MoZ9VzsosG1a0tCDd+2p4TCQhAsBEVdCVjc
        gcWdnVzc6Usv7pxanLmmhbrYc32HeZKugJe20ksv8cRqn2yy0aq32ryUUbtfSaCr0mGG9CNYzXHJ
        1AxOJNhkmazZ34xLYkIbI5eolZScbMgudTYyLByqtHAQdMlemvS3YqAfxCoYLxvfG+AutOAhoXpG
        Baa0x5OJ7FrMiWdiik7mlqzIyGpfzQ0PwMV5IijNpC+8Ku2rJ7d5KX90T0MNn1PiedneVlaIX2jS
        4UUtZmP/V1zHOa4HZ8Oz6yvUu6zfnfQHcKAD3oMDHZ/Dy2GH7K3r/jTBsntJOjcTLPslBST+Drc8
        lPjJEWEwwumVZBc46v0mrGzEY1/Imhe+QShBDRtrkzmxZS3MrW8WiRaNDUyc9TOI44xMoZSe8uTc
        X+n2u7UGmfVAFGSF6tzHFLV8XXoFRy0kOzq0kh5dtimr5SNF3XJ5hf3c2H3ezezYoDSiOfPa1XpB
        cAJGE94VkV4Bl/X7RX8usHikFnJbPYeolDOqPEg7dDM8RAwGkqS+IJZnrgwMydGhlu3RoX6QIf1B
        VY7UbdoWauFILWZ11/yr/bUuVGmlHM8sHTUI5x//wWQDZ1T3fIRoblNiyy8eiI6+vNJRUcnoCFHZ
        2/Hhsi1J6R4WX7UJ6viPDqbJuidl29JO2L5o57Z50ju6KM3ZE3hlb+2FZjuCLeNISD2xs+1tTPHv
        oxf20lFJ2WZ5qnQYicScCZInmk9PsrsDWHZoaNp46TEqRgc/6YXKg4TXImJcC4k+BIV6VFa2G/Ki
        VNrP8wEZHh1asmeoWgRT1MfUkNUcknYjJL3OudVNDGX1xXAZ0Q8OZenwHFldqNzS4BD3NQG9/vWg
        d9Icws5yeA92lsPO8hB6TmZoQPCLWxDi32c75cnG8Ci8LiZaupJg6WrY9vgisklfS2WPuaUz1GSc
        Ucm41ko5niNzxVKUZ/TS2xmhj/EW2xMiG4tSiensYvIdEWX520iANkIbs9TG7Ry/BWsJ3gNrCawl
        sJbAWvreWkr2PGhsWxBeS595anNMNctFA8fyzHSaCMX8VnSVtfenxdWb17Krxh3LFqh5qOvzqblM
        p+Edsb0nvfdoH5TwvbZAoPHQ+O8a//sKgClnUzFgWgEIYnQwCfHO9Nxx6TDnWZ4dDqkcL1Eb27aL
        Or74WygB4WvDlV7Q6Z+1xCODW3rvq7w4mzeZT0V5JeUwpzHbd+jTg0JRjE4eHjWZzfjAW9rh0MSN
        1YPwMxGVyL8qKIVykDchNPiq5ku1w9woHLvyr4qVwIUpcnIIN5468csGuMF9yn02P6M6WYgfHOYI
        1f/6Xnh6oxnW7K+H4qWvHxUDnF7IuPBNxspzGRe/z7j8k3yVb/JVI8pX/SbfYkT5Fr/JtxRRvqVv
        8i1HlO9a/Vb5Pt9aFPnWniGaEgUhNqjwWvluUuG1mLZBhdfKd5MKr0XhDSq8Vr6bVHgt2digwmvl
        u0mFy99kXImowmvl+3yFfz/M6djD4fwhJq3Wp88x2DdDgp3jaEMkfzc9gysUXLobnt8i2PDJsaw7
        BbseOqNUPEKrHMMMo+T8HcH8WNK4zysv39gc6aUYQjynmE9Q4Ik+fhGOX5X5tkVsPZemBfuuwV99
        0VCJeCPMCYMhu5Hzp2XNLNdi9HjD2N6xcOONj23LW0ZAj58HEN8+KzrdSDjR4MTzUNPET4sJUfZE
        n2iM68db3J+cP8pHd3AySigGAgnxdUe52LfciSwR64bBietas+hnt4avG8TbgIdRRfCv5rc2+vXY
        nPAdpVmLzOR1Ke6IKZ67XuQs6+ElZ7aNhszDdnJkq22Pay0yJtQlO8q2hm/ZuvT0im1MNaJ/gujL
        P5EawatL4iLoimYubXuyPh1dGQzr7TZY4/AebMT6rFYGHrnAL9CzPC0IIgkXG8PFxklUAu4IgEuQ
        d/qqgIH0JcgdPOIWsVFXa9rYosne5yp7HVk55rPQa0bUl42aXUwsjk02bjmLR5Jk70UeEs6XaOB7
        nnTM7Oq2Y1ZGGc3oZ7eNxxCFWlXgFs3sCZzsXctdzC1MGWoLwZM+9BnjwJeRiUtVXwz+KhcTNe5w
        zTEG6U27GMlewVy3yQIHdhJq+uFyvomdZO982AFhKhaloxlmVpgyLEulaM4YaSya2MbVbccmXjdu
        3Tbj/pXVuO6ojlu5i6/30i5HZUk56luaibmOTrHjMKon7JVI3pz6n//4z23G7ytKx9NTMxpPr5FK
        TXDXFogavm1PCYVlIVgWiroSsNQDSz07udTTl17qOSf84z+p5TA0EPY+m+EUx1T+9Tl4k71UvdX+
        pIw6j5VXpe13QEquHZBeramLl4UQBAcrOGfJ+ruauW0HhGjAekn2KC+7XnKi+8KmZqirdQhJ9t7O
        jRgfkbW8AfZCax0SWTdEVv1QWRYZ2bWRrjUhwS5GT9qXq5ZSpCxFtPs9zX4gdV9Vo+alvJnAHIKu
        gh8lfPl7K64RN56IX1kd4VuZvkPk6+C4EBMX3oOjGBATN1Tbk4zHm6QjMsGyX1I/4u9wy0OJn/kQ
        xiKcO0l2MWIVixhWIWKwLuT37GroBrsPPnmUtCzVbW+Sj/b3WboLulA4KqhbLq+YUcdDaW+viZeO
        0N7iZI6a2PUs2054SUb6Mui9uvC1UDxStnkbdKF0pKgZPWO3v7dBK9I3OIhKhou2Tcx5BGNELekx
        QjaDeoZujFfUI7WwzfKKR2oxo2NEIS/Xr6XsDhKDgewxXJM52EUdbo3HsufZ1UKySkAzvUpI9McP
        lSO1tM3ySkfFQka3wZRe7a+VocqS+iI8p9+0MZ9k3Maop3d4iV5cy0fF4hbLKypHpayqDxXZ4eH0
        IrPDw6Xs1WLnvutZFPWwR+z0bguN5/hntNpDe5viWjoqFaILspw9mVf3ViFoyvL8hFsa6jMXu+k9
        D7GN8aIe3++jPxcupudtWgul0lG5ENdx+rijekVwE2hGNwDLDg0t5hs2dtElyV5Mr4jXE7K0HlEq
        H5W3uR5RVqSjVCS3UXqPfQmtU0lWD5iHeXCecoId5mV9PWKf3I1l9cUYF2mMqVHKbFjQLS1axh3q
        v9e/HvROmkPYYw7vwR5z2GMeQs/JDA0IdlmS4WwGU55s5I3C62KipSsJlq6GbY8vmJr0XXoWpugG
        +4YpfZ5PiefgXDEf8a33Ke2Kps89y0UDeVMhpo4oJd8RUZa/jQRoI7QxS23czjFcsJXgPbCVwFYC
        Wwlspe9tpWTPhcZlHlzLrjbWV1uPmibmNnHjC3qdIgtBeuEptZ15TsZjTpbBeTaylOzLAvSlTF92
        z6I5U3DJXpo3kuzJYnp6Mtwusg/G1F5bktD45xv/+wqAKWdTwj0rAEEIiEmId6bnjsuHOc/y7NUd
        yYySEWdsgi6Du9i5KzSa8MXhSsnp9M9a4pHBLb33VW6czZvMp6LEknKY05jtO/TpQaEoRNTDoyaz
        GR94SzuUT26sHoSfiahG/lWlWlWCvAmhwddSXnwbhfKbf5UvBxuXRUYO4cZTL37ZAje43bnP5mdU
        Jwvxg8Mcofpf3wtPbzTDiv31ULz09aNiANQLGRe+yVh5LuPi9xmXf5Kv8k2+akT5qt/kW4wo3+I3
        +ZYiyrf0Tb7liPJdq98q3+dbiyLf2jNEU6IgxAYVXivfTSq8FtM2qPBa+W5S4bUovEGF18p3kwqv
        JRsbVHitfDepcPmbjCsRVXitfJ+v8O+HOR17OJw/xJzV+vQ5BgV/SLBzHG3I52fmZ3DsgoN6w0Np
        BBs+OZY9T4VdD52FV3SiVY5hhlGy/o5gfixp4uZfOvcWcX0b2LanmE9Q4Fc/fhGOX5X6Dhc6te7m
        0rQBoWvwV180dfN2XmHPxBQ1bDG0BRftRU6kljWzXIvR4w3DlsdCkjc+ti1vGQFPfh4bffvk6HQj
        ocY5DnyWwvZ7WqSJsif6RGNcP97ituv8UT66U6GR6hcCCfE1Ai6ennVOU0XEvuVOZFlYNwxOXNea
        RT/HNXzdIN4GJIwquI+S39rQ12NzwqOYF4f966vOi/eqJEC0FpnJ61TcQW2Lu17kPOvhJWe2jYbM
        w3aCdCsUt0a3FhkT6pIdnWAbvmXrsoTrWZ5mBhp8m2ni7c+a15d/IrWLV1fcRdAlG12Nu52DOYNh
        vd0G+xzeg41mf1mymHvBOBMOOCTRePBw2fKOXra8loYFdyHAxcy7fCXCQP5iZmZS1BWSypY44RAC
        csWXYz7lvebdAUpW43qW9/XSwoH0fc7nIs1ZomCn3tSVDdajqnsvRopypCpZFaP9vRh9IH1LdAMH
        4XFvLdu2sJO5iHhfx0GN/S7pyI9HqEdFNaNRYvZY5mSvme5j5+M/KboW77CEr5k+SF7kthk2tnhU
        ymrgtjijj6dd4ErSFpdLpiYaiLKlAzuWE73jWlLeh9dvO6fbneNKRelgiYldtK3IapbNDAtdWXbp
        y7Rsa4r6zHjRHb3WoKtsO9Jh6gy0CAIKJiZGxR0Uol1bQGr4tj0lFJaNYNko6krAUhAsBe3kUlBf
        eikojBaALvFc3odd2L4/JiqTY5PNWb3VRqeMOs/U/XVZ96XXfoJL5ZkrJi374z9TvPIjLzW5RN3p
        iXm6ivssHLLrOcMlZ5SgC2Lby2Q9XZttII1opWYD7IUePCRUz+giqLSrqp5hoSlKq2HcFjNKKwia
        TLgnKzhJTCox62ip1qakuZ/hxZHmpST3T1lw+A/1mWbiTG+jKcQvNem4+7GYBe1oO3GHIdwwvAen
        QCDccDiRJRnqOEkfZ4Jlv6R9xN/hlocSP24irEY48pLsOscqzDMscMRgXER0n24LU4vYbrIrHPWD
        9F6YLau4x3GsplDOZeoYTzmxkAuS3ofSSWa9D4WG9FZoqi+DpTzqZe0oXLS/r8d3mW/0h4WEsBZz
        Wz2cpJRy2XTWSB6JKQ0zOzYosiJxYfEJamIuvTdCqSQ8NqT4pu7ohbX04knC6MsrH6nFjA4OJemb
        ti+yu8F8IDtjUp2TOarbM8yxzpJdu2gnLOFZsi1UdZuFlY6KWTUsyhFczZLNwUGVnXLPV3drnRLO
        Ccfx3b6bBdluZci0UItH6jb9DkXlqJTVuAf7rD1ctqUdDx//20b9cPNDfFfvJWz5b2V4eMm6iV5e
        C0fF0jZPr6pHpdJ+hhc6za5bstmOYEMgagf3ci4THhwSdx3EuGoS/ehQflFaox8dykdlJaPGRW1v
        R4e+9MW9NqMuQ0NmE2m/QyFZ12Qrl9plk1ikdZuuB9mwF0pGQzuFl/tmc2hoyZ65aprccj02NQlH
        XZ+yx4TjO6V34SF1ysNPImykMaJHMaOmxZZGiLjvIej1rwe9k+YQdqHDe7ALHXahh9BzMkMDgl/c
        tBD/ntwpTzbsR+F1MdHSlQRLV8O2xxeYTVKnuvQ17KIeo5pk9AylGM/BupeU3jTdeyfbEX1/RCgK
        bgOQ3+FUiKcryvn96IoBdnxio66QdZPM3fjWi6XOVyffGVGWv40EaOPutHE7J4rBqIP3wKgDow6M
        OjDqvjfqkj3iGpf63D2TVJ+viBUoz4s5se349ktI2ZT5rSgqa6+cx7bz5bX0kbwGx/oSnWONjeTt
        UnXnuzNcy9gHHXyvDRBoPDT+u8b/vgJgytmUcM8KQBCjg0mId6bnjiuHOc/y7GCMuMYT1MBLdB3M
        +67QAMKXhiuloNM/a4lHBrf03lc5cTZvMp+K0krKYU5jtu/QpweFohibPDxqMpvxgbe0w4GJG6sH
        4WciqpB/VSqVa0HehNDgq1Iui2qNwpEr/6pSLapBh+Qcwo2nLvyy+m5wqXSfzc+oThbiB4c5QvW/
        vhee3miGNfvroXjp60fFAKUXMi58k7HyXMbF7zMu/yRf5Zt81YjyVb/JtxhRvsVv8i1FlG/pm3zL
        EeW7Vr9Vvs+3FkW+tWeIpkRBiA0qvFa+m1R4LaZtUOG18t2kwmtReIMKr5XvJhVeSzY2qPBa+W5S
        4fI3GVciqvBa+T5f4d8Pczr2cDh/iEmr9elzDPbNkGDnONq4z99MzuAFBW/uhmfSCDZ8cixpfrex
        66EzSsUjtMoxzDBKxt8RzI8lDfv8S0E1Iq5vA9v2FPMJCpzQxy/C8UsS3xN55tK0jt01+KsvGimx
        rT+41dkWNDI4diLnT8uaWa7F6PGGgcpj4cYbH9uWt4yAHpT4Hsd2qpjR6UbCi6dA9z3sWR//HxY5
        MfpEY1w/3uIm6vxRPqLSIoZiIJAQXyOg4+nZizfBJLDbxnInx9IrBn/JWKTDga8bxNuAgZHFAsxv
        bejrsTnhERBsMOxfX3Vevv5h+yxrkZksyW4tiq7YPHKS9fCSM9tGQ+ZhO0GuFYpb41qLjAl1yY7O
        rg3fsnVZtvUsTzMDrb3NNPG2/gmqL/9EagevbsCLoEsaubTtyfp0wmYwrLfbYJLDe7AR6/NsHTjl
        gmEmHG9IoqHf4crmHb2yeS1HFVx7ANc77/LtBwPp651PPBNT1GNTknCUkIO4gtREdV9nCu8TSOz+
        2/IeX2c4kL4denW88YJwnuwtnnVJmavE3IVrBt5XlYxeClqI87qYtAuR7C3SDULvsfPxHxQNMPUw
        xfGdFI4nDE2U09fPb8eNIUT2UTGr0aP2+Pr2gfRN1C2LGAzV7TGWDktbSfQ23jRMX8XiUUndz+Ct
        WZahknTsd9vCUQVWqG37XojIZ65tRlgsHskGPSxkNOhhO8MCV5beVeKSJer6nONlstewNGObtFLq
        54ggiGAhs4piM40yt2vrTQ3ftqeEwioTrDJFXQlYOYKVo51cOepLrxx1COMGiUSnkr4Z9yAX4bnZ
        jbZn9VZbnTLqiS7u7WpOX3o15xxrEzQ0mTOVN+WTWFVb327IJequS0w4lPguz0q7bKjSh3wcRtG1
        zhxJwahu3/UR6fwgFNUhoXpGPb2FfXU89aVXS55CTqFbxnTJoK0vRRSKbQ91NE6leLPZiWkiu8sh
        zUvZQzB4SQlqEUotN9lV/FZcfsqoBGAfp49mpm9i+Tp2L4TshffgpAiE7A1tgiTDBSfp2Eyw7Jd0
        lfg73PJQ4kdShCUKx2KSXdxYhUqGVY0YTBFZX67lOEvUsUYjN9lbMesZvxWztd2DNIXSlstT4Urt
        jHkppIOOXxBKiWeiDqOP2CaP2R4gNjhvF3UG2xTZ8pFS3GZ5xSNFiWujX+ynkmQ3vZWGmR0lFNlR
        ohuGPLBt1GSLZNe8sn6xdnuL8qqUjtTCNstTj5RSRs/+Su+J3dLV2rFsRB/IRmDC4qs2QT2sW7aN
        k90uUj9IWMRjHKKiP++oHKnlbQ4R5SMVrIysDRCqLKU7nBiML9GtaXkkvktes2EiNDPkhSgWjorb
        NDHU4lFR2dfwIacXmR0hLtuyerGlr+6BZknvJ0p8fKhnSH8olo5KyjbLU49KkuGFiom5ICSZWcqu
        AtFsS9+NuMQUNSyuJ7uVKnHhbmVIeSgJYd2mcVFSjspZ9U9W9lZ16MuODQOTmcQKdAfX13HWgrdE
        K96NDC1flAsvBq2Ivjw1q77JvfVMtk4jcjxcYifZABlJr1s0M2RU/CS2RhpjeZQyGj1nS2ND3NcV
        9PrXg95Jcwgb0eE92IgOG9FD6DmZoQHBL55fj39b7pQnG+6j8LqYaOlKgqWrYdvjO0Yra7h6ZEYo
        6vuuy+Jza8XlTE/RNVID2Z44Zy4JbiUVY4UbX/RyKa91KfGeiLL8bSRAG6GNWWrjds7qgq0E74Gt
        BLYS2EpgK31vKyV7eDS27Qevpc9JnVBuPfhECInBZhaObw+jlJGQ34q2stbKzSDG/ryW304SXFRw
        y+wxiW+zutR6Qik1PRkuEeyDDr7XBgg0Hhr/XeN/XwEw5WxKuGcFIIjRwSTEO9Nzx9XDnGd5djjB
        MsexXBO1OSFIqLLUc4UaEL45XGkGnf5ZSzwyuKX3vsqOs3mT+dQL9kcqtcOcxmzfoU+PlIIYojw8
        ajKb8YG3tMPxiRurB+FnImqSf1VQCuUgd0Jo8FVRKqXD3CgcwPKv1EowTIucdOzhsB9Foa1Pn2OY
        n9r9kxNU75xcDVG4RPkpQtYLf2Ip+/soXWDo7behB5cqJHp1dyouAPgiUtD6Yw+MAhCjDWK0ZTVG
        W7KxuT4POOtoH9tZ8O1alHEfXeEJNvAcJxv1phXX3sOtHxWJMuj0C3PTdqKmkfEY3WJvYsnuCVAL
        qT3zs52YKbKHpl7apRozFdU0jVpPF6x2GeOyfsty5i8G3/6G9qi2bK/OiSc9volZeYZ1xtH1PdET
        jtnSyvixqToMcJEMcHfY9U2LM3THXNOSZmVt6/PWuqNcbPWKmS3VNIxcHcsWNfIYGpJ7nPSJz2bG
        D3ZlWjkLZtLIRi/p/dyXvuWiS8Iolg1ToCrbv1wkq+pUJMai9P6QOvVMRpeowbEveV+iWt5vZaqR
        3QGpmKbh6GwWhEzxPfulWxG2MUW2tj4aJee6KqRiNGqamNvERT1GNZKsEp1151ULTLtIRqMGG6Ee
        9oidrC815suE5e+LTNC4U1MxdoXT1g1+fPClbyMoJiv67Vy2Y4a0Bjti2Unf5dnmmGqWqzE08MjU
        JNIrQmqi7vfC7hmB0fjUpQMdd0UrTDJHXWZbFCfrBMh6LLJmdjWvVA1ePezbqOmTGXaz7U8v7J4/
        vZSScavlu55F0YB5bL8HraTNzZduCdgvneucuB//20Xdj3/nEZgCyo5fob4HXjHpQa7BCfVQ35oR
        nnCQ+ayPUs3dd4pl67SWDGgRiKb8BXOYB/pHyxf/EpDNRO+/AuEE4fya0ZhbvovumC67kpi0bDZh
        aTvupW0QzW2KZp8tUZ1rpvQSfznbZntzjzfwrm22g2j+is09kN+DEQQVJVz+AFGcG3CysBLQAo0W
        ZDNS2QyW59CALDxGk13JTXyPQeIXmg1ApQXZ/FI2sT0TwnnnJ7tY2cz4nCftBnrpSjkQzOwJpvQV
        vefM9T/+F2oTzqXNzT0/L9oAHy0IZ6TCOQykkmoENfDC23fxbO6vm1YBb1Aq5bP98b9sa4H6mBqy
        RyCUarZPxDTgxDKIZ7TiKX2/fJNbrvfxnyNso/fYYXzPr5FOejklE7sgQUK3KaFi5tSxbaMuox5b
        4mzf5txI2OvbyrBvCOQzlfL5OXTTALt4YoEBuqcLnmCAxiKffWnvrY8purQo5sTN9soKbOKL/Vwi
        iOY2RbO1tIVsNoOt7zzZSNRNOJcCa54gml+EmuTEQN2X78XMgkILcyY4hNIlmi3ZAN4tQqnloj4T
        jZCXzz3fYQsHOkE6I5XOMxdjDdW5Q6j+8e/cetzvsBJ7fD4FFNs0yueAcMNiwuik2JZ1CMnG2WuA
        1QmrKZkRzx1JkEIIGAOMAcYAY4AxwBhgDDAGGAOMAcYAY4AxwBhgDDAGGAOMAcYAY4AxwBhgDDAG
        GAOMAcYAY4AxwBhgDDAGGAOMAcYAY4AxwBhgDDAGGAOMAcYAY4AxwBhgDDAGGAOMAcYAY4AxwBhg
        DDAGGAOMAcYAY4AxwBhgDDAGGAOMAcYAY4AxwBhgDDAGGAOMAcYAY4AxwBhgDDAGGAOMAcYAY4Ax
        wBhgDDAGGAOMAcYAY4AxwBhgDDAGGAOMAcYAY4AxwBhgDDAGGAOMAcYAY4AxwBhgDDAGGAOMAcYA
        Y4AxwBhgDDAGGAOMAcYAY4AxwBhgDDAGGAOMAcYAY4AxwBhgDDAGGAOMAcYAY4AxwBhgDDAGGAOM
        ATyAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgD
        jAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAwwBhgDjAHGAGOAMcAYYAww
        BhgDjAHGAGOAMcAYYAwwJjuM+X3FmilnU8I9K2DOHznXJMQ703PHtcOcZ3l2kF+TOY7lmmigmUT3
        xaPD1WvDVXGd/llLPDK4pfe+youzeZP5VFStkC9UDnMas32HPj2q/ikKwKMmsxkfeMugIPELY/Ug
        /ExELfKvCkqhHGROCA2+KkqldJgbCaIH39SKUgp6O6djD4fEF2W2Pn3+iTzkPLLw/kL58EdwDk/e
        Db8C899yQZFfZHmDw/oI9DxuUePpa66Fl7kfd178pXskweLr80RbHxQvCMt4khicMifp4hPHoE/E
        KzMhywlKgqUFCKwzR35Tlx9kv6rg09fCL4/Prfrw5KuGLMX/jhznSBcoHW5QhWK5WKmui+9akHW4
        EJ82tm0XdXzx99q9F2ktBh6jZMQZm6BLTDXCI6jHCwlAkPW75hpPUENw5DqoYkL0aLKp0DaeaNoV
        ikkm6aGkgx41GD+AINsjCIwfUdFDTQU9qvnUS24aaAr0SK3kpmOa2z5BiukgSAHGD6DHtugB40d0
        BCmlgyDKTo4fu6Gi7iRF0mDB7ML4UU4HOdSdHD+AICklSFo0kOwrqJV00KO4c5PLbnhPd5Ie6XCv
        74ZyWksHQco7Ob3sxhiykxRJxxiScv0j3n6PGvBtvQcgA8gAMoAMIAPIADKADCADyAAygAwgA8gA
        MoAMIAPIADKADCADyAAygAwgA8gAMoAMIAPIADKADCADyAAygAwgA8gAMoAMIAPIADKADCADyAAy
        gAwgA8gAMoAMIAPIADKADCADyAAygAwgA8gAMoAMIAPIADKADCADyAAygAwgA8gAMoAMIAPIADKA
        DCADyAAygAwgA8gAMoAMIAPIADKADCADyAAygAwgA8gAMoAMIAPIADKADCADyAAygAwgA8gAMoAM
        IAPIADKADCADyAAygAwgA8gAMoAMIAPIADKADCADyAAygAwgA8gAMoAMIP8Y5N9XQE85mxLuWQHY
        f+RckxDvTM8dF/ICBcuzA7CazHEs10RN2x+5ArXwpeEKyE7/rCUeGdzSe1/lxNm8yXzqBVnlS4c5
        jdm+Q58eKYUAZDxqMpvxgbcMihE/MVYPws9EVCL/qqAUykHuhNDgq6JURFYjQY3gm1pRSkHjczr2
        cEgVUWjr0+dfY9Dhj5gyPHk3/Iop/5YLivwiyxsc1keA53GLGk9fcwLFdTsw+sKHBDvoCjskwTqc
        +g6mqNNNsAo9Gy+JjrCHPJOgIR7ZSQLSxXxCvAQrEEiXzxOswCV2PTQg2GU0wVr0ica4jhpkzDhB
        A80kup8oMdoWF7jcEZx43wzDIT9JEaHYIBwNLKol3CPim5tkDTimmmm5BK3omnyn/IubfFU63TTU
        4pRgHXkMBf8mOo7ZYigV81uTUY9jzXMTH9o9zMVLSVaDiWpg1MRCZeSJDiBUJ9xFXawTJLJNUhfE
        o9x6VtVa2TlirnyBaGsqIlNhKqA2tm0B0U8y/PWEtQY1olu+I9mO/1Wo1sotZQuVX5Hi6auSVyqp
        yjljCet0beN1EzVet9Dq39X/26/b4t8GahyECY04pCAyOTV8ka1kDTscL5/q1/lJdvH0wiXmBpEW
        0nbxpFIDId09IW0GgnmwksjGwUpOD17XUTMU1Kb4txU8aEYvBpGJqS3UfKEoSNZw4DFKRpyxCbr8
        aYbx9MXAEQDJimqzVs0X8iCquyeq9UAuw8kzkNR2KJx1VBf/ipTPU20cYhCZqLJA85aV1Gs8QQ0x
        nFz/LLM0q73Vk2KxWQUx3UExDQTy01xa/2Jq/fR3PSJR/U4O1hLTne8jSNhsQRiAA2YAPpAAzIAE
        YAYkADMgAZgBCcAMSABmQAIwAxKAGZAAzIAEYAYkADMAH2AGMAMSgBmQAMyABGAGJAAzIAGYAQnA
        DEgAZkACMAMSgBmQAMyABGAG4APMAGZAAjADEoAZkADMgARgBiQAMyABmAEJwAxIAGZAAjADEoAZ
        kADMAHwgAZgBCcAMSABmQAIwAxKAGZAAzIAEYAYkADMgAZgBCcAMSABmAHDADGAGJAAzIAGYAQnA
        DEgAZkACMAMSgBmQAMyABGAGJAAzIAGYAQnADMAHmAHMgARgBiQAMyABmAEJwAxIAGZAAjADEoAZ
        kADMgARgBiQAMyABmAH4QAIwAxKAGZAAzIAEYAYkADMgAZgBCcAMSABmQAIwAxKAGZAAzADggBmA
        DyQAMyABmAEJwAxIAGZAAjADEoAZkADMgARgBiQAMyABmAEJwAwADpgBzIAEYAYkADMgAZgBCVEz
        4/cVO6acTQn3rIAhf+RckxDvTM8dFwqHOc/ybJI7zjWZ41iuiQYeprpFDTd3uHpxuJwG6Z3+WUs8
        Mril977KjbN5k/lUlFjI50uHOY3ZvkM/P/pTFIFHTWYzPvCWQVHiJ8bqQfiZiIrkXxWUQjnInRAa
        fFWUishqJDgdfFMrSulP0c6cjj0cclwU2vr0+SfUz3lk4f0FymGO+s6I8C/SVw0cnrwbigZOsSd+
        LyqR+7dcUOQXWd7gsD4CQI8LhJ6+5lrWzHItRnM/7InYqzAk2Emw+NsEy75MsOye5iVYeqeRZOG9
        BAvvD5IsvJ6woKMOxzrJyU78a/Uyx0vUxrbtoo4v/s79anar9j99zcf06x+hfPW22zjpf4Xzq3w+
        /0Oo5Sr7NXJH6YRqCy1vboWZA49RMuKMTdAlphrhwE3g5k9b3jjYCjmbbCoU5KeBs+vbBMgJ5EzJ
        wHmNJ6ghZvXroGeBl8DLnw+aufT4mH6dGeCbA9wAN8ANcAPcADfADXAD3AA3wA1wA9wAN8ANcAPc
        ADfADXAD3AA3wA1wA9wAN8ANcAPcADfADXAD3AA3wA1wA9wAN8ANcAPcADfADXAD3AA3wA1wA9wA
        N8ANcAPcADfADXAD3AA3wA1wA9wAN8ANcAPcADfADXAD3AA3wA1wA9wAN8ANcAPcADfADXAD3AA3
        wA1wA9wAN8ANcAPcADfADXAD3AA3wA1wA9wAN8ANcAPcADfADXAD3AA3wA1wA9wAN8ANcAPcADfA
        DXAD3AA3wG1T3H5fYTflbEq4ZwX4/ZFzTUK8Mz13XFAOc57l2avb7R3Hck3Us/EyuEL8cPXacNXC
        Tv+sJR4Z3NJ7X+XF2bzJfCrKKxQKlcOcxmzfoZ8e1f4UBeBRk9mMD7ylHd5DzY3Vg/AzEdXIvyoo
        hXKQOyE0+KooldJhbrS65vqVWlFKAZI5HXs47H9RaOvT55/QIueRhfflzdg/6MLhybvhVx34bz+8
        f/zre7QFjj/mS9yFX2GHJFj8kGAnweIFVbUkm183kiy9jz3xzU2UfZ7PsY16LMlanKImsWzxIEkm
        pqAOrRTUoXmZgko0OMETz+TMN8xEiXndRj3smQlWIciJcJTwOH1rBckuektdy6AkyQnz2vcQGwcj
        luVZjCZYk0vsemhAsMvov7hoyAlNEpcmFroXT7ACXct1iYuuRDFPqOTW1PvXyX1a5eOaN3pBCNbT
        dziZMY76zHUlc3J8m8jmMegVfjmHVbc9fVUKchXoocaBdBtyCdtIGUuITiQqrj52qmXJDjxn9OPf
        XSTGD47pI06FWChyYqGq0mIBUpFVqZgYqvvoLSQ7sIu59/EfFHWYkAl5SkcjFqqkWBRlxaIOYpFV
        sXgs1vSJPpXswD7TmT1mqEvEU5YKoShKCkVeViiaIBRZFQr1fk7pSFYoWhYxGBpgW//4jxnmqZCK
        kqRhUZKVihZIRValYl6aVJR5VVYqOJmjG8wNnA7lqQw2BUjEhhJRLD1W7hVZm+LU4sw1LdTFnus7
        zEuD/tSXdkFVEndB9UEwkhKMsmny6aMr7YJyydREbcxtskyFUChJq09NkInMWtp0MZ97I2mZIOiS
        vbQMu0VxUBPXnWCOyKw8uA/l8cOUSnbgiWdiik7mVkpEopi02gQzRGYlwjSqnlKWXbg74ZaGGj6n
        xPNSIBLNy8yvZb/YBEiIV2kqKmpZkRUJ3yCUoIaNtcmc2HYaxEJSKiRVp9YANVAzAtGQ/H0j4d/X
        ZQGo50Bsn9mCUqyUqot7WVvHF6pdy9fTYf0XGpLWjuREdt4VItuS1u8KjYyLbAMkNgaJdcZlhRf1
        aPZRdrWeSbjLaArEVmkka5GFYtuUXuVRQGxBbL8X25I2mjhFWTvvglieuVKP07AmO5CU2FokurG0
        arhBO0A53gflmHpaxa3J7qPAM0tHDcL5x3+wNGylUGUn2mo6xFZtgNiC2H4vtg/FR9MoPUpi28Pi
        qzZBHf/RwWnQjy/byXqihH7cFv81tt8M0I93X2hHFcOtViYRbEQJTvySVHiO28n6oU5PxDzbkBbY
        ZjvpaU5aYmGejcWkVQ3XnKiy9LLx0mNUSK2fBqHtJzzLBkJ7gFrSUtsHqQWpfU5q9TJVSs6DrFFL
        MEV9TI1UzLSt02Qt2qeZtrX9ZoDM7sWBnmrV1HVZ53EHj7hFbNTVxJxryZq0hm/bycfPKEH8jD1e
        CjVM7d6syC6FEs6XaOB7HkuHTCjJTmZwIDrLe7XL42pFOkpAF3MLU4baQjQIT4VQqElPFBA6I7NC
        QaeGpo7GsqqpTRaY6oSjpk+pSDCxkwrRSPwkA4hGds9/jsaPxlyT7MA2x1SzXI1Fs1oWjViUklaj
        2iAWmY0XUFuUHU062JKlmZjr6BQ7DqN6KqSinLjBDVKRVamoldW54siO7ueEf/wntZwg4hLVmahZ
        CgRDPoxGNWnBgPOgyR1+G8/LRll2gK+Ll4VAoLYlzG6WCqFQ4JA0CMWmh6TvqVKdy3LwRPeFCsVQ
        V+sQkgqZUJPd9A4ykeV4lVR3TVX2lHTXmhDUszwvHaa2dCwNtQS6096KhDd7HJedmbxRwRyCroIf
        pUEmpINpVJKO3wqxNBITiYU5Ls3HD/KLeBq6we6DTx7TIBHJhiA776JmBKd7m3B4AQT2+ysrKtMH
        bWpEEXC5iV3Psu00mP+FhA/kr7ZCy2+rLDRgWyWI7XNXkmn35Zm02LYJp6HfLriBKSWiKx1LQ9JJ
        UVqJ7oH01gAl1Wdsk/79Hs+496pSko5bNTSZg13U4dZ4nI4N0YMUhK6S15IzH1AD1OQ4hHbmGpWR
        /igdAyfYr920MZ+kQGLVpJXki3CalV4UUJPXUdMc4nKvA1eVjYkuHSFSmLU0kqP5UUitdCyNSgTe
        KIilAfNsLCJ775U8VR9HEZ68z1zp678i8R630xGzKulYGhCyajd3Vj4+utyV1WdbzDdsYc9eklSc
        ZOwnLLPhJJuCSBowye5kwKqqOh1PZU+ADZiHebATeoIjuFAwCqmVjqVRi2LVR94HBcE0QHCfD4Bj
        Ts175UE60pxJUZdRjy2xZFY2phrhycfSqMHRnr0VCsVzKwtDld+FR5wlCpZVpvKXCkQlFwpcHA1y
        sfHF0XR0P57LzuQ4WLK4tWzbwo6bErFQs37gDcQiuZW8+7JS47I7Z/rY+fhPiq7FOywlQpH8SQaI
        R5bdE2/l2tzTI7pMfUAWXmpUKNlYGuWkTzOAVCQmFdPSaP7wIDtX9EzLtqaozwx5PkclFZKxNFQF
        AvXt74rPeOI6M9m7hZrYJUt0iedpsbal42ioBTgLur/Hoyuc8lk1goNvzEVNZgvrIiVSkXkfFEhF
        cvdZuePx/X1Rdq/7kjNK0AWx7WVKhEJN2qqQNrZBKpIzKybFe1cvSitQ3BZzRQv7hkm4lxbJKCZ7
        CQ1MF1k+1ajOaeVRVok6ZQ7hTNjbmpmO9W3ZiBrJq1AQUSO5IDPjWfWRliLaX9nC1CJ2OrxQzWTN
        7dIJqgfHj+oJn92BY767GQlnXFY9byK9zkj1JepwTL1UyGwh6dP5w/C6snricTXSvEEShHZjodU9
        Z2bI7pm5sPgkCKmRFs+2koKDvuHO6KQjasBB390U27ExUcsj2RWpOtWDMFZ1e4Y51lOyrWeQrOnY
        GqB2BIcHMx9VAw4PxiK4FcMzFM+M5oT+aXjlWzpcPtKxNRTpKVdIrfTeIwitATPu8/sFKyXlflSW
        tm4//reN+qG/NhViKx1coyR9grAenPxNOrgGHCDc1bNSj2Z5PI5g5RG1xV8kHYuOzRRIbXju9yDp
        GBsgtzt6aKWsLejIkL4GllGXoSGzSUrMW9k4G5EEjYQ4GxBnIxapNRRumgvp2dbkluuxqUk46vqU
        PaZCcmVjbcgeN4so3Kt0qA2Q3J3czT2rBh5l2TB0nokp6rGp7O1vzPNSEGUjgvMNcEI0u0GjFmNz
        pMhOZpe+hl0UxEFOh0goSe9WrYNIZFck3JI5m8nGF24Qeo+dj/+gwaXSHqY4HZIhe8KhCCdE91d9
        mmv6eDaV1c0tYjBUt8dYenUgIpkoJn0zIsSdyaxM0Al1JqYnvdRtW8KmCEL4ye8ui0gqSkkH72uD
        VGQ23rtRnDsLM5JYAl2fc7xMh0yUkz7xA9pTdjdFlcfj0kI2PHOHMG6QFAlFPwVRXuHQdHbDWbq1
        B92Vvmwda5OogrxGJBVKspsXQCqyLBVlTbmnM9nLJFvYYRRd68xJh0gkHt+1DRKR2a0y3kNtNFpI
        B2JazIlto1vGpKNiRiQUsvFd8xBYY48jzix4iSqSHXiLl5SgFqHUSoVMyMbVkF+jaEFcjcwu3mlj
        05vLbvE4txxniTrWaJQOiUh2U9bT8YVG1iNqwC7odBo7FeV+WplIX8JNKfFM1GH0EdvkMQ1yKxtW
        Q1ZwS0MhuI0DeVcABNYA0X1OdLWqoeqatFVmeZoZmGVNtkiD2EoH1qimYhO00oBN0CCz36/NTspO
        dSI73faw+KpNUA/rlm2nY3PbIA3nBRvyu3kGoCiD5D4jua4yup9OZPdqdzgxWHD5m2l5qTjBkIKg
        GqGOLL25AsJqQFiN56dcvjB1QzaQVdvSiY262GOpcErJBtWQXbkonTyJbT3zYTUg1GsqpbZSfqBl
        TXZE5EtMUcPieio8ye1k11ZWc618BCvpkBow1e6m0JaMiTpVZfeADUxmEiuYa11fT4VxKxtSQ/aQ
        CoTUAJ9UjFLrPM6m93pElu0lTsWGN+lYGmokbuQmxNIAkY0h5pzxUClL27RdizLuoys8wQae402Q
        Xst05oQgbJANrluI+Db1FuwMSt3BnKlT4Q/zaI5wdhnjJO00lr+nsAk0Tt39zfc1o6TLnhm4w65v
        WpyhO+aalp76ETnm02OQkEwcasUZVxQqHZXIctElYRS/6HxLh2ahwJC8ezR+WIzdkuyQfDYLHMi+
        ZxOe+tG4Avrx7oU4qZXKs5rsEd0GG6Ee9oid+pG4ABrFDp4Lmbiz+7msRtHmmGqWqzE08MjUJNRN
        PZtV0Ct2jsxOqTSZ1BbSWzh9GzV9MsMuWHmQkMB+xpk2mT9Kx/4g7sf/dlH349/5g//iuZ8dMfRA
        RU5fZMzHIn+YPEgzeTxGt9ibWBnQK+Sv6GiJ/5pxtVN2g1Er6d09B7Dq+FzEg+LUdKayIWgH2J5h
        nXF0fU8y4OIuRSJqjV0VNVjfj0PSHqZlperJru93LFsQ2WNoSO5xBkRNfpdc8ydbbhKdVZowq6Uy
        CKJXckZKUfqic89kdIkaHPs09fpjGSa1pDa97XEUOb1cnmgz6avbgktSXdRjVCO77joDQ23z8vdX
        0Bb3U3O+qESx8n2DHzPh15M8GdUaCClrp3dCS/rgRhPk7Bk50z33cao70mFRPc8kc9RltkXxrnvQ
        1zjKlCjTWyBpKZS0yfShqhqyu8RbvutZFA2Yx3ZdzE5PQjFr7aqYtUDM4lgTVquzSXUufehe0B/1
        rdnLp/jSIWd5MNCS8lnuceTG4uKhYmrSiiMPprOWL/4lIGj7LWh1cO4/u1mP03tlYUjf5cIt30V3
        TE//KYBIBK2ZXldIE3z7KZSzR15V9ZHsHqw+W6I618wMnLUpR+IGae6qfdaEbSFxhH0o0kfDHMmv
        oLkE9QjPwlbHCDaFwFI1rKD96p4QUy8puuyBpWbg0UcDsvAY3fWjSp9W0A52dgkNwmrHIWl87s3v
        NenImtieCVG783d9Q8jpRWCbxefXb+ayrXeCG+RZKRtXy5RXZHfunzPX//hfqE04z4CFBhv3k7tm
        Yo+jjty7o6ore03EMBAxqhHUwAtvb2QNnPvgc/wV1dEwdW0k69tvf/wv21qgPqZG+sOjRHC5WTPO
        Sa0Jk9pObnRU1dnEUWVHQW653sd/jrCN3mOH8Z0/kPa0CQuc/OAR+aUrAheae1+SXUrDVMe2jbqM
        emyJd939GFxtIv5rp1XUGgl7L8HN/+wx67mz4LNKVFF7B9jFEwuMNTiTBqL2nahVag9zlUvHeccU
        XVoUc+LuwdnPZpwbsZqwEWsXnSITtThzZKMZtJa2ELRmsLGY7/q1IE8+keau+kRgC38ccjZ/KGlu
        iUZwaRbqYjf9+0Mi0RphWzHMZr8kZdWyqc0U2Vi7LUKp5aI+E3TOgqjBlkc4Yr19UZs8avOK7ML1
        mYuxhurcIVT/+HduPe5JPAPw8YOP/1eOpU1qTkmXdTwOCDcsJsw0iu30+0NkY/SApMG0tsFRa8VZ
        uGVZv+OtZY+5pQtZY5xR2TvJHf9lcV0rEj1n7pRoid9FWSxBQPzUbdco0tpo8RDNdTto4FieuTuM
        V6TPuRTzQPnUub159X4hfdnfU8Bs1PX51FzCKP+X5qXCMJ/CM/emWy3N5A91EHSL7QnhMMh/VmuA
        7yn0UFW8mmFKB2pfBQF8CiMtmZnh23ZKKC+/PlMCvSZ95utIL5fvJxHcbcXJEjWxS5a7Q/kCUH4n
        z6ryhxmXDUI5NJmDXXTJqAGEB9s11Rv++axY9e6lo65aYbx+3zAx3R3KS2vywPgUxhleVIQyL+tU
        bPrcC/yTL4fz3je+g0qTwnBSqjP2uOzeiiti2aiLF3Ni25JZ2ZhqL0fnzo7lenqCVOB86jjvmYvx
        qFaWpNilr+Gf3/WVOcoXwT+5g/fbuQunrMpqNX1/RCg6ZyZ9eatq5jhfkOV8GUb59F01p9VKRV6U
        tl2xvkTnWGOjHSO9Kr/yCqxP38rrpKg/3MtusBlgxyeBRh/e/+buEu3Bit3F9dei9/Awk3WnDzwy
        EwpO33ddWbcN87wd0uiB8enzzJcqjw9Udpv+CeXWg0/QgBhsZuEdIj3spdxJ1pcVR9WLkaxH3TJ7
        THaI8RHssgHPTfr0eaM6K957Ueyk7OHgiLG7Q5RX4YhIphgPwEE/QwL0MyRAP0MC9DMkQD9DAvQz
        JEA/Qz9DP0M/A3DQz5AA/QwJ0M+QAP0MCdDPkAD9DAnQz5AA/Qz9DPhAP0MC9DMkQD9DAvQzJEA/
        QwL0MyRAP0MC9DP0M+AD/QwJ0M+QAP0MCdDPkAD9DAnQz5AA/QwJ0M/Qz9DP0M+QAP0MCdDPkAD9
        DAnQz5AA/QwJ0M+QAP0M/Qz9DP0MwEE/QwL0MyRAP0MC9DMkQD9DAvQzJEA/Qz9DP0M/Az7Qz5AA
        /QwJ0M+QAP0MCdDPkAD9DAnQz5AA/Qz9DPhAP0MC9DMkQD9DAvQzJEA/QwL0MyRAP0MC9DP0M+AD
        /QwJ0M+QAP0MCdDPkAD9DAnQz5AA/QwJ0M9728+/r/p6ytmUcM8K+vuPnGsS4p3pueOCepjzLM8m
        ueNckzmO5ZroEi+Z7+UOV28Nl9MgsdM/a4lHBrf03ldZcTZvMp+K4gr50mFOY7bv0KcnpT9F7njU
        ZDbjA28ZlCJ+YKwehJ+JqEP+VUEplIO8CaHBV6VQE19HgpzBN7WmKH+KJuZ07OGQrKLI1qfPP+Fw
        jvrOiPC/vnur5gxP3g1Fc6bYE++LQnP/lgvqShbel6h+meUNDusjsPO4RY2nr7mhablI/DHZHH0C
        kBOsu0iAyJFovfsKnY0RRrZFSfDmnDNqHCLNxNQQDzzxJrFt8XNN/PMq98POlGrKvme6zngXO1du
        TfFyPA1cp/i7gJBzxnU3wUp8LSOWh3CStTll8wRLP1lgZyoGxejpud7QhUfRNH7Njp+KWQO1sW27
        qOvbxN1i4Zy5IjmqErMxRKWQAx2Ol08M6Pjib2DAvjFg4DFKRpyxiVAzqRZdjwAHMsOBazxBDTEQ
        XHse9H8qFVXBB5sgNkZTGy8jQ2yjqjCKvtccEKY6UpHDOEmwasmDg5EwhdGYcUSwZuZ2aUhqhn6E
        LQ4OPeZutzTLsxiFuSjxjh94mHviO+pZnmZud0a6wg4BCiROgbpBMlka9LmELdrfruGrQ6enYKwf
        bndicSyKodsT7/bTvjAiqMeZneVCgQGbF9i2qE54VguEnt+8wLutKvR3BIODMQ0TPbYxX2a1QOh5
        Gb0eNYlliydZLhQYsHmBZ1fn2yyN3vsg+Cno9pbPt97tyCbU8ExYUYIVJVhRggEJVpSg48V7Dd+2
        p4TCOhKsI8E6EqwjwToSrCPBOhKsI8E6UvYZ8DfKkEmwLh797y0WG5wlg2UFWEyCXofFJOh5WEwC
        BsBiEnQ7LCbBYhIsJsFiEiwmwWLSznZ8hEs7sJIEK0mwkpRe7/I2y7I8DwzMVEzsW53W53AmIQ3W
        5TbLImNCXRjfk+/15uU2C7N9TzOh15Of1S0Pbf30WeSFAgOkFvC3T4A+9D8sGkOvw6Ix9PzWfTf9
        5jZL45pJwkyg52GxGLodFothsRgWi2GxGBaLYbEYFothsRgWi2GxeBeHeE5maECwy7JdKnBAwuMz
        5dvdmR5pgdDzmxdYeF3MZGnQ5zK9oGSyNOjzzQtUtyrn6p7JOfiTwJ8EwxD4k6DjwZ8EvQ7+JPAn
        gT8J/EngTwJ/EviTwJ8E/iTwJ4E/CbajwnbUPfEkOo7lmqjNCUHCJqOeC/5D8B+C/xA6HvyH0Ovg
        P4Q+hzD40OkQBh+6HcLgw2gPcZHheDscbwevEniVwKsEXiWYe8CrBL0OXiXocwiJC70OIXGhzyEk
        LvQ6hMSFXocdSdDz4DVMXc9f4hHZ5urNkGBny8WhLbsJuGWYHmIcCWTZPEEf4zWeoAZeousgo8BF
        thcMuyTY8MkuF7gVgu0HWYIg2btbHBAlsvIa2LanmE+2PZkkVS5QJ7LyugZ/te3u62KKDQJjTSYJ
        07Jmlmtt9fx1AkUCYaKfJN742La85X4UDQSKbkddd9sT1PZLBLpEVl6faIzru1wgkCU6z6voui1H
        E9l6iUCX6ETdcie7WxwQJTrN09cN4u1ygUCWVO7uSWN5QJUINwXNdrY0oEl0Eo6XnNk2GjIP70O5
        QJ2UbjtMZ4lAlwj1TsvWd7g8oEq0252iDIqR2kKBNNHJe2/rvZdAkUCYKCNwDAnVd7rEbdHl9xVl
        ppxNCfesgDaiKiYh3pmeOy4UxW8sz17t0V6doB+Q8HiaK3IP3xuuCuz0z1rikcEtvfdVZpzNm8yn
        okS1cJjTwp3enx4EVcKjJrMZH3hLO8SBG6sH4WciKpF/VVAK5SBrQmjwVSnUxNdRCFT+lVpTlGBL
        dE7HHg5JL0psffr8M1nYYFvrEwAv9MkGma7+jTTLLsF0Vc+1RoUNSuA+/YC9tWt9GLmU5FGhiv5v
        8Z/r02jBuzUJRZ5JkB3urkWiqS4aLZHlucQeH6M2t1Bl6hwGIoqRxhlFtkXJK3TiTL3lMaJkRvir
        GLH3LId8eGSUJAj/22EzWtSHAvCgYShoWBA7ZMWw8Cop8U0nWA9QduMEVsdL94MYvz7wX+BU9NhW
        okV2tUkcBY1bBWTRkUVRgLKBHeIi1yPTOFENS0kQzmq0cHZC0DDyAtsjwNMN4MTI1Uyi+zZBc4Ic
        PCGvYh197UQhtajrYepFC+wpmz8xEnPyxNTYQfwwZjxBILFto1+TjzWnMEszn8AUb4vZjLnBRCYa
        /AoFIy0nrhfC/NSTsY6qxLUMij2ifzCtAKAE8V5GjXTggRDaQTBRodYp+pv6qvS/4wTTDQ4TWokK
        f+QY9lYhsVZijy0d/a1QiBVEDU+TBFCYR4F1E/ngiYXqOV/NSwbx3EBhRaudAwGirwSm6NbyTETF
        3H8o/v6UOLKoHqteZfiYi0GGiBFAC+JnYs1LEn/KosW+LoZTYSu4QrFaRXf7F6Fo4aVQrALlgK2M
        ienT4lnQE/EOEZyIWmjkg+Hs1ChRRxpzpr54BXW6aG4yNCFk6qKxFbwlVK7w2ImLNCzssWC6My0X
        3bMR+lvtlRor4DZ2A6/ABxNzZ5cQb+DAUrj3g/nmCda5QJ/j0AmE/lZ5VYwVV31JsWNpH4IR7YPx
        E6dt1gaN0An9yYwYLcMxQpho/xLYY5iLXwYjtBeO4Zx5OAj7h/5Wj5nJwehMqC4s4KSNtkI+DquN
        +V7gTMDhOM3GYYBSLVCPhf4mZFgMz08IHK5sukJZOQqQQG54PyT6W/VVvJrJU71CyicJfz4OLdl6
        mglXbRSWSP4Y4VHQJ96cBaljaxar2aw/HTX7EHZ7ovSOXoP+TGd3xWeDIY+FIV7Rp3avbL9RYPvx
        8FiDGyiKCNMlYqJneKxKoHhBzCMfbEINz0wQ+lI80K+aJ8AdM05Cno8tiu3QqAkRF+OOF6gkQlFZ
        xolzWGzyMFeidw+vALXc7eL5aUieCtFKEE8dW/Yyao360zQYuIADYIPQ0H7gcA9WNoKJ7xUKyz1+
        +ir+ETqKmBw/u+fFj1wSq/toLqxTNnc/MPoL7c+A/tcVyFkGDRc4tMAP6E9R0MZgInTDS4nDJIFx
        MJg4mE/cw/BJuL6E7v1wFA/tzjjhx9MpZzPywQv01V2y2odhg9AcW14YDD1AWQsXuoOpMt4VvE+g
        flKFdgnWLzS8H4MbqCahnROkONuAWgwjybqeowb6NmzQIZqHvn5sCC4HA8PyyQd1GILvPk9tNGBI
        Z6G7UIxDccI/Wn4wMdVjwj1SRc4UI+mT7rxkfoCP+IcHa/6HyPUDjN3jp5FZgBuiH++yibYyVsyg
        FklqckrUrmrRnhXOwhAXVocwrAX2wZCAqRt4mISW8dT4eK1BN7CBPogXZ7GNDFEPrZa+UnxJuIDf
        WjUBrZqwwtTBy6c1P6GbrbawxOsy+mtcyQiGX1b5X9zPIAY/FvjGCZYYcN0PmhgQ6Yu7JuOWaCX/
        zf+U6HWAp1YGhA2moKDlwVxFKJqy0F0uhlBPjKloxIQSwCYkVlkX2it1sRZ4UePugJiB5AI9wVNH
        6DTu5y1nYjxYBg6fENJgcAjg3pbUZwhPYfFya4a97+nJPEv7AlAxA1mcaGI0Ja4rdKsVlj/ZMVt6
        ZsesJwr79e2yRfWb7bLKL+5y/ZFvaAXXt5j+aJh4mUAvUWPtMkoblSG0MIL1ENQPlr5uWb/l8FH4
        m6NgojxarbPoR8z3jkjQ7b/lNqsMIb9QhcLGpWiceOuXU62QqkL0YrVaq5RLNW3jYrH9A9/Ljzgm
        fkA2KotQ79mtLS/40H+9kGCx9tn9nT9EUskrlaO8epSvDAvV43xe/Hm/IZrBBlcvuBxv/dK/3OeM
        3g6bG5as2UybJNJmNl9fPDbnzhT77tqoUt+2N5MGz/8VFDdEDLuT9SH79983K4NSMbNo65fzx5+b
        9QtnYmiNvRgxf68/cGwImU7cyQdOXN/23JibExYl5riZReYxtyr0635guh53mzAnH8TY537wLN1a
        nxAe9zcbEULPeOwjgi30uw9Et7y42fdkNX0YY8G/2IegX5qINySET3W2Nmh//BaqB0JHOy4c/hZo
        wE+f7OAEovj8Wy6we4RC7U4Dvb1nTUlwXiTwlgST2W858W6wzOUGv/vz9w1rPMXaJPbBLNgn+OEX
        laGNp4HA4RZ3T49Fg9gWynlux2PELbG4UB/jL8chgYH8gT67Cyvaop4s4fWL+e0Z/1EogM8rjZvV
        KpgpfqFGn+ztpskZtTSbhBUKhf5zku2P3O8ft8RU+/3TL+6Kfi6RUTHCYOOZUi7FfOB66IrM3ecS
        l8LYfOY5M75/+HwWT3vlv08YPB0/eibl6dTuMykepvoPk7xn8norxuwvn06nhKM2tm0XdYPTJX+l
        dThePqV0xOT6RcrXd8P89XzgMUpGnLGJAEqopp/TNmPQg3g19PfFLD8rg5JM7fhnTNEFgd8jPIId
        77zAiUasaex67lRMDHGXMfsV02Dz4Zrx5S+MV8HAHrK7LdiDzmhwWhutDmqGsrAkmIv0YEQNtJ1g
        R3+g+gRqqvg+DZYqw5+vliOflJvVgJQXnzEP3Jyh0P377+L7p+W0zw9Wuzk+fZsGFP760cosGAVe
        g+DZH3+KZ5TMPwjdhHx+EG7A/+D+NfKE9rtIYFMStOiDHtb608xQPMoXwqquHgcVNYmtf8pNNNle
        fgi9cp9LCHxrn+v01Q7Cz0/F/OVMRdv+gmckRh3mfUondGaJAdsRY/mXr7ihevi5oBFbfAiWgcIn
        Qc0CV7rO8Zx+EEl/4RIcnPv0m+DzB/71sEdWPf/pFTHcf2DjD57P6Rc5ED4LN3R/Lj3wy/o2DvD6
        XBLWWWA4/8WCJ13t02/CXfErlgaPfss5TzURH0fhwZ6wVoVSPqyY4bzi1tNU1xRFr+owI58SdTIL
        024tiq4C7Xr1eBREZAoTGtgORmU9TBk9xd7/8LCKvR++QYkvaGOHLwT7lZ5q0BXmke+IYTzI8Wkq
        +KaO1e/rWDcMgZT7TA3bmDuoHShiEVbyEvNAev4MLYpPk883tVSiqmXP8jQzkPg208Rw8eu1HTji
        5VVt2adZ9OfdfvVFZuv0uHQ1P/d8KC2rYyMfdMtYyVCAaFEvYW2VseV+GHPmfFitUXwofDGc+FRj
        VKjeTigO4dNNTU6XUO8X586frPp8v+hzGYzpAzzbYOHn2zAphS/XfV6uR/m5inxWRjdYg0pLxJYf
        hh4KGxesdOa+Xvz74RLhet0u4AoyDk29aHM+CTwYa2e5ydrtmgt7YkL53lUi29bVou7T10IErXxh
        UfzJQEDjYJSdE1tjwfGevj8iFJ0zk7rBfUJRdl3dQ0rhMFxb5wKtcAtusBPdsm2iIxxsnR77Ypon
        wbZGYST53qvfaE+ontSzsI3K+dShK8vlcK+h6wm9NwBiQqbepwM+pqXrQQgdPEJfGrOvNoTgpdb9
        ZGyufD8mBhas/LisbjqGfdONa/b2el1C2hXvtu09Oo/G29eW232s9LlWaS9UczrLK3mKh72rR//O
        nCgnJ83z+tXJFJ9cVml+dlDtN8wl1WhTV0mlO3S0YrN/d1o7L/TUR6fcO2ftS/N+7HRI73zytn3l
        vu42l4NJ9X178Mbu3Z88XOfnD+/t0X3LKk0nNbdLbpfvOu/PVKt1QwVqt7cd8/TBO2++u27evLt+
        83D21jHwrTU06KD05rJ68Oir9+f3p412o9MpHAxYyVKvlu/yHTr3LjoHreqF1n93NSfjheP0B7O6
        W1rW7kbla40U22eds665eHc9Hty+aY3vurZz3h6fGTeGedUY31/NT/OPnfqF6xt2/f3Q6nm1gzrr
        nV/VT5ul0WXxoXtWHA3q54/G5PbNXYlf8I5z2bUHb09OTkbjs/sl7dqefm74zVuSnzfeYM9bnrwR
        DZv27OLy6q7unJ4WOmrTtboL696+yxt1zTsZ19+8s8dGoa3Wz4aj+ZVxcjBu6I9qs0HtN4u7E9e6
        qC9GN9eqeT+b9JeDcq3cUzrVh9OLidO5fyOaf/OWFszrYvnMMt8596PxyUPdNB4uGOZ1ezZyXjcv
        JsXFWeviVDUa9Wn3ZjR032jjyYHJFKU3eHznVJutzkCxXp/rw+JjezSa8rplObPH0+vbs77XLBSt
        YW9QHdI5Pm9ev28/2E3Lv7s0H0n7vm5UHtSLxXL4cF837xuDu/HZ6ETNj5eXk7xJZifdxfydqFa7
        cX3VKl1b1jvr7BrX3070N6767qQwcgtKs3R+f3lxc17S3Qtj0Mu3esM3J+7FZNE1LJOcPtz3Tkfu
        7L52en539bB4O2Xta73xttFqn+NFnqv9s/75+fzG0M/uJ25nPqjdXvTZ3DEb+sWEvivPTc2YL63q
        Q968vXnz/pEVH907q9B5e1rx31zhXmm6eHOObf44GZyfPd6W+z3VVy8ag1F99v5SmwyHzrkzbNDJ
        +ZvLU996fH+2NPGw0by58BsFrZwn2oVxr9m9ZrGMH7pvaKlvtN7eFtpLqzupao/qpd1Y8kerXarf
        zE9Uql9NbaPS643HZ43CqHLZvjw/aJfzd6SmE3/+Tq2/6SxOO8M37TabXPmVZWf8+v6uqlZ1/zUt
        tlr4bed62Tq4I0vtoHJduDqYtVQ+LSitgze9bl/r2NrNZaV3VdcfXr9rLVuvffuiVcuXzPHdKTXo
        2FAv867Tx968Uj5f4rl2N1tek7vTQauGL62xWXP15cR5758eVG651qtx8+IN6QqezidXkwf95tpu
        qf1r+/TtQWVaGF14izPy9pS9W+DWoOXgEzpY+OopeVscDO9Jp319d6HqVmdcOimd0V477x+UJz3i
        03dnr6uLO+Ouv1jietk7e5wVK5XywSWvjs/ponNzUJ75j1ePNVFNVb1u4svOu7J5wXR8cOOP/Isb
        1i8/ts+ur7372ek7Pjmp8kv7pv/+/KLWnunnHUr0s+lJtaz1dJ/eFnvK9aBT0NlMO5vjA39YffSn
        r3unB29a6tuTWtEfGmV7Wn28HQyN97W37Zk65MwuvD3p8Jrj9obTyaVPh7h+euGcjasPN3ft5TW9
        WS692+K4ihc3FqYLq9N/O88Td1i79heT16/Z1dXoXV7rP5Lbam1UU8i0aV1cVe9o+/J0fvHOoqPX
        xdfXZw5pzGpmxcWXt+T1w/TdO168OjCYe35RvTl3yOXt6P716N1lngzHy8a7g+LwXhBzcdu9vKiQ
        t+8f3r0bsfd6sanx0q3hLC4eexXnvor9hy6d2Y5ymue3zlA/uL1qLE5fX97yt70DSi+WD5eNhVG4
        Vs4v3ZvK40Ft5C9bvcqZ4GHp5jVeLMjj3UIdnVUV/Ra/LWnzA/vmvvW6eVpoH5S7ldvxWO3Q/Ih7
        lwt/dnKna+qdXesVnN67e40onfdsMiSVcdtyC/ezg3bvrla/e3czrvi0r3Rqk/cPS2bVrW65wlvv
        35Zbl1alMy/VBkp1iK/IXW/U7NyaXtOvllzx/X39IF/Wym39/aKcLyvzk8qQjd5UZtdn7dLo/aLJ
        +fD0TL04vT1rvz8NvrPH67OCfvJ+cc1Zq3PRdsYX79UbT31T9ZXTrl/o1X3r9ey19kYZFuzZ7B0t
        VLXxxUGLlOqnp53Xt4WKekN7J2WV1pfOzPTfn42vz08G5803mv+2gG+1tpmvCzO1PimSsnd1eXF6
        fT06UHyL3ObtR1+pWZWxRvV3trJ8Y9Jb8a3UYrcmPp8dOFrvxlxUirVOfeEWFtXJWb/cu9GN8fUV
        y7959/rudDogHT60h9MSWainc61mFG8bfv6q+46cNx6682UHL06Ly8Ultspv75bWpHetXC2Lo5Pa
        4t3y/OGu2znwuH19c/JAJ68Prs+W+ZpR7bearTd5zyBE9LHe16rvrlrj6zdvzbHj9SZvH2/ytGMe
        EP+8yO7UPm5dNPW3qkUmrP+onYlR9bL3enanjjW9Oqj/67+uY+FWv9eiPq+z/LoqpcSztfHZ+61/
        eJFBsIr7+WhMYEIGpw84Cc7hrelY+EpDCwyqtZW0csHW/Wvjvv7G9A7sgjJsvZm8nl+wu7uWces2
        bm8wVt7d+8uawx/xgp2c+oqF9cvXvd5j66BySnhbf3fQmTyWL/MPLaNRK5y0LOtqzoz28syqvlna
        D5eT6bTdrBeV9uKqduCwy+JNdXxy37+9u2yr3fvp2/Gbzsi6r7XsxuLtNX9ztbSuZtXzSpsu629p
        V7w1V6fO/el1q+dpc35w0ywOzxwbz1od+7I5vSiJab5PbmoXWmM8rl2X/ck90/KVvO+8vzxta07j
        7OrUe1NbLqxrv3Fvu9z0r/3atD4b2f4N968X0/9/ZqlewPqswLw43yRV29m3tDC5oMjJLKA0ucDR
        rdzMpMw90c+4ID0vy8u5sCq3orCyuCrELKc8ryLE38AopUzbP8kr1yevwsOppLQ4qrI4LTHU0sfI
        MTsrqdAkHGiRM9DiqhCXyKi8sIKcIs+MJKcKM79M/cQSf9dUR303g6i0QiPTJG3PtHKP4Iggr4r0
        rGx/d2/fbBePHKMqc680C9OoLDciM4clZuYgb7zF0MAAPWuYD8lDcqGjHNRct03g8npyTvItSS2g
        /hkXVN4oBT3zlNo+z6d29LhkJqcSkVeMDLAMUeank5NVQNluNKuMZhXUIwSpa6ZzRmJeeioNc0ps
        LQBU1LF5W4MJAA==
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty/values:batchGet?valueRenderOption=FORMULA&ranges=%27Commish+Front+Page%27&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+State%27&ranges=%27Commish+Latest+News%27&ranges=%27Commish+Undo%27&ranges=%27Commish+Chronicle%27&ranges=%27Commish+News%27%21A1%3AG1&ranges=%27Commish+Log%27%21A1%3AG1&prettyPrint=false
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
        State'!A1:B43\",\"majorDimension\":\"ROWS\",\"values\":[[\"format\",\"2\"],[\"commit\",\"5\"],[\"spreadsheet_id\",\"\\\"a-sheet-that-started-out-empty\\\"\"],[\"seed\",\"\\\"1\\\"\"],[\"secret\",\"\\\"87e82ed48897659c\\\"\"],[\"seals_only\",\"false\"],[\"entries\",\"1\"],[\"last_run\",\"\\\"2027-03-07T18:00:00Z\\\"\"],[\"timetable\",\"\\\"0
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
      6, "metadataKey": "commish.commit", "metadataValue": "undo-as-the-bot 1.", "location":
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
      [{"userEnteredValue": {"stringValue": "6"}}]}], "fields": "userEnteredValue"}},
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
      stands.\"}]}],\"id\":\"e62bae294f\"}]"}}]}], "fields": "userEnteredValue"}},
      {"appendCells": {"sheetId": 19, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"numberValue": 2027}}, {"userEnteredValue": {"stringValue":
      "Undone"}}, {}, {"userEnteredValue": {"stringValue": "Taken back: the Prospect
      Pipeline of 2027"}}]}], "fields": "userEnteredValue"}}, {"appendCells": {"sheetId":
      20, "rows": [{"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 2027}}, {"userEnteredValue": {"stringValue": "Undone"}}, {},
      {"userEnteredValue": {"stringValue": "Taken back: the Prospect Pipeline of 2027"}}]}],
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
        H4sIAAAAAAACA+1d23LaTBJ+FRV7SfKjM5Cq/wLE2ZwlEGIrFzoMkkDHkYQQqVTts+xL7MXe/Y+y
        T7LCdtjgOOuxwQ6KVXGlLPhmWtPqr3umpzX+Uog8TQ6BxnsQyFpgABAWPn0p3P4SFD79/UvBg64H
        YGiC4PhFVyt8Ij8UQjO0QOFTgXNt2wwMrAVdJ8TGsg4KH+6AQuIdAO1pt5F+pENTG5/0Bt2YcyMn
        FUlUPxRU14ps5/4D+msqQFY413IhHyYHQSlev/vg9neQ3gX+B0ES7KFrAJzDJUlU00vFisDhiqqS
        5NevaU/pGOXb0aQSG99+38op7G6QUQBg0wlB2ulcvm2cDjWEpqPfXxZachBiXcdJP8L6QNbTD9N+
        wWoF1NDcgme1+k5ay4W2fKvyEOzC49Xhpr/8GtznA/JZqiFxsvwHNkz7+YSFBsDSZxx4qVqwsekB
        y3TAH6iDflqhKLIypDo+lB0tvQ5QjOkE/IIb/0m34sc+ivR72OXktusoYu9Ql5PKh6mj26Cp+xvy
        lR5+G8oJ1pItK8DaUfo/kjoeaXM55eAfcZSbuIddTu5HFKkfr1rmS7jvOkCBrrvB+rKjAojoBB5r
        lZtAJk2Ac710NnTP50FkASQTeLxVbgKZNIGRvMHqqU8fhSGiB/ixRf7oM/noD7NYTJdtdP4+fb/f
        95mhefB//vFPDCewmgexv/51N7PB5PC5Ee5p9TwlJ7Mqu3MGh7E8KyA8V2M/iMmQwgYuBJfTy11v
        GRp+AwQb7K9/o2mgEDkagIf1dOHTSrYC8KGQXmxuv4Fm2tvfdFP7kyp8RVHVUXKGtNWXQxCE2BDE
        wYWVRrBoWnt4B1nKaoAwPOQp0DX3mJ7o27YPVIqiuRPxWVKbagAtdatnqa36Yq19Lz1DWmtBALCa
        DpzwPHurvFRxD28gi+nH85hKvNjmTuRfo+JQXf3X/O5fevef70bwk30m4sd9pv5hU4WXty/ZZqKY
        B/tMRPUy+0OgxRJik9jTa31S4gPfwXGRLN/UKW4ZLG3gSUvphlQ3hiUNau1pGHAJv9w098NVtSJa
        euxtYa/Jg5keUQ1KLa0gEVdAR+tOOFlMutOB2ca7fD+yN/EMLt2xxW3X64hmx06EUwuWNQWCWpZG
        S2Zf5vftFaTF5kJTd/Sqb+z5PhA8wx8E9E28VhugHi3s5SyuOw2gcktxyO2MwXYSraQ1QTuzhTRt
        MOVVudjiW33VDciYDxoGtx5tuBqrc+O5rtFinShG5dKsxAz6eMNtk/pk4Wgt1pdbVUaeSF7cHVaI
        ic3QHaal1EpGrFN9vrO3Y2nJFKnlyNt5y07RIiUjMVeutUimE3axEuFQ6+gyaRaXbL0auAI+YRZt
        yx9zkgv4huz4wdABvtUfwlo32YOYNKmlzS+luOTxnLcR/V4wWaxb/e4y4Bo0G/dvEpmbzvpQmO19
        TtOHXdsktd1sPZB2XlJ0+XhCbIWkvh8HzeVQ181qWIlAf9wOrWrsdE28o4nCoLoQRqOE35YmdA/u
        WiLTn5QqiuN1uRIvWEOu0wLihEiK++FS5GvmYtY3b5TZRLKWYXHKcxNZKHdKtSAAseW2W/o+EcdD
        OV6FNXxCkcnKXy49p2V12+TMSZRSSAQzkRuW+qtKIqpgLfi8seJLnbhfq9f2wnYiycPicCsEc1iZ
        kzfalG55zBxnXH3hB/Jksu80guWwiZfi9OFZ4t5tKaWqoguSzeLlriwkk62/EZrKdjpUZu2oHUpS
        WyyRK7piJUtPsTejiTUXE2Hgd8ZT2xrPfRYIZNRothOq1lP6zAz2LAaOXXkC2ZGn3UiT5YxTLFxw
        pCAgZL4YaINaqMBKZHpSR2utd5plTIbskg9n0YgT7E653lenRDvUW1uLGQydRFCdsFYJzQE7cvQR
        EQhWCLrsmopHEb5Vu/vlZD4f7TUg4TVa6DYN0rQ2QPeCkao6lS4jFefBoLSW4uJaUp3GDZlAkmtW
        FqlrAH4DbEUvXrZ94M4AUe7XCaWmVpoWrbSWnRAvbXvbdSN1hXEz5ZG4V8vrKFAiskpLNkUZkRJs
        qX1V4gliPmu07V1S3bqr5MZmW9Crqze7sF7etUqqJ9pQcZoLgQ46Vr3Y9zxthY/ac3zF6WqV6yzG
        Y2tSosc7sKdguWHIxU5oDGR5vSqVImmozXpwVedVfpqMQUWalpYDMy4qdHjD+JUVuzfXnRqIDCpJ
        mc6NU/cx6TUixr3Z80GxPNyOhFkv1qaBsV0r5Qlogy5ojkiPSOorpjv2/cFediG5nqp+a6Ts5iWx
        KlU1skWrM0dZB+uqTYkOVWRNbdHrluOSvBlUxVLT22nFpLXhQ0U1SrWNJZVJz+C2RZuCYW0cecpC
        7q91WWilpE829WkSaZu1V+7Qoz0XJ2OcNyaKr4tzb1IVnf0N098JphvQ9qzuqgEHpqY6aKr+xo0q
        VUfcmyu2Wi7SdntZ5/HBZh65alNiFMef1rybxOhsYJNpe51dp04N1nOzwilRP5bXm54tWVaj06sP
        xX6dp61+se3H+q4EQ9gWSpV6AsgZrf/5J0qyL/fhuQ/PfXjuw3Mffq0+/MzqJN47fIMJUDYPJVmv
        VJf0o5RfujZ82b4UjJx0JJGDETQ2kCF2GOAHjKh8wnFsJnAX3rF6Utqv1uDx53mqHMspBmXqcQSe
        s7+puK51f3G3rH9M7iOgq1DspX6elwr5ejr8n+WpxkilOeOf2ymSGNG0VtDUXIxzoevISFV5D5s8
        8wacyFYAvL8k2UclPsT8VMQ5smnmadkp5vmyf/7F52xbS88NACbK6TQKosg7gZ9lJSSClZCvYyUU
        gpVQl7eSN3M0XIlAqoq9w51lPi0oO6oZYLxthgZSLftpg6yaEI0jOBr8oiZ0zmNq8CjP5oB6NX82
        aiGVpbXONMi2aaVP4FBZAj0jQSqGftAiq7HvF3i1swLPACneDAqZD7H9SJUDbOw6KtIk/gR+ljHS
        CMZI/1Yh9jWsZIpkJdNzrWQaKcDBeq7hBK6DJPG0wVmWQiBYCvE6lsIiRFIWzy3lO4ck2xGwsIEc
        hgaI0d73eNgkq/MuBsFaGPwNpu6vYT+DLsqzPKDOsp8hMA+msIuBZRWQcmvf48+yHISoQDKvFJEQ
        LIe6nhl7p4nyaA6oV3Nnb7iMrENZS7CerLoKYvR72OIss6QQzJLKzfI6Zu1vFWVDsE3nV9MoCFy0
        Vyq/x2d23v725vg7JFDHMky9UICcQT3is+q2flGi/XdMoTYdaPoRwHigu1sTab/mhyZ5GjVPo140
        jVqHpuxgomutANps7Dt4VlcIDIJsJk+gvn2IvbOuuRzphuygm+OxQe4d38tkjItgeNhcdEOkOfsJ
        PE+JXedU7I0iXi0KQtPBOEOGiCeoPGyR2bj39gaU8bj3RibZSyVAkGCcHACkrewHDbK6JZQb5JXu
        HAiGa8sB1ncdHUXeCTyrxvh7L1Hf7Ocpq0canKeS9i5gkSoV/4fNWjXtaW826oFudvSSWciDAvL7
        g1CRis2P2F9ZMYU0KoxmkEZ0i3sLJv/+X3y+GOc12qkqOx+J80dslopa3xffz1wpo8VAjMbRwuAt
        MOfvdTEewsp6x6yRGH/EZqtqOI/xF47xvQFGMWjrsFtgzuDr4vweGkGF2SJx/ojNyptPeYS/cIQf
        I5J9nHP9CrleKYdV3aCRuH7EZiu5f9qZjvqHGe6BWWP8mZsXiPGdwRHjO5PP6a+O86qisex6g5a5
        +4bN0u7J+2L8mQn5nPG/P+NXFehvYYzE+CM2K9tTOdsvzPY8Z5dttq/hlq6EaDm7IzZLVYHvi/Fv
        soZHI/w45/sV8j3YldOlOdLu2P+wWantzLl+ca4ziFzPZ/LXx3WaslchXCFx/YjNzivqp11Z6H9F
        03rqD36943xdp4lRONor7LfAnMHXxfnQ2K2UKovE+SM2K8ckvT/Gn/lKeb4n97vzfRvsbJZCm88f
        sVk68Or9cf4NsnZjjEWc17N5jL86zu/UKkNDtH34IzZb5/y8P9afeSgIaq0d6s5cPre/wlq7Da35
        a7SK+iM2a0cWvj/m53m8nPf/v+6ODn1/q6PV3X3DZucQtdOu3Ns/Mo8i9BsyX9M/tlZH5Hse569w
        T54p732njLYn/w2btbPM3hvr8/fnct4/xXuWtCkNbV1/xGbluLj3xvc3qq1HfXeOyXP317ee1ytb
        eh2iree/YbNz6O17Y/wbZPDyEzF+Bd/v/n39L9mZrUUvnQAA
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
      string: '[{"id": "200000000000000012", "type": 0, "channel_id": "200000000000000002",
        "author": {"id": "100000000000000001", "username": "Commish", "discriminator":
        "0", "avatar": null, "bot": true}, "timestamp": "2016-07-05T21:28:35.820000+00:00",
        "edited_timestamp": null, "content": "", "embeds": [{"footer": {"text": "Fast
        Inning League \u00b7 2027 Prospect Pipeline\u200b\u200d\u200b\u200b\u200c\u200d\u200b\u2060\u200c\u200d\u200b\u200d\u200b\u2060\u200c\u200c\u200b\u2060\u200b\u200d\u200b\u2060\u200c\u200b\u200c\u200d\u200b\u200c\u200c\u200d\u200b\u200c\u200c\u200d\u200c\u200c\u200b\u2060\u200c\u200d\u200c\u200d\u200b\u2060"},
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
        "He is 23, and breaks in with the St. Odile Voyageurs as a dependable catcher.
        The scouts expect more in time, and bill him as a future standout. Kurobane
        takes over at first base from Beno\u00eet Th\u00e9riault, who moves to designated
        hitter. The Voyageurs released serviceable left fielder Teddy Mossberg to
        make room. Teddy Mossberg then caught on with the Coyotes. To clear the way,
        the Coyotes let slick-fielding shortstop Dewey Mulvane go.\n*Hitting B, Power
        C, Defense B, Clutch B \u00b7 Potential 60*", "title": "Voyageurs call up
        Yuto Kurobane"}], "components": [], "flags": 0}, {"id": "200000000000000010",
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
    body: '{"embeds": [{"footer": {"text": "\u200b\u200d\u200b\u200b\u200c\u200d\u200c\u200c\u200b\u2060\u200c\u200d\u200b\u2060\u200b\u200d\u200c\u200d\u200b\u200d\u200c\u200d\u200b\u200c\u200c\u200d\u200c\u200c\u200b\u2060\u200b\u200d\u200b\u2060\u200d\u200c\u200b\u2060\u200c\u200b\u200c\u200d\u200c\u200d"},
      "fields": [{"name": "The commissioner has taken back the Prospect Pipeline of
      2027. That news no longer stands.", "value": "\u200b", "inline": false}], "flags":
      0, "title": "Correction"}], "content": null, "components": [], "nonce": "MICSH3bIM-5rQb9b",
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
        "edited_timestamp": null, "content": "", "embeds": [{"footer": {"text": "\u200b\u200d\u200b\u200b\u200c\u200d\u200c\u200c\u200b\u2060\u200c\u200d\u200b\u2060\u200b\u200d\u200c\u200d\u200b\u200d\u200c\u200d\u200b\u200c\u200c\u200d\u200c\u200c\u200b\u2060\u200b\u200d\u200b\u2060\u200d\u200c\u200b\u2060\u200c\u200b\u200c\u200d\u200c\u200d"},
        "fields": [{"name": "The commissioner has taken back the Prospect Pipeline
        of 2027. That news no longer stands.", "value": "\u200b", "inline": false}],
        "flags": 0, "title": "Correction"}], "components": [], "flags": 0, "nonce":
        "MICSH3bIM-5rQb9b"}'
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
      7, "metadataKey": "commish.commit", "metadataValue": "undo-as-the-bot 2.", "location":
      {"spreadsheet": true}, "visibility": "DOCUMENT"}}}, {"updateCells": {"start":
      {"sheetId": 15, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "7"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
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
