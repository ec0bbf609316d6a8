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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+zda1fbWLq3+6+iwfOMsV9UUg02Jkm9WgkkJFWhigV096q9u14oWIArxqJlOYfq
        sb77tsEQICS5QUY+5Leftbs7zClbuv6XbuswNfWfpf5RlpX9pZ/+v/8snRT5SVaUnWz4z/+cNbxq
        L/208mCp7JTdbOmnpfX8+LjTP0o2sv7bpQdnXfY+noyaNndebQz/dFh02ttXPqfI36/ng1659FNj
        +dGDpf28Ozjujf+y9r//+2CpnZbp6fcPe26c/+93aXeQna3WoJ8Vz3tlVmTtF3lxnJajTy2zD+XF
        v0afcqnXP0bLnm5CWXR6h+N/Lr1I+2Xyqtcb/il5naWHwz8Ol8sODrL9svMuu8VS//sgtlYz3++P
        Uc97QN1Ybjz6Mfl1uOBPSXmUJUMj+idDzMl25yTrdnrZjxH0kU8JbUJonV+Pgi4GvZ+SXt7Lko9Z
        GVnHm5aa3DqNtv3s03cHvWT5UbKVFskIy4Nk5fFPy8vJ3/fWI2sZ+5zJrfd2Ouxzmlk3vKN9vsw1
        jS+We5Pn3fE/DtJuP7vxwz/rFNu6e9slfs2ydj9JyzLrlZ28F0vt2iLR/TqyPr8Pty+wDqfdJvm9
        v+ahTc8n+62/FUk5/J1KOqGd+nLvSa7Fq4NhlXiTtz8maa//PitCCdyw0ETXqR1aifZEy1peHg3/
        +WPMhPO+w28/+7+bt703OH6TFZdYnB2X7D3/n73hccnJaDcqesM//NfSlH5IbYANsAE2wAbYABtg
        A2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2w
        ATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbY
        ABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANs
        gA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2
        YK434I+zjTgp8pOsKDujDfnPUv8oy8pX7aWfGg+Wyk7ZHa3Qen4y7JG8SLvdfrI16A57PjjruHe2
        xps7rzaGfzosOu3tK59W5O/X80Fv+JWt4eft593BcW/8h5XV4bouHWfF4Zjg5W/ul2lR7uTvX/Xa
        2Yeln5YfLGW99qd/r4x7rJ9+4Kc/Djtd/dPqaAO/8sEr1z64cdMHr37+wWvf+NzGtc9tTuhzm9c+
        d3VCn7t67XNbE/rc1rXPXZvQ54Zye/T55z6ZxOc+uUG0xiSEuMMKhz73LiscMu0OKxz63LuscEjh
        O6xw6HPvssKhfeMOKxz63Lus8Nq1D340oRUOfe7NK/zHg6V2Wqanvx/D35qN8//9jR/m6z+GDy73
        +sdo2dOfwrLo9A7H/1zay9Ljn5aGXbODg2y/7LzLvt4x+kMc+e4bfoADK3LTUhM/jNBvtvpFjkvv
        ouDrLD0cZKEd4KLrl1Y69IUv0n6ZvOr1hn9Kzj4x8t03LfW1Q/A7kPg9S4sQh3HHW1I4OykY/7Ox
        3Hh04zd93uuLXzPhzX82LCcnafE2+TU9jvlwfYmvrNDtq+H28INvXQzPFvoasS803NfetXVY/BgH
        erl3JZJbaZnlQybFvwbLy1k7Df2s3LDQhBXb6Lzr9Dt5LwTjUuc7BHpP+8Z/D9Jup/x4u93j00JV
        95BeNiiLtBv59ouuM7Q3bG7F94VPfSsRe1503iYvh0lEvvNS5wkLtJPt50U7tOEXXSdyeSmycssP
        lyMrdtptUte8Jgl3dwhs+M8Q3U99v/N9cafTfxvz8axjxV/23rDPu3T0NbEf9cv9J13MB+3DrIyV
        8POut9X+179vPXu+c0X8fy39338tLf+4/H/+tbT1r6Uv7ppXDgBXWsvfPkocdarrh3A7f5/FDpLP
        e1bdzf75/Okvke876zdDO9hG9i52nHParxqjTi/5NX8fwnTeddJipB+LvNtN9vIy7cYEubbElHax
        J4HzsCf1nYVtZAfZsPYFzTnvW3Un2/3t9auNfw2G55uN0I/o5e4ztMs9G3S67WBhP+tZidrwAD/t
        7Wft4MnAuO/FvcNv3ES846XMZLNI21n4guZF98on76Hf9Tvrck/GbL/aW3/56tfNZHfv6YsXobJ1
        bQkXLPW76wXaBxM/ldvO+7GDs/gtg8mv5O7oJtDoQu52p9w/yorQKt+w0NQ24Olh6CzmtNvUVnJz
        J3SZZWeaIuyFkt+b4iq+3EmGJ6Pl8Eg1sqqXe09tlV90eu2sCN1UGfec2qr+Htv3f5/q3r47PHQr
        PoZMHfec4j6frGed7vAvsX3/U++prfKrX3+OrOtpt6mt5MYgtD+ddru3s5vd7ZWQhKNulQ7l94rs
        XV4kO3k/tHde6V7ppuhK4JboSsVzth9CZ2s/VNuS1rc3pHX7M6GJa72y8rARcmrcsQqS5reRNKd1
        Daj1YySwH1vV1HsaOmZcumcv7rE8xa4dbTcqlqef897pHeqVfrKeFkXa+yuNfPGNi1UyOqJ0s2K5
        ClWratsRuAD6aAaKVaPxsBkybNyxCpLVbyNZnVaxevztdXs8ZelmvVA1Y4WqWXkUTlGejaXpJZv5
        sN4Ex3fevFylUhUQurk65Z+3xTmuajYfroYcG3esgmTt20jWpnZvLXBrzTHVV0vVaqxUrVYsVTt5
        O+8e5MlWNvxrHhoWcm2JSuUpMMqhufy/070/dd/7Yn3laXX1YStUnsYdK53TB07pp1WeKh3lTfem
        6KyUp1asPLUqlqeNTnaYJ7tpt915l8YuxV1bopLDgcOORsWLAxuhjZpmeQoJ8fLpL7+HlDjrWFvJ
        a60+XAuVvHHHKpgDVzFXpjagsMq6KXmjWrYWK3lrVUtekb1P/pEWh7GHN650d1WrjmK399vfN1/G
        B81d6V5b4Vsb1rOQseOOi3qJ31Uzw5A+GwPa7Z5kvdhw0XFXQ44MOfrOhhwZHGRwkMFBsz44aCc2
        OGin8uCgl50i7x91kq207A+O8zJ0sfiGhSpdkInMnfBo6gOFZuNSyl2eo9k+eywkROCi76JeJq60
        btN2bTaumuzExgbtTGBsUD87ORpNYtHNPsZGBV1ZYNYvE9/fU1bhKx7hax1Ls3+RaKbLTmRQYqPq
        oMQFH+uzExvrs1N5rM/PeZa8zmOH1p/6zvyF2ikfBN3LJdY7aDQ8yd7Leu3g+fhZ10WtS9XGYDkc
        Oi03q7GqVHVYz/PyKO0lz98Hz/mvdJ/1E7R7fOB8ZqYFmvNSsRI5hFn5seWO89c273Vo+15Xnyht
        P3k2KHpZWQbnSrvU32Nf1UdXTKoezc092dVIeVhdoMeu7msSk992X+29+u3XZPv109+f7+yGbr1+
        toyJPfQzkcmtVnI0QWlkLc/6GTvw1VPs0Mn1FFdwO+TjNO9DVhxCfO8rWP1I9v4t7JRJfP6Uy72n
        OVzkFmu8k5j0ZcHGdTzdCZ0Bn3YzkmPmR3Lc04Nq187eB4dZL0ueddP9t++z4Ozony1T6aw/cGba
        mM1x5lPI696uX0z6a+5jjpqVVnCOmpXWHK7Yvd9zmfv7QRuhKxobu3N7iXclVKhWqlaqnwdpL9kY
        tKNDYy53r3QNMnBdtLkyB6X+nh7SnMbvSUVck6+maw8boaEa4461rthKdMVWPCxfoTxtharS1tyW
        +UZor2s8m8z0jVv7J6NpkvPeLeZwvLTMzI/PXpxj+zq2pOpdsMlP57b6sBmqq+OOdc4z11gLzjPX
        WFvc4/p67s4ufNHfDZ287O5W3L9/yTrl0dm1mcj3XeleqdQH5vhqPFHqxwU2dH3l6Q+LdnTfbDxs
        hq6VjDvWt2IrD5uhsZjjjgs7PUKk2D/+0YWcb+gU2vOala9DpO867eRZVoxf1RsbK3HTUpVKf2BO
        jcZjpb/W0l91WyZfYdeic6GufXUu1MmvWOvhauipknHHRS391ab/VvaHH/469Oa41y8q7tvb6fCf
        +2+TzcFfx2kv9o7Nq0vM+g3bEMeqGGv5klp+uKpuyT3MLBubVnZy7xFfyJJ8/zMOLPxll/XQvrH+
        YgLzDSTDKpt1o5MNnPd2Q9WX3Gspbj1shQ5vxx3rW7FmdPbxZuXZx2f5+vr9T1D68nloSPDz+X2O
        OlTkd6oW+fVu+rHMe8PKPQiV+av9Z36QZD1DC2sZOzMXo4AmP7l58+FaqNSPO9Y563qrFZx1vdUy
        ZYZS/+WdLvR82EbVSac2srSX7KS9w9gB/ZXurqUv1DjMGRwLv9aMTube/Opk7pMv9GvBFRt3NEhy
        IQr9fc1n8Gpv/eWrXzeT7Z3fdrefr+/FZjS4YSnP+OtnTgNzGkwr8CJ7l+xmaXAQ9pXu03vy+aQI
        Thd33nNqq7ryt9D9ptNuU1zJRmwlG1NcyWaM5Gm3O53jTXDWq1oabKNttI22se5trGeKuFueWX15
        YScc+jnBcoLlBMsJlhOsSZ1gzcVMYt/DEdl3fThq4228jbfx443/4wzASZGfZEXZGUEY/jAcZVn5
        qr30U/PBUtkpu6dvDi3Sj8mLtNvtJ5uD4X8Of4pOu+2d/Tpt7rzaGP7psOi0t698VpG/X88HveH3
        tRoPlvbz7uC4N/7Dyuiu6dJxVhyO2V/+3n6ZFuVO/v5Vr519WPppefgD1mt/+vfKuMf66Qd++uOw
        09U/rY427ysfvHLtgxs3ffDq5x+89o3PbVz73OaEPrd57XNXJ/S5q9c+tzWhz21d+9y1CX1uKLdH
        n3/uk0l87pMbRGtMQog7rHDoc++ywiHT7rDCoc+9ywqHFL7DCoc+9y4rHNo37rDCoc+9ywqvXfvg
        RxNa4dDn3rzCfzxYaqdlevr7Mfyt2Tj/3/dwuXUvS49/Cs27ddZxku+q++znN/Ky78+WcaHTBdu7
        PQudpYeDLCT/RddqD8Gm/TJ51esN/5ScfWLoqdgblhrffpkUid+ztAhxGHesNChyOTTn3vLXZt2b
        8OY/G5aTk7R4m4wuZIc4XF/iKyt020r4opN127eshONlajpTjGzQ1mHxYxzn5d7VJpTMj0/f9Bb6
        KbnUecJCbXTedfqdvBfa+Eud73QafC97wn8P0m6n/Hi7neHTQlX3h4m+mrJ++ze34u5/6lvtGYAi
        K8tk/SiN3a+50n3CEu1k+3nRDm38Rdfaxv8vP1yOrNhpt0nN/DBJuLtDYMN/huh+6vud7487nf7b
        mI9nHatNn3V4WGT9/vBLYnelP/WedDEftA+zMlbCz7tO6/W7j5cDLyQddqrrh3A7f5/FDonPe37n
        u9hG9i52tHPar+JpVHE8POQt+mXs9OlT70lLkn4s8m432cvLtBuT5doSU9rdngT2tif17Wwb2UHW
        62dBf877fuc73LNBp9sOFvezntWOL9Nu2tvP2sETgnHfs4wu/99EL1wmw3Pgdha+fHnRvao69/Ye
        93oeVtzde/rixa0eVBwv4RKlfsbQ3m4I5eiWz+jS7Xan3B+9sSR04vb5QkbXfvWCy07oUsvONEXY
        CyW/N933867nvXJ4hBp8Qe9F76mtcvx9wl4mvGAvE94c+pd1usEB6pd7e7XwzL9aeHc79Mal027V
        7rylb4pO1k229ve7aSf0bMZni1S6HRqYcavRmtF58yY4S2SdL8MNviVxpfJbEitNsnPfk3pG3qOy
        VvU9KlVf5jbrr8zabsTKVKPqje2sKD4mu4OyDL4l8Ur/WZ/v7Z5ea1LzJLa7L5/+8ntIh7OOdb4n
        sNkIview2VjcOc9WIiVvpWrJu7eLg7NS8pqxktesWPK20qKT9vLkxbCUxU7xri8x68dllX8cF+eo
        rNmMvnup+dV3L937a4Tu++12gXfbTf3tXrNeoFZjBWq16kCPbvYhHV1UStYHp8Nzj9LjENsbl5v1
        t1grVpfeChR9L8Rq5fdCfOfFatFPH1uxUtWqOmSmSHv7nf5+fos3sn2+zKyfRt7T69ImOEF+ne8z
        WGsG32ewVrFEBV7xtDK1U74q61aPdLNeotZiJWqtYona6ewfpUU7eZkeH+e9dmy07rVFZv5C/P28
        cmAa17n+NWgsNxrhq13n3et7AcFq9AUEq5Xn+Z/lFzTe/zz/E7i7NLUS+J0OSno26HZPsl5s8Oi4
        qwFIBiB9ZwOQDBUyVMhQoVkfKrQTGyq0U3mo0M9Z8a/B8vJBs9c5zpPdtNfO38WeH/nSkgv/Hrbb
        H/Hd5UmY7bMHO0Ire9F3UW9yNyI3uRs/tmbUjBl5XW9sXM9O5XE9T4edh9VgNINHUeSh49xrS8z6
        faN7fFZq1i/FGAuz4GNhdmJjYXYqj4V53h6kxXCn39o/zEK/c9cWqGTxk4DGT2a1SEztguYddBqe
        0O5lsUvfF13duFGbvlB0VmO1qeowmK3O22z0oGIZvK98tX+l6+6Bn7Bma95OgeqfvGDOb3FUWjdn
        O8Mi9zpUCl9Xv36SH2fJr6OFesHLJpcXmPUznXt61/sEfxYnVYscRUwu9Nl/x/nVd+rd5T18Xr+n
        n6lDvH5vineWQyfV03w/YMjHad7rq/hDd+8rWP0o9v4t7JRJfMaSy72nOSTjFmu8k5hmZcHGTtzq
        TYtGS8z6aIl7etT+swdx95N/pP1/D7K/gg/uXupf6TpV5GJQcyZnK5jCl9zTTdDJfsl9zACz0gzO
        ALPSrHnFVqMrtrq4F3SrPWMVuhS5Fbr+uDW3l3RXQnvdStV9e6PI3ifrab/sdLuh0SvXFpj1S7r3
        NnPWFOrwPV2enjSwyVfV1Yex+/rjjvWtWOthI/Y7dNZxUWciu/9y//J56Oz1+dyW+0aogjSqlpAX
        w005HXy4nhZFtOTfsNCsD0eqq+zX8zX3NHPHhC8PTnzSs+bDZujBgHHH+lZs9WEzdJQ/7rioZX8l
        8sqf5WpWtkKFvzW/hX83dDt2d7fq9JNH+XHaTzaLzsFBbJLc60tUOlcN3MZvrszBIfjiXNSZuXLf
        bDxshibTGXesb8VaD1dDv0Pjjov6wEEr8sBB60cXdr6hU2j3blbdv385nT94vZsWbyPfd6W7izr1
        HXbPxS/K5Gvq2sPV0CH0uGN9MwM2HrZCKzbuuKjH9o8ixf5R1WL/8pfQZZ1f5rbYvw5NLvb6RdWB
        2YN+2ekl22mZxR5nv9J/4R9AneLUg1M4sq+6JZOvqa2HrdAB9LjjpN7avZCF+f6flVn4I/D10B6y
        XnVnf1509pOdvJ+GhrNd7r3ws4rMTNWv5RC/6pdMfm7Z4bFr6FLLuGN9K9Z6uBb6pRh3nNo8wPf9
        aqd7nwJ0I3TZeWN3fp+eDhX5napFfiMfHHbTfvI6i73W6Wr/7/S1TtMY1lLLQMnZGzvTWnu4Fho7
        M+5Y3/S+jeD85uOOC/vse+RCS9NV9W8VkdDzYRsvK+7hu3mZFqMJAN+mx3kZGj3z2SLGzriVes+1
        tRmdOr351anT53pO95k+vq/l1a0zNWjyvuY2eLW3/vLVr5vJ9s5vu9vP1/disxvcsJTn/fUzv4H5
        DaYVeJG9S3aztB+7jnCl+/Segj4pglOyn/ec2qqu/C32YN7fVqe6krHnXP7WmOJKNmMkT7vd6Xxv
        grNf1dJgG22jbbSNdW9jPdPF3fLM6ssLO+HQzwmWEywnWE6wnGBN6gRrLmYV+x6OyL7rw1Ebb+Nt
        vI0fb/wfZwBOivwkK8rOCMLwh+Eoy8pX7aWfVh8slZ2ye3rUUua97E2R52+T12lvPyv6wx+j0457
        Z79PmzuvNoZ/Oiw67e0rn1bk79fzQW/4ja3Gg6X9vDs47o3/sDIanL90nBWHY/qXv7lfpkW5k79/
        1WtnH5Z+Wh7+hPXan/69Mu6xfvqBn/447HT1T6ujDfzKB69c++DGTR+8+vkHr33jcxvXPrc5oc9t
        Xvvc1Ql97uq1z21N6HNb1z53bUKfG8rt0eef+2QSn/vkBtEakxDiDisc+ty7rHDItDuscOhz77LC
        IYXvsMKhz73LCof2jTuscOhz77LCa9c++NGEVjj0uTev8B8PltppmZ7+fgx/azbO//c9XHDdy9Lj
        n0JTspx1nOQb6274AY5cbLhhKZc7Xba92zPSWXo4yEI7wEXXag/Ipv0yedXrDf+UnH1i6InZG5Ya
        34SZFInfs7QIcRh3rDSSeDn06Pby1x7envDmP0u73ZO0eJuMLmeHOFxf4isrdNtquFkMTybat62G
        F0vVdM4Ymsv9sPgxjvRy70osf03Lo7SXPOsOfyCO0qIdu49xfZkJK7bRedfpd/JeCMWlznc6Pb6X
        feO/B2m3U3683e7xaaGqe8hEX1tZ/76wuRXfEz71rfboTfoxWR9+ThG773Sl+4Ql2sn286Id2viL
        rrU9G7D8cDmyYqfdJjVDxESPpIfAhv8M0f3Ut+r++PLVZuzNWKf9ZmhP3On038ZMPOtY7Qn8w8Mi
        6/eHXxK7T/2p96TL+KB9mJWx4n3edVqzuzYi07s2lmv7CdzO32exw+PznpUPB/d2fvt18xbvlb/S
        f4Z2to3sXeyI57RfxZOr4jh50Sn6Zeyk6lPvSeuSfizybjfZy8u0G9Pm2hLT2vFWAvMPrays1rbj
        bWQHWa+fBQ067/udH2k+G3S67WChP+tZidZ2p9w/Gl2aeJHvD3uHzrY+X+Yss8v/N9GLnMPT47Sd
        hS91XnSvqtIEnmiezkjc88cUd/eevnhxqwcbx0u4mKmfMbe3G3I5ukE0qoqn5TF8Q+SzhYzG/eqF
        mJ3QJZidaYqwFzvmn+67fdfzXjk8ag2+3Pei99RWOf4uYi8iXrAXEW8O/cs63eCA9su9vZZ45l9L
        vLsdmrjxtFu16+n5US/ZGtax/GMauqB+pf/MT750PxMWTXB2yTpfpttYCb5Mt7HA7125/8lAK0s3
        46/Y2o5dvd1uVC1Nw7bjj8nozVknwcfMPltk1t+drkB9er1f42EzZNa448IWqFpmM1v4ItWMFalm
        1SkR09Gbnv7Z6XY76XE/Nozk6hLf6fT0V199E3g7TsWpRl8+/eX3W9x7vNy9vvc4NR+uhrwdd1zU
        CR3v/w3YC1/+VmPlb7Vi+dtJj/81WF4+aPaS34b9QlP4fr5MpaO0yITPrRmdw3caRTBc/up8p9Hq
        w1ao8I07Lur05fevwD3evJ2V0teKlb5W5Stn/ezkKNkdrmLw5PTqApWO+wLndI21mXyRRM0/9Hu/
        /X3zZfy470r3+l4rsRp8e8O4YxXkgXeHr0yr/DUip76Nqqe+lafKn/UCuBYrgGtVB0kddbqdk2Qn
        Pwze1r+2QKUf8cAVnGZjJl+pMI/X5up808AsF6hKr7Jc8OL0nQ5wejbodk+yXmxo6rirwUwGM31n
        g5kMOzLsyLCjWR92tBMbdrRTedjRetrPPiav0/fBG/tX+1c6cwgcXzZXZvTuwvQuedzlmZ3ts0dO
        QjAu+i7qPa163ky54Pe1dmJjj3Yqjz3aSov9vD88JuqOb1WFJvv4fKGFH39UvVKFa9TS7I9jmOV7
        S6uRArSqAH2jADVjBajquKK9j0Xey5Jfsm43dF5wtf+s31u6z0dIpzYa6A46DU+797JeO3iGftZ1
        Ucc91nPz52no+tcc16fVWH1arXwCV3SHxzob6eDwKCvKj7GTuOvLVHI58GPbmNnDo5k7w5v386t6
        ysfCD59Zfx3ak19XLB8v89GcbMlOvn8Ueuzsan9PdVS8TTqxujS5u6Nzf+d2hs586nmV4V3eYOjF
        hfqZRMWLC6d4Xzx0uDHNNyuGfJzmncqKA4PvfQWrH8Pev4WdMonP3XK59zQHlNxijXcSE84s2MiP
        W72j0liPWR/rcU/Dm69tQj447Kaja369TtYN7Y+fLTLroz2ehq4JPf1hacpXrmfmS6qeKd/H3Dgr
        a8G5cVbWlhZz0p5KjyLc9yTOgWu7KxUv7baeh57Aej63l3ZXQvvdyrPKj4T32h9Ho7l6Zexp8Evd
        v9P5xKbwJbUU+qqHGJOfY2hYJkM3SMcd65z8qNEKTn7UaC0t7GX6wHw2FaezaYUe3WjtzW2Zb4Tq
        R6NqAfmlU7xN1tMiOID7SvdKZT7ynr1H81Dm72tSkSmc5s3cEX2jFZ1MrvXVyeQmv2JrD5uxX6Cz
        jota6FuR4RqtqsM1Xv4Sulj5y/w+7B+6Cbu7W/VosdcusvfJ0+67tEjboVmePltk1gdthN4I8mIe
        qvH3eRGnGZw5r85Vaj1cDV2+GXdc1Ms39z/n8kaoDm7szm2hb4b2t2bVg9KfB/2y00teZkWRFbEJ
        4a8tUenYPjI+vaEC3+sEXTN+Cae5+rAZulY/7ljfHIaNh63QKce446I+x+HIfiIF/3XoePT1i8pX
        60+fVU27yc7pEOvYJfvry1RyOTJuv/UdXO2enaJf/dLU5KvrysPV0AXyccf65m5sPmyFVmzc0XtV
        7lzyQzdoX87vDdr1UMlffzGBR/eSF8P/yMJP7V10n/lCX89YnHouqtdzg6Dqb+PkS/1asKKOO9ZX
        6tceroWO8McdF/VyTmCgxROl/uuH3aFSv1O11D/t5r1+nuzl3Sx41f7qAgs/0dbsHHLPw8iie6mo
        zWhFrfPKfWytqs7FPtOXce59av6ft0LXl7fmtshvhJ4126g6sdX6UdHpl/nJUVYkW4Ne/lfo4PTz
        hWb+LTx1lMi5GC4zn8f1k5pEfq5nt5/lMTn3fwlnpkr+fc2S8Gpv/eWrXzeT7Z3fdrefr+/F5km4
        YSkzB+hnpgQzJUwr8CJ7l+xmaXCE95Xu03ue+qQITk1/3nNqq7ryt9BA4NNuU1zJRmwlG1NcyWaM
        5Gm3O53tTXAerVoabKNttI22se5trGfiuVueWX15YScc+jnBcoLlBMsJlhOsSZ1gzcX8ZN/DEdl3
        fThq4228jbfx443/4wzASZGfZEXZGUEY/jAcZVn5qr30U+vBUtkpu6Ofh9/St8mz9GPy2+jnpz/8
        ITrttHf227S582pj+KfDotPevvJJRf5+PR/0ht/WajxY2s+7g+Pe+A8ro/u5S8dZcTgmf/lb+2Va
        lDv5+1e9dvZh6afl4c9Xr/3p3yvjHuunH/jpj8NOV/+0Otq4r3zwyrUPbtz0wauff/DaNz63ce1z
        mxP63Oa1z12d0OeuXvvc1oQ+t3Xtc9cm9Lmh3B59/rlPJvG5T24QrTEJIe6wwqHPvcsKh0y7wwqH
        PvcuKxxS+A4rHPrcu6xwaN+4wwqHPvcuK7x27YMfTWiFQ5978wr/8WCpnZbp6e/H8Ldm4/x/38PF
        1r0sPf4p9Fqps46TfB/etR/fwEpcX8IlTpdq7/a8dZYeDrKQ+Bddq803lPbL5FWvN/xTcvaJoQmI
        blhqfONlUiR+z9IixGHcsdII+OXQfH7LX5vRb8Kb/yztdk/S4m0yuoQd4nB9ia+s0K2q4PbwM29T
        A8/613RuGHqL9mHxYxzj5d7VHthJi+Jjd7iXHBbpcWgI/tUFJizURuddp9/JeyEIlzrf6QT4XvaE
        /x6k3U758XY7w6eFqu4PvWxQFmk38u0XXWdoL9jciu8Dn/pO4u2s22nZOZ2qYyW/xftZryw1YaV2
        sv28aIdQXHSt7TmA5YfLkRU77TaZYeiThbs7BDb8Z4jup75V986XrzZj79Q67TdD++VOp/82ZuJZ
        x0qUfo3XsF8v1bCJlvNB+zArY0X8vOvU3vewHHnhw3JtP4Xb+fssdlB83rPqbrW7t/Pbr5u3eEf9
        lf4ztJttZO9iRz6n/Sox+2enl/yav49820XXSYuSfizybjfZy8u0GxPm2hLT2uVWAo+mrays1rbL
        bWQHWa+fBd057/udH2s+G3S67WCJP+tZidZ2p9w/Gl2KeJHvD3u3Q75/tsxZZpf/b6IXM0cvl2ln
        4UuaF92rqnRvL4Su5/HF3b2nL17c6tHF8RIuXepnVO3tBlWObgONauJpcQze+rhhIeNtv3ohZid0
        CWZnmiLsxY71p/se4PW8Vw6PWYMvAr7oPbVVjr+32EuLF+ylxZtD/7JONzhk/XJvrzCe+VcY726H
        3q5x2q3Sofzz8ijtJdv5SehX7nLvmZ9B774mGa15Zpndl09/+f0WV8sud1/I1/lG3pg0tYmGIq8I
        WKv6ioAJqD3jL//ajrm+3ahY/l4P9tN+8ktWhGr+5d6VxoYEFG40Z3S+6CtrGRji8uieJQy+hDb4
        0sTGV1+aeO/TS977pfDIlfCpizfrxakZK07NqpMpZr0/0+PRgIWs3Ut2016Z9kJvrvrCgpVKVuAe
        SmN1JmeorPl4be+3v2++jB+vXele4ysFH64G3yp42nFR5wJejRyvrf447fldZ70grsYK4mrV4Y+d
        7DBPnnYP0tjrnK72/07fzT2Px2urqw9bofI07ujVQ0rTF2pOK1aaWpVfL9rtpL3k5/yoF5z05PoS
        lRwOvLik8WQm3yI9jaOz8HFZnS+MWI2+MGL1YdW3M0TOAhf37QyVRZ71krcWK3lrlYfi97OPydag
        KNLg69Yu9690BThyCbg5+yej1Y7GFubmQZ1vKZjl0lfPyWhlsadW/r7TIVTPBt3uSdaLDX0ddzVc
        ynCp72y4lIFNBjYZ2DTrA5t2YgObdioPbNrM8uIwu8XpybUFZv1yzD2OAZnoxDfPts8eOwmt7UXf
        Rb0BX+klacYGnZWGRqyCVB0b9HO6/zbZO8qPT6JXdK8uMOtvlL/PChK+NhG+KrE0+zfXZrnwVLrL
        VctbOWe+7DRjZadZeY6f47yX/NbOgxP8fOpdqeA8DgjyeEYvvE/0gGV4orqX9drBc9qzrot6/7nS
        1VI3Y0blYDVWNaoOjdlKP7zPut3kn3neDl2OuLZApdsxgSlNmsszOk5hardRZu2LHcp8L4Ni1l+H
        bgG9rjpnTfqxlyUbWa/XCVWkq/1nfbDyRujobIo3K6dXXxwNLcC92XpeeHiX9xx6vaF+JmLxesMp
        3vkOXRyY5vsXQz5O815kxaOne1/B6sfI929hp0zi879c7j3NISO3WOOdxKQ1Cza241ZvsjSaY9ZH
        c9zTIOlrt1U7x8cfk83OmzehffFK90qXNQMXwZqtKd80m5mU7ukG64QPG+5h3puVVnDem5VWzSvW
        jK5Yc4pPbd3zNZvASKyKA7FePg8dzDyf28vFK6Fde6Xqvv1L1utl5VGymff+SrvZX5Ev/XwZBf8+
        pz6bztdU/GWZfG1de9gI3dYdd6xvxVYfxq7jjztO7dm1e5/mKPIk1WmvSma2Qg9ptPbmtvQ3Qvte
        o2rp3zqd5rnbTdbzD6GxC1f6z/qwp1qOjBfnGL/qiKDJTx7XetgMPbQw7ljfijUfNkInH+OOizrp
        Zj3Pzf68Fbr6sDW/EweEbsbu7lZ9s0o6/Of+22Q7bXe63TT2IqFri8z60Pp7m3xzCvV4Ln6+Jj9B
        XuNhMzQnwbhjfUV/7WEzdGFn3NGFHRd2vqRuaNduVt23N4vsMC8+Jv886pShm/vXFqhU7CPjyRqu
        ttR8IjFz1/FXVx6uhi7pjDvW9zu0+nA1dEln3NHE+pVK/i+hkv/L3Jb816Gz69cvqp7Dd9pZN9lK
        y9jIuCvdZ/5JlIUq93NxA3ry5b71sBWqquOO9a1Y82ErdK1p3LHKzlJpLoL7voIfeUt2xR25FTq+
        b83v8f16qNivVy32z4qPaS951ilCz8xe7j3rz/gsUg2+p+eVZvy4vjUsk6HLOOOO9a1Y4+Fa6Bdo
        3HFRb9Xe/xSoC39MvxMq8ztVy/zuUX6UdUZH6f1BO3TZ/voS3+kLGKZQh+fixsDk5xFeCU6hPu5Y
        34rF1qq5wLdo733es4W/PbsReups4+WErta/To9vc63+tPusz+m+OCNx5uJLZnai+LmewX6Wp2a5
        /5d3zFSZv685El7trb989etmsr3z2+728/W92CwJNyxl3gD9zJNgnoRpBV5k75LdLA3On3ul+/Se
        pj4pglPPn/ec2qqu/C32GMrfVqe6krFHUv7WmOJKNmMkT7vd6QxvcnOa1tNgG22jbbSNdW9jPdPO
        3fLM6ssLO+HQzwmWEywnWE6wnGBN6gRrLmYn+x6OyL7rw1Ebb+NtvI0fb/wfZwBOivwkK8rOCMLw
        h+Eoy8pX7aWf1h4slZ2ye3pHPD8+7vSPkhdFliXD48Ne2R/+Gp323Dv7gdrcebUx/NNh0WlvX/m4
        In+/ng965Whwe+PJg6X9vDs47o3/1BhNLr/UTsv0FP+w78b5/76HM+YXO8+fJ083n/+6l5zeWQzO
        1X7jYmfn9V/6v3tZ5TtMM//VxZ3gOcHzpnJvKvcS7MlOQx3/CVBNVVPvbfDehrl/b8NczIF/h2Ie
        OUKOfXdoN9jdrjzrZC8vBsmv6dv0MH2fxiaevLbIrE83XMdb6qoN+p3J501rflPlVw6CZug1DMMv
        SP6Zlm87vdh7GK70r7SjBF6811z5Dh6PnqGZYOt5Mr76aP973sNjz9zN2y/jz4NuJ+0lW3lehI7q
        r/av9JhvYMrBxtpM7iCTmzkxtBV7v/19M3Q+M+44k0+CTeqxo8jkYK2zycHm4rd2eEz9Lm3nRfLb
        n1nwWftrS8z6DLmL83tby0OltUwR49d2Kr+2v6f9wVGnyJPf8/5RJ7a7f75MpR0+MJlu48mMHjFO
        8Hd3yht4z3tP4FUXj+fmF3Kz0x2udpkne9mfaWyf+WyRWZ+PxkwCzknv8isZORoedZrcL+VO6Jdy
        p+ov5etBp5+8zvJeGptr8Gr/SpegApfymo0p7yT387s24+d+dV1jrektiE975VHe+5g8K9JBaEz/
        tQUqSR44emquOe9btJevzPwvWmz2sHn7NXv1bjQR7qDsZqE3eV/pPuuHrpX3wO/yfmHgPtfKHP2W
        rR+lRTfrJ9t5bz90H+HaArN+ScM9w9nbEtcwp/Jb9ix/k2ynZRYaYHup86wPC5jANYVqN4JePv3l
        938NGsux9zpf6b7YVzOjs93OyW/l6dHdP9K//j0YvcU+eDR40b/SbhQ4um6uzkHpr/ri4O9sCtmN
        0ENRG7vf03XM6qOHY6YWaW+/09/Pk90yOznKYgPqblpq1mdcrmOsTfSs6Tu8NhrZgxqTGRdT08tE
        t4ZAjrL3yVbe7fRiY7avLTHrtwG8hWIGxz7P+lllbAz+vP1ObqeDbrI+yN6lsQf1Lnc3HmbKv40z
        fwZZ56jRmn4dNwb9stNLdvMyDxX4y939Lrqke+t3q4VeofnyuXPIif82/pz1/zVYXj5I+8nW6H9k
        K0X02tEXF531ElDH04zVfjFn+pquu591/hY/K7JemewMv6Hox16Me7n/rL8F3Q+ls9Rp3vucr/nj
        qnCdQMVrhCpeo/q1uWJ0OrExGP53Frs0d2UBNW+hat7T0AWAp54RV/XmueptpEVn0E9+z9uxcZxX
        +6t5tT0eZLz2HI7XVvFmr+Lt5B+Tp8X+UazeXe4961ODLM415nqO8MxKMPlrzCreba6lhgax7e5W
        f5KhnyXbWRGd/OzaAgv/uM73NebEkwzOaxe/5o3GyyW72Ycy9nKxq/1nfWDqAo1Ir2fai1qO9WZ+
        TLoz28WueWn33bCI/T4IFbxPnWd9sOHiXGCrpW7XdOfi5S+h0VO/qHbfWbV7HTpweF31yOHnvJ+8
        yIoidh3vcm+ziy7WLDNmTnNGu/j1bm9UvXr7WfIs/VDGit5ni6h8bgovXN2LPyeq9s1p7XuRdTsf
        kp20dxibo+Vq/0pVLzDvcOOx+Ysc77lz+x3VvfVQ3VuvWvfWi06/zN+k3eT/TY/zIjRjwOfLzPr9
        W+NWZu9exvf2bKTqN3vVb3j81k673WQr75X5x1Dx+2yRWb+Tuzjjemu5XVxLFZ/9OxuR2req9s1x
        7bt4RdJu2k/fdm71VqXzRVztMwOxq31q38Rq306o9u1UvrM7SHvJ604vLbLYu5qv9DeaxTNpZshT
        8eap4m187A5L2PpoIoHYU7hX+lc6x41cRWk5OjLbitF7Kt7kKt5mkR0mW2k/9nTG5d7Oah3fuZer
        4k2s4m28DO2xL6seoGS9Xqef7OTDTQ2Wvc8W8SSu2d+NW1b35qnuveqn6X7ytDjOeu3xfL2d2Eui
        bl7QTN9GszjbVQPnqQbuZsVhJ0/W017ajd3TuL7ErL8jT9Vz5Gccy4xUvgVpqESIMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYzBgzGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYgxBjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGIMHYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjAGIcYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwBg/GMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxCjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMHoxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGIQYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxg8GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxCDGGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMXgwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMQYgxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        8GAMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxiDEGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMbgwRjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYcy3jPnjzJqTIj/JirIzMuc/S/2jLCtftZd+evRgqeyU3dHnrefHx53+
        UbK7f5S1B8M/PTjrtnf2dZs7rzaGfzosOu3tK59V5O/X80FvuGoryyvDz9vPu4Pj3vhPj4ebtdRO
        y/TU12HXjfP//Q2Nl8rsQ/kJzoMvUdh7/j97Vxj819LoKy995D9GX3S60WXR6R2O/7m0kX5cGnbM
        Dg6y/bLzLvtaty9Gc/8rWWaxtRz1m9pqPn0fg3nWb6qrOdQ7L7Loyp73ntoqv8yPQyt71m+qqxkn
        e7n31FZ5Jxt2eZe1Iyv8qe/0KkFnP1YJTvvFjhRu/t6zNR//c+XGr7zW5ba/XBtP955fgfBx+P89
        PD5+2G5/kcaVr1xdW330+Ntrdtbtiz+4EeybxbAIvEi73X6yORj+ZySCz5e5/cFAZN12y7yXvSny
        /G3yOu3tZ0Vo7W5aapJHMcybjHm/pW+TZ0ORfhutaijZ60vcj3Xr+cnw4G/s99bwODG0bjctNYvW
        Nb6dbWM61j2JWfdEvZvPeve9m6feTcO65rezbU7FusfLIeuG3ea2pszqXsG6+7ZumjVllo8C7t+8
        1UC+0zFvJWbeino3f/Xue7dOvZuWea1v59uajnmNmHmNxa53i3128b3bN6vntItb79a+nevadIxr
        xoxrLna9Y96imjfrx3iLeWbx6NvZPpqOdasx61YX8xd2se9VfO/WzfJdssU+owjci3oyHfPWYuat
        Lfav7GLXve/dvlmue3N4fDdZU2Z0VDsSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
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
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEt83
        iT/OaJwU+UlWlJ0Rkf8s9Y+yrHzVXvrp8YOlslN2R9u3nh8fd/pHyXp38KY/3NDTPntn276582pj
        +KfDotPevvJBRf5+PR/0hl+2srzcerC0n3cHx73zP60N12ypnZbpaQrDvhvn//sb4SyV2Yfy02Y8
        +FIme8//Z+9KJv+1NPrKSx/5j9EXnW5yWXR6h+N/Lg23fdgvOzjI9svOu+wrvb6oyX2v4l6WHie/
        psdZZE0vdZ7aCr8cHKe9ZHMrsr6f+k5tdbe76cesnaRlUh5lyV76phsifeNiU9uIrbR4m5WR9T7v
        ObVVXc+7+aCIrOp5z6mt6uu0Xya7WdrPe5H1vdJ9aiu9k+3nRTt5lh3kRZbs7h9l7UFM6S8tObVN
        edEphkR/z9KQLpd7T1eZvdOf0qgx495TrB299DArkt1Obz+LlZArC0xTj+G/+kE3zrpOuZaUaTHs
        FC8m5/2nt9r5cDXSZD0tsuB6X11ginL02lnRT7bSdpYMPzZmyfVlpnfUl74JHe+NusXOcyLfejys
        96H9adzxiyccsQOBk+EZRPIi7XaHyKPffNNSEzxTChXMrN0ZHIcq5bhnpa/7P8+erzxubUS+76Lr
        vRM58338z8Zy49GNa/d5r/n7/vtx6Nnf1pNnf9tIzv777P9/8bcXw/9+ljz74bThWSTx2OfMyn46
        sUJ1OBh+bGQ1xh0rAdgs0o/jDdmMfu/ny9Qs2Ou0OAweg552rFainq6trK+sh0rUeVclasZL1Pqo
        nPxwVkee/XBWXX7429Nk/bS8rA//e2P0h1Dq8c+ahT11YmWqmw7PkIrQalx0rQRgt8x72Zsiz98m
        r+PffdNSNcu2ezxMILSuZx2rlavlF4/W1p6HytV5V+VqxsvV01E9OT3sGVWYF6dF5WnydPjfw5aL
        g6RI5tFPmpU9dWLlKh+dpYbW47xnJQS/pW+TZ8Pi+1v4a68vseAnfitra63maqhMnXdVpma9TI3K
        yPkx0NNLh0Tn//n0VqXqFp827X210t14DTM8VEKDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFo
        EI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeD
        cIQjHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISj
        QTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4Nw
        NAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNB
        OMIBTjgahCMcDcIRDnDC0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzhACcc
        DcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeD
        cISDj3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4
        GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G
        4QgHH+FoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIR
        jgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5w
        NAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4Nw
        hKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhH
        g3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzh
        aBCOcIATjgbhCEeDcIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjA
        CUeDcISjQTjCAU44GoQjHA3CEQ5wwtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC
        0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDw
        EY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CE
        o0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQj
        HOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbh
        CEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhH
        g3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbh
        CEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEg
        HOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIBTjgahCMcDcIR
        DnDC0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzhACccDcIRjgbhCAcf4WgQ
        jnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQj
        HHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEg
        HOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhH
        OMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFo
        EI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeD
        cIQjHOFoEI5wNAhHOMIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGO
        BuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C
        0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcIATjgbhCEeD
        cIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjACUeDcISjQTjCAU44
        GoQjHA3CEQ5wwtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G
        4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G4QhHg3CEg49w
        NAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E432M4f5wFdFLk
        J1lRdkYh/Wepf5Rl5av20k9PHiyVnbKbLf20tJ4fH3f6R8lumfband5hf+nBWb+9jyej9s2dVxvD
        Px0Wnfb2lQ8r8vfr+aA3/MKV5eXWg6X9vDs47l38abh2S+20TE/lGPbdOP/f33Bmqcw+lJ825cFS
        b3D8JisutZ+t197z/9kbrtdJWg6X7w3/8F9Lo6+89JH/GH3R6WaXxXDDxv9c2ui86/Q7eW9p2Ds7
        OMj2y8677Jt9v8T63ld3L0uPI6t61m9qq/nPyDr+c4or+Dqygq+nuILb+2VkFU+7TW0lN59F1nHU
        a3qruB1axe0pruLObmQVR72mt4pPQ6v4dMqVMdks0nYWrY/nvSsevIQsLNKPyYu02+0nm4Phf4ac
        /GyZW67CGeHxP5dv/MZrXab2BV+y4de/bz17vnPFhx+Xl5e/qMS9b/LViB5Gcny4yMHNRg7rkRzW
        a9nTd8u8l70p8vxt8jrt7WdFaF+/aSl7u73d3n4D4mc/RIIY9aphf1/PT4ZnwePf6a1BNwvt7zct
        ZX+3v9vfZ/vX/bf0bfJseFj+28jX0J5+fQl7ub3cXn7T73XoR31pdm413N53t2hwww033HDDDTfc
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
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDbdZ5fbHGbuTIj/JirIz4vefpf5RlpWv2ks/rSw/WCo7ZXe0Dev58XGn
        f5Rsd9OPWdEfbsxpt72zLdzcebUx/NNh0WlvX/msIn+/ng96w+9bWVl59GBpP+8Ojnvnf3o0XLml
        dlqmp7EN+26c/+9vpLlUZh/KT1vy4Evk957/z94V7v+1NPrKSx/5j9EXnW51WXR6h+N/Lg03f9gv
        OzjI9svOu+wrvb4ow32v4q/pcRZZybN+U1vNvSw9jqzmWb+prebQ6/0QznHHqa3o08PQap52m9pK
        7qTl8F/9yIpedJ3ijlQOirSbbOf92P50qfvUVvplsp51usM/RFb5Uufp7WC3WeHtGVjhjdus8MYM
        rPD669us8eXeU1vlZ0WWvi2PinxweBTa+a4tML3d77cXyXZaHoX2vou+U1vd0SdlRRL9Lb7SfWor
        /c/OqLmf/L3X7xz2stAR2efLTG31X6f9MtnN0n7e+3/6yV6R9UJbcONiU9uIrU6/n/WTX4dfM16p
        yDbctFTsLC2yTiePi4Mn5ZuQyZ/6fvE0KHQQW2Tv8iLZyfuhKnWle6UvPh50s9BXjjtW+rLd7ZXI
        V512u+UXnXk5/mdj5cZvud6n0rZsJ89+iB1pjPpVxBajtjTl0/3Zv0YT2vsf9dsHx4/XQnv/Rd9K
        Af+c9/41WF7OVvrJeloUae+vNPLtNy42T9WgEfO6Ua0aNJvfrgbDPlWrQbAYqAXzVAveHjb7f5Uf
        QrXgom+lgLfSojzdq9u9ZDMf7tLBPfLm5eapGjRjZjcrVoPVQDVYrVoNnsaqwVPVYJ6qwV+rT9pv
        2yehanDRt1LAO3k77x7kyVY2/Gseutx5bYl5qgCrMZtXK1aA5UAFWK5aAdaDlyFVgHmqAM0/3/d6
        b2IV4KJvpYA3Otlhnuym3XbnXVqELhVfW2KeKkArZnOr4vWBVuD6QKtqBdiIVYANFWCeKsD71ttH
        jfePQxXgom+1ClBk75N/pMVhGtoRr3Sfp31/LebxmqsB9v3p7Purrb8e/dmIXQ246Fsp4JedIu8f
        dZKttOwPjvMydApww0LzUwd2YvcIdirfI3gUOAZ4NDf3CHa2Y9RUgolUgrWjo+Lkr9BO8alvxXsE
        /ezkKHmRFt3sY+zuwJUF5qkCNGIuN+bhLKCm6wD2/3qvBPY+vH9fvoldCTzvW3H/z5LXeWzo1ae+
        87TXN2MGN+fi+N/v/kLu9/1/rx38+yQ0RulT30oBPy+P0l7y/H1w1OWV7vO096/GPF6dh6N+v/mL
        uO8fHT4uG2uxcUEXfavt+0VnP3k2KHpZWYZ2/iv952fvX38dG1BuVOBkodn7b3PEv9porjWCR/zj
        vtX2/sFh1suSZ910/+37rNsNVYDPlpmjKhDyuWINCBz9Nyoe/W/sJs+S9WAhuNR5FuFdezgm9ATN
        PHzJ01A4T6umEhoG9nTpOxhTvfqo9fjDn7Ex1ed9q10vGQzPgzYG7ejV0svd56dmroT2lpVnFa+Z
        BI6cmhWPnH7eGhbCjdip06e+swlvUatmPaVZzTyrg8cHa41iNfRM36e+k3gKbWv/5Cgrgo/ifb7M
        /FTPRkjoxrPZv+Z0WhHXY8NOPvWdTXiqp+pZvXq29t+8PV4NXTb71LcS+l+yTnl0duod+dYr3edo
        nN5uaMjZbsWa+SRQM59M5Dz96W3O0yufEd4bPmfq6uZEztR75f6j/pPYmfp532r7Yfqu006eZUVx
        9vxibJakm5aanyraDO07zapHno8DVfTxHFbRe8Oniqqik6ii/1796+iw9Veoil70rXbnMR3+c/9t
        sjn46zgNnblfX2J+qufrF6GJjl7M/r2i4bn4i+H/i563j/vOJjzn7Spn9cr55tFh//Gj0Bn0p76V
        R9aP5s/LutFh9ee95+jeeminX38x+/eJXj4fHkI+i1XMT31nE95UjtHqqZmhbXnmeHNSVzubh/2j
        t83Y1c7zvtV2im76scx7w1I4CNXNq/3naGRyaOffmYNjzVE1/CHZiJfOcefZxKd2qp2TqZ3ttV6j
        dfzvUO286FvtmlmW9pKdtHcYO+S80n1+KufGy9DGvZz9a5zj48iNWxxzbswqPHVT3ZzQTDiPHx+1
        27E77Bd9K6HfTN8UnaybbO3vd9NO6CLnZ4tUWoHDQbcbqp/jjvMxW3Ytz8GbLXtBRykeHu3/efQo
        NkrxvG+1UYpZUXxMdgdlGRyheKX/PO3/9cyPXccRlPkwF/R5+LWDx4+CM+Je9K06P3Yn7eXJi+Fe
        nRXBmbGvLDFPFaCeObHrOQIwJ/YiVoDeyeF+881BqAJc9K12AtbNPqS9dlYk64Neb9hwFHvp1M3L
        zVM1qGd+7HrmyFANFnJevDcHfx2+34/Ni3fet1LAL4q0t9/p7+e3GPn0+TLzVAVqmiO7lrOCF7Eq
        8EIVmKt5cp98WDvej50VXPStdpuxs3+UFu3kZXp8nMfeg/jZIvNUA+qZK7umK4Pmyl7AGvBkrfm+
        cRybKe+ib7VxfNnpoyAHzV7nePT+i147H25JaEzfF5acn4pQ26zZtRwV1FQRzJ9X7wxaB+/XDtdi
        8xlc9K12pWDYebgvJy86WVGEps6/vsQ8VYCaZs02g6YKcNcZNP/sNR6/j82af9G32hx67cHwGD9P
        tvYPsyw0gd7VBeZp/69n/uw6nsy3/y/o2/N67f5RMzaH5kXfancLO2+zZLtTlsErg1f7z9PeX8/8
        2c3AFYFmy/G/vf/zPbp899fB2vG70N5/0bfqFYH8OEt+HS3UC14IuLzA/Oz/Nc2gXcuxf03vzTR/
        dq17/4ejg9b7g9hTFhd9q44U2k/+kfb/Pcj+Co4TutR/jvb9GubNruOtOT9vJeu3mMNwfQJzGJo1
        20wIM1sx3z46+ff+SeitP5/6Vn/T8HraLzvdbh5+1/CnBeanZtYzb3Ydx0tnD+re4uG0HybwdFpN
        M2d7Ok31vGv1fLz/59q7YPW86FttJFpW9E5vHq2nRRGtoDcsND9VtKb5s2u44tw6K4w/xIalXu49
        D3Noz8vsf4vzJQtzDPpns9EKvrflom+1p/uO8uO0n2wWnYOD2CO+15eYo3F8tcylXdvbW+p9/4CZ
        tJ29z3DlfNc/fPSmHZsB9qJvxfcPjJ5zXu+mRfD9A5e6z0/NrGnm7DrO3H85PYSMjXW41HkuZs6u
        6Wy3ngPb+bhMvEBvblk7fNuOvrnlrG/FdwX2y07vFnPAXuk/P7Wzpnmz63nf1fot5s1eN2+2483F
        rpp/lq2y2Y49h3/Rt/rb6XfyftoPv5t+3HuO7q3XMm92ne9puc1rWuZj3mxvaVEz7/iM4l9/9Yt+
        7F0DF32r7YX54LCb9pPXWWzusqv952g8cj2zZtdQN0+PHjducaQ5N3NmO9JUNe/0hpbHzZODk+PY
        G1rO+1a71J+XaTF6MPttepyXofvqny0yP7Wzpnmza7irfjbcaP02bxyofl/IzNnGJs36GweOTo7+
        bATfOHDet+I7ro56yVbeK/OPaewtV5f7V/rqbtrbz4pQ9bzoOh/zZtfyJKzZcRaxAjTK/qMPh7H3
        NV30rfosXHb8MRkNljnp59Gn4a4uMm91oJ75s+t4NkYdWNCZ8lq9N38evI/NlHfet9qxXjoa9vHP
        TrfbSY9De+P1JeatCtQ0h/YizYylCtQ7VuzPtcaTIvaswkXfapcY0+PxjHfJb8N+oUsqny8zb5Wg
        nvmza5ojw/t0FnOOrLUn78t2cI6s876V3399cpTsZh+CL9S5tsC8VYGa5s9eCxwPrM3JXBlqQK01
        4KT15v2//x07HrjoW82ko063c5Ls5IfBnfHaAvNWA+qZP7vZCBwJNLxZSw24YbzJwdv+8bsnsbEp
        532rDddK+9nH5HX6Pnh58Gr/+aoAdc2XXcezd+bLW9DZMh8VveLd49hsmed9K8+YlfeT9bw7PtGP
        Tpt1baF5qwX1zJy9UPcJ1IJaa8G/+wcHf/4Zun71qW+15/A/FnkvS37Jut2Poafwr/SftwpQ09zZ
        tVwTqO3KoBpQ71WBt6t/9tuxGnDRt+IZQdEd/rRvpIPDo6woP8bOCq4vM2+1oJ6ZtBuBo4GGowGV
        4Kb5yprve4/+ip0ZXPStNpI3P86KPNnJ949C4wev9p+vClDPXNoLdTZgLu16Z9I/ePf4r14rNpP+
        ed+JPLe2kfY6WexRiM8WmbMqUMes2jVcHWw9T56OJo6JTmx43nn2J0wxq6HnL+74LoKDtWZZxp77
        vehbcbxVr/0x2SzSXhkbanWp+3zVzZpm1q5jTti95Nnw/8UK50XfuZhXu45qMy8Plamct6mc7fL4
        3WFsvPpF32qzGnaKt6PJsYM3pa90n6/KWdNs2jXNbHj6MG90ZsNx53mYS9vMhmY2vGv1PDh821x7
        ExvTc9G3mka99ugVLU+779IibcdegX19kTkb21fPnNo1XL3b2E1e3GLGrhcTmLHLnNpm7JrpCvro
        sDxslEehCnrRdxJzw77MiiIr0lvMDnuxxHzVz5rm1w6MjG40Kh+FDiti8MVYF33Nru0YdKGfL3vU
        avz5Zi32fNl534rXPk8HhqbdZOf0rnDsAuj1ZearitY003bgSdNGq/IcXk9HsxoGp/Aa952HmbbN
        4OU49O7z9/x1tHZwEJy/Z9y38li85MXwP7LwMLyL7nN2572eObdrqp2nUxr+EK2e573nYd5t9VP9
        vPOMJ2v7H3pvgjOenPethr6b9/p5spd3s+B10KsLzNko5lrm367tzYIbt3izoPm3zb+90LXzsFEc
        HX2IHXte9K12QHFUdPplfnKUFcnWoJeH3mp4w0LzVUPrmYe7jtmipvB21ppm4VZD1dA7PVv/7vHo
        9nrs2frzvtXellUepb1kOz/JQm/LutS70tfmZRksmuc952Lu7Zrm1TDH3mK+weTDwdGbRuwI6qJv
        tUvag/20n4xeuRy6tH2p93zt/fXMuF3Ps7NPg3v/U3v/fO39/dbRu3ex9wtf9K12bJf1/jybPDdr
        95LdtFemvdBQki8sOF81oab5t1cDNWHVXHsqwg1H+O/32wfvTmJnA+d9q50ed7LDPHnaPUhj4yGu
        9p+v/b+eWbfreK7B/PuLuf/33vaO3x6Fnsz81LfiqNJuZ3iCP3rNVvRlPNeWmK8aUNOc27W8ketF
        rAa8UAPmqQb8ebj6/vhDbGT5Rd8JzLe7NSiK9GN8vt3z/vO1/9c033Ytc+o4B1jIJ0vWDg5aH2Jv
        Nb7oWyngzSwvDrNbFIBrC8xTBahrvu2a3slphs3FfBtf/8m/2/13sbfxnfetdh6Q7r+93Ts5ry4w
        XzWgnnm26xjZqwYsag1Y22/82Xv3Z6gGXPStdi0wPc57yW/tPHTwcbn3fO39Nc2xXct7OGu6BmDf
        r3dUevnvJ2/efIiNSj/vW/GNGx/eZ91u8s88j73z79oC81UB6plZu7kcuAqwbGZtFeCmefM/FK1e
        IzjH/rhvpYD/mX7sZclG1ut1Qrvi1f7ztP/XM692PeMAanrvpnm16x0ZtH9wVL6PjQq+6Fvt/L9z
        fPwx2ey8eRPaD690n6t9v47ZtGt4kmI8w8GzW8yG8Mxc2p7lXegrJo8af548is2mfdG32pyww6Of
        rDxKNvPeX2k3Cz2O9vky81Q/65lVu44K2tobVsVnPwSvn17ubWZtM2svbhXdf3zYbO/Hrj1d9K12
        7alT7h+NriWt56Gvvdp/nqpnTTNr13DleQpP8tY1r7YnedXNu4zbe7t2/Pht7Ojzom+1qz/p8J/7
        b5PttN3pdv//9u64t20jzQPwVyF8f2zvNgliO46dAgdc42x3C7R3RZvdXrdZGLREW4olUiEpO87i
        vvuRkqzYTrJ5Zdmq7TzoYtvkNxyR84ijITUahn7H88Emd2r23kpW1F7delzP45fvs8J3YU1tV/D6
        0Kv2odXG/uvRUez30POyy819LLPDojxNfun169CCCJc2uEv9571aUXtyLR5/sMsfr+PJLlbVtqr2
        bR+Flm973cPYk13mZZdq+m/73WyQ/JDWRagnu1D8LvWeq1lJexVzRrb+NOsPo49inZe2mransd7j
        vnP76Zv8aSfWd56VXe5jqzxN8+R5vwwtAnK+9J36zn0162ivYL7NdCQZf5TLWeG7sIq2UadR51V7
        zq3Do83RZuh3Q+/LLnczq1f0sn47jqzG3dCtz8tb3KkZyytZRXsVK5dYRduLGHVe6A+H745Hr2Or
        wM3LXss9z+/T4SJ3PCfF71KvuaJ1s1ew1sPsG/TdBb5t37Vutl7zHj/36vDN9tPgfc552SVnKeVF
        OU7+Oz1KD9OTNDZR6dImizdZ6A5smWVJepjloYXDzpe+7XM0r+X3LX6Rch2r0oyG2+Wbk9iqNGdl
        r2Nluh+KoswWWJduVv4+nWkbTwPXZU9vwWpSzrRrONOevX52uNWNrfswL7uU/a9pNe71yyL5tah6
        /djdlA+3uVdn3N1Zvck5dx3Pot4YHmxvxO5fzssu+RyGfpV8nxV5Gvvu52L5ezWODMwX2tzw6XZP
        zrQ3bw+qrdin27zsUvbfHbdfmo7rQRZ65MmF4vfqM20l65K7XrslK4k/23p6/Cy2guC87HL3v4r9
        5Me0zgah+2DvC9+rz7K78zQwZ9l1rNNxVB2/PomNG+dll3xfp3mnX3WK5Oc6G/WyPDbp8iNb3avz
        7q6st+2su4azbri1dXT0LPYL5XnZJX9pNx4ku+PsOK1iv7I7V9x9EZ9vd/b3WMedo5N3sVHkvOxy
        d/2zqn3K3EFaJT9MHje3Xr4ZxxZW+eSm7pa4irujz4N796R8c/Qm9jy4s7JLnn8HB8kvaX3Uj40s
        L5Z3LbfwvJ4XzT/ReT2zsjfTyqFzftm57Ct5kdXM/V5+uvy9Wav2yag3HMWeWjkvu9zs73RwnHaL
        Mvmf11lw9velLe7VqHwFK1bMep/nC/RUz/VU5gzepn7qzejpxk4dmzM4L7vcTOv+oDkF6yJ5mb1O
        Yx3VB5v4Dmrhnmp3gbnSu5+ZK337RyL350WMqd4/1aveGu5vPIk9Aeys7HIfE3ndK/LT5HmZjkPf
        aFza4F5d+wVmXG4+NaL6QkdUfvd79uyh7tOnR53Y/eF52eU+h3ppOciq5Mci74SmhV/awLcx7lB9
        IXeolj6S+9JLvX096p283Q71UvOyy885/Fv6LvrV1cXy92okFViVZXPJVVle/Nz0Ot/GRlLvy97h
        Piq0oMGdWM9g6Y7wvvRR3bp6N+rGnvo+L7vkEx/rupedJD8Ug34e+znrpS18r/67rn1y+8/u+3PF
        p5+a9T1Hozc7m4ex3wHPyy73JhpXdT9Pfi7qIvR2Ol9cD7XwuvRtr/MiuCz9rKwe6j5cUt6bOYub
        O8dHO7Eeal52yVU8m5M7+al5ndjiRhfL36s+agWrF7sjdWfvSOmjzp6b9uTtm+1ebKXhedklr/bK
        dlj0Ytz8O4td7F3YQC+ll/pCeqlrWKH43vzSqsxfb7w9jP3S6qzscm+jtOyPq+TXohv7uf7F8nqp
        K/RSuwvMQdi943fO78ay4OYgLNBHvSt3Nrv7sd/IzMsut6B0cZp8U3Z6sR7qfGmr0l3pjvnuAnfM
        d92Puh2jKLPOZ6vPPsnfHfb2YyvVnpVddo5UlSU/ZmX0R3yXNjDj3EzOL+R7PXOkzuaQ97pbG93Y
        Sjbzssv1Uu0sguTn7G1dhF72Ynmr11xtjtQfF5kk9UezpDwh+nb1U+VJffK6ExrVvC+7XD+VDo6b
        jufXcaiTel/YTPOFn623217BBR+tNyt7h3+3d38uKN0xn/c5BztP83I7thbCvOxyVx9FlXyblWXs
        btT50tZAcJ33pfxizy+L56tqv672d6qD2ArcZ2WXavyXbX+Td7Lkefq2jnVTH2yirzL/wNeHX9Y3
        e+Vhr9vZj80+mJddrj/IBv23yU9pfhhbxvxi+XvVR+0E+qida1ipJT6e2r3J8dTd+EWu8dQt/OXe
        5ubx0XAz9su9s7LLvVfLflUX++kg+Xs6LMrQb/c+3Ma3fFf6bczuAr+NMRfBXIRb1Ve9PnrbqV5v
        hfqqednl5kqleTcdDJIfirwuTkNd1Qeb+K5v4Tvpz5t/vg3eSZ+VvcM91UpeZCVfJ5qPcLb+5snw
        bXkcW7NlXvZ6noL6c1qlR/2FHoJ6tom7VO5SWV3qC+uptp+9OdksYz3VWdkln4ye5sn3/Twts9gz
        Gi6UNy/hSusJP19gPeHn1hP2G5lbdSf9aPPJ8TC2mvC87HIfD6eDptPZbX88HPsd34Xy9+qKLzCO
        2ty6ljvpuwvcSd91J92aCLepjzp5s9WptmIz0Odll3s6Q5kdJj+kVWz++fnSrvP8ztgY6ssaQ+08
        7XWON2JPnZ2XXe6dmuV5v0p+KpoTMdhJfbCJb/nM8bRG55c1kto5etc52Y7N8JyXXW698ypNO8k3
        5TDLu7NH7/ZjC59/fEPrdlonwdyEL2tuwvDo2XCrG/vGb152uaeIZuVhv0h20zwdxO6kX97Ckxr0
        U+5T3ZvRlYfZUxNQo0aNmoCagBo1ATUBNWoCagJq1LQPNQE1ATVqAmoCatQE1ATUqGkfagJq1KhR
        E1ATUKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoajpqAGjVq1ATUBNSoCagJqFETUBNQo6Z9qAmo
        CahRE1ATUKMmoCagRk37UBNQo0aNmoCagBo1ATUBNWoajpqAGjVq1ATUBNSoCagJqFHTcNQE1KhR
        oyagJqBGTUBNQI2agJqAGjXtQ01ATUCNmoCagBo1ATUBNWrah5qAGjVq1ATUBNSoCagJqFHTcNQE
        1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1agJqAmrUBNQE1KhpH2oCagJq1ATUBNSoCagJqFHT
        PtQE1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1CjJqAm
        oEZN+1ATUBNQoyagJqBGTUBNQI2a9qEmoEaNGjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1Cj
        puGoCahRo0ZNQE1AjZqAmoAaNQE1ATVq2oeagJqAGjUBNQE1agJqAmrUtA81ATVq1KgJqAmoURNQ
        E1CjpuGoCahRo0ZNQE1AjZqAmoAaNQ1HTUCNGjVqAmoCatQE1ATUqAmoCahR0z7UBNQE1KgJqAmo
        URNQE1Cjpn2oCahRo0ZNQE1AjZqAmoAaNQ1HTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1ATUKMm
        oCagRk1ATUCNmvahJqAmoEZNQE1AjZqAmoAaNe1DTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1AT
        UKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoCagJq1LQPNQE1ATVqAmoCatQE1ATUqGkfagJq1KhR
        E1ATUKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoajpqAGjVq1ATUBNSoCagJqFETUBNQo6Z9qAmo
        CahRE1ATUKMmoCagRk37UBNQo0aNmoCagBo1ATUBNWoajpqAGjVq1ATUBNSoCagJqFHTcNQE1KhR
        oyagJqBGTUBNQI2agJqAGjXtQ01ATUCNmoCagBo1ATUBNWrah5qAGjVq1ATUBNSoCagJqFHTcNQE
        1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1agJqAmrUBNQE1KhpH2oCagJq1ATUBNSoCagJqFHT
        PtQE1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1CjJqAm
        oEZN+1ATUBNQoyagJqBGTUBNQI2a9qEmoEaNGjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1Cj
        puGoCahRo0ZNQE1AjZqAmoAaNQE1ATVq2oeagJqAGjUBNQE1agJqAmrUtA81ATVq1KgJqAmoURNQ
        E1CjpuGoCahRo0ZNQE1AjZqAmoAaNQ1HTUCNGjVqAmoCatQE1ATUqAmoCahR0z7UBNQE1KgJqAmo
        URNQE1Cjpn2oCahRo0ZNQE1AjZqAmoAaNQ1HTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1ATUKMm
        oCagRk1ATUCNmvahJqAmoEZNQE1AjZqAmoAaNe1DTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1AT
        UKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoCagJq1LQPNQE1ATVqAmoCatQE1ATUqGkfagJq1KhR
        E1ATUKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoajpqAGjVq1ATUBNSoCagJqFETUBNQo6Z9qAmo
        CahRE1ATUKMmoCagRk37UBNQo0aNmoCagBo1ATUBNWoajpqAGjVq1ATUBNSoCagJqFHTcNQE1KhR
        oyagJqBGTUBNQI2agJqAGjXtQ01ATUCNmoCagBo1ATUBNWrah5qAGjVq1ATUBNSoCagJqFHTcNQE
        1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1agJqAmrUBNQE1KhpH2oCagJq1ATUBNSoCagJqFHT
        PtQE1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1CjJqAm
        oEZN+1ATUBNQoyagJqBGTUBNQI2a9qEmoEaNGjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1Cj
        puGoCahRo0ZNQE1AjZqAmoAaNQE1ATVq2oeagJqAGjUBNQE1agJqAmrUtA81ATVq1KgJqAmoURNQ
        E1CjpuGoCahRo0ZNQE1AjZqAmoAaNQ1HTUCNGjVqAmoCatQE1ATUqAmoCahR0z7UBNQE1KgJqAmo
        URNQE1Cjpn2oCahRo0ZNQE1AjZqAmoAaNQ1HTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1ATUKMm
        oCagRk1wi9T+MZUblcUoK+t+q/fPtaqXZfV33bWv1588WKv79SBb+3pttxgO+1Uv+Tmr635+WK09
        mJZ7eTpq4z//9N2L5q8Oy373xwuVlcXJbjHOmxfc2Hqw1ikG42E++4vNZtfWummdTt4yTcEXZ//9
        mXfSWp29rc8f4PlSf2u3nRxGXTY7Ovvj2my/15rC2cFB1qn7x9nnin6q5a7y+tN/B159VvA6X/uH
        LM2Dxz4vGjqlr7Iz5Tjfa4oH9uWs5CebIh8P97Py3N5M34sv//S/L5v34iitm/J58xf/tRbbtcfJ
        +k7yH80/1TiP7ODF8pd28xPb/NLL8qTuZckgSw/HWdIcZJXsnyb9usoGBw+StErSpFMWeTLo59mj
        5E/DUX36dZJnx1n5KLJTS77AjbnX/WG2967IQyfBucIr0//ry93Irk2KxaxfNgrtkSTtkSTFQTJ9
        Rydp3m3/1M3SbmtQhVwXqOzGDLvpabXXdO57ZewEuVh+ZZLbkX3bjip+Pz2P2mNJRoP0NOsm/Txp
        EQ7TYVYlVZ2NQoLBim5Mb/IqkR2dFVyZ105kp3aiXn+eNGaa1Fk6nLRz1TZzmlSdXtYdD7LkJEuG
        6VEWMlugshv8xBzE3GYFV+bWz6s6zUOf5fOiMcO/FCezkyIts9nJEvL6xIY3a7N3UJRhn2nhlRml
        g0ESPvHPFY6OZvqd3qzBm9LNuKOo2iFHc5yPkvYTq8yqekIxewMEhzCL13pzn3lZ1T/M0zrr7vX6
        beuHPvg+3Ghl4qcx69O48sum82vGkO1gI3nxl+SrzUdb/x4bs3x8wxuzqtJBWvZjx/++7B2W+bHt
        4MpZZ5f2u8lX6+sxmk9teWM2nXQUOvppuZWZ1P02jF2TTEvGP8HS5qrqZDp0OMzqqr0ES56Pu81/
        t639qGnv5Jd+3UvyZgz4oPn/s3C/n3er8Mfdsq9yY+KDtGrvo+z10nIYOZiL5e/wWfk8bUf2r8dt
        95J00uZKuzjJyqRMJ3fOkq+2Hz2JnaTBim7us+80T4f9zl775to7LNNu6OL9Y1utTDMvIrvYlgpe
        TbT7f3YBsH86ubPSXMH9ob1cS8tmy/aUqicnXVnUDUyRJ19982gzBrxM7TfXUxdNnHeby/bwwPGD
        TVbmvf44sn9tqUWuHotx3d5USSdXEMXBQfvvTjsQbYYyTSfVDJNnR/xgejm4/nTjYXvkSZWlVWu0
        8yj4OXy9r3dj74nZfk3O6dA74tIGq7uHG7pxu9jItz+9oTo7pOYa5PHXSbrfmtUnRZseNC+1wIA4
        Wt/NjZOz9hNlb5Dlh3UvNFi+uMHKNLciO7e1yGi5PbmmR5PsZ82leDahOOjn6WAyFt5vLy2bU7Hu
        9atkmOan4dH0VWq+MeHJyy4AfLH8Hb1T+3Le3v3qipCfreLGxNLRqCyOs726HRLE7tZc2uLOjrFe
        Tg4gOUn7ddKcOJPzpjP5vrlqBjzB770Cldy43Uk/D94gurzFnbX7ZXIAD5KTyT279LAhaL9JPJ3e
        e22DtB29Xpl1ufpvTHz/tLlMzUP3DeZFr8U4+EnXS6umpSbjx9NinHSL9l/l9Bvgaty2ZPV1Uo3a
        bZomnLRx7IPuahXf4N3ZTr/V3uu1exG7NXtxi9V91m2EPuw24neYmv2fSjTXDVnZXgc0OkldJGle
        tfcJ0uTsYIM3kxaq8OZM+1WnKLt7TcHj4O32S1us8ExrBwz97nSUkE2+zH0x3ZlkujPT9hymp7Nv
        MpqRxHRiRng4ctXab/D+wPs+NnZz4Hz5Fducf/E/VPPmazduWjaM8Nlqbqy18+yk2us0nyB5Ngh9
        dF8ov+rWnr5u+55tP5HbfWk/urM8GRWTm7vNR0LdfEYk+0VzsVscZXlc4CpV39xsprLpEtNOe0Nu
        IZ2Pb/f7KpVN+zVv42EzHq3m88Ga/uY0OSymjdp2Pm2DXxVroVdYSb+1iNnHt1uh2TdJM546TusP
        T4Ki7nfONWnz+dwvm2NJhllVNWPlkNcytX9+CvHWh1OIm3FG82H102SyyuKziB8/vjSNeP3K04iv
        e4T3b7NDm8xUaN/akxt9zWfydH8fNC3YTtGbDKiac+Kk6b/KdnZAOxXzaHq7qOr1R6Osm9Tp/iA4
        MfAmXjV2Dl5/+/25OcxmmDM4bXr2ZmDT7TfHXraTPoqkLqdfj2Rv0+Fo0N5OG7THUqezY/i3pL0B
        114LtjdR4/Mqb+BFf6/W++3su8J/xA78fPnfa587vaxzlPxn8mptff3h+sartdiuf2Sz6z8CNapR
        jWpUoxrVqEY1qlGNalSjGtWoRjWqUY1qVKMa1ahGNapRjWpUoxrVqEY1qlGNalSjGtWoRjWqUY1q
        VKMa1ahGNapRjWpUoxrVqEY1qlGNalTjF17jZ9bUePrhmhq/FGW3fW7b4utpXFpNY2OlD+Wri/I0
        9Ei+acHrfCjeN9NVMYqDyQJ2SXGSTxY96dexNVM+ufHn+bY/8lTFOq2zK+CtL6n3qdVgp00ZWTd2
        VjK2kM16aK3uf72Uw79apKcOL+cT3uXQon0bV9rlalRmaXdCvtcPLSV5eYvYIbxaSx9OtnnYrhb3
        cLqyfPdhMa4fZu3KPrE1NyK1XKURstjTN6bloge8Hj2m9SvvdqfM6tiOT0tGd31nO9vZyLpPdnae
        bT/detaJHsnHtrvCgWV5HX2Czrxo7NDCK7MvvtPtk0OizyR8Xza22/l4EFt3b1LuCjvfPtRxsvBS
        9MGYs8LRN9T5p5Qmf325G31DfWy7q3TMg6JzFOqXpwWjh7XxeGP74ePNh4/XX66vf731rPnf36OH
        9qltr3B4xUms/5qWix3cQTqoQu+GWcEr7PYoHcdeYlbwlpwrVT2OvZlmBaNvpugb54pvkrQ6ir1L
        ZgVju/1baJmv3/5xtTdIWTSf6rG9fl82tuP//L9IrW2pK+x4XtSxj69ZwVvQ1oMsjZ2Ms4K35GQc
        593QYvLTcregnaerWMeerXBW9Ba8ow+KweS5X1Xsgmxe+Bbs+jAbBq/wz0oGd/rVWp4Os1drX79a
        +7YZ0CXf5e1j65PpI5ZfrT14tXaapeWrdr3Qje3mT6N23fpJ8VF/lLUX75NCzVXMYfvXj5v/Plva
        vGr+/Ns/mr+YPlfj7E9HWTaq9s6e+9v87eTDtwmaS/P2tfe66enkBaaDiyfN4GLyEtO/bl+gvYSZ
        V9fppcNR82rNn9sTsPmb/eLtXruq9OQl2/LtU05ftfczZv+9N1nhc/Iak5qbS6+94mCvHpf5Wa1N
        saw8njwnrDrbtL1EHw/Sdv/mr552i7bDft8+s/f72TbjvFPkB/1yOCkzOdLY24TL7+Bypb67ymJP
        bj4reQP99/Sf/wf+7//9fJ8lAA==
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
        H4sIAAAAAAACA+zda1fbWLq3+6+iwfOMsV9UUg02Jkm9WgkkJFWhigV096q9u14oWIArxqJlOYfq
        sb77tsEQICS5QUY+5Leftbs7zClbuv6XbuswNfWfpf5RlpX9pZ/+v/8snRT5SVaUnWz4z/+cNbxq
        L/208mCp7JTdbOmnpfX8+LjTP0o2sv7bpQdnXfY+noyaNndebQz/dFh02ttXPqfI36/ng1659FNj
        +dGDpf28Ozjujf+y9r//+2CpnZbp6fcPe26c/+93aXeQna3WoJ8Vz3tlVmTtF3lxnJajTy2zD+XF
        v0afcqnXP0bLnm5CWXR6h+N/Lr1I+2Xyqtcb/il5naWHwz8Ol8sODrL9svMuu8VS//sgtlYz3++P
        Uc97QN1Ybjz6Mfl1uOBPSXmUJUMj+idDzMl25yTrdnrZjxH0kU8JbUJonV+Pgi4GvZ+SXt7Lko9Z
        GVnHm5aa3DqNtv3s03cHvWT5UbKVFskIy4Nk5fFPy8vJ3/fWI2sZ+5zJrfd2Ouxzmlk3vKN9vsw1
        jS+We5Pn3fE/DtJuP7vxwz/rFNu6e9slfs2ydj9JyzLrlZ28F0vt2iLR/TqyPr8Pty+wDqfdJvm9
        v+ahTc8n+62/FUk5/J1KOqGd+nLvSa7Fq4NhlXiTtz8maa//PitCCdyw0ETXqR1aifZEy1peHg3/
        +WPMhPO+w28/+7+bt703OH6TFZdYnB2X7D3/n73hccnJaDcqesM//NfSlH5IbYANsAE2wAbYABtg
        A2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2w
        ATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbY
        ABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANs
        gA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2
        YK434I+zjTgp8pOsKDujDfnPUv8oy8pX7aWfGg+Wyk7ZHa3Qen4y7JG8SLvdfrI16A57PjjruHe2
        xps7rzaGfzosOu3tK59W5O/X80Fv+JWt4eft593BcW/8h5XV4bouHWfF4Zjg5W/ul2lR7uTvX/Xa
        2Yeln5YfLGW99qd/r4x7rJ9+4Kc/Djtd/dPqaAO/8sEr1z64cdMHr37+wWvf+NzGtc9tTuhzm9c+
        d3VCn7t67XNbE/rc1rXPXZvQ54Zye/T55z6ZxOc+uUG0xiSEuMMKhz73LiscMu0OKxz63LuscEjh
        O6xw6HPvssKhfeMOKxz63Lus8Nq1D340oRUOfe7NK/zHg6V2Wqanvx/D35qN8//9jR/m6z+GDy73
        +sdo2dOfwrLo9A7H/1zay9Ljn5aGXbODg2y/7LzLvt4x+kMc+e4bfoADK3LTUhM/jNBvtvpFjkvv
        ouDrLD0cZKEd4KLrl1Y69IUv0n6ZvOr1hn9Kzj4x8t03LfW1Q/A7kPg9S4sQh3HHW1I4OykY/7Ox
        3Hh04zd93uuLXzPhzX82LCcnafE2+TU9jvlwfYmvrNDtq+H28INvXQzPFvoasS803NfetXVY/BgH
        erl3JZJbaZnlQybFvwbLy1k7Df2s3LDQhBXb6Lzr9Dt5LwTjUuc7BHpP+8Z/D9Jup/x4u93j00JV
        95BeNiiLtBv59ouuM7Q3bG7F94VPfSsRe1503iYvh0lEvvNS5wkLtJPt50U7tOEXXSdyeSmycssP
        lyMrdtptUte8Jgl3dwhs+M8Q3U99v/N9cafTfxvz8axjxV/23rDPu3T0NbEf9cv9J13MB+3DrIyV
        8POut9X+179vPXu+c0X8fy39338tLf+4/H/+tbT1r6Uv7ppXDgBXWsvfPkocdarrh3A7f5/FDpLP
        e1bdzf75/Okvke876zdDO9hG9i52nHParxqjTi/5NX8fwnTeddJipB+LvNtN9vIy7cYEubbElHax
        J4HzsCf1nYVtZAfZsPYFzTnvW3Un2/3t9auNfw2G55uN0I/o5e4ztMs9G3S67WBhP+tZidrwAD/t
        7Wft4MnAuO/FvcNv3ES846XMZLNI21n4guZF98on76Hf9Tvrck/GbL/aW3/56tfNZHfv6YsXobJ1
        bQkXLPW76wXaBxM/ldvO+7GDs/gtg8mv5O7oJtDoQu52p9w/yorQKt+w0NQ24Olh6CzmtNvUVnJz
        J3SZZWeaIuyFkt+b4iq+3EmGJ6Pl8Eg1sqqXe09tlV90eu2sCN1UGfec2qr+Htv3f5/q3r47PHQr
        PoZMHfec4j6frGed7vAvsX3/U++prfKrX3+OrOtpt6mt5MYgtD+ddru3s5vd7ZWQhKNulQ7l94rs
        XV4kO3k/tHde6V7ppuhK4JboSsVzth9CZ2s/VNuS1rc3pHX7M6GJa72y8rARcmrcsQqS5reRNKd1
        Daj1YySwH1vV1HsaOmZcumcv7rE8xa4dbTcqlqef897pHeqVfrKeFkXa+yuNfPGNi1UyOqJ0s2K5
        ClWratsRuAD6aAaKVaPxsBkybNyxCpLVbyNZnVaxevztdXs8ZelmvVA1Y4WqWXkUTlGejaXpJZv5
        sN4Ex3fevFylUhUQurk65Z+3xTmuajYfroYcG3esgmTt20jWpnZvLXBrzTHVV0vVaqxUrVYsVTt5
        O+8e5MlWNvxrHhoWcm2JSuUpMMqhufy/070/dd/7Yn3laXX1YStUnsYdK53TB07pp1WeKh3lTfem
        6KyUp1asPLUqlqeNTnaYJ7tpt915l8YuxV1bopLDgcOORsWLAxuhjZpmeQoJ8fLpL7+HlDjrWFvJ
        a60+XAuVvHHHKpgDVzFXpjagsMq6KXmjWrYWK3lrVUtekb1P/pEWh7GHN650d1WrjmK399vfN1/G
        B81d6V5b4Vsb1rOQseOOi3qJ31Uzw5A+GwPa7Z5kvdhw0XFXQ44MOfrOhhwZHGRwkMFBsz44aCc2
        OGin8uCgl50i7x91kq207A+O8zJ0sfiGhSpdkInMnfBo6gOFZuNSyl2eo9k+eywkROCi76JeJq60
        btN2bTaumuzExgbtTGBsUD87ORpNYtHNPsZGBV1ZYNYvE9/fU1bhKx7hax1Ls3+RaKbLTmRQYqPq
        oMQFH+uzExvrs1N5rM/PeZa8zmOH1p/6zvyF2ikfBN3LJdY7aDQ8yd7Leu3g+fhZ10WtS9XGYDkc
        Oi03q7GqVHVYz/PyKO0lz98Hz/mvdJ/1E7R7fOB8ZqYFmvNSsRI5hFn5seWO89c273Vo+15Xnyht
        P3k2KHpZWQbnSrvU32Nf1UdXTKoezc092dVIeVhdoMeu7msSk992X+29+u3XZPv109+f7+yGbr1+
        toyJPfQzkcmtVnI0QWlkLc/6GTvw1VPs0Mn1FFdwO+TjNO9DVhxCfO8rWP1I9v4t7JRJfP6Uy72n
        OVzkFmu8k5j0ZcHGdTzdCZ0Bn3YzkmPmR3Lc04Nq187eB4dZL0ueddP9t++z4Ozony1T6aw/cGba
        mM1x5lPI696uX0z6a+5jjpqVVnCOmpXWHK7Yvd9zmfv7QRuhKxobu3N7iXclVKhWqlaqnwdpL9kY
        tKNDYy53r3QNMnBdtLkyB6X+nh7SnMbvSUVck6+maw8boaEa4461rthKdMVWPCxfoTxtharS1tyW
        +UZor2s8m8z0jVv7J6NpkvPeLeZwvLTMzI/PXpxj+zq2pOpdsMlP57b6sBmqq+OOdc4z11gLzjPX
        WFvc4/p67s4ufNHfDZ287O5W3L9/yTrl0dm1mcj3XeleqdQH5vhqPFHqxwU2dH3l6Q+LdnTfbDxs
        hq6VjDvWt2IrD5uhsZjjjgs7PUKk2D/+0YWcb+gU2vOala9DpO867eRZVoxf1RsbK3HTUpVKf2BO
        jcZjpb/W0l91WyZfYdeic6GufXUu1MmvWOvhauipknHHRS391ab/VvaHH/469Oa41y8q7tvb6fCf
        +2+TzcFfx2kv9o7Nq0vM+g3bEMeqGGv5klp+uKpuyT3MLBubVnZy7xFfyJJ8/zMOLPxll/XQvrH+
        YgLzDSTDKpt1o5MNnPd2Q9WX3Gspbj1shQ5vxx3rW7FmdPbxZuXZx2f5+vr9T1D68nloSPDz+X2O
        OlTkd6oW+fVu+rHMe8PKPQiV+av9Z36QZD1DC2sZOzMXo4AmP7l58+FaqNSPO9Y563qrFZx1vdUy
        ZYZS/+WdLvR82EbVSac2srSX7KS9w9gB/ZXurqUv1DjMGRwLv9aMTube/Opk7pMv9GvBFRt3NEhy
        IQr9fc1n8Gpv/eWrXzeT7Z3fdrefr+/FZjS4YSnP+OtnTgNzGkwr8CJ7l+xmaXAQ9pXu03vy+aQI
        Thd33nNqq7ryt9D9ptNuU1zJRmwlG1NcyWaM5Gm3O53jTXDWq1oabKNttI22se5trGeKuFueWX15
        YScc+jnBcoLlBMsJlhOsSZ1gzcVMYt/DEdl3fThq4228jbfx443/4wzASZGfZEXZGUEY/jAcZVn5
        qr30U/PBUtkpu6dvDi3Sj8mLtNvtJ5uD4X8Of4pOu+2d/Tpt7rzaGP7psOi0t698VpG/X88HveH3
        tRoPlvbz7uC4N/7Dyuiu6dJxVhyO2V/+3n6ZFuVO/v5Vr519WPppefgD1mt/+vfKuMf66Qd++uOw
        09U/rY427ysfvHLtgxs3ffDq5x+89o3PbVz73OaEPrd57XNXJ/S5q9c+tzWhz21d+9y1CX1uKLdH
        n3/uk0l87pMbRGtMQog7rHDoc++ywiHT7rDCoc+9ywqHFL7DCoc+9y4rHNo37rDCoc+9ywqvXfvg
        RxNa4dDn3rzCfzxYaqdlevr7Mfyt2Tj/3/dwuXUvS49/Cs27ddZxku+q++znN/Ky78+WcaHTBdu7
        PQudpYeDLCT/RddqD8Gm/TJ51esN/5ScfWLoqdgblhrffpkUid+ztAhxGHesNChyOTTn3vLXZt2b
        8OY/G5aTk7R4m4wuZIc4XF/iKyt020r4opN127eshONlajpTjGzQ1mHxYxzn5d7VJpTMj0/f9Bb6
        KbnUecJCbXTedfqdvBfa+Eud73QafC97wn8P0m6n/Hi7neHTQlX3h4m+mrJ++ze34u5/6lvtGYAi
        K8tk/SiN3a+50n3CEu1k+3nRDm38Rdfaxv8vP1yOrNhpt0nN/DBJuLtDYMN/huh+6vud7487nf7b
        mI9nHatNn3V4WGT9/vBLYnelP/WedDEftA+zMlbCz7tO6/W7j5cDLyQddqrrh3A7f5/FDonPe37n
        u9hG9i52tHPar+JpVHE8POQt+mXs9OlT70lLkn4s8m432cvLtBuT5doSU9rdngT2tif17Wwb2UHW
        62dBf877fuc73LNBp9sOFvezntWOL9Nu2tvP2sETgnHfs4wu/99EL1wmw3Pgdha+fHnRvao69/Ye
        93oeVtzde/rixa0eVBwv4RKlfsbQ3m4I5eiWz+jS7Xan3B+9sSR04vb5QkbXfvWCy07oUsvONEXY
        CyW/N933867nvXJ4hBp8Qe9F76mtcvx9wl4mvGAvE94c+pd1usEB6pd7e7XwzL9aeHc79Mal027V
        7rylb4pO1k229ve7aSf0bMZni1S6HRqYcavRmtF58yY4S2SdL8MNviVxpfJbEitNsnPfk3pG3qOy
        VvU9KlVf5jbrr8zabsTKVKPqje2sKD4mu4OyDL4l8Ur/WZ/v7Z5ea1LzJLa7L5/+8ntIh7OOdb4n
        sNkIview2VjcOc9WIiVvpWrJu7eLg7NS8pqxktesWPK20qKT9vLkxbCUxU7xri8x68dllX8cF+eo
        rNmMvnup+dV3L937a4Tu++12gXfbTf3tXrNeoFZjBWq16kCPbvYhHV1UStYHp8Nzj9LjENsbl5v1
        t1grVpfeChR9L8Rq5fdCfOfFatFPH1uxUtWqOmSmSHv7nf5+fos3sn2+zKyfRt7T69ImOEF+ne8z
        WGsG32ewVrFEBV7xtDK1U74q61aPdLNeotZiJWqtYona6ewfpUU7eZkeH+e9dmy07rVFZv5C/P28
        cmAa17n+NWgsNxrhq13n3et7AcFq9AUEq5Xn+Z/lFzTe/zz/E7i7NLUS+J0OSno26HZPsl5s8Oi4
        qwFIBiB9ZwOQDBUyVMhQoVkfKrQTGyq0U3mo0M9Z8a/B8vJBs9c5zpPdtNfO38WeH/nSkgv/Hrbb
        H/Hd5UmY7bMHO0Ire9F3UW9yNyI3uRs/tmbUjBl5XW9sXM9O5XE9T4edh9VgNINHUeSh49xrS8z6
        faN7fFZq1i/FGAuz4GNhdmJjYXYqj4V53h6kxXCn39o/zEK/c9cWqGTxk4DGT2a1SEztguYddBqe
        0O5lsUvfF13duFGbvlB0VmO1qeowmK3O22z0oGIZvK98tX+l6+6Bn7Bma95OgeqfvGDOb3FUWjdn
        O8Mi9zpUCl9Xv36SH2fJr6OFesHLJpcXmPUznXt61/sEfxYnVYscRUwu9Nl/x/nVd+rd5T18Xr+n
        n6lDvH5vineWQyfV03w/YMjHad7rq/hDd+8rWP0o9v4t7JRJfMaSy72nOSTjFmu8k5hmZcHGTtzq
        TYtGS8z6aIl7etT+swdx95N/pP1/D7K/gg/uXupf6TpV5GJQcyZnK5jCl9zTTdDJfsl9zACz0gzO
        ALPSrHnFVqMrtrq4F3SrPWMVuhS5Fbr+uDW3l3RXQnvdStV9e6PI3ifrab/sdLuh0SvXFpj1S7r3
        NnPWFOrwPV2enjSwyVfV1Yex+/rjjvWtWOthI/Y7dNZxUWciu/9y//J56Oz1+dyW+0aogjSqlpAX
        w005HXy4nhZFtOTfsNCsD0eqq+zX8zX3NHPHhC8PTnzSs+bDZujBgHHH+lZs9WEzdJQ/7rioZX8l
        8sqf5WpWtkKFvzW/hX83dDt2d7fq9JNH+XHaTzaLzsFBbJLc60tUOlcN3MZvrszBIfjiXNSZuXLf
        bDxshibTGXesb8VaD1dDv0Pjjov6wEEr8sBB60cXdr6hU2j3blbdv385nT94vZsWbyPfd6W7izr1
        HXbPxS/K5Gvq2sPV0CH0uGN9MwM2HrZCKzbuuKjH9o8ixf5R1WL/8pfQZZ1f5rbYvw5NLvb6RdWB
        2YN+2ekl22mZxR5nv9J/4R9AneLUg1M4sq+6JZOvqa2HrdAB9LjjpN7avZCF+f6flVn4I/D10B6y
        XnVnf1509pOdvJ+GhrNd7r3ws4rMTNWv5RC/6pdMfm7Z4bFr6FLLuGN9K9Z6uBb6pRh3nNo8wPf9
        aqd7nwJ0I3TZeWN3fp+eDhX5napFfiMfHHbTfvI6i73W6Wr/7/S1TtMY1lLLQMnZGzvTWnu4Fho7
        M+5Y3/S+jeD85uOOC/vse+RCS9NV9W8VkdDzYRsvK+7hu3mZFqMJAN+mx3kZGj3z2SLGzriVes+1
        tRmdOr351anT53pO95k+vq/l1a0zNWjyvuY2eLW3/vLVr5vJ9s5vu9vP1/disxvcsJTn/fUzv4H5
        DaYVeJG9S3aztB+7jnCl+/Segj4pglOyn/ec2qqu/C32YN7fVqe6krHnXP7WmOJKNmMkT7vd6Xxv
        grNf1dJgG22jbbSNdW9jPdPF3fLM6ssLO+HQzwmWEywnWE6wnGBN6gRrLmYV+x6OyL7rw1Ebb+Nt
        vI0fb/wfZwBOivwkK8rOCMLwh+Eoy8pX7aWfVh8slZ2ye3rUUua97E2R52+T12lvPyv6wx+j0457
        Z79PmzuvNoZ/Oiw67e0rn1bk79fzQW/4ja3Gg6X9vDs47o3/sDIanL90nBWHY/qXv7lfpkW5k79/
        1WtnH5Z+Wh7+hPXan/69Mu6xfvqBn/447HT1T6ujDfzKB69c++DGTR+8+vkHr33jcxvXPrc5oc9t
        Xvvc1Ql97uq1z21N6HNb1z53bUKfG8rt0eef+2QSn/vkBtEakxDiDisc+ty7rHDItDuscOhz77LC
        IYXvsMKhz73LCof2jTuscOhz77LCa9c++NGEVjj0uTev8B8PltppmZ7+fgx/azbO//c9XHDdy9Lj
        n0JTspx1nOQb6274AY5cbLhhKZc7Xba92zPSWXo4yEI7wEXXag/Ipv0yedXrDf+UnH1i6InZG5Ya
        34SZFInfs7QIcRh3rDSSeDn06Pby1x7envDmP0u73ZO0eJuMLmeHOFxf4isrdNtquFkMTybat62G
        F0vVdM4Ymsv9sPgxjvRy70osf03Lo7SXPOsOfyCO0qIdu49xfZkJK7bRedfpd/JeCMWlznc6Pb6X
        feO/B2m3U3683e7xaaGqe8hEX1tZ/76wuRXfEz71rfboTfoxWR9+ThG773Sl+4Ql2sn286Id2viL
        rrU9G7D8cDmyYqfdJjVDxESPpIfAhv8M0f3Ut+r++PLVZuzNWKf9ZmhP3On038ZMPOtY7Qn8w8Mi
        6/eHXxK7T/2p96TL+KB9mJWx4n3edVqzuzYi07s2lmv7CdzO32exw+PznpUPB/d2fvt18xbvlb/S
        f4Z2to3sXeyI57RfxZOr4jh50Sn6Zeyk6lPvSeuSfizybjfZy8u0G9Pm2hLT2vFWAvMPrays1rbj
        bWQHWa+fBQ067/udH2k+G3S67WChP+tZidZ2p9w/Gl2aeJHvD3uHzrY+X+Yss8v/N9GLnMPT47Sd
        hS91XnSvqtIEnmiezkjc88cUd/eevnhxqwcbx0u4mKmfMbe3G3I5ukE0qoqn5TF8Q+SzhYzG/eqF
        mJ3QJZidaYqwFzvmn+67fdfzXjk8ag2+3Pei99RWOf4uYi8iXrAXEW8O/cs63eCA9su9vZZ45l9L
        vLsdmrjxtFu16+n5US/ZGtax/GMauqB+pf/MT750PxMWTXB2yTpfpttYCb5Mt7HA7125/8lAK0s3
        46/Y2o5dvd1uVC1Nw7bjj8nozVknwcfMPltk1t+drkB9er1f42EzZNa448IWqFpmM1v4ItWMFalm
        1SkR09Gbnv7Z6XY76XE/Nozk6hLf6fT0V199E3g7TsWpRl8+/eX3W9x7vNy9vvc4NR+uhrwdd1zU
        CR3v/w3YC1/+VmPlb7Vi+dtJj/81WF4+aPaS34b9QlP4fr5MpaO0yITPrRmdw3caRTBc/up8p9Hq
        w1ao8I07Lur05fevwD3evJ2V0teKlb5W5Stn/ezkKNkdrmLw5PTqApWO+wLndI21mXyRRM0/9Hu/
        /X3zZfy470r3+l4rsRp8e8O4YxXkgXeHr0yr/DUip76Nqqe+lafKn/UCuBYrgGtVB0kddbqdk2Qn
        Pwze1r+2QKUf8cAVnGZjJl+pMI/X5up808AsF6hKr7Jc8OL0nQ5wejbodk+yXmxo6rirwUwGM31n
        g5kMOzLsyLCjWR92tBMbdrRTedjRetrPPiav0/fBG/tX+1c6cwgcXzZXZvTuwvQuedzlmZ3ts0dO
        QjAu+i7qPa163ky54Pe1dmJjj3Yqjz3aSov9vD88JuqOb1WFJvv4fKGFH39UvVKFa9TS7I9jmOV7
        S6uRArSqAH2jADVjBajquKK9j0Xey5Jfsm43dF5wtf+s31u6z0dIpzYa6A46DU+797JeO3iGftZ1
        Ucc91nPz52no+tcc16fVWH1arXwCV3SHxzob6eDwKCvKj7GTuOvLVHI58GPbmNnDo5k7w5v386t6
        ysfCD59Zfx3ak19XLB8v89GcbMlOvn8Ueuzsan9PdVS8TTqxujS5u6Nzf+d2hs586nmV4V3eYOjF
        hfqZRMWLC6d4Xzx0uDHNNyuGfJzmncqKA4PvfQWrH8Pev4WdMonP3XK59zQHlNxijXcSE84s2MiP
        W72j0liPWR/rcU/Dm69tQj447Kaja369TtYN7Y+fLTLroz2ehq4JPf1hacpXrmfmS6qeKd/H3Dgr
        a8G5cVbWlhZz0p5KjyLc9yTOgWu7KxUv7baeh57Aej63l3ZXQvvdyrPKj4T32h9Ho7l6Zexp8Evd
        v9P5xKbwJbUU+qqHGJOfY2hYJkM3SMcd65z8qNEKTn7UaC0t7GX6wHw2FaezaYUe3WjtzW2Zb4Tq
        R6NqAfmlU7xN1tMiOID7SvdKZT7ynr1H81Dm72tSkSmc5s3cEX2jFZ1MrvXVyeQmv2JrD5uxX6Cz
        jota6FuR4RqtqsM1Xv4Sulj5y/w+7B+6Cbu7W/VosdcusvfJ0+67tEjboVmePltk1gdthN4I8mIe
        qvH3eRGnGZw5r85Vaj1cDV2+GXdc1Ms39z/n8kaoDm7szm2hb4b2t2bVg9KfB/2y00teZkWRFbEJ
        4a8tUenYPjI+vaEC3+sEXTN+Cae5+rAZulY/7ljfHIaNh63QKce446I+x+HIfiIF/3XoePT1i8pX
        60+fVU27yc7pEOvYJfvry1RyOTJuv/UdXO2enaJf/dLU5KvrysPV0AXyccf65m5sPmyFVmzc0XtV
        7lzyQzdoX87vDdr1UMlffzGBR/eSF8P/yMJP7V10n/lCX89YnHouqtdzg6Dqb+PkS/1asKKOO9ZX
        6tceroWO8McdF/VyTmCgxROl/uuH3aFSv1O11D/t5r1+nuzl3Sx41f7qAgs/0dbsHHLPw8iie6mo
        zWhFrfPKfWytqs7FPtOXce59av6ft0LXl7fmtshvhJ4126g6sdX6UdHpl/nJUVYkW4Ne/lfo4PTz
        hWb+LTx1lMi5GC4zn8f1k5pEfq5nt5/lMTn3fwlnpkr+fc2S8Gpv/eWrXzeT7Z3fdrefr+/F5km4
        YSkzB+hnpgQzJUwr8CJ7l+xmaXCE95Xu03ue+qQITk1/3nNqq7ryt9BA4NNuU1zJRmwlG1NcyWaM
        5Gm3O53tTXAerVoabKNttI22se5trGfiuVueWX15YScc+jnBcoLlBMsJlhOsSZ1gzcX8ZN/DEdl3
        fThq4228jbfx443/4wzASZGfZEXZGUEY/jAcZVn5qr30U+vBUtkpu6Ofh9/St8mz9GPy2+jnpz/8
        ITrttHf227S582pj+KfDotPevvJJRf5+PR/0ht/WajxY2s+7g+Pe+A8ro/u5S8dZcTgmf/lb+2Va
        lDv5+1e9dvZh6afl4c9Xr/3p3yvjHuunH/jpj8NOV/+0Otq4r3zwyrUPbtz0wauff/DaNz63ce1z
        mxP63Oa1z12d0OeuXvvc1oQ+t3Xtc9cm9Lmh3B59/rlPJvG5T24QrTEJIe6wwqHPvcsKh0y7wwqH
        PvcuKxxS+A4rHPrcu6xwaN+4wwqHPvcuK7x27YMfTWiFQ5978wr/8WCpnZbp6e/H8Ldm4/x/38PF
        1r0sPf4p9Fqps46TfB/etR/fwEpcX8IlTpdq7/a8dZYeDrKQ+Bddq803lPbL5FWvN/xTcvaJoQmI
        blhqfONlUiR+z9IixGHcsdII+OXQfH7LX5vRb8Kb/yztdk/S4m0yuoQd4nB9ia+s0K2q4PbwM29T
        A8/613RuGHqL9mHxYxzj5d7VHthJi+Jjd7iXHBbpcWgI/tUFJizURuddp9/JeyEIlzrf6QT4XvaE
        /x6k3U758XY7w6eFqu4PvWxQFmk38u0XXWdoL9jciu8Dn/pO4u2s22nZOZ2qYyW/xftZryw1YaV2
        sv28aIdQXHSt7TmA5YfLkRU77TaZYeiThbs7BDb8Z4jup75V986XrzZj79Q67TdD++VOp/82ZuJZ
        x0qUfo3XsF8v1bCJlvNB+zArY0X8vOvU3vewHHnhw3JtP4Xb+fssdlB83rPqbrW7t/Pbr5u3eEf9
        lf4ztJttZO9iRz6n/Sox+2enl/yav49820XXSYuSfizybjfZy8u0GxPm2hLT2uVWAo+mrays1rbL
        bWQHWa+fBd057/udH2s+G3S67WCJP+tZidZ2p9w/Gl2KeJHvD3u3Q75/tsxZZpf/b6IXM0cvl2ln
        4UuaF92rqnRvL4Su5/HF3b2nL17c6tHF8RIuXepnVO3tBlWObgONauJpcQze+rhhIeNtv3ohZid0
        CWZnmiLsxY71p/se4PW8Vw6PWYMvAr7oPbVVjr+32EuLF+ylxZtD/7JONzhk/XJvrzCe+VcY726H
        3q5x2q3Sofzz8ijtJdv5SehX7nLvmZ9B774mGa15Zpndl09/+f0WV8sud1/I1/lG3pg0tYmGIq8I
        WKv6ioAJqD3jL//ajrm+3ahY/l4P9tN+8ktWhGr+5d6VxoYEFG40Z3S+6CtrGRji8uieJQy+hDb4
        0sTGV1+aeO/TS977pfDIlfCpizfrxakZK07NqpMpZr0/0+PRgIWs3Ut2016Z9kJvrvrCgpVKVuAe
        SmN1JmeorPl4be+3v2++jB+vXele4ysFH64G3yp42nFR5wJejRyvrf447fldZ70grsYK4mrV4Y+d
        7DBPnnYP0tjrnK72/07fzT2Px2urqw9bofI07ujVQ0rTF2pOK1aaWpVfL9rtpL3k5/yoF5z05PoS
        lRwOvLik8WQm3yI9jaOz8HFZnS+MWI2+MGL1YdW3M0TOAhf37QyVRZ71krcWK3lrlYfi97OPydag
        KNLg69Yu9690BThyCbg5+yej1Y7GFubmQZ1vKZjl0lfPyWhlsadW/r7TIVTPBt3uSdaLDX0ddzVc
        ynCp72y4lIFNBjYZ2DTrA5t2YgObdioPbNrM8uIwu8XpybUFZv1yzD2OAZnoxDfPts8eOwmt7UXf
        Rb0BX+klacYGnZWGRqyCVB0b9HO6/zbZO8qPT6JXdK8uMOtvlL/PChK+NhG+KrE0+zfXZrnwVLrL
        VctbOWe+7DRjZadZeY6f47yX/NbOgxP8fOpdqeA8DgjyeEYvvE/0gGV4orqX9drBc9qzrot6/7nS
        1VI3Y0blYDVWNaoOjdlKP7zPut3kn3neDl2OuLZApdsxgSlNmsszOk5hardRZu2LHcp8L4Ni1l+H
        bgG9rjpnTfqxlyUbWa/XCVWkq/1nfbDyRujobIo3K6dXXxwNLcC92XpeeHiX9xx6vaF+JmLxesMp
        3vkOXRyY5vsXQz5O815kxaOne1/B6sfI929hp0zi879c7j3NISO3WOOdxKQ1Cza241ZvsjSaY9ZH
        c9zTIOlrt1U7x8cfk83OmzehffFK90qXNQMXwZqtKd80m5mU7ukG64QPG+5h3puVVnDem5VWzSvW
        jK5Yc4pPbd3zNZvASKyKA7FePg8dzDyf28vFK6Fde6Xqvv1L1utl5VGymff+SrvZX5Ev/XwZBf8+
        pz6bztdU/GWZfG1de9gI3dYdd6xvxVYfxq7jjztO7dm1e5/mKPIk1WmvSma2Qg9ptPbmtvQ3Qvte
        o2rp3zqd5rnbTdbzD6GxC1f6z/qwp1qOjBfnGL/qiKDJTx7XetgMPbQw7ljfijUfNkInH+OOizrp
        Zj3Pzf68Fbr6sDW/EweEbsbu7lZ9s0o6/Of+22Q7bXe63TT2IqFri8z60Pp7m3xzCvV4Ln6+Jj9B
        XuNhMzQnwbhjfUV/7WEzdGFn3NGFHRd2vqRuaNduVt23N4vsMC8+Jv886pShm/vXFqhU7CPjyRqu
        ttR8IjFz1/FXVx6uhi7pjDvW9zu0+nA1dEln3NHE+pVK/i+hkv/L3Jb816Gz69cvqp7Dd9pZN9lK
        y9jIuCvdZ/5JlIUq93NxA3ry5b71sBWqquOO9a1Y82ErdK1p3LHKzlJpLoL7voIfeUt2xR25FTq+
        b83v8f16qNivVy32z4qPaS951ilCz8xe7j3rz/gsUg2+p+eVZvy4vjUsk6HLOOOO9a1Y4+Fa6Bdo
        3HFRb9Xe/xSoC39MvxMq8ztVy/zuUX6UdUZH6f1BO3TZ/voS3+kLGKZQh+fixsDk5xFeCU6hPu5Y
        34rF1qq5wLdo733es4W/PbsReups4+WErta/To9vc63+tPusz+m+OCNx5uJLZnai+LmewX6Wp2a5
        /5d3zFSZv685El7trb989etmsr3z2+728/W92CwJNyxl3gD9zJNgnoRpBV5k75LdLA3On3ul+/Se
        pj4pglPPn/ec2qqu/C32GMrfVqe6krFHUv7WmOJKNmMkT7vd6QxvcnOa1tNgG22jbbSNdW9jPdPO
        3fLM6ssLO+HQzwmWEywnWE6wnGBN6gRrLmYn+x6OyL7rw1Ebb+NtvI0fb/wfZwBOivwkK8rOCMLw
        h+Eoy8pX7aWf1h4slZ2ye3pHPD8+7vSPkhdFliXD48Ne2R/+Gp323Dv7gdrcebUx/NNh0WlvX/m4
        In+/ng965Whwe+PJg6X9vDs47o3/1BhNLr/UTsv0FP+w78b5/76HM+YXO8+fJ083n/+6l5zeWQzO
        1X7jYmfn9V/6v3tZ5TtMM//VxZ3gOcHzpnJvKvcS7MlOQx3/CVBNVVPvbfDehrl/b8NczIF/h2Ie
        OUKOfXdoN9jdrjzrZC8vBsmv6dv0MH2fxiaevLbIrE83XMdb6qoN+p3J501rflPlVw6CZug1DMMv
        SP6Zlm87vdh7GK70r7SjBF6811z5Dh6PnqGZYOt5Mr76aP973sNjz9zN2y/jz4NuJ+0lW3lehI7q
        r/av9JhvYMrBxtpM7iCTmzkxtBV7v/19M3Q+M+44k0+CTeqxo8jkYK2zycHm4rd2eEz9Lm3nRfLb
        n1nwWftrS8z6DLmL83tby0OltUwR49d2Kr+2v6f9wVGnyJPf8/5RJ7a7f75MpR0+MJlu48mMHjFO
        8Hd3yht4z3tP4FUXj+fmF3Kz0x2udpkne9mfaWyf+WyRWZ+PxkwCzknv8isZORoedZrcL+VO6Jdy
        p+ov5etBp5+8zvJeGptr8Gr/SpegApfymo0p7yT387s24+d+dV1jrektiE975VHe+5g8K9JBaEz/
        tQUqSR44emquOe9btJevzPwvWmz2sHn7NXv1bjQR7qDsZqE3eV/pPuuHrpX3wO/yfmHgPtfKHP2W
        rR+lRTfrJ9t5bz90H+HaArN+ScM9w9nbEtcwp/Jb9ix/k2ynZRYaYHup86wPC5jANYVqN4JePv3l
        938NGsux9zpf6b7YVzOjs93OyW/l6dHdP9K//j0YvcU+eDR40b/SbhQ4um6uzkHpr/ri4O9sCtmN
        0ENRG7vf03XM6qOHY6YWaW+/09/Pk90yOznKYgPqblpq1mdcrmOsTfSs6Tu8NhrZgxqTGRdT08tE
        t4ZAjrL3yVbe7fRiY7avLTHrtwG8hWIGxz7P+lllbAz+vP1ObqeDbrI+yN6lsQf1Lnc3HmbKv40z
        fwZZ56jRmn4dNwb9stNLdvMyDxX4y939Lrqke+t3q4VeofnyuXPIif82/pz1/zVYXj5I+8nW6H9k
        K0X02tEXF531ElDH04zVfjFn+pquu591/hY/K7JemewMv6Hox16Me7n/rL8F3Q+ls9Rp3vucr/nj
        qnCdQMVrhCpeo/q1uWJ0OrExGP53Frs0d2UBNW+hat7T0AWAp54RV/XmueptpEVn0E9+z9uxcZxX
        +6t5tT0eZLz2HI7XVvFmr+Lt5B+Tp8X+UazeXe4961ODLM415nqO8MxKMPlrzCreba6lhgax7e5W
        f5KhnyXbWRGd/OzaAgv/uM73NebEkwzOaxe/5o3GyyW72Ycy9nKxq/1nfWDqAo1Ir2fai1qO9WZ+
        TLoz28WueWn33bCI/T4IFbxPnWd9sOHiXGCrpW7XdOfi5S+h0VO/qHbfWbV7HTpweF31yOHnvJ+8
        yIoidh3vcm+ziy7WLDNmTnNGu/j1bm9UvXr7WfIs/VDGit5ni6h8bgovXN2LPyeq9s1p7XuRdTsf
        kp20dxibo+Vq/0pVLzDvcOOx+Ysc77lz+x3VvfVQ3VuvWvfWi06/zN+k3eT/TY/zIjRjwOfLzPr9
        W+NWZu9exvf2bKTqN3vVb3j81k673WQr75X5x1Dx+2yRWb+Tuzjjemu5XVxLFZ/9OxuR2req9s1x
        7bt4RdJu2k/fdm71VqXzRVztMwOxq31q38Rq306o9u1UvrM7SHvJ604vLbLYu5qv9DeaxTNpZshT
        8eap4m187A5L2PpoIoHYU7hX+lc6x41cRWk5OjLbitF7Kt7kKt5mkR0mW2k/9nTG5d7Oah3fuZer
        4k2s4m28DO2xL6seoGS9Xqef7OTDTQ2Wvc8W8SSu2d+NW1b35qnuveqn6X7ytDjOeu3xfL2d2Eui
        bl7QTN9GszjbVQPnqQbuZsVhJ0/W017ajd3TuL7ErL8jT9Vz5Gccy4xUvgVpqESIMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYzBgzGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYgxBjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGIMHYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjAGIcYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwBg/GMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxCjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMHoxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGIQYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxg8GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxCDGGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMXgwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMQYgxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        8GAMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxiDEGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMbgwRjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYcy3jPnjzJqTIj/JirIzMuc/S/2jLCtftZd+evRgqeyU3dHnrefHx53+
        UbK7f5S1B8M/PTjrtnf2dZs7rzaGfzosOu3tK59V5O/X80FvuGoryyvDz9vPu4Pj3vhPj4ebtdRO
        y/TU12HXjfP//Q2Nl8rsQ/kJzoMvUdh7/j97Vxj819LoKy995D9GX3S60WXR6R2O/7m0kX5cGnbM
        Dg6y/bLzLvtaty9Gc/8rWWaxtRz1m9pqPn0fg3nWb6qrOdQ7L7Loyp73ntoqv8yPQyt71m+qqxkn
        e7n31FZ5Jxt2eZe1Iyv8qe/0KkFnP1YJTvvFjhRu/t6zNR//c+XGr7zW5ba/XBtP955fgfBx+P89
        PD5+2G5/kcaVr1xdW330+Ntrdtbtiz+4EeybxbAIvEi73X6yORj+ZySCz5e5/cFAZN12y7yXvSny
        /G3yOu3tZ0Vo7W5aapJHMcybjHm/pW+TZ0ORfhutaijZ60vcj3Xr+cnw4G/s99bwODG0bjctNYvW
        Nb6dbWM61j2JWfdEvZvPeve9m6feTcO65rezbU7FusfLIeuG3ea2pszqXsG6+7ZumjVllo8C7t+8
        1UC+0zFvJWbeino3f/Xue7dOvZuWea1v59uajnmNmHmNxa53i3128b3bN6vntItb79a+nevadIxr
        xoxrLna9Y96imjfrx3iLeWbx6NvZPpqOdasx61YX8xd2se9VfO/WzfJdssU+owjci3oyHfPWYuat
        Lfav7GLXve/dvlmue3N4fDdZU2Z0VDsSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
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
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEt83
        iT/OaJwU+UlWlJ0Rkf8s9Y+yrHzVXvrp8YOlslN2R9u3nh8fd/pHyXp38KY/3NDTPntn276582pj
        +KfDotPevvJBRf5+PR/0hl+2srzcerC0n3cHx73zP60N12ypnZbpaQrDvhvn//sb4SyV2Yfy02Y8
        +FIme8//Z+9KJv+1NPrKSx/5j9EXnW5yWXR6h+N/Lg23fdgvOzjI9svOu+wrvb6oyX2v4l6WHie/
        psdZZE0vdZ7aCr8cHKe9ZHMrsr6f+k5tdbe76cesnaRlUh5lyV76phsifeNiU9uIrbR4m5WR9T7v
        ObVVXc+7+aCIrOp5z6mt6uu0Xya7WdrPe5H1vdJ9aiu9k+3nRTt5lh3kRZbs7h9l7UFM6S8tObVN
        edEphkR/z9KQLpd7T1eZvdOf0qgx495TrB299DArkt1Obz+LlZArC0xTj+G/+kE3zrpOuZaUaTHs
        FC8m5/2nt9r5cDXSZD0tsuB6X11ginL02lnRT7bSdpYMPzZmyfVlpnfUl74JHe+NusXOcyLfejys
        96H9adzxiyccsQOBk+EZRPIi7XaHyKPffNNSEzxTChXMrN0ZHIcq5bhnpa/7P8+erzxubUS+76Lr
        vRM58338z8Zy49GNa/d5r/n7/vtx6Nnf1pNnf9tIzv777P9/8bcXw/9+ljz74bThWSTx2OfMyn46
        sUJ1OBh+bGQ1xh0rAdgs0o/jDdmMfu/ny9Qs2Ou0OAweg552rFainq6trK+sh0rUeVclasZL1Pqo
        nPxwVkee/XBWXX7429Nk/bS8rA//e2P0h1Dq8c+ahT11YmWqmw7PkIrQalx0rQRgt8x72Zsiz98m
        r+PffdNSNcu2ezxMILSuZx2rlavlF4/W1p6HytV5V+VqxsvV01E9OT3sGVWYF6dF5WnydPjfw5aL
        g6RI5tFPmpU9dWLlKh+dpYbW47xnJQS/pW+TZ8Pi+1v4a68vseAnfitra63maqhMnXdVpma9TI3K
        yPkx0NNLh0Tn//n0VqXqFp827X210t14DTM8VEKDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFo
        EI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeD
        cIQjHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISj
        QTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4Nw
        NAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNB
        OMIBTjgahCMcDcIRDnDC0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzhACcc
        DcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeD
        cISDj3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4
        GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G
        4QgHH+FoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIR
        jgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5w
        NAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4Nw
        hKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhH
        g3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzh
        aBCOcIATjgbhCEeDcIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjA
        CUeDcISjQTjCAU44GoQjHA3CEQ5wwtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC
        0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDw
        EY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CE
        o0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQj
        HOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbh
        CEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhH
        g3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbh
        CEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEg
        HOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIBTjgahCMcDcIR
        DnDC0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzhACccDcIRjgbhCAcf4WgQ
        jnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQj
        HHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEg
        HOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhH
        OMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFo
        EI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeD
        cIQjHOFoEI5wNAhHOMIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGO
        BuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C
        0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcIATjgbhCEeD
        cIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjACUeDcISjQTjCAU44
        GoQjHA3CEQ5wwtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G
        4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G4QhHg3CEg49w
        NAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E432M4f5wFdFLk
        J1lRdkYh/Wepf5Rl5av20k9PHiyVnbKbLf20tJ4fH3f6R8lumfband5hf+nBWb+9jyej9s2dVxvD
        Px0Wnfb2lQ8r8vfr+aA3/MKV5eXWg6X9vDs47l38abh2S+20TE/lGPbdOP/f33Bmqcw+lJ825cFS
        b3D8JisutZ+t197z/9kbrtdJWg6X7w3/8F9Lo6+89JH/GH3R6WaXxXDDxv9c2ui86/Q7eW9p2Ds7
        OMj2y8677Jt9v8T63ld3L0uPI6t61m9qq/nPyDr+c4or+Dqygq+nuILb+2VkFU+7TW0lN59F1nHU
        a3qruB1axe0pruLObmQVR72mt4pPQ6v4dMqVMdks0nYWrY/nvSsevIQsLNKPyYu02+0nm4Phf4ac
        /GyZW67CGeHxP5dv/MZrXab2BV+y4de/bz17vnPFhx+Xl5e/qMS9b/LViB5Gcny4yMHNRg7rkRzW
        a9nTd8u8l70p8vxt8jrt7WdFaF+/aSl7u73d3n4D4mc/RIIY9aphf1/PT4ZnwePf6a1BNwvt7zct
        ZX+3v9vfZ/vX/bf0bfJseFj+28jX0J5+fQl7ub3cXn7T73XoR31pdm413N53t2hwww033HDDDTfc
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
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDbdZ5fbHGbuTIj/JirIz4vefpf5RlpWv2ks/rSw/WCo7ZXe0Dev58XGn
        f5Rsd9OPWdEfbsxpt72zLdzcebUx/NNh0WlvX/msIn+/ng96w+9bWVl59GBpP+8Ojnvnf3o0XLml
        dlqmp7EN+26c/+9vpLlUZh/KT1vy4Evk957/z94V7v+1NPrKSx/5j9EXnW51WXR6h+N/Lg03f9gv
        OzjI9svOu+wrvb4ow32v4q/pcRZZybN+U1vNvSw9jqzmWb+prebQ6/0QznHHqa3o08PQap52m9pK
        7qTl8F/9yIpedJ3ijlQOirSbbOf92P50qfvUVvplsp51usM/RFb5Uufp7WC3WeHtGVjhjdus8MYM
        rPD669us8eXeU1vlZ0WWvi2PinxweBTa+a4tML3d77cXyXZaHoX2vou+U1vd0SdlRRL9Lb7SfWor
        /c/OqLmf/L3X7xz2stAR2efLTG31X6f9MtnN0n7e+3/6yV6R9UJbcONiU9uIrU6/n/WTX4dfM16p
        yDbctFTsLC2yTiePi4Mn5ZuQyZ/6fvE0KHQQW2Tv8iLZyfuhKnWle6UvPh50s9BXjjtW+rLd7ZXI
        V512u+UXnXk5/mdj5cZvud6n0rZsJ89+iB1pjPpVxBajtjTl0/3Zv0YT2vsf9dsHx4/XQnv/Rd9K
        Af+c9/41WF7OVvrJeloUae+vNPLtNy42T9WgEfO6Ua0aNJvfrgbDPlWrQbAYqAXzVAveHjb7f5Uf
        QrXgom+lgLfSojzdq9u9ZDMf7tLBPfLm5eapGjRjZjcrVoPVQDVYrVoNnsaqwVPVYJ6qwV+rT9pv
        2yehanDRt1LAO3k77x7kyVY2/Gseutx5bYl5qgCrMZtXK1aA5UAFWK5aAdaDlyFVgHmqAM0/3/d6
        b2IV4KJvpYA3Otlhnuym3XbnXVqELhVfW2KeKkArZnOr4vWBVuD6QKtqBdiIVYANFWCeKsD71ttH
        jfePQxXgom+1ClBk75N/pMVhGtoRr3Sfp31/LebxmqsB9v3p7Purrb8e/dmIXQ246Fsp4JedIu8f
        dZKttOwPjvMydApww0LzUwd2YvcIdirfI3gUOAZ4NDf3CHa2Y9RUgolUgrWjo+Lkr9BO8alvxXsE
        /ezkKHmRFt3sY+zuwJUF5qkCNGIuN+bhLKCm6wD2/3qvBPY+vH9fvoldCTzvW3H/z5LXeWzo1ae+
        87TXN2MGN+fi+N/v/kLu9/1/rx38+yQ0RulT30oBPy+P0l7y/H1w1OWV7vO096/GPF6dh6N+v/mL
        uO8fHT4uG2uxcUEXfavt+0VnP3k2KHpZWYZ2/iv952fvX38dG1BuVOBkodn7b3PEv9porjWCR/zj
        vtX2/sFh1suSZ910/+37rNsNVYDPlpmjKhDyuWINCBz9Nyoe/W/sJs+S9WAhuNR5FuFdezgm9ATN
        PHzJ01A4T6umEhoG9nTpOxhTvfqo9fjDn7Ex1ed9q10vGQzPgzYG7ejV0svd56dmroT2lpVnFa+Z
        BI6cmhWPnH7eGhbCjdip06e+swlvUatmPaVZzTyrg8cHa41iNfRM36e+k3gKbWv/5Cgrgo/ifb7M
        /FTPRkjoxrPZv+Z0WhHXY8NOPvWdTXiqp+pZvXq29t+8PV4NXTb71LcS+l+yTnl0duod+dYr3edo
        nN5uaMjZbsWa+SRQM59M5Dz96W3O0yufEd4bPmfq6uZEztR75f6j/pPYmfp532r7Yfqu006eZUVx
        9vxibJakm5aanyraDO07zapHno8DVfTxHFbRe8Oniqqik6ii/1796+iw9Veoil70rXbnMR3+c/9t
        sjn46zgNnblfX2J+qufrF6GJjl7M/r2i4bn4i+H/i563j/vOJjzn7Spn9cr55tFh//Gj0Bn0p76V
        R9aP5s/LutFh9ee95+jeeminX38x+/eJXj4fHkI+i1XMT31nE95UjtHqqZmhbXnmeHNSVzubh/2j
        t83Y1c7zvtV2im76scx7w1I4CNXNq/3naGRyaOffmYNjzVE1/CHZiJfOcefZxKd2qp2TqZ3ttV6j
        dfzvUO286FvtmlmW9pKdtHcYO+S80n1+KufGy9DGvZz9a5zj48iNWxxzbswqPHVT3ZzQTDiPHx+1
        27E77Bd9K6HfTN8UnaybbO3vd9NO6CLnZ4tUWoHDQbcbqp/jjvMxW3Ytz8GbLXtBRykeHu3/efQo
        NkrxvG+1UYpZUXxMdgdlGRyheKX/PO3/9cyPXccRlPkwF/R5+LWDx4+CM+Je9K06P3Yn7eXJi+Fe
        nRXBmbGvLDFPFaCeObHrOQIwJ/YiVoDeyeF+881BqAJc9K12AtbNPqS9dlYk64Neb9hwFHvp1M3L
        zVM1qGd+7HrmyFANFnJevDcHfx2+34/Ni3fet1LAL4q0t9/p7+e3GPn0+TLzVAVqmiO7lrOCF7Eq
        8EIVmKt5cp98WDvej50VXPStdpuxs3+UFu3kZXp8nMfeg/jZIvNUA+qZK7umK4Pmyl7AGvBkrfm+
        cRybKe+ib7VxfNnpoyAHzV7nePT+i147H25JaEzfF5acn4pQ26zZtRwV1FQRzJ9X7wxaB+/XDtdi
        8xlc9K12pWDYebgvJy86WVGEps6/vsQ8VYCaZs02g6YKcNcZNP/sNR6/j82af9G32hx67cHwGD9P
        tvYPsyw0gd7VBeZp/69n/uw6nsy3/y/o2/N67f5RMzaH5kXfancLO2+zZLtTlsErg1f7z9PeX8/8
        2c3AFYFmy/G/vf/zPbp899fB2vG70N5/0bfqFYH8OEt+HS3UC14IuLzA/Oz/Nc2gXcuxf03vzTR/
        dq17/4ejg9b7g9hTFhd9q44U2k/+kfb/Pcj+Co4TutR/jvb9GubNruOtOT9vJeu3mMNwfQJzGJo1
        20wIM1sx3z46+ff+SeitP5/6Vn/T8HraLzvdbh5+1/CnBeanZtYzb3Ydx0tnD+re4uG0HybwdFpN
        M2d7Ok31vGv1fLz/59q7YPW86FttJFpW9E5vHq2nRRGtoDcsND9VtKb5s2u44tw6K4w/xIalXu49
        D3Noz8vsf4vzJQtzDPpns9EKvrflom+1p/uO8uO0n2wWnYOD2CO+15eYo3F8tcylXdvbW+p9/4CZ
        tJ29z3DlfNc/fPSmHZsB9qJvxfcPjJ5zXu+mRfD9A5e6z0/NrGnm7DrO3H85PYSMjXW41HkuZs6u
        6Wy3ngPb+bhMvEBvblk7fNuOvrnlrG/FdwX2y07vFnPAXuk/P7Wzpnmz63nf1fot5s1eN2+2483F
        rpp/lq2y2Y49h3/Rt/rb6XfyftoPv5t+3HuO7q3XMm92ne9puc1rWuZj3mxvaVEz7/iM4l9/9Yt+
        7F0DF32r7YX54LCb9pPXWWzusqv952g8cj2zZtdQN0+PHjducaQ5N3NmO9JUNe/0hpbHzZODk+PY
        G1rO+1a71J+XaTF6MPttepyXofvqny0yP7Wzpnmza7irfjbcaP02bxyofl/IzNnGJs36GweOTo7+
        bATfOHDet+I7ro56yVbeK/OPaewtV5f7V/rqbtrbz4pQ9bzoOh/zZtfyJKzZcRaxAjTK/qMPh7H3
        NV30rfosXHb8MRkNljnp59Gn4a4uMm91oJ75s+t4NkYdWNCZ8lq9N38evI/NlHfet9qxXjoa9vHP
        TrfbSY9De+P1JeatCtQ0h/YizYylCtQ7VuzPtcaTIvaswkXfapcY0+PxjHfJb8N+oUsqny8zb5Wg
        nvmza5ojw/t0FnOOrLUn78t2cI6s876V3399cpTsZh+CL9S5tsC8VYGa5s9eCxwPrM3JXBlqQK01
        4KT15v2//x07HrjoW82ko063c5Ls5IfBnfHaAvNWA+qZP7vZCBwJNLxZSw24YbzJwdv+8bsnsbEp
        532rDddK+9nH5HX6Pnh58Gr/+aoAdc2XXcezd+bLW9DZMh8VveLd49hsmed9K8+YlfeT9bw7PtGP
        Tpt1baF5qwX1zJy9UPcJ1IJaa8G/+wcHf/4Zun71qW+15/A/FnkvS37Jut2Poafwr/SftwpQ09zZ
        tVwTqO3KoBpQ71WBt6t/9tuxGnDRt+IZQdEd/rRvpIPDo6woP8bOCq4vM2+1oJ6ZtBuBo4GGowGV
        4Kb5yprve4/+ip0ZXPStNpI3P86KPNnJ949C4wev9p+vClDPXNoLdTZgLu16Z9I/ePf4r14rNpP+
        ed+JPLe2kfY6WexRiM8WmbMqUMes2jVcHWw9T56OJo6JTmx43nn2J0wxq6HnL+74LoKDtWZZxp77
        vehbcbxVr/0x2SzSXhkbanWp+3zVzZpm1q5jTti95Nnw/8UK50XfuZhXu45qMy8Plamct6mc7fL4
        3WFsvPpF32qzGnaKt6PJsYM3pa90n6/KWdNs2jXNbHj6MG90ZsNx53mYS9vMhmY2vGv1PDh821x7
        ExvTc9G3mka99ugVLU+779IibcdegX19kTkb21fPnNo1XL3b2E1e3GLGrhcTmLHLnNpm7JrpCvro
        sDxslEehCnrRdxJzw77MiiIr0lvMDnuxxHzVz5rm1w6MjG40Kh+FDiti8MVYF33Nru0YdKGfL3vU
        avz5Zi32fNl534rXPk8HhqbdZOf0rnDsAuj1ZearitY003bgSdNGq/IcXk9HsxoGp/Aa952HmbbN
        4OU49O7z9/x1tHZwEJy/Z9y38li85MXwP7LwMLyL7nN2572eObdrqp2nUxr+EK2e573nYd5t9VP9
        vPOMJ2v7H3pvgjOenPethr6b9/p5spd3s+B10KsLzNko5lrm367tzYIbt3izoPm3zb+90LXzsFEc
        HX2IHXte9K12QHFUdPplfnKUFcnWoJeH3mp4w0LzVUPrmYe7jtmipvB21ppm4VZD1dA7PVv/7vHo
        9nrs2frzvtXellUepb1kOz/JQm/LutS70tfmZRksmuc952Lu7Zrm1TDH3mK+weTDwdGbRuwI6qJv
        tUvag/20n4xeuRy6tH2p93zt/fXMuF3Ps7NPg3v/U3v/fO39/dbRu3ex9wtf9K12bJf1/jybPDdr
        95LdtFemvdBQki8sOF81oab5t1cDNWHVXHsqwg1H+O/32wfvTmJnA+d9q50ed7LDPHnaPUhj4yGu
        9p+v/b+eWbfreK7B/PuLuf/33vaO3x6Fnsz81LfiqNJuZ3iCP3rNVvRlPNeWmK8aUNOc27W8ketF
        rAa8UAPmqQb8ebj6/vhDbGT5Rd8JzLe7NSiK9GN8vt3z/vO1/9c033Ytc+o4B1jIJ0vWDg5aH2Jv
        Nb7oWyngzSwvDrNbFIBrC8xTBahrvu2a3slphs3FfBtf/8m/2/13sbfxnfetdh6Q7r+93Ts5ry4w
        XzWgnnm26xjZqwYsag1Y22/82Xv3Z6gGXPStdi0wPc57yW/tPHTwcbn3fO39Nc2xXct7OGu6BmDf
        r3dUevnvJ2/efIiNSj/vW/GNGx/eZ91u8s88j73z79oC81UB6plZu7kcuAqwbGZtFeCmefM/FK1e
        IzjH/rhvpYD/mX7sZclG1ut1Qrvi1f7ztP/XM692PeMAanrvpnm16x0ZtH9wVL6PjQq+6Fvt/L9z
        fPwx2ey8eRPaD690n6t9v47ZtGt4kmI8w8GzW8yG8Mxc2p7lXegrJo8af548is2mfdG32pyww6Of
        rDxKNvPeX2k3Cz2O9vky81Q/65lVu44K2tobVsVnPwSvn17ubWZtM2svbhXdf3zYbO/Hrj1d9K12
        7alT7h+NriWt56Gvvdp/nqpnTTNr13DleQpP8tY1r7YnedXNu4zbe7t2/Pht7Ojzom+1qz/p8J/7
        b5PttN3pdv//9u64t20jzQPwVyF8f2zvNgliO46dAgdc42x3C7R3RZvdXrdZGLREW4olUiEpO87i
        vvuRkqzYTrJ5Zdmq7TzoYtvkNxyR84ijITUahn7H88Emd2r23kpW1F7delzP45fvs8J3YU1tV/D6
        0Kv2odXG/uvRUez30POyy819LLPDojxNfun169CCCJc2uEv9571aUXtyLR5/sMsfr+PJLlbVtqr2
        bR+Flm973cPYk13mZZdq+m/73WyQ/JDWRagnu1D8LvWeq1lJexVzRrb+NOsPo49inZe2mransd7j
        vnP76Zv8aSfWd56VXe5jqzxN8+R5vwwtAnK+9J36zn0162ivYL7NdCQZf5TLWeG7sIq2UadR51V7
        zq3Do83RZuh3Q+/LLnczq1f0sn47jqzG3dCtz8tb3KkZyytZRXsVK5dYRduLGHVe6A+H745Hr2Or
        wM3LXss9z+/T4SJ3PCfF71KvuaJ1s1ew1sPsG/TdBb5t37Vutl7zHj/36vDN9tPgfc552SVnKeVF
        OU7+Oz1KD9OTNDZR6dImizdZ6A5smWVJepjloYXDzpe+7XM0r+X3LX6Rch2r0oyG2+Wbk9iqNGdl
        r2Nluh+KoswWWJduVv4+nWkbTwPXZU9vwWpSzrRrONOevX52uNWNrfswL7uU/a9pNe71yyL5tah6
        /djdlA+3uVdn3N1Zvck5dx3Pot4YHmxvxO5fzssu+RyGfpV8nxV5Gvvu52L5ezWODMwX2tzw6XZP
        zrQ3bw+qrdin27zsUvbfHbdfmo7rQRZ65MmF4vfqM20l65K7XrslK4k/23p6/Cy2guC87HL3v4r9
        5Me0zgah+2DvC9+rz7K78zQwZ9l1rNNxVB2/PomNG+dll3xfp3mnX3WK5Oc6G/WyPDbp8iNb3avz
        7q6st+2su4azbri1dXT0LPYL5XnZJX9pNx4ku+PsOK1iv7I7V9x9EZ9vd/b3WMedo5N3sVHkvOxy
        d/2zqn3K3EFaJT9MHje3Xr4ZxxZW+eSm7pa4irujz4N796R8c/Qm9jy4s7JLnn8HB8kvaX3Uj40s
        L5Z3LbfwvJ4XzT/ReT2zsjfTyqFzftm57Ct5kdXM/V5+uvy9Wav2yag3HMWeWjkvu9zs73RwnHaL
        Mvmf11lw9velLe7VqHwFK1bMep/nC/RUz/VU5gzepn7qzejpxk4dmzM4L7vcTOv+oDkF6yJ5mb1O
        Yx3VB5v4Dmrhnmp3gbnSu5+ZK337RyL350WMqd4/1aveGu5vPIk9Aeys7HIfE3ndK/LT5HmZjkPf
        aFza4F5d+wVmXG4+NaL6QkdUfvd79uyh7tOnR53Y/eF52eU+h3ppOciq5Mci74SmhV/awLcx7lB9
        IXeolj6S+9JLvX096p283Q71UvOyy885/Fv6LvrV1cXy92okFViVZXPJVVle/Nz0Ot/GRlLvy97h
        Piq0oMGdWM9g6Y7wvvRR3bp6N+rGnvo+L7vkEx/rupedJD8Ug34e+znrpS18r/67rn1y+8/u+3PF
        p5+a9T1Hozc7m4ex3wHPyy73JhpXdT9Pfi7qIvR2Ol9cD7XwuvRtr/MiuCz9rKwe6j5cUt6bOYub
        O8dHO7Eeal52yVU8m5M7+al5ndjiRhfL36s+agWrF7sjdWfvSOmjzp6b9uTtm+1ebKXhedklr/bK
        dlj0Ytz8O4td7F3YQC+ll/pCeqlrWKH43vzSqsxfb7w9jP3S6qzscm+jtOyPq+TXohv7uf7F8nqp
        K/RSuwvMQdi943fO78ay4OYgLNBHvSt3Nrv7sd/IzMsut6B0cZp8U3Z6sR7qfGmr0l3pjvnuAnfM
        d92Puh2jKLPOZ6vPPsnfHfb2YyvVnpVddo5UlSU/ZmX0R3yXNjDj3EzOL+R7PXOkzuaQ97pbG93Y
        Sjbzssv1Uu0sguTn7G1dhF72Ynmr11xtjtQfF5kk9UezpDwh+nb1U+VJffK6ExrVvC+7XD+VDo6b
        jufXcaiTel/YTPOFn623217BBR+tNyt7h3+3d38uKN0xn/c5BztP83I7thbCvOxyVx9FlXyblWXs
        btT50tZAcJ33pfxizy+L56tqv672d6qD2ArcZ2WXavyXbX+Td7Lkefq2jnVTH2yirzL/wNeHX9Y3
        e+Vhr9vZj80+mJddrj/IBv23yU9pfhhbxvxi+XvVR+0E+qida1ipJT6e2r3J8dTd+EWu8dQt/OXe
        5ubx0XAz9su9s7LLvVfLflUX++kg+Xs6LMrQb/c+3Ma3fFf6bczuAr+NMRfBXIRb1Ve9PnrbqV5v
        hfqqednl5kqleTcdDJIfirwuTkNd1Qeb+K5v4Tvpz5t/vg3eSZ+VvcM91UpeZCVfJ5qPcLb+5snw
        bXkcW7NlXvZ6noL6c1qlR/2FHoJ6tom7VO5SWV3qC+uptp+9OdksYz3VWdkln4ye5sn3/Twts9gz
        Gi6UNy/hSusJP19gPeHn1hP2G5lbdSf9aPPJ8TC2mvC87HIfD6eDptPZbX88HPsd34Xy9+qKLzCO
        2ty6ljvpuwvcSd91J92aCLepjzp5s9WptmIz0Odll3s6Q5kdJj+kVWz++fnSrvP8ztgY6ssaQ+08
        7XWON2JPnZ2XXe6dmuV5v0p+KpoTMdhJfbCJb/nM8bRG55c1kto5etc52Y7N8JyXXW698ypNO8k3
        5TDLu7NH7/ZjC59/fEPrdlonwdyEL2tuwvDo2XCrG/vGb152uaeIZuVhv0h20zwdxO6kX97Ckxr0
        U+5T3ZvRlYfZUxNQo0aNmoCagBo1ATUBNWoCagJq1LQPNQE1ATVqAmoCatQE1ATUqGkfagJq1KhR
        E1ATUKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoajpqAGjVq1ATUBNSoCagJqFETUBNQo6Z9qAmo
        CahRE1ATUKMmoCagRk37UBNQo0aNmoCagBo1ATUBNWoajpqAGjVq1ATUBNSoCagJqFHTcNQE1KhR
        oyagJqBGTUBNQI2agJqAGjXtQ01ATUCNmoCagBo1ATUBNWrah5qAGjVq1ATUBNSoCagJqFHTcNQE
        1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1agJqAmrUBNQE1KhpH2oCagJq1ATUBNSoCagJqFHT
        PtQE1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1CjJqAm
        oEZN+1ATUBNQoyagJqBGTUBNQI2a9qEmoEaNGjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1Cj
        puGoCahRo0ZNQE1AjZqAmoAaNQE1ATVq2oeagJqAGjUBNQE1agJqAmrUtA81ATVq1KgJqAmoURNQ
        E1CjpuGoCahRo0ZNQE1AjZqAmoAaNQ1HTUCNGjVqAmoCatQE1ATUqAmoCahR0z7UBNQE1KgJqAmo
        URNQE1Cjpn2oCahRo0ZNQE1AjZqAmoAaNQ1HTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1ATUKMm
        oCagRk1ATUCNmvahJqAmoEZNQE1AjZqAmoAaNe1DTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1AT
        UKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoCagJq1LQPNQE1ATVqAmoCatQE1ATUqGkfagJq1KhR
        E1ATUKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoajpqAGjVq1ATUBNSoCagJqFETUBNQo6Z9qAmo
        CahRE1ATUKMmoCagRk37UBNQo0aNmoCagBo1ATUBNWoajpqAGjVq1ATUBNSoCagJqFHTcNQE1KhR
        oyagJqBGTUBNQI2agJqAGjXtQ01ATUCNmoCagBo1ATUBNWrah5qAGjVq1ATUBNSoCagJqFHTcNQE
        1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1agJqAmrUBNQE1KhpH2oCagJq1ATUBNSoCagJqFHT
        PtQE1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1CjJqAm
        oEZN+1ATUBNQoyagJqBGTUBNQI2a9qEmoEaNGjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1Cj
        puGoCahRo0ZNQE1AjZqAmoAaNQE1ATVq2oeagJqAGjUBNQE1agJqAmrUtA81ATVq1KgJqAmoURNQ
        E1CjpuGoCahRo0ZNQE1AjZqAmoAaNQ1HTUCNGjVqAmoCatQE1ATUqAmoCahR0z7UBNQE1KgJqAmo
        URNQE1Cjpn2oCahRo0ZNQE1AjZqAmoAaNQ1HTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1ATUKMm
        oCagRk1ATUCNmvahJqAmoEZNQE1AjZqAmoAaNe1DTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1AT
        UKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoCagJq1LQPNQE1ATVqAmoCatQE1ATUqGkfagJq1KhR
        E1ATUKMmoCagRk3DURNQo0aNmoCagBo1ATUBNWoajpqAGjVq1ATUBNSoCagJqFETUBNQo6Z9qAmo
        CahRE1ATUKMmoCagRk37UBNQo0aNmoCagBo1ATUBNWoajpqAGjVq1ATUBNSoCagJqFHTcNQE1KhR
        oyagJqBGTUBNQI2agJqAGjXtQ01ATUCNmoCagBo1ATUBNWrah5qAGjVq1ATUBNSoCagJqFHTcNQE
        1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1agJqAmrUBNQE1KhpH2oCagJq1ATUBNSoCagJqFHT
        PtQE1KhRoyagJqBGTUBNQI2ahqMmoEaNGjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1CjJqAm
        oEZN+1ATUBNQoyagJqBGTUBNQI2a9qEmoEaNGjUBNQE1agJqAmrUNBw1ATVq1KgJqAmoURNQE1Cj
        puGoCahRo0ZNQE1AjZqAmoAaNQE1ATVq2oeagJqAGjUBNQE1agJqAmrUtA81ATVq1KgJqAmoURNQ
        E1CjpuGoCahRo0ZNQE1AjZqAmoAaNQ1HTUCNGjVqAmoCatQE1ATUqAmoCahR0z7UBNQE1KgJqAmo
        URNQE1Cjpn2oCahRo0ZNQE1AjZqAmoAaNQ1HTUCNGjVqAmoCatQE1ATUqGk4agJq1KhRE1ATUKMm
        oCagRk1wi9T+MZUblcUoK+t+q/fPtaqXZfV33bWv1588WKv79SBb+3pttxgO+1Uv+Tmr635+WK09
        mJZ7eTpq4z//9N2L5q8Oy373xwuVlcXJbjHOmxfc2Hqw1ikG42E++4vNZtfWummdTt4yTcEXZ//9
        mXfSWp29rc8f4PlSf2u3nRxGXTY7Ovvj2my/15rC2cFB1qn7x9nnin6q5a7y+tN/B159VvA6X/uH
        LM2Dxz4vGjqlr7Iz5Tjfa4oH9uWs5CebIh8P97Py3N5M34sv//S/L5v34iitm/J58xf/tRbbtcfJ
        +k7yH80/1TiP7ODF8pd28xPb/NLL8qTuZckgSw/HWdIcZJXsnyb9usoGBw+StErSpFMWeTLo59mj
        5E/DUX36dZJnx1n5KLJTS77AjbnX/WG2967IQyfBucIr0//ry93Irk2KxaxfNgrtkSTtkSTFQTJ9
        Rydp3m3/1M3SbmtQhVwXqOzGDLvpabXXdO57ZewEuVh+ZZLbkX3bjip+Pz2P2mNJRoP0NOsm/Txp
        EQ7TYVYlVZ2NQoLBim5Mb/IqkR2dFVyZ105kp3aiXn+eNGaa1Fk6nLRz1TZzmlSdXtYdD7LkJEuG
        6VEWMlugshv8xBzE3GYFV+bWz6s6zUOf5fOiMcO/FCezkyIts9nJEvL6xIY3a7N3UJRhn2nhlRml
        g0ESPvHPFY6OZvqd3qzBm9LNuKOo2iFHc5yPkvYTq8yqekIxewMEhzCL13pzn3lZ1T/M0zrr7vX6
        beuHPvg+3Ghl4qcx69O48sum82vGkO1gI3nxl+SrzUdb/x4bs3x8wxuzqtJBWvZjx/++7B2W+bHt
        4MpZZ5f2u8lX6+sxmk9teWM2nXQUOvppuZWZ1P02jF2TTEvGP8HS5qrqZDp0OMzqqr0ES56Pu81/
        t639qGnv5Jd+3UvyZgz4oPn/s3C/n3er8Mfdsq9yY+KDtGrvo+z10nIYOZiL5e/wWfk8bUf2r8dt
        95J00uZKuzjJyqRMJ3fOkq+2Hz2JnaTBim7us+80T4f9zl775to7LNNu6OL9Y1utTDMvIrvYlgpe
        TbT7f3YBsH86ubPSXMH9ob1cS8tmy/aUqicnXVnUDUyRJ19982gzBrxM7TfXUxdNnHeby/bwwPGD
        TVbmvf44sn9tqUWuHotx3d5USSdXEMXBQfvvTjsQbYYyTSfVDJNnR/xgejm4/nTjYXvkSZWlVWu0
        8yj4OXy9r3dj74nZfk3O6dA74tIGq7uHG7pxu9jItz+9oTo7pOYa5PHXSbrfmtUnRZseNC+1wIA4
        Wt/NjZOz9hNlb5Dlh3UvNFi+uMHKNLciO7e1yGi5PbmmR5PsZ82leDahOOjn6WAyFt5vLy2bU7Hu
        9atkmOan4dH0VWq+MeHJyy4AfLH8Hb1T+3Le3v3qipCfreLGxNLRqCyOs726HRLE7tZc2uLOjrFe
        Tg4gOUn7ddKcOJPzpjP5vrlqBjzB770Cldy43Uk/D94gurzFnbX7ZXIAD5KTyT279LAhaL9JPJ3e
        e22DtB29Xpl1ufpvTHz/tLlMzUP3DeZFr8U4+EnXS6umpSbjx9NinHSL9l/l9Bvgaty2ZPV1Uo3a
        bZomnLRx7IPuahXf4N3ZTr/V3uu1exG7NXtxi9V91m2EPuw24neYmv2fSjTXDVnZXgc0OkldJGle
        tfcJ0uTsYIM3kxaq8OZM+1WnKLt7TcHj4O32S1us8ExrBwz97nSUkE2+zH0x3ZlkujPT9hymp7Nv
        MpqRxHRiRng4ctXab/D+wPs+NnZz4Hz5Fducf/E/VPPmazduWjaM8Nlqbqy18+yk2us0nyB5Ngh9
        dF8ov+rWnr5u+55tP5HbfWk/urM8GRWTm7vNR0LdfEYk+0VzsVscZXlc4CpV39xsprLpEtNOe0Nu
        IZ2Pb/f7KpVN+zVv42EzHq3m88Ga/uY0OSymjdp2Pm2DXxVroVdYSb+1iNnHt1uh2TdJM546TusP
        T4Ki7nfONWnz+dwvm2NJhllVNWPlkNcytX9+CvHWh1OIm3FG82H102SyyuKziB8/vjSNeP3K04iv
        e4T3b7NDm8xUaN/akxt9zWfydH8fNC3YTtGbDKiac+Kk6b/KdnZAOxXzaHq7qOr1R6Osm9Tp/iA4
        MfAmXjV2Dl5/+/25OcxmmDM4bXr2ZmDT7TfHXraTPoqkLqdfj2Rv0+Fo0N5OG7THUqezY/i3pL0B
        114LtjdR4/Mqb+BFf6/W++3su8J/xA78fPnfa587vaxzlPxn8mptff3h+sartdiuf2Sz6z8CNapR
        jWpUoxrVqEY1qlGNalSjGtWoRjWqUY1qVKMa1ahGNapRjWpUoxrVqEY1qlGNalSjGtWoRjWqUY1q
        VKMa1ahGNapRjWpUoxrVqEY1qlGNalTjF17jZ9bUePrhmhq/FGW3fW7b4utpXFpNY2OlD+Wri/I0
        9Ei+acHrfCjeN9NVMYqDyQJ2SXGSTxY96dexNVM+ufHn+bY/8lTFOq2zK+CtL6n3qdVgp00ZWTd2
        VjK2kM16aK3uf72Uw79apKcOL+cT3uXQon0bV9rlalRmaXdCvtcPLSV5eYvYIbxaSx9OtnnYrhb3
        cLqyfPdhMa4fZu3KPrE1NyK1XKURstjTN6bloge8Hj2m9SvvdqfM6tiOT0tGd31nO9vZyLpPdnae
        bT/detaJHsnHtrvCgWV5HX2Czrxo7NDCK7MvvtPtk0OizyR8Xza22/l4EFt3b1LuCjvfPtRxsvBS
        9MGYs8LRN9T5p5Qmf325G31DfWy7q3TMg6JzFOqXpwWjh7XxeGP74ePNh4/XX66vf731rPnf36OH
        9qltr3B4xUms/5qWix3cQTqoQu+GWcEr7PYoHcdeYlbwlpwrVT2OvZlmBaNvpugb54pvkrQ6ir1L
        ZgVju/1baJmv3/5xtTdIWTSf6rG9fl82tuP//L9IrW2pK+x4XtSxj69ZwVvQ1oMsjZ2Ms4K35GQc
        593QYvLTcregnaerWMeerXBW9Ba8ow+KweS5X1Xsgmxe+Bbs+jAbBq/wz0oGd/rVWp4Os1drX79a
        +7YZ0CXf5e1j65PpI5ZfrT14tXaapeWrdr3Qje3mT6N23fpJ8VF/lLUX75NCzVXMYfvXj5v/Plva
        vGr+/Ns/mr+YPlfj7E9HWTaq9s6e+9v87eTDtwmaS/P2tfe66enkBaaDiyfN4GLyEtO/bl+gvYSZ
        V9fppcNR82rNn9sTsPmb/eLtXruq9OQl2/LtU05ftfczZv+9N1nhc/Iak5qbS6+94mCvHpf5Wa1N
        saw8njwnrDrbtL1EHw/Sdv/mr552i7bDft8+s/f72TbjvFPkB/1yOCkzOdLY24TL7+Bypb67ymJP
        bj4reQP99/Sf/wf+7//9fJ8lAA==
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
      {"sheetId": 14, "rowIndex": 22, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "200000000000000002"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 17, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "3"}}]}], "fields": "userEnteredValue"}}],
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
        AJQsd/rdDyApWpLt+qUoMZL8XG6a2L/FEtiHWC7A5SJt/tg5Sn5Iu/3BIPQ7nvc2uVOz91ayovbq
        1uN6Hr98nxW+C2tqu4LXh161D6029l+NjmK/h56XXW7uY5kdFuVp8nOvX4cWRLi0wV3qP+/VitqT
        a/H4g13+dB1PdrGqtlW1b/sotHzT6x7GnuwyL7tU03/T72aD5Pu0LkI92YXid6n3XM1K2quYM7L1
        51l/GH0U67y01bQ9jfUe953bT1/nTzuxvvOs7HIfW+VpmifP+2VoEZDzpe/Ud+6rWUd7BfNtpiPJ
        +KNczgrfhVW0jTqNOq/ac24dHm2ONkO/G3pXdrmbWb2il/XbcWQ17oZufV7e4k7NWF7JKtqrWLnE
        KtpexKjzQn84fHs8ehVbBW5e9lrueX6XDhe54zkpfpd6zRWtm72CtR5m36DvLvBt+651s/Wa9/i5
        V4evt58G73POyy45SykvynHyP+lRepiepLGJSpc2WbzJQndgyyxL0sMsDy0cdr70bZ+jeS2/b/GL
        lOtYlWY03C5fn8RWpTkrex0r031fFGW2wLp0s/L36UzbeBq4Lnt6C1aTcqZdw5n27NWzw61ubN2H
        edml7H9Jq3GvXxbJL0XV68fupry/zb064+7O6k3Ouet4FvXG8GB7I3b/cl52yecw9Kvku6zI09h3
        PxfL36txZGC+0OaGT7d7cqa9fnNQbcU+3eZll7L/9rj90nRcD7LQI08uFL9Xn2krWZfc9dotWUn8
        2dbT42exFQTnZZe7/1XsJz+kdTYI3Qd7V/hefZbdnaeBOcuuY52Oo+r41Uls3Dgvu+T7Os07/apT
        JD/V2aiX5bFJlx/Y6l6dd3dlvW1n3TWcdcOtraOjZ7FfKM/LLvlLu/Eg2R1nx2kV+5XdueLui/h8
        u7O/xzruHJ28jY0i52WXu+ufVe1T5g7SKvl+8ri59fL1OLawykc3dbfEVdwdfR7c2yfl66PXsefB
        nZVd8vw7OEh+TuujfmxkebG8a7mF5/V83fwTndczK3szrRw655edy76SF1nN3O/lp8vfm7Vqn4x6
        w1HsqZXzssvN/k4Hx2m3KJP/fZUFZ39f2uJejcpXsGLFrPd5vkBP9VxPZc7gbeqnXo+ebuzUsTmD
        87LLzbTuD5pTsC6SF9mrNNZRvbeJ76AW7ql2F5grvfuJudK3fyRyf17EmOrdU73qreH+xpPYE8DO
        yi73MZHXvSI/TZ6X6Tj0jcalDe7VtV9gxuXmUyOqz3RE5Xe/Z88e6j59etSJ3R+el13uc6iXloOs
        Sn4o8k5oWvilDXwb4w7VZ3KHaukjuS+91JtXo97Jm+1QLzUvu/ycw7+nb6NfXV0sf69GUoFVWTaX
        XJXl65+aXueb2EjqXdk73EeFFjS4E+sZLN0R3pc+qltXb0fd2FPf52WXfOJjXfeyk+T7YtDPYz9n
        vbSF79V/17VPbv/ZfX+u+PRTs77naPR6Z/Mw9jvgednl3kTjqu7nyU9FXYTeTueL66EWXpe+7XW+
        Di5LPyurh7oPl5T3Zs7i5s7x0U6sh5qXXXIVz+bkTn5sXie2uNHF8veqj1rB6sXuSN3ZO1L6qLPn
        pj1583q7F1tpeF52yau9sh0WfT1u/p3FLvYubKCX0kt9Jr3UNaxQfG9+aVXmrzbeHMZ+aXVWdrm3
        UVr2x1XyS9GN/Vz/Ynm91BV6qd0F5iDs3vE753djWXBzEBboo96WO5vd/dhvZOZll1tQujhNvio7
        vVgPdb60VemudMd8d4E75rvuR92OUZRZ57PVZ5/kbw97+7GVas/KLjtHqsqSH7Iy+iO+SxuYcW4m
        52fyvZ45UmdzyHvdrY1ubCWbednleql2FkHyU/amLkIve7G81WuuNkfqT4tMkvqTWVKeEH27+qny
        pD551QmNat6VXa6fSgfHTcfzyzjUSb0rbKb5ws/W222v4IKP1puVvcO/27s/F5TumM/7nIOdp3m5
        HVsLYV52uauPokq+ycoydjfqfGlrILjO+1x+seeXxfNVtV9V+zvVQWwF7rOySzX+i7a/yTtZ8jx9
        U8e6qfc20VeZf+Drw8/rm73ysNft7MdmH8zLLtcfZIP+m+THND+MLWN+sfy96qN2An3UzjWs1BIf
        T+3e5Hjqbvwi13jqFv5yb3Pz+Gi4Gfvl3lnZ5d6rZb+qi/10kPwjHRZl6Ld772/jW74r/TZmd4Hf
        xpiLYC7CreqrXh296VSvtkJ91bzscnOl0rybDgbJ90VeF6ehruq9TXzXt/Cd9OfNP98E76TPyt7h
        nmolL7KSrxPNRzhbf/Nk+KY8jq3ZMi97PU9B/Smt0qP+Qg9BPdvEXSp3qawu9Zn1VNvPXp9slrGe
        6qzskk9GT/Pku36ellnsGQ0XypuXcKX1hJ8vsJ7wc+sJ+43MrbqTfrT55HgYW014Xna5j4fTQdPp
        7LY/Ho79ju9C+Xt1xRcYR21uXcud9N0F7qTvupNuTYTb1EedvN7qVFuxGejzsss9naHMDpPv0yo2
        //x8add5fmdsDPV5jaF2nvY6xxuxp87Oyy73Ts3yvF8lPxbNiRjspN7bxLd85nhao/PzGkntHL3t
        nGzHZnjOyy633nmVpp3kq3KY5d3Zo3f7sYXPP7yhdTutk2Buwuc1N2F49Gy41Y194zcvu9xTRLPy
        sF8ku2meDmJ30i9v4UkN+in3qe7N6MrD7KkJqFGjRk1ATUCNmoCagBo1ATUBNWrah5qAmoAaNQE1
        ATVqAmoCatS0DzUBNWrUqAmoCahRE1ATUKOm4agJqFGjRk1ATUCNmoCagBo1DUdNQI0aNWoCagJq
        1ATUBNSoCagJqFHTPtQE1ATUqAmoCahRE1ATUKOmfagJqFGjRk1ATUCNmoCagBo1DUdNQI0aNWoC
        agJq1ATUBNSoaThqAmrUqFETUBNQoyagJqBGTUBNQI2a9qEmoCagRk1ATUCNmoCagBo17UNNQI0a
        NWoCagJq1ATUBNSoaThqAmrUqFETUBNQoyagJqBGTcNRE1CjRo2agJqAGjUBNQE1agJqAmrUtA81
        ATUBNWoCagJq1ATUBNSoaR9qAmrUqFETUBNQoyagJqBGTcNRE1CjRo2agJqAGjUBNQE1ahqOmoAa
        NWrUBNQE1KgJqAmoURNQE1Cjpn2oCagJqFETUBNQoyagJqBGTftQE1CjRo2agJqAGjUBNQE1ahqO
        moAaNWrUBNQE1KgJqAmoUdNw1ATUqFGjJqAmoEZNQE1AjZqAmoAaNe1DTUBNQI2agJqAGjUBNQE1
        atqHmoAaNWrUBNQE1KgJqAmoUdNw1ATUqFGjJqAmoEZNQE1AjZqGoyagRo0aNQE1ATVqAmoCatQE
        1ATUqGkfagJqAmrUBNQE1KgJqAmoUdM+1ATUqFGjJqAmoEZNQE1AjZqGoyagRo0aNQE1ATVqAmoC
        atQ0HDUBNWrUqAmoCahRE1ATUKMmoCagRk37UBNQE1CjJqAmoEZNQE1AjZr2oSagRo0aNQE1ATVq
        AmoCatQ0HDUBNWrUqAmoCahRE1ATUKOm4agJqFGjRk1ATUCNmoCagBo1ATUBNWrah5qAmoAaNQE1
        ATVqAmoCatS0DzUBNWrUqAmoCahRE1ATUKOm4agJqFGjRk1ATUCNmoCagBo1DUdNQI0aNWoCagJq
        1ATUBNSoCagJqFHTPtQE1ATUqAmoCahRE1ATUKOmfagJqFGjRk1ATUCNmoCagBo1DUdNQI0aNWoC
        agJq1ATUBNSoaThqAmrUqFETUBNQoyagJqBGTUBNQI2a9qEmoCagRk1ATUCNmoCagBo17UNNQI0a
        NWoCagJq1ATUBNSoaThqAmrUqFETUBNQoyagJqBGTcNRE1CjRo2agJqAGjUBNQE1agJqAmrUtA81
        ATUBNWoCagJq1ATUBNSoaR9qAmrUqFETUBNQoyagJqBGTcNRE1CjRo2agJqAGjUBNQE1ahqOmoAa
        NWrUBNQE1KgJqAmoURNQE1Cjpn2oCagJqFETUBNQoyagJqBGTftQE1CjRo2agJqAGjUBNQE1ahqO
        moAaNWrUBNQE1KgJqAmoUdNw1ATUqFGjJqAmoEZNQE1AjZqAmoAaNe1DTUBNQI2agJqAGjUBNQE1
        atqHmoAaNWrUBNQE1KgJqAmoUdNw1ATUqFGjJqAmoEZNQE1AjZqGoyagRo0aNQE1ATVqAmoCatQE
        1ATUqGkfagJqAmrUBNQE1KgJqAmoUdM+1ATUqFGjJqAmoEZNQE1AjZqGoyagRo0aNQE1ATVqAmoC
        atQ0HDUBNWrUqAmoCahRE1ATUKMmoCagRk37UBNQE1CjJqAmoEZNQE1AjZr2oSagRo0aNQE1ATVq
        AmoCatQ0HDUBNWrUqAmoCahRE1ATUKOm4agJqFGjRk1ATUCNmoCagBo1ATUBNWrah5qAmoAaNQE1
        ATVqAmoCatS0DzUBNWrUqAmoCahRE1ATUKOm4agJqFGjRk1ATUCNmoCagBo1DUdNQI0aNWoCagJq
        1ATUBNSoCagJqFHTPtQE1ATUqAmoCahRE1ATUKOmfagJqFGjRk1ATUCNmoCagBo1DUdNQI0aNWoC
        agJq1ATUBNSoaThqAmrUqFETUBNQoyagJqBGTUBNQI2a9qEmoCagRk1ATUCNmoCagBo17UNNQI0a
        NWoCagJq1ATUBNSoaThqAmrUqFETUBNQoyagJqBGTcNRE1CjRo2agJqAGjUBNQE1agJqAmrUtA81
        ATUBNWoCagJq1ATUBNSoaR9qAmrUqFETUBNQoyagJqBGTcNRE1CjRo2agJqAGjUBNQE1ahqOmoAa
        NWrUBNQE1KgJqAmoURNQE1Cjpn2oCagJqFETUBNQoyagJqBGTftQE1CjRo2agJqAGjUBNQE1ahqO
        moAaNWrUBNQE1KgJqAmoUdNw1ATUqFGjJqAmoEZNQE1AjZqAmoAaNe1DTUBNQI2agJqAGjUBNQE1
        atqHmoAaNWrUBNQE1KgJqAmoUdNw1ATUqFGjJqAmoEZNQE1AjZqGoyagRo0aNQE1ATVqAmoCatQE
        1ATUqGkfagJqAmrUBNQE1KgJqAmoUdM+1ATUqFGjJqAmoEZNQE1AjZqGoyagRo0aNQE1ATVqAmoC
        atQ0HDUBNWrUqAmoCahRE1ATUKMmuEVqv03lRmUxysq63+r9c63qZVn9bXfty/UnD9bqfj3I1r5c
        2y2Gw37VS37K6rqfH1ZrD6blXpyO2vgvP377dfNXh2W/+8OFysriZLcY580Lbmw9WOsUg/Ewn/3F
        ZrNra920Tidvmabg12f//Yl30lqdvanPH+D5Un9vt50cRl02Ozr749psv9eawtnBQdap+8fZp4p+
        rOWu8vrTfwdefVbwOl/7+yzNg8c+Lxo6pa+yM+U432uKB/blrORHmyIfD/ez8tzeTN+LL/78fy+a
        9+IorZvyefMX/70W27XHyfpO8p/NP9U4j+zgxfKXdvMj2/zcy/Kk7mXJIEsPx1nSHGSV7J8m/brK
        BgcPkrRK0qRTFnky6OfZo+TPw1F9+mWSZ8dZ+SiyU0u+wI251/1htve2yEMnwbnCK9P/24vdyK5N
        isWsXzQK7ZEk7ZEkxUEyfUcnad5t/9TN0m5rUIVcF6jsxgy76Wm113Tue2XsBLlYfmWS25F9244q
        fjc9j9pjSUaD9DTrJv08aREO02FWJVWdjUKCwYpuTG/yKpEdnRVcmddOZKd2ol5/mTRmmtRZOpy0
        c9U2c5pUnV7WHQ+y5CRLhulRFjJboLIb/MQcxNxmBVfm1s+rOs1Dn+XzojHDvxYns5MiLbPZyRLy
        +siGN2uzd1CUYZ9p4ZUZpYNBEj7xzxWOjmb6nd6swZvSzbijqNohR3Ocj5L2E6vMqnpCMXsDBIcw
        i9d6c595WdU/zNM66+71+m3rhz743t9oZeKnMevTuPKLpvNrxpDtYCP5+q/JF5uPtv4jNmb58IY3
        ZlWlg7Tsx47/Xdk7LPND28GVs84u7XeTL9bXYzQf2/LGbDrpKHT003IrM6n7bRi7JpmWjH+Cpc1V
        1cl06HCY1VV7CZY8H3eb/25b+1HT3snP/bqX5M0Y8EHzv2fhfj/vVuGPu2Vf5cbEB2nV3kfZ66Xl
        MHIwF8vf4bPyedqO7F+N2+4l6aTNlXZxkpVJmU7unCVfbD96EjtJgxXd3GffaZ4O+5299s21d1im
        3dDF+4e2WplmXkR2sS0VvJpo9//sAmD/dHJnpbmC+2N7uZaWzZbtKVVPTrqyqBuYIk+++OrRZgx4
        mdpvrqcumjjvNpft4YHje5uszHv9cWT/2lKLXD0W47q9qZJOriCKg4P23512INoMZZpOqhkmz474
        wfRycP3pxsP2yJMqS6vWaOdR8HP4el/vxt4Ts/2anNOhd8SlDVZ3Dzd043axkW9/ekN1dkjNNcjj
        L5N0vzWrT4o2PWheaoEBcbS+mxsnZ+0nyt4gyw/rXmiwfHGDlWluRXZua5HRcntyTY8m2c+aS/Fs
        QnHQz9PBZCy8315aNqdi3etXyTDNT8Oj6avUfGPCk5ddAPhi+Tt6p/bFvL371RUhP1nFjYmlo1FZ
        HGd7dTskiN2tubTFnR1jvZgcQHKS9uukOXEm501n8n1z1Qx4gt97BSq5cbuTfh68QXR5iztr9/Pk
        AB4kJ5N7dulhQ9B+k3g6vffaBmk7er0y63L135j4/mlzmZqH7hvMi16LcfCTrpdWTUtNxo+nxTjp
        Fu2/yuk3wNW4bcnqy6Qatds0TThp49gH3dUqvsG7s51+q73Xa/cidmv24har+6zbCH3YbcTvMDX7
        P5Vorhuysr0OaHSSukjSvGrvE6TJ2cEGbyYtVOHNmfarTlF295qCx8Hb7Ze2WOGZ1g4Y+t3pKCGb
        fJn79XRnkunOTNtzmJ7OvsloRhLTiRnh4chVa7/B+wPv+tjYzYHz5Vdsc/7F/1jNm6/duGnZMMIn
        q7mx1s6zk2qv03yC5Nkg9NF9ofzKereNx5f+L9TbfWirBWynR9meIe3nf3vk7UAhy5NRMbmV3HwA
        1c0nUrJfNJfWxVGWx72vUvXNzZ0qmw447bS3/xZ6L3x4u1WfgRebsmzarzlphs3ot5rPPmt6t9Pk
        sJg2atvVtQ1+VayFXmElveQiZh/eboVmXyXN6O04rd8/CYq63znXpM1ooF82x5IMs6pqRuYhr2Vq
        //SE5a33Jyw3o5rmo/HHydSYxecsP358adLy+pUnLV93j/uH2aFN5kW0b+3JbcVmBDDd3wdNC7YT
        AifDt+acOGn6r7Kdi9BO/Dya3pyqev3RKOsmdbo/CE5DvIlXjZ2D199+f2kOsxlUDU6bnr0ZRnX7
        zbGX7RSTIqnL6Zcx2Zt0OBq0N+8G7bHU6ewY/pC0t/vaK8/2lm18FucNvOjv1Xq/nn0z+VvswM+X
        /732udPLOkfJfyUv19bXH65vvFyL7foHNrv+I1CjGtWoRjWqUY1qVKMa1ahGNapRjWpUoxrVqEY1
        qlGNalSjGtWoRjWqUY1qVKMa1ahGNapRjWpUoxrVqEY1qlGNalSjGtWoRjWqUY1qVKMa1ahGNX7m
        NX5iTY2n76+p8XNRdtunxC2+nsal1TQ2VvoIwLooT0MPAJwWvM5H8H01XRWjOJgsl5cUJ/lk0ZN+
        HVsz5aMbf5pv+wPPcKzTOrsC3vqSeh9be3balJFVamclYwvZrIdWBv/3Szn8u0V66vByPuFd3oxU
        uXmlXa5GZZZ2J+R7/dDClZe3iB3Cy7X04WSbh+3adA+n69h3Hxbj+mHWruwTW3MjUstVGiGLPetj
        Wi56wOvRY1q/8m53yqyO7fi0ZHTXd7aznY2s+2Rn59n2061nneiRfGi7KxxYltfR5/XMi8YOLbwO
        /OI73T6nJPoExHdlY7udjwexVf4m5a6w8+0jJCcLL0UfwzkrHH1DnX8mavK3F7vRN9SHtrtKxzwo
        OkehfnlaMHpYG483th8+3nz4eP3F+vqXW8+a//9H9NA+tu0VDq84ifVf03KxgztIB1Xo3TAreIXd
        HqXj2EvMCt6Sc6Wqx7E306xg9M0UfeNc8U2SVkexd8msYGy3fw0t8/Xrb1d7g5RF86ke2+t3ZWM7
        /s9/RWptS11hx/Oijn18zQregrYeZGnsZJwVvCUn4zjvhpaun5a7Be08XTM79iSHs6K34B19UAwm
        TxmrYhdk88K3YNeH2TB4hX9WMrjTL9fydJi9XPvy5do3zYAu+TbP2yWApw90frn24OXaaZaWL9v1
        Qje2mz+N2lXyJ8VH/VHWXrxPCjVXMYftXz9u/vtsIfWq+fOvvzV/MX2Kx9mfjrJsVO2dPWW4+dvJ
        h28TNJfm7WvvddPTyQtMBxdPmsHF5CWmf92+QHsJM6+u00uHo+bVmj+3J2DzN/vFm712DevJS7bl
        22eqvmzvZ8z+e2+ywufkNSY1N5dee8XBXj0u87Nam2JZeTx5Kll1tml7iT4epO3+zV897RZth/2u
        fWbv97NtxnmnyA/65XBSZnKksbcJl9/B5Up9d5XFnhN9VvIG+u/pP//6f1WtZ+MBoCUA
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+zda1fbWLq3+6+iwfOMsV9UUg02Jkm9WgkkJFWhigV096q9u14oWIArxqJlOYfq
        sb77tsEQICS5QUY+5Leftbs7zClbuv6XbuswNfWfpf5RlpX9pZ/+v/8snRT5SVaUnWz4z/+cNbxq
        L/208mCp7JTdbOmnpfX8+LjTP0o2sv7bpQdnXfY+noyaNndebQz/dFh02ttXPqfI36/ng1659FNj
        +dGDpf28Ozjujf+y9r//+2CpnZbp6fcPe26c/+93aXeQna3WoJ8Vz3tlVmTtF3lxnJajTy2zD+XF
        v0afcqnXP0bLnm5CWXR6h+N/Lr1I+2Xyqtcb/il5naWHwz8Ol8sODrL9svMuu8VS//sgtlYz3++P
        Uc97QN1Ybjz6Mfl1uOBPSXmUJUMj+idDzMl25yTrdnrZjxH0kU8JbUJonV+Pgi4GvZ+SXt7Lko9Z
        GVnHm5aa3DqNtv3s03cHvWT5UbKVFskIy4Nk5fFPy8vJ3/fWI2sZ+5zJrfd2Ouxzmlk3vKN9vsw1
        jS+We5Pn3fE/DtJuP7vxwz/rFNu6e9slfs2ydj9JyzLrlZ28F0vt2iLR/TqyPr8Pty+wDqfdJvm9
        v+ahTc8n+62/FUk5/J1KOqGd+nLvSa7Fq4NhlXiTtz8maa//PitCCdyw0ETXqR1aifZEy1peHg3/
        +WPMhPO+w28/+7+bt703OH6TFZdYnB2X7D3/n73hccnJaDcqesM//NfSlH5IbYANsAE2wAbYABtg
        A2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2w
        ATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbY
        ABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANs
        gA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2
        YK434I+zjTgp8pOsKDujDfnPUv8oy8pX7aWfGg+Wyk7ZHa3Qen4y7JG8SLvdfrI16A57PjjruHe2
        xps7rzaGfzosOu3tK59W5O/X80Fv+JWt4eft593BcW/8h5XV4bouHWfF4Zjg5W/ul2lR7uTvX/Xa
        2Yeln5YfLGW99qd/r4x7rJ9+4Kc/Djtd/dPqaAO/8sEr1z64cdMHr37+wWvf+NzGtc9tTuhzm9c+
        d3VCn7t67XNbE/rc1rXPXZvQ54Zye/T55z6ZxOc+uUG0xiSEuMMKhz73LiscMu0OKxz63LuscEjh
        O6xw6HPvssKhfeMOKxz63Lus8Nq1D340oRUOfe7NK/zHg6V2Wqanvx/D35qN8//9jR/m6z+GDy73
        +sdo2dOfwrLo9A7H/1zay9Ljn5aGXbODg2y/7LzLvt4x+kMc+e4bfoADK3LTUhM/jNBvtvpFjkvv
        ouDrLD0cZKEd4KLrl1Y69IUv0n6ZvOr1hn9Kzj4x8t03LfW1Q/A7kPg9S4sQh3HHW1I4OykY/7Ox
        3Hh04zd93uuLXzPhzX82LCcnafE2+TU9jvlwfYmvrNDtq+H28INvXQzPFvoasS803NfetXVY/BgH
        erl3JZJbaZnlQybFvwbLy1k7Df2s3LDQhBXb6Lzr9Dt5LwTjUuc7BHpP+8Z/D9Jup/x4u93j00JV
        95BeNiiLtBv59ouuM7Q3bG7F94VPfSsRe1503iYvh0lEvvNS5wkLtJPt50U7tOEXXSdyeSmycssP
        lyMrdtptUte8Jgl3dwhs+M8Q3U99v/N9cafTfxvz8axjxV/23rDPu3T0NbEf9cv9J13MB+3DrIyV
        8POut9X+179vPXu+c0X8fy39338tLf+4/H/+tbT1r6Uv7ppXDgBXWsvfPkocdarrh3A7f5/FDpLP
        e1bdzf75/Okvke876zdDO9hG9i52nHParxqjTi/5NX8fwnTeddJipB+LvNtN9vIy7cYEubbElHax
        J4HzsCf1nYVtZAfZsPYFzTnvW3Un2/3t9auNfw2G55uN0I/o5e4ztMs9G3S67WBhP+tZidrwAD/t
        7Wft4MnAuO/FvcNv3ES846XMZLNI21n4guZF98on76Hf9Tvrck/GbL/aW3/56tfNZHfv6YsXobJ1
        bQkXLPW76wXaBxM/ldvO+7GDs/gtg8mv5O7oJtDoQu52p9w/yorQKt+w0NQ24Olh6CzmtNvUVnJz
        J3SZZWeaIuyFkt+b4iq+3EmGJ6Pl8Eg1sqqXe09tlV90eu2sCN1UGfec2qr+Htv3f5/q3r47PHQr
        PoZMHfec4j6frGed7vAvsX3/U++prfKrX3+OrOtpt6mt5MYgtD+ddru3s5vd7ZWQhKNulQ7l94rs
        XV4kO3k/tHde6V7ppuhK4JboSsVzth9CZ2s/VNuS1rc3pHX7M6GJa72y8rARcmrcsQqS5reRNKd1
        Daj1YySwH1vV1HsaOmZcumcv7rE8xa4dbTcqlqef897pHeqVfrKeFkXa+yuNfPGNi1UyOqJ0s2K5
        ClWratsRuAD6aAaKVaPxsBkybNyxCpLVbyNZnVaxevztdXs8ZelmvVA1Y4WqWXkUTlGejaXpJZv5
        sN4Ex3fevFylUhUQurk65Z+3xTmuajYfroYcG3esgmTt20jWpnZvLXBrzTHVV0vVaqxUrVYsVTt5
        O+8e5MlWNvxrHhoWcm2JSuUpMMqhufy/070/dd/7Yn3laXX1YStUnsYdK53TB07pp1WeKh3lTfem
        6KyUp1asPLUqlqeNTnaYJ7tpt915l8YuxV1bopLDgcOORsWLAxuhjZpmeQoJ8fLpL7+HlDjrWFvJ
        a60+XAuVvHHHKpgDVzFXpjagsMq6KXmjWrYWK3lrVUtekb1P/pEWh7GHN650d1WrjmK399vfN1/G
        B81d6V5b4Vsb1rOQseOOi3qJ31Uzw5A+GwPa7Z5kvdhw0XFXQ44MOfrOhhwZHGRwkMFBsz44aCc2
        OGin8uCgl50i7x91kq207A+O8zJ0sfiGhSpdkInMnfBo6gOFZuNSyl2eo9k+eywkROCi76JeJq60
        btN2bTaumuzExgbtTGBsUD87ORpNYtHNPsZGBV1ZYNYvE9/fU1bhKx7hax1Ls3+RaKbLTmRQYqPq
        oMQFH+uzExvrs1N5rM/PeZa8zmOH1p/6zvyF2ikfBN3LJdY7aDQ8yd7Leu3g+fhZ10WtS9XGYDkc
        Oi03q7GqVHVYz/PyKO0lz98Hz/mvdJ/1E7R7fOB8ZqYFmvNSsRI5hFn5seWO89c273Vo+15Xnyht
        P3k2KHpZWQbnSrvU32Nf1UdXTKoezc092dVIeVhdoMeu7msSk992X+29+u3XZPv109+f7+yGbr1+
        toyJPfQzkcmtVnI0QWlkLc/6GTvw1VPs0Mn1FFdwO+TjNO9DVhxCfO8rWP1I9v4t7JRJfP6Uy72n
        OVzkFmu8k5j0ZcHGdTzdCZ0Bn3YzkmPmR3Lc04Nq187eB4dZL0ueddP9t++z4Ozony1T6aw/cGba
        mM1x5lPI696uX0z6a+5jjpqVVnCOmpXWHK7Yvd9zmfv7QRuhKxobu3N7iXclVKhWqlaqnwdpL9kY
        tKNDYy53r3QNMnBdtLkyB6X+nh7SnMbvSUVck6+maw8boaEa4461rthKdMVWPCxfoTxtharS1tyW
        +UZor2s8m8z0jVv7J6NpkvPeLeZwvLTMzI/PXpxj+zq2pOpdsMlP57b6sBmqq+OOdc4z11gLzjPX
        WFvc4/p67s4ufNHfDZ287O5W3L9/yTrl0dm1mcj3XeleqdQH5vhqPFHqxwU2dH3l6Q+LdnTfbDxs
        hq6VjDvWt2IrD5uhsZjjjgs7PUKk2D/+0YWcb+gU2vOala9DpO867eRZVoxf1RsbK3HTUpVKf2BO
        jcZjpb/W0l91WyZfYdeic6GufXUu1MmvWOvhauipknHHRS391ab/VvaHH/469Oa41y8q7tvb6fCf
        +2+TzcFfx2kv9o7Nq0vM+g3bEMeqGGv5klp+uKpuyT3MLBubVnZy7xFfyJJ8/zMOLPxll/XQvrH+
        YgLzDSTDKpt1o5MNnPd2Q9WX3Gspbj1shQ5vxx3rW7FmdPbxZuXZx2f5+vr9T1D68nloSPDz+X2O
        OlTkd6oW+fVu+rHMe8PKPQiV+av9Z36QZD1DC2sZOzMXo4AmP7l58+FaqNSPO9Y563qrFZx1vdUy
        ZYZS/+WdLvR82EbVSac2srSX7KS9w9gB/ZXurqUv1DjMGRwLv9aMTube/Opk7pMv9GvBFRt3NEhy
        IQr9fc1n8Gpv/eWrXzeT7Z3fdrefr+/FZjS4YSnP+OtnTgNzGkwr8CJ7l+xmaXAQ9pXu03vy+aQI
        Thd33nNqq7ryt9D9ptNuU1zJRmwlG1NcyWaM5Gm3O53jTXDWq1oabKNttI22se5trGeKuFueWX15
        YScc+jnBcoLlBMsJlhOsSZ1gzcVMYt/DEdl3fThq4228jbfx443/4wzASZGfZEXZGUEY/jAcZVn5
        qr30U/PBUtkpu6dvDi3Sj8mLtNvtJ5uD4X8Of4pOu+2d/Tpt7rzaGP7psOi0t698VpG/X88HveH3
        tRoPlvbz7uC4N/7Dyuiu6dJxVhyO2V/+3n6ZFuVO/v5Vr519WPppefgD1mt/+vfKuMf66Qd++uOw
        09U/rY427ysfvHLtgxs3ffDq5x+89o3PbVz73OaEPrd57XNXJ/S5q9c+tzWhz21d+9y1CX1uKLdH
        n3/uk0l87pMbRGtMQog7rHDoc++ywiHT7rDCoc+9ywqHFL7DCoc+9y4rHNo37rDCoc+9ywqvXfvg
        RxNa4dDn3rzCfzxYaqdlevr7Mfyt2Tj/3/dwuXUvS49/Cs27ddZxku+q++znN/Ky78+WcaHTBdu7
        PQudpYeDLCT/RddqD8Gm/TJ51esN/5ScfWLoqdgblhrffpkUid+ztAhxGHesNChyOTTn3vLXZt2b
        8OY/G5aTk7R4m4wuZIc4XF/iKyt020r4opN127eshONlajpTjGzQ1mHxYxzn5d7VJpTMj0/f9Bb6
        KbnUecJCbXTedfqdvBfa+Eud73QafC97wn8P0m6n/Hi7neHTQlX3h4m+mrJ++ze34u5/6lvtGYAi
        K8tk/SiN3a+50n3CEu1k+3nRDm38Rdfaxv8vP1yOrNhpt0nN/DBJuLtDYMN/huh+6vud7487nf7b
        mI9nHatNn3V4WGT9/vBLYnelP/WedDEftA+zMlbCz7tO6/W7j5cDLyQddqrrh3A7f5/FDonPe37n
        u9hG9i52tHPar+JpVHE8POQt+mXs9OlT70lLkn4s8m432cvLtBuT5doSU9rdngT2tif17Wwb2UHW
        62dBf877fuc73LNBp9sOFvezntWOL9Nu2tvP2sETgnHfs4wu/99EL1wmw3Pgdha+fHnRvao69/Ye
        93oeVtzde/rixa0eVBwv4RKlfsbQ3m4I5eiWz+jS7Xan3B+9sSR04vb5QkbXfvWCy07oUsvONEXY
        CyW/N933867nvXJ4hBp8Qe9F76mtcvx9wl4mvGAvE94c+pd1usEB6pd7e7XwzL9aeHc79Mal027V
        7rylb4pO1k229ve7aSf0bMZni1S6HRqYcavRmtF58yY4S2SdL8MNviVxpfJbEitNsnPfk3pG3qOy
        VvU9KlVf5jbrr8zabsTKVKPqje2sKD4mu4OyDL4l8Ur/WZ/v7Z5ea1LzJLa7L5/+8ntIh7OOdb4n
        sNkIview2VjcOc9WIiVvpWrJu7eLg7NS8pqxktesWPK20qKT9vLkxbCUxU7xri8x68dllX8cF+eo
        rNmMvnup+dV3L937a4Tu++12gXfbTf3tXrNeoFZjBWq16kCPbvYhHV1UStYHp8Nzj9LjENsbl5v1
        t1grVpfeChR9L8Rq5fdCfOfFatFPH1uxUtWqOmSmSHv7nf5+fos3sn2+zKyfRt7T69ImOEF+ne8z
        WGsG32ewVrFEBV7xtDK1U74q61aPdLNeotZiJWqtYona6ewfpUU7eZkeH+e9dmy07rVFZv5C/P28
        cmAa17n+NWgsNxrhq13n3et7AcFq9AUEq5Xn+Z/lFzTe/zz/E7i7NLUS+J0OSno26HZPsl5s8Oi4
        qwFIBiB9ZwOQDBUyVMhQoVkfKrQTGyq0U3mo0M9Z8a/B8vJBs9c5zpPdtNfO38WeH/nSkgv/Hrbb
        H/Hd5UmY7bMHO0Ire9F3UW9yNyI3uRs/tmbUjBl5XW9sXM9O5XE9T4edh9VgNINHUeSh49xrS8z6
        faN7fFZq1i/FGAuz4GNhdmJjYXYqj4V53h6kxXCn39o/zEK/c9cWqGTxk4DGT2a1SEztguYddBqe
        0O5lsUvfF13duFGbvlB0VmO1qeowmK3O22z0oGIZvK98tX+l6+6Bn7Bma95OgeqfvGDOb3FUWjdn
        O8Mi9zpUCl9Xv36SH2fJr6OFesHLJpcXmPUznXt61/sEfxYnVYscRUwu9Nl/x/nVd+rd5T18Xr+n
        n6lDvH5vineWQyfV03w/YMjHad7rq/hDd+8rWP0o9v4t7JRJfMaSy72nOSTjFmu8k5hmZcHGTtzq
        TYtGS8z6aIl7etT+swdx95N/pP1/D7K/gg/uXupf6TpV5GJQcyZnK5jCl9zTTdDJfsl9zACz0gzO
        ALPSrHnFVqMrtrq4F3SrPWMVuhS5Fbr+uDW3l3RXQnvdStV9e6PI3ifrab/sdLuh0SvXFpj1S7r3
        NnPWFOrwPV2enjSwyVfV1Yex+/rjjvWtWOthI/Y7dNZxUWciu/9y//J56Oz1+dyW+0aogjSqlpAX
        w005HXy4nhZFtOTfsNCsD0eqq+zX8zX3NHPHhC8PTnzSs+bDZujBgHHH+lZs9WEzdJQ/7rioZX8l
        8sqf5WpWtkKFvzW/hX83dDt2d7fq9JNH+XHaTzaLzsFBbJLc60tUOlcN3MZvrszBIfjiXNSZuXLf
        bDxshibTGXesb8VaD1dDv0Pjjov6wEEr8sBB60cXdr6hU2j3blbdv385nT94vZsWbyPfd6W7izr1
        HXbPxS/K5Gvq2sPV0CH0uGN9MwM2HrZCKzbuuKjH9o8ixf5R1WL/8pfQZZ1f5rbYvw5NLvb6RdWB
        2YN+2ekl22mZxR5nv9J/4R9AneLUg1M4sq+6JZOvqa2HrdAB9LjjpN7avZCF+f6flVn4I/D10B6y
        XnVnf1509pOdvJ+GhrNd7r3ws4rMTNWv5RC/6pdMfm7Z4bFr6FLLuGN9K9Z6uBb6pRh3nNo8wPf9
        aqd7nwJ0I3TZeWN3fp+eDhX5napFfiMfHHbTfvI6i73W6Wr/7/S1TtMY1lLLQMnZGzvTWnu4Fho7
        M+5Y3/S+jeD85uOOC/vse+RCS9NV9W8VkdDzYRsvK+7hu3mZFqMJAN+mx3kZGj3z2SLGzriVes+1
        tRmdOr351anT53pO95k+vq/l1a0zNWjyvuY2eLW3/vLVr5vJ9s5vu9vP1/disxvcsJTn/fUzv4H5
        DaYVeJG9S3aztB+7jnCl+/Segj4pglOyn/ec2qqu/C32YN7fVqe6krHnXP7WmOJKNmMkT7vd6Xxv
        grNf1dJgG22jbbSNdW9jPdPF3fLM6ssLO+HQzwmWEywnWE6wnGBN6gRrLmYV+x6OyL7rw1Ebb+Nt
        vI0fb/wfZwBOivwkK8rOCMLwh+Eoy8pX7aWfVh8slZ2ye3rUUua97E2R52+T12lvPyv6wx+j0457
        Z79PmzuvNoZ/Oiw67e0rn1bk79fzQW/4ja3Gg6X9vDs47o3/sDIanL90nBWHY/qXv7lfpkW5k79/
        1WtnH5Z+Wh7+hPXan/69Mu6xfvqBn/447HT1T6ujDfzKB69c++DGTR+8+vkHr33jcxvXPrc5oc9t
        Xvvc1Ql97uq1z21N6HNb1z53bUKfG8rt0eef+2QSn/vkBtEakxDiDisc+ty7rHDItDuscOhz77LC
        IYXvsMKhz73LCof2jTuscOhz77LCa9c++NGEVjj0uTev8B8PltppmZ7+fgx/azbO//c9XHDdy9Lj
        n0JTspx1nOQb6274AY5cbLhhKZc7Xba92zPSWXo4yEI7wEXXag/Ipv0yedXrDf+UnH1i6InZG5Ya
        34SZFInfs7QIcRh3rDSSeDn06Pby1x7envDmP0u73ZO0eJuMLmeHOFxf4isrdNtquFkMTybat62G
        F0vVdM4Ymsv9sPgxjvRy70osf03Lo7SXPOsOfyCO0qIdu49xfZkJK7bRedfpd/JeCMWlznc6Pb6X
        feO/B2m3U3683e7xaaGqe8hEX1tZ/76wuRXfEz71rfboTfoxWR9+ThG773Sl+4Ql2sn286Id2viL
        rrU9G7D8cDmyYqfdJjVDxESPpIfAhv8M0f3Ut+r++PLVZuzNWKf9ZmhP3On038ZMPOtY7Qn8w8Mi
        6/eHXxK7T/2p96TL+KB9mJWx4n3edVqzuzYi07s2lmv7CdzO32exw+PznpUPB/d2fvt18xbvlb/S
        f4Z2to3sXeyI57RfxZOr4jh50Sn6Zeyk6lPvSeuSfizybjfZy8u0G9Pm2hLT2vFWAvMPrays1rbj
        bWQHWa+fBQ067/udH2k+G3S67WChP+tZidZ2p9w/Gl2aeJHvD3uHzrY+X+Yss8v/N9GLnMPT47Sd
        hS91XnSvqtIEnmiezkjc88cUd/eevnhxqwcbx0u4mKmfMbe3G3I5ukE0qoqn5TF8Q+SzhYzG/eqF
        mJ3QJZidaYqwFzvmn+67fdfzXjk8ag2+3Pei99RWOf4uYi8iXrAXEW8O/cs63eCA9su9vZZ45l9L
        vLsdmrjxtFu16+n5US/ZGtax/GMauqB+pf/MT750PxMWTXB2yTpfpttYCb5Mt7HA7125/8lAK0s3
        46/Y2o5dvd1uVC1Nw7bjj8nozVknwcfMPltk1t+drkB9er1f42EzZNa448IWqFpmM1v4ItWMFalm
        1SkR09Gbnv7Z6XY76XE/Nozk6hLf6fT0V199E3g7TsWpRl8+/eX3W9x7vNy9vvc4NR+uhrwdd1zU
        CR3v/w3YC1/+VmPlb7Vi+dtJj/81WF4+aPaS34b9QlP4fr5MpaO0yITPrRmdw3caRTBc/up8p9Hq
        w1ao8I07Lur05fevwD3evJ2V0teKlb5W5Stn/ezkKNkdrmLw5PTqApWO+wLndI21mXyRRM0/9Hu/
        /X3zZfy470r3+l4rsRp8e8O4YxXkgXeHr0yr/DUip76Nqqe+lafKn/UCuBYrgGtVB0kddbqdk2Qn
        Pwze1r+2QKUf8cAVnGZjJl+pMI/X5up808AsF6hKr7Jc8OL0nQ5wejbodk+yXmxo6rirwUwGM31n
        g5kMOzLsyLCjWR92tBMbdrRTedjRetrPPiav0/fBG/tX+1c6cwgcXzZXZvTuwvQuedzlmZ3ts0dO
        QjAu+i7qPa163ky54Pe1dmJjj3Yqjz3aSov9vD88JuqOb1WFJvv4fKGFH39UvVKFa9TS7I9jmOV7
        S6uRArSqAH2jADVjBajquKK9j0Xey5Jfsm43dF5wtf+s31u6z0dIpzYa6A46DU+797JeO3iGftZ1
        Ucc91nPz52no+tcc16fVWH1arXwCV3SHxzob6eDwKCvKj7GTuOvLVHI58GPbmNnDo5k7w5v386t6
        ysfCD59Zfx3ak19XLB8v89GcbMlOvn8Ueuzsan9PdVS8TTqxujS5u6Nzf+d2hs586nmV4V3eYOjF
        hfqZRMWLC6d4Xzx0uDHNNyuGfJzmncqKA4PvfQWrH8Pev4WdMonP3XK59zQHlNxijXcSE84s2MiP
        W72j0liPWR/rcU/Dm69tQj447Kaja369TtYN7Y+fLTLroz2ehq4JPf1hacpXrmfmS6qeKd/H3Dgr
        a8G5cVbWlhZz0p5KjyLc9yTOgWu7KxUv7baeh57Aej63l3ZXQvvdyrPKj4T32h9Ho7l6Zexp8Evd
        v9P5xKbwJbUU+qqHGJOfY2hYJkM3SMcd65z8qNEKTn7UaC0t7GX6wHw2FaezaYUe3WjtzW2Zb4Tq
        R6NqAfmlU7xN1tMiOID7SvdKZT7ynr1H81Dm72tSkSmc5s3cEX2jFZ1MrvXVyeQmv2JrD5uxX6Cz
        jota6FuR4RqtqsM1Xv4Sulj5y/w+7B+6Cbu7W/VosdcusvfJ0+67tEjboVmePltk1gdthN4I8mIe
        qvH3eRGnGZw5r85Vaj1cDV2+GXdc1Ms39z/n8kaoDm7szm2hb4b2t2bVg9KfB/2y00teZkWRFbEJ
        4a8tUenYPjI+vaEC3+sEXTN+Cae5+rAZulY/7ljfHIaNh63QKce446I+x+HIfiIF/3XoePT1i8pX
        60+fVU27yc7pEOvYJfvry1RyOTJuv/UdXO2enaJf/dLU5KvrysPV0AXyccf65m5sPmyFVmzc0XtV
        7lzyQzdoX87vDdr1UMlffzGBR/eSF8P/yMJP7V10n/lCX89YnHouqtdzg6Dqb+PkS/1asKKOO9ZX
        6tceroWO8McdF/VyTmCgxROl/uuH3aFSv1O11D/t5r1+nuzl3Sx41f7qAgs/0dbsHHLPw8iie6mo
        zWhFrfPKfWytqs7FPtOXce59av6ft0LXl7fmtshvhJ4126g6sdX6UdHpl/nJUVYkW4Ne/lfo4PTz
        hWb+LTx1lMi5GC4zn8f1k5pEfq5nt5/lMTn3fwlnpkr+fc2S8Gpv/eWrXzeT7Z3fdrefr+/F5km4
        YSkzB+hnpgQzJUwr8CJ7l+xmaXCE95Xu03ue+qQITk1/3nNqq7ryt9BA4NNuU1zJRmwlG1NcyWaM
        5Gm3O53tTXAerVoabKNttI22se5trGfiuVueWX15YScc+jnBcoLlBMsJlhOsSZ1gzcX8ZN/DEdl3
        fThq4228jbfx443/4wzASZGfZEXZGUEY/jAcZVn5qr30U+vBUtkpu6Ofh9/St8mz9GPy2+jnpz/8
        ITrttHf227S582pj+KfDotPevvJJRf5+PR/0ht/WajxY2s+7g+Pe+A8ro/u5S8dZcTgmf/lb+2Va
        lDv5+1e9dvZh6afl4c9Xr/3p3yvjHuunH/jpj8NOV/+0Otq4r3zwyrUPbtz0wauff/DaNz63ce1z
        mxP63Oa1z12d0OeuXvvc1oQ+t3Xtc9cm9Lmh3B59/rlPJvG5T24QrTEJIe6wwqHPvcsKh0y7wwqH
        PvcuKxxS+A4rHPrcu6xwaN+4wwqHPvcuK7x27YMfTWiFQ5978wr/8WCpnZbp6e/H8Ldm4/x/38PF
        1r0sPf4p9Fqps46TfB/etR/fwEpcX8IlTpdq7/a8dZYeDrKQ+Bddq803lPbL5FWvN/xTcvaJoQmI
        blhqfONlUiR+z9IixGHcsdII+OXQfH7LX5vRb8Kb/yztdk/S4m0yuoQd4nB9ia+s0K2q4PbwM29T
        A8/613RuGHqL9mHxYxzj5d7VHthJi+Jjd7iXHBbpcWgI/tUFJizURuddp9/JeyEIlzrf6QT4XvaE
        /x6k3U758XY7w6eFqu4PvWxQFmk38u0XXWdoL9jciu8Dn/pO4u2s22nZOZ2qYyW/xftZryw1YaV2
        sv28aIdQXHSt7TmA5YfLkRU77TaZYeiThbs7BDb8Z4jup75V986XrzZj79Q67TdD++VOp/82ZuJZ
        x0qUfo3XsF8v1bCJlvNB+zArY0X8vOvU3vewHHnhw3JtP4Xb+fssdlB83rPqbrW7t/Pbr5u3eEf9
        lf4ztJttZO9iRz6n/Sox+2enl/yav49820XXSYuSfizybjfZy8u0GxPm2hLT2uVWAo+mrays1rbL
        bWQHWa+fBd057/udH2s+G3S67WCJP+tZidZ2p9w/Gl2KeJHvD3u3Q75/tsxZZpf/b6IXM0cvl2ln
        4UuaF92rqnRvL4Su5/HF3b2nL17c6tHF8RIuXepnVO3tBlWObgONauJpcQze+rhhIeNtv3ohZid0
        CWZnmiLsxY71p/se4PW8Vw6PWYMvAr7oPbVVjr+32EuLF+ylxZtD/7JONzhk/XJvrzCe+VcY726H
        3q5x2q3Sofzz8ijtJdv5SehX7nLvmZ9B774mGa15Zpndl09/+f0WV8sud1/I1/lG3pg0tYmGIq8I
        WKv6ioAJqD3jL//ajrm+3ahY/l4P9tN+8ktWhGr+5d6VxoYEFG40Z3S+6CtrGRji8uieJQy+hDb4
        0sTGV1+aeO/TS977pfDIlfCpizfrxakZK07NqpMpZr0/0+PRgIWs3Ut2016Z9kJvrvrCgpVKVuAe
        SmN1JmeorPl4be+3v2++jB+vXele4ysFH64G3yp42nFR5wJejRyvrf447fldZ70grsYK4mrV4Y+d
        7DBPnnYP0tjrnK72/07fzT2Px2urqw9bofI07ujVQ0rTF2pOK1aaWpVfL9rtpL3k5/yoF5z05PoS
        lRwOvLik8WQm3yI9jaOz8HFZnS+MWI2+MGL1YdW3M0TOAhf37QyVRZ71krcWK3lrlYfi97OPydag
        KNLg69Yu9690BThyCbg5+yej1Y7GFubmQZ1vKZjl0lfPyWhlsadW/r7TIVTPBt3uSdaLDX0ddzVc
        ynCp72y4lIFNBjYZ2DTrA5t2YgObdioPbNrM8uIwu8XpybUFZv1yzD2OAZnoxDfPts8eOwmt7UXf
        Rb0BX+klacYGnZWGRqyCVB0b9HO6/zbZO8qPT6JXdK8uMOtvlL/PChK+NhG+KrE0+zfXZrnwVLrL
        VctbOWe+7DRjZadZeY6f47yX/NbOgxP8fOpdqeA8DgjyeEYvvE/0gGV4orqX9drBc9qzrot6/7nS
        1VI3Y0blYDVWNaoOjdlKP7zPut3kn3neDl2OuLZApdsxgSlNmsszOk5hardRZu2LHcp8L4Ni1l+H
        bgG9rjpnTfqxlyUbWa/XCVWkq/1nfbDyRujobIo3K6dXXxwNLcC92XpeeHiX9xx6vaF+JmLxesMp
        3vkOXRyY5vsXQz5O815kxaOne1/B6sfI929hp0zi879c7j3NISO3WOOdxKQ1Cza241ZvsjSaY9ZH
        c9zTIOlrt1U7x8cfk83OmzehffFK90qXNQMXwZqtKd80m5mU7ukG64QPG+5h3puVVnDem5VWzSvW
        jK5Yc4pPbd3zNZvASKyKA7FePg8dzDyf28vFK6Fde6Xqvv1L1utl5VGymff+SrvZX5Ev/XwZBf8+
        pz6bztdU/GWZfG1de9gI3dYdd6xvxVYfxq7jjztO7dm1e5/mKPIk1WmvSma2Qg9ptPbmtvQ3Qvte
        o2rp3zqd5rnbTdbzD6GxC1f6z/qwp1qOjBfnGL/qiKDJTx7XetgMPbQw7ljfijUfNkInH+OOizrp
        Zj3Pzf68Fbr6sDW/EweEbsbu7lZ9s0o6/Of+22Q7bXe63TT2IqFri8z60Pp7m3xzCvV4Ln6+Jj9B
        XuNhMzQnwbhjfUV/7WEzdGFn3NGFHRd2vqRuaNduVt23N4vsMC8+Jv886pShm/vXFqhU7CPjyRqu
        ttR8IjFz1/FXVx6uhi7pjDvW9zu0+nA1dEln3NHE+pVK/i+hkv/L3Jb816Gz69cvqp7Dd9pZN9lK
        y9jIuCvdZ/5JlIUq93NxA3ry5b71sBWqquOO9a1Y82ErdK1p3LHKzlJpLoL7voIfeUt2xR25FTq+
        b83v8f16qNivVy32z4qPaS951ilCz8xe7j3rz/gsUg2+p+eVZvy4vjUsk6HLOOOO9a1Y4+Fa6Bdo
        3HFRb9Xe/xSoC39MvxMq8ztVy/zuUX6UdUZH6f1BO3TZ/voS3+kLGKZQh+fixsDk5xFeCU6hPu5Y
        34rF1qq5wLdo733es4W/PbsReups4+WErta/To9vc63+tPusz+m+OCNx5uJLZnai+LmewX6Wp2a5
        /5d3zFSZv685El7trb989etmsr3z2+728/W92CwJNyxl3gD9zJNgnoRpBV5k75LdLA3On3ul+/Se
        pj4pglPPn/ec2qqu/C32GMrfVqe6krFHUv7WmOJKNmMkT7vd6QxvcnOa1tNgG22jbbSNdW9jPdPO
        3fLM6ssLO+HQzwmWEywnWE6wnGBN6gRrLmYn+x6OyL7rw1Ebb+NtvI0fb/wfZwBOivwkK8rOCMLw
        h+Eoy8pX7aWf1h4slZ2ye3pHPD8+7vSPkhdFliXD48Ne2R/+Gp323Dv7gdrcebUx/NNh0WlvX/m4
        In+/ng965Whwe+PJg6X9vDs47o3/1BhNLr/UTsv0FP+w78b5/76HM+YXO8+fJ083n/+6l5zeWQzO
        1X7jYmfn9V/6v3tZ5TtMM//VxZ3gOcHzpnJvKvcS7MlOQx3/CVBNVVPvbfDehrl/b8NczIF/h2Ie
        OUKOfXdoN9jdrjzrZC8vBsmv6dv0MH2fxiaevLbIrE83XMdb6qoN+p3J501rflPlVw6CZug1DMMv
        SP6Zlm87vdh7GK70r7SjBF6811z5Dh6PnqGZYOt5Mr76aP973sNjz9zN2y/jz4NuJ+0lW3lehI7q
        r/av9JhvYMrBxtpM7iCTmzkxtBV7v/19M3Q+M+44k0+CTeqxo8jkYK2zycHm4rd2eEz9Lm3nRfLb
        n1nwWftrS8z6DLmL83tby0OltUwR49d2Kr+2v6f9wVGnyJPf8/5RJ7a7f75MpR0+MJlu48mMHjFO
        8Hd3yht4z3tP4FUXj+fmF3Kz0x2udpkne9mfaWyf+WyRWZ+PxkwCzknv8isZORoedZrcL+VO6Jdy
        p+ov5etBp5+8zvJeGptr8Gr/SpegApfymo0p7yT387s24+d+dV1jrektiE975VHe+5g8K9JBaEz/
        tQUqSR44emquOe9btJevzPwvWmz2sHn7NXv1bjQR7qDsZqE3eV/pPuuHrpX3wO/yfmHgPtfKHP2W
        rR+lRTfrJ9t5bz90H+HaArN+ScM9w9nbEtcwp/Jb9ix/k2ynZRYaYHup86wPC5jANYVqN4JePv3l
        938NGsux9zpf6b7YVzOjs93OyW/l6dHdP9K//j0YvcU+eDR40b/SbhQ4um6uzkHpr/ri4O9sCtmN
        0ENRG7vf03XM6qOHY6YWaW+/09/Pk90yOznKYgPqblpq1mdcrmOsTfSs6Tu8NhrZgxqTGRdT08tE
        t4ZAjrL3yVbe7fRiY7avLTHrtwG8hWIGxz7P+lllbAz+vP1ObqeDbrI+yN6lsQf1Lnc3HmbKv40z
        fwZZ56jRmn4dNwb9stNLdvMyDxX4y939Lrqke+t3q4VeofnyuXPIif82/pz1/zVYXj5I+8nW6H9k
        K0X02tEXF531ElDH04zVfjFn+pquu591/hY/K7JemewMv6Hox16Me7n/rL8F3Q+ls9Rp3vucr/nj
        qnCdQMVrhCpeo/q1uWJ0OrExGP53Frs0d2UBNW+hat7T0AWAp54RV/XmueptpEVn0E9+z9uxcZxX
        +6t5tT0eZLz2HI7XVvFmr+Lt5B+Tp8X+UazeXe4961ODLM415nqO8MxKMPlrzCreba6lhgax7e5W
        f5KhnyXbWRGd/OzaAgv/uM73NebEkwzOaxe/5o3GyyW72Ycy9nKxq/1nfWDqAo1Ir2fai1qO9WZ+
        TLoz28WueWn33bCI/T4IFbxPnWd9sOHiXGCrpW7XdOfi5S+h0VO/qHbfWbV7HTpweF31yOHnvJ+8
        yIoidh3vcm+ziy7WLDNmTnNGu/j1bm9UvXr7WfIs/VDGit5ni6h8bgovXN2LPyeq9s1p7XuRdTsf
        kp20dxibo+Vq/0pVLzDvcOOx+Ysc77lz+x3VvfVQ3VuvWvfWi06/zN+k3eT/TY/zIjRjwOfLzPr9
        W+NWZu9exvf2bKTqN3vVb3j81k673WQr75X5x1Dx+2yRWb+Tuzjjemu5XVxLFZ/9OxuR2req9s1x
        7bt4RdJu2k/fdm71VqXzRVztMwOxq31q38Rq306o9u1UvrM7SHvJ604vLbLYu5qv9DeaxTNpZshT
        8eap4m187A5L2PpoIoHYU7hX+lc6x41cRWk5OjLbitF7Kt7kKt5mkR0mW2k/9nTG5d7Oah3fuZer
        4k2s4m28DO2xL6seoGS9Xqef7OTDTQ2Wvc8W8SSu2d+NW1b35qnuveqn6X7ytDjOeu3xfL2d2Eui
        bl7QTN9GszjbVQPnqQbuZsVhJ0/W017ajd3TuL7ErL8jT9Vz5Gccy4xUvgVpqESIMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYzBgzGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYgxBjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGIMHYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjAGIcYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwBg/GMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxCjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMHoxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGIQYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxg8GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxCDGGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMXgwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMQYgxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        8GAMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxiDEGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMbgwRjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYcy3jPnjzJqTIj/JirIzMuc/S/2jLCtftZd+evRgqeyU3dHnrefHx53+
        UbK7f5S1B8M/PTjrtnf2dZs7rzaGfzosOu3tK59V5O/X80FvuGoryyvDz9vPu4Pj3vhPj4ebtdRO
        y/TU12HXjfP//Q2Nl8rsQ/kJzoMvUdh7/j97Vxj819LoKy995D9GX3S60WXR6R2O/7m0kX5cGnbM
        Dg6y/bLzLvtaty9Gc/8rWWaxtRz1m9pqPn0fg3nWb6qrOdQ7L7Loyp73ntoqv8yPQyt71m+qqxkn
        e7n31FZ5Jxt2eZe1Iyv8qe/0KkFnP1YJTvvFjhRu/t6zNR//c+XGr7zW5ba/XBtP955fgfBx+P89
        PD5+2G5/kcaVr1xdW330+Ntrdtbtiz+4EeybxbAIvEi73X6yORj+ZySCz5e5/cFAZN12y7yXvSny
        /G3yOu3tZ0Vo7W5aapJHMcybjHm/pW+TZ0ORfhutaijZ60vcj3Xr+cnw4G/s99bwODG0bjctNYvW
        Nb6dbWM61j2JWfdEvZvPeve9m6feTcO65rezbU7FusfLIeuG3ea2pszqXsG6+7ZumjVllo8C7t+8
        1UC+0zFvJWbeino3f/Xue7dOvZuWea1v59uajnmNmHmNxa53i3128b3bN6vntItb79a+nevadIxr
        xoxrLna9Y96imjfrx3iLeWbx6NvZPpqOdasx61YX8xd2se9VfO/WzfJdssU+owjci3oyHfPWYuat
        Lfav7GLXve/dvlmue3N4fDdZU2Z0VDsSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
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
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEt83
        iT/OaJwU+UlWlJ0Rkf8s9Y+yrHzVXvrp8YOlslN2R9u3nh8fd/pHyXp38KY/3NDTPntn276582pj
        +KfDotPevvJBRf5+PR/0hl+2srzcerC0n3cHx73zP60N12ypnZbpaQrDvhvn//sb4SyV2Yfy02Y8
        +FIme8//Z+9KJv+1NPrKSx/5j9EXnW5yWXR6h+N/Lg23fdgvOzjI9svOu+wrvb6oyX2v4l6WHie/
        psdZZE0vdZ7aCr8cHKe9ZHMrsr6f+k5tdbe76cesnaRlUh5lyV76phsifeNiU9uIrbR4m5WR9T7v
        ObVVXc+7+aCIrOp5z6mt6uu0Xya7WdrPe5H1vdJ9aiu9k+3nRTt5lh3kRZbs7h9l7UFM6S8tObVN
        edEphkR/z9KQLpd7T1eZvdOf0qgx495TrB299DArkt1Obz+LlZArC0xTj+G/+kE3zrpOuZaUaTHs
        FC8m5/2nt9r5cDXSZD0tsuB6X11ginL02lnRT7bSdpYMPzZmyfVlpnfUl74JHe+NusXOcyLfejys
        96H9adzxiyccsQOBk+EZRPIi7XaHyKPffNNSEzxTChXMrN0ZHIcq5bhnpa/7P8+erzxubUS+76Lr
        vRM58338z8Zy49GNa/d5r/n7/vtx6Nnf1pNnf9tIzv777P9/8bcXw/9+ljz74bThWSTx2OfMyn46
        sUJ1OBh+bGQ1xh0rAdgs0o/jDdmMfu/ny9Qs2Ou0OAweg552rFainq6trK+sh0rUeVclasZL1Pqo
        nPxwVkee/XBWXX7429Nk/bS8rA//e2P0h1Dq8c+ahT11YmWqmw7PkIrQalx0rQRgt8x72Zsiz98m
        r+PffdNSNcu2ezxMILSuZx2rlavlF4/W1p6HytV5V+VqxsvV01E9OT3sGVWYF6dF5WnydPjfw5aL
        g6RI5tFPmpU9dWLlKh+dpYbW47xnJQS/pW+TZ8Pi+1v4a68vseAnfitra63maqhMnXdVpma9TI3K
        yPkx0NNLh0Tn//n0VqXqFp827X210t14DTM8VEKDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFo
        EI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeD
        cIQjHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISj
        QTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4Nw
        NAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNB
        OMIBTjgahCMcDcIRDnDC0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzhACcc
        DcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeD
        cISDj3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4
        GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G
        4QgHH+FoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIR
        jgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5w
        NAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4Nw
        hKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhH
        g3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzh
        aBCOcIATjgbhCEeDcIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjA
        CUeDcISjQTjCAU44GoQjHA3CEQ5wwtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC
        0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDw
        EY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CE
        o0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQj
        HOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbh
        CEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhH
        g3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbh
        CEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEg
        HOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIBTjgahCMcDcIR
        DnDC0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzhACccDcIRjgbhCAcf4WgQ
        jnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQj
        HHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEg
        HOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhH
        OMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFo
        EI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeD
        cIQjHOFoEI5wNAhHOMIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGO
        BuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C
        0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcIATjgbhCEeD
        cIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjACUeDcISjQTjCAU44
        GoQjHA3CEQ5wwtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G
        4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G4QhHg3CEg49w
        NAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E432M4f5wFdFLk
        J1lRdkYh/Wepf5Rl5av20k9PHiyVnbKbLf20tJ4fH3f6R8lumfband5hf+nBWb+9jyej9s2dVxvD
        Px0Wnfb2lQ8r8vfr+aA3/MKV5eXWg6X9vDs47l38abh2S+20TE/lGPbdOP/f33Bmqcw+lJ825cFS
        b3D8JisutZ+t197z/9kbrtdJWg6X7w3/8F9Lo6+89JH/GH3R6WaXxXDDxv9c2ui86/Q7eW9p2Ds7
        OMj2y8677Jt9v8T63ld3L0uPI6t61m9qq/nPyDr+c4or+Dqygq+nuILb+2VkFU+7TW0lN59F1nHU
        a3qruB1axe0pruLObmQVR72mt4pPQ6v4dMqVMdks0nYWrY/nvSsevIQsLNKPyYu02+0nm4Phf4ac
        /GyZW67CGeHxP5dv/MZrXab2BV+y4de/bz17vnPFhx+Xl5e/qMS9b/LViB5Gcny4yMHNRg7rkRzW
        a9nTd8u8l70p8vxt8jrt7WdFaF+/aSl7u73d3n4D4mc/RIIY9aphf1/PT4ZnwePf6a1BNwvt7zct
        ZX+3v9vfZ/vX/bf0bfJseFj+28jX0J5+fQl7ub3cXn7T73XoR31pdm413N53t2hwww033HDDDTfc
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
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDbdZ5fbHGbuTIj/JirIz4vefpf5RlpWv2ks/rSw/WCo7ZXe0Dev58XGn
        f5Rsd9OPWdEfbsxpt72zLdzcebUx/NNh0WlvX/msIn+/ng96w+9bWVl59GBpP+8Ojnvnf3o0XLml
        dlqmp7EN+26c/+9vpLlUZh/KT1vy4Evk957/z94V7v+1NPrKSx/5j9EXnW51WXR6h+N/Lg03f9gv
        OzjI9svOu+wrvb4ow32v4q/pcRZZybN+U1vNvSw9jqzmWb+prebQ6/0QznHHqa3o08PQap52m9pK
        7qTl8F/9yIpedJ3ijlQOirSbbOf92P50qfvUVvplsp51usM/RFb5Uufp7WC3WeHtGVjhjdus8MYM
        rPD669us8eXeU1vlZ0WWvi2PinxweBTa+a4tML3d77cXyXZaHoX2vou+U1vd0SdlRRL9Lb7SfWor
        /c/OqLmf/L3X7xz2stAR2efLTG31X6f9MtnN0n7e+3/6yV6R9UJbcONiU9uIrU6/n/WTX4dfM16p
        yDbctFTsLC2yTiePi4Mn5ZuQyZ/6fvE0KHQQW2Tv8iLZyfuhKnWle6UvPh50s9BXjjtW+rLd7ZXI
        V512u+UXnXk5/mdj5cZvud6n0rZsJ89+iB1pjPpVxBajtjTl0/3Zv0YT2vsf9dsHx4/XQnv/Rd9K
        Af+c9/41WF7OVvrJeloUae+vNPLtNy42T9WgEfO6Ua0aNJvfrgbDPlWrQbAYqAXzVAveHjb7f5Uf
        QrXgom+lgLfSojzdq9u9ZDMf7tLBPfLm5eapGjRjZjcrVoPVQDVYrVoNnsaqwVPVYJ6qwV+rT9pv
        2yehanDRt1LAO3k77x7kyVY2/Gseutx5bYl5qgCrMZtXK1aA5UAFWK5aAdaDlyFVgHmqAM0/3/d6
        b2IV4KJvpYA3Otlhnuym3XbnXVqELhVfW2KeKkArZnOr4vWBVuD6QKtqBdiIVYANFWCeKsD71ttH
        jfePQxXgom+1ClBk75N/pMVhGtoRr3Sfp31/LebxmqsB9v3p7Purrb8e/dmIXQ246Fsp4JedIu8f
        dZKttOwPjvMydApww0LzUwd2YvcIdirfI3gUOAZ4NDf3CHa2Y9RUgolUgrWjo+Lkr9BO8alvxXsE
        /ezkKHmRFt3sY+zuwJUF5qkCNGIuN+bhLKCm6wD2/3qvBPY+vH9fvoldCTzvW3H/z5LXeWzo1ae+
        87TXN2MGN+fi+N/v/kLu9/1/rx38+yQ0RulT30oBPy+P0l7y/H1w1OWV7vO096/GPF6dh6N+v/mL
        uO8fHT4uG2uxcUEXfavt+0VnP3k2KHpZWYZ2/iv952fvX38dG1BuVOBkodn7b3PEv9porjWCR/zj
        vtX2/sFh1suSZ910/+37rNsNVYDPlpmjKhDyuWINCBz9Nyoe/W/sJs+S9WAhuNR5FuFdezgm9ATN
        PHzJ01A4T6umEhoG9nTpOxhTvfqo9fjDn7Ex1ed9q10vGQzPgzYG7ejV0svd56dmroT2lpVnFa+Z
        BI6cmhWPnH7eGhbCjdip06e+swlvUatmPaVZzTyrg8cHa41iNfRM36e+k3gKbWv/5Cgrgo/ifb7M
        /FTPRkjoxrPZv+Z0WhHXY8NOPvWdTXiqp+pZvXq29t+8PV4NXTb71LcS+l+yTnl0duod+dYr3edo
        nN5uaMjZbsWa+SRQM59M5Dz96W3O0yufEd4bPmfq6uZEztR75f6j/pPYmfp532r7Yfqu006eZUVx
        9vxibJakm5aanyraDO07zapHno8DVfTxHFbRe8Oniqqik6ii/1796+iw9Veoil70rXbnMR3+c/9t
        sjn46zgNnblfX2J+qufrF6GJjl7M/r2i4bn4i+H/i563j/vOJjzn7Spn9cr55tFh//Gj0Bn0p76V
        R9aP5s/LutFh9ee95+jeeminX38x+/eJXj4fHkI+i1XMT31nE95UjtHqqZmhbXnmeHNSVzubh/2j
        t83Y1c7zvtV2im76scx7w1I4CNXNq/3naGRyaOffmYNjzVE1/CHZiJfOcefZxKd2qp2TqZ3ttV6j
        dfzvUO286FvtmlmW9pKdtHcYO+S80n1+KufGy9DGvZz9a5zj48iNWxxzbswqPHVT3ZzQTDiPHx+1
        27E77Bd9K6HfTN8UnaybbO3vd9NO6CLnZ4tUWoHDQbcbqp/jjvMxW3Ytz8GbLXtBRykeHu3/efQo
        NkrxvG+1UYpZUXxMdgdlGRyheKX/PO3/9cyPXccRlPkwF/R5+LWDx4+CM+Je9K06P3Yn7eXJi+Fe
        nRXBmbGvLDFPFaCeObHrOQIwJ/YiVoDeyeF+881BqAJc9K12AtbNPqS9dlYk64Neb9hwFHvp1M3L
        zVM1qGd+7HrmyFANFnJevDcHfx2+34/Ni3fet1LAL4q0t9/p7+e3GPn0+TLzVAVqmiO7lrOCF7Eq
        8EIVmKt5cp98WDvej50VXPStdpuxs3+UFu3kZXp8nMfeg/jZIvNUA+qZK7umK4Pmyl7AGvBkrfm+
        cRybKe+ib7VxfNnpoyAHzV7nePT+i147H25JaEzfF5acn4pQ26zZtRwV1FQRzJ9X7wxaB+/XDtdi
        8xlc9K12pWDYebgvJy86WVGEps6/vsQ8VYCaZs02g6YKcNcZNP/sNR6/j82af9G32hx67cHwGD9P
        tvYPsyw0gd7VBeZp/69n/uw6nsy3/y/o2/N67f5RMzaH5kXfancLO2+zZLtTlsErg1f7z9PeX8/8
        2c3AFYFmy/G/vf/zPbp899fB2vG70N5/0bfqFYH8OEt+HS3UC14IuLzA/Oz/Nc2gXcuxf03vzTR/
        dq17/4ejg9b7g9hTFhd9q44U2k/+kfb/Pcj+Co4TutR/jvb9GubNruOtOT9vJeu3mMNwfQJzGJo1
        20wIM1sx3z46+ff+SeitP5/6Vn/T8HraLzvdbh5+1/CnBeanZtYzb3Ydx0tnD+re4uG0HybwdFpN
        M2d7Ok31vGv1fLz/59q7YPW86FttJFpW9E5vHq2nRRGtoDcsND9VtKb5s2u44tw6K4w/xIalXu49
        D3Noz8vsf4vzJQtzDPpns9EKvrflom+1p/uO8uO0n2wWnYOD2CO+15eYo3F8tcylXdvbW+p9/4CZ
        tJ29z3DlfNc/fPSmHZsB9qJvxfcPjJ5zXu+mRfD9A5e6z0/NrGnm7DrO3H85PYSMjXW41HkuZs6u
        6Wy3ngPb+bhMvEBvblk7fNuOvrnlrG/FdwX2y07vFnPAXuk/P7Wzpnmz63nf1fot5s1eN2+2483F
        rpp/lq2y2Y49h3/Rt/rb6XfyftoPv5t+3HuO7q3XMm92ne9puc1rWuZj3mxvaVEz7/iM4l9/9Yt+
        7F0DF32r7YX54LCb9pPXWWzusqv952g8cj2zZtdQN0+PHjducaQ5N3NmO9JUNe/0hpbHzZODk+PY
        G1rO+1a71J+XaTF6MPttepyXofvqny0yP7Wzpnmza7irfjbcaP02bxyofl/IzNnGJs36GweOTo7+
        bATfOHDet+I7ro56yVbeK/OPaewtV5f7V/rqbtrbz4pQ9bzoOh/zZtfyJKzZcRaxAjTK/qMPh7H3
        NV30rfosXHb8MRkNljnp59Gn4a4uMm91oJ75s+t4NkYdWNCZ8lq9N38evI/NlHfet9qxXjoa9vHP
        TrfbSY9De+P1JeatCtQ0h/YizYylCtQ7VuzPtcaTIvaswkXfapcY0+PxjHfJb8N+oUsqny8zb5Wg
        nvmza5ojw/t0FnOOrLUn78t2cI6s876V3399cpTsZh+CL9S5tsC8VYGa5s9eCxwPrM3JXBlqQK01
        4KT15v2//x07HrjoW82ko063c5Ls5IfBnfHaAvNWA+qZP7vZCBwJNLxZSw24YbzJwdv+8bsnsbEp
        532rDddK+9nH5HX6Pnh58Gr/+aoAdc2XXcezd+bLW9DZMh8VveLd49hsmed9K8+YlfeT9bw7PtGP
        Tpt1baF5qwX1zJy9UPcJ1IJaa8G/+wcHf/4Zun71qW+15/A/FnkvS37Jut2Poafwr/SftwpQ09zZ
        tVwTqO3KoBpQ71WBt6t/9tuxGnDRt+IZQdEd/rRvpIPDo6woP8bOCq4vM2+1oJ6ZtBuBo4GGowGV
        4Kb5yprve4/+ip0ZXPStNpI3P86KPNnJ949C4wev9p+vClDPXNoLdTZgLu16Z9I/ePf4r14rNpP+
        ed+JPLe2kfY6WexRiM8WmbMqUMes2jVcHWw9T56OJo6JTmx43nn2J0wxq6HnL+74LoKDtWZZxp77
        vehbcbxVr/0x2SzSXhkbanWp+3zVzZpm1q5jTti95Nnw/8UK50XfuZhXu45qMy8Plamct6mc7fL4
        3WFsvPpF32qzGnaKt6PJsYM3pa90n6/KWdNs2jXNbHj6MG90ZsNx53mYS9vMhmY2vGv1PDh821x7
        ExvTc9G3mka99ugVLU+779IibcdegX19kTkb21fPnNo1XL3b2E1e3GLGrhcTmLHLnNpm7JrpCvro
        sDxslEehCnrRdxJzw77MiiIr0lvMDnuxxHzVz5rm1w6MjG40Kh+FDiti8MVYF33Nru0YdKGfL3vU
        avz5Zi32fNl534rXPk8HhqbdZOf0rnDsAuj1ZearitY003bgSdNGq/IcXk9HsxoGp/Aa952HmbbN
        4OU49O7z9/x1tHZwEJy/Z9y38li85MXwP7LwMLyL7nN2572eObdrqp2nUxr+EK2e573nYd5t9VP9
        vPOMJ2v7H3pvgjOenPethr6b9/p5spd3s+B10KsLzNko5lrm367tzYIbt3izoPm3zb+90LXzsFEc
        HX2IHXte9K12QHFUdPplfnKUFcnWoJeH3mp4w0LzVUPrmYe7jtmipvB21ppm4VZD1dA7PVv/7vHo
        9nrs2frzvtXellUepb1kOz/JQm/LutS70tfmZRksmuc952Lu7Zrm1TDH3mK+weTDwdGbRuwI6qJv
        tUvag/20n4xeuRy6tH2p93zt/fXMuF3Ps7NPg3v/U3v/fO39/dbRu3ex9wtf9K12bJf1/jybPDdr
        95LdtFemvdBQki8sOF81oab5t1cDNWHVXHsqwg1H+O/32wfvTmJnA+d9q50ed7LDPHnaPUhj4yGu
        9p+v/b+eWbfreK7B/PuLuf/33vaO3x6Fnsz81LfiqNJuZ3iCP3rNVvRlPNeWmK8aUNOc27W8ketF
        rAa8UAPmqQb8ebj6/vhDbGT5Rd8JzLe7NSiK9GN8vt3z/vO1/9c033Ytc+o4B1jIJ0vWDg5aH2Jv
        Nb7oWyngzSwvDrNbFIBrC8xTBahrvu2a3slphs3FfBtf/8m/2/13sbfxnfetdh6Q7r+93Ts5ry4w
        XzWgnnm26xjZqwYsag1Y22/82Xv3Z6gGXPStdi0wPc57yW/tPHTwcbn3fO39Nc2xXct7OGu6BmDf
        r3dUevnvJ2/efIiNSj/vW/GNGx/eZ91u8s88j73z79oC81UB6plZu7kcuAqwbGZtFeCmefM/FK1e
        IzjH/rhvpYD/mX7sZclG1ut1Qrvi1f7ztP/XM692PeMAanrvpnm16x0ZtH9wVL6PjQq+6Fvt/L9z
        fPwx2ey8eRPaD690n6t9v47ZtGt4kmI8w8GzW8yG8Mxc2p7lXegrJo8af548is2mfdG32pyww6Of
        rDxKNvPeX2k3Cz2O9vky81Q/65lVu44K2tobVsVnPwSvn17ubWZtM2svbhXdf3zYbO/Hrj1d9K12
        7alT7h+NriWt56Gvvdp/nqpnTTNr13DleQpP8tY1r7YnedXNu4zbe7t2/Pht7Ojzom+1qz/p8J/7
        b5PttN3pdv//9u64t20jzQPwVyF8f2zvNgliO46dAgdc42x3C7R3RZvdXrcpDFqiLcUSqZCUHWdx
        3/1ISVZsJ9m8smyt7TzXw7bJbzgi5xFHQ2o0DP2O54NN7tTsvZWsqL269biexy/fZ4XvwpraruD1
        oVftQ6uN/dejo9jvoedll5v7WGaHRXma/NLr16EFES5tcJf6z3u1ovbkWjz+YJc/XseTXayqbVXt
        2z4KLd/2uoexJ7vMyy7V9N/2u9kg+SGti1BPdqH4Xeo9V7OS9irmjGz9adYfRh/FOi9tNW1PY73H
        fef20zf5006s7zwru9zHVnma5snzfhlaBOR86Tv1nftq1tFewXyb6Ugy/iiXs8J3YRVto06jzqv2
        nFuHR5ujzdDvht6XXe5mVq/oZf12HFmNu6Fbn5e3uFMzlleyivYqVi6xirYXMeq80B8O3x2PXsdW
        gZuXvZZ7nt+nw0XueE6K36Vec0XrZq9grYfZN+i7C3zbvmvdbL3mPX7u1eGb7afB+5zzskvOUsqL
        cpz8d3qUHqYnaWyi0qVNFm+y0B3YMsuS9DDLQwuHnS992+doXsvvW/wi5TpWpRkNt8s3J7FVac7K
        XsfKdD8URZktsC7drPx9OtM2ngauy57egtWknGnXcKY9e/3scKsbW/dhXnYp+1/Tatzrl0Xya1H1
        +rG7KR9uc6/OuLuzepNz7jqeRb0xPNjeiN2/nJdd8jkM/Sr5PivyNPbdz8Xy92ocGZgvtLnh0+2e
        nGlv3h5UW7FPt3nZpey/O26/NB3Xgyz0yJMLxe/VZ9pK1iV3vXZLVhJ/tvX0+FlsBcF52eXufxX7
        yY9pnQ1C98HeF75Xn2V352lgzrLrWKfjqDp+fRIbN87LLvm+TvNOv+oUyc91NupleWzS5Ue2ulfn
        3V1Zb9tZdw1n3XBr6+joWewXyvOyS/7SbjxIdsfZcVrFfmV3rrj7Ij7f7uzvsY47RyfvYqPIednl
        7vpnVfuUuYO0Sn6YPG5uvXwzji2s8slN3S1xFXdHnwf37kn55uhN7HlwZ2WXPP8ODpJf0vqoHxtZ
        XizvWm7heT0vmn+i83pmZW+mlUPn/LJz2VfyIquZ+738dPl7s1btk1FvOIo9tXJedrnZ3+ngOO0W
        ZfI/r7Pg7O9LW9yrUfkKVqyY9T7PF+ipnuupzBm8Tf3Um9HTjZ06NmdwXna5mdb9QXMK1kXyMnud
        xjqqDzbxHdTCPdXuAnOldz8zV/r2j0Tuz4sYU71/qle9NdzfeBJ7AthZ2eU+JvK6V+SnyfMyHYe+
        0bi0wb269gvMuNx8akT1hY6o/O737NlD3adPjzqx+8Pzsst9DvXScpBVyY9F3glNC7+0gW9j3KH6
        Qu5QLX0k96WXevt61Dt5ux3qpeZll59z+Lf0XfSrq4vl79VIKrAqy+aSq7K8+Lnpdb6NjaTel73D
        fVRoQYM7sZ7B0h3hfemjunX1btSNPfV9XnbJJz7WdS87SX4oBv089nPWS1v4Xv1fuvbJ7T+7788V
        n35q1vccjd7sbB7Gfgc8L7vcm2hc1f08+bmoi9Db6XxxPdTC69K3vc6L4LL0s7J6qPtwSXlv5ixu
        7hwf7cR6qHnZJVfxbE7u5KfmdWKLG10sf6/6qBWsXuyO1J29I6WPOntu2pO3b7Z7sZWG52WXvNor
        22HRi3Hz7yx2sXdhA72UXuoL6aWuYYXie/NLqzJ/vfH2MPZLq7Oyy72N0rI/rpJfi27s5/oXy+ul
        rtBL7S4wB2H3jt85vxvLgpuDsEAf9a7c2ezux34jMy+73ILSxWnyTdnpxXqo86WtSnelO+a7C9wx
        33U/6naMosw6n60++yR/d9jbj61Ue1Z22TlSVZb8mJXRH/Fd2sCMczM5v5Dv9cyROptD3utubXRj
        K9nMyy7XS7WzCJKfs7d1EXrZi+WtXnO1OVJ/XGSS1B/NkvKE6NvVT5Un9cnrTmhU877scv1UOjhu
        Op5fx6FO6n1hM80XfrbebnsFF3y03qzsHf7d3v25oHTHfN7nHOw8zcvt2FoI87LLXX0UVfJtVpax
        u1HnS1sDwXXel/KLPb8snq+q/bra36kOYitwn5VdqvFftv1N3smS5+nbOtZNfbCJvsr8A18fflnf
        7JWHvW5nPzb7YF52uf4gG/TfJj+l+WFsGfOL5e9VH7UT6KN2rmGllvh4avcmx1N34xe5xlO38Jd7
        m5vHR8PN2C/3zsou914t+1Vd7KeD5O/psChDv937cBvf8l3ptzG7C/w2xlwEcxFuVV/1+uhtp3q9
        Feqr5mWXmyuV5t10MEh+KPK6OA11VR9s4ru+he+kP2/++TZ4J31W9g73VCt5kZV8nWg+wtn6myfD
        t+VxbM2WednreQrqz2mVHvUXegjq2SbuUrlLZXWpL6yn2n725mSzjPVUZ2WXfDJ6miff9/O0zGLP
        aLhQ3ryEK60n/HyB9YSfW0/Yb2Ru1Z30o80nx8PYasLzsst9PJwOmk5nt/3xcOx3fBfK36srvsA4
        anPrWu6k7y5wJ33XnXRrItymPurkzVan2orNQJ+XXe7pDGV2mPyQVrH55+dLu87zO2NjqC9rDLXz
        tNc53og9dXZedrl3apbn/Sr5qWhOxGAn9cEmvuUzx9ManV/WSGrn6F3nZDs2w3Nedrn1zqs07STf
        lMMs784evduPLXz+8Q2t22mdBHMTvqy5CcOjZ8Otbuwbv3nZ5Z4impWH/SLZTfN0ELuTfnkLT2rQ
        T7lPdW9GVx5mT01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmoUaNG
        TUBNQI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2oSag
        JqBGTUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ETUKNG
        jZqAmoAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZNw1ET
        UKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAmoEZN
        +1ATUKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoCa
        gBo17UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCN
        moajJqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCagRk1A
        TUCNmoajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMmoCag
        Rk1ATUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2a
        gJqAGjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBN
        QI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmoUaNG
        TUBNQI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2oSag
        JqBGTUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ETUKNG
        jZqAmoAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZNw1ET
        UKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAmoEZN
        +1ATUKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoCa
        gBo17UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCN
        moajJqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCagRk1A
        TUCNmoajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMmoCag
        Rk1ATUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2a
        gJqAGjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBN
        QI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmoUaNG
        TUBNQI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2oSag
        JqBGTUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ETUKNG
        jZqAmoAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZNw1ET
        UKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAmoEZN
        +1ATUKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoCa
        gBo17UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCN
        moajJqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCagRk1A
        TUCNmoajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMmoCag
        Rk1ATUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2a
        gJqAGjXBLVL7fSo3KotRVtb9Vu8fa1Uvy+rvumtfrz95sFb360G29vXabjEc9qte8nNW1/38sFp7
        MC338nTUxn/+6bsXzV8dlv3ujxcqK4uT3WKcNy+4sfVgrVMMxsN89hebza6tddM6nbxlmoIvzv77
        M++ktTp7W58/wPOl/tZuOzmMumx2dPbHtdl+rzWFs4ODrFP3j7PPFf1Uy13l9af/Drz6rOB1vvYP
        WZoHj31eNHRKX2VnynG+1xQP7MtZyU82RT4e7mflub2Zvhdf/ul/XzbvxVFaN+Xz5i/+ay22a4+T
        9Z3kP5p/qnEe2cGL5S/t5ie2+aWX5Undy5JBlh6Os6Q5yCrZP036dZUNDh4kaZWkSacs8mTQz7NH
        yZ+Go/r06yTPjrPyUWSnlnyBG3Ov+8Ns712Rh06Cc4VXpv/Xl7uRXZsUi1m/bBTaI0naI0mKg2T6
        jk7SvNv+qZul3dagCrkuUNmNGXbT02qv6dz3ytgJcrH8yiS3I/u2HVX8fnoetceSjAbpadZN+nnS
        Ihymw6xKqjobhQSDFd2Y3uRVIjs6K7gyr53ITu1Evf48acw0qbN0OGnnqm3mNKk6vaw7HmTJSZYM
        06MsZLZAZTf4iTmIuc0Krsytn1d1moc+y+dFY4Z/KU5mJ0VaZrOTJeT1iQ1v1mbvoCjDPtPCKzNK
        B4MkfOKfKxwdzfQ7vVmDN6WbcUdRtUOO5jgfJe0nVplV9YRi9gYIDmEWr/XmPvOyqn+Yp3XW3ev1
        29YPffB9uNHKxE9j1qdx5ZdN59eMIdvBRvLiL8lXm4+2/j02Zvn4hjdmVaWDtOzHjv992Tss82Pb
        wZWzzi7td5Ov1tdjNJ/a8sZsOukodPTTciszqfttGLsmmZaMf4KlzVXVyXTocJjVVXsJljwfd5v/
        blv7UdPeyS/9upfkzRjwQfO/Z+F+P+9W4Y+7ZV/lxsQHadXeR9nrpeUwcjAXy9/hs/J52o7sX4/b
        7iXppM2VdnGSlUmZTu6cJV9tP3oSO0mDFd3cZ99png77nb32zbV3WKbd0MX7x7ZamWZeRHaxLRW8
        mmj3/+wCYP90cmeluYL7Q3u5lpbNlu0pVU9OurKoG5giT7765tFmDHiZ2m+upy6aOO82l+3hgeMH
        m6zMe/1xZP/aUotcPRbjur2pkk6uIIqDg/bfnXYg2gxlmk6qGSbPjvjB9HJw/enGw/bIkypLq9Zo
        51Hwc/h6X+/G3hOz/Zqc06F3xKUNVncPN3TjdrGRb396Q3V2SM01yOOvk3S/NatPijY9aF5qgQFx
        tL6bGydn7SfK3iDLD+teaLB8cYOVaW5Fdm5rkdFye3JNjybZz5pL8WxCcdDP08FkLLzfXlo2p2Ld
        61fJMM1Pw6Ppq9R8Y8KTl10A+GL5O3qn9uW8vfvVFSE/W8WNiaWjUVkcZ3t1OySI3a25tMWdHWO9
        nBxAcpL266Q5cSbnTWfyfXPVDHiC33sFKrlxu5N+HrxBdHmLO2v3y+QAHiQnk3t26WFD0H6TeDq9
        99oGaTt6vTLrcvXfmPj+aXOZmofuG8yLXotx8JOul1ZNS03Gj6fFOOkW7b/K6TfA1bhtyerrpBq1
        2zRNOGnj2Afd1Sq+wbuznX6rvddr9yJ2a/biFqv7rNsIfdhtxO8wNfs/lWiuG7KyvQ5odJK6SNK8
        au8TpMnZwQZvJi1U4c2Z9qtOUXb3moLHwdvtl7ZY4ZnWDhj63ekoIZt8mftiujPJdGem7TlMT2ff
        ZDQjienEjPBw5Kq13+D9gfd9bOzmwPnyK7Y5/+J/qObN127ctGwY4bPV3Fhr59lJtddpPkHybBD6
        6L5QfmW928bjS/8X6u0+ttUCttOjbM+Q9vO/PfJ2oJDlyaiY3EpuPoDq5hMp2S+aS+viKMvj3lep
        +ubmTpVNB5x22tt/C70XPr7dqs/Ai01ZNu3XnDTDZvRbzWefNb3baXJYTBu17eraBr8q1kKvsJJe
        chGzj2+3QrNvkmb0dpzWH54ERd3vnGvSZjTQL5tjSYZZVTUj85DXMrV/fsLy1ocTlptRTfPR+NNk
        aszic5YfP740aXn9ypOWr7vH/bfZoU3mRbRv7cltxWYEMN3fB00LthMCJ8O35pw4afqvsp2L0E78
        PJrenKp6/dEo6yZ1uj8ITkO8iVeNnYPX335/bg6zGVQNTpuevRlGdfvNsZftFJMiqcvplzHZ23Q4
        GrQ37wbtsdTp7Bj+LWlv97VXnu0t2/gszht40X9V6/129s3k77EDP1/+X7XPnV7WOUr+M3m1tr7+
        cH3j1Vps1z+y2fUfgRrVqEY1qlGNalSjGtWoRjWqUY1qVKMa1ahGNapRjWpUoxrVqEY1qlGNalSj
        GtWoRjWqUY1qVKMa1ahGNapRjWpUoxrVqEY1qlGNalSjGtWoRjWq8Quv8TNrajz9cE2NX4qy2z4l
        bvH1NC6tprGx0kcA1kV5GnoA4LTgdT6C75vpqhjFwWS5vKQ4ySeLnvTr2Jopn9z483zbH3mGY53W
        2RXw1pfU+9Tas9OmjKxSOysZW8hmPbQy+D9fyuGfLdJTh5fzCe/yZqTKzSvtcjUqs7Q7Id/rhxau
        vLxF7BBeraUPJ9s8bNemezhdx777sBjXD7N2ZZ/YmhuRWq7SCFnsWR/TctEDXo8e0/qVd7tTZnVs
        x6clo7u+s53tbGTdJzs7z7afbj3rRI/kY9td4cCyvI4+r2deNHZo4XXgF9/p9jkl0Scgvi8b2+18
        PIit8jcpd4Wdbx8hOVl4KfoYzlnh6Bvq/DNRk7++3I2+oT623VU65kHROQr1y9OC0cPaeLyx/fDx
        5sPH6y/X17/eetb8/9+jh/apba9weMVJrP+alosd3EE6qELvhlnBK+z2KB3HXmJW8JacK1U9jr2Z
        ZgWjb6boG+eKb5K0Ooq9S2YFY7v9W2iZr99+v9obpCyaT/XYXr8vG9vxf/xfpNa21BV2PC/q2MfX
        rOAtaOtBlsZOxlnBW3IyjvNuaOn6ablb0M7TNbNjT3I4K3oL3tEHxWDylLEqdkE2L3wLdn2YDYNX
        +Gclgzv9ai1Ph9mrta9frX3bDOiS7/K8XQJ4+kDnV2sPXq2dZmn5ql0vdGO7+dOoXSV/UnzUH2Xt
        xfukUHMVc9j+9ePmv88WUq+aP//2e/MX06d4nP3pKMtG1d7ZU4abv518+DZBc2nevvZeNz2dvMB0
        cPGkGVxMXmL61+0LtJcw8+o6vXQ4al6t+XN7AjZ/s1+83WvXsJ68ZFu+fabqq/Z+xuy/9yYrfE5e
        Y1Jzc+m1Vxzs1eMyP6u1KZaVx5OnklVnm7aX6ONB2u7f/NXTbtF22O/bZ/Z+P9tmnHeK/KBfDidl
        Jkcae5tw+Re4XKnvrrLYc6LPSt5A/z395/8Bayb8J+qfJQA=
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
    uri: http://127.0.0.1/v4/spreadsheets/a-sheet-that-started-out-empty?fields=sheets%28properties%28sheetId%2Ctitle%2CsheetType%2CgridProperties%28rowCount%2CcolumnCount%29%29%2Cmerges%2Cdata%2FrowData%2Fvalues%28userEnteredValue%2CeffectiveValue%2CuserEnteredFormat%28numberFormat%2CtextFormat%2Funderline%29%29%29&prettyPrint=false&ranges=%27Commish+Desk%27&ranges=%27Copper+Falls+Mules%27&ranges=%27Gray+Falls+Gulls%27&ranges=%27Stonebrook+Lancers%27&ranges=%27Oak+Bay+Otters%27&ranges=%27Commish+Free+Agents%27&ranges=%27Commish+Schedule%27&ranges=%27Commish+Clubs%27&ranges=%27Commish+Standings%27&ranges=%27Commish+Players%27&ranges=%27Commish+Settings%27&ranges=%27Commish+House+Rules%27&ranges=%27Commish+Wording%27&ranges=%27Commish+State%27
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA+zda1fbWLq3+6+iwfOMsV9UUg02Jkm9WgkkJFWhigV096q9u14oWIArxqJlOYfq
        sb77tsEQICS5QUY+5Leftbs7zClbuv6XbuswNfWfpf5RlpX9pZ/+v/8snRT5SVaUnWz4z/+cNbxq
        L/208mCp7JTdbOmnpfX8+LjTP0o2sv7bpQdnXfY+noyaNndebQz/dFh02ttXPqfI36/ng1659FNj
        +dGDpf28Ozjujf+y9r//+2CpnZbp6fcPe26c/+93aXeQna3WoJ8Vz3tlVmTtF3lxnJajTy2zD+XF
        v0afcqnXP0bLnm5CWXR6h+N/Lr1I+2Xyqtcb/il5naWHwz8Ol8sODrL9svMuu8VS//sgtlYz3++P
        Uc97QN1Ybjz6Mfl1uOBPSXmUJUMj+idDzMl25yTrdnrZjxH0kU8JbUJonV+Pgi4GvZ+SXt7Lko9Z
        GVnHm5aa3DqNtv3s03cHvWT5UbKVFskIy4Nk5fFPy8vJ3/fWI2sZ+5zJrfd2Ouxzmlk3vKN9vsw1
        jS+We5Pn3fE/DtJuP7vxwz/rFNu6e9slfs2ydj9JyzLrlZ28F0vt2iLR/TqyPr8Pty+wDqfdJvm9
        v+ahTc8n+62/FUk5/J1KOqGd+nLvSa7Fq4NhlXiTtz8maa//PitCCdyw0ETXqR1aifZEy1peHg3/
        +WPMhPO+w28/+7+bt703OH6TFZdYnB2X7D3/n73hccnJaDcqesM//NfSlH5IbYANsAE2wAbYABtg
        A2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2w
        ATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbY
        ABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANs
        gA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2
        YK434I+zjTgp8pOsKDujDfnPUv8oy8pX7aWfGg+Wyk7ZHa3Qen4y7JG8SLvdfrI16A57PjjruHe2
        xps7rzaGfzosOu3tK59W5O/X80Fv+JWt4eft593BcW/8h5XV4bouHWfF4Zjg5W/ul2lR7uTvX/Xa
        2Yeln5YfLGW99qd/r4x7rJ9+4Kc/Djtd/dPqaAO/8sEr1z64cdMHr37+wWvf+NzGtc9tTuhzm9c+
        d3VCn7t67XNbE/rc1rXPXZvQ54Zye/T55z6ZxOc+uUG0xiSEuMMKhz73LiscMu0OKxz63LuscEjh
        O6xw6HPvssKhfeMOKxz63Lus8Nq1D340oRUOfe7NK/zHg6V2Wqanvx/D35qN8//9jR/m6z+GDy73
        +sdo2dOfwrLo9A7H/1zay9Ljn5aGXbODg2y/7LzLvt4x+kMc+e4bfoADK3LTUhM/jNBvtvpFjkvv
        ouDrLD0cZKEd4KLrl1Y69IUv0n6ZvOr1hn9Kzj4x8t03LfW1Q/A7kPg9S4sQh3HHW1I4OykY/7Ox
        3Hh04zd93uuLXzPhzX82LCcnafE2+TU9jvlwfYmvrNDtq+H28INvXQzPFvoasS803NfetXVY/BgH
        erl3JZJbaZnlQybFvwbLy1k7Df2s3LDQhBXb6Lzr9Dt5LwTjUuc7BHpP+8Z/D9Jup/x4u93j00JV
        95BeNiiLtBv59ouuM7Q3bG7F94VPfSsRe1503iYvh0lEvvNS5wkLtJPt50U7tOEXXSdyeSmycssP
        lyMrdtptUte8Jgl3dwhs+M8Q3U99v/N9cafTfxvz8axjxV/23rDPu3T0NbEf9cv9J13MB+3DrIyV
        8POut9X+179vPXu+c0X8fy39338tLf+4/H/+tbT1r6Uv7ppXDgBXWsvfPkocdarrh3A7f5/FDpLP
        e1bdzf75/Okvke876zdDO9hG9i52nHParxqjTi/5NX8fwnTeddJipB+LvNtN9vIy7cYEubbElHax
        J4HzsCf1nYVtZAfZsPYFzTnvW3Un2/3t9auNfw2G55uN0I/o5e4ztMs9G3S67WBhP+tZidrwAD/t
        7Wft4MnAuO/FvcNv3ES846XMZLNI21n4guZF98on76Hf9Tvrck/GbL/aW3/56tfNZHfv6YsXobJ1
        bQkXLPW76wXaBxM/ldvO+7GDs/gtg8mv5O7oJtDoQu52p9w/yorQKt+w0NQ24Olh6CzmtNvUVnJz
        J3SZZWeaIuyFkt+b4iq+3EmGJ6Pl8Eg1sqqXe09tlV90eu2sCN1UGfec2qr+Htv3f5/q3r47PHQr
        PoZMHfec4j6frGed7vAvsX3/U++prfKrX3+OrOtpt6mt5MYgtD+ddru3s5vd7ZWQhKNulQ7l94rs
        XV4kO3k/tHde6V7ppuhK4JboSsVzth9CZ2s/VNuS1rc3pHX7M6GJa72y8rARcmrcsQqS5reRNKd1
        Daj1YySwH1vV1HsaOmZcumcv7rE8xa4dbTcqlqef897pHeqVfrKeFkXa+yuNfPGNi1UyOqJ0s2K5
        ClWratsRuAD6aAaKVaPxsBkybNyxCpLVbyNZnVaxevztdXs8ZelmvVA1Y4WqWXkUTlGejaXpJZv5
        sN4Ex3fevFylUhUQurk65Z+3xTmuajYfroYcG3esgmTt20jWpnZvLXBrzTHVV0vVaqxUrVYsVTt5
        O+8e5MlWNvxrHhoWcm2JSuUpMMqhufy/070/dd/7Yn3laXX1YStUnsYdK53TB07pp1WeKh3lTfem
        6KyUp1asPLUqlqeNTnaYJ7tpt915l8YuxV1bopLDgcOORsWLAxuhjZpmeQoJ8fLpL7+HlDjrWFvJ
        a60+XAuVvHHHKpgDVzFXpjagsMq6KXmjWrYWK3lrVUtekb1P/pEWh7GHN650d1WrjmK399vfN1/G
        B81d6V5b4Vsb1rOQseOOi3qJ31Uzw5A+GwPa7Z5kvdhw0XFXQ44MOfrOhhwZHGRwkMFBsz44aCc2
        OGin8uCgl50i7x91kq207A+O8zJ0sfiGhSpdkInMnfBo6gOFZuNSyl2eo9k+eywkROCi76JeJq60
        btN2bTaumuzExgbtTGBsUD87ORpNYtHNPsZGBV1ZYNYvE9/fU1bhKx7hax1Ls3+RaKbLTmRQYqPq
        oMQFH+uzExvrs1N5rM/PeZa8zmOH1p/6zvyF2ikfBN3LJdY7aDQ8yd7Leu3g+fhZ10WtS9XGYDkc
        Oi03q7GqVHVYz/PyKO0lz98Hz/mvdJ/1E7R7fOB8ZqYFmvNSsRI5hFn5seWO89c273Vo+15Xnyht
        P3k2KHpZWQbnSrvU32Nf1UdXTKoezc092dVIeVhdoMeu7msSk992X+29+u3XZPv109+f7+yGbr1+
        toyJPfQzkcmtVnI0QWlkLc/6GTvw1VPs0Mn1FFdwO+TjNO9DVhxCfO8rWP1I9v4t7JRJfP6Uy72n
        OVzkFmu8k5j0ZcHGdTzdCZ0Bn3YzkmPmR3Lc04Nq187eB4dZL0ueddP9t++z4Ozony1T6aw/cGba
        mM1x5lPI696uX0z6a+5jjpqVVnCOmpXWHK7Yvd9zmfv7QRuhKxobu3N7iXclVKhWqlaqnwdpL9kY
        tKNDYy53r3QNMnBdtLkyB6X+nh7SnMbvSUVck6+maw8boaEa4461rthKdMVWPCxfoTxtharS1tyW
        +UZor2s8m8z0jVv7J6NpkvPeLeZwvLTMzI/PXpxj+zq2pOpdsMlP57b6sBmqq+OOdc4z11gLzjPX
        WFvc4/p67s4ufNHfDZ287O5W3L9/yTrl0dm1mcj3XeleqdQH5vhqPFHqxwU2dH3l6Q+LdnTfbDxs
        hq6VjDvWt2IrD5uhsZjjjgs7PUKk2D/+0YWcb+gU2vOala9DpO867eRZVoxf1RsbK3HTUpVKf2BO
        jcZjpb/W0l91WyZfYdeic6GufXUu1MmvWOvhauipknHHRS391ab/VvaHH/469Oa41y8q7tvb6fCf
        +2+TzcFfx2kv9o7Nq0vM+g3bEMeqGGv5klp+uKpuyT3MLBubVnZy7xFfyJJ8/zMOLPxll/XQvrH+
        YgLzDSTDKpt1o5MNnPd2Q9WX3Gspbj1shQ5vxx3rW7FmdPbxZuXZx2f5+vr9T1D68nloSPDz+X2O
        OlTkd6oW+fVu+rHMe8PKPQiV+av9Z36QZD1DC2sZOzMXo4AmP7l58+FaqNSPO9Y563qrFZx1vdUy
        ZYZS/+WdLvR82EbVSac2srSX7KS9w9gB/ZXurqUv1DjMGRwLv9aMTube/Opk7pMv9GvBFRt3NEhy
        IQr9fc1n8Gpv/eWrXzeT7Z3fdrefr+/FZjS4YSnP+OtnTgNzGkwr8CJ7l+xmaXAQ9pXu03vy+aQI
        Thd33nNqq7ryt9D9ptNuU1zJRmwlG1NcyWaM5Gm3O53jTXDWq1oabKNttI22se5trGeKuFueWX15
        YScc+jnBcoLlBMsJlhOsSZ1gzcVMYt/DEdl3fThq4228jbfx443/4wzASZGfZEXZGUEY/jAcZVn5
        qr30U/PBUtkpu6dvDi3Sj8mLtNvtJ5uD4X8Of4pOu+2d/Tpt7rzaGP7psOi0t698VpG/X88HveH3
        tRoPlvbz7uC4N/7Dyuiu6dJxVhyO2V/+3n6ZFuVO/v5Vr519WPppefgD1mt/+vfKuMf66Qd++uOw
        09U/rY427ysfvHLtgxs3ffDq5x+89o3PbVz73OaEPrd57XNXJ/S5q9c+tzWhz21d+9y1CX1uKLdH
        n3/uk0l87pMbRGtMQog7rHDoc++ywiHT7rDCoc+9ywqHFL7DCoc+9y4rHNo37rDCoc+9ywqvXfvg
        RxNa4dDn3rzCfzxYaqdlevr7Mfyt2Tj/3/dwuXUvS49/Cs27ddZxku+q++znN/Ky78+WcaHTBdu7
        PQudpYeDLCT/RddqD8Gm/TJ51esN/5ScfWLoqdgblhrffpkUid+ztAhxGHesNChyOTTn3vLXZt2b
        8OY/G5aTk7R4m4wuZIc4XF/iKyt020r4opN127eshONlajpTjGzQ1mHxYxzn5d7VJpTMj0/f9Bb6
        KbnUecJCbXTedfqdvBfa+Eud73QafC97wn8P0m6n/Hi7neHTQlX3h4m+mrJ++ze34u5/6lvtGYAi
        K8tk/SiN3a+50n3CEu1k+3nRDm38Rdfaxv8vP1yOrNhpt0nN/DBJuLtDYMN/huh+6vud7487nf7b
        mI9nHatNn3V4WGT9/vBLYnelP/WedDEftA+zMlbCz7tO6/W7j5cDLyQddqrrh3A7f5/FDonPe37n
        u9hG9i52tHPar+JpVHE8POQt+mXs9OlT70lLkn4s8m432cvLtBuT5doSU9rdngT2tif17Wwb2UHW
        62dBf877fuc73LNBp9sOFvezntWOL9Nu2tvP2sETgnHfs4wu/99EL1wmw3Pgdha+fHnRvao69/Ye
        93oeVtzde/rixa0eVBwv4RKlfsbQ3m4I5eiWz+jS7Xan3B+9sSR04vb5QkbXfvWCy07oUsvONEXY
        CyW/N933867nvXJ4hBp8Qe9F76mtcvx9wl4mvGAvE94c+pd1usEB6pd7e7XwzL9aeHc79Mal027V
        7rylb4pO1k229ve7aSf0bMZni1S6HRqYcavRmtF58yY4S2SdL8MNviVxpfJbEitNsnPfk3pG3qOy
        VvU9KlVf5jbrr8zabsTKVKPqje2sKD4mu4OyDL4l8Ur/WZ/v7Z5ea1LzJLa7L5/+8ntIh7OOdb4n
        sNkIview2VjcOc9WIiVvpWrJu7eLg7NS8pqxktesWPK20qKT9vLkxbCUxU7xri8x68dllX8cF+eo
        rNmMvnup+dV3L937a4Tu++12gXfbTf3tXrNeoFZjBWq16kCPbvYhHV1UStYHp8Nzj9LjENsbl5v1
        t1grVpfeChR9L8Rq5fdCfOfFatFPH1uxUtWqOmSmSHv7nf5+fos3sn2+zKyfRt7T69ImOEF+ne8z
        WGsG32ewVrFEBV7xtDK1U74q61aPdLNeotZiJWqtYona6ewfpUU7eZkeH+e9dmy07rVFZv5C/P28
        cmAa17n+NWgsNxrhq13n3et7AcFq9AUEq5Xn+Z/lFzTe/zz/E7i7NLUS+J0OSno26HZPsl5s8Oi4
        qwFIBiB9ZwOQDBUyVMhQoVkfKrQTGyq0U3mo0M9Z8a/B8vJBs9c5zpPdtNfO38WeH/nSkgv/Hrbb
        H/Hd5UmY7bMHO0Ire9F3UW9yNyI3uRs/tmbUjBl5XW9sXM9O5XE9T4edh9VgNINHUeSh49xrS8z6
        faN7fFZq1i/FGAuz4GNhdmJjYXYqj4V53h6kxXCn39o/zEK/c9cWqGTxk4DGT2a1SEztguYddBqe
        0O5lsUvfF13duFGbvlB0VmO1qeowmK3O22z0oGIZvK98tX+l6+6Bn7Bma95OgeqfvGDOb3FUWjdn
        O8Mi9zpUCl9Xv36SH2fJr6OFesHLJpcXmPUznXt61/sEfxYnVYscRUwu9Nl/x/nVd+rd5T18Xr+n
        n6lDvH5vineWQyfV03w/YMjHad7rq/hDd+8rWP0o9v4t7JRJfMaSy72nOSTjFmu8k5hmZcHGTtzq
        TYtGS8z6aIl7etT+swdx95N/pP1/D7K/gg/uXupf6TpV5GJQcyZnK5jCl9zTTdDJfsl9zACz0gzO
        ALPSrHnFVqMrtrq4F3SrPWMVuhS5Fbr+uDW3l3RXQnvdStV9e6PI3ifrab/sdLuh0SvXFpj1S7r3
        NnPWFOrwPV2enjSwyVfV1Yex+/rjjvWtWOthI/Y7dNZxUWciu/9y//J56Oz1+dyW+0aogjSqlpAX
        w005HXy4nhZFtOTfsNCsD0eqq+zX8zX3NHPHhC8PTnzSs+bDZujBgHHH+lZs9WEzdJQ/7rioZX8l
        8sqf5WpWtkKFvzW/hX83dDt2d7fq9JNH+XHaTzaLzsFBbJLc60tUOlcN3MZvrszBIfjiXNSZuXLf
        bDxshibTGXesb8VaD1dDv0Pjjov6wEEr8sBB60cXdr6hU2j3blbdv385nT94vZsWbyPfd6W7izr1
        HXbPxS/K5Gvq2sPV0CH0uGN9MwM2HrZCKzbuuKjH9o8ixf5R1WL/8pfQZZ1f5rbYvw5NLvb6RdWB
        2YN+2ekl22mZxR5nv9J/4R9AneLUg1M4sq+6JZOvqa2HrdAB9LjjpN7avZCF+f6flVn4I/D10B6y
        XnVnf1509pOdvJ+GhrNd7r3ws4rMTNWv5RC/6pdMfm7Z4bFr6FLLuGN9K9Z6uBb6pRh3nNo8wPf9
        aqd7nwJ0I3TZeWN3fp+eDhX5napFfiMfHHbTfvI6i73W6Wr/7/S1TtMY1lLLQMnZGzvTWnu4Fho7
        M+5Y3/S+jeD85uOOC/vse+RCS9NV9W8VkdDzYRsvK+7hu3mZFqMJAN+mx3kZGj3z2SLGzriVes+1
        tRmdOr351anT53pO95k+vq/l1a0zNWjyvuY2eLW3/vLVr5vJ9s5vu9vP1/disxvcsJTn/fUzv4H5
        DaYVeJG9S3aztB+7jnCl+/Segj4pglOyn/ec2qqu/C32YN7fVqe6krHnXP7WmOJKNmMkT7vd6Xxv
        grNf1dJgG22jbbSNdW9jPdPF3fLM6ssLO+HQzwmWEywnWE6wnGBN6gRrLmYV+x6OyL7rw1Ebb+Nt
        vI0fb/wfZwBOivwkK8rOCMLwh+Eoy8pX7aWfVh8slZ2ye3rUUua97E2R52+T12lvPyv6wx+j0457
        Z79PmzuvNoZ/Oiw67e0rn1bk79fzQW/4ja3Gg6X9vDs47o3/sDIanL90nBWHY/qXv7lfpkW5k79/
        1WtnH5Z+Wh7+hPXan/69Mu6xfvqBn/447HT1T6ujDfzKB69c++DGTR+8+vkHr33jcxvXPrc5oc9t
        Xvvc1Ql97uq1z21N6HNb1z53bUKfG8rt0eef+2QSn/vkBtEakxDiDisc+ty7rHDItDuscOhz77LC
        IYXvsMKhz73LCof2jTuscOhz77LCa9c++NGEVjj0uTev8B8PltppmZ7+fgx/azbO//c9XHDdy9Lj
        n0JTspx1nOQb6274AY5cbLhhKZc7Xba92zPSWXo4yEI7wEXXag/Ipv0yedXrDf+UnH1i6InZG5Ya
        34SZFInfs7QIcRh3rDSSeDn06Pby1x7envDmP0u73ZO0eJuMLmeHOFxf4isrdNtquFkMTybat62G
        F0vVdM4Ymsv9sPgxjvRy70osf03Lo7SXPOsOfyCO0qIdu49xfZkJK7bRedfpd/JeCMWlznc6Pb6X
        feO/B2m3U3683e7xaaGqe8hEX1tZ/76wuRXfEz71rfboTfoxWR9+ThG773Sl+4Ql2sn286Id2viL
        rrU9G7D8cDmyYqfdJjVDxESPpIfAhv8M0f3Ut+r++PLVZuzNWKf9ZmhP3On038ZMPOtY7Qn8w8Mi
        6/eHXxK7T/2p96TL+KB9mJWx4n3edVqzuzYi07s2lmv7CdzO32exw+PznpUPB/d2fvt18xbvlb/S
        f4Z2to3sXeyI57RfxZOr4jh50Sn6Zeyk6lPvSeuSfizybjfZy8u0G9Pm2hLT2vFWAvMPrays1rbj
        bWQHWa+fBQ067/udH2k+G3S67WChP+tZidZ2p9w/Gl2aeJHvD3uHzrY+X+Yss8v/N9GLnMPT47Sd
        hS91XnSvqtIEnmiezkjc88cUd/eevnhxqwcbx0u4mKmfMbe3G3I5ukE0qoqn5TF8Q+SzhYzG/eqF
        mJ3QJZidaYqwFzvmn+67fdfzXjk8ag2+3Pei99RWOf4uYi8iXrAXEW8O/cs63eCA9su9vZZ45l9L
        vLsdmrjxtFu16+n5US/ZGtax/GMauqB+pf/MT750PxMWTXB2yTpfpttYCb5Mt7HA7125/8lAK0s3
        46/Y2o5dvd1uVC1Nw7bjj8nozVknwcfMPltk1t+drkB9er1f42EzZNa448IWqFpmM1v4ItWMFalm
        1SkR09Gbnv7Z6XY76XE/Nozk6hLf6fT0V199E3g7TsWpRl8+/eX3W9x7vNy9vvc4NR+uhrwdd1zU
        CR3v/w3YC1/+VmPlb7Vi+dtJj/81WF4+aPaS34b9QlP4fr5MpaO0yITPrRmdw3caRTBc/up8p9Hq
        w1ao8I07Lur05fevwD3evJ2V0teKlb5W5Stn/ezkKNkdrmLw5PTqApWO+wLndI21mXyRRM0/9Hu/
        /X3zZfy470r3+l4rsRp8e8O4YxXkgXeHr0yr/DUip76Nqqe+lafKn/UCuBYrgGtVB0kddbqdk2Qn
        Pwze1r+2QKUf8cAVnGZjJl+pMI/X5up808AsF6hKr7Jc8OL0nQ5wejbodk+yXmxo6rirwUwGM31n
        g5kMOzLsyLCjWR92tBMbdrRTedjRetrPPiav0/fBG/tX+1c6cwgcXzZXZvTuwvQuedzlmZ3ts0dO
        QjAu+i7qPa163ky54Pe1dmJjj3Yqjz3aSov9vD88JuqOb1WFJvv4fKGFH39UvVKFa9TS7I9jmOV7
        S6uRArSqAH2jADVjBajquKK9j0Xey5Jfsm43dF5wtf+s31u6z0dIpzYa6A46DU+797JeO3iGftZ1
        Ucc91nPz52no+tcc16fVWH1arXwCV3SHxzob6eDwKCvKj7GTuOvLVHI58GPbmNnDo5k7w5v386t6
        ysfCD59Zfx3ak19XLB8v89GcbMlOvn8Ueuzsan9PdVS8TTqxujS5u6Nzf+d2hs586nmV4V3eYOjF
        hfqZRMWLC6d4Xzx0uDHNNyuGfJzmncqKA4PvfQWrH8Pev4WdMonP3XK59zQHlNxijXcSE84s2MiP
        W72j0liPWR/rcU/Dm69tQj447Kaja369TtYN7Y+fLTLroz2ehq4JPf1hacpXrmfmS6qeKd/H3Dgr
        a8G5cVbWlhZz0p5KjyLc9yTOgWu7KxUv7baeh57Aej63l3ZXQvvdyrPKj4T32h9Ho7l6Zexp8Evd
        v9P5xKbwJbUU+qqHGJOfY2hYJkM3SMcd65z8qNEKTn7UaC0t7GX6wHw2FaezaYUe3WjtzW2Zb4Tq
        R6NqAfmlU7xN1tMiOID7SvdKZT7ynr1H81Dm72tSkSmc5s3cEX2jFZ1MrvXVyeQmv2JrD5uxX6Cz
        jota6FuR4RqtqsM1Xv4Sulj5y/w+7B+6Cbu7W/VosdcusvfJ0+67tEjboVmePltk1gdthN4I8mIe
        qvH3eRGnGZw5r85Vaj1cDV2+GXdc1Ms39z/n8kaoDm7szm2hb4b2t2bVg9KfB/2y00teZkWRFbEJ
        4a8tUenYPjI+vaEC3+sEXTN+Cae5+rAZulY/7ljfHIaNh63QKce446I+x+HIfiIF/3XoePT1i8pX
        60+fVU27yc7pEOvYJfvry1RyOTJuv/UdXO2enaJf/dLU5KvrysPV0AXyccf65m5sPmyFVmzc0XtV
        7lzyQzdoX87vDdr1UMlffzGBR/eSF8P/yMJP7V10n/lCX89YnHouqtdzg6Dqb+PkS/1asKKOO9ZX
        6tceroWO8McdF/VyTmCgxROl/uuH3aFSv1O11D/t5r1+nuzl3Sx41f7qAgs/0dbsHHLPw8iie6mo
        zWhFrfPKfWytqs7FPtOXce59av6ft0LXl7fmtshvhJ4126g6sdX6UdHpl/nJUVYkW4Ne/lfo4PTz
        hWb+LTx1lMi5GC4zn8f1k5pEfq5nt5/lMTn3fwlnpkr+fc2S8Gpv/eWrXzeT7Z3fdrefr+/F5km4
        YSkzB+hnpgQzJUwr8CJ7l+xmaXCE95Xu03ue+qQITk1/3nNqq7ryt9BA4NNuU1zJRmwlG1NcyWaM
        5Gm3O53tTXAerVoabKNttI22se5trGfiuVueWX15YScc+jnBcoLlBMsJlhOsSZ1gzcX8ZN/DEdl3
        fThq4228jbfx443/4wzASZGfZEXZGUEY/jAcZVn5qr30U+vBUtkpu6Ofh9/St8mz9GPy2+jnpz/8
        ITrttHf227S582pj+KfDotPevvJJRf5+PR/0ht/WajxY2s+7g+Pe+A8ro/u5S8dZcTgmf/lb+2Va
        lDv5+1e9dvZh6afl4c9Xr/3p3yvjHuunH/jpj8NOV/+0Otq4r3zwyrUPbtz0wauff/DaNz63ce1z
        mxP63Oa1z12d0OeuXvvc1oQ+t3Xtc9cm9Lmh3B59/rlPJvG5T24QrTEJIe6wwqHPvcsKh0y7wwqH
        PvcuKxxS+A4rHPrcu6xwaN+4wwqHPvcuK7x27YMfTWiFQ5978wr/8WCpnZbp6e/H8Ldm4/x/38PF
        1r0sPf4p9Fqps46TfB/etR/fwEpcX8IlTpdq7/a8dZYeDrKQ+Bddq803lPbL5FWvN/xTcvaJoQmI
        blhqfONlUiR+z9IixGHcsdII+OXQfH7LX5vRb8Kb/yztdk/S4m0yuoQd4nB9ia+s0K2q4PbwM29T
        A8/613RuGHqL9mHxYxzj5d7VHthJi+Jjd7iXHBbpcWgI/tUFJizURuddp9/JeyEIlzrf6QT4XvaE
        /x6k3U758XY7w6eFqu4PvWxQFmk38u0XXWdoL9jciu8Dn/pO4u2s22nZOZ2qYyW/xftZryw1YaV2
        sv28aIdQXHSt7TmA5YfLkRU77TaZYeiThbs7BDb8Z4jup75V986XrzZj79Q67TdD++VOp/82ZuJZ
        x0qUfo3XsF8v1bCJlvNB+zArY0X8vOvU3vewHHnhw3JtP4Xb+fssdlB83rPqbrW7t/Pbr5u3eEf9
        lf4ztJttZO9iRz6n/Sox+2enl/yav49820XXSYuSfizybjfZy8u0GxPm2hLT2uVWAo+mrays1rbL
        bWQHWa+fBd057/udH2s+G3S67WCJP+tZidZ2p9w/Gl2KeJHvD3u3Q75/tsxZZpf/b6IXM0cvl2ln
        4UuaF92rqnRvL4Su5/HF3b2nL17c6tHF8RIuXepnVO3tBlWObgONauJpcQze+rhhIeNtv3ohZid0
        CWZnmiLsxY71p/se4PW8Vw6PWYMvAr7oPbVVjr+32EuLF+ylxZtD/7JONzhk/XJvrzCe+VcY726H
        3q5x2q3Sofzz8ijtJdv5SehX7nLvmZ9B774mGa15Zpndl09/+f0WV8sud1/I1/lG3pg0tYmGIq8I
        WKv6ioAJqD3jL//ajrm+3ahY/l4P9tN+8ktWhGr+5d6VxoYEFG40Z3S+6CtrGRji8uieJQy+hDb4
        0sTGV1+aeO/TS977pfDIlfCpizfrxakZK07NqpMpZr0/0+PRgIWs3Ut2016Z9kJvrvrCgpVKVuAe
        SmN1JmeorPl4be+3v2++jB+vXele4ysFH64G3yp42nFR5wJejRyvrf447fldZ70grsYK4mrV4Y+d
        7DBPnnYP0tjrnK72/07fzT2Px2urqw9bofI07ujVQ0rTF2pOK1aaWpVfL9rtpL3k5/yoF5z05PoS
        lRwOvLik8WQm3yI9jaOz8HFZnS+MWI2+MGL1YdW3M0TOAhf37QyVRZ71krcWK3lrlYfi97OPydag
        KNLg69Yu9690BThyCbg5+yej1Y7GFubmQZ1vKZjl0lfPyWhlsadW/r7TIVTPBt3uSdaLDX0ddzVc
        ynCp72y4lIFNBjYZ2DTrA5t2YgObdioPbNrM8uIwu8XpybUFZv1yzD2OAZnoxDfPts8eOwmt7UXf
        Rb0BX+klacYGnZWGRqyCVB0b9HO6/zbZO8qPT6JXdK8uMOtvlL/PChK+NhG+KrE0+zfXZrnwVLrL
        VctbOWe+7DRjZadZeY6f47yX/NbOgxP8fOpdqeA8DgjyeEYvvE/0gGV4orqX9drBc9qzrot6/7nS
        1VI3Y0blYDVWNaoOjdlKP7zPut3kn3neDl2OuLZApdsxgSlNmsszOk5hardRZu2LHcp8L4Ni1l+H
        bgG9rjpnTfqxlyUbWa/XCVWkq/1nfbDyRujobIo3K6dXXxwNLcC92XpeeHiX9xx6vaF+JmLxesMp
        3vkOXRyY5vsXQz5O815kxaOne1/B6sfI929hp0zi879c7j3NISO3WOOdxKQ1Cza241ZvsjSaY9ZH
        c9zTIOlrt1U7x8cfk83OmzehffFK90qXNQMXwZqtKd80m5mU7ukG64QPG+5h3puVVnDem5VWzSvW
        jK5Yc4pPbd3zNZvASKyKA7FePg8dzDyf28vFK6Fde6Xqvv1L1utl5VGymff+SrvZX5Ev/XwZBf8+
        pz6bztdU/GWZfG1de9gI3dYdd6xvxVYfxq7jjztO7dm1e5/mKPIk1WmvSma2Qg9ptPbmtvQ3Qvte
        o2rp3zqd5rnbTdbzD6GxC1f6z/qwp1qOjBfnGL/qiKDJTx7XetgMPbQw7ljfijUfNkInH+OOizrp
        Zj3Pzf68Fbr6sDW/EweEbsbu7lZ9s0o6/Of+22Q7bXe63TT2IqFri8z60Pp7m3xzCvV4Ln6+Jj9B
        XuNhMzQnwbhjfUV/7WEzdGFn3NGFHRd2vqRuaNduVt23N4vsMC8+Jv886pShm/vXFqhU7CPjyRqu
        ttR8IjFz1/FXVx6uhi7pjDvW9zu0+nA1dEln3NHE+pVK/i+hkv/L3Jb816Gz69cvqp7Dd9pZN9lK
        y9jIuCvdZ/5JlIUq93NxA3ry5b71sBWqquOO9a1Y82ErdK1p3LHKzlJpLoL7voIfeUt2xR25FTq+
        b83v8f16qNivVy32z4qPaS951ilCz8xe7j3rz/gsUg2+p+eVZvy4vjUsk6HLOOOO9a1Y4+Fa6Bdo
        3HFRb9Xe/xSoC39MvxMq8ztVy/zuUX6UdUZH6f1BO3TZ/voS3+kLGKZQh+fixsDk5xFeCU6hPu5Y
        34rF1qq5wLdo733es4W/PbsReups4+WErta/To9vc63+tPusz+m+OCNx5uJLZnai+LmewX6Wp2a5
        /5d3zFSZv685El7trb989etmsr3z2+728/W92CwJNyxl3gD9zJNgnoRpBV5k75LdLA3On3ul+/Se
        pj4pglPPn/ec2qqu/C32GMrfVqe6krFHUv7WmOJKNmMkT7vd6QxvcnOa1tNgG22jbbSNdW9jPdPO
        3fLM6ssLO+HQzwmWEywnWE6wnGBN6gRrLmYn+x6OyL7rw1Ebb+NtvI0fb/wfZwBOivwkK8rOCMLw
        h+Eoy8pX7aWf1h4slZ2ye3pHPD8+7vSPkhdFliXD48Ne2R/+Gp323Dv7gdrcebUx/NNh0WlvX/m4
        In+/ng965Whwe+PJg6X9vDs47o3/1BhNLr/UTsv0FP+w78b5/76HM+YXO8+fJ083n/+6l5zeWQzO
        1X7jYmfn9V/6v3tZ5TtMM//VxZ3gOcHzpnJvKvcS7MlOQx3/CVBNVVPvbfDehrl/b8NczIF/h2Ie
        OUKOfXdoN9jdrjzrZC8vBsmv6dv0MH2fxiaevLbIrE83XMdb6qoN+p3J501rflPlVw6CZug1DMMv
        SP6Zlm87vdh7GK70r7SjBF6811z5Dh6PnqGZYOt5Mr76aP973sNjz9zN2y/jz4NuJ+0lW3lehI7q
        r/av9JhvYMrBxtpM7iCTmzkxtBV7v/19M3Q+M+44k0+CTeqxo8jkYK2zycHm4rd2eEz9Lm3nRfLb
        n1nwWftrS8z6DLmL83tby0OltUwR49d2Kr+2v6f9wVGnyJPf8/5RJ7a7f75MpR0+MJlu48mMHjFO
        8Hd3yht4z3tP4FUXj+fmF3Kz0x2udpkne9mfaWyf+WyRWZ+PxkwCzknv8isZORoedZrcL+VO6Jdy
        p+ov5etBp5+8zvJeGptr8Gr/SpegApfymo0p7yT387s24+d+dV1jrektiE975VHe+5g8K9JBaEz/
        tQUqSR44emquOe9btJevzPwvWmz2sHn7NXv1bjQR7qDsZqE3eV/pPuuHrpX3wO/yfmHgPtfKHP2W
        rR+lRTfrJ9t5bz90H+HaArN+ScM9w9nbEtcwp/Jb9ix/k2ynZRYaYHup86wPC5jANYVqN4JePv3l
        938NGsux9zpf6b7YVzOjs93OyW/l6dHdP9K//j0YvcU+eDR40b/SbhQ4um6uzkHpr/ri4O9sCtmN
        0ENRG7vf03XM6qOHY6YWaW+/09/Pk90yOznKYgPqblpq1mdcrmOsTfSs6Tu8NhrZgxqTGRdT08tE
        t4ZAjrL3yVbe7fRiY7avLTHrtwG8hWIGxz7P+lllbAz+vP1ObqeDbrI+yN6lsQf1Lnc3HmbKv40z
        fwZZ56jRmn4dNwb9stNLdvMyDxX4y939Lrqke+t3q4VeofnyuXPIif82/pz1/zVYXj5I+8nW6H9k
        K0X02tEXF531ElDH04zVfjFn+pquu591/hY/K7JemewMv6Hox16Me7n/rL8F3Q+ls9Rp3vucr/nj
        qnCdQMVrhCpeo/q1uWJ0OrExGP53Frs0d2UBNW+hat7T0AWAp54RV/XmueptpEVn0E9+z9uxcZxX
        +6t5tT0eZLz2HI7XVvFmr+Lt5B+Tp8X+UazeXe4961ODLM415nqO8MxKMPlrzCreba6lhgax7e5W
        f5KhnyXbWRGd/OzaAgv/uM73NebEkwzOaxe/5o3GyyW72Ycy9nKxq/1nfWDqAo1Ir2fai1qO9WZ+
        TLoz28WueWn33bCI/T4IFbxPnWd9sOHiXGCrpW7XdOfi5S+h0VO/qHbfWbV7HTpweF31yOHnvJ+8
        yIoidh3vcm+ziy7WLDNmTnNGu/j1bm9UvXr7WfIs/VDGit5ni6h8bgovXN2LPyeq9s1p7XuRdTsf
        kp20dxibo+Vq/0pVLzDvcOOx+Ysc77lz+x3VvfVQ3VuvWvfWi06/zN+k3eT/TY/zIjRjwOfLzPr9
        W+NWZu9exvf2bKTqN3vVb3j81k673WQr75X5x1Dx+2yRWb+Tuzjjemu5XVxLFZ/9OxuR2req9s1x
        7bt4RdJu2k/fdm71VqXzRVztMwOxq31q38Rq306o9u1UvrM7SHvJ604vLbLYu5qv9DeaxTNpZshT
        8eap4m187A5L2PpoIoHYU7hX+lc6x41cRWk5OjLbitF7Kt7kKt5mkR0mW2k/9nTG5d7Oah3fuZer
        4k2s4m28DO2xL6seoGS9Xqef7OTDTQ2Wvc8W8SSu2d+NW1b35qnuveqn6X7ytDjOeu3xfL2d2Eui
        bl7QTN9GszjbVQPnqQbuZsVhJ0/W017ajd3TuL7ErL8jT9Vz5Gccy4xUvgVpqESIMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYzBgzGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYgxBjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGIMHYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjAGIcYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwBg/GMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxCjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMHoxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGIQYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxg8GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxCDGGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMXgwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMQYgxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        8GAMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxiDEGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMbgwRjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYcy3jPnjzJqTIj/JirIzMuc/S/2jLCtftZd+evRgqeyU3dHnrefHx53+
        UbK7f5S1B8M/PTjrtnf2dZs7rzaGfzosOu3tK59V5O/X80FvuGoryyvDz9vPu4Pj3vhPj4ebtdRO
        y/TU12HXjfP//Q2Nl8rsQ/kJzoMvUdh7/j97Vxj819LoKy995D9GX3S60WXR6R2O/7m0kX5cGnbM
        Dg6y/bLzLvtaty9Gc/8rWWaxtRz1m9pqPn0fg3nWb6qrOdQ7L7Loyp73ntoqv8yPQyt71m+qqxkn
        e7n31FZ5Jxt2eZe1Iyv8qe/0KkFnP1YJTvvFjhRu/t6zNR//c+XGr7zW5ba/XBtP955fgfBx+P89
        PD5+2G5/kcaVr1xdW330+Ntrdtbtiz+4EeybxbAIvEi73X6yORj+ZySCz5e5/cFAZN12y7yXvSny
        /G3yOu3tZ0Vo7W5aapJHMcybjHm/pW+TZ0ORfhutaijZ60vcj3Xr+cnw4G/s99bwODG0bjctNYvW
        Nb6dbWM61j2JWfdEvZvPeve9m6feTcO65rezbU7FusfLIeuG3ea2pszqXsG6+7ZumjVllo8C7t+8
        1UC+0zFvJWbeino3f/Xue7dOvZuWea1v59uajnmNmHmNxa53i3128b3bN6vntItb79a+nevadIxr
        xoxrLna9Y96imjfrx3iLeWbx6NvZPpqOdasx61YX8xd2se9VfO/WzfJdssU+owjci3oyHfPWYuat
        Lfav7GLXve/dvlmue3N4fDdZU2Z0VDsSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCB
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
        SCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEkgggQQSSCCBBBJIIIEEEt83
        iT/OaJwU+UlWlJ0Rkf8s9Y+yrHzVXvrp8YOlslN2R9u3nh8fd/pHyXp38KY/3NDTPntn276582pj
        +KfDotPevvJBRf5+PR/0hl+2srzcerC0n3cHx73zP60N12ypnZbpaQrDvhvn//sb4SyV2Yfy02Y8
        +FIme8//Z+9KJv+1NPrKSx/5j9EXnW5yWXR6h+N/Lg23fdgvOzjI9svOu+wrvb6oyX2v4l6WHie/
        psdZZE0vdZ7aCr8cHKe9ZHMrsr6f+k5tdbe76cesnaRlUh5lyV76phsifeNiU9uIrbR4m5WR9T7v
        ObVVXc+7+aCIrOp5z6mt6uu0Xya7WdrPe5H1vdJ9aiu9k+3nRTt5lh3kRZbs7h9l7UFM6S8tObVN
        edEphkR/z9KQLpd7T1eZvdOf0qgx495TrB299DArkt1Obz+LlZArC0xTj+G/+kE3zrpOuZaUaTHs
        FC8m5/2nt9r5cDXSZD0tsuB6X11ginL02lnRT7bSdpYMPzZmyfVlpnfUl74JHe+NusXOcyLfejys
        96H9adzxiyccsQOBk+EZRPIi7XaHyKPffNNSEzxTChXMrN0ZHIcq5bhnpa/7P8+erzxubUS+76Lr
        vRM58338z8Zy49GNa/d5r/n7/vtx6Nnf1pNnf9tIzv777P9/8bcXw/9+ljz74bThWSTx2OfMyn46
        sUJ1OBh+bGQ1xh0rAdgs0o/jDdmMfu/ny9Qs2Ou0OAweg552rFainq6trK+sh0rUeVclasZL1Pqo
        nPxwVkee/XBWXX7429Nk/bS8rA//e2P0h1Dq8c+ahT11YmWqmw7PkIrQalx0rQRgt8x72Zsiz98m
        r+PffdNSNcu2ezxMILSuZx2rlavlF4/W1p6HytV5V+VqxsvV01E9OT3sGVWYF6dF5WnydPjfw5aL
        g6RI5tFPmpU9dWLlKh+dpYbW47xnJQS/pW+TZ8Pi+1v4a68vseAnfitra63maqhMnXdVpma9TI3K
        yPkx0NNLh0Tn//n0VqXqFp827X210t14DTM8VEKDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFo
        EI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeD
        cIQjHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISj
        QTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4Nw
        NAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNB
        OMIBTjgahCMcDcIRDnDC0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzhACcc
        DcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeD
        cISDj3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4
        GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G
        4QgHH+FoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIR
        jgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5w
        NAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4Nw
        hKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhH
        g3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzh
        aBCOcIATjgbhCEeDcIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjA
        CUeDcISjQTjCAU44GoQjHA3CEQ5wwtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC
        0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDw
        EY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CE
        o0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQj
        HOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbh
        CEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhH
        g3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbh
        CEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGOBuEIR4NwNAhHOBqEIxwNwtEg
        HOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIBTjgahCMcDcIR
        DnDC0SAc4WgQjnCAE44G4QhHg3CEA5xwNAhHOBqEIxzghKNBOMLRIBzhACccDcIRjgbhCAcf4WgQ
        jnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISDj3A0CEc4GoQj
        HHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEg
        HOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhH
        OMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFo
        EI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeDcIQjHOFoEI5wNAhHOMIRjgbhCEeD
        cIQjHOFoEI5wNAhHOMIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcDQIR4NwhKNBOMLRIBwNwhGO
        BuEIR4NwNAhHOBqEIxwNwtEgHOFoEI5wNAhHg3CEo0E4wtEgHA3CEY4G4QhHg3A0CEc4GoQjHA3C
        0SAc4WgQjnA0CEeDcISjQTjC0SAcDcIRjgbhCEeDcDQIRzgahCMcDcLRIBzhaBCOcIATjgbhCEeD
        cIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzjACUeDcISjQTjCAU44
        GoQjHA3CEQ5wwtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc4eAjHA3CEY4G
        4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G4QhHg3CEg49w
        NAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E432M4f5wFdFLk
        J1lRdkYh/Wepf5Rl5av20k9PHiyVnbKbLf20tJ4fH3f6R8lumfband5hf+nBWb+9jyej9s2dVxvD
        Px0Wnfb2lQ8r8vfr+aA3/MKV5eXWg6X9vDs47l38abh2S+20TE/lGPbdOP/f33Bmqcw+lJ825cFS
        b3D8JisutZ+t197z/9kbrtdJWg6X7w3/8F9Lo6+89JH/GH3R6WaXxXDDxv9c2ui86/Q7eW9p2Ds7
        OMj2y8677Jt9v8T63ld3L0uPI6t61m9qq/nPyDr+c4or+Dqygq+nuILb+2VkFU+7TW0lN59F1nHU
        a3qruB1axe0pruLObmQVR72mt4pPQ6v4dMqVMdks0nYWrY/nvSsevIQsLNKPyYu02+0nm4Phf4ac
        /GyZW67CGeHxP5dv/MZrXab2BV+y4de/bz17vnPFhx+Xl5e/qMS9b/LViB5Gcny4yMHNRg7rkRzW
        a9nTd8u8l70p8vxt8jrt7WdFaF+/aSl7u73d3n4D4mc/RIIY9aphf1/PT4ZnwePf6a1BNwvt7zct
        ZX+3v9vfZ/vX/bf0bfJseFj+28jX0J5+fQl7ub3cXn7T73XoR31pdm413N53t2hwww033HDDDTfc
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
        3HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xw
        ww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMN
        N9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfc
        cMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDDDTfccMMNN9xwww033HDD
        DTfccMMNN9xwww033HDDDbdZ5fbHGbuTIj/JirIz4vefpf5RlpWv2ks/rSw/WCo7ZXe0Dev58XGn
        f5Rsd9OPWdEfbsxpt72zLdzcebUx/NNh0WlvX/msIn+/ng96w+9bWVl59GBpP+8Ojnvnf3o0XLml
        dlqmp7EN+26c/+9vpLlUZh/KT1vy4Evk957/z94V7v+1NPrKSx/5j9EXnW51WXR6h+N/Lg03f9gv
        OzjI9svOu+wrvb4ow32v4q/pcRZZybN+U1vNvSw9jqzmWb+prebQ6/0QznHHqa3o08PQap52m9pK
        7qTl8F/9yIpedJ3ijlQOirSbbOf92P50qfvUVvplsp51usM/RFb5Uufp7WC3WeHtGVjhjdus8MYM
        rPD669us8eXeU1vlZ0WWvi2PinxweBTa+a4tML3d77cXyXZaHoX2vou+U1vd0SdlRRL9Lb7SfWor
        /c/OqLmf/L3X7xz2stAR2efLTG31X6f9MtnN0n7e+3/6yV6R9UJbcONiU9uIrU6/n/WTX4dfM16p
        yDbctFTsLC2yTiePi4Mn5ZuQyZ/6fvE0KHQQW2Tv8iLZyfuhKnWle6UvPh50s9BXjjtW+rLd7ZXI
        V512u+UXnXk5/mdj5cZvud6n0rZsJ89+iB1pjPpVxBajtjTl0/3Zv0YT2vsf9dsHx4/XQnv/Rd9K
        Af+c9/41WF7OVvrJeloUae+vNPLtNy42T9WgEfO6Ua0aNJvfrgbDPlWrQbAYqAXzVAveHjb7f5Uf
        QrXgom+lgLfSojzdq9u9ZDMf7tLBPfLm5eapGjRjZjcrVoPVQDVYrVoNnsaqwVPVYJ6qwV+rT9pv
        2yehanDRt1LAO3k77x7kyVY2/Gseutx5bYl5qgCrMZtXK1aA5UAFWK5aAdaDlyFVgHmqAM0/3/d6
        b2IV4KJvpYA3Otlhnuym3XbnXVqELhVfW2KeKkArZnOr4vWBVuD6QKtqBdiIVYANFWCeKsD71ttH
        jfePQxXgom+1ClBk75N/pMVhGtoRr3Sfp31/LebxmqsB9v3p7Purrb8e/dmIXQ246Fsp4JedIu8f
        dZKttOwPjvMydApww0LzUwd2YvcIdirfI3gUOAZ4NDf3CHa2Y9RUgolUgrWjo+Lkr9BO8alvxXsE
        /ezkKHmRFt3sY+zuwJUF5qkCNGIuN+bhLKCm6wD2/3qvBPY+vH9fvoldCTzvW3H/z5LXeWzo1ae+
        87TXN2MGN+fi+N/v/kLu9/1/rx38+yQ0RulT30oBPy+P0l7y/H1w1OWV7vO096/GPF6dh6N+v/mL
        uO8fHT4uG2uxcUEXfavt+0VnP3k2KHpZWYZ2/iv952fvX38dG1BuVOBkodn7b3PEv9porjWCR/zj
        vtX2/sFh1suSZ910/+37rNsNVYDPlpmjKhDyuWINCBz9Nyoe/W/sJs+S9WAhuNR5FuFdezgm9ATN
        PHzJ01A4T6umEhoG9nTpOxhTvfqo9fjDn7Ex1ed9q10vGQzPgzYG7ejV0svd56dmroT2lpVnFa+Z
        BI6cmhWPnH7eGhbCjdip06e+swlvUatmPaVZzTyrg8cHa41iNfRM36e+k3gKbWv/5Cgrgo/ifb7M
        /FTPRkjoxrPZv+Z0WhHXY8NOPvWdTXiqp+pZvXq29t+8PV4NXTb71LcS+l+yTnl0duod+dYr3edo
        nN5uaMjZbsWa+SRQM59M5Dz96W3O0yufEd4bPmfq6uZEztR75f6j/pPYmfp532r7Yfqu006eZUVx
        9vxibJakm5aanyraDO07zapHno8DVfTxHFbRe8Oniqqik6ii/1796+iw9Veoil70rXbnMR3+c/9t
        sjn46zgNnblfX2J+qufrF6GJjl7M/r2i4bn4i+H/i563j/vOJjzn7Spn9cr55tFh//Gj0Bn0p76V
        R9aP5s/LutFh9ee95+jeeminX38x+/eJXj4fHkI+i1XMT31nE95UjtHqqZmhbXnmeHNSVzubh/2j
        t83Y1c7zvtV2im76scx7w1I4CNXNq/3naGRyaOffmYNjzVE1/CHZiJfOcefZxKd2qp2TqZ3ttV6j
        dfzvUO286FvtmlmW9pKdtHcYO+S80n1+KufGy9DGvZz9a5zj48iNWxxzbswqPHVT3ZzQTDiPHx+1
        27E77Bd9K6HfTN8UnaybbO3vd9NO6CLnZ4tUWoHDQbcbqp/jjvMxW3Ytz8GbLXtBRykeHu3/efQo
        NkrxvG+1UYpZUXxMdgdlGRyheKX/PO3/9cyPXccRlPkwF/R5+LWDx4+CM+Je9K06P3Yn7eXJi+Fe
        nRXBmbGvLDFPFaCeObHrOQIwJ/YiVoDeyeF+881BqAJc9K12AtbNPqS9dlYk64Neb9hwFHvp1M3L
        zVM1qGd+7HrmyFANFnJevDcHfx2+34/Ni3fet1LAL4q0t9/p7+e3GPn0+TLzVAVqmiO7lrOCF7Eq
        8EIVmKt5cp98WDvej50VXPStdpuxs3+UFu3kZXp8nMfeg/jZIvNUA+qZK7umK4Pmyl7AGvBkrfm+
        cRybKe+ib7VxfNnpoyAHzV7nePT+i147H25JaEzfF5acn4pQ26zZtRwV1FQRzJ9X7wxaB+/XDtdi
        8xlc9K12pWDYebgvJy86WVGEps6/vsQ8VYCaZs02g6YKcNcZNP/sNR6/j82af9G32hx67cHwGD9P
        tvYPsyw0gd7VBeZp/69n/uw6nsy3/y/o2/N67f5RMzaH5kXfancLO2+zZLtTlsErg1f7z9PeX8/8
        2c3AFYFmy/G/vf/zPbp899fB2vG70N5/0bfqFYH8OEt+HS3UC14IuLzA/Oz/Nc2gXcuxf03vzTR/
        dq17/4ejg9b7g9hTFhd9q44U2k/+kfb/Pcj+Co4TutR/jvb9GubNruOtOT9vJeu3mMNwfQJzGJo1
        20wIM1sx3z46+ff+SeitP5/6Vn/T8HraLzvdbh5+1/CnBeanZtYzb3Ydx0tnD+re4uG0HybwdFpN
        M2d7Ok31vGv1fLz/59q7YPW86FttJFpW9E5vHq2nRRGtoDcsND9VtKb5s2u44tw6K4w/xIalXu49
        D3Noz8vsf4vzJQtzDPpns9EKvrflom+1p/uO8uO0n2wWnYOD2CO+15eYo3F8tcylXdvbW+p9/4CZ
        tJ29z3DlfNc/fPSmHZsB9qJvxfcPjJ5zXu+mRfD9A5e6z0/NrGnm7DrO3H85PYSMjXW41HkuZs6u
        6Wy3ngPb+bhMvEBvblk7fNuOvrnlrG/FdwX2y07vFnPAXuk/P7Wzpnmz63nf1fot5s1eN2+2483F
        rpp/lq2y2Y49h3/Rt/rb6XfyftoPv5t+3HuO7q3XMm92ne9puc1rWuZj3mxvaVEz7/iM4l9/9Yt+
        7F0DF32r7YX54LCb9pPXWWzusqv952g8cj2zZtdQN0+PHjducaQ5N3NmO9JUNe/0hpbHzZODk+PY
        G1rO+1a71J+XaTF6MPttepyXofvqny0yP7Wzpnmza7irfjbcaP02bxyofl/IzNnGJs36GweOTo7+
        bATfOHDet+I7ro56yVbeK/OPaewtV5f7V/rqbtrbz4pQ9bzoOh/zZtfyJKzZcRaxAjTK/qMPh7H3
        NV30rfosXHb8MRkNljnp59Gn4a4uMm91oJ75s+t4NkYdWNCZ8lq9N38evI/NlHfet9qxXjoa9vHP
        TrfbSY9De+P1JeatCtQ0h/YizYylCtQ7VuzPtcaTIvaswkXfapcY0+PxjHfJb8N+oUsqny8zb5Wg
        nvmza5ojw/t0FnOOrLUn78t2cI6s876V3399cpTsZh+CL9S5tsC8VYGa5s9eCxwPrM3JXBlqQK01
        4KT15v2//x07HrjoW82ko063c5Ls5IfBnfHaAvNWA+qZP7vZCBwJNLxZSw24YbzJwdv+8bsnsbEp
        532rDddK+9nH5HX6Pnh58Gr/+aoAdc2XXcezd+bLW9DZMh8VveLd49hsmed9K8+YlfeT9bw7PtGP
        Tpt1baF5qwX1zJy9UPcJ1IJaa8G/+wcHf/4Zun71qW+15/A/FnkvS37Jut2Poafwr/SftwpQ09zZ
        tVwTqO3KoBpQ71WBt6t/9tuxGnDRt+IZQdEd/rRvpIPDo6woP8bOCq4vM2+1oJ6ZtBuBo4GGowGV
        4Kb5yprve4/+ip0ZXPStNpI3P86KPNnJ949C4wev9p+vClDPXNoLdTZgLu16Z9I/ePf4r14rNpP+
        ed+JPLe2kfY6WexRiM8WmbMqUMes2jVcHWw9T56OJo6JTmx43nn2J0wxq6HnL+74LoKDtWZZxp77
        vehbcbxVr/0x2SzSXhkbanWp+3zVzZpm1q5jTti95Nnw/8UK50XfuZhXu45qMy8Plamct6mc7fL4
        3WFsvPpF32qzGnaKt6PJsYM3pa90n6/KWdNs2jXNbHj6MG90ZsNx53mYS9vMhmY2vGv1PDh821x7
        ExvTc9G3mka99ugVLU+779IibcdegX19kTkb21fPnNo1XL3b2E1e3GLGrhcTmLHLnNpm7JrpCvro
        sDxslEehCnrRdxJzw77MiiIr0lvMDnuxxHzVz5rm1w6MjG40Kh+FDiti8MVYF33Nru0YdKGfL3vU
        avz5Zi32fNl534rXPk8HhqbdZOf0rnDsAuj1ZearitY003bgSdNGq/IcXk9HsxoGp/Aa952HmbbN
        4OU49O7z9/x1tHZwEJy/Z9y38li85MXwP7LwMLyL7nN2572eObdrqp2nUxr+EK2e573nYd5t9VP9
        vPOMJ2v7H3pvgjOenPethr6b9/p5spd3s+B10KsLzNko5lrm367tzYIbt3izoPm3zb+90LXzsFEc
        HX2IHXte9K12QHFUdPplfnKUFcnWoJeH3mp4w0LzVUPrmYe7jtmipvB21ppm4VZD1dA7PVv/7vHo
        9nrs2frzvtXellUepb1kOz/JQm/LutS70tfmZRksmuc952Lu7Zrm1TDH3mK+weTDwdGbRuwI6qJv
        tUvag/20n4xeuRy6tH2p93zt/fXMuF3Ps7NPg3v/U3v/fO39/dbRu3ex9wtf9K12bJf1/jybPDdr
        95LdtFemvdBQki8sOF81oab5t1cDNWHVXHsqwg1H+O/32wfvTmJnA+d9q50ed7LDPHnaPUhj4yGu
        9p+v/b+eWbfreK7B/PuLuf/33vaO3x6Fnsz81LfiqNJuZ3iCP3rNVvRlPNeWmK8aUNOc27W8ketF
        rAa8UAPmqQb8ebj6/vhDbGT5Rd8JzLe7NSiK9GN8vt3z/vO1/9c033Ytc+o4B1jIJ0vWDg5aH2Jv
        Nb7oWyngzSwvDrNbFIBrC8xTBahrvu2a3slphs3FfBtf/8m/2/13sbfxnfetdh6Q7r+93Ts5ry4w
        XzWgnnm26xjZqwYsag1Y22/82Xv3Z6gGXPStdi0wPc57yW/tPHTwcbn3fO39Nc2xXct7OGu6BmDf
        r3dUevnvJ2/efIiNSj/vW/GNGx/eZ91u8s88j73z79oC81UB6plZu7kcuAqwbGZtFeCmefM/FK1e
        IzjH/rhvpYD/mX7sZclG1ut1Qrvi1f7ztP/XM692PeMAanrvpnm16x0ZtH9wVL6PjQq+6Fvt/L9z
        fPwx2ey8eRPaD690n6t9v47ZtGt4kmI8w8GzW8yG8Mxc2p7lXegrJo8af548is2mfdG32pyww6Of
        rDxKNvPeX2k3Cz2O9vky81Q/65lVu44K2tobVsVnPwSvn17ubWZtM2svbhXdf3zYbO/Hrj1d9K12
        7alT7h+NriWt56Gvvdp/nqpnTTNr13DleQpP8tY1r7YnedXNu4zbe7t2/Pht7Ojzom+1qz/p8J/7
        b5PttN3pdv//9u64t20jzQPwVyF8f2zvNgliO46dAgdc42x3C7R3RZvdXrcpDFqiLcUSqZCUHWdx
        3/1ISVZsJ9m8smyt7TzXw7bJbzgi5xFHQ2o0DP2O54NN7tTsvZWsqL269biexy/fZ4XvwpraruD1
        oVftQ6uN/dejo9jvoedll5v7WGaHRXma/NLr16EFES5tcJf6z3u1ovbkWjz+YJc/XseTXayqbVXt
        2z4KLd/2uoexJ7vMyy7V9N/2u9kg+SGti1BPdqH4Xeo9V7OS9irmjGz9adYfRh/FOi9tNW1PY73H
        fef20zf5006s7zwru9zHVnma5snzfhlaBOR86Tv1nftq1tFewXyb6Ugy/iiXs8J3YRVto06jzqv2
        nFuHR5ujzdDvht6XXe5mVq/oZf12HFmNu6Fbn5e3uFMzlleyivYqVi6xirYXMeq80B8O3x2PXsdW
        gZuXvZZ7nt+nw0XueE6K36Vec0XrZq9grYfZN+i7C3zbvmvdbL3mPX7u1eGb7afB+5zzskvOUsqL
        cpz8d3qUHqYnaWyi0qVNFm+y0B3YMsuS9DDLQwuHnS992+doXsvvW/wi5TpWpRkNt8s3J7FVac7K
        XsfKdD8URZktsC7drPx9OtM2ngauy57egtWknGnXcKY9e/3scKsbW/dhXnYp+1/Tatzrl0Xya1H1
        +rG7KR9uc6/OuLuzepNz7jqeRb0xPNjeiN2/nJdd8jkM/Sr5PivyNPbdz8Xy92ocGZgvtLnh0+2e
        nGlv3h5UW7FPt3nZpey/O26/NB3Xgyz0yJMLxe/VZ9pK1iV3vXZLVhJ/tvX0+FlsBcF52eXufxX7
        yY9pnQ1C98HeF75Xn2V352lgzrLrWKfjqDp+fRIbN87LLvm+TvNOv+oUyc91NupleWzS5Ue2ulfn
        3V1Zb9tZdw1n3XBr6+joWewXyvOyS/7SbjxIdsfZcVrFfmV3rrj7Ij7f7uzvsY47RyfvYqPIednl
        7vpnVfuUuYO0Sn6YPG5uvXwzji2s8slN3S1xFXdHnwf37kn55uhN7HlwZ2WXPP8ODpJf0vqoHxtZ
        XizvWm7heT0vmn+i83pmZW+mlUPn/LJz2VfyIquZ+738dPl7s1btk1FvOIo9tXJedrnZ3+ngOO0W
        ZfI/r7Pg7O9LW9yrUfkKVqyY9T7PF+ipnuupzBm8Tf3Um9HTjZ06NmdwXna5mdb9QXMK1kXyMnud
        xjqqDzbxHdTCPdXuAnOldz8zV/r2j0Tuz4sYU71/qle9NdzfeBJ7AthZ2eU+JvK6V+SnyfMyHYe+
        0bi0wb269gvMuNx8akT1hY6o/O737NlD3adPjzqx+8Pzsst9DvXScpBVyY9F3glNC7+0gW9j3KH6
        Qu5QLX0k96WXevt61Dt5ux3qpeZll59z+Lf0XfSrq4vl79VIKrAqy+aSq7K8+Lnpdb6NjaTel73D
        fVRoQYM7sZ7B0h3hfemjunX1btSNPfV9XnbJJz7WdS87SX4oBv089nPWS1v4Xv1fuvbJ7T+7788V
        n35q1vccjd7sbB7Gfgc8L7vcm2hc1f08+bmoi9Db6XxxPdTC69K3vc6L4LL0s7J6qPtwSXlv5ixu
        7hwf7cR6qHnZJVfxbE7u5KfmdWKLG10sf6/6qBWsXuyO1J29I6WPOntu2pO3b7Z7sZWG52WXvNor
        22HRi3Hz7yx2sXdhA72UXuoL6aWuYYXie/NLqzJ/vfH2MPZLq7Oyy72N0rI/rpJfi27s5/oXy+ul
        rtBL7S4wB2H3jt85vxvLgpuDsEAf9a7c2ezux34jMy+73ILSxWnyTdnpxXqo86WtSnelO+a7C9wx
        33U/6naMosw6n60++yR/d9jbj61Ue1Z22TlSVZb8mJXRH/Fd2sCMczM5v5Dv9cyROptD3utubXRj
        K9nMyy7XS7WzCJKfs7d1EXrZi+WtXnO1OVJ/XGSS1B/NkvKE6NvVT5Un9cnrTmhU877scv1UOjhu
        Op5fx6FO6n1hM80XfrbebnsFF3y03qzsHf7d3v25oHTHfN7nHOw8zcvt2FoI87LLXX0UVfJtVpax
        u1HnS1sDwXXel/KLPb8snq+q/bra36kOYitwn5VdqvFftv1N3smS5+nbOtZNfbCJvsr8A18fflnf
        7JWHvW5nPzb7YF52uf4gG/TfJj+l+WFsGfOL5e9VH7UT6KN2rmGllvh4avcmx1N34xe5xlO38Jd7
        m5vHR8PN2C/3zsou914t+1Vd7KeD5O/psChDv937cBvf8l3ptzG7C/w2xlwEcxFuVV/1+uhtp3q9
        Feqr5mWXmyuV5t10MEh+KPK6OA11VR9s4ru+he+kP2/++TZ4J31W9g73VCt5kZV8nWg+wtn6myfD
        t+VxbM2WednreQrqz2mVHvUXegjq2SbuUrlLZXWpL6yn2n725mSzjPVUZ2WXfDJ6miff9/O0zGLP
        aLhQ3ryEK60n/HyB9YSfW0/Yb2Ru1Z30o80nx8PYasLzsst9PJwOmk5nt/3xcOx3fBfK36srvsA4
        anPrWu6k7y5wJ33XnXRrItymPurkzVan2orNQJ+XXe7pDGV2mPyQVrH55+dLu87zO2NjqC9rDLXz
        tNc53og9dXZedrl3apbn/Sr5qWhOxGAn9cEmvuUzx9ManV/WSGrn6F3nZDs2w3Nedrn1zqs07STf
        lMMs784evduPLXz+8Q2t22mdBHMTvqy5CcOjZ8Otbuwbv3nZ5Z4impWH/SLZTfN0ELuTfnkLT2rQ
        T7lPdW9GVx5mT01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmoUaNG
        TUBNQI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2oSag
        JqBGTUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ETUKNG
        jZqAmoAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZNw1ET
        UKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAmoEZN
        +1ATUKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoCa
        gBo17UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCN
        moajJqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCagRk1A
        TUCNmoajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMmoCag
        Rk1ATUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2a
        gJqAGjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBN
        QI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmoUaNG
        TUBNQI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2oSag
        JqBGTUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ETUKNG
        jZqAmoAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZNw1ET
        UKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAmoEZN
        +1ATUKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoCa
        gBo17UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCN
        moajJqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCagRk1A
        TUCNmoajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMmoCag
        Rk1ATUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2a
        gJqAGjUBNQE1atqHmoCagBo1ATUBNWoCagJq1LQPNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBN
        QI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KgJqAmoUdM+1ATUBNSoCagJqFETUBNQo6Z9qAmoUaNG
        TUBNQI2agJqAGjUNR01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNQE1AjZr2oSag
        JqBGTUBNQI2agJqAGjXtQ01AjRo1agJqAmrUBNQE1KhpOGoCatSoURNQE1CjJqAmoEZNw1ETUKNG
        jZqAmoAaNQE1ATVqAmoCatS0DzUBNQE1agJqAmrUBNQE1KhpH2oCatSoURNQE1CjJqAmoEZNw1ET
        UKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahRE1ATUKOmfagJqAmoURNQE1CjJqAmoEZN
        +1ATUKNGjZqAmoAaNQE1ATVqGo6agBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCNmoCa
        gBo17UNNQE1AjZqAmoAaNQE1ATVq2oeagBo1atQE1ATUqAmoCahR03DUBNSoUaMmoCagRk1ATUCN
        moajJqBGjRo1ATUBNWoCagJq1ATUBNSoaR9qAmoCatQE1ATUqAmoCahR0z7UBNSoUaMmoCagRk1A
        TUCNmoajJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQoyagJqBGTftQE1ATUKMmoCag
        Rk1ATUCNmvahJqBGjRo1ATUBNWoCagJq1DQcNQE1atSoCagJqFETUBNQo6bhqAmoUaNGTUBNQI2a
        gJqAGjXBLVL7fSo3KotRVtb9Vu8fa1Uvy+rvumtfrz95sFb360G29vXabjEc9qte8nNW1/38sFp7
        MC338nTUxn/+6bsXzV8dlv3ujxcqK4uT3WKcNy+4sfVgrVMMxsN89hebza6tddM6nbxlmoIvzv77
        M++ktTp7W58/wPOl/tZuOzmMumx2dPbHtdl+rzWFs4ODrFP3j7PPFf1Uy13l9af/Drz6rOB1vvYP
        WZoHj31eNHRKX2VnynG+1xQP7MtZyU82RT4e7mflub2Zvhdf/ul/XzbvxVFaN+Xz5i/+ay22a4+T
        9Z3kP5p/qnEe2cGL5S/t5ie2+aWX5Undy5JBlh6Os6Q5yCrZP036dZUNDh4kaZWkSacs8mTQz7NH
        yZ+Go/r06yTPjrPyUWSnlnyBG3Ov+8Ns712Rh06Cc4VXpv/Xl7uRXZsUi1m/bBTaI0naI0mKg2T6
        jk7SvNv+qZul3dagCrkuUNmNGXbT02qv6dz3ytgJcrH8yiS3I/u2HVX8fnoetceSjAbpadZN+nnS
        Ihymw6xKqjobhQSDFd2Y3uRVIjs6K7gyr53ITu1Evf48acw0qbN0OGnnqm3mNKk6vaw7HmTJSZYM
        06MsZLZAZTf4iTmIuc0Krsytn1d1moc+y+dFY4Z/KU5mJ0VaZrOTJeT1iQ1v1mbvoCjDPtPCKzNK
        B4MkfOKfKxwdzfQ7vVmDN6WbcUdRtUOO5jgfJe0nVplV9YRi9gYIDmEWr/XmPvOyqn+Yp3XW3ev1
        29YPffB9uNHKxE9j1qdx5ZdN59eMIdvBRvLiL8lXm4+2/j02Zvn4hjdmVaWDtOzHjv992Tss82Pb
        wZWzzi7td5Ov1tdjNJ/a8sZsOukodPTTciszqfttGLsmmZaMf4KlzVXVyXTocJjVVXsJljwfd5v/
        blv7UdPeyS/9upfkzRjwQfO/Z+F+P+9W4Y+7ZV/lxsQHadXeR9nrpeUwcjAXy9/hs/J52o7sX4/b
        7iXppM2VdnGSlUmZTu6cJV9tP3oSO0mDFd3cZ99png77nb32zbV3WKbd0MX7x7ZamWZeRHaxLRW8
        mmj3/+wCYP90cmeluYL7Q3u5lpbNlu0pVU9OurKoG5giT7765tFmDHiZ2m+upy6aOO82l+3hgeMH
        m6zMe/1xZP/aUotcPRbjur2pkk6uIIqDg/bfnXYg2gxlmk6qGSbPjvjB9HJw/enGw/bIkypLq9Zo
        51Hwc/h6X+/G3hOz/Zqc06F3xKUNVncPN3TjdrGRb396Q3V2SM01yOOvk3S/NatPijY9aF5qgQFx
        tL6bGydn7SfK3iDLD+teaLB8cYOVaW5Fdm5rkdFye3JNjybZz5pL8WxCcdDP08FkLLzfXlo2p2Ld
        61fJMM1Pw6Ppq9R8Y8KTl10A+GL5O3qn9uW8vfvVFSE/W8WNiaWjUVkcZ3t1OySI3a25tMWdHWO9
        nBxAcpL266Q5cSbnTWfyfXPVDHiC33sFKrlxu5N+HrxBdHmLO2v3y+QAHiQnk3t26WFD0H6TeDq9
        99oGaTt6vTLrcvXfmPj+aXOZmofuG8yLXotx8JOul1ZNS03Gj6fFOOkW7b/K6TfA1bhtyerrpBq1
        2zRNOGnj2Afd1Sq+wbuznX6rvddr9yJ2a/biFqv7rNsIfdhtxO8wNfs/lWiuG7KyvQ5odJK6SNK8
        au8TpMnZwQZvJi1U4c2Z9qtOUXb3moLHwdvtl7ZY4ZnWDhj63ekoIZt8mftiujPJdGem7TlMT2ff
        ZDQjienEjPBw5Kq13+D9gfd9bOzmwPnyK7Y5/+J/qObN127ctGwY4bPV3Fhr59lJtddpPkHybBD6
        6L5QfmW928bjS/8X6u0+ttUCttOjbM+Q9vO/PfJ2oJDlyaiY3EpuPoDq5hMp2S+aS+viKMvj3lep
        +ubmTpVNB5x22tt/C70XPr7dqs/Ai01ZNu3XnDTDZvRbzWefNb3baXJYTBu17eraBr8q1kKvsJJe
        chGzj2+3QrNvkmb0dpzWH54ERd3vnGvSZjTQL5tjSYZZVTUj85DXMrV/fsLy1ocTlptRTfPR+NNk
        aszic5YfP740aXn9ypOWr7vH/bfZoU3mRbRv7cltxWYEMN3fB00LthMCJ8O35pw4afqvsp2L0E78
        PJrenKp6/dEo6yZ1uj8ITkO8iVeNnYPX335/bg6zGVQNTpuevRlGdfvNsZftFJMiqcvplzHZ23Q4
        GrQ37wbtsdTp7Bj+LWlv97VXnu0t2/gszht40X9V6/129s3k77EDP1/+X7XPnV7WOUr+M3m1tr7+
        cH3j1Vps1z+y2fUfgRrVqEY1qlGNalSjGtWoRjWqUY1qVKMa1ahGNapRjWpUoxrVqEY1qlGNalSj
        GtWoRjWqUY1qVKMa1ahGNapRjWpUoxrVqEY1qlGNalSjGtWoRjWq8Quv8TNrajz9cE2NX4qy2z4l
        bvH1NC6tprGx0kcA1kV5GnoA4LTgdT6C75vpqhjFwWS5vKQ4ySeLnvTr2Jopn9z483zbH3mGY53W
        2RXw1pfU+9Tas9OmjKxSOysZW8hmPbQy+D9fyuGfLdJTh5fzCe/yZqTKzSvtcjUqs7Q7Id/rhxau
        vLxF7BBeraUPJ9s8bNemezhdx777sBjXD7N2ZZ/YmhuRWq7SCFnsWR/TctEDXo8e0/qVd7tTZnVs
        x6clo7u+s53tbGTdJzs7z7afbj3rRI/kY9td4cCyvI4+r2deNHZo4XXgF9/p9jkl0Scgvi8b2+18
        PIit8jcpd4Wdbx8hOVl4KfoYzlnh6Bvq/DNRk7++3I2+oT623VU65kHROQr1y9OC0cPaeLyx/fDx
        5sPH6y/X17/eetb8/9+jh/apba9weMVJrP+alosd3EE6qELvhlnBK+z2KB3HXmJW8JacK1U9jr2Z
        ZgWjb6boG+eKb5K0Ooq9S2YFY7v9W2iZr99+v9obpCyaT/XYXr8vG9vxf/xfpNa21BV2PC/q2MfX
        rOAtaOtBlsZOxlnBW3IyjvNuaOn6ablb0M7TNbNjT3I4K3oL3tEHxWDylLEqdkE2L3wLdn2YDYNX
        +Gclgzv9ai1Ph9mrta9frX3bDOiS7/K8XQJ4+kDnV2sPXq2dZmn5ql0vdGO7+dOoXSV/UnzUH2Xt
        xfukUHMVc9j+9ePmv88WUq+aP//2e/MX06d4nP3pKMtG1d7ZU4abv518+DZBc2nevvZeNz2dvMB0
        cPGkGVxMXmL61+0LtJcw8+o6vXQ4al6t+XN7AjZ/s1+83WvXsJ68ZFu+fabqq/Z+xuy/9yYrfE5e
        Y1Jzc+m1Vxzs1eMyP6u1KZaVx5OnklVnm7aX6ONB2u7f/NXTbtF22O/bZ/Z+P9tmnHeK/KBfDidl
        Jkcae5tw+Re4XKnvrrLYc6LPSt5A/z395/8Bayb8J+qfJQA=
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
      {"sheetId": 18, "title": "Commish Undo", "hidden": true, "gridProperties": {"rowCount":
      1, "columnCount": 3, "frozenRowCount": 0}}}}, {"updateCells": {"start": {"sheetId":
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 10, "rowIndex":
      117, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "pc2mxs6r"}}, {"userEnteredValue": {"stringValue": "Wilfrido Corona"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue": {"stringValue":
      "P 45"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pd4n9bxq"}}, {"userEnteredValue":
      {"stringValue": "Francis Smith"}}, {"userEnteredValue": {"stringValue": "mules"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      22}}, {"userEnteredValue": {"stringValue": "DS 40"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "prr8jx5j"}}, {"userEnteredValue": {"stringValue": "Gilbert
      Murphy"}}, {"userEnteredValue": {"stringValue": "mules"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 26}}, {"userEnteredValue":
      {"stringValue": "JM 35"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pzrhs85v"}}, {"userEnteredValue": {"stringValue": "Jose Walker"}}, {"userEnteredValue":
      {"stringValue": "mules"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue": {"stringValue":
      "P 35"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p87t9gh4"}}, {"userEnteredValue":
      {"stringValue": "Austin Charles"}}, {"userEnteredValue": {"stringValue": "gulls"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      25}}, {"userEnteredValue": {"stringValue": "JM 50"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pcbd66jk"}}, {"userEnteredValue": {"stringValue": "Jeffrey
      Casey"}}, {"userEnteredValue": {"stringValue": "gulls"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue":
      {"stringValue": "JM 50"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pf8rqvrw"}}, {"userEnteredValue": {"stringValue": "Thomas Long"}}, {"userEnteredValue":
      {"stringValue": "gulls"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 21}}, {"userEnteredValue": {"stringValue":
      "DS 40"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pjrv48tj"}},
      {"userEnteredValue": {"stringValue": "Brian Vaughan"}}, {"userEnteredValue":
      {"stringValue": "gulls"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue": {"stringValue":
      "P 40"}}]}, {"values": [{"userEnteredValue": {"stringValue": "psx787th"}}, {"userEnteredValue":
      {"stringValue": "Curtis Soto"}}, {"userEnteredValue": {"stringValue": "gulls"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      22}}, {"userEnteredValue": {"stringValue": "P 50"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "p43mftrf"}}, {"userEnteredValue": {"stringValue": "Neil Maxwell"}},
      {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue":
      {"stringValue": "HE 30"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pthxfb96"}}, {"userEnteredValue": {"stringValue": "Lucas Ponce"}}, {"userEnteredValue":
      {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 24}}, {"userEnteredValue": {"stringValue":
      "P 35"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pvsxm63h"}}, {"userEnteredValue":
      {"stringValue": "Ruben Johnson"}}, {"userEnteredValue": {"stringValue": "lancers"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      21}}, {"userEnteredValue": {"stringValue": "P 60"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pxc954r4"}}, {"userEnteredValue": {"stringValue": "Brady Jacobson"}},
      {"userEnteredValue": {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue":
      "Prospect"}}, {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue":
      {"stringValue": "JM 30"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pzk4dqjq"}}, {"userEnteredValue": {"stringValue": "Samuel Matthews"}}, {"userEnteredValue":
      {"stringValue": "lancers"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue": {"stringValue":
      "P 50"}}]}, {"values": [{"userEnteredValue": {"stringValue": "p84tqqvg"}}, {"userEnteredValue":
      {"stringValue": "Steven Russo"}}, {"userEnteredValue": {"stringValue": "otters"}},
      {"userEnteredValue": {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue":
      24}}, {"userEnteredValue": {"stringValue": "P 30"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "pj57zqn7"}}, {"userEnteredValue": {"stringValue": "Enrique
      Segovia"}}, {"userEnteredValue": {"stringValue": "otters"}}, {"userEnteredValue":
      {"stringValue": "Prospect"}}, {"userEnteredValue": {"numberValue": 22}}, {"userEnteredValue":
      {"stringValue": "DS 40"}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "pj62m3d4"}}, {"userEnteredValue": {"stringValue": "Brian Wolfe"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 25}}, {"userEnteredValue": {"stringValue":
      "JM 55"}}]}, {"values": [{"userEnteredValue": {"stringValue": "pzg8v4jt"}},
      {"userEnteredValue": {"stringValue": "Jose Parsons"}}, {"userEnteredValue":
      {"stringValue": "otters"}}, {"userEnteredValue": {"stringValue": "Prospect"}},
      {"userEnteredValue": {"numberValue": 23}}, {"userEnteredValue": {"stringValue":
      "P 45"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId":
      3, "rowIndex": 37, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Brian Vaughan"}},
      {"userEnteredValue": {"numberValue": 22}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "SP"}}, {"userEnteredValue": {"stringValue": "Curtis Soto"}},
      {"userEnteredValue": {"numberValue": 22}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 37, "columnIndex": 4},
      "rows": [{"values": [{"userEnteredValue": {"numberValue": 40}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 50}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 3, "rowIndex": 46, "columnIndex": 0},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "OF"}}, {"userEnteredValue":
      {"stringValue": "Austin Charles"}}, {"userEnteredValue": {"numberValue": 25}}]},
      {"values": [{"userEnteredValue": {"stringValue": "OF"}}, {"userEnteredValue":
      {"stringValue": "Jeffrey Casey"}}, {"userEnteredValue": {"numberValue": 21}}]},
      {"values": [{"userEnteredValue": {"stringValue": "MI"}}, {"userEnteredValue":
      {"stringValue": "Thomas Long"}}, {"userEnteredValue": {"numberValue": 21}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 3, "rowIndex":
      46, "columnIndex": 4}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      50}}]}, {"values": [{"userEnteredValue": {"numberValue": 50}}]}, {"values":
      [{"userEnteredValue": {"numberValue": 40}}]}], "fields": "userEnteredValue"}},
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
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 18, "rowIndex":
      0, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"numberValue":
      1}}, {"userEnteredValue": {"numberValue": 1}}, {"userEnteredValue": {"stringValue":
      "eF7tXWlz20iS/SsIftkPA+2IuEj2Nx2WT9laSTMd3p6ODpAEbwIQAB7SxPz3fS8LJwGSarvVHu84VJAoAnVlVWVlZr1M/LO19JZB9Nj66Z8t3116rZ9aV26caG99f+qPtQ+eO155Lb316LlR6yfj1OjorXDixnwwnIbeYurzdpy4Y3x1qreG3mAaTwM/bv30y696K4ncoZd+nnteGP8WDybecLXA0yN3EXt6Kwg91vXb0EUrWqzi5NQ6OW2jWPkKhcaeN0wLGUzcZYjyWz/5q8VCb/WDLYoMIlaCJ/E3QV/+pT79FqEi3GihrGCV/BaMfktWEfKyaXjAi9ZuohrLLKMgWq4WLluS1uYOgzDxhlnPXT/eeFH69MofBP5oGi15X/qCIhK3z9utiyAMvUi7cheLWLtWrfjll1/Mrl6knm5myeroldTVrSL9qv/S1g3d1G19928v/6aHp4QiL/HrVxSONrD24sdEi9SPVfqx0crsx9GLn46uftDi02ckVLYvGXp7XzL19r5k6e19CWQ9kBy9fSB19Pbh1NXb+xJIsScZp/rehEFoTBiYxmTphv3s5OjG0dTRwQSOpK5uHE093TiWzFP9eGrr5uGEpXM0YRofTZZuHk2Obnb2pH1L39YtZ396BmPgsrSw6DDPsLTkn9LHyvf7/kmfV+yFZTlYqt10sWIhYsHlt4obX/9VuZrGuktfNjanoYDnfdXQi6yCUl/rZAB/AR95Dp0OkPCFbnH4dwbrD6tpt8v1HamBKOmuVd2lWveeu/wJO3LDHqm3lMTB241yyGfIIbipBJFz7K6hG821j5BcaiXe4A6KuR5H/50/cO0mXoBdOfrH6vTUG7oxHricrkViYQF5if+zchfT5JHf+d4KUswCn15f5wW9iqZz7Q3qx9e3HuSPIR89PTnF7zv8C4Gmmvd2Gs9VE/1U7FhTcDpfDcdeghttG9LLTQDxgk/9/OrsPZvmreW/qa99DDb4dOM+RsFiod0HibvArR6ocOmNPJTJB+8+fXh7+Y8VqGNI2dOFNAu9cv0BxBRdaK+9plAmjWGRb+8v3rz9+Fq7uz+7uuIXAalyl7hRQhHwZppAYoPQo7fOIOOBCre8fY9fb241dCdBizhcU3/oRfjwWZ69Q50QK/m4duFNISeO8c/bj+/YrRWfu7uhiHcfeesg0m6DGLmws7XO/9IC/2m12ycG7kPo+W/8dybPs1PvAl/Grh1rF24Uuf6Ti6dM5GuBZbUM48TEY+SA/AaZTPy+Rl/UiPva6wBZKI+Rm7NgFG+aJxaec8Dw0qos5LoNhsFiFGjXHoYzwPMYIVDM0VuWdWLjeXJaoeHdjc1uTb1xoKHjw+ka0jI33dalPH/35uz9ZzxhWycO8lGSSvM5zBd5G+3vbjTmdEy7gkz3n/72+k0+mA6y4mEz65gapXNIfBCfj43Nc4fkVobkzTQK4slUw2KJV8sgQddltWFg8p6c36hZRCIY6b3bdIBiL5xwjS08jD+JQBJJb9hiycEx5fDcyvC8CzztQ8AJIr1nPdXOY6Ldez7mr8HRkgdubzhEr5KJ62uvNjK72EhWlS9Y7FqsiN9dfODT0XSgnUMB8JKkmGwQHnQrm2Q3n+7e3r/99FG7+XD2+dXtHXIpSpPF5GRmR244clnJb6aJli8AtHbfYji7ZWPKq4D/v1qNPd/TzhfuYL7xyFMMNaGl6dJd+YU10eZES/9SzG5dsoltPvtuBVJcroZCdohEUoC0UJG91XZODJKbfzHOMnvfXeMLg3fThXg9CLnaoWCpQS/l5yI0rBOTcwTrzMB0hOxCykkpd2zJe2+aTFRPUACWU1bAmfQCl4kVyk6Y7RMTQ4gJzRKkG6a02F1Ph9q5F6U8mtSHMFktiF0yHVm0LdM+sbDkTS5/KeaDcDE3wWjPtderp6XLzoCi/J4Xq+FfS+rH9JX2X/Crd0HsacjrYRAyGvLx7LLsE5tsyDKFA1BQar15hS9umfti4T4mgY8CVtkgstschGwwbPPEYQFgBTbIIBNaCrjkpLr0MIa3rj9m/Vmvs6wyBxzkJ9OwHfkrgyj5cz5+c/vp7ubVxf2euXsDhqvdea4Mcesu5FaFD+2/cj21/8q2mfL5jjP85+liFE2HARh9FPhgtdAPLDRZbgqxfnYXc/J9aB8mbuwsIO2Pao1aORd/lal+Bb4PM4N2t8Rsk6ot8GYZ/E8ch9fTRd+LEijeUTghE4JYrqapaLK4mH7VRWuHKeAiWC6n8US7wfiJfg9VvU29rfGCOEPFbfeCxtZuvCiSNV3UYpsuiJiYrfULcqfRdEF5BZetX1Bb0fH6BYUVS7t+ob+YcvULfcVKrl3YDtuNF/qKpVO/0FcoYvWLKnvThb5ii65f6CtGc+fKjSRKeykLo9/555c07LyItehHoS9khmsibG6ao1C5/6dsuKOOX/4pm++4evaZ8KhLln+6kEWLnx6E5+Kn2cjXaNJrNOYdsOSpWwfseerWYase7h427OHu19j2lM1vv4VP3Tpk51MmwH3Wvvz7RpsfhJp6giGwnhpNg40mwEabX6ORr8mq12zGa7TbNdrqvt44Z1MEOJQgIxxO+wx7+fdlC1/j55LFPzf9lz9AijmS2rp1OEEUqicoOPWEZV9PEOjrqdE8uWOYVP9Wzi2yf3u6VUuwdjSktm7XE0TkeoJd4HACIzucwOUOJ0e3D6eObh9OXd0+nHq6fTA5p/qR1Nadw8nQnXoydaeeLN2pJ8hS9YRTnXrq6E49dXWnnnq6U0udU70htfVOPRl6p56g/R1Olt45nGy9czhh+zucsDceTl29czj19M7B1D3Vj6S23j2cDL1bTlC/ywl2s3LCcUE5OXq3nGBCLyeIAuXU07ul1DvVK6mt9/YlQ+/tS6be25csvbcv2XpvX4LFb1/CUeW+hIOCfQkS0J7UPuW557ELEtLpsQsC0+mxCxLS6bELQtLpsQty0umxC6LS6bELstTpsYuHUMcuHh8fueQU5NhFSfTYBRrz4OvgBRpTGj14gcYUSA9eoDEl1oMXaEyh9eAFGlNuPXj9sGsoG8f3aNfYPZVVmpDSZjDulXPJf9//Ske5+05Sv8vvf1BcgYQaMQQv8v0Piv+geANe5UXm2p/LtQo79st8qvZG1fHju/90GmSc+zs/MynvQjg/ab0l9iU9wicEhuelOKMuTvRvgQP2x+qgHxBhd6GpY/83JfDKTenzZenzxYfSP+eR586TSRSsxhMp4NMVz5NxStm6ArwYmOC0foB6Epw1an/z4+nYF3DOByKv1dHsf8UaDuQJeWhdT+PYi7WP3ja7iS/DbjTqJX12pIKgaQHATGyLQtcQT3OjKeAGD2zDTjwcLbs8P27E0ZRy80QdR+bInWeej834KdmySY14mlJuHI0TXXOjKeAOq36yesP5MMTHXVxNKR8P5ImD0hSqhvnM2cb3+8y3i68p5eNJOg+fNR61q3wbe94xNl3mK+NrSpkIp9npomU/dWYGu9gAgsmzCkyG6IiUtrdSoTOZROETac9z8RIEppQPVFXtZP9Utid/u9kkfcmWwWBKOUhJ1UiFemGW+MEZPYQ8vq/gX0q5QEfVvqKeybibGAIdqMJg8lyEyJQmjCBm0DrLMAWwUAepFDkVvOLyTjvXLlRDM8wJZ49APzgRwo7VsbvbGftaBqvkBfFwn6iLd9coCUsMD8p5f/mSgpYjx4gsAbQp/FgJtpKXRlgLqSCloV14WpAutdLsQX++tAAJqsJXiqkCYAGxLGkHpT+CdslKKvXQTwaduMdZ14BjyUsk0oXwjnKJgn6pl/hgPU3G9hPu7UJa8tIIeOEAoKNX+GEZgoGpdbTfGcfdDlGRZZxLMY7IRPK/eQWC4YfjyHJy7I4MrQyAbY7jyZzwmyrmpZiDaZtY1l8wlixMMDINhQ0d37CXDyRaGf+Sl0VoDKmVtotrXNAyDUVtut3JcMihfO32o6m3wMwYLNwpF8sYYLmCNcoyLLHG5XgymE06nFLAHj1qd6sEUJ5KNq5eNKPMnWJn1O0IVwNPnLo+wKXILTjIojpCBaW6ghv64Xhg9kfsxMLbuoROahcrcbqBg0sld76Wi9xOf/Q03gzwWIqEGQQ50KlUL7mitJd0V1zR6m2d5UC48BSuNNEQINblMpCNpmgwgUWKPnnGnmNujCXp8c4TZNbI9KdLwh39YbAWeGyWX7FHqVhGXbG50cYZO6zmLAIgC4iiqykoBWxhKR8JvMu2Zr7R3XDYXg1XaC/gmIOxx427qI70xfIsczvTH8YTIkGxfc6B6JomicDASrm41+SdVI1M1k8jZ7lWnQyWHlC3bGwpmzBJaWKO/Qu3k5G9GXH6Yg4MgOSMH1YeF2zWQvAx8nAsz4uUD5XZo7BI1j7vhA+DkGAs2bEuIA1MF4syhcgMWbtaVGCReFYYZMNK6A5mzlpKw4z0heIEzO6UKDwStLNViX+RKSpcMudp/Ea1b2YatnDv+0mwdGMgQKejUXVpgSvmDFyx3AqjzPu6jsed/pBEei+rDVxE0NoZyYRBsqfvpVGyFSgGKSyovMWEYN/OeM6p9W4FkhF+J/i9vDDhj2ojuDjIH2eJnZhDrkrZIwFKFoR4Po4sp8S1cUv4Y51p956e4ihmhy4hCC5Aqw9ehZmQFbIoaVKJO9ZZdtcMRyE5wh0w3xEX3NxVoNy8XcIfMYhqWiiy72OQw0k4mRmcrO+Cia9dA78dPALX1xKIuIJuy/qVBVWsfyOJO9uxoHW9yFs+apwDoQIRlrM2yI2W7fdnI8LXzzEBHzVgChdTd8mqyjm5inOmobjVeuYYvYhz+NZdpkxH+wSxmb0v5y3WciHrTpzeJoHbYC6P3UGCrrWXPBIYzrLkGNr9zcMDa72ZALgeYh6MFWXKVVJ6BHS0vBn0RvN4uebmj7XrPWof3M0ugYQ3coWUeaPZifxoTVGVDCQAsj1YpL2tVCoA60JkVTzrIR6NZjMCNu/hGwAY8XsgiAm8LxorKGvVy5IUGc6tWTxkRvCFBWq9dKGzADa5m5kbUC4nq0q75sbvPLHFb8AmMStvA+wmlUrJKYu2KmkyGa27T75g5dNlcen62KSrtCW7BIXAks649Ml7uPzrDGk7cswk4SoDZHb4SES6z62/6LkwTLK3e5FoWJTil5yMmTAjzG07TJbrMSfp+yk8SkCS3aHLxEmyJFlneFbJk3WWNBrPTafPmXDmD8nMzxZwCYA3aXUSkVsqwfkKy1b29z1i5TgZG6JEpizujUgZVYoLz8SURANRmGwO+1jmpGMbsz6VgVtXZhoU3lsZyUoDhXEKQJksWEoUwbJhuzGSp4kzIuvkbMrh/6WxIKvMChMuJUx8T3FrZ7D1+1yDZwt4zATweFl4O+QjDy1pC7mEWeOhYyOaTLbStkk0jZOAEHeAg/2AG1AxW8gzFU44VxiEjdYKNNddji9uKQXsBj7M+CdIqNFzFEurvGBI/e1o0jfYjA+rAbYE7nzVXJR/ZKUpFUOWWj+2J+s1d7dzz58pNkg/FgheiUtEdrlarnPRu0v682YwHK0L/flsMcI2Us2Wi5gFv/fn/nI+4Wp6twK39jVuF2pJlLpJ7ikbRSFhzsbWZrnlVFVMEBjsCG7clWy55l00s4PJY2+5z732gmjsNeRTcqXalwpl2Ip7D8NYZDY4HZS3pbydwjdTgbbI6AyMmb+mOHOJDdXXPg0DVl/Kle9I7J1ifOvkodfvKxvIlr4a2s9BIJtMKV9uxSjE33C+jWyf8ujP7iOY9KUHWb+STSRLGbtCsuwPRpNkw3n2brrEnvt62od7eakusspifYrCxiWT+VoU+prTMWahaH7vUbMHH43UD4orIG+66N8oD+zyTMmDuLuHYQ66Y3M4EEqIhxhIcRHw37w0YZhKxjmsf8/mzrI7Z+MyFffGHUJIqE5uKuFpXyn75rJlQ29joz8L51xpryP4ZFHmmEyTyhItMUsl+B6SMGfRdjIck51fTYfUKd1ErIN5V8kVabiqiNEFq8xEaNlpZh3nwXeovJ1Hj1hY59OIqzsvS/gkvTpS0Vemg4iZDaIv9pnQFEeOSTDxUp+tYYVwImpmZpBDoqa9fFqHM7Ylo9oHUUXzlgl/VIoMB5QUa+aPxvih4wi9ruE5F63gNjl3x+6G7bqKPE9DtAju1Er/YgfDTrjsRA/cf1N+cx0gqMPO80qGYb1hb9Yb20Ou3s9uvJrAZU37TK816Xu5jhLDCCfGctQxSK4PK7iPUCaHSrnbqFyqCycP21Fss5K3a47UKlmIal8pP9cGQ79nO+seWdF50M+1kEqHC4Ns2J/Ha9g2pThxZ4ESf5fAcAhvzt0myaYg/V7a9nze4zqjkxFsBt5adJR9XY7X8Cl7UiptrLZ6BKRQLpRRqqdWWii9lyExn6zoYS6qgjcawdEnmU/rTVPmusvUXCe2GU7YbL6GoRVOliH3H3hGriECRdqnGVxvd9us9l2WI+pLeuUK40PoGN2EUyp17oFI4M3cejmZnqfmZ/mS9RNaib3sGxR7z/xkEviP2nnkrtQwlGYmZtqe5rBJ4XroOPMByXoBKwpM7pABoD81DMQe4giFt7NwstnS5iTz6+/uU9OIgBdAQrxMNVdmzJROmRHDJH4Kh1yoYEvJBMLmdQB329paEz83satm8kzmlybFzMOHrikC8KXSoqFvUkzYnRxihMMwcYBLAyVlxGZ3Pe+KpofDi0S7na6VQFQpBHxyD1GkkIG1fehMyB95zICGXMLuI8z7maXIhhAuIx+WfLGmwDK3isEelH9yYymp0pzOmIxA4VPUNYd9LoHb4FE7i+gJvTvGaqZk9uqMJrIPsx2G5T+NJ9zDMVPoXOhFDcsoZdBN019mijUZ2saQsxS6IQcn02UrvVG6hMyUzO+w2DhYTLRJNrMBR+QCixHlfF41TFlRIJR1KTNU8bOi66jr+FGH6xk25MLaWeE/+9eyWoOTWdzvxtyfaWv1sHC0c3cL4Xm3MUVBstmkV9aoMBpPhgPREq4QiWibe05WuWHVzJIVlGtu4dA01/Ol2LJFO+hDGfpfiISiXu2y+nT6l+mSD/Vsvh3EM6q31EcRHKBkXtkdJ6VFityczTZ+lsF+gAAdrckW8r3tzo3d+fT55FHldHoPG5NEleOWD2AKjJNU3yx2LJNl62QYzU1rvSS/vHyEqkTNuD5QqdZEU1bGcbPZI2t682APYpvTl6IF5CelSTROmj1LsetMBms5mlOyM/RV+Hg2lKM2gKaVJE3pzp8Gmw7n3tvYdQdY1Eucs6Yb4pTi8C7HO7S6l/Pe0h5yqO68aDyljdVX0QWqxYirdSOTUDzPWG5jhyNVc7jNT0Fu4JUfegN6rosYZHGihUPL7/W35FA7TrFN+bAFgD9YDFIRRlF3thXZZtdbdk+NaL84boMpTuKuLSJF2QF4T4U3aa5uJ+mNJ7Lvqv0l3TjxRWZfLfVQLXxbWjroY7OdyakV5JAIOqVols0ZlTiiMo660cM64naUGqxVkIGm+pAtp8wsWlvdhJQ555EOtmXYxSqnAKWGirikKBpvO+ikaL4rbFxwT66aaXdzqUZa5nKURJyPHxEmA0tD1Er8W9glqnQBBzIlZwKbRr9HI46yJ2QSSGNG0SzV+K3j7dIx2c7bVd8ra/aNOUVkdaTG7aBnWxHHEDITDG7QuIP+rp2s1FqlK6jWPs2t4cOME/XOXa6UEkVppWr7a6ZR10oeHtYcOgjIazT5dhXHFRtGKZ/qqdQ5sztPDz5X5ys/mkK2wr45DtbTin5UrbKYBY6xNMU8qmbBz4gFUtEg67NVrY5xd23NxHCiYgmQR1WUxSqBZCE3u6XDnvmYhpB7LWeXXxxCbscD63kR5f6c2HJ7vYW/l6BzdGn/o+POvVDQuR/h5g5GnDseaw7x6P5zw801M5FvH32uMYjcF0ep2xOSrjH6XK2S2hcNpf2IPPf7gtL9QZHnKrtZHoOutsV+ZQS6UnnAtyxoW6wEoLsPlhKBigLBFwWeg2ElSSg7iyT7u0LPnY3HUP9i2GQo1OSB5+BRWgSeK4LdpbHnEMdrCahOhLC6NDnuhJ9j1J0i/FyR+bsIPVdDiPF4gQYKqFdp+Dk4RFfDz1WxYTzdgP5WivCWxp8rRR7LI9BV0GGsCuYh5Exjz5ErKAvLnUQ2a4aF0UyksqUh6FQ2yUXpsw4HYxNhWOChTin4nDquk/PfXRiYEKHoUz0AHeRrseK8YAS6fRCzPCJWOfpcEUuOx2u76LIsKBzPoopwcCru3A6ijCcFciDJaH15v/PYc3nUPhV6roorowGEdpx8CTDAiopZRuTDDpyMjYJ9RIVrEZvPN4k7V4Wr8WQnM95kJilGmiOl+FeCpWXB3uRQcAemlgcJzGyg6vjQOpFolG1bos/R0UQFLBPsRAM2TaLGyQlmBtAggQwzDTyHAHRoCf2WedzG4SJkYheRlsVuK9vp8shzCBgn8e8ktKTEfhOcRAWJlncmg5/wCYac49hbxoktjeiwhDfv8ZUc9lXxZ9nUy2x8/Mv4cagbcYTTmuVkr4w2q8S644TGZaM+Lm/bPnGQW6LOSbQzQdRWIWYpT8qDzgkVGS2Og+AYEoASkzPvupzg1bBl+SCUCZjFnktjUaIZ0v2Xiz63Y39J47wJLqJiYsENCZ9aDd74B8eek8hyu7YrcEvWLJNIHtgxUQFQn9+/fltMVGWJwt00cF2zAeAOeDWvHwXBHFgyBc87aAIoh495RuDopojyWVzfPymy/MGQVt9vtPmjAaq+OOb81wSl+hFw/s8JOA8TwdGA83jgaEwrPHA04Dwe+IKY82VG8f8z/vzviSz/PFtBxTW0CIj/vHDz/yF2APV2j28Xgz57S8rvjkXfsNN+pSWgVOJreIPCHwW7f8UWAE9TgkcRLNkXVxyKcl8Si/4dTgkuEJ4a6G+KhPuj0b95KyG4s1D0e+wBCDtY2APu7m8/fXydK0PPMQow0M0Rq4DElGdw+atgsIobAtMrBfPbRqav+keksawL0wCiqikFL41Lv+sVUQRyz20CIi6rLFSqdr0hUskfumFVA00tBBLuW+WmDlL3iBAdFITLCqC6oQLVS2zs1NeNekTqoJqBSHieDB0L2ath13OLgcRrF9VYbAY7bhF0g1BWkFQxgFSrHn9BE0HVwyJT96rtP8/NBIj8WDUTNDhapANWjlSfBoZXMF4OWdXFgnQrouLXLQZpoHtqcMpmUHe0yAK9VxqOoJzSWgHI03xQdbJIG0oq0xZDOn+LqPU1Fw4OQsVJg02j5YBzJjWo4WCLpiiqjGJCqDhuZPHiM9Afp5CB90CQdAw4j6krL3aw7/mFqOxlX40sXn3FAdmw5YUQLcNJ7Qai9IvKLoaDmn8GqUtFLkP1iN7PsWeceSjffKVVKVz9rj8GHTCyrBkExoTNgjSg2YBIdGV4KMwGdR+M1DwoJQnSjlPBap8I5gMh5FXo+Cz2vNgQKm4Xkl+mT5aZk9ByUjOCsgbI6y6K4PU7jhblNwhk5iCaEUgK/pLI9aL3igWhwbMis4llJgQ2IeUQ2V/YV9NCXiZ8fQUYAVA1myRA/h3kAxRxBNpUt2rwhD/FuiDGgSoCBINITLmMUBr4fhd2AfbBR/YGtv/kzoGse4TPnHimfDF+4HmAgZeMVP5vhQZQAu4XvIXusF3gi40CXxOs+guMAgeCUu97Cx2+//Eiun9/u8D3Zgt47tH/Vz33VYiA5yj+Ryr4bt9H962tAb/bCrCzXX6lBSArrelFdPBJiB4XeM3uOBIfqy9S/FN1Ak5zU/HsaRMS+Xz9/2P+Yrs9b6FrVv73v43uD9H80YVvrPiXfXpFClaQgKpSnr+fTin16uCeikbZt5faHcXw4sV0jPGbn/OLEaDZqZcOgEqnrqq0qS0AIf4LW4Jg8+Xdc5lvb6oJodr8TXW5sUL0/x2XXipe0CGy2qhjZGABdK4AC1Q9etMD45q9orACZGaDF7QD7HgLF4fHJd0/QyykL6iruglnoI/i1Xa0hECLU2o7x6jsH5ziKfjuw+yVdBhQ5SAssICqWzClc7HZVDAFlf+kshwpUHUP5jQQoEC1AFqflYHlWyj+FV9kalTlI3Jqq+X31IF+hZ4pKn/dATkrozj1F8sBXlNHiqYAAka15nwqlP+q33H53FyQBbio/Mvb6kwxHqTmnOJtdTV341xvzjReEpm4AarvNCFUuiOogR0PY+r/RT8y/Z2qO/sCS4B6V506Oc+BAxW3YpkzFQAEiym/eU4QBDkAQjkHl3yJOWsq4AkOCq0G8uI4QADQBL7IRzVAMAS77sOZLSVz82NPnXah/TNOZEn7rzgMZ4a0DEzCvzt6v9gyZRz+cL1f6fAVNwEq/qBp8c66HJQPBs232b0scCDV3WsuCLXX1lUcDYgsUERqwgb861//BxKreXA="}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 1, "rowIndex":
      1, "columnIndex": 0}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "2027. Next: Spring Training."}}]}, {"values": [{"userEnteredValue": {"stringValue":
      "Last run: Sun 07 Mar 2027, 18:00 UTC"}}]}, {"values": [{"userEnteredValue":
      {"stringValue": "Next run: Sun 14 Mar 2027, 18:00 UTC"}}]}], "fields": "userEnteredValue"}},
      {"updateCells": {"start": {"sheetId": 17, "rowIndex": 1, "columnIndex": 1},
      "rows": [{"values": [{"userEnteredValue": {"stringValue": "4"}}]}], "fields":
      "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 17, "rowIndex":
      5, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "1"}}]}, {"values": [{"userEnteredValue": {"stringValue": "\"2027-03-07T18:00:00Z\""}}]}],
      "fields": "userEnteredValue"}}, {"updateCells": {"start": {"sheetId": 17, "rowIndex":
      8, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue": {"stringValue":
      "\"2027-03-07T18:00:00Z\""}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 17, "rowIndex": 15, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "{\"machine\":\"9de42d55\",\"since\":\"2027-03-07T18:00:00Z\"}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "[{\"entry\":1,\"row\":1,\"label\":\"the
      Prospect Pipeline of 2027\"}]"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 17, "rowIndex": 19, "columnIndex": 1}, "rows": [{"values":
      [{"userEnteredValue": {"stringValue": "{\"name\":\"Fast Inning League\",\"year\":2027,\"phase\":\"spring\",\"stage\":0,\"decisions\":[],\"trades\":[],\"keeps_schedule\":false,\"opening_day\":\"2027-04-01\",\"day\":0,\"seeds\":[],\"champion\":null,\"box_scores\":0,\"rest\":{},\"rest_rules\":\"\",\"out_of_turn\":[],\"reservations\":{},\"formula_days\":[],\"adopted\":2027,\"answers\":{},\"unconfirmed\":false}"}}]},
      {"values": [{"userEnteredValue": {"stringValue": "[{\"cards\":[{\"title\":\"Ruben
      Johnson starts the long bus ride with the Lancers\",\"text\":\"The scouts put
      a 60 on the 21-year-old reliever.\",\"colour\":\"0F766E\",\"footer\":\"Fast
      Inning League \\u00b7 2027 Prospect Pipeline\"}],\"teams\":[\"lancers\"],\"id\":\"aa9c7ae4a3\"}]"}}]}],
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
        H4sIAAAAAAACA+zda1fb2Jq3+6+iwfOMsV9UUgU2Jkm96gQCSVVIaGCt1bV31QsFK+CKsViynFRq
        jf7u2wZDOCW5QT7nt5/e3RXmlC1d/0u3dZia+s9S76SZlllz76TI0mb3KMvKpZ//s3T6H92ln/+/
        /yydFPlJVpStrHvR8LK59PPKg6WyVbazpZ+X1vPj41b3KNnIuu+XHpx12f90Mmja2n250f/TYdFq
        7lz5nCL/uJ73Ov0vqy0/erB0kLd7x53hX9b+938fLPXXKj39/n7PjfP//pC2e9nZavW6WfG8U2ZF
        1tzMi+P0dLXL7K/y4l+DT7nU65+DZU83oSxancPhP5c2026ZvOx0+n9KXmXpYf+P/eWyd++yg7L1
        IbvDUv/7ILZWM9/vj0HPMaCuLdce/Zi87i/4c9L3bcBuv0hbA4g/RqB/ffnQaofW89Ug3KLX6X9L
        r5MsP0q20yIZfPmDZOXxz8vLyT/21yPrG/uc0a33gMzn71tZve96xz5ndOu9k/b7JOVRlrTDO+DN
        Za7pfbHc2zxvD//xLm13s1s//Ean2NaNbVd5nWXNbpKWZdYpW3knltq1RaL7e2R9futvX2AdTruN
        8ntf56FNz0f7rW+KpOz/fiWtMvLtl3uPci1evks6+du8+SlJO92PWRFK4JaFRrpOzdBKNEda1vLy
        KPoT8blv/9vP/uf2be/0jt9mxSUWZ8cr+8//Z79/vHIy2I2KTv8P/7U0pR9YG2ADbIANsAE2wAbY
        ABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANs
        gA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2
        wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAb
        YANsgA2wATbABtgAG2ADbIANsAE2wAbYABtgA2yADbABNsAG2AAbYANsgA2wATbABtgAG2ADbIAN
        mOsN+ONsI06K/CQrytZgQ/6z1D3KsvJlc+nn2oOlslW2Byu0np/0eySbabvdTbZ77X7PB2cd98/W
        eGv35Ub/T4dFq7lz5dOK/ON63uv0v7LR/7yDvN077gz/sLLaX9el46w4HBK8/M3dMi3K3fzjy04z
        +2vp5+UHS1mn+fnfK8Me66cf+PmP/U5X/7Q62MCvfPDKtQ+u3fbBqzc/eO0bn1u79rn1EX1u/drn
        ro7oc1evfW5jRJ/buPa5ayP63FBuj25+7pNRfO6TW0SrjUKIe6xw6HPvs8Ih0+6xwqHPvc8KhxS+
        xwqHPvc+KxzaN+6xwqHPvc8Kr1374EcjWuHQ596+wn88WGqmZXr6+9H/rdk4/+9v/DBf/zF8cLnX
        PwfLnv4UlkWrczj859J+lh7/vNTvmr17lx2UrQ/Z1ztGf4gj333LD3BgRW5bauSHEfrNVr/Icel9
        FHyVpYe9LLQDXHT90kqHvnAz7ZbJy06n/6fk7BMj333bUl87BL8Hid+ytAhxGHa8I4Wzk4LhP2vL
        tUe3ftPNXl/8mhFv/rN+OTlJi/fJ6/Q45sP1Jb6yQnevhjv9D75zMTxb6GvEvtAwrr1r+7D4MQ70
        cu9KJLfTMsv7TIrfe8vLWTMN/azcstCIFdtofWh1W3knBONS53sEOqZ94797abtVfrrb7vF5oap7
        SCfrlUXajnz7RdcZ2hu2tuP7wue+lYg9L1rvkxf9JCLfeanziAXazQ7yohna8IuuI7m8FFm55YfL
        kRU77Taqa16jhLvXB9b/Z4ju577f+b642+q+j/l41rHiL3un3+dDOvia2I/65f6jLua95mFWxkr4
        ede7av/6H9vPnu9eEf/3pf/7+9Lyj8v/5/el7d+XvrhrXjkAXGksf/socdBpUj+EO/nHLHaQfN6z
        6m72r+dPf41831m/GdrBNrIPseOc037VGLU6yev8YwjTeddRi5F+KvJ2O9nPy7QdE+TaElPaxZ4E
        zsOeTO4sbCN7l/VrX9Cc875Vd7K9N69ebvze659v1kI/ope7z9Au96zXajeDhf2sZyVq/QP8tHOQ
        NYMnA8O+F/cOv3ET8Z6XMpOtIm1m4QuaF90rn7yHftfvrcuYjNl5ub/+4uXrrWRv/+nmZqhsXVvC
        BUv97nuB9sHIT+V28m7s4Cx+y2D0K7k3uAk0uJC70yoPjrIitMq3LDS1DXh6GDqLOe02tZXc2g1d
        Ztmdpgj7oeT3p7iKL3aT/slo2T9Sjazq5d5TW+XNVqeZFaGbKsOeU1vV32L7/m9T3dv3+oduxaeQ
        qcOeU9znk/Ws1e7/Jbbvf+49tVV++fqXyLqedpvaSm70QvvTabexnd3s7ayEJBx0q3Qov19kH/Ii
        2c27ob3zSvdKN0VXArdEVyqes/0QOlv7odqWNL69IY27nwmNXOuVlYe1kFPDjlWQ1L+NpD6ta0CN
        HyOB/diopt7T0DHj0pi9GGN5il072qlVLE+/5J3TO9Qr3WQ9LYq083ca+eJbF6tkdETpesVyFapW
        1bYjcAH00QwUq1rtYT1k2LBjFSSr30ayOq1i9fjb6/Z4ytLNeqGqxwpVvfIonKI8G0vTSbbyfr0J
        ju+8fblKpSogdH11yj9vi3NcVa8/XA05NuxYBcnat5GsTe3eWuDWmmOqr5aq1VipWq1YqnbzZt5+
        lyfbWf+veWhYyLUlKpWnwCiH+vL/Tvf+1Lj3xcmVp9XVh41QeRp2rHROHziln1Z5qnSUN92borNS
        nhqx8tSoWJ42Wtlhnuyl7WbrQxq7FHdtiUoOBw47ahUvDmyENmqa5SkkxIunv/4WUuKs48RKXmP1
        4Vqo5A07VsEcuIq5MrUBhVXWTckb1LK1WMlbq1ryiuxj8s+0OIw9vHGlu6takyh2+2/+sfUiPmju
        SveJFb61fj0LGTvsuKiX+F01MwzpxhjQdvsk68SGiw67GnJkyNF3NuTI4CCDgwwOmvXBQbuxwUG7
        lQcHvWgVefeolWynZbd3nJehi8W3LFTpgkxk7oRHUx8oNBuXUu7zHM3O2WMhIQIXfRf1MnGldZu2
        a7Nx1WQ3NjZodwRjg7rZydFgEot29ik2KujKArN+mXh8T1mFr3iEr3Uszf5FopkuO5FBibWqgxIX
        fKzPbmysz27lsT6/5FnyKo8dWn/uO/MXaqd8EDSWS6z30Kh/kr2fdZrB8/Gzrotal6qNwXI4dFpu
        VmNVqeqwnuflUdpJnn8MnvNf6T7rJ2hjfOB8ZqYFmvNSsRI5hFn5seGO89c271Vo+15VnyjtIHnW
        KzpZWQbnSrvU32Nf1UdXjKoezc092dVIeVhdoMeuxjWJyZu9l/sv37xOdl49/e357l7o1uuNZUzs
        oZ+JTO60koMJSiNredbP2IGvnmKHTq6nuII7IR+neR+y4hDisa9g9SPZ8VvYKpP4/CmXe09zuMgd
        1ng3MenLgo3reLobOgM+7WYkx8yP5BjTg2rXzt57h1knS56104P3H7Pg7Og3lql01h84M63N5jjz
        KeQ1tusXo/6accxRs9IIzlGz0pjDFRv7PZe5vx+0EbqisbE3t5d4V0KFaqVqpfqll3aSjV4zOjTm
        cvdK1yAD10XrK3NQ6sf0kOY0fk8q4hp9NV17WAsN1Rh2nOiKrURXbMXD8hXK03aoKm3PbZmvhfa6
        2rPRTN+4fXAymCY579xhDsdLy8z8+OzFObafxJZUvQs2+uncVh/WQ3V12HGS88zV1oLzzNXWFve4
        fjJ3Zxe+6O+FTl729iru379mrfLo7NpM5PuudK9U6gNzfNWeKPXDAhu6vvL0h0U7uq/XHtZD10qG
        HSe3YisP66GxmMOOCzs9QqTYP/7RhZxv6BTa8+qVr0OkH1rN5FlWDF/VGxsrcdtSlUp/YE6N2mOl
        f6Klv+q2jL7CrkXnQl376lyoo1+xxsPV0FMlw46LWvqrTf+t7Pc//FXozXGvNivu2ztp/58H75Ot
        3t/HaSf2js2rS8z6DdsQx6oYJ/IlE/nhqrolY5hZNjat7OjeI76QJXn8Mw4s/GWX9dC+sb45gvkG
        kn6VzdrRyQbOe7uh6kvGWoobDxuhw9thx8mtWD06+3i98uzjs3x9ffwTlL54HhoS/Hx+n6MOFfnd
        qkV+vZ1+KvNOv3L3QmX+av+ZHyQ5maGFExk7MxejgEY/uXn94Vqo1A87TnLW9UYjOOt6o2HKDKX+
        yztd6PmwjaqTTm1kaSfZTTuHsQP6K91dS1+ocZgzOBZ+rR6dzL3+1cncR1/o14IrNuxokORCFPpx
        zWfwcn/9xcvXW8nO7pu9nefr+7EZDW5ZyjP++pnTwJwG0wq8yD4ke1kaHIR9pfv0nnw+KYLTxZ33
        nNqqrvwUut902m2KK1mLrWRtiitZj5E87TbGd2vFXq1V8cD+X632u6LVzJP1vMg7oXfH31ik0gFs
        4MpvbW0804GtRsZ0N0Y5R9m823J6z+5faft9bIKNK90rWRI5z6mNadK4gCX16Vsyyu+fRINttI3z
        tI2Tma7wjmf5X17Yya9+Tvad7DvZd7LvZH9UJ/tzMavd2EaR/hSbmuesX7Wx3EXaOWh1k73jVnkU
        Gtd9dYF5PddcXQ5ckVieyEHviJ9lGZeUb0Kj3t5UHfW21Wr3EyiT7V5xchSaMOr6EvN6kWwKlz8m
        NJb/ezhz/a5P2228jb+x8X+cATgp8pN+eW4NIPSrw1GWlS+b/Ur2YKlsle3TAl6kn5LNtN3uJlu9
        /v/uH7iddts/O5bb2n250f/TYdFq7lz5rCL/uJ73Ov3va9QeLB3k7d5xZ/iHlcF4l6XjrDgcsr/8
        vd0yLcrd/OPLTjP7a+nn5X4V6zQ//3tl2GP99AM//7Hf6eqfVgeb95UPXrn2wbXbPnj15gevfeNz
        a9c+tz6iz61f+9zVEX3u6rXPbYzocxvXPndtRJ8byu3Rzc99MorPfXKLaLVRCHGPFQ597n1WOGTa
        PVY49Ln3WeGQwvdY4dDn3meFQ/vGPVY49Ln3WeG1ax/8aEQrHPrc21f4jwdLzbRMT38/+r81G+f/
        PYaTq/0sPf45NGPiWcdRvmX0xs9v5JzrxjJuC7i9cb9ZLLL0sJeF5L/oWu2SV9otk5edTv9Pydkn
        hq573bLU8GblqEj8lqVFiMOwY6ULHcuh2VKXvzZf6og3/1m/nJykxftkcNsnxOH6El9ZobtWws1W
        1m7esRIOl5mhwUrbh8WPcZyXe1ebCjg/Pn1HZ+in5FLnEQu10frQ6rbyTmjjL3W+12nwWPaE/+6l
        7Vb56W47w+eFqu4PI32p8OTt39qOu/+5b7Wnt4qsLJP1ozR2d/NK9xFLtJsd5EUztPEXXSf25Nby
        w+XIip12G9WcPaOEu9cH1v9niO7nvt/5/rjb6r6P+XjWsdrEh4eHRdbt9r8kNobjc+9RF/Ne8zAr
        YyX8vOu0Xpz+OHBXdNBpUj+EO/nHLHZIfN7zO9/FNrIPsaOd034VT6OK4/4hb9EtY6dPn3uPWpL0
        U5G328l+XqbtmCzXlpjS7vYksLc9mdzOtpG9yzrdLOjPed/vfId71mu1m8Hiftaz2vFl2k47B1kz
        eEIw7HuW0eX/GemFy6R/DtzMwpcvL7pXVafyBMrTGYd+/sD43v7Tzc07PWI+XMIlSv2MOL/bgOPB
        LZ/BpdudVnkweNdU6MTt5kLGon/1gstu6FLL7jRF2A8lvz/dN6uv552yf4QafLX6Re+prXL8TfBe
        A79gr4Hf6vuXtdrBxzku9/ZS+Jl/KfzezkrsafeVqqO+07dFK2sn2wcH7bQVepLpxiKVbocGxl7X
        GjM64+kI5/ed5GvMg++3Xan8fttK06ONezrmyBuw1qq+Aavqazhn/WWHO7VYmapVvbGdFcWnZK9X
        lsH3217pP+szdY7phVQTnn5878XTX38L6XDWcZJveK3Xgm94rdcWd7bKlUjJW6la8sZ2cXBWSl49
        VvLqFUvedlq00k6ebPZLWewU7/oSs35cVvnHcXGOyur16Fvz6l99a97YXwA37veSBt5KOvX3Ms56
        gVqNFajVqgM92tlf6eCiUrLeOx2ee5Qeh9jeulylYhUZUftIsRrZW9+ib/RZrfxGn++8WC366WMj
        Vqoao5ls4yC/w7s0by4z66eRY3rR5QhfbTLJN9Gs1YNvolmrWKICL+dbmdopX5V1m4x0s16i1mIl
        aq1iidptHRylRTN5kR4f551mbLTutUVm/kL8eF4WM43rXL/3asu1Wvhq13n3yb06ZjX66pjVym9o
        meVX647/DS0juLs0tRL4nQ5KetZrt0+yTmzw6LCrAUgGIH1nA5AMFTJUyFChWR8qtBsbKrRbeajQ
        L1nxe295+V290zrOk72008w/xJ4f+dKSC/8Gzbsf8d3nSZidswc7Qit70XdRb3LXIje5az82ZtSM
        GXnRemxcz27lcT1P+5371WAwg0dR5KHj3GtLzPp9ozE+KzXrl2KMhVnwsTC7sbEwu5XHwjxv9tKi
        v9NvHxxmod+5awtUsvhJQOMns1okpnZB8x469U9o97PYpe+Lrm7cqE1fKDqrsdpUdRjMdut9NnhQ
        sQzeV77af5rz1s/mKdDkJy+Y81scldbN2U6/yL0KlcJX1a+f5MdZ8nqwUCd42eTyArN+prMRuhY2
        xZ/s8bw95Ps+iqgc+uhKw2ReX3mft1Z6WaV+pg7xssop3lkOnVRP822aIR+nea+v4g/d2Few+lHs
        +C1slUl8xpLLvac5JOMOa7ybmGZlwcZO3Om9pEZLzPpoiTE9an/jQdyD5J9p99+97O/gg7uX+le6
        ThW5GFSfydkKpvAlY7oJOtovGccMMCv14AwwK/UJr9hqdMVWF/eCbrVnrEb8Ctn5vKQbe4135Zd4
        bxTZx2Q97Zatdjs0euXaArN+SXdsM2dNoQ6P6fL0qIGNvqquPozd1x92nNyKNR7WYr9DZx0XdSay
        8Zf7F89DZ6/P57bc10IVpFa1hGz2N+V08OF6WhTRkn/LQrM+HGlSZX8yXzOmmTtGfHlw5JOe1R/W
        Qw8GDDtObsVWH9ZDR/nDjota9lcir/xZrmZlI1T4G/Nb+PdCt2P39qpOP3mUH6fdZKtovXsXmyT3
        +hKVzlUDt/HrK3NwCL44F3VmrtzXaw/rocl0hh0nt2KNh6uh36Fhx0V94KAReeCg8aMLO9/QKbR7
        16vu37+ezh+83k6L95Hvu9LdRZ3JHXbPxS/K6Gvq2sPV0CH0sOPkZgasPWyEVmzYcVGP7R9Fiv2j
        qsX+xa+hyzq/zm2xfxWaXOzVZtWB2b1u2eokO2mZxR5nv9J/4R9AneLUg1M4sq+6JaOvqY2HjdAB
        9LDjqN7avZCFefzPyiz8Efh6aA9Zr7qzPy9aB8lu3k1Dw9ku9174WUVmpupP5BC/6peMfm7Z/rFr
        6FLLsOPkVqzxcC30SzHsOLV5gMf9aqexTwG6EbrsvLE3v09Ph4r8btUiv5H3DttpN3mVxV7rdLX/
        d/pap2kMa5nIQMnZGzvTWHu4Fho7M+w4uel9a8H5zYcdF/bZ98iFlrqr6t8qIqHnwzZeVNzD9/Iy
        LQYTAL5Pj/MyNHrmxiLGzriVOubaWo9OnV7/6tTpcz2n+0wf30/k1a0zNWhyXHMbvNxff/Hy9Vay
        s/tmb+f5+n5sdoNblvK8v37mNzC/wbQCL7IPyV6WdmPXEa50n95T0CdFcEr2855TW9WVn2IP5v20
        OtWVjD3n8lNtiitZj5E87TbGt1rFXmpV9fxh8D7i5J9p7/AoNuPZtQUqnetFBgPWxjMl2GpgaPfq
        8ijnKZt3U9Z7RdnqJnvBqwJXus+rJY2AJY3pWzLK759Eg220jfO0jZOZtvCOZ/hfXtiJr35O9J3o
        O9F3ou9Ef1Qn+nMxu924zjHfhAYbvak62Ojp2bD99aO0aGehn43rS0zz/dpzdqY5oeEWc67kL/1v
        KLJPgxmhsk+xVwJcWaCSkIGnymsrhJwNIbdfhiaSfDmaiQ5e5bHDlSvd51XGKVytndDY4+/hEsp3
        ff3Ixt++8X+cATgp8pOsKFsDCP0d5CjLypfN/s78YKlsle3T860y72Rvizx/n7xKOwdZ0e0fRp92
        3D87st7afbnR/9Nh0WruXPm0Iv+4nvc6/W9s1B4sHeTt3nFn+IeVweNtS8dZcTikf/mbu2ValLv5
        x5edZvbX0s/L/V250/z875Vhj/XTD/z8x36nq39aHWzgVz545doH12774NWbH7z2jc+tXfvc+og+
        t37tc1dH9Lmr1z63MaLPbVz73LURfW4ot0c3P/fJKD73yS2i1UYhxD1WOPS591nhkGn3WOHQ595n
        hUMK32OFQ597nxUO7Rv3WOHQ595nhdeuffCjEa1w6HNvX+E/Hiw10zI9/f3o/9ZsnP/3GM4t9rP0
        +OfQ4f5Zx1G+8/WWH+DIZdJblnKjxg2n+80ykqWHvSy0A1x0rTbFRNotk5edTv9PydknhuacuGWp
        4e3jUZH4LUuLEIdhx0pn/MuhyU+Wvzb9yYg3/1nabp+kxftkcCMuxOH6El9ZobtWw62ifzLRvGs1
        vFhqhoaQbR8WP8aRXu5dieXrtDxKO8mzdv8H4igtmrE7sNeXGbFiG60PrW4r74RQXOp8r9Pjsewb
        /91L263y0912j88LVd1DRvri58nvC1vb8T3hc99qF6/Twe2C46yI3TG/0n3EEu1mB3nRDG38RdeJ
        PV23/HA5smKn3UY1x9JIj6T7wPr/DNH93Lfq/vji5Vbs3ZKn/WZoT9xtdd/HTDzrWO3W8+FhkXW7
        /S+JjbD53HvUZbzXPMzKWPE+7zqt+dFrkQnSa8sT+wncyT9mscPj856VDwf3d9+83vq91z8KDg14
        udp/hna2jexD7IjntF/Fk6viONlsFd0ydlL1ufeodUk/FXm7neznZdqOaXNtiWnteCuBGfxWVlYn
        tuNtZO+yTjcLGnTe9zs/0nzWa7WbwUJ/1rMSrZ1WeXA0uDSxmR/0e4fOtm4uc5bZ5f8Z6UXO/ulx
        2szClzovuldVaQRzgkznGYLzB/339p9ubt5paoDhEi5m6udpgbsNFh/cIBpUxdPyGL4hcmMhzxF8
        9ULMbugSzO40RdiPHfNPcRVf7CbreafsH7WGrgFc6j21Vd5sdZpZ6EXk5z2ntqq/xfb936a6t++l
        7bQIjV0+7znFfT5Zz1rt4KM4l3tPbZVfvv4lsq6n3aa2khu90P502m2MExWsxGYqWKl6PT0/6iTb
        /TqWf0pDF9Sv9J/56QvHM+XfCOdnnuTr6GsrwdfR1xb4zWXjn067snQz/pLKndjV251a5ceJiuz4
        UzJ4KuMk+IDsjUUqzRQcmSq4rkCN6k26tYf1kFnDjgtboCYyH+jCF6l6rEjVq04Klg7elfivVrvd
        So+7sWEkV5f4Tl/wcvXlcYH3y1WcrPvF019/u8O9x8vdJ/cmxPrD1ZC3w46LOiVypXVT/gZ1bTVW
        /lYrlr/d9Pj33vLyu3onedPvF5ru7uYylY7SIq9MaMzoLPjTKILh8jfJtwKuPmyECt+w46K+AGT8
        Cozx5u2slL5GrPQ1Kl8562YnR8lefxWDJ6dXF6h03Bc4p6utzeSrmCb8Q7//5h9bL+LHfVe6T+7F
        TKvB9x8NO1ZBHpiaYmVa5a8WOfWtVT31rfyymVkvgGuxArhWdZDUUavdOkl288Pgbf1rC1T6EQ9c
        wanXZvKlRPN4bW6S7+qZ5QJV6WXQC16cvtMBTs967fZJFnsfwHlXg5kMZvrOBjMZdmTYkWFHsz7s
        aDc27Gi38rCj0xk/k1fpx+CN/av9K505BI4v6yszendhepc87vPMzs7ZIychGBd9F/We1mTe7bzg
        97V2Y2OPdiuPPdpOi4O82z8mag9vVYUm+7i50MKPP6peqcI1amn2xzHM8r2l1UgBWlWAvlGA6rEC
        VHVc0f6nIu9kya9Zux06L7jaf9bvLY3zEdKpjQa6h0790+79rNMMnqGfdV3UcY+TufnzNHT9a47r
        02qsPq1WPoEr2v1jnY3By02zovwUO4m7vkwllwM/trWZPTyauTO8eT+/mkz5WPjhM+uvQnvyq4rl
        40U+mJMt2c0PjkKPnV3t76mOirdJx/TqkSp3R+f+zu0MnflM5iWs93n3qleu6mcSFa9cneJ98dDh
        xjTfCRvycZp3KisODB77ClY/hh2/ha0yic/dcrn3NAeU3GGNdxMTzizYyI87vV3XWI9ZH+sxpuHN
        1zYh7x2208E1v04ra4f2xxuLzPpoj6eha0JPf1ia8pXrmfmSqmfK45gbZ2UtODfOytrSYk7aU+lR
        hHFP4hy4trtS8dJu43noCaznc3tpdyW03608q/xIeKf5aTCaq1PGnga/1P07nU9sCl8ykUJf9RBj
        9HMM9ctk6AbpsOMkJz+qNYKTH9UaSwt7mT4wn03F6WwaoUc3GvtzW+ZrofpRq1pAfm0V75P1tAgO
        4L7SvVKZj7xn79E8lPlxTSoyhdO8mTuirzWik8k1vjqZ3OhXbO1hPfYLdNZxUQt9IzJco1F1uMaL
        X0MXK3+d34f9Qzdh9/aqHi12mkX2MXna/pAWaTM0y9ONRWZ90EbojSCb81CNv8+LOPXgzHmTXKXG
        w9XQ5Zthx0W9fDP+OZc3QnVwY29uC309tL/Vqx6U/tLrlq1O8iIriqyITQh/bYlKx/aR8ek1FXis
        E3TN+CWc+urDeuha/bDj5OYwrD1shE45hh0X9TkOR/YjKfivQsejrzYrX60/fVY1bSe7p0OsY5fs
        ry9TyeXIuP3Gd3C1e3aKfvVLU6OvrisPV0MXyIcdJzd3Y/1hI7Riw47eq3Lvkh+6Qftifm/QrodK
        /vrmCB7dSzb7/ysLP7V30X3mC/1kxuJM5qL6ZG4QVP1tHH2pXwtW1GHHyZX6tYdroSP8YcdFvZwT
        GGjxRKn/+mF3qNTvVi31T9t5p5sn+3k7C161v7rAwk+0NTuH3PMwsmgsFbUeraiTvHIfW6uqc7HP
        9GWcsU/N/8t26Pry9twW+Y3Qs2YbVSe2Wj8qWt0yPznKimS718n/Dh2c3lxo5t/CM4kSORfDZebz
        uH5Uk8jP9ez2szwmZ/yXcGaq5I9rloSX++svXr7eSnZ23+ztPF/fj82TcMtSZg7Qz0wJZkqYVuBF
        9iHZy9LgCO8r3af3PPVJEZya/rzn1FZ15afQQODTblNcyVpsJWtTXMl6jORptzG+dyv22q2Kh/Wv
        egdpN9nJOwehEnKle6VrFYEj19rqeCYWq3p2eY+G8U3QGZufs+qwjt7brJP8kh91gtX72gKVTAlc
        +K2tjMeUteXAOcwyUy5PK3Lcy9rJdr/oHmUfu7GZSK4tMs0xn5XmMw3Y0pi+LaP8/kk02MbF2cbJ
        TCV5x2slX17YJQT9XDJxycQlE5dMXDIZ1SWTuZhxcFznYdsvQ+/+elnxPOx11hqcUv31MWuH3th6
        tf80x+VWurITOAOrL0/kcHfE4xLHNkj8p9g8Xmf9qg1TKNLmp+SX9CB/G/xBu77ENN/v8h1peYfb
        6t/Deet3fdJu4238jY3/4wzASZGfZEXZGkDoV4ejLCtfNpd+bjxYKltle1Aj3qTvk2fpp+TN4FCt
        2z9oO+20f3Yct7X7cqP/p8Oi1dy58klF/nE973X639aoPVg6yNu9487wDyuDW0JLx1lxOCR/+Vu7
        ZVqUu/nHl51m9tfSz8v9GtZpfv73yrDH+ukHfv5jv9PVP60ONu4rH7xy7YNrt33w6s0PXvvG59au
        fW59RJ9bv/a5qyP63NVrn9sY0ec2rn3u2og+N5Tbo5uf+2QUn/vkFtFqoxDiHisc+tz7rHDItHus
        cOhz77PCIYXvscKhz73PCof2jXuscOhz77PCa9c++NGIVjj0ubev8B8PlpppmZ7+fvR/azbO/3sM
        p1f7WXr8c+ilimcdR/k22Gs/voGVuL6E2wFua9xvtpEsPexlIfEvulabbS/tlsnLTqf/p+TsE0PT
        792y1PAm5ahI/JalRYjDsGOlSxzLodlsl782n+2IN/9Z2m6fpMX7ZHC7J8Th+hJfWaE7VcGd/mfe
        pQae9Z+hATzbh8WPcYyXe1d7XDUtik/t/l5yWKTHoQfQri4wYqE2Wh9a3VbeCUG41PleJ8Bj2RP+
        u5e2W+Wnu+0Mnxequj90sl5ZpKF7AhddZ2gv2NqO7wOf+47i3eQ7adk6nahqJb/D28mvLDVipXaz
        g7xohlBcdJ3YU3DLD5cjK3babTQPYY0W7l4fWP+fIbqf+1bdO1+83Iq9UfK03ywNL21138dMPOtY
        8eZmuIa9vlTDRlrOe83DrIwV8fOuU3vb0XLkdUfLE/sp3Mk/ZrGD4vOeVXervf3dN6+3fu/1j31D
        gymu9p+h3Wwj+xA78jntV4nZv1qd5HX+MfJtF11HLUr6qcjb7WQ/L9N2TJhrS0xrl1sJPN6ysrI6
        sV1uI3uXdbpZ0J3zvt/5seazXqvdDJb4s56VaO20yoOjwaWIzfyg37sZ8v3GMmeZXf6fkV7MHLxa
        rZmFL2ledK+qUuU5LqYzLv38Mfy9/aebm3d6cH+4hEuX+hmBfrcByIPbQIOaeFocg7c+blnI2PSv
        XojZDV2C2Z2mCPuxY/0pruKL3WQ975T9Y9bQWf+l3lNb5c1Wp5mFXjh+3nNqq/pbbN//bap7+17a
        TotPsQdlz3pOcZ9P1rNWO/h4x+XeU1vll69/iazrabepreRGL7Q/nXYb44QTK7EZJ1Yqnuc8L4/S
        TrKTn4R+5S73nvn5Y8c1xfaE51Xbe/H019/ucLXscveFfJl95H2BU5tmL/KCnLWqL8gZgdoz/urL
        nZjrO7WRzLjza1YU8Ql3znpP8/GXqb4t4cpaBoa4PBqzhMFXsAdfGVz76iuDxz658tgvhUeuhE9d
        vFkvTvVYcapXfUYv6/yZHg8GLGTNTrKXdsq0E3pv4xcWnOYUYVOcn3nCx2v7b/6x9SJ+vHal+wRf
        qPtwNfhO3dOOizoT/mrkeG31x2nPbj7rBXE1VhBXqw5/bGWHefK0/S6Nvczwav9KDkfG8j6ayZnj
        5/F4bXX1YSNUnoYdvXhPafpCzWnESlOj8su12630TrNyXl+iksOB13bVKr63K3THfHMujs7Cx2WT
        fF3SavR1SasPq76bKHIWuLjvJqos8qyXvLVYyVurPBS/m31KtntFkQZfNnq5f6UrwJFLwPXZPxmt
        djS2MDcPJvmOnlkufZM5Ga0s9tTK33c6hOpZr90+yWJzdJ13NVzKcKnvbLiUgU0GNhnYNOsDm3Zj
        A5t2Kw9s2sry4jC7w+nJtQVm/XLMGMeAjHTim2c7Z4+dhNb2ou+i3oCv9IpQY4POSkMtVkGqjg36
        JT14n+wf5ccn0Su6VxeY5rzN064g4WsT4asSS7N/c22WC0+lu1wTeSf1zJedeqzs1CvP8XOcd5I3
        zTw4wc/n3pUKzuOAII9n9ML7SA9Y+ieq+1mnGTynPeu6qPefK10tdTNmUA5WY1Wj6tCY4dsikn/l
        eTN0OeLaAtOcUX+6j5xP6zbKrH2xQ5nvZVDM+qvQLaBXVeesST91smQj63RaoYp0tf+sD1beCB2d
        TfFm5fTqi6OhBbg3O5mXg97nnaBeBaqfiVi8CnSKd75DFwem+a7SkI/TvBdZ8ehp7CtY/Rh5/Ba2
        yiQ+/8vl3tMcMnKHNd5NTFqzYGM77vTWV6M5Zn00x5gGSV+7rdo6Pv6UbLXevg3ti1e6V7qsGbgI
        Vm9M+abZzKQ0phusIz5sGMO8NyuN4Lw3K40Jr1g9umL1KT61NeZrNoGRWE8m9t7o+bxcHHsndeU3
        Uv+adTpZeZRs5Z2/03b2d+RLby6j4I9z6rPpfE3FX5bR19a1h7XQbd1hx8mt2OrD2HX8YcepPbs2
        9mmOIk9SnfaqZGYj9JBGY39uS38ttO/Vqpb+7dNpntvtZD3/KzR24Ur/WR/2NJEj48U5xq86Imj0
        k8c1HtZDDy0MO05uxeoPa6GTj2HHRZ10czLPzf6yHbr6sD2/EweEbsbu7VV9s0ra/+fB+2Qnbbba
        7TT2IqFri8z60PqxTb45hXo8Fz9fo58gr/awHpqTYNhxckV/7WE9dGFn2NGFHRd2vqRuaNeuV923
        t4rsMC8+Jf86apWhm/vXFqhU7CPjyWqutkz4RGLmruOvrjxcDV3SGXac3O/Q6sPV0CWdYUcT61cq
        +b+GSv6vc1vyX4XOrl9tVj2HbzWzdrKdlrGRcVe6z/yTKAtV7ufiBvToy33jYSNUVYcdJ7di9YeN
        0LWmYccqO0uluQjGfQU/8pbsijtyI3R835jf4/v1ULFfr1rsnxWf0k7yrFWEnpm93HvWn/FZpBo8
        pueVZvy4vtEvk6HLOMOOk1ux2sO10C/QsOOi3qod/xSoC39Mvxsq87tVy/zeUX6UtQZH6d1eM3TZ
        /voS3+kLGKZQh+fixsDo5xFeCU6hPuw4uRWLrVV9gW/Rjn3es4W/PbsReups48WIrta/So/vcq3+
        tPusz+m+OCNx5uJLZnai+LmewX6Wp2YZ/8s7ZqrMj2uOhJf76y9evt5Kdnbf7O08X9+PzZJwy1Lm
        DdDPPAnmSZhW4EX2IdnL0uD8uVe6T+9p6pMiOPX8ec+prerKT7HHUH5anepKxh5J+ak2xZWsx0ie
        dhvjZJGxuSKrXsgrsw9ZJ9ntdbuht6he7T/NezbTHBpwj4bxveEt9oK3qs/d590s2UmLfjmOPXh/
        pX8lTwLXAmr18XiyGnmWoDF1T0b5/ZNosI22cZ62cTLTH97xDP/LCzvx1c+JvhN9J/pO9J3oj+pE
        fy5myRvb6NGfYhP/nPWrdKb5vFO0/t3L+iXhMP/QCo0turHINJ8Sq3S+Gbgusbo8kQPf0CiE0JHq
        oNfYxHwTGu/2pvqw5lbaSf6Vt9/F3l14ufs0n0+vdG85cgO3MTMy3uFm8Pdw3vpdn7TbeBt/Y+P/
        OANwUuQnWVG2BhD61eEoy8qXzaWf1x4sla2yfXoQkx8ft7pHyWaRZUn/XKpTdvtHbqc9988O5rZ2
        X270/3RYtJo7Vz6uyD+u571OOXggqfbkwdJB3u4dd4Z/qg1eCLLUTMv0FH+/78b5f4/hl3Fz9/nz
        5OnW89f7yelokOD7NW5d7Owa2Jf+ZyyrfI9Xg3x1cRdDXAyZyvvrY++tn+alj9DEhXv7031VwHre
        KYu8HXxXwEXvKQafrGetdvCi0uXe8/XqgPhPgGqqmnrXjnftzP27dubivSX3KOaRI+RZGpO03erk
        RS95nb5PD9OPaWyy4GuLzPoU8ZN4s2i1BzVmco6ACb9d+CsHQTP06pz+FyT/Ssv3reAQviv9K+0o
        gZel1le+gyktZmj27snMZlL9Ca0x7+Gx56Tn7Zfxl157cANqO8+L0FH91f6VblgFpomtrc3kDjK6
        2W5DW7H/5h9bofOZYceZfHp3VI+KRiZ0bJxN6DgXv7X9Y+oPaTMvkjd/ZsH5Ua4tMeuzmi/O7+1E
        JgKYyLRefm2n8mv7W9rtHbWKPPkt7x61Yrv7zWUq7fCBCdBrT2b0iHGEv7tT3sAx7z2B1xM9nptf
        yK1Wu7/aZZ7sZ3+msX3mxiKzPoeY2V+ck97nVzJyNDzoNLpfygk9bfyq1+omr7K8k8bmh73av9Il
        qMClvHptyjvJeH7XZvzcb1LXWCf05tqnnfIo73xKnhVpL/T8y7UFKkkeOHqqrznvW7QXZs38L1ps
        xsd5+zV7+WEweXmvbGdF5PuudJ/1Q9fKe+B3eb8wcJ9rZY5+y9aP0qKddZOdvHMQuo9wbYFZv6Th
        nuHsbYlrmFP5LXuWv0120jILDbC91HnWhwWM4JpCtRtBL57++tvvvdpyLfQ89JXui301MzpD+Zz8
        Vp4e3f0z/fvfvezv8NHgRf9Ku1Hg6Lq+Ogelv+rL3r+zab/v8PT1d3Mds/ro4ZipRdo5aHUP8mSv
        zE6OstiAutuWmvVZ8icx1iZ61vQdXhuN7EG10YyLmdALoLf7QI6yj8l23m51YmO2ry0x67cBvDlo
        Bsc+z/pZZWwM/rz9Tu6kvXay3ss+pLEH9S53Nx5myr+NM38GOclRoxP6ddzodctWJ9nLy9Bs3Fe6
        +110SffO78MMvfb4xXPnkCP/bfwl6/7eW15+l3aT7cF/ZCtF9NrRFxed9RIwiacZq/1izvQ1XXc/
        J/lb/KzIOmWy2/+Gohub9O9y/2m+nsIP5XwOgP2e7n3O1/xxVbiOoOLVQhWvVv3aXDE4ndjo9f9v
        Frs0d2UBNW+hat7T0AWAp54RV/XmueptpEWr101+y5uxcZxX+6t5E3s8yHjtORyvreLNXsXbzT8l
        T4uDo1i9u9x71qcGWZxrzJM5wjMrweivMat4d7mWGhrEtrdX/UmGwftIsyI6+dm1BRb+cZ3va8yJ
        Jxmc1y5+zRuMl0v2sr/K2Iv4rvaf9YGpCzQifTLTXkzkWG/mx6Q7s13smpe2P/SL2G+9UMH73HnW
        BxsuzgW2idTtCd25ePFraPTUr6rdd1btXoUOHF5VPXL4Je8mm1lRxK7jXe5tdtHFmmXGzGnOaBe/
        3u0PqlfnIEuepX+VsaJ3YxGVz03hhat78edE1b45rX2bWbv1V7Kbdg5jc7Rc7V+p6gXmHa49Nn+R
        4z13br+jurceqnvrVeveetHqlvnbtJ38v+lxXoRmDLi5zKzfvzVuZfbuZXxvz0aqfrNX/frHb820
        3U62806ZfwoVvxuLzPqd3MUZ1zuR28UTqeKzf2cjUvtW1b45rn0Xr0jaS7vp+9ad3qp0voirfWYg
        drVP7RtZ7dsN1b7dynd2e2knedXqpEUWe1fzlf5Gs3gmzQx5Kt48VbyNT+1+CVsfTCQQewr3Sv9K
        57iRqygNR0dmWzF6T8UbXcXbKrLDZDvtxp7OuNzbWa3jO/dyVbyRVbyNF6E99kXVA5Ss02l1k928
        v6nBsndjEU/imv3duGV1b57q3stumh4kT4vjrNMcztfbir0k6vYFzfRtNIuzXTVwnmrgXlYctvJk
        Pe2k7dg9jetLzPo78lQ9R37GscxI5VuQhkqEGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        PBjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMQgxhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjF4MIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        EGIMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMY/BgDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYgxBjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjG4MEYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjEGIMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEM
        YxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYzBgzGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMY
        wxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYgxBjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMY
        xjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGIMHYxjDGMYw
        hjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYx
        jGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjAGIcYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxh
        DGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwBg/GMIYxjGEMYxjDGMYwhjGMYQxj
        GMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxCjGEMYxjD
        GMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjG
        MIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGM
        YQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMHoxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCG
        MYxhDGMYwxjGMIYxjGEMYxjDGMYwhjGMYQxjGMMYxjCGMYxhDGMYwxjGMIYxjGEMYxjDGMZ8y5g/
        zqw5KfKTrChbA3P+s9Q9yrLyZXPp50cPlspW2R583np+fNzqHiV7B0dZs9f/04OzbvtnX7e1+3Kj
        /6fDotXcufJZRf5xPe91+qu2srzS/7yDvN077gz/9Li/WUvNtExPfe133Tj/729ovFRmf5Wf4Tz4
        EoX95/+zf4XBfy0NvvLSR/5z8EWnG10Wrc7h8J9LG+mnpX7H7N277KBsfci+1u2L0Yx/JcsstpaD
        flNbzacfYzDP+k11Nft650UWXdnz3lNb5Rf5cWhlz/pNdTXjZC/3ntoq72b9Lh+yZmSFP/edXiVo
        HcQqwWm/2JHC7d97tubDf67c+pXXutz1l2vj6f7zKxA+9f+/h8fHD5vNL9K48pWra6uPHn97zc66
        ffEHN4J9q+gXgc203e4mW73+/45EcHOZux8MRNZtr8w72dsiz98nr9LOQVaE1u62pUZ5FMO80Zj3
        Jn2fPOuL9GawqqFkry8xHuvW85P+wd/Q7+3+cWJo3W5bahatq30729p0rHsSs+6Jejef9e57N0+9
        m4Z19W9nW5+KdY+XQ9b1u81tTZnVvYJ147ZumjVllo8Cxm/eaiDf6Zi3EjNvRb2bv3r3vVun3k3L
        vMa3821Mx7xazLzaYte7xT67+N7tm9Vz2sWtd2vfznVtOsbVY8bVF7veMW9RzZv1Y7zFPLN49O1s
        H03HutWYdauL+Qu72PcqvnfrZvku2WKfUQTuRT2ZjnlrMfPWFvtXdrHr3vdu3yzXvTk8vhutKTM6
        qh0JJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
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
        JJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQ
        QAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEAC
        CSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkk
        kEACCSSQQAIJJJBAAgkkkEACCSSQQAIJJJBAAgkkkEACie+bxB9nNE6K/CQrytaAyH+WukdZVr5s
        Lv38+MFS2Srbg+1bz4+PW92jZL3de9vtb+hpn/2zbd/afbnR/9Nh0WruXPmgIv+4nvc6/S9bWV5u
        PFg6yNu94875n9b6a7bUTMv0NIV+343z//5GOEtl9lf5eTMefCmT/ef/s38lk/9aGnzlpY/85+CL
        Tje5LFqdw+E/l/rb3u+XvXuXHZStD9lXen1Rk3Gv4n6WHiev0+MssqaXOk9thV/0jtNOsrUdWd/P
        fae2ujvt9FPWTNIyKY+yZD992w6RvnWxqW3Edlq8z8rIep/3nNqqruftvFdEVvW859RW9VXaLZO9
        LO3mncj6Xuk+tZXezQ7yopk8y97lRZbsHRxlzV5M6S8tObVN2WwVfaK/ZWlIl8u9p6vM/ulPadSY
        Ye8p1o5OepgVyV6rc5DFSsiVBaapR/9f3aAbZ12nXEvKtOh3iheT8/7TW+28vxppsp4WWXC9ry4w
        RTk6zazoJttpM0v6Hxuz5Poy0zvqS9+GjvcG3WLnOZFvPe7X+9D+NOz4xROO2IHASf8MItlM2+0+
        8ug337bUCM+UQgUza7Z6x6FKOexZ6ev+z7PnK48bG5Hvu+g6diJnvg//WVuuPbp17W72mr/vH49D
        z35aT579tJGc/d+z/3/zp83+/32WPPvhtOFZJPHY58zKfjqyQnXY639sZDWGHSsB2CrST8MN2Yp+
        781lJizYq7Q4DB6DnnasVqKerq2sr6yHStR5VyVqxkvU+qCc/HBWR579cFZdfvjpabJ+Wl7W+/93
        Y/CHUOrxz5qFPXVkZaqd9s+QitBqXHStBGCvzDvZ2yLP3yev4t9921ITlm3vuJ9AaF3POlYrV8ub
        j9bWnofK1XlX5WrGy9XTQT05PewZVJjN06LyNHna/7/9louDpEjm0U+alT11ZOUqH5ylhtbjvGcl
        BG/S98mzfvF9E/7a60ss+Infytpao74aKlPnXZWpWS9TgzJyfgz09NIh0fn/fnqnUnWHT5v2vlrp
        bryGGR4qoUE4whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQI
        RzgahCMc4QhHg3CEo0E4whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzgahKNBOMLRIBzhaBCO
        BuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3C
        EY4G4WgQjnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzgahKNB
        OMLRIBzhaBCOBuEIR4NwhAOccDQIRzgahCMc4ISjQTjC0SAc4QAnHA3CEY4G4QgHOOFoEI5wNAhH
        OMAJR4NwhKNBOMIBTjgahCMcDcIRDnDC0SAc4WgQjnCAE44G4QhHg3CEg49wNAhHOBqEIxx8hKNB
        OMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCO
        cPARjgbhCEeDcISDj3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeD
        cISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMc4QhHg3CEo0E4
        whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzgahCMc4QhH
        g3CEo0E4whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzga
        hCMc4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISjQTgahCMc
        DcIRjgbhaBCOcDQIRzgahKNBOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqE
        o0E4wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4wAlHg3CEo0E4wgFOOBqEIxwN
        whEOcMLRIBzhaBCOcIATjgbhCEeDcIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjh
        aBCOcDQIRzj4CEeDcISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzga
        hCMcfISjQTjC0SAc4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C
        0SAc4WgQjnDwEY4G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIRjgbhCAcf4WgQjnA0
        CEc4+AhHg3CEo0E4whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzgahCMc4QhHg3CEo0E4whGO
        cDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzgahCMc4QhHg3CE
        o0E4whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzgahKNBOMLRIBzhaBCOBuEIR4NwhKNBOBqE
        IxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4
        GoSjQTjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQIRzgahKNBOMLRIBzhaBCOBuEI
        R4NwhAOccDQIRzgahCMc4ISjQTjC0SAc4QAnHA3CEY4G4QgHOOFoEI5wNAhHOMAJR4NwhKNBOMIB
        TjgahCMcDcIRDnDC0SAc4WgQjnCAE44G4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIBzh4CMcDcIR
        jgbhCAcf4WgQjnA0CEc4+AhHg3CEo0E4wsFHOBqEIxwNwhEOPsLRIBzhaBCOcPARjgbhCEeDcISD
        j3A0CEc4GoQjHHyEo0E4wtEgHOHgIxwNwhGOBuEIBx/haBCOcDQIRzj4CEeDcISjQTjCwUc4GoQj
        HA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzgahCMc
        4QhHg3CEo0E4whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQI
        RzgahCMc4QhHg3CEo0E4whGOcDQIRzgahCMc4QhHg3CEo0E4whGOcDQIRzgahCMc4QhHg3CEo0E4
        GoQjHA3CEY4G4WgQjnA0CEc4GoSjQTjC0SAc4WgQjgbhCEeDcISjQTgahCMcDcIRjgbhaBCOcDQI
        RzgahKNBOMLRIBzhaBCOBuEIR4NwhKNBOBqEIxwNwhGOBuFoEI5wNAhHOBqEo0E4wtEgHOFoEI4G
        4QhHg3CEo0E4GoQjHA3CEY4G4WgQjnA0CEc4wAlHg3CEo0E4wgFOOBqEIxwNwhEOcMLRIBzhaBCO
        cIATjgbhCEeDcIQDnHA0CEc4GoQjHOCEo0E4wtEgHOEAJxwNwhGOBuEIBzjhaBCOcDQIRzj4CEeD
        cISjQTjCwUc4GoQjHA3CEQ4+wtEgHOFoEI5w8BGOBuEIR4NwhIOPcDQIRzgahCMcfISjQTjC0SAc
        4eAjHA3CEY4G4QgHH+FoEI5wNAhHOPgIR4NwhKNBOMLBRzgahCMcDcIRDj7C0SAc4WgQjnDwEY4G
        4QhHg3CEg49wNAhHOBqEIxx8hKNBOMLRIJzvMZw/zgI6KfKTrChbg5D+s9Q9yrLyZXPp5ycPlspW
        2c6Wfl5az4+PW92jZK9MO81W57C79OCs3/6nk0H71u7Ljf6fDotWc+fKhxX5x/W81+l/4crycuPB
        0kHe7h13Lv7UX7ulZlqmp3L0+26c//c3nFkqs7/Kz5vyYKnTO36bFZfaz9Zr//n/7PfX6yQt+8t3
        +n/4r6XBV176yH8Ovuh0s8uiv2HDfy5ttD60uq28s9Tvnb17lx2UrQ/ZN/t+ifXYV3c/S48jq3rW
        b2qr+a/IOv5riiv4KrKCr6a4gjsHZWQVT7tNbSW3nkXWcdBrequ4E1rFnSmu4u5eZBUHvaa3ik9D
        q/h0ypUx2SrSZhatj+e9Kx68hCws0k/JZtpud5OtXv9/h5y8scwdV+GM8PCfy7d+47UuU/uCL9nw
        +h/bz57vXvHhx+Xl5S8qMfZNvhrRw0iODxc5uNnIYT2Sw/pE9vS9Mu9kb4s8f5+8SjsHWRHa129b
        yt5ub7e334L42Q+RIAa9JrC/r+cn/bPg4e/0dq+dhfb325ayv9vf7e+z/ev+Jn2fPOsflr8Z+Bra
        068vYS+3l9vLb/u9Dv2oL83OrYa7++4WDW644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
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
        hhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYb
        brjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG264
        4YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhhhtuuOGGG2644YYbbrjhNqvc/jhj
        d1LkJ1lRtgb8/rPUPcqy8mVz6eeV5QdLZatsD7ZhPT8+bnWPkp12+ikruv2NOe22f7aFW7svN/p/
        OixazZ0rn1XkH9fzXqf/fSsrK48eLB3k7d5x5/xPj/ort9RMy/Q0tn7fjfP//kaaS2X2V/l5Sx58
        ifz+8//Zv8L9v5YGX3npI/85+KLTrS6LVudw+M+l/ub3+2Xv3mUHZetD9pVeX5Rh3Kv4Oj3OIit5
        1m9qq7mfpceR1TzrN7XV7Ht9EMI57Di1FX16GFrN025TW8ndtOz/qxtZ0YuuU9yRyl6RtpOdvBvb
        ny51n9pKv0jWs1a7/4fIKl/qPL0d7C4rvDMDK7xxlxXemIEVXn91lzW+3Htqq/ysyNL35VGR9w6P
        QjvftQWmt/u92Ux20vIotPdd9J3a6g4+KSuS6G/xle5TW+l/tQbN3eQfnW7rsJOFjshuLjO11X+V
        dstkL0u7eef/6Sb7RdYJbcGti01tI7Zb3W7WTV73v2a4UpFtuG2p2FlaZJ1OHhfvnpRvQyZ/7vvF
        06DQQWyRfciLZDfvhqrUle6Vvvi4185CXznsWOnL9nZWIl912u2OX3Tm5fCftZVbv+V6n0rbspM8
        +yF2pDHoVxFbjNrSlE/3Z/8aTWjvf9Rtvjt+vBba+y/6Vgr4l7zze295OVvpJutpUaSdv9PIt9+6
        2DxVg1rM61q1alCvf7sa9PtUrQbBYqAWzFMteH9Y7/5d/hWqBRd9KwW8nRbl6V7d7CRbeX+XDu6R
        ty83T9WgHjO7XrEarAaqwWrVavA0Vg2eqgbzVA3+Xn3SfN88CVWDi76VAt7Nm3n7XZ5sZ/2/5qHL
        ndeWmKcKsBqzebViBVgOVIDlqhVgPXgZUgWYpwpQ//Njp/M2VgEu+lYKeKOVHebJXtputj6kRehS
        8bUl5qkCNGI2NypeH2gErg80qlaAjVgF2FAB5qkCfGy8f1T7+DhUAS76VqsARfYx+WdaHKahHfFK
        93na99diHq+5GmDfn86+v9r4+9GftdjVgIu+lQJ+0Sry7lEr2U7Lbu84L0OnALcsND91YDd2j2C3
        8j2CR4FjgEdzc49gdydGTSUYSSVYOzoqTv4O7RSf+1a8R9DNTo6SzbRoZ59idweuLDBPFaAWc7k2
        D2cBE7oOYP+f7JXAzl8fP5ZvY1cCz/tW3P+z5FUeG3r1ue887fX1mMH1uTj+97u/kPt9999r7/59
        Ehqj9LlvpYCfl0dpJ3n+MTjq8kr3edr7V2Mer87DUb/f/EXc948OH5e1tdi4oIu+1fb9onWQPOsV
        nawsQzv/lf7zs/evv4oNKDcqcLTQ7P13OeJfrdXXasEj/mHfant/7zDrZMmzdnrw/mPWbocqwI1l
        5qgKhHyuWAMCR/+1ikf/G3vJs2Q9WAgudZ5FeNcejgk9QTMPX/I0FM7TqqmEhoE9XfoOxlSvPmo8
        /uvP2Jjq877Vrpf0+udBG71m9Grp5e7zUzNXQnvLyrOK10wCR071ikdOv2z3C+FG7NTpc9/ZhLeo
        VXMypVnNPKuDx+/WasVq6Jm+z31H8RTa9sHJUVYEH8W7ucz8VM9aSOjas9m/5nRaEddjw04+951N
        eKqn6lm9ejYO3r4/Xg1dNvvctxL6X7NWeXR26h351ivd52ic3l5oyNlexZr5JFAzn4zkPP3pXc7T
        K58Rjg2fM3V1cyRn6p3y4FH3SexM/bxvtf0w/dBqJs+yojh7fjE2S9JtS81PFa2H9p161SPPx4Eq
        +ngOq+jY8Kmiqugoqui/V/8+Omz8HaqiF32r3XlM+/88eJ9s9f4+TkNn7teXmJ/q+WozNNHR5uzf
        K+qfi2/2/1/0vH3YdzbhOW9XOatXzrePDruPH4XOoD/3rTyyfjB/XtaODqs/7z1H99ZDO/365uzf
        J3rxvH8I+SxWMT/3nU14UzlGm0zNDG3LM8ebo7raWT/sHr2vx652nvettlO0009l3umXwl6obl7t
        P0cjk0M7/+4cHGsOquEPyUa8dA47zyY+tVPtHE3tbK51ao3jf4dq50XfatfMsrST7Kadw9gh55Xu
        81M5N16ENu7F7F/jHB5HbtzhmHNjVuGpm+rmiGbCefz4qNmM3WG/6FsJ/Vb6tmhl7WT74KCdtkIX
        OW8sUmkFDnvtdqh+DjvOx2zZE3kO3mzZCzpK8fDo4M+jR7FRiud9q41SzIriU7LXK8vgCMUr/edp
        /5/M/NiTOIIyH+aCPg+/9u7xo+CMuBd9q86P3Uo7ebLZ36uzIjgz9pUl5qkCTGZO7MkcAZgTexEr
        QOfk8KD+9l2oAlz0rXYC1s7+SjvNrEjWe51Ov+Eo9tKp25ebp2owmfmxJzNHhmqwkPPivX339+HH
        g9i8eOd9KwW8WaSdg1b3IL/DyKeby8xTFZjQHNkTOSvYjFWBTVVgrubJffLX2vFB7Kzgom+124yt
        g6O0aCYv0uPjPPYexBuLzFMNmMxc2RO6Mmiu7AWsAU/W6h9rx7GZ8i76VhvHl50+CvKu3mkdD95/
        0Wnm/S0Jjen7wpLzUxEmNmv2RI4KJlQRzJ832Rm03n1cO1yLzWdw0bfalYJ+5/6+nGy2sqIITZ1/
        fYl5qgATmjXbDJoqwH1n0PyzU3v8MTZr/kXfanPoNXv9Y/w82T44zLLQBHpXF5in/X8y82dP4sl8
        +/+Cvj2v0+we1WNzaF70rXa3sPU+S3ZaZRm8Mni1/zzt/ZOZP7seuCJQbzj+t/ff3KPLD3+/Wzv+
        ENr7L/pWvSKQH2fJ68FCneCFgMsLzM/+P6EZtCdy7D+h92aaP3uie/9fR+8aH9/FnrK46Ft1pNBB
        8s+0++9e9ndwnNCl/nO0709g3uxJvDXnl+1k/Q5zGK6PYA5Ds2abCWFmK+b7Ryf/PjgJvfXnc9/q
        bxpeT7tlq93Ow+8a/rzA/NTMycybPYnjpbMHde/wcNoPI3g6bUIzZ3s6TfW8b/V8fPDn2odg9bzo
        W20kWlZ0Tm8eradFEa2gtyw0P1V0QvNnT+CKc+OsMP4QG5Z6ufc8zKE9L7P/Lc6XLMwx6J/1WiP4
        3paLvtWe7jvKj9NuslW03r2LPeJ7fYk5Gsc3kbm0J/b2lsm+f8BM2s7eZ7hyfugePnrbjM0Ae9G3
        4vsHBs85r7fTIvj+gUvd56dmTmjm7Emcuf96eggZG+twqfNczJw9obPdyRzYzsdl4gV6c8va4ftm
        9M0tZ30rviuwW7Y6d5gD9kr/+amdE5o3ezLvu1q/w7zZ6+bNdry52FXzz7JR1pux5/Av+lZ/O/1u
        3k274XfTD3vP0b31icybPcn3tNzlNS3zMW+2t7Somfd8RvHvv7tFN/augYu+1fbCvHfYTrvJqyw2
        d9nV/nM0Hnkys2ZPoG6eHj1u3OFIc27mzHakqWre6w0tj+sn706OY29oOe9b7VJ/XqbF4MHs9+lx
        Xobuq99YZH5q54TmzZ7AXfWz4Ubrd3njQPX7QmbONjZp1t84cHRy9Gct+MaB874V33F11Em2806Z
        f0pjb7m63L/SV7fTzkFWhKrnRdf5mDd7Ik/Cmh1nEStArew++usw9r6mi75Vn4XLjj8lg8EyJ908
        +jTc1UXmrQ5MZv7sSTwbow4s6Ex5jc7bP999jM2Ud9632rFeOhj28a9Wu91Kj0N74/Ul5q0KTGgO
        7UWaGUsVmOxYsT/Xak+K2LMKF32rXWJMj4cz3iVv+v1Cl1RuLjNvlWAy82dPaI4M79NZzDmy1p58
        LJvBObLO+1Z+//XJUbKX/RV8oc61BeatCkxo/uy1wPHA2pzMlaEGTLQGnDTefvz3v2PHAxd9q5l0
        1Gq3TpLd/DC4M15bYN5qwGTmz67XAkcCNW/WUgNuGW/y7n33+MOT2NiU877Vhmul3exT8ir9GLw8
        eLX/fFWASc2XPYln78yXt6CzZT4qOsWHx7HZMs/7Vp4xK+8m63l7eKIfnTbr2kLzVgsmM3P2Qt0n
        UAsmWgv+3X337s8/Q9evPvet9hz+pyLvZMmvWbv9KfQU/pX+81YBJjR39kSuCUzsyqAaMNmrAu9X
        /+w2YzXgom/FM4Ki3f9p30h7h0dZUX6KnRVcX2beasFkZtKuBY4Gao4GVILb5iurf+w8+jt2ZnDR
        t9pI3vw4K/JkNz84Co0fvNp/virAZObSXqizAXNpT3Ym/XcfHv/dacRm0j/vO5Ln1jbSTiuLPQpx
        Y5E5qwKTmFV7AlcHG8+Tp4OJY6ITG553nv0JU8xq6PmLe76L4N1avSxjz/1e9K043qrT/JRsFWmn
        jA21utR9vurmhGbWnsScsPvJs/7/ixXOi75zMa/2JKrNvDxUpnLepXI2y+MPh7Hx6hd9q81q2Cre
        DybHDt6UvtJ9virnhGbTntDMhqcP80ZnNhx2noe5tM1saGbD+1bPd4fv62tvY2N6LvpW06jTHLyi
        5Wn7Q1qkzdgrsK8vMmdj+yYzp/YErt5t7CWbd5ixa3MEM3aZU9uMXTNdQR8dloe18ihUQS/6jmJu
        2BdZUWRFeofZYS+WmK/6OaH5tQMjo2u1ykeh/YoYfDHWRV+zazsGXejnyx41an++XYs9X3bet+K1
        z9OBoWk72T29Kxy7AHp9mfmqohOaaTvwpGmtUXkOr6eDWQ2DU3gN+87DTNtm8HIcev/5e/4+Wnv3
        Ljh/z7Bv5bF4yWb/f2XhYXgX3efszvtk5tyeUO08ndLwh2j1PO89D/Nuq5/q571nPFk7+KvzNjjj
        yXnfaujbeaebJ/t5OwteB726wJyNYp7I/NsTe7Pgxh3eLGj+bfNvL3TtPKwVR0d/xY49L/pWO6A4
        KlrdMj85yopku9fJQ281vGWh+aqhk5mHexKzRU3h7awTmoVbDVVD7/Vs/YfHg9vrsWfrz/tWe1tW
        eZR2kp38JPv/2zv/5rZtNAF/FYz3j+1dk4wtWbKdmZu52Gm63Ul2PYl3c92m44FISKJFkTJJ/crO
        fvcDKIm2bKd5JVqMpTzXm22T5yVE4hFAEAJfiHbLuhVd6mPjLBN2movIrci9XVFeDXLs7eYOJpN2
        t1WTjaCK2HJT2kNPp8ptuSya2r4VvV2tv5qM29W8O/tK2Ppf0fq3q/Wnje5oJNtfuIgtN7Yz0dUs
        ea7xI/VBR5mOREtJvnDgdvUJFeXfPhT0CYfk2qNHeGCEP/b89mggexpYxJZ7PA5MJ1avwraWrYdY
        jt+u9l9N1u0q3msg//5utv+oF/V7XdGbmTexJVeVhoF9wHfbbEk347lzxHb1ARXl3K5kR643sj7g
        DX3ANvUBV53DcX8iW1lexD5Cvt13wyTRU3m+3UX8drX/ivJtV5JTh2eAnXyzpNluNyayXY2L2FKC
        fzZx0jErdAB3DtimHqCqfNsV7clJhs3d3I0vPbn205FsN75FbLnnAO31VtuTc/mA7eoDqsmzXcXK
        XvqAXe0Dml7tKhpdifqAIrbcXKDux5H6ux+LBh+3o7er9VeUY7uSfTgrmgOg7Ve7Kj27Pmm1JrJV
        6YvYkjtuTMYmDNXHOJbt+XfngO3qAarJrF3fF8wC7JNZmx7gobz5k6QR1YQ59uexpQR/1NPIqNcm
        igJRU1yO36b2X01e7WrWAVS07yZ5tatdGeS1u9lYtiq4iC33/B/0+1P1c9BqidrhUvhWtf0qsmlX
        8CbFPMPB6QrZEE7Jpc27vDs9Y3JUuxocybJpF7HlcsLa0Y/JuurnOPqsQyN6He3+MdvUf1aTVbuK
        HrRxYXvF0x+F86e3o8msTWbt3e1FveNO3fdkc09FbLm5pyDzum4u6SwWfexy/Db1nhVl1q5g5vkb
        vMlbVV5t3uSl31xn3V6v2T/uyUafRWy52R9t/+j11Ln2gzAUvcdz75CtWr1XSUbt6vJxncof3+fB
        25BTmyd4+tB1+9C01roa9GTvQxex5dY+JqYTJ1P1sRtkooQIdw7Ypv5zpzJq58/i8o1dfnyMnV3I
        qk1W7ac+Ck0mXb8j29mliC1V9W8C34Tqnc5iUU+2FL5NvWc1mbSrWDPS+GneH0q3Yi2iyabNbqw7
        3HceNa+jpifrOxex5W5byVRH6jRIRElAbkdv1W/u1eTRrmC9zWwkKd/KZRG8DVm0GXUy6ly352x0
        evVBXfTe0E1sucmsbtw1gRtHpkNfNPV594itWrFcSRbtKjKXkEWbD2HUudQf9j+PBleyLHBF7KPM
        eb7V/VVmPPPwbeo1K8qbXUGuh/kv6Gcr/Np+Rt5ses0d3veqc33UFM5zFrElVylFcTJUf9M93dFj
        LVuodOeQ1atMNAObGKN0x0SixGG3o5/6Gs1Heb+FN1IeIyvNoH+UXI9lWWkWsY+Rme5dHCdmhbx0
        8/hdamm1puC5rPkEsknR0h6hpZ1cnXQavizvQxFbyv2vOh12gyRWv8ZpN5DNptw/Zqda3PZkb6LN
        PcZe1LV++6gmm78sYkvuwxCk6q2JIy377Wc5fqfGkYL1QvUad7cdaWnXk3bakN3dithS7n8ZuR9N
        h1loRFueLIXv1D2tkrzkPK89kUziJ43m6ESWQbCILTf/FbfUuc5MKJoHuwneqXvZ9uwGRit7jDwd
        vXR0NZaNG4vYkt9rHXlB6sXqQ2YGXRPJFl0+cNROtbttybdNq3uEVtdvNHq9E9kbykVsyTfthqE6
        G5qRTmVv2d0KZ16E+9vWvo818nrjz7JRZBFbbtbfpG6XubZO1bt8u7mD5HooS6zyxUOZLeEpbkv3
        g/t8mFz3rmX7wS1iS7a/dlt91FkvkI0sl+N5llt5Xc9r+490Xc88djO1LGrzZdeyV/Ih1az9Lr9c
        fmdy1R4Ouv2BbNfKIrbc6m8djrQfJ+rvV0a4+vvOETs1Kq8gY8W89zldoac6padizeBT6qeuB83a
        cSZbM1jElltpHYS2CWaxujBXWtZR3TuE36BW7qnOVlgrffaVtdJPfySyOx/CmOpmV6+s0W/VDmU7
        gC1iy90moqwbR1N1muih6BeNOwfs1LOfYMVlvcmI6jsdUfHe72LvIb/Z7Hmy+eEittx9qKuT0KTq
        PI480bLwOwfwawwzVN/JDFXpK9mVXmpyNeiOJ0eiXqqILb/m8J/6s/Snq+X4nRpJCbKy1EtmZXn9
        wfY6b2QjqZvYLe6jRAkNtiKfQemOcFf6KD9LPw982a7vRWzJHR+zrGvG6l0cBpHsddY7R/C7+jfN
        ffL0W/fuPPHRT837nt7g+rjekb0HXMSW+xIN0yyI1Ic4i0Vfp9vh9FAr56V3vc5rYVr6eSw91C48
        Uu7MmsX68ah3LOuhitiSWTxt41bv7efIkhstx+9UH1VB9mJmpLZ2Roo+arFv2uHk+qgryzRcxJZ8
        2kvcsOj10P7byB72lg6gl6KX+k56qUfIULwzb1ol0VVt0pG9abWILfc10kkwTNWvsS97XX85nl5q
        jV7qbIU1CGdbPnO+HWnBWYOwQh/1OTmu+y3ZOzJFbLmE0vFUvUq8rqyHuh1NVrq1ZszPVpgxP2M+
        6mmMolh1Ps8+exh97nRbsky1i9iya6RSo85NIn2J784BrDhnJed38rsea6QWa8i7fqPmyzLZFLHl
        eim3ikB9MJMsFn3scjzZa9ZbI/XjKoukfmSVFDtEP61+Khln4ytPNKq5iS3XT+lwZDueX4eiTuom
        mJXmK++td+ae4IRb681jt/i9vd15oGTGvOhz2sfNKDmS5UIoYss9fcSpemOSRDYbdTuaHAg8530v
        b+zxZnGRVfsqbR2nbVkG7kVsqcq/cP1N5Bl1qieZrJu6dwh9FesP+Pnw+/plL+l0fa8lW31QxJbr
        D0wYTNR7HXVkacyX43eqjzoW9FHHj5CpRT6eOtvkeGo73shlPPUE39yr10e9fl325t4ittx3NQnS
        LG7pUP1L9+NE9O7e/WP4lW+td2POVng3hrUIrEV4Un3VVW/ipVcNUV9VxJZbK6UjX4ehehdHWTwV
        dVX3DuG3vpVn0k/tP2+EM+nz2C3uqSr5kEp+TmQ9wiL/5rg/SUaynC1F7OPsgvpBp7oXrLQJ6uIQ
        ZqmYpSK71HfWUx2dXI/riaynWsSW3BldR+ptEOnEyPZoWIpnXcJa+YRPV8gnfEo+Yd6ReVIz6b36
        4agvyyZcxJa7PUxD2+mcuZeHZe/xLcXv1BOfYBxVbzzKTPrZCjPpZ8ykkxPhKfVR4+uGlzZkK9CL
        2HK7MySmo97pVLb+/HY0z3m8Z8wY6vsaQx03u96oJtt1togt9001URSk6n1sG6Kwk7p3CL/yscaT
        HJ3f10jquPfZGx/JVngWseXynadae+pV0jeRP996N5AlPn/4QPJ2kieBtQnf19qEfu+k3/Blv/gV
        seV2ETVJJ4jVmY50KJtJv3sEOzXQTzFP9Z3l7qz1J2lT9ntfEVuq6j8GYTsJfNvvxEks26rh3iGl
        TqA/FPaP88BSH3aexOnAfork825in3omq3N1KFp2N4t7oo1oV1ZsH0YnrYksY1wRW/KOriMvSNWH
        fpB1ZTf1pQNovX/QegXPV7Va6ewph/vCzCkukPa70V+zk+OrSeNK9mv2IvYx9vFW74bJoDtdYRvv
        4gha8DfPJFlvCB876tyBN56ztZseN0bCnK3z2LJZMoz6qMOeOE3GTTht99vefc+FTfeclrv53xaO
        spNOV7aSrIgtN0E629Brvo+zaLb0zhGlPr4zDEPRp84Dt639VrP6o7EvvPc2GD1vev6q5TebVz3Z
        /NUitpx/+zmJmaoznRrR4PnOAbTfP2i/B4L2e0D73aUMc8n1KBkLM8zNY8vlb+rGfZ2qt3EkysWy
        FE7b/bZtl5mrJ/X+fTI6PM5kM1dFbMm9KQMdqX/qYaerI9nmlEsH0H6/9bOvrPme03o3v7Ps5Mg+
        0nZlO8suYsv96D5MMvcrkHDv66VwWu63brkNYctlzLzx3S3q/XaWyFbEFrGl7P/NBKF6pydjE4oy
        CS7Hl/roUEeecCfqIpRZq4dyeNX3hcm+6rTgDbfgrDtpt06aohZcxJby/3bo2afY89i2EMmnLoXT
        fr/SfgVrTWuH/Gq0K613lE76zbps5FzElss7N2yZSP017kbCN+fuHEAL/vZzV+eqKRxBN7n/brgF
        T7yTxmEi+923iC05c6X9qfqr9uKWsAnfPYI2/JU2LMhFWauXX3cl/e2IUfTG1131Dv3rK+Fe2YvY
        cu9Y6f7QuCfbLOuasewlq7uH0I6ZzaIV31pXdZhdX49k+2IUseVacWZGdnT8fpimoono5fhSHx1n
        mbD5LiJ5Fn7oGVfYerkHb/w34MbR5+tI9p5zEVvK/k9RElwPjfpgOvEoEL0/eO8Q2jDvINGKb7XM
        Zq1f92XPw0XsI6zk+BiHbSNfxzEPp/U+hTXQ0vePGsxHb/o5uHM8OrzKZM/Bi9jy7x+da5eULRW/
        gFTE036/9TwW7+9X0nqpOKwBsIY1rGENgDUA1rAGwBoAa1gDYA2ANaxRP1gDYA2ANawBsAbAGtYA
        WANgDWvUD9YAWMMa1rAGwBoAa1gDYA2ANaxRcVgDYA1rWMMaAGsArGENgDUA1rBGxWENgDWsYQ1r
        AKwBsIY1ANYAWMMaAGsArGGN+sEaAGsArGENgDUA1rAGwBoAa1ijfrAGwBrWsIY1ANYAWMMaAGsA
        rGGNisMaAGtYwxrWAFgDYA1rAKwBsIY1Kg5rAKxhDWtYA2ANgDWsAbAGwBrWAFgDYA1r1A/WAFgD
        YA1rAKwBsIY1ANYAWMMa9YM1ANawhjWsAbAGwBrWAFgDYA1rVBzWAFjDGtawBsAaAGtYA2ANgDWs
        UXFYA2ANa1jDGgBrAKxhDYA1ANawBsAaAGtYo36wBsAaAGtYA2ANgDWsAbAGwBrWqB+sAbCGNaxh
        DYA1ANawBsAaAGtYo+KwBsAa1rCGNQDWAFjDGgBrAKxhjYrDGgBrWMMa1gBYA2ANawCsAbCGNQDW
        AFjDGvWDNQDWAFjDGgBrAKxhDYA1ANawRv1gDYA1rGENawCsAbCGNQDWAFjDGhWHNQDWsIY1rAGw
        BsAa1gBYA2ANa1Qc1gBYwxrWsAbAGgBrWANgDYA1rAGwBsAa1qgfrAGwBsAa1gBYA2ANawCsAbCG
        NeoHawCsYQ1rWANgDYA1rAGwBsAa1qg4rAGwhjWsYQ2ANQDWsAbAGgBrWKPisAbAGtawhjUA1gBY
        wxoAawCsYQ2ANQDWsEb9YA2ANQDWsAbAGgBrWANgDYA1rFE/WANgDWtYwxoAawCsYQ2ANQDWsEbF
        YQ2ANaxhDWsArAGwhjUA1gBYwxoVhzUA1rCGNawBsAbAGtYAWANgDWsArAGwhjXqB2sArAGwhjUA
        1gBYwxoAawCsYY36wRoAa1jDGtYAWANgDWsArAGwhjUqDmsArGENa1gDYA2ANawBsAbAGtaoOKwB
        sIY1rGENgDUA1rAGwBoAa1gDYA2ANaxRP1gDYA2ANawBsAbAGtYAWANgDWvUD9YAWMMa1rAGwBoA
        a1gDYA2ANaxRcVgDYA1rWMMaAGsArGENgDUA1rBGxWENgDWsYQ1rAKwBsIY1ANYAWMMaAGsArGGN
        +sEaAGsArGENgDUA1rAGwBoAa1ijfrAGwBrWsIY1ANYAWMMaAGsArGGNisMaAGtYwxrWAFgDYA1r
        AKwBsIY1Kg5rAKxhDWtYA2ANgDWsAbAGwBrWAFgDYA1r1A/WAFgDYA1rAKwBsIY1ANYAWMMa9YM1
        ANawhjWsAbAGwBrWAFgDYA1rVBzWAFjDGtawBsAaAGtYA2ANgDWsUXFYA2ANa1jDGgBrAKxhDYA1
        ANawBsAaAGtYo36wBsAaAGtYA2ANgDWsAbAGwBrWqB+sAbCGNaxhDYA1ANawBsAaAGtYo+KwBsAa
        1rCGNQDWAFjDGgBrAKxhjYrDGgBrWMMa1gBYA2ANawCsAbCGNQDWAFjDGvWDNQDWAFjDGgBrAKxh
        DYA1ANawRv1gDYA1rGENawCsAbCGNQDWAFjDGhWHNQDWsIY1rAGwBsAa1gBYA2ANa1Qc1gBYwxrW
        sAbAGgBrWANgDYA1rAGwBsAa1qgfrAGwBsAa1gBYA2ANawCsAbCGNeoHawCsYQ1rWANgDYA1rAGw
        BsAa1qg4rAGwhjWsYQ2ANQDWsAbAGgBrWKPisAbAGtawhjUA1gBYwxoAawCsYQ2ANQDWsEb9YA2A
        NQDWsAbAGgBrWANgDYA1rFE/WANgDWtYwxoAawCsYQ2ANQDWsEbFYQ2ANaxhDWsArAGwhjUA1gBY
        wxoVhzUA1rCGNawBsAbAGtYAWANgDWsArAGwhjXqB2sArAGwhjUA1gBYwxoAawCsYY36wRoAa1jD
        GtYAWANgDWsArAGwhjUqDmsArGENa1gDYA2ANawBsAbAGtaoOKwBsIY1rGENgDUA1rAGwBoAa1gD
        YA2ANaxRP1gDYA2ANawBsAbAGtYAWANgDWvUD9YAWMMa1rAGwBoAa1gDYA2ANaxRcVgDYA1rWMMa
        AGsArGENgDUA1rBGxWENgDWsYQ1rAKwBsIY1ANYAWMMaAGsArGGN+sEaAGsArGENgDUA1rAGwBoA
        a1ijfrAGwBrWsIY1ANYAWMMaAGsArGGNisMaAGtYwxrWAFgDYA1rAKwBsIY1Kg5rAKxhDWtYA2AN
        gDWsAbAGwBrWAFgDYA1r1A/WAFgDYA1rAKwBsIY1ANYAWMMa9YM1ANawhjWsAbAGwBrWAFgDYA1r
        VBzWAFjDGtawBsAaAGtYA2ANgDWsUXFYA2ANa1jDGgBrAKxhDYA1ANawBsAaAGtYo36wBsAaAGtY
        A2ANgDWsAbAGwBrWqB+sAbCGNaxhDYA1ANawBsAaAGtYo+KwBsAa1rCGNQDWAFjDGgBrAKxhjYrD
        GgBrWMMa1gBYA2ANawCsAbCGNQDWAFjDGvWDNQDWAFjDGgBrAKxhDYA1ANawRv1gDYA1rGENawCs
        AbCGNQDWAFjDGhWHNQDWsIY1rAGwBsAa1gBYA2ANa1Qc1gBYwxrWsAbAGgBrWANgDYA1rAGwBsAa
        1qgfrAGwBsAa1gBYA2ANawCsAbCGNeoHawCsYQ1rWANgDYA1rAGwBsAa1qg4rAGwhjWsYQ2ANQDW
        sAbAGgBrWKPisAbAGtawhjUA1gBYwxoAawCsYQ2ANQDWsEb9YA2ANQDWsAbAGgBrWANgDYA1rFE/
        WANgDWtYwxoAawCsYQ2ANQDWsEbFYQ2Ate/a2u8zc4MkHpgkC5y9f++lXWOyX/y9lweHz/ayIAvN
        3su9s7jfD9Ku+mCyLIg66d6zWdzFdODwz+9/eW3/qpME/vlSYUk8PouHkf3AWuPZnheHw340/4u6
        PbU9X2c6/8rYwNeL//7KN2kvM5Ps9gXejvqnOza/jCyxJzr/4978vPdssGm3jZcFI/O10C/V3Dqf
        P/u34NPngY/52e+MjoTXXoSKmvQ6J5MMo0sbLjiXReQXqyIa9lsmuXU2s+/ixU//d2G/iwOd2fjI
        /sX/7slObV8dHKv/tv+kw0hygsvxd07zC8d87JpIZV2jQqM7Q6PsRaaqNVVBlpqw/UzpVGnlJXGk
        wiAyL9RP/UE2fakiMzLJC8lJlfyAjXnPgr65/BxHokZwK7gy+/+4OJOcWh4mc31hLbgrUe5KVNxW
        s2+00pHv/uQb7TsHqcjrCoVtzKGvp+ml7dwvE1kDWY6vzOSR5NyOpBbfztqRuxY1CPXU+CqIlJPQ
        0X2TqjQzA5FBYUEbs5d/iuRE54GV+TqWnNSx1NfPeWVqlRndz+s5ddWsVep1jT8MjRob1dc9I3K2
        QmEbvGOGMm/zwMq8BVGa6Uh0Ly9CZQ7/Eo/njUInZt5YRL6+cOBm3Vy240TsZxZcmSMdhkrc8G8F
        S0czgdedV7iNtuOOOHVDDnudL5S7YyUmzXIV8y+AcAizeqmbu+eZNOhEOjP+ZTdwtS+68d0/qDLj
        U5nrqdzyhe387BjSDTbU67+oH+ovGv8lG7M8fODGXKU61Ekgu/6b2C02c+46uGTe2enAVz8cHMjU
        fOnIjbnx9EB09bO4ypxkgYOyZ5JZpPwOpu1T1Xg2dOiYLHWPYOp06Nv/drX9wta3+hhkXRXZMeAz
        +78L2AoiPxXf7sp+ysaMhzp18yiXXZ30JRezHL/FrfJUu5H91dB1L8rT9kk7HptEJTqfOVM/HL04
        lDVSYUGbu/dNI90PvEv35brsJNoXPbw/dFRlNqNYcoouSvg04c5/8QDQmuYzK/YJ7s/ucU0n9kjX
        pLK80SVxZsXEkfrh1Yu6THCZ0jfXU8cWR759bBcPHO8dUpnvg33J+bmoVZ4e42HmJlV0/gQRt9vu
        354biNqhjO2k7DB5fsXPZo+DB83ac3flKjU6dY6OXwjvw4/7eRv7TszPK2/Tom/EnQOqm8MVTdyu
        NvINZhOq80uyzyD7L5VuOWfZOHa0bT9qhQGxtLzNjZONu6NchibqZF3RYHn5gMpsNiQn11hltOwa
        1+xqVMvYR3GTq2gHkQ7zsXDLPVrapph1g1T1dTQVj6bXKXljhvOPXUHwcvyWztReFPUdpGuK/GoR
        GzOmB4MkHpnLzA0JZLM1d47Y2jHWRX4BaqyDTNmGk7cbL/+9ObUDHuHvXoJCNu5uHETCCaK7R2yt
        u4/5BTxT43zOTnesAvdL4nQ29+qAdqPXtbWWK39jxltT+5gaieYNitBHcSy803V1amsqHz9O46Hy
        Y/evZPYLcDp0NZm+VOnAHWOrMK9j2Y1uvYI3ODvrBc72ZdedhWxqdvmI6u51NdHNriafYbLnPzNh
        nxtM4p4DrB2VxUpHqZsn0GpxscLJpJUK3JzTIPXixL+0gSPhdPudIypsaW7AEPizUYLJf8x9PTsZ
        NTuZWX329XT+S4YdScwWZoiHI+uWvsH5gZs+VjY5cDu+Yje3P/zPaVF97mBbs2IJXy1mY7UdmXF6
        6dk7SGRC0a17Kb6y3q22f+f/RL3dQ0et4HZ2la6FuPu/u3I3UDCRGsT5VLK9AWX2jqRasX20jnsm
        kvtep+jNrZ1KbAesPTf9t9J34eHjqm6By1WZ2PqzjaZvR79psfrM9m5T1Ylnleq6Olfh68pa6RMq
        6SVXcfbwcRU6e6Xs6G2ks/uNIM4C71aV2tFAkNhrUX2TpnZkLvJVpvSvL1hu3F+wbEc19tb4Pl8a
        s/qa5f39O4uWD9ZetPzYPe6f5peWr4twX+18WtGOAGbn+8zWoFsQmA/fbJsY2/4rcWsR3MLP3mxy
        Ku0Gg4HxVaZboXAZ4iY+VdYGH7/+fraXaQdV4dT27HYY5Qf22hO3xCRWWTL7McZMdH8Qusm70F1L
        pufX8Cflpvvck6ebspWv4tzAh36r2vtt8cvk77ILvx3/rc7Z6xqvp/5Hfdo7OHh+UPu0Jzv1Bw57
        /CugREqkREqkREqkREqkREqkREqkREqkREqkREqkREqkREqkREqkREqkREqkREqkREqkREqkREqk
        REqkREqkREqkREqkREqkREqkREqkREqkREqkREqkREqkREqkxO+8xK/k1Gjez6nxMU58t0vc6vk0
        7mTTqFW6BWAWJ1PRBoCzwMfcgu/VLCtG3M7T5al4HOVJT4JMljPliwd/Xd/RA3s4Zjoza8g7KGnv
        S7lnZ1UpyVI7j5QlsjkQZQb/41QOf5SkJxOn8xGf8qGkyMO1TjkdJEb7ufLLQJS48u4Rskv4tKef
        58c8d7npns/y2PvP42H23LjMPrKcG5JS1qkEI9vrYxYnveAD6TUdrH3aXmIy2YnPIqWnfnxkjmvG
        Pzw+PjlqNk486ZU8dNwaF2aiTLpfTxH6zRu/26dEugPiTazUSG2/dvR8v/58/+ji4Pjl/r79/39J
        rXzp2DUu0m01mSdokm7XOQ+WXubtvVPVPy7OpJf40HHrdOBh7PVE/fcscMvsxWNZPzeLk11cW4ep
        6NswD1zjtAd6KPuIeaDsxKNhKMucmcet0z1nQ9mXaR4o/TJJvzhrfkl02pN9S+aBstP+TZQO7Lff
        1/uCJLG9+8vO+iZWduL//o+kVBe1xolHcSa7zc0Dn0Bdh0bLGuM8UFjLn/b62uva55lPey8/7Z34
        5rDmNxqf9p592kuDyJv99cNdoUxQuQ9Yo6KGkS9Kqj+LE5q1l+FGPHag+/LAnrl9uJr/V6hbJsyv
        waUEtM9q6cBlyTwPBmbxlOguzl6M7MvxOB+0TveT5xSX7XSxCH0CLbkdh/kubKnsgbUIfgKn3jd9
        4QzIIlLcpiPdnzWsN3bAq36JIpciebbhdd7ypkYnn1w+1dqR/dPA7SKQh892Cpg1zkx33F/u2/9e
        pJlP7Z9/+93+xWyPk8WfesYM0svFHsz2b/MhhwXxwLhPvvT19FYzP3y+f5B/xOyv3Qe4B7yiOK+r
        +wP7afbPbgxg/6YVTy5dhu/8I12823H2k5vtmf/3ZZ7/NP+MvGT7YHoZty+zYRItSrVhJhnle7al
        i0PdBMYw1O78ik/XfuxuUze1M/+2L44ZRl4ctYOkn8fkVyrtCLFSsZW17h6pke2hvYiU30E8nczq
        0/53PgmYV837YctE6q9xN3I7PORTK2meXzaM7dejNUxVEvjmJlP2W23vmu7KnXEzyfJCXN5t62Jo
        Dx0M3YYRzX0Vz/Y1qx08d1+s53Hoq8TeK9x+LS/yo704jIdJfvz+m6Nm86f8b9uxHfMkX/ieqk+f
        hvv7raP8XnP/LuTuPvlp6X5+oe62NT9b9/eBnxer9Yl3pM2hrq9yW6T2Hq69+Zzz7//5z/8D+UGC
        ZsnhJQA=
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
    body: '{"embeds": [{"footer": {"text": "Fast Inning League \u00b7 2027 Prospect
      Pipeline \u00b7 aa9c7ae4a3"}, "flags": 0, "color": 1013358, "description": "The
      scouts put a 60 on the 21-year-old reliever.", "title": "Ruben Johnson starts
      the long bus ride with the Lancers"}], "content": null, "components": [], "nonce":
      "aa9c7ae4a3", "enforce_nonce": true, "tts": false, "allowed_mentions": {"users":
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
        Prospect Pipeline \u00b7 aa9c7ae4a3"}, "flags": 0, "color": 1013358, "description":
        "The scouts put a 60 on the 21-year-old reliever.", "title": "Ruben Johnson
        starts the long bus ride with the Lancers"}], "components": [], "flags": 0,
        "nonce": "aa9c7ae4a3"}'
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
      {"sheetId": 17, "rowIndex": 1, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "5"}}]}], "fields": "userEnteredValue"}}, {"updateCells": {"start":
      {"sheetId": 17, "rowIndex": 15, "columnIndex": 1}, "rows": [{"values": [{"userEnteredValue":
      {"stringValue": "null"}}]}], "fields": "userEnteredValue"}}, {"updateCells":
      {"start": {"sheetId": 17, "rowIndex": 20, "columnIndex": 1}, "rows": [{"values":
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
