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
        News","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":7}}},{"properties":{"sheetId":12,"title":"Commish
        Log","sheetType":"GRID","gridProperties":{"rowCount":19,"columnCount":7}}},{"properties":{"sheetId":13,"title":"Commish
        History","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":8}}},{"properties":{"sheetId":14,"title":"Commish
        Seasons","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":15}}},{"properties":{"sheetId":15,"title":"Commish
        Careers","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":9}}},{"properties":{"sheetId":16,"title":"Commish
        Honours","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":9}}},{"properties":{"sheetId":17,"title":"Commish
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
        H4sIAAAAAAACA+y9C3PbuLIt/FdQOl/VOfc6nkjUw3aqbtW2Jb8SPxRJieOcTE3BIiTRokgZJC3L
        u/Z//0i9LMlO3DIoPuS1Z/YkNhdAoNFYBBqN7n9nnI4QrpP59L//zvSl3RfSNYT/47/HD071zKfc
        h4xruKbIfMqU7V7PcDqsIpxu5sMY0hj2g0fHtdOK/6u2NPTqQj3SHpRtz3Izn7TszodM0za9njX5
        Tek///mQ0bnLR+/3kZXp3++56YlxszxHyEPLFVLoR7bscTeo1RUP7uynoJY51Peg7KgLrjSs9uTH
        zBF3XHZqWf6v2Jngbf+XfjnRaomma9yLFUr95wOtVYnH/R0g1yBqLavt/MUu/IKfWL0fPGENyY1A
        iH9RhP7n8qRmk9p5Fgyu9Cz/LZ7FsjvsnEsWvPwDy+1+ymbZt0aZ0l5aPeG1O5DM0/tyhbe2m1ZP
        eO2uch/D3I5gJnkCPi+zpN6zcje2bU5+aHHTES9W/gxE693apsqFELrDuOsKyzVsizZqS0Wo853S
        nmu/f4Q2jGBhvvfCJnXdDvetl5K5/veLGS7l7fPoMFtx2mKWfWPrQ8YtZyAkaQReKBRqm3RSI/RQ
        ac12O9RPxBPWf/v435f7bnm9GyHnZDFerzQOfzT89Uo/mEbS8n/xr0xMH1h0AB1AB9ABdAAdQAfQ
        AXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9AB
        dAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0
        AB1IVwf+HnfiN/FLtfn4pX0fwY64aTrs3DN95MpRTIvaUhDTXCGIqNYTsj2R4PybHZdLt2YPTi1d
        PGQ+ZT9khKU//ZybIMqjCp9+6YMWf1UIOviHinNLFWsvVVx4XnHplXq1pXrzIdWbX6q3EFK9haV6
        iyHVW1yqtxRSvaRx23le714Y9e69oGhaGArxhgaT6n1Lg0ma9oYGk+p9S4NJKvyGBpPqfUuDSXPj
        DQ0m1fuWBpeWKt4JqcGkel9u8N/RxcFuCN77RAmxOQGGGVX0hQ8woSEvldqYGNzARRubfBzEnTQB
        ZtDfNTr6uPPhhnrm8hMt2PMIuKIUxpuCyY9BUPEX3/Qc9dvXhNz9A59O+lx22QXv0fRhucQfGrQ6
        G1b9ilcmw3GhP0ks4nDm5235F12g82glSZ5zV9i+TOQvL5sVOid9Vl4oFLKKVYx7wzFsiySMOfAb
        BnRNc+Orx03DHa42PZ4Kqc4QS3iu5Cbl7TNogmbD8Tl9LjxhlSR2KI0uO/FHgvLOOXDIClQTTVvq
        pI7PoKGYlyiNy25nKQ0bwcKyeYUp3LovMP9HknSfsO98LtYMp0vTxzFQ8ctu+Zh7HryG9lGfx4dN
        5p7eFi6NwqfQVdX+4tv5wWFtQfF/Zf6/X5nsX9n/+pU5/5X57dRcWADmitnXV4kBKKoPYdUeCNoi
        eYpUnWZXh/tfKO8b4xI0wSrinrbOGeHUZGRY7MIekMQ0hYatGHwobdNkDdvlJk1BlkrENMX2CPuw
        veh2YRXREj73ETVnilWdZPXLs9PKL8/fb2qkj+g8PEFT7sAzTJ1I7GOkktT8BT63mkInbgYm2NnZ
        4SuHiG80ZbJjyXVBNmjO4Mqbd9J3/c3qsiaNqZ42yienF8es3tg/OiLR1lIJGCyBe6uB9kPoW7mq
        7dAWZ/Qjg/AbWQ8OgQJDbtVwmx1ifrcXCsXWgf02aRczgsXWyOMaycxSi1MRGqSRb8TYxJMa8zej
        rr9SpTR1Hh1bk48MSxeSdKgyQcbW1Gva3L+OdbbX/aWbHJI0dYKMcc6zsjBM/ze0uf+Ejq3Jpxef
        SZk1A1hsjax4pPk0gq1td1Ov5khKGMCUlvINKe5tyWq2Q5qdC3ClQ9Ec4Ug0p7hn2yLt1rbUelJ8
        vSPF1XdCoat1LretkXRqAlQRSf51keTjsgEV/6IM2F9FNdXbJ60ZM2vWizXSE812VNUU6emzbY1O
        qHMOK3MpufXIKS9+sZiSRlNUOq9IVyS2UusHwQC6kwCy0rTtPEnDJkAVkRReF0khLrLafb1tuzEr
        XdKJKk8jqryyF450x740Fju2fb4h+ne+XE6JqggKnS/E/HnbnHVVPr9dIOnYBKgiktLrIinFdrZG
        OFrDmuqPVFWgUVVBkapqtm6bLZudC/+3NsktZKmEEj0RvBzy2f/Eez617rkYHT0VCttFEj1NgEp7
        esKWPi56UlrlxXsomhR6KtLoqahITxVDtG1W56Zu3HOaKW6phJIOE5YdmqJxoELqVJz0RFKIk/0v
        1ySVGAMjo7xiYbtEorwJUEXMBCtmLjaHQpW2gfICLivRKK+kSnlSDNh3Ltu0yxsLcFi1oiC7xuW3
        4xO609wCPDLiK/l8RtLYCXBTTfywmsEN6ZkPqGn2hUVzF51A4XIEl6N35nIE5yA4B8E5KOnOQTWa
        c1BN2TnoxJC20zHYOXcdr2e7JGPxC4WUDDKU2Ak7sTsKJcOU8pZ7NNXxtRCSBGbYTTUTK7Utbl1L
        htWkRvMNqoXgG+SIficIYmGKIc0raKFA0s3E67tlRbZ4kG0dmeQbiRJNOxSnRE3VKXHDfX1qNF+f
        mrKvz2dbsDObtrR+wibeUBvzImgtJtY3qJG/yW4ISyfux8fQTeUlNR8sLIdGdFOgsZKqW8+h2+EW
        OxwQ9/wL8KRv0NZ44TwxYYFSThU5yhIm91cRJ85/6t4ZqX9n6oHSmuzAk5ZwXWKstDk8rn2pe1eE
        xUepOZMtUOihsEHXrtYVxOSyfto4vbxg1bP968NanXT0+qwMAnsAh0AmKzUyCFBKaeUYB9+BP26x
        SZvrGBtYJeljnOeQii7Ea2+g+kp2/VpouIweP2UeHae7yAotrjEEfdkwv479GmkHPILBkyPxnhxr
        uqi2tHv32sIS7MDkze5AEKOjPyujtOsn7Ey1ZPqZxzBea7NfhP2adcSoyRWJMWpyxRQ2bO1nLqk/
        D6qQLBqVempNvDkSUeVUmeqzxy1W8XSqa8w8XMkGSbCL5nMpoPo1XdKM43uiKK7w2bS0rZFcNSbA
        SBuWozYsh8vyCvR0TmKl89TSvEaaddpBOOEbz5vVIEyyba0Qw3GuTOL9szdnbR9FT1RPwcIP51bY
        zpN4dQKMMs6cViLGmdNKm7uuj+Z0duNJv07avNTrivP7izDcztg2Q3nfAlyJ6gkxvrQ9UP2EYEn2
        lf2tTVvd57XtPMlWMgFG17Dcdp7kizkBbmx4BArZ7/4FQ84r6kSaeXllOwS/N3R2IOQkVS/NV+Kl
        UkrUT4ipoe2C+iOlftW+hM+wJWos1NIfY6GG37DidoF0q2QC3FTqVwv/Ddr3Kz8jZY47O1Kc21Xu
        /9jssmPvscctWo7NxRJJP7AlyVFVjJG8JJIPl2pP1hBZlhZWNrw84htJyeuPOLDxZpcyaW6Uj0KI
        N8B8lhUmNdjAFI0DVbxkrVRc3C6SlrcTYHQNy1Ojj+eVo48n2b6+/gClJ4ckl+DD9N6jJpF8TZXk
        yyYfurblM7dHovlFfOKdJKNxLYzEdyYVXkDhBzfPb5dIVD8BRhl1vVgkRl0vFhEyA1T/+0lHuh9W
        UQ06VRHcYjVutWkL+gU4bOkb5YeZQF/4Up4azD3/x2Du4RN9idiwCRBOkhtB9OuKZ3DaKJ+cXhyz
        au2yXj0sN2gRDV4ohTv+wCGmAWIaxDXgUtyzuuBEJ+wFeHw3n/uSGC5uioytqbmPpPOmESzGRmq0
        RmoxNjJPk+QItsbcWrTUWooL+yvDbElDt1nZlrZFyh3/rIjSApZg+dVK6wkHVqD4dBfDjFGWdm0Z
        ndldcbNLC7CxAFfSEso+R1tT0DiCluTj15Iw3x/FA/QRfUxTH6MJV7jiLv/3hbH5BQ6bfWz2sdnH
        Zh+b/bA2+6mIarc2L9KPtNA8Y5yaL7fkVtNwWL1nuB2SX/digbTuNQtZgkUiG8miN+S7LOtSykuS
        19ulqtfbsWH6I+Cyc0/2O6SAUcsl0moki8H8EZEv/3vYub7rbTs6j84/6/zfYwH0pd336dkIhOCz
        Q0cI91T3mexDxjVcc0Tgkg/ZETdNhx17/n/9hdsI1hiv5Y5rpxX/V21p6NWFuqQ9KNue5b+vqH3I
        NG3T61mTX+QCf5dMT8j2RPbz73VcLt2aPTi1dPGQ+ZT1WczSn37OTRDlUYVPv/RBi78qBN37Q8W5
        pYq1lyouPK+49Eq92lK9+ZDqzS/VWwip3sJSvcWQ6i0u1VsKqV7SuO08r3cvjHr3XlA0LQyFeEOD
        SfW+pcEkTXtDg0n1vqXBJBV+Q4NJ9b6lwaS58YYGk+p9S4NLSxXvhNRgUr0vN/jvDxmdu3z0/fC/
        NZXp39ewuWoI3vtEipg4BoaZZfTZ55ey53pWBscCON54WxQLwdueICn/DKpm8uKOy04ty/8VG9dI
        snu9UGpyWBmWJK4FlyQ5TIBKho4sKVpq9k/xUkPu/oFPJ30uuyw49iHJYbnEHxq0KhMeGcLUV2TC
        SZkEOSudt+VfdHHOo9VCAdu9UY5O0qdkDhyyQlWMe8MxbIvU+Tnwm7bBa5kJXz1uGu5wtcnwVEh1
        PoSaVDh67T8+p+v+E1bt9pYUrsvKHU473VyAh6xENdG0pU7q/Awa2c2t7HaW0rARLKyYPWEKt+4L
        zP+RJN0n7DufjzXD6dL0cQxUC3zYbkvhOP5LaD4cT+iwydzT28KlUfgUGlfi9F3CqWgAiupDWLUH
        grYkniLf+RSriHvaameEU9xGyZ6/5JWOS9s+PaHDVhI+lLZpsobtcpOmLEslYppue4TZthfdZKuI
        lrAcQdSfKfadT7gDzzB1IrmPkWrrS25yqyl04oZggh2P0fy/oRoumb8H1gXZfDmDq6qOcgDlePzQ
        pxfG6439o6OVrphPSsBECRw8zldzOA6OfALTbdVwm0GuKdLG7Xkh+KL/0eBSI5laanEqQoM08o14
        M6uXbcv1V6jE1OozdGxNpmeCRxr4DUsDf+zrnzBM4nWOeTSSwic+KXy9mqPdds+pen3zG2kIk503
        yyY3SDeZnhVROg4l+F5rxYRGPA0xvm+UacyJ+W1zyvltlcKjrTscMyUDVkk1A5ZqGs6kJzusajSa
        0lQPtoWUQ1b3XJeY33YBn/RInWtKSBVx+PH6yf6Xa5I6jIFRZnjNa8QMr3ltc6NV5iiUl1OlvLUZ
        B5NCeXka5eUVKe+cS4NbNjvyqYy2xVsukfR1mfLHcXNWZfk8NWte/o9Z89aeAG7deUkJWUljz8uY
        dIIq0AiqoOroYYoHHhiVWNkbued2eI8k2xfLKZEVxaN2B2QVWtY3akafgnJGn3dOVpu+fSzSqKoY
        TrCNpr1CLs3nZZK+jVxTossQU5tEmYmmlCdmoikpUhQhOV8uti2fStuiUbqkU1SJRlElRYqqGc0O
        lzo74b2ebek0b92lIok3xK8nWUwcdq5fnpbVNLK1awqPLnVMgZo6pqCcoSXJqXXXn6ElhNOl2Cjw
        nTolHXim2RcWzXl0AoUDEhyQ3pkDElyF4CoEV6GkuwrVaK5CNWVXoc9C/vKy2VbeMno2q3NLt+9p
        90d+V3LjM2iuvuJ7y02Y6vhiB6mxM+ymHnJrlENu7a9iQjUjIYnWaX49NWW/nn0f7LNBEMFDSpu0
        zl0qkfRzozXelUq6KQa+MBvuC1Oj+cLUlH1hDnWPS3/SnzePBek7t1RASYv3CGq8l1SSiM2g+QZ1
        8je0DUEzfc+gOLgBN/2GdAo0blJ1gzk3uiK4qOgSz5UX8XHGrU/mFij64AUpP+JQaht2Oz7JnZGo
        8EzdfmL3BLsICllEs8l8gaTvdCokW1iMn+z1ZA9536sI5UEPjxqiSV/5lqyVSFYJHEKHIFlljCfL
        pE11nNk0SfoY51mf4odu7Q1UX8WuXwsNl9Ejlsyj43TJWKHFNYYwKxvmO7FSXlJ4SyTdW2JNV+2f
        XcRtsu/cufPEI/Hi7hxeyU5FMQblExmtIIaXrOkQNNyXrCMCTC5PjACTy0fcsAK1YYXNNeiq3bEK
        OYVsOk26tDTeykm8K1IMWJk7rmGaJO+VpQJJN+muLXJWDDy8JvN02AILn1UL27Rz/QkwuoYVtzXa
        d2gM3NRIZOun+5ND0u71MLV0r5EYRFOlkCO/KyPnwzKXkkr5LxRKujtSVLQfzWvWFLkjZPNg6EHP
        8tt50sWACTC6hhW286RV/gS4qbSfo6T8yappZZFE/MX0En+ddBxbr6uGn+zYPe6wY2m0WrQgucsl
        lPaqhGP8fC4FS/DNMeokju7z2naeFExnAoyuYcXtAuk7NAFu6oWDIuXCQfEvGHZeUSfS9M6rzu8v
        o/jBZZPLLuV9C3AYdaJbdqfiixI+p5a2C6Ql9AQYXWRAbbtIatgEuKlr+x0K2e+okv3JF5JZ50tq
        yf6MFFzs7EjVMdtzXMNiVe4K2nX2BfzGX0CNMfRgDCt71Z6Ez6nF7SJpAT0BhpW1eyOJef13ZTZ+
        BV4mzZCy6mQ/lEaT1WyHk9zZ5tEbH1UkMawfyRJf9SXhx5b1164kU8sEGF3Ditsl0pdiAowtDvC6
        UzutPQRohWR2rtTTe3uaRPI1VZKv2F7b5A47E7S0Tov4d5rWKQ63lkgcJZPnO1MsbZdIvjMTYHTh
        fTVifPMJcGPvvlMMLXlY1V8jEdL9sMqJ4gyv2y6XQQDALu/ZLsl75lkR+M7gKHXN3Jqnhk7P/zF0
        eqpjuid6fR9J6tZEOU2uK7bBaaN8cnpxzKq1y3r1sNygRTd4oRTu+wOH+AaIbxDXgEtxz+qCOzQ7
        wgI8vlvQfUkMyT5FxtbU3EfaxbyPhVgbSbvn8lGLsZF5miRHsDVmtaIltVLdPwT5iNl37rU7tIhn
        SwWU9noUZ0BtPSHBCgTX7kI2zDhladeUsiddw2F1olVgAZ5WLSkStKQYv5aE+f4oHqCP6GOa+hhN
        2MIVd/i/L4yNL3DY6GOjj40+NvrY6Ie10U9FdLt17TEvSc5Gl6rORvtjt/1yh0tTkD4byyXizK+d
        sp1mRO4WKVfJz/4bpBgGEaHEkJYSYKGAkkISbpVrOShkMhTy/JQUSPI0nEAHZzZtubIAT6syxmCt
        jcj3+D2YUN61/Qidf7nzf48F0Jd2X0jXCITgT5COEO6p7k/mDxnXcM3Rfsu1LXEjbbvLzrjVFNLx
        l9EjYGO8sj6unVb8X7WloVcXapP2oGx7lv/GovYh07RNr2dNfpELrrdlekK2J9Kff7PjcunW7MGp
        pYuHzKesP5Ut/enn3ARRHlX49EsftPirQtDBP1ScW6pYe6niwvOKS6/Uqy3Vmw+p3vxSvYWQ6i0s
        1VsMqd7iUr2lkOoljdvO83r3wqh37wVF08JQiDc0mFTvWxpM0rQ3NJhU71saTFLhNzSYVO9bGkya
        G29oMKnetzS4tFTxTkgNJtX7coP//pDRuctH3w//W1OZ/n0Ne4uG4L1PpOX+GBhmztcXPsAUM+kL
        pXBQgwOnt0UZEbztCdIEmEHVQkxwx2WnluX/io1rJMWceKHU5Pg4LElcCy5JcpgAlXb8WVLwk+yf
        wp+E3P0Dbpp9LrssOIgjyWG5xB8atCobHkt/M6GvyoazUglyITtvy7/oIp1HK8nygrsdbrED0/9A
        dLjUaSewy2VCVrGKcW84hm2RRDEHftP2eC1z46vHTcMdrjY9ngqpzpBQEz9HPxeOz+kz4QmrZrzm
        wXFBT0jaifkCPGQlqommLXVS52fQyG7XZbezlIaNYGHFWAp1Je0LzP+RJN0nrOp8PDk9puWWHOES
        NBNrhtOlaeIYqHb03G5L4Tj+S2geNk/osGnc09vCpZH3FBpXfHSNEiBdy0b2CazaA0FbHk+RysvB
        Ru3y4viX56+CSQ4vi/gETbaKuKeteEY4xc2V7LEjQzoubVP1hA5bXfhQ2qbJGrbLTZraLJWIa+Ll
        CBH8crlCZBOvIlrCcgRRg6bYd77SPPAMUycS/RipJK2q4TY7gWniyG76aNJu63mZ8ZjN/xuqkdPf
        HnNdkE2dM7iqKoUQEySeOwTTi/71xv7R0UqhASYlYMwEDrcFVnMWDw6IAlYc0SP5QORZIdwj+KMh
        pkYywdTiVIQGbc0fYxNPaqxsW66/aiXZAObQsTX5yLB0QUpEPkXG1tRr2ty/jnW217nJJcl3eYqM
        cc6zsjBM4lWceXRsTT69+Exp6wgWWyMrHmk+jWBrDFSQo0UqyKna0+2Oxc59HrOHnGRQX8AnPnzh
        ekL+hRifOcp09FqOmI5e2+DMZesPp62sdAlPUlmlWW+rmvJ1Iil6QxbcyugTL8g+K6IUKZgSKjgP
        ggork662nSdp1gS4sQQVSTzQjSepPI2k8qpBwXiQK/HKME2D9xyaG8liiXea4GUxeRwhv5xisO6T
        /S/XK5w9zsOjy4SY3y6Q9HYC3NSQyEptA/0FvFag0V9Bkf5qvPfLy2ZbeYtd+jhSuLvnZZRWaZSU
        CcWERsGPgwTJ9BdlVsDCdpFEfBPgpiYAWb8KrPHwNinUV6RRX1HZcuaIfofV/SYSN6eLBZTWfYQ9
        nVZKZCqmiD/0jctvxyf0dd8CPLrETAVi/qMJUEXkhNAUubjoT6NsfTXVra9yspmkE2CJRoAlVSep
        jmEafVaz28Rj/aUCSh9xggUnryUyKVEabXNR5upJMkEpJYPecHJ6pw5OB55p9gUtH8AUCmcmODO9
        M2cmuB3B7QhuR0l3O6rR3I5qym5Ho4if7IwPiAf7i3ilnQNhfZnPJfR0IT6Tx1vu7FTHV05Iwphh
        N/VMK5rczht+rlWj+R7VlH2Pzrls2o6/JjInR1WkYB/PC228/5E6U5E5KpN8P4Ykny0VKARUAAG9
        QkB5GgGp+hU1htK2BPsiTJO0L1jEJ/1saZ1XSGPzBnqDOvnb7oawdOIOfQzdVL/HaA5/9kn2rxTz
        U4HGTwXlDZw0/bVOJUhuKqQ7pG3ilsso6TLhY6sldnmUuB1e2vdX0dDHxrvPlM9IM/lMkT5O7CAm
        G6vZzQ7p2tkiHrc6FI9J15R6ROV0NPUntwna+USThPUtuVeRchU4BFFBytUYz8VJy404c8KS9DHO
        k0pFx+C1N1B9Dbt+LTRcRo/dMo+O06FkhRbXGALObJjnx0rZdeHrkXRfjzW5Ny91wfbaJg9sfpYh
        TNJ8fFYk6d4e+ySb0P5WJmbLdWJeorpTXkdsnFyJGBsnV8psZtAepasI6w7iTLDt5hRNu8VD0g2s
        w9SadnOkeZc7UL4SbunDwJvLcmm3wefg7zSeWAwviYToVZcY4ccY8mmSdEA6AUYZ/EgrEoMfacXM
        xprpCfFsFMPZFElXN4qN1NK8RuIPTZVAvhiyy8pcEh24F+BKNE/Js7eTBppfV1CRGLZ5iVvRa0Vq
        MLniH4PJhd+w0nae9gUaAzeV6IsUd42iqrvGyReSsfJLei/7kw5h63XV1aKlSzFg++Y9l1wnRXl6
        ViTpThukjCBHaWDj92nEyRMj50XZpOJ2gWS+mQA31Xyz/pjLFRIPVuqpJfo8ab7lVRelnz3HNSx2
        IqQUkhYQfqmE0tqe4p+ugYHXGqAr4SacfGE7T7LVT4DRxTDUtoukLccEuKn3OLCyD4Xwz0jr0bMj
        ZWv96K4qN1lt5GJNM9kvl1HSZYrffvEdWLuTQ/rqpqnw2TW3XSAZyCfA6GI35reLpIZNgMir8mbK
        Jx3QnqT3gLZMovzyUQhX99iR/x9BvrU3gyee6KPxxYnGqB7NAYHqtzF8qi8RGXUCjI7qS9sl0gp/
        AtxUcw7B0WIPVP/nZTeJ6muqVL9v2pZjs4ZtCqLVfrHAxgfaSs6SOw2eRWth1DyVUaO03NNapRqL
        PdFmnLWH5v98TrIvn6eW5Cuku2YV1cBW5Y40HNfud4Rk555lP5IWp88LJT4LTxQUmQp3mXSu68MK
        Ip/q6PZJ9slZvwknUZS/rigJp43yyenFMavWLuvVw3KDFifhhVKIHAAcIiUgUkJcAy7FPasLTvTw
        XoDHd5+6L4mh6afI2Jqa+0hyBB7BYmykRmukFmMj8zRJjmBrzLtFS7uluKw/85rcYVXbapIoZAGu
        ZKsgrFy1wnoCi6nuLt/wYH0BOmnxOVXdOrwbYbHPdscisvdSASVNIRh+tdx6NKWUJexhstCU+bAi
        PU+Y7Nwn3Y4YOLRIJEtF4vT5VIpnStCWYvzaEub7o3iAPm5OH6MJJbmireT3hWFCAA4mE5hMYDKB
        yQQmk7BMJqmIOLiufdj5KSn316niPuxCGMGW6mEgTFLG1kV8nH65SpYdwg4sn41kuRuyX+LanMQ/
        0uJ4jXFqbgqS60P2mTftG+IHbblEnPld3pFarnCs/h72re96047Oo/PPOv/3WAB9afeFdI1ACD47
        dIRwT/XMp+KHjGu4ZsARl7zLDviQXQZLNcdftI1AjfE67rh2WvF/1ZaGXl2oSdqDsu1Z/tuK2odM
        0za9njX5RS44Esr0hGxPJD//Vsfl0q3Zg1NLFw+ZT1mfwyz96efcBFEeVfj0Sx+0+KtC0Lk/VJxb
        qlh7qeLC84pLr9SrLdWbD6ne/FK9hZDqLSzVWwyp3uJSvaWQ6iWN287zevfCqHfvBUXTwlCINzSY
        VO9bGkzStDc0mFTvWxpMUuE3NJhU71saTJobb2gwqd63NLi0VPFOSA0m1ftyg//+kNG5y0ffD/9b
        U5n+fQ3bq4bgvU+kpIpjYJjZYJc+voRGLJfAcQCONd4WbUTwtidIij+DqkXb447LTi3L/xUb10gK
        v/dCqckhZViSuBZckuQwASqZOLKkaLbZP8WzDbn7B9w0+1x2WXDcQ5LDcok/NGglFqz6da7CgWN8
        ghx4ztvyL7oY59Fq11W5lEPTnyVtyXukC2iLBUJWqIpxbziGbZGEMAd+0wZ4LTPhq8dNwx2uNhme
        CqnOB0t4ruSkM4EZNEGz4PicPgeesGHkJq9y1xgFqsrZK2QnXygVskrVRNOWOkkUM2hkt+Cy21lK
        w0awcC5hhSvcui8w/0eSdJ+wqrPz5PSYllFyhEuSe6nhdGmaOAYqHm6SOexijsNCpXNPbwuXRuJT
        aGzZjrKUdEfZyD6FVXsgaIviKVJ1WtUbtcuL41+ev/YlOVMs4hM0zSrinrbyGeGUZHZlWOzCHlDe
        NoOGrSh8KG3TZA3b5SZNYZZKxDXlcoTrLblcIbIpVxEtYTmCqDtT7Dtfax54hqkTKX6MVJJW1XCb
        ncAUcWQ3fbRO0vdnZcZjNv9vqMbMILWaLsgmzRlcVZWUY1zE45c+vYZfb+wfHa10cX9SAqZL4OCB
        vpoDcnAMFHDiiByJRx8vFIJv+h8NMTWSCaYWpyI0aGv9GJt4UmNl23L9NStp1z+Hjq3JR4alC1LC
        8SkytqZe0+b+dayzvc5NLoe0i7JjZIxznpWFYRKvd8yjY2vy6cVnSltHsNgaWfFI82kEW2PAiRwt
        4kROcZ9z6Ha4xap2n/SVm0cnPn7sukJsRxxXrX6y/+V6BWvZPHwjk9lT8gXGFmaPkiCnpJogJwTV
        TnjqyypN16taKBF3vggp6QF3xug4r7/Emi1hoZUEF5edNSshMQU7MWWw9seUwWsPrrx2UzjFEh67
        4iWdnPI0csqr3tET1i3vBQ4LQrdYnVsut0h5G39TMM4QYTHGZ454vda4/HZ8Ql+vLcAjTKi7XSDm
        1B0BNzUSfoGyXiv8FXd086QTYoFGiAVV90dDtG22b7Y4LZnhIl5Jhym+vDuJjByfxvVaobBdJNHT
        BIjEe6Cm33BOkUZNReXk2qbBV4rKuVxCSYcJabs0xbxdpBPzo1SszsjrsijTJRWo6ZIK26q5iSi7
        wM3NTaSsyEmnvBKN8krKrviOGLJzT0pOTDY6j1eyAFNMwPnkb0bVVmMbc3gQZY6eJFNfNJtRZcWO
        jf7eqQvVgWeafUGL0TWFwl0K7lLvzF0Kjk1wbIJjU9Idm2o0x6aasmPTsbBlW6ywPVkqkHRzzBp9
        QEINfHNQHV87IbV2ht3UA3ilFKHwDRpTg0ZjEFXfoM+82WWNjt3rUy26iwXijNscN4OQbRNkq0Qm
        +YdrSSYepVOuSHJSJ5528jTaySvH+OnZFrvUbWKAnye0EuHsEhRkN6GG91AXLP5GtSEsnbinHUM3
        9fxZyVqKw5iADgo01lB1jZlki2BXtq2TzBFLBeKMqB/vlfO4jlGS9mIsZd6LU0z5jHQEdKYas4YP
        LcEqwrIMEiMt4pPurFwhrc5iPKyMj1+wGtqAs9lokoO+JScoUoECh0AsSAUa48k3yTgQZ65Skj7G
        eRapuHpaewPV18jr10LDZfT4L/PoOF1GVmhxjSFozYb5dqyU9RXeHEn35liTk/TSsarR6w3ZsXFz
        Q5qLC3AlsybBCJYvxnxolphRWtMBa8jLhjXEvckViXFvcsWIG5anNiwf462tNdtsCJ5Ye5HljU6n
        uZiWk1o5I/UXYVnC7bBj23rkpnikvPR5GRD+OkOfxfMaxS9L+Nxa2tZIx7oTYHQNK2zT7PgTYGx3
        19Ye5ohyk2qEUtLMIumSRrGRWurXSHNPU6X+81GYZ9NkZfuB5LuwgE+621MkK+PNWeOregSFHzyu
        uJ0nXVqYAKNrWH5bI20+JsBNDboZzb3Zz+ck68N5egMHkA5j63XVzCrc/7HZZVWuG6bJaYmElook
        3bV+bcE3Y+DjVHy+wg+Qp23nSTEJJsDoSL+0nScZdiZAGHZg2Pmd6pKmdl51bh9L0bblkF11DJd0
        uL9UQInsKf5kGqwtEW8kEmfHL+S2CySTzgQY3XeosF0gmXQmQATWV6L8LyTK/5Jayj8j7a7PjlT3
        8IYuTHbOXZpn3AI88TdRNoruU3EAHT7dF7eLJFadAKNrWH67SLI1TYAqk0UpFsG6LfiULNmKE7lI
        Wt8X07u+L5PIvqxK9gdyyC12YEjSndl5dNLv+GwSB6/pvlLC1/VFnyZJZpwJMLqGadsl0hdoAtzU
        o9r1h0Dd+DV9jUTzNVWar3fsjjCCVbrj6SSz/XKJd5qAIQYeTsXBQPhxhHPEEOoTYHQNo7Uqv8FH
        tGuPe7bxx7MV0q2zyklI1voz3lvFVj+CJz2m++Z44qTiJYkNFJ/qCPZJDs2y/uQdiaL5dcVIOG2U
        T04vjlm1dlmvHpYbtCgJL5RC3ADgECcBcRLiGnAp7lldcGL83AV4fLep+5IYen6KjK2puY+0aygf
        C7E2knYl5aMWYyPzNEmOYGsMFkmLFalqyHPFvbBYzXMcUhbVRXycZzZxuga84cH6MrzREryp3ru3
        HcGqXPp0TLt4v4BX0hOCLUDLr0dPCpS7BMXY9STM90fxAH1EH9PUx2jCH664w/99YWx8gcNGHxt9
        bPSx0cdGP6yNfiqi5K3Ne/QjLfDPGKe00zy0pHHnCZ8S2va9QfItelYkzltiSvtNgl2ikI1k4Uvy
        QiCtVAPU2hTzkuTvdqnu1mxwi13ZZouWu3AeHuf9dKWzZcoBbjExyrjCYfB72Le+6007Oo/OP+v8
        32MB9KXdF9I1AiH47NARwj3VM59KHzKu4ZqjRYzd6xlOhx1JIZi/l7Jcx1+5jZCN8WLuuHZa8X/V
        loZeXahO2oOy7VlucCFJ2/uQadqm17Mmv9KChCAZnbt8JH4fW5n+fQ1fxqPa4SHbPz68aLCRNwgx
        v8aLxcY2sN/9u5YmvyE1yB+LwxgCY0gs+etpeevjNH2QAhfWG/GmCijblittk5grYIaOceBZWRgm
        0ag0j05X6gD6JwBsCjZFrh3k2kl9rp1U5C15A5lTVshJ8kk6NyxbeuyCd3mbDzgtWPBSkaSHiI8i
        s6jaRY1ExgiIOLvwHxZBCUqd47+AXXG3axBd+BbwShOFkCw1n3sHIS0SFL07mmgm6je01jzDafek
        0/Zl/OyZwQHUuW1L0qp+Ea90YEUIE6uVEjlBwot2S+pF4/LbMWk/MwEm8vZuWFdFKQEdi+OAjqn4
        1vpr6nuu25Jd3gpifJSlEkmPar4539tIAgFEEtYLX9tYvrbX3PE6hrTZte10DNp0f15GacITAqBr
        ewldMYb43Y25g2uePYT0RLup+UIeG6bfbNdmDXHLaXPmWZGkxxBD9BfsSd/ylaSshgNQeF/KiG4b
        n3mGw86EbXFafNhFvJIJimDKy2sxT5L1fNcSvveLysYaUebafcvt2NaQHUjuke6/LBVQUnLC6ilf
        wr5v0xJmJf6LRov4mLav2el9ELzcc00hKe9bgCd96ao8A9/leSHhnCuXom9ZucOlKRxWta0m6Rxh
        qUDSTRo4M0xeT2DDjOVbdmDfsCp3BcnBdg6cdLeAEGwKagdBJ/tfrn95WlYj3YdegG+2NZMaoTwl
        38rR6u47f7zzxCN5NTjDK00jwuo6X0gB9asme39nYb9XuH39buyY6t7DNE2V3GoaTtNmdVf0O4Lm
        UPdSqaRHyY/C14a6a3qHtlHKDNLC8YuJKAH0uS+Qjhiwc9s0LJrP9lKJpB8DIHNQAn2fk76rpPng
        p+07WeWeycqeuOe0i3rzcPjDxPxtTPwOMkqv0Yi+jhXPcQ2L1W2XFI17AY7vIky6K+fDJKU9PjnE
        HjL0b+Nn4fzystkWd9h58BeRk1Tb0W+LJp0CorjNqPbFTLRNF6efUX6LD6SwXFbz3yAdWtC/eXyc
        6SnwoUynA+x7OvtMV/w4FbmGwHgaifE0dducDLYTFc//U9BMcwsFwHkbxXn7JAPAPu6Ig/XSzHoV
        Lg3PYde2TvPjXMSD8yK7HgR/7RT6a4Pxksd4NXvI9mWzQ+O7eXTSQ4Nsjo05mhUeohKEb2MG461i
        SyU5sdXr6jcZgnykQlKDny0V2PjrOu/L5wQ3GbCv3XzOC/zlWF08uLREfIv4pDumbpBHejRhLyJZ
        6yXeJx07283mPG7e+yR27ZEI7wmcdGfDzTGwRcLbEZ1cnHwheU99Adu9M7Y7Iy0czlRXDp9thx0J
        KWl2vHk0ootuVpQZRE7Djnbz+a4RsJfVFOyAP7g00ntWBMyHQ+GN4z36PVFwX0q570iYxgOrcatN
        i9GyiFdiPULcYW0X8Yuw3sPJ7TvivTKJ98qqvFeWhuPaN9xkP3nPlqSIAc/LJP38Fn4ryTvLeG93
        I8F+yWM/f/2mc9Nk57bl2kMS+T0rkvST3M3x643kuDgSFk/+yQaF+wrgvhRz3yxFUp07vGuslFVp
        WgTWPkQghrUP3Bca99VI3FdTPtn1uMXODItLQcvVvICHNwvupCFCHhgvTYxXGZo+hZWDQAK0W7gL
        eKU9LsWKUsTqCNFW4L0HxguP8Y6laLNz7tBuZ8yjsavF+g5nuWC80BivckKasSeqCxRhWYbDarbf
        VSLtPSuCm7iI/g6/ZfBemnjv1OG8yfZlT1j6JF6vQUsS9XJBRPqGNwt2u+DANHFgXci2YbMyt7hJ
        O9NYLpH0HHlgPaz84MeSEObbkAdKEoLGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOg
        MdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHG
        QGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoD
        jYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0
        BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAY
        aAw0BhoDjYHGQGMgD2gMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQ
        GGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBj
        oDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA41Jj8b8PdaavrT7QrpGoDn/zjgdIdxTPfNp50PGNVwz
        qK9s93qG02H1Zkfonv+rD2NYY/y649ppxf9VWxp6daEuaQ/Ktmf5Tctlc359Tdv0etbkV7t+tzI6
        d/lIX31oZfr3V9Q444oH90k4H34nhcbhj8aCDP6VCV45V+X34EWjTrvSsNqTHzMVPsz4QNFqiaZr
        3Is/wX47NOtvpCtorQxwsTVzf0AT5hgXazN99baloDZ2io6tySd2j9TYMS7WZtIlO4+Orck14UPu
        hU5p8BM2PiYwmjQmGOFoK4WX3ztu+eTH3IuvXIKs+uWq7DcOF4Qw9P+33ett6/pvpbHwykKpsLP7
        esvGsN9+cCliP5Y+CRxx03TYsef/lzIEz8usvhigtK3u2pa4kbbdZWfcagpJat1LpcJcxUDzwtG8
        S95lB74iXQZNJY3scon1aF3Z7vuLv4l+n/vrRFLbXiqVRK3TXh9bLR6t26Np3R74Lp189941D3wX
        h9blXx/bfCxat5slaZ0PSy2nJHVWQOvWrXVxckqSVwHr17wCYXzj0bwcTfNy4Lv08d171zrwXVya
        V3x9fIvxaJ5G0zxts/lus3cX7137krqn3Vy+K70+rqV4NC5P07j8ZvMdNG9TNS/pa7zN3FnsvD62
        O/FoXYGmdYXN/MJu9lnFe9e6JJ+SbfaOgnAWtReP5pVomlfa7K/sZvPee9e+JPNeCtd34WpKQr3a
        IQlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQg
        CUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJ
        SAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlI
        ApKAJCAJSOIlSfw9lkZf2n0hXSOQyL8zTkcI91TPfNr9kHEN1xwn4er1DKfDyqZ34/gdHWEa474f
        104r/q/a0tCrCxVJe1C2Pct/WS6bLX7ING3T61mTX2nZID+Uzl0+GgUfW5n+/ZXBybjiwZ3Pr/Sb
        MWkc/mgsjMm/fpuSajG3kt93QgamU/33WZfW3sSG4D12wXuC0tI5cGwNPvF63GLH55T2PmFja27V
        5EOhM+4ytyNYg9+YJEm/WCy2Tpxz2RUupd1TZGxNLdum7UlaOsAxMramnnHHZXXBHduitHcBHluj
        a6JpS50diJYtBas3O0L3aCr9u5KxdeXIkL5ErwUnqcs8Ol6VaYw+pVSNmaBj5A6Lt4VkdcNqChqF
        LBSIUz38nxyiboyh8TVWcqvZMRzBxtOM1OpnZeJWkv92Vmj+8zKxNf/4fKWWL8DjW0gJrjPXZsGf
        pMXUAj7mr6bLpQ+ifzan+PiabfvN4KzMpSC2e7FAjDRo6UI67JzrgvnV0vhwuUx8+xt+Q9rZBDCV
        DMmL1fWoOal7r6ShTm2ucxLrC93weiSunyCVXvdfB4e53WKF8r4ZdO0SWUhOrWW1nddTWI9Q6Xt/
        Mh9QFOfgY5kdfKyw8Z/j/x99PPL/PGAHW6MHBxStotWTFC4IjQzb1CTp7Vcyoyc5ObtSo8+4bBN3
        dCOgGg3ul3LlXJlEg1MoaBA0mCkHlLU15qqDrTGDbX3cZ+URhZX9PyvBL0iaRa8rCWwQGhWa/o7b
        XxhTmjGDKgmg7tqWuJG23WVn9He/VCpiZav3/BEgtXUMVKPE7NFOqXRIosQpFJQISszsB5w1Wr4F
        LHY0Iq59tu//6T+ZLfYoekWtKSlsEBol2sGOntSOKVJJBJe8yw58gr8kv3a5xIZvknOlUjFfIFHh
        FAoqBBVmRlQ1Xcvtzy3tpv/dX4kOV6gtbj5Q8gPCg/Q/gAJAAaAAUAAoABQACgAFgAJAASAfKADk
        AwWAfKAAkA8UAPKBAkA+UAAIDgoAwUEB8AAKgAdQADyAAuABFAAPoAB4AAXAAygAHkAB8AAKgAdQ
        ADyAAuABFAAPoAB4AAXAAygAHkAB8AAKgAdQADyAAuABFAAPoAB4AAXAAygAHkAB8AAKgAdQADyA
        AuABFAAPoAB4AAXAAygAHkAB8AAKgAdQADyAAuABFAAPoAB4AAXAAygAHkAB8AAKgAdQADyAAuAB
        FAAPoAB4AAXAAygAHkAB8AAKgAdQADyAAuABFAAPoAB4AAXAAygAHkAB8AAKgAdQADyAAuABFAAP
        oAB4AAXAAygAHkAB8AAKgAdQADyAAuABFAAPoAB4AAXAAygAHkAB8AAKAAWAAkABoABQACgAFAAK
        AAWAfKAAkA8UAPKBAkA+UADIBwoA+UABIDgoAAS30Qrw91gJ+tLuC+kagSL8O+N0hHBP9cynvQ8Z
        13BNkfmUKdu9nuF0WN3llm5YbSfzYYxrDPvB8+PaacX/VVsaenWhMmkPyrZn+S/MZbPFD5mmbXo9
        a/Yrv3UZnbt8pIA+tjL9+yt6mXHFg/vUlQ8Zy+vdCDn3fNyuxuGPht+uPnf98pb/i39lglfOVfk9
        eNGo2670Ozb5MVMx7g3HsK2Mjxatlmi6xr14Ffs7Wa+9uQ3Be5SmjnGxNfOK0sarGBt4RmngWYwN
        rDZdShNHsNgaeXxAaWOAiq+JVVITqzE2sVanNDFAxdfEfVIT92NmRnYsuS6o/DhFKy6QSFoo+ZAd
        cdN02LHn/5ekk8/KrNiEsYQnP2ZffOMSJLYX/E4bLr6dHxzWFvThr2w2+1uVWHuXF4domzKO25s8
        cMkYhzJlHMqRzPS6a1viRtp2l51xqykkaa6/VAqzHbMds/0FER9sUQYiQEUw38t2398FT77T554p
        SPP9pVKY75jvmO/J/rpf8i478Jfll4G+kmb6cgnMcsxyzPKXvtekj3omOccZq+s7joEgN8gNcoPc
        IDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wg
        N8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3
        yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfI
        DXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1ye6vc/h7Lri/tvpCuEcjv3xmnI4R7qmc+5bIf
        Mq7hmqOs73avZzgdVjX5MEiv/mEMa4x7eFw7rfi/aktDry7UJe1B2fYs/325XG7nQ6Zpm17Pmv5q
        N8hMrnOXj4bNx1amf39lNDOueHDns17/RvKNwx+NBbn/67fJ0BfTX/vdJyTJDlC/VYZ1N/GC9wSl
        kWNcbM1sCN6jNHOMi62Zvl43SeKcAGNr6H6b1MwRLLZG1rjr/+RQGjqDxjiRXE9yk1Vthzaf5uCx
        NfqElYVh+r+gNHkOHN8EW6XB1QQ0uLJKgysJaHD5bJUWz6Nja/KBFLzrdqTttTukybdUIL7pd3nE
        qtztkGbfDBtbc4OahGTUb/ECPLZGXxnBY4d9sxyjbQnSiux5mdiaf8Ydl9UFd2zrvx3WkMIi9eDF
        YvFxCpdCSBKfTJCxNfXccBzhsAv/NRP5UZr9UinahpLSpv6ubO25N6RJ94T97Y6NtN6W4t6WrGY7
        JEJdgCu9uOeZgvTKCVDpZfVqjvKqEWzFF431cvKjlnvxLcsYpb5U2cEWbVEU4BTFRpNaJmbLRDIf
        hEcLO47e6u2WSLQwwyqN/Gfb+uVlsyLnMJ+pJbceOeXtLxZLE01oNIXX1Ggin3+dJnyMKk0QWQIk
        sREk0W3nnUf3gUQSM6zSyJ9z6Y6mu26xY9uf68Sp+nK5NNFEnqbyeUWaKBBooqBKE/s0mtgHTWwE
        TTwW9vSu3ifRxAyrNPI1W7fNls3Ohf9bm2TkXSqRJmoo0NS8oEgNWQI1ZFWpoUw0voIaNoIa8rcD
        y7qhUcMMqzTyFUO0bVbnpm7cc5LdaLlEmqihSFPzoqINokiwQRRVqaFCo4YKqGEjqGFQ7O5og10S
        NcywatQgxYB957LNSTN0AZ4mUijRFLwEiwNIIWGkUCg+7txqNIvDDKs08ieGtJ2Owc6563g92yXt
        Jl4olB6CqNFOLmrKJxc7hFXDTmpOLmpVmtRAEeuliFKnI/uPpNnyhFU8uXBEv8OOuDTFkHZmsVAg
        TdSg0ZRcS8OGIiJbA4ghIWZI62EwcG9oZsgpVpEYBDuzad5uT9g00UGeptr5VGwlsFJ4X4Tg3JVa
        d32SE9YTVmnkD90Ot9jhgOgBuwBPEy0UaApeSMMGAquEd0UKnfauq5Vojk8zrBopSKPJDjxpCdcl
        scICPj20UD6jef3DHzJcoYEWQtk8FLR8SSNuHiZYNVrw2sIS7MDkze5AmCaJGp6VSRE9kBRdkRwI
        GwlNcSNRqbMDViYyxBw4icJbutpEuv+UhpfskwZnX3VUSH5u+5n37GZe2CnuPtzS3MynWDWbjOdv
        qSqeTjXVzsPTQ6Y50jTKHSjaZQhrrbziWuvzuc+QFdou7AmbTOFtKp1Gw9kg01fItNcqabJAusP5
        hA3jKt95s9oRknif8XmZ9NCqRtJ07SD5dq0RVZZp7jNP2GQKD7QKWl0jrRabN91egWSae8IqjckX
        Ybid8S6e8tYFeIocEeskn7q6IpnuEch0L5Qt//4qW37lzeXaxIdNPwh1vZt+y23uOHu0Tf8UqzZB
        +b2hswMh5fgSKC2O1kul0kOvedKkyquuVXcJ9LqbQnpdm/hAr6DXtdLrXeGx0y4+kuh1hlU7D+X+
        j80uO/Yee5xkBFgukR5aPTsixcg6Sv5Blb+tP/L/oZoAJthkCg8mAFDqGin1Zqft7O6QNuNPWOU7
        BUFMRmFSLxRM0Sk68SexQfko+YdUJ4f+ovOARqVP2GQKL5ZVXTRkSurLAVaoa7eo5ttOp5unWVSn
        WLXZYvKha1s+R3okQl3Ep8j1msQKtRSsTgOa3GIVOqdOwMkUH0gVpLpmUtVLllbs3ZFIdYZVs8sJ
        brEat9q0ReoCPD2UWjkhde4k+XbUycqzssIqtZJU4YFQQajrDkC0u9vRddq5/wyrNCbH/EYawmTn
        TX/9aZAMqc+KKDWg7ZkmiVgnwHRESI8kmAAipL83b8t2p3nb2aF5W06xat6WQsohq3uuS/S0XMCn
        iRiiiYkexZoLEU3fW1CBUmt3hxjseIZVjYlucMtmR/50p2XCWS6RJmqIJg56NGsGxEF/V9Rg9dvN
        /E2LRA0zrNomzxQP3NKFZGXPsvwHHVp6tZfLpYkmoomJHk0EEtDE+wpgeNN6bA+atACGU6zSyB9J
        bjUNp2mv4MH1vEya6CGiuOiRbDCOaPRwBHrYjBDIew+lXpO2wZhh1U5FjWaHS52d8F7PpuUIfVYk
        TeQQTXz0iMySiI/+nshhr5QfaD1aSMMZVs1RUYxux7TyltELsqRYuu33hOS0+JuS6aGKyCKlR7KO
        iIgqEOgwIRHNWoNSu0SLFjHDqlkjfLA/ydmRIaQk5VFYLpEmaogoUjpioIIaQo+BemtpuwNaCoUZ
        Vi3Yoe752wWbnTePhSBFOlwskCZiiCZmehRxD0AM7y1do6U7nTwtCuoMq3a4aXQFqxquSzRLLuLT
        RAvRxEzPE6wO+SK2EqCFFWjBvX9slXr3JFqYYVWtDnZPsIugkEU0NswXSA8xRBQ1PZJtREQZXBEz
        PRm08NBpFQct2o2UGVbVFarJvnPnzhOPREeoOXyKSCGCWOlRJF36fM7KK0ShLIcQhRKR0hGAIn1U
        2t3p3zX7pKRRT1j1ZNhl7riGadrkdNhPBdJDptHESo9ihTW+Br3CDb+tEK74RRQtHVf8QKuh0+pu
        87Z0T6TVGVbN1U5Ia3SkVeZSUqn1hULpodeIYqZHYO4ujhlzi+aQO49OQ9z0tMRv3JyXbP6q9Tav
        FYnZfWZYtSuSHbvHHXYsjVaLdoF6uUSKHBUjiZ8eWY6faJNRIHo6DAFppNR7p71zo9OC+86wisko
        glvkZZNLYjKKOXh6yDSiaOlRGAG+jBadNNeMOXAqoqVHtHGOZimcDlP0e8jvU2p3dWp+nzFWMQel
        4xrWCuF9F/DpIdWIYqVHky6tvEKs9DJipWOF+k7p9NYtunmdFuVghlVzHpZGk9Vsh5OIbR6dohP/
        SGKlR5nNZ5VkPumIlY5cPiDTsO9zPj460qElnphh1aan7bVN7rAzQQsyt4hPkcN1NJHSIyDU0Xqz
        ssLaNDVx0rE2BZ2Gm8dnN99v9Xu0PD5TrNo5g+1yGdxu7/Ke7ZJO+58VSQ+pRhQrPYKz/rF3VHmV
        9BPqh1KIlg5XqtSmn+j0O7caMf3EFKuYIq1jsXPbcu0hpyVJm8crvdrkVlNIEq3OoOmIlR7JrWEE
        JXpX1KC5zs5Dm5bua4ZVvR4oekMW+Pb0HZt6QXCxSNoIIpqY6VHcCgJBvLeQhkXr5rY1oIU0nGLV
        lo088FK5MkzT4D3SNF0ukTZ6iChu+iZFKgM9JMTn7bak7UnaLY0ZVs2+yXuT0ITs0seRzDbPy6SN
        IqKJmR5RBBKkY3pnMctKewNXJ8Ysm2KVU7T3O6wuHoj5mJYKpI0eIoqZXiKsIEopiUQCckgGOfSL
        N4O7O9oKYoZVU7GOYRp9VrPbxFm6VCBt5BBNzPS8Rlg7aMjYBnJYxcem1XV693s0H5spVs0fjTti
        yM74gGibXMSnixqiipEexT1FBDZ8b/FOd6Ql73dp8U6nWOUIZrbDyrY5MSZQw5gtFUobSUQTLX2j
        Ti9AEskgiTun1bq9JRnPnrBqUQ6G0rYE+yJMc0iKcbCATxs1RBQvPRK7Q2RmSZBDQiwP3cKto9PI
        YYZV3FxI018MVLjX7gjpDmkbjOUyaSOJaKKna4T1g4b1AyhipSB0+YG180jbZMywas7Ndk9Im9Xs
        ZofkObmITxc1RBM/faM2FoifnpC0Cq373UerSEurMMWGcvmvwi1D0K6NPCuSMnqIIpJ6BKbJ4iHb
        DwL5UENTTsHJD2CDuJS4qxJ2YopWKe+6tFvVM6yiQ5mlD9mx5JZL8yWbg6eLUCOKph5FuN8GO/D/
        oTHqDJuKWOpR0FBabuaBUkOhVN3t3bdpLvwzrFpcSkN2g4DoxDP0BXi6KDWiCOoRxaYcXZWmxqac
        gNMQPx2xKRGbMnRabbW7+dINzTdphlXTL0sPEvnsm/dccp2WpX25SMqcF6OJox6BhbBSZ0crhFY7
        CiG0GuKoI7RaOql1p+22NbdDotYZNoywvydCSiH5CoF/ZyXSRawRxVQn+IRrmvK61adKYl61GRYR
        1bFqfZ938XaK2u1NiXYXb4pVtK+OPF+5yWqjs2qakXW5TLroNaLo6oTrulpROdjafhCXkhhrbYJN
        Q3R1hFrDynUN8ZQeO6VWixhPaYJV9ilkR/5/BNmdcAZPmT9ANHHWIyLVUVDKLSqtTtFpiLUOYgWx
        hh9optR8sG6IgWamWLUxMW3LsVnDNgXR1rpYIGVu2pHEXI8sY2VlhYyViLmOmOvvk1Tbmux0Hmir
        1RlWbQnSkYbj2v2OkOzcs2xStswXCqWLXKOJvR5F9K4Y0gFHFHkd5ApyDTdAwf1ucOhPC1Awxaol
        W3M73GJVuy9Iydbm0EqvtV2XyKZTZCrirUcUtQTBEN9ZnpuHVudGo625Zlg1e7rX5A4Lkn+T7Opz
        6HTRQjRR1qO5Z7xPpIV90MKG0IJT7Nzf0zJdz7Bqy0Rh3Y7jIgvdYnVuudwieb78pmC6yCKimOsF
        AlkUEBQRVLHKxmLQ1Fv3fdrGYopV24Ibom2zfbPFae4bi/h0EUM0kdajuNGBZAzvjBisrtXrdki3
        WJ+wim6zpsEtFqRvo+ZyWiqRLnKIKM56JJnejmjkcARy2AhyuG0XBr0Hmk/9DBtCKOVzT0o+pIdS
        nuLTRQwRxViPJJQRthPv67JNqdUqPtASb8+wSiN/LGzZFisww1KBNFFDVDHWI8oOixip7yz9o7N3
        pzv3tPSPU6zaloI3u6tlh10skC5yiCa2ehQ+zSCHd0cOpaZ2a93fkshhhlUzRPKebbFL3SYtV+bR
        6aKFiOKqR5IRNiI7A0ghIY767t3ezc0DzVF/ilXMy/IwEKbJrmyblmRyqUC6qCGaaOr5LMHSkEU0
        dVDDSgkXHmTR0ogJFyZYpZG/4kNLsIqwLIM0RxfxaSKGaGKpR+PPEFEGWMRST4jrU7PVcQc0R+kZ
        Vs3GYPR6Q3Zs3NyQJugCPFWkEEUE9QhunUwCSxysEITiAPHTcVP6fVpldrTb/g4tgvoMqxbu118v
        CbfDjm3rkZuCdKfveZk0EWs0kdSjoNZiw6fLgy2i8XYejWjqiKb+Dum1udvO602afWuGVbNvGW6z
        E9iryjbptYv4NNFqRNHUIzB7x3BPOqpY6rgnDUIN1TGxW+rtdmnr1RlWzcLE/R+bXVblumGapDtP
        z4qkyj0xkijq0QVOO6BbAibgNMRRhzEA5Bo6uTrazW2/S7ttPsOqOXdK0bblkF11DJcUh2KpQJqI
        daOiqI+29fT0P1th5P9BJHVEUk/tulU+dPQ2Lf/PDKs0JkeGLkx2zl2bRHEL8DTRajTR06NwcSke
        ToiSmvt3hkYEdaT/fY+kulO6s0pNGqlOsWofOjnkFjswJCn2yjw6VZ4A0cROj8A9aLz2pCf8mYLT
        EDkd61SsU0On1GK7m+/nSVepnrBqBrOO3RFGsPJ0PJ1kXl0ukSqX7Egip0cRMAaR0/ESrFNppNp7
        vO/f0sL1zbCh2FXPeG8Vq+oIniY6jShWegSRNCbn+uUVfADKiJUOOn2PadPadzsloi11hlV0qrJs
        6bEL3uVtPuA0v6qlIquLjGTllUIw3hYWKZDbPDrpvqah3OzBg7UGA+r3duTdgBYMaIoNI4TguW1L
        sUIAwQl+k6agViJs8UoJiO6FB+ucgnu3e+2iTouqMcMqKcU1d7yOIW12bTsdg2axeV5mo6ZieqJp
        4cFa06VrvdaORjOezrCK2ToMh50J2+K0E6lF/EYtSQl+T3kN38NNn4J3Dy2nSPsezrBKSnF6H5zx
        eq4pSBlzFuAb9RWMJEg99oRJDyu/Vyzd79FiQM6walY5+4ZVuStMknXuCbxRX7/0pJ/Dg7WGR+k6
        97cD2hJ0hlVUeG41Dadps7or+h1h0dxNXyi1URMyLcHX8WCd07FXLHa7e7T73zOs4nVFz2RlT9xz
        h3ZVcQ4Oowy+iJt3qe2+2R080hakM6zaIYVwgnyHLe6w81Hiw5y882iBbn5bFKYa7BQ3LTPhY0He
        de9omQmnWMWJ2WqxK+52DdoidRGP/eLKHk0V/x+qR9MEux4pk8hA1e8/kpdE4yevfrVg8+MTF/qd
        Xp+WWHWGVfOU5+Y9123JLm8F0VN+qcRGLfAjiCAyoaWDFSjsABQGN8pUENhdv6TtujQ3yhlWzSvd
        MP256dqsIW45jcGeFcGR2coUVl7Br7z8il958tcum/MSrMIIKefcYu9GK9BSzk2xah8Wy+3Y1pAd
        SO6RzlmWCmzUNpLghJovYQ32TtdguG79av4rvVTqNmnG6RlW7cvV4dIUDqvaVpPkQr9UAGdEsIK9
        EyuYck82nr4ebvudwcMOib5mWHVvy+/8kXqgtojfqLUXIXxOXjF8TqXu09ERbe31hE0xeZECTKQi
        voQyQ248eemu89jXSfERnrCKuUddtyMG7Nw2DYt2i3ipBNwAYg1Sk/xpvzmbRxDYawTW7d/t5tu0
        69czrJp2eY5rWKxuuzZJz+bhoK6VsxcEdFQhJi+YYEFdm7A73XynzPzufXeXRl0zrGLkVn/Ws5r/
        Hlp4qkX8RpFXBKGsYfVKrdUL5PVqUr/Cw91OhxZ2eoZV3DjKYCFV8fw/BW3fuFAA9AX6eif0FUK4
        6s2/lSatW+2hTbuVNsWq6ReXhuewa1unRUlYxIO+3kBf5RVcJsopN9unI3g8XCbCIK9HuZvXb2jX
        hmZYtbDj9pDty2aHRl3zaAQcfJO5vryCub4Mm1cy1l3wt38tbHHBemx3bmhhi6dYVV8vR7CqkNQL
        j0sF4GsPV9V3ctoIX69XPe07elHTaZGFZlg1+gqcHlhdPLg26bWLeEQTepuv19Yqzl5b8PZCdvOU
        EJgcuIPbJmkd9IRVIzBu3vuMdO2R2OsJDB/7lbM8loPNIDHJ4wSb4juOm7M3hbn+deJq7ZYsuUOL
        NDHDqm1kbIcdCSlpFq95NCJMYMv4Xm434nr26+HYb52bXadFC8c+xSqNSiMgIqsp2AF/cGn89awI
        SAzuEjjUxHnjeCvY7ujNG5qzxAyrRhTCNB5YjVttWkz7RfxGkdcugbx2QwiQQ1+Blde5AkvHtWas
        wNJ0yzGfv+/28rRbjlOsmhJLw3HtG26yn7xnS9I9x+dlcPb4putC5RWuC8F1Aq4T6SCx2+5D07kt
        kkhshlXz+eKWzk2TnduWaw9JHPasCE4gVzbjH/j/HBHN+BNsiikskpdEcsgJ94lXo60Oeg/ynhYq
        Z4YNJ1FvnTu8a6yUp3daBJYwWMIQ7QsUNqalnb27QV7SKGyKVZtOHrfYmWFxKWgJOxbwcKN4U6jo
        gxVCRR8gVDSuDaXDjN/NF+57tEDRM6zaB2Vo+mxUDm5g0+48LuA3avNIWHnli6GY8csrmPHLMOMj
        4kQqyGtwV2w6RZrv/QyrlqpDijY75w7N834ejS0jLmtj1YVV14iMdkud5r1Gy388w6qpsLAsw2E1
        25+hRPZ6VgRnj3BiRZRVrL3GtNR9bA52aC6sM6xajHuH8ybblz1h6ZMk0AYt2P3LBRF5FVEo4EoB
        V4pxPK/uXq+o084hZ1i1tLVCtg2blbnFTZoZf7kE0naAwGALw3psHFFV6z04Jdop5AyrNCZXhtmS
        hu4Tki1tWt6OZ0WUGtDziMQ5ASq9rCptp++/hfK+J2zSI4tVWYHkPjjGpW12bYqvesHau3mghfab
        YRXXANxqGg6r9wy3Q1sGLBTAtP7DtCZs1TRNOWhNIUsMWBMAMX/jOXyXu7cPxVva4fsUG0aqeXbu
        yX5nuEKm+VkJTO3YY4Hmi8QdTB7f7PjC8Xac3eI9MRzvBKsanESwK252ydFJnuCY1PF+r6vEOV3F
        lI7xxGPH3Wt3aK5yM6ya2XacKG6Sapxkw10qofT6tmeapLdOgGmb2NF4sRSzxK91EQvx2IxnN3qp
        dNulGc+mWDXF8N8jxZCVuSNI6/ClApjYf5jYOcLEzmFiv4sYgfLuXg6IMQInWLVAWx27xx12Zluk
        2DgLcEzqeCc1zGbpCHsg7wu7Ls1sNsMqZkk1uMW+c6/d4RYtTepCAUzsuPfXtHldxbSOMfnxw46/
        be7Qkh9PsWpeBZ50g0MrYt72BTimdNxTukic0lh+x5ccJd9ruZLmJDzDKqnFhTBMds4fBsIkBYlc
        xCu92uRWk5hFfQaFyeylKGz5LDFcWx5TO66p7XYeWjd7JdLUnmGVFOPMa/o75artTx3KWxfgmNiv
        TGyC+61WwCHXxk/re+ehV8rTFuEzrFpIQe9GWOyz3bGI9xKXCmBqx284q7IScTFewhc7rqn90Nwr
        FiTt/HqGVTSbcX3IPvOmfUOc28slMLlfmdyE+KNaXt3jjHrUhQV5fB5n3YJ+d0tMAD/Fqt1g4z1P
        BLtn1+2IAe0K23IRTHCY0jC9Kd5nBffu7p6Wb2WGVZverrj3F9o1z3FI5vFFvNKrbdclzuspEvvt
        l/bRxGmNr3Z8Z9nFncc7i3bvfIZVUotDSxp3nmB10bbvDdK1zWdFMLlxwwvTmzK9S1ovr9P23DNs
        CK4qV7bZEnRHlQkc0zoJ/uLU211FWMlj22u3d+8Lty5trz3Fqt/uqvIgEJ9Dvt41w2Nix21EQ6CF
        eKc1BIfhxAMMJx5gOPEAw4nhxAMMJx5gOPEAw4kHGE4MJx5gOPEAw4kHGE4MJ4YTw4kHGE48wHDi
        AYYTw4nhxHDiAYYTDzCceIDhxHBCPhhOPMBw4gGGEw8wnBhOyAfDiQcYTjzAcOIBhhPDCcFhOPEA
        w4kHGE48wHBiOPEAw4kHGE48wHDiAYYTw4kHGE48wHDiAYYTw4nhxHDiAYYTDzCceIDhxHBiODGc
        eIDhxAMMJx5gODGckA+GEw8wnHiA4cQDDCeGE/LBcOIBhhMPMJx4gOHEcEI+GE48wHDiAYYTDzCc
        GE4IDsOJBxhOPMBw4gGGE8OJBxhOPMBw4gGGEw8wnBhOPMBw4gGGEw8wnBhODCeGEw8wnHiA4cQD
        DCeGE8OJ4cQDDCceYDjxAMOJ4YR8MJx4kJTh/Hs8pH1p94V0jWBY/51xOkK4p3rmU27nQ8Y1XFNk
        PmXKdq9nOB1WF65rWG0n82GMawz7wePj2mnF/1VbGnp1oTJpD8q2Z/kv1IofMk3b9HrW5Bd5v2kZ
        nbt8pEs+sDL9+ysqlnHFgzvfwXnU96DsqBuu9Bs6+TEzaXfGB4tWSzRd4168Bv2d5N7y/vGfhLdP
        gGG++1xwi9j3GZQ019/SGOlZ//hwQlumyN+KwvJ6N0LOtWasi43DHw1fF/vc9fGW/4t/ZWhNy7Lc
        Lvu//j+OZ1EauIhfauZvylx1hMXcjmCm4G1PML+TDrsZMsN1hNn6wLjDOGtK22KmYYm/2GGv7w4/
        MUvcC/kXpVGKL1jbuLtGT/zzaFukSTAHjmz0vzXKlKaNYLSxbvijEPSEBT1hdouNNZpxSw9+0gXX
        gzFwSOO6QmVrG0OdD51/fHL/R9ImyCI+spHcobRthzqKZ+N5FPSF9U0+FDozLBYMQpv3hMMcV/RJ
        I0isaG2jN3oLpaETYGTjtUtp1C51vI5HwuTMFbw3krMTiJkzp9kRumcKNhCsx7uCNGYrVLbGL6ZJ
        G7cJMLJxMyzH5RbpWz6D0sbwxB5MJgWXYjJZSOP1m4LrHZt/WrYkj88YHNkYcdNk5Ik/B6auZoxm
        ZyJwH+2vO2wnWHL4/fyLBV8sKRx3NBQTBSAuYVavdX3fPOEYbYu7Qv+nYwTSJ334nheKbMSHtLEe
        0ke54ZOfv4YMFhuscsL+J/9X8f/Q1iwvF1zbWDnc5NKg9f8Jm+KRqQYEJydkxw2d/U8uRxua35Vc
        29g0eZ/U+zEusjFxjeAhbU8yRtK/YNzfVQ3GS4e2cJ1gC8YOPN3/eyDtv3x5syvD7TDLXwN+8P87
        fXhjWLpD/typvmVtI25yJ7Cj/NPhskfpzCI+xbPygAcr+1svoBfW5P5O2x4IySQfWc7Y/+z8VaBN
        UmJF6/v2DS3eM5r/BMr1T1tynbR5f6lUZKNp2ZQmBijibiJo/3QDcDMcWVb8Hdx/B9s1Lv2SwZRy
        R5NO2q4/MLbF/mf/rzxtgFVqXx9T2/5jS/e37eSF47MikY13LktpX4BaZfdoe25gVOGjHYTdagV/
        NoOFqL+U8UnKXyZPevxhvB3MlbTtoOfMEdwJxmj3L+J3ONz3rU0nJu0azWmSRiwViM6GSzLcrrby
        NcYG1UmX/D1I9hPjN8GYuQM7eNryX7XCgpha3/rWySL4ovxjCqvtdkiL5cUCkY1mkdK44iqr5WBy
        jXvDboS/FRejoWgZFjdHa+GbYGvpT0W3Yzisx60heTX9lprXNsKj164wwIv4lFpqGzN5G84bB/LV
        KtY2Yrzfl/a9+McNlgQ0a81SidSusRqjDrABN1zmT5zRvGmOzpsdf8FDPPciVLL2sRsYFtFAtFwi
        tWN3NerABzYY2ex42x+C4CRxOLa9Bg94sHp987Cq1b+2Eb8Z+ttUi2Q3mEFDGWPil67DHV9So/Xj
        0PaYbgd/yPEJsOMFknQ+MacflPFFOJIx7UP3torXaJ1tGsFo/9MJWkEzzS6WiO5bp5E+dhrdwuS3
        fzwS/r5ByGAf4I8Oc23GLSewE3A27SzRmLRShesbU8Np2lL/xwfeE83tSyUinGnBgsHQx6sEMTrM
        rYwbw8aNGcuzx4eTkwx/JTF2zCAvR95a+xrtA08cSzMOzOMjHpv5l/+3MxNfUNiXLHkQXq1mbdK2
        xMD5p+l/QSxhkj7dC/jI2E3LLv2PxHYvlVphbMe9DGZI8P0Peh4sFITF+vbIlOx/gFz/i8RubH9r
        bXeFRR/vt1S9Pt8p6RMwbwbmv5V04eVyUc/ARVFKX37+pOn5q19n5n3ms9uQte2xUAOqCwT+1sFa
        6Q2RsOQqY/ZyuQjHbJ/5q7d77j6fBLZrNOdE6q8GDOn3hfWE4/grc9J4qdT+usPy7nOHZX9V438a
        ayPXmNV9lrPZJafl3JudlsNm3P+adG3kFxGo9sis6K8Axu394EswcAgcLd/8OTHw+UsGvgiB42d3
        bJxyOka/L3Tm8huT6Ia4jrfS5mD48jv2u+kvqsyhz+z+Mko3/L7LwMXEZq4cH8aIB97rm4Hxzgz6
        4vJJH/6LBea+YOcZmGzpXpxreGlc0vvf6cnk37SOz+PjanOzI5pd9v/Yr0wut53TfmVoTX+hWPg9
        QI2oETWiRtSIGlEjakSNqBE1okbUiBpRI2pEjagRNaJG1IgaUSNqRI2oETWiRtSIGlFjjDW+4pO0
        99wnqdzh0g3FHakQZQzFIMbYDTdNmpv9FBtmJEMnuAPtbPuiJt1anEOH2Yq25A4tkNYYGK4EJC16
        4gQYl6fN9egyQdseOzGN3JtMI7hO5//608SduhP4APoTga2iWG+uOjJX6BVbuJpOK1SeVAGQp9Pb
        6k3uuBNn8tvqXcOn7sNmVQIBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQ
        BAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAE
        BAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQE
        AUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUDvRkB/Tr6rZZ8n372ypW5Y7Tdk
        313KvatFmXu37tpySMkWOQGGmXN2n5mGJZjdYkPbk8weWKxlS2aQslf+ofDrw5d7Pnx1l7viDYOX
        Uxy933SvNRYlQRBT5NLI/Aado1SZ+3Oaz9+UGuULJTV5iqQ1uUipsvimJjt9Kbg+GvJ/DJ2U/nip
        BK0LvzJ8e1Rm2+1wd9txuXSFvm177rbo9d3hrwzl3ZRa3iIEIWhdH+GoHc5R+5R7c7ObUtBSVk+Q
        1Kbv7ohdTeiF3d29nVJxr0ntyUvl3tAxYfk/ClLm4hk09slvcsf9R3oW5Q1PWOqIaFltZzub387u
        NHK7n7JZ/9+f1FH5Xdk3dNI1esLlN/53g/DmOTC1m1mW22X/1//H8Sz2rVGmdvGlcm8hcNNudkn8
        PQambPTsAY3nxjha51rcdEjaMAG+odl97tFeMQHSGm55Qe761ysd495Cz65HU6YJkKpMVMV5o5Jw
        p0vTkgmQ1uz//ZtSZYB6i4JI2//601r9hKU1/N//odQaoN7QcMt2aZ+5CTABsjYFp03GCTAhk9Gz
        dJvygjGOKOd//xqtP/xl56fch1/BVmfyN5PfCNP/+6+M2xHM3zk5ff+trGr0xXTPFtD6r8x/aEMV
        zoveQgaWMxCSpKIzaALmVcs2TZva8DlwApreEz2iPWKKJDb6V8biPTHSlSN/+clOLct/zM4Eb3v+
        r31lGgoufwWmHW3H/6nf8efvCO7v+HzkCOLvuNrBL7P+33XRNBzDthz/5//92/+FK7kuZj91heg7
        /zjNjtA9MygzWgD4D+y+CN78j86Ho+rHC5zCdjY3esX418ELgu3WrDq/g/46/x9TWG23M/tts8N7
        fb8N/s8BNfi/ueH+aLrT5zf2g98EW46aFdTp/y14+O//TP7ur8LN0cPgexk0znP/sVv/uJ60pnX4
        MCHvuTvp6qhoYHLwTB70YdYWrtvBh+VJgpMZMS3jWU3bahmyN8KMpEFTJIxcIkfuTV8hx+dx2ndo
        jFzDF/8Vy6D23DL4LfgormwYXLYL5t9qFxwbric/5l7s6BLkd1ILr6YlK8TRjvvjynzUskb9Y905
        bbnd6v6Wduod3moXD5rWOreu6n3Z363+zOqn+11xcLm/Xy1//ezxjzt59+flfu/r9wvP3bNuT+zr
        z4eHvC3vhrY833LNQn/L7d80z22nddX4uOdsiZ06/5j/Jrz8sdG6udortbauqvc+FVx+z+19vrkt
        Fm7cH4Vhw9Yu823bunEGJwPNss/49dbNrvh8ufvzRz/fl6V9rbfbaAwKez+r9x+Hd27x7PTkh+wX
        dyyr0zq6372qGJXvzbNqJTc82jm23MLZ1+uc9rHyXcvazre7RrfkdvfONaN/df/t+NYRzcts98I4
        65s7u9ru2ePDbrf78aowaP5sdkq9x73il92r8k7+u/4gzk6PDi9K+/rN9wPz8Ga/9mVgfmxuXYqP
        uS+t1unt18OL3J39Jdc27wdXt/ni5++dky/Xh4O9QlbvX3w/Ftc/a7XD4d6P8s9v942em+sclm/E
        +ZfL89Ju8+Yse9f6cd+rDA72Luzhj/t6bq9WuzzTxI2bO7yud4603n1W/3zt5bi7dXn148fu0Ptx
        Vxc3vZvPJc/4nru4ck/vtbuPe2dXFT3/7eZHPn8z/PixbwurU7Hvd4X74+i0oDnVG+MhWz/Lne59
        35IntaH3eJK99lq3d8Wt7OVZ4+ew9s01dn/607h1fv9Du+81+js/sp9/VrSvJ2e5PV/Y2T3v5FtO
        v9857BoPnx961pZbOvx61Tk//nx7/POyd/xRPHZL5ze13MXJwefTUlf2Cs1GI69ffr45//YxV+De
        fa9wXTebj7XOcWfvwuwVROO66On3vNv6dt/KGTmrlbePr7fKQ/esYp+fbw3cy3or67S+7H2836r/
        3Puxc/rdvPxu3OV/1B+ujSNjIK7yRsdtfcxdFXsOL9Vzu9rFnei0L/W9nF4+k6ef6z+23O7+ye7B
        Sb57aX0tfd09/e41W538gedU77Refvjxm353fWiXePF7nn/ne8XSzsf97k7TORd3N+Jb7fzs5vbH
        2Zefu+2+96V7aP6oOvLu8Obx5qraPX64+6zvtCv2XfGk2/poNfYGO/Wfon2ULW45rbu9i6833u2h
        8D4PvRr/3Nn/0fv8cedieLRX7Xb1j8V8u19/bH9pybudx7ZZPMruWNrB/Y/bUs6p7jri622xJKzL
        s/xJq3Q0OKpeiEfvoli6+9wy+posm9cW3zq+Hn48uL25viiJb732ye1BP1/c0ltcNFrVq13347fc
        Y+H4OD8sNWtbt9dnJ1937OrhD3FwVcnVC3uH12Lo1St6cXfr/iy/+zCQ3855wyl9+8I730vFj+0D
        wzBK2VypYLuH5u3VZeNmq+Dkbx73BP/Ryv8s7bV2C97+9zPzLF82OsZJ+7FRr9S+itvalSa+7n87
        PvIn/dZDaTfvPtyVuqWDo5MvpX7141ejVW07j3ulTsM29NbRcGf3C/96utsqFLfyJ/rW45XhfNTz
        3/cP70+3dvXaQd/NHp//uLj9eeXpH/n1yUf3QrqHg2r+tNXYvfhY2OlutX7e+R0706o/buW3s4tC
        v/lx1zr6NrwZus3y8Mr++XDtnT40uwdb7eyg1zK3bs80edgS2buvBzdfrrcavbOD26Pelj9Qotk8
        Pxtmv7S94o190XEO2kfa7ffDb7cf93cf2p1v54+1q+LP3LU/HE3zrlPQtYvHq+LF/Y/jti2qlVJN
        1i8qLT1392239bHV26nmrOrx0c3nwc7w28/PX3YfrfOjfPdmR+x5F5c/s40zr9yoCl+BbnKfO3vn
        Bznrwfls5hqn+fpl/euWcdE6efB48Wv+VH79+Ll33P7x8PNLv+M06/Lnz3K7tHPGzysHxcZu8T5X
        HhiH14/ZfC9b+np2+KMhb4+POj4pZr+2Df41f3N20i187gzF8f/fznkrSagmafSBMNDKGAOttSZi
        DQpdaChkxLz7cmf3AdZco80muhT5Z+b5ok8X3pcmJo5H0mCM56KrVWZ7fkElRsugHWPSV2XIHJU1
        Nb5zH/6F+WcI4U3VDk28L0QPPwJ5YwBl9ZP1463JYTEvVA2zru19Ds1t/tkFAh4oShKLCVOWfVDE
        kVi76/V3pN7GanzN68ZXy0Gh9w6IJ5vtCHWNJnIbZRieNl2teVaSyDhyaH6i6LfTkiyDTBUiMpI6
        53nKCa2v7n743WR68VlVfXJO8/DYuQXS5ZTZEZfpNvHFunPpzhFQksr0KIGdSmJ2B3ruYMk810Me
        CTU+3lbbjZpEvT8jZ2ZpXXYKkkRBB+s7ourvy3vpohI1w93jqjAP4QS7cO/B6PMf9c4kgbUyNahR
        XxquHcesX2wc3ti9h4tutn5ydsQhtqH5zCPcJvnwiW3ce5iqSQaCg1J8DYl9nPPDqjWdGptyxUJa
        J7YK6qu0orQf6pTXfFu/RuCVjDrkbdtPf0AexZgCPhDZ5YgHUUeIFED0xm4z9nuqEeJxN3Ldwodn
        N4pyGyZiRHOrawGetN3yuv1wzmYtdxv50FEGPCuvyLLljBDJFIC385rdP/aIPwAw7vi7SsCUwMvT
        khYaxtf6uoib7MIpsMkPfdufGLzXLKWOwTLAZyQiJfCTnJVkKAAkDoYYajPFfudWESia4qFGeJLv
        dCe5syYTevmGEy6iQLhUWFax9MBZ8N4W3RCGxztUdGx8aiukTRHFNk8zcdfiBL/u231e+mlb26T6
        hWKG5TPGqYm+VJerHyyg9AAPR7T/QX5UomAOFf5oTJfggaA0VYHjwm2Hm1AGtf3Rzu+eaRFy4k7s
        CbgKxMOlqkls3FDfUaI58OZ+f4e+gmWPi9pCMCgGpqUPSNAJ76alk20paUs8Bk1fe3DSoPTBqcVU
        hZnUnP2LguPYP/52KC1MCGWjI56U3er2mZdvII/TjNzEhKcV2HYfSm8AuhmvRUCiilwcd9orefNH
        bKnSxywmWNog/EJOPOs/7H0RxC9t9ovc5e/nh5VkHNllAEcA+A3Awnp3eQB9mKrKAND+ScsFCsO4
        cNqHK6UJ4b/BSzXLr5rw4bgzMv4YzfozTzjadwD9XmNw1ljPMb0skKQvHziNvJgB2GO3QaAJErEN
        cZaV6tk+Bpjjtv+0CEYnbh9DlEOU+wwFHJ7g84sAqaWvKliSc+iRLGpqHvL55X5juUQ9xHXOKF8L
        fxjcwUaXzO0Zw3cZwgvUJ/JynWmDf5ljfhlkRvm74Iryq8Iz/i6jrBs90YYb2SrKfZ38LwwXWVm+
        j/E9HPYPT4LpAKOleBnHhQflgIjQ7/DCF/xYkkxa+H2aF27Fn/dnO4aeTQ7sIrJn/VPa6Wkc4c8K
        DF7n0uzJN411/A5/8TpPBOdQsZrDC9/fiTiw6GBdMhSl25AnAViff+Snv2/6d4NpOdBVvcFHTKkN
        /iGECVNpztWd8ecAeD6Om7N50D5c3Kn7xEfQhZ8+b86P+881VPf+uTb959p+w9ZwtVThXDdWKiyA
        4+zTIUKo0mYtSoc9EQAjSr2R2XHLXs0bfWCiNrw4qq9i8jUZxpggCxCMLm3k/HD1eoHFhBQ13cNR
        1pnqYFjkFO7h+bIDetAqTq7kF7bAG7ioIITaxm15tkUfsAYUUDMxJhoHd68+Y76g3GBD90gsdPCS
        KmBh4OgkKQ6SFg+R2n4xVhDOB5ew6gNKag1IjeYQS4vYdIRxLPgRCNIpLESEJ2J/QN8Z2by3iUoc
        icp+idGgcVwfn5RVxOURzof71hCyle8gm7YjyCTJYGraJuryUnOLm8AcsWfErAR+qjiDjnDSBsVo
        w3qv2icn2tq7mob9N8vyftE/+ZN2YHOTzMt6szo+yIJJfVbzhk9k2ml2foxKtXZt8hchGZ+HKl3v
        AF+CBXguTiqmctYa9fEN3V8DxbXfcHkKuQw9u8l47mf/81hrGYmnzHnMoGIhTkNbuwATnxYFaj5i
        Y48WQlUQQAFI+wlWvNRIa0JakwWoBaWyssAuswdHLVN/njqpa7HOExIAxZALu9mxLbWc3NCKkbLE
        vzX0J59LXUDwMwr3KFapZ9wxw9A/UhuPf3fxckfXV9sQ1YOoWEGvwMEg1gMXArmQ2IoDPhrSJkFL
        OsEnOhYpv8k2kxhmWCa1psRTeGan+wLsAD1f1ag9MFC8n+jXEbLrj/+8/AUXjFHneqpAjONP3pmg
        8UaOH+mYs0ZDe9a2ppHd7cIMVi7aLD4/5upYvBrP60vpjvrjvPnpvW24Fri4oCye1E8ijkWosP9M
        +XDGm/oxirckatouNTs4kqsjnTx/EbbaZlWzK8933lrnRQJP4noLU08qRfuNNbVOyqm3+8buSJlu
        5J1k1JIyDbWyGH4ipIPamIu9TIdAdsDAEEKWjO4mliBxEacFCoBiNvk8UbGz/MFzsTRiNwa5QLHz
        v6wlOqL/GBLke8+qX40utpkyJB+umfADMTZZWBCj2UZd6bn3+Kyfyw9evhik6fspyMHBcJEt9xh9
        z+l5GjTPaW6lSyaH1+87N9r7uvYQM+bGtObLcziFzsZyZQ2u9L7ZHn+976PCbUr7P07MeR+/CXvh
        hpuDqZ1orVOQ5nXnpOpbl2+vuhYpn7+WYHtzFb3+gjB79u4UOXBPQ6GLor9+ztvqp03qlOXHbYGD
        fdcsqEfdMP7J8yd9Okf/3mIHQRCrufDuXN11d5mvtu7UAeVWlomEmGq5Pg+r5bBxoHO3s3J1tRvr
        3R88rLbAW6IgLLbP6l5XTaxWsjHPqQGEHQQ9o3ub6tmsiffRY1eEhGEfDZA00okx42H7PC8OrbVo
        I7512SChC5QEQOW2GLXq8gX5aWDObsF3s+rG0DN9M7UVpMTDGTL6Bjt36dq0dDu9qG+/tWP8cMs9
        3P4CBsXiFX79snQkN8UGd/ppVOqpG4DeM0CIZNbpmQlAYo5d47yjm8Olt0zkWzIScovyqBy8QIEo
        vmfubJlP2KmoIdtR0MzDzFGBil7IDPlNl3HFGqxUC13vMVJwHzDQZYQeiOTEkqbtenmX80kRcoIs
        3vnLjaiq2z2MJCkuYTSgyMOTVVMlowhOJkwvnq4eeFWhKw8wuwVmjKBpnDL4qbVPFlv6+AuMajhn
        JPzFUkAkcjEdSJQsOhWGecAjyLL6ogymtrpeX5V5pXzXrxP8ORtw9fUDpVlXNvwfxCX9yYQzTXGr
        0Wi34waD7/3u61k1Mv3W2u3K+wvK9m7xwzrpE75DHjg1bGiaXBdD1YuO1rmNBia5L3FdFOnOE7kz
        rqYDEWMkYSce0XrfU3JAH6943qeMSAKKS6qXvzJTh7PO5b9A3H/SDdrX5j4yYXFVOzGRhA36rId9
        bN1hlBtvk65F8lxAI46GhZJftbd+03gb4Fb5/bGliR7FVUvziToy11O+cCuM3u8oPdeRvUjNK4cc
        qFLuv+vjOCfd8E+inVNAEB7UWsxsxebEl9lFbbCJAltc0i4AsHtRd92hCutsnJ8nIDsX2bVlcGom
        5vfT03+fLPTqcIuV5WgjB7wy3vsIHxznIYqtlbViINp40cSNDDFfYCKajeb8bGir+Ban35dDEIGO
        O0F9/1ADVdjbCvsQ+QZotZeqHmO8OfVp6f5qk+gDr8PTnxiqHdVPaIzerD9U/8AETOVDnAU/xAsm
        Vk2hawltdLP7GCkUBBe/at3HksNBJ1S1EArvYBDbTSR5R4HormG1og52qXELUiTuCCLdsfJumoK2
        sZDiuv20Yi+1ujZWrc16vJnYNsJ3SwkjqpwQDJRW0pFAasVgKmFfO+ybB/VoraS4pTFYKXBmdaTQ
        IIOvYT9C6V+i2W3W8IUOEpRYxVfOTgOM+H3lNbgGrIiiwaksuk+lN2MwyUxx4Z1ovcsKm0QmHwUd
        Mouzbn8jBpQdapNNuz7sm3OJhLak5s8OGb8XMzLwneQVkDI2dnAIIFeW16gR1PQPu9qyu7mqrYa/
        dytn6SVMXoJPjAacAjpJGtJJb6lkbn8p5B1l4bSuWx7Tl8e9ZbBV8vJx1vmV+dT3KX6mPIHQUvch
        mVSGE/7DjDmQLbhmg4rXG0vT3nA1XDY8HPtnL0sbNrdOxH6Cfno9+N3yNcxxQkV70B+fiMGipiIo
        um8bCemGFooN5weQFEjj8cPBlbuzEfnL6HOHVWUqUjsPnkxzNi3/ZqiZb2+Emt9MaHbuqGMrEuvm
        jjQDi9syOmrVDmrcO+5gXDTvuVhiboiTdtzsE246c63rXi/7Q0U5E7bY3/adeOVODyLBcqwz4SIH
        eMeMYmoJSei7jZFKEYDXwAC1SlQbjc2RPZBQD9A5xwgpaoZf5TphflTwJgxwV/AvNDtFeuDvlBO2
        dIe0F9HeG4f4fFml+755ZfnEv5MeqJAt0vQjAG4kf7uto/Rzpp+ySzaYgQ6wnJDkreA+hZcbOSaM
        Qh/ckYtxGHBBztF3UrA0clnuqai5W/Gah3F2c8TzdPpc/JXNDExRc0RS5MnTQSsBw1I8N1CfMqR0
        7+hl+EE+WvMjZXfEwmddvZVj33TGdwNEeLcrHEZQD0Bz+0b0TjTeKDqcAEYHeAd8qw7neq+4MkGx
        GAuEooZpq0Ek7z3fw64t2C+fxZR17Xmy3A/HNO8rVQHkZZw02mQv45QgtyJ9qdUiKu8GuZ1Zujyd
        b+2avvHcnOhCMAasuZEiuOqSiTVN46g3PLW4ScJ70wRTUPEF36dqRDKmNEsPR64d9d+3oEzkSNI0
        gMyNK8nAO+iWpUxrty6Bpy8wQPFH9njhpMjHm9LmiMQDbo6PQ5DlgxDUsHGsX/0M+fnMJTlYwmYo
        KpXeMC8qa02tlmo66lRoe7FPsTbp6gl+guh+upduvz9niZJmie8OhN+GOZCcJC48heLRecjI8aZc
        r5EnGaliRfist2Rxr10V7Cn25EzQQr2POrc8/dIwUpnk11psXYhOCe1n6K1X8f1VpyH/PG1Att+4
        CDPMWH0oLTOcZpqOxIovVavVNPqycOa1sqRXpj7wMwMgI27azVUySf1fsx1T1ohvplSqvAKEYVcc
        VUSWPJVlEUWIB4nT5Et0PwJ31q8D1AmauL42xnAdfOunuAgrHcoZSEcg1d80sahHeX5E+bBByfHe
        iPUmWW+HeS5I23RAZnLYhLEp9xqjTlkta2HlumfvGKm2n8C4WLLllAjdUO5GCn1QbXslAdyHsJYR
        IZY7hBMOkY/RC0Qq5EZX1Ysca03tUZ1w7ul7B6oP0k/++pTXgnxu38p6dYuNEyt3zXk7qtDaKaI9
        32wLWdLeEMZetbDxahQL6ZjTJLYMDWwZrr6/8SRkQq4TKlmxg8xz6k9IE8KjvEPFqJU0P3fs+9h7
        OuetJHDYV8ZTass+jLGW2ukSwQ9Vv1o2eqNBJF+BbwLagRsU2uviqAN/1wm2pC0qXebBR4jpHLYa
        eOTk09sYNKKGcQVAsxBCYN5300MC6sdIppnumF0z94j6CyN35afeTgefRXhU3+BIObHExvgJHbKd
        oowzmi687R1/QyMKhbqXg9mA/Wsj9HWxDixIqlXyP935m1PMB0mYVLMaN1PUAiVUpecMjM5cd5/i
        PJryk19uIN1I5sbwUp9SB0gMLXhxa+6Q/0En4rpPYklVb5tg+uGmaNhxaL/S5IfUEssjB82prA9n
        c/VSlwX6akEtUvWQHlcGb8XsaXYYL37uHcM0D/ZwK91+h/TwdsKzVjP5n8whERj97I81U9T4vV/K
        RI9k4LxF1guKEc0a1nwiXcXv4F0flTKnT7+uajX2uGcGarRKdCJqPy/Ltq9mDRRURoX1YdHNQfAb
        EDmotu/enEbZI8VBi6P8jozDHVWtmDKQw0irkfWANTWoy4IZBb9+UvBfFN2y3aK4Nt51xiwg5400
        cvGM5VRE9GiXET2zfFEWInb3v1UnNDNkfm5zHxI+CNg4SnmzkbI2ZAACA9yo8DKIOhLN2XHu1O1l
        /GRxBlaS6ht6vroI1ZobYkBDbG9lOtt1eda8RnbyDeXILABUZErQdQlj8RO8USM3ltTWS83RgPQi
        iupiOCY9cL6m7jCO37IkxYIVhwe9R3wAYMNfoLqBfEcLoudjENPFSmFeeKb8S9zfG2YSDeb4rx82
        yImn0edFwml4+RD/ot6p58YefjtR48Pg4kIRir8fxytECoabt6JP/guNHf/pZqHcPWF02PhQrca8
        wXNpw12vzhZ3Z2fDOq7DBbqGgC+U5anzQpbJSF9LS5dR+lzw0WOkWvyIHejxdENAQ/O0VXnCnX3Q
        T/ttpU7t61yxJblyUTLyeridC+fzdk6EmTKS5Yv85uk3rmnCtIbFr/onHIeHfm7Wx3ECtpyoAV2e
        dkd4VgNC155zIkXjnqD0jojB0RV1JaQ3+NpUPKI1c+nzYMvfj6SVqWu+zOIOntPW6YuG8FIkN5kh
        29A0RhglDLUsyha+XM2RY+q5KPIYOTSZdziKMJAHHC5HwIZTUQygRvuUKCxXeOn8ePesEPvb6ajT
        ylNVe5V1NSA5fjsr8EaAokz7/RiujtO6vkqdrFbyiz8+xhFX30C/YF7ixwvo9g0PJaUHVS5fmbSS
        Uoq7+pqJxx5SZaO9KFFty4s/rmaRXzzxvufC1W4lKonVzEE3lefW7c/BdS5qNjgPJr+mI0Snw8qm
        RotZSLKdk5HYXVQ+1F5Q5ye33h8P12v/q2BXqcx1IcQDeStO7EDNtRui1LZ1vMQsYTF57MBSSEUS
        FTs80G8z2m/ZN8OC5r5tFy7YhhSWQSkdA4MFlyBqnbtQYS83yU0lA5e1vs66gO46kYhtq7kNP3Gb
        OsmJOWQhYm2sZ6TRJGK5RlNtOmahTgPF9rA4qvwiTv68A+DbR7IrvnmxXAGkvUnFyf1bf1c6v3gN
        ZGH1PTa+UnvulwZi+mltF/dlKuQ4QlsIg234LK+U/pSYVZuUtHMoMucVhDsSV/xc4ocnK5WZCzEj
        pQ5HjVK10plt0O/st/E5FP0UAh1ks3LaZPJXOTdMWjDIXl1J9X8DorpBaQtXBPg64/NFDbWeMKp4
        nTqKIRjbCfEsykGZ0NOSPOTuLrc4p8aBm4nb8PtolY7RTFOpl3DiJtNdiuqPjCd6bobOnVFtyigp
        nJUgVPoyATRthoeujxyievLWpEpD49hA+dIJW50iXBADfO1nizZ+yyYcLxNdS/ytFuyQUPISxL0N
        hHHLKSEI93eSBpTm0KwKux3J11Y9mIolzMazvqNrUuMT//Q1zAwJm6n6BBttlCo0TO3iD7FALzKB
        NsNaZXlXx8uF0gT3lvGu497CtueHLCSjh8PjcyqeGIXABixdHSDx8UW39wKtoI2z2CCp5o8a/lyA
        yLhPYnSBbQE1lzG5tydpknkf7KWnICbBmf8+7Gnm1Qe4cIySFnBtOdutBIJfXPCL23dF2cIpuJRt
        Y5j0pTL0PE35pNBvzd2601+jCFL0ROvU+BzP82GCUKaF1rbJp95AsKFrFtY34OhhAdjvQvtQpDGi
        vP/2YD+xXhsWJ4cFIDd+wLaFGH3Jhe+tQlsL7Bb7hv3WuUF/z4X+rCM+dtDLUWmqHCrQjJhRHety
        RBHGcOqVe7PAU/zzd8tSDVaHoi7uy0+PK6214CUp8cVhSqxFvxSWMNfwtTQDGIS/UP2NrnJgAjcJ
        zrmUlhCA773lrL1ETleIxTRdRP9XdlbXfWnoJCZp6CdFtVv07qBitjBX8aeJU/PQkUO+yZDYM4d5
        vQ64NV3WdCyX4s/UarI7xKwTvxK+LbB9WeWElz+5stfSlJ31EinMEiY0OClDvSyym332d1aD47yp
        AhPdWZu+5OwqLHHmvwczBYKuD/a+l2kTifAj3Br94U3tpGm/7g2kJofWbWLkMNmTtZYIZmZuBDL+
        hRUB6UVv0JMUApvkIqVtl9lbaGdDGqCPzpSF8QYg/nRTMwid9EpcJy8eZdqKceJpS3HMo/H4WZKx
        MoCLkkL4ijp/LpLvgNSPEDBN/DbIOnGLWTPbGR/4s4iHBc/kMHheXo/NebNP7pHS34f4PoFO4vXy
        8yh7LqrzJJJ3uBlna3DpJmYB97xJe7oP1hkYdLGbdi5DVhMWp5gxPbQb2WBPXVsg/o48l9g8MUA5
        rDugu9J5Y5zKqEtrt+dTLo4vryHlPNfz9RCor+H4zrdjfUqN5c0t35EGaXwKhYNA/QxOuri7le6D
        5I55iiif50nuy3CTNCFewlMWVcuapSj70u9wyagVNsNOcvKh4yjsLCV5MzQm8wD6fnKkYtkkAz8g
        NRQMPKKcSuFU8ODJ8TDUyfD6NaCgSWl8xggoR2MqDTc7xcTSGQHqyMPiVYt87U3oUVjW+IAYGUIg
        iCN1CZriwecTCBzlTqwCI9tBdduhzRfHjO4RvPHVmoeJVJKgMOmOmGYQcsyYaji2R57BD79UHo9i
        wsdmYBJGKxuw3+irrX8D1Qpe4AkX6FF6RbmBFg2aNFRNx/DlaDqhPJCklSlYOYYNs4Cq4L0I9jU8
        fSj8ftRDJwOy3WUxA6aEfHIQv/Kvo5u+fkFMH+BFGPV+dPIc6JYIa8jDjR+T8QPf0prcr+pJ4s0Q
        TfkFrZugQ/2uHcSDg3fRnIw+xYwQLfIKzXUlmfFPTJxYeZjkyJgqodxk599JtI+AFAlNFcIFLFA4
        I1ORTg61WrvZCMuZFRQdaBmhTwmIgjjHYmi85oRNzYQRmgjrmKzWnDDTAkJ9b4VaTTSkkXksU0cT
        ++OxlaF2NLDP9di+wWLMMm660Y0APwaENDs0A3Cd+LxPpbycjr62qJ+CBb4jCF+ZN4HQmUA4AjFQ
        w3eP0fM3svRoFQ+RQnkGhF+fY812UtoLIs8+Z2eMAh+a9OwsDeTCDG+9HQvbgF4NPmHBIUrXUcTY
        8WCN4T3WxovVpGgM+cK87zZAMXv0GCWvOSGvsR1w1QfufUa4ziCq0c6MNYbR3vOrDXY2sTUnf4rm
        MT/e/hneZUCQb3OmFK90R1rl7tfipS4dFBcsQBfYoliz7KcpV9DDvN/O9D7lFHbLxwmusZQx7ABS
        wmPtaAsJw6eTtcC1PHUmiEPdmp7AV9/4ADHb92+5cf71r//Tf2L+OZB/DuSfA/nnQP45kH8O5J8D
        +edA/jmQfw7knwP550D+OZB/DuSfA/nnQP45kH8O5J8D+edA/jmQfw7knwP550D+OZB/DuSfA/nn
        QP45kH8O5J8D+edA/jmQfw7knwP550D+OZB/DuSfA/nnQP6/cyD/97sz/+vf/w2i9p1hHkkLAA==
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
        H4sIAAAAAAACA+y9C3PbuLIt/FdQOl/VOfc6nkjUw3aqbtW2Jb8SPxRJieOcTE3BIiTRokgZJC3L
        u/Z//0i9LMlO3DIoPuS1Z/YkNhdAoNFYBBqN7n9nnI4QrpP59L//zvSl3RfSNYT/47/HD071zKfc
        h4xruKbIfMqU7V7PcDqsIpxu5sMY0hj2g0fHtdOK/6u2NPTqQj3SHpRtz3Izn7TszodM0za9njX5
        Tek///mQ0bnLR+/3kZXp3++56YlxszxHyEPLFVLoR7bscTeo1RUP7uynoJY51Peg7KgLrjSs9uTH
        zBF3XHZqWf6v2Jngbf+XfjnRaomma9yLFUr95wOtVYnH/R0g1yBqLavt/MUu/IKfWL0fPGENyY1A
        iH9RhP7n8qRmk9p5Fgyu9Cz/LZ7FsjvsnEsWvPwDy+1+ymbZt0aZ0l5aPeG1O5DM0/tyhbe2m1ZP
        eO2uch/D3I5gJnkCPi+zpN6zcje2bU5+aHHTES9W/gxE693apsqFELrDuOsKyzVsizZqS0Wo853S
        nmu/f4Q2jGBhvvfCJnXdDvetl5K5/veLGS7l7fPoMFtx2mKWfWPrQ8YtZyAkaQReKBRqm3RSI/RQ
        ac12O9RPxBPWf/v435f7bnm9GyHnZDFerzQOfzT89Uo/mEbS8n/xr0xMH1h0AB1AB9ABdAAdQAfQ
        AXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9AB
        dAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0AB1AB9ABdAAdQAfQAXQAHUAH0AF0
        AB1IVwf+HnfiN/FLtfn4pX0fwY64aTrs3DN95MpRTIvaUhDTXCGIqNYTsj2R4PybHZdLt2YPTi1d
        PGQ+ZT9khKU//ZybIMqjCp9+6YMWf1UIOviHinNLFWsvVVx4XnHplXq1pXrzIdWbX6q3EFK9haV6
        iyHVW1yqtxRSvaRx23le714Y9e69oGhaGArxhgaT6n1Lg0ma9oYGk+p9S4NJKvyGBpPqfUuDSXPj
        DQ0m1fuWBpeWKt4JqcGkel9u8N/RxcFuCN77RAmxOQGGGVX0hQ8woSEvldqYGNzARRubfBzEnTQB
        ZtDfNTr6uPPhhnrm8hMt2PMIuKIUxpuCyY9BUPEX3/Qc9dvXhNz9A59O+lx22QXv0fRhucQfGrQ6
        G1b9ilcmw3GhP0ks4nDm5235F12g82glSZ5zV9i+TOQvL5sVOid9Vl4oFLKKVYx7wzFsiySMOfAb
        BnRNc+Orx03DHa42PZ4Kqc4QS3iu5Cbl7TNogmbD8Tl9LjxhlSR2KI0uO/FHgvLOOXDIClQTTVvq
        pI7PoKGYlyiNy25nKQ0bwcKyeYUp3LovMP9HknSfsO98LtYMp0vTxzFQ8ctu+Zh7HryG9lGfx4dN
        5p7eFi6NwqfQVdX+4tv5wWFtQfF/Zf6/X5nsX9n/+pU5/5X57dRcWADmitnXV4kBKKoPYdUeCNoi
        eYpUnWZXh/tfKO8b4xI0wSrinrbOGeHUZGRY7MIekMQ0hYatGHwobdNkDdvlJk1BlkrENMX2CPuw
        veh2YRXREj73ETVnilWdZPXLs9PKL8/fb2qkj+g8PEFT7sAzTJ1I7GOkktT8BT63mkInbgYm2NnZ
        4SuHiG80ZbJjyXVBNmjO4Mqbd9J3/c3qsiaNqZ42yienF8es3tg/OiLR1lIJGCyBe6uB9kPoW7mq
        7dAWZ/Qjg/AbWQ8OgQJDbtVwmx1ifrcXCsXWgf02aRczgsXWyOMaycxSi1MRGqSRb8TYxJMa8zej
        rr9SpTR1Hh1bk48MSxeSdKgyQcbW1Gva3L+OdbbX/aWbHJI0dYKMcc6zsjBM/ze0uf+Ejq3Jpxef
        SZk1A1hsjax4pPk0gq1td1Ov5khKGMCUlvINKe5tyWq2Q5qdC3ClQ9Ec4Ug0p7hn2yLt1rbUelJ8
        vSPF1XdCoat1LretkXRqAlQRSf51keTjsgEV/6IM2F9FNdXbJ60ZM2vWizXSE812VNUU6emzbY1O
        qHMOK3MpufXIKS9+sZiSRlNUOq9IVyS2UusHwQC6kwCy0rTtPEnDJkAVkRReF0khLrLafb1tuzEr
        XdKJKk8jqryyF450x740Fju2fb4h+ne+XE6JqggKnS/E/HnbnHVVPr9dIOnYBKgiktLrIinFdrZG
        OFrDmuqPVFWgUVVBkapqtm6bLZudC/+3NsktZKmEEj0RvBzy2f/Eez617rkYHT0VCttFEj1NgEp7
        esKWPi56UlrlxXsomhR6KtLoqahITxVDtG1W56Zu3HOaKW6phJIOE5YdmqJxoELqVJz0RFKIk/0v
        1ySVGAMjo7xiYbtEorwJUEXMBCtmLjaHQpW2gfICLivRKK+kSnlSDNh3Ltu0yxsLcFi1oiC7xuW3
        4xO609wCPDLiK/l8RtLYCXBTTfywmsEN6ZkPqGn2hUVzF51A4XIEl6N35nIE5yA4B8E5KOnOQTWa
        c1BN2TnoxJC20zHYOXcdr2e7JGPxC4WUDDKU2Ak7sTsKJcOU8pZ7NNXxtRCSBGbYTTUTK7Utbl1L
        htWkRvMNqoXgG+SIficIYmGKIc0raKFA0s3E67tlRbZ4kG0dmeQbiRJNOxSnRE3VKXHDfX1qNF+f
        mrKvz2dbsDObtrR+wibeUBvzImgtJtY3qJG/yW4ISyfux8fQTeUlNR8sLIdGdFOgsZKqW8+h2+EW
        OxwQ9/wL8KRv0NZ44TwxYYFSThU5yhIm91cRJ85/6t4ZqX9n6oHSmuzAk5ZwXWKstDk8rn2pe1eE
        xUepOZMtUOihsEHXrtYVxOSyfto4vbxg1bP968NanXT0+qwMAnsAh0AmKzUyCFBKaeUYB9+BP26x
        SZvrGBtYJeljnOeQii7Ea2+g+kp2/VpouIweP2UeHae7yAotrjEEfdkwv479GmkHPILBkyPxnhxr
        uqi2tHv32sIS7MDkze5AEKOjPyujtOsn7Ey1ZPqZxzBea7NfhP2adcSoyRWJMWpyxRQ2bO1nLqk/
        D6qQLBqVempNvDkSUeVUmeqzxy1W8XSqa8w8XMkGSbCL5nMpoPo1XdKM43uiKK7w2bS0rZFcNSbA
        SBuWozYsh8vyCvR0TmKl89TSvEaaddpBOOEbz5vVIEyyba0Qw3GuTOL9szdnbR9FT1RPwcIP51bY
        zpN4dQKMMs6cViLGmdNKm7uuj+Z0duNJv07avNTrivP7izDcztg2Q3nfAlyJ6gkxvrQ9UP2EYEn2
        lf2tTVvd57XtPMlWMgFG17Dcdp7kizkBbmx4BArZ7/4FQ84r6kSaeXllOwS/N3R2IOQkVS/NV+Kl
        UkrUT4ipoe2C+iOlftW+hM+wJWos1NIfY6GG37DidoF0q2QC3FTqVwv/Ddr3Kz8jZY47O1Kc21Xu
        /9jssmPvscctWo7NxRJJP7AlyVFVjJG8JJIPl2pP1hBZlhZWNrw84htJyeuPOLDxZpcyaW6Uj0KI
        N8B8lhUmNdjAFI0DVbxkrVRc3C6SlrcTYHQNy1Ojj+eVo48n2b6+/gClJ4ckl+DD9N6jJpF8TZXk
        yyYfurblM7dHovlFfOKdJKNxLYzEdyYVXkDhBzfPb5dIVD8BRhl1vVgkRl0vFhEyA1T/+0lHuh9W
        UQ06VRHcYjVutWkL+gU4bOkb5YeZQF/4Up4azD3/x2Du4RN9idiwCRBOkhtB9OuKZ3DaKJ+cXhyz
        au2yXj0sN2gRDV4ohTv+wCGmAWIaxDXgUtyzuuBEJ+wFeHw3n/uSGC5uioytqbmPpPOmESzGRmq0
        RmoxNjJPk+QItsbcWrTUWooL+yvDbElDt1nZlrZFyh3/rIjSApZg+dVK6wkHVqD4dBfDjFGWdm0Z
        ndldcbNLC7CxAFfSEso+R1tT0DiCluTj15Iw3x/FA/QRfUxTH6MJV7jiLv/3hbH5BQ6bfWz2sdnH
        Zh+b/bA2+6mIarc2L9KPtNA8Y5yaL7fkVtNwWL1nuB2SX/digbTuNQtZgkUiG8miN+S7LOtSykuS
        19ulqtfbsWH6I+Cyc0/2O6SAUcsl0moki8H8EZEv/3vYub7rbTs6j84/6/zfYwH0pd336dkIhOCz
        Q0cI91T3mexDxjVcc0Tgkg/ZETdNhx17/n/9hdsI1hiv5Y5rpxX/V21p6NWFuqQ9KNue5b+vqH3I
        NG3T61mTX+QCf5dMT8j2RPbz73VcLt2aPTi1dPGQ+ZT1WczSn37OTRDlUYVPv/RBi78qBN37Q8W5
        pYq1lyouPK+49Eq92lK9+ZDqzS/VWwip3sJSvcWQ6i0u1VsKqV7SuO08r3cvjHr3XlA0LQyFeEOD
        SfW+pcEkTXtDg0n1vqXBJBV+Q4NJ9b6lwaS58YYGk+p9S4NLSxXvhNRgUr0vN/jvDxmdu3z0/fC/
        NZXp39ewuWoI3vtEipg4BoaZZfTZ55ey53pWBscCON54WxQLwdueICn/DKpm8uKOy04ty/8VG9dI
        snu9UGpyWBmWJK4FlyQ5TIBKho4sKVpq9k/xUkPu/oFPJ30uuyw49iHJYbnEHxq0KhMeGcLUV2TC
        SZkEOSudt+VfdHHOo9VCAdu9UY5O0qdkDhyyQlWMe8MxbIvU+Tnwm7bBa5kJXz1uGu5wtcnwVEh1
        PoSaVDh67T8+p+v+E1bt9pYUrsvKHU473VyAh6xENdG0pU7q/Awa2c2t7HaW0rARLKyYPWEKt+4L
        zP+RJN0n7DufjzXD6dL0cQxUC3zYbkvhOP5LaD4cT+iwydzT28KlUfgUGlfi9F3CqWgAiupDWLUH
        grYkniLf+RSriHvaameEU9xGyZ6/5JWOS9s+PaHDVhI+lLZpsobtcpOmLEslYppue4TZthfdZKuI
        lrAcQdSfKfadT7gDzzB1IrmPkWrrS25yqyl04oZggh2P0fy/oRoumb8H1gXZfDmDq6qOcgDlePzQ
        pxfG6439o6OVrphPSsBECRw8zldzOA6OfALTbdVwm0GuKdLG7Xkh+KL/0eBSI5laanEqQoM08o14
        M6uXbcv1V6jE1OozdGxNpmeCRxr4DUsDf+zrnzBM4nWOeTSSwic+KXy9mqPdds+pen3zG2kIk503
        yyY3SDeZnhVROg4l+F5rxYRGPA0xvm+UacyJ+W1zyvltlcKjrTscMyUDVkk1A5ZqGs6kJzusajSa
        0lQPtoWUQ1b3XJeY33YBn/RInWtKSBVx+PH6yf6Xa5I6jIFRZnjNa8QMr3ltc6NV5iiUl1OlvLUZ
        B5NCeXka5eUVKe+cS4NbNjvyqYy2xVsukfR1mfLHcXNWZfk8NWte/o9Z89aeAG7deUkJWUljz8uY
        dIIq0AiqoOroYYoHHhiVWNkbued2eI8k2xfLKZEVxaN2B2QVWtY3akafgnJGn3dOVpu+fSzSqKoY
        TrCNpr1CLs3nZZK+jVxTossQU5tEmYmmlCdmoikpUhQhOV8uti2fStuiUbqkU1SJRlElRYqqGc0O
        lzo74b2ebek0b92lIok3xK8nWUwcdq5fnpbVNLK1awqPLnVMgZo6pqCcoSXJqXXXn6ElhNOl2Cjw
        nTolHXim2RcWzXl0AoUDEhyQ3pkDElyF4CoEV6GkuwrVaK5CNWVXoc9C/vKy2VbeMno2q3NLt+9p
        90d+V3LjM2iuvuJ7y02Y6vhiB6mxM+ymHnJrlENu7a9iQjUjIYnWaX49NWW/nn0f7LNBEMFDSpu0
        zl0qkfRzozXelUq6KQa+MBvuC1Oj+cLUlH1hDnWPS3/SnzePBek7t1RASYv3CGq8l1SSiM2g+QZ1
        8je0DUEzfc+gOLgBN/2GdAo0blJ1gzk3uiK4qOgSz5UX8XHGrU/mFij64AUpP+JQaht2Oz7JnZGo
        8EzdfmL3BLsICllEs8l8gaTvdCokW1iMn+z1ZA9536sI5UEPjxqiSV/5lqyVSFYJHEKHIFlljCfL
        pE11nNk0SfoY51mf4odu7Q1UX8WuXwsNl9Ejlsyj43TJWKHFNYYwKxvmO7FSXlJ4SyTdW2JNV+2f
        XcRtsu/cufPEI/Hi7hxeyU5FMQblExmtIIaXrOkQNNyXrCMCTC5PjACTy0fcsAK1YYXNNeiq3bEK
        OYVsOk26tDTeykm8K1IMWJk7rmGaJO+VpQJJN+muLXJWDDy8JvN02AILn1UL27Rz/QkwuoYVtzXa
        d2gM3NRIZOun+5ND0u71MLV0r5EYRFOlkCO/KyPnwzKXkkr5LxRKujtSVLQfzWvWFLkjZPNg6EHP
        8tt50sWACTC6hhW286RV/gS4qbSfo6T8yappZZFE/MX0En+ddBxbr6uGn+zYPe6wY2m0WrQgucsl
        lPaqhGP8fC4FS/DNMeokju7z2naeFExnAoyuYcXtAuk7NAFu6oWDIuXCQfEvGHZeUSfS9M6rzu8v
        o/jBZZPLLuV9C3AYdaJbdqfiixI+p5a2C6Ql9AQYXWRAbbtIatgEuKlr+x0K2e+okv3JF5JZ50tq
        yf6MFFzs7EjVMdtzXMNiVe4K2nX2BfzGX0CNMfRgDCt71Z6Ez6nF7SJpAT0BhpW1eyOJef13ZTZ+
        BV4mzZCy6mQ/lEaT1WyHk9zZ5tEbH1UkMawfyRJf9SXhx5b1164kU8sEGF3Ditsl0pdiAowtDvC6
        UzutPQRohWR2rtTTe3uaRPI1VZKv2F7b5A47E7S0Tov4d5rWKQ63lkgcJZPnO1MsbZdIvjMTYHTh
        fTVifPMJcGPvvlMMLXlY1V8jEdL9sMqJ4gyv2y6XQQDALu/ZLsl75lkR+M7gKHXN3Jqnhk7P/zF0
        eqpjuid6fR9J6tZEOU2uK7bBaaN8cnpxzKq1y3r1sNygRTd4oRTu+wOH+AaIbxDXgEtxz+qCOzQ7
        wgI8vlvQfUkMyT5FxtbU3EfaxbyPhVgbSbvn8lGLsZF5miRHsDVmtaIltVLdPwT5iNl37rU7tIhn
        SwWU9noUZ0BtPSHBCgTX7kI2zDhladeUsiddw2F1olVgAZ5WLSkStKQYv5aE+f4oHqCP6GOa+hhN
        2MIVd/i/L4yNL3DY6GOjj40+NvrY6Ie10U9FdLt17TEvSc5Gl6rORvtjt/1yh0tTkD4byyXizK+d
        sp1mRO4WKVfJz/4bpBgGEaHEkJYSYKGAkkISbpVrOShkMhTy/JQUSPI0nEAHZzZtubIAT6syxmCt
        jcj3+D2YUN61/Qidf7nzf48F0Jd2X0jXCITgT5COEO6p7k/mDxnXcM3Rfsu1LXEjbbvLzrjVFNLx
        l9EjYGO8sj6unVb8X7WloVcXapP2oGx7lv/GovYh07RNr2dNfpELrrdlekK2J9Kff7PjcunW7MGp
        pYuHzKesP5Ut/enn3ARRHlX49EsftPirQtDBP1ScW6pYe6niwvOKS6/Uqy3Vmw+p3vxSvYWQ6i0s
        1VsMqd7iUr2lkOoljdvO83r3wqh37wVF08JQiDc0mFTvWxpM0rQ3NJhU71saTFLhNzSYVO9bGkya
        G29oMKnetzS4tFTxTkgNJtX7coP//pDRuctH3w//W1OZ/n0Ne4uG4L1PpOX+GBhmztcXPsAUM+kL
        pXBQgwOnt0UZEbztCdIEmEHVQkxwx2WnluX/io1rJMWceKHU5Pg4LElcCy5JcpgAlXb8WVLwk+yf
        wp+E3P0Dbpp9LrssOIgjyWG5xB8atCobHkt/M6GvyoazUglyITtvy7/oIp1HK8nygrsdbrED0/9A
        dLjUaSewy2VCVrGKcW84hm2RRDEHftP2eC1z46vHTcMdrjY9ngqpzpBQEz9HPxeOz+kz4QmrZrzm
        wXFBT0jaifkCPGQlqommLXVS52fQyG7XZbezlIaNYGHFWAp1Je0LzP+RJN0nrOp8PDk9puWWHOES
        NBNrhtOlaeIYqHb03G5L4Tj+S2geNk/osGnc09vCpZH3FBpXfHSNEiBdy0b2CazaA0FbHk+RysvB
        Ru3y4viX56+CSQ4vi/gETbaKuKeteEY4xc2V7LEjQzoubVP1hA5bXfhQ2qbJGrbLTZraLJWIa+Ll
        CBH8crlCZBOvIlrCcgRRg6bYd77SPPAMUycS/RipJK2q4TY7gWniyG76aNJu63mZ8ZjN/xuqkdPf
        HnNdkE2dM7iqKoUQEySeOwTTi/71xv7R0UqhASYlYMwEDrcFVnMWDw6IAlYc0SP5QORZIdwj+KMh
        pkYywdTiVIQGbc0fYxNPaqxsW66/aiXZAObQsTX5yLB0QUpEPkXG1tRr2ty/jnW217nJJcl3eYqM
        cc6zsjBM4lWceXRsTT69+Exp6wgWWyMrHmk+jWBrDFSQo0UqyKna0+2Oxc59HrOHnGRQX8AnPnzh
        ekL+hRifOcp09FqOmI5e2+DMZesPp62sdAlPUlmlWW+rmvJ1Iil6QxbcyugTL8g+K6IUKZgSKjgP
        ggork662nSdp1gS4sQQVSTzQjSepPI2k8qpBwXiQK/HKME2D9xyaG8liiXea4GUxeRwhv5xisO6T
        /S/XK5w9zsOjy4SY3y6Q9HYC3NSQyEptA/0FvFag0V9Bkf5qvPfLy2ZbeYtd+jhSuLvnZZRWaZSU
        CcWERsGPgwTJ9BdlVsDCdpFEfBPgpiYAWb8KrPHwNinUV6RRX1HZcuaIfofV/SYSN6eLBZTWfYQ9
        nVZKZCqmiD/0jctvxyf0dd8CPLrETAVi/qMJUEXkhNAUubjoT6NsfTXVra9yspmkE2CJRoAlVSep
        jmEafVaz28Rj/aUCSh9xggUnryUyKVEabXNR5upJMkEpJYPecHJ6pw5OB55p9gUtH8AUCmcmODO9
        M2cmuB3B7QhuR0l3O6rR3I5qym5Ho4if7IwPiAf7i3ilnQNhfZnPJfR0IT6Tx1vu7FTHV05Iwphh
        N/VMK5rczht+rlWj+R7VlH2Pzrls2o6/JjInR1WkYB/PC228/5E6U5E5KpN8P4Ykny0VKARUAAG9
        QkB5GgGp+hU1htK2BPsiTJO0L1jEJ/1saZ1XSGPzBnqDOvnb7oawdOIOfQzdVL/HaA5/9kn2rxTz
        U4HGTwXlDZw0/bVOJUhuKqQ7pG3ilsso6TLhY6sldnmUuB1e2vdX0dDHxrvPlM9IM/lMkT5O7CAm
        G6vZzQ7p2tkiHrc6FI9J15R6ROV0NPUntwna+USThPUtuVeRchU4BFFBytUYz8VJy404c8KS9DHO
        k0pFx+C1N1B9Dbt+LTRcRo/dMo+O06FkhRbXGALObJjnx0rZdeHrkXRfjzW5Ny91wfbaJg9sfpYh
        TNJ8fFYk6d4e+ySb0P5WJmbLdWJeorpTXkdsnFyJGBsnV8psZtAepasI6w7iTLDt5hRNu8VD0g2s
        w9SadnOkeZc7UL4SbunDwJvLcmm3wefg7zSeWAwviYToVZcY4ccY8mmSdEA6AUYZ/EgrEoMfacXM
        xprpCfFsFMPZFElXN4qN1NK8RuIPTZVAvhiyy8pcEh24F+BKNE/Js7eTBppfV1CRGLZ5iVvRa0Vq
        MLniH4PJhd+w0nae9gUaAzeV6IsUd42iqrvGyReSsfJLei/7kw5h63XV1aKlSzFg++Y9l1wnRXl6
        ViTpThukjCBHaWDj92nEyRMj50XZpOJ2gWS+mQA31Xyz/pjLFRIPVuqpJfo8ab7lVRelnz3HNSx2
        IqQUkhYQfqmE0tqe4p+ugYHXGqAr4SacfGE7T7LVT4DRxTDUtoukLccEuKn3OLCyD4Xwz0jr0bMj
        ZWv96K4qN1lt5GJNM9kvl1HSZYrffvEdWLuTQ/rqpqnw2TW3XSAZyCfA6GI35reLpIZNgMir8mbK
        Jx3QnqT3gLZMovzyUQhX99iR/x9BvrU3gyee6KPxxYnGqB7NAYHqtzF8qi8RGXUCjI7qS9sl0gp/
        AtxUcw7B0WIPVP/nZTeJ6muqVL9v2pZjs4ZtCqLVfrHAxgfaSs6SOw2eRWth1DyVUaO03NNapRqL
        PdFmnLWH5v98TrIvn6eW5Cuku2YV1cBW5Y40HNfud4Rk555lP5IWp88LJT4LTxQUmQp3mXSu68MK
        Ip/q6PZJ9slZvwknUZS/rigJp43yyenFMavWLuvVw3KDFifhhVKIHAAcIiUgUkJcAy7FPasLTvTw
        XoDHd5+6L4mh6afI2Jqa+0hyBB7BYmykRmukFmMj8zRJjmBrzLtFS7uluKw/85rcYVXbapIoZAGu
        ZKsgrFy1wnoCi6nuLt/wYH0BOmnxOVXdOrwbYbHPdscisvdSASVNIRh+tdx6NKWUJexhstCU+bAi
        PU+Y7Nwn3Y4YOLRIJEtF4vT5VIpnStCWYvzaEub7o3iAPm5OH6MJJbmireT3hWFCAA4mE5hMYDKB
        yQQmk7BMJqmIOLiufdj5KSn316niPuxCGMGW6mEgTFLG1kV8nH65SpYdwg4sn41kuRuyX+LanMQ/
        0uJ4jXFqbgqS60P2mTftG+IHbblEnPld3pFarnCs/h72re96047Oo/PPOv/3WAB9afeFdI1ACD47
        dIRwT/XMp+KHjGu4ZsARl7zLDviQXQZLNcdftI1AjfE67rh2WvF/1ZaGXl2oSdqDsu1Z/tuK2odM
        0za9njX5RS44Esr0hGxPJD//Vsfl0q3Zg1NLFw+ZT1mfwyz96efcBFEeVfj0Sx+0+KtC0Lk/VJxb
        qlh7qeLC84pLr9SrLdWbD6ne/FK9hZDqLSzVWwyp3uJSvaWQ6iWN287zevfCqHfvBUXTwlCINzSY
        VO9bGkzStDc0mFTvWxpMUuE3NJhU71saTJobb2gwqd63NLi0VPFOSA0m1ftyg//+kNG5y0ffD/9b
        U5n+fQ3bq4bgvU+kpIpjYJjZYJc+voRGLJfAcQCONd4WbUTwtidIij+DqkXb447LTi3L/xUb10gK
        v/dCqckhZViSuBZckuQwASqZOLKkaLbZP8WzDbn7B9w0+1x2WXDcQ5LDcok/NGglFqz6da7CgWN8
        ghx4ztvyL7oY59Fq11W5lEPTnyVtyXukC2iLBUJWqIpxbziGbZGEMAd+0wZ4LTPhq8dNwx2uNhme
        CqnOB0t4ruSkM4EZNEGz4PicPgeesGHkJq9y1xgFqsrZK2QnXygVskrVRNOWOkkUM2hkt+Cy21lK
        w0awcC5hhSvcui8w/0eSdJ+wqrPz5PSYllFyhEuSe6nhdGmaOAYqHm6SOexijsNCpXNPbwuXRuJT
        aGzZjrKUdEfZyD6FVXsgaIviKVJ1WtUbtcuL41+ev/YlOVMs4hM0zSrinrbyGeGUZHZlWOzCHlDe
        NoOGrSh8KG3TZA3b5SZNYZZKxDXlcoTrLblcIbIpVxEtYTmCqDtT7Dtfax54hqkTKX6MVJJW1XCb
        ncAUcWQ3fbRO0vdnZcZjNv9vqMbMILWaLsgmzRlcVZWUY1zE45c+vYZfb+wfHa10cX9SAqZL4OCB
        vpoDcnAMFHDiiByJRx8vFIJv+h8NMTWSCaYWpyI0aGv9GJt4UmNl23L9NStp1z+Hjq3JR4alC1LC
        8SkytqZe0+b+dayzvc5NLoe0i7JjZIxznpWFYRKvd8yjY2vy6cVnSltHsNgaWfFI82kEW2PAiRwt
        4kROcZ9z6Ha4xap2n/SVm0cnPn7sukJsRxxXrX6y/+V6BWvZPHwjk9lT8gXGFmaPkiCnpJogJwTV
        TnjqyypN16taKBF3vggp6QF3xug4r7/Emi1hoZUEF5edNSshMQU7MWWw9seUwWsPrrx2UzjFEh67
        4iWdnPI0csqr3tET1i3vBQ4LQrdYnVsut0h5G39TMM4QYTHGZ454vda4/HZ8Ql+vLcAjTKi7XSDm
        1B0BNzUSfoGyXiv8FXd086QTYoFGiAVV90dDtG22b7Y4LZnhIl5Jhym+vDuJjByfxvVaobBdJNHT
        BIjEe6Cm33BOkUZNReXk2qbBV4rKuVxCSYcJabs0xbxdpBPzo1SszsjrsijTJRWo6ZIK26q5iSi7
        wM3NTaSsyEmnvBKN8krKrviOGLJzT0pOTDY6j1eyAFNMwPnkb0bVVmMbc3gQZY6eJFNfNJtRZcWO
        jf7eqQvVgWeafUGL0TWFwl0K7lLvzF0Kjk1wbIJjU9Idm2o0x6aasmPTsbBlW6ywPVkqkHRzzBp9
        QEINfHNQHV87IbV2ht3UA3ilFKHwDRpTg0ZjEFXfoM+82WWNjt3rUy26iwXijNscN4OQbRNkq0Qm
        +YdrSSYepVOuSHJSJ5528jTaySvH+OnZFrvUbWKAnye0EuHsEhRkN6GG91AXLP5GtSEsnbinHUM3
        9fxZyVqKw5iADgo01lB1jZlki2BXtq2TzBFLBeKMqB/vlfO4jlGS9mIsZd6LU0z5jHQEdKYas4YP
        LcEqwrIMEiMt4pPurFwhrc5iPKyMj1+wGtqAs9lokoO+JScoUoECh0AsSAUa48k3yTgQZ65Skj7G
        eRapuHpaewPV18jr10LDZfT4L/PoOF1GVmhxjSFozYb5dqyU9RXeHEn35liTk/TSsarR6w3ZsXFz
        Q5qLC3AlsybBCJYvxnxolphRWtMBa8jLhjXEvckViXFvcsWIG5anNiwf462tNdtsCJ5Ye5HljU6n
        uZiWk1o5I/UXYVnC7bBj23rkpnikvPR5GRD+OkOfxfMaxS9L+Nxa2tZIx7oTYHQNK2zT7PgTYGx3
        19Ye5ohyk2qEUtLMIumSRrGRWurXSHNPU6X+81GYZ9NkZfuB5LuwgE+621MkK+PNWeOregSFHzyu
        uJ0nXVqYAKNrWH5bI20+JsBNDboZzb3Zz+ck68N5egMHkA5j63XVzCrc/7HZZVWuG6bJaYmElook
        3bV+bcE3Y+DjVHy+wg+Qp23nSTEJJsDoSL+0nScZdiZAGHZg2Pmd6pKmdl51bh9L0bblkF11DJd0
        uL9UQInsKf5kGqwtEW8kEmfHL+S2CySTzgQY3XeosF0gmXQmQATWV6L8LyTK/5Jayj8j7a7PjlT3
        8IYuTHbOXZpn3AI88TdRNoruU3EAHT7dF7eLJFadAKNrWH67SLI1TYAqk0UpFsG6LfiULNmKE7lI
        Wt8X07u+L5PIvqxK9gdyyC12YEjSndl5dNLv+GwSB6/pvlLC1/VFnyZJZpwJMLqGadsl0hdoAtzU
        o9r1h0Dd+DV9jUTzNVWar3fsjjCCVbrj6SSz/XKJd5qAIQYeTsXBQPhxhHPEEOoTYHQNo7Uqv8FH
        tGuPe7bxx7MV0q2zyklI1voz3lvFVj+CJz2m++Z44qTiJYkNFJ/qCPZJDs2y/uQdiaL5dcVIOG2U
        T04vjlm1dlmvHpYbtCgJL5RC3ADgECcBcRLiGnAp7lldcGL83AV4fLep+5IYen6KjK2puY+0aygf
        C7E2knYl5aMWYyPzNEmOYGsMFkmLFalqyHPFvbBYzXMcUhbVRXycZzZxuga84cH6MrzREryp3ru3
        HcGqXPp0TLt4v4BX0hOCLUDLr0dPCpS7BMXY9STM90fxAH1EH9PUx2jCH664w/99YWx8gcNGHxt9
        bPSx0cdGP6yNfiqi5K3Ne/QjLfDPGKe00zy0pHHnCZ8S2va9QfItelYkzltiSvtNgl2ikI1k4Uvy
        QiCtVAPU2hTzkuTvdqnu1mxwi13ZZouWu3AeHuf9dKWzZcoBbjExyrjCYfB72Le+6007Oo/OP+v8
        32MB9KXdF9I1AiH47NARwj3VM59KHzKu4ZqjRYzd6xlOhx1JIZi/l7Jcx1+5jZCN8WLuuHZa8X/V
        loZeXahO2oOy7VlucCFJ2/uQadqm17Mmv9KChCAZnbt8JH4fW5n+fQ1fxqPa4SHbPz68aLCRNwgx
        v8aLxcY2sN/9u5YmvyE1yB+LwxgCY0gs+etpeevjNH2QAhfWG/GmCijblittk5grYIaOceBZWRgm
        0ag0j05X6gD6JwBsCjZFrh3k2kl9rp1U5C15A5lTVshJ8kk6NyxbeuyCd3mbDzgtWPBSkaSHiI8i
        s6jaRY1ExgiIOLvwHxZBCUqd47+AXXG3axBd+BbwShOFkCw1n3sHIS0SFL07mmgm6je01jzDafek
        0/Zl/OyZwQHUuW1L0qp+Ea90YEUIE6uVEjlBwot2S+pF4/LbMWk/MwEm8vZuWFdFKQEdi+OAjqn4
        1vpr6nuu25Jd3gpifJSlEkmPar4539tIAgFEEtYLX9tYvrbX3PE6hrTZte10DNp0f15GacITAqBr
        ewldMYb43Y25g2uePYT0RLup+UIeG6bfbNdmDXHLaXPmWZGkxxBD9BfsSd/ylaSshgNQeF/KiG4b
        n3mGw86EbXFafNhFvJIJimDKy2sxT5L1fNcSvveLysYaUebafcvt2NaQHUjuke6/LBVQUnLC6ilf
        wr5v0xJmJf6LRov4mLav2el9ELzcc00hKe9bgCd96ao8A9/leSHhnCuXom9ZucOlKRxWta0m6Rxh
        qUDSTRo4M0xeT2DDjOVbdmDfsCp3BcnBdg6cdLeAEGwKagdBJ/tfrn95WlYj3YdegG+2NZMaoTwl
        38rR6u47f7zzxCN5NTjDK00jwuo6X0gB9asme39nYb9XuH39buyY6t7DNE2V3GoaTtNmdVf0O4Lm
        UPdSqaRHyY/C14a6a3qHtlHKDNLC8YuJKAH0uS+Qjhiwc9s0LJrP9lKJpB8DIHNQAn2fk76rpPng
        p+07WeWeycqeuOe0i3rzcPjDxPxtTPwOMkqv0Yi+jhXPcQ2L1W2XFI17AY7vIky6K+fDJKU9PjnE
        HjL0b+Nn4fzystkWd9h58BeRk1Tb0W+LJp0CorjNqPbFTLRNF6efUX6LD6SwXFbz3yAdWtC/eXyc
        6SnwoUynA+x7OvtMV/w4FbmGwHgaifE0dducDLYTFc//U9BMcwsFwHkbxXn7JAPAPu6Ig/XSzHoV
        Lg3PYde2TvPjXMSD8yK7HgR/7RT6a4Pxksd4NXvI9mWzQ+O7eXTSQ4Nsjo05mhUeohKEb2MG461i
        SyU5sdXr6jcZgnykQlKDny0V2PjrOu/L5wQ3GbCv3XzOC/zlWF08uLREfIv4pDumbpBHejRhLyJZ
        6yXeJx07283mPG7e+yR27ZEI7wmcdGfDzTGwRcLbEZ1cnHwheU99Adu9M7Y7Iy0czlRXDp9thx0J
        KWl2vHk0ootuVpQZRE7Djnbz+a4RsJfVFOyAP7g00ntWBMyHQ+GN4z36PVFwX0q570iYxgOrcatN
        i9GyiFdiPULcYW0X8Yuw3sPJ7TvivTKJ98qqvFeWhuPaN9xkP3nPlqSIAc/LJP38Fn4ryTvLeG93
        I8F+yWM/f/2mc9Nk57bl2kMS+T0rkvST3M3x643kuDgSFk/+yQaF+wrgvhRz3yxFUp07vGuslFVp
        WgTWPkQghrUP3Bca99VI3FdTPtn1uMXODItLQcvVvICHNwvupCFCHhgvTYxXGZo+hZWDQAK0W7gL
        eKU9LsWKUsTqCNFW4L0HxguP8Y6laLNz7tBuZ8yjsavF+g5nuWC80BivckKasSeqCxRhWYbDarbf
        VSLtPSuCm7iI/g6/ZfBemnjv1OG8yfZlT1j6JF6vQUsS9XJBRPqGNwt2u+DANHFgXci2YbMyt7hJ
        O9NYLpH0HHlgPaz84MeSEObbkAdKEoLGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOg
        MdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHG
        QGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoD
        jYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0
        BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAY
        aAw0BhoDjYHGQGMgD2gMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQ
        GGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBj
        oDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA41Jj8b8PdaavrT7QrpGoDn/zjgdIdxTPfNp50PGNVwz
        qK9s93qG02H1Zkfonv+rD2NYY/y649ppxf9VWxp6daEuaQ/Ktmf5Tctlc359Tdv0etbkV7t+tzI6
        d/lIX31oZfr3V9Q444oH90k4H34nhcbhj8aCDP6VCV45V+X34EWjTrvSsNqTHzMVPsz4QNFqiaZr
        3Is/wX47NOtvpCtorQxwsTVzf0AT5hgXazN99baloDZ2io6tySd2j9TYMS7WZtIlO4+Orck14UPu
        hU5p8BM2PiYwmjQmGOFoK4WX3ztu+eTH3IuvXIKs+uWq7DcOF4Qw9P+33ett6/pvpbHwykKpsLP7
        esvGsN9+cCliP5Y+CRxx03TYsef/lzIEz8usvhigtK3u2pa4kbbdZWfcagpJat1LpcJcxUDzwtG8
        S95lB74iXQZNJY3scon1aF3Z7vuLv4l+n/vrRFLbXiqVRK3TXh9bLR6t26Np3R74Lp189941D3wX
        h9blXx/bfCxat5slaZ0PSy2nJHVWQOvWrXVxckqSVwHr17wCYXzj0bwcTfNy4Lv08d171zrwXVya
        V3x9fIvxaJ5G0zxts/lus3cX7137krqn3Vy+K70+rqV4NC5P07j8ZvMdNG9TNS/pa7zN3FnsvD62
        O/FoXYGmdYXN/MJu9lnFe9e6JJ+SbfaOgnAWtReP5pVomlfa7K/sZvPee9e+JPNeCtd34WpKQr3a
        IQlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQg
        CUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJ
        SAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlI
        ApKAJCAJSOIlSfw9lkZf2n0hXSOQyL8zTkcI91TPfNr9kHEN1xwn4er1DKfDyqZ34/gdHWEa474f
        104r/q/a0tCrCxVJe1C2Pct/WS6bLX7ING3T61mTX2nZID+Uzl0+GgUfW5n+/ZXBybjiwZ3Pr/Sb
        MWkc/mgsjMm/fpuSajG3kt93QgamU/33WZfW3sSG4D12wXuC0tI5cGwNPvF63GLH55T2PmFja27V
        5EOhM+4ytyNYg9+YJEm/WCy2Tpxz2RUupd1TZGxNLdum7UlaOsAxMramnnHHZXXBHduitHcBHluj
        a6JpS50diJYtBas3O0L3aCr9u5KxdeXIkL5ErwUnqcs8Ol6VaYw+pVSNmaBj5A6Lt4VkdcNqChqF
        LBSIUz38nxyiboyh8TVWcqvZMRzBxtOM1OpnZeJWkv92Vmj+8zKxNf/4fKWWL8DjW0gJrjPXZsGf
        pMXUAj7mr6bLpQ+ifzan+PiabfvN4KzMpSC2e7FAjDRo6UI67JzrgvnV0vhwuUx8+xt+Q9rZBDCV
        DMmL1fWoOal7r6ShTm2ucxLrC93weiSunyCVXvdfB4e53WKF8r4ZdO0SWUhOrWW1nddTWI9Q6Xt/
        Mh9QFOfgY5kdfKyw8Z/j/x99PPL/PGAHW6MHBxStotWTFC4IjQzb1CTp7Vcyoyc5ObtSo8+4bBN3
        dCOgGg3ul3LlXJlEg1MoaBA0mCkHlLU15qqDrTGDbX3cZ+URhZX9PyvBL0iaRa8rCWwQGhWa/o7b
        XxhTmjGDKgmg7tqWuJG23WVn9He/VCpiZav3/BEgtXUMVKPE7NFOqXRIosQpFJQISszsB5w1Wr4F
        LHY0Iq59tu//6T+ZLfYoekWtKSlsEBol2sGOntSOKVJJBJe8yw58gr8kv3a5xIZvknOlUjFfIFHh
        FAoqBBVmRlQ1Xcvtzy3tpv/dX4kOV6gtbj5Q8gPCg/Q/gAJAAaAAUAAoABQACgAFgAJAASAfKADk
        AwWAfKAAkA8UAPKBAkA+UAAIDgoAwUEB8AAKgAdQADyAAuABFAAPoAB4AAXAAygAHkAB8AAKgAdQ
        ADyAAuABFAAPoAB4AAXAAygAHkAB8AAKgAdQADyAAuABFAAPoAB4AAXAAygAHkAB8AAKgAdQADyA
        AuABFAAPoAB4AAXAAygAHkAB8AAKgAdQADyAAuABFAAPoAB4AAXAAygAHkAB8AAKgAdQADyAAuAB
        FAAPoAB4AAXAAygAHkAB8AAKgAdQADyAAuABFAAPoAB4AAXAAygAHkAB8AAKgAdQADyAAuABFAAP
        oAB4AAXAAygAHkAB8AAKgAdQADyAAuABFAAPoAB4AAXAAygAHkAB8AAKAAWAAkABoABQACgAFAAK
        AAWAfKAAkA8UAPKBAkA+UADIBwoA+UABIDgoAAS30Qrw91gJ+tLuC+kagSL8O+N0hHBP9cynvQ8Z
        13BNkfmUKdu9nuF0WN3llm5YbSfzYYxrDPvB8+PaacX/VVsaenWhMmkPyrZn+S/MZbPFD5mmbXo9
        a/Yrv3UZnbt8pIA+tjL9+yt6mXHFg/vUlQ8Zy+vdCDn3fNyuxuGPht+uPnf98pb/i39lglfOVfk9
        eNGo2670Ozb5MVMx7g3HsK2Mjxatlmi6xr14Ffs7Wa+9uQ3Be5SmjnGxNfOK0sarGBt4RmngWYwN
        rDZdShNHsNgaeXxAaWOAiq+JVVITqzE2sVanNDFAxdfEfVIT92NmRnYsuS6o/DhFKy6QSFoo+ZAd
        cdN02LHn/5ekk8/KrNiEsYQnP2ZffOMSJLYX/E4bLr6dHxzWFvThr2w2+1uVWHuXF4domzKO25s8
        cMkYhzJlHMqRzPS6a1viRtp2l51xqykkaa6/VAqzHbMds/0FER9sUQYiQEUw38t2398FT77T554p
        SPP9pVKY75jvmO/J/rpf8i478Jfll4G+kmb6cgnMcsxyzPKXvtekj3omOccZq+s7joEgN8gNcoPc
        IDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wg
        N8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3
        yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfI
        DXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1ye6vc/h7Lri/tvpCuEcjv3xmnI4R7qmc+5bIf
        Mq7hmqOs73avZzgdVjX5MEiv/mEMa4x7eFw7rfi/aktDry7UJe1B2fYs/325XG7nQ6Zpm17Pmv5q
        N8hMrnOXj4bNx1amf39lNDOueHDns17/RvKNwx+NBbn/67fJ0BfTX/vdJyTJDlC/VYZ1N/GC9wSl
        kWNcbM1sCN6jNHOMi62Zvl43SeKcAGNr6H6b1MwRLLZG1rjr/+RQGjqDxjiRXE9yk1Vthzaf5uCx
        NfqElYVh+r+gNHkOHN8EW6XB1QQ0uLJKgysJaHD5bJUWz6Nja/KBFLzrdqTttTukybdUIL7pd3nE
        qtztkGbfDBtbc4OahGTUb/ECPLZGXxnBY4d9sxyjbQnSiux5mdiaf8Ydl9UFd2zrvx3WkMIi9eDF
        YvFxCpdCSBKfTJCxNfXccBzhsAv/NRP5UZr9UinahpLSpv6ubO25N6RJ94T97Y6NtN6W4t6WrGY7
        JEJdgCu9uOeZgvTKCVDpZfVqjvKqEWzFF431cvKjlnvxLcsYpb5U2cEWbVEU4BTFRpNaJmbLRDIf
        hEcLO47e6u2WSLQwwyqN/Gfb+uVlsyLnMJ+pJbceOeXtLxZLE01oNIXX1Ggin3+dJnyMKk0QWQIk
        sREk0W3nnUf3gUQSM6zSyJ9z6Y6mu26xY9uf68Sp+nK5NNFEnqbyeUWaKBBooqBKE/s0mtgHTWwE
        TTwW9vSu3ifRxAyrNPI1W7fNls3Ohf9bm2TkXSqRJmoo0NS8oEgNWQI1ZFWpoUw0voIaNoIa8rcD
        y7qhUcMMqzTyFUO0bVbnpm7cc5LdaLlEmqihSFPzoqINokiwQRRVqaFCo4YKqGEjqGFQ7O5og10S
        NcywatQgxYB957LNSTN0AZ4mUijRFLwEiwNIIWGkUCg+7txqNIvDDKs08ieGtJ2Owc6563g92yXt
        Jl4olB6CqNFOLmrKJxc7hFXDTmpOLmpVmtRAEeuliFKnI/uPpNnyhFU8uXBEv8OOuDTFkHZmsVAg
        TdSg0ZRcS8OGIiJbA4ghIWZI62EwcG9oZsgpVpEYBDuzad5uT9g00UGeptr5VGwlsFJ4X4Tg3JVa
        d32SE9YTVmnkD90Ot9jhgOgBuwBPEy0UaApeSMMGAquEd0UKnfauq5Vojk8zrBopSKPJDjxpCdcl
        scICPj20UD6jef3DHzJcoYEWQtk8FLR8SSNuHiZYNVrw2sIS7MDkze5AmCaJGp6VSRE9kBRdkRwI
        GwlNcSNRqbMDViYyxBw4icJbutpEuv+UhpfskwZnX3VUSH5u+5n37GZe2CnuPtzS3MynWDWbjOdv
        qSqeTjXVzsPTQ6Y50jTKHSjaZQhrrbziWuvzuc+QFdou7AmbTOFtKp1Gw9kg01fItNcqabJAusP5
        hA3jKt95s9oRknif8XmZ9NCqRtJ07SD5dq0RVZZp7jNP2GQKD7QKWl0jrRabN91egWSae8IqjckX
        Ybid8S6e8tYFeIocEeskn7q6IpnuEch0L5Qt//4qW37lzeXaxIdNPwh1vZt+y23uOHu0Tf8UqzZB
        +b2hswMh5fgSKC2O1kul0kOvedKkyquuVXcJ9LqbQnpdm/hAr6DXtdLrXeGx0y4+kuh1hlU7D+X+
        j80uO/Yee5xkBFgukR5aPTsixcg6Sv5Blb+tP/L/oZoAJthkCg8mAFDqGin1Zqft7O6QNuNPWOU7
        BUFMRmFSLxRM0Sk68SexQfko+YdUJ4f+ovOARqVP2GQKL5ZVXTRkSurLAVaoa7eo5ttOp5unWVSn
        WLXZYvKha1s+R3okQl3Ep8j1msQKtRSsTgOa3GIVOqdOwMkUH0gVpLpmUtVLllbs3ZFIdYZVs8sJ
        brEat9q0ReoCPD2UWjkhde4k+XbUycqzssIqtZJU4YFQQajrDkC0u9vRddq5/wyrNCbH/EYawmTn
        TX/9aZAMqc+KKDWg7ZkmiVgnwHRESI8kmAAipL83b8t2p3nb2aF5W06xat6WQsohq3uuS/S0XMCn
        iRiiiYkexZoLEU3fW1CBUmt3hxjseIZVjYlucMtmR/50p2XCWS6RJmqIJg56NGsGxEF/V9Rg9dvN
        /E2LRA0zrNomzxQP3NKFZGXPsvwHHVp6tZfLpYkmoomJHk0EEtDE+wpgeNN6bA+atACGU6zSyB9J
        bjUNp2mv4MH1vEya6CGiuOiRbDCOaPRwBHrYjBDIew+lXpO2wZhh1U5FjWaHS52d8F7PpuUIfVYk
        TeQQTXz0iMySiI/+nshhr5QfaD1aSMMZVs1RUYxux7TyltELsqRYuu33hOS0+JuS6aGKyCKlR7KO
        iIgqEOgwIRHNWoNSu0SLFjHDqlkjfLA/ydmRIaQk5VFYLpEmaogoUjpioIIaQo+BemtpuwNaCoUZ
        Vi3Yoe752wWbnTePhSBFOlwskCZiiCZmehRxD0AM7y1do6U7nTwtCuoMq3a4aXQFqxquSzRLLuLT
        RAvRxEzPE6wO+SK2EqCFFWjBvX9slXr3JFqYYVWtDnZPsIugkEU0NswXSA8xRBQ1PZJtREQZXBEz
        PRm08NBpFQct2o2UGVbVFarJvnPnzhOPREeoOXyKSCGCWOlRJF36fM7KK0ShLIcQhRKR0hGAIn1U
        2t3p3zX7pKRRT1j1ZNhl7riGadrkdNhPBdJDptHESo9ihTW+Br3CDb+tEK74RRQtHVf8QKuh0+pu
        87Z0T6TVGVbN1U5Ia3SkVeZSUqn1hULpodeIYqZHYO4ujhlzi+aQO49OQ9z0tMRv3JyXbP6q9Tav
        FYnZfWZYtSuSHbvHHXYsjVaLdoF6uUSKHBUjiZ8eWY6faJNRIHo6DAFppNR7p71zo9OC+86wisko
        glvkZZNLYjKKOXh6yDSiaOlRGAG+jBadNNeMOXAqoqVHtHGOZimcDlP0e8jvU2p3dWp+nzFWMQel
        4xrWCuF9F/DpIdWIYqVHky6tvEKs9DJipWOF+k7p9NYtunmdFuVghlVzHpZGk9Vsh5OIbR6dohP/
        SGKlR5nNZ5VkPumIlY5cPiDTsO9zPj460qElnphh1aan7bVN7rAzQQsyt4hPkcN1NJHSIyDU0Xqz
        ssLaNDVx0rE2BZ2Gm8dnN99v9Xu0PD5TrNo5g+1yGdxu7/Ke7ZJO+58VSQ+pRhQrPYKz/rF3VHmV
        9BPqh1KIlg5XqtSmn+j0O7caMf3EFKuYIq1jsXPbcu0hpyVJm8crvdrkVlNIEq3OoOmIlR7JrWEE
        JXpX1KC5zs5Dm5bua4ZVvR4oekMW+Pb0HZt6QXCxSNoIIpqY6VHcCgJBvLeQhkXr5rY1oIU0nGLV
        lo088FK5MkzT4D3SNF0ukTZ6iChu+iZFKgM9JMTn7bak7UnaLY0ZVs2+yXuT0ITs0seRzDbPy6SN
        IqKJmR5RBBKkY3pnMctKewNXJ8Ysm2KVU7T3O6wuHoj5mJYKpI0eIoqZXiKsIEopiUQCckgGOfSL
        N4O7O9oKYoZVU7GOYRp9VrPbxFm6VCBt5BBNzPS8Rlg7aMjYBnJYxcem1XV693s0H5spVs0fjTti
        yM74gGibXMSnixqiipEexT1FBDZ8b/FOd6Ql73dp8U6nWOUIZrbDyrY5MSZQw5gtFUobSUQTLX2j
        Ti9AEskgiTun1bq9JRnPnrBqUQ6G0rYE+yJMc0iKcbCATxs1RBQvPRK7Q2RmSZBDQiwP3cKto9PI
        YYZV3FxI018MVLjX7gjpDmkbjOUyaSOJaKKna4T1g4b1AyhipSB0+YG180jbZMywas7Ndk9Im9Xs
        ZofkObmITxc1RBM/faM2FoifnpC0Cq373UerSEurMMWGcvmvwi1D0K6NPCuSMnqIIpJ6BKbJ4iHb
        DwL5UENTTsHJD2CDuJS4qxJ2YopWKe+6tFvVM6yiQ5mlD9mx5JZL8yWbg6eLUCOKph5FuN8GO/D/
        oTHqDJuKWOpR0FBabuaBUkOhVN3t3bdpLvwzrFpcSkN2g4DoxDP0BXi6KDWiCOoRxaYcXZWmxqac
        gNMQPx2xKRGbMnRabbW7+dINzTdphlXTL0sPEvnsm/dccp2WpX25SMqcF6OJox6BhbBSZ0crhFY7
        CiG0GuKoI7RaOql1p+22NbdDotYZNoywvydCSiH5CoF/ZyXSRawRxVQn+IRrmvK61adKYl61GRYR
        1bFqfZ938XaK2u1NiXYXb4pVtK+OPF+5yWqjs2qakXW5TLroNaLo6oTrulpROdjafhCXkhhrbYJN
        Q3R1hFrDynUN8ZQeO6VWixhPaYJV9ilkR/5/BNmdcAZPmT9ANHHWIyLVUVDKLSqtTtFpiLUOYgWx
        hh9optR8sG6IgWamWLUxMW3LsVnDNgXR1rpYIGVu2pHEXI8sY2VlhYyViLmOmOvvk1Tbmux0Hmir
        1RlWbQnSkYbj2v2OkOzcs2xStswXCqWLXKOJvR5F9K4Y0gFHFHkd5ApyDTdAwf1ucOhPC1Awxaol
        W3M73GJVuy9Iydbm0EqvtV2XyKZTZCrirUcUtQTBEN9ZnpuHVudGo625Zlg1e7rX5A4Lkn+T7Opz
        6HTRQjRR1qO5Z7xPpIV90MKG0IJT7Nzf0zJdz7Bqy0Rh3Y7jIgvdYnVuudwieb78pmC6yCKimOsF
        AlkUEBQRVLHKxmLQ1Fv3fdrGYopV24Ibom2zfbPFae4bi/h0EUM0kdajuNGBZAzvjBisrtXrdki3
        WJ+wim6zpsEtFqRvo+ZyWiqRLnKIKM56JJnejmjkcARy2AhyuG0XBr0Hmk/9DBtCKOVzT0o+pIdS
        nuLTRQwRxViPJJQRthPv67JNqdUqPtASb8+wSiN/LGzZFisww1KBNFFDVDHWI8oOixip7yz9o7N3
        pzv3tPSPU6zaloI3u6tlh10skC5yiCa2ehQ+zSCHd0cOpaZ2a93fkshhhlUzRPKebbFL3SYtV+bR
        6aKFiOKqR5IRNiI7A0ghIY767t3ezc0DzVF/ilXMy/IwEKbJrmyblmRyqUC6qCGaaOr5LMHSkEU0
        dVDDSgkXHmTR0ogJFyZYpZG/4kNLsIqwLIM0RxfxaSKGaGKpR+PPEFEGWMRST4jrU7PVcQc0R+kZ
        Vs3GYPR6Q3Zs3NyQJugCPFWkEEUE9QhunUwCSxysEITiAPHTcVP6fVpldrTb/g4tgvoMqxbu118v
        CbfDjm3rkZuCdKfveZk0EWs0kdSjoNZiw6fLgy2i8XYejWjqiKb+Dum1udvO602afWuGVbNvGW6z
        E9iryjbptYv4NNFqRNHUIzB7x3BPOqpY6rgnDUIN1TGxW+rtdmnr1RlWzcLE/R+bXVblumGapDtP
        z4qkyj0xkijq0QVOO6BbAibgNMRRhzEA5Bo6uTrazW2/S7ttPsOqOXdK0bblkF11DJcUh2KpQJqI
        daOiqI+29fT0P1th5P9BJHVEUk/tulU+dPQ2Lf/PDKs0JkeGLkx2zl2bRHEL8DTRajTR06NwcSke
        ToiSmvt3hkYEdaT/fY+kulO6s0pNGqlOsWofOjnkFjswJCn2yjw6VZ4A0cROj8A9aLz2pCf8mYLT
        EDkd61SsU0On1GK7m+/nSVepnrBqBrOO3RFGsPJ0PJ1kXl0ukSqX7Egip0cRMAaR0/ESrFNppNp7
        vO/f0sL1zbCh2FXPeG8Vq+oIniY6jShWegSRNCbn+uUVfADKiJUOOn2PadPadzsloi11hlV0qrJs
        6bEL3uVtPuA0v6qlIquLjGTllUIw3hYWKZDbPDrpvqah3OzBg7UGA+r3duTdgBYMaIoNI4TguW1L
        sUIAwQl+k6agViJs8UoJiO6FB+ucgnu3e+2iTouqMcMqKcU1d7yOIW12bTsdg2axeV5mo6ZieqJp
        4cFa06VrvdaORjOezrCK2ToMh50J2+K0E6lF/EYtSQl+T3kN38NNn4J3Dy2nSPsezrBKSnF6H5zx
        eq4pSBlzFuAb9RWMJEg99oRJDyu/Vyzd79FiQM6walY5+4ZVuStMknXuCbxRX7/0pJ/Dg7WGR+k6
        97cD2hJ0hlVUeG41Dadps7or+h1h0dxNXyi1URMyLcHX8WCd07FXLHa7e7T73zOs4nVFz2RlT9xz
        h3ZVcQ4Oowy+iJt3qe2+2R080hakM6zaIYVwgnyHLe6w81Hiw5y882iBbn5bFKYa7BQ3LTPhY0He
        de9omQmnWMWJ2WqxK+52DdoidRGP/eLKHk0V/x+qR9MEux4pk8hA1e8/kpdE4yevfrVg8+MTF/qd
        Xp+WWHWGVfOU5+Y9123JLm8F0VN+qcRGLfAjiCAyoaWDFSjsABQGN8pUENhdv6TtujQ3yhlWzSvd
        MP256dqsIW45jcGeFcGR2coUVl7Br7z8il958tcum/MSrMIIKefcYu9GK9BSzk2xah8Wy+3Y1pAd
        SO6RzlmWCmzUNpLghJovYQ32TtdguG79av4rvVTqNmnG6RlW7cvV4dIUDqvaVpPkQr9UAGdEsIK9
        EyuYck82nr4ebvudwcMOib5mWHVvy+/8kXqgtojfqLUXIXxOXjF8TqXu09ERbe31hE0xeZECTKQi
        voQyQ248eemu89jXSfERnrCKuUddtyMG7Nw2DYt2i3ipBNwAYg1Sk/xpvzmbRxDYawTW7d/t5tu0
        69czrJp2eY5rWKxuuzZJz+bhoK6VsxcEdFQhJi+YYEFdm7A73XynzPzufXeXRl0zrGLkVn/Ws5r/
        Hlp4qkX8RpFXBKGsYfVKrdUL5PVqUr/Cw91OhxZ2eoZV3DjKYCFV8fw/BW3fuFAA9AX6eif0FUK4
        6s2/lSatW+2hTbuVNsWq6ReXhuewa1unRUlYxIO+3kBf5RVcJsopN9unI3g8XCbCIK9HuZvXb2jX
        hmZYtbDj9pDty2aHRl3zaAQcfJO5vryCub4Mm1cy1l3wt38tbHHBemx3bmhhi6dYVV8vR7CqkNQL
        j0sF4GsPV9V3ctoIX69XPe07elHTaZGFZlg1+gqcHlhdPLg26bWLeEQTepuv19Yqzl5b8PZCdvOU
        EJgcuIPbJmkd9IRVIzBu3vuMdO2R2OsJDB/7lbM8loPNIDHJ4wSb4juOm7M3hbn+deJq7ZYsuUOL
        NDHDqm1kbIcdCSlpFq95NCJMYMv4Xm434nr26+HYb52bXadFC8c+xSqNSiMgIqsp2AF/cGn89awI
        SAzuEjjUxHnjeCvY7ujNG5qzxAyrRhTCNB5YjVttWkz7RfxGkdcugbx2QwiQQ1+Blde5AkvHtWas
        wNJ0yzGfv+/28rRbjlOsmhJLw3HtG26yn7xnS9I9x+dlcPb4putC5RWuC8F1Aq4T6SCx2+5D07kt
        kkhshlXz+eKWzk2TnduWaw9JHPasCE4gVzbjH/j/HBHN+BNsiikskpdEcsgJ94lXo60Oeg/ynhYq
        Z4YNJ1FvnTu8a6yUp3daBJYwWMIQ7QsUNqalnb27QV7SKGyKVZtOHrfYmWFxKWgJOxbwcKN4U6jo
        gxVCRR8gVDSuDaXDjN/NF+57tEDRM6zaB2Vo+mxUDm5g0+48LuA3avNIWHnli6GY8csrmPHLMOMj
        4kQqyGtwV2w6RZrv/QyrlqpDijY75w7N834ejS0jLmtj1YVV14iMdkud5r1Gy388w6qpsLAsw2E1
        25+hRPZ6VgRnj3BiRZRVrL3GtNR9bA52aC6sM6xajHuH8ybblz1h6ZMk0AYt2P3LBRF5FVEo4EoB
        V4pxPK/uXq+o084hZ1i1tLVCtg2blbnFTZoZf7kE0naAwGALw3psHFFV6z04Jdop5AyrNCZXhtmS
        hu4Tki1tWt6OZ0WUGtDziMQ5ASq9rCptp++/hfK+J2zSI4tVWYHkPjjGpW12bYqvesHau3mghfab
        YRXXANxqGg6r9wy3Q1sGLBTAtP7DtCZs1TRNOWhNIUsMWBMAMX/jOXyXu7cPxVva4fsUG0aqeXbu
        yX5nuEKm+VkJTO3YY4Hmi8QdTB7f7PjC8Xac3eI9MRzvBKsanESwK252ydFJnuCY1PF+r6vEOV3F
        lI7xxGPH3Wt3aK5yM6ya2XacKG6Sapxkw10qofT6tmeapLdOgGmb2NF4sRSzxK91EQvx2IxnN3qp
        dNulGc+mWDXF8N8jxZCVuSNI6/ClApjYf5jYOcLEzmFiv4sYgfLuXg6IMQInWLVAWx27xx12Zluk
        2DgLcEzqeCc1zGbpCHsg7wu7Ls1sNsMqZkk1uMW+c6/d4RYtTepCAUzsuPfXtHldxbSOMfnxw46/
        be7Qkh9PsWpeBZ50g0MrYt72BTimdNxTukic0lh+x5ccJd9ruZLmJDzDKqnFhTBMds4fBsIkBYlc
        xCu92uRWk5hFfQaFyeylKGz5LDFcWx5TO66p7XYeWjd7JdLUnmGVFOPMa/o75artTx3KWxfgmNiv
        TGyC+61WwCHXxk/re+ehV8rTFuEzrFpIQe9GWOyz3bGI9xKXCmBqx284q7IScTFewhc7rqn90Nwr
        FiTt/HqGVTSbcX3IPvOmfUOc28slMLlfmdyE+KNaXt3jjHrUhQV5fB5n3YJ+d0tMAD/Fqt1g4z1P
        BLtn1+2IAe0K23IRTHCY0jC9Kd5nBffu7p6Wb2WGVZverrj3F9o1z3FI5vFFvNKrbdclzuspEvvt
        l/bRxGmNr3Z8Z9nFncc7i3bvfIZVUotDSxp3nmB10bbvDdK1zWdFMLlxwwvTmzK9S1ovr9P23DNs
        CK4qV7bZEnRHlQkc0zoJ/uLU211FWMlj22u3d+8Lty5trz3Fqt/uqvIgEJ9Dvt41w2Nix21EQ6CF
        eKc1BIfhxAMMJx5gOPEAw4nhxAMMJx5gOPEAw4kHGE4MJx5gOPEAw4kHGE4MJ4YTw4kHGE48wHDi
        AYYTw4nhxHDiAYYTDzCceIDhxHBCPhhOPMBw4gGGEw8wnBhOyAfDiQcYTjzAcOIBhhPDCcFhOPEA
        w4kHGE48wHBiOPEAw4kHGE48wHDiAYYTw4kHGE48wHDiAYYTw4nhxHDiAYYTDzCceIDhxHBiODGc
        eIDhxAMMJx5gODGckA+GEw8wnHiA4cQDDCeGE/LBcOIBhhMPMJx4gOHEcEI+GE48wHDiAYYTDzCc
        GE4IDsOJBxhOPMBw4gGGE8OJBxhOPMBw4gGGEw8wnBhOPMBw4gGGEw8wnBhODCeGEw8wnHiA4cQD
        DCeGE8OJ4cQDDCceYDjxAMOJ4YR8MJx4kJTh/Hs8pH1p94V0jWBY/51xOkK4p3rmU27nQ8Y1XFNk
        PmXKdq9nOB1WF65rWG0n82GMawz7wePj2mnF/1VbGnp1oTJpD8q2Z/kv1IofMk3b9HrW5Bd5v2kZ
        nbt8pEs+sDL9+ysqlnHFgzvfwXnU96DsqBuu9Bs6+TEzaXfGB4tWSzRd4168Bv2d5N7y/vGfhLdP
        gGG++1xwi9j3GZQ019/SGOlZ//hwQlumyN+KwvJ6N0LOtWasi43DHw1fF/vc9fGW/4t/ZWhNy7Lc
        Lvu//j+OZ1EauIhfauZvylx1hMXcjmCm4G1PML+TDrsZMsN1hNn6wLjDOGtK22KmYYm/2GGv7w4/
        MUvcC/kXpVGKL1jbuLtGT/zzaFukSTAHjmz0vzXKlKaNYLSxbvijEPSEBT1hdouNNZpxSw9+0gXX
        gzFwSOO6QmVrG0OdD51/fHL/R9ImyCI+spHcobRthzqKZ+N5FPSF9U0+FDozLBYMQpv3hMMcV/RJ
        I0isaG2jN3oLpaETYGTjtUtp1C51vI5HwuTMFbw3krMTiJkzp9kRumcKNhCsx7uCNGYrVLbGL6ZJ
        G7cJMLJxMyzH5RbpWz6D0sbwxB5MJgWXYjJZSOP1m4LrHZt/WrYkj88YHNkYcdNk5Ik/B6auZoxm
        ZyJwH+2vO2wnWHL4/fyLBV8sKRx3NBQTBSAuYVavdX3fPOEYbYu7Qv+nYwTSJ334nheKbMSHtLEe
        0ke54ZOfv4YMFhuscsL+J/9X8f/Q1iwvF1zbWDnc5NKg9f8Jm+KRqQYEJydkxw2d/U8uRxua35Vc
        29g0eZ/U+zEusjFxjeAhbU8yRtK/YNzfVQ3GS4e2cJ1gC8YOPN3/eyDtv3x5syvD7TDLXwN+8P87
        fXhjWLpD/typvmVtI25yJ7Cj/NPhskfpzCI+xbPygAcr+1svoBfW5P5O2x4IySQfWc7Y/+z8VaBN
        UmJF6/v2DS3eM5r/BMr1T1tynbR5f6lUZKNp2ZQmBijibiJo/3QDcDMcWVb8Hdx/B9s1Lv2SwZRy
        R5NO2q4/MLbF/mf/rzxtgFVqXx9T2/5jS/e37eSF47MikY13LktpX4BaZfdoe25gVOGjHYTdagV/
        NoOFqL+U8UnKXyZPevxhvB3MlbTtoOfMEdwJxmj3L+J3ONz3rU0nJu0azWmSRiwViM6GSzLcrrby
        NcYG1UmX/D1I9hPjN8GYuQM7eNryX7XCgpha3/rWySL4ovxjCqvtdkiL5cUCkY1mkdK44iqr5WBy
        jXvDboS/FRejoWgZFjdHa+GbYGvpT0W3Yzisx60heTX9lprXNsKj164wwIv4lFpqGzN5G84bB/LV
        KtY2Yrzfl/a9+McNlgQ0a81SidSusRqjDrABN1zmT5zRvGmOzpsdf8FDPPciVLL2sRsYFtFAtFwi
        tWN3NerABzYY2ex42x+C4CRxOLa9Bg94sHp987Cq1b+2Eb8Z+ttUi2Q3mEFDGWPil67DHV9So/Xj
        0PaYbgd/yPEJsOMFknQ+MacflPFFOJIx7UP3torXaJ1tGsFo/9MJWkEzzS6WiO5bp5E+dhrdwuS3
        fzwS/r5ByGAf4I8Oc23GLSewE3A27SzRmLRShesbU8Np2lL/xwfeE83tSyUinGnBgsHQx6sEMTrM
        rYwbw8aNGcuzx4eTkwx/JTF2zCAvR95a+xrtA08cSzMOzOMjHpv5l/+3MxNfUNiXLHkQXq1mbdK2
        xMD5p+l/QSxhkj7dC/jI2E3LLv2PxHYvlVphbMe9DGZI8P0Peh4sFITF+vbIlOx/gFz/i8RubH9r
        bXeFRR/vt1S9Pt8p6RMwbwbmv5V04eVyUc/ARVFKX37+pOn5q19n5n3ms9uQte2xUAOqCwT+1sFa
        6Q2RsOQqY/ZyuQjHbJ/5q7d77j6fBLZrNOdE6q8GDOn3hfWE4/grc9J4qdT+usPy7nOHZX9V438a
        ayPXmNV9lrPZJafl3JudlsNm3P+adG3kFxGo9sis6K8Axu394EswcAgcLd/8OTHw+UsGvgiB42d3
        bJxyOka/L3Tm8huT6Ia4jrfS5mD48jv2u+kvqsyhz+z+Mko3/L7LwMXEZq4cH8aIB97rm4Hxzgz6
        4vJJH/6LBea+YOcZmGzpXpxreGlc0vvf6cnk37SOz+PjanOzI5pd9v/Yr0wut53TfmVoTX+hWPg9
        QI2oETWiRtSIGlEjakSNqBE1okbUiBpRI2pEjagRNaJG1IgaUSNqRI2oETWiRtSIGlFjjDW+4pO0
        99wnqdzh0g3FHakQZQzFIMbYDTdNmpv9FBtmJEMnuAPtbPuiJt1anEOH2Yq25A4tkNYYGK4EJC16
        4gQYl6fN9egyQdseOzGN3JtMI7hO5//608SduhP4APoTga2iWG+uOjJX6BVbuJpOK1SeVAGQp9Pb
        6k3uuBNn8tvqXcOn7sNmVQIBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQ
        BAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAE
        BAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQE
        AUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUDvRkB/Tr6rZZ8n372ypW5Y7Tdk
        313KvatFmXu37tpySMkWOQGGmXN2n5mGJZjdYkPbk8weWKxlS2aQslf+ofDrw5d7Pnx1l7viDYOX
        Uxy933SvNRYlQRBT5NLI/Aado1SZ+3Oaz9+UGuULJTV5iqQ1uUipsvimJjt9Kbg+GvJ/DJ2U/nip
        BK0LvzJ8e1Rm2+1wd9txuXSFvm177rbo9d3hrwzl3ZRa3iIEIWhdH+GoHc5R+5R7c7ObUtBSVk+Q
        1Kbv7ohdTeiF3d29nVJxr0ntyUvl3tAxYfk/ClLm4hk09slvcsf9R3oW5Q1PWOqIaFltZzub387u
        NHK7n7JZ/9+f1FH5Xdk3dNI1esLlN/53g/DmOTC1m1mW22X/1//H8Sz2rVGmdvGlcm8hcNNudkn8
        PQambPTsAY3nxjha51rcdEjaMAG+odl97tFeMQHSGm55Qe761ysd495Cz65HU6YJkKpMVMV5o5Jw
        p0vTkgmQ1uz//ZtSZYB6i4JI2//601r9hKU1/N//odQaoN7QcMt2aZ+5CTABsjYFp03GCTAhk9Gz
        dJvygjGOKOd//xqtP/xl56fch1/BVmfyN5PfCNP/+6+M2xHM3zk5ff+trGr0xXTPFtD6r8x/aEMV
        zoveQgaWMxCSpKIzaALmVcs2TZva8DlwApreEz2iPWKKJDb6V8biPTHSlSN/+clOLct/zM4Eb3v+
        r31lGgoufwWmHW3H/6nf8efvCO7v+HzkCOLvuNrBL7P+33XRNBzDthz/5//92/+FK7kuZj91heg7
        /zjNjtA9MygzWgD4D+y+CN78j86Ho+rHC5zCdjY3esX418ELgu3WrDq/g/46/x9TWG23M/tts8N7
        fb8N/s8BNfi/ueH+aLrT5zf2g98EW46aFdTp/y14+O//TP7ur8LN0cPgexk0znP/sVv/uJ60pnX4
        MCHvuTvp6qhoYHLwTB70YdYWrtvBh+VJgpMZMS3jWU3bahmyN8KMpEFTJIxcIkfuTV8hx+dx2ndo
        jFzDF/8Vy6D23DL4LfgormwYXLYL5t9qFxwbric/5l7s6BLkd1ILr6YlK8TRjvvjynzUskb9Y905
        bbnd6v6Wduod3moXD5rWOreu6n3Z363+zOqn+11xcLm/Xy1//ezxjzt59+flfu/r9wvP3bNuT+zr
        z4eHvC3vhrY833LNQn/L7d80z22nddX4uOdsiZ06/5j/Jrz8sdG6udortbauqvc+FVx+z+19vrkt
        Fm7cH4Vhw9Yu823bunEGJwPNss/49dbNrvh8ufvzRz/fl6V9rbfbaAwKez+r9x+Hd27x7PTkh+wX
        dyyr0zq6372qGJXvzbNqJTc82jm23MLZ1+uc9rHyXcvazre7RrfkdvfONaN/df/t+NYRzcts98I4
        65s7u9ru2ePDbrf78aowaP5sdkq9x73il92r8k7+u/4gzk6PDi9K+/rN9wPz8Ga/9mVgfmxuXYqP
        uS+t1unt18OL3J39Jdc27wdXt/ni5++dky/Xh4O9QlbvX3w/Ftc/a7XD4d6P8s9v942em+sclm/E
        +ZfL89Ju8+Yse9f6cd+rDA72Luzhj/t6bq9WuzzTxI2bO7yud4603n1W/3zt5bi7dXn148fu0Ptx
        Vxc3vZvPJc/4nru4ck/vtbuPe2dXFT3/7eZHPn8z/PixbwurU7Hvd4X74+i0oDnVG+MhWz/Lne59
        35IntaH3eJK99lq3d8Wt7OVZ4+ew9s01dn/607h1fv9Du+81+js/sp9/VrSvJ2e5PV/Y2T3v5FtO
        v9857BoPnx961pZbOvx61Tk//nx7/POyd/xRPHZL5ze13MXJwefTUlf2Cs1GI69ffr45//YxV+De
        fa9wXTebj7XOcWfvwuwVROO66On3vNv6dt/KGTmrlbePr7fKQ/esYp+fbw3cy3or67S+7H2836r/
        3Puxc/rdvPxu3OV/1B+ujSNjIK7yRsdtfcxdFXsOL9Vzu9rFnei0L/W9nF4+k6ef6z+23O7+ye7B
        Sb57aX0tfd09/e41W538gedU77Refvjxm353fWiXePF7nn/ne8XSzsf97k7TORd3N+Jb7fzs5vbH
        2Zefu+2+96V7aP6oOvLu8Obx5qraPX64+6zvtCv2XfGk2/poNfYGO/Wfon2ULW45rbu9i6833u2h
        8D4PvRr/3Nn/0fv8cedieLRX7Xb1j8V8u19/bH9pybudx7ZZPMruWNrB/Y/bUs6p7jri622xJKzL
        s/xJq3Q0OKpeiEfvoli6+9wy+posm9cW3zq+Hn48uL25viiJb732ye1BP1/c0ltcNFrVq13347fc
        Y+H4OD8sNWtbt9dnJ1937OrhD3FwVcnVC3uH12Lo1St6cXfr/iy/+zCQ3855wyl9+8I730vFj+0D
        wzBK2VypYLuH5u3VZeNmq+Dkbx73BP/Ryv8s7bV2C97+9zPzLF82OsZJ+7FRr9S+itvalSa+7n87
        PvIn/dZDaTfvPtyVuqWDo5MvpX7141ejVW07j3ulTsM29NbRcGf3C/96utsqFLfyJ/rW45XhfNTz
        3/cP70+3dvXaQd/NHp//uLj9eeXpH/n1yUf3QrqHg2r+tNXYvfhY2OlutX7e+R0706o/buW3s4tC
        v/lx1zr6NrwZus3y8Mr++XDtnT40uwdb7eyg1zK3bs80edgS2buvBzdfrrcavbOD26Pelj9Qotk8
        Pxtmv7S94o190XEO2kfa7ffDb7cf93cf2p1v54+1q+LP3LU/HE3zrlPQtYvHq+LF/Y/jti2qlVJN
        1i8qLT1392239bHV26nmrOrx0c3nwc7w28/PX3YfrfOjfPdmR+x5F5c/s40zr9yoCl+BbnKfO3vn
        Bznrwfls5hqn+fpl/euWcdE6efB48Wv+VH79+Ll33P7x8PNLv+M06/Lnz3K7tHPGzysHxcZu8T5X
        HhiH14/ZfC9b+np2+KMhb4+POj4pZr+2Df41f3N20i187gzF8f/fznkrSagmafSBMNDKGAOttSZi
        DQpdaChkxLz7cmf3AdZco80muhT5Z+b5ok8X3pcmJo5H0mCM56KrVWZ7fkElRsugHWPSV2XIHJU1
        Nb5zH/6F+WcI4U3VDk28L0QPPwJ5YwBl9ZP1463JYTEvVA2zru19Ds1t/tkFAh4oShKLCVOWfVDE
        kVi76/V3pN7GanzN68ZXy0Gh9w6IJ5vtCHWNJnIbZRieNl2teVaSyDhyaH6i6LfTkiyDTBUiMpI6
        53nKCa2v7n743WR68VlVfXJO8/DYuQXS5ZTZEZfpNvHFunPpzhFQksr0KIGdSmJ2B3ruYMk810Me
        CTU+3lbbjZpEvT8jZ2ZpXXYKkkRBB+s7ourvy3vpohI1w93jqjAP4QS7cO/B6PMf9c4kgbUyNahR
        XxquHcesX2wc3ti9h4tutn5ydsQhtqH5zCPcJvnwiW3ce5iqSQaCg1J8DYl9nPPDqjWdGptyxUJa
        J7YK6qu0orQf6pTXfFu/RuCVjDrkbdtPf0AexZgCPhDZ5YgHUUeIFED0xm4z9nuqEeJxN3Ldwodn
        N4pyGyZiRHOrawGetN3yuv1wzmYtdxv50FEGPCuvyLLljBDJFIC385rdP/aIPwAw7vi7SsCUwMvT
        khYaxtf6uoib7MIpsMkPfdufGLzXLKWOwTLAZyQiJfCTnJVkKAAkDoYYajPFfudWESia4qFGeJLv
        dCe5syYTevmGEy6iQLhUWFax9MBZ8N4W3RCGxztUdGx8aiukTRHFNk8zcdfiBL/u231e+mlb26T6
        hWKG5TPGqYm+VJerHyyg9AAPR7T/QX5UomAOFf5oTJfggaA0VYHjwm2Hm1AGtf3Rzu+eaRFy4k7s
        CbgKxMOlqkls3FDfUaI58OZ+f4e+gmWPi9pCMCgGpqUPSNAJ76alk20paUs8Bk1fe3DSoPTBqcVU
        hZnUnP2LguPYP/52KC1MCGWjI56U3er2mZdvII/TjNzEhKcV2HYfSm8AuhmvRUCiilwcd9orefNH
        bKnSxywmWNog/EJOPOs/7H0RxC9t9ovc5e/nh5VkHNllAEcA+A3Awnp3eQB9mKrKAND+ScsFCsO4
        cNqHK6UJ4b/BSzXLr5rw4bgzMv4YzfozTzjadwD9XmNw1ljPMb0skKQvHziNvJgB2GO3QaAJErEN
        cZaV6tk+Bpjjtv+0CEYnbh9DlEOU+wwFHJ7g84sAqaWvKliSc+iRLGpqHvL55X5juUQ9xHXOKF8L
        fxjcwUaXzO0Zw3cZwgvUJ/JynWmDf5ljfhlkRvm74Iryq8Iz/i6jrBs90YYb2SrKfZ38LwwXWVm+
        j/E9HPYPT4LpAKOleBnHhQflgIjQ7/DCF/xYkkxa+H2aF27Fn/dnO4aeTQ7sIrJn/VPa6Wkc4c8K
        DF7n0uzJN411/A5/8TpPBOdQsZrDC9/fiTiw6GBdMhSl25AnAViff+Snv2/6d4NpOdBVvcFHTKkN
        /iGECVNpztWd8ecAeD6Om7N50D5c3Kn7xEfQhZ8+b86P+881VPf+uTb959p+w9ZwtVThXDdWKiyA
        4+zTIUKo0mYtSoc9EQAjSr2R2XHLXs0bfWCiNrw4qq9i8jUZxpggCxCMLm3k/HD1eoHFhBQ13cNR
        1pnqYFjkFO7h+bIDetAqTq7kF7bAG7ioIITaxm15tkUfsAYUUDMxJhoHd68+Y76g3GBD90gsdPCS
        KmBh4OgkKQ6SFg+R2n4xVhDOB5ew6gNKag1IjeYQS4vYdIRxLPgRCNIpLESEJ2J/QN8Z2by3iUoc
        icp+idGgcVwfn5RVxOURzof71hCyle8gm7YjyCTJYGraJuryUnOLm8AcsWfErAR+qjiDjnDSBsVo
        w3qv2icn2tq7mob9N8vyftE/+ZN2YHOTzMt6szo+yIJJfVbzhk9k2ml2foxKtXZt8hchGZ+HKl3v
        AF+CBXguTiqmctYa9fEN3V8DxbXfcHkKuQw9u8l47mf/81hrGYmnzHnMoGIhTkNbuwATnxYFaj5i
        Y48WQlUQQAFI+wlWvNRIa0JakwWoBaWyssAuswdHLVN/njqpa7HOExIAxZALu9mxLbWc3NCKkbLE
        vzX0J59LXUDwMwr3KFapZ9wxw9A/UhuPf3fxckfXV9sQ1YOoWEGvwMEg1gMXArmQ2IoDPhrSJkFL
        OsEnOhYpv8k2kxhmWCa1psRTeGan+wLsAD1f1ag9MFC8n+jXEbLrj/+8/AUXjFHneqpAjONP3pmg
        8UaOH+mYs0ZDe9a2ppHd7cIMVi7aLD4/5upYvBrP60vpjvrjvPnpvW24Fri4oCye1E8ijkWosP9M
        +XDGm/oxirckatouNTs4kqsjnTx/EbbaZlWzK8933lrnRQJP4noLU08qRfuNNbVOyqm3+8buSJlu
        5J1k1JIyDbWyGH4ipIPamIu9TIdAdsDAEEKWjO4mliBxEacFCoBiNvk8UbGz/MFzsTRiNwa5QLHz
        v6wlOqL/GBLke8+qX40utpkyJB+umfADMTZZWBCj2UZd6bn3+Kyfyw9evhik6fspyMHBcJEt9xh9
        z+l5GjTPaW6lSyaH1+87N9r7uvYQM+bGtObLcziFzsZyZQ2u9L7ZHn+976PCbUr7P07MeR+/CXvh
        hpuDqZ1orVOQ5nXnpOpbl2+vuhYpn7+WYHtzFb3+gjB79u4UOXBPQ6GLor9+ztvqp03qlOXHbYGD
        fdcsqEfdMP7J8yd9Okf/3mIHQRCrufDuXN11d5mvtu7UAeVWlomEmGq5Pg+r5bBxoHO3s3J1tRvr
        3R88rLbAW6IgLLbP6l5XTaxWsjHPqQGEHQQ9o3ub6tmsiffRY1eEhGEfDZA00okx42H7PC8OrbVo
        I7512SChC5QEQOW2GLXq8gX5aWDObsF3s+rG0DN9M7UVpMTDGTL6Bjt36dq0dDu9qG+/tWP8cMs9
        3P4CBsXiFX79snQkN8UGd/ppVOqpG4DeM0CIZNbpmQlAYo5d47yjm8Olt0zkWzIScovyqBy8QIEo
        vmfubJlP2KmoIdtR0MzDzFGBil7IDPlNl3HFGqxUC13vMVJwHzDQZYQeiOTEkqbtenmX80kRcoIs
        3vnLjaiq2z2MJCkuYTSgyMOTVVMlowhOJkwvnq4eeFWhKw8wuwVmjKBpnDL4qbVPFlv6+AuMajhn
        JPzFUkAkcjEdSJQsOhWGecAjyLL6ogymtrpeX5V5pXzXrxP8ORtw9fUDpVlXNvwfxCX9yYQzTXGr
        0Wi34waD7/3u61k1Mv3W2u3K+wvK9m7xwzrpE75DHjg1bGiaXBdD1YuO1rmNBia5L3FdFOnOE7kz
        rqYDEWMkYSce0XrfU3JAH6943qeMSAKKS6qXvzJTh7PO5b9A3H/SDdrX5j4yYXFVOzGRhA36rId9
        bN1hlBtvk65F8lxAI46GhZJftbd+03gb4Fb5/bGliR7FVUvziToy11O+cCuM3u8oPdeRvUjNK4cc
        qFLuv+vjOCfd8E+inVNAEB7UWsxsxebEl9lFbbCJAltc0i4AsHtRd92hCutsnJ8nIDsX2bVlcGom
        5vfT03+fLPTqcIuV5WgjB7wy3vsIHxznIYqtlbViINp40cSNDDFfYCKajeb8bGir+Ban35dDEIGO
        O0F9/1ADVdjbCvsQ+QZotZeqHmO8OfVp6f5qk+gDr8PTnxiqHdVPaIzerD9U/8AETOVDnAU/xAsm
        Vk2hawltdLP7GCkUBBe/at3HksNBJ1S1EArvYBDbTSR5R4HormG1og52qXELUiTuCCLdsfJumoK2
        sZDiuv20Yi+1ujZWrc16vJnYNsJ3SwkjqpwQDJRW0pFAasVgKmFfO+ybB/VoraS4pTFYKXBmdaTQ
        IIOvYT9C6V+i2W3W8IUOEpRYxVfOTgOM+H3lNbgGrIiiwaksuk+lN2MwyUxx4Z1ovcsKm0QmHwUd
        Mouzbn8jBpQdapNNuz7sm3OJhLak5s8OGb8XMzLwneQVkDI2dnAIIFeW16gR1PQPu9qyu7mqrYa/
        dytn6SVMXoJPjAacAjpJGtJJb6lkbn8p5B1l4bSuWx7Tl8e9ZbBV8vJx1vmV+dT3KX6mPIHQUvch
        mVSGE/7DjDmQLbhmg4rXG0vT3nA1XDY8HPtnL0sbNrdOxH6Cfno9+N3yNcxxQkV70B+fiMGipiIo
        um8bCemGFooN5weQFEjj8cPBlbuzEfnL6HOHVWUqUjsPnkxzNi3/ZqiZb2+Emt9MaHbuqGMrEuvm
        jjQDi9syOmrVDmrcO+5gXDTvuVhiboiTdtzsE246c63rXi/7Q0U5E7bY3/adeOVODyLBcqwz4SIH
        eMeMYmoJSei7jZFKEYDXwAC1SlQbjc2RPZBQD9A5xwgpaoZf5TphflTwJgxwV/AvNDtFeuDvlBO2
        dIe0F9HeG4f4fFml+755ZfnEv5MeqJAt0vQjAG4kf7uto/Rzpp+ySzaYgQ6wnJDkreA+hZcbOSaM
        Qh/ckYtxGHBBztF3UrA0clnuqai5W/Gah3F2c8TzdPpc/JXNDExRc0RS5MnTQSsBw1I8N1CfMqR0
        7+hl+EE+WvMjZXfEwmddvZVj33TGdwNEeLcrHEZQD0Bz+0b0TjTeKDqcAEYHeAd8qw7neq+4MkGx
        GAuEooZpq0Ek7z3fw64t2C+fxZR17Xmy3A/HNO8rVQHkZZw02mQv45QgtyJ9qdUiKu8GuZ1Zujyd
        b+2avvHcnOhCMAasuZEiuOqSiTVN46g3PLW4ScJ70wRTUPEF36dqRDKmNEsPR64d9d+3oEzkSNI0
        gMyNK8nAO+iWpUxrty6Bpy8wQPFH9njhpMjHm9LmiMQDbo6PQ5DlgxDUsHGsX/0M+fnMJTlYwmYo
        KpXeMC8qa02tlmo66lRoe7FPsTbp6gl+guh+upduvz9niZJmie8OhN+GOZCcJC48heLRecjI8aZc
        r5EnGaliRfist2Rxr10V7Cn25EzQQr2POrc8/dIwUpnk11psXYhOCe1n6K1X8f1VpyH/PG1Att+4
        CDPMWH0oLTOcZpqOxIovVavVNPqycOa1sqRXpj7wMwMgI27azVUySf1fsx1T1ohvplSqvAKEYVcc
        VUSWPJVlEUWIB4nT5Et0PwJ31q8D1AmauL42xnAdfOunuAgrHcoZSEcg1d80sahHeX5E+bBByfHe
        iPUmWW+HeS5I23RAZnLYhLEp9xqjTlkta2HlumfvGKm2n8C4WLLllAjdUO5GCn1QbXslAdyHsJYR
        IZY7hBMOkY/RC0Qq5EZX1Ysca03tUZ1w7ul7B6oP0k/++pTXgnxu38p6dYuNEyt3zXk7qtDaKaI9
        32wLWdLeEMZetbDxahQL6ZjTJLYMDWwZrr6/8SRkQq4TKlmxg8xz6k9IE8KjvEPFqJU0P3fs+9h7
        OuetJHDYV8ZTass+jLGW2ukSwQ9Vv1o2eqNBJF+BbwLagRsU2uviqAN/1wm2pC0qXebBR4jpHLYa
        eOTk09sYNKKGcQVAsxBCYN5300MC6sdIppnumF0z94j6CyN35afeTgefRXhU3+BIObHExvgJHbKd
        oowzmi687R1/QyMKhbqXg9mA/Wsj9HWxDixIqlXyP935m1PMB0mYVLMaN1PUAiVUpecMjM5cd5/i
        PJryk19uIN1I5sbwUp9SB0gMLXhxa+6Q/0En4rpPYklVb5tg+uGmaNhxaL/S5IfUEssjB82prA9n
        c/VSlwX6akEtUvWQHlcGb8XsaXYYL37uHcM0D/ZwK91+h/TwdsKzVjP5n8whERj97I81U9T4vV/K
        RI9k4LxF1guKEc0a1nwiXcXv4F0flTKnT7+uajX2uGcGarRKdCJqPy/Ltq9mDRRURoX1YdHNQfAb
        EDmotu/enEbZI8VBi6P8jozDHVWtmDKQw0irkfWANTWoy4IZBb9+UvBfFN2y3aK4Nt51xiwg5400
        cvGM5VRE9GiXET2zfFEWInb3v1UnNDNkfm5zHxI+CNg4SnmzkbI2ZAACA9yo8DKIOhLN2XHu1O1l
        /GRxBlaS6ht6vroI1ZobYkBDbG9lOtt1eda8RnbyDeXILABUZErQdQlj8RO8USM3ltTWS83RgPQi
        iupiOCY9cL6m7jCO37IkxYIVhwe9R3wAYMNfoLqBfEcLoudjENPFSmFeeKb8S9zfG2YSDeb4rx82
        yImn0edFwml4+RD/ot6p58YefjtR48Pg4kIRir8fxytECoabt6JP/guNHf/pZqHcPWF02PhQrca8
        wXNpw12vzhZ3Z2fDOq7DBbqGgC+U5anzQpbJSF9LS5dR+lzw0WOkWvyIHejxdENAQ/O0VXnCnX3Q
        T/ttpU7t61yxJblyUTLyeridC+fzdk6EmTKS5Yv85uk3rmnCtIbFr/onHIeHfm7Wx3ECtpyoAV2e
        dkd4VgNC155zIkXjnqD0jojB0RV1JaQ3+NpUPKI1c+nzYMvfj6SVqWu+zOIOntPW6YuG8FIkN5kh
        29A0RhglDLUsyha+XM2RY+q5KPIYOTSZdziKMJAHHC5HwIZTUQygRvuUKCxXeOn8ePesEPvb6ajT
        ylNVe5V1NSA5fjsr8EaAokz7/RiujtO6vkqdrFbyiz8+xhFX30C/YF7ixwvo9g0PJaUHVS5fmbSS
        Uoq7+pqJxx5SZaO9KFFty4s/rmaRXzzxvufC1W4lKonVzEE3lefW7c/BdS5qNjgPJr+mI0Snw8qm
        RotZSLKdk5HYXVQ+1F5Q5ye33h8P12v/q2BXqcx1IcQDeStO7EDNtRui1LZ1vMQsYTF57MBSSEUS
        FTs80G8z2m/ZN8OC5r5tFy7YhhSWQSkdA4MFlyBqnbtQYS83yU0lA5e1vs66gO46kYhtq7kNP3Gb
        OsmJOWQhYm2sZ6TRJGK5RlNtOmahTgPF9rA4qvwiTv68A+DbR7IrvnmxXAGkvUnFyf1bf1c6v3gN
        ZGH1PTa+UnvulwZi+mltF/dlKuQ4QlsIg234LK+U/pSYVZuUtHMoMucVhDsSV/xc4ocnK5WZCzEj
        pQ5HjVK10plt0O/st/E5FP0UAh1ks3LaZPJXOTdMWjDIXl1J9X8DorpBaQtXBPg64/NFDbWeMKp4
        nTqKIRjbCfEsykGZ0NOSPOTuLrc4p8aBm4nb8PtolY7RTFOpl3DiJtNdiuqPjCd6bobOnVFtyigp
        nJUgVPoyATRthoeujxyievLWpEpD49hA+dIJW50iXBADfO1nizZ+yyYcLxNdS/ytFuyQUPISxL0N
        hHHLKSEI93eSBpTm0KwKux3J11Y9mIolzMazvqNrUuMT//Q1zAwJm6n6BBttlCo0TO3iD7FALzKB
        NsNaZXlXx8uF0gT3lvGu497CtueHLCSjh8PjcyqeGIXABixdHSDx8UW39wKtoI2z2CCp5o8a/lyA
        yLhPYnSBbQE1lzG5tydpknkf7KWnICbBmf8+7Gnm1Qe4cIySFnBtOdutBIJfXPCL23dF2cIpuJRt
        Y5j0pTL0PE35pNBvzd2601+jCFL0ROvU+BzP82GCUKaF1rbJp95AsKFrFtY34OhhAdjvQvtQpDGi
        vP/2YD+xXhsWJ4cFIDd+wLaFGH3Jhe+tQlsL7Bb7hv3WuUF/z4X+rCM+dtDLUWmqHCrQjJhRHety
        RBHGcOqVe7PAU/zzd8tSDVaHoi7uy0+PK6214CUp8cVhSqxFvxSWMNfwtTQDGIS/UP2NrnJgAjcJ
        zrmUlhCA773lrL1ETleIxTRdRP9XdlbXfWnoJCZp6CdFtVv07qBitjBX8aeJU/PQkUO+yZDYM4d5
        vQ64NV3WdCyX4s/UarI7xKwTvxK+LbB9WeWElz+5stfSlJ31EinMEiY0OClDvSyym332d1aD47yp
        AhPdWZu+5OwqLHHmvwczBYKuD/a+l2kTifAj3Br94U3tpGm/7g2kJofWbWLkMNmTtZYIZmZuBDL+
        hRUB6UVv0JMUApvkIqVtl9lbaGdDGqCPzpSF8QYg/nRTMwid9EpcJy8eZdqKceJpS3HMo/H4WZKx
        MoCLkkL4ijp/LpLvgNSPEDBN/DbIOnGLWTPbGR/4s4iHBc/kMHheXo/NebNP7pHS34f4PoFO4vXy
        8yh7LqrzJJJ3uBlna3DpJmYB97xJe7oP1hkYdLGbdi5DVhMWp5gxPbQb2WBPXVsg/o48l9g8MUA5
        rDugu9J5Y5zKqEtrt+dTLo4vryHlPNfz9RCor+H4zrdjfUqN5c0t35EGaXwKhYNA/QxOuri7le6D
        5I55iiif50nuy3CTNCFewlMWVcuapSj70u9wyagVNsNOcvKh4yjsLCV5MzQm8wD6fnKkYtkkAz8g
        NRQMPKKcSuFU8ODJ8TDUyfD6NaCgSWl8xggoR2MqDTc7xcTSGQHqyMPiVYt87U3oUVjW+IAYGUIg
        iCN1CZriwecTCBzlTqwCI9tBdduhzRfHjO4RvPHVmoeJVJKgMOmOmGYQcsyYaji2R57BD79UHo9i
        wsdmYBJGKxuw3+irrX8D1Qpe4AkX6FF6RbmBFg2aNFRNx/DlaDqhPJCklSlYOYYNs4Cq4L0I9jU8
        fSj8ftRDJwOy3WUxA6aEfHIQv/Kvo5u+fkFMH+BFGPV+dPIc6JYIa8jDjR+T8QPf0prcr+pJ4s0Q
        TfkFrZugQ/2uHcSDg3fRnIw+xYwQLfIKzXUlmfFPTJxYeZjkyJgqodxk599JtI+AFAlNFcIFLFA4
        I1ORTg61WrvZCMuZFRQdaBmhTwmIgjjHYmi85oRNzYQRmgjrmKzWnDDTAkJ9b4VaTTSkkXksU0cT
        ++OxlaF2NLDP9di+wWLMMm660Y0APwaENDs0A3Cd+LxPpbycjr62qJ+CBb4jCF+ZN4HQmUA4AjFQ
        w3eP0fM3svRoFQ+RQnkGhF+fY812UtoLIs8+Z2eMAh+a9OwsDeTCDG+9HQvbgF4NPmHBIUrXUcTY
        8WCN4T3WxovVpGgM+cK87zZAMXv0GCWvOSGvsR1w1QfufUa4ziCq0c6MNYbR3vOrDXY2sTUnf4rm
        MT/e/hneZUCQb3OmFK90R1rl7tfipS4dFBcsQBfYoliz7KcpV9DDvN/O9D7lFHbLxwmusZQx7ABS
        wmPtaAsJw6eTtcC1PHUmiEPdmp7AV9/4ADHb92+5cf71r//Tf2L+OZB/DuSfA/nnQP45kH8O5J8D
        +edA/jmQfw7knwP550D+OZB/DuSfA/nnQP45kH8O5J8D+edA/jmQfw7knwP550D+OZB/DuSfA/nn
        QP45kH8O5J8D+edA/jmQfw7knwP550D+OZB/DuSfA/nnQP6/cyD/97sz/+vf/w2i9p1hHkkLAA==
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
      Inning League\",\"year\":2027,\"phase\":\"pipeline\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"unconfirmed\":false}"}}]},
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
        H4sIAAAAAAACA+y9C3PiurI2/FdUnK/qnPfNZAI2t0zVW7UTyP3GADOZzFmrVgkswMHYxBcI2bX/
        +2cDIUAyM01kjE2evdZeM4keyVKr9Vhqt7r/nfL6GneFVuvbgmtORwg39eXfqfFfnNSX//13qm9b
        fWG7unBmBWda6kvmU8rVXUOkvqRKVq+nOx1WFk439WkCqY/6QdFJ9azs/6pt61ploR3bGpYsz/Qf
        pqQLn1JNy/B65vQ3+f/851PK7xUfP99Hlp//PuCGJybd8hxhH5musIV2bNk9Pu62Kx7d2U9BK3Oo
        70Hd8RBcWzfb0x9Tx9xx2Zlp+r9il4K3/V/69USrJZquPhAr1PrPJ1qvYo/7O0CuQdRKWil8Ztd+
        xS/M7Qjma4TT98XMKnpfGLopPlNET2mFNARSny+DibY98wureSZLF9gVt1nQhU8sU/ySTrNv9RKl
        17R2wut3hfsY7TOr+xJqjteno1umsJlrWV3W4M3u28JjVmvcLdJUhPCQkEc8fp5BXsav6ywtklm9
        hmUZ0x9c2xNvtr2MoY1tbcvtWgjNYdx1hen600KRx6sqVM6g9OfOHx+hD2NYmM+9tkhDt8J96o2/
        Cvx3INNdytPn0WH24qzFTKthaSPGTWcobNIMvFEp1D5ppE5oYZLDteV2/B8/0zThGes/ffLv22M3
        vV5D2HOymOx56kc/6v6epx8sI9v0f/Gv1IZe0hgABoABYAAYAAaAAWAAGAAGgAFgABgABoABYAAY
        AAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgA
        BoABYAAYAAaAAWAAGAAGgAFgABgABoABYAAYAAaAAWAAGAAGgAFgABgABpCsAfw9GcQvYqAq8zFQ
        +z6CHXPDcNiVZ/jIlSOh5pSlQKiZbBBRrSfs9lSC8092XG67VWt4ZmriMfUl/SklTO3l58wUURo3
        +PJLH7T4q2wwwN80nFlqWHmr4ezrhvN/aFdZalcNqV11qd1sSO1ml9rNhdRubqndfEjtkuat8Lrd
        /TDa3X9D0ZQwFOIdHSa1+54OkzTtHR0mtfueDpNU+B0dJrX7ng6T1sY7Okxq9z0dzi81XAipw6R2
        3+7w39HF0q4L3vtCCbE5BYYZVfSNFzChI2/V2po43sBFG998EgietABm0F91OvrY9eGGeub2F1qw
        5zFwRSlMDgXTH4NA4m8+6TXql48JefiHPp30ud1l17xH04flGr/p0OpsWPEbXpkMJ5V+J7GIw5lf
        te3PdIHOo6UkecVdYfkysf/y0mmhcdJr5Y1KIatYWR/oQbB9kjDmwO+Y0DWtja8eN3R3tNryeKkk
        u0JM4bk2NyhPn0FjtBpOruhr4QUrJbEjW++yU38mKM+cA4esQFXRtGyNNPAZNBTzEqVz6d00pWNj
        WFg2rzCFW/MF5v9Iku4L9oOvxarudGn6OAFKvtlNHzPgwWNoL/V5fNhk7mlt4dIo/Bm6qtpff7s6
        PKouKP5fqf/vr1T6c/q//kpd/ZX65dJc2ABmcuk/7xIDUFQvwoo1FLRN8jNSdpndHh1cUJ43wcVo
        gZXFgLbPGePkZKSb7NoaksT0DA1bMfjItgyD1S2XGzQFWaqxoSW2TziH7Ud3CiuLlvC5j6g5z1jZ
        RVa7uTwr/+X5502F9BKdh8doyR16uqERiX2ClJKav8HnZlNoxMPAFDv7dviHj4jvNGWyE5trgmzQ
        nMGlD++k9/q71WVNGlM5q5dOz65PWK1+cHxMoq2lGjBYAvdeA+2n0I9yFcuhbc7onwzC72Qt+AgU
        GHIrutvsEPO7vVFpYwM4aJNOMWPYxjp5UiWZWaqbVIQ6aebrG+ziaZX5h1HX36lSujqP3liXj3VT
        Ezbpo8oUubGu3tHW/t1GV3vN37rZI5KmTpEbXPOsJHTD/w1t7b+gN9bls+tzUmbNALaxTpY90noa
        w9Z2uqlVMiQlDGBSW/m6LQaWzaqWQ1qdC3Cpj6IZwifRjOSZbYd0WtuRG0nuzwPJrX4SCl2tM5ld
        haRTU6CMSNQ/i0TdlA0o95kyYZ9zcqp3QNozptasF2ukJ5rtqKJI0tO5ZY6/UGccVuK2zc0nTnnw
        m9WkNJqi0qokXZHYSm4cBANoIQZkpSi7KknDpkAZkWT/LJLspsiq+Oe+FTesdHEnKpVGVKq0F47t
        TnxpTHZi+XxD9O98u54UVREUWs1u+PW2PfsqVd3NknRsCpQRSf7PIslv7Nsa4dMa9lS/paosjaqy
        klRVtTTLaFnsSvi/tUhuIUs1pOiJ4OWgpv+z2e9T616L0dFTNrubI9HTFCh1picc6TdFT1K7vM1+
        FI0LPeVo9JSTpKeyLtoWq3FD0wecZopbqiGlw4RthyJpHCiTBrVJeiIpxOnBxR1JJSbAyCgvl93N
        kyhvCpQRM8GKmdmYQ6FM30B5AZflaZSXl6U8WwzZd263aZc3FuCwakVBdvWbbyendKe5BXhkxJf3
        +YyksVPgtpr4YTWDG9IrH1DD6AuT5i46hcLlCC5HH8zlCM5BcA6Cc1DcnYOqNOegqrRz0KluW05H
        Z1fcdbye5ZKMxW9UkjLIUGInFDbuKBQPU8p77tFUJtdCSBKYYbfVTCzVt03rWjysJlWab1A1BN8g
        R/Q7QRALQ4xoXkELFeJuJl7fLSuyxYNs60jF30gUa9qhOCUqsk6JW+7rU6X5+lSlfX3OLcEuLdrW
        +gUbe0PthjdBazGxvkON/EN2XZga8Tw+gW4rL8n5YGE7NKabLI2VZN16jtwON9nRkHjmX4DH/YC2
        xgvnsQkLlHCqyFC2MJnPOXxx/t3wLknju5QPlNZkh55tCtclxkqbw+Pal7x3RVh8lJhvslkKPWS3
        6NrVuoKY3NTO6mc316xyeXB3VK2RPr2+qoPAHsAhkMlKnQwClFJ6OcHBd+C3R2zS4XqDHayQ9HGT
        3yElXYjX3kH5nez6tVB3GT1+yjx6k+4iK/S4yhD0Zcv8Og6qpBPwGAZPjth7cqzpotrS6d1rC1Ow
        Q4M3u0NBjI7+qo7UqZ9wMlXi6We+gflam/0i7MesI0ZNJkeMUZPJJbBja//mkvjvQWWSRaNcS6yJ
        N0MiqowsU5173GRlT6O6xszDpWyQBLuomkkA1a/pkuYm3ieS4gqfTfO7CslVYwqMtGMZascyuCwv
        QU9XJFa6SizNK6RVpxyGE77xqlkJwiRb5goxHOfqxN4/e3v29lGMRPYrWPjh3LK7KolXp8Ao48wp
        eWKcOSW/vfv6aL7Obj3p10iHl1pNcn1fCN3tTGwzlOctwKWonhDjS9kH1U8JlmRfOdjZtt29quyq
        JFvJFBhdxzK7KskXcwrc2vAIFLIvfoYh5w/qRFp5qrQdgg90jR0Ke5qql+Yr8VYtKeonxNRQiqD+
        SKlfdizhM2yeGgs1/9tYqOF3LLebJd0qmQK3lfrlwn+D9v3GL0mZ4y6PJdd2hfs/NrvsxHvqcZOW
        Y3OxRtw/2JLkKCvGSB4SyYtLdiRriCxLCysbXh7xraTk9Ucc2HqzS4m0NkrHIcQbYD7LCoMabOAZ
        jQ+qeMhaqTi3myNtb6fA6DqmUqOPq9LRx+NsX19/gNLTI5JL8FFy71GTSL4qS/Ilg49cy/SZ2yPR
        /CI+9k6S0bgWRuI7kwgvoPCDm6u7eRLVT4FRRl3P5YhR13M5hMwA1f960ZHuh5Vlg06VBTdZlZtt
        2oZ+AQ5b+lb5YcbQFz6vUoO5q78N5h4+0eeJHZsC4SS5FUS/rngGZ/XS6dn1CatUb2qVo1KdFtHg
        jVq44w8cYhogpsGmJtwWA1YTnOiEvQDf3M3nvk0MF/eM3FhXM3uk701j2AY7qdA6qWywkypNkmPY
        u854IUa9iqQAY8QYMUaMMeoxRhMibsWT1a8r48ABHA5YOGDhgIUDFg5YYR2wEhFJ7CPsyD70dhSD
        x+AxeAx+Ovi/JwLo21Zf2K4eCMF/MXSEcM+01Bf1U8rVXWOcOdTmI3bMDcNhJ57/X/9VNIbVJ2+n
        k+pZ2f9V29a1ykJbtjUsWZ7pPy+nfEo1LcPrmdNfZIKvpqmesNtT2c8/13G57Vat4ZmpicfUl7T/
        AjO1l58zU0Rp3ODLL33Q4q+ywfB+03BmqWHlrYazrxvO/6FdZaldNaR21aV2syG1m11qNxdSu7ml
        dvMhtUuat8LrdvfDaHf/DUVTwlCId3SY1O57OkzStHd0mNTuezpMUuF3dJjU7ns6TFob7+gwqd33
        dDi/1HAhpA6T2n27w39/Smnc5eP3h/+uKT//fQ3m1rrgvS+kuFsTYJi56l69finJvl/VgaETBtv3
        3YUWvO0JkvLPoHKXYLnjsjPT9H/FJi2SbsW+UWv6+SUsSdwJbpPkMAVKOUWmSTH30r+Luhfy8A99
        Oulzu8sCQzZJDss1ftOhVZnwWBeGtiITTutEdFKkDOiqbX+mi3MeLRdQ0uqNM72RXiVz4JAVqqwP
        dEe3TNLg58DvOgavZSV89bihu6PVFsNLJdn1EGpqyui1/+SKrvsvWLk7ALZwXVbqcNr3mgV4yEpU
        FU3L1kiDn0Ej8/9P76YpHRvDwor8EKZwa77A/B9J0n3BfvD1WNWdLk0fJ0C58Fntti0cx38I7av0
        CzpsMve0tnBpFP4M3VT63WKakJDUB0X1IqxYQ0HbEj8jP/gSK4sBbbczxkkeo+yev+W1HZd2fHpB
        h60kfGRbhsHqlssNmrIs1djQctsnrLb96BZbWbSE6Qii/jxjP/iCO/R0QyOS+wQpt7/kBjebQiMe
        CKbYyRzN/xuq4ZL5Z2BNkM2XM7is6qwtj3s0lxVr9YPj45UuKk5rwEQJHHxoV3OhDD75BKbbiu42
        g4wlpIPb60rwrv2twaVKMrVUN6kIddLM1zebn7dkma6/QyUm6J2hN9Zlej5hJBPesmTCJ77+Cd0g
        OqjPo5FaOPaphWsVUsalMUzuyxtv2Low2FWzZHCddDfjVRWpz6GEiFtKLqZx80KMEhllMlxilsSM
        dJZEqSA76w7qScmjkpfNoyKbzC3uKbMqCo2mFNkP28K2R6zmuS4xS+ICPu7x3taU1iTiILa104OL
        O5I6TIBR5glUFWKeQFXZ3phnGQrlZWQpb23GwbhQnkqjPFWS8q64rXPTYsc+ldGOeMs14r4vk345
        bs+uTFWpuZfU3+ZeWnsaoXVntyPkttt4dq+4E1SWRlBZWUcPQzzywKjESt7YPbfDeyTZvlkv7lms
        QVZzWYGoeSGy0nkhPjhZbfvxMUejqpysy4zNzabuNK0VMrK9rhP3Y+Sa0qWFGCA/ynwGeZWYzyAv
        SVGEFE+ZjR35ZPoWjdLFnaLyNIrKS1JUVW92uK2xU97rWaZG89ZdqhJ7Q/x6Ug5sws71l6ekFYVs
        7XqGR5eAIEtNQJCVjvMf5wSN64/zH8LXpY1R4Ad1Sjr0DKMvTJrz6BQKByQ4IH0wByS4CsFVCK5C
        cXcVqtJcharSrkLnwv7LS6dbqqn3LFbjpmYNaPdHflVz6/Owrb7je89NmMrkYgepszPstn7kVigf
        uZXPuZhqRkzS9dL8eqrSfj0HPthngyCCh21bpH3uUo24fzda412puJti4Auz5b4wVZovTFXaF+ZI
        87jtL/qr5okgveeWKkhp8T5BjffjShIbM2i+Q538A21d0EzfMyg+3ICbfkE6WRo3ybrBXOldEVxU
        dInflRfxUnZ3witMzSXtCBR98IKEf+KQ6htOOz7JXZKo8FLefmL1BLsOKplEs8l8hbifdNaU6z3E
        12JYXIRdRHiTHv8c54s59d6Thw/p94BD6BCk39vgl2XSoXqT+QFJ+rjJb32SL7q1d1B+F7t+LdRd
        Ro9YMo/epEvGCj2uMoRZ2TLfiZUyLcJbIu7eEmu6av/qIm6TfefOgyeeiBd35/BSdiqKMUiNZbSC
        DTxkTR9Bw33IOiLAZFRiBJiMGnHHstSOZbfXoCt3x4pkirwi2R+vEmvSzZBWXUZ2bZdtMWQl7ri6
        YZC8V5YqxN2ku7bIWRvg4TWZp8MWWPismt2lfdefAqPrWG5Xob2HJsBtjUS2fro/PSKdXo8SS/cK
        iUEUWQo59ocydj4scdumUv4bleLujhQV7UfzmDVF7gjZPBh60DN1VyVdDJgCo+tYdlcl7fKnwG2l
        /Qwl5U9aTitzJOLPJZf4a6TPsbWabPjJjtXjDjux9VaLFiR3uYbUWZXwGV/NJGALvj1GndjRvars
        qqRgOlNgdB3L7WZJ76EpcFsvHOQoFw5yn2HY+YM6kZa3Kru+L8bxg0sGt7uU5y3AYdSJbtudiDdK
        +Jya382SttBTYHSRAZXdHKljU+C27u0LFLIvyJL96QXJrHORWLK/JAUXuzyWdcz2HFc3WYW7gnad
        fQG/9RdQNxh6cAM7e9mRhM+pud0caQM9BYaVtXsriXn9d2W2fgdeIq2QkuxiP7L1JqtaDie5s82j
        tz6qSGxYP5ItvuxDwo8t6+9dSaaWKTC6juV286Q3xRS4sTjA607ttPYQoGWS2blcS+7taRLJV2VJ
        vmx5bYM77FLQ0jot4j9oWqdNuLVE4igZP9+ZXH43T/KdmQKjC++rEOObT4Fbe/edYmhRYVX/E4mQ
        7oeVTyVXeM1yuR0EAOzynuWSvGdeVYHvDD6lrplbVWrodPW3odMTHdM91vv7SFK3xsppcl2xDc7q
        pdOz6xNWqd7UKkelOi26wRu1cN8fOMQ3QHyDTU24LQasJrhDsyMswDd3C7pvE0OyPyM31tXMHu1i
        3l52o52k3XPZUzbYSZUmyTHsXee9EKNfRVKAMWKMGCPGGPUYowkXt+LJ6teVceAADgcsHLBwwMIB
        CwessA5YiYgq9hF2ZB96O4rBY/AYPAY/HfzfEwH0basvbFcPhOC/GDpCuGda6kv2U8rVXWO8a3Et
        UzRsy+qyS242he34L6MxsD55P51Uz8r+r9q2rlUWWrOtYcnyTP+JOeVTqmkZXs+c/iITOOenesJu
        T6U//2TH5bZbtYZnpiYeU1/S/ivM1F5+zkwRpXGDL7/0QYu/ygYD/E3DmaWGlbcazr5uOP+HdpWl
        dtWQ2lWX2s2G1G52qd1cSO3mltrNh9Quad4Kr9vdD6Pd/TcUTQlDId7RYVK77+kwSdPe0WFSu+/p
        MEmF39FhUrvv6TBpbbyjw6R239Ph/FLDhZA6TGr37Q7//SmlcZeP3x/+u6b8/Pc1GFzrgve+kEKy
        TIBhZqx74wVMMTa8UQvmTpht33dHWvC2J0gLYAaVuyDLHZedmab/KzZpkXRj9o1a048wYUniTnCb
        JIcpUMqTOE26up3+3eXtkId/yA2jz+0uC8zZJDks1/hNh1ZlwxPbP0xoq7LhrFZEZ0ZSLPe2/Zku
        0nm0lCyvudvhJjs0/BdEh9sa7TvGcp2QVaysD3RHt0ySKObA7zoer2VtfPW4obuj1ZbHSyXZFRJq
        2sro18LJFX0lvGDlrt7wESv57di0704L8JCVqCqalq2RBj+DRnY3IL2bpnRsDAsrQkSoO2lfYP6P
        JOm+YGXX4+nZCS0z1hgXo5VY1Z0uTRMnQLkb+O22LRzHfwjtO/ULOmwa97S2cGnk/QzdVHRXhRLe
        VUlH9gqsWENB2x4/I6W3g/XqzfXJCnnlF/AxWmxlMaDteMY4ycOV3WPHuu24tEPVCzpsdeEj2zIM
        VrdcbtDUZqnGphZehhB/KJPJRrbwyqIlTEcQNegZ+8F3moeebmhEop8gpaRV0d1mJzBNHFtNH006
        bb2uM5mz+X9DNXL6x2OuCbKpcwaXVaUQbjRvxhP3+ZpirX5wfLzSxcZpDRgzgYPP7Woul8EHooAV
        x/RI/iDyqhK8cX9riKmSTDDVTSpCnbbn32xu35Jluv6ulZjcd4beWJfpuYiRiHjLEhGf+PondIPo
        0D6PRlri2KclrlVIgRvHMDl7utUx2ZXPY9aIkwzqC/jYB19aT8CiEKNLRplMV8kQk+kqW5x3Zf3B
        QKWVLuYptio0621FkaUmv6w3YkHmrD7xmtmrKnHPnQ6Ceknvp+yqJM2aAreWoCKJZrb1JKXSSEqV
        DYnIg0xPt7ph6Lzn0NxIFmt80PD0i6lvCNlxJEONnh5c3K3w7XEeHl0eJ3U3S9LbKXBbAzquPwP2
        1tNflkZ/WUn6q/LeX1463VJNduPjSCF8X9eR2qVRAj7nYhrDdxMkSKa/KHMaZXdzJOKbArc1fPn6
        VWCNH2/jQn05GvXlpC1njuh3WM3vIvFwulhBat9HONMp+Vgmkoj4RV+/+XZySt/3LcCjSyuRJWZv
        mAJlRE7IHZ7ZFP0plKOvInv0lQ6VH3cCzNMIMC/rJNXRDb3Pqlab+Fl/qYLUS5xgwVGVWKZUSKJt
        LspMA3EmKKlUlltOTh/UwenQM4y+MGmuqVMonJngzPTBnJngdgS3I7gdxd3tqEpzO6pKux2VuCNG
        7JIPiR/2F/FSJwfC/lLNxPTrwuZMHu+5s1OZXDkhCWOG3dZvWtFkptzy71pVmu9RVdr36IrbTcvx
        90TG9FMVKdjH60pb738kz1RkjkrF348hzt+WshQCyoKA/kBAKo2AZP2K6iPbMgW7EIZBOhcs4uP+
        bWmdV0g35g30DnXyj911YWrEE/oEuq1+j9F8/Dkg2b8SzE9ZGj9lpQ9wtuHvdcrca3eE7Y5oh7jl
        OlK6THjZKrHdHsXuhJf081U09LH17jOlS9JKvpSkj1MriMnGqlazQ7p2tojHrQ7Jz6Sh8VJ4X0cT
        /+U2RiefaFIZvieDIRIXAocgKkhcuMHv4qTtxiYzK5L0cZNfKiUdg9feQfk97Pq1UHcZPXbLPHqT
        DiUr9LjKEHBmyzw/VspRCV+PuPt6rMm9eWkIltc2eGDzM3VhkNbjqypx9/Y4INmEDnZSG7Zcx+Yh
        sifldcTGyeSJsXEy+dR2Bu2Ruoqw7iDOBNtuRtK0mzsi3cA6SqxpN0Nad5lD6SvhpjYKvLlMl3Yb
        fA7+QeOJbeAhkRC97BYj/BhDPk2SPpBOgVEGP1JyxOBHSi61tWZ6QjwbyXA2OdLVjVw9sTSvkPhD
        kSWQC93ushK3iQ7cC3Apmqfk2SskgebXFVRkA8e82O3olRw1mFzut8Hkwu9YflelvYEmwG0l+hzF
        XSMn665xekEyVl4k97I/6SNsrSa7WzQ1WwzZgTHgNtdIUZ5eVYm70wYpI8hxEtj4YxpxVGLkvCi7
        lNvNksw3U+C2mm/WH3O5TOLBci2xRK+S1psquyk99xxXN9mpsG1h0wLCL9WQ2ttT/NMVMPBaA3TF
        3ISjZndVkq1+CowuhqGymyMdOabAbb3HgZ19KIR/SdqPXh5LW+vHd1W5wapjF2uayX65jpQuU/z2
        cx/A2h0f0pc3TYXPrpndLMlAPgVGF7tR3c2ROjYFIq/Kuymf9IH2NLkfaEskyi8dh3B1jx37/xHk
        W3szeOyJPhpfnGiM6tF8IJB9N4ZP9Xkio06B0VF9fjdP2uFPgdtqziE4WuyD6n+/7SZRfVWW6g8M
        y3QsVrcMQbTaL1bY+kBb8dlyJ8GzaC2MqlIZNUrLPa1XsrHYY23GWXto/vMrkn35KrEkXybdNSvL
        BrYqdWzdca1+R9jsyjOtJ9Lm9HWl2GfhiYIiE+Euk8x9fVhB5BMd3T7OPjnrN+HEivLXFSXhrF46
        Pbs+YZXqTa1yVKrT4iS8UQuRA4BDpAREStjUhNtiwGqCEz28F+Cbu0/dt4mh6Z+RG+tqZo/kCDyG
        bbCTCq2TygY7qdIkOYa967QXYhytSAowRowRY8QYox5jNIHnVjxZ/boyDhzA4YCFAxYOWDhg4YAV
        1gErEfHJPsKO7ENvRzF4DB6Dx+Cng/97IoC+bfWF7eqBEPwXQ0cI90xLfcl9Srm6awSvhxveZYd8
        xG6C14/jv4jGoPrk3XRSPSv7v2rbulZZaMm2hiXLM/2n5ZRPqaZleD1z+otM8D031RN2eyr5+ac6
        LrfdqjU8MzXxmPqS9l9fpvbyc2aKKI0bfPmlD1r8VTYY3G8aziw1rLzVcPZ1w/k/tKsstauG1K66
        1G42pHazS+3mQmo3t9RuPqR2SfNWeN3ufhjt7r+haEoYCvGODpPafU+HSZr2jg6T2n1Ph0kq/I4O
        k9p9T4dJa+MdHSa1+54O55caLoTUYVK7b3f4708pjbt8/P7w3zXl57+vwdhaF7z3hZRWagIMMx/e
        0suX0InlGjBxwlT7vvvWgrc9QVL8GVQu3hB3XHZmmv6v2KRFUgCiN2pNP7yEJYk7wW2SHKZAKQ/4
        NCmeX/p3Ef1CHv4hN4w+t7ssMGGT5LBc4zcdWokFK36bq3DgBB/R2ZCURbttf6aLcR4td2GH2/bI
        8FdJ2+Y9kgv+YoWQFaqsD3RHt0ySEObA7zoAr2UlfPW4obuj1RbDSyXZ9WAKz7W5QXn6DBqjVXBy
        RV8DL9gwsrNWuKuPQ3VkrBXysy7UClmlqqJp2RpJFDNoZPcA0rtpSsfGsHDc0MMVbs0XmP8jSbov
        WNnVeXp2QsupNcbFaF1WdadL08QJUEpK13QOu57jsFDp3NPawqWR+DN0Y/ke0pSED+nIXoUVayho
        m+JnpOyyqtWrN9cnK+SoX8DHaJmVxYC28xnjpGR2q5vs2hpSnjaDhq0ofGRbhsHqlssNmsIs1djU
        kssQrqZlMtnIllxZtITpCKLuPGM/+F7z0NMNjUjxE6SUtCq62+wEpohjq+mjNZK+v6ozmbP5f0M1
        ZgbJZTRBNmnO4LKqtLaE0NFcX6zVD46PV7q6OK0B0yVw8Kpdzaky+AwUcOKYHImfPt6oBH/b3xpi
        qiQTTHWTilCn7fU3mwe4ZJmuv2clJgKeoTfWZXreYiQt3rKkxSe+/gndILqsz6ORwjj2KYxrFVJ2
        jTFMait/5Ha4ySpWn/SWm0fHPoLeuoKMRhxZpnZ6cHG3grVsHr6V6XwpGZM2FmiIkiIgL5siIATV
        jnnyrwpN1yuKJP1dek3usAthkzh/Hi3lG0JQYUWNabzohV4SXFwKa1ZCYhJaYtJE5bdJE9ceXnLt
        pnCKJXzjihd3clJp5KTKBlMU5j3vBQ4LQjNZjZsuN0mZq35RUYqyCN9QlGwsI1RGvF+r33w7OaXv
        1xbgEaYU3M0SswqOgdsaCzhL2a9lP286vmvcCTFLI8SsrPujLtoWOzBanJbOaRH/QXNzJ3G/ls3u
        5kj0NAUi9RCo6Reck6NRU046vaihc5OdWx2TGPRkuYaUDhMSlyj7scwivYndGXlfFmXCiCw1YUR2
        VzY7A+UUuL3ZGaQVOe6Ul6dRXl7aFd8RI3bl2TYnplubx0tZgCkmYDX+h1G53djWfDyIMktBnKkv
        msOotGJvjP4+qAvVoWcYfWHSXF+nULhLwV3qg7lLwbEJjk1wbIq7Y1OV5thUlXZsOhGW3RYrHE+W
        KsTdHLNGH5BQA98cVibXTki9nWG39QO8VJI0+AZNqEGhMYisb9A5b3ZZvWP1+lSL7mKFuGeUXyeD
        kG0TZKtEKv4f1+JMPFJfuSLJyhl72lFptKNKx/jpWSa70SxigJ8XtBThFAkKUoyp4T3UDYt/UK0L
        UyOeaSfQbf3+LGUtxceYgA6yNNaQdY254o9DYRjs1rI0kjliqYLU5xhCSBM1HVM/hY19Ronbg7GV
        +ShOMaVL0iegS9mYNXxkClYWpqmTGGkRH3dn5TJpd7bBj5Wb4xfshrbg22w0CQ/fk+cQ6Q2BQyAW
        pDfc4JdvknFgk/kXSfq4yW+RkruntXdQfo+8fi3UXUaP/zKP3qTLyAo9rjIErdky346VMlnCmyPu
        3hxrcpJe+qyq93ojdqI3GqS1uACXMmsSjGBqbsMfzWIzS2v6wBrytmENcW8yOWLcm0wu4o6p1I6p
        G7y1tWabDcETS9IR6/SItJk5Sqy5OENa2hnZtX0hTFO4HXZimU/cEE+Uh76uA8JfZ+izzTxG8s0S
        PrfmdxXSZ90pMLqOZXdpdvwpcGN319Ye5ohyk2qMktLMHOmSRq6eWOpXSGtPkaX+q3GYZ8NgJeuR
        5LuwgI+721MkO+Pt2ePLegSFHzwut6uSLi1MgdF1TN1VSIePKXBbg25Gc2/2/IpkfbhKbuAA0sfY
        Wk02swr3f2x2WYVrumFwWiKhpSpxd61fW/DNDfBxIl5f4QfIU3ZVUkyCKTA60s/vqiTDzhQIww4M
        O79SXdLSVmXX9okt2pY9Yrcd3SV93F+qIEX2FH8yBdaWiA8SsbPjZzO7WZJJZwqM7j2U3c2STDpT
        IALrS1H+BYnyLxJL+Zek0/XlsewZXteEwa64S/OMW4DH/ibKVtF9Ij5Ah0/3ud0ciVWnwOg6pu7m
        SLamKVBmsUjFIli3BZ+SJVtyIedI+/tccvf3JRLZl2TJ/tAecZMd6jbpzuw8Ou53fLaJg9d0Xynm
        +/qcT5MkM84UGF3HlN086Q00BW7rp9r1h0Dd+j19lUTzVVmar3WsjtCDXbrjaSSz/XKND5qAYQM8
        nIgPA+HHEc4QQ6hPgdF1jNYrdYs/0a497tnWf54tk26dlU9DstZf8t4qtvoxPO4x3bfHEycRD4lt
        oPhER7CPc2iW9SfviBXNrytGwlm9dHp2fcIq1Zta5ahUp0VJeKMW4gYAhzgJiJOwqQm3xYDVBCfG
        z12Ab+42dd8mhp5/Rm6sq5k92jWUvexGO0m7krKnbLCTKk2SY9i7TnjhxTSNpgBjxBgxRowx6jFG
        E3ZuxZPVryvjwAEcDlg4YOGAhQMWDlhhHbASEZ3sI+zIPvR2FIPH4DF4DH46+L8nAujbVl/Yrh4I
        wX8xdIRwz7TUl/ynlKu7xviLuNXr6U6HHdtCMH9/aLqO/zYaI+uTF9RJ9azs/6pt61ploTnbGpYs
        z3QD53Zl/1OqaRlez5z+SgmCy6c07vKx+H1s+fnvazgxH1ePjtjBydF1nY2/LBJjtb9ZbXKu/9W/
        a+nyO8LM/7Y6Dng44CFTOTKVIwl2uGGo6a8AsCnYFHkbkLch8XkbEhED/x1kTtkh055NWga1inTU
        SdOyPXbNu7zNh5wWeHKpStzDDUeRpU7O6TeW900jzlT5m01QjNIw+A9gt9zt6iYtD8MCXmqhEBLv
        qZkPcD06RpFgo7kZL+/tv+YVTrtzl7Q347ln6NxkV5Zlk3b1i3ipa76EkINKPpYLJLzIiaRR1G++
        nZDOM1NgLG+ChXXtiBIcLDcJDpaId62/px5wzbLZzb0g3rVfqhH3CLnb876N5FJpJCFi8LbdyNv2
        jjteR7ctdmc5HZ223F/XkVrwhGC6yn5Md4whvnc3PMA1rx5CqotiYt6QJ7rhd9u1WF3cc9qaeVUl
        7vFoEEkAZ9L3vCUpu+EAFN6bskp6U1Zl35SXnu6wS2GZnBZrcBEvZYIimPJUZcOLZD3vtZif/aKy
        sUaUBfHAdDuWOWKHNvdIPv1LFaSUnLB7UvM4921b8pXYv9Fo0cOS9jY7GwSBcD3XEKRM3gvwuG9d
        pVfgh/xeSPjOlUnQu6zU4bYhHFaxzCbpO8JShbibNPDNMH4jgQ1zI++yQ6vBKtwVJAfbOXDc3QJC
        sCnIfQg6Pbi4+8tT0rS8zgvw7bZmUqPdJuRdOd7dfedPD16QxZ64G5zhpZYRYXetZhNA/bKJgz9Y
        CNky6VJUufaR7Jjy3sM0TbW52dSdpsVqruh3BM2h7q1acY+4HIWvDfXU9AFto5QVpITjFxNRMtEr
        XyAdMWRXlqGbNJ/tpRpx/wyALBQx9H2O+6mS5oOftPdkhXsGK3liwGkX9ebh8IfZ8Lsx9ifIKL1G
        I3o7lj3H1U1Ws1yLRPDzcLwXYdJdObcaKYXm6RHOkKG/G8+F85eXTre4w66Cv4iMTbUd/bJq3Ckg
        ituMcm/MWNt08fUzynfxoS1Ml1X9J9gOLTHuPD7uWdDxosQpdZPfPpMVP05GriEwnkJiPEXeNmcH
        x4my5/8paKa5hQrgvK3ivAOSAeAAd8TBeklmvTK3dc9hd5ZG8+NcxIPzIrseBH/tBPprg/Hix3hV
        a8QO7GaHxnfz6LiHBtkeG3M0OzxEJQjfxgzGW8WWSnJiq9XkbzI4glWETQ1+tlRh66/rfCyfE9xk
        wLl2+zkv8JdjNfHo0pKLLeLj7pi6RR7p0YS9iGSvF3ufdJxst5vzuDHwSezOIxHeCzjuzobbY2CL
        hLcj+nJxekHynroA230wtrskbRwuZXcO55bDjoVt0+x482hEF92uKDOInIYT7fbzXT1gL7Mp2CF/
        dGmk96oKmA8fhbeO9+j3RMF9CeW+Y2Hoj6zKzTYtRssiXor1CHGHlSLiF2G/hy+3H4j3SiTeK8ny
        XsnWHddqcIP95D3LJkUMeF0n7t9v4bcSv28ZH+1uJNgvfuzn7980bhjsyjJda0Qiv1dV4v4ld3v8
        eiP5XBwJi8f/ywaF+7LgvgRz3yxFUo07vKuvlFXpuQqsfYhADGsfuC807quSuK8q/WXX4ya71E1u
        C1qu5gU8vFlwJw0R8sB4SWK88sjwKawUBBKg3cJdwEudcSlWlBx2R4i2Au89MF54jHdiiza74g7t
        dsY8Gqda7O/wLReMFxrjlU9JK/ZUdoMiTFN3WNXyh0qkvVdVcBMX0d/htwzeSxLvnTmcN9mB3ROm
        No3Xq9OSRL1dEZG+4c2C0y44MEkcWBN2W7dYiZvcoH3TWK4R9xx5YD3s/ODHEhPm25ICKQlBY6Ax
        0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZA
        Y6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgON
        gcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQG
        GgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0Bho
        DDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6AxkAc0BhoDjYHGQGOgMdAY
        aAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOg
        MdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHG
        JEdj/p5oTd+2+sJ29UBz/p1yOkK4Z1rqS+FTytVdI2ivZPV6utNhtWZHaJ7/q08TWH3yuJPqWdn/
        VdvWtcpCW7Y1LFme6Xctk8747TUtw+uZ018V/WGlNO7ysb760PLz3/+gxilXPLovwvn0KynUj37U
        F2Twr1TwyLkmvwcPGg/atXWzPf0xVeajlA8UrZZouvpA/A72y6lZfyddQetlgNtYNw+GNGFOcBvt
        pq/eli2onX1Gb6zLp1aP1NkJbqPdpEt2Hr2xLleFDxkIjdLhF+zmmEBv0phgjKPtFN5+7qTn0x8z
        bz5yCbLqm6t8UD9aEMLI/99ur7erab+UxsIjs/lsofjnnk1gv3zhUsR+YvskcMwNw2Ennv9fyhS8
        rrP6ZoDSt5prmaJhW1aXXXKzKWxS796qFeYuBpoXjubd8C479BXpJugqaWaXa6xH60pW39/8TfX7
        yt8nkvr2Vq04ap3y57lVNqN1+zSt2wffJZPvPrrmge82oXXqn+dW3YjWFdMkrfNhieWUuK4KaN26
        tW6TnBLnXcD6NS9LmN/NaF6GpnkZ8F3y+O6jax34blOal/vz/OY2o3kKTfOU7ea77T5dfHTti+uZ
        dnv5Lv/nec1vRuNUmsap28130Lxt1by47/G282RR+PPcFjajdVma1mW38w273d8qPrrWxfkr2Xaf
        KAjfovY3o3l5mublt/stu92899G1L868l8D9XbiaElOvdkgCkoAkIAlIApKAJCAJSAKSgCQgCUgC
        koAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKS
        gCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKA
        JCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApJ4SxJ/T6TRt62+sF09kMi/
        U05HCPdMS30pfkq5umtMknD1errTYSXDazj+QMeY+mTsJ9Wzsv+rtq1rlYWGbGtYsjzTf1gmnc59
        SjUtw+uZ018p6SA/lMZdPp4FH1t+/vsfJiflikd3Pr/SL+akfvSjvjAn//plSqrF3Er+2AkZmM60
        X2ddWnsX64L32DXvCUpP58Ab6/Cp1+MmO7mi9PcFu7HuVgw+EhrjLnM7gtV5wyBJ+s1qGxvEFbe7
        wqX0+xm5sa6WLMPybFo6wAlyY1295I7LaoI7lknp7wJ8Y52uiqZla+xQtCxbsFqzIzSPptK/qrmx
        oRzrti/RO8FJ6jKP3qzK1MevUqrGTNEb5A6Tt4XNarrZFDQKWaiwSfXwf3KIujGBbq6zNjebHd0R
        bLLMSL1+VWfTSvLfzgrdf11nY90/uVqp5wvwzW2kBNeYa7HgT9JmagG/4bemy20fRH9tPuM3123L
        7wZnJW4LYr8XK2yQBk1N2A674ppgfrM0Plyus7nzDW+QTjYBTCZD8mJzPWpO6t4f0lAnNtc5ifWF
        pns9EtdPkVKP+6/Do0wxV6Y8bwZdu0QWklMraaXw5xTWY1Tynh/PAoriHO6V2OFemU3+nPz/eO/Y
        //OQHe6MCw4pWkVrJy5cEBoZtqlJ0tt/yIwe5+TsUp2+5HabeKIbA+Vo8CCfKWVKJBp8hoIGQYOp
        UkBZOxOuOtyZMNjO3gErjSms5P9ZDn5B0ix6W3Fgg9Co0PBP3P7GmNKNGVRKADXXMkXDtqwuu6Q/
        +61aEStbrefPAKmvE6AcJaaPC/n8EYkSn6GgRFBi6iDgrPH2LWCx4zFxHbAD/0+/ZLbZo+gVtaW4
        sEFolGgFJ3pSP56RUiK44V126BP8DfmxyzW2/JCcyedzapZEhc9QUCGoMDWmque93MHc1u75vwcr
        0eEKrW2aD6T8gFCQ/AIoABQACgAFgAJAAaAAUAAoABQA8oECQD5QAMgHCgD5QAEgHygA5AMFgOCg
        ABAcFAAFUAAUQAFQAAVAARQABVAAFEABUAAFQAEUAAVQABRAAVAABUABFAAFUAAUQAFQAAVAARQA
        BVAAFEABUAAFQAEUAAVQABRAAVAABUABFAAFUAAUQAFQAAVAARQABVAAFEABUAAFQAEUAAVQABRA
        AVAABUABFAAFUAAUQAFQAAVAARQABVAAFEABUAAFQAEUAAVQABRAAVAABUABFAAFUAAUQAFQAAVA
        ARQABVAAFEABUAAFQAEUAAVQABRAAVAABUABFAAFUAAUQAFQAAVAARQABVAAFEABUAAFQAEUAAVQ
        ABRAAVAABUABFAAFUAAoABQACgAFgAJAAaAAUAAoAOQDBYB8oACQDxQA8oECQD5QAMgHCgDBQQEg
        uK1WgL8nStC3rb6wXT1QhH+nnI4Q7pmW+rL/KeXqriFSX1Ilq9fTnQ6rudzUdLPtpD5NcPVRPyg/
        qZ6V/V+1bV2rLDRmW8OS5Zn+AzPpdO5TqmkZXs+c/crvXUrjLh8roI8tP//9D3qZcsWj+zKUTynT
        6zWEPVc+6Vf96Efd71efu3590//Fv1LBI+ea/B48aDxs1/YHNv0xVdYHuqNbZspHi1ZLNF19IP6I
        /ZWs197duuA9SlcnuI1185bSx9sNdvCS0sHLDXaw0nQpXRzDNtbJk0NKHwPU5rpYIXWxssEuVmuU
        LgaozXXxgNTFgw0zIzuxuSao/PiMltwgkbTQ5iN2zA3DYSee/1+STr6qs2IXJhKe/ph+84lLkI09
        4FfacP3t6vCouqAPn9Pp9C9VYu1DXpyiXco87m7zxMVjHkqUeShFstJrrmWKhm1ZXXbJzaawSWv9
        rVpY7VjtWO1viPhwhzIRASqC9V6y+v4pePqevvIMQVrvb9XCesd6x3qP99v9hnfZob8tvwn0lbTS
        l2tglWOVY5W/9b4mvdRT8fmcsbq+4zMQ5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFu
        kBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6Q
        G+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb
        5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvk
        BrlBbu+V298T2fVtqy9sVw/k9++U0xHCPdNSXzLpTylXd41x1ner19OdDqsYfBSkV/80gdUnIzyp
        npX9X7VtXasstGVbw5Llmf7zMplM4VOqaRlez3z+VTHITK5xl4+nzceWn//+h9lMueLRnc96/QvJ
        149+1Bfk/q9fJkNfTH/tD5+QJDtA/VIZ1t3Fa94TlE5OcBvrZl3wHqWbE9zGuunrdZMkzilwYx09
        aJO6OYZtrJNV7vo/OZSOzqAbXEiuZ3ODVSyHtp7m4Bvr9CkrCd3wf0Hp8hx4cwtslQ5XYtDh8iod
        Lsegw6XLVXo8j95Ylw9twbtux7a8doe0+JYqbG753RyzCnc7pNU3w26su0FLwmbUd/ECfGOdvtWD
        Yod9Mx29bQrSjux1nY11/5I7LqsJ7ljmfzusbguTNII3q22OU7gthE3ikylyY1290h1HOOzaf8xU
        fpRuv1WLdqCk9KlftFv7boO06F6wvzyxkfbbthhYNqtaDolQF+BSD+55hiA9cgqUelitkqE8agxb
        8UETvZz+qGTefMoyRmosFXa4Q9sUBThJsdGkltqwZSKeBeHRQsHRWr1inkQLM6zUzJ9b5l9eOi0y
        DvOZ2ubmE6c8/c1qSaIJhabwihxNqOqfacLHyNIEkSVAEltBEt226jy5jySSmGGlZv6K2+54uWsm
        O7H8tU5cqm/XSxJNqDSVVyVpIkugiawsTRzQaOIANLEVNPGU3de6Wp9EEzOs1MxXLc0yWha7Ev5v
        LZKRd6lGkqghS1PzrCQ1pAnUkJalhhLR+Apq2ApqUO+HptmgUcMMKzXzZV20LVbjhqYPOMlutFwj
        SdSQo6l5TtIGkSPYIHKy1FCmUUMZ1LAV1DDMdQvKsEiihhlWjhpsMWTfud3mpBW6AE8SKeRpCp6H
        xQGkEDNSyOaeCvcKzeIww0rN/KluW05HZ1fcdbye5ZJOE29USg5BVGlfLqrSXy4KhF1DITFfLqoV
        mtRAEeuliHynY/efSKvlBSv55cIR/Q475rYhRrRvFgsVkkQNCk3JlSQcKCKyNYAYYmKGNB+HQ7dB
        M0M+YyWJQbBLi+bt9oJNEh2oNNVWE3GUwE7hYxGC85BvPfRJTlgvWKmZP3I73GRHQ6IH7AI8SbSQ
        pSl4NgkHCOwSPhQpdNpFV8nTHJ9mWDlSsPUmO/RsU7guiRUW8MmhhdIlzesf/pDhCg20EMrhIauo
        eYV4eJhi5WjBawtTsEODN7tDYRgkanhVJ0H0QFJ0SXIgHCQUyYNEucYOWYnIEHPgOApv6WoT6f5T
        Eh5yQJqcA9lZIfm5HaQ+spt5tpArPt7T3MyfsXI2Gc8/UpU9jWqqnYcnh0wzpGWUOZS0yxD2Wqrk
        Xuv8ymfIMu0U9oKNp/C2lU6j4WyQ6R/ItNfKK3aWdIfzBRvGVb6rZqUjbOJ9xtd1kkOrCknTlcP4
        27XGVFmiuc+8YOMpPNAqaHWNtJprNrq9LMk094KVmpMLobudySme8tQFeIIcEWskn7qaJJnuE8h0
        P5Qj/8EqR37pw+XaxIdDPwh1vYd+020WnH3aof8ZK7dA+UDX2KGw7cklUFocrbdqJYdeVdKiUmX3
        qkUCvRYTSK9rEx/oFfS6Vnp9yD512rknEr3OsHLfQ7n/Y7PLTrynHicZAZZrJIdWL49JMbKO4/+h
        yj/WH/v/UE0AU2w8hQcTACh1jZTaKLSdYoF0GH/BSt8pCGIyCoN6oeAZnaAv/iQ2KB3H/yPV6ZG/
        6TykUekLNp7C28iuLhoyJY3lEDvUtVtU1bbT6ao0i+ozVm61GHzkWqbPkR6JUBfxCXK9JrFCNQG7
        04Amd1iZzqlTcDzFB1IFqa6ZVLW8qeR6DyRSnWHl7HKCm6zKzTZtk7oATw6llk9JgzuNvx11uvMs
        r7BLLcdVeCBUEOq6AxAVix1No333n2Gl5uSEN2xdGOyq6e8/dZIh9VUVqQ60PcMgEesUmIwI6ZEE
        E0CE9I/mbdnuNO87BZq35TNWzttS2PaI1TzXJXpaLuCTRAzRxESPYs+FiKYfLahAvlUsEIMdz7Cy
        MdF1blrs2F/utEw4yzWSRA3RxEGPZs+AOOgfihrMfrupNlokaphh5Q55hnjkpiZsVvJM0y/o0NKr
        vV0vSTQRTUz0aCKQgCY+VgDDRuupPWzSAhg+Y6Vm/tjmZlN3mtYKHlyv6ySJHiKKix7JAeOYRg/H
        oIftCIG8/5jvNWkHjBlW7quo3uxwW2OnvNezaDlCX1VJEjlEEx89IrMk4qN/JHLYz6tDpUcLaTjD
        yjkqivHtmJZq6r0gS4qpWf5ISE6Lv6iZHKqILFJ6JPuIiKgCgQ5jEtGsNcy387RoETOsnDXCB/uL
        nB3rwrZJeRSWaySJGiKKlI4YqKCG0GOg3ptKcUhLoTDDygU71Dz/uGCxq+aJEKRIh4sVkkQM0cRM
        jyLuAYjho6VrNDWno9KioM6wch839a5gFd11iWbJRXySaCGamOkqweqg5nCUAC2sQAvu4KmV7w1I
        tDDDylodrJ5g10Elk2hsmK+QHGKIKGp6JMeIiDK4ImZ6PGjhsdPKDVu0GykzrKwrVJN9586DJ56I
        jlBz+ASRQgSx0qNIunR+xUorRKEshRCFEpHSEYAieVTaLfQfmn1S0qgXrHwy7BJ3XN0wLHI67JcK
        ySHTaGKlR7HDmlyDXuGG304IV/wiipaOK36g1dBptdi8zw+ItDrDyrnaCdscf9IqcdumUusblZJD
        rxHFTI/A3J2bMOYOzSF3Hp2EuOlJid+4PQ/Z/l3rvarkiNl9Zli5K5Idq8cddmLrrRbtAvVyjQQ5
        KkYSPz2yHD/RJqNA9HQYApJIqQOnXWhotOC+M6xkMorgFnnJ4DYxGcUcPDlkGlG09CiMABfjTSfN
        NWMOnIho6REdnKPZCifDFP0R8vvk212Nmt9ngpXMQem4urlCeN8FfHJINaJY6dGkSyutECu9hFjp
        2KF+UDq9d3OuqtGiHMywcs7Dtt5kVcvhJGKbRyfoi38ksdKjzOazSjKfZMRKRy4fkGnY9zmfnhzb
        oSWemGHllqfltQ3usEtBCzK3iE+Qw3U0kdIjINTxfrO8wt40MXHSsTcFnYabx6eo9lv9Hi2PzzNW
        7juD5XI7uN3e5T3LJX3tf1UlOaQaUaz0CL71T7yjSqukn5D/KIVo6XClSmz6iU6/c68Q0088YyVT
        pHVMdmWZrjXitCRp83ipRxvcbAqbRKszaDJipUdyaxhBiT4UNSiuU3hs09J9zbCy1wNFb8QC356+
        Y1EvCC5WSRpBRBMzPYpbQSCIjxbSMGc27ltDWkjDZ6zctpEHXiq3umHovEdapss1kkYPEcVN36ZI
        ZaCHmPi83eeVfZt2S2OGlbNv8t40NCG78XEks83rOkmjiGhipkcUgQTpmD5YzLL8/tDViDHLnrHS
        Kdr7HVYTj8R8TEsVkkYPEcVMzxN2EPmERCIBOcSDHPq5xvDhgbaDmGHlVKyjG3qfVa02cZUuVUga
        OUQTM11VCHsHBRnbQA6r+Ni0uk5vsE/zsXnGyvmjcUeM2CUfEm2Ti/hkUUNUMdKjuKeIwIYfLd5p
        wTbtQZEW7/QZKx3BzHJYyTKmxgRqGLOlSkkjiWiipW/V1wuQRDxI4sFpte7vScazF6xclIORbZmC
        XQjDGJFiHCzgk0YNEcVLj8TuEJlZEuQQE8tDN3vvaDRymGElDxe24W8Gytxrd4TtjmgHjOU6SSOJ
        aKKnK4T9g4L9AyhipSB06tAsPNEOGTOsnHOz1RO2xapWs0PynFzEJ4saoomfvlUHC8RPj0lahdag
        +GTmaGkVnrGhXP4rc1MXtGsjr6okjB6iiKQegWkyd8QOgkA+1NCUz+D4B7BBXErcVQk7MUUrr7ou
        7Vb1DCvpUGZqI3Zic9Ol+ZLNwZNFqBFFU48i3G+dHfr/0Bh1hk1ELPUoaCgpN/NAqaFQqub2Bm2a
        C/8MKxeXUre7QUB04jf0BXiyKDWiCOoRxaYcX5WmxqacgpMQPx2xKRGbMnRabbW7ar5B802aYeX0
        y9SCRD4HxoDbXKNlaV+ukjDnxWjiqEdgISzX2PEKodWOQwithjjqCK2WTGottN224nZI1DrDhhH2
        91TYtrD5CoF/ZzWSRawRxVQn+IQrivS+1adKYl61GRYR1bFr/Zh38Qo55b6Rp93Fe8ZK2lfHnq/c
        YNXxt2qakXW5TrLoNaLo6oTrukpOOtjaQRCXkhhrbYpNQnR1hFrDznUN8ZSeOvlWixhPaYqV9ilk
        x/5/BNmdcAZPmD9ANHHWIyLVcVDKHSqtPqOTEGsdxApiDT/QTL75aDaIgWaesXJzYlimY7G6ZQii
        rXWxQsLctCOJuR5ZxsryChkrEXMdMdc/Jqm2FbvTeaTtVmdYuS1Ix9Yd1+p3hM2uPNMiZct8o1Ky
        yDWa2OtRRO/aQDrgiCKvg1xBruEGKBgUg4/+tAAFz1i5ZGtuh5usYvUFKdnaHFrqsZbrEtn0GZmI
        eOsRRS1BMMQPlufmsdVpKLQ91wwrZ0/3mtxhQfJvkl19Dp0sWogmyno094wPiLRwAFrYElpwcp3B
        gJbpeoaV2yYK834SF1loJqtx0+UmyfPlFxWTRRYRxVzPEsgii6CIoIpVDhbDptYa9GkHi2es3BFc
        F22LHRgtTnPfWMQnixiiibQexY0OJGP4YMRgds1et0O6xfqClXSbNXRusiB9GzWX01KNZJFDRHHW
        I8n0dkwjh2OQw1aQw307O+w90nzqZ9gQQilfebbNR/RQys/4ZBFDRDHWIwllhOPEx7psk2+1co+0
        xNszrNTMnwjLbosVmGGpQpKoIaoY6xFlh0WM1A+W/tHZf9CcAS394zNW7kjBm93VssMuVkgWOUQT
        Wz0Kn2aQw4cjh3xTuTcH9yRymGHlDJG8Z5nsRrNI25V5dLJoIaK46pFkhI3IzgBSiImjvvuw32g8
        0hz1n7GSeVkeh8Iw2K1l0ZJMLlVIFjVEE01dTRMsDWlEUwc1rJRw4dHOmQox4cIUKzXzt3xkClYW
        pqmT1ugiPknEEE0s9Wj8GSLKAItY6jFxfWq2Ou6Q5ig9w8rZGPReb8RO9EaDtEAX4IkihSgiqEdw
        62QaWOJwhSAUh4ifjpvSH9MqU1Du+wVaBPUZVi7cr79fEm6HnVjmEzcE6U7f6zpJItZoIqlHQa25
        uk+XhztE4+08GtHUEU39A9Jrs9hWtSbNvjXDytm3dLfZCexVJYv02EV8kmg1omjqEZi9N3BPOqpY
        6rgnDUIN1TGxm+8Vu7T96gwrZ2Hi/o/NLqtwTTcM0p2nV1US5Z4YSRT16AKnHdItAVNwEuKowxgA
        cg2dXB2lcd/v0m6bz7Byzp22aFv2iN12dJcUh2KpQpKIdauiqI+P9fT0Pzth5P9BJHVEUk/svtV+
        7GhtWv6fGVZqTo51TRjsirsWieIW4Emi1Wiip0fh4pI7mhIlNffvDI0I6kj/+xFJtZB/MPNNGqk+
        Y+VedPaIm+xQt0mxV+bRifIEiCZ2egTuQZO9Jz3hzzM4CZHTsU/FPjV0Ss21u2pfJV2lesHKGcw6
        Vkfowc7T8TSSeXW5RqJcsiOJnB5FwBhETsdDsE+lkWrvadC/p4Xrm2FDsate8t4qVtUxPEl0GlGs
        9AgiaUy/65dW8AEoIVY66PQjpk1rPxTyRFvqDCvpVGVatseueZe3+ZDT/KqWqqwuMpKV1xaC8bYw
        SYHc5tFx9zUN5WYPCtYaDKjfK9gPQ1owoGdsGCEEryzLFisEEJzit2kJKnnCES8fg+heKFjnEty/
        32/nNFpUjRlWSinuuON1dNtid5bT0WkWm9d1tmopJieaFgrWmi5d6bUKCs14OsNKZuvQHXYpLJPT
        vkgt4rdqS0rwe1IVvA+3fQk+PLacHO19OMNKKcXZIPjG67mGIGXMWYBv1VswkiD1OBPGPaz8fi4/
        2KfFgJxh5axyVoNVuCsMknXuBbxVb7/kpJ9DwVrDo3Sdwf2QtgWdYSUVnptN3WlarOaKfkeYNHfT
        N2pt1YJMSvB1FKxzOfZyuW53n3b/e4aVvK7oGazkiQF3aFcV5+AwyuCNuH2X2gbN7vCJtiGdYeU+
        UggnyHfY4g67Gic+zNgPHi3QzS+rwlSDk+K2ZSZ8ytoP3QdaZsJnrOTCbLXYLXe7Om2TuojHeXFl
        j6ay/w/Vo2mKXY+USWQg6/cfyUOi8ZOXv1qw/fGJs/1Or09LrDrDynnKc2PANctmN/eC6Cm/VGOr
        NvgRRBCZ0tLhChR2CAqDG2UiCOyhn1eKLs2NcoaV80rXDX9tuhari3tOY7BXVfDJbGUKK63gV176
        g195/Pcu2/MQ7MIIKefcXK+hZGkp556xci8W0+1Y5ogd2twjfWdZqrBVx0iCE6qaxx7sg+7BcN36
        j/mvtHy+26QZp2dYuTdXh9uGcFjFMpskF/qlCvhGBCvYB7GCSY9k6+nr8b7fGT4WSPQ1w8p7W37n
        T9QPaov4rdp7EcLnqJLhc8o1n46OaXuvF2yCyYsUYCIR8SWkGXLryUtznae+RoqP8IKVzD3quh0x
        ZFeWoZu0W8RLNeAGsNEgNfFf9ttzeASB/YnAuv2HotqmXb+eYeW0y3Nc3WQ1y7VIejYPB3WtnL0g
        oKMyMXnBFAvq2obT6fY7ZarFQbdIo64ZVjJyq7/qWdV/Di081SJ+q8grglDWsHol1uoF8vpjUr/s
        40OhQws7PcNKHhztYCNV9vw/Be3cuFAB9AX6+iD0FUK46u2/lWab98pjm3Yr7Rkrp1/c1j2H3Vka
        LUrCIh709Q76Kq3gMlFKuNk+GcHj4TIRBnk92UVVa9CuDc2wcmHHrRE7sJsdGnXNoxFw8F3m+tIK
        5voSbF7x2HfB3/5PYYuz5lO706CFLX7Gyvp6OYJVhE298LhUAb72cFX9IF8b4ev1R0/7jpZTNFpk
        oRlWjr4CpwdWE4+uRXrsIh7RhN7n67WzirPXDry9kN08IQRmD93hfZO0D3rByhEYNwY+I915JPZ6
        AcPHfuUsj6XgMEhM8jjFJviO4/acTWGu/zNxtYp50y7QIk3MsHIHGcthx8K2aRaveTQiTODI+FFu
        N+J69p/Dsd87jaLTooVjf8ZKzUo9ICKzKdghf3Rp/PWqCkgM7hL4qInvjZOjYLujNRs0Z4kZVo4o
        hKE/sio327SY9ov4rSKvIoG8iiEEyKHvwErr3IEl41ozdmBJuuWoqoNuT6XdcnzGyimxrTuu1eAG
        +8l7lk265/i6Dr49vuu6UGmF60JwnYDrRDJI7L772HTucyQSm2HlfL64qXHDYFeW6VojEoe9qoIv
        kCub8Q/9f46JZvwpNsEUFslDIvnICfeJP0ZbHfYe7QEtVM4MG06i3hp3eFdfKU/vcxVYwmAJQ7Qv
        UNiElgr7D0PVplHYM1ZuOXncZJe6yW1BS9ixgIcbxbtCRR+uECr6EKGicW0oGWb8rpod9GiBomdY
        uRfKyPDZqBTcwKbdeVzAb9XhkbDzUnOhmPFLK5jxSzDjI+JEIshr+JBrOjma7/0MK5eqwxZtdsUd
        muf9PBpHRlzWxq4Lu64xGRXzneZAoeU/nmHlVFiYpu6wquWvUCJ7vaqCb49wYkWUVey9JrTUfWoO
        CzQX1hlWLsa9w3mTHdg9YWrTJNA6Ldj92xUReRVRKOBKAVeKSTyv7n4vp9G+Q86wcmlrhd3WLVbi
        JjdoZvzlGkjbAQKDLWz792NJG9THLcB0YjpRgOlEAaYTBZhOTCemE9OJAkwnCjCdKMB0YjohH0wn
        CjCdKMB0ogDTiemEfDCdKMB0ogDTiQJMJ6YT8sF0ogDTiQJMJwownZhOCA7TiQJMJwownSjAdGI6
        UYDpRAGmEwWYThRgOjGdKMB0ogDTiQJMJ6YT04npRAGmEwWYThRgOjGdmE5MJwownSjAdKIA04np
        hHwwnSjAdKIA04kCTCemE/LBdKIA04kCTCcKMJ2YTggO04kCTCcKMJ0owHRiOiE4TCcKMJ0owHSi
        ANOJ6UQBphMFmE4UYDpRgOnEdKIA04kCTCcKMJ2YTkwnphMFmE4UYDpRgOnEdGI6MZ0owHSiANOJ
        AkwnphPywXSiANOJAkwnCjCdmE7IB9OJAkwnCjCdKMB0YjohOEwnCjCdKMB0ogDTielEAaYTBZhO
        FGA6UYDpxHSiANOJAkwnCjCdmE5MJ6YTBZhOFGA6UbDadP49mdK+bfWF7erBtP475XSEcM+01JdM
        4VPK1V1DpL6kSlavpzsdVhOuq5ttJ/VpgquP+kHxSfWs7P+qbetaZaEx2xqWLM/0H6jkPqWaluH1
        zOkvVL9rKY27fKxLPrD8/Pc/qFjKFY/u/ADnUd+DuuNhuLbf0emPqWm/Uz5YtFqi6eoD8SforyT3
        nudP/iQ8fQoM89lXgpvEsc+gpLX+ns7YnvmPDyf05Rn5S1GYXq8h7LneTHSxfvSj7utin7s+3vR/
        8a8UrWtplimy/+v/43gmpYOL+KVu/qLObUeYzO0IZgje9gTzB+mwxojpriOM1ifGHcZZ07ZMZuim
        +MyOen139IWZYiDsz5ROST5gbfPu6j3xz5NlkhbBHDiy2f9WL1G6NobR5rruz0IwEhaMhFktNtFo
        xk0t+EkTXAvmwCHN6wqNrW0ONT5y/vHJ/R+btkAW8ZHNZIHStwJ1Fi8n6ygYC+sbfCQ0ppssmIQ2
        7wmHOa7ok2aQ2NDaZm/8FEpHp8DI5qtI6VSROl8nY2Fy5greG8vZCcTMmdPsCM0zBBsK1uNdQZqz
        FRpb4xvToM3bFBjZvOmm43KT9C6fQWlzeGoNp4uC22K6WEjz9YuK652bf1qWTZ6fCTiyOeKGwcgL
        fw5M3c3ozc5U4D7a33dYTrDl8Mf5mQVvLFs47ngqpgpA3MKs3ur63nnC0dsmd4X2T0cPpE968b2u
        FNmMj2hzPaLPct0nP38PGWw2WPmU/Y/6Ofd/aHuWtyuuba4cbnBbp43/BZvgmakEBGdPyY7rGvuf
        TIY2Nb+quba5afI+afQTXGRz4upBIe1MMkHS32DcP1UNJ1uHtnCd4AjGDj3N/3sg7c++vNmt7naY
        6e8BP/n/fS5s6KbmkF93sk9Z24wb3AnsKP90uN2jDGYRn+BVeciDnf29F9ALa3L/pG0Nhc1sPrac
        sf8pfM7SFimxofW9+0Ym7+nNfwLl+qdtc410eH+rVmSzaVqULgYo4mki6P/zAaAxGltW/BPcfwfH
        NW77NYMl5Y4XnW25/sRYJvufg88qbYJlWl8fU1t+san5x3byxvFVlcjmO5Om9C9ArXJ6tDw3MKrw
        8QnCarWCP5vBRtTfyvgk5W+TpyP+NDkOZvLKbjBy5gjuBHNU/Ex8D4f7vLXpxLRf4zVN0oilCtHZ
        cEmG29V2vvrEoDodkn8GSX9hvBHMmTu0gtKW/6gVNsTU9ta3TxbBG+UfQ5htt0PaLC9WiGw2c5TO
        5VbZLQeLazIa1hD+UVyMp6Klm9wY74UbwdHSX4puR3dYj5sj8m76PS2vbYbHj11hghfxCbXU1mfy
        1p13TuQfm1jbjPF+37YG4h832BLQrDVLNRK7x6qPB8CGXHeZv3DG66Y5/t7s+Bse4ncvQiNrn7uh
        bhINRMs1Ejt3t+MBfGLDsc2Ot/0pCL4kjia216CAB7vXd0+rXPtrm/HGyD+mmiS7wQwayhwT33Qd
        7viSGu8fR5bHNCv4w558AXa8QJLOF+b0gzq+CMcypr3o3tfwGq2zTT2Y7X86QS9optnFGtG96xTS
        y06hW5j8/k9mwj83CDs4B/izw1yLcdMJ7AScPQ+WaExaqcH1zanuNC1b+8cHDojm9qUaEa60YMOg
        a5Ndghh/zC1POsMmnZnIs8dH0y8Z/k5i4phB3o68t/U12gdeOJZmHJjHRzw38w//b2cmvqCyL1ny
        JPyxmbVJ2xRD55+m/wYxhUF6dS/gI2M3Jb30PxLbvVVrhbmdjDJYIcH7Pxh5sFEQJutbY1Oy/wJy
        /TcSa1j+0drqCpM+3+9pen2+U7ZPwLwZmP9W0oW360W9AhdFafvy8xdNz9/9OjPvM5/dRqxtTYQa
        UF0g8PdO1kpPiIQlV5mzt+tFOGcHzN+9Dbj7ehFYrt6cE6m/G9BtfyysJxzH35mT5kum9T87LBdf
        Oyz7uxr/1Vgdu8as7rOcTi85LWfe7bQcNuP+13RoY7+IQLXHZkV/BzDp7ydfgoFD4Hj75q+Joc9f
        duCLEDh+difGKaej9/tCYy5vGEQ3xHU8lbYGw5ffiT9Mf1NljHxm97dRmu6P3Q5cTCzm2pOPMeKR
        9/pGYLwzgrG4fDqG/2KBuS84eQYmW7oX5xoeuinp/e/zl8m/aQOfx2+qz82OaHbZ/2N/pTKZ3Yzy
        V4rW9TeqhT8CtIgW0SJaRItoES2iRbSIFtEiWkSLaBEtokW0iBbRIlpEi2gRLaJFtIgW0SJaRIto
        ES1usMU/+CTtv/ZJKnW47YbijpSNMoZiEGOswQ2D5mb/jA0zkqET3IF2dn1Rk24tzqHD7EXb5g4t
        kNYEGK4EbFr0xClwU542d+PLBG1r4sQ0dm8y9OA6nf/rL1N36k7gA+gvBLaKYr276chcoVfs4Wo6
        LdF4XAVAXk7vaze+805cye9rdw2vuk/b1QgEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQB
        QUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFB
        QBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFA
        EBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAF9GAH9Pvmukn6d
        fPfWsjXdbL8j++5S7l0lyty7NdeyR5RskVNgmDlnD5ihm4JZLTayPJtZQ5O1LJvppOyVv6n85+nL
        vJ6+mstd8Y7Jy0jO3i+G15qIkiCIZ+TSzPwCnaE0mfl9ms9f1BrnCyV1+RlJ63Ke0mT+XV12+rbg
        2njK/9E1UvrjpRq0IfyV4rvjOrtuh7u7jsttV2i7lufuil7fHf2Vojyb0sp7hCAEbehjHHXAGeqY
        Mu/udtMWtJTVUyS168WCKCpCyxaL+4V8br9JHclb9d4xMGH6PwpS5uIZdOOL3+CO+4/tmZQnvGCp
        M6KklcJuWt1NF+qZ4pd02v/3J3VWflX3HYN09Z5wecN/bxCePAemDjPNMkX2f/1/HM9k3+ol6hDf
        qvceAjesZpfE3xNgwmbPGtJ4boKjDa7FDYekDVPgO7rd5x7tEVMgreP//ivl6GZT/JX68ishf/or
        5e9odMOHmJ5h+D/6rz7HMsdV6h0xTRDu6JYpbOZaVpc1eLPLXL/I3y45fb+3rKL3xfNGLXjM53G7
        3OB2z29nLJX/UAYXr/6+53XlerTFNQVSFxd1Ib1z0XCnS1s1UyCt2//7N6XJAPWeBWNb/m6I1usX
        LHHZ0JT1fSpiWi7ttT8FxkDWhr/CSOQ0BZLJqcebHX8ZjtfuviayipbLjZfin1iAyiYyD3iHoDxT
        syg9m+BiMLPcdIbCJqnjDBqDNdSyDMOidnwOHIOu90SPaIt5RpJXk8l7E5U+9rfe7Mw0/WJ2KXjb
        E2OdHwlu/xWYtZSC/1O/46/VMbw/fRtOFobL28Gv0/7fNdHUgxep4//8v3/7v3BtronZT10h+s4/
        TrMjNM8Qzy9Ov8Dqi+DZ/2h8NLfEsrvpzPgRk18HDwgOm7Pm/CH6p5x/DGG23c7st80O7/X18ft9
        +r5vcH8+3efyhvXod8Gyx91Kj7cDTlD47/9M/+6fQYxxYfB2DDrnuf9YrX9czzaf2/Bhwh5wdzrU
        cdXA4OIZPBjDrC9cs4LXyIsMp2viuY5nNi2zpdu9MWalbQ/mLpZz9653gOMf2GlvgQmS+B7wtaTJ
        7YnM/b+PTZtj0ZQs2w4eFAjaH4nuit4zqCO4Zjy/AF/tjn0tYi7vCpOyRWZnrsNMMfT/YzHDMtt+
        A77CmZrj754DU2zwaG38oHwunW3l0/u8GJSQXl/JHdyf7dDKazv0t2ADsLIZetkKrb7XCj35TDL9
        MfPm/CxBfqWj4bW0ZPM6Lrg/bo0nJa3X9mrOWcvtVg52lDPv6F65flSU1pV5W+vb/WLlZ1o7O+iK
        w5uDg0rp67nH9wqq+/PmoPf1+7Xn7pv3p9bd+dERb9sPI8u+2nGNbH/H7TeaV5bTuq3v7Ts7olDj
        e+o34akneqtxu59v7dxWBj713nzP7J837nPZhvsjO6pbyo3atsyGMzwdKqZ1ye92GkVxflP8+aOv
        9u38gdIr1uvD7P7PymBv9ODmLs9Of9j9XME0O63jQfG2rJe/Ny8r5czouHBiutnLr3cZZa/8XUlb
        zreHejfvdvevFL1/O/h2cu+I5k26e61f9o1CUSlePj0Wu9292+yw+bPZyfee9nMXxdtSQf2uPYrL
        s+Oj6/yB1vh+aBw1DqoXQ2OvuXMj9jIXrdbZ/dej68yDdZFpG4Ph7b2aO//eOb24OxruZ9Na//r7
        ibj7Wa0ejfZ/lH5+G9R7bqZzVGqIq4ubq3yx2bhMP7R+DHrl4eH+tTX6Mahl9qvVm0tFNNzM0V2t
        c6z0Bmnt/M7LcHfn5vbHj+LI+/FQE41e4zzv6d8z17fu2UB52Nu/vC1r6rfGD1VtjPb2+pYwO2Vr
        UBTuj+OzrOJUGvpjunaZOdv/vmOfVkfe02n6zmvdP+R20jeX9Z+j6jdXL/70SbN1NfihDHr1fuFH
        +vxnWfl6epnZ94Wd3vdOv2W0QeGoqz+eP/bMHTd/9PW2c3Vyfn/y86Z3sieeuvmrRjVzfXp4fpbv
        2r1ss15XtZvzxtW3vUyWe4Ne9q5mNJ+qnZPO/rXRy4r6Xc7TBrzb+jZoZfSM2VKtk7ud0si9LFtX
        VztD96bWSjuti/29wU7t5/6Pwtl34+a7/qD+qD3e6cf6UNyqesdt7WVucz2H52uZonL9IDrtG20/
        o5Uu7bPz2o8dt3twWjw8Vbs35tf81+LZd6/Z6qiHnlN5UHrqaO+b9nB3ZOV57rvKv/P9XL6wd9At
        NJ0r8dAQ36pXl437H5cXP4vtvnfRPTJ+VBz74ajx1LitdE8eH861QrtsPeROu609s74/LNR+ivZx
        OrfjtB72r782vPsj4Z2PvCo/7xz86J3vFa5Hx/uVblfby6ntfu2pfdGyHwpPbSN3nC6YyuHgx30+
        41SKjvh6n8sL8+ZSPW3lj4fHlWvx5F3n8g/nLb2v2CXjzuQ7J3ejvcP7xt11XnzrtU/vD/tqbkdr
        cVFvVW6L7t63zFP25EQd5ZvVnfu7y9OvBaty9EMc3pYztez+0Z0YebWylivuDC7V4uPQ/nbF607+
        2wXvfM/n9tqHuq7n05l81nKPjPvbm3pjJ+uojad9wX+01J/5/VYx6x18vzQu1ZLe0U/bT/VaufpV
        3FdvFfH14NvJsb/odx7zRdV9fMh384fHpxf5fmXvq96qtJ2n/Xynbula63hUKF7wr2fFVja3o55q
        O0+3urOnqd8PjgZnO0Wteth30ydXP67vf9562h6/O91zr233aFhRz1r14vVettDdaf188Ad2qVR+
        3NvfLq+z/eZe0Tz+NmqM3GZpdGv9fLzzzh6b3cOddnrYaxk795eKfdQS6Yevh42Lu5167/Lw/ri3
        40+UaDavLkfpi7aXa1jXHeewfazcfz/6dr93UHxsd75dPVVvcz8zd/50NI2HTlZTrp9uc9eDHydt
        S1TK+apduy63tMzDt2Jrr9UrVDJm5eS4cT4sjL79PL8oPplXx2q3URD73vXNz3T90ivVK8JXoEbm
        vLN/dZgxH51zI1M/U2s3ta87+nXr9NHjua/qmf1177x30v7x+POi33GaNfvnz1I7X7jkV+XDXL2Y
        G2RKQ/3o7imt9tL5r5dHP+r2/clxxyfF9Ne2zr+qjcvTbva8MxInOUNcZ4/NwV0ne1CrqvaN4F7z
        MS2y+6d7lR/Zk/vzg0JTPb04/zFq1jPu92aj9z3jnF8MLo5Hj8rl98ZRYZTdKd4Y1o1bvrG+HmZr
        38+vrtvtitf/fu303Yqm7A1UtZB/uM4UbyqDYn5wd+NVa8bo9nx0ZV/dXz+OcvbNVzXtS+B4eMg9
        pfhoXiujK/H9+7Cy37KbXBQU0yypzaGq3ncv7jhPX5+n87xQHPb7VjN/YbRGRs8dFX4+lnmr1WiW
        Lmq5H19HR4Vq6az/9fjBGl3nHm5GzZNRU9k7ORE/B2LHK979OPR2jNLgsNBsXn4vK98vyj8cu1K9
        7dydjxpm6Zr/bIvumXJ3+62bufSU80v/8bWfD+f59kFpZNpnB0/5r9+8o5H3zayXG+cjfnJ0eMPP
        v7XV+knv0ctlb9wfV4Oa2fWVa7/jGNZXT/mad3qdRt/M6HfNXuNHJVd7Omh17nr5Uvpnzv6e98x+
        c3DTvrgsmh1hZ7/vX+adVtpo/WwVL1z1q3jsj27czlH5jBcHp47jDes95ensyvpW/nZ8+DD40Tu+
        VPI/d5TLTkXnh/fD81ulVhopj6OjRvnQKRarnYPbg+Nrp90+ylgX3k2t6w2+Dju28CpKY/+W7zzZ
        5bPT05uvZrpwoO3UvPJFxXiqmLmnnR3Ty/mvkr2f+ZwY3pw87GdydvvxMT8qdL9b3yqFxv6o0vix
        N7L5z+Kgd3O192Tmb8++1e+ahyen6W87J6VM+qDoXB8bXsk+3tE62lPRzFino59eoTRsF+72H+6/
        W7ljdef7QyvLW4f7vdJNxtO1bu/794FPKpdZ8/9v57x1HFaTNPpADOhdMAG991YENqDovRMtMO++
        vLP7ABtu0KEISZBYf1WdDzrdT2WFtCmi2OZpJu5anOBXfbPPSz9ta/Mpf6GYYtmMcepHX8rL1Q8W
        UHqAhyPa/yI/6qNgDhX+aEyX4IGgNFWB49xthptQBrX50c7vnmkRcuJO7Am4DMTDpcpJrN1Q31Gi
        PvD6fp9DX8Gyx3llIRgUA9PSByTohHfd0J9tKWhLPAZNX3tw0qDkwanFVIWZ1Jy9RcFx7B9/O5QG
        JoSi1hFPSm91+85LG8jjNCM3MeFJCTbdl9JrgK7HaxGQqCQXx532Ut78EVvK5DHzCZY2CL+QE0/7
        L3tfBPFL6v0id7n9/rCCjCO7COAIANsAzK13lwfQlynLFADtn7RcoDCMC6d9uUKaEL4NXqpZfuWE
        D8edkvHXqNefecLRvgNoe43BWWE9x/SyQJK+fOA08mIGYI/dBoEmSMQ2xFlWoqf7GGCO2/zTIhj9
        cfsYohyi2Gco4PAPPr8IkFj6qoIFOYceyaKm5iHfX+bXlktUQ1xljNJa+MPgDja6ZGbPGL7LEJ6j
        PpEV60wb/Msc88sgM8rfOZcXrQrP+LuM0m70RBuuZSsv9nXyWxjO06J4X+N7OOwfngTTAUZL8TKO
        Cw/KARGh7fDCF/xYkkxa+H2aF27F3/exHUPPJgd2Htmz/i3s5DSO8GcFBq9zSfpkm8Y6foe/eJ19
        BOdQsYrDc9/fiTiw6GBdUhSlm5AnAViff+S3v2/6d4NJMdBltcFHTKk1/iWECVNpztWd8ecAeDaO
        m7N50D5c3Kn7xFfQhZ8+b86P+881VPf+uTb959p+w9ZwNVTuXDdWKCyA4+zTIUKo0mYlSoc9EQAj
        Sr2R2nHDXvUbfWCiMrw4qq588jUZxpggDRCMLmzk/HLVeoH5hOQV3cNR2pnqYFjkFO7h+bIDetAq
        Tq5kC1vgDVxUEEJN7TY826APWAEKqJkYE42Du5ffMVtQbrCheyQWOnhJFbAwcHQ+CQ6SFg+R2n4x
        VhDOB/dh1QeU1AqQas0hlgax6QjjWPArEKSTW4gIT8T+gL4zsllvE6U4EqX9EqNB47g+PgmriMsj
        nA/XVhCyFe8gm7YjSCXJYCraJqriUjOLm8AMsWfELAV+KjmDjnDSBsVow3qv3Ccn2pq7nIb9N8vy
        ftE/+Zt0YH2TzMt6szo+yIJJfVrxhk+k2ml2foxKlXZtcouQjM9Dpa53gC/BAjznJxVTGWuN+jgU
        eWuguPYbLk8hl6FnNxnP/PR/XmstI/EUGY8ZVCzESWhrF2Di06JA9Ves7dFCqBICKABpvsGKFxpp
        TUhjsgC1oFRa5Nhl9uCoperPUyd1zdd5QgIgHzJhNzu2oZaTGxoxUpb4t4b+5HOJCwh+SuEexSrV
        jDtmGPpHYuPx785f7uj6chuiahAVK+gVOBjEauBCIBM+tuKAj4Y0n6AhneAbHYuU3WSTSgwzLJNa
        UeIpPLPTtQA7QE+rGpUHBor3E/0qQnb98Z+Xv+CcMapMTxSIcfzJOz9ovJHjVzrmtNbQnrWtaWR3
        OzeDlYs2i8+OuTwWr8Kz6lK6o/o6b356bxuuBS4uKIsn9ZOIYxEq7D9TPpzxpn6M4i0fNWmWih0c
        ydWRTp5bhC23WdXs0vOdt9ZZ/oEncb2FqSeVvGljTa0+xdTbfW13pEzX8k4yakGZhlpaDD8R0kFt
        zMVepkMgO2BgCCFLRncTS/BxEacBcoBiNvk8UbGz/MFzsSRiNwa5QLHzW9YSHdF/DAnyvWfVr1oX
        m1QZPl+unvADMTZZWBCj3kZd6bn3+Kzfyw9evhikqf3m5OBguMgWe4y+5/Q8DZrnNLfUJZPDq/eT
        G819XXuIGXNtWvPlOZxCp2OxsgZXeG26x63XPircJLT/48SM9/GbsBduuDmY2onGOgVpXndOKtuq
        eHvVtUj5/DUE25ur6PUXhNmzdyfIgXsaCl0U3foZb6vf5lMlLD9uCxzsu2ZBPeqG8U+ev8nTOXp7
        ix0EQazmwrtzddfdpb7auFMHFFtRfCTEVIv1eVgtg40Dnbudlcur2Vjv/uJhuQXeEgVhvn1X97oq
        YrU+G/OcGkDYQdAzurepns2aeB89dklIGPbVAEkjnRgzHrbPsvzQGos24luXDRK6QEkAVG6LUasq
        XpCfBubsFnw3y24MPdM3E1tBCjycIaOvsXOXrk1LttOL+qatHOOHW+7h9hcwKBav8GvL0pFc5xvc
        6adRqqduAHrPACGSWqdnfgASc+wK5x3dHC69YSLfkpGQW5RH5eAFCkTxPXNnw3zDTkUN2Y6Ceh5m
        jgpU9EJmyK+7lMvXYKUa6HqPkYL7gIEuI/RAJCcWNG1Xy7ucT4qQP8jinb/MiMqq2cNIkuICRgOK
        PDxZNVUyiuDPhOn501UDryp06QFmt8CMEdS1UwQ/tfLJfEsef4FRDeeMD3+xFBCJXEwHEiWLTolh
        HvAIsqy+KIOpja5XV2leCd/16wR/zxpcff1AadaVDf8HcZ/+ZMKZprjVqLXbcYPB93739awambSV
        drvy/oKyvVv8sE76hO+QB041G5om18VQ+aKjdW6jgUnuS1wXRbrzRO6Mq+lAxBifsBOPaL3v6XNA
        Xy9/3reMSAKKC6qXW5mpwlnnsl8g7j/pBu1rcx+ZsLiymZhIwgZ91sM+tu4wyoy3Sdf881xALY6G
        hZKt2lu/abwNcCv9/tiSjx7FZUPzH3Vkrqd44VYYvd9ReK4je5GalQ45UIXct+vjOCdd889HO6eA
        IDyosZjZis2JL9KL2mATBba4oF0AYPe86rpDFdbZOL9PQHYusmvL4FRMzO+np/++aehV4RYry9FE
        DnilvPcVvjjOQxRbKWvJQLTxookbGWK2wEQ0G/X53dBG8S1Ovy+HIAIdd4Lq/qEGqrC3FfYh0gZo
        uReqHmO8OfVJ4f4qk+gDr8OTnxiqHdVPaIzerD+U/8AETGVDnAY/xAsmVk2gawltdLP7GMkVBBdb
        tepjyeGgEyobCIV3MIjtOpK8I0d017AaUQe7xLgFKRJ3BJHuWHk3TU7bWEhx3X5asZdYXROr1mY9
        3kxsG+G7hYQRZUYIBkoryUgglWIwpbCvHdZmQTVaKyluSQyWCpxaHSnUyOBr2I9Q+pdodps1fKGD
        BCVW8ZWzkwAjfq28BteA5VE0OKVF94n0ZgzmM1NceH+03mWFTSI/XwUdUouzbn8jBpQdKpNNuj7s
        63OJhKag5u8OGb8XM1LwneQlkDA2dnAIIJeWV6sRVPcPu9qyu7mqrYa/dyunySVM3gefGA04BXSS
        NKST3lLJ3P5SyDvKwmldtyymL497y2Cr5OXjrPMrsqnvE/xMeAKhpe5LMokMf/gvM2ZAuuCaDSpe
        byx1c8PlcNnwcOzfvShs2Nw6EfsJ+un1YLtla5jhhIr2oD8+EYNFdUlQdN/UEtINDRQbzg8gKZDG
        44eDS3dnI/KX0ucOq8qUJ3YWPKnmbFrWpqiZbW+Emt9MaHbuqGMrEuvmjtQDi9syOmrlDmrcO+5g
        XDTvOV9ibog/zbjZJ1x35lpVvV70h4pyJmyxv62deOVODuKDZVhnwnkG8I4ZxdQSklC7jZFKEYBX
        wwC1SlQTjfWRPpBQDdA5xwgpaoZfZjphflXwJgxwV/AWmp08OfB3yglbskPai2jvjUN8viiTfd+8
        onji30kPVMjmSfIVADeS227rKP2c6afoPhvMQAdYTMjnreA+hZcbOSaMQl/ckfNxGHBBztB3UrA0
        clnuqaiZW/Kah3F2fcTzdPpc3MpmCiaoOSIJ8mTJoBWAYSmeG6hPEVK6d/Qy/CBfrf6Rsjti4bOu
        3sqxbzrjuwEivNsVDiOoBqC+fSN6Jxpv5B1OAKMDvAO+UYdzvVdcmaBYjAVCUcOk0SCS9572sCsL
        9otnMWVde54088MxyfpSVQB5GSeNNtnLOCXILUlfarSIyrpBbmaWLk6nrVzTN56bE10IxoA1MxIE
        V13yY03TOOo1Ty3u58N70wRTUN6C71vVIhlTmqWHI9eM+q/NKRM5PkkSQObGFWTgHXTDUqa1W5fA
        0xcYoPgje7xwUuTjTUl9ROIB18fXIcjiQQhq2DjWL3+G/HznghwsYTMUlUpumBeVtaJWSzUddcq1
        Pd+nWJt09QS/QXQ/3Uu37c9Zok+9xHcHwm/DHEhGEheeQPHoPGTkeFOmV8jzGal8Rfi0t2Rxr1wV
        7Cn25EzQQr2vOjc8/dIwUppkay22LkSnhPYz9NYrb3/lacg/TxuQ7TcuwgwzVh9KywwnqaYjseJL
        5WrVtb4snHmtLOkViQ/8zABIiZt2M5X8JP6v3o4prcU3UyplVgLCsCuOKiJLlsiyiCLEg8TJpyW6
        H4E7a+sA1Qf9uL42xnAVtNWTX4SVDMUMJCOQ6G+aWNSjOL+ifNig5HhvxHqTrLfDPBckTTIgMzls
        wlgXe4VRp6wWlbBy3bN3jFTZT2BcLNlwSoRuKHcjuT6otr2SAO5DWMOIEMsdwgmHyNfoBSIRMqMr
        q0WOtbryqE449+S9A+UX6Sd/fYprQb63b6W9usXGiRW75rwdlWvNFNGebza5LGlvCGOvSth4NYqF
        ZMxoEluGGrYMV9/feBIyIdcJpazYQeo51TekCeFR3qFiVEqSnTvWPvaezFkjCRzWynhCbemXMdZC
        O10i+KFqq6WjNxrEpxX4OqAduEahvcqPKvB3nWAL2qKSZR58hJjOYauAR/58exuDRtQwrgCoF0II
        zPuue0hA/RhJNdMd02vmHlF/YeQu/cTb6eC7CI/qGxwpfyyxNn5Ch2ynKOOMpgtve8dtaEShUPVy
        MBuwf22Evi7WgQWfcpX8b3f+5gTzQRIm1bTCzQS1QAlV6TkFozPT3Sc/j7r4ZpcbSDeSujG8VKfU
        ARJDC17cmDvkf9GJuO6TWBLV2yaYfrgpGnYc2q/k80MqieWRg+ZU1ofTuXypywJ9NacWqXxIjyuC
        t2L2NDuMFz/3jmGaB3u4lWy/Q3p4+8OzVj3539QhERj97o81U9TY3i9losdn4LxF1nOKEc0K1nwi
        WcV28K6vSpnTt19XtRx73DMDNVol+iNqPy9Nt1azBgoqotz6sujmIPgNiBxU2XdvTqPskeKgxVF2
        R8bhjqqWTynIYaRVy3rAmhrUpcGMgq3/yfkWRbd0tyiuiXedMXPIeSONnD9jMeURPdpFRM8snxe5
        iN39b9UJzQyZn1vfh4QPAjaOUlZvpKwNKYDAADcqvAyijkRzdpw5VXMZP1mcgZWk+pqery5CtfqG
        GNAQm1uZzmZdnjWrkJ18QzkyCwAVmRJ0XcKY/wRv1MiNJbX1UjM0IL2IoroYjkkPnK+pO4zjtyyf
        fMHyw4PeIz4AsOEvUFVDvqMF0fM1iOlipTDLPVP+fdzfG2Y+GszxrR/WyIkn0fdFwml4+RBvUe/U
        M2MP207U+DC4uFCE4vbreLlIwXD9VvTJfqGx4z/dzJW7J4wOGx+q0Zg3eC5NuOvl2eDu7GxYx3W4
        QFcQ0EJpljgvZJmM1FpasozS94KPHiPV/EfsQI8nGwIamqetyhPu7IN+m7aROrWvMsWW5NJFycjr
        4WbOne/bORFmykiaLfKbp9+4pgnTGua/8p9wHB76uVlfxwnYYqIGdHmaHeFZDQhde86IBI17gtI7
        IgZHV9SVkN7ga1PxiNbMpc+CLXu/klYkrvkyizt4TlMlLxrCS/65yRTZhro2wujDUMuibOHL1Rw5
        Jp6LIo+RQZN5h6MIA1nA4XIEbDgVxQBqNE+BwnKJF86Pd88SsdtOR51GnsrKK62rBsmx7azAGwGK
        Mu33a7g6Tuv6KnWyWsov/vgYR1x9Df2CeYkfL6CbNzwUlB6UmXyl0kpKCe7qayoee0gVtfaiRLkt
        L/64mkW2+Mdrz4Wr3FJUPlY9B91UnFu3PwfXuahZ4zz4+dUdITodVtQVms/CJ905GYndReVD7QV1
        fnKr/fFwvfJbBbsKZa5yIR7IW3FiB6qv3RClpqniJWYJi8liB5ZCKpKo2OGBfpvRfkvbFAvq+7Zd
        OGdrUlgGpXAMDBZcgqh07kKFvdgkN5EMXNb6Ku0CuutEIrat+jb8j1tXn4yYQxYi1tp6Rhr9RCxX
        a6pNxyzUaaDYHBZHFS3iZM87ANo+kl3xzYvFCiDNTSpO5t/6u9L5xashC6vusfaVynNbGojpp7Fd
        3JepkOMIbSEMtubTrFT6U2JWbVKSzqHIjFcQ7vi44vcSvzxZqsyciykpdThqFKqVzGyNtrPfxOeQ
        91MIdJDNykmdyq1ybpi0YJC9upLq/wZEdYPCFq4I8HXG5/MKajxhVPEqcRRDMLYT4lmUg1KhpyV5
        yNxdbnBOjQM3Fbfh99VKHaOZulQv4cRNprsU1R8ZT/TcFJ07o9yUUVI464NQycsE0LQZHro+cojq
        n7cmZRIaxwbKl07Y6hThghjgaz9btPFbNuF4meha4rZcsENCyUsQ9yYQxi2jhCDc30kaUJpDsyrs
        diRfWdVgKpYwG8/6jq5JjU/821cwM3zYVNUn2GiiRKFhahd/iAV6kQk0KdYoy7s6Xi6UJri3jHcd
        9xa2PT9kIRk9HB6fU/GPkQtswNLlARJfX3R7L9By2jjzDZIq/qjg7wWIjPt8jC6wLaDiUibz9k/y
        Sb0v9tJTEJPgzLcPe5pZ+QUuHKOkBVwbznZLgeAXF2xx+y4pWzgFl7JtDJNaKkXP05RPCm0r7tad
        /hpFkKInWqfG53ieLxOEMi00tk0+1QaCNV2xsL4BRw8LwH7n2pcijRHl/bcH+4n1mjA/OSwAufEL
        Ng3E6EsmtLcKbQ2wW+wb9hvnBv09E/qzivjYQS9HpaliKEEzYkZ1rIoRRRjDqVbuzQJP/s/vloUa
        rA5FXVzLT48rrZXgfRKixWFKrES/EJYw0/C1MAMYhFuoaqOrGJjA/QTnXEhLCMD33nDWXiCnK8Ri
        kiyi/ys6q+taGjqJSRr6SVHtBr07KJ8tzFX8aeLULHTkkK9TJPbMYV6vA25MlzUdy6X4M7Hq9A4x
        68SvD9/k2L6s8oeXv5myV9KUntUSKcwSfmhwUoZqWWQ3/e7vrAbHeVMFJrrTJnnJ2VVY4sx+D2YK
        BF0d7H0v0yYS4Ve4NfrLm9pJ037VG0hFDo1bx8hhsidrLRHMzNwIpPwLKwLSi96gfxIIrD8XKW27
        zN5CMxvSAH11psiNNwDxp5uYQegk18d1svxRpi0fJ562FMc8ao+fJRkrAjgvKIQvqfPnItkOSP0I
        AdPEb4OsE7eY1rOd8oE/i3iY80wGg+fl9dic1fvkHgndPkT7BDqJV8vPo+w5L8+T+LzDzTgbg0s2
        MQ24503a032wzsCgi103cxGymrA4+YzpoV3LBnvq2gLxd+S5xOaJAcph3QHdpc4b41REXVK5PZ9w
        cXx5NSlnmZ6th0C1huM7bcf6lBrLm1u8Iw3S+AQKB4H6GZx0cXcj3QfJHfMUUT7Pk1zLcJM0Id6H
        pyyqkjVLUfal3+GCUUtshp3PyYeOo7Cz9MnqoTaZB9D3kyMVyyYZ+AGpIWfgEeVUCqeCB/8cD0Od
        DK9fAwqalManjIByNKbScL1TTCydEaCOPCxelchX3oQeuWWND4iRIQSCOFIVoCkefDaBwFHsxCow
        sh2Utx3afH7M6B7BG1+uWfiRChIUJt0RkxRCjhlTDcf2yDP44ZfK41FM+NgMTMJopQP2G3218W+g
        XMELPOEcPQovLzbQokGThsrpGFqOpj+UB5K0MgUrx7BhGlAlvOfBvoanD4XtVz10MiCbXRZTYPqQ
        TwbiV9Y6uunrF8T0AZ6HUe9HJ8+BboGwhjzc+DEZP/Atrcn9yp4k3gxRFy1o3QQd6nflIB4cvIvm
        ZPQpZoRokVdorkrJjH/ix4mVh/kcKVN+KPez8+8k2kdAioS6DOEcFiickalIJ4dKrdx0hOXUCvIO
        tIzQpwREQZxjMTRec8K6YsII/Qjr+Fmt+cNMCwj1vRVqFVGTRuqxTBVN7I/HVoba0cA+12Nrg8WY
        Zdx0oxsBfgwIaXZoBuA68VmfSFkxHX1lUT8FC3xHEFqZN4HQmUA4AjFQw3eP0bM3svRoGQ+RQnkG
        hF/fY013UtpzIku/Z2eMAh+a9OwsNeTCDG+9HQvbgF4OPmHBIUpXUcTY8WCN4T1WxovVpGgM2cK8
        nzZAMXv0GCWrOCGrsB1w1QfufUa4ziCq0M6MNYbR3vOrDXY6sRUnf/P6Mb/e/h3eZUCQb3MmFK90
        R1JmbmvxUpcMigvmoAtsUaxZ9lMXK+hh3m9nep9ycrvh4w+usZQx7ABSwGPlaAsJw6eTNsC1PFUq
        iEPVmJ7Al218gJjt+7dcO//61//p737/HMg/B/LPgfxzIP8cyD8H8s+B/HMg/xzIPwfyz4H8cyD/
        HMg/B/LPgfxzIP8cyD8H8s+B/HMg/xzIPwfyz4H8cyD/HMg/B/LPgfxzIP8cyD8H8s+B/HMg/xzI
        Pwfyz4H8cyD/HMg/B/LPgfxzIP/fOZD/+78z/+vf//5vHczJNoMNCwA=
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
