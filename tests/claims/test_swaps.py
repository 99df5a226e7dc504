"""Whichever two parts of the wordings change places, some real report must draw an objection."""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest
from claims.checker import is_used, wordings
from claims.findings import claims_of
from claims.reading import misreadings, renderer, shipped

from labreport.bundled import LANGUAGES
from labreport.errors import LabError

pytestmark = pytest.mark.slow

PARTS = {
    "numbers and names": re.compile(r"(`\{lab\}[^`]*`)"),
    "branches": re.compile(r"\{%(?: if [^%]*| else )%\}(?=[^{]*\w|\s*`)(.+?)(?=\{%)", re.DOTALL),
    "judgements": re.compile(r'"(better|worse|inconclusive)"'),
}
ONLY_IF_A_SOLVER_BREAKS = {
    ("optimisers", "gradient", "inconclusive"),
    ("textbook", "table_1_1", "inconclusive"),
    ("textbook", "table_1_2", "inconclusive"),
}
ALWAYS_TESTED = {("size", "effect", "untested")}  # a true curve comes with a test set
# Whole sentences and exhibits, which say the same in any order.
WHOLE = re.compile(
    r'(figure|table)\(|"(data\.source|data\.test_set|comparison\.columns|samples|split)"'
)
OPPOSITES = {
    "en": "better/worse lower/higher lowers/raises lowest/highest above/below rises/falls more/less"
    " down/up smallest/largest best/worst overfits/underfits lucky/unlucky trails/beats",
    "zh": "升/降 高/低 大/小 好/差 优于/不如 过拟合/欠拟合",
}


@pytest.fixture(scope="module")
def survives(varied_reports):
    """Whether changed wordings alter some report's text, and yet pass in all of them."""

    @cache
    def reader(k, language):
        return renderer(varied_reports[k], language)

    @cache
    def samples(name, form, language):
        """One report for each way in which the text comes out, other than in its digits."""
        found = {}
        for k, report in enumerate(varied_reports):
            if is_used(report, name):
                text = reader(k, language)(name, form)
                found.setdefault(
                    re.sub(r"\d", "0", text), (k, text, claims_of(report, name, language))
                )
        return list(found.values())

    def check(name, form, language, changed):
        altered = False
        for k, text, claims in samples(name, form, language):
            if "." in name and not chooses(varied_reports[k], name, changed):
                continue
            try:
                mutant = reader(k, language)(name, form, changed)
            except LabError:  # a render would stop
                return False
            if misreadings(mutant, language, form, claims):
                return False
            altered |= mutant != text
        return altered

    return check


def chooses(report, name, changed):
    return any((*name.split("."), key[-1]) in report.verdicts for key in changed)


def test_the_reports_reach_every_wording_that_working_code_can(varied_reports):
    reached = {verdict for report in varied_reports for verdict in report.verdicts}
    worded = {
        (*name.split("."), key[-1])
        for (name, _), keys in wordings("en").items()
        for key in keys
        if "." in name
    }
    assert worded - reached == ONLY_IF_A_SOLVER_BREAKS | ALWAYS_TESTED


def exchanged(text, pattern):
    """The text with each pair of differing matches swapped."""
    for a, b in combinations(pattern.finditer(text), 2):
        one, other, (start, end), (next_start, next_end) = a[1], b[1], a.span(1), b.span(1)
        if one.strip() != other.strip() and not (WHOLE.search(one) and WHOLE.search(other)):
            yield (one, other), text[:start] + other + text[end:next_start] + one + text[next_end:]


def reversed_words(text, language):
    for pair in OPPOSITES[language].split():
        for word, opposite in (pair.split("/"), pair.split("/")[::-1]):
            for each in re.finditer(rf"\b{word}\b" if word.isascii() else word, text):
                yield (word, opposite), text[: each.start()] + opposite + text[each.end() :]


def survivors(survives, language, mutate):
    found = []
    for (name, form), keys in wordings(language).items():
        for key in keys:
            passage = shipped(language)[key]
            for change, text in mutate(passage.text):
                if survives(name, form, language, {key: replace(passage, text=text)}):
                    found.append(f"{key}: {change}")
    return "\n".join(found)


@pytest.mark.parametrize("language", LANGUAGES)
def test_two_wordings_of_a_finding_cannot_be_swapped(survives, language):
    passages = shipped(language)
    for (name, form), keys in wordings(language).items():
        for a, b in combinations(keys, 2):
            if passages[a].text != passages[b].text:
                swap = {a: passages[b], b: passages[a]}
                assert not survives(name, form, language, swap), (a, b)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("part", PARTS)
def test_two_parts_of_a_wording_cannot_be_swapped(survives, language, part):
    assert survivors(survives, language, lambda text: exchanged(text, PARTS[part])) == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_word_cannot_become_its_opposite(survives, language):
    assert survivors(survives, language, lambda text: reversed_words(text, language)) == ""
