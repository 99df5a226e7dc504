# Sentences that draw on several studies. Where the methods were compared, they quote that table.
passages:
  cures in brief:
    a test set: |
      {% set errors = comparison.main.test_rms if comparison else {
        "ridge": ridge and ridge.chosen_test_rms,
        "lasso": lasso and lasso.test_rms,
        "early_stopping": early_stopping and early_stopping.bagged.test_rms,
        "least_squares": (ridge or lasso or early_stopping or {"plain_test_rms": 0}).plain_test_rms} %}
      {% if comparison or ridge or lasso or early_stopping %}
      {% if comparison %}在方法比较中，{% endif %}各方法仅用`{lab} passage("tuned on")`调参，`{lab} finding("data.model")`的测试误差分别为：
      {% if comparison or ridge %}岭回归 `{lab} errors.ridge | error`，{% endif %}
      {% if comparison or lasso %}Lasso 回归 `{lab} errors.lasso | error`，{% endif %}
      {% if comparison or early_stopping %}自助集成的早停法 `{lab} errors.early_stopping | error`，{% endif %}
      普通最小二乘法 `{lab} errors.least_squares | error`。
      {% endif %}
  cures in conclusion:
    a test set: |
      {% set judged = comparison.main.effect if comparison else {
        "ridge": ridge and ridge.verdicts.effect,
        "lasso": lasso and lasso.verdicts.effect,
        "early_stopping": early_stopping and early_stopping.verdicts.effect} %}
      {% if comparison or ridge or lasso or early_stopping %}
      {% if comparison %}在方法比较中，{% endif %}`{lab} finding("data.model")`的各种拟合均以普通最小二乘法为基准。
      {% endif %}
      {% if having(judged, "better") %}
      改用`{lab} having(judged, "better") | methods`后，测试误差降低。
      {% endif %}
      {% if having(judged, "worse") %}
      改用`{lab} having(judged, "worse") | methods`后，测试误差反而升高。
      {% endif %}
      {% if having(judged, "inconclusive") %}
      `{lab} having(judged, "inconclusive") | methods`与基准相比，`{lab} finding("data.rule", "within")`。
      {% endif %}
      {% if comparison %}
      `{lab} finding("comparison.overfitting", "in conclusion")`
      {% endif %}
    otherwise: 由于没有测试集，本报告不比较各方法的优劣。
  many features: |
    {% set design = (comparison or repeated_comparison).design %}
    后者有 `{lab} design.rows` 个训练样本和 `{lab} design.features` 个彼此相关的特征，其中 `{lab} design.relevant` 个影响目标值，噪声标准差为 `{lab} design.noise | shortest`。
    这里的名次并非普遍规律：它取决于所用的特征，连 $x$ 映射到哪个区间都有影响；后者的真实系数稀疏，对 Lasso 有利。
