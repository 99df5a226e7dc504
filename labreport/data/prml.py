"""Figures from C. M. Bishop, Pattern Recognition and Machine Learning (2006), section 1.1."""

import numpy as np

from labreport.data.sample import Sample

POINTS = Sample(
    np.arange(10) / 9,
    np.array([
        0.349486, 0.830839, 1.007332, 0.971507, 0.133066,
        0.166823, -0.848307, -0.445686, -0.563567, 0.261502,
    ]),
)  # fmt: skip

PRECISIONS = (0.005, 11.1)  # α and β of Figure 1.17

# By degree. Early printings label the third column M = 6.
TABLE_1_1 = {
    0: [0.19],
    1: [0.82, -1.27],
    3: [0.31, 7.99, -25.43, 17.37],
    9: [
        0.35, 232.37, -5321.83, 48568.31, -231639.30,
        640042.26, -1061800.52, 1042400.18, -557682.99, 125201.43,
    ],
}  # fmt: skip

# By the ln λ that labels the column.
TABLE_1_2 = {
    -18: [0.35, 4.74, -0.77, -31.97, -3.89, 55.28, 41.32, -45.95, -91.53, 72.68],
    0: [0.13, -0.05, -0.06, -0.05, -0.03, -0.02, -0.01, -0.00, 0.00, 0.01],
}
