"""What each phrase claims, worked out from the words and the data, never from the verdict code.

A study has a module here, with a function for each of its findings and passages. It is given the
report and a `Spelling`, and yields a `Claim`, or its fields, for every phrase that any wording of
that finding may use. It never asks which wording was chosen: the rendered text decides what is
checked. "" stands for a phrase that only the other language has.
"""

import importlib
import pkgutil

from claims.reading import Claim, as_read

from labreport.exhibits import numbers

CLAIMS, APPLIES = {}, {}
METHODS = {
    "least_squares": ("least squares", "最小二乘法"),
    "ridge": ("ridge", "岭回归"),
    "lasso": ("the lasso", "Lasso 回归"),
    "early_stopping": ("early stopping", "早停法"),
}
MODELS = {
    "powers": ("polynomial", "多项式"),
    "gaussian": ("Gaussian-basis model", "高斯基函数模型"),
    "fourier": ("cosine-basis model", "余弦基函数模型"),
}


def claims(name, when=None):
    """Registers the claims of a finding such as "ridge.effect", or of a passage and its need."""

    def register(function):
        CLAIMS[name] = function
        if when:
            APPLIES[name] = when
        return function

    return register


def claims_of(report, name, language):
    if (name, language) not in report.claims:
        spelt = (Claim(*each) for each in CLAIMS[name](report, Spelling(report, language)))
        report.claims[name, language] = [
            each._replace(**{language: as_read(getattr(each, language), language)})
            for each in spelt
        ]
    return report.claims[name, language]


class Spelling:
    """Numbers, lists and recurring phrases, as one language prints them."""

    fixed, significant, percent = map(
        staticmethod, (numbers.fixed, numbers.significant, numbers.percent)
    )

    def __init__(self, r, language):
        self._decimals, self._side = r.decimals, ("en", "zh").index(language)
        self.margin, self.clearly = f"{r.data.rules.noticeable:.0%}", f"{r.data.rules.clearly:.0%}"
        errors, degree = r.data.rules.standard_errors, r.data.degree
        # What `Report.level` and `Report.worse` test.
        self.within = self.pick(
            f"the difference is at most {self.margin}", f"差距不超过 {self.margin}"
        )
        self.beyond = self.pick(f"by more than {self.margin}", f"差距超过 {self.margin}")
        if r.data.file:
            self.within = self.pick(
                "these test rows do not establish a difference", "现有测试样本尚不足以确认差异"
            )
            self.beyond = self.pick(
                f"by more than {errors} standard errors", f"差距超过 {errors} 倍标准误"
            )
        self.model = self.pick("the linear model", "线性模型")
        if r.basis in MODELS:
            en, zh = MODELS[r.basis]
            self.model = self.pick(f"the {en} with M = {degree}", f"{degree} 阶{zh}")
        self.noun = self.pick(*(MODELS["powers"] if r.basis == "powers" else ("model", "模型")))
        self.chooser = self.pick("Cross-validation", "交叉验证")
        if r.validation:
            self.chooser = self.pick("The validation set", "验证集")

    def pick(self, *en_and_zh):
        return en_and_zh[self._side]

    def errors(self, *values):
        return [numbers.fixed(value, self._decimals) for value in values]

    def setting(self, value):
        return numbers.shortest(value).replace("-", "−")

    def listed(self, items):
        items = list(map(str, items))
        if len(items) > 21:
            items[20:] = [self.pick("{} others", "另外 {} 个").format(len(items) - 20)]
        most = self.pick(", ", "、").join(items[:-1])
        return self.pick(" and ", "和").join(filter(None, [most, *items[-1:]]))

    def quoted(self, names):
        return self.listed(self.pick('"{}"', "“{}”").format(name) for name in names)

    def methods(self, names):
        return self.listed(self.pick(*METHODS[name]) for name in names)


for module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{module.name}")
