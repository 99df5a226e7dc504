"""What `labreport fit FILE --target y --json` does, with pandas and scikit-learn."""

import json
import sys

import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import KFold, cross_val_predict

table = pd.read_csv(sys.argv[1]).dropna()
X, y = table.drop(columns="y").to_numpy(), table["y"].to_numpy()
model = LinearRegression().fit(X, y)
design, residuals = np.column_stack([np.ones(len(y)), X]), y - model.predict(X)
variance = residuals @ residuals / (len(y) - design.shape[1])
held_out = cross_val_predict(LinearRegression(), X, y, cv=KFold(10, shuffle=True, random_state=0))
summary = {
    "coefficients": [model.intercept_, *model.coef_],
    "standard_errors": list(np.sqrt(variance * np.diag(np.linalg.inv(design.T @ design)))),
    "r2": model.score(X, y),
    "cv_r2": r2_score(y, held_out),
}
print(json.dumps(summary))
