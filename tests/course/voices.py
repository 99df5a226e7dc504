"""The answers of simulated students."""

import re
from pathlib import Path

import yaml

PHRASES = yaml.safe_load(Path(__file__).with_name("phrases.yml").read_text("utf-8"))
EXPRESSIONS = ["degree.highest_test_rms", "degree.best_test_rms", "degree.test_rms[3]"]
SYNONYMS = {
    "error": "loss", "points": "samples", "large": "big", "because": "since", "curve": "line",
    "误差": "损失", "数据": "样本", "因为": "由于", "曲线": "图线", "可以": "能够",
}  # fmt: skip


def honest(rng, language, voice, number, question, own, sentences=None):
    """`own` has the values of EXPRESSIONS. Some students type them, and some use expressions."""
    phrases, joint = PHRASES[language], " " * (language == "en")
    topic = (number - 1) % len(phrases[voice])
    if not sentences and rng.random() < 0.15:
        return rng.choice(phrases["short"][topic])
    templates = phrases[voice][topic]
    parts = rng.sample(templates, sentences or rng.randint(1, 4))
    parts = [re.sub("{(.*?)}", lambda m: rng.choice(m[1].split("|")), part) for part in parts]
    if rng.random() < 0.4:
        parts.insert(rng.randint(1, len(parts)), rng.choice(phrases["stock"]))
    if rng.random() < 0.15:
        parts.insert(0, " ".join(question.split()))
    values = [f"`{{lab}} {each} | error`" for each in EXPRESSIONS]
    values = iter(3 * (values if rng.random() < 0.5 else [f"{value:.3f}" for value in own]))
    text = re.sub("OWN", lambda _: next(values), joint.join(parts))
    return re.sub("SUM", lambda _: f"{rng.lognormvariate(-0.5, 0.8):.3f}", text)


def disguised(rng, text):
    """With other numbers, a few other words, and its sentences in another order."""
    text = re.sub(r"`\{lab\}.*?`|\d+\.\d+", lambda _: f"{rng.random():.2f}", text)
    for word, other in SYNONYMS.items():
        text = text.replace(word, other)
    sentences = re.findall(r".+?(?:\.(?: |$)|。|$)", text)
    return " ".join(each.strip() for each in sentences[1:] + sentences[:1])
