"""By someone who came from deep learning, and iterates everything."""

import numpy as np


def least_squares(Phi, t):
    return ridge(Phi, t, 0)


def ridge(Phi, t, penalty):
    """Coordinate descent."""
    w, residual = [0.0] * Phi.shape[1], t.copy()
    for _ in range(300):
        moved = 0
        for j, column in enumerate(Phi.T):
            change = (column @ residual - penalty * w[j]) / (column @ column + penalty)
            w[j] += change
            residual -= change * column
            moved = max(moved, abs(change))
        if moved < 1e-5:
            break
    return w


def lasso(Z, t, penalty):
    """Reweighted ridge, whose zeros are only nearly zero."""
    w = np.ones(Z.shape[1])
    for _ in range(500):
        w = np.linalg.solve(Z.T @ Z + np.diag(penalty / (np.abs(w) + 1e-8)), Z.T @ t)
    return w


def gradient_descent(Phi, t, iterations):
    """With backtracking."""

    def loss(w):
        return np.sum((Phi @ w - t) ** 2) / 2

    w, lr = np.zeros(Phi.shape[1]), 1.0
    for _ in range(iterations):
        grad = Phi.T @ (Phi @ w - t)
        if np.abs(grad).max() < 1e-6:
            break
        while loss(w - lr * grad) > loss(w) - 0.3 * lr * grad @ grad:
            lr /= 2
        w = w - lr * grad
    return w


def conjugate_gradient(Phi, t, iterations):
    """Polak and Ribière's form."""
    w = np.zeros(Phi.shape[1])
    grad = -Phi.T @ t
    d = -grad
    for _ in range(iterations):
        if np.linalg.norm(grad) < 1e-6:
            break
        w = w - grad @ d / np.sum((Phi @ d) ** 2) * d
        new = Phi.T @ (Phi @ w - t)
        d, grad = -new + new @ (new - grad) / (grad @ grad) * d, new
    return w


def early_stopping(Z, t, Z_stop, t_stop):
    """Nesterov's momentum as PyTorch has it, with a cautious step and a least gain."""
    lr = 0.1 / np.sum(Z**2)
    w = buffer = np.zeros(Z.shape[1])
    best_loss, bad_epochs = np.inf, 0
    for _epoch in range(1000):
        miss = Z_stop @ w - t_stop
        loss = miss @ miss / len(miss)
        bad_epochs += 1
        if loss < best_loss - 1e-6:
            best_w, best_loss, bad_epochs = w, loss, 0
        if bad_epochs > 50:
            break
        grad = Z.T @ (Z @ w - t)
        buffer = 0.9 * buffer + grad
        w = w - lr * (grad + 0.9 * buffer)
    return best_w


def bagging(X, t, resamples):
    slopes, intercepts = [], []
    for idx in resamples:
        oob = [i for i in range(len(X)) if i not in idx]
        X_train, t_train = X[idx], t[idx]
        mean, std = X_train.mean(0), X_train.std(0) + 1e-8
        w = early_stopping(
            (X_train - mean) / std,
            t_train - t_train.mean(),
            (X[oob] - mean) / std,
            t[oob] - t_train.mean(),
        )
        slopes.append(w / std)
        intercepts.append(t_train.mean() - np.sum(w * mean / std))
    return np.concatenate([[np.mean(intercepts)], np.mean(slopes, axis=0)])
