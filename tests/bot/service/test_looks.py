"""A round of looks sees every cell, and each look is small."""

from bot.service.looks import LOOKS_PER_ROUND, plan_looks
from sheets.tabs import SCHEDULE, STATE, is_live


def test_each_look_is_under_50_kb_and_one_of_a_round_sees_an_edit(google):
    sheet = google.blank()
    sheet.rename_tab("Sheet1", SCHEDULE)
    for row in range(1, 601):
        sheet.edit(SCHEDULE, (row, 3), "é" * 450)
    for title in (STATE, "Empty"):
        sheet.add_tab(title)
    sheet.edit(STATE, "A2", "commit")
    book = google.book(sheet)
    looks = plan_looks(book.read(is_live))

    def changed():
        return sum(book.digests(look) != list(look.values()) for look in looks)

    google.requests.clear()
    assert not changed()
    assert LOOKS_PER_ROUND < len(google.requests) == len(looks)
    assert max(each.reply_size for each in google.requests) < 50_000

    for title, cell in [(SCHEDULE, "A300"), (SCHEDULE, "AB1200"), ("Empty", "C7")]:
        sheet.edit(title, cell, "typed")
        assert changed() == 1
        sheet.edit(title, cell, None)
    sheet.edit(STATE, "B2", 7)
    assert changed() == len(looks)
