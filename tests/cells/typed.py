import html
import re


def cell(code):
    return f"```{{python}}\n{code}\n```\n"


def printed(woven):
    """The blocks of output."""
    blocks = re.findall(r"(?s)\{\.cell-output \.lab-verbatim\}\n(.*?)\n```", woven.markdown)
    return list(map(html.unescape, blocks))
