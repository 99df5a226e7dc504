"""What a student can write in report.qmd and in templates of their own."""

import re
from dataclasses import replace

import pytest
from driving import CHECKOUT, QUICK, WITH_BAYES, edit, pandoc

from labreport.document.checks import check_text
from labreport.document.weave import weave
from labreport.document.wording import Wording
from labreport.errors import LabError
from labreport.project import cache
from labreport.project.init import init
from labreport.project.source import load, read_overrides

FILES = {
    "curve": {"data": str(CHECKOUT / "examples/cooling.csv"), "target": "temperature"},
    "table": {"data": str(CHECKOUT / "examples/houses.csv"), "target": "price"},
}


def woven(project, to="typst", **settings):
    source = load(project, read_overrides(QUICK[1:]) | settings)
    result = weave(source, cache.material(source, "typst"), to, "1.9")
    check_text(source, result.markdown, pandoc())
    return result


def references(markdown):
    return set(re.findall(r"@((?:fig|tbl|eq)-[\w-]*\w)", markdown))


def labels(markdown):
    return set(re.findall(r"\{#((?:fig|tbl|eq)-[\w-]+)\}", markdown))


def test_own_text_quotes_numbers_and_exhibits(project):
    (project / "notes.md").write_text("Mine: `{lab} degree.coefficients[3][1] | fixed(4)`", "utf-8")
    edit(
        project / "report.qmd",
        "# Task\n",
        '{{< include notes.md >}}\n\n`{lab} figure("fits")`\n# Task\n',
    )
    markdown = woven(project, data="bishop").markdown
    assert "Mine: 7.9854" in markdown
    assert markdown.count("fits.svg") == markdown.count("{#fig-fits}") * 2 + 1  # and ridge-fits


@pytest.mark.parametrize(
    ("expression", "advice"),
    [
        ("`{lab} degree.bset`", "Did you mean 'best'?"),
        ("`{lab} degre.best`", "Did you mean 'degree'?"),
        ("`{lab} degree.test_rms[12] | error`", "from 0 to 9"),
        ("`{lab} degree.best | eror`", "Did you mean 'error'?"),
        ('`{lab} figure("fit")`', "Did you mean 'fits'?"),
        ("`{lab} repeats.draws`", "{% if repeats %}"),
        ("`{lab} degree.best +`", "Check the"),
        ("See @fig-fit.", "Did you mean 'fig-fits'?"),
        ("`{#fig-no}` See @Fig-no.", "Nothing has this label"),
        ("见@fig-fit，", "Did you mean 'fig-fits'?"),
        ("![Mine](nope.png)", "no such file"),
        ("![a [b [c]]](my%20report.qmd)", "Did you mean 'report.qmd'?"),
        ("`{lab} 1 / 0`", "division by zero"),
    ],
)
def test_a_mistake_is_reported_with_its_line(project, expression, advice):
    report = project / "report.qmd"
    line = report.read_text("utf-8").splitlines().index("# Task") + 1
    edit(report, "# Task\n", f"{expression}\n# Task\n")
    with pytest.raises(LabError, match=f"^report.qmd, line {line}: .*{re.escape(advice)}"):
        woven(project)


def test_questions_reach_the_pdf_only_with_an_answer(project):
    question = "how would you test your explanation?"
    assert question not in woven(project).markdown
    assert question in woven(project, "html").markdown
    assert question in woven(project).unanswered[-1]
    edit(project / "report.qmd", question, f"{question}\nWith a new seed.")
    answered = woven(project)
    assert f"{question}\n\nWith a new seed." in answered.markdown
    assert "were not generated" in answered.markdown
    assert not any(question in each for each in answered.unanswered)


def test_a_projects_template_overrides_single_entries(project):
    own = project / "templates/en/degree.yml"
    own.parent.mkdir(parents=True)
    before = cache.fingerprint(load(project, {}))
    own.write_text("captions:\n  fig-fits: My `{lab} data.points`\nlabels:\n  fit: Mine\n", "utf-8")
    assert "My 10" in woven(project).markdown
    assert cache.fingerprint(load(project, {})) != before
    edit(own, "fig-fits", "fig-fit")
    with pytest.raises(LabError, match=r"degree\.yml, line 2: .*Did you mean 'captions\.fig-fits'"):
        woven(project)


def test_listings_are_the_source_and_can_be_left_out(project):
    listed = re.findall(
        r"```python\n(.*?)\n```", woven(project, omit=WITH_BAYES[1][5:]).markdown, re.DOTALL
    )
    source = "".join(path.read_text("utf-8") for path in CHECKOUT.glob("labreport/fits/*.py"))
    assert len(listed) == 6
    assert all(code in source for code in listed)
    assert "```python" not in woven(project, listings="none").markdown


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sine", *FILES])
def test_both_languages_agree_and_any_study_can_be_left_out(tmp_path, kind):
    settings = {"comparison-draws": "10", "resamples": "10", **FILES.get(kind, {})}
    sources = [load(init(tmp_path / name, name).parent, settings) for name in ("en", "zh")]
    materials = [cache.material(source, "typst") for source in sources]
    assert materials[0].stored == materials[1].stored
    optional = [name for name in materials[0].results if name != "data"]
    for omitted in [[], optional, *([name] for name in optional)]:
        texts = []
        for source, material in zip(sources, materials, strict=True):
            kept = {name: each for name, each in material.results.items() if name not in omitted}
            texts.append(weave(source, replace(material, results=kept), "typst", "1.9").markdown)
        english, chinese = texts
        assert references(english) == references(chinese) <= labels(english) == labels(chinese)
        assert re.findall(r"@[a-z]+\d{4}", english) == re.findall(r"@[a-z]+\d{4}", chinese)
        assert kind == "sine" or not re.search(r"\bsine\b|True curve|正弦", english + chinese)
        if not omitted:
            shown = {f"fig-{name}" for name in materials[0].figures}
            assert shown | {f"tbl-{name}" for name in materials[0].tables} <= references(english)


def test_both_languages_use_the_same_keys_and_variables(tmp_path):
    english, chinese = (Wording(tmp_path, language).passages for language in ("en", "zh"))
    assert english.keys() == chinese.keys()
    reports = [
        (CHECKOUT / name).read_text("utf-8") for name in ("report.qmd", "templates/zh/report.qmd")
    ]
    for key, pair in [
        ("report", reports),
        *((k, (english[k].text, chinese[k].text)) for k in english),
    ]:
        used = [
            set(re.findall(r"`\{lab\} (.*?)(?: \| (?:listed|quoted|join\(.*?\)))?`", text))
            for text in pair
        ]
        # Chinese names the kind of model where English says only "degree 9".
        assert used[0] ^ used[1] <= {'passage("noun")', 'passage("first problem")'}, key
