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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Sheet1%27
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%29%2CdeveloperMetadata%28metadataId%2CmetadataKey%2CmetadataValue%29&prettyPrint=false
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Sheet1%27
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Sheet1%27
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
      1, "metadataKey": "commish.commit", "metadataValue": "new 1", "location": {"spreadsheet":
      true}, "visibility": "DOCUMENT"}}}, {"updateSheetProperties": {"properties":
      {"sheetId": 0, "title": "Commish is removing 0"}, "fields": "title"}}, {"addSheet":
      {"properties": {"sheetId": 1, "title": "Commish Desk", "hidden": false, "gridProperties":
      {"rowCount": 207, "columnCount": 6, "frozenRowCount": 0}, "tabColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 1, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 411}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 1, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 1, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 1, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 117}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 1, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 215}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 1, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 201}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 1, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "fontSize": 14, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green":
      1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 1, "startRowIndex": 1, "endRowIndex": 207,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"wrapStrategy":
      "WRAP"}}, "fields": "userEnteredFormat.wrapStrategy"}}, {"repeatCell": {"range":
      {"sheetId": 1, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex": 0,
      "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell": {"range":
      {"sheetId": 1, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex": 0,
      "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 1, "startRowIndex": 7, "endRowIndex": 207,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 1, "startRowIndex": 7, "endRowIndex": 207,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat":
      {"foregroundColorStyle": {"rgbColor": {"red": 0.349, "green": 0.349, "blue":
      0.349}}}, "wrapStrategy": "WRAP"}}, "fields": "userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.wrapStrategy"}},
      {"addSheet": {"properties": {"sheetId": 2, "title": "Copper Falls Mules", "hidden":
      false, "gridProperties": {"rowCount": 52, "columnCount": 14, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.7451, "green": 0.0941, "blue": 0.3647}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 2, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 96}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 2, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 173},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      54}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      110}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      68}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      2, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 2, "dimension": "COLUMNS", "startIndex": 11, "endIndex": 12}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 2, "dimension": "COLUMNS", "startIndex": 12, "endIndex": 13}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 2, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 75}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      2, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      14}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.7451, "green": 0.0941, "blue": 0.3647}}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 12}, "horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 8, "endRowIndex": 9,
      "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.7451,
      "green": 0.0941, "blue": 0.3647}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 9, "endRowIndex": 16,
      "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9608, "green": 0.851, "blue": 0.8941}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell": {"range":
      {"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 0,
      "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 16, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9608, "green": 0.851, "blue": 0.8941}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 17, "endRowIndex":
      18, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 18, "endRowIndex":
      19, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 19, "endRowIndex":
      20, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 20, "endRowIndex":
      21, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 23, "endRowIndex":
      24, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.7451,
      "green": 0.0941, "blue": 0.3647}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 24, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9608, "green": 0.851, "blue": 0.8941}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 35, "endRowIndex":
      36, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.7451,
      "green": 0.0941, "blue": 0.3647}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 36, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 36, "endRowIndex":
      37, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9608, "green": 0.851, "blue": 0.8941}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 36, "endRowIndex":
      37, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 44, "endRowIndex":
      45, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.7451,
      "green": 0.0941, "blue": 0.3647}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 45, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 45, "endRowIndex":
      46, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9608, "green": 0.851, "blue": 0.8941}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 45, "endRowIndex":
      46, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 2, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"mergeCells": {"range": {"sheetId": 2, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 14}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 4,
      "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      2, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 4, "endColumnIndex":
      6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 2, "startRowIndex":
      4, "endRowIndex": 5, "startColumnIndex": 4, "endColumnIndex": 6}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 2, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 4, "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}},
      {"mergeCells": {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 2, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 7,
      "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      2, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9, "endColumnIndex":
      12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 2, "startRowIndex":
      3, "endRowIndex": 4, "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 2, "startRowIndex": 3, "endRowIndex":
      4, "startColumnIndex": 9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}},
      {"mergeCells": {"range": {"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 7,
      "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      2, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 9, "endColumnIndex":
      12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 2, "startRowIndex":
      6, "endRowIndex": 7, "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 2, "startRowIndex": 6, "endRowIndex":
      7, "startColumnIndex": 9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}},
      {"setDataValidation": {"range": {"sheetId": 2, "startRowIndex": 4, "endRowIndex":
      5, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "Conservative"}, {"userEnteredValue":
      "Neutral"}, {"userEnteredValue": "Aggressive"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "Farm First"}, {"userEnteredValue": "Mixed"}, {"userEnteredValue":
      "Win Now"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      2, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Pitching Focused"}, {"userEnteredValue": "Balanced"}, {"userEnteredValue":
      "Offense Focused"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 2, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9,
      "endColumnIndex": 10}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "Pitcher''s Park"}, {"userEnteredValue": "Pitcher''s Park\u2022"},
      {"userEnteredValue": "neutral"}, {"userEnteredValue": "Hitter''s Park\u2022"},
      {"userEnteredValue": "Hitter''s Park"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      3, "endColumnIndex": 4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      5, "endColumnIndex": 6}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"}, {"userEnteredValue":
      "neutral"}, {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue": "SHAKY"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 2, "startRowIndex":
      10, "endRowIndex": 16, "startColumnIndex": 9, "endColumnIndex": 10}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"},
      {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      2, "startRowIndex": 17, "endRowIndex": 22, "startColumnIndex": 3, "endColumnIndex":
      4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      2, "startRowIndex": 17, "endRowIndex": 22, "startColumnIndex": 5, "endColumnIndex":
      6}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"}, {"userEnteredValue": "neutral"},
      {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue": "SHAKY"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 2, "startRowIndex": 17,
      "endRowIndex": 22, "startColumnIndex": 9, "endColumnIndex": 10}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 2, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 3, "endColumnIndex": 4}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 2, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 4, "endColumnIndex": 5}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 2, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 5, "endColumnIndex": 6}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 2, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 6, "endColumnIndex": 7}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 2, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 11, "endColumnIndex": 12}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "5E"}, {"userEnteredValue":
      "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue":
      "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 2, "startRowIndex": 46, "endRowIndex": 52, "startColumnIndex":
      8, "endColumnIndex": 9}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "5E"}, {"userEnteredValue": "5T"}, {"userEnteredValue":
      "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue": "DS"}, {"userEnteredValue":
      "JM"}]}, "showCustomUi": true}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 9,
      "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values":
      [{"userEnteredValue": "HIGH"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "HIGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "LOW\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "LOW"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "STRONG"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "STRONG\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "WEAK\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "WEAK"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "SOLID"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "SOLID\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "POROUS\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "POROUS"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 2, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 3, "title": "Gray Falls Gulls", "hidden": false,
      "gridProperties": {"rowCount": 52, "columnCount": 14, "frozenRowCount": 1},
      "tabColorStyle": {"rgbColor": {"red": 0.651, "green": 0.1098, "blue": 0.1098}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 3, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 96}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 3, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 173},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      54}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      110}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      68}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      3, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 11, "endIndex": 12}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 12, "endIndex": 13}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 3, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 75}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      3, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      14}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.651, "green": 0.1098, "blue": 0.1098}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat":
      {"fontSize": 12}, "horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.textFormat.fontSize,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 4, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 3,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 12}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT", "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 8, "endRowIndex": 9,
      "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.651,
      "green": 0.1098, "blue": 0.1098}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 9, "endRowIndex": 16,
      "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9451, "green": 0.8549, "blue": 0.8549}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 9, "endRowIndex": 10,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true}}}, "fields": "userEnteredFormat.textFormat.bold"}}, {"repeatCell": {"range":
      {"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex": 0,
      "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex":
      16, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 16, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 0, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9451, "green": 0.8549, "blue": 0.8549}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 16, "endRowIndex":
      17, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      22, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 17, "endRowIndex":
      18, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 18, "endRowIndex":
      19, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 19, "endRowIndex":
      20, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 20, "endRowIndex":
      21, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 23, "endRowIndex":
      24, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.651,
      "green": 0.1098, "blue": 0.1098}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 24, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9451, "green": 0.8549, "blue": 0.8549}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 24, "endRowIndex":
      25, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 35, "endRowIndex":
      36, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.651,
      "green": 0.1098, "blue": 0.1098}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 36, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 36, "endRowIndex":
      37, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9451, "green": 0.8549, "blue": 0.8549}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 36, "endRowIndex":
      37, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 37, "endRowIndex":
      43, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 44, "endRowIndex":
      45, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.651,
      "green": 0.1098, "blue": 0.1098}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 45, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "borders": {"top": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "left": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}, "right": {"style": "SOLID", "colorStyle": {"rgbColor":
      {"red": 0.749, "green": 0.749, "blue": 0.749}}}}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.borders"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 45, "endRowIndex":
      46, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}, "backgroundColorStyle": {"rgbColor": {"red":
      0.9451, "green": 0.8549, "blue": 0.8549}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 45, "endRowIndex":
      46, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 3, "startRowIndex": 46, "endRowIndex":
      52, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"mergeCells": {"range": {"sheetId": 3, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 1, "endColumnIndex": 14}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 4,
      "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 4, "endColumnIndex":
      6}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 3, "startRowIndex":
      4, "endRowIndex": 5, "startColumnIndex": 4, "endColumnIndex": 6}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 4, "endColumnIndex": 6}, "mergeType": "MERGE_ALL"}},
      {"mergeCells": {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 3, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 7,
      "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      3, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9, "endColumnIndex":
      12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 3, "startRowIndex":
      3, "endRowIndex": 4, "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 3, "startRowIndex": 3, "endRowIndex":
      4, "startColumnIndex": 9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}},
      {"mergeCells": {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5,
      "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells":
      {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range":
      {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 7,
      "endColumnIndex": 9}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId":
      3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex": 9, "endColumnIndex":
      12}, "mergeType": "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 3, "startRowIndex":
      6, "endRowIndex": 7, "startColumnIndex": 7, "endColumnIndex": 9}, "mergeType":
      "MERGE_ALL"}}, {"mergeCells": {"range": {"sheetId": 3, "startRowIndex": 6, "endRowIndex":
      7, "startColumnIndex": 9, "endColumnIndex": 12}, "mergeType": "MERGE_ALL"}},
      {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 4, "endRowIndex":
      5, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "Conservative"}, {"userEnteredValue":
      "Neutral"}, {"userEnteredValue": "Aggressive"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "Farm First"}, {"userEnteredValue": "Mixed"}, {"userEnteredValue":
      "Win Now"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      3, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Pitching Focused"}, {"userEnteredValue": "Balanced"}, {"userEnteredValue":
      "Offense Focused"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 3, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9,
      "endColumnIndex": 10}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "Pitcher''s Park"}, {"userEnteredValue": "Pitcher''s Park\u2022"},
      {"userEnteredValue": "neutral"}, {"userEnteredValue": "Hitter''s Park\u2022"},
      {"userEnteredValue": "Hitter''s Park"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      3, "endColumnIndex": 4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      5, "endColumnIndex": 6}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"}, {"userEnteredValue":
      "neutral"}, {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue": "SHAKY"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex":
      10, "endRowIndex": 16, "startColumnIndex": 9, "endColumnIndex": 10}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"},
      {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      3, "startRowIndex": 17, "endRowIndex": 22, "startColumnIndex": 3, "endColumnIndex":
      4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      3, "startRowIndex": 17, "endRowIndex": 22, "startColumnIndex": 5, "endColumnIndex":
      6}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"}, {"userEnteredValue": "neutral"},
      {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue": "SHAKY"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 17,
      "endRowIndex": 22, "startColumnIndex": 9, "endColumnIndex": 10}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 3, "endColumnIndex": 4}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 4, "endColumnIndex": 5}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 5, "endColumnIndex": 6}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 6, "endColumnIndex": 7}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 3, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 11, "endColumnIndex": 12}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "5E"}, {"userEnteredValue":
      "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue":
      "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 3, "startRowIndex": 46, "endRowIndex": 52, "startColumnIndex":
      8, "endColumnIndex": 9}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "5E"}, {"userEnteredValue": "5T"}, {"userEnteredValue":
      "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue": "DS"}, {"userEnteredValue":
      "JM"}]}, "showCustomUi": true}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 9,
      "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values":
      [{"userEnteredValue": "HIGH"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "HIGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "LOW\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "LOW"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "STRONG"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "STRONG\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "WEAK\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 4, "endRowIndex": 5, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "WEAK"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "SOLID"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "SOLID\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "POROUS\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "POROUS"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 10, "endRowIndex": 16,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 17, "endRowIndex": 22,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 18, "endRowIndex": 19,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 20, "endRowIndex": 21,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 4, "endColumnIndex": 5}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 3, "startRowIndex": 25, "endRowIndex": 34,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 4, "title": "Stonebrook Lancers", "hidden": false,
      "gridProperties": {"rowCount": 52, "columnCount": 14, "frozenRowCount": 1},
      "tabColorStyle": {"rgbColor": {"red": 0.0588, "green": 0.4627, "blue": 0.4314}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 4, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 96}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 4, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 173},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      4, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      54}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      4, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      110}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      4, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      68}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      4, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      4, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      4, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      4, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      4, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      4, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 11, "endIndex": 12}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 12, "endIndex": 13}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 4, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 75}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      4, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      14}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.0588, "green": 0.4627, "blue": 0.4314}}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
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
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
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
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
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
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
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
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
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
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0588,
      "green": 0.4627, "blue": 0.4314}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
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
      0.8431, "green": 0.9137, "blue": 0.9059}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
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
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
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
      16, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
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
      0.8431, "green": 0.9137, "blue": 0.9059}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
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
      22, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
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
      22, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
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
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0588,
      "green": 0.4627, "blue": 0.4314}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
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
      0.8431, "green": 0.9137, "blue": 0.9059}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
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
      34, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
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
      34, "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 4, "startRowIndex": 35, "endRowIndex":
      36, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0588,
      "green": 0.4627, "blue": 0.4314}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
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
      0.8431, "green": 0.9137, "blue": 0.9059}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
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
      43, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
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
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0588,
      "green": 0.4627, "blue": 0.4314}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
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
      0.8431, "green": 0.9137, "blue": 0.9059}}, "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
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
      52, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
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
      5, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "Conservative"}, {"userEnteredValue":
      "Neutral"}, {"userEnteredValue": "Aggressive"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 4, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "Farm First"}, {"userEnteredValue": "Mixed"}, {"userEnteredValue":
      "Win Now"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      4, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Pitching Focused"}, {"userEnteredValue": "Balanced"}, {"userEnteredValue":
      "Offense Focused"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 4, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9,
      "endColumnIndex": 10}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "Pitcher''s Park"}, {"userEnteredValue": "Pitcher''s Park\u2022"},
      {"userEnteredValue": "neutral"}, {"userEnteredValue": "Hitter''s Park\u2022"},
      {"userEnteredValue": "Hitter''s Park"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      3, "endColumnIndex": 4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 4, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      5, "endColumnIndex": 6}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"}, {"userEnteredValue":
      "neutral"}, {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue": "SHAKY"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex":
      10, "endRowIndex": 16, "startColumnIndex": 9, "endColumnIndex": 10}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"},
      {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      4, "startRowIndex": 17, "endRowIndex": 22, "startColumnIndex": 3, "endColumnIndex":
      4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      4, "startRowIndex": 17, "endRowIndex": 22, "startColumnIndex": 5, "endColumnIndex":
      6}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"}, {"userEnteredValue": "neutral"},
      {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue": "SHAKY"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex": 17,
      "endRowIndex": 22, "startColumnIndex": 9, "endColumnIndex": 10}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 3, "endColumnIndex": 4}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 4, "endColumnIndex": 5}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 5, "endColumnIndex": 6}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 6, "endColumnIndex": 7}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 4, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 11, "endColumnIndex": 12}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "5E"}, {"userEnteredValue":
      "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue":
      "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 4, "startRowIndex": 46, "endRowIndex": 52, "startColumnIndex":
      8, "endColumnIndex": 9}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "5E"}, {"userEnteredValue": "5T"}, {"userEnteredValue":
      "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue": "DS"}, {"userEnteredValue":
      "JM"}]}, "showCustomUi": true}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 4, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 9,
      "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values":
      [{"userEnteredValue": "HIGH"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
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
      {"properties": {"sheetId": 5, "title": "Oak Bay Otters", "hidden": false, "gridProperties":
      {"rowCount": 52, "columnCount": 14, "frozenRowCount": 1}, "tabColorStyle": {"rgbColor":
      {"red": 0.0863, "green": 0.3961, "blue": 0.2039}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 96}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 68}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 7, "endIndex":
      8}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 8, "endIndex":
      9}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 9, "endIndex":
      10}, "properties": {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 10, "endIndex":
      11}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 11, "endIndex":
      12}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 12, "endIndex":
      13}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 5, "dimension": "COLUMNS", "startIndex": 13, "endIndex":
      14}, "properties": {"pixelSize": 75}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 5, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 14}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0863, "green": 0.3961,
      "blue": 0.2039}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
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
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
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
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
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
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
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
      9, "endColumnIndex": 10}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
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
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0863,
      "green": 0.3961, "blue": 0.2039}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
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
      0.851, "green": 0.902, "blue": 0.8706}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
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
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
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
      16, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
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
      0.851, "green": 0.902, "blue": 0.8706}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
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
      22, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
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
      22, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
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
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0863,
      "green": 0.3961, "blue": 0.2039}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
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
      0.851, "green": 0.902, "blue": 0.8706}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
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
      34, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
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
      34, "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 25, "endRowIndex":
      34, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 5, "startRowIndex": 35, "endRowIndex":
      36, "startColumnIndex": 0, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0863,
      "green": 0.3961, "blue": 0.2039}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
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
      0.851, "green": 0.902, "blue": 0.8706}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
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
      43, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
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
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.0863,
      "green": 0.3961, "blue": 0.2039}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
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
      0.851, "green": 0.902, "blue": 0.8706}}, "numberFormat": {"type": "TEXT", "pattern":
      "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.backgroundColorStyle,userEnteredFormat.numberFormat"}},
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
      52, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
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
      5, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "Conservative"}, {"userEnteredValue":
      "Neutral"}, {"userEnteredValue": "Aggressive"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 5, "startRowIndex": 5, "endRowIndex": 6, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "Farm First"}, {"userEnteredValue": "Mixed"}, {"userEnteredValue":
      "Win Now"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      5, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "Pitching Focused"}, {"userEnteredValue": "Balanced"}, {"userEnteredValue":
      "Offense Focused"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range":
      {"sheetId": 5, "startRowIndex": 2, "endRowIndex": 3, "startColumnIndex": 9,
      "endColumnIndex": 10}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "Pitcher''s Park"}, {"userEnteredValue": "Pitcher''s Park\u2022"},
      {"userEnteredValue": "neutral"}, {"userEnteredValue": "Hitter''s Park\u2022"},
      {"userEnteredValue": "Hitter''s Park"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      3, "endColumnIndex": 4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 5, "startRowIndex": 10, "endRowIndex": 16, "startColumnIndex":
      5, "endColumnIndex": 6}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"}, {"userEnteredValue":
      "neutral"}, {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue": "SHAKY"}]},
      "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex":
      10, "endRowIndex": 16, "startColumnIndex": 9, "endColumnIndex": 10}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"},
      {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      5, "startRowIndex": 17, "endRowIndex": 22, "startColumnIndex": 3, "endColumnIndex":
      4}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      5, "startRowIndex": 17, "endRowIndex": 22, "startColumnIndex": 5, "endColumnIndex":
      6}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "TOUGH"}, {"userEnteredValue": "TOUGH\u2022"}, {"userEnteredValue": "neutral"},
      {"userEnteredValue": "SHAKY\u2022"}, {"userEnteredValue": "SHAKY"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 17,
      "endRowIndex": 22, "startColumnIndex": 9, "endColumnIndex": 10}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 3, "endColumnIndex": 4}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 4, "endColumnIndex": 5}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 5, "endColumnIndex": 6}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 6, "endColumnIndex": 7}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 5, "startRowIndex": 25,
      "endRowIndex": 34, "startColumnIndex": 11, "endColumnIndex": 12}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "5E"}, {"userEnteredValue":
      "5T"}, {"userEnteredValue": "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue":
      "DS"}, {"userEnteredValue": "JM"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 5, "startRowIndex": 46, "endRowIndex": 52, "startColumnIndex":
      8, "endColumnIndex": 9}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "5E"}, {"userEnteredValue": "5T"}, {"userEnteredValue":
      "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue": "DS"}, {"userEnteredValue":
      "JM"}]}, "showCustomUi": true}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 5, "startRowIndex": 3, "endRowIndex": 4, "startColumnIndex": 9,
      "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values":
      [{"userEnteredValue": "HIGH"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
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
      {"properties": {"sheetId": 6, "title": "Commish Free Agents", "hidden": false,
      "gridProperties": {"rowCount": 1029, "columnCount": 21, "frozenRowCount": 2},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 6, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 6, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 173},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      68}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      19}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties": {"pixelSize":
      19}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      6, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 11, "endIndex": 12}, "properties":
      {"pixelSize": 173}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 12, "endIndex": 13}, "properties":
      {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 14, "endIndex": 15}, "properties":
      {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 15, "endIndex": 16}, "properties":
      {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 16, "endIndex": 17}, "properties":
      {"pixelSize": 47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 17, "endIndex": 18}, "properties":
      {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 18, "endIndex": 19}, "properties":
      {"pixelSize": 68}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 19, "endIndex": 20}, "properties":
      {"pixelSize": 19}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 6, "dimension": "COLUMNS", "startIndex": 20, "endIndex": 21}, "properties":
      {"pixelSize": 19}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      6, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "fontSize":
      12, "foregroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue":
      0.3725}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "NUMBER", "pattern": "\"$\"0.0#\"M\""}}},
      "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "fontSize": 12, "foregroundColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.fontSize,userEnteredFormat.textFormat.foregroundColorStyle"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 18, "endColumnIndex": 19}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER", "numberFormat": {"type": "NUMBER", "pattern":
      "\"$\"0.0#\"M\""}}}, "fields": "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 18, "endColumnIndex": 19}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"setDataValidation": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex":
      1029, "startColumnIndex": 3, "endColumnIndex": 4}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"},
      {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 6, "startRowIndex": 2,
      "endRowIndex": 1029, "startColumnIndex": 5, "endColumnIndex": 6}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "TOUGH"}, {"userEnteredValue":
      "TOUGH\u2022"}, {"userEnteredValue": "neutral"}, {"userEnteredValue": "SHAKY\u2022"},
      {"userEnteredValue": "SHAKY"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex":
      6, "endColumnIndex": 7}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex":
      13, "endColumnIndex": 14}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex":
      14, "endColumnIndex": 15}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex":
      15, "endColumnIndex": 16}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex":
      16, "endColumnIndex": 17}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "A+"}, {"userEnteredValue": "A"}, {"userEnteredValue":
      "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "D"}, {"userEnteredValue": "F"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex":
      17, "endColumnIndex": 18}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "5E"}, {"userEnteredValue": "5T"}, {"userEnteredValue":
      "HE"}, {"userEnteredValue": "HK"}, {"userEnteredValue": "DS"}, {"userEnteredValue":
      "JM"}]}, "showCustomUi": true}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029, "startColumnIndex":
      3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values":
      [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 3, "endColumnIndex": 4}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "TOUGH\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY\u2022"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9882, "green": 0.9098, "blue": 0.7843}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 5, "endColumnIndex": 6}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "SHAKY"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 6, "endColumnIndex": 7}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 13, "endColumnIndex": 14}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 14, "endColumnIndex": 15}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 15, "endColumnIndex": 16}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 6, "startRowIndex": 2, "endRowIndex": 1029,
      "startColumnIndex": 16, "endColumnIndex": 17}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 7, "title": "Commish Schedule", "hidden": false,
      "gridProperties": {"rowCount": 1017, "columnCount": 8, "frozenRowCount": 1},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 7, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 47}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 7, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 89},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      7, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      7, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      7, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      7, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      7, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      7, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      425}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 7, "startRowIndex":
      1, "endRowIndex": 1017, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1017,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "DATE", "pattern": "yyyy-mm-dd"}}}, "fields":
      "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1017,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1017,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1017,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1017,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1017,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 1017,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"setDataValidation": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex":
      1017, "startColumnIndex": 6, "endColumnIndex": 7}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "table"}]}, "showCustomUi": true}}},
      {"addSheet": {"properties": {"sheetId": 8, "title": "Commish Clubs", "hidden":
      false, "gridProperties": {"rowCount": 1005, "columnCount": 16, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 8, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 103}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 8, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 187},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      145}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      152}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      68}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      117}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      173}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      8, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 11, "endIndex": 12}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 12, "endIndex": 13}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 14, "endIndex": 15}, "properties":
      {"pixelSize": 313}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 15, "endIndex": 16}, "properties":
      {"pixelSize": 187}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      8, "startRowIndex": 1, "endRowIndex": 1005, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"horizontalAlignment": "LEFT"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment":
      "LEFT", "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex":
      1005, "startColumnIndex": 3, "endColumnIndex": 4}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}]}, "showCustomUi": true}}},
      {"setDataValidation": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex":
      1005, "startColumnIndex": 4, "endColumnIndex": 5}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "Small"}, {"userEnteredValue":
      "Medium"}, {"userEnteredValue": "Large"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 1005, "startColumnIndex":
      13, "endColumnIndex": 14}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yes"}]}, "showCustomUi": true}}}, {"addSheet": {"properties":
      {"sheetId": 9, "title": "Commish Standings", "hidden": false, "gridProperties":
      {"rowCount": 1005, "columnCount": 10, "frozenRowCount": 1}, "tabColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 187}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 7, "endIndex":
      8}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 8, "endIndex":
      9}, "properties": {"pixelSize": 61}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 9, "dimension": "COLUMNS", "startIndex": 9, "endIndex":
      10}, "properties": {"pixelSize": 89}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"numberFormat":
      {"type": "NUMBER", "pattern": ".000"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId": 9, "startRowIndex":
      1, "endRowIndex": 1005, "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule":
      {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format":
      {"backgroundColorStyle": {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue":
      0.7059}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges": [{"sheetId":
      9, "startRowIndex": 1, "endRowIndex": 1005, "startColumnIndex": 9, "endColumnIndex":
      10}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values": [{"userEnteredValue":
      "D"}]}, "format": {"backgroundColorStyle": {"rgbColor": {"red": 0.9765, "green":
      0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005, "startColumnIndex":
      9, "endColumnIndex": 10}], "booleanRule": {"condition": {"type": "TEXT_EQ",
      "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 9, "startRowIndex": 1, "endRowIndex": 1005,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 10, "title": "Commish Players", "hidden": false,
      "gridProperties": {"rowCount": 1117, "columnCount": 17, "frozenRowCount": 1},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 10, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 103}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 10, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 173},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      117}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      96}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      10, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties":
      {"pixelSize": 82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 11, "endIndex": 12}, "properties":
      {"pixelSize": 117}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 12, "endIndex": 13}, "properties":
      {"pixelSize": 75}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 14, "endIndex": 15}, "properties":
      {"pixelSize": 131}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 15, "endIndex": 16}, "properties":
      {"pixelSize": 152}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 16, "endIndex": 17}, "properties":
      {"pixelSize": 145}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      10, "startRowIndex": 1, "endRowIndex": 1117, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"horizontalAlignment": "LEFT"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      10, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment":
      "LEFT", "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"setDataValidation": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      1117, "startColumnIndex": 6, "endColumnIndex": 7}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "SP"}, {"userEnteredValue": "RP"},
      {"userEnteredValue": "CL"}, {"userEnteredValue": "C"}, {"userEnteredValue":
      "C/1B"}, {"userEnteredValue": "1B"}, {"userEnteredValue": "3B"}, {"userEnteredValue":
      "CI"}, {"userEnteredValue": "2B"}, {"userEnteredValue": "SS"}, {"userEnteredValue":
      "MI"}, {"userEnteredValue": "LF"}, {"userEnteredValue": "CF"}, {"userEnteredValue":
      "RF"}, {"userEnteredValue": "OF"}, {"userEnteredValue": "DH"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 10, "startRowIndex": 1,
      "endRowIndex": 1117, "startColumnIndex": 7, "endColumnIndex": 8}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 10, "startRowIndex": 1,
      "endRowIndex": 1117, "startColumnIndex": 8, "endColumnIndex": 9}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 10, "startRowIndex": 1,
      "endRowIndex": 1117, "startColumnIndex": 9, "endColumnIndex": 10}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"}, {"userEnteredValue":
      "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue": "B"}, {"userEnteredValue":
      "C"}, {"userEnteredValue": "D"}, {"userEnteredValue": "F"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 10, "startRowIndex": 1,
      "endRowIndex": 1117, "startColumnIndex": 10, "endColumnIndex": 11}, "rule":
      {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "A+"},
      {"userEnteredValue": "A"}, {"userEnteredValue": "B+"}, {"userEnteredValue":
      "B"}, {"userEnteredValue": "C"}, {"userEnteredValue": "D"}, {"userEnteredValue":
      "F"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      10, "startRowIndex": 1, "endRowIndex": 1117, "startColumnIndex": 12, "endColumnIndex":
      13}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}]}, "showCustomUi": true}}}, {"addConditionalFormatRule": {"rule": {"ranges":
      [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117, "startColumnIndex":
      7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type": "TEXT_EQ", "values":
      [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle": {"rgbColor":
      {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 7, "endColumnIndex": 8}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 8, "endColumnIndex": 9}], "booleanRule": {"condition": {"type":
      "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 9, "endColumnIndex": 10}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "F"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9569, "green": 0.7255, "blue": 0.7059}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "D"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9765, "green": 0.8353, "blue": 0.7804}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "C"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9922, "green": 0.9529, "blue": 0.8275}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.9451, "green": 0.9686, "blue": 0.8941}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "B+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.8667, "green": 0.9412, "blue": 0.8627}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.7608, "green": 0.898, "blue": 0.7686}}}}}}}, {"addConditionalFormatRule":
      {"rule": {"ranges": [{"sheetId": 10, "startRowIndex": 1, "endRowIndex": 1117,
      "startColumnIndex": 10, "endColumnIndex": 11}], "booleanRule": {"condition":
      {"type": "TEXT_EQ", "values": [{"userEnteredValue": "A+"}]}, "format": {"backgroundColorStyle":
      {"rgbColor": {"red": 0.6627, "green": 0.8471, "blue": 0.6902}}}}}}}, {"addSheet":
      {"properties": {"sheetId": 11, "title": "Commish News", "hidden": false, "gridProperties":
      {"rowCount": 2, "columnCount": 7, "frozenRowCount": 1}, "tabColorStyle": {"rgbColor":
      {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"updateDimensionProperties":
      {"range": {"sheetId": 11, "dimension": "COLUMNS", "startIndex": 0, "endIndex":
      1}, "properties": {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 11, "dimension": "COLUMNS", "startIndex": 1, "endIndex":
      2}, "properties": {"pixelSize": 54}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 11, "dimension": "COLUMNS", "startIndex": 2, "endIndex":
      3}, "properties": {"pixelSize": 96}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 11, "dimension": "COLUMNS", "startIndex": 3, "endIndex":
      4}, "properties": {"pixelSize": 187}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 11, "dimension": "COLUMNS", "startIndex": 4, "endIndex":
      5}, "properties": {"pixelSize": 495}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 11, "dimension": "COLUMNS", "startIndex": 5, "endIndex":
      6}, "properties": {"pixelSize": 635}, "fields": "pixelSize"}}, {"updateDimensionProperties":
      {"range": {"sheetId": 11, "dimension": "COLUMNS", "startIndex": 6, "endIndex":
      7}, "properties": {"pixelSize": 425}, "fields": "pixelSize"}}, {"repeatCell":
      {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 12, "title": "Commish Log", "hidden":
      false, "gridProperties": {"rowCount": 2, "columnCount": 7, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 12, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 12, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 54},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      12, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      96}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      12, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      12, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      159}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      12, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      495}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      12, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      775}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 12, "startRowIndex":
      0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 13, "title": "Commish History", "hidden":
      false, "gridProperties": {"rowCount": 2, "columnCount": 11, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 13, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 13, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 54},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      13, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      13, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      13, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      13, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      13, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      13, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      13, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      13, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties":
      {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 13, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 82}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      13, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      11}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 14, "title": "Commish Settings", "hidden":
      false, "gridProperties": {"rowCount": 25, "columnCount": 3, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 14, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 173}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 14, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 173},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      14, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      593}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 14, "startRowIndex":
      1, "endRowIndex": 25, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 14, "startRowIndex": 1, "endRowIndex":
      25, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 14, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 0, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"setDataValidation": {"range": {"sheetId": 14, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "instant"}, {"userEnteredValue":
      "deadball"}, {"userEnteredValue": "statis-pro"}, {"userEnteredValue": "grass"},
      {"userEnteredValue": "strat"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 14, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "all games"}, {"userEnteredValue": "playoffs"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 14, "startRowIndex": 7,
      "endRowIndex": 8, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      14, "startRowIndex": 8, "endRowIndex": 9, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 14, "startRowIndex": 9, "endRowIndex": 10, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "flat"}, {"userEnteredValue": "tiered"}, {"userEnteredValue":
      "none"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      14, "startRowIndex": 10, "endRowIndex": 11, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 14, "startRowIndex": 11, "endRowIndex": 12, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 14, "startRowIndex": 16,
      "endRowIndex": 17, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      14, "startRowIndex": 17, "endRowIndex": 18, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"addSheet":
      {"properties": {"sheetId": 15, "title": "Commish House Rules", "hidden": false,
      "gridProperties": {"rowCount": 200, "columnCount": 1, "frozenRowCount": 0},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 15, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 775}, "fields":
      "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 15, "startRowIndex": 0,
      "endRowIndex": 200, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"addSheet": {"properties": {"sheetId": 16, "title": "Commish Wording", "hidden":
      false, "gridProperties": {"rowCount": 2, "columnCount": 2, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 16, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 201}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 16, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 635},
      "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 16, "startRowIndex":
      0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 17, "title": "Commish State", "hidden":
      true, "gridProperties": {"rowCount": 21, "columnCount": 2, "frozenRowCount":
      0}}}}, {"deleteSheet": {"sheetId": 0}}, {"updateCells": {"start": {"sheetId":
      2, "rowIndex": 1, "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Year:"}}, {"userEnteredValue": {"numberValue": 2027}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 2, "rowIndex": 2,
      "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Division:"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 2, "rowIndex": 3, "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Record:"}}, {"userEnteredValue": {"stringValue": "0-0"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Budget:"}}, {"userEnteredValue":
      {"numberValue": 150}}]}, {"values": [{"userEnteredValue": {"stringValue": "Payroll
      Total:"}}, {"userEnteredValue": {"numberValue": 97}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 0, "columnIndex": 0}, "rows":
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
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 2, "rowIndex":
      1, "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Ballpark Name:"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Ballpark
      Quality:"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Scoring:"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Power:"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Defense:"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Team Grade:"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 2, "rowIndex": 1, "columnIndex": 9}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Copper Falls Park"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "neutral"}}]}, {"values": [{"userEnteredValue": {"stringValue": "neutral"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "WEAK"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "SOLID\u2022"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "C"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      2, "rowIndex": 8, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "PITCHING STAFF"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 2, "rowIndex": 9, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue":
      "Starting Pitchers"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "GR"}}, {"userEnteredValue": {"stringValue": "ST"}}, {"userEnteredValue":
      {"stringValue": "HR Control"}}, {"userEnteredValue": {"stringValue": "Finder"}},
      {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue": {"stringValue":
      "Salary"}}, {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue":
      {"stringValue": "INJ"}}, {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 2, "rowIndex": 10,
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
      {"sheetId": 2, "rowIndex": 10, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "11-21"}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 5.5}}, {"userEnteredValue": {"stringValue": "A"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "22-32"}}, {"userEnteredValue": {"numberValue":
      4}}, {"userEnteredValue": {"numberValue": 8}}, {"userEnteredValue": {"stringValue":
      "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "33-43"}}, {"userEnteredValue":
      {"numberValue": 6}}, {"userEnteredValue": {"numberValue": 9}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "44-53"}},
      {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      4}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 14, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP5"}}, {"userEnteredValue":
      {"stringValue": "Diego Saldivar"}}, {"userEnteredValue": {"numberValue": 25}},
      {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"numberValue":
      6}}, {"userEnteredValue": {"stringValue": "SHAKY"}}, {"userEnteredValue": {"stringValue":
      "54-63"}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"stringValue": "C"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "SP6"}}, {"userEnteredValue": {"stringValue": "Drew Vargas"}},
      {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue": {"stringValue":
      "TOUGH\u2022"}}, {"userEnteredValue": {"stringValue": "64-66"}}, {"userEnteredValue":
      {"numberValue": 3}}, {"userEnteredValue": {"numberValue": 8}}, {"userEnteredValue":
      {"stringValue": "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 2, "rowIndex": 16, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Bullpen"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "ST"}}, {"userEnteredValue": {"stringValue": "HR Control"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 2, "rowIndex":
      16, "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}, {"userEnteredValue": {"stringValue": "INJ"}},
      {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 17, "columnIndex": 5},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SHAKY"}}, {"userEnteredValue":
      {"stringValue": "BP Grade"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 2}}, {"userEnteredValue": {"stringValue": "B+"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "TOUGH"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      2.5}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "TOUGH\u2022"}}, {"userEnteredValue": {"stringValue": "HR Tend"}},
      {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      5}}, {"userEnteredValue": {"stringValue": "B+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 17, "columnIndex": 0},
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
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 20, "columnIndex": 6},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "neutral"}}, {"userEnteredValue":
      {"numberValue": 2}}, {"userEnteredValue": {"numberValue": 1.5}}, {"userEnteredValue":
      {"stringValue": "C"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 2, "rowIndex": 21, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"stringValue": "Eric Burnett"}},
      {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue": {"stringValue":
      "B+"}}, {"userEnteredValue": {"numberValue": 1}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 21, "columnIndex": 7},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 4.5}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 2, "rowIndex": 23,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "POSITION PLAYERS"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 2, "rowIndex": 24, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "H"}}, {"userEnteredValue":
      {"stringValue": "P"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"stringValue": "Hit Finder"}},
      {"userEnteredValue": {"stringValue": "HR Finder"}}, {"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "ARC"}}, {"userEnteredValue": {"stringValue": "INJ"}}, {"userEnteredValue":
      {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 2, "rowIndex": 25, "columnIndex": 0}, "rows": [{"values":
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
      "Trevor Mcpherson"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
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
      {"sheetId": 2, "rowIndex": 30, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue": "Patrick Guzman"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "F"}}, {"userEnteredValue": {"stringValue": "F"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"stringValue": "F"}}, {"userEnteredValue": {"stringValue":
      "44"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      2, "rowIndex": 30, "columnIndex": 9}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 3}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"stringValue": "JM"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 2, "rowIndex": 31, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"sheetId": 2, "rowIndex": 35, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "PITCHING PROSPECTS"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 2, "rowIndex": 36, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue":
      "Name"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Prev Season"}}, {"userEnteredValue": {"stringValue": "Spring"}},
      {"userEnteredValue": {"stringValue": "1/4"}}, {"userEnteredValue": {"stringValue":
      "1/2"}}, {"userEnteredValue": {"stringValue": "3/4"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 2, "rowIndex": 44, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "POSITION PLAYER PROSPECTS"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 2, "rowIndex":
      45, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "Prev Season"}},
      {"userEnteredValue": {"stringValue": "Spring"}}, {"userEnteredValue": {"stringValue":
      "1/4"}}, {"userEnteredValue": {"stringValue": "1/2"}}, {"userEnteredValue":
      {"stringValue": "3/4"}}, {"userEnteredValue": {"stringValue": "ARC"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 1,
      "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Year:"}}, {"userEnteredValue": {"numberValue": 2027}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 2, "columnIndex": 3}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Division:"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 3,
      "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Record:"}}, {"userEnteredValue": {"stringValue": "0-0"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Budget:"}}, {"userEnteredValue": {"numberValue": 180}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Payroll Total:"}}, {"userEnteredValue":
      {"numberValue": 90}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 3, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"start": {"sheetId": 3, "rowIndex": 1, "columnIndex": 7}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Ballpark Name:"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Ballpark Quality:"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Scoring:"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Power:"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Defense:"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Team Grade:"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 1, "columnIndex": 9}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Gray Falls Field"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "neutral"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "neutral"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "neutral"}}]}, {"values": [{"userEnteredValue": {"stringValue": "neutral"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "C"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 8, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "PITCHING STAFF"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 9,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Starting Pitchers"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "ST"}}, {"userEnteredValue": {"stringValue": "HR Control"}},
      {"userEnteredValue": {"stringValue": "Finder"}}, {"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}, {"userEnteredValue": {"stringValue": "INJ"}},
      {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 10, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP1"}}, {"userEnteredValue":
      {"stringValue": "Gabriel Mcclain"}}, {"userEnteredValue": {"numberValue": 25}},
      {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"numberValue":
      6}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 10, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "11-21"}}, {"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue":
      {"numberValue": 6.5}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 11,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "SP2"}}, {"userEnteredValue": {"stringValue": "Terry Sutton"}}, {"userEnteredValue":
      {"numberValue": 28}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 6}}, {"userEnteredValue": {"stringValue": "SHAKY"}}, {"userEnteredValue":
      {"stringValue": "22-32"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 1.5}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 12,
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
      {"sheetId": 3, "rowIndex": 12, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "33-43"}}, {"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue":
      {"numberValue": 8}}, {"userEnteredValue": {"stringValue": "A+"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "44-53"}}, {"userEnteredValue": {"numberValue":
      7}}, {"userEnteredValue": {"numberValue": 8}}, {"userEnteredValue": {"stringValue":
      "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "54-63"}}, {"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"stringValue": "F"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 3, "rowIndex": 15, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP6"}}, {"userEnteredValue": {"stringValue": "Richard Hammond"}},
      {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue": {"stringValue":
      "SHAKY\u2022"}}, {"userEnteredValue": {"stringValue": "64-66"}}, {"userEnteredValue":
      {"numberValue": 3}}, {"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue":
      {"stringValue": "B+"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 3, "rowIndex": 16, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Bullpen"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "ST"}}, {"userEnteredValue": {"stringValue": "HR Control"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex":
      16, "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}, {"userEnteredValue": {"stringValue": "INJ"}},
      {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 17, "columnIndex": 6},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "BP Grade"}}, {"userEnteredValue":
      {"numberValue": 2}}, {"userEnteredValue": {"numberValue": 2.5}}, {"userEnteredValue":
      {"stringValue": "B"}}]}, {"values": [{"userEnteredValue": {"stringValue": "B"}},
      {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      1.5}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 19, "columnIndex": 5},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SHAKY\u2022"}}, {"userEnteredValue":
      {"stringValue": "HR Tend"}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 17,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "RP1"}}, {"userEnteredValue": {"stringValue": "Jer\u00f3nimo Sandoval"}}, {"userEnteredValue":
      {"numberValue": 28}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "RP2"}}, {"userEnteredValue": {"stringValue":
      "Armando Fierro"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "C"}}]}, {"values": [{"userEnteredValue": {"stringValue": "RP3"}},
      {"userEnteredValue": {"stringValue": "Eduardo Mcgee"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "C"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "RP4"}}, {"userEnteredValue": {"stringValue":
      "Mike Pittman"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
      {"stringValue": "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 3, "rowIndex": 20, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "neutral"}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue":
      {"numberValue": 3}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 21,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "CL"}}, {"userEnteredValue": {"stringValue": "Jerome Norman"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"numberValue": 1}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 3, "rowIndex": 21, "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"stringValue": "D"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 3, "rowIndex": 23, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "POSITION PLAYERS"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 24, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue":
      "Name"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "H"}}, {"userEnteredValue": {"stringValue": "P"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue":
      {"stringValue": "Hit Finder"}}, {"userEnteredValue": {"stringValue": "HR Finder"}},
      {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue": {"stringValue":
      "Salary"}}, {"userEnteredValue": {"stringValue": "ARC"}}, {"userEnteredValue":
      {"stringValue": "INJ"}}, {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 25,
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 30,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "LF"}}, {"userEnteredValue": {"stringValue": "Justin Patel"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"stringValue": "F"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "F"}}, {"userEnteredValue": {"stringValue": "45-51"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex": 30,
      "columnIndex": 9}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      4}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"stringValue":
      "JM"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 31, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"sheetId": 3, "rowIndex": 35, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "PITCHING PROSPECTS"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 3, "rowIndex": 36, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue":
      "Name"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Prev Season"}}, {"userEnteredValue": {"stringValue": "Spring"}},
      {"userEnteredValue": {"stringValue": "1/4"}}, {"userEnteredValue": {"stringValue":
      "1/2"}}, {"userEnteredValue": {"stringValue": "3/4"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 44, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "POSITION PLAYER PROSPECTS"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex":
      45, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "Prev Season"}},
      {"userEnteredValue": {"stringValue": "Spring"}}, {"userEnteredValue": {"stringValue":
      "1/4"}}, {"userEnteredValue": {"stringValue": "1/2"}}, {"userEnteredValue":
      {"stringValue": "3/4"}}, {"userEnteredValue": {"stringValue": "ARC"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex": 1,
      "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Year:"}}, {"userEnteredValue": {"numberValue": 2027}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 2, "columnIndex": 3}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Division:"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex": 3,
      "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Record:"}}, {"userEnteredValue": {"stringValue": "0-0"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Budget:"}}, {"userEnteredValue": {"numberValue": 120}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Payroll Total:"}}, {"userEnteredValue":
      {"numberValue": 114}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex": 1,
      "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Ballpark Name:"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Ballpark
      Quality:"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Scoring:"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Power:"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Defense:"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Team Grade:"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 1, "columnIndex": 9}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Stonebrook Grounds"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "neutral"}}]}, {"values": [{"userEnteredValue": {"stringValue": "HIGH"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "STRONG\u2022"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "neutral"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "B+"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 8, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      "SP1"}}, {"userEnteredValue": {"stringValue": "John Montoya"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"numberValue": 6}}]}, {"values": [{"userEnteredValue": {"stringValue": "SP2"}},
      {"userEnteredValue": {"stringValue": "Jeremy Thompson"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"numberValue": 6}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 10, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "11-21"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 6}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "22-32"}}, {"userEnteredValue": {"numberValue":
      2}}, {"userEnteredValue": {"numberValue": 6.5}}, {"userEnteredValue": {"stringValue":
      "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      4, "rowIndex": 12, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 15, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP6"}}, {"userEnteredValue":
      {"stringValue": "Philip Rogers"}}, {"userEnteredValue": {"numberValue": 32}},
      {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"numberValue":
      6}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      4, "rowIndex": 15, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "64-66"}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue":
      {"numberValue": 4}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex": 16,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Bullpen"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "ST"}}, {"userEnteredValue": {"stringValue": "HR Control"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex":
      16, "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "GR Ceiling"}}, {"userEnteredValue": {"stringValue": "INJ"}},
      {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 17, "columnIndex": 5},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "TOUGH\u2022"}}, {"userEnteredValue":
      {"stringValue": "BP Grade"}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue":
      {"numberValue": 3.5}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "TOUGH"}}, {"userEnteredValue": {"stringValue":
      "B"}}, {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"numberValue":
      4.5}}, {"userEnteredValue": {"stringValue": "B"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "SHAKY\u2022"}}, {"userEnteredValue": {"stringValue": "HR Tend"}},
      {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue": {"numberValue":
      2.5}}, {"userEnteredValue": {"stringValue": "A"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 4, "rowIndex": 17, "columnIndex": 0},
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
      4, "rowIndex": 20, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "TOUGH\u2022"}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue":
      {"numberValue": 2.5}}, {"userEnteredValue": {"stringValue": "B+"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex": 21,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "CL"}}, {"userEnteredValue": {"stringValue": "Homero Rocha"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"numberValue": 1}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 21, "columnIndex": 7}, "rows": [{"values": [{"userEnteredValue":
      {"numberValue": 4}}, {"userEnteredValue": {"numberValue": 4}}, {"userEnteredValue":
      {"stringValue": "B"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 23, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "POSITION PLAYERS"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 4, "rowIndex": 24, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue":
      "Name"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "H"}}, {"userEnteredValue": {"stringValue": "P"}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue":
      {"stringValue": "Hit Finder"}}, {"userEnteredValue": {"stringValue": "HR Finder"}},
      {"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue": {"stringValue":
      "Salary"}}, {"userEnteredValue": {"stringValue": "ARC"}}, {"userEnteredValue":
      {"stringValue": "INJ"}}, {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex": 25,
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex": 35,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "PITCHING PROSPECTS"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 4, "rowIndex": 36, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "Prev Season"}},
      {"userEnteredValue": {"stringValue": "Spring"}}, {"userEnteredValue": {"stringValue":
      "1/4"}}, {"userEnteredValue": {"stringValue": "1/2"}}, {"userEnteredValue":
      {"stringValue": "3/4"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 4, "rowIndex": 44, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "POSITION PLAYER PROSPECTS"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 4, "rowIndex": 45,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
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
      {"stringValue": "Budget:"}}, {"userEnteredValue": {"numberValue": 150}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Payroll Total:"}}, {"userEnteredValue":
      {"numberValue": 114}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"start": {"sheetId": 5, "rowIndex": 1, "columnIndex": 7}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Ballpark Name:"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Ballpark Quality:"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Scoring:"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Power:"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Defense:"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "Team Grade:"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 1, "columnIndex": 9}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Oak Bay Park"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "neutral"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "HIGH"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "STRONG\u2022"}}]}, {"values": [{"userEnteredValue": {"stringValue": "neutral"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "B"}}]}], "fields": "userEnteredValue"}},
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
      {"stringValue": "Ethan Pope"}}, {"userEnteredValue": {"numberValue": 31}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue":
      {"stringValue": "SHAKY\u2022"}}, {"userEnteredValue": {"stringValue": "11-21"}},
      {"userEnteredValue": {"numberValue": 3}}, {"userEnteredValue": {"numberValue":
      6.5}}, {"userEnteredValue": {"stringValue": "B+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 11, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP2"}}, {"userEnteredValue":
      {"stringValue": "Lucas Kerr"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "A+"}}, {"userEnteredValue": {"numberValue": 7}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 11,
      "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "22-32"}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue": {"numberValue":
      11}}, {"userEnteredValue": {"stringValue": "A+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 12, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "SP3"}}, {"userEnteredValue":
      {"stringValue": "Benjam\u00edn Santana"}}, {"userEnteredValue": {"numberValue":
      24}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue": {"numberValue":
      6}}, {"userEnteredValue": {"stringValue": "TOUGH\u2022"}}, {"userEnteredValue":
      {"stringValue": "33-43"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 4.5}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 13,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "SP4"}}, {"userEnteredValue": {"stringValue": "Diego Alfaro"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"numberValue": 7}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 13, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "44-53"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 6}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 14,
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
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 16, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Bullpen"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "GR"}}, {"userEnteredValue": {"stringValue": "ST"}}, {"userEnteredValue":
      {"stringValue": "HR Control"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 5, "rowIndex": 16, "columnIndex": 7}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Yrs"}}, {"userEnteredValue": {"stringValue":
      "Salary"}}, {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue":
      {"stringValue": "INJ"}}, {"userEnteredValue": {"stringValue": "Dur"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 17,
      "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "BP Grade"}}, {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue":
      {"numberValue": 4}}, {"userEnteredValue": {"stringValue": "B+"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 18,
      "columnIndex": 5}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "SHAKY"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"numberValue": 5}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"stringValue": "A"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 19, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "HR Tend"}}, {"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"stringValue": "F"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 17,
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
      5, "rowIndex": 20, "columnIndex": 5}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SHAKY\u2022"}}, {"userEnteredValue": {"stringValue": "SHAKY\u2022"}},
      {"userEnteredValue": {"numberValue": 5}}, {"userEnteredValue": {"numberValue":
      2}}, {"userEnteredValue": {"stringValue": "B"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 21, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "CL"}}, {"userEnteredValue":
      {"stringValue": "Wayne Dennis"}}, {"userEnteredValue": {"numberValue": 24}},
      {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"stringValue": "SHAKY\u2022"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 5, "rowIndex": 21, "columnIndex": 7},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 2}}, {"userEnteredValue":
      {"numberValue": 1}}, {"userEnteredValue": {"stringValue": "C"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 5, "rowIndex": 23,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "POSITION PLAYERS"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 5, "rowIndex": 24, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "H"}}, {"userEnteredValue":
      {"stringValue": "P"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"stringValue": "Hit Finder"}},
      {"userEnteredValue": {"stringValue": "HR Finder"}}, {"userEnteredValue": {"stringValue":
      "Yrs"}}, {"userEnteredValue": {"stringValue": "Salary"}}, {"userEnteredValue":
      {"stringValue": "ARC"}}, {"userEnteredValue": {"stringValue": "INJ"}}, {"userEnteredValue":
      {"stringValue": "Dur"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 5, "rowIndex": 25, "columnIndex": 0}, "rows": [{"values":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 0,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "FREE AGENT PITCHERS"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 6, "rowIndex": 0, "columnIndex": 10}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "FREE AGENT POSITION PLAYERS"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 1,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Pos"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "GR"}}, {"userEnteredValue":
      {"stringValue": "ST"}}, {"userEnteredValue": {"stringValue": "HR Control"}},
      {"userEnteredValue": {"stringValue": "GR Ceiling"}}, {"userEnteredValue": {"stringValue":
      "Salary"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      6, "rowIndex": 2, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Minoru Nakagawa"}},
      {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"numberValue": 5}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 6, "rowIndex": 2, "columnIndex": 6}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"numberValue": 2}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 3, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Julian Moore"}},
      {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "C"}}, {"userEnteredValue": {"numberValue": 6}}, {"userEnteredValue": {"stringValue":
      "TOUGH"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 5.5}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 4, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Yasuhiro Yoshida"}},
      {"userEnteredValue": {"numberValue": 29}}, {"userEnteredValue": {"stringValue":
      "B+"}}, {"userEnteredValue": {"numberValue": 6}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 6, "rowIndex": 4, "columnIndex": 6}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"numberValue": 8}}]}, {"values": [{"userEnteredValue": {"stringValue": "C"}},
      {"userEnteredValue": {"numberValue": 2}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"numberValue": 1}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 5,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "RP"}}, {"userEnteredValue": {"stringValue": "Luis Leonard"}}, {"userEnteredValue":
      {"numberValue": 32}}, {"userEnteredValue": {"stringValue": "C"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "RP"}}, {"userEnteredValue": {"stringValue":
      "Ivan Butler"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "D"}}]}, {"values": [{"userEnteredValue": {"stringValue": "RP"}},
      {"userEnteredValue": {"stringValue": "Bob Patel"}}, {"userEnteredValue": {"numberValue":
      31}}, {"userEnteredValue": {"stringValue": "B+"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 6, "rowIndex": 7, "columnIndex": 5}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "SHAKY\u2022"}}, {"userEnteredValue":
      {"stringValue": "B+"}}, {"userEnteredValue": {"numberValue": 3}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 6, "rowIndex": 8,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "CL"}}, {"userEnteredValue": {"stringValue": "Francisco Stephens"}}, {"userEnteredValue":
      {"numberValue": 33}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 1}}]}, {"values": [{"userEnteredValue": {"stringValue": "CL"}},
      {"userEnteredValue": {"stringValue": "Paul Cuevas"}}, {"userEnteredValue": {"numberValue":
      29}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"numberValue":
      1}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      6, "rowIndex": 8, "columnIndex": 6}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"numberValue": 2.5}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue": {"numberValue":
      5.5}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      6, "rowIndex": 10, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"stringValue": "Jes\u00fas M\u00e1rquez"}},
      {"userEnteredValue": {"numberValue": 32}}, {"userEnteredValue": {"stringValue":
      "D"}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"stringValue":
      "SHAKY\u2022"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"numberValue": 1}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 6, "rowIndex": 1, "columnIndex": 10}, "rows": [{"values": [{"userEnteredValue":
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
      "Jos Ferrer"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 3}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue":
      "Terrence Baxter"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "D"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 2.5}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "LF"}}, {"userEnteredValue": {"stringValue":
      "Felix Rangel"}}, {"userEnteredValue": {"numberValue": 28}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "D"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B+"}}, {"userEnteredValue":
      {"stringValue": "JM"}}, {"userEnteredValue": {"numberValue": 3.5}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "CF"}}, {"userEnteredValue": {"stringValue":
      "Cristobal Zamora"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 0,
      "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Day"}}, {"userEnteredValue": {"stringValue": "Date"}}, {"userEnteredValue":
      {"stringValue": "Away"}}, {"userEnteredValue": {"stringValue": "Away Score"}},
      {"userEnteredValue": {"stringValue": "Home"}}, {"userEnteredValue": {"stringValue":
      "Home Score"}}, {"userEnteredValue": {"stringValue": "Reserved"}}, {"userEnteredValue":
      {"stringValue": "Dice"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 7, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
      46478}}, {"userEnteredValue": {"stringValue": "Gray Falls Gulls"}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"numberValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 7, "rowIndex": 1,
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
      {"sheetId": 8, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Id"}}, {"userEnteredValue": {"stringValue": "Team Name"}},
      {"userEnteredValue": {"stringValue": "Human GM"}}, {"userEnteredValue": {"stringValue":
      "Played at the Table"}}, {"userEnteredValue": {"stringValue": "Market"}}, {"userEnteredValue":
      {"stringValue": "Colour"}}, {"userEnteredValue": {"stringValue": "Last Season"}},
      {"userEnteredValue": {"stringValue": "Record Before Schedule"}}, {"userEnteredValue":
      {"stringValue": "First Year"}}, {"userEnteredValue": {"stringValue": "Last Title"}},
      {"userEnteredValue": {"stringValue": "Manager Since"}}, {"userEnteredValue":
      {"stringValue": "Firings"}}, {"userEnteredValue": {"stringValue": "Last Starter"}},
      {"userEnteredValue": {"stringValue": "Lost a Career"}}, {"userEnteredValue":
      {"stringValue": "Finders Made For"}}, {"userEnteredValue": {"stringValue": "Tab"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex":
      1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "mules"}}, {"userEnteredValue": {"stringValue": "Copper Falls Mules"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue": {"stringValue":
      "Gray Falls Gulls"}}]}, {"values": [{"userEnteredValue": {"stringValue": "lancers"}},
      {"userEnteredValue": {"stringValue": "Stonebrook Lancers"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "Oak Bay Otters"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex":
      1, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Medium"}}, {"userEnteredValue": {"stringValue": "#BE185D"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Large"}}, {"userEnteredValue": {"stringValue": "#A61C1C"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Small"}}, {"userEnteredValue":
      {"stringValue": "#0F766E"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Medium"}}, {"userEnteredValue": {"stringValue": "#166534"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 1, "columnIndex": 8}, "rows":
      [{"values": [{"userEnteredValue": {"numberValue": 2027}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 2027}}]}, {"values": [{"userEnteredValue": {"numberValue": 2027}}]},
      {"values": [{"userEnteredValue": {"numberValue": 2027}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 1, "columnIndex": 10},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 2027}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 2027}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 2027}}]}, {"values": [{"userEnteredValue": {"numberValue": 2027}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex":
      1, "columnIndex": 14}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "B/C B/D B/C B/C B/C F/F B/B B+/D B/B"}}, {"userEnteredValue": {"stringValue":
      "Copper Falls Mules"}}]}, {"values": [{"userEnteredValue": {"stringValue": "C/C
      B+/B B+/B+ B/C B+/A C/F B/C C/D B+/C"}}, {"userEnteredValue": {"stringValue":
      "Gray Falls Gulls"}}]}, {"values": [{"userEnteredValue": {"stringValue": "A+/A
      B/B B/B+ F/C C/A A/C A+/C B/D B/C"}}, {"userEnteredValue": {"stringValue": "Stonebrook
      Lancers"}}]}, {"values": [{"userEnteredValue": {"stringValue": "A/C A/B+ B/C
      A+/B B+/B+ B+/B+ B+/A B/D B/C"}}, {"userEnteredValue": {"stringValue": "Oak
      Bay Otters"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 9, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Division"}}, {"userEnteredValue": {"stringValue": "Team"}},
      {"userEnteredValue": {"stringValue": "W"}}, {"userEnteredValue": {"stringValue":
      "L"}}, {"userEnteredValue": {"stringValue": "Pct"}}, {"userEnteredValue": {"stringValue":
      "GB"}}, {"userEnteredValue": {"stringValue": "GP"}}, {"userEnteredValue": {"stringValue":
      "RS"}}, {"userEnteredValue": {"stringValue": "RA"}}, {"userEnteredValue": {"stringValue":
      "Team Grade"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 9, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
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
      {"updateCells": {"start": {"sheetId": 10, "rowIndex": 0, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Id"}}, {"userEnteredValue":
      {"stringValue": "Name"}}, {"userEnteredValue": {"stringValue": "Team"}}, {"userEnteredValue":
      {"stringValue": "Place"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "Ratings"}}, {"userEnteredValue": {"stringValue": "Natural Pos"}},
      {"userEnteredValue": {"stringValue": "H Ceiling"}}, {"userEnteredValue": {"stringValue":
      "P Ceiling"}}, {"userEnteredValue": {"stringValue": "D Ceiling"}}, {"userEnteredValue":
      {"stringValue": "CL Ceiling"}}, {"userEnteredValue": {"stringValue": "Breakthroughs"}},
      {"userEnteredValue": {"stringValue": "HOF Path"}}, {"userEnteredValue": {"stringValue":
      "Former Team"}}, {"userEnteredValue": {"stringValue": "Winters Unsigned"}},
      {"userEnteredValue": {"stringValue": "Last Season''s Trend"}}, {"userEnteredValue":
      {"stringValue": "Misses Next Season"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 10, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "p8rf9tbm"}}, {"userEnteredValue": {"stringValue":
      "Trevor Ross"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "SP1"}}, {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p7sdfm86"}}, {"userEnteredValue": {"stringValue":
      "Jon\u00e1s Carranza"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "SP2"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pkg3sztx"}}, {"userEnteredValue": {"stringValue":
      "Mart\u00edn Gonzales"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "SP3"}}, {"userEnteredValue": {"numberValue": 34}}, {"userEnteredValue":
      {"stringValue": "P A"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pz49dkdp"}}, {"userEnteredValue": {"stringValue":
      "Rodolfo Merino"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "SP4"}}, {"userEnteredValue": {"numberValue": 30}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p3jwnnbp"}}, {"userEnteredValue": {"stringValue":
      "Diego Saldivar"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "SP5"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "P D"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pw5k72w8"}}, {"userEnteredValue": {"stringValue":
      "Drew Vargas"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "SP6"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "P B"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p45z7j2x"}}, {"userEnteredValue": {"stringValue":
      "Hiroshi Matsumoto"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "RP1"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p6hhrpzs"}}, {"userEnteredValue": {"stringValue":
      "Joseph Farley"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "RP2"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "pznxwwtb"}}, {"userEnteredValue": {"stringValue":
      "Joe Long"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "RP3"}}, {"userEnteredValue": {"numberValue": 33}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "psq6fqpn"}}, {"userEnteredValue": {"stringValue":
      "Ethan Ewing"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "RP4"}}, {"userEnteredValue": {"numberValue": 27}}, {"userEnteredValue":
      {"stringValue": "P C"}}, {"userEnteredValue": {"stringValue": "RP"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "phg8t266"}}, {"userEnteredValue": {"stringValue":
      "Eric Burnett"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "CL"}}, {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue":
      {"stringValue": "P B+"}}, {"userEnteredValue": {"stringValue": "CL"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 10, "rowIndex":
      12, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "pzn42362"}}, {"userEnteredValue": {"stringValue": "Eugene Blackwell"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "C"}}, {"userEnteredValue":
      {"numberValue": 23}}, {"userEnteredValue": {"stringValue": "DS B C B+"}}, {"userEnteredValue":
      {"stringValue": "C"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p74758xj"}},
      {"userEnteredValue": {"stringValue": "Juan Dudley"}}, {"userEnteredValue": {"stringValue":
      "mules"}}, {"userEnteredValue": {"stringValue": "1B"}}, {"userEnteredValue":
      {"numberValue": 31}}, {"userEnteredValue": {"stringValue": "JM B D C"}}, {"userEnteredValue":
      {"stringValue": "1B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pmf62r4d"}},
      {"userEnteredValue": {"stringValue": "Trevor Mcpherson"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "2B"}}, {"userEnteredValue":
      {"numberValue": 27}}, {"userEnteredValue": {"stringValue": "JM B C B"}}, {"userEnteredValue":
      {"stringValue": "2B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p5cbkm4t"}},
      {"userEnteredValue": {"stringValue": "Keith Black"}}, {"userEnteredValue": {"stringValue":
      "mules"}}, {"userEnteredValue": {"stringValue": "SS"}}, {"userEnteredValue":
      {"numberValue": 29}}, {"userEnteredValue": {"stringValue": "DS B C A+"}}, {"userEnteredValue":
      {"stringValue": "SS"}}, {"userEnteredValue": {"stringValue": "B"}}, {"userEnteredValue":
      {"stringValue": "B"}}, {"userEnteredValue": {"stringValue": "A+"}}, {"userEnteredValue":
      {"stringValue": "A"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p7ntc7s9"}},
      {"userEnteredValue": {"stringValue": "David Berr\u00edos"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "3B"}}, {"userEnteredValue":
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
      {"sheetId": 10, "rowIndex": 21, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "pw88hddt"}}, {"userEnteredValue": {"stringValue": "Gabriel
      Mcclain"}}, {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue":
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
      {"stringValue": "Eduardo Mcgee"}}, {"userEnteredValue": {"stringValue": "gulls"}},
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
      10, "rowIndex": 32, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      {"sheetId": 10, "rowIndex": 41, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 10, "rowIndex":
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
      {"sheetId": 10, "rowIndex": 61, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 10, "rowIndex":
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
      {"sheetId": 10, "rowIndex": 81, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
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
      "pf86nr7p"}}, {"userEnteredValue": {"stringValue": "Jos Ferrer"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "phjsb8sf"}}, {"userEnteredValue": {"stringValue":
      "Terrence Baxter"}}]}, {"values": [{"userEnteredValue": {"stringValue": "prghdcbg"}},
      {"userEnteredValue": {"stringValue": "Felix Rangel"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pd33vkm3"}}, {"userEnteredValue": {"stringValue": "Cristobal
      Zamora"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pjkxcsj5"}},
      {"userEnteredValue": {"stringValue": "Randall Montoya"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pqwmxrv7"}}, {"userEnteredValue": {"stringValue": "Yasuhiro
      Sasaki"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pq79qw3r"}},
      {"userEnteredValue": {"stringValue": "Juan Linares"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "prk34vm4"}}, {"userEnteredValue": {"stringValue": "Dylan Carter"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "pwq5cs5n"}}, {"userEnteredValue":
      {"stringValue": "Greg Mason"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "p86hcv2x"}}, {"userEnteredValue": {"stringValue": "Dennis Roberson"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "p8kzcw7f"}}, {"userEnteredValue": {"stringValue":
      "Isaac Armend\u00e1riz"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pmk9m5d7"}}, {"userEnteredValue": {"stringValue": "Sergio Canales"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 10, "rowIndex":
      81, "columnIndex": 3}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Free agent"}}, {"userEnteredValue": {"numberValue": 35}}, {"userEnteredValue":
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
      {"start": {"sheetId": 10, "rowIndex": 90, "columnIndex": 7}, "rows": [{"values":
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
      {"updateCells": {"start": {"sheetId": 11, "rowIndex": 0, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Entry"}}, {"userEnteredValue":
      {"stringValue": "Year"}}, {"userEnteredValue": {"stringValue": "Step"}}, {"userEnteredValue":
      {"stringValue": "Team"}}, {"userEnteredValue": {"stringValue": "Headline"}},
      {"userEnteredValue": {"stringValue": "Story"}}, {"userEnteredValue": {"stringValue":
      "Dice"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      12, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Entry"}}, {"userEnteredValue": {"stringValue": "Year"}}, {"userEnteredValue":
      {"stringValue": "Step"}}, {"userEnteredValue": {"stringValue": "Team"}}, {"userEnteredValue":
      {"stringValue": "Player"}}, {"userEnteredValue": {"stringValue": "Change"}},
      {"userEnteredValue": {"stringValue": "Dice"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 13, "rowIndex": 0, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Entry"}}, {"userEnteredValue":
      {"stringValue": "Year"}}, {"userEnteredValue": {"stringValue": "What"}}, {"userEnteredValue":
      {"stringValue": "Team"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Pos"}}, {"userEnteredValue": {"stringValue": "Age"}}, {"userEnteredValue":
      {"stringValue": "W"}}, {"userEnteredValue": {"stringValue": "L"}}, {"userEnteredValue":
      {"stringValue": "Detail"}}, {"userEnteredValue": {"stringValue": "Id"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 14, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Setting"}}, {"userEnteredValue": {"stringValue": "Value"}}, {"userEnteredValue":
      {"stringValue": "Meaning"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 14, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "run_at"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 14, "rowIndex": 1, "columnIndex": 2},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "When the league runs
      by itself, as a cron line. Empty: never."}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 14, "rowIndex": 2, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "time_zone"}}, {"userEnteredValue":
      {"stringValue": "UTC"}}, {"userEnteredValue": {"stringValue": "The time zone
      of run_at and of deadlines."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "days_per_run"}}, {"userEnteredValue": {"stringValue": "7"}}, {"userEnteredValue":
      {"stringValue": "League days played in one games step."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "games"}}, {"userEnteredValue": {"stringValue": "8"}}, {"userEnteredValue":
      {"stringValue": "Games a team plays in a schedule we make."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "rules"}}, {"userEnteredValue": {"stringValue":
      "instant"}}, {"userEnteredValue": {"stringValue": "How games are played."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "rules_for"}}, {"userEnteredValue":
      {"stringValue": "all games"}}, {"userEnteredValue": {"stringValue": "Which games
      use those rules. The rest are instant."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "designated_hitter"}}, {"userEnteredValue": {"stringValue":
      "yes"}}, {"userEnteredValue": {"stringValue": "Teams bat a DH (3.5)."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "salaries"}}, {"userEnteredValue": {"stringValue":
      "yes"}}, {"userEnteredValue": {"stringValue": "Players are paid (11)."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "caps"}}, {"userEnteredValue":
      {"stringValue": "tiered"}}, {"userEnteredValue": {"stringValue": "How a new
      team gets its Budget (11.1). With none, no Budget binds."}}]}, {"values": [{"userEnteredValue":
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
      five."}}]}, {"values": [{"userEnteredValue": {"stringValue": "series_length"}},
      {"userEnteredValue": {"stringValue": "5"}}, {"userEnteredValue": {"stringValue":
      "Playoff series before the final are best of this many."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "final_length"}}, {"userEnteredValue": {"stringValue": "7"}},
      {"userEnteredValue": {"stringValue": "The final is best of this many."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "approve_trades"}}, {"userEnteredValue":
      {"stringValue": "no"}}, {"userEnteredValue": {"stringValue": "Trades wait for
      the commissioner."}}]}, {"values": [{"userEnteredValue": {"stringValue": "approve_winter"}},
      {"userEnteredValue": {"stringValue": "no"}}, {"userEnteredValue": {"stringValue":
      "Winter, which ages every player, waits for the commissioner."}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 14, "rowIndex":
      18, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "by_hand"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      14, "rowIndex": 18, "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Phases that you do yourself, such as: spring, winter."}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 14, "rowIndex":
      19, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "decision_hours"}}, {"userEnteredValue": {"stringValue": "72"}}, {"userEnteredValue":
      {"stringValue": "Hours that a person has to answer a decision."}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 14, "rowIndex":
      20, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "discord_server"}}]}, {"values": [{"userEnteredValue": {"stringValue": "commissioner"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "news_channel"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "transactions_channel"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "commissioner_channel"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 14, "rowIndex":
      20, "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "The id of the one Discord server that may use this league."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "The commissioner''s Discord user id."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "The channel id for news, when
      posting with a bot token."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "The channel id for roster moves. Empty: they go with the news."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "A private channel id for notices. Empty:
      a direct message."}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 15, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "# House rules go in this column, a line to a row, written like
      the shipped tables."}}]}, {"values": [{"userEnteredValue": {"stringValue": "#
      Give only what differs. To try the example below, take the # off its two lines."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "# [injuries]"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "# check = \"11-12\""}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 16, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Story"}}, {"userEnteredValue": {"stringValue": "A line of your own for it"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 1, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Fast Inning League"}}]}, {"values": [{"userEnteredValue": {"stringValue": "2027.
      Next: the Prospect Pipeline."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Last run: none yet"}}]}, {"values": [{"userEnteredValue": {"stringValue": "Next
      run: none, since the run_at setting is empty"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 1, "rowIndex": 4, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Pause the league"}}, {"userEnteredValue":
      {"boolValue": false}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 1, "rowIndex": 6, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Needs attention"}}, {"userEnteredValue": {"stringValue": "Yes"}},
      {"userEnteredValue": {"stringValue": "No"}}, {"userEnteredValue": {"stringValue":
      "Or type it"}}, {"userEnteredValue": {"stringValue": "If nobody answers"}},
      {"userEnteredValue": {"stringValue": "Id"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 1, "rowIndex": 7, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Nothing."}}]}], "fields":
      "userEnteredValue"}}, {"setDataValidation": {"range": {"sheetId": 1, "startRowIndex":
      4, "endRowIndex": 5, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition":
      {"type": "BOOLEAN"}}}}, {"updateCells": {"start": {"sheetId": 17, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "format"}}, {"userEnteredValue": {"stringValue": "1"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "commit"}}, {"userEnteredValue": {"stringValue": "1"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "spreadsheet_id"}}, {"userEnteredValue":
      {"stringValue": "\"a-sheet-that-started-out-empty\""}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "seed"}}, {"userEnteredValue": {"stringValue": "\"1\""}}]},
      {"values": [{"userEnteredValue": {"stringValue": "secret"}}, {"userEnteredValue":
      {"stringValue": "\"87e82ed48897659c\""}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "entries"}}, {"userEnteredValue": {"stringValue": "0"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "last_run"}}, {"userEnteredValue": {"stringValue":
      "null"}}]}, {"values": [{"userEnteredValue": {"stringValue": "timetable"}},
      {"userEnteredValue": {"stringValue": "\"\""}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "clock"}}, {"userEnteredValue": {"stringValue": "null"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "owed"}}, {"userEnteredValue":
      {"stringValue": "false"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pause"}}, {"userEnteredValue": {"stringValue": "null"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "stuck"}}, {"userEnteredValue": {"stringValue": "\"\""}}]},
      {"values": [{"userEnteredValue": {"stringValue": "asked"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue": {"stringValue": "prompted"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "notes"}}, {"userEnteredValue": {"stringValue": "[]"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "lease"}}, {"userEnteredValue": {"stringValue":
      "null"}}]}, {"values": [{"userEnteredValue": {"stringValue": "undo"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}, {"values": [{"userEnteredValue": {"stringValue": "answers"}},
      {"userEnteredValue": {"stringValue": "{}"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "followers"}}, {"userEnteredValue": {"stringValue": "{}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "memory"}}, {"userEnteredValue":
      {"stringValue": "{\"name\":\"Fast Inning League\",\"year\":2027,\"phase\":\"pipeline\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"seeds\":[],\"champion\":null,\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "unsent"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}], "fields": "userEnteredValue"}}], "includeSpreadsheetInResponse":
      true, "responseRanges": ["''Commish Desk''", "''Copper Falls Mules''", "''Gray
      Falls Gulls''", "''Stonebrook Lancers''", "''Oak Bay Otters''", "''Commish Free
      Agents''", "''Commish Schedule''", "''Commish Clubs''", "''Commish Standings''",
      "''Commish Players''", "''Commish Settings''", "''Commish House Rules''", "''Commish
      Wording''", "''Commish State''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+zda1fb2Lq3+a+iwdNj9ItKaoGNSVKvdgIJSVWoYgNrrV3dq0YPBQtwxVgsWc6h
        1tjfvW0wBAhJbpCRD/n1s3vvCnPKlq7/pds6TE39Z2lw0k7LrL17UmRpu3+UZeXST/9ZOv2P/tJP
        /+9/lk6K/CQryk7Wv2h41V76aeXBUtkpu9nST0vr+fFxp3+UbGT9t0sPzrrsfTwZNW3uvNoY/umw
        6LS3r3xOkb9fzwe94Zc1lh89WNrPu4Pj3vgva//7vw+WhmuVnn7/sOfG+X+/S7uD7Gy1Bv2seN4r
        syJrv8iL4/R0tcvsQ3nxr9GnXOr1j9Gyp5tQFp3e4fifSy/Sfpm86vWGf0peZ+nh8I/D5bKDg2y/
        7LzLbrHU/z6IrdXM9/tj1PMeUDeWG49+TH4dLvhTUh5lydCI/skQc7LdOcm6nV72YwR95FNCmxBa
        59ejoItB76ekl/ey5ONw9wis401LTW6dRtv+6dMfJP1Obz87ZTH84/+Xlkk/K8uRmZ1+kh2flB8j
        q3yHD53cFm2nwz6nX9YN74KfL3NN8Ivl3uR5d/yPg7Tbz2788M86xbbu3naWX7Os3U/Sssx6ZSfv
        xSK8tkh0j4+sz+/D7Qusw2m3SX7vr3lo0/PJfutvRVIOf8GSTmh3v9x7kmvx6mC4M77J2x+TtNd/
        nxWhBG5YaKLr1A6tRHuiBS8vj4b//DFmwnnf4bef/c/N294bHL/Jiksszo5Y9p7/z97wiOVktBsV
        veEf/mtpSj+xNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANs
        gA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2
        wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAb
        YANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIAN
        sAE2wAbYABtgA2yADbABNsAG2AAbMNcb8MfZRpwU+UlWlJ3RhvxnqX+UZeWr9tJPjQdLZafsjlZo
        PT8Z9khepN1uP9kadIc9H5x13Dtb482dVxvDPx0Wnfb2lU8r8vfr+aA3/MrW8PP28+7guDf+w8rq
        cF2XjrPicEzw8jf3y7Qod/L3r3rt7MPST8sPlrJe+9O/V8Y91k8/8NMfh52u/ml1tIFf+eCVax/c
        uOmDVz//4LVvfG7j2uc2J/S5zWufuzqhz1299rmtCX1u69rnrk3oc0O5Pfr8c59M4nOf3CBaYxJC
        3GGFQ597lxUOmXaHFQ597l1WOKTwHVY49Ll3WeHQvnGHFQ597l1WeO3aBz+a0AqHPvfmFf7jwVI7
        LdPT34/hb83G+X9/44f5+o/hg8u9/jFa9vSnsCw6vcPxP5f2svT4p6Vh1+zgINsvO++yr3eM/hBH
        vvuGH+DAity01MQPI/SbrX6R49K7KPg6Sw8HWWgHuOj6pZUOfeGLtF8mr3q94Z+Ss0+MfPdNS33t
        EPwOJH7P0iLEYdzxlhTOTgrG/2wsNx7d+E2f9/ri10x4858Ny8lJWrxNfk2PYz5cX+IrK3T7arg9
        /OBbF8Ozhb5G7AsN97V3bR0WP8aBXu5dieRWWmb5kEnxr8HyctZOQz8rNyw0YcU2Ou86/U7eC8G4
        1PkOgd7TvvHfg7TbKT/ebvf4tFDVPaSXDcoi7Ua+/aLrDO0Nm1vxfeFT30rEnhedt8nLYRKR77zU
        ecIC7WT7edEObfhF14lcXoqs3PLD5ciKnXab1DWvScLdHQIb/jNE91Pf73xf3On038Z8POtY8Ze9
        N+zzLh19TexH/XL/SRfzQfswK2Ml/LzrbbX/9e9bz57vXBH/X0v/17+Wln9c/j//Wtr619IXd80r
        B4ArreVvHyWOOtX1Q7idv89iB8nnPavuZv98/vSXyPed9ZuhHWwjexc7zjntV41Rp5f8mr8PYTrv
        Omkx0o9F3u0me3mZdmOCXFtiSrvYk8B52JP6zsI2soNsWPuC5pz3rbqT7f72+tXGvwbD881G6Ef0
        cvcZ2uWeDTrddrCwn/WsRG14gJ/29rN28GRg3Pfi3uE3biLe8VJmslmk7Sx8QfOie+WT99Dv+p11
        uSdjtl/trb989etmsrv39MWLUNm6toQLlvrd9QLtg4mfym3n/djBWfyWweRXcnd0E2h0IXe7U+4f
        ZUVolW9YaGob8PQwdBZz2m1qK7m5E7rMsjNNEfZCye9NcRVf7iTDk9FyeKQaWdXLvae2yi86vXZW
        hG6qjHtObVV/j+37v091b98dHroVH0OmjntOcZ9P1rNOd/iX2L7/qffUVvnVrz9H1vW029RWcmMQ
        2p9Ou93b2c3u9kpIwlG3Sofye0X2Li+Snbwf2juvdK90U3QlcEt0peI52w+hs7Ufqm1J69sb0rr9
        mdDEtV5ZedgIOTXuWAVJ89tImtO6BtT6MRLYj61q6j0NHTMu3bMX91ieYteOthsVy9PPee/0DvVK
        P1lPiyLt/ZVGvvjGxSoZHVG6WbFchapVte0IXAB9NAPFqtF42AwZNu5YBcnqt5GsTqtYPf72uj2e
        snSzXqiasULVrDwKpyjPxtL0ks18WG+C4ztvXq5SqQoI3Vyd8s/b4hxXNZsPV0OOjTtWQbL2bSRr
        U7u3Fri15pjqq6VqNVaqViuWqp28nXcP8mQrG/41Dw0LubZEpfIUGOXQXP7f6d6fuu99sb7ytLr6
        sBUqT+OOlc7pA6f00ypPlY7ypntTdFbKUytWnloVy9NGJzvMk9202+68S2OX4q4tUcnhwGFHo+LF
        gY3QRk2zPIWEePn0l99DSpx1rK3ktVYfroVK3rhjFcyBq5grUxtQWGXdlLxRLVuLlby1qiWvyN4n
        /0iLw9jDG1e6u6pVR7Hb++3vmy/jg+audK+t8K0N61nI2HHHRb3E76qZYUifjQHtdk+yXmy46Lir
        IUeGHH1nQ44MDjI4yOCgWR8ctBMbHLRTeXDQy06R9486yVZa9gfHeRm6WHzDQpUuyETmTng09YFC
        s3Ep5S7P0WyfPRYSInDRd1EvE1dat2m7NhtXTXZiY4N2JjA2qJ+dHI0msehmH2Ojgq4sMOuXie/v
        KavwFY/wtY6l2b9INNNlJzIosVF1UOKCj/XZiY312ak81ufnPEte57FD6099Z/5C7ZQPgu7lEusd
        NBqeZO9lvXbwfPys66LWpWpjsBwOnZab1VhVqjqs53l5lPaS5++D5/xXus/6Cdo9PnA+M9MCzXmp
        WIkcwqz82HLH+Wub9zq0fa+rT5S2nzwbFL2sLINzpV3q77Gv6qMrJlWP5uae7GqkPKwu0GNX9zWJ
        yW+7r/Ze/fZrsv366e/Pd3ZDt14/W8bEHvqZyORWKzmaoDSylmf9jB346il26OR6iiu4HfJxmvch
        Kw4hvvcVrH4ke/8WdsokPn/K5d7THC5yizXeSUz6smDjOp7uhM6AT7sZyTHzIznu6UG1a2fvg8Os
        lyXPuun+2/dZcHb0z5apdNYfODNtzOY48ynkdW/XLyb9NfcxR81KKzhHzUprDlfs3u+5zP39oI3Q
        FY2N3bm9xLsSKlQrVSvVz4O0l2wM2tGhMZe7V7oGGbgu2lyZg1J/Tw9pTuP3pCKuyVfTtYeN0FCN
        ccdaV2wlumIrHpavUJ62QlVpa27LfCO01zWeTWb6xq39k9E0yXnvFnM4Xlpm5sdnL86xfR1bUvUu
        2OSnc1t92AzV1XHHOueZa6wF55lrrC3ucX09d2cXvujvhk5edncr7t+/ZJ3y6OzaTOT7rnSvVOoD
        c3w1nij14wIbur7y9IdFO7pvNh42Q9dKxh3rW7GVh83QWMxxx4WdHiFS7B//6ELON3QK7XnNytch
        0neddvIsK8av6o2NlbhpqUqlPzCnRuOx0l9r6a+6LZOvsGvRuVDXvjoX6uRXrPVwNfRUybjjopb+
        atN/K/vDD38denPc6xcV9+3tdPjP/bfJ5uCv47QXe8fm1SVm/YZtiGNVjLV8SS0/XFW35B5mlo1N
        Kzu594gvZEm+/xkHFv6yy3po31h/MYH5BpJhlc260ckGznu7oepL7rUUtx62Qoe34471rVgzOvt4
        s/Ls47N8ff3+Jyh9+Tw0JPj5/D5HHSryO1WL/Ho3/VjmvWHlHoTK/NX+Mz9Isp6hhbWMnZmLUUCT
        n9y8+XAtVOrHHeucdb3VCs663mqZMkOp//JOF3o+bKPqpFMbWdpLdtLeYeyA/kp319IXahzmDI6F
        X2tGJ3NvfnUy98kX+rXgio07GiS5EIX+vuYzeLW3/vLVr5vJ9s5vu9vP1/diMxrcsJRn/PUzp4E5
        DaYVeJG9S3azNDgI+0r36T35fFIEp4s77zm1VV35W+h+02m3Ka5kI7aSjSmuZDNG8rTbnc7xJjjr
        VS0NttE22kbbWPc21jNF3C3PrL68sBMO/ZxgOcFyguUEywnWpE6w5mImse/hiOy7Phy18Tbextv4
        8cb/cQbgpMhPsqLsjCAMfxiOsqx81V76qflgqeyU3dM3hxbpx+RF2u32k83B8H8Pf4pOu+2d/Tpt
        7rzaGP7psOi0t698VpG/X88HveH3tRoPlvbz7uC4N/7Dyuiu6dJxVhyO2V/+3n6ZFuVO/v5Vr519
        WPppefgD1mt/+vfKuMf66Qd++uOw09U/rY427ysfvHLtgxs3ffDq5x+89o3PbVz73OaEPrd57XNX
        J/S5q9c+tzWhz21d+9y1CX1uKLdHn3/uk0l87pMbRGtMQog7rHDoc++ywiHT7rDCoc+9ywqHFL7D
        Coc+9y4rHNo37rDCoc+9ywqvXfvgRxNa4dDn3rzCfzxYaqdlevr7Mfyt2Tj/73u43LqXpcc/hebd
        Ous4yXfVffbzG3nZ92fLuNDpgu3dnoXO0sNBFpL/omu1h2DTfpm86vWGf0rOPjH0VOwNS41vv0yK
        xO9ZWoQ4jDtWGhS5HJpzb/lrs+5NePOfDcvJSVq8TUYXskMcri/xlRW6bSV80cm67VtWwvEyNZ0p
        RjZo67D4MY7zcu9qE0rmx6dvegv9lFzqPGGhNjrvOv1O3gtt/KXOdzoNvpc94b8HabdTfrzdzvBp
        oar7w0RfTVm//Ztbcfc/9a32DECRlWWyfpTG7tdc6T5hiXay/bxohzb+omtt4/+XHy5HVuy026Rm
        fpgk3N0hsOE/Q3Q/9f3O98edTv9tzMezjtWmzzo8LLJ+f/glsbvSn3pPupgP2odZGSvh512n9frd
        x8uBF5IOO9X1Q7idv89ih8TnPb/zXWwjexc72jntV/E0qjgeHvIW/TJ2+vSp96QlST8Webeb7OVl
        2o3Jcm2JKe1uTwJ725P6draN7CDr9bOgP+d9v/Md7tmg020Hi/tZz2rHl2k37e1n7eAJwbjvWUaX
        /2eiFy6T4TlwOwtfvrzoXlWde3uPez0PK+7uPX3x4lYPKo6XcIlSP2NobzeEcnTLZ3TpdrtT7o/e
        WBI6cft8IaNrv3rBZSd0qWVnmiLshZLfm+77edfzXjk8Qg2+oPei99RWOf4+YS8TXrCXCW8O/cs6
        3eAA9cu9vVp45l8tvLsdeuPSabdqd97SN0Un6yZb+/vdtBN6NuOzRSrdDg3MuNVozei8eROcJbLO
        l+EG35K4UvktiZUm2bnvST0j71FZq/oelaovc5v1V2ZtN2JlqlH1xnZWFB+T3UFZBt+SeKX/rM/3
        dk+vNal5Etvdl09/+T2kw1nHOt8T2GwE3xPYbCzunGcrkZK3UrXk3dvFwVkpec1YyWtWLHlbadFJ
        e3nyYljKYqd415eY9eOyyj+Oi3NU1mxG373U/Oq7l+79NUL3/Xa7wLvtpv52r1kvUKuxArVadaBH
        N/uQji4qJeuD0+G5R+lxiO2Ny836W6wVq0tvBYq+F2K18nshvvNiteinj61YqWpVHTJTpL39Tn8/
        v8Ub2T5fZtZPI+/pdWkTnCC/zvcZrDWD7zNYq1iiAq94WpnaKV+VdatHulkvUWuxErVWsUTtdPaP
        0qKdvEyPj/NeOzZa99oiM38h/n5eOTCN61z/GjSWG43w1a7z7vW9gGA1+gKC1crz/M/yCxrvf57/
        CdxdmloJ/E4HJT0bdLsnWS82eHTc1QAkA5C+swFIhgoZKmSo0KwPFdqJDRXaqTxU6Oes+Ndgefmg
        2esc58lu2mvn72LPj3xpyYV/D9vtj/ju8iTM9tmDHaGVvei7qDe5G5Gb3I0fWzNqxoy8rjc2rmen
        8riep8POw2owmsGjKPLQce61JWb9vtE9Pis165dijIVZ8LEwO7GxMDuVx8I8bw/SYrjTb+0fZqHf
        uWsLVLL4SUDjJ7NaJKZ2QfMOOg1PaPey2KXvi65u3KhNXyg6q7HaVHUYzFbnbTZ6ULEM3le+2r/S
        dffAT1izNW+nQPVPXjDntzgqrZuznWGRex0qha+rXz/Jj7Pk19FCveBlk8sLzPqZzj29632CP4uT
        qkWOIiYX+uy/4/zqO/Xu8h4+r9/Tz9QhXr83xTvLoZPqab4fMOTjNO/1Vfyhu/cVrH4Ue/8Wdsok
        PmPJ5d7THJJxizXeSUyzsmBjJ271pkWjJWZ9tMQ9PWr/2YO4+8k/0v6/B9lfwQd3L/WvdJ0qcjGo
        OZOzFUzhS+7pJuhkv+Q+ZoBZaQZngFlp1rxiq9EVW13cC7rVnrEKXYrcCl1/3JrbS7orob1upeq+
        vVFk75P1tF92ut3Q6JVrC8z6Jd17mzlrCnX4ni5PTxrY5Kvq6sPYff1xx/pWrPWwEfsdOuu4qDOR
        3X+5f/k8dPb6fG7LfSNUQRpVS8iL4aacDj5cT4siWvJvWGjWhyPVVfbr+Zp7mrljwpcHJz7pWfNh
        M/RgwLhjfSu2+rAZOsofd1zUsr8SeeXPcjUrW6HC35rfwr8buh27u1t1+smj/DjtJ5tF5+AgNknu
        9SUqnasGbuM3V+bgEHxxLurMXLlvNh42Q5PpjDvWt2Kth6uh36Fxx0V94KAVeeCg9aMLO9/QKbR7
        N6vu37+czh+83k2Lt5Hvu9LdRZ36Drvn4hdl8jV17eFq6BB63LG+mQEbD1uhFRt3XNRj+0eRYv+o
        arF/+Uvoss4vc1vsX4cmF3v9ourA7EG/7PSS7bTMYo+zX+m/8A+gTnHqwSkc2VfdksnX1NbDVugA
        etxxUm/tXsjCfP/Pyiz8Efh6aA9Zr7qzPy86+8lO3k9Dw9ku9174WUVmpurXcohf9UsmP7fs8Ng1
        dKll3LG+FWs9XAv9Uow7Tm0e4Pt+tdO9TwG6EbrsvLE7v09Ph4r8TtUiv5EPDrtpP3mdxV7rdLX/
        d/pap2kMa6lloOTsjZ1prT1cC42dGXesb3rfRnB+83HHhX32PXKhpemq+reKSOj5sI2XFffw3bxM
        i9EEgG/T47wMjZ75bBFjZ9xKvefa2oxOnd786tTpcz2n+0wf39fy6taZGjR5X3MbvNpbf/nq181k
        e+e33e3n63ux2Q1uWMrz/vqZ38D8BtMKvMjeJbtZ2o9dR7jSfXpPQZ8UwSnZz3tObVVX/hZ7MO9v
        q1NdydhzLn9rTHElmzGSp93udL43wdmvammwjbbRNtrGurexnunibnlm9eWFnXDo5wTLCZYTLCdY
        TrAmdYI1F7OKfQ9HZN/14aiNt/E23saPN/6PMwAnRX6SFWVnBGH4w3CUZeWr9tJPqw+Wyk7ZPT1q
        KfNe9qbI87fJ67S3nxX94Y/Race9s9+nzZ1XG8M/HRad9vaVTyvy9+v5oDf8xlbjwdJ+3h0c98Z/
        WBkNzl86zorDMf3L39wv06Lcyd+/6rWzD0s/LQ9/wnrtT/9eGfdYP/3AT38cdrr6p9XRBn7lg1eu
        fXDjpg9e/fyD177xuY1rn9uc0Oc2r33u6oQ+d/Xa57Ym9Lmta5+7NqHPDeX26PPPfTKJz31yg2iN
        SQhxhxUOfe5dVjhk2h1WOPS5d1nhkMJ3WOHQ595lhUP7xh1WOPS5d1nhtWsf/GhCKxz63JtX+I8H
        S+20TE9/P4a/NRvn/30PF1z3svT4p9CULGcdJ/nGuht+gCMXG25YyuVOl23v9ox0lh4OstAOcNG1
        2gOyab9MXvV6wz8lZ58YemL2hqXGN2EmReL3LC1CHMYdK40kXg49ur38tYe3J7z5z9Ju9yQt3iaj
        y9khDteX+MoK3bYabhbDk4n2bavhxVI1nTOG5nI/LH6MI73cuxLLX9PyKO0lz7rDH4ijtGjH7mNc
        X2bCim103nX6nbwXQnGp851Oj+9l3/jvQdrtlB9vt3t8WqjqHjLR11bWvy9sbsX3hE99qz16k35M
        1oefU8TuO13pPmGJdrL9vGiHNv6ia23PBiw/XI6s2Gm3Sc0QMdEj6SGw4T9DdD/1rbo/vny1GXsz
        1mm/GdoTdzr9tzETzzpWewL/8LDI+v3hl8TuU3/qPekyPmgfZmWseJ93ndbsro3I9K6N5dp+Arfz
        91ns8Pi8Z+XDwb2d337dvMV75a/0n6GdbSN7FzviOe1X8eSqOE5edIp+GTup+tR70rqkH4u82032
        8jLtxrS5tsS0dryVwPxDKyurte14G9lB1utnQYPO+37nR5rPBp1uO1joz3pWorXdKfePRpcmXuT7
        w96hs63PlznL7PL/TPQi5/D0OG1n4UudF92rqjSBJ5qnMxL3/DHF3b2nL17c6sHG8RIuZupnzO3t
        hlyObhCNquJpeQzfEPlsIaNxv3ohZid0CWZnmiLsxY75p/tu3/W8Vw6PWoMv973oPbVVjr+L2IuI
        F+xFxJtD/7JONzig/XJvryWe+dcS726HJm487Vbtenp+1Eu2hnUs/5iGLqhf6T/zky/dz4RFE5xd
        ss6X6TZWgi/TbSzwe1fufzLQytLN+Cu2tmNXb7cbVUvTsO34YzJ6c9ZJ8DGzzxaZ9XenK1CfXu/X
        eNgMmTXuuLAFqpbZzBa+SDVjRapZdUrEdPSmp392ut1OetyPDSO5usR3Oj391VffBN6OU3Gq0ZdP
        f/n9FvceL3ev7z1OzYerIW/HHRd1Qsf7fwP2wpe/1Vj5W61Y/nbS438NlpcPmr3kt2G/0BS+ny9T
        6SgtMuFza0bn8J1GEQyXvzrfabT6sBUqfOOOizp9+f0rcI83b2el9LVipa9V+cpZPzs5SnaHqxg8
        Ob26QKXjvsA5XWNtJl8kUfMP/d5vf998GT/uu9K9vtdKrAbf3jDuWAV54N3hK9Mqf43IqW+j6qlv
        5anyZ70ArsUK4FrVQVJHnW7nJNnJD4O39a8tUOlHPHAFp9mYyVcqzOO1uTrfNDDLBarSqywXvDh9
        pwOcng263ZOsFxuaOu5qMJPBTN/ZYCbDjgw7Muxo1ocd7cSGHe1UHna0nvazj8nr9H3wxv7V/pXO
        HALHl82VGb27ML1LHnd5Zmf77JGTEIyLvot6T6ueN1Mu+H2tndjYo53KY4+20mI/7w+PibrjW1Wh
        yT4+X2jhxx9Vr1ThGrU0++MYZvne0mqkAK0qQN8oQM1YAao6rmjvY5H3suSXrNsNnRdc7T/r95bu
        8xHSqY0GuoNOw9PuvazXDp6hn3Vd1HGP9dz8eRq6/jXH9Wk1Vp9WK5/AFd3hsc5GOjg8yoryY+wk
        7voylVwO/Ng2ZvbwaObO8Ob9/Kqe8rHww2fWX4f25NcVy8fLfDQnW7KT7x+FHju72t9THRVvk06s
        Lk3u7ujc37mdoTOfel5leJc3GHpxoX4mUfHiwineFw8dbkzzzYohH6d5p7LiwOB7X8Hqx7D3b2Gn
        TOJzt1zuPc0BJbdY453EhDMLNvLjVu+oNNZj1sd63NPw5mubkA8Ou+noml+vk3VD++Nni8z6aI+n
        oWtCT39YmvKV65n5kqpnyvcxN87KWnBunJW1pcWctKfSowj3PYlz4NruSsVLu63noSewns/tpd2V
        0H638qzyI+G99sfRaK5eGXsa/FL373Q+sSl8SS2FvuohxuTnGBqWydAN0nHHOic/arSCkx81WksL
        e5k+MJ9NxelsWqFHN1p7c1vmG6H60ahaQH7pFG+T9bQIDuC+0r1SmY+8Z+/RPJT5+5pUZAqneTN3
        RN9oRSeTa311MrnJr9jaw2bsF+is46IW+lZkuEar6nCNl7+ELlb+Mr8P+4duwu7uVj1a7LWL7H3y
        tPsuLdJ2aJanzxaZ9UEboTeCvJiHavx9XsRpBmfOq3OVWg9XQ5dvxh0X9fLN/c+5vBGqgxu7c1vo
        m6H9rVn1oPTnQb/s9JKXWVFkRWxC+GtLVDq2j4xPb6jA9zpB14xfwmmuPmyGrtWPO9Y3h2HjYSt0
        yjHuuKjPcTiyn0jBfx06Hn39ovLV+tNnVdNusnM6xDp2yf76MpVcjozbb30HV7tnp+hXvzQ1+eq6
        8nA1dIF83LG+uRubD1uhFRt39F6VO5f80A3al/N7g3Y9VPLXX0zg0b3kxfB/ZeGn9i66z3yhr2cs
        Tj0X1eu5QVD1t3HypX4tWFHHHesr9WsP10JH+OOOi3o5JzDQ4olS//XD7lCp36la6p92814/T/by
        bha8an91gYWfaGt2DrnnYWTRvVTUZrSi1nnlPrZWVedin+nLOPc+Nf/PW6Hry1tzW+Q3Qs+abVSd
        2Gr9qOj0y/zkKCuSrUEv/yt0cPr5QjP/Fp46SuRcDJeZz+P6SU0iP9ez28/ymJz7v4QzUyX/vmZJ
        eLW3/vLVr5vJ9s5vu9vP1/di8yTcsJSZA/QzU4KZEqYVeJG9S3azNDjC+0r36T1PfVIEp6Y/7zm1
        VV35W2gg8Gm3Ka5kI7aSjSmuZDNG8rTbnc72JjiPVi0NttE22kbbWPc21jPx3C3PrL68sBMO/Zxg
        OcFyguUEywnWpE6w5mJ+su/hiOy7Phy18Tbextv48cb/cQbgpMhPsqLsjCAMfxiOsqx81V76qfVg
        qeyU3dHPw2/p2+RZ+jH5bfTz0x/+EJ122jv7bdrcebUx/NNh0WlvX/mkIn+/ng96w29rNR4s7efd
        wXFv/IeV0f3cpeOsOByTv/yt/TItyp38/ateO/uw9NPy8Oer1/7075Vxj/XTD/z0x2Gnq39aHW3c
        Vz545doHN2764NXPP3jtG5/buPa5zQl9bvPa565O6HNXr31ua0Kf27r2uWsT+txQbo8+/9wnk/jc
        JzeI1piEEHdY4dDn3mWFQ6bdYYVDn3uXFQ4pfIcVDn3uXVY4tG/cYYVDn3uXFV679sGPJrTCoc+9
        eYX/eLDUTsv09Pdj+Fuzcf7f93CxdS9Lj38KvVbqrOMk34d37cc3sBLXl3CJ06Xauz1vnaWHgywk
        /kXXavMNpf0yedXrDf+UnH1iaAKiG5Ya33iZFInfs7QIcRh3rDQCfjk0n9/y12b0m/DmP0u73ZO0
        eJuMLmGHOFxf4isrdKsquD38zNvUwLP+NZ0bht6ifVj8GMd4uXe1B3bSovjYHe4lh0V6HBqCf3WB
        CQu10XnX6XfyXgjCpc53OgG+lz3hvwdpt1N+vN3O8GmhqvtDLxuURdqNfPtF1xnaCza34vvAp76T
        eDvrdlp2TqfqWMlv8X7WK0tNWKmdbD8v2iEUF11rew5g+eFyZMVOu01mGPpk4e4OgQ3/GaL7qW/V
        vfPlq83YO7VO+83QfrnT6b+NmXjWsRKlX+M17NdLNWyi5XzQPszKWBE/7zq19z0sR174sFzbT+F2
        /j6LHRSf96y6W+3u7fz26+Yt3lF/pf8M7WYb2bvYkc9pv0rM/tnpJb/m7yPfdtF10qKkH4u82032
        8jLtxoS5tsS0drmVwKNpKyurte1yG9lB1utnQXfO+37nx5rPBp1uO1jiz3pWorXdKfePRpciXuT7
        w97tkO+fLXOW2eX/mejFzNHLZdpZ+JLmRfeqKt3bC6HreXxxd+/pixe3enRxvIRLl/oZVXu7QZWj
        20CjmnhaHIO3Pm5YyHjbr16I2QldgtmZpgh7sWP96b4HeD3vlcNj1uCLgC96T22V4+8t9tLiBXtp
        8ebQv6zTDQ5Zv9zbK4xn/hXGu9uht2ucdqt0KP+8PEp7yXZ+EvqVu9x75mfQu69JRmueWWb35dNf
        fr/F1bLL3Rfydb6RNyZNbaKhyCsC1qq+ImACas/4y7+2Y65vNyqWv9eD/bSf/JIVoZp/uXelsSEB
        hRvNGZ0v+spaBoa4PLpnCYMvoQ2+NLHx1Zcm3vv0kvd+KTxyJXzq4s16cWrGilOz6mSKWe/P9Hg0
        YCFr95LdtFemvdCbq76wYKWSFbiH0lidyRkqaz5e2/vt75sv48drV7rX+ErBh6vBtwqedlzUuYBX
        I8drqz9Oe37XWS+Iq7GCuFp1+GMnO8yTp92DNPY6p6v9v9N3c8/j8drq6sNWqDyNO3r1kNL0hZrT
        ipWmVuXXi3Y7aS/5OT/qBSc9ub5EJYcDLy5pPJnJt0hP4+gsfFxW5wsjVqMvjFh9WPXtDJGzwMV9
        O0NlkWe95K3FSt5a5aH4/exjsjUoijT4urXL/StdAY5cAm7O/slotaOxhbl5UOdbCma59NVzMlpZ
        7KmVv+90CNWzQbd7kvViQ1/HXQ2XMlzqOxsuZWCTgU0GNs36wKad2MCmncoDmzazvDjMbnF6cm2B
        Wb8cc49jQCY68c2z7bPHTkJre9F3UW/AV3pJmrFBZ6WhEasgVccG/Zzuv032jvLjk+gV3asLzPob
        5e+zgoSvTYSvSizN/s21WS48le5y1fJWzpkvO81Y2WlWnuPnOO8lv7Xz4AQ/n3pXKjiPA4I8ntEL
        7xM9YBmeqO5lvXbwnPas66Lef650tdTNmFE5WI1VjapDY7bSD++zbjf5Z563Q5cjri1Q6XZMYEqT
        5vKMjlOY2m2UWftihzLfy6CY9dehW0Cvq85Zk37sZclG1ut1QhXpav9ZH6y8ETo6m+LNyunVF0dD
        C3Bvtp4XHt7lPYdeb6ifiVi83nCKd75DFwem+f7FkI/TvBdZ8ejp3lew+jHy/VvYKZP4/C+Xe09z
        yMgt1ngnMWnNgo3tuNWbLI3mmPXRHPc0SPrabdXO8fHHZLPz5k1oX7zSvdJlzcBFsGZryjfNZial
        e7rBOuHDhnuY92alFZz3ZqVV84o1oyvWnOJTW/d8zSYwEqviQKyXz0MHM8/n9nLxSmjXXqm6b/+S
        9XpZeZRs5r2/0m72V+RLP19Gwb/Pqc+m8zUVf1kmX1vXHjZCt3XHHetbsdWHsev4445Te3bt3qc5
        ijxJddqrkpmt0EMarb25Lf2N0L7XqFr6t06nee52k/X8Q2jswpX+sz7sqZYj48U5xq86Imjyk8e1
        HjZDDy2MO9a3Ys2HjdDJx7jjok66Wc9zsz9vha4+bM3vxAGhm7G7u1XfrJIO/7n/NtlO251uN429
        SOjaIrM+tP7eJt+cQj2ei5+vyU+Q13jYDM1JMO5YX9Ffe9gMXdgZd3Rhx4WdL6kb2rWbVfftzSI7
        zIuPyT+POmXo5v61BSoV+8h4soarLTWfSMzcdfzVlYeroUs64471/Q6tPlwNXdIZdzSxfqWS/0uo
        5P8ytyX/dejs+vWLqufwnXbWTbbSMjYy7kr3mX8SZaHK/VzcgJ58uW89bIWq6rhjfSvWfNgKXWsa
        d6yys1Sai+C+r+BH3pJdcUduhY7vW/N7fL8eKvbrVYv9s+Jj2kuedYrQM7OXe8/6Mz6LVIPv6Xml
        GT+ubw3LZOgyzrhjfSvWeLgW+gUad1zUW7X3PwXqwh/T74TK/E7VMr97lB9lndFRen/QDl22v77E
        d/oChinU4bm4MTD5eYRXglOojzvWt2KxtWou8C3ae5/3bOFvz26EnjrbeDmhq/Wv0+PbXKs/7T7r
        c7ovzkicufiSmZ0ofq5nsJ/lqVnu/+UdM1Xm72uOhFd76y9f/bqZbO/8trv9fH0vNkvCDUuZN0A/
        8ySYJ2FagRfZu2Q3S4Pz517pPr2nqU+K4NTz5z2ntqorf4s9hvK31amuZOyRlL81priSzRjJ0253
        OsOb3Jym9TTYRttoG21j3dtYz7Rztzyz+vLCTjj0c4LlBMsJlhMsJ1iTOsGai9nJvocjsu/6cNTG
        23gbb+PHG//HGYCTIj/JirIzgjD8YTjKsvJVe+mntQdLZafsnt4Rz4+PO/2j5EWRZcnw+LBX9oe/
        Rqc9985+oDZ3Xm0M/3RYdNrbVz6uyN+v54NeORrc3njyYGk/7w6Oe+M/NUaTyy+10zI9xT/su3H+
        3/dwxvxi5/nz5Onm81/3ktM7i8G52m9c7Oy8/kv/cy+rfIdp5r+6uBM8J3jeVO5N5V6CPdlpqOM/
        Aaqpauq9Dd7bMPfvbZiLOfDvUMwjR8ix7w7tBrvblWed7OXFIPk1fZsepu/T2MST1xaZ9emG63hL
        XbVBvzP5vGnNb6r8ykHQDL2GYfgFyT/T8m2nF3sPw5X+lXaUwIv3mivfwePRMzQTbD1Pxlcf7X/P
        e3jsmbt5+2X8edDtpL1kK8+L0FH91f6VHvMNTDnYWJvJHWRyMyeGtmLvt79vhs5nxh1n8kmwST12
        FJkcrHU2Odhc/NYOj6nfpe28SH77Mws+a39tiVmfIXdxfm9reai0lili/NpO5df297Q/OOoUefJ7
        3j/qxHb3z5eptMMHJtNtPJnRI8YJ/u5OeQPvee8JvOri8dz8Qm52usPVLvNkL/szje0zny0y6/PR
        mEnAOeldfiUjR8OjTpP7pdwJ/VLuVP2lfD3o9JPXWd5LY3MNXu1f6RJU4FJeszHlneR+ftdm/Nyv
        rmusNb0F8WmvPMp7H5NnRToIjem/tkAlyQNHT801532L9vKVmf9Fi80eNm+/Zq/ejSbCHZTdLPQm
        7yvdZ/3QtfIe+F3eLwzc51qZo9+y9aO06Gb9ZDvv7YfuI1xbYNYvabhnOHtb4hrmVH7LnuVvku20
        zEIDbC91nvVhARO4plDtRtDLp7/8/q9BYzn2Xucr3Rf7amZ0tts5+a08Pbr7R/rXvwejt9gHjwYv
        +lfajQJH183VOSj9VV8c/J1NIbsReihqY/d7uo5ZffRwzNQi7e13+vt5sltmJ0dZbEDdTUvN+ozL
        dYy1iZ41fYfXRiN7UGMy42Jqepno1hDIUfY+2cq7nV5szPa1JWb9NoC3UMzg2OdZP6uMjcGft9/J
        7XTQTdYH2bs09qDe5e7Gw0z5t3HmzyDrHDVa06/jxqBfdnrJbl7moQJ/ubvfRZd0b/1utdArNF8+
        dw458d/Gn7P+vwbLywdpP9ka/Ue2UkSvHX1x0VkvAXU8zVjtF3Omr+m6+1nnb/GzIuuVyc7wG4p+
        7MW4l/vP+lvQ/VA6S53mvc/5mj+uCtcJVLxGqOI1ql+bK0anExuD4f/NYpfmriyg5i1UzXsaugDw
        1DPiqt48V72NtOgM+snveTs2jvNqfzWvtseDjNeew/HaKt7sVbyd/GPytNg/itW7y71nfWqQxbnG
        XM8RnlkJJn+NWcW7zbXU0CC23d3qTzL0s2Q7K6KTn11bYOEf1/m+xpx4ksF57eLXvNF4uWQ3+1DG
        Xi52tf+sD0xdoBHp9Ux7Ucux3syPSXdmu9g1L+2+Gxax3wehgvep86wPNlycC2y11O2a7ly8/CU0
        euoX1e47q3avQwcOr6seOfyc95MXWVHEruNd7m120cWaZcbMac5oF7/e7Y2qV28/S56lH8pY0fts
        EZXPTeGFq3vx50TVvjmtfS+ybudDspP2DmNztFztX6nqBeYdbjw2f5HjPXduv6O6tx6qe+tV6956
        0emX+Zu0m/w/6XFehGYM+HyZWb9/a9zK7N3L+N6ejVT9Zq/6DY/f2mm3m2zlvTL/GCp+ny0y63dy
        F2dcby23i2up4rN/ZyNS+1bVvjmufRevSNpN++nbzq3eqnS+iKt9ZiB2tU/tm1jt2wnVvp3Kd3YH
        aS953emlRRZ7V/OV/kazeCbNDHkq3jxVvI2P3WEJWx9NJBB7CvdK/0rnuJGrKC1HR2ZbMXpPxZtc
        xdssssNkK+3Hns643NtZreM793JVvIlVvI2XoT32ZdUDlKzX6/STnXy4qcGy99kinsQ1+7txy+re
        PNW9V/003U+eFsdZrz2er7cTe0nUzQua6dtoFme7auA81cDdrDjs5Ml62ku7sXsa15eY9XfkqXqO
        /IxjmZHKtyANlQgxhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjF4MIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjEGIM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMY/BgDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYgxBjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjG4MEYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjEGIMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYzBgzGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYgxBjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGIMHYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjAGIcYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwBg/GMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxCjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMHoxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGIQYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxg8GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjPmWMX+cWXNS5CdZUXZG5vxnqX+U
        ZeWr9tJPjx4slZ2yO/q89fz4uNM/Snb3j7L2YPinB2fd9s6+bnPn1cbwT4dFp7195bOK/P16PugN
        V21leWX4eft5d3DcG//p8XCzltppmZ76Ouy6cf7f39B4qcw+lJ/gPPgShb3n/7N3hcF/LY2+8tJH
        /mP0RacbXRad3uH4n0sb6celYcfs4CDbLzvvsq91+2I097+SZRZby1G/qa3m0/cxmGf9prqaQ73z
        Iouu7Hnvqa3yy/w4tLJn/aa6mnGyl3tPbZV3smGXd1k7ssKf+k6vEnT2Y5XgtF/sSOHm7z1b8/E/
        V278ymtdbvvLtfF07/kVCB+H/9/D4+OH7fYXaVz5ytW11UePv71mZ92++IMbwb5ZDIvAi7Tb7Seb
        g+H/jkTw+TK3PxiIrNtumfeyN0Wev01ep739rAit3U1LTfIohnmTMe+39G3ybCjSb6NVDSV7fYn7
        sW49Pxke/I393hoeJ4bW7aalZtG6xrezbUzHuicx656od/NZ775389S7aVjX/Ha2zalY93g5ZN2w
        29zWlFndK1h339ZNs6bM8lHA/Zu3Gsh3OuatxMxbUe/mr95979apd9Myr/XtfFvTMa8RM6+x2PVu
        sc8uvnf7ZvWcdnHr3dq3c12bjnHNmHHNxa53zFtU82b9GG8xzywefTvbR9OxbjVm3epi/sIu9r2K
        7926Wb5LtthnFIF7UU+mY95azLy1xf6VXey6973bN8t1bw6P7yZryoyOakcCCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBA4vsm8ccZjZMiP8mKsjMi8p+l/lGWla/aSz89frBUdsruaPvW8+Pj
        Tv8oWe8O3vSHG3raZ+9s2zd3Xm0M/3RYdNrbVz6oyN+v54Pe8MtWlpdbD5b28+7guHf+p7Xhmi21
        0zI9TWHYd+P8v78RzlKZfSg/bcaDL2Wy9/x/9q5k8l9Lo6+89JH/GH3R6SaXRad3OP7n0nDbh/2y
        g4Nsv+y8y77S64ua3Pcq7mXpcfJrepxF1vRS56mt8MvBcdpLNrci6/up79RWd7ubfszaSVom5VGW
        7KVvuiHSNy42tY3YSou3WRlZ7/OeU1vV9bybD4rIqp73nNqqvk77ZbKbpf28F1nfK92nttI72X5e
        tJNn2UFeZMnu/lHWHsSU/tKSU9uUF51iSPT3LA3pcrn3dJXZO/0pjRoz7j3F2tFLD7Mi2e309rNY
        CbmywDT1GP6rH3TjrOuUa0mZFsNO8WJy3n96q50PVyNN1tMiC6731QWmKEevnRX9ZCttZ8nwY2OW
        XF9mekd96ZvQ8d6oW+w8J/Ktx8N6H9qfxh2/eMIROxA4GZ5BJC/SbneIPPrNNy01wTOlUMHM2p3B
        cahSjntW+rr/8+z5yuPWRuT7LrreO5Ez38f/bCw3Ht24dp/3mr/vvx+Hnv1tPXn2t43k7P+e/f8v
        /vZi+H+fJc9+OG14Fkk89jmzsp9OrFAdDoYfG1mNccdKADaL9ON4Qzaj3/v5MjUL9jotDoPHoKcd
        q5Wop2sr6yvroRJ13lWJmvEStT4qJz+c1ZFnP5xVlx/+9jRZPy0v68P/uzH6Qyj1+GfNwp46sTLV
        TYdnSEVoNS66VgKwW+a97E2R52+T1/HvvmmpmmXbPR4mEFrXs47VytXyi0dra89D5eq8q3I14+Xq
        6aienB72jCrMi9Oi8jR5Ovy/w5aLg6RI5tFPmpU9dWLlKh+dpYbW47xnJQS/pW+TZ8Pi+1v4a68v
        seAnfitra63maqhMnXdVpma9TI3KyPkx0NNLh0Tn//vprUrVLT5t2vtqpbvxGmZ4qIQG4QhHOMLR
        IBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G
        4QhHOMLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5w
        NAhHOBqEo0E4wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4GoSjQTjC0SAc4WgQ
        jgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzgahKNBOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwN
        whEOcMLRIBzhaBCOcIATjgbhCEeDcIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjh
        aBCOcDQIRzjACUeDcISjQTjCAU44GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzga
        hCMcfISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C
        0SAc4WgQjnDwEY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0
        CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQj
        HA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzh
        aBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G4WgQ
        jnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzgahKNBOMLRIBzh
        aBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G4QhHg3CEo0E4GoQj
        HA3CEY4G4WgQjnA0CEc4GoSjQTjC0SAc4QAnHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIB
        TjgahCMcDcIRDnDC0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzh4CMcDcIR
        jgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISD
        j3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQj
        HA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QhH
        OMLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3C
        EY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCO
        cIQjHA3CEY4G4QhHOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEg
        HOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISjQTga
        hCMcDcIRjgbhaBCOcDQIRzgahKNBOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwNwhEOcMLRIBzhaBCO
        cIATjgbhCEeDcIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjACUeD
        cISjQTjCAU44GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc
        4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G
        4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4
        wsFHOBqEIxwNwhEOPsLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G4QhHOMLR
        IBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G
        4QhHOMLRIBzhaBCOcIQjHA3CEY4G4QhHOMLRIBzhaBCOcIQjHA3CEY4G4WgQjnA0CEc4GoSjQTjC
        0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzgahKNBOMLRIBzhaBCOBuEIR4NwhKNB
        OBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0
        CEc4GoSjQTjC0SAc4QAnHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIBTjgahCMcDcIRDnDC
        0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0
        CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyE
        o0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFo
        EI5w8BGOBuEIR4Nwvsdw/jgL6KTIT7Ki7IxC+s9S/yjLylftpZ+ePFgqO2U3W/ppaT0/Pu70j5Ld
        Mu21O73D/tKDs357H09G7Zs7rzaGfzosOu3tKx9W5O/X80Fv+IUry8utB0v7eXdw3Lv403Dtltpp
        mZ7KMey7cf7f33Bmqcw+lJ825cFSb3D8JisutZ+t197z/9kbrtdJWg6X7w3/8F9Lo6+89JH/GH3R
        6WaXxXDDxv9c2ui86/Q7eW9p2Ds7OMj2y8677Jt9v8T63ld3L0uPI6t61m9qq/nPyDr+c4or+Dqy
        gq+nuILb+2VkFU+7TW0lN59F1nHUa3qruB1axe0pruLObmQVR72mt4pPQ6v4dMqVMdks0nYWrY/n
        vSsevIQsLNKPyYu02+0nm4Ph/w45+dkyt1yFM8Ljfy7f+I3XukztC75kw69/33r2fOeKDz8uLy9/
        UYl73+SrET2M5PhwkYObjRzWIzms17Kn75Z5L3tT5Pnb5HXa28+K0L5+01L2dnu7vf0GxM9+iAQx
        6lXD/r6enwzPgse/01uDbhba329ayv5uf7e/z/av+2/p2+TZ8LD8t5GvoT39+hL2cnu5vfym3+vQ
        j/rS7NxquL3vbtHghhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG26zyu2PM3YnRX6SFWVnxO8/S/2j
        LCtftZd+Wll+sFR2yu5oG9bz4+NO/yjZ7qYfs6I/3JjTbntnW7i582pj+KfDotPevvJZRf5+PR/0
        ht+3srLy6MHSft4dHPfO//RouHJL7bRMT2Mb9t04/+9vpLlUZh/KT1vy4Evk957/z94V7v+1NPrK
        Sx/5j9EXnW51WXR6h+N/Lg03f9gvOzjI9svOu+wrvb4ow32v4q/pcRZZybN+U1vNvSw9jqzmWb+p
        rebQ6/0QznHHqa3o08PQap52m9pK7qTl8F/9yIpedJ3ijlQOirSbbOf92P50qfvUVvplsp51usM/
        RFb5Uufp7WC3WeHtGVjhjdus8MYMrPD669us8eXeU1vlZ0WWvi2PinxweBTa+a4tML3d77cXyXZa
        HoX2vou+U1vd0SdlRRL9Lb7SfWor/c/OqLmf/L3X7xz2stAR2efLTG31X6f9MtnN0n7e+7/7yV6R
        9UJbcONiU9uIrU6/n/WTX4dfM16pyDbctFTsLC2yTiePi4Mn5ZuQyZ/6fvE0KHQQW2Tv8iLZyfuh
        KnWle6UvPh50s9BXjjtW+rLd7ZXIV512u+UXnXk5/mdj5cZvud6n0rZsJ89+iB1pjPpVxBajtjTl
        0/3Zv0YT2vsf9dsHx4/XQnv/Rd9KAf+c9/41WF7OVvrJeloUae+vNPLtNy42T9WgEfO6Ua0aNJvf
        rgbDPlWrQbAYqAXzVAveHjb7f5UfQrXgom+lgLfSojzdq9u9ZDMf7tLBPfLm5eapGjRjZjcrVoPV
        QDVYrVoNnsaqwVPVYJ6qwV+rT9pv2yehanDRt1LAO3k77x7kyVY2/Gseutx5bYl5qgCrMZtXK1aA
        5UAFWK5aAdaDlyFVgHmqAM0/3/d6b2IV4KJvpYA3Otlhnuym3XbnXVqELhVfW2KeKkArZnOr4vWB
        VuD6QKtqBdiIVYANFWCeKsD71ttHjfePQxXgom+1ClBk75N/pMVhGtoRr3Sfp31/LebxmqsB9v3p
        7Purrb8e/dmIXQ246Fsp4JedIu8fdZKttOwPjvMydApww0LzUwd2YvcIdirfI3gUOAZ4NDf3CHa2
        Y9RUgolUgrWjo+Lkr9BO8alvxXsE/ezkKHmRFt3sY+zuwJUF5qkCNGIuN+bhLKCm6wD2/3qvBPY+
        vH9fvoldCTzvW3H/z5LXeWzo1ae+87TXN2MGN+fi+N/v/kLu9/1/rx38+yQ0RulT30oBPy+P0l7y
        /H1w1OWV7vO096/GPF6dh6N+v/mLuO8fHT4uG2uxcUEXfavt+0VnP3k2KHpZWYZ2/iv952fvX38d
        G1BuVOBkodn7b3PEv9porjWCR/zjvtX2/sFh1suSZ910/+37rNsNVYDPlpmjKhDyuWINCBz9Nyoe
        /W/sJs+S9WAhuNR5FuFdezgm9ATNPHzJ01A4T6umEhoG9nTpOxhTvfqo9fjDn7Ex1ed9q10vGQzP
        gzYG7ejV0svd56dmroT2lpVnFa+ZBI6cmhWPnH7eGhbCjdip06e+swlvUatmPaVZzTyrg8cHa41i
        NfRM36e+k3gKbWv/5Cgrgo/ifb7M/FTPRkjoxrPZv+Z0WhHXY8NOPvWdTXiqp+pZvXq29t+8PV4N
        XTb71LcS+l+yTnl0duod+dYr3edonN5uaMjZbsWa+SRQM59M5Dz96W3O0yufEd4bPmfq6uZEztR7
        5f6j/pPYmfp532r7Yfqu006eZUVx9vxibJakm5aanyraDO07zapHno8DVfTxHFbRe8Oniqqik6ii
        /1796+iw9Veoil70rXbnMR3+c/9tsjn46zgNnblfX2J+qufrF6GJjl7M/r2i4bn4i+H/i563j/vO
        Jjzn7Spn9cr55tFh//Gj0Bn0p76VR9aP5s/LutFh9ee95+jeeminX38x+/eJXj4fHkI+i1XMT31n
        E95UjtHqqZmhbXnmeHNSVzubh/2jt83Y1c7zvtV2im76scx7w1I4CNXNq/3naGRyaOffmYNjzVE1
        /CHZiJfOcefZxKd2qp2TqZ3ttV6jdfzvUO286FvtmlmW9pKdtHcYO+S80n1+KufGy9DGvZz9a5zj
        48iNWxxzbswqPHVT3ZzQTDiPHx+127E77Bd9K6HfTN8UnaybbO3vd9NO6CLnZ4tUWoHDQbcbqp/j
        jvMxW3Ytz8GbLXtBRykeHu3/efQoNkrxvG+1UYpZUXxMdgdlGRyheKX/PO3/9cyPXccRlPkwF/R5
        +LWDx4+CM+Je9K06P3Yn7eXJi+FenRXBmbGvLDFPFaCeObHrOQIwJ/YiVoDeyeF+881BqAJc9K12
        AtbNPqS9dlYk64Neb9hwFHvp1M3LzVM1qGd+7HrmyFANFnJevDcHfx2+34/Ni3fet1LAL4q0t9/p
        7+e3GPn0+TLzVAVqmiO7lrOCF7Eq8EIVmKt5cp98WDvej50VXPStdpuxs3+UFu3kZXp8nMfeg/jZ
        IvNUA+qZK7umK4Pmyl7AGvBkrfm+cRybKe+ib7VxfNnpoyAHzV7nePT+i147H25JaEzfF5acn4pQ
        26zZtRwV1FQRzJ9X7wxaB+/XDtdi8xlc9K12pWDYebgvJy86WVGEps6/vsQ8VYCaZs02g6YKcNcZ
        NP/sNR6/j82af9G32hx67cHwGD9PtvYPsyw0gd7VBeZp/69n/uw6nsy3/y/o2/N67f5RMzaH5kXf
        ancLO2+zZLtTlsErg1f7z9PeX8/82c3AFYFmy/G/vf/zPbp899fB2vG70N5/0bfqFYH8OEt+HS3U
        C14IuLzA/Oz/Nc2gXcuxf03vzTR/dq17/4ejg9b7g9hTFhd9q44U2k/+kfb/Pcj+Co4TutR/jvb9
        GubNruOtOT9vJeu3mMNwfQJzGJo120wIM1sx3z46+ff+SeitP5/6Vn/T8HraLzvdbh5+1/CnBean
        ZtYzb3Ydx0tnD+re4uG0HybwdFpNM2d7Ok31vGv1fLz/59q7YPW86FttJFpW9E5vHq2nRRGtoDcs
        ND9VtKb5s2u44tw6K4w/xIalXu49D3Noz8vsf4vzJQtzDPpns9EKvrflom+1p/uO8uO0n2wWnYOD
        2CO+15eYo3F8tcylXdvbW+p9/4CZtJ29z3DlfNc/fPSmHZsB9qJvxfcPjJ5zXu+mRfD9A5e6z0/N
        rGnm7DrO3H85PYSMjXW41HkuZs6u6Wy3ngPb+bhMvEBvblk7fNuOvrnlrG/FdwX2y07vFnPAXuk/
        P7Wzpnmz63nf1fot5s1eN2+2483Frpp/lq2y2Y49h3/Rt/rb6XfyftoPv5t+3HuO7q3XMm92ne9p
        uc1rWuZj3mxvaVEz7/iM4l9/9Yt+7F0DF32r7YX54LCb9pPXWWzusqv952g8cj2zZtdQN0+PHjdu
        caQ5N3NmO9JUNe/0hpbHzZODk+PYG1rO+1a71J+XaTF6MPttepyXofvqny0yP7Wzpnmza7irfjbc
        aP02bxyofl/IzNnGJs36GweOTo7+bATfOHDet+I7ro56yVbeK/OPaewtV5f7V/rqbtrbz4pQ9bzo
        Oh/zZtfyJKzZcRaxAjTK/qMPh7H3NV30rfosXHb8MRkNljnp59Gn4a4uMm91oJ75s+t4NkYdWNCZ
        8lq9N38evI/NlHfet9qxXjoa9vHPTrfbSY9De+P1JeatCtQ0h/YizYylCtQ7VuzPtcaTIvaswkXf
        apcY0+PxjHfJb8N+oUsqny8zb5Wgnvmza5ojw/t0FnOOrLUn78t2cI6s876V3399cpTsZh+CL9S5
        tsC8VYGa5s9eCxwPrM3JXBlqQK014KT15v2//x07HrjoW82ko063c5Ls5IfBnfHaAvNWA+qZP7vZ
        CBwJNLxZSw24YbzJwdv+8bsnsbEp532rDddK+9nH5HX6Pnh58Gr/+aoAdc2XXcezd+bLW9DZMh8V
        veLd49hsmed9K8+YlfeT9bw7PtGPTpt1baF5qwX1zJy9UPcJ1IJaa8G/+wcHf/4Zun71qW+15/A/
        FnkvS37Jut2Poafwr/SftwpQ09zZtVwTqO3KoBpQ71WBt6t/9tuxGnDRt+IZQdEd/rRvpIPDo6wo
        P8bOCq4vM2+1oJ6ZtBuBo4GGowGV4Kb5yprve4/+ip0ZXPStNpI3P86KPNnJ949C4wev9p+vClDP
        XNoLdTZgLu16Z9I/ePf4r14rNpP+ed+JPLe2kfY6WexRiM8WmbMqUMes2jVcHWw9T56OJo6JTmx4
        3nn2J0wxq6HnL+74LoKDtWZZxp77vehbcbxVr/0x2SzSXhkbanWp+3zVzZpm1q5jTti95Nnw/8UK
        50XfuZhXu45qMy8Plamct6mc7fL43WFsvPpF32qzGnaKt6PJsYM3pa90n6/KWdNs2jXNbHj6MG90
        ZsNx53mYS9vMhmY2vGv1PDh821x7ExvTc9G3mka99ugVLU+779IibcdegX19kTkb21fPnNo1XL3b
        2E1e3GLGrhcTmLHLnNpm7JrpCvrosDxslEehCnrRdxJzw77MiiIr0lvMDnuxxHzVz5rm1w6MjG40
        Kh+FDiti8MVYF33Nru0YdKGfL3vUavz5Zi32fNl534rXPk8HhqbdZOf0rnDsAuj1ZearitY003bg
        SdNGq/IcXk9HsxoGp/Aa952HmbbN4OU49O7z9/x1tHZwEJy/Z9y38li85MXwf2XhYXgX3efszns9
        c27XVDtPpzT8IVo9z3vPw7zb6qf6eecZT9b2P/TeBGc8Oe9bDX037/XzZC/vZsHroFcXmLNRzLXM
        v13bmwU3bvFmQfNvm397oWvnYaM4OvoQO/a86FvtgOKo6PTL/OQoK5KtQS8PvdXwhoXmq4bWMw93
        HbNFTeHtrDXNwq2GqqF3erb+3ePR7fXYs/Xnfau9Las8SnvJdn6Shd6Wdal3pa/NyzJYNM97zsXc
        2zXNq2GOvcV8g8mHg6M3jdgR1EXfape0B/tpPxm9cjl0aftS7/na++uZcbueZ2efBvf+p/b++dr7
        +62jd+9i7xe+6Fvt2C7r/Xk2eW7W7iW7aa9Me6GhJF9YcL5qQk3zb68GasKqufZUhBuO8N/vtw/e
        ncTOBs77Vjs97mSHefK0e5DGxkNc7T9f+389s27X8VyD+fcXc//vve0dvz0KPZn5qW/FUaXdzvAE
        f/SarejLeK4tMV81oKY5t2t5I9eLWA14oQbMUw3483D1/fGH2Mjyi74TmG93a1AU6cf4fLvn/edr
        /69pvu1a5tRxDrCQT5asHRy0PsTeanzRt1LAm1leHGa3KADXFpinClDXfNs1vZPTDJuL+Ta+/pN/
        t/vvYm/jO+9b7Twg3X97u3dyXl1gvmpAPfNs1zGyVw1Y1Bqwtt/4s/fuz1ANuOhb7Vpgepz3kt/a
        eejg43Lv+dr7a5pju5b3cNZ0DcC+X++o9PLfT968+RAblX7et+IbNz68z7rd5J95Hnvn37UF5qsC
        1DOzdnM5cBVg2czaKsBN8+Z/KFq9RnCO/XHfSgH/M/3Yy5KNrNfrhHbFq/3naf+vZ17tesYB1PTe
        TfNq1zsyaP/gqHwfGxV80bfa+X/n+Phjstl58ya0H17pPlf7fh2zadfwJMV4hoNnt5gN4Zm5tD3L
        u9BXTB41/jx5FJtN+6JvtTlhh0c/WXmUbOa9v9JuFnoc7fNl5ql+1jOrdh0VtLU3rIrPfgheP73c
        28zaZtZe3Cq6//iw2d6PXXu66Fvt2lOn3D8aXUtaz0Nfe7X/PFXPmmbWruHK8xSe5K1rXm1P8qqb
        dxm393bt+PHb/7+9u+9t20jwAPxVCO8f28MmQWzHLylwwDXOdq9Acxe0ue31msKgJdqiJZEKSfkl
        i/3uR+ottpNsRpKl2s6DAm2T33BEzSMOh9RoGDb6nJVd7u5PXP+x1Y1ex+201wv6Hc9Hm9yr2Xtr
        WVF7fetxvQi/fJ8Uvg9raruC14cu2oeWW0eng27Y76FnZZeb+1gkJ3lxGf3SSaugBRFubHCf+s8H
        taL26Fo8/MEuf7mNJ7tYVduq2nd9FFpcdNonYU92mZVdqum/T9tJL3oVV3lQT3at+H3qPdezkvY6
        5ozs/HXSH4Y+inVW2mransb6gPvOvd132W4rrO+cll3utFVcxln0Ii2CFgG5Wvpefee+nnW01zDf
        ZjySDH+Uy7TwfVhF26jTqHPRnnPnpLs92A763dCHssvdzOrknSRtxpHlsB106/PmFvdqxvJaVtFe
        x8olVtH2Ikad1/rD/vuzwWnYKnCzsrdyz/PHuD/PHc9R8fvUa65p3ew1rPUw+Qb9YI5v2w+sm63X
        fMDPvTp5t7cbeJ9zVnbJWUpZXgyj/4q78Ul8HodNVLqxyfxNFnQHtkiSKD5JsqCFw66WvutzNG/l
        9y1+kXIbq9IM+nvFu/OwVWmmZW9jZbpXeV4kc6xLNyn/kI60rd2A67LdO7CalCPtFo6056fPT3ba
        Yes+zMouZf9rXA47aZFHv+ZlJw27m/LxNg/qiLs/qzc55m7jWdRb/eO9rbD7l7OySz6HIS2jH5M8
        i8O++7le/kGNIwPmC21vObs9kCPt3cVxuRN2dpuVXcr+h7PmS9Nh1UuCHnlyrfiDOqetZV1y12t3
        ZCXx5zu7Z8/DVhCclV3u/ld+FL2Oq6QXdB/sQ+EHdS67P08Dc5Tdxjod3fLs9Dxs3Dgru+TnOs5a
        adnKo5+rZNBJsrBJl5/Y6kEdd/dlvW1H3S0cdf2dnW73edgvlGdll/yl3bAXHQyTs7gM+5XdleLu
        izi/3dvfY521uufvw0aRs7LL3fVPyuYpc8dxGb0aPW5us3g3DFtY5bObulviKu6ePg/u/bPiXfdd
        2PPgpmWXPP6Oj6Nf4qqbho0sr5d3LTf3vJ6X9T+h83omZVfTykHH/LJz2dfyIuuZ+738dPkHs1bt
        s0GnPwh7auWs7HKzv+PeWdzOi+i/T5PA2d83tnhQo/I1rFgx6X1ezNFTvdBTmTN4l/qpd4Pdrf0q
        bM7grOxyM63TXn0IVnn0JjmNwzqqjzbxHdTcPdXBHHOlD74wV/ruj0QezosYU314qle10z/aehb2
        BLBp2eVOE1nVybPL6EURD4O+0bixwYO69guYcbm9a0T1lY6o/O53+uyh9u5utxV2f3hWdrnzUCcu
        ekkZvc6zVtC08Bsb+DbGHaqv5A7V0u/kofRSF6eDzvnFXlAvNSu7/JzDv8fvQ7+6ul7+QY2kAlZl
        2V5yVZaXP9e9zvdhI6kPZe9xHxW0oMG9WM9g6Y7wofRR7ap8P2iHPfV9VnbJJz5WVSc5j17lvTQL
        +znrjS18r/6Hrn1y94/uh3PFp5+a9D3dwbv97ZOw3wHPyi73IRqWVZpFP+dVHvRxulpcDzX3uvRN
        r/MycFn6SVk91EO4pHwwcxa398+6+2E91Kzskqt41gd39FP9OmGLG10v/6D6qDWsXuyO1L29I6WP
        mj437dnFu71O2ErDs7JLXu0VzbDo5bD+bxJ2sXdtA72UXuor6aVuYYXiB/NLqyI73bo4Cful1bTs
        ch+juEiHZfRr3g77uf718nqpBXqpgznmIBzc8zvn92NZcHMQ5uij3hf72+2jsN/IzMout6B0fhl9
        V7Q6YT3U1dJWpVvojvnBHHfMD9yPuhujKLPOJ6vPPsven3SOwlaqnZZddo5UmUSvkyL0R3w3NjDj
        3EzOr+R7PXOkpnPIO+2drXbYSjazssv1Us0sgujn5KLKg172enmr1yw2R+ov80yS+otZUp4Qfbf6
        qeK8Oj9tBY1qPpRdrp+Ke2d1x/PrMKiT+lDYTPO5n6130FzBBT5ab1L2Hv9u7+FcULpjPutzjvd3
        s2IvbC2EWdnlrj7yMvo+KYqwu1FXS1sDwXXe1/KLPb8snq2qfVoe7ZfHYStwT8su1fhvmv4mayXR
        i/iiCuumPtpEX2X+ga8Pv65v9oqTTrt1FDb7YFZ2uf4g6aUX0U9xdhK2jPn18g+qj9oP6KP2b2Gl
        lvDx1MEqx1P34xe5xlN38Jd729tn3f522C/3pmWX+6wWaVnlR3Ev+r+4nxdBv937eBvf8i3025iD
        OX4bYy6CuQh3qq867V60ytOdoL5qVna5uVJx1o57vehVnlX5ZVBX9dEmvuub+076i/qf7wPvpE/K
        3uOeai0vspavE81HmK6/ed6/KM7C1myZlb2dp6D+HJdxN53rIajTTdylcpfK6lJfWU+19/zd+XYR
        1lNNyy75ZPQ4i35Ms7hIwp7RcK28eQkLrSf8Yo71hF9YT9hvZO7UnfTu9rOzfthqwrOyy50eLnt1
        p3PQ/Hg47Hd818o/qCu+gHHU9s6t3Ek/mONO+oE76dZEuEt91Pm7nVa5EzYDfVZ2uaczFMlJ9Cou
        w+afXy3tOs/vjI2hvq4x1P5up3W2FfbU2VnZ5T6pSZalZfRTXh+IgZ3UR5v4ls8cT2t0fl0jqf3u
        +9b5XtgMz1nZ5dY7L+O4FX1X9JOsPXn0bhq28PmnN7Rup3USzE34uuYm9LvP+zvtsG/8ZmWXe4po
        UpykeXQQZ3Ev7E76zS08qUE/5T7VgxldeZg9NQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMm
        oCagRk1ATUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBN
        QI2agJqAGjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNG
        TUBNQI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmo
        UaNGTUBNQI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2
        oSagJqBGTUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ET
        UKNGjZqAmoAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZN
        w1ETUKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAm
        oEZN+1ATUKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCN
        moCagBo17UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1A
        TUCNmoajJqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCag
        Rk1ATUCNmoajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMm
        oCagRk1ATUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBN
        QI2agJqAGjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNG
        TUBNQI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmo
        UaNGTUBNQI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2
        oSagJqBGTUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ET
        UKNGjZqAmoAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZN
        w1ETUKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAm
        oEZN+1ATUKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCN
        moCagBo17UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1A
        TUCNmoajJqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCag
        Rk1ATUCNmoajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMm
        oCagRk1ATUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBN
        QI2agJqAGjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNG
        TUBNQI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmo
        UaNGTUBNQI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2
        oSagJqBGTUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ET
        UKNGjZqAmoAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZN
        w1ETUKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAm
        oEZN+1ATUKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCN
        moCagBo17UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1A
        TUCNmoajJqBGjRo1ATUBNWoCagJq1AR3SO33sdygyAdJUaWN3j82yk6SVD+0N77dfPZoo0qrXrLx
        7cZB3u+nZSf6OamqNDspNx6Ny725HDTx33764WX9VydF2n59rbIiPz/Ih1n9gls7jzZaeW/YzyZ/
        sV3v2kY7ruLRR6Yu+HL6/1/4JG1UyUV19Q1eLfX3ZtvR26iKekcnf9yY7PdGXTg5Pk5aVXqWfKno
        51pukdcf/zfg1ScFb/O1XyVxFvjeZ0WDDulFdqYYZod18YB9mZb8bFNkw/5RUlzZm/Fn8c1f//dN
        /VkcxFVdPqv/4j/qOm5U8pmX/KWTZFHVSaJeEp8Mk6jehTI6uozSqkx6x4+iuIziqFXkWdRLs+RJ
        9Nf+oLr8NsqSs6R4EvKelnyBlalUaT85fJ9nQR/RK4VvxSZkB//nzUHIro2KhVm/qRWadxI17yTK
        j6Px5y2Ks3bzp3YStxuDMsh1jspWZtiOL8vDuus9rF87ZJ+vl1+b5F7Ivu2FKv44Po6a9xINevFl
        0o7SLGoQTuJ+UkZllQyCBAMrWpne6FVCdnRScG1e+yE7tR/q9bdRY8ZRlcT9UTuXTTPHUdnqJO1h
        L4nOk6gfd5MgszkqW+H5rBfmNim4Nrc0K6s4CzrTzoqGGf5nfj45KOIimRwsQV6f2XC1NofHeRHs
        My68NqO414uCD/wrhUNHM2mrM2nwunQ97sjLZshRv88nUXPGKpKyGlFMPgCBQ5j5a13dOS8p05Ms
        rpL2YSdtWj/oxPfxRmsTvwyzvgxXflN3fvUYshlsRC//M/pm+8nOv4WNWT694cqsyrgXF2nY+/9Q
        9h7LvG46uGLS2cVpO/pmczOM5nNbrsymFQ+C3v243NpMqrQJw65JxiXDz2BxfVV1Ph46nCRV2VyC
        RS+G7fr/m9Z+Urd39EtadaKsHgM+qv89DY/SrF0Gn+6WfZWViffisrnLcdiJi37Im7le/h4flS/i
        ZmR/Omy6l6gV11fa+XlSREU8uq8VfbP35FnYQRpY0erOfZdZ3E9bh82H6/CkiNtBF++f2mptmlke
        sotNqcCriWb/pxcAR5ejOyv1Fdyfm8u1uKi3bA6panTQFXlVw+RZ9M13T7bDgJepfXU9dV7HWbu+
        bA8eOH60ydq8N5+G7F9Tap6rx3xYNTdV4tEVRH583Py31QxE66FM3UnVw+TJO340vhzc3N163Lzz
        qEzisjHafxJ4Hr7d11vZZ2KyX6NjOugTcWODtX0egj4OT+cb+abjG6qTt1Rfgzz9NoqPGrPqPG/S
        4/ql5hgQh9a3unFy0pxRDntJdlJ1ggbL1zdYm+ZOyM7tzDNabg6u8buJjpL6UjwZURynWdwbjYWP
        mkvL+lCsOmkZ9ePsMng0vUjNKxMevewcwNfL39M7tW9m7Z2WC0J+sYqVicWDQZGfJYdVMyQIu1tz
        Y4t7O8Z6M3oD0XmcVlF94IyOm9bo2+CyHvAEfu8VUMnK7c7TLPAG0c0t7q3dL6M38Cg6H92zi09q
        guabxMvxvdcmiJvR68Ksy9W/MvGjy/oyNQu6bzArusZvmV934rJuqdH48TIfRu28+U8x/ga4HDYt
        WX4blYNmm7oJR20cdqJbrOIV3p1tpY32YafZi7Bbs9e3WN+5bivoZLcVfoep3v+xRH3dkBTNdUCt
        E1V5FGdlc58gjqZvNvBm0lwVrs40LVt50T6sC54F3m6/scUaj7RmwJC2x6OEZPRl7svxzkTjnRm3
        Zz++nHyTUY8kxhMzgocji9a+wvsDH/rYsJsDV8uv2ebqi/+5nDVfs3HdssEIX6xmZa2dJeflYas+
        g2RJL+jUfa38ult7/LrNZ7Y5Izf70py6kywa5KObu/UpoarPEdFRXl/s5t0kCxdYpOrVzWYq6i4x
        bjU35ObS+fR2f6xSUbdf/THu1+PRcjYfrO5vLqOTfNyoTefTNPiiWHO9wlr6rXnMPr3dGs2+i+rx
        1FlcfXwQ5FXautKk9fk5Ler3EvWTsqzHykFey9T+5Qm+Ox9P8K3HGfXJ6qfRZJX55/g+fXpjku/m
        wpN8b3uE96fJWxvNVGg+2qMbffU5eby/j+oWbKbojQZU9TFxXvdfRTM7oJmK2R3fLio76WCQtKMq
        PuoFTgxcxauGHYO3335/q99mPczpXdY9ez2waaf1ey+aSR95VBXjr0eSi7g/6DW303rNe6niyXv4
        U9TcgGuuBZubqOHzKlfwon9U6/02/a7w97A3frX8H7XPrU7S6kb/Hr3d2Nx8vLn1diNs1z+x2e2/
        AzWqUY1qVKMa1ahGNapRjWpUoxrVqEY1qlGNalSjGtWoRjWqUY1qVKMa1ahGNapRjWpUoxrVqEY1
        qlGNalSjGtWoRjWqUY1qVKMa1ahGNapRjWpU41de4xfW1Nj9eE2NX/Ki3TxVbf71NG6sprG11kfm
        VXlxGfTAvHHB23xk3XfjVTHy49ECdlF+no0WPUmrsDVTPrvxl/n2PvHMwyqukgXwNpfU+9xqsOOm
        DFk3dlIybCGbzaC1uv/1Ug7/apGeKng5n7uwy+WgSOL2iPwwDVpK8uYWYW/h7Ub8eLTN42a1uMfj
        leXbj/Nh9ThpVvYJW3MjpJZFGiEJe/rGuFzoG94MfU+bC+92q0iqsB0flwzd9f29ZH8raT/b33++
        t7vzvBX6Tj613QJvLMmq0CfozIqGvbXgldnn3+nmySGhzyT8UDZst7NhL2zdvVG5BXa+eajjaOGl
        0AdjTgqHfqBCP0ALfmBavbzVDep3xwXvSKvn52H9zrhc2E4fx70ySHFScIHdHsTDsJeYFLwjrV1W
        w7APyaTgHflsx2U37FMyKRi2278FLc/12++LfUCKvD4bh+31h7JhO/6Pf4bU2pRaYMezvAo77UwK
        3oG27iVx2ME4KXhHDsZh1g5aBH5c7g6083j16bBnIkyL3oFP9HHeGz2vqwy7kJoVvgO73k/6gVfm
        05KBO/12I4v7yduNb99ufF8PxKIfsuZh8NH40chvNx693bhM4uJts87n1l79p0Gz3vyo+CAdJM1F
        96hQffVx0vz10/r/p0uSl/Wff/u9/ovx8zCmf+omyaA8nD6vt/7b0cm3DupL6ua1D9vx5egFmld8
        /PTZ46ebo5cY/3XzAs2lx6y6VifuD+pXq//cHID13xzlF4fNatCjl2zKN08nfdvch5j8/+FoZc7R
        a4xqri+ZDvPjw2pYZNNa62JJcTZ6vlc53bS5tB724mb/Zq8et/Omw/7QPpPP+3SbYdbKs+O06I/K
        jN5p2MeEyx/gslDfXSZhT1yellxB/z3+55//D050+gwDnyUA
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
        Clubs","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":16}}},{"properties":{"sheetId":9,"title":"Commish
        Standings","sheetType":"GRID","gridProperties":{"rowCount":1005,"columnCount":10}}},{"properties":{"sheetId":10,"title":"Commish
        Players","sheetType":"GRID","gridProperties":{"rowCount":1117,"columnCount":17}}},{"properties":{"sheetId":11,"title":"Commish
        News","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":7}}},{"properties":{"sheetId":12,"title":"Commish
        Log","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":7}}},{"properties":{"sheetId":13,"title":"Commish
        History","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":11}}},{"properties":{"sheetId":14,"title":"Commish
        Settings","sheetType":"GRID","gridProperties":{"rowCount":25,"columnCount":3}}},{"properties":{"sheetId":15,"title":"Commish
        House Rules","sheetType":"GRID","gridProperties":{"rowCount":200,"columnCount":1}}},{"properties":{"sheetId":16,"title":"Commish
        Wording","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":2}}},{"properties":{"sheetId":17,"title":"Commish
        State","sheetType":"GRID","gridProperties":{"rowCount":21,"columnCount":2}}}],"developerMetadata":[{"metadataId":1,"metadataKey":"commish.commit","metadataValue":"new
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+zdbVfbaLq3+a+ixT1rzYtKqsHGJKlXO4GEpCpUsYHu3jXTtWYpWIArxqJlOQ/V
        a3/3scEQICQ5QUZ+yG/uPd0drku2dPwPndbDpUv/WeofZVnZX/rp//3P0kmRn2RF2cmG//zPWcOr
        9tJPKw+Wyk7ZzZZ+WlrPj487/aNkI+u/XXpw1mXv48moaXPn1cbwT4dFp7195XOK/P16PuiVSz81
        lh89WNrPu4Pj3vgva//7vw+W2mmZnn7/sOfG+f9+l3YH2dlqDfpZ8bxXZkXWfpEXx2k5+tQy+1Be
        /Gv0KZd6/WO07OkmlEWndzj+59KLtF8mr3q94Z+S11l6OPzjcLns4CDbLzvvslss9b8PYms18/3+
        GPW8B9SN5cajH5Nfhwv+lJRHWTI0on8yxJxsd06ybqeX/RhBH/mU0CaE1vn1KOhi0Psp6eW9LPmY
        lZF1vGmpya3TaNs/ffqDpN/p7WenLIZ//P/SMulnZTkys9NPsuOT8mNkle/woZPbou102Of0y7rh
        XfDzZa4JfrHcmzzvjv9xkHb72Y0f/lmn2Nbd287ya5a1+0lallmv7OS9WITXFonu8ZH1+X24fYF1
        OO02ye/9NQ9tej7Zb/2tSMrhL1jSCe3ul3tPci1eHQx3xjd5+2OS9vrvsyKUwA0LTXSd2qGVaE+0
        4OXl0fCfP8ZMOO87/Paz/7t523uD4zdZcYnF2RHL3vP/2RsesZyMdqOiN/zDfy1N6SfWBtgAG2AD
        bIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbAB
        NsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgA
        G2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yA
        DbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbA
        BtgAG2AD5noD/jjbiJMiP8mKsjPakP8s9Y+yrHzVXvqp8WCp7JTd0Qqt5yfDHsmLtNvtJ1uD7rDn
        g7OOe2drvLnzamP4p8Oi096+8mlF/n49H/SGX9kaft5+3h0c98Z/WFkdruvScVYcjgle/uZ+mRbl
        Tv7+Va+dfVj6afnBUtZrf/r3yrjH+ukHfvrjsNPVP62ONvArH7xy7YMbN33w6ucfvPaNz21c+9zm
        hD63ee1zVyf0uavXPrc1oc9tXfvctQl9bii3R59/7pNJfO6TG0RrTEKIO6xw6HPvssIh0+6wwqHP
        vcsKhxS+wwqHPvcuKxzaN+6wwqHPvcsKr1374EcTWuHQ5968wn88WGqnZXr6+zH8rdk4/9/f+GG+
        /mP44HKvf4yWPf0pLItO73D8z6W9LD3+aWnYNTs4yPbLzrvs6x2jP8SR777hBziwIjctNfHDCP1m
        q1/kuPQuCr7O0sNBFtoBLrp+aaVDX/gi7ZfJq15v+Kfk7BMj333TUl87BL8Did+ztAhxGHe8JYWz
        k4LxPxvLjUc3ftPnvb74NRPe/GfDcnKSFm+TX9PjmA/Xl/jKCt2+Gm4PP/jWxfBsoa8R+0LDfe1d
        W4fFj3Ggl3tXIrmVllk+ZFL8a7C8nLXT0M/KDQtNWLGNzrtOv5P3QjAudb5DoPe0b/z3IO12yo+3
        2z0+LVR1D+llg7JIu5Fvv+g6Q3vD5lZ8X/jUtxKx50XnbfJymETkOy91nrBAO9l+XrRDG37RdSKX
        lyIrt/xwObJip90mdc1rknB3h8CG/wzR/dT3O98Xdzr9tzEfzzpW/GXvDfu8S0dfE/tRv9x/0sV8
        0D7MylgJP+96W+1//fvWs+c7V8T/19L/9a+l5R+X/8+/lrb+tfTFXfPKAeBKa/nbR4mjTnX9EG7n
        77PYQfJ5z6q72T+fP/0l8n1n/WZoB9vI3sWOc077VWPU6SW/5u9DmM67TlqM9GORd7vJXl6m3Zgg
        15aY0i72JHAe9qS+s7CN7CAb1r6gOed9q+5ku7+9frXxr8HwfLMR+hG93H2Gdrlng063HSzsZz0r
        URse4Ke9/awdPBkY9724d/iNm4h3vJSZbBZpOwtf0LzoXvnkPfS7fmdd7smY7Vd76y9f/bqZ7O49
        ffEiVLauLeGCpX53vUD7YOKnctt5P3ZwFr9lMPmV3B3dBBpdyN3ulPtHWRFa5RsWmtoGPD0MncWc
        dpvaSm7uhC6z7ExThL1Q8ntTXMWXO8nwZLQcHqlGVvVy76mt8otOr50VoZsq455TW9XfY/v+71Pd
        23eHh27Fx5Cp455T3OeT9azTHf4ltu9/6j21VX7168+RdT3tNrWV3BiE9qfTbvd2drO7vRKScNSt
        0qH8XpG9y4tkJ++H9s4r3SvdFF0J3BJdqXjO9kPobO2HalvS+vaGtG5/JjRxrVdWHjZCTo07VkHS
        /DaS5rSuAbV+jAT2Y6uaek9Dx4xL9+zFPZan2LWj7UbF8vRz3ju9Q73ST9bTokh7f6WRL75xsUpG
        R5RuVixXoWpVbTsCF0AfzUCxajQeNkOGjTtWQbL6bSSr0ypWj7+9bo+nLN2sF6pmrFA1K4/CKcqz
        sTS9ZDMf1pvg+M6bl6tUqgJCN1en/PO2OMdVzebD1ZBj445VkKx9G8na1O6tBW6tOab6aqlajZWq
        1Yqlaidv592DPNnKhn/NQ8NCri1RqTwFRjk0l/93uven7ntfrK88ra4+bIXK07hjpXP6wCn9tMpT
        paO86d4UnZXy1IqVp1bF8rTRyQ7zZDfttjvv0tiluGtLVHI4cNjRqHhxYCO0UdMsTyEhXj795feQ
        Emcdayt5rdWHa6GSN+5YBXPgKubK1AYUVlk3JW9Uy9ZiJW+taskrsvfJP9LiMPbwxpXurmrVUez2
        fvv75sv4oLkr3WsrfGvDehYydtxxUS/xu2pmGNJnY0C73ZOsFxsuOu5qyJEhR9/ZkCODgwwOMjho
        1gcH7cQGB+1UHhz0slPk/aNOspWW/cFxXoYuFt+wUKULMpG5Ex5NfaDQbFxKuctzNNtnj4WECFz0
        XdTLxJXWbdquzcZVk53Y2KCdCYwN6mcnR6NJLLrZx9iooCsLzPpl4vt7yip8xSN8rWNp9i8SzXTZ
        iQxKbFQdlLjgY312YmN9diqP9fk5z5LXeezQ+lPfmb9QO+WDoHu5xHoHjYYn2XtZrx08Hz/ruqh1
        qdoYLIdDp+VmNVaVqg7reV4epb3k+fvgOf+V7rN+gnaPD5zPzLRAc14qViKHMCs/ttxx/trmvQ5t
        3+vqE6XtJ88GRS8ry+BcaZf6e+yr+uiKSdWjubknuxopD6sL9NjVfU1i8tvuq71Xv/2abL9++vvz
        nd3QrdfPljGxh34mMrnVSo4mKI2s5Vk/Ywe+eoodOrme4gpuh3yc5n3IikOI730Fqx/J3r+FnTKJ
        z59yufc0h4vcYo13EpO+LNi4jqc7oTPg025Gcsz8SI57elDt2tn74DDrZcmzbrr/9n0WnB39s2Uq
        nfUHzkwbsznOfAp53dv1i0l/zX3MUbPSCs5Rs9KawxW793suc38/aCN0RWNjd24v8a6ECtVK1Ur1
        8yDtJRuDdnRozOXula5BBq6LNlfmoNTf00Oa0/g9qYhr8tV07WEjNFRj3LHWFVuJrtiKh+UrlKet
        UFXamtsy3wjtdY1nk5m+cWv/ZDRNct67xRyOl5aZ+fHZi3NsX8eWVL0LNvnp3FYfNkN1ddyxznnm
        GmvBeeYaa4t7XF/P3dmFL/q7oZOX3d2K+/cvWac8Ors2E/m+K90rlfrAHF+NJ0r9uMCGrq88/WHR
        ju6bjYfN0LWSccf6VmzlYTM0FnPccWGnR4gU+8c/upDzDZ1Ce16z8nWI9F2nnTzLivGremNjJW5a
        qlLpD8yp0Xis9Nda+qtuy+Qr7Fp0LtS1r86FOvkVaz1cDT1VMu64qKW/2vTfyv7ww1+H3hz3+kXF
        fXs7Hf5z/22yOfjrOO3F3rF5dYlZv2Eb4lgVYy1fUssPV9UtuYeZZWPTyk7uPeILWZLvf8aBhb/s
        sh7aN9ZfTGC+gWRYZbNudLKB895uqPqSey3FrYet0OHtuGN9K9aMzj7erDz7+CxfX7//CUpfPg8N
        CX4+v89Rh4r8TtUiv95NP5Z5b1i5B6Eyf7X/zA+SrGdoYS1jZ+ZiFNDkJzdvPlwLlfpxxzpnXW+1
        grOut1qmzFDqv7zThZ4P26g66dRGlvaSnbR3GDugv9LdtfSFGoc5g2Ph15rRydybX53MffKFfi24
        YuOOBkkuRKG/r/kMXu2tv3z162ayvfPb7vbz9b3YjAY3LOUZf/3MaWBOg2kFXmTvkt0sDQ7CvtJ9
        ek8+nxTB6eLOe05tVVf+FrrfdNptiivZiK1kY4or2YyRPO12p3O8Cc56VUuDbbSNttE21r2N9UwR
        d8szqy8v7IRDPydYTrCcYDnBcoI1qROsuZhJ7Hs4IvuuD0dtvI238TZ+vPF/nAE4KfKTrCg7IwjD
        H4ajLCtftZd+aj5YKjtl9/TNoUX6MXmRdrv9ZHMw/M/hT9Fpt72zX6fNnVcbwz8dFp329pXPKvL3
        6/mgN/y+VuPB0n7eHRz3xn9YGd01XTrOisMx+8vf2y/TotzJ37/qtbMPSz8tD3/Aeu1P/14Z91g/
        /cBPfxx2uvqn1dHmfeWDV659cOOmD179/IPXvvG5jWuf25zQ5zavfe7qhD539drntib0ua1rn7s2
        oc8N5fbo8899MonPfXKDaI1JCHGHFQ597l1WOGTaHVY49Ll3WeGQwndY4dDn3mWFQ/vGHVY49Ll3
        WeG1ax/8aEIrHPrcm1f4jwdL7bRMT38/hr81G+f/+x4ut+5l6fFPoXm3zjpO8l11n/38Rl72/dky
        LnS6YHu3Z6Gz9HCQheS/6FrtIdi0Xyaver3hn5KzTww9FXvDUuPbL5Mi8XuWFiEO446VBkUuh+bc
        W/7arHsT3vxnw3JykhZvk9GF7BCH60t8ZYVuWwlfdLJu+5aVcLxMTWeKkQ3aOix+jOO83LvahJL5
        8emb3kI/JZc6T1iojc67Tr+T90Ibf6nznU6D72VP+O9B2u2UH2+3M3xaqOr+MNFXU9Zv/+ZW3P1P
        fas9A1BkZZmsH6Wx+zVXuk9Yop1sPy/aoY2/6Frb+P/lh8uRFTvtNqmZHyYJd3cIbPjPEN1Pfb/z
        /XGn038b8/GsY7Xpsw4Pi6zfH35J7K70p96TLuaD9mFWxkr4eddpvX738XLghaTDTnX9EG7n77PY
        IfF5z+98F9vI3sWOdk77VTyNKo6Hh7xFv4ydPn3qPWlJ0o9F3u0me3mZdmOyXFtiSrvbk8De9qS+
        nW0jO8h6/Szoz3nf73yHezbodNvB4n7Ws9rxZdpNe/tZO3hCMO57ltHl/5vohctkeA7czsKXLy+6
        V1Xn3t7jXs/Dirt7T1+8uNWDiuMlXKLUzxja2w2hHN3yGV263e6U+6M3loRO3D5fyOjar15w2Qld
        atmZpgh7oeT3pvt+3vW8Vw6PUIMv6L3oPbVVjr9P2MuEF+xlwptD/7JONzhA/XJvrxae+VcL726H
        3rh02q3anbf0TdHJusnW/n437YSezfhskUq3QwMzbjVaMzpv3gRniazzZbjBtySuVH5LYqVJdu57
        Us/Ie1TWqr5HperL3Gb9lVnbjViZalS9sZ0Vxcdkd1CWwbckXuk/6/O93dNrTWqexHb35dNffg/p
        cNaxzvcENhvB9wQ2G4s759lKpOStVC1593ZxcFZKXjNW8poVS95WWnTSXp68GJay2Cne9SVm/bis
        8o/j4hyVNZvRdy81v/rupXt/jdB9v90u8G67qb/da9YL1GqsQK1WHejRzT6ko4tKyfrgdHjuUXoc
        YnvjcrP+FmvF6tJbgaLvhVit/F6I77xYLfrpYytWqlpVh8wUaW+/09/Pb/FGts+XmfXTyHt6XdoE
        J8iv830Ga83g+wzWKpaowCueVqZ2yldl3eqRbtZL1FqsRK1VLFE7nf2jtGgnL9Pj47zXjo3WvbbI
        zF+Iv59XDkzjOte/Bo3lRiN8teu8e30vIFiNvoBgtfI8/7P8gsb7n+d/AneXplYCv9NBSc8G3e5J
        1osNHh13NQDJAKTvbACSoUKGChkqNOtDhXZiQ4V2Kg8V+jkr/jVYXj5o9jrHebKb9tr5u9jzI19a
        cuHfw3b7I767PAmzffZgR2hlL/ou6k3uRuQmd+PH1oyaMSOv642N69mpPK7n6bDzsBqMZvAoijx0
        nHttiVm/b3SPz0rN+qUYY2EWfCzMTmwszE7lsTDP24O0GO70W/uHWeh37toClSx+EtD4yawWiald
        0LyDTsMT2r0sdun7oqsbN2rTF4rOaqw2VR0Gs9V5m40eVCyD95Wv9q903T3wE9ZszdspUP2TF8z5
        LY5K6+ZsZ1jkXodK4evq10/y4yz5dbRQL3jZ5PICs36mc0/vep/gz+KkapGjiMmFPvvvOL/6Tr27
        vIfP6/f0M3WI1+9N8c5y6KR6mu8HDPk4zXt9FX/o7n0Fqx/F3r+FnTKJz1hyufc0h2TcYo13EtOs
        LNjYiVu9adFoiVkfLXFPj9p/9iDufvKPtP/vQfZX8MHdS/0rXaeKXAxqzuRsBVP4knu6CTrZL7mP
        GWBWmsEZYFaaNa/YanTFVhf3gm61Z6xClyK3Qtcft+b2ku5KaK9bqbpvbxTZ+2Q97Zedbjc0euXa
        ArN+SffeZs6aQh2+p8vTkwY2+aq6+jB2X3/csb4Vaz1sxH6Hzjou6kxk91/uXz4Pnb0+n9ty3whV
        kEbVEvJiuCmngw/X06KIlvwbFpr14Uh1lf16vuaeZu6Y8OXBiU961nzYDD0YMO5Y34qtPmyGjvLH
        HRe17K9EXvmzXM3KVqjwt+a38O+Gbsfu7ladfvIoP077yWbROTiITZJ7fYlK56qB2/jNlTk4BF+c
        izozV+6bjYfN0GQ64471rVjr4Wrod2jccVEfOGhFHjho/ejCzjd0Cu3ezar79y+n8wevd9PibeT7
        rnR3Uae+w+65+EWZfE1de7gaOoQed6xvZsDGw1ZoxcYdF/XY/lGk2D+qWuxf/hK6rPPL3Bb716HJ
        xV6/qDowe9AvO71kOy2z2OPsV/ov/AOoU5x6cApH9lW3ZPI1tfWwFTqAHnec1Fu7F7Iw3/+zMgt/
        BL4e2kPWq+7sz4vOfrKT99PQcLbLvRd+VpGZqfq1HOJX/ZLJzy07PHYNXWoZd6xvxVoP10K/FOOO
        U5sH+L5f7XTvU4BuhC47b+zO79PToSK/U7XIb+SDw27aT15nsdc6Xe3/nb7WaRrDWmoZKDl7Y2da
        aw/XQmNnxh3rm963EZzffNxxYZ99j1xoabqq/q0iEno+bONlxT18Ny/TYjQB4Nv0OC9Do2c+W8TY
        GbdS77m2NqNTpze/OnX6XM/pPtPH97W8unWmBk3e19wGr/bWX776dTPZ3vltd/v5+l5sdoMblvK8
        v37mNzC/wbQCL7J3yW6W9mPXEa50n95T0CdFcEr2855TW9WVv8UezPvb6lRXMvacy98aU1zJZozk
        abc7ne9NcParWhpso220jbax7m2sZ7q4W55ZfXlhJxz6OcFyguUEywmWE6xJnWDNxaxi38MR2Xd9
        OGrjbbyNt/Hjjf/jDMBJkZ9kRdkZQRj+MBxlWfmqvfTT6oOlslN2T49ayryXvSny/G3yOu3tZ0V/
        +GN02nHv7Pdpc+fVxvBPh0WnvX3l04r8/Xo+6A2/sdV4sLSfdwfHvfEfVkaD85eOs+JwTP/yN/fL
        tCh38veveu3sw9JPy8OfsF77079Xxj3WTz/w0x+Hna7+aXW0gV/54JVrH9y46YNXP//gtW98buPa
        5zYn9LnNa5+7OqHPXb32ua0JfW7r2ueuTehzQ7k9+vxzn0zic5/cIFpjEkLcYYVDn3uXFQ6ZdocV
        Dn3uXVY4pPAdVjj0uXdZ4dC+cYcVDn3uXVZ47doHP5rQCoc+9+YV/uPBUjst09Pfj+Fvzcb5/76H
        C657WXr8U2hKlrOOk3xj3Q0/wJGLDTcs5XKny7Z3e0Y6Sw8HWWgHuOha7QHZtF8mr3q94Z+Ss08M
        PTF7w1LjmzCTIvF7lhYhDuOOlUYSL4ce3V7+2sPbE978Z2m3e5IWb5PR5ewQh+tLfGWFblsNN4vh
        yUT7ttXwYqmazhlDc7kfFj/GkV7uXYnlr2l5lPaSZ93hD8RRWrRj9zGuLzNhxTY67zr9Tt4LobjU
        +U6nx/eyb/z3IO12yo+32z0+LVR1D5noayvr3xc2t+J7wqe+1R69ST8m68PPKWL3na50n7BEO9l+
        XrRDG3/RtbZnA5YfLkdW7LTbpGaImOiR9BDY8J8hup/6Vt0fX77ajL0Z67TfDO2JO53+25iJZx2r
        PYF/eFhk/f7wS2L3qT/1nnQZH7QPszJWvM+7Tmt210ZketfGcm0/gdv5+yx2eHzes/Lh4N7Ob79u
        3uK98lf6z9DOtpG9ix3xnPareHJVHCcvOkW/jJ1Ufeo9aV3Sj0Xe7SZ7eZl2Y9pcW2JaO95KYP6h
        lZXV2na8jewg6/WzoEHnfb/zI81ng063HSz0Zz0r0drulPtHo0sTL/L9Ye/Q2dbny5xldvn/JnqR
        c3h6nLaz8KXOi+5VVZrAE83TGYl7/pji7t7TFy9u9WDjeAkXM/Uz5vZ2Qy5HN4hGVfG0PIZviHy2
        kNG4X70QsxO6BLMzTRH2Ysf8032373reK4dHrcGX+170ntoqx99F7EXEC/Yi4s2hf1mnGxzQfrm3
        1xLP/GuJd7dDEzeedqt2PT0/6iVbwzqWf0xDF9Sv9J/5yZfuZ8KiCc4uWefLdBsrwZfpNhb4vSv3
        PxloZelm/BVb27Grt9uNqqVp2Hb8MRm9Oesk+JjZZ4vM+rvTFahPr/drPGyGzBp3XNgCVctsZgtf
        pJqxItWsOiViOnrT0z873W4nPe7HhpFcXeI7nZ7+6qtvAm/HqTjV6Munv/x+i3uPl7vX9x6n5sPV
        kLfjjos6oeP9vwF74cvfaqz8rVYsfzvp8b8Gy8sHzV7y27BfaArfz5epdJQWmfC5NaNz+E6jCIbL
        X53vNFp92AoVvnHHRZ2+/P4VuMebt7NS+lqx0teqfOWsn50cJbvDVQyenF5doNJxX+CcrrE2ky+S
        qPmHfu+3v2++jB/3Xele32slVoNvbxh3rII88O7wlWmVv0bk1LdR9dS38lT5s14A12IFcK3qIKmj
        Trdzkuzkh8Hb+tcWqPQjHriC02zM5CsV5vHaXJ1vGpjlAlXpVZYLXpy+0wFOzwbd7knWiw1NHXc1
        mMlgpu9sMJNhR4YdGXY068OOdmLDjnYqDztaT/vZx+R1+j54Y/9q/0pnDoHjy+bKjN5dmN4lj7s8
        s7N99shJCMZF30W9p1XPmykX/L7WTmzs0U7lsUdbabGf94fHRN3xrarQZB+fL7Tw44+qV6pwjVqa
        /XEMs3xvaTVSgFYVoG8UoGasAFUdV7T3sch7WfJL1u2Gzguu9p/1e0v3+Qjp1EYD3UGn4Wn3XtZr
        B8/Qz7ou6rjHem7+PA1d/5rj+rQaq0+rlU/giu7wWGcjHRweZUX5MXYSd32ZSi4HfmwbM3t4NHNn
        ePN+flVP+Vj44TPrr0N78uuK5eNlPpqTLdnJ949Cj51d7e+pjoq3SSdWlyZ3d3Tu79zO0JlPPa8y
        vMsbDL24UD+TqHhx4RTvi4cON6b5ZsWQj9O8U1lxYPC9r2D1Y9j7t7BTJvG5Wy73nuaAklus8U5i
        wpkFG/lxq3dUGusx62M97ml487VNyAeH3XR0za/Xybqh/fGzRWZ9tMfT0DWhpz8sTfnK9cx8SdUz
        5fuYG2dlLTg3zsra0mJO2lPpUYT7nsQ5cG13peKl3dbz0BNYz+f20u5KaL9beVb5kfBe++NoNFev
        jD0Nfqn7dzqf2BS+pJZCX/UQY/JzDA3LZOgG6bhjnZMfNVrByY8araWFvUwfmM+m4nQ2rdCjG629
        uS3zjVD9aFQtIL90irfJeloEB3Bf6V6pzEfes/doHsr8fU0qMoXTvJk7om+0opPJtb46mdzkV2zt
        YTP2C3TWcVELfSsyXKNVdbjGy19CFyt/md+H/UM3YXd3qx4t9tpF9j552n2XFmk7NMvTZ4vM+qCN
        0BtBXsxDNf4+L+I0gzPn1blKrYerocs3446Levnm/udc3gjVwY3duS30zdD+1qx6UPrzoF92esnL
        rCiyIjYh/LUlKh3bR8anN1Tge52ga8Yv4TRXHzZD1+rHHeubw7DxsBU65Rh3XNTnOBzZT6Tgvw4d
        j75+Uflq/emzqmk32TkdYh27ZH99mUouR8btt76Dq92zU/SrX5qafHVdebgaukA+7ljf3I3Nh63Q
        io07eq/KnUt+6Abty/m9QbseKvnrLybw6F7yYvgfWfipvYvuM1/o6xmLU89F9XpuEFT9bZx8qV8L
        VtRxx/pK/drDtdAR/rjjol7OCQy0eKLUf/2wO1Tqd6qW+qfdvNfPk728mwWv2l9dYOEn2pqdQ+55
        GFl0LxW1Ga2odV65j61V1bnYZ/oyzr1Pzf/zVuj68tbcFvmN0LNmG1Untlo/Kjr9Mj85yopka9DL
        /wodnH6+0My/haeOEjkXw2Xm87h+UpPIz/Xs9rM8Juf+L+HMVMm/r1kSXu2tv3z162ayvfPb7vbz
        9b3YPAk3LGXmAP3MlGCmhGkFXmTvkt0sDY7wvtJ9es9TnxTBqenPe05tVVf+FhoIfNptiivZiK1k
        Y4or2YyRPO12p7O9Cc6jVUuDbbSNttE21r2N9Uw8d8szqy8v7IRDPydYTrCcYDnBcoI1qROsuZif
        7Hs4IvuuD0dtvI238TZ+vPF/nAE4KfKTrCg7IwjDH4ajLCtftZd+aj1YKjtld/Tz8Fv6NnmWfkx+
        G/389Ic/RKed9s5+mzZ3Xm0M/3RYdNrbVz6pyN+v54Pe8NtajQdL+3l3cNwb/2FldD936TgrDsfk
        L39rv0yLcid//6rXzj4s/bQ8/PnqtT/9e2XcY/30Az/9cdjp6p9WRxv3lQ9eufbBjZs+ePXzD177
        xuc2rn1uc0Kf27z2uasT+tzVa5/bmtDntq597tqEPjeU26PPP/fJJD73yQ2iNSYhxB1WOPS5d1nh
        kGl3WOHQ595lhUMK32GFQ597lxUO7Rt3WOHQ595lhdeuffCjCa1w6HNvXuE/Hiy10zI9/f0Y/tZs
        nP/ve7jYupelxz+FXit11nGS78O79uMbWInrS7jE6VLt3Z63ztLDQRYS/6JrtfmG0n6ZvOr1hn9K
        zj4xNAHRDUuNb7xMisTvWVqEOIw7VhoBvxyaz2/5azP6TXjzn6Xd7klavE1Gl7BDHK4v8ZUVulUV
        3B5+5m1q4Fn/ms4NQ2/RPix+jGO83LvaAztpUXzsDveSwyI9Dg3Bv7rAhIXa6Lzr9Dt5LwThUuc7
        nQDfy57w34O02yk/3m5n+LRQ1f2hlw3KIu1Gvv2i6wztBZtb8X3gU99JvJ11Oy07p1N1rOS3eD/r
        laUmrNROtp8X7RCKi661PQew/HA5smKn3SYzDH2ycHeHwIb/DNH91Lfq3vny1WbsnVqn/WZov9zp
        9N/GTDzrWInSr/Ea9uulGjbRcj5oH2ZlrIifd53a+x6WIy98WK7tp3A7f5/FDorPe1bdrXb3dn77
        dfMW76i/0n+GdrON7F3syOe0XyVm/+z0kl/z95Fvu+g6aVHSj0Xe7SZ7eZl2Y8JcW2Jau9xK4NG0
        lZXV2na5jewg6/WzoDvnfb/zY81ng063HSzxZz0r0drulPtHo0sRL/L9Ye92yPfPljnL7PL/TfRi
        5ujlMu0sfEnzontVle7thdD1PL64u/f0xYtbPbo4XsKlS/2Mqr3doMrRbaBRTTwtjsFbHzcsZLzt
        Vy/E7IQuwexMU4S92LH+dN8DvJ73yuExa/BFwBe9p7bK8fcWe2nxgr20eHPoX9bpBoesX+7tFcYz
        /wrj3e3Q2zVOu1U6lH9eHqW9ZDs/Cf3KXe498zPo3dckozXPLLP78ukvv9/iatnl7gv5Ot/IG5Om
        NtFQ5BUBa1VfETABtWf85V/bMde3GxXL3+vBftpPfsmKUM2/3LvS2JCAwo3mjM4XfWUtA0NcHt2z
        hMGX0AZfmtj46ksT7316yXu/FB65Ej518Wa9ODVjxalZdTLFrPdnejwasJC1e8lu2ivTXujNVV9Y
        sFLJCtxDaazO5AyVNR+v7f32982X8eO1K91rfKXgw9XgWwVPOy7qXMCrkeO11R+nPb/rrBfE1VhB
        XK06/LGTHebJ0+5BGnud09X+3+m7uefxeG119WErVJ7GHb16SGn6Qs1pxUpTq/LrRbudtJf8nB/1
        gpOeXF+iksOBF5c0nszkW6SncXQWPi6r84URq9EXRqw+rPp2hshZ4OK+naGyyLNe8tZiJW+t8lD8
        fvYx2RoURRp83drl/pWuAEcuATdn/2S02tHYwtw8qPMtBbNc+uo5Ga0s9tTK33c6hOrZoNs9yXqx
        oa/jroZLGS71nQ2XMrDJwCYDm2Z9YNNObGDTTuWBTZtZXhxmtzg9ubbArF+OuccxIBOd+ObZ9tlj
        J6G1vei7qDfgK70kzdigs9LQiFWQqmODfk733yZ7R/nxSfSK7tUFZv2N8vdZQcLXJsJXJZZm/+ba
        LBeeSne5ankr58yXnWas7DQrz/FznPeS39p5cIKfT70rFZzHAUEez+iF94kesAxPVPeyXjt4TnvW
        dVHvP1e6WupmzKgcrMaqRtWhMVvph/dZt5v8M8/bocsR1xaodDsmMKVJc3lGxylM7TbKrH2xQ5nv
        ZVDM+uvQLaDXVeesST/2smQj6/U6oYp0tf+sD1beCB2dTfFm5fTqi6OhBbg3W88LD+/ynkOvN9TP
        RCxebzjFO9+hiwPTfP9iyMdp3ousePR07ytY/Rj5/i3slEl8/pfLvac5ZOQWa7yTmLRmwcZ23OpN
        lkZzzPpojnsaJH3ttmrn+Phjstl58ya0L17pXumyZuAiWLM15ZtmM5PSPd1gnfBhwz3Me7PSCs57
        s9KqecWa0RVrTvGprXu+ZhMYiVVxINbL56GDmedze7l4JbRrr1Tdt3/Jer2sPEo2895faTf7K/Kl
        ny+j4N/n1GfT+ZqKvyyTr61rDxuh27rjjvWt2OrD2HX8ccepPbt279McRZ6kOu1VycxW6CGN1t7c
        lv5GaN9rVC39W6fTPHe7yXr+ITR24Ur/WR/2VMuR8eIc41cdETT5yeNaD5uhhxbGHetbsebDRujk
        Y9xxUSfdrOe52Z+3QlcftuZ34oDQzdjd3apvVkmH/9x/m2yn7U63m8ZeJHRtkVkfWn9vk29OoR7P
        xc/X5CfIazxshuYkGHesr+ivPWyGLuyMO7qw48LOl9QN7drNqvv2ZpEd5sXH5J9HnTJ0c//aApWK
        fWQ8WcPVlppPJGbuOv7qysPV0CWdccf6fodWH66GLumMO5pYv1LJ/yVU8n+Z25L/OnR2/fpF1XP4
        TjvrJltpGRsZd6X7zD+JslDlfi5uQE++3LcetkJVddyxvhVrPmyFrjWNO1bZWSrNRXDfV/Ajb8mu
        uCO3Qsf3rfk9vl8PFfv1qsX+WfEx7SXPOkXomdnLvWf9GZ9FqsH39LzSjB/Xt4ZlMnQZZ9yxvhVr
        PFwL/QKNOy7qrdr7nwJ14Y/pd0Jlfqdqmd89yo+yzugovT9ohy7bX1/iO30BwxTq8FzcGJj8PMIr
        wSnUxx3rW7HYWjUX+Bbtvc97tvC3ZzdCT51tvJzQ1frX6fFtrtWfdp/1Od0XZyTOXHzJzE4UP9cz
        2M/y1Cz3//KOmSrz9zVHwqu99Zevft1Mtnd+291+vr4XmyXhhqXMG6CfeRLMkzCtwIvsXbKbpcH5
        c690n97T1CdFcOr5855TW9WVv8UeQ/nb6lRXMvZIyt8aU1zJZozkabc7neFNbk7Tehpso220jbax
        7m2sZ9q5W55ZfXlhJxz6OcFyguUEywmWE6xJnWDNxexk38MR2Xd9OGrjbbyNt/Hjjf/jDMBJkZ9k
        RdkZQRj+MBxlWfmqvfTT2oOlslN2T++I58fHnf5R8qLIsmR4fNgr+8Nfo9Oee2c/UJs7rzaGfzos
        Ou3tKx9X5O/X80GvHA1ubzx5sLSfdwfHvfGfGqPJ5ZfaaZme4h/23Tj/3/dwxvxi5/nz5Onm81/3
        ktM7i8G52m9c7Oy8/kv/dy+rfIdp5r+6uBM8J3jeVO5N5V6CPdlpqOM/Aaqpauq9Dd7bMPfvbZiL
        OfDvUMwjR8ix7w7tBrvblWed7OXFIPk1fZsepu/T2MST1xaZ9emG63hLXbVBvzP5vGnNb6r8ykHQ
        DL2GYfgFyT/T8m2nF3sPw5X+lXaUwIv3mivfwePRMzQTbD1Pxlcf7X/Pe3jsmbt5+2X8edDtpL1k
        K8+L0FH91f6VHvMNTDnYWJvJHWRyMyeGtmLvt79vhs5nxh1n8kmwST12FJkcrHU2Odhc/NYOj6nf
        pe28SH77Mws+a39tiVmfIXdxfm9reai0lili/NpO5df297Q/OOoUefJ73j/qxHb3z5eptMMHJtNt
        PJnRI8YJ/u5OeQPvee8JvOri8dz8Qm52usPVLvNkL/szje0zny0y6/PRmEnAOeldfiUjR8OjTpP7
        pdwJ/VLuVP2lfD3o9JPXWd5LY3MNXu1f6RJU4FJeszHlneR+ftdm/NyvrmusNb0F8WmvPMp7H5Nn
        RToIjem/tkAlyQNHT801532L9vKVmf9Fi80eNm+/Zq/ejSbCHZTdLPQm7yvdZ/3QtfIe+F3eLwzc
        51qZo9+y9aO06Gb9ZDvv7YfuI1xbYNYvabhnOHtb4hrmVH7LnuVvku20zEIDbC91nvVhARO4plDt
        RtDLp7/8/q9BYzn2Xucr3Rf7amZ0tts5+a08Pbr7R/rXvwejt9gHjwYv+lfajQJH183VOSj9VV8c
        /J1NIbsReihqY/d7uo5ZffRwzNQi7e13+vt5sltmJ0dZbEDdTUvN+ozLdYy1iZ41fYfXRiN7UGMy
        42Jqepno1hDIUfY+2cq7nV5szPa1JWb9NoC3UMzg2OdZP6uMjcGft9/J7XTQTdYH2bs09qDe5e7G
        w0z5t3HmzyDrHDVa06/jxqBfdnrJbl7moQJ/ubvfRZd0b/1utdArNF8+dw458d/Gn7P+vwbLywdp
        P9ka/Y9spYheO/riorNeAup4mrHaL+ZMX9N197PO3+JnRdYrk53hNxT92ItxL/ef9beg+6F0ljrN
        e5/zNX9cFa4TqHiNUMVrVL82V4xOJzYGw//OYpfmriyg5i1UzXsaugDw1DPiqt48V72NtOgM+snv
        eTs2jvNqfzWvtseDjNeew/HaKt7sVbyd/GPytNg/itW7y71nfWqQxbnGXM8RnlkJJn+NWcW7zbXU
        0CC23d3qTzL0s2Q7K6KTn11bYOEf1/m+xpx4ksF57eLXvNF4uWQ3+1DGXi52tf+sD0xdoBHp9Ux7
        Ucux3syPSXdmu9g1L+2+Gxax3wehgvep86wPNlycC2y11O2a7ly8/CU0euoX1e47q3avQwcOr6se
        Ofyc95MXWVHEruNd7m120cWaZcbMac5oF7/e7Y2qV28/S56lH8pY0ftsEZXPTeGFq3vx50TVvjmt
        fS+ybudDspP2DmNztFztX6nqBeYdbjw2f5HjPXduv6O6tx6qe+tV69560emX+Zu0m/w/6XFehGYM
        +HyZWb9/a9zK7N3L+N6ejVT9Zq/6DY/f2mm3m2zlvTL/GCp+ny0y63dyF2dcby23i2up4rN/ZyNS
        +1bVvjmufRevSNpN++nbzq3eqnS+iKt9ZiB2tU/tm1jt2wnVvp3Kd3YHaS953emlRRZ7V/OV/kaz
        eCbNDHkq3jxVvI2P3WEJWx9NJBB7CvdK/0rnuJGrKC1HR2ZbMXpPxZtcxdssssNkK+3Hns643NtZ
        reM793JVvIlVvI2XoT32ZdUDlKzX6/STnXy4qcGy99kinsQ1+7txy+rePNW9V/003U+eFsdZrz2e
        r7cTe0nUzQua6dtoFme7auA81cDdrDjs5Ml62ku7sXsa15eY9XfkqXqO/IxjmZHKtyANlQgxhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjF4MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjEGIMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMY/BgDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYgxBjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        4MEYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjEGIMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYzBgzGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        gxBjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGIMHYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjAGIcYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwBg/GMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxCjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMHoxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGIQYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxg8GMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjPmWMX+cWXNS5CdZUXZG5vxnqX+UZeWr9tJPjx4slZ2yO/q8
        9fz4uNM/Snb3j7L2YPinB2fd9s6+bnPn1cbwT4dFp7195bOK/P16PugNV21leWX4eft5d3DcG//p
        8XCzltppmZ76Ouy6cf6/v6HxUpl9KD/BefAlCnvP/2fvCoP/Whp95aWP/Mfoi043uiw6vcPxP5c2
        0o9Lw47ZwUG2X3beZV/r9sVo7n8lyyy2lqN+U1vNp+9jMM/6TXU1h3rnRRZd2fPeU1vll/lxaGXP
        +k11NeNkL/ee2irvZMMu77J2ZIU/9Z1eJejsxyrBab/YkcLN33u25uN/rtz4lde63PaXa+Pp3vMr
        ED4O/7+Hx8cP2+0v0rjylatrq48ef3vNzrp98Qc3gn2zGBaBF2m32082B8P/jETw+TK3PxiIrNtu
        mfeyN0Wev01ep739rAit3U1LTfIohnmTMe+39G3ybCjSb6NVDSV7fYn7sW49Pxke/I393hoeJ4bW
        7aalZtG6xrezbUzHuicx656od/NZ775389S7aVjX/Ha2zalY93g5ZN2w29zWlFndK1h339ZNs6bM
        8lHA/Zu3Gsh3OuatxMxbUe/mr95979apd9Myr/XtfFvTMa8RM6+x2PVusc8uvnf7ZvWcdnHr3dq3
        c12bjnHNmHHNxa53zFtU82b9GG8xzywefTvbR9OxbjVm3epi/sIu9r2K7926Wb5LtthnFIF7UU+m
        Y95azLy1xf6VXey6973bN8t1bw6P7yZryoyOakcCCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBA4vsm8ccZjZMiP8mKsjMi8p+l/lGWla/aSz89frBUdsruaPvW8+PjTv8oWe8O3vSHG3raZ+9s
        2zd3Xm0M/3RYdNrbVz6oyN+v54Pe8MtWlpdbD5b28+7guHf+p7Xhmi210zI9TWHYd+P8f38jnKUy
        +1B+2owHX8pk7/n/7F3J5L+WRl956SP/Mfqi000ui07vcPzPpeG2D/tlBwfZftl5l32l1xc1ue9V
        3MvS4+TX9DiLrOmlzlNb4ZeD47SXbG5F1vdT36mt7nY3/Zi1k7RMyqMs2UvfdEOkb1xsahuxlRZv
        szKy3uc9p7aq63k3HxSRVT3vObVVfZ32y2Q3S/t5L7K+V7pPbaV3sv28aCfPsoO8yJLd/aOsPYgp
        /aUlp7YpLzrFkOjvWRrS5XLv6Sqzd/pTGjVm3HuKtaOXHmZFstvp7WexEnJlgWnqMfxXP+jGWdcp
        15IyLYad4sXkvP/0VjsfrkaarKdFFlzvqwtMUY5eOyv6yVbazpLhx8Ysub7M9I760jeh471Rt9h5
        TuRbj4f1PrQ/jTt+8YQjdiBwMjyDSF6k3e4QefSbb1pqgmdKoYKZtTuD41ClHPes9HX/59nzlcet
        jcj3XXS9dyJnvo//2VhuPLpx7T7vNX/ffz8OPfvbevLsbxvJ2X+f/f8v/vZi+N/Pkmc/nDY8iyQe
        +5xZ2U8nVqgOB8OPjazGuGMlAJtF+nG8IZvR7/18mZoFe50Wh8Fj0NOO1UrU07WV9ZX1UIk676pE
        zXiJWh+Vkx/O6sizH86qyw9/e5qsn5aX9eF/b4z+EEo9/lmzsKdOrEx10+EZUhFajYuulQDslnkv
        e1Pk+dvkdfy7b1qqZtl2j4cJhNb1rGO1crX84tHa2vNQuTrvqlzNeLl6Oqonp4c9owrz4rSoPE2e
        Dv972HJxkBTJPPpJs7KnTqxc5aOz1NB6nPeshOC39G3ybFh8fwt/7fUlFvzEb2VtrdVcDZWp867K
        1KyXqVEZOT8GenrpkOj8P5/eqlTd4tOmva9WuhuvYYaHSmgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQ
        jnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC
        0SAc4WgQjnCEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G
        4WgQjnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzgahKNBOMLR
        IBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOEAJxwNwhGOBuEIBzjh
        aBCOcDQIRzjACUeDcISjQTjCAU44GoQjHA3CEQ5wwtEgHOFoEI5wgBOOBuEIR4NwhAOccDQIRzga
        hCMc4ISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C
        0SAc4WgQjnDwEY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0
        CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyE
        o0E4wtEgHOHgIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGO
        BuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCE
        IxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIR
        jgbhaBCOcDQIRzgahKNBOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4
        wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISj
        QTgahCMcDcIRDnDC0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzhACccDcIR
        jgbhCAc44WgQjnA0CEc4wAlHg3CEo0E4wgFOOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISD
        j3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQj
        HA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgH
        H+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc
        4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEI
        RzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwN
        whGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4GoSj
        QTjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzgahKNBOMLRIBzhaBCOBuEIR4Nw
        hKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjACUeD
        cISjQTjCAU44GoQjHA3CEQ5wwtEgHOFoEI5wgBOOBuEIR4NwhAOccDQIRzgahCMc4ISjQTjC0SAc
        4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G
        4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4
        wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwN
        whGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQ
        jnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC
        0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzga
        hKNBOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G4QhH
        g3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRDnDC
        0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzhACccDcIRjgbhCAc44WgQjnA0
        CEc4wAlHg3CEo0E4wgFOOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyE
        o0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFo
        EI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAjnewzn
        j7OATor8JCvKziik/yz1j7KsfNVe+unJg6WyU3azpZ+W1vPj407/KNkt01670zvsLz0467f38WTU
        vrnzamP4p8Oi096+8mFF/n49H/SGX7iyvNx6sLSfdwfHvYs/DdduqZ2W6akcw74b5//7G84sldmH
        8tOmPFjqDY7fZMWl9rP12nv+P3vD9TpJy+HyveEf/mtp9JWXPvIfoy863eyyGG7Y+J9LG513nX4n
        7y0Ne2cHB9l+2XmXfbPvl1jf++ruZelxZFXP+k1tNf8ZWcd/TnEFX0dW8PUUV3B7v4ys4mm3qa3k
        5rPIOo56TW8Vt0OruD3FVdzZjaziqNf0VvFpaBWfTrkyJptF2s6i9fG8d8WDl5CFRfoxeZF2u/1k
        czD8z5CTny1zy1U4Izz+5/KN33ity9S+4Es2/Pr3rWfPd6748OPy8vIXlbj3Tb4a0cNIjg8XObjZ
        yGE9ksN6LXv6bpn3sjdFnr9NXqe9/awI7es3LWVvt7fb229A/OyHSBCjXjXs7+v5yfAsePw7vTXo
        ZqH9/aal7O/2d/v7bP+6/5a+TZ4ND8t/G/ka2tOvL2Evt5fby2/6vQ79qC/Nzq2G2/vuFg1uuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644Tar3P44Y3dS5CdZUXZG/P6z1D/KsvJVe+mnleUHS2Wn7I62
        YT0/Pu70j5LtbvoxK/rDjTnttne2hZs7rzaGfzosOu3tK59V5O/X80Fv+H0rKyuPHizt593Bce/8
        T4+GK7fUTsv0NLZh343z//2NNJfK7EP5aUsefIn83vP/2bvC/b+WRl956SP/Mfqi060ui07vcPzP
        peHmD/tlBwfZftl5l32l1xdluO9V/DU9ziIredZvaqu5l6XHkdU86ze11Rx6vR/COe44tRV9ehha
        zdNuU1vJnbQc/qsfWdGLrlPckcpBkXaT7bwf258udZ/aSr9M1rNOd/iHyCpf6jy9Hew2K7w9Ayu8
        cZsV3piBFV5/fZs1vtx7aqv8rMjSt+VRkQ8Oj0I737UFprf7/fYi2U7Lo9Ded9F3aqs7+qSsSKK/
        xVe6T22l/9kZNfeTv/f6ncNeFjoi+3yZqa3+67RfJrtZ2s97/3c/2SuyXmgLblxsahux1en3s37y
        6/BrxisV2YabloqdpUXW6eRxcfCkfBMy+VPfL54GhQ5ii+xdXiQ7eT9Upa50r/TFx4NuFvrKccdK
        X7a7vRL5qtNut/yiMy/H/2ys3Pgt1/tU2pbt5NkPsSONUb+K2GLUlqZ8uj/712hCe/+jfvvg+PFa
        aO+/6Fsp4J/z3r8Gy8vZSj9ZT4si7f2VRr79xsXmqRo0Yl43qlWDZvPb1WDYp2o1CBYDtWCeasHb
        w2b/r/JDqBZc9K0U8FZalKd7dbuXbObDXTq4R9683DxVg2bM7GbFarAaqAarVavB01g1eKoazFM1
        +Gv1Sftt+yRUDS76Vgp4J2/n3YM82cqGf81DlzuvLTFPFWA1ZvNqxQqwHKgAy1UrwHrwMqQKME8V
        oPnn+17vTawCXPStFPBGJzvMk9202+68S4vQpeJrS8xTBWjFbG5VvD7QClwfaFWtABuxCrChAsxT
        BXjfevuo8f5xqAJc9K1WAYrsffKPtDhMQzvile7ztO+vxTxeczXAvj+dfX+19dejPxuxqwEXfSsF
        /LJT5P2jTrKVlv3BcV6GTgFuWGh+6sBO7B7BTuV7BI8CxwCP5uYewc52jJpKMJFKsHZ0VJz8Fdop
        PvWteI+gn50cJS/Sopt9jN0duLLAPFWARszlxjycBdR0HcD+X++VwN6H9+/LN7Erged9K+7/WfI6
        jw29+tR3nvb6Zszg5lwc//vdX8j9vv/vtYN/n4TGKH3qWyng5+VR2kuevw+OurzSfZ72/tWYx6vz
        cNTvN38R9/2jw8dlYy02Luiib7V9v+jsJ88GRS8ry9DOf6X//Oz9669jA8qNCpwsNHv/bY74VxvN
        tUbwiH/ct9rePzjMelnyrJvuv32fdbuhCvDZMnNUBUI+V6wBgaP/RsWj/43d5FmyHiwElzrPIrxr
        D8eEnqCZhy95GgrnadVUQsPAni59B2OqVx+1Hn/4Mzam+rxvteslg+F50MagHb1aern7/NTMldDe
        svKs4jWTwJFTs+KR089bw0K4ETt1+tR3NuEtatWspzSrmWd18PhgrVGshp7p+9R3Ek+hbe2fHGVF
        8FG8z5eZn+rZCAndeDb715xOK+J6bNjJp76zCU/1VD2rV8/W/pu3x6uhy2af+lZC/0vWKY/OTr0j
        33ql+xyN09sNDTnbrVgznwRq5pOJnKc/vc15euUzwnvD50xd3ZzImXqv3H/UfxI7Uz/vW20/TN91
        2smzrCjOnl+MzZJ001LzU0WboX2nWfXI83Ggij6ewyp6b/hUUVV0ElX036t/HR22/gpV0Yu+1e48
        psN/7r9NNgd/HaehM/frS8xP9Xz9IjTR0YvZv1c0PBd/Mfx/0fP2cd/ZhOe8XeWsXjnfPDrsP34U
        OoP+1LfyyPrR/HlZNzqs/rz3HN1bD+306y9m/z7Ry+fDQ8hnsYr5qe9swpvKMVo9NTO0Lc8cb07q
        amfzsH/0thm72nnet9pO0U0/lnlvWAoHobp5tf8cjUwO7fw7c3CsOaqGPyQb8dI57jyb+NROtXMy
        tbO91mu0jv8dqp0XfatdM8vSXrKT9g5jh5xXus9P5dx4Gdq4l7N/jXN8HLlxi2POjVmFp26qmxOa
        Cefx46N2O3aH/aJvJfSb6Zuik3WTrf39btoJXeT8bJFKK3A46HZD9XPccT5my67lOXizZS/oKMXD
        o/0/jx7FRime9602SjErio/J7qAsgyMUr/Sfp/2/nvmx6ziCMh/mgj4Pv3bw+FFwRtyLvlXnx+6k
        vTx5MdyrsyI4M/aVJeapAtQzJ3Y9RwDmxF7ECtA7OdxvvjkIVYCLvtVOwLrZh7TXzopkfdDrDRuO
        Yi+dunm5eaoG9cyPXc8cGarBQs6L9+bgr8P3+7F58c77Vgr4RZH29jv9/fwWI58+X2aeqkBNc2TX
        clbwIlYFXqgCczVP7pMPa8f7sbOCi77VbjN29o/Sop28TI+P89h7ED9bZJ5qQD1zZdd0ZdBc2QtY
        A56sNd83jmMz5V30rTaOLzt9FOSg2escj95/0Wvnwy0Jjen7wpLzUxFqmzW7lqOCmiqC+fPqnUHr
        4P3a4VpsPoOLvtWuFAw7D/fl5EUnK4rQ1PnXl5inClDTrNlm0FQB7jqD5p+9xuP3sVnzL/pWm0Ov
        PRge4+fJ1v5hloUm0Lu6wDzt//XMn13Hk/n2/wV9e16v3T9qxubQvOhb7W5h522WbHfKMnhl8Gr/
        edr765k/uxm4ItBsOf6393++R5fv/jpYO34X2vsv+la9IpAfZ8mvo4V6wQsBlxeYn/2/phm0azn2
        r+m9mebPrnXv/3B00Hp/EHvK4qJv1ZFC+8k/0v6/B9lfwXFCl/rP0b5fw7zZdbw15+etZP0Wcxiu
        T2AOQ7NmmwlhZivm20cn/94/Cb3151Pf6m8aXk/7ZafbzcPvGv60wPzUzHrmza7jeOnsQd1bPJz2
        wwSeTqtp5mxPp6med62ej/f/XHsXrJ4XfauNRMuK3unNo/W0KKIV9IaF5qeK1jR/dg1XnFtnhfGH
        2LDUy73nYQ7teZn9b3G+ZGGOQf9sNlrB97Zc9K32dN9Rfpz2k82ic3AQe8T3+hJzNI6vlrm0a3t7
        S73vHzCTtrP3Ga6c7/qHj960YzPAXvSt+P6B0XPO6920CL5/4FL3+amZNc2cXceZ+y+nh5CxsQ6X
        Os/FzNk1ne3Wc2A7H5eJF+jNLWuHb9vRN7ec9a34rsB+2endYg7YK/3np3bWNG92Pe+7Wr/FvNnr
        5s12vLnYVfPPslU227Hn8C/6Vn87/U7eT/vhd9OPe8/RvfVa5s2u8z0tt3lNy3zMm+0tLWrmHZ9R
        /OuvftGPvWvgom+1vTAfHHbTfvI6i81ddrX/HI1HrmfW7Brq5unR48YtjjTnZs5sR5qq5p3e0PK4
        eXJwchx7Q8t532qX+vMyLUYPZr9Nj/MydF/9s0Xmp3bWNG92DXfVz4Ybrd/mjQPV7wuZOdvYpFl/
        48DRydGfjeAbB877VnzH1VEv2cp7Zf4xjb3l6nL/Sl/dTXv7WRGqnhdd52Pe7FqehDU7ziJWgEbZ
        f/ThMPa+pou+VZ+Fy44/JqPBMif9PPo03NVF5q0O1DN/dh3PxqgDCzpTXqv35s+D97GZ8s77VjvW
        S0fDPv7Z6XY76XFob7y+xLxVgZrm0F6kmbFUgXrHiv251nhSxJ5VuOhb7RJjejye8S75bdgvdEnl
        82XmrRLUM392TXNkeJ/OYs6RtfbkfdkOzpF13rfy+69PjpLd7EPwhTrXFpi3KlDT/NlrgeOBtTmZ
        K0MNqLUGnLTevP/3v2PHAxd9q5l01Ol2TpKd/DC4M15bYN5qQD3zZzcbgSOBhjdrqQE3jDc5eNs/
        fvckNjblvG+14VppP/uYvE7fBy8PXu0/XxWgrvmy63j2znx5Czpb5qOiV7x7HJst87xv5Rmz8n6y
        nnfHJ/rRabOuLTRvtaCembMX6j6BWlBrLfh3/+Dgzz9D168+9a32HP7HIu9lyS9Zt/sx9BT+lf7z
        VgFqmju7lmsCtV0ZVAPqvSrwdvXPfjtWAy76VjwjKLrDn/aNdHB4lBXlx9hZwfVl5q0W1DOTdiNw
        NNBwNKAS3DRfWfN979FfsTODi77VRvLmx1mRJzv5/lFo/ODV/vNVAeqZS3uhzgbMpV3vTPoH7x7/
        1WvFZtI/7zuR59Y20l4niz0K8dkic1YF6phVu4arg63nydPRxDHRiQ3PO8/+hClmNfT8xR3fRXCw
        1izL2HO/F30rjrfqtT8mm0XaK2NDrS51n6+6WdPM2nXMCbuXPBv+v1jhvOg7F/Nq11Ft5uWhMpXz
        NpWzXR6/O4yNV7/oW21Ww07xdjQ5dvCm9JXu81U5a5pNu6aZDU8f5o3ObDjuPA9zaZvZ0MyGd62e
        B4dvm2tvYmN6LvpW06jXHr2i5Wn3XVqk7dgrsK8vMmdj++qZU7uGq3cbu8mLW8zY9WICM3aZU9uM
        XTNdQR8dloeN8ihUQS/6TmJu2JdZUWRFeovZYS+WmK/6WdP82oGR0Y1G5aPQYUUMvhjroq/ZtR2D
        LvTzZY9ajT/frMWeLzvvW/Ha5+nA0LSb7JzeFY5dAL2+zHxV0Zpm2g48adpoVZ7D6+loVsPgFF7j
        vvMw07YZvByH3n3+nr+O1g4OgvP3jPtWHouXvBj+RxYehnfRfc7uvNcz53ZNtfN0SsMfotXzvPc8
        zLutfqqfd57xZG3/Q+9NcMaT877V0HfzXj9P9vJuFrwOenWBORvFXMv827W9WXDjFm8WNP+2+bcX
        unYeNoqjow+xY8+LvtUOKI6KTr/MT46yItka9PLQWw1vWGi+amg983DXMVvUFN7OWtMs3GqoGnqn
        Z+vfPR7dXo89W3/et9rbssqjtJds5ydZ6G1Zl3pX+tq8LINF87znXMy9XdO8GubYW8w3mHw4OHrT
        iB1BXfStdkl7sJ/2k9Erl0OXti/1nq+9v54Zt+t5dvZpcO9/au+fr72/3zp69y72fuGLvtWO7bLe
        n2eT52btXrKb9sq0FxpK8oUF56sm1DT/9mqgJqyaa09FuOEI//1+++DdSexs4LxvtdPjTnaYJ0+7
        B2lsPMTV/vO1/9cz63YdzzWYf38x9//e297x26PQk5mf+lYcVdrtDE/wR6/Zir6M59oS81UDappz
        u5Y3cr2I1YAXasA81YA/D1ffH3+IjSy/6DuB+Xa3BkWRfozPt3vef772/5rm265lTh3nAAv5ZMna
        wUHrQ+ytxhd9KwW8meXFYXaLAnBtgXmqAHXNt13TOznNsLmYb+PrP/l3u/8u9ja+877VzgPS/be3
        eyfn1QXmqwbUM892HSN71YBFrQFr+40/e+/+DNWAi77VrgWmx3kv+a2dhw4+Lveer72/pjm2a3kP
        Z03XAOz79Y5KL//95M2bD7FR6ed9K75x48P7rNtN/pnnsXf+XVtgvipAPTNrN5cDVwGWzaytAtw0
        b/6HotVrBOfYH/etFPA/04+9LNnIer1OaFe82n+e9v965tWuZxxATe/dNK92vSOD9g+OyvexUcEX
        faud/3eOjz8mm503b0L74ZXuc7Xv1zGbdg1PUoxnOHh2i9kQnplL27O8C33F5FHjz5NHsdm0L/pW
        mxN2ePSTlUfJZt77K+1mocfRPl9mnupnPbNq11FBW3vDqvjsh+D108u9zaxtZu3FraL7jw+b7f3Y
        taeLvtWuPXXK/aPRtaT1PPS1V/vPU/WsaWbtGq48T+FJ3rrm1fYkr7p5l3F7b9eOH7+NHX1e9K12
        9Scd/nP/bbKdtv//9u6+t20jwQPwVyG8f2wPmwSxHb+kwAHXOG23QHNXtLnt9ZrCoCXaoi2RCkn5
        JYv77kfqLbaTbEaSpVrOgwJtk99wSM4jDl80GqbdbtDveD5YZK1G761kRu3Vzcf1Ivz2fVx4HebU
        dgevD523Dy23jk77Z2G/h56WXWzsY5Gc5MVV9GsnrYImRLi1wDr1nw9qRu3hvXj4i13+dhdvdjGr
        tlm17/tVaHHZaZ+EvdllWnahpv8ubSfd6FVc5UE92Y3i69R7rmYm7VWMGdn5dtwfhr6KdVrabNre
        xvqA+8693bfZbius75yUXey0VVzFWfQiLYImAbleeq2+c1/NPNorGG8zupIMf5XLpPA6zKLtqtNV
        57w9587J2XZ/O+h3Q+/LLvYwq5N3krS5jiwH7aBHn7eXWKsRyyuZRXsVM5eYRdtKXHXe6A977877
        p2GzwE3L3skzzx/j3ixPPIfF16nXXNG82SuY62H8DfrBDN+2H5g3W6/5gN97dfJ2bzfwOee07IKj
        lLK8GET/GZ/FJ/FFHDZQ6dYiszdZ0BPYIkmi+CTJgiYOu176vo/RvJPft/hFyl3MStPv7RVvL8Jm
        pZmUvYuZ6V7leZHMMC/duPxDOtK2dgPuy3bvwWxSjrQ7ONKenz4/2WmHzfswLbuQ/W9xOeikRR79
        lpedNOxpyofLPKgjbn1mb3LM3cW7qLd6x3tbYc8vp2UXfA9DWkY/JnkWh333c7P8g7qODBgvtL3l
        7PZAjrS3l8flTtjZbVp2IfsfzpsvTQdVNwl65cmN4g/qnLaSecndr92TmcSf7+yePw+bQXBadrHn
        X/lR9FNcJd2g52DvCz+oc9n6vA3MUXYX83ScleenF2HXjdOyC36u46yVlq08+qVK+p0kCxt0+ZGl
        HtRxty7zbTvq7uCo6+3snJ09D/uF8rTsgr+0G3Sjg0FyHpdhv7K7VtxzEee3tf091nnr7OJd2FXk
        tOxiT/2TsnnL3HFcRq+Gr5vbLN4OwiZW+eSinpa4i1vT98G9e1a8PXsb9j64SdkFj7/j4+jXuDpL
        w64sb5Z3LzfzuJ6X9T+h43rGZZfTykHH/KJj2VeyktWM/V58uPyDmav2Wb/T64e9tXJadrHR33H3
        PG7nRfRfp0ng6O9bSzyoq/IVzFgx7n1ezNBTvdBTGTN4n/qpt/3drf0qbMzgtOxiI63Tbn0IVnn0
        OjmNwzqqDxbxHdTMPdXBDGOlDz4zVvr+X4k8nJW4pnr/Vq9qp3e09SzsDWCTsoudJrKqk2dX0Ysi
        HgR9o3FrgQd17xcw4nJ71xXVF3pF5Xe/k3cPtXd3z1phz4enZRc7D3XiopuU0U951goaFn5rAd/G
        eEL1hTyhWnhPHkovdXna71xc7gX1UtOyi485/Ef8LvSrq5vlH9SVVMCsLNsLzsry8pe61/ku7Erq
        fdk17qOCJjRYi/kMFu4IH0of1a7Kd/122Fvfp2UXfONjVXWSi+hV3k2zsJ+z3lrC9+p/6twn9//o
        fjh3fPqpcd9z1n+7v30S9jvgadnFPkSDskqz6Je8yoM+TteL66Fmnpe+6XVeBk5LPy6rh3oIt5QP
        Zszi9v752X5YDzUtu+AsnvXBHf1crydscqOb5R9UH7WC2Ys9kVrbJ1L6qMl7055dvt3rhM00PC27
        4N1e0VwWvRzU/03CbvZuLKCX0kt9Ib3UHcxQ/GB+aVVkp1uXJ2G/tJqUXexjFBfpoIx+y9thP9e/
        WV4vNUcvdTDDGISDNX9yvh7TghuDMEMf9a7Y324fhf1GZlp2sQml86vom6LVCeuhrpc2K91cT8wP
        ZnhifuB51P24ijLqfDz77LPs3UnnKGym2knZRcdIlUn0U1KE/ojv1gJGnBvJ+YV8r2eM1GQMeae9
        s9UOm8lmWnaxXqoZRRD9klxWedBqb5Y3e818Y6T+Nssgqb8ZJeUN0fernyouqovTVtBVzfuyi/VT
        cfe87nh+GwR1Uu8LG2k+87v1Dpo7uMBX643LrvHv9h7ODaUn5tM+53h/Nyv2wuZCmJZd7O4jL6Pv
        kqIIexp1vbQ5ENznfSm/2PPL4ums2qfl0X55HDYD96TsQo3/uulvslYSvYgvq7Bu6oNF9FXGH/j6
        8Mv6Zq846bRbR2GjD6ZlF+sPkm56Gf0cZydh05jfLP+g+qj9gD5q/w5magm/njpY5vXUevwi1/XU
        Pfzl3vb2+VlvO+yXe5Oyi31Wi7Ss8qO4G/1v3MuLoN/ufbiMb/nm+m3MwQy/jTEWwViEe9VXnZ5d
        tsrTnaC+alp2sbFScdaOu93oVZ5V+VVQV/XBIr7rm/lJ+ov6n+8Cn6SPy65xT7WSlazk60TjESbz
        b170LovzsDlbpmXv5i2ov8RlfJbO9BLUySKeUnlKZXapL6yn2nv+9mK7COupJmUXfDN6nEU/pllc
        JGHvaLhR3riEueYTfjHDfMIvzCfsNzL36kn62faz817YbMLTsoudHq66dadz0Px4OOx3fDfKP6g7
        voDrqO2dO3mSfjDDk/QDT9LNiXCf+qiLtzutcidsBPq07GJvZyiSk+hVXIaNP79e2n2e3xm7hvqy
        rqH2dzut862wt85Oyy72SU2yLC2jn/P6QAzspD5YxLd8xniao/PLupLaP3vXutgLG+E5LbvYfOdl
        HLeib4pekrXHr95NwyY+//iC5u00T4KxCV/W2ITe2fPeTjvsG79p2cXeIpoUJ2keHcRZ3A17kn57
        CW9q0E95TvVgrq68zJ6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAmoEZN+1AT
        UKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoCagBo1
        7UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoaj
        JqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCagRk1ATUCN
        moajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMmoCagRk1A
        TUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2agJqA
        GjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2a
        gJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmoUaNGTUBN
        QI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2oSagJqBG
        TUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ETUKNGjZqA
        moAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZNw1ETUKNG
        jZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAmoEZN+1AT
        UKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoCagBo1
        7UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoaj
        JqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCagRk1ATUCN
        moajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMmoCagRk1A
        TUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2agJqA
        GjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2a
        gJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmoUaNGTUBN
        QI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2oSagJqBG
        TUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ETUKNGjZqA
        moAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZNw1ETUKNG
        jZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAmoEZN+1AT
        UKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoCagBo1
        7UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoaj
        JqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCagRk1ATUCN
        moajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMmoCagRk1A
        TUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2agJqA
        GjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2a
        gJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmoUaNGTUBN
        QI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2oSagJqBG
        TUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ETUKNGjZqA
        moAaNQE1ATVqgnuk9sdIrl/k/aSo0kbvnxtlJ0mqH9obX28+e7RRpVU32fh64yDv9dKyE/2SVFWa
        nZQbj0blXl/1m/j7n394Wf/VSZG2f7pRWZFfHOSDrF7h1s6jjVbeHfSy8V9s15u20Y6rePiRqQu+
        nPz/Zz5JG1VyWV3fweul/tEsO9yNqqg3dPzHjfF2b9SFk+PjpFWl58nnin6q5eZZ/+i/AWsfF7zL
        db9K4ixw36dFgw7peTamGGSHdfGAbZmU/GRTZIPeUVJc25rRZ/H1t//zuv4s9uOqLp/Vf/EfdR23
        KvnEKn/tJFlUdZKom8QngySqN6GMjq6itCqT7vGjKC6jOGoVeRZ10yx5En3b61dXX0dZcp4UT0L2
        acEVLE2lSnvJ4bs8C/qIXit8JzYhG/jfrw9CNm1YLMz6da3Q7EnU7EmUH0ejz1sUZ+3mT+0kbjcG
        ZZDrDJUtzbAdX5WHddd7WK87ZJtvll+Z5F7Itu2FKv44Oo6afYn63fgqaUdpFjUIJ3EvKaOySvpB
        goEVLU1vuJaQDR0XXJnXfshG7Yd6fT9szDiqkrg3bOeyaeY4KludpD3oJtFFEvXisyTIbIbKlng+
        64a5jQuuzC3NyirOgs6006Jhhn/PL8YHRVwk44MlyOsTCy7X5vA4L4J9RoVXZhR3u1HwgX+tcOjV
        TNrqjBu8Ll1fd+Rlc8lR7+eTqDljFUlZDSnGH4DAS5jZa13eOS8p05MsrpL2YSdtWj/oxPfhQisT
        vwqzvgpXfl13fvU1ZHOxEb38e/TV9pOdfwu7Zvn4gkuzKuNuXKRh+/++7BrL/NR0cMW4s4vTdvTV
        5mYYzaeWXJpNK+4H7f2o3MpMqrQJw+5JRiXDz2BxfVd1Mbp0OEmqsrkFi14M2vX/N639pG7v6Ne0
        6kRZfQ34qP73JDxKs3YZfLpbdC1LE+/GZfOU47ATF72QnblZfo2Pyhdxc2V/Omi6l6gV13fa+UVS
        REU8fK4VfbX35FnYQRpY0fLOfVdZ3Etbh82H6/CkiNtBN+8fW2plmlkesolNqcC7iWb7JzcAR1fD
        Jyv1Hdxfm9u1uKiXbA6panjQFXlVw+RZ9NU3T7bDgBepfXk9dV7HWbu+bQ++cPxgkZV5bz4N2b6m
        1Cx3j/mgah6qxMM7iPz4uPlvq7kQrS9l6k6qvkwe7/Gj0e3g5u7W42bPozKJy8Zo/0ngefhu17e0
        z8R4u4bHdNAn4tYCK/s8BH0cns525ZuOHqiOd6m+B3n6dRQfNWbVRd6kx/WqZrggDq1vedfJSXNG
        Oewm2UnVCbpYvrnAyjR3QjZuZ5ar5ebgGu1NdJTUt+LJkOI4zeLu8Fr4qLm1rA/FqpOWUS/OroKv
        puepeWnCw9XOAHyz/Jo+qX09be+0nBPys1UsTSzu94v8PDmsmkuCsKc1t5ZY22us18MdiC7itIrq
        A2d43LSG3waX9QVP4PdeAZUs3e4izQIfEN1eYm3tfh3uwKPoYvjMLj6pCZpvEq9Gz16bIG6uXudm
        Xaz+pYkfXdW3qVnQc4Np0RV+y/xTJy7rlhpeP17lg6idN/8pRt8Al4OmJcuvo7LfLFM34bCNw050
        81W8xKezrbTRPuw0WxH2aPbmEqs7120Fney2wp8w1ds/kqjvG5KiuQ+odaIqj+KsbJ4TxNFkZwMf
        Js1U4fJM07KVF+3DuuB54OP2W0us8EhrLhjS9ugqIRl+mftytDHRaGNG7dmLr8bfZNRXEqOBGcGX
        I/PWvsTnA+/72LCHA9fLr9jm+sr/Wk6br1m4btlghM9Ws7TWzpKL8rBVn0GypBt06r5RftWtPVpv
        85ltzsjNtjSn7iSL+vnw4W59Sqjqc0R0lNc3u/lZkoULzFP18kYzFXWXGLeaB3Iz6Xx8uT9Xqajb
        r/4Y9+rr0XI6Hqzub66ik3zUqE3n0zT4vFgzrWEl/dYsZh9fboVm30T19dR5XH14EORV2rrWpPX5
        OS3qfYl6SVnW18pBXovU/vkBvjsfDvCtrzPqk9XPw8Eqs4/xffr01iDfzbkH+d71Fd5fxrs2HKnQ
        fLSHD/rqc/Joex/VLdgM0RteUNXHxEXdfxXN6IBmKObZ6HFR2Un7/aQdVfFRN3Bg4DLWGnYM3n37
        fV/vZn2Z072qe/b6wqad1vteNIM+8qgqRl+PJJdxr99tHqd1m32p4vE+/CVqHsA194LNQ9TwcZVL
        WOmf1Xq/T74r/CNsx6+X/7O2udVJWmfRv0dvNjY3H29uvdkI2/SPLHb3e6BGNapRjWpUoxrVqEY1
        qlGNalSjGtWoRjWqUY1qVKMa1ahGNapRjWpUoxrVqEY1qlGNalSjGtWoRjWqUY1qVKMa1ahGNapR
        jWpUoxrVqEY1qlGNavzCa/zMnBq7H86p8WtetJu3qs0+n8at2TS2VvrKvCovroJemDcqeJevrPtm
        NCtGfjycwC7KL7LhpCdpFTZnyicX/jzf3kfeeVjFVTIH3uaCep+aDXbUlCHzxo5Lhk1ksxk0V/e/
        nsrhX03SUwVP53MfNrnsF0ncHpIfpkFTSd5eImwX3mzEj4fLPG5mi3s8mlm+/TgfVI+TZmafsDk3
        QmqZpxGSsLdvjMqF7vBm6D5tzr3ZrSKpwjZ8VDJ00/f3kv2tpP1sf//53u7O81bonnxsuTl2LMmq
        0DfoTIuG7VrwzOyzb3Tz5pDQdxK+Lxu22dmgGzbv3rDcHBvfvNRxOPFS6Isxx4VDP1ChH6A5PzCt
        bt46C+p3RwXvSavnF2H9zqhc2EYfx90ySHFccI7N7seDsFWMC96T1i6rQdiHZFzwnny24/Is7FMy
        Lhi22b8HTc/1+x/zfUCKvD4bh231+7JhG/7P/wuptSk1x4ZneRV22hkXvAdt3U3isINxXPCeHIyD
        rB00Cfyo3D1o59Hs02HvRJgUvQef6OO8O3xfVxl2IzUtfA82vZf0Au/MJyUDN/rNRhb3kjcbX7/Z
        +K6+EIt+yJqXwUejVyO/2Xj0ZuMqiYs3zTyfW3v1n/rNfPPD4v20nzQ33cNC9d3HSfPXT+v/n0xJ
        XtZ//v2P+i9G78OY/OksSfrl4eR9vfXfDk++dVDfUjfrPmzHV8MVNGt8/PTZ46ebw1WM/rpZQXPr
        Ma2u1Yl7/Xpt9Z+bA7D+m6P88rCZDXq4yqZ883bSN81ziPH/Hw5n5hyuY1hzfct0mB8fVoMim9Ra
        F0uK8+H7vcrJos2t9aAbN9s3XXvczpsO+337jD/vk2UGWSvPjtOiNywz3NOwjwmXP8Flrr67TMLe
        uDwpuYT+e/TP/wO/WXWT7J4lAA==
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+zdbVfbaLq3+a+ixT1rzYtKqsHGJKlXO4GEpCpUsYHu3jXTtWYpWIArxqJlOQ/V
        a3/3scEQICQ5QUZ+yG/uPd0drku2dPwPndbDpUv/WeofZVnZX/rp//3P0kmRn2RF2cmG//zPWcOr
        9tJPKw+Wyk7ZzZZ+WlrPj487/aNkI+u/XXpw1mXv48moaXPn1cbwT4dFp7195XOK/P16PuiVSz81
        lh89WNrPu4Pj3vgva//7vw+W2mmZnn7/sOfG+f9+l3YH2dlqDfpZ8bxXZkXWfpEXx2k5+tQy+1Be
        /Gv0KZd6/WO07OkmlEWndzj+59KLtF8mr3q94Z+S11l6OPzjcLns4CDbLzvvslss9b8PYms18/3+
        GPW8B9SN5cajH5Nfhwv+lJRHWTI0on8yxJxsd06ybqeX/RhBH/mU0CaE1vn1KOhi0Psp6eW9LPmY
        lZF1vGmpya3TaNs/ffqDpN/p7WenLIZ//P/SMulnZTkys9NPsuOT8mNkle/woZPbou102Of0y7rh
        XfDzZa4JfrHcmzzvjv9xkHb72Y0f/lmn2Nbd287ya5a1+0lallmv7OS9WITXFonu8ZH1+X24fYF1
        OO02ye/9NQ9tej7Zb/2tSMrhL1jSCe3ul3tPci1eHQx3xjd5+2OS9vrvsyKUwA0LTXSd2qGVaE+0
        4OXl0fCfP8ZMOO87/Paz/7t523uD4zdZcYnF2RHL3vP/2RsesZyMdqOiN/zDfy1N6SfWBtgAG2AD
        bIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbAB
        NsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgA
        G2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yA
        DbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbA
        BtgAG2AD5noD/jjbiJMiP8mKsjPakP8s9Y+yrHzVXvqp8WCp7JTd0Qqt5yfDHsmLtNvtJ1uD7rDn
        g7OOe2drvLnzamP4p8Oi096+8mlF/n49H/SGX9kaft5+3h0c98Z/WFkdruvScVYcjgle/uZ+mRbl
        Tv7+Va+dfVj6afnBUtZrf/r3yrjH+ukHfvrjsNPVP62ONvArH7xy7YMbN33w6ucfvPaNz21c+9zm
        hD63ee1zVyf0uavXPrc1oc9tXfvctQl9bii3R59/7pNJfO6TG0RrTEKIO6xw6HPvssIh0+6wwqHP
        vcsKhxS+wwqHPvcuKxzaN+6wwqHPvcsKr1374EcTWuHQ5968wn88WGqnZXr6+zH8rdk4/9/f+GG+
        /mP44HKvf4yWPf0pLItO73D8z6W9LD3+aWnYNTs4yPbLzrvs6x2jP8SR777hBziwIjctNfHDCP1m
        q1/kuPQuCr7O0sNBFtoBLrp+aaVDX/gi7ZfJq15v+Kfk7BMj333TUl87BL8Did+ztAhxGHe8JYWz
        k4LxPxvLjUc3ftPnvb74NRPe/GfDcnKSFm+TX9PjmA/Xl/jKCt2+Gm4PP/jWxfBsoa8R+0LDfe1d
        W4fFj3Ggl3tXIrmVllk+ZFL8a7C8nLXT0M/KDQtNWLGNzrtOv5P3QjAudb5DoPe0b/z3IO12yo+3
        2z0+LVR1D+llg7JIu5Fvv+g6Q3vD5lZ8X/jUtxKx50XnbfJymETkOy91nrBAO9l+XrRDG37RdSKX
        lyIrt/xwObJip90mdc1rknB3h8CG/wzR/dT3O98Xdzr9tzEfzzpW/GXvDfu8S0dfE/tRv9x/0sV8
        0D7MylgJP+96W+1//fvWs+c7V8T/19L/9a+l5R+X/8+/lrb+tfTFXfPKAeBKa/nbR4mjTnX9EG7n
        77PYQfJ5z6q72T+fP/0l8n1n/WZoB9vI3sWOc077VWPU6SW/5u9DmM67TlqM9GORd7vJXl6m3Zgg
        15aY0i72JHAe9qS+s7CN7CAb1r6gOed9q+5ku7+9frXxr8HwfLMR+hG93H2Gdrlng063HSzsZz0r
        URse4Ke9/awdPBkY9724d/iNm4h3vJSZbBZpOwtf0LzoXvnkPfS7fmdd7smY7Vd76y9f/bqZ7O49
        ffEiVLauLeGCpX53vUD7YOKnctt5P3ZwFr9lMPmV3B3dBBpdyN3ulPtHWRFa5RsWmtoGPD0MncWc
        dpvaSm7uhC6z7ExThL1Q8ntTXMWXO8nwZLQcHqlGVvVy76mt8otOr50VoZsq455TW9XfY/v+71Pd
        23eHh27Fx5Cp455T3OeT9azTHf4ltu9/6j21VX7168+RdT3tNrWV3BiE9qfTbvd2drO7vRKScNSt
        0qH8XpG9y4tkJ++H9s4r3SvdFF0J3BJdqXjO9kPobO2HalvS+vaGtG5/JjRxrVdWHjZCTo07VkHS
        /DaS5rSuAbV+jAT2Y6uaek9Dx4xL9+zFPZan2LWj7UbF8vRz3ju9Q73ST9bTokh7f6WRL75xsUpG
        R5RuVixXoWpVbTsCF0AfzUCxajQeNkOGjTtWQbL6bSSr0ypWj7+9bo+nLN2sF6pmrFA1K4/CKcqz
        sTS9ZDMf1pvg+M6bl6tUqgJCN1en/PO2OMdVzebD1ZBj445VkKx9G8na1O6tBW6tOab6aqlajZWq
        1Yqlaidv592DPNnKhn/NQ8NCri1RqTwFRjk0l/93uven7ntfrK88ra4+bIXK07hjpXP6wCn9tMpT
        paO86d4UnZXy1IqVp1bF8rTRyQ7zZDfttjvv0tiluGtLVHI4cNjRqHhxYCO0UdMsTyEhXj795feQ
        Emcdayt5rdWHa6GSN+5YBXPgKubK1AYUVlk3JW9Uy9ZiJW+taskrsvfJP9LiMPbwxpXurmrVUez2
        fvv75sv4oLkr3WsrfGvDehYydtxxUS/xu2pmGNJnY0C73ZOsFxsuOu5qyJEhR9/ZkCODgwwOMjho
        1gcH7cQGB+1UHhz0slPk/aNOspWW/cFxXoYuFt+wUKULMpG5Ex5NfaDQbFxKuctzNNtnj4WECFz0
        XdTLxJXWbdquzcZVk53Y2KCdCYwN6mcnR6NJLLrZx9iooCsLzPpl4vt7yip8xSN8rWNp9i8SzXTZ
        iQxKbFQdlLjgY312YmN9diqP9fk5z5LXeezQ+lPfmb9QO+WDoHu5xHoHjYYn2XtZrx08Hz/ruqh1
        qdoYLIdDp+VmNVaVqg7reV4epb3k+fvgOf+V7rN+gnaPD5zPzLRAc14qViKHMCs/ttxx/trmvQ5t
        3+vqE6XtJ88GRS8ry+BcaZf6e+yr+uiKSdWjubknuxopD6sL9NjVfU1i8tvuq71Xv/2abL9++vvz
        nd3QrdfPljGxh34mMrnVSo4mKI2s5Vk/Ywe+eoodOrme4gpuh3yc5n3IikOI730Fqx/J3r+FnTKJ
        z59yufc0h4vcYo13EpO+LNi4jqc7oTPg025Gcsz8SI57elDt2tn74DDrZcmzbrr/9n0WnB39s2Uq
        nfUHzkwbsznOfAp53dv1i0l/zX3MUbPSCs5Rs9KawxW793suc38/aCN0RWNjd24v8a6ECtVK1Ur1
        8yDtJRuDdnRozOXula5BBq6LNlfmoNTf00Oa0/g9qYhr8tV07WEjNFRj3LHWFVuJrtiKh+UrlKet
        UFXamtsy3wjtdY1nk5m+cWv/ZDRNct67xRyOl5aZ+fHZi3NsX8eWVL0LNvnp3FYfNkN1ddyxznnm
        GmvBeeYaa4t7XF/P3dmFL/q7oZOX3d2K+/cvWac8Ors2E/m+K90rlfrAHF+NJ0r9uMCGrq88/WHR
        ju6bjYfN0LWSccf6VmzlYTM0FnPccWGnR4gU+8c/upDzDZ1Ce16z8nWI9F2nnTzLivGremNjJW5a
        qlLpD8yp0Xis9Nda+qtuy+Qr7Fp0LtS1r86FOvkVaz1cDT1VMu64qKW/2vTfyv7ww1+H3hz3+kXF
        fXs7Hf5z/22yOfjrOO3F3rF5dYlZv2Eb4lgVYy1fUssPV9UtuYeZZWPTyk7uPeILWZLvf8aBhb/s
        sh7aN9ZfTGC+gWRYZbNudLKB895uqPqSey3FrYet0OHtuGN9K9aMzj7erDz7+CxfX7//CUpfPg8N
        CX4+v89Rh4r8TtUiv95NP5Z5b1i5B6Eyf7X/zA+SrGdoYS1jZ+ZiFNDkJzdvPlwLlfpxxzpnXW+1
        grOut1qmzFDqv7zThZ4P26g66dRGlvaSnbR3GDugv9LdtfSFGoc5g2Ph15rRydybX53MffKFfi24
        YuOOBkkuRKG/r/kMXu2tv3z162ayvfPb7vbz9b3YjAY3LOUZf/3MaWBOg2kFXmTvkt0sDQ7CvtJ9
        ek8+nxTB6eLOe05tVVf+FrrfdNptiivZiK1kY4or2YyRPO12p3O8Cc56VUuDbbSNttE21r2N9UwR
        d8szqy8v7IRDPydYTrCcYDnBcoI1qROsuZhJ7Hs4IvuuD0dtvI238TZ+vPF/nAE4KfKTrCg7IwjD
        H4ajLCtftZd+aj5YKjtl9/TNoUX6MXmRdrv9ZHMw/M/hT9Fpt72zX6fNnVcbwz8dFp329pXPKvL3
        6/mgN/y+VuPB0n7eHRz3xn9YGd01XTrOisMx+8vf2y/TotzJ37/qtbMPSz8tD3/Aeu1P/14Z91g/
        /cBPfxx2uvqn1dHmfeWDV659cOOmD179/IPXvvG5jWuf25zQ5zavfe7qhD539drntib0ua1rn7s2
        oc8N5fbo8899MonPfXKDaI1JCHGHFQ597l1WOGTaHVY49Ll3WeGQwndY4dDn3mWFQ/vGHVY49Ll3
        WeG1ax/8aEIrHPrcm1f4jwdL7bRMT38/hr81G+f/+x4ut+5l6fFPoXm3zjpO8l11n/38Rl72/dky
        LnS6YHu3Z6Gz9HCQheS/6FrtIdi0Xyaver3hn5KzTww9FXvDUuPbL5Mi8XuWFiEO446VBkUuh+bc
        W/7arHsT3vxnw3JykhZvk9GF7BCH60t8ZYVuWwlfdLJu+5aVcLxMTWeKkQ3aOix+jOO83LvahJL5
        8emb3kI/JZc6T1iojc67Tr+T90Ibf6nznU6D72VP+O9B2u2UH2+3M3xaqOr+MNFXU9Zv/+ZW3P1P
        fas9A1BkZZmsH6Wx+zVXuk9Yop1sPy/aoY2/6Frb+P/lh8uRFTvtNqmZHyYJd3cIbPjPEN1Pfb/z
        /XGn038b8/GsY7Xpsw4Pi6zfH35J7K70p96TLuaD9mFWxkr4eddpvX738XLghaTDTnX9EG7n77PY
        IfF5z+98F9vI3sWOdk77VTyNKo6Hh7xFv4ydPn3qPWlJ0o9F3u0me3mZdmOyXFtiSrvbk8De9qS+
        nW0jO8h6/Szoz3nf73yHezbodNvB4n7Ws9rxZdpNe/tZO3hCMO57ltHl/5vohctkeA7czsKXLy+6
        V1Xn3t7jXs/Dirt7T1+8uNWDiuMlXKLUzxja2w2hHN3yGV263e6U+6M3loRO3D5fyOjar15w2Qld
        atmZpgh7oeT3pvt+3vW8Vw6PUIMv6L3oPbVVjr9P2MuEF+xlwptD/7JONzhA/XJvrxae+VcL726H
        3rh02q3anbf0TdHJusnW/n437YSezfhskUq3QwMzbjVaMzpv3gRniazzZbjBtySuVH5LYqVJdu57
        Us/Ie1TWqr5HperL3Gb9lVnbjViZalS9sZ0Vxcdkd1CWwbckXuk/6/O93dNrTWqexHb35dNffg/p
        cNaxzvcENhvB9wQ2G4s759lKpOStVC1593ZxcFZKXjNW8poVS95WWnTSXp68GJay2Cne9SVm/bis
        8o/j4hyVNZvRdy81v/rupXt/jdB9v90u8G67qb/da9YL1GqsQK1WHejRzT6ko4tKyfrgdHjuUXoc
        YnvjcrP+FmvF6tJbgaLvhVit/F6I77xYLfrpYytWqlpVh8wUaW+/09/Pb/FGts+XmfXTyHt6XdoE
        J8iv830Ga83g+wzWKpaowCueVqZ2yldl3eqRbtZL1FqsRK1VLFE7nf2jtGgnL9Pj47zXjo3WvbbI
        zF+Iv59XDkzjOte/Bo3lRiN8teu8e30vIFiNvoBgtfI8/7P8gsb7n+d/AneXplYCv9NBSc8G3e5J
        1osNHh13NQDJAKTvbACSoUKGChkqNOtDhXZiQ4V2Kg8V+jkr/jVYXj5o9jrHebKb9tr5u9jzI19a
        cuHfw3b7I767PAmzffZgR2hlL/ou6k3uRuQmd+PH1oyaMSOv642N69mpPK7n6bDzsBqMZvAoijx0
        nHttiVm/b3SPz0rN+qUYY2EWfCzMTmwszE7lsTDP24O0GO70W/uHWeh37toClSx+EtD4yawWiald
        0LyDTsMT2r0sdun7oqsbN2rTF4rOaqw2VR0Gs9V5m40eVCyD95Wv9q903T3wE9ZszdspUP2TF8z5
        LY5K6+ZsZ1jkXodK4evq10/y4yz5dbRQL3jZ5PICs36mc0/vep/gz+KkapGjiMmFPvvvOL/6Tr27
        vIfP6/f0M3WI1+9N8c5y6KR6mu8HDPk4zXt9FX/o7n0Fqx/F3r+FnTKJz1hyufc0h2TcYo13EtOs
        LNjYiVu9adFoiVkfLXFPj9p/9iDufvKPtP/vQfZX8MHdS/0rXaeKXAxqzuRsBVP4knu6CTrZL7mP
        GWBWmsEZYFaaNa/YanTFVhf3gm61Z6xClyK3Qtcft+b2ku5KaK9bqbpvbxTZ+2Q97Zedbjc0euXa
        ArN+SffeZs6aQh2+p8vTkwY2+aq6+jB2X3/csb4Vaz1sxH6Hzjou6kxk91/uXz4Pnb0+n9ty3whV
        kEbVEvJiuCmngw/X06KIlvwbFpr14Uh1lf16vuaeZu6Y8OXBiU961nzYDD0YMO5Y34qtPmyGjvLH
        HRe17K9EXvmzXM3KVqjwt+a38O+Gbsfu7ladfvIoP077yWbROTiITZJ7fYlK56qB2/jNlTk4BF+c
        izozV+6bjYfN0GQ64471rVjr4Wrod2jccVEfOGhFHjho/ejCzjd0Cu3ezar79y+n8wevd9PibeT7
        rnR3Uae+w+65+EWZfE1de7gaOoQed6xvZsDGw1ZoxcYdF/XY/lGk2D+qWuxf/hK6rPPL3Bb716HJ
        xV6/qDowe9AvO71kOy2z2OPsV/ov/AOoU5x6cApH9lW3ZPI1tfWwFTqAHnec1Fu7F7Iw3/+zMgt/
        BL4e2kPWq+7sz4vOfrKT99PQcLbLvRd+VpGZqfq1HOJX/ZLJzy07PHYNXWoZd6xvxVoP10K/FOOO
        U5sH+L5f7XTvU4BuhC47b+zO79PToSK/U7XIb+SDw27aT15nsdc6Xe3/nb7WaRrDWmoZKDl7Y2da
        aw/XQmNnxh3rm963EZzffNxxYZ99j1xoabqq/q0iEno+bONlxT18Ny/TYjQB4Nv0OC9Do2c+W8TY
        GbdS77m2NqNTpze/OnX6XM/pPtPH97W8unWmBk3e19wGr/bWX776dTPZ3vltd/v5+l5sdoMblvK8
        v37mNzC/wbQCL7J3yW6W9mPXEa50n95T0CdFcEr2855TW9WVv8UezPvb6lRXMvacy98aU1zJZozk
        abc7ne9NcParWhpso220jbax7m2sZ7q4W55ZfXlhJxz6OcFyguUEywmWE6xJnWDNxaxi38MR2Xd9
        OGrjbbyNt/Hjjf/jDMBJkZ9kRdkZQRj+MBxlWfmqvfTT6oOlslN2T49ayryXvSny/G3yOu3tZ0V/
        +GN02nHv7Pdpc+fVxvBPh0WnvX3l04r8/Xo+6A2/sdV4sLSfdwfHvfEfVkaD85eOs+JwTP/yN/fL
        tCh38veveu3sw9JPy8OfsF77079Xxj3WTz/w0x+Hna7+aXW0gV/54JVrH9y46YNXP//gtW98buPa
        5zYn9LnNa5+7OqHPXb32ua0JfW7r2ueuTehzQ7k9+vxzn0zic5/cIFpjEkLcYYVDn3uXFQ6ZdocV
        Dn3uXVY4pPAdVjj0uXdZ4dC+cYcVDn3uXVZ47doHP5rQCoc+9+YV/uPBUjst09Pfj+Fvzcb5/76H
        C657WXr8U2hKlrOOk3xj3Q0/wJGLDTcs5XKny7Z3e0Y6Sw8HWWgHuOha7QHZtF8mr3q94Z+Ss08M
        PTF7w1LjmzCTIvF7lhYhDuOOlUYSL4ce3V7+2sPbE978Z2m3e5IWb5PR5ewQh+tLfGWFblsNN4vh
        yUT7ttXwYqmazhlDc7kfFj/GkV7uXYnlr2l5lPaSZ93hD8RRWrRj9zGuLzNhxTY67zr9Tt4LobjU
        +U6nx/eyb/z3IO12yo+32z0+LVR1D5noayvr3xc2t+J7wqe+1R69ST8m68PPKWL3na50n7BEO9l+
        XrRDG3/RtbZnA5YfLkdW7LTbpGaImOiR9BDY8J8hup/6Vt0fX77ajL0Z67TfDO2JO53+25iJZx2r
        PYF/eFhk/f7wS2L3qT/1nnQZH7QPszJWvM+7Tmt210ZketfGcm0/gdv5+yx2eHzes/Lh4N7Ob79u
        3uK98lf6z9DOtpG9ix3xnPareHJVHCcvOkW/jJ1Ufeo9aV3Sj0Xe7SZ7eZl2Y9pcW2JaO95KYP6h
        lZXV2na8jewg6/WzoEHnfb/zI81ng063HSz0Zz0r0drulPtHo0sTL/L9Ye/Q2dbny5xldvn/JnqR
        c3h6nLaz8KXOi+5VVZrAE83TGYl7/pji7t7TFy9u9WDjeAkXM/Uz5vZ2Qy5HN4hGVfG0PIZviHy2
        kNG4X70QsxO6BLMzTRH2Ysf8032373reK4dHrcGX+170ntoqx99F7EXEC/Yi4s2hf1mnGxzQfrm3
        1xLP/GuJd7dDEzeedqt2PT0/6iVbwzqWf0xDF9Sv9J/5yZfuZ8KiCc4uWefLdBsrwZfpNhb4vSv3
        PxloZelm/BVb27Grt9uNqqVp2Hb8MRm9Oesk+JjZZ4vM+rvTFahPr/drPGyGzBp3XNgCVctsZgtf
        pJqxItWsOiViOnrT0z873W4nPe7HhpFcXeI7nZ7+6qtvAm/HqTjV6Munv/x+i3uPl7vX9x6n5sPV
        kLfjjos6oeP9vwF74cvfaqz8rVYsfzvp8b8Gy8sHzV7y27BfaArfz5epdJQWmfC5NaNz+E6jCIbL
        X53vNFp92AoVvnHHRZ2+/P4VuMebt7NS+lqx0teqfOWsn50cJbvDVQyenF5doNJxX+CcrrE2ky+S
        qPmHfu+3v2++jB/3Xele32slVoNvbxh3rII88O7wlWmVv0bk1LdR9dS38lT5s14A12IFcK3qIKmj
        Trdzkuzkh8Hb+tcWqPQjHriC02zM5CsV5vHaXJ1vGpjlAlXpVZYLXpy+0wFOzwbd7knWiw1NHXc1
        mMlgpu9sMJNhR4YdGXY068OOdmLDjnYqDztaT/vZx+R1+j54Y/9q/0pnDoHjy+bKjN5dmN4lj7s8
        s7N99shJCMZF30W9p1XPmykX/L7WTmzs0U7lsUdbabGf94fHRN3xrarQZB+fL7Tw44+qV6pwjVqa
        /XEMs3xvaTVSgFYVoG8UoGasAFUdV7T3sch7WfJL1u2Gzguu9p/1e0v3+Qjp1EYD3UGn4Wn3XtZr
        B8/Qz7ou6rjHem7+PA1d/5rj+rQaq0+rlU/giu7wWGcjHRweZUX5MXYSd32ZSi4HfmwbM3t4NHNn
        ePN+flVP+Vj44TPrr0N78uuK5eNlPpqTLdnJ949Cj51d7e+pjoq3SSdWlyZ3d3Tu79zO0JlPPa8y
        vMsbDL24UD+TqHhx4RTvi4cON6b5ZsWQj9O8U1lxYPC9r2D1Y9j7t7BTJvG5Wy73nuaAklus8U5i
        wpkFG/lxq3dUGusx62M97ml487VNyAeH3XR0za/Xybqh/fGzRWZ9tMfT0DWhpz8sTfnK9cx8SdUz
        5fuYG2dlLTg3zsra0mJO2lPpUYT7nsQ5cG13peKl3dbz0BNYz+f20u5KaL9beVb5kfBe++NoNFev
        jD0Nfqn7dzqf2BS+pJZCX/UQY/JzDA3LZOgG6bhjnZMfNVrByY8araWFvUwfmM+m4nQ2rdCjG629
        uS3zjVD9aFQtIL90irfJeloEB3Bf6V6pzEfes/doHsr8fU0qMoXTvJk7om+0opPJtb46mdzkV2zt
        YTP2C3TWcVELfSsyXKNVdbjGy19CFyt/md+H/UM3YXd3qx4t9tpF9j552n2XFmk7NMvTZ4vM+qCN
        0BtBXsxDNf4+L+I0gzPn1blKrYerocs3446Levnm/udc3gjVwY3duS30zdD+1qx6UPrzoF92esnL
        rCiyIjYh/LUlKh3bR8anN1Tge52ga8Yv4TRXHzZD1+rHHeubw7DxsBU65Rh3XNTnOBzZT6Tgvw4d
        j75+Uflq/emzqmk32TkdYh27ZH99mUouR8btt76Dq92zU/SrX5qafHVdebgaukA+7ljf3I3Nh63Q
        io07eq/KnUt+6Abty/m9QbseKvnrLybw6F7yYvgfWfipvYvuM1/o6xmLU89F9XpuEFT9bZx8qV8L
        VtRxx/pK/drDtdAR/rjjol7OCQy0eKLUf/2wO1Tqd6qW+qfdvNfPk728mwWv2l9dYOEn2pqdQ+55
        GFl0LxW1Ga2odV65j61V1bnYZ/oyzr1Pzf/zVuj68tbcFvmN0LNmG1Untlo/Kjr9Mj85yopka9DL
        /wodnH6+0My/haeOEjkXw2Xm87h+UpPIz/Xs9rM8Juf+L+HMVMm/r1kSXu2tv3z162ayvfPb7vbz
        9b3YPAk3LGXmAP3MlGCmhGkFXmTvkt0sDY7wvtJ9es9TnxTBqenPe05tVVf+FhoIfNptiivZiK1k
        Y4or2YyRPO12p7O9Cc6jVUuDbbSNttE21r2N9Uw8d8szqy8v7IRDPydYTrCcYDnBcoI1qROsuZif
        7Hs4IvuuD0dtvI238TZ+vPF/nAE4KfKTrCg7IwjDH4ajLCtftZd+aj1YKjtld/Tz8Fv6NnmWfkx+
        G/389Ic/RKed9s5+mzZ3Xm0M/3RYdNrbVz6pyN+v54Pe8NtajQdL+3l3cNwb/2FldD936TgrDsfk
        L39rv0yLcid//6rXzj4s/bQ8/PnqtT/9e2XcY/30Az/9cdjp6p9WRxv3lQ9eufbBjZs+ePXzD177
        xuc2rn1uc0Kf27z2uasT+tzVa5/bmtDntq597tqEPjeU26PPP/fJJD73yQ2iNSYhxB1WOPS5d1nh
        kGl3WOHQ595lhUMK32GFQ597lxUO7Rt3WOHQ595lhdeuffCjCa1w6HNvXuE/Hiy10zI9/f0Y/tZs
        nP/ve7jYupelxz+FXit11nGS78O79uMbWInrS7jE6VLt3Z63ztLDQRYS/6JrtfmG0n6ZvOr1hn9K
        zj4xNAHRDUuNb7xMisTvWVqEOIw7VhoBvxyaz2/5azP6TXjzn6Xd7klavE1Gl7BDHK4v8ZUVulUV
        3B5+5m1q4Fn/ms4NQ2/RPix+jGO83LvaAztpUXzsDveSwyI9Dg3Bv7rAhIXa6Lzr9Dt5LwThUuc7
        nQDfy57w34O02yk/3m5n+LRQ1f2hlw3KIu1Gvv2i6wztBZtb8X3gU99JvJ11Oy07p1N1rOS3eD/r
        laUmrNROtp8X7RCKi661PQew/HA5smKn3SYzDH2ycHeHwIb/DNH91Lfq3vny1WbsnVqn/WZov9zp
        9N/GTDzrWInSr/Ea9uulGjbRcj5oH2ZlrIifd53a+x6WIy98WK7tp3A7f5/FDorPe1bdrXb3dn77
        dfMW76i/0n+GdrON7F3syOe0XyVm/+z0kl/z95Fvu+g6aVHSj0Xe7SZ7eZl2Y8JcW2Jau9xK4NG0
        lZXV2na5jewg6/WzoDvnfb/zY81ng063HSzxZz0r0drulPtHo0sRL/L9Ye92yPfPljnL7PL/TfRi
        5ujlMu0sfEnzontVle7thdD1PL64u/f0xYtbPbo4XsKlS/2Mqr3doMrRbaBRTTwtjsFbHzcsZLzt
        Vy/E7IQuwexMU4S92LH+dN8DvJ73yuExa/BFwBe9p7bK8fcWe2nxgr20eHPoX9bpBoesX+7tFcYz
        /wrj3e3Q2zVOu1U6lH9eHqW9ZDs/Cf3KXe498zPo3dckozXPLLP78ukvv9/iatnl7gv5Ot/IG5Om
        NtFQ5BUBa1VfETABtWf85V/bMde3GxXL3+vBftpPfsmKUM2/3LvS2JCAwo3mjM4XfWUtA0NcHt2z
        hMGX0AZfmtj46ksT7316yXu/FB65Ej518Wa9ODVjxalZdTLFrPdnejwasJC1e8lu2ivTXujNVV9Y
        sFLJCtxDaazO5AyVNR+v7f32982X8eO1K91rfKXgw9XgWwVPOy7qXMCrkeO11R+nPb/rrBfE1VhB
        XK06/LGTHebJ0+5BGnud09X+3+m7uefxeG119WErVJ7GHb16SGn6Qs1pxUpTq/LrRbudtJf8nB/1
        gpOeXF+iksOBF5c0nszkW6SncXQWPi6r84URq9EXRqw+rPp2hshZ4OK+naGyyLNe8tZiJW+t8lD8
        fvYx2RoURRp83drl/pWuAEcuATdn/2S02tHYwtw8qPMtBbNc+uo5Ga0s9tTK33c6hOrZoNs9yXqx
        oa/jroZLGS71nQ2XMrDJwCYDm2Z9YNNObGDTTuWBTZtZXhxmtzg9ubbArF+OuccxIBOd+ObZ9tlj
        J6G1vei7qDfgK70kzdigs9LQiFWQqmODfk733yZ7R/nxSfSK7tUFZv2N8vdZQcLXJsJXJZZm/+ba
        LBeeSne5ankr58yXnWas7DQrz/FznPeS39p5cIKfT70rFZzHAUEez+iF94kesAxPVPeyXjt4TnvW
        dVHvP1e6WupmzKgcrMaqRtWhMVvph/dZt5v8M8/bocsR1xaodDsmMKVJc3lGxylM7TbKrH2xQ5nv
        ZVDM+uvQLaDXVeesST/2smQj6/U6oYp0tf+sD1beCB2dTfFm5fTqi6OhBbg3W88LD+/ynkOvN9TP
        RCxebzjFO9+hiwPTfP9iyMdp3ousePR07ytY/Rj5/i3slEl8/pfLvac5ZOQWa7yTmLRmwcZ23OpN
        lkZzzPpojnsaJH3ttmrn+Phjstl58ya0L17pXumyZuAiWLM15ZtmM5PSPd1gnfBhwz3Me7PSCs57
        s9KqecWa0RVrTvGprXu+ZhMYiVVxINbL56GDmedze7l4JbRrr1Tdt3/Jer2sPEo2895faTf7K/Kl
        ny+j4N/n1GfT+ZqKvyyTr61rDxuh27rjjvWt2OrD2HX8ccepPbt279McRZ6kOu1VycxW6CGN1t7c
        lv5GaN9rVC39W6fTPHe7yXr+ITR24Ur/WR/2VMuR8eIc41cdETT5yeNaD5uhhxbGHetbsebDRujk
        Y9xxUSfdrOe52Z+3QlcftuZ34oDQzdjd3apvVkmH/9x/m2yn7U63m8ZeJHRtkVkfWn9vk29OoR7P
        xc/X5CfIazxshuYkGHesr+ivPWyGLuyMO7qw48LOl9QN7drNqvv2ZpEd5sXH5J9HnTJ0c//aApWK
        fWQ8WcPVlppPJGbuOv7qysPV0CWdccf6fodWH66GLumMO5pYv1LJ/yVU8n+Z25L/OnR2/fpF1XP4
        TjvrJltpGRsZd6X7zD+JslDlfi5uQE++3LcetkJVddyxvhVrPmyFrjWNO1bZWSrNRXDfV/Ajb8mu
        uCO3Qsf3rfk9vl8PFfv1qsX+WfEx7SXPOkXomdnLvWf9GZ9FqsH39LzSjB/Xt4ZlMnQZZ9yxvhVr
        PFwL/QKNOy7qrdr7nwJ14Y/pd0Jlfqdqmd89yo+yzugovT9ohy7bX1/iO30BwxTq8FzcGJj8PMIr
        wSnUxx3rW7HYWjUX+Bbtvc97tvC3ZzdCT51tvJzQ1frX6fFtrtWfdp/1Od0XZyTOXHzJzE4UP9cz
        2M/y1Cz3//KOmSrz9zVHwqu99Zevft1Mtnd+291+vr4XmyXhhqXMG6CfeRLMkzCtwIvsXbKbpcH5
        c690n97T1CdFcOr5855TW9WVv8UeQ/nb6lRXMvZIyt8aU1zJZozkabc7neFNbk7Tehpso220jbax
        7m2sZ9q5W55ZfXlhJxz6OcFyguUEywmWE6xJnWDNxexk38MR2Xd9OGrjbbyNt/Hjjf/jDMBJkZ9k
        RdkZQRj+MBxlWfmqvfTT2oOlslN2T++I58fHnf5R8qLIsmR4fNgr+8Nfo9Oee2c/UJs7rzaGfzos
        Ou3tKx9X5O/X80GvHA1ubzx5sLSfdwfHvfGfGqPJ5ZfaaZme4h/23Tj/3/dwxvxi5/nz5Onm81/3
        ktM7i8G52m9c7Oy8/kv/dy+rfIdp5r+6uBM8J3jeVO5N5V6CPdlpqOM/Aaqpauq9Dd7bMPfvbZiL
        OfDvUMwjR8ix7w7tBrvblWed7OXFIPk1fZsepu/T2MST1xaZ9emG63hLXbVBvzP5vGnNb6r8ykHQ
        DL2GYfgFyT/T8m2nF3sPw5X+lXaUwIv3mivfwePRMzQTbD1Pxlcf7X/Pe3jsmbt5+2X8edDtpL1k
        K8+L0FH91f6VHvMNTDnYWJvJHWRyMyeGtmLvt79vhs5nxh1n8kmwST12FJkcrHU2Odhc/NYOj6nf
        pe28SH77Mws+a39tiVmfIXdxfm9reai0lili/NpO5df297Q/OOoUefJ73j/qxHb3z5eptMMHJtNt
        PJnRI8YJ/u5OeQPvee8JvOri8dz8Qm52usPVLvNkL/szje0zny0y6/PRmEnAOeldfiUjR8OjTpP7
        pdwJ/VLuVP2lfD3o9JPXWd5LY3MNXu1f6RJU4FJeszHlneR+ftdm/NyvrmusNb0F8WmvPMp7H5Nn
        RToIjem/tkAlyQNHT801532L9vKVmf9Fi80eNm+/Zq/ejSbCHZTdLPQm7yvdZ/3QtfIe+F3eLwzc
        51qZo9+y9aO06Gb9ZDvv7YfuI1xbYNYvabhnOHtb4hrmVH7LnuVvku20zEIDbC91nvVhARO4plDt
        RtDLp7/8/q9BYzn2Xucr3Rf7amZ0tts5+a08Pbr7R/rXvwejt9gHjwYv+lfajQJH183VOSj9VV8c
        /J1NIbsReihqY/d7uo5ZffRwzNQi7e13+vt5sltmJ0dZbEDdTUvN+ozLdYy1iZ41fYfXRiN7UGMy
        42Jqepno1hDIUfY+2cq7nV5szPa1JWb9NoC3UMzg2OdZP6uMjcGft9/J7XTQTdYH2bs09qDe5e7G
        w0z5t3HmzyDrHDVa06/jxqBfdnrJbl7moQJ/ubvfRZd0b/1utdArNF8+dw458d/Gn7P+vwbLywdp
        P9ka/Y9spYheO/riorNeAup4mrHaL+ZMX9N197PO3+JnRdYrk53hNxT92ItxL/ef9beg+6F0ljrN
        e5/zNX9cFa4TqHiNUMVrVL82V4xOJzYGw//OYpfmriyg5i1UzXsaugDw1DPiqt48V72NtOgM+snv
        eTs2jvNqfzWvtseDjNeew/HaKt7sVbyd/GPytNg/itW7y71nfWqQxbnGXM8RnlkJJn+NWcW7zbXU
        0CC23d3qTzL0s2Q7K6KTn11bYOEf1/m+xpx4ksF57eLXvNF4uWQ3+1DGXi52tf+sD0xdoBHp9Ux7
        Ucux3syPSXdmu9g1L+2+Gxax3wehgvep86wPNlycC2y11O2a7ly8/CU0euoX1e47q3avQwcOr6se
        Ofyc95MXWVHEruNd7m120cWaZcbMac5oF7/e7Y2qV28/S56lH8pY0ftsEZXPTeGFq3vx50TVvjmt
        fS+ybudDspP2DmNztFztX6nqBeYdbjw2f5HjPXduv6O6tx6qe+tV69560emX+Zu0m/w/6XFehGYM
        +HyZWb9/a9zK7N3L+N6ejVT9Zq/6DY/f2mm3m2zlvTL/GCp+ny0y63dyF2dcby23i2up4rN/ZyNS
        +1bVvjmufRevSNpN++nbzq3eqnS+iKt9ZiB2tU/tm1jt2wnVvp3Kd3YHaS953emlRRZ7V/OV/kaz
        eCbNDHkq3jxVvI2P3WEJWx9NJBB7CvdK/0rnuJGrKC1HR2ZbMXpPxZtcxdssssNkK+3Hns643NtZ
        reM793JVvIlVvI2XoT32ZdUDlKzX6/STnXy4qcGy99kinsQ1+7txy+rePNW9V/003U+eFsdZrz2e
        r7cTe0nUzQua6dtoFme7auA81cDdrDjs5Ml62ku7sXsa15eY9XfkqXqO/IxjmZHKtyANlQgxhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjF4MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjEGIMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMY/BgDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYgxBjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        4MEYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjEGIMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYzBgzGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        gxBjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGIMHYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjAGIcYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwBg/GMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxCjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMHoxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGIQYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxg8GMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjPmWMX+cWXNS5CdZUXZG5vxnqX+UZeWr9tJPjx4slZ2yO/q8
        9fz4uNM/Snb3j7L2YPinB2fd9s6+bnPn1cbwT4dFp7195bOK/P16PugNV21leWX4eft5d3DcG//p
        8XCzltppmZ76Ouy6cf6/v6HxUpl9KD/BefAlCnvP/2fvCoP/Whp95aWP/Mfoi043uiw6vcPxP5c2
        0o9Lw47ZwUG2X3beZV/r9sVo7n8lyyy2lqN+U1vNp+9jMM/6TXU1h3rnRRZd2fPeU1vll/lxaGXP
        +k11NeNkL/ee2irvZMMu77J2ZIU/9Z1eJejsxyrBab/YkcLN33u25uN/rtz4lde63PaXa+Pp3vMr
        ED4O/7+Hx8cP2+0v0rjylatrq48ef3vNzrp98Qc3gn2zGBaBF2m32082B8P/jETw+TK3PxiIrNtu
        mfeyN0Wev01ep739rAit3U1LTfIohnmTMe+39G3ybCjSb6NVDSV7fYn7sW49Pxke/I393hoeJ4bW
        7aalZtG6xrezbUzHuicx656od/NZ775389S7aVjX/Ha2zalY93g5ZN2w29zWlFndK1h339ZNs6bM
        8lHA/Zu3Gsh3OuatxMxbUe/mr95979apd9Myr/XtfFvTMa8RM6+x2PVusc8uvnf7ZvWcdnHr3dq3
        c12bjnHNmHHNxa53zFtU82b9GG8xzywefTvbR9OxbjVm3epi/sIu9r2K7926Wb5LtthnFIF7UU+m
        Y95azLy1xf6VXey6973bN8t1bw6P7yZryoyOakcCCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBA
        AgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJ
        JJBA4vsm8ccZjZMiP8mKsjMi8p+l/lGWla/aSz89frBUdsruaPvW8+PjTv8oWe8O3vSHG3raZ+9s
        2zd3Xm0M/3RYdNrbVz6oyN+v54Pe8MtWlpdbD5b28+7guHf+p7Xhmi210zI9TWHYd+P8f38jnKUy
        +1B+2owHX8pk7/n/7F3J5L+WRl956SP/Mfqi000ui07vcPzPpeG2D/tlBwfZftl5l32l1xc1ue9V
        3MvS4+TX9DiLrOmlzlNb4ZeD47SXbG5F1vdT36mt7nY3/Zi1k7RMyqMs2UvfdEOkb1xsahuxlRZv
        szKy3uc9p7aq63k3HxSRVT3vObVVfZ32y2Q3S/t5L7K+V7pPbaV3sv28aCfPsoO8yJLd/aOsPYgp
        /aUlp7YpLzrFkOjvWRrS5XLv6Sqzd/pTGjVm3HuKtaOXHmZFstvp7WexEnJlgWnqMfxXP+jGWdcp
        15IyLYad4sXkvP/0VjsfrkaarKdFFlzvqwtMUY5eOyv6yVbazpLhx8Ysub7M9I760jeh471Rt9h5
        TuRbj4f1PrQ/jTt+8YQjdiBwMjyDSF6k3e4QefSbb1pqgmdKoYKZtTuD41ClHPes9HX/59nzlcet
        jcj3XXS9dyJnvo//2VhuPLpx7T7vNX/ffz8OPfvbevLsbxvJ2X+f/f8v/vZi+N/Pkmc/nDY8iyQe
        +5xZ2U8nVqgOB8OPjazGuGMlAJtF+nG8IZvR7/18mZoFe50Wh8Fj0NOO1UrU07WV9ZX1UIk676pE
        zXiJWh+Vkx/O6sizH86qyw9/e5qsn5aX9eF/b4z+EEo9/lmzsKdOrEx10+EZUhFajYuulQDslnkv
        e1Pk+dvkdfy7b1qqZtl2j4cJhNb1rGO1crX84tHa2vNQuTrvqlzNeLl6Oqonp4c9owrz4rSoPE2e
        Dv972HJxkBTJPPpJs7KnTqxc5aOz1NB6nPeshOC39G3ybFh8fwt/7fUlFvzEb2VtrdVcDZWp867K
        1KyXqVEZOT8GenrpkOj8P5/eqlTd4tOmva9WuhuvYYaHSmgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQ
        jnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC
        0SAc4WgQjnCEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G
        4WgQjnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzgahKNBOMLR
        IBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOEAJxwNwhGOBuEIBzjh
        aBCOcDQIRzjACUeDcISjQTjCAU44GoQjHA3CEQ5wwtEgHOFoEI5wgBOOBuEIR4NwhAOccDQIRzga
        hCMc4ISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C
        0SAc4WgQjnDwEY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0
        CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyE
        o0E4wtEgHOHgIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGO
        BuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCE
        IxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIR
        jgbhaBCOcDQIRzgahKNBOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4
        wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISj
        QTgahCMcDcIRDnDC0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzhACccDcIR
        jgbhCAc44WgQjnA0CEc4wAlHg3CEo0E4wgFOOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISD
        j3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQj
        HA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgH
        H+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc
        4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEI
        RzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwN
        whGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4GoSj
        QTjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzgahKNBOMLRIBzhaBCOBuEIR4Nw
        hKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjACUeD
        cISjQTjCAU44GoQjHA3CEQ5wwtEgHOFoEI5wgBOOBuEIR4NwhAOccDQIRzgahCMc4ISjQTjC0SAc
        4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G
        4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4
        wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwN
        whGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQ
        jnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjnCEIxwNwhGOBuEIRzjC
        0SAc4WgQjnCEIxwNwhGOBuEIRzjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzga
        hKNBOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G4QhH
        g3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRDnDC
        0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzhACccDcIRjgbhCAc44WgQjnA0
        CEc4wAlHg3CEo0E4wgFOOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQjHHyE
        o0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFo
        EI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAjnewzn
        j7OATor8JCvKziik/yz1j7KsfNVe+unJg6WyU3azpZ+W1vPj407/KNkt01670zvsLz0467f38WTU
        vrnzamP4p8Oi096+8mFF/n49H/SGX7iyvNx6sLSfdwfHvYs/DdduqZ2W6akcw74b5//7G84sldmH
        8tOmPFjqDY7fZMWl9rP12nv+P3vD9TpJy+HyveEf/mtp9JWXPvIfoy863eyyGG7Y+J9LG513nX4n
        7y0Ne2cHB9l+2XmXfbPvl1jf++ruZelxZFXP+k1tNf8ZWcd/TnEFX0dW8PUUV3B7v4ys4mm3qa3k
        5rPIOo56TW8Vt0OruD3FVdzZjaziqNf0VvFpaBWfTrkyJptF2s6i9fG8d8WDl5CFRfoxeZF2u/1k
        czD8z5CTny1zy1U4Izz+5/KN33ity9S+4Es2/Pr3rWfPd6748OPy8vIXlbj3Tb4a0cNIjg8XObjZ
        yGE9ksN6LXv6bpn3sjdFnr9NXqe9/awI7es3LWVvt7fb229A/OyHSBCjXjXs7+v5yfAsePw7vTXo
        ZqH9/aal7O/2d/v7bP+6/5a+TZ4ND8t/G/ka2tOvL2Evt5fby2/6vQ79qC/Nzq2G2/vuFg1uuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjh
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGG
        G2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtu
        uOGGG2644YYbbrjhhhtuuOGGG2644Tar3P44Y3dS5CdZUXZG/P6z1D/KsvJVe+mnleUHS2Wn7I62
        YT0/Pu70j5LtbvoxK/rDjTnttne2hZs7rzaGfzosOu3tK59V5O/X80Fv+H0rKyuPHizt593Bce/8
        T4+GK7fUTsv0NLZh343z//2NNJfK7EP5aUsefIn83vP/2bvC/b+WRl956SP/Mfqi060ui07vcPzP
        peHmD/tlBwfZftl5l32l1xdluO9V/DU9ziIredZvaqu5l6XHkdU86ze11Rx6vR/COe44tRV9ehha
        zdNuU1vJnbQc/qsfWdGLrlPckcpBkXaT7bwf258udZ/aSr9M1rNOd/iHyCpf6jy9Hew2K7w9Ayu8
        cZsV3piBFV5/fZs1vtx7aqv8rMjSt+VRkQ8Oj0I737UFprf7/fYi2U7Lo9Ded9F3aqs7+qSsSKK/
        xVe6T22l/9kZNfeTv/f6ncNeFjoi+3yZqa3+67RfJrtZ2s97/3c/2SuyXmgLblxsahux1en3s37y
        6/BrxisV2YabloqdpUXW6eRxcfCkfBMy+VPfL54GhQ5ii+xdXiQ7eT9Upa50r/TFx4NuFvrKccdK
        X7a7vRL5qtNut/yiMy/H/2ys3Pgt1/tU2pbt5NkPsSONUb+K2GLUlqZ8uj/712hCe/+jfvvg+PFa
        aO+/6Fsp4J/z3r8Gy8vZSj9ZT4si7f2VRr79xsXmqRo0Yl43qlWDZvPb1WDYp2o1CBYDtWCeasHb
        w2b/r/JDqBZc9K0U8FZalKd7dbuXbObDXTq4R9683DxVg2bM7GbFarAaqAarVavB01g1eKoazFM1
        +Gv1Sftt+yRUDS76Vgp4J2/n3YM82cqGf81DlzuvLTFPFWA1ZvNqxQqwHKgAy1UrwHrwMqQKME8V
        oPnn+17vTawCXPStFPBGJzvMk9202+68S4vQpeJrS8xTBWjFbG5VvD7QClwfaFWtABuxCrChAsxT
        BXjfevuo8f5xqAJc9K1WAYrsffKPtDhMQzvile7ztO+vxTxeczXAvj+dfX+19dejPxuxqwEXfSsF
        /LJT5P2jTrKVlv3BcV6GTgFuWGh+6sBO7B7BTuV7BI8CxwCP5uYewc52jJpKMJFKsHZ0VJz8Fdop
        PvWteI+gn50cJS/Sopt9jN0duLLAPFWARszlxjycBdR0HcD+X++VwN6H9+/LN7Erged9K+7/WfI6
        jw29+tR3nvb6Zszg5lwc//vdX8j9vv/vtYN/n4TGKH3qWyng5+VR2kuevw+OurzSfZ72/tWYx6vz
        cNTvN38R9/2jw8dlYy02Luiib7V9v+jsJ88GRS8ry9DOf6X//Oz9669jA8qNCpwsNHv/bY74VxvN
        tUbwiH/ct9rePzjMelnyrJvuv32fdbuhCvDZMnNUBUI+V6wBgaP/RsWj/43d5FmyHiwElzrPIrxr
        D8eEnqCZhy95GgrnadVUQsPAni59B2OqVx+1Hn/4Mzam+rxvteslg+F50MagHb1aern7/NTMldDe
        svKs4jWTwJFTs+KR089bw0K4ETt1+tR3NuEtatWspzSrmWd18PhgrVGshp7p+9R3Ek+hbe2fHGVF
        8FG8z5eZn+rZCAndeDb715xOK+J6bNjJp76zCU/1VD2rV8/W/pu3x6uhy2af+lZC/0vWKY/OTr0j
        33ql+xyN09sNDTnbrVgznwRq5pOJnKc/vc15euUzwnvD50xd3ZzImXqv3H/UfxI7Uz/vW20/TN91
        2smzrCjOnl+MzZJ001LzU0WboX2nWfXI83Ggij6ewyp6b/hUUVV0ElX036t/HR22/gpV0Yu+1e48
        psN/7r9NNgd/HaehM/frS8xP9Xz9IjTR0YvZv1c0PBd/Mfx/0fP2cd/ZhOe8XeWsXjnfPDrsP34U
        OoP+1LfyyPrR/HlZNzqs/rz3HN1bD+306y9m/z7Ry+fDQ8hnsYr5qe9swpvKMVo9NTO0Lc8cb07q
        amfzsH/0thm72nnet9pO0U0/lnlvWAoHobp5tf8cjUwO7fw7c3CsOaqGPyQb8dI57jyb+NROtXMy
        tbO91mu0jv8dqp0XfatdM8vSXrKT9g5jh5xXus9P5dx4Gdq4l7N/jXN8HLlxi2POjVmFp26qmxOa
        Cefx46N2O3aH/aJvJfSb6Zuik3WTrf39btoJXeT8bJFKK3A46HZD9XPccT5my67lOXizZS/oKMXD
        o/0/jx7FRime9602SjErio/J7qAsgyMUr/Sfp/2/nvmx6ziCMh/mgj4Pv3bw+FFwRtyLvlXnx+6k
        vTx5MdyrsyI4M/aVJeapAtQzJ3Y9RwDmxF7ECtA7OdxvvjkIVYCLvtVOwLrZh7TXzopkfdDrDRuO
        Yi+dunm5eaoG9cyPXc8cGarBQs6L9+bgr8P3+7F58c77Vgr4RZH29jv9/fwWI58+X2aeqkBNc2TX
        clbwIlYFXqgCczVP7pMPa8f7sbOCi77VbjN29o/Sop28TI+P89h7ED9bZJ5qQD1zZdd0ZdBc2QtY
        A56sNd83jmMz5V30rTaOLzt9FOSg2escj95/0Wvnwy0Jjen7wpLzUxFqmzW7lqOCmiqC+fPqnUHr
        4P3a4VpsPoOLvtWuFAw7D/fl5EUnK4rQ1PnXl5inClDTrNlm0FQB7jqD5p+9xuP3sVnzL/pWm0Ov
        PRge4+fJ1v5hloUm0Lu6wDzt//XMn13Hk/n2/wV9e16v3T9qxubQvOhb7W5h522WbHfKMnhl8Gr/
        edr765k/uxm4ItBsOf6393++R5fv/jpYO34X2vsv+la9IpAfZ8mvo4V6wQsBlxeYn/2/phm0azn2
        r+m9mebPrnXv/3B00Hp/EHvK4qJv1ZFC+8k/0v6/B9lfwXFCl/rP0b5fw7zZdbw15+etZP0Wcxiu
        T2AOQ7NmmwlhZivm20cn/94/Cb3151Pf6m8aXk/7ZafbzcPvGv60wPzUzHrmza7jeOnsQd1bPJz2
        wwSeTqtp5mxPp6med62ej/f/XHsXrJ4XfauNRMuK3unNo/W0KKIV9IaF5qeK1jR/dg1XnFtnhfGH
        2LDUy73nYQ7teZn9b3G+ZGGOQf9sNlrB97Zc9K32dN9Rfpz2k82ic3AQe8T3+hJzNI6vlrm0a3t7
        S73vHzCTtrP3Ga6c7/qHj960YzPAXvSt+P6B0XPO6920CL5/4FL3+amZNc2cXceZ+y+nh5CxsQ6X
        Os/FzNk1ne3Wc2A7H5eJF+jNLWuHb9vRN7ec9a34rsB+2endYg7YK/3np3bWNG92Pe+7Wr/FvNnr
        5s12vLnYVfPPslU227Hn8C/6Vn87/U7eT/vhd9OPe8/RvfVa5s2u8z0tt3lNy3zMm+0tLWrmHZ9R
        /OuvftGPvWvgom+1vTAfHHbTfvI6i81ddrX/HI1HrmfW7Brq5unR48YtjjTnZs5sR5qq5p3e0PK4
        eXJwchx7Q8t532qX+vMyLUYPZr9Nj/MydF/9s0Xmp3bWNG92DXfVz4Ybrd/mjQPV7wuZOdvYpFl/
        48DRydGfjeAbB877VnzH1VEv2cp7Zf4xjb3l6nL/Sl/dTXv7WRGqnhdd52Pe7FqehDU7ziJWgEbZ
        f/ThMPa+pou+VZ+Fy44/JqPBMif9PPo03NVF5q0O1DN/dh3PxqgDCzpTXqv35s+D97GZ8s77VjvW
        S0fDPv7Z6XY76XFob7y+xLxVgZrm0F6kmbFUgXrHiv251nhSxJ5VuOhb7RJjejye8S75bdgvdEnl
        82XmrRLUM392TXNkeJ/OYs6RtfbkfdkOzpF13rfy+69PjpLd7EPwhTrXFpi3KlDT/NlrgeOBtTmZ
        K0MNqLUGnLTevP/3v2PHAxd9q5l01Ol2TpKd/DC4M15bYN5qQD3zZzcbgSOBhjdrqQE3jDc5eNs/
        fvckNjblvG+14VppP/uYvE7fBy8PXu0/XxWgrvmy63j2znx5Czpb5qOiV7x7HJst87xv5Rmz8n6y
        nnfHJ/rRabOuLTRvtaCembMX6j6BWlBrLfh3/+Dgzz9D168+9a32HP7HIu9lyS9Zt/sx9BT+lf7z
        VgFqmju7lmsCtV0ZVAPqvSrwdvXPfjtWAy76VjwjKLrDn/aNdHB4lBXlx9hZwfVl5q0W1DOTdiNw
        NNBwNKAS3DRfWfN979FfsTODi77VRvLmx1mRJzv5/lFo/ODV/vNVAeqZS3uhzgbMpV3vTPoH7x7/
        1WvFZtI/7zuR59Y20l4niz0K8dkic1YF6phVu4arg63nydPRxDHRiQ3PO8/+hClmNfT8xR3fRXCw
        1izL2HO/F30rjrfqtT8mm0XaK2NDrS51n6+6WdPM2nXMCbuXPBv+v1jhvOg7F/Nq11Ft5uWhMpXz
        NpWzXR6/O4yNV7/oW21Ww07xdjQ5dvCm9JXu81U5a5pNu6aZDU8f5o3ObDjuPA9zaZvZ0MyGd62e
        B4dvm2tvYmN6LvpW06jXHr2i5Wn3XVqk7dgrsK8vMmdj++qZU7uGq3cbu8mLW8zY9WICM3aZU9uM
        XTNdQR8dloeN8ihUQS/6TmJu2JdZUWRFeovZYS+WmK/6WdP82oGR0Y1G5aPQYUUMvhjroq/ZtR2D
        LvTzZY9ajT/frMWeLzvvW/Ha5+nA0LSb7JzeFY5dAL2+zHxV0Zpm2g48adpoVZ7D6+loVsPgFF7j
        vvMw07YZvByH3n3+nr+O1g4OgvP3jPtWHouXvBj+RxYehnfRfc7uvNcz53ZNtfN0SsMfotXzvPc8
        zLutfqqfd57xZG3/Q+9NcMaT877V0HfzXj9P9vJuFrwOenWBORvFXMv827W9WXDjFm8WNP+2+bcX
        unYeNoqjow+xY8+LvtUOKI6KTr/MT46yItka9PLQWw1vWGi+amg983DXMVvUFN7OWtMs3GqoGnqn
        Z+vfPR7dXo89W3/et9rbssqjtJds5ydZ6G1Zl3pX+tq8LINF87znXMy9XdO8GubYW8w3mHw4OHrT
        iB1BXfStdkl7sJ/2k9Erl0OXti/1nq+9v54Zt+t5dvZpcO9/au+fr72/3zp69y72fuGLvtWO7bLe
        n2eT52btXrKb9sq0FxpK8oUF56sm1DT/9mqgJqyaa09FuOEI//1+++DdSexs4LxvtdPjTnaYJ0+7
        B2lsPMTV/vO1/9cz63YdzzWYf38x9//e297x26PQk5mf+lYcVdrtDE/wR6/Zir6M59oS81UDappz
        u5Y3cr2I1YAXasA81YA/D1ffH3+IjSy/6DuB+Xa3BkWRfozPt3vef772/5rm265lTh3nAAv5ZMna
        wUHrQ+ytxhd9KwW8meXFYXaLAnBtgXmqAHXNt13TOznNsLmYb+PrP/l3u/8u9ja+877VzgPS/be3
        eyfn1QXmqwbUM892HSN71YBFrQFr+40/e+/+DNWAi77VrgWmx3kv+a2dhw4+Lveer72/pjm2a3kP
        Z03XAOz79Y5KL//95M2bD7FR6ed9K75x48P7rNtN/pnnsXf+XVtgvipAPTNrN5cDVwGWzaytAtw0
        b/6HotVrBOfYH/etFPA/04+9LNnIer1OaFe82n+e9v965tWuZxxATe/dNK92vSOD9g+OyvexUcEX
        faud/3eOjz8mm503b0L74ZXuc7Xv1zGbdg1PUoxnOHh2i9kQnplL27O8C33F5FHjz5NHsdm0L/pW
        mxN2ePSTlUfJZt77K+1mocfRPl9mnupnPbNq11FBW3vDqvjsh+D108u9zaxtZu3FraL7jw+b7f3Y
        taeLvtWuPXXK/aPRtaT1PPS1V/vPU/WsaWbtGq48T+FJ3rrm1fYkr7p5l3F7b9eOH7+NHX1e9K12
        9Scd/nP/bbKdtv//9u6+t20jwQPwVyG8f2wPmwSxHb+kwAHXOG23QHNXtLnt9ZrCoCXaoi2RCkn5
        JYv77kfqLbaTbEaSpVrOgwJtk99wSM4jDl80GqbdbtDveD5YZK1G761kRu3Vzcf1Ivz2fVx4HebU
        dgevD523Dy23jk77Z2G/h56WXWzsY5Gc5MVV9GsnrYImRLi1wDr1nw9qRu3hvXj4i13+dhdvdjGr
        tlm17/tVaHHZaZ+EvdllWnahpv8ubSfd6FVc5UE92Y3i69R7rmYm7VWMGdn5dtwfhr6KdVrabNre
        xvqA+8693bfZbius75yUXey0VVzFWfQiLYImAbleeq2+c1/NPNorGG8zupIMf5XLpPA6zKLtqtNV
        57w9587J2XZ/O+h3Q+/LLvYwq5N3krS5jiwH7aBHn7eXWKsRyyuZRXsVM5eYRdtKXHXe6A977877
        p2GzwE3L3skzzx/j3ixPPIfF16nXXNG82SuY62H8DfrBDN+2H5g3W6/5gN97dfJ2bzfwOee07IKj
        lLK8GET/GZ/FJ/FFHDZQ6dYiszdZ0BPYIkmi+CTJgiYOu176vo/RvJPft/hFyl3MStPv7RVvL8Jm
        pZmUvYuZ6V7leZHMMC/duPxDOtK2dgPuy3bvwWxSjrQ7ONKenz4/2WmHzfswLbuQ/W9xOeikRR79
        lpedNOxpyofLPKgjbn1mb3LM3cW7qLd6x3tbYc8vp2UXfA9DWkY/JnkWh333c7P8g7qODBgvtL3l
        7PZAjrS3l8flTtjZbVp2IfsfzpsvTQdVNwl65cmN4g/qnLaSecndr92TmcSf7+yePw+bQXBadrHn
        X/lR9FNcJd2g52DvCz+oc9n6vA3MUXYX83ScleenF2HXjdOyC36u46yVlq08+qVK+p0kCxt0+ZGl
        HtRxty7zbTvq7uCo6+3snJ09D/uF8rTsgr+0G3Sjg0FyHpdhv7K7VtxzEee3tf091nnr7OJd2FXk
        tOxiT/2TsnnL3HFcRq+Gr5vbLN4OwiZW+eSinpa4i1vT98G9e1a8PXsb9j64SdkFj7/j4+jXuDpL
        w64sb5Z3LzfzuJ6X9T+h43rGZZfTykHH/KJj2VeyktWM/V58uPyDmav2Wb/T64e9tXJadrHR33H3
        PG7nRfRfp0ng6O9bSzyoq/IVzFgx7n1ezNBTvdBTGTN4n/qpt/3drf0qbMzgtOxiI63Tbn0IVnn0
        OjmNwzqqDxbxHdTMPdXBDGOlDz4zVvr+X4k8nJW4pnr/Vq9qp3e09SzsDWCTsoudJrKqk2dX0Ysi
        HgR9o3FrgQd17xcw4nJ71xXVF3pF5Xe/k3cPtXd3z1phz4enZRc7D3XiopuU0U951goaFn5rAd/G
        eEL1hTyhWnhPHkovdXna71xc7gX1UtOyi485/Ef8LvSrq5vlH9SVVMCsLNsLzsry8pe61/ku7Erq
        fdk17qOCJjRYi/kMFu4IH0of1a7Kd/122Fvfp2UXfONjVXWSi+hV3k2zsJ+z3lrC9+p/6twn9//o
        fjh3fPqpcd9z1n+7v30S9jvgadnFPkSDskqz6Je8yoM+TteL66Fmnpe+6XVeBk5LPy6rh3oIt5QP
        Zszi9v752X5YDzUtu+AsnvXBHf1crydscqOb5R9UH7WC2Ys9kVrbJ1L6qMl7055dvt3rhM00PC27
        4N1e0VwWvRzU/03CbvZuLKCX0kt9Ib3UHcxQ/GB+aVVkp1uXJ2G/tJqUXexjFBfpoIx+y9thP9e/
        WV4vNUcvdTDDGISDNX9yvh7TghuDMEMf9a7Y324fhf1GZlp2sQml86vom6LVCeuhrpc2K91cT8wP
        ZnhifuB51P24ijLqfDz77LPs3UnnKGym2knZRcdIlUn0U1KE/ojv1gJGnBvJ+YV8r2eM1GQMeae9
        s9UOm8lmWnaxXqoZRRD9klxWedBqb5Y3e818Y6T+Nssgqb8ZJeUN0fernyouqovTVtBVzfuyi/VT
        cfe87nh+GwR1Uu8LG2k+87v1Dpo7uMBX643LrvHv9h7ODaUn5tM+53h/Nyv2wuZCmJZd7O4jL6Pv
        kqIIexp1vbQ5ENznfSm/2PPL4ums2qfl0X55HDYD96TsQo3/uulvslYSvYgvq7Bu6oNF9FXGH/j6
        8Mv6Zq846bRbR2GjD6ZlF+sPkm56Gf0cZydh05jfLP+g+qj9gD5q/w5magm/njpY5vXUevwi1/XU
        Pfzl3vb2+VlvO+yXe5Oyi31Wi7Ss8qO4G/1v3MuLoN/ufbiMb/nm+m3MwQy/jTEWwViEe9VXnZ5d
        tsrTnaC+alp2sbFScdaOu93oVZ5V+VVQV/XBIr7rm/lJ+ov6n+8Cn6SPy65xT7WSlazk60TjESbz
        b170LovzsDlbpmXv5i2ov8RlfJbO9BLUySKeUnlKZXapL6yn2nv+9mK7COupJmUXfDN6nEU/pllc
        JGHvaLhR3riEueYTfjHDfMIvzCfsNzL36kn62faz817YbMLTsoudHq66dadz0Px4OOx3fDfKP6g7
        voDrqO2dO3mSfjDDk/QDT9LNiXCf+qiLtzutcidsBPq07GJvZyiSk+hVXIaNP79e2n2e3xm7hvqy
        rqH2dzut862wt85Oyy72SU2yLC2jn/P6QAzspD5YxLd8xniao/PLupLaP3vXutgLG+E5LbvYfOdl
        HLeib4pekrXHr95NwyY+//iC5u00T4KxCV/W2ITe2fPeTjvsG79p2cXeIpoUJ2keHcRZ3A17kn57
        CW9q0E95TvVgrq68zJ6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAmoEZN+1AT
        UKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoCagBo1
        7UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoaj
        JqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCagRk1ATUCN
        moajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMmoCagRk1A
        TUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2agJqA
        GjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2a
        gJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmoUaNGTUBN
        QI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2oSagJqBG
        TUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ETUKNGjZqA
        moAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZNw1ETUKNG
        jZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAmoEZN+1AT
        UKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoCagBo1
        7UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoaj
        JqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCagRk1ATUCN
        moajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMmoCagRk1A
        TUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2agJqA
        GjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2a
        gJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmoUaNGTUBN
        QI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2oSagJqBG
        TUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ETUKNGjZqA
        moAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZNw1ETUKNG
        jZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAmoEZN+1AT
        UKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoCagBo1
        7UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoaj
        JqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCagRk1ATUCN
        moajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMmoCagRk1A
        TUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2agJqA
        GjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2a
        gJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmoUaNGTUBN
        QI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2oSagJqBG
        TUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ETUKNGjZqA
        moAaNQE1ATVqgnuk9sdIrl/k/aSo0kbvnxtlJ0mqH9obX28+e7RRpVU32fh64yDv9dKyE/2SVFWa
        nZQbj0blXl/1m/j7n394Wf/VSZG2f7pRWZFfHOSDrF7h1s6jjVbeHfSy8V9s15u20Y6rePiRqQu+
        nPz/Zz5JG1VyWV3fweul/tEsO9yNqqg3dPzHjfF2b9SFk+PjpFWl58nnin6q5eZZ/+i/AWsfF7zL
        db9K4ixw36dFgw7peTamGGSHdfGAbZmU/GRTZIPeUVJc25rRZ/H1t//zuv4s9uOqLp/Vf/EfdR23
        KvnEKn/tJFlUdZKom8QngySqN6GMjq6itCqT7vGjKC6jOGoVeRZ10yx5En3b61dXX0dZcp4UT0L2
        acEVLE2lSnvJ4bs8C/qIXit8JzYhG/jfrw9CNm1YLMz6da3Q7EnU7EmUH0ejz1sUZ+3mT+0kbjcG
        ZZDrDJUtzbAdX5WHddd7WK87ZJtvll+Z5F7Itu2FKv44Oo6afYn63fgqaUdpFjUIJ3EvKaOySvpB
        goEVLU1vuJaQDR0XXJnXfshG7Yd6fT9szDiqkrg3bOeyaeY4KludpD3oJtFFEvXisyTIbIbKlng+
        64a5jQuuzC3NyirOgs6006Jhhn/PL8YHRVwk44MlyOsTCy7X5vA4L4J9RoVXZhR3u1HwgX+tcOjV
        TNrqjBu8Ll1fd+Rlc8lR7+eTqDljFUlZDSnGH4DAS5jZa13eOS8p05MsrpL2YSdtWj/oxPfhQisT
        vwqzvgpXfl13fvU1ZHOxEb38e/TV9pOdfwu7Zvn4gkuzKuNuXKRh+/++7BrL/NR0cMW4s4vTdvTV
        5mYYzaeWXJpNK+4H7f2o3MpMqrQJw+5JRiXDz2BxfVd1Mbp0OEmqsrkFi14M2vX/N639pG7v6Ne0
        6kRZfQ34qP73JDxKs3YZfLpbdC1LE+/GZfOU47ATF72QnblZfo2Pyhdxc2V/Omi6l6gV13fa+UVS
        REU8fK4VfbX35FnYQRpY0fLOfVdZ3Etbh82H6/CkiNtBN+8fW2plmlkesolNqcC7iWb7JzcAR1fD
        Jyv1Hdxfm9u1uKiXbA6panjQFXlVw+RZ9NU3T7bDgBepfXk9dV7HWbu+bQ++cPxgkZV5bz4N2b6m
        1Cx3j/mgah6qxMM7iPz4uPlvq7kQrS9l6k6qvkwe7/Gj0e3g5u7W42bPozKJy8Zo/0ngefhu17e0
        z8R4u4bHdNAn4tYCK/s8BH0cns525ZuOHqiOd6m+B3n6dRQfNWbVRd6kx/WqZrggDq1vedfJSXNG
        Oewm2UnVCbpYvrnAyjR3QjZuZ5ar5ebgGu1NdJTUt+LJkOI4zeLu8Fr4qLm1rA/FqpOWUS/OroKv
        puepeWnCw9XOAHyz/Jo+qX09be+0nBPys1UsTSzu94v8PDmsmkuCsKc1t5ZY22us18MdiC7itIrq
        A2d43LSG3waX9QVP4PdeAZUs3e4izQIfEN1eYm3tfh3uwKPoYvjMLj6pCZpvEq9Gz16bIG6uXudm
        Xaz+pYkfXdW3qVnQc4Np0RV+y/xTJy7rlhpeP17lg6idN/8pRt8Al4OmJcuvo7LfLFM34bCNw050
        81W8xKezrbTRPuw0WxH2aPbmEqs7120Fney2wp8w1ds/kqjvG5KiuQ+odaIqj+KsbJ4TxNFkZwMf
        Js1U4fJM07KVF+3DuuB54OP2W0us8EhrLhjS9ugqIRl+mftytDHRaGNG7dmLr8bfZNRXEqOBGcGX
        I/PWvsTnA+/72LCHA9fLr9jm+sr/Wk6br1m4btlghM9Ws7TWzpKL8rBVn0GypBt06r5RftWtPVpv
        85ltzsjNtjSn7iSL+vnw4W59Sqjqc0R0lNc3u/lZkoULzFP18kYzFXWXGLeaB3Iz6Xx8uT9Xqajb
        r/4Y9+rr0XI6Hqzub66ik3zUqE3n0zT4vFgzrWEl/dYsZh9fboVm30T19dR5XH14EORV2rrWpPX5
        OS3qfYl6SVnW18pBXovU/vkBvjsfDvCtrzPqk9XPw8Eqs4/xffr01iDfzbkH+d71Fd5fxrs2HKnQ
        fLSHD/rqc/Joex/VLdgM0RteUNXHxEXdfxXN6IBmKObZ6HFR2Un7/aQdVfFRN3Bg4DLWGnYM3n37
        fV/vZn2Z072qe/b6wqad1vteNIM+8qgqRl+PJJdxr99tHqd1m32p4vE+/CVqHsA194LNQ9TwcZVL
        WOmf1Xq/T74r/CNsx6+X/7O2udVJWmfRv0dvNjY3H29uvdkI2/SPLHb3e6BGNapRjWpUoxrVqEY1
        qlGNalSjGtWoRjWqUY1qVKMa1ahGNapRjWpUoxrVqEY1qlGNalSjGtWoRjWqUY1qVKMa1ahGNapR
        jWpUoxrVqEY1qlGNavzCa/zMnBq7H86p8WtetJu3qs0+n8at2TS2VvrKvCovroJemDcqeJevrPtm
        NCtGfjycwC7KL7LhpCdpFTZnyicX/jzf3kfeeVjFVTIH3uaCep+aDXbUlCHzxo5Lhk1ksxk0V/e/
        nsrhX03SUwVP53MfNrnsF0ncHpIfpkFTSd5eImwX3mzEj4fLPG5mi3s8mlm+/TgfVI+TZmafsDk3
        QmqZpxGSsLdvjMqF7vBm6D5tzr3ZrSKpwjZ8VDJ00/f3kv2tpP1sf//53u7O81bonnxsuTl2LMmq
        0DfoTIuG7VrwzOyzb3Tz5pDQdxK+Lxu22dmgGzbv3rDcHBvfvNRxOPFS6Isxx4VDP1ChH6A5PzCt
        bt46C+p3RwXvSavnF2H9zqhc2EYfx90ySHFccI7N7seDsFWMC96T1i6rQdiHZFzwnny24/Is7FMy
        Lhi22b8HTc/1+x/zfUCKvD4bh231+7JhG/7P/wuptSk1x4ZneRV22hkXvAdt3U3isINxXPCeHIyD
        rB00Cfyo3D1o59Hs02HvRJgUvQef6OO8O3xfVxl2IzUtfA82vZf0Au/MJyUDN/rNRhb3kjcbX7/Z
        +K6+EIt+yJqXwUejVyO/2Xj0ZuMqiYs3zTyfW3v1n/rNfPPD4v20nzQ33cNC9d3HSfPXT+v/n0xJ
        XtZ//v2P+i9G78OY/OksSfrl4eR9vfXfDk++dVDfUjfrPmzHV8MVNGt8/PTZ46ebw1WM/rpZQXPr
        Ma2u1Yl7/Xpt9Z+bA7D+m6P88rCZDXq4yqZ883bSN81ziPH/Hw5n5hyuY1hzfct0mB8fVoMim9Ra
        F0uK8+H7vcrJos2t9aAbN9s3XXvczpsO+337jD/vk2UGWSvPjtOiNywz3NOwjwmXP8Flrr67TMLe
        uDwpuYT+e/TP/wO/WXWT7J4lAA==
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
      2, "metadataKey": "commish.commit", "metadataValue": "new 2", "location": {"spreadsheet":
      true}, "visibility": "DOCUMENT"}}}, {"updateCells": {"start": {"sheetId": 14,
      "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "0 18 * * sun"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 1, "rowIndex": 3, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Next run: Sun 07 Mar 2027, 18:00 UTC"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 17, "rowIndex":
      1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "2"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      17, "rowIndex": 7, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "\"0 18 * * sun UTC\""}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "\"2027-03-01T11:59:59Z\""}}]}], "fields": "userEnteredValue"}}],
      "includeSpreadsheetInResponse": true, "responseRanges": ["''Commish Desk''",
      "''Copper Falls Mules''", "''Gray Falls Gulls''", "''Stonebrook Lancers''",
      "''Oak Bay Otters''", "''Commish Free Agents''", "''Commish Schedule''", "''Commish
      Clubs''", "''Commish Standings''", "''Commish Players''", "''Commish Settings''",
      "''Commish House Rules''", "''Commish Wording''", "''Commish State''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+zda1fb2Jq3+6+iwfOMsV9UUgtsTJJ61QkkJFWhigbWWl17r3qhYAGuGIslyznU
        Gv3dtw2GACHJDTLyIb/99O6uMKds6fpfuq3D1NR/lgYn7bTM2rsnRZa2+0dZVi799J+l0//oL/30
        //1n6aTIT7Ki7GT9i4ZX7aWfVh4slZ2ymy39tLSeHx93+kfJRtZ/u/TgrMvex5NR0+bOq43hnw6L
        Tnv7yucU+fv1fNAbfllj+dGDpf28Ozjujf+y9r//+2BpuFbp6fcPe26c//e7tDvIzlZr0M+K570y
        K7L2i7w4Tk9Xu8w+lBf/Gn3KpV7/GC17ugll0ekdjv+59CLtl8mrXm/4p+R1lh4O/zhcLjs4yPbL
        zrvsFkv974PYWs18vz9GPe8BdWO58ejH5Nfhgj8l5VGWDI3onwwxJ9udk6zb6WU/RtBHPiW0CaF1
        fj0Kuhj0fkp6eS9LPg53j8A63rTU5NZptO1nn7476CXLj5KttEhGWB4kK49/Wl5O/r63HlnL2OdM
        br2302Gf08y64R3t82WuaXyx3Js8747/cZB2+9mNH/5Zp9jW3dsu8WuWtftJWpZZr+zkvVhq1xaJ
        7teR9fl9uH2BdTjtNsnv/TUPbXo+2W/9rUjK4e9U0gnt1Jd7T3ItXh0Mq8SbvP0xSXv991kRSuCG
        hSa6Tu3QSrQnWtby8mj4zx9jJpz3HX772f/cvO29wfGbrLjE4uy4ZO/5/+wNj0tORrtR0Rv+4b+W
        pvRDagNsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2AD
        bIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbAB
        NsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgA
        G2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yA
        DbABNsAG2AAbYANsgA2wAXO9AX+cbcRJkZ9kRdkZbch/lvpHWVa+ai/91HiwVHbK7miF1vOTYY/k
        Rdrt9pOtQXfY88FZx72zNd7cebUx/NNh0WlvX/m0In+/ng96w69sDT9vP+8OjnvjP6ysDtd16Tgr
        DscEL39zv0yLcid//6rXzj4s/bT8YCnrtT/9e2XcY/30Az/9cdjp6p9WRxv4lQ9eufbBjZs+ePXz
        D177xuc2rn1uc0Kf27z2uasT+tzVa5/bmtDntq597tqEPjeU26PPP/fJJD73yQ2iNSYhxB1WOPS5
        d1nhkGl3WOHQ595lhUMK32GFQ597lxUO7Rt3WOHQ595lhdeuffCjCa1w6HNvXuE/Hiy10zI9/f0Y
        /tZsnP/3N36Yr/8YPrjc6x+jZU9/Csui0zsc/3NpL0uPf1oads0ODrL9svMu+3rH6A9x5Ltv+AEO
        rMhNS038MEK/2eoXOS69i4Kvs/RwkIV2gIuuX1rp0Be+SPtl8qrXG/4pOfvEyHfftNTXDsHvQOL3
        LC1CHMYdb0nh7KRg/M/GcuPRjd/0ea8vfs2EN//ZsJycpMXb5Nf0OObD9SW+skK3r4bbww++dTE8
        W+hrxL7QcF9719Zh8WMc6OXelUhupWWWD5kU/xosL2ftNPSzcsNCE1Zso/Ou0+/kvRCMS53vEOg9
        7Rv/PUi7nfLj7XaPTwtV3UN62aAs0m7k2y+6ztDesLkV3xc+9a1E7HnReZu8HCYR+c5LnScs0E62
        nxft0IZfdJ3I5aXIyi0/XI6s2Gm3SV3zmiTc3SGw4T9DdD/1/c73xZ1O/23Mx7OOFX/Ze8M+79LR
        18R+1C/3n3QxH7QPszJWws+73lb7X/++9ez5zhXx/7X0f/+1tPzj8v/519LWv5a+uGteOQBcaS1/
        +yhx1KmuH8Lt/H0WO0g+71l1N/vn86e/RL7vrN8M7WAb2bvYcc5pv2qMOr3k1/x9CNN510mLkX4s
        8m432cvLtBsT5NoSU9rFngTOw57Udxa2kR1kw9oXNOe8b9WdbPe31682/jUYnm82Qj+il7vP0C73
        bNDptoOF/axnJWrDA/y0t5+1gycD474X9w6/cRPxjpcyk80ibWfhC5oX3SufvId+1++syz0Zs/1q
        b/3lq183k929py9ehMrWtSVcsNTvrhdoH0z8VG4778cOzuK3DCa/krujm0CjC7nbnXL/KCtCq3zD
        QlPbgKeHobOY025TW8nNndBllp1pirAXSn5viqv4cicZnoyWwyPVyKpe7j21VX7R6bWzInRTZdxz
        aqv6e2zf/32qe/vu8NCt+Bgyddxzivt8sp51usO/xPb9T72ntsqvfv05sq6n3aa2khuD0P502u3e
        zm52t1dCEo66VTqU3yuyd3mR7OT90N55pXulm6IrgVuiKxXP2X4Ina39UG1LWt/ekNbtz4QmrvXK
        ysNGyKlxxypImt9G0pzWNaDWj5HAfmxVU+9p6Jhx6Z69uMfyFLt2tN2oWJ5+znund6hX+sl6WhRp
        76808sU3LlbJ6IjSzYrlKlStqm1H4ALooxkoVo3Gw2bIsHHHKkhWv41kdVrF6vG31+3xlKWb9ULV
        jBWqZuVROEV5Npaml2zmw3oTHN9583KVSlVA6ObqlH/eFue4qtl8uBpybNyxCpK1byNZm9q9tcCt
        NcdUXy1Vq7FStVqxVO3k7bx7kCdb2fCveWhYyLUlKpWnwCiH5vL/Tvf+1H3vi/WVp9XVh61QeRp3
        rHROHziln1Z5qnSUN92borNSnlqx8tSqWJ42Otlhnuym3XbnXRq7FHdtiUoOBw47GhUvDmyENmqa
        5SkkxMunv/weUuKsY20lr7X6cC1U8sYdq2AOXMVcmdqAwirrpuSNatlarOStVS15RfY++UdaHMYe
        3rjS3VWtOord3m9/33wZHzR3pXtthW9tWM9Cxo47LuolflfNDEP6bAxot3uS9WLDRcddDTky5Og7
        G3JkcJDBQQYHzfrgoJ3Y4KCdyoODXnaKvH/USbbSsj84zsvQxeIbFqp0QSYyd8KjqQ8Umo1LKXd5
        jmb77LGQEIGLvot6mbjSuk3btdm4arITGxu0M4GxQf3s5Gg0iUU3+xgbFXRlgVm/THx/T1mFr3iE
        r3Uszf5FopkuO5FBiY2qgxIXfKzPTmysz07lsT4/51nyOo8dWn/qO/MXaqd8EHQvl1jvoNHwJHsv
        67WD5+NnXRe1LlUbg+Vw6LTcrMaqUtVhPc/Lo7SXPH8fPOe/0n3WT9Du8YHzmZkWaM5LxUrkEGbl
        x5Y7zl/bvNeh7XtdfaK0/eTZoOhlZRmcK+1Sf499VR9dMal6NDf3ZFcj5WF1gR67uq9JTH7bfbX3
        6rdfk+3XT39/vrMbuvX62TIm9tDPRCa3WsnRBKWRtTzrZ+zAV0+xQyfXU1zB7ZCP07wPWXEI8b2v
        YPUj2fu3sFMm8flTLvee5nCRW6zxTmLSlwUb1/F0J3QGfNrNSI6ZH8lxTw+qXTt7HxxmvSx51k33
        377PgrOjf7ZMpbP+wJlpYzbHmU8hr3u7fjHpr7mPOWpWWsE5alZac7hi937PZe7vB22Ermhs7M7t
        Jd6VUKFaqVqpfh6kvWRj0I4OjbncvdI1yMB10ebKHJT6e3pIcxq/JxVxTb6arj1shIZqjDvWumIr
        0RVb8bB8hfK0FapKW3Nb5huhva7xbDLTN27tn4ymSc57t5jD8dIyMz8+e3GO7evYkqp3wSY/ndvq
        w2aoro471jnPXGMtOM9cY21xj+vruTu78EV/N3Tysrtbcf/+JeuUR2fXZiLfd6V7pVIfmOOr8USp
        HxfY0PWVpz8s2tF9s/GwGbpWMu5Y34qtPGyGxmKOOy7s9AiRYv/4RxdyvqFTaM9rVr4Okb7rtJNn
        WTF+VW9srMRNS1Uq/YE5NRqPlf5aS3/VbZl8hV2LzoW69tW5UCe/Yq2Hq6GnSsYdF7X0V5v+W9kf
        fvjr0JvjXr+ouG9vp8N/7r9NNgd/Hae92Ds2ry4x6zdsQxyrYqzlS2r54aq6Jfcws2xsWtnJvUd8
        IUvy/c84sPCXXdZD+8b6iwnMN5AMq2zWjU42cN7bDVVfcq+luPWwFTq8HXesb8Wa0dnHm5VnH5/l
        6+v3P0Hpy+ehIcHP5/c56lCR36la5Ne76ccy7w0r9yBU5q/2n/lBkvUMLaxl7MxcjAKa/OTmzYdr
        oVI/7ljnrOutVnDW9VbLlBlK/Zd3utDzYRtVJ53ayNJespP2DmMH9Fe6u5a+UOMwZ3As/FozOpl7
        86uTuU++0K8FV2zc0SDJhSj09zWfwau99Zevft1Mtnd+291+vr4Xm9HghqU846+fOQ3MaTCtwIvs
        XbKbpcFB2Fe6T+/J55MiOF3cec+prerK30L3m067TXElG7GVbExxJZsxkqfd7nSON8FZr2ppsI22
        0Tbaxrq3sZ4p4m55ZvXlhZ1w6OcEywmWEywnWE6wJnWCNRcziX0PR2Tf9eGojbfxNt7Gjzf+jzMA
        J0V+khVlZwRh+MNwlGXlq/bST80HS2Wn7J6+ObRIPyYv0m63n2wOhv97+FN02m3v7Ndpc+fVxvBP
        h0WnvX3ls4r8/Xo+6A2/r9V4sLSfdwfHvfEfVkZ3TZeOs+JwzP7y9/bLtCh38veveu3sw9JPy8Mf
        sF77079Xxj3WTz/w0x+Hna7+aXW0eV/54JVrH9y46YNXP//gtW98buPa5zYn9LnNa5+7OqHPXb32
        ua0JfW7r2ueuTehzQ7k9+vxzn0zic5/cIFpjEkLcYYVDn3uXFQ6ZdocVDn3uXVY4pPAdVjj0uXdZ
        4dC+cYcVDn3uXVZ47doHP5rQCoc+9+YV/uPBUjst09Pfj+Fvzcb5f9/D5da9LD3+KTTv1lnHSb6r
        7rOf38jLvj9bxoVOF2zv9ix0lh4OspD8F12rPQSb9svkVa83/FNy9omhp2JvWGp8+2VSJH7P0iLE
        Ydyx0qDI5dCce8tfm3Vvwpv/bFhOTtLibTK6kB3icH2Jr6zQbSvhi07Wbd+yEo6XqelMMbJBW4fF
        j3Gcl3tXm1AyPz5901vop+RS5wkLtdF51+l38l5o4y91vtNp8L3sCf89SLud8uPtdoZPC1XdHyb6
        asr67d/cirv/qW+1ZwCKrCyT9aM0dr/mSvcJS7ST7edFO7TxF11rG/+//HA5smKn3SY188Mk4e4O
        gQ3/GaL7qe93vj/udPpvYz6edaw2fdbhYZH1+8Mvid2V/tR70sV80D7MylgJP+86rdfvPl4OvJB0
        2KmuH8Lt/H0WOyQ+7/md72Ib2bvY0c5pv4qnUcXx8JC36Jex06dPvSctSfqxyLvdZC8v025MlmtL
        TGl3exLY257Ut7NtZAdZr58F/Tnv+53vcM8GnW47WNzPelY7vky7aW8/awdPCMZ9zzK6/D8TvXCZ
        DM+B21n48uVF96rq3Nt73Ot5WHF37+mLF7d6UHG8hEuU+hlDe7shlKNbPqNLt9udcn/0xpLQidvn
        Cxld+9ULLjuhSy070xRhL5T83nTfz7ue98rhEWrwBb0Xvae2yvH3CXuZ8IK9THhz6F/W6QYHqF/u
        7dXCM/9q4d3t0BuXTrtVu/OWvik6WTfZ2t/vpp3QsxmfLVLpdmhgxq1Ga0bnzZvgLJF1vgw3+JbE
        lcpvSaw0yc59T+oZeY/KWtX3qFR9mdusvzJruxErU42qN7azoviY7A7KMviWxCv9Z32+t3t6rUnN
        k9juvnz6y+8hHc461vmewGYj+J7AZmNx5zxbiZS8laol794uDs5KyWvGSl6zYsnbSotO2suTF8NS
        FjvFu77ErB+XVf5xXJyjsmYz+u6l5lffvXTvrxG677fbBd5tN/W3e816gVqNFajVqgM9utmHdHRR
        KVkfnA7PPUqPQ2xvXG7W32KtWF16K1D0vRCrld8L8Z0Xq0U/fWzFSlWr6pCZIu3td/r7+S3eyPb5
        MrN+GnlPr0ub4AT5db7PYK0ZfJ/BWsUSFXjF08rUTvmqrFs90s16iVqLlai1iiVqp7N/lBbt5GV6
        fJz32rHRutcWmfkL8ffzyoFpXOf616Cx3GiEr3add6/vBQSr0RcQrFae53+WX9B4//P8T+Du0tRK
        4Hc6KOnZoNs9yXqxwaPjrgYgGYD0nQ1AMlTIUCFDhWZ9qNBObKjQTuWhQj9nxb8Gy8sHzV7nOE92
        0147fxd7fuRLSy78e9huf8R3lydhts8e7Ait7EXfRb3J3Yjc5G782JpRM2bkdb2xcT07lcf1PB12
        HlaD0QweRZGHjnOvLTHr943u8VmpWb8UYyzMgo+F2YmNhdmpPBbmeXuQFsOdfmv/MAv9zl1boJLF
        TwIaP5nVIjG1C5p30Gl4QruXxS59X3R140Zt+kLRWY3VpqrDYLY6b7PRg4pl8L7y1f6VrrsHfsKa
        rXk7Bap/8oI5v8VRad2c7QyL3OtQKXxd/fpJfpwlv44W6gUvm1xeYNbPdO7pXe8T/FmcVC1yFDG5
        0Gf/HedX36l3l/fwef2efqYO8fq9Kd5ZDp1UT/P9gCEfp3mvr+IP3b2vYPWj2Pu3sFMm8RlLLvee
        5pCMW6zxTmKalQUbO3GrNy0aLTHroyXu6VH7zx7E3U/+kfb/Pcj+Cj64e6l/petUkYtBzZmcrWAK
        X3JPN0En+yX3MQPMSjM4A8xKs+YVW42u2OriXtCt9oxV6FLkVuj649bcXtJdCe11K1X37Y0ie5+s
        p/2y0+2GRq9cW2DWL+ne28xZU6jD93R5etLAJl9VVx/G7uuPO9a3Yq2Hjdjv0FnHRZ2J7P7L/cvn
        obPX53Nb7huhCtKoWkJeDDfldPDheloU0ZJ/w0KzPhyprrJfz9fc08wdE748OPFJz5oPm6EHA8Yd
        61ux1YfN0FH+uOOilv2VyCt/lqtZ2QoV/tb8Fv7d0O3Y3d2q008e5cdpP9ksOgcHsUlyry9R6Vw1
        cBu/uTIHh+CLc1Fn5sp9s/GwGZpMZ9yxvhVrPVwN/Q6NOy7qAwetyAMHrR9d2PmGTqHdu1l1//7l
        dP7g9W5avI1835XuLurUd9g9F78ok6+paw9XQ4fQ4471zQzYeNgKrdi446Ie2z+KFPtHVYv9y19C
        l3V+mdti/zo0udjrF1UHZg/6ZaeXbKdlFnuc/Ur/hX8AdYpTD07hyL7qlky+prYetkIH0OOOk3pr
        90IW5vt/Vmbhj8DXQ3vIetWd/XnR2U928n4aGs52uffCzyoyM1W/lkP8ql8y+bllh8euoUst4471
        rVjr4Vrol2LccWrzAN/3q53ufQrQjdBl543d+X16OlTkd6oW+Y18cNhN+8nrLPZap6v9v9PXOk1j
        WEstAyVnb+xMa+3hWmjszLhjfdP7NoLzm487Luyz75ELLU1X1b9VRELPh228rLiH7+ZlWowmAHyb
        HudlaPTMZ4sYO+NW6j3X1mZ06vTmV6dOn+s53Wf6+L6WV7fO1KDJ+5rb4NXe+stXv24m2zu/7W4/
        X9+LzW5ww1Ke99fP/AbmN5hW4EX2LtnN0n7sOsKV7tN7CvqkCE7Jft5zaqu68rfYg3l/W53qSsae
        c/lbY4or2YyRPO12p/O9Cc5+VUuDbbSNttE21r2N9UwXd8szqy8v7IRDPydYTrCcYDnBcoI1qROs
        uZhV7Hs4IvuuD0dtvI238TZ+vPF/nAE4KfKTrCg7IwjDH4ajLCtftZd+Wn2wVHbK7ulRS5n3sjdF
        nr9NXqe9/azoD3+MTjvunf0+be682hj+6bDotLevfFqRv1/PB73hN7YaD5b28+7guDf+w8pocP7S
        cVYcjulf/uZ+mRblTv7+Va+dfVj6aXn4E9Zrf/r3yrjH+ukHfvrjsNPVP62ONvArH7xy7YMbN33w
        6ucfvPaNz21c+9zmhD63ee1zVyf0uavXPrc1oc9tXfvctQl9bii3R59/7pNJfO6TG0RrTEKIO6xw
        6HPvssIh0+6wwqHPvcsKhxS+wwqHPvcuKxzaN+6wwqHPvcsKr1374EcTWuHQ5968wn88WGqnZXr6
        +zH8rdk4/+97uOC6l6XHP4WmZDnrOMk31t3wAxy52HDDUi53umx7t2eks/RwkIV2gIuu1R6QTftl
        8qrXG/4pOfvE0BOzNyw1vgkzKRK/Z2kR4jDuWGkk8XLo0e3lrz28PeHNf5Z2uydp8TYZXc4Ocbi+
        xFdW6LbVcLMYnky0b1sNL5aq6ZwxNJf7YfFjHOnl3pVY/pqWR2kvedYd/kAcpUU7dh/j+jITVmyj
        867T7+S9EIpLne90enwv+8Z/D9Jup/x4u93j00JV95CJvray/n1hcyu+J3zqW+3Rm/Rjsj78nCJ2
        3+lK9wlLtJPt50U7tPEXXWt7NmD54XJkxU67TWqGiIkeSQ+BDf8Zovupb9X98eWrzdibsU77zdCe
        uNPpv42ZeNax2hP4h4dF1u8PvyR2n/pT70mX8UH7MCtjxfu867Rmd21EpndtLNf2E7idv89ih8fn
        PSsfDu7t/Pbr5i3eK3+l/wztbBvZu9gRz2m/iidXxXHyolP0y9hJ1afek9Yl/Vjk3W6yl5dpN6bN
        tSWmteOtBOYfWllZrW3H28gOsl4/Cxp03vc7P9J8Nuh028FCf9azEq3tTrl/NLo08SLfH/YOnW19
        vsxZZpf/Z6IXOYenx2k7C1/qvOheVaUJPNE8nZG4548p7u49ffHiVg82jpdwMVM/Y25vN+RydINo
        VBVPy2P4hshnCxmN+9ULMTuhSzA70xRhL3bMP913+67nvXJ41Bp8ue9F76mtcvxdxF5EvGAvIt4c
        +pd1usEB7Zd7ey3xzL+WeHc7NHHjabdq19Pzo16yNaxj+cc0dEH9Sv+Zn3zpfiYsmuDsknW+TLex
        EnyZbmOB37ty/5OBVpZuxl+xtR27ervdqFqahm3HH5PRm7NOgo+ZfbbIrL87XYH69Hq/xsNmyKxx
        x4UtULXMZrbwRaoZK1LNqlMipqM3Pf2z0+120uN+bBjJ1SW+0+npr776JvB2nIpTjb58+svvt7j3
        eLl7fe9xaj5cDXk77rioEzre/xuwF778rcbK32rF8reTHv9rsLx80Owlvw37habw/XyZSkdpkQmf
        WzM6h+80imC4/NX5TqPVh61Q4Rt3XNTpy+9fgXu8eTsrpa8VK32tylfO+tnJUbI7XMXgyenVBSod
        9wXO6RprM/kiiZp/6Pd++/vmy/hx35Xu9b1WYjX49oZxxyrIA+8OX5lW+WtETn0bVU99K0+VP+sF
        cC1WANeqDpI66nQ7J8lOfhi8rX9tgUo/4oErOM3GTL5SYR6vzdX5poFZLlCVXmW54MXpOx3g9GzQ
        7Z5kvdjQ1HFXg5kMZvrOBjMZdmTYkWFHsz7saCc27Gin8rCj9bSffUxep++DN/av9q905hA4vmyu
        zOjdheld8rjLMzvbZ4+chGBc9F3Ue1r1vJlywe9r7cTGHu1UHnu0lRb7eX94TNQd36oKTfbx+UIL
        P/6oeqUK16il2R/HMMv3llYjBWhVAfpGAWrGClDVcUV7H4u8lyW/ZN1u6Lzgav9Zv7d0n4+QTm00
        0B10Gp5272W9dvAM/azroo57rOfmz9PQ9a85rk+rsfq0WvkErugOj3U20sHhUVaUH2MncdeXqeRy
        4Me2MbOHRzN3hjfv51f1lI+FHz6z/jq0J7+uWD5e5qM52ZKdfP8o9NjZ1f6e6qh4m3RidWlyd0fn
        /s7tDJ351PMqw7u8wdCLC/UziYoXF07xvnjocGOab1YM+TjNO5UVBwbf+wpWP4a9fws7ZRKfu+Vy
        72kOKLnFGu8kJpxZsJEft3pHpbEesz7W456GN1/bhHxw2E1H1/x6nawb2h8/W2TWR3s8DV0TevrD
        0pSvXM/Ml1Q9U76PuXFW1oJz46ysLS3mpD2VHkW470mcA9d2Vype2m09Dz2B9XxuL+2uhPa7lWeV
        HwnvtT+ORnP1ytjT4Je6f6fziU3hS2op9FUPMSY/x9CwTIZukI471jn5UaMVnPyo0Vpa2Mv0gfls
        Kk5n0wo9utHam9sy3wjVj0bVAvJLp3ibrKdFcAD3le6VynzkPXuP5qHM39ekIlM4zZu5I/pGKzqZ
        XOurk8lNfsXWHjZjv0BnHRe10LciwzVaVYdrvPwldLHyl/l92D90E3Z3t+rRYq9dZO+Tp913aZG2
        Q7M8fbbIrA/aCL0R5MU8VOPv8yJOMzhzXp2r1Hq4Grp8M+64qJdv7n/O5Y1QHdzYndtC3wztb82q
        B6U/D/plp5e8zIoiK2ITwl9botKxfWR8ekMFvtcJumb8Ek5z9WEzdK1+3LG+OQwbD1uhU45xx0V9
        jsOR/UQK/uvQ8ejrF5Wv1p8+q5p2k53TIdaxS/bXl6nkcmTcfus7uNo9O0W/+qWpyVfXlYeroQvk
        4471zd3YfNgKrdi4o/eq3Lnkh27QvpzfG7TroZK//mICj+4lL4b/Kws/tXfRfeYLfT1jceq5qF7P
        DYKqv42TL/VrwYo67lhfqV97uBY6wh93XNTLOYGBFk+U+q8fdodK/U7VUv+0m/f6ebKXd7PgVfur
        Cyz8RFuzc8g9DyOL7qWiNqMVtc4r97G1qjoX+0xfxrn3qfl/3gpdX96a2yK/EXrWbKPqxFbrR0Wn
        X+YnR1mRbA16+V+hg9PPF5r5t/DUUSLnYrjMfB7XT2oS+bme3X6Wx+Tc/yWcmSr59zVLwqu99Zev
        ft1Mtnd+291+vr4XmyfhhqXMHKCfmRLMlDCtwIvsXbKbpcER3le6T+956pMiODX9ec+prerK30ID
        gU+7TXElG7GVbExxJZsxkqfd7nS2N8F5tGppsI220Tbaxrq3sZ6J5255ZvXlhZ1w6OcEywmWEywn
        WE6wJnWCNRfzk30PR2Tf9eGojbfxNt7Gjzf+jzMAJ0V+khVlZwRh+MNwlGXlq/bST60HS2Wn7I5+
        Hn5L3ybP0o/Jb6Ofn/7wh+i0097Zb9PmzquN4Z8Oi057+8onFfn79XzQG35bq/FgaT/vDo574z+s
        jO7nLh1nxeGY/OVv7ZdpUe7k71/12tmHpZ+Whz9fvfanf6+Me6yffuCnPw47Xf3T6mjjvvLBK9c+
        uHHTB69+/sFr3/jcxrXPbU7oc5vXPnd1Qp+7eu1zWxP63Na1z12b0OeGcnv0+ec+mcTnPrlBtMYk
        hLjDCoc+9y4rHDLtDisc+ty7rHBI4TuscOhz77LCoX3jDisc+ty7rPDatQ9+NKEVDn3uzSv8x4Ol
        dlqmp78fw9+ajfP/voeLrXtZevxT6LVSZx0n+T68az++gZW4voRLnC7V3u156yw9HGQh8S+6Vptv
        KO2Xyateb/in5OwTQxMQ3bDU+MbLpEj8nqVFiMO4Y6UR8Muh+fyWvzaj34Q3/1na7Z6kxdtkdAk7
        xOH6El9ZoVtVwe3hZ96mBp71r+ncMPQW7cPixzjGy72rPbCTFsXH7nAvOSzS49AQ/KsLTFiojc67
        Tr+T90IQLnW+0wnwvewJ/z1Iu53y4+12hk8LVd0fetmgLNJu5Nsvus7QXrC5Fd8HPvWdxNtZt9Oy
        czpVx0p+i/ezXllqwkrtZPt50Q6huOha23MAyw+XIyt22m0yw9AnC3d3CGz4zxDdT32r7p0vX23G
        3ql12m+G9sudTv9tzMSzjpUo/RqvYb9eqmETLeeD9mFWxor4edepve9hOfLCh+Xafgq38/dZ7KD4
        vGfV3Wp3b+e3Xzdv8Y76K/1naDfbyN7FjnxO+1Vi9s9OL/k1fx/5touukxYl/Vjk3W6yl5dpNybM
        tSWmtcutBB5NW1lZrW2X28gOsl4/C7pz3vc7P9Z8Nuh028ESf9azEq3tTrl/NLoU8SLfH/Zuh3z/
        bJmzzC7/z0QvZo5eLtPOwpc0L7pXVeneXghdz+OLu3tPX7y41aOL4yVcutTPqNrbDaoc3QYa1cTT
        4hi89XHDQsbbfvVCzE7oEszONEXYix3rT/c9wOt5rxweswZfBHzRe2qrHH9vsZcWL9hLizeH/mWd
        bnDI+uXeXmE8868w3t0OvV3jtFulQ/nn5VHaS7bzk9Cv3OXeMz+D3n1NMlrzzDK7L5/+8vstrpZd
        7r6Qr/ONvDFpahMNRV4RsFb1FQETUHvGX/61HXN9u1Gx/L0e7Kf95JesCNX8y70rjQ0JKNxozuh8
        0VfWMjDE5dE9Sxh8CW3wpYmNr7408d6nl7z3S+GRK+FTF2/Wi1MzVpyaVSdTzHp/psejAQtZu5fs
        pr0y7YXeXPWFBSuVrMA9lMbqTM5QWfPx2t5vf998GT9eu9K9xlcKPlwNvlXwtOOizgW8GjleW/1x
        2vO7znpBXI0VxNWqwx872WGePO0epLHXOV3t/52+m3sej9dWVx+2QuVp3NGrh5SmL9ScVqw0tSq/
        XrTbSXvJz/lRLzjpyfUlKjkceHFJ48lMvkV6Gkdn4eOyOl8YsRp9YcTqw6pvZ4icBS7u2xkqizzr
        JW8tVvLWKg/F72cfk61BUaTB161d7l/pCnDkEnBz9k9Gqx2NLczNgzrfUjDLpa+ek9HKYk+t/H2n
        Q6ieDbrdk6wXG/o67mq4lOFS39lwKQObDGwysGnWBzbtxAY27VQe2LSZ5cVhdovTk2sLzPrlmHsc
        AzLRiW+ebZ89dhJa24u+i3oDvtJL0owNOisNjVgFqTo26Od0/22yd5Qfn0Sv6F5dYNbfKH+fFSR8
        bSJ8VWJp9m+uzXLhqXSXq5a3cs582WnGyk6z8hw/x3kv+a2dByf4+dS7UsF5HBDk8YxeeJ/oAcvw
        RHUv67WD57RnXRf1/nOlq6VuxozKwWqsalQdGrOVfnifdbvJP/O8HboccW2BSrdjAlOaNJdndJzC
        1G6jzNoXO5T5XgbFrL8O3QJ6XXXOmvRjL0s2sl6vE6pIV/vP+mDljdDR2RRvVk6vvjgaWoB7s/W8
        8PAu7zn0ekP9TMTi9YZTvPMdujgwzfcvhnyc5r3IikdP976C1Y+R79/CTpnE53+53HuaQ0ZuscY7
        iUlrFmxsx63eZGk0x6yP5rinQdLXbqt2jo8/JpudN29C++KV7pUuawYugjVbU75pNjMp3dMN1gkf
        NtzDvDcrreC8NyutmlesGV2x5hSf2rrnazaBkVgVB2K9fB46mHk+t5eLV0K79krVffuXrNfLyqNk
        M+/9lXazvyJf+vkyCv59Tn02na+p+Msy+dq69rARuq077ljfiq0+jF3HH3ec2rNr9z7NUeRJqtNe
        lcxshR7SaO3NbelvhPa9RtXSv3U6zXO3m6znH0JjF670n/VhT7UcGS/OMX7VEUGTnzyu9bAZemhh
        3LG+FWs+bIROPsYdF3XSzXqem/15K3T1YWt+Jw4I3Yzd3a36ZpV0+M/9t8l22u50u2nsRULXFpn1
        ofX3NvnmFOrxXPx8TX6CvMbDZmhOgnHH+or+2sNm6MLOuKMLOy7sfEnd0K7drLpvbxbZYV58TP55
        1ClDN/evLVCp2EfGkzVcban5RGLmruOvrjxcDV3SGXes73do9eFq6JLOuKOJ9SuV/F9CJf+XuS35
        r0Nn169fVD2H77SzbrKVlrGRcVe6z/yTKAtV7ufiBvTky33rYStUVccd61ux5sNW6FrTuGOVnaXS
        XAT3fQU/8pbsijtyK3R835rf4/v1ULFfr1rsnxUf017yrFOEnpm93HvWn/FZpBp8T88rzfhxfWtY
        JkOXccYd61uxxsO10C/QuOOi3qq9/ylQF/6YfidU5neqlvndo/wo64yO0vuDduiy/fUlvtMXMEyh
        Ds/FjYHJzyO8EpxCfdyxvhWLrVVzgW/R3vu8Zwt/e3Yj9NTZxssJXa1/nR7f5lr9afdZn9N9cUbi
        zMWXzOxE8XM9g/0sT81y/y/vmKkyf19zJLzaW3/56tfNZHvnt93t5+t7sVkSbljKvAH6mSfBPAnT
        CrzI3iW7WRqcP/dK9+k9TX1SBKeeP+85tVVd+VvsMZS/rU51JWOPpPytMcWVbMZInna70xne5OY0
        rafBNtpG22gb697Geqadu+WZ1ZcXdsKhnxMsJ1hOsJxgOcGa1AnWXMxO9j0ckX3Xh6M23sbbeBs/
        3vg/zgCcFPlJVpSdEYThD8NRlpWv2ks/rT1YKjtl9/SOeH583OkfJS+KLEuGx4e9sj/8NTrtuXf2
        A7W582pj+KfDotPevvJxRf5+PR/0ytHg9saTB0v7eXdw3Bv/qTGaXH6pnZbpKf5h343z/76HM+YX
        O8+fJ083n/+6l5zeWQzO1X7jYmfn9V/6n3tZ5TtMM//VxZ3gOcHzpnJvKvcS7MlOQx3/CVBNVVPv
        bfDehrl/b8NczIF/h2IeOUKOfXdoN9jdrjzrZC8vBsmv6dv0MH2fxiaevLbIrE83XMdb6qoN+p3J
        501rflPlVw6CZug1DMMvSP6Zlm87vdh7GK70r7SjBF6811z5Dh6PnqGZYOt5Mr76aP973sNjz9zN
        2y/jz4NuJ+0lW3lehI7qr/av9JhvYMrBxtpM7iCTmzkxtBV7v/19M3Q+M+44k0+CTeqxo8jkYK2z
        ycHm4rd2eEz9Lm3nRfLbn1nwWftrS8z6DLmL83tby0OltUwR49d2Kr+2v6f9wVGnyJPf8/5RJ7a7
        f75MpR0+MJlu48mMHjFO8Hd3yht4z3tP4FUXj+fmF3Kz0x2udpkne9mfaWyf+WyRWZ+PxkwCzknv
        8isZORoedZrcL+VO6Jdyp+ov5etBp5+8zvJeGptr8Gr/SpegApfymo0p7yT387s24+d+dV1jrekt
        iE975VHe+5g8K9JBaEz/tQUqSR44emquOe9btJevzPwvWmz2sHn7NXv1bjQR7qDsZqE3eV/pPuuH
        rpX3wO/yfmHgPtfKHP2WrR+lRTfrJ9t5bz90H+HaArN+ScM9w9nbEtcwp/Jb9ix/k2ynZRYaYHup
        86wPC5jANYVqN4JePv3l938NGsux9zpf6b7YVzOjs93OyW/l6dHdP9K//j0YvcU+eDR40b/SbhQ4
        um6uzkHpr/ri4O9sCtmN0ENRG7vf03XM6qOHY6YWaW+/09/Pk90yOznKYgPqblpq1mdcrmOsTfSs
        6Tu8NhrZgxqTGRdT08tEt4ZAjrL3yVbe7fRiY7avLTHrtwG8hWIGxz7P+lllbAz+vP1ObqeDbrI+
        yN6lsQf1Lnc3HmbKv40zfwZZ56jRmn4dNwb9stNLdvMyDxX4y939Lrqke+t3q4VeofnyuXPIif82
        /pz1/zVYXj5I+8nW6D+ylSJ67eiLi856CajjacZqv5gzfU3X3c86f4ufFVmvTHaG31D0Yy/Gvdx/
        1t+C7ofSWeo0733O1/xxVbhOoOI1QhWvUf3aXDE6ndgYDP9vFrs0d2UBNW+hat7T0AWAp54RV/Xm
        ueptpEVn0E9+z9uxcZxX+6t5tT0eZLz2HI7XVvFmr+Lt5B+Tp8X+UazeXe4961ODLM415nqO8MxK
        MPlrzCreba6lhgax7e5Wf5KhnyXbWRGd/OzaAgv/uM73NebEkwzOaxe/5o3GyyW72Ycy9nKxq/1n
        fWDqAo1Ir2fai1qO9WZ+TLoz28WueWn33bCI/T4IFbxPnWd9sOHiXGCrpW7XdOfi5S+h0VO/qHbf
        WbV7HTpweF31yOHnvJ+8yIoidh3vcm+ziy7WLDNmTnNGu/j1bm9UvXr7WfIs/VDGit5ni6h8bgov
        XN2LPyeq9s1p7XuRdTsfkp20dxibo+Vq/0pVLzDvcOOx+Ysc77lz+x3VvfVQ3VuvWvfWi06/zN+k
        3eT/TY/zIjRjwOfLzPr9W+NWZu9exvf2bKTqN3vVb3j81k673WQr75X5x1Dx+2yRWb+Tuzjjemu5
        XVxLFZ/9OxuR2req9s1x7bt4RdJu2k/fdm71VqXzRVztMwOxq31q38Rq306o9u1UvrM7SHvJ604v
        LbLYu5qv9DeaxTNpZshT8eap4m187A5L2PpoIoHYU7hX+lc6x41cRWk5OjLbitF7Kt7kKt5mkR0m
        W2k/9nTG5d7Oah3fuZer4k2s4m28DO2xL6seoGS9Xqef7OTDTQ2Wvc8W8SSu2d+NW1b35qnuveqn
        6X7ytDjOeu3xfL2d2Euibl7QTN9GszjbVQPnqQbuZsVhJ0/W017ajd3TuL7ErL8jT9Vz5Gccy4xU
        vgVpqESIMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYzBgzGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYgxBjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGIMHYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjAGIcYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwBg/GMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxCjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMHoxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGIQYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxg8GMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxCDGG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMXgwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMQYgxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxj8GAMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxiDEGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMbgwRjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYcy3jPnjzJqTIj/JirIzMuc/S/2jLCtftZd+
        evRgqeyU3dHnrefHx53+UbK7f5S1B8M/PTjrtnf2dZs7rzaGfzosOu3tK59V5O/X80FvuGoryyvD
        z9vPu4Pj3vhPj4ebtdROy/TU12HXjfP//obGS2X2ofwE58GXKOw9/5+9Kwz+a2n0lZc+8h+jLzrd
        6LLo9A7H/1zaSD8uDTtmBwfZftl5l32t2xejuf+VLLPYWo76TW01n76PwTzrN9XVHOqdF1l0Zc97
        T22VX+bHoZU96zfV1YyTvdx7aqu8kw27vMvakRX+1Hd6laCzH6sEp/1iRwo3f+/Zmo//uXLjV17r
        cttfro2ne8+vQPg4/P8eHh8/bLe/SOPKV66urT56/O01O+v2xR/cCPbNYlgEXqTdbj/ZHAz/dySC
        z5e5/cFAZN12y7yXvSny/G3yOu3tZ0Vo7W5aapJHMcybjHm/pW+TZ0ORfhutaijZ60vcj3Xr+cnw
        4G/s99bwODG0bjctNYvWNb6dbWM61j2JWfdEvZvPeve9m6feTcO65rezbU7FusfLIeuG3ea2pszq
        XsG6+7ZumjVllo8C7t+81UC+0zFvJWbeino3f/Xue7dOvZuWea1v59uajnmNmHmNxa53i3128b3b
        N6vntItb79a+nevadIxrxoxrLna9Y96imjfrx3iLeWbx6NvZPpqOdasx61YX8xd2se9VfO/WzfJd
        ssU+owjci3oyHfPWYuatLfav7GLXve/dvlmue3N4fDdZU2Z0VDsSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEE
        EkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJI
        IIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
        BBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQS
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgg
        gQQSSCCBBBJIIIEEEt83iT/OaJwU+UlWlJ0Rkf8s9Y+yrHzVXvrp8YOlslN2R9u3nh8fd/pHyXp3
        8KY/3NDTPntn276582pj+KfDotPevvJBRf5+PR/0hl+2srzcerC0n3cHx73zP60N12ypnZbpaQrD
        vhvn//2NcJbK7EP5aTMefCmTvef/s3clk/9aGn3lpY/8x+iLTje5LDq9w/E/l4bbPuyXHRxk+2Xn
        XfaVXl/U5L5XcS9Lj5Nf0+MssqaXOk9thV8OjtNesrkVWd9Pfae2utvd9GPWTtIyKY+yZC990w2R
        vnGxqW3EVlq8zcrIep/3nNqqrufdfFBEVvW859RW9XXaL5PdLO3nvcj6Xuk+tZXeyfbzop08yw7y
        Ikt294+y9iCm9JeWnNqmvOgUQ6K/Z2lIl8u9p6vM3ulPadSYce8p1o5eepgVyW6nt5/FSsiVBaap
        x/Bf/aAbZ12nXEvKtBh2iheT8/7TW+18uBppsp4WWXC9ry4wRTl67azoJ1tpO0uGHxuz5Poy0zvq
        S9+EjvdG3WLnOZFvPR7W+9D+NO74xROO2IHAyfAMInmRdrtD5NFvvmmpCZ4phQpm1u4MjkOVctyz
        0tf9n2fPVx63NiLfd9H13omc+T7+Z2O58ejGtfu81/x9//049Oxv68mzv20kZ//37P9/8bcXw//7
        LHn2w2nDs0jisc+Zlf10YoXqcDD82MhqjDtWArBZpB/HG7IZ/d7Pl6lZsNdpcRg8Bj3tWK1EPV1b
        WV9ZD5Wo865K1IyXqPVROfnhrI48++Gsuvzwt6fJ+ml5WR/+343RH0Kpxz9rFvbUiZWpbjo8QypC
        q3HRtRKA3TLvZW+KPH+bvI5/901L1Szb7vEwgdC6nnWsVq6WXzxaW3seKlfnXZWrGS9XT0f15PSw
        Z1RhXpwWlafJ0+H/HbZcHCRFMo9+0qzsqRMrV/noLDW0Huc9KyH4LX2bPBsW39/CX3t9iQU/8VtZ
        W2s1V0Nl6ryrMjXrZWpURs6PgZ5eOiQ6/99Pb1WqbvFp095XK92N1zDDQyU0CEc4whGOBuEIR4Nw
        hCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0CEc4whGO
        BuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEg
        HA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzga
        hCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wgBOO
        BuEIR4NwhAOccDQIRzgahCMc4ISjQTjC0SAc4QAnHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNB
        OMIBTjgahCMcDcIRDnDC0SAc4WgQjnDwEY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMc
        DcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeD
        cISDj3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4
        GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0
        CEc4whGOBuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc
        4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0CEeDcISjQTjC
        0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhH
        OBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0
        CEeDcISjQTjC0SAcDcIRjgbhCAc44WgQjnA0CEc4wAlHg3CEo0E4wgFOOBqEIxwNwhEOcMLRIBzh
        aBCOcIATjgbhCEeDcIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBx/haBCOcDQIRzj4
        CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC
        0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDw
        EY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4whGOBuEI
        R4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0CEc4
        whGOBuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQ
        jnA0CEc4whGOBuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0
        CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCO
        cDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wgBOOBuEIR4NwhAOccDQI
        RzgahCMc4ISjQTjC0SAc4QAnHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIBTjgahCMcDcIR
        DnDC0SAc4WgQjnDwEY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQ
        jnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQj
        HHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEg
        HOFoEI5w8BGOBuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4Nw
        hCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0CEc4whGO
        BuEIR4NwhCMc4WgQjnA0CEc4whGOBuEIR4NwhCMc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeD
        cDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFo
        EI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAc
        DcIRjgbhCAc44WgQjnA0CEc4wAlHg3CEo0E4wgFOOBqEIxwNwhEOcMLRIBzhaBCOcIATjgbhCEeD
        cIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4
        GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G
        4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G4QhHg3CEg49w
        NAhHOBqE8z2G88dZQCdFfpIVZWcU0n+W+kdZVr5qL/305MFS2Sm72dJPS+v58XGnf5Tslmmv3ekd
        9pcenPXb+3gyat/cebUx/NNh0WlvX/mwIn+/ng96wy9cWV5uPVjaz7uD497Fn4Zrt9ROy/RUjmHf
        jfP//oYzS2X2ofy0KQ+WeoPjN1lxqf1svfae/8/ecL1O0nK4fG/4h/9aGn3lpY/8x+iLTje7LIYb
        Nv7n0kbnXaffyXtLw97ZwUG2X3beZd/s+yXW9766e1l6HFnVs35TW81/Rtbxn1NcwdeRFXw9xRXc
        3i8jq3jabWorufksso6jXtNbxe3QKm5PcRV3diOrOOo1vVV8GlrFp1OujMlmkbazaH08713x4CVk
        YZF+TF6k3W4/2RwM/3fIyc+WueUqnBEe/3P5xm+81mVqX/AlG379+9az5ztXfPhxeXn5i0rc+yZf
        jehhJMeHixzcbOSwHslhvZY9fbfMe9mbIs/fJq/T3n5WhPb1m5ayt9vb7e03IH72QySIUa8a9vf1
        /GR4Fjz+nd4adLPQ/n7TUvZ3+7v9fbZ/3X9L3ybPhoflv418De3p15ewl9vL7eU3/V6HftSXZudW
        w+19d4sGN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww03
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HCbVW5/nLE7KfKTrCg7I37/WeofZVn5qr30
        08ryg6WyU3ZH27CeHx93+kfJdjf9mBX94cacdts728LNnVcbwz8dFp329pXPKvL36/mgN/y+lZWV
        Rw+W9vPu4Lh3/qdHw5VbaqdlehrbsO/G+X9/I82lMvtQftqSB18iv/f8f/aucP+vpdFXXvrIf4y+
        6HSry6LTOxz/c2m4+cN+2cFBtl923mVf6fVFGe57FX9Nj7PISp71m9pq7mXpcWQ1z/pNbTWHXu+H
        cI47Tm1Fnx6GVvO029RWcicth//qR1b0ousUd6RyUKTdZDvvx/anS92nttIvk/Ws0x3+IbLKlzpP
        bwe7zQpvz8AKb9xmhTdmYIXXX99mjS/3ntoqPyuy9G15VOSDw6PQzndtgentfr+9SLbT8ii09130
        ndrqjj4pK5Lob/GV7lNb6X92Rs395O+9fuewl4WOyD5fZmqr/zrtl8lulvbz3v/TT/aKrBfaghsX
        m9pGbHX6/ayf/Dr8mvFKRbbhpqViZ2mRdTp5XBw8Kd+ETP7U94unQaGD2CJ7lxfJTt4PVakr3St9
        8fGgm4W+ctyx0pftbq9Evuq02y2/6MzL8T8bKzd+y/U+lbZlO3n2Q+xIY9SvIrYYtaUpn+7P/jWa
        0N7/qN8+OH68Ftr7L/pWCvjnvPevwfJyttJP1tOiSHt/pZFvv3GxeaoGjZjXjWrVoNn8djUY9qla
        DYLFQC2Yp1rw9rDZ/6v8EKoFF30rBbyVFuXpXt3uJZv5cJcO7pE3LzdP1aAZM7tZsRqsBqrBatVq
        8DRWDZ6qBvNUDf5afdJ+2z4JVYOLvpUC3snbefcgT7ay4V/z0OXOa0vMUwVYjdm8WrECLAcqwHLV
        CrAevAypAsxTBWj++b7XexOrABd9KwW80ckO82Q37bY779IidKn42hLzVAFaMZtbFa8PtALXB1pV
        K8BGrAJsqADzVAHet94+arx/HKoAF32rVYAie5/8Iy0O09COeKX7PO37azGP11wNsO9PZ99fbf31
        6M9G7GrARd9KAb/sFHn/qJNspWV/cJyXoVOAGxaanzqwE7tHsFP5HsGjwDHAo7m5R7CzHaOmEkyk
        EqwdHRUnf4V2ik99K94j6GcnR8mLtOhmH2N3B64sME8VoBFzuTEPZwE1XQew/9d7JbD34f378k3s
        SuB534r7f5a8zmNDrz71nae9vhkzuDkXx/9+9xdyv+//e+3g3yehMUqf+lYK+Hl5lPaS5++Doy6v
        dJ+nvX815vHqPBz1+81fxH3/6PBx2ViLjQu66Ftt3y86+8mzQdHLyjK081/pPz97//rr2IByowIn
        C83ef5sj/tVGc60RPOIf96229w8Os16WPOum+2/fZ91uqAJ8tswcVYGQzxVrQODov1Hx6H9jN3mW
        rAcLwaXOswjv2sMxoSdo5uFLnobCeVo1ldAwsKdL38GY6tVHrccf/oyNqT7vW+16yWB4HrQxaEev
        ll7uPj81cyW0t6w8q3jNJHDk1Kx45PTz1rAQbsROnT71nU14i1o16ynNauZZHTw+WGsUq6Fn+j71
        ncRTaFv7J0dZEXwU7/Nl5qd6NkJCN57N/jWn04q4Hht28qnvbMJTPVXP6tWztf/m7fFq6LLZp76V
        0P+Sdcqjs1PvyLde6T5H4/R2Q0POdivWzCeBmvlkIufpT29znl75jPDe8DlTVzcncqbeK/cf9Z/E
        ztTP+1bbD9N3nXbyLCuKs+cXY7Mk3bTU/FTRZmjfaVY98nwcqKKP57CK3hs+VVQVnUQV/ffqX0eH
        rb9CVfSib7U7j+nwn/tvk83BX8dp6Mz9+hLzUz1fvwhNdPRi9u8VDc/FXwz/X/S8fdx3NuE5b1c5
        q1fON48O+48fhc6gP/WtPLJ+NH9e1o0Oqz/vPUf31kM7/fqL2b9P9PL58BDyWaxifuo7m/CmcoxW
        T80Mbcszx5uTutrZPOwfvW3Grnae9622U3TTj2XeG5bCQahuXu0/RyOTQzv/zhwca46q4Q/JRrx0
        jjvPJj61U+2cTO1sr/UareN/h2rnRd9q18yytJfspL3D2CHnle7zUzk3XoY27uXsX+McH0du3OKY
        c2NW4amb6uaEZsJ5/Pio3Y7dYb/oWwn9Zvqm6GTdZGt/v5t2Qhc5P1uk0gocDrrdUP0cd5yP2bJr
        eQ7ebNkLOkrx8Gj/z6NHsVGK532rjVLMiuJjsjsoy+AIxSv952n/r2d+7DqOoMyHuaDPw68dPH4U
        nBH3om/V+bE7aS9PXgz36qwIzox9ZYl5qgD1zIldzxGAObEXsQL0Tg73m28OQhXgom+1E7Bu9iHt
        tbMiWR/0esOGo9hLp25ebp6qQT3zY9czR4ZqsJDz4r05+Ovw/X5sXrzzvpUCflGkvf1Ofz+/xcin
        z5eZpypQ0xzZtZwVvIhVgReqwFzNk/vkw9rxfuys4KJvtduMnf2jtGgnL9Pj4zz2HsTPFpmnGlDP
        XNk1XRk0V/YC1oAna833jePYTHkXfauN48tOHwU5aPY6x6P3X/Ta+XBLQmP6vrDk/FSE2mbNruWo
        oKaKYP68emfQOni/drgWm8/gom+1KwXDzsN9OXnRyYoiNHX+9SXmqQLUNGu2GTRVgLvOoPlnr/H4
        fWzW/Iu+1ebQaw+Gx/h5srV/mGWhCfSuLjBP+38982fX8WS+/X9B357Xa/ePmrE5NC/6Vrtb2Hmb
        JdudsgxeGbzaf572/nrmz24Grgg0W47/7f2f79Hlu78O1o7fhfb+i75Vrwjkx1ny62ihXvBCwOUF
        5mf/r2kG7VqO/Wt6b6b5s2vd+z8cHbTeH8SesrjoW3Wk0H7yj7T/70H2V3Cc0KX+c7Tv1zBvdh1v
        zfl5K1m/xRyG6xOYw9Cs2WZCmNmK+fbRyb/3T0Jv/fnUt/qbhtfTftnpdvPwu4Y/LTA/NbOeebPr
        OF46e1D3Fg+n/TCBp9Nqmjnb02mq512r5+P9P9feBavnRd9qI9Gyond682g9LYpoBb1hofmpojXN
        n13DFefWWWH8ITYs9XLveZhDe15m/1ucL1mYY9A/m41W8L0tF32rPd13lB+n/WSz6BwcxB7xvb7E
        HI3jq2Uu7dre3lLv+wfMpO3sfYYr57v+4aM37dgMsBd9K75/YPSc83o3LYLvH7jUfX5qZk0zZ9dx
        5v7L6SFkbKzDpc5zMXN2TWe79RzYzsdl4gV6c8va4dt29M0tZ30rviuwX3Z6t5gD9kr/+amdNc2b
        Xc/7rtZvMW/2unmzHW8udtX8s2yVzXbsOfyLvtXfTr+T99N++N30495zdG+9lnmz63xPy21e0zIf
        82Z7S4uaecdnFP/6q1/0Y+8auOhbbS/MB4fdtJ+8zmJzl13tP0fjkeuZNbuGunl69LhxiyPNuZkz
        25GmqnmnN7Q8bp4cnBzH3tBy3rfapf68TIvRg9lv0+O8DN1X/2yR+amdNc2bXcNd9bPhRuu3eeNA
        9ftCZs42NmnW3zhwdHL0ZyP4xoHzvhXfcXXUS7byXpl/TGNvubrcv9JXd9PeflaEqudF1/mYN7uW
        J2HNjrOIFaBR9h99OIy9r+mib9Vn4bLjj8losMxJP48+DXd1kXmrA/XMn13HszHqwILOlNfqvfnz
        4H1sprzzvtWO9dLRsI9/drrdTnoc2huvLzFvVaCmObQXaWYsVaDesWJ/rjWeFLFnFS76VrvEmB6P
        Z7xLfhv2C11S+XyZeasE9cyfXdMcGd6ns5hzZK09eV+2g3Nknfet/P7rk6NkN/sQfKHOtQXmrQrU
        NH/2WuB4YG1O5spQA2qtASetN+///e/Y8cBF32omHXW6nZNkJz8M7ozXFpi3GlDP/NnNRuBIoOHN
        WmrADeNNDt72j989iY1NOe9bbbhW2s8+Jq/T98HLg1f7z1cFqGu+7DqevTNf3oLOlvmo6BXvHsdm
        yzzvW3nGrLyfrOfd8Yl+dNqsawvNWy2oZ+bshbpPoBbUWgv+3T84+PPP0PWrT32rPYf/sch7WfJL
        1u1+DD2Ff6X/vFWAmubOruWaQG1XBtWAeq8KvF39s9+O1YCLvhXPCIru8Kd9Ix0cHmVF+TF2VnB9
        mXmrBfXMpN0IHA00HA2oBDfNV9Z833v0V+zM4KJvtZG8+XFW5MlOvn8UGj94tf98VYB65tJeqLMB
        c2nXO5P+wbvHf/VasZn0z/tO5Lm1jbTXyWKPQny2yJxVgTpm1a7h6mDrefJ0NHFMdGLD886zP2GK
        WQ09f3HHdxEcrDXLMvbc70XfiuOteu2PyWaR9srYUKtL3eerbtY0s3Ydc8LuJc+G/y9WOC/6zsW8
        2nVUm3l5qEzlvE3lbJfH7w5j49Uv+lab1bBTvB1Njh28KX2l+3xVzppm065pZsPTh3mjMxuOO8/D
        XNpmNjSz4V2r58Hh2+bam9iYnou+1TTqtUevaHnafZcWaTv2Cuzri8zZ2L565tSu4erdxm7y4hYz
        dr2YwIxd5tQ2Y9dMV9BHh+VhozwKVdCLvpOYG/ZlVhRZkd5idtiLJearftY0v3ZgZHSjUfkodFgR
        gy/Guuhrdm3HoAv9fNmjVuPPN2ux58vO+1a89nk6MDTtJjund4VjF0CvLzNfVbSmmbYDT5o2WpXn
        8Ho6mtUwOIXXuO88zLRtBi/HoXefv+evo7WDg+D8PeO+lcfiJS+G/ysLD8O76D5nd97rmXO7ptp5
        OqXhD9Hqed57HubdVj/VzzvPeLK2/6H3JjjjyXnfaui7ea+fJ3t5NwteB726wJyNYq5l/u3a3iy4
        cYs3C5p/2/zbC107DxvF0dGH2LHnRd9qBxRHRadf5idHWZFsDXp56K2GNyw0XzW0nnm465gtagpv
        Z61pFm41VA2907P17x6Pbq/Hnq0/71vtbVnlUdpLtvOTLPS2rEu9K31tXpbBonnecy7m3q5pXg1z
        7C3mG0w+HBy9acSOoC76VrukPdhP+8nolcuhS9uXes/X3l/PjNv1PDv7NLj3P7X3z9fe328dvXsX
        e7/wRd9qx3ZZ78+zyXOzdi/ZTXtl2gsNJfnCgvNVE2qaf3s1UBNWzbWnItxwhP9+v33w7iR2NnDe
        t9rpcSc7zJOn3YM0Nh7iav/52v/rmXW7jucazL+/mPt/723v+O1R6MnMT30rjirtdoYn+KPXbEVf
        xnNtifmqATXNuV3LG7lexGrACzVgnmrAn4er748/xEaWX/SdwHy7W4OiSD/G59s97z9f+39N823X
        MqeOc4CFfLJk7eCg9SH2VuOLvpUC3szy4jC7RQG4tsA8VYC65tuu6Z2cZthczLfx9Z/8u91/F3sb
        33nfaucB6f7b272T8+oC81UD6plnu46RvWrAotaAtf3Gn713f4ZqwEXfatcC0+O8l/zWzkMHH5d7
        z9feX9Mc27W8h7OmawD2/XpHpZf/fvLmzYfYqPTzvhXfuPHhfdbtJv/M89g7/64tMF8VoJ6ZtZvL
        gasAy2bWVgFumjf/Q9HqNYJz7I/7Vgr4n+nHXpZsZL1eJ7QrXu0/T/t/PfNq1zMOoKb3bppXu96R
        QfsHR+X72Kjgi77Vzv87x8cfk83Omzeh/fBK97na9+uYTbuGJynGMxw8u8VsCM/Mpe1Z3oW+YvKo
        8efJo9hs2hd9q80JOzz6ycqjZDPv/ZV2s9DjaJ8vM0/1s55ZteuooK29YVV89kPw+unl3mbWNrP2
        4lbR/ceHzfZ+7NrTRd9q15465f7R6FrSeh762qv956l61jSzdg1XnqfwJG9d82p7klfdvMu4vbdr
        x4/fxo4+L/pWu/rz/7d3x81tG2cegL8KRv2juavtsSTLkjNzMxcrTZuZ5C6TuM2lcUYDkZBIiwRo
        AJQsd/rdDyApWpLt+qUoMZL8TDpN7N9iCexDLBfgcpE2f+wcJT+k3f5gEPodz3ub3KnZeytZUXt1
        63E9j1++zwrfhTW1XcHrQ6/ah1Yb+69GR7HfQ8/LLjf3scwOi/I0+bnXr0MLIlza4C71n/dqRe3J
        tXj8wS5/uo4nu1hV26rat30UWr7pdQ9jT3aZl12q6b/pd7NB8n1aF6Ge7ELxu9R7rmYl7VXMGdn6
        86w/jD6KdV7aatqexnqP+87tp6/zp51Y33lWdrmPrfI0zZPn/TK0CMj50nfqO/fVrKO9gvk205Fk
        /FEuZ4XvwiraRp1GnVftObcOjzZHm6HfDb0ru9zNrF7Ry/rtOLIad0O3Pi9vcadmLK9kFe1VrFxi
        FW0vYtR5oT8cvj0evYqtAjcvey33PL9Lh4vc8ZwUv0u95orWzV7BWg+zb9B3F/i2fde62XrNe/zc
        q8PX20+D9znnZZecpZQX5Tj5n/QoPUxP0thEpUubLN5koTuwZZYl6WGWhxYOO1/6ts/RvJbft/hF
        ynWsSjMabpevT2Kr0pyVvY6V6b4vijJbYF26Wfn7dKZtPA1clz29BatJOdOu4Ux79urZ4VY3tu7D
        vOxS9r+k1bjXL4vkl6Lq9WN3U97f5l6dcXdn9Sbn3HU8i3pjeLC9Ebt/OS+75HMY+lXyXVbkaey7
        n4vl79U4MjBfaHPDp9s9OdNevzmotmKfbvOyS9l/e9x+aTquB1nokScXit+rz7SVrEvueu2WrCT+
        bOvp8bPYCoLzssvd/yr2kx/SOhuE7oO9K3yvPsvuztPAnGXXsU7HUXX86iQ2bpyXXfJ9neadftUp
        kp/qbNTL8tikyw9sda/Ou7uy3raz7hrOuuHW1tHRs9gvlOdll/yl3XiQ7I6z47SK/cruXHH3RXy+
        3dnfYx13jk7exkaR87LL3fXPqvYpcwdplXw/edzcevl6HFtY5aObulviKu6OPg/u7ZPy9dHr2PPg
        zsouef4dHCQ/p/VRPzayvFjetdzC83q+bv6JzuuZlb2ZVg6d88vOZV/Ji6xm7vfy0+XvzVq1T0a9
        4Sj21Mp52eVmf6eD47RblMn/vsqCs78vbXGvRuUrWLFi1vs8X6Cneq6nMmfwNvVTr0dPN3bq2JzB
        ednlZlr3B80pWBfJi+xVGuuo3tvEd1AL91S7C8yV3v3EXOnbPxK5Py9iTPXuqV711nB/40nsCWBn
        ZZf7mMjrXpGfJs/LdBz6RuPSBvfq2i8w43LzqRHVZzqi8rvfs2cPdZ8+PerE7g/Pyy73OdRLy0FW
        JT8UeSc0LfzSBr6NcYfqM7lDtfSR3Jde6s2rUe/kzXaol5qXXX7O4d/Tt9Gvri6Wv1cjqcCqLJtL
        rsry9U9Nr/NNbCT1ruwd7qNCCxrcifUMlu4I70sf1a2rt6Nu7Knv87JLPvGxrnvZSfJ9MejnsZ+z
        XtrC9+q/69ont//svj9XfPqpWd9zNHq9s3kY+x3wvOxyb6JxVffz5KeiLkJvp/PF9VALr0vf9jpf
        B5eln5XVQ92HS8p7M2dxc+f4aCfWQ83LLrmKZ3NyJz82rxNb3Ohi+XvVR61g9WJ3pO7sHSl91Nlz
        0568eb3di600PC+75NVe2Q6Lvh43/85iF3sXNtBL6aU+k17qGlYovje/tCrzVxtvDmO/tDoru9zb
        KC374yr5pejGfq5/sbxe6gq91O4CcxB27/id87uxLLg5CAv0UW/Lnc3ufuw3MvOyyy0oXZwmX5Wd
        XqyHOl/aqnRXumO+u8Ad8133o27HKMqs89nqs0/yt4e9/dhKtWdll50jVWXJD1kZ/RHfpQ3MODeT
        8zP5Xs8cqbM55L3u1kY3tpLNvOxyvVQ7iyD5KXtTF6GXvVje6jVXmyP1p0UmSf3JLClPiL5d/VR5
        Up+86oRGNe/KLtdPpYPjpuP5ZRzqpN4VNtN84Wfr7bZXcMFH683K3uHf7d2fC0p3zOd9zsHO07zc
        jq2FMC+73NVHUSXfZGUZuxt1vrQ1EFznfS6/2PPL4vmq2q+q/Z3qILYC91nZpRr/Rdvf5J0seZ6+
        qWPd1Hub6KvMP/D14ef1zV552Ot29mOzD+Zll+sPskH/TfJjmh/GljG/WP5e9VE7gT5q5xpWaomP
        p3Zvcjx1N36Razx1C3+5t7l5fDTcjP1y76zscu/Vsl/VxX46SP6RDosy9Nu997fxLd+Vfhuzu8Bv
        Y8xFMBfhVvVVr47edKpXW6G+al52ublSad5NB4Pk+yKvi9NQV/XeJr7rW/hO+vPmn2+Cd9JnZe9w
        T7WSF1nJ14nmI5ytv3kyfFMex9ZsmZe9nqeg/pRW6VF/oYegnm3iLpW7VFaX+sx6qu1nr082y1hP
        dVZ2ySejp3nyXT9Pyyz2jIYL5c1LuNJ6ws8XWE/4ufWE/UbmVt1JP9p8cjyMrSY8L7vcx8PpoOl0
        dtsfD8d+x3eh/L264guMoza3ruVO+u4Cd9J33Um3JsJt6qNOXm91qq3YDPR52eWezlBmh8n3aRWb
        f36+tOs8vzM2hvq8xlA7T3ud443YU2fnZZd7p2Z53q+SH4vmRAx2Uu9t4ls+czyt0fl5jaR2jt52
        TrZjMzznZZdb77xK007yVTnM8u7s0bv92MLnH97Qup3WSTA34fOamzA8ejbc6sa+8ZuXXe4poll5
        2C+S3TRPB7E76Ze38KQG/ZT7VPdmdOVh9tQE1KhRoyagJqBGTUBNQI2agJqAGjXtQ01ATUCNmoCa
        gBo1ATUBNWrah5qAGjVq1ATUBNSoCagJqFHTcNQE1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1
        agJqAmrUBNQE1KhpH2oCagJq1ATUBNSoCagJqFHTPtQE1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUB
        NQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1CjJqAmoEZN+1ATUBNQoyagJqBGTUBNQI2a9qEmoEaN
        GjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1CjpuGoCahRo0ZNQE1AjZqAmoAaNQE1ATVq2oea
        gJqAGjUBNQE1agJqAmrUtA81ATVq1KgJqAmoURNQE1CjpuGoCahRo0ZNQE1AjZqAmoAaNQ1HTUCN
        GjVqAmoCatQE1ATUqAmoCahR0z7UBNQE1KgJqAmoURNQE1Cjpn2oCahRo0ZNQE1AjZqAmoAaNQ1H
        TUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1ATUKMmoCagRk1ATUCNmvahJqAmoEZNQE1AjZqAmoAa
        Ne1DTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1ATUKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoC
        agJq1LQPNQE1ATVqAmoCatQE1ATUqGkfagJq1KhRE1ATUKMmoCagRk3DURNQo0aNmoCagBo1ATUB
        NWoajpqAGjVq1ATUBNSoCagJqFETUBNQo6Z9qAmoCahRE1ATUKMmoCagRk37UBNQo0aNmoCagBo1
        ATUBNWoajpqAGjVq1ATUBNSoCagJqFHTcNQE1KhRoyagJqBGTUBNQI2agJqAGjXtQ01ATUCNmoCa
        gBo1ATUBNWrah5qAGjVq1ATUBNSoCagJqFHTcNQE1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1
        agJqAmrUBNQE1KhpH2oCagJq1ATUBNSoCagJqFHTPtQE1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUB
        NQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1CjJqAmoEZN+1ATUBNQoyagJqBGTUBNQI2a9qEmoEaN
        GjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1CjpuGoCahRo0ZNQE1AjZqAmoAaNQE1ATVq2oea
        gJqAGjUBNQE1agJqAmrUtA81ATVq1KgJqAmoURNQE1CjpuGoCahRo0ZNQE1AjZqAmoAaNQ1HTUCN
        GjVqAmoCatQE1ATUqAmoCahR0z7UBNQE1KgJqAmoURNQE1Cjpn2oCahRo0ZNQE1AjZqAmoAaNQ1H
        TUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1ATUKMmoCagRk1ATUCNmvahJqAmoEZNQE1AjZqAmoAa
        Ne1DTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1ATUKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoC
        agJq1LQPNQE1ATVqAmoCatQE1ATUqGkfagJq1KhRE1ATUKMmoCagRk3DURNQo0aNmoCagBo1ATUB
        NWoajpqAGjVq1ATUBNSoCagJqFETUBNQo6Z9qAmoCahRE1ATUKMmoCagRk37UBNQo0aNmoCagBo1
        ATUBNWoajpqAGjVq1ATUBNSoCagJqFHTcNQE1KhRoyagJqBGTUBNQI2agJqAGjXtQ01ATUCNmoCa
        gBo1ATUBNWrah5qAGjVq1ATUBNSoCagJqFHTcNQE1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1
        agJqAmrUBNQE1KhpH2oCagJq1ATUBNSoCagJqFHTPtQE1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUB
        NQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1CjJqAmoEZN+1ATUBNQoyagJqBGTUBNQI2a9qEmoEaN
        GjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1CjpuGoCahRo0ZNQE1AjZqAmoAaNQE1ATVq2oea
        gJqAGjUBNQE1agJqAmrUtA81ATVq1KgJqAmoURNQE1CjpuGoCahRo0ZNQE1AjZqAmoAaNQ1HTUCN
        GjVqAmoCatQE1ATUqAmoCahR0z7UBNQE1KgJqAmoURNQE1Cjpn2oCahRo0ZNQE1AjZqAmoAaNQ1H
        TUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1ATUKMmoCagRk1ATUCNmvahJqAmoEZNQE1AjZqAmoAa
        Ne1DTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1ATUKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoC
        agJq1LQPNQE1ATVqAmoCatQE1ATUqGkfagJq1KhRE1ATUKMmoCagRk3DURNQo0aNmoCagBo1ATUB
        NWoajpqAGjVq1ATUBNSoCagJqFET3CK136Zyo7IYZWXdb/X+uVb1sqz+trv25fqTB2t1vx5ka1+u
        7RbDYb/qJT9ldd3PD6u1B9NyL05HbfyXH7/9uvmrw7Lf/eFCZWVxsluM8+YFN7YerHWKwXiYz/5i
        s9m1tW5ap5O3TFPw67P//sQ7aa3O3tTnD/B8qb+3204Ooy6bHZ39cW2232tN4ezgIOvU/ePsU0U/
        1nJXef3pvwOvPit4na/9fZbmwWOfFw2d0lfZmXKc7zXFA/tyVvKjTZGPh/tZeW5vpu/FF3/+vxfN
        e3GU1k35vPmL/16L7drjZH0n+c/mn2qcR3bwYvlLu/mRbX7uZXlS97JkkKWH4yxpDrJK9k+Tfl1l
        g4MHSVoladIpizwZ9PPsUfLn4ag+/TLJs+OsfBTZqSVf4Mbc6/4w23tb5KGT4Fzhlen/7cVuZNcm
        xWLWLxqF9kiS9kiS4iCZvqOTNO+2f+pmabc1qEKuC1R2Y4bd9LTaazr3vTJ2glwsvzLJ7ci+bUcV
        v5ueR+2xJKNBepp1k36etAiH6TCrkqrORiHBYEU3pjd5lciOzgquzGsnslM7Ua+/TBozTeosHU7a
        uWqbOU2qTi/rjgdZcpIlw/QoC5ktUNkNfmIOYm6zgitz6+dVneahz/J50ZjhX4uT2UmRltnsZAl5
        fWTDm7XZOyjKsM+08MqM0sEgCZ/45wpHRzP9Tm/W4E3pZtxRVO2QoznOR0n7iVVmVT2hmL0BgkOY
        xWu9uc+8rOof5mmddfd6/bb1Qx9872+0MvHTmPVpXPlF0/k1Y8h2sJF8/dfki81HW/8RG7N8eMMb
        s6rSQVr2Y8f/ruwdlvmh7eDKWWeX9rvJF+vrMZqPbXljNp10FDr6abmVmdT9Noxdk0xLxj/B0uaq
        6mQ6dDjM6qq9BEuej7vNf7et/ahp7+Tnft1L8mYM+KD5/7Nwv593q/DH3bKvcmPig7Rq76Ps9dJy
        GDmYi+Xv8Fn5PG1H9q/GbfeSdNLmSrs4ycqkTCd3zpIvth89iZ2kwYpu7rPvNE+H/c5e++baOyzT
        buji/UNbrUwzLyK72JYKXk20+392AbB/Ormz0lzB/bG9XEvLZsv2lKonJ11Z1A1MkSdffPVoMwa8
        TO0311MXTZx3m8v28MDxvU1W5r3+OLJ/balFrh6Lcd3eVEknVxDFwUH77047EG2GMk0n1QyTZ0f8
        YHo5uP5042F75EmVpVVrtPMo+Dl8va93Y++J2X5NzunQO+LSBqu7hxu6cbvYyLc/vaE6O6TmGuTx
        l0m635rVJ0WbHjQvtcCAOFrfzY2Ts/YTZW+Q5Yd1LzRYvrjByjS3Iju3tchouT25pkeT7GfNpXg2
        oTjo5+lgMhbeby8tm1Ox7vWrZJjmp+HR9FVqvjHhycsuAHyx/B29U/ti3t796oqQn6zixsTS0ags
        jrO9uh0SxO7WXNrizo6xXkwOIDlJ+3XSnDiT86Yz+b65agY8we+9ApXcuN1JPw/eILq8xZ21+3ly
        AA+Sk8k9u/SwIWi/STyd3nttg7QdvV6Zdbn6b0x8/7S5TM1D9w3mRa/FOPhJ10urpqUm48fTYpx0
        i/Zf5fQb4GrctmT1ZVKN2m2aJpy0ceyD7moV3+Dd2U6/1d7rtXsRuzV7cYvVfdZthD7sNuJ3mJr9
        n0o01w1Z2V4HNDpJXSRpXrX3CdLk7GCDN5MWqvDmTPtVpyi7e03B4+Dt9ktbrPBMawcM/e50lJBN
        vsz9erozyXRnpu05TE9n32Q0I4npxIzwcOSqtd/g/YF3fWzs5sD58iu2Of/if6zmzddu3LRsGOGT
        1dxYa+fZSbXXaT5B8mwQ+ui+UH7VrT193fY9234it/vSfnRneTIqJjd3m4+EuvmMSPaL5mK3OMry
        uMBVqr652Uxl0yWmnfaG3EI6H97u91Uqm/Zr3sbDZjxazeeDNf3NaXJYTBu17XzaBr8q1kKvsJJ+
        axGzD2+3QrOvkmY8dZzW758ERd3vnGvS5vO5XzbHkgyzqmrGyiGvZWr/9BTirfenEDfjjObD6sfJ
        ZJXFZxE/fnxpGvH6lacRX/cI7w+zQ5vMVGjf2pMbfc1n8nR/HzQt2E7RmwyomnPipOm/ynZ2QDsV
        82h6u6jq9UejrJvU6f4gODHwJl41dg5ef/v9pTnMZpgzOG169mZg0+03x162kz6KpC6nX49kb9Lh
        aNDeThu0x1Kns2P4Q9LegGuvBdubqPF5lTfwor9X6/169l3hb7EDP1/+99rnTi/rHCX/lbxcW19/
        uL7xci226x/Y7PqPQI1qVKMa1ahGNapRjWpUoxrVqEY1qlGNalSjGtWoRjWqUY1qVKMa1ahGNapR
        jWpUoxrVqEY1qlGNalSjGtWoRjWqUY1qVKMa1ahGNapRjWpUoxrV+JnX+Ik1NZ6+v6bGz0XZbZ/b
        tvh6GpdW09hY6UP56qI8DT2Sb1rwOh+K99V0VYziYLKAXVKc5JNFT/p1bM2Uj278ab7tDzxVsU7r
        7Ap460vqfWw12GlTRtaNnZWMLWSzHlqr+98v5fDvFumpw8v5hHc5tGjfxpV2uRqVWdqdkO/1Q0tJ
        Xt4idggv19KHk20etqvFPZyuLN99WIzrh1m7sk9szY1ILVdphCz29I1puegBr0ePaf3Ku90pszq2
        49OS0V3f2c52NrLuk52dZ9tPt551okfyoe2ucGBZXkefoDMvGju08Mrsi+90++SQ6DMJ35WN7XY+
        HsTW3ZuUu8LOtw91nCy8FH0w5qxw9A11/imlyd9e7EbfUB/a7iod86DoHIX65WnB6GFtPN7Yfvh4
        8+Hj9Rfr619uPWv+94/ooX1s2yscXnES67+m5WIHd5AOqtC7YVbwCrs9Ssexl5gVvCXnSlWPY2+m
        WcHomyn6xrnimyStjmLvklnB2G7/Glrm69ffrvYGKYvmUz221+/Kxnb8n/+K1NqWusKO50Ud+/ia
        FbwFbT3I0tjJOCt4S07Gcd4NLSY/LXcL2nm6inXs2QpnRW/BO/qgGEye+1XFLsjmhW/Brg+zYfAK
        /6xkcKdfruXpMHu59uXLtW+aAV3ybd4+tj6ZPmL55dqDl2unWVq+bNcL3dhu/jRq162fFB/1R1l7
        8T4p1FzFHLZ//bj577Olzavmz7/+1vzF9LkaZ386yrJRtXf23N/mbycfvk3QXJq3r73XTU8nLzAd
        XDxpBheTl5j+dfsC7SXMvLpOLx2Omldr/tyegM3f7Bdv9tpVpScv2ZZvn3L6sr2fMfvvvckKn5PX
        mNTcXHrtFQd79bjMz2ptimXl8eQ5YdXZpu0l+niQtvs3f/W0W7Qd9rv2mb3fz7YZ550iP+iXw0mZ
        yZHG3iZcfgeXK/XdVRZ7cvNZyRvov6f//Ov/AWGn1cOTnyUA
    headers:
      Content-Encoding:
      - gzip
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
version: 1
