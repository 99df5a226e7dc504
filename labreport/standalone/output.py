"""A regression as text for a terminal, and as JSON."""

import json

from labreport.exhibits.terminal import aligned
from labreport.standalone.regression import Regression, Score

MOST_LINES = 12  # of the skipped lines that the text lists


def to_json(result: Regression) -> str:
    data, model, validated = result.data, result.fit, result.cross_validated
    errors = result.standard_errors
    fields = {
        "method": result.request.method,
        "degree": result.request.degree,
        "seed": result.request.seed,
        "target": data.target,
        "features": data.features,
        "terms": result.terms,
        "coefficients": model.coefficients.tolist(),
        "standard_errors": None if errors is None else errors.tolist(),
        "penalty": model.penalty,
        "shortest": result.is_shortest,
        "r2": result.in_sample.r2,
        "rmse": result.in_sample.rmse,
        "cv_r2": validated.r2 if validated else None,
        "cv_rmse": validated.rmse if validated else None,
        "cv_folds": result.folds if validated else None,
        "rows_used": len(data.y),
        "rows_dropped": data.rows_dropped,
        "copies": result.copies,
        "missing": data.missing,
        "left_out": data.left_out,
        "skipped_lines": data.skipped_lines,
        "sheet": data.sheet,
        "baselines": data.baselines,
        "first_dates": data.first_dates,
    }
    return json.dumps(fields, indent=2, allow_nan=False)


def to_text(result: Regression) -> str:
    method = result.request.method.replace("-", " ").capitalize()
    title = f"{method} fit of {result.data.target}, degree {result.request.degree}"
    blocks = [[title], _coefficients(result), _scores(result), _facts(result)]
    return "\n\n".join("\n".join(block) for block in blocks)


def _coefficients(result: Regression) -> list[str]:
    columns = [["Term", *result.terms], ["Coefficient", *map(_number, result.fit.coefficients)]]
    if (errors := result.standard_errors) is not None:
        columns.append(["Std. error", *map(_number, errors)])
    return aligned(list(zip(*columns, strict=True)))


def _scores(result: Regression) -> list[str]:
    def row(label: str, score: Score) -> list[str]:
        if score.r2 is None:
            return [label, "undefined", _number(score.rmse)]
        r2 = f"{score.r2:.4f}" if score.r2 > -1e4 else _number(score.r2)
        return [label, r2, _number(score.rmse)]

    rows = [["", "R²", "RMSE"], row("In sample", result.in_sample)]
    if result.cross_validated is None:
        return [*aligned(rows), "Too few rows to cross-validate."]
    return aligned([*rows, row(f"{result.folds}-fold cross-validated", result.cross_validated)])


def _facts(result: Regression) -> list[str]:
    data, penalty = result.data, result.fit.penalty
    source = "chosen by cross-validation" if result.request.penalty is None else "as given"
    missing = ", ".join(f"{name}: {count:,}" for name, count in data.missing.items())
    lines, more = data.skipped_lines[:MOST_LINES], len(data.skipped_lines) - MOST_LINES
    facts = {
        "Penalty": "" if penalty is None else f"{penalty:.6g}, {source}",
        "Weights": "the shortest of many that fit equally well" * result.is_shortest,
        "Target": data.target_file and f"from {data.target_file}",
        "Sheet": data.sheet,
        "Rows": f"{len(data.y):,} used, {data.rows_dropped:,} dropped"
        + (f" for missing values ({missing})" if missing else ""),
        "Copies": result.copies and f"{result.copies:,} rows repeat others, and share their folds",
        "Features": ", ".join(data.features) if result.request.degree else "none at degree 0",
        "Levels": ", ".join(f"{name} (against {zero})" for name, zero in data.baselines.items()),
        "Days": ", ".join(f"{name} (since {first})" for name, first in data.first_dates.items()),
        "Left out": ", ".join(f"{name} ({why})" for name, why in data.left_out.items()),
        "Skipped": lines
        and f"line{'s' * (len(lines) > 1)} {', '.join(map(str, lines))}"
        + (f" and {more:,} more" if more > 0 else "")
        + " (not data)",
    }
    return [f"{label + ':':<10}{fact}" for label, fact in facts.items() if fact]


def _number(value: float) -> str:
    return f"{value + 0.0:#.6g}".removesuffix(".") if value else "0"
