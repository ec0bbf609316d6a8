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
      string: '{"sheets":[{"properties":{"sheetId":0,"title":"Sheet1","sheetType":"GRID","gridProperties":{"rowCount":1000,"columnCount":26}}}]}'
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28effectiveValue%2CuserEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Sheet1%27&prettyPrint=false
  response:
    body:
      string: '{"sheets":[{"properties":{"sheetId":0,"title":"Sheet1","sheetType":"GRID","gridProperties":{"rowCount":1000,"columnCount":26}},"data":[{}]}]}'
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
      string: '{"sheets":[{"properties":{"sheetId":0,"title":"Sheet1","sheetType":"GRID","gridProperties":{"rowCount":1000,"columnCount":26}}}]}'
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28effectiveValue%2CuserEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Sheet1%27&prettyPrint=false
  response:
    body:
      string: '{"sheets":[{"properties":{"sheetId":0,"title":"Sheet1","sheetType":"GRID","gridProperties":{"rowCount":1000,"columnCount":26}},"data":[{}]}]}'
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28effectiveValue%2CuserEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Sheet1%27&prettyPrint=false
  response:
    body:
      string: '{"sheets":[{"properties":{"sheetId":0,"title":"Sheet1","sheetType":"GRID","gridProperties":{"rowCount":1000,"columnCount":26}},"data":[{}]}]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '{"requests": [{"createDeveloperMetadata": {"developerMetadata": {"metadataId":
      1, "metadataKey": "commish.commit", "metadataValue": "new 1.", "location": {"spreadsheet":
      true}, "visibility": "DOCUMENT"}}}, {"updateSheetProperties": {"properties":
      {"sheetId": 0, "title": "Commish is removing 0"}, "fields": "title"}}, {"addSheet":
      {"properties": {"sheetId": 2, "title": "Commish Front Page", "hidden": false,
      "gridProperties": {"rowCount": 16, "columnCount": 4, "frozenRowCount": 0}, "tabColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"addSheet":
      {"properties": {"sheetId": 3, "title": "Commish Desk", "hidden": false, "gridProperties":
      {"rowCount": 15, "columnCount": 4, "frozenRowCount": 0}, "tabColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"addSheet": {"properties":
      {"sheetId": 4, "title": "Copper Falls Mules", "hidden": false, "gridProperties":
      {"rowCount": 52, "columnCount": 14, "frozenRowCount": 1}, "tabColorStyle": {"rgbColor":
      {"red": 0.0941, "green": 0.5882, "blue": 0.8235}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 96}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 68}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 7, "endIndex":
      8}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 8, "endIndex":
      9}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 9, "endIndex":
      10}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 10, "endIndex":
      11}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 11, "endIndex":
      12}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 12, "endIndex":
      13}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 13, "endIndex":
      14}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 14}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0941, "green": 0.5882,
      "blue": 0.8235}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 12}, "horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 8, "endRowIndex": 9,
      "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0941,
      "green": 0.5882, "blue": 0.8235}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 9, "endRowIndex": 16,
      "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.851, "green": 0.9333, "blue": 0.9725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell": {"range":
      {"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 0,
      "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 16, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.851, "green": 0.9333, "blue": 0.9725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 17, "endRowIndex":
      18, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 18, "endRowIndex":
      19, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 19, "endRowIndex":
      20, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 20, "endRowIndex":
      21, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 23, "endRowIndex":
      24, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0941,
      "green": 0.5882, "blue": 0.8235}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 24, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.851, "green": 0.9333, "blue": 0.9725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 35, "endRowIndex":
      36, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0941,
      "green": 0.5882, "blue": 0.8235}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 36, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 36, "endRowIndex":
      37, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.851, "green": 0.9333, "blue": 0.9725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 36, "endRowIndex":
      37, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 44, "endRowIndex":
      45, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0941,
      "green": 0.5882, "blue": 0.8235}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 45, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 45, "endRowIndex":
      46, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.851, "green": 0.9333, "blue": 0.9725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 45, "endRowIndex":
      46, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"mergeCells": {"range": {"sheetId": 4, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 14}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 4, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 4,
      "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      4, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 4, "endColumnIndex":
      6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 4, "startRowIndex":
      4, "endRowIndex": 5, "startColumnIndex": 4, "endColumnIndex": 6}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 4, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 4, "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}},
      {"mergeCells": {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 4, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 4, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 7,
      "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      4, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9, "endColumnIndex":
      12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 4, "startRowIndex":
      3, "endRowIndex": 4, "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 4, "startRowIndex": 3, "endRowIndex":
      4, "startColumnIndex": 9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}},
      {"mergeCells": {"range": {"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 7,
      "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      4, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 9, "endColumnIndex":
      12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 4, "startRowIndex":
      6, "endRowIndex": 7, "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 4, "startRowIndex": 6, "endRowIndex":
      7, "startColumnIndex": 9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}},
      {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex": 4, "endRowIndex":
      5, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Conservative"}, {"userEnteredValue": "Neutral"}, {"userEnteredValue": "Aggressive"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex":
      5, "endRowIndex": 6, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Farm First"}, {"userEnteredValue": "Mixed"}, {"userEnteredValue": "Win Now"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex":
      6, "endRowIndex": 7, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Pitching Focused"}, {"userEnteredValue": "Balanced"}, {"userEnteredValue":
      "Offense Focused"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 4, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9,
      "endColumnIndex": 10}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "Pitcher''s Park"}, {"userEnteredValue":
      "Pitcher''s Park\u2022"}, {"userEnteredValue": "neutral"}, {"userEnteredValue":
      "Hitter''s Park\u2022"}, {"userEnteredValue": "Hitter''s Park"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex": 10,
      "endRowIndex": 16, "startColumnIndex": 3, "endColumnIndex": 4}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      4, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 5, "endColumnIndex":
      6}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"},
      {"userEnteredValue": "neutral"}, {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue":
      "SHAKY"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      4, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 9, "endColumnIndex":
      10}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex": 17,
      "endRowIndex": 22, "startColumnIndex": 5, "endColumnIndex": 6}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"}, {"userEnteredValue": "neutral"},
      {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue": "SHAKY"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex": 17,
      "endRowIndex": 22, "startColumnIndex": 9, "endColumnIndex": 10}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      4, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex": 3, "endColumnIndex":
      4}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex":
      4, "endColumnIndex": 5}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 5, "endColumnIndex": 6}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      4, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex": 6, "endColumnIndex":
      7}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex":
      11, "endColumnIndex": 12}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "5E"}, {"userEnteredValue":
      "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue":
      "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 4, "startRowIndex": 46, "endRowIndex": 52, "startColumnIndex":
      8, "endColumnIndex": 9}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "5E"}, {"userEnteredValue":
      "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue":
      "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi": true}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "HIGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "HIGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "LOW\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "LOW"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "STRONG"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "STRONG\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "WEAK\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "WEAK"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "SOLID"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "SOLID\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "POROUS\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "POROUS"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 4, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 5, "title": "Gray Falls Gulls", "hidden": false,
      "gridProperties": {"rowCount": 52, "columnCount": 14, "frozenRowCount": 1},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.3059, "blue": 0.4745}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 5, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 96}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 5, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 173},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      5, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      54}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      5, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      110}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      5, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      68}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      5, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      5, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      5, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      5, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      5, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      5, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 11, "endIndex": 12}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 12, "endIndex": 13}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 75}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      14}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.3059, "blue": 0.4745}}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 12}, "horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 8, "endRowIndex": 9,
      "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.3059, "blue": 0.4745}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 9, "endRowIndex": 16,
      "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.8549, "green": 0.8863, "blue": 0.9137}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell": {"range":
      {"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 0,
      "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 16, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.8549, "green": 0.8863, "blue": 0.9137}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 17, "endRowIndex":
      18, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 18, "endRowIndex":
      19, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 19, "endRowIndex":
      20, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 20, "endRowIndex":
      21, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 23, "endRowIndex":
      24, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.3059, "blue": 0.4745}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 24, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.8549, "green": 0.8863, "blue": 0.9137}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 35, "endRowIndex":
      36, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.3059, "blue": 0.4745}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 36, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 36, "endRowIndex":
      37, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.8549, "green": 0.8863, "blue": 0.9137}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 36, "endRowIndex":
      37, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 44, "endRowIndex":
      45, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.3059, "blue": 0.4745}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 45, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 45, "endRowIndex":
      46, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.8549, "green": 0.8863, "blue": 0.9137}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 45, "endRowIndex":
      46, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"mergeCells": {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 14}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 5, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 4,
      "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      5, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 4, "endColumnIndex":
      6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 5, "startRowIndex":
      4, "endRowIndex": 5, "startColumnIndex": 4, "endColumnIndex": 6}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 5, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 4, "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}},
      {"mergeCells": {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 5, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 5, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 7,
      "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      5, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9, "endColumnIndex":
      12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 5, "startRowIndex":
      3, "endRowIndex": 4, "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 5, "startRowIndex": 3, "endRowIndex":
      4, "startColumnIndex": 9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}},
      {"mergeCells": {"range": {"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 7,
      "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      5, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 9, "endColumnIndex":
      12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 5, "startRowIndex":
      6, "endRowIndex": 7, "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 5, "startRowIndex": 6, "endRowIndex":
      7, "startColumnIndex": 9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}},
      {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 4, "endRowIndex":
      5, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Conservative"}, {"userEnteredValue": "Neutral"}, {"userEnteredValue": "Aggressive"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex":
      5, "endRowIndex": 6, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Farm First"}, {"userEnteredValue": "Mixed"}, {"userEnteredValue": "Win Now"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex":
      6, "endRowIndex": 7, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Pitching Focused"}, {"userEnteredValue": "Balanced"}, {"userEnteredValue":
      "Offense Focused"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 5, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9,
      "endColumnIndex": 10}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "Pitcher''s Park"}, {"userEnteredValue":
      "Pitcher''s Park\u2022"}, {"userEnteredValue": "neutral"}, {"userEnteredValue":
      "Hitter''s Park\u2022"}, {"userEnteredValue": "Hitter''s Park"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 10,
      "endRowIndex": 16, "startColumnIndex": 3, "endColumnIndex": 4}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      5, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 5, "endColumnIndex":
      6}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"},
      {"userEnteredValue": "neutral"}, {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue":
      "SHAKY"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      5, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 9, "endColumnIndex":
      10}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 17,
      "endRowIndex": 22, "startColumnIndex": 5, "endColumnIndex": 6}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"}, {"userEnteredValue": "neutral"},
      {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue": "SHAKY"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 17,
      "endRowIndex": 22, "startColumnIndex": 9, "endColumnIndex": 10}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      5, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex": 3, "endColumnIndex":
      4}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex":
      4, "endColumnIndex": 5}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 5, "endColumnIndex": 6}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      5, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex": 6, "endColumnIndex":
      7}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex":
      11, "endColumnIndex": 12}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "5E"}, {"userEnteredValue":
      "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue":
      "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 5, "startRowIndex": 46, "endRowIndex": 52, "startColumnIndex":
      8, "endColumnIndex": 9}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "5E"}, {"userEnteredValue":
      "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue":
      "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi": true}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "HIGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "HIGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "LOW\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "LOW"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "STRONG"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "STRONG\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "WEAK\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "WEAK"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "SOLID"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "SOLID\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "POROUS\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "POROUS"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 5, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 6, "title": "Stonebrook Lancers", "hidden": false,
      "gridProperties": {"rowCount": 52, "columnCount": 14, "frozenRowCount": 1},
      "tabColorStyle": {"rgbColor": {"red": 0.7882, "green": 0.502, "blue": 0.0627}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 6, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 96}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 6, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 173},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      54}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      110}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      68}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 11, "endIndex": 12}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 12, "endIndex": 13}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 75}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      6, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      14}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.7882, "green": 0.502, "blue": 0.0627}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 12}, "horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 8, "endRowIndex": 9,
      "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.7882,
      "green": 0.502, "blue": 0.0627}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 9, "endRowIndex": 16,
      "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9647, "green": 0.9176, "blue": 0.8471}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell": {"range":
      {"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 0,
      "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 16, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9647, "green": 0.9176, "blue": 0.8471}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 17, "endRowIndex":
      18, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 18, "endRowIndex":
      19, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 19, "endRowIndex":
      20, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 20, "endRowIndex":
      21, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 23, "endRowIndex":
      24, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.7882,
      "green": 0.502, "blue": 0.0627}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 24, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9647, "green": 0.9176, "blue": 0.8471}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 35, "endRowIndex":
      36, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.7882,
      "green": 0.502, "blue": 0.0627}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 36, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 36, "endRowIndex":
      37, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9647, "green": 0.9176, "blue": 0.8471}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 36, "endRowIndex":
      37, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 44, "endRowIndex":
      45, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.7882,
      "green": 0.502, "blue": 0.0627}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 45, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 45, "endRowIndex":
      46, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9647, "green": 0.9176, "blue": 0.8471}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 45, "endRowIndex":
      46, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"mergeCells": {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 14}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 4,
      "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      6, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 4, "endColumnIndex":
      6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 6, "startRowIndex":
      4, "endRowIndex": 5, "startColumnIndex": 4, "endColumnIndex": 6}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 6, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 4, "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}},
      {"mergeCells": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 7,
      "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      6, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9, "endColumnIndex":
      12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 6, "startRowIndex":
      3, "endRowIndex": 4, "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 6, "startRowIndex": 3, "endRowIndex":
      4, "startColumnIndex": 9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}},
      {"mergeCells": {"range": {"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 7,
      "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      6, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 9, "endColumnIndex":
      12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 6, "startRowIndex":
      6, "endRowIndex": 7, "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 6, "startRowIndex": 6, "endRowIndex":
      7, "startColumnIndex": 9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}},
      {"setDataValidation": {"range": {"sheetId": 6, "startRowIndex": 4, "endRowIndex":
      5, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Conservative"}, {"userEnteredValue": "Neutral"}, {"userEnteredValue": "Aggressive"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 6, "startRowIndex":
      5, "endRowIndex": 6, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Farm First"}, {"userEnteredValue": "Mixed"}, {"userEnteredValue": "Win Now"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 6, "startRowIndex":
      6, "endRowIndex": 7, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Pitching Focused"}, {"userEnteredValue": "Balanced"}, {"userEnteredValue":
      "Offense Focused"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9,
      "endColumnIndex": 10}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "Pitcher''s Park"}, {"userEnteredValue":
      "Pitcher''s Park\u2022"}, {"userEnteredValue": "neutral"}, {"userEnteredValue":
      "Hitter''s Park\u2022"}, {"userEnteredValue": "Hitter''s Park"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 6, "startRowIndex": 10,
      "endRowIndex": 16, "startColumnIndex": 3, "endColumnIndex": 4}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      6, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 5, "endColumnIndex":
      6}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"},
      {"userEnteredValue": "neutral"}, {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue":
      "SHAKY"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      6, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 9, "endColumnIndex":
      10}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 6, "startRowIndex": 17,
      "endRowIndex": 22, "startColumnIndex": 5, "endColumnIndex": 6}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"}, {"userEnteredValue": "neutral"},
      {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue": "SHAKY"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 6, "startRowIndex": 17,
      "endRowIndex": 22, "startColumnIndex": 9, "endColumnIndex": 10}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      6, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex": 3, "endColumnIndex":
      4}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex":
      4, "endColumnIndex": 5}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 6, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 5, "endColumnIndex": 6}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      6, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex": 6, "endColumnIndex":
      7}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex":
      11, "endColumnIndex": 12}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "5E"}, {"userEnteredValue":
      "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue":
      "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 6, "startRowIndex": 46, "endRowIndex": 52, "startColumnIndex":
      8, "endColumnIndex": 9}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "5E"}, {"userEnteredValue":
      "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue":
      "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi": true}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "HIGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "HIGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "LOW\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "LOW"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "STRONG"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "STRONG\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "WEAK\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "WEAK"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "SOLID"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "SOLID\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "POROUS\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "POROUS"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 7, "title": "Oak Bay Otters", "hidden": false, "gridProperties":
      {"rowCount": 52, "columnCount": 14, "frozenRowCount": 1}, "tabColorStyle": {"rgbColor":
      {"red": 0.5569, "green": 0.2667, "blue": 0.7843}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 96}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 68}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 7, "endIndex":
      8}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 8, "endIndex":
      9}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 9, "endIndex":
      10}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 10, "endIndex":
      11}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 11, "endIndex":
      12}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 12, "endIndex":
      13}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 7, "dimension": "COLUMNS", "startIndex": 13, "endIndex":
      14}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 14}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.5569, "green": 0.2667,
      "blue": 0.7843}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 12}, "horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 8, "endRowIndex": 9,
      "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.5569,
      "green": 0.2667, "blue": 0.7843}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 9, "endRowIndex": 16,
      "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9294, "green": 0.8784, "blue": 0.9647}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell": {"range":
      {"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 0,
      "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 16, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9294, "green": 0.8784, "blue": 0.9647}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 17, "endRowIndex":
      18, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 18, "endRowIndex":
      19, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 19, "endRowIndex":
      20, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 20, "endRowIndex":
      21, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 23, "endRowIndex":
      24, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.5569,
      "green": 0.2667, "blue": 0.7843}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 24, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9294, "green": 0.8784, "blue": 0.9647}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 35, "endRowIndex":
      36, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.5569,
      "green": 0.2667, "blue": 0.7843}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 36, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 36, "endRowIndex":
      37, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9294, "green": 0.8784, "blue": 0.9647}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 36, "endRowIndex":
      37, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 44, "endRowIndex":
      45, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.5569,
      "green": 0.2667, "blue": 0.7843}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 45, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 45, "endRowIndex":
      46, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9294, "green": 0.8784, "blue": 0.9647}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 45, "endRowIndex":
      46, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"mergeCells": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 14}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 7, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 4,
      "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      7, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 4, "endColumnIndex":
      6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 7, "startRowIndex":
      4, "endRowIndex": 5, "startColumnIndex": 4, "endColumnIndex": 6}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 7, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 4, "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}},
      {"mergeCells": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 7, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 7,
      "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      7, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9, "endColumnIndex":
      12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 7, "startRowIndex":
      3, "endRowIndex": 4, "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 7, "startRowIndex": 3, "endRowIndex":
      4, "startColumnIndex": 9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}},
      {"mergeCells": {"range": {"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 7,
      "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      7, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 9, "endColumnIndex":
      12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 7, "startRowIndex":
      6, "endRowIndex": 7, "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 7, "startRowIndex": 6, "endRowIndex":
      7, "startColumnIndex": 9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}},
      {"setDataValidation": {"range": {"sheetId": 7, "startRowIndex": 4, "endRowIndex":
      5, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Conservative"}, {"userEnteredValue": "Neutral"}, {"userEnteredValue": "Aggressive"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 7, "startRowIndex":
      5, "endRowIndex": 6, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Farm First"}, {"userEnteredValue": "Mixed"}, {"userEnteredValue": "Win Now"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 7, "startRowIndex":
      6, "endRowIndex": 7, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Pitching Focused"}, {"userEnteredValue": "Balanced"}, {"userEnteredValue":
      "Offense Focused"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 7, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9,
      "endColumnIndex": 10}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "Pitcher''s Park"}, {"userEnteredValue":
      "Pitcher''s Park\u2022"}, {"userEnteredValue": "neutral"}, {"userEnteredValue":
      "Hitter''s Park\u2022"}, {"userEnteredValue": "Hitter''s Park"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 7, "startRowIndex": 10,
      "endRowIndex": 16, "startColumnIndex": 3, "endColumnIndex": 4}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      7, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 5, "endColumnIndex":
      6}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"},
      {"userEnteredValue": "neutral"}, {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue":
      "SHAKY"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      7, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 9, "endColumnIndex":
      10}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 7, "startRowIndex": 17,
      "endRowIndex": 22, "startColumnIndex": 5, "endColumnIndex": 6}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"}, {"userEnteredValue": "neutral"},
      {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue": "SHAKY"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 7, "startRowIndex": 17,
      "endRowIndex": 22, "startColumnIndex": 9, "endColumnIndex": 10}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      7, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex": 3, "endColumnIndex":
      4}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex":
      4, "endColumnIndex": 5}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 7, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 5, "endColumnIndex": 6}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      7, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex": 6, "endColumnIndex":
      7}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34, "startColumnIndex":
      11, "endColumnIndex": 12}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "5E"}, {"userEnteredValue":
      "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue":
      "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 7, "startRowIndex": 46, "endRowIndex": 52, "startColumnIndex":
      8, "endColumnIndex": 9}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "5E"}, {"userEnteredValue":
      "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue":
      "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi": true}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "HIGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "HIGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "LOW\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "LOW"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "STRONG"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "STRONG\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "WEAK\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "WEAK"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "SOLID"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "SOLID\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "POROUS\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "POROUS"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 7, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 8, "title": "Commish Free Agents", "hidden": false,
      "gridProperties": {"rowCount": 1029, "columnCount": 21, "frozenRowCount": 2},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 8, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 8, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 173},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      68}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      19}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties": {"pixelSize":
      19}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 11, "endIndex": 12}, "properties":
      {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 12, "endIndex": 13}, "properties":
      {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 14, "endIndex": 15}, "properties":
      {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 15, "endIndex": 16}, "properties":
      {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 16, "endIndex": 17}, "properties":
      {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 17, "endIndex": 18}, "properties":
      {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 18, "endIndex": 19}, "properties":
      {"pixelSize": 68}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 19, "endIndex": 20}, "properties":
      {"pixelSize": 19}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 20, "endIndex": 21}, "properties":
      {"pixelSize": 19}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "fontSize":
      12, "foregroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue":
      0.3725}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "fontSize": 12, "foregroundColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 18, "endColumnIndex": 19}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 18, "endColumnIndex": 19}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex":
      1029, "startColumnIndex": 3, "endColumnIndex": 4}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex": 5, "endColumnIndex":
      6}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"},
      {"userEnteredValue": "neutral"}, {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue":
      "SHAKY"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex": 6, "endColumnIndex":
      7}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex":
      13, "endColumnIndex": 14}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 2,
      "endRowIndex": 1029, "startColumnIndex": 14, "endColumnIndex": 15}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      8, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex": 15, "endColumnIndex":
      16}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex":
      16, "endColumnIndex": 17}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 2,
      "endRowIndex": 1029, "startColumnIndex": 17, "endColumnIndex": 18}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "5E"}, {"userEnteredValue": "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue":
      "HK"}, {"userEnteredValue": "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi":
      true}}}, {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId": 8, "startRowIndex":
      2, "endRowIndex": 1029, "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule":
      {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format":
      {"backgroundColorStyle": {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue":
      0.7059}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId":
      8, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex": 3, "endColumnIndex":
      4}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue":
      "D"}]}, "format": {"backgroundColorStyle": {"rgbColor": {"red": 0.9765, "green":
      0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex":
      3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values":
      [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 8, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 9, "title": "Commish Schedule", "hidden": false,
      "gridProperties": {"rowCount": 1017, "columnCount": 8, "frozenRowCount": 1},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 9, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 33}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 9, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 75},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      9, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      425}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 9, "startRowIndex":
      1, "endRowIndex": 117, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "DATE", "pattern": "yyyy-mm-dd"}}}, "fields":
      "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 9}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.wrapStrategy"}},
      {"setDataValidation": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex":
      1017, "startColumnIndex": 6, "endColumnIndex": 7}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "table"}]}, "showCustomUi": true}}}, {"addSheet": {"properties": {"sheetId":
      10, "title": "Commish Clubs", "hidden": true, "gridProperties": {"rowCount":
      1005, "columnCount": 21, "frozenRowCount": 1}, "tabColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 187}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 145}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 152}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 68}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 117}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 7, "endIndex":
      8}, "properties": {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 8, "endIndex":
      9}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 9, "endIndex":
      10}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 10, "endIndex":
      11}, "properties": {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 11, "endIndex":
      12}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 12, "endIndex":
      13}, "properties": {"pixelSize": 453}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 13, "endIndex":
      14}, "properties": {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 14, "endIndex":
      15}, "properties": {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 15, "endIndex":
      16}, "properties": {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 16, "endIndex":
      17}, "properties": {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 17, "endIndex":
      18}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 18, "endIndex":
      19}, "properties": {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 19, "endIndex":
      20}, "properties": {"pixelSize": 313}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 20, "endIndex":
      21}, "properties": {"pixelSize": 187}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 18, "endColumnIndex": 19}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 19, "endColumnIndex": 20}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 20, "endColumnIndex": 21}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"setDataValidation": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1005, "startColumnIndex": 3, "endColumnIndex": 4}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      10, "startRowIndex": 1, "endRowIndex": 1005, "startColumnIndex": 4, "endColumnIndex":
      5}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "Small"}, {"userEnteredValue": "Medium"}, {"userEnteredValue":
      "Large"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      10, "startRowIndex": 1, "endRowIndex": 1005, "startColumnIndex": 18, "endColumnIndex":
      19}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yes"}]}, "showCustomUi": true}}}, {"addSheet":
      {"properties": {"sheetId": 11, "title": "Commish Standings", "hidden": false,
      "gridProperties": {"rowCount": 1005, "columnCount": 10, "frozenRowCount": 1},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 11, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 103}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 11, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 187},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      11, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties":
      {"pixelSize": 89}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      11, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}, "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 1, "endRowIndex":
      105, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 1, "endRowIndex":
      105, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 1, "endRowIndex":
      105, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 1, "endRowIndex":
      105, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 1, "endRowIndex":
      105, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 1, "endRowIndex":
      105, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 1, "endRowIndex":
      105, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 1, "endRowIndex":
      105, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 11, "startRowIndex": 1, "endRowIndex":
      105, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"numberFormat": {"type": "NUMBER", "pattern": ".000"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId": 11, "startRowIndex":
      1, "endRowIndex": 1005, "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule":
      {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format":
      {"backgroundColorStyle": {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue":
      0.7059}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId":
      11, "startRowIndex": 1, "endRowIndex": 1005, "startColumnIndex": 9, "endColumnIndex":
      10}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue":
      "D"}]}, "format": {"backgroundColorStyle": {"rgbColor": {"red": 0.9765, "green":
      0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 11, "startRowIndex": 1, "endRowIndex": 1005, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 11, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 11, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 11, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 11, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 12, "title": "Commish Players", "hidden": true, "gridProperties":
      {"rowCount": 1117, "columnCount": 19, "frozenRowCount": 1}, "tabColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 117}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 96}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 7, "endIndex":
      8}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 8, "endIndex":
      9}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 9, "endIndex":
      10}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 10, "endIndex":
      11}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 11, "endIndex":
      12}, "properties": {"pixelSize": 117}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 12, "endIndex":
      13}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 13, "endIndex":
      14}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 14, "endIndex":
      15}, "properties": {"pixelSize": 131}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 15, "endIndex":
      16}, "properties": {"pixelSize": 124}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 16, "endIndex":
      17}, "properties": {"pixelSize": 152}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 17, "endIndex":
      18}, "properties": {"pixelSize": 257}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 12, "dimension": "COLUMNS", "startIndex": 18, "endIndex":
      19}, "properties": {"pixelSize": 145}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 18, "endColumnIndex": 19}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 6, "endColumnIndex": 7}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "SP"}, {"userEnteredValue": "RP"}, {"userEnteredValue": "CL"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "C/1B"}, {"userEnteredValue": "1B"}, {"userEnteredValue":
      "3B"}, {"userEnteredValue": "CI"}, {"userEnteredValue": "2B"}, {"userEnteredValue":
      "SS"}, {"userEnteredValue": "MI"}, {"userEnteredValue": "LF"}, {"userEnteredValue":
      "CF"}, {"userEnteredValue": "RF"}, {"userEnteredValue": "OF"}, {"userEnteredValue":
      "DH"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 1, "endRowIndex": 1117, "startColumnIndex": 7, "endColumnIndex":
      8}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117, "startColumnIndex":
      8, "endColumnIndex": 9}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 12, "startRowIndex": 1,
      "endRowIndex": 1117, "startColumnIndex": 9, "endColumnIndex": 10}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      12, "startRowIndex": 1, "endRowIndex": 1117, "startColumnIndex": 10, "endColumnIndex":
      11}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117, "startColumnIndex":
      12, "endColumnIndex": 13}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}]}, "showCustomUi":
      true}}}, {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId": 12, "startRowIndex":
      1, "endRowIndex": 1117, "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule":
      {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format":
      {"backgroundColorStyle": {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue":
      0.7059}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId":
      12, "startRowIndex": 1, "endRowIndex": 1117, "startColumnIndex": 7, "endColumnIndex":
      8}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue":
      "D"}]}, "format": {"backgroundColorStyle": {"rgbColor": {"red": 0.9765, "green":
      0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117, "startColumnIndex":
      7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values":
      [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 12, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 13, "title": "Commish Layout", "hidden": true, "gridProperties":
      {"rowCount": 111, "columnCount": 5, "frozenRowCount": 2}, "tabColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 13, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 131}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 13, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 201}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 13, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 215}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 13, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 131}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 13, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 313}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 13, "startRowIndex": 0, "endRowIndex": 111, "startColumnIndex":
      0, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.numberFormat"}}, {"repeatCell":
      {"range": {"sheetId": 13, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"italic":
      true}}}, "fields": "userEnteredFormat.textFormat.italic"}}, {"repeatCell": {"range":
      {"sheetId": 13, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex": 0,
      "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 2, "endRowIndex":
      111, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"foregroundColorStyle": {"rgbColor": {"red": 0.349, "green":
      0.349, "blue": 0.349}}}}}, "fields": "userEnteredFormat.textFormat.foregroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 6, "endRowIndex":
      7, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 19, "endRowIndex":
      20, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 32, "endRowIndex":
      33, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 47, "endRowIndex":
      48, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 56, "endRowIndex":
      57, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 66, "endRowIndex":
      67, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 75, "endRowIndex":
      76, "startColumnIndex": 0, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9098, "green": 0.9255, "blue": 0.9569}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 2, "endRowIndex":
      111, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex": 2, "endRowIndex":
      3, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "rosters"}, {"userEnteredValue": "a list with a Team column"}, {"userEnteredValue":
      "free agents"}, {"userEnteredValue": "a depth chart"}, {"userEnteredValue":
      "ratings for the depth chart"}, {"userEnteredValue": "yours"}, {"userEnteredValue":
      "whatever is found"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 13, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "a depth chart"}, {"userEnteredValue": "ratings for the depth chart"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex": 4, "endRowIndex":
      5, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "rosters"}, {"userEnteredValue": "a list with a Team column"}, {"userEnteredValue":
      "free agents"}, {"userEnteredValue": "a depth chart"}, {"userEnteredValue":
      "ratings for the depth chart"}, {"userEnteredValue": "yours"}, {"userEnteredValue":
      "whatever is found"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 13, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 2,
      "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "rosters"}, {"userEnteredValue":
      "a list with a Team column"}, {"userEnteredValue": "free agents"}, {"userEnteredValue":
      "a depth chart"}, {"userEnteredValue": "ratings for the depth chart"}, {"userEnteredValue":
      "yours"}, {"userEnteredValue": "whatever is found"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex": 6, "endRowIndex":
      7, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "players"}, {"userEnteredValue": "more about the same players"}, {"userEnteredValue":
      "yours"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 7, "endRowIndex": 8, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Position"},
      {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 8, "endRowIndex": 9, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      9, "endRowIndex": 10, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      10, "endRowIndex": 11, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      11, "endRowIndex": 12, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      12, "endRowIndex": 13, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 13, "endRowIndex": 14, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Finder"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 14, "endRowIndex": 15, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Years"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"},
      {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 15, "endRowIndex": 16, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Prev Season"},
      {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 16, "endRowIndex": 17, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      17, "endRowIndex": 18, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      18, "endRowIndex": 19, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Injury length"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 19, "endRowIndex": 20, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "players"}, {"userEnteredValue": "more about
      the same players"}, {"userEnteredValue": "yours"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex": 20, "endRowIndex":
      21, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      21, "endRowIndex": 22, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      22, "endRowIndex": 23, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      23, "endRowIndex": 24, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      24, "endRowIndex": 25, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      25, "endRowIndex": 26, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 26, "endRowIndex": 27, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      27, "endRowIndex": 28, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      28, "endRowIndex": 29, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      29, "endRowIndex": 30, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 30, "endRowIndex": 31, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 31, "endRowIndex": 32, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"},
      {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 32, "endRowIndex": 33, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "players"}, {"userEnteredValue":
      "more about the same players"}, {"userEnteredValue": "yours"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex": 33,
      "endRowIndex": 34, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      34, "endRowIndex": 35, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      35, "endRowIndex": 36, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      36, "endRowIndex": 37, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      37, "endRowIndex": 38, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      38, "endRowIndex": 39, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      39, "endRowIndex": 40, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      40, "endRowIndex": 41, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Hit Finder"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 41, "endRowIndex": 42, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "HR Finder"},
      {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 42, "endRowIndex": 43, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Years"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 43, "endRowIndex": 44, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Salary"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Prev Season"},
      {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 44, "endRowIndex": 45, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"},
      {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 45, "endRowIndex": 46, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 46, "endRowIndex": 47, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Injury length"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"},
      {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 47, "endRowIndex": 48, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "players"}, {"userEnteredValue":
      "more about the same players"}, {"userEnteredValue": "yours"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex": 48,
      "endRowIndex": 49, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      49, "endRowIndex": 50, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      50, "endRowIndex": 51, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      51, "endRowIndex": 52, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 52, "endRowIndex": 53, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "1/4"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 53, "endRowIndex": 54, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 54, "endRowIndex": 55, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 55, "endRowIndex": 56, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 56, "endRowIndex": 57, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "players"}, {"userEnteredValue":
      "more about the same players"}, {"userEnteredValue": "yours"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex": 57,
      "endRowIndex": 58, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      58, "endRowIndex": 59, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      59, "endRowIndex": 60, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      60, "endRowIndex": 61, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 61, "endRowIndex": 62, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "1/4"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 62, "endRowIndex": 63, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 63, "endRowIndex": 64, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 64, "endRowIndex": 65, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 65, "endRowIndex": 66, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"},
      {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue":
      "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue":
      "H Ceiling"}, {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"},
      {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 66, "endRowIndex": 67, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "players"}, {"userEnteredValue":
      "more about the same players"}, {"userEnteredValue": "yours"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex": 67,
      "endRowIndex": 68, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      68, "endRowIndex": 69, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      69, "endRowIndex": 70, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      70, "endRowIndex": 71, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      71, "endRowIndex": 72, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      72, "endRowIndex": 73, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "Name"},
      {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Salary"}, {"userEnteredValue": "Prev Season"}, {"userEnteredValue":
      "Spring"}, {"userEnteredValue": "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue":
      "3/4"}, {"userEnteredValue": "Natural Pos"}, {"userEnteredValue": "H Ceiling"},
      {"userEnteredValue": "P Ceiling"}, {"userEnteredValue": "D Ceiling"}, {"userEnteredValue":
      "CL Ceiling"}, {"userEnteredValue": "Position"}, {"userEnteredValue": "First
      Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue":
      "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue": "Injury"},
      {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 73, "endRowIndex": 74, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "GR Ceiling"}, {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      74, "endRowIndex": 75, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      75, "endRowIndex": 76, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "players"}, {"userEnteredValue": "more about the same players"}, {"userEnteredValue":
      "yours"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 76, "endRowIndex": 77, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Position"},
      {"userEnteredValue": "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "First Name"}, {"userEnteredValue": "Last Name"}, {"userEnteredValue": "Team"},
      {"userEnteredValue": "List"}, {"userEnteredValue": "Potential"}, {"userEnteredValue":
      "Injury"}, {"userEnteredValue": "Finder"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 77, "endRowIndex": 78, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yours"}, {"userEnteredValue":
      "Name"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue":
      "Stamina"}, {"userEnteredValue": "HR Control"}, {"userEnteredValue": "GR Ceiling"},
      {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Archetype"},
      {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      78, "endRowIndex": 79, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Age"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue": "HR Control"},
      {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue":
      "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      79, "endRowIndex": 80, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Hitting"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Power"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      80, "endRowIndex": 81, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Defense"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      81, "endRowIndex": 82, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Defense"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      82, "endRowIndex": 83, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Clutch"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Archetype"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      83, "endRowIndex": 84, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Years"}, {"userEnteredValue": "Salary"}, {"userEnteredValue":
      "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue": "1/4"},
      {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      84, "endRowIndex": 85, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Salary"}, {"userEnteredValue": "Name"}, {"userEnteredValue":
      "Age"}, {"userEnteredValue": "Grade"}, {"userEnteredValue": "Stamina"}, {"userEnteredValue":
      "HR Control"}, {"userEnteredValue": "GR Ceiling"}, {"userEnteredValue": "Hitting"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Clutch"}, {"userEnteredValue": "Archetype"}, {"userEnteredValue": "Years"},
      {"userEnteredValue": "Prev Season"}, {"userEnteredValue": "Spring"}, {"userEnteredValue":
      "1/4"}, {"userEnteredValue": "1/2"}, {"userEnteredValue": "3/4"}, {"userEnteredValue":
      "Natural Pos"}, {"userEnteredValue": "H Ceiling"}, {"userEnteredValue": "P Ceiling"},
      {"userEnteredValue": "D Ceiling"}, {"userEnteredValue": "CL Ceiling"}, {"userEnteredValue":
      "Position"}, {"userEnteredValue": "First Name"}, {"userEnteredValue": "Last
      Name"}, {"userEnteredValue": "Team"}, {"userEnteredValue": "List"}, {"userEnteredValue":
      "Potential"}, {"userEnteredValue": "Injury"}, {"userEnteredValue": "Finder"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      85, "endRowIndex": 86, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"},
      {"userEnteredValue": "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Pct"},
      {"userEnteredValue": "Games Behind"}, {"userEnteredValue": "Runs scored"}, {"userEnteredValue":
      "Runs Against"}, {"userEnteredValue": "Short name"}, {"userEnteredValue": "Sign
      of another subject"}, {"userEnteredValue": "City"}, {"userEnteredValue": "Nickname"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex":
      85, "endRowIndex": 86, "startColumnIndex": 3, "endColumnIndex": 4}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "right or below"}, {"userEnteredValue": "right"}, {"userEnteredValue": "below"},
      {"userEnteredValue": "left"}, {"userEnteredValue": "above"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 13, "startRowIndex": 86,
      "endRowIndex": 87, "startColumnIndex": 2, "endColumnIndex": 3}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yours"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Team Name"},
      {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"}, {"userEnteredValue":
      "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue": "Dev"}, {"userEnteredValue":
      "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue": "Ballpark Name"},
      {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue": "Market"}, {"userEnteredValue":
      "Released Contracts"}, {"userEnteredValue": "Flashy"}, {"userEnteredValue":
      "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue":
      "Rotation"}, {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll
      Total"}, {"userEnteredValue": "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue":
      "Record"}, {"userEnteredValue": "Year"}, {"userEnteredValue": "Season Length"},
      {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 86, "endRowIndex": 87, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 87, "endRowIndex": 88, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Year"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue":
      "Market"}, {"userEnteredValue": "Released Contracts"}, {"userEnteredValue":
      "Flashy"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"},
      {"userEnteredValue": "Rotation"}, {"userEnteredValue": "Team Grade"}, {"userEnteredValue":
      "Payroll Total"}, {"userEnteredValue": "Wins"}, {"userEnteredValue": "Losses"},
      {"userEnteredValue": "Record"}, {"userEnteredValue": "League"}, {"userEnteredValue":
      "Season Length"}, {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 87, "endRowIndex": 88, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 88, "endRowIndex": 89, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Ballpark Name"},
      {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue":
      "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Ballpark Quality"}, {"userEnteredValue": "Market"}, {"userEnteredValue": "Released
      Contracts"}, {"userEnteredValue": "Flashy"}, {"userEnteredValue": "Scoring"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue": "Rotation"},
      {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll Total"}, {"userEnteredValue":
      "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue": "Record"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue": "Season Length"},
      {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 88, "endRowIndex": 89, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 89, "endRowIndex": 90, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Manager"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "GM Name"},
      {"userEnteredValue": "Risk"}, {"userEnteredValue": "Dev"}, {"userEnteredValue":
      "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue": "Ballpark Name"},
      {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue": "Market"}, {"userEnteredValue":
      "Released Contracts"}, {"userEnteredValue": "Flashy"}, {"userEnteredValue":
      "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue":
      "Rotation"}, {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll
      Total"}, {"userEnteredValue": "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue":
      "Record"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue":
      "Season Length"}, {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 89, "endRowIndex": 90, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 90, "endRowIndex": 91, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Division"},
      {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Manager"}, {"userEnteredValue":
      "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue": "Dev"}, {"userEnteredValue":
      "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue": "Ballpark Name"},
      {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue": "Market"}, {"userEnteredValue":
      "Released Contracts"}, {"userEnteredValue": "Flashy"}, {"userEnteredValue":
      "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue":
      "Rotation"}, {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll
      Total"}, {"userEnteredValue": "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue":
      "Record"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue":
      "Season Length"}, {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 90, "endRowIndex": 91, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 91, "endRowIndex": 92, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Ballpark Quality"},
      {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue":
      "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Market"}, {"userEnteredValue": "Released
      Contracts"}, {"userEnteredValue": "Flashy"}, {"userEnteredValue": "Scoring"},
      {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue": "Rotation"},
      {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll Total"}, {"userEnteredValue":
      "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue": "Record"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue": "Season Length"},
      {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 91, "endRowIndex": 92, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 92, "endRowIndex": 93, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "Risk"}, {"userEnteredValue": "Dev"}, {"userEnteredValue":
      "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue": "Ballpark Name"},
      {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue": "Market"}, {"userEnteredValue":
      "Released Contracts"}, {"userEnteredValue": "Flashy"}, {"userEnteredValue":
      "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue":
      "Rotation"}, {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll
      Total"}, {"userEnteredValue": "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue":
      "Record"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue":
      "Season Length"}, {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 92, "endRowIndex": 93, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 93, "endRowIndex": 94, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Record"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue":
      "Market"}, {"userEnteredValue": "Released Contracts"}, {"userEnteredValue":
      "Flashy"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"},
      {"userEnteredValue": "Rotation"}, {"userEnteredValue": "Team Grade"}, {"userEnteredValue":
      "Payroll Total"}, {"userEnteredValue": "Wins"}, {"userEnteredValue": "Losses"},
      {"userEnteredValue": "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue":
      "Season Length"}, {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 93, "endRowIndex": 94, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 94, "endRowIndex": 95, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue":
      "Market"}, {"userEnteredValue": "Released Contracts"}, {"userEnteredValue":
      "Flashy"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue": "Rotation"},
      {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll Total"}, {"userEnteredValue":
      "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue": "Record"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue": "Season Length"},
      {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 94, "endRowIndex": 95, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 95, "endRowIndex": 96, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Dev"}, {"userEnteredValue":
      "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue": "Ballpark Name"},
      {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue": "Market"}, {"userEnteredValue":
      "Released Contracts"}, {"userEnteredValue": "Flashy"}, {"userEnteredValue":
      "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue":
      "Rotation"}, {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll
      Total"}, {"userEnteredValue": "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue":
      "Record"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue":
      "Season Length"}, {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 95, "endRowIndex": 96, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 96, "endRowIndex": 97, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Build"}, {"userEnteredValue": "Ballpark Name"},
      {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue": "Market"}, {"userEnteredValue":
      "Released Contracts"}, {"userEnteredValue": "Flashy"}, {"userEnteredValue":
      "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue":
      "Rotation"}, {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll
      Total"}, {"userEnteredValue": "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue":
      "Record"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue":
      "Season Length"}, {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 96, "endRowIndex": 97, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 97, "endRowIndex": 98, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue":
      "Market"}, {"userEnteredValue": "Released Contracts"}, {"userEnteredValue":
      "Flashy"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue":
      "Rotation"}, {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll
      Total"}, {"userEnteredValue": "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue":
      "Record"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue":
      "Season Length"}, {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 97, "endRowIndex": 98, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 98, "endRowIndex": 99, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Dev"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue": "Ballpark Name"},
      {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue": "Market"}, {"userEnteredValue":
      "Released Contracts"}, {"userEnteredValue": "Flashy"}, {"userEnteredValue":
      "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue":
      "Rotation"}, {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll
      Total"}, {"userEnteredValue": "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue":
      "Record"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue":
      "Season Length"}, {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 98, "endRowIndex": 99, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 99, "endRowIndex": 100, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Payroll Total"},
      {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue":
      "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue":
      "Market"}, {"userEnteredValue": "Released Contracts"}, {"userEnteredValue":
      "Flashy"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"},
      {"userEnteredValue": "Rotation"}, {"userEnteredValue": "Team Grade"}, {"userEnteredValue":
      "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue": "Record"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue": "Season Length"},
      {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 99, "endRowIndex": 100, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 100, "endRowIndex": 101, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Defense"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue":
      "Market"}, {"userEnteredValue": "Released Contracts"}, {"userEnteredValue":
      "Flashy"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue": "Rotation"},
      {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll Total"}, {"userEnteredValue":
      "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue": "Record"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue": "Season Length"},
      {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 100, "endRowIndex": 101, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 101, "endRowIndex": 102, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Build"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Budget"}, {"userEnteredValue": "Ballpark Name"},
      {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue": "Market"}, {"userEnteredValue":
      "Released Contracts"}, {"userEnteredValue": "Flashy"}, {"userEnteredValue":
      "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue": "Defense"},
      {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue":
      "Rotation"}, {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll
      Total"}, {"userEnteredValue": "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue":
      "Record"}, {"userEnteredValue": "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue":
      "Season Length"}, {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 101, "endRowIndex": 102, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 102, "endRowIndex": 103, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "Team Grade"},
      {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue":
      "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue":
      "Market"}, {"userEnteredValue": "Released Contracts"}, {"userEnteredValue":
      "Flashy"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "HR Tend"},
      {"userEnteredValue": "Rotation"}, {"userEnteredValue": "Payroll Total"}, {"userEnteredValue":
      "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue": "Record"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue": "Season Length"},
      {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 102, "endRowIndex": 103, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 103, "endRowIndex": 104, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "BP Grade"},
      {"userEnteredValue": "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue":
      "Manager"}, {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue":
      "Market"}, {"userEnteredValue": "Released Contracts"}, {"userEnteredValue":
      "Flashy"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue": "Rotation"},
      {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll Total"}, {"userEnteredValue":
      "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue": "Record"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue": "Season Length"},
      {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 103, "endRowIndex": 104, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 104, "endRowIndex": 105, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yours"}, {"userEnteredValue": "HR Tend"}, {"userEnteredValue":
      "Team Name"}, {"userEnteredValue": "Division"}, {"userEnteredValue": "Manager"},
      {"userEnteredValue": "GM Name"}, {"userEnteredValue": "Risk"}, {"userEnteredValue":
      "Dev"}, {"userEnteredValue": "Build"}, {"userEnteredValue": "Budget"}, {"userEnteredValue":
      "Ballpark Name"}, {"userEnteredValue": "Ballpark Quality"}, {"userEnteredValue":
      "Market"}, {"userEnteredValue": "Released Contracts"}, {"userEnteredValue":
      "Flashy"}, {"userEnteredValue": "Scoring"}, {"userEnteredValue": "Power"}, {"userEnteredValue":
      "Defense"}, {"userEnteredValue": "BP Grade"}, {"userEnteredValue": "Rotation"},
      {"userEnteredValue": "Team Grade"}, {"userEnteredValue": "Payroll Total"}, {"userEnteredValue":
      "Wins"}, {"userEnteredValue": "Losses"}, {"userEnteredValue": "Record"}, {"userEnteredValue":
      "League"}, {"userEnteredValue": "Year"}, {"userEnteredValue": "Season Length"},
      {"userEnteredValue": "Pct"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 104, "endRowIndex": 105, "startColumnIndex":
      3, "endColumnIndex": 4}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "right or below"}, {"userEnteredValue":
      "right"}, {"userEnteredValue": "below"}, {"userEnteredValue": "left"}, {"userEnteredValue":
      "above"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      13, "startRowIndex": 105, "endRowIndex": 106, "startColumnIndex": 2, "endColumnIndex":
      3}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "a title"}, {"userEnteredValue": "skip its row"},
      {"userEnteredValue": "yours"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 106, "endRowIndex": 107, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "a title"}, {"userEnteredValue":
      "skip its row"}, {"userEnteredValue": "yours"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 107, "endRowIndex": 108, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "a title"}, {"userEnteredValue":
      "skip its row"}, {"userEnteredValue": "yours"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 108, "endRowIndex": 109, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "a title"}, {"userEnteredValue":
      "skip its row"}, {"userEnteredValue": "yours"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 109, "endRowIndex": 110, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "a title"}, {"userEnteredValue":
      "skip its row"}, {"userEnteredValue": "yours"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 13, "startRowIndex": 110, "endRowIndex": 111, "startColumnIndex":
      2, "endColumnIndex": 3}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "a title"}, {"userEnteredValue":
      "skip its row"}, {"userEnteredValue": "yours"}]}, "showCustomUi": true}}}, {"addSheet":
      {"properties": {"sheetId": 14, "title": "Commish Settings", "hidden": false,
      "gridProperties": {"rowCount": 31, "columnCount": 3, "frozenRowCount": 1}, "tabColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 14, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 145}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 14, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 14, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 145}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 14, "startRowIndex": 1, "endRowIndex": 31, "startColumnIndex":
      0, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"fontSize":
      9}, "verticalAlignment": "TOP", "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy"}},
      {"repeatCell": {"range": {"sheetId": 14, "startRowIndex": 1, "endRowIndex":
      31, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 14, "startRowIndex": 1, "endRowIndex":
      31, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 14, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 0, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"setDataValidation": {"range": {"sheetId": 14, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "instant"}, {"userEnteredValue": "deadball"}, {"userEnteredValue": "statis-pro"},
      {"userEnteredValue": "grass"}, {"userEnteredValue": "strat"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 14, "startRowIndex": 6,
      "endRowIndex": 7, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "all games"}, {"userEnteredValue": "playoffs"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 14, "startRowIndex": 7, "endRowIndex": 8, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      14, "startRowIndex": 8, "endRowIndex": 9, "startColumnIndex": 1, "endColumnIndex":
      2}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 14, "startRowIndex": 9,
      "endRowIndex": 10, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "flat"}, {"userEnteredValue": "tiered"}, {"userEnteredValue": "none"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 14, "startRowIndex": 10,
      "endRowIndex": 11, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 14, "startRowIndex": 11, "endRowIndex": 12, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      14, "startRowIndex": 12, "endRowIndex": 13, "startColumnIndex": 1, "endColumnIndex":
      2}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 14, "startRowIndex": 13,
      "endRowIndex": 14, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 14, "startRowIndex": 19, "endRowIndex": 20, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "daily"}, {"userEnteredValue":
      "game"}, {"userEnteredValue": "round"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 14, "startRowIndex": 20, "endRowIndex": 21, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      14, "startRowIndex": 21, "endRowIndex": 22, "startColumnIndex": 1, "endColumnIndex":
      2}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "ONE_OF_LIST",
      "values": [{"userEnteredValue": "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 14, "startRowIndex": 22,
      "endRowIndex": 23, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded":
      true, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 14, "startRowIndex": 23, "endRowIndex": 24, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"addSheet": {"properties": {"sheetId": 15,
      "title": "Commish State", "hidden": true, "gridProperties": {"rowCount": 43,
      "columnCount": 2, "frozenRowCount": 0}}}}, {"deleteSheet": {"sheetId": 0}},
      {"updateCells": {"start": {"sheetId": 9, "rowIndex": 0, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Day"}}, {"userEnteredValue":
      {"stringValue": "Date"}}, {"userEnteredValue": {"stringValue": "Away"}}, {"userEnteredValue":
      {"stringValue": "Away Score"}}, {"userEnteredValue": {"stringValue": "Home"}},
      {"userEnteredValue": {"stringValue": "Home Score"}}, {"userEnteredValue": {"stringValue":
      "Reserved"}}, {"userEnteredValue": {"stringValue": "Dice"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 9, "rowIndex": 1, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 46478}}, {"userEnteredValue": {"stringValue": "Gray Falls Gulls"}}]},
      {"values": [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      46478}}, {"userEnteredValue": {"stringValue": "Oak Bay Otters"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      46479}}, {"userEnteredValue": {"stringValue": "Gray Falls Gulls"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      46479}}, {"userEnteredValue": {"stringValue": "Oak Bay Otters"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"numberValue":
      46480}}, {"userEnteredValue": {"stringValue": "Stonebrook Lancers"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"numberValue":
      46480}}, {"userEnteredValue": {"stringValue": "Copper Falls Mules"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue": {"numberValue":
      46481}}, {"userEnteredValue": {"stringValue": "Stonebrook Lancers"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue": {"numberValue":
      46481}}, {"userEnteredValue": {"stringValue": "Copper Falls Mules"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue": {"numberValue":
      46482}}, {"userEnteredValue": {"stringValue": "Stonebrook Lancers"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue": {"numberValue":
      46482}}, {"userEnteredValue": {"stringValue": "Oak Bay Otters"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue": {"numberValue":
      46483}}, {"userEnteredValue": {"stringValue": "Stonebrook Lancers"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue": {"numberValue":
      46483}}, {"userEnteredValue": {"stringValue": "Copper Falls Mules"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue": {"numberValue":
      46484}}, {"userEnteredValue": {"stringValue": "Oak Bay Otters"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue": {"numberValue":
      46484}}, {"userEnteredValue": {"stringValue": "Gray Falls Gulls"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 9}}, {"userEnteredValue": {"numberValue":
      46486}}, {"userEnteredValue": {"stringValue": "Copper Falls Mules"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 9}}, {"userEnteredValue": {"numberValue":
      46486}}, {"userEnteredValue": {"stringValue": "Gray Falls Gulls"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 9, "rowIndex": 1,
      "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Stonebrook Lancers"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Copper
      Falls Mules"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Stonebrook
      Lancers"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Copper Falls
      Mules"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Oak Bay Otters"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Gray Falls Gulls"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Oak Bay Otters"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Gray Falls Gulls"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Copper Falls Mules"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Gray
      Falls Gulls"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Gray Falls
      Gulls"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Oak Bay Otters"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Stonebrook Lancers"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Copper Falls Mules"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Stonebrook Lancers"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Oak Bay Otters"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 10, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Id"}}, {"userEnteredValue": {"stringValue": "Team Name"}},
      {"userEnteredValue": {"stringValue": "Human GM"}}, {"userEnteredValue": {"stringValue":
      "Played at the Table"}}, {"userEnteredValue": {"stringValue": "Market"}}, {"userEnteredValue":
      {"stringValue": "Colour"}}, {"userEnteredValue": {"stringValue": "Last Season"}},
      {"userEnteredValue": {"stringValue": "Record Before Schedule"}}, {"userEnteredValue":
      {"stringValue": "First Year"}}, {"userEnteredValue": {"stringValue": "Last Title"}},
      {"userEnteredValue": {"stringValue": "Manager Since"}}, {"userEnteredValue":
      {"stringValue": "Firings"}}, {"userEnteredValue": {"stringValue": "Franchise
      Record"}}, {"userEnteredValue": {"stringValue": "Manager''s Record"}}, {"userEnteredValue":
      {"stringValue": "GM''s Record"}}, {"userEnteredValue": {"stringValue": "Head
      to Head"}}, {"userEnteredValue": {"stringValue": "Released Contracts"}}, {"userEnteredValue":
      {"stringValue": "Last Starter"}}, {"userEnteredValue": {"stringValue": "Lost
      a Career"}}, {"userEnteredValue": {"stringValue": "Finders Made For"}}, {"userEnteredValue":
      {"stringValue": "Tab"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 10, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue":
      "Copper Falls Mules"}}]}, {"values": [{"userEnteredValue": {"stringValue": "gulls"}},
      {"userEnteredValue": {"stringValue": "Gray Falls Gulls"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue": "Stonebrook
      Lancers"}}]}, {"values": [{"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "Oak Bay Otters"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 10, "rowIndex": 1, "columnIndex": 4}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Medium"}}, {"userEnteredValue": {"stringValue":
      "#1896D2"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Large"}}, {"userEnteredValue":
      {"stringValue": "#1F4E79"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Small"}}, {"userEnteredValue": {"stringValue": "#C98010"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Medium"}}, {"userEnteredValue": {"stringValue": "#8E44C8"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 10, "rowIndex":
      1, "columnIndex": 8}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      2027}}]}, {"values": [{"userEnteredValue": {"numberValue": 2027}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 2027}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 2027}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 10, "rowIndex": 1, "columnIndex": 10}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 2027}}]}, {"values": [{"userEnteredValue": {"numberValue": 2027}}]},
      {"values": [{"userEnteredValue": {"numberValue": 2027}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 2027}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 10, "rowIndex": 1, "columnIndex": 19}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "B/C B/D B/C B/C B/C F/F B/B B+/D B/B"}}, {"userEnteredValue":
      {"stringValue": "Copper Falls Mules"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "C/C B+/B B+/B+ B/C B+/A C/F B/C C/D B+/C"}}, {"userEnteredValue": {"stringValue":
      "Gray Falls Gulls"}}]}, {"values": [{"userEnteredValue": {"stringValue": "A+/A
      B/B B/B+ F/C C/A A/C A+/C B/D B/C"}}, {"userEnteredValue": {"stringValue": "Stonebrook
      Lancers"}}]}, {"values": [{"userEnteredValue": {"stringValue": "A/C A/B+ B/C
      A+/B B+/B+ B+/B+ B+/A B/D B/C"}}, {"userEnteredValue": {"stringValue": "Oak
      Bay Otters"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 11, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Division"}}, {"userEnteredValue": {"stringValue": "Team"}},
      {"userEnteredValue": {"stringValue": "W"}}, {"userEnteredValue": {"stringValue":
      "L"}}, {"userEnteredValue": {"stringValue": "Pct"}}, {"userEnteredValue": {"stringValue":
      "GB"}}, {"userEnteredValue": {"stringValue": "GP"}}, {"userEnteredValue": {"stringValue":
      "RS"}}, {"userEnteredValue": {"stringValue": "RA"}}, {"userEnteredValue": {"stringValue":
      "Team Grade"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 11, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Gray Falls Gulls"}}, {"userEnteredValue": {"numberValue": 0}},
      {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "C"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Stonebrook Lancers"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "B+"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Copper Falls Mules"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "C"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Oak Bay Otters"}}, {"userEnteredValue": {"numberValue": 0}},
      {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"numberValue": 0}}, {"userEnteredValue": {"numberValue":
      0}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 12, "rowIndex": 0, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Id"}}, {"userEnteredValue":
      {"stringValue": "Name"}}, {"userEnteredValue": {"stringValue": "Team"}}, {"userEnteredValue":
      {"stringValue": "Place"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Ratings"}}, {"userEnteredValue": {"stringValue": "Natural Pos"}},
      {"userEnteredValue": {"stringValue": "H Ceiling"}}, {"userEnteredValue": {"stringValue":
      "P Ceiling"}}, {"userEnteredValue": {"stringValue": "D Ceiling"}}, {"userEnteredValue":
      {"stringValue": "CL Ceiling"}}, {"userEnteredValue": {"stringValue": "Breakthroughs"}},
      {"userEnteredValue": {"stringValue": "HOF Path"}}, {"userEnteredValue": {"stringValue":
      "Former Team"}}, {"userEnteredValue": {"stringValue": "Winters Unsigned"}},
      {"userEnteredValue": {"stringValue": "Out of Position"}}, {"userEnteredValue":
      {"stringValue": "Last Season''s Trend"}}, {"userEnteredValue": {"stringValue":
      "Career"}}, {"userEnteredValue": {"stringValue": "Misses Next Season"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "p8rf9tbm"}}, {"userEnteredValue": {"stringValue": "Trevor Ross"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "SP1"}}, {"userEnteredValue":
      {"numberValue": 21}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p7sdfm86"}},
      {"userEnteredValue": {"stringValue": "Jon\u00e1s Carranza"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "SP2"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "P B"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pkg3sztx"}},
      {"userEnteredValue": {"stringValue": "Mart\u00edn Gonzales"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "SP3"}}, {"userEnteredValue":
      {"numberValue": 34}}, {"userEnteredValue": {"stringValue": "P A"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pz49dkdp"}},
      {"userEnteredValue": {"stringValue": "Rodolfo Merino"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "SP4"}}, {"userEnteredValue":
      {"numberValue": 30}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p3jwnnbp"}},
      {"userEnteredValue": {"stringValue": "Diego Sald\u00edvar"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "SP5"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "P D"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pw5k72w8"}},
      {"userEnteredValue": {"stringValue": "Drew Vargas"}}, {"userEnteredValue": {"stringValue":
      "mules"}}, {"userEnteredValue": {"stringValue": "SP6"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "P B"}}, {"userEnteredValue":
      {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p45z7j2x"}},
      {"userEnteredValue": {"stringValue": "Hiroshi Matsumoto"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "RP1"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue":
      {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p6hhrpzs"}},
      {"userEnteredValue": {"stringValue": "Joseph Farley"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "RP2"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue":
      {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pznxwwtb"}},
      {"userEnteredValue": {"stringValue": "Joe Long"}}, {"userEnteredValue": {"stringValue":
      "mules"}}, {"userEnteredValue": {"stringValue": "RP3"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue":
      {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "psq6fqpn"}},
      {"userEnteredValue": {"stringValue": "Ethan Ewing"}}, {"userEnteredValue": {"stringValue":
      "mules"}}, {"userEnteredValue": {"stringValue": "RP4"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue":
      {"stringValue": "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "phg8t266"}},
      {"userEnteredValue": {"stringValue": "Eric Burnett"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue":
      {"numberValue": 21}}, {"userEnteredValue": {"stringValue": "P B+"}}, {"userEnteredValue":
      {"stringValue": "CL"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 12, "rowIndex": 12, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "pzn42362"}}, {"userEnteredValue": {"stringValue": "Eugene Blackwell"}},
      {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "DS B C B+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p74758xj"}}, {"userEnteredValue": {"stringValue":
      "Juan Dudley"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "JM B D C"}}, {"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pmf62r4d"}}, {"userEnteredValue": {"stringValue":
      "Trevor McPherson"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "2B"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "JM B C B"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p5cbkm4t"}}, {"userEnteredValue": {"stringValue":
      "Keith Black"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "SS"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "DS B C A+"}}, {"userEnteredValue": {"stringValue": "SS"}},
      {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue":
      "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p7ntc7s9"}}, {"userEnteredValue":
      {"stringValue": "David Berr\u00edos"}}, {"userEnteredValue": {"stringValue":
      "mules"}}, {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue":
      {"numberValue": 28}}, {"userEnteredValue": {"stringValue": "DS B C A+"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pq4zhg5z"}},
      {"userEnteredValue": {"stringValue": "Patrick Guzman"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue":
      {"numberValue": 23}}, {"userEnteredValue": {"stringValue": "JM F F B"}}, {"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pb7gs87k"}},
      {"userEnteredValue": {"stringValue": "Jose Patel"}}, {"userEnteredValue": {"stringValue":
      "mules"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"numberValue": 31}}, {"userEnteredValue": {"stringValue": "HE B B B"}}, {"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p53gshk3"}},
      {"userEnteredValue": {"stringValue": "Clayton Paul"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue":
      {"numberValue": 23}}, {"userEnteredValue": {"stringValue": "HE B+ D B"}}, {"userEnteredValue":
      {"stringValue": "RF"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pd6n25mq"}},
      {"userEnteredValue": {"stringValue": "Dean Rangel"}}, {"userEnteredValue": {"stringValue":
      "mules"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"numberValue": 28}}, {"userEnteredValue": {"stringValue": "HE B B D"}}, {"userEnteredValue":
      {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 12, "rowIndex": 21, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "pw88hddt"}}, {"userEnteredValue": {"stringValue": "Gabriel
      McClain"}}, {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue":
      {"stringValue": "SP1"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pmghcjh7"}}, {"userEnteredValue": {"stringValue":
      "Terry Sutton"}}, {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue":
      {"stringValue": "SP2"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "ps6f87dp"}}, {"userEnteredValue": {"stringValue":
      "Mariano Ferrer"}}, {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue":
      {"stringValue": "SP3"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "P A"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pnpgc3bf"}}, {"userEnteredValue": {"stringValue":
      "Alexander Cunningham"}}, {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue":
      {"stringValue": "SP4"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P A"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p6bfzgwc"}}, {"userEnteredValue": {"stringValue":
      "Francisco Guzman"}}, {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue":
      {"stringValue": "SP5"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "P F"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p49x6mcp"}}, {"userEnteredValue": {"stringValue":
      "Richard Hammond"}}, {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue":
      {"stringValue": "SP6"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p963w2mn"}}, {"userEnteredValue": {"stringValue":
      "Jer\u00f3nimo Sandoval"}}, {"userEnteredValue": {"stringValue": "gulls"}},
      {"userEnteredValue": {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue":
      28}}, {"userEnteredValue": {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pzfw6g6d"}}, {"userEnteredValue":
      {"stringValue": "Armando Fierro"}}, {"userEnteredValue": {"stringValue": "gulls"}},
      {"userEnteredValue": {"stringValue": "RP2"}}, {"userEnteredValue": {"numberValue":
      27}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "phjn28ws"}}, {"userEnteredValue":
      {"stringValue": "Eduardo McGee"}}, {"userEnteredValue": {"stringValue": "gulls"}},
      {"userEnteredValue": {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue":
      29}}, {"userEnteredValue": {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p3ndsh32"}}, {"userEnteredValue":
      {"stringValue": "Mike Pittman"}}, {"userEnteredValue": {"stringValue": "gulls"}},
      {"userEnteredValue": {"stringValue": "RP4"}}, {"userEnteredValue": {"numberValue":
      35}}, {"userEnteredValue": {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue":
      "RP"}}]}, {"values": [{"userEnteredValue": {"stringValue": "ptvzf6mv"}}, {"userEnteredValue":
      {"stringValue": "Jerome Norman"}}, {"userEnteredValue": {"stringValue": "gulls"}},
      {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue": {"numberValue":
      27}}, {"userEnteredValue": {"stringValue": "P D"}}, {"userEnteredValue": {"stringValue":
      "CL"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      12, "rowIndex": 32, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "pxhf5wfq"}}, {"userEnteredValue": {"stringValue": "Marc Vasquez"}},
      {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue": {"stringValue":
      "JM C C B"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pk7pqcpg"}}, {"userEnteredValue": {"stringValue":
      "Drew Castillo"}}, {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "HE B+ B D"}}, {"userEnteredValue": {"stringValue": "1B"}},
      {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue":
      "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p8cj6vpg"}}, {"userEnteredValue":
      {"stringValue": "Fernando Carrillo"}}, {"userEnteredValue": {"stringValue":
      "gulls"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "5E B+ B+ A"}}, {"userEnteredValue":
      {"stringValue": "2B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pkj325xj"}},
      {"userEnteredValue": {"stringValue": "Thomas Griffin"}}, {"userEnteredValue":
      {"stringValue": "gulls"}}, {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue":
      {"numberValue": 31}}, {"userEnteredValue": {"stringValue": "JM B C B"}}, {"userEnteredValue":
      {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pvsg7bdz"}},
      {"userEnteredValue": {"stringValue": "Kerry Clark"}}, {"userEnteredValue": {"stringValue":
      "gulls"}}, {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "HK B+ A C"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p5cb6gkd"}},
      {"userEnteredValue": {"stringValue": "Justin Patel"}}, {"userEnteredValue":
      {"stringValue": "gulls"}}, {"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "JM C F B"}}, {"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pjt5t3df"}},
      {"userEnteredValue": {"stringValue": "Eric Rosas"}}, {"userEnteredValue": {"stringValue":
      "gulls"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"numberValue": 28}}, {"userEnteredValue": {"stringValue": "DS B C A"}}, {"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p9zzsrsk"}},
      {"userEnteredValue": {"stringValue": "Douglas Leon"}}, {"userEnteredValue":
      {"stringValue": "gulls"}}, {"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue":
      {"numberValue": 28}}, {"userEnteredValue": {"stringValue": "JM C D B"}}, {"userEnteredValue":
      {"stringValue": "RF"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pb83pfpm"}},
      {"userEnteredValue": {"stringValue": "Sotaro Sakamoto"}}, {"userEnteredValue":
      {"stringValue": "gulls"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "HE B+ C B"}}, {"userEnteredValue":
      {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 12, "rowIndex": 41, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "pdhphj2q"}}, {"userEnteredValue": {"stringValue": "John Montoya"}},
      {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue":
      "SP1"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "p2ts7xg3"}}, {"userEnteredValue": {"stringValue": "Jeremy Thompson"}},
      {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue":
      "SP2"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "p45nbjfw"}}, {"userEnteredValue": {"stringValue": "Barry Williams"}},
      {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue":
      "SP3"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue": {"stringValue":
      "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pvj629rg"}}, {"userEnteredValue": {"stringValue": "Ram\u00f3n
      Otero"}}, {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue":
      {"stringValue": "SP4"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "ph69wtds"}}, {"userEnteredValue": {"stringValue":
      "Joseph Sexton"}}, {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue":
      {"stringValue": "SP5"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "P D"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pp5bwqqg"}}, {"userEnteredValue": {"stringValue":
      "Philip Rogers"}}, {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue":
      {"stringValue": "SP6"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p9fksmv9"}}, {"userEnteredValue": {"stringValue":
      "Casey Lawson"}}, {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue":
      {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p37rnrv8"}}, {"userEnteredValue": {"stringValue":
      "Marcos Col\u00f3n"}}, {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue":
      {"stringValue": "RP2"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pqsffjj4"}}, {"userEnteredValue": {"stringValue":
      "Tyrone Kelly"}}, {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue":
      {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "ppk4jsd4"}}, {"userEnteredValue": {"stringValue":
      "Carlos Daugherty"}}, {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue":
      {"stringValue": "RP4"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p83wn7z8"}}, {"userEnteredValue": {"stringValue":
      "Homero Rocha"}}, {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "CL"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      52, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "ptfv8zn5"}}, {"userEnteredValue": {"stringValue": "Douglas Daniels"}}, {"userEnteredValue":
      {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 31}}, {"userEnteredValue": {"stringValue": "5E A+ A A"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pxf63ttk"}},
      {"userEnteredValue": {"stringValue": "Randy Grant"}}, {"userEnteredValue": {"stringValue":
      "lancers"}}, {"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "5T B B A"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pxdtmvgw"}},
      {"userEnteredValue": {"stringValue": "Kirk Carson"}}, {"userEnteredValue": {"stringValue":
      "lancers"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "HK B B+ C"}}, {"userEnteredValue":
      {"stringValue": "2B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pfgk36b9"}},
      {"userEnteredValue": {"stringValue": "Andrew Alvarado"}}, {"userEnteredValue":
      {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "DS F C A"}}, {"userEnteredValue":
      {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p7gtg2th"}},
      {"userEnteredValue": {"stringValue": "Justin Herrera"}}, {"userEnteredValue":
      {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue":
      {"numberValue": 22}}, {"userEnteredValue": {"stringValue": "HK C A D"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "ph752jb6"}},
      {"userEnteredValue": {"stringValue": "Ra\u00fal Romero"}}, {"userEnteredValue":
      {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "HE A C D"}}, {"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p2tzh6ff"}},
      {"userEnteredValue": {"stringValue": "Carl Farley"}}, {"userEnteredValue": {"stringValue":
      "lancers"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "HE A+ C B+"}}, {"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pv6cxnbg"}},
      {"userEnteredValue": {"stringValue": "Alonso Toledo"}}, {"userEnteredValue":
      {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue":
      {"numberValue": 31}}, {"userEnteredValue": {"stringValue": "JM B D B"}}, {"userEnteredValue":
      {"stringValue": "RF"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pg2rhhxf"}},
      {"userEnteredValue": {"stringValue": "Christopher Munoz"}}, {"userEnteredValue":
      {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"numberValue": 35}}, {"userEnteredValue": {"stringValue": "JM B C B"}}, {"userEnteredValue":
      {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 12, "rowIndex": 61, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "p3v8k36b"}}, {"userEnteredValue": {"stringValue": "Ethan Pope"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "SP1"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pbxfhb2f"}}, {"userEnteredValue": {"stringValue": "Lucas Kerr"}},
      {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue":
      "SP2"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P A+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pbs5hvvd"}}, {"userEnteredValue": {"stringValue": "Benjam\u00edn
      Santana"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "SP3"}}, {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p3wcdfvp"}}, {"userEnteredValue": {"stringValue":
      "Diego Alfaro"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "SP4"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pnknmkht"}}, {"userEnteredValue": {"stringValue":
      "Julian Johnson"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "SP5"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "P F"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pjg4wmxh"}}, {"userEnteredValue": {"stringValue":
      "Casey Murray"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "SP6"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p76ff5xm"}}, {"userEnteredValue": {"stringValue":
      "George Murray"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p4s9qdsv"}}, {"userEnteredValue": {"stringValue":
      "Jack Thompson"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "RP2"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p6c2jnvj"}}, {"userEnteredValue": {"stringValue":
      "Damon Odom"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "P F"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pvtq9bbx"}}, {"userEnteredValue": {"stringValue":
      "Maxwell Woods"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "RP4"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "ppkxr5n2"}}, {"userEnteredValue": {"stringValue":
      "Wayne Dennis"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue":
      {"stringValue": "P D"}}, {"userEnteredValue": {"stringValue": "CL"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 12, "rowIndex":
      72, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "pbcfhtwb"}}, {"userEnteredValue": {"stringValue": "Jimmy Gibbs"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 35}}, {"userEnteredValue": {"stringValue": "HE A C B"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p672jp7k"}},
      {"userEnteredValue": {"stringValue": "Kenneth Gonzalez"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue":
      {"numberValue": 35}}, {"userEnteredValue": {"stringValue": "5T A B+ B+"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pc8g3dcx"}},
      {"userEnteredValue": {"stringValue": "Mitchell Cox"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"numberValue": 28}}, {"userEnteredValue": {"stringValue": "JM B C B"}}, {"userEnteredValue":
      {"stringValue": "2B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pjk6m8kk"}},
      {"userEnteredValue": {"stringValue": "Patrick Padilla"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "HE A+ B B"}}, {"userEnteredValue":
      {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "ps2bjpkf"}},
      {"userEnteredValue": {"stringValue": "Gregory White"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue":
      {"numberValue": 22}}, {"userEnteredValue": {"stringValue": "HK B+ B+ C"}}, {"userEnteredValue":
      {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pjrxhdg9"}},
      {"userEnteredValue": {"stringValue": "Fidel Matos"}}, {"userEnteredValue": {"stringValue":
      "otters"}}, {"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue":
      {"numberValue": 30}}, {"userEnteredValue": {"stringValue": "5E B+ B+ A"}}, {"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pj76qn6c"}},
      {"userEnteredValue": {"stringValue": "Bryan Bird"}}, {"userEnteredValue": {"stringValue":
      "otters"}}, {"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue":
      {"numberValue": 24}}, {"userEnteredValue": {"stringValue": "HK B+ A D"}}, {"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p5gk3p3n"}},
      {"userEnteredValue": {"stringValue": "Shohei Matsuda"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "JM B D B"}}, {"userEnteredValue":
      {"stringValue": "RF"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p5mzvpjd"}},
      {"userEnteredValue": {"stringValue": "Gregory Lam"}}, {"userEnteredValue": {"stringValue":
      "otters"}}, {"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "JM B C C"}}, {"userEnteredValue":
      {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 12, "rowIndex": 81, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "p2gq76g9"}}, {"userEnteredValue": {"stringValue": "Minoru Nakagawa"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "p7pm7rqw"}}, {"userEnteredValue":
      {"stringValue": "Julian Moore"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "p9j9g5dj"}}, {"userEnteredValue": {"stringValue": "Yasuhiro Yoshida"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "ph2mf72n"}}, {"userEnteredValue": {"stringValue":
      "Luis Leonard"}}]}, {"values": [{"userEnteredValue": {"stringValue": "phqxfs5j"}},
      {"userEnteredValue": {"stringValue": "Ivan Butler"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pn956v9v"}}, {"userEnteredValue": {"stringValue": "Bob Patel"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "pbksvjwn"}}, {"userEnteredValue":
      {"stringValue": "Francisco Stephens"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pm55kk9x"}}, {"userEnteredValue": {"stringValue": "Paul Cuevas"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "psvckwzv"}}, {"userEnteredValue": {"stringValue":
      "Jes\u00fas M\u00e1rquez"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "p3z4rqkq"}}, {"userEnteredValue": {"stringValue": "Jeff Watkins"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pp4phmpp"}}, {"userEnteredValue": {"stringValue":
      "Salvador Ojeda"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pqp628t9"}},
      {"userEnteredValue": {"stringValue": "Gilberto Tejada"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "p4t5mb24"}}, {"userEnteredValue": {"stringValue": "Anthony
      Braun"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pvd66kcv"}}, {"userEnteredValue":
      {"stringValue": "Charles Ponce"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pxjphwx7"}}, {"userEnteredValue": {"stringValue": "Ivan Vazquez"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pdtszpdm"}}, {"userEnteredValue": {"stringValue":
      "Matthew Molina"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pkpq83gw"}},
      {"userEnteredValue": {"stringValue": "Dustin Soto"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "ps38vk8w"}}, {"userEnteredValue": {"stringValue": "Brent Rivers"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "pc4xq7hc"}}, {"userEnteredValue":
      {"stringValue": "Martin Duarte"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pmrnj2xg"}}, {"userEnteredValue": {"stringValue": "Darius Yoder"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pzr83dbq"}}, {"userEnteredValue": {"stringValue":
      "Roy Archer"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p24nzghb"}},
      {"userEnteredValue": {"stringValue": "Chase Perkins"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "p4hd52dn"}}, {"userEnteredValue": {"stringValue": "Colin Sexton"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "prwtwjcs"}}, {"userEnteredValue":
      {"stringValue": "Calvin Yu"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pf86nr7p"}}, {"userEnteredValue": {"stringValue": "Josu\u00e9 Ferrer"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "phjsb8sf"}}, {"userEnteredValue":
      {"stringValue": "Terrence Baxter"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "prghdcbg"}}, {"userEnteredValue": {"stringValue": "F\u00e9lix Rangel"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "pd33vkm3"}}, {"userEnteredValue":
      {"stringValue": "Crist\u00f3bal Zamora"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pjkxcsj5"}}, {"userEnteredValue": {"stringValue": "Randall
      Montoya"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pqwmxrv7"}},
      {"userEnteredValue": {"stringValue": "Yasuhiro Sasaki"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pq79qw3r"}}, {"userEnteredValue": {"stringValue": "Juan Linares"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "prk34vm4"}}, {"userEnteredValue":
      {"stringValue": "Dylan Carter"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pwq5cs5n"}}, {"userEnteredValue": {"stringValue": "Greg Mason"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p86hcv2x"}}, {"userEnteredValue": {"stringValue":
      "Dennis Roberson"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p8kzcw7f"}},
      {"userEnteredValue": {"stringValue": "Isaac Armend\u00e1riz"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pmk9m5d7"}}, {"userEnteredValue": {"stringValue":
      "Sergio Canales"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 12, "rowIndex": 81, "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Free agent"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "P D"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "P C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "P B+"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "P C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P D"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "P B+"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "P C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "P B+"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "P D"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "JM D D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "JM D D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "JM C C C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 36}}, {"userEnteredValue":
      {"stringValue": "JM D D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "JM D D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "DS D F B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "JM B D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "HE B D D"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "JM D D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "JM D D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "JM D C B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "JM B D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "JM D D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "DS D F B+"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "HK C B D"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "JM D D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "JM D D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "JM C D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "HE B D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "HK B B F"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "JM D D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "JM C C B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "JM C D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "JM D C B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "JM D D B"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "JM B D C"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "JM B D C"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 12, "rowIndex": 90, "columnIndex": 7}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "B+"}}]}, {"values": [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}},
      {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "B+"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "D"}}]}, {"values": [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "F"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}},
      {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "C"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "C"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "A+"}}]}, {"values": [{"userEnteredValue": {"stringValue": "D"}},
      {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "D"}}]}, {"values": [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "F"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}},
      {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"stringValue": "A+"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B+"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}},
      {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "F"}}, {"userEnteredValue": {"stringValue": "D"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "D"}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}},
      {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "C"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}},
      {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 1, "columnIndex": 3}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Year:"}}, {"userEnteredValue":
      {"numberValue": 2027}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 2, "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Division:"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 4, "rowIndex": 3, "columnIndex": 3}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Record:"}}, {"userEnteredValue": {"stringValue":
      "0-0"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Budget:"}}, {"userEnteredValue":
      {"numberValue": 150}}]}, {"values": [{"userEnteredValue": {"stringValue": "Payroll
      Total:"}}, {"userEnteredValue": {"numberValue": 97}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 0, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Team:"}}, {"userEnteredValue":
      {"stringValue": "Copper Falls Mules"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "League:"}}, {"userEnteredValue": {"stringValue": "Fast Inning League"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Mgr. Name:"}}, {"userEnteredValue":
      {"stringValue": "Mateo Far\u00edas"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "GM Name:"}}, {"userEnteredValue": {"stringValue": "Erik Hall"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Risk:"}}, {"userEnteredValue": {"stringValue":
      "Conservative"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Dev:"}},
      {"userEnteredValue": {"stringValue": "Win Now"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Build:"}}, {"userEnteredValue": {"stringValue": "Balanced"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex":
      1, "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Ballpark Name:"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Ballpark
      Quality:"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Scoring:"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Power:"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Defense:"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Team Grade:"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 1, "columnIndex": 9}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Copper Falls Park"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "neutral"}}]}, {"values": [{"userEnteredValue": {"stringValue": "neutral"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "WEAK"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "SOLID\u2022"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "C"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      4, "rowIndex": 8, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "PITCHING STAFF"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 4, "rowIndex": 9, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue":
      "Starting Pitchers"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "GR"}}, {"userEnteredValue": {"stringValue": "ST"}}, {"userEnteredValue":
      {"stringValue": "HR Control"}}, {"userEnteredValue": {"stringValue": "Finder"}},
      {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue": {"stringValue":
      "Salary"}}, {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue":
      {"stringValue": "INJ"}}, {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex": 10,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "SP1"}}, {"userEnteredValue": {"stringValue": "Trevor Ross"}}, {"userEnteredValue":
      {"numberValue": 21}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"numberValue": 5}}]}, {"values": [{"userEnteredValue": {"stringValue": "SP2"}},
      {"userEnteredValue": {"stringValue": "Jon\u00e1s Carranza"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"numberValue": 7}}]}, {"values": [{"userEnteredValue": {"stringValue": "SP3"}},
      {"userEnteredValue": {"stringValue": "Mart\u00edn Gonzales"}}, {"userEnteredValue":
      {"numberValue": 34}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"numberValue": 5}}]}, {"values": [{"userEnteredValue": {"stringValue": "SP4"}},
      {"userEnteredValue": {"stringValue": "Rodolfo Merino"}}, {"userEnteredValue":
      {"numberValue": 30}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 6}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 10, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "11-21"}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 5.5}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "22-32"}}, {"userEnteredValue": {"numberValue":
      4}}, {"userEnteredValue": {"numberValue": 8}}, {"userEnteredValue": {"stringValue":
      "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "33-43"}}, {"userEnteredValue":
      {"numberValue": 6}}, {"userEnteredValue": {"numberValue": 9}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "44-53"}},
      {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      4}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 14, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP5"}}, {"userEnteredValue":
      {"stringValue": "Diego Sald\u00edvar"}}, {"userEnteredValue": {"numberValue":
      25}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"numberValue":
      6}}, {"userEnteredValue": {"stringValue": "SHAKY"}}, {"userEnteredValue": {"stringValue":
      "54-63"}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"stringValue": "C"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "SP6"}}, {"userEnteredValue": {"stringValue": "Drew Vargas"}},
      {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue": {"stringValue":
      "TOUGH\u2022"}}, {"userEnteredValue": {"stringValue": "64-66"}}, {"userEnteredValue":
      {"numberValue": 3}}, {"userEnteredValue": {"numberValue": 8}}, {"userEnteredValue":
      {"stringValue": "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 16, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Bullpen"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "ST"}}, {"userEnteredValue": {"stringValue": "HR Control"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex":
      16, "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}, {"userEnteredValue": {"stringValue": "INJ"}},
      {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 17, "columnIndex": 5},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SHAKY"}}, {"userEnteredValue":
      {"stringValue": "BP Grade"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 2}}, {"userEnteredValue": {"stringValue": "B+"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "TOUGH"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      2.5}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "TOUGH\u2022"}}, {"userEnteredValue": {"stringValue": "HR Tend"}},
      {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      5}}, {"userEnteredValue": {"stringValue": "B+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 17, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "RP1"}}, {"userEnteredValue":
      {"stringValue": "Hiroshi Matsumoto"}}, {"userEnteredValue": {"numberValue":
      27}}, {"userEnteredValue": {"stringValue": "B+"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "RP2"}}, {"userEnteredValue": {"stringValue": "Joseph Farley"}},
      {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue": {"stringValue":
      "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "RP3"}}, {"userEnteredValue":
      {"stringValue": "Joe Long"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "B+"}}]}, {"values": [{"userEnteredValue": {"stringValue": "RP4"}},
      {"userEnteredValue": {"stringValue": "Ethan Ewing"}}, {"userEnteredValue": {"numberValue":
      27}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 20, "columnIndex": 6},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "neutral"}}, {"userEnteredValue":
      {"numberValue": 2}}, {"userEnteredValue": {"numberValue": 1.5}}, {"userEnteredValue":
      {"stringValue": "C"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 21, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"stringValue": "Eric Burnett"}},
      {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue": {"stringValue":
      "B+"}}, {"userEnteredValue": {"numberValue": 1}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 21, "columnIndex": 7},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 4.5}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex": 23,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "POSITION PLAYERS"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 24, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "H"}}, {"userEnteredValue":
      {"stringValue": "P"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"stringValue": "Hit Finder"}},
      {"userEnteredValue": {"stringValue": "HR Finder"}}, {"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "ARC"}}, {"userEnteredValue": {"stringValue": "INJ"}}, {"userEnteredValue":
      {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 4, "rowIndex": 25, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "Eugene Blackwell"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "11-15"}}, {"userEnteredValue": {"stringValue": "11-15"}}, {"userEnteredValue":
      {"numberValue": 5}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue":
      {"stringValue": "DS"}}]}, {"values": [{"userEnteredValue": {"stringValue": "1B"}},
      {"userEnteredValue": {"stringValue": "Juan Dudley"}}, {"userEnteredValue": {"numberValue":
      31}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "16-23"}}, {"userEnteredValue":
      {"stringValue": "16-21"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 4}}, {"userEnteredValue": {"stringValue": "JM"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue": {"stringValue":
      "Trevor McPherson"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "24-31"}}, {"userEnteredValue": {"stringValue": "22-26"}}, {"userEnteredValue":
      {"numberValue": 5}}, {"userEnteredValue": {"numberValue": 4.5}}, {"userEnteredValue":
      {"stringValue": "JM"}}]}, {"values": [{"userEnteredValue": {"stringValue": "SS"}},
      {"userEnteredValue": {"stringValue": "Keith Black"}}, {"userEnteredValue": {"numberValue":
      29}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "32-35"}}, {"userEnteredValue":
      {"stringValue": "31-34"}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 8.5}}, {"userEnteredValue": {"stringValue": "DS"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue":
      "David Berr\u00edos"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "36-43"}}, {"userEnteredValue": {"stringValue": "35-42"}}, {"userEnteredValue":
      {"numberValue": 3}}, {"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue":
      {"stringValue": "DS"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 30, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue": "Patrick Guzman"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "F"}}, {"userEnteredValue": {"stringValue": "F"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "F"}}, {"userEnteredValue": {"stringValue":
      "44"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      4, "rowIndex": 30, "columnIndex": 9}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 3}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"stringValue": "JM"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 31, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "Jose Patel"}},
      {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "45-52"}}, {"userEnteredValue": {"stringValue": "43-53"}}, {"userEnteredValue":
      {"numberValue": 5}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue":
      {"stringValue": "HE"}}]}, {"values": [{"userEnteredValue": {"stringValue": "RF"}},
      {"userEnteredValue": {"stringValue": "Clayton Paul"}}, {"userEnteredValue":
      {"numberValue": 23}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "53-62"}}, {"userEnteredValue":
      {"stringValue": "54-55"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 5}}, {"userEnteredValue": {"stringValue": "HE"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue":
      "Dean Rangel"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "63-66"}}, {"userEnteredValue": {"stringValue": "56-66"}}, {"userEnteredValue":
      {"numberValue": 2}}, {"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue":
      {"stringValue": "HE"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 35, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "PITCHING PROSPECTS"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 4, "rowIndex": 36, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue":
      "Name"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Prev Season"}}, {"userEnteredValue": {"stringValue": "Spring"}},
      {"userEnteredValue": {"stringValue": "1/4"}}, {"userEnteredValue": {"stringValue":
      "1/2"}}, {"userEnteredValue": {"stringValue": "3/4"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 44, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "POSITION PLAYER PROSPECTS"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex":
      45, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "Prev Season"}},
      {"userEnteredValue": {"stringValue": "Spring"}}, {"userEnteredValue": {"stringValue":
      "1/4"}}, {"userEnteredValue": {"stringValue": "1/2"}}, {"userEnteredValue":
      {"stringValue": "3/4"}}, {"userEnteredValue": {"stringValue": "ARC"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 1,
      "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Year:"}}, {"userEnteredValue": {"numberValue": 2027}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 2, "columnIndex": 3}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Division:"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 3,
      "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Record:"}}, {"userEnteredValue": {"stringValue": "0-0"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Budget:"}}, {"userEnteredValue": {"numberValue": 180}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Payroll Total:"}}, {"userEnteredValue":
      {"numberValue": 90}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Team:"}}, {"userEnteredValue": {"stringValue": "Gray Falls
      Gulls"}}]}, {"values": [{"userEnteredValue": {"stringValue": "League:"}}, {"userEnteredValue":
      {"stringValue": "Fast Inning League"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Mgr. Name:"}}, {"userEnteredValue": {"stringValue": "Tom Burns"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "GM Name:"}}, {"userEnteredValue": {"stringValue":
      "Brett Chang"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Risk:"}},
      {"userEnteredValue": {"stringValue": "Aggressive"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Dev:"}}, {"userEnteredValue": {"stringValue": "Farm First"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Build:"}}, {"userEnteredValue":
      {"stringValue": "Balanced"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 5, "rowIndex": 1, "columnIndex": 7}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Ballpark Name:"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Ballpark Quality:"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Scoring:"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Power:"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Defense:"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Team Grade:"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 1, "columnIndex": 9}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Gray Falls Field"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "neutral"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "neutral"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "neutral"}}]}, {"values": [{"userEnteredValue": {"stringValue": "neutral"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "C"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 8, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "PITCHING STAFF"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 9,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Starting Pitchers"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "ST"}}, {"userEnteredValue": {"stringValue": "HR Control"}},
      {"userEnteredValue": {"stringValue": "Finder"}}, {"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}, {"userEnteredValue": {"stringValue": "INJ"}},
      {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 10, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP1"}}, {"userEnteredValue":
      {"stringValue": "Gabriel McClain"}}, {"userEnteredValue": {"numberValue": 25}},
      {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"numberValue":
      6}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 10, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "11-21"}}, {"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue":
      {"numberValue": 6.5}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 11,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "SP2"}}, {"userEnteredValue": {"stringValue": "Terry Sutton"}}, {"userEnteredValue":
      {"numberValue": 28}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 6}}, {"userEnteredValue": {"stringValue": "SHAKY"}}, {"userEnteredValue":
      {"stringValue": "22-32"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 1.5}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 12,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "SP3"}}, {"userEnteredValue": {"stringValue": "Mariano Ferrer"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"numberValue": 6}}]}, {"values": [{"userEnteredValue": {"stringValue": "SP4"}},
      {"userEnteredValue": {"stringValue": "Alexander Cunningham"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"numberValue": 6}}]}, {"values": [{"userEnteredValue": {"stringValue": "SP5"}},
      {"userEnteredValue": {"stringValue": "Francisco Guzman"}}, {"userEnteredValue":
      {"numberValue": 28}}, {"userEnteredValue": {"stringValue": "F"}}, {"userEnteredValue":
      {"numberValue": 5}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 12, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "33-43"}}, {"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue":
      {"numberValue": 8}}, {"userEnteredValue": {"stringValue": "A+"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "44-53"}}, {"userEnteredValue": {"numberValue":
      7}}, {"userEnteredValue": {"numberValue": 8}}, {"userEnteredValue": {"stringValue":
      "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "54-63"}}, {"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"stringValue": "F"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 15, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP6"}}, {"userEnteredValue": {"stringValue": "Richard Hammond"}},
      {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue": {"stringValue":
      "SHAKY\u2022"}}, {"userEnteredValue": {"stringValue": "64-66"}}, {"userEnteredValue":
      {"numberValue": 3}}, {"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue":
      {"stringValue": "B+"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 16, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Bullpen"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "ST"}}, {"userEnteredValue": {"stringValue": "HR Control"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex":
      16, "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}, {"userEnteredValue": {"stringValue": "INJ"}},
      {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 17, "columnIndex": 6},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "BP Grade"}}, {"userEnteredValue":
      {"numberValue": 2}}, {"userEnteredValue": {"numberValue": 2.5}}, {"userEnteredValue":
      {"stringValue": "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}},
      {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      1.5}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 19, "columnIndex": 5},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SHAKY\u2022"}}, {"userEnteredValue":
      {"stringValue": "HR Tend"}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 17,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "RP1"}}, {"userEnteredValue": {"stringValue": "Jer\u00f3nimo Sandoval"}}, {"userEnteredValue":
      {"numberValue": 28}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "RP2"}}, {"userEnteredValue": {"stringValue":
      "Armando Fierro"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "RP3"}},
      {"userEnteredValue": {"stringValue": "Eduardo McGee"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "C"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "RP4"}}, {"userEnteredValue": {"stringValue":
      "Mike Pittman"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 20, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "neutral"}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 3}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 21,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "CL"}}, {"userEnteredValue": {"stringValue": "Jerome Norman"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"numberValue": 1}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 21, "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"stringValue": "D"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 23, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "POSITION PLAYERS"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 5, "rowIndex": 24, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue":
      "Name"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "H"}}, {"userEnteredValue": {"stringValue": "P"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue":
      {"stringValue": "Hit Finder"}}, {"userEnteredValue": {"stringValue": "HR Finder"}},
      {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue": {"stringValue":
      "Salary"}}, {"userEnteredValue": {"stringValue": "ARC"}}, {"userEnteredValue":
      {"stringValue": "INJ"}}, {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 25,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "Marc Vasquez"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "11-13"}}, {"userEnteredValue":
      {"stringValue": "11-14"}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 5}}, {"userEnteredValue": {"stringValue": "JM"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue": {"stringValue":
      "Drew Castillo"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "14-22"}}, {"userEnteredValue": {"stringValue": "15-23"}}, {"userEnteredValue":
      {"numberValue": 4}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue":
      {"stringValue": "HE"}}]}, {"values": [{"userEnteredValue": {"stringValue": "2B"}},
      {"userEnteredValue": {"stringValue": "Fernando Carrillo"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "23-31"}}, {"userEnteredValue":
      {"stringValue": "24-34"}}, {"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue":
      {"numberValue": 10}}, {"userEnteredValue": {"stringValue": "5E"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue":
      "Thomas Griffin"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "32-35"}}, {"userEnteredValue": {"stringValue": "35-41"}}, {"userEnteredValue":
      {"numberValue": 2}}, {"userEnteredValue": {"numberValue": 5.5}}, {"userEnteredValue":
      {"stringValue": "JM"}}]}, {"values": [{"userEnteredValue": {"stringValue": "3B"}},
      {"userEnteredValue": {"stringValue": "Kerry Clark"}}, {"userEnteredValue": {"numberValue":
      27}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue":
      "A"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "36-44"}}, {"userEnteredValue":
      {"stringValue": "42-54"}}, {"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue":
      {"numberValue": 7.5}}, {"userEnteredValue": {"stringValue": "HK"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 30,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "LF"}}, {"userEnteredValue": {"stringValue": "Justin Patel"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "F"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "F"}}, {"userEnteredValue": {"stringValue": "45-51"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 30,
      "columnIndex": 9}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      4}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"stringValue":
      "JM"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      5, "rowIndex": 31, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue": "Eric Rosas"}},
      {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "A"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue": {"stringValue":
      "52-55"}}, {"userEnteredValue": {"stringValue": "55-61"}}, {"userEnteredValue":
      {"numberValue": 5}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue":
      {"stringValue": "DS"}}]}, {"values": [{"userEnteredValue": {"stringValue": "RF"}},
      {"userEnteredValue": {"stringValue": "Douglas Leon"}}, {"userEnteredValue":
      {"numberValue": 28}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "56-62"}}, {"userEnteredValue":
      {"stringValue": "62-63"}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 3.5}}, {"userEnteredValue": {"stringValue": "JM"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue":
      "Sotaro Sakamoto"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "63-66"}}, {"userEnteredValue": {"stringValue": "64-66"}}, {"userEnteredValue":
      {"numberValue": 5}}, {"userEnteredValue": {"numberValue": 6.5}}, {"userEnteredValue":
      {"stringValue": "HE"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 35, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "PITCHING PROSPECTS"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 5, "rowIndex": 36, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue":
      "Name"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Prev Season"}}, {"userEnteredValue": {"stringValue": "Spring"}},
      {"userEnteredValue": {"stringValue": "1/4"}}, {"userEnteredValue": {"stringValue":
      "1/2"}}, {"userEnteredValue": {"stringValue": "3/4"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 44, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "POSITION PLAYER PROSPECTS"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex":
      45, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "Prev Season"}},
      {"userEnteredValue": {"stringValue": "Spring"}}, {"userEnteredValue": {"stringValue":
      "1/4"}}, {"userEnteredValue": {"stringValue": "1/2"}}, {"userEnteredValue":
      {"stringValue": "3/4"}}, {"userEnteredValue": {"stringValue": "ARC"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 1,
      "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Year:"}}, {"userEnteredValue": {"numberValue": 2027}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 6, "rowIndex": 2, "columnIndex": 3}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Division:"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 3,
      "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Record:"}}, {"userEnteredValue": {"stringValue": "0-0"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Budget:"}}, {"userEnteredValue": {"numberValue": 120}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Payroll Total:"}}, {"userEnteredValue":
      {"numberValue": 114}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Team:"}}, {"userEnteredValue": {"stringValue": "Stonebrook
      Lancers"}}]}, {"values": [{"userEnteredValue": {"stringValue": "League:"}},
      {"userEnteredValue": {"stringValue": "Fast Inning League"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Mgr. Name:"}}, {"userEnteredValue": {"stringValue": "Nathan
      Blanchard"}}]}, {"values": [{"userEnteredValue": {"stringValue": "GM Name:"}},
      {"userEnteredValue": {"stringValue": "Jay Cameron"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Risk:"}}, {"userEnteredValue": {"stringValue": "Aggressive"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Dev:"}}, {"userEnteredValue":
      {"stringValue": "Farm First"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Build:"}}, {"userEnteredValue": {"stringValue": "Pitching Focused"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 1,
      "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Ballpark Name:"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Ballpark
      Quality:"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Scoring:"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Power:"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Defense:"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Team Grade:"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 1, "columnIndex": 9}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Stonebrook Grounds"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "neutral"}}]}, {"values": [{"userEnteredValue": {"stringValue": "HIGH"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "STRONG\u2022"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "neutral"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "B+"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 8, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "PITCHING STAFF"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 6, "rowIndex": 9, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue":
      "Starting Pitchers"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "GR"}}, {"userEnteredValue": {"stringValue": "ST"}}, {"userEnteredValue":
      {"stringValue": "HR Control"}}, {"userEnteredValue": {"stringValue": "Finder"}},
      {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue": {"stringValue":
      "Salary"}}, {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue":
      {"stringValue": "INJ"}}, {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 10,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "SP1"}}, {"userEnteredValue": {"stringValue": "John Montoya"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"numberValue": 6}}]}, {"values": [{"userEnteredValue": {"stringValue": "SP2"}},
      {"userEnteredValue": {"stringValue": "Jeremy Thompson"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"numberValue": 6}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 10, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "11-21"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 6}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "22-32"}}, {"userEnteredValue": {"numberValue":
      2}}, {"userEnteredValue": {"numberValue": 6.5}}, {"userEnteredValue": {"stringValue":
      "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      6, "rowIndex": 12, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP3"}}, {"userEnteredValue": {"stringValue": "Barry Williams"}},
      {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue": {"stringValue":
      "SHAKY\u2022"}}, {"userEnteredValue": {"stringValue": "33-43"}}, {"userEnteredValue":
      {"numberValue": 5}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue":
      {"stringValue": "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "SP4"}},
      {"userEnteredValue": {"stringValue": "Ram\u00f3n Otero"}}, {"userEnteredValue":
      {"numberValue": 35}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"numberValue": 7}}, {"userEnteredValue": {"stringValue": "SHAKY"}}, {"userEnteredValue":
      {"stringValue": "44-53"}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 7}}, {"userEnteredValue": {"stringValue": "B+"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "SP5"}}, {"userEnteredValue": {"stringValue":
      "Joseph Sexton"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue":
      {"stringValue": "TOUGH\u2022"}}, {"userEnteredValue": {"stringValue": "54-63"}},
      {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      2.5}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 6, "rowIndex": 15, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP6"}}, {"userEnteredValue":
      {"stringValue": "Philip Rogers"}}, {"userEnteredValue": {"numberValue": 32}},
      {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"numberValue":
      6}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      6, "rowIndex": 15, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "64-66"}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 4}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 16,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Bullpen"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "ST"}}, {"userEnteredValue": {"stringValue": "HR Control"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex":
      16, "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}, {"userEnteredValue": {"stringValue": "INJ"}},
      {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 6, "rowIndex": 17, "columnIndex": 5},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "TOUGH\u2022"}}, {"userEnteredValue":
      {"stringValue": "BP Grade"}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue":
      {"numberValue": 3.5}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "TOUGH"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"numberValue":
      4.5}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "SHAKY\u2022"}}, {"userEnteredValue": {"stringValue": "HR Tend"}},
      {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      2.5}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 6, "rowIndex": 17, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "RP1"}}, {"userEnteredValue":
      {"stringValue": "Casey Lawson"}}, {"userEnteredValue": {"numberValue": 31}},
      {"userEnteredValue": {"stringValue": "B"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "RP2"}}, {"userEnteredValue": {"stringValue": "Marcos Col\u00f3n"}},
      {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue": {"stringValue":
      "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "RP3"}}, {"userEnteredValue":
      {"stringValue": "Tyrone Kelly"}}, {"userEnteredValue": {"numberValue": 26}},
      {"userEnteredValue": {"stringValue": "B+"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "RP4"}}, {"userEnteredValue": {"stringValue": "Carlos Daugherty"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      6, "rowIndex": 20, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "TOUGH\u2022"}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue":
      {"numberValue": 2.5}}, {"userEnteredValue": {"stringValue": "B+"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 21,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "CL"}}, {"userEnteredValue": {"stringValue": "Homero Rocha"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"numberValue": 1}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 21, "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 4}}, {"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue":
      {"stringValue": "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 23, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "POSITION PLAYERS"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 6, "rowIndex": 24, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue":
      "Name"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "H"}}, {"userEnteredValue": {"stringValue": "P"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue":
      {"stringValue": "Hit Finder"}}, {"userEnteredValue": {"stringValue": "HR Finder"}},
      {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue": {"stringValue":
      "Salary"}}, {"userEnteredValue": {"stringValue": "ARC"}}, {"userEnteredValue":
      {"stringValue": "INJ"}}, {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 25,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "Douglas Daniels"}}, {"userEnteredValue":
      {"numberValue": 31}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "11-16"}}, {"userEnteredValue":
      {"stringValue": "11-21"}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue":
      {"numberValue": 15}}, {"userEnteredValue": {"stringValue": "5E"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue": {"stringValue":
      "Randy Grant"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "21-24"}}, {"userEnteredValue": {"stringValue": "22-25"}}, {"userEnteredValue":
      {"numberValue": 4}}, {"userEnteredValue": {"numberValue": 8}}, {"userEnteredValue":
      {"stringValue": "5T"}}]}, {"values": [{"userEnteredValue": {"stringValue": "2B"}},
      {"userEnteredValue": {"stringValue": "Kirk Carson"}}, {"userEnteredValue": {"numberValue":
      27}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B+"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "25-32"}}, {"userEnteredValue":
      {"stringValue": "26-34"}}, {"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue":
      {"numberValue": 5.5}}, {"userEnteredValue": {"stringValue": "HK"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue":
      "Andrew Alvarado"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "F"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "33"}}, {"userEnteredValue": {"stringValue": "35-41"}}, {"userEnteredValue":
      {"numberValue": 6}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue":
      {"stringValue": "DS"}}]}, {"values": [{"userEnteredValue": {"stringValue": "3B"}},
      {"userEnteredValue": {"stringValue": "Justin Herrera"}}, {"userEnteredValue":
      {"numberValue": 22}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "34-36"}}, {"userEnteredValue":
      {"stringValue": "42-52"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 5.5}}, {"userEnteredValue": {"stringValue": "HK"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue":
      "Ra\u00fal Romero"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "41-45"}}, {"userEnteredValue": {"stringValue": "53-55"}}, {"userEnteredValue":
      {"numberValue": 2}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue":
      {"stringValue": "HE"}}]}, {"values": [{"userEnteredValue": {"stringValue": "CF"}},
      {"userEnteredValue": {"stringValue": "Carl Farley"}}, {"userEnteredValue": {"numberValue":
      25}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue":
      "A"}}, {"userEnteredValue": {"stringValue": "46-55"}}, {"userEnteredValue":
      {"stringValue": "56-62"}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue":
      {"numberValue": 9}}, {"userEnteredValue": {"stringValue": "HE"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue": {"stringValue":
      "Alonso Toledo"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "56-63"}}, {"userEnteredValue": {"stringValue": "63"}}, {"userEnteredValue":
      {"numberValue": 2}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue":
      {"stringValue": "JM"}}]}, {"values": [{"userEnteredValue": {"stringValue": "DH"}},
      {"userEnteredValue": {"stringValue": "Christopher Munoz"}}, {"userEnteredValue":
      {"numberValue": 35}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "64-66"}}, {"userEnteredValue":
      {"stringValue": "64-66"}}, {"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue":
      {"numberValue": 6}}, {"userEnteredValue": {"stringValue": "JM"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 35,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "PITCHING PROSPECTS"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 36, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "Prev Season"}},
      {"userEnteredValue": {"stringValue": "Spring"}}, {"userEnteredValue": {"stringValue":
      "1/4"}}, {"userEnteredValue": {"stringValue": "1/2"}}, {"userEnteredValue":
      {"stringValue": "3/4"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 6, "rowIndex": 44, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "POSITION PLAYER PROSPECTS"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 45,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "Prev Season"}},
      {"userEnteredValue": {"stringValue": "Spring"}}, {"userEnteredValue": {"stringValue":
      "1/4"}}, {"userEnteredValue": {"stringValue": "1/2"}}, {"userEnteredValue":
      {"stringValue": "3/4"}}, {"userEnteredValue": {"stringValue": "ARC"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 1,
      "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Year:"}}, {"userEnteredValue": {"numberValue": 2027}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 2, "columnIndex": 3}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Division:"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 3,
      "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Record:"}}, {"userEnteredValue": {"stringValue": "0-0"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Budget:"}}, {"userEnteredValue": {"numberValue": 150}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Payroll Total:"}}, {"userEnteredValue":
      {"numberValue": 114}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Team:"}}, {"userEnteredValue": {"stringValue": "Oak Bay Otters"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "League:"}}, {"userEnteredValue":
      {"stringValue": "Fast Inning League"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Mgr. Name:"}}, {"userEnteredValue": {"stringValue": "Darryl Ingram"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "GM Name:"}}, {"userEnteredValue": {"stringValue":
      "Carlos Pati\u00f1o"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Risk:"}},
      {"userEnteredValue": {"stringValue": "Neutral"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Dev:"}}, {"userEnteredValue": {"stringValue": "Win Now"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Build:"}}, {"userEnteredValue":
      {"stringValue": "Pitching Focused"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 7, "rowIndex": 1, "columnIndex": 7}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Ballpark Name:"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Ballpark Quality:"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Scoring:"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Power:"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Defense:"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Team Grade:"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 1, "columnIndex": 9}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Oak Bay Park"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "neutral"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "HIGH"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "STRONG\u2022"}}]}, {"values": [{"userEnteredValue": {"stringValue": "neutral"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "B"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 8, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "PITCHING STAFF"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 9,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Starting Pitchers"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "ST"}}, {"userEnteredValue": {"stringValue": "HR Control"}},
      {"userEnteredValue": {"stringValue": "Finder"}}, {"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}, {"userEnteredValue": {"stringValue": "INJ"}},
      {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 10, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP1"}}, {"userEnteredValue":
      {"stringValue": "Ethan Pope"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue":
      {"stringValue": "SHAKY\u2022"}}, {"userEnteredValue": {"stringValue": "11-21"}},
      {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"numberValue":
      6.5}}, {"userEnteredValue": {"stringValue": "B+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 11, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP2"}}, {"userEnteredValue":
      {"stringValue": "Lucas Kerr"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"numberValue": 7}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 11,
      "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "22-32"}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue": {"numberValue":
      11}}, {"userEnteredValue": {"stringValue": "A+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 12, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP3"}}, {"userEnteredValue":
      {"stringValue": "Benjam\u00edn Santana"}}, {"userEnteredValue": {"numberValue":
      24}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"numberValue":
      6}}, {"userEnteredValue": {"stringValue": "TOUGH\u2022"}}, {"userEnteredValue":
      {"stringValue": "33-43"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 4.5}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 13,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "SP4"}}, {"userEnteredValue": {"stringValue": "Diego Alfaro"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"numberValue": 7}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 13, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "44-53"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 6}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 14,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "SP5"}}, {"userEnteredValue": {"stringValue": "Julian Johnson"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "F"}}, {"userEnteredValue":
      {"numberValue": 6}}, {"userEnteredValue": {"stringValue": "TOUGH"}}, {"userEnteredValue":
      {"stringValue": "54-63"}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 5}}, {"userEnteredValue": {"stringValue": "F"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "SP6"}}, {"userEnteredValue": {"stringValue":
      "Casey Murray"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue":
      {"stringValue": "SHAKY\u2022"}}, {"userEnteredValue": {"stringValue": "64-66"}},
      {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      4.5}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 16, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Bullpen"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "GR"}}, {"userEnteredValue": {"stringValue": "ST"}}, {"userEnteredValue":
      {"stringValue": "HR Control"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 7, "rowIndex": 16, "columnIndex": 7}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue": {"stringValue":
      "Salary"}}, {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue":
      {"stringValue": "INJ"}}, {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 17,
      "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "BP Grade"}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue":
      {"numberValue": 4}}, {"userEnteredValue": {"stringValue": "B+"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 18,
      "columnIndex": 5}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "SHAKY"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"numberValue": 5}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 19, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "HR Tend"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"stringValue": "F"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 17,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "RP1"}}, {"userEnteredValue": {"stringValue": "George Murray"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "B+"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "RP2"}}, {"userEnteredValue": {"stringValue":
      "Jack Thompson"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "B+"}}]}, {"values": [{"userEnteredValue": {"stringValue": "RP3"}},
      {"userEnteredValue": {"stringValue": "Damon Odom"}}, {"userEnteredValue": {"numberValue":
      28}}, {"userEnteredValue": {"stringValue": "F"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "RP4"}}, {"userEnteredValue": {"stringValue": "Maxwell Woods"}},
      {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue": {"stringValue":
      "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      7, "rowIndex": 20, "columnIndex": 5}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SHAKY\u2022"}}, {"userEnteredValue": {"stringValue": "SHAKY\u2022"}},
      {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue": {"numberValue":
      2}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 21, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue":
      {"stringValue": "Wayne Dennis"}}, {"userEnteredValue": {"numberValue": 24}},
      {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"stringValue": "SHAKY\u2022"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 21, "columnIndex": 7},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 23,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "POSITION PLAYERS"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 24, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "H"}}, {"userEnteredValue":
      {"stringValue": "P"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"stringValue": "Hit Finder"}},
      {"userEnteredValue": {"stringValue": "HR Finder"}}, {"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "ARC"}}, {"userEnteredValue": {"stringValue": "INJ"}}, {"userEnteredValue":
      {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 7, "rowIndex": 25, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "Jimmy Gibbs"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "11-15"}}, {"userEnteredValue": {"stringValue": "11-13"}}, {"userEnteredValue":
      {"numberValue": 6}}, {"userEnteredValue": {"numberValue": 9}}, {"userEnteredValue":
      {"stringValue": "HE"}}]}, {"values": [{"userEnteredValue": {"stringValue": "1B"}},
      {"userEnteredValue": {"stringValue": "Kenneth Gonzalez"}}, {"userEnteredValue":
      {"numberValue": 35}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "16-24"}}, {"userEnteredValue":
      {"stringValue": "14-22"}}, {"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue":
      {"numberValue": 11.5}}, {"userEnteredValue": {"stringValue": "5T"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue": {"stringValue":
      "Mitchell Cox"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "F"}}, {"userEnteredValue":
      {"stringValue": "25-31"}}, {"userEnteredValue": {"stringValue": "23-25"}}, {"userEnteredValue":
      {"numberValue": 3}}, {"userEnteredValue": {"numberValue": 4.5}}, {"userEnteredValue":
      {"stringValue": "JM"}}]}, {"values": [{"userEnteredValue": {"stringValue": "SS"}},
      {"userEnteredValue": {"stringValue": "Patrick Padilla"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "32-36"}}, {"userEnteredValue":
      {"stringValue": "26-33"}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue":
      {"numberValue": 9}}, {"userEnteredValue": {"stringValue": "HE"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue": {"stringValue":
      "Gregory White"}}, {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "41-44"}}, {"userEnteredValue": {"stringValue": "34-42"}}, {"userEnteredValue":
      {"numberValue": 3}}, {"userEnteredValue": {"numberValue": 6.5}}, {"userEnteredValue":
      {"stringValue": "HK"}}]}, {"values": [{"userEnteredValue": {"stringValue": "LF"}},
      {"userEnteredValue": {"stringValue": "Fidel Matos"}}, {"userEnteredValue": {"numberValue":
      30}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue":
      "B+"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "45-52"}}, {"userEnteredValue":
      {"stringValue": "43-51"}}, {"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue":
      {"numberValue": 10}}, {"userEnteredValue": {"stringValue": "5E"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue":
      "Bryan Bird"}}, {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "53-56"}}, {"userEnteredValue": {"stringValue": "52-62"}}, {"userEnteredValue":
      {"numberValue": 7}}, {"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue":
      {"stringValue": "HK"}}]}, {"values": [{"userEnteredValue": {"stringValue": "RF"}},
      {"userEnteredValue": {"stringValue": "Shohei Matsuda"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "61-63"}}, {"userEnteredValue":
      {"stringValue": "63"}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 4}}, {"userEnteredValue": {"stringValue": "JM"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue":
      "Gregory Lam"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "64-66"}}, {"userEnteredValue": {"stringValue": "64-66"}}, {"userEnteredValue":
      {"numberValue": 5}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue":
      {"stringValue": "JM"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 7, "rowIndex": 35, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "PITCHING PROSPECTS"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 7, "rowIndex": 36, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue":
      "Name"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Prev Season"}}, {"userEnteredValue": {"stringValue": "Spring"}},
      {"userEnteredValue": {"stringValue": "1/4"}}, {"userEnteredValue": {"stringValue":
      "1/2"}}, {"userEnteredValue": {"stringValue": "3/4"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 7, "rowIndex": 44, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "POSITION PLAYER PROSPECTS"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex":
      45, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "Prev Season"}},
      {"userEnteredValue": {"stringValue": "Spring"}}, {"userEnteredValue": {"stringValue":
      "1/4"}}, {"userEnteredValue": {"stringValue": "1/2"}}, {"userEnteredValue":
      {"stringValue": "3/4"}}, {"userEnteredValue": {"stringValue": "ARC"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex": 0,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "FREE AGENT PITCHERS"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 8, "rowIndex": 0, "columnIndex": 10}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "FREE AGENT POSITION PLAYERS"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex": 1,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "ST"}}, {"userEnteredValue": {"stringValue": "HR Control"}},
      {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue": {"stringValue":
      "Salary"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      8, "rowIndex": 2, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Minoru Nakagawa"}},
      {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"numberValue": 5}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 2, "columnIndex": 6}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"numberValue": 2}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 8, "rowIndex": 3, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Julian Moore"}},
      {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue": {"stringValue":
      "TOUGH"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 5.5}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 8, "rowIndex": 4, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Yasuhiro Yoshida"}},
      {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "B+"}}, {"userEnteredValue": {"numberValue": 6}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 4, "columnIndex": 6}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"numberValue": 8}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}},
      {"userEnteredValue": {"numberValue": 2}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"numberValue": 1}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex": 5,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "RP"}}, {"userEnteredValue": {"stringValue": "Luis Leonard"}}, {"userEnteredValue":
      {"numberValue": 32}}, {"userEnteredValue": {"stringValue": "C"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "RP"}}, {"userEnteredValue": {"stringValue":
      "Ivan Butler"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "D"}}]}, {"values": [{"userEnteredValue": {"stringValue": "RP"}},
      {"userEnteredValue": {"stringValue": "Bob Patel"}}, {"userEnteredValue": {"numberValue":
      31}}, {"userEnteredValue": {"stringValue": "B+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 7, "columnIndex": 5}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "SHAKY\u2022"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"numberValue": 3}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex": 8,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "CL"}}, {"userEnteredValue": {"stringValue": "Francisco Stephens"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 1}}]}, {"values": [{"userEnteredValue": {"stringValue": "CL"}},
      {"userEnteredValue": {"stringValue": "Paul Cuevas"}}, {"userEnteredValue": {"numberValue":
      29}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"numberValue":
      1}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      8, "rowIndex": 8, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"numberValue": 2.5}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"numberValue":
      5.5}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      8, "rowIndex": 10, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"stringValue": "Jes\u00fas M\u00e1rquez"}},
      {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"stringValue":
      "SHAKY\u2022"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"numberValue": 1}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 8, "rowIndex": 1, "columnIndex": 10}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "H"}}, {"userEnteredValue":
      {"stringValue": "P"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"stringValue": "ARC"}}, {"userEnteredValue":
      {"stringValue": "Salary"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "Jeff Watkins"}}, {"userEnteredValue":
      {"numberValue": 31}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "JM"}}, {"userEnteredValue":
      {"numberValue": 3}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}},
      {"userEnteredValue": {"stringValue": "Salvador Ojeda"}}, {"userEnteredValue":
      {"numberValue": 25}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}, {"userEnteredValue": {"stringValue": "JM"}}, {"userEnteredValue":
      {"numberValue": 3}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}},
      {"userEnteredValue": {"stringValue": "Gilberto Tejada"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "JM"}}, {"userEnteredValue":
      {"numberValue": 3.5}}]}, {"values": [{"userEnteredValue": {"stringValue": "1B"}},
      {"userEnteredValue": {"stringValue": "Anthony Braun"}}, {"userEnteredValue":
      {"numberValue": 36}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "JM"}}, {"userEnteredValue":
      {"numberValue": 4}}]}, {"values": [{"userEnteredValue": {"stringValue": "1B"}},
      {"userEnteredValue": {"stringValue": "Charles Ponce"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "JM"}}, {"userEnteredValue":
      {"numberValue": 3}}]}, {"values": [{"userEnteredValue": {"stringValue": "1B"}},
      {"userEnteredValue": {"stringValue": "Ivan Vazquez"}}, {"userEnteredValue":
      {"numberValue": 34}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "F"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "DS"}}, {"userEnteredValue":
      {"numberValue": 3.5}}]}, {"values": [{"userEnteredValue": {"stringValue": "3B"}},
      {"userEnteredValue": {"stringValue": "Matthew Molina"}}, {"userEnteredValue":
      {"numberValue": 32}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "JM"}}, {"userEnteredValue":
      {"numberValue": 5}}]}, {"values": [{"userEnteredValue": {"stringValue": "3B"}},
      {"userEnteredValue": {"stringValue": "Dustin Soto"}}, {"userEnteredValue": {"numberValue":
      32}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "HE"}}, {"userEnteredValue": {"numberValue":
      3.5}}]}, {"values": [{"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue":
      {"stringValue": "Brent Rivers"}}, {"userEnteredValue": {"numberValue": 30}},
      {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue":
      3}}]}, {"values": [{"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "Martin Duarte"}}, {"userEnteredValue": {"numberValue": 30}},
      {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"stringValue":
      "A+"}}, {"userEnteredValue": {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue":
      3}}]}, {"values": [{"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "Darius Yoder"}}, {"userEnteredValue": {"numberValue": 30}},
      {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue":
      4}}]}, {"values": [{"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"stringValue": "Roy Archer"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 3.5}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue":
      "Chase Perkins"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 3}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue":
      "Colin Sexton"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "F"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "DS"}}, {"userEnteredValue": {"numberValue": 4}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue":
      "Calvin Yu"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "HK"}}, {"userEnteredValue": {"numberValue": 4}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue":
      "Josu\u00e9 Ferrer"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 3}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue":
      "Terrence Baxter"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 2.5}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue":
      "F\u00e9lix Rangel"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 3.5}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue":
      "Crist\u00f3bal Zamora"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "HE"}}, {"userEnteredValue": {"numberValue": 3.5}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue":
      "Randall Montoya"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "F"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "HK"}}, {"userEnteredValue": {"numberValue": 4.5}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue":
      "Yasuhiro Sasaki"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 2.5}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue": {"stringValue":
      "Juan Linares"}}, {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 5}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue": {"stringValue":
      "Dylan Carter"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 4}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "RF"}}, {"userEnteredValue": {"stringValue":
      "Greg Mason"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 3.5}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue":
      "Dennis Roberson"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 3}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue":
      "Isaac Armend\u00e1riz"}}, {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "A"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 4}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "DH"}}, {"userEnteredValue": {"stringValue":
      "Sergio Canales"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 4.5}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "This is how Commish reads your tabs. If a line is wrong, change its yellow
      cell."}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      13, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "What"}}, {"userEnteredValue": {"stringValue": "Your words"}},
      {"userEnteredValue": {"stringValue": "Commish reads it as"}}, {"userEnteredValue":
      {"stringValue": "How"}}, {"userEnteredValue": {"stringValue": "Example"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      2, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Tab"}}, {"userEnteredValue": {"stringValue": "Copper Falls Mules"}}, {"userEnteredValue":
      {"stringValue": "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Tab"}}, {"userEnteredValue": {"stringValue": "Gray Falls Gulls"}}, {"userEnteredValue":
      {"stringValue": "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Tab"}}, {"userEnteredValue": {"stringValue": "Stonebrook Lancers"}}, {"userEnteredValue":
      {"stringValue": "rosters"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Tab"}}, {"userEnteredValue": {"stringValue": "Oak Bay Otters"}}, {"userEnteredValue":
      {"stringValue": "rosters"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 13, "rowIndex": 6, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Copper Falls Mules and 3 more"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      7, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Position"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Starting Pitchers"}}, {"userEnteredValue":
      {"stringValue": "Name"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "Grade"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "ST"}}, {"userEnteredValue":
      {"stringValue": "Stamina"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "HR Control"}}, {"userEnteredValue":
      {"stringValue": "HR Control"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Finder"}}, {"userEnteredValue":
      {"stringValue": "Finder"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue":
      {"stringValue": "Years"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "Salary"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "INJ"}}, {"userEnteredValue":
      {"stringValue": "Injury"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Dur"}}, {"userEnteredValue":
      {"stringValue": "Injury length"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 13, "rowIndex": 19, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Copper Falls Mules and 3 more"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      20, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Position"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Bullpen"}}, {"userEnteredValue":
      {"stringValue": "Name"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "Grade"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "ST"}}, {"userEnteredValue":
      {"stringValue": "Stamina"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "HR Control"}}, {"userEnteredValue":
      {"stringValue": "HR Control"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "(no heading)"}}, {"userEnteredValue":
      {"stringValue": "yours"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue":
      {"stringValue": "Years"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "Salary"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "INJ"}}, {"userEnteredValue":
      {"stringValue": "Injury"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Dur"}}, {"userEnteredValue":
      {"stringValue": "Injury length"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 13, "rowIndex": 32, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Copper Falls Mules and 3 more"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      33, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Position"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Name"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "H"}}, {"userEnteredValue":
      {"stringValue": "Hitting"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "P"}}, {"userEnteredValue":
      {"stringValue": "Power"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "Defense"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue":
      {"stringValue": "Clutch"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Hit Finder"}}, {"userEnteredValue":
      {"stringValue": "Hit Finder"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "HR Finder"}}, {"userEnteredValue":
      {"stringValue": "HR Finder"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue":
      {"stringValue": "Years"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "Salary"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "ARC"}}, {"userEnteredValue":
      {"stringValue": "Archetype"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "INJ"}}, {"userEnteredValue":
      {"stringValue": "Injury"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Dur"}}, {"userEnteredValue":
      {"stringValue": "Injury length"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 13, "rowIndex": 47, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Copper Falls Mules and 3 more"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      48, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Position"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Name"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Prev Season"}}, {"userEnteredValue":
      {"stringValue": "Prev Season"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Spring"}}, {"userEnteredValue":
      {"stringValue": "Spring"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "1/4"}}, {"userEnteredValue":
      {"stringValue": "1/4"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "1/2"}}, {"userEnteredValue":
      {"stringValue": "1/2"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "3/4"}}, {"userEnteredValue":
      {"stringValue": "3/4"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 13, "rowIndex": 56, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Copper Falls Mules and 3 more"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      57, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Position"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Name"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Prev Season"}}, {"userEnteredValue":
      {"stringValue": "Prev Season"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Spring"}}, {"userEnteredValue":
      {"stringValue": "Spring"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "1/4"}}, {"userEnteredValue":
      {"stringValue": "1/4"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "1/2"}}, {"userEnteredValue":
      {"stringValue": "1/2"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "3/4"}}, {"userEnteredValue":
      {"stringValue": "3/4"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "ARC"}}, {"userEnteredValue":
      {"stringValue": "Archetype"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 13, "rowIndex": 66, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Commish Free Agents"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      67, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Position"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Name"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "Grade"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "ST"}}, {"userEnteredValue":
      {"stringValue": "Stamina"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "HR Control"}}, {"userEnteredValue":
      {"stringValue": "HR Control"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "Salary"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 13, "rowIndex": 75, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Table of players"}}, {"userEnteredValue":
      {"stringValue": "on Commish Free Agents"}}, {"userEnteredValue": {"stringValue":
      "players"}}, {"userEnteredValue": {"stringValue": "a row for each"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      76, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Position"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Name"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Age"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "H"}}, {"userEnteredValue":
      {"stringValue": "Hitting"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "P"}}, {"userEnteredValue":
      {"stringValue": "Power"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "Defense"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue":
      {"stringValue": "Clutch"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "ARC"}}, {"userEnteredValue":
      {"stringValue": "Archetype"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Column"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "Salary"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 13, "rowIndex": 85, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue":
      "Team"}}, {"userEnteredValue": {"stringValue": "Team Name"}}, {"userEnteredValue":
      {"stringValue": "right or below"}}, {"userEnteredValue": {"stringValue": "Oak
      Bay Otters"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 13, "rowIndex": 86, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue": "League"}},
      {"userEnteredValue": {"stringValue": "League"}}, {"userEnteredValue": {"stringValue":
      "right or below"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Label"}},
      {"userEnteredValue": {"stringValue": "Year"}}, {"userEnteredValue": {"stringValue":
      "Year"}}, {"userEnteredValue": {"stringValue": "right or below"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue":
      "Ballpark Name"}}, {"userEnteredValue": {"stringValue": "Ballpark Name"}}, {"userEnteredValue":
      {"stringValue": "right or below"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Label"}}, {"userEnteredValue": {"stringValue": "Mgr. Name"}}, {"userEnteredValue":
      {"stringValue": "Manager"}}, {"userEnteredValue": {"stringValue": "right or
      below"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue":
      {"stringValue": "Division"}}, {"userEnteredValue": {"stringValue": "Division"}},
      {"userEnteredValue": {"stringValue": "right or below"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue": "Ballpark Quality"}},
      {"userEnteredValue": {"stringValue": "Ballpark Quality"}}, {"userEnteredValue":
      {"stringValue": "right or below"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Label"}}, {"userEnteredValue": {"stringValue": "GM Name"}}, {"userEnteredValue":
      {"stringValue": "GM Name"}}, {"userEnteredValue": {"stringValue": "right or
      below"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue":
      {"stringValue": "Record"}}, {"userEnteredValue": {"stringValue": "Record"}},
      {"userEnteredValue": {"stringValue": "right or below"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue": "Scoring"}},
      {"userEnteredValue": {"stringValue": "Scoring"}}, {"userEnteredValue": {"stringValue":
      "right or below"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Label"}},
      {"userEnteredValue": {"stringValue": "Risk"}}, {"userEnteredValue": {"stringValue":
      "Risk"}}, {"userEnteredValue": {"stringValue": "right or below"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue":
      "Budget"}}, {"userEnteredValue": {"stringValue": "Budget"}}, {"userEnteredValue":
      {"stringValue": "right or below"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Label"}}, {"userEnteredValue": {"stringValue": "Power"}}, {"userEnteredValue":
      {"stringValue": "Power"}}, {"userEnteredValue": {"stringValue": "right or below"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue":
      {"stringValue": "Dev"}}, {"userEnteredValue": {"stringValue": "Dev"}}, {"userEnteredValue":
      {"stringValue": "right or below"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Label"}}, {"userEnteredValue": {"stringValue": "Payroll Total"}}, {"userEnteredValue":
      {"stringValue": "Payroll Total"}}, {"userEnteredValue": {"stringValue": "right
      or below"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue":
      {"stringValue": "Defense"}}, {"userEnteredValue": {"stringValue": "Defense"}},
      {"userEnteredValue": {"stringValue": "right or below"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue": "Build"}}, {"userEnteredValue":
      {"stringValue": "Build"}}, {"userEnteredValue": {"stringValue": "right or below"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Label"}}, {"userEnteredValue":
      {"stringValue": "Team Grade"}}, {"userEnteredValue": {"stringValue": "Team Grade"}},
      {"userEnteredValue": {"stringValue": "right or below"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Label"}}, {"userEnteredValue": {"stringValue": "BP Grade"}},
      {"userEnteredValue": {"stringValue": "BP Grade"}}, {"userEnteredValue": {"stringValue":
      "right or below"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Label"}},
      {"userEnteredValue": {"stringValue": "HR Tend"}}, {"userEnteredValue": {"stringValue":
      "HR Tend"}}, {"userEnteredValue": {"stringValue": "right or below"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      105, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Cell"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Cell"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Cell"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Cell"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Cell"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Cell"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 13, "rowIndex":
      105, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "same as: Free Agents"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "team: Port Alder Otters"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "table: Position | Name | Age | Potential"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "players: {name} ({position}, {age}, {potential}); ..."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "facts: Manager {manager},
      budget {budget}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "games:
      {visitor} at {home} | {winner} {runs}-{runs}"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 14, "rowIndex": 0, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Setting"}}, {"userEnteredValue":
      {"stringValue": "Value"}}, {"userEnteredValue": {"stringValue": "Meaning"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 14, "rowIndex":
      1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "run_at"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      14, "rowIndex": 1, "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "When the league runs by itself: Fri 7pm, or a cron line. Empty:
      never."}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      14, "rowIndex": 2, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "time_zone"}}, {"userEnteredValue": {"stringValue": "UTC"}},
      {"userEnteredValue": {"stringValue": "The time zone of run_at and of deadlines."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "days_per_run"}}, {"userEnteredValue":
      {"stringValue": "7"}}, {"userEnteredValue": {"stringValue": "League days played
      in one games step."}}]}, {"values": [{"userEnteredValue": {"stringValue": "games"}},
      {"userEnteredValue": {"stringValue": "8"}}, {"userEnteredValue": {"stringValue":
      "Games a team plays in a schedule we make."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "rules"}}, {"userEnteredValue": {"stringValue": "instant"}},
      {"userEnteredValue": {"stringValue": "How games are played."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "rules_for"}}, {"userEnteredValue": {"stringValue":
      "all games"}}, {"userEnteredValue": {"stringValue": "Which games use those rules.
      The rest are instant."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "designated_hitter"}}, {"userEnteredValue": {"stringValue": "yes"}}, {"userEnteredValue":
      {"stringValue": "Teams bat a DH (3.5)."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "salaries"}}, {"userEnteredValue": {"stringValue": "yes"}},
      {"userEnteredValue": {"stringValue": "Players are paid (11)."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "caps"}}, {"userEnteredValue": {"stringValue":
      "tiered"}}, {"userEnteredValue": {"stringValue": "How a new team gets its Budget
      (11.1). With none, no Budget binds."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "guaranteed_contracts"}}, {"userEnteredValue": {"stringValue": "no"}}, {"userEnteredValue":
      {"stringValue": "A released player''s pay stays on the payroll (11.5)."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "replace_gms"}}, {"userEnteredValue":
      {"stringValue": "yes"}}, {"userEnteredValue": {"stringValue": "A computer GM
      who keeps firing managers can lose his job (9.3)."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "lasting_harm"}}, {"userEnteredValue": {"stringValue": "yes"}},
      {"userEnteredValue": {"stringValue": "Bad injuries can lower ratings (7.4)."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "dynamic_team_grade"}}, {"userEnteredValue":
      {"stringValue": "no"}}, {"userEnteredValue": {"stringValue": "Grade a team by
      the day''s starter, not its rotation (A.3)."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "contender_games"}}, {"userEnteredValue": {"stringValue": "10"}},
      {"userEnteredValue": {"stringValue": "Games out of a playoff place that still
      contend, in a 162-game season (8.1)."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "playoff_teams"}}, {"userEnteredValue": {"stringValue": "0"}},
      {"userEnteredValue": {"stringValue": "Teams in the playoffs. 0: about two in
      five."}}]}, {"values": [{"userEnteredValue": {"stringValue": "division_places"}},
      {"userEnteredValue": {"stringValue": "1"}}, {"userEnteredValue": {"stringValue":
      "Playoff places that go to each division. The best records get any others."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "series_length"}}, {"userEnteredValue":
      {"stringValue": "5"}}, {"userEnteredValue": {"stringValue": "Playoff series
      before the final are best of this many."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "final_length"}}, {"userEnteredValue": {"stringValue": "7"}},
      {"userEnteredValue": {"stringValue": "The final is best of this many."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "playoff_pace"}}, {"userEnteredValue":
      {"stringValue": "daily"}}, {"userEnteredValue": {"stringValue": "A playoff step
      is a round or a game. daily: a game a day, if run_at is set."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "windows_only"}}, {"userEnteredValue":
      {"stringValue": "no"}}, {"userEnteredValue": {"stringValue": "GMs sign and call
      up only in spring and at the marks, and never just release."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "approve_trades"}}, {"userEnteredValue":
      {"stringValue": "no"}}, {"userEnteredValue": {"stringValue": "Trades wait for
      the commissioner."}}]}, {"values": [{"userEnteredValue": {"stringValue": "approve_playoffs"}},
      {"userEnteredValue": {"stringValue": "no"}}, {"userEnteredValue": {"stringValue":
      "The playoffs wait for the commissioner to start them."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "approve_winter"}}, {"userEnteredValue": {"stringValue": "no"}},
      {"userEnteredValue": {"stringValue": "Winter, which ages every player, waits
      for the commissioner. So do new GMs."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 14, "rowIndex": 24, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "by_hand"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 14, "rowIndex":
      24, "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Phases that you do yourself, such as: spring, winter."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 14, "rowIndex": 25, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "decision_hours"}},
      {"userEnteredValue": {"stringValue": "72"}}, {"userEnteredValue": {"stringValue":
      "Hours that a person has to answer a decision."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 14, "rowIndex": 26, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "discord_server"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "commissioner"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "news_channel"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "transactions_channel"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "commissioner_channel"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 14, "rowIndex": 26, "columnIndex": 2},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "The id of the one
      Discord server that may use this league."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "The commissioner''s Discord user id."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "The channel id for news, when posting with a bot token."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "The channel id for roster
      moves. Empty: they go with the news."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "A private channel id for notices. Empty: a direct message."}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Fast Inning League"}}]}, {"values": [{"userEnteredValue": {"stringValue": "2027.
      Next: the Prospect Pipeline."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Last run: none yet"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Next
      run: none, since the run_at setting is empty"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Controls"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 5, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Run the next step"}}, {"userEnteredValue":
      {"boolValue": false}}]}, {"values": [{"userEnteredValue": {"stringValue": "Preview"}},
      {"userEnteredValue": {"boolValue": false}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Undo"}}, {"userEnteredValue": {"boolValue": false}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Pause"}}, {"userEnteredValue": {"boolValue":
      false}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 9, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pause until"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 9, "columnIndex": 2}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Type a date."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 10, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Play my reserved
      games"}}, {"userEnteredValue": {"boolValue": false}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 11, "columnIndex": 2},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "As in: Owls at Foxes
      on 12 Apr, 3-5, the reason"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 11, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Overrule a result"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Show a tab"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 13, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Needs attention"}}, {"userEnteredValue":
      {"stringValue": "Your answer"}}, {"userEnteredValue": {"stringValue": "Result"}},
      {"userEnteredValue": {"stringValue": "Id"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 14, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "\u2022 Nothing."}}]}],
      "fields": "userEnteredValue"}}, {"setDataValidation": {"range": {"sheetId":
      3, "startRowIndex": 5, "endRowIndex": 9, "startColumnIndex": 1, "endColumnIndex":
      2}, "filteredRowsIncluded": true, "rule": {"condition": {"type": "BOOLEAN"}}}},
      {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex":
      11, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "BOOLEAN"}}}}, {"setDataValidation": {"range":
      {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 5, "startColumnIndex": 1,
      "endColumnIndex": 2}, "filteredRowsIncluded": true}}, {"setDataValidation":
      {"range": {"sheetId": 3, "startRowIndex": 9, "endRowIndex": 10, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true}}, {"setDataValidation":
      {"range": {"sheetId": 3, "startRowIndex": 11, "endRowIndex": 15, "startColumnIndex":
      1, "endColumnIndex": 2}, "filteredRowsIncluded": true}}, {"updateDimensionProperties":
      {"range": {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 215}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "italic": false, "fontSize": 14, "foregroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}, "verticalAlignment": "TOP",
      "wrapStrategy": "OVERFLOW_CELL", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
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
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5,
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
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 13,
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
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 13, "endRowIndex":
      14, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.851, "green": 0.8824, "blue": 0.949}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 14, "endRowIndex":
      15, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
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
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 15,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 15, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"italic":
      false, "fontSize": 9}}}, "fields": "userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 15,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 8}}}, "fields": "userEnteredFormat.textFormat.fontSize"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 7, "endRowIndex": 8,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 8, "endRowIndex": 9,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 0.9765, "blue": 0.898}}, "borders": {"top":
      {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749,
      "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "right": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex":
      11, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 11, "endRowIndex":
      12, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 12, "endRowIndex":
      13, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders"}},
      {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 12, "endRowIndex":
      13, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true,
      "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "House Rules"}, {"userEnteredValue": "Wording"}, {"userEnteredValue": "Charts"},
      {"userEnteredValue": "Layout"}, {"userEnteredValue": "Clubs"}, {"userEnteredValue":
      "Players"}, {"userEnteredValue": "Reserves"}, {"userEnteredValue": "Former Players"},
      {"userEnteredValue": "Standings"}, {"userEnteredValue": "Playoffs"}, {"userEnteredValue":
      "News"}, {"userEnteredValue": "Log"}, {"userEnteredValue": "History"}, {"userEnteredValue":
      "Seasons"}, {"userEnteredValue": "Careers"}, {"userEnteredValue": "Honours"},
      {"userEnteredValue": "Boxes"}, {"userEnteredValue": "Past Batting"}, {"userEnteredValue":
      "Past Pitching"}]}, "showCustomUi": true}}}, {"updateCells": {"start": {"sheetId":
      2, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Fast Inning League"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "2027. Next: the Prospect Pipeline."}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 2, "rowIndex": 2, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Standings"}}, {"userEnteredValue": {"stringValue":
      "W-L"}}, {"userEnteredValue": {"stringValue": "GB"}}, {"userEnteredValue": {"stringValue":
      "Streak"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Gray Falls Gulls"}},
      {"userEnteredValue": {"stringValue": "0-0"}}, {"userEnteredValue": {"stringValue":
      "-"}}, {"userEnteredValue": {"stringValue": "-"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Stonebrook Lancers"}}, {"userEnteredValue": {"stringValue":
      "0-0"}}, {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue": {"stringValue":
      "-"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Copper Falls Mules"}},
      {"userEnteredValue": {"stringValue": "0-0"}}, {"userEnteredValue": {"stringValue":
      "-"}}, {"userEnteredValue": {"stringValue": "-"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Oak Bay Otters"}}, {"userEnteredValue": {"stringValue": "0-0"}},
      {"userEnteredValue": {"stringValue": "-"}}, {"userEnteredValue": {"stringValue":
      "-"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      2, "rowIndex": 7, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Next games"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "\u2022 01 Apr \u00b7 Gulls at Lancers"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "\u2022 01 Apr \u00b7 Otters at Mules"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "More"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Desk \u00bb"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Settings
      \u00bb"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Schedule \u00bb"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Free Agents \u00bb"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Standings \u00bb"}}]}], "fields": "userEnteredValue"}},
      {"updateDimensionProperties": {"range": {"sheetId": 2, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 222}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 2, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 54},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      61}, "fields": "pixelSize"}}, {"updateCells": {"range": {"sheetId": 2, "startRowIndex":
      11, "endRowIndex": 12, "startColumnIndex": 0, "endColumnIndex": 1}, "rows":
      [{"values": [{"userEnteredFormat": {"textFormat": {"link": {"uri": "#gid=3"},
      "underline": false}}}]}], "fields": "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 12, "endRowIndex":
      13, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=14"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 13, "endRowIndex":
      14, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=9"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 14, "endRowIndex":
      15, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=8"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"updateCells": {"range": {"sheetId": 2, "startRowIndex": 15, "endRowIndex":
      16, "startColumnIndex": 0, "endColumnIndex": 1}, "rows": [{"values": [{"userEnteredFormat":
      {"textFormat": {"link": {"uri": "#gid=11"}, "underline": false}}}]}], "fields":
      "userEnteredFormat.textFormat.link,userEnteredFormat.textFormat.underline"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "italic": false, "fontSize": 14, "foregroundColorStyle": {"rgbColor":
      {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}, "verticalAlignment": "TOP",
      "wrapStrategy": "OVERFLOW_CELL", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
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
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3,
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
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 3, "endRowIndex": 7,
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
      16, "startColumnIndex": 0, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": false, "italic": false, "fontSize": 10, "foregroundColorStyle":
      {"rgbColor": {"red": 0.0667, "green": 0.3333, "blue": 0.8}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}, "verticalAlignment":
      "TOP", "wrapStrategy": "WRAP", "borders": {"top": {"style": "NONE", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "NONE", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "NONE", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.verticalAlignment,userEnteredFormat.wrapStrategy,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 16,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 16, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 16, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"updateCells":
      {"start": {"sheetId": 15, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "format"}}, {"userEnteredValue": {"stringValue":
      "2"}}]}, {"values": [{"userEnteredValue": {"stringValue": "commit"}}, {"userEnteredValue":
      {"stringValue": "1"}}]}, {"values": [{"userEnteredValue": {"stringValue": "spreadsheet_id"}},
      {"userEnteredValue": {"stringValue": "\"a-sheet-that-started-out-empty\""}}]},
      {"values": [{"userEnteredValue": {"stringValue": "seed"}}, {"userEnteredValue":
      {"stringValue": "\"1\""}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "secret"}}, {"userEnteredValue": {"stringValue": "\"87e82ed48897659c\""}}]},
      {"values": [{"userEnteredValue": {"stringValue": "seals_only"}}, {"userEnteredValue":
      {"stringValue": "false"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "entries"}}, {"userEnteredValue": {"stringValue": "0"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "last_run"}}, {"userEnteredValue": {"stringValue": "null"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "timetable"}}, {"userEnteredValue":
      {"stringValue": "\"\""}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "clock"}}, {"userEnteredValue": {"stringValue": "null"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "owed"}}, {"userEnteredValue": {"stringValue": "false"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "pause"}}, {"userEnteredValue":
      {"stringValue": "null"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "stuck"}}, {"userEnteredValue": {"stringValue": "\"\""}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "asked"}}, {"userEnteredValue": {"stringValue": "[]"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "announced"}}, {"userEnteredValue": {"stringValue":
      "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "prompted"}}, {"userEnteredValue":
      {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "notes"}},
      {"userEnteredValue": {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "desk_results"}}, {"userEnteredValue": {"stringValue": "{}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "desk_preview"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue": {"stringValue": "trade_odds"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "are_tabs_tidied"}}, {"userEnteredValue": {"stringValue": "true"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "lease"}}, {"userEnteredValue":
      {"stringValue": "null"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "late_edits"}}, {"userEnteredValue": {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "posting_fault"}}, {"userEnteredValue": {"stringValue": "\"\""}}]},
      {"values": [{"userEnteredValue": {"stringValue": "tries"}}, {"userEnteredValue":
      {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "undo"}},
      {"userEnteredValue": {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "unpacked"}}, {"userEnteredValue": {"stringValue": "{}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "roll_entries"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue": {"stringValue": "answers"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "followers"}}, {"userEnteredValue": {"stringValue": "{}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "gms"}}, {"userEnteredValue":
      {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "first_gms"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "member_names"}}, {"userEnteredValue": {"stringValue": "{}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "channels"}}, {"userEnteredValue":
      {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "tabs"}},
      {"userEnteredValue": {"stringValue": "{\"Commish Clubs\":\"\",\"Commish Desk\":\"\",\"Commish
      Free Agents\":\"\",\"Commish Front Page\":\"\",\"Commish Layout\":\"\",\"Commish
      Players\":\"\",\"Commish Schedule\":\"\",\"Commish Settings\":\"\",\"Commish
      Standings\":\"\",\"Copper Falls Mules\":\"\",\"Gray Falls Gulls\":\"\",\"Oak
      Bay Otters\":\"\",\"Stonebrook Lancers\":\"\"}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "questions"}}, {"userEnteredValue": {"stringValue": "{}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "last_replies"}}, {"userEnteredValue":
      {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "misreadings"}},
      {"userEnteredValue": {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "receipts"}}, {"userEnteredValue": {"stringValue": "{}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "polls"}}, {"userEnteredValue":
      {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue": {"stringValue": "votes"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "memory"}}, {"userEnteredValue": {"stringValue": "{\"name\":\"Fast
      Inning League\",\"year\":2027,\"replay\":null,\"phase\":\"pipeline\",\"stage\":0,\"arrivals\":[],\"decisions\":[],\"trades\":[],\"past_trades\":[],\"trade_blocks\":{},\"new_roles\":{},\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"held\":{},\"early_starts\":{},\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"environment\":null,\"baselines\":{},\"box_scores\":0,\"withdrawn_boxes\":[],\"rest\":{},\"rest_rules\":\"\",\"entered\":{},\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"team_values\":{\"mules\":{\"budget\":\"150\",\"gm.risk\":\"Conservative\",\"gm.dev\":\"Win
      Now\",\"gm.build\":\"Balanced\",\"ballpark_quality\":\"neutral\",\"market\":\"Medium\"},\"gulls\":{\"budget\":\"180\",\"gm.risk\":\"Aggressive\",\"gm.dev\":\"Farm
      First\",\"gm.build\":\"Balanced\",\"ballpark_quality\":\"neutral\",\"market\":\"Large\"},\"lancers\":{\"budget\":\"120\",\"gm.risk\":\"Aggressive\",\"gm.dev\":\"Farm
      First\",\"gm.build\":\"Pitching Focused\",\"ballpark_quality\":\"neutral\",\"market\":\"Small\"},\"otters\":{\"budget\":\"150\",\"gm.risk\":\"Neutral\",\"gm.dev\":\"Win
      Now\",\"gm.build\":\"Pitching Focused\",\"ballpark_quality\":\"neutral\",\"market\":\"Medium\"}},\"ratings_digest\":\"\",\"is_from_format_1\":false,\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "unsent"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}], "fields": "userEnteredValue"}}, {"addSheet": {"properties":
      {"sheetId": 1, "title": "Commish Last Save", "hidden": true, "gridProperties":
      {"rowCount": 1, "columnCount": 1, "frozenRowCount": 0}}}}, {"updateCells": {"start":
      {"sheetId": 1, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{}]}],
      "fields": "userEnteredValue"}}]}'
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
- request:
    body: '{"requests": [{"createDeveloperMetadata": {"developerMetadata": {"metadataId":
      2, "metadataKey": "commish.commit", "metadataValue": "new 2.", "location": {"spreadsheet":
      true}, "visibility": "DOCUMENT"}}}, {"updateCells": {"start": {"sheetId": 15,
      "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "2"}}]}], "fields": "userEnteredValue"}}]}'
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
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":1,"columnCount":1},"hidden":true}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2Cnote%2CtextFormatRuns%2CuserEnteredFormat%28numberFormat%2CtextFormat%28underline%2Clink%29%29%29%29&ranges=%27Commish+Front+Page%27&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Layout%27&ranges=%27Commish+Settings%27&ranges=%27Commish+State%27&ranges=%27Commish+Last+Save%27&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+293XLjOJYu+ioIzY7onkjbZZH6sX3iRIxEWbar7Ey1pK6c3FMVDkiERVokoARB
        yXLtjJhX6bmbi7440RcnYvbdzjeZJ9kAJWc6nbaTEglSlNZMdtmiKfx861vAwlrAwh+lwCFEBKWT
        f/ujNOFsQrhwifz4x+IPF3bpxNgrCVd4pHRSspjvu4GD2pxRgTp4REp7ixf784l64ax70ZKPRty1
        O9+UxtnMYiEVpZNyba80ZF7o0+WDyidZAR5YzGO8J+aqIvn+aPEg+p3IVhwelA311REnhKqPRvlY
        fhx4IVGfzGPD+PRJlmRjgaPeyBpbD79PsXxt0ckwIPyUCiIL/RVHX5ZdFdylo+XHUhsHAl1QKh+h
        S4JH8qEs99H32oz7WKgvCnInvnxS1f+Rz3u/qzdX6qRxaNQP0FtZzgkSDkFSWsGEDKVQ3QnxXEoO
        trDTPYGpLT8Ha/bthWLf71+mW+BZM93yeoITPI5d5urAnnE8R23seQE6C+V/023+4f5hugXu51Xc
        OpRllAw4Y2N0iemQcMA2NWwtNpEz1JK3V6FHANvUsH2Hx6gpB4V3QgBnU8RVzdhohP21ubrJ8/N/
        //t/oMMyakw4+j///2ImQVgkHPiK0+GFrqgeJxmMNrm/V4xvozHdIsEY/Z//Ha9nJWldj9XPkLvy
        u/80cu3/14y+Sm3CleldOrnBXkCKZVoTIZRlnQiGcqX4OAwdYkvtTYTDceFhaMtVOmqMCBXJGHFU
        fEI8rDmTaUZ544D4fQHGC04j83unkRol13AXVcFdBO6iXDp9qSTLQ3qCqFyEozkRW9jJaEHxpZN7
        KHClsR3JWD68lrZosJjZkRsg4k/EfAsxsBgVnHnbaHF3QxoJkyoxB4JMki51B4x5yw+LOWivKFB0
        OJm6ZLa7APyV2myHxY/lOzvefSQtKNfTPMy90ABl8iGMpMGlwVhYAw8Pz5E/R5zIV6fETuRU2wJ+
        vJsSztXCFStIQk/kw5JGgFxpi7ybLVx/bXZHAsQoKhvKS7aHzP3q3sI6IThgdAOI1HPYTIImlyRb
        aR0SWwlCyJW8uzbcLxT+gYUcYRrMCE+34G4SAr9QplzU6vPqKz/wWyYc+agIC6nXl/6Vx0v/7yJs
        KzsAqsYTB0A5rgfg8LhSfuQBqB4dGV89AEeGWY08AD7ho6WgHnchEJiLLptdUJvcyS/slQi1v34u
        L9+wopZ9fShf+vZRRSH1SsHlJwUbzxVc+b7g2g/KNZ6Ua6ZUrvmk3EpK5VaelFtNqdzqk3JrKZUb
        S27178s9TqPc42eIZqRBiDUaHKvcdRoci2lrNDhWues0OBaF12hwrHLXaXAs3VijwbHKXafBtScF
        11NqcKxyn2/w7yv5kF+cVffirKAI9k9KsSfqvTW3wORmWMB7uS8DEpFpEf14haGxSnkuniILTJP1
        HwjmqzeThv6A8OVHFRB5uYCU29uU6jnBfIzeYn+JbyKIv9H6jiy49GpXXviDLhpdjfjBo56u380r
        LAiTveSf/46D1EnUcqduINfEJ2uBp4kgfwmx54p5ChyhJBQcexvFjLOrVHhxyt0xOpeQpc6JLhky
        br82Ry8GkUeVLNbB/dN/7ct18ER5WrhcrZb+pRSvxmgvZCq1pQxFTyIhP24pE7tuME5KQ4tR5XrG
        wp2mP8U1Q3tExBpMfPvXq+Zp9xt2/Fb6H7+VDg8O/+m30tVvpReJ+c38WK4eZjb6ddiM8BSI9v60
        8ctGsaxFpklJ9t6l6C2bpc6vDp5z5nmozwT28qPZcXZGWIvcEKmwKfCs9+7yovXf//4fG8W1Zuh6
        dlK2STtE7dW2HzB6/C/VZTA649hOxRReWwia5NC56FvnF2/PUK/faLdhNQ7vrb9q30vd3Oyw+A6i
        9GvvKZ+c8gt0XDF0oiMhubWlMSI51n7WzVMM/RwrP++i5Xa9HBvRdtVO7Bwb8CFX7vfkNM/nudIf
        WcT15JMcG3Hx9ucca2+Fin+6rMFep5zQFOxzMmUcdVkQJPS0lhPapG+S1V9d3UBMXdjl8r5RTtYN
        M68lWvWgmkyAjZJmCWjUIiOhFv3M6Oe/BcjCnGN6jxNSwEyoScmqr2+AIhnGvmkk60YlL0U60ie9
        TVcjM3EkiIvPf6fojEklejXIHUuPKvoGtIJMSKa5XzGTdaOWm89wd6ejSkI96jKbeTcMXRH5lCXU
        osNP2jx3ieiXnRZVKvvVhFpk5KVFlU+Z+103RYuqCbWo5ZIRQ3IRbX/++xTzhARIaF23tKlRLDDP
        G798yDBcXq3s1xJqXDm3kOrualwtqcZxMkO/Yj7CQaGXUAm1rf/ur2fnrwYeU1e4mlS4WkE9F9u4
        4Nq2kFAz9LwJoRAIgkBQ2o2A4A4Ed7YyuNNNHNw5dzkLHBddYRGEPhMJXQGvbaVPHOLRuj5ZZ6NV
        Z7F5qaDrfiMHUW3GMqSbQjQnIBNHnUjwyDzfZb+lS2OiNUYp11VSfrqRNNTZLLBymImVg6BL9tqk
        n8kC/Y1WxXh98b0G7tIK7hNqF1Rhqjs8mSSNxZwKB1N0OnOTqkxS68ta8wCczhNBm0z68kF1Vz25
        1mXyo3tD1Aw5JUIUe1tZWb/SbIYXtVKM/V+6jnO86130L969RZ3LxofTbg8OdMB7cKDjS3o57JOd
        dd2f51h3J0/nZo51v2aA6Be4K1DuJ0fkghFOr+Qb4Gh0LYhs6FlfJF1ehCNCCWp6eDieES/pCjPz
        zSLporHGEid+ATrOyJSrm1NfMvfXZvvdWr3CeiDKSZXq5xBT1ArtxBEcs5zv6NDKe3TJUldr+4aZ
        cX3l3dzY/fNVYccGo5nOmderYUclJ2A0510Rm6vgSf1+6Z8LrOyb5VKm5xCNWkGNh8QO3QIPEb1e
        QlL/QlzhLBYYCUeH42KPDo03BbIfTGPfzHJtYZb3zUpRd80f7O7qwkxslOOpa6Mm4fzz31nSxBlH
        Oz5CWFlqbO3VA9Hp11fdrxgFHSHqOzs+XLYTUrqD5cfhGJ2F9z6m+bonk/alnfP6ol3K8qR3elma
        i6fwxs6uF6x2ClvGkdR64hXb27jB309f2av7VSPL+szEaSRycyYkPNF8flrcHcBJhwbLw3PBqBwd
        wrwDlW9yjkVojIWkn4LC3K8Z2aa8qFZ383xAgUeHVtIzVC2CKepiOkpqOeTtRsg7zpnpJoaa+Wq6
        jPQHh1ri9BxFDVRmNDjoviag033X65xafdhZDu/BznLYWR5Bz8kU9Qh+dQuC/n22E55vDo/yT5Vc
        azdyrN2M+r6OdZrisbRM/gB9hD5CH6GPWfcxmwOjYN/De2Dfg30P9j3Y99/b9/meYNyFmX6nzRzo
        PHQeOg+dX3b+9wUAE84mhAtXgSAnBocQcWGXTqp7JeEKL8rgy/EctbHnBegslP+Vc0z0Wn8x7Zx1
        L1ry0Yi7duebsjibWSyksr6qsVcaMi/06fJBuSInJoEHFvMY74m5F81KfLR4EP1OZCMOD8pGuabK
        JoSqj+Zh9XivNIimrcODSr1SVSIp+YSPlkJ83IFAXTDbZbMLapM7+YW9EqH218/l5RtW1LKvD+VL
        3z6qKJxeKbj8pGDjuYIr3xdc+0G5xpNyzZTKNZ+UW0mp3MqTcqsplVt9Um4tpXJjya3+fbnHaZR7
        /AzRjDQIsUaDY5W7ToNjMW2NBscqd50Gx6LwGg2OVe46DY6lG2s0OFa56zS49qTgekoNjlXu8w3+
        fa9kY4Gj+UNOWq2H3zX4A/sE+yfp5oz9bnoGTxt4DNc80ELwKCQnSU9i4ECgC0rlI7QoMSowTc5/
        IJifJNzodGi8foVtqrcESPWcYD5GytF58iocq+p82yWeXcpq/RPretYRP3jU0QQJGJgfZYcNUudP
        y526gcvoyZrJjrVw4y8h9lwxT4EeP86onD0rzq5S4USTEyGQ5eClrzpNSXTJkHH7JMMNm4f7h+md
        JEsTip5EQn7cUi523WCclIiN0YiTIHCn6c9uzdAeEbEGD9NKaX50mNno12EzwreUZi0yTW5LcV9O
        8TwQqbOsg+eceR7qM4G9/Mh2nB3XWuSG0IBsKduaoevZiadX7GE6JPYDRI//pboIXtyalYIorNKm
        bfl52Mvf6zfabViNw3uwz+eLWak8csov0HHFUGXVg5te4abXPBoBSdPhVtitzp3eS3wr7BkecJd4
        6Gpoedil+V5wmfR+pprmw6ExU4wnTSNcyS2xRzGufdKjSUkviu0TzueoFwqROInwUdZJ/NJM7/Kj
        65c1pOU1DbhWsHgKl/Ty2SvMXUwZakvFe83Ky2LmahR/4jLNV7NhJksSqTt/rcaspZuuRknvpG14
        5A6rdRKywiic72A/3yT4W6BMlUri9G6FVaYC61I1aSCHYzp0gyFLJ9nrUdbJWuMm8soyEVrN1HVp
        r27jTp/0Nl2Pagn1qOsOHcxtdI59n1E7Z69E/sup//73/8gyoVklcYIxs6AJxpobaQluW4CoGXre
        hFAIC0FYKO1GQKgHQj1bGerpJg71/Ez4539Q12eoJ9f7bIo3OMns6nPwOnupOov9SQV1HhsH1ewF
        sCF52BNHaxryZakE6mAF5yxff5eVpiJksaSBeEkelE8aLzm1Q7mmZuhqeEZIvhcZrsX4lFbLa2Av
        rdY+SeqGKKofqsgqkzQ2cuWOidrFKBL7cs3qBhlLKe1+32Q/kLmrppF1mXyZwHyC3qov5XwbdkvX
        iJuaymzFCN8q9KUK3+ZehZSr8B4cxYCUq5HZnme61zwdkTnW/Zr5oV/grkC5n/mQi0U4d5JvMGKR
        6haiEBpWF8n37A7Rrzj4GJL7hCtLM9+b7q0duhy3XN4vmxnXVymo46G6s/dmlxPf+sjJDFk4EK7n
        5RySSXw77k7dgFmu7BtZXo9bru4bZkHP2O3u9bhGUp1oy0ZGQVsLc57CGHGc9xiRtIBGga7QNsx9
        s5xlfZV9s1LQMaJ8mEyu1eIOEr1e0mO4DvNxgM64e3OT9Dy7Wc7XCLA21whJ//ihsW9Ws6yvul8p
        F3QbTPVgd1cZZlJS/xKd07c8zMcFX2M0Nnd4SV9da/uVSob1VYz9alHNh3rS4eH8l8IOD5ftpNsf
        wkC4FHWwIN7mbgvVc/wzXeuhnaW6Vver5fSSLBdP582dNQispDw/5e4QdVmAg809D5HFeNHQ9/30
        z4XL6TnL1UK1ul8r6zpOrzurV8JFYK+4G4CTDg0tFo48HKBLUrycXinHE4oUj6jW9mtZxiNqRuIs
        FfltlN5hX0LrPCGre0xgrs5TjrHPRNHjEbvkbqyZr+a42MScGtXCpgXNKGipO9V/p/uu1zm1+rDH
        HN6DPeawxzyCnpMp6hEcsDzT2fQmPN/MG+WfKrnWbuRYuxn1fRfumYc+Qh+hj9DHrPuYzdFRsO/h
        PbDvwb4H+x7s++/t+3zPMu7CTL/TZg50HjoPnYfOLzv/+wKACWcTwoWrQJATg0OIuLBLJ7W9knCF
        t7hrlVEy4IyN0aW605kHcpaJXuwvJp6z7kVLPhpx1+58UxpnM4uFVNZYNfZKQ+aFPl0+KFfk1CTw
        wGIe4z0x96J5iY8WD6LfiWzG4UH96MhQZRNC1cfqofw0iOatw4PDmtoAKQvyCR8tpfi4B4G6JbbL
        ZhfUJnfyC3slQu2vn8vLN6yoYV8fype+fVRRQL1ScPlJwcZzBVe+L7j2g3KNJ+WaKZVrPim3klK5
        lSflVlMqt/qk3FpK5caSW/37co/TKPf4GaIZaRBijQbHKnedBsdi2hoNjlXuOg2OReE1Ghyr3HUa
        HEs31mhwrHLXaXDtScH1lBocq9znG/z7XsnGAkfzh5yzWg+/a3AI9gn2T9JNHfvM/AzONnAarnm4
        heBRSE6SnsvAgUAX0VV/aFFiVGCarP9AMD9JuBvu8LXzMym3t4k9b4L5GClf58mrcKyq9Wdc2tR2
        UMpqERQrC9OIHzzq6vr9fIuFgylqenJoUxd2pU6kljt1A5fRkzXTH2shyV9C7LlingJPfpxjOXty
        nF2lQo2f8RxZshy+dJynKYkuGTJun2S4ffNw/zC902Wp2hcSCfkxBS6eX5ydbxQRu24wTsrCxmjE
        SRC40/TnuGZoj4hYg4RpJQkxDjMb+jpsRnga82K/++7t2av3M+RAtBaZJrepuI/aLg9E6jzr4Dln
        nof6TGAvR7qVK5nRrUVuCA3Ilk6wzdD17KSE67hi6CgLvs2G8u0vltfjf6muixdXZaUgkrWu2Mxm
        g3+v32i3YX0O78Hmn68rWcyFGmeiAYfkmlcaLm3d0ktbY1lYkFMdLnjd5tTqveQXvDKHoiupqWyO
        cz6KnKz6mubTojFzkBtFzQ9Y29XLz3qJ74X9Wf7NnyOVRXQSJE36YZo7r0aGsW8aRVWj3b1guZf4
        ttkmVmk237ue52K/cJm1vs2nqP1O2tS3rJv7FbOg2SZ2WOeSXlfbxf7nf1D0Tr7Dcr6u9k3+Kpdl
        +snKfrWoCaB0ZjHedIWrJl5xBWTioJ6sO3GCuFqud+Um1Pf+u7+enWc7x1UriZOu5XZhr5HUsrQK
        rHS1pKEvx/XcCeqy0avu6FiDrpF1xrSNW6ClkJgsNzWqbKESbVsAqRl63oRQCBtB2CjtRkAoCEJB
        WxkK6iYOBVk4IHN0iWfJfdjl7P0xaS051tmc1VlsdCqo88zcXZd1N3HsR11OzQI5aXmf/7HBkZ/k
        WlPK1Z2em6erssvKkTSe059zRgn6hXjePF9P13obSFOK1KyBvbSD+4TaBQ2CJnZVNQqsNJXEZhj3
        5IzSwuHIIVwkVZw8JhXNNtpGW1OJuV/g4Ih1mZD750wd/kNdNnRwobfRlPVrzWbcIVcpgnWUTS5Y
        SAEL78EpEEgBG01keaafzdPHmWPdr1kf+gXuCpT7cRO5aoQjL/nGORapdyHAoWFxkdK9nC1MXeIF
        +UY4Gm829+LdpIa7jmM15VqpUMd4armlXEjofaieFtb7UG4m3gpN7bkK5VFRtKNw6X6/oe9S0PQP
        C0llrZQyPZxkVEvFdNYkPBJT7Rd2bDCSqsQvLh8jC/PEeyOM+uZeqp33jb/pK2v11ZOE6ddX2zcr
        BR0cqolv7P2luBvMe0lnTGpzMkMNb4o5tlm+sYt2zhpepLWFaWZZWXW/UtSFRdKjRr3CDg5m0in3
        5zAQLkXnhHPCk2bZMIqt260CLS3Myr6Zpd+hYuxXi5r3YJeth8t2YsfD5//yUDfa/JBQ/tWNXfln
        Mjy8trpJX1/L+5VqlqdXzf1qdTfTC50X1y1ptVPYEIja8j9knvPgkLvrQGPUJP3RofaqtqY/OtT2
        a0ZBFxfHOzs6dJOODg2P0YChPvNIYr9DOV/XZKu0sWETLdqapeshadoLo6CpnX6+KuzQ0Ep65spy
        uBsINnEIR1chZfc553fa3MDDxhkPP8iwsYkZPSoFXVpkNELovoeg033X65xafdiFDu/BLnTYhR5B
        z8kU9Qh+ddOC/j25E55v2o/yT5VcazdyrN2M+r6Oibqh99ynevUS9BH6CH2EPibpYzaHS8G+h/fA
        vgf7Hux7sO+/t+/zPe24CzP9Tps50HnoPHQeOr/s/O8LACacTQgXrgJBTgwOIeLCLp3U90rCFZ6a
        Ht7hMWriOXqn5pVAzjDRS/3FpHPWvWjJRyPu2p1vSuJsZrGQytqqxl5pyLzQp8sH5YqclgQeWMxj
        vCfmXjQn8dHiQfQ7kU04PKhWa8eqbEKo+mjUarJZg2jSOjyoH1VMJZCST/hoKcLHzQ/U/bVdNrug
        NrmTX9grEWp//VxevmFFLfv6UL707aOKQumVgstPCjaeK7jyfcG1H5RrPCnXTKlc80m5lZTKrTwp
        t5pSudUn5dZSKjeW3Orfl3ucRrnHzxDNSIMQazQ4VrnrNDgW09ZocKxy12lwLAqv0eBY5a7T4Fi6
        sUaDY5W7ToNrTwqup9TgWOU+3+Df90o2FjiaP+Sk1Xr4XYM3sE+wf5JuitknkzN42cBbuObxF4JH
        ITlJuLuqjQOBLiiVj9CixKjANBn/gWB+knAb5OFr5/dTbm8Te94E8zFSTs6TV+FYSeM7ssxSVuue
        WEn0R/zgUScT7CBWF8h6kkYjjv3U+dNyp27gMnqyZk5kLdz4S4g9V8xToAcloeDY2yhmnF2lwotl
        Tu0OFu7n/4+lTowuGTJun2S4X/Nw/zCl2lKGoieRkB9ToOP5xauXTmTPxa4bjJMS8e0jHUt1OAjt
        ERFrMDC1tGOHmQ19HTYjPAWC9frdd2/PXs80nz3LWmSalGTvXYreslnqJOvgOWeeh/pMYC9HrpUr
        mXGtRW4IDciWzq7N0PXspGzruGLoKKu9zYbybfsBqsf/Ul0HLy7bSkEkzdKm7fl52Mzf6zfabViS
        w3uw0efLbK2ccmqYicYbkmuWabgddktvh43lqIIM63CT7DYnWu8lvkn2VDiYog6bkJwTErzRlQ8j
        rasBNzB1eW5XbdZ2+Oa0XuKLaC/DIQ7QL4TzfC8MbCTUubpmEcbM8W0aBb1/sKzzZopNV6KkF9Y2
        Cb3F/ue/U9TDVGCaNFlnJeuMF2lOXzEuS08/G+9+paiJanb4puhe4ktvWy4ZMdTwbnDiDJj1XC/+
        3ITpq1LZr5q7mSeyyDpUTZxm2nPlsutn5tDkt1QcZ52CPvWZK8tkbpX9pPnVygXNr9YusMLVEu8q
        CcgcXYWc43m+Nz5Y2iatDfVzpJCvrFxYQ9HaRJ3btnhTM/S8CaEQZYIoU9qNgMgRRI62MnLUTRw5
        OiOMj0gqNlXiSzjflFI8N7vW9qzOYqtTQT3RlZ2N5nQTR3N+xsMx6jvMnyRfyucRVYu/bijl6q7L
        TTkMfff0bLpumIkP+fiMonc28xMqxlH2ro9U5wdpqPYJtQvq6S3vquOpmzhacoXvZsTz0HvG7CCh
        5+kwe4d7Sk4lvcVsxTRR3HCIdZn0EAyeU4JahFI3yDeK39Llp0xLAXZx+rAKfenDt7lhISUsvAcn
        RSAlbLQmyDMdbZ6OzRzrfs1W0S9wV6Dcj6TIlSgci8k3uLFIxQtRDQ1LkaS+XNf35+jMHQyCfC/g
        axT8Ar5WtgdpytWM6zPh9t6CeSnKSSn9C6GUCAedMXqPPXJf7AEi8f3cyQvIUmVr+0Yly/oq+4ah
        a6Of9lNJSTe9VfuFHSWMpKPEVZTywPOQxe7yjXkV/Q7fdob6alT3zXKW9Zn7RrWgZ38T74kt8D3f
        vV7SDExYfhyOUQfbrufhfLeLNN7krOIah6j0zzsa+2aW13wbtX0TVhlFGyDMpJQ+42TE+By9d1yR
        cDehYRR9iWAVyAtRKe9XslximJX9irGr6UPOfynsCHHZTmoXuzbx0BUWLO/9RLmPD40C2Q+V6n7V
        yLI+c7+aML1QJTcXREJmVotrQFhJh4cmn2OKmi63891KlbtytwpkPFSlsma5uKga+7Wi+ifrO2s6
        dJOODT2HOcRVtkMQ2rhoyVvSVe9mgcIXtfKrSSvSr88sqm9yZz2TrfOUHA+X2M83QUbecQurQIuK
        H+TW2MRcHtWCZs/JaGzQfV1Bp/uu1zm1+rARHd6DjeiwET2CnpMp6hH86vl1/dtyJzzfdB/lnyq5
        1m7kWLsZ9X0d4zTfG+6zuaAJ+gh9hD5CH5P0MZvzpWDfw3tg34N9D/Y92Pff2/f5HnjchZl+p80c
        6Dx0HjoPnV92/vcFABPOJoQLV4EgJwaHEHFhl06O9krCFV4UMWO+7wYOanNCkDSVqAjkNBO92V/M
        PGfdi5Z8NOKu3fmmOM5mFgupUHvGjOO90pB5oU+Xj4yynJ0EHljMY7wn5l40NfHR4kH0O5EtOTwo
        G+WaKp0Qqj4aRr26VxpEc9fhgVlX5yxkSTYWOJKjrLT18LuGJV27e3qKGmenb/soCts8ZA165Z+W
        ur/PXAQLid1eSECi+VyvM96IpOiPsqfEH3tgFIC8VZC3qqh5q/LNV/RlwIljfcS8Tuq77rx4mp8y
        HqK3eIxHeIbzTfnR0rXxKvN98mlm3H1lElpzu95LG8DIzQ16j8XYpUG+d6W3ct46beV97uu1vXia
        OWfmMg4t74u8YownPRRcK/w9x9nvz01rB+ri2GtmI5acOafYZhy9uyV2zrkmWgU/7tGAIWu1IesD
        DkLH5Qx9YIHjJqbfceZTTtxxS1u7NNPiKNOx6Mz1ZNWCoT65xXmfPbMKfsSk0AaUmgRTG4+6scej
        y9AN0CVhFCc9GW0a2d9nUFSTJ5Ul2jOpO1+apalwGJ2jJsdhwrvYzNpuGzzN4g4xlVwGmIupyrsQ
        Cu+11OpZzG6tzMeX/FxA5WzHF8vB3CMB6jA6JPlatEV3ArVgQbXa+NJkA9TBgnj5Oh813zGa/Bq5
        HJdUZrajUTTj/IrvP4aJs5FX8lXmdqnYOQNavS1ZTz0TZ3xJZBzToRsMGeoJMnFI4qCImatjurx9
        S690vM1m7OHoSjbXITN0xTyX4nzX2EXPLmQV1zrKZzjq4NBDVkimOCi2p7m8fZ7matYjUSsMhEtR
        jwm228NQ3ou81zJ5b6ld9DMJPv9XgK4+/42nYJcbW36f8Q54l+IPW01OqEBdd0p4zqmdiz7uWNvv
        XHqNlnn+IQk8KWibscJyhSsjoRXKnwTULdeLZEDftl/fWpi7YYA+MDtpgCxvdbMgNKs7NAvallDb
        umyOGnzoJA5G14q9ArZ2eN9n7BUwaFvc2/5e3hcQENQhPPnhEJ27P4rg+W6BKQnq9iN1UxEm1CN3
        gtF8o465B75zv2WnB7bk1qsb9qZS3z6E+UbWrILPTIm9JK9dXQS6tsm69syljy+ZLywIP/8nahPO
        Ey/ddvzIXhO8kqBvPzxRrBSNDglq4jux6xpn7a5j0gBnSVYq1/78n557h7qYjpJuZjeOin2IoQkH
        QUHj1iZvbI2zuBuIz/8YYA/9T+wzvuNXf+YdEyjErjhQuoRKJ+c3G3seumJUsDku9qWazZz9nK0C
        u05A5bJSuS85Z3o4wGMXFnM7GoiDxVxClevG91eGmKJLl2JOgmKHB2BXl/YjX6BtCbWtNfekullq
        xzLPNxmtBScEIBa35dp2xskIXb1+bVoRLEmY2cBfkpe2tc5jz22EUjdAXSZbm1zldnwXJRyAA4X7
        YfqgAOMhanCfUPvz37h7v9tn5Xf4pABYlBmpXI/wkcvkAo5iL6m/JGnOrias4CAksIEat6ld1oMF
        sABYACwAFgALgAXAAmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXA
        AmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXAAmABsABYACwAFgAL
        gAXAAmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXAAmABsABYACwA
        FgALgAXAAmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXAAmABsABY
        ACwAFgALgAXAAmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXAAmAB
        sABYACwAFgALgAXAAmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXA
        AmABsABYACwAFgALgAXAAmABsABYACwAFgALgAXbwoLfF0yYcDYhXLiKDX+UAocQcWGXTo73SsIV
        nirPYr7vBg7qDR1ih/LR3uK1/qK6s+5FSz4acdfufFMWZzOLhVQ2rXxYru+VhswLfbp8dPRJVoAH
        FvMY74m5qkh+Y7R4EP1OZCsOD8pGuaYKJ4Sqj4ZRr+6VBpK86pNZN6pKriUbCxyRWdbZevj9Bxwv
        CXInvqK89xKc/dN/7X8D5r+UVJWPivwVR+2R6Anu0tHyY6mF56WXhae/dkFyrL4xy7X3qnpJWMbz
        xOCc+XlXnzsGXSJfmUpdzlET3KFCIM6896QtLxS/aODyY3nl8bnV6J9+05G5/L9939+3JUp7azSh
        UqvUj+LiGwuyMy7Vp409L0BnofxvbOml2oqeYJQMOGNjdInpkPAU2gE8WEUC7/AYNSUV3qkm5sQC
        i02kUbFk45W0PzaZBcZmsOAYRgPgQeo8gNFgRRGYG8GCo8ON18NNYCOwIG893Iy5SRsPKpvBgzKM
        BsCClFkAo8HKQqhuBg+MrRwNCmUlbiUTNmGtUKDRoLYZHDC3cjQAHuTLg02xDgpjI9Y3gwWVrZsR
        CuVD3EoWbIYvuVD24fFm8KC2lXNCoUaErWTCZowIm2Eb6BVv2rhm9R5gCVgCloAlYAlYApaAJWAJ
        WAKWgCVgCVgCloAlYAlYApaAJWAJWAKWgCVgCVgCloAlYAlYApaAJWAJWAKWgCVgCVgCloAlYAlY
        ApaAJWAJWAKWgCVgCVgCloAlYAlYApaAJWAJWAKWgCVgCVgCloAlYAlYApaAJWAJWAKWgCVgCVgC
        loAlYAlYApaAJWAJWAKWgCVgCVgCloAlYAlYApaAJWAJWAKWgCVgCVgCloAlYAlYApaAJWAJWAKW
        gCVgCVgCloAlYAlYApaAJWAJWAKWgCVgCVgCloAlYAlYApbZYfn7As8JZxPChasw/aMUOISIC7t0
        Uj6UnXWFpzCxmO+7gYMsLxwEEpzopf4Cr7PuRUs+GnHX7nxTEmczi4VUqKIOq3ulIfNCny4fGWWJ
        pePaNpEQCx4SWRkeWMxjvCfmqlJZwGjxIPqdyCYdHpSNck3VRdTXDg8Moy4LHkg+qE9m3aiqHpds
        LHDED9mE1sPvq9Fm7yV69E//tf8NPf6lpKp8VOSvOGqPhFJwl46WH0sS07hSS7/yPsE+eot9kmMb
        zkMfU3R2lWMTOh6eExthgYRDUB8PvDwBucJ8TESODVDaFfIcG3CJA4F6BAeM5tiKLhkybqMmuWGc
        oN7QIXaYKzHaLpe4fCA4d9n0owkgTxWheEQ46rl0mLNE5KcgzxZwTIeOGxC0oGv+QvlTkH9Tzq42
        oRXnBNtIMKR+5jqOeXIolfObxajgeCiC3Id2gbl8Kc9mMNkMjCwsTUae6wBCbcIDdIVtgmSxedqC
        eFB6dSn1wvd8OSl+z6gXTYuJXAqgNvY82ekv31z8izPGENsN/bi1/VP56LjWMn5UxQLJ5Ufj0Kh/
        WuPlZ//FaGPzJws1f2qhxc/F/9o/teXPJmq+if7QTITu6hIdhfL7ces843i+rPHsy/di9/4S8xGJ
        L8525bR+vNHitJQI3yxk13yzkOibnxrIikRqyZ8t9cBKAO/qAvWkjSBHmbh19gSjZMAZG6PLR9+M
        jUHPl+2NLVTr+OiwfLjRQm0oCUYKqWTajsTYQA35U/7li/omgnd1oTI1wMeW6Ts8Rk1JpXdfv6Vr
        0D06rVSso80WqBLdg342Hqnrw38bqwr1O3x/6Ecrf+9Hk3YRtaMFRRq+tPLhp633nrXcqRu4uboJ
        lA8tx+rf52lF5+mzG+bpIjtr5ll5J8/VZC/Pyht5O8ulPWaT7+frBLby83GYvR/Pg4eavv0ScG//
        etU87X4D3cHh4eGL6CVr7LfI7W8mVBn03FqXbC9Y8UA3oNtr7og36/LtBdcO8A34pmN4e2ZBC1QD
        qr02tD1LtZd3wqz6h9WlnV7d6/wBsAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAALAALwAKw
        ACwAC8ACsAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAA
        LAALwAKwACwAC8ACsAAsAAvAArAALAALwAKwACwAC8ACsAAsAAvAArAALAALwAKwACwAC8ACsAAs
        AAvAArAALAALwAKwACwAC8ACsAAsAAvAArAALLYXix/cImx8f4twx8NzdSXW6ncIl8v1p3cIH3/a
        KzmubaurgQUPydbfKCxRze+K0bfYJ7t7lbEk7jDP7jdGedbexSK6+jtP9omQYw91WJ6tOEcWcT35
        IE8mbkAbWhvQButyAxrR5ASPhcNZOHJyJea7Nupg4eTYBFUS4SjvK+dd9ecA/ZUG7oiSPCfMd6FA
        7EaNWK5wGc2xJZc4EKhHcMDonwLU54TmiYuFpe3Fc2zAlRsEJEBvZTVLVL6/fTNGMZMjfnMsBt+z
        /SULhpMp46jLgiDuV/xnryp+6VLtTvnlV7+5rNQoxyyyg6I7l2NWvx6K9cC+8Y9qcav5mdHPfwuQ
        JBHH9B5rQtKIiaRpxkdSN5DjkRnci7u41VxhLj7/naIzJmFcAZwVkTTjIlmJjWRDN5L3lWN7bE/i
        VtNlNvNuGLoi8inThGMlLo6HsXG0dONo3s4oHcTGseWSEUM97Nmf/z7FXBOQ1biDZDU2kC3dQM6q
        47oxO4oNJCcz9CvmI6xLq2sFHB8r1fv6rRF7fDx3OQscF11hEYQ+E3oUuxt/0q5rmLS7a2JZcxw+
        uQ/iT9oBmTiojblH5ppwNNLXa0s3jPf0bjYTg/gwEnTJnlnwpoOgqUGptTMx+Fi7+Tihcas5FQ6m
        6HTmakOxkr4+a+ehMzoSRi22DX7K3SFqhpwSIbSgaF3muZKJal9LmyuGWTNioxiOCCWo6eHheEY8
        Tw+ScYGMq9OtHmoiaxU0477YTP3FRuxGNtZcu1bq1aO729jjdyjHnlZo65oEy824I3hctfn5Skq7
        FX8AKjfzk3ZTs7D9m5rBK/aK7p6rYcchPGBUi8SNZtqzTSRxK741bmyxxKvDwdivxJ7ifiGucBbj
        uZ5lVy+usI9XG8zjj5OvNaH4ozkVw3pwHHuVjaeujZqE889/Z3oW2mZs9T7SJXGzucUS/1i5d0bV
        +7i1dLD8OByjs/Dex3oG9Mt22gabHNDb8v+babSg6AP6oD4KjurjVdwWKqxKNNnm7bTNtfNTqd3N
        +LK22umrYnxh69buqjkKnLEZGwwPzwWjUuChHnl3U9dtJe830j5vptGE4gvcrlGj6n+MPYETuRzr
        YjrSpN+t87Rn76V+t9JoQfHFPTs6cmw7tnl+hgfcJZ5ckUlNd2NP36PQ83TE4KsbFIP3R87w1qnH
        XtpKm3eOeqEQTBeMRtqqk0G4M6jdHNXjh42vMHcxZagt0SRcE45m+nTUHn6nk9HQHNzEHj08coep
        TTiyQkrlHxzsa0JTg29fO5q1wc39aDaMW02bYzp0gyFbcZWzIpLV9PW7rT2AfHxX84fxt4W4Qwdz
        G51j32fU1gRkTcN8oxvI45o5M/zY1PqZ8M//oK6v9oZQm8m6tGC5Qij+KH0s1w4h38xqo1psdjW4
        rzBEbVfOOkwTjkYRQ6C31Diaxe7kqR1K3WbSmDwjRBOMZtru3gxgNKkdOGbsGOiVOyao4wqha6aJ
        H483q5uj1GJ6f1PzpysMkMwn6K3aIa0HxvgB+Xr6u+bWjcffOTfV2c3HFezxIfoVBx9Dcq8HxLT3
        1/x8haxVYnXW9np2x/XJx+FktNIOSQsHwvU8PbNgOfXI7MLZt4L3p9zcZu/P0fC2No0vcbnKppHl
        o04OaJN6/Hh83Dm7upD6m/gLRUNTfC39F9fR81vTqMbfcdN3mI8DdMbdmxtdLr+elk03KwzreQbl
        dY/r02BUH9j38bdgKM+k5WE+1iJsM/1R/ZdIueNb5qaOIVjPbr71ttzURmM7/o46OYXT1WK0Kwk8
        fjy+vorRBvH4SNq3oipM+2alfcddFsQ/1rKafd7Wtdsm/Xh8ATfbHN/fBzyIPS63WDjy5Nx9STQF
        mbqpiztSbS3R+AJutTkyJzeT2IGYHhOYKwfvGK9y1molgcePxx+vtCRbwVTb7oC87UycW+Nj/O1V
        DkVXjAo2j32O28N0qBJIpR+PP96c+IghgvrdyFzB/Uf8OVJrnckKG81XhtIo5KFPOri9mcVWEazW
        D+9dz3OxH2hD0swx0LQuktPbmnHMY/tbutj//A+K3sl3mDYcdfj2tW+2cWrHM2Gvena2R+6ERt2O
        HY+vbc6p+El1MPv4MTYjO47ruRO5fhitgMzKQMY+GW9szsal45tx4E9jH3ywcEDm6BLP9E028WPx
        ZnlzwnZmnVM+PVol4MQCZDFPjpTagMxz1l4XyI/Bzc3tbSW2l3fOGSXoF+J5c204mumPkPpPx0/G
        ldvArsTXbO5JRrZwOHIIF/rArKS9Ez4DUh6ZM1q/j63d58yXpo+cboaOrtVN7Ki8Dt1eNyovbqZH
        97S6qhuohalLPF3ztpX2bFM9RQ3l1m+k7lgvYNDu7qZmCjGOv3Sg9hydcUyFJnGX0w/T9qOTGQ0N
        sXk97h2t8raFPx3FXnT/4vKxCsvrMycNLWG7yPen4Zx8AcN2N6OxWRvEXkE0qK024DS8KebY1uYf
        6KU9PbZ6qL1KPGe7j8uPxMh4JuXw66Ha8+i0iy6LKH583oiv6FLg8Z0Z2x2ed+pV43ZQiz+Tf/4v
        T5rAvj4nYPwAfTV+UKeh4njpB+iLGNMxxL1Tu7lZZQW5Yp6/VU11LQJ/s1pOq60W+bQ2vKODUfzz
        d4wGDPWZR7RN5d22psxWEKuXAh8Z3HHu4uu4w91AsIlDOLoKKbvXJPTY8frY4Z1Vd1bGD9cXT+jm
        9EjZ7KslzuywSezTTkzl5dcQqTc3KXv94O7GGRixVecyHOIAqV2qulA00vesNvSjGFSd6TT2rs8m
        obfYV8nre5gKTLEuMGP7/CsblHR9NrRvpismXW94Nzi+ib4qjBqOzWvf7kDH1B87Iv7q1nPl+Ki2
        NK3gxloVyGr6m5m0n5q/HVVm/p2zWnD5KuQcz3XBqCF7vXa1rstFWPUu9n7KM8L4iGjFsatlb532
        kGglOP5oB/HP1uLheOWtdasCaeSZNGjtOwCGxi2d3sZPl+kzit7ZzNeFopljTpF1QZyKj8eDwQqX
        9typVOHoPWPxd5CtiqOGq2aa+jc63PEqjZ134D2eU4JahFJXE4zxT8xXNufE/GB444hZ/PsoXN+f
        ozN3MNAFYtoOgKVvt5ljVH5z/Hy1unE7iZ8N9RepLUQ4DxeG3esRefwc9tX4ofnG4gw1BOel1IdH
        I9Mexp9xXDF01JRjsTs9EjeaGs5hQQ77h+XXuOYfjcerprjuYNv1PF2OlZ6eEE5Tx5n5Io7sgTG4
        nYxjeyXPOBkxde7FcYUm966WwPwiMQacnF8oOr9z7FHsLTht11a5cLFgmmy32IH52MuI1VOh6AjN
        b8yuytt67SOtxU7s2eRzTFHT5bYmW72d9oLnITVGS8Px+SKmxhiNzYkZ2wfVc5hDltdX2pom8m5b
        y/VDEJZfCNy/n05u7VVn8UusycMWPx5vrmaoWxCPL02M0cd6Lf78feVSxkP0Fo/xCM8W+h03wzMh
        CI/Ia7vr1z0921ozuDHx6/zjbMVg2xVjnOjs+ApHuaw1T17eHo+qdmwf+gcchI7LGfqgria2tUp9
        1aDNOrtJDf+mbtD4myfcRToYvLRhdPHd0C125+PdTVCNLfaLqbLcQuEtrwnQJfG6bj2nx9Xa9Dh2
        7K3JBo9Se+mSdlk7zwfjYHo7o6un4O8JMnEIDbT239TNdr9aHY+P7+K7oEIPWSGZ4qDg41swHY5n
        9yukcQ4+/1eArj7/jX/JQZz/ELemqpv3Ff5xHD8XELm5Qe+xGLua2b7C/uDWl5tvY1qnsc3Y9JeU
        azJ0Upk4/iT2ZrEe9qbYZhy9uyWarY/qanJq5ion3WuDj5OacSRirw3OXE8iKRjqk1usWU711XKV
        r6JPVupqol2fKqLqD4xK/HOQwmF0jpoch1TrsFfbSnVa05M2tWu18XAa/7yDOs8UoA6jQ7IRJkmx
        Jqc1LYi724kzu6uvtEj6Fd9rN50q8Q8Lt74k+k0Z+/S9nmva9rYI7ie2H3//mhAOmaEr5rkUb4SF
        +43HOWVQW5sipvHk45EZPyNDa3FWu/eQiTVvGUX3nraWgaC8ZNTSLKPAPJqOj+KnquQSaNR1pw8e
        fF1COtzKSWlNIQ0rdx/rznCFFG9KkVqh/ElASuttq1zH5cTprXEX/zogzN0wQB+YrdfDupqULD22
        g7UpZvg9PzLtQWwXUZfNUYMPHc1O8NpqdoOV65xk6Q5KVuj9yBmssFIKCOoQrtuNt4rboUDr2TVX
        ShXHrhp27PiCpYzvxwmF844sPKyU3uS7VNK9K5PPxOx2GH9DFfamUk4fwo1wOUR5kJormeCWFv3Q
        ajfcHNUor09WyM0dfv7Pxze4gzt85Y3Qa13WGwyOgtj7m/tKPnRIUBPfic0SVFHiS2uOeCPHHsbP
        JNT+/J+ee4e6mI70xvzXu9FHg1t0M9TJNs3p2I9934il0v98/scAe+h/Yp/xzQgwLX1E222P347v
        hsFtdZVMutjzvrlkJ29jb5E5dXmyOq89mm3NFvnHmX/Hp/WV9/X1cIDHLkxQWcWYPtaPP85MHn/j
        Kabo0qWYk2BTAoHWin4iq3B+Ij42K1M/dlC9NfeklCzlceUbsS16aURYuRoRuh3js4/VYVClqxxW
        QFc40OuBWG2w23Z/61HNGU6N2PswF9kxUJdJPHXLaTvdeWuq0tH4fjirx17dXgQYD1GD+4Tan//G
        3ftNCqtvtznuj4/9qh3bzOsRPnKZnJoo9vQaELE3qRRLTAuF+n0hqglnE8KFq8QlX3QIERd26aRs
        7pWEK7yFp9v33cBBl3jOQlHaW7zVn0+iKah70ZKPRty1O98UxdnMYqHE+qRcLu+VhswLfbp8Uv20
        V3Jc2ya0dCJ4SGRdeGAxj/GemHtRk/lo8SD6ncgWHR6UjXJN1UTU1w4PjPKx/DiI+nR4YB6rM++y
        XBsLHDFPNqD18PvzhGwz7mPxVexfP4tF5/qn/9qXnZtgdcJPVlr6l5KsQZA78eVVVWUM35kj5wD5
        z2Ez9AAnJ9gOkISUI9n74ABd3CCMPJcS9eaMMzraQ0NHuXGQK+SbxPPk14fyx8F3ok6nK7te6CuD
        V3Zcee9goUm+car/oAg5Y/yZzGjZNeJbHXEFwnm25pzNcqz99A77E4+U0qdnvKELD9LpfEzBT+Qc
        gtrY8wJ0FT5M8NlUzlnw7Enu9WosxhC1gRw443i+ZMDZszfTAwO2nAE9wSgZcMbG0uh8/rYD4MCW
        c+AdHqOmHAjeCQHy30hDVfLBI4jdoImH56khtlZTGEXfWw4IUxuZyH/Ib5FP0/IHByO5FEY3jCOC
        h05pm4YkK/IqZDg4dFiQbW2ucBmFuSh3wfdEdAhhhDpRKtdMZ6S32CdAgdwp0BiRQtYGMk+wFu1m
        u/C1QegbMNb3s51YfPeZy7dA7FmL/bwrFxFUcOYVuVJgwPoVtl36cHaxgBWC5Nev8EOmBv0HgsHB
        uAkTPfYwnxe1QpB8ErseWcT15JMiVwoMWL/Ci7c/Z1kbvQ1B8TdA7K2QZy525BE6Eg5ElCCiBBEl
        GJAgogSCVzvAQ8+bEApxJIgjQRwJ4kgQR4I4EsSRII4EcaTiM+DPlCGHYFs++ucMq1VnySCsAMEk
        kDoEk0DyEEwCBkAwCcQOwSQIJkEwCYJJEEyCYNLWCj7F0A5EkiCSBJGkzfUuZ1mXKwQsMDdiYs90
        Wp/BmYRNWF1mWRe5ITSA8T1/qVuXWVbmhWLogNTzn9VdgTI/fZZ6pcCARAH87AnQBflD0BikDkFj
        kHzmvpuulWVt6srXqBCQPASLQewQLIZgMQSLIVgMwWIIFkOwGILFECyGYPE2DvGcTFGPfLkhsKi1
        AgcSeHwmPNud6alWCJJfv8LyT5VC1gYyTyIFo5C1gczXr9DMVM/NHdNz8CeBPwmGIfAngeDBnwRS
        B38S+JPAnwT+JPAngT8J/EngTwJ/EviTwJ8E21FhO+qOeBJ93w0c1OaEILkmoyIA/yH4D8F/CIIH
        /yFIHfyHIHNIgw9ChzT4IHZIgw+jPeRFhuPtcLwdvErgVQKvEniVYO4BrxJIHbxKIHNIiQtSh5S4
        IHNIiQtSh5S4IHXYkQSSB6/hxkn+Eg9IltGbPsF+xtWhjN0E3B05AjGOJLJslqOP8R0eoyaeo3eq
        IOUi2wmGXRI8Csk2V5gJwXaDLCpJ9vZWB0RJrb4m9rwJ5uOsJ5O86gXqpFbf1YgfZC2+K0zxiMBY
        U0jCtNypG7iZnr/OoUogTPqTxF9C7LlivhtVA4HS21F3lfUElX2NQJfU6uuSIeP2NlcIZEnP8ypF
        l3E2kcxrBLqkp+puMN7e6oAo6VmeoT0iYpsrBLJs5O6eTawPqJLipqDp1tYGNElPw/GcM89DfSbw
        LtQL1NnQbYebWSPQJUW70/XsLa4PqJLudqc0k2JsbKVAmvT0vZO59HKoEgiTZgaOPqH2Vte4xXSx
        iLdJqVM2eEt2HDQD7BOEg5MnmQ1AsoWXrJB2zQnqMC5Qw7MJz3kfNQg3VeGq7ChKuotkDuh/RdsR
        5A+pwfK/HSakIruRhwWkXXhpL/O9nKA/qJTyJ/TnPyZLwX/aQ3/gEVE/Jg8y//TP/w86ODgA0W+D
        6G/wUEjBLzfEoj/8xS9S4IMonof+WPz8BOLeBnGPpH4rPVfbWQXjnxCWEnaYUvr/hf6YuZRK2aM/
        eEiDT/uLH5Hgf18If8LZhHDhKgLIoh1CxIVdOilXZGNc4S3OSi4yWfVIlCYikM2O3usvenLWvWjJ
        RyPu2p1vCuNsZrGQyq6Y5b3SMDpx+fBA9RUPLOYx3hNzL+oXHy0eRL8T2YjDg7JRrqmiCaHqo1E+
        lh8HUccPD8xjw1DAl2wscERfWWPr4fcfsXoNqJcAvMLdNQpd/Ey1yCuC6aKdsfR7jRokja6xiN3q
        vXRUaY2GvncIRcIhyIvOrCHFfzSYI1cExLtRaxgX1Sf+nlr4YjTk0jDyXEoO0Kk/EfMTRMmU8AON
        SArXJ9f3jBJNYMZpw1/7VroE7EvAVceQ6pjKyLfgS3RBq/xkE2wrlAOdwNp4HlzL0eha1p0jtvV0
        kV0cvUSqc4s0hzZyKVIoR/MACgSZ6EQ1qiVHOI/ShfMsAg0jtfKN8AwUnBgFQ4fYoUfQjCAfj8mB
        1rHUyxVSlwYCU5EusOdstmQk5mTJVO0gXt8wniOQ2PPQavoRcwpzh84STPm2nM1YoCYy2eEDpEZa
        TgIRwbyUpNZRlQTuiGJB7GvHVQDliPc8baRVXE9aB2qiQq1z9GfzoPrPOsEMVIoON1flTx3DzsLx
        sFB77Nroz+WyVhCHeJIngHKxo9YqqQ+eWJqes8W8JNfqgTJY0WI/rkL0QGKK3rvCQVTO/Xvyvw9/
        HLjU1mpXjULM5SBD5AgwVFnplbchR/wpSxf7hhxO5VohkIbVwof2J2lo4bk0rJRxwBaLiclyS5qS
        hN4hghPZiiG5HvlbNUo00JD5k1C+gs6u0MxhaEzIJEA3rnoLLV1WARpiuR5T053jBuiWDdCfjw9M
        rYB7OFBr/GsHc3+bEG9itVK4DdV8s4R1JtHnOHLpoD/XDypacbXnFPvu8FqNaNejH2yFKNqgEW3t
        eFhGDObRGCGXaH9S6zHM5TfVCC2iMZwzgaP4y58bmpmsRmdCbbkCznvRVj7UsWpjoVDOBByN0+wm
        Svs/VOaxtN+kDsvheYnA3mJNV64Z+woJFES3rqM/Hx3otUyW7Yoonyf8hzqsZHc5Ey76KFcihycI
        D5RMxIypv964U63LZnuZwOE6Enuu9E7fgv5C52DB5xFDgkUXJ6CHfi/WfgO19uPRYeFAGYoI0zli
        UjJcqxEoX5DzyLVH6Eg4OUJf1QP9onsS3BvGScTzG5diL1rURIjLcUcok0QaKnOdOEfV5g9zPX33
        8AJQN8gWz4cheSJVK0c8bex687Qt6odpULmAFbDqwpVQOdxVZENNfAcoqvdk+VH+kDaKnBy/uOfl
        lwKi1X00k6tTNguuGV2h/wWw/64kcu6IRgGOofIDhhOk+qgmwmASrWnUnyTGajDxMR8He9GTKL6E
        bsNoFI/WnTrhx5MJZ1NyLZS9uk2r9n7UITTDroiuGFIoD6OwtZoq9UbwHkB9MIW2CdZHFt7L4CrT
        JFrnqL/4WUAth5F8Xc9pA/0+6tAemkW+fjySXFYDw3zpg9qLwA+epzbqMWSzyF0oxyGd8A/m1w6m
        dgHC/h1HjqRL23nOQoWP/MFVzH8PBaHCODhZjswS3Ah9vWGT4WKx4qhW5GnJGWm7qmV/FjjLhbhc
        dciFtcReDQmYBsrDJK2MZef1rgYDtQa6li9OtY0MaQ+trr0wfEkUwG8tuoAWXVhg6uP5MuYnbbPF
        Fha9LqOv40pBMHzc5D8FX0BUX5b46gRLDrjB9VAOiPTVs0gbBdaitYp4aipRPVBzDqFowiK3txwK
        hRwb0YDJyZyNiVadlVYoDfBQeUMLDiSX6Em++dI2Cb5sHZN6PVeOmwhSpeQK7qy0t0B4ypUrd6dY
        fE9PJtzhI0DlTOJyMpSjIgkCaSMdxNnHWn1mH6uQla2+ibViPtnEasjuOa5tq72pgodktZ2oL3l8
        FuA9RfiFt43X6fQaUTTXIW0rgu0I4mvXjlvXbyW8H31nX01/+4voib3PQrFPFAl+K63XGEJWaEJ5
        7VqGnIj49RzVyZFB7MrR0XG9Vj0erl0t9l7wqLx4QsCLUmOsXheh4tkNK69EHlavRIVgn921+dJE
        HHreWhWpLarRsaj4MltTRkOPDcfa+8Nm8Wm+PgcmOAyI9r4EIoyP2NpywcE4PmT/9vt6dVAq54th
        /Hr++LSeXDiTQ6T2auSsHH8AWBMymwTja06C0BOB5u5EVcm5auqSmeZeRV7Xa2bbuvuEObmW41pw
        LVzbjU8IZcOsN2Arv7X2EcGTVts1sV2hm33LtdD1DZb80z4ErTShrkmIkNpMM2ghneDhWPvoo7bd
        Xa9ohaw9biv/lW7R3MgOsQzqeW4DYco9cbm02/TX4xO1Tr2mz25qSreq5YJUdzVqrI5dxW9f1rGW
        Fw6C30onaujZ+/q4JWe0758+Stbx3B8ZFagj19Tf/+0Sz+Xy6/vny43e3/+htzw788xflgdIn/mL
        wNR++qeJXIajNva8AF2p0w5f/3bG8Xz5lzM5nTz6y7c3AH593hOMkgFnbCw7JI2xL39bT2If5auR
        30ozMxZLITLx9M8RUg5qxR4d8NU7sHIyJO5Eu2U3kSOr7jqmqxjD6493jM9XGB/UyBixuy3Zgy6o
        OguMFgcHI12YE8zl341Doy4/RTvM5/KzMszk54kKnUVfn7gToo5pRl8KxGJ0OJS/Y64cdpHa/dvv
        8vNDgOfLg8X+godPE0Xibx8tTOGBWhWrZ398ks8omV3L6Z18eRBtCb8Ovg4n0ZpV/oFNiOrTtR21
        +7eS6sn+YWX/sBw1dfFYNdQhnv1Qmuy0N7+OPEpfalB+oS9t+mZP25encgrwJ7JvXwEayHGHiYe/
        Ezp15ejpy4H18StBhNyXigbs7loFJqInqmXKKWxzPKPX8k9fcVFHuR6+o36/5t8OfGQh+4dX5MB8
        zW6uRcjpoxIIn0ZbjL/UrnyKoYcVXl9qwjZTi8WvPFiaOw/fifZpL3iqHv1W8pctkb8u8kdErSpX
        D6OGjfwD7i7nHUtWvWjDlDz80SbT6G/vXYrestnD44HKvBn9oYk9NS7b0V8GyzuWrj8u7liK3qAk
        lLTxohfUDpplC67kkiD05UCuSlxOBk/aePR9GxujkUQqeKaFbcx91Fa2TIqNvMRcaY9qo/dl+nnS
        SiOtVnZcMXSUzrfZUA4Yq7e258uXF61lD/Poj8X+9lFhcSSeuJlfJB9py+Igw7XtjhY6tNQYN7i+
        4cy/XvjVr8uPhpGQDhmVVqsfqUH0dN3lVUCoWHHW/EHc4vuwxaUazXt4ukbo4mn6jfLLkYuoXf8X
        NGO/kqG4BgA=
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
        yet\"],[\"Next run: none, since the run_at setting is empty\"],[\"Controls\"],[\"Run
        the next step\",false],[\"Preview\",false],[\"Undo\",false],[\"Pause\",false],[\"Pause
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
        at {home} | {winner} {runs}-{runs}\"]]},{\"range\":\"'Commish Settings'!A1:C31\",\"majorDimension\":\"ROWS\",\"values\":[[\"Setting\",\"Value\",\"Meaning\"],[\"run_at\",\"\",\"When
        the league runs by itself: Fri 7pm, or a cron line. Empty: never.\"],[\"time_zone\",\"UTC\",\"The
        time zone of run_at and of deadlines.\"],[\"days_per_run\",\"7\",\"League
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
        State'!A1:B43\",\"majorDimension\":\"ROWS\",\"values\":[[\"format\",\"2\"],[\"commit\",\"2\"],[\"spreadsheet_id\",\"\\\"a-sheet-that-started-out-empty\\\"\"],[\"seed\",\"\\\"1\\\"\"],[\"secret\",\"\\\"87e82ed48897659c\\\"\"],[\"seals_only\",\"false\"],[\"entries\",\"0\"],[\"last_run\",\"null\"],[\"timetable\",\"\\\"\\\"\"],[\"clock\",\"null\"],[\"owed\",\"false\"],[\"pause\",\"null\"],[\"stuck\",\"\\\"\\\"\"],[\"asked\",\"[]\"],[\"announced\",\"{}\"],[\"prompted\",\"{}\"],[\"notes\",\"[]\"],[\"desk_results\",\"{}\"],[\"desk_preview\",\"[]\"],[\"trade_odds\",\"{}\"],[\"are_tabs_tidied\",\"true\"],[\"lease\",\"null\"],[\"late_edits\",\"[]\"],[\"posting_fault\",\"\\\"\\\"\"],[\"tries\",\"{}\"],[\"undo\",\"[]\"],[\"unpacked\",\"{}\"],[\"roll_entries\",\"[]\"],[\"answers\",\"{}\"],[\"followers\",\"{}\"],[\"gms\",\"{}\"],[\"first_gms\",\"{}\"],[\"member_names\",\"{}\"],[\"channels\",\"{}\"],[\"tabs\",\"{\\\"Commish
        Clubs\\\":\\\"\\\",\\\"Commish Desk\\\":\\\"\\\",\\\"Commish Free Agents\\\":\\\"\\\",\\\"Commish
        Front Page\\\":\\\"\\\",\\\"Commish Layout\\\":\\\"\\\",\\\"Commish Players\\\":\\\"\\\",\\\"Commish
        Schedule\\\":\\\"\\\",\\\"Commish Settings\\\":\\\"\\\",\\\"Commish Standings\\\":\\\"\\\",\\\"Copper
        Falls Mules\\\":\\\"\\\",\\\"Gray Falls Gulls\\\":\\\"\\\",\\\"Oak Bay Otters\\\":\\\"\\\",\\\"Stonebrook
        Lancers\\\":\\\"\\\"}\"],[\"questions\",\"{}\"],[\"last_replies\",\"{}\"],[\"misreadings\",\"[]\"],[\"receipts\",\"{}\"],[\"polls\",\"{}\"],[\"votes\",\"{}\"],[\"memory\",\"{\\\"name\\\":\\\"Fast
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
      3, "metadataKey": "commish.commit", "metadataValue": "new 3.", "location": {"spreadsheet":
      true}, "visibility": "DOCUMENT"}}}, {"updateSheetProperties": {"properties":
      {"sheetId": 1, "gridProperties": {"rowCount": 1, "columnCount": 1}}, "fields":
      "gridProperties.rowCount,gridProperties.columnCount"}}, {"updateSheetProperties":
      {"properties": {"sheetId": 1, "gridProperties": {"rowCount": 4, "columnCount":
      4}}, "fields": "gridProperties.rowCount,gridProperties.columnCount"}}, {"updateCells":
      {"start": {"sheetId": 1, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "eF5Nj01Lw0AQhv/Kyx5lUzYfEMlV9KYXFQ9hkbWOzUI6KbuzYin+dye2oMwc5oN532dGE6o8EUklU5AqS0hC79VSpKL9QY7GjmPdWWdbLRp7MrUZTCr8GsRY02rzMhFDJsJMYVcIusx4OyJKpvljwF2K6A97iyUhYJsWxhyZNrhd9QcwfVLamG87epVvVNGhvsaVRi6s89Oa3ns7tsrRKUd34XigL1n9VGRhssiRt/TLciZEJpHIO8SM8zcXl/WJv+PHwnA97kNC45reqv3gHJ6fbv65e8tlnv0PZsFfaQ=="}}]}],
      "fields": "userEnteredValue"}}, {"copyPaste": {"source": {"sheetId": 14, "startRowIndex":
      1, "endRowIndex": 2, "startColumnIndex": 0, "endColumnIndex": 3}, "destination":
      {"sheetId": 1, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex": 0,
      "endColumnIndex": 3}, "pasteType": "PASTE_NORMAL"}}, {"copyPaste": {"source":
      {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 0,
      "endColumnIndex": 4}, "destination": {"sheetId": 1, "startRowIndex": 3, "endRowIndex":
      4, "startColumnIndex": 0, "endColumnIndex": 4}, "pasteType": "PASTE_NORMAL"}},
      {"updateCells": {"start": {"sheetId": 14, "rowIndex": 1, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "0 18 * * sun"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex":
      3, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Next run: Sun 07 Mar 2027, 18:00 UTC"}}]}], "fields": "userEnteredValue"}},
      {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex":
      4, "startColumnIndex": 1, "endColumnIndex": 2}, "filteredRowsIncluded": true}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4,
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
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"italic":
      false, "fontSize": 9}}}, "fields": "userEnteredFormat.textFormat.italic,userEnteredFormat.textFormat.fontSize"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 8}}}, "fields": "userEnteredFormat.textFormat.fontSize"}}, {"updateCells":
      {"start": {"sheetId": 15, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "3"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 15, "rowIndex": 8, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "\"0 18 * * sun UTC\""}}]},
      {"values": [{"userEnteredValue": {"stringValue": "\"2027-03-01T11:59:59Z\""}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 15, "rowIndex":
      34, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "{\"Commish Clubs\":\"\",\"Commish Desk\":\"\",\"Commish Free Agents\":\"\",\"Commish
      Front Page\":\"\",\"Commish Layout\":\"\",\"Commish Players\":\"\",\"Commish
      Schedule\":\"\",\"Commish Settings\":\"\",\"Commish Standings\":\"\",\"Commish
      State\":\"\",\"Copper Falls Mules\":\"\",\"Gray Falls Gulls\":\"\",\"Oak Bay
      Otters\":\"\",\"Stonebrook Lancers\":\"\"}"}}]}], "fields": "userEnteredValue"}}],
      "includeSpreadsheetInResponse": true, "responseRanges": ["''Commish Last Save''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2Chidden%2CgridProperties%28rowCount%2CcolumnCount%29%2CtabColor%2CtabColorStyle%29%2Cmerges%2CbasicFilter%2Frange%2Ctables%28range%2CcolumnProperties%28columnIndex%2CcolumnType%29%29%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2Cnote%2CtextFormatRuns%2Chyperlink%29%29%29&prettyPrint=false
  response:
    body:
      string: '{"updatedSpreadsheet":{"sheets":[{"properties":{"sheetId":1,"title":"Commish
        Last Save","sheetType":"GRID","gridProperties":{"rowCount":4,"columnCount":4},"hidden":true},"data":[{"rowData":[{"values":[{"userEnteredValue":{"stringValue":"eF5Nj01Lw0AQhv/Kyx5lUzYfEMlV9KYXFQ9hkbWOzUI6KbuzYin+dye2oMwc5oN532dGE6o8EUklU5AqS0hC79VSpKL9QY7GjmPdWWdbLRp7MrUZTCr8GsRY02rzMhFDJsJMYVcIusx4OyJKpvljwF2K6A97iyUhYJsWxhyZNrhd9QcwfVLamG87epVvVNGhvsaVRi6s89Oa3ns7tsrRKUd34XigL1n9VGRhssiRt/TLciZEJpHIO8SM8zcXl/WJv+PHwnA97kNC45reqv3gHJ6fbv65e8tlnv0PZsFfaQ=="}}]},{"values":[{"userEnteredValue":{"stringValue":"run_at"}},{},{"userEnteredValue":{"stringValue":"When
        the league runs by itself: Fri 7pm, or a cron line. Empty: never."}}]},{},{"values":[{"userEnteredValue":{"stringValue":"Next
        run: none, since the run_at setting is empty"}}]}]}]}]}}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
version: 1
