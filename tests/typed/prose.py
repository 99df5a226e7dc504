"""Random prose with punctuation, none of which its author means as markup."""

import random

WORDS = ["x", "w", "M", "N", "b", "p", "3", "9", "0.5", "10", "loss", "data", "阶数", "误差", "λ"]
LATIN = [word for word in WORDS if word.isascii()]
BETWEEN = [
    *" ,.;:!?%&#=+/|>'\"()-，。、；：（）《》",
    "<",
    " < ",
    " * ",
    " - ",
    " @ ",
    "_",
    " ^ ",
    "~ ",
]
FORMULAS = [
    "{0}*{1}*{2}", "{0}**2+{1}**2", "{0}^2+{1}^2", "{0}^{1},{2}^{3}", "3~9{4}1~2",
    "{0}<{1} and {2}>{3}", "List<{0}>", "{0}[{1}]({2})", "C:\\{0}\\{1}.{2}", "{0}\\{1}", "{{{0}}}",
    "[{0}, {1})", "--loss", "{0}//{1}", "#{0}", "{0}_{1}_{2}", "({0})_{1}+{2}_({3})", "$5",
    "{0}->{1}", "{0}~{1},{2}~{3}", "{0}<{4}>{1}",
]  # fmt: skip


def random_paragraphs(count=120, seed=0):
    rng = random.Random(seed)

    def piece():
        if rng.random() < 0.3:
            return f" {rng.choice(FORMULAS).format(*rng.choices(LATIN, k=4), rng.choice(WORDS))} "
        return rng.choice(WORDS) + rng.choice(BETWEEN)

    return [f"Z{n}Z {''.join(piece() for _ in range(12))} end" for n in range(count)]
