"""A linear layer that does seven half-size matrix products where the plain way does eight.

This is one step of Strassen's algorithm (1969), in Winograd's form. With AVX2 the plain product
already runs at the processor's limit, so only doing less can be faster. It saves about a twelfth of
the time, and its weights take 1.75 times the memory. The result differs by float32's rounding.
"""

import torch

_LEAST_WIDTH = 512
"""In a narrower layer the extra additions cost more than the product that they save."""


def pays(linear: torch.nn.Linear) -> bool:
    """Return whether the layer gains. Faster products, such as Apple's, leave nothing to gain."""
    is_large = all(size >= _LEAST_WIDTH and size % 2 == 0 for size in linear.weight.shape)
    has_bias = getattr(linear, "bias", None) is not None
    return is_large and has_bias and torch.backends.cpu.get_cpu_capability() == "AVX2"


def _quarters(matrix: torch.Tensor) -> list[torch.Tensor]:
    """Return views of the top left, the top right, the bottom left and the bottom right."""
    return [quarter for half in matrix.chunk(2) for quarter in half.chunk(2, dim=1)]


class Linear(torch.nn.Module):
    """C = A B + bias, where A has a row for each token, and B is the weights."""

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self.out_features = linear.out_features
        b11, b12, b21, b22 = _quarters(linear.weight.detach().T)
        t1 = b12 - b11
        t2 = b22 - t1
        self._factors = b11.clone(), b21.clone(), b22.clone(), b21 - t2, t1, t2, b22 - b12
        # Every quarter of C has the first product in it, and the right ones have the fifth too.
        left, right = linear.bias.detach().chunk(2)
        self._biases = left.clone(), right - left

    def forward(self, tokens: torch.Tensor, out: torch.Tensor | None = None) -> torch.Tensor:
        """Apply the layer. `out` must have a row for each token, and one more if they are odd."""
        rows = tokens.flatten(0, -2)
        count = len(rows)
        if count % 2:
            rows = torch.cat([rows, rows[:1]])
        out = rows.new_empty(len(rows), self.out_features) if out is None else out[: len(rows)]
        a11, a12, a21, a22 = _quarters(rows)
        c11, c12, c21, c22 = _quarters(out)
        b1, b2, b3, b4, b5, b6, b7 = self._factors
        torch.addmm(self._biases[0], a11, b1, out=c11)
        part = a21 + a22
        torch.addmm(self._biases[1], part, b5, out=c22)
        torch.addmm(c11, part.sub_(a11), b6, out=c12)
        c11.addmm_(a12, b2)
        torch.addmm(c12, a11 - a21, b7, out=c21)
        c12.add_(c22)
        c22.add_(c21)
        c12.addmm_(torch.sub(a12, part, out=part), b3)
        c21.addmm_(a22, b4)
        return out[:count].view(*tokens.shape[:-1], -1)


def convert(model: torch.nn.Module) -> None:
    """Replace each linear layer that gains."""
    for parent in list(model.modules()):
        for name, layer in list(parent.named_children()):
            if type(layer) is torch.nn.Linear and pays(layer):
                setattr(parent, name, Linear(layer))


def has_converted(model: torch.nn.Module) -> bool:
    return any(isinstance(module, Linear) for module in model.modules())
