"""report.qmd as a student meets it: its shape, its own sentences, and who is credited with what."""

import re
import shutil
from dataclasses import replace

import pytest
from driving import CHECKOUT, WITH_BAYES, edit, labreport, pandoc, pdf_text
from report.digests import report_texts

from labreport import studies
from labreport.document.checks import check_text
from labreport.document.outline import sections
from labreport.document.provenance import DIGESTS, digest
from labreport.document.weave import weave
from labreport.project import cache
from labreport.project.init import init
from labreport.project.source import load

FEW = {"comparison-draws": "10", "resamples": "10", "draws": "100"}
SLOT = {"en": "<!-- Write your answer below this line. -->", "zh": "<!-- 请在本行下方作答。 -->"}
TYPED_TABLE = "::: {#tbl-coefficients}\n| w |\n|---|\n| 1 |\n\nMine.\n:::"


class Draft:
    """A project whose text a test changes. All studies are computed once, for every draft."""

    def __init__(self, folder, language):
        self.folder, self.language = init(folder, language).parent, language
        self.path = folder / "report.qmd"
        self.original = self.path.read_text("utf-8")
        self.material = cache.material(load(folder, FEW), "typst")

    def woven(self, text=None, **settings):
        self.path.write_text(text or self.original, "utf-8")
        source = load(self.folder, FEW | settings)
        kept = {k: result for k, result in self.material.results.items() if k in source.studies}
        markdown = weave(source, replace(self.material, results=kept), "typst", "1.9").markdown
        check_text(source, markdown, pandoc())
        return markdown

    def note(self, text=None, **settings):
        note = self.woven(text, **settings).split("#provenance-note}")[1].split(":::")[0]
        return " ".join(note.split())

    def without(self, *names):
        kept = (s for s in sections(self.original) if not {*s.names("study")} & {*names})
        return "".join(section.text for section in kept)


@pytest.fixture(scope="module")
def drafts(tmp_path_factory):
    return {name: Draft(tmp_path_factory.mktemp(name), name) for name in SLOT}


@pytest.fixture(params=SLOT)
def draft(drafts, request):
    return drafts[request.param]


def test_a_student_can_read_the_source(draft):
    assert draft.original.count("{%") <= 25
    below_the_settings = draft.original.split("\n---\n", 1)[1]
    assert below_the_settings.splitlines().index(SLOT[draft.language]) < 25
    asked = [pair for section in sections(draft.original) for pair in section.discussions]
    assert [answer for _, answer in asked] == [""] * draft.original.count(SLOT[draft.language])


# The sine has no section on the bootstrap, and the repeated comparison has none of its own.
@pytest.mark.parametrize(
    "name", sorted(set(studies.NAMES) - {"data", "bootstrap", "repeated_comparison"})
)
def test_deleting_a_section_is_omitting_its_study(draft, name):
    names = [name, "repeated_comparison"] if name == "comparison" else [name]
    deleted = draft.woven(draft.without(name))
    assert set(load(draft.folder, {}).studies) == set(studies.NAMES) - {*names}
    omitted = draft.woven(omit=names)
    words = [
        text.split("#provenance-note")[0].split() for text in (deleted, omitted, draft.woven())
    ]
    assert words[0] == words[1] != words[2]


def test_a_method_and_its_references_leave_with_the_last_section_that_needs_them(draft):
    assert "@tibshirani1996" in draft.woven(draft.without("lasso"))
    assert "@tibshirani1996" not in draft.woven(draft.without("lasso", "comparison"))


def test_sections_can_stand_in_any_order(draft):
    front, *rest = sections(draft.original)
    backwards = front.text + "\n".join(section.text for section in reversed(rest))
    moved, usual = (draft.woven(text, listings="appendix") for text in (backwards, None))
    assert sorted(moved.split()) == sorted(usual.split())


def test_code_lists_the_functions_that_the_results_name(drafts):
    draft = drafts["en"]
    draft.path.write_text(draft.original.split("# Abstract")[0] + '`{lab} code("a")`', "utf-8")
    named = [
        ["errors.py", "suggestion"],
        ["bundled.py", "template"],
        ["bundled.py", "source_files"],
    ]
    data = draft.material.results["data"] | {"code": {"a": named}}
    material = replace(draft.material, results={"data": data})
    markdown = weave(load(draft.folder, FEW), material, "typst", "1.9").markdown
    shown = re.findall(r'file="labreport/(\S+)"|^def (\w+)', markdown, re.MULTILINE)
    expected = ["errors.py", "suggestion", "bundled.py", "template", "source_files"]
    assert list(map("".join, shown)) == expected


@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        ("en", "charges for flexibility, such as the Bayesian evidence", "only data that the fit"),
        ("zh", "计入模型复杂度的准则", "必须依靠未参与拟合的数据"),
        ("en", r"\frac{\sigma^2}{K} \sum_{k=1}^{K} \lVert \mathbf{s}_k", "variance redraws the"),
        ("zh", r"\frac{\sigma^2}{K} \sum_{k=1}^{K} \lVert \mathbf{s}_k", "次，统计结果见"),
        ("en", "cannot be separated from it by this many draws", "A method ties"),
        ("zh", "仅凭这么多次抽样还不能区分", "视为并列"),
        ("en", "on the same folds, each standardised by itself", "its errors need not equal those"),
        ("zh", "使用相同的分折，每折单独标准化", "岭回归采用标准化的形式"),
        ("zh", r"的条件数是 $\Phi$ 的条件数的平方", r"条件数是 $\Phi$ 的平方"),
        ("zh", "训练误差不会上升", "只降不升"),
        ("zh", "一般而言，即使模型拟合的只是噪声", "模型拟合了噪声，训练集上"),
        ("zh", "留出来监测误差、决定何时停止，下称*停止集*", "作为*停止集*监测"),
    ],
)
def test_a_standing_sentence_says_what_is_true(drafts, language, right, wrong):
    text = " ".join(drafts[language].woven().split())
    assert right in text
    assert wrong not in text


def test_no_bracket_follows_another_in_chinese(drafts):
    draft = drafts["zh"]
    draft.woven()
    noted = {"notes": ["clipped", "thinned"]}
    figures = {name: figure | noted for name, figure in draft.material.figures.items()}
    material = replace(draft.material, figures=figures)
    text = weave(load(draft.folder, FEW), material, "typst", "1.9").markdown
    assert "（右）；超出坐标范围的部分未画出；样本较多" in text
    assert not re.search(r"）\s*[（）]|（（", text)


def test_every_shipped_section_has_its_digest():
    missing = set(map(digest, report_texts(CHECKOUT))) - set(DIGESTS.read_text("ascii").split())
    assert not missing, "Run python tests/report/digests.py"


def test_an_untouched_report_credits_its_author_with_nothing(draft):
    reflowed = draft.original.replace("\n\n# ", "\n\n<!-- to do -->\n\n\n# ")
    for text in None, reflowed, draft.without("ridge", "textbook"):
        assert not re.search("author|作者|other|其余", draft.note(text))


@pytest.mark.parametrize(
    ("old", "new", "credit"),
    [
        ("too few free", "few", 'under "Task", and'),
        ("# Conclusion", "# Mine: $x$\n\nText.\n\n# Conclusion", 'under "Mine: $x$", and'),
        ("# Conclusion", "# Seed `{lab} settings.seed`\n\n# Conclusion", 'under "Seed 1", and'),
        ("Why?", "Why not?", 'under "Task", and'),
        ("# Abstract", "Preface.\n\n# Abstract", "before the first heading"),
        (SLOT["en"], f"{SLOT['en']}\nIt falls.", "The answers under"),
        (
            "|:---|:--|\n",
            "|:---|:--|\n| More | None |\n",
            'under "Requirements", and answers for any number, table',
        ),
        ('`{lab} table("coefficients")`', TYPED_TABLE, "edited [@tbl-coefficients], which"),
        (SLOT["en"], "![Mine](a.png){width=3cm #fig-mine}", "edited [@fig-mine], which"),
    ],
)
def test_the_note_credits_the_author_with_exactly_what_changed(drafts, old, new, credit):
    draft = drafts["en"]
    (draft.folder / "a.png").touch()
    note = draft.note(draft.original.replace(old, new, 1))
    assert credit in note
    assert "All other text" in note
    assert note.count("author") == 1 + ("[@" in credit)


def test_an_edited_section_that_is_left_out_is_not_named(drafts):
    edited = drafts["en"].original.replace("The most direct cure", "One cure")
    assert '"More data"' in drafts["en"].note(edited)
    assert "author" not in drafts["en"].note(edited, omit="size")


def test_the_note_names_reworded_entries_and_not_copied_ones(drafts):
    draft = drafts["en"]
    own = shutil.copytree(CHECKOUT / "templates/en", draft.folder / "templates/en")
    (own / "z.yml").write_text("passages:\n  title: My title\n", "utf-8")
    try:
        assert "The author reworded ` passages.title `{shortcodes=false} in" in draft.note()
        assert weave(load(draft.folder, FEW), draft.material, "typst", "").title == "My title"
    finally:
        shutil.rmtree(own)


def test_the_requirements_follow_the_sections_and_chinese_brackets_equations(tmp_path):
    project = init(tmp_path, "zh").parent
    mine = '# 我的实验 {task="另做一个实验"}\n\n::: {#tbl-mine}\n| a |\n|---|\n| 1 |\n\n甲\n:::\n\n'
    edit(project / "report.qmd", "# 实验总结", f"{mine}# 实验总结")
    labreport("render", project, "--to", "pdf", "--to", "html", *WITH_BAYES)
    page = re.sub("<[^>]*>", "", (project / "_output/report.html").read_text("utf-8"))
    for text in pdf_text(project / "_output/report.pdf"), page:
        squeezed = "".join(text.replace("&nbsp;", "").split())
        assert "推导最小二乘解式(3)改变阶数" in squeezed
        assert re.search(r"比较模型图\d另做一个实验表5\d实验过程", squeezed)
        assert "求解式(3)时" in squeezed
        assert "“我的实验”下的内容由作者撰写" in squeezed
