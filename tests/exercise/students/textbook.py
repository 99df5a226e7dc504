"""The formulas as the lecture gave them."""

import numpy as np


def least_squares(Phi, t):
    return np.linalg.inv(Phi.T @ Phi) @ Phi.T @ t


def ridge(Phi, t, penalty):
    A = Phi.T @ Phi + penalty * np.eye(Phi.shape[1])
    return np.linalg.solve(A, Phi.T @ t)


def lasso(Z, t, penalty):
    n, d = Z.shape
    w = np.zeros(d)
    for _ in range(1000):
        old = w.copy()
        for j in range(d):
            rho = Z[:, j] @ (t - Z @ w + Z[:, j] * w[j])
            w[j] = np.sign(rho) * max(abs(rho) - penalty, 0) / n
        if np.abs(w - old).max() < 1e-4:
            break
    return w


def gradient_descent(Phi, t, iterations):
    eta = 1 / np.linalg.eigvalsh(Phi.T @ Phi).max()
    w = np.zeros(Phi.shape[1])
    for _ in range(iterations):
        w -= eta * Phi.T @ (Phi @ w - t)
    return w


def conjugate_gradient(Phi, t, iterations):
    A, r = Phi.T @ Phi, Phi.T @ t
    w, p, rs_old = np.zeros(len(r)), r, r @ r
    for _step in range(iterations):
        alpha = rs_old / (p @ A @ p)
        w = w + alpha * p
        r = r - alpha * A @ p
        rs_new = r @ r
        if np.sqrt(rs_new) < 1e-10:
            break
        p = r + rs_new / rs_old * p
        rs_old = rs_new
    return w


def early_stopping(Z, t, Z_stop, t_stop):
    lr = 1 / np.linalg.norm(Z, 2) ** 2
    w, v = np.zeros(Z.shape[1]), np.zeros(Z.shape[1])
    best, lowest, waited = w.copy(), t_stop @ t_stop, 0
    for _ in range(1000):
        v = 0.9 * v - lr * (Z.T @ (Z @ w - t))
        w += v
        miss = Z_stop @ w - t_stop
        error = miss @ miss
        if error < lowest:
            best, lowest, waited = w.copy(), error, 0
        else:
            waited += 1
        if waited >= 50:
            break
    return best


def bagging(X, t, resamples):
    fits = []
    for rows in resamples:
        out = np.setdiff1d(np.arange(len(t)), rows)
        mu, sigma, level = X[rows].mean(axis=0), X[rows].std(axis=0), t[rows].mean()
        sigma[sigma == 0] = 1
        Z = (X - mu) / sigma
        w = early_stopping(Z[rows], t[rows] - level, Z[out], t[out] - level)
        w = w / sigma
        fits.append(np.r_[level - mu @ w, w])
    return np.mean(fits, axis=0)
