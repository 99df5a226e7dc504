"""Columns of words: yes and no, categories, and the marks of a split."""

import re

import polars as pl

from labreport.data.files import SETS, TEST, TRAIN, VALIDATION

MOST_LEVELS = 20  # of a column that nobody named
MOST_NAMED_LEVELS = 200
LONGEST_LEVEL = 30  # in UTF-8 bytes: about five English words, or ten Chinese characters

_ANSWERS = dict.fromkeys(["yes", "y", "true", "t", "1", "1.0", "是", "有", "真"], "yes") | (
    dict.fromkeys(["no", "n", "false", "f", "0", "0.0", "否", "无", "無", "假"], "no")
)
SET_WORDS = {
    TRAIN: "train(?:ing)?|训练|訓練",
    VALIDATION: "val(?:id(?:ation|ate)?)?|dev|cv|验证|驗證",
    TEST: "test(?:ing)?|hold-?out|测试|測試",
}
_SET = r"(?i)(is|in|是否)?[\s_.-]?({})[\s_.-]?(set|data|flag|集)?"
_SPLIT_NAME = re.compile(r"(?i)(data[\s_.-]?)?(split|partition)|train[\s_./-]?test.*|划分|劃分")
# Words under these names stay out however often they recur.
_PRIVATE = re.compile(
    r"(?i)(.*[\s_.-])?((first|last|full|sur|user|nick)?name|remark|comment|note|description"
    r"|e-?mail|(tele)?phone|address|student|patient|participant|subject|person|who|author|owner"
    r"|operator|observer|customer|employee|teacher|by)s?"
    r"|.*(姓名|名字|[备備][注註]|[说說]明|[评評][语語]|[电電][话話]|[邮郵]箱|地址|[学學]生|[人员員者])"
)


def levels(cells: pl.Series) -> pl.Series:
    """Each cell's level. Case, width and a final stop do not matter, nor how yes or no is spelt."""
    cells = cells.str.normalize("NFKC").str.replace_all(r"[\s\p{Cc}]+", " ")
    folded = cells.str.to_lowercase().str.strip_chars_end(".。")
    if folded.drop_nulls().is_in(list(_ANSWERS)).all():
        return folded.replace(_ANSWERS)
    return cells.to_frame("cell").select(pl.col("cell").min().over(folded)).to_series()


def recur(cells: pl.Series, most: int) -> bool:
    """Whether there are a few levels, of which most are in several rows."""
    if cells.n_unique() > 4 * most:
        return False
    counts = levels(cells).drop_nulls().unique_counts()
    return len(counts) <= most and 2 * (counts > 1).sum() >= len(counts) > 0


def is_category(label: str, cells: pl.Series) -> bool:
    """Names, remarks and columns that are mostly blank are not."""
    if _PRIVATE.fullmatch(label) or 2 * cells.null_count() >= len(cells):
        return False
    is_prose = (cells.str.len_bytes() > LONGEST_LEVEL) | cells.str.contains(r"@|[。！!?？]$")
    return not is_prose.any() and recur(cells, MOST_LEVELS)


def set_named(word: str) -> str | None:
    return next((name for name in SETS if re.fullmatch(_SET.format(SET_WORDS[name]), word)), None)


def may_name_a_split(label: str) -> bool:
    # A column "val" or "valid" more often holds a value, or says that a reading is good.
    is_common = label.lower() in ("val", "valid", "dev", "cv")
    return bool(_SPLIT_NAME.fullmatch(label) or (set_named(label) and not is_common))


def marks_a_split(label: str, cells: pl.Series) -> bool:
    marks = cells.drop_nulls().unique()
    if not 1 < len(marks) <= MOST_LEVELS:
        return False
    is_answer = marks.str.to_lowercase().is_in(list(_ANSWERS)).all()
    is_named = _SPLIT_NAME.fullmatch(label) and len(marks) <= len(SETS)
    return bool(is_named or all(map(set_named, marks)) or (is_answer and may_name_a_split(label)))


def marked_set(label: str, mark: str) -> str | None:
    """Yes or 1 means the set that the column is named after, or else the training set."""
    if not (answer := _ANSWERS.get(mark.lower())):
        return set_named(mark)
    named = set_named(label) or TRAIN
    return named if answer == "yes" else TEST if named == TRAIN else TRAIN
