"""By someone who has had a course in numerical linear algebra."""

import numpy as np
from numpy.linalg import lstsq, norm, qr, solve


def least_squares(Phi, t):
    Q, R = qr(Phi)
    return solve(R, Q.T @ t)


def ridge(Phi, t, penalty):
    d = Phi.shape[1]
    return lstsq(np.vstack([Phi, penalty**0.5 * np.eye(d)]), np.append(t, np.zeros(d)))[0]


def lasso(Z, t, penalty):
    """FISTA."""
    L, s = norm(Z, 2) ** 2, 1.0
    w = y = np.zeros(Z.shape[1])
    for _ in range(150):
        u = y - Z.T @ (Z @ y - t) / L
        new, s_new = u - u.clip(-penalty / L, penalty / L), (1 + (1 + 4 * s * s) ** 0.5) / 2
        w, y, s = new, new + (s - 1) / s_new * (new - w), s_new
    return w


def gradient_descent(Phi, t, iterations):
    """With an exact line search."""
    w = np.zeros(Phi.shape[1])
    for _ in range(iterations):
        g = Phi.T @ (Phi @ w - t)
        if norm(g) < 1e-9:
            break
        w = w - (g @ g) / norm(Phi @ g) ** 2 * g
    return w


def conjugate_gradient(Phi, t, iterations):
    """CGLS, which never forms the normal equations."""
    w, r = np.zeros(Phi.shape[1]), t.copy()
    p = s = Phi.T @ r
    for _ in range(iterations):
        if (gamma := s @ s) == 0:
            break
        q = Phi @ p
        w += gamma / (q @ q) * p
        r -= gamma / (q @ q) * q
        s = Phi.T @ r
        p = s + s @ s / gamma * p
    return w


def early_stopping(Z, t, Z_stop, t_stop):
    """Nesterov's method on the mean error."""
    A, b = Z.T @ Z / len(t), Z.T @ t / len(t)
    step = 1 / max(np.linalg.eigvals(A))
    path, errors, best = [np.zeros(len(b))] * 2, [norm(t_stop)], 0
    while len(errors) <= 1000 and len(errors) - best <= 51:
        ahead = path[-1] + 0.9 * (path[-1] - path[-2])
        path.append(ahead - step * (A @ ahead - b))
        errors.append(norm(Z_stop @ path[-1] - t_stop))
        if errors[-1] < errors[best]:
            best = len(errors) - 1
    return path[best + 1]


def bagging(X, t, resamples):
    total = np.zeros(1 + X.shape[1])
    for rows in resamples:
        left_out = np.bincount(rows, minlength=len(t)) == 0
        varies = np.ptp(X[rows], axis=0) > 0
        F = X[:, varies]
        centre, spread = F[rows].mean(0), F[rows].std(0, ddof=1)
        Z, y = (F - centre) / spread, t - t[rows].mean()
        w = early_stopping(Z[rows], y[rows], Z[left_out], y[left_out]) / spread
        total[1:][varies] += w
        total[0] += t[rows].mean() - centre @ w
    return total / len(resamples)
