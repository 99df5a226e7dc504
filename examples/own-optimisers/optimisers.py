"""求 ½‖Φw − t‖² + (λ/2)‖w‖² 的极小点。两个函数都返回系数和所用步数，发散或未收敛时步数为 None。"""

import numpy as np

MOST_STEPS = 50_000
TOLERANCE = 1e-6  # 梯度的长度相对于初始值


def gradient_descent(Phi, t, penalty, step):
    w, start = np.zeros(Phi.shape[1]), np.linalg.norm(Phi.T @ t)
    for k in range(MOST_STEPS):
        gradient = Phi.T @ (Phi @ w - t) + penalty * w
        size = np.linalg.norm(gradient) / start
        if not TOLERANCE < size < 1 / TOLERANCE:
            return w, k if size <= TOLERANCE else None
        w = w - step * gradient
    return w, None


def conjugate_gradient(Phi, t, penalty):
    A, b = Phi.T @ Phi + penalty * np.eye(Phi.shape[1]), Phi.T @ t
    w, residual, direction = np.zeros_like(b), b, b
    for k in range(MOST_STEPS):
        size = residual @ residual
        if size <= TOLERANCE**2 * (b @ b):
            return w, k
        step = size / (direction @ A @ direction)
        w, residual = w + step * direction, residual - step * A @ direction
        direction = residual + residual @ residual / size * direction
    return w, None
