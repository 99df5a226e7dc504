import openpyxl
import pytest

from labreport.errors import LabError
from labreport.marking.roster import read_roster

LATIN = [("240001", "Ann Lee"), ("240002", "José Müller")]
CHINESE = [("240001", "张三"), ("240002", "李四")]
MOODLE = "First name,Last name,ID number,Email address\nAnn,Lee,240001,a@x\nJosé,Müller,240002,j@x"
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n"
    "Ann Lee,5551,240001,al1,A\nJosé Müller,5552,240002,jm2,A\n"
)
REGISTRY = (
    "2027 春 点名册,,,\n\n序号,学号/工号,学生姓名,班级\n"
    "1,240001,张三,一班\n2,240002,李四,一班\n,合计 2 人,,\n"
)


def read(tmp_path, data, handed_in=()):
    (tmp_path / "roster.csv").write_bytes(data)
    return list(read_roster(tmp_path / "roster.csv", handed_in.__contains__).values())


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (MOODLE.encode("utf-8-sig"), LATIN),
        (MOODLE.replace(",", ";").replace("\n", "\r\n").encode(), LATIN),
        (MOODLE.replace(",", "\t").encode("utf-16"), LATIN),
        (CANVAS.encode(), LATIN),
        ("240001 Ann Lee\n240002  José Müller\n".encode(), LATIN),
        ('id,name\n="240001",Ann Lee\n240002.0, José Müller \n240001,Ann Lee'.encode(), LATIN),
        (REGISTRY.encode("gbk"), CHINESE),
        ("张三,２４０００１\n李四,'240002\n".encode(), CHINESE),
        ("姓,名,学号\r张,三,240001\r李,四,240002\r".encode(), CHINESE),
        ("学号，姓名\n240001，张三\n240002，李四\n".encode(), CHINESE),
    ],
)
def test_a_roster_as_people_save_it(tmp_path, data, expected):
    assert read(tmp_path, data) == expected


def test_the_hand_ins_choose_among_columns_of_ids(tmp_path):
    assert [each.id for each in read(tmp_path, CANVAS.encode(), ["jm2"])] == ["al1", "jm2"]


def test_a_workbook_with_a_sheet_for_each_class(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["说明"])
    for student_id, name in (202610310001, "张三"), ("007", "李四"):
        sheet = book.create_sheet()
        for row in ["学号", "姓名"], [student_id, name]:
            sheet.append(row)
    book.save(tmp_path / "class.xlsx")
    found = read_roster(tmp_path / "class.xlsx", lambda _: False)
    assert found == {"202610310001": ("202610310001", "张三"), "7": ("007", "李四")}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"id,name\n2.02611E+11,Ann\n", "last digits"),
        (b"id,name\n007,Ann\n7,Bo\n", "both Ann and Bo"),
        (b"name\nAnn\n", "no student IDs"),
        (b"", "no student IDs"),
        (b"PK\3\4 cut short", "neither a CSV file nor a workbook"),
    ],
)
def test_a_roster_that_cannot_be_trusted_is_refused(tmp_path, data, message):
    with pytest.raises(LabError, match=message):
        read(tmp_path, data)
