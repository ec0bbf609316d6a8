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
      {"repeatCell": {"range": {"sheetId": 1, "startRowIndex": 1, "endRowIndex": 108,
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
      {"repeatCell": {"range": {"sheetId": 1, "startRowIndex": 7, "endRowIndex": 108,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 1, "startRowIndex": 7, "endRowIndex": 108,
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
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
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
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 1, "endRowIndex": 2,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 6, "startRowIndex": 2, "endRowIndex": 129,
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
      1, "endRowIndex": 117, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat":
      {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0,
      "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green":
      0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER", "numberFormat": {"type": "DATE", "pattern": "yyyy-mm-dd"}}}, "fields":
      "userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 117,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 7, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 7, "startRowIndex": 1, "endRowIndex": 117,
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
      false, "gridProperties": {"rowCount": 1005, "columnCount": 20, "frozenRowCount":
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
      {"pixelSize": 453}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 14, "endIndex": 15}, "properties":
      {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 15, "endIndex": 16}, "properties":
      {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 16, "endIndex": 17}, "properties":
      {"pixelSize": 103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 17, "endIndex": 18}, "properties":
      {"pixelSize": 110}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 18, "endIndex": 19}, "properties":
      {"pixelSize": 313}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 8, "dimension": "COLUMNS", "startIndex": 19, "endIndex": 20}, "properties":
      {"pixelSize": 187}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      8, "startRowIndex": 1, "endRowIndex": 105, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"horizontalAlignment": "LEFT"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment":
      "LEFT", "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 18, "endColumnIndex": 19}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 18, "endColumnIndex": 19}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 19, "endColumnIndex": 20}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 8, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 19, "endColumnIndex": 20}, "cell": {"userEnteredFormat":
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
      17, "endColumnIndex": 18}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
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
      {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 105, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat": {"type": "TEXT",
      "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      2, "endColumnIndex": 3}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      3, "endColumnIndex": 4}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      4, "endColumnIndex": 5}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      5, "endColumnIndex": 6}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      6, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      7, "endColumnIndex": 8}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      8, "endColumnIndex": 9}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2275,
      "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat": {"type":
      "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 105,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 0, "endRowIndex": 1,
      "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 9, "startRowIndex": 1, "endRowIndex": 105,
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
      "gridProperties": {"rowCount": 1117, "columnCount": 18, "frozenRowCount": 1},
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
      {"pixelSize": 257}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 10, "dimension": "COLUMNS", "startIndex": 17, "endIndex": 18}, "properties":
      {"pixelSize": 145}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      10, "startRowIndex": 1, "endRowIndex": 234, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"horizontalAlignment": "LEFT"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      10, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment":
      "LEFT", "numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 2, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 3, "endColumnIndex": 4}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 6, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 7, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 8, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 9, "endColumnIndex": 10}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 10, "endColumnIndex": 11}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 11, "endColumnIndex": 12}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 12, "endColumnIndex": 13}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "CENTER", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 13, "endColumnIndex": 14}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 14, "endColumnIndex": 15}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 15, "endColumnIndex": 16}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 16, "endColumnIndex": 17}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2275, "blue": 0.3725}}, "horizontalAlignment": "LEFT", "numberFormat":
      {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle,userEnteredFormat.horizontalAlignment,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 1, "endRowIndex":
      234, "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "LEFT"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 10, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 17, "endColumnIndex": 18}, "cell": {"userEnteredFormat":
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
      {"rowCount": 1001, "columnCount": 7, "frozenRowCount": 1}, "tabColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}}, {"updateDimensionProperties":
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
      {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex":
      0, "endColumnIndex": 1}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex":
      1, "endColumnIndex": 2}, "cell": {"userEnteredFormat": {"horizontalAlignment":
      "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}}, {"repeatCell":
      {"range": {"sheetId": 11, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex":
      0, "endColumnIndex": 7}, "cell": {"userEnteredFormat": {"textFormat": {"bold":
      true, "foregroundColorStyle": {"rgbColor": {"red": 1.0, "green": 1.0, "blue":
      1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196,
      "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 12, "title": "Commish Log", "hidden":
      false, "gridProperties": {"rowCount": 1001, "columnCount": 7, "frozenRowCount":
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
      0, "endRowIndex": 101, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      101, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 12, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 0, "endColumnIndex": 7}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 13, "title": "Commish History", "hidden":
      false, "gridProperties": {"rowCount": 1001, "columnCount": 8, "frozenRowCount":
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
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      13, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      13, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 13, "startRowIndex":
      0, "endRowIndex": 101, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 0, "endRowIndex":
      101, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 0, "endRowIndex":
      101, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 13, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 0, "endColumnIndex": 8}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 14, "title": "Commish Seasons", "hidden":
      false, "gridProperties": {"rowCount": 1001, "columnCount": 15, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 14, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 14, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 54},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      14, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      14, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      89}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      14, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      14, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      14, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      14, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      14, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      159}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      14, "dimension": "COLUMNS", "startIndex": 9, "endIndex": 10}, "properties":
      {"pixelSize": 159}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 14, "dimension": "COLUMNS", "startIndex": 10, "endIndex": 11}, "properties":
      {"pixelSize": 495}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 14, "dimension": "COLUMNS", "startIndex": 11, "endIndex": 12}, "properties":
      {"pixelSize": 453}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 14, "dimension": "COLUMNS", "startIndex": 12, "endIndex": 13}, "properties":
      {"pixelSize": 453}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 14, "dimension": "COLUMNS", "startIndex": 13, "endIndex": 14}, "properties":
      {"pixelSize": 425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range":
      {"sheetId": 14, "dimension": "COLUMNS", "startIndex": 14, "endIndex": 15}, "properties":
      {"pixelSize": 82}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId":
      14, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex": 0, "endColumnIndex":
      1}, "cell": {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      14, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex": 1, "endColumnIndex":
      2}, "cell": {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      14, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex": 4, "endColumnIndex":
      5}, "cell": {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      14, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex": 5, "endColumnIndex":
      6}, "cell": {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      14, "startRowIndex": 0, "endRowIndex": 101, "startColumnIndex": 6, "endColumnIndex":
      7}, "cell": {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields":
      "userEnteredFormat.horizontalAlignment"}}, {"repeatCell": {"range": {"sheetId":
      14, "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      15}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 15, "title": "Commish Careers", "hidden":
      false, "gridProperties": {"rowCount": 1001, "columnCount": 9, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 15, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 15, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 54},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      15, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      15, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      15, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      47}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      15, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      40}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      15, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      103}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      15, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      285}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      15, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 15, "startRowIndex":
      0, "endRowIndex": 101, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 15, "startRowIndex": 0, "endRowIndex":
      101, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 15, "startRowIndex": 0, "endRowIndex":
      101, "startColumnIndex": 4, "endColumnIndex": 5}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 15, "startRowIndex": 0, "endRowIndex":
      101, "startColumnIndex": 5, "endColumnIndex": 6}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 15, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 16, "title": "Commish Honours", "hidden":
      false, "gridProperties": {"rowCount": 1001, "columnCount": 9, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 16, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 54}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 16, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 54},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      16, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      159}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      16, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      16, "dimension": "COLUMNS", "startIndex": 4, "endIndex": 5}, "properties": {"pixelSize":
      187}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      16, "dimension": "COLUMNS", "startIndex": 5, "endIndex": 6}, "properties": {"pixelSize":
      173}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      16, "dimension": "COLUMNS", "startIndex": 6, "endIndex": 7}, "properties": {"pixelSize":
      327}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      16, "dimension": "COLUMNS", "startIndex": 7, "endIndex": 8}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      16, "dimension": "COLUMNS", "startIndex": 8, "endIndex": 9}, "properties": {"pixelSize":
      82}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 16, "startRowIndex":
      0, "endRowIndex": 101, "startColumnIndex": 0, "endColumnIndex": 1}, "cell":
      {"userEnteredFormat": {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 16, "startRowIndex": 0, "endRowIndex":
      101, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"horizontalAlignment": "CENTER"}}, "fields": "userEnteredFormat.horizontalAlignment"}},
      {"repeatCell": {"range": {"sheetId": 16, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 0, "endColumnIndex": 9}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 17, "title": "Commish Settings", "hidden":
      false, "gridProperties": {"rowCount": 25, "columnCount": 3, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 17, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 173}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 17, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 173},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      17, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      593}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 17, "startRowIndex":
      1, "endRowIndex": 25, "startColumnIndex": 1, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"backgroundColorStyle": {"rgbColor": {"red": 1.0, "green": 0.9765, "blue":
      0.898}}, "borders": {"top": {"style": "SOLID", "colorStyle": {"rgbColor": {"red":
      0.749, "green": 0.749, "blue": 0.749}}}, "bottom": {"style": "SOLID", "colorStyle":
      {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}}, "left": {"style":
      "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green": 0.749, "blue": 0.749}}},
      "right": {"style": "SOLID", "colorStyle": {"rgbColor": {"red": 0.749, "green":
      0.749, "blue": 0.749}}}}, "numberFormat": {"type": "TEXT", "pattern": "@"}}},
      "fields": "userEnteredFormat.backgroundColorStyle,userEnteredFormat.borders,userEnteredFormat.numberFormat"}},
      {"repeatCell": {"range": {"sheetId": 17, "startRowIndex": 1, "endRowIndex":
      25, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true}}}, "fields": "userEnteredFormat.textFormat.bold"}},
      {"repeatCell": {"range": {"sheetId": 17, "startRowIndex": 0, "endRowIndex":
      1, "startColumnIndex": 0, "endColumnIndex": 3}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"setDataValidation": {"range": {"sheetId": 17, "startRowIndex": 5, "endRowIndex":
      6, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition": {"type":
      "ONE_OF_LIST", "values": [{"userEnteredValue": "instant"}, {"userEnteredValue":
      "deadball"}, {"userEnteredValue": "statis-pro"}, {"userEnteredValue": "grass"},
      {"userEnteredValue": "strat"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 17, "startRowIndex": 6, "endRowIndex": 7, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "all games"}, {"userEnteredValue": "playoffs"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 17, "startRowIndex": 7,
      "endRowIndex": 8, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      17, "startRowIndex": 8, "endRowIndex": 9, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 17, "startRowIndex": 9, "endRowIndex": 10, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "flat"}, {"userEnteredValue": "tiered"}, {"userEnteredValue":
      "none"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      17, "startRowIndex": 10, "endRowIndex": 11, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"setDataValidation":
      {"range": {"sheetId": 17, "startRowIndex": 11, "endRowIndex": 12, "startColumnIndex":
      1, "endColumnIndex": 2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values":
      [{"userEnteredValue": "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi":
      true}}}, {"setDataValidation": {"range": {"sheetId": 17, "startRowIndex": 16,
      "endRowIndex": 17, "startColumnIndex": 1, "endColumnIndex": 2}, "rule": {"condition":
      {"type": "ONE_OF_LIST", "values": [{"userEnteredValue": "yes"}, {"userEnteredValue":
      "no"}]}, "showCustomUi": true}}}, {"setDataValidation": {"range": {"sheetId":
      17, "startRowIndex": 17, "endRowIndex": 18, "startColumnIndex": 1, "endColumnIndex":
      2}, "rule": {"condition": {"type": "ONE_OF_LIST", "values": [{"userEnteredValue":
      "yes"}, {"userEnteredValue": "no"}]}, "showCustomUi": true}}}, {"addSheet":
      {"properties": {"sheetId": 18, "title": "Commish House Rules", "hidden": false,
      "gridProperties": {"rowCount": 200, "columnCount": 1, "frozenRowCount": 0},
      "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 18, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 775}, "fields":
      "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 18, "startRowIndex": 0,
      "endRowIndex": 104, "startColumnIndex": 0, "endColumnIndex": 1}, "cell": {"userEnteredFormat":
      {"numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields": "userEnteredFormat.numberFormat"}},
      {"addSheet": {"properties": {"sheetId": 19, "title": "Commish Charts", "hidden":
      false, "gridProperties": {"rowCount": 200, "columnCount": 4, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 19, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 425}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 19, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 425},
      "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      19, "dimension": "COLUMNS", "startIndex": 2, "endIndex": 3}, "properties": {"pixelSize":
      425}, "fields": "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId":
      19, "dimension": "COLUMNS", "startIndex": 3, "endIndex": 4}, "properties": {"pixelSize":
      425}, "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 19, "startRowIndex":
      1, "endRowIndex": 102, "startColumnIndex": 0, "endColumnIndex": 4}, "cell":
      {"userEnteredFormat": {"numberFormat": {"type": "TEXT", "pattern": "@"}}}, "fields":
      "userEnteredFormat.numberFormat"}}, {"repeatCell": {"range": {"sheetId": 19,
      "startRowIndex": 0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex":
      4}, "cell": {"userEnteredFormat": {"textFormat": {"bold": true, "foregroundColorStyle":
      {"rgbColor": {"red": 1.0, "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle":
      {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}, "fields":
      "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 20, "title": "Commish Wording", "hidden":
      false, "gridProperties": {"rowCount": 2, "columnCount": 2, "frozenRowCount":
      1}, "tabColorStyle": {"rgbColor": {"red": 0.1216, "green": 0.2196, "blue": 0.3922}}}}},
      {"updateDimensionProperties": {"range": {"sheetId": 20, "dimension": "COLUMNS",
      "startIndex": 0, "endIndex": 1}, "properties": {"pixelSize": 201}, "fields":
      "pixelSize"}}, {"updateDimensionProperties": {"range": {"sheetId": 20, "dimension":
      "COLUMNS", "startIndex": 1, "endIndex": 2}, "properties": {"pixelSize": 635},
      "fields": "pixelSize"}}, {"repeatCell": {"range": {"sheetId": 20, "startRowIndex":
      0, "endRowIndex": 1, "startColumnIndex": 0, "endColumnIndex": 2}, "cell": {"userEnteredFormat":
      {"textFormat": {"bold": true, "foregroundColorStyle": {"rgbColor": {"red": 1.0,
      "green": 1.0, "blue": 1.0}}}, "backgroundColorStyle": {"rgbColor": {"red": 0.1216,
      "green": 0.2196, "blue": 0.3922}}}}, "fields": "userEnteredFormat.textFormat.bold,userEnteredFormat.textFormat.foregroundColorStyle,userEnteredFormat.backgroundColorStyle"}},
      {"addSheet": {"properties": {"sheetId": 21, "title": "Commish State", "hidden":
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
      {"stringValue": "Gabriel McClain"}}, {"userEnteredValue": {"numberValue": 25}},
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
      {"userEnteredValue": {"stringValue": "Eduardo McGee"}}, {"userEnteredValue":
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
      {"stringValue": "Firings"}}, {"userEnteredValue": {"stringValue": "Franchise
      Record"}}, {"userEnteredValue": {"stringValue": "Manager''s Record"}}, {"userEnteredValue":
      {"stringValue": "GM''s Record"}}, {"userEnteredValue": {"stringValue": "Head
      to Head"}}, {"userEnteredValue": {"stringValue": "Last Starter"}}, {"userEnteredValue":
      {"stringValue": "Lost a Career"}}, {"userEnteredValue": {"stringValue": "Finders
      Made For"}}, {"userEnteredValue": {"stringValue": "Tab"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 1, "columnIndex": 0}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "Copper Falls Mules"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "gulls"}}, {"userEnteredValue": {"stringValue": "Gray Falls Gulls"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue":
      "Stonebrook Lancers"}}]}, {"values": [{"userEnteredValue": {"stringValue": "otters"}},
      {"userEnteredValue": {"stringValue": "Oak Bay Otters"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 1, "columnIndex": 4}, "rows":
      [{"values": [{"userEnteredValue": {"stringValue": "Medium"}}, {"userEnteredValue":
      {"stringValue": "#BE185D"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Large"}}, {"userEnteredValue": {"stringValue": "#A61C1C"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Small"}}, {"userEnteredValue": {"stringValue": "#0F766E"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "Medium"}}, {"userEnteredValue":
      {"stringValue": "#166534"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 8, "rowIndex": 1, "columnIndex": 8}, "rows": [{"values":
      [{"userEnteredValue": {"numberValue": 2027}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 2027}}]}, {"values": [{"userEnteredValue": {"numberValue": 2027}}]},
      {"values": [{"userEnteredValue": {"numberValue": 2027}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 8, "rowIndex": 1, "columnIndex": 10},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 2027}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 2027}}]}, {"values": [{"userEnteredValue":
      {"numberValue": 2027}}]}, {"values": [{"userEnteredValue": {"numberValue": 2027}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 8, "rowIndex":
      1, "columnIndex": 18}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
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
      {"stringValue": "Career"}}, {"userEnteredValue": {"stringValue": "Misses Next
      Season"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      10, "rowIndex": 1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "p8rf9tbm"}}, {"userEnteredValue": {"stringValue": "Trevor Ross"}},
      {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue":
      "SP1"}}, {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue": {"stringValue":
      "P B+"}}, {"userEnteredValue": {"stringValue": "SP"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "p7sdfm86"}}, {"userEnteredValue": {"stringValue": "Jon\u00e1s
      Carranza"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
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
      {"userEnteredValue": {"stringValue": "Trevor McPherson"}}, {"userEnteredValue":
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
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "Detail"}}, {"userEnteredValue":
      {"stringValue": "Id"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 14, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "Entry"}}, {"userEnteredValue": {"stringValue": "Year"}}, {"userEnteredValue":
      {"stringValue": "Team"}}, {"userEnteredValue": {"stringValue": "Division"}},
      {"userEnteredValue": {"stringValue": "Place"}}, {"userEnteredValue": {"stringValue":
      "W"}}, {"userEnteredValue": {"stringValue": "L"}}, {"userEnteredValue": {"stringValue":
      "Result"}}, {"userEnteredValue": {"stringValue": "Manager"}}, {"userEnteredValue":
      {"stringValue": "GM"}}, {"userEnteredValue": {"stringValue": "Franchise to Date"}},
      {"userEnteredValue": {"stringValue": "Manager to Date"}}, {"userEnteredValue":
      {"stringValue": "GM to Date"}}, {"userEnteredValue": {"stringValue": "Head to
      Head to Date"}}, {"userEnteredValue": {"stringValue": "Id"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 15, "rowIndex": 0, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Entry"}}, {"userEnteredValue":
      {"stringValue": "Year"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Team"}}, {"userEnteredValue": {"stringValue": "Pos"}}, {"userEnteredValue":
      {"stringValue": "Age"}}, {"userEnteredValue": {"stringValue": "Grades"}}, {"userEnteredValue":
      {"stringValue": "Statistics"}}, {"userEnteredValue": {"stringValue": "Id"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 16, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "Entry"}}, {"userEnteredValue": {"stringValue": "Year"}}, {"userEnteredValue":
      {"stringValue": "Honour"}}, {"userEnteredValue": {"stringValue": "Name"}}, {"userEnteredValue":
      {"stringValue": "Team"}}, {"userEnteredValue": {"stringValue": "Judged On"}},
      {"userEnteredValue": {"stringValue": "Detail"}}, {"userEnteredValue": {"stringValue":
      "Id"}}, {"userEnteredValue": {"stringValue": "Team Id"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 17, "rowIndex": 0, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Setting"}}, {"userEnteredValue":
      {"stringValue": "Value"}}, {"userEnteredValue": {"stringValue": "Meaning"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 17, "rowIndex":
      1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "run_at"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      17, "rowIndex": 1, "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "When the league runs by itself, as a cron line. Empty: never."}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 17, "rowIndex":
      2, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "time_zone"}}, {"userEnteredValue": {"stringValue": "UTC"}}, {"userEnteredValue":
      {"stringValue": "The time zone of run_at and of deadlines."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "days_per_run"}}, {"userEnteredValue":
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
      "lasting_harm"}}, {"userEnteredValue": {"stringValue": "yes"}}, {"userEnteredValue":
      {"stringValue": "Bad injuries can lower ratings (7.4)."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "dynamic_team_grade"}}, {"userEnteredValue": {"stringValue":
      "no"}}, {"userEnteredValue": {"stringValue": "Grade a team by the day''s starter,
      not its rotation (A.3)."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "contender_games"}}, {"userEnteredValue": {"stringValue": "10"}}, {"userEnteredValue":
      {"stringValue": "Games out of a playoff place that still contend, in a 162-game
      season (8.1)."}}]}, {"values": [{"userEnteredValue": {"stringValue": "playoff_teams"}},
      {"userEnteredValue": {"stringValue": "0"}}, {"userEnteredValue": {"stringValue":
      "Teams in the playoffs. 0: about two in five."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "series_length"}}, {"userEnteredValue": {"stringValue": "5"}},
      {"userEnteredValue": {"stringValue": "Playoff series before the final are best
      of this many."}}]}, {"values": [{"userEnteredValue": {"stringValue": "final_length"}},
      {"userEnteredValue": {"stringValue": "7"}}, {"userEnteredValue": {"stringValue":
      "The final is best of this many."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "approve_trades"}}, {"userEnteredValue": {"stringValue": "no"}}, {"userEnteredValue":
      {"stringValue": "Trades wait for the commissioner."}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "approve_winter"}}, {"userEnteredValue": {"stringValue": "no"}},
      {"userEnteredValue": {"stringValue": "Winter, which ages every player, waits
      for the commissioner."}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 17, "rowIndex": 18, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "by_hand"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 17, "rowIndex": 18, "columnIndex": 2},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "Phases that you do
      yourself, such as: spring, winter."}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 17, "rowIndex": 19, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "decision_hours"}}, {"userEnteredValue":
      {"stringValue": "72"}}, {"userEnteredValue": {"stringValue": "Hours that a person
      has to answer a decision."}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 17, "rowIndex": 20, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "discord_server"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "commissioner"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "news_channel"}}]}, {"values": [{"userEnteredValue": {"stringValue": "transactions_channel"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "commissioner_channel"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 17, "rowIndex":
      20, "columnIndex": 2}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "The id of the one Discord server that may use this league."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "The commissioner''s Discord user id."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "The channel id for news, when
      posting with a bot token."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "The channel id for roster moves. Empty: they go with the news."}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "A private channel id for notices. Empty:
      a direct message."}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 18, "rowIndex": 0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "# House rules go in this column, a line to a row, written like
      the shipped tables."}}]}, {"values": [{"userEnteredValue": {"stringValue": "#
      Give only what differs. To try the example below, take the # off its two lines."}}]},
      {"values": [{"userEnteredValue": {"stringValue": "# [injuries]"}}]}, {"values":
      [{"userEnteredValue": {"stringValue": "# check = \"11-12\""}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 19, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "deadball"}}, {"userEnteredValue": {"stringValue": "statis-pro"}}, {"userEnteredValue":
      {"stringValue": "grass"}}, {"userEnteredValue": {"stringValue": "strat"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "# Yours go below. To list
      ours: commish charts deadball"}}, {"userEnteredValue": {"stringValue": "# Yours
      go below. To list ours: commish charts statis-pro"}}, {"userEnteredValue": {"stringValue":
      "# Yours go below. To list ours: commish charts grass"}}, {"userEnteredValue":
      {"stringValue": "# Yours go below. To list ours: commish charts strat"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 20, "rowIndex":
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
      {"type": "BOOLEAN"}}}}, {"updateCells": {"start": {"sheetId": 21, "rowIndex":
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
      {"stringValue": "{\"name\":\"Fast Inning League\",\"year\":2027,\"phase\":\"pipeline\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"seeds\":[],\"series_lengths\":[],\"champion\":null,\"ballot\":[],\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"entered\":{},\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "unsent"}}, {"userEnteredValue":
      {"stringValue": "[]"}}]}], "fields": "userEnteredValue"}}], "includeSpreadsheetInResponse":
      true, "responseRanges": ["''Commish Desk''", "''Copper Falls Mules''", "''Gray
      Falls Gulls''", "''Stonebrook Lancers''", "''Oak Bay Otters''", "''Commish Free
      Agents''", "''Commish Schedule''", "''Commish Clubs''", "''Commish Standings''",
      "''Commish Players''", "''Commish Settings''", "''Commish House Rules''", "''Commish
      Charts''", "''Commish Wording''", "''Commish State''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+19C3MiOZbuX1GwN2L3RtnVJnnYrogbMTb41WVXscB0T+1WR4VMypDlJEUpE9tU
        x/z3q4QEA7bLB5TkA387s9Nt9EkpHR19eh2d83dhOLB5IOzWQAlu+z0hgsKHvwvjf/ELH/7378JA
        yYFQgSP8WcKFXfhQ3CkETuCKwodCTfb7jt9jdeHfFnYmkPZoECadNS/q+qeucuzGQjlK3tfk0NMf
        s/b2dwod6Q77XvRL9d//3inoWvHx9zWyPv33O+4OxaRaQ1+oEy8QStinUvX5uNqBeAhmf4WlzKH+
        CPOOmxAox+tGfxZOuR+wC8/TP7FLwbv6R51P3NyITuDciRVy/XuHVqvM4/4KkRsQtbVn7b9nn3TG
        DyzoCaY1wh9oMbOGMxCu44n3FNFTSiE1gVTny7Cj1dD7wDzpCTbSw4NQx+dyxVensO2Ppe8w3/E6
        YiwL/eM3HjBfBEGomY7PRH8QjChVXqPQ+FrU4Boz/phLHoJP8ywp+CzftZRu9McNd33xbOFPQLTW
        bWywfBLC9hkPAuEFjvRoXbiUhTriKfX5ottHqMMYFud3P0lS02W8X/2sWKBnMOaQhvs8Os5aXNzo
        wXgt7RHjnn8vFKkHnskUa51sUiXsWAlPBj3953uaJkyx+uuT/z7fdm/YvxZqThaTFUv75F9tvWIZ
        hMNIefqHfxRSmmLRADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQA
        DUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAAN
        QAPQADQADUAD0AA0AA1AA9AANAANQAPQADQgXw34a9KIFzyYWvMeTAcawU656/rsauhq5Mp+TCvW
        khvTYjn0qNYXqhtJcP7LfsBV0JT3F54tHgof9nYKwrMf/y5GiNq4wMcfNWjxp3LYwF8UXFwq2Hqu
        4PLTgquvlGstlVuKqdzSUrnlmMotL5VbiancylK51ZjKJfXb/tNyD+Mo9/AZRbPiUIg1Kkwqd50K
        kzRtjQqTyl2nwiQVXqPCpHLXqTBpbKxRYVK561S4ulTwfkwVJpX7fIX/Ss4Tdlvw/geKi80IGKdX
        0WcmYEJFnsu1NV64gUvWO/nEjTtpAMygL1U6ec/z8bp65uoDzdnzGLiiFCabgujP0Jv7s196inrx
        MzE3/1jTyYCrW/aJ92n6sJzjFxVanQ0buuCVyXCS6VcSS9id+VVXvacLdB5tJMkrHgipZaK+Dvf2
        hM1J08ozmWJWsbpz5/iO9EjCmAOv0aEbGhv/PeSuE4xWGx6PmUxHiCeGgeIu5eszaIZGw9kVfSw8
        Yo0kdqKcW3aue4LyzTlwzArUFB2pbFLDZ9BYjpcoldvb3aNUbAyL68wrTuG2tMD0nyTpPmLf+Fhs
        Ov4tTR8nQMOZ3dOYOx5+hjapz+PjJvOh3RUBjcKn0FXV/tM/r45PmguK/7Xwf74W9t7v/cfXwtXX
        wotDc2EBWKzsvb5KDEFJTYQNeS9oi+Qp0nSY/Xly9JHyvQkuQwOsLu5o65wxzkxGjsc+yXuSmKbQ
        uBWDj5R0XdaWAXdpCrKUI6UhdkjYhx0mtwurixuhuY+oOVOs6SBrfb68qH8d6v2mRZpE5+EZGnLH
        Q8e1icQ+QRpJTS/wudcRNnEzEGFnd4evXCKueZTJzhS3BflAcwY33ryT5vW11WVDGtO4aNfOLz6d
        sVb76PSURFtLOXBgCdy6B7Q7sW/lGtKnLc7oVwbxV7IVXgKFB7kNJ+j0iPHdnsmUWgOOuqRdzBiW
        WiXPmqRjlmaaitAm9Xw7xSqeN5nejAZ6pUqp6jw6tSqfOp4tFOlSJUKmVtUvtLH/JdXR3tJLN0UK
        JjtFpjjmWU04rv6FNvYf0alV+eLT76TImiEstUrWh6TxNIZtbHfTahRJShjCjJbybSXupGJN6ZNG
        5wLc6FK0SLgSLRru2d6RdmvvzFpSeb0hldV3QrGrdbG4a5F0KgKaiKT0ukhKaZ0BVd5TOux9xUz1
        jkhrxsKG9WKD9EQ7O2pYhvT0u/TGN9RFn9W4Utz7ySkffjabkUZTVLpkSFcktjJrB+EAdD8DZGVZ
        uyWShkVAE5GUXxdJOS2yOni9bgcpK13WiapEI6qSsRWOCia2NB47k5pviPadz+czoiqCQpfKKU9v
        27OuKpV2yyQdi4AmIqm+LpJqandrhKs1rKl+SVVlGlWVDamqKW3p3kh2JfSvkmQWspTDiJ4IVg6l
        vX+nez+16bGYHD2Vy7sVEj1FQKM9PWFLnxY9Ga3y0r0UzQo9VWj0VDGkp7ojupK1uGs7d5x2FLeU
        w0iHCcsOy/BwoE5qVJr0RFKI86OPX0gqMQEmRnmV8m6VRHkR0ETMhFPMYmoGhSZ1A+WFXFalUV7V
        lPKUuGd/cNWlPd5YgONUKwmya3/+59k53WhuAZ4Y8VU1n5E0NgJu6xE/Ts1ghvTEBtR1B8KjmYtG
        UJgcweTojZkcwTgIxkEwDsq6cVCTZhzUNDYOOneU9HsOu+KBP+zLgHRY/EwmowMZiu+E/dQNhbJx
        lLLOO5rG5FkISQIz7LYeExvVLW1dy8apSZNmG9SMwTbIF4Ne6MTCFSOaVdBChqwfE2/ulRX5xIN8
        1lHI/iFRpmmHYpRomRolbrmtT5Nm69M0tvX5XQp2KWlL60ds5g9qU14EbeSIdQ010pvstvBs4n58
        At1WXjKzwcJyaEw3ZRormZr1nAQ97rGTe+KefwGe9Q3aBh+cZ8YtUM6pokhZwhTfV3Dj/KvmXZLa
        d2nuKK3DjofKE0FA9JU2h8ezL3Prirj4KDd3smUKPZS36NnVppyYfG5dtC8+f2KNy6MvJ80W6er1
        SR449gAOjkxWqmTooJRSywkOtgO/3GKTNtcpVrBB0sc07yENTYg3XkHzlezmtdAJGN1/yjw6TXOR
        FWrcZHD6smV2HUdN0g54DIMlR+YtOTb0UG1p9z7sCk+wY5d3bu8F0Tv6kzxGu37CztTKpp15Cv21
        sfOLuD+zCR81xQrRR02xksOKbfzOJff3QXXSiUa9ldsj3iKJqIqmTPX7kHusPrSppjHzcKMzSMK5
        aKmYA6rf0CPNNOYTQ3HFz6bVXYtkqhEBE61YkVqxIh7LG9DTFYmVrnJL8xZp1FnH8bhvvOo0QjfJ
        0lvBh+NcnszbZ2/P2j6JlpjegsXvzq28WyLxagRM0s+cVSX6mbOq27uuT+Z2dutJv0XavLRahuP7
        o3CC3uRshvK9BbgR1RN8fFmHoPqIYEnnK0fvtm11X7J2S6SzkgiYXMWKuyWSLWYE3Fr3CBSyP3iP
        g5xX1Ik08krG5xD8zrHZsVBRqF6arcRzuYyon+BTwzoA9SdK/aZtiZ9hq1RfqNVf+kKNv2KV3TLp
        VUkE3FbqN3P/DdrXhV+SIsddnhqO7QbXf3Zu2dnwZ597tBibizmyfmFLkqOpGBP5SCITl2lLNuBZ
        luZWNr444ltJyZv3OLD1xy410tioncbgb4BplhUu1dnAFI0LVXxko1Rc2a2QlrcRMLmKlajex0vG
        3sezfL6+eQel5yckk+CT/L6jJpF805Tkay4fBdLTzD0k0fwiPvNGksmYFiZiO5MLK6D4nZuXdqsk
        qo+ASXpdr1SIXtcrFbjMANW/POhI78Pqpk6n6oJ7rMm9Lm1BvwDHWfpW2WFm0Ba+WqI6cy/90pl7
        /ERfJVYsAsJIciuIflP+DC7atfOLT2es0fzcapzU2jSPBs/kwht/4ODTAD4N0upwJe5YS3CiEfYC
        PL2XzwNFdBc3RaZW1eJvpPumMSzFSlq0SlopVrJEk+QYttYeL0avV4kkoI1oI9qINibdxmRcxK24
        s3o5MzYcwGGDhQ0WNljYYGGDFdcGKxeexN7CiuxNL0fReDQejUfjo8b/NRHAQMmBUIETCkFPDD0h
        ggu78KG0UwicwB1HDlV8xE656/rsbKj/V09FY1h7MjudNS/q+qeucuzGQllK3tfk0NPfq1g7hY50
        h30v+qEY3poW+kJ1I9nPf9cPuAqa8v7Cs8VD4cOensA8+/HvYoSojQt8/FGDFn8qh837RcHFpYKt
        5wouPy24+kq51lK5pZjKLS2VW46p3PJSuZWYyq0slVuNqVxSv+0/LfcwjnIPn1E0Kw6FWKPCpHLX
        qTBJ09aoMKncdSpMUuE1Kkwqd50Kk8bGGhUmlbtOhatLBe/HVGFSuc9X+K+dgs0DPp4/9FxTn/77
        Bo5b24L3P5D8bk2AccaqezL9UoJ9P8mDg04c2K73Flrw7lCQlH8GNXsEy/2AXXie/olNSiS9in0m
        V3T9EpckvgiuSHKIgEZGkXskn3t7v/K6F3PzjzWdDLi6ZeFBNkkOyzl+UaFVmfDUEa69IhNGeRLa
        KVIadNVV7+ninEebOZSU/XGkN9JUMgeOWaHqzp3jO9IjNX4OvNY2eCMj4b+H3HWC0WqD4TGT6XiI
        NTRl8tp/dkXX/Ues2RsAJYKA1Xqcdl+zAI9ZiZqiI5VNavwMmpj9/97uHqViY1hcnh/iFG5LC0z/
        SZLuI/aNj8em49/S9HECNHOf1e0q4fv6I7Rb6Ud03GQ+tLsioFH4FJpW+N2DPUJAUg1KaiJsyHtB
        WxJPkW98iNXFHW21M8YZbqNUXy95lR/Qtk+P6LiVhI+UdF3WlgF3acqylCOl4XZIGG2HyQ22urgR
        ni+I+jPFvvEBdzx0XJtI7hOk2fqSu9zrCJu4IYiwkz6a/2+sB5dM74FtQT6+nMFNVWdjcdyTeazY
        ah+dnq70UDHKgSNK4GBDu5oJZXjlEx7dNpygE0YsIW3cnmaCde0vD1yapKOWZpqK0Cb1fDvd+Lw1
        6QV6hUoM0DtDp1ZlejxhBBPesmDCZ1r/hOMSDdTn0QgtnPnQwq0GKeLSGGZ288avlSNcdtWpudwh
        vc14ksXoOpTgccuqZNRvXoxeIpMMhkuMklg0jpJo5GRn0049KXFUqqZxVEyDuWU9ZFbDotGUZXqx
        LZQasdYwCIhREhfwWff3tqGwJgk7sW2dH338QlKHCTDJOIElixgnsGRtr8+zIoXyiqaUt7HDwaxQ
        XolGeSVDyrviyuGeZKeaymhbvOUcWV+XGU+O27MqK5WosZdKv4y9tPEwQpuObkeIbZd6dK+sE1SZ
        RlBlU0MPVzzw8FCJ1YZj89we75Nk+2y+rEexBlnNRQWixoUoG8eFeONkte3bxwqNqiqmJjOKex3H
        78gVIrI9zZP1beSGwqXF6CA/yXgG1RIxnkHVkKIIIZ6KqW35TOqWjNJlnaKqNIqqGlJU0+n0uLLZ
        Oe/3pWfTrHWXsmT+IH4zIQfSOOf6OrT2LIt82jWFJxeAoEwNQFA29vOf5QCNm/fzH8PtUmoU+EaN
        ko6HrjsQHs14NILCAAkGSG/MAAmmQjAVgqlQ1k2FmjRToaaxqdDvQn0d7u3dlDynL1mLe7a8o70f
        eSnn1sdhW33Ft85LmMbkYQepsjPstl5yW5RLbut9JaOakZFwvTS7nqaxXc+RBms2CD14KCVJ69yl
        HFm/N9rgW6msH8XAFmbLbWGaNFuYprEtzIk95EoP+qvOmSDNc0sZjLT4kKDGh1klidQONNdQJ72h
        bQva0fcMiosbcNMLpFOmcZOpGcyVcyvCh4oB8V55EW907k6YwkqVvG2BkndekPMrDqO6YbejSe6S
        RIWX5ucnsi/YpzCTRzw2mc+Q9Z3OhmK9xzgtxsVFWEXE1+nZj3G+GFNvnTh8CL8HHFyHIPxeijfL
        pE11mvEBSfqY5l2f4US38Qqar2I3r4VOwOgeS+bRaZpkrFDjJoOblS2znVgp0iKsJbJuLbGhp/ZP
        HuJ22B/c/zEUP4kPd+fwRudUlMOgUia9FaTwkQ1dgsb7kU14gCmWiB5giqWEK1amVqy8vQe6Zm+s
        SEeRV6Tzx6vcHukWSaOuaDq260rcsxr3A8d1SdYrSxmyfqS7Mc9ZKfDwho6n4xZY/Kxa3qXd60fA
        5CpW2bVo89AEuK2eyDZP9+cnpN3rSW7p3iIxiGVKIae6KWPjwxpXikr5z2TKujlSUrSfzGc25Lkj
        5uPB2J2elXZLpIcBETC5ipV3S6RVfgTcVtovUkL+7JlpZYVE/JX8En+LdB3bapm6n+zJPvfZmXJu
        bmhOcpdzGO1VCdf4pWIOluDbc6iTObovWbslkjOdCJhcxSq7ZdI8FAG39cFBhfLgoPIeBzuvqBNp
        eJdMx/fHsf/gmsvVLeV7C3Ac6iS37M7FjBI/p1Z3y6QldARMzjOgtVshVSwCbuvafp9C9vumZH/+
        kXSs8zG3ZH9Jci52eWpqmD30A8djDR4I2nP2BfzWP0BN0fVgCit705bEz6mV3QppAR0B44ravZXE
        vPm3Mlu/Aq+RRkjNdLCfKKfDmtLnJHO2efTWexXJDOsnssQ3/Uj8vmX12pV01BIBk6tYZbdKmiki
        YGp+gDcd2mnjLkDrpGPneiu/r6dJJN80Jfm6HHZd7rNLQQvrtIh/o2Gd0jBrScRQMnu2M5XqbpVk
        OxMBk3PvaxH9m0fArX37TjloKeFU/TUSIb0Pq58bjvCWDLgKHQDe8r4MSNYzT7LAdgZXqRvm1hLV
        dXrpl67Tc+3TPdPr+0RCt2bKaHJTvg0u2rXzi09nrNH83Gqc1No07wbP5MJ7f+Dg3wD+DdLqcCXu
        WEtwn3aOsABP7xX0QBFdsk+RqVW1+BvtYd5v5VQrSXvn8puVYiVLNEmOYWvt92L0fpVIAtqINqKN
        aGPSbUzGXdyKO6uXM2PDARw2WNhgYYOFDRY2WHFtsHLhVewtrMje9HIUjUfj0Xg0Pmr8XxMBDJQc
        CBU4oRD0xNATIriwCx/KO4XACdzxqiWQnrhWUt6yS+51hPL1ZDQGtifz01nzoq5/6irHbiyUpuR9
        TQ49/cWKtVPoSHfY96IfiqFxfqEvVDeS/vyX/YCroCnvLzxbPBQ+7OkpzLMf/y5GiNq4wMcfNWjx
        p3LYwF8UXFwq2Hqu4PLTgquvlGstlVuKqdzSUrnlmMotL5VbiancylK51ZjKJfXb/tNyD+Mo9/AZ
        RbPiUIg1Kkwqd50KkzRtjQqTyl2nwiQVXqPCpHLXqTBpbKxRYVK561S4ulTwfkwVJpX7fIX/2inY
        PODj+UPPNfXpv2/gwLUteP8DySXLBBhnxLpnJmDKYcMzuXDciWPb9d5IC94dCtIAmEHNHshyP2AX
        nqd/YpMSSS9mn8kVXcLEJYkvgiuSHCKgkSXxHunp9t6vHm/H3Pxj7roDrm5ZeJxNksNyjl9UaFU2
        PFN6M2GvyoazXAntGUm+3LvqPV2k82gjWX7iQY977NjVE0SPK5t2j7GcJ2YVqzt3ju9IjySKOfBa
        2+ONjI3/HnLXCUarDY/HTKYjJNawlcmPhbMr+kh4xJo9veEjVtPlKNq90wI8ZiVqio5UNqnxM2hi
        bwP2dvcoFRvD4vIQEetKWgtM/0mS7iPWdDyeX5zRImONcRkaiU3Hv6Vp4gRo9gK/21XC9/VHaPfU
        j+i4aXxod0VAI+8pNC3vrhbFvau1l9gU2JD3grY8niKNl4Pt5udPZyvElV/AZ2iw1cUdbcUzxhlu
        rlSfnTrKD2ibqkd03OrCR0q6LmvLgLs0tVnKkdbAKxL8DxWL5cQGXl3cCM8XRA2aYt/4SvN46Lg2
        kegnSCNpNZyg0wuPJk5lR6NJu62neSZ9Nv/fWA859faY24J81DmDm6pSDC+a07HEnT5TbLWPTk9X
        etgY5cBhJnCwuV3N5DK8IApZcUyP5AuRJ5lgjfvLg5gm6QimmaYitGlr/nRj+9akF+hVKzG47wyd
        WpXpsYgRiHjLAhGfaf0Tjks0aJ9HIyxx5sMStxokx41jmNl5uux57ErzmBxx0oH6Aj7zzpc247Ao
        Ru+SSQbTtYrEYLrWFsdd2bwzUGOly3iIrQbt9LZhmVKTTuuPWBg5a0B8ZvYkS9Zjp4OgHsP7Wbsl
        kmZFwK0lqES8mW09SZVoJFUydYnIw0hPfzqu6/C+TzMjWczxRt3TL4a+IUTHMXQ1en708csKd4/z
        8OTiOJV2yyS9jYDb6tBx8xGwt57+yjT6KxvSX5P3vw739m5KHvuscSQXvk/zGK3SKA6fKxn14ZsG
        CZLpL8mYRuXdCon4IuC2ui/fvAps8PI2K9RXoVFfxfjkzBeDHmvpKhI3p4sZjNZ9hD2dVc1kIImE
        J/r253+endPXfQvw5MJKlInRGyKgicgJscOLadGfRdn6WqZbX2NX+VknwCqNAKumRlI9x3UGrCm7
        xGv9pQxGkzjhBKdkZTKkQh7P5pKMNJBlgjIKZbnl5PRGDZyOh647EB7NNDWCwpgJxkxvzJgJZkcw
        O4LZUdbNjpo0s6OmsdlRjftixC75PfFifxFvtHMgrC9LxYzeLqR35LHOm53G5MkJSRgz7LbeaSUT
        mXLL77WaNNujprHt0RVXHenrNZEbXVWRnH08zbT19kfmTEXmqEL27RiyfLdUphBQGQT0CgGVaARk
        alfUHinpCfZRuC5pX7CIz/rd0iafkKZmDbSGOultd1t4NnGHPoFuq91jMpc/R6TzrxzzU5nGT2Xj
        DZxy9VqnzofdnlDBiLaJW85jpMuEydbK7PIoczu8vO+vkqGPrTefqV2SRvKlIX2cy9AnG2vKTo/0
        7GwRj1cdhteksfFSfLejub+5zdDOJ5lQhutEMETgQuDgRAWBC1O8FyctN9KMrEjSxzRvKg0Ngzde
        QfM17Oa10AkY3XfLPDpNg5IVatxkcDizZZYfK8WohK1H1m09NmTevNQEOey6PDzz8xzhksbjkyxZ
        t/Y4Ip0JHb0rpHxynZmPmO6UN+Ebp1gl+sYpVgvb6bTH6CnCpp04E852i4ZHu5UT0gusk9we7RZJ
        4654bPwk3LNHoTWXF9Beg8/B36g/sRQ+kgjRmy4x4vcxpGmSdEEaAZN0fmRViM6PrEpha4/pCf5s
        DN3ZVEhPNyrt3NK8ReIPy5RAPjrqltW4IhpwL8CNaJ4SZ28/DzS/KaciKWzzMreitypUZ3KVXzqT
        i79i1d0SbQaaALeV6CsUc42KqbnG+UfSYeXH/D72J13Ctlqmq0XPVuKeHbl3XHGb5OXpSZasG22Q
        IoKc5oGN3+YhTonoOS/JKlV2y6Tjmwi4rcc3m/e5XCfxYL2VW6IvkcZbyXRR+vvQDxyPnQulhKI5
        hF/KYbS2p9inW2DgjTroyvgRTqm8WyKd1UfA5HwYWrsV0pYjAm7rOw6s7GMh/EvSevTy1Pi0fvxW
        lbusOTaxph3ZL+cx0mWK3X7lDZx2Z4f0zY+m4mfX4m6ZdEAeAZPz3VjarZAqFgERV2Vtyidd0J7n
        94K2RqL82mkMT/fYqf4fQX61N4NnnuiTscVJ5lA9mQsC07kxfqqvEhk1AiZH9dXdKmmFHwG39TiH
        YGhxCKr/9bKbRPVNU6o/cqXnS9aWriCe2i9m2HpHW9lZcufBsmgjjFqiMmqSJ/e0Wpn6Ys/0Mc7G
        XfP/fkU6X77KLcnXSW/N6qaOrWo95fiBHPSEYldDT/4kLU6fZsp8FJ4kKDIX5jL5XNfH5UQ+197t
        s2yTs/kjnExR/qa8JFy0a+cXn85Yo/m51TiptWl+Ep7JBc8BwMFTAjwlpNXhStyxluBEC+8FeHrv
        qQeK6Jp+ikytqsXfSIbAY1iKlbRolbRSrGSJJskxbK3dXox+tBJJQBvRRrQRbUy6jck4nltxZ/Vy
        Zmw4gMMGCxssbLCwwcIGK64NVi78k72FFdmbXo6i8Wg8Go/GR43/ayKAgZIDoQInFIKeGHpCBBd2
        4UNlpxA4gRtOD5/5LTvmI/Y5nH58PRGNQe3J3HTWvKjrn7rKsRsLJSl5X5NDT3+tYu0UOtId9r3o
        h2J4n1voC9WNJD//VT/gKmjK+wvPFg+FD3t6+vLsx7+LEaI2LvDxRw1a/KkcNu4XBReXCraeK7j8
        tODqK+VaS+WWYiq3tFRuOaZyy0vlVmIqt7JUbjWmckn9tv+03MM4yj18RtGsOBRijQqTyl2nwiRN
        W6PCpHLXqTBJhdeoMKncdSpMGhtrVJhU7joVri4VvB9ThUnlPl/hv3YKNg/4eP7Qc019+u8bOGxt
        C97/QAorNQHGGQ9vafIlVGI5B444cVS73ntrwbtDQVL8GdTM3xD3A3bhefonNimR5IDomVzRxUtc
        kvgiuCLJIQIaWcDvkfz57f3Ko1/MzT/mrjvg6paFR9gkOSzn+EWFVmLBhi5zFQ6c4BPaG5KiaHfV
        e7oY59FmD3a4UiNXj5Ku4n2SCf5ihpgVqu7cOb4jPZIQ5sBrbYA3MhL+e8hdJxitNhgeM5mOB08M
        A8Vdytdn0AyNgrMr+hh4xMYRnbXBA2fsqqMoV4jPupArZpVqio5UNkkUM2hi7wD2dvcoFRvD4jFD
        j1e4LS0w/SdJuo9Y09F5fnFGi6k1xmVoXDYd/5amiROgkZQ+0Tns0xyHxUrnQ7srAhqJT6GpxXvY
        owR82EtsKmzIe0FbFE+RpsOq1W5+/nS2Qoz6BXyGhlld3NFWPmOckcz+dDz2Sd5TvjaDxq0ofKSk
        67K2DLhLU5ilHGkNuSLhaVqxWE5syNXFjfB8QdSdKfaNrzWPh45rEyl+gjSSVsMJOr3wKOJUdjTa
        Jun7kzyTPpv/b6yHmWFwGVuQjzRncFNV2lhA6GSeL7baR6enKz1djHLg6BI4WNWuZlQZXgOFnDgm
        R+LVxzOZYG/7y4OYJukIppmmIrRpa/104wDXpBfoNSsxEPAMnVqV6XGLEbR4y4IWn2n9E45LNFmf
        RyOEceZDGLcapOgaY5jRUv4k6HGPNeSANMvNozPvQW9TTkYT9izTOj/6+GWF07J5+FaG86VETErN
        0RAlREDVNERADKqd8eBfDZquNyxD+rscdrjPPgpF4vx5tJFtCEGFrVJG/UUv1JJg4rK/YSUkBqEl
        Bk20fhk0cePuJTd+FE45CU9d8bJOTiUaOZVMnSkK7zvvhwYLwvZYi3sB90iRq17IaERZhDsUq5xJ
        D5UJr9fan/95dk5fry3AEwwpuFsmRhUcA7fVF3CZsl4rv0/bv2vWCbFMI8SyqfmjI7qSHbk3nBbO
        aRH/RmNz53G9Vi7vVkj0FAERegjU9ALnVGjUVDEOL+o63GO/y55HdHqynMNIhwmBS6zDTEaRTmN1
        Rl6XJRkwokwNGFHeNY3OQNkFbm90BmNFzjrlVWmUVzU2xffFiF0NleLEcGvzeKMTYMoRcCn7m1Gz
        1djWXB4kGaUgy9SXzGbUWLFTo783akJ1PHTdgfBopq8RFOZSMJd6Y+ZSMGyCYRMMm7Ju2NSkGTY1
        jQ2bzoRUXbHC9mQpQ9aPYzZoAxKr45vjxuTZCam2M+y2XsAbBUmDbdCEGiwag5jaBv3OO7es3ZP9
        AfVEdzFD1iPKb5JByGcT5FOJQvYv17JMPEa3XIlE5cw87ZRotFMy9vHTlx77bEuig59HtBHhHBAU
        5CCjB++xLlj0RrUtPJu4p51At/X+2ei0FJcxIR2UaaxhahpzxR/uheuyP6W0SccRSxmMrmMILk1K
        exm1U0jtGiVrH8ZS5q0YxdQuSVdAl6Y+a/jIE6wuPM8hMdIiPuvGynXS6izFy8r0+AWroS24m00m
        4OE6cQ4R3hA4OGJBeMMUb75JhwNpxl8k6WOad5GGq6eNV9B8jbx5LXQCRvf/Mo9O02RkhRo3GZzW
        bJltx0qRLGHNkXVrjg0ZSS9dqzr9/oidOdfXpLG4ADc61iQcgpUqKV+aZaaXNnTBGvOyYQN+b4oV
        ot+bYiXhipWoFSul+Gprw2c2BEssQ0Os8xPSYuYkt8fFRdLQLpqO7Y/C80TQY2fS+8ld8ZPy0ad5
        QPibdH2WzmcMZ5b4ubW6a5GudSNgchUr79LO8SNgam/XNu7miPKSaowy0swK6ZFGpZ1b6rdIY88y
        pf6rsZtn12U1+UCyXVjAZ93sKZGV8fas8U0tguJ3HlfZLZEeLUTA5CpW2rVIm48IuK1ON5N5N/v7
        Fen04Sq/jgNIl7GtlmlkFa7/7NyyBrcd1+W0QEJLWbJuWr8x55sp8HEupq/4HeRZuyWST4IImBzp
        V3dLpIOdCIiDHRzsvKS6pKFdMh3bZ0p0pRqxP3tOQLrcX8pgRPYUezILpy0JbyQyd45fLu6WSUc6
        ETC5eai8WyYd6URAONY3ovyPJMr/mFvKvyTtri9PTffwji1cdsUDmmXcAjzzL1G2iu5zcQEdP91X
        diskVo2AyVWstFshnTVFQJPBYuSLYNMn+JQo2YYDuUJa31fyu76vkci+Zkr2x2rEPXbsKNKb2Xl0
        1t/4bBMHb+i9UsbX9RVNk6RjnAiYXMWs3SppBoqA23pVu3kXqFu/pm+SaL5pSvOtnuwJJ1yl+0Ob
        dGy/nOONBmBIgYdzcTEQvx/hItGFegRMrmK0WpW2+Ip2437Ptv56tk56dVY/j+m0/pL3VzmrH8Oz
        7tN9eyxxcvGRzDqKz7UH+yy7Ztl88I5M0fymfCRctGvnF5/OWKP5udU4qbVpXhKeyQW/AcDBTwL8
        JKTV4UrcsZbgRP+5C/D0XlMPFNH1/BSZWlWLv9GeofxWTrWStCcpv1kpVrJEk+QYttYOLz6fpskk
        oI1oI9qINibdxmTczq24s3o5MzYcwGGDhQ0WNljYYGGDFdcGKxfeyd7CiuxNL0fReDQejUfjo8b/
        NRHAQMmBUIETCkFPDD0hggu78KG6UwicwB3fiMt+3/F77FQJwfT60At8PRuNke3JBHXWvKjrn7rK
        sRsLxSl5X5NDLwiN263DnUJHusO+F/1khc7lCzYP+Fj8Gluf/vsGdsynzZMTdnR28qnNxjeLRF/t
        z2ab7Otf+u9GqryGm/lfZscGDxs8RCpHpHIEwY7XDTV9CgCbgk0RtwFxG3IftyEXPvDXIHPKCpn2
        bdIwaDWMvU56Ug3ZJ37Lu/ye0xxPLmXJurvhJKLUmRn9ZvK9acKRKn+xCMpQGAb9AfYnD24djxaH
        YQFvNFAIgfdKxTfwPDpDnmCTeRlvbu2/4RFOe3OXt5nx96HrcI9dSalIq/pFvNEzX4LLQauayQES
        n+dEUivan/95RtrPRMBMvgSL69kRxTlYZeIcLBdzrV5T33FbKvb5uyC+tV/KkXUPudsz3ybyqDQR
        FzGYbVOZbb9wf9hzlGRfpN9zaMP9aR6jAU9wpmsdZnTFGOO8m3IDNzx6CKEuDnIzQ545rq52IFlb
        fOe0MfMkS9b90cCTAPak68ySlNVwCIpvpmySZsqm6Ux5OXR8dimkx2m+BhfxRkdQhKO8kpXyINnM
        vJbxvV9SZ6wJRUE88oKe9EbsWPEhyaZ/KYORkhNWT6Uq9n3bFnwl8zMazXtY3mazi7vQEe4wcAUp
        kvcCPOtLV+MR+CbvCwn3XMUczWW1Hleu8FlDeh3SPcJShqwfaeDOMHstwRlmKnPZsbxmDR4IkoHt
        HDjrZgExnCmYXQSdH3388nVo7dHiOi/At/s0k+rtNidz5Xh19wf/+WMYRrEnrgZneKNhRFhdl8o5
        oH7TwMFvzIVsnfQoqt56S+eY5tbDNE1V3Os4fkeyViAGPUEzqHsuV9Y9Lidha0PdNb3Bs1HKCLLi
        sYtJKJjolRZIT9yzK+k6Hs1meylH1q8BEIUig7bPWd9V0mzw8zZPNvjQZbWhuOO0h3rzcNjDpDw3
        Zn4HmaTVaEKzY33oB47HWjKQJIKfh2NexJHuyrHVSCE0z0+wh4x9bvxd+F+He3s33GdX4b+IoqKe
        Hb2YNesUkMRrRrMZM9Nnurj9THIuPlbCC1hTf0H5tMC48/isR0HHRIldapp3n/nyH2ci1xgYzyIx
        nmV+NqfC7UR9qP8paEdzCxnAeVvFeUekA4AjvBEH6+WZ9epcOUOffZE2zY5zEQ/OS+x5EOy1c2iv
        DcbLHuM15YgdqU6Pxnfz6Ky7BtmeM+ZkVnjwShD/GTMYb5WzVJIRW6tl/pLBF6whFNX52VKGrX+u
        87ZsTvCSAfva7ee80F6OtcRDQAsutojPumHqFlmkJ+P2IpG1XuZt0rGz3W7O4+6dJrEvQxLhPYKz
        bmy4PQdsifB2QjcX5x9J1lMfwXZvjO0uSQuHS9OVw+/SZ6dCKdo53jwa3kW3y8sMPKdhR7v9fNcO
        2cvrCHbMHwIa6T3JAubDpfDW8R79nSi4L6fcdypc54E1udel+WhZxBuxHsHvsHUA/0VY7+Hm9g3x
        Xo3EezVT3qspxw/kNXfZ//C+VCSPAU/zZP3+FnYr2bvLeGtvI8F+2WM/vX6zueuyK+kFckQivydZ
        sn6Tuz12vYlcFyfC4tm/2aBwXxncl2Pum4VIanGf3zorRVWaZsFpHzwQ47QP3Bcb9zVJ3Nc0vtkd
        co9dOh5XghareQEPaxa8SYOHPDBenhivPnI1hdVCRwK0V7gLeKM9LuUUpYLVEbytwHoPjBcf450p
        0WVX3Ke9zphHY1eL9R3ucsF4sTFe/Zw0Ys9NFyjC8xyfNaVuKpH2nmTBS1x4f4fdMngvT7x34XPe
        YUeqLzw78tfr0IJEPZ8Rnr5hzYLdLjgwTxzYEqrrSFbjHndpdxrLObIeIw+sh5Uf7FgywnxbkmAk
        IWgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBj
        oDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42B
        xkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYa
        A42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgM
        NAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAbygMZAY6Ax0Bho
        DDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax
        0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZA
        Y6Ax0Jj8aMxfE60ZKDkQKnBCzfm74PeECC7swof9nULgBG5YXk32+47fY61OT9hD/dPOBNaefO6s
        eVHXP3WVYzcWylLyviaHnq5aca+oy+tId9j3op8OdLMKNg/4WF81tD7991fUuBCIh+BRODsvSaF9
        8q/2ggz+UQg/OVfkH+GHxo0OlON1oz8LdT4qaKC4uRGdwLkTv4K92DWbr2QgaLUMcalV8+ieJswJ
        LtVqavWWSlArO0WnVuVz2SdVdoJLtZp0yc6jU6tyU2jInbApFX7EpscETofGBGMcbaXw/HcnNY/+
        LD77ySXIqjNX/ah9siCEkf6/3X5/17ZflMbCJ8vV8v7B6zWbwF6ccCliP1OaBE656/rsbKj/l9IF
        T/Osvhig1K0VSE9cKylv2SX3OkKRavdcrjhXMdC8eDTvM79lx1qRPodVJfXsco7NaF1NDvTiL9Lv
        K71OJNXtuVxZ1Drr9b610tG6Q5rWHYLv8sl3b13zwHdpaF3p9b4tpaJ1B3skrdOw3HJKVkcFtG7T
        Wpcmp2R5FbB5zSsT+jcdzSvSNK8Ivssf3711rQPfpaV5ldf7t5KO5lk0zbO2m++2e3fx1rUvq3va
        7eW76uv9Wk1H40o0jSttN99B87ZV87K+xtvOncX+6327n47WlWlaV97OGXa77yreutZl+ZZsu3cU
        hLuow3Q0r0rTvOp2z7LbzXtvXfuyzHs5XN/FqykZtWqHJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJ
        SAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlI
        ApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgC
        koAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgieck8ddEGgMlB0IFTiiRvwt+
        T4jgwi58ONgpBE7gToJw9fuO32M1d3jt64aOMe1J28+aF3X9U1c5dmOhICXva3Lo6Y8V9/YqO4WO
        dId9L/rJ2gvjQ9k84ONe0Nj69N9f6ZxCIB6C+fhKL/RJ++Rf7YU++ceLIakWYyvpthMiMF3YL0dd
        2ngV24L32SfeF5SazoFTq/D5sM89dnZFqe8jNrXqNlw+EjbjAQt6grX5tUuS9LPZUmvEFVe3IqDU
        e4pMrao16cqhooUDnCBTq+ol9wPWEtyXHqW+C/DUKt0UHalsdixupBKs1ekJe0hT6ZdyptaUU0dp
        iX4RnKQu8+h0VaY9nkqpGhOhU+QOj3eFYi3H6wgahSxkSFM99F8+UTcm0PQqq7jX6Tm+YJNhRqr1
        kzxpK8l/+itU/2me1Kp/drVSzRfg6S2kBLdZIFn4T9JiagGf8qwZcKVB9Glzik+v2lJXg7MaV4JY
        78UMKdKgZwvlsytuC6aLpfHhcp709jf8mrSzCWEmEZIXi+tTY1L3XwlDndtY5yTWF7Yz7JO4PkIa
        fe4/jk+KB5U65Xsz6MYlshCc2tqz9l8PYT1G5e/72UygKM7xbzV2/FudTf45+f/T3071P4/Z8btx
        wjFFq2jlZIULYiPDLjVIeveVyOhZDs5uVOlLrrrEHd0YaEaDR9VirVgj0eAUChoEDRZqIWW9m3DV
        8bsJg7377YjVxhRW0/+shz+QNIteVhbYIDYqdPWOWy+MKdWYQY0E0AqkJ66VlLfskv7t53IlrGyt
        vu4BUl0nQDNK3Dvdr1ZPSJQ4hYISQYmFo5Czxsu3kMVOx8R1xI70P3XKbLFH0StqSVlhg9goUYY7
        elI9pkgjEXzmt+xYE/xn8meXc2z5JrlYrVZKZRIVTqGgQlBhYUxV07Xc0dzSbvq/RyvR4Qqlpc0H
        RnZASMh/AhQACgAFgAJAAaAAUAAoABQACgD5QAEgHygA5AMFgHygAJAPFADygQJAcFAACA4KgAQo
        ABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABI
        gAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEK
        gAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAAS
        oABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIAC
        IAEKgAQoABQACgAFgAJAAaAAUAAoABQA8oECQD5QAMgHCgD5QAEgHygA5AMFgOCgABDcVivAXxMl
        GCg5ECpwQkX4u+D3hAgu7MKHw51C4ASuKHwo1GS/7/g91gq4Zzte1y/sTHDt0SBMP2te1PVPXeXY
        jYXClLyvyaGnP1jc26vsFDrSHfa92U+6dgWbB3ysgBpbn/77K3pZCMRD8NiUnYI37F8LNZc+qVf7
        5F9tXa8BD3R+T//wj0L4ybki/wg/NG52oHTDoj8LdefO8R3pFTRa3NyITuDciVexL8l649VtC96n
        VHWCS62af1Lq+GeKFbykVPAyxQo2OgGlimNYapU8O6bUMUSlV8UGqYqNFKvYbFGqGKLSq+IRqYpH
        KTMjO1PcFlR+nKINF0gkLVR8xE656/rsbKj/l6STT/KsWIWJhKM/95794hIktQ+8pA2f/nl1fNJc
        0If3e3t7L6rExpu82EW7lH7c3eaOy0Y/1Cj9UEtkpLcC6YlrJeUtu+ReRyjSWH8uF0Y7RjtG+zMi
        Pn5H6YgQlcB4r8mB3gVH8/TV0BWk8f5cLox3jHeM92zP7p/5LTvWy/LPob6SRvpyDoxyjHKM8ufm
        a9KkXsjOdcbq+o5rIMgNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gN
        coPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1y
        g9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD
        3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9zWldtfE9kN
        lBwIFTih/P4u+D0hggu78KG4t1MInMAdR32X/b7j91jD5aMwvPrOBNaetPCseVHXP3WVYzcWylLy
        viaHnv5esVjc3yl0pDvse9OfDsLI5DYP+LjbNLY+/fdXerMQiIdgPur1C5Jvn/yrvSD3f7wYDH0x
        /LVuPiFIdoh6URk2XcVPvC8olZzgUqtmW/A+pZoTXGrV1HrdIYkzAqZW0aMuqZpjWGqVbPJA/+VT
        KjqDpjiQgqHiLmtInzae5uCpVfqc1YTj6h8oVZ4DpzfAVqlwIwMVrq9S4XoGKly7XKXG8+jUqnys
        BL8NekoOuz3S4FvKkN7w+3zKGjzokUbfDJtadcOShGLUuXgBnlql/3TCZJ/90/OdridIK7KneVKr
        /iX3A9YS3Jfef/qsrYRHasGz2dLjFK6EUCQ+iZCpVfXK8X3hs0/6M5H8KNV+LhdtQ0mp0+BA3RwG
        16RB94h9ccdGWm8rcScVa0qfRKgLcKMP94euIH0yAhp9rNUoUj41hq34oYleRn9axWe/sowxakuD
        Hb+jLYpCnKHYaFIrpHwykc2E+Ghh37dv+gdVEi3MsEY9/7v0vg739kTRZ5qpFfd+csrXn82WJ5qw
        aApvmdFEqfQ6TWiMKU0QWQIksRUkcdst+T+DBxJJzLBGPX/FVTAe7rbHzqQe68Sh+ny+PNFEiaby
        JUOaKBNoomxKE0c0mjgCTWwFTfwsH9q39oBEEzOsUc83pS3dG8muhP5Vkg55l3LkiRrKNDUvG1LD
        HoEa9kypoUY8fAU1bAU1lL7fe941jRpmWKOerzuiK1mLu7Zzx0nnRss58kQNFZqaVwzPICqEM4iK
        KTXUadRQBzVsBTXcV273rfsDEjXMsGbUoMQ9+4OrLieN0AV4nkihSlPwKk4cQAoZI4Vy5ef+d4t2
        4jDDGvX8uaOk33PYFQ/8YV8GpN3EM5nyQxBN2s1F0/jmYp+watjPzc1Fs0GTGihisxRR7fXU4Cdp
        tDxiDW8ufDHosVOuXDGi3VksZMgTNVg0JbfysKFI6KwBxJCRY0jv4f4+uKYdQ06xhsQg2KWkWbs9
        YvNEByWaapdysZXASuFtEYL/o3rzY0AywnrEGvX8SdDjHju5J1rALsDzRAtlmoKX87CBwCrhTZFC
        r3sQWFWa4dMMa0YKyumw46HyRBCQWGEBnx9aqF3SrP5hDxmv0EALsWweylapahE3DxHWjBaGXeEJ
        duzyzu29cF0SNTzJkyN6ICm6ITkQNhKW4Uai3mLHrEZkiDlwFoW39LSJ9P4pDx85InXOkWmvkOzc
        jgpv2cy8vF85ePhOMzOfYs3OZIZ6S1Uf2tSj2nl4fsi0SBpGxWPDcxnCWqtkuNb6/UozZJ22C3vE
        ZlN420qnyXA2yPQVMu3fVC1VJr3hfMTG8ZTvqtPoCUV8z/g0T35o1SJpunWc/XOtMVXWaOYzj9hs
        Cg+0ClrdIK1WOte3/TLpaO4Ra9QnH4UT9Ca7eMpXF+A5MkRskWzqWoZkekgg08NYtvxHq2z5jTeX
        GxMfNv0g1M1u+r2gs+8f0jb9U6zZAOV3js2OhVKTR6A0P1rP5coPvZZIg6pkulY9INDrQQ7pdWPi
        A72CXjdKrz/KP3vdyk8Svc6wZvehXP/ZuWVnw599TjoEWM6RH1q9PCX5yDrN/kWV3taf6v9QjwAi
        bDaFhyMAUOoGKfV6v+sf7JM2449Y4zcFoU9G4VIfFEzRObrxJ7FB7TT7l1TnJ3rReUyj0kdsNoWX
        yqouGTIlteUYK9SNn6iWun7vtkQ7UZ1izUaLy0eB9DRHDkmEuojPkek1iRWaOVidhjT5jtXpnBqB
        syk+kCpIdcOkalc9q9L/QSLVGdbsXE5wjzW516UtUhfg+aHU+jmpcefZP0eNVp71FVap9awKD4QK
        Qt20A6KDg55t0+79Z1ijPjnj18oRLrvq6PWnQzpIfZLFqALdoeuSiDUC5sNDeiLOBOAh/a1ZW3Z7
        ne+9fZq15RRrZm0plBqx1jAIiJaWC/g8EUMyPtGTWHPBo+lbcypQvTnYJzo7nmFNfaI73JPsVA93
        WiSc5Rx5ooZk/KAns2aAH/Q3RQ3eoNspXd+QqGGGNdvkueKBe7ZQrDb0PJ3Qo4VXez5fnmgiGZ/o
        yXggAU28LQeG1zc/u/cdmgPDKdao508V9zqO35ErWHA9zZMnekjIL3oiG4xTGj2cgh62wwXy4UO1
        36FtMGZYs1tRp9PjymbnvN+XtBihT7LkiRyS8Y+e0LEk/KO/JXI4rJburT7NpeEMa2aoKMavY25K
        ntMPo6R4ttQtIRktvpAzP1SRmKf0RNYRCVEFHB1mxKPZzX21W6V5i5hhzU4jNFgPcnbqCKVIcRSW
        c+SJGhLylA4fqKCG2H2gfvesg3taCIUZ1szZoT3U2wXJrjpnQpA8HS5myBMxJOMzPQm/ByCGtxau
        0bP9XonmBXWGNbvcdG4FazhBQDyWXMTniRaS8ZleIpw6lCrYSoAWVqCF4O7nTbV/R6KFGdb01EH2
        BfsUZvKIhw3zGfJDDAl5TU9kG5FQBFf4TM8GLTz0bir3N7QXKTOsqSlUh/3B/R9D8ZNoCDWHzxEp
        JOArPYmgS79fsdoKXihrMXihhKd0OKDIH5Xe7g9+dAakoFGPWPNg2DXuB47rSnI47McM+SHTZHyl
        J7HCmjyDXuGF37sYnvgl5C0dT/xAq7HT6kHne/WOSKszrJmpnVDe+EqrxpWiUuszmfJDrwn5TE/g
        uLsyYcx3NIPceXQe/KbnxX/j9nxk+1et30tWhRjdZ4Y1eyLZk33uszPl3NzQHlAv58iRoWIi/tMT
        i/GTbDAKeE/HQUAeKfXO7+5f2zTnvjOsYTCK8BV5zeWKGIxiDp4fMk3IW3oShwAfx4tOmmnGHDgX
        3tIT2jgnsxTOx1H0W4jvU+3e2tT4PhOsYQxKP3C8Fdz7LuDzQ6oJ+UpPJlxabQVf6TX4SscK9Y3S
        6fegEpRsmpeDGdbMeFg5HdaUPicR2zw6Rzf+ifhKTzKazyrBfPLhKx2xfECmcb/n/PnTVz4t8MQM
        azY85bDrcp9dCpqTuUV8jgyuk/GUngChjteb9RXWprnxk461Keg03jg+B6XBzaBPi+MzxZrdM8iA
        q/B1+y3vy4B02/8kS35INSFf6Qnc9U+so2qrhJ8wv5SCt3SYUuU2/ERv0PtuEcNPTLGGIdJ6HruS
        XiBHnBYkbR5v9GmXex2hSLQ6g+bDV3oir4bhlOhNUYMV+PsPXVq4rxnW9Hmg6I9YaNsz8CX1geBi
        lrwRRDI+05N4FQSCeGsuDSve9febe5pLwynWbNnIQyuVPx3XdXifNEyXc+SNHhLym75NnspADxmx
        eftetQ4V7ZXGDGt2vsn7kWtC9lnjSMc2T/PkjSKS8ZmekAcShGN6Yz7Lqof3gU30WTbFGodoH/RY
        SzwQ4zEtZcgbPSTkM71KWEFUc+KJBOSQDXIYVK7vf/ygrSBmWDMV6zmuM2BN2SWO0qUMeSOHZHym
        lyzC2sFCxDaQwyo2Nje3fv/ukGZjM8Wa2aNxX4zYJb8nnk0u4vNFDUn5SE/inSIcG741f6f7ylN3
        BzR/p1OssQcz6bOadKPDBKobs6VMeSOJZLylb9XtBUgiGyTxw7+5+f6ddHj2iDXzcjBS0hPso3Dd
        EcnHwQI+b9SQkL/0RM4dEjuWBDlk5OThtvzdt2nkMMMabi6UqxcDdT7s9oQKRrQNxnKevJFEMt7T
        LcL6wcL6ARSxkhO60r23/5O2yZhhzYybZV8oyZqy0yNZTi7i80UNyfhP36qNBfynZySsws3dwU+v
        QgurMMXG8vivzj1H0J6NPMmSM3pIwpN6AkeTlRN2FDryobqmnIKz78AGfinxViXuwBQ31VIQ0F5V
        z7CGBmWePWJninsBzZZsDp4vQk3Im3oS7n7b7Fj/h8aoM2wufKknQUN5eZkHSo2FUu2gf9elmfDP
        sGZ+KR11GzpEJ96hL8DzRakJeVBPyDfl+Kk01TdlBM6D/3T4poRvythp9aZ7W6pe02yTZlgz/fLs
        MJDPkXvHFbdpUdqXs+TMeDEZP+oJnBDWW+x0BddqpzG4VoMfdbhWyye17neDrhX0SNQ6w8bh9vdc
        KCUUX8Hx7yxHvog1IZ/qBJtwyzJet2qqJMZVm2HhUR2r1rf5Fm+/Yn2/rtLe4k2xhuerY8tX7rLm
        +K6adsi6nCdf9JqQd3XCc12rYuxs7Sj0S0n0tRZh8+BdHa7WsHLdgD+ln73qzQ3Rn1KENbYpZKf6
        fwTZnHAGz5k9QDJ+1hMi1bFTyndUWp2i8+BrHcQKYo3f0Uy18+BdEx3NTLFmfeJKz5esLV1BPGtd
        zJAzM+1EfK4nFrGyvkLESvhch8/1t0mqXUv1eg+01eoMa7YE6SnHD+SgJxS7GnqSFC3zmUz5Itdk
        fK8n4b0rhXDACXleB7mCXON1UHB3EF760xwUTLFmwdaCHvdYQw4EKdjaHNroszIIiGw6RebC33pC
        XkvgDPGNxbl5uOldW7Q11wxrdp4+7HCfhcG/Sefqc+h80UIyXtaTeWd8RKSFI9DCltCCX+nd3dEi
        Xc+wZstE4X2f+EUWtsda3Au4R7J8eSFjvsgiIZ/rZQJZlOEUEVSxysbivmPf3A1oG4sp1mwL7oiu
        ZEfuDaeZbyzi80UMyXhaT+JFB4IxvDFi8G69/m2P9Ir1EWtoNus63GNh+DZqLKelHPkih4T8rCcS
        6e2URg6nIIetIIfv3fJ9/4FmUz/DxuBK+WqoFB/RXSlP8fkihoR8rCfiygjbibf12KZ6c1N5oAXe
        nmGNev5MSNUVKzDDUoY8UUNSPtYTig4LH6lvLPyjf/jD9u9o4R+nWLMtBe/crhYddjFDvsghGd/q
        Sdg0gxzeHDlUO9Z37+47iRxmWLODSN6XHvtsS9JyZR6dL1pIyK96IhFhEzpnAClkxFA/+HF4ff1A
        M9SfYg3jsjzcC9dlf0pJCzK5lCFf1JCMN/XSHuGkYQ/e1EENKwVceFAVzyIGXIiwRj3/Jx95gtWF
        5zmkMbqIzxMxJONLPRl7hoQiwMKXekZMnzo3veCeZig9w5qdMTj9/oidOdfXpAG6AM8VKSThQT2B
        VyeRY4njFZxQHMN/Ol5Kv81TmX3r+2Cf5kF9hjVz96vXSyLosTPp/eSuIL3pe5onT8SajCf1JKi1
        0tZ0efyOeHg7j4Y3dXhTf4P02jnoluwO7XxrhjU733KCTi88r6pJ0mcX8Xmi1YS8qSdw7J3CO+mk
        fKnjnTQINVbDxNtq/+CWtl6dYc1OmLj+s3PLGtx2XJf05ulJllyZJybiRT05x2nH9JOACJwHP+o4
        DAC5xk6uvnX9fXBLe20+w5oZdyrRlWrE/uw5AckPxVKGPBHrVnlRH2/r6eF/3sUR/wee1OFJPbfr
        VvXQs7u0+D8zrFGfnDq2cNkVDySJ4hbgeaLVZLynJ2HiUjmJiJIa+3eGhgd1hP99i6S6X/3hVTs0
        Up1izSY6NeIeO3YUyffKPDpXlgDJ+E5PwDxosvakB/yZgvPgOR3rVKxTY6fUSve2NCiRnlI9Ys0O
        zHqyJ5xw5ekPbdLx6nKOXJlkJ+I5PQmHMfCcjo9gnUoj1f7Pu8F3mru+GTaWc9VL3l/lVHUMzxOd
        JuQrPQFPGtG9fm0FG4AafKWDTt9i2LTuj/0q8Sx1hjU0qvKkGrJP/JZ3+T2n2VUtZVldZKRTXiUE
        413hkRy5zaOzbmsay8seJGzUGdCgv69+3NOcAU2xcbgQvJJSiRUcCEb4bRqCVpWwxatmwLsXEjY5
        BA+/H3YrNs2rxgxrpBRfuD/sOUqyL9LvObQTm6d5tmoo5sebFhI2Gi7d6t/sW7TD0xnWMFqH47NL
        IT1Ou5FaxG/VkpRg91SyMB9u+xD88XDjV2jz4QxrpBQXd+Ed7zBwBSlizgJ8q2bBRJzUY0+Ydbfy
        h5Xq3SHNB+QMa3YqJ69ZgwfCJZ3OPYK3avbLT/g5JGzUPcqtf/f9nrYEnWENFZ57HcfvSNYKxKAn
        PJq56TO5tmpA5sX5OhI2ORz7lcrt7SHt/fcMa/hcceiy2lDccZ/2VHEOjkMZzIjb96jtrnN7/5O2
        IJ1hzS4phB/GO7zhPrsaBz4sqh9DmqObF7PiqAY7xW2LTPizrH7c/qBFJpxiDQfmzQ37kwe3Dm2R
        uojHfnFli6a6/g/VoinCbkbKJDIwtftP5CPJ2MmbPy3Yfv/E5UGvP6AFVp1hzSzluXvHbanY5++C
        aCm/lGOrFvgJeBCJaOl4BQo7BoXBjDIXBPZjULUOApoZ5QxrZpXuuHpsBpK1xXdOY7AnWXBltjKF
        1VawK6+9Ylee/bXL9nwEqzBCyLmg0r+2yrSQc1Os2cTiBT3pjdix4kPSPctShq3aRhKMUEtVrMHe
        6BoMz61fjX9lV6u3Hdrh9AxrNnP1uHKFzxrS65BM6Jcy4I4Ip2Bv5BTMuCVbT18P3we9+4d9En3N
        sObWln/wn9QLtUX8Vq29CO5zSobuc+otTUentLXXIzbH5EVyMJEL/xLGDLn15GUH/s+BTfKP8Ig1
        jD0aBD1xz66k63i0V8RLOWAGkKqTmuwP++3ZPILAXiOw28GPg1KX9vx6hjXTrqEfOB5ryUCS9Gwe
        DupaOXpBSEd1YvCCCAvq2obd6fYbZZYO7m4PaNQ1wxp6btWjnjX1d2juqRbxW0VeCbiyxqlXbk+9
        QF6vBvUrP/zY79HcTs+whhtHFS6k6kP9T0HbNy5kAH2Bvt4IfcXgrnr7X6Up77v10KW9SptizfSL
        K2fosy/SpnlJWMSDvtagr9oKJhO1nB/b58N5PEwm4iCvn+qgZF/Tng3NsGZux+WIHalOj0Zd82g4
        HFzruL62wnF9DWde2Vh3wd7+NbfFZe9nt3dNc1s8xZraevmCNYSiPnhcygBbe5iqvpHbRth6vWpp
        37Mrlk3zLDTDmtFXaPTAWuIhkKTPLuLhTWg9W693qxh7vYO1F6Kb54TA1H1w/71DWgc9Ys0IjLt3
        mpG+DEns9QiGjf3KUR5r4WaQGOQxwub4jeP27E1xXP86cd0cVD21T/M0McOabWSkz06FUrQTr3k0
        PExgy/hWXjfiefbr7ti/+9cH/g3NHfsUa9Qr7ZCIvI5gx/whoPHXkywgMZhL4FIT942TrWC3Z3eu
        acYSM6wZUQjXeWBN7nVpPu0X8VtFXgcE8jqIwUEOfQVW2+QKLB/PmrECy9Mrx1Lp7rZfor1ynGLN
        lFg5fiCvucv+h/elIr1zfJoHd49rPReqrfBcCKYTMJ3IB4l9v33o+N8rJBKbYc1svrhnc9dlV9IL
        5IjEYU+y4AZy5WP8Y/2fU+IxfoTNMYUl8pFELjlhPvGqt9X7/oO6o7nKmWHjCdTb4j6/dVaK0zvN
        gpMwnITB2xcobEJL+4c/7kuKRmFTrNlwGnKPXToeV4IWsGMBDzOKtVxFH6/gKvoYrqLxbCgfx/i3
        pfJdn+YoeoY1m1BGrmajWvgCm/bmcQG/VZtHwsqrVInlGL+2wjF+Dcf48DiRC/K6/1Hp+BWa7f0M
        axaqQ4kuu+I+zfJ+Ho0tIx5rY9WFVdeYjA6qvc6dRYt/PMOaqbDwPMdnTalHKJG9nmTB3SOMWOFl
        FWuvCS3d/uzc79NMWGdYMx/3PucddqT6wrOjINAOzdn98xnheRVeKGBKAVOKiT+v28N+xabdQ86w
        ZmFrheo6ktW4x13aMf5yDoTtAIHhLGz712N5a9TbTUB3ojuRgO5EAroTCehOdCe6E92JBHQnEtCd
        SEB3ojshH3QnEtCdSEB3IgHdie6EfNCdSEB3IgHdiQR0J7oT8kF3IgHdiQR0JxLQnehOCA7diQR0
        JxLQnUhAd6I7kYDuRAK6EwnoTiSgO9GdSEB3IgHdiQR0J7oT3YnuRAK6EwnoTiSgO9Gd6E50JxLQ
        nUhAdyIB3YnuhHzQnUhAdyIB3YkEdCe6E/JBdyIB3YkEdCcS0J3oTggO3YkEdCcS0J1IQHeiOyE4
        dCcS0J1IQHciAd2J7kQCuhMJ6E4koDuRgO5EdyIB3YkEdCcS0J3oTnQnuhMJ6E4koDuRgO5Ed6I7
        0Z1IQHciAd2JBHQnuhPyQXciAd2JBHQnEtCd6E7IB92JBHQnEtCdSEB3ojshOHQnEtCdSEB3IgHd
        ie5EAroTCehOJKA7kYDuRHciAd2JBHQnEtCd6E50J7oTCehOJKA7kbBad/416dKBkgOhAifs1r8L
        fk+I4MIufCju7xQCJ3BF4UOhJvt9x++xlggCx+v6hZ0Jrj0ahMlnzYu6/qmrHLuxUJiS9zU59PQH
        rcpOoSPdYd+LfijpqhVsHvCxLmlgffrvr6hYIRAPwXwD51F/hHnHzQiUrmj0ZyGqd0GDxc2N6ATO
        nXgN+pLk1vn+5J+Er0fAOL99JbhHbPsMShrr61RGDb1vGk6oyxT5oii8Yf9aqLnaTHSxffKvttbF
        AQ803tM//EOXsVTIC5/8syc8FvQEcwXvDgXTVfDZ9Yg5gS/cmx3GfcZZR0mPuY4n3rOT/iAYfWCe
        uBPqPaVNhh/YWK8ETl98+yk9korOgWPpG0oF/9muUao2htH6uq17IWwJC1vC5A2b6Bvjnh3+ZQtu
        h33gk/p1hcI21oc2H/nfNPV+09+m1HkRn1hP7lPqtk/txcvJOArbwgYuHwmbOR4LO6HL+8JnfiAG
        pB4kFrSx3ht/hVLRCJhYfx1QKnVA7a+zsTA5CwTvj+Xsh2LmzO/0hD10BbsXrM9vBanPVihsg/OZ
        S+u3CJhYvzmeH3CPNNPOoLQ+PJf30aDgSkSDhdRfL2TcbN98u5GK3D8TcGJ9xF2XkQf+HJi6mnE6
        vUjgGq3XHdIPlxy6ne9ZOGMp4QfjrogUgLiEWb3Uzc15wne6Hg+E/a3nhNInTXxPMyXW4yNaX4/o
        vdzW5KfXkOFig9XP2X+V3lf+L23N8nzGjfWVz12uHFr7H7E57plGSHAqIjvu2Oy/ikVa17yUc2N9
        0+EDUusnuMT6JHDCRNqeZIKkz2Bc76ruJ0uHrgj8cAvGjoe2/vdQ2u+1vNmfTtBjnl4D7uj/nSZe
        O57tk6c7069srMdd7oenHN96XPUpjVnE53hUHvNwZf99GNIL63C905b3QjHFx+da7L/235dpg5RY
        0ObmvpHH+07nW6hc37qK26TN+3O5EutNT1KqGKKIu4mw/tMNwPVofLKid3D/GW7XuNI5wyEVjAed
        koHuGOmx/zp6X6J1sEnpm2NqqZM9W2/byQvHJ1kS6+/iHqV+IWqV3aMcBuGhCh/vIOTNTfjPTrgQ
        1UsZTVJ6mRy1eGeyHSxWrd2w5cwX3A/76OA9cR6O93sb04moXuMxTdKIpQyJ6QNJHfZWW/k6kwPV
        qEl6D7L3gfHrsM+Cexmm3uhPrbAgppa3uXWyCGeUb67wukGPtFhezJBYb1YolaussloOB9ekNexa
        6K24GHfFjeNxd7wWvg63lnooBj3HZ33ujcir6XVK3lgPjz+7Qgcv4nN6Utueydvx1+zIV4vYWI/x
        wUDJO/EtCJcEtNOapRy5XWO1xw1g99wJmB4443HTGd8G+3rBQ7z3IhSy8b67dzziAdFyjtz23Z/j
        Buyw+/GZHe/qLghvEkeTs9cwgYer17W71az8jfX49UhvUz3SucEMmuAtc6PHfS2p8fpxJIfMluE/
        1OQG2B+GkvQ/MH8Q5tEiHMuYNtGtV/AGT2c7Ttjb33phLWhHs4s5kpvrLNJkZ9FPmHT9Jz2h9w1C
        hfsA3TsskIx7fnhOwNm0scTDpJUK3FyfOn5HKvubBt4Rj9uXciQ40sIFg2NPVglifJlbn1SGTSoz
        kWefj6KbDL2SmBhmkJcj65a+wfOBR46lHQ7M4xPum/mP/6c/E1+YWUuW3AmvFrMxaXvi3v/W0TOI
        J1zS1L2AT1rak++GOhvOyGFdwqlbeGwgx4e7ekoI9BzBrqXe7Mpb4dF7YJ2iN2fNpDQl8k54ILdS
        7zyfL91eUlp+Wo37ej3qz+zBNN+MWFdOhBqSTyjwdTtrpS8kwlur9Nnz+RLssyOm11N3PHg6CGTg
        dOZEqudnR+m2sL7wfb1WJvWXSemvG/gePDXw1esMPVk1x8Yqq9v47u0tGfkW1zbyjXuF9x9R08aW
        CqFqjw/69Jw8qe+OlmBoojdeUOkxca/5S4XWAaEp5u3kuMjvOYOBsFnAr12iYeAmvkobg/HL70w3
        Uy9z3JFmdr2wsR3ddhUafUgWqMn1iHjg/YEbHqe5YVsCHrXhP1h4ABfuBcNDVLpd5QY+mpb0/nd6
        V/gXreHz+LTq3OmJzi37f+xroVjcLVpfC7SqP5Mt/hagRJSIElEiSkSJKBElokSUiBJRIkpEiSgR
        JaJElIgSUSJKRIkoESWiRJSIElEiSkSJKDHFEl+xSTp8apNU63EVxGKOVE7S52Do9euauy7N8H2K
        jdPznx++SvZ3tahJ7wjn0HHWoqu4T3NtNQHGKwFF8zYYAdOytPkyNu/vyokR09i8yXXCB2765w+R
        gXMvtAHUA4GtolhrF53Y04sVa7iaThsUnlUBkIfTeuVmt9+JI3m9cjcw1e1sVyEQEAQEAUFAEBAE
        BAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQE
        AUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQB
        QUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFB
        QBAQBAQBQUAQEAT0ZgT06+C71t7T4Lt/SmU7XneN6LtLsXetJGPvtgKpRpRokREwzpizR8x1PMHk
        DRvJoWLy3mM3UjGHFL3yF5lf777i0+5rBTwQa3Re0bD3XmjezUSUBEFMkUs98wK6SCmy+Oswny/k
        GscLJVV5iky9yv5ACW6Pu/ybY5PCHy/loDXha4HvjvPsBj0e7PoBV4Gwd+Uw2BX9QTD6WqB8m1LK
        OkIQgtb0MY7a4CK1TcW1q91RghayOkJSq36wLw4sYZcPDg73q5XDDrUlz+Vbo2HC038KUuTiGZTW
        tD1KmXtrVdrlfvBNDT3KFx6xtGp7Q1oI7wlujcoHTl8E/FrPB4SvzIGpCkVVoDUVpuPKzi2JdyfA
        jEhd3tN4Z4KjVfqGuz6pFyPgGtUe8CHtExEwI9L2gyFNSSJgRnSb+7c0LYmAtGr/71+UIkPUOgqi
        pJ6NabV+xNIq/ve/KaWGqDUq7smANu1EwAzI2hWcNhgjYEYG49CzJeUDE1wG5Mw9/14oknLMoBnQ
        6BvpupJa8TlwBqreF33iznyKJFb6a8HjffG18OFr4VQvxNiF5+lkdil4d6h/3vlaGAmuvoaHHNa+
        /mvQ0yNnDB84AxFuuscgvfvohj/v6X+3RcfxHen5+u///Uv/EChui9lft0IM/G9+pyfsoRvmGU++
        OkFvqcNvf7P5aPyB8Iu7e+XdveL4E5Ofww+EW49ZcbqJes37zRVeN+jNfu30eH+g66D/Doel/uWa
        6/4MpunX8kFXQapxtcIy9b+FiX//O/p3vSJ1x4nhXKV/ExMxTiF6l/VN3nwLhsqbFqlzCXXHg6jl
        Y1i4Gx+6PGzSrGrcliHHP4o0GiLTPEOvI70bR/XHmLFwaJqFrsxHV641Q/i61rQ5YoLcwCwx+c+/
        /z+VsJ1k87UKAA==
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
        Settings","sheetType":"GRID","gridProperties":{"rowCount":25,"columnCount":3}}},{"properties":{"sheetId":18,"title":"Commish
        House Rules","sheetType":"GRID","gridProperties":{"rowCount":200,"columnCount":1}}},{"properties":{"sheetId":19,"title":"Commish
        Charts","sheetType":"GRID","gridProperties":{"rowCount":200,"columnCount":4}}},{"properties":{"sheetId":20,"title":"Commish
        Wording","sheetType":"GRID","gridProperties":{"rowCount":2,"columnCount":2}}},{"properties":{"sheetId":21,"title":"Commish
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+19C3MiOZbuX1GwN2L3RtnVJnnYrogbMTb41WVXscB0T+1WR4VMypDlJEUpE9tU
        x/z3q4QEA7bLB5TkA387s9Nt9EkpHR19eh2d83fB7wkR+IUP//t3YaDkQKjAEfrPvycJF3bhQ3Gn
        EDiBKwofCjXZ7zt+j9WFf1vYmUDao0GYdNa8qOufusqxGwvlKHlfk0MvKHyw9vZ3Ch3pDvte9Ev1
        3//eKdg84OPva2R9+u933B2KSbWGvlAnXiCUsE+l6vMgLDUQD8Hsr7CUOdQfYd5xEwLleN3oz8Ip
        9wN24Xn6J3YpeFf/qPOJmxvRCZw7sUKuf+/QapV53F8hcgOitvas/ffsk874gQU9wbRG+AMtZtZw
        BsJ1PPGeInpKKaQmkOp8GXa0GnofmCc9wUYioNTxuVzx1Sls+2PpO8x3vI4Yy0L/+I0HzBdBEGqm
        4zPRHwQjSpXXKDS+FjW4xow/5pKH4NM8Swo+y3ctpRv9ccNdXzxb+BMQrXUbGyyfhLB9xoNAeIEj
        PVoXLmWhjnhKfb7o9hHqMIbF+d1PktR0Ge9XPysW6BmMOaThPo+OsxYXN3owXkt7xLjn3wtF6oFn
        MsVaJ5tUCTtWwpNBT//5nqYJU6z++uS/z7fdG/avhZqTxWTF0j75V1uvWAbhMFKe/uEfhZSmWDQA
        DUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAAN
        QAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1A
        A9AANAANQAPQADQADchXA/6aNOIFD6bWvAfTgUawU+66Prsauhq5sh/TirXkxrRYDj2q9YXqRhKc
        /7IfcBU05f2FZ4uHwoe9nYLw7Me/ixGiNi7w8UcNWvypHDbwFwUXlwq2niu4/LTg6ivlWkvllmIq
        t7RUbjmmcstL5VZiKreyVG41pnJJ/bb/tNzDOMo9fEbRrDgUYo0Kk8pdp8IkTVujwqRy16kwSYXX
        qDCp3HUqTBoba1SYVO46Fa4uFbwfU4VJ5T5f4b+S84TdFrz/geJiMwLG6VX0mQmYUJHncm2NF27g
        kvVOPnHjThoAM+hLlU7e83y8rp65+kBz9jwGriiFyaYg+jP05v7sl56iXvxMzM0/1nQy4OqWfeJ9
        mj4s5/hFhVZnw4YueGUynGT6lcQSdmd+1VXv6QKdRxtJ8ooHQmqZqK/DvT1hc9K08kymmFWs7tw5
        viM9kjDmwGt06IbGxn8PuesEo9WGx2Mm0xHiiWGguEv5+gyaodFwdkUfC49YI4mdKOeWneueoHxz
        DhyzAjVFRyqb1PAZNJbjJUrl9nb3KBUbw+I684pTuC0tMP0nSbqP2Dc+FpuOf0vTxwnQcGb3NOaO
        h5+hTerz+LjJfGh3RUCj8Cl0VbX/9M+r45PmguJ/Lfyfr4W993v/8bVw9bXw4tBcWAAWK3uvrxJD
        UFITYUPeC9oieYo0HWZ/nhx9pHxvgsvQAKuLO9o6Z4wzk5HjsU/yniSmKTRuxeAjJV2XtWXAXZqC
        LOVIaYgdEvZhh8ntwuriRmjuI2rOFGs6yFqfLy/qX4d6v2mRJtF5eIaG3PHQcW0isU+QRlLTC3zu
        dYRN3AxE2Nnd4SuXiGseZbIzxW1BPtCcwY0376R5fW112ZDGNC7atfOLT2es1T46PSXR1lIOHFgC
        t+4B7U7sW7mG9GmLM/qVQfyVbIWXQOFBbsMJOj1ifLdnMqXWgKMuaRczhqVWybMm6ZilmaYitEk9
        306xiudNpjejgV6pUqo6j06tyqeOZwtFulSJkKlV9Qtt7H9JdbS39NJNkYLJTpEpjnlWE46rf6GN
        /Ud0alW++PQ7KbJmCEutkvUhaTyNYRvb3bQaRZIShjCjpXxbiTupWFP6pNG5ADe6FC0SrkSLhnu2
        d6Td2juzllReb0hl9Z1Q7GpdLO5aJJ2KgCYiKb0uklJaZ0CV95QOe18xU70j0pqxsGG92CA90c6O
        GpYhPf0uvfENddFnNa4U935yyoefzWak0RSVLhnSFYmtzNpBOADdzwBZWdZuiaRhEdBEJOXXRVJO
        i6wOXq/bQcpKl3WiKtGIqmRshaOCiS2Nx86k5huifefz+YyoiqDQpXLK09v2rKtKpd0ySccioIlI
        qq+LpJra3Rrhag1rql9SVZlGVWVDqmpKW7o3kl0J/askmYUs5TCiJ4KVQ2nv3+neT216LCZHT+Xy
        boVETxHQaE9P2NKnRU9Gq7x0L0WzQk8VGj1VDOmp7oiuZC3u2s4dpx3FLeUw0mHCssMyPByokxqV
        Jj2RFOL86OMXkkpMgIlRXqW8WyVRXgQ0ETPhFLOYmkGhSd1AeSGXVWmUVzWlPCXu2R9cdWmPNxbg
        ONVKguzan/95dk43mluAJ0Z8Vc1nJI2NgNt6xI9TM5ghPbEBdd2B8GjmohEUJkcwOXpjJkcwDoJx
        EIyDsm4c1KQZBzWNjYPOHSX9nsOueOAP+zIgHRY/k8noQIbiO2E/dUOhbBylrPOOpjF5FkKSwAy7
        rcfERnVLW9eycWrSpNkGNWOwDfLFoBc6sXDFiGYVtJAh68fEm3tlRT7xIJ91FLJ/SJRp2qEYJVqm
        RolbbuvTpNn6NI1tfX6Xgl1K2tL6EZv5g9qUF0EbOWJdQ430JrstPJu4H59At5WXzGywsBwa002Z
        xkqmZj0nQY977OSeuOdfgGd9g7bBB+eZcQuUc6ooUpYwxfcV3Dj/qnmXpPZdmjtK67DjofJEEBB9
        pc3h8ezL3LoiLj7KzZ1smUIP5S16drUpJyafWxfti8+fWOPy6MtJs0W6en2SB449gIMjk5UqGToo
        pdRygoPtwC+32KTNdYoVbJD0Mc17SEMT4o1X0Hwlu3ktdAJG958yj07TXGSFGjcZnL5smV3HUZO0
        Ax7DYMmReUuODT1UW9q9D7vCE+zY5Z3be0H0jv4kj9Gun7AztbJpZ55Cf23s/CLuz2zCR02xQvRR
        U6zksGIbv3PJ/X1QnXSiUW/l9oi3SCKqoilT/T7kHqsPbappzDzc6AyScC5aKuaA6jf0SDON+cRQ
        XPGzaXXXIplqRMBEK1akVqyIx/IG9HRFYqWr3NK8RRp11nE87huvOo3QTbL0VvDhOJcn8/bZ27O2
        T6Ilprdg8btzK++WSLwaAZP0M2dViX7mrOr2ruuTuZ3detJvkTYvrZbh+P4onKA3OZuhfG8BbkT1
        BB9f1iGoPiJY0vnK0bttW92XrN0S6awkAiZXseJuiWSLGQG31j0ChewP3uMg5xV1Io28kvE5BL9z
        bHYsVBSql2Yr8VwuI+on+NSwDkD9iVK/aVviZ9gq1Rdq9Ze+UOOvWGW3THpVEgG3lfrN3H+D9nXh
        l6TIcZenhmO7wfWfnVt2NvzZ5x4txuZijqxf2JLkaCrGRD6SyMRl2pINeJaluZWNL474VlLy5j0O
        bP2xS400NmqnMfgbYJplhUt1NjBF40IVH9koFVd2K6TlbQRMrmIlqvfxkrH38Syfr2/eQen5Cckk
        +CS/76hJJN80Jfmay0eB9DRzD0k0v4jPvJFkMqaFidjO5MIKKH7n5qXdKonqI2CSXtcrFaLX9UoF
        LjNA9S8POtL7sLqp06m64B5rcq9LW9AvwHGWvlV2mBm0ha+WqM7cS7905h4/0VeJFYuAMJLcCqLf
        lD+Di3bt/OLTGWs0P7caJ7U2zaPBM7nwxh84+DSAT4O0OlyJO9YSnGiEvQBP7+XzQBHdxU2RqVW1
        +BvpvmkMS7GSFq2SVoqVLNEkOYattceL0etVIgloI9qINqKNSbcxGRdxK+6sXs6MDQdw2GBhg4UN
        FjZY2GDFtcHKhSext7Aie9PLUTQejUfj0fio8X9NBDBQciBU4IRC0BNDT4jgwi58KO0UAidwx5FD
        FR+xU+66Pjsb6v/VU9EY1p7MTmfNi7r+qascu7FQlpL3NTn09Pcq1k6hI91h34t+KIa3poW+UN1I
        9vPf9QOugqa8v/Bs8VD4sKcnMM9+/LsYIWrjAh9/1KDFn8ph835RcHGpYOu5gstPC66+Uq61VG4p
        pnJLS+WWYyq3vFRuJaZyK0vlVmMql9Rv+0/LPYyj3MNnFM2KQyHWqDCp3HUqTNK0NSpMKnedCpNU
        eI0Kk8pdp8KksbFGhUnlrlPh6lLB+zFVmFTu8xX+a6dg84CP5w8919Sn/76B49a24P0PJL9bE2Cc
        seqeTL+UYN9P8uCgEwe2672FFrw7FCTln0HNHsFyP2AXnqd/YpMSSa9in8kVXb/EJYkvgiuSHCKg
        kVHkHsnn3t6vvO7F3PxjTScDrm5ZeJBNksNyjl9UaFUmPHWEa6/IhFGehHaKlAZdddV7ujjn0WYO
        JWV/HOmNNJXMgWNWqLpz5/iO9EiNnwOvtQ3eyEj47yF3nWC02mB4zGQ6HmINTZm89p9d0XX/EWv2
        BkCJIGC1Hqfd1yzAY1aipuhIZZMaP4MmZv+/t7tHqdgYFpfnhziF29IC03+SpPuIfePjsen4tzR9
        nADN3Gd1u0r4vv4I7Vb6ER03mQ/trghoFD6FphV+92CPEJBUg5KaCBvyXtCWxFPkGx9idXFHW+2M
        cYbbKNXXS17lB7Tt0yM6biXhIyVdl7VlwF2asizlSGm4HRJG22Fyg60uboTnC6L+TLFvfMAdDx3X
        JpL7BGm2vuQu9zrCJm4IIuykj+b/G+vBJdN7YFuQjy9ncFPV2Vgc92QeK7baR6enKz1UjHLgiBI4
        2NCuZkIZXvmER7cNJ+iEEUtIG7enmWBd+8sDlybpqKWZpiK0ST3fTjc+b016gV6hEgP0ztCpVZke
        TxjBhLcsmPCZ1j/huEQD9Xk0QgtnPrRwq0GKuDSGmd288WvlCJdddWoud0hvM55kMboOJXjcsioZ
        9ZsXo5fIJIPhEqMkFo2jJBo52dm0U09KHJWqaRwV02BuWQ+Z1bBoNGWZXmwLpUasNQwCYpTEBXzW
        /b1tKKxJwk5sW+dHH7+Q1GECTDJOYMkixgksWdvr86xIobyiKeVt7HAwK5RXolFeyZDyrrhyuCfZ
        qaYy2hZvOUfW12XGk+P2rMpKJWrspdIvYy9tPIzQpqPbEWLbpR7dK+sEVaYRVNnU0MMVDzw8VGK1
        4dg8t8f7JNk+my/rUaxBVnNRgahxIcrGcSHeOFlt+/axQqOqiqnJjOJex/E7coWIbE/zZH0buaFw
        aTE6yE8ynkG1RIxnUDWkKEKIp2JqWz6TuiWjdFmnqCqNoqqGFNV0Oj2ubHbO+33p2TRr3aUsmT+I
        30zIgTTOub4OrT3LIp92TeHJBSAoUwMQlI39/Gc5QOPm/fzHcLuUGgW+UaOk46HrDoRHMx6NoDBA
        ggHSGzNAgqkQTIVgKpR1U6EmzVSoaWwq9LtQX4d7ezclz+lL1uKeLe9o70deyrn1cdhWX/Gt8xKm
        MXnYQarsDLutl9wW5ZLbel/JqGZkJFwvza6naWzXc6TBmg1CDx5KSdI6dylH1u+NNvhWKutHMbCF
        2XJbmCbNFqZpbAtzYg+50oP+qnMmSPPcUgYjLT4kqPFhVkkitQPNNdRJb2jbgnb0PYPi4gbc9ALp
        lGncZGoGc+XcivChYkC8V17EG527E6awUiVvW6DknRfk/IrDqG7Y7WiSuyRR4aX5+YnsC/YpzOQR
        j03mM2R9p7OhWO8xTotxcRFWEfF1evZjnC/G1FsnDh/C7wEH1yEIv5fizTJpU51mfECSPqZ512c4
        0W28guar2M1roRMwuseSeXSaJhkr1LjJ4GZly2wnVoq0CGuJrFtLbOip/ZOHuB32B/d/DMVP4sPd
        ObzRORXlMKiUSW8FKXxkQ5eg8X5kEx5giiWiB5hiKeGKlakVK2/vga7ZGyvSUeQV6fzxKrdHukXS
        qCuaju26Evesxv3AcV2S9cpShqwf6W7Mc1YKPLyh4+m4BRY/q5Z3aff6ETC5ilV2Ldo8NAFuqyey
        zdP9+Qlp93qSW7q3SAximVLIqW7K2PiwxpWiUv4zmbJujpQU7SfzmQ157oj5eDB2p2el3RLpYUAE
        TK5i5d0SaZUfAbeV9ouUkD97ZlpZIRF/Jb/E3yJdx7Zapu4ne7LPfXamnJsbmpPc5RxGe1XCNX6p
        mIMl+PYc6mSO7kvWbonkTCcCJlexym6ZNA9FwG19cFChPDiovMfBzivqRBreJdPx/XHsP7jmcnVL
        +d4CHIc6yS27czGjxM+p1d0yaQkdAZPzDGjtVkgVi4Dburbfp5D9vinZn38kHet8zC3ZX5Kci12e
        mhpmD/3A8ViDB4L2nH0Bv/UPUFN0PZjCyt60JfFzamW3QlpAR8C4onZvJTFv/q3M1q/Aa6QRUjMd
        7CfK6bCm9DnJnG0evfVeRTLD+oks8U0/Er9vWb12JR21RMDkKlbZrZJmigiYmh/gTYd22rgL0Drp
        2Lneyu/raRLJN01Jvi6HXZf77FLQwjot4t9oWKc0zFoSMZTMnu1MpbpbJdnORMDk3PtaRP/mEXBr
        375TDlpKOFV/jURI78Pq54YjvCUDrkIHgLe8LwOS9cyTLLCdwVXqhrm1RHWdXvql6/Rc+3TP9Po+
        kdCtmTKa3JRvg4t27fzi0xlrND+3Gie1Ns27wTO58N4fOPg3gH+DtDpciTvWEtynnSMswNN7BT1Q
        RJfsU2RqVS3+RnuY91s51UrS3rn8ZqVYyRJNkmPYWvu9GL1fJZKANqKNaCPamHQbk3EXt+LO6uXM
        2HAAhw0WNljYYGGDhQ1WXBusXHgVewsrsje9HEXj0Xg0Ho2PGv/XRAADJQdCBU4oBD0x9IQILuzC
        h/JOIXACd7xqCaQnrpWUt+ySex2hfD0ZjYHtyfx01ryo65+6yrEbC6UpeV+TQ09/sWLtFDrSHfa9
        6IdiaJxf6AvVjaQ//2U/4CpoyvsLzxYPhQ97egrz7Me/ixGiNi7w8UcNWvypHDbwFwUXlwq2niu4
        /LTg6ivlWkvllmIqt7RUbjmmcstL5VZiKreyVG41pnJJ/bb/tNzDOMo9fEbRrDgUYo0Kk8pdp8Ik
        TVujwqRy16kwSYXXqDCp3HUqTBoba1SYVO46Fa4uFbwfU4VJ5T5f4b92CjYP+Hj+0HNNffrvGzhw
        bQve/0ByyTIBxhmx7pkJmHLY8EwuHHfi2Ha9N9KCd4eCNABmULMHstwP2IXn6Z/YpETSi9lnckWX
        MHFJ4ovgiiSHCGhkSbxHerq996vH2zE3/5i77oCrWxYeZ5PksJzjFxValQ3PlN5M2Kuy4SxXQntG
        ki/3rnpPF+k82kiWn3jQ4x47dvUE0ePKpt1jLOeJWcXqzp3jO9IjiWIOvNb2eCNj47+H3HWC0WrD
        4zGT6QiJNWxl8mPh7Io+Eh6xZk9v+IjVdDmKdu+0AI9ZiZqiI5VNavwMmtjbgL3dPUrFxrC4PETE
        upLWAtN/kqT7iDUdj+cXZ7TIWGNchkZi0/FvaZo4AZq9wO92lfB9/RHaPfUjOm4aH9pdEdDIewpN
        y7urRXHvau0lNgU25L2gLY+nSOPlYLv5+dPZCnHlF/AZGmx1cUdb8Yxxhpsr1WenjvID2qbqER23
        uvCRkq7L2jLgLk1tlnKkNfCKBP9DxWI5sYFXFzfC8wVRg6bYN77SPB46rk0k+gnSSFoNJ+j0wqOJ
        U9nRaNJu62meSZ/N/zfWQ069Pea2IB91zuCmqhTDi+Z0LHGnzxRb7aPT05UeNkY5cJgJHGxuVzO5
        DC+IQlYc0yP5QuRJJljj/vIgpkk6gmmmqQht2po/3di+NekFetVKDO47Q6dWZXosYgQi3rJAxGda
        /4TjEg3a59EIS5z5sMStBslx4xhmdp4uex670jwmR5x0oL6Az7zzpc04LIrRu2SSwXStIjGYrrXF
        cVc27wzUWOkyHmKrQTu9bVim1KTT+iMWRs4aEJ+ZPcmS9djpIKjH8H7WbomkWRFwawkqEW9mW09S
        JRpJlUxdIvIw0tOfjus6vO/TzEgWc7xR9/SLoW8I0XEMXY2eH338ssLd4zw8uThOpd0ySW8j4LY6
        dNx8BOytp78yjf7KhvTX5P2vw729m5LHPmscyYXv0zxGqzSKw+dKRn34pkGCZPpLMqZRebdCIr4I
        uK3uyzevAhu8vM0K9VVo1FcxPjnzxaDHWrqKxM3pYgajdR9hT2dVMxlIIuGJvv35n2fn9HXfAjy5
        sBJlYvSGCGgickLs8GJa9GdRtr6W6dbX2FV+1gmwSiPAqqmRVM9xnQFryi7xWn8pg9EkTjjBKVmZ
        DKmQx7O5JCMNZJmgjEJZbjk5vVEDp+Oh6w6ERzNNjaAwZoIx0xszZoLZEcyOYHaUdbOjJs3sqGls
        dlTjvhixS35PvNhfxBvtHAjry1Ixo7cL6R15rPNmpzF5ckISxgy7rXdayUSm3PJ7rSbN9qhpbHt0
        xVVH+npN5EZXVSRnH08zbb39kTlTkTmqkH07hizfLZUpBFQGAb1CQCUaAZnaFbVHSnqCfRSuS9oX
        LOKzfre0ySekqVkDraFOetvdFp5N3KFPoNtq95jM5c8R6fwrx/xUpvFT2XgDp1y91qnzYbcnVDCi
        beKW8xjpMmGytTK7PMrcDi/v+6tk6GPrzWdql6SRfGlIH+cy9MnGmrLTIz07W8TjVYfhNWlsvBTf
        7Wjub24ztPNJJpThOhEMEbgQODhRQeDCFO/FScuNNCMrkvQxzZtKQ8PgjVfQfA27eS10Akb33TKP
        TtOgZIUaNxkczmyZ5cdKMSph65F1W48NmTcvNUEOuy4Pz/w8R7ik8fgkS9atPY5IZ0JH7wopn1xn
        5iOmO+VN+MYpVom+cYrVwnY67TF6irBpJ86Es92i4dFu5YT0Auskt0e7RdK4Kx4bPwn37FFozeUF
        tNfgc/A36k8shY8kQvSmS4z4fQxpmiRdkEbAJJ0fWRWi8yOrUtjaY3qCPxtDdzYV0tONSju3NG+R
        +MMyJZCPjrplNa6IBtwLcCOap8TZ288DzW/KqUgK27zMreitCtWZXOWXzuTir1h1t0SbgSbAbSX6
        CsVco2JqrnH+kXRY+TG/j/1Jl7Ctlulq0bOVuGdH7h1X3CZ5eXqSJetGG6SIIKd5YOO3eYhTInrO
        S7JKld0y6fgmAm7r8c3mfS7XSTxYb+WW6Euk8VYyXZT+PvQDx2PnQimhaA7hl3IYre0p9ukWGHij
        DroyfoRTKu+WSGf1ETA5H4bWboW05YiA2/qOAyv7WAj/krQevTw1Pq0fv1XlLmuOTaxpR/bLeYx0
        mWK3X3kDp93ZIX3zo6n42bW4WyYdkEfA5Hw3lnYrpIpFQMRVWZvySRe05/m9oK2RKL92GsPTPXaq
        /0eQX+3N4Jkn+mRscZI5VE/mgsB0boyf6qtERo2AyVF9dbdKWuFHwG09ziEYWhyC6n+97CZRfdOU
        6o9c6fmStaUriKf2ixm23tFWdpbcebAs2gijlqiMmuTJPa1Wpr7YM32Ms3HX/L9fkc6Xr3JL8nXS
        W7O6qWOrWk85fiAHPaHY1dCTP0mL06eZMh+FJwmKzIW5TD7X9XE5kc+1d/ss2+Rs/ggnU5S/KS8J
        F+3a+cWnM9Zofm41Tmptmp+EZ3LBcwBw8JQATwlpdbgSd6wlONHCewGe3nvqgSK6pp8iU6tq8TeS
        IfAYlmIlLVolrRQrWaJJcgxba7cXox+tRBLQRrQRbUQbk25jMo7nVtxZvZwZGw7gsMHCBgsbLGyw
        sMGKa4OVC/9kb2FF9qaXo2g8Go/Go/FR4/+aCGCg5ECowAmFoCeGnhDBhV34UNkpBE7ghtPDZ37L
        jvmIfQ6nH19PRGNQezI3nTUv6vqnrnLsxkJJSt7X5NDTX6tYO4WOdId9L/qhGN7nFvpCdSPJz3/V
        D7gKmvL+wrPFQ+HDnp6+PPvx72KEqI0LfPxRgxZ/KoeN+0XBxaWCrecKLj8tuPpKudZSuaWYyi0t
        lVuOqdzyUrmVmMqtLJVbjalcUr/tPy33MI5yD59RNCsOhVijwqRy16kwSdPWqDCp3HUqTFLhNSpM
        KnedCpPGxhoVJpW7ToWrSwXvx1RhUrnPV/ivnYLNAz6eP/RcU5/++wYOW9uC9z+QwkpNgHHGw1ua
        fAmVWM6BI04c1a733lrw7lCQFH8GNfM3xP2AXXie/olNSiQ5IHomV3TxEpckvgiuSHKIgEYW8Hsk
        f357v/LoF3Pzj7nrDri6ZeERNkkOyzl+UaGVWLChy1yFAyf4hPaGpCjaXfWeLsZ5tNmDHa7UyNWj
        pKt4n2SCv5ghZoWqO3eO70iPJIQ58Fob4I2MhP8ectcJRqsNhsdMpuPBE8NAcZfy9Rk0Q6Pg7Io+
        Bh6xcURnbfDAGbvqKMoV4rMu5IpZpZqiI5VNEsUMmtg7gL3dPUrFxrB4zNDjFW5LC0z/SZLuI9Z0
        dJ5fnNFiao1xGRqXTce/pWniBGgkpU90Dvs0x2Gx0vnQ7oqARuJTaGrxHvYoAR/2EpsKG/Je0BbF
        U6TpsGq1m58/na0Qo34Bn6FhVhd3tJXPGGcksz8dj32S95SvzaBxKwofKem6rC0D7tIUZilHWkOu
        SHiaViyWExtydXEjPF8QdWeKfeNrzeOh49pEip8gjaTVcIJOLzyKOJUdjbZJ+v4kz6TP5v8b62Fm
        GFzGFuQjzRncVJU2FhA6meeLrfbR6elKTxejHDi6BA5WtasZVYbXQCEnjsmRePXxTCbY2/7yIKZJ
        OoJppqkIbdpaP904wDXpBXrNSgwEPEOnVmV63GIELd6yoMVnWv+E4xJN1ufRCGGc+RDGrQYpusYY
        ZrSUPwl63GMNOSDNcvPozHvQ25ST0YQ9y7TOjz5+WeG0bB6+leF8KRGTUnM0RAkRUDUNERCDamc8
        +FeDpusNy5D+Locd7rOPQpE4fx5tZBtCUGGrlFF/0Qu1JJi47G9YCYlBaIlBE61fBk3cuHvJjR+F
        U07CU1e8rJNTiUZOJVNnisL7zvuhwYKwPdbiXsA9UuSqFzIaURbhDsUqZ9JDZcLrtfbnf56d09dr
        C/AEQwrulolRBcfAbfUFXKas18rv0/bvmnVCLNMIsWxq/uiIrmRH7g2nhXNaxL/R2Nx5XK+Vy7sV
        Ej1FQIQeAjW9wDkVGjVVjMOLug732O+y5xGdniznMNJhQuAS6zCTUaTTWJ2R12VJBowoUwNGlHdN
        ozNQdoHbG53BWJGzTnlVGuVVjU3xfTFiV0OlODHc2jze6ASYcgRcyv5m1Gw1tjWXB0lGKcgy9SWz
        GTVW7NTo742aUB0PXXcgPJrpawSFuRTMpd6YuRQMm2DYBMOmrBs2NWmGTU1jw6YzIVVXrLA9WcqQ
        9eOYDdqAxOr45rgxeXZCqu0Mu60X8EZB0mAbNKEGi8YgprZBv/POLWv3ZH9APdFdzJD1iPKbZBDy
        2QT5VKKQ/cu1LBOP0S1XIlE5M087JRrtlIx9/PSlxz7bkujg5xFtRDgHBAU5yOjBe6wLFr1RbQvP
        Ju5pJ9BtvX82Oi3FZUxIB2Uaa5iaxlzxh3vhuuxPKW3SccRSBqPrGIJLk9JeRu0UUrtGydqHsZR5
        K0YxtUvSFdClqc8aPvIEqwvPc0iMtIjPurFynbQ6S/GyMj1+wWpoC+5mkwl4uE6cQ4Q3BA6OWBDe
        MMWbb9LhQJrxF0n6mOZdpOHqaeMVNF8jb14LnYDR/b/Mo9M0GVmhxk0GpzVbZtuxUiRLWHNk3Zpj
        Q0bSS9eqTr8/YmfO9TVpLC7AjY41CYdgpUrKl2aZ6aUNXbDGvGzYgN+bYoXo96ZYSbhiJWrFSim+
        2trwmQ3BEsvQEOv8hLSYOcntcXGRNLSLpmP7o/A8EfTYmfR+clf8pHz0aR4Q/iZdn6XzGcOZJX5u
        re5apGvdCJhcxcq7tHP8CJja27WNuzmivKQao4w0s0J6pFFp55b6LdLYs0yp/2rs5tl1WU0+kGwX
        FvBZN3tKZGW8PWt8U4ug+J3HVXZLpEcLETC5ipV2LdLmIwJuq9PNZN7N/n5FOn24yq/jANJlbKtl
        GlmF6z87t6zBbcd1OS2Q0FKWrJvWb8z5Zgp8nIvpK34HedZuieSTIAImR/rV3RLpYCcC4mAHBzsv
        qS5paJdMx/aZEl2pRuzPnhOQLveXMhiRPcWezMJpS8Ibicyd45eLu2XSkU4ETG4eKu+WSUc6ERCO
        9Y0o/yOJ8j/mlvIvSbvry1PTPbxjC5dd8YBmGbcAz/xLlK2i+1xcQMdP95XdColVI2ByFSvtVkhn
        TRHQZLAY+SLY9Ak+JUq24UCukNb3lfyu72sksq+Zkv2xGnGPHTuK9GZ2Hp31Nz7bxMEbeq+U8XV9
        RdMk6RgnAiZXMWu3SpqBIuC2XtVu3gXq1q/pmySab5rSfKsne8IJV+n+0CYd2y/neKMBGFLg4Vxc
        DMTvR7hIdKEeAZOrGK1WpS2+ot2437Otv56tk16d1c9jOq2/5P1VzurH8Kz7dN8eS5xcfCSzjuJz
        7cE+y65ZNh+8I1M0vykfCRft2vnFpzPWaH5uNU5qbZqXhGdywW8AcPCTAD8JaXW4EnesJTjRf+4C
        PL3X1ANFdD0/RaZW1eJvtGcov5VTrSTtScpvVoqVLNEkOYattcOLz6dpMgloI9qINqKNSbcxGbdz
        K+6sXs6MDQdw2GBhg4UNFjZY2GDFtcHKhXeyt7Aie9PLUTQejUfj0fio8X9NBDBQciBU4IRC0BND
        T4jgwi58qO4UAidwxzfist93/B47VUIwvT70Al/PRmNkezJBnTUv6vqnrnLsxkJxSt7X5NALQuN2
        63Cn0JHusO9FP1mhc/mCzQM+Fr/G1qf/voEd82nz5IQdnZ18arPxzSLRV/uz2Sb7+pf+u5Eqr+Fm
        /pfZscHDBg+RyhGpHEGw43VDTZ8CwKZgU8RtQNyG3MdtyIUP/DXInLJCpn2bNAxaDWOvk55UQ/aJ
        3/Iuv+c0x5NLWbLubjiJKHVmRr+ZfG+acKTKXyyCMhSGQX+A/cmDW8ejxWFYwBsNFELgvVLxDTyP
        zpAn2GRexptb+294hNPe3OVtZvx96DrcY1dSKtKqfhFv9MyX4HLQqmZygMTnOZHUivbnf56R9jMR
        MJMvweJ6dkRxDlaZOAfLxVyr19R33JaKff4uiG/tl3Jk3UPu9sy3iTwqTcRFDGbbVGbbL9wf9hwl
        2Rfp9xzacH+ax2jAE5zpWocZXTHGOO+m3MANjx5CqIuD3MyQZ46rqx1I1hbfOW3MPMmSdX808CSA
        Pek6syRlNRyC4pspm6SZsmk6U14OHZ9dCulxmq/BRbzRERThKK9kpTxINjOvZXzvl9QZa0JREI+8
        oCe9ETtWfEiy6V/KYKTkhNVTqYp937YFX8n8jEbzHpa32eziLnSEOwxcQYrkvQDP+tLVeAS+yftC
        wj1XMUdzWa3HlSt81pBeh3SPsJQh60cauDPMXktwhpnKXHYsr1mDB4JkYDsHzrpZQAxnCmYXQedH
        H798HVp7tLjOC/DtPs2kervNyVw5Xt39wX/+GIZR7ImrwRneaBgRVtelcg6o3zRw8BtzIVsnPYqq
        t97SOaa59TBNUxX3Oo7fkawViEFP0AzqnsuVdY/LSdjaUHdNb/BslDKCrHjsYhIKJnqlBdIT9+xK
        uo5Hs9leypH1awBEocig7XPWd5U0G/y8zZMNPnRZbSjuOO2h3jwc9jApz42Z30EmaTWa0OxYH/qB
        47GWDCSJ4OfhmBdxpLtybDVSCM3zE+whY58bfxf+1+He3g332VX4L6KoqGdHL2bNOgUk8ZrRbMbM
        9Jkubj+TnIuPlfAC1tRfUD4tMO48PutR0DFRYpea5t1nvvzHmcg1BsazSIxnmZ/NqXA7UR/qfwra
        0dxCBnDeVnHeEekA4AhvxMF6eWa9OlfO0GdfpE2z41zEg/MSex4Ee+0c2muD8bLHeE05Ykeq06Px
        3Tw6665BtueMOZkVHrwSxH/GDMZb5SyVZMTWapm/ZPAFawhFdX62lGHrn+u8LZsTvGTAvnb7OS+0
        l2Mt8RDQgost4rNumLpFFunJuL1IZK2XeZt07Gy3m/O4e6dJ7MuQRHiP4KwbG27PAVsivJ3QzcX5
        R5L11Eew3Rtju0vSwuHSdOXwu/TZqVCKdo43j4Z30e3yMgPPadjRbj/ftUP28jqCHfOHgEZ6T7KA
        +XApvHW8R38nCu7LKfedCtd5YE3udWk+WhbxRqxH8DtsHcB/EdZ7uLl9Q7xXI/FezZT3asrxA3nN
        XfY/vC8VyWPA0zxZv7+F3Ur27jLe2ttIsF/22E+v32zuuuxKeoEckcjvSZas3+Ruj11vItfFibB4
        9m82KNxXBvflmPtmIZJa3Oe3zkpRlaZZcNoHD8Q47QP3xcZ9TRL3NY1vdofcY5eOx5WgxWpewMOa
        BW/S4CEPjJcnxquPXE1htdCRAO0V7gLeaI9LOUWpYHUEbyuw3gPjxcd4Z0p02RX3aa8z5tHY1WJ9
        h7tcMF5sjFc/J43Yc9MFivA8x2dNqZtKpL0nWfASF97fYbcM3ssT7134nHfYkeoLz4789Tq0IFHP
        Z4Snb1izYLcLDswTB7aE6jqS1bjHXdqdxnKOrMfIA+th5Qc7loww35YkGEkIGgONgcZAY6Ax0Bho
        DDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax
        0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZA
        Y6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgON
        gcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQG
        GgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgTygMdAYaAw0BhoDjYHGQGOgMdAYaAw0
        BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAY
        aAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0Jj8a89dEawZK
        DoQKnFBz/i74PSGCC7vwYX+nEDiBG5ZXk/2+4/dYq9MT9lD/tDOBtSefO2te1PVPXeXYjYWylLyv
        yaGnq1bcK+ryOtId9r3opwPdrILNAz7WVw2tT//9FTUuBOIheBTOzktSaJ/8q70gg38Uwk/OFflH
        +KFxowPleN3oz0KdjwoaKG5uRCdw7sSvYC92zeYrGQhaLUNcatU8uqcJc4JLtZpavaUS1MpO0alV
        +Vz2SZWd4FKtJl2y8+jUqtwUGnInbEqFH7HpMYHToTHBGEdbKTz/3UnNoz+Lz35yCbLqzFU/ap8s
        CGGk/2+339+17RelsfDJcrW8f/B6zSawFydcitjPlCaBU+66Pjsb6v+ldMHTPKsvBih1awXSE9dK
        ylt2yb2OUKTaPZcrzlUMNC8ezfvMb9mxVqTPYVVJPbucYzNaV5MDvfiL9PtKrxNJdXsuVxa1znq9
        b610tO6QpnWH4Lt88t1b1zzwXRpaV3q9b0upaN3BHknrNCy3nJLVUQGt27TWpckpWV4FbF7zyoT+
        TUfzijTNK4Lv8sd3b13rwHdpaV7l9f6tpKN5Fk3zrO3mu+3eXbx17cvqnnZ7+a76er9W09G4Ek3j
        StvNd9C8bdW8rK/xtnNnsf963+6no3VlmtaVt3OG3e67ireudVm+JdvuHQXhLuowHc2r0jSvut2z
        7Hbz3lvXvizzXg7Xd/FqSkat2iEJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlI
        ApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgC
        koAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKS
        gCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUjiOUn8NZHGQMmBUIETSuTvgt8TIriwCx8OdgqBE7iT
        IFz9vuP3WM0dXvu6oWNMe9L2s+ZFXf/UVY7dWChIyfuaHHr6Y8W9vcpOoSPdYd+LfrL2wvhQNg/4
        uBc0tj7991c6pxCIh2A+vtILfdI++Vd7oU/+8WJIqsXYSrrthAhMF/bLUZc2XsW24H32ifcFpaZz
        4NQqfD7sc4+dXVHq+4hNrboNl4+EzXjAgp5gbX7tkiT9bLbUGnHF1a0IKPWeIlOrak26cqho4QAn
        yNSqesn9gLUE96VHqe8CPLVKN0VHKpsdixupBGt1esIe0lT6pZypNeXUUVqiXwQnqcs8Ol2VaY+n
        UqrGROgUucPjXaFYy/E6gkYhCxnSVA/9l0/UjQk0vcoq7nV6ji/YZJiRav0kT9pK8p/+CtV/mie1
        6p9drVTzBXh6CynBbRZIFv6TtJhawKc8awZcaRB92pzi06u21NXgrMaVINZ7MUOKNOjZQvnsituC
        6WJpfLicJ739Db8m7WxCmEmE5MXi+tSY1P1XwlDnNtY5ifWF7Qz7JK6PkEaf+4/jk+JBpU753gy6
        cYksBKe29qz910NYj1H5+342EyiKc/xbjR3/VmeTf07+//S3U/3PY3b8bpxwTNEqWjlZ4YLYyLBL
        DZLefSUyepaDsxtV+pKrLnFHNwaa0eBRtVgr1kg0OIWCBkGDhVpIWe8mXHX8bsJg7347YrUxhdX0
        P+vhDyTNopeVBTaIjQpdvePWC2NKNWZQIwG0AumJayXlLbukf/u5XAkrW6uve4BU1wnQjBL3Tver
        1RMSJU6hoERQYuEo5Kzx8i1ksdMxcR2xI/1PnTJb7FH0ilpSVtggNkqU4Y6eVI8p0kgEn/ktO9YE
        /5n82eUcW75JLlarlVKZRIVTKKgQVFgYU9V0LXc0t7Sb/u/RSnS4Qmlp84GRHRAS8p8ABYACQAGg
        AFAAKAAUAAoABYACQD5QAMgHCgD5QAEgHygA5AMFgHygABAcFACCgwIgAQqABCgAEqAASIACIAEK
        gAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAAS
        oABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIAC
        IAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAE
        KAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQoABYACQAGg
        AFAAKAAUAAoABYB8oACQDxQA8oECQD5QAMgHCgD5QAEgOCgABLfVCvDXRAkGSg6ECpxQEf4u+D0h
        ggu78OFwpxA4gSsKHwo12e87fo+1Au7Zjtf1CzsTXHs0CNPPmhd1/VNXOXZjoTAl72ty6OkPFvf2
        KjuFjnSHfW/2k65dweYBHyugxtan//6KXhYC8RA8NmWn4A3710LNpU/q1T75V1vXa8ADnd/TP/yj
        EH5yrsg/wg+Nmx0o3bDoz0LduXN8R3oFjRY3N6ITOHfiVexLst54dduC9ylVneBSq+aflDr+mWIF
        LykVvEyxgo1OQKniGJZaJc+OKXUMUelVsUGqYiPFKjZblCqGqPSqeESq4lHKzMjOFLcFlR+naMMF
        EkkLFR+xU+66Pjsb6v8l6eSTPCtWYSLh6M+9Z7+4BEntAy9pw6d/Xh2fNBf04f3e3t6LKrHxJi92
        0S6lH3e3ueOy0Q81Sj/UEhnprUB64lpJecsuudcRijTWn8uF0Y7RjtH+jIiP31E6IkQlMN5rcqB3
        wdE8fTV0BWm8P5cL4x3jHeM927P7Z37LjvWy/HOor6SRvpwDoxyjHKP8ufmaNKkXsnOdsbq+4xoI
        coPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1y
        g9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD
        3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPc
        IDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgt3Xl9tdEdgMlB0IFTii/vwt+T4jg
        wi58KO7tFAIncMdR32W/7/g91nD5KAyvvjOBtSctPGte1PVPXeXYjYWylLyvyaGnv1csFvd3Ch3p
        Dvve9KeDMDK5zQM+7jaNrU///ZXeLATiIZiPev2C5Nsn/2ovyP0fLwZDXwx/rZtPCJIdol5Uhk1X
        8RPvC0olJ7jUqtkWvE+p5gSXWjW1XndI4oyAqVX0qEuq5hiWWiWbPNB/+ZSKzqApDqRgqLjLGtKn
        jac5eGqVPmc14bj6B0qV58DpDbBVKtzIQIXrq1S4noEK1y5XqfE8OrUqHyvBb4OeksNujzT4ljKk
        N/w+n7IGD3qk0TfDplbdsCShGHUuXoCnVuk/nTDZZ//0fKfrCdKK7Gme1Kp/yf2AtQT3pfefPmsr
        4ZFa8Gy29DiFKyEUiU8iZGpVvXJ8X/jsk/5MJD9KtZ/LRdtQUuo0OFA3h8E1adA9Yl/csZHW20rc
        ScWa0icR6gLc6MP9oStIn4yARh9rNYqUT41hK35oopfRn1bx2a8sY4za0mDH72iLohBnKDaa1Aop
        n0xkMyE+Wtj37Zv+QZVECzOsUc//Lr2vw709UfSZZmrFvZ+c8vVns+WJJiyawltmNFEqvU4TGmNK
        E0SWAElsBUncdkv+z+CBRBIzrFHPX3EVjIe77bEzqcc6cag+ny9PNFGiqXzJkCbKBJoom9LEEY0m
        jkATW0ETP8uH9q09INHEDGvU801pS/dGsiuhf5WkQ96lHHmihjJNzcuG1LBHoIY9U2qoEQ9fQQ1b
        QQ2l7/eed02jhhnWqOfrjuhK1uKu7dxx0rnRco48UUOFpuYVwzOICuEMomJKDXUaNdRBDVtBDfeV
        233r/oBEDTOsGTUocc/+4KrLSSN0AZ4nUqjSFLyKEweQQsZIoVz5uf/dop04zLBGPX/uKOn3HHbF
        A3/YlwFpN/FMpvwQRJN2c9E0vrnYJ6wa9nNzc9Fs0KQGitgsRVR7PTX4SRotj1jDmwtfDHrslCtX
        jGh3FgsZ8kQNFk3JrTxsKBI6awAxZOQY0nu4vw+uaceQU6whMQh2KWnWbo/YPNFBiabapVxsJbBS
        eFuE4P+o3vwYkIywHrFGPX8S9LjHTu6JFrAL8DzRQpmm4OU8bCCwSnhTpNDrHgRWlWb4NMOakYJy
        Oux4qDwRBCRWWMDnhxZqlzSrf9hDxis00EIsm4eyVapaxM1DhDWjhWFXeIIdu7xzey9cl0QNT/Lk
        iB5Iim5IDoSNhGW4kai32DGrERliDpxF4S09bSK9f8rDR45InXNk2iskO7ejwls2My/vVw4evtPM
        zKdYszOZod5S1Yc29ah2Hp4fMi2ShlHx2PBchrDWKhmutX6/0gxZp+3CHrHZFN620mkynA0yfYVM
        +zdVS5VJbzgfsXE85bvqNHpCEd8zPs2TH1q1SJpuHWf/XGtMlTWa+cwjNpvCA62CVjdIq5XO9W2/
        TDqae8Qa9clH4QS9yS6e8tUFeI4MEVskm7qWIZkeEsj0MJYt/9EqW37jzeXGxIdNPwh1s5t+L+js
        +4e0Tf8UazZA+Z1js2Oh1OQRKM2P1nO58kOvJdKgKpmuVQ8I9HqQQ3rdmPhAr6DXjdLrj/LPXrfy
        k0SvM6zZfSjXf3Zu2dnwZ5+TDgGWc+SHVi9PST6yTrN/UaW39af6P9QjgAibTeHhCACUukFKvd7v
        +gf7pM34I9b4TUHok1G41AcFU3SObvxJbFA7zf4l1fmJXnQe06j0EZtN4aWyqkuGTEltOcYKdeMn
        qqWu37st0U5Up1iz0eLyUSA9zZFDEqEu4nNkek1ihWYOVqchTb5jdTqnRuBsig+kClLdMKnaVc+q
        9H+QSHWGNTuXE9xjTe51aYvUBXh+KLV+TmrcefbPUaOVZ32FVWo9q8IDoYJQN+2A6OCgZ9u0e/8Z
        1qhPzvi1coTLrjp6/emQDlKfZDGqQHfouiRijYD58JCeiDMBeEh/a9aW3V7ne2+fZm05xZpZWwql
        Rqw1DAKipeUCPk/EkIxP9CTWXPBo+tacClRvDvaJzo5nWFOf6A73JDvVw50WCWc5R56oIRk/6Mms
        GeAH/U1RgzfodkrXNyRqmGHNNnmueOCeLRSrDT1PJ/Ro4dWez5cnmkjGJ3oyHkhAE2/LgeH1zc/u
        fYfmwHCKNer5U8W9juN35AoWXE/z5IkeEvKLnsgG45RGD6egh+1wgXz4UO13aBuMGdbsVtTp9Liy
        2Tnv9yUtRuiTLHkih2T8oyd0LAn/6G+JHA6rpXurT3NpOMOaGSqK8euYm5Ln9MMoKZ4tdUtIRosv
        5MwPVSTmKT2RdURCVAFHhxnxaHZzX+1Wad4iZliz0wgN1oOcnTpCKVIcheUceaKGhDylwwcqqCF2
        H6jfPevgnhZCYYY1c3ZoD/V2QbKrzpkQJE+HixnyRAzJ+ExPwu8BiOGthWv0bL9XonlBnWHNLjed
        W8EaThAQjyUX8XmihWR8ppcIpw6lCrYSoIUVaCG4+3lT7d+RaGGGNT11kH3BPoWZPOJhw3yG/BBD
        Ql7TE9lGJBTBFT7Ts0ELD72byv0N7UXKDGtqCtVhf3D/x1D8JBpCzeFzRAoJ+EpPIujS71estoIX
        yloMXijhKR0OKPJHpbf7gx+dASlo1CPWPBh2jfuB47qSHA77MUN+yDQZX+lJrLAmz6BXeOH3LoYn
        fgl5S8cTP9Bq7LR60PlevSPS6gxrZmonlDe+0qpxpajU+kym/NBrQj7TEzjurkwY8x3NIHcenQe/
        6Xnx37g9H9n+Vev3klUhRveZYc2eSPZkn/vsTDk3N7QH1Ms5cmSomIj/9MRi/CQbjALe03EQkEdK
        vfO7+9c2zbnvDGsYjCJ8RV5zuSIGo5iD54dME/KWnsQhwMfxopNmmjEHzoW39IQ2zskshfNxFP0W
        4vtUu7c2Nb7PBGsYg9IPHG8F974L+PyQakK+0pMJl1ZbwVd6Db7SsUJ9o3T6PagEJZvm5WCGNTMe
        Vk6HNaXPScQ2j87RjX8ivtKTjOazSjCffPhKRywfkGnc7zl//vSVTws8McOaDU857LrcZ5eC5mRu
        EZ8jg+tkPKUnQKjj9WZ9hbVpbvykY20KOo03js9BaXAz6NPi+EyxZvcMMuAqfN1+y/syIN32P8mS
        H1JNyFd6Anf9E+uo2irhJ8wvpeAtHaZUuQ0/0Rv0vlvE8BNTrGGItJ7HrqQXyBGnBUmbxxt92uVe
        RygSrc6g+fCVnsirYTglelPUYAX+/kOXFu5rhjV9Hij6Ixba9gx8SX0guJglbwSRjM/0JF4FgSDe
        mkvDinf9/eae5tJwijVbNvLQSuVPx3Ud3icN0+UceaOHhPymb5OnMtBDRmzevletQ0V7pTHDmp1v
        8n7kmpB91jjSsc3TPHmjiGR8pifkgQThmN6Yz7Lq4X1gE32WTbHGIdoHPdYSD8R4TEsZ8kYPCflM
        rxJWENWceCIBOWSDHAaV6/sfP2griBnWTMV6jusMWFN2iaN0KUPeyCEZn+kli7B2sBCxDeSwio3N
        za3fvzuk2dhMsWb2aNwXI3bJ74lnk4v4fFFDUj7Sk3inCMeGb83f6b7y1N0Bzd/pFGvswUz6rCbd
        6DCB6sZsKVPeSCIZb+lbdXsBksgGSfzwb26+fycdnj1izbwcjJT0BPsoXHdE8nGwgM8bNSTkLz2R
        c4fEjiVBDhk5ebgtf/dtGjnMsIabC+XqxUCdD7s9oYIRbYOxnCdvJJGM93SLsH6wsH4ARazkhK50
        7+3/pG0yZlgz42bZF0qypuz0SJaTi/h8UUMy/tO3amMB/+kZCatwc3fw06vQwipMsbE8/qtzzxG0
        ZyNPsuSMHpLwpJ7A0WTlhB2Fjnyorimn4Ow7sIFfSrxViTswxU21FAS0V9UzrKFBmWeP2JniXkCz
        JZuD54tQE/KmnoS73zY71v+hMeoMmwtf6knQUF5e5oFSY6FUO+jfdWkm/DOsmV9KR92GDtGJd+gL
        8HxRakIe1BPyTTl+Kk31TRmB8+A/Hb4p4Zsydlq96d6Wqtc026QZ1ky/PDsM5HPk3nHFbVqU9uUs
        OTNeTMaPegInhPUWO13BtdppDK7V4EcdrtXySa373aBrBT0Stc6wcbj9PRdKCcVXcPw7y5EvYk3I
        pzrBJtyyjNetmiqJcdVmWHhUx6r1bb7F269Y36+rtLd4U6zh+erY8pW7rDm+q6Ydsi7nyRe9JuRd
        nfBc16oYO1s7Cv1SEn2tRdg8eFeHqzWsXDfgT+lnr3pzQ/SnFGGNbQrZqf4fQTYnnMFzZg+QjJ/1
        hEh17JTyHZVWp+g8+FoHsYJY43c0U+08eNdERzNTrFmfuNLzJWtLVxDPWhcz5MxMOxGf64lFrKyv
        ELESPtfhc/1tkmrXUr3eA221OsOaLUF6yvEDOegJxa6GniRFy3wmU77INRnf60l470ohHHBCntdB
        riDXeB0U3B2El/40BwVTrFmwtaDHPdaQA0EKtjaHNvqsDAIim06RufC3npDXEjhDfGNxbh5uetcW
        bc01w5qdpw873Gdh8G/SufocOl+0kIyX9WTeGR8RaeEItLAltOBXend3tEjXM6zZMlF43yd+kYXt
        sRb3Au6RLF9eyJgvskjI53qZQBZlOEUEVayysbjv2Dd3A9rGYoo124I7oivZkXvDaeYbi/h8EUMy
        ntaTeNGBYAxvjBi8W69/2yO9Yn3EGprNug73WBi+jRrLaSlHvsghIT/riUR6O6WRwynIYSvI4Xu3
        fN9/oNnUz7AxuFK+GirFR3RXylN8voghIR/ribgywnbibT22qd7cVB5ogbdnWKOePxNSdcUKzLCU
        IU/UkJSP9YSiw8JH6hsL/+gf/rD9O1r4xynWbEvBO7erRYddzJAvckjGt3oSNs0ghzdHDtWO9d27
        +04ihxnW7CCS96XHPtuStFyZR+eLFhLyq55IRNiEzhlAChkx1A9+HF5fP9AM9adYw7gsD/fCddmf
        UtKCTC5lyBc1JONNvbRHOGnYgzd1UMNKARceVMWziAEXIqxRz//JR55gdeF5DmmMLuLzRAzJ+FJP
        xp4hoQiw8KWeEdOnzk0vuKcZSs+wZmcMTr8/YmfO9TVpgC7Ac0UKSXhQT+DVSeRY4ngFJxTH8J+O
        l9Jv81Rm3/o+2Kd5UJ9hzdz96vWSCHrsTHo/uStIb/qe5skTsSbjST0Jaq20NV0evyMe3s6j4U0d
        3tTfIL12Drolu0M735phzc63nKDTC8+rapL02UV8nmg1IW/qCRx7p/BOOilf6ngnDUKN1TDxtto/
        uKWtV2dYsxMmrv/s3LIGtx3XJb15epIlV+aJiXhRT85x2jH9JCAC58GPOg4DQK6xk6tvXX8f3NJe
        m8+wZsadSnSlGrE/e05A8kOxlCFPxLpVXtTH23p6+J93ccT/gSd1eFLP7bpVPfTsLi3+zwxr1Cen
        ji1cdsUDSaK4BXieaDUZ7+lJmLhUTiKipMb+naHhQR3hf98iqe5Xf3jVDo1Up1iziU6NuMeOHUXy
        vTKPzpUlQDK+0xMwD5qsPekBf6bgPHhOxzoV69TYKbXSvS0NSqSnVI9YswOznuwJJ1x5+kObdLy6
        nCNXJtmJeE5PwmEMPKfjI1in0ki1//Nu8J3mrm+GjeVc9ZL3VzlVHcPzRKcJ+UpPwJNGdK9fW8EG
        oAZf6aDTtxg2rftjv0o8S51hDY2qPKmG7BO/5V1+z2l2VUtZVhcZ6ZRXCcF4V3gkR27z6Kzbmsby
        sgcJG3UGNOjvqx/3NGdAU2wcLgSvpFRiBQeCEX6bhqBVJWzxqhnw7oWETQ7Bw++H3YpN86oxwxop
        xRfuD3uOkuyL9HsO7cTmaZ6tGor58aaFhI2GS7f6N/sW7fB0hjWM1uH47FJIj9NupBbxW7UkJdg9
        lSzMh9s+BH883PgV2nw4wxopxcVdeMc7DFxBipizAN+qWTARJ/XYE2bdrfxhpXp3SPMBOcOancrJ
        a9bggXBJp3OP4K2a/fITfg4JG3WPcuvffb+nLUFnWEOF517H8TuStQIx6AmPZm76TK6tGpB5cb6O
        hE0Ox36lcnt7SHv/PcMaPlccuqw2FHfcpz1VnIPjUAYz4vY9arvr3N7/pC1IZ1izSwrhh/EOb7jP
        rsaBD4vqx5Dm6ObFrDiqwU5x2yIT/iyrH7c/aJEJp1jDgXlzw/7kwa1DW6Qu4rFfXNmiqa7/Q7Vo
        irCbkTKJDEzt/hP5SDJ28uZPC7bfP3F50OsPaIFVZ1gzS3nu3nFbKvb5uyBayi/l2KoFfgIeRCJa
        Ol6Bwo5BYTCjzAWB/RhUrYOAZkY5w5pZpTuuHpuBZG3xndMY7EkWXJmtTGG1FezKa6/YlWd/7bI9
        H8EqjBByLqj0r60yLeTcFGs2sXhBT3ojdqz4kHTPspRhq7aRBCPUUhVrsDe6BsNz61fjX9nV6m2H
        djg9w5rNXD2uXOGzhvQ6JBP6pQy4I8Ip2Bs5BTNuydbT18P3Qe/+YZ9EXzOsubXlH/wn9UJtEb9V
        ay+C+5ySofucekvT0Slt7fWIzTF5kRxM5MK/hDFDbj152YH/c2CT/CM8Yg1jjwZBT9yzK+k6Hu0V
        8VIOmAGk6qQm+8N+ezaPILDXCOx28OOg1KU9v55hzbRr6AeOx1oykCQ9m4eDulaOXhDSUZ0YvCDC
        grq2YXe6/UaZpYO72wMadc2whp5b9ahnTf0dmnuqRfxWkVcCrqxx6pXbUy+Q16tB/coPP/Z7NLfT
        M6zhxlGFC6n6UP9T0PaNCxlAX6CvN0JfMbir3v5Xacr7bj10aa/Splgz/eLKGfrsi7RpXhIW8aCv
        NeirtoLJRC3nx/b5cB4Pk4k4yOunOijZ17RnQzOsmdtxOWJHqtOjUdc8Gg4H1zqur61wXF/DmVc2
        1l2wt3/NbXHZ+9ntXdPcFk+xprZevmANoagPHpcywNYepqpv5LYRtl6vWtr37Ipl0zwLzbBm9BUa
        PbCWeAgk6bOLeHgTWs/W690qxl7vYO2F6OY5ITB1H9x/75DWQY9YMwLj7p1mpC9DEns9gmFjv3KU
        x1q4GSQGeYywOX7juD17UxzXv05cNwdVT+3TPE3MsGYbGemzU6EU7cRrHg0PE9gyvpXXjXie/bo7
        9u/+9YF/Q3PHPsUa9Uo7JCKvI9gxfwho/PUkC0gM5hK41MR942Qr2O3ZnWuascQMa0YUwnUeWJN7
        XZpP+0X8VpHXAYG8DmJwkENfgdU2uQLLx7NmrMDy9MqxVLq77ZdorxynWDMlVo4fyGvusv/hfalI
        7xyf5sHd41rPhWorPBeC6QRMJ/JBYt9vHzr+9wqJxGZYM5sv7tncddmV9AI5InHYkyy4gVz5GP9Y
        /+eUeIwfYXNMYYl8JJFLTphPvOpt9b7/oO5ornJm2HgC9ba4z2+dleL0TrPgJAwnYfD2BQqb0NL+
        4Y/7kqJR2BRrNpyG3GOXjseVoAXsWMDDjGItV9HHK7iKPoaraDwbyscx/m2pfNenOYqeYc0mlJGr
        2agWvsCmvXlcwG/V5pGw8ipVYjnGr61wjF/DMT48TuSCvO5/VDp+hWZ7P8OahepQosuuuE+zvJ9H
        Y8uIx9pYdWHVNSajg2qvc2fR4h/PsGYqLDzP8VlT6hFKZK8nWXD3CCNWeFnF2mtCS7c/O/f7NBPW
        GdbMx73PeYcdqb7w7CgItENzdv98RnhehRcKmFLAlGLiz+v2sF+xafeQM6xZ2Fqhuo5kNe5xl3aM
        v5wDYTtAYDgL2/71WN4a9XYT0J3oTiSgO5GA7kQCuhPdie5EdyIB3YkEdCcS0J3oTsgH3YkEdCcS
        0J1IQHeiOyEfdCcS0J1IQHciAd2J7oR80J1IQHciAd2JBHQnuhOCQ3ciAd2JBHQnEtCd6E4koDuR
        gO5EAroTCehOdCcS0J1IQHciAd2J7kR3ojuRgO5EAroTCehOdCe6E92JBHQnEtCdSEB3ojshH3Qn
        EtCdSEB3IgHdie6EfNCdSEB3IgHdiQR0J7oTgkN3IgHdiQR0JxLQnehOCA7diQR0JxLQnUhAd6I7
        kYDuRAK6EwnoTiSgO9GdSEB3IgHdiQR0J7oT3YnuRAK6EwnoTiSgO9Gd6E50JxLQnUhAdyIB3Ynu
        hHzQnUhAdyIB3YkEdCe6E/JBdyIB3YkEdCcS0J3oTggO3YkEdCcS0J1IQHeiO5GA7kQCuhMJ6E4k
        oDvRnUhAdyIB3YkEdCe6E92J7kQCuhMJ6E4krNadf026dKDkQKjACbv174LfEyK4sAsfivs7hcAJ
        XFH4UKjJft/xe6wlgsDxun5hZ4JrjwZh8lnzoq5/6irHbiwUpuR9TQ49/UGrslPoSHfY96IfSrpq
        BZsHfKxLGlif/vsrKlYIxEMw38B51B9h3nEzAqUrGv1ZiOpd0GBxcyM6gXMnXoO+JLl1vj/5J+Hr
        ETDOb18J7hHbPoOSxvo6lVFD75uGE+oyRb4oCm/YvxZqrjYTXWyf/KutdXHAA4339A//0GUsFfLC
        J//sCY8FPcFcwbtDwXQVfHY9Yk7gC/dmh3GfcdZR0mOu44n37KQ/CEYfmCfuhHpPaZPhBzbWK4HT
        F99+So+konPgWPqGUsF/tmuUqo1htL5u614IW8LCljB5wyb6xrhnh3/ZgtthH/ikfl2hsI31oc1H
        /jdNvd/0tyl1XsQn1pP7lLrtU3vxcjKOwrawgctHwmaOx8JO6PK+8JkfiAGpB4kFbaz3xl+hVDQC
        JtZfB5RKHVD762wsTM4CwftjOfuhmDnzOz1hD13B7gXr81tB6rMVCtvgfObS+i0CJtZvjucH3CPN
        tDMorQ/P5X00KLgS0WAh9dcLGTfbN99upCL3zwScWB9x12XkgT8Hpq5mnE4vErhG63WH9MMlh27n
        exbOWEr4wbgrIgUgLmFWL3Vzc57wna7HA2F/6zmh9EkT39NMifX4iNbXI3ovtzX56TVkuNhg9XP2
        X6X3lf9LW7M8n3FjfeVzlyuH1v5HbI57phESnIrIjjs2+69ikdY1L+XcWN90+IDU+gkusT4JnDCR
        tieZIOkzGNe7qvvJ0qErAj/cgrHjoa3/PZT2ey1v9qcT9Jin14A7+n+nideOZ/vk6c70KxvrcZf7
        4SnHtx5XfUpjFvE5HpXHPFzZfx+G9MI6XO+05b1QTPHxuRb7r/33ZdogJRa0ublv5PG+0/kWKte3
        ruI2afP+XK7EetOTlCqGKOJuIqz/dANwPRqfrOgd3H+G2zWudM5wSAXjQadkoDtGeuy/jt6XaB1s
        UvrmmFrqZM/W23bywvFJlsT6u7hHqV+IWmX3KIdBeKjCxzsIeXMT/rMTLkT1UkaTlF4mRy3emWwH
        i1VrN2w58wX3wz46eE+ch+P93sZ0IqrXeEyTNGIpQ2L6QFKHvdVWvs7kQDVqkt6D7H1g/Drss+Be
        hqk3+lMrLIip5W1unSzCGeWbK7xu0CMtlhczJNabFUrlKquslsPBNWkNuxZ6Ky7GXXHjeNwdr4Wv
        w62lHopBz/FZn3sj8mp6nZI31sPjz67QwYv4nJ7Utmfydvw1O/LVIjbWY3wwUPJOfAvCJQHttGYp
        R27XWO1xA9g9dwKmB8543HTGt8G+XvAQ770IhWy87+4dj3hAtJwjt33357gBO+x+fGbHu7oLwpvE
        0eTsNUzg4ep17W41K39jPX490ttUj3RuMIMmeMvc6HFfS2q8fhzJIbNl+A81uQH2h6Ek/Q/MH4R5
        tAjHMqZNdOsVvMHT2Y4T9va3XlgL2tHsYo7k5jqLNNlZ9BMmXf9JT+h9g1DhPkD3Dgsk454fnhNw
        Nm0s8TBppQI316eO35HK/qaBd8Tj9qUcCY60cMHg2JNVghhf5tYnlWGTykzk2eej6CZDryQmhhnk
        5ci6pW/wfOCRY2mHA/P4hPtm/uP/6c/EF2bWkiV3wqvFbEzanrj3v3X0DOIJlzR1L+CTlvbku6HO
        hjNyWJdw6hYeG8jx4a6eEgI9R7BrqTe78lZ49B5Yp+jNWTMpTYm8Ex7IrdQ7z+dLt5eUlp9W475e
        j/ozezDNNyPWlROhhuQTCnzdzlrpC4nw1ip99ny+BPvsiOn11B0Png4CGTidOZHq+dlRui2sL3xf
        r5VJ/WVS+usGvgdPDXz1OkNPVs2xscrqNr57e0tGvsW1jXzjXuH9R9S0saVCqNrjgz49J0/qu6Ml
        GJrojRdUekzca/5SoXVAaIp5Ozku8nvOYCBsFvBrl2gYuImv0sZg/PI7083Uyxx3pJldL2xsR7dd
        hUYfkgVqcj0iHnh/4IbHaW7YloBHbfgPFh7AhXvB8BCVble5gY+mJb3/nd4V/kVr+Dw+rTp3eqJz
        y/4f+1ooFneL1tcCrerPZIu/BSgRJaJElIgSUSJKRIkoESWiRJSIElEiSkSJKBElokSUiBJRIkpE
        iSgRJaJElIgSUSJKTLHEV2ySDp/aJNV6XAWxmCOVk/Q5GHr9uuauSzN8n2Lj9Pznh6+S/V0tatI7
        wjl0nLXoKu7TXFtNgPFKQNG8DUbAtCxtvozN+7tyYsQ0Nm9ynfCBm/75Q2Tg3AttAPVAYKso1tpF
        J/b0YsUarqbTBoVnVQDk4bReudntd+JIXq/cDUx1O9tVCAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQE
        AUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQB
        QUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFB
        QBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAb0Z
        Af06+K619zT47p9S2Y7XXSP67lLsXSvJ2LutQKoRJVpkBIwz5uwRcx1PMHnDRnKomLz32I1UzCFF
        r/xF5te7r/i0+1oBD8QanVc07L0XmnczESVBEFPkUs+8gC5Siiz+OsznC7nG8UJJVZ4iU6+yP1CC
        2+Mu/+bYpPDHSzloTfha4LvjPLtBjwe7fsBVIOxdOQx2RX8QjL4WKN+mlLKOEISgNX2Moza4SG1T
        ce1qd5SghayOkNSqH+yLA0vY5YODw/1q5bBDbclz+dZomPD0n4IUuXgGpTVtj1Lm3lqVdrkffFND
        j/KFRyyt2t6QFsJ7gluj8oHTFwG/1vMB4StzYKpCURVoTYXpuLJzS+LdCTAjUpf3NN6Z4GiVvuGu
        T+rFCLhGtQd8SPtEBMyItP1gSFOSCJgR3eb+LU1LIiCt2v/7F6XIELWOgiipZ2NarR+xtIr//W9K
        qSFqjYp7MqBNOxEwA7J2BacNxgiYkcE49GxJ+cAElwE5c8+/F4qkHDNoBjT6RrqupFZ8DpyBqvdF
        n7gznyKJlf5a8HhffC18+Fo41QsxduF5OpldCt4d6p93vhZGgquv4SGHta//GvT0yBnDB85AhJvu
        MUjvPrrhz3v6323RcXxHer7++3//0j8Eitti9tetEAP/m9/pCXvohnnGk69O0Fvq8NvfbD4afyD8
        4u5eeXevOP7E5OfwA+HWY1acbqJe835zhdcNerNfOz3eH+g66L/DYal/uea6P4Np+rV80FWQalyt
        sEz9b2Hi3/+O/l2vSN1xYjhX6d/ERIxTiN5lfZM334Kh8qZF6lxC3fEgavkYFu7Ghy4PmzSrGrdl
        yPGPIo2GyDTP0OtI78ZR/TFmLByaZqEr89GVa80Qvq41bY6YIDcwS0z+8/8BmI5xo9y1CgA=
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Charts%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+19C3MiOZbuX1GwN2L3RtnVJnnYrogbMTb41WVXscB0T+1WR4VMypDlJEUpE9tU
        x/z3q4QEA7bLB5TkA387s9Nt9EkpHR19eh2d83fB7wkR+IUP//t3YaDkQKjAEfrPvycJF3bhQ3Gn
        EDiBKwofCjXZ7zt+j9WFf1vYmUDao0GYdNa8qOufusqxGwvlKHlfk0MvKHyw9vZ3Ch3pDvte9Ev1
        3//eKdg84OPva2R9+u933B2KSbWGvlAnXiCUsE+l6vMgLDUQD8Hsr7CUOdQfYd5xEwLleN3oz8Ip
        9wN24Xn6J3YpeFf/qPOJmxvRCZw7sUKuf+/QapV53F8hcgOitvas/ffsk874gQU9wbRG+AMtZtZw
        BsJ1PPGeInpKKaQmkOp8GXa0GnofmCc9wUYioNTxuVzx1Sls+2PpO8x3vI4Yy0L/+I0HzBdBEGqm
        4zPRHwQjSpXXKDS+FjW4xow/5pKH4NM8Swo+y3ctpRv9ccNdXzxb+BMQrXUbGyyfhLB9xoNAeIEj
        PVoXLmWhjnhKfb7o9hHqMIbF+d1PktR0Ge9XPysW6BmMOaThPo+OsxYXN3owXkt7xLjn3wtF6oFn
        MsVaJ5tUCTtWwpNBT//5nqYJU6z++uS/z7fdG/avhZqTxWTF0j75V1uvWAbhMFKe/uEfhZSmWDQA
        DUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAAN
        QAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1A
        A9AANAANQAPQADQADchXA/6aNOIFD6bWvAfTgUawU+66Prsauhq5sh/TirXkxrRYDj2q9YXqRhKc
        /7IfcBU05f2FZ4uHwoe9nYLw7Me/ixGiNi7w8UcNWvypHDbwFwUXlwq2niu4/LTg6ivlWkvllmIq
        t7RUbjmmcstL5VZiKreyVG41pnJJ/bb/tNzDOMo9fEbRrDgUYo0Kk8pdp8IkTVujwqRy16kwSYXX
        qDCp3HUqTBoba1SYVO46Fa4uFbwfU4VJ5T5f4b+S84TdFrz/geJiMwLG6VX0mQmYUJHncm2NF27g
        kvVOPnHjThoAM+hLlU7e83y8rp65+kBz9jwGriiFyaYg+jP05v7sl56iXvxMzM0/1nQy4OqWfeJ9
        mj4s5/hFhVZnw4YueGUynGT6lcQSdmd+1VXv6QKdRxtJ8ooHQmqZqK/DvT1hc9K08kymmFWs7tw5
        viM9kjDmwGt06IbGxn8PuesEo9WGx2Mm0xHiiWGguEv5+gyaodFwdkUfC49YI4mdKOeWneueoHxz
        DhyzAjVFRyqb1PAZNJbjJUrl9nb3KBUbw+I684pTuC0tMP0nSbqP2Dc+FpuOf0vTxwnQcGb3NOaO
        h5+hTerz+LjJfGh3RUCj8Cl0VbX/9M+r45PmguJ/Lfyfr4W993v/8bVw9bXw4tBcWAAWK3uvrxJD
        UFITYUPeC9oieYo0HWZ/nhx9pHxvgsvQAKuLO9o6Z4wzk5HjsU/yniSmKTRuxeAjJV2XtWXAXZqC
        LOVIaYgdEvZhh8ntwuriRmjuI2rOFGs6yFqfLy/qX4d6v2mRJtF5eIaG3PHQcW0isU+QRlLTC3zu
        dYRN3AxE2Nnd4SuXiGseZbIzxW1BPtCcwY0376R5fW112ZDGNC7atfOLT2es1T46PSXR1lIOHFgC
        t+4B7U7sW7mG9GmLM/qVQfyVbIWXQOFBbsMJOj1ifLdnMqXWgKMuaRczhqVWybMm6ZilmaYitEk9
        306xiudNpjejgV6pUqo6j06tyqeOZwtFulSJkKlV9Qtt7H9JdbS39NJNkYLJTpEpjnlWE46rf6GN
        /Ud0alW++PQ7KbJmCEutkvUhaTyNYRvb3bQaRZIShjCjpXxbiTupWFP6pNG5ADe6FC0SrkSLhnu2
        d6Td2juzllReb0hl9Z1Q7GpdLO5aJJ2KgCYiKb0uklJaZ0CV95QOe18xU70j0pqxsGG92CA90c6O
        GpYhPf0uvfENddFnNa4U935yyoefzWak0RSVLhnSFYmtzNpBOADdzwBZWdZuiaRhEdBEJOXXRVJO
        i6wOXq/bQcpKl3WiKtGIqmRshaOCiS2Nx86k5huifefz+YyoiqDQpXLK09v2rKtKpd0ySccioIlI
        qq+LpJra3Rrhag1rql9SVZlGVWVDqmpKW7o3kl0J/askmYUs5TCiJ4KVQ2nv3+neT216LCZHT+Xy
        boVETxHQaE9P2NKnRU9Gq7x0L0WzQk8VGj1VDOmp7oiuZC3u2s4dpx3FLeUw0mHCssMyPByokxqV
        Jj2RFOL86OMXkkpMgIlRXqW8WyVRXgQ0ETPhFLOYmkGhSd1AeSGXVWmUVzWlPCXu2R9cdWmPNxbg
        ONVKguzan/95dk43mluAJ0Z8Vc1nJI2NgNt6xI9TM5ghPbEBdd2B8GjmohEUJkcwOXpjJkcwDoJx
        EIyDsm4c1KQZBzWNjYPOHSX9nsOueOAP+zIgHRY/k8noQIbiO2E/dUOhbBylrPOOpjF5FkKSwAy7
        rcfERnVLW9eycWrSpNkGNWOwDfLFoBc6sXDFiGYVtJAh68fEm3tlRT7xIJ91FLJ/SJRp2qEYJVqm
        RolbbuvTpNn6NI1tfX6Xgl1K2tL6EZv5g9qUF0EbOWJdQ430JrstPJu4H59At5WXzGywsBwa002Z
        xkqmZj0nQY977OSeuOdfgGd9g7bBB+eZcQuUc6ooUpYwxfcV3Dj/qnmXpPZdmjtK67DjofJEEBB9
        pc3h8ezL3LoiLj7KzZ1smUIP5S16drUpJyafWxfti8+fWOPy6MtJs0W6en2SB449gIMjk5UqGToo
        pdRygoPtwC+32KTNdYoVbJD0Mc17SEMT4o1X0Hwlu3ktdAJG958yj07TXGSFGjcZnL5smV3HUZO0
        Ax7DYMmReUuODT1UW9q9D7vCE+zY5Z3be0H0jv4kj9Gun7AztbJpZ55Cf23s/CLuz2zCR02xQvRR
        U6zksGIbv3PJ/X1QnXSiUW/l9oi3SCKqoilT/T7kHqsPbappzDzc6AyScC5aKuaA6jf0SDON+cRQ
        XPGzaXXXIplqRMBEK1akVqyIx/IG9HRFYqWr3NK8RRp11nE87huvOo3QTbL0VvDhOJcn8/bZ27O2
        T6Ilprdg8btzK++WSLwaAZP0M2dViX7mrOr2ruuTuZ3detJvkTYvrZbh+P4onKA3OZuhfG8BbkT1
        BB9f1iGoPiJY0vnK0bttW92XrN0S6awkAiZXseJuiWSLGQG31j0ChewP3uMg5xV1Io28kvE5BL9z
        bHYsVBSql2Yr8VwuI+on+NSwDkD9iVK/aVviZ9gq1Rdq9Ze+UOOvWGW3THpVEgG3lfrN3H+D9nXh
        l6TIcZenhmO7wfWfnVt2NvzZ5x4txuZijqxf2JLkaCrGRD6SyMRl2pINeJaluZWNL474VlLy5j0O
        bP2xS400NmqnMfgbYJplhUt1NjBF40IVH9koFVd2K6TlbQRMrmIlqvfxkrH38Syfr2/eQen5Cckk
        +CS/76hJJN80Jfmay0eB9DRzD0k0v4jPvJFkMqaFidjO5MIKKH7n5qXdKonqI2CSXtcrFaLX9UoF
        LjNA9S8POtL7sLqp06m64B5rcq9LW9AvwHGWvlV2mBm0ha+WqM7cS7905h4/0VeJFYuAMJLcCqLf
        lD+Di3bt/OLTGWs0P7caJ7U2zaPBM7nwxh84+DSAT4O0OlyJO9YSnGiEvQBP7+XzQBHdxU2RqVW1
        +BvpvmkMS7GSFq2SVoqVLNEkOYattceL0etVIgloI9qINqKNSbcxGRdxK+6sXs6MDQdw2GBhg4UN
        FjZY2GDFtcHKhSext7Aie9PLUTQejUfj0fio8X9NBDBQciBU4IRC0BNDT4jgwi58KO0UAidwx5FD
        FR+xU+66Pjsb6v/VU9EY1p7MTmfNi7r+qascu7FQlpL3NTn09Pcq1k6hI91h34t+KIa3poW+UN1I
        9vPf9QOugqa8v/Bs8VD4sKcnMM9+/LsYIWrjAh9/1KDFn8ph835RcHGpYOu5gstPC66+Uq61VG4p
        pnJLS+WWYyq3vFRuJaZyK0vlVmMql9Rv+0/LPYyj3MNnFM2KQyHWqDCp3HUqTNK0NSpMKnedCpNU
        eI0Kk8pdp8KksbFGhUnlrlPh6lLB+zFVmFTu8xX+a6dg84CP5w8919Sn/76B49a24P0PJL9bE2Cc
        seqeTL+UYN9P8uCgEwe2672FFrw7FCTln0HNHsFyP2AXnqd/YpMSSa9in8kVXb/EJYkvgiuSHCKg
        kVHkHsnn3t6vvO7F3PxjTScDrm5ZeJBNksNyjl9UaFUmPHWEa6/IhFGehHaKlAZdddV7ujjn0WYO
        JWV/HOmNNJXMgWNWqLpz5/iO9EiNnwOvtQ3eyEj47yF3nWC02mB4zGQ6HmINTZm89p9d0XX/EWv2
        BkCJIGC1Hqfd1yzAY1aipuhIZZMaP4MmZv+/t7tHqdgYFpfnhziF29IC03+SpPuIfePjsen4tzR9
        nADN3Gd1u0r4vv4I7Vb6ER03mQ/trghoFD6FphV+92CPEJBUg5KaCBvyXtCWxFPkGx9idXFHW+2M
        cYbbKNXXS17lB7Tt0yM6biXhIyVdl7VlwF2asizlSGm4HRJG22Fyg60uboTnC6L+TLFvfMAdDx3X
        JpL7BGm2vuQu9zrCJm4IIuykj+b/G+vBJdN7YFuQjy9ncFPV2Vgc92QeK7baR6enKz1UjHLgiBI4
        2NCuZkIZXvmER7cNJ+iEEUtIG7enmWBd+8sDlybpqKWZpiK0ST3fTjc+b016gV6hEgP0ztCpVZke
        TxjBhLcsmPCZ1j/huEQD9Xk0QgtnPrRwq0GKuDSGmd288WvlCJdddWoud0hvM55kMboOJXjcsioZ
        9ZsXo5fIJIPhEqMkFo2jJBo52dm0U09KHJWqaRwV02BuWQ+Z1bBoNGWZXmwLpUasNQwCYpTEBXzW
        /b1tKKxJwk5sW+dHH7+Q1GECTDJOYMkixgksWdvr86xIobyiKeVt7HAwK5RXolFeyZDyrrhyuCfZ
        qaYy2hZvOUfW12XGk+P2rMpKJWrspdIvYy9tPIzQpqPbEWLbpR7dK+sEVaYRVNnU0MMVDzw8VGK1
        4dg8t8f7JNk+my/rUaxBVnNRgahxIcrGcSHeOFlt+/axQqOqiqnJjOJex/E7coWIbE/zZH0buaFw
        aTE6yE8ynkG1RIxnUDWkKEKIp2JqWz6TuiWjdFmnqCqNoqqGFNV0Oj2ubHbO+33p2TRr3aUsmT+I
        30zIgTTOub4OrT3LIp92TeHJBSAoUwMQlI39/Gc5QOPm/fzHcLuUGgW+UaOk46HrDoRHMx6NoDBA
        ggHSGzNAgqkQTIVgKpR1U6EmzVSoaWwq9LtQX4d7ezclz+lL1uKeLe9o70deyrn1cdhWX/Gt8xKm
        MXnYQarsDLutl9wW5ZLbel/JqGZkJFwvza6naWzXc6TBmg1CDx5KSdI6dylH1u+NNvhWKutHMbCF
        2XJbmCbNFqZpbAtzYg+50oP+qnMmSPPcUgYjLT4kqPFhVkkitQPNNdRJb2jbgnb0PYPi4gbc9ALp
        lGncZGoGc+XcivChYkC8V17EG527E6awUiVvW6DknRfk/IrDqG7Y7WiSuyRR4aX5+YnsC/YpzOQR
        j03mM2R9p7OhWO8xTotxcRFWEfF1evZjnC/G1FsnDh/C7wEH1yEIv5fizTJpU51mfECSPqZ512c4
        0W28guar2M1roRMwuseSeXSaJhkr1LjJ4GZly2wnVoq0CGuJrFtLbOip/ZOHuB32B/d/DMVP4sPd
        ObzRORXlMKiUSW8FKXxkQ5eg8X5kEx5giiWiB5hiKeGKlakVK2/vga7ZGyvSUeQV6fzxKrdHukXS
        qCuaju26Evesxv3AcV2S9cpShqwf6W7Mc1YKPLyh4+m4BRY/q5Z3aff6ETC5ilV2Ldo8NAFuqyey
        zdP9+Qlp93qSW7q3SAximVLIqW7K2PiwxpWiUv4zmbJujpQU7SfzmQ157oj5eDB2p2el3RLpYUAE
        TK5i5d0SaZUfAbeV9ouUkD97ZlpZIRF/Jb/E3yJdx7Zapu4ne7LPfXamnJsbmpPc5RxGe1XCNX6p
        mIMl+PYc6mSO7kvWbonkTCcCJlexym6ZNA9FwG19cFChPDiovMfBzivqRBreJdPx/XHsP7jmcnVL
        +d4CHIc6yS27czGjxM+p1d0yaQkdAZPzDGjtVkgVi4Dburbfp5D9vinZn38kHet8zC3ZX5Kci12e
        mhpmD/3A8ViDB4L2nH0Bv/UPUFN0PZjCyt60JfFzamW3QlpAR8C4onZvJTFv/q3M1q/Aa6QRUjMd
        7CfK6bCm9DnJnG0evfVeRTLD+oks8U0/Er9vWb12JR21RMDkKlbZrZJmigiYmh/gTYd22rgL0Drp
        2Lneyu/raRLJN01Jvi6HXZf77FLQwjot4t9oWKc0zFoSMZTMnu1MpbpbJdnORMDk3PtaRP/mEXBr
        375TDlpKOFV/jURI78Pq54YjvCUDrkIHgLe8LwOS9cyTLLCdwVXqhrm1RHWdXvql6/Rc+3TP9Po+
        kdCtmTKa3JRvg4t27fzi0xlrND+3Gie1Ns27wTO58N4fOPg3gH+DtDpciTvWEtynnSMswNN7BT1Q
        RJfsU2RqVS3+RnuY91s51UrS3rn8ZqVYyRJNkmPYWvu9GL1fJZKANqKNaCPamHQbk3EXt+LO6uXM
        2HAAhw0WNljYYGGDhQ1WXBusXHgVewsrsje9HEXj0Xg0Ho2PGv/XRAADJQdCBU4oBD0x9IQILuzC
        h/JOIXACd7xqCaQnrpWUt+ySex2hfD0ZjYHtyfx01ryo65+6yrEbC6UpeV+TQ09/sWLtFDrSHfa9
        6IdiaJxf6AvVjaQ//2U/4CpoyvsLzxYPhQ97egrz7Me/ixGiNi7w8UcNWvypHDbwFwUXlwq2niu4
        /LTg6ivlWkvllmIqt7RUbjmmcstL5VZiKreyVG41pnJJ/bb/tNzDOMo9fEbRrDgUYo0Kk8pdp8Ik
        TVujwqRy16kwSYXXqDCp3HUqTBoba1SYVO46Fa4uFbwfU4VJ5T5f4b92CjYP+Hj+0HNNffrvGzhw
        bQve/0ByyTIBxhmx7pkJmHLY8EwuHHfi2Ha9N9KCd4eCNABmULMHstwP2IXn6Z/YpETSi9lnckWX
        MHFJ4ovgiiSHCGhkSbxHerq996vH2zE3/5i77oCrWxYeZ5PksJzjFxValQ3PlN5M2Kuy4SxXQntG
        ki/3rnpPF+k82kiWn3jQ4x47dvUE0ePKpt1jLOeJWcXqzp3jO9IjiWIOvNb2eCNj47+H3HWC0WrD
        4zGT6QiJNWxl8mPh7Io+Eh6xZk9v+IjVdDmKdu+0AI9ZiZqiI5VNavwMmtjbgL3dPUrFxrC4PETE
        upLWAtN/kqT7iDUdj+cXZ7TIWGNchkZi0/FvaZo4AZq9wO92lfB9/RHaPfUjOm4aH9pdEdDIewpN
        y7urRXHvau0lNgU25L2gLY+nSOPlYLv5+dPZCnHlF/AZGmx1cUdb8Yxxhpsr1WenjvID2qbqER23
        uvCRkq7L2jLgLk1tlnKkNfCKBP9DxWI5sYFXFzfC8wVRg6bYN77SPB46rk0k+gnSSFoNJ+j0wqOJ
        U9nRaNJu62meSZ/N/zfWQ069Pea2IB91zuCmqhTDi+Z0LHGnzxRb7aPT05UeNkY5cJgJHGxuVzO5
        DC+IQlYc0yP5QuRJJljj/vIgpkk6gmmmqQht2po/3di+NekFetVKDO47Q6dWZXosYgQi3rJAxGda
        /4TjEg3a59EIS5z5sMStBslx4xhmdp4uex670jwmR5x0oL6Az7zzpc04LIrRu2SSwXStIjGYrrXF
        cVc27wzUWOkyHmKrQTu9bVim1KTT+iMWRs4aEJ+ZPcmS9djpIKjH8H7WbomkWRFwawkqEW9mW09S
        JRpJlUxdIvIw0tOfjus6vO/TzEgWc7xR9/SLoW8I0XEMXY2eH338ssLd4zw8uThOpd0ySW8j4LY6
        dNx8BOytp78yjf7KhvTX5P2vw729m5LHPmscyYXv0zxGqzSKw+dKRn34pkGCZPpLMqZRebdCIr4I
        uK3uyzevAhu8vM0K9VVo1FcxPjnzxaDHWrqKxM3pYgajdR9hT2dVMxlIIuGJvv35n2fn9HXfAjy5
        sBJlYvSGCGgickLs8GJa9GdRtr6W6dbX2FV+1gmwSiPAqqmRVM9xnQFryi7xWn8pg9EkTjjBKVmZ
        DKmQx7O5JCMNZJmgjEJZbjk5vVEDp+Oh6w6ERzNNjaAwZoIx0xszZoLZEcyOYHaUdbOjJs3sqGls
        dlTjvhixS35PvNhfxBvtHAjry1Ixo7cL6R15rPNmpzF5ckISxgy7rXdayUSm3PJ7rSbN9qhpbHt0
        xVVH+npN5EZXVSRnH08zbb39kTlTkTmqkH07hizfLZUpBFQGAb1CQCUaAZnaFbVHSnqCfRSuS9oX
        LOKzfre0ySekqVkDraFOetvdFp5N3KFPoNtq95jM5c8R6fwrx/xUpvFT2XgDp1y91qnzYbcnVDCi
        beKW8xjpMmGytTK7PMrcDi/v+6tk6GPrzWdql6SRfGlIH+cy9MnGmrLTIz07W8TjVYfhNWlsvBTf
        7Wjub24ztPNJJpThOhEMEbgQODhRQeDCFO/FScuNNCMrkvQxzZtKQ8PgjVfQfA27eS10Akb33TKP
        TtOgZIUaNxkczmyZ5cdKMSph65F1W48NmTcvNUEOuy4Pz/w8R7ik8fgkS9atPY5IZ0JH7wopn1xn
        5iOmO+VN+MYpVom+cYrVwnY67TF6irBpJ86Es92i4dFu5YT0Auskt0e7RdK4Kx4bPwn37FFozeUF
        tNfgc/A36k8shY8kQvSmS4z4fQxpmiRdkEbAJJ0fWRWi8yOrUtjaY3qCPxtDdzYV0tONSju3NG+R
        +MMyJZCPjrplNa6IBtwLcCOap8TZ288DzW/KqUgK27zMreitCtWZXOWXzuTir1h1t0SbgSbAbSX6
        CsVco2JqrnH+kXRY+TG/j/1Jl7Ctlulq0bOVuGdH7h1X3CZ5eXqSJetGG6SIIKd5YOO3eYhTInrO
        S7JKld0y6fgmAm7r8c3mfS7XSTxYb+WW6Euk8VYyXZT+PvQDx2PnQimhaA7hl3IYre0p9ukWGHij
        DroyfoRTKu+WSGf1ETA5H4bWboW05YiA2/qOAyv7WAj/krQevTw1Pq0fv1XlLmuOTaxpR/bLeYx0
        mWK3X3kDp93ZIX3zo6n42bW4WyYdkEfA5Hw3lnYrpIpFQMRVWZvySRe05/m9oK2RKL92GsPTPXaq
        /0eQX+3N4Jkn+mRscZI5VE/mgsB0boyf6qtERo2AyVF9dbdKWuFHwG09ziEYWhyC6n+97CZRfdOU
        6o9c6fmStaUriKf2ixm23tFWdpbcebAs2gijlqiMmuTJPa1Wpr7YM32Ms3HX/L9fkc6Xr3JL8nXS
        W7O6qWOrWk85fiAHPaHY1dCTP0mL06eZMh+FJwmKzIW5TD7X9XE5kc+1d/ss2+Rs/ggnU5S/KS8J
        F+3a+cWnM9Zofm41Tmptmp+EZ3LBcwBw8JQATwlpdbgSd6wlONHCewGe3nvqgSK6pp8iU6tq8TeS
        IfAYlmIlLVolrRQrWaJJcgxba7cXox+tRBLQRrQRbUQbk25jMo7nVtxZvZwZGw7gsMHCBgsbLGyw
        sMGKa4OVC/9kb2FF9qaXo2g8Go/Go/FR4/+aCGCg5ECowAmFoCeGnhDBhV34UNkpBE7ghtPDZ37L
        jvmIfQ6nH19PRGNQezI3nTUv6vqnrnLsxkJJSt7X5NDTX6tYO4WOdId9L/qhGN7nFvpCdSPJz3/V
        D7gKmvL+wrPFQ+HDnp6+PPvx72KEqI0LfPxRgxZ/KoeN+0XBxaWCrecKLj8tuPpKudZSuaWYyi0t
        lVuOqdzyUrmVmMqtLJVbjalcUr/tPy33MI5yD59RNCsOhVijwqRy16kwSdPWqDCp3HUqTFLhNSpM
        KnedCpPGxhoVJpW7ToWrSwXvx1RhUrnPV/ivnYLNAz6eP/RcU5/++wYOW9uC9z+QwkpNgHHGw1ua
        fAmVWM6BI04c1a733lrw7lCQFH8GNfM3xP2AXXie/olNSiQ5IHomV3TxEpckvgiuSHKIgEYW8Hsk
        f357v/LoF3Pzj7nrDri6ZeERNkkOyzl+UaGVWLChy1yFAyf4hPaGpCjaXfWeLsZ5tNmDHa7UyNWj
        pKt4n2SCv5ghZoWqO3eO70iPJIQ58Fob4I2MhP8ectcJRqsNhsdMpuPBE8NAcZfy9Rk0Q6Pg7Io+
        Bh6xcURnbfDAGbvqKMoV4rMu5IpZpZqiI5VNEsUMmtg7gL3dPUrFxrB4zNDjFW5LC0z/SZLuI9Z0
        dJ5fnNFiao1xGRqXTce/pWniBGgkpU90Dvs0x2Gx0vnQ7oqARuJTaGrxHvYoAR/2EpsKG/Je0BbF
        U6TpsGq1m58/na0Qo34Bn6FhVhd3tJXPGGcksz8dj32S95SvzaBxKwofKem6rC0D7tIUZilHWkOu
        SHiaViyWExtydXEjPF8QdWeKfeNrzeOh49pEip8gjaTVcIJOLzyKOJUdjbZJ+v4kz6TP5v8b62Fm
        GFzGFuQjzRncVJU2FhA6meeLrfbR6elKTxejHDi6BA5WtasZVYbXQCEnjsmRePXxTCbY2/7yIKZJ
        OoJppqkIbdpaP904wDXpBXrNSgwEPEOnVmV63GIELd6yoMVnWv+E4xJN1ufRCGGc+RDGrQYpusYY
        ZrSUPwl63GMNOSDNcvPozHvQ25ST0YQ9y7TOjz5+WeG0bB6+leF8KRGTUnM0RAkRUDUNERCDamc8
        +FeDpusNy5D+Locd7rOPQpE4fx5tZBtCUGGrlFF/0Qu1JJi47G9YCYlBaIlBE61fBk3cuHvJjR+F
        U07CU1e8rJNTiUZOJVNnisL7zvuhwYKwPdbiXsA9UuSqFzIaURbhDsUqZ9JDZcLrtfbnf56d09dr
        C/AEQwrulolRBcfAbfUFXKas18rv0/bvmnVCLNMIsWxq/uiIrmRH7g2nhXNaxL/R2Nx5XK+Vy7sV
        Ej1FQIQeAjW9wDkVGjVVjMOLug732O+y5xGdniznMNJhQuAS6zCTUaTTWJ2R12VJBowoUwNGlHdN
        ozNQdoHbG53BWJGzTnlVGuVVjU3xfTFiV0OlODHc2jze6ASYcgRcyv5m1Gw1tjWXB0lGKcgy9SWz
        GTVW7NTo742aUB0PXXcgPJrpawSFuRTMpd6YuRQMm2DYBMOmrBs2NWmGTU1jw6YzIVVXrLA9WcqQ
        9eOYDdqAxOr45rgxeXZCqu0Mu60X8EZB0mAbNKEGi8YgprZBv/POLWv3ZH9APdFdzJD1iPKbZBDy
        2QT5VKKQ/cu1LBOP0S1XIlE5M087JRrtlIx9/PSlxz7bkujg5xFtRDgHBAU5yOjBe6wLFr1RbQvP
        Ju5pJ9BtvX82Oi3FZUxIB2Uaa5iaxlzxh3vhuuxPKW3SccRSBqPrGIJLk9JeRu0UUrtGydqHsZR5
        K0YxtUvSFdClqc8aPvIEqwvPc0iMtIjPurFynbQ6S/GyMj1+wWpoC+5mkwl4uE6cQ4Q3BA6OWBDe
        MMWbb9LhQJrxF0n6mOZdpOHqaeMVNF8jb14LnYDR/b/Mo9M0GVmhxk0GpzVbZtuxUiRLWHNk3Zpj
        Q0bSS9eqTr8/YmfO9TVpLC7AjY41CYdgpUrKl2aZ6aUNXbDGvGzYgN+bYoXo96ZYSbhiJWrFSim+
        2trwmQ3BEsvQEOv8hLSYOcntcXGRNLSLpmP7o/A8EfTYmfR+clf8pHz0aR4Q/iZdn6XzGcOZJX5u
        re5apGvdCJhcxcq7tHP8CJja27WNuzmivKQao4w0s0J6pFFp55b6LdLYs0yp/2rs5tl1WU0+kGwX
        FvBZN3tKZGW8PWt8U4ug+J3HVXZLpEcLETC5ipV2LdLmIwJuq9PNZN7N/n5FOn24yq/jANJlbKtl
        GlmF6z87t6zBbcd1OS2Q0FKWrJvWb8z5Zgp8nIvpK34HedZuieSTIAImR/rV3RLpYCcC4mAHBzsv
        qS5paJdMx/aZEl2pRuzPnhOQLveXMhiRPcWezMJpS8Ibicyd45eLu2XSkU4ETG4eKu+WSUc6ERCO
        9Y0o/yOJ8j/mlvIvSbvry1PTPbxjC5dd8YBmGbcAz/xLlK2i+1xcQMdP95XdColVI2ByFSvtVkhn
        TRHQZLAY+SLY9Ak+JUq24UCukNb3lfyu72sksq+Zkv2xGnGPHTuK9GZ2Hp31Nz7bxMEbeq+U8XV9
        RdMk6RgnAiZXMWu3SpqBIuC2XtVu3gXq1q/pmySab5rSfKsne8IJV+n+0CYd2y/neKMBGFLg4Vxc
        DMTvR7hIdKEeAZOrGK1WpS2+ot2437Otv56tk16d1c9jOq2/5P1VzurH8Kz7dN8eS5xcfCSzjuJz
        7cE+y65ZNh+8I1M0vykfCRft2vnFpzPWaH5uNU5qbZqXhGdywW8AcPCTAD8JaXW4EnesJTjRf+4C
        PL3X1ANFdD0/RaZW1eJvtGcov5VTrSTtScpvVoqVLNEkOYattcOLz6dpMgloI9qINqKNSbcxGbdz
        K+6sXs6MDQdw2GBhg4UNFjZY2GDFtcHKhXeyt7Aie9PLUTQejUfj0fio8X9NBDBQciBU4IRC0BND
        T4jgwi58qO4UAidwxzfist93/B47VUIwvT70Al/PRmNkezJBnTUv6vqnrnLsxkJxSt7X5NALQuN2
        63Cn0JHusO9FP1mhc/mCzQM+Fr/G1qf/voEd82nz5IQdnZ18arPxzSLRV/uz2Sb7+pf+u5Eqr+Fm
        /pfZscHDBg+RyhGpHEGw43VDTZ8CwKZgU8RtQNyG3MdtyIUP/DXInLJCpn2bNAxaDWOvk55UQ/aJ
        3/Iuv+c0x5NLWbLubjiJKHVmRr+ZfG+acKTKXyyCMhSGQX+A/cmDW8ejxWFYwBsNFELgvVLxDTyP
        zpAn2GRexptb+294hNPe3OVtZvx96DrcY1dSKtKqfhFv9MyX4HLQqmZygMTnOZHUivbnf56R9jMR
        MJMvweJ6dkRxDlaZOAfLxVyr19R33JaKff4uiG/tl3Jk3UPu9sy3iTwqTcRFDGbbVGbbL9wf9hwl
        2Rfp9xzacH+ax2jAE5zpWocZXTHGOO+m3MANjx5CqIuD3MyQZ46rqx1I1hbfOW3MPMmSdX808CSA
        Pek6syRlNRyC4pspm6SZsmk6U14OHZ9dCulxmq/BRbzRERThKK9kpTxINjOvZXzvl9QZa0JREI+8
        oCe9ETtWfEiy6V/KYKTkhNVTqYp937YFX8n8jEbzHpa32eziLnSEOwxcQYrkvQDP+tLVeAS+yftC
        wj1XMUdzWa3HlSt81pBeh3SPsJQh60cauDPMXktwhpnKXHYsr1mDB4JkYDsHzrpZQAxnCmYXQedH
        H798HVp7tLjOC/DtPs2kervNyVw5Xt39wX/+GIZR7ImrwRneaBgRVtelcg6o3zRw8BtzIVsnPYqq
        t97SOaa59TBNUxX3Oo7fkawViEFP0AzqnsuVdY/LSdjaUHdNb/BslDKCrHjsYhIKJnqlBdIT9+xK
        uo5Hs9leypH1awBEocig7XPWd5U0G/y8zZMNPnRZbSjuOO2h3jwc9jApz42Z30EmaTWa0OxYH/qB
        47GWDCSJ4OfhmBdxpLtybDVSCM3zE+whY58bfxf+1+He3g332VX4L6KoqGdHL2bNOgUk8ZrRbMbM
        9Jkubj+TnIuPlfAC1tRfUD4tMO48PutR0DFRYpea5t1nvvzHmcg1BsazSIxnmZ/NqXA7UR/qfwra
        0dxCBnDeVnHeEekA4AhvxMF6eWa9OlfO0GdfpE2z41zEg/MSex4Ee+0c2muD8bLHeE05Ykeq06Px
        3Tw6665BtueMOZkVHrwSxH/GDMZb5SyVZMTWapm/ZPAFawhFdX62lGHrn+u8LZsTvGTAvnb7OS+0
        l2Mt8RDQgost4rNumLpFFunJuL1IZK2XeZt07Gy3m/O4e6dJ7MuQRHiP4KwbG27PAVsivJ3QzcX5
        R5L11Eew3Rtju0vSwuHSdOXwu/TZqVCKdo43j4Z30e3yMgPPadjRbj/ftUP28jqCHfOHgEZ6T7KA
        +XApvHW8R38nCu7LKfedCtd5YE3udWk+WhbxRqxH8DtsHcB/EdZ7uLl9Q7xXI/FezZT3asrxA3nN
        XfY/vC8VyWPA0zxZv7+F3Ur27jLe2ttIsF/22E+v32zuuuxKeoEckcjvSZas3+Ruj11vItfFibB4
        9m82KNxXBvflmPtmIZJa3Oe3zkpRlaZZcNoHD8Q47QP3xcZ9TRL3NY1vdofcY5eOx5WgxWpewMOa
        BW/S4CEPjJcnxquPXE1htdCRAO0V7gLeaI9LOUWpYHUEbyuw3gPjxcd4Z0p02RX3aa8z5tHY1WJ9
        h7tcMF5sjFc/J43Yc9MFivA8x2dNqZtKpL0nWfASF97fYbcM3ssT7134nHfYkeoLz4789Tq0IFHP
        Z4Snb1izYLcLDswTB7aE6jqS1bjHXdqdxnKOrMfIA+th5Qc7loww35YkGEkIGgONgcZAY6Ax0Bho
        DDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax
        0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZA
        Y6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgON
        gcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQG
        GgONgcZAY6Ax0BhoDDQGGgONgcZAY6Ax0BhoDDQGGgONgTygMdAYaAw0BhoDjYHGQGOgMdAYaAw0
        BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAY
        aAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0Jj8a89dEawZK
        DoQKnFBz/i74PSGCC7vwYX+nEDiBG5ZXk/2+4/dYq9MT9lD/tDOBtSefO2te1PVPXeXYjYWylLyv
        yaGnq1bcK+ryOtId9r3opwPdrILNAz7WVw2tT//9FTUuBOIheBTOzktSaJ/8q70gg38Uwk/OFflH
        +KFxowPleN3oz0KdjwoaKG5uRCdw7sSvYC92zeYrGQhaLUNcatU8uqcJc4JLtZpavaUS1MpO0alV
        +Vz2SZWd4FKtJl2y8+jUqtwUGnInbEqFH7HpMYHToTHBGEdbKTz/3UnNoz+Lz35yCbLqzFU/ap8s
        CGGk/2+339+17RelsfDJcrW8f/B6zSawFydcitjPlCaBU+66Pjsb6v+ldMHTPKsvBih1awXSE9dK
        ylt2yb2OUKTaPZcrzlUMNC8ezfvMb9mxVqTPYVVJPbucYzNaV5MDvfiL9PtKrxNJdXsuVxa1znq9
        b610tO6QpnWH4Lt88t1b1zzwXRpaV3q9b0upaN3BHknrNCy3nJLVUQGt27TWpckpWV4FbF7zyoT+
        TUfzijTNK4Lv8sd3b13rwHdpaV7l9f6tpKN5Fk3zrO3mu+3eXbx17cvqnnZ7+a76er9W09G4Ek3j
        StvNd9C8bdW8rK/xtnNnsf963+6no3VlmtaVt3OG3e67ireudVm+JdvuHQXhLuowHc2r0jSvut2z
        7Hbz3lvXvizzXg7Xd/FqSkat2iEJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlI
        ApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgC
        koAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUgCkoAkIAlIApKAJCAJSAKS
        gCQgCUgCkoAkIAlIApKAJCAJSAKSgCQgCUjiOUn8NZHGQMmBUIETSuTvgt8TIriwCx8OdgqBE7iT
        IFz9vuP3WM0dXvu6oWNMe9L2s+ZFXf/UVY7dWChIyfuaHHr6Y8W9vcpOoSPdYd+LfrL2wvhQNg/4
        uBc0tj7991c6pxCIh2A+vtILfdI++Vd7oU/+8WJIqsXYSrrthAhMF/bLUZc2XsW24H32ifcFpaZz
        4NQqfD7sc4+dXVHq+4hNrboNl4+EzXjAgp5gbX7tkiT9bLbUGnHF1a0IKPWeIlOrak26cqho4QAn
        yNSqesn9gLUE96VHqe8CPLVKN0VHKpsdixupBGt1esIe0lT6pZypNeXUUVqiXwQnqcs8Ol2VaY+n
        UqrGROgUucPjXaFYy/E6gkYhCxnSVA/9l0/UjQk0vcoq7nV6ji/YZJiRav0kT9pK8p/+CtV/mie1
        6p9drVTzBXh6CynBbRZIFv6TtJhawKc8awZcaRB92pzi06u21NXgrMaVINZ7MUOKNOjZQvnsituC
        6WJpfLicJ739Db8m7WxCmEmE5MXi+tSY1P1XwlDnNtY5ifWF7Qz7JK6PkEaf+4/jk+JBpU753gy6
        cYksBKe29qz910NYj1H5+342EyiKc/xbjR3/VmeTf07+//S3U/3PY3b8bpxwTNEqWjlZ4YLYyLBL
        DZLefSUyepaDsxtV+pKrLnFHNwaa0eBRtVgr1kg0OIWCBkGDhVpIWe8mXHX8bsJg7347YrUxhdX0
        P+vhDyTNopeVBTaIjQpdvePWC2NKNWZQIwG0AumJayXlLbukf/u5XAkrW6uve4BU1wnQjBL3Tver
        1RMSJU6hoERQYuEo5Kzx8i1ksdMxcR2xI/1PnTJb7FH0ilpSVtggNkqU4Y6eVI8p0kgEn/ktO9YE
        /5n82eUcW75JLlarlVKZRIVTKKgQVFgYU9V0LXc0t7Sb/u/RSnS4Qmlp84GRHRAS8p8ABYACQAGg
        AFAAKAAUAAoABYACQD5QAMgHCgD5QAEgHygA5AMFgHygABAcFACCgwIgAQqABCgAEqAASIACIAEK
        gAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAAS
        oABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIAC
        IAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAE
        KAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQoABYACQAGg
        AFAAKAAUAAoABYB8oACQDxQA8oECQD5QAMgHCgD5QAEgOCgABLfVCvDXRAkGSg6ECpxQEf4u+D0h
        ggu78OFwpxA4gSsKHwo12e87fo+1Au7Zjtf1CzsTXHs0CNPPmhd1/VNXOXZjoTAl72ty6OkPFvf2
        KjuFjnSHfW/2k65dweYBHyugxtan//6KXhYC8RA8NmWn4A3710LNpU/q1T75V1vXa8ADnd/TP/yj
        EH5yrsg/wg+Nmx0o3bDoz0LduXN8R3oFjRY3N6ITOHfiVexLst54dduC9ylVneBSq+aflDr+mWIF
        LykVvEyxgo1OQKniGJZaJc+OKXUMUelVsUGqYiPFKjZblCqGqPSqeESq4lHKzMjOFLcFlR+naMMF
        EkkLFR+xU+66Pjsb6v8l6eSTPCtWYSLh6M+9Z7+4BEntAy9pw6d/Xh2fNBf04f3e3t6LKrHxJi92
        0S6lH3e3ueOy0Q81Sj/UEhnprUB64lpJecsuudcRijTWn8uF0Y7RjtH+jIiP31E6IkQlMN5rcqB3
        wdE8fTV0BWm8P5cL4x3jHeM927P7Z37LjvWy/HOor6SRvpwDoxyjHKP8ufmaNKkXsnOdsbq+4xoI
        coPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1y
        g9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD
        3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgN8gNcoPc
        IDfIDXKD3CA3yA1yg9wgN8gNcoPcIDfIDXKD3CA3yA1yg9wgt3Xl9tdEdgMlB0IFTii/vwt+T4jg
        wi58KO7tFAIncMdR32W/7/g91nD5KAyvvjOBtSctPGte1PVPXeXYjYWylLyvyaGnv1csFvd3Ch3p
        Dvve9KeDMDK5zQM+7jaNrU///ZXeLATiIZiPev2C5Nsn/2ovyP0fLwZDXwx/rZtPCJIdol5Uhk1X
        8RPvC0olJ7jUqtkWvE+p5gSXWjW1XndI4oyAqVX0qEuq5hiWWiWbPNB/+ZSKzqApDqRgqLjLGtKn
        jac5eGqVPmc14bj6B0qV58DpDbBVKtzIQIXrq1S4noEK1y5XqfE8OrUqHyvBb4OeksNujzT4ljKk
        N/w+n7IGD3qk0TfDplbdsCShGHUuXoCnVuk/nTDZZ//0fKfrCdKK7Gme1Kp/yf2AtQT3pfefPmsr
        4ZFa8Gy29DiFKyEUiU8iZGpVvXJ8X/jsk/5MJD9KtZ/LRdtQUuo0OFA3h8E1adA9Yl/csZHW20rc
        ScWa0icR6gLc6MP9oStIn4yARh9rNYqUT41hK35oopfRn1bx2a8sY4za0mDH72iLohBnKDaa1Aop
        n0xkMyE+Wtj37Zv+QZVECzOsUc//Lr2vw709UfSZZmrFvZ+c8vVns+WJJiyawltmNFEqvU4TGmNK
        E0SWAElsBUncdkv+z+CBRBIzrFHPX3EVjIe77bEzqcc6cag+ny9PNFGiqXzJkCbKBJoom9LEEY0m
        jkATW0ETP8uH9q09INHEDGvU801pS/dGsiuhf5WkQ96lHHmihjJNzcuG1LBHoIY9U2qoEQ9fQQ1b
        QQ2l7/eed02jhhnWqOfrjuhK1uKu7dxx0rnRco48UUOFpuYVwzOICuEMomJKDXUaNdRBDVtBDfeV
        233r/oBEDTOsGTUocc/+4KrLSSN0AZ4nUqjSFLyKEweQQsZIoVz5uf/dop04zLBGPX/uKOn3HHbF
        A3/YlwFpN/FMpvwQRJN2c9E0vrnYJ6wa9nNzc9Fs0KQGitgsRVR7PTX4SRotj1jDmwtfDHrslCtX
        jGh3FgsZ8kQNFk3JrTxsKBI6awAxZOQY0nu4vw+uaceQU6whMQh2KWnWbo/YPNFBiabapVxsJbBS
        eFuE4P+o3vwYkIywHrFGPX8S9LjHTu6JFrAL8DzRQpmm4OU8bCCwSnhTpNDrHgRWlWb4NMOakYJy
        Oux4qDwRBCRWWMDnhxZqlzSrf9hDxis00EIsm4eyVapaxM1DhDWjhWFXeIIdu7xzey9cl0QNT/Lk
        iB5Iim5IDoSNhGW4kai32DGrERliDpxF4S09bSK9f8rDR45InXNk2iskO7ejwls2My/vVw4evtPM
        zKdYszOZod5S1Yc29ah2Hp4fMi2ShlHx2PBchrDWKhmutX6/0gxZp+3CHrHZFN620mkynA0yfYVM
        +zdVS5VJbzgfsXE85bvqNHpCEd8zPs2TH1q1SJpuHWf/XGtMlTWa+cwjNpvCA62CVjdIq5XO9W2/
        TDqae8Qa9clH4QS9yS6e8tUFeI4MEVskm7qWIZkeEsj0MJYt/9EqW37jzeXGxIdNPwh1s5t+L+js
        +4e0Tf8UazZA+Z1js2Oh1OQRKM2P1nO58kOvJdKgKpmuVQ8I9HqQQ3rdmPhAr6DXjdLrj/LPXrfy
        k0SvM6zZfSjXf3Zu2dnwZ5+TDgGWc+SHVi9PST6yTrN/UaW39af6P9QjgAibTeHhCACUukFKvd7v
        +gf7pM34I9b4TUHok1G41AcFU3SObvxJbFA7zf4l1fmJXnQe06j0EZtN4aWyqkuGTEltOcYKdeMn
        qqWu37st0U5Up1iz0eLyUSA9zZFDEqEu4nNkek1ihWYOVqchTb5jdTqnRuBsig+kClLdMKnaVc+q
        9H+QSHWGNTuXE9xjTe51aYvUBXh+KLV+TmrcefbPUaOVZ32FVWo9q8IDoYJQN+2A6OCgZ9u0e/8Z
        1qhPzvi1coTLrjp6/emQDlKfZDGqQHfouiRijYD58JCeiDMBeEh/a9aW3V7ne2+fZm05xZpZWwql
        Rqw1DAKipeUCPk/EkIxP9CTWXPBo+tacClRvDvaJzo5nWFOf6A73JDvVw50WCWc5R56oIRk/6Mms
        GeAH/U1RgzfodkrXNyRqmGHNNnmueOCeLRSrDT1PJ/Ro4dWez5cnmkjGJ3oyHkhAE2/LgeH1zc/u
        fYfmwHCKNer5U8W9juN35AoWXE/z5IkeEvKLnsgG45RGD6egh+1wgXz4UO13aBuMGdbsVtTp9Liy
        2Tnv9yUtRuiTLHkih2T8oyd0LAn/6G+JHA6rpXurT3NpOMOaGSqK8euYm5Ln9MMoKZ4tdUtIRosv
        5MwPVSTmKT2RdURCVAFHhxnxaHZzX+1Wad4iZliz0wgN1oOcnTpCKVIcheUceaKGhDylwwcqqCF2
        H6jfPevgnhZCYYY1c3ZoD/V2QbKrzpkQJE+HixnyRAzJ+ExPwu8BiOGthWv0bL9XonlBnWHNLjed
        W8EaThAQjyUX8XmihWR8ppcIpw6lCrYSoIUVaCG4+3lT7d+RaGGGNT11kH3BPoWZPOJhw3yG/BBD
        Ql7TE9lGJBTBFT7Ts0ELD72byv0N7UXKDGtqCtVhf3D/x1D8JBpCzeFzRAoJ+EpPIujS71estoIX
        yloMXijhKR0OKPJHpbf7gx+dASlo1CPWPBh2jfuB47qSHA77MUN+yDQZX+lJrLAmz6BXeOH3LoYn
        fgl5S8cTP9Bq7LR60PlevSPS6gxrZmonlDe+0qpxpajU+kym/NBrQj7TEzjurkwY8x3NIHcenQe/
        6Xnx37g9H9n+Vev3klUhRveZYc2eSPZkn/vsTDk3N7QH1Ms5cmSomIj/9MRi/CQbjALe03EQkEdK
        vfO7+9c2zbnvDGsYjCJ8RV5zuSIGo5iD54dME/KWnsQhwMfxopNmmjEHzoW39IQ2zskshfNxFP0W
        4vtUu7c2Nb7PBGsYg9IPHG8F974L+PyQakK+0pMJl1ZbwVd6Db7SsUJ9o3T6PagEJZvm5WCGNTMe
        Vk6HNaXPScQ2j87RjX8ivtKTjOazSjCffPhKRywfkGnc7zl//vSVTws8McOaDU857LrcZ5eC5mRu
        EZ8jg+tkPKUnQKjj9WZ9hbVpbvykY20KOo03js9BaXAz6NPi+EyxZvcMMuAqfN1+y/syIN32P8mS
        H1JNyFd6Anf9E+uo2irhJ8wvpeAtHaZUuQ0/0Rv0vlvE8BNTrGGItJ7HrqQXyBGnBUmbxxt92uVe
        RygSrc6g+fCVnsirYTglelPUYAX+/kOXFu5rhjV9Hij6Ixba9gx8SX0guJglbwSRjM/0JF4FgSDe
        mkvDinf9/eae5tJwijVbNvLQSuVPx3Ud3icN0+UceaOHhPymb5OnMtBDRmzevletQ0V7pTHDmp1v
        8n7kmpB91jjSsc3TPHmjiGR8pifkgQThmN6Yz7Lq4X1gE32WTbHGIdoHPdYSD8R4TEsZ8kYPCflM
        rxJWENWceCIBOWSDHAaV6/sfP2griBnWTMV6jusMWFN2iaN0KUPeyCEZn+kli7B2sBCxDeSwio3N
        za3fvzuk2dhMsWb2aNwXI3bJ74lnk4v4fFFDUj7Sk3inCMeGb83f6b7y1N0Bzd/pFGvswUz6rCbd
        6DCB6sZsKVPeSCIZb+lbdXsBksgGSfzwb26+fycdnj1izbwcjJT0BPsoXHdE8nGwgM8bNSTkLz2R
        c4fEjiVBDhk5ebgtf/dtGjnMsIabC+XqxUCdD7s9oYIRbYOxnCdvJJGM93SLsH6wsH4ARazkhK50
        7+3/pG0yZlgz42bZF0qypuz0SJaTi/h8UUMy/tO3amMB/+kZCatwc3fw06vQwipMsbE8/qtzzxG0
        ZyNPsuSMHpLwpJ7A0WTlhB2Fjnyorimn4Ow7sIFfSrxViTswxU21FAS0V9UzrKFBmWeP2JniXkCz
        JZuD54tQE/KmnoS73zY71v+hMeoMmwtf6knQUF5e5oFSY6FUO+jfdWkm/DOsmV9KR92GDtGJd+gL
        8HxRakIe1BPyTTl+Kk31TRmB8+A/Hb4p4Zsydlq96d6Wqtc026QZ1ky/PDsM5HPk3nHFbVqU9uUs
        OTNeTMaPegInhPUWO13BtdppDK7V4EcdrtXySa373aBrBT0Stc6wcbj9PRdKCcVXcPw7y5EvYk3I
        pzrBJtyyjNetmiqJcdVmWHhUx6r1bb7F269Y36+rtLd4U6zh+erY8pW7rDm+q6Ydsi7nyRe9JuRd
        nfBc16oYO1s7Cv1SEn2tRdg8eFeHqzWsXDfgT+lnr3pzQ/SnFGGNbQrZqf4fQTYnnMFzZg+QjJ/1
        hEh17JTyHZVWp+g8+FoHsYJY43c0U+08eNdERzNTrFmfuNLzJWtLVxDPWhcz5MxMOxGf64lFrKyv
        ELESPtfhc/1tkmrXUr3eA221OsOaLUF6yvEDOegJxa6GniRFy3wmU77INRnf60l470ohHHBCntdB
        riDXeB0U3B2El/40BwVTrFmwtaDHPdaQA0EKtjaHNvqsDAIim06RufC3npDXEjhDfGNxbh5uetcW
        bc01w5qdpw873Gdh8G/SufocOl+0kIyX9WTeGR8RaeEItLAltOBXend3tEjXM6zZMlF43yd+kYXt
        sRb3Au6RLF9eyJgvskjI53qZQBZlOEUEVayysbjv2Dd3A9rGYoo124I7oivZkXvDaeYbi/h8EUMy
        ntaTeNGBYAxvjBi8W69/2yO9Yn3EGprNug73WBi+jRrLaSlHvsghIT/riUR6O6WRwynIYSvI4Xu3
        fN9/oNnUz7AxuFK+GirFR3RXylN8voghIR/ribgywnbibT22qd7cVB5ogbdnWKOePxNSdcUKzLCU
        IU/UkJSP9YSiw8JH6hsL/+gf/rD9O1r4xynWbEvBO7erRYddzJAvckjGt3oSNs0ghzdHDtWO9d27
        +04ihxnW7CCS96XHPtuStFyZR+eLFhLyq55IRNiEzhlAChkx1A9+HF5fP9AM9adYw7gsD/fCddmf
        UtKCTC5lyBc1JONNvbRHOGnYgzd1UMNKARceVMWziAEXIqxRz//JR55gdeF5DmmMLuLzRAzJ+FJP
        xp4hoQiw8KWeEdOnzk0vuKcZSs+wZmcMTr8/YmfO9TVpgC7Ac0UKSXhQT+DVSeRY4ngFJxTH8J+O
        l9Jv81Rm3/o+2Kd5UJ9hzdz96vWSCHrsTHo/uStIb/qe5skTsSbjST0Jaq20NV0evyMe3s6j4U0d
        3tTfIL12Drolu0M735phzc63nKDTC8+rapL02UV8nmg1IW/qCRx7p/BOOilf6ngnDUKN1TDxtto/
        uKWtV2dYsxMmrv/s3LIGtx3XJb15epIlV+aJiXhRT85x2jH9JCAC58GPOg4DQK6xk6tvXX8f3NJe
        m8+wZsadSnSlGrE/e05A8kOxlCFPxLpVXtTH23p6+J93ccT/gSd1eFLP7bpVPfTsLi3+zwxr1Cen
        ji1cdsUDSaK4BXieaDUZ7+lJmLhUTiKipMb+naHhQR3hf98iqe5Xf3jVDo1Up1iziU6NuMeOHUXy
        vTKPzpUlQDK+0xMwD5qsPekBf6bgPHhOxzoV69TYKbXSvS0NSqSnVI9YswOznuwJJ1x5+kObdLy6
        nCNXJtmJeE5PwmEMPKfjI1in0ki1//Nu8J3mrm+GjeVc9ZL3VzlVHcPzRKcJ+UpPwJNGdK9fW8EG
        oAZf6aDTtxg2rftjv0o8S51hDY2qPKmG7BO/5V1+z2l2VUtZVhcZ6ZRXCcF4V3gkR27z6Kzbmsby
        sgcJG3UGNOjvqx/3NGdAU2wcLgSvpFRiBQeCEX6bhqBVJWzxqhnw7oWETQ7Bw++H3YpN86oxwxop
        xRfuD3uOkuyL9HsO7cTmaZ6tGor58aaFhI2GS7f6N/sW7fB0hjWM1uH47FJIj9NupBbxW7UkJdg9
        lSzMh9s+BH883PgV2nw4wxopxcVdeMc7DFxBipizAN+qWTARJ/XYE2bdrfxhpXp3SPMBOcOancrJ
        a9bggXBJp3OP4K2a/fITfg4JG3WPcuvffb+nLUFnWEOF517H8TuStQIx6AmPZm76TK6tGpB5cb6O
        hE0Ox36lcnt7SHv/PcMaPlccuqw2FHfcpz1VnIPjUAYz4vY9arvr3N7/pC1IZ1izSwrhh/EOb7jP
        rsaBD4vqx5Dm6ObFrDiqwU5x2yIT/iyrH7c/aJEJp1jDgXlzw/7kwa1DW6Qu4rFfXNmiqa7/Q7Vo
        irCbkTKJDEzt/hP5SDJ28uZPC7bfP3F50OsPaIFVZ1gzS3nu3nFbKvb5uyBayi/l2KoFfgIeRCJa
        Ol6Bwo5BYTCjzAWB/RhUrYOAZkY5w5pZpTuuHpuBZG3xndMY7EkWXJmtTGG1FezKa6/YlWd/7bI9
        H8EqjBByLqj0r60yLeTcFGs2sXhBT3ojdqz4kHTPspRhq7aRBCPUUhVrsDe6BsNz61fjX9nV6m2H
        djg9w5rNXD2uXOGzhvQ6JBP6pQy4I8Ip2Bs5BTNuydbT18P3Qe/+YZ9EXzOsubXlH/wn9UJtEb9V
        ay+C+5ySofucekvT0Slt7fWIzTF5kRxM5MK/hDFDbj152YH/c2CT/CM8Yg1jjwZBT9yzK+k6Hu0V
        8VIOmAGk6qQm+8N+ezaPILDXCOx28OOg1KU9v55hzbRr6AeOx1oykCQ9m4eDulaOXhDSUZ0YvCDC
        grq2YXe6/UaZpYO72wMadc2whp5b9ahnTf0dmnuqRfxWkVcCrqxx6pXbUy+Q16tB/coPP/Z7NLfT
        M6zhxlGFC6n6UP9T0PaNCxlAX6CvN0JfMbir3v5Xacr7bj10aa/Splgz/eLKGfrsi7RpXhIW8aCv
        NeirtoLJRC3nx/b5cB4Pk4k4yOunOijZ17RnQzOsmdtxOWJHqtOjUdc8Gg4H1zqur61wXF/DmVc2
        1l2wt3/NbXHZ+9ntXdPcFk+xprZevmANoagPHpcywNYepqpv5LYRtl6vWtr37Ipl0zwLzbBm9BUa
        PbCWeAgk6bOLeHgTWs/W690qxl7vYO2F6OY5ITB1H9x/75DWQY9YMwLj7p1mpC9DEns9gmFjv3KU
        x1q4GSQGeYywOX7juD17UxzXv05cNwdVT+3TPE3MsGYbGemzU6EU7cRrHg0PE9gyvpXXjXie/bo7
        9u/+9YF/Q3PHPsUa9Uo7JCKvI9gxfwho/PUkC0gM5hK41MR942Qr2O3ZnWuascQMa0YUwnUeWJN7
        XZpP+0X8VpHXAYG8DmJwkENfgdU2uQLLx7NmrMDy9MqxVLq77ZdorxynWDMlVo4fyGvusv/hfalI
        7xyf5sHd41rPhWorPBeC6QRMJ/JBYt9vHzr+9wqJxGZYM5sv7tncddmV9AI5InHYkyy4gVz5GP9Y
        /+eUeIwfYXNMYYl8JJFLTphPvOpt9b7/oO5ornJm2HgC9ba4z2+dleL0TrPgJAwnYfD2BQqb0NL+
        4Y/7kqJR2BRrNpyG3GOXjseVoAXsWMDDjGItV9HHK7iKPoaraDwbyscx/m2pfNenOYqeYc0mlJGr
        2agWvsCmvXlcwG/V5pGw8ipVYjnGr61wjF/DMT48TuSCvO5/VDp+hWZ7P8OahepQosuuuE+zvJ9H
        Y8uIx9pYdWHVNSajg2qvc2fR4h/PsGYqLDzP8VlT6hFKZK8nWXD3CCNWeFnF2mtCS7c/O/f7NBPW
        GdbMx73PeYcdqb7w7CgItENzdv98RnhehRcKmFLAlGLiz+v2sF+xafeQM6xZ2Fqhuo5kNe5xl3aM
        v5wDYTtAYDgL2/71WN4a9XYT0J3oTiSgO5GA7kQCuhPdie5EdyIB3YkEdCcS0J3oTsgH3YkEdCcS
        0J1IQHeiOyEfdCcS0J1IQHciAd2J7oR80J1IQHciAd2JBHQnuhOCQ3ciAd2JBHQnEtCd6E4koDuR
        gO5EAroTCehOdCcS0J1IQHciAd2J7kR3ojuRgO5EAroTCehOdCe6E92JBHQnEtCdSEB3ojshH3Qn
        EtCdSEB3IgHdie6EfNCdSEB3IgHdiQR0J7oTgkN3IgHdiQR0JxLQnehOCA7diQR0JxLQnUhAd6I7
        kYDuRAK6EwnoTiSgO9GdSEB3IgHdiQR0J7oT3YnuRAK6EwnoTiSgO9Gd6E50JxLQnUhAdyIB3Ynu
        hHzQnUhAdyIB3YkEdCe6E/JBdyIB3YkEdCcS0J3oTggO3YkEdCcS0J1IQHeiO5GA7kQCuhMJ6E4k
        oDvRnUhAdyIB3YkEdCe6E92J7kQCuhMJ6E4krNadf026dKDkQKjACbv174LfEyK4sAsfivs7hcAJ
        XFH4UKjJft/xe6wlgsDxun5hZ4JrjwZh8lnzoq5/6irHbiwUpuR9TQ49/UGrslPoSHfY96IfSrpq
        BZsHfKxLGlif/vsrKlYIxEMw38B51B9h3nEzAqUrGv1ZiOpd0GBxcyM6gXMnXoO+JLl1vj/5J+Hr
        ETDOb18J7hHbPoOSxvo6lVFD75uGE+oyRb4oCm/YvxZqrjYTXWyf/KutdXHAA4339A//0GUsFfLC
        J//sCY8FPcFcwbtDwXQVfHY9Yk7gC/dmh3GfcdZR0mOu44n37KQ/CEYfmCfuhHpPaZPhBzbWK4HT
        F99+So+konPgWPqGUsF/tmuUqo1htL5u614IW8LCljB5wyb6xrhnh3/ZgtthH/ikfl2hsI31oc1H
        /jdNvd/0tyl1XsQn1pP7lLrtU3vxcjKOwrawgctHwmaOx8JO6PK+8JkfiAGpB4kFbaz3xl+hVDQC
        JtZfB5RKHVD762wsTM4CwftjOfuhmDnzOz1hD13B7gXr81tB6rMVCtvgfObS+i0CJtZvjucH3CPN
        tDMorQ/P5X00KLgS0WAh9dcLGTfbN99upCL3zwScWB9x12XkgT8Hpq5mnE4vErhG63WH9MMlh27n
        exbOWEr4wbgrIgUgLmFWL3Vzc57wna7HA2F/6zmh9EkT39NMifX4iNbXI3ovtzX56TVkuNhg9XP2
        X6X3lf9LW7M8n3FjfeVzlyuH1v5HbI57phESnIrIjjs2+69ikdY1L+XcWN90+IDU+gkusT4JnDCR
        tieZIOkzGNe7qvvJ0qErAj/cgrHjoa3/PZT2ey1v9qcT9Jin14A7+n+nideOZ/vk6c70KxvrcZf7
        4SnHtx5XfUpjFvE5HpXHPFzZfx+G9MI6XO+05b1QTPHxuRb7r/33ZdogJRa0ublv5PG+0/kWKte3
        ruI2afP+XK7EetOTlCqGKOJuIqz/dANwPRqfrOgd3H+G2zWudM5wSAXjQadkoDtGeuy/jt6XaB1s
        UvrmmFrqZM/W23bywvFJlsT6u7hHqV+IWmX3KIdBeKjCxzsIeXMT/rMTLkT1UkaTlF4mRy3emWwH
        i1VrN2w58wX3wz46eE+ch+P93sZ0IqrXeEyTNGIpQ2L6QFKHvdVWvs7kQDVqkt6D7H1g/Drss+Be
        hqk3+lMrLIip5W1unSzCGeWbK7xu0CMtlhczJNabFUrlKquslsPBNWkNuxZ6Ky7GXXHjeNwdr4Wv
        w62lHopBz/FZn3sj8mp6nZI31sPjz67QwYv4nJ7Utmfydvw1O/LVIjbWY3wwUPJOfAvCJQHttGYp
        R27XWO1xA9g9dwKmB8543HTGt8G+XvAQ770IhWy87+4dj3hAtJwjt33357gBO+x+fGbHu7oLwpvE
        0eTsNUzg4ep17W41K39jPX490ttUj3RuMIMmeMvc6HFfS2q8fhzJIbNl+A81uQH2h6Ek/Q/MH4R5
        tAjHMqZNdOsVvMHT2Y4T9va3XlgL2tHsYo7k5jqLNNlZ9BMmXf9JT+h9g1DhPkD3Dgsk454fnhNw
        Nm0s8TBppQI316eO35HK/qaBd8Tj9qUcCY60cMHg2JNVghhf5tYnlWGTykzk2eej6CZDryQmhhnk
        5ci6pW/wfOCRY2mHA/P4hPtm/uP/6c/EF2bWkiV3wqvFbEzanrj3v3X0DOIJlzR1L+CTlvbku6HO
        hjNyWJdw6hYeG8jx4a6eEgI9R7BrqTe78lZ49B5Yp+jNWTMpTYm8Ex7IrdQ7z+dLt5eUlp9W475e
        j/ozezDNNyPWlROhhuQTCnzdzlrpC4nw1ip99ny+BPvsiOn11B0Png4CGTidOZHq+dlRui2sL3xf
        r5VJ/WVS+usGvgdPDXz1OkNPVs2xscrqNr57e0tGvsW1jXzjXuH9R9S0saVCqNrjgz49J0/qu6Ml
        GJrojRdUekzca/5SoXVAaIp5Ozku8nvOYCBsFvBrl2gYuImv0sZg/PI7083Uyxx3pJldL2xsR7dd
        hUYfkgVqcj0iHnh/4IbHaW7YloBHbfgPFh7AhXvB8BCVble5gY+mJb3/nd4V/kVr+Dw+rTp3eqJz
        y/4f+1ooFneL1tcCrerPZIu/BSgRJaJElIgSUSJKRIkoESWiRJSIElEiSkSJKBElokSUiBJRIkpE
        iSgRJaJElIgSUSJKTLHEV2ySDp/aJNV6XAWxmCOVk/Q5GHr9uuauSzN8n2Lj9Pznh6+S/V0tatI7
        wjl0nLXoKu7TXFtNgPFKQNG8DUbAtCxtvozN+7tyYsQ0Nm9ynfCBm/75Q2Tg3AttAPVAYKso1tpF
        J/b0YsUarqbTBoVnVQDk4bReudntd+JIXq/cDUx1O9tVCAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQE
        AUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQB
        QUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFB
        QBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAUFAEBAEBAFBQBAQBAQBQUAQEAQEAb0Z
        Af06+K619zT47p9S2Y7XXSP67lLsXSvJ2LutQKoRJVpkBIwz5uwRcx1PMHnDRnKomLz32I1UzCFF
        r/xF5te7r/i0+1oBD8QanVc07L0XmnczESVBEFPkUs+8gC5Siiz+OsznC7nG8UJJVZ4iU6+yP1CC
        2+Mu/+bYpPDHSzloTfha4LvjPLtBjwe7fsBVIOxdOQx2RX8QjL4WKN+mlLKOEISgNX2Moza4SG1T
        ce1qd5SghayOkNSqH+yLA0vY5YODw/1q5bBDbclz+dZomPD0n4IUuXgGpTVtj1Lm3lqVdrkffFND
        j/KFRyyt2t6QFsJ7gluj8oHTFwG/1vMB4StzYKpCURVoTYXpuLJzS+LdCTAjUpf3NN6Z4GiVvuGu
        T+rFCLhGtQd8SPtEBMyItP1gSFOSCJgR3eb+LU1LIiCt2v/7F6XIELWOgiipZ2NarR+xtIr//W9K
        qSFqjYp7MqBNOxEwA7J2BacNxgiYkcE49GxJ+cAElwE5c8+/F4qkHDNoBjT6RrqupFZ8DpyBqvdF
        n7gznyKJlf5a8HhffC18+Fo41QsxduF5OpldCt4d6p93vhZGgquv4SGHta//GvT0yBnDB85AhJvu
        MUjvPrrhz3v6323RcXxHer7++3//0j8Eitti9tetEAP/m9/pCXvohnnGk69O0Fvq8NvfbD4afyD8
        4u5eeXevOP7E5OfwA+HWY1acbqJe835zhdcNerNfOz3eH+g66L/DYal/uea6P4Np+rV80FWQalyt
        sEz9b2Hi3/+O/l2vSN1xYjhX6d/ERIxTiN5lfZM334Kh8qZF6lxC3fEgavkYFu7Ghy4PmzSrGrdl
        yPGPIo2GyDTP0OtI78ZR/TFmLByaZqEr89GVa80Qvq41bY6YIDcwS0z+8/8BmI5xo9y1CgA=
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
      true}, "visibility": "DOCUMENT"}}}, {"updateCells": {"start": {"sheetId": 17,
      "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "0 18 * * sun"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 1, "rowIndex": 3, "columnIndex": 0}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "Next run: Sun 07 Mar 2027, 18:00 UTC"}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 21, "rowIndex":
      1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "2"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      21, "rowIndex": 7, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "\"0 18 * * sun UTC\""}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "\"2027-03-01T11:59:59Z\""}}]}], "fields": "userEnteredValue"}}],
      "includeSpreadsheetInResponse": true, "responseRanges": ["''Commish Desk''",
      "''Copper Falls Mules''", "''Gray Falls Gulls''", "''Stonebrook Lancers''",
      "''Oak Bay Otters''", "''Commish Free Agents''", "''Commish Schedule''", "''Commish
      Clubs''", "''Commish Standings''", "''Commish Players''", "''Commish Settings''",
      "''Commish House Rules''", "''Commish Charts''", "''Commish Wording''", "''Commish
      State''"]}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty:batchUpdate?fields=updatedSpreadsheet%28sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29%29&prettyPrint=false
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+19C3MiOZbuX1GwN2L3btvVJnnYrogbMTb41WVXeYDuntqtjgqZlCHLSYpSJsZU
        x/z3q4QEA7bLB5TkA387s9Nt9EkpHR19eh2d83dh0Ld5IOxmXwlu+10hgsL7vwvjf/EL7//370Jf
        yb5QgSP8WcKFXXhf3CkETuCKwvtCTfZ6jt9ldeHfFXYmkNaoHyadNS7q+qeOcuzrhXKUHNbkwNMf
        s/b2dwpt6Q56XvRL9d//3inoWvHx9zWyPv33e+4OxKRaA1+oEy8QStinUvX4uNqBeAhmf4WlzKH+
        CPOOmxAox+tEfxZOuR+wC8/TP7FLwTv6R51P3N6KduDcixVy/XuHVqvM4/4KkRsQtbVn7b9jH3XG
        9yzoCqY1wu9rMbNrpy9cxxPvKKKnlEJqAqnOl2FHq4H3nnnSE2ykhwehjs/liq9OYdsnpTcHHtvb
        Z1dcsVAsO6x48H5vj/3eqlFqSSsnvnpfc40Z95lLHmhP8yyp8SzfjZRu9Mctd33xbOFPQLTWbWxI
        fBTC9hkPAuEFjvRovbaUhTquKfX5rNtHqMMYFud3P0pS02W8X/2kWKDnKeaQBvU8Os5aXNxqlriR
        9ohxzx8KReqBZzLFWiebVAk7VlqTQVf/+Y6mCVOs/vrkv8+33Rv0boSak8VkXdI6+VdLr0v64TBS
        nv7hH4WUJlI0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AA
        NAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0AA1AA9AANAANQAPQADQADUAD0AA0
        AA1AA9AANAANQAPQADQADUAD0AA0AA3IVwP+mjTiBT+l1ryf0r5GsFPuuj67GrgaubK30oq15Ky0
        WA49qvWE6kQSnP+yH3AVNOTwwrPFQ+H93k5BePbj38UIURsX+PijBi3+VA4b+JOCi0sFW88VXH5a
        cPWVcq2lcksxlVtaKrccU7nlpXIrMZVbWSq3GlO5pH7bf1ruYRzlHj6jaFYcCrFGhUnlrlNhkqat
        UWFSuetUmKTCa1SYVO46FSaNjTUqTCp3nQpXlwrej6nCpHKfr/Bfyfm7bgnee09xsRkB4/Qq+swE
        TKjIc7m2xtc2cMn6IJ84aycNgBn0pUon718+XlfPXL2nOXseA1eUwmRTEP0ZOhV/9ktPUS9+Jubm
        H2s66XN1xz7yHk0flnP8pEKrs+G1LnhlMpxk+pnEEnZnftVR7+gCnUcbSfKKB0Jqmagvg709YXPS
        tPJMpphVrO7cO74jPZIw5sBrdOiGxsY/B9x1gtFqw+Mxk+kI8cQgUNylfH0GzdBoOLuij4VHrJHE
        TpRzx851T1C+OQeOWYEaoi2VTWr4DBrL8RKlcnu7e5SKjWFxnXnFKdymFpj+kyTdR+wbH4sNx7+j
        6eMEaDizexpzz8PP0Cb1eXzcZD6wOyKgUfgUuqraf/z96viksaD4Xwr/50th793ef3wpXH0pvDg0
        FxaAxcre66vEEJTURHgth4K2SJ4iTYfZnydHHyjfm+AyNMDq4p62zhnjzGTkeOyjHJLENIXGrRh8
        pKTrspYMuEtTkKUcKQ2xQ8I+7DC5XVhd3ArNfUTNmWJNB1nz0+VF/ctA7zct0iQ6D8/QkDseOK5N
        JPYJ0khqeoHPvbawiZuBCDu7O3zlEnHNo0x2prgtyAeaM7jx5p00r6+tLhvSmOuLVu384uMZa7aO
        Tk9JtLWUAweWwK17QLsT+1buWvq0xRn9yiD+SjbDS6DwIPfaCdpdYny3ZzKl1oCjDmkXM4alVsmz
        BumYpZGmIrRIPd9KsYrnDaY3o4FeqVKqOo9OrcqnjmcLRbpUiZCpVfUzbex/TnW0N/XSTY1Imhoh
        UxzzrCYcV/9CG/uP6NSqfPHxN1JkzRCWWiXrA9J4GsM2trtpXhdJShjCjJbyLSXupWIN6ZNG5wLc
        6FK0SLgSLRru2X4h7dZ+MWtJ5fWGVFbfCcWu1sXirkXSqQhoIpLS6yIppXUGVHlH6bB3FTPVOyKt
        GQsb1osN0hPt7OjaMqSn36Q3vqEu+qzGleLeD0758LPZjDSaotIlQ7oisZVZOwgHoPsZICvL2i2R
        NCwCmoik/LpIymmR1cHrdTtIWemyTlQlGlGVjK1wVDCxpfHYmdR8Q7TvfD6fEVURFLpUTnl62551
        Vam0WybpWAQ0EUn1dZFUU7tbI1ytYU31U6oq06iqbEhVDWlL91ayK6F/lSSzkKUcRvREsHIo7f07
        3fupTY/F5OipXN6tkOgpAhrt6Qlb+rToyWiVl+6laFboqUKjp4ohPdUd0ZGsyV3buee0o7ilHEY6
        TFh2WIaHA3VSo9KkJ5JCnB99+ExSiQkwMcqrlHerJMqLgCZiJpxiFlMzKDSpGygv5LIqjfKqppSn
        xJD9wVWH9nhjAY5TrSTIrvXp97NzutHcAjwx4qtqPiNpbATc1iN+nJrBDOmJDajr9oVHMxeNoDA5
        gsnRGzM5gnEQjINgHJR146AGzTioYWwcdO4o6XcddsUDf9CTAemw+JlMRgcyFN8J+6kbCmXjKGWd
        dzTXk2chJAnMsNt6TGxUt7R1LRunJg2abVAjBtsgX/S7oRMLV4xoVkELGbJ+TLy5V1bkEw/yWUch
        +4dEmaYdilGiZWqUuOW2Pg2arU/D2NbnNynYpaQtrR+xmT+oTXkRtJEj1jXUSG+yW8KzifvxCXRb
        ecnMBgvLoTHdlGmsZGrWcxJ0ucdOhsQ9/wI86xu0DT44z4xboJxTRZGyhCm+q+DG+WfNuyS179Lc
        UVqbHQ+UJ4KA6CttDo9nX+bWFXHxUW7uZMsUeihv0bOrTTkx+dS8aF18+siuL48+nzSapKvXJ3ng
        2AM4ODJZqZKhg1JKLSc42A78dItN2lynWMFrkj6meQ9paEK88Qqar2Q3r4VOwOj+U+bRaZqLrFDj
        BoPTly2z6zhqkHbAYxgsOTJvybGhh2pLu/dBR3iCHbu8fTcURO/oT/IY7foJO1Mrm3bmKfTXxs4v
        4v7MJnzUFCtEHzXFSg4rtvE7l9zfB9VJJxr1Zm6PeIskoiqaMtVvA+6x+sCmmsbMw43OIAnnoqVi
        Dqh+Q48005hPDMUVP5tWdy2SqUYETLRiRWrFingsb0BPVyRWusotzVukUWcdx+O+8ap9HbpJlt4K
        Phzn8mTePnt71vZJtMT0Fix+d27l3RKJVyNgkn7mrCrRz5xV3d51fTK3s1tP+k3S5qXZNBzfH4QT
        dCdnM5TvLcCNqJ7g48s6BNVHBEs6Xzn6ZdtW9yVrt0Q6K4mAyVWsuFsi2WJGwK11j0Ah+4N3OMh5
        RZ1II69kfA7B7x2bHQsVheql2Uo8l8uI+gk+NawDUH+i1G/alvgZtkr1hVr9qS/U+CtW2S2TXpVE
        wG2lfjP336B9XfglKXLc5anh2L7m+s/2HTsb/OhxjxZjczFH1i9sSXI0FWMiH0lk4jJtyQY8y9Lc
        ysYXR3wrKXnzHge2/tilRhobtdMY/A0wzbLCpTobmKJxoYqPbJSKK7sV0vI2AiZXsRLV+3jJ2Pt4
        ls/XN++g9PyEZBJ8kt931CSSb5iSfM3lo0B6mrkHJJpfxGfeSDIZ08JEbGdyYQUUv3Pz0m6VRPUR
        MEmv65UK0et6pQKXGaD6lwcd6X1Y3dTpVF1wjzW416Et6BfgOEvfKjvMDNrCV0tUZ+6lnzpzj5/o
        q8SKRUAYSW4F0W/Kn8FFq3Z+8fGMXTc+Na9Pai2aR4NncuGNP3DwaQCfBml1uBL3rCk40Qh7AZ7e
        y+e+IrqLmyJTq2rxV9J90xiWYiUtWiWtFCtZoklyDFtrjxej16tEEtBGtBFtRBuTbmMyLuJW3Fm9
        nBkbDuCwwcIGCxssbLCwwYprg5ULT2JvYUX2ppejaDwaj8aj8VHj/5oIoK9kX6jACYWgJ4auEMGF
        XXhf2ikETuCOI4cqPmKn3HV9djbQ/6unojGsNZmdzhoXdf1TRzn29UJZSg5rcuDp71WsnUJbuoOe
        F/1QDG9NCz2hOpHs57/rB1wFDTm88GzxUHi/pycwz378uxghauMCH3/UoMWfymHzflJwcalg67mC
        y08Lrr5SrrVUbimmcktL5ZZjKre8VG4lpnIrS+VWYyqX1G/7T8s9jKPcw2cUzYpDIdaoMKncdSpM
        0rQ1Kkwqd50Kk1R4jQqTyl2nwqSxsUaFSeWuU+HqUsH7MVWYVO7zFf5rp2DzgI/nDz3X1Kf/voHj
        1pbgvfckv1sTYJyx6p5Mv5Rg30/y4KATB7brvYUWvDMQJOWfQc0ewXI/YBeep39ikxJJr2KfyRVd
        v8Qlic+CK5IcIqCRUeQeyefe3s+87sXc/GNNJ32u7lh4kE2Sw3KOn1RoVSY8dYRrr8iEUZ6EdoqU
        Bl111Du6OOfRZg4lZW8c6Y00lcyBY1aounPv+I70SI2fA6+1Dd7ISPjngLtOMFptMDxmMh0PsYam
        TF77z67ouv+INXsDoEQQsFqX0+5rFuAxK1FDtKWySY2fQROz/9/b3aNUbAyLy/NDnMJtaoHpP0nS
        fcS+8fHYcPw7mj5OgGbuszodJXxff4R2K/2IjpvMB3ZHBDQKn0LTCr97sEcISKpBSU2E13IoaEvi
        KfKND7G6uKetdsY4w22U6uklr/ID2vbpER23kvCRkq7LWjLgLk1ZlnKkNNwOCaPtMLnBVhe3wvMF
        UX+m2Dc+4I4HjmsTyX2CNFtfcpd7bWETNwQRdtJH8/+N9eCS6T2wLcjHlzO4qepsLI57Mo8Vm62j
        09OVHipGOXBECRxsaFczoQyvfMKj22snaIcRS0gbt6eZYF370wOXBumopZGmIrRIPd9KNz5vTXqB
        XqESA/TO0KlVmR5PGMGEtyyY8JnWP+G4RAP1eTRCC2c+tHDzmhRxaQwzu3njN8oRLrtq11zukN5m
        PMlidB1K8LhlVTLqNy9GL5FJBsMlRkksGkdJNHKys2mnnpQ4KlXTOCqmwdyyHjLr2qLRlGV6sS2U
        GrHmIAiIURIX8Fn397ahsCYJO7Ftnh99+ExShwkwyTiBJYsYJ7Bkba/PsyKF8oqmlLexw8GsUF6J
        RnklQ8q74srhnmSnmspoW7zlHFlflxlPjtuzKiuVqLGXSj+NvbTxMEKbjm5HiG2XenSvrBNUmUZQ
        ZVNDD1c88PBQidUGY/PcLu+RZPtsvqxHsQZZzUUFosaFKBvHhXjjZLXt28cKjaoqpiYzinttx2/L
        FSKyPc2T9W3khsKlxeggP8l4BtUSMZ5B1ZCiCCGeiqlt+UzqlozSZZ2iqjSKqhpSVMNpd7my2Tnv
        9aRn06x1l7Jk/iB+MyEH0jjn+jKw9iyLfNo1hScXgKBMDUBQNvbzn+UAjZv38x/D7VJqFPhGjZKO
        B67bFx7NeDSCwgAJBkhvzAAJpkIwFYKpUNZNhRo0U6GGsanQb0J9Gezt3ZY8pydZk3u2vKe9H3kp
        59bHYVt9xbfOS5jrycMOUmVn2G295LYol9zWu0pGNSMj4Xppdj0NY7ueIw3WbBB68FBKkta5Szmy
        fm+0wbdSWT+KgS3MltvCNGi2MA1jW5gTe8CVHvRX7TNBmueWMhhp8SFBjQ+zShKpHWiuoU56Q9sS
        tKPvGRQXN+CmF0inTOMmUzOYK+dOhA8VA+K98iLe6NydMIWVKnnbAiXvvCDnVxxGdcNuR5PcJYkK
        L83PT2RPsI9hJo94bDKfIes7nQ3Feo9xWoyLi7CKiK/Tsx/jfDGm3jpx+BB+Dzi4DkH4vRRvlkmb
        6jTjA5L0Mc27PsOJbuMVNF/Fbl4LnYDRPZbMo9M0yVihxg0GNytbZjuxUqRFWEtk3VpiQ0/tnzzE
        bbM/uP99IH4QH+7O4Y3OqSiHQaVMeitI4SMbugSN9yOb8ABTLBE9wBRLCVesTK1YeXsPdM3eWJGO
        Iq9I549XuT3SLZJGXdF0bNeVGLIa9wPHdUnWK0sZsn6kuzHPWSnw8IaOp+MWWPysWt6l3etHwOQq
        Vtm1aPPQBLitnsg2T/fnJ6Td60lu6d4iMYhlSiGnuilj48MaV4pK+c9kyro5UlK0n8xnNuS5I+bj
        wdidnpV2S6SHAREwuYqVd0ukVX4E3FbaL1JC/uyZaWWFRPyV/BJ/k3Qd22yaup/syh732Zlybm9p
        TnKXcxjtVQnX+KViDpbg23Ookzm6L1m7JZIznQiYXMUqu2XSPBQBt/XBQYXy4KDyDgc7r6gTaXiX
        TMf3h7H/4JrL1R3lewtwHOokt+zOxYwSP6dWd8ukJXQETM4zoLVbIVUsAm7r2n6fQvb7pmR//oF0
        rPMht2R/SXIudnlqapg98APHY9c8ELTn7Av4rX+AmqLrwRRW9qYtiZ9TK7sV0gI6AsYVtXsriXnz
        b2W2fgVeI42QmulgP1FOmzWkz0nmbPPorfcqkhnWT2SJb/qR+H3L6rUr6aglAiZXscpulTRTRMDU
        /ABvOrTTxl2A1knHzvVmfl9Pk0i+YUrydTnouNxnl4IW1mkR/0bDOqVh1pKIoWT2bGcq1d0qyXYm
        Aibn3tci+jePgFv79p1y0FLCqfprJEJ6H1Y/NxzhTRlwFToAvOM9GZCsZ55kge0MrlI3zK0lquv0
        0k9dp+fap3um1/eJhG7NlNHkpnwbXLRq5xcfz9h141Pz+qTWonk3eCYX3vsDB/8G8G+QVocrcc+a
        gvu0c4QFeHqvoPuK6JJ9ikytqsVfaQ/zfi2nWknaO5dfrRQrWaJJcgxba78Xo/erRBLQRrQRbUQb
        k25jMu7iVtxZvZwZGw7gsMHCBgsbLGywsMGKa4OVC69ib2FF9qaXo2g8Go/Go/FR4/+aCKCvZF+o
        wAmFoCeGrhDBhV14X94pBE7gjlctgfTEjZLyjl1yry2UryejMbA1mZ/OGhd1/VNHOfb1QmlKDmty
        4OkvVqydQlu6g54X/VAMjfMLPaE6kfTnv+wHXAUNObzwbPFQeL+npzDPfvy7GCFq4wIff9SgxZ/K
        YQN/UnBxqWDruYLLTwuuvlKutVRuKaZyS0vllmMqt7xUbiWmcitL5VZjKpfUb/tPyz2Mo9zDZxTN
        ikMh1qgwqdx1KkzStDUqTCp3nQqTVHiNCpPKXafCpLGxRoVJ5a5T4epSwfsxVZhU7vMV/munYPOA
        j+cPPdfUp/++gQPXluC99ySXLBNgnBHrnpmAKYcNz+TCcSeObdd7Iy14ZyBIA2AGNXsgy/2AXXie
        /olNSiS9mH0mV3QJE5ckPguuSHKIgEaWxHukp9t7P3u8HXPzj7nr9rm6Y+FxNkkOyzl+UqFV2fBM
        6c2EvSobznIltGck+XLvqHd0kc6jjWT5kQdd7rFjV08QXa5s2j3Gcp6YVazu3Du+Iz2SKObAa22P
        NzI2/jngrhOMVhsej5lMR0isYSuTHwtnV/SR8Ig1e3rDR6ymy1G0e6cFeMxK1BBtqWxS42fQxN4G
        7O3uUSo2hsXlISLWlbQWmP6TJN1HrOl4PL84o0XGGuMyNBIbjn9H08QJ0OwFfqejhO/rj9DuqR/R
        cdP4wO6IgEbeU2ha3l0tintXay+xKfBaDgVteTxFGi8HW41PH89WiCu/gM/QYKuLe9qKZ4wz3Fyp
        Hjt1lB/QNlWP6LjVhY+UdF3WkgF3aWqzlCOtgVck+B8qFsuJDby6uBWeL4gaNMW+8ZXm8cBxbSLR
        T5BG0rp2gnY3PJo4lW2NJu22nuaZ9Nn8f2M95NTbY24L8lHnDG6qSjG8aE7HEnf6TLHZOjo9Xelh
        Y5QDh5nAweZ2NZPL8IIoZMUxPZIvRJ5kgjXuTw9iGqQjmEaaitCirfnTje1bk16gV63E4L4zdGpV
        psciRiDiLQtEfKb1Tzgu0aB9Ho2wxJkPS9y8JjluHMPMztNl12NXmsfkiJMO1BfwmXe+tBmHRTF6
        l0wymK5VJAbTtbY47srmnYEaK13GQ2xd005vry1TatJpvRELI2f1ic/MnmTJeux0ENRjeD9rt0TS
        rAi4tQSViDezrSepEo2kSqYuEXkY6elPx3Ud3vNpZiSLOd6oe/rF0DeE6DiGrkbPjz58XuHucR6e
        XByn0m6ZpLcRcFsdOm4+AvbW01+ZRn9lQ/pr8N6Xwd7ebcljnzSO5ML3aR6jVRrF4XMloz580yBB
        Mv0lGdOovFshEV8E3Fb35ZtXgQ1e3maF+io06qsYn5z5ot9lTV1F4uZ0MYPRuo+wp7OqmQwkkfBE
        3/r0+9k5fd23AE8urESZGL0hApqInBA7vJgW/VmUra9luvU1dpWfdQKs0giwamok1XVcp88askO8
        1l/KYDSJE05wSlYmQyrk8WwuyUgDWSYoo1CWW05Ob9TA6Xjgun3h0UxTIyiMmWDM9MaMmWB2BLMj
        mB1l3eyoQTM7ahibHdW4L0bskg+JF/uLeKOdA2F9WSpm9HYhvSOPdd7sXE+enJCEMcNu651WMpEp
        t/xeq0GzPWoY2x5dcdWWvl4TudFVFcnZx9NMW29/ZM5UZI4qZN+OIct3S2UKAZVBQK8QUIlGQKZ2
        Ra2Rkp5gH4TrkvYFi/is3y1t8glpatZAa6iT3na3hGcTd+gT6LbaPSZz+XNEOv/KMT+VafxUNt7A
        KVevdep80OkKFYxom7jlPEa6TJhsrcwujzK3w8v7/ioZ+th685naJWkkXxrSx7kMfbKxhmx3Sc/O
        FvF41WF4TRobL8V3O5r7m9sM7XySCWW4TgRDBC4EDk5UELgwxXtx0nIjzciKJH1M86bS0DB44xU0
        X8NuXgudgNF9t8yj0zQoWaHGDQaHM1tm+bFSjErYemTd1mND5s1LTZCDjsvDMz/PES5pPD7JknVr
        jyPSmdDRL4WUT64z8xHTnfImfOMUq0TfOMVqYTud9hg9Rdi0E2fC2W7R8Gi3ckJ6gXWS26PdImnc
        FY+Nn4R79ii05vIC2mvwOfgb9SeWwkcSIXrTJUb8PoY0TZIuSCNgks6PrArR+ZFVKWztMT3Bn42h
        O5sK6elGpZVbmrdI/GGZEsgHR92xGldEA+4FuBHNU+Ls7eeB5jflVCSFbV7mVvRWhepMrvJTZ3Lx
        V6y6W6LNQBPgthJ9hWKuUTE11zj/QDqs/JDfx/6kS9hm03S16NlKDNmRe88Vt0lenp5kybrRBiki
        yGke2PhtHuKUiJ7zkqxSZbdMOr6JgNt6fLN5n8t1Eg/Wm7kl+hJpvJVMF6W/DfzA8di5UEoomkP4
        pRxGa3uKfboFBt6og66MH+GUyrsl0ll9BEzOh6G1WyFtOSLgtr7jwMo+FsK/JK1HL0+NT+vHb1W5
        yxpjE2vakf1yHiNdptjtV97AaXd2SN/8aCp+di3ulkkH5BEwOd+Npd0KqWIREHFV1qZ80gXteX4v
        aGskyq+dxvB0j53q/xHkV3szeOaJPhlbnGQO1ZO5IDCdG+On+iqRUSNgclRf3a2SVvgRcFuPcwiG
        Foeg+p8vu0lU3zCl+iNXer5kLekK4qn9Yoatd7SVnSV3HiyLNsKoJSqjJnlyT6uVqS/2TB/jbNw1
        /29XpPPlq9ySfJ301qxu6tiq1lWOH8h+Vyh2NfDkD9Li9GmmzEfhSYIic2Euk891fVxO5HPt3T7L
        NjmbP8LJFOVvykvCRat2fvHxjF03PjWvT2otmp+EZ3LBcwBw8JQATwlpdbgS96wpONHCewGe3nvq
        viK6pp8iU6tq8VeSIfAYlmIlLVolrRQrWaJJcgxba7cXox+tRBLQRrQRbUQbk25jMo7nVtxZvZwZ
        Gw7gsMHCBgsbLGywsMGKa4OVC/9kb2FF9qaXo2g8Go/Go/FR4/+aCKCvZF+owAmFoCeGrhDBhV14
        X9kpBE7ghtPDJ37HjvmIfQqnH19PRGNQazI3nTUu6vqnjnLs64WSlBzW5MDTX6tYO4W2dAc9L/qh
        GN7nFnpCdSLJz3/VD7gKGnJ44dniofB+T09fnv34dzFC1MYFPv6oQYs/lcPG/aTg4lLB1nMFl58W
        XH2lXGup3FJM5ZaWyi3HVG55qdxKTOVWlsqtxlQuqd/2n5Z7GEe5h88omhWHQqxRYVK561SYpGlr
        VJhU7joVJqnwGhUmlbtOhUljY40Kk8pdp8LVpYL3Y6owqdznK/zXTsHmAR/PH3quqU//fQOHrS3B
        e+9JYaUmwDjj4S1NvoRKLOfAESeOatd7by14ZyBIij+Dmvkb4n7ALjxP/8QmJZIcED2TK7p4iUsS
        nwVXJDlEQCML+D2SP7+9n3n0i7n5x9x1+1zdsfAImySH5Rw/qdBKLHity1yFAyf4hPaGpCjaHfWO
        LsZ5tNmDHa7UyNWjpKN4j2SCv5ghZoWqO/eO70iPJIQ58Fob4I2MhH8OuOsEo9UGw2Mm0/HgiUGg
        uEv5+gyaoVFwdkUfA4/YOKKzXvPAGbvqKMoV4rMu5IpZpRqiLZVNEsUMmtg7gL3dPUrFxrB4zNDj
        FW5TC0z/SZLuI9Z0dJ5fnNFiao1xGRqXDce/o2niBGgkpY90Dvs4x2Gx0vnA7oiARuJTaGrxHvYo
        AR/2EpsKr+VQ0BbFU6TpsGq2Gp8+nq0Qo34Bn6FhVhf3tJXPGGcksz8dj32UQ8rXZtC4FYWPlHRd
        1pIBd2kKs5QjrSFXJDxNKxbLiQ25urgVni+IujPFvvG15vHAcW0ixU+QRtK6doJ2NzyKOJVtjbZJ
        +v4kz6TP5v8b62FmGFzGFuQjzRncVJU2FhA6meeLzdbR6elKTxejHDi6BA5WtasZVYbXQCEnjsmR
        ePXxTCbY2/70IKZBOoJppKkILdpaP904wDXpBXrNSgwEPEOnVmV63GIELd6yoMVnWv+E4xJN1ufR
        CGGc+RDGzWtSdI0xzGgpfxJ0uceuZZ80y82jM+9Bb1NORhP2LNM8P/rweYXTsnn4VobzpURMSs3R
        ECVEQNU0REAMqp3x4F/XNF2/tgzp73LQ5j77IBSJ8+fRRrYhBBW2Shn1F71QS4KJy/6GlZAYhJYY
        NNH6adDEjbuX3PhROOUkPHXFyzo5lWjkVDJ1pii8b7wXGiwI22NN7gXcI0WueiGjEWUR7lCsciY9
        VCa8Xmt9+v3snL5eW4AnGFJwt0yMKjgGbqsv4DJlvVZ+l7Z/16wTYplGiGVT80dHdCQ7cm85LZzT
        Iv6NxubO43qtXN6tkOgpAiL0EKjpBc6p0KipYhxe1HW4x36TXY/o9GQ5h5EOEwKXWIeZjCKdxuqM
        vC5LMmBEmRoworxrGp2Bsgvc3ugMxoqcdcqr0iivamyK74sRuxooxYnh1ubxRifAlCPgUvY3o2ar
        sa25PEgySkGWqS+ZzaixYqdGf2/UhOp44Lp94dFMXyMozKVgLvXGzKVg2ATDJhg2Zd2wqUEzbGoY
        GzadCak6YoXtyVKGrB/HbNAGJFbHN8fXk2cnpNrOsNt6AW8UJA22QRNqsGgMYmob9Btv37FWV/b6
        1BPdxQxZjyi/SQYhn02QTyUK2b9cyzLxGN1yJRKVM/O0U6LRTsnYx09PeuyTLYkOfh7RRoRzQFCQ
        g4wevMe6YNEb1ZbwbOKedgLd1vtno9NSXMaEdFCmsYapacwVfxgK12V/SmmTjiOWMhhdxxBcmpT2
        MmqnkNo1StY+jKXMWzGKqV2SroAuTX3W8JEnWF14nkNipEV81o2V66TVWYqXlenxC1ZDW3A3m0zA
        w3XiHCK8IXBwxILwhinefJMOB9KMv0jSxzTvIg1XTxuvoPkaefNa6ASM7v9lHp2mycgKNW4wOK3Z
        MtuOlSJZwpoj69YcGzKSXrpWdXq9ETtzbm5IY3EBbnSsSTgEK1VSvjTLTC9t6II15mXDBvzeFCtE
        vzfFSsIVK1ErVkrx1daGz2wIlliGhljnJ6TFzEluj4uLpKFdNB3bH4TniaDLzqT3g7viB+WjT/OA
        8Dfp+iydzxjOLPFza3XXIl3rRsDkKlbepZ3jR8DU3q5t3M0R5SXVGGWkmRXSI41KK7fUb5HGnmVK
        /VdjN8+uy2rygWS7sIDPutlTIivj7Vnjm1oExe88rrJbIj1aiIDJVay0a5E2HxFwW51uJvNu9rcr
        0unDVX4dB5AuY5tN08gqXP/ZvmPX3HZcl9MCCS1lybpp/cacb6bAx7mYvuJ3kGftlkg+CSJgcqRf
        3S2RDnYiIA52cLDzkuqShnbJdGyfKdGRasT+7DoB6XJ/KYMR2VPsySyctiS8kcjcOX65uFsmHelE
        wOTmofJumXSkEwHhWN+I8j+QKP9Dbin/krS7vjw13cM7tnDZFQ9olnEL8My/RNkqus/FBXT8dF/Z
        rZBYNQImV7HSboV01hQBTQaLkS+CTZ/gU6JkGw7kCml9X8nv+r5GIvuaKdkfqxH32LGjSG9m59FZ
        f+OzTRy8ofdKGV/XVzRNko5xImByFbN2q6QZKAJu61Xt5l2gbv2avkGi+YYpzTe7siuccJXuD2zS
        sf1yjjcagCEFHs7FxUD8foSLRBfqETC5itFqVdriK9qN+z3b+uvZOunVWf08ptP6S95b5ax+DM+6
        T/ftscTJxUcy6yg+1x7ss+yaZfPBOzJF85vykXDRqp1ffDxj141PzeuTWovmJeGZXPAbABz8JMBP
        QlodrsQ9awpO9J+7AE/vNXVfEV3PT5GpVbX4K+0Zyq/lVCtJe5Lyq5ViJUs0SY5ha+3w4vNpmkwC
        2og2oo1oY9JtTMbt3Io7q5czY8MBHDZY2GBhg4UNFjZYcW2wcuGd7C2syN70chSNR+PReDQ+avxf
        EwH0lewLFTihEPTE0BUiuLAL76s7hcAJ3PGNuOz1HL/LTpUQTK8PvcDXs9EY2ZpMUGeNi7r+qaMc
        +3qhOCWHNTnwgtC43TrcKbSlO+h50U9W6Fy+YPOAj8WvsfXpv29gx3zaODlhR2cnH1tsfLNI9NX+
        bLbJvv6l/26kymu4mf9pdmzwsMFDpHJEKkcQ7HjdUNOnALAp2BRxGxC3IfdxG3LhA38NMqeskGnf
        Jg2D5rWx10lPqgH7yO94hw85zfHkUpasuxtOIkqdmdFvJt+bJhyp8ieLoAyFYdAfYH/y4M7xaHEY
        FvBGA4UQeK9UfAPPozPkCTaZl/Hm1v4bHuG0N3d5mxl/G7gO99iVlIq0ql/EGz3zJbgctKqZHCDx
        eU4ktaL16fcz0n4mAmbyJVhcz44ozsEqE+dguZhr9Zr6nttSsU/fBPGt/VKOrHvI3Z75NpFHpYm4
        iMFsm8ps+5n7g66jJPss/a5DG+5P8xgNeIIzXeswoyvGGOfdlBu44dFDCHVxkJsZ8sxxdbUDyVri
        G6eNmSdZsu6PBp4EsCddZ5akrIZDUHwzZYM0UzZMZ8rLgeOzSyE9TvM1uIg3OoIiHOWVrJQHyWbm
        tYzv/ZI6Y00oCuKRF3SlN2LHig9INv1LGYyUnLB6KlWx79u24CuZn9Fo3sPyNptd3IeOcAeBK0iR
        vBfgWV+6Go/AN3lfSLjnKuZoLqt1uXKFz66l1ybdIyxlyPqRBu4Ms9cSnGGmMpcdyxt2zQNBMrCd
        A2fdLCCGMwWzi6Dzow+fvwysPVpc5wX4dp9mUr3d5mSuHK/u/uA/vg/CKPbE1eAMbzSMCKvrUjkH
        1G8aOPiNuZCtkx5F1Ztv6RzT3HqYpqmKe23Hb0vWDES/K2gGdc/lyrrH5SRsbai7pjd4NkoZQVY8
        djEJBRO90gLpiiG7kq7j0Wy2l3Jk/RoAUSgyaPuc9V0lzQY/b/PkNR+4rDYQ95z2UG8eDnuYlOfG
        zO8gk7QaTWh2rA/8wPFYUwaSRPDzcMyLONJdObYaKYTm+Qn2kLHPjb8J/8tgb++W++wq/BdRVNSz
        oxezZp0CknjNaDZjZvpMF7efSc7Fx0p4AWvoLyifFhh3Hp/1KOiYKLFLTfPuM1/+40zkGgPjWSTG
        s8zP5lS4nagP9D8F7WhuIQM4b6s474h0AHCEN+JgvTyzXp0rZ+Czz9Km2XEu4sF5iT0Pgr12Du21
        wXjZY7yGHLEj1e7S+G4enXXXINtzxpzMCg9eCeI/YwbjrXKWSjJiazbNXzL4gl0LRXV+tpRh65/r
        vC2bE7xkwL52+zkvtJdjTfEQ0IKLLeKzbpi6RRbpybi9SGStl3mbdOxst5vzuHuvSezzgER4j+Cs
        GxtuzwFbIryd0M3F+QeS9dQHsN0bY7tL0sLh0nTl8Jv02alQinaON4+Gd9Ht8jIDz2nY0W4/37VC
        9vLagh3zh4BGek+ygPlwKbx1vEd/Jwruyyn3nQrXeWAN7nVoPloW8UasR/A7bB3AfxHWe7i5fUO8
        VyPxXs2U92rK8QN5w132P7wnFcljwNM8Wb+/hd1K9u4y3trbSLBf9thPr99s7rrsSnqBHJHI70mW
        rN/kbo9dbyLXxYmwePZvNijcVwb35Zj7ZiGSmtznd85KUZWmWXDaBw/EOO0D98XGfQ0S9zWMb3YH
        3GOXjseVoMVqXsDDmgVv0uAhD4yXJ8arj1xNYbXQkQDtFe4C3miPSzlFqWB1BG8rsN4D48XHeGdK
        dNgV92mvM+bR2NVifYe7XDBebIxXPyeN2HPTBYrwPMdnDambSqS9J1nwEhfe32G3DN7LE+9d+Jy3
        2ZHqCc+O/PU6tCBRz2eEp29Ys2C3Cw7MEwc2heo4ktW4x13ancZyjqzHyAPrYeUHO5aMMN+WJBhJ
        CBoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAY
        aAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOg
        MdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHG
        QGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoD
        jYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYHGQGOgMdAYaAw0BhoDjYE8oDHQGGgMNAYa
        A42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgM
        NAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQGGgMNAYaA42BxkBjoDHQ
        GGgMNCY/GvPXRGv6SvaFCpxQc/4u+F0hggu78H5/pxA4gRuWV5O9nuN3WbPdFfZA/7QzgbUmnztr
        XNT1Tx3l2NcLZSk5rMmBp6tW3Cvq8trSHfS86KcD3ayCzQM+1lcNrU///RU1LgTiIXgUzs5LUmid
        /Ku1IIN/FMJPzhX5R/ihcaMD5Xid6M9CnY8KGihub0U7cO7Fz2Avds3mKxkIWi1DXGrVPBrShDnB
        pVpNrd5SCWplp+jUqnwue6TKTnCpVpMu2Xl0alVuCA25Fzalwo/Y9JjAadOYYIyjrRSe/+6k5tGf
        xWc/uQRZdeaqH7VOFoQw0v+32+vt2vaL0lj4ZLla3j94vWYT2IsTLkXsZ0qTwCl3XZ+dDfT/Urrg
        aZ7VFwOUujUD6YkbJeUdu+ReWyhS7Z7LFecqBpoXj+Z94nfsWCvSp7CqpJ5dzrEZravJvl78Rfp9
        pdeJpLo9lyuLWme93rdWOlp3SNO6Q/BdPvnurWse+C4NrSu93relVLTuYI+kdRqWW07J6qiA1m1a
        69LklCyvAjaveWVC/6ajeUWa5hXBd/nju7eudeC7tDSv8nr/VtLRPIumedZ289127y7euvZldU+7
        vXxXfb1fq+loXImmcaXt5jto3rZqXtbXeNu5s9h/vW/309G6Mk3ryts5w273XcVb17os35Jt946C
        cBd1mI7mVWmaV93uWXa7ee+ta1+WeS+H67t4NSWjVu2QBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQB
        SUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUlAEpAEJAFJ
        QBKQBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQkAUlA
        EpAEJAFJQBKQBCQBSUASkAQkAUlAEpAEJAFJQBKQBCQBSUASkAQk8Zwk/ppIo69kX6jACSXyd8Hv
        ChFc2IX3BzuFwAncSRCuXs/xu6zmDm583dAxpjVp+1njoq5/6ijHvl4oSMlhTQ48/bHi3l5lp9CW
        7qDnRT9Ze2F8KJsHfNwLGluf/vsrnVMIxEMwH1/phT5pnfyrtdAn/3gxJNVibCXddkIEpgv75ahL
        G69iS/Ae+8h7glLTOXBqFT4f9LjHzq4o9X3Eplbda5ePhM14wIKuYC1+45Ik/Wy21BpxxdWdCCj1
        niJTq2pNunKgaOEAJ8jUqnrJ/YA1BfelR6nvAjy1SjdEWyqbHYtbqQRrtrvCHtBU+qWcqTXl1FFa
        op8FJ6nLPDpdlWmNp1KqxkToFLnD4x2hWNPx2oJGIQsZ0lQP/ZdP1I0JNL3KKu61u44v2GSYkWr9
        JE/aSvKf/grVf5onteqfXa1U8wV4egspwW0WSBb+k7SYWsCnPGsGXGkQfdqc4tOrttTV4KzGlSDW
        ezFDijTo2UL57IrbguliaXy4nCe9/Q2/Ie1sQphJhOTF4nrUmNS9V8JQ5zbWOYn1he0MeiSuj5BG
        n/uP45PiQaVO+d4MunGJLASntvas/ddDWI9R+ft+NhMoinP8a40d/1pnk39O/v/011P9z2N2/Ms4
        4ZiiVbRyssIFsZFhhxokvfNKZPQsB2c3qvQlVx3ijm4MNKPBo2qxVqyRaHAKBQ2CBgu1kLJ+mXDV
        8S8TBvvl1yNWG1NYTf+zHv5A0ix6WVlgg9io0NU7br0wplRjBjUSQDOQnrhRUt6xS/q3n8uVsLI1
        e7oHSHWdAM0oce90v1o9IVHiFApKBCUWjkLOGi/fQhY7HRPXETvS/9Qps8UeRa+oJWWFDWKjRBnu
        6En1mCKNRPCJ37FjTfCfyJ9dzrHlm+RitVoplUlUOIWCCkGFhTFVTddyR3NLu+n/Hq1EhyuUljYf
        GNkBISH/CVAAKAAUAAoABYACQAGgAFAAKADkAwWAfKAAkA8UAPKBAkA+UADIBwoAwUEBIDgoABKg
        AEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIg
        AQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQo
        ABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABI
        gAIgAQqABCgAEqAASIACIAEKgAQoABKgAEiAAiABCoAEKAASoABIgAIgAQqABCgAEqAASIACIAEK
        gAQoABKgAFAAKAAUAAoABYACQAGgAFAAyAcKAPlAASAfKADkAwWAfKAAkA8UAIKDAkBwW60Af02U
        oK9kX6jACRXh74LfFSK4sAvvD3cKgRO4ovC+UJO9nuN3WTPgnu14Hb+wM8G1Rv0w/axxUdc/dZRj
        Xy8UpuSwJgee/mBxb6+yU2hLd9DzZj/p2hVsHvCxAmpsffrvr+hlIRAPwWNTdgreoHcj1Fz6pF6t
        k3+1dL36PND5Pf3DPwrhJ+eK/CP80LjZgdINi/4s1J17x3ekV9BocXsr2oFzL17FviTrjVe3JXiP
        UtUJLrVq/kmp458pVvCSUsHLFCt43Q4oVRzDUqvk2TGljiEqvSpek6p4nWIVG01KFUNUelU8IlXx
        KGVmZGeK24LKj1O04QKJpIWKj9gpd12fnQ30/5J08kmeFaswkXD0596zX1yCpPaBl7Th4+9XxyeN
        BX14t7e396JKbLzJi120S+nH3W3uuGz0Q43SD7VERnozkJ64UVLesUvutYUijfXncmG0Y7RjtD8j
        4uNfKB0RohIY7zXZ17vgaJ6+GriCNN6fy4XxjvGO8Z7t2f0Tv2PHeln+KdRX0khfzoFRjlGOUf7c
        fE2a1AvZuc5YXd9xDQS5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5
        QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlB
        bpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFu
        kBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpAb5Aa5QW6QG+QGuUFukBvkBrlBbpDbunL7ayK7
        vpJ9oQInlN/fBb8rRHBhF94X93YKgRO446jvstdz/C67dvkoDK++M4G1Ji08a1zU9U8d5djXC2Up
        OazJgae/VywW93cKbekOet70p4MwMrnNAz7uNo2tT//9ld4sBOIhmI96/YLkWyf/ai3I/R8vBkNf
        DH+tm08Ikh2iXlSGTVfxI+8JSiUnuNSq2RK8R6nmBJdaNbVet0nijICpVfSoQ6rmGJZaJRs80H/5
        lIrOoCkOpGCguMuupU8bT3Pw1Cp9zmrCcfUPlCrPgdMbYKtU+DoDFa6vUuF6Bipcu1ylxvPo1Kp8
        rAS/C7pKDjpd0uBbypDe8Pt0yq550CWNvhk2teqGJQnFqHPxAjy1Sv/phMk++93znY4nSCuyp3lS
        q/4l9wPWFNyX3n/6rKWER2rBs9nS4xSuhFAkPomQqVX1yvF94bOP+jOR/CjVfi4XbUNJqVP/QN0e
        BjekQfeIfXHHRlpvK3EvFWtIn0SoC3CjD/cGriB9MgIafax5XaR8agxb8UMTvYz+tIrPfmUZY9SW
        a3b8C21RFOIMxUaTWiHlk4lsJsRHC/u+fds7qJJoYYY16vnfpPdlsLcnij7TTK2494NTvv5stjzR
        hEVTeMuMJkql12lCY0xpgsgSIImtIIm7Tsn/ETyQSGKGNer5K66C8XC3PXYm9VgnDtXn8+WJJko0
        lS8Z0kSZQBNlU5o4otHEEWhiK2jiR/nQvrP7JJqYYY16viFt6d5KdiX0r5J0yLuUI0/UUKapedmQ
        GvYI1LBnSg014uErqGErqKH0beh5NzRqmGGNer7uiI5kTe7azj0nnRst58gTNVRoal4xPIOoEM4g
        KqbUUKdRQx3UsBXUMKzc7VvDAxI1zLBm1KDEkP3BVYeTRugCPE+kUKUpeBUnDiCFjJFCufJj/5tF
        O3GYYY16/txR0u867IoH/qAnA9Ju4plM+SGIBu3momF8c7FPWDXs5+bmonFNkxooYrMUUe12Vf8H
        abQ8Yg1vLnzR77JTrlwxot1ZLGTIEzVYNCW38rChSOisAcSQkWNI72E4DG5ox5BTrCExCHYpadZu
        j9g80UGJptqlXGwlsFJ4W4Tgf6/efu+TjLAesUY9fxJ0ucdOhkQL2AV4nmihTFPwch42EFglvClS
        6HYOAqtKM3yaYc1IQTltdjxQnggCEiss4PNDC7VLmtU/7CHjFRpoIZbNQ9kqVS3i5iHCmtHCoCM8
        wY5d3r4bCtclUcOTPDmiB5KiG5IDYSNhGW4k6k12zGpEhpgDZ1F4S0+bSO+f8vCRI1LnHJn2CsnO
        7ajwls3My/uVg4dvNDPzKdbsTGagt1T1gU09qp2H54dMi6RhVDw2PJchrLVKhmut3640Q9Zpu7BH
        bDaFt610mgxng0xfIdPebdVSZdIbzkdsHE/5rtrXXaGI7xmf5skPrVokTbeOs3+uNabKGs185hGb
        TeGBVkGrG6TVSvvmrlcmHc09Yo365INwgu5kF0/56gI8R4aITZJNXdOQTA8JZHoYy5b/aJUtv/Hm
        cmPiw6YfhLrZTb8XtPf9Q9qmf4o1G6D83rHZsVBq8giU5kfruVz5odcSaVCVTNeqBwR6PcghvW5M
        fKBX0OtG6fV7+Ue3U/lBotcZ1uw+lOs/23fsbPCjx0mHAMs58kOrl6ckH1mn2b+o0tv6U/0f6hFA
        hM2m8HAEAErdIKXe7Hf8g33SZvwRa/ymIPTJKFzqg4IpOkc3/iQ2qJ1m/5Lq/EQvOo9pVPqIzabw
        UlnVJUOmpLYcY4W68RPVUsfv3pVoJ6pTrNlocfkokJ7myAGJUBfxOTK9JrFCIwer05Amf2F1OqdG
        4GyKD6QKUt0wqdpVz6r0vpNIdYY1O5cT3GMN7nVoi9QFeH4otX5Oatx59s9Ro5VnfYVVaj2rwgOh
        glA37YDo4KBr27R7/xnWqE/O+I1yhMuu2nr96ZAOUp9kMapAZ+C6JGKNgPnwkJ6IMwF4SH9r1pad
        bvtbd59mbTnFmllbCqVGrDkIAqKl5QI+T8SQjE/0JNZc8Gj61pwKVG8P9onOjmdYU5/oDvckO9XD
        nRYJZzlHnqghGT/oyawZ4Af9TVGD1++0Sze3JGqYYc02ea544J4tFKsNPE8ndGnh1Z7PlyeaSMYn
        ejIeSEATb8uB4c3tj86wTXNgOMUa9fyp4l7b8dtyBQuup3nyRA8J+UVPZINxSqOHU9DDdrhAPnyo
        9tq0DcYMa3Yr6rS7XNnsnPd6khYj9EmWPJFDMv7REzqWhH/0t0QOh9XS0OrRXBrOsGaGimL8Oua2
        5Dm9MEqKZ0vdEpLR4gs580MViXlKT2QdkRBVwNFhRjya3Q6rnSrNW8QMa3YaocF6kLNTRyhFiqOw
        nCNP1JCQp3T4QAU1xO4D9ZtnHQxpIRRmWDNnh/ZAbxcku2qfCUHydLiYIU/EkIzP9CT8HoAY3lq4
        Rs/2uyWaF9QZ1uxy07kT7NoJAuKx5CI+T7SQjM/0EuHUoVTBVgK0sAItBPc/bqu9exItzLCmpw6y
        J9jHMJNHPGyYz5AfYkjIa3oi24iEIrjCZ3o2aOGhe1sZ3tJepMywpqZQbfYH978PxA+iIdQcPkek
        kICv9CSCLv12xWoreKGsxeCFEp7S4YAif1R6t9//3u6TgkY9Ys2DYde4HziuK8nhsB8z5IdMk/GV
        nsQKa/IMeoUXfr/E8MQvIW/peOIHWo2dVg/a36r3RFqdYc1M7YTyxldaNa4UlVqfyZQfek3IZ3oC
        x92VCWP+QjPInUfnwW96Xvw3bs9Htn/V+q1kVYjRfWZYsyeSXdnjPjtTzu0t7QH1co4cGSom4j89
        sRg/yQajgPd0HATkkVLv/c7+jU1z7jvDGgajCF+R11yuiMEo5uD5IdOEvKUncQjwYbzopJlmzIFz
        4S09oY1zMkvhfBxFv4X4PtXOnU2N7zPBGsag9APHW8G97wI+P6SakK/0ZMKl1VbwlV6Dr3SsUN8o
        nX4LKkHJpnk5mGHNjIeV02YN6XMSsc2jc3Tjn4iv9CSj+awSzCcfvtIRywdkGvd7zh8/fOXTAk/M
        sGbDUw46LvfZpaA5mVvE58jgOhlP6QkQ6ni9WV9hbZobP+lYm4JO443jc1Dq3/Z7tDg+U6zZPYMM
        uApft9/xngxIt/1PsuSHVBPylZ7AXf/EOqq2SvgJ80speEuHKVVuw090+91vFjH8xBRrGCKt67Er
        6QVyxGlB0ubxRp92udcWikSrM2g+fKUn8moYToneFDVYgb//0KGF+5phTZ8Hit6IhbY9fV9SHwgu
        ZskbQSTjMz2JV0EgiLfm0rDi3Xy7HdJcGk6xZstGHlqp/Om4rsN7pGG6nCNv9JCQ3/Rt8lQGesiI
        zdu3qnWoaK80Zliz803ei1wTsk8aRzq2eZonbxSRjM/0hDyQIBzTG/NZVj0cBjbRZ9kUaxyivd9l
        TfFAjMe0lCFv9JCQz/QqYQVRzYknEpBDNsihX7kZfv9OW0HMsGYq1nVcp88askMcpUsZ8kYOyfhM
        L1mEtYOFiG0gh1VsbG7v/N79Ic3GZoo1s0fjvhixSz4knk0u4vNFDUn5SE/inSIcG741f6f7ylP3
        BzR/p1OssQcz6bOadKPDBKobs6VMeSOJZLylb9XtBUgiGyTx3b+9/faNdHj2iDXzcjBS0hPsg3Dd
        EcnHwQI+b9SQkL/0RM4dEjuWBDlk5OThrvzNt2nkMMMabi6UqxcDdT7odIUKRrQNxnKevJFEMt7T
        LcL6wcL6ARSxkhO60tDb/0HbZMywZsbNsieUZA3Z7pIsJxfx+aKGZPynb9XGAv7TMxJW4fb+4IdX
        oYVVmGJjefxX554jaM9GnmTJGT0k4Uk9gaPJygk7Ch35UF1TTsHZd2ADv5R4qxJ3YIrbaikIaK+q
        Z1hDgzLPHrEzxb2AZks2B88XoSbkTT0Jd78tdqz/Q2PUGTYXvtSToKG8vMwDpcZCqXbQu+/QTPhn
        WDO/lI66Cx2iE+/QF+D5otSEPKgn5Jty/FSa6psyAufBfzp8U8I3Zey0etu5K1VvaLZJM6yZfnl2
        GMjnyL3nitu0KO3LWXJmvJiMH/UETgjrTXa6gmu10xhcq8GPOlyr5ZNa9ztBxwq6JGqdYeNw+3su
        lBKKr+D4d5YjX8SakE91gk24ZRmvWzVVEuOqzbDwqI5V69t8i7dfsb7dVGlv8aZYw/PVseUrd1lj
        fFdNO2RdzpMvek3Iuzrhua5VMXa2dhT6pST6WouwefCuDldrWLluwJ/Sj2719pboTynCGtsUslP9
        P4JsTjiD58weIBk/6wmR6tgp5S9UWp2i8+BrHcQKYo3f0Uy1/eDdEB3NTLFmfeJKz5esJV1BPGtd
        zJAzM+1EfK4nFrGyvkLESvhch8/1t0mqHUt1uw+01eoMa7YE6SrHD2S/KxS7GniSFC3zmUz5Itdk
        fK8n4b0rhXDACXleB7mCXON1UHB/EF760xwUTLFmwdaCLvfYtewLUrC1ObTRZ2UQENl0isyFv/WE
        vJbAGeIbi3PzcNu9sWhrrhnW7Dx90OY+C4N/k87V59D5ooVkvKwn8874iEgLR6CFLaEFv9K9v6dF
        up5hzZaJwvs28YssbI81uRdwj2T58kLGfJFFQj7XywSyKMMpIqhilY3FsG3f3vdpG4sp1mwL7oiO
        ZEfuLaeZbyzi80UMyXhaT+JFB4IxvDFi8O683l2X9Ir1EWtoNus63GNh+DZqLKelHPkih4T8rCcS
        6e2URg6nIIetIIdvnfKw90CzqZ9hY3ClfDVQio/orpSn+HwRQ0I+1hNxZYTtxNt6bFO9va080AJv
        z7BGPX8mpOqIFZhhKUOeqCEpH+sJRYeFj9Q3Fv7RP/xu+/e08I9TrNmWgrfvVosOu5ghX+SQjG/1
        JGyaQQ5vjhyqbeubd/+NRA4zrNlBJO9Jj32yJWm5Mo/OFy0k5Fc9kYiwCZ0zgBQyYqgffD+8uXmg
        GepPsYZxWR6GwnXZn1LSgkwuZcgXNSTjTb20Rzhp2IM3dVDDSgEXHlTFs4gBFyKsUc//yUeeYHXh
        eQ5pjC7i80QMyfhST8aeIaEIsPClnhHTp/ZtNxjSDKVnWLMzBqfXG7Ez5+aGNEAX4LkihSQ8qCfw
        6iRyLHG8ghOKY/hPx0vpt3kqs2996+/TPKjPsGbufvV6SQRddia9H9wVpDd9T/PkiViT8aSeBLVW
        Wpouj38hHt7Oo+FNHd7U3yC9tg86JbtNO9+aYc3Ot5yg3Q3Pq2qS9NlFfJ5oNSFv6gkce6fwTjop
        X+p4Jw1CjdUw8a7aO7ijrVdnWLMTJq7/bN+xa247rkt68/QkS67MExPxop6c47Rj+klABM6DH3Uc
        BoBcYydX37r51r+jvTafYc2MO5XoSDVif3adgOSHYilDnoh1q7yoj7f19PA/v8QR/wee1OFJPbfr
        VvXQtTu0+D8zrFGfnDq2cNkVDySJ4hbgeaLVZLynJ2HiUjmJiJIa+3eGhgd1hP99i6S6X/3uVds0
        Up1izSY6NeIeO3YUyffKPDpXlgDJ+E5PwDxosvakB/yZgvPgOR3rVKxTY6fUSueu1C+RnlI9Ys0O
        zLqyK5xw5ekPbNLx6nKOXJlkJ+I5PQmHMfCcjo9gnUoj1d6P+/43mru+GTaWc9VL3lvlVHUMzxOd
        JuQrPQFPGtG9fm0FG4AafKWDTt9i2LTO9/0q8Sx1hjU0qvKkGrCP/I53+JDT7KqWsqwuMtIprxKC
        8Y7wSI7c5tFZtzWN5WUPEjbqDKjf21ffhzRnQFNsHC4Er6RUYgUHghF+m4agVSVs8aoZ8O6FhE0O
        wcNvh52KTfOqMcMaKcVn7g+6jpLss/S7Du3E5mmerRqK+fGmhYSNhku3erf7Fu3wdIY1jNbh+OxS
        SI/TbqQW8Vu1JCXYPZUszIfbPgS/P9z6Fdp8OMMaKcXFfXjHOwhcQYqYswDfqlkwESf12BNm3a38
        YaV6f0jzATnDmp3KyRt2zQPhkk7nHsFbNfvlJ/wcEjbqHuXOv/82pC1BZ1hDhede2/HbkjUD0e8K
        j2Zu+kyurRqQeXG+joRNDsdepXJ3d0h7/z3DGj5XHLisNhD33Kc9VZyD41AGM+L2PWq7b98Nf9AW
        pDOs2SWF8MN4h7fcZ1fjwIdF9X1Ac3TzYlYc1WCnuG2RCX+U1fe777TIhFOs4cC8vWV/8uDOoS1S
        F/HYL65s0VTX/6FaNEXYzUiZRAamdv+JfCQZO3nzpwXb75+43O/2+rTAqjOsmaU8d++5LRX79E0Q
        LeWXcmzVAj8BDyIRLR2vQGHHoDCYUeaCwL73q9ZBQDOjnGHNrNIdV4/NQLKW+MZpDPYkC67MVqaw
        2gp25bVX7Mqzv3bZno9gFUYIORdUejdWmRZyboo1m1i8oCu9ETtWfEC6Z1nKsFXbSIIRaqmKNdgb
        XYPhufWr8a/savWuTTucnmHNZq4uV67w2bX02iQT+qUMuCPCKdgbOQUzbsnW09fDt353+LBPoq8Z
        1tza8g/+g3qhtojfqrUXwX1OydB9Tr2p6eiUtvZ6xOaYvEgOJnLhX8KYIbeevOzA/9G3Sf4RHrGG
        sUeDoCuG7Eq6jkd7RbyUA2YAqTqpyf6w357NIwjsNQK7638/KHVoz69nWDPtGviB47GmDCRJz+bh
        oK6VoxeEdFQnBi+IsKCubdidbr9RZung/u6ARl0zrKHnVj3qWUN/h+aeahG/VeSVgCtrnHrl9tQL
        5PVqUL/yw/f9Ls3t9AxruHFU4UKqPtD/FLR940IG0Bfo643QVwzuqrf/VZryvlkPHdqrtCnWTL+4
        cgY++yxtmpeERTzoaw36qq1gMlHL+bF9PpzHw2QiDvL6oQ5K9g3t2dAMa+Z2XI7YkWp3adQ1j4bD
        wbWO62srHNfXcOaVjXUX7O1fc1tc9n50ujc0t8VTrKmtly/YtVDUB49LGWBrD1PVN3LbCFuvVy3t
        u3bFsmmehWZYM/oKjR5YUzwEkvTZRTy8Ca1n6/XLKsZev8DaC9HNc0JgahgMv7VJ66BHrBmBcfde
        M9LnAYm9HsGwsV85ymMt3AwSgzxG2By/cdyevSmO618nrtuDqqf2aZ4mZlizjYz02alQinbiNY+G
        hwlsGd/K60Y8z37dHfs3/+bAv6W5Y59ijXqlFRKR1xbsmD8ENP56kgUkBnMJXGrivnGyFex07fYN
        zVhihjUjCuE6D6zBvQ7Np/0ifqvI64BAXgcxOMihr8Bqm1yB5eNZM1ZgeXrlWCrd3/VKtFeOU6yZ
        EivHD+QNd9n/8J5UpHeOT/Pg7nGt50K1FZ4LwXQCphP5ILFvdw9t/1uFRGIzrJnNF/ds7rrsSnqB
        HJE47EkW3ECufIx/rP9zSjzGj7A5prBEPpLIJSfMJ171tjrsPah7mqucGTaeQL1N7vM7Z6U4vdMs
        OAnDSRi8fYHCJrS0f/h9WFI0CptizYbTgHvs0vG4ErSAHQt4mFGs5Sr6eAVX0cdwFY1nQ/k4xr8r
        le97NEfRM6zZhDJyNRvVwhfYtDePC/it2jwSVl6lSizH+LUVjvFrOMaHx4lckNfwe6XtV2i29zOs
        WagOJTrsivs0y/t5NLaMeKyNVRdWXWMyOqh22/cWLf7xDGumwsLzHJ81pB6hRPZ6kgV3jzBihZdV
        rL0mtHT3oz3cp5mwzrBmPu59ztvsSPWEZ0dBoB2as/vnM8LzKrxQwJQCphQTf153h72KTbuHnGHN
        wtYK1XEkq3GPu7Rj/OUcCNsBAsNZ2Pavx/LWqLebgO5EdyIB3YkEdCcS0J3oTnQnuhMJ6E4koDuR
        gO5Ed0I+6E4koDuRgO5EAroT3Qn5oDuRgO5EAroTCehOdCfkg+5EAroTCehOJKA70Z0QHLoTCehO
        JKA7kYDuRHciAd2JBHQnEtCdSEB3ojuRgO5EAroTCehOdCe6E92JBHQnEtCdSEB3ojvRnehOJKA7
        kYDuRAK6E90J+aA7kYDuRAK6EwnoTnQn5IPuRAK6EwnoTiSgO9GdEBy6EwnoTiSgO5GA7kR3QnDo
        TiSgO5GA7kQCuhPdiQR0JxLQnUhAdyIB3YnuRAK6EwnoTiSgO9Gd6E50JxLQnUhAdyIB3YnuRHei
        O5GA7kQCuhMJ6E50J+SD7kQCuhMJ6E4koDvRnZAPuhMJ6E4koDuRgO5Ed0Jw6E4koDuRgO5EAroT
        3YkEdCcS0J1IQHciAd2J7kQCuhMJ6E4koDvRnehOdCcS0J1IQHciYbXu/GvSpX0l+0IFTtitfxf8
        rhDBhV14X9zfKQRO4IrC+0JN9nqO32VNEQSO1/ELOxNca9QPk88aF3X9U0c59vVCYUoOa3Lg6Q9a
        lZ1CW7qDnhf9UNJVK9g84GNd0sD69N9fUbFCIB6C+QbOo/4I846bEShd0ejPQlTvggaL21vRDpx7
        8Rr0Jcmt8/3JPwlfj4BxfvtKcI/Y9hmUNNbXqYwaeF81nFCXKfJFUXiD3o1Qc7WZ6GLr5F8trYt9
        Hmi8p3/4R4FWtT1WPGD/rf/jDzxKBRfxS9V8Ic+fXeGxoCuYK3hnIJhupM9uRswJfOHe7jDuM87a
        SnrMdTzxjp30+sHoPfPEvVDvKJUy/MDG+j1weuLrD+mRBsEcOLHe/71Vo1RtDKP1dUv3QtgSFraE
        yVs20WjGPTv8yxbcDvvAJ/XrCoVtrA9tPvK/anL/qmgDZBGfWE/uU+q2T+3Fy8k4CtvC+i4fCZs5
        Hgs7ocN7wmd+IPqkHiQWtLHeG3+FUtEImFh/HVAqdUDtr7OxMDkLBO+N5eyHYubMb3eFPXAFGwrW
        43eC1GcrFLbBGdOl9VsETKzfHM8PuEeay2dQWh+ey2E0KLgS0WAh9dcLGTfbN19vpSL3zwScWB9x
        12XkgT8Hpq5mnHY3ErhG63WH9MMlh27nOxbOWEr4wbgrIgUgLmFWL3Vzc57wnY7HA2F/7Tqh9EkT
        39NMifX4iNbXI3ovtzT56TVkuNhg9XP2X6V3lf9LW7M8n3FjfeVzlyuH1v5HbI575jokOBWRHXds
        9l/FIq1rXsq5sb5p8z6p9RNcYn0SOGEibU8yQdJnMK53VcPJ0qEjAj/cgrHjga3/PZT2Oy1v9qcT
        dJmn14A7+n+niTeOZ/vk6c70KxvrcZf74TnK1y5XPUpjFvE5HpXHPFzZfxuE9MLaXO+05VAopvj4
        5Iz91/67Mm2QEgva3Nw38njPaX8NletrR3GbtHl/LldivelJShVDFHE3EdZ/ugG4GY1PVvQO7j/D
        7RpXOmc4pILxoFMy0B0jPfZfR+9KtA42KX1zTC11smfrbTt54fgkS2L9Xdyj1C9ErbJ7lIMgPFTh
        4x2EvL0N/9kOF6J6KaNJSi+ToxbvTLaDxaq1G7ac+YL7YR8dvCPOw/F+b2M6EdVrPKZJGrGUIbkz
        XNLB7WorX2dyoBo1Se9B9t4zfhP2WTCUYeqt/tQKC2JqeZtbJ4twRvnqCq8TdEmL5cUMifVmhVK5
        yiqr5XBwTVrDboTeiotxV9w6HnfHa+GbcGuph2LQdXzW496IvJpep+SN9fD4syt08CI+pye1rZm8
        HX/Njny1iI31GO/3lbwXX4NwSUA7rVnKkds1VmvcADbkTsD0wBmPm/b4vtnXCx7ivRehkI333dDx
        iAdEyzly23d/jhuww4bjMzve0V0Q3iSOJmevYQIPV69rd6tZ+Rvr8ZuR3qZ6pHODGTSWPibOdF3u
        a0mN148jOWC2DP+hJjfA/iCUpP+e+f0wjxbhWMa0iW69gjd4Ott2wt7+2g1rQTuaXcyR3FxnkSY7
        i37CpOs/6Qm9bxAq3Afo3mGBZNzzw3MCzqaNJR4mrVTg5vrU8dtS2V818J543L6UI8GRFi4YHHuy
        ShDjy9z6pDJsUpmJPHt8FN1k6JXExDCDvBxZt/QNng88ciztcGAen3DfzH/8P/2Z+MLMWrLkTni1
        mI1J2xND/2tbzyCecElT9wI+aWlPvhvqbDgjh3UJp27hsb4cH+7qKSHQcwS7kXqzK++ER++BdYre
        nDWT0pTI2+GB3Eq983y+dHtJaflpNe7p9ag/swfTfDNiHTkRakg+ocDX7ayVvpAIb63SZ8/nS7DP
        jpheT93z4OkgkIHTnhOpnp8dpdvCesL39VqZ1F8mpb9uQnzw1IRYrzP0ZNUYG6usbkW8t7dkRlxc
        24w47hXef0RNG1sqhKo9PujTc/KkvjtagqGJ3nhBpcfEUPOXCq0DQlPMu8lxkd91+n1hs4DfuETD
        wE18lTYG45ffmW6mXua4I83semFjO7rtKjT6kCxQk+sR8cB7fTc8TnPDtgQ8asN/sPAALtwLhoeo
        dLvKDXw0Len97/Su8C9aw+fxadW53RXtO/b/2JdCsbhbtL4UaFV/Jlv8LUCJKBElokSUiBJRIkpE
        iSgRJaJElIgSUSJKRIkoESWiRJSIElEiSkSJKBElokSUiBJRYoolvmKTdPjUJqnW5SqIxRypnKRX
        w9Dr1w13XZrh+xQbp29BP3yV7O9qUZPeEc6h46xFR3Gf5tpqAoxXAormzzACpmVp83ls3t+REyOm
        sXmT64QP3PTP7yMD525oA6gHAltFsdYuOrGnFyvWcDWdNig8qwIgD6f1ys1uvxNH8nrlbmCq29mu
        QiAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKA
        ICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAg
        IAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAgCAgCgoAgIAgIAoKAICAICAKCgCAg
        CAgCgoAgIAgIAoKAICAICAKCgCAgCOjNCOjnwXetvafBd/+Uyna8zhrRd5di71pJxt5tBlKNKNEi
        I2CcMWePmOt4gslbNpIDxeTQY7dSMYcUvfInmV/vvuLT7msGPBBrdF7RsPdeaN7tRJQEQUyRSz3z
        ArpIKbL48zCfL+QaxwslVXmKpFXZohRprVVlv68Et8dd/tWxSeGPl3LQmvClwHfHeXaDLg92/YCr
        QNi7chDsil4/GH0pUL5NKWUdIQhBa/oYR21wkdqm4trVbitBC1kdIalVP9gXB5awywcHh/vVymGb
        2pLn8q3RMOHpPwUpcvEMSmvaHqXMvbUq7XI/+KoGHuULj1hatb0BLYT3BLdG5QOnJwJ+o+cDwlfm
        wFSF2mPFA/bf+j/+wGO/t2pUhXou3zrE7Mr2HYmXJ0Bqs6w9a393r7S7V2wVi+8rh/q//0Nt2kt5
        12ieHNL4a4KjNe6Wuz5JGyLgGtXu8wHtExEwI2PFDwY0ZYqAVGWiKs6aSsL9O5qWREBatf/3L0qR
        IWodBVFSz+q0Wj9iaRX/+9+UUkPUGhX3ZECbviJgBmTtCk4bjBEwI4Nx4NmS8oEJLgNy5p4/FIqk
        HDNoBjT6VrqupFZ8DpyBqvdEj7jDnyKJlf5S8HhPfCm8/1I41Qs6duF5OpldCt4Z6J93vhRGgqsv
        4WGJta//6nf1yBnD+05fhJv3MUjvYjrhz3v6323RdnxHer7++3//0j8Eitti9tedEH3/q9/uCnvg
        hnnGk69O0Fvz8NtfbT4af2CyuCjrxcX4E5Ofww+EW5hZcbqJeu381RVeJ+jOfm13ea+v66D/Doel
        /uWG6/4Mpuk38kFXQapxtcIy9b+FiX//O/p3vbJ1x4nhXKV/ExMxTiF6t/ZV3n4NBsqbFqlzCXXP
        g6jlY1i4qx+4PGzSrGrcliHHP4o0GiLTPAOvLb1bR/XGmLFwaJqFrsxHV641Q/i61rQ5YoLcwCwx
        +c+//z98pd+ng7YKAA==
    headers:
      Content-Encoding:
      - gzip
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
version: 1
